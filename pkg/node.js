// virtual:#bindings
function createBindings(TextDecoder2) {
  function attackers(square2, by) {
    const ret = wasm.attackers(square2, by);
    return ret >>> 0;
  }
  function board_bytes() {
    wasm.board_bytes();
  }
  function bytes_address() {
    const ret = wasm.bytes_address();
    return ret >>> 0;
  }
  function can_mate(color2, nodes) {
    const ret = wasm.can_mate(color2, nodes);
    return ret;
  }
  function captured2(code) {
    const ret = wasm.captured(code);
    return ret;
  }
  function captures() {
    const ret = wasm.captures();
    return ret >>> 0;
  }
  function checkers() {
    const ret = wasm.checkers();
    return ret >>> 0;
  }
  function command_get(comments, kind, unit) {
    const val2 = +kind;
    const val3 = +unit;
    const ptr0 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.command_get(ptr0, len0, val2, val3);
    var v4 = getArrayF64FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 8, 8);
    return v4;
  }
  function command_set(comments, kind, values) {
    const val3 = +kind;
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passArrayF64ToWasm0(values, wasm.__wbindgen_malloc);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 8, 8);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.command_set(ptr0, len0, val3, ptr1, len1);
    return ret;
  }
  function comments_in_pawns(comments, unit) {
    const val2 = +unit;
    const ptr0 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.comments_in_pawns(ptr0, len0, val2);
    return ret;
  }
  function comments_unit(comments) {
    const ptr0 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.comments_unit(ptr0, len0);
    return ret;
  }
  function compat_describe(code, with_before) {
    const ret = wasm.compat_describe(code, with_before);
    return ret >>> 0;
  }
  function compat_fen() {
    const ret = wasm.compat_fen();
    return ret >>> 0;
  }
  function compat_find(from, to, promotion) {
    const ret = wasm.compat_find(from, to, promotion);
    return ret;
  }
  function compat_hash(passed, is_from_fen) {
    const ret = wasm.compat_hash(passed, is_from_fen);
    return BigInt.asUintN(64, ret);
  }
  function compat_lacks_material() {
    const ret = wasm.compat_lacks_material();
    return ret !== 0;
  }
  function compat_list(from, to, role, as_san) {
    const ret = wasm.compat_list(from, to, role, as_san);
    return ret >>> 0;
  }
  function compat_names_chess960(length) {
    const ret = wasm.compat_names_chess960(length);
    return ret === 16777215 ? void 0 : ret !== 0;
  }
  function compat_play(code) {
    const ret = wasm.compat_play(code);
    return ret;
  }
  function compat_put(square2, color2, role) {
    wasm.compat_put(square2, color2, role);
  }
  function compat_read_fen(length, chess960) {
    wasm.compat_read_fen(length, isLikeNone(chess960) ? 16777215 : chess960 ? 1 : 0);
  }
  function compat_repeats() {
    const ret = wasm.compat_repeats();
    return ret !== 0;
  }
  function compat_set_rights(rights) {
    wasm.compat_set_rights(rights);
  }
  function compat_status() {
    const ret = wasm.compat_status();
    return ret >>> 0;
  }
  function compat_take_back(code) {
    wasm.compat_take_back(code);
  }
  function diagram(flipped) {
    const ret = wasm.diagram(flipped);
    return ret >>> 0;
  }
  function divide(depth) {
    const ret = wasm.divide(depth);
    return ret;
  }
  function drop_squares(code) {
    const ret = wasm.drop_squares(code);
    return ret >>> 0;
  }
  function en_passant() {
    const ret = wasm.en_passant();
    return ret >>> 0;
  }
  function ending(repetitions2, claim_draw, dead_position, out_of_time) {
    const ret = wasm.ending(repetitions2, claim_draw, dead_position, out_of_time);
    return ret;
  }
  function epd_operations(length, rules_index) {
    const ret = wasm.epd_operations(length, rules_index);
    return ret;
  }
  function explain_code(code) {
    const ret = wasm.explain_code(code);
    return ret;
  }
  function explain_fen(length, rules_index, strict) {
    const ret = wasm.explain_fen(length, rules_index, strict);
    return ret;
  }
  function explain_squares(from, to, promotion) {
    const ret = wasm.explain_squares(from, to, promotion);
    return ret;
  }
  function explain_text(length, language) {
    const ret = wasm.explain_text(length, language);
    return ret;
  }
  function fen(style) {
    const ret = wasm.fen(style);
    return ret >>> 0;
  }
  function find_code(code, allow_null) {
    const ret = wasm.find_code(code, allow_null);
    return ret;
  }
  function find_squares(from, to, promotion) {
    const ret = wasm.find_squares(from, to, promotion);
    return ret;
  }
  function find_text(length, allow_null, language) {
    const ret = wasm.find_text(length, allow_null, language);
    return ret;
  }
  function gives_check(code) {
    const ret = wasm.gives_check(code);
    return ret;
  }
  function halfmoves() {
    const ret = wasm.halfmoves();
    return ret >>> 0;
  }
  function inspect_fen(length, rules_index) {
    const ret = wasm.inspect_fen(length, rules_index);
    return ret;
  }
  function is_check() {
    const ret = wasm.is_check();
    return ret !== 0;
  }
  function is_checkmate() {
    const ret = wasm.is_checkmate();
    return ret !== 0;
  }
  function is_dead() {
    const ret = wasm.is_dead();
    return ret !== 0;
  }
  function is_promotion(from, to) {
    const ret = wasm.is_promotion(from, to);
    return ret !== 0;
  }
  function is_simd() {
    const ret = wasm.is_simd();
    return ret !== 0;
  }
  function is_stalemate() {
    const ret = wasm.is_stalemate();
    return ret !== 0;
  }
  function legal_moves() {
    const ret = wasm.legal_moves();
    return ret >>> 0;
  }
  function load2() {
    wasm.load();
  }
  function make(code, allow_null) {
    const ret = wasm.make(code, allow_null);
    return ret;
  }
  function move_squares(code) {
    wasm.move_squares(code);
  }
  function moves_address() {
    const ret = wasm.moves_address();
    return ret >>> 0;
  }
  function perft(depth, bulk) {
    const ret = wasm.perft(depth, bulk);
    return ret;
  }
  function pgn_close(handle, sink) {
    wasm.pgn_close(handle, sink);
  }
  function pgn_feed(handle, chunk, is_text, sink) {
    const val2 = +handle;
    const val3 = +is_text;
    const ptr0 = passArray8ToWasm0(chunk, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    wasm.pgn_feed(val2, ptr0, len0, val3, sink);
  }
  function pgn_open(tags_only, language, encoding, limits) {
    const val2 = +tags_only;
    const val3 = +language;
    const val4 = +encoding;
    const ptr0 = passArray32ToWasm0(limits, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.pgn_open(val2, val3, val4, ptr0, len0);
    return ret >>> 0;
  }
  function pgn_unfold(tape, comments, sink) {
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passArray16ToWasm0(tape, wasm.__wbindgen_malloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 2, 2);
      }
      throw e;
    }
    wasm.pgn_unfold(ptr0, len0, ptr1, len1, sink);
  }
  function pgn_write(tags, tape, comments, settings) {
    let ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3;
    try {
      ptr0 = passArray8ToWasm0(tags, wasm.__wbindgen_malloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passArray16ToWasm0(tape, wasm.__wbindgen_malloc);
      len1 = WASM_VECTOR_LEN;
      ptr2 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
      len2 = WASM_VECTOR_LEN;
      ptr3 = passArray32ToWasm0(settings, wasm.__wbindgen_malloc);
      len3 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr3) {
        wasm.__wbindgen_free(ptr3, len3 * 4, 4);
      }
      if (ptr2) {
        wasm.__wbindgen_free(ptr2, len2 * 1, 1);
      }
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 2, 2);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.pgn_write(ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3);
    return ret;
  }
  function pin(color2, index) {
    const ret = wasm.pin(color2, index);
    return ret >>> 0;
  }
  function polyglot_key() {
    const ret = wasm.polyglot_key();
    return BigInt.asUintN(64, ret);
  }
  function premove_targets(from) {
    const ret = wasm.premove_targets(from);
    return ret >>> 0;
  }
  function read_fen(length, rules_index, strict) {
    const ret = wasm.read_fen(length, rules_index, strict);
    return ret !== 0;
  }
  function read_setup(turn, en_passant2, halfmoves2, fullmoves, chess960, strict) {
    const ret = wasm.read_setup(turn, en_passant2, halfmoves2, fullmoves, chess960, strict);
    return ret;
  }
  function read_start(white, black) {
    wasm.read_start(white, black);
  }
  function repetitions(history) {
    const ptr0 = passArray32ToWasm0(history, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.repetitions(ptr0, len0);
    return ret >>> 0;
  }
  function san(code, language) {
    const ret = wasm.san(code, language);
    return ret >>> 0;
  }
  function save() {
    wasm.save();
  }
  function setup_fen(turn, en_passant2, halfmoves2, fullmoves, chess960) {
    const ret = wasm.setup_fen(turn, en_passant2, halfmoves2, fullmoves, chess960);
    return ret >>> 0;
  }
  function shared_constants() {
    const ret = wasm.shared_constants();
    return ret;
  }
  function snapshot_address() {
    const ret = wasm.snapshot_address();
    return ret >>> 0;
  }
  function spell_naming(naming) {
    const ret = wasm.spell_naming(naming);
    return ret >>> 0;
  }
  function uci(code, chess960) {
    const ret = wasm.uci(code, chess960);
    return ret >>> 0;
  }
  function unmake(first, second) {
    wasm.unmake(first, second);
  }
  function __wbg_get_imports() {
    const import0 = {
      __proto__: null,
      __wbg_Error_208446807d0d1e30: function(arg0, arg1) {
        const ret = Error(getStringFromWasm0(arg0, arg1));
        return ret;
      },
      __wbg___wbindgen_is_string_fc456fee5d3317de: function(arg0) {
        const ret = typeof arg0 === "string";
        return ret;
      },
      __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
        throw new Error(getStringFromWasm0(arg0, arg1));
      },
      __wbg_game_b98d03b785cde59a: function(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8) {
        arg0.game(arg1 >>> 0, arg2 >>> 0, arg3 >>> 0, arg4 >>> 0, arg5 === 0 ? void 0 : getStringFromWasm0(arg5, arg6), arg7 !== 0, arg8);
      },
      __wbg_movetext_4cf755e328c19ddc: function(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8, arg9) {
        arg0.movetext(getArrayU16FromWasm0(arg1, arg2), getArrayU32FromWasm0(arg3, arg4), getArrayU8FromWasm0(arg5, arg6), getArrayU16FromWasm0(arg7, arg8), arg9);
      },
      __wbg_new_37eb45aaf5eeb820: function() {
        const ret = new Array();
        return ret;
      },
      __wbg_new_cd4348290afae586: function() {
        const ret = new Object();
        return ret;
      },
      __wbg_parseFloat_7c60ddeefae8d8f6: function(arg0, arg1) {
        const ret = parseFloat(getStringFromWasm0(arg0, arg1));
        return ret;
      },
      __wbg_pool_a52c60894147791c: function(arg0, arg1, arg2) {
        arg0.pool(getArrayU8FromWasm0(arg1, arg2));
      },
      __wbg_push_c9f4893fc209f768: function(arg0, arg1) {
        const ret = arg0.push(arg1);
        return ret;
      },
      __wbg_set_d2d33b52458e984a: function(arg0, arg1, arg2) {
        arg0[arg1 >>> 0] = arg2;
      },
      __wbg_set_e4b9a833d288759a: function(arg0, arg1, arg2) {
        arg0[arg1] = arg2;
      },
      __wbindgen_generic_0000000000000001: function(arg0) {
        const ret = arg0;
        return ret;
      },
      __wbindgen_generic_0000000000000002: function(arg0, arg1) {
        const ret = getStringFromWasm0(arg0, arg1);
        return ret;
      },
      __wbindgen_init_externref_table: function() {
        const table = wasm.__wbindgen_externrefs;
        table.set(0, void 0);
        table.set(1024, void 0);
        table.set(1025, null);
        table.set(1026, true);
        table.set(1027, false);
      }
    };
    return {
      __proto__: null,
      "./core_bg.js": import0
    };
  }
  function getArrayF64FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getFloat64ArrayMemory0().subarray(ptr / 8, ptr / 8 + len);
  }
  function getArrayU16FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint16ArrayMemory0().subarray(ptr / 2, ptr / 2 + len);
  }
  function getArrayU32FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
  }
  function getArrayU8FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
  }
  var cachedFloat64ArrayMemory0 = null;
  function getFloat64ArrayMemory0() {
    if (cachedFloat64ArrayMemory0 === null || cachedFloat64ArrayMemory0.byteLength === 0) {
      cachedFloat64ArrayMemory0 = new Float64Array(wasm.memory.buffer);
    }
    return cachedFloat64ArrayMemory0;
  }
  function getStringFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
  }
  var cachedUint16ArrayMemory0 = null;
  function getUint16ArrayMemory0() {
    if (cachedUint16ArrayMemory0 === null || cachedUint16ArrayMemory0.byteLength === 0) {
      cachedUint16ArrayMemory0 = new Uint16Array(wasm.memory.buffer);
    }
    return cachedUint16ArrayMemory0;
  }
  var cachedUint32ArrayMemory0 = null;
  function getUint32ArrayMemory0() {
    if (cachedUint32ArrayMemory0 === null || cachedUint32ArrayMemory0.byteLength === 0) {
      cachedUint32ArrayMemory0 = new Uint32Array(wasm.memory.buffer);
    }
    return cachedUint32ArrayMemory0;
  }
  var cachedUint8ArrayMemory0 = null;
  function getUint8ArrayMemory0() {
    if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
      cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
    }
    return cachedUint8ArrayMemory0;
  }
  function isLikeNone(x) {
    return x === void 0 || x === null;
  }
  function passArray16ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 2, 2) >>> 0;
    getUint16ArrayMemory0().set(arg, ptr / 2);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
  }
  function passArray32ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 4, 4) >>> 0;
    getUint32ArrayMemory0().set(arg, ptr / 4);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
  }
  function passArray8ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 1, 1) >>> 0;
    getUint8ArrayMemory0().set(arg, ptr / 1);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
  }
  function passArrayF64ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 8, 8) >>> 0;
    getFloat64ArrayMemory0().set(arg, ptr / 8);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
  }
  var cachedTextDecoder = new TextDecoder2("utf-8", { ignoreBOM: true });
  cachedTextDecoder.decode();
  var MAX_SAFARI_DECODE_BYTES = 2146435072;
  var numBytesDecoded = 0;
  function decodeText(bytes) {
    numBytesDecoded += bytes.length;
    if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
      cachedTextDecoder = new TextDecoder2("utf-8", { ignoreBOM: true });
      cachedTextDecoder.decode();
      numBytesDecoded = bytes.length;
    }
    return cachedTextDecoder.decode(bytes);
  }
  var WASM_VECTOR_LEN = 0;
  var wasmModule2;
  var wasmInstance;
  var wasm;
  function __wbg_finalize_init(instance2, module) {
    wasmInstance = instance2;
    wasm = instance2.exports;
    wasmModule2 = module;
    cachedFloat64ArrayMemory0 = null;
    cachedUint16ArrayMemory0 = null;
    cachedUint32ArrayMemory0 = null;
    cachedUint8ArrayMemory0 = null;
    wasm.__wbindgen_start();
    return wasm;
  }
  function initSync(module) {
    if (wasm !== void 0) return wasm;
    if (module !== void 0) {
      if (Object.getPrototypeOf(module) === Object.prototype) {
        ({ module } = module);
      } else {
        console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
      }
    }
    const imports = __wbg_get_imports();
    if (false) {
      module = new WebAssembly.Module(module);
    }
    const instance2 = new WebAssembly.Instance(module, imports);
    return __wbg_finalize_init(instance2, module);
  }
  return { initSync, calls: { attackers, board_bytes, bytes_address, can_mate, captured: captured2, captures, checkers, command_get, command_set, comments_in_pawns, comments_unit, compat_describe, compat_fen, compat_find, compat_hash, compat_lacks_material, compat_list, compat_names_chess960, compat_play, compat_put, compat_read_fen, compat_repeats, compat_set_rights, compat_status, compat_take_back, diagram, divide, drop_squares, en_passant, ending, epd_operations, explain_code, explain_fen, explain_squares, explain_text, fen, find_code, find_squares, find_text, gives_check, halfmoves, inspect_fen, is_check, is_checkmate, is_dead, is_promotion, is_simd, is_stalemate, legal_moves, load: load2, make, move_squares, moves_address, perft, pgn_close, pgn_feed, pgn_open, pgn_unfold, pgn_write, pin, polyglot_key, premove_targets, read_fen, read_setup, read_start, repetitions, san, save, setup_fen, shared_constants, snapshot_address, spell_naming, uci, unmake } };
}

// virtual:#embedded
var embedded_default = "AGFzbQEAAAAB4QNBYAJ/fwF/YAN/f38AYAJ/fwBgAX8AYAR/f39/AGADf39/AX9gAX8Bf2AFf39/f38AYAABf2AEf39/fwF/YAZ/f39/f38AYAV/f39/fwF/YAAAYAJ/fwFvYAZ/f39/f38Bf2ACf38BfmADf39/AW9gAAFvYAF/AX5gB39/f39/f38AYAF/AW9gAn9/AXxgBX9/f39vAGADf39/AX5gBX9/fX9/AGAFf39+f38AYAV/f3x/fwBgAAJ/f2ABfAFvYAF8AX9gBH9/f38Cf39gBX9/f39/AW9gAm9vAX9gA29/bwBgAn9vAGAIf39/f39/f38Bf2AIf39/f39/f38Bb2AAAX5gBH9/fn8BfmADf35/AX5gA39+fwF/YAR+f39/AX9gAn5/AX9gA39/fgF/YAd/f39/f39/AX9gCW9/f39/f39/bwBgA29/fwBgCm9/f39/f39/f38AYAp/f39/f39/f39/AGABfgF/YAZ/f39/f38Bb2ADb29vAGABbwF/YAV/f35/fwF/YAR/fn9/AX9gBX9/fX9/AX9gBH99f38Bf2AGf39/fX9/AGAEf35/fwBgBn9/f35/fwBgBH99f38AYAV/f3x/fwF/YAR/fH9/AX9gBn9/f3x/fwBgBH98f38AAr0FDwwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDEAHAwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDIADQwuL2NvcmVfYmcuanMfX193YmluZGdlbl9pbml0X2V4dGVybnJlZl90YWJsZQAMDC4vY29yZV9iZy5qcxpfX3diZ19uZXdfMzdlYjQ1YWFmNWVlYjgyMAARDC4vY29yZV9iZy5qcxtfX3diZ19wdXNoX2M5ZjQ4OTNmYzIwOWY3NjgAIAwuL2NvcmVfYmcuanMaX193Ymdfc2V0X2QyZDMzYjUyNDU4ZTk4NGEAIQwuL2NvcmVfYmcuanMaX193YmdfbmV3X2NkNDM0ODI5MGFmYWU1ODYAEQwuL2NvcmVfYmcuanMhX193YmdfcGFyc2VGbG9hdF83YzYwZGRlZWZhZThkOGY2ABUMLi9jb3JlX2JnLmpzG19fd2JnX2dhbWVfYjk4ZDAzYjc4NWNkZTU5YQAtDC4vY29yZV9iZy5qcxtfX3diZ19wb29sX2E1MmM2MDg5NDE0Nzc5MWMALgwuL2NvcmVfYmcuanMfX193YmdfbW92ZXRleHRfNGNmNzU1ZTMyOGMxOWRkYwAvDC4vY29yZV9iZy5qcxpfX3diZ19zZXRfZTRiOWE4MzNkMjg4NzU5YQAzDC4vY29yZV9iZy5qcxxfX3diZ19FcnJvcl8yMDg0NDY4MDdkMGQxZTMwAA0MLi9jb3JlX2JnLmpzK19fd2JnX19fd2JpbmRnZW5faXNfc3RyaW5nX2ZjNDU2ZmVlNWQzMzE3ZGUANAwuL2NvcmVfYmcuanMnX193YmdfX193YmluZGdlbl90aHJvd180Yzg4ZDhiZjI2NGZkOTg0AAID4APeAwAAAgADAQQCAAAFBQUAAgAAAAAFBQkCAAACAgAAAAIHBAoTAgACAgACAgIGBgAdAAgDCQEADAIDAwMDAwMDAwMECgoHBwMBAgICAQEBDAMADAgADQYICAceCx8FEAAACAUPCAkGBgECCAMIAwMCAgIDAwMDAwMDAwMDAwMDCQEBAwMEBAEGBhQGCAkADRQFEAUQDQYABQUGCAwADQgICAAICAgBCAMCAwMDFQgMAAUDCA0CIgcWCwcWIyQAJQYXAQQCAA4ABQUIEgYAAQIAJgEGEgQFAAkGAAUEAgICCQECAgIABwoEAgQCAQoOAAEEAQQCBAQCAAIABAEBBAQBCgEPJygJBQUEAQABAQYACAABBQYpASorAAECAA8GBg8GAQABBAETAgUABAQBAwMBBgIEBQULDgsGAQcEAwEBAgIHBwECAQEAAAQABgYHCgQELAcJAgcAAAAAAQECAQYBAQEEAQEBAAkBAwEDCwcCAgEHAgEHAgECARcCABIAAQABAwMCAwoEBwYCAgQBCQEDAwAIAwECAgEwAQQABgoBBgYxAgUOMgIAAAIAAAIBAAwBAAsIEQgGAwwDAQACNQcHBTcHOQQZCws7BxgHCgk9CgoEBAcHCQcHBAE/CwcOGgwECQJwAWtrbwCECAUDAQARBh8EfwFBgIDAAAt/AEGgrMIAC38AQfjNwgALfwFBgAgLB5cJUQZtZW1vcnkCAAlhdHRhY2tlcnMAXgtib2FyZF9ieXRlcwBfDWJ5dGVzX2FkZHJlc3MAYAhjYW5fbWF0ZQBiCGNhcHR1cmVkAGMIY2FwdHVyZXMAZAhjaGVja2VycwBlC2NvbW1hbmRfZ2V0AGcLY29tbWFuZF9zZXQAaRFjb21tZW50c19pbl9wYXducwBrDWNvbW1lbnRzX3VuaXQAbA9jb21wYXRfZGVzY3JpYmUAbQpjb21wYXRfZmVuAG4LY29tcGF0X2ZpbmQAbwtjb21wYXRfaGFzaABwFWNvbXBhdF9sYWNrc19tYXRlcmlhbABxC2NvbXBhdF9saXN0AHIVY29tcGF0X25hbWVzX2NoZXNzOTYwAHMLY29tcGF0X3BsYXkAdApjb21wYXRfcHV0AHUPY29tcGF0X3JlYWRfZmVuAHYOY29tcGF0X3JlcGVhdHMAdxFjb21wYXRfc2V0X3JpZ2h0cwB4DWNvbXBhdF9zdGF0dXMAeRBjb21wYXRfdGFrZV9iYWNrAHoHZGlhZ3JhbQCUAQZkaXZpZGUAlgEMZHJvcF9zcXVhcmVzAJcBCmVuX3Bhc3NhbnQAmAEGZW5kaW5nAJkBDmVwZF9vcGVyYXRpb25zAJsBDGV4cGxhaW5fY29kZQCcAQtleHBsYWluX2ZlbgCeAQ9leHBsYWluX3NxdWFyZXMAoAEMZXhwbGFpbl90ZXh0AKEBA2ZlbgCiAQlmaW5kX2NvZGUAowEMZmluZF9zcXVhcmVzAKQBCWZpbmRfdGV4dAClAQtnaXZlc19jaGVjawCmAQloYWxmbW92ZXMApwELaW5zcGVjdF9mZW4AqgEIaXNfY2hlY2sAqwEMaXNfY2hlY2ttYXRlAKwBB2lzX2RlYWQArQEMaXNfcHJvbW90aW9uAK4BB2lzX3NpbWQArwEMaXNfc3RhbGVtYXRlALABC2xlZ2FsX21vdmVzALoBBGxvYWQAuwEEbWFrZQC8AQxtb3ZlX3NxdWFyZXMAvgENbW92ZXNfYWRkcmVzcwC/AQVwZXJmdADAAQlwZ25fY2xvc2UAwgEIcGduX2ZlZWQAxAEIcGduX29wZW4AxQEKcGduX3VuZm9sZADHAQlwZ25fd3JpdGUAyQEDcGluAMoBDHBvbHlnbG90X2tleQDLAQ9wcmVtb3ZlX3RhcmdldHMAzAEIcmVhZF9mZW4AsAMKcmVhZF9zZXR1cACyAwpyZWFkX3N0YXJ0ALMDC3JlcGV0aXRpb25zALQDA3NhbgC7AwRzYXZlALwDCXNldHVwX2ZlbgC/AxBzaGFyZWRfY29uc3RhbnRzAMEDEHNuYXBzaG90X2FkZHJlc3MAwgMMc3BlbGxfbmFtaW5nAMMDA3VjaQDIAwZ1bm1ha2UAyQMPX19hYm9ydF9oYW5kbGVyAwEVX19pbnN0YW5jZV90ZXJtaW5hdGVkAwIVX193YmluZGdlbl9leHRlcm5yZWZzAQERX193YmluZGdlbl9tYWxsb2MAQw9fX3diaW5kZ2VuX2ZyZWUAQhBfX3diaW5kZ2VuX3N0YXJ0AAIJsQEBAEEBC2o8FxIg9QE7Og/ZAtgCJyosASscALkBpwMmsQLrAc8CzgIQEh8ezQPaA+ID6QPhA9gD4gPoA9sD6APTA+gD3QPOA8oD6gPLA9kD5wPXA9ID3APRA8wD3APMA9UD4APQA9wDzwPjA8wD6wPeA+UD5APTA9QDzQPfA9YD5gN+/wJ8ggN9/ALhAuECe6MDowOPARsYGSG1AbcBuAG2ARsYGjY5ODeQATM1NDIRFkQMAU4KjZ8M3gMkACABKAIAIAAoAgAoAgAiACgCBCAAKAIIIAEoAgQoAgwRBQALFAAgACgCACABIAAoAgQoAgwRAAALEQAgAEGA+8EA/QACAP0LAgALEAAgASAAKAIAIAAoAgQQIgtnAQV/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBCCACQQF0IgIgAkEITRsiAhAVIAEoAgRBAUYEQCABKAIIIAEoAgwhBRBdAAsgASgCCCEDIAAgAjYCACAAIAM2AgQgAUEQaiQAC4MBAQN/IwBBEGsiAyQAIAIgASACaiIBSwRAQQAQXQALIANBBGogACgCACICIAAoAgRBCCABIAJBAXQiAiABIAJLGyIBIAFBCE0bIgEQFSADKAIEQQFGBEAgAygCCCADKAIMIQUQXQALIAMoAgghAiAAIAE2AgAgACACNgIEIANBEGokAAtmAQF/An8gA0EASARAQQEhAUEEDAELAn8CfyABBEAgAiABQQEgAxBBDAELQQEgAxC1AwsiBEUEQCAAQQE2AgRBAQwBCyAAIAQ2AgRBAAshASADIQRBCAsgAGogBDYCACAAIAE2AgALEQAgAEGQ+8EA/QACAP0LAgALEAAgASAAKAIEIAAoAggQIguIAgEGfyAAKAIIIgQhAgJ/QQEgAUGAAUkNABpBAiABQYAQSQ0AGkEDQQQgAUGAgARJGwsiBiAAKAIAIARrSwR/IAAgBCAGEBQgACgCCAUgAgsgACgCBGohAgJAIAFBgAFPBEAgAUE/cUGAf3IhBSABQQZ2IQMgAUGAEEkEQCACIAU6AAEgAiADQcABcjoAAAwCCyABQQx2IQcgA0E/cUGAf3IhAyABQf//A00EQCACIAU6AAIgAiADOgABIAIgB0HgAXI6AAAMAgsgAiAFOgADIAIgAzoAAiACIAdBP3FBgH9yOgABIAIgAUESdkFwcjoAAAwBCyACIAE6AAALIAAgBCAGajYCCEEACxAAIABBnPLBACABIAIQjAELEAAgAEGw+sEAIAEgAhCMAQtUAQF/AkACQCAAKAIAIAAoAggiA2sgAkkEQCAAIAMgAhAUIAAoAgghAwwBCyACRQ0BCyACRQ0AIAAoAgQgA2ogASAC/AoAAAsgACACIANqNgIIQQAL+gEBA38jAEEQayICJAAgACgCACEAAn8gAS0AC0EYcUUEQCABKAIAIAAgASgCBCgCEBEAAAwBCyACQQA2AgwgASACQQxqAn8gAEGAAU8EQCAAQT9xQYB/ciEDIABBBnYhASAAQYAQSQRAIAIgAzoADSACIAFBwAFyOgAMQQIMAgsgAEEMdiEEIAFBP3FBgH9yIQEgAEH//wNNBEAgAiADOgAOIAIgAToADSACIARB4AFyOgAMQQMMAgsgAiADOgAPIAIgAToADiACIARBP3FBgH9yOgANIAIgAEESdkFwcjoADEEEDAELIAIgADoADEEBCxAiCyACQRBqJAALmgMBDX8jAEEQayIGJAACQCABLQAlDQAgASgCBCEHAkAgASgCECIIIAEoAggiDEsNACAIIAEoAgwiAkkNACABQRRqIg0gAS0AGCIFakEBay0AACEKIAVBBUkhDgNAIAIgB2ohCwJAAkACfyAIIAJrIgRBB00EQEEAIQNBACAERQ0BGgNAQQEgCiADIAtqLQAARg0CGiAEIANBAWoiA0cNAAsgBCEDQQAMAQsgBkEIaiAKIAsgBBCSASAGKAIMIQMgBigCCAtBAUYEQCABIAIgA2pBAWoiAjYCDCACIAVJDQIgAiAMSw0CIA5FDQEgByACIAVrIgNqIA0gBRC9AQ0CIAEoAhwhBCABIAI2AhwgBCAHaiEJIAMgBGshAwwFCyABIAg2AgwMAwtBACAFQQRB6KHAABCRAQALIAIgCE0NAAsLIAFBAToAJQJAIAEtACRBAUYEQCABKAIgIQIgASgCHCEBDAELIAEoAiAiAiABKAIcIgFGDQELIAEgB2ohCSACIAFrIQMLIAAgAzYCBCAAIAk2AgAgBkEQaiQACw0AIAFB7PfBAEEgECILDQAgAUGM+MEAQRgQIgsZACABKAIAIAEoAgQgACgCACAAKAIEEIwBCxkAIAEoAgBBrPPBAEEFIAEoAgQoAgwRBQAL0QcBCn8CQAJAIAAoAggiCkGAgIDAAXFFDQACQAJAAkACQCAKQYCAgIABcQRAIAAvAQ4iCA0BQQAhAgwCCyACQRBPBEAgAiABIAFBA2pBfHEiCWsiBmoiCEEDcSEFIAEgCUcEQCABIQQDQCAHIAQsAABBv39KaiEHIARBAWohBCAGQQFqIgYNAAsLIAUEQCAJIAhB/P///wdxaiEEA0AgAyAELAAAQb9/SmohAyAEQQFqIQQgBUEBayIFDQALCyAIQQJ2IQYgAyAHaiEHA0AgCSEIIAZFDQVBwAEgBiAGQcABTxsiC0EDcSEFAkAgC0ECdCIJQfAHcSIDRQRAQQAhAwwBCyADIAhqIQxBACEDIAghBANAIAMgBCgCACIDQX9zQQd2IANBBnZyQYGChAhxaiAEQQRqKAIAIgNBf3NBB3YgA0EGdnJBgYKECHFqIARBCGooAgAiA0F/c0EHdiADQQZ2ckGBgoQIcWogBEEMaigCACIDQX9zQQd2IANBBnZyQYGChAhxaiEDIARBEGoiBCAMRw0ACwsgBiALayEGIAggCWohCSADQQh2Qf+B/AdxIANB/4H8B3FqQYGABGxBEHYgB2ohByAFRQ0ACyAFQQJ0IQUgCCALQfwBcUECdGohBEEAIQMDQCADIAQoAgAiA0F/c0EHdiADQQZ2ckGBgoQIcWohAyAEQQRqIQQgBUEEayIFDQALIANBCHZB/4H8B3EgA0H/gfwHcWpBgYAEbEEQdiAHaiEHDAQLIAJFDQMgASEEIAIhAwNAIAcgBCwAAEG/f0pqIQcgBEEBaiEEIANBAWsiAw0ACwwDCyABIAJqIQZBACECIAEhAyAIIQUDQCADIgQgBkYNAgJ/IARBAWogBCwAACIDQQBODQAaIARBAmogA0FgSQ0AGiAEQQRBAyADQW9LG2oLIgMgBGsgAmohAiAFQQFrIgUNAAsLQQAhBQsgCCAFayEHCyAHIAAvAQwiA08NACADIAdrIQhBACEEQQAhBgJAAkACQCAKQR12QQNxQQFrDgIAAQILIAghBgwBCyAIQf7/A3FBAXYhBgsgCkH///8AcSEJIAAoAgQhBSAAKAIAIQADQCAEQf//A3EgBkH//wNxSQRAQQEhAyAEQQFqIQQgACAJIAUoAhARAABFDQEMAwsLQQEhAyAAIAEgAiAFKAIMEQUADQEgCCAGa0H//wNxIQFBACEEA0AgASAEQf//A3FNBEBBAA8LIARBAWohBCAAIAkgBSgCEBEAAEUNAAsMAQsgACgCACABIAIgACgCBCgCDBEFACEDCyADC94DAgh/AX5BK0GAgMQAIAAoAggiA0GAgIABcSIEGyEJIANBgICABHFBF3YhCgJAIARBFXYgAmoiBCAALwEMIgdJBEACQAJAIANBgICACHFFBEAgByAEayEHQQAhBAJAAkACQCADQR12QQNxQQFrDgMAAQACCyAHIQQMAQsgB0H+/wNxQQF2IQQLIANB////AHEhCCAAKAIEIQYgACgCACEAA0AgBUH//wNxIARB//8DcU8NAkEBIQMgBUEBaiEFIAAgCCAGKAIQEQAARQ0ACwwECyAAIAApAggiC6dBgICA/3lxQbCAgIACcjYCCEEBIQMgACgCACIGIAAoAgQiCCAJIAoQJA0DIAcgBGtB//8DcSEEA0AgBUH//wNxIARPDQIgBUEBaiEFIAZBMCAIKAIQEQAARQ0ACwwDC0EBIQMgACAGIAkgChAkDQIgACABIAIgBigCDBEFAA0CIAcgBGtB//8DcSEBQQAhBQNAIAEgBUH//wNxTQRAQQAPCyAFQQFqIQUgACAIIAYoAhARAABFDQALDAILIAYgASACIAgoAgwRBQANASAAIAs3AghBAA8LQQEhAyAAKAIAIgQgACgCBCIAIAkgChAkDQAgBCABIAIgACgCDBEFACEDCyADCzgAAkAgAkGAgMQARg0AIAAgAiABKAIQEQAARQ0AQQEPCyADRQRAQQAPCyAAIANBACABKAIMEQUAC/cDAQd/IAEoAgQiBQRAIAEoAgAhBANAAkAgA0EBaiECAn8gAiADIARqLQAAIgfAIghBAE4NABoCQAJAAkACQAJAAkACQAJAAkACQAJAIActAKX1QUECaw4DAAECDAtB16HAACACIARqIAIgBU8bLAAAQUBODQsgA0ECagwKC0HXocAAIAIgBGogAiAFTxssAAAhBiAHQeABaw4OAQMDAwMDAwMDAwMDAwIDC0HXocAAIAIgBGogAiAFTxssAAAhBiAHQfABaw4FBAMDAwUDCyAGQWBxQaB/Rw0IDAYLIAZBn39KDQcMBQsgCEEfakH/AXFBDE8EQCAIQX5xQW5HDQcgBkFATg0HDAULIAZBQE4NBgwECyAIQQ9qQf8BcUECSw0FIAZBQE4NBQwCCyAGQfAAakH/AXFBME8NBAwBCyAGQY9/Sg0DC0HXocAAIAQgA0ECaiICaiACIAVPGywAAEG/f0oNAkHXocAAIAQgA0EDaiICaiACIAVPGywAAEG/f0oNAiADQQRqDAELQdehwAAgBCADQQJqIgJqIAIgBU8bLAAAQUBODQEgA0EDagsiAyICIAVJDQELCyAAIAM2AgQgACAENgIAIAEgBSACazYCBCABIAIgBGo2AgAgACACIANrNgIMIAAgAyAEajYCCA8LIABBADYCAAudBQIHfwF+IwBBQGoiAiQAIAJBAiAAKAIAIgNBAmsgA0ECSRsiBEECdCIDQfT+wQBqKAIANgIcIAIgA0GI/8EAaigCADYCGCACQQM2AiQgAiACQRhqNgIgQQEhAwJAIAEoAgAiBSABKAIEIgZByqHAACACQSBqEIwBDQACQAJAAkACQCAEQQJrDgMAAgIBCyAAIAEQJ0UNAgwDCyACQv////8PIAApAwgiCSAJQv////8PWhunIgFBkBxuNgIEIAIgAUE8biIEQTxwNgIMIAIgASAEQTxsazYCGCACQQE2AjQgAkEBNgIsIAJBATYCJCACIAJBGGo2AjAgAiACQQxqNgIoIAIgAkEEajYCICAFIAZB5PHBACACQSBqIgEQjAENAiAAKAIQIgBBwIQ9SQ0BIAEgAEHAhD1uQegHELICIAUgAigCJCIAIAIoAiggBigCDBEFACACKAIgIABBAUEBEE8NAgwBCyAAKAIMIgNFDQAgACgCCCIBIANBA2xqIQcgBEEDRyEIQQAhAANAIAIgAEEARzYCCCACQazCwABBASAAGzYCBEEBIQNBACEEIAhFBEBBAiEEIAFBAmotAABBAXRB/gBxQbTzwABqIQMLIAIgBDYCECACIAM2AgwgAiABLQAALQCUw0A2AhRBASEDIAFBAWotAAAhBCACQQI2AhwgAiAEQQF0Qf4AcUG088AAajYCGCACQQM2AjwgAkEDNgI0IAJBEDYCLCACQQM2AiQgAiACQQxqNgI4IAIgAkEYajYCMCACIAJBFGo2AiggAiACQQRqNgIgIAUgBkGAhsAAIAJBIGoQjAENAiAAQQFrIQAgAUEDaiIBIAdHDQALCyAFQbGwwABBASAGKAIMEQUAIQMLIAJBQGskACADC7YDAwR/An4BfCMAQTBrIgIkAEEBIQUCQAJAIAAoAgBBAUYEQCACIAAoAgQiA0EfdjYCCCACQcTCwABBASADQQBIGzYCBCACIAMgA0EfdSIEcyAEazYCECACQQE2AiQgAkEDNgIcIAIgAkEQajYCICACIAJBBGo2AhggASgCACIDIAEoAgQiAUGFhsAAIAJBGGoQjAFFDQEMAgsgAkF/IAArAwgiCJlEAAAAAACIw0CiRAAAAAAAAOA/oPwHIgZCkM4AgCIHpyAGQv//////4QlWGzYCACACQQRqIgQgBiAHQpDOAH59p0GQzgAQsgIgAiAGQgBSIAhEAAAAAAAAAABjcSIDNgIUIAJBxMLAAEEBIAMbNgIQIAJBAjYCLCACQQE2AiQgAkEDNgIcIAIgBDYCKCACIAI2AiAgAiACQRBqNgIYIAEoAgAiAyABKAIEIgFBgYbAACACQRhqEIwBIAIoAgQgAigCCEEBQQEQTw0BC0EAIQUgACgCEEEBRw0AIAIgACgCFDYCBCACQQE2AhwgAiACQQRqNgIYIAMgAUGkhsAAIAJBGGoQjAEhBQsgAkEwaiQAIAUL9DADEH8LfgJ7IwBB8AJrIgMkAAJAAkACQAJ/AkACQAJ/AkACQAJAAkAgACgCACICAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtACwiBUEBa0EAIAVBAUsbQQFrDgIBGwALIANBOGogAUEw/AoAACADLQBIIgAOAwICBAELIAAoAgghDCAAKAIEIQ4gAi0AoARFBEAgAhC6AgsgAigCqAQEQCADQQg6AEggA0EANgJEIANCgYCAgBA3AjwgA0H8qsAANgI4IAMgAigCnAQ2AmQgAyAC/QACjAT9CwJUIAJB/arAAEErIANBOGoQwQIQvgILIAIgAigC/AM2ApADIANB+AFqIAJBnANqQeQA/AoAACACQgA3A/gDIAJBAjoA9AMgAkECOgDMAyACQQA2AqQDIAJCgICAgMAANwKcAwJAIAMtAKgCIgdBAkcEQCADLQDQAiIJQQJHDQELIAMoAvwBIQUMGQsgA0HsAGogAkGoA2pBJPwKAAAgAyACLQDPAzoAaiADIAIvAM0DOwFoIANBqAFqIAJB0ANqQST8CgAAIAMgAi0A9wM6AJIBIAMgAi8A9QM7AZABIAMoAtgCIQEgAygC1AIhBCADKAKAAiIAIAMoAvgBRgRAIANB+AFqEEkLIAMoAvwBIgUgAEEDdGoiBiABNgIEIAYgBDYCAEEBIQogAEEBaiIERQ0VIARBA3QhCCAFKAIAIQYgAARAIAVBCGohACAIQQhrQQN2IQEDQCAGIAAoAgAiCiAGIApJGyEGIABBCGohACABQQFrIgENAAsLIAUgCGohD0EAIQEgBSEAA0AgASAAQQRqKAIAaiAAKAIAa0EBaiEBIABBCGohACAEQQFrIgQNAAtBACEAAkAgAUEASA0AQQEhCkEAIAFFIgQNFRpBASEAQQEgARC1AyIKRQ0AIAQNFCAKQQAgAfwLAAwUCyAAEF0ACyAAQQxGDQEgAi0AoARFBEAgAhC6AgsgAigCqAQhBQJAAkACQCAAQQhrDgIAAQILIAVFDRIgAiAFQQFqIgVBfyAFGzYCqAQMEwsgBQRAIAIgBUEBazYCqAQMEwsgAi0AmAENEiACQeypwABBHiABQYqqwABBCRDEAhC+AgwSCyAFDREgAEEKRg0DIABBA0cNESADKAJMIgVFDREgAi0AmQFBAXENESADKAJQIQQgAi0AogJBB0cNDyACLQCYAUEBcQ0PIAIoApwDIAJBoANqKAIAQQRBCBBPIAJCADcD+AMgAkECOgD0AyACQQI6AMwDIAJBADYCpAMgAkKAgICAwAA3ApwDIAVBAkkNDyAERQ0PIAUgAigCkANrQQFLDQ8gAkGgAWoQxQINDyACQbCpwABBEyABQcOpwABBKRDEAhC+AgwPCyACLQC0BA0YIAIoAugBIgAgAigCCCIFTw0DIAIoAgwiBSADKAJEIgcgAygCPCILakkNBCACQaABaiADKAJAIQUgAygCOCEJIAIgAEEBajYC6AFBACEAAkAgC0EGRw0AIAk1AAAgCUEEajMAAEIghoRC0srNq8eNHVINACADQRhqIAUgBxDoAiADKAIYIgRFDQAgBEEAIAQgAygCHCIIEOUCGyEACyAJIAsgACAFIAAbIAggByAAGxDHAiALQQNHDQlBACEAA0AgAEEDRwRAIAAgCWohBCAAQY6nwABqIQYgAEEBaiEAQSBBACAELQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxQSBBACAGLQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxRg0BDAsLCyAHRQ0HQQAgB2shBiAFIQACQANAIAAtAABBCWsiBEEXTUEAQQEgBHRBm4CABHEbRQRAQQAhCEEAIAZrIQQgBkEBaiEGIAUgB2pBAWshCgNAIAggCmotAABBCWsiDEEXSw0DQQEgDHRBm4CABHFFDQMgBiAIRiAIQQFrIQhFDQALDAoLQQEhCCAAQQFqIQAgBkEBaiIGDQALQQAhBgwJC0EAIQogBCAIaiIGQQBIDQVBASEKQQEgBhC1AyIIRQ0FIAZFDQggCCAAIAb8CgAADAgLIAIgAi0AtAQgAy0ASSIAQQ5xQQpGcjoAtAQgAyAAOgDQASADIAI2AoACIAMgA0E4ajYC/AEgAyADQdABajYC+AEgAi0AmAENFwJAIAItAJkBQQFGBEAgAEEFaw4HGQEHBwcBBwELIABBC0sNAEEBIAB0QYAXcQ0GCyACLQCgBEEDRgRAIAJBgARqIAEQzQIMGAsgAiADQfgBahC9AiADQThqELwCDBcLIAItAKAEDQ4gAkEQaiADKAI4IAMoAjwQygIMFgsgAiADKQJMNwKsBAwNC0H8p8AAQRogBUGWqMAAQQMgARDDAgwJC0Hip8AAQRogBUGbpsAAQQQgARDDAgwICyAKEF0ACyACIANB+AFqEL0CEL4CDBELQQAhBkEBIQgLIAIpAqQBIRIgAiAGNgKoASACKAKkASEMIAIgCDYCpAEgAigCoAEhCiACIAY2AqABIAIgAf0AAhz9CwKsASACIAEoAiw2ArwBIApBgICAgHhGDQAgEkIgiKchDgJ/IAdFBEAgBSEAQQAMAQtBACAHayEGIAUgB2ohBCAFIQACQANAIAAtAABBCWsiCEEXTUEAQQEgCHRBm4CABHEbRQRAIAZBAWohBCAFIAdqQQFrIQ9BACEIA0AgCCAPai0AAEEJayINQRdLDQNBASANdEGbgIAEcUUNAyAEIAhGIAhBAWshCEUNAAtBAAwDCyAAQQFqIQAgBkEBaiIGDQALIAQhAEEADAELIAggBmsLIA5HDQEgEqcgACAOEL0BIAogDEEBQQEQTw0CCyALQQdHDQ5BACEAA0AgAEEHRg0DIAAgCWohBCAAQZGnwABqIQYgAEEBaiEAQSBBACAELQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxQSBBACAGLQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxRg0ACwwOCyAKIAxBAUEBEE8LQb+nwABBIyABEMECDAELAkACQCAHRQ0AQQAgB2shBCAFIQACQANAIAAtAABBCWsiCUEXTUEAQQEgCXRBm4CABHEbRQRAQQAhBkEAIARrIQkgBEEBaiEEIAUgB2pBAWshCANAIAYgCGotAABBCWsiCkEXSw0DQQEgCnRBm4CABHFFDQMgBCAGRiAGQQFrIQZFDQALDAMLQQEhBiAAQQFqIQAgBEEBaiIEDQALQQAhBAwCC0EAIQgCQCAGIAlqIgRBAEgNAEEBIQhBASAEELUDIgZFDQAgBEUNAiAGIAAgBPwKAAAMAgsgCBBdAAtBACEEQQEhBgsgAikCxAEhEiACIAQ2AsgBIAIoAsQBIQkgAiAGNgLEASACKALAASEAIAIgBDYCwAEgAiAB/QACHP0LAswBIAIgASgCLDYC3AEgAEGAgICAeEYNCyASpyASQiCIpxDzAiEEIAUgBxDzAiAAIAlBAUEBEE9B/wFxIARB/wFxRg0LQZinwABBJyABEMECCxC+AgwKCyAEQQJPDQECQCACKAL8AyIEBEAgBSAEa0ECSQ0BIAIoAvgDIQkgAigCpAMiByACKAKcA0YEQCACQZwDahBJCyACKAKgAyAHQQN0aiIGIAQ2AgQgBiAJNgIAIAIgB0EBajYCpAMgAiACKAKUATYC3AMgAiACKAJ8NgLYAyACIAIoAogBNgLUAyACIAU2AtADIAIgAf0AAhz9CwLgAyACIAEoAiw2AvADIAIgAi0AmAE6APQDIANB0AFqIgQgAkGoA2oiB0Eo/AoAACADQfgBaiIJIAJB0ANqQSj8CgAAIANBqAFqIgYgCSAEIAMtAPQBQQJGG0Eo/AoAACAHIAZBKPwKAAALIAIgBTYC+AMLIAIgBTYC/AMMAQsgAkEBNgKoBCACIAH9AAIc/QsCjAQgAiABKAIsNgKcBAsCQAJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAi0AoARBAWsOBAEADxAcCyACQQE6AKAEIAItALgEIQQgAi0AoQQhBSADIAMpAjg3AoACIANBATYC/AEgAyAFOgCoASADIANBqAFqNgL4ASADQdABaiADQfgBakECEFUgAygC1AEhBSAAQQRGBEAgA0EQaiACQagCaiIAIAUgAygC2AEiByAEQQAQjQIgAy8BEA0CIANBCGogACAFIAdBB0EAEI0CIAMvAQgNAgsgAygC0AEgBUEBQQEQTyADQThqIQELIAJBqAJqIQUgAkGIAmohCSACQYABaiEHIAJBEGohACACKAKUAyACKAKIASIGIAIoApgDRnEhBCABLQAQQQJrDgkBBAUHBgkCAwoaC0GMosAAQRcgAUGjosAAQScQxAIhACADKALQASAFQQFBARBPDBELIAAgASgCACABKAIEEMoCDBgLAkAgAigCqAQiBiACKAIEIgRNBEAgAi0AogIiBEEHRg0BIAIvAaACIQggAikDmAIhGCACKQOQAiEZIAIvAYgCIQAgA0H4AWogCUH4APwKAAAgAigCiAMiCSACKAKAA0YEQCMAQRBrIgEkACABQQhqIAJBgANqIgYgBigCAEEBQQhB+AAQUSABKAIIIgZBgYCAgHhHBEAgASgCDBogBhBdAAsgAUEQaiQACyACKAKEAyAJQfgAbGogA0H4AWpB+AD8CgAAIAIgCUEBajYCiAMgAi0A/gIiAUEBcyEJAkAgAEGAIE8EQCAFIAkgABCNAwwBCyACIAIpA6gCIhNCASAArSIUhiIVQgEgAEEGdiIKrSIShoQiFoUgE0J+IBSJIhSDIAEbNwOoAiACIAIpA7ACIhMgFIMgEyAWhSABGzcDsAIgAiAVQgBBBUEGIAIpA9ACIhMgAikDyAIiFIMiGiACKQPYAiIXhCASiEIChkIEgyATIBSFIBKIQgGGQgKDhCIbIAIpA8ACIhwgEyAahYQgF4QgEohCAYOEIhKnIBJCBlobIBtCBlEbIgZBBUYbIBcgFkJ/hSISg4Q3A9gCIAIgBkEFdCIL/QAEsO5AIBX9EiId/U4gFP0SIBP9HgEgEv0SIh79Tv1Q/QsDyAIgAiAC/QADuAIgHP0eASAe/U4gC/0ABKDuQCAd/U79UCId/VsDwAIBIAIgHf1bA7gCACACIAIpA/ACIAZBCnRBgARBACABG3JBsMDBAGoiBiAKQQN0aikDACAGIABBP3FBA3RqKQMAhYU3A/ACCyAEQQZHBEAgBCAEQQNLayIGQQVPDRAgAiAGQQN0aiIGQgEgAEEGdiIKQQdxIABBOHFyIApBP3EgAEGA4ANxQYDAAUYbIgCthiISIAYpA7gChTcDuAIgBSABQQN0aiIFIAUpAwAgEoU3AwAgAiACKQPIAiASQgAgBEEERhuFNwPIAiACIAIpA/ACQQBBwAAgARsgAHJBA3QgBEEKdHIpA7DAQYU3A/ACCyACIAk6AP4CIAIgCDsB/AIgAiAYNwPoAiACIBk3A+ACIAJBBzoAogIgAiACKAL4AiIAIABBAEdrNgL4AiACKAKIASIAIAIoAoABRgRAIAcQSAsgAigChAEgAEEBdGpBgIACOwEAIAIgAEEBajYCiAEMGQsgAkHBqsAAQSUgBEHmqsAAQQUgARDDAhC+AgwYCyAAQZOqwABBLiABEMECIAEQywIgAiAGNgKkBCACQQM7AaAEDBcLIAkQyQIgAigCiAEiACACKAKAAUYEQCAHEEgLIAIoAoQBIABBAXRqQYGAAjsBACACIABBAWo2AogBDBYLIAQgASgCGEVxDQwgAiAGNgKYAyACQQE2ApQDIAIoAqgERQ0GIAItAKICQQdHDRVBACEAAkAgAkH+AmotAAANACABLQAQQQNHDQAgASgCGEECSQ0AQQFBACABQf6iwABBOxDEAiEACyAADAcLIANB+AFqIAUgASACLQC4BBC/AiADLwH4AQ0JIAL9AAPgAiEdIAIvAfwCIQEgBSADLwH6ASIAEIoDIQUgAiABOwGgAiACIB39CwOQAiACIAA7AYgCIAIgBToAogIgAigCiAEiASACKAKAAUYEQCAHEEgLIAIoAoQBIAFBAXRqIAA7AQAgAiABQQFqNgKIAQwUCyAFEOABQgBSDQELIAAgAS0AERDMAgwSCyAAIAEtABIQzAIMEQsgBA0HIAEoAgQEQCACIAEoAgAtAAA6AKEEIAJBAjoAoAQgACABLQAREMwCDBELQQBBAEHsqsAAEI0BAAsgAigCqARFDQ8gASgCFCEFIAEoAhgiAUEBRwRAIAAgBSABEMoCDBALIAUtAABBKkYNDyAAIAVBARDKAgwPCyACQfgCaigCACEFIAJB4ABqKAIAIQRBACEAAkAgAkH+AmotAAANACAFIARBAWpNDQAgAS0ALEEBcUUNACABLQAQQQNHDQAgASgCFEEBRw0AIAEoAhhFDQBByqLAAEE0IAEQwQIhAAsgAAsiAA0FDA0LIAIoAqgEIAIoAqQETwRAIAJBgARqIAEQzQIMDQsgAigCiAQhASACQQA2AogEIAIoAoAEIAIoAoQEIQAgAkKAgICAEDcDgAQgAkEQaiAAIAEQygICQCACLQCgBEEDRw0AIAItAKEEQQFxRQ0AIAJBiAJqEMkCIAIoAogBIgEgAigCgAFGBEAgAkGAAWoQSAsgAigChAEgAUEBdGpBgYACOwEAIAIgAUEBajYCiAELIAJBAToAoAQgAEEBQQEQTwwMCyAAQQRHDQsgAkEFOgCgBCADQfgBaiACQagCaiABIAItALgEEL8CIAMvAfgBQQFHDQsLIAMoAvwBIQAMAgsgBkEFQeDvwAAQjQEACyAFIAEgAi0AuAQQwAIhAAsgAiAAIANBOGoQvAIMBwsgAQshCEEAIAZrIQ0gBSEEA0AgBCgCBCILIAQoAgAiAE8EQCALIABrIQEgACANaiEAA0AgAQRAIAAgCE8NBSAAIApqIhAtAAAgEEEBOgAAIAFBAWshASAAQQFqIQBFDQEMBQsLIAsgBmsiACAITw0DIAAgCmoiAC0AACAAQQE6AAANAwsgBEEIaiIEIA9HDQALCyAIIApBAUEBEE9BqKvAACEBQcUADAELIAggCkEBQQEQTyADKALUAkEBRw0BIAMoAtgCQQJJDQEgA0HsAGogA0GoAWpBJPwKAAAgAyADLQCSAToAaiADIAMvAZABOwFoQcqiwAAhASAJIQdBNAshCSADQdABaiADQewAakEk/AoAACADIAMvAWg7APUBIAMgAy0AajoA9wEgAyAHOgD0ASAHQQFxDQAgAygC1AEiACACKAKIAU0EQCACIAA2AogBCyADKALYASIAIAIoAnxNBEAgAiAANgJ8CwJAIAMoAtwBIgAgAkGMAWoiBCgCCCIHSw0AIAQgADYCCCAAIAdGDQAgByAAayEHIAQoAgQgAEECdGohAANAIAAoAgAQhAEgAEEEaiEAIAdBAWsiBw0ACwsgA0EBNgKkASADIANB0AFqNgKgASADQZQBakHDoMAAIANBoAFqEFpBEyABIAkQ1AEgAygCmAEiASADKAKcASADKALoASADKALsARDCAiEHIAIoApQBIgAgAigCjAFGBEAgBBBLCyACKAKQASAAQQJ0aiAHNgIAIAJBAToAmAEgAiAAQQFqNgKUASADKAKUASABQQFBARBPCyACQRBqIQcgAygC+AEgBUEEQQgQTwJAIAIoAqwEIgRFDQAgAigCsAQhBQJAIAItAOIBQRBxRQ0AIAIoAoACIgBFDQAgAEEDdCEBIAIoAvwBIQAgAkH0AWohCSACQfABaiEGA0ACQAJAIAAoAgBB0urRM0cNACADQTBqIAYoAgAgCSgCACAAQQRqKAIAEMgCIAMoAjRBBkcNACADKAIwIggoAABB0srNqwdzIAhBBGovAABB7OgBc3JFDQELIABBCGohACABQQhrIgENAQwCCwsgA0EoaiACQfABaigCACACQfQBaigCACAAKAIEQQdqEMgCIAMoAighAAJAAkAgAygCLCIBDgICAAELIAAtAABBP0YNAQsgBUEBRgRAIAQtAABBKkYNAgsgASAFRgRAIAAgBCAFEL0BRQ0CCyADQSBqIAAgARDoAgJAIAMoAiAiAEUNACADKAIkIAVHDQAgACAEIAUQvQFFDQILIAcgBCAFEMoCDAELIAJBoAFqQYenwABBBiAEIAUQxwILQQAhAANAIAAgAmoiAUHsAWoiBSgCACEEIAUgAUHoAGoiASgCADYCACABIAQ2AgAgAEEEaiIAQQxHDQALIA4gByAMKAIQEQIACyACELsCCyADQfACaiQAC9UIAgd/AX4jAEHQAGsiAyQAIAAoAgAhAiADIAAoAgw2AgwgAyAAKQIENwIEAkACQAJAAkACQAJAIAEtABAiBEECaw4CAQIACyACKAIgRQ0EDAMLIAIoAiAiAEUNAwwBCyACKAIgIgBFDQIgASgCFA0BCyAAQcAARw0BCyACKAIgIQYgAkEANgIgIAIpAhghCSACQoCAgIDAADcCGCADIAY2AhggAyAJNwMQAkACQAJAIAYEQCADKAIUIQAgBEEERgRAIAEoAgAgASgCBBDVAiEFIAAtACBBA0YEQCAFRQ0FIAAoAhQhBQJAIAAoAiQiB0EBRiAAKAIoQQFNcUUEQCACKAIsIghFDQcgByAIa0ECSQ0BIAUgAigCNGtBAU0NAQwHCyAFIAIoAjRHDQYgAigCLA0GIAItADxBAXENBgsgAkEDOgA4IAItAD9BAUcNBSAAKAIIIQUgACgCBCEHIANBjBg7ATAgA0IBNwIoIAMgBTYCJCADIAc2AiAgAyAA/QACDP0LAjwgAyAAKAIcNgJMIANBBGogA0EgahAoDAULIAUNBCABLQAsQQFxRQ0EDAMLIAAtACBBA0cNAQwDC0EAQQBB+MPAABCNAQALAkACQCAEQQ1NBEBBASAEdEGH0ABxDQMgBEEERg0BIARBDEYNAgsgAkEkaiABENQCRQ0DDAILIAEtACxBAUcNAgwBCyABLQARIgVBCksNAUEBIAV0QZMIcUUNAQsgAEEBNgIoIABBjafAADYCJCAAQQo6ACALIABBIGohACAGQSxsIQYgA0E8aiEFIANBMGohBwNAIAcgACgCCDYCCCAHIAApAgA3AgAgBSAAQRRrIgj9AAIA/QsCACAFIAgoAhA2AhAgA0IBNwIoIAMgAEEcaykCADcCICACIANBIGogA0EEahDTAiAAQSxqIQAgBkEsayIGDQALIANBEGoQggELAkACQAJAAkACQAJAAkAgAi0AOEECaw4DAQEAAgsgBEEDRw0BIAIoAigNAQwCCyAEQQRrQQNPDQAgASgCBCIAIAIoAhRHDQAgASgCACACKAIQIAAQvQENACACLQA7QQFxRQ0BCyACKAIgRQ0BC0EAIQYgASgCBCIAQQBIDQICfyAARQRAQQEhBUEADAELIAEoAgAhBEEBIQZBASAAELUDIgVFDQMgAARAIAUgBCAA/AoAAAsgAAshByACKAIgIgYgAigCGEYEQCMAQRBrIgQkACAEQQhqIAJBGGoiCCAIKAIAQQFBBEEsEFEgBCgCCCIIQYGAgIB4RwRAIAQoAgwaIAgQXQALIARBEGokAAsgAigCHCAGQSxsaiIEIAA2AgggBCAFNgIEIAQgBzYCACAEIAFBHGoiAP0AAgD9CwIMIAQgACgCEDYCHCAEIAFBEGoiACkCADcCICAEIAAoAgg2AiggAiAGQQFqNgIgDAELIAIgASADQQRqENMCCyADQdAAaiQADwsgBhBdAAsYACABQa/zwABBqvPAACAALQAAG0EFECILlwEBAX8jAEEwayICJAAgAC0AACEAIAJBBDYCLCACQQU2AiQgAkEENgIcIAJBBjYCFCACQQY2AgwgAkEENgIEIAJBoPPAADYCKCACQZvzwAA2AiAgAkGX88AANgIYIAJBkfPAADYCECACQYvzwAA2AgggAkGH88AANgIAIAEgAiAAQQN0aiIAKAIAIAAoAgQQIiACQTBqJAALGgAgASAALQAAQQF0Qf4AcUG088AAakECECIL/wIBEn8gAS0AMSICQQ1rQQUgAkEMSyIEG0ECdEH8B3EhAyABKAIYIQUgBEUEQCACQQJ0IgIoAuj9QSEHIAIoArT9QSEICyADKAKM/UEhBCADKALk/EEhAyABKAIIIQkgASgCBCEKIAEtADBBAnQiAigCvP5BIQsgAigCnP5BIQwgAS0ALyENIAEtAC4hDiABLQAtIQ8gAS0ALCEQIAEoAhQhESABKAIQIRICQCAFQYCAgIB4RgRAQQAhAgwBCyABKAIgIRMgASgCHCECIAEoAighBSABKAIkIQFBASEGCyAAIAg2AjQgACAHNgIwIAAgCTYCJCAAIAo2AiAgACADNgIcIAAgBDYCGCAAIAs2AjwgACAMNgI4IAAgETYCLCAAIBI2AiggAEECNgJEIAAgEDYCACAAIBM2AkwgACACNgJIIAAgBTYCFCAAIAY2AhAgACABNgIMIAAgBjYCCCAAIA82AgQgACANQQF0Qf4AcUG088AAakEAIA5BAXEbNgJACxgAIAMgBBA+IQMgACABIAIQvgMgAxC9AwsXACADuBA9IQMgACABIAIQvgMgAxC9AwsuAAJ/IAQEQCAEIAUQPgwBC0GBCEGACCAALQAAGwshBCABIAIgAxC+AyAEEL0DC6QBAQR/IwBBEGsiByQAELEBIQgCQAJAIAYEQCAGQdAAbCEJQQAhBgNAIAdBCGogBSABEKsDIAcoAgwhCiAHKAIIQQFxDQIgCCAGIAoQsgEgBkEBaiEGIAVB0ABqIQUgCUHQAGsiCQ0ACwsgAiADIAQQvgMgCBC9A0EAIQUMAQtBASEFIAhBhAhJDQAgCBBACyAAIAo2AgQgACAFNgIAIAdBEGokAAsJACAAQQA2AgALSwAgACgCAEGAgICAeEcEQCABKAIAIAAoAgQgACgCCCABKAIEKAIMEQUADwsgASgCACABKAIEIAAoAgwoAgAiACgCACAAKAIEEIwBC5IBAgJ/AX4jAEEgayICJAAgASgCAEGAgICAeEYEQCABKAIMIQMgAkEANgIcIAJCgICAgBA3AhQgAkEUakGw+sEAIAMoAgAiAygCACADKAIEEIwBGiACIAIoAhwiAzYCECACIAIpAhQiBDcDCCABIAM2AgggASAENwIACyAAQZz8wQA2AgQgACABNgIAIAJBIGokAAvsAQICfwF+IwBBMGsiAiQAIAEoAgBBgICAgHhGBEAgASgCDCEDIAJBADYCLCACQoCAgIAQNwIkIAJBJGpBsPrBACADKAIAIgMoAgAgAygCBBCMARogAiACKAIsIgM2AiAgAiACKQIkIgQ3AxggASADNgIIIAEgBDcCAAsgASgCCCEDIAFBADYCCCABKQIAIQQgAUKAgICAEDcCACACIAM2AhAgAiAENwMIQQRBDBC1AyIBRQRAQeDNwgBBAToAAAALIAEgAigCEDYCCCABIAIpAwg3AgAgAEGc/MEANgIEIAAgATYCACACQTBqJAALHAAgASgCACAAKAIAIAAoAgQgASgCBCgCDBEFAAsMACAAIAEpAgA3AwALEwAgAEGM/MEANgIEIAAgATYCAAtJAQJ/IAEoAgQhAiABKAIAIQNBBEEIELUDIgFFBEBB4M3CAEEBOgAAAAsgASACNgIEIAEgAzYCACAAQYz8wQA2AgQgACABNgIACxIAIABBCHQgAEGA/gNxQQh2cgsEACAAC4MCAQd/IwBBEGsiAyQAQQohAiAAKAIAIgQhACAEQegHTwRAA0AgA0EGaiACaiIFQQRrIAAiBiAAQZDOAG4iAEGQzgBsayIHQf//A3FB5ABuIghBAXQvAN3zQTsAACAFQQJrIAcgCEHkAGxrQf//A3FBAXQvAN3zQTsAACACQQRrIQIgBkH/rOIESw0ACwsgAEEJSwRAIAJBAmsiAiADQQZqaiAAIABB//8DcUHkAG4iAEHkAGxrQf//A3FBAXQvAN3zQTsAAAtBACAEIAAbRQRAIAJBAWsiAiADQQZqaiAAQQF0LQDe80E6AAALIAEgA0EGaiACakEKIAJrECMgA0EQaiQACxYCAW8BfyAAEAAhARA/IgIgASYBIAILFgEBbyAAIAEQASECED8iACACJgEgAAv1AgEFfyMAQRBrIgMkAAJAQeTNwgAoAgANAEHkzcIAQX82AgBB8M3CACgCACIBQezNwgAoAgAiAEYEQCABIQACQCABQejNwgAoAgAiAkcNANBvQYABIAEgAUGAAU0bIgL8DwEiAEF/Rg0CAkBB9M3CACgCACIERQRAQfTNwgAgADYCAAwBCyABIARqIABHDQMLQejNwgAoAgAiBEHszcIAKAIAIgBrIAJPBEAgBCECDAELIAIgACACaiICSw0CIANBBGogBEGkrMIAKAIAIAJBBEEEEFAgAygCBEEBRg0CQaSswgAgAygCCDYCAEHozcIAIAI2AgBB7M3CACgCACEACyAAIAJPDQFBpKzCACgCACAAQQJ0aiABQQFqNgIAQezNwgAgAEEBaiIANgIACyAAIAFNDQBB8M3CAEGkrMIAKAIAIAFBAnRqKAIANgIAQeTNwgBB5M3CACgCAEEBajYCAEH0zcIAKAIAIANBEGokACABag8LAAtwAQF/AkAgAEGECE8EQCAA0G8mAUHkzcIAKAIADQEgAEH0zcIAKAIAIgFJDQEgACABayIAQezNwgAoAgBPDQFBpKzCACgCACAAQQJ0akHwzcIAKAIANgIAQfDNwgAgADYCAEHkzcIAQQA2AgALDwsACzIBAX8gAiADELUDIgQEQCADIAEgASADSxsiAQRAIAQgACAB/AoAAAsgACACELYDCyAECw4AIAEEQCAAIAIQtgMLCzoBAX8CQCABaUEBRw0AIAFBACAAQYCAgIB4IAFrTRsiAkUNACAABEAgAiAAELUDIgFFDQELIAEPCwALAgALjQEBA38gASgCAEGAgICAeEcEQCAAIAEoAgg2AgggACABKQIANwIADwsCQCABKAIIIgJBAEgNAAJ/IAJFBEBBASEBQQAMAQsgASgCBCEEQQEhA0EBIAIQtQMiAUUNASACBEAgASAEIAL8CgAACyACCyEDIAAgAjYCCCAAIAE2AgQgACADNgIADwsgAxBdAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBAUEDEFEgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEF0ACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBIBBRIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBdAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUECQQIQUSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQXQALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEIEFEgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEF0ACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBDBBRIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBdAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQQQQUSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQXQALIAFBEGokAAtGAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBCEG4ARBRIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBdAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQRAQUSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQXQALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEUEFEgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEF0ACyABQRBqJAALXAEBfyMAQRBrIgQkAAJ/IABFBEBBACEAIARBDGoMAQsgBCACNgIMIAAgA2whACAEQQhqCyAANgIAAkAgBCgCDCIARQ0AIAQoAghFDQAgASAAELYDCyAEQRBqJAAL5wECA38BfiMAQRBrIgckAEEBIQhBBCEGAkACQCAFrSADrX4iCUIgiKcNACAJpyIDQYCAgIB4IARrSw0AAn8gAUUEQEEAIQYgB0EMagwBCyAHIAQ2AgwgASAFbCEGIAdBCGoLIAY2AgACQAJAAn8CQCAHKAIMBEAgBygCCCIBRQRAIAMNAiAEDAMLIAIgASAEIAMQQQwCCyADDQAgBCEGDAILIAQgAxC1AwsiBg0AIAAgBDYCBAwBCyAAIAY2AgRBACEIC0EIIQYMAQtBACEDCyAAIAZqIAM2AgAgACAINgIAIAdBEGokAAumAQEBfyMAQRBrIgYkAAJ/QQAgAyACIANqIgJLDQAaIAZBBGogASgCACIDIAEoAgQgAiADQQF0IgMgAiADSxsiAkEIQQQgBUEBRhsiAyACIANLGyIDIAQgBRBQIAYoAgRBAUYEQCAGKAIMIQIgBigCCAwBCyAGKAIIIQIgASADNgIAIAEgAjYCBEGBgICAeAshAyAAIAI2AgQgACADNgIAIAZBEGokAAtCAQJ/IwBBEGsiBSQAIAVBCGogACABIAIgAyAEEFEgBSgCCCIAQYGAgIB4RwRAIAUoAgwhBiAAEF0ACyAFQRBqJAALswEBBH8jAEEQayIGJAACfyABKAIAIgVFBEAgBkEMaiEHQQAMAQsgBiADNgIMIAEoAgQhCCAGQQhqIQcgBCAFbAshBSAHIAU2AgACQCAGKAIMIgUEQCAGKAIIIQcCQCACRQRAIAdFDQEgCCAFELYDDAELIAggByAFIAIgBGwiBBBBIgNFDQILIAEgAjYCACABIAM2AgQLQYGAgIB4IQULIAAgBDYCBCAAIAU2AgAgBkEQaiQAC2ABA38CQCAAKAIMIgFFDQAgAEEQaigCACICKAIAIgMEQCABIAMRAwALIAIoAgRFDQAgASACKAIIELYDCwJAIABBf0YNACAAIAAoAgRBAWsiATYCBCABDQAgAEEEELYDCwuYAgEFfyMAQRBrIgQkACABQQRqIQMgAiEGA0AgAygCACAFaiEFIANBCGohAyAGQQFrIgYNAAtBACEDAkAgBUEASA0AQQAhBkEBIQcgBQRAQQEhA0EBIAUQtQMiB0UNASAFIQMLIAEgAkEDdGohBSAEQQA2AgwgBCAHNgIIIAQgAzYCBANAIAEoAgAhAwJAAkAgAUEEaigCACICIAQoAgQgBmtLBEAgBEEEaiAGIAJBAUEBEFIgBCgCCCEHIAQoAgwhBgwBCyACRQ0BCyACRQ0AIAYgB2ogAyAC/AoAAAsgBCACIAZqIgY2AgwgAUEIaiIBIAVHDQALIAAgBCgCDDYCCCAAIAQpAgQ3AgAgBEEQaiQADwsgAxBdAAtVAQF/IAAoAgAgACgCCCICa0ECTQRAIAAgAkEDQQhBCBBSIAAoAgghAgsgACACQQNqNgIIIAAoAgQgAkEDdGoiACABKQMANwMAIAAgAf0AAwj9CwMIC2oBA38jAEEQayICJAACQCAAIAEoAggiAyABKAIASQR/IAJBCGogASADQQhBCBBTIAIoAggiA0GBgICAeEcNASABKAIIBSADCzYCBCAAIAEoAgQ2AgAgAkEQaiQADwsgAigCDCEEIAMQXQALagEDfyMAQRBrIgIkAAJAIAAgASgCCCIDIAEoAgBJBH8gAkEIaiABIANBBEEEEFMgAigCCCIDQYGAgIB4Rw0BIAEoAggFIAMLNgIEIAAgASgCBDYCACACQRBqJAAPCyACKAIMIQQgAxBdAAuoAQECfyACQQJ0IQMCfwJAAkACQCABBEAgAkUNA0EEIAMQtQMiAUUNASABIQQgAkEBRwR/IANBBGsiBARAIAFB/wEgBPwLAAsgASAEagUgBAtBfzYCAAwCCyACRQ0CQQQgAxC1AyIBBEAgA0UNAiABQQAgA/wLAAwCC0EEEF0AC0EEEF0ACyACDAELQQQhAUEACyEEIAAgAjYCCCAAIAE2AgQgACAENgIAC2MBAX9BASEDAkAgAkEBcQRAIAJBAXYiAgR/QQEgAhC1AyIDRQ0CIAIEQCADIAEgAvwKAAALIAIFQQALIQEgACACNgIIIAAgAzYCBCAAIAE2AgAPCyAAIAEgAhBbDwtBARBdAAu5AwEGfyMAQRBrIgUkAAJAAkACQAJAAkACQAJAIAJBAXEEQCACQQF2IQMMAQsgAS0AACIDRQ0BIAEhBANAIARBAWohBAJAIAPAQQBIBEAgA0H/AXFBgAFGBEAgBiAELwAAIgNqIQYgAyAEakECaiEEDAILIAQgA0EDcUEIeCIIQQV0QYCAgIAEcSAIQQd0ckEddmogA0EBdkECcWogA0ECdkECcWohBCAGRSAHciEHDAELIAQgA0H/AXEiA2ohBCADIAZqIQYLIAQtAAAiAw0AC0EAIQMgByAGQRBJcQ0AIAZBAXQiA0EASA0ECyADDQELQQEhBEEAIQMMAQtBASADELUDIgRFDQILIAVBADYCCCAFIAQ2AgQgBSADNgIAIAVBnPLBACABIAIQjAFFDQIjAEEgayIAJAAgAEHWADYCBCAAQcTywQA2AgAgAEG08sEANgIMIAAgBUEPajYCCCAAIABBCGqtQoCAgICQA4Q3AxggACAArUKAgICAoAOENwMQQcKOwAAgAEEQakGc88EAEI4BAAsQXAALQQEQXQALIAAgBSgCCDYCCCAAIAUpAgA3AgAgBUEQaiQACxIAQfvxwQBBI0GM8sEAEI4BAAsVACAABEBB4M3CAEEBOgAAAAsQXAALFwBBqIDCACAAQT9xIAFBAEcQzQEQrgML5wECB34Bf0GwgMIAKQMAIgJBqIDCACkDAIQhA0HQgMIAKQMAIgBByIDCACkDACIBhSEEIAAgAYMiAUHYgMIAKQMAIgWEIQZBwIDCACkDACAAIAGFhCAFhCEBQYyMwgAhB0IAIQADQCAHIAEgAIinQf8BcUEDdCkD2MlAIAMgAIinQf8BcUEDdCkD2MlAfCAEIACIp0H/AXFBA3QpA9jJQEIBhnwgBiAAiKdB/wFxQQN0KQPYyUBCAoZ8IAIgAIinQf8BcUEDdCkD2MlAQgOGfDcAACAHQQhqIQcgAEIIfCIAQsAAUg0ACwsHAEGMjMIAC44EAgZ/An4jAEEgayICJAACQAJAAkACfyABQYGt4gRPBEAgAkEBNgIMIAJBoLHBADYCCCACQRRqIgBBqYvAACACQQhqEFpBFSAAENMBDAELIAJBCGogAEEARyABEJ4CIAIoAggiBEGCgICAeEcNASACKAIMCxCsAyEDDAELQcPfwAAhAUECIQBBgICAgHghBgJAAkACQCAEQf////8HayAEQR91cUEBaw4CAgEAC0EAIQAgAikCDCIIQv//////////P1YNAyAIQiCIIgmnIgVBAnQiAUH8////B0sNAyACKAIMIQcCfyABRQRAQQQhA0EADAELQQQhAEEEIAEQtQMiA0UNBCAFCyEGIAlCAFIEQCAIpyEBIAMhAANAIAAgAS8BADYCACABQQJqIQEgAEEEaiEAIAVBAWsiBQ0ACwsgBCAHQQJBAhBPIAOtIAhCgICAgPD///8/g4QhCEHA38AAIQFBAyEADAELQcXfwAAhAUEHIQALELMBIgNB3t3AAEEHIAEgABAuIAZBgICAgHhGDQAgCKchBBCxASEHIAhCIIgiCEIAUgRAIAinQQJ0IQVBACEBIAQhAANAIAcgASAAKAIAuBA9ELIBIAFBAWohASAAQQRqIQAgBUEEayIFDQALCyADQabcwABBBBC+AyAHEL0DIAYgBEEEQQQQTwsgAkEgaiQAIAMPCyAAEF0ACxIBAW8gACABEGEiACUBIAAQQAtOAQF/IABBgOABIABBgOABSSIBGyEAAkACQCABRQRAQaiAwgAQ4AFQDQEMAgtBqIDCACAAENwBQf8BcUEGRg0BCyAAEN8BQf8BcQ8LQX8LGQBBgIHCAEGogMIAQQEQ3gFBiIzCACgCAAsNAEGogMIAEOABEK4DC+UPAxN/AX4BfCMAQZABayIFJAAgBUEQaiIGIAI2AgQgBiABNgIAIAUoAhAhDiAFKAIUIQ8gBSADNgIkIAVBADYCMCAFQoCAgICAATcCKCAFIARBAUY6AEQgBUESNgJAIAUgDzYCPCAFIA42AjggBSAFQSRqNgI0IAVB8ABqIRAgBUE4aiEUA0AgBUHIAGogFBC0AgJAAkACfwJAAkACQCAFKAJIBEAgBSgCZCEHIAUoAmAhBiAFKAJYIQECQCAFKAJcIhFBA2sOAgACCAsCfwJAAkACQAJAIAEtAABB4wBrDgMADAEMCyABLQABIgJB4QBGDQIgAkHsAEYNASACQfMARw0LIAEtAAJB7ABHDQtBASENQQAMAwsgAS0AAUHtAEcNCiABLQACQfQARw0KIAVB6ABqIAYgBxCuAiAFKAJwIgZBgJTr3ANGDQogBSgCJCIBQQRNDQUgBiEJDAoLIAEtAAJB6wBHDQkgBUHoAGogBiAHEK4CIAUoAnAiBkGAlOvcA0YNCSAFKAIkIgFBBE0NBSAGIQkMCQsgAS0AAkHsAEcNCEEAIQ1BAQshEkEAIQogBUEANgKMASAFQoCAgIAQNwKEAUEBIRMDQAJAIAdFDQAgBiAHaiEIA0AgBiEDQQAhAgJAAkADQCACIANqLQAAIgFBIUkNASABQSJGDQEgAUEsRg0BQQEhASADIAJBAWoiAmogCEcNAAsgAyEGIAchAgwBCyADIAJBAWoiAWohBiAHIAFrIQdBACEBCwJAAkACfwJAAkAgAkEDaw4DAAMBAwsgEg0CIAMtAAEiCyEMIAMtAAIiCAwBCyASRQ0BIAMtAAQhCCADLQADIQsgAy0AASEMIAMtAAILIRUgAy0AACEDIBBBgIKIGDYCAEEAIQIDQCADIAIgEGotAAAiFi0AlMNARwRAIAJBAWoiAkEERw0BDAILCyAMQeEAayICIBVBMWsiA3JB/wFxQQdLDQAgC0HhAGsiCyAIQTFrIghyQf8BcUEHTQ0BCyABDQIgBiAHaiEIIAcNAQwCCwsgBSgChAEgCkYEQCAFQYQBahBGIAUoAogBIRMLIBMgCkEDbGoiDCAIQRN0IAtBEHRyIANBA3QgAnJB/wFxQQh0ciAWciICOwAAIAxBAmogAkEQdjoAACAFIApBAWoiCjYCjAEgAUUNAQsLIAUoAoQBIQMgBSkCiAEiGKchASAFKAIkIgJBBEsNBUEGQQUgDRshCCACQQN0QdjswABqIQJBACEHQaXDwABBosPAACANGwwECyAFIAUpAig3AxggBSAFKAIwNgIgIA8EQCAOQQEQtgMLIAVBCGogBUEYahBXIAAgBSkDCDcCACAFQZABaiQADwsgAS0AAEHlAEcNBSABLQABQfYARw0FIAEtAAJB4QBHDQUgAS0AA0HsAEcNBSAFQegAaiAGIAcQsAIgBSgCaCIGQQJGDQUgBSgCcCECIAUoAnQiCQR/QX9BASACLQAAQS1GGwVBAQshAyAFKAJ4IQEgBSgCbCEXAn8gBS0AfEEBcUUEQAJAIAUtAH5BAXEEQCAFLQB9QQFxRQ0BCyAFQegAaiACIAkQkwFBASAFKAJsIAUoAmgiARtBACAFKAJwIAEbEAchGUEADAILAkACfCAEQQFGBEAgAUGA+gFrQYAGSQ0CIANB/////wcgASABQf////8HTxtst0QAAAAAAABZQKMMAQsgA0H/////ByABIAFB/////wdPG2y3CyEZQQAMAgsgA0H/////B0H//wEgAWsiASABQQF2ayIBIAFB/////wdPG2whA0EBDAELIANB/////wcgASABQf////8HTxtsIQNBAQshCCAFKAIkIgFBBEsEQCAGIQkMBgsgAUEDdEHY7MAAaiECIBm9IhinIQFBASEHIAYhCUGtwsAADAILQQMhCCABQQN0QdjswABqIQIgBSkDaCIYpyEBQQAhByAGIQlBn8PAAAwBCyABQQN0QdjswABqIQIgBSkDaCIYpyEBQQAhB0ECIQggBiEJQZzDwAALIQYgESACKAIERgRAIAIoAgAgBiAREL0BRQ0CCyAIQQVJDQILIAMgAUEBQQMQTwwBCwJAAkACQEECIAhBAmsgBxtBAmsOAwACAgELIAUgF7hEAAAAAAAA8L8gCUEBcRs5A1ggBSADtyAYvyAIQQFxIgEbOQNQIAVEAAAAAAAA8D9EAAAAAAAAAAAgARs5A0ggBUEoaiAFQcgAahBWDAILIBi6RAAAAAAAQI9AoiAJQcCEPW64oCEZIAUoAjAiAiAFKAIoRgRAIwBBEGsiASQAIAFBCGogBUEoaiIGIAYoAgBBAUEIQQgQUSABKAIIIgZBgYCAgHhHBEAgASgCDBogBhBdAAsgAUEQaiQACyAFKAIsIAJBA3RqIBk5AwAgBSACQQFqNgIwDAELIBinIQYCQCAYQiCIIhhQDQAgBiAYp0EDbGohCCAGIQIDQCACLQAAIgFBBEYNASACQQNqIAUgAi8AASICQQh2QT9xNgKMASAFIAJBP3E2AogBIAUgATYChAEgBUGEAWohAkEAIQEDQCAFQcgAaiABaiACKAIAuDkDACACQQRqIQIgAUEIaiIBQRhHDQALIAUgBSkDWDcDeCAFIAX9AANI/QsDaCAFQShqIAVB6ABqEFYiAiAIRw0ACwsgAyAGQQFBAxBPDAALAAsqAQF/IwBBEGsiBCQAIAQgACABIAIgAxBmIAQoAgAgBCgCBCAEQRBqJAALsgkDCX8BfgF8IwBB8ABrIgUkACAFQRhqIgYgATYCBCAGIAA2AgAgBSgCHCEIIAUoAhghCSAFIAQ2AkggBSADNgJEIAUgBDYCQCAFQRBqIAVBQGsQV0EAIQQgBSgCFCEGIAUoAhAhAyACQQRNBEAgAkEDdCICKALc7EAhASACKALY7EAhBAsgBUEgaiAJIAggBEEBIAQbIgcgAUEAIAQbIgtBAUETELMCIAUoAiQhASAFIAUoAigiAjYCMCAFIAE2AiwgBUEANgI8IAVCgICAgBA3AjQgAgRAA0AgBUEIaiAFQSxqEPsCIAVBNGoiAiAFKAIIIAUoAgxBAhC3AiAFKAI8IgEgBSgCNEYEQCACEBMLIAUoAjggAWpBADoAACAFIAFBAWo2AjwgBSgCMA0ACwtBACEBIAVBADYCSCAFQoCAgIAQNwJAIAZBA08EQCADIAZBA25BGGxqIQxBASECQQEhCiADIQQDQCAEKwMA/ANBA3EtAJjDQCAEQQhqKwMA/ANBP3FBCHRyIARBEGorAwD8A0E/cUEQdHIhACAFKAJAIAJBAWtGBEAgBUFAaxBGIAUoAkQhCgsgASAKaiINIAA7AAAgDUECaiAAQRB2OgAAIAFBA2ohASAFIAI2AkggAkEBaiECIARBGGoiBCAMRw0ACwsCfwJAAn8CQAJAAkACQAJAAkAgC0EDaw4CAAEECyAHLwAAIgJB49gBcyAHQQJqIgQtAABB6wBzckUNAiACQeXaAXMgBC0AAEH0AHNyDQEgBkEBRw0DIAMrAwD8ByIOIA5C6AeAIg5C6Ad+fadBwIQ9bCEEQQMMBQsgBkEDRw0CIAcoAABB5eyF4wZHDQIgAysDECIPRAAAAAAAAAAAZiEEIA/8AyEBIAMrAwgiD/wCIQAgD70hDiADKwMARAAAAAAAAAAAYgwECwJ/IAcvAAAiAEHjwgFzIAdBAmoiBC0AAEHsAHNyBEAgBkUNAyAAQePmAXMgBC0AAEHsAHNyDQNBBgwBCyAGRQ0CQQULIQIgBSgCQCEAIAUpAkQhDgwECyAGQQFGDQELIAUoAkAgBSgCREEBQQMQTyAFKAI4IQQgBSgCPAwDCyADKwMA/AciDiAOQugHgCIOQugHfn2nQcCEPWwhBEECCyECIAUoAkAgBSgCREEBQQMQTwsgBSABNgJUIAUgBDYCUCAFIA43A0ggBSAANgJEIAUgAjYCQCAFQRQ2AmwgBSAFQUBrNgJoIAVB3ABqQf+OwAAgBUHoAGoQWyAFKAJgIQQCQAJAIAUoAmQiASAFKAI0IgAgBSgCPCICa0sEQCAFQTRqIAIgAUEBQQEQUiAFKAI0IQAgBSgCPCECDAELIAFFDQELIAFFDQAgBSgCOCACaiAEIAH8CgAACyAFIAEgAmoiATYCPCAFKAJcIARBAUEBEE8gACABRgRAIAVBNGoQEwsgBSgCOCIEIAFqQQA6AAAgBSgCQEEFTwRAIAUoAkQgBSgCSEEBQQMQTwsgAUEBagshACAEIAAQqAMgBSgCNCAEQQFBARBPIAUoAiAgBSgCJEEBQQEQTyAGBEAgA0EIELYDCyAIBEAgCUEBELYDCyAFQfAAaiQACxgBAW8gACABIAIgAyAEEGgiACUBIAAQQAuGAQECfyMAQSBrIgMkACADIAE2AgQgAyAANgIAIAMoAgQhACADKAIAIQEgAyACQQFGOgAbIAMgA0EbajYCHCADQQxqIAEgAEGtwsAAQQQgA0EcakEVELMCIAMoAhAiAiADKAIUEKgDIAMoAgwgAkEBQQEQTyAABEAgAUEBELYDCyADQSBqJAALFAEBbyAAIAEgAhBqIgAlASAAEEALVAECfyMAQRBrIgIkACACQQhqIgMgATYCBCADIAA2AgAgAigCCCIBIAIoAgwiAxCvAkH/AXEhACADBEAgAUEBELYDCyACQRBqJABBfyAAIABBAkYbC+AHAg5/BX4jAEGwA2siAyQAIANBBGoiBUGogMIAQYDgASAAIABBgOABTxsiBhCYAkECQQAgAygCDCICIAJBCEsiCBsgAEH/3wFLIgQbIgJBCWohCQJAAkAgAkH8H0kEQCACBEBBlYzCAEHAycAAQQEgBSAIGyAEGyAC/AoAAAsgA0EQaiIEQaiAwgAgBhCLAyADQegAaiIFIAQQ9wEgAy0AZyECIANBuAFqIgRBAEH8APwLACAFIAQgAhD4AUEAIAMoArACIgIgAkH4AEsiAhsiDCAJaiIIQYUgTw0BIAwEQCAJQYyMwgBqQQEgBCACGyAM/AoAAAtB/oDCAC0AACENAkAgAEH/3wFLBEBBCCEHQTghCkEFIQtBBiEAQQYhAkE4IQ4MAQtBBiEAIANBqIDCACAGQQZ2IgJBB3EiBSAGQThxIgdyIAJBP3EiAiAGQYDgAXEiCkGAwAFGGxDOAUEFQQZB0IDCACkDACIQQciAwgApAwAiEYMiE0HYgMIAKQMAIhSEIAatIhKIQgKGQgSDIBAgEYUgEohCAYZCAoOEIhFBwIDCACkDACAQIBOFhCAUhCASiEIBg4QiEKcgEEIGWhsgEUIGURshC0EBIQQgAiACQQZBAiAFIAZBB3FLIg8bIAdyQf+AwgAtAABBAXEbIApBgKABRxshDkEGQQYgAy0AASIFIAMtAAAiAiANRhsgAkECRhshAiAGQT9xIQpBAyEHAkACQAJAAkACQAJAAkAgBkGA4ANxQQx2QQFrDgYDAAECBQcEC0ECIQQMAgtBAyEEDAELQQQhBAtBBEEFIAJB/wFxQQZGGyEHIAQhAAwDCyACQf8BcUEGRg0BQQEhByAFIQIMAgtBBkEHIA8bIQcMAQsgCwR/QQAFQQAhC0ECQQAgBkEDdkEHcSAGQQl2QQdxayICIAJBH3UiAnMgAmtBAkYbCyEHQQYhAgtBlIzCACAMOgAAQZOMwgAgCToAAEGSjMIAIAc6AABBkYzCACAAOgAAQZCMwgAgAjoAAEGPjMIAIAs6AABBjozCACAOOgAAQY2MwgAgCjoAAEGMjMIAIA06AAACQCABRQRAIAghAAwBCyADQRBqIgFBqIDCABD3AUH/gMIALQAAIQAgA0G0AmoiBUEAQfwA/AsAIAEgBSAAEPgBQQAgAygCrAMiACAAQfgASyICGyIBIAhqIgBBhSBPDQMgAUUNACAIQYyMwgBqQQEgBSACGyAB/AoAAAsgA0GwA2okACAADwtBCSAJQYQgQcTJwAAQkQEACyAJIAhBhCBBxMnAABCRAQALIAggAEGEIEHEycAAEJEBAAt+AQR/IwBB0AFrIgEkACABQaiAwgAQ9wFB/4DCAC0AACECIAFB1ABqIgBBAEH8APwLACABIAAgAhD4AUEBIAAgASgCzAEiAEH4AEsiAhshAwJAQQAgACACGyIAQYQgSw0AIABFDQBBjIzCACADIAD8CgAACyABQdABaiQAIAALtgEBA38jAEEgayIDJAAgA0EQaiIFIABBP3EiBCABQT9xIgFBBiACIAJBBk8bEIoCIANBCGpBqIDCACAFQQAQiwICQAJAIAMvAQhBAXEEQCADLwEKIQIMAQsgA0GogMIAIAEgBEsQ2gFBfyEAIAMvAQBBAXFFDQEgAy8BAiICQT9xIARHDQFBqIDCACACENwBQf8BcUEGRg0BCyACQf//A3FBfyACIAEQngMbIQALIANBIGokACAAC74EAgl+Cn8jAEEgayINJABB5P/BAC0AAEEDRwRAIA1B2P/BADYCECANQRBqEMQDC0H+gMIALQAAIQ8QnwNBiAxqIgxB4P/BACgCACIOSQRAIA5BmAxLBEBB3P/BACgCACIQIAxBA3RqKQMAIBApA8BhIA1BgAI7AQxCACAPG4UhBEHQgMIAKQMAIgJByIDCACkDACIDgyEFIAMgAkJ/hYMhBiACIANCf4WDIQdBuIDCACkDACEDQcCAwgApAwAhCEHYgMIAKQMAIQkgDUEYaiERIA1BDGohEkEAIQ4DQCALIBJqLQAAIQtBACEMIBFB/MjAAC8BADsBBCARQfjIwAAoAgA2AgBBBkEAIAsbIRMgC0EDdCkDqIBCIQoDQCAJIQICQAJAAkACQAJAAkAgDCARai0AACILQQFrDgUBAgMEBQALIAMhAgwECyAIIQIMAwsgBiECDAILIAchAgwBCyAFIQILIAIgCoMiAkIAUgRAIBAgCyATakEKdGohCwNAIAsgAnqnIhRBAXRB8ABxIBRBB3FyQfAAc0EDdGopAwAgBIUhBCACQgF9IAKDIgJCAFINAAsLIAxBAWoiDEEGRw0AC0EBIQsgDkEBIQ5FDQALAkAgAEE/Sw0AIAFFBEAgD0EBc0EJdCAAQQN0aikDuPxAIA9BA3QpA6iAQoMgA4NQDQELIBAgAEEHcUEDdGopA4BgIASFIQQLIA1BIGokACAEDwtBmAwgDkHkyMAAEI0BAAsgDCAOQdTIwAAQjQEAC+YBAgV/An4jAEEQayICJAAgAkGAAjsBDEHYgMIAKQMAIQUgAkEMaiEDAkACQAJAAkADQCAAIANqLQAAQQN0KQOogEIgBYNCAFIEQEEBIQAgAUEBIQFFDQEMAgsLQdCAwgApAwAhBUHIgMIAKQMAIQZBASEAQbCAwgApAwBBqIDCACkDAIR7pyIBQQJrDgIDAQILEJwCIQAMAgtBwIDCACkDAHtCAVENAQsgBiAFQn+FgyIFQtXU1tLayuqqqn+DUCAFQqqrqa2ltZXV1QCDUHIgBXunQQJqIAFGcSEACyACQRBqJAAgAAvuBwILfwN+IwBBoBZrIgYkAEJ/IQ8CQCACQQVLDQBB2IDCACkDACEPQdCAwgApAwAhEEHIgMIAKQMAIRECQAJAAkACQAJAIAJBAWsOBQECAwQFAAtBuIDCACkDACEPDAQLQcCAwgApAwAhDwwDCyARIBBCf4WDIQ8MAgsgECARQn+FgyEPDAELIBAgEYMhDwtBgIHCACEIQYCBwgBBqIDCAEEAEN4BIAZBBGpBAEGQFvwLAAJAQYiMwgAoAgAiAkUNACABQT9xIQwgD0J/QgEgAK2GIABBwABPG4MhDyACQQF0QYCBwgBqIQ1BuIDCACkDACEQA0ACQCAPQgEgCC8BACICrYYiEYNQDQAgAUE/TQRAIAIgDBCeA0UNAQsgAkEGdiIFQQdxIQACfyACQQx2Ig5BBUcEQCAFQQN2QQdxIgkgAkE/cUEDdiIKayEHIAAgAkEHcSIFayELAn8gACAFRgRAQQAgECARg0IAUg0BGgtC5Y6BnBIgACAFSCAAIAVKa0EEaq0gCSAKSiAJIApIa61CA358QgKGiKdBBnRBwAdxCyACQQp0ckGAQHMgByAHIAsgByALbEEASBsgACAFRhsiACAAQR91IgBzIABrQQN0ciAOcgwBCyAAIAJBB3FLQX9zC0EQdCACciEHAkACQCAERQ0AIAYgBEECdGohAiAEQcUFSSEJIAQhAAJAA0AgAEEBayEFIAlFDQEgByACKAIAIgpPBEAgAEHEBUcNBEHEBUHEBUGgycAAEI0BAAsgAEHEBUcEQCACQQRqIAo2AgAgAkEEayECIAUiAEUNAwwBCwtBxAVBxAVBsMnAABCNAQALIAVBxAVBkMnAABCNAQALQQAhAAsgBkEEaiAAQQJ0aiAHNgIAIARBAWohBAsgCEECaiIIIA1HDQALAkACQCAEQcUFSQRAIANFBEAgBA0CDAMLIARFDQJBgAQgBCAEQYAETxshBUEAIQEDQCAGQZQWakGogMIAQYDgASAGQQRqIAFBAnRqLwEAIgAgAEGA4AFPGxCYAiABQQN0QYyMwgBqIQMCQEEAIAYoApwWIgAgAEEISyICGyIARQRAQgAhDwwBC0EBIAZBlBZqIAIbQQFrIQhCACEPIAAhAgNAIAIgCGoxAAAgD0IIhoQhDyACQQFrIgINAAsLIAMgDzcCACADIAA6AAcgBSABQQFqIgFHDQALDAMLQQAgBEHEBUGAycAAEJEBAAsgBkEEaiECQYyMwgAhACAEIQEDQCAAQYDgASACLwEAIgMgA0GA4AFPGzsBACAAQQJqIQAgAkEEaiECIAFBAWsiAQ0ACwwBC0EAIQQLIAZBoBZqJAAgBAtDAQF/IwBBEGsiASQAIAFBCGogABCvAyABKAIIIAEoAgwQ8wIhACABQRBqJABB////ByAAQf8BcSIAQQNGIABBBEYbC2IBAX8gAEGA4AEgAEGA4AFJIgEbIQACQAJAIAFFBEBBqIDCABDgAVANAQwCC0GogMIAIAAQ3AFB/wFxQQZGDQELQaiAwgAgABCKAxpBqIDCABCgA0HogMIAKQMAeqcPC0F/C3oBAn8jAEGgAWsiAyQAIANB0ABqIgRBqIDCABD3ASADIARBOPwKAAAgA0EAOgBIIAMgA/0AA4gB/QsDOCADIAMvAZoBOwFKIABBP00EQCADIABBAiABQQBHIAJBBUsbQQYgAiACQQZPGxDPAQsgAxCdAyADQaABaiQAC6YCAgZ/An4jAEHAAWsiAiQAIAJBCGogABCvAyACQdgAaiIEIAIoAgggAigCDEEBQQNBAiABGyABQf///wdGGxD2ASACQSBqIARBOPwKAAAgAiACKQOYATcDECACIAIoAJ8BNgAXIAIpA5ABIQggAi0AowEhAyACKAKkASEFIAJBqAFqIgYQgQEgAkG0AWoiBxCBAQJAIAFB////B0cNACADQQFxRQ0AIAIgABCvAyAEIAIoAgAgAigCBEECEPYBIAIpA5ABIQkgBhCBASAHEIEBIAggCVIhAwsgAkHYAGoiACACQSBqQTj8CgAAIAIgCDcDkAEgAiAFNgKkASACIAM6AKMBIAIgAikDEDcDmAEgAiACKAAXNgCfASAAEJ0DIAJBwAFqJAALogICAn8FfiMAQeAAayIAJAAgAEGAgMIA/QADAP0LAwggAEGcgMIALwEAOwFcIABBmIDCACgCADYCWCAAQZCAwgApAwA3A1AgAEGigMIALQAAQQBHOgBfIABBoYDCAC0AACIBQQBHOgBeIABB+P/BACkDACIDQej/wQApAwAiAoM3AzggAEGggMIAMQAAQhBCKCABG4Y3A0ggACADQfD/wQApAwAiBYQiBCACQn+FIgaDNwMoIAAgAyAGgyACIAWDhDcDMCAAIAIgBEJ/hYM3AyAgAEGegMIALwEAIgFBCHatQjiGIAFB/wFxrYQ3A0AgAEGIgMIAKQMAQYCAwgApAwCEIAIgBIRCf4WDNwMYQaiAwgAgAEEIahCdAiAAQeAAaiQAC5UDAgh/CH4jAEGQAWsiASQAQeiAwgApAwAhCyABQUBrIgJBqIDCABD3ASABQQhqIAJBOPwKAAAgAS0AiwEhBSABKAKEASEGIAEoAoABIQcgAS0AigEhCCABQQA2AlAgAUKAgoCAkKDAADcCSEHQgMIAKQMAQciAwgApAwBCf4WDIQwgAUHJAGohAkHggMIAKQMAIQ1B2IDCACkDACEOA0ACQEKAgICAgICAgH9C/wEgAkEBay0AACIEGyIPIA6DIARBA3QpA6iAQiIQgyIJUA0AIAAgA3ZBAXFFDQAgDEIAIAItAAAiBK1CAYN9IAlCAX0gCUJ/hYOFgyAPgyAQgyIJUA0AIApCASAJeUJ/hSAJeiAEQQFxGyAJIA2DIgp6IApQG4aEIQoLIAJBAmohAiADQQFqIgNBBEcNAAsgAUFAayIAIAFBCGpBOPwKAAAgASAFOgCLASABIAg6AIoBIAEgC3o8AIkBIAEgC0IAUjoAiAEgASAGNgKEASABIAc2AoABIAEgCjcDeCAAEJ0DIAFBkAFqJAALPQIBfwF+QaiAwgAQ4AEhAUH8gMIALwEAQeQATwRAQQBBIEGogMIAEJoCGyEACxCfAyAAQQBBECABUBtycgubBAMFfwV+AXsjAEHgAWsiASQAIAFB0ABqIgJBqIDCAEGA4AEgACAAQYDgAU8bEIsDIAFBGGogAkE4/AoAACABQYCAwgD9AAMA/QsDqAEgAUH4/8EAKQMAIgdB6P/BACkDACIGgzcD2AEgASAHQfD/wQApAwAiCYQiCCAGQn+FIgqDNwPIASABIAcgCoMgBiAJg4Q3A9ABIAEgBiAIQn+FgzcDwAEgAUGIgMIAKQMAQYCAwgApAwCEIAYgCIRCf4WDNwO4AUJ/IQYDQAJAIAFBEGpBqIDCACAGeqciABDOASABLQARIQQgAUEIaiABQRhqIAAQzgEgBkIBfSAGgyEGIAEtAAghAgJAAkACQCABLQAQIgNBAkYiBQ0AIAJBAkYNACACIANHDQIgBCABLQAJRg0BDAILIANBAkcNASACQQJHDQELIAZCAFINAgwBCwJAIAUNACAEQQVHDQAgASkD2AEgAUGoAWoiAiADQQN0aikDAIMiB1ANACACIAd6p0ECIAEQzwELIAFBqIDCACAAEM4BIAFBqAFqIAAgAS0AACABLQABEM8BIAZCAFINAQsLQeiAwgApAwAhBiABQdAAaiICQaiAwgAQ9wEgAf0AA4gBIQsgAS8BmgEhACACIAFBqAFqQTj8CgAAIAEgBno8AJkBIAEgBkIAUjoAmAEgASAAOwGaASABIAv9CwOIASACEJ0DIAFB4AFqJAALigECAn4Cf0EIQcjhABC1AyIEBEBCnsCLiNvsrOIxIQJCj9ur7pzn+sOhfyEBA0AgAyAEaiACQgV+QgeJQgl+NwMAIAEgAoUiAUIQhiACQhiJhSABhSECIAFCJYkhASADQQhqIgNByOEARw0ACyAAQZkMNgIIIAAgBDYCBCAAQZkMNgIADwtBCBBdAAvhAQEDfyMAQdAAayICJAAgACgCACEAIAJBxABqIAEoAlwgASgCYBCTASACQQA7AUAgAkEANgI4IAJBADYCMCACQQA2AiggAkEANgIcIAJBACACKAJMIAIoAkQiAxsiATYCPCACIAE2AiwgAiABNgIkIAJBAToANCACQQEgAigCSCADGzYCICACQRBqIAJBHGoiAxAdAkAgAigCEEUNACACQQhqIAMQHSACKAIIIgFFDQAgAiABIAIoAgwQgAMgAigCBCEBIAIoAgAhBAsgACABNgIEIAAgBDYCACACQdAAaiQACwkAIAAgARD8AgsiAQF/IAAoAgAgASgChAEEf0EABSABIAAoAgQQiAMLOgAAC0wBA38gACgCBCECIAAoAggiAwRAIAIhAQNAIAEoAgAgAUEEaigCAEEBQQEQTyABQQxqIQEgA0EBayIDDQALCyAAKAIAIAJBBEEMEE8LPQEDfyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgARB/IAFBDGohASADQQFrIgMNAAsLIAAoAgAgAkEEQQwQTwtBAQN/IAAoAgQhAiAAKAIIIgMEQCACIQEDQCABKAIAEIQBIAFBBGohASADQQFrIgMNAAsLIAAoAgAgAkEEQQQQTwtMAQN/IAAoAgQhAiAAKAIIIgMEQCACIQEDQCABKAIAIAFBBGooAgBBAUEBEE8gAUEsaiEBIANBAWsiAw0ACwsgACgCACACQQRBLBBPCx8AIAAoAgBBgICAgHhHBEAgABCAAQ8LIAAoAgQQhAELRgEBfyAAKAIAIABBBGooAgBBAUEBEE8gAEEMahB/IAAoAhgiAUGAgICAeEcEQCABIABBHGooAgBBAUEBEE8LIABBBBC2AwsiACAAKAIAIAAoAgRBAUEBEE8gACgCDCAAKAIQQQFBARBPCzsAIAAoAlggACgCXEEBQQEQTyAAKAJkIAAoAmhBAUEBEE8gACgCcCAAKAJ0QQJBAhBPIABB/ABqEIEBC4wBAQF/IABBEGoQhgEgACgC7AEgACgC8AFBAUEBEE8gACgC+AEgACgC/AFBBEEIEE8gACgCoAEiAUGAgICAeEcEQCABIAAoAqQBQQFBARBPCyAAKALAASIBQYCAgIB4RwRAIAEgACgCxAFBAUEBEE8LIAAoAoADIAAoAoQDQQhB+AAQTyAAQZQDahCIAQsiACAAKAIIIAAoAgxBBEEIEE8gACgCbCAAKAJwQQFBARBPCyoAIAAoAgAgACgCBEEBQQEQTyAAKAIMIAAoAhBBAUEBEE8gAEEYahCCAQtcAQN/IAAoAhAgACgCFEEBQQEQTyAAKAIgIQIgACgCJCIDBEAgAiEBA0AgASgCACABQQRqKAIAQQFBARBPIAFBIGohASADQQFrIgMNAAsLIAAoAhwgAkEEQSAQTwsPACAAQYQITwRAIAAQQAsL+wMBCH8jAEEQayIGJAACfwJAIANBAXFFBEAgAi0AACIFDQFBAAwCCyAAIAIgA0EBdiABKAIMEQUADAELIAEoAgwhCgNAIAJBAWohBAJAAkACQAJAIAXAQQBIBEAgBUH/AXEiCEGAAUYNASAIQcABRw0DIAYgATYCBCAGIAA2AgAgBkKggICABjcCCCADIAdBA3RqIgIoAgAgBiACKAIEEQAARQ0CQQEMBgsgACAEIAVB/wFxIgIgChEFAEUEQCACIARqIQIMBAtBAQwFCyAAIAJBA2oiBCACLwABIgIgChEFAEUEQCACIARqIQIMAwtBAQwECyAHQQFqIQcgBCECDAELQaCAgIAGIQsgBUEBcQRAIAIoAAEhCyACQQVqIQQLQQAhCAJ/IAVBAnFFBEBBACEJIAQMAQsgBC8AACEJIARBAmoLIQIgBUEEcQR/IAIvAAAhCCACQQJqBSACCyEEIAVBCHEEfyAELwAAIQcgBEECagUgBAshAiAFQRBxBEAgAyAJQQN0ai8BBCEJCyAGIAVBIHEEfyADIAhBA3RqLwEEBSAICzsBDiAGIAk7AQwgBiALNgIIIAYgATYCBCAGIAA2AgBBASADIAdBA3RqIgQoAgAgBiAEKAIEEQAADQIaIAdBAWohBwsgAi0AACIFDQALQQALIAZBEGokAAtPAQF/IwBBIGsiAyQAIAMgATYCDCADIAA2AgggAyADQQhqrUKAgICAEIQ3AxggAyADQQxqrUKAgICAEIQ3AxBBlofAACADQRBqIAIQjgEAC2ECAX8BfiMAQSBrIgMkACADIAE2AhAgAyAANgIMIANBATsBHCADIAI2AhggAyADQQxqNgIUIwBBEGsiACQAIANBFGoiASkCACEEIAAgATYCDCAAIAQ3AgQgAEEEahDGAwALFAAgACgCAARAIAAoAgRBARC2AwsLFwAgACgCAEEASgRAIAAoAgRBARC2AwsLlAIBAX8jAEEgayIEJAACQAJAAkAgACACTQRAIAEgAksNASAAIAFNDQIgBCAANgIIIAQgATYCDCAEIARBDGqtQoCAgIAQhDcDGCAEIARBCGqtQoCAgIAQhDcDEEGwhsAAIARBEGogAxCOAQALIAQgADYCCCAEIAI2AgwgBCAEQQxqrUKAgICAEIQ3AxggBCAEQQhqrUKAgICAEIQ3AxBB0YnAACAEQRBqIAMQjgEACyAEIAE2AgggBCACNgIMIAQgBEEMaq1CgICAgBCENwMYDAELIAQgATYCCCAEIAI2AgwgBCAEQQxqrUKAgICAEIQ3AxgLIAQgBEEIaq1CgICAgBCENwMQQYqKwAAgBEEQaiADEI4BAAujAgEFfwJAAkACQCACIAJBA2pBfHEiBEcEQCAEIAJrIQVBACEEIAFB/wFxIQdBASEGA0AgAiAEai0AACAHRg0EIAUgBEEBaiIERw0ACyAFIANBCGsiBksNAgwBCyADQQhrIQYLIAFB/wFxQYGChAhsIQQDQEGAgoQIIAIgBWoiBygCACAEcyIIayAIckGAgoQIIAdBBGooAgAgBHMiB2sgB3JxQYCBgoR4cUGAgYKEeEcNASAFQQhqIgUgBk0NAAsLAkAgAyAFRg0AIAMgBWshAyACIAVqIQJBACEEIAFB/wFxIQEDQCABIAIgBGotAABHBEAgBEEBaiIEIANHDQEMAgsLIAQgBWohBEEBIQYMAQtBACEGCyAAIAQ2AgQgACAGNgIAC6wFAgZ/AX4CQCACRQ0AIAJBB2siA0EAIAIgA08bIQcgAUEDakF8cSABayEIQQAhAwNAAkACQAJAIAEgA2otAAAiBcAiBkEATgRAIAggA2tBA3ENASADIAdPDQIDQCABIANqIgRBBGooAgAgBCgCAHJBgIGChHhxDQMgA0EIaiIDIAdJDQALDAILQoCAgICQICEJAkACQAJAAkACQAJAAkACQAJAIAUtAKX1QUECaw4DAAECBwsgA0EBaiIEIAJJDQJCACEJDAYLIANBAWoiBCACSQ0CQgAhCQwFCyADQQFqIgQgAkkNAkIAIQkMBAsgASAEaiwAAEG/f0oNAwwECyABIARqLAAAIQQCQAJAAkAgBUHgAWsODgACAgICAgICAgICAgIBAgsgBEFgcUGgf0YNAwwECyAEQZ9/Sg0DDAILIAZBH2pB/wFxQQxPBEAgBkF+cUFuRw0DIARBQEgNAgwDCyAEQUBIDQEMAgsgASAEaiwAACEEAkACQAJAAkAgBUHwAWsOBQEAAAACAAsgBkEPakH/AXFBAksNBCAEQUBIDQIMBAsgBEHwAGpB/wFxQTBJDQEMAwsgBEGPf0oNAgsgAiADQQJqIgRNBEBCACEJDAILIAEgBGosAABBv39KBEBCgICAgJDAACEJDAILQgAhCSADQQNqIgQgAk8NASABIARqLAAAQUBIDQJCgICAgJDgACEJDAELQgAhCSADQQJqIgQgAk8NACABIARqLAAAQb9/TA0BQoCAgICQwAAhCQsgACAJIAOthDcCBCAAQQE2AgAPCyAEQQFqIQMMAgsgA0EBaiEDDAELIAIgA00NAANAIAEgA2osAABBAEgNASACIANBAWoiA0cNAAsMAgsgAiADSw0ACwsgACACNgIIIAAgATYCBCAAQQA2AgALmwMCBn8BfiMAQRBrIgQkAAJAQQFBxwIQtQMiAgRAIAJB8O/AAEHHAvwKAABBB0EAIAAbIQYDQCACQQggASAGc2tBHmxBAXJB/wFxaiABQTFqOgAAQQcgAWsgASAAGyIFQQNsQf8BcUGxAmohAyAFQf8BcUEITw0CIAIgA2ogAUHhAGo6AAAgAUH/AXEgAUEBaiEBQQdJDQALQbCAwgApAwBBqIDCACkDAIQiB0IAUgRAA0AgBEGogMIAIAd6pyIBEM4BIAdCAX0gB4MhB0EuIQMgBC0AACIFQQJHBEAgBC0AAS0ApPNAIAVBBXRyIQMLIAIgAUEHcSIFQQdzIAUgABtBA2xqQQggAUEDdiAGc2tBHmxB/gFxaiADOgAFIAdCAFINAAsLQccCIQEgBEEEaiACQccCEJMBIAQoAgRBAUYEQEHHAiACQQFBARBPQQEhAkEAIQELAkAgAUGEIEsNACABRQ0AQYyMwgAgAiAB/AoAAAsgASACQQFBARBPIARBEGokACABDwtBARBdAAsgA0HHAkG48sAAEI0BAAvpAwEJfyMAQfALayIGJAACQCAAEK0CIgMEQCADEKwDIQAMAQtBCCEFQQghBwJAAkACQCAARQ0AIAZBADYClAsgBkEMakGogMIAQQAQ3gEgBigClAsiA0EEdCEBAkAgA0H/////AEsNACABQfj///8HSw0AAkAgAUUEQAwBC0EIIQQgAyEIQQggARC1AyIHRQ0BCyADRQ0BIABBAWshAiAGQQxqIQEgByEAIAMhBQNAIAZBmAtqIglBqIDCACABLwEAIgQQiwMgAEEIaiAJIAIQqQI3AwAgACAEOwEAIAFBAmohASAAQRBqIQAgBUEBayIFDQALIANBBHQhAEEAIQEgA0H///8/Sw0CQQghAUEIIAAQtQMiBUUNAiAHIQEgBSECIAMhBANAIAIgAS8BADsBACACQQhqIAFBCGopAwC6OQMAIAFBEGohASACQRBqIQIgBEEBayIEDQALIAAgBWohCRCxASEAQQAhAiAFIQEDQBCxASIEQQAgAS8BALgQPRCyASAEQQEgAUEIaisDABA9ELIBIAAgAiAEELIBIAJBAWohAiABQRBqIgEgCUcNAAsgAyECDAMLIAQQXQALELEBIQAMAQsgARBdAAsgAiAFQQhBEBBPIAggB0EIQRAQTwsgBkHwC2okACAACxEBAW8gABCVASIAJQEgABBACxYAQYDgASAAIABBgOABTxsQ1wEQrgMLNgEDfyMAQRBrIgAkACAAQQhqQaiAwgAQhwMgAC0ACSAALQAIIQIgAEEQaiQAQT9xQcAAIAIbC9MEAQZ/IwBBEGsiBiQAQQIhBSADQQFNBEAgAy0A9MhAIQULAn8CQAJ/AkACQAJAQaiAwgAQ2AFFBEBBqIDCABDgAUIAUg0BQQIhBAwDCxCcAkUNAUEDIQQMAgtB/oDCAC0AAEF/c0EBcSEEQQAhA0EADAILQQQhBCAAQQRLDQBB/IDCAC8BACIHQZUBSwRAQQUhBAwBCwJAIAJFDQAgBkGAAjsBDCAGQQxqIQJBACEDA0AgAiADai0AABCgAiIIBEAgA0EBRyADQQFqIQMNAQsLIAhFDQBBACEDQQEMAgsCQCABRQ0AIABBAksEQEEGIQQMAgsgB0HkAEkNAEGogMIAEJoCDQBBByEEDAELIAVB/wFxQQJGDQIgBkEEaiAFQX9zQQFxIgRBoI0GEJ4CIAYoAgQiAEGAgICAeEYhAUEAIQMgAEEATgRAIAAgBigCCEECQQIQTwtBA0ECIAEbDAELIARBAWshA0EACyEAIANBAnQiAUG4/8EAaiEIIAFBnP/BAGohCUEAIQVBsH8hAwNAIANBxN/AAGooAgAhB0ENIQJB0N7AACEBAkACQAJAAkAgAEEBaw4DAwABAgtBByECQd3ewAAhAQwCC0EMIQJB5N7AACEBDAELIAgoAgAhAiAJKAIAIQELAkAgAiAHRgRAIANBwN/AAGooAgAgASAHEL0BRQ0BCyAFQQFqIQUgA0EIaiIDRQ0CDAELC0ECIQMgBUECdAJAAkACQCAADgMAAgECCyAEQQFLDQELIARBAXEhAwsgA2oMAQtBfwsgBkEQaiQAC7UEAQh/IwBBsAJrIgIkACACIAAQrwMgAigCBCEAIAIoAgAhBSACQcgBaiIDQQBBxAD8CwAgAkIENwOoAiACQgA3A6ACIAJCgICAgMAANwOYAiACQQA7AZICIAJBADoAkAIgAkEBNgKMAiACQQA2AhQgAkKAgICAwAA3AgwgAiACQQxqIgk2AhggAyAFIABBAUGAhAwgAUEDdEH4//8HcXYgAUEDTxsgAkEYaiIBQRYQ8wEgASADQQAQhQMgAkGkAmogAkGYAmogAigCGCEDAkAgAi0AbyIIQQJGBEAgCRCDAUGAgICAeCEBDAELIAJB9ABqIAJBGGpBBHJB0wD8CgAAQYCAgIB4IQEgAigCECEEIAIoAgwiBUGAgICAeEYEQCAEIQMMAQsgAigCFCEAIAJBGGogAkH0AGpB0wD8CgAAIAUhAQsQgQEQgQECQCABQYCAgIB4RgRAIAMQrAMhBgwBCyACIAM2AsgBIAJByAFqQQRyIAJBGGpB0wD8CgAAIAIgADYCqAIgAiABNgKgAiACIAg6AJ8CIAIgBDYCpAIQsQEhBiAABEAgBCAAQQxsaiEFQQAhBwNAIAQoAghBDGwhACAEKAIEIQEQsQEhCEEAIQMDQCAABEAgCCADIAEoAgQgASgCCBA+ELIBIABBDGshACADQQFqIQMgAUEMaiEBDAELCyAGIAcgCBCyASAHQQFqIQcgBEEMaiIEIAVHDQALCyACQaACahCAAQsgAkGwAmokACAGCxMBAW8gACABEJoBIgAlASAAEEALIAEBb0GA4AEgACAAQYDgAU8bEOUBEKwDIgAlASAAEEALZgEBfyMAQeAAayIDJAAgAyAAEK8DIANBCGoiACADKAIAIAMoAgRBAUGAhAwgAUEDdEH4//8HcXYgAUEDTxsgAkEARxDyASAAEKkDIAMtAF9BAkYEQCADKAIIEIQBCyADQeAAaiQACxUBAW8gACABIAIQnQEiACUBIAAQQAvDAQECfyMAQUBqIgMkACADIAFBP3EiAToADyADIABBP3EiADoADiADQRBqIgQgACABQQYgAiACQQZPGxCKAiADQQhqQaiAwgAgBEEAEIsCIAMvAQhBAXEEf0GACAUgA0ENNgI8IANBDTYCNCADIANBD2o2AjggAyADQQ5qNgIwIANBJGpBoYbAACADQTBqEFsgAygCKCIAIAMoAixBqIDCACADQRBqEOMBEOcBIAMoAiQgAEEBQQEQTxCsAwsgA0FAayQACxUBAW8gACABIAIQnwEiACUBIAAQQAtPAgF/AW8jAEEQayICJAAgAkEIaiAAEK8DIAIoAgggAigCDCABQRJNBH8gAUEUbC0A/LxBBUEACxCUAhCsAyEAIAJBEGokACAAJQEgABBAC4UBAQN/IwBB0AFrIgEkACABQQRqIgJBAEH8APwLACABQYABaiIDQaiAwgAQ9wEgAyACQQFBAiAAQQFGG0EAIAAbEPgBQQEgAiABKAJ8IgBB+ABLIgIbIQMCQEEAIAAgAhsiAEGEIEsNACAARQ0AQYyMwgAgAyAA/AoAAAsgAUHQAWokACAAC1UBAX8gAEGA4AEgAEGA4AFJIgAbIQICQAJAIABFBEBBfyEAIAFFDQJBqIDCABDgAVANAQwCC0F/IQBBqIDCACACENwBQf8BcUEGRg0BCyACIQALIAALVwECfyMAQSBrIgMkACADQRBqIgQgAEE/cSABQT9xQQYgAiACQQZPGxCKAiADQQhqQaiAwgAgBEEAEIsCIAMvAQghACADLwEKIANBIGokAEF/IABBAXEbC+8uAw1+A3sKfyMAQaABayITJAAgE0EwaiAAEK8DIBMoAjQhFiACQRJNBEAgAkEUbC0A/LxBIRgLIBMoAjAhGQJAAkACQAJAIBZBAWtBBksNACAYQRJrQf8BcUHvAU8NACATQgA3A5ABIBYEQCATQZABaiAZIBb8CgAACyATLQCQASECIBNB2IDCACkDACIGNwNoIBNB0IDCACkDACILNwNgIBNByIDCACkDACIMNwNYIBNBwIDCACkDACIJNwNQIBNBuIDCACkDACIONwNIIBNBsIDCACkDACIFNwNAIBNBqIDCACkDACIHNwM4IBNB4IDCACkDADcDcCATQeiAwgApAwAiCDcDeCATQfCAwgApAwA3A4ABIBNB+IDCACgCADYCiAEgE0H8gMIALwEAOwGMASATQf6AwgAtAAAiADoAjgEgE0H/gMIALQAAOgCPAQJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAJB4QBrIhdB/wFxQQhPBEAgAkHLAGsOCAQGBgEGBgMCBQsgAq0gEzEAkQFCCIaEIBMzAZYBQjCGIBM1AZIBQhCGhIQiAyAWIAMgFkEDdEE4aq2Ip0Eja0H3AXFFayIUQThsrYYiA0I4iKdBMWsiGiADQjCIpyIbQeEAayIcckH/AXFBB0sNECAUQQNLIANCgICAgIDgP4NCgICAgICAHlFxIhUgAiAbQf8BcUZGDRAgFCAVayAVQQJyRw0QQoGChIiQoMCAASAXrYYgBSAHIAAbIg0CfkIBIBpBA3RBOHEgHHIiAq1C/wGDIgOGIgQgCCAFIAeEIgqEg1AEQEKAAiADhiAEQgiIIAAbIgMgCkJ/hUKAgICAgOA/QoCA/AcgABuDgyIPQgiGIA9CCIggABsgA4QMAQsgAEEBc0EJdCACQf8BcUEDdGopA7j8QAsgDoODQgAgBCANg1AbgyIDIANCAX2DQgBSBEAgE0E4akEAIAMgAhDdASEDCyADe0IBUg0QIAN6IQ8gBiANgyIDQgBSBEAgCSADeiIJpyIVQQN0IhQpA7iEQYMgAEEJdCAUaikDuPxAIA6DhCAUKQO49EAgBoOEIQMgCkIBIA+GQgFBAEEIQTggABsgBCAIg1AbIAJqIhethoRCf4WDIASEIQZCfiAXQT9xrYkgByAFIAAbgyIFIAwgFCkDuIxBg4NCAFIEQCAVQQZ0Ihf9AATgkEEiESAG/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiEP1OIBf9AATAkEEiEv3RASAQ/VEgEf1OIBf9AATQkEEiESAQ/U4gEv3RASAQ/VEgEf1O/VAiECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAMgyADhCEDCyALIBQpA7iIQYMgBYNCAFIEfiADIAYgCUI4gyIDiKdBAnRB+ANxIBVBB3FyMQCAgEAgA4YgFUEGdCIU/QAE8JBBIhAgBv0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEf1OIBT9AATAkEH90QEgEf1RIBD9TiIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCALg4QFIAMLIAWDQgBSDRELIARC/wFCgICAgICAgIB/IAAbg0IAUg0QIA+nIAJB/wFxQQZ0ciECIAQgCINQDREgE0E4aiACQYDAAXIiAhCKAxoMEQsgEzMBlgFCMIYgEzUBkgFCEIaEIBMtAJEBIgKtQv8Bg0IIhoRCzgCEIgMgFiADIBZBA3RBOGqtiKdBI2tB9wFxRWsiFEE4bK2GIgRCOIinQTFrIhUgBEIwiKdB4QBrIhdyQf8BcUEHSw0PQn8hAwJAIBQgFEEDSyAEQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAg8AEAsgAkHhAGsiFEH/AXFBCEkNBUIAIQMgAkExayICQf8BcUEITw0OQv8BIAJBA3StQvgBg4YhAwwOCyATMwGWAUIwhiATNQGSAUIQhoQgEy0AkQEiAq1C/wGDQgiGhELSAIQiAyAWIAMgFkEDdEE4aq2Ip0Eja0H3AXFFayIUQThsrYYiBEI4iKdBMWsiFSAEQjCIp0HhAGsiF3JB/wFxQQdLDQ5CfyEDAkAgFCAUQQNLIARCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CDAAPCyACQeEAayIUQf8BcUEISQ0FQgAhAyACQTFrIgJB/wFxQQhPDQtC/wEgAkEDdK1C+AGDhiEDDAsLIBMzAZYBQjCGIBM1AZIBQhCGhCATLQCRASICrUL/AYNCCIaEQtEAhCIDIBYgAyAWQQN0QThqrYinQSNrQfcBcUVrIhRBOGythiIEQjiIp0ExayIVIARCMIinQeEAayIXckH/AXFBB0sNDUJ/IQMCQCAUIBRBA0sgBEKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIKAA4LIAJB4QBrIhRB/wFxQQhJDQVCACEDIAJBMWsiAkH/AXFBCE8NCUL/ASACQQN0rUL4AYOGIQMMCQsgEzMBlgFCMIYgEzUBkgFCEIaEIBMtAJEBIgKtQv8Bg0IIhoRCywCEIgMgFiADIBZBA3RBOGqtiKdBI2tB9wFxRWsiFEE4bK2GIgRCOIinQTFrIhUgBEIwiKdB4QBrIhdyQf8BcUEHSw0MQn8hAwJAIBQgFEEDSyAEQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAggADQsgAkHhAGsiFEH/AXFBCEkNBUIAIQMgAkExayICQf8BcUEITw0HQv8BIAJBA3StQvgBg4YhAwwHCyACQcIARg0JCwJAAkAgFkEDaw4DAAwBDAsgAkHPAEcNCyATLQCRAUEtRw0LIBMtAJIBIQIMBQsgAkHPAEcNCiATLQCRAUEtRw0KIBMtAJIBQc8ARw0KIBMtAJMBQS1HDQogEy0AlAEhAgwEC0KBgoSIkKDAgAEgFK2GIQMMCAtCgYKEiJCgwIABIBSthiEDDAULQoGChIiQoMCAASAUrYYhAwwDC0KBgoSIkKDAgAEgFK2GIQMMAQsgE0EoaiATQThqIgAgFkEDRhDaASATLwEoQQFxRQ0FIAJB/wFxQc8ARw0FIAAgEy8BKiICENwBQf8BcUEGRg0FIAAgAhCKAxoMBgsgFUEDdEE4cSAXciIUQf8BcSICQQN0KQO49EAgBoMiDSAFIAcgABsiBINCAEIBIBSthiIIIASDUBsgA4MiAyADQgF9g0IAUgRAIBNBOGpBBSADIBQQ3QEhAwsgA3tCAVINBCADeiEKIAQgBoNCAFIEQCAFIAeEQn4gComDIAiEIQYgAkEDdCIVIABBCXRqKQO4/EAgDoMgFSkDuIRBIAmDhCANhCEDIAhCf4UgByAFIAAbgyIFIAwgFSkDuIxBg4NCAFIEQCACQQZ0IgD9AATgkEEiESAG/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiEP1OIAD9AATAkEEiEv3RASAQ/VEgEf1OIAD9AATQkEEiESAQ/U4gEv3RASAQ/VEgEf1O/VAiECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAMgyADhCEDCyALIBUpA7iIQYMgBYNCAFIEfiADIAYgAkE4ca0iA4inQQJ0QfgDcSACQQdxcjEAgIBAIAOGIAJBBnQiAP0ABPCQQSIQIAb9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhH9TiAA/QAEwJBB/dEBIBH9USAQ/U4iECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgC4OEBSADCyAFg0IAUg0FCyAKpyAUQf8BcUEGdHIhAgwFCyADIAUgByAAGyIEIAwgFUEDdEE4cSAXciICQf8BcUEGdCIU/QAE8JBBIhIgBSAHhCII/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiEP1OIBT9AATAkEEiEf3RASAQ/VEgEv1OIhIgEiAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCCACQThxrSIDiKdBAnRB+ANxIAJBB3FyMQCAgEAgA4aEIBT9AATgkEEiEiAQ/U4gEf3RASAQ/VEgEv1OIBT9AATQkEEiEiAQ/U4gEf3RASAQ/VEgEv1O/VAiECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDIAuDg0IAQgEgAq2GIgogBINQG4MiAyADQgF9g0IAUgRAIBNBOGpBBCADIAIQ3QEhAwsgA3tCAVINAyADeiENIAQgBoMiA0IAUgRAIAkgA3oiCaciFUEDdCIUKQO4hEGDIABBCXQgFGopA7j8QCAOg4QgFCkDuPRAIAaDhCEDIAhCfiANiYMgCoQhBiAKQn+FIAcgBSAAG4MiBSAMIBQpA7iMQYODQgBSBEAgFUEGdCIA/QAE4JBBIhEgBv0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEP1OIAD9AATAkEEiEv3RASAQ/VEgEf1OIAD9AATQkEEiESAQ/U4gEv3RASAQ/VEgEf1O/VAiECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAMgyADhCEDCyALIBQpA7iIQYMgBYNCAFIEfiADIAYgCUI4gyIDiKdBAnRB+ANxIBVBB3FyMQCAgEAgA4YgFUEGdCIA/QAE8JBBIhAgBv0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEf1OIAD9AATAkEH90QEgEf1RIBD9TiIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCALg4QFIAMLIAWDQgBSDQQLIA2nIAJB/wFxQQZ0ciECDAQLIAMgBSAHIAAbIgQgFUEDdEE4cSAXciICQf8BcUEGdCIU/QAE8JBBIhAgBSAHhCII/RIgEP0NAAECAwQFBgcHBgUEAwIBACIR/U4gFP0ABMCQQf3RASAR/VEgEP1OIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCCACQThxrSIDiKdBAnRB+ANxIAJBB3FyMQCAgEAgA4aEIAxCf4WDIAuDg0IAQgEgAq2GIgogBINQG4MiAyADQgF9g0IAUgRAIBNBOGpBAyADIAIQ3QEhAwsgA3tCAVINAiADeiENIAQgBoMiA0IAUgRAIAkgA3oiCaciFUEDdCIUKQO4hEGDIABBCXQgFGopA7j8QCAOg4QgFCkDuPRAIAaDhCEDIAhCfiANiYMgCoQhBiAKQn+FIAcgBSAAG4MiBSAMIBQpA7iMQYODQgBSBEAgFUEGdCIA/QAE4JBBIhEgBv0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEP1OIAD9AATAkEEiEv3RASAQ/VEgEf1OIAD9AATQkEEiESAQ/U4gEv3RASAQ/VEgEf1O/VAiECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAMgyADhCEDCyALIBQpA7iIQYMgBYNCAFIEfiADIAYgCUI4gyIDiKdBAnRB+ANxIBVBB3FyMQCAgEAgA4YgFUEGdCIA/QAE8JBBIhAgBv0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEf1OIAD9AATAkEH90QEgEf1RIBD9TiIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCALg4QFIAMLIAWDQgBSDQMLIA2nIAJB/wFxQQZ0ciECDAMLIBMzAZYBQjCGIBM1AZIBQhCGhCATLQCRASICrUL/AYNCCIaEQsIAhCIDIBYgAyAWQQN0QThqrYinQSNrQfcBcUVrIhRBOGythiIEQjiIp0ExayIVIARCMIinQeEAayIXckH/AXFBB0sNAUJ/IQMCQAJAIBQgFEEDSyAEQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEAAwsgAkHhAGsiFEH/AXFBCE8EQEIAIQMgAkExayICQf8BcUEITw0BQv8BIAJBA3StQvgBg4YhAwwBC0KBgoSIkKDAgAEgFK2GIQMLIAUgByAAGyIEIAtCf4UgFUEDdEE4cSAXciIUQf8BcUEGdCIC/QAE4JBBIhEgBSAHhCIN/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiEP1OIAL9AATAkEEiEv3RASAQ/VEgEf1OIAL9AATQkEEiESAQ/U4gEv3RASAQ/VEgEf1O/VAiECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIMgDIODQgBCASAUrYYiCCAEg1AbIAODIgMgA0IBfYNCAFIEQCATQThqQQIgAyAUEN0BIQMLIAN7QgFSDQEgA3ohCiAEIAaDIgNCAFIEQCAJIAN6IgmnIhVBA3QiAikDuIRBgyAAQQl0IAJqKQO4/EAgDoOEIAIpA7j0QCAGg4QhAyANQn4gComDIAiEIQYgCEJ/hSAHIAUgABuDIgUgDCACKQO4jEGDg0IAUgRAIBVBBnQiAP0ABOCQQSIRIAb9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhD9TiAA/QAEwJBBIhL90QEgEP1RIBH9TiAA/QAE0JBBIhEgEP1OIBL90QEgEP1RIBH9Tv1QIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDIMgA4QhAwsgCyACKQO4iEGDIAWDQgBSBH4gAyAGIAlCOIMiA4inQQJ0QfgDcSAVQQdxcjEAgIBAIAOGIBVBBnQiAP0ABPCQQSIQIAb9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhH9TiAA/QAEwJBB/dEBIBH9USAQ/U4iECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgC4OEBSADCyAFg0IAUg0CCyAKpyAUQf8BcUEGdHIhAgwCCyAFIAcgABsiBCAJIBVBA3RBOHEgF3IiFEH/AXFBA3QpA7iEQYODQgBCASAUrYYiCCAEg1AbIAODIgMgA0IBfYNCAFIEQCATQThqQQEgAyAUEN0BIQMLIAN7QgFSDQAgA3ohCiAEIAaDIgNCAFIEQCAFIAeEQn4gComDIAiEIQQgCSADeiIJpyIVQQN0IgIpA7iEQYMgAEEJdCACaikDuPxAIA6DhCACKQO49EAgBoOEIQMgCEJ/hSAHIAUgABuDIgUgDCACKQO4jEGDg0IAUgRAIBVBBnQiAP0ABOCQQSIRIAT9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIQ/U4gAP0ABMCQQSIS/dEBIBD9USAR/U4gAP0ABNCQQSIRIBD9TiAS/dEBIBD9USAR/U79UCIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAyDIAOEIQMLIAsgAikDuIhBgyAFg0IAUgR+IAMgBCAJQjiDIgOIp0ECdEH4A3EgFUEHcXIxAICAQCADhiAVQQZ0IgD9AATwkEEiECAE/RIgEP0NAAECAwQFBgcHBgUEAwIBACIR/U4gAP0ABMCQQf3RASAR/VEgEP1OIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAuDhAUgAwsgBYNCAFINAQsgCqcgFEH/AXFBBnRyIQIMAQsgE0EgakGogMIAIBkgFiAYIAFBAEcQjQIgEy8BIEEBcUUNASATLwEiIQILIAJB//8DcSECDAELQX8hAiAWQYAgSw0AIBNBkAFqIBkgFhCbAyATQRhqQf6AwgAtAAAgEygClAEiFSATKAKYARCVAgJ/AkAgEygCGCIARQ0AIBNBEGogACATKAIcIgIQlgIgEyACNgJIIBMgADYCRCATIBMpAxA3AkwgE0HEAGohF0EAIQBBACECA0ACQCAXIAJBA3RqIhQoAgAhAgJAIBYgFCgCBCIURgRAIAIgGSAWEL0BRQ0BCyATQQhqQaiAwgAgAiAUIBggAUEARxCNAiATLwEIQQFxDQELQQEhAiAAQQEhAEUNAQwCCwsgEy8BCgwBC0F/CyECIBMoApABIBVBAUEBEE8LIBNBoAFqJAAgAgt0AQJ/IwBB4ABrIgIkACAAQYDgASAAQYDgAUkiARshAAJ/AkACQCABRQRAQaiAwgAQ4AFQDQEMAgtBqIDCACAAENwBQf8BcUEGRg0BCyACQQhqIgFBqIDCACAAEIsDIAEQ4AFCAFIMAQtBfwsgAkHgAGokAAsKAEH8gMIALwEAC7kLAhB/An4jAEEgayIHJAACQAJAQcjNwgAoAgAiCUEBaiIBBEACQEHAzcIAKAIAIgQgBEEBaiIAQQN2IgJBB2wgBEEISRsiCkEBdiABSQRAAn8gCkEBaiIAIAEgACABSxsiAUEPTwRAIAFB/////wFLDQZBfyABQQN0QQduQQFrZ3ZBAWoMAQtBBCABQQhxQQhqIAFBBEkbCyIBrUIMfiIQQiCIpw0EIBCnIgJBeEsNBCABQQhqIgAgAkEHakF4cSIDaiICIABJDQQgAkH4////B0sNBEEIIAIQtQMiAkUNAyACIANqIQQgAARAIARB/wEgAPwLAAsgB0EANgIcIAcgAUEBayIGNgIUIAcgBDYCECAHQQg2AgwgByAGIAFBA3ZBB2wgAUEJSRsiCjYCGCAJBEBBvM3CACgCACICKQMAQn+FQoCBgoSIkKDAgH+DIRBBACEBIAkhACACIQgDQCAQUARAA0AgAUEIaiEBIAhBCGoiCCkDAEKAgYKEiJCgwIB/gyIQQoCBgoSIkKDAgH9RDQALIBBCgIGChIiQoMCAf4UhEAsgBCAGIAIgEHqnQQN2IAFqIgtBdGxqIgNBDGsoAgAiBSADQQhrKAIAIAUbIgxxIgNqKQAAQoCBgoSIkKDAgH+DIhFQBEBBCCEFA0AgAyAFaiEDIAVBCGohBSAEIAMgBnEiA2opAABCgIGChIiQoMCAf4MiEVANAAsLIBBCAX0gEIMhECAEIBF6p0EDdiADaiAGcSIDaiwAAEEATgRAIAQpAwBCgIGChIiQoMCAf4N6p0EDdiEDCyADIARqIAxBGXYiBToAACAEIANBCGsgBnFqQQhqIAU6AAAgBCADQXRsakEMayIDIAIgC0F0bGpBDGsiBSgACDYACCADIAUpAAA3AAAgAEEBayIADQALCyAHQRBqIQAgByAJNgIcIAcgCiAJazYCGEEAIQEDQCABQbzNwgBqIgIoAgAhAyACIAAgAWoiAigCADYCACACIAM2AgAgAUEEaiIBQRBHDQALIAcoAhQiAUUNASABIAFBDGxBE2pBeHEiAGpBd0YNASAHKAIQIABrQQgQtgMMAQsgAARAIAIgAEEHcUEAR2ohA0G8zcIAKAIAIgIhAQNAIAEgASkDACIQQn+FQgeIQoGChIiQoMCAAYMgEEL//v379+/fv/8AhHw3AwAgAUEIaiEBIANBAWsiAw0ACwJAIABBCE8EQCAAIAJqIAIpAAA3AAAMAQsgAEUNACACQQhqIAIgAPwKAAALIAIhAUEAIQMDQCADIghBAWohAwJAIAIgCGoiCy0AAEGAAUcNACACIANBdGxqIQwgAiAIQXRsaiIAQQhrIQ4gAEEMayEPAkADQCAPKAIAIgAgDigCACAAGyINIARxIgYhACACIAZqKQAAQoCBgoSIkKDAgH+DIhBQBEBBCCEFA0AgACAFaiEAIAVBCGohBSACIAAgBHEiAGopAABCgIGChIiQoMCAf4MiEFANAAsLIAIgEHqnQQN2IABqIARxIgBqLAAAQQBOBEAgAikDAEKAgYKEiJCgwIB/g3qnQQN2IQALIAAgBmsgCCAGa3MgBHFBCE8EQCAAIAJqIgUtAAAgBSANQRl2IgU6AAAgAiAAQQhrIARxakEIaiAFOgAAIAIgAEF0bGohBUH/AUYNAkF0IQADQCAAIAFqIgYoAAAhDSAGIAAgBWoiBigAADYAACAGIA02AAAgAEEEaiIADQALDAELCyALIA1BGXYiADoAACACIAhBCGsgBHFqQQhqIAA6AAAMAQsgC0H/AToAACACIAhBCGsgBHFqQQhqQf8BOgAAIAVBDGsiACAMKAAINgAIIAAgDCkAADcAAAsgAUEMayEBIAQgCEcNAAsLQcTNwgAgCiAJazYCAAsgB0EgaiQADwsMAQtB4M3CAEEBOgAAAAtBpPjBAEE5QcD4wQAQjgEAC8QNAxV/CH4BbyMAQeADayICJAAgAkEYaiAAEK8DIAJBIGoiACACKAIYIAIoAhxBAUGAhAwgAUEDdEH4//8HcXYgAUEDTxsQ9gEgAkGIAWogAEEAEIUDAn8CQAJAIAItAN8BQQJGBEAgAigCiAEQhAEMAQsgAkGIAmogAkGIAWpB2AD8CgAAIAItAN8CQQJHDQELIAJBADYCiAFBgwgMAQsgAkGIAWoiASACQYgCahD3ASACQeQCaiIAQQBB/AD8CwAgASAAQQAQ+AEgAkGMAWoiAyAAQfwA/AoAACACKAKEAiEBIAJBATYCiAEgAEEBIAMgAUH4AEsiABtBACABIAAbEJMBQQEgAigC6AIgAigC5AIiABshBUEAIAIoAuwCIAAbIQxBgggLIQ4gAi0AaiEPAkACQAJAAkACQCACKQNYIhdQBEBBBCEHQQAhAQwBC0EEIQ1BBEEgELUDIgdFDQEgB0ECNgIEQQEhASAHIBd6p0EBdEG088AAajYCACACQQE2AuwCIAIgBzYC6AIgAkEENgLkAiAXQgF9IBeDIhdQDQBBDCEAA0AgAigC5AIgAUYEQCACQeQCaiABQQFBBEEIEFIgAigC6AIhBwsgACAHaiIDQQI2AgAgA0EEayAXeqdBAXRBtPPAAGo2AgAgAiABQQFqIgE2AuwCIABBCGohACAXQgF9IBeDIhdCAFINAAsgAigC6AIhByACKALkAiENCyACKAJ4IghB0ABsIQMgCEGZs+YMSw0DIAItAGkhECACLQBoIREgAigCdCEAIAItAGshEiACKAJkIRMgAigCYCEUAkAgA0UEQEEEIQoMAQtBBCEEIAghFUEEIAMQtQMiCkUNBAsgCARAIAohAyAIIQQDQCACQeQCaiIJIAAoAgAQLSADIAlB0AD8CgAAIABBBGohACADQdAAaiEDIARBAWsiBA0ACwsgAigChAEiCUHQAGwhA0EAIQQgCUGZs+YMSw0BIAIoAoABIQACQCADRQRAQQQhCwwBC0EEIQQgCSEWQQQgAxC1AyILRQ0CCyAJBEAgCyEDIAkhBANAIAJB5AJqIgYgACgCABAtIAMgBkHQAPwKAAAgAEEEaiEAIANB0ABqIQMgBEEBayIEDQALCyACKQNQIRogAikDSCEYIAIpA0AhGSACKQM4IRwgAikDKCEbIAIpAyAhFyACQYGCgAg2AuQCELMBIgZBuMjAAEEFEL4DIA4QvQMgBQRAIAUgDBA+IQAgBkG9yMAAQQMQvgMgABC9AwsQswEhBBCzASEAAkACQCAXIBuEIhdCAFIEQCAYIBmFIR0gGCAZgyIZIBqEIR4gHCAYIBmFhCAahCEaA0AgF3oiGKdBAXRBtPPAAGpBAhA+IQMQswEiBUG13MAAQQVB+KHAAEH5ocAAIBsgGIhCAYNQG0EBEC4gBUG63MAAQQRBBUEGIB4gGIhCAoZCBIMgHSAYiEIBhkICg4QiGSAaIBiIQgGDhCIYpyAYQgZaGyAZQgZRG0EDdCgCzNtAQQEQLiADJQEQDUUEQEEBQTMQtQMiCEUNByAIQbHxwQBBM/wKAAAgCEEzEAwhHxA/IgEgHyYBQTMgCEEBQQEQTyADQYQITwRAIAMQQAsgBUGECE8EQCAFEEALIABBhAhPBEAgABBACyAEQYQISQ0DIAQQQAwDCyAAIAMgBRC9AyAXQgF9IBeDIhdCAFINAAsLIBBBAXRB/gBxQbTzwABqQQAgERshDCAEQb7cwABBBhC+AyAAEL0DIARB4dnAAEEEQfmhwABB+KHAACAPQQFxG0EBEC4gAUEDdCEAQQAhAxCxASEFIAchAQNAIAAEQCAFIAMgASgCACABKAIEED4QsgEgAEEIayEAIANBAWohAyABQQhqIQEMAQsLIARB5dnAAEEIEL4DIAUQvQMgAkHkAmoiACAEQe3ZwABBCSAMQQIQMCAEQfbZwABBDSAUEC8gBEGD2sAAQQ4gExAvIARBxNzAAEEIEL4DQYIIQYMIIBJBAXEbEL0DIAZBwMjAAEEFEL4DIAQQvQMgAkEQaiAAIAZBxcjAAEEGIAogCBAxIAIoAhBBAUYEQCACKAIUIQEMAQsgAkEIaiACQeQCaiAGQcvIwABBByALIAkQMSACKAIIQQFHDQEgAigCDCEBCyAGQYQITwRAIAYQQAtBgAghBiABQYQISQ0AIAEQQAsgDSAHQQRBCBBPIBUgCkEEQdAAEE8gFiALQQRB0AAQTyACQfAAahCBASACQfwAahCBASACQeADaiQAIAYPC0EEEF0ACyAEEF0AC0EBEF0ACyAEEF0ACxMBAW8gACABEKkBIgAlASAAEEALDQBBqIDCABDgAUIAUgsKAEGogMIAEJoCC0YBBX8jAEEQayIBJAAgAUGAAjsBDCABQQxqIQIDQCAAIAJqLQAAEKACIgMEQCAAQQFHIABBAWohAA0BCwsgAUEQaiQAIAMLJABBqIDCACAAQT9xIAFBP3FBBnRyQYCAAXIQ3AFB/wFxQQZHCwQAQQELHAEBf0GogMIAEOABUAR/QaiAwgAQ2AEFQQELRQsUAgFvAX8QAyEAED8iASAAJgEgAQsUAQFvIAAlASABIAIlASACEEAQBQsUAgFvAX8QBiEAED8iASAAJgEgAQuOAQEBfwJAAkACQAJAAkACQCAALQAUQQFrDgMBAgEACyAAQQhqKAIAQf////8HTw0DIAAoAgwNAgsPCyAAQQM6ABQPCyAAIAAoAgBBAWoiATYCACABRQ0BIABBAToAFAALIwBBEGsiACQAIAAgAEEPaq1CgICAgMADhDcDAEH/jsAAIABBpPnBABCOAQALAAswAQF/IAFBCGsiAiACKAIAQQFqIgI2AgAgAkUEQAALIAAgATYCBCAAQYT5wQA2AgALIgEBfyAAQQhrIgAgACgCAEEBayIBNgIAIAFFBEAgABBUCwsnAQF/IABBCGsiABC0ASAAIAAoAgBBAWsiATYCACABRQRAIAAQVAsLCgAgAEEIaxC0AQsIACAAIAEQBwsZAEGAgcIAQaiAwgBBABDeAUGIjMIAKAIAC7ACAgd+AX9BqIDCAEGAgMIAKQMAIgM3AwBBsIDCAEGIgMIAKQMAIgQ3AwBB/IDCAEGcgMIALwEAOwEAQfiAwgBBmIDCACgCADYCAEHwgMIAQZCAwgApAwA3AwBB/4DCAEGigMIALQAAQQBHOgAAQf6AwgBBoYDCAC0AACIHQQBHOgAAQdiAwgBB+P/BACkDACIBQej/wQApAwAiAIM3AwBB6IDCAEGggMIAMQAAQhBCKCAHG4Y3AwBByIDCACABQfD/wQApAwAiBYQiAiAAQn+FIgaDNwMAQdCAwgAgASAGgyAAIAWDhDcDAEHAgMIAIAAgAkJ/hYM3AwBB4IDCAEGegMIALwEAIgdBCHatQjiGIAdB/wFxrYQ3AwBBuIDCACADIASEIAAgAoRCf4WDNwMAC6IIAwl/C34CeyMAQRBrIgUkAAJAAkBBqIDCACAAQYDgASAAQYDgAUkiAhsiBhDcAUH/AXEiA0EGRwRAQfyAwgAvAQAhAUHogMIAKQMAIRFB4IDCACkDACEPIABBgCBPBEBBqIDCACAGEIoDQf8BcSECDAILQQYhAkG4gMIAKQMAIhNCASAGrYYiEoMhDEIBIAZBBnYiCq0iEIYiDUH+gMIALQAAIgdBAXNBAXEiBEEDdCkDqIBCg0IAUgRAQQVBBkHQgMIAKQMAIgtByIDCACkDACIOgyIUQdiAwgApAwAiFYQgEIhCAoZCBIMgCyAOhSAQiEIBhkICg4QiDkHAgMIAKQMAIAsgFIWEIBWEIBCIQgGDhCILpyALQgZaGyAOQgZRGyECCyAGQT9xIQlBACEAQf6AwgAgBDoAAEH4gMIAQfiAwgAoAgBBAWoiBEF/IAQbNgIAAn8gDEIAUgRAIANBCnQhBEEADAELQf//AyABQf//A3FBAWoiACAAQf//A08bQQAgAkEGRhshACADQQp0IgQLIQhB/IDCACAAOwEAQfCAwgBB8IDCACkDACAIQQBBgAQgB0EBcSIAGyIHaiAJQQN0aikDsMBBhSAKQQN0IgggBCAHamopA7DAQYUiCzcDACACQQZHBEBB8IDCACACQQp0QYAEQQAgABtyIAhqKQOwwEEgC4U3AwALQaiAwgBBqIDCACkDACIMIA1Cf4UiDoMgDCANIBKEIguFIAAbNwMAQbCAwgBBsIDCACkDACIMIAuFIAwgDoMgABs3AwBB2IDCACALQn+FIgxB2IDCACkDAIMgDUIAIANBBUYiBBuENwMAQeiAwgBCAEKAAiAQhiANQgiIIAAbIBJCCIhCgAIgCa2GIAAbgyADGzcDAEG4gMIAQcCAwgAgE/0S/VcDAAEgDP0SIhb9TiADQQV0IgP9AASg7kAgDf0SIhf9Tv1Q/QsDAEHIgMIAQciAwgD9AAMAIBb9TiAD/QAEsO5AIBf9Tv1Q/QsDAEHggMIAIA9CgICAgICAgIB/Qv8BIAAbQgAgBBsgC4RCf4WDNwMADAELAkAgAkUEQEF/IQAgAUUNA0GogMIAEOABUA0BDAMLQX8hAEGogMIAIAYQ3AFB/wFxQQZGDQILQfyAwgAvAQAhAUHogMIAKQMAIRFB4IDCACkDACEPQaiAwgAgBhCKA0H/AXEhAgsgBSAPQjCIp0GA/gNxIA+nQf8BcXI7AQZBACEAIAVBDGohAwNAIAMgBUEGaiAAai0AADYCACAFQQhqIQMgAEEBaiIAQQJHDQALQaSAwgAgAUH//wNxIAUoAghBEHRyNgIAQQcgAiACQQZGG0EPdCARQhCIIBFCKIiEp0GAAnJoQRJ0ciAFKAIMQRZ0ciAGciEACyAFQRBqJAAgAAtDAQN/AkAgAkUNAANAIAAtAAAiBCABLQAAIgVGBEAgAEEBaiEAIAFBAWohASACQQFrIgINAQwCCwsgBCAFayEDCyADC/kCAgZ/A34jAEEQayIDJABBgOABIAAgAEGA4AFPGyIAQQZ2IgFBB3EhBCAAQThxIQJB/oDCAC0AACEFIAAQ3wFB/wFxIgZBBkcEQCACIARyIAFBP3EgAEGA4AFxQYDAAUYbrUIohiEHCwJ/AkACQAJAIABBgOADcUEMdkEFaw4DAQACAAsgAUE/cSEBIAdCgICAgBBCACAGQQZHG4QhCEIBIQcgAEE/cQwCC0EGQQIgBCAAQQdxSyIEGyACciEBQQVBAyAEGyACcq1COIZCgICAgICAwACEIQhCASEHIABBP3EMAQtB2IDCACkDACAFQQN0KQOogEKDIglCAFKtIQcgCXqnIgELIQAgAyAArUIIhiAIhCABrUIYhiAHQhCGhCAHhIQ3AwAgAyEAQQAhAQNAIANBDGoiAiABaiAAQQFqLQAAQT9xQcAAIAAtAAAbOgAAIABBAmohACABQQFqIgFBBEcNAAtBjIzCACACKAAANgAAIANBEGokAAsHAEGAgcIAC0wCAX8BbwJ/IAAQrQIhAgJAAn4gAUUEQCACDQJBqIDCACAAEKwCDAELIAINAUGogMIAIAAQqQILuhA9DAELIAIQrAMLIgAlASAAEEAL6QEBAX8jAEGQBmsiAiQAIAIgATYCCAJAAkAgAEGYrMIAKAIATw0AQZSswgAoAgAgAEECdGoiASgCACEAIAFBADYCACAARQ0AQQFBgIABELUDIgFFDQEgAkEANgIUIAIgATYCECACQYCAATYCDCACIAJBCGo2AhggAiACQQxqNgIcIAJBIGoiASAAQfAF/AoAACABIAJBHGpB8N/AABDQAiAAQQgQtgMgAigCFCIABEAgAigCGCgCACACKAIQIAAQoQMgAkEANgIUCyACKAIMIAIoAhBBAUEBEE8LIAJBkAZqJAAPC0EBEF0ACyoBAX8jA0EBayICJAMgAiABJgEgACACEMEBIALQb0EB/BEBIAJBAWokAwuYAgEGfyMAQSBrIgUkACAFIAI2AgQgBSABNgIAIAUoAgQhASAFKAIAIQIgBSAENgIIAkACQCAAQZiswgAoAgBPDQBBlKzCACgCACAAQQJ0aigCACIARQ0AQQFBgIABELUDIgRFDQEgBUEANgIUIAUgBDYCECAFQYCAATYCDCAFIAVBCGo2AhggBSAFQQxqNgIcIAAhBiACIQcgASEIIAVBHGohCUHc38AAIQogAwRAIAYgByAIIAkgChDPAgUgBiAHIAggCSAKEM4CCyAFKAIUIgAEQCAFKAIYKAIAIAUoAhAgABChAyAFQQA2AhQLIAUoAgwgBSgCEEEBQQEQTwsgAQRAIAJBARC2AwsgBUEgaiQADwtBARBdAAswAQF/IwNBAWsiBSQDIAUgBCYBIAAgASACIAMgBRDDASAF0G9BAfwRASAFQQFqJAML1AMBBn8jAEGgBmsiBSQAIAJBBE0EQCACLQCE4EAhCQsgBUEIaiADIAQQpANBlKzCACgCACEGAkACQAJ/AkBBmKzCACgCACIHBEAgB0ECdCEKIAYhAgNAIAIoAgBFDQIgCEEBaiEIIAJBBGohAiAKQQRrIgoNAAsLQZCswgAoAgAiAiAHRgR/IwBBEGsiBiQAIAZBCGpBkKzCACACQQFBBEEEEFEgBigCCCICQYGAgIB4RwRAIAYoAgwaIAIQXQALIAZBEGokAEGUrMIAKAIABSAGCyAHQQJ0IgZqQQA2AgBBmKzCACAHQQFqIgI2AgBBfyEIIAJFDQIgByEIQZSswgAoAgAgBmoMAQsgBiAIQQJ0agshAiAFIAk6AJgGIAUgAEEARzoAmQYgBSAF/QACCP0LA4gGIAVBGGogBUGIBmoQ0QIgBSABQRJNBH8gAUEUbC0A/LxBBUEACzoAmAVBCEHwBRC1AyIARQ0BIAAgBUEYakHwBfwKAAAgAigCACIBBEAgAUGIBWoQhQEgAUGkBWoQigEgARCJASABQcgAahCHASABQQgQtgMLIAIgADYCAAsgBARAIANBBBC2AwsgBUGgBmokACAIDwtB4M3CAEEBOgAAAAvzBgILfwF+IwBBIGsiBSQAIAUgAzYCBCAFIAI2AgAgBSgCACEJAkACQCAFKAIEIgogCkEPbiICQQ9saw0AAkACQAJAAn4gCkEOTQRAIAVBADYCECAFQoCAgIAgNwIIQQIhBiAFKQIMDAELQQIgAkEBdBC1AyIIRQ0CIAVBADYCECAFIAg2AgwgBSACNgIIIAkgAkEPbGohBkEBIQIgCSEDA0AgAygAAEHbyozjBnMgA0EEai8AAEHrwABzcg0CIANBB2otAABBOkcNAiADQQpqLQAAQTpHDQIgA0ENai0AAEHdAEcNAiADQQ5qLQAADQIgA0EGai0AAEEwa0H/AXEiC0EDSw0CIANBCGotAABBMGsiDEH/AXFBBUsNAiADQQlqLQAAQTBrIg1B/wFxQQlLDQIgA0ELai0AAEEwayIOQf8BcUEFSw0CIANBDGotAABBMGsiD0H/AXFBCUsNAiAFKAIIIAJBAWtGBEAgBUEIahBIIAUoAgwhCAsgByAIaiALQZAcbCAOQQpsIA9qQf8BcWogDEEKbCANakH/AXFBPGxqOwEAIAdBAmohByAFIAI2AhAgAkEBaiECIANBD2oiAyAGRw0ACyAFKAIIIghBgICAgHhGDQQgBSgCDCEGIAUpAgwLIRAgAUEBdCECQQAhAwNAIAIgA0cEQCAAIANqIANBAmohAy8BAEGAgAJHDQEMBAsLIAFBAk8EQCABQQFqIQcgACEDA0AgA0ECaiECIAMvAQBBgoACRgRAIAIvAQBB/4ECSw0FCyACIQMgB0EBayIHQQNPDQALCyAFQQhqIAAgARCmAyAEIAAgASAFKAIMIgIgBSgCECAJIAogEKcgEEIgiKdBfxClAyAFKAIIIAJBBEEEEE8gCCAGQQJBAhBPDAQLIAUoAgggBSgCDEECQQIQTwwCC0ECEF0ACyAIIAZBAkECEE8LIAVBCGoiAyAAIAEgCSAKEPoCIAUoAgggBSgCFCAFKAIcIQYgBSgCGCECIAMgBSgCDCIDIAUoAhAiCxCmAyAEIAMgCyAFKAIMIgQgBSgCECACIAZBAkEAQX8gCSAKEK8CQf8BcSIGIAZBAkYbEKUDIAUoAgggBEEEQQQQTyACQQFBARBPIANBAkECEE8LIAoEQCAJQQEQtgMLIAEEQCAAQQIQtgMLIAVBIGokAAswAQF/IwNBAWsiBSQDIAUgBCYBIAAgASACIAMgBRDGASAF0G9BAfwRASAFQQFqJAMLrkQCI38CfiMAQcAHayIIJAAgCEHQAGoiCSABNgIEIAkgADYCACAIKAJUISIgCCgCUCEjIAhByABqIgAgBTYCBCAAIAQ2AgAgCCgCTCEUIAgoAkghIEGACCEBAkAgB0EHTwRAIAYoAgAhACAGKAIYIgFBEk0EQCABQRRsLQD8vEEhHgsgBigCFCESIAYoAhAhFyAGKAIMIRsgBigCCCEJIAYoAgQhHCAIQfACaiAGQRxqIAdBB2sQpAMgCCkC+AIhKyAIKAL0AiEkIAgoAvACISECQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAIABFBEBBACEBAn8gA0UEQEECIQBBAAwBC0ECIANBAXQiBBC1AyIARQ0DIAQEQCAAIAIgBPwKAAALIAMLIQUgFEEASA0DAn8gFEUEQEEBIQRBAAwBC0EBIQFBASAUELUDIgRFDQQgFARAIAQgICAU/AoAAAsgFAshASAIIBQ2AnAgCCAENgJsIAggATYCaCAIIAM2AmQgCCAANgJgIAggBTYCXAwBCyAIQdwAaiACIAMgICAUEPoCC0EAIQAgCEEANgJ8IAhCgICAgMAANwJ0IAhB2ARqICMgIhCTASAIQQA7AZQDIAhBADYCjAMgCEEANgKEAyAIQQA2AvwCIAhBADYC8AIgCEEAIAgoAuAEIAgoAtgEIgQbIgE2ApADIAggATYCgAMgCCABNgL4AiAIQQE6AIgDIAhBASAIKALcBCAEGzYC9AJBBCENQQwhBQNAAkAgCEFAayAIQfACaiIBEB0gCCgCQCIERQ0AIAgoAkQhDCAIQThqIAEQHSAIKAI4IgpFDQAgCCgCPCEPIAgoAnQgAEYEQCAIQfQAahBNIAgoAnghDQsgBSANaiIBIA82AgAgAUEEayAKNgIAIAFBCGsgDDYCACABQQxrIAQ2AgAgCCAAQQFqIgA2AnwgBUEQaiEFDAELC0ECIRAgCUEBTQRAIAktAPTIQCEQCyAIKAJ4IQwgCCgCcCEVIAgoAmwhESAIKAJoIRggCCgCZCETIAgoAmAhDiAIKAJcIRpBACEFIAhBADYCgAEgAEH4////AEsNDiAAQQdqIgFBBHQiCkH8////B0sNDkEAIQRBBCEJIAoEQEEEIQUgASELQQQgChC1AyIJRQ0PCyAIIAk2ArwEIAggCzYCuAQgCUHUrcAAQfAA/AoAACAIQgc3ArwCIAhBkafAADYCuAIgCEIFNwKsAiAIQcSuwAA2AqgCIAhCAzcCnAIgCEGOp8AANgKYAiAIQQc2AsAEQQAgAEUNAxogDCAAQQR0aiEfA0AgDCIAQRBqIQwgACgCDCEPIAAoAgghDSAAKAIEIQQgACgCACEJQQAhCwJAAkADQCAEIAhBmAJqIAtqIgooAgRGBEAgCigCACEAIAQhASAJIQUDQCABRQ0DIAUtAAAhFiAALQAAIRkgBUEBaiEFIAFBAWshASAAQQFqIQAgGUEgQQAgGUHBAGtB/wFxQRpJG3JB/wFxIBZBIEEAIBZBwQBrQf8BcUEaSRtyQf8BcUYNAAsLIAtBEGoiC0EwRw0ACyAIQbgEaiAJIAQgDSAPEP4CDAELIAogDzYCDCAKIA02AggLIAwgH0cNAAsMAgtBAhBdAAsgARBdAAsgCCgCwAIhBCAIKAKkAiEFIAgoAqACCyIPRSAFRXIiAUUNACAEDQBB/4DCAC0AAEUNAQwDCyAIQZAGaiIAQaiAwgAQ9wEgCEHwAmoiCUEAQfwA/AsAIAAgCUEAEPgBIAhB2ARqIgogCUH8APwKAABB/4DCAC0AACEMIABBASAKIAgoAtAFIgpB+ABLIgsbQQAgCiALGxCTASAIIARBwKzAAEEBIAwbIAQbNgKIAyAIQQc2AoQDIAhBkafAADYCgAMgCEEDNgL0AiAIQY6nwAA2AvACIAggCCgCxAIiCkEIQQAgDBsgBBs2AowDIAhBACAIKAKYBiAIKAKQBiILGyAFIAEbNgL8AiAIQQEgCCgClAYgCxsgDyABGzYC+AIgCEEAOgDUAiAIQcgEaiAJQQIQgwMgCCgC0AQhCyAIKALMBCEJIAhCgIiAgICAwAA3ApgGIAhCgICAiICAATcCkAYgCEGogMIANgLkAiAIIAhB1AJqNgLgAiAJIAsgACAIQeACakHIrMAAEIEDIAgoAsgEIAlBAUEBEE8gCC0A1AJFDQcgDA0BIAFFDQULQaiAwgBBwKjAABCIA0UNAwJ/QQAgCCgCsAIiAEUNABpBACAIKAK0AkEBRw0AGiAAQQAgAC0AAEEwRhsLIQAgCEEBNgK0AiAIIAA2ArACIAhBADYCoAIMBgsgBEUNACAEIApB9KzAAEEjEJoDDQEgCkEJRgRAQQAhAANAIABBCUYNAyAAIARqIQkgAEGXrcAAaiEMIABBAWohAEEgQQAgCS0AACIJQcEAa0H/AXFBGkkbIAlyQf8BcUEgQQAgDC0AACIJQcEAa0H/AXFBGkkbIAlyQf8BcUYNAAsLIApBDkcNAEEAIQADQCAAQQ5GDQIgACAEaiEJIABBoK3AAGohDCAAQQFqIQBBIEEAIAktAAAiCUHBAGtB/wFxQRpJGyAJckH/AXFBIEEAIAwtAAAiCUHBAGtB/wFxQRpJGyAJckH/AXFGDQALCyAIQQg2AsQCIAhBwKzAADYCwAILIAFFDQELIAhBATYCtAIgCEHcrMAANgKwAgwBCyAIQQE2ArQCIAhB3KzAADYCsAIgCEEwakGogMIAEIcDIAhBAEHogMIAKQMAIix6p0EYdEGAgARyICxQGyIBIAgtADAiACAILQAxQQh0cnI2ApgGIAFBEHYhBCAIQZgGaiEMQQAhCkEAIQEDQCAMIAFBAXRqLQABIQEgCEHwAmoiCUGogMIAEPcBIAhB2ARqIAlBOPwKAAAgCCABOgChBSAIIAA6AKAFIAggCP0AA6gD/QsDkAUgCCAILwG6AzsBogVBASEBQQAhAANAIAhB8AJqIglBAEH8APwLACAIQdgEaiAJIAEQ+AEgBUEAIAgoAugDIgEgAUH4AEsiARtHBEAgAEEBcUECIQFBASEARQ0BQQEhASAKQQFxIAQhAEEBIQpFDQIMAwsgAEEBIAhB8AJqIAEbIA8gBRC9ASIJRXJBAiEBQQEhAEEBcUUNAAsgCkF/c0EBIQogBCEAQQEhASAJQQBHcQ0ACyAJRQ0BCyAIQdgEaiIBQaiAwgAQ9wEgCEHwAmoiAEEAQfwA/AsAIAEgAEEBEPgBIAhBATYCgAEgCEGEAWoiASAAQfwA/AoAACAIQZAGakEBIAEgCCgC/AEiAEH4AEsiARtBACAAIAEbEJMBIAhBACAIKAKYBiAIKAKQBiIAGzYCpAIgCEEBIAgoApQGIAAbNgKgAgsgCEH4AmogCEGYAmpBMPwKAABBACEAA0AgCEHwAmogAGoiAUEIaigCACIEBEAgAUEQaigCACIFBEAgCEG4BGogBCABQQxqKAIAIAUgAUEUaigCABD+AgsgAEEQaiIAQTBHDQELCwJ/AkACQCAIKALABCIAQQZLBEAgCEEoaiAIKAK8BCIAKAJoIgQgACgCbCIFEIADQQAhCSAIKAIsIQwgCCgCKCEBAkACQAJAIAUOAgEAAgsgBC0AAEE/Rw0BC0GNp8AAIQkLIAggDEEBIAEbIgs2AswEIAggASAJIAEbIgE2AsgEIAFFBEAgCCAFNgLkBCAIIAQ2AuAEIAhBBjYC3AQgCEGHp8AANgLYBCAIQZAGaiAIQdgEakEBEIMDIAgoApgGIQkgCCgClAYhASAIQoCIgICAgMAANwL4AiAIQoCAgIiAgAE3AvACIAggCEHIBGo2AuACIAEgCSAIQfACaiAIQeACakHgrMAAEIEDIAgoApAGIAFBAUEBEE8gCCgCzAQhCyAIKALIBCEBCyAAIAsgBSABGzYCbCAAIAEgBCABGzYCaCAIIAgpArgENwOAAiAIIAgoAsAEIgA2AogCIAhBjAJqIAgoAoQCIAAQgwMgCCgClAIhGSAIKAKQAiEFIAggJDYC9AIgCCAhNgLwAiAIICs3AvgCIAhBAEGogMIAIBwbNgKYAiAIKAKIAiIAICunSw0CIBkgK0IgiKdLDQIgAEUNASAIKAKEAiINIABBBHRqIQwDQCANIgAoAgQiBEEBa0EfSw0DIABBEGohDSAAKAIMIQkgACgCCCELIAAoAgAhAEEAIQEDQCABIARHBEAgACABaiABQQFqIQEtAABB3wFxQdsAa0H/AXFB5gFPDQEMBQsLA0AgCQRAIAstAAAiAUH/AGtB/wFxQaEBSQ0FIAFBIkYNBSAJQQFrIQkgC0EBaiELIAFB3ABHDQEMBQsLAkACQAJAIARBA2sOBQACAgIBAgsgAC8AAEHGigFzIABBAmotAABBzgBzckUNBQwBCyAAKAAAQdbCycsGcyAAQQNqKAAAQenCuaMHc3JFDQQLIAwgDUcNAAsMAQtBBiAAQcyuwAAQjQEAC0EADAELIAhBADYCkAYgCCAIQZgCajYC4AQgCCAIQYACajYC3AQgCCAIQZAGajYC2AQgBSAZIAhB8AJqIAhB2ARqQfyuwAAQgQMgCCgCkAYLIRYgCCAIKAKUAjYCoAIgCCAIKQKMAjcDmAIgCEIANwKkAiAIQgA3AKkCAkACQCAbRQ0AIBdFDQAgEkUNACAaIRsgDiEPIBghFyARIRIMAQtBAiEPIBBBAkYEQCARIBUQrwJB/wFxIRALIAhCATcCgAMgCEIANwL4AiAIQoCAgIAgNwLwAiAIIBU2AtwEIAggETYC2AQCfyATRQRAQQAhFUEAIRdBACETQQAhG0EBDAELIBNBAXQhCyAIQfwCaiEMQQAhBSAOIQADQCAALwEAIgFBgIACRiEKQQAhBCABQYKAAkYEQCAIQSBqIAhB2ARqEPsCIAgoAiQhCSAIKAIgIQQLIAUgCmohBQJAIBdFIAFB/4ECS3ENACAFRSASQQBHckUNACAERSAbQQBHckUNACAIKAL4AiIKIAgoAvACRgRAIAhB8AJqEEgLIAgoAvQCIApBAXRqIAE7AQAgCCAKQQFqNgL4AiAERQ0AAkACQCAIKAL8AiINIAgoAoQDIgprIAlJBEAgDCAKIAlBAUEBEFIgCCgC/AIhDSAIKAKEAyEKDAELIAlFDQELIAlFDQAgCCgCgAMgCmogBCAJ/AoAAAsgCCAJIApqIgQ2AoQDIAQgDUYEQCAMEBMLIAgoAoADIARqQQA6AAAgCCAEQQFqNgKEAwsgAEECaiEAIAUgAUGBgAJGayEFIAtBAmsiCw0ACyAIKAKEAyEVIAgoAvwCIRcgCCgC+AIhEyAIKAL0AiEPIAgoAvACIRsgCCgCgAMLIRIgGiAOQQJBAhBPIBggEUEBQQEQTwsCQCAQQQJGDQAgECASIBUQrwJB/wFxRg0AIAggEDoAkAYgCCAIQZAGajYC2AQgCEHwAmogEiAVQa3CwABBBCAIQdgEakEVELMCIBcgEkEBQQEQTyAIKAL4AiEVIAgoAvQCIRIgCCgC8AIhFwsgCEGQBmoiAEGogMIAQdgA/AoAACAIQegGakGogMIAQdgA/AoAACAIQfACaiAAQbAB/AoAAEEAIRogCEEANgKwBCAIQoCAgICAATcDqAQgCEEAOgCgBCAIIBU2AtACIAggEjYCzAIgCEEANgLcAiAIQoCAgIAQNwLUAiATQQF0IRBBASERAkAgE0UNACAPIBBqIR8gCEGoBGohJyAIQaEEaiElIBBBAmshKCAIQcwEaiEmIAhBvARqIRwgCEHIA2ohKUEAIRggDyEMA0AgKCAYQQF0ayEEQQEhCSAMIQECQANAAkACQAJAAkAgEyAYQQFqIhhPBEAgAUECaiEMAkACQAJAAkACQCABLwEAIgBBgIACayIBDgIAAQILIAhB2ARqIAhB8AJqQbgB/AoAACAIKAKwBCIAIAgoAqgERgRAICcQTAsgCCgCrAQgAEG4AWxqIAhB2ARqQbgB/AoAACAIIABBAWoiATYCsAQgCEHwAmogKUHYAPwKAAAgCEEAOgCgBAwCCyAIKAKwBCIARQ0HIAggAEEBayIANgKwBCAIKAKsBCAAQbgBbGoiAC0AsAEiAUECRg0HICUgACgAtAE2AAMgJSAAKACxATYAACAIQfACaiAAQbAB/AoAACAIIAE6AKAEDAcLAkACQCAAQYDgAU0EQCAIKALAAyELIAgtAMYDIQUgCEEBOgCgBCAIIAgtAMcDOgCfBCAIIAU6AJ4EIAggCC8BxAM7AZwEIAggCzYCmAQgCCAI/QADsAP9CwOIBCAIIAj9AAOgA/0LA/gDIAggCP0AA5AD/QsD6AMgCCAI/QADgAP9CwPYAyAIIAj9AAPwAv0LA8gDAkAgCEHwAmogABCXAiIKQYAIcUUNACAPIBhBAXRqIQAgBCEBAkADQCABRQ0BIAFBAmshASAALwEAIQ4gAEECaiEAIA5BgYACSw0ACyAOQYDgAUkNAQsgCiAKQYCAgAJyIAhB8AJqENgBGyEKCyAcIAoQgAIgCCAcKAIINgLoAiAIIBwpAgA3A+ACIAVFIAlyQQFxDQEMBwsgAEGCgAJGDQMgAQ4CAQgFCyAIQgA3Ad4EIAhCADcD2AQgCEHYBGpB/pPr3AMgC0EBdiIAIABB/pPr3ANPG0EBahCXAyAIIAgpA+AENwPQBCAIIAgpA9gEIis3A8gEIAhBmAJqIgBBASAmICunIgFBCksiCRtBACABIAkbEPUCIABB+bDAAEH4sMAAIAVBAXEiABtBA0EBIAAbEPcCDAULIAgoArAEIQELIAhBmAJqQfyqwABBARD1AiAIQQE6ALACIAEgGiABIBpLGyEaDAcLQQAhASAIQQA2AtwCIAgoAtQCQQFNBEAgCEHUAmpBAEECQQFBARBSIAgoAtgCIREgCCgC3AIhAQsgASARakH7wAA7AAAgCCABQQJqNgLcAiAIQRhqIAhBzAJqEPsCIAhB1AJqIAgoAhggCCgCHEEAELcCIAgoAtwCIgFBAkYEQCAIKALYAiIRLwAAQfvAAEYNBAsgCCgC1AIgAWtBAU0EQCAIQdQCaiABQQJBAUEBEFIgCCgC3AIhAQsgCCgC2AIiESABakGg+gE7AABBAiEEIAggAUECaiILNgLcAiARIQoDQCALQQFrIQEgCkEBaiEAAn8CQAJAIAotAAAiBUEKRwRAIAVBIEYNAQJAAkAgBCALTQRAIAtBBGohKiAEIApqIQUgCyAEayEOA0AgDkECSQ0GIAUvAABB28oARw0GIA5BAmsiBEUNBiAFQQJqIR0gKiAOayEAQQAhAQNAAkACQCABIB1qIg0tAAAiCUHfAEYNACAJQTprQf8BcUH1AUsNACAJQd8BcUHbAGtB/wFxQeYBSQ0BCyAAQQFqIQAgBCABQQFqIgFHDQEMCAsLIA0tAABBIEcNBiAEIAFBf3NqIgRFDQYgASAOa0EDaiEdIAEgBWpBA2ohDkEAIQkCQANAIAkgDmotAAAiBUEhSQ0BAkAgBUHbAGsOAwIAAgALIB0gCUEBaiIJag0ACyAEIQkLIAFBCWtBeEkNBiAJRQ0GQQAhAUEAIQUDQCAFIAEgDmotAAAiHUHvAUtqIB3AQb9/SmohBSAJIAFBAWoiAUcNAAsgBCAJRg0GIAVBPWtBREkNBiANQQFqIAlqIgEtAABB3QBHDQYgAUEBaiEFQQAhDiAEIAlBf3NqIgFFDQAgASEOIAUtAABBIEcNAAsgASALSw0BIAsgAWsiDUUNBSAKIA1qIQEgDUHQAEkNAiAAIAlqIQRBACEAQQAhBQNAIAUgACAKai0AACIJQe8BS2ogCcBBv39KaiEFIAQgAEEBaiIARw0ACyAFQdAASQ0CIAEhBQJAA0BBACEAA0AgACAKai0AAEEgRwRAIAogAEEBaiIAaiAFRw0BDAMLCyAIQZgCaiAKIAAQ9QIgCiANaiEFIAogAEEBaiIAaiEKIA0gAGsiDQ0AC0EAIQ0LDAILQQJBAUEBQaCwwAAQkQEAC0Go8cEAQRNB1LDAABCOAQALIAhBmAJqIAogDRD1AkEAIQQgASEKIA4MAwsgCEGYAmoQ9gILIAAhCiABDAELQQAhAQJAA0AgASAKai0AAEEhSQ0BIAsgAUEBaiIBRw0ACyALIQELIAhBmAJqIAogARD1AiABIApqIQpBACEEIAsgAWsLIgsNAAsMBgsgGCATIBNB6LDAABCRAQALIAhBmAJqIgFB/LDAAEEBEPUCIAhCADcB3gQgCEIANwPYBCAIQdgEaiAAQYD+AWpB//8DcRCXAyAIIAgpA+AENwPQBCAIIAgpA9gEIis3A8gEIAFBASAmICunIgBBCksiARtBACAAIAEbEPcCDAQLAkAgHkUEQCAIQZgCakEBIAhB4AJqIAgoAugCIgBBCEsiARtBACAAIAEbEPUCDAELIAhB2ARqIgBBASAIQeACaiAIKALoAiIBQQhLIgUbQQAgASAFGxCTASAAIB5BASAIKALcBCAIKALYBCIAG0EAIAgoAuAEIAAbEP8BIAhBmAJqIAgoAtwEIgAgCCgC4AQQ9QIgCCgC2AQgAEEBQQEQTwtBACEJCyAEQQJrIQQgHyAMIgFHDQEMBAsLIAgoAqwCQc0ATQRAIAhBmAJqQeSwwABBARD3AgwBCyAIQZgCakHksMAAQQEQ9QILIAwgH0cNAAsLIAgoAtQCIBFBAUEBEE8gCCgCqAQgCCgCrARBCEG4ARBPIAhBEGogCCgChAIgCCgCiAIQ/QIgCEGYAmogCCgCECAIKAIUEPUCIAggCCgCsAI2AogDIAggCCkDqAI3A4ADIAggCP0AA5gC/QsD8AIgCEHwAmoiABD2AiAAEPYCIAggCCgC+AIiATYC6AIgCCAIKQPwAjcD4AIgASAhSwRAIAEgGU8EQCAIIBk2AugCIBkhAQsgCEGQBmoiAEGogMIAQdgA/AoAACAIQegGakGogMIAQdgA/AoAACAIQfACaiAAQbAB/AoAAEEAIQAgCEEANgKwBCAIQoCAgICAATcDqAQgCEEAOgCgBCAIIBU2AtgCIAggEjYC1AIgEwR/IAhBqARqIQsgCEGhBGohDCAIQcwEaiENIAhBvARqIQkgCEHIA2ohESAPIQADQAJAAkACQAJAAkACQAJAIAAvAQAiBUGAgAJrIgQOAgABAgsgCEHYBGogCEHwAmpBuAH8CgAAIAgoArAEIgQgCCgCqARGBEAgCxBMCyAIKAKsBCAEQbgBbGogCEHYBGpBuAH8CgAAIAggBEEBajYCsAQgCEHwAmogEUHYAPwKAAAgCEEANgK4BCAIQQA6AKAEDAMLAkAgCCgCsAQiBEUNACAIIARBAWsiBDYCsAQgCCgCrAQgBEG4AWxqIgQtALABIgVBAkYNACAMIAQoALQBNgADIAwgBCgAsQE2AAAgCEHwAmogBEGwAfwKAAAgCCAFOgCgBAsgCEEANgK4BAwBCwJAAkACQCAFQYDgAU0EQCAIQQE6AKAEIAggCCkDwAM3A5gEIAggCP0AA7AD/QsDiAQgCCAI/QADoAP9CwP4AyAIIAj9AAOQA/0LA+gDIAggCP0AA4AD/QsD2AMgCCAI/QAD8AL9CwPIAyAJIAhB8AJqIgogBRCXAiIEQYAIcQR/IAQgBEGAgIACciAKENgBGwUgBAsQgAIgCEEBNgK4BCAIIAkoAgg2AtAEIAggCSkCADcDyAQgCCgC5AIhCiABRQ0CIAEgCmpBAWsiBEUNAiAELQAAIgRBCmsiBUEfSw0BQQEgBXRBgYCAgHxxRQ0BDAMLIAhBADYCuAQCQAJAIAQOAwYFAAELIAgoAuACIAFGBEAgCEHgAmoQEwsgCCgC5AIgAWpB+wA6AAAgCCABQQFqNgLoAiAIQQhqIAhB1AJqEPsCIAhB4AJqIgQgCCgCCCAIKAIMQQAQtwIgCCgC6AIiASAIKALgAkYEQCAEEBMLIAgoAuQCIAFqQf0AOgAAIAggAUEBaiIBNgLoAgwHCyAIKALgAiIKIAFGBEAgCEHgAmoQEyAIKALgAiEKCyAIKALkAiIOIAFqQSQ6AAAgCCABQQFqIgQ2AugCIAhCADcB3gQgCEIANwPYBCAIQdgEaiAFQYD+AWpB//8DcRCXAyAIIAgpA+AENwPQBCAIIAgpA9gEIis3A8gEAkACQEEAICunIgEgAUEKSyIFGyIBIAogBGtLBEAgCEHgAmogBCABQQFBARBSIAgoAuQCIQ4gCCgC6AIhBAwBCyABRQ0BCyABRQ0AIAQgDmpBASANIAUbIAH8CgAACyAIIAEgBGoiATYC6AIMBgsgBEH9AEYNAQsgCCgC4AIgAUYEQCAIQeACahATIAgoAuQCIQoLIAEgCmpBIDoAACAIIAFBAWoiATYC6AILIAhB2ARqIgRBASAIQcgEaiAIKALQBCIFQQhLIg4bQQAgBSAOGxCTASAEIB5BASAIKALcBCAIKALYBCIEG0EAIAgoAuAEIAQbEP8BIAgoAtwEIQQCQAJAIAgoAuAEIgUgCCgC4AIgAWtLBEAgCEHgAmogASAFQQFBARBSIAgoAuQCIQogCCgC6AIhAQwBCyAFRQ0BCyAFBEAgASAKaiAEIAX8CgAACyAIKALcBCEEIAgoAugCIQELIAggASAFaiIBNgLoAiAIKALYBCAEQQFBARBPDAMLIAgoAuACIAFGBEAgCEHgAmoQEwsgCCgC5AIgAWpBKToAAAwBCyAIKALgAiABRgRAIAhB4AJqEBMLIAgoAuQCIAFqQSg6AAALIAggAUEBaiIBNgLoAgsgAEECaiEAIBBBAmsiEA0ACyAIKAKoBCEAIAgoAqwEBUEICyEEIAAgBEEIQbgBEE8gCCAIKAKEAiAIKAKIAhD9AiAIIAgpAwA3ApAGIAhBAzYC3AQgCCAIQZAGajYC2AQgCEHwAmpB0aHAACAIQdgEahBbIAgoAvQCIQQCQAJAIAgoAvgCIgAgCCgC4AIgAWtLBEAgCEHgAmogASAAQQFBARBSIAgoAugCIQEMAQsgAEUNAQsgAEUNACAIKALkAiABaiAEIAD8CgAACyAIIAAgAWoiATYC6AIgCCgC8AIgBEEBQQEQTwsCQCAWBEAgCCgC5AIhCQwBCyAIKALkAiEJAkAgAQRAIAlBAWshBCABIQADQCAAIARqLQAAQQlrIgVBF0sNAkEBIAV0QZuAgARxRQ0CIABBAWsiAA0ACwtBACEACyAAICFBm6bAAEEEEPQCIhYNACAaICRBjrDAAEEQEPQCIRYLIAgoAuACIQAgCEHwAmogCSABEJMBAkAgCCgC8AJFDQAgAEGAgICAeEYEQCAJIQAgASEJIAgoAvQCIQEMAQsgACAJQQFBARBPQQAhAEEBIQlBACEBCyAbIA9BAkECEE8gFyASQQFBARBPIAgoAoACIAgoAoQCQQRBEBBPAkACQAJAIBYEQCAAIAlBAUEBEE8MAQsgAEGAgICAeEcNASAJIRYLIBYQrAMhAQwBCyAJIAEQPiEBIAAgCUEBQQEQTwsgCCgCdCAIKAJ4QQRBEBBPCyAHBEAgBkEEELYDCyAUBEAgIEEBELYDCyADBEAgAkECELYDCyAiBEAgI0EBELYDCyAIQcAHaiQAIAEPCyAFEF0ACx8BAW8gACABIAIgAyAEIAUgBiAHEMgBIgAlASAAEEAL6AMCBn4FfyMAQSBrIgkkACAAQQBHQQN0KQOogEIiB0HYgMIAKQMAgyICUCILBH5CAAUgCUEIakGogMIAIABBAEcgAnqnIggQ4QEgCSkDGCAJKQMQhAsgAEVBA3QpA6iAQoMhAgJAIAEEQEJ/IAithiEGIAhBA3QiAEG4iMEAaiEKIABBuIzBAGohDANAIAJQBEBBACEADAMLIAtFBEACfgJAIAwpAwAiA0IBIAJ6IgWGIgSDQgBSBH9BuIzBAAUgCikDACIDIASDUA0BQbiIwQALIAWnQQN0aikDACADgwwBC0IACyEDIAEgA0J/IAWGIAaFgyAEhCAHg0IAUmshAQsgAkIBfSACgyECIAENAAsLQQAhACACUA0AQn8gCK2GIQYgCEEDdCIBQbiIwQBqIQggAUG4jMEAaiEKA0ACQCALRQRAAn4CQCAKKQMAIgNCASACeiIFhiIEg0IAUgR/QbiMwQAFIAgpAwAiAyAEg1ANAUG4iMEACyAFp0EDdGopAwAgA4MMAQtCAAtCfyAFhiAGhYMgBIQiAyAHgyIEQgBSDQELIAJCAX0gAoMiAkIAUg0BDAILCyADEK4DIgBBgiBNBEAgACAFPACNjEIgACAEejwAjIxCCyAAQQJqIQALIAlBIGokACAACwoAQaiAwgAQiQMLsAQDAn4CewN/IwBBEGsiBiQAIAZBCGpBqIDCACAAQT9xIgUQzgECQCAGLQAIIgdBAkYNAAJAAkACQAJAAkACQCAGLQAJQQFrDgUAAQIDBQQLIAVBA3QpA7iEQSEBDAULIAVBBnQiAP0ABOCQQSAA/QAE0JBB/VAgAP0ABMCQQf3BAf1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAhAQwECyAAQQdxMQCAgEAgAEE4ca2GIAVBBnQiAP0ABPCQQSAA/QAEwJBB/cEB/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQhAQwDCyAAQQdxMQCAgEAgAEE4ca2GIAVBBnQiAP0ABOCQQSAA/QAE0JBB/VAgAP0ABMCQQf3BASID/U4iBCAEIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgAP0ABPCQQSAD/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQhAQwCC0IBIAWtIgGGQgiIQoACIAGGIAdBAXEiABsiAUKAgICAgOA/QoCA/AcgABuDIgJCCIggAkIIhiAAGyAAQQl0IAVBA3RyKQO4/ECEIAGEIQEMAQsgBUEDdCkDuPRAIQFB4IDCACkDAEKAgICAgICAgH9C/wEgB0EBcRuDIgJQDQAgBUGAoAFyIQADQCACeqdBBnQgAHIQ1wEgAYQhASACQgF9IAKDIgJCAFINAAsLIAEQrgMgBkEQaiQAC6oDAwN7BH4BfyAAKQMYIAFB/wFxIgFBA3QiCikDuIRBgyAAKQMQIAJBAXNBCXQgCmopA7j8QIOEIAApAzAgCikDuPRAg4QhBiAAKQMIIAApAwCEIQcgACkDICIIIAAgAkEDdGopAwAiCSAKKQO4jEGDg0IAUgRAIAFBBnQiAv0ABOCQQSIEIAf9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACID/U4gAv0ABMCQQSIF/dEBIAP9USAE/U4gAv0ABNCQQSIEIAP9TiAF/dEBIAP9USAE/U79UCIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAiDIAaEIQYLIAApAygiCCAKKQO4iEEgCYODQgBSBH4gBiAHIAFBOHGtIgaIp0ECdEH4A3EgAUEHcXIxAICAQCAGhiABQQZ0IgD9AATwkEEiAyAH/RIgA/0NAAECAwQFBgcHBgUEAwIBACIE/U4gAP0ABMCQQf3RASAE/VEgA/1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAiDhAUgBgsgCYMLkAEBBX4gAEECIAEpAwgiBCACrUL/AYMiA4inQQFxIAEpAwAgBIQgA4hCAYNQGzoAACAAQQVBBiABKQMoIgQgASkDICIFgyIGIAEpAzAiB4QgA4hCAoZCBIMgBCAFhSADiEIBhkICg4QiBSABKQMYIAQgBoWEIAeEIAOIQgGDhCIDpyADQgZaGyAFQgZRGzoAAQuTAgIEfwF+IwBBIGsiBCQAIARBCGogACABEM4BIAQtAAghBSAELQAJIQYgBEEDOgAeIARBAzoAHCAEIAUgA0EYdCACQf8BcUEQdHIgBkEIdHJyNgIYIABBEGohBUIBIAGthiEIIARBGGohBkEAIQECQANAAkAgAUEBaiECIAYgAUEBdGoiAS0AACIHQQJGBEBBASEBIAJBAkYNAQwCCyABLQABIgEgAUEDS2siA0EFTw0CIAUgA0EDdGoiAyADKQMAIAiFNwMAIAAgACkDICAIQgAgAUEERhuFNwMgIAAgB0EDdGoiASABKQMAIAiFNwMAQQEhASACQQJHDQELCyAEQSBqJAAPCyADQQVB4O/AABCNAQALggMBB39BAiABQQF0QQZxdEEBIAFBAXZBBnF0ciIHQf8BRwRAIAdBf3MhAkEBIAFBBHZBBnB0IQMDQCACQQAgAmtxQQAgA0EBcRsgBXIhBSADQf4BcUEBdiEDIAJBAWsgAnEiAkH/AXENAAsLIAUgB3IiCEH/AXFB/wFHBEAgCEF/cyECIAFB4ABuQQpwLQCQskEhAwNAIAJBACACa3FBACADQQFxGyAEciEEIANB/gFxQQF2IQMgAkEBayACcSICQf8BcQ0ACwtBACEBIAQgCHIiAkH/AXFB/wFHBEBBBSEBIAJBf3MiAiEDA0AgA0EAIANrcUEAIAFBAXEbIAZyIQYgAUH+AXFBAXYhASADQQFrIANxIgNB/wFxDQALQQIhA0EAIQEDQCACQQAgAmtxQQAgA0EBcRsgAXIhASADQf4BcUEBdiEDIAJBAWsgAnEiAkH/AXENAAsLIAAgAToABSAAIAU6AAQgACAGOgADIAAgBzoAAiAAIAQ6AAEgAEEAOgAAC7oCAgF/CX4jAEEQayICJABCOEIAIAEbIQUgACkDKCIDIAApAyAiBIMhBiAEIANCf4WDIQcgAyAEQn+FgyEEIAAgAUEDdGopAwAhCCAAKQMQIQkgACkDGCEKIAApAzAhC0EAIQADQCALIQMCQAJAAkACQAJAAkAgAEH4yMAAai0AAEEBaw4FAQIDBAUACyAJIQMMBAsgCiEDDAMLIAchAwwCCyAEIQMMAQsgBiEDCyACQQpqIABqIAMgCIMgBYg8AAAgAEEBaiIAQQZHDQALIAIgAi8ADjsBCCACIAIoAAo2AgRBACEBA0ACQCABIgBBwAdGBEBBwAchAAwBCyACQQpqIAAQ0AEgAEEBaiEBIAIoAAsgAigABXMgAkEPai0AACACQQlqLQAAc3INAQsLIAJBEGokACAAQcAHSQuYAQEDfyMAQRBrIgYkAEEBIQcCQAJAIAVBAXEEQCAFQQF2IgUEQEEBIAUQtQMiB0UNAyAFBEAgByAEIAX8CgAACyAFIQgLIAYgBTYCDCAGIAc2AgggBiAINgIEDAELIAZBBGogBCAFEFsLIAAgBkEEahDTASIAIAM6AC8gACACOgAuIAAgAToAMCAGQRBqJAAgAA8LQQEQXQALagEBf0EEQTQQtQMiAkUEQEHgzcIAQQE6AAAACyACIAA6ADEgAkEHOgAwIAJBADoALiACQQA6ACwgAkKAgICAgICAgIB/NwIUIAJCgICAgMAANwIMIAIgASgCCDYCCCACIAEpAgA3AgAgAguxAQECfwJAAkAgAkEASA0AAn8gAkUEQEEBIQNBAAwBC0EBIQRBASACELUDIgNFDQEgAgRAIAMgASAC/AoAAAsgAgshBEEEQTQQtQMiAUUNASABIAA6ADEgAUEHOgAwIAFBADoALiABQQA6ACwgAUKAgICAgICAgIB/NwIUIAFCgICAgMAANwIMIAEgAjYCCCABIAM2AgQgASAENgIAIAEPCyAEEF0AC0HgzcIAQQE6AAAAC3sBAX8jAEEwayIDJAAgAyACNgIQIAMgATYCDCADQQI2AiwgAyAANgIoIANBBDYCJCADIANBDGo2AiAgA0EUakHCjsAAIANBIGoQWyAAKAIAIABBBGooAgBBAUEBEE8gACADKAIcNgIIIAAgAykCFDcCACADQTBqJAAgAAs/AQJ/IwBBIGsiACQAIABBATYCHCAAQcjywAA2AhggAEEMaiIBQc+awAAgAEEYahBbQRUgARDTASAAQSBqJAALWAEBfyAAQcD/A3FBBnYhAQJAIABBgOABcUGAoAFGBEBB/4DCAC0AAEEBcUUNAQtCASABrYYPC0IBIABBOHFBBkECIAFBB3EgAEEHcUsbcq2GQgEgAa2GhAufAQEDfyMAQaAbayIBJAADQCABQZgbaiACakGA4AE7AQAgAkECaiICQQhHDQALIAFCADcDkBsgASABKQOYGzcDiBsgAUEIaiAAENsBAkAgASgCkBsiA0UEQEEAIQAMAQtBACEAIAFBCGohAgNAIAAgAikDAHunaiEAIAJBGGohAiADQQFrIgMNAAsLIAEoApQbIQIgAUGgG2okACAAIAJqC70CAgR/BH4jAEEgayICJAAgAiAAIAFBwP8DcUEGdiIFQQdxIAFBB3FLIgQQ2gFBCCEDAkAgAi8BAEUNACACLwECIAFB//8DcUcNACACQQhqIAAgAC0AViIDIAFBP3EiARDhASACKQMIQgBSBEBBCiEDDAELIAApAwggACkDAIRCASABrYYiBkIBIAWthiIJQgFBOEEAIAMbIgFBBUEDIAQbcq2GIgdCAX0gCUIBfYWEIAeEIAZCASABQQZBAiAEG3KthiIHQgF9IAZCAX2FhCAHhCIHhIUgCYWDQgBSBEBBCSEDDAELIANBAXMhASAHIQYDQCAIQgBCASAGeiIIhiAAIAinIAEQzQFQG4QhCCAGQgF9IAaDIgZCAFINAAtBDUELIAIpAxggCYMgByAIg4RQGyEDCyACQSBqJAAgAwuXAQIEfgJ/AkAgASABLQBWIghBA3RqKQMAIgUgASkDMIMiBEKAgICAgICAgH9C/wEgCBsiBoMiA1ANACABKQMoIAEpAzhCACACrX0gA0IBfSADQn+Fg4WDIAEpAyBCf4WDgyAFgyAGgyIDUA0AIARQDQAgBHqnIAN6p0EGdHJBgKABciEBQQEhBwsgACABOwECIAAgBzsBAAvkHAMJfxp+BHsjAEFAaiIHJAAgAEEANgKMGyABKQMIIiMgASkDACIkhCIW/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAhJiABIAEtAFYiBUEDdGopAwAiFEJ/hSEYIAEpAxAiGyAUgyERAkACQAJAAn8CQAJAAkACQCABKQMwIh4gFIMiDVAEQCABKQMYIRwMAQsgASAFQQFzQQN0aikDACIPIAEpAxgiHCANeiIfpyIGQQN0IgMpA7iEQYMgBUEJdCADaikDuPxAIBuDhCADKQO49EAiHSAeg4SDIRUgASkDICIhIA+DIhkgAykDuIxBIg2DIgtCAFIEQEJ/IB+GIRMDQCALeiEMIAtCAX0gC4MhCyAMp0EDdCkDuIxBQn8gDIYgE4WDIA2DIg4gFoMiECAQQgF9g1AEQEIBIAyGIgxCACAQUBsgFYQhFSAMIBKEIA6EIRILIAtCAFINAAsLAkAgASkDKCIiIA+DIg4gBkEDdCkDuIhBIhCDIgtQBEAMAQtCfyAfhiEgA0AgC3ohDCALQgF9IAuDIQsgDKdBA3QpA7iIQUJ/IAyGICCFgyAQgyIaIBaDIhMgE0IBfYNQBEBCASAMhiIMQgAgE1AbIBWEIRUgDCAXhCAahCEXCyALQgBSDQALCyAYIB2DIQwgEiAXhCEgAn8CQAJAIBVCAFINAEKAgICAgICAgH9C/wEgBRsiEyABKQM4gyILUA0AIAsgFiAGQThxrSILiKdBAnRB+ANxIAZBB3FyMQCAgEAgC4aDIh1QDQAgDCATQv6AgICAgICA/gCDhCETQQEhAwwBC0IAIR0gDCETQQAiAyAMUA0BGgsgDyAbgyILQv/+/fv379+//wCDIhpCCYYgC0L+/fv379+//36DIgtCB4aEIBpCB4ggC0IJiIQgBRshCyAGQQZ0/QAEwJBBAkAgBkEDdCkDuPhAIBwgHoSDIA+DUA0AIA8gHoMiGkIAUgRAIBp6p0EDdCkDuPRAIAuEIQsLIA8gHIMiD1ANAANAIA96p0EDdCkDuIRBIAuEIQsgD0IBfSAPgyIPQgBSDQALCyAm/VEhJSAZQgBSBEADQCAZeqciAkEDdCkDuIxBIBODQgBSBEAgAkEGdCIC/QAE4JBBIicgJf1OIAL9AATAkEEiKP3RASAl/VEgJ/1OIAL9AATQkEEiJyAl/U4gKP3RASAl/VEgJ/1O/VAiJyAnICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACALhCELCyAZQgF9IBmDIg8hGSAPQgBSDQALC0IBIB+GIQ8gDkIAUgRAIA8gFoUhGQNAIA56IhqnIgJBA3QpA7iIQSATg0IAUgRAIAsgGSAaQjiDIguIp0ECdEH4A3EgAkEHcXIxAICAQCALhiACQQZ0IgL9AATwkEEiJyAl/U4gAv0ABMCQQf3RASAl/VEgJ/1OIicgJyAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEhCELCyAOQgF9IA6DIg5CAFINAAsLIABBBToAFCAAQQA2AhAgACAPNwMIIAAgDCALQn+FgyIMNwMAIAxCAFICQCADRQ0AAkAgHSAPQgF9IhODIgxQDQBCAUE4QQAgBRsiA0EDcq2GIg4gDEIBfSAOQgF9hYRCASADQQJyrYYiDiATIA5CAX2FhCAPhCIOhCAMQn+FgyAPhSAWg0IAUg0AIAsgDoMgDCAXg4RCAFINAEEBIQQgAEEBNgKMGyAAIAx6p0EGdCAGckGAoAFyOwGAGwsgHUIAIA99gyIMUA0AQgFBOEEAIAUbIgNBBXKthiIOIAxCAX0gDkIBfYWEQgEgA0EGcq2GIg4gEyAOQgF9hYQgD4QiE4QgDEJ/hYMgD4UgFoNCAFINACALIBODIAwgF4OEQgBSDQAgACAEQQFqNgKMGyAAIARBAXRqIAx6p0EGdCAGckGAoAFyOwGAGwsLIQMgFCAggyEMIBVCAFINASAMQgBSDQILIBEiDSESDAULIBUgFUIBfYNCAFINBSAMIBSFIRRCACELQgEgFXoiEYYiEiANg1ANAUG4jMEADAILIBQgIYMgEoMiC0IAUgRAICEgIoMhDQNAIANBjwFNBEAgACADQRhsaiICQQA2AhAgAkIBIAt6IgyGIhA3AwggAkECQQQgDSAQg1AbOgAUIAIgDKdBBnQiAv0ABNCQQSIlICb9TiAC/QAEwJBBIif90QEgJv1RICX9TiAC/QAE4JBBIiUgJv1OICf90QEgJv1RICX9Tv1QIiUgJSAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgEoMiDDcDACADIAxCAFJqIQMLIAtCAX0gC4MiDCELIAxCAFINAAsLIBQgIoMgF4MiC0IAUgRAICEgIoMhDANAIANBjwFNBEAgACADQRhsaiICQQA2AhAgAkIBIAt6Ig2GIhA3AwggAkEDQQQgDCAQg1AbOgAUIAIgDaciAkEGdCIE/QAE8JBBIiUgJv1OIAT9AATAkEH90QEgJv1RICX9TiIlICUgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBYgDUI4gyINiKdBAnRB+ANxIAJBB3FyMQCAgEAgDYaEIBeDIg03AwAgAyANQgBSaiEDCyALQgF9IAuDIg0hCyANQgBSDQALCyAUICBCf4WDIhQgG4MiDCARIBKDIhAgEkIHhiASQgmIIAUbg4QhDSASQgmGIBJCB4ggBRsgEIMgDIQhEiAMQoGChIiQoMCAASAGrUIHg4YgEYOEIREMAwsgECASg1ANASAQIQ1BuIjBAAsgEadBA3RqKQMAIA2DIQsLIAtCfyARhkJ/IB+GhYMgFYQhGCAUIBuDIg0hEiANIRELIBQgHIMiC0IAUgRAA0AgA0GPAU0EQCAAIANBGGxqIgJBAToAFCACQQA2AhAgAkIBIAt6IgyGNwMIIAIgDKdBA3QpA7iEQSAYgyIMNwMAIAMgDEIAUmohAwsgC0IBfSALgyIMIQsgDEIAUg0ACwsgASkDKCEMIAEpAyAiEyAUgyILQgBSBEAgDCATgyEQA0AgA0GPAU0EQCAAIANBGGxqIgJBADYCECACQgEgC3oiDoYiFTcDCCACQQJBBCAQIBWDUBs6ABQgAiAOp0EGdCIC/QAE0JBBIiUgJv1OIAL9AATAkEEiJ/3RASAm/VEgJf1OIAL9AATgkEEiJSAm/U4gJ/3RASAm/VEgJf1O/VAiJSAlICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAYgyIONwMAIAMgDkIAUmohAwsgC0IBfSALgyILQgBSDQALCyAMIBSDIgtCAFIEQCAMIBODIRQDQCADQY8BTQRAIAAgA0EYbGoiAkEANgIQIAJCASALeiIQhiIONwMIIAJBA0EEIA4gFINQGzoAFCACIBCnIgJBBnQiBv0ABPCQQSIlICb9TiAG/QAEwJBB/dEBICb9USAl/U4iJSAlICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAWIBBCOIMiEIinQQJ0QfgDcSACQQdxcjEAgIBAIBCGhCAYgyIQNwMAIAMgEEIAUmohAwsgC0IBfSALgyIQIQsgEEIAUg0ACwtBeEEIIAUbIQZC/wFCgICAgICAgIB/IAUbIhAgASAFQQFzQQN0aikDACAYgyILIBJC/v379+/fv/9+gyISQgmIIBJCB4YgBRsiEoMiDiAWQn+FIhQgEUIIiCARQvj///8PQgggBRsiFYYgBRuDIhYgGIMiD4QgCyANQv/+/fv379+//wCDIg1CB4ggDUIJhiAFGyIXgyINhINCAFIEQCAHQYGEjCA2AhAgDyAQgyIRQgBSIQggB0EQaiEJQQAhAgNAIANBjwFNBEAgACADQRhsaiIEIAIgCWotAAA6ABQgBCAGNgIQIARCADcDCCAEIBE3AwAgAyAIaiEDCyACQQFqIgJBBEcNAAsgB0GBhIwgNgIQIAZBAWshCCAOIBCDIhFCAFIhCSAHQRBqIQpBACECA0AgA0GPAU0EQCAAIANBGGxqIgQgAiAKai0AADoAFCAEIAg2AhAgBEIANwMIIAQgETcDACADIAlqIQMLIAJBAWoiAkEERw0ACyAHQYGEjCA2AhAgBkEBciEIIA0gEIMiEUIAUiEJIAdBEGohCkEAIQIDQCADQY8BTQRAIAAgA0EYbGoiBCACIApqLQAAOgAUIAQgCDYCECAEQgA3AwggBCARNwMAIAMgCWohAwsgAkEBaiICQQRHDQALIA0gEEJ/hSIRgyENIA8gEYMhDyAOIBGDIQ4LAkAgA0GPAUsNACAAIANBGGxqIgJBADoAFCACIAY2AhAgAkIANwMIIAIgDzcDACADIA9CAFJqIQJBkAEhAyACQY8BSw0AIAAgAkEYbGoiBEEAOgAUIAQgBkEBdDYCECAEQgA3AwggBCAWQoCAgICA4D9CgID8ByAFG4MiEUIIiCARIBWGIAUbIBSDIBiDIhE3AwAgAiARQgBSaiIEQY8BSw0AIAAgBEEYbGoiAkEAOgAUIAIgBkEBazYCECACQgA3AwggAiAONwMAIAQgDkIAUmoiAkGPAUsNACAAIAJBGGxqIgNBADoAFCADIAZBAXI2AhAgA0IANwMIIAMgDTcDACACIA1CAFJqIQMLIAEpA0AgEiAXhIMiDVANACAHIB43AzggByAMNwMwIAcgEzcDKCAHIBw3AyAgByAbNwMYIAcgIzcDECAHICQ3AwggB0EIaiAFIA16pyIBEIYDIgtQDQAgAEGAG2ohBSABQQZ0QYDAAXIhASAAKAKMGyECA0AgAkEDTQRAIAUgAkEBdGogC3qnIAFyOwEAIAAgACgCjBtBAWoiAjYCjBsLIAtCAX0gC4MiDSELIA1CAFINAAsLIAAgAzYCiBsgB0FAayQAC4gMAwN7CX4HfyABQf//A3EiEUEMdiISQQVHBEAgEUEGdiITQT9xIQ4gACkDCCAAKQMAhCEHIAGtIgVCP4MhDCAALQBWIRACfgJAAkACQAJAAkACQEEFQQYgACkDKCIJIAApAyAiCoMiBiAAKQMwIguEIAWIQgKGQgSDIAkgCoUgBYhCAYZCAoOEIgggACkDGCINIAYgCYWEIAuEIAWIQgGDhCIFpyAFQgZaGyAIQgZRGyIRQQFrDgUBAgMEBQALAn5CASAOrSIFhiIGIAApA0AgB4SDUARAQoACIAWGIAZCCIggEBsiBSAHQn+FQoCAgICA4D9CgID8ByAQG4ODIgZCCIYgBkIIiCAQGyAFhAwBCyAQQQFzQQl0IA5BA3RyKQO4/EALIAApAxCDDAULIA5BA3QpA7iEQSANgwwECyAJQn+FIA5BBnQiD/0ABOCQQSIDIAf9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIC/U4gD/0ABMCQQSIE/dEBIAL9USAD/U4gD/0ABNCQQSIDIAL9TiAE/dEBIAL9USAD/U79UCICIAIgAv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AgyAKgwwDCyAHIA5BOHGtIgWIp0ECdEH4A3EgDkEHcXIxAICAQCAFhiAOQQZ0Ig/9AATwkEEiAiAH/RIgAv0NAAECAwQFBgcHBgUEAwIBACID/U4gD/0ABMCQQf3RASAD/VEgAv1OIgIgAiAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIApCf4WDIAmDDAILIAcgDkE4ca0iBYinQQJ0QfgDcSAOQQdxcjEAgIBAIAWGIA5BBnQiD/0ABPCQQSIEIAf9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIC/U4gD/0ABMCQQSID/dEBIAL9USAE/U4iBCAEIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgD/0ABOCQQSIEIAL9TiAD/dEBIAL9USAE/U4gD/0ABNCQQSIEIAL9TiAD/dEBIAL9USAE/U79UCICIAIgAv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAGgwwBCyAOQQN0KQO49EAgC4MLIQVBBiEPAkBCASAMhiIMIAAgEEEDdGopAwAiBiAFg0IAIAZCASAOrYYiBYNQG4NQDQACfwJ/IBJBAWsiEkEDTQRAIBENA0L/AUKAgICAgICAgH8gEBsgBYNQDQMgAUH/H3EgEkEBakEMdHIMAQsCQCARRQRAQv8BQoCAgICAgICAfyAQGyAFg0IAUg0EIAApA0AgBYNCAFINAQsgAUH/H3EhEiARRQwCCyABQf8fcUGAwAFyCyESQQELIRQgEkH//wNxIAFB//8DcUcNACAGIAuDIgZCAFIEQCAOIAZ6pyARQQVGGyIBQQN0Ig4pA7iEQSANgyAAKQMQIBBBCXQgDmopA7j8QIOEIA4pA7j0QCALg4QhCCAHIAwCfiAFIBRFDQAaIAUgACkDQCAFg1ANABpCAUEIQTggEBsgE2qthgsiBoRCf4WDIAWEIQUgACAQQQFzQQN0aikDACAGQn+FgyIGIAogDikDuIxBg4NCAFIEQCABQQZ0IgD9AATgkEEiAyAF/RIgAv0NAAECAwQFBgcHBgUEAwIBACIC/U4gAP0ABMCQQSIE/dEBIAL9USAD/U4gAP0ABNCQQSIDIAL9TiAE/dEBIAL9USAD/U79UCICIAIgAv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAqDIAiEIQgLIAkgDikDuIhBgyAGg0IAUgR+IAUgAUE4ca0iB4inQQJ0QfgDcSABQQdxcjEAgIBAIAeGIAFBBnQiAP0ABPCQQSICIAX9EiAC/Q0AAQIDBAUGBwcGBQQDAgEAIgP9TiAA/QAEwJBB/dEBIAP9USAC/U4iAiACIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgCYMgCIQFIAgLIAaDQgBSDQELIBEhDwsgDw8LQQVBBiAAIAEQ2QFB/wFxQQ1GGwuhCwMDexB+B38gACkDCCAAKQMAhCEIIAAtAFYhGAJAAkACQAJAAkACQAJAIAFB/wFxQQFrDgUBAgMEBQALIANBP3EhFwJ+QgEgA60iB4YiCSAAKQNAIAiEg1AEQEKAAiAHhiAJQgiIIBgbIgcgCEJ/hUKAgICAgOA/QoCA/AcgGBuDgyIJQgiGIAlCCIggGBsgB4QMAQsgGEEBc0EJdCAXQQN0cikDuPxACyAAKQMQgyEHDAULIAApAxggA0E/cSIXQQN0KQO4hEGDIQcMBAsgACkDICAAKQMoQn+FgyADQQZ0QcAfcSIX/QAE4JBBIgUgCP0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgT9TiAX/QAEwJBBIgb90QEgBP1RIAX9TiAX/QAE0JBBIgUgBP1OIAb90QEgBP1RIAX9Tv1QIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCDIQcgA0E/cSEXDAMLIAApAyggACkDIEJ/hYMgCCADQThxrSIHiKdBAnRB+ANxIANBB3FyMQCAgEAgB4YgA0EGdEHAH3EiF/0ABPCQQSIEIAj9EiAE/Q0AAQIDBAUGBwcGBQQDAgEAIgX9TiAX/QAEwJBB/dEBIAX9USAE/U4iBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDIQcgA0E/cSEXDAILIAApAyggACkDIIMgCCADQThxrSIHiKdBAnRB+ANxIANBB3FyMQCAgEAgB4YgA0EGdEHAH3EiF/0ABPCQQSIGIAj9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIE/U4gF/0ABMCQQSIF/dEBIAT9USAG/U4iBiAGIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgF/0ABOCQQSIGIAT9TiAF/dEBIAT9USAG/U4gF/0ABNCQQSIGIAT9TiAF/dEBIAT9USAG/U79UCIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIMhByADQT9xIRcMAQsgACkDMCADQT9xIhdBA3QpA7j0QIMhBwtCACEJIAcgACAYQQN0aikDACIHg0IAIAdCASAXrYYiCoNQGyACgyICQgBSBEAgAyAAKQMwIhEgB4MiEnqnIAFB/wFxIgFBBUYbIhdBB3FBgIBAayEZIAogCkIBQQhBOCAYGyADaq2GIAApA0AgCoNQGyABGyITQn+FIRQgF0E/cSIBQQN0IgNBuIjBAGohGiABQQZ0QcCQwQBqIQEgA0G4jMEAaiEbIANBuPTAAGohHCADQbiEwQBqIR0gGEEJdCADckG4/MAAaiEDIBdBOHGtIQwgACAYQQFzQQN0aiEYIAApAyghDSAAKQMgIQ4gACkDGCEVIAApAxAhFgNAIAJCACACfYMhDyACQgF9IAKDIQICQCASQgBSBEAgHCkDACARgyAVIB0pAwCDIBYgAykDAIOEhCEHIAggDyAThEJ/hYMgCoQhCyAYKQMAIBSDIhAgGykDAIMgDoNCAFIEQCAB/QAEICIFIAv9EiAE/Q0AAQIDBAUGBwcGBQQDAgEAIgT9TiAB/QAEACIG/dEBIAT9USAF/U4gAf0ABBAiBSAE/U4gBv3RASAE/VEgBf1O/VAiBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAOgyAHhCEHCyAaKQMAIBCDIA2DQgBSBH4gGSALIAyIp0ECdEH4A3FqMQAAIAyGIAH9AAQwIgQgC/0SIAT9DQABAgMEBQYHBwYFBAMCAQAiBf1OIAH9AAQA/dEBIAX9USAE/U4iBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgDYMgB4QFIAcLIBCDQgBSDQELIAkgD4QhCQsgAkIAUg0ACwsgCQvWHwMcfgh/BHsjAEFAaiIiJAAgAS0AViEhQn8hCiACBEAgASAhQQFzQQN0aikDACEKCyABICFBA3RqKQMAIgxCf4UhEyABKQMQIhcgDIMhByABKQMIIh0gASkDACIehCIR/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAhKAJAAkACQAJ/AkACQAJAAkAgASkDMCIZIAyDIgRQBEAgASkDGCEYDAELIAEgIUEBc0EDdGopAwAiFSABKQMYIhggBHoiGqciI0EDdCIgKQO4hEGDICFBCXQgIGopA7j8QCAXg4QgICkDuPRAIg0gGYOEgyELIAEpAyAiGyAVgyIFICApA7iMQSIWgyIDQgBSBEBCfyAahiEJA0AgA3ohBCADQgF9IAODIQMgBKdBA3QpA7iMQUJ/IASGIAmFgyAWgyIGIBGDIgggCEIBfYNQBEBCASAEhiIEQgAgCFAbIAuEIQsgBCAOhCAGhCEOCyADQgBSDQALCwJAIAEpAygiHCAVgyIQICNBA3QpA7iIQSIGgyIDUARADAELQn8gGoYhCANAIAN6IQQgA0IBfSADgyEDIASnQQN0KQO4iEFCfyAEhiAIhYMgBoMiCSARgyIPIA9CAX2DUARAQgEgBIYiBEIAIA9QGyALhCELIAQgEoQgCYQhEgsgA0IAUg0ACwsgDSATgyEJIA4gEoQhDwJ/An4CQCALQgBSDQBCgICAgICAgIB/Qv8BICEbIgggASkDOIMiBFANACAEIBEgI0E4ca0iBIinQQJ0QfgDcSAjQQdxcjEAgIBAIASGgyIUUA0AQQEhHyAJIAhC/oCAgICAgID+AIOEDAELQgAhFEEAIAlQDQEaIAkLIQQgFSAXgyIIQv/+/fv379+//wCDIg1CCYYgCEL+/fv379+//36DIghCB4aEIA1CB4ggCEIJiIQgIRshAyAjQQZ0/QAEwJBBAkAgI0EDdCkDuPhAIBggGYSDIBWDUA0AIBUgGYMiCEIAUgRAIAh6p0EDdCkDuPRAIAOEIQMLIBUgGIMiCFANAANAIAh6p0EDdCkDuIRBIAOEIQMgCEIBfSAIgyIIQgBSDQALCyAo/VEhKSAFQgBSBEADQCAFeqciIEEDdCkDuIxBIASDQgBSBEAgIEEGdCIg/QAE4JBBIicgKf1OICD9AATAkEEiKv3RASAp/VEgJ/1OICD9AATQkEEiJyAp/U4gKv3RASAp/VEgJ/1O/VAiJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACADhCEDCyAFQgF9IAWDIgVCAFINAAsLQgEgGoYhDSAQQgBSBEAgDSARhSEIA0AgEHoiBaciIEEDdCkDuIhBIASDQgBSBEAgCCAFQjiDIgWIp0ECdEH4A3EgIEEHcXIxAICAQCAFhiAgQQZ0IiD9AATwkEEiJyAp/U4gIP0ABMCQQf3RASAp/VEgJ/1OIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAOEIQMLIBBCAX0gEIMiBSEQIAVCAFINAAsLQQAhICAKIANCf4WDIAmDIghCAFIEQANAICBBwwVNBEAgACAgQQF0aiAIeqdBBnQgI3I7AQAgIEEBaiEgCyAIQgF9IAiDIgQhCCAEQgBSDQALCwJAIB9FDQACQCAUIA1CAX0iCYMiBVANAEIBQThBACAhGyIfQQNyrYYiBCAFQgF9IARCAX2FhEIBIB9BAnKthiIEIAkgBEIBfYWEIA2EIgSEIAVCf4WDIA2FIBGDQgBSDQAgAyAEgyAFIBKDhEIAUg0AIAINACAgQcMFSw0AIAAgIEEBdGogBXqnQQZ0ICNyQYCgAXI7AQAgIEEBaiEgCyAUQgAgDX2DIgVQDQBCAUE4QQAgIRsiH0EFcq2GIgQgBUIBfSAEQgF9hYRCASAfQQZyrYYiBCAJIARCAX2FhCANhCIEhCAFQn+FgyANhSARg0IAUg0AIAMgBIMgBSASg4RCAFINACACDQAgIEHDBUsNACAAICBBAXRqIAV6p0EGdCAjckGAoAFyOwEAICBBAWoMAQsgIAshHyAMIA+DIQQgC0IAUg0BIARCAFINAgsgByIEIQsMBQsgCyALQgF9g0IAUg0FIAQgDIUhDEIAIQNCASALeiIHhiIEIBaDUA0BQbiMwQAMAgsgDCAbgyAOgyIFQgBSBEAgCiAOgyEGA0AgBXogBUIBfSAFgyEFpyICQQZ0IiD9AATgkEEiJyAo/U4gIP0ABMCQQSIq/dEBICj9USAn/U4gIP0ABNCQQSInICj9TiAq/dEBICj9USAn/U79UCInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAaDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgAnI7AQAgH0EBaiEfCyADQgF9IAODIgQhAyAEQgBSDQALCyAFQgBSDQALCyAMIByDIBKDIgVCAFIEQCAKIBKDIQYDQCAFeiEEIAVCAX0gBYMhBSAEpyIgQQZ0IgL9AATwkEEiJyAo/U4gAv0ABMCQQf3RASAo/VEgJ/1OIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgESAEQjiDIgSIp0ECdEH4A3EgIEEHcXIxAICAQCAEhoQgBoMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCAgcjsBACAfQQFqIR8LIANCAX0gA4MiBCEDIARCAFINAAsLIAVCAFINAAsLIAwgD0J/hYMiDCAXgyIJIAcgDoMiBiAOQgeGIA5CCYggIRuDhCEEIA5CCYYgDkIHiCAhGyAGgyAJhCELIAlCgYKEiJCgwIABICOtQgeDhiAHg4QhBwwDCyAEIAaDUA0BIAYhFkG4iMEACyAHp0EDdGopAwAgFoMhAwsgA0J/IAeGQn8gGoaFgyALhCETIAwgF4MiBCELIAQhBwsgDCAYgyIFQgBSBEAgCiATgyEJA0AgBSAFIgZCAX2DIQUgBnqnIgJBA3QpA7iEQSAJgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0IAJyOwEAIB9BAWohHwsgA0IBfSADgyIGIQMgBkIAUg0ACwsgBUIAUg0ACwsgASkDICIbIAyDIgVCAFIEQCAKIBODIQkDQCAFeiAFQgF9IAWDIQWnIgJBBnQiIP0ABOCQQSInICj9TiAg/QAEwJBBIir90QEgKP1RICf9TiAg/QAE0JBBIicgKP1OICr90QEgKP1RICf9Tv1QIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCYMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCACcjsBACAfQQFqIR8LIANCAX0gA4MiBiEDIAZCAFINAAsLIAVCAFINAAsLIAEpAygiHCAMgyIFQgBSBEAgCiATgyEJA0AgBXohBiAFQgF9IAWDIQUgBqciIEEGdCIC/QAE8JBBIicgKP1OIAL9AATAkEH90QEgKP1RICf9TiInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBEgBkI4gyIGiKdBAnRB+ANxICBBB3FyMQCAgEAgBoaEIAmDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgIHI7AQAgH0EBaiEfCyADQgF9IAODIgYhAyAGQgBSDQALCyAFQgBSDQALCyARQn+FIg0gB0IIiCAHQvj///8PQgggIRsiB4YgIRuDIglCgICAgIDgP0KAgPwHICEbgyIIIAeGIQVBeEEIICEbISZC/wFCgICAgICAgIB/ICEbIhQgASAhQQFzQQN0aikDACATgyIGIAtC/v379+/fv/9+gyIHQgmIIAdCB4YgIRsiFoMiDyAJIBODIhCEIAYgBEL//v379+/fv/8AgyIEQgeIIARCCYYgIRsiCYMiBISDQgBSBEAgIkGBhIwgNgIQQQhBOCAhGyElIBAgFIMhBiAiQRBqISMDQEL/gYCAgICAgH8gCiAjICRqLQAAIgIbIAaDIgNCAFIEQCACIAJBBWsgAkEFSRtBDHQhIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICVqQT9xciAgcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLICRBAWoiJEEERw0ACyAiQYGEjCA2AhBBCUE5ICEbISUgDyAUgyEGICJBEGohI0EAISQDQEL/gICAgICAgP8AIAogIyAkai0AACICGyAGgyIDQgBSBEAgAiACQQVrIAJBBUkbQQx0ISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAlakE/cXIgIHI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAkQQFqIiRBBEcNAAsgIkGBhIwgNgIQIAQgFIMhBiAmQX9zISUgIkEQaiEjQQAhJANAQv6BgICAgICAfiAKICMgJGotAAAiAhsgBoMiA0IAUgRAIAIgAkEFayACQQVJG0EMdCEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgJWpBP3FyICByOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgJEEBaiIkQQRHDQALIAQgFEJ/hSIHgyEEIAcgEIMhECAHIA+DIQ8LIAogEIMiA0IAUgRAQQhBOCAhGyEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgIGpBP3FyOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgCEIIiCAFICEbIA2DIAqDIBODIgNCAFIEQEEQQTAgIRshIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICBqQT9xcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLIAogD4MiA0IAUgRAQQlBOSAhGyEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgIGpBP3FyOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgBCAKgyIDQgBSBEAgJkF/cyEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgIGpBP3FyOwEAIB9BAWohHwsgA0IBfSADgyIEIQMgBEIAUg0ACwsgASkDQCAJIBaEgyIEUA0AICIgGTcDOCAiIBw3AzAgIiAbNwMoICIgGDcDICAiIBc3AxggIiAdNwMQICIgHjcDCCAiQQhqICEgBHqnIgEQhgMiA1ANACABQQZ0QYDAAXIhAQNAIB9BwwVNBEAgACAfQQF0aiADeqcgAXI7AQAgH0EBaiEfCyADQgF9IAODIgQhAyAEQgBSDQALCyAAIB82AogLICJBQGskAAvAAQIFfgJ/An9BBiAAQf//A3EiBkGA4AFGDQAaQQZB/oDCAC0AAEEBc0EDdCkDqIBCIAZBBnYiB0EHcSAAQThxciAHQT9xIAZB/78BSxutIgGIQgGDUA0AGkEFQQZB0IDCACkDACIDQciAwgApAwAiAoMiBEHYgMIAKQMAIgWEIAGIQgKGQgSDIAIgA4UgAYhCAYZCAoOEIgJBwIDCACkDACADIASFhCAFhCABiEIBg4QiAacgAUIGWhsgAkIGURsLCzMCAX8BfiAAKQMwIAAgAC0AViIBQQN0aikDAIMiAlAEQEIADwsgACACeqcgAUEBcxDNAQv0AgILfgF/IAEgAkEBc0EDdGopAwAiBiABKQMYIANB/wFxQQN0Ig8pA7iEQYMgASkDECACQQl0IA9qKQO4/ECDhCABKQMwIA8pA7j0QIOEgyEHIAEpAwggASkDAIQhDQJAIA8pA7iMQSILIAEpAyAgBoODIgRQBEAMAQtCfyADrYYhDANAIAR6IQUgBEIBfSAEgyEEIAWnQQN0KQO4jEFCfyAFhiAMhYMgC4MiDiANgyIKIApCAX2DUARAQgEgBYYiBUIAIApQGyAHhCEHIAUgCYQgDoQhCQsgBEIAUg0ACwsgDykDuIhBIgogASkDKCAGg4MiBEIAUgRAQn8gA62GIQsDQCAEeiEFIARCAX0gBIMhBCAFp0EDdCkDuIhBQn8gBYYgC4WDIAqDIgwgDYMiBiAGQgF9g1AEQEIBIAWGIgVCACAGUBsgB4QhByAFIAiEIAyEIQgLIARCAFINAAsLIAAgCDcDECAAIAk3AwggACAHNwMAC/AEAQp/IwBBMGsiAyQAQQFBDBC1AyIEBEAgA0EANgIUIARBybnBACgAADYACCAEQcG5wQApAAA3AAAgA0EMNgIIIAMgBDYCBCADQQw2AgAgA0KAgICAwAA3AgwgAgRAIAJBAXQhC0EEIQxBDCECA0AgA0EYaiAAIAEvAQAQmAJBBEEAIAgbIgQgAygCACACa0sEQCADIAIgBEEBQQEQUiADKAIIIQILIAgEQCADKAIEIAJqQaDeyYMCNgAACyADIAIgBGoiAjYCCCADQSRqQQEgA0EYaiADKAIgIgVBCEsiBBtBACAFIAQbEJMBIAMoAighBgJAAkBBACADKAIsIAMoAiQiChsiBCADKAIAIAJrSwRAIAMgAiAEQQFBARBSIAMoAgghAgwBCyAERQ0BCyAEBEAgAygCBCACakEBIAYgChsgBPwKAAALIAMoAiAhBQsgAyACIARqIgI2AghBACEGIANBJGpBASADQRhqIAVBCEsiBBtBACAFIAQbEJMBAn8CQEEAIAMoAiwgAygCJCIFGyIEQQBOBEAgBEUEQEEBIQdBAAwDCyADKAIoIQpBASEGQQEgBBC1AyIHDQEgBCEHCyAGEF0ACyAEBEAgB0EBIAogBRsgBPwKAAALIAQLIQYgAUECaiEBIAMoAgwgCUYEQCADQQxqEEogAygCECEMCyAIIAxqIgUgBjYCACAFQQhqIAQ2AgAgBUEEaiAHNgIAIAMgCUEBaiIJNgIUIAhBDGohCCALQQJrIgsNAAsLQREgAxDTASIAQQxqEH8gACADKAIUNgIUIAAgAykCDDcCDCADQTBqJAAgAA8LQQEQXQAL0AcCCX8KfiMAQUBqIgIkAAJAAkACQAJAAkBBAiABLQALIgRBAmsgBEECSRtB/wFxQQFrDgMAAQIDCyACIAAgAS0AACIBENoBIAAgAi8BACACLwECIAEQ5AEhAQwDCyAAIAEQ5gEhAQwCCyACQRBqIAAgAS8BACABQQJqLQAAQRB0ciIEEI4CIAIoAhgiAUEBTQRAAn8CQAJ/AkAgAUUNACACKAIUIgMtAAsiAUECRg0AIAMoAgwhByADLQAKIQQgAy0ACCEFIAMpAwAhDCADLQAJDAELIAApAwggACkDAIQiC0J/hUKAgICAgOA/QoCA/AcgAC0AViIBG4MhECAAKQNAIAuEIREgAUEBc0EJdEG4/MAAaiEDQoGChIiQoMCAASAEQQh2QQdxrYYhDEKBgoSIkKDAgAEgBEEQdkEHca2GIQsgACABQQN0aikDACISIAApAxCDIRMDQCALUA0CAn5CASALeiINhiIPIBGDUARAIBBCgAIgDYYgD0IIiCABGyIOgyIUQgiGIBRCCIggARsgDoQMAQsgAyANp0EDdGopAwALIAtCAX0gC4MhCyATg0IAIA8gEoNQGyAMg1ANAAsgDachBUEAIQFBAAshBiACIAc2AjQgAiABOgAzIAIgBDoAMiACIAY6ADEgAiAFOgAwIAIgDDcDKCAAIAJBKGoQ5gEMAQsgAiABOgA/IAJBDDYCICACIAJBP2o2AhwgAkEoaiIAQf6awAAgAkEcahBbQQIgABDTAQshASACKAIQIAIoAhRBCEEQEE8MAgsgAkEANgIkIAJCgICAgCA3AhxC/wFCgICAgICAgIB/IAAtAFYbIQsgAUEEdCEHIAIoAhQhBiACKAIQQQAhBEEAIQEDQCAEIAZqIgNBC2otAAAiCUECRwRAIANBCGotAAAhBSADQQlqLQAAIQogAykDACEMIAIgA0EMai0AADoANCACIAlBAXE6ADMgAiAKOgAxIAIgBToAMCACIAw3AyggAkEGQQQgCyAFrYhCAYNQGzoAMiACQQhqIAAgAkEoakEAEIsCIAIvAQohBSACLwEIIgMgAigCHCABa0sEQCACQRxqIAEgA0ECQQIQUiACKAIkIQELIANBAXEEQCACKAIgIAFBAXRqIAU7AQAgAUEBaiEBCyACIAE2AiQgByAEQRBqIgRHDQELCyAGQQhBEBBPIAAgAigCICIAIAEQ4gEhASACKAIcIABBAkECEE8MAQsgABDgAUIAUgRAQQxBnrnBAEEjENQBIQEMAQtBDEGEucEAQRoQ1AEhAQsgAkFAayQAIAELxQIBAX8jAEFAaiIEJAACQAJAAkACQCABQQFxBEAgACACENkBIgFB/wFxQQ1HDQELIAQgAC0AVjoAC0EIIQEgBEEIQQkgAxs2AhAgBEHVt8EAQcy3wQAgAxs2AgwMAQsgBCAALQBWOgALIARBCEEJIAMbNgIQIARB1bfBAEHMt8EAIAMbNgIMIAFBCWsiAEH/AXFBA0kNAQsgBEEDNgI0IARBDDYCLCAEIARBDGo2AjAgBCAEQQtqNgIoIARBHGoiAEGZjcAAIARBKGoQWwwBCyAEIABBAnRB/AdxIgAoAuj+QTYCGCAEIAAoAtz+QTYCFCAEQQM2AjwgBEEDNgI0IARBDDYCLCAEIARBFGo2AjggBCAEQQxqNgIwIAQgBEELajYCKCAEQRxqIgBBiobAACAEQShqEFsLIAEgABDTASAEQUBrJAAL6AICBH8BfiMAQUBqIgEkACABQQA6ABsgAUIBIACthjcDECABQQY6ABkgASAAQf//A3EiAkEGdiIDQT9xOgAYIAFBBkKGgoiYwAAgAkEMdiIEQQN0rYinIAJBgKABTxs6ABoCfwJAIAJBgOABRwRAIAFBCGpBqIDCACABQRBqQQAQiwIgAS8BCA0BAkACQCAEQQVHDQBB2IDCACkDAEH+gMIALQAAQQN0KQOogEKDIgVQDQAgBXqnIABBP3FGDQELQaiAwgAgAUEQahDjAQwDC0GogMIAQQEgACADQQdxIABBB3FLEOQBDAILIAFBAjoAK0GogMIAIAFBIGoQ4wEMAQtBAkGEt8EAQS8Q1AELIQIgAUE0aiIDIABB/4DCAC0AABCZAiABQSBqQQEgAyABKAI8IgBBCEsiAxtBACAAIAMbEJMBQQEgASgCJCABKAIgIgAbQQAgASgCKCAAGyACEOcBIAFBQGskAAudFgMIfwh+A3sjAEHQAWsiAiQAIAEtAAghBCACIAAgASkDACILIAEtAAkiCRCRAkH/AXEiBzoAEyACIAQ6ABQCQAJAIAAgARCPAiIKUARAIAJBCGogACABEIkCIAIvAQhBAXFFDQEgAEEBIAIvAQoiACAAQQZ2QQdxIABBB3FLEOQBIQMMAgsgAkEANgKoASACQoCAgIAgNwKgASAEQT9xQQZ0IgcgAS0ACiIFQQx0ciEJQgEgBK2GIgxC/wFCgICAgICAgIB/IAAtAFYbgyENIAApAygiCyAAKQMgIg6FIQ8gB0GAwAFyIQYgACkDQCAMgyEMIAsgDoMiDiAAKQMwIhCEIREgACkDGCALIA6FhCAQhCEOIAVBAWtBBEkhCANAAn8CQAJ/AkACQAJAAkAgDyAKeiILiEIBhkICgyAOIAuIQgGDhCARIAuIQgKGQgSDhFAEQCANQgBSDQEgBUEGRg0CDAYLIAVBBkcNBQwCCyAIRQ0EIAunIAlyDAMLIAxCAFINAQsgByALp3IMAQsgC6cgBnILIQRBAQwBC0EACyIBIAIoAqABIANrSwRAIAJBoAFqIAMgAUECQQIQUiACKAKoASEDCyAKQgF9IAqDIQogAQRAIAIoAqQBIANBAXRqIAQ7AQAgA0EBaiEDCyACIAM2AqgBIApCAFINAAsCfyADBEAgACACKAKkASADEOIBDAELAkACQAJAIAUOBwIBAQEBAgABC0EFQcq4wQBBHhDUAQwCC0EGQei4wQBBHBDUAQwBCyACIAU6AIQBIAJBDzYCmAEgAiACQYQBajYClAEgAkEYaiIAQeCNwAAgAkGUAWoQW0EGIAAQ0wELIQMgAigCoAEgAigCpAFBAkECEE8MAQsgACkDCCAAKQMAhCEKIAAtAFYhAwJAAkACQAJ+AkACQAJAAkACQAJAIAdBAWsOBQECAwQFAAsgBEE/cSEFAn5CASAErSIMhiINIAApA0AgCoSDUARAQoACIAyGIA1CCIggAxsiDCAKQn+FQoCAgICA4D9CgID8ByADG4ODIgpCCIYgCkIIiCADGyAMhAwBCyADQQFzQQl0IAVBA3RyKQO4/EALIAApAxCDDAULIAApAxggBEE/cSIFQQN0KQO4hEGDDAQLIAApAyAgACkDKEJ/hYMgBEE/cSIFQQZ0Igb9AATgkEEiFCAK/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiEv1OIAb9AATAkEEiE/3RASAS/VEgFP1OIAb9AATQkEEiFCAS/U4gE/3RASAS/VEgFP1O/VAiEiASIBL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIMMAwsgACkDKCAAKQMgQn+FgyAKIARBOHGtIgyIp0ECdEH4A3EgBEEHcXIxAICAQCAMhiAEQT9xIgVBBnQiBv0ABPCQQSISIAr9EiAS/Q0AAQIDBAUGBwcGBQQDAgEAIhT9TiAG/QAEwJBB/dEBIBT9USAS/U4iEiASIBL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDDAILIAApAyggACkDIIMgCiAEQThxrSIMiKdBAnRB+ANxIARBB3FyMQCAgEAgDIYgBEE/cSIFQQZ0Igb9AATwkEEiEyAK/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiEv1OIAb9AATAkEEiFP3RASAS/VEgE/1OIhMgEyAS/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAb9AATgkEEiEyAS/U4gFP3RASAS/VEgE/1OIAb9AATQkEEiEyAS/U4gFP3RASAS/VEgE/1O/VAiEiASIBL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDDAELIAApAzAgBEE/cSIFQQN0KQO49ECDCyAAIANBA3RqKQMAIgqDQgAgCiAFrYhCAYNQGyALgyIKQgBSBEAgB0EFRg0BIAAQ4AFCAFINAiACIAp6PACUASACQQ02AiQgAkEPNgIcIAIgAkGUAWo2AiAgAiACQRNqNgIYIAJBoAFqIgBBrp3AACACQRhqEFpBAyAAENMBIQMMBAsgAiAHOgAVIAIgBDoAFiACIAM6ABcgACALIAkQkAIhDCACQRhqIgggAEE4/AoAACACQgA3A1ggAiADQQFzIgY6AG4gAiAAKQM4NwNQIAIgACkDSDcDYCACIAAoAlA2AmggAiAALwFUOwFsIAIgAC0AVzoAbwJ+IAt7IgpCAVEEQCAIIAsgCRCQAgwBCyACQRhqIAEQjwILIQ0CfyAHBEBBBCEBQbq4wQAMAQtBB0EEIAtCgYKEiJCgwIABIAStQgeDhlEiCBshAUG+uMEAQbq4wQAgCBsLIQggAiABNgJ0IAIgCDYCcCAHDQIgBkEJdCAFQQN0cikDuPxAIAyDUA0CIAApAxAgACAGQQN0aikDAEIBQQhBOCADGyAEaq2Gg4NQDQIgBEEDdkEHcUECQQUgAxtHDQIgAkENNgKYASACIAJBFmo2ApQBIAJBoAFqIgBB3YjAACACQZQBahBbQQcgABDTASEDDAMLIAJBDTYCpAEgAiACQRRqNgKgASACQRhqIgBBi4nAACACQaABahBaQQQgABDTASEDDAILQQRBs7fBAEEZENQBIQMMAQsCQAJAIA1QBEAgC3qnIQAgDFANASAKQgFSDQIgAiAAOgCTASACQQ02ArQBIAJBDTYCrAEgAkEPNgKkASACIAJBFmo2ArABIAIgAkGTAWo2AqgBIAIgAkEVajYCoAEgAkGUAWoiAEHuh8AAIAJBoAFqEFtBAiAAENMBIQMMAwsgCkIBUQRAIAJBDDYCmAEgAiACQRdqNgKUASACQaABaiIAQf2dwAAgAkGUAWoQW0EBIAAQ0wEhAwwDCyACQQ02ArwBIAJBAzYCtAEgAkEPNgKsASACQQw2AqQBIAIgAkEWajYCuAEgAiACQfAAajYCsAEgAiACQRVqNgKoASACIAJBF2o2AqABIAJB+ABqIgBBjYjAACACQaABahBbQQEgABDTASEDDAILAn8gCUEGRgRAQQUhAUHFuMEADAELIAJBBDYCzAEgAkEFNgLEASACQQQ2ArwBIAJBBjYCtAEgAkEGNgKsASACQQQ2AqQBIAJBoPPAADYCyAEgAkGb88AANgLAASACQZfzwAA2ArgBIAJBkfPAADYCsAEgAkGL88AANgKoASACQYfzwAA2AqABIAJBoAFqIAlBA3RqIgQoAgQhASAEKAIACyEEIAIgATYCmAEgAiAENgKUAQJAIApCAVEEQCACIAA6AJMBIAJBDTYCtAEgAkEDNgKsASACQQw2AqQBIAIgAkGTAWo2ArABIAIgAkGUAWo2AqgBIAIgAkEXajYCoAEgAkGEAWpBrInAACACQaABahBbDAELIAtCf1IEQCACQQ02ArQBIAJBAzYCrAEgAkEMNgKkASACIAJBFmo2ArABIAIgAkGUAWo2AqgBIAIgAkEXajYCoAEgAkGEAWpBwYrAACACQaABahBbDAELIAJBAzYCrAEgAkEMNgKkASACIAJBlAFqNgKoASACIAJBF2o2AqABIAJBhAFqQdGIwAAgAkGgAWoQWwtBACACQYQBahDTASEDDAELIAJBDTYCvAEgAkEDNgK0ASACQQ82AqwBIAJBDDYCpAEgAiACQRZqNgK4ASACIAJB8ABqNgKwASACIAJBFWo2AqgBIAIgAkEXajYCoAEgAkGUAWoiAEG7iMAAIAJBoAFqEFtBAiAAENMBIQMLIAJB0AFqJAAgAwuoAQECfyMAQSBrIgMkACADIAE2AgQgAyAANgIAQQohAUHhucEAIQACQAJAAkBBBSACLQAxIgRBDWsgBEEMTRtB/wFxQQRrDgIAAQILQQkhAUHRucEAIQAMAQtBByEBQdq5wQAhAAsgAyABNgIMIAMgADYCCCADQQM2AhwgA0EDNgIUIAMgAzYCGCADIANBCGo2AhAgAkGeocAAIANBEGoQ1QEgA0EgaiQAC60BAQF/IwBBIGsiBCQAIAQgAzYCCCAEIAI2AgQgAUEISQRAIARBCCABayICNgIMIARBBDYCHCAEQQE2AhQgBCAEQQRqNgIYIAQgBEEMajYCEEENQQFBACAEQd+HwAAgBEEQahDSASIBIAI6AC0gAUEBOgAsIAAoAlgiAiAAKAJQRgRAIABB0ABqEEsLIAAgAkEBajYCWCAAKAJUIAJBAnRqIAE2AgALIARBIGokAAujAwIIfwR+IwBBsAFrIgIkACACQQBBgAH8CwACQAJAIAEoAgQiBUUNACABKAIAIQMCQANAIAMtAAAiBy0AgIRAIghFBEAgBEHAAEcNAyAGQQdHDQMgAikDaEKBgoSIkKDAAFINAyAHQSFJDQIgB0HfAEYNAiAHQTtGDQIMAwsgAiAIQQ9xQQN0aiIJIAkpAwBCASAEQT9xQThzrYaENwMAIANBAWohAyAGIAdBL0ZqIQYgBCAIQQR2aiEEIAVBAWsiBQ0ACyAEQcAARw0BIAZBB0cNAUEAIQUgAikDaEKBgoSIkKDAAFINAQsgASAFNgIEIAEgAzYCAEEAIQMgAkGAAWpBAEEw/AsAA0AgAkGAAWogA2ogAiADaiIBQTBqKQMAIgwgASkDACINhDcDACAKIA2EIQogCyAMhCELIANBCGoiA0EwRw0ACyAAIAIpA6gBNwMwIAAgAv0AA4AB/QsDECAAIAs3AwggACAKNwMAIAAgAikDoAEiCiACKQOYAYQ3AyggACAKIAIpA5ABhDcDIAwBCyAAIAEQ6gELIAJBsAFqJAALwwcCDX8BfiMAQSBrIgQkACAAQdAAaiEIIABBEGohDgNAIAEoAgAhCkEAIQsCQAJAAkACQAJAAkAgASgCBCIJRQ0AIAotAAAiAkEhSQ0AIAJBO0ciAyACQd8AR3EhCyACQS9GDQAgAkHfAEYNACADDQELIAVBCEcEQCAEQQxqIgMgBUGMtcEAQQQQmAMgBEECNgIcIAQgAzYCGCAAIAdBtKDAACAEQRhqEOgBIAQoAgwgBCgCEEEBQQEQTwsgB0EBaiEHIAtFDQJBACEFIAJB/wFxLQCAhEAiCw0BIAlFDQUgCi0AACECDAQLIAItAICEQCILRQ0DC0EBIQxBACEGQQAhDQJAAkACfwJAAkACQAJAAkAgAkEgckH/AXEiA0HrAGsOCAMHBwYHBAIBAAsgA0HiAEcNBkECDAQLQQMMAwtBBCEMQQEhBkF/IQ0MAwtBBSEMQX8hDQwCC0EACyEMCyAFIAdyQQdLDQAgDCANaiIDQQVPDQIgDiADQQN0aiIDQgEgB0EDdEE4cSAFckE4c62GIg8gAykDAIU3AwAgACACQQJ2QQhxaiICIAIpAwAgD4U3AwAgACAAKQMgIA9CACAGG4U3AyALIAUgC0EEdmohBSAJRQ0DIAEgCUEBazYCBCABIApBAWo2AgAMAwsgB0EIRwRAIARBDGoiACAHQZzcwABBBBCYAyAEQQI2AhwgBCAANgIYQQ1BAUEAIAJBpaDAACAEQRhqENIBIQEgCCgCCCICIAgoAgBGBEAgCBBLCyAIKAIEIQMCQCACRQ0AIAJBAnQiAEUNACADQQRqIAMgAPwKAAALIAMgATYCACAIIAJBAWo2AgggBCgCDCAEKAIQQQFBARBPCyAEQSBqJAAPCyADQQVB4O/AABCNAQALIAEgCUEBayIDNgIEIAEgCkEBaiIGNgIAAkACQCACQf8BcSICQdsARwRAIAJB/gBGDQFBACECAkAgA0UNAANAIAIgBmosAABBv39KDQEgAyACQQFqIgJHDQALIAMhAgsgASADIAJrNgIEIAEgAiAGajYCACACQQFqIQYgAiAJTw0CIARBDGoiAyAKIAYQmQMgBEECNgIcIAQgAzYCGCAAIAdBq6HAACAEQRhqEOgBIAQoAgwgBCgCEEEBQQEQTyAFQQFqIQUMAwsgARCcAwtBFEEBQQAgAkGQtcEAQfEAENIBIQMgACgCWCICIAAoAlBGBEAgCBBLCyAAIAJBAWo2AlggACgCVCACQQJ0aiADNgIADAELC0EAIAYgCUHItcEAEJEBAAuPBwELfyMAQUBqIgIkACACQQA2AiQgAkKAgICAwAA3AhxBBCEFAn8DQAJAIAJBEGogARDvAQJAAkACQAJAAkACQCACKAIQIgQEQCACKAIUIghFDQECQCAELQAAQd8BcUHBAGtB/wFxQRpJBEBBACEDA0AgAyAIRg0CIAMgBGogA0EBaiEDLQAAIgZBMGsgBkHfAEYNAEH/AXFBCkkNACAGQd8BcUHBAGtB/wFxQRpJDQALCyAEIAhB/LLBAEEQEOwBIQUMCAsgCQRAIAlBDGwhByAFQQRqIQMDQCADQQRqKAIARQ0EIAggAygCACIFKAIIRgRAIAUoAgQgBCAIEL0BRQ0HCyADQQxqIQMgB0EMayIHDQALC0EEQQwQtQMiBkUNAyACQTRqIAQgCBDtASACKAI4IQUgAigCNCIDQYCAgIB4RgRAIAZBBBC2AwwICyAGIAIoAjw2AgggBiAFNgIEIAYgAzYCACACIAY2AixBASEDIAJBATYCKEEUIQcCfwNAAkAgAiADNgIwIAJBCGogARDwASACKAIIIgVFDQAgAkE0aiAFIAIoAgwQ7QEgAigCOCIKIAIoAjQiC0GAgICAeEYNAhogAigCPCEMIAIoAiggA0YEQCACQShqEEogAigCLCEGCyAGIAdqIgUgDDYCACAFQQRrIAo2AgAgBUEIayALNgIAIAdBDGohByADQQFqIQMMAQsLIAhBBEcNBwJAAkACQCAELQAAQeYAaw4DAQoACgsgBC0AAUHtAEcNCSAELQACQfYARw0JIAQtAANB4wBHDQkMAQsgBC0AAUHtAEcNCCAELQACQfYARw0IIAQtAANB7gBHDQgLIANFDQYgA0ECRgRAIAIoAiwiAygCFEEBRw0IIAMoAhAtAABBLUcNCAsgBEEEQZyzwQBBEBDsAQshBSACQShqEH8MBwsgAigCHAwIC0EAQQBB7LLBABCNAQALQQBBAEG8s8EAEI0BAAtB4M3CAEEBOgAAAAsgBCAIQayzwQBBDhDsASEFDAILQQFBAEEAQYyzwQAQkQEACyACKAIkIgMgAigCHEYEQCACQRxqEEoLIAIoAiAiBSADQQxsaiIEIAIpAig3AgAgBCACKAIwNgIIIAIgA0EBaiIJNgIkDAELCyACQRxqEIABQYCAgIB4CyEBIAAoAgAiABCDASAAIAk2AgggACAFNgIEIAAgATYCACACQUBrJAALdAEBfyMAQTBrIgQkACAEIAM2AhAgBCACNgIMIARBFGoiAiAAIAEQmQMgBEEDNgIsIARBAjYCJCAEIARBDGo2AiggBCACNgIgQQ1BAEEAIARB7I7AACAEQSBqENIBIAQoAhQgBCgCGEEBQQEQTyAEQTBqJAALrQkBC38jAEEgayIFJAAgBUEUaiABIAIQkwFBASAFKAIYIAUoAhQiBBshCAJAAkBBACAFKAIcIAQbIgdFDQAgCC0AAEEiRw0AQQAhBCAFQQA2AhwgBUKAgICAEDcCFEEBIQMgB0EBRwRAIAcgCGohDCAIQQFqIQRBACEHQQEhCwNAAkACfyAELAAAIgNBAE4EQCADQf8BcSEDIARBAWoMAQsgBC0AAUE/cSEGIANBH3EhCCADQV9NBEAgCEEGdCAGciEDIARBAmoMAQsgBC0AAkE/cSAGQQZ0ciEGIANBcEkEQCAGIAhBDHRyIQMgBEEDagwBCyAIQRJ0QYCA8ABxIAQtAANBP3EgBkEGdHJyIgNBgIDEAEYNASAEQQRqCyEEIAUCfwJAAkACQAJAIANB3ABHBEAgA0EiRg0BQQEhCUEBIQggA0GAAUkNBEECIQhBACEJIANBgBBJDQRBA0EEIANBgIAESRshCAwECyAEIAxHDQFBASEIQQEhCQwDCyAEIAxGDQEgASACQcyzwQBBHxDsASEBIABBgICAgHg2AgAgACABNgIEIAUoAhQgC0EBQQEQTwwICyAELQAAIgZB3ABHBEBBASEJQQEhCCAGQSJHDQILIAcgBSgCFCIDRgRAIAVBFGogB0EBQQFBARBSIAUoAhQhAyAFKAIcIQcLIAchCCAEQQFqIQQgAyAHRgR/IAVBFGogA0EBQQFBARBSIAUoAhwFIAgLIAUoAhgiC2ogBjoAACAHQQFqDAILIAAgBSgCHDYCCCAAIAUpAhQ3AgAMBgsgByEGIAUoAhQgB2sgCEkEQCAFQRRqIAcgCEEBQQEQUiAFKAIYIQsgBSgCHCEGCyAGIAtqIQYCQCAJRQRAIANBP3FBgH9yIQkgA0EGdiEKIANBgBBJBEAgBiAJOgABIAYgCkHAAXI6AAAMAgsgA0EMdiENIApBP3FBgH9yIQogA0H//wNNBEAgBiAJOgACIAYgCjoAASAGIA1B4AFyOgAADAILIAYgCToAAyAGIAo6AAIgBiANQT9xQYB/cjoAASAGIANBEnZBcHI6AAAMAQsgBiADOgAACyAHIAhqCyIHNgIcIAQgDEcNAQsLIAUoAhghAyAFKAIUIQQLIAEgAkHrs8EAQRQQ7AEhASAAQYCAgIB4NgIAIAAgATYCBCAEIANBAUEBEE8MAQsCQAJAAkACQCACQQdNBEAgAkUNAiABIQQgAiEDA0AgBC0AAEEiRg0EIARBAWohBCADQQFrIgMNAAsMAQsgBUEIakEiIAEgAhCSASAFKAIIQQFGDQILQQAhBEEAIQMDQCADIAEgBGotAABBL0ZqIQMgAiAEQQFqIgRHDQALIANBB0cNACABIAJB/7PBAEEUEOwBIQEgAEGAgICAeDYCACAAIAE2AgQMAwtBACEEIAdBAEgNAQJ/IAdFBEBBASEDQQAMAQtBASEEQQEgBxC1AyIDRQ0CIAcEQCADIAggB/wKAAALIAcLIQQgACAHNgIIIAAgAzYCBCAAIAQ2AgAMAgsgASACQZO0wQBBIhDsASEBIABBgICAgHg2AgAgACABNgIEDAELIAQQXQALIAVBIGokAAuoAQEFfyABKAIAIQYCQCABKAIEIgRFDQADQCACIAZqLQAAIgVBIU8gBUHfAEdxDQEgBCACQQFqIgJHDQALIAQhAgsgAiAGaiEFAkAgBCACayIERQ0AA0AgAyAFai0AACICQSFJDQEgAkE7Rg0BIAJB3wBGDQEgBCADQQFqIgNHDQALIAQhAwsgASAEIANrNgIEIAEgAyAFajYCACAAIAM2AgQgACAFNgIAC8IBAQV/IwBBEGsiAiQAAkAgAS0ACUEBRw0AA0AgAkEIaiABEPABIAIoAghFDQEgAS0ACUEBcQ0ACwsgASgCACEFAkAgASgCBCIERQ0AA0ACQCADIAVqLQAAIgZBIUkNACAGQd8ARg0AIAZBO0cNAgsgBCADQQFqIgNHDQALIAQhAwsgAUEBOgAJIAEgBCADazYCBCABIAMgBWo2AgAgAiABEPABIAIoAgQhASAAIAIoAgA2AgAgACABNgIEIAJBEGokAAuSAgEHfyABKAIAIQUCfwJAIAEoAgQiBARAIAEtAAghCANAIAIgBWoiBy0AACIDQSFPIANB3wBGIAhxRXENAiAEIAJBAWoiAkcNAAsLQQAhAiABQQA2AgQgASAEIAVqNgIAQQAMAQsgBCACayEEQQAhAkEAIQUCQANAAkAgAiAHai0AACEGIAVBAXEiA0UEQCAGQTtGDQEgBkEhSQ0BIAZB3wBGIAhxDQELIAJFIAUgBkEiRhshBUEBQQJBASADGyAGQdwARxsgAmoiAyECIAMgBEkNAQwCCwsgAiEDCyABIAQgBCADIAMgBEsbIgJrNgIEIAEgAiAHajYCACAHQQAgAxsLIQEgACACNgIEIAAgATYCAAuTAgEEfyMAQSBrIgIkAAJAAkAgAUUNAANAIAAgA2oiBC0AACIFQSFPIAVB3wBHcUUEQCADQQFqIgMgAUcNAQwCCwsgAiABIANrIgM2AhwgAiAENgIYQQAhACAELQAAQd8BcUHBAGtB/wFxQRlLDQECQCADQQdNBEBBASEAA0AgBC0AAEE7Rg0EIARBAWohBCADQQFrIgMNAAsMAQsgAkEQakE7IAQgAxCSAUEBIQAgAigCEEEBRg0CCyACQQhqIAJBGGoQ7gEgAigCCCACKAIMQZqywQBB0QAQmgMEQAwCCyACIAJBGGoQ7gFBACEAIAIoAgRFDQEgAigCAC0AAEEiRiEADAELQQAhAAsgAkEgaiQAIAALfQEBfyMAQfAAayIFJAAgBUEAQcQA/AsAIAVCBDcDYCAFQgA3A1ggBUKAgICAwAA3A1AgBUEAOwFKIAVBADoASCAFQQE2AkQgBSABIAIgAyAFQe8AakEFEPMBIAAgBSAEEIUDIAVB0ABqEIEBIAVB3ABqEIEBIAVB8ABqJAALxiUCFH8HfiMAQaABayIGJAACQAJAAkAgAkGAIE0EQAJAIAJBA00EQCABQQFrIQggAiEHA0AgB0UNAiAHIAhqIAdBAWshBywAAEEATg0ACwwDCyABKAAAQYCBgoR4cQ0CQQQgAUEDakF8cSIIIAFrIAEgCEYbIgcgAkEEayIISQRAA0AgASAHaigCAEGAgYKEeHENBCAHQQRqIgcgCEkNAAsLIAEgCGooAABBgIGChHhxDQILQYCAgIB4IREMAgsQ1gEiAkEAOgAwIAAoAlgiASAAKAJQRgRAIABB0ABqEEsLIAAgAUEBajYCWCAAKAJUIAFBAnRqIAI2AgAMAgsgBkEANgJkIAZCgICAgBA3AlwgAUECayEYQQAhDANAAkAgDCENAn8CQCACIApJDQADQCABIApqIQ4CfyACIAprIghBB00EQEEAIQdBACAIRQ0BGgNAQQEgByAOai0AAEEiRg0CGiAIIAdBAWoiB0cNAAsgCCEHQQAMAQsgBkHIAGpBIiAOIAgQkgEgBigCTCEHIAYoAkgLQQFHBEAgAiEKDAILIAcgCmoiCEEBaiEKAkAgAiAITQ0AIAcgDmotAABBIkcNAEEAIRUgCiIMDAMLIAIgCk8NAAsLIAIgDUYNAUEBIRUgDSEMIAILIQ4gASANaiEQIA4gDWshCwJAAkAgCSANIA5HcUUEQCAGKAJcIQ8gBigCZCEIDAELIAYoAlwhDyAGKAJkIQggASAOakEBay0AAEEiRw0AIA8gCGsgC0kEQCAGQdwAaiAIIAtBAUEBEFIgBigCZCEICyALBEAgBigCYCAIaiAQIAv8CgAACyAGIAggC2o2AmQgECALQQFrIghqLQAAQSJHBEBBASEJDAILIA4gGGohBwNAAkAgC0EBRgRAQQAhCwwBCyALQQFrIQsgBy0AACAHQQFrIQdB3ABGDQELCyAIIAtrIQkMAQsgBkHoAGogECALEJsDIAYoAmwhESAGKAJwIgdBAnYgB0EDcUEAR2oiCSAPIAhrSwRAIAZB3ABqIAggCUEBQQEQUgsCQCAHRQ0AIAcgEWohGSARIQgDQAJ/IAgsAAAiB0EATgRAIAdB/wFxIQcgCEEBagwBCyAILQABQT9xIQkgB0EfcSEPIAdBX00EQCAPQQZ0IAlyIQcgCEECagwBCyAILQACQT9xIAlBBnRyIQkgB0FwSQRAIAkgD0EMdHIhByAIQQNqDAELIA9BEnRBgIDwAHEgCC0AA0E/cSAJQQZ0cnIiB0GAgMQARg0CIAhBBGoLIQggBigCZCIWIQkCfyAHQdTMAGsiD0ELTQRAIA8tAN61QSEHC0EBIAdBgAFJIhINABpBAiAHQYAQSQ0AGkEDQQQgB0GAgARJGwsiDyAGKAJcIBZrSwR/IAZB3ABqIBYgD0EBQQEQUiAGKAJkBSAJCyAGKAJgaiEJAkAgEkUEQCAHQT9xQYB/ciESIAdBBnYhEyAHQYAQSQRAIAkgEjoAASAJIBNBwAFyOgAADAILIAdBDHYhFyATQT9xQYB/ciETIAdB//8DTQRAIAkgEjoAAiAJIBM6AAEgCSAXQeABcjoAAAwCCyAJIBI6AAMgCSATOgACIAkgF0E/cUGAf3I6AAEgCSAHQRJ2QXByOgAADAELIAkgBzoAAAsgBiAPIBZqNgJkIAggGUcNAAsLIAYoAmggEUEBQQEQTwJAAkAgC0EHTQRAQQAhByANIA5GDQEDQCAQLQAAQS9GDQMgEEEBaiEQIAtBAWsiCw0ACwwBCyAGQUBrQS8gECALEJIBIAYoAkBBAUYhBwsgByAUckEBcQ0AQQAhCUEAIRQMAQtBASEUQQAhCSAGKAJkIghBAkkNACAGKAJgIAhqIghBAWstAABBIkcNACAIQQJrLQAAIghBIEcgCEEJR3ENAEEBIQkLIBVFDQELCyACIAYoAmQgBigCXCIRQYCAgIB4RiIIGyECIAEgBigCYCIVIAgbIQELQQAhC0EAIQcCQCACRQ0AA0ACQCABIAdqLQAAIghBIUkNACAIQd8ARg0AIAhBIkYNACAIQeAARg0AIAhBJ0cNAgsgAiAHQQFqIgdHDQALIAIhBwsgASAHaiEJAkACQAJAAkACQAJAAkACQCACIAdrIg5FDQAgAkECayICIAdrIQogASACaiEMIA4hCANAAkACQCAJIAgiAkEBayIIai0AACINQSFJDQAgDUHfAEYNACANQSJGDQAgDUHgAEYNACANQSdHDQELIApBAWshCiAMQQFrIQwgCA0BDAILC0EBIQsgAkEBTQ0AAkAgDUHdAEcNACAJLQAAQdsARw0AIAlBAWohC0EAIQ9BACEIAkAgAkECayINRQ0AA0AgCCALai0AAEEgSw0BIAogCEEBaiIIRw0ACyANIQgLIAggC2ohCwJAIA0gCGsiDUUNACAKIAhrIRADQCALIA9qLQAAQd8BcUHbAGtB/wFxQeYBSQ0BIBAgD0EBaiIPRw0ACyANIQ8LIAsgD0G9yMAAQQMQmgNFDQAgCyAPaiEOAkAgDSAPayIBRQRAQQAhBwwBCyAKIAggD2prIQ1BACEHA0ACQCAHIA5qLQAAIgpBIUkNACAKQd8ARg0AIApBIkYNACAKQeAARg0AIApBJ0cNAgsgDSAHQQFqIgdHDQALIAEhBwsgASAHRg0IIAcgDmohCSAHIA9qIAhqQQJqIQgDQAJAAkAgDC0AACIBQSFJDQAgAUHfAEYNACABQSJGDQAgAUHgAEYNACABQSdHDQELIAxBAWshDCACIAhBAWoiCEcNAQwKCwsgAiAIayEKDAILIAIhCwsCQCALIA5PDQAgASAHaiIBQQFrIQJBACEMQQAhCgNAAkAgCSAMai0AAEEiRw0AIAwhCANAAkAgCCIHRQRAQQAhBwwBCyAHQQFrIQggAiAHai0AAEHcAEYNAQsLIAwgB2tBAXENACAKIAsgDEtqIQoLIAxBAWoiDCAORw0ACyAKQQFxRQ0AIAFBAWshAkEAIQoDQCAKIgEgDkYNBCABQQFqIQoCQCABIAlqLQAAQSJHDQAgASEIA0ACQCAIIgdFBEBBACEHDAELIAdBAWshCCACIAdqLQAAQdwARg0BCwsgASALSQ0AIAEgB2tBAXFFDQMLIAogDkcNAAsLIAYgCzYCWCAGIAk2AlQgC0UNBgwBCyAGIAo2AlggBiAJNgJUCyAAIAZB1ABqEOkBQQAhB0EAIQ4gBigCWARAIAYoAlQtAABB3wBGIQ4LIAZBOGogBkHUAGoQ7gEgBigCOCEBAkAgBigCPCICDgIDAAILIAEtAABBwgBrIgdB/wFxQTZPDQFCgYCAgZCAgBAgB61C/wGDIhqIp0EBcUUNAUKBgICAECAaiKchBwwCC0EAIA4gDkHstcEAEJEBAAsgASACQYG1wQBBCxCaA0UEQCAGQegAaiIIIAEgAhCZAyAGQQI2AmAgBiAINgJcIABBAkHun8AAIAZB3ABqEJMDIAYoAmggBigCbEEBQQEQTwwCCyABIAJBqvPAAEEFEJoDQQFzIQcLIAAgB0EBcToASgsgACgCWCAGQTBqIAZB1ABqEO4BQQAhCCAGKAIwIQsCQCAGKAI0IhBFBEBBACENQQAhAkEAIQEMAQsgACkDKCAAKQMgQn+FgyEeIAApAzAhH0EAIQ9BACEBQQAhAkEAIQ0DQAJAQQEhCkEHIQwCQAJAAn9BACIHQQBBICALIA9qIhIsAAAiCUHbAGtB/wFxQeYBSSIUGyAJciITQf8BcSIXQesARg0AGiAXQfEARwRAIBNB4QBrIgxB/wFxQQhPDQJBACEKQQEMAQtBACEMQQAhCkEACyEHIAxBOEEAIBQbciIJQf8BcSISIAkgACAUQQN0aikDACIbIB+DIhp6pyAaUBsiE0H/AXFLIAogBxshCiAaQoCAgICAgICAf0L/ASAUGyIggyIaUAR+QgAFIB5CACAKrX0gGkIBfSAaQn+Fg4WDICCDIBuDC0IBIAmthiIbQn8gBxuDIRogCgR/IBp5p0E/cwUgGnqnCyEJAn8gGlAiCgRAIBshGiABIQxBAQwBCyAJIBJHBEBCASAJrYYhGkEBIQxBAQwBCyABIBNBB3FBBEcgDEEBa0H/AXFBBklyIglyIQwgGyEaIAkgDXILIQ0gDCABIAcbIQEgGiAchCEcIBsgHYQhHSACIApyIQIMAQsgCUEtRw0BCyAQIA9BAWoiD0cNAQwCCwsgBkHoAGoiDCASIAsgCUEATiIHG0EBIBAgBxsQmQMgBkECNgJgIAYgDDYCXCAAQQNBgKHAACAGQdwAahCTAyAGKAJoIAYoAmxBAUEBEE8LAkACQAJAIANB/wFxQQJrDgICAAELQQEhCAwBC0EBIQggAUEBcQ0AQQAhBwNAIAAgB2opAwAgB0HYscEAaikDAFIiAUUEQCAHQQhHIAdBCGohBw0BCwtBACEIIAENACAAKQMQQoD+g4CAgMD/AFINACAGIAApAzAiGyAAKQMYIAApAygiGiAAKQMgIh6DIh8gGoWEhCIgNwNoIAYgGiAehSIaNwNwICBC04GAgICAgIBThSAbIB+EQpiAgICAgICAGIWEIBpCpYGAgICAgIClf4WEUA0AIAZBgAI7AXAgBkHwAGohAUEAIQcDQCAAIAEgB2otAAAQ0QEiCEUNASAHQQFHIAdBAWohBw0ACwsCQCANQQFxRQ0AIANB/wFxQQBHIAhyIAJyQQFxDQAgACgCWA0AIAZB3ABqIgEgCyAQEJkDIAZBHDYCnAEgBkH8tcEANgKYASAGQQM2AnQgBkECNgJsIAYgBkGYAWo2AnAgBiABNgJoQQ9BA0EAIAdB/o3AACAGQegAahDSASEBIABB0ABqIgIoAgBFBEAgAhBLCyAAQQE2AlggACgCVCABNgIAIAYoAlwgBigCYEEBQQEQTwsgACAIOgBLIAAgHCAdIAgbNwM4IAZBKGogBkHUAGoQ7gEgBigCKCEBAkACQCAGKAIsIgJBAkYEQEEgQQAgAS0AACIDQcEAa0H/AXFBGkkbIANyQeEAayIDIAEtAAFBMWsiCHJB/wFxQQhJDQELQQAhBwNAIAIgB0YNAiABIAdqIAdBAWohBy0AAEEtRg0ACyAGQegAaiIDIAEgAhCZAyAGQQI2AmAgBiADNgJcIABBBEHGnsAAIAZB3ABqEJMDIAYoAmggBigCbEEBQQEQTwwBCyAAQQE6AEggACADIAhBA3RyOgBJCyAGQYUMOwFwIAZB8ABqIQFBACEHQQAhCANAIAEgB2otAAAhAiAGKAJUIAYoAlgQ8QFFBEAgBkEgaiAGQdQAahDuASAAIAIgBigCICAGKAIkEPQBC0EBIQcgCEEBcUEBIQhFDQALIAYoAlQhAkEAIQcCQCAGKAJYIgFFDQADQCACIAdqLQAAIgNBIU8gA0HfAEdxDQEgASAHQQFqIgdHDQALIAEhBwsgBiABIAdrIgw2AlggBiACIAdqIgM2AlQCQAJAIAMgDBDxAQ0AIAEgB0YNASADLQAAQTtGDQAgBkHoAGoiASADIAwQmQMgBkECNgJgIAYgATYCXCAAQQBB7p7AACAGQdwAahCTAyAGKAJoIAYoAmxBAUEBEE8MAQsgBkEAOgBlIAYgDjoAZCAGIAw2AmAgBiADNgJcA0AgBkEYaiAGQdwAahDvAQJ/AkACQCAGKAIYIgEEQAJAIAEgBigCHCICQf60wQBBAxCaAw0AIAJBB00EQCACRQ0GQQAhBwNAIAEgB2otAABBL0YNAiACIAdBAWoiB0cNAAsgAkEERw0GIAEtAABB5gBrDgMEBgMGCyAGQRBqQS8gASACEJIBIAYoAhBBAUcNBQsgBkHoAGoiCCABIAIQmQMgBkECNgKcASAGIAg2ApgBIABBAEGqm8AAIAZBmAFqEJMDIAYoAmggBigCbEEBQQEQTwsgBkEAOgBxIAYgDjoAcCAGIAw2AmwgBiADNgJoIAQgBkHoAGogBRECAAwECyABLQABQe0ARw0CIAEtAAJB9gBHDQIgAS0AA0HjAEcNAkEFDAELIAEtAAFB7QBHDQEgAS0AAkH2AEcNASABLQADQe4ARw0BQQYLIQEgBkEIaiAGQdwAahDwASAGKAIIIgJBASACGyEKAkAgBigCDEEAIAIbIg1FDQAgCi0AAEErRw0AIA1BAWsiAkUNACACIQggCkEBaiILIQcDQCAHLQAAQTBrQf8BcUEJSw0BIAdBAWohByAIQQFrIggNAAsgACABIAsgAhD0AQwBCyAAIAEgCiANEPQBDAALAAsgEUGAgICAeEcEQCARIBVBAUEBEE8LDQEgABCOAyAAEJEDDAELIABBAEG1tMEAQSUQkwMgEUGAgICAeEYNACARIBVBAUEBEE8LIAAQjwMgBkGgAWokAAvqAgIEfwF+IwBBQGoiBCQAIARBDkEPIAFB/wFxQQVGIgUbNgIQIARBx7TBAEHVtMEAIAUbNgIMAkAgA0UNACAAQcAAQcQAIAUbaiEGQQAhBQJAA0AgAiAFai0AAEEwayIHQf8BcUEJSw0BQv////8PIAhCCn4gB61C/wGDfCIIIAhC/////w9aGyEIIAMgBUEBaiIFRw0ACyAGIAg+AgAMAQsCfwJAIANBAUcEQCACLQAAQS1HDQFBCEESIAItAAFBMGtB/wFxQQpJIgYbIQVB5LTBAEHstMEAIAYbDAILIAItAABBLUYNAgtBEiEFQey0wQALIQYgBCAFNgIYIAQgBjYCFCAEQRxqIgUgAiADEJkDIARBAzYCPCAEQQI2AjQgBEEDNgIsIAQgBEEUajYCOCAEIAU2AjAgBCAEQQxqNgIoIAAgAUHNh8AAIARBKGoQkwMgBCgCHCAEKAIgQQFBARBPCyAEQUBrJAALAgALbQEBfyMAQfAAayIEJAAgBEEAQcQA/AsAIARCBDcDYCAEQgA3A1ggBEKAgICAwAA3A1AgBEEAOwFKIARBADoASCAEQQE2AkQgBCABIAIgAyAEQe8AakEFEPMBIAAgBEHoAPwKAAAgBEHwAGokAAvAAQIEfwR7IwBBEGsiAiQAIAH9AAMwIQYgAf0AAwAhByAB/QADECEIIAH9AAMgIQkgAS0AViEDIAJBCGogARCHAyACLQAIIQQgAi0ACSEFIAAgAzoASiAAIAn9CwMgIAAgCP0LAxAgACAH/QsDACAAIAU6AEkgACAEOgBIIAAgBv0LAzAgACABLQBXOgBLIAAgAS8BVDYCQCAAQf6T69wDIAEoAlBBAXYiACAAQf6T69wDTxtBAWo2AkQgAkEQaiQAC8UJAgx/DX4jAEEQayIGJAAgACkDICISIAApAygiFIUhFSAAKQMIIhYgACkDAIQhFyASIBSDIhEgACkDMCIYhCETIAApAxggESAUhYQgGIQhGSABKAJ4IQNCCCEQA0ACQEL/ASAQQgF9IhBCA4aGIBeDIhFQBEBBACEFDAELQQAhBQNAIBEiD0IBfSAPgyERIA96Ig+nQQdxIQQCQCADQfcASw0AIAEgA2ogBCAFa0EwajoAACABIAEoAnggBCAFQf8BcUdqIgM2AnggA0H3AEsNACABIANqQQVBBiATIA+IQgKGQgSDIBUgD4hCAYZCAoOEIhogGSAPiEIBg4QiG6cgG0IGWhsgGkIGURstAKTzQEEAQSAgFiAPiEIBg1AbcjoAACABIAEoAnhBAWoiAzYCeAsgBEEBaiEFIBFCAFINAAsLAkAgA0H3AEsNACABIANqQTggBWs6AAAgASABKAJ4IAVBCElqIgM2AnggA0H3AEsNACABIANqQS86AAAgASABKAJ4IBBCAFJqIgM2AngLIBBCAFINAAtB3rXBAEHbtcEAIAAtAEoiBBshBUHbtcEAQdi1wQAgBBshBANAIANB9wBNBEAgASADaiAELQAAOgAAIAEgASgCeEEBaiIDNgJ4CyAEQQFqIgQgBUcNAAsgBkGAAjsBCCADQQAgA0H4AE0bIQsgEkJ/hSEVIAApAzghFiAGQQhqIQwgAC0ASyACQf8BcSINQQBHckEBcSEOQQAhBANAQoCAgICAgICAf0L/ASAMIAQiAmotAAAiCBsiDyAWgyIRQgBSBEAgACAIQQN0aikDACIQIA8gGIODIhJCAX0gEkJ/hYMhF0EEIBAgGIMiE3qnQQdxIBNQG0EEIA4bIQUgECAVgyAPgyAUgyETIBF5IRADQCAQp0E/cyIJQQdxIQQCfwJAAkACQAJAIA1BAWsOAgECAAsgBUEERw0BIARBB2tBek8NAUEFQQQgBCAFSxshBwwCC0IAIBdCf0IAIAQgBUsiBxuFIBODIBJQGyEPAn8gB0UEQCAPeqchCkEEDAELIA95p0E/cyEKQQULIQcgD1ANACAKIAlB/wFxRg0BCyAEQcEAagwBCyAHLQCk80ALIQQgA0H3AE0EQCABIANqQSBBACAEQcEAa0H/AXFBGkkbQQAgCBsgBHI6AAAgASABKAJ4QQFqIgM2AngLQgEgCa2GIhAgEYUhDyAQIBFRIA95IRAgDyERRQ0ACwtBASEEIAJBAXFFDQALAkAgA0H3AEsNACABIANqQS06AAAgASABKAJ4IAMgC0ZqIgM2AnggA0H3AEsNACABIANqQSA6AAAgASABKAJ4QQFqIgM2AngLQQJBASAALQBIIgIbIQUgAC0ASUEBdEH+AHFBtPPAAGpBxMLAACACGyEEA0AgA0H3AE0EQCABIANqIAQtAAA6AAAgASABKAJ4QQFqIgM2AngLIARBAWohBCAFQQFrIgUNAAsgBiAAKQNANwIIIAZBCGohAEEAIQNBACEEA0AgACADQQJ0aigCACECIAEoAngiA0H3AE0EQCABIANqQSA6AAAgASABKAJ4QQFqNgJ4CyABIAIQlgNBASEDIARBAXFBASEERQ0ACyAGQRBqJAAL0gcCGH8BfiMAQfAAayIGJAAgBkEQaiACIAMgBBCBAgJAAkACQAJAIAYtABsiDEEGRg0AIAIgAyAGLQAZIAwQkgINACADIQkgAiEHA0AgCUUNAiAJQQFrIQkgBy0AACAHQQFqIQdBwQBrQf8BcUEZSw0ACwtBACEIIAZBADYCLCAGQoCAgIAQNwIkIAZB4ABqIAIgAxD+ASAGKAJgIgkgBigCZCINRg0BIAYtAGghDyAMQQFxIRAgDEEGRiERQQIgDEECayAMQQJJGyISQf8BcSETIAYpAxAiHqdB/wFxIRQgBi0AGSEVIAYtABghFiAGLQAaIRcgBi0AHCEYIAYtABEhGSAGLQASIRogBi0AECEbQQEhDgNAIAkhBwNAAkAgB0EUaiEJIAdBCGotAAAiC0ESRyALQQ9GIA9xRXENACANIAkiB0cNAQwECwsgBkEwaiACIAMgCxCBAgJAAkAgEUUEQCACIAMgCxCTAiEcQQAhBwJAIAYtADsiCkEGRiIdDQBBAiAKQQJrIApBAkkbIBJHDQACQAJAAkAgE0EBaw4DAAECBgsgBi0AMCAURiEHDAILIBUgBi0AOUcNASAGKQMwIB5SDQEgBi0AOCAWRw0BIBcgBi0AOkcNASAKIBBxRQRAIAogDHJBAXFFIQcMAgsgBi0APCAYRiEHDAELIAYtADEgGUcNACAGLQAyIBpHDQAgGyAGLQAwRiEHCyAHIBxyDQIgHQ0CDAELIAYtADtBBkYNAQsCQCAFRQ0AIAZBCGogASAGQTBqIgdBABCLAiAGLwEIDQAgASAHEOMBIgctADEgBxCEAUERRw0BCyAGQQRBACAIGzYCVCAGQc25wQBBASAIGzYCUCAGIAtBFGwpAvS8QTcCWCAGQQM2AmwgBkEDNgJkIAYgBkHYAGo2AmggBiAGQdAAajYCYCAGQcQAakHDocAAIAZB4ABqEFsgBigCRCAGKAJIIQsCQAJAIAYoAkwiByAGKAIkIAhrSwRAIAZBJGogCCAHQQFBARBSIAYoAighDiAGKAIsIQgMAQsgB0UNAQsgBwRAIAggDmogCyAH/AoAAAsgBigCLCEICyAGIAcgCGoiCDYCLCALQQFBARBPCyAJIA1HDQALDAELIABBgICAgHg2AgAMAQsgBiAEQf8BcUEUbCkC9LxBNwJEAkAgCEUEQCAAQYCAgIB4NgIADAELIAZBAjYCbCAGQQM2AmQgBiAGQSRqNgJoIAYgBkHEAGo2AmAgAEHYhsAAIAZB4ABqEFsLIAYoAiQgBigCKEEBQQEQTwsgBkHwAGokAAuEDQEHfyMAQeAAayIGJAACQAJAAkACQAJAAkAgAkUEQCAGQRBqIAFBABCZAwwBCyABIAJqIQgCfwJAA0AgASAHaiIJLQAAQQlrIgpBF01BAEEBIAp0QZuAgARxG0UEQCABIAJqQQFrIQpBACEIA0AgCCAKai0AAEEJayIBQRdLDQNBASABdEGbgIAEcUUNAyAIQQFrIgggAmogB0cNAAtBAAwDCyACIAdBAWoiB0cNAAsgCCEJQQAMAQsgAiAHayAIagshByAGQRBqIAkgBxCZAyACQYAgSw0BCyAGKAIYIgwEQAJAIARFBEBBASECQQAhCEEAIQEgAyIJIQcMAQtBACAEayEIIAMgBGohCSADIQcCQANAIActAABBCWsiAUEXTUEAQQEgAXRBm4CABHEbRQRAQQAhAkEAIAhrIQogCEEBaiEIIAMgBGpBAWshCQNAIAIgCWotAABBCWsiAUEXSw0DQQEgAXRBm4CABHFFDQMgAiAIRiACQQFrIQJFDQALQQEhAkEAIQggByEJQQAhAQwDC0EBIQIgB0EBaiEHIAhBAWoiCA0AC0EAIQhBACEBIAkhBwwBCyACIApqIQFBACEIAkADQCAHIAhqLQAAQSFJDQFBASECIAEgCEEBaiIIRw0ACyABIQggByEJDAELIAcgCEEBaiICaiEJIAEgAmshAUEAIQILIAYoAhQhCiAGQQhqIAAgByAIIAVBABCNAgJAIAYvAQhFDQADQCACQQFxDQEgCSEIAkAgAUUEQEEBIQJBACEBQQAhBwwBC0EAIQcCQANAIAcgCGotAABBIUkNAUEBIQIgASAHQQFqIgdHDQALIAghCSABIQcMAQsgCCAHQQFqIgJqIQkgASACayEBQQAhAgsgCCAHEPsBRQ0AC0EQQfq6wQBBGBDUASEJDAULIAZBHGogACADIAQgBUEBEPkBIAZBOGogAyAEIAUQgQIgBi0AQ0EGRwRAIAYgBv0AAzj9CwMoIAAgBkEoahDjASEJAkACQAJAIAMgBCAGLQAxIAYtADMQkgJFBEAgBigCHCIAQYCAgIB4Rg0JIAktADFBEUcNASAAIAYoAiBBAUEBEE8MCQsgBEUNAiADIQcgBCEIA0AgBy0AACICQQlrIgFBF0sNAkEBIAF0QZuAgARxRQ0CIAdBAWohByAIQQFrIggNAAsMAgsgBiAGKQIgNwJMIAYgADYCSCAGQQI2AlwgBiAGQcgAajYCWCAGQThqQcegwAAgBkHYAGoQWyAGKAI8IQACQAJAIAYoAkAiASAJKAIAIAkoAggiCGtLBEAgCSAIIAFBAUEBEFIgCSgCCCEIDAELIAFFDQELIAEEQCAJKAIEIAhqIAAgAfwKAAALIAkoAgghCAsgCSABIAhqNgIIIAYoAjggAEEBQQEQTyAGKAJIIAYoAkxBAUEBEE8MBwsgAkHBAGtB/wFxQQhJIQsLIAYoAhxBgICAgHhHBEAgBiAGKAIkNgJQIAYgBikCHDcDSAwFCyAGQThqIAAgAyAEIAVBABD5ASAGKAI4IgFBgICAgHhGDQMgBigCPCEAAkAgCwRAIAktADFBA0kNAQsgASAAQQFBARBPIAZBgICAgHg2AkgMBQsgBiAGKAJANgJQIAYgBikCODcDSAwECyAGIAMgBBD8ASAGKAIAIgEEQCAGKAIEIQAgBiABNgJIIAYgADYCTCAGQQM2AiwgBiAGQcgAajYCKCAGQThqIgBBvJ/AACAGQShqEFtBECAAENMBIQkgBigCHCIAQYCAgIB4Rg0FIAAgBigCIEEBQQEQTwwFCwJAIAYoAhxBgICAgHhHBEAgBiAGKAIkNgJAIAYgBikCHDcDOAwBCyAGQThqIAAgAyAEIAVBABD5AQsgBigCOEGAgICAeEcEQEEQIAZBOGoQ0wEhCQwFC0EQQcO6wQBBNxDUASEJDAQLQRBBkbrBAEEjENQBIQcMBAsQ1gEhByAGQQ82AkwgBkG0usEANgJIIAZBAjYCRCAGIAc2AkAgBkEDNgI8IAYgBkHIAGo2AjggBkEoakHCjsAAIAZBOGoQWyAHKAIAIAdBBGooAgBBAUEBEE8gByAGKAIwNgIIIAcgBikCKDcCAAwDCyAGQYCAgIB4NgJICyAGKAJIQYCAgIB4Rg0AQRAgBkHIAGoQ0wEgCRCEASEJCyAKIAwgCRDnASEHCyAGKAIQIAYoAhRBAUEBEE8gBkHgAGokACAHC68BAQN/IwBBIGsiAyQAIANBCGogACABEPwBAkACQCADKAIIIgJFDQAgAygCDEELRw0AIAIpAABC5MrNm6aumrj0AIUgAkEDaikAAELj5KWDx66au+UAhYRCAFINAEEBIQQMAQtBCCECA0AgAkGEA0YEQEEAIQQMAgsgA0EQaiAAIAEgAkH0vMEAai0AABCBAiACQRRqIQJBASEEIAMtABtBAUsNAAsLIANBIGokACAEC/sEAQh/IwBBIGsiBSQAAkAgAkUEQEEAIQIMAQsgASACagNAIAEtAABBCWsiBEEXSw0BQQEgBHRBm4CABHFFDQEgAUEBaiEBIAJBAWsiAg0AC0EAIQIhAQsgBUEYaiABIAIQiAIgBSgCGCEEAkAgBSgCHCIDQX5xQQRGBEAgAyEBIAQhAgNAIAFFBEBBByEJQeu5wQAhBgwDCyABQQFrIQEgAi0AACACQQFqIQJBMWtB/wFxQQhJDQALC0ELIQkCQCADRQ0AQQAhAQJAA0AgASAEai0AACICQS1GDQEgAkHYAEYNASACQfgARg0BIAMgAUEBaiIBRw0ACyADIQELIAFFDQAgASAEaiEHQQAhBkEAIQIDQAJAIAIgBGotAAAiCEEJayIKQRdLDQBBASAKdEGbgIAEcUUNACABIAJBAWoiAkcNAQwDCwsgCEHCAGsiAkEQSw0BQQEgAnRBgaQHcUUNAUEAIQIDQCABIAJHBEAgBUEQaiACIARqLQAAQf25wQBBFBCSASACQQFqIQIgBSgCEEEBRg0BDAILCyABIANGIggEQEEHIQkMAgsgAyABQX9zaiIERQ0BQQAgB0EBaiICIAgbIQcgASADa0EBaiEBA0ACQCACLQAAIgNBCWsiCEEXSw0AQQEgCHRBm4CABHFFDQAgAkEBaiECIAFBAWoiAQ0BDAMLCyADQcIAayIBQRBLDQFBASABdEGBpAdxRQ0BA0AgBEUEQEHyucEAIQYMAwsgBUEIaiAHLQAAQf25wQBBFBCSASAEQQFrIQQgB0EBaiEHIAUoAghBAUYNAAsMAQtBACEGCyAAIAk2AgQgACAGNgIAIAVBIGokAAv3BQEMfyMAQTBrIQUCQCADRQ0AIAIgA0EBayIGai0AACIJQTBrQf8BcUEKSQ0AAkAgA0EDSQ0AIAlB7ABqIgdB/wFxQQxPDQAgAiADakECay0AAEGZAUcNACACIANBA2siBGotAABB4gFHDQAgACAENgIIIAAgAjYCBCAAQf3IwAAgB0H/AXEiACAAQQZrIABBBkkbay0AADoAAA8LAkAgAUESa0H/AXFB7wFPBEAgBUKAgICA4AA3AgwgBUEAOgAsIAVCADcCHCAFQfjIwAAoAgA2AhQgBUH8yMAALwEAOwEYIAUgAUH/AXFBFGwiASgChL1BIgs2AiggBSABKAKAvUEiDDYCJCACIANqIQ0gBUEUaiEOQQAhCQNAIAkiAUEBaiEJIAEgDmotAAAhDyALIQYgDCEEIAohCAJAA0AgBCEHIAhBAXENAQJ/IAZFBEBBACEGQQEhCkEBIQhBACEBIAcMAQtBACEBAkADQCABIAdqLQAAQQlrIgRBF01BAEEBIAR0QZuAgARxGw0BQQEhCCAGIAFBAWoiAUcNAAtBASEKIAYhASAHDAELQQAhCCAGIAFBAWoiBGsiCyEGIAQgB2oiDAshBCABRQ0ACyAFIAo6ACwgBSALNgIoIAUgDDYCJCABIANNBEAgAyABayEGQQAgAWshAQNAIAFFDQUgASANaiEEIActAAAhCCABQQFqIQEgB0EBaiEHQSBBACAELQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxIAhBIEEAIAhBwQBrQf8BcUEaSRtyQf8BcUYNAAsLIAlBBkcNAQsLIABBBjoAAA8LQQEhAQJAAkACQAJAAkACQAJAIAlBIHIiA0HrAGsOCAIEBAYEAwEFAAsgA0HiAEcNA0ECIQEMBQtBBCEBDAQLQQUhAQwDC0EAIQEMAgsgAEEGOgAADwtBAyEBCyAAIAY2AgggACACNgIEIAAgAToAAA8LIAAgBjYCCCAAIAI2AgQgACAPOgAADwsgAEEGOgAAC7wBAQJ/AkAgAkEDTQRAIAFBAWshAQNAIAJFBEBBASEDDAMLIAEgAmogAkEBayECLAAAQQBODQALQQAhAwwBCyABKAAAQYCBgoR4cQ0AQQQgAUEDakF8cSIEIAFrIAEgBEYbIgQgAkEEayICSQRAA0AgASAEaigCAEGAgYKEeHENAiAEQQRqIgQgAkkNAAsLIAEgAmooAABBgIGChHhxRSEDCyAAIAM6AAggAEHwv8EANgIEIABB9LzBADYCAAvwBQEKfyMAQRBrIgQkACAEQQA2AgwgBEKAgICAEDcCBCADBEAgAiADaiENIAFB/wFxQRRsQfS8wQBqIQtBASEMA0BBASEKIAQCfwJAAkACQAJAAkACQAJAAkACQAJAIAIsAAAiA0EgckH/AXEiAUHrAGsOCAMHBwQHBQIBAAsgAUHiAEcNBkECIQoMAwtBAyEKDAILQQQhCgwBC0EFIQoLIANBwQBrQf8BcUEaTw0CIAsoAhAhBSALKAIMIQZBACEIA0AgBSEJA0AgCCEBA0AgAUEBcQ0GIAlFBEBBACEJQQEhCAwCC0EAIQMCQAJAA0AgAyAGai0AAEEJayIBQRdNQQBBASABdEGbgIAEcRsNASAJIANBAWoiA0cNAAtBASEIDAELIAYgA0EBaiIFaiEGQQAhASAJIAVrIgUhCSADRQ0BCwsLIApBAWsiCg0ACwwBCyADQcEAa0H/AXFBGUsNASALKAIQIQUgCygCDCEGQQAhCAsDQCAGIQEgCA0CAkAgBUUEQEEBIQhBACEFQQAhAwwBC0EAIQMCQANAIAEgA2otAABBCWsiBkEXTUEAQQEgBnRBm4CABHEbDQFBASEIIAUgA0EBaiIDRw0ACyABIQYgBSEDDAELIAEgA0EBaiIJaiEGIAUgCWshBUEAIQgLIANFDQALDAILQQFBAiADQQBOIgUbIgYgBCgCBCAHIgFrSwR/IARBBGogASAGQQFBARBSIAQoAgghDCAEKAIMBSABCyAMaiIBIAUEfyADBSABIANBvwFxOgABIANBwAFxQQZ2QUByCzoAACAGIAdqDAILQQAhAQsCQAJAIANBACABGyIDIAQoAgQgB2tLBEAgBEEEaiAHIANBAUEBEFIgBCgCCCEMIAQoAgwhBwwBCyADRQ0BCyADRQ0AIAcgDGogAUEBIAEbIAP8CgAACyADIAdqCyIHNgIMIAJBAWoiAiANRw0ACwsgACAEKAIMNgIIIAAgBCkCBDcCACAEQRBqJAALhAQBBH8jAEEQayICQQA2AgggAkIANwMAAkACQCABQf8DcSIDQf8CTQRAIAIgA0EGdiIFLQCk80A6AAAgAiAFQQBHIgNyIAFBC3ZBD3EiBEHgAHI6AAAgAiAEQQBHIANqIgNyIAFBD3ZBD3EiBEEwcjoAACACIAMgBEEAR2oiA3JB+AA6AAAgAiADIAFBCXZBAXFqIgM2AgggAiADaiABQQdxQeEAajoAACACIAIoAghBAWoiAzYCCCADQQdNBEAgAiADaiABQQN2QQdxQTFqOgAAIAIgAigCCEEBaiIDNgIICyABQRN2QQdxIgRBBmtBe0kNASADQQdLDQEgBQ0BIAIgA2pBPToAACACIAIoAghBAWoiAzYCCCADQQdLDQIgAiADakEGIAQgBEEGTxstAKTzQDoAACACIAIoAghBAWoiAzYCCAwBC0HAycAAIQVBAiEEAkACQAJAIANBgANrDgIAAQILQY+3wAAhBUEDIQQMAQtB/7bBACEFQQUhBAtBACEDA0AgA0EHTQRAIAIgA2ogBS0AADoAACACIAIoAghBAWoiAzYCCAsgBUEBaiEFIARBAWsiBA0ACwsgA0EHSw0AIAIgA2pBI0ErIAFBgICAfnFBgICAAkYbOgAAIAIgAigCCCABQQp2QQFxajYCCAsgACACKAIINgIIIAAgAikDADcCAAvDCAEJfyMAQTBrIgUkAAJAAkAgAkGAIE0EQAJAIAJFDQADQCABIARqLQAAQSBLDQEgAiAEQQFqIgRHDQALIAIhBAsgBUEIaiABIARqIAIgBGsQiAIgBSgCDCEJIAUoAgghCiADQf8BcUEPRgRAIAVBJGogCiAJEJMBIAUoAiQEQCAAQQY6AAsMBAsgBSgCLCEBIAUoAighAiAFQQA2AiwgBUKAgICAEDcCJAJAIAFFDQAgASACaiEMIAVBJGpBACABQQJ2IAFBA3FBAEdqQQFBARBSA0ACfyACLAAAIgFBAE4EQCABQf8BcSEHIAJBAWoMAQsgAi0AAUE/cSEEIAFBH3EhAyABQV9NBEAgA0EGdCAEciEHIAJBAmoMAQsgAi0AAkE/cSAEQQZ0ciEEIAFBcEkEQCAEIANBDHRyIQcgAkEDagwBCyADQRJ0QYCA8ABxIAItAANBP3EgBEEGdHJyIgdBgIDEAEYNAiACQQRqCyECQQAhA0EAIQQCQANAAkAgBEEVRg0AIAQtAJK7QSEGAn8gBEEIa0EDTwRAIARBk7vBAGotAABBP3EgBkEfcUEGdHIhBiAEQQJqDAELIARBAWoLIQQgA0EURg0AIANBp7vBAGotAAAhAQJ/IANBBE8EQCADQai7wQBqLQAAQT9xIAFBH3FBBnRyIQEgA0ECagwBCyADQQFqCyEDIAYgB0cNAQwCCwsgByEBCyAFKAIsIgchBgJ/QQEgAUGAAUkiCA0AGkECIAFBgBBJDQAaQQNBBCABQYCABEkbCyIEIAUoAiQgB2tLBH8gBUEkaiAHIARBAUEBEFIgBSgCLAUgBgsgBSgCKGohAwJAIAhFBEAgAUE/cUGAf3IhBiABQQZ2IQggAUGAEEkEQCADIAY6AAEgAyAIQcABcjoAAAwCCyABQQx2IQsgCEE/cUGAf3IhCCABQf//A00EQCADIAY6AAIgAyAIOgABIAMgC0HgAXI6AAAMAgsgAyAGOgADIAMgCDoAAiADIAtBP3FBgH9yOgABIAMgAUESdkFwcjoAAAwBCyADIAE6AAALIAUgBCAHajYCLCACIAxHDQALCyAFKAIkIAVBEGogBSgCKCICIAUoAixBDxCHAiACQQFBARBPDAILIAVBEGogCiAJIAMQhwIMAQsgAEEGOgALDAELIAUtABtBBkcEQCAAIAX9AAMQ/QsDAAwBC0ECIQYCQCAKIAlBnrbBAEEcEJoDDQBBBiEGIAlFDQAgCSAKakEAIQRBACEDA0ACQAJAAkAgBCAKai0AACIBQc4ATQRAIAFBLWsOBAMFBQECCyABQc8ARg0AIAFB7wBHDQQLIANBAWohAwwBCyABQSBHDQILIAkgBEEBaiIERw0ACyADQX5xQQJHDQAgCi0AAEEtRg0AQQFrLQAAQS1GDQAgACADQQJGOgAAQQMhBgsgACAGOgALCyAFQTBqJAALjQEBBH8CQCABKAIEIgRFDQAgBCABKAIAIgdqQQFrLQAAIQYDQCAGIAItAABGBEAgB0ECayECA0ACQCAEQQFGBEBBACEDDAELIAIgBGogBEEBayIDIQQtAABBIUkNAQsLIAEgAzYCBEEBIQUMAgsgAkEBaiECIANBAWsiAw0ACwsgACAGOgABIAAgBToAAAuRAQEEfwJ/QQAgASgCBCICRQ0AGkEAQSBBACACIAEoAgAiA2pBAWstAAAiBUHBAGtB/wFxQRpJGyAFckHhAGtB/wFxQQdLDQAaIANBAmshBANAAkAgAkEBRgRAQQAhAgwBCyACIARqIAJBAWshAi0AAEEhSQ0BCwsgASACNgIEQQELIQQgACAFOgABIAAgBDoAAAuQAQECfyMAQSBrIgIkACACQRhqIABB5LDAAEEBEIICIAItABghAyAAIAEQhgJB/wFxIQECQAJAIANFBEBBBiEDIAFBBkcNAQwCCyACQRBqIABB/KrAAEEBEIICQQchAyABQQZGDQEgAi0AEEEBcUUNAQsgAkEIaiAAQZy2wQBBAhCCAiABIQMLIAJBIGokACADC3cBBH8CQCABKAIEIgJFDQAgAiABKAIAIgRqQQFrLQAAQTFrIgVB/wFxQQdLDQAgBEECayEDA0ACQCACQQFGBEBBACECDAELIAIgA2ogAkEBayECLQAAQSFJDQELCyABIAI2AgRBASEDCyAAIAU6AAEgACADOgAAC4EBAQR/IwBBEGsiAiQAIAJBBGogASAAKAIAIAAoAgQQ/QEgAi0ABCIEQQZHBEAgAigCDEEBaiEBIAIoAgghAwNAAkAgAUEBRgRAQQAhAQwBCyABIANqIAFBAWshAUECay0AAEEhSQ0BCwsgACABNgIEIAAgAzYCAAsgAkEQaiQAIAQL1goCEX8BfiMAQUBqIgQkAAJAAkACfwJAIAJBBEkNACABLQADIAEtAAIhBiABLQABIAEtAAAhCkEGIQgCQAJAIAJBBGsOAgEAAgsgAS0ABCIJQeIAayILQRBLDQFBASALdEGBoAZxRQ0BAkACQAJAAkACQAJAAkAgCUEgciIJQesAaw4IBQcHAQcGBAMACyAJQeIARg0BDAYLQQEhCAwFC0ECIQgMBAtBAyEIDAMLQQQhCAwCC0EFIQgMAQtBACEIC0ExayIHIApB4QBrIgpyQf8BcUEHSw0AQTFrIgUgBkHhAGsiBnJB/wFxQQdLDQAgBUEDdCAGciECQgEgB0EDdCAKaq2GIRVBBiEFQQAMAQsgBCACNgIwIAQgATYCLCAEQSxqIgciBSADEIQCQf8BcSIIQQdGDQEgBEEoaiAFQfWywABBARCCAiAELQAoIREgBEEgaiAFEIUCIAQtACBFDQEgBC0AISESIARBGGogBRCDAiAELQAYRQ0BQSBBACAELQAZIgZBwQBrIg1B/wFxQRpJGyAGciIOQeEAayIKQf8BcUEHSw0BIARBEGogBUGYtsEAQQQQggIgBC0AESEMIAQtABAhBSAEQQhqIAcQhQIgBC0ACSETIAQtAAghBwJ/AkACQCAEKAIwQQFHDQAgBCgCLCIJLQAAIg9ByQBrQf8BcUH4AUkNACANQf8BcUEaSSAHcQ0AQQEhCyAEQTRqIAMgCUEBEP0BIAQtADRBBkcNAQsgBCAEQSxqEIMCIAQtAABFBEBBACELDAELQQAhC0EgQQAgBC0AASIJQcEAa0H/AXFBGkkbIAlyQeEAayIQQf8BcUEISQwBC0EACyEJIARBLGogAxCGAiEUIAcgCXJBf3MgBXEgDEEtRnEgBkHCAEZxDQEgBCgCMA0BIAUgDEEtR3EgEUEBcXIhDEKBgoSIkKDAgAEgEK1CB4OGQn8gCRtC/wEgE0EDdK2GQn8gB0EBcRuDIRUCQAJAIBRB/wFxIgZBBkcEQEEAIQUgDCAJIAZBAEdyckUNASAGIQUMAgsgCQRAQQYhBSAHQQFxDQJBACEFIBBB/wFxIApB/wFxRw0CIwBBEGsiBiQAIAYgDjoADyAGIAMgBkEPakEBEP0BIAYtAAAhByAGQRBqJAAgB0EGRyAHQQBHcUUNAgwECyAHIAUgDHJyQQFxDQNCgYKEiJCgwIABIAqthiEVQQAhBQwBCyAVQoGChIiQoMCAASAKrYaDIRULIAogEkEDdEE4cXIhAgJAIAsEQEEgQQAgD0HBAGtB/wFxQRpJGyAPciIDQeEAayIBQf8BcUEISQ0BC0EADAELIANB/wFxIA5B/wFxRyANQf8BcUEaSXELIQMgACABOgAMIAAgAzoACyAAIAg6AAogACAFOgAJIAAgAjoACCAAIBU3AwAMAQsCQAJAAkACQCACQQJNBEBBBiEIIAJBAkcNBCABLQAAIgVB4QBrQf8BcUEHSw0EDAELIAEtAAAiBUHhAGtB/wFxQQdLDQIgAS0AAiIIQeEAa0H/AXFBB0sNAEF9IQZBAyEHIAEtAAEiCkH4AEYNASAKQTpGDQELIAEtAAEiCEHhAGtB/wFxQQhPDQFBfiEGQQIhBwsgBCACIAZqNgI4IAQgASAHajYCNCAEQTRqIAMQhAJB/wFxIgFBB0YNACAEKAI4DQAgBUH/AXEgCGsiAiACQR91IgJzIAJrQQFHDQAgACAIQRB0IAVB4QBrQf8BcUEIdHIgAXJBgICEA2siATsBACAAQQJqIAFBEHY6AABBBSEIDAELQQYhCAsgACAIOgALCyAEQUBrJAALvQMBBH8CQCACBEAgAUEBayEEA0ACQCACIARqLQAAIgNBIUkNAAJAIANBIWsOAwEEAQALIANBP0YNACADQStHDQMLIAJBAWsiAg0ACwtBACECCyACQQFqIQMCQANAIANBAUYNASABIANqIANBAWshA0ECay0AACIEQSFJDQAgBEEuRg0ACyADQQFGDQAgBEHoAEcNACABIANBAmsiA2otAABB4wBHDQAgAwRAA0ACQCADIgJBAWsiAyABai0AACIEQSFJDQACQCAEQSFrDgMBBAEACyAEQT9GDQAgBEErRw0DCyADDQALC0EAIQILIAIhAwJAA0AgA0UNASADQQFrIgMgAWotAAAiBEEhSQ0AIARBLkYNAAsgBEEgckHwAEcNACABQQFrIQYDQCADRQ0BIAMgBmogA0EBayIEIQMtAAAiBUEhSQ0AIAVBLkYNAAsgBUEgckHlAEcNACADBEAgASADakEBayEDIAQhAgNAAkAgAy0AACIEQSFJDQACQCAEQSFrDgMBBAEACyAEQT9GDQAgBEErRw0DCyADQQFrIQMgAkEBayICDQALC0EAIQILIAAgAjYCBCAAIAE2AgALuwICAn8EfgJAAkAgASABLQBWIgNBA3RqKQMAIgYgASkDMIMiBVANAEIBIAV6IgeGIgUgAikDAFINACABIAUgAi0ACRCRAkH/AXFBBUcNACACLQAKQQZHDQAgBUKAgICAgICAgH9C/wEgAxsiCINQDQBCASACLQAIIgOthiIFIAiDUA0AIAenIQQgAS0AVyECAkAgASkDKCABKQMgQn+FgyAGgyAFg0IAUgRAQQEhASACQQFxDQFBACECIANBB3FBAWtBBk8NAQsgAkEBcQ0BIARBB3FBBEcNAUEAIQECQCADQQdxQQJrDgUAAwMDAAMLIANBOHFBB0EAIAMgBEsbckEGdCAEckGAoAFyIQJBASEBDAILIANBP3FBBnQgBHJBgKABciECDAELQQAhAQsgACACOwECIAAgATsBAAvNAQIFfgF/QQYhCQJAIANB/wFxQQZGBEAgAa1C/wGDIQQMAQtB0IDCACkDACIFQciAwgApAwAiBoMiB0HYgMIAKQMAIgiEIAGtQv8BgyIEiEIChkIEgyAFIAaFIASIQgGGQgKDhEHAgMIAKQMAIAUgB4WEIAiEIASIQgGDhEIAUg0AQQYgA0IBIAKthkL/AUKAgICAgICAgH9B/oDCAC0AABuDUBshCQsgAEEAOgALIAAgCToACiAAQQY6AAkgACACOgAIIABCASAEhjcDAAuXAgECfyMAQSBrIgQkAAJAAn8CQAJAAkACQAJAQQIgAi0ACyIFQQJrIAVBAkkbQf8BcUEBaw4DAQMCAAtBACECIAMEQCABEOABUCECC0GA4AEhBQwFCyAEIAEgAi0AABDaASAELwEAQQFxRQRAQQAhAgwFCyABIAQvAQIiBRDcAUH/AXFBBkchAgwECyAEQRRqIAEgAi8BACACQQJqLQAAQRB0chCOAiAEKAIYIQMgBCgCHEEBRg0BQQAMAgsgBEEIaiABIAIQjAIgBC8BCiEFIAQvAQghAgwCCyAEQRBqIAEgAxCMAiAELwESIQUgBC8BEAshAiAEKAIUIANBCEEQEE8LIAAgAjsBACAAIAU7AQIgBEEgaiQAC+QCAgV+BX8jAEEQayIJJAACQCABIAIQjwIiAyADQgF9g0IAUg0AIANCAFIEQCACLQAKIQogAi0ACCEMAkACQCABKQMoIgQgASkDICIFgyIGIAEpAzAiB4QgA3oiA4hCAoZCBIMgBCAFhSADiEIBhkICg4QgASkDGCAEIAaFhCAHhCADiEIBg4RQBEAgDEE/cSELQgEgDK2GIgRC/wFCgICAgICAgIB/IAEtAFYbg0IAUg0CIApBBkcNBCABKQNAIASDUA0BIAOnIAtBBnRyQYDAAXIhAkEBIQgMBAsgCkEGRw0DIAxBP3EhCwsgA6cgC0EGdHIhAkEBIQgMAgsgCkEBa0H/AXFBBE8NASADpyALQQZ0ciAKQQx0ciECQQEhCAwBCyAJQQhqIAEgAhCJAiAJLwEIQQFxRQ0AIAEgCS8BCiICENwBQf8BcUEGRyEICyAAIAI7AQIgACAIOwEAIAlBEGokAAuDAwIGfwF+IwBBMGsiBiQAIAZBIGogAiADIAQQgQICQAJAIAYtACsiB0EGRg0AIAYgBigAJzYAFyAGIAYpAyA3AxAgBiAGKAIsNgIcIAYgBzoAGyAGQQhqIAEgBkEQaiAFEIsCQQEhBSAGLwEIQQFxRQ0AIAYvAQohCCACIAMgBi0AGSAHEJICRQ0BQQEhByAEQRJrQf8BcUHvAU8EQCACIAMgBBCTAiEHCyAGQSBqIAIgAxD+ASAGKAIgIgQgBigCJCIJRg0BIAYtACghCkJ+IAitiSEMIAdBf3MhBwNAAkAgByAEQQhqLQAAIgVBAEdxDQAgBUESRg0AIAVBD0YgCnENACAGQSBqIgsgAiADIAUQgQIgBi0AKyIFQQZGDQAgBUEBSw0AIAYtAClBAWtB/wFxQQRLDQAgBi0AKkEGRw0AIAEgCxCPAiAMg1ANAEEAIQUMAwsgBEEUaiIEIAlHDQALQQEhBQwBC0EAIQULIAAgCDsBAiAAIAU7AQAgBkEwaiQAC6YEAgV/BH4jAEFAaiIDJABC/wFCgICAgICAgIB/IAEtAFYbIQpCgYKEiJCgwIABIAJBCHZBB3GthiELQoGChIiQoMCAASACQRB2QQdxrYYhCCACQf8BcUEGRiEEAkACQAJAA0AgA0EAOgA7IANBADoAOSADIAs3AzAgAyAIeiIJPAA4IAhCAX0gCIMhCCADIAI6ADogBEUgCiAJiEIBg1BxRQRAIAEgA0EwahCPAkIAUg0CCyAIQgBSDQALIABBADYCCCAAQoCAgICAATcCAAwBCyADIAMoADc2ABcgAyADKQMwNwMQQQhBwAAQtQMiBEUNASAEIAMoABc2AAcgBCADKQMQNwMAIARBADoACyADQQE2AgwgAyAENgIIIANBBDYCBAJAIAhQDQAgAkH/AXFBBkYhB0EBIQUDQCADQQA6ADsgA0EAOgA5IAMgCzcDMCADIAh6Igk8ADggCEIBfSAIgyEIIAMgAjoAOgJAIAdFIAogCYhCAYNQcUUEQCABIANBMGoQjwJCAFINAQsgCEIAUg0BDAILIAMgAygANzYAJyADIAMpAzA3AyAgAygCBCAFRgRAIANBBGogBUEBQQhBEBBSIAMoAgghBAsgBCAFQQR0aiIGIAMoACc2AAcgBiADKQMgNwMAIAZBADoACyADIAVBAWoiBTYCDCAIQgBSDQALCyAAIAMoAgw2AgggACADKQIENwIACyADQUBrJAAPC0EIEF0AC1gCAX4BfyAAIAAgASkDACICIAEtAAkQkQJB/wFxIAIgAS0ACCIDEN0BIQIgAS0AC0EBRgR+IABBAEKBgoSIkKDAgAEgATEADEIHg4YgAxDdASAChAUgAgsLjgEBA35CfyEDAkAgAkH/AXEiAkEGRg0AIAApAzAhAyAAKQMoIQQgACkDICEFAkACQAJAAkACQCACQQFrDgUBAgMEBQALIAApAxAhAwwECyAAKQMYIQMMAwsgBSAEQn+FgyEDDAILIAQgBUJ/hYMhAwwBCyAEIAWDIQMLIAAgAC0AVkEDdGopAwAgA4MgAYMLjQECBH4Bf0EGIQcgAUIAUgR/QQVBBiAAKQMoIgQgACkDICIDgyIFIAApAzAiBoQgAXoiAYhCAoZCBIMgAyAEhSABiEIBhkICg4QiAyAAKQMYIAQgBYWEIAaEIAGIQgGDhCIBpyABQgZaGyADQgZRGwVBBgsgAiACQf8BcUEGRhsiAEEAIABB/wFxQQZHGwuyAQEEfwJAAkACQCABRQ0AIAAhBSABIQQDQAJAIAUtAAAiBkEJayIHQRdLDQBBASAHdEGbgIAEcUUNACAFQQFqIQUgBEEBayIEDQEMAgsLQQAhBCAGQeEAa0H/AXFBCEkNAQsgA0H/AXFBAUsNASACQf8BcSICQQZHBEAgAkUPCwNAIAFFDQIgAUEBayEBQQEhBCAALQAAIABBAWohAEHhAGtB/wFxQRlLDQALCyAEDwtBAAuDAQEEfyMAQRBrIgMkAAJAIAFFDQADQAJAIAAtAAAiBUEJayIGQRdLDQBBASAGdEGbgIAEcUUNACAAQQFqIQAgAUEBayIBDQEMAgsLIAVBwQBrQf8BcUEHSw0AIAMgBToADyADIAIgA0EPakEBEP0BIAMtAABBBkYhBAsgA0EQaiQAIAQLjwMBBX8jAEEwayIDJAACQCABQYAgTQRAIANBGGogACABEJsDIANBEGpB/oDCAC0AACADKAIcIgcgAygCIBCVAgJAIAMoAhAiBQRAIANBCGogBSADKAIUEJYCQaiAwgAgACABIAMoAgggAygCDCACEPoBIQIMAQsCQCABRQRAIAAhAgwBC0EAIAFrIQYgACABaiEFIAAhAgJAA0AgAi0AAEEJayIEQRdNQQBBASAEdEGbgIAEcRtFBEAgBkEBaiEFIAAgAWpBAWshAEEAIQQDQCAAIARqLQAAQQlrIgFBF0sNA0EBIAF0QZuAgARxRQ0DIAQgBUYgBEEBayEERQ0AC0EAIQQMAwsgAkEBaiECIAZBAWoiBg0AC0EAIQQgBSECDAELIAQgBmshBAsgA0EkaiACIAQQmQMgAygCKCIAIAMoAixBAUHMtsEAQTMQ1AEQ5wEhAiADKAIkIABBAUEBEE8LIAMoAhggB0EBQQEQTwwBC0GogMIAIAAgASAAIAEgAhD6ASECCyADQTBqJAAgAgvJBAEGfwJAIANFBEBBACEDDAELQQAgA2shBiACIANqIQQgAiEFAkADQCAFLQAAQQlrIghBF01BAEEBIAh0QZuAgARxG0UEQEEAIAZrIQQgBkEBaiEGIAIgA2pBAWshAgNAIAIgB2otAABBCWsiA0EXSw0DQQEgA3RBm4CABHFFDQMgBiAHRiAHQQFrIQdFDQALQQAhAyAFIQJBACEEDAMLIAVBAWohBSAGQQFqIgYNAAtBACEDIAQhAkEAIQQMAQsgBCAHaiEDQQAhBANAIAQgBWotAABBOmtB/wFxQfYBSQRAIAUhAgwCCyADIARBAWoiBEcNAAsgBSECIAMhBAsCQAJAIAMgBGsiCEUNACACIARqIQVBACEGAkADQCAFIAZqLQAAIgdBLkcgB0EgR3ENASAIIAZBAWoiBkcNAAsgCCEGCyAGRQ0AIAggBmshCEEAIAZrIQcDQAJAIAUtAABBCWsiCUEXTUEAQQEgCXRBm4CABHEbRQRAQQAhBUEAIAdrIQkgB0EBaiEHIAQgBmogAmpBAWshBgNAIAUgBmotAABBCWsiBEEXSw0CQQEgBHRBm4CABHFFDQIgBSAHRiAFQQFrIQVFDQALDAMLIAVBAWohBSAHQQFqIgcNAQwCCwsCQCAFIAlqQQFGDQAgAUH/AXENACAIRQ0AQQAhAgwCCwJAAkAgAyADIAhrIgFNBEAgCEUNAQwCCyABIAJqLAAAQUBIDQELIAEgAmohAgwCC0EAIQIMAQsgAyEICyAAIAg2AgQgACACNgIAC78HAQV/IAIhBAJAAkACQAJAA0BBACEGAkAgBEUNACABIARqIQQDQAJAIAQiBUEBayIELAAAIgNBAEgEQCADQT9xAn8gBUECayIELQAAIgfAIgNBQE4EQCAHQR9xDAELIANBP3ECfyAFQQNrIgQtAAAiB8AiA0FATgRAIAdBD3EMAQsgA0E/cSAFQQRrIgQtAABBB3FBBnRyC0EGdHILQQZ0ciEDCwJAAkAgA0H9AEwEQCADQSBrIgdBH0sNAUEBIAd0QYvwg8B6cUUNAQwCCyADQf4ARg0BIANBsQFGDQEgA0GUB0YNAQsgA0GQwwBrQfAISQ0AIANBwM8Aa0G/CEsNAQsgASAERw0BDAILCyAFIAFrIQYLIAEgBmohByAGIQMCQAJAA0BBACEEIANFDQEgA0EBayIDIAFqIgUtAABB+wFxQSBHDQALIANFDQAgAyAGTwRAIAYhBCADIAZGDQEMAgsgAyEEIAUsAABBQEgNAwsgASAEaiEDAkACQAJAAkACQAJAIAYgBGsiBUECaw4FAAEEAgMECyADLQAAQSBHDQQgAy0AASIFQcQARg0GIAVBzgBGDQYMBAsgAy0AAEEgRw0DIAMtAAFB1ABHDQMgAy0AAkHOAEYNBQwDCyADLQAAQSBHDQIgAy0AAUHtAEcNAiADLQACQeEARw0CIAMtAANB9ABHDQIgAy0ABEHlAEYNBAwCCyADLQAAQSBHDQEgAy0AAUHjAEcNASADLQACQegARw0BIAMtAANB5QBHDQEgAy0ABEHjAEcNASADLQAFQesARg0DDAELIAVBAU0NAQsCQCAHQQFrLQAAQc4ARw0AIAdBAmstAABBIWsiBUEeSw0AQQEgBXRBgYiAgARxRQ0AA0AgBkUEQEEAIQQMBAsgASAGaiIEQQFrIgUsAAAiA0EASARAIANBP3ECfyAEQQJrIgUtAAAiB8AiA0FATgRAIAdBH3EMAQsgA0E/cQJ/IARBA2siBS0AACIHwCIDQUBOBEAgB0EPcQwBCyADQT9xIARBBGsiBS0AAEEHcUEGdHILQQZ0cgtBBnRyIQMLIAYhBCAFIAFrIQYgA0HOAEYNAAsMAgsgAy0AAEEkRw0AIANBAWohAyAEQX9zIAZqIQUDQCADLQAAQTBrQf8BcUEJSw0BIANBAWohAyAFQQFrIgUNAAsMAQsLIAZFDQELIAIgBkkNAiACIAZrQQFHDQEgBy0AAEEtRw0BCyACIQYLIAAgBjYCBCAAIAE2AgAPCyAGIAIgAkG8tsEAEJEBAAvpDAMDewt/EH4CQAJAAkACQCABQYDgA3EiB0EMdiIPDgcAAAAAAAEAAgsgACkDCCIVIAApAwAiHIQiEUIBIAFBOHEiCCABQQZ2IgZBB3FyIAZBP3EiBiAHQYDAAUYbrYaDIR0gAa0iEkI/gyEYAn8gHUIAUkEFQQYgACkDKCITIAApAyAiFoMiECAAKQMwIhmEIhQgEohCAoZCBIMgEyAWhSIaIBKIQgGGQgKDhCIXIAApAxgiHiAQIBOFhCAZhCIfIBKIQgGDhCIbpyAbQgZaGyAXQgZRGyIHRQ0AGiAALQBWIQoCfgJAAkACQAJAAkAgB0ECaw4EAQIDBAALIAZBA3QpA7iEQSAegwwECyATQn+FIAZBBnQiBf0ABOCQQSIDIBH9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIC/U4gBf0ABMCQQSIE/dEBIAL9USAD/U4gBf0ABNCQQSIDIAL9TiAE/dEBIAL9USAD/U79UCICIAIgAv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AgyAWgwwDCyARIAZBOHGtIhCIp0ECdEH4A3EgBkEHcXIxAICAQCAQhiAGQQZ0IgX9AATwkEEiAiAR/RIgAv0NAAECAwQFBgcHBgUEAwIBACID/U4gBf0ABMCQQf3RASAD/VEgAv1OIgIgAiAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIBZCf4WDIBODDAILIBAgESAGQThxrSIQiKdBAnRB+ANxIAZBB3FyMQCAgEAgEIYgBkEGdCIF/QAE8JBBIgQgEf0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgL9TiAF/QAEwJBBIgP90QEgAv1RIAT9TiIEIAQgAv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAF/QAE4JBBIgQgAv1OIAP90QEgAv1RIAT9TiAF/QAE0JBBIgQgAv1OIAP90QEgAv1RIAT9Tv1QIgIgAiAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEgwwBCyAGQQN0KQO49EAgGYMLIRFCACEQQn4gGIkgESAAIApBA3RqKQMAIhGDQgAgESAGrYhCAYNQG4MiEUIAUgRAIAAgByARIAYQ3QEhEAsgECASQgeDiEKBgoSIkKDAgAGDUARAIBBCAFIMAQtBASEMIBAgCK2IQv8Bg0IAUgshCiABQT9xIQ0CQCABQf//A3FBgCBPBEAgACABEIoDGgwBCyAAKQMQIhtCASAYhiIXgyEQQgEgBq0iEoYiESAAIAAtAFYiC0EBc0EBcSIFQQN0aikDAINQBH9BBgVBBUEGIBQgEohCAoZCBIMgGiASiEIBhkICg4QiFCAfIBKIQgGDhCIapyAaQgZaGyAUQgZRGwshCCAAIAU6AFYgACAAKAJQQQFqIgVBfyAFGzYCUCAAAn8gEEIAUgRAIAdBCnQhCUEADAELIAdBCnQiCSEOQf//AyAALwFUQQFqIgUgBUH//wNPG0EAIAhBBkYbCzsBVCAAIAlBAEGABCALQQFxIgUbIgtqIAZBA3RqKQOwwEEgACkDSCALIA5qIA1BA3RqKQOwwEGFhSIQNwNIIAhBBkcEQCAAQcAAQQAgBRsgBnJBA3QgCEEKdHIpA7DAQSAQhTcDSAsgACAVIBEgF4QiEIUgFSARQn+FIhSDIAUbNwMIIAAgFCAcgyAQIByFIAUbNwMAIAAgGSAQQn+FIhWDIBFCACAHQQVGIggbhDcDMCAAQgBCgAIgEoYgEUIIiCAFGyAXQgiIQoACIBiGIAUbgyAHGzcDQCAAIAdBBXQiCf0ABLDuQCAR/RIiAv1OIBb9EiAT/R4BIBX9EiID/U79UP0LAyAgACAJ/QAEoO5AIAL9TiAb/RIgHv0eASAD/U79UP0LAxAgACAAKQM4QoCAgICAgICAf0L/ASAFG0IAIAgbIBCEQn+FgzcDOAsgB0EGdCAGckGABEEAIB1CAFIbciABQQdxQQt0QYAQakEAIAobciANQQx0QYCADnFBgIACakEAIAwbciEBIA9BAWsiBkEDSw0CIAZBE3QgAXJBgIAgaiEBDAILIAAgARCKAxpBgANBgQMgAUEGdkEHcSABQQdxSxshAQwBCyAAIAEQigMaQYIDIQELQQBBgAggABDgAVAbIAFyC68BAQF/IwBB4ABrIgMkACADIAEpAzA3AzggAyAB/QADIP0LAyggAyAB/QADEP0LAxggAyAB/QADAP0LAwggAyAB/QADOP0LA0AgAyABKQNINwNQIAMgASgCUDYCWCADIAEvAVQ7AVwgAyABLQBWOgBeIAMgAS0AVzoAXyAAIANBCGoiACACEJcCIgFBgAhxBH8gASABQYCAgAJyIAAQ2AEbBSABCxCAAiADQeAAaiQAC8QCAQV/IwBBEGsiA0EANgIIIANCADcDAAJAIAFB//8DcSIFQYDgAUYEQEEEIQEDQCAEQQdNBEAgAyAEakEwOgAAIAMgAygCCEEBaiIENgIICyABQQFrIgENAAsMAQsgAyABQQdxIgZB4QBqOgAAIAMgAUEDdkEHcUExaiIHOgABIAVBBnYiBEEHcSEBIAMCfyAFQQx2IgVBBUcEQCADQQQ2AgggAyABQeEAajoAAiADIARBA3ZBB3FBMWo6AAMgBUEBa0EDSw0CIANBIEEAIAUtAKTzQCIBQcEAa0H/AXFBGkkbIAFyOgAEQQUMAQsgAgRAIAMgAUHhAGo6AAIgAyAEQQN2QQdxQTFqOgADQQQMAQsgAyAHOgADIANB5wBB4wAgASAGSxs6AAJBBAs2AggLIAAgAygCCDYCCCAAIAMpAwA3AgALFAAgABDgAVAEQEEADwsgABDYAUULzwECBn4Bf0EBIQgCQCAAIAFBA3RqKQMAIAApAzAiBUJ/hYMiAiAAKQMgIgYgACkDKCIHQn+FgyIDIAApAxgiBIRCf4WDQgBSDQACQAJAIAIgBINQBEAgA0LV1NbS2srqqqp/g0IAUg0BIAJCAFINAkEADwsgAiACQgF9g0IAUg0CIAAgAUEBc0EDdGopAwAgBiAHgyAFhEJ/hYNCAFIPCyACQgBSIQggAlANASADQqqrqa2ltZXV1QCDQgBSDQELIAApAxAgBIRCAFIhCAsgCAtPAQV/IwBBEGsiASQAIAFBgAI7AQwgAUEMaiECA0BBqIDCACAAIAJqLQAAEJsCIgNFBEAgAEEBRyAAQQFqIQANAQsLIAFBEGokACADQQFzC+QBAQV/IwBBEGsiBCQAAkAgACkDSCABKQNIUg0AIAAtAFYgAS0AVkcNACAAKQM4IAEpAzhSDQBBECECA0AgACACaikDACABIAJqKQMAUiIFRQRAIAJBMEcgAkEIaiECDQELCyAFDQBBACECA0AgACACaikDACABIAJqKQMAUiIFRQRAIAJBCEcgAkEIaiECDQELC0EAIQMgBQ0AIARBCGogABCHAyAELQAJIQIgBC0ACCAEIAEQhwMgBC0AACEABEAgACACIAQtAAFGcSEDDAELIABBAXMhAwsgBEEQaiQAIANBAXELhAsBCX8jAEGwAWsiAyQAAkACQAJAAkACQAJAAkAgARCgAkUEQCABQf6AwgAtAABHBEBBqIDCABCaAg0HC0EIQdgAELUDIgQEQCAEQaiAwgBB2AD8CgAAIANBADYCeCADQoCAgIDAADcCcCADQgQ3AmggA0IBNwJgIAMgBDYCXCADQQE2AlggA0HYAGoiBEGAAhCnAiADQQRqIgUgBEEk/AoAACADQShqQQBBgIACEFkgA0EANgJEIANCADcCPCADQoCAgIDAADcCNCADIAE6AEggA0HMAGogBUEAEKYCIAMoAkwNAyADKAJAIgEgAygCPCIFTw0CIANBEGohCSADKAI4IQQDQCAEIAFBDGwiCGoiBygCCCIGRQRAIAVBAWshBSAEIAhqIQQDQCABIAVGDQUgAUEBaiEBIARBFGogBEEMaiIHIQQoAgAiBkUNAAsLIAMgATYCQCAHIAZBAWsiATYCCCACIAMoAkRNBEAgAEGBgICAeDYCAAwGCwJAAkAgBygCBCABQQN0aiIFKAIAIgYgAygCDCIBSQRAIANB2ABqIAMoAggiCCAGQdgAbGoiBCAFLwEEIgoQiwNBASEHAkAgAy8BrAFFDQAgAykDkAEgBCkDOFINACAEKQNAQgBSDQAgBBDgAUIAUiEHCyADQQRqIgUgA0HYAGoQqAIiBCADKAIkIgtPDQECQCADKAIgIARBAnRqIgQoAgBBf0cNACAEIAE2AgAgAygCBCABRgR/IwBBEGsiBCQAIARBCGogBSAFKAIAQQFBCEHYABBRIAQoAggiBUGBgICAeEcEQCAEKAIMGiAFEF0ACyAEQRBqJAAgAygCCAUgCAsgAUHYAGxqIANB2ABqQdgA/AoAACADIAFBAWoiBTYCDCADKAIYIgQgAygCEEYEQCAJEEkgAygCDCEFCyADKAIUIARBA3RqIgggCjsBBCAIIAY2AgAgAyAEQQFqNgIYIAMoAiQiBCAFQQF0SQRAIANBBGogBEEBdBCnAgsgAygCRCEEAkAgB0UEQCADIARBBGo2AkQMAQsgAyAEQQhqNgJEIANB2ABqIAMtAEgQpQINAQsgA0HMAGogA0EEaiABEKYCIAMoAkwNCAwDCyADQQA2AkwMAgsgBiABQdCwwQAQjQEACyAEIAtB4LDBABCNAQALIAMoAjghBCADKAJAIgEgAygCPCIFSQ0ACwwCC0HgzcIAQQE6AAAACyAAQYCAgIB4NgIADAYLIABBgICAgHg2AgAMAQsgAy8BVCECIAMoAlAhAUECQQIQtQMiBUUNASAFIAI7AQAgA0EBNgJgIAMgBTYCXCADQQE2AlgCQCABRQ0AQQAhBiADKAIUIQcgAygCGCECQQEhBANAIAFBAWsiASACTw0EIAcgAUEDdGoiAS8BBCEJIAEoAgAhASADKAJYIARGBEAgA0HYAGoQSCADKAJcIQULIAUgBmpBAmogCTsBACADIARBAWoiBDYCYCAGQQJqIQYgAQ0ACyAEQQF2IgdFDQAgAygCXCIBIAZqIQQDQCABLwEAIQIgASAELwEAOwEAIAQgAjsBACAEQQJrIQQgAUECaiEBIAdBAWsiBw0ACwsgACADKAJgNgIIIAAgAykCWDcCAAsgAygCBCADKAIIQQhB2AAQTyADKAIQIAMoAhRBBEEIEE8gAygCHCADKAIgQQRBBBBPIAMoAiggAygCLEEEQQQQTyADKAI4IQAgAygCPCIEBEAgACEBA0AgASgCACABQQRqKAIAQQRBCBBPIAFBDGohASAEQQFrIgQNAAsLIAMoAjQgAEEEQQwQTwwDC0HgzcIAQQE6AAAACyABIAJBwLDBABCNAQALIABBADYCCCAAQoCAgIAgNwIACyADQbABaiQAC4ECAgV/An4jAEHwC2siAyQAIANBADYClAsgA0EMaiAAQQAQ3gECQAJAAkAgAygClAsiBEUEQCAALQBWIAFHDQEMAgsgAkECIAQgBEECTRsiBm4hByACIAZJDQIgBEEBdCECIAApA0AhCCAAKQM4IQkgA0EMaiEEA0AgA0GYC2ogACAELwEAEIsDAkACQAJAIAMvAewLRQ0AIAMpA9ALIAlSDQAgCEIAUg0AIAAQ4AFQDQELIANBmAtqIAEQpQINAQsgA0GYC2ogASAHEJ8CRQ0ECyAEQQJqIQQgAkECayICDQALDAELIAAQmgJBAXMhBQwBC0EBIQULIANB8AtqJAAgBQslAQF/QQEhAUGogMIAIAAQpQIEf0EBBUGogMIAIABBgCAQnwILC5oBAgN/AX4gAFAEf0EABSABQQdxIQUgAUEDdkEHcSEGQQAhASAAIQcDQCABIAd6pyIBQQN2IAZrIgQgBEEfdSIEcyAEayIEIAFBB3EgBWsiASABQR91IgFzIAFrIgEgASAESRsiASACayIEQQAgASAETxtqIQEgB0IBfSAHgyIHQgBSDQALIAEgA2wLQQEgAHsiAKcgAEIBWBtuC6QDAgR/B34CQCABIAJBA3RqKQMAIAEpAxAiCkIIhiAKQgiIIAIbQn+FgyAKgyIHUARAQQAhAQwBCyAHQgF9IAeDIQkCQCAHeiILpyIDQQN0KQO4jEEiB0IBQQBBOCACGyIEIANBB3FyIgKtIgyGIg2DQgBSBH9BuIzBAAUgA0EDdCkDuIhBIgcgDYNQDQFBuIjBAAsgAkEDdGopAwAgB4MhCAtBASEBQn8gDIZCfyALhoUgCIMgCoN7p0EDdCADQQN2IARBA3YiBWsiAiACQR91IgJzIAJrQQF0aiECIAlQDQADQCAJeiEHIAlCAX0gCYMhCQJ+AkBCASAHpyIDQQdxIARyIgatIguGIgwgA0EDdCIBKQO4jEEiCINCAFIEf0G4jMEABSABKQO4iEEiCCAMg1ANAUG4iMEACyAGQQN0aikDACAIgwwBC0IACyEIQQEhASACQn8gC4ZCfyAHhoUgCIMgCoN7p0EDdCADQQN2IAVrIgMgA0EfdSIDcyADa0EBdGoiAyACIANJGyECIAlCAFINAAsLIAAgAjYCBCAAIAE2AgALtwEBBH8CQCAAUARAQQAhAQwBCyABQQN2QQdxIgUgAHqnIgJBA3ZrIgMgA0EfdSIDcyADayABQQdxIgMgAkEHcWsiASABQR91IgFzIAFraiEBIABCAX0gAIMiAFANAANAIAFB/wFxIgEgBSAAeqciAkEDdmsiBCAEQR91IgRzIARrIAMgAkEHcWsiAiACQR91IgJzIAJraiICIAEgAkkbIQEgAEIBfSAAgyIAQgBSDQALCyABQf8BcQtiAQF/AkAgAkKV+Kn6l7fem55/fkIxiKciAyABSQRAIAAgA0ECdGoiACAAKAIAQQFqIgA2AgAgAEUNASAAZ0Efcw8LIAMgAUG0scEAEI0BAAtBvvfBAEHdAEHEscEAEI4BAAvoFAIffhF/IwBBsAprIiMkAEEBISECQCAAKQMwIgggACABQQFzQQN0aikDAIMiBVANAEEAISEgACAALQBWIiRBA3RqKQMAIAiDUA0AIAAgJEEBc0EDdGopAwAgCIMiAlANACAAIAJ6pyAkEM0BQgBSDQAgACABEJsCRQRAQQEhISABICRGDQEgABCaAkEBcyEhDAELICNBgAI7AdgFIAApAwggACkDAIQiAkIIiCEJIAJCCIYhByAAKQMQIQMgI0HYBWohJANAIAcgCSAiICRqLQAAIiEbIQQDQCAEIgIgAiACQgiGIAJCCIggIRuEIgRSDQALICJBf3NBASEiIAAgIUEDdGopAwAgAkJ/hYMgA4MiAlBxDQALQQAhISACQgBSDQAgI0EIaiAAEIcDICMtAAgNACAFeqchKiAjQaAFaiEmICNBgAI7ARAgI0GABmohJEEAISIgI0HQBWohIQNAICFCADcDGCAhQn83AxAgIf0MAAAAAAAAAAAAAAAAAAAAAP0LAyAgISAAICNBEGoiJyAiai0AAEEDdGopAwAiAjcDACAhIAIgA4M3AwggJCEhICJBAWoiIkECRw0ACyAjQZAEaiIoICNB0AVqQeAA/AoAACAnQQBBgAT8CwAgACkDKCICIAApAyAiA4UhFyACIAODIgMgCIQhGCAAKQMYIAIgA4WEIAiEIRkgI0HYBWohKyAAKQM4IRogI0HoBGohLCAjQbgEaiEtICNB2ARqIS4gI0GoBGohLwNAICNB8ARqIChB4AD8CgAAICNBgAI7AdgFQQAhJEEAISEDQAJAIAAgISArai0AACIhQQN0aikDACINUARAQgAhDkIAIQ9CACEKQgAhEEIAIQtCACEMDAELICMpA5AEICMpA8AEhCITQn+FIRQgLSAsICEbKQMAIRsgLyAuICEbKQMAIRUgCCANgyICUEKAgICAgICAgH9C/wEgIUEBcSIiGyAagyIJUHIhMEL/AUKAgICAgICAgH8gIhshHEIBIAJ6IhGGIR1CfyARhiEeIBGnIiVBB3EhMSAlQThxISkgI0GgBGogI0HQBGogIhspAwBCf4UhByAjQZgEaiAjQcgEaiAiGykDACAThEJ/hSEfQgAhC0IAIRBCACEKQgAhD0IAIQxCACEOA0AgDXoiBqchIiAHIQUCQAJAAkACfwJAQQVBBiAYIAaIQgKGQgSDIBcgBohCAYZCAoOEIgIgGSAGiEIBg4QiA6cgA0IGWhsgAkIGURsiJUEFRwRAQn8hBSAlRQ0BC0IBIAaGIhYhAyAwRQRAQgAhBCAJIQIDQCACeiEDIAJCAX0gAoMhAkIBQQZBAiADp0EHcSAxSyInGyApcq2GIhJCfyADhiAehYRCAUEFQQMgJxsgKXKthiIghEIBIAOGIB2EQn+FgyATg1AEQCAgQgAgAyAGURsgEkIAIAYgEVEbhCAEhCEECyACQgBSDQALIAQgFoQhAwsgBSAUgyESA0AgAyICIBICfgJAAkACQAJAAkAgJUEBaw4FAQIDBAQACyACQv/+/fv379+//wCDIgNCB4ggAkL+/fv379+//36DIgRCCYiEIANCCYYgBEIHhoQgIRsMBAsgAkIIhiACQgiIhCIDQgKGQvz58+fPn7/+fIMgA0ICiEK//vz58+fPnz+DhCACQgGGQv79+/fv37//foMgAkIBiEL//v379+/fv/8Ag4QiA0IQhoQgA0IQiIQMAwsgAkIBhkL+/fv379+//36DIAJCAYhC//79+/fv37//AIOEIgNCCIggA0IIhoQMAgsgAkIBhkL+/fv379+//36DIAJCAYhC//79+/fv37//AIMgAkIIhiACQgiIhISEDAELIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDhCIDIAKEIgRCCIggBEIIhoQgA4QLIgSDIAKEIgNSDQALICNBEGogIkEDdGogAjcDACAEIAWDIAyEIQxBACAlQQVHDQEaIAJCACACIBZRIiIbIAuEIQsgBEIAICIbIAqEIQoMBAtCASAGhiECA0AgAiIEIAIgAkIIiCACQgiGICEbIB+DhCICUg0ACyAEQv/+/fv379+//wCDIgJCB4ggBEL+/fv379+//36DIgNCCYiEIAJCCYYgA0IHhoQgIRsgFYMhAwNAIAMiAiACIAJCCIggAkIIhiAhGyAUgyACQv/+/fv379+//wCDIgNCB4ggAkL+/fv379+//36DIgVCCYiEIANCCYYgBUIHhoQgIRsgFYOEhCIDUg0ACyACIASEIgIgHINCAFINASAjQRBqICJBA3RqIAI3AwAgAkL//v379+/fv/8AgyIDQgeIIAJC/v379+/fv/9+gyIEQgmIhCADQgmGIARCB4aEICEbIgQgDIQhDEEBCyAEIA6EIQ4gAiAPhCEPIAIgG4NCAFINAiACQgAgAkIBIAaGIgNRIiUbIAuEIQsgBEIAICUbIAqEIQoNAQwCC0EAISEMBgsgA0IAIAJCgYKEiJCgwIABIAZCB4OGQn+Fg1AbIBCEIRALIA1CAX0gDYMiDUIAUg0ACwsgI0EQaiIiQbAEQYAEICEbaiALNwMAQbgEQYgEICEbICJqIBA3AwBBwARBkAQgIRsgImogCjcDAEHIBEGYBCAhGyAiaiAPNwMAQdAEQaAEICEbICJqIA43AwBB2ARBqAQgIRsgImogDDcDAEEBISEgJEEBISRFDQALQQAhIiAjQfAEaiEhA0AgKCAiQTBsaiIkKQMAICEpAwBSDQEgJCkDCCAhKQMIUg0BICQpAxAgISkDEFINASAkKQMYICEpAxhSDQEgJCkDICAhKQMgUg0BICJBf3MgISkDKEEBISIgJiEhICQpAyhRIiRxDQALICRFDQALICNB0AVqIiQgI0EQakHgBPwKAABB0ARBoAQgARsgJGopAwAiAiAqQQN0ICRqKQMAgyIJQgBSBEAgACABQQFzQQN0aikDACAIQn+FgyEDIAJCf4UhCiAAIAFBA3RqKQMAIAiDIgh6p0EDdCAkaiEAA0BCACEEIAl6IgenQQN0KQO49EAiAiAKgyEFAkAgCEIAUgR+IAApAwAFQgALIAJCASAHhoRCf4WDIgdQDQBBACEhQQAhIiADQgBSBEAgAyECA0AgI0HQBWogAnqnQQN0aikDACAFgyIGIASEIQQgIiAGQgBSaiEiIAJCAX0gAoMiAkIAUg0ACwsgBCAFUg0AICIgBXunTw0DCyAJQgF9IAmDIQkgByAFQgGGQv79+/fv37//foMgBUIBiEL//v379+/fv/8Ag4QiAiAFhCIEQgiGIARCCIiEIAKEgyEHA0AgB0IAUgRAIAUgB3qnQQN0KQO49EBCf4WDIQZBACEhQgAhBEEAISIgA0IAUgRAIAMhAgNAICNB0AVqIAJ6p0EDdGopAwAgBoMiCyAEhCEEICIgC0IAUmohIiACQgF9IAKDIgJCAFINAAsLIAdCAX0gB4MhByAEIAZSDQEgIiAGe6dJDQEMBAsLIAlCAFINAAsLQQEhIQsgI0GwCmokACAhC54QAw5/EH4DeyMAQdAWayIEJAACQAJAIAEoAggiAyACSwRAIAEoAgQhAyAEQQA2ArAWIARBqAtqIgYgAyACQdgAbGoiDEEAEN4BIARBHGoiCSAGQYwL/AoAACABIAQoAqQLIgMgASgCQGo2AkAgA0UNASADQQF0IAlqIQ0gAUEwaiELIARBwBZqIQ4DQCAEQagLaiIDIAwgCS8BACIKEIsDAkAgBC0A/gsiByABLQBEIgVGDQAgAxCaAkUNACAAIAo7AQggACACNgIEIABBATYCAAwECwJAAkACfwJ/AkAgASAEQagLahCoAiIDIAEoAiAiBkkEQCABKAIcIANBAnRqKAIAQX9HDQQgBCkD2AsiFSAEKQOoCyIRIAQpA7ALIhQgBRsiF4MiE1AEQCAEKQPQCyEUQQAMBAsgE3oiGachBiAEKQO4CyIaIBQgESAFGyIYgyITQv/+/fv379+//wCDIhJCB4ggE0L+/fv379+//36DIhNCCYiEIBJCCYYgE0IHhoQgBRshFgJAIBggGkJ/hYMiE1AEQCAEKQPQCyEUDAELIBEgFIRCfiAZiYMiG/0SICH9DQABAgMEBQYHBwYFBAMCAQAhISAEKQPQCyIUIAQpA8gLIhGFIRwgBUEJdEG4/MAAaiEIIBEgFIMiESAVhCEdIAQpA8ALIBEgFIWEIBWEIR4gEyERA0AgEXohEiARQgF9IBGDIREgEqchAwJ+AkACQAJAAkACQAJAQQVBBiAdIBKIQgKGQgSDIBwgEohCAYZCAoOEIh8gHiASiEIBg4QiIKcgIEIGWhsgH0IGURtBAWsOBQECAwQFAAsgCCADQQN0aikDAAwFCyADQQN0KQO4hEEMBAsgA0EGdCID/QAE4JBBIiIgIf1OIAP9AATAkEEiI/3RASAh/VEgIv1OIAP9AATQkEEiIiAh/U4gI/3RASAh/VEgIv1O/VAiIiAiICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAAwDCyAbIBJCOIMiEoinQQJ0QfgDcSADQQdxcjEAgIBAIBKGIANBBnQiA/0ABPCQQSIiICH9TiAD/QAEwJBB/dEBICH9USAi/U4iIiAiICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQMAgsgGyASQjiDIhKIp0ECdEH4A3EgA0EHcXIxAICAQCAShiADQQZ0IgP9AATwkEEiIyAh/U4gA/0ABMCQQSIi/dEBICH9USAj/U4iIyAjICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgA/0ABOCQQSIjICH9TiAi/dEBICH9USAj/U4gA/0ABNCQQSIjICH9TiAi/dEBICH9USAj/U79UCIiICIgIf0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhAwBCyADQQN0KQO49EALIBaEIRYgEUIAUg0ACwsgEyAVgyAGQQJBCxChAkEFQQAgFkJ/hSAZiKdBAXEbaiATIBVCf4WDIAZBAkEDEKECaiAGQQN0KQO49EAgFiAXhEJ/hYN7p0EDbGohCCAXIBpCASAGrYaEQn+FgyERIBQgGINCAFINASAEQRBqIARBqAtqIAUQogIgBCgCEEEBcQRAIAQoAhQgEXunQQF0akKBgYCAgICAgIF/IAYQowJBA2xqQR5qDAMLIAVBAXMhDyAEKQPACyERIAQpA8gLIRMgBEKqq6mtpbWV1dUANwPIFiAEQtXU1tLayuqqqn83A8AWIBMgFEJ/hYMhEkEAIQVBACEDAn4CQANAIBIgDiAFQQN0aikDACIXQn+FgyARhCIWIBiDQgBSBEBBASEFIANBAXFBASEDRQ0BDAILCyAXQoGBgICAgICAgX+DDAELIBQgE0J/hYMgEYQgEoQhFkKBgYCAgICAgIF/CyESAn8gFiAYQn+FgyIRUARAIARBCGogBEGoC2ogDxCiAiAEKAIMQQ9qQQ8gBCgCCEEBcRsMAQsgESAGQQFBAxChAgsgEiAGEKMCQQlsakEoagwCCyADIAZBkLHBABCNAQALQoGBgICAgICAgX8gBhCjAkEDbCARe6dBC2xqCyAIagshBSABKAIoIgMgASgCLCIGIAdBCkEGIBQgBCkDyAsiE4MiEiAVhCAKQQZ2IgetIhGIQgKGQgSDIBMgFIUgEYhCAYZCAoOEIhMgBCkDwAsgEiAUhYQgFYQgEYhCAYOEIhGnIBFCBlobQQF0IBNCBlEbIAVBCnQgB0E/cUEEdHJycq0QpAIhCAJAIAMgBiAVEKQCIAVqIgUgCEEGbGoiByABKAI4IgNJDQAgAyAHQQFqIgZPBEAgASAGNgI4IAMgBkYNASABKAI0IAhByABsIAVBDGxqakEQaiEFIAcgA2tBAWohAwNAIAVBBGsoAgAgBSgCAEEEQQgQTyAFQQxqIQUgA0EBaiIDDQALIAYhAwwBCyAGIANrIgYgCygCACADa0sEQCALIAMgBkEEQQwQUiABKAI4IQMLIAEoAjQgA0EMbGohBQNAIAVCgICAgMAANwIAIAVBCGpBADYCACAFQQxqIQUgA0EBaiEDIAZBAWsiBg0ACyABIAM2AjgLIAMgB00NASABKAI0IAdBDGxqIgMoAggiBiADKAIARgRAIAMQSQsgAygCBCAGQQN0aiIFIAo7AQQgBSACNgIAIAMgBkEBajYCCCABIAcgASgCPCIDIAMgB0sbNgI8CyAJQQJqIgkgDUcNAQwDCwsgByADQaSxwQAQjQEACyACIANB0LDBABCNAQALIABBADYCAAsgBEHQFmokAAulAQEGfyMAQRBrIgIkACACQQRqQX8gARBZIAAoAhggACgCHEEEQQQQTyAAIAIoAgw2AiAgACACKQIENwIYAkAgACgCCCIGBEAgACgCHCEHIAAoAiAhBCAAKAIEIQEDQCAAIAEQqAIiBSAETw0CIAcgBUECdGogAzYCACABQdgAaiEBIAYgA0EBaiIDRw0ACwsgAkEQaiQADwsgBSAEQfCwwQAQjQEAC44BAQV/IAAoAiAiA0EBayIEIAEQiQOncSECAkACQCADBEAgACgCBCEFIAAoAgghAyAAKAIcIQYDQCAGIAJBAnRqKAIAIgBBf0YNAyAAIANPDQIgBSAAQdgAbGogARCdAg0DIAJBAWogBHEhAgwACwALIAJBAEGAscEAEI0BAAsgACADQdCwwQAQjQEACyACC8IBAgF+BH8jAEHwC2siAyQAQgEhAgJAAkACQAJAIAEOAwMBAgALIANBADYClAsgA0EMaiAAQQAQ3gEgAygClAsiBEUEQEIAIQIMAwsgAUEBayEFQgAhAiADQQxqIQEDQCADQZgLaiIGIAAgAS8BABCLAyABQQJqIQEgBiAFEKkCIAJ8IQIgBEEBayIEDQALDAILIAAQ2AGtIQIMAQsgAC0AVkUEQCAAEKoCrSECDAELIAAQqwKtIQILIANB8AtqJAAgAgukFwMifgl7CX8jAEHwG2siLSQAA0AgLUGYG2ogLGpBgOABOwEAICxBAmoiLEEIRw0ACyAtQgA3A5AbIC0gLSkDmBs3A4gbIC1BCGogABDbASAtKAKUGyIuQQVrQXxPBEAgLUGIG2ohLANAIC1BmBtqIi8gACAsLwEAEIsDICxBAmohLCAvENgBIDBqITAgLkEBayIuDQALCyAtKAKQGyIsBEAgLUEIaiIvICxBGGxqITMgADEAP0I4hiEdIAApAwghGyAAKQMAIR4gACkDMCEfIAD9AAMgIScgAP0AAxAhKANAIC8tABQiMkEFdCIA/QAEsO5AISkgAP0ABKDuQCEqIC8pAwghICAvKQMAIQEgLygCECI0rSEhA0AgHyABIhxCACABfYMiDyAhikIAIDQbICCEIiIgD4QiA0J/hSIQgyIBIA9CACAyQQVGG4QhFSAbIA9Cf4WDIgkgAyAehSIKhCIL/RIgJP0NAAECAwQFBgcHBgUEAwIBACEkICogD/0SIiP9TiAQ/RIiJSAo/U79UCIm/R0AIhIgCYMhBCApICP9TiAlICf9Tv1QIiP9HQEhFiAj/R0AIRcgJv0dASETIAlCf4UhDAJAAkACfgJAAn8CQAJAAkACQCABIBuDIgNQBEBBACEsDAELIAN6IhinIjFBA3QiACkDuIRBIBODIAApA7iAQSASg4QgACkDuPRAIhQgFYOEIAqDIQdCACENAkAgACkDuIxBIg4gCiAXgyIDgyIBUARAQgAhCAwBC0J/IBiGIRFCACEIA0AgAXohAiABQgF9IAGDIQEgAqdBA3QpA7iMQUJ/IAKGIBGFgyAOgyIGIAuDIgUgBUIBfYNQBEBCASAChiICQgAgBVAbIAeEIQcgAiAIhCAGhCEICyABQgBSDQALCyAAKQO4iEEiESAKIBaDIgaDIgFCAFIEQEJ/IBiGIRkDQCABeiECIAFCAX0gAYMhASACp0EDdCkDuIhBQn8gAoYgGYWDIBGDIhogC4MiBSAFQgF9g1AEQEIBIAKGIgJCACAFUBsgB4QhByACIA2EIBqEIQ0LIAFCAFINAAsLIAwgFIMhBSAIIA2EIRkCfwJ+AkAgECAdgyIBUA0AIAdCAFINACABIAsgMUE4ca0iAYinQQJ0QfgDcSAxQQdxcjEAgIBAIAGGgyIUUA0AQQEhLCAFQoCAgICAgICA/gCEDAELQgAhFEEAIiwgBVANARogBQshECAKIBKDIgFCCYZCgPz79+/fv/9+gyABQgeGQoD+/fv379+//wCDhCEBIDFBBnT9AATAkEECQCAAKQO4+EAgEyAVhIMgCoNQDQAgCiAVgyICQgBSBEAgAnqnQQN0KQO49EAgAYQhAQsgCiATgyICUA0AA0AgAnqnQQN0KQO4hEEgAYQhASACQgF9IAKDIgJCAFINAAsLICT9USEjIANCAFIEQANAIAN6pyIAQQN0KQO4jEEgEINCAFIEQCAAQQZ0IgD9AATgkEEiJSAj/U4gAP0ABMCQQSIm/dEBICP9USAl/U4gAP0ABNCQQSIlICP9TiAm/dEBICP9USAl/U79UCIlICUgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAGEIQELIANCAX0gA4MiA0IAUg0ACwtCASAYhiEDIAZCAFIEQCADIAuFIQIDQCAGeiIapyIAQQN0KQO4iEEgEINCAFIEQCABIAIgGkI4gyIBiKdBAnRB+ANxIABBB3FyMQCAgEAgAYYgAEEGdCIA/QAE8JBBIiUgI/1OIAD9AATAkEH90QEgI/1RICX9TiIlICUgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIQhAQsgBkIBfSAGgyIGQgBSDQALCyAFIAFCf4WDe6chLgJAICxFDQACQCAUIANCAX0iBYMiAlANACAFQv//////////e4NC//////////8HhSADhCIQIAJCAX1C//////////9zg0L//////////wuFhCACQn+FgyADhSALg0IAUg0AIAEgEIMgAiANg4RQIC5qIS4LIBRCACADfYMiAlANACADIAVC//////////+/f4NC////////////AIUgA4QiAyACQgF9Qv//////////n3+DQv//////////P4WEIAJCf4WDhSALg0IAUg0AIC4gASADgyACIA2DhFBqDAELIC4LISwgCSAZgyEDIAdCAFINASADQgBSDQILIAQiAyEGIAkhAgwGCyAHIAdCAX2DQgBSDQYgAyAJhSECQgEgB3oiBIYiAyAOg1ANAUG4jMEADAILIAkgF4MgCIMiAUIAUgRAA0AgLCABeqdBBnQiAP0ABOCQQSIjICT9TiAA/QAEwJBBIiX90QEgJP1RICP9TiAA/QAE0JBBIiMgJP1OICX90QEgJP1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCIN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAkgFoMgDYMiAUIAUgRAA0AgLCABeiIDpyIAQQZ0Ii79AATwkEEiIyAk/U4gLv0ABMCQQf3RASAk/VEgI/1OIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCyADQjiDIgOIp0ECdEH4A3EgAEEHcXIxAICAQCADhoQgDYN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAkgGUJ/hYMiAiASgyIBIAQgCIMiDiAIQgeGg4QhAyABIAhCCYYgDoOEIQYgAUKBgoSIkKDAgAEgMa1CB4OGIASDhCEEDAQLIAMgEYNQDQEgESEOQbiIwQALIASnQQN0aikDACAOgwwBC0IAC0J/IASGQn8gGIaFgyAHhCEMIAIgEoMiAyEGIAMhBAsgAiATgyIBQgBSBEADQCAsIAF6p0EDdCkDuIRBIAyDe6dqISwgAUIBfSABgyIBQgBSDQALC0EAIQBBACEuIAIgF4MiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAIiMhJQNAIAF6p0EGdCIu/QAE4JBBIiYgJP1OIC79AATAkEEiK/3RASAk/VEgJv1OICX9UCElIC79AATQkEEiJiAk/U4gK/3RASAk/VEgJv1OICP9UCEjIAFCAX0gAYMiAUIAUg0ACyAjIAz9EiAk/Q0AAQIDBAUGBwcGBQQDAgEAIiP9TiIm/R0Ae6cgJv0dAXunaiAlICP9TiIj/R0Be6dqICP9HQB7p2oFQQALICxqIS4gC0J/hSIOIARCCIiDIgRCCIghBSACIBaDIgFCAFIEf/0MAAAAAAAAAAAAAAAAAAAAACEjQQAhLANAIAF6IgKnIgBBBnQiMf0ABPCQQSIlICT9TiAx/QAEwJBB/dEBICT9USAl/U4gI/1QISMgLCALIAJCOIMiAoinQQJ0QfgDcSAAQQdxcjEAgIBAIAKGIAyDe6dqISwgAUIBfSABgyIBQgBSDQALICwgIyAM/RIgJP0NAAECAwQFBgcHBgUEAwIBAP1OIiT9HQF7p2ogJP0dAHunagVBAAsgLmohLCAKIAyDIgIgBkIJiEL//v379+/fP4MiEYMiASAEIAyDIgSEIAIgA0IHiEL+/fv379+//wCDIgODIgKEQv8Bg0IAUgR+ICwgAkL+AYN7pyABQv8Ag3unIARC/wGDe6dqakECdGohLCACQoD8+/fv37//AIMhAiABQoD+/fv3798/gyEBIARCgP7///////8AgwUgBAt7pyABe6cgAnunICwgBSAOgyAMg0KAgICA8B+De6dqampqISwgAyARhEIAICJCCIYgD0IIiIMgMhuDIgNQDQAgLSAVNwPIGyAtIBY3A8AbIC0gFzcDuBsgLSATNwOwGyAtIBI3A6gbIC0gCTcDoBsgLSAKNwOYGyAsIC1BmBtqQQEgA3qnEIYDe6dqISwLIA8gHIUhASAsIDBqITAgDyAcUg0ACyAvQRhqIi8gM0cNAAsLIC1B8BtqJAAgMAv3FgMifgl7CX8jAEHwG2siLiQAA0AgLkGYG2ogLGpBgOABOwEAICxBAmoiLEEIRw0ACyAuQgA3A5AbIC4gLikDmBs3A4gbIC5BCGogABDbASAuKAKUGyItQQVrQXxPBEAgLkGIG2ohLANAIC5BmBtqIi8gACAsLwEAEIsDICxBAmohLCAvENgBIDBqITAgLUEBayItDQALCyAuKAKQGyItBEAgLkEIaiIvIC1BGGxqITMgADEAOCEdIAApAwghHiAAKQMAIRsgACkDMCEfIAD9AAMgISggAP0AAxAhKQNAIC8tABQiMkEFdCIA/QAEsO5AISogAP0ABKDuQCErIC8pAwghICAvKQMAIQEgLygCECI0rSEhA0AgHyABIhxCACABfYMiEiAhikIAIDQbICCEIiIgEoQiBkJ/hSIHgyICIBJCACAyQQVGG4QhFyAGIB6FIgsgGyASQn+FgyIMhCIN/RIgJP0NAAECAwQFBgcHBgUEAwIBACEkICsgEv0SIiX9TiAH/RIiIyAp/U79UCIm/R0AIhUgDIMhBiAqICX9TiAjICj9Tv1QIiP9HQEhGCAj/R0AIRkgJv0dASEWIAxCf4UhDgJAAkACfgJAAn8CQAJAAkACQCACIBuDIgJQBEBBACEsDAELIAJ6IhqnIjFBA3QiACkDuIRBIBaDIAApA7j8QCAVg4QgACkDuPRAIg8gF4OEIAuDIQhCACEQAkAgACkDuIxBIhMgCyAZgyICgyIBUARAQgAhCQwBC0J/IBqGIQVCACEJA0AgAXohAyABQgF9IAGDIQEgA6dBA3QpA7iMQUJ/IAOGIAWFgyATgyIKIA2DIgQgBEIBfYNQBEBCASADhiIDQgAgBFAbIAiEIQggAyAJhCAKhCEJCyABQgBSDQALCyAAKQO4iEEiCiALIBiDIhGDIgFCAFIEQEJ/IBqGIQQDQCABeiEDIAFCAX0gAYMhASADp0EDdCkDuIhBQn8gA4YgBIWDIAqDIgUgDYMiFCAUQgF9g1AEQEIBIAOGIgNCACAUUBsgCIQhCCADIBCEIAWEIRALIAFCAFINAAsLIA4gD4MhBSAJIBCEIQ8CfwJ+AkAgByAdgyIDUA0AIAhCAFINACADIA0gMUE4ca0iA4inQQJ0QfgDcSAxQQdxcjEAgIBAIAOGgyIUUA0AQQEhLCAFQv4AhAwBC0IAIRRBACIsIAVQDQEaIAULIQMgCyAVgyIEQgeIQv79+/fv37//AIMgBEIJiEL//v379+/fP4OEIQEgMUEGdP0ABMCQQQJAIAApA7j4QCAWIBeEgyALg1ANACALIBeDIgRCAFIEQCAEeqdBA3QpA7j0QCABhCEBCyALIBaDIgRQDQADQCAEeqdBA3QpA7iEQSABhCEBIARCAX0gBIMiBEIAUg0ACwsgJP1RISUgAkIAUgRAA0AgAnqnIgBBA3QpA7iMQSADg0IAUgRAIABBBnQiAP0ABOCQQSIjICX9TiAA/QAEwJBBIib90QEgJf1RICP9TiAA/QAE0JBBIiMgJf1OICb90QEgJf1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgAYQhAQsgAkIBfSACgyICQgBSDQALC0IBIBqGIQcgEUIAUgRAIAcgDYUhBANAIBF6IgKnIgBBA3QpA7iIQSADg0IAUgRAIAQgAkI4gyICiKdBAnRB+ANxIABBB3FyMQCAgEAgAoYgAEEGdCIA/QAE8JBBIiMgJf1OIAD9AATAkEH90QEgJf1RICP9TiIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCABhCEBCyARQgF9IBGDIgIhESACQgBSDQALCyAFIAFCf4WDe6chLQJAICxFDQACQCAUIAdCAX0iA4MiBVANACADQnuDQgeFIAeEIgIgBUIBfUJzg0ILhYQgBUJ/hYMgB4UgDYNCAFINACABIAKDIAUgEIOEUCAtaiEtCyAUQgAgB32DIgVQDQAgA0K/f4NC/wCFIAeEIgIgBUIBfUKff4NCP4WEIAVCf4WDIAeFIA2DQgBSDQAgLSABIAKDIAUgEIOEUGoMAQsgLQshLCAMIA+DIQIgCEIAUg0BIAJCAFINAgsgBiICIREgDCEEDAYLIAggCEIBfYNCAFINBiACIAyFIQRCASAIeiIDhiIGIBODUA0BQbiMwQAMAgsgDCAZgyAJgyIBQgBSBEADQCAsIAF6p0EGdCIA/QAE4JBBIiMgJP1OIAD9AATAkEEiJv3RASAk/VEgI/1OIAD9AATQkEEiIyAk/U4gJv3RASAk/VEgI/1O/VAiIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAJg3unaiEsIAFCAX0gAYMiAUIAUg0ACwsgDCAYgyAQgyIBQgBSBEADQCAsIAF6IgKnIi1BBnQiAP0ABPCQQSIjICT9TiAA/QAEwJBB/dEBICT9USAj/U4iIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACANIAJCOIMiAoinQQJ0QfgDcSAtQQdxcjEAgIBAIAKGhCAQg3unaiEsIAFCAX0gAYMiAUIAUg0ACwsgDCAPQn+FgyIEIBWDIgogBiAJgyIDIAlCCYiDhCECIAogCUIHiCADg4QhESAKQoGChIiQoMCAASAxrUIHg4YgBoOEIQYMBAsgBiAKg1ANASAKIRNBuIjBAAsgA6dBA3RqKQMAIBODDAELQgALQn8gA4ZCfyAahoWDIAiEIQ4gBCAVgyICIREgAiEGCyAEIBaDIgFCAFIEQANAICwgAXqnQQN0KQO4hEEgDoN7p2ohLCABQgF9IAGDIgFCAFINAAsLQQAhAEEAIS0gBCAZgyIBQgBSBH/9DAAAAAAAAAAAAAAAAAAAAAAiJyElA0AgAXqnQQZ0Ii39AATgkEEiIyAk/U4gLf0ABMCQQSIm/dEBICT9USAj/U4gJf1QISUgLf0ABNCQQSIjICT9TiAm/dEBICT9USAj/U4gJ/1QIScgAUIBfSABgyIBQgBSDQALICcgDv0SICT9DQABAgMEBQYHBwYFBAMCAQAiJv1OIiP9HQB7pyAj/R0Be6dqICUgJv1OIiP9HQF7p2ogI/0dAHunagVBAAsgLGohMSANQn+FIhMgBkIIhoMiBkIIhiEFIAQgGIMiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAISdBACEsA0AgAXoiA6ciLUEGdCIA/QAE8JBBIiMgJP1OIAD9AATAkEH90QEgJP1RICP9TiAn/VAhJyAsIA0gA0I4gyIDiKdBAnRB+ANxIC1BB3FyMQCAgEAgA4YgDoN7p2ohLCABQgF9IAGDIgFCAFINAAsgLCAnIA79EiAk/Q0AAQIDBAUGBwcGBQQDAgEA/U4iJP0dAXunaiAk/R0Ae6dqBUEACyAxaiEsIAsgDoMiCiARQgeGQoD+/fv379+//wCDIgODIgEgBiAOgyIPhCAKIAJCCYZCgPz79+/fv/9+gyIGgyIEhEKAgICAgICAgAFaBEAgLCAEQoCAgICAgICAfoN7pyABQoCAgICAgICA/wCDe6cgD0KAgICAgICAgH+De6dqakECdGohLCABQoD+/fv3798/gyEBIA9CgP7///////8AgyEPIARCgPz79+/fv/8AgyEECyAPe6cgAXunIAR7pyAsIAUgE4MgDoNCgICA+A+De6dqampqISwgAyAGhEIAIBJCCIYgIkIIiIMgMhuDIgZQDQAgLiAXNwPIGyAuIBg3A8AbIC4gGTcDuBsgLiAWNwOwGyAuIBU3A6gbIC4gCzcDoBsgLiAMNwOYGyAsIC5BmBtqQQAgBnqnEIYDe6dqISwLIBIgHIUhASAsIDBqITAgEiAcUg0ACyAvQRhqIi8gM0cNAAsLIC5B8BtqJAAgMAviCAMOfxR+BHsjAEHwG2siAiQAQgEhEwJAAkACQAJAIAEOAgMAAQtBACEBA0AgAkGYG2ogAWpBgOABOwEAIAFBAmoiAUEIRw0ACyACQgA3A4gbIAIgAikDmBs3A4AbIAIgABDbAUEAIAIoAowbIgEgAUEESyIBGyIFBEBBAiACQYAbaiABGyEBIAVBAXQhBANAIAJBmBtqIgMgACABLwEAEIsDIAIgAzYClBsgAUECaiEBIARBAmsiBA0ACwsgBa0hEyACKAKIGyIBRQ0CIAIgAUEYbGohB0KAgICAgICAgH9C/wEgAC0AViIDGyEZIAApAwAiFiAAKQMIIhcgAxshGkH//wMgAC8BVEEBaiIBIAFB//8DTxshCEGwxMEAQbDAwQAgAxshCUGwwMEAQbDEwQAgAxshBiADQQFzIQogACkDKCIRIAApAyAiEoUhGyAAKAJQQQFqIgFBfyABGyELIBEgEoMiFCAAKQMwIhiEIRwgACkDECId/RIgACkDGCIQ/R4BISQgEv0SIBH9HgEhJSAQIBEgFIWEIBiEIR4gAC0AVyEMIAApA0ghHyAAKQM4ISAgAiEBDAELIAJBADYCiAsgAiAAQQAQ3gEgAigCiAsiBEUEQEIAIRMMAgsgAUEBayEFQgAhEyACIQEDQCACQZgbaiIDIAAgAS8BABCLAyABQQJqIQEgAyAFEKwCIBN8IRMgBEEBayIEDQALDAELA0AgASkDCCEhIAEpAwAhEiABKAIQIg2tISIDQCAdIBJCACASfYMiESAiikIAIA0bICGEIhSDIRUgFHqnQT9xIQ4gEnoiEKdBP3FBA3QiDyAGIAEtABQiBEEKdGpqKQMAIAYCfwJAAn8CQAJAIBEgGoNCAFIEQEEFQQYgHCAQiEIChkIEgyAbIBCIQgGGQgKDhCIjIB4gEIhCAYOEIhCnIBBCBlobICNCBlEbIQBBACEFIBVQDQEMBAsgFVANAUEAIQVBBiEADAMLIABBBkYNAEEADAELQQYhACAICyEFIAQMAQtBAAtBCnRqIA5BA3RqKQMAIB+FhSEQIABBBkcEQCAJIABBCnRqIA9qKQMAIBCFIRALIAIgDDoA7xsgAiAKOgDuGyACIAU7AewbIAIgCzYC6BsgAiAQNwPgGyACIBcgESAUhCIQhSAXIBFCf4UiFYMgAxs3A6AbIAIgFSAWgyAQIBaFIAMbNwOYGyACQgAgFEIIiCAUQgiGIAMbIBFCCIYgEUIIiCADG4MgBBs3A9gbIAIgGCAQQn+FIhSDIBFCACAEQQVGIgAbhDcDyBsgAiAgIBlCACAAGyAQhEJ/hYM3A9AbIAIgBEEFdCIA/QAEsO5AIBH9EiIm/U4gJSAU/RIiJ/1O/VD9CwO4GyACIAD9AASg7kAgJv1OICcgJP1O/VD9CwOoGyACIAJBmBtqNgKUGyATQgF8IRMgESASUSARIBKFIRJFDQALIAFBGGoiASAHRw0ACwsgAkHwG2okACATC0sBAn8jAEEgayIBJAAgAEEVTwRAIAFBATYCHCABQczywAA2AhggAUEMaiIAQdaLwAAgAUEYahBaQRUgABDTASECCyABQSBqJAAgAguZBAIHfwR+QYCU69wDIQcCQCACRQ0AIAEgAmohBEECIQYCfgJAA0BBACEDAkADQCABIANqLQAAQTprQf8BcUH2AUkNASABIANBAWoiA2ogBEcNAAsgAiEDCyADRQ0DIAIgA2shCCABIANqIQVCACEKQQAhBANAIAEgBGotAABBMGsiCUH/AXFBCUsNBEL/////DyAKQgp+IAmtQv8Bg3wiCiAKQv////8PWhshCiADIARBAWoiBEcNAAsgCiALQjx+fCELAkAgBkEERgRAIAIgA0YNAyAFLQAAIQMMAQsgAiADRg0CIAUtAAAiA0E6Rw0AIAEgAmohBCAGQQFqIQYgBUEBaiEBIAhBAWsiAg0BDAQLCyADQf8BcUEuRw0CIAhBAWsiAUUNAiAFQQFqIQRBACEDAkADQCADIARqLQAAQTprQf8BcUH2AUkNASABIANBAWoiA0cNAAsgASEDCyADRQ0CQgAhCkEAIQICQCADQQFGBEAMAQsgBS0AAkEwa61C/wGDQgp+IQwgA0EDSQ0AIAUtAANBMGshAiADQQNGDQAgBS0ABEE1a0H/AXFB+wFJrSEKCyABIANHDQIgBC0AAEEwa61C/wGDQuQAfgwBC0EAIQJCACEKQgALIQ0gACANIAtC6Ad+fCAMfCACrUL/AYN8IAp8IgpC6AeAIgs3AwAgCiALQugHfn2nQcCEPWwhBwsgACAHNgIIC/MCAQd/IwBB0ABrIgIkACACIAE2AhQgAiAANgIQAkACQAJAIAFBB00EQEECIQMgAUUNAwNAIAAtAABBLEYNAiAAQQFqIQAgAUEBayIBDQALDAMLIAJBCGpBLCAAIAEQkgEgAigCCEEBRw0BC0EAIQNBACEBQQAhAANAIAJBGGogAkEQahC0AgJAIAIoAhgEQCACKAIoIQQCQCACKAIsQQNrDgICAAMLIAQoAABB5eyF4wZHDQIgAkE4aiACKAIwIAIoAjQQsAIgAigCOEECRg0CIAMgAi0ATiACLQBNIgRBAXNxIAItAExBAXNxIgVBAXEiByACKAJIIgggBkkgBUF/cyADcSADIAdxG0EBcSIFGyEDIAYgCCAFGyEGIAAgBHIhAAwCCyADQQFxRQ0CIABBf3MgBkETS3EgAXJBAXEhAwwDCyABIAQvAAAgBEECai0AAEEQdHJB5ezBA0ZyIQEMAAsAC0ECIQMLIAJB0ABqJAAgAwvaBwILfwF+AkACQCACRQ0AAn8gAS0AACIIQSNHBEAgASEKIAgMAQsgAkEBayICRQ0BIAFBAWohCiABLQABCyEDIAohBCACIQcCQAJAIANB/wFxQStrDgMAAQABCyACQQFrIgdFDQEgCkEBaiEECyACIApqIQNBACEBAkADQCABIARqLQAAQTprQf8BcUH2AUkNASAEIAFBAWoiAWogA0cNAAsgByEBCyAHIAFrIQYgASAEaiEFAn8CQAJ/An8CQAJAAkAgAQRAIAQhAwNAIAMtAABBMGsiCUH/AXFBCk8NAkL/////DyAOQgp+IAmtQv8Bg3wiDiAOQv////8PWhshDiADQQFqIQMgAUEBayIBDQALIA6nIQtBASEDIAhBI0cNAkEBIQlBAAwEC0EAIQMgCEEjRwRADAILQQEhCUEADAMLQQAhAyAIQSNGDQELIAZFBEBBACEJQQAhCEEADAULIAUtAABBLkcEQEEAIQhBACEJIAQgB2oMAwsgBUEBaiEFIAZBAWshBkEAIQlBAQwBC0EBIQlBAAshCCAGRQ0BIAUgBmoLIQQgAyEHQQAhAQJAA0AgASAFai0AAEE6a0H/AXFB9gFJDQEgBSABQQFqIgFqIARHDQALIAYhAQsgASAFaiEFIAchAyAGIAFrIgQgAUUNARoMAwtBAAshBEEBIQcgAw0BCyAAQQI2AgAPCyACIARrIQYCQCACIARPBEBBACEBAkAgBEUNAANAIAEgBWotAABBIkcNASAEIAFBAWoiAUcNAAsgBCEBCwJAIAACfyABIARGBEAgC0EAIAcbIQRBACEFQQAMAQsCQCABIAVqIgItAAAiDEEsaw4EAAQEAAQLIAJBAWohBUEAIQMCQCAEIAFBf3NqIgJFDQADQCADIAVqLQAAIg1BIU8gDUEiR3ENASACIANBAWoiA0cNAAsgAiEDCyACIANrIgJFDQEgAyAFaiEFIANBf3MgBGogAWshA0EAIQECQANAIAEgBWotAABBOmtB/wFxQfYBSQ0BIAMgAUEBaiIBRw0ACyACIQELIAFFDQFCACEOQQAhBANAIAQgBWotAABBMGsiA0H/AXFBCUsNAkL/////DyAOQgp+IAOtQv8Bg3wiDiAOQv////8PWhshDiABIARBAWoiBEcNAAsgASACRw0DIAtBACAHGyEEIA6nIQNBASEFIAxBLEYLOgAWIAAgCDoAFSAAIAk6ABQgACAENgIQIAAgBjYCDCAAIAo2AgggACADNgIEIAAgBTYCAA8LIABBAjYCAA8LQQAgBiACQbTCwAAQkQEACyAAQQI2AgAL3AICA38BfCMAQSBrIgQkACAEIAIgAxCwAgJAAkACQCAEKAIAIgVBAkYNACAELQAWQQFxRQ0AIAQtABVBAXENAEEBIQMgBC0AFEEBcUUNAQsgAEGAgICAeDYCAAwBCyABKAIALQAAIQEgBCgCDARAQX9BASAEKAIILQAAQS1GGyEDCyAEKAIQIQIgBCgCBCEGAn8CQAJ8IAFBAXEEQCACQYD6AWtBgAZJDQIgA0H/////ByACIAJB/////wdPG2y3RAAAAAAAAFlAowwBCyADQf////8HIAIgAkH/////B08bbLcLIQdBAAwBCyADQf////8HQf//ASACayICIAJBAXZrIgIgAkH/////B08bbCECQQELIQEgBCAGNgIUIAQgBTYCECAEIAc5AwggBCACNgIEIAQgATYCACAEQQs2AhwgBCAENgIYIABBmaDAACAEQRhqEFsLIARBIGokAAuCAgEIfyMAQRBrIgMkAAJAQQFBARC1AyIFBEAgBUEuOgAAIANBATYCDCADIAU2AgggA0EBNgIEQQEhBANAIAJBCkkNAiAEIQZBAUECIAEgAkEKbiICbiIJQTBqwCIHQQBOIgobIgggAygCBCAEa0sEfyADQQRqIAQgCEEBQQEQUiADKAIIIQUgAygCDAUgBgsgBWoiBiAKBH8gBwUgBiAHQb8BcToAASAHQcABcUEGdkFAcgs6AAAgAyAEIAhqIgQ2AgwgASACIAlsayIBDQALIAAgAygCDDYCCCAAIAMpAgQ3AgAgA0EQaiQADwtBARBdAAtBpffBAEEzQYTDwAAQjgEAC4gEAQd/IwBBQGoiByQAIAcgAjYCBCAHIAE2AgBBACEBIAdBADYCECAHQoCAgIAQNwIIQQEhCANAIAdBFGogBxC0AgJAAkAgBygCFCIJBEAgBygCICEKIAcoAhwhDSAHKAIYIQIgBCAHKAIoRgRAIAcoAjAhCyAHKAIsIQwgBygCJCADIAQQvQFFDQILIAdBgICAgHg2AjQMAgsgBygCACEDAkACQCAHKAIEIgIgBygCCCABa0sEQCAHQQhqIAEgAkEBQQEQUiAHKAIQIQEMAQsgAkUNAQsgAkUNACAHKAIMIAFqIAMgAvwKAAALIAAgBykCCDcCACAAIAEgAmo2AgggB0FAayQADwsgB0E0aiAFIAwgCyAGEQQACwJAAkAgBygCCCILIAFrIAJJBEAgB0EIaiABIAJBAUEBEFIgBygCDCEIIAcoAhAhAQwBCyACRQ0BCyACBEAgASAIaiAJIAL8CgAACyAHKAIIIQsgBygCECEBCyAHIAEgAmoiATYCECAHKAI4IQkCQAJAIAogBygCPCAHKAI0IgxBgICAgHhGIgobIgIgCyABa0sEQCAHQQhqIAEgAkEBQQEQUiAHKAIQIQEMAQsgAkUNAQsgBygCDCEIIAJFDQAgASAIaiANIAkgChsgAvwKAAALIAcgASACaiIBNgIQIAoNACAMIAlBAUEBEE8MAAsAC8MFARB/IAEoAgQiCyEIIAEoAgAiESEMAkACQAJAA0BBACECAkAgCCIDRQ0AA0AgAiAMai0AAEHbAEYNASADIAJBAWoiAkcNAAsgAyECCyACIANGBEAgAEEANgIADwsgAiAMaiINQQFqIgVBACACIANHGyEMIAMgAmsiCUEBayIIRQ0AIA1BAmohDyANLQABQSVHDQAgCUECayIHRQ0AQQAhBgNAAkACQCAGIA9qIgotAAAiBEHfAEYNACAEQTprQf8BcUH1AUsNACAEQd8BcUHbAGtB/wFxQeYBSQ0BCyAFQQFqIQUgBkEBaiIGIAdHDQEMAgsLIAcgBmshDiAGRQ0AIAotAABBIEsNACAGQQFqIAhGDQAgAiADayAGakECaiEDQQAhBEEAIQIDQAJAIAIgBCAKaiIQLQAAIgdBIkZqIQICQAJAAkACQCAHQdsAaw4DAAIAAQsgAkGAAUsNAyACQQFxDQIMAwsgB0UNAgsgAkGAAUsNAQsgAyAEQQFqIgRqDQEMAgsLIAQgDksNAUEAIQMCQCAERQ0AA0AgAyAKai0AACICQSFPIAJBIkdxDQEgBCADQQFqIgNHDQALIAQhAwsgBCAFaiECIAMgCmohByAEIANrQQFqIQUDQAJAIAVBAUYEQEEAIQUMAQsgBUEBayEFIAItAAAhAyACQQFrIQIgA0EhSQ0BIANBIkYNAQsLIAQgDkYNACAQLQAAQd0ARw0ACyALIAlrIQggCSALSw0BIAkgDiAEQX9zaiICayEDIAIgCUsNAiABIAI2AgQgASAQQQFqNgIAIAAgBTYCHCAAIAc2AhggACAGNgIUIAAgDzYCECAAIAM2AgwgACANNgIIIAAgCDYCBCAAIBE2AgAPC0Go8cEAQRNB9MLAABCOAQALQQAgCCALQdTCwAAQkQEAC0EAIAMgCUHkwsAAEJEBAAuEBAIEfgJ/AkAgAUEISQ0AIAFBB2ohCCACQf8Ac61C/wGDQoGChIiQoMCAAX4hBUGAfyACa61C/wGDQoGChIiQoMCAAX4hBiAAIQIDQCACKQAAIgRC//79+/fv37//AIMiA0KDhoyYsODAgQN8IANCgoSIkKDAgIECfCAEhEJ/hYMgA0LatOnSpcuWrdoAfCADQtmy5cqVq9as2QB8IASEQn+Fg4QgAyAGfCADIAV8IASEQn+FgyADQuDAgYOGjJiw4AB8IANC3779+vXr16/fAHwgBIQiBEJ/hYOEIgMgBIRCf4WEIANCCIggA4OEQoCBgoSIkKDAgH+DekL4AINCwABSDQEgAkEHaiECIAhBB2siCEEOSg0ACyAAIAFqQQhrIgFFDQAgASkAACIEQv/+/fv379+//wCDIgNCg4aMmLDgwIEDfCADQoKEiJCgwICBAnwgBIRCf4WDIANC2rTp0qXLlq3aAHwgA0LZsuXKlavWrNkAfCAEhEJ/hYOEIAMgBnwgAyAFfCAEhEJ/hYMgA0LgwIGDhoyYsOAAfCADQt++/fr169ev3wB8IASEIgVCf4WDhCIDIAWEQn+FhCADQgiIIAODhEKAgYKEiJCgwIB/g3pC+ACDQsAAUg0AIAAtAABBIUkNACAEQoCAgICAgICAf4NCgICAgICAgIAgUiEHCyAHC1kBAn8CQCABQQRJDQADQCAAKAAAQaPm4NkDRgRAIABBBGohACABQQdKIAFBBGshAQ0BCwsgAUEFSQ0AIAAoAABBo+LIqQNzIABBBGotAABBO3NyRSECCyACC50GAQV/AkAgASACQSAQtQJFBEACQCACRQ0AA0AgASAEai0AAEEgSw0BIAIgBEEBaiIERw0ACyACIQQLIAIgBGsiAkUNASABIARqIQEgA0H/AXEhCANAIAJBAWshBiABQQFqIQUCQAJAAkACQAJAAkACQCAIQQFrDgICAAELIAEtAAAhBAwCCyABLQAAIgRBJkcEQCAEQf0ARw0CQcXCwAAhAUEGIQQMBQsgBSAGELYCRQ0CQcvCwAAhAUEFIQQMBAsCQCACQQVNBEAgAS0AACEEIAJBBUcNAiAEQf8BcUEmRw0CIAUtAABBI0cNAwwBCyABLQAAIgRBJkcNAUEBIQQgBS0AAEEjRw0EIAEtAAJBMUcNACABLQADQTJHDQAgAS0ABEE1Rw0AIAEtAAVBO0cNACACQQZrIQYgAUEGaiEFQbHzwQAhAQwECyABLQACQTNHDQEgAS0AA0E4Rw0BIAEtAARBO0cNASABQQVqIgMgAkEFayICELYCRQ0BQfSywAAhAUEBIQQgAiEGIAMhBQwDCyAEQf8BcUEhSQ0BC0EBIQQMAQtBACEEAkADQCABIARqLQAAQSBLDQEgAiAEQQFqIgRHDQALIAIhBAsgAiAEayIGRQ0DQQAhAwJAAkAgBARAQQAhAgNAIAMgASACai0AACIFQQ1GIAVBCkZyaiEDIAQgAkEBaiICRw0ACyAEQQFHDQELQQAhBwwBCyAEQQFqIQVBACEHIAEhAgNAIAcgAi8AAEGNFEZqIQcgAkEBaiECIAVBAWsiBUECSw0ACwsgASAEaiEFQdDCwABBsLDAACADIAdrQQFLIgIbIQFBAkEBIAIbIQQLIAAoAgAgACgCCCICayAESQRAIAAgAiAEQQFBARBSIAAoAgghAgsgBARAIAAoAgQgAmogASAE/AoAAAsgACACIARqNgIIIAUhASAGIgINAAsMAQsCQAJAIAAoAgAgACgCCCIEayACSQRAIAAgBCACQQFBARBSIAAoAgghBAwBCyACRQ0BCyACRQ0AIAAoAgQgBGogASAC/AoAAAsgACACIARqNgIICwvdBAEIfyMAQTBrIgQkACAEIAM2AgggBCACNgIEIARBIGogBEEEahAlAkACQAJAAkACQAJ/IAQoAiAiBgRAIAQoAiQiBSAEKAIsRQ0BGgJAIANFBEBBASEHDAELQQEgAxC1AyIHRQ0HCyAEQQA2AhQgBCAHNgIQIAQgAzYCDAJAAkAgAyAFSQRAIARBDGpBACAFEBQgBCgCDCEJIAQoAhAhByAEKAIUIQgMAQsgAyEJIAVFDQELIAVFDQAgByAIaiAGIAX8CgAACyAEIAUgCGoiBTYCFCAJIAVrQQJNBEAgBEEMaiAFQQMQFCAEKAIUIQUgBCgCECEHCyAFIAdqIgZB+vHBAC0AACIJOgACIAZB+PHBAC8AACIIOwAAIAQgBUEDaiIFNgIUIAQgBCkCBDcCGANAIARBIGogBEEYahAlIAQoAiAiCkUNAyAEKAIsAkACQCAEKAIkIgYgBCgCDCAFa0sEQCAEQQxqIAUgBhAUIAQoAhAhByAEKAIUIQUMAQsgBkUNAQsgBkUNACAFIAdqIAogBvwKAAALIAQgBSAGaiIFNgIURQ0AIAQoAgwgBWtBAk0EQCAEQQxqIAVBAxAUIAQoAhQhBSAEKAIQIQcLIAUgB2oiBiAJOgACIAYgCDsAACAEIAVBA2oiBTYCFAwACwALQQEhBkEACyEFQYCAgIB4IQgMAQsgAUH/AXFFIAQoAgwiCEGAgICAeEdxDQEgByEGCyAAIAU2AgggACAGNgIEIAAgCDYCAAwBCyAAIAIgAxC5AiAIIAdBAUEBEE8LIARBMGokAA8LQQEQXQAL8wIBB38jAEEQayIDJAAgA0EANgIMIANCgICAgBA3AgQgAgRAIANBBGpBACACQQFBARBSA0ACQAJ/AkACQCABLQAAIgVBgAFrIgRBIE8EQCADKAIMIQgMAQsgAygCDCEIIARBAXQvAbjDQCIEQYCwv39zQYCQvH9JDQEgBCEFC0EBIQYgBUGAAUkEQEEBIQcMAwtBAkEDIAVBgBBJGwwBC0ECCyEHQQAhBgsgAygCBCAIIgRrIAdJBH8gA0EEaiAEIAdBAUEBEFIgAygCDAUgBAsgAygCCGohBAJAIAZFBEAgBUEGdiEGIAVBP3FBgH9yIQkgBUGAEEkEQCAEIAk6AAEgBCAGQcABcjoAAAwCCyAEIAk6AAIgBCAGQT9xQYABcjoAASAEIAVBDHZB4AFyOgAADAELIAQgBToAAAsgAyAHIAhqNgIMIAFBAWohASACQQFrIgINAAsLIAAgAygCDDYCCCAAIAMpAgQ3AgAgA0EQaiQAC98EAgZ/A34jAEGwAWsiASQAQQEhAgJAAn8CQCAAAn8CQCAAKALAAUGAgICAeEcEQCAAKALEASIDIAAoAsgBIgQQ8wIiAkH/AXFBBEYNAQsCQCAAQaABaiIDKAIAQYCAgIB4RwRAIAMQxQINAQsgAUEMakHEqMAAQTT8CgAAIAJB/wFxQQNGIQNC/Kzf8Zaj5+tFIQdCgYGAgICAgICBfyEJQf//AyECQQAMBAsgAUGcAWogACgCpAEiBCAAKAKoASIFEJMBIAFBQGtBASABKAKgASABKAKcASIDG0EAIAEoAqQBIAMbIAJBABDyASABKAJAIQIgAS0AlwEiA0ECRw0CIAIgBCAFIAAoArQBIAAoArgBEMICDAELIAFBQGsiAiADIAQQmQMgAUECNgKsASABIAI2AqgBIAFBnAFqIgJBmZ/AACABQagBahBbIAEoAkAgASgCREEBQQEQT0EUIAIQ0wEgAyAEIAAoAtQBIAAoAtgBEMICCxC+AgwCCyABQQxqIAFBQGtBBHJBNPwKAAAgAS0AlgEhBiABLwGUASEFIAEpA4gBIQcgASkDgAEhCCABKQN4IQkgASgCkAELIQQgACACNgIQIABBFGogAUEMakE0/AoAACAAIAM6AGcgACAGOgBmIAAgBTsBZCAAIAQ2AmAgACAHNwNYIAAgCDcDUCAAIAk3A0gLIABBBzoAogIgAEGoAmogAEEQakHYAPwKAAAgAEEANgKIAyAAAn9BBSAALQCYAQ0AGkEBIAAtAJkBQQFHDQAaQQVBBCAAKAL0ARsLOgCgBCABQbABaiQAC+gCAQJ/IABBADYCiAEgAEEANgJ8IAAoApQBIQEgAEEANgKUASABBEAgACgCkAEhAgNAIAIoAgAQhAEgAkEEaiECIAFBAWsiAQ0ACwsgAEEQakHAqMAAQdgA/AoAACAAQQA2AoACIABBADYC9AEgAEEAOgCYASAAQQA2AugBIABCADcD4AEgACgCoAEiAUGAgICAeEcEQCABIAAoAqQBQQFBARBPCyAAQYCAgIB4NgKgASAAKALAASIBQYCAgIB4RwRAIAEgACgCxAFBAUEBEE8LIABBgICAgHg2AsABIABBlANqEIgBIABBADoAtAQgAEKAgICAEDcDgAQgAEIANwP4AyAAQQI6APQDIABBAjoAzAMgAEEANgKkAyAAQoCAgIDAADcCnAMgAEEANgKUAyAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDoAQgAP0MAAAAAAAAAAAAAAAAAAAAAP0LA4gEIABCADcAlQQLTgACQCAAKAKoBARAIAAtAJkBQQFxRQ0BCyAAIAEQvgIPCyAAQRBqIAEgAhDLAiAAQYMCOwGgBCAAIAAoAqgENgKkBCAAQYAEaiACEM0CC8sCAQJ/IwBBMGsiASQAIAAoAgAtAAAhAiABIAAoAgRBMPwKAAAgACgCCCgCACEAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAIAJBAWsODAEAAgMEBQYHCAkJCgALQe+jwABBDiABQQFBABDEAgwKC0Heo8AAQREgAUEBQQAQxAIMCQtBAUEAIAFB/aPAAEHCABDEAgwIC0Hvo8AAQQ4gAUG/pMAAQRwQxAIMBwtB26TAAEEKIAFB5aTAAEEZEMQCDAYLQf6kwABBMiABQbClwABBBxDEAgwFC0G3pcAAQSkgARDBAgwEC0HgpcAAQTsgAEGbpsAAQQQgARDDAgwDC0GfpsAAQRtBgIAQQZumwABBBCABEMMCDAILQbqmwABBGyAAQZumwABBBCABEMMCDAELQdWmwABBEyABQeimwABBHxDEAgsgAUEwaiQAC2cBAX8CQCAALQCYAUUEQCAAKAKUASICIAAoAowBRgRAIABBjAFqEEsLIABBAToAmAEgACACQQFqNgKUASAAKAKQASACQQJ0aiABNgIADAELIAEQhAELIAAtAKAEBEAgAEEFOgCgBAsLYwECfyMAQRBrIgQkAEEBIQUgBEEIaiABIAIoAgAgAigCBCADQQEQjQICQCAELwEIQQFxBEAgACAELwEKOwECQQAhBQwBCyAAIAEgAiADEMACNgIECyAAIAU7AQAgBEEQaiQAC00BAn8gASgCACIDIAEoAgQiBBDkAkUEQCAAIAMgBCADIAQgAhD6ASADIAQgASgCJCABKAIoEMICDwtBuaPAAEENIAFBxqPAAEEYEMQCCyIAQRMgACABENQBIAIoAgAgAigCBCACKAIkIAIoAigQwgILqgEBAn8jAEEgayIFJAAgBSAENgIMIAUgAzYCCCAFQQE2AhwgBUEBNgIUIAUgBUEMajYCGCAFIAVBCGo2AhAgAEG+icAAIAVBEGoiBhDVASEAIAYgASACEJkDIAAoAhgiAUGAgICAeEcEQCABIABBHGooAgBBAUEBEE8LIABBGGoiASAFKAIYNgIIIAEgBSkCEDcCACAAIAQ2AiggACADNgIkIAVBIGokACAAC48BAQF/IwBBMGsiBiQAIAYgATYCBCAGIAA2AgAgBkEUaiIAIAIgAyAEEJgDIAZBAjYCLCAGQQM2AiQgBiAANgIoIAYgBjYCICAGQQhqIgBB/4vAACAGQSBqEFsgBigCFCAGKAIYQQFBARBPQRUgABDTASAFKAIAIAUoAgQgBSgCJCAFKAIoEMICIAZBMGokAAuwAQEBfyMAQUBqIgUkACAFIAE2AgQgBSAANgIAIAUgBDYCDCAFIAM2AgggBUEcaiIAIAIoAgAgAigCBBCZAyAFQQM2AjwgBUECNgI0IAVBAzYCLCAFIAVBCGo2AjggBSAANgIwIAUgBTYCKCAFQRBqQaiGwAAgBUEoahBbIAUoAhwgBSgCIEEBQQEQTyAFKAIUIgAgBSgCGCACEMECIAUoAhAgAEEBQQEQTyAFQUBrJAALNwECfwJAIAAoAgBBgICAgHhGDQAgACgCCCICRQ0AIAAoAgQgAkGYqcAAQQUQmgNBAXMhAQsgAQuUBgIGfwF+IwBBIGsiBiQAIAEoAgAhBCABKAIEIgNBAk8EQCAELQAAIAMgBGpBAWstAABBEHQgA0EYdHJyIAQgA0EBdmotAABBCHRyIQULIAAoAlQhCCAAKAJgIgcgACgCWEYEQCAAQdgAahBJCyAAIAdBAWo2AmAgACgCXCAHQQN0aiIHIAg2AgQgByAFNgIAIABBzABqIQUgACAAKQNAQgEgA0ECTwR+IAQtAAAgAyAEakEBay0AAEEQdCADQRh0cnIgBCADQQF2ai0AAEEIdHJBsfPd8XlsQRp2rQVCAAuGhDcDQCAAAn8CQCADQSBNBEAgASgCDEEfSw0BCwJAAkAgACgCTCAAKAJUIgFrIANJBEAgBSABIANBAUEBEFIgACgCVCEBDAELIANFDQELIANFDQAgACgCUCABaiAEIAP8CgAACyABIANqDAELIAYgASgCCCIB/QAAEP0LAxAgBiAB/QAAAP0LAwAgACgCVCIBIANqIQMgACgCTCABa0EfTQRAIAUgAUEgQQFBARBSIAAoAlQhAQsgACgCUCABaiIEIAb9AAMA/QsAACAEIAb9AAMQ/QsAECADIAFBIGoiASABIANLGwsiAzYCVCAAKAJMIANGBEAgBRATCyAAIANBAWoiATYCVCAAKAJQIgQgA2pBADoAACAAAn8gAigCBCIDQSFJIAIoAgxBIE9xRQRAIAIoAgAhAgJAAkAgBSgCACABayADSQRAIAUgASADQQFBARBSIAAoAlAhBCAAKAJUIQEMAQsgA0UNAQsgA0UNACABIARqIAIgA/wKAAALIAEgA2oMAQsgBiACKAIIIgL9AAAA/QsDACAGIAL9AAAQ/QsDECABIANqIQIgBSgCACABa0EfTQRAIAUgAUEgQQFBARBSIAAoAlAhBCAAKAJUIQELIAEgBGoiAyAG/QADEP0LABAgAyAG/QADAP0LAAAgAiABQSBqIgEgASACSxsLIgM2AlQgACgCTCADRgR/IAUQEyAAKAJQBSAECyADakEAOgAAIAAgA0EBajYCVCAGQSBqJAALogQBCH8jAEFAaiIFJAAgAkECTwRAIAEtAAAgASACakEBay0AAEEQdCACQRh0ciABIAJBAXZqLQAAQQh0cnIhCgsCQAJAAkAgACkDQCAKQbHz3fF5bEEadq2IQgGDUA0AIAAoAmAiC0UNACALQQN0IQcgACgCVCEIIAAoAlAhCSAAKAJcIgwhBgNAAkAgBigCACAKRw0AIAVBEGogCSAIIAZBBGooAgAQyAIgBSgCFCACRw0AIAUoAhAgASACEL0BRQ0DCyAGQQhqIQYgB0EIayIHDQALCyAFIAI2AjwgBSABNgI4IAUgAjYCNCAFIAE2AjAgBSAENgIkIAUgAzYCICAFIAQ2AhwgBSADNgIYIAAgBUEwaiAFQRhqEMYCDAELIAVBCGogCSAIIAIgBigCBGpBAWoiARDIAiABIAhNBEAgBSgCDCIHIAFqIgIgCE0EQCAFIAM2AiAgBSABNgIcIAUgCTYCGCAFIAggAms2AiwgBSACIAlqNgIoIAUgBDYCJCAFQTBqIAVBGGpBAxBVIABBzABqIgAoAgAgCUEBQQEQTyAAIAUoAjg2AgggACAFKQIwNwIAIAxBBGohBiAEIAdrIQAgC0EDdCEHA0AgB0UNAyACIAYoAgAiAUkEQCAGIAAgAWo2AgALIAdBCGshByAGQQhqIQYMAAsACyACIAggCEGsqMAAEJEBAAtBACABIAhBnKjAABCRAQALIAVBQGskAAtgAQF/IAIgA08EQCABIANqIQRBACEBAkAgAiADayICRQ0AA0AgASAEai0AAEUNASACIAFBAWoiAUcNAAsgAiEBCyAAIAE2AgQgACAENgIADwsgAyACIAJBoKnAABCRAQALmwEBA38jAEHwAmsiASQAAn8gACgCgAEiAkUEQCABQQI6APcBIAFB+AFqDAELIAAgAkEBayICNgKAASABQYABaiIDIAAoAnwgAkH4AGxqQfgA/AoAACABQfgBaiADIAEtAPcBQQJGGwshAiABQfgBaiAAQfgA/AoAACABQQhqIgMgAkH4APwKAAAgACADQfgA/AoAACABQfACaiQAC7wCAQN/AkAgAkUNACAALQCJAUEBcQ0AIAAtAIgBQQFxDQAgAEHkAGohBCAAKAJsIQMCQCACQSBHBEAgBCgCACADayACSQRAIAQgAyACQQFBARBSIAAoAmwhAwsgACgCaCEFIAIEQCADIAVqIAEgAvwKAAALIAIgA2ohAgwBCyADQSBqIQIgBCgCACADa0EfTQRAIAQgA0EgQQFBARBSIAIgACgCbCIDQSBqIgUgAiAFSRshAgsgACgCaCIFIANqIgMgAf0AAAD9CwAAIAMgAf0AABD9CwAQCyAAIAI2AmwgACgCZCACRgR/IAQQEyAAKAJoBSAFCyACakEAOgAAIAAgAkEBajYCbCAAKAJ4IgEgACgCcEYEQCAAQfAAahBICyAAIAFBAWo2AnggACgCdCABQQF0akGCgAI7AQALC5IBAQJ/IABB/ABqIQMgACgChAEiBEGACE8EQCAEQYAIRgRAQe2rwABBIUGACEGOrMAAQQUgAhDDAiECIAMoAgBBgAhGBEAgAxBLCyAAQYEINgKEASAAKAKAASACNgKAIAsgARCEAQ8LIAMoAgAgBEYEQCADEEsLIAAgBEEBajYChAEgACgCgAEgBEECdGogATYCAAs/AQF/IAAoAngiAiAAKAJwRgRAIABB8ABqEEgLIAAgAkEBajYCeCAAKAJ0IAJBAXRqIAFB/wFxQYCCAnI7AQALoAIBBX8gASgCACEGAkACQAJAIAEoAgQiAkUNACAGLQAAQSFrIgNBHksNAEEBIAN0QYGCgIAEcUUNACABLQAQQQJGDQAgAEEIaiEEIAIgACgCACAAKAIIIgFrTQ0BIAAgASACQQFBARBSIAAoAgghAQwBCyAAQQhqIQQCQAJAIAAoAggiA0UNACAAKAIEIgUgA2pBAWsiAUUNACABLQAAQShGDQAgACgCACADRgRAIAAQEyAAKAIEIQULIAQgA0EBaiIBNgIAIAMgBWpBIDoAAAwBCyADIQELIAAoAgAgAWsgAkkEQCAAIAEgAkEBQQEQUiAAKAIIIQEMAQsgAkUNAQsgAkUNACAAKAIEIAFqIAYgAvwKAAALIAQgASACajYCAAuUCwESfyMAQTBrIgYkACAGIAQ2AhQgBiADNgIQIAYgADYCCCAGIABByABqNgIMIAIEQCAAQZQFaiEPIABBiAVqIRAgAEGkBWohFQNAQYCABCACIAJBgIAETxshCgJAIAAtAKAFQQFGBEAgCiEFIAEhBAwBCyAAKAKIBSAAKAKQBSIEayAKSQRAIBAgBCAKQQFBARBSIAAoApAFIQQLIAoEQCAAKAKMBSAEaiABIAr8CgAACyAAIAAoApAFIApqIgU2ApAFAkAgAC0AoAUiBARAIAAoAowFIQsMAQsgBUECSQRAQQEhBEEAIQUMAgsgACgCjAUiCy0AASEDAkACQAJAIAstAAAiBwRAIAdB/wFGBEBBAUECIANBAmpB/QFxGyEEDAQLIAMNAUECIQQMAwsgAw0BQQEhBAwCC0EBIQQgB0H+AUcNASADQf8BRw0BC0EDIQQLIAAgBDoAoAULIABCATcCjAUgACgCiAUhESAAQQA2AogFAkACQAJAAkAgBEECaw4DAQECAAsgACgClAUgACgCmAVBAUEBEE8gACAFNgKcBSAAIAs2ApgFIAAgETYClAUgCyEEDAMLQQAhBwJAIAVBfnEiA0H+////B0sNACAFQQF2IQgCQCADRQRAQQAhEkECIQwMAQtBAiEHQQIgAyIJELUDIgxFDQFBBkEHIARBAkYbIQdBACEEIAghAwNAIAQgDGogBCALai8AACAHEQYAOwEAIARBAmohBCADQQFrIgMNAAsgCCISIAwgCEEBdGpBAmsvAQBBgPgDcUGAsANGayEICyAIQQF0IgQgBU0EQCAFIARrIgcgACgCiAUgACgCkAUiA2tLBEAgECADIAdBAUEBEFIgACgCkAUhAwsgACAEIAVHBH8gBwRAIAAoAowFIANqIAQgC2ogB/wKAAALIAAoApAFBSADCyAHajYCkAUgBkEANgIsIAZCgICAgBA3AiQgCEEBcSAIQQF2aiIDBEAgBkEkakEAIANBAUEBEFILIAQgDGohE0EAIQ4gDCEHA0ACQAJAAkACQCAOQQFxBEAgFiEFDAELIAcgE0YNASAHLwEAIQUgB0ECaiEHCwJ/AkAgBUGA8ANxQYCwA0YEQEH9/wMhBEEAIQkCQCAFQf//A3FB/7cDSw0AIAcgE0YNACAHQQJqIQMgBy8BACIIQYBAa0H//wNxQYD4A0kEQCADIQcgCCEWQQEhCQwBCyAIQf8HcSAFQf8HcUEKdHJBgIAEaiEEIAMhBwsgBigCLCEDDAELIAYoAiwhAyAFQf//A3EiBEGAAUkEQEEAIQ5BASEIQQEMAgtBAiEIQQAhDkEAIgkgBUH//wNxQYAQSQ0BGgsgCSEOQQNBBCAEQYCABEkbIQhBAAsgBigCJCADIgVrIAhJBH8gBkEkaiAFIAhBAUEBEFIgBigCLAUgBQsgBigCKGohBQ0BIARBP3FBgH9yIQkgBEEGdiENIARBgBBJBEAgBSAJOgABIAUgDUHAAXI6AAAMAwsgBEEMdiEUIA1BP3FBgH9yIQ0gBEH//wNNBEAgBSAJOgACIAUgDToAASAFIBRB4AFyOgAADAMLIAUgCToAAyAFIA06AAIgBSAUQT9xQYB/cjoAASAFIARBEnZBcHI6AAAMAgsgBiAGKAIsNgIgIAYgBikCJDcDGCASIAxBAkECEE8gDCEJDAYLIAUgBDoAAAsgBiADIAhqNgIsDAALAAsgBCAFIAVBqMPAABCRAQALIAcQXQALIAZBGGogCyAFELkCCyAAKAKUBSAAKAKYBUEBQQEQTyAPIAYoAiA2AgggDyAGKQMYNwIAIAAoApwFIQUgACgCmAUhBCARIAtBAUEBEE8LIAEgCmohASAVIAQgBSAGQQhqEN0CIAIgCmsiAg0ACwsgBkEwaiQAC20BAX8jAEEQayIFJAAgBSAENgIMIAUgAzYCCCAFIAA2AgAgBSAAQcgAajYCBCACBEAgAEGkBWohAwNAIAMgAUGAgAQgAiACQYCABE8bIgAgBRDdAiAAIAFqIQEgAiAAayICDQALCyAFQRBqJAALuAIBA38jAEHwAGsiAyQAIAMgAjYCECADIAE2AgwgAyAANgIEIAMgAEHIAGoiBDYCCCADQRRqIABBpAVqQcwA/AoAACAAKAKQBSECAn8gAC0AoAUEQCACBEBBAyECQfjxwQAMAgtBACECCyAAKAKMBQshBSADQQA2AlQgA0EBOgBcAkACQCADKAIkIAMoAiwiAWsgAkkEQCADQSRqIAEgAkEBQQEQUiADKAIsIQEMAQsgAkUNAQsgAkUNACADKAIoIAFqIAUgAvwKAAALIAMgASACajYCLCADQRRqIgFBrLXAAEEBIANBBGoiAhDcAiADQQ06AGAgAyACNgJsIAEgA0HgAGpBAUEAQQAgA0HsAGpBsLXAABDeAhogARCKASAAQYgFahCFASAAEIkBIAQQhwEgA0HwAGokAAuuBwEHfyMAQeAHayICJAAgAS0AESEGIAEoAgAhAyABLQAQIQQgAkEJakHAqMAAQdgA/AoAACACQQA6ALwHIAL9DAAAAAAAAAAAAAAAAAAAAAD9CwKsByACQQA6ANgHIAJCgIiAgICAwAA3A6gDIAJCgICAiICAATcDoAMgAkGwA2oiB0HAqMAAQdgA/AoAACACQYCAgIB4NgLgBCACQYCAgIB4NgLABCACQQA7AbgEIAJCBDcDsAQgAkIANwOoBCACQoCAgIAgNwOgBCACQgE3A5gEIAJCADcDkAQgAkKAgICAEDcDiAQgAv0MAAAAAAAAAAAAAAAAAAAAAP0LA4AFIAJBBzoAwgUgAkEANgKgBSACQoCAgIDAADcDmAUgAkIBNwOQBSACQcMFaiACQQRqIgVB3QD8CgAAIAJBADoA1AcgAkEANgKoByACQoCAgIAQNwOgByACQgA3A5gHIAJBAjoAlAcgAkECOgDsBiACQQA2AsQGIAJCgICAgMAANwK8BiACQQA2AqgGIAJCgICAgIABNwOgBiACQgA3A7AGIAL9DAAAAAAAAAAAAAAAAAAAAAD9CwPAByACQbgCaiACQcAEakHoAPwKAAAgAkGoAWoiCCACQagFakGIAfwKAAAgBSACQbQGakGkAfwKAAAgBxCGASAAQgQ3AsQFIABCADcCvAUgAEKAgICAEDcCtAUgAEEANgKsBSAAQQA2AqQFIAAgBDoAoAUgAEIBNwOYBSAAQgA3A5AFIABCgICAgBA3A4gFIABBtLTAAP0AAgD9CwLMBSAAIAQ6AO0FIABBADoA7AUgAEGAgICABCADIANBgICAgARPGyIDNgLoBSAAQQA2AuQFIABBADoA3AUgAEKAgICAEDcDACAAQgA3AwggAEIBNwMQIABCgICAgMAANwMYIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwMwIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwMgIAAgAzYCQCAAIAM2AkggAEEBOgBEIAAgASkCBDcCTCAAIAEoAgw2AlQgAEHYAGpBwKjAAEHYAPwKAAAgACAGOgDhASAAQQA6AOABIABCBDcD2AEgAEIANwPQASAAQoCAgIAgNwPIASAAQgE3A8ABIABCADcDuAEgAEKAgICAEDcDsAEgAEHiAWogAkGyAmpB7gD8CgAAIABB0AJqIAhBiAH8CgAAIABBADYC2AMgAEHcA2ogBUGkAfwKAAAgAEEAOgCABSACQeAHaiQAC/YDAQV/IwBBQGoiAyQAIAEtABAhBiAALQA4IQQCQAJAAkACQCABKAIEIgUgACgCCEYEQCABKAIAIAAoAgQgBRC9AUUNAQsgBA4DAgEDAQsCQCAGQQFGDQAgBEECRw0AIAAtADpBAXENAwsgBEUNAQsgA0EDQQIgBEEBRiAALQBEIgQgACgCME9xIgcbOgA8IAIgA0EQahAoIABCADcCJCAAIAQgB3E6AEQgAP0MAAAAAAAAAAAAAAAAAAAAAP0LAiwgAEEANgI8IABBADYCFAtBACECIABBADYCCCABKAIAIQQCQAJAIAAoAgAgBUkEQCAAQQAgBUEBQQEQUiAAKAIIIQIMAQsgBUUNAQsgBUUNACAAKAIEIAJqIAQgBfwKAAALIABBAjoAOCAAIAIgBWo2AgggACAGQQFGOgA6CwJAIAVBBkcNACABKAIAIgI1AAAgAkEEajMAAEIghoRC0srNq8eNHVINACADQQhqIAEoAggiAiABKAIMIgEQ6AICQAJAIAMoAggNACABQQFHBEAgA0EQaiACIAEQ6gIMAgsgAi0AAEE/Rg0AIANBEGogAkEBEOoCDAELIANBADYCGCADQoCAgIAQNwIQCyAAKAIMIAAoAhBBAUEBEE8gACADKAIYNgIUIAAgAykCEDcCDAsgA0FAayQAC/kPAQd/IwBBQGoiAyQAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AECIJDg4GAQgAAAAAAAAAAAIDBAALIAEtABEhBAwGCyABLQAsIQcCQAJAAkACQCABKAIAIgUgASgCBCIEQcO2wABBERCaA0UEQCAAKAIIIARGBEAgBSAAKAIEIAQQvQFFIQYLIAAtADhBAWsOBAMJAQMCCyAALQA4QQNHDQggB0EBcQ0IDAMLIAYgB3FFDQIMBwsgBg0GIAUgBEHVtcAAQe4AEJoDDQYMAQsgBg0FIAdBAXFFDQAgBSAEQdW1wABB7gAQmgMNBQsgA0EBNgI0IANBsbDAADYCMCADQQE2AiQgA0GwsMAANgIgIAMgBDYCHCADIAU2AhggA0EBNgIUIANB4LLAADYCECADIAEpAgg3AiggA0EEaiADQRBqIgZBBRBVIANBjAQ7ASAgA0IBNwIYIAMgAygCDDYCFCADIAMoAggiBDYCECADIAH9AAIc/QsCLCADIAEoAiw2AjwgACAGIAIQ0wIgAygCBCAEQQFBARBPDAcLAkACQCAALQA4QQFrDgMACAEICyAALQA9QQFHDQcgAC0APkEBcQ0HIANBA0ECIAAtAEQiBCAAKAIwTyIGGzoAPCACIANBEGoQKCAAQSRqIgFCADcCACAAIAQgBnE6AEQgAf0MAAAAAAAAAAAAAAAAAAAAAP0LAgggAUEANgIYIABBADYCFAwHCyAAKAIoDQYgASgCJCEBIABBADoAPyAAIAE2AjQgAEEEOgA4DAYLIAEtABEiBEEKSw0DQQEgBHRBkwhxDQIgBEECRg0BIARBA0cNA0EDIQQgAC0AOEECRw0DDAQLAkACQCAALQBERQRAIAAtADgiAUUNASABQQFHDQIgACgCMA0CDAELIAAtADkhASAALQA4IgQEQCAEQQFHDQIgACgCMEEBSw0CIAFBAXFFDQEMAgsgAUEBcQ0BCyAAKAIsRQ0FCyADQQI6ADwgAiADQRBqECgMBAtBAiEEIAAtADhBAkcNAQwCCyAAIAEgAhDSAgwBCyAALQA4IQUgACgCNCEIIAEoAiQhBwJ/AkACQAJAAkACQAJAAkAgAAJ/AkAgAAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAEEkaiIGIAEQ1AJFBEAgBUEERw0IQQMhBSAAKAIoDQ0gCUEEaw4JAgMJCQQBBQkGCQsgA0EDQQIgBUEBRiAALQBEIgUgACgCME9xIggbOgA8IAIgA0EQahAoIAAgBSAIcToARAwKCyAAQQQ6ADhBAAwOCyAHIAhHDQYgACgCLA0EDAYLIAAtAD8NBSAAQQM6ADgMFQsgAC0APw0EIABBAzoAOEEBDAkLIAAtAD8NAyAAQQM6ADgMCwsgBEEHa0H/AXFBAUsNAkEEIQUgAEEEOgA4DAsLIAEoAgAiBSABKAIEIggQ1QJFDQEgAC0AP0EBRgRAIANBjBg7ASAgA0IBNwIYIAMgCDYCFCADIAU2AhAgAyABQRxqIgT9AAIA/QsCLCADIAQoAhA2AjwgAiADQRBqECgLIABBAToAPCAAQQM6ADgMEQsgBQ4DAwQBBAsgA0ECOgA8IAIgA0EQahAoIABBADoARAwBC0EDIQUMAgsgBkEANgIYIAZCADcCECAG/QwAAAAAAAAAAAAAAAAAAAAA/QsCACAAQQA2AhQLQQEhBQsgACAFOgA4AkACQCAJQQRrDgkADQ0NAQMFDQYNCyAAQQE6ADwgBUEBRw0MIAAoAjAiBkECSQ0GDAwLIAAoAihBAWoiBEF/IAQbCzYCKAwKCyAAKAIoIgQgBEEAR2sLNgIoDAgLAkAgBUEDRg0AIAAoAjANACAAKAIsRQ0ICyAAQQE6AD8gACAHNgI0IABBBDoAOAwHCyAEQf8BcSIEQQtNQQBBASAEdEGAF3EbDQEgBUEBRw0GIAAoAjAiBkECTw0GCyABKAIAIQUgASgCBCIEQQJGBEAgBS0AACIHQcEASQ0DIAAtADtBAXENAyAHQcgASw0DIAAtAD1BAXFFDQMMBAsgBEEDSw0BDAILIAVBAUsNBCAAQQM6ADgMBAsgBS0AAEE5a0H/AXFB+AFJDQAgAC0AO0EBcUUNAQsgBSAEENUCDAELQQALIQcgACAFIAQQ5AIgAC0APnIiCDoAPgJAIAdFDQAgAC0APUEBRgRAIAggAC0AO3FBAXFFDQELIABBAzoAOAsgACAGIAdqNgIwA0ACQCAEIgZFDQAgBS0AACIHQTBrQf8BcUEKSQ0AIARBAWshBCAFQQFqIQUgB0FfcUHBAGtB/wFxQRpPDQELCyAAIAAtAD0gBkEAR3I6AD0LAkAgAC0AOUEBRgRAIAAoAiQhBQwBCyAAQQE6ADkgACABKAIcIgU2AiQLAkAgACgCQCABKAIgIgQgBWtPDQAgA0GMFjsBICADQgE3AhggAyAB/QACHP0LAiwgAyABKAIsNgI8IAMgASkCADcCECACIANBEGoQKCAAIAQ2AiQgAC0AOEEBSw0AIABBAzoAOAsCQAJAAkAgCUECaw4CAgEACyAAQQA6ADsMAQsgASgCGCEGIAEoAhQhBCAAQQE6ADsCQCAALQA4QQNHBEAgBkUNAiAERQ0CIAAoAihFDQEMAgsgBEUNASAAKAIoDQEgBkEARyAEIAAoAixrQQNJckUNAQsgACAENgIsCyACIAEQKAsgA0FAayQAC3gBAX8CQAJAAn8CQAJAAkAgAC0AFEEBaw4EAgUAAQULIAAoAgQNBCAAKAIIQQFLDAILIAEtACwNAgwDCyAALQAaQQFzC0EBcUUNASABLQAsQQFxRQ0BCyABLQAQQQNHDQAgASgCFEEBRw0AIAEoAhhBAkkhAgsgAgvLAwEHfyMAQRBrIgYkAAJAAkACQANAIAEgAkYEQCABQQNJDQIgAC8AAEHP2gBzIABBAmotAABBzwBzcg0CDAMLIAAgAmotAAAiA0Exa0EITwRAIAJBAWohAiADQfgARw0BCwsgAUEDTwRAIAAvAABBz9oAcyAAQQJqLQAAQc8Ac3JFDQILIAAgARD7AQ0BCyAGQQhqIAAgARD8ASAGKAIIDQADQCAAIQRBACEDQQEhB0EAIQICQCABRQ0AAkADQAJAIAIgBGosAAAiAEEASA0AIABBOmtB/wFxQfUBSw0AIABB3wBxQdsAa0H/AXFB5gFJDQILIAEgAkEBaiICRw0ACyAEIQAgASIDIQIMAQsgBCACQQFqIgNqIQAgASADayEDQQAhBwsgAyEBQQAhAwJ/A0AgAiADRgRAQQAgAkEDSQ0CGiAELwAAQc/aAHMgBEECai0AAEHPAHNyRQwCCyADIARqLQAAIghBMWtBCE8EQCADQQFqIQMgCEH4AEcNAQsLAkAgAkEDSQ0AIAQvAABBz9oAcyAEQQJqLQAAQc8Ac3INAEEBDAELIAQgAhD7AQsgBWohBSAHRQ0ACwwBC0EBIQULIAZBEGokACAFC6ACAQp/IAMEQEEAIANrIQxBACACayENIAJBAWohCiAAKAIEIQZBfyEEIAIhCCAAKAIAIgkhCwNAAkACQAJAAkAgBCANaiIHBEAgASAEaiEFIAhBAU0EQCAHQX9GDQMgBUEBai0AACEHDAILIAVBAWotAAAiB0ENRw0BIAVBAmotAABBCkcNAyAAIAQgCWpBAmo2AgAMBAsgA0EBayIAIAogACAKSRsgAiACQYC0wAAQkQEACyAHQQprDgQBAAABAAsgACAEIAlqQQJqNgIADAELIABBAToADCAAIAQgCWpBAmoiBTYCCCAAIAZBAWoiBkF/IAYbIgY2AgQgACAFNgIACyALQQFqIQsgCEEBayEIIAwgBEEBaiIEakF/Rw0ACwsLpAEBA38CQCABQQJJDQAgACABaiICQQFrLQAAQTtHDQACQCACQQJrLQAAIgJBI0YNACACQTBrQf8BcUEKSQ0AIAJB3wFxQcEAa0H/AXFBGUsNAQsgAEEDayECA0AgAUECRg0BIAEgAmotAAAiAEEwayABQQFrIQEgAEEjRg0AQf8BcUEKSQ0AIABB3wFxQcEAa0H/AXFBGkkNAAsgAEEmRiEDCyADC2gBAX9BASEBAkAgAEH/AXEiAEEhSQ0AQQAhAQJAIABB2gBNBEAgAEEkayIAQRhLDQJBASAAdEHxgIAMcQ0BDAILAkAgAEH7AGsOAwECAQALIABB4ABGDQAgAEHbAEcNAQtBASEBCyABCxMAIABB/wFxIgBBCkYgAEENRnILqwIBBn8CQAJAIAIgA0EBaiIFSQ0AIAIgBWsiBkUNACACQQJrIQpBASEJA0ACQCABIAUiB2oiCC0AACIFQQprDgQDAAADAAsCQAJAAkAgBUHcAEYgBkEBR3FFBEAgByEGIAVBIkcNAgJAIAIgA0ECaiIISQ0AIAIgCEYNACAKIANrIQMgASAIaiEGQQAhBQNAIAUgBmotAABBIEsNAyADIAVBAWoiBUcNAAsLIAchBiAEDQIMBQsgCC0AASIFQdwARwRAIAchBiAFQSJHDQILIANBAmohBgwBCyAHIQYgASAFIAhqIgNqLQAAQd0ARg0BCyACIAZBAWoiBUkNAiAGIQMgAiAFayIGRQ0CDAELCyADQQFqIQcMAQtBACEJCyAAIAc2AgQgACAJNgIAC/yqAQMffw9+A3sjAEHgAGsiEiQAIAMoAgAhCwJ/QQAgBCgCFA0AGkEAIAQtADhBBnFBAkcNABogBCgCQCIGIAQoAiQgC2tqIglBACAGIAlPGyIGIAIgAiAGSxsLIR4gEiADLwANOwEsIBIgAy0ADzoALiAFQRBqISIgBUH0AGohHyAFQagCaiEQIAVBgAFqISAgBUGgAWohIyADQQ1qISEgCyAeaiEWIBJByABqIRogAy0ADCEPIAMoAgghFyADKAIEIRQgBUGgBGohGyAFQdACaiEZIAVBwAJqIRUgBUEMaiEkIB4hESABIQ0DQAJAIBEiHUUEQEEAIQYMAQsgHSEJA0ACQCANLQAAQdsARw0AIAlBEUgNACAJQQFrIQggDUEBaiEKQQAhBwNAIAcgCmr9AAAAITUgGkH4ssAAKAIANgIAIBpB/LLAAC0AADoABCASQQU2AkQgNf0Mv7+/v7+/v7+/v7+/v7+/v/1u/Qw6Ojo6Ojo6Ojo6Ojo6Ojo6/SYhNEEAIQsDQCA0IDUgCyAaav0HAAD9JP1OITQgC0EBaiILQQVHDQALIDT9ZEF/c2giC0EQTwRAIAggB0EQaiIHSQ0CIAggB2tBEE8NAQwCCwsgCCAHIAtyIhFJDQAgCCARayILQQJJDQAgCiARaiIcLQAAQSBHDQAgHC0AAUEiRw0AIAtBAmsiDEEQSQ0AIBxBAmohDkEAIQYDQCAGIA5q/QAAACE1IBpBorgBOwEAIBJBAjYCRCA1/Qzg4ODg4ODg4ODg4ODg4ODg/W79DF9fX19fX19fX19fX19fX1/9JiE0QQAhCwNAIDQgNSALIBpq/QcAAP0k/U4hNCALQQFqIgtBAkcNAAsgNP1kQX9zaCILQRBPBEAgDCAGQRBqIgZJDQIgDCAGa0EQSQ0CDAELCyAMIAYgC3IiC0kNACAMIAtrIhhBAkkNACALIA5qIhMtAABBIkcNACATLQABQd0ARw0AIAdB/wFLDQAgEUUNACAEKAIIIBFGBEAgCiAEKAIEIBEQvQFFDQELAkACQAJAIBFBBkcEQCAELQA4IQcMAQsgBC0AOCEHIAo1AAAgCkEEajMAAEIghoRC0srNq8eNHVENAQsgB0H/AXFBAkcNAgwBCyAHQf8BcUECRw0BIA4gCxDlAkUNAQsgEiAMNgJMIBIgDjYCSCASIAs2AkQgEiAONgJAIBIgCq0gCK1CIIaENwI4IBIgETYCNCASIAo2AjAgBS0AmAENACAFKALoASIGIAVBCGooAgBPDQAgJCgCACALIBFqSQ0AIBFBA0YEQEEAIQsDQCALQQNGDQIgCiALaiEIIAtBjqfAAGohByALQQFqIQtBIEEAIAgtAAAiCEHBAGtB/wFxQRpJGyAIckH/AXFBIEEAIActAAAiCEHBAGtB/wFxQRpJGyAIckH/AXFGDQALCyARQQdGBEBBACELA0AgC0EHRg0CIAogC2ohCCALQZGnwABqIQcgC0EBaiELQSBBACAILQAAIghBwQBrQf8BcUEaSRsgCHJB/wFxQSBBACAHLQAAIghBwQBrQf8BcUEaSRsgCHJB/wFxRg0ACwtBACEIIBFBAk8EQCAKLQAAIBxBAWstAABBEHQgEUEYdHJyIAogEUEBdmotAABBCHRyIQgLAkAgBSkD4AEgCEGx893xeWxBGnatiEIBg1ANACAFKAKAAiILRQ0AIAtBA3QhByAFKAL8ASELA0ACQCALKAIAIAhHDQAgEkEgaiAFKALwASAFKAL0ASALQQRqKAIAEMgCIBIoAiQgEUcNACASKAIgIAogERC9AUUNAwsgC0EIaiELIAdBCGsiBw0ACwsgE0ECaiENIAUgBkEBajYC6AEgIyASQTBqIBJBQGsQxgJBACEGIBhBAmsiCUUEQEEAIQ8MAwsCQAJ/IA0tAAAiC0EKRgRAQQMhB0F9DAELIAtBIEYEQCAYQQNrIQkgE0EDaiENQQAhDwwCC0EAIQ8gCUEBRg0BIAtBDUcNASATLQADQQpHDQFBBCEHQXwLIQsgByATaiENQQEhDyAUQQFqIglBfyAJGyEUIBYgCyAYaiIJayEXCyAJDQEMAgsLIAkhBgsCQAJAAkACQAJAAkACQAJAA0BBACEMAkACQAJ/AkACQAJAAkACQAJAIAZBBEkNAAJAAkAgDS0AAEEwayIJQf8BcSIHQQlLDQAgBgJ/QQIgDS0AASILQS5GDQAaIAtBMGsiEUH/AXFBCk8NASANLQACIghBLkYEQCAJQQpsIBFqQf8BcSEHQQMMAQsgCEEwa0H/AXEiCUEJSw0BIA0tAANBLkcNASAJIAtBCmxBIGpB/gFxaiAHQeQAbGohB0EECyIJayILRQ0AQQEhEQJAIAkgDWoiCi0AACIJQSFJDQAgCUHfAXFBwQBrQf8BcUEaSQ0AIAtBAUYNASAJQS5HDQEgCi0AAUEuRw0BIAtBAmsiC0UNAUEAIREgCkECaiIKLQAAIglBIUkNACAJQd8BcUHBAGtB/wFxQRlLDQELIBEgB0ECSXENACAHRQ0AIAQtADhBA0cNAAJAIBstAAAiCUEBRwRAIAlB/wFxQQVHDQIgBS0AmQFBAUcNAgwBCwJAIBEEQCAFKAKoBA0BIAUtAKICQQdGDQMgBSgC/AMiCUUNAyAHIAlrQQFLDQMgBSAHNgL8AwwBCyAFLQD+AkUNAiAFLQCiAkEHRg0CCyAFQQE2ApQDIAUgBSgCiAE2ApgDCyAEKAIoRQRAIAQgBzYCLAtBASEPAkAgCi0AACIGQQpGBEBBfyEHQQEhCAwBCyAGQSBGBEAgC0EBayELIApBAWohDUEAIQ8MAwsCQCALQQFGDQAgBkENRw0AIAotAAFBCkcNAEF+IQdBAiEIDAELQQAhDyAKIQ0MAgsgCCAKaiENIBRBAWoiBkF/IAYbIRQgFiAHIAtqIgtrIRcMAQsgBiELCwJAIAtBCEkiBg0AIA0tAABBwABNBEBBACANIAYbIQwMDAsgDSkAACIlQv/+/fv379+//wCDQt++/fr169ev3wB8ICWEQn+FQoCBgoSIkKDAgH+DeiImp0EDdiIRRQ0CICZCwABaDQIgBC0AOEEDRw0CAkAgGy0AACIGQQFHBEAgBkH/AXFBBUcNBEEAIQcDQCAHIBFGDQIgByANaiAHQQFqIQctAAAiBkEwayAGQStGDQBB/wFxQQpJDQAgBkHfAXFBwQBrQf8BcUEaSQ0ACwwCCyAFLQC4BEESa0H/AXFB7gFLDQMCQAJAAkACQAJAAkACQAJAICWnIgZB4QBrIgdB/wFxQQhPBEAgJUIIiKchCSAGQf8BcSIIQcsAaw4IBAYGAQYGAwIFCyAlIBEgJSAmQjh8QjiDiKdBI2tB9wFxRWsiCUE4bK2GIiVCOIinQTFrIgogJUIwiKciDkHhAGsiE3JB/wFxQQdLDQsgCUEDSyAlQoCAgICA4D+DQoCAgICAgB5RcSIIIAZB/wFxIA5B/wFxRkYNCyAJIAhrIAhBAnJHDQtCgYKEiJCgwIABIAethiAQIAUtAP4CIglBA3RqKQMAIikCfkIBIApBA3RBOHEgE3IiBq1C/wGDIiyGIiYgBSkD6AIiJyAFKQOwAiIoIAUpA6gCIjCEIi6Eg1AEQEKAAiAshiAmQgiIIAkbIiUgLkJ/hUKAgICAgOA/QoCA/AcgCRuDgyIrQgiGICtCCIggCRsgJYQMAQsgCUEBc0EJdCAGQf8BcUEDdGopA7j8QAsgBSkDuAIiKoODQgAgJiApg1AbgyIlICVCAX2DQgBSBEAgEEEAICUgBhDdASElCyAle0IBUg0LICV6ISsgKSAFKQPYAiItgyIlQgBSBEAgBSkDwAIgJXoiL6ciB0EDdCIIKQO4hEGDICogCUEJdCAIaikDuPxAg4QgCCkDuPRAIC2DhCElIC5CASArhkIBIAZBAEEIQTggCRsgJiAng1AbaiIKrYaEQn+FgyAmhCEpIAUpA8gCIjEgECAJQQFzQQN0aikDAEJ+IApBP3GtiYMiLiAIKQO4jEGDg0IAUgRAIAdBBnQiCv0ABOCQQSI1ICn9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAK/QAEwJBBIjb90QEgNP1RIDX9TiAK/QAE0JBBIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgMYMgJYQhJQsgBSkD0AIiMSAIKQO4iEEgLoODQgBSBH4gJSApIC9COIMiL4inQQJ0QfgDcSAHQQdxcjEAgIBAIC+GIAdBBnQiCP0ABPCQQSI0ICn9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAI/QAEwJBB/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgMYOEBSAlCyAug0IAUg0MC0L/AUKAgICAgICAgH8gCRsgJoNCAFINCyArpyIHIAZB/wFxIg9BBnRyIQYCfwJAICYgJ4NQBEAgKkIBICuGIimDIS4gECAJQQFzIgxBA3RqKQMAICaDQgBSDQFBBgwCCyAFLwH8AiEKIAUpA+ACISUgECAGQYDAAXIiBhCKA0H/AXEhCAwJC0EFQQYgBSkD0AIiJSAFKQPIAiIvgyIxIC2EICyIQgKGQgSDICUgL4UgLIhCAYZCAoOEIi8gBSkDwAIgJSAxhYQgLYQgLIhCAYOEIiWnICVCBlobIC9CBlEbCyEIIAUvAfwCIQogBSkD4AIhJSAFIAw6AP4CIAUgBSgC+AJBAWoiDEF/IAwbNgL4AiAFQf//AyAKQf//A3FBAWoiDCAMQf//A08bQQAgCEEGRiIMG0EAIC5QGzsB/AIgBUGwwMEAQbDEwQAgCRsiDiAPQQN0Ig9qKQMAIAUpA/ACIA4gB0EDdGopAwCFhSIuNwPwAiAMRQRAIAUgCEEKdEGABEEAIAkbciAPaikDsMBBIC6FNwPwAgsgBSAtICYgKYQiLkJ/hSIvgzcD2AIgBUKAAiAshiAmQgiIIAkbIClCCIhCgAIgK4YgCRuDNwPoAiAFICggLoUgKCAmQn+FIiyDIAkbNwOwAiAFICwgMIMgLiAwhSAJGzcDqAIgBSAlIC+DNwPgAiAFIBkgBf1dA8gC/VcDAAEgL/0SIjT9Tv0LA8gCIAUgFSAq/RL9VwMAASA0/U4gJv0S/Qz//////////wAAAAAAAAAA/U79UP0LA7gCDAcLICVCgH6DQs4AhCIlIBEgJSAmQjh8QjiDiKdBI2tB9wFxRWsiBkE4bK2GIiVCOIinQTFrIgggJUIwiKdB4QBrIgdyQf8BcUEHSw0KQn8hJgJAAkAgBiAGQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAMCwJAIAlB4QBrIgZB/wFxQQhPBEAgCUExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgBq2GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAmIBAgBS0A/gIiCUEDdGopAwAiJyAFKQPAAiIrIAhBA3RBOHEgB3IiBkH/AXEiDkEDdCIHKQO4hEGDg0IAICdCASAGrUL/AYMiLYYiLINQG4MiJSAlQgF9g0IAUgRAIBBBASAlIAYQ3QEhJQsgJXtCAVINCiAleiEqAkAgBSkD2AIiJiAngyInUARAIAUpA7gCISkMAQsgBSkDsAIgBSkDqAKEQn4gKomDICyEISUgKyAneiIwpyIIQQN0IgYpA7iEQYMgBSkDuAIiKSAJQQl0IAZqKQO4/ECDhCAGKQO49EAgJoOEIScgBSkDyAIiLiAQIAlBAXNBA3RqKQMAICxCf4WDIiggBikDuIxBg4NCAFIEQCAIQQZ0Igr9AATgkEEiNSAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCv0ABMCQQSI2/dEBIDT9USA1/U4gCv0ABNCQQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIC6DICeEIScLIAUpA9ACIi4gBikDuIhBICiDg0IAUgR+ICcgJSAwQjiDIjCIp0ECdEH4A3EgCEEHcXIxAICAQCAwhiAIQQZ0Igb9AATwkEEiNCAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABMCQQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIC6DhAUgJwsgKINCAFINCwtBBiEIIBAgCUEBcyIPQQN0aikDACAsg0IAUgRAQQVBBiAFKQPQAiIlIAUpA8gCIieDIiggJoQgLYhCAoZCBIMgJSAnhSAtiEIBhkICg4QiJyArICUgKIWEICaEIC2IQgGDhCIlpyAlQgZaGyAnQgZRGyEICyAqpyEGIAUvAfwCIQogBSkD6AIhJyAFKQPgAiElIAUgDzoA/gIgBSAFKAL4AkEBaiIPQX8gDxs2AvgCQQAhDyAFAn9BAEIBICqGIi0gKYNCAFINABpBgAghD0EAIAhBBkcNABpB//8DIApB//8DcUEBaiIMIAxB//8DTxsLOwH8AiAFQQBBgAQgCRsiDCAHaikDsMhBIAUpA/ACIAwgD2ogBkEDdGopA7DAQYWFIio3A/ACIAhBBkcEQCAFIAhBCnRBgARBACAJG3IgB2opA7DAQSAqhTcD8AILIA5BBnQgBnIhBiAFQgA3A+gCIAUgJiAsIC2EIi1Cf4UiKoM3A9gCIAUgBSkDqAIiJiAsQn+FIiiDICYgLYUgCRs3A6gCIAUgLSAFKQOwAiImhSAmICiDIAkbNwOwAiAFICUgKoM3A+ACIAUgGSAF/V0DyAL9VwMAASAq/RIiNP1O/QsDyAIgBSAp/RIgK/0eASA0/U4gLP0S/QwAAAAAAAAAAP///////////U79UP0LA7gCDAYLICVCgH6DQtIAhCIlIBEgJSAmQjh8QjiDiKdBI2tB9wFxRWsiBkE4bK2GIiVCOIinQTFrIgggJUIwiKdB4QBrIgdyQf8BcUEHSw0JQn8hJgJAAkAgBiAGQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQALCwJAIAlB4QBrIgZB/wFxQQhPBEAgCUExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgBq2GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAmIBAgBS0A/gIiCUEDdGopAwAiKiAFKQPQAiIsIAhBA3RBOHEgB3IiBkH/AXEiB0EGdCII/QAE8JBBIjQgBSkDsAIiMCAFKQOoAiIuhCIo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gCP0ABMCQQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgKCAGQThxrSIliKdBAnRB+ANxIAZBB3FyMQCAgEAgJYaEIAUpA8gCIi1Cf4WDg4NCACAqQgEgBq1C/wGDIieGIiuDUBuDIiUgJUIBfYNCAFIEQCAQQQMgJSAGEN0BISULICV7QgFSDQlCASAleiIxhiEpAkAgKiAFKQPYAiIqgyIlUARAIAUpA7gCISYMAQsgBSkDwAIgJXoiMqciCEEDdCIGKQO4hEGDIAUpA7gCIiYgCUEJdCAGaikDuPxAg4QgBikDuPRAICqDhCElICggKUJ/hYMgK4QhKCAQIAlBAXNBA3RqKQMAICtCf4WDIi8gBikDuIxBgyAtg0IAUgRAIAhBBnQiCv0ABOCQQSI1ICj9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAK/QAEwJBBIjb90QEgNP1RIDX9TiAK/QAE0JBBIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgLYMgJYQhJQsgBikDuIhBIC+DICyDQgBSBH4gJSAoIDJCOIMiMoinQQJ0QfgDcSAIQQdxcjEAgIBAIDKGIAhBBnQiBv0ABPCQQSI0ICj9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAG/QAEwJBB/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgLIOEBSAlCyAvg0IAUg0KC0EGIQggECAJQQFzIgZBA3RqKQMAICuDQgBSBEBBBUEGICwgLYMiJSAqhCAniEIChkIEgyAsIC2FICeIQgGGQgKDhCIoIAUpA8ACICUgLIWEICqEICeIQgGDhCIlpyAlQgZaGyAoQgZRGyEICyAxpyEPIAUvAfwCIQogBSkD6AIhJyAFKQPgAiElIAUgBjoA/gIgBSAFKAL4AkEBaiIGQX8gBhs2AvgCQQAhBiAFAn9BACAmICmDQgBSDQAaQYAYIQZBACAIQQZHDQAaQf//AyAKQf//A3FBAWoiDCAMQf//A08bCzsB/AIgBUEAQYAEIAkbIgwgB0EDdCIOaikDsNhBIAUpA/ACIAYgDGogD0EDdGopA7DAQYWFIig3A/ACIAhBBkcEQCAFIAhBCnRBgARBACAJG3IgDmopA7DAQSAohTcD8AILIAdBBnQgD3IhBiAFQgA3A+gCIAUgKiApICuEIilCf4UiKIM3A9gCIAUgKSAwhSAwICtCf4UiKoMgCRs3A7ACIAUgKiAugyApIC6FIAkbNwOoAiAFICUgKIM3A+ACIAUgFSAm/RL9VwMAASAo/RIiNP1O/QsDuAIgBSAt/RIgLP0eASA0/U4gK/0S/QwAAAAAAAAAAP///////////U79UP0LA8gCDAULICVCgH6DQtEAhCIlIBEgJSAmQjh8QjiDiKdBI2tB9wFxRWsiBkE4bK2GIiVCOIinQTFrIgggJUIwiKdB4QBrIgdyQf8BcUEHSw0IQn8hJgJAAkAgBiAGQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAKCwJAIAlB4QBrIgZB/wFxQQhPBEAgCUExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgBq2GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAmIBAgBS0A/gIiCUEDdGopAwAiKiAFKQPQAiIrIAUpA8gCIi2DIjAgCEEDdEE4cSAHciIGQf8BcSIHQQZ0Igj9AATwkEEiNiAFKQOwAiIuIAUpA6gCIi+EIij9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAI/QAEwJBBIjX90QEgNP1RIDb9TiI2IDYgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICggBkE4ca0iJYinQQJ0QfgDcSAGQQdxcjEAgIBAICWGhCAI/QAE4JBBIjYgNP1OIDX90QEgNP1RIDb9TiAI/QAE0JBBIjYgNP1OIDX90QEgNP1RIDb9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEg4NCACAqQgEgBq1C/wGDIieGIiyDUBuDIiUgJUIBfYNCAFIEQCAQQQQgJSAGEN0BISULICV7QgFSDQhCASAleiIyhiEpAkAgKiAFKQPYAiIqgyIlUARAIAUpA7gCISYMAQsgBSkDwAIgJXoiM6ciCEEDdCIGKQO4hEGDIAUpA7gCIiYgCUEJdCAGaikDuPxAg4QgBikDuPRAICqDhCElICggKUJ/hYMgLIQhKCAQIAlBAXNBA3RqKQMAICxCf4WDIjEgBikDuIxBgyAtg0IAUgRAIAhBBnQiCv0ABOCQQSI1ICj9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAK/QAEwJBBIjb90QEgNP1RIDX9TiAK/QAE0JBBIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgLYMgJYQhJQsgBikDuIhBIDGDICuDQgBSBH4gJSAoIDNCOIMiM4inQQJ0QfgDcSAIQQdxcjEAgIBAIDOGIAhBBnQiBv0ABPCQQSI0ICj9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAG/QAEwJBB/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgK4OEBSAlCyAxg0IAUg0JC0EGIQggECAJQQFzIgZBA3RqKQMAICyDQgBSBEBBBUEGICogMIQgJ4hCAoZCBIMgKyAthSAniEIBhkICg4QiJSAFKQPAAiArIDCFhCAqhCAniEIBg4QiJ6cgJ0IGWhsgJUIGURshCAsgMqchDyAFLwH8AiEKIAUpA+gCIScgBSkD4AIhJSAFIAY6AP4CIAUgBSgC+AJBAWoiBkF/IAYbNgL4AkEAIQYgBQJ/QQAgJiApg0IAUg0AGkGAICEGQQAgCEEGRw0AGkH//wMgCkH//wNxQQFqIgwgDEH//wNPGws7AfwCIAVBAEGABCAJGyIMIAdBA3QiDmopA7DgQSAFKQPwAiAGIAxqIA9BA3RqKQOwwEGFhSIoNwPwAiAIQQZHBEAgBSAIQQp0QYAEQQAgCRtyIA5qKQOwwEEgKIU3A/ACCyAHQQZ0IA9yIQYgBUIANwPoAiAFICogKSAshCIpQn+FIiiDNwPYAiAFICkgLoUgLiAsQn+FIiqDIAkbNwOwAiAFICogL4MgKSAvhSAJGzcDqAIgBSAlICiDNwPgAiAFIBUgJv0S/VcDAAEgKP0SIjT9Tv0LA7gCIAUgLf0SICv9HgEgNP1OICz9Ev1Q/QsDyAIMBAsgJUKAfoNCywCEIiUgESAlICZCOHxCOIOIp0Eja0H3AXFFayIGQThsrYYiJUI4iKdBMWsiCCAlQjCIp0HhAGsiB3JB/wFxQQdLDQdCfyEmAkACQCAGIAZBA0sgJUKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIBAAkLAkAgCUHhAGsiBkH/AXFBCE8EQCAJQTFrIgZB/wFxQQhJDQFCACEmDAILQoGChIiQoMCAASAGrYYhJgwBC0L/ASAGQQN0rUL4AYOGISYLICYgBSkD2AIiLSAIQQN0QThxIAdyIghB/wFxIgdBA3QiBikDuPRAgyIpIBAgBS0A/gIiCUEDdGopAwAiLINCACAsQgEgCK1C/wGDIieGIiuDUBuDIiUgJUIBfYNCAFIEQCAQQQUgJSAIEN0BISULICV7QgFSDQcgJXohKgJAICwgLYNQBEAgBSkDuAIhLAwBCyAFKQOwAiAFKQOoAoRCfiAqiYMgK4QhJSApIAUpA7gCIiwgCUEJdCAGaikDuPxAgyAFKQPAAiAGKQO4hEGDhIQhJiAFKQPIAiIoIBAgCUEBc0EDdGopAwAgK0J/hYMiKSAGKQO4jEGDg0IAUgRAIAdBBnQiCP0ABOCQQSI1ICX9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAI/QAEwJBBIjb90QEgNP1RIDX9TiAI/QAE0JBBIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgKIMgJoQhJgsgBSkD0AIiKCAGKQO4iEEgKYODQgBSBH4gJiAoICUgB0E4ca0iKIinQQJ0QfgDcSAHQQdxcjEAgIBAICiGIAdBBnQiCP0ABPCQQSI0ICX9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAI/QAEwJBB/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDhAUgJgsgKYNCAFINCAtBBiEIIBAgCUEBcyIPQQN0aikDACArg0IAUgRAQQVBBiAFKQPQAiIlIAUpA8gCIiaDIikgLYQgJ4hCAoZCBIMgJSAmhSAniEIBhkICg4QiJiAFKQPAAiAlICmFhCAthCAniEIBg4QiJacgJUIGWhsgJkIGURshCAsgKqchDCAFLwH8AiEKIAUpA+gCIScgBSkD4AIhJSAFIA86AP4CIAUgBSgC+AJBAWoiD0F/IA8bNgL4AkEAIQ8gBQJ/QQBCASAqhiImICyDQgBSDQAaQYAoIQ9BACAIQQZHDQAaQf//AyAKQf//A3FBAWoiDiAOQf//A08bCzsB/AIgBUEAQYAEIAkbIg4gBmopA7DoQSAFKQPwAiAOIA9qIAxBA3RqKQOwwEGFhSIqNwPwAiAIQQZHBEAgBSAIQQp0QYAEQQAgCRtyIAZqKQOwwEEgKoU3A/ACCyAHQQZ0IAxyIQYgBUIANwPoAiAFIC0gJkJ/hYMgK4Q3A9gCIAUgBSkDqAIiLSArQn+FIiqDIC0gJiArhCImhSAJGzcDqAIgBSAFKQOwAiIrICaFICogK4MgCRs3A7ACIAUgFSAs/RL9VwMAASAmQn+F/RIiNP1O/QsDuAIgBSAZIAX9XQPIAv1XAwABIDT9Tv0LA8gCIAUgJUKAgICAgICAgH9C/wEgCRsgJoRCf4WDNwPgAgwDCyAIQcIARg0BCyAlQhCIpyEHQQAhBgJAAkACQCARQQNrDgMAAgECCyAIQc8ARiAJQf8BcUEtRnEgB0H/AXFBzwBGcSEGDAELIAhBzwBHDQAgCUH/AXFBLUcNACAHQf8BcUHPAEcNACAlQoCAgPgPg0KAgIDoAlINACAlQoCAgIDwH4NCgICAgPAJUSEGCyASQRhqIBAgEUEDRhDaASASLwEYQQFxRQ0FIAZFDQUgECASLwEaIgYQ3AFB/wFxQQZGDQUgBS8B/AIhCiAFKQPoAiEnIAUpA+ACISUgECAGEIoDQf8BcSEIDAELICVCgH6DQsIAhCIlIBEgJSAmQjh8QjiDiKdBI2tB9wFxRWsiBkE4bK2GIiVCOIinQTFrIgggJUIwiKdB4QBrIgdyQf8BcUEHSw0EQn8hJgJAAkAgBiAGQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAGCwJAIAlB4QBrIgZB/wFxQQhPBEAgCUExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgBq2GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAmIBAgBS0A/gIiCUEDdGopAwAiKiAFKQPIAiItIAUpA9ACIixCf4UgCEEDdEE4cSAHciIGQf8BcSIHQQZ0Igj9AATgkEEiNSAFKQOwAiIwIAUpA6gCIi6EIij9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAI/QAEwJBBIjb90QEgNP1RIDX9TiAI/QAE0JBBIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCDg4NCACAqQgEgBq1C/wGDIieGIiuDUBuDIiUgJUIBfYNCAFIEQCAQQQIgJSAGEN0BISULICV7QgFSDQRCASAleiIxhiEpAkAgKiAFKQPYAiIqgyIlUARAIAUpA7gCISYMAQsgBSkDwAIgJXoiMqciCEEDdCIGKQO4hEGDIAUpA7gCIiYgCUEJdCAGaikDuPxAg4QgBikDuPRAICqDhCElICggKUJ/hYMgK4QhKCAQIAlBAXNBA3RqKQMAICtCf4WDIi8gBikDuIxBgyAtg0IAUgRAIAhBBnQiCv0ABOCQQSI1ICj9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAK/QAEwJBBIjb90QEgNP1RIDX9TiAK/QAE0JBBIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgLYMgJYQhJQsgBikDuIhBIC+DICyDQgBSBH4gJSAoIDJCOIMiMoinQQJ0QfgDcSAIQQdxcjEAgIBAIDKGIAhBBnQiBv0ABPCQQSI0ICj9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAG/QAEwJBB/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgLIOEBSAlCyAvg0IAUg0FC0EGIQggECAJQQFzIgZBA3RqKQMAICuDQgBSBEBBBUEGICwgLYMiJSAqhCAniEIChkIEgyAsIC2FICeIQgGGQgKDhCIoIAUpA8ACICUgLIWEICqEICeIQgGDhCIlpyAlQgZaGyAoQgZRGyEICyAxpyEPIAUvAfwCIQogBSkD6AIhJyAFKQPgAiElIAUgBjoA/gIgBSAFKAL4AkEBaiIGQX8gBhs2AvgCQQAhBiAFAn9BACAmICmDQgBSDQAaQYAQIQZBACAIQQZHDQAaQf//AyAKQf//A3FBAWoiDCAMQf//A08bCzsB/AIgBUEAQYAEIAkbIgwgB0EDdCIOaikDsNBBIAUpA/ACIAYgDGogD0EDdGopA7DAQYWFIig3A/ACIAhBBkcEQCAFIAhBCnRBgARBACAJG3IgDmopA7DAQSAohTcD8AILIAdBBnQgD3IhBiAFQgA3A+gCIAUgKiApICuEIilCf4UiKIM3A9gCIAUgKSAwhSAwICtCf4UiKoMgCRs3A7ACIAUgKiAugyApIC6FIAkbNwOoAiAFICUgKIM3A+ACIAUgFSAm/RL9VwMAASAo/RIiNP1O/QsDuAIgBSAt/RIgLP0eASA0/U4gK/0S/Qz//////////wAAAAAAAAAA/U79UP0LA8gCCyAFIAg6AKICIAUgCjsBoAIgBSAnNwOYAiAFICU3A5ACIAUgBjsBiAIgBSgCiAEiCSAFKAKAAUYEQCAgEEgLIAUoAoQBIAlBAXRqIAY7AQAgBSAJQQFqNgKIAQsgDSARaiENIARBAToAPEEAIQ9BACEGIAsgEWsiC0UNCkEBIQ8CQCANLQAAIgZBCkYEQEF/IQdBASEIDAELIAZBIEYEQCALQQFrIQZBASEMIA1BAWohDUEAIQ8MAwtBASEMAkAgC0EBRg0AIAZBDUcNACANLQABQQpHBEBBACEPDAULQX4hB0ECIQgMAQtBACEPDAELIAggDWohDSAUQQFqIgZBfyAGGyEUIBYgByALaiIGayEXQQEhDAwBCyALIQYLIAZBAU0NASAGIQsLIA0tAABB+wBGDQEgCyEGDAYLIAYNAQwECyANLQABQSBHBEAgCyEGDAILIA1BAmohCiALIgZBAmsMAgtBASEGIA0tAABB+wBHDQMLIA1BAWohCiAGQQFrCyIOQRBJDQEgDkEQayEHQQAhCwNAIAogC2r9AAAA/Qzg4ODg4ODg4ODg4ODg4ODg/W79DFtbW1tbW1tbW1tbW1tbW1v9Jv1kQX9zaCIJQRBPBEAgDiALQRBqIgtJDQMgB0EQSSAHQRBrIQdFDQEMAwsLIAkgC3IiCyAOSw0BIAsgDkYNASAKIAtqIgctAABB/QBHDQEgC0UNASAKIAsiCUEBayIRai0AAEEgRgRAIBEiCUUNAgsgCi0AAEEgRg0BIAkgCmpBAWsiEUUNASARLQAAQSBGDQEgBC0AOEEDRw0BAkAgGy0AACIRQQFHBEAgEUH/AXFBBUcNAwwBCyAFLQCZAQ0AIAUtAJgBQQFxDQAgBQJ/IAlBIUkgDkEgT3FFBEAgBSgCdCAFKAJ8IghrIAlJBEAgHyAIIAlBAUEBEFIgBSgCfCEICyAJBEAgBSgCeCAIaiAKIAn8CgAACyAFKAJ8IAlqDAELIBIgCv0AABD9CwNQIBIgCv0AAAD9CwNAIAUoAnwiCCAJaiEGIAUoAnQgCGtBH00EQCAfIAhBIEEBQQEQUiAFKAJ8IQgLIAUoAnggCGoiCSAS/QADUP0LABAgCSAS/QADQP0LAAAgBiAIQSBqIgkgBiAJSRsLIgY2AnwgBSgCdCAGRgRAIB8QEwsgBSgCeCAGakEAOgAAIAUgBkEBajYCfCAFKAKIASIGIAUoAoABRgRAICAQSAsgBSgChAEgBkEBdGpBgoACOwEAIAUgBkEBajYCiAELIAdBAWohDSAOIAtBf3NqIgZFBEBBACEPDAELAn8gDS0AACILQQpGBEBBAiEIQX8MAQsgC0EgRgRAIAZBAWshBiAHQQJqIQ1BACEPDAMLQQAhDyAGQQFGDQIgC0ENRw0CIActAAJBCkcNAkEDIQhBfgshCyAHIAhqIQ1BASEPIBRBAWoiCUF/IAkbIRQgFiAGIAtqIgZrIRcMAQtBACEGCyAMDQALIAZBCEkiCwRAIAYhCwwCC0EAIA0gCxshDCAGIQsLIA0tAAAiB0HBAEkNASANKQAAIiWnIQcgJUL//v379+/fv/8Ag0Lfvv369evXr98AfCAlhEJ/hUKAgYKEiJCgwIB/g3oiJadBA3YiBkUNASAlQj9WDQEgBiANaiEJIAsgBmshESAGIQgCQANAIAhBAWsiByANai0AACIKQT9HIApBIUdxDQEgByIIDQALQQAhCAsgBiAISQ0AIAYgCGsiBkUNACASIAY2AkQgEiAIIAxqNgJAIBJBEGogEkFAaxDpAiASLQAQRQ0AIBIoAkQNACAELQA4QQNHDQAgEi0AESEcAkAgGy0AACIGQQFHBEAgBkH/AXFBBUcNAiAIIQcDQCAHRQ0CIAdBAWshByAMLQAAIgZBMGsgDEEBaiEMIAZBK0YNAEH/AXFBCkkNACAGQd8BcUHBAGtB/wFxQRpJDQALDAILIAUtALgEQRJrQf8BcUHuAUsNAQJAAkACQAJAAkACQAJAAkAgDS0AACIHQeEAayIMQf8BcUEITwRAIAdBywBrDggEBgYBBgYDAgULIAetIA0xAAFCCIaEIA1BBmozAABCMIYgDTUAAkIQhoSEIiUgCCAlIAhBA3RBOGqtiKdBI2tB9wFxRWsiBkE4bK2GIiVCOIinQTFrIg4gJUIwiKciE0HhAGsiGHJB/wFxQQdLDQkgBkEDSyAlQoCAgICA4D+DQoCAgICAgB5RcSIKIAcgE0H/AXFGRg0JIAYgCmsgCkECckcNCUKBgoSIkKDAgAEgDK2GIBAgBS0A/gIiB0EDdGopAwAiKQJ+QgEgDkEDdEE4cSAYciIGrUL/AYMiLIYiJiAFKQPoAiInIAUpA7ACIiggBSkDqAIiMIQiLoSDUARAQoACICyGICZCCIggBxsiJSAuQn+FQoCAgICA4D9CgID8ByAHG4ODIitCCIYgK0IIiCAHGyAlhAwBCyAHQQFzQQl0IAZB/wFxQQN0aikDuPxACyAFKQO4AiIqg4NCACAmICmDUBuDIiUgJUIBfYNCAFIEQCAQQQAgJSAGEN0BISULICV7QgFSDQkgJXohKyApIAUpA9gCIi2DIiVCAFIEQCAFKQPAAiAleiIvpyIMQQN0IgopA7iEQYMgB0EJdCAKaikDuPxAICqDhCAKKQO49EAgLYOEISUgLkJ+IAZBAEEIQTggBxsgJiAng1Abaq2JIi5CfiAriYODICaEISkgBSkDyAIiMSAQIAdBAXNBA3RqKQMAIC6DIi4gCikDuIxBg4NCAFIEQCAMQQZ0Ig79AATgkEEiNSAp/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gDv0ABMCQQSI2/dEBIDT9USA1/U4gDv0ABNCQQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIDGDICWEISULIAUpA9ACIjEgCikDuIhBIC6Dg0IAUgR+ICUgKSAvQjiDIi+Ip0ECdEH4A3EgDEEHcXIxAICAQCAvhiAMQQZ0Igr9AATwkEEiNCAp/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gCv0ABMCQQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIDGDhAUgJQsgLoNCAFINCgtC/wFCgICAgICAgIB/IAcbICaDQgBSDQkgK6ciDyAGQf8BcSIOQQZ0ciEKAn8CQCAmICeDUARAQgEgK4YiKSAqgyEuIBAgB0EBcyITQQN0aikDACAmg0IAUg0BQQYMAgsgBS8B/AIhDCAFKQPgAiElIBAgCkGAwAFyIgoQigNB/wFxIQYMCQtBBUEGIAUpA9ACIiUgBSkDyAIiL4MiMSAthCAsiEIChkIEgyAlIC+FICyIQgGGQgKDhCIvIAUpA8ACICUgMYWEIC2EICyIQgGDhCIlpyAlQgZaGyAvQgZRGwshBiAFLwH8AiEMIAUpA+ACISUgBSATOgD+AiAFIAUoAvgCQQFqIhNBfyATGzYC+AIgBSAuUAR/Qf//AyAMQf//A3FBAWoiEyATQf//A08bQQAgBkEGRhsFQQALOwH8AiAFQbDAwQBBsMTBACAHGyITIA5BA3QiDmopAwAgBSkD8AIgEyAPQQN0aikDAIWFIi43A/ACIAZBBkcEQCAFIAZBCnRBgARBACAHG3IgDmopA7DAQSAuhTcD8AILIAUgLSAmICmEIi5Cf4UiL4M3A9gCIAUgKUIIiEKAAiArhiAHG0KAAiAshiAmQgiIIAcbgzcD6AIgBSAoIC6FICggJkJ/hSIsgyAHGzcDsAIgBSAsIDCDIC4gMIUgBxs3A6gCIAUgJSAvgzcD4AIgBSAZIAX9XQPIAv1XAwABIC/9EiI0/U79CwPIAiAFIBUgKv0S/VcDAAEgNP1OICb9Ev0M//////////8AAAAAAAAAAP1O/VD9CwO4AgwHCyANQQZqMwAAQjCGIA01AAJCEIaEIA0tAAEiBq1C/wGDQgiGhELOAIQiJSAIICUgCEEDdEE4aq2Ip0Eja0H3AXFFayIHQThsrYYiJUI4iKdBMWsiCiAlQjCIp0HhAGsiDHJB/wFxQQdLDQhCfyEmAkACQCAHIAdBA0sgJUKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIBAAoLAkAgBkHhAGsiB0H/AXFBCE8EQCAGQTFrIgZB/wFxQQhJDQFCACEmDAILQoGChIiQoMCAASAHrYYhJgwBC0L/ASAGQQN0rUL4AYOGISYLIAUpA7ACISogBSkDqAIhKSAmIBAgBS0A/gIiDkEDdGopAwAiJyAFKQPAAiIoIApBA3RBOHEgDHIiBkH/AXEiGEEDdCITKQO4hEGDg0IAICdCASAGrUL/AYMiMIYiLINQG4MiJSAlQgF9g0IAUgRAIBBBASAlIAYQ3QEhJQsgJXtCAVINCCAleiEuAkAgBSkD2AIiLSAngyImUARAIBAgDkEBcyIHQQN0aikDACEmIAUpA7gCISsMAQsgKSAqhEJ+IC6JgyAshCElICZ6IjGnIgpBA3QiBikDuIRBICiDIAUpA7gCIisgDkEJdCAGaikDuPxAg4QgBikDuPRAIC2DhCEnIAUpA8gCIjIgECAOQQFzIgdBA3RqKQMAIiYgLEJ/hYMiLyAGKQO4jEGDg0IAUgRAIApBBnQiDP0ABOCQQSI1ICX9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAM/QAEwJBBIjb90QEgNP1RIDX9TiAM/QAE0JBBIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgMoMgJ4QhJwsgBSkD0AIiMiAGKQO4iEEgL4ODQgBSBH4gJyAlIDFCOIMiMYinQQJ0QfgDcSAKQQdxcjEAgIBAIDGGIApBBnQiBv0ABPCQQSI0ICX9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAG/QAEwJBB/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgMoOEBSAnCyAvg0IAUg0JC0EGIQYgJiAsg0IAUgRAQQVBBiAFKQPQAiIlIAUpA8gCIiaDIicgLYQgMIhCAoZCBIMgJSAmhSAwiEIBhkICg4QiJiAoICUgJ4WEIC2EIDCIQgGDhCIlpyAlQgZaGyAmQgZRGyEGCyAFLwH8AiEMIAUpA+gCIScgBSkD4AIhJSAFIAc6AP4CIAUgBSgC+AJBAWoiB0F/IAcbNgL4AkEAIQ8gBUIBIC6GIiYgK4NQBH9BgAghD0H//wMgDEH//wNxQQFqIgcgB0H//wNPG0EAIAZBBkYbBUEACzsB/AIgBUEAQYAEIA4bIgcgE2opA7DIQSAFKQPwAiAHIA9qIC6nIgdBA3RqKQOwwEGFhSIwNwPwAiAGQQZHBEAgBSAGQQp0QYAEQQAgDhtyIBNqKQOwwEEgMIU3A/ACCyAYQQZ0IAdyIQogBUIANwPoAiAFIC0gJiAshCImQn+FIjCDNwPYAiAFICYgKoUgKiAsQn+FIi2DIA4bNwOwAiAFICkgLYMgJiAphSAOGzcDqAIgBSAlIDCDNwPgAiAFIBkgBf1dA8gC/VcDAAEgMP0SIjT9Tv0LA8gCIAUgK/0SICj9HgEgNP1OICz9Ev0MAAAAAAAAAAD///////////1O/VD9CwO4AgwGCyANQQZqMwAAQjCGIA01AAJCEIaEIA0tAAEiBq1C/wGDQgiGhELSAIQiJSAIICUgCEEDdEE4aq2Ip0Eja0H3AXFFayIHQThsrYYiJUI4iKdBMWsiCiAlQjCIp0HhAGsiDHJB/wFxQQdLDQdCfyEmAkACQCAHIAdBA0sgJUKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIBAAkLAkAgBkHhAGsiB0H/AXFBCE8EQCAGQTFrIgZB/wFxQQhJDQFCACEmDAILQoGChIiQoMCAASAHrYYhJgwBC0L/ASAGQQN0rUL4AYOGISYLICYgECAFLQD+AiIOQQN0aikDACInIAUpA9ACIisgCkEDdEE4cSAMciIGQf8BcSITQQZ0Igf9AATwkEEiNCAFKQOwAiIuIAUpA6gCIi+EIjH9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAH/QAEwJBB/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAxIAZBOHGtIiWIp0ECdEH4A3EgBkEHcXIxAICAQCAlhoQgBSkDyAIiKkJ/hYODg0IAICdCASAGrUL/AYMiKIYiLYNQG4MiJSAlQgF9g0IAUgRAIBBBAyAlIAYQ3QEhJQsgJXtCAVINByAleiEwAkAgBSkD2AIiKSAngyIlUARAIBAgDkEBcyIHQQN0aikDACEmIAUpA7gCISwMAQsgBSkDwAIgJXoiMqciCkEDdCIGKQO4hEGDIAUpA7gCIiwgDkEJdCAGaikDuPxAg4QgBikDuPRAICmDhCEnIDFCfiAwiYMgLYQhJSAQIA5BAXMiB0EDdGopAwAiJiAtQn+FgyIxICogBikDuIxBg4NCAFIEQCAKQQZ0Igz9AATgkEEiNSAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gDP0ABMCQQSI2/dEBIDT9USA1/U4gDP0ABNCQQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICqDICeEIScLICsgBikDuIhBgyAxg0IAUgR+ICcgJSAyQjiDIjKIp0ECdEH4A3EgCkEHcXIxAICAQCAyhiAKQQZ0Igb9AATwkEEiNCAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABMCQQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEICuDhAUgJwsgMYNCAFINCAtBBiEGICYgLYNCAFIEQEEFQQYgBSkDwAIgKiArgyIlICuFhCAphCAoiEIBgyAqICuFICiIQgGGQgKDhCAlICmEICiIQgKGQgSDhCIlpyAlQgZaGyAlQgVWGyEGCyAFLwH8AiEMIAUpA+gCIScgBSkD4AIhJSAFIAc6AP4CIAUgBSgC+AJBAWoiB0F/IAcbNgL4AkEAIQ9BACEHQgEgMIYiJiAsg1AEQEH//wMgDEH//wNxQQFqIgcgB0H//wNPG0EAIAZBBkYbIQ9BgBghBwsgBSAPOwH8AiAFQQBBgAQgDhsiCiATQQN0Ig9qKQOw2EEgBSkD8AIgByAKaiAwpyIHQQN0aikDsMBBhYUiKDcD8AIgBkEGRwRAIAUgBkEKdEGABEEAIA4bciAPaikDsMBBICiFNwPwAgsgE0EGdCAHciEKIAVCADcD6AIgBSApICYgLYQiJkJ/hSIogzcD2AIgBSAmIC6FIC4gLUJ/hSIpgyAOGzcDsAIgBSApIC+DICYgL4UgDhs3A6gCIAUgJSAogzcD4AIgBSAVICz9Ev1XAwABICj9EiI0/U79CwO4AiAFICr9EiAr/R4BIDT9TiAt/RL9DAAAAAAAAAAA///////////9Tv1Q/QsDyAIMBQsgDUEGajMAAEIwhiANNQACQhCGhCANLQABIgatQv8Bg0IIhoRC0QCEIiUgCCAlIAhBA3RBOGqtiKdBI2tB9wFxRWsiB0E4bK2GIiVCOIinQTFrIgogJUIwiKdB4QBrIgxyQf8BcUEHSw0GQn8hJgJAAkAgByAHQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAICwJAIAZB4QBrIgdB/wFxQQhPBEAgBkExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgB62GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAmIBAgBS0A/gIiDkEDdGopAwAiJyAFKQPQAiIrIAUpA8gCIi2DIjAgCkEDdEE4cSAMciIGQf8BcSITQQZ0Igf9AATwkEEiNiAFKQOwAiIuIAUpA6gCIi+EIjH9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAH/QAEwJBBIjX90QEgNP1RIDb9TiI2IDYgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIDEgBkE4ca0iJYinQQJ0QfgDcSAGQQdxcjEAgIBAICWGhCAH/QAE4JBBIjYgNP1OIDX90QEgNP1RIDb9TiAH/QAE0JBBIjYgNP1OIDX90QEgNP1RIDb9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEg4NCACAnQgEgBq1C/wGDIimGIiyDUBuDIiUgJUIBfYNCAFIEQCAQQQQgJSAGEN0BISULICV7QgFSDQYgJXohKAJAIAUpA9gCIiogJ4MiJVAEQCAQIA5BAXMiB0EDdGopAwAhMSAFKQO4AiEmDAELIAUpA8ACICV6IjOnIgpBA3QiBikDuIRBgyAFKQO4AiImIA5BCXQgBmopA7j8QIOEIAYpA7j0QCAqg4QhJyAxQn4gKImDICyEISUgECAOQQFzIgdBA3RqKQMAIjEgLEJ/hYMiMiAtIAYpA7iMQYODQgBSBEAgCkEGdCIM/QAE4JBBIjUgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNP1OIAz9AATAkEEiNv3RASA0/VEgNf1OIAz9AATQkEEiNSA0/U4gNv3RASA0/VEgNf1O/VAiNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAtgyAnhCEnCyArIAYpA7iIQYMgMoNCAFIEfiAnICUgM0I4gyIziKdBAnRB+ANxIApBB3FyMQCAgEAgM4YgCkEGdCIG/QAE8JBBIjQgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNf1OIAb9AATAkEH90QEgNf1RIDT9TiI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCArg4QFICcLIDKDQgBSDQcLQQYhBiAsIDGDQgBSBEBBBUEGICogMIQgKYhCAoZCBIMgBSkDwAIgKyAwhYQgKoQgKYhCAYMgKyAthSApiEIBhkICg4SEIiWnICVCBlobICVCBVYbIQYLIAUvAfwCIQwgBSkD6AIhJyAFKQPgAiElIAUgBzoA/gIgBSAFKAL4AkEBaiIHQX8gBxs2AvgCQQAhD0EAIQdCASAohiIpICaDUARAQf//AyAMQf//A3FBAWoiByAHQf//A08bQQAgBkEGRhshD0GAICEHCyAFIA87AfwCIAVBAEGABCAOGyIKIBNBA3QiD2opA7DgQSAFKQPwAiAHIApqICinIgdBA3RqKQOwwEGFhSIoNwPwAiAGQQZHBEAgBSAGQQp0QYAEQQAgDhtyIA9qKQOwwEEgKIU3A/ACCyATQQZ0IAdyIQogBUIANwPoAiAFICogKSAshCIpQn+FIiiDNwPYAiAFICkgLoUgLiAsQn+FIiqDIA4bNwOwAiAFICogL4MgKSAvhSAOGzcDqAIgBSAlICiDNwPgAiAFIBUgJv0S/VcDAAEgKP0SIjT9Tv0LA7gCIAUgLf0SICv9HgEgNP1OICz9Ev1Q/QsDyAIMBAsgDUEGajMAAEIwhiANNQACQhCGhCANLQABIgatQv8Bg0IIhoRCywCEIiUgCCAlIAhBA3RBOGqtiKdBI2tB9wFxRWsiB0E4bK2GIiVCOIinQTFrIgogJUIwiKdB4QBrIgxyQf8BcUEHSw0FQn8hJgJAAkAgByAHQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAHCwJAIAZB4QBrIgdB/wFxQQhPBEAgBkExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgB62GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAFKQOwAiEpIAUpA6gCISggJiAQIAUtAP4CIg5BA3RqKQMAIiwgBSkD2AIiKiAKQQN0QThxIAxyIgZB/wFxIhNBA3QiCikDuPRAgyIrg0IAICxCASAGrUL/AYMiJ4YiLYNQG4MiJSAlQgF9g0IAUgRAIBBBBSAlIAYQ3QEhJQsgJXtCAVINBSAleiEwAkAgKiAsg1AEQCAQIA5BAXMiB0EDdGopAwAhKyAFKQO4AiEsDAELICggKYRCfiAwiYMgLYQhJSArIAUpA7gCIiwgDkEJdCAKaikDuPxAgyAFKQPAAiAKKQO4hEGDhIQhJiAFKQPIAiIvIBAgDkEBcyIHQQN0aikDACIrIC1Cf4WDIi4gCikDuIxBg4NCAFIEQCATQQZ0Igb9AATgkEEiNSAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gBv0ABMCQQSI2/dEBIDT9USA1/U4gBv0ABNCQQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIC+DICaEISYLIAUpA9ACIi8gCikDuIhBIC6Dg0IAUgR+ICYgLyAlIBNBOHGtIi+Ip0ECdEH4A3EgE0EHcXIxAICAQCAvhiATQQZ0Igb9AATwkEEiNCAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABMCQQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEg4QFICYLIC6DQgBSDQYLQQYhBiArIC2DQgBSBEBBBUEGIAUpA9ACIiUgBSkDyAIiJoMiKyAqhCAniEIChkIEgyAlICaFICeIQgGGQgKDhCImIAUpA8ACICUgK4WEICqEICeIQgGDhCIlpyAlQgZaGyAmQgZRGyEGCyAFLwH8AiEMIAUpA+gCIScgBSkD4AIhJSAFIAc6AP4CIAUgBSgC+AJBAWoiB0F/IAcbNgL4AkEAIQ8gBUIBIDCGIiYgLINQBH9BgCghD0H//wMgDEH//wNxQQFqIgcgB0H//wNPG0EAIAZBBkYbBUEACzsB/AIgBUEAQYAEIA4bIgcgCmopA7DoQSAFKQPwAiAHIA9qIDCnIgdBA3RqKQOwwEGFhSIrNwPwAiAGQQZHBEAgBSAGQQp0QYAEQQAgDhtyIApqKQOwwEEgK4U3A/ACCyATQQZ0IAdyIQogBUIANwPoAiAFICogJkJ/hYMgLYQ3A9gCIAUgKSAmIC2EIiaFICkgLUJ/hSIrgyAOGzcDsAIgBSAoICuDICYgKIUgDhs3A6gCIAUgFSAs/RL9VwMAASAmQn+F/RIiNP1O/QsDuAIgBSAZIAX9XQPIAv1XAwABIDT9Tv0LA8gCIAUgJSAmQoCAgICAgICAf0L/ASAOG4RCf4WDNwPgAgwDCyAHQcIARg0BC0EAIQYCQAJ/AkACQCAIQQNrDgMAAwEDCyAHQc8ARw0CIA0tAAFBLUcNAkECDAELIAdBzwBHDQEgDS0AAUEtRw0BIA0tAAJBzwBHDQEgDS0AA0EtRw0BQQQLIA1qLQAAQc8ARiEGCyASQQhqIBAgCEEDRhDaASASLwEIQQFxRQ0DIAZFDQMgECASLwEKIgoQ3AFB/wFxQQZGDQMgBS8B/AIhDCAFKQPoAiEnIAUpA+ACISUgECAKEIoDQf8BcSEGDAELIA1BBmozAABCMIYgDTUAAkIQhoQgDS0AASIGrUL/AYNCCIaEQsIAhCIlIAggJSAIQQN0QThqrYinQSNrQfcBcUVrIgdBOGythiIlQjiIp0ExayIKICVCMIinQeEAayIMckH/AXFBB0sNAkJ/ISYCQAJAIAcgB0EDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEABAsCQCAGQeEAayIHQf8BcUEITwRAIAZBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAethiEmDAELQv8BIAZBA3StQvgBg4YhJgsgJiAQIAUtAP4CIg5BA3RqKQMAIicgBSkDyAIiKiAFKQPQAiIrQn+FIApBA3RBOHEgDHIiBkH/AXEiE0EGdCIH/QAE4JBBIjUgBSkDsAIiLiAFKQOoAiIvhCIx/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gB/0ABMCQQSI2/dEBIDT9USA1/U4gB/0ABNCQQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0Ag4ODQgAgJ0IBIAatQv8BgyIohiItg1AbgyIlICVCAX2DQgBSBEAgEEECICUgBhDdASElCyAle0IBUg0CICV6ITACQCAFKQPYAiIpICeDIiVQBEAgECAOQQFzIgdBA3RqKQMAISYgBSkDuAIhLAwBCyAFKQPAAiAleiIypyIKQQN0IgYpA7iEQYMgBSkDuAIiLCAOQQl0IAZqKQO4/ECDhCAGKQO49EAgKYOEIScgMUJ+IDCJgyAthCElIBAgDkEBcyIHQQN0aikDACImIC1Cf4WDIjEgKiAGKQO4jEGDg0IAUgRAIApBBnQiDP0ABOCQQSI1ICX9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAM/QAEwJBBIjb90QEgNP1RIDX9TiAM/QAE0JBBIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgKoMgJ4QhJwsgKyAGKQO4iEGDIDGDQgBSBH4gJyAlIDJCOIMiMoinQQJ0QfgDcSAKQQdxcjEAgIBAIDKGIApBBnQiBv0ABPCQQSI0ICX9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAG/QAEwJBB/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgK4OEBSAnCyAxg0IAUg0DC0EGIQYgJiAtg0IAUgRAQQVBBiAFKQPAAiAqICuDIiUgK4WEICmEICiIQgGDICogK4UgKIhCAYZCAoOEICUgKYQgKIhCAoZCBIOEIiWnICVCBlobICVCBVYbIQYLIAUvAfwCIQwgBSkD6AIhJyAFKQPgAiElIAUgBzoA/gIgBSAFKAL4AkEBaiIHQX8gBxs2AvgCQQAhD0EAIQdCASAwhiImICyDUARAQf//AyAMQf//A3FBAWoiByAHQf//A08bQQAgBkEGRhshD0GAECEHCyAFIA87AfwCIAVBAEGABCAOGyIKIBNBA3QiD2opA7DQQSAFKQPwAiAHIApqIDCnIgdBA3RqKQOwwEGFhSIoNwPwAiAGQQZHBEAgBSAGQQp0QYAEQQAgDhtyIA9qKQOwwEEgKIU3A/ACCyATQQZ0IAdyIQogBUIANwPoAiAFICkgJiAthCImQn+FIiiDNwPYAiAFICYgLoUgLiAtQn+FIimDIA4bNwOwAiAFICkgL4MgJiAvhSAOGzcDqAIgBSAlICiDNwPgAiAFIBUgLP0S/VcDAAEgKP0SIjT9Tv0LA7gCIAUgKv0SICv9HgEgNP1OIC39Ev0M//////////8AAAAAAAAAAP1O/VD9CwPIAgsgBSAGOgCiAiAFIAw7AaACIAUgJzcDmAIgBSAlNwOQAiAFIAo7AYgCIAUoAogBIgYgBSgCgAFGBEAgIBBICyAFKAKEASAGQQF0aiAKOwEAIAUgBkEBajYCiAELIAggDWohDSAEQQE6ADwCQCALIAhrIgtFBEBBACEPQQAhCwwBC0EBIQ8CQCANLQAAIgZBCkYEQEF/IQdBASEIDAELAkAgBkEgRgRAIAtBAWshCyANQQFqIQ0MAQsgC0EBRg0AIAZBDUcNACANLQABQQpHDQBBfiEHQQIhCAwBC0EAIQ8MAQsgCCANaiENIBRBAWoiBkF/IAYbIRQgFiAHIAtqIgtrIRcLIAQtADhBA0cNAAJAIBstAAAiBkEBRwRAIAZB/wFxQQVGDQEMAgsgIiAcEMwCCyARRQRAQQAhD0EAIREMBQtBASEPAkAgCS0AACIHQQpGBEBBfyELQQEhBwwBCyAHQSBGBEAgEUEBayELIAlBAWohDUEAIQ8MAgsCQCARQQFGDQAgB0ENRw0AIAktAAFBCkcEQEENIQdBACEPDAULQX4hC0ECIQcMAQsgCSENIBEhC0EAIQ8MAgsgByAJaiENIBRBAWoiBkF/IAYbIRQgFiALIBFqIgtrIRcLIAtFBEBBACERDAYLIA0tAAAhBwsgB0H/AXEiBkEKRgRAQX8hB0EBIQgMBAsgBkEgRg0BIAshESANIQkLIBFBAUYNASAHQf8BcUENRw0BIAktAAFBCkcNAUF+IQdBAiEIIBEhCyAJIQ0MAgsgC0EBayERIA1BAWohDQwCCyAJIQ0MAQsgCCANaiENQQEhDyAUQQFqIgZBfyAGGyEUIBYgByALaiIRayEXCyARIB1HDQALIAMgDzoADCADIBc2AgggAyAUNgIEICEgEi8BLDsAACAhIBItAC46AAIgAyAWIB1rNgIAIB4gHWsiAyACSwRAIAMgAiACQYCzwAAQkQEACyAAIAIgA2s2AgQgACABIANqNgIAIBJB4ABqJAALiwIBA38jAEEQayIGJAACQAJAAkAgACgCECAAKAIYIgRrIAJJBEAgAEEQaiAEIAJBAUEBEFIgACgCGCEEDAELIAJFDQELIAAoAhQhBSACBEAgBCAFaiABIAL8CgAACyAAIAIgBGoiATYCGCABIAAoAkBJDQAgAEIBNwIUIAAoAhAhBCAAQQA2AhAgBkEIaiAAIAUgASADEOICIAEgBigCDCICayEDIAEgAkkNAQJAIAEgAkYNACACRSIBDQAgAQ0AIAUgAyAFaiAC/AoAAAsgACgCECAAKAIUQQFBARBPIAAgAjYCGCAAIAU2AhQgACAENgIQCyAGQRBqJAAPC0EAIAMgAUHYocAAEJEBAAvqAQEDfyMAQRBrIgUkACAAIAFBgAIgAiACQYACTxsiBCADENwCAkACQCAAKAIYIgYgBE0gAkGAAktxRQRAIAAgASAEaiACIARrIAMQ3AIMAQsgBUEIaiAAIAEgBCAGayIEaiACIARrIAMQ4gJBACECIAUoAgwiAUEASA0BAn8gAUUEQEEBIQNBAAwBCyAFKAIIIQRBASECQQEgARC1AyIDRQ0CIAEEQCADIAQgAfwKAAALIAELIQIgACgCECAAKAIUQQFBARBPIAAgATYCGCAAIAM2AhQgACACNgIQCyAFQRBqJAAPCyACEF0AC68BAQV/IwBBMGsiByQAIAAoAiwhCSAAKAIwIQogACgCKCEIIAAtADQhCyAAQRxqIAUgBhDyAiAHQgE3AgggByADNgIEIAcgAjYCACAHIAs6ACwgByAIIAprQQFqNgIoIAcgCTYCJCAHIAQgCGoiAjYCICAHIAg2AhwgByABKQIANwIQIAcgASgCCDYCGCAFIAcgBigCEBECACAAQQA6ADQgACACNgIoIAdBMGokACAEC+UDAQl/IwBBQGoiBSQAIAAtADQhCyAAKAIsIQogACgCMCEHIAAoAighCSAFQRBqIgYgAC0ASSABIAIQuAIgCSAHayAFQQRqIAYQRSAFKAIIIQcCQCAFKAIMIgJFBEBBACECDAELQQAhAQNAIAEgB2oiBi0AAEUEQCAGQSA6AAALIAIgAUEBaiIBRw0ACyAAKAIAQQFHDQAgACgCBCAKRw0AQQAhBgNAIAcgCGoiDS0AACEBAkAgBkUEQCABQQpGIAFBDUZyIQYMAQsCQCABQT5GBEBBICEBIA1BIDoAAAwBCyABQQpGIAFBDUZyIQYgAUEKaw4EAQAAAQALIAFBIUkhBgsgAiAIQQFqIghHDQALCyADIAlqIQNBAWohBgJAAkACQANAIAIiAUUNASABQQFrIgIgB2otAABBIUkNAAtBACECA0AgAiAHaiIILQAAQSBLDQIgASACQQFqIgJHDQALCyAAQRxqIARB5LTAABDyAgwBCyAAQRxqIARB5LTAABDyAiAFIAs6ADwgBSAGNgI4IAUgCjYCNCAFIAM2AjAgBSAJNgIsIAVBAjoAICAFQgE3AhggBSABIAJrNgIUIAUgCDYCECAEKAIAIAVBEGoQKQsgBSgCBCAHQQFBARBPIAVBQGskAAulAwEEfyMAQRBrIgYkACAAQShqIAEgAiADENYCIABBADoANCACIANPBEAgAUEBayEEIAMhAgJ/A0BBACACRQ0BGiACIARqIQUgAkEBayECAkAgBS0AAEEKaw4EAAEBAAELCyACQQFqCyICIAFqIQQCQAJAIAMgAmsiB0EDTQRAIAIgA2shAiABIANqQQFrIQUDQCACRQ0DIAJBAWohAiAFLAAAIAVBAWshBUEATg0ACwwBCyAEKAAAQYCBgoR4cQ0AQQQgBEEDakF8cSIBIARrIAEgBEYbIgIgB0EEayIBSQRAA0AgAiAEaigCAEGAgYKEeHENAiACQQRqIgIgAUkNAAsLIAEgBGooAABBgIGChHhxRQ0BCyAGQQRqIAAtAEkgBCAHELgCIAYoAgghAUEAIQUgBigCDCIEBEAgASECA0AgBSACLAAAQb9/SmohBSACQQFqIQIgBEEBayIEDQALCyAAIAAoAjAgByAFa2o2AjAgBigCBCIAQYCAgIB4Rg0AIAAgAUEBQQEQTwsgBkEQaiQAIAMPC0EAIAMgAkHUtMAAEJEBAAsLACAAKAIAIAEQKQubQwIffwJ7IwBBsAFrIgUkACABQRxqIRsgAUEoaiEiIAVByABqIR8CQANAAkAgAS0AOA0AIAEoAiQNACAFQTBqIAIgAyAiIAQoAgAgBCgCBBDbAiAFKAI0IQMgBSgCMCECCyAFIAQ2AjwCQAJAAkACQCADDgIFAAELIAItAABBDUcNAUEBIQMMBAsgA0EDTw0BCyACQYi1wAAgAxC9AUUNAgsCQAJAAkACfwJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQA4QQFrDgICAQALIAItAAAiB0EhSQ0IIAEoAigiDSABKAIwIghrQQFqIQ8gB0E6TQRAIAdBJWsOBgQQEAwLBxALAkAgB0HfAE0EQCABLQA0IREgASgCLCEQIAdBO2sOBA4REQYBCyAHQfsAaw4DDhAIBgsgB0HbAEcNDyABLQBIIAMgASgCREEBaiIIS3IhDAJAAkAgCEUNACACQQFqIQkCQCAIIAMgAyAISxsiDkERSQ0AIA5BAWshCEEAIQcDQCAHIAlq/QAAACElIB9B+LLAACgCADYCACAfQfyywAAtAAA6AAQgBUEFNgJEICX9DL+/v7+/v7+/v7+/v7+/v7/9bv0MOjo6Ojo6Ojo6Ojo6Ojo6Ov0mISRBACEGA0AgJCAlIAYgH2r9BwAA/ST9TiEkIAZBAWoiBkEFRw0ACyAk/WRBf3NoIgZBEE8EQCAIIAdBEGoiB0kNAiAIIAdrQRBPDQEMAgsLIAggBiAHciIKSQ0AIAggCmsiBkECSQ0AIAkgCmoiCC0AAEEgRw0AIAgtAAFBIkcNACAGQQJrIgtBEEkNACAIQQJqIRJBACEIA0AgCCASav0AAAAhJSAfQaK4ATsBACAFQQI2AkQgJf0M4ODg4ODg4ODg4ODg4ODg4P1u/QxfX19fX19fX19fX19fX19f/SYhJEEAIQYDQCAkICUgBiAfav0HAAD9JP1OISQgBkEBaiIGQQJHDQALICT9ZEF/c2giBkEQTwRAIAsgCEEQaiIISQ0CIAsgCGtBEE8NAQwCCwsgCyAGIAhyIghJDQAgCyAIayIGQQJJDQAgCCASaiILLQAAQSJHDQAgCy0AAUHdAEcNACAHQf8BSw0AIAoNAgtBACEGQQAhBwNAAkACQAJ/AkACQAJAAkACQAJAAkAgAiAGai0AACIIQdsAaw4DAQkDAAsCQCAIQQprDgQCCQkCAAsgCEEiRw0IIAVBIGogAiAOIAYgDEEBcRDaAiAFKAIkIQYgBSgCIAwGCyAHQQFqIQcMBwtBgAQgDiAOQYAETxsiEEEBayILRQ0DQQEhByAJIQogCyEIA0AgAiAHaiINLQAAQSBNBEAgCkEBaiEKIAhBAWshCCAQIAdBAWoiB0cNAQwFCwsgByAQayEPIAsgB0EBayIHayAHIAlqIRFBACEHA0ACQCAHIA1qLQAAIglBIUkNACAJQSJGDQAgCUHdAEYNACAPIAdBAWoiB2oNAQwFCwsgByAKaiEJIAggB2shCCAHayEKIAcgEWohC0EAIQcDQCAHIAlqLQAAQSBLDQIgB0EBaiIHIAhHDQALDAMLIAdBAUYNASAHQQFrIQcMBQsgByALai0AAEEiRw0DIAVBKGogAiAOIBAgCmsgB2ogDEEBcRDaAiAFKAIsIQYgBSgCKAwCCyAGQQFqIQYMAgsgDkH/A0sgDHJBAXELQQFxRQ0DCyAbIAVBPGpB5LTAABDyAgJAAkACQAJAAkAgAyAGTwRAIAVBQGsiCCABLQBJIAIgBhC4AiAFQZgBaiAIEEUgBSgCnAEhDiAFKAKgASIIBEAgDiEHIAghCgNAIActAABFBEAgB0EgOgAACyAHQQFqIQcgCkEBayIKDQALCyABKAIoIhcgBmohECAXIAEoAjBrQQFqIRYgASgCLCEYIAEtADQhFANAIAgiCkUNAiAIQQFrIgggDmotAAAiB0EhSQ0ACyAFQRhqIA5BAWoiESAKQQJrIhMgCCAHQd0ARiAIQQBHcSIZGxDsAiAFKAIcIQcgBSgCGCENIBlFDQJBACEIQQAhCSAHBEAgB0EBayESIA1BAWpBACANLQAAQS9GGyEJCyAJIA0gCRshDAJAIBIgByAJGyIJRQ0AA0AgCCAMai0AAEHfAXFB2wBrQf8BcUHmAUkNASAJIAhBAWoiCEcNAAsgCSEICwJAAkACQCAJIAhrIgsEQCAIIAxqIQ9BACEJAkADQCAJIA9qLQAAIhJBIU8EQCASQd8BcUHbAGtB/wFxQeYBSQ0CCyALIAlBAWoiCUcNAAsgCyEJCyAMIAhB/LnAAEEWEJoDDQEgDCAIQZK6wABBFRCaA0UNAyAJIAtHDQIMAwsgDCAIQfy5wABBFhCaAw0HIAwgCEGSusAAQRUQmgNFDQIMBwsgCSALRg0BCyAJIA9qLQAAQT1GDQULIBNBAUcNAiARLQAAIghBxABHIAhBI0dxDQIgBSAUOgBsIAUgFjYCaCAFIBg2AmQgBSAQNgJgIAUgFzYCXCAFQYWSAzsBUCAFQgE3AkggBSAKNgJEIAUgDjYCQCAFKAI8IAVBQGsQKQwDC0EAIAYgA0HEtMAAEJEBAAtBAUEAQQBB5LLAABCRAQALQQAhC0EAIQgCQCAHRQ0AA0AgCCANai0AABDrAkUNASAHIAhBAWoiCEcNAAsgByEICyAFQRBqIAggDWogByAIayITEOwCIAVBpAFqIAUoAhAiGiAFKAIUIhEQkwECQCAFKAKkAQ0AIAUoAqwBIQcgBSgCqAEhCSAFQUBrQZSywABBLPwKAAAgBSAHIAlqIhU2AnggBSAHNgJwIAUgCTYCbCAHBEBBACEPA0AgBSAJQQFqIgs2AnQCQCAJLQAAIhLAQQBODQAgBSAJQQJqIgs2AnQgCS0AAUE/cSEMIBJBH3EhByASQd8BTQRAIAdBBnQgDHIhEgwBCyAFIAlBA2oiCzYCdCAJLQACQT9xIAxBBnRyIQwgEkHwAUkEQCAMIAdBDHRyIRIMAQsgBSAJQQRqIgs2AnQgB0ESdEGAgPAAcSAJLQADQT9xIAxBBnRyciESCyAFIAsgCWsgD2oiDzYCfEEAIQkCQANAIAlBLEYNASAFQUBrIAlqIAlBBGohCSgCACASRw0AC0EBIQsMAwsgFSALIglHDQALC0EAIQsLIAhBAWshB0EAIQkCf0EAIBFFDQAaQQAgGi0AAEEmRw0AGiAaIBEQ1wILIRIgB0H/AUkCQCAIRQ0AIAcgDWotAABBOkcNACANQQAgDSAHQdW1wABB7gAQmgMbIQkLIBlxIQwgByAIIAkbIRwgCSANIAkbIR5BACEjAkAgCyAScg0AIBFFDQAgESATTw0AAkAgHiAcQdW1wABB7gAQmgMNACAcRQ0BIB4tAABBwQBrQf8BcUEZSw0BIBxBAWshCSAeQQFqIRMDQCAJRQ0BIAlBAWshCSATLQAAIBNBAWohE0HfAXFBwQBrQf8BcUEaSQ0ACwwBC0EBISMLAkAgDEUNACAFQUBrIBogERCTAQJAIAUoAkANACAFKAJIIhNFDQACfyAFKAJEIgcsAAAiCUEATgRAIAlB/wFxIRUgB0EBagwBCyAHLQABQT9xIQ8gCUEfcSEMIAlBX00EQCAMQQZ0IA9yIRUgB0ECagwBCyAHLQACQT9xIA9BBnRyIQ8gCUFwSQRAIA8gDEEMdHIhFSAHQQNqDAELIAxBEnRBgIDwAHEgBy0AA0E/cSAPQQZ0cnIiFUGAgMQARg0BIAdBBGoLIQwgDCAHIBNqIgdGDQAgB0EBayIPLAAAIhNBAEgEQCATQT9xAn8gB0ECayIPLQAAIgnAIh1BQE4EQCAJQR9xDAELIB1BP3ECfyAHQQNrIg8tAAAiCcAiHUG/f0oEQCAJQQ9xDAELIB1BP3EgB0EEayIPLQAAQQdxQQZ0cgtBBnRyC0EGdHIiE0GAgMQARg0BCyAFIBM2AkQgBSAVNgJAIA8gDGshD0EAIQkCfwJAA0AgCUEEaiEHIAVBQGsgCWooAgAhE0FUIQkCQANAIAlFDQEgCUHAssAAaiAJQQRqIQkoAgAgE0cNAAsgByIJQQhHDQEMAgsLQQAhCQNAIAlBBGogBUFAayAJaigCACETQWAhCQNAQQAgCUUNAxogCUHgssAAaiAJQQRqIQkoAgAgE0cNAAsiCUEIRw0ACwtBAQsgFUGrAUYEQCAFQQhqIAwgDxDsAiAFKAIMIQ8gBSgCCCEMC0UNACAFQaQBaiAMIA8Q7QIgBSgCpAEiCUGAgICAeEYNACAFKAKoASEHIAUoAqwBIQogBSAUOgBsIAUgFjYCaCAFIBg2AmQgBSAQNgJgIAUgFzYCXEEAIRQgBUEAOgBQIAUgCjYCTCAFIAc2AkggBSAINgJEIAUgDTYCQCAFKAI8IAVBQGsQKSAJIAdBAUEBEE8MBAsgI0UNACAFQaQBaiAaIBEQ7QIgBSgCpAEiB0GAgICAeEYNACAFKAKoASEIIAUoAqwBIQkgBSAUOgBsIAUgFjYCaCAFIBg2AmQgBSAQNgJgIAUgFzYCXCAFQQE6AFAgBSAJNgJMIAUgCDYCSCAFIBw2AkQgBSAeNgJAIAUoAjwgBUFAaxApIAcgCEEBQQEQTwwBCwJ/AkACQAJAAkAgGQRAAkAgCEUEQEEAIQkMAQtBACEJA0AgCSANai0AAEHfAXFB2wBrQf8BcUHmAUkNASAIIAlBAWoiCUcNAAsgCCEJCyANIAlBw7bAAEEREJoDIQggEkUNAQwEC0EAIQkCQCAIRQ0AA0AgCSANai0AAEHfAXFB2wBrQf8BcUHmAUkNASAIIAlBAWoiCUcNAAsgCCEJCyANIAlBw7bAAEEREJoDIQggEg0DIAsgEUUgCHJyDQEMAgsgCCALckEBRw0BCyAZRQwCC0ECDAELQQQLIQggBSAUOgBsIAUgFjYCaCAFIBg2AmQgBSAQNgJgIAUgFzYCXCAFIAg6AFEgBUEMOgBQIAVCATcCSCAFIAo2AkQgBSAONgJAIAUoAjwgBUFAaxApC0EAIRQMAQsgDCAIQfy5wABBFhCaA0UNACAFIBQ6AGwgBSAWNgJoIAUgGDYCZCAFIBA2AmAgBSAXNgJcIAVBCzoAUCAFQgE3AkggBSAKNgJEIAUgDjYCQCAFKAI8IAVBQGsQKQsgASACIAMgBhDgAiEGIAEgFEEBcToANCAFKAKYASAOQQFBARBPDBkLIA4gBkEBaiIGRw0ACwsgDEEBcUUNGiAFQYwUOwFAQQAhBiABIAVBQGtB4LLAAEEBQQAgBUE8akHktMAAEN4CGgwPCyAbIAVBPGpB5LTAABDyAiAFIBE6AGwgBSAPNgJoIAUgEDYCZCAFQQA6AFAgBSAINgJMIAUgEjYCSCAFIAo2AkQgBSAJNgJAIAUgDTYCXCAFIA4gBmtBAmoiBiANaiIINgJgIAUoAjwgBUFAaxApIAFBADoANCABIAg2AigMFQsgAi0AACIIQf0ARgRAQQEhBgwCCwJAIAhB2wBGBEAgASgCKCABKAIwaw0BIAEtADlBAXENAUEAIQYMAwtBASEGIAhBIE0NEAsgAUECOgA4IAEgCEHdAEY6ADkMBwsgASgCPCEIQQAhBgNAIAIgBmotAAAgCBEGAA0BIAMgBkEBaiIGRw0ACyADIQYMDgsgAUEAOgA4DA0LIA9BAUcNCyABQQk2AjwgAUEBOgA4QQAhBgwSC0EBIQYgASAQIAEoAgQgEUEBcSIIGzYCBCABQQEgASgCACAIGzYCAAwLCyAHQeAARw0JC0HAACADIANBwABPGyEIIAEtAEggA0HAAEtyIRBBACEGAkADQCACIAZqLQAAIAdHDQEgCCAGQQFqIgZHDQALIAghBgsgAiAGaiEJQQAhCgJAIAggBmsiCEUNACAHQeAARyELA0AgCw0BIAkgCmotAABBX3FB2wBrQf8BcUHmAUkNASAIIApBAWoiCkcNAAsgCCEKCyAIIApHIgggEHJBAXFFDRICQAJAIAZBAWsOAgELAAsgCAR/IApBACAJIApqLQAAQSFJGwVBAAshByAFQQs6AEAgASAFQUBrQQFBACAGIAdqIAVBPGpB5LTAABDeAiEGDA8LIAdBKkcNCUEBIQYgBUEBNgJIIAVBjafAADYCRCAFQQo6AEAgASAFQUBrQY2nwABBAUEBIAVBPGpB5LTAABDeAhoMDgsgASgCCEEBRw0AIAEoAgwgDWtBAEoNAQtBASEGDAcLIAVBjAw7AUBBASEGIAEgBUFAa0Gx88EAQQFBASAFQTxqQeS0wAAQ3gIaDAsLIAVBCToAQEEBIQYgASAFQUBrQeSwwABBAUEBIAVBPGpB5LTAABDeAhoMCgsgBUEIOgBAQQEhBiABIAVBQGtB/KrAAEEBQQEgBUE8akHktMAAEN4CGgwJCyABLQBIIQkCQAJAIAEoAkRBAWoiCEUNACAIIAMgAyAISxsiBkEBRg0AIAZBAWshCiACQQFqIQdBACEGA0ACQAJAIAYgB2otAABBCmsOBAABAQABCyAGQQFqIQggAyAGTQ0DIAEgByAGIAggBUE8ahDfAiABIAIgAyAIEOACIQYMDAsgCiAGQQFqIgZHDQALCyADIAhLIAlyQQFxRQ0NIAVBjBY7AUBBACEGIAEgBUFAa0GwtMAAQQFBACAFQTxqQeS0wAAQ3gIaDAILQQEgCCADQaC0wAAQkQEACyABKAJEIg4gAyADIA5LIggbIQYgCCABLQBIIg9yIRICQAJAAkAgDkUNAEEAIQwgASgCCEEBcyABKAIMIA1rQQBMckEBcyERIAYhCkEAIQhBACEJQQAhBwJ/A0ACQAJAAkACQAJAAkACQAJAAkAgAiAHaiILLQAAIhdB+wBrDgMAAQIBCyAIQQFqIQgMBwsgCkECTQ0GIAtBAWotAABB2wBHDQYgC0ECai0AAEHBAGtB/wFxQRlLDQYgF0EKaw4EAQYGAgYLIAdBAWohCyARIAhBAUZyDQNBASEJIBAgCyAMGyEQIAhBAWshCEEBIQwMBQsgCQ0BDAMLIAlFDQILQQEMBAsgCyEQDAYLQQAhCQsgB0EBaiEHIApBAWsiCg0ACyAGIQcgEgsgDEUNAA0BCyASRQ0NIAVBDDoAQCAFQQhBByADIA4gD2pLGzoAQSABIAVBQGtB1LXAAEEBQQAgBUE8akHktMAAEN4CGiAGIQcgAQJ/A0BBACAHRQ0BGiAHQQFrIgcgAmotAAAiCEEhSQ0ACyAIQd0ARgs6ADkgAUECOgA4ICIgAiADIAYQ1gIMCgsgAUEBNgIIIAEgByANajYCDAsgAyAQQQJrIghLBEAgASACQQFqIAggECAFQTxqEN8CIAEgAiADIBAQ4AIhBgwIC0EBIBBBAWsgA0HEtcAAEJEBAAsgAUEJNgI8IAFBAToAOAwHCwJAIANBA08EQCACLwAAQe/3AnMgAkECai0AAEG/AXNyRQ0BIAdBMUcNAyACLQABQS5HDQMgAi0AAkEgSw0DQQMhCkECIQZBASELQQEMBAtBAiEIIANBAkcNCiABLQBIDAULQQMhBiABIAhBA2o2AjALICIgAiADIAYQ1gIMBAsgA0EDRg0BAn8CQAJAIAdBMGsOAgEABAsgAi0AASIIQS1HBEAgA0EISQ0EIAhBL0cNBCACLQACQTJHDQQgAi0AA0EtRw0EIAItAARBMUcNBCACLQAFQS9HDQQgAi0ABkEyRw0EIAItAAdBIU8NBEEKIQpBmazAACELQQchBkEHDAMLIAItAAJBMEcNAyACLQADQSFPDQNBk6zAACELQQoMAQsgAi0AAUEtRw0CIAItAAJBMUcNAiACLQADQSFPDQJBlqzAACELQQoLIQpBAyEGQQMLIQggAyAGSQRAQQAgBiADQZCzwAAQkQEACyABKAIkDQAgBSAINgKIASAFIAs2AoQBIAUgCjoAgAEgASAFQYABaiACIAYgBiAFQTxqQeS0wAAQ3gIhBgwCC0GBgBAgAyADQYGAEE8bIQggAS0ASCADQYGAEEtyCyEQAkACQAJ/AkACQAJAAn8CQCAHQTxHDQACQCACLQABIgZBIUYNACAGQS9GDQAgBkHfAXFBwQBrQf8BcUEZSw0BCyACQQFqIQcgA0GABCADQYAESSIJG0EBayEKQQAhBgNAAkACQAJAIAYgB2otAAAiC0EKaw4EAQICAQALIAtBPGsOAwABAAELIAggBkEBaiIHSwRAIAIgB2otAABBPkcNAyAGQQJqIQZBACEHQQEMBAsgByAIQZC0wAAQjQEACyAKIAZBAWoiBkcNAAsgCQ0MCyAIQQNrIQcgCEECayEKQQEhBgNAIAIgBmotAAAQ2AJFBEAgB0EBayEHIApBAWshCiAIIAZBAWoiBkcNAQwICwsCQCACIAZBAWsiDmoiCS0AAUEoRw0AIAktAABBMWsiCUEMSw0AQQEgCXRBgSFxRQ0AIA5BAmoiDSAIRg0HQQAhFCACIA1qIgkhCwNAIAstAAAQ2AJFBEAgB0EBayEHIBRBAWohFCALQQFqIQsgCkEBayIKDQEMCQsLAkACQAJAAkACQCAOIBRqQQNqIgsgDWtBAmsOBAABAwIFCyAJLQABQSlHDQQgCS0AAEHfAXFBwQBrQf8BcUEaSQ0DDAQLIAktAABB0AFHDQMgCS0AAkEpRw0DDAILIAktAABB0AFHDQIgCS0AAkHRAUcNAiAJLQAEQSlGDQEMAgsgCS0AAEHiAUcNASAJLQABQZkBRw0BIAktAANBKUcNAQsgCCALRg0HIAIgC2ohBkEAIQoDQCAGLQAAENgCRQRAIApBAWohCiAGQQFqIQYgB0EBayIHDQEMCQsLIAogC2ohBgsgAyAGTQ0BIAIgBkEBahDXAiIHCyAGIAdqIhkgA0sNASAFQYwBaiABLQBJIAIgGRC4AiABKAIoIhEgASgCMGtBAWohCyABLQA0IRggASgCLCEaIAUoApQBIQ4gBSgCkAEhDSAFKAKMASEcBEAgGyAFQTxqQeS0wAAQ8gIgBSAYOgBsIAUgCzYCaCAFIBo2AmQgBUGMBjsBUCAFQgE3AkggBSAONgJEIAUgDTYCQCAFIBE2AlwgBSARIBlqNgJgIAUoAjwgBUFAaxApDAULAkACQAJAIA5BAksEQCANLwAAQf78AXMgDUECai0AAEH+AHNyRQ0DIA5BA0sNAQsgDUEBayEIIA4hBgNAIAZFDQIgBiAIaiAGQQFrIQYsAABBAE4NAAsMBQsgDSgAAEGAgYKEeHENBEEEIA1BA2pBfHEiCCANayAIIA1GGyIGIA5BBGsiCEkEQANAIAYgDWooAgBBgIGChHhxDQYgBkEEaiIGIAhJDQALCyAIIA1qKAAAQYCBgoR4cQ0ECyAFQYCAgIB4NgKYASANDAQLIAVBCzoAQCABIAVBQGtBAUEAQQAgBUE8akHktMAAEN4CGgwEC0EAIAYgA0GMtcAAEJEBAAtBACAZIANBnLXAABCRAQALIAVBmAFqIA0gDhCbAyANIAUoApgBQYCAgIB4Rg0AGiAFKAKgASEOIAUoApwBCyEIQQAhEwJAIA5BA0kNACAILwAAQbDYAHMgCEECai0AAEE1c3JFBEBBASETDAELIA5BA0YNACAIIA5qQQRrKAAAQa3gsKkDRiETCwNAAkAgDkUNACAIIQxBACEHAkADQAJAAkACQCAHIAxqLQAAIghBLEcEQCAIQSBrDgMCAwIBCyATRQ0BDAILIAhB3wBHDQELIAwgB0EBaiIGaiEIIA4gBmshDkEAIQkMAgtBASEJIA4gB0EBaiIHRw0ACyAMIQggDiEHCyAMRQ0AAkAgB0UEQCALIRcgESEPDAELQQAhBkEAIQoDQCAKIAYgDGosAABBv39KaiEKIAcgBkEBaiIGRw0ACyAKIAtqIRcgByARaiEPAkAgASgCJCIWBEAgASgCICEQQQAhBiAFQQA2AqwBIAVCgICAgBA3AqQBIBBBCGohCiAWQQV0IRRBASESA0AgCkEEaygCACEeAkACQCAKKAIAIhUgBSgCpAEgBmtLBEAgBUGkAWogBiAVQQFBARBSIAUoAqgBIRIgBSgCrAEhBgwBCyAVRQ0BCyAVBEAgBiASaiAeIBX8CgAACyAFKAKsASEGCyAFIAYgFWoiBjYCrAEgCkEgaiEKIBRBIGsiFA0ACyAFKAKkASAGayAHSQRAIAVBpAFqIAYgB0EBQQEQUiAFKAKsASEGCyAFKAKoASEKIAdFIhRFBEAgBiAKaiAMIAf8CgAACyAFIAYgB2oiBjYCrAECQAJAIAogBhDmAkUEQCAFIAogBhDnAiAFKAIAIhRFDQIgBSgCBCEHIAUgDzYCYCAFIBQ2AlQgBUEKOgBQIAVCATcCSCAFIAY2AkQgBSAKNgJAIAUgEC0AHDoAbCAFIBApAhQ3AmQgBSAQKAIMNgJcIAUgBzYCWCAFKAI8IAVBQGsQKSABQQA2AiQDQCAQKAIAIBBBBGooAgBBAUEBEE8gEEEgaiEQIBZBAWsiFg0ACwwBC0EAIQYCQCAHQQBOBEBBASEGQQEgBxC1AyIgDQEgByEgCyAGEF0ACyAURQRAICAgDCAH/AoAAAsgGygCACAWRgRAIBsQRwsgASgCICAWQQV0aiIGIBg6ABwgBiALNgIYIAYgGjYCFCAGIA82AhAgBiARNgIMIAYgBzYCCCAGICA2AgQgBiAHNgIAIAEgFkEBajYCJAsgBSgCpAEgCkEBQQEQTwwCCyAbIAVBPGpB5LTAABDyAiAFKAKkASAKQQFBARBPCyAMIAcQ5gJFBEAgBSAYOgBYIAUgCzYCVCAFIBo2AlAgBSAPNgJMIAUgETYCSCAFQeS0wAA2AkQgBSAFQTxqNgJAIAVBQGsgDCAHEPACDAELQQAhBgJAIAdBAE4EQEEBIQZBASAHELUDIiENASAHISELIAYQXQALIAcEQCAhIAwgB/wKAAALIAEoAiQiCiABKAIcRgRAIBsQRwsgASgCICAKQQV0aiIGIBg6ABwgBiALNgIYIAYgGjYCFCAGIA82AhAgBiARNgIMIAYgBzYCCCAGICE2AgQgBiAHNgIAIAEgCkEBajYCJAtBACEYCyAXQQFqIQsgD0EBaiERIAlFDQELCyAFKAKYASIIQYCAgIB4Rg0AIAggBSgCnAFBAUEBEE8LIAEgAiADIBkQ4AIhBiAcQYCAgIB4Rg0BIBwgDUEBQQEQTwwBCyAQQQFxRQ0EIAVBjBI7AUBBASEGIAEgBUFAa0EBQQBBACAFQTxqQeS0wAAQ3gIaIAFBCjYCPCABQQE6ADggASABKAIoQQFqNgIoCyADIAZJDQELIAIgBmohAiADIAZrIQMMAQsLIAYgAyADQfi0wAAQkQEACyABIANBgAhrIgFBACABIANNG0EBdiADajYCQCAAIAM2AgQgACACNgIAIAVBsAFqJAALhAEBAn8jAEEQayICJAAgAiABNgIMIAIgADYCCAJ/A0ACQCABRQRAQRAhAQNAIAIoAgwEQCACIAJBCGoQ6QIgAi0AAEUNAwsgAUEBayIBDQALIAIoAgxFDAMLIAFBAWshASAALQAAIABBAWohAEEwa0H/AXFBCk8NAQsLQQALIAJBEGokAAvsAgEHfyMAQRBrIgUkACAAIAFqIQgCQANAIAEgAkcEQCAFQQhqQSBBACAAIAJqLQAAIgRBwQBrQf8BcUEaSRsgBHJB47bAAEEPEJIBIAJBAWohAiAFKAIIQQFGDQEMAgsLAkAgAUUNACAAIQQgASEHA0BBACECAkADQCACIARqLQAAQS9HBEBBASEDIAQgAkEBaiICaiAIRw0BDAILCyAEIAdqIQhBACEDIAYgAkEAR2ohBiAEIAJBAWoiAmohBCAHIAJrIgcNAQsLIAMgBmpBCEcNACABQStHBEBBASEDDAILIAApAABC8tyJi7fNmLfyAIUgAEEQaikAAELw3uD5gueLnC+FhCAAQRtqKQAAQtCgwYKFipSoL4WEIAApAAhCr+DBg4eOnLjwAIUgAEEYaikAAEK43sCChYqUqNAAhYQgAEEjaikAAELSnImKtcmQp9IAhYSEQgBSIQMMAQtBACEDCyAFQRBqJAAgAwurAQEBfwJAAkACQAJAIAFBAWsOBwIDAAMDAwEDCwJAAkAgAC0AAEEwaw4CAQAECyAALQABQS1HDQMgAC0AAkEwRiECDAMLIAAtAAFBLUcNAiAALQACQTFGDwsgAC0AAEExRw0BIAAtAAFBL0cNASAALQACQTJHDQEgAC0AA0EtRw0BIAAtAARBMUcNASAALQAFQS9HDQEgAC0ABkEyRg8LIAAtAABBKkYPCyACC3EBA38CQCABRQ0AIAAgAUEBayIDai0AACIEQTpHIARBLUdxRQRAIAMhAQsCQAJAAkAgAUEBaw4DAAMBAwsgAC0AAEH+AXFBMEcNAgwBCyAALQACQTJrDgQAAQEAAQsgACABQdS2wABBDxCaAyECCyACC64CAQN/AkADQCACIANGDQEgASADaiADQQFqIQMtAABBKmsiBEEQSw0AQQEgBHRBqYAEcUUNAAsCQCACQQNHBEAgAkEDSQ0BIAEvAABBz9oAcyABQQJqLQAAQc8Ac3INAQwCCyABLwAAIgQgAUECaiIDLQAAQRB0ckGw2sABRg0BIARBz9oAcyADLQAAQc8Ac3JFDQELQeB+IQMDQCACIANBgLrAAGooAgBGBEAgA0H8ucAAaigCACIFIAEgAhC9AUUNAgsgA0EQaiIDDQALQQAhBUEAIQQDQCAEIgNBoAFGDQEgA0EQaiEEIAEgAiADQeS4wABqKAIAIANB6LjAAGooAgAQmgNFDQALIANB3LjAAGoiASgCBCECIAEoAgAhBQsgACACNgIEIAAgBTYCAAt8AQJ/IwBBIGsiAyQAIANBCGogASACEOcCAkAgAygCCCIEBEAgAygCDCECDAELIANBFGogASACEOoCIAMgAygCGCIBIAMoAhwQ5wIgAygCBCECIAMoAgAhBCADKAIUIAFBAUEBEE8LIAAgBDYCACAAIAI2AgQgA0EgaiQAC7IBAQZ/AkAgASgCBCIERQ0AIAEoAgAiBS0AACIGQfsAa0H/AXFB5QFLDQACQANAAkAgAkGMvMAAaigCACIDRQ0AIAJBiLzAAGooAgAiBy0AACAGRw0AIAMgBEsNACAFIAcgAxC9AUUNAgsgAkEMaiICQaQGRw0AC0EAIQIMAQsgASAEIANrNgIEIAEgAyAFajYCACACQZC8wABqLQAAIQNBASECCyAAIAM6AAEgACACOgAAC+YBAQV/IwBBEGsiAyQAIANBBGoiBCABIAIQkwFBACECIARBASADKAIIIAMoAgQiARtBACADKAIMIAEbEJsDIAMoAgghBSADKAIEIQcCQCADKAIMIgFFDQADQCACQQFqIQQgAiAFaiIGLQAAQSBGBEAgASAETQ0CIAJBf3MgAWohBCAGQQFqIQEDQCABLQAAIgZBIEcEQCACIAVqIAY6AAAgAkEBaiECCyABQQFqIQEgBEEBayIEDQALDAILIAQiAiABRw0ACyABIQILIAAgAjYCCCAAIAU2AgQgACAHNgIAIANBEGokAAtQAAJ/QQEgAEEwa0H/AXFBCkkNABpBASAAQV9xQcEAa0H/AXFBGkkNABpBACAAQSNrIgBB/wFxQTxLDQAaQoGKgKSAgICAECAArYinC0EBcQu7AQEDfwJAIAIEQANAAkACQCABLQAAIgNBIU8EQCACQQFGIgQNASADQcIBRw0BIAEtAAFBoAFHDQEgAkECayECIAFBAmohAQwCCyACQQFrIQIgAUEBaiEBDAELIAEgAkEBayIDai0AACIFQSFJBEAgAyECDAELAkAgBA0AIAVBoAFHDQAgAiIDQQJrIgIgAWotAABBwgFHDQQMAQsgAiEDDAMLIAINAAsLQQAhAwsgACADNgIEIAAgATYCAAvoAgEHfyMAQRBrIgMkACADQoCAgIAQNwIEQQEhBwJAA0ACQCADIAQ2AgwCQAJAAkAgAkEBTQRAIAJFDQEgAS0AACEFDAILIAEtAAAiBUHcAEcNAQJAIAEtAAEiBUEiRg0AIAVB3ABGDQAgAUEBaiEBIAJBAWshAkHcACEFDAMLIAJBAmshAiABQQJqIQEMAgsgACADKAIMNgIIIAAgAykCBDcCAAwECyACQQFrIQIgAUEBaiEBIAVBIkcNAEEiIQUgBEECSQ0AIAQgB2oiBkEBay0AAEEgRw0AIAZBAmstAAAQ6wJFDQAgB0EDayEJIAQhBgNAIAZBAkYNASAGIAlqIAZBAWshBi0AACIIEOsCDQALIAhB2wBGDQELIAMoAgQgBEYEQCADQQRqEBMgAygCCCEHCyAEIAdqIAU6AAAgBEEBaiEEDAELCyAAQYCAgIB4NgIAIAMoAgQgB0EBQQEQTwsgA0EQaiQAC4kJAQd/IwBBMGsiBCQAAkACQAJAAkACQCABIAIQ4wJFBEAgAkUNBCABQQFrIQggAiEDAkADQCADQQFrIQYgAyAIai0AACIFQT9HIAVBIUdxDQEgBiIDDQALQQAhCAwFC0EBIQggA0ECSQ0EIAVBzgBHBEAgAyEIDAULIAEgA0ECayIIai0AACIFQSFrIgdBHk0NAQwCCyAAIAEgAhDxAgwEC0EBIAd0QYGIgIAEcQ0BCyAFQc8ARg0AIAVB1ABGDQEgAyEIIAVBMmtB/wFxQQVLDQELIAYhCAsgBEEkaiABIAgQkwFBASAEKAIoIAQoAiQiAxsiCEEAIAQoAiwgAxtqIQYCQAJAAkACQANAIAYiBSAIRgRAQQAhBQwCCyAFQQFrIgYsAAAiA0EASARAIANBP3ECfyAFQQJrIgYtAAAiB8AiCUFATgRAIAdBH3EMAQsgCUE/cQJ/IAVBA2siBi0AACIHwCIDQUBOBEAgB0EPcQwBCyADQT9xIAVBBGsiBi0AAEEHcUEGdHILQQZ0cgtBBnRyIQMLAkAgA0Ewa0EKSQ0AIANB3///AHFBwQBrQRpJDQAgA0EpRg0AIANBkAhrQcAASQ0AIANB1MwAa0ELSw0BCwsgBSAIayIFIAJLDQELIAEgBWohBkEAIQMCQCACIAVrIgdFDQADQCADIAZqLQAAQS5HDQEgByADQQFqIgNHDQALIAchAwsgAyAGaiEGIAcgA2siB0UNAQNAIAYtAABBCHJBK0cNAyAGIAcQ4wINAyAGQQFqIQYgB0EBayIHDQALDAELIAUgAiACQaCzwAAQkQEAC0EAIQcLIAQgBzYCGCAEIAY2AhQCQAJAAkACQAJAAkAgBiAHEOMCRQRAQQAhBQJAIAJFDQAgAUEBayEIIAIhAwNAIAMgCGotAAAiBkE/RyAGQSFHcUUEQCADQQFrIgMNAQwCCwsgAiADSQ0CIAMhBQsgBCACIAVrIgc2AhggBCABIAVqIgY2AhQgASEICwJAIAVFDQBBACEDAkADQCADIAVHBEAgAyAIaiADQQFqIQMtAABBMGtB/wFxQQpPDQEMAgsLIAggBUGnusAAQSoQmgMNAQsCQAJAIAIgBU0EQCAEQQQ6ACQMAQsgASAFai0AACAEQQQ6ACRBLkYNAQsgAiAHayEFIAIgB0kNAyABIQgLIAAgBEEkaiAIIAUQ7wILIAdFBEBBACEDDAYLIAYtAABBK0cNBCAGQQFqIgEgB0EBayICEOMCRQ0EIAQgAjYCICAEIAE2AhwgBEEQaiAEQRRqEOkCIAQtABEhASAELQAQIARBCGogBEEcahDpAkUEQCAEKAIYIQMMBAsgBCgCGCEDIAQtAAhBAXFFDQMgBCAELQAJOgAmIAQgAToAJSAEQQY6ACQgByADayEBIAMgB0sNAiAAIARBJGogBiABEO8CDAMLIAMgAiACQbCzwAAQkQEAC0EAIAUgAkHAs8AAEJEBAAtBACABIAdB0LPAABCRAQALIAQoAhQhBgwBCyAHIQMLIAAgBiADEPECCyAEQTBqJAAL3QEBCn8jAEEwayIEJAAgACgCBCEKIAAoAgAgAC0AGCEMIAAoAhQhByAAKAIQIQ0gACgCCCEIIAMEQCACIQYgAyEJA0AgBSAGLAAAQb9/SmohBSAGQQFqIQYgCUEBayIJDQALCyAAQQA6ABggBCAHNgIoIAAgBSAHajYCFCAEIAg2AhwgBCADNgIEIAAgAyAIaiIANgIIIARCATcCCCAEIAI2AgAgBCAMOgAsIAQgDTYCJCAEIAEpAgA3AhAgBCABKAIINgIYIAQgADYCICAEIAooAhARAgAgBEEwaiQAC/UKAgh/An4jAEEwayIEJAAgBCACNgIgIAQgATYCHAJAIAJFBEAMAQsgAiEDA0AgBCgCHCwAAEEATg0BIARBGGogBEEcahDpAiAEKAIgIQMgBC0AGEUNASADDQALCwJAAkAgAiADTQ0AIAEgAhDjAg0AIAEgAiADayIHEOMCRQ0AIAAoAhQhAiAAKAIIIQkDQCAFIAEgBmosAABBv39KaiEFIAcgBkEBaiIGRw0ACyAAQQA6ABggACACIAVqNgIUIAAgByAJajYCCCAAIAQoAhwgAxDwAiAAIAEgBxDxAgwBCyACQQFqIQMDQAJAIANBAUYEQEEAIQUMAQsgASADaiADQQFrIgUhA0ECay0AAEEuRg0BCwsgBEEQaiABIAUQ5wICQAJAIAQoAhANAEEAIQMgASEGAkACQAJAAkAgAkUNAAJAA0AgASADai0AAEE6a0H/AXFB9gFJDQEgAiADQQFqIgNHDQALIAIhAwsgAiADayEHIAEgA2ohBgJAIAMEQEEAIQUCQANAIAEgBWotAABBMGsiCkH/AXFBCk8NAUL/////DyALQgp+IAqtQv8Bg3wiCyALQv////8PWhshCyADIAVBAWoiBUcNAAsgC6chCQsgBw0DIANFDQEgAS0AAEEwRw0CQQAhBwwECyAHDQILQQAhAwsgBEEIaiABIAMQ/AEgBCgCCEUNAkEAIQcMAQsgBkEBakEAIAYtAABB3ABGGyEIIAdBAWshAwsgAyAHIAgbIgNFDQEgCCAGIAgbIQZBACEFAkADQCAFIAZqLQAAQS5HDQEgAyAFQQFqIgVHDQALIAMhBQsgBUUNASAFIAZqIQYCQCADIAVrIgMEQEEAIQcCQANAIAYgB2otAAAiCEEuRwRAIAhBOmtB/wFxQfYBSQ0CCyADIAdBAWoiB0cNAAsgAyEHCyAHBEAgBiAHaiIIIAYgCEEBay0AAEEuRiIIGyEGIAMgB0EAIAgbayEDCyAEIAU2AiwgBCAJNgIoIARBAzoAJCACIANrIQUgAiADTwRAIAUhAgwCC0EAIAUgAkHws8AAEJEBAAsgBCAFNgIsIAQgCTYCKCAEQQM6ACRBACEDCyAAIARBJGogASACEO8CDAILQQAhAyAEQQA2AiwgBCAJNgIoIARBAzoAJCAAIARBJGogASACEO8CDAELIAIhAyABIQYLIAQgBgJ/A0BBACADIgJFDQEaIAJBAWsiAyAGai0AAEEuRg0ACyADQQFqCyIFEOcCAkACQCAEKAIAIgFFBEBBACEDA0AgBSADQfy2wABqKAIARgRAIANB+LbAAGooAgAgBiAFEL0BRQ0DCyADQQxqIgNBGEcNAAsCQCAFBEAgBi0AAEEkRg0BCyAAIAYgBRDuAgwECyAFQQFrIgFFDQJBASEDAn8DQCADQQFrIAMgBmotAABBOmtB/wFxQfYBSQ0BGiACIANBAWoiA0cNAAsgAQsiAkUNAiABIAJrIQcgBkEBaiACaiEJQgAhC0EAIQMDQCADIAZqQQFqLQAAQTBrIghB/wFxQQlLDQNC/////w8gC0IKfiAIrUL/AYN8IgwgDEL/////D1obIQsgAiADQQFqIgNHDQALIAxCgAJaDQIgASACRwRAIAktAABB3wFxQcEAa0H/AXFBGUsNAwsgBEEFOgAkIAQgCzwAJSAAIARBJGogBiAFIAdrEO8CIAAgCSAHEO4CDAMLIAQoAgQhAiAEIAE2AiggBEEKOgAkIAQgAjYCLCAAIARBJGogBiAFEO8CDAILIARBBzoAJCAEIANB9LbAAGotAAA6ACUgACAEQSRqIAYgBRDvAgwBCyAEQYwKOwEkIAAgBEEkaiAGIAUQ7wILIARBMGokAAuTAQEDfyMAQSBrIgMkACADIAI2AhAgAyABNgIMAkADQAJAIANBCGogA0EMahDpAiADLQAIRQ0AIAMtAAkhBCADQQU6ABQgAyAEOgAVIAIgAygCECIEayEFIAIgBEkNAiAAIANBFGogASAFEO8CIAMoAgwhASAEIQIMAQsLIANBIGokAA8LQQAgBSACQeCzwAAQkQEAC7cBAQZ/IwBBIGsiBCQAIAAoAggiBgRAIAZBBXQhByAAKAIEIgVBCGohAyAEQQxqIQgDQCAIIANBFGooAgA2AhAgCCADQQRq/QACAP0LAgAgBCACNgIIIAQgATYCBCAEQQRqIANBBGsoAgAgAygCABDwAiADQSBqIQMgB0EgayIHDQALIABBADYCCANAIAUoAgAgBUEEaigCAEEBQQEQTyAFQSBqIQUgBkEBayIGDQALCyAEQSBqJAAL5AIBBH8CfwJAIAFFBEBBACEBQQEhAwwBC0EBIAEQtQMiAwRAIAEEQCADIAAgAfwKAAALQQAhAAJAA0ACQCAAIANqLAAAIgJBAEgNACACQTBrQf8BcUEKSQ0AIAJB3wBxQcEAa0H/AXFBGkkNACAAQQFqIgIgAU8NAiAAQX9zIAFqIQUgAiADaiECA0ACQAJAIAIsAAAiBEEASA0AIARBMGtB/wFxQQpJDQAgBEHfAHFBwQBrQf8BcUEZSw0BCyAAIANqIAQ6AAAgAEEBaiEACyACQQFqIQIgBUEBayIFDQALDAILIAEgAEEBaiIARw0ACyABIQALAkACQCAAQQVJBEAgACECDAELIAMgAEEFayICakEFQYjEwABBBRCaA0UNAQsgAiIARQ0CCyADIABBjcTAAEG5AhCaAw0BQQNBBCADIABBxsbAAEHaARCaAxsMAgtBARBdAAtBAQsgASADQQFBARBPC2MBAn8jAEEgayIEJAAgACABSwRAIARBDGoiACABIAIgAxCYAyAEQQI2AhwgBCAANgIYIARB54rAACAEQRhqEFogBCgCDCAEKAIQQQFBARBPQRUgBBDTASEFCyAEQSBqJAAgBQtqAQJ/IAAtABggAEEAOgAYRQRAIAAQ+AIgACgCCCEEAkAgACgCDEUEQCAEIQMMAQsgACgCACAERgRAIAAQEwsgACAEQQFqIgM2AgggACgCBCAEakEgOgAACyAAIAM2AhALIAAgASACEPcCCzsBAX8gABD4AiAAKAIIIgEgACgCAEYEQCAAEBMLIABBADYCDCAAIAFBAWo2AgggACgCBCABakEKOgAAC5QBAQR/AkACfyAAKAIAIAAoAggiA2sgAkkEQCAAIAMgAkEBQQEQUiAAKAIIIQMgACgCBAwBCyACRQ0BIAAoAgQLIQYgACgCFCEEA0AgAyAGaiABLQAAIgU6AAAgBCAFQe8BS2ogBcBBv39KaiEEIAFBAWohASADQQFqIQMgAkEBayICDQALIAAgBDYCFAsgACADNgIIC5ICAQV/IAAoAhQhBCAAQQA2AhQCQAJAIARFDQACQCAAKAIMIgFFBEAgACgCCCEBIAAoAhAhAwwBCyAAIAEgBGpBAWoiATYCDCABQdAASQ0BIAAoAhAiA0EBayICIAAoAggiAUkEQCAAKAIEIAJqQQo6AAAMAQsgAiABQbSwwAAQjQEACyAAIAQ2AgwgASADTQ0BIAAoAgQiAiADai0AACIFQSVHIAVB2wBHcQ0AIAAoAgAgAUYEQCAAEBMgACgCBCECIAAoAgwhBAsgAiADaiECIAEgA2siAwRAIAJBAWogAiAD/AoAAAsgACAEQQFqNgIMIAAgAUEBajYCCCACQSA6AAALDwsgAyABQcSwwAAQjQEAC40CAQZ/IAAoAhQiBiABSwRAIAAoAhAgAUEUbGogAkH/AXEiCEECdGooAgAiByAAKAIIIgVJBEAgACgCBCICIAdBDGxqIgkoAgQhCiAJIAU2AgQgACgCACAFRgRAIAAQSiAAKAIUIQYgACgCBCECCyAAIAVBAWo2AgggAiAFQQxsaiICIAM7AQggAiAKNgIEIAIgBDYCACABIAZJBEAgCEECdCECIAAoAhAgAUEUbGohAANAAkAgAkEQRwRAIAAgAmoiASgCACAHRw0BIAEgBTYCAAwBCyAFDwsgAkEEaiECDAALAAsgASAGQdCxwAAQjQEACyAHIAVBoLHAABCNAQALIAEgBkHAscAAEI0BAAvVDAEMfyMAQdAAayIGJAAgAkEBdCEIAkACQAJAAkACQAJAAkACQANAIAUgCEcEQCABIAVqIAVBAmohBS8BAEGAgAJHDQEMAgsLIAJBAk8EQCACQQFqIQogASEFA0AgBUECaiEHIAUvAQBBgoACRgRAIAcvAQBB/4ECSw0DCyAHIQUgCkEBayIKQQNPDQALCyAEBEAgAyAEQQAQtQJFDQELQQEhBUEAIQcCQAJAAn8gAkUEQEECIQpBAAwBC0ECIAJBAXQiCBC1AyIKRQ0BIAgEQCAKIAEgCPwKAAALIAILIQEgBARAQQEgBBC1AyIFRQ0CIAQEQCAFIAMgBPwKAAALIAQhBwsgACAENgIUIAAgBTYCECAAIAc2AgwgACACNgIIIAAgCjYCBCAAIAE2AgAMAwtBAhBdAAtBARBdAAsgAkGp1arVAEsEQEEAIQoMBwsCQCACQQFqIghBDGwiB0UEQEEEIQVBACEIDAELQQQhCkEEIAcQtQMiBUUNBwsgBUEAOwEIIAVCADcCACAGQgQ3AiAgBiAFNgIUIAYgCDYCECAGQgE3AhggBkEcaiIPEE4gBigCICIF/QwAAAAAAAAAAAAAAAAAAAAA/QsCACAFQQA2AhAgBkEBNgIkIAYgBDYCLCAGIAM2AiggAgRAIAEgAkEBdCIKaiEQQQAhB0EAIQgDQCAIIQwgBigCJCINQQFrIQkgCyIFQQFqIQsCQAJAAkACQAJAAkACQAJAAkAgAS8BACIIQYCAAmsOAwECAAMLIAZBEGogCUEAQQIgBxtBgoACIAQgBigCLGsQ+QIaIAZBCGogBkEoahD7AgwGCyACIAVNDQJBAiEFA0BBASEIIAUgCkYNByABIAVqIAVBAmohBS8BACIOQYKAAk8NAAsgDsFBAEgNBiANRQ0DIAYoAiAgCUEUbGooAhAhCCAGQYGAAjsBNCAGIA47ATIgBkGAgAI7ATAgBkEwaiEFQQAhBwNAIAZBQGsgB2ogBkEQaiAIQQMgBS8BAEEAEPkCNgIAIAVBAmohBSAHQQRqIgdBDEcNAAsgBigCRCEHIAYoAkAhDSAGKAIkIgkgBigCHEYEQCAPEE4LIAYoAiAgCUEUbGoiBSAINgIQIAUgBzYCDCAFIAc2AgggBSAHNgIEIAUgDTYCAEEBIQcgBiAJQQFqNgIkDAULQQAhCCAMQQFxDQVBASAJIAlBAU0bIgUgDUsNBSAGIAU2AiQMBQsCQCAIQf+BAk0EQCAHQQAhB0UNAQwFCyAGQRBqIAlBASAIQQAQ+QIaDAQLQQAhBSAGQRBqIAlBAyAIQQAQ+QIhBwNAIAZBQGsgBWogBzYCACAFQQRqIgVBEEcNAAsgBiAG/QACQP0LAzAgCSAGKAIkIgVPDQIgBigCICAJQRRsaiIFIAb9AAMw/QsCACAFIAk2AhBBACEHDAMLIAsgAiACQYCxwAAQkQEACyAJQQBBsLHAABCNAQALIAkgBUGQscAAEI0BAAsgDCEICyAKQQJrIQogAUECaiIBIBBHDQALIAYoAiAhBQsgBigCFCEIIAYoAhAgBigCGCECIAYoAhwgBUEEQRQQT0EAIQUCQCACRQRAQQIhAUEAIQcMAQtBAiACIgdBAXQiCxC1AyIBRQ0CCwJAIARFBEBBASELDAELQQEgBCIFELUDIgtFDQMLIAZBADYCJCAGIAs2AiAgBiAFNgIcIAZBADYCGCAGIAE2AhQgBiAHNgIQIAJFDQMgCCgCBCIFBEAgBkEcaiEHA0AgAiAFTQ0GIAggBUEMbGoiAS8BCCELIAYoAhgiBSAGKAIQRgRAIAZBEGoQSAsgBigCFCAFQQF0aiALOwEAIAYgBUEBajYCGCABLwEIQYKAAkYEQCAEIAEoAgAiBUkNCCAGIAQgBWs2AkQgBiADIAVqNgJAIAYgBkFAaxD7AiAHIAYoAgAgBigCBEEBELcCIAYoAiQiBSAGKAIcRgRAIAcQEwsgBigCICAFakEAOgAAIAYgBUEBajYCJAsgASgCBCIFDQALCyAAIAYpAiA3AhAgACAG/QACEP0LAgAgCEEEQQwQTwsgBkHQAGokAA8LQQIQXQALQQEQXQALQQBBAEHgscAAEI0BAAsgBSACQfCxwAAQjQEACyAFIAQgBEGAssAAEJEBAAsgChBdAAttAQN/IAEoAgAhBAJAIAEoAgQiA0UNAANAIAIgBGotAABFDQEgAyACQQFqIgJHDQALIAMhAgsgAUEAIAMgAkF/c2ogAiADRiIDGzYCBCABQQEgAiAEakEBaiADGzYCACAAIAI2AgQgACAENgIAC/wEAQx/IwBB4ABrIgIkACAAKAIAIgcoAgBFBEAgACgCBCEDIAAoAggoAgAhCAJ/AkAgASgChAEiC0UNACABKAKAASIAKAIALQAxQRVHDQAgAiAANgJAIAJBCDYCWCACIAJBQGs2AlQgAkEYaiIAQciOwAAgAkHUAGoQWkEVIAAQ0wEMAQsgAkHUAGogASgCXCABKAJgEJMBIAJBADsBPCACQQA2AjQgAkEANgIsIAJBADYCJCACQQA2AhggAkEAIAIoAlwgAigCVCIEGyIANgI4IAIgADYCKCACIAA2AiAgAkEBOgAwIAJBASACKAJYIAQbNgIcAkAgAygCCCIABEAgAEEEdCEEIAMoAgQhAANAIABBDGooAgAhCSAAQQhqKAIAIQwgAEEEaigCACEKIAAoAgAhAyACQRBqIAJBGGoiBRAdAkACQCACKAIQIg1FDQAgAigCFCACQQhqIAUQHSACKAIIIgVFDQAgA0UNBCAKRw0EIAIoAgwgDSADIAoQvQENBCAJRw0EIAUgDCAJEL0BRQ0BDAQLIAMNAwsgAEEQaiEAIARBEGsiBA0ACwsCQCAIBEAgCw0BIAEgCBCIA0UNAQtBAAwCC0EBQesAELUDIgAEQCAAQaCvwABB6wD8CgAAIAJB6wA2AlwgAiAANgJYIAJB6wA2AlRBFiACQdQAahDTAQwCC0EBEF0ACyACQdQAaiIBIAAoAgAgACgCBBCZAyACQQI2AlAgAiABNgJMIAJBQGsiAEGpnMAAIAJBzABqEFsgAigCVCACKAJYQQFBARBPQRYgABDTAQshACAHKAIAIgEEQCABEIQBCyAHIAA2AgALIAJB4ABqJAALYgEBfyMAQRBrIgMkACACQQZNBEBBBiACQZCvwAAQjQEACyADQQhqIAEoAmggASgCbBCAAyADKAIMIQIgACADKAIIIgFBjafAACABGzYCACAAIAJBASABGzYCBCADQRBqJAALmwQBB38CQCAAKAIIIghBBksEQCAIQQdrIQkgACgCBCIKQfAAaiELAkACfwJAA0AgAiAGIApqIgdBBGooAgBGBEAgBygCACABIAIQvQFFDQILIAVBAWohBSAGQRBqIgZB8ABHDQALQQAhBgJAAkACQCAIQQdrDgIAAgELIAghBUEADAMLA0AgCUEBdiIHIAZqIgUgBiALIAVBBHRqIgUoAgAgASAFKAIEIgYgAiACIAZLGxC9ASIFIAYgAmsgBRtBAEgbIQYgCSAHayIJQQFLDQALCyALIAZBBHRqIgUoAgAgASAFKAIEIgcgAiACIAdLGxC9ASIFIAcgAmsgBRtBH3YgBmpBB2ohBQsCQCAFIAhPDQAgCiAFQQR0aiIHKAIEIAJHDQAgBygCACABIAIQvQFFDQILIAUgCEsNAyAFIAhJCyEHIAAoAgAgCEYEfyAAEE0gACgCBAUgCgsgBUEEdGohBgJAIAdFDQAgCCAFa0EEdCIFRQ0AIAZBEGogBiAF/AoAAAsgBiAENgIMIAYgAzYCCCAGIAI2AgQgBiABNgIAIAAgCEEBajYCCA8LIAcgBDYCDCAHIAM2AggPC0Go8cEAQRNB3K7AABCOAQALIwBBIGsiACQAIAAgCDYCDCAAIAU2AgggACAAQQxqrUKAgICAEIQ3AxggACAAQQhqrUKAgICAEIQ3AxBBzqDAACAAQRBqQeyuwAAQjgEACyQBAX8gASgChAFFBEAgASAAKAIEEIgDIQILIAAoAgAgAjoAAAuAAQEDfyMAQTBrIgMkACADQbCswAD9AAIA/QsCICADQaCswAD9AAIA/QsCEAJAA0AgAiADQQhqIAVqIgRBDGooAgBGBEAgBEEIaigCACIEIAEgAhC9AUUNAgsgBUEIaiIFQSBHDQALQQAhBAsgACACNgIEIAAgBDYCACADQTBqJAALWQEBfyMAQeALayIFJAAgBUEAOwGABiAFIAL9AAIA/QsD8AUgBSAFQfAFaiICENECIAUgACABIAMgBBDOAiACIAVB8AX8CgAAIAIgAyAEENACIAVB4AtqJAAL3wEBA38jAEHQAGsiAiQAIAJBxABqIAEoAlwgASgCYBCTASACQQA7AUAgAkEANgI4IAJBADYCMCACQQA2AiggAkEANgIcIAJBACACKAJMIAIoAkQiAxsiATYCPCACIAE2AiwgAiABNgIkIAJBAToANCACQQEgAigCSCADGzYCICACQRBqIAJBHGoiAxAdAkAgAigCEEUNACACQQhqIAMQHSACKAIIIgFFDQAgAiABIAIoAgwQgAMgAigCBCEBIAIoAgAhBAsgACgCACIAIAE2AgQgACAENgIAIAJB0ABqJAAL2wQBCH8jAEEQayIDJABBAUGAEBC1AyIFBEAgA0EANgIMIAMgBTYCCCADQYAQNgIEAkAgAkUNACABIAJBBHRqIQhBjbDAAC0AACEJQYuwwAAvAAAhCgNAIAMoAgQgBEYEfyADQQRqEBMgAygCCAUgBQsgBGpB2wA6AAAgAyAEQQFqIgI2AgwgASgCACEGAkACQCABKAIEIgQgAygCBCIFIAJrSwRAIANBBGogAiAEQQFBARBSIAMoAgQhBSADKAIMIQIMAQsgBEUNAQsgBEUNACADKAIIIAJqIAYgBPwKAAALIAMgAiAEaiIENgIMIAUgBGtBAU0EQCADQQRqIARBAkEBQQEQUiADKAIMIQQLIAMoAggiBSAEakGgxAA7AAAgAyAEQQJqIgQ2AgwgASgCDCIGBEAgASgCCCECA0AgAi0AACIHQSJHIAdB3ABHcUUEQCADKAIEIARGBH8gA0EEahATIAMoAggFIAULIARqQdwAOgAAIAMgBEEBaiIENgIMCyADKAIEIARGBEAgA0EEahATCyACQQFqIQIgAygCCCIFIARqIAc6AAAgAyAEQQFqIgQ2AgwgBkEBayIGDQALCyADKAIEIARrQQJNBEAgA0EEaiAEQQNBAUEBEFIgAygCCCEFIAMoAgwhBAsgBCAFaiICIAk6AAIgAiAKOwAAIAMgBEEDaiIENgIMIAFBEGoiASAIRw0ACyAEIAMoAgRHDQAgA0EEahATIAMoAgghBQsgBCAFakEKOgAAIAAgBEEBajYCCCAAIAMpAgQ3AgAgA0EQaiQADwtBARBdAAuBAwINfgR/IAEpAygiBCABKQMgIgWDIQogBSAEQn+FgyELIAQgBUJ/hYMhDCABLQBJIRAgAS0ASCERIAEpAzghDSABKQMIIQYgASkDACEOIAEpAzAhByABKQMYIQggASkDECEJA0AgByECAkACQAJAAkACQAJAIA9BAWsOBQECAwQFAAsgCSECDAQLIAghAgwDCyALIQIMAgsgDCECDAELIAohAgsgAkIAUgRAIA9BCnRBsMDBAGohEgNAIAMgEkGABEEAIAYgAnoiA4hCAYNQG2ogA6dBA3RqKQMAhSEDIAJCAX0gAoMiAkIAUg0ACwsgD0EBaiIPQQZHDQALIAAgAzcDSCAAIA03AzggACAHNwMwIAAgBDcDKCAAIAU3AyAgACAINwMYIAAgCTcDECAAIAY3AwggACAONwMAIAAgAS0ASzoAVyAAIAEtAEoiDzoAViAAIAEoAkA7AVQgAEIBIBCthkIAIBFBAXEbNwNAIAAgDyABKAJEQQF0ckECazYCUAtKAQF/IAEoAlQgASgCYEEAIAEoAmQiAxtBACACG0EAIAMbIAEoAlgbIgIEQCACEJUDIQEgAEECOgBXIAAgATYCAA8LIAAgARCEAwvJBAMDew9+BH8gACkDECIHIAAgAUEDdGopAwAiBiABQQFzIhdBCXQgAkH/AXFBA3RqKQO4/ECDgyEIAkAgBiAAKQMwIgaDIgtQDQAgCFANACAAKQMYIAt6IgmnIhZBA3QiFSkDuIRBgyABQQl0IBVqKQO4/EAgB4OEIBUpA7j0QCAGg4QhCyACQQdxIRggCUI4gyEMIAApAwggACkDAIQhDUIBIAKthiEOIBZBB3FBgIBAayECIBZBBnRBwJDBAGohASAAKQMoIg8gFSkDuIhBgyEQIAApAyAiESAVKQO4jEGDIRIgACAXQQN0aikDACETIAghBwNAIA1CASAHeiIGp0E4cSAYcq0iCoZCASAGhiIUhEJ/hYMgDoQhCSALIQYgE0J+IAqJgyIKIBKDQgBSBEAgAf0ABCAiBCAJ/RIgA/0NAAECAwQFBgcHBgUEAwIBACID/U4gAf0ABAAiBf3RASAD/VEgBP1OIAH9AAQQIgQgA/1OIAX90QEgA/1RIAT9Tv1QIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgEYMgBoQhBgsgB0IBfSAHgyEHIAhCACAUIAogEINCAFIEfiACIAkgDIinQQJ0QfgDcWoxAAAgDIYgAf0ABDAiAyAJ/RIgA/0NAAECAwQFBgcHBgUEAwIBACIE/U4gAf0ABAD90QEgBP1RIAP9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAPgyAGhAUgBgsgCoNQG4UhCCAHQgBSDQALCyAICzcCAX4BfyABKQNAIgJQBH9BAAUgASABLQBWIAJ6pyIDEIYDQgBSCyEBIAAgAzoAASAAIAE6AAALrAIBBX8jAEEQayIDJAACQCAAKQNIIAEpA0hSDQBBECECA0AgACACaikDACABIAJqKQMAUiIFRQRAIAJBMEcgAkEIaiECDQELCyAFDQBBACECA0AgACACaikDACABIAJqKQMAUiIFRQRAIAJBCEcgAkEIaiECDQELC0EAIQQgBQ0AIAAtAFYgAS0AVkcNACAAKQM4IAEpAzhSDQAgA0EIaiAAEIcDIAMtAAkhBSADLQAIIQYgAyABEIcDIAMtAAAhAgJAIAYEQCACIAUgAy0AAUZxDQEMAgsgAkEBcQ0BCyAALwFUIAEvAVRHDQBB/pPr3AMgACgCUEEBdiIAIABB/pPr3ANPG0H+k+vcAyABKAJQQQF2IgAgAEH+k+vcA08bRiEECyADQRBqJAAgBAvMAQIEfgJ/IAApA0hCAEKJip75qtWJ63ggAC0AViIFG4UhASAAKQM4IgJCAFIEQCAAKQMwIQMDQCABQQJBACACeiIBQgdWIgYbIAMgACAGQQN0aikDAIMiBEIAUiAEeiABVnFyQQN0KQOw8EGFIQEgAkIBfSACgyICQgBSDQALCwJAIAApA0AiAlANACAAKQMQIAAgBUEDdGopAwAgBUEBc0EJdCACeqciAEEDdGopA7j8QIODUA0AIABBB3FBA3QpA/C/QSABhSEBCyABC4UGAwp+B38CeyABQT9xIQ0gAC0AViEOAn8gAUH//wNxQYAgTwRAIAFBgOADcUEMdkEBayIMQQRPBEAgACABEIwDQf8BcQ8LIA2tIQYgDEEBagwBC0EFQQYgACkDKCIDIAApAyAiBIMiAiAAKQMwIgiEIA2tIgaIQgKGQgSDIAMgBIUgBohCAYZCAoOEIgQgACkDGCACIAOFhCAIhCAGiEIBg4QiA6cgA0IGWhsgBEIGURsLIQwgACkDECIJQgEgBoYiCIMhBUIBIAFBBnZBP3EiEK0iBIYiAyAAIA5BAXNBAXEiAUEDdGopAwCDUAR/QQYFQQVBBiAAKQMoIgIgACkDICIHgyIKIAApAzAiC4QgBIhCAoZCBIMgAiAHhSAEiEIBhkICg4QiByAAKQMYIAIgCoWEIAuEIASIQgGDhCICpyACQgZaGyAHQgZRGwshDyAAIAE6AFYgACAAKAJQQQFqIgFBfyABGzYCUCAAAn8gBVAEQCAMQQp0IhEhEkH//wMgAC8BVEEBaiIBIAFB//8DTxtBACAPQQZGGwwBCyAMQQp0IRFBAAs7AVQgACARQQBBgAQgDkEBcSIBGyIOaiAQQQN0aikDsMBBIAApA0ggDiASaiANQQN0aikDsMBBhYUiAjcDSCAPQQZHBEAgAEHAAEEAIAEbIBByQQN0IA9BCnRyKQOwwEEgAoU3A0gLIAAgACkDACIFIANCf4UiB4MgBSADIAiEIgKFIAEbNwMAIAAgACkDCCIFIAKFIAUgB4MgARs3AwggACACQn+FIgUgACkDMIMgA0IAIAxBBUYiDRuENwMwIABCAEKAAiAEhiADQgiIIAEbIAhCCIhCgAIgBoYgARuDIAwbNwNAIAAgAEEYaiAJ/RL9VwMAASAF/RIiE/1OIAxBBXQiDP0ABKDuQCAD/RIiFP1O/VD9CwMQIAAgAP0AAyAgE/1OIAz9AASw7kAgFP1O/VD9CwMgIAAgACkDOEKAgICAgICAgH9C/wEgARtCACANGyAChEJ/hYM3AzggDwuaAQEBfyMAQeAAayIDJAAgAyABKQMwNwM4IAMgAf0AAyD9CwMoIAMgAf0AAxD9CwMYIAMgAf0AAwD9CwMIIAMgAf0AAzj9CwNAIAMgASkDSDcDUCADIAEoAlA2AlggAyABLwFUOwFcIAMgAS0AVjoAXiADIAEtAFc6AF8gA0EIaiIBIAIQigMaIAAgAUHYAPwKAAAgA0HgAGokAAuFAgIFfwF+IABCADcDQCAAIAAtAFYiA0EBcyIEOgBWIAAgACgCUEEBaiICQX8gAhs2AlAgAEH//wMgAC8BVEEBaiICIAJB//8DTxs7AVQgACADIAEQjQNBBiECAkACQAJAIAFBgOADcSIFQQx2QQVrDgIAAQILIAAgACkDOEL//////////wBCgH4gAxuDNwM4QQYPC0EAIQIgAEEAOwFUIABCASABQQZ2IgZBB3EgAUE4cXIgBkE/cSAFQYDAAUYbIgGthiIHIAApAxCFNwMQIAAgBEEDdGoiBCAEKQMAIAeFNwMAIAAgACkDSEHAAEEAIAMbIAFyQQN0KQOwwEGFNwNICyACC7AEAgZ/An4gAkE/cSEEIAJB//8DcSIDQQZ2IghBP3EhBQJAAkACQAJAAkACQAJAAkAgA0EMdiIDQQFrDgYHAAECAwUEC0ECIQMMBQtBAyEDDAQLQQQhA0EBIQdBfyEGDAQLIABCASACQThxIgNBBkECIAhBB3EgAkEHcUsiAhtyIgathkIBIASthoUiCSAAKQMwhTcDMCAAQgFBBUEDIAIbIANyIgKthkIBIAWthoUiCiAAKQMohTcDKCAAIAFBA3RqIgMgAykDACAJhSAKhTcDACAAQQBBgAQgARsiAUGw2MEAaiIDIAVBA3RqKQMAIAMgAkEDdGopAwCFIAApA0ggAUGw6MEAaiIAIAZBA3RqKQMAIAAgBEEDdGopAwCFhYU3A0gLDwsgAEIBIAWthkIBIASthoUiCSAAKQMQhTcDECAAIAFBA3RqIgIgAikDACAJhTcDACAAIAApA0hBsMDBAEGwxMEAIAEbIgAgBUEDdGopAwAgACAEQQN0aikDAIWFNwNIDwsLIABCASAErYYiCSAAKQMQhTcDECAAIAFBA3RqIgIgAikDACAJhSIKNwMAIAAgACkDSEGwwMEAQbDEwQAgARsiASAEQQN0aikDAIU3A0ggAEEQaiAGQQN0aiADQQN0aiIEQgEgBa2GIgkgBCkDAIU3AwAgAiAJIAqFNwMAIAAgACkDICAJQgAgBxuFNwMgIAAgACkDSCABIANBCnRqIAVBA3RqKQMAhTcDSAvWAwMEfwV+AXsjAEHgAGsiASQAIABBABCQAyAALQBKIQIgACkDACEGIAApAwghCSAAKQMQIQUgAP0AAxghCiAAKQMoIQcgASAAKQMwIgg3AzggASAHNwMwIAEgCv0LAyAgASAFNwMYIAEgCTcDECABIAY3AwggASACOgBCIAVC/4GAgICAgIB/gyIFQgBSBEADQCABIAV6Igc8AEMgAUENNgJMIAEgAUHDAGo2AkggAEEBQQEgB6dBhZzAACABQcgAahCSAyAFQgF9IAWDIgVCAFINAAsLAkAgBiAJIAJBAXEiBBsgCIMiBVANACABIAV6pyIDOgBEIAggA0EDdCkDuPRAgyABQQhqIAMgBBDNASIFgyIGQgBSBEAgASAGeiIGPABFIAFBDTYCVCABQQ02AkwgASABQcQAajYCUCABIAFBxQBqNgJIIABBAUEBIAanQbuNwAAgAUHIAGoQkgMLIAUgCEJ/hYMiBVANACABIAV6PABGIAEgAkEBc0EBcToARyABQQw2AlwgAUENNgJUIAFBDDYCTCABIAFBwgBqNgJYIAEgAUHGAGo2AlAgASABQccAajYCSCAAQQJBASADQeGdwAAgAUHIAGoQkgMLIAFB4ABqJAALqgEBAn8jAEEQayIBJAAgACgCQEGAgARPBEAgAEH//wM2AkAgAUEBNgIMIAFB5PLAADYCCCAAQQVBACAAQbuMwAAgAUEIahCSAwsgACgCRCICQYCU69wDTwRAIAFBATYCDCABQejywAA2AgggAEEGQQAgAEGNjMAAIAFBCGoQkgMgACgCRCECCyAAQf+T69wDIAIgAkH/k+vcA08bQQEgAhs2AkQgAUEQaiQAC4gCAgR/BX4jAEEwayICJAAgACkDCCEHIAApAwAhCAJAIAFFIAApAzAiCVBxRQRAIAJBgAI7ARQgAkEUaiEEA0AgAiADIgUgBGotAAAiAzoAGwJAIAcgCCADGyAJgyIGeyIKQgFYBEAgAQ0BIAZCAFINASACQQw2AiQgAiACQRtqNgIgIABBAUEAIANB0p3AACACQSBqEJIDDAELIAIgCj4CHCACQQE2AiwgAkEMNgIkIAIgAkEcajYCKCACIAJBG2o2AiAgAEEBQQEgBnmnQT9zQb+awAAgAkEgahCSAwtBASEDIAVBAXFFDQALDAELIABBAUEAQQBB0PLAAEElEJIDCyACQTBqJAALiQUCB38JfiMAQSBrIgEkAAJAIAApAzgiClANACAALQBLIAFBgAI7AQggACkDKCAAKQMgQn+FgyEOIAFBGGohBSABQQhqIQYgACkDMCEPQQFxIQcDQAJAIAJBAWohBCAAIAIgBmotAAAiAkEDdGopAwAiCyAPgyIJUARAQQEhAiAEQQJGDQEMAgsgAUEBOwEYIAlCgICAgICAgIB/Qv8BIAIbIgyDIg1CAX0gDUJ/hYMhECALIA6DIAyDIQsgCXpCB4MhDEEAIQIDQEIAIBBCACACIgMgBWotAAAiAq19hSALgyANUBsgCoMhCSACBH8gCXmnQT9zBSAJeqcLIQICQCAJUA0AIAdFBEAgDEIEUg0BIAJBB3FBB2tBeUsNAQtCASACrYYgCIQhCAtBASECIANBAXFFDQALIARBAkcNAQsLIAAgCDcDOCAKIAhCf4WDIghQDQADQCABIAh6Igk8AAAgAUENNgIUIAEgATYCECAAQQMgCadB05vAACABQRBqEJQDIAhCAX0gCIMiCEIAUg0ACwsCQCAALQBIQQFHDQAgASAALQBJIgI6AA8gACkDECEKIAApAwAhCCAAKQMIIQkgASAALQBKIgM6AAACQCACQQN2QQdxQQJBBSADG0YEQCAIIAkgAxsgCoNBCEE4IAMbIAJqrYhCAYNQDQFCAUE4QQggAxsgAmqthkIBIAKthoQgCCAJhINCAFINAQwCCyABQQw2AhwgAUENNgIUIAEgATYCGCABIAFBD2o2AhAgAEEEQQEgAkGLnsAAIAFBEGoQkgMMAQsgAEEAOgBIIAFBDTYCFCABIAFBD2o2AhAgAEEEIAJB6IzAACABQRBqEJQDCyABQSBqJAALRQBBDiABIAIgAyAEIAUQ0gEhAiAAKAJYIgEgACgCUEYEQCAAQdAAahBLCyAAIAFBAWo2AlggACgCVCABQQJ0aiACNgIAC0UAQQ0gAUEAIAAgAiADENIBIQIgACgCWCIBIAAoAlBGBEAgAEHQAGoQSwsgACABQQFqNgJYIAAoAlQgAUECdGogAjYCAAtFAEEOIAFBASACIAMgBBDSASECIAAoAmQiASAAKAJcRgRAIABB3ABqEEsLIAAgAUEBajYCZCAAKAJgIAFBAnRqIAI2AgALmgEBA38jAEEwayIBJAAgASAANgIIIAFBEEELIAAoAgAiAC0AMSICQQ5GIgMbNgIQIAFB9/LAAEHs8sAAIAMbNgIMIAFBCDYCLCABQQM2AiQgASABQQhqNgIoIAEgAUEMajYCICABQRRqIgNBwo7AACABQSBqEFsgAiADENMBIgIgAC0AMDoAMCACIAAoAiw2AiwgAUEwaiQAIAILQQEBfyABQQlLBEAgACABQQpuEJYDCyAAKAJ4IgJB9wBNBEAgACACaiABQQpwQTByOgAAIAAgACgCeEEBajYCeAsLPQEBfyABQQlLBEAgACABQQpuEJcDCyAAKAIAIgJBCU0EQCAAIAJBAWo2AgAgACACaiABQQpwQTByOgAECwuFAQEBfyMAQTBrIgQkACAEIAM2AgwgBCACNgIIIAQgATYCBCAEIAFBAUciATYCFCAEQafIwABBASABGzYCECAEQQM2AiwgBEEDNgIkIARBATYCHCAEIARBEGo2AiggBCAEQQhqNgIgIAQgBEEEajYCGCAAQZ6GwAAgBEEYahBbIARBMGokAAu7BQEKfyMAQTBrIgMkACADIAI2AiAgAyABNgIcIANBDGogA0EcahAlIANCgICAgBA3AiQgA0EANgIsIAMoAgwiAUEBIAEbIgIgAygCEEEAIAEbIgFqIQkCQCABRQ0AQVghCkEBIQsDQAJAAkACQCACLAAAIgFBAEgEQCACLQABQT9xIQUgAUEfcSEEIAFBX0sNASAEQQZ0IAVyIQEgAkECaiECDAILIAJBAWohAiABQf8BcSEBQQEhB0EBIQUMAgsgAi0AAkE/cSAFQQZ0ciEFIAFBcEkEQCAFIARBDHRyIQEgAkEDaiECDAELIAItAAMhASACQQRqIQIgBEESdEGAgPAAcSABQT9xIAVBBnRyciIBQYCAxABGDQMLQQEhBSABQYABSQRAQQEhBwwBC0ECIQVBACEHIAFBgBBJDQBBA0EEIAFBgIAESRshBQsgAygCJCAGIgRrIAVJBEAgA0EkaiAEIAVBAUEBEFIgAygCKCELIAMoAiwhBAsgBCALaiEEAkAgB0UEQCABQT9xQYB/ciEHIAFBBnYhCCABQYAQSQRAIAQgBzoAASAEIAhBwAFyOgAADAILIAFBDHYhDCAIQT9xQYB/ciEIIAFB//8DTQRAIAQgBzoAAiAEIAg6AAEgBCAMQeABcjoAAAwCCyAEIAc6AAMgBCAIOgACIAQgDEE/cUGAf3I6AAEgBCABQRJ2QXByOgAADAELIAQgAToAAAsgAyAFIAZqIgY2AiwgCkEBaiIKRQ0BIAIgCUcNAAsgCSECC0EAQQMgAiAJRiIGGyIBIAMoAiQgAygCLCICa0sEQCADQSRqIAIgAUEBQQEQUiADKAIsIQILIAZFBEAgAygCKCACaiIGQa7cADsAACAGQS46AAILIAAgAykCJDcCACAAIAEgAmoiADYCCCADIAA2AiwgA0EwaiQAC+QBAQZ/IAIhBgNAQQAhBUEBIQdBACEEAkAgA0UNAAJAA0AgAiAEai0AAEEgRg0BIAMgBEEBaiIERw0ACyACIQYgAyIFIQQMAQsgAiAEQQFqIgVqIQYgAyAFayEFQQAhBwsgASAERgRAIAEhBCAAIQMDQCAERQRAQQEPCyADLQAAIQggAi0AACEJIANBAWohAyAEQQFrIQQgAkEBaiECIAlBIEEAIAlBwQBrQf8BcUEaSRtyQf8BcSAIQSBBACAIQcEAa0H/AXFBGkkbckH/AXFGDQALCyAFIQMgBiECIAdFDQALQQALxQgBCX8jAEEQayIFJAACQAJAIAJBAEgNACACRQRAIAVBADYCDCAFQoCAgIAQNwIEDAILQQEhBEEBIAIQtQMiCEUNACAFQQA2AgwgBSAINgIIIAUgAjYCBCABIAJqIQsDQAJ/IAEsAAAiAkEATgRAIAJB/wFxIQIgAUEBagwBCyABLQABQT9xIQQgAkEfcSEDIAJBX00EQCADQQZ0IARyIQIgAUECagwBCyABLQACQT9xIARBBnRyIQQgAkFwSQRAIAQgA0EMdHIhAiABQQNqDAELIANBEnRBgIDwAHEgAS0AA0E/cSAEQQZ0cnIhAiABQQRqCyEBQQEhBEGwsMAAIQMCQAJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAkHGwABMBEAgAkH/LEwEQCACQboBTARAIAJBhQFGDRMgAkGgAUYNEyACQasBRw0EDBILIAJBuwFrDgMRAwcCCwJAIAJBoMAAaw4HBAUDAwMDBgALAkAgAkG5wABrDgQREQMIAAsgAkGALUcNAgwRCyACQf/fAEwEQAJAIAJBx8AAaw4DCQoLAAsgAkHfwABrQQJJDREgAkGSxABHDQIMDwsgAkH+/QNMBEAgAkGO/ANrQQJJDQsgAkGA4ABHDQIMEQsgAkH//QNGDRAgAkGN/gNGDQ4gAkGAgMQARw0BDBQLIAJB1wFGDQoLIAJB8P//AHFBgMAARg0OIAJB+P//AHEiB0GowABGDQ4gAkGQwABrQQZJDQwgB0GYwABGDQ0gAkGAAUkiB0UNCkEBDAsLQaHIwAAhAwwNC0GiyMAAIQMMDAtBAyEEQfmwwAAhAwwLC0EDIQRBo8jAACEDDAoLQQIhBEHVusAAIQMMCQtBAiEEQdG6wAAhAwwIC0ECIQRB07rAACEDDAcLQQIhBEHXusAAIQMMBgtBACEEDAYLQaDIwAAhAwwEC0ECIAJBgBBJDQAaQQNBBCACQYCABEkbCyIEIAUoAgQgBiIDa0sEQCAFQQRqIAMgBEEBQQEQUiAFKAIIIQggBSgCDCEDCyADIAhqIQMCQCAHRQRAIAJBP3FBgH9yIQcgAkEGdiEJIAJBgBBJBEAgAyAHOgABIAMgCUHAAXI6AAAMAgsgAkEMdiEKIAlBP3FBgH9yIQkgAkH//wNNBEAgAyAHOgACIAMgCToAASADIApB4AFyOgAADAILIAMgBzoAAyADIAk6AAIgAyAKQT9xQYB/cjoAASADIAJBEnZBcHI6AAAMAQsgAyACOgAACwwDC0HEwsAAIQMMAQtBpsjAACEDCyAFKAIEIAZrIARJBEAgBUEEaiAGIARBAUEBEFIgBSgCDCEGCyAFKAIIIQggBEUNACAGIAhqIAMgBPwKAAALIAUgBCAGaiIGNgIMIAEgC0cNAAsMAQsgBBBdAAsgACAFKAIMNgIIIAAgBSkCBDcCACAFQRBqJAALVgEEfyAAKAIAIQMCQCAAKAIEIgJFDQADQCABIANqLQAAIgRBIUkNASAEQd8ARg0BIAIgAUEBaiIBRw0ACyACIQELIAAgAiABazYCBCAAIAEgA2o2AgALygEBAn8jAEHAAWsiASQAAkAgAC0ASEEBRw0AIAAtAElBA3ZBB3FBAkEFIAAtAEobRg0AIABBADoASAsgAUHYAGoiAiAAQdAA/AoAACABQgQ3A7gBIAFCADcDsAEgAUKAgICAwAA3A6gBIAJBARCQAyACEJEDIAIQjwMgASACQQAQhQMgAUGoAWoQgQEgAUG0AWoQgQECQCABLQBXQQJGBEAgASgCABCEAQwBC0GogMIAIAFB2AD8CgAAC0GogMIAEKADIAFBwAFqJAALqQEBAn8CQAJAAkAgAEGA4ANxQYCgAUcEQCABQf8BcSAAQQZ2QT9xRg0BDAMLIABBB3EhAkH/gMIALQAAQQFGBH8gAEEGdkE/cQUgAEE4cUEGQQIgAEEGdkEHcSACSxtyCyABQf8BcUcNAQtBAQ8LIAIgAUEHcWsiAyADQR91IgNzIANrQQJJDQAgAUH/AXEgAEE4cUEGQQIgAEEGdkEHcSACSxtyRg8LQQALbQIBfwN+QeCAwgApAwAiAUIAUgRAQdiAwgApAwAhAwNAIABBAUECQQAgAXoiAkIHViIAGyACp0EHcUEEIABBA3QpA6iAQiADgyICeqdBB3EgAlAbSXJ0ciEAIAFCAX0gAYMiAUIAUg0ACwsgAAuLAgIIfgV/IAApAzghASAAKQMYIQQgACkDSCEFIAAoAlAhCSAALwFUIQogACkDQCECIAAvAVYhCyAAQQAQmwIhDCAAQQEQmwIhDUH4/8EAIAApAygiAyAAKQMgIgaDIgcgACkDMCIIhDcDAEHw/8EAIAMgBoU3AwBBoYDCACALOwAAQaCAwgAgAkIQiCACQiiIhDwAAEGcgMIAIAo7AQBBmIDCACAJNgIAQZCAwgAgBTcDAEGAgMIAIAD9AAMA/QsDAEHo/8EAIAggBCADIAeFhIQ3AwBBo4DCACAMQQJBACANG3I6AABBnoDCACABQjCIp0GA/gNxIAGnQf8BcXI7AQBBpIDCAEEANgIACwwAIAAlASABIAIQCQvFBwMOfwF+AW8jAEHQAmsiAyQAAkAgACgCCCIGIAEoAmwiCyABKAJgIgkgASgCeCIMQQF0IghqaiIPakGBgAFJDQAgBkUEQEEAIQYMAQsgACgCDCgCACAAKAIEIAYQoQNBACEGIABBADYCCAsgBiAIaiENAkACQCAMRQRAIAAgDTYCCCAAKAIEIQogDSECDAELIA0hAiAGIQQgACgCACAGayAISQRAIAAgBiAIQQFBARBSIAAoAggiBCAIaiECCyAAKAIEIgogBGohDiAIQQFrIgQEQCAOQQAgBPwLAAsgACACNgIIIAQgDmpBADoAACACIAZJDQELIAwgAiAGa0EBdiIEIAQgDEsbIgQEQCAGIApqIQUgASgCdCEHA0AgBSAHLwEAOwAAIAdBAmohByAFQQJqIQUgBEEBayIEDQALCyABKAJcIQQCQAJAIAAoAgAiByACayAJSQRAIAAgAiAJQQFBARBSIAAoAgQhCiAAKAIIIQIMAQsgCUUNAQsgCQRAIAIgCmogBCAJ/AoAAAsgACgCACEHIAAoAgghAgsgACACIAlqIgU2AgggASgCaCECAkACQCAHIAVrIAtJBEAgACAFIAtBAUEBEFIgACgCCCEFDAELIAtFDQELIAtFDQAgACgCBCAFaiACIAv8CgAACyAAIAUgC2oiCDYCCCABQcCowAAQiAMhAiABLQBXIQogAwJ/IAIEQEEAIApFDQEaCyABKQNAIRAgAyABEPcBIANBgAFqIgIgA0E4/AoAACADIBB6PADJASADIBBCAFI6AMgBIAMgA/0AAzj9CwO4ASADIAMvAUo7AcoBIANB1AFqIgRBAEH8APwLACACIARBABD4ASADQQRqIARB/AD8CgAAQQELIgw2AgACQCABKAKEASICRQRAQYAIIQEMAQsgAkECdCEEIAEoAoABIQUQsQEhAQNAIANB1AFqIgIgBSgCABAtIAIQrQMiByECIAElASACJQEQBBogB0GECE8EQCAHEEALIAVBBGohBSAEQQRrIgQNAAsLIAAoAgxBACEFIAwEQCADQdQBakEBIANBBGogAygCfCIEQfgASyICG0EAIAQgAhsQkwFBASADKALYASADKALUASICGyEFQQAgAygC3AEgAhshBwsoAgAlASAGIA0gCSANaiAIIAUgB0EAIAUbIAogASUBIAEQQBAIIA9BAXEEQCAAKAIAIAhGBEAgABATCyAAIAhBAWo2AgggACgCBCAIakEAOgAACyADQdACaiQADwsgBiACIAJBzN/AABCRAQALDAAgACgCACABEKIDC6oBAQR/QYCABCEGQYAIIQMCQAJAAkAgAkUEQEGAgIAIIQQMAQtBgICACCABKAIAIgQgBEEASBshBCACQQFHDQELQYAIIQUMAQtBgAggASgCBCIFIAVBAEgbIQUgAkEDSQ0AQYAIIAEoAggiAyADQQBIGyEDIAJBA0YNAEGAgAQgASgCDCIBIAFBAEgbIQYLIAAgBjYCDCAAIAM2AgggACAFNgIEIAAgBDYCAAsaACAAJQEgASACIAMgBCAFIAYgByAIIAkQCguQBgEMfyMAQcAEayIDJAAgA0GQA2pBqIDCAEHYAPwKAAAgA0HoA2pBqIDCAEHYAPwKAAACQCACQf////8BSwRADAELAkAgAkUEQEEEIQgMAQtBBCEFQQQgAiIEQQJ0IgcQtQMiCEUNAQsgAyADQZADakGwAfwKAAAgA0EANgLAASADQoCAgICAATcDuAEgA0EAOgCwASADQQA2AtQBIAMgCDYC0AEgAyAENgLMAUEIIQUCQCACBEAgASACQQF0IgdqIQwgA0G4AWohDSADQbEBaiELIANB2ABqIQ4DQCAGIgRBAWohBiACIARGDQICQAJAAkACQAJAIAEvAQAiBEGAgAJrDgIBAgALIARBgOABSw0DIANBAToAsAEgAyADKQNQNwOoASADIAP9AANA/QsDmAEgAyAD/QADMP0LA4gBIAMgA/0AAyD9CwN4IAMgA/0AAxD9CwNoIAMgA/0AAwD9CwNYAkAgAyAEEJcCIgRBgAhxRQ0AQQIhBQJAA0AgBSAHRg0BIAEgBWogBUECaiEFLwEAIgpBgYACSw0ACyAKQYDgAUkNAQsgBCAEQYCAgAJyIAMQ2AEbIQQLIAMoAswBIAlGBEAgA0HMAWoQSyADKALQASEICyAIIAlBAnRqIAQ2AgAgAyAJQQFqIgk2AtQBDAMLIANB2AFqIANBuAH8CgAAIAMoAsABIgQgAygCuAFGBEAgDRBMCyADKAK8ASAEQbgBbGogA0HYAWpBuAH8CgAAIAMgBEEBajYCwAEgAyAOQdgA/AoAAEEAIQUMAQsgAygCwAEiBEUNASADIARBAWsiBDYCwAEgAygCvAEgBEG4AWxqIgQtALABIgVBAkYNASALIAQoALQBNgADIAsgBCgAsQE2AAAgAyAEQbAB/AoAAAsgAyAFOgCwAQsgB0ECayEHIAFBAmoiASAMRw0ACyADKAK8ASEFIAMoArgBIQYLIAAgAygC1AE2AgggACADKQLMATcCACAGIAVBCEG4ARBPIANBwARqJAAPCyAGIAIgAkGoyMAAEJEBAAsgBRBdAAsUACAAQQA2AgggAEKAgICAEDcCAAs7AQF/IwBBEGsiAiQAIAJBBGogACABEJMBQQEgAigCCCACKAIEIgAbQQAgAigCDCAAGxA+IAJBEGokAAs8AQF/IwBB0ABrIgEkAAJ/IAAtAFdBAkYEQCABIAAoAgAQLSABEK0DDAELIAAQoANBgAgLIAFB0ABqJAALzwICAn8CfiMAQdAAayIGJAAgBkEAQTj8CwAgBiACQT9xOgBJIAYgAkHAAEk6AEggBkIANwM4IAYgAUEARzoASiAGIAU6AEsgBiAENgJEIAYgAzYCQCAGQRBqIQUDQEHAACAHIAdBwABNGyEDAkACQAJAAkADQCADIAciAUYNASABQQFqIQcgAUGMjMIAai0AACICRQ0ACyABQT9xIQEgAkEHcSIEQQFrIgNBBkkNAUIBIAGthiEIDAILIAAgBkHQAPwKAAAgBkHQAGokAA8LIAMgBEEES2siBEEFTw0BIAUgBEEDdGoiBEIBIAGthiIIIAQpAwCFNwMAIAYgAkEIcWoiASABKQMAIAiFNwMAIAYgBikDICAIQgAgA0EERhuFNwMgIAYpAzghCQsgBiAJIAhCACACQRBxG4QiCTcDOAwBCwsgBEEFQeDvwAAQjQEAC+kCAQt/IAEoAkghByABKAIQIAEoAgggASgCQCEIIAEoAgAgASgCOCEJIAEoAiwhBCABKAIwIQUQswEiA0H828AAQQQgASgCGCABKAIcEC4gA0GA3MAAQQcgASgCICABKAIkEC4gBQRAIAIgA0GH3MAAQQYgBSABKAI0EDALIAQEQCAEQQxsIQUgASgCKCEEELEBIQoDQCAFBEAgCiAGIAQoAgQgBCgCCBA+ELIBIAVBDGshBSAGQQFqIQYgBEEMaiEEDAELCyADQY3cwABBChC+AyAKEL0DCyAJBEAgAiADQZfcwABBBSAJIAEoAjwQMAsEQCADQZzcwABBBCABKAIEEC8LIAgEQCACIANBoNzAAEEGIAggASgCRBAwCwRAIANBptzAAEEEIAEoAgwQLwsEQCADQarcwABBBiABKAIUEC8LIAcEQCACIANBsNzAAEEFIAcgASgCTBAwCyAAIAM2AgQgAEEANgIACyYBAn8jAEHQAGsiASQAIAEgABAtIAEQrQMgABCEASABQdAAaiQAC1gBAn8jAEEQayIBJAAgAUGBgoAINgIMIAEgACABQQxqEKsDIAEoAgQhAAJAIAEoAgBBAUcEQCAAIQIMAQtBgAghAiAAQYQISQ0AIAAQQAsgAUEQaiQAIAILOAEBfwNAIABQBEAgAQ8LIAFBjIzCAGogAHo8AAAgAEIBfSAAgyEAIAFBAWoiAUGEIEcNAAtBhCALWgECfyMAQRBrIgIkACACQQRqQQFBjIzCACABQYQgSyIDG0EAIAEgAxsQkwEgAigCCCEBIABBACACKAIMIAIoAgQiAxs2AgQgAEEBIAEgAxs2AgAgAkEQaiQAC+8BAQF/IwBB4ABrIgMkACADIAAQrwMgA0EIaiADKAIAIAMoAgRBAUGAhAwgAUEDdEH4//8HcXYgAUEDTxsgAkEARxDyAQJAIAMtAF8iAEECRgRAIAMoAggQhAEMAQsgA0EIahCgA0H/gMIAIAA6AABB/oDCACADLQBeOgAAQfyAwgAgAy8BXDsBAEH4gMIAIAMoAlg2AgBB6IDCACAD/QADSP0LAwBB2IDCACAD/QADOP0LAwBByIDCACAD/QADKP0LAwBBuIDCACAD/QADGP0LAwBBqIDCACAD/QADCP0LAwALIANB4ABqJAAgAEECRwuQAQECfyMAQcABayIGJAAgBkHYAGoiByAAIAEgAiADIARBAEcQqgMgBkIENwO4ASAGQgA3A7ABIAZCgICAgMAANwOoASAHEI4DIAcQkQMgBxCPAyAGIAcgBUEARxCFAyAGEKkDIAYtAFdBAkYEQCAGKAIAEIQBCyAGQagBahCBASAGQbQBahCBASAGQcABaiQACxsBAW8gACABIAIgAyAEIAUQsQMiACUBIAAQQAvcAgIDfwJ+IwBBwAFrIgIkACACAn8gAUHAB0kgAEG/B01xRQRAIAJBAjoArwFBwKjAAAwBCyACQbQBaiAAENABIAJBugFqIAEQ0AFBACEAA0AgAkHYAGogAGpCgP6DgICAwP8ANwMAIABBCGoiAEEwRw0ACyACQbUBaiEAIAJBuwFqIQFBCCEDA0AgAkHYAGoiBCADaiAAMQAAIAExAABCOIaENwMAIABBAWohACABQQFqIQEgA0EIaiIDQTBHDQALIAIgAikDgAE3AzAgAiAC/QADWP0LAxAgAkKAgICAgIBANwMIIAJC//8DNwMAIAJBADoASCACIAIpA3AiBTcDOCACQYACOwFKIAJCgICAgBA3A0AgAiAFIAIpA3giBoQ3AyggAiAGIAIpA2iENwMgIAQgAhCEA0HAqMAAIAQgAi0ArwFBAkYbC0HYAPwKAAAgAhCgAyACQcABaiQAC/4GAxF/CX4CeyMAQeAAayICJABB/oDCAC0AACEKIAJBCGpBqIDCAEHYAPwKAABBASEGAkACQEH8gMIALwEAIg5FDQAgAUEBdkEDdCELIAJBGGohESAAIQcDQCALRQ0BQYDgASAHKAIAIgxB//8BcSIDIANBgOABTxshBCAMQQ92QQdxIQUgBygCBCEPIAItAF4iCEEBcyEQAkAgA0GAIE8EQCACQQhqIBBBAXEgBBCNAwwBCyACIAIpAwgiFEIBIAStIhWGIhZCASAEQQZ2Ig2tIhOGhCIXhSAUQn4gFYkiFYMgCEEBcSIDGzcDCCACIAIpAxAiFCAVgyAUIBeFIAMbNwMQIAIgFkIAQQVBBiACKQMwIhQgAikDKCIVgyIZIAIpAzgiGIQgE4hCAoZCBIMgFCAVhSATiEIBhkICg4QiGiACKQMgIhsgFCAZhYQgGIQgE4hCAYOEIhOnIBNCBlobIBpCBlEbIglBBUYbIBggF0J/hSITg4Q3AzggAiAJQQV0IhL9AASw7kAgFv0SIhz9TiAV/RIgFP0eASAT/RIiHf1O/VD9CwMoIAIgAv0AAxggG/0eASAd/U4gEv0ABKDuQCAc/U79UCIc/VsDIAEgAiAc/VsDGAAgAiACKQNQIAlBCnRBgARBACADG3JBsMDBAGoiAyANQQN0aikDACADIARBP3FBA3RqKQMAhYU3A1ALIAVBBU0EQEEGIAUgBUEGTxsiCSAFQQNLayIDQQVPDQMgESADQQN0aiIDQgEgBEEGdiINQQdxIARBOHFyIA1BP3EgBEGA4AFxQYDAAUYbIgSthiITIAMpAwCFNwMAIAJBCGpBCEEAIAhBAXEiAxtqIgggCCkDACAThTcDACACIAIpAyggE0IAIAVBBEYbhTcDKCACIAIpA1BBAEHAACADGyAEckEDdCAJQQp0cikDsMBBhTcDUAsgCkEBcSEEIApBAXMhCiAHQQhqIQcgAiAPOwFcIAJBASAMQRJ2QQ9xdEH/AXGtQihCECAEG4Y3A0ggAiAMQRZ2Qf8Bca0gD0EQdq1COIaENwNAIAIgEEEBcToAXiACIAIoAlgiBCAEQQBHazYCWCALQQhrIQsgAkEIakGogMIAEJ0CIAZqIQYgDkEBayIODQALCyABBEAgAEEEELYDCyACQeAAaiQAIAYPCyADQQVB4O/AABCNAQALoAMBCH8CQCAAIAEQtwMiBQ0AQQAhBUEIIAAgAEEITRsiAyABaiICIANJDQAgAkFwSw0AIAJBD2pBcHEiA0GAgIBgSw0AIANnIgJBG0cEQCADQX9BGiACa3QiAkF/c2ogAnEiA0FvSw0BC0GwrMIAAn8CQEGorMIAKAIAIgZFDQAgA0EQaiIEQbCswgAoAgAiB2oiAiAESQ0CPwAgAkGAgHxLDQAgBkEQdiIERw0AIAJB//8DaiICQRB2IARrQABBf0YNACACQYCAfHEiBSAHa0FwcSICBH8gAiAGIAdqIghqIQkCfyAIQQxrKAIAIgIoAgAiA0EBcQRAIAIhBCAIQRBrDAELIAJBCGooAgAgAkEMaigCACADELoDIAIoAgQhBCACCyIDIAkgA2sQuAMgAyAENgIEIAMgCGtqBUEACyAHagwBCyADQfD/e0sNASADQY+ABGoiAkEQdkAAIgNBf0YNASADQRB0IgZFBEAACyAGIAJBgIB8cSIFELgDCzYCAEGsrMIAIAU2AgBBqKzCACAGNgIAIAAgARC3AyEFCyAFC7UBAQN/IAFBD00EfyAAQQhrBSAAQQRrKAIACyIAKAIAIgFBfnEhAiAAIAFBcHFqIgMoAgAiAUEBcUUEQCADQQhqKAIAIANBDGooAgAgARC6AyADIAFBcHFqIQMgASACaiECCwJAAkAgACgCBCIBRQ0AIAEoAgAiBEEBcQ0AIAFBCGooAgAgAUEMaigCACAEELoDIAIgBGohAgwBCyAAIQELIAEgAjYCACABIAIQuQMgAyABNgIEC/oCAQZ/AkBBCCAAIABBCE0bIgMgAWoiAiADSQ0AIAJBcEsNACACQQ9qQXBxIgJBGiACZyICa3giA0EfcSADQT9LaiIFQQV2IAJrIgJBG2oiA0EfSw0AIANBAnQoArTMQkF/IAV0cWgiBEEgTwRAQQAhBEG0zcIAKAIAQX8gAkEcanRxaCIDQR9LDQEgA0ECdCgCtMxCaCEECyADQQd0IARBAnRqIgYoArSsQiICKAIAIQUgBiACKAIIIgY2ArSsQiACQQhqIQcCQCAGBEAgBkEANgIMDAELIANBAnQiBiAGKAK0zEJBfiAEd3EiBDYCtMxCIAQNAEG0zcIAQbTNwgAoAgBBfiADd3E2AgALIAAgB2pBAWtBACAAa3EiBCABIAJrakEPakFwcSIBIAVHBEAgAiAFQXBxaiABIAJqIgM2AgQgAyACNgIEIAMgBSABayIFNgIAIAMgBRC5AwsgAiABQQFyNgIAIABBEEkNACAEQQRrIAI2AgALIAQLSwECfyAAIQIgAUEgTwR/IABBADYCBCAAIAFBEGsiAjYCACAAIAJBcHFqIgMgADYCBCADQRM2AgAgACACELkDIAAgAWoFIAILIABrC30BA39BGyABZyICayIDQQd0IAFBGiACa3hBH3EiAkECdHIiBCgCtKxCIQEgBCAANgK0rEIgAEEANgIMIAAgATYCCCABBEAgASAANgIMC0G0zcIAQbTNwgAoAgBBASADdHI2AgAgA0ECdCIAIAAoArTMQkEBIAJ0cjYCtMxCC34BAX8gAARAIAAgATYCDAsgAQRAIAEgADYCCA8LQRsgAmciA2siAUEHdCACQRogA2t4QR9xIgJBAnRyIAA2ArSsQgJAIAANACABQQJ0IgAgACgCtMxCQX4gAndxIgA2ArTMQiAADQBBtM3CAEG0zcIAKAIAQX4gAXdxNgIACwuaAgEDfyMAQSBrIgIkACAAQYDgASAAQYDgAUkiAxshAAJAAkACQCADRQRAQaiAwgAQ4AFQDQEMAgtBqIDCACAAENwBQf8BcUEGRg0BCyACQQhqQaiAwgAgABCYAiABQRNrQW1NBEBBjIzCACACKQMINwIAIAIoAhAiAEEAIABBCE0bIQAMAgsgAkEUaiIAQQEgAkEIaiACKAIQIgNBCEsiBBtBACADIAQbEJMBIAAgAUEUbC0A/LxBQQEgAigCGCACKAIUIgAbQQAgAigCHCAAGxD/ASACKAIYIQECQCACKAIcIgBBhCBLDQAgAEUNAEGMjMIAIAEgAPwKAAALIAIoAhQgAUEBQQEQTwwBC0EAIQALIAJBIGokACAACwoAQaiAwgAQoAMLGgEBbyAAJQEgASUBIAEQQCACJQEgAhBAEAsLjwUCBn8EfkHMzcIALQAAQQFHBEAQxQMLQbjNwgAoAgBFBEBBuM3CAEF/NgIAQcDNwgAoAgAiBCAAcSECIACtIgpCGYhCgYKEiJCgwIABfiELQbzNwgAoAgAhBQJAA0AgAiAFaikAACIJIAuFIghCf4UgCEKBgoSIkKDAgAF9g0KAgYKEiJCgwIB/gyIIQgBSBEADQCAAIAUgCHqnQQN2IAJqIARxQXRsaiIDQQxrKAIARgRAIANBCGsoAgAgAUYNBAsgCEIBfSAIgyIIQgBSDQALCyAJIAlCAYaDQoCBgoSIkKDAgH+DUARAIAIgBkEIaiIGaiAEcSECDAELC0HEzcIAKAIARQRAEKgBCyAAIAEQPiEGQbzNwgAoAgAiA0HAzcIAKAIAIgUgAHEiAmopAABCgIGChIiQoMCAf4MiCFAEQEEIIQQDQCACIARqIQIgBEEIaiEEIAMgAiAFcSICaikAAEKAgYKEiJCgwIB/gyIIUA0ACwsgAyAIeqdBA3YgAmogBXEiAmosAAAiBEEATgRAIAMgAykDAEKAgYKEiJCgwIB/g3qnQQN2IgJqLQAAIQQLIAIgA2ogCkIZiKciBzoAACADIAJBCGsgBXFqQQhqIAc6AABBxM3CAEHEzcIAKAIAIARBAXFrNgIAQcjNwgBByM3CACgCAEEBajYCACADIAJBdGxqIgNBBGsgBjYCACADQQhrIAE2AgAgA0EMayAANgIACyADQQRrKAIAIgBBgAhPIABBhAhJcUUEQBA/IgEgACUBJgEgASEAC0G4zcIAQbjNwgAoAgBBAWo2AgAgAA8LIwBBEGsiACQAIAAgAEEPaq1CgICAgLADhDcDAEH/jsAAIABBtPnBABCOAQALfAEBfyMAQdABayIFJAAgBSAAIAEgAiADIARBAEcQqgMgBUHUAGoiAEEAQfwA/AsAIAUgAEEAEPgBQQEgACAFKALMASIAQfgASyIBGyECAkBBACAAIAEbIgBBhCBLDQAgAEUNAEGMjMIAIAIgAPwKAAALIAVB0AFqJAAgAAuuBwEQfyMAQeABayIAJAAgAEEANgJoIABCAzcCXCAAQfDtwAA2AlggAEECNgJUIABBsOzAADYCUCAAQQc2AkwgAEGk68AANgJIIABBCDYCRCAAQYDpwAA2AkAgAEEDNgI8IABB/ObAADYCOCAAQQM2AjQgAEGs5sAANgIwIABBAzYCLCAAQZTkwAA2AiggAEEONgIkIABBoOLAADYCICAAQQI2AhwgAEGg4MAANgIYIABBCTYCFCAAQgE3AgwgAEEYaiEDQQEhAQJAAn8CQANAIANBBGooAgAiAg0BIANBCGohAyABQQFqIgFBCkcNAAtBBAwBCyADKAIAIQQgACABNgIQIAAgBCACQQR0IgJqNgJkIAAgBEEQajYCYEEEQQMgAkEQa0EEdiICIAJBA00bQQFqIgJBAnQiBhC1AyIHRQ0BIAcgBDYCACAAQQE2AnggACAHNgJ0IAAgAjYCcCAAQfwAaiAAQQxqQeQA/AoAACAAQYgBaiENIAAoAtwBIQwgACgCgAEhAyAAKALUASEIIAAoAtABIQEgACgCfCEOIAAoAoQBIglBA3QgAGpBgAFqIQ9BASEFIAAoAtgBIgohBANAAkACfwJAAkACQAJAIAFFDQAgASAIRg0AIAEhBgwBCyAORQ0CIAMgCUYNAiANIANBA3RqIQEDQAJAIANBAWohAyABQQRqKAIAIgINACABQQhqIQEgAyAJRw0BDAMLCyABKAIAIgYgAkEEdGohCAsgBkEQaiEBIAAoAnAhCyAEDAILIA8oAgAhCCAJIQMLIAAoAnAhCyAERQ0BIAQgDEYNAUEAIQEgBCEGIARBEGoiCgsgBSALRgRAIABB8ABqIAUgCCABa0EEdkEAIAEbIAwgCmtBBHZBAWpBASAKG2pBBEEEEFIgACgCdCEHCyAHIAVBAnRqIAY2AgAgACAFQQFqIgU2AnghBAwBCwsgACgCdAshBhCxASEHIAUEQCAGIAVBAnRqIQpBACEFIAYhBANAIAQoAgAhAhCxASIIQQAgAigCACACKAIEED4QsgEgAigCDCEBAkAgAigCCCIDBEAgAUEDdCEBQQAhCRCxASECA0AgAUUNAiACIAkgAygCACADKAIEED4QsgEgAUEIayEBIAlBAWohCSADQQhqIQMMAAsACyABuBA9IQILIAhBASACELIBIAcgBSAIELIBIAVBAWohBSAEQQRqIgQgCkcNAAsLIAsgBkEEQQQQTyAAQeABaiQAIAcPC0EEEF0ACxECAX8BbxDAAyIAJQEgABBACwcAQej/wQALOQEBfyMAQRBrIgEkACABIAAQgAJBjIzCACABKQMANwIAIAEoAgghACABQRBqJAAgAEEAIABBCE0bC7gBAQN/IwBBEGsiASQAAkACQAJAQeT/wQAtAAAiA0ECTwRAIANBA2sNAQwDC0Hk/8EAQQI6AAAgACgCACECIABBADYCACACBEAgA0EBRw0CQcz7wQBB3QBB/PvBABCOAQALQbLzwQBB1wBBiPHBABCOAQALQdDwwQBB8QBBmPHBABCOAQALIAFBBGogAigCABEDACACIAEoAgw2AgggAiABKQIENwIAQeT/wQBBAzoAAAsgAUEQaiQAC+ICAgF+Bn8jAEEQayIDJAAgA0Gg+sEA/QACAP0LAwACQAJAAkBBzM3CAC0AAEEBaw4CAAIBC0HMzcIAQQI6AABBwM3CACgCACIFRQ0AQcjNwgAoAgAiBgRAQbzNwgAoAgAiAUEIaiECIAEpAwBCf4VCgIGChIiQoMCAf4MhAANAIABQBEADQCACIgRBCGohAiABQeAAayEBIAQpAwBCgIGChIiQoMCAf4MiAEKAgYKEiJCgwIB/UQ0ACyAAQoCBgoSIkKDAgH+FIQALIAEgAHqnQQN2QXRsakEEaygCACIEQYQITwRAIAQQQAsgAEIBfSAAgyEAIAZBAWsiBg0ACwsgBSAFQQxsQRNqQXhxIgJqQXdGDQBBvM3CACgCACACa0EIELYDC0G4zcIAQQA2AgBBvM3CACAD/QADAP0LAgBBzM3CAEEBOgAAIANBEGokAA8LQcT5wQBB/QBBhPrBABCOAQALiQEBB38jAEEQayIBJAAgACgCACICKAIEIgNBAXEEQCACKAIAIQIgASADQQF2NgIEIAEgAjYCACAAKAIIIgAtAAghBCAALQAJIQUgAUHI+sEAIAQQxwMACyABQYCAgIB4NgIAIAEgADYCDCAAKAIIIgAtAAghBiAALQAJIQcgAUHk+sEAIAYQxwMAC/sBAQJ/IwBBEGsiAyQAQdzNwgBB3M3CACgCACIEQQFqNgIAAkACQAJAIARBAEgNAAJAQdTNwgAtAABFBEBB1M3CAEEBOgAAQdDNwgBB0M3CACgCAEEBajYCAEHYzcIAKAIAIgBBAEgNAiAAIABBAWoiAUwNASMAQRBrIgAkACAAQRw2AgQgAEGg+8EANgIAIAAgAK1CgICAgKADhDcDCEH/jsAAIABBCGpBvPvBABCOAQALIANBCGogACABKAIYEQIAAAtB2M3CACABQQFrNgIAIAFBAEwNAUHUzcIAQQA6AAAgAg0CCwALQaz8wQBBzQBB1PzBABCOAQALAAtKAQF/IwBBEGsiAiQAIAJBgOABIAAgAEGA4AFPGyABQQBHEJkCQYyMwgAgAikDADcCACACKAIIIQAgAkEQaiQAIABBACAAQQhNGwuIBgMHfwl+AntBgOABIABB//8BcSICIAJBgOABTxshAyAAQQ92QQdxIQVB/oDCAC0AACIEQQFzIQgCQCACQYAgTwRAQaiAwgAgCCADEI0DDAELQaiAwgBBqIDCACkDACIKQgEgA60iC4YiDEIBIANBBnYiBq0iCYaEIg2FIApCfiALiSILgyAEGzcDAEGwgMIAQbCAwgApAwAiCiALgyAKIA2FIAQbNwMAQdiAwgAgDEIAQQVBBkHQgMIAKQMAIgpByIDCACkDACILgyIPQdiAwgApAwAiDoQgCYhCAoZCBIMgCiALhSAJiEIBhkICg4QiEEHAgMIAKQMAIhEgCiAPhYQgDoQgCYhCAYOEIgmnIAlCBlobIBBCBlEbIgJBBUYbIA4gDUJ/hSIJg4Q3AwBByIDCACACQQV0Igf9AASw7kAgDP0SIhL9TiAL/RIgCv0eASAJ/RIiE/1O/VD9CwMAQQBBuIDCAP0AAwAgEf0eASAT/U4gB/0ABKDuQCAS/U79UCIS/VsDwIBCAUEAIBL9WwO4gEIAQfCAwgBB8IDCACkDACACQQp0QYAEQQAgBBtyQbDAwQBqIgIgBkEDdGopAwAgAiADQT9xQQN0aikDAIWFNwMACwJAIAVBBU0EQEEGIAUgBUEGTxsiBiAFQQNLayICQQVPDQEgAkEDdCICQgEgA0EGdiIHQQdxIANBOHFyIAdBP3EgA0GA4AFxQYDAAUYbIgOthiIJIAIpA7iAQoU3A7iAQiAEQQN0IgIgAikDqIBCIAmFNwOogEJByIDCAEHIgMIAKQMAIAlCACAFQQRGG4U3AwBB8IDCAEHwgMIAKQMAQQBBwAAgBBsgA3JBA3QgBkEKdHIpA7DAQYU3AwALQf6AwgAgCDoAAEH8gMIAIAE7AQBB+IDCAEH4gMIAKAIAIgMgA0EAR2s2AgBB4IDCACAAQRZ2Qf8Bca0gAUEQdq1COIaENwMAQeiAwgBBASAAQRJ2QQ9xdEH/AXGtQihCECAEG4Y3AwAPCyACQQVB4O/AABCNAQALIQAgAARAIAAgAiADIAQgASgCEBE2AA8LIAQQiwEQ7AMAC0sBAn8jAEEgayIFJAAgAQRAIAVBFGoiBiABIAMgBCACKAIQEQQAIAVBCGogBhBYIAAgBSkDCDcCACAFQSBqJAAPCyADEIsBEOwDAAshACAABEAgACACIAMgBCABKAIQEQQADwsgBBCLARDsAwALHQAgAARAIAAgAiABKAIQEQAADwsgAhCLARDsAwALIQAgAARAIAAgAiADIAQgASgCEBE4AA8LIAQQiwEQ7AMAC10BAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAFKAIMIQEgACAFKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBUEQaiQADwsgBBCLASADEIsBEOwDAAtaAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEYACAGKAIMIQEgACAGKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBkEQaiQADwsgBRCLARDsAwALHwAgAARAIAAgAiADIAEoAhARAQAPCyACEIsBEOwDAAshACAABEAgACACIAMgBCABKAIQEToADwsgBBCLARDsAwALJgAgAARAIAAgAiADIAQgASgCEBEJAA8LIAQQiwEgAhCLARDsAwALJgAgAARAIAAgAiADIAQgASgCEBEJAA8LIAMQiwEgAhCLARDsAwALWgEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARGQAgBigCDCEBIAAgBigCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAZBEGokAA8LIAUQiwEQ7AMAC3IBAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAAIAUoAggiAkECRiIBNgIIIAAgBSgCDCIDQQAgARs2AgQgAEEAIANBgAggAkEBcRsgARs2AgAgBUEQaiQADwsgBBCLASADEIsBEOwDAAshACAABEAgACACIAMgBCABKAIQETwADwsgBBCLARDsAwALawEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAUoAgwhASAAIAUoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIAVBEGokAA8LIAQQiwEgAxCLARDsAwALUgECfyMAQSBrIgYkACABBEAgBkEUaiIHIAEgAyAEIAUgAigCEBEHACAGQQhqIAcQWCAAIAYpAwg3AgAgBkEgaiQADwsgBRCLASADEIsBEOwDAAskACAABEAgACACIAMgASgCEBEFAA8LIAMQiwEgAhCLARDsAwALIQAgAARAIAAgAiADIAQgASgCEBE+AA8LIAQQiwEQ7AMAC1oBAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQEQcAIAYoAgwhASAAIAYoAggiAjYCBCAAIAFBACACQQFxGzYCACAGQRBqJAAPCyAFEIsBEOwDAAttAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEHACAGKAIMIQEgACAGKAIIIgI2AgggACABQQAgAkEBcSICGzYCBCAAQQAgASACGzYCACAGQRBqJAAPCyAEEIsBIAMQiwEQ7AMACyQAIAAEQCAAIAIgAyABKAIQEQEADwsgAxCLASACEIsBEOwDAAteAQF/IwBBEGsiBCQAIAEEQCAEQQhqIAEgAyACKAIQEQEAIAAgBC0ACCIBNgIIIAAgBCgCDEEAIAEbNgIEIABBACAELQAJIAEbNgIAIARBEGokAA8LIAMQiwEQ7AMACysAIAAEQCAAIAIgAyAEIAEoAhARBAAPCyAEEIsBIAMQiwEgAhCLARDsAwALZgEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAUoAgwhASAAIAUoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIAVBEGokAA8LIAMQiwEQ7AMACx8AIAAEQCAAIAIgAyABKAIQEQUADwsgAhCLARDsAwALWAEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAUoAgwhASAAIAUoAggiAjYCBCAAIAFBACACQQFxGzYCACAFQRBqJAAPCyADEIsBEOwDAAsmACAABEAgACACIAMgBCABKAIQEQQADwsgBBCLASACEIsBEOwDAAtWAQF/IwBBEGsiBCQAIAEEQCAEQQhqIAEgAyACKAIQEQEAIAQoAgwhASAAIAQoAggiAjYCBCAAIAFBACACQQFxGzYCACAEQRBqJAAPCyADEIsBEOwDAAtdAQF/IwBBEGsiAyQAIAEEQCADQQhqIAEgAigCEBECACADKAIMIQEgACADKAIIIgI2AgggACABQQAgAkEBcSICGzYCBCAAQQAgASACGzYCACADQRBqJAAPCxDsAwALWgEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARGgAgBigCDCEBIAAgBigCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAZBEGokAA8LIAUQiwEQ7AMACyEAIAAEQCAAIAIgAyAEIAEoAhARCQAPCyAEEIsBEOwDAAtgAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgACAFLQAIIgE2AgggACAFKAIMQQAgARs2AgQgAEEAIAUtAAkgARs2AgAgBUEQaiQADwsgAxCLARDsAwALLQAgAARAIAAgAiADIAQgBSABKAIQEQsADwsgBRCLASADEIsBIAIQiwEQ7AMACyEAIAAEQCAAIAIgAyAEIAEoAhARQAAPCyAEEIsBEOwDAAsMAEHQ+MEAQTIQDgALC577AU4AQYCAwAALgAT+/fv379+/fwL9+vbu3r5+BgX79OzcvHwCBfr07Ny8fA4NC/fo2Lh4Ag0K9ujYuHgGBQv06Ni4eAIFCvTo2Lh4Hh0bF+/QsHACHRoW7tCwcAYFGxTs0LBwAgUaFOzQsHAODQsX6NCwcAINChbo0LBwBgULFOjQsHACBQoU6NCwcD49Ozcv36BgAj06Ni7eoGAGBTs0LNygYAIFOjQs3KBgDg0LNyjYoGACDQo2KNigYAYFCzQo2KBgAgUKNCjYoGAeHRsXL9CgYAIdGhYu0KBgBgUbFCzQoGACBRoULNCgYA4NCxco0KBgAg0KFijQoGAGBQsUKNCgYAIFChQo0KBgfn17d29fv0ACfXp2bl6+QAYFe3RsXLxAAgV6dGxcvEAODQt3aFi4QAINCnZoWLhABgULdGhYuEACBQp0aFi4QB4dGxdvULBAAh0aFm5QsEAGBRsUbFCwQAIFGhRsULBADg0LF2hQsEACDQoWaFCwQAYFCxRoULBAAgUKFGhQsEA+PTs3L1+gQAI9OjYuXqBABgU7NCxcoEACBTo0LFygQA4NCzcoWKBAAg0KNihYoEAGBQs0KFigQAIFCjQoWKBAHh0bFy9QoEACHRoWLlCgQAYFGxQsUKBAAgUaFCxQoEAODQsXKFCgQAINChYoUKBABgULFChQoEACBQoUKFCgQABBr4TAAAskDQAcLDxMXGx8jJwAAAAAAAAAABIAAAAAAAAAABUAABEAEBQTAEHihMAACxEYAAAAAAAAAAAbAAAXABYaGQBBgIbAAAvCIsDAwMAAASPAwADADyBjYW5ub3QgY2FzdGxlIMDAAMABIMDAAAEswADAASfAASfAABZzbGljZSBpbmRleCBzdGFydHMgYXQgwA0gYnV0IGVuZHMgYXQgwAAYdGhlIGxhbmd1YWdlIG9wdGlvbiBpcyAnwCEnLCBidXQgdGhlIHBpZWNlIGxldHRlciBzdWdnZXN0cyDAACBpbmRleCBvdXQgb2YgYm91bmRzOiB0aGUgbGVuIGlzIMASIGJ1dCB0aGUgaW5kZXggaXMgwAAEdGhlIMACICfABScgaXMgwAAFcmFuayDABSBoYXMgwAAEdGhlIMAEIG9uIMAQIGNhbm5vdCBtb3ZlIHRvIMAAwBggaXMgdG8gbW92ZSwgYW5kIGhhcyBubyDACiB0aGF0IGNhbiDABCB0byDAAANubyDAASDABSBjYW4gwAQgdG8gwADACCBoYXMgbm8gwAArdGhlcmUgaXMgbm8gcmlnaHQgdG8gY2FwdHVyZSBlbiBwYXNzYW50IG9uIMAAHnRoZSBraW5nIHdvdWxkIGJlIGluIGNoZWNrIG9uIMAAwAggaGFzIG5vIMAEIG9uIMAABUxpbmUgwAksIGNvbHVtbiDAABJyYW5nZSBzdGFydCBpbmRleCDAIiBvdXQgb2YgcmFuZ2UgZm9yIHNsaWNlIG9mIGxlbmd0aCDAABByYW5nZSBlbmQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwADACCBoYXMgbm8gwBggdGhlcmUgdGhhdCBjb3VsZCByZWFjaCDAAD9UaGUgZ2FtZSBjb3VsZCBub3QgYmUgcmVhZCBiYWNrOiBpdCBoYXMgbW9yZSB0aGFuIHRoZSBsaW1pdCBvZiDAACpUaGUgbnVtYmVyIG9mIG5vZGVzIGlzIGFib3ZlIHRoZSBsaW1pdCBvZiDAACZUaGUgcGVyZnQgZGVwdGggaXMgYWJvdmUgdGhlIGxpbWl0IG9mIMAAwAogbGltaXQgb2YgwAArdGhlIGZ1bGxtb3ZlIG51bWJlciBpcyBvdXQgb2YgcmFuZ2UsIGFib3ZlIMAAKnRoZSBoYWxmbW92ZSBjbG9jayBpcyBvdXQgb2YgcmFuZ2UsIGFib3ZlIMAALm5vIGRvdWJsZSBzdGVwIGV4cGxhaW5zIHRoZSBlbiBwYXNzYW50IHNxdWFyZSDAAMAeIGhhcyBubyBjYXN0bGluZyByaWdodCBvbiB0aGUgwAAbdGhlIGtpbmdzIGFyZSBhZGphY2VudCwgb24gwAUgYW5kIMAAG2EgcGF3biBjYW5ub3QgcHJvbW90ZSB0byBhIMAAEWNhc3RsaW5nIHJpZ2h0cyAnwC4nIGhvbGQgaW4gQ2hlc3M5NjAgYnV0IG5vdCBpbiBzdGFuZGFyZCBjaGVzczogwADAAjogwAAhVGhlIHRhZ3MgY291bGQgbm90IGJlIHJlYWQgYmFjay4gwAAOSW52YWxpZCBFUEQ6ICfAAicgwABzcmMvb3V0Y29tZS93aW5uYWJpbGl0eS9ub3ZlbHR5LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvc2xpY2UvaW5kZXgucnMAc3JjL3Bnbi9jb21tZW50L3N5bnRheC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9mbXQucnMAc3JjL3Bnbi90b2tlbnMvZXh0ZW50cy5ycwBzcmMvcGduL3Rva2Vucy90YWdzLnJzAHNyYy9wZ24vd3JpdGUvdGFncy5ycwBzcmMvd2FzbS9jb21wYXQvbW92ZXMucnMAc3JjL3Bnbi93cml0ZS9tb3Zlcy5ycwBzcmMvcGduL3dyaXRlL2xpbmVzLnJzAHNyYy9wZ24vdG9rZW5zL3dvcmRzLnJzAHNyYy9ub3RhdGlvbi9mZW4vZmllbGRzLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeXMvdGhyZWFkX2xvY2FsL25vX3RocmVhZHMucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5cy9zeW5jL3J3bG9jay9ub190aHJlYWRzLnJzAHNyYy9wZ24vdG9rZW5zL2N1cnNvci5ycwBzcmMvcGduL3Rva2Vucy9zY2FubmVyLnJzAHNyYy9wZ24vbW92ZXMvY2hlY2tlci5ycwBzcmMvcGduL3dyaXRlL29yZGVyLnJzAHNyYy9wZ24vbW92ZXMvaGVhZGVyLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvc3RyL3BhdHRlcm4ucnMAc3JjL3Bnbi9jb21tZW50L2V2YWx1YXRpb24ucnMAc3JjL3Bnbi90b2tlbnMvcGxhaW4ucnMAc3JjL291dGNvbWUvd2lubmFiaWxpdHkvc2Vlbi5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3luYy9sYXp5X2xvY2sucnMAanMtc3lzLTAuMy4xMDcvc3JjL2Z1dHVyZXMvanNwaS5ycwBzcmMvd2FzbS9jb21wYXQvaGFzaC5ycwBzcmMvb3V0Y29tZS93aW5uYWJpbGl0eS9zZWFyY2gucnMAc3JjL3Bnbi9lbmNvZGluZy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3luYy9vbmNlLnJzAHNyYy9ub3RhdGlvbi9mZW4vYm9hcmQucnMAc3JjL2JvYXJkLnJzAHNyYy9ub3RhdGlvbi9mZW4vZXBkLnJzAC9ydXN0L2RlcHMvaGFzaGJyb3duLTAuMTYuMS9zcmMvcmF3L21vZC5ycwBzcmMvcGduL3NlY3Rpb25zL21vZC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9yYXdfdmVjL21vZC5ycwBzcmMvd2FzbS9wZ25fdW5mb2xkLnJzAHNyYy9ub3RhdGlvbi90eXBlZC5ycwBzcmMvd2FzbS9wZ25fcmVhZC5ycwBzZXJkZS13YXNtLWJpbmRnZW4tMC42LjUvc3JjL2xpYi5ycwDABSBoYXMgwAYga2luZ3MAJXRoZSB0ZXh0IGlzIGxvbmdlciB0aGFuIHRoZSBsaW1pdCBvZiDABiBieXRlcwADbm8gwCUgcGF3biBjYW4gY2FwdHVyZSBiZXR3ZWVuIHRoZXNlIGZpbGVzABJ1bmV4cGVjdGVkIGZpZWxkICfAEycgYWZ0ZXIgYSBzZW1pY29sb24AF3RoZSBjYXN0bGluZyByaWdodCBmb3IgwBcgbGFja3MgaXRzIGtpbmcgb3Igcm9vawAIcGF3biBvbiDAGCwgdGhlIGZpcnN0IG9yIGxhc3QgcmFuawAJVGhlIHRhZyAnwHgnIHdvdWxkIG5vdCByZWFkIGJhY2sgdGhlIHNhbWUuIEEgbmFtZSBoYXMgdXAgdG8gMjU1IGxldHRlcnMsIGRpZ2l0cyBhbmQgdGhlIHNpZ25zIF8rIz06LSwgYW5kIGEgdmFsdWUgaGFzIG5vIGxpbmUgYnJlYWsABHRoZSDABCBvbiDAFiBpcyBwaW5uZWQgdG8gaXRzIGtpbmcAwAwgaGFzIG5vIGtpbmcAwBIgaXMgaW4gY2hlY2sgZnJvbSDABiwgYnV0IMALIGlzIHRvIG1vdmUAEmVuIHBhc3NhbnQgc3F1YXJlIMAbIGlzIG9uIHRoZSB3cm9uZyByYW5rIHdpdGggwAggdG8gbW92ZQATZW4gcGFzc2FudCBzcXVhcmUgJ8ARJyBpcyBub3QgYSBzcXVhcmUAEXVuZXhwZWN0ZWQgdGV4dCAnwBYnIGFmdGVyIHRoZSBsYXN0IGZpZWxkAA1UaGUgdmFyaWFudCAnwBInIGlzIG5vdCBzdXBwb3J0ZWQACWl0IGlzIGluIMAlIG5vdGF0aW9uLCBhbmQgb25seSBhbGdlYnJhaWMgaXMgcmVhZAAVdGhlIHNpZGUgdG8gbW92ZSBpcyAnwBInLCBleHBlY3RlZCB3IG9yIGIAB1slZXZhbCDAAV0ADnRoZSBib2FyZCBoYXMgwAwsIGV4cGVjdGVkIDgAwAEuAAIgKMABKQAUaW5zZXJ0aW9uIGluZGV4IChpcyDAFykgc2hvdWxkIGJlIDw9IGxlbiAoaXMgwAEpABl1bmtub3duIGNhc3RsaW5nIGxldHRlciAnwAEnAMAHIG1vdmUgJ8ABJwATdGhlIHVua25vd24gcGllY2UgJ8ABJwDAASfAAScAAlslwAEgAAEgwAIKCgCkBxAATwAAAPwDAAAzAAAAUAoQAE8AAADNAQAANwAAAHdiAAD4EBAAAQAAAPkQEAABAAAAVGhlIGxvbmUgbGV0dGVyIGJlZm9yZSAgbWF5IGJlIGEgc2lnbiwgb3IgdGhlIHBpZWNlIHRoYXQgbW92ZXNUaGUgbW92ZXMgc3RhcnQgYWdhaW4gYXQgJzEuJywgd2l0aCBubyByZXN1bHQgYmVmb3JlIGlzIEJsYWNrJ3MgbW92ZSwgYnV0IHRoZSB2YXJpYXRpb24gcmVwbGFjZXMgb25lIG9mIFdoaXRlJ3NUaGUgcG9zaXRpb24gIG11c3Qgc3RhbmQgaW4gYSBGRU4gdGFnVW50ZXJtaW5hdGVkIHRhZyBNYWxmb3JtZWQgdGFnICBpcyBIVE1MIG1hcmt1cDogY29weSB0aGUgdGV4dCB0aGF0IHRoZSBwYWdlIHNob3dzLCBub3QgaXRzIHNvdXJjZTogaXRzIHF1b3RlcyBhcmUgSFRNTCBtYXJrdXBUaGUgZ2x5cGggIGlzIG5vdCBvbmUgb2YgJDAgdG8gJDI1NUNvbW1lbnRzIGFyZSBuZXN0ZWQsIGFuZCBpdCBpcyB1bmNsZWFyIHdoaWNoIHRoaXMgIGNsb3Nlc1RoZSBjb21tZW50IHRoYXQgb3BlbnMgaGVyZSBpcyBub3QgY2xvc2VkVGhlIGNvbW1lbnQgdGhhdCBvcGVucyBoZXJlIGlzIG5vdCBjbG9zZWQgd2l0aGluIHRoZSBnYW1lJ3NieXRlVGhlIHdvcmQgaXMgbG9uZ2VyIHRoYW4gdGhlVGhlIGdhbWUgaXMgbG9uZ2VyIHRoYW4gdGhlVGhlIG1vdmVzIGdvIG9uIGF0ICwgYWZ0ZXIgYSByZXN1bHQgb3IgYSBzdHJheSAnKidSZXN1bHQqRkVOVmFyaWFudFRoZSBnYW1lIGhhcyB0d28gZGlmZmVyZW50IFZhcmlhbnQgdGFnc1RoZSBnYW1lIGhhcyB0d28gZGlmZmVyZW50IEZFTiB0YWdzVGhlIHRhZyBpcyBsb25nZXIgdGhhbiB0aGVUaGUgZ2FtZSBoYXMgbW9yZSB0aGFuIHRoZXRhZwAAADgKEAAXAAAAcwAAACQAAAA4ChAAFwAAAHMAAABAAAAAAAAAAP//AEHOqMAAC4Mh//8A/wAAAAD/AEIAAAAAAABCLAAAAAAAACyJAAAAAAAAiRAAAAAAAAAQgQAAAAAAAIEAAAAAAAAAAHzWN24ZndfFAAAAAAAAAAA/IC0gKgAAADgKEAAXAAAAYQAAACMAAABUaGUgZ2FtZSBzdGFydHMgYXQgLCBzbyBpdCBtYXkgYmUgdGhlIHJlc3Qgb2YgdGhlIG9uZSBiZWZvcmVObyB2YXJpYXRpb24gaXMgb3BlbiBmb3IgdGhpcyAgdG8gY2xvc2VUaGUgdmFyaWF0aW9uIGhhcyBubyBtb3ZlIGJlZm9yZSBpdCB0byByZXBsYWNlVmFyaWF0aW9ucyBhcmUgbmVzdGVkIGRlZXBlciB0aGFuIHRoZWxldmVsAAgKEAAYAAAA/gAAADgAAAAoVGhlIHZhcmlhdGlvbiB0aGF0IG9wZW5zIGhlcmUgaXMgbm90IGNsb3NlZFRoZSBtb3ZlIG51bWJlcnMgYXJlIG91dCBvZiBvcmRlciwgYXMgb24gYSBzY29yZSBzaGVldCBpbiB0d28gY29sdW1uc1RoZSBzaWRlIGxpbmVzIGhhdmUgbW9yZSB0aGFuIHRoZWZhdWx0MS0wMC0xMS8yLTEvMhMWEAADAAAAFhYQAAMAAAAZFhAABwAAAI0TEAABAAAAQ2hlc3M5NjAAAAAACAAAAAQAAABIAAAASQAAADE/AAAAAAAABAAAAAQAAABKAAAASwAAAGNoZXNzOTYwIGZpc2NoZXJhbmRvbSBmaXNjaGVycmFuZG9tY2hlc3MgOTYwZmlzY2hlciByYW5kb21FdmVudFNpdGVEYXRlPz8/Py4/Py4/P1JvdW5kV2hpdGVCbGFja64WEAAFAAAAXRYQAAEAAACzFhAABAAAAF0WEAABAAAAtxYQAAQAAAC7FhAACgAAAMUWEAAFAAAAXRYQAAEAAADKFhAABQAAAF0WEAABAAAAzxYQAAUAAABdFhAAAQAAAIcTEAAGAAAAjRMQAAEAAABTZXRVcAAAAIgIEAAVAAAANgAAAD4AAACICBAAFQAAADsAAAAqAAAAiAgQABUAAABAAAAAHAAAAAAAAAAMAAAABAAAAEwAAABNAAAAiAgQABUAAABGAAAAHwAAAFRoZSBGRU4gYW5kIFZhcmlhbnQgdGFncyBkbyBub3QgZ2l2ZSB0aGUgZ2FtZSdzIHN0YXJ0LiBUbyBzdGFydCBlbHNld2hlcmUsIG1ha2UgdGhlIGdhbWUgZnJvbSB0aGF0IHBvc2l0aW9uIl0KbmVzdGVkIHZhcmlhdGlvbgAAzggQABYAAACEAAAAGQAAACBdAADOCBAAFgAAAHcAAAAWAAAAzggQABYAAAB7AAAAHgAAAM4IEAAWAAAATQAAACQAAAApAAAAtwgQABYAAAA6AAAAPQAAAC4uLi4kAAAAIQoQABYAAAB/AAAAHwAAACEKEAAWAAAAjAAAABsAAAAhChAAFgAAADUAAAA1AAAAIQoQABYAAABFAAAAHwAAACEKEAAWAAAAOwAAAB0AAAAhChAAFgAAAD4AAAAeAAAAIQoQABYAAABVAAAAHgAAACEKEAAWAAAAVwAAABoAAAAhChAAFgAAAFoAAAA3AAAAPQAAACIAAAAcIAAAHSAAAB4gAAAfIAAAqwAAALsAAAAzIAAAAv8AAAwwAAANMAAAJwAAABggAAAZIAAAGiAAADkgAAA6IAAAYAAAALQAAABbAAAAcQgQABYAAAAfAAAAFgAAACY6AABbXF1eYAAAAL4KEAAXAAAAHQAAABkAAAC+ChAAFwAAAJ0AAAAWAAAA5QgQABcAAACPAAAAHgAAAOUIEAAXAAAAmgAAABoAAADlCBAAFwAAAJ4AAABDAAAA5QgQABcAAAClAAAAQwAAAOUIEAAXAAAArwAAADEAAADlCBAAFwAAAHkAAAA2AAAA1QkQABgAAAArAAAAFwAAAFcIEAAZAAAAKwAAAB4AAADuCRAAGQAAABsBAAAgAAAAOwAAAAAAAAABAAAAAAAAAAEAAADuCRAAGQAAAPcAAAA3AAAA7gkQABkAAAC0AAAAGgAAAAAAAAAEAAAABAAAAE4AAABPAAAA7gkQABkAAABiAAAAGQAAAO+7vwDuCRAAGQAAAM0AAABHAAAA7gkQABkAAADPAAAAPQAAAAoAAAAAAAAABAAAAAQAAABOAAAATwAAAO4JEAAZAAAAEQEAACAAAAB7ZXZlbnQgc2l0ZSBkYXRlIHJvdW5kIHdoaXRlIGJsYWNrIHJlc3VsdCBmZW4gc2V0dXAgdmFyaWFudCBhbm5vdGF0b3IgZWNvIG9wZW5pbmcgd2hpdGVlbG8gYmxhY2tlbG8gdGltZWNvbnRyb2xldmVudCBmZW4gdmFyaWFudDAgMSAxLzIgMC41IDAsNTEyMzQ1Njc4cG5icnFrL05EkgAAAHIbEAABAAAAyQAAAHMbEAABAAAAMC0wTy1PMTowIDEtLTAgMS1vICs6LTA6MSAwLS0xIG8tMSAtOisxLzI6MS8yIDEvMi0tMS8yIDEvMiAwLjUtMC41IDAuNTowLjUgMCw1LTAsNSAwLDU6MCw1IC41LS41ID0tPTEvMi0wMS8yOjAgMC41LTAgMCw1LTAwLTEvMjA6MS8yIDAtMC41IDAtMCw1MS0xLzIxOjEvMiAxLTAuNSAxLTAsNTEvMi0xMS8yOjEgMC41LTEgMCw1LTExLTExOjEwOjAgLTotIC0vLQAAABMWEAADAAAAkhsQABAAAAAWFhAAAwAAAKIbEAAQAAAAGRYQAAcAAACyGxAAPgAAAI0TEAABAAAAjRMQAAEAAADwGxAABQAAAPUbEAARAAAABhwQAAUAAAALHBAAEQAAABwcEAAFAAAAIRwQABEAAAAyHBAABQAAADccEAARAAAASBwQAAMAAABLHBAAAwAAAIwbEAADAAAAThwQAAsAAABwZ24gY29kZSBxdW90ZSBzcG9pbGVyYiBpIHUgY29sb3Igc2l6ZSBmb250ZXAgZS5wIGNoIGNoayBjaGVjayBkaXMgZGJsIG1hdGUgY2hlY2ttYXRlPz8/ISEhIT8h4pah4piQ4pe7Ky0tKy0rLy3CsSsvPSs94qmyLS0rLSstLyviiJM9Lys9K+KpsT0v4oiePS9+PeKInuKIni89fi894q+54omI4oie4pm+fuKogOKKmeKXi+KXr+Kfs+KGu+KGkeKGki0+4oeG4oeE4q6APD0+4oqV4qiB4oiGzpTilrPiiIfilr3ijJPiiaXiiaRSUlRO4oeU4oaU4oeX4oaX4p+r4p+q4oqlAAAAUR0QAAIAAAAEAAAAUx0QAAIAAAAGAAAAXRYQAAEAAAACAAAAVR0QAAIAAAADAAAAVx0QAAIAAAAFAAAAWR0QAAEAAAABAAAAWh0QAAMAAAAHAAAAXR0QAAMAAAAHAAAAYB0QAAMAAAAHAAAAYx0QAAMAAAAUAAAAZh0QAAIAAAASAAAAaB0QAAMAAAAQAAAAax0QAAIAAAAQAAAAbR0QAAMAAAAOAAAAcB0QAAIAAAAOAAAAch0QAAMAAAAOAAAAdR0QAAMAAAAVAAAAeB0QAAIAAAATAAAAeh0QAAMAAAARAAAAfR0QAAMAAAARAAAAgB0QAAMAAAAPAAAAgx0QAAIAAAAPAAAAhR0QAAMAAAAPAAAAiB0QAAUAAAAsAAAAjR0QAAMAAAAsAAAAkB0QAAQAAAAsAAAAlB0QAAUAAAAsAAAAmR0QAAMAAAAsAAAAnB0QAAMAAAAsAAAAEBkQAAEAAAAKAAAAnx0QAAMAAAAKAAAAoh0QAAMAAAANAAAApR0QAAMAAAANAAAAqB0QAAEAAAANAAAAqR0QAAMAAAAWAAAArB0QAAMAAAAWAAAArx0QAAMAAAAaAAAAsh0QAAMAAAAaAAAAtR0QAAMAAAAgAAAAuB0QAAMAAAAgAAAAux0QAAMAAAAkAAAAvh0QAAMAAAAoAAAAwR0QAAIAAAAoAAAAwx0QAAMAAACEAAAAxh0QAAMAAACEAAAAyR0QAAMAAACEAAAAzB0QAAMAAACEAAAAzx0QAAMAAACKAAAA0h0QAAMAAACKAAAA1R0QAAMAAACMAAAA2B0QAAIAAACMAAAA2h0QAAMAAACMAAAA3R0QAAMAAACNAAAA4B0QAAMAAACNAAAA4x0QAAMAAACOAAAA5h0QAAMAAACOAAAA6R0QAAMAAACPAAAA7B0QAAIAAACRAAAA7h0QAAIAAACSAAAAchsQAAEAAACSAAAA8B0QAAMAAADvAAAA8x0QAAMAAADvAAAA9h0QAAMAAADwAAAA+R0QAAMAAADwAAAA/B0QAAMAAADyAAAA/x0QAAMAAADzAAAAAh4QAAMAAAD1AAAALGV2YWwAAACgChAAHQAAAFQAAAAgAAAALSYjMTI1OyYjMzg7CgoAAPQHEAAZAAAAGwAAAB8AAAD0BxAAGQAAABwAAAAmAAAA9AcQABkAAAAwAAAAJgAAAPQHEAAZAAAAVQAAACUAAABHUllCAAECA2Nsa2VtdGNhbGNzbKULEAATAAAAVgAAAC0AAACsIIEAGiCSAR4gJiAgICEgxgIwIGABOSBSAY0AfQGPAJAAGCAZIBwgHSAiIBMgFCDcAiIhYQE6IFMBnQB+AXgBcAwQABcAAABkAAAALwAAAGNoZXNzc3RhbmRhcmQgc3RkIG5vcm1hbCBjbGFzc2ljIGNsYXNzaWNhbCBvcnRob2RveCByZWd1bGFyIGZpZGUgbm9uZSBmcm9tcG9zaXRpb24gcG9zaXRpb24gc2V0dXAgdGhlbWF0aWMgb2RkcyBoYW5kaWNhcCBzaHVmZmxlIG5vY2FzdGxlIG5vY2FzdGxpbmcgd2lsZDIgd2lsZDMgd2lsZDQgd2lsZDUgd2lsZDggd2lsZDhhIG9ydGhvIHRyYWRpdGlvbmFsIGludGVybmF0aW9uYWwgd2VzdGVybiBkZWZhdWx0IGN1c3RvbXBvc2l0aW9uIHVsdHJhYnVsbGV0IGJ1bGxldCBibGl0eiByYXBpZCBsaWdodG5pbmcgZGFpbHkgY29ycmVzcG9uZGVuY2UgdW50aW1lZGNoZXNzOTYwIDk2MCBmaXNjaGVyYW5kb20gZmlzY2hlcnJhbmRvbSBmaXNjaGVyIGZyYyBkZnJjIGRvdWJsZWZpc2NoZXJyYW5kb20gZmlzY2hlcmFuZG9tOTYwIGZpc2NoZXJyYW5kb205NjAgZnJlZXN0eWxlIGNoZXNzOWx4IHdpbGRmciBkb3VibGVjaGVzczk2MCBjaGVzczk2MGZpc2NoZXJyYW5kb20gZmlzY2hlcnJhbmRvbWNoZXNzOTYwIHNjaGFjaDk2MCBmaXNjaGVyc2NoYWNoeCsjMS8yInPZDBAAFgAAAD4AAAA/AAAAdmFsaWRmZW5zZXR1cGZhdWx0c3JlcGFpcnMAAGsLEAAXAAAAIAAAABgAAABrCxAAFwAAACAAAABaAAAAAAEAAAABAgMEBQAAnggQABgAAABfAAAAFwAAAJ4IEAAYAAAAVgAAACAAAACeCBAAGAAAAFoAAAANAAAAnggQABgAAABXAAAAEQAAAC0tAACeCBAAGAAAALoAAAAKAEHgycAAC9UYAQAAAAAAAAAAAQAAAAAAAAEBAAAAAAAAAAABAAAAAAABAAEAAAAAAAABAQAAAAAAAQEBAAAAAAAAAAABAAAAAAEAAAEAAAAAAAEAAQAAAAABAQABAAAAAAAAAQEAAAAAAQABAQAAAAAAAQEBAAAAAAEBAQEAAAAAAAAAAAEAAAABAAAAAQAAAAABAAABAAAAAQEAAAEAAAAAAAEAAQAAAAEAAQABAAAAAAEBAAEAAAABAQEAAQAAAAAAAAEBAAAAAQAAAQEAAAAAAQABAQAAAAEBAAEBAAAAAAABAQEAAAABAAEBAQAAAAABAQEBAAAAAQEBAQEAAAAAAAAAAAEAAAEAAAAAAQAAAAEAAAABAAABAQAAAAEAAAAAAQAAAQAAAQABAAABAAAAAQEAAAEAAAEBAQAAAQAAAAAAAQABAAABAAABAAEAAAABAAEAAQAAAQEAAQABAAAAAAEBAAEAAAEAAQEAAQAAAAEBAQABAAABAQEBAAEAAAAAAAABAQAAAQAAAAEBAAAAAQAAAQEAAAEBAAABAQAAAAABAAEBAAABAAEAAQEAAAABAQABAQAAAQEBAAEBAAAAAAABAQEAAAEAAAEBAQAAAAEAAQEBAAABAQABAQEAAAAAAQEBAQAAAQABAQEBAAAAAQEBAQEAAAEBAQEBAQAAAAAAAAAAAQABAAAAAAABAAABAAAAAAEAAQEAAAAAAQAAAAEAAAABAAEAAQAAAAEAAAEBAAAAAQABAQEAAAABAAAAAAEAAAEAAQAAAQAAAQAAAQABAAABAAEBAAEAAAEAAAABAQAAAQABAAEBAAABAAABAQEAAAEAAQEBAQAAAQAAAAAAAQABAAEAAAABAAEAAAEAAAEAAQABAQAAAQABAAAAAQABAAEAAQABAAEAAQAAAQEAAQABAAEBAQABAAEAAAAAAQEAAQABAAABAQABAAABAAEBAAEAAQEAAQEAAQAAAAEBAQABAAEAAQEBAAEAAAEBAQEAAQABAQEBAQABAAAAAAAAAQEAAQAAAAABAQAAAQAAAAEBAAEBAAAAAQEAAAABAAABAQABAAEAAAEBAAABAQAAAQEAAQEBAAABAQAAAAABAAEBAAEAAAEAAQEAAAEAAQABAQABAQABAAEBAAAAAQEAAQEAAQABAQABAQAAAQEBAAEBAAEBAQEAAQEAAAAAAAEBAQABAAAAAQEBAAABAAABAQEAAQEAAAEBAQAAAAEAAQEBAAEAAQABAQEAAAEBAAEBAQABAQEAAQEBAAAAAAEBAQEAAQAAAQEBAQAAAQABAQEBAAEBAAEBAQEAAAABAQEBAQABAAEBAQEBAAABAQEBAQEAAQEBAQEBAQAAAAAAAAAAAQEAAAAAAAABAAEAAAAAAAEBAQAAAAAAAQAAAQAAAAABAQABAAAAAAEAAQEAAAAAAQEBAQAAAAABAAAAAQAAAAEBAAABAAAAAQABAAEAAAABAQEAAQAAAAEAAAEBAAAAAQEAAQEAAAABAAEBAQAAAAEBAQEBAAAAAQAAAAABAAABAQAAAAEAAAEAAQAAAQAAAQEBAAABAAABAAABAAEAAAEBAAEAAQAAAQABAQABAAABAQEBAAEAAAEAAAABAQAAAQEAAAEBAAABAAEAAQEAAAEBAQABAQAAAQAAAQEBAAABAQABAQEAAAEAAQEBAQAAAQEBAQEBAAABAAAAAAABAAEBAAAAAAEAAQABAAAAAQABAQEAAAABAAEAAAEAAAEAAQEAAQAAAQABAAEBAAABAAEBAQEAAAEAAQAAAAEAAQABAQAAAQABAAEAAQABAAEAAQEBAAEAAQABAAABAQABAAEBAAEBAAEAAQABAQEAAQABAQEBAQABAAEAAAAAAQEAAQEAAAABAQABAAEAAAEBAAEBAQAAAQEAAQAAAQABAQABAQABAAEBAAEAAQEAAQEAAQEBAQABAQABAAAAAQEBAAEBAAABAQEAAQABAAEBAQABAQEAAQEBAAEAAAEBAQEAAQEAAQEBAQABAAEBAQEBAAEBAQEBAQEAAQAAAAAAAAEBAQAAAAAAAQEAAQAAAAABAQEBAAAAAAEBAAABAAAAAQEBAAEAAAABAQABAQAAAAEBAQEBAAAAAQEAAAABAAABAQEAAAEAAAEBAAEAAQAAAQEBAQABAAABAQAAAQEAAAEBAQABAQAAAQEAAQEBAAABAQEBAQEAAAEBAAAAAAEAAQEBAAAAAQABAQABAAABAAEBAQEAAAEAAQEAAAEAAQABAQEAAQABAAEBAAEBAAEAAQEBAQEAAQABAQAAAAEBAAEBAQAAAQEAAQEAAQABAQABAQEBAAEBAAEBAAABAQEAAQEBAAEBAQABAQABAQEBAAEBAQEBAQEAAQEAAAAAAAEBAQEAAAAAAQEBAAEAAAABAQEBAQAAAAEBAQAAAQAAAQEBAQABAAABAQEAAQEAAAEBAQEBAQAAAQEBAAAAAQABAQEBAAABAAEBAQABAAEAAQEBAQEAAQABAQEAAAEBAAEBAQEAAQEAAQEBAAEBAQABAQEBAQEBAAEBAQAAAAABAQEBAQAAAAEBAQEAAQAAAQEBAQEBAAABAQEBAAABAAEBAQEBAAEAAQEBAQABAQABAQEBAQEBAAEBAQEAAAABAQEBAQEAAAEBAQEBAAEAAQEBAQEBAQABAQEBAQAAAQEBAQEBAQABAQEBAQEAAQEBAQEBAQEBAQEBAQEBdGV4dGJvYXJkdHVybmNhc3RsaW5nZW5QYXNzYW50aGFsZm1vdmVDbG9ja2Z1bGxtb3ZlTnVtYmVybm8tc3VjaC1waWVjZXdyb25nLXR1cm51bnJlYWNoYWJsZXBpbm5lZGtpbmctaW4tY2hlY2twcm9tb3Rpb24tbWlzc2luZ2ludmFsaWQtcHJvbW90aW9ubm8tZW4tcGFzc2FudG5vLWNhc3RsaW5nLXJpZ2h0Y2FzdGxpbmctYmxvY2tlZGNhc3RsaW5nLWluLWNoZWNrY2FzdGxpbmctdGhyb3VnaC1jaGVja251bGwtbW92ZXBucnFrAMYtEAABAAAAxy0QAAEAAAD5EBAAAQAAAMgtEAABAAAAyS0QAAEAAADKLRAAAQAAAGNvZGVtZXNzYWdlcmVhc29uY2FuZGlkYXRlc2ZpZWxkcmFua3NxdWFyZWxpbmVjb2x1bW50b2tlbmNvbG9ydHlwZXBpZWNlc2NoZXNzOTYwaW52YWxpZC1mZW5pbGxlZ2FsLXBvc2l0aW9uYW1iaWd1b3VzLWNhc3RsaW5ndW5yZWFkYWJsZS1tb3ZlYW1iaWd1b3VzLW1vdmVpbGxlZ2FsLW1vdmVpbnZhbGlkLXBnbnVuc3VwcG9ydGVkLXZhcmlhbnRsaW1pdC1leGNlZWRlZGludmFsaWQtYXJndW1lbnR2ZXJkaWN0Y2hlY2ttYXRlc3RhbGVtYXRlaW5zdWZmaWNpZW50LW1hdGVyaWFsZml2ZWZvbGQtcmVwZXRpdGlvbnNldmVudHktZml2ZS1tb3Zlc3RocmVlZm9sZC1yZXBldGl0aW9uZmlmdHktbW92ZXNkZWFkLXBvc2l0aW9udGltZW91dHRpbWVvdXQtZHJhd+UuEAAJAAAA7i4QAAkAAAD3LhAAFQAAAAwvEAATAAAAHy8QABIAAAAxLxAAFAAAAEUvEAALAAAAUC8QAA0AAABdLxAABwAAAGQvEAAMAAAAeWVzbm91bmtub3duBg0QABQAAABNAAAAKAAAAAAAAAAEAAAABAAAAFEAAABSAAAAAAAAAAQAAAAEAAAAUQAAAFIAAAAAAQIDBFRFWFRfQ0FQQUNJVFlNQVhfTU9WRVMACTAQAA0AAAAAAAAABBAAABYwEAAJAAAAAAAAAMQCAABTTkFQU0hPVF9CWVRFU1NOQVBTSE9UX1JPTEVfUExBTkVTU05BUFNIT1RfQ09MT1JTU05BUFNIT1RfUElFQ0VfS0VZU05BUFNIT1RfUExJRVNTTkFQU0hPVF9IQUxGTU9WRVNTTkFQU0hPVF9DQVNUTElOR1NOQVBTSE9UX1BBU1NFRFNOQVBTSE9UX1RVUk5TTkFQU0hPVF9DSEVTUzk2MFNOQVBTSE9UX01BVElOR19NQVRFUklBTFNOQVBTSE9UX1NQQVJFTUFYX0ZVTExNT1ZFU01PVkVfTUFTSwAAAEAwEAAOAAAAAAAAAEAAAABOMBAAFABBwOLAAAupCWIwEAAPAAAAAAAAABgAAABxMBAAEgAAAAAAAAAoAAAAgzAQAA4AAAAAAAAAMAAAAJEwEAASAAAAAAAAADQAAACjMBAAEQAAAAAAAAA2AAAAtDAQAA8AAAAAAAAAOAAAAMMwEAANAAAAAAAAADkAAADQMBAAEQAAAAAAAAA6AAAA4TAQABgAAAAAAAAAOwAAAPkwEAAOAAAAAAAAADwAAAAHMRAADQAAAAAAAAD/yZo7FDEQAAkAAAAAAAAA/38AAFJPTEVTQ09MT1JTTlVMTF9NT1ZFADIQAAUAAADMLRAABgAAAAUyEAAGAAAA/BAQAAIAAAALMhAACQAAAAAAAAAAcAAATEFOR1VBR0VTZW5jc2RhbmxldGZpZnJkZWh1aXNpdHBscHRyb3J1ZXNzdmZpZ3VyaW5lAE0yEAACAAAATzIQAAIAAABRMhAAAgAAAFMyEAACAAAAVTIQAAIAAABXMhAAAgAAAFkyEAACAAAAWzIQAAIAAABdMhAAAgAAAF8yEAACAAAAYTIQAAIAAADDLxAAAgAAAGMyEAACAAAAZTIQAAIAAABnMhAAAgAAAGkyEAACAAAAazIQAAIAAABtMhAAAgAAAG8yEAAIAAAAU0VUVVBfQkxBQ0tTRVRVUF9DQVNUTElORwAAAEQyEAAJAAAAeDIQABMAAAAQMxAACwAAAAAAAAAIAAAAGzMQAA4AAAAAAAAAEAAAAFJFQVNPTlNOT0JPRFlERUZBVUxUX01BVEVfTk9ERVMAXDMQAAcAAABwLxAACgAAAGMzEAAGAAAAAAAAAAIAAABpMxAAEgAAAAAAAACghgEAQ09NUEFUX05PX1NRVUFSRUNPTVBBVF9OT19ST0xFQ09NUEFUX0xPTkdFU1RfTU9WRUNPTVBBVF9TQU5fU0xPVENPTVBBVF9NT1ZFX0ZBQ1RTQ09NUEFUX01PVkVfRkxBR1NjZW5wY3DHLRAAAQAAAA40EAABAAAA+RAQAAEAAAAPNBAAAQAAABA0EAACAAAAEjQQAAIAAADKLRAAAQAAAMktEAABAAAARCEQAAEAAABDT01QQVRfSU5fQ0hFQ0tDT01QQVRfRklGVFlfTU9WRVMAAACsMxAAEAAAAAAAAABAAAAAvDMQAA4AAAAAAAAABgAAAMozEAATAAAAAAAAAAAQAADdMxAADwAAAAAAAAAIAAAA7DMQABEAAAAAAAAACQAAAP0zEAARAAAAFDQQAAkAAABcNBAADwAAAAAAAAAQAAAAazQQABIAAAAAAAAAIAAAAFRBUEVfT1BFTlRBUEVfQ0xPU0VUQVBFX0NPTU1FTlRUQVBFX05BR1RBUEVfVEVSTUlOQVRPUlBHTl9FTkNPRElOR1N1dGYtMTZ1dGYtOHV0Zi0xNmxldXRmLTE2YmV3aW5kb3dzLTEyNTIAAEM1EAAGAAAASTUQAAUAAABONRAACAAAAFY1EAAIAAAAXjUQAAwAAABQR05fTE9OR0VTVF9HQU1FADUQAAkAAAAAAAAAAIAAAAk1EAAKAAAAAAAAAAGAAAATNRAADAAAAAAAAAACgAAAHzUQAAgAAAAAAAAAAIEAACc1EAAPAEH068AACxU2NRAADQAAAGw1EAAFAAAAlDUQABAAQZPswAALlQJAQ09NTU9OX05BTUlOR1NDT01NT05fQ0xPQ0tTABQ2EAAOAAAAAAAAAABIAAAiNhAADQAAAAAAAABAOAAAQ09NTUFORFOcIRAAAwAAAJ8hEAADAAAALSEQAAQAAACiIRAAAwAAAKUhEAADAAAAU0hBUEVfQ09MT1JTZ3JlZW5yZWR5ZWxsb3dibHVlAACMNhAABQAAAJE2EAADAAAAlDYQAAYAAACaNhAABAAAAEVWQUxVQVRJT05fVU5JVFNwYXduc2NlbnRpcGF3bnMA0DYQAAUAAADVNhAACgAAAFA2EAAIAAAAWDYQAAUAAACANhAADAAAAKA2EAAEAAAAwDYQABAAAADgNhAAAgAAAP//////////AEHI7sAACwj//////////wBB8O7AAAsI//////////8AQZjvwAALCP//////////AEGw78AACxD/////////////////////AEHg78AAC5gQIAwQAAwAAACUAAAACQAAACAgICstLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0rCiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiAgICstLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0rCiAgICAgPyAgPyAgPyAgPyAgPyAgPyAgPyAgPwAgDBAADAAAANIAAAAUAAAAABAAABQAAAB0aGVyZSBhcmUgbm8ga2luZ3MAAP//AAD/yZo7SW52YWxpZCBGRU5JbGxlZ2FsIHBvc2l0aW9ucGF3bmtuaWdodGJpc2hvcHJvb2txdWVlbmtpbmdQTkJSUUt3aGl0ZWJsYWNrYTFiMWMxZDFlMWYxZzFoMWEyYjJjMmQyZTJmMmcyaDJhM2IzYzNkM2UzZjNnM2gzYTRiNGM0ZDRlNGY0ZzRoNGE1YjVjNWQ1ZTVmNWc1aDVhNmI2YzZkNmU2ZjZnNmg2YTdiN2M3ZDdlN2Y3ZzdoN2E4YjhjOGQ4ZThmOGc4aDgAAAAAAgMAAAAAAAAFBwAAAAAAAAoOAAAAAAAAFBwAAAAAAAAoOAAAAAAAAFBwAAAAAAAAoOAAAAAAAABAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAAAAAAAABwUAAAAAAAAOCgAAAAAAABwUAAAAAAAAOCgAAAAAAABwUAAAAAAAAOCgAAAAAAAAwED///8HAAAAAP///w8AAAAA////HwAAAAD///8+AAAAAP///3wAAAAA////+AAAAAD////wAAAAAP///+AAAAAADw8PDwcAAAAfHx8fDwAAAD8/Pz8fAAAAf39/fz4AAAD+/v7+fAAAAPz8/Pz4AAAA+Pj4+PAAAADw8PDw4AAAAA8PDw8PBwAAHx8fHx8PAAA/Pz8/Px8AAH9/f39/PgAA/v7+/v58AAD8/Pz8/PgAAPj4+Pj48AAA8PDw8PDgAAAHDw8PDw8HAA8fHx8fHw8AHz8/Pz8/HwA+f39/f38+AHz+/v7+/nwA+Pz8/Pz8+ADw+Pj4+PjwAODw8PDw8OAAAAcPDw8PDwcADx8fHx8fDwAfPz8/Pz8fAD5/f39/fz4AfP7+/v7+fAD4/Pz8/Pz4APD4+Pj4+PAA4PDw8PDw4AAABw8PDw8PAAAPHx8fHx8AAB8/Pz8/PwAAPn9/f39/AAB8/v7+/v4AAPj8/Pz8/AAA8Pj4+Pj4AADg8PDw8PAAAAAHDw8PDwAAAA8fHx8fAAAAHz8/Pz8AAAA+f39/fwAAAHz+/v7+AAAA+Pz8/PwAAADw+Pj4+AAAAODw8PDwAAAAAAf///8AAAAAD////wAAAAAf////AAAAAD7///8AAAAAfP///wAAAAD4////AAAAAPD///8AAAAA4P///wACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAQfiAwQALvw8CAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAQCAAAAAAAACAUAAAAAAAARCgAAAAAAACIUAAAAAAAARCgAAAAAAACIUAAAAAAAABCgAAAAAAAAIEAAAAAAAAQABAIAAAAACAAIBQAAAAARABEKAAAAACIAIhQAAAAARABEKAAAAACIAIhQAAAAABAAEKAAAAAAIAAgQAAAAAACBAAEAgAAAAUIAAgFAAAAChEAEQoAAAAUIgAiFAAAAChEAEQoAAAAUIgAiFAAAACgEAAQoAAAAEAgACBAAAAAAAIEAAQCAAAABQgACAUAAAAKEQARCgAAABQiACIUAAAAKEQARCgAAABQiACIUAAAAKAQABCgAAAAQCAAIEAAAAAAAgQABAIAAAAFCAAIBQAAAAoRABEKAAAAFCIAIhQAAAAoRABEKAAAAFCIAIhQAAAAoBAAEKAAAABAIAAgQAAAAAACBAAEAgAAAAUIAAgFAAAAChEAEQoAAAAUIgAiFAAAAChEAEQoAAAAUIgAiFAAAACgEAAQoAAAAEAgACBAAAAAAAIEAAQAAAAABQgACAAAAAAKEQARAAAAABQiACIAAAAAKEQARAAAAABQiACIAAAAAKAQABAAAAAAQCAAIAAAAAAAAgQAAAAAAAAFCAAAAAAAAAoRAAAAAAAAFCIAAAAAAAAoRAAAAAAAAFCIAAAAAAAAoBAAAAAAAABAIAD+AQEBAQEBAf0CAgICAgIC+wQEBAQEBAT3CAgICAgICO8QEBAQEBAQ3yAgICAgICC/QEBAQEBAQH+AgICAgICAAf4BAQEBAQEC/QICAgICAgT7BAQEBAQECPcICAgICAgQ7xAQEBAQECDfICAgICAgQL9AQEBAQECAf4CAgICAgAEB/gEBAQEBAgL9AgICAgIEBPsEBAQEBAgI9wgICAgIEBDvEBAQEBAgIN8gICAgIEBAv0BAQEBAgIB/gICAgIABAQH+AQEBAQICAv0CAgICBAQE+wQEBAQICAj3CAgICBAQEO8QEBAQICAg3yAgICBAQEC/QEBAQICAgH+AgICAAQEBAf4BAQECAgIC/QICAgQEBAT7BAQECAgICPcICAgQEBAQ7xAQECAgICDfICAgQEBAQL9AQECAgICAf4CAgAEBAQEB/gEBAgICAgL9AgIEBAQEBPsEBAgICAgI9wgIEBAQEBDvEBAgICAgIN8gIEBAQEBAv0BAgICAgIB/gIABAQEBAQH+AQICAgICAv0CBAQEBAQE+wQICAgICAj3CBAQEBAQEO8QICAgICAg3yBAQEBAQEC/QICAgICAgH+AAQEBAQEBAf4CAgICAgIC/QQEBAQEBAT7CAgICAgICPcQEBAQEBAQ7yAgICAgICDfQEBAQEBAQL+AgICAgICAfwACBAgQIECAAAUIECBAgAAAChEgQIAAAAAUIkGAAAAAAChEggEAAAAAUIgEAgEAAACgEAgEAgEAAEAgEAgEAgECAAIECBAgQAUABQgQIECACgAKESBAgAAUABQiQYAAACgAKESCAQAAUABQiAQCAQCgAKAQCAQCAUAAQCAQCAQCBAIAAgQIECAIBQAFCBAgQBEKAAoRIECAIhQAFCJBgABEKAAoRIIBAIhQAFCIBAIBEKAAoBAIBAIgQABAIBAIBAgEAgACBAgQEAgFAAUIECAgEQoAChEgQEEiFAAUIkGAgkQoAChEggEEiFAAUIgEAggQoACgEAgEECBAAEAgEAgQCAQCAAIECCAQCAUABQgQQCARCgAKESCAQSIUABQiQQGCRCgAKESCAgSIUABQiAQECBCgAKAQCAgQIEAAQCAQIBAIBAIAAgRAIBAIBQAFCIBAIBEKAAoRAIBBIhQAFCIAAYJEKAAoRAECBIhQAFCIAgQIEKAAoBAECBAgQABAIEAgEAgEAgACgEAgEAgFAAUAgEAgEQoACgAAgEEiFAAUAAABgkQoACgAAQIEiFAAUAECBAgQoACgAgQIECBAAECAQCAQCAQCAACAQCAQCAUAAACAQCARCgAAAACAQSIUAAAAAAGCRCgAAAABAgSIUAAAAQIECBCgAAECBAgQIEAAQcCQwQALAQEAQc+QwQALEAEAAgQIECBAgIBAIBAIBAIAQfGQwQALEAEBAQEBAQEBAQEBAQEBAAIAQY+RwQALEwIABAgQIECAAACAQCAQCAQAAAEAQa6RwQALEwEAAAICAgICAgICAgICAgICAAQAQc+RwQALFAQACBAgQIAAAAAAgEAgEAgAAAIBAEHtkcEACxQBAgAABAQEBAQEBAQEBAQEBAQACABBj5LBAAsyCAAQIECAAAAAAAAAgEAgEAAABAIBAAAAAAAAAAABAgQAAAgICAgICAgICAgICAgIABAAQc+SwQALMhAAIECAAAAAAAAAAACAQCAAAAgEAgEAAAAAAAABAgQIAAAQEBAQEBAQEBAQEBAQEAAgAEGPk8EACwQgAECAAEGdk8EACySAQAAAEAgEAgEAAAAAAQIECBAAACAgICAgICAgICAgICAgAEAAQc+TwQALA0AAgABB3pPBAAsjgAAAIBAIBAIBAAABAgQIECAAAEBAQEBAQEBAQEBAQEBAAIAAQY+UwQALAYAAQaGUwQALIUAgEAgEAgEBAgQIECBAAACAgICAgICAgICAgICAgAAAAQBBzpTBAAsTAQAAAAIECBAgQEAgEAgEAgAAAgBB75TBAAsTAgEAAQEBAQEBAQEBAQEBAAEAAgBBjpXBAAsVAgABAAQIECBAgIBAIBAIBAABBAABAEGtlcEACxUBAAQCAAICAgICAgICAgICAgACAAQAQc6VwQALNAQAAgAIECBAgAAAgEAgEAgAAggAAgEAAAAAAAAAAAECAAgEAAQEBAQEBAQEBAQEBAAEAAgAQY6WwQALNAgABAAQIECAAAAAAIBAIBAABBAABAIBAAAAAAAAAQIEABAIAAgICAgICAgICAgICAAIABAAQc6WwQALNBAACAAgQIAAAAAAAACAQCAACCAACAQCAQAAAAABAgQIACAQABAQEBAQEBAQEBAQEAAQACAAQY6XwQALNCAAEABAgAAAAAAAAAAAgEAAEEAAEAgEAgEAAAECBAgQAEAgACAgICAgICAgICAgIAAgAEAAQc6XwQALBUAAIACAAEHdl8EACyWAACCAACAQCAQCAQECBAgQIACAQABAQEBAQEBAQEBAQEAAQACAAEGOmMEACwOAAEAAQZ+YwQALJEAAAEAgEAgEAgIECBAgQAAAgACAgICAgICAgICAgIAAgAAAAQBBzZjBAAsVAQAAAAAAAgQIECAgEAgEAgAAAAQCAEHumMEACxUCBAEBAAEBAQEBAQEBAQEAAQEAAAIAQY2ZwQALNgIAAAABAAQIECBAQCAQCAQAAQAIBAABAAAAAAAAAAABAAQIAgIAAgICAgICAgICAgACAgAABABBzZnBAAs2BAAAAQIACBAgQICAQCAQCAACARAIAAIBAAAAAAAAAQIACBAEBAAEBAQEBAQEBAQEAAQEAAAIAEGNmsEACzYIAAACBAAQIECAAACAQCAQAAQCIBAABAIBAAAAAAECBAAQIAgIAAgICAgICAgICAgACAgAABAAQc2awQALNhAAAAQIACBAgAAAAACAQCAACARAIAAIBAIBAAABAgQIACBAEBAAEBAQEBAQEBAQEAAQEAAAIABBjZvBAAs2IAAACBAAQIAAAAAAAACAQAAQCIBAABAIBAIBAQIECBAAQIAgIAAgICAgICAgICAgACAgAABAAEHNm8EACzZAAAAQIACAAAAAAAAAAACAACAQAIAAIBAIBAICBAgQIACAAEBAAEBAQEBAQEBAQEAAQEAAAIAAQY2cwQALBYAAACBAAEGenMEAC0VAIAAAAEAgEAgEBAgQIEAAAACAgACAgICAgICAgICAAICAAAAAAQAAAAAAAAAAAQAAAAAAAAACBAgQEAgEAgAAAAAIBAIAQe2cwQALpgMCBAgBAQEAAQEBAQEBAQEAAQEBAAAAAgAAAAAAAAAAAgAAAAAAAQAECBAgIBAIBAABAAAQCAQAAQAAAAAAAAEABAgQAgICAAICAgICAgICAAICAgAAAAQAAAAAAAAAAAQAAAAAAQIACBAgQEAgEAgAAgEAIBAIAAIBAAAAAAECAAgQIAQEBAAEBAQEBAQEBAAEBAQAAAAIAAAAAAAAAAAIAAAAAQIEABAgQICAQCAQAAQCAUAgEAAEAgEAAAECBAAQIEAICAgACAgICAgICAgACAgIAAAAEAAAAAAAAAAAEAAAAAIECAAgQIAAAIBAIAAIBAKAQCAACAQCAQECBAgAIECAEBAQABAQEBAQEBAQABAQEAAAACAAAAAAAAAAACAAAAAECBAAQIAAAAAAgEAAEAgEAIBAABAIBAICBAgQAECAACAgIAAgICAgICAgIAAgICAAAABAAAAAAAAAAABAAAAACBAgAIAAAAAAAACAACAQCAAAgAAgEAgEBAgQIACAAABAQEAAQEBAQEBAQEAAQEBAAAAAgAAAAAAAAAAAgAAAABAgQABBnaDBAAsvQCAQAAAAAEAgEAgIECBAAAAAAICAgACAgICAgICAgACAgIAAAAAAAQAAAAAAAAEAQdWgwQAL9gMCBAgIBAIAAAAAABAIBAIAAAAAAAAAAAIECBABAQEBAAEBAQEBAQABAQEBAAAAAAIAAAAAAAACAAAAAAAAAAEABAgQEAgEAAEAAAAgEAgEAAEAAAAAAQAECBAgAgICAgACAgICAgIAAgICAgAAAAAEAAAAAAAABAAAAAAAAAECAAgQICAQCAACAQAAQCAQCAACAQAAAQIACBAgQAQEBAQABAQEBAQEAAQEBAQAAAAACAAAAAAAAAgAAAAAAAECBAAQIEBAIBAABAIBAIBAIBAABAIBAQIEABAgQIAICAgIAAgICAgICAAICAgIAAAAABAAAAAAAAAQAAAAAAECBAgAIECAgEAgAAgEAgEAgEAgAAgEAgIECAAgQIAAEBAQEAAQEBAQEBAAEBAQEAAAAAAgAAAAAAAAIAAAAAACBAgQAECAAACAQAAQCAQCAACAQAAQCAQECBAAQIAAACAgICAAICAgICAgACAgICAAAAAAQAAAAAAAAEAAAAAABAgQIACAAAAAAIAAIBAIBAAAAIAAIBAICBAgAIAAAABAQEBAAEBAQEBAQABAQEBAAAAAAIAAAAAAAACAAAAAAAgQIEAAAAAAAAAAAEAgEAgAAAAAAEAgEBAgQAAAAAAAgICAgACAgICAgIAAgICAgAAAAAAAAQAAAAABAEHWpMEACzUCBAQCAAAAAAAAIBAIBAIAAAAAAAACBAgQIAEBAQEBAAEBAQEAAQEBAQEAAAAAAAIAAAAAAgBBlKXBAAu2AwEABAgIBAABAAAAAEAgEAgEAAEAAAEABAgQIEACAgICAgACAgICAAICAgICAAAAAAAEAAAAAAQAAAAAAAAAAAECAAgQEAgAAgEAAACAQCAQCAACAQECAAgQIECABAQEBAQABAQEBAAEBAQEBAAAAAAACAAAAAAIAAAAAAAAAAECBAAQICAQAAQCAQAAAIBAIBAABAICBAAQIECAAAgICAgIAAgICAgACAgICAgAAAAAABAAAAAAEAAAAAAAAAECBAgAIEBAIAAIBAIBAAAAgEAgAAgEBAgAIECAAAAQEBAQEAAQEBAQABAQEBAQAAAAAAAgAAAAACAAAAAAAAECBAgQAECAgEAAEAgEAgEAAACAQAAQCAgQAECAAAAAICAgICAAICAgIAAgICAgIAAAAAAAQAAAAABAAAAAAAACBAgQIACAAACAACAQCAQCAAAAAIAAIBAQIACAAAAAAEBAQEBAAEBAQEAAQEBAQEAAAAAAAIAAAAAAgAAAAAAABAgQIEAAAAAAAABAIBAIBAAAAAAAAEAgIEAAAAAAAACAgICAgACAgICAAICAgICAAAAAAAAAAQAAAQBB16jBAAszAgIAAAAAAAAAQCAQCAQCAAAAAAIECBAgQAEBAQEBAQABAQABAQEBAQEAAAAAAAACAAACAEGVqcEACzUBAAQEAAEAAAAAAIBAIBAIBAABAQAECBAgQIACAgICAgIAAgIAAgICAgICAAAAAAAABAAABABB1KnBAAs2AQIACAgAAgEAAAAAAIBAIBAIAAICAAgQIECAAAQEBAQEBAAEBAAEBAQEBAQAAAAAAAAIAAAIAEGTqsEAC7YCAQIEABAQAAQCAQAAAAAAgEAgEAAEBAAQIECAAAAICAgICAgACAgACAgICAgIAAAAAAAAEAAAEAAAAAAAAAAAAQIECAAgIAAIBAIBAAAAAACAQCAACAgAIECAAAAAEBAQEBAQABAQABAQEBAQEAAAAAAAACAAACAAAAAAAAAAAQIECBAAQEAAEAgEAgEAAAAAAIBAABAQAECAAAAAACAgICAgIAAgIAAgICAgICAAAAAAAABAAABAAAAAAAAAAQIECBAgAICAACAQCAQCAQAAAAAAgAAgIACAAAAAAABAQEBAQEAAQEAAQEBAQEBAAAAAAAAAgAAAgAAAAAAAAAIECBAgQAAAAABAIBAIBAIAAAAAAAAAQEAAAAAAAAAAgICAgICAAICAAICAgICAgAAAAAAAAAABAQBB4KzBAAspgEAgEAgEAgAAAgQIECBAgAEBAQEBAQEAAAEBAQEBAQEAAAAAAAAAAgIAQZatwQALMwEAAAEAAAAAAAAAgEAgEAgEAAAECBAgQIAAAgICAgICAgAAAgICAgICAgAAAAAAAAAEBABB1a3BAAs0AQIAAAIBAAAAAAAAAIBAIBAIAAAIECBAgAAABAQEBAQEBAAABAQEBAQEBAAAAAAAAAAICABBlK7BAAs1AQIEAAAEAgEAAAAAAAAAgEAgEAAAECBAgAAAAAgICAgICAgAAAgICAgICAgAAAAAAAAAEBAAQdOuwQALNgECBAgAAAgEAgEAAAAAAAAAgEAgAAAgQIAAAAAAEBAQEBAQEAAAEBAQEBAQEAAAAAAAAAAgIABBkq/BAAuOAQECBAgQAAAQCAQCAQAAAAAAAACAQAAAQIAAAAAAACAgICAgICAAACAgICAgICAAAAAAAAAAQEAAAAAAAAAAAAECBAgQIAAAIBAIBAIBAAAAAAAAAIAAAIAAAAAAAABAQEBAQEBAAABAQEBAQEBAAAAAAAAAAICAAAAAAAAAAAECBAgQIEAAAEAgEAgEAgEAQbCwwQALqgGAgICAgICAAACAgICAgICA1goQAB8AAABAAAAAIgAAANYKEAAfAAAAJQAAABgAAADWChAAHwAAAC8AAAAWAAAA1goQAB8AAABWAAAAFwAAANYKEAAfAAAATAAAABkAAADWChAAHwAAACkAAAATAAAAgJaYAIMLEAAhAAAAZwAAABMAAACBBxAAIgAAACEAAAAlAAAAgQcQACIAAAAjAAAADwAAAAAAAAD//wBB5rHBAAvLQP//AP8AAAAA/wBCAAAAAAAAQiwAAAAAAAAsiQAAAAAAAIkQAAAAAAAAEAMFCREGChIMFBhhY2QgYWNuIGFjcyBhbSBibSBjMCBjMSBjYyBjZSBkbSBkcmF3IGVjbyBmbXZuIGhtdmMgaWQgbm9vcCBwbSBwdiByYyByZXNpZ24gc20gc3YALQwQABcAAAA4AAAAFwAAAGlzIG5vdCBhbiBvcGNvZGUtDBAAFwAAAEQAAABDAAAAbmVlZHMgb25lIG51bWJlcmlzIGdpdmVuIHR3aWNlAAAtDBAAFwAAAD0AAAAzAAAAZ29lcyBvbiBhZnRlciBpdHMgY2xvc2luZyBxdW90ZWhhcyBubyBjbG9zaW5nIHF1b3RlaXMgYSBzZWNvbmQgcG9zaXRpb25oYXMgYSBxdW90ZSB0aGF0IGRvZXMgbm90IHN0YXJ0IGl0dGhlIGlucHV0IGlzIGVtcHR5aGFsZm1vdmUgY2xvY2tmdWxsbW92ZSBudW1iZXJuZWdhdGl2ZW5vdCBhIHdob2xlIG51bWJlcncgYndoaXRlIGJsYWNrZmlsZWNyYXp5aG91c2UgcG9ja2V0cyBhbmQgcHJvbW90aW9uIG1hcmtzIGFyZSBub3Qgc3VwcG9ydGVkBgwQABkAAAB3AAAAVQAAACB3ICBiIEtRUkJOUGtxcmJucAAA/QgQABoAAAAlAAAASwAAAHBhc3MgY2hlc3M5NjA6IHRydWUgb3IgZmFsc2UteFg6PS8tLSAwMDAwIHowIEBAQEAgPD4gbnVsbCBwYXNzAADwDBAAFQAAAE4AAAA3AAAAd2hpdGUgaXMgdG8gbW92ZSwgYnV0IHRoZSBkb3RzIG1hcmsgYSBtb3ZlIG9mIGJsYWNrTy1PLU90aGUgY29kZSBpcyBvZiB0aGUgd3Jvbmcga2luZCBmb3IgdGhlc2Ugc3F1YXJlc3RoZSBraW5nIGlzIGxlZnQgaW4gY2hlY2txdWVlbnNpZGVraW5nc2lkZTogYSBwaWVjZSBpcyBpbiB0aGUgd2F5IHdoaWxlIHRoZSBraW5nIGlzIGluIGNoZWNrOiB0aGUga2luZyBwYXNzZXMgdGhyb3VnaCBvciBsYW5kcyBpbiBjaGVja21vdmVhZHZhbmNlcGllY2V0aGUgcHJvbW90aW9uIHBpZWNlIGlzIG1pc3Npbmd0aGlzIG1vdmUgaXMgbm90IGEgcHJvbW90aW9uYSBudWxsIG1vdmUgaXMgbm90IGFsbG93ZWRhIG51bGwgbW92ZSBpcyBub3QgYWxsb3dlZCBpbiBjaGVja2l0IGNvdWxkIGJlICBvciBBbWJpZ3VvdXNJbGxlZ2FsVW5yZWFkYWJsZW51bWVyaWNkZXNjcmlwdGl2ZVBOQlJRS3QxMjM0NTY3OCgpLz0gVW5yZWFkYWJsZSBtb3ZlOiB0aGUgaW5wdXQgaXMgZW1wdHlVbnJlYWRhYmxlIG1vdmVpdCBpcyBub3QgYSBtb3ZlIGluIFNBTiwgVUNJIG9yIGxvbmcgYWxnZWJyYWljIG5vdGF0aW9uaXQgaXMgbW9yZSB0aGFuIG9uZSBtb3Zl0LDRgdC10YVLQ3DQoNC/0LrQu9GEYWNleNCa0KHRgNGA0J/QmtCb0KRQIE4gQiBSIFEgS1AgSiBTIFYgRCBLQiBTIEwgVCBEIEtPIFAgTCBUIEQgS1AgUiBPIFYgTCBLUCBSIEwgVCBEIEtQIEMgRiBUIEQgUkcgSCBGIEIgViBLUCBSIEIgSCBEIEtQIEMgQSBUIEQgUlAgUyBHIFcgSCBLUCBDIEIgVCBEIFJQIEMgTiBUIEQgUtCfINCaINChINCbINCkINCa0YDimZkg4pmYIOKZlyDimZYg4pmVIOKZlE0yEAACAAAAAAAAALtdEAALAAAATzIQAAIAAAABAAAAxl0QAAsAAABRMhAAAgAAAAIAAADRXRAACwAAAFMyEAACAAAAAwAAANxdEAALAAAAVTIQAAIAAAAEAAAA510QAAsAAABXMhAAAgAAAAUAAADyXRAACwAAAFkyEAACAAAABgAAAP1dEAALAAAAWzIQAAIAAAAHAAAA0V0QAAsAAABdMhAAAgAAAAgAAAAIXhAACwAAAF8yEAACAAAACQAAABNeEAALAAAAYTIQAAIAAAAKAAAAHl4QAAsAAADDLxAAAgAAAAsAAADRXRAACwAAAGMyEAACAAAADAAAACleEAALAAAAZTIQAAIAAAANAAAANF4QAAsAAABnMhAAAgAAAA4AAAA/XhAACwAAAGkyEAACAAAADwAAAEpeEAATAAAAazIQAAIAAAAQAAAAHl4QAAsAAABtMhAAAgAAABEAAADRXRAACwAAAG8yEAAIAAAAEgAAAF1eEAAXAAAAJG7CC9lzzHDXOgzfNWsa4mJpgLLYkzoAoZC4PNPemRyJQt0K3kUxz3L7FFV6QuTQg6Szn8whxncLVVZDrE2jZ0FtdzN+JDmdx6WqBYA59ypHNWIkUAHbROJqp2I+9xWciQycSGVEg3W/ATAgOqyQMnkiBGEfrbsPymD78o+QOugQXHVYXXZ+DS3gr84iOAgasMNe4vDVBZbVLjrRXP8h0DIuZ0pd8b1AlWPVbxRVEwHl2fNGIIO0XcwZ938ti58joZq0ha6h0QVxyY9uj4SfZwvtH4D/u0l08K23w7HNEX3Mtx54nnDHgmx4EJUcjyHz5rtRr/N4FDNDlCHn5Y2zS/xQ/bxunGSqC9SvUqOYvY0XkteBSwfSh+Eq6dNRx/MZv5qxYvAwq7TEegRCrAAFe13YCRqoLEXJAHWiTVFsqiRHtAF1QjSfTEEIkTzXj6YUk70cRoObG6cPhfGwlYtIA0DAk/80K3tjlArZPZq80Qk73aE0g2Z1NSNaxKSXK15zC0C98XBwchjnAr9Z0qzLH1Vlm87CpxDTRIJd/uA/mL8kqFR0T9F0nzUwurlK3OtR+rCa2wXFglxBsjA0iv73/N49urkpp1MydTAbCGjDdIznM3wWh2y8uSBOAoMrj/R+f71Rw9QF1RFDonYsqfxoZbinMg/0sOBNXX7DDEaT1pYvn2hjy0DiQmGWkeLa3CttUdnkNgILiEK2GxeYWEoPX4gv+Xn1kPg5izhWc/S1xZN4GyONnTXcY3atmOqKyhbsxy2owgD5VVNCcZlahZ/7B17tp6h6QZNQPH9aoo3Dy3vUtvSMdor8GdnAz96Ad3pj90EO7nqkSYLo0ecBVWmteXZXfXf0uqwUlaHezL62RfH8UhcgyCq/2vbTyPlNycMk6hI58CQpbrvZgMmVC2ziDMR8v78y0ZykOTkk9Cpmnek/XBaReK3mJ/FPdLlA8DWFc9hAX/r0s1Qr7X8SMiyxckcfQXs8TZXuoeokmpCshZr1IU/w2UyscMJ1oJk+nbj5sQfJtbLis4e4SE/FuOVmo/J8P8xGk0quvXsmR03AIBnpKp60xgK/h1k4fyOsNyIJ0BTt+E72B/9OxTzwqdzojYmctE0mMxac7TgLCz0s8rNLFAFNtF8OOeloJ3G0pf5bhImnH5EyEB6zjOdkuax0mgT72jWg94BPxDg3C5rQBGMIOgKDRuZxIQz475zrY5tbQpOIifSsalDWAaejya+BGEQGdUAECANlp/TbnDOV09/yIAzwvH2S7+yANuDR9zJ7Q2Ix5yB2/bl3G7l9peinBXUKYxVunIi193OVzgkKdUqKL5qJ7ExGzyS4BeecYzj1f++AVf+geTydYHeEf8jm7TE/yVvwgZ55jIpC84xrU4ZzewhgTDfXlzKFMv98Y0aioOvADObKPwSeNd01lUQOksyQshU7CetwvRxZFhmSoXONqqHhn2xDVoGPO2NwS6zvr/dd1JhXIbtoF0/yQgDyRWJ06+j0gA+ToV7Xz/8SZ/9wqmh01j9irvzYyEvIWyzd2S3PVA0S7X4cXxYBVFT+IimZuY/pABjJZQPBao7Wi4D2BXZbFGjE3gIz9a6j4+0bAlbF1gOWU0N6yxxpXJuWqlbu75LTMniorhF+PHsslGX2BNDKM9bS3mXlIPRwhfAhPE6pfY2TFbRQY8ue5Vm4kUqA7eAz888Q3bcLvkDRrihWpE9yiR3MxUEnGvGA9khWs9q38GlQJS3Uqyn3jqPFm7yi9ghDBS/vWChczPVCIK8qvvW3uhIESEP+PVZKr/Ouf0lR5JrlrxlA6PHfAzhZUvDmLF/mdvD081p9dCWWNxEVwYKGJNLlvE+ZNug9JKSdF5DgP7NwbwYcGmebGN7ETcNXJHG3mgNRtLQfw4A/esB8bkrmxelutIcc5qtCmoGzICpSOpMHoCFPqpgVdm/xLf1os3ETSjx2oIbgAmfEk/cxjesqAY4o10vEwUsqajPeI58HjbOS9guzJnMXekpgLGRg6wM+51BIG4485fFHxM+ZjSZk9aNcsOh0lLzIguGaylhV/NRL/KR2TvxYjRdV5/49wKSxfblplnzGrMS3tfn7VYZL1oJq/BdE0sS2TGic0G5FFyl9yY5+6SQpnd8DZ05Ep0J+9UfFntLK50R243j6BS826USa/hVmMzjMNb0IzpoSOuvlFZN13wQehxsGlBCgS3idnx3fnbVxiLZXujs/99He7q230vhzwzvYVaL3gesMjETy9Nen/xDSjOhb2ecoR//4Um8zcawSw9pJQKe1/Tfkthv2orM1an+wXCpPWXi/pb2A04chOkVs4Pe5Fk7VD4pMSKJ7jOOi2cp4pvOie0Pefb+wOSREir/BVa/8lKU/V4D2/BjDWkmfuGMFTA2TABqTh+BAwUK2LkGp/4yfFmEyBTnKaOJ5ddJn6R56b1tvB+VgHZ2iW/a2meMQOLH5tUptWwkyigPdCSG2yjWxr8+fSSQLqb3GwnygJaJ3MeNwTGNePlESL2k/ysBhQ1ukIEukrEHZe4DFAoZ8j1KJOWG5vpKrUnN/Vfwu+h2dSMNy9XXxL3KX/gcRpWASHaKbDOxXmiR61vL36OmPIASgILlYYAwRWphWimWXpNkMTFpx+cgj/Vaueoide4RMKMsZtr37q/4Eg7pgHGUeLnQ8rQRZ5jKWmuK5UTuhghuIJEmXzURnblB5avxvtT0YsH7TbsYVudkOhNRzWG3oEV5urBk1fmR49sUM8tCI1IUbIZDYJWX+udoVNrethh0VDRnwwNxOpWWo+4/5rmYlxJMxBwC+6q/nmVoo320I/8tIr4v36/Fqm38hupsUGn5iWDMeeb0qbtEslnmX8PXvY9Ptbko0jKPiDEGnz7mtSoAa3sV4HUIwf5AHTQOz7WUfUOmmj6TlSmI3Tv8McGGve5WKGDFOkydsOkWjvGpTA5XU4DLEiZUEjgi4Ib/+565D+dM5YTM+jjtsLuVORvpvTzYiQjHczm0P1sCPQcoNO5ZWrxPlkd8O9RaTn2BLkVUZ7ygyTjbAAVZWdYF+iDk5texLKTGFoanHulK6ezlwxESzvc7z2lRJ02XiEXWpPxu4tKf21pMRBiK0TUM4HECCFQf1T9y+i/ETetIkxRaxl0C8KOry4oV4uVlEVRHDXQoXmfmpxudXM0JvlIdvbu4oWTJDM7AoYjbk0Cfqid73MVxWFJQRhBRh9TBP7ZISOdtz2LzeF44dTtl7lG6nZGjx2cc85lbuU+B6lF9fR/mCOMnIyoEfqVv1mzrkCJg9ux+h2cqfwu1jINIPubCgrNhW8rOEblG0qDEwsK9IFIfVN901Ti5UBSsI9ulZSyXXM/r664AiUw21q1WS8zQtf+VMq7lRdSko1gE1ab9J2X35WCzGahLFGY9PRc3L3ivMTj/ouzDiGSh+K4TcuAN1AC4UibrLYVAKHZS8oyGAzTIOdvbpL0l2vFLlxwnJXKVNk1QvhVbPTwbP/AeBgGX/H9VUiQm/xFUZ2w63I532MGRC3jDDClyk6EPtFUeNoIC32uTXqLvgPPB0uXIFxxkUXpgufbU/1/MsvuzZ6FCX5XBxseQvkOcFeah7MRHsRR+K7CG/fwBbBMu/yiUXB7Li1VyRTpZt1hbwy4srPqygKJPjRHS+t0TevE8rW/ixY7o56j81SWpIU82vGtAdhZ9x/ZKKyh/6ejUn2JV8/L1es8iQqaYYjcK5xgVwy8wmf7FDLLnbO6KVlvi0tXCqfzCYSqU5TOlu8/bPdLGgt61IrylHqNvUaEpw2Rq8GC4ciy+vbZbgLX6gQx5bHcG5YDPj3mgtl2SEBcLQOI1ilFmlkKu20sDbL6fGNUM8c9JND6eUndl1fiunbzeDGe1sJLww8Muq/JcSO1Aye0l3e5TLHLjf7UeFywIJ99+cmXkkm45DORn+z9eVLYnjJpaC8bPykULi+pIDNJx7FCziYxxKKGDYtnjG55plUIiIc1htc6iW0tyBCUCkCWWaeGWfLwXpcu2P85+MVzCZW+555M3uSS3NjvLn/hfqgaV0wFbvSrF01/dEVQ8pb/yVAT97V8/AsjU2FRKnDF662yZRfxO0rz5slXZ6OasxHaF0Vz20DPQhOAgbimLfNyXjOEp7A24dbWQTAZWp6EEAmpeoTdcVdY8HbsM70RDTevISCl0nE74eLhqdf7FXURwbNjraJQw9kCB93dwH92jQNjODNokziXkfNGjONF/QjRaQkKvlJdxSMkuVQ+nlmH+2wji0kqRROI7X3BC/InhEtXrC24KjLPhl2zybhEx7FpZ4e7ZQrI4EsNHOv73+nzZgmxGpRb8ECch6/x/n7hcYF/sSrD2p3XeR2givRMdlbpOrDBsy6eUEHetZtbry1vizRXvD6cmqjCLcqcP/B2VaZ7a489qB1k7ed8Sfy5bvzI6NN2c2kiVN2VbYbTHbtLAVzhmjXt0SH3VzOQelgSeznoSOivV5UihxXJLh/g4MefFLwHSKk5Q8FUjaTSxUwBxqbSad/sQIZYH7QHSfIkjfA4UyE0CsPOSue7/Wj3T2bl/WOEjqjTHzKCMVHr+W8kijGYSPEbVXWUqDyHJctGAypyOg165ttc+ryOuU4JOZmA8NwZ/mypNbNaJo3r6LU655/kykJRQ3zvyEHZ02tt8tq7HSUYzTLOe55NcvECJVt5ZbymVtVDur2KBp3eJwv1+yUU1gnqy3T1aKqnNIEZQrmR6MGqC+2QMnCsSqpvOkf66+TXaLvqlwbrmZHkNH71frnV4sgZnSMu6Pkzr+rfX9j9vmJp2f7ATFVpNGjJDRCFs8dshVANhZ+GpsP0WloyCUw3x/zsX0vX4i+5tcXPzWeZ0DibYqXjBXi+iP3parNYyMnqBTVzKDOTl++pnGF8bs0LbW41d1nuoh6t/4CmiBpB98tuUk56mFNx7KORZoDe2L/BzqykDRSYWN0TUTyZ1+/tBO0vVzRGPw2+T+rtVEOvlhF1XaEDlMjolTmsNuHxjoTXOXjaK6IrGAJquvW8gx8oop1UcIdNPug3mJ2AymoaLBZsHko0KW5BeeBQjcuudUtO0pwwK2ygS3UCPQ3Zz7F8NMIuqvnl2DtGa9gfxv4pebIZ06MwpMTh4mkNsXZafM4h+77RaI+k1Q18iJwE2gH1e53iebJSUD3B2quR6AiEY/z0OyyhBc0PX0DiukIVxStjgAaPqkKw72Ns7gczGAkzXrAzZafCXWTJyKqq0yfTEMr0tMIMeAWo4lXYhETWKdiItV+GDml0XR9MNBiexmfzTUDbTfsIXtmeaEBC18IPZyJLWuWbS156HC7EUdzFFkT6t0YT2ucnV2YygacwHRC56lCY+UyxYAbRGfbi8Fysj5LONoqWB1CgkL8W/g3bLd7quNBqIGC8HvWOCG2ft4euXG1wLoPKaMqy428xYBZJWhFJDDTmLdKAh8x2oR5ne+S9dT+/UQr1ZEgMchQ98q6unrMHpY7jmaIQMkma8X7394SUgFUtgMMOmh77Sx5CLlRVs2GgmVOTuctDFE8SbVCknUwhiUrxbyqBIkBTXHfIMfANVkp1cetXcY7lh/8YA7haIQ0zYt5x0+mVamZM6AgFmzuwSfDc9ZLyUANhFtF4480m5Y5OeSBNobvxnGJlC94CFO+Yjw2noJO26EvjDb3hSN9Pb1OqL/XPlD97NhB3BxOBb65OmRK2fKVTv1vzHlyGR96NFK7WASJCLo0nK5CWwQMMrlEFQZun/YabVsvNmEeClKic3t30cGdEciPvA/V2MjsZEPVunIT3lXJ1DkVrkd+9TpuXQS2bjh/PviR+7rogn7l80M8/HZa07WX9dT7e9/9hdgwwJtLptOCNsgTaqpwZZTstjoS7bwvNXC92rLcC4yovekdvCYX5vmBQhHhL/zDPkGHyXDlOmRZWphPgA+868hBM2mJbkA42Z8MNG9YUgNfuIIUY2/IIuIi3q1CiQHfiivS2GH/DK0/W/QzQLvCmzfZgQsCKHIMhMAd+UVgs+2jaTDuZvTFFwwNJYlOCc9+X3JlE/PYVsSTq6irGsbCy5XiAxFj3VZg3pQfViflU31ReBi6WOw0fXfwHLt6GCfbzJVhZdke7oUqG0jDQj9WEU/CJv9kIyQxeKB/nJvEFLZ9zk6A3Z5S6BMdjIB7KR3+uT6Bac+c2dh5cN799i02T+zA/n0IZ5tn7afQV52ne+lHqaLCAzTW3+vv38zlF1Zek3rIkhOGrN/Yxvoc/5vyrnYNrxX+d2zOIjqnuLQZGOfa9nfm90IEx19peV5fgj7s+LjMOIo475GCQ/jWSUcqi5Nb/L1C3LbCcYcJk13sJURN1rsZD9EDiaaZGjPEkHKxfW3+vIT2O5BCDhXMg1moxD5c3gsrFkXGmd3OJZG6PhpNPqrM7aTz830Dqb1wMCMsndDzR7yynWBmxkHdydXHYsO2bkRbFBfJRl6aMI82NFMMVpGxilKl1AjFhLyLe3ilnL/lVxjtRHocrY6AK8iNYL2a1li51KwxuzGOqPrmrbfNJHgbU+UOd6ng8i+R2wEIaEwxEfQamdAq6Dbz7GlYnjwrzPYRXwL2hYKle+SUHuOKwWc5jiT9eMw/kxLWkX4DK2VMeYCaye/1rokshdracG5W9LM4NFwrrlWpYkM3vY8IVpTXgZQdLh3J/ppEZztHq+U1u/teGgOpSaVPclt7ZFn8FP0l+7TA2dp2w6rMqdXB+fHU2g6ffMgYe1chjGQeGCSXfn+Z5zc9hUfHSsfZWtclqg4nrb0zEwY/xmRqhNM8nMoczz00oCaSnk9SvucENYfMsJQNX5BuGvndx83eVfAXq6a+mt4RxoA//MEzcqARAYiNSfjSsHP/4tQkZ9gnhoGQX+aBJv+8qlDvrb8m9qXdxyK3gihNYcH5oeYj2Y6x78dB7S1M42g+z00DiN9Za4PWn/tQ2NcsLz7oIg6T7wtTYtLhyHJqPY1LqHeGyg15sjGZcBTa416DiUdSuN+3VF2O02w1i2es3x+J5BefcYtBiJvBCwmCi0TWbQLsZnx4mf73ak/r/cUGY64CQ43q+7zWrPoEDO5cuKo7O2eX67oSrwYx9Qg/HARYG1TgQaKgYX4NLWReAmQP/h3gexuFaWtT3EOGWNJNrA5v5K1wX2uk8hQw4nyg7P4cC4ErGDuoYflUpu0idom/+MvFfsVLK5pb25mPvkZTFS+TlQ7ViTPkOKhBegXUdJ+nTyzJMHwcntCM0fndXQJtxhNgApP2x6IbTDjV8vbtW6j1udKyGRwFTJUjS2LJn8e3knm0SxV/u0cijKK2scklseuoweUPCA+3H1UhGPScVD9mAqZifzuFibxTxoAQnExFP339hz0MqMbW8AwhqdVFbg2Jo0CCRJdtf7JRiGZnLRzCuzMksRfNSconU4Py11DKbDrGSyKhEO30llGMb4za8nyPpZ9LlqwmFH4dBj7sdJNVA9asTThwnNwcgNh6prlLar2xy/C16C6hyc1NQteO7bqU5hgCFzt1829q7B3jaz12gXPHqf064zUykmmxFgh7BBMep5xv0aiKunZV1X+CY2XrhP/SRWSr5kEc6Q7kJJbcEtOOgpPwSJyV/+ur3r5TDS2VWBpWwVbImK4tM3S3fuawMpfa+mfgun42pjEMjFd/P21A3Vv24CzDDEONnohRrt/6EgRu25GrgIhDeClOhqeVPgaJkLM/ZqmB67qj+e/GMHEONRr2S6J9PnaRY9d4tvzGrTu3tKwsLT1hBwuqO/OKpbpPEWvyj5uBEyalIGWEl3whDxLc86BR5a9X86BQNQunJ4xXpLzIy5Skfcy/PkAfhfys/OmYwrGKwZWcmGuvysigGc9zN2JYkiA/P2OW3jHfYCpK8Axh/OK992iKepkqx9aBs0ik0LZ5AzyRHjGWKCdsBkAtzLjwCSt5s+mtQMwI/YXwsUBvYbVK7wpX4g3Vl5LCZSMbXK6fnKS47/wpVYKBg3iTqh2lNc3v6S6aRJMnkDm3rBF7u8Xxgv5/KWwlR1dWMKZtuDLk3ltK3oiT/pl1QQlKVjo+dVvGkdxP6C1wgAeVrQiAjBZ3BIHykKGL86IiS67P3KpfAi68keDM4UnjA7lQaGzG8Ym7J2rHTYPFfSVJTidQWqfyXr+JMk9pWQ9fHr/n+QtFOepf4VIUjMMBVPk6tUynAouubvEeCHE5gcL0pAkzvFxGuWvddLDvPF0QDM8yOgo5yRGiBI6+PuWpT1X1p9UoYFJ4TWvfIanXxsJ7fMubphWYWyI+NUdf5Ff5v/IiIwN0hDDsmTOHdcxkIGJ34e1ZfGg8yzdOWN+pckelrHb5vYeb25lLXRpbWUgaW5pdGlhbGl6YXRpb24gbWF5IG5vdCBiZSBwZXJmb3JtZWQgcmVjdXJzaXZlbHm5CxAATAAAAOIAAAAxAAAAuQsQAEwAAADiAAAAFAAAAG1pZCA+IGxlbk1hcCBrZXkgaXMgbm90IGEgc3RyaW5nIGFuZCBjYW5ub3QgYmUgYW4gb2JqZWN0IGtlecABOsMgAABpAgABOsMgAABpAgAA77+9Y2FwYWNpdHkgb3ZlcmZsb3eIDBAAUAAAABwAAAAFAAAAUwAAAAwAAAAEAAAAVAAAAFUAAABWAEG88sEAC+kDAQAAAFcAAABhIGZvcm1hdHRpbmcgdHJhaXQgaW1wbGVtZW50YXRpb24gcmV0dXJuZWQgYW4gZXJyb3Igd2hlbiB0aGUgdW5kZXJseWluZyBzdHJlYW0gZGlkIG5vdAAADggQAEgAAACPAgAADgAAAEVycm9yfWNhbGxlZCBgT3B0aW9uOjp1bndyYXAoKWAgb24gYSBgTm9uZWAgdmFsdWUwMDAxMDIwMzA0MDUwNjA3MDgwOTEwMTExMjEzMTQxNTE2MTcxODE5MjAyMTIyMjMyNDI1MjYyNzI4MjkzMDMxMzIzMzM0MzUzNjM3MzgzOTQwNDE0MjQzNDQ0NTQ2NDc0ODQ5NTA1MTUyNTM1NDU1NTY1NzU4NTk2MDYxNjI2MzY0NjU2NjY3Njg2OTcwNzE3MjczNzQ3NTc2Nzc3ODc5ODA4MTgyODM4NDg1ODY4Nzg4ODk5MDkxOTI5Mzk0OTU5Njk3OTg5OQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAEHn9sEACzMCAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIDAwMDAwMDAwMDAwMDAwMDBAQEBAQAQaX3wQAL/gJhdHRlbXB0IHRvIGRpdmlkZSBieSB6ZXJvYXJndW1lbnQgb2YgaW50ZWdlciBsb2dhcml0aG0gbXVzdCBiZSBwb3NpdGl2ZVJlZkNlbGwgYWxyZWFkeSBtdXRhYmx5IGJvcnJvd2VkUmVmQ2VsbCBhbHJlYWR5IGJvcnJvd2VkSGFzaCB0YWJsZSBjYXBhY2l0eSBvdmVyZmxvd0UMEAAqAAAAJQAAACgAAABjbG9zdXJlIGludm9rZWQgcmVjdXJzaXZlbHkgb3IgYWZ0ZXIgYmVpbmcgZHJvcHBlZAAAWAAAAFkAAABaAAAAWwAAAEgLEAAiAAAAyAAAACwAAABICxAAIgAAALsAAAAgAAAAGw0QACMAAAA1AAAADgAAAEF0dGVtcHRlZCB0byBpbml0aWFsaXplIHRocmVhZC1sb2NhbCB3aGlsZSBpdCBpcyBiZWluZyBkcm9wcGVkAAAYCRAAXgAAAGsAAAANAAAAAAAAAP//////////GH0QAEGw+sEAC6EFUwAAAAwAAAAEAAAAXAAAAF0AAABeAAAAAAAAAAgAAAAEAAAAXwAAAGAAAABhAAAAYgAAAGMAAAAQAAAABAAAAGQAAABlAAAAZgAAAGcAAABtXcvWLFDrY3hBpldxG4u5K4FbAb2GUewMtMKc5MnHBHJ3bG9jayBvdmVyZmxvd2VkIHJlYWQgbG9ja3N3CRAAXQAAABUAAAAsAAAATGF6eUxvY2sgaW5zdGFuY2UgaGFzIHByZXZpb3VzbHkgYmVlbiBwb2lzb25lZAAA9goQAFEAAACeAQAABQAAAAAAAAAIAAAABAAAAGgAAABTAAAADAAAAAQAAABpAAAAcndsb2NrIGhhcyBub3QgYmVlbiBsb2NrZWQgZm9yIHJlYWRpbmcAAHcJEABdAAAAPgAAAAkAAAALAAAAEAAAABIAAAAPAAAADgAAAAwAAAALAAAAEwAAAA4AAAAQAAAATC4QAFcuEABnLhAAeS4QAIguEACWLhAAoi4QAK0uEADALhAAzi4QAA0AAAAKAAAACwAAAAYAAAANAAAAEQAAABEAAAANAAAAEQAAABAAAAARAAAAFgAAAAkAAAARLRAAHi0QACgtEAAzLRAAOS0QAEYtEABXLRAAaC0QAHUtEACGLRAAli0QAKctEAC9LRAA2CwQANwsEADhLBAA5SwQAO0sEAD2LBAAAy0QAAAAAAAEAAAABQAAAAQAAAAIAAAACQAAAA0AAAAOAAAAAAAAAN1bEAD0WxAAD1wQABcAAAAbAAAAKwAAAAMAAAADAAAABAAAAAMAAAADAAAAnCEQAJ8hEAAtIRAAoiEQAKUhEADlLhAA7i4QAPcuEAAMLxAAHy8QADEvEABFLxAACQAAAAkAAAAVAAAAEwAAABIAAAAUAAAACwBB2P/BAAsBUABBqIDCAAsC//8AQbaAwgALQv//AP8AAAAA/wBCAAAAAAAAQiwAAAAAAAAsiQAAAAAAAIkQAAAAAAAAEIEAAAAAAACBAAAAAAAAAAB81jduGZ3XxQBBlKzCAAsBBABBoKzCAAsFagAAAAQ=";

// virtual:#location
function scalarUrl() {
  return new URL("./scalar.wasm", import.meta.url);
}

// js/core/errors.ts
var ChessError = class extends Error {
  constructor(code, message, details) {
    super(message);
    Object.assign(this, details, { name: "ChessError", code });
  }
  /** The name, code, message and details as plain data. `JSON.stringify` calls it. */
  toJSON() {
    const { name, code, message, reason, candidates, field, rank, square: square2, line, column, token } = this;
    const details = Object.entries({
      reason,
      candidates: candidates?.slice(),
      field,
      rank,
      square: square2,
      line,
      column,
      token
    });
    return { name, code, message, ...Object.fromEntries(details.filter(([, value]) => value !== void 0)) };
  }
};
function fromData({ code, message, ...details }) {
  return new ChessError(code, message, details);
}

// js/load/compile.ts
const HEADER = [0, 97, 115, 109, 1, 0, 0, 0];
function supportsSimd() {
  requireWebAssembly();
  const sections = [1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  return WebAssembly.validate(new Uint8Array([...HEADER, ...sections]));
}
function requireWebAssembly() {
  if (typeof WebAssembly === "object") return;
  const message = "HermesInternal" in globalThis ? "quintessence-chess needs WebAssembly, which React Native's Hermes engine lacks. Run it in a WebView, or use chess.js in this app." : "quintessence-chess needs WebAssembly, which this engine lacks. Lockdown modes and --jitless turn it off: allow it, or use chess.js here.";
  throw new ChessError("wasm-blocked", message);
}
function requirePermission() {
  requireWebAssembly();
  try {
    new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(HEADER)));
  } catch (cause) {
    const advice = [
      "Add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy; an extension's is content_security_policy.extension_pages in its manifest.",
      "A content script is bound by the page's policy: run the library in the extension's service worker, and send it messages.",
      "In an edge runtime, import the .wasm file and pass it to init() from 'quintessence-chess/slim'."
    ];
    throw new ChessError("wasm-blocked", `A policy forbids WebAssembly here. ${advice.join(" ")}`, { cause });
  }
}
function simdError(cause) {
  const advice = "Import 'quintessence-chess/scalar', or let init() from 'quintessence-chess/slim' pick a build.";
  return new ChessError("simd-unsupported", `This engine has no WebAssembly SIMD. ${advice}`, { cause });
}
function compileError(cause, bytes) {
  if (HEADER.some((byte, index) => bytes[index] !== byte)) {
    const advice2 = "Check that the URL gives one of the package's .wasm files and not an HTML page. Before Vite 8, add the package to optimizeDeps.exclude.";
    return new ChessError("load-failed", `What init() got is not WebAssembly. ${advice2}`, { cause });
  }
  if (!supportsSimd()) return simdError(cause);
  const advice = "It needs a whole .wasm file of this package, and a current engine.";
  return new ChessError("load-failed", `The wasm module did not compile (${cause}). ${advice}`, { cause });
}
function compileSync(bytes) {
  requirePermission();
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw compileError(cause, bytes);
  }
}

// js/load/sources/files.ts
function fileSystem() {
  return globalThis.process?.getBuiltinModule?.("node:fs");
}

// js/load/sources/node.ts
function wasmModule() {
  return compileSync(supportsSimd() ? Buffer.from(embedded_default, "base64") : scalarBytes());
}
function scalarBytes() {
  try {
    const bytes = fileSystem()?.readFileSync(scalarUrl());
    if (bytes) return bytes;
  } catch (cause) {
    throw simdError(cause);
  }
  throw simdError();
}

// js/generated/constants.ts
const TEXT_CAPACITY = 4100;
const MAX_MOVES = 708;
const SNAPSHOT_BYTES = 64;
const SNAPSHOT_ROLE_PLANES = 0;
const SNAPSHOT_COLORS = 24;
const SNAPSHOT_PIECE_KEY = 40;
const SNAPSHOT_PLIES = 48;
const SNAPSHOT_HALFMOVES = 52;
const SNAPSHOT_CASTLING = 54;
const SNAPSHOT_PASSED = 56;
const SNAPSHOT_TURN = 57;
const SNAPSHOT_CHESS960 = 58;
const SNAPSHOT_MATING_MATERIAL = 59;
const SNAPSHOT_SPARE = 60;
const MAX_FULLMOVES = 999999999;
const MOVE_MASK = 32767;
const ROLES = ["p", "n", "b", "r", "q", "k"];
const COLORS = ["w", "b"];
const NULL_MOVE = 28672;
const LANGUAGES = ["en", "cs", "da", "nl", "et", "fi", "fr", "de", "hu", "is", "it", "no", "pl", "pt", "ro", "ru", "es", "sv", "figurine"];
const SETUP_BLACK = 8;
const SETUP_CASTLING = 16;
const REASONS = ["checkmate", "stalemate", "insufficient-material", "fivefold-repetition", "seventy-five-moves", "threefold-repetition", "fifty-moves", "dead-position", "timeout", "timeout-draw"];
const NOBODY = 2;
const DEFAULT_MATE_NODES = 1e5;
const COMPAT_NO_SQUARE = 64;
const COMPAT_NO_ROLE = 6;
const COMPAT_LONGEST_MOVE = 4096;
const COMPAT_SAN_SLOT = 8;
const COMPAT_MOVE_FACTS = 9;
const COMPAT_MOVE_FLAGS = ["n", "c", "b", "e", "np", "cp", "k", "q", "-"];
const COMPAT_IN_CHECK = 16;
const COMPAT_FIFTY_MOVES = 32;
const TAPE_OPEN = 32768;
const TAPE_CLOSE = 32769;
const TAPE_COMMENT = 32770;
const TAPE_NAG = 33024;
const TAPE_TERMINATOR = 0;
const PGN_ENCODINGS = ["utf-16", "utf-8", "utf-16le", "utf-16be", "windows-1252"];
const PGN_LONGEST_GAME = 1073741824;
const COMMON_NAMINGS = 18432;
const COMMON_CLOCKS = 14400;
const COMMANDS = ["clk", "emt", "eval", "cal", "csl"];
const SHAPE_COLORS = ["green", "red", "yellow", "blue"];
const EVALUATION_UNITS = ["pawns", "centipawns"];

// js/load/utf8.ts
var standInDecoder = {
  decode(bytes) {
    let escaped = "";
    for (const byte of bytes) escaped += `%${(256 + byte).toString(16).slice(1)}`;
    return decodeURIComponent(escaped);
  }
};
var standInEncoder = {
  encodeInto(text2, target) {
    let written = 0;
    for (const character of text2) {
      const bytes = unescape(encodeURIComponent(character.replace(/^[\ud800-\udfff]$/, "\uFFFD")));
      if (written + bytes.length > target.length) break;
      for (const byte of bytes) target[written++] = byte.charCodeAt(0);
    }
    return { written };
  }
};
var decoder;
var encoder;
var bytesLeft = 0;
function decode(bytes) {
  bytesLeft -= bytes.length;
  if (!decoder || bytesLeft < 0) {
    decoder = typeof TextDecoder === "function" ? new TextDecoder("utf-8", { ignoreBOM: true }) : standInDecoder;
    bytesLeft = 1e9;
  }
  return decoder.decode(bytes);
}
var Decoder = class {
  decode(bytes) {
    return bytes ? decode(bytes) : "";
  }
};
function encodeInto(text2, target) {
  encoder ?? (encoder = typeof TextEncoder === "function" ? new TextEncoder() : standInEncoder);
  return encoder.encodeInto(text2, target).written;
}

// js/load/instance.ts
var Instance = class {
  constructor(module) {
    /** The cell of the game that the working position belongs to. */
    this.tenant = void 0;
    /** The first bytes of the buffer, by length. Making a view takes as long as decoding it. */
    this.prefixes = [];
    /** Up to this length a loop beats the encoder, whose call is cheaper in Node than in a browser. */
    this.longestLoop = "process" in globalThis ? 16 : 100;
    const { initSync, calls } = createBindings(Decoder);
    this.memory = initSync({ module }).memory;
    this.addresses = [calls.snapshot_address(), calls.moves_address(), calls.bytes_address()];
    const byName = calls;
    for (const name of Object.keys(byName)) byName[name] = this.guarded(byName[name]);
    this.calls = calls;
    this.renewViews();
  }
  renewViews() {
    const { buffer } = this.memory;
    this.snapshot = new Int32Array(buffer, this.addresses[0], SNAPSHOT_BYTES / 4);
    this.moves = new Uint16Array(buffer, this.addresses[1], MAX_MOVES);
    this.bytes = new Uint8Array(buffer, this.addresses[2], TEXT_CAPACITY);
    this.prefixes = [];
  }
  guarded(call) {
    return (a, b, c, d, e, f) => {
      try {
        const result = call(a, b, c, d, e, f);
        if (this.bytes.length === 0) this.renewViews();
        return result;
      } catch (cause) {
        throw this.abandon(cause);
      }
    };
  }
  /** A call that ends early leaves the wasm stack and the working position in doubt. */
  abandon(cause) {
    if (current === this) current = void 0;
    if (!(cause instanceof WebAssembly.RuntimeError)) return cause;
    const message = `The wasm module stopped (${cause.message}). Nothing was changed, and it restarts on the next call.`;
    return new ChessError("internal", message, { cause });
  }
  /** Puts text in the buffer, cut if it is too long, and returns its length in bytes. */
  write(text2) {
    const { bytes } = this;
    const { length } = text2;
    if (length > this.longestLoop) return encodeInto(text2, bytes);
    for (let index = 0; index < length; index++) {
      const unit = text2.charCodeAt(index);
      if (unit > 127) return encodeInto(text2, bytes);
      bytes[index] = unit;
    }
    return length;
  }
  /** A view of the first bytes of the buffer. */
  prefix(length) {
    var _a;
    return (_a = this.prefixes)[length] ?? (_a[length] = this.bytes.subarray(0, length));
  }
  /** The ASCII text that a call left in the buffer. */
  read(length) {
    const { bytes: b } = this;
    if (length === 4) return String.fromCharCode(b[0], b[1], b[2], b[3]);
    if (length > 8) return decode(this.prefix(length));
    return String.fromCharCode(b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7]).slice(0, length);
  }
};
var current;
var compiled;
function instance() {
  return current ?? start(compiled ?? (compiled = wasmModule()));
}
function start(module) {
  current = new Instance(module);
  compiled = module;
  return current;
}

// js/core/backend.ts
function backend() {
  return instance().calls.is_simd() ? "simd128" : "scalar";
}

// js/core/arguments.ts
const NO_OPTIONS = {};
function shown(value) {
  if (typeof value === "string") return `'${value.length > 40 ? `${value.slice(0, 40)}...` : value}'`;
  if (Array.isArray(value)) return "an array";
  if (value === null || value === void 0 || typeof value === "number" || typeof value === "boolean") {
    return String(value);
  }
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}
function refusal(name, expected, value, type) {
  const message = `${name} must be ${expected}, not ${shown(value)}`;
  return typeof value === type ? new ChessError("invalid-argument", message) : new TypeError(message);
}
function text(value, name) {
  if (typeof value !== "string") throw refusal(name, "a string", value);
  return value;
}
function record(value, name) {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw refusal(name, "an object", value);
  return value;
}
function list(value, name) {
  if (!Array.isArray(value)) throw refusal(name, "an array", value);
  return value;
}
function options(value) {
  return value === void 0 ? NO_OPTIONS : record(value, "options");
}
function unlessIndex(options2) {
  return typeof options2 === "number" || options2 === null ? void 0 : options2;
}
function flag(value, name) {
  if (value !== void 0 && typeof value !== "boolean") throw refusal(name, "true or false", value);
  return value;
}
function integer(value, name, least, most) {
  if (Number.isInteger(value) && value >= least && value <= most)
    return value;
  throw refusal(name, `a whole number from ${least} to ${most}`, value, "number");
}
function count(value, name, least) {
  if (Number.isInteger(value) && value >= least) return Math.min(value, 2 ** 32 - 1);
  throw refusal(name, `a whole number, ${least} or more`, value, "number");
}
function choice(value, name, choices) {
  const index = choices.indexOf(value);
  if (index < 0) throw refusal(name, `one of ${choices.map(shown).join(", ")}`, value, "string");
  return index;
}
function findSquare(name) {
  const file = name.charCodeAt(0) - 97;
  const rank = name.charCodeAt(1) - 49;
  return name.length === 2 && (file | rank) >>> 3 === 0 ? rank * 8 + file : -1;
}
function square(value, name = "square") {
  const index = typeof value === "string" ? findSquare(value) : -1;
  if (index < 0) throw refusal(name, "a square from 'a1' to 'h8'", value, "string");
  return index;
}
function color(value, name = "color") {
  return value === "w" ? 0 : value === "b" ? 1 : choice(value, name, COLORS);
}
function typedArray(value, name, type) {
  if (value instanceof type) return;
  if (ArrayBuffer.isView(value) && value[Symbol.toStringTag] === type.name) return;
  throw refusal(name, `a ${type.name}`, value);
}

// js/core/codes.ts
const NULL_MOVE2 = NULL_MOVE;
const MAX_MOVES2 = MAX_MOVES;
const SQUARE_NAMES = /* @__PURE__ */ Array.from(
  { length: 64 },
  (_, index) => `${"abcdefgh"[index & 7]}${(index >> 3) + 1}`
);
function checkedCode(move) {
  return integer(move, "A move code", 0, NULL_MOVE2);
}
function moveFrom(move) {
  return SQUARE_NAMES[checkedCode(move) & 63];
}
function moveTo(move) {
  return SQUARE_NAMES[checkedCode(move) >> 6 & 63];
}
function movePromotion(move) {
  const kind = checkedCode(move) >> 12;
  return kind >= 1 && kind <= 4 ? ROLES[kind] : void 0;
}

// js/core/endings.ts
const SEVENTY_FIVE_MOVES = 150;
function outcome(track, options2) {
  const { claimDraw, deadPosition, outOfTime } = options(options2);
  const claimed = flag(claimDraw, "claimDraw") === true;
  const judgeDead = flag(deadPosition, "deadPosition") === true;
  const flagged = outOfTime === void 0 ? NOBODY : color(outOfTime, "outOfTime");
  const repetitions = track.repetitions(SEVENTY_FIVE_MOVES);
  const packed = track.enter().calls.ending(repetitions, claimed, judgeDead, flagged);
  if (packed < 0) return void 0;
  const winner = packed & 3;
  return { winner: winner === NOBODY ? null : COLORS[winner], reason: REASONS[packed >> 2] };
}
function canMate(track, color2, options2) {
  const side = color(color2);
  const { nodes = DEFAULT_MATE_NODES } = options(options2);
  const budget = count(nodes, "nodes", 1);
  const result = track.enter().calls.can_mate(side, budget);
  if (!("verdict" in result)) throw fromData(result);
  return result;
}
function isDead(track) {
  return track.enter().calls.is_dead();
}

// js/core/languages.ts
const ENGLISH = 0;
function languageIndex(language) {
  return language === void 0 ? ENGLISH : choice(language, "language", LANGUAGES);
}
function readSan(wasm, length, language) {
  return language === ENGLISH ? wasm.read(length) : decode(wasm.bytes.subarray(0, length));
}

// js/core/move-input.ts
const NO_PROMOTION = 6;
function isCode(move) {
  return (move | 0) === move && move >= 0 && move <= NULL_MOVE2;
}
function plainMove(move) {
  if (typeof move === "number" || typeof move === "string") return move;
  if (typeof move !== "object" || move === null || Array.isArray(move)) {
    throw refusal("A move", "a move code, a string or { from, to }", move);
  }
  const { from, to, promotion } = move;
  text(from, "from");
  text(to, "to");
  if (promotion === void 0 || promotion === null || !text(promotion, "promotion")) return { from, to };
  return { from, to, promotion };
}
function squareArguments({ from, to, promotion }) {
  const role = promotion ? ROLES.indexOf(promotion.toLowerCase()) : NO_PROMOTION;
  return [findSquare(from), findSquare(to), role];
}
function findMove(wasm, move, allowNull, language = ENGLISH) {
  if (typeof move === "string") return wasm.calls.find_text(wasm.write(move), allowNull, language);
  if (typeof move === "number") return isCode(move) ? wasm.calls.find_code(move, allowNull) : -1;
  const [from, to, role] = squareArguments(move);
  return (from | to | role) < 0 ? -1 : wasm.calls.find_squares(from, to, role);
}
function moveError(wasm, move, language = ENGLISH) {
  const unreadable = (part, what) => new ChessError("unreadable-move", `Unreadable move: ${shown(part)} is not a ${what}`);
  if (typeof move === "string")
    return fromData(wasm.calls.explain_text(wasm.write(move), language));
  if (typeof move === "number") {
    return isCode(move) ? fromData(wasm.calls.explain_code(move)) : unreadable(move, "move code");
  }
  const [from, to, role] = squareArguments(move);
  if (from < 0 || to < 0) return unreadable(from < 0 ? move.from : move.to, "square");
  if (role < 0) return unreadable(move.promotion, "piece letter");
  return fromData(wasm.calls.explain_squares(from, to, role));
}

// js/core/snapshot.ts
function copyWords(source, target) {
  for (let word = 0; word < SNAPSHOT_BYTES / 4; word++) target[word] = source[word];
}
function bitsAt(snapshot, offset) {
  return snapshot[offset >> 2] >>> (offset & 3) * 8;
}
function isIn(snapshot, offset, set, square2) {
  return snapshot[(offset >> 2) + 2 * set + (square2 >> 5)] >> (square2 & 31) & 1;
}
function turnOf(snapshot) {
  return bitsAt(snapshot, SNAPSHOT_TURN) & 1;
}
function isChess960(snapshot) {
  return (bitsAt(snapshot, SNAPSHOT_CHESS960) & 1) === 1;
}
function halfmovesOf(snapshot) {
  return bitsAt(snapshot, SNAPSHOT_HALFMOVES) & 65535;
}
function fullmovesOf(snapshot) {
  return Math.min((bitsAt(snapshot, SNAPSHOT_PLIES) >>> 1) + 1, MAX_FULLMOVES);
}
function sidesWithMatingMaterial(snapshot) {
  return bitsAt(snapshot, SNAPSHOT_MATING_MATERIAL) & 3;
}
function castlingFiles(snapshot, color2) {
  return bitsAt(snapshot, SNAPSHOT_CASTLING + color2) & 255;
}
function passedFile(snapshot) {
  return 31 - Math.clz32(bitsAt(snapshot, SNAPSHOT_PASSED) & 255);
}
function colorOn(snapshot, square2) {
  return isIn(snapshot, SNAPSHOT_COLORS, 0, square2) + 2 * isIn(snapshot, SNAPSHOT_COLORS, 1, square2) - 1;
}
function roleOn(snapshot, square2) {
  return isIn(snapshot, SNAPSHOT_ROLE_PLANES, 0, square2) + 2 * isIn(snapshot, SNAPSHOT_ROLE_PLANES, 1, square2) + 4 * isIn(snapshot, SNAPSHOT_ROLE_PLANES, 2, square2);
}
function piecesIn(snapshot, half, color2, role) {
  const planes = (SNAPSHOT_ROLE_PLANES >> 2) + half;
  return snapshot[(SNAPSHOT_COLORS >> 2) + 2 * color2 + half] & (role & 1 ? snapshot[planes] : ~snapshot[planes]) & (role & 2 ? snapshot[planes + 2] : ~snapshot[planes + 2]) & (role & 4 ? snapshot[planes + 4] : ~snapshot[planes + 4]);
}

// js/core/track.ts
const STALE = SNAPSHOT_SPARE / 4;
const SECOND_WORD = STALE;
function takeSnapshot(wasm, error) {
  if (error) throw fromData(error);
  return new Int32Array(wasm.snapshot);
}
var usualStart;
function startSnapshot() {
  if (!usualStart) {
    const wasm = instance();
    wasm.calls.read_start(960, 960);
    usualStart = takeSnapshot(wasm);
  }
  return usualStart;
}
var Track = class Track {
  constructor(start2) {
    /** The number of moves made. */
    this.length = 0;
    /** The last of the older moves, which clones may share. */
    this.shared = void 0;
    /** Two words for each move since. Words past `used` are left in place, so that a search allocates nothing. */
    this.recent = [];
    this.used = 0;
    this.start = start2;
    this.cell = start2;
  }
  /** Makes this track's position the working one. That holds until another track enters. */
  enter() {
    const wasm = instance();
    if (wasm.tenant !== this.cell) this.moveIn(wasm);
    return wasm;
  }
  moveIn(wasm) {
    const { cell } = this;
    load(wasm, cell[STALE] ? this.start : cell);
    if (cell[STALE]) for (const move of this.moves()) wasm.calls.make(move, true);
    wasm.tenant = cell;
  }
  /** The current position, to be read at once: the next move changes it. */
  current() {
    const { cell } = this;
    if (cell[STALE]) settle(this.enter(), cell);
    return cell;
  }
  /** A copy of the current position. */
  snapshot() {
    return new Int32Array(this.current());
  }
  /** 0 if White is to move, or 1. It is quicker than a look at `current()` after a move. */
  turn() {
    return turnOf(this.start) + this.length & 1;
  }
  /** Plays the move if it is legal. The code must be in range. */
  push(move, allowNull) {
    const wasm = this.enter();
    if (this.cell === this.start) wasm.tenant = this.cell = new Int32Array(this.start);
    const first = wasm.calls.make(move, allowNull);
    if (first < 0) return false;
    const { recent, used: used2 } = this;
    recent[used2] = first;
    recent[used2 + 1] = wasm.snapshot[SECOND_WORD];
    this.used = used2 + 2;
    this.length++;
    this.cell[STALE] = 1;
    return true;
  }
  /** Takes back the last move. */
  pop() {
    if (this.used === 0 && !this.unshareLast()) return void 0;
    const { recent, used: used2 } = this;
    const first = recent[used2 - 2];
    this.enter().calls.unmake(first, recent[used2 - 1]);
    this.used = used2 - 2;
    this.length--;
    this.cell[STALE] = 1;
    return first & MOVE_MASK;
  }
  /** Makes the last of the shared moves the only recent one, and returns whether there was any. */
  unshareLast() {
    const { recent, shared } = this;
    if (!shared) return false;
    recent[0] = shared.first;
    recent[1] = shared.second;
    this.used = 2;
    this.shared = shared.previous;
    return true;
  }
  /** Turns the recent moves into entries, and returns the last of all. Each move is turned once. */
  lastEntry() {
    const { recent, used: used2 } = this;
    for (let word = 0; word < used2; word += 2) {
      this.shared = { first: recent[word], second: recent[word + 1], previous: this.shared };
    }
    this.used = 0;
    return this.shared;
  }
  /** The moves made, oldest first. */
  moves() {
    const moves = [];
    for (let entry = this.lastEntry(); entry; entry = entry.previous)
      moves.push(entry.first & MOVE_MASK);
    return moves.reverse();
  }
  /** Its cost does not grow with the history. */
  clone() {
    const clone = new Track(this.start);
    if (this.length > 0) {
      clone.cell = this.snapshot();
      clone.shared = this.lastEntry();
      clone.length = this.length;
    }
    return clone;
  }
  /** How often the current position has stood, looking back at most `plies`. */
  repetitions(plies = Infinity) {
    const { calls } = this.enter();
    const latestFirst = new Uint32Array(2 * Math.min(plies, calls.halfmoves(), this.length));
    let entry = this.lastEntry();
    for (let word = 0; entry && word < latestFirst.length; word += 2, entry = entry.previous) {
      latestFirst[word] = entry.first;
      latestFirst[word + 1] = entry.second;
    }
    return calls.repetitions(latestFirst);
  }
};
function enterSnapshot(snapshot) {
  const wasm = instance();
  if (wasm.tenant !== snapshot) {
    load(wasm, snapshot);
    wasm.tenant = snapshot;
  }
  return wasm;
}
function load(wasm, snapshot) {
  vacate(wasm);
  copyWords(snapshot, wasm.snapshot);
  wasm.calls.load();
}
function vacate(wasm) {
  if (wasm.tenant) settle(wasm, wasm.tenant);
  wasm.tenant = void 0;
}
function settle(wasm, cell) {
  if (!cell[STALE]) return;
  wasm.calls.save();
  copyWords(wasm.snapshot, cell);
}
function replay(start2, moves) {
  const track = new Track(start2);
  for (const move of moves) track.push(move, true);
  return track;
}

// js/core/lines.ts
function fenOf(track, style = 0) {
  const wasm = track.enter();
  return wasm.read(wasm.calls.fen(style));
}
function uciOf(track, move) {
  const wasm = instance();
  return wasm.read(wasm.calls.uci(checkedCode(move), isChess960(track.start)));
}
function sanOf(track, move, language = ENGLISH) {
  const wasm = track.enter();
  const length = wasm.calls.san(checkedCode(move), language);
  if (length === 0) throw moveError(wasm, move);
  return readSan(wasm, length, language);
}
function parseMove(track, move, allowNull, language = ENGLISH) {
  const plain = plainMove(move);
  const wasm = track.enter();
  const code = findMove(wasm, plain, allowNull, language);
  if (code < 0) throw moveError(wasm, plain, language);
  return code;
}
function sanHistory(track, language) {
  const walker = new Track(track.start);
  return track.moves().map((move) => {
    const san = sanOf(walker, move, language);
    walker.push(move, true);
    return san;
  });
}
function uciHistory(track) {
  return track.moves().map((move) => uciOf(track, move));
}
function sanLine(track, moves, language) {
  if (typeof moves !== "string" && !Array.isArray(moves)) {
    throw refusal("moves", "a string or an array of moves", moves);
  }
  const inputs = typeof moves === "string" ? moves.split(/\s+/).filter((word) => !/^(\d*\.+)?$/.test(word)) : moves;
  const walker = new Track(track.snapshot());
  const words = [];
  for (const input of inputs) {
    const move = parseMove(walker, input, true);
    const isWhite = walker.turn() === 0;
    if (isWhite || words.length === 0) words.push(`${fullmovesOf(walker.current())}${isWhite ? "." : "..."}`);
    words.push(sanOf(walker, move, language));
    walker.push(move, true);
  }
  return words.join(" ");
}
function uciPosition(track) {
  const moves = track.moves();
  const skipped = moves.splice(0, moves.lastIndexOf(NULL_MOVE2) + 1);
  const fen = fenOf(replay(track.start, skipped));
  const isUsual = !isChess960(track.start) && fen === fenOf(new Track(startSnapshot()));
  const line = moves.length > 0 ? ` moves ${moves.map((move) => uciOf(track, move)).join(" ")}` : "";
  return `position ${isUsual ? "startpos" : `fen ${fen}`}${line}`;
}

// js/core/pieces.ts
const KING = /* @__PURE__ */ ROLES.indexOf("k");
function pieceOn(snapshot, square2) {
  const color2 = colorOn(snapshot, square2);
  return color2 < 0 ? void 0 : { color: COLORS[color2], type: ROLES[roleOn(snapshot, square2)] };
}
function boardOf(snapshot) {
  const board = new Array(64);
  for (let square2 = 0; square2 < 64; square2++) board[square2] = pieceOn(snapshot, square2);
  return board;
}
function kingOf(snapshot, color2) {
  const low = piecesIn(snapshot, 0, color2, KING);
  return SQUARE_NAMES[low ? 31 - Math.clz32(low) : 63 - Math.clz32(piecesIn(snapshot, 1, color2, KING))];
}
function bitCount(bits) {
  const pairs = bits - (bits >>> 1 & 1431655765);
  const nibbles = (pairs & 858993459) + (pairs >>> 2 & 858993459);
  return Math.imul(nibbles + (nibbles >>> 4) & 252645135, 16843009) >>> 24;
}
function materialOf(snapshot, color2) {
  const count2 = (role) => bitCount(piecesIn(snapshot, 0, color2, role)) + bitCount(piecesIn(snapshot, 1, color2, role));
  return { p: count2(0), n: count2(1), b: count2(2), r: count2(3), q: count2(4), k: count2(5) };
}
function setupOf(track) {
  const snapshot = track.current();
  const pieces = {};
  for (let square2 = 0; square2 < 64; square2++) {
    const piece = pieceOn(snapshot, square2);
    if (piece) pieces[SQUARE_NAMES[square2]] = piece;
  }
  const castling = [];
  for (let color2 = 0; color2 < 2; color2++) {
    const files = castlingFiles(snapshot, color2);
    for (let file = 0; file < 8; file++)
      if (files >> file & 1) castling.push(SQUARE_NAMES[color2 * 56 + file]);
  }
  const hasPassed = passedFile(snapshot) >= 0;
  return {
    pieces,
    turn: COLORS[turnOf(snapshot)],
    castling,
    enPassant: hasPassed && SQUARE_NAMES[track.enter().calls.en_passant()] || null,
    halfmoveClock: halfmovesOf(snapshot),
    fullmoveNumber: fullmovesOf(snapshot),
    chess960: isChess960(snapshot)
  };
}

// js/core/hints.ts
function squaresIn(wasm, count2) {
  const squares = [];
  for (let index = 0; index < count2; index++) squares.push(SQUARE_NAMES[wasm.bytes[index]]);
  return squares;
}
function describe(track, move) {
  const san = sanOf(track, move);
  const uci = uciOf(track, move);
  const board = track.current();
  const wasm = track.enter();
  wasm.calls.move_squares(move);
  const { 0: from, 1: to, 2: victim, 3: rookTo } = wasm.bytes;
  const promotion = movePromotion(move);
  return {
    piece: pieceOn(board, from),
    from: SQUARE_NAMES[from],
    to: SQUARE_NAMES[to],
    ...victim < 64 && { capture: { piece: pieceOn(board, victim), square: SQUARE_NAMES[victim] } },
    ...promotion && { promotion },
    ...rookTo < 64 && { rook: { from: moveTo(move), to: SQUARE_NAMES[rookTo] } },
    san,
    uci
  };
}
function lastMove(track) {
  const before = track.clone();
  const move = before.pop();
  return move === void 0 ? void 0 : describe(before, move);
}
function dests(track, moves) {
  const wasm = track.enter();
  const dests2 = /* @__PURE__ */ new Map();
  for (const move of moves) {
    const from = SQUARE_NAMES[move & 63];
    const targets = dests2.get(from) ?? [];
    if (targets.length === 0) dests2.set(from, targets);
    const count2 = wasm.calls.drop_squares(move);
    for (let index = 0; index < count2; index++) {
      const to = SQUARE_NAMES[wasm.bytes[index]];
      if (!targets.includes(to)) targets.push(to);
    }
  }
  return dests2;
}
function pins(track, color2) {
  const wasm = track.enter();
  const pins2 = [];
  for (let count2; count2 = wasm.calls.pin(color2, pins2.length); ) {
    const line = squaresIn(wasm, count2);
    const [pinned, pinner] = line.splice(-2);
    pins2.push({ pinned, pinner, line: line[0] === pinner ? line.reverse() : line });
  }
  return pins2;
}

// js/core/holder.ts
function hold(holder, state) {
  holder._state = () => state;
  holder._version = 0;
}
function stateOf(holder) {
  return holder._state(holder._version);
}
function stateToChange(holder, refusal2) {
  const version = holder._version;
  try {
    holder._version = version;
  } catch {
    throw new TypeError(refusal2);
  }
  return holder._state(version);
}
function changed(holder) {
  holder._version++;
}

// js/core/setups.ts
const NO_SQUARE = 64;
function rulesIndex(chess960) {
  const wanted = flag(chess960, "chess960");
  return wanted === void 0 ? 0 : wanted ? 2 : 1;
}
function fenSnapshot(fen, options2) {
  const { chess960, strict } = options(options2);
  const rules = rulesIndex(chess960);
  const isStrict = flag(strict, "strict") === true;
  const wasm = instance();
  const length = wasm.write(text(fen, "A FEN"));
  vacate(wasm);
  if (wasm.calls.read_fen(length, rules, isStrict)) return wasm.tenant = takeSnapshot(wasm);
  return takeSnapshot(wasm, wasm.calls.explain_fen(length, rules, isStrict));
}
const FIELDS = /* @__PURE__ */ new Set([
  "pieces",
  "turn",
  "castling",
  "enPassant",
  "halfmoveClock",
  "fullmoveNumber",
  "chess960"
]);
const MOST_IN_A_COUNTER = 2 ** 32 - 1;
function pieceByte(piece, square2) {
  const { color: color2, type } = typeof piece === "object" ? piece : record(piece, `The piece on ${square2}`);
  const role = ROLES.indexOf(type);
  if (role < 0) choice(type, `The type on ${square2}`, ROLES);
  if (color2 !== "w" && color2 !== "b") color(color2, `The color on ${square2}`);
  return role + 1 + (color2 === "b" ? SETUP_BLACK : 0);
}
function writeSetup(wasm, setup) {
  for (const name of Object.keys(record(setup, "A setup"))) {
    if (!FIELDS.has(name))
      throw new ChessError("invalid-argument", `A setup has no field ${shown(name)}`);
  }
  const { turn = "w", castling = [], enPassant, halfmoveClock = 0, fullmoveNumber = 1, chess960 } = setup;
  const pieces = record(setup.pieces, "pieces");
  if (pieces instanceof Map) throw new TypeError("pieces must be a plain object, not a Map");
  const squares = new Uint8Array(64);
  for (const name of Object.keys(pieces)) {
    const square2 = square(name, "A key of pieces");
    const piece = pieces[name];
    if (piece !== void 0 && piece !== null) squares[square2] = pieceByte(piece, name);
  }
  for (const rook of list(castling, "castling"))
    squares[square(rook, "A castling rook")] |= SETUP_CASTLING;
  const fields = [
    color(turn, "turn"),
    enPassant === void 0 || enPassant === null ? NO_SQUARE : square(enPassant, "enPassant"),
    count(halfmoveClock, "halfmoveClock", 0),
    count(fullmoveNumber, "fullmoveNumber", 0),
    flag(chess960, "chess960") === true
  ];
  wasm.bytes.set(squares);
  return fields;
}
function setupSnapshot(setup, strict) {
  const wasm = instance();
  return takeSnapshot(
    wasm,
    wasm.calls.read_setup(...writeSetup(wasm, setup), strict)
  );
}
function makeFen(setup) {
  const wasm = instance();
  const fen = wasm.read(wasm.calls.setup_fen(...writeSetup(wasm, setup)));
  for (const rook of setup.castling ?? []) {
    if (rook[1] !== "1" && rook[1] !== "8")
      throw refusal("A castling rook", "on the first or last rank", rook, "string");
  }
  integer(setup.halfmoveClock ?? 0, "halfmoveClock", 0, MOST_IN_A_COUNTER);
  integer(setup.fullmoveNumber ?? 1, "fullmoveNumber", 0, MOST_IN_A_COUNTER);
  return fen;
}
function inspectFen(fen, options2) {
  const wasm = instance();
  let rules;
  try {
    text(fen, "A FEN");
    rules = rulesIndex(options(options2).chess960);
  } catch (error) {
    const { message } = error;
    return { ...inspectFen(""), faults: [{ code: "invalid-argument", field: "text", message }] };
  }
  return wasm.calls.inspect_fen(wasm.write(fen), rules);
}

// js/core/json.ts
function trackToJSON(track) {
  const { start: start2 } = track;
  return { version: 1, start: fenOf(new Track(start2)), chess960: isChess960(start2), moves: uciHistory(track) };
}
function trackFromJSON(data) {
  const { version, start: start2, chess960, moves } = record(
    data,
    "A position's JSON"
  );
  if (version !== 1) {
    const message = `A position's JSON must have version 1, not ${shown(version)}`;
    throw new ChessError("invalid-argument", message);
  }
  if (typeof chess960 !== "boolean") throw refusal("chess960", "true or false", chess960);
  const track = new Track(fenSnapshot(text(start2, "start"), { chess960 }));
  for (const [index, move] of list(moves, "moves").entries()) {
    try {
      track.push(parseMove(track, text(move, `moves[${index}]`), true), true);
    } catch (error) {
      if (error instanceof ChessError) error.message += ` (at moves[${index}])`;
      throw error;
    }
  }
  return track;
}

// js/core/search.ts
function legalMoves(track) {
  const wasm = track.enter();
  const count2 = wasm.calls.legal_moves();
  const found = wasm.moves;
  const moves = new Array(count2);
  for (let index = 0; index < count2; index++) moves[index] = found[index];
  return moves;
}
function movesInto(track, out, offset, capturesOnly) {
  typedArray(out, "out", Uint16Array);
  const room = out.length - integer(offset, "offset", 0, out.length);
  const wasm = track.enter();
  const count2 = capturesOnly ? wasm.calls.captures() : wasm.calls.legal_moves();
  if (count2 > room) throw tooSmall(`${count2} moves`, room);
  const found = wasm.moves;
  for (let index = 0; index < count2; index++) out[offset + index] = found[index];
  return count2;
}
function boardInto(track, out) {
  typedArray(out, "out", Uint8Array);
  if (out.length < 64) throw tooSmall("64 squares", out.length);
  const wasm = track.enter();
  wasm.calls.board_bytes();
  out.set(wasm.prefix(64));
}
function captured(track, move) {
  const wasm = track.enter();
  const role = wasm.calls.captured(checkedCode(move));
  if (role < 0) throw moveError(wasm, move);
  return role < ROLES.length ? ROLES[role] : void 0;
}
function givesCheck(track, move) {
  const wasm = track.enter();
  const answer = wasm.calls.gives_check(checkedCode(move));
  if (answer < 0) throw moveError(wasm, move);
  return answer === 1;
}
function tooSmall(needed, room) {
  return new ChessError("invalid-argument", `The buffer is too small: ${needed}, with room for ${room}`);
}

// js/core/position.ts
const FROZEN = "This position is frozen. Use after(move), or change a clone().";
function allowsNull(options2) {
  return options2 !== void 0 && flag(options(options2).allowNull, "allowNull") === true;
}
function languageOf(options2) {
  return options2 === void 0 ? ENGLISH : languageIndex(options(options2).language);
}
function play(track, move, options2) {
  const isCodeAlone = options2 === void 0 && typeof move === "number" && isCode(move);
  return isCodeAlone && track.push(move, false) ? move : playAnyForm(track, move, options2);
}
function playAnyForm(track, move, options2) {
  const allowNull = allowsNull(options2);
  const code = parseMove(track, move, allowNull, languageOf(options2));
  track.push(code, allowNull);
  return code;
}
function positionOn(track) {
  const position = Object.create(Position.prototype);
  hold(position, track);
  return position;
}
var Position = class Position {
  /**
   * Reads a FEN as people paste it, or takes the usual start.
   * @throws {ChessError} if the FEN is malformed or the position cannot be played.
   */
  constructor(fen, options2) {
    const usual = fen === void 0 && options2 === void 0;
    hold(
      this,
      new Track(
        usual ? startSnapshot() : fenSnapshot(fen === void 0 ? new Position().fen() : fen, options2)
      )
    );
  }
  /** A Chess960 start by its number, 0 to 959; 518 is the usual array. Black's may differ from White's. */
  static chess960(index, blackIndex = index) {
    integer(index, "index", 0, 959);
    integer(blackIndex, "blackIndex", 0, 959);
    const wasm = instance();
    wasm.calls.read_start(index, blackIndex);
    return positionOn(new Track(takeSnapshot(wasm)));
  }
  /** A position from plain data, with the checks and repairs that a FEN gets. Only `pieces` is required. */
  static fromSetup(setup, options2) {
    const strict = flag(options(options2).strict, "strict");
    return positionOn(new Track(setupSnapshot(setup, strict === true)));
  }
  /** The position as plain JSON. The en passant square is given only if the capture is legal. */
  setup() {
    return setupOf(stateOf(this));
  }
  /** Reads what `toJSON` gave, and checks every move. */
  static fromJSON(data) {
    return positionOn(trackFromJSON(data));
  }
  /** The start and the moves since, as plain data that is safe to store. `JSON.stringify` calls it. */
  toJSON() {
    return trackToJSON(stateOf(this));
  }
  /** An independent copy, with the history. */
  clone() {
    return positionOn(stateOf(this).clone());
  }
  /**
   * All six fields, with an en passant square only if the capture is legal. Castling is `KQkq` while king
   * and rook stand on their usual squares and file letters otherwise, unless a style is chosen.
   */
  fen(options2) {
    const { castling } = options(options2);
    const style = castling === void 0 ? 0 : 1 + choice(castling, "castling", ["xfen", "shredder"]);
    return fenOf(stateOf(this), style);
  }
  /** The FEN that the history starts from. */
  startFen() {
    return fenOf(new Track(stateOf(this).start));
  }
  /** Whether Chess960's castling rules and notation apply. */
  isChess960() {
    return isChess960(stateOf(this).start);
  }
  /** The side to move. */
  turn() {
    return COLORS[stateOf(this).turn()];
  }
  /** The number of the move, from 1. */
  fullmoveNumber() {
    return fullmovesOf(stateOf(this).current());
  }
  /** Half-moves since the last capture or pawn move. */
  halfmoveClock() {
    return halfmovesOf(stateOf(this).current());
  }
  /** The piece on a square. */
  get(square2) {
    return pieceOn(stateOf(this).current(), square(square2));
  }
  /** The 64 squares: a1, b1 and so on to h8. */
  board() {
    return boardOf(stateOf(this).current());
  }
  /**
   * Writes the 64 squares to `out`, a1 first, and allocates nothing. An empty square is 0. White's pawn,
   * knight, bishop, rook, queen and king are 1 to 6, and Black's 9 to 14.
   */
  boardInto(out) {
    boardInto(stateOf(this), out);
  }
  /** Where a side's king stands. */
  king(color2) {
    return kingOf(stateOf(this).current(), color(color2));
  }
  /** A text diagram. `flipped` puts Black at the bottom. */
  ascii(options2) {
    const flipped = flag(options(options2).flipped, "flipped") === true;
    const wasm = stateOf(this).enter();
    return wasm.read(wasm.calls.diagram(flipped));
  }
  /** The legal moves, or those of the piece on `from`. Their order is not specified. */
  legalMoves(from) {
    const origin = from === void 0 ? -1 : square(from, "from");
    const moves = legalMoves(stateOf(this));
    return origin < 0 ? moves : moves.filter((move) => (move & 63) === origin);
  }
  /**
   * Writes the legal moves to `out` from `offset` on, and returns their number. It allocates nothing.
   * `MAX_MOVES` free slots are always enough.
   * @throws {ChessError} if they do not fit.
   */
  legalMovesInto(out, offset = 0) {
    return movesInto(stateOf(this), out, offset, false);
  }
  /** As `legalMovesInto`, for the captures and promotions alone. */
  capturesInto(out, offset = 0) {
    return movesInto(stateOf(this), out, offset, true);
  }
  /** What a legal move captures. */
  captured(move) {
    return captured(stateOf(this), move);
  }
  /** Whether a legal move gives check. */
  givesCheck(move) {
    return givesCheck(stateOf(this), move);
  }
  /**
   * Plays a move, and returns its code. A null move needs `allowNull`, and is refused in check.
   * @throws {ChessError} if the move is unreadable, ambiguous or illegal, with the reason.
   */
  make(move, options2) {
    const code = play(stateToChange(this, FROZEN), move, options2);
    changed(this);
    return code;
  }
  /** A new position, with the move added to the history. This one is untouched. It throws as `make` does. */
  after(move, options2) {
    const track = stateOf(this).clone();
    play(track, move, options2);
    return positionOn(track);
  }
  tryMake(move, options2) {
    const plain = plainMove(move);
    const allowNull = allowsNull(unlessIndex(options2));
    const language = languageOf(unlessIndex(options2));
    const track = stateToChange(this, FROZEN);
    const code = findMove(track.enter(), plain, allowNull, language);
    if (code < 0) return void 0;
    track.push(code, allowNull);
    changed(this);
    return code;
  }
  /** Takes back the last move and returns it, or returns `undefined` at the start. */
  unmake() {
    const code = stateToChange(this, FROZEN).pop();
    if (code !== void 0) changed(this);
    return code;
  }
  /** The moves made, oldest first. */
  history() {
    return stateOf(this).moves();
  }
  /** The moves made, in SAN. */
  sanHistory(options2) {
    return sanHistory(stateOf(this), languageOf(options2));
  }
  /** What the last move did, as `describe` gave it before the move. */
  lastMove() {
    return lastMove(stateOf(this));
  }
  /** A line from here in numbered SAN: an engine's `'b8c6 f1b5'` as `'2... Nc6 3. Bb5'`. It plays nothing. */
  sanLine(moves, options2) {
    return sanLine(stateOf(this), moves, languageOf(options2));
  }
  /** The command that gives a UCI engine this position with its history: `'position startpos moves e2e4'`. */
  uciPosition() {
    return uciPosition(stateOf(this));
  }
  /** The code of a legal move, without playing it. It throws as `make` does. */
  parseMove(move, options2) {
    return parseMove(stateOf(this), move, allowsNull(options2), languageOf(options2));
  }
  /** A move in UCI, legal or not. Castling is `e1g1`, or in Chess960 the king onto its rook. */
  uci(move) {
    return uciOf(stateOf(this), move);
  }
  san(move, options2) {
    return sanOf(stateOf(this), move, languageOf(unlessIndex(options2)));
  }
  /** What a legal move does, for a board to show. Call it before making the move. */
  describe(move) {
    return describe(stateOf(this), move);
  }
  /**
   * Where each piece may be dropped, as chessground takes it. Castling lists the rook's square,
   * and in standard chess the king's target too.
   */
  dests() {
    return dests(stateOf(this), this.legalMoves());
  }
  /** Where the piece on `from`, of either side, might go after the other side's next move. */
  premoveDests(from) {
    const wasm = stateOf(this).enter();
    return squaresIn(wasm, wasm.calls.premove_targets(square(from, "from")));
  }
  /** Whether moving from `from` to `to` is legal and needs a promotion piece. */
  isPromotion(from, to) {
    return stateOf(this).enter().calls.is_promotion(square(from, "from"), square(to, "to"));
  }
  /** The pieces that give check. */
  checkers() {
    const wasm = stateOf(this).enter();
    return squaresIn(wasm, wasm.calls.checkers());
  }
  /** The pins against the king of `color`, by default that of the side to move. */
  pins(color2 = this.turn()) {
    return pins(stateOf(this), color(color2));
  }
  /** The pieces of `by` that attack a square, pinned or not. */
  attackers(square2, by) {
    const wasm = stateOf(this).enter();
    return squaresIn(wasm, wasm.calls.attackers(square(square2), color(by, "by")));
  }
  /** How many pieces of each kind a side has. */
  material(color2) {
    return materialOf(stateOf(this).current(), color(color2));
  }
  /** Whether the side to move is in check. */
  isCheck() {
    return stateOf(this).enter().calls.is_check();
  }
  /** Whether the side to move is mated. */
  isCheckmate() {
    return stateOf(this).enter().calls.is_checkmate();
  }
  /** Whether the side to move has no move, and is not in check. */
  isStalemate() {
    return stateOf(this).enter().calls.is_stalemate();
  }
  /** Whether neither side has the pieces to mate. */
  isInsufficientMaterial() {
    return sidesWithMatingMaterial(stateOf(this).current()) === 0;
  }
  /** Whether `color` has the pieces to mate. `outcome({ outOfTime })` also sees pieces that are locked in. */
  hasMatingMaterial(color2) {
    return (sidesWithMatingMaterial(stateOf(this).current()) >> color(color2) & 1) === 1;
  }
  /** How often this position has stood in the history: 1 the first time. */
  repetitions() {
    return stateOf(this).repetitions();
  }
  /** Whether no series of moves can end in mate, by a test that is quick enough for every move. True is proved. */
  isDead() {
    return isDead(stateOf(this));
  }
  /** Whether `color` can still mate, if the other side helps. It never guesses: a spent budget gives `'unknown'`. */
  canMate(color2, options2) {
    return canMate(stateOf(this), color2, options2);
  }
  outcome(options2) {
    return outcome(stateOf(this), options2);
  }
  /** The position's key in Polyglot opening books. */
  polyglotKey() {
    return stateOf(this).enter().calls.polyglot_key();
  }
  /** The number of move sequences of length `depth`, up to 20. `bulk: false` makes every last move too. */
  perft(depth, options2) {
    const bulk = flag(options(options2).bulk, "bulk") !== false;
    const result = stateOf(this).enter().calls.perft(count(depth, "depth", 0), bulk);
    if (typeof result !== "number") throw fromData(result);
    return result;
  }
  /** Each legal move's share of `perft(depth)`, by UCI. */
  divide(depth) {
    const result = stateOf(this).enter().calls.divide(count(depth, "depth", 1));
    if (!Array.isArray(result)) throw fromData(result);
    return Object.fromEntries(result.map(([move, count2]) => [this.uci(move), count2]));
  }
};

// js/core/epd.ts
function parseEpd(line, options2) {
  const position = new Position(text(line, "A line of EPD"), options2);
  const rules = rulesIndex(position.isChess960());
  const wasm = instance();
  const read = wasm.calls.epd_operations(wasm.write(line), rules);
  if (!Array.isArray(read)) throw fromData(read);
  return { position, operations: new Map(read.map(([opcode, ...operands]) => [opcode, operands])) };
}

// js/pgn/tape.ts
const OPEN = TAPE_OPEN;
const CLOSE = TAPE_CLOSE;
const COMMENT = TAPE_COMMENT;
const NAG = TAPE_NAG;
const TERMINATOR = String.fromCharCode(TAPE_TERMINATOR);
function mainlineOf(tape) {
  const { length } = tape;
  const moves = new Array(length);
  let count2 = 0;
  for (let index = 0, depth = 0; index < length; index++) {
    const entry = tape[index];
    if (entry < OPEN) {
      if (depth === 0) moves[count2++] = entry;
    } else if (entry === OPEN) depth++;
    else if (entry === CLOSE) depth--;
  }
  if (count2 < length) moves.length = count2;
  return moves;
}

// js/pgn/texts.ts
const ROOM = 1 << 16;
var scratch;
var used = 0;
function joinComments(comments) {
  const texts = comments.map((text2) => text2.includes(TERMINATOR) ? text2.split(TERMINATOR).join(" ") : text2);
  texts.push("");
  return texts.join(TERMINATOR);
}
function splitComments(text2) {
  const comments = text2.split(TERMINATOR);
  comments.pop();
  return comments;
}
function utf8(text2) {
  const most = text2.length * 3;
  if (most > ROOM) {
    const bytes = new Uint8Array(most);
    return bytes.subarray(0, encodeInto(text2, bytes));
  }
  if (!scratch || used + most > ROOM) [scratch, used] = [new Uint8Array(ROOM), 0];
  const start2 = used;
  used += encodeInto(text2, scratch.subarray(start2));
  return scratch.subarray(start2, used);
}

// js/pgn/commands.ts
const NO_UNIT = -1;
const CENTIPAWNS = EVALUATION_UNITS.indexOf("centipawns");
const LARGEST = 1e9;
function bytesOf(comments) {
  return utf8(joinComments(comments));
}
function valuesOf(comments, name, unit = NO_UNIT) {
  if (comments.length === 0) return [];
  return instance().calls.command_get(bytesOf(comments), COMMANDS.indexOf(name), unit);
}
function withCommand(comments, name, values) {
  const { calls } = instance();
  const text2 = calls.command_set(
    bytesOf(comments),
    COMMANDS.indexOf(name),
    new Float64Array(values)
  );
  return splitComments(text2).filter(Boolean);
}
function unitOf(comments) {
  return instance().calls.comments_unit(bytesOf(comments));
}
function inPawns(comments, unit) {
  return splitComments(instance().calls.comments_in_pawns(bytesOf(comments), unit));
}
function bounded(value, name, least) {
  if (typeof value === "number" && value >= least && value <= LARGEST) return value;
  throw refusal(name, `a number from ${least} to ${LARGEST}`, value, "number");
}
function readSeconds(comments, name) {
  const values = valuesOf(comments, name);
  return values.length > 0 ? values[0] / 1e3 : void 0;
}
function secondsValues(seconds) {
  return seconds === void 0 ? [] : [Math.round(bounded(seconds, "The time in seconds", 0) * 1e3)];
}
function readEvaluation(comments, findUnit) {
  let values = valuesOf(comments, "eval");
  if (values.length === 0) return void 0;
  const depth = values[2];
  if (depth >= 0) {
    const asCentipawns = valuesOf(comments, "eval", CENTIPAWNS);
    if (asCentipawns[1] !== values[1] && findUnit() === CENTIPAWNS) values = asCentipawns;
  }
  return { ...values[0] ? { mate: values[1] } : { pawns: values[1] }, ...depth >= 0 && { depth } };
}
function evaluationValues(evaluation) {
  if (evaluation === void 0) return [];
  const { mate, pawns, depth } = record(evaluation, "evaluation");
  if (mate !== void 0 && pawns !== void 0) {
    throw new ChessError("invalid-argument", "An evaluation has pawns or mate, not both");
  }
  const score = mate === void 0 ? [0, bounded(pawns, "pawns", -LARGEST)] : [1, integer(mate, "mate", -LARGEST, LARGEST)];
  return [...score, depth === void 0 ? -1 : integer(depth, "depth", 0, LARGEST)];
}
function readShapes(comments, name) {
  const values = valuesOf(comments, name);
  return Array.from({ length: values.length / 3 }, (_, index) => ({
    from: SQUARE_NAMES[values[3 * index + 1]],
    to: SQUARE_NAMES[values[3 * index + 2]],
    color: SHAPE_COLORS[values[3 * index]]
  }));
}
function shapeValues(shapes, fields) {
  return Array.from(list(shapes, "The marks")).flatMap((shape) => [
    choice(record(shape, "A mark").color, "color", SHAPE_COLORS),
    ...fields.map((field) => square(shape[field], field))
  ]);
}
function readArrows(comments) {
  return readShapes(comments, "cal");
}
function arrowValues(arrows) {
  return shapeValues(arrows, ["from", "to"]);
}
function readHighlights(comments) {
  return readShapes(comments, "csl").map(({ from, color: color2 }) => ({ square: from, color: color2 }));
}
function highlightValues(highlights) {
  return shapeValues(highlights, ["square", "square"]);
}

// js/pgn/lists.ts
const NONE = /* @__PURE__ */ Object.freeze([]);
function arrayWith(...items) {
  return items;
}
function editable(list2) {
  return Object.isFrozen(list2) ? list2.slice() : list2;
}
function appended(list2, item) {
  if (list2.length === 0) return arrayWith(item);
  const array = editable(list2);
  array.push(item);
  return array;
}

// js/pgn/changes.ts
const FROZEN2 = "The game is frozen. Change a clone() of it";
function beginChange(game) {
  return stateToChange(game, FROZEN2);
}
function endChange(game, tellProxies) {
  const { listeners } = stateOf(game);
  const version = game._version;
  changed(game);
  if (game._version !== version) tellProxies?.();
  if (!listeners) return;
  const errors = [];
  for (const listener of [...listeners]) {
    try {
      if (listeners.has(listener)) listener();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}
function addListener(state, listener) {
  const listeners = state.listeners ?? (state.listeners = /* @__PURE__ */ new Set());
  listeners.add(listener);
  try {
    listener();
  } catch (error) {
    listeners.delete(listener);
    throw error;
  }
  return () => void listeners.delete(listener);
}

// js/pgn/notes.ts
function checkedComments(comments, name = "comments") {
  for (const comment of list(comments, name)) text(comment, "A comment");
  return comments;
}
function checkedNotes(notes) {
  checkedComments(notes.comments);
  checkedComments(notes.commentsBefore, "commentsBefore");
  for (const nag of list(notes.nags, "nags")) integer(nag, "A NAG", 0, 255);
  return notes;
}

// js/pgn/tree.ts
const MOST_MOVES = 3e5;
const MOST_NOTES = 6e5;
const CHECKPOINT_PLIES = 16;
function checkTreeSize(moves, notes = 0) {
  if (moves <= MOST_MOVES && notes <= MOST_NOTES) return;
  const limit = moves > MOST_MOVES ? `${MOST_MOVES} moves` : `${MOST_NOTES} comments and glyphs`;
  throw new ChessError("limit-exceeded", `A game's tree cannot have more than the limit of ${limit}`);
}
function checkedChildren(node) {
  const { children } = node;
  let isSound = children.length < 2 || new Set(children.map((child) => child?._id)).size === children.length;
  for (const child of children) isSound && (isSound = isSameNode(child?.parent, node));
  if (isSound) return children;
  throw foreignChild();
}
function foreignChild() {
  return new ChessError("invalid-argument", "A node was put into children directly. Use add(move)");
}
function isSameNode(other, node) {
  if (other === node) return true;
  return other?._id === node._id && "_tree" in other && "_tree" in node && other._tree() === node._tree();
}
var Tree = class {
  constructor(start2, unit) {
    /** Each node that is in the game, by its id, and the root first. A proxy finds the real node here. */
    this.nodes = arrayWith();
    /** The number of those but the root. */
    this.moveCount = -1;
    /** For a game that was read without a unit: the one that its comments suggested at some version. */
    this.guess = void 0;
    this.checkpoints = void 0;
    this.start = start2;
    this.unit = unit;
  }
  get root() {
    return this.nodes[0];
  }
  /** A new track through the moves that lead to `node`. In any order, asking for all takes linear time. */
  trackTo(node) {
    const checkpoints = this.checkpoints ?? (this.checkpoints = /* @__PURE__ */ new WeakMap());
    const descent = [];
    let known;
    for (let above = node; above.parent && !known; above = above.parent) {
      if (above.ply % CHECKPOINT_PLIES === 0) known = checkpoints.get(above);
      if (!known) descent.push(above);
    }
    const track = known?.clone() ?? new Track(this.start);
    for (const next of descent.reverse()) {
      track.push(next.move, true);
      if (next.ply % CHECKPOINT_PLIES === 0 && next !== node) checkpoints.set(next, track.clone());
    }
    return track;
  }
};
function* walk(top) {
  const postponed = [];
  for (let node = top; ; ) {
    const children = checkedChildren(node);
    if (children.length > 1) {
      postponed.push({ node: children[0], isAlternative: false });
      for (const child of children.slice(1).reverse()) postponed.push({ node: child, isAlternative: true });
      yield children[0];
    } else if (children.length === 1) {
      yield node = children[0];
      continue;
    }
    const next = postponed.pop();
    if (!next) return;
    node = next.node;
    if (next.isAlternative) yield node;
  }
}

// js/pgn/paths.ts
function pathTo(node, start2) {
  const track = new Track(start2);
  const steps = [];
  for (; node.parent; node = node.parent) {
    let count2 = 1;
    for (const sibling of node.parent.children) {
      if (isSameNode(sibling, node)) break;
      if (sibling.move === node.move) count2++;
    }
    steps.push(uciOf(track, node.move) + (count2 > 1 ? `~${count2}` : ""));
  }
  return steps.reverse().join(" ");
}
function follow(root, path, start2) {
  const track = new Track(start2);
  let node = root;
  for (const step of path === "" ? [] : path.split(" ")) {
    const [, uci, count2 = 1] = /^(\w+)(?:~([1-9]\d*))?$/.exec(step) ?? [];
    const children = checkedChildren(node);
    node = children.filter((child) => uciOf(track, child.move) === uci)[Number(count2) - 1];
    if (!node) break;
  }
  return node;
}

// js/pgn/proxies.ts
const LISTS = ["children", "comments", "commentsBefore", "nags"];
const MOST_TO_SPLICE = 1e4;
function prepareToTell(nodes) {
  const watched = nodes.flatMap((proxy) => {
    const real = proxy._self();
    if (real === proxy) return [];
    return LISTS.map((name) => ({ proxy, real, name, oldArray: real[name], oldItems: [...real[name]] }));
  });
  return () => {
    for (const { proxy, real, name, oldArray, oldItems } of watched) {
      const list2 = real[name];
      if (list2.length === oldItems.length && list2.every((item, index) => item === oldItems[index])) continue;
      if (list2 === oldArray && list2.length + oldItems.length <= MOST_TO_SPLICE)
        redoThrough(proxy[name], list2, oldItems);
      else proxy[name] = [...list2];
    }
  };
}
function redoThrough(proxy, real, oldItems) {
  const items = real.splice(0, real.length, ...oldItems);
  proxy.splice(0, oldItems.length, ...items);
}

// js/pgn/node.ts
const GAME = /* @__PURE__ */ Symbol("game");
function emptyLists() {
  return { children: arrayWith(), comments: arrayWith(), commentsBefore: arrayWith(), nags: arrayWith() };
}
var GameNode = class GameNode {
  /** @internal The caller puts it among the children of `parent`. */
  constructor(game, tree, parent, move, san, lists = emptyLists()) {
    if (!(tree instanceof Tree)) throw new TypeError("A GameNode comes from game.root or node.add(move)");
    this.parent = parent;
    this.move = move;
    this.san = san;
    this.ply = parent ? parent.ply + 1 : 0;
    this.children = lists.children;
    this.comments = lists.comments;
    this.commentsBefore = lists.commentsBefore;
    this.nags = lists.nags;
    this[GAME] = game;
    const isInGame = !parent || tree.nodes[parent._id] !== void 0;
    this._id = tree.nodes.push(isInGame ? this : void 0) - 1;
    if (isInGame) tree.moveCount++;
  }
  /** @internal */
  _tree() {
    return stateOf(this[GAME]).tree;
  }
  /** @internal */
  _self() {
    return this._tree().nodes[this._id] ?? this;
  }
  /** @internal `action` changes the lists of the nodes in `touched`, and no others. */
  _change(touched, action) {
    beginChange(this[GAME]);
    if (touched.some(Object.isFrozen)) throw new TypeError(FROZEN2);
    const tellProxies = prepareToTell(touched);
    action();
    endChange(this[GAME], tellProxies);
  }
  /** The moves that lead here, for `game.nodeAt`. It stays the same through promotion, writing and reading. */
  get path() {
    return pathTo(this._self(), this._tree().start);
  }
  /** The number that the move has in PGN. The root has none. */
  get moveNumber() {
    const { start: start2 } = this._tree();
    return this.parent && fullmovesOf(start2) + (turnOf(start2) + this.ply - 1 >> 1);
  }
  /** Who made the move. The root has none. */
  get color() {
    return this.parent && COLORS[turnOf(this._tree().start) + this.ply - 1 & 1];
  }
  /** A new `Position` after this move, with the moves from the root as its history. */
  position() {
    return positionOn(this._tree().trackTo(this._self()));
  }
  add(move, options2) {
    const language = languageIndex(options(unlessIndex(options2)).language);
    const tree = this._tree();
    const track = tree.trackTo(this._self());
    const code = parseMove(track, move, true, language);
    const isIt = (child) => child.move === code;
    const existing = checkedChildren(this).find(isIt);
    if (existing) return existing;
    checkTreeSize(tree.moveCount + 1);
    const self = this._self();
    let added;
    this._change([this], () => {
      childrenToEdit(self).push(new GameNode(self[GAME], tree, self, code, sanOf(track, code)));
      added = this.children.find(isIt);
    });
    return added;
  }
  /** Makes this move the first of its alternatives. */
  promote() {
    if (placeOf(this) > 0) this._change([this, this.parent], () => moveToFront(this._self()));
  }
  /** Promotes this move and each before it, so that the main line runs through here. */
  promoteToMainline() {
    const alternatives = lineTo(this).filter((node) => placeOf(node) > 0);
    if (alternatives.length === 0) return;
    const touched = alternatives.flatMap((node) => [node, node.parent]);
    this._change(touched, () => alternatives.forEach((node) => moveToFront(node._self())));
  }
  /** Takes this move and all after it out of the game. */
  remove() {
    const { parent } = this;
    if (!parent) throw new ChessError("invalid-argument", "The root of a game cannot be removed");
    if (placeOf(this) >= 0) this._change([parent, ...parent.children.slice(0, 2)], () => detach(this._self()));
  }
  /** The mover's time left, in seconds: `[%clk]`. */
  get clock() {
    return readSeconds(commentsOf(this), "clk");
  }
  set clock(seconds) {
    setCommand(this, "clk", secondsValues(seconds));
  }
  /** The time spent on the move, in seconds: `[%emt]`. */
  get elapsed() {
    return readSeconds(commentsOf(this), "emt");
  }
  set elapsed(seconds) {
    setCommand(this, "emt", secondsValues(seconds));
  }
  /** An engine's verdict: `[%eval]`. */
  get evaluation() {
    return readEvaluation(commentsOf(this), () => unitOfGame(this[GAME]));
  }
  set evaluation(evaluation) {
    setCommand(this, "eval", evaluationValues(evaluation));
  }
  /** The arrows of `[%cal]`. Assign a new array to change them. */
  get arrows() {
    return readArrows(commentsOf(this));
  }
  set arrows(arrows) {
    setCommand(this, "cal", arrowValues(arrows));
  }
  /** The coloured squares of `[%csl]`. Assign a new array to change them. */
  get highlights() {
    return readHighlights(commentsOf(this));
  }
  set highlights(highlights) {
    setCommand(this, "csl", highlightValues(highlights));
  }
};
function grow(parent, tree, move, san) {
  const child = new GameNode(parent[GAME], tree, parent, move, san);
  parent.children = appended(parent.children, child);
  return child;
}
function lineTo(node) {
  const line = [];
  for (; node.parent; node = node.parent) line.push(node);
  return line;
}
function placeOf(node) {
  const self = node._self();
  return self.parent?.children.findIndex((sibling) => isSameNode(sibling, self)) ?? -1;
}
function childrenToEdit(node) {
  return node.children = editable(node.children);
}
function moveToFront(node) {
  const siblings = childrenToEdit(node.parent);
  siblings.unshift(...siblings.splice(placeOf(node), 1));
  takeTheLead(node);
}
function detach(node) {
  const [tree, siblings, place] = [node._tree(), childrenToEdit(node.parent), placeOf(node)];
  const leaving = tree.nodes[node._id] ? [node, ...walk(node)] : [];
  siblings.splice(place, 1);
  if (place === 0 && isSameNode(siblings[0]?.parent, node.parent)) takeTheLead(siblings[0]._self());
  for (const gone of leaving) tree.nodes[gone._id] = void 0;
  tree.moveCount -= leaving.length;
}
function takeTheLead(node) {
  if (node.commentsBefore.length === 0) return;
  node.comments = node.commentsBefore.concat(node.comments);
  node.commentsBefore = [];
}
function commentsOf(node) {
  return checkedComments(node.comments);
}
function areSameInAnyOrder(these, those) {
  if (these.length !== those.length) return false;
  const sorted = [...those].sort();
  return [...these].sort().every((text2, index) => text2 === sorted[index]);
}
function setCommand(node, name, values) {
  const old = commentsOf(node._self());
  const comments = withCommand(old, name, values);
  if (areSameInAnyOrder(old, comments)) return;
  node._change([node], () => {
    const self = node._self();
    self.comments = editable(self.comments);
    self.comments.length = 0;
    for (const comment of comments) self.comments.push(comment);
  });
}
function freezeTree(root) {
  for (const node of [root, ...walk(root)])
    [node, node.children, node.comments, node.commentsBefore, node.nags].forEach(Object.freeze);
}
function unitOfGame(game) {
  const tree = stateOf(game).tree;
  if (tree.unit !== NO_UNIT) return tree.unit;
  if (tree.guess?.version !== game._version) {
    const comments = tree.nodes.flatMap((node) => node ? commentsOf(node) : NONE);
    tree.guess = { version: game._version, unit: unitOf(comments) };
  }
  return tree.guess.unit;
}

// js/pgn/shared-strings.ts
var sans = /* @__PURE__ */ new Array(COMMON_NAMINGS);
var clocks = /* @__PURE__ */ new Array(COMMON_CLOCKS);
function sharedSan(naming) {
  return naming < COMMON_NAMINGS ? sans[naming] ?? (sans[naming] = spell(naming)) : spell(naming);
}
function spell(naming) {
  const wasm = instance();
  return wasm.read(wasm.calls.spell_naming(naming));
}
function sharedClocks(seconds, texts) {
  var _a;
  const { length } = seconds;
  const width = texts.length / length;
  const comments = new Array(length);
  for (let index = 0; index < length; index++) {
    const start2 = index * width;
    comments[index] = clocks[_a = seconds[index]] ?? (clocks[_a] = decode(texts.subarray(start2, start2 + width - 1)));
  }
  return comments;
}

// js/pgn/tape-cursor.ts
var TapeCursor = class {
  constructor(tape, texts) {
    this.tape = tape;
    this.texts = texts;
    this.index = 0;
    this.commentCount = 0;
  }
  /** The next entry, or `undefined` at the end. */
  next() {
    return this.tape[this.index++];
  }
  nags() {
    let nags = arrayWith();
    while (this.tape[this.index] >= NAG) nags = appended(nags, this.tape[this.index++] - NAG);
    return nags;
  }
  comments() {
    if (this.tape[this.index] !== COMMENT) return arrayWith();
    const comments = arrayWith(this.texts[this.commentCount++]);
    while (this.tape[++this.index] === COMMENT) comments.push(this.texts[this.commentCount++]);
    return comments;
  }
};

// js/pgn/build.ts
function emptyTree(game, start2, unit) {
  const tree = new Tree(start2, unit);
  new GameNode(game, tree);
  return tree;
}
function buildTree(game, start2, record2) {
  const { tape, comments } = record2;
  checkTapeSize(tape);
  const tree = emptyTree(game, start2, NO_UNIT);
  if (tape.length === 0) return tree;
  enterSnapshot(start2).calls.pgn_unfold(tape, comments, {
    movetext(entries, namings, texts, clocks2, unit) {
      tree.unit = unit;
      addNodes(game, tree, new TapeCursor(entries, commentsFrom(texts, clocks2)), namings);
    }
  });
  return tree;
}
function commentsFrom(texts, clocks2) {
  if (texts.length === 0) return [];
  return clocks2.length > 0 ? sharedClocks(clocks2, texts) : splitComments(decode(texts));
}
function checkTapeSize(tape) {
  if (tape.length <= MOST_MOVES) return;
  let [moves, notes] = [0, 0];
  for (let index = 0; index < tape.length; index++) {
    if (tape[index] < OPEN) moves++;
    else if (tape[index] >= COMMENT) notes++;
  }
  checkTreeSize(moves, notes);
}
function addNodes(game, tree, cursor, namings) {
  const returns = [];
  let node = tree.root;
  node.nags = cursor.nags();
  node.comments = cursor.comments();
  let moveCount = 0;
  let before;
  for (let entry = cursor.next(); entry !== void 0; entry = cursor.next()) {
    if (entry === OPEN) {
      returns.push(node);
      node = node.parent;
      before = cursor.comments();
    } else if (entry === CLOSE) {
      node.children = arrayWith();
      node = returns.pop();
    } else {
      const nags = cursor.nags();
      const lists = {
        children: NONE,
        comments: cursor.comments(),
        commentsBefore: before ?? arrayWith(),
        nags
      };
      const child = new GameNode(game, tree, node, entry, sharedSan(namings[moveCount++]), lists);
      node.children = appended(node.children, child);
      node = child;
      before = void 0;
    }
  }
  node.children = arrayWith();
}
function copyNotes(node, notes) {
  const { comments, commentsBefore, nags } = checkedNotes(notes);
  node.comments = comments.slice();
  node.commentsBefore = commentsBefore.slice();
  node.nags = nags.slice();
}
function copyTree(game, root) {
  const { start: start2, unit } = root._tree();
  const tree = emptyTree(game, start2, unit);
  const copies = /* @__PURE__ */ new Map([[root._id, tree.root]]);
  copyNotes(tree.root, root);
  for (const node of walk(root)) {
    const copy = grow(copies.get(node.parent._id), tree, node.move, node.san);
    copyNotes(copy, node);
    if (node.children.length > 0) copies.set(node._id, copy);
  }
  return tree;
}

// js/pgn/records.ts
function tagsOf(record2) {
  const parts = record2.tags.split(TERMINATOR);
  const tags = /* @__PURE__ */ new Map();
  for (let index = 1; index < parts.length; index += 2) tags.set(parts[index - 1], parts[index]);
  return tags;
}
function startOf({ fen, chess960 }) {
  return fen === void 0 ? void 0 : fenSnapshot(fen, { chess960 });
}
const NO_BYTES = /* @__PURE__ */ new Uint8Array();
const NO_ENTRIES = /* @__PURE__ */ new Uint16Array();
var Pool = class {
  constructor() {
    this.bytes = NO_BYTES;
    this.entries = NO_ENTRIES;
  }
  fill(view) {
    this.bytes = new Uint8Array(view);
    this.entries = new Uint16Array(this.bytes.buffer);
  }
};
var PooledRecord = class {
  constructor(pool, tapeStart, tapeEnd, tagsEnd, commentsEnd, fen, chess960, tagsOnly, errors) {
    this.pool = pool;
    this.tapeStart = tapeStart;
    this.tapeEnd = tapeEnd;
    this.tagsEnd = tagsEnd;
    this.commentsEnd = commentsEnd;
    this.fen = fen;
    this.chess960 = chess960;
    this.tagsOnly = tagsOnly;
    this.errors = errors;
  }
  get tape() {
    return this.pool.entries.subarray(this.tapeStart >>> 1, this.tapeEnd >>> 1);
  }
  get tags() {
    return decode(this.pool.bytes.subarray(this.tapeEnd, this.tagsEnd));
  }
  get comments() {
    return this.pool.bytes.subarray(this.tagsEnd, this.commentsEnd);
  }
};

// js/pgn/record-reader.ts
const NO_ERRORS = Object.freeze([]);
function decoderFor(label) {
  try {
    return new TextDecoder(label);
  } catch (cause) {
    throw new ChessError("invalid-argument", `The encoding ${shown(label)} is not known here`, {
      cause
    });
  }
}
const DETECTED = 0;
function encodingOf(encoding) {
  if (encoding === void 0) return DETECTED;
  const names = PGN_ENCODINGS;
  const label = text(encoding, "encoding").toLowerCase();
  if (names.includes(label)) return names.indexOf(label);
  const decoder2 = decoderFor(label);
  return names.includes(decoder2.encoding) ? names.indexOf(decoder2.encoding) : decoder2;
}
function limitArguments(limits) {
  const given = limits === void 0 ? {} : record(limits, "limits");
  const { gameBytes, nesting, tags, tagBytes, ...unknown } = given;
  for (const name of Object.keys(unknown))
    choice(name, "A limit", ["gameBytes", "nesting", "tags", "tagBytes"]);
  const limit = (value, name) => value === void 0 ? -1 : integer(value, `limits.${name}`, 0, PGN_LONGEST_GAME);
  return [
    limit(gameBytes, "gameBytes"),
    limit(nesting, "nesting"),
    limit(tags, "tags"),
    limit(tagBytes, "tagBytes")
  ];
}
const DISCARD = { game() {
}, pool() {
} };
var scratch2;
var abandoned;
function discarder(wasm, handle) {
  return () => wasm.calls.pgn_close(handle, DISCARD);
}
var RecordReader = class {
  /** Checks the options. Nothing is held in wasm until the first `feed`. */
  constructor({ tagsOnly, language, encoding, limits }) {
    /** The bytes fed so far. */
    this.bytes = 0;
    this.records = [];
    this.nextPool = new Pool();
    /** The first half of a surrogate pair that a chunk cut in two. */
    this.halfPair = "";
    this.tagsOnly = flag(tagsOnly, "tagsOnly") === true;
    const chosen = encodingOf(encoding);
    if (typeof chosen !== "number") this.decoder = chosen;
    const index = typeof chosen === "number" ? chosen : DETECTED;
    this.settings = [languageIndex(language), index, Int32Array.from(limitArguments(limits))];
  }
  /** Reads a piece, and returns the games that it completes. */
  feed(piece) {
    if (typeof piece === "string") this.bytes += this.feedText(piece);
    else {
      this.bytes += piece.length;
      if (this.decoder) this.feedText(this.decoder.decode(piece, { stream: true }));
      else this.feedBytes(piece, false);
    }
    return this.records.splice(0);
  }
  /** Ends the input, and returns the last games. */
  finish() {
    const rest = (this.decoder?.decode() ?? "") + (this.halfPair && "\uFFFD");
    this.halfPair = "";
    this.feedText(rest);
    this.close(this);
    return this.records.splice(0);
  }
  /** Frees the reader in wasm, if it is still open. */
  close(sink = DISCARD) {
    const { open } = this;
    this.open = void 0;
    abandoned?.unregister(this);
    open?.wasm.calls.pgn_close(open.handle, sink);
  }
  /** For a stream, whose consumer may drop it without a word. */
  closeWhenCollected() {
    if (typeof FinalizationRegistry !== "function") return;
    const { wasm, handle } = this.opened();
    abandoned ?? (abandoned = new FinalizationRegistry((discard) => discard()));
    abandoned.register(this, discarder(wasm, handle), this);
  }
  /** Called by wasm for each game. */
  game(tapeStart, tapeEnd, tagsEnd, commentsEnd, fen, chess960, errors) {
    const faults = errors?.slice() ?? NO_ERRORS;
    this.records.push(
      new PooledRecord(
        this.nextPool,
        tapeStart,
        tapeEnd,
        tagsEnd,
        commentsEnd,
        fen,
        chess960,
        this.tagsOnly,
        faults
      )
    );
  }
  /** Called by wasm, with a view of the bytes of the games since the last such call. */
  pool(view) {
    this.nextPool.fill(view);
    this.nextPool = new Pool();
  }
  opened() {
    const wasm = this.open?.wasm ?? instance();
    return this.open ?? (this.open = { wasm, handle: wasm.calls.pgn_open(this.tagsOnly, ...this.settings) });
  }
  feedBytes(bytes, isText) {
    const { wasm, handle } = this.opened();
    this.open = void 0;
    wasm.calls.pgn_feed(handle, bytes, isText, this);
    this.open = { wasm, handle };
  }
  feedText(piece) {
    const text2 = this.halfPair + piece;
    const isCut = (text2.charCodeAt(text2.length - 1) & 64512) === 55296;
    this.halfPair = isCut ? text2.slice(-1) : "";
    if (!scratch2 || scratch2.length < text2.length * 3) scratch2 = new Uint8Array(text2.length * 3);
    const length = encodeInto(isCut ? text2.slice(0, -1) : text2, scratch2);
    this.feedBytes(scratch2.subarray(0, length), true);
    return length;
  }
};
function* piecesOf(chunk, length) {
  for (let start2 = 0; start2 < chunk.length; start2 += length) {
    const end = start2 + length;
    yield typeof chunk === "string" ? chunk.slice(start2, end) : chunk.subarray(start2, end);
  }
}

// js/pgn/write.ts
function movetextOfRecord({ tape, comments }) {
  return { tape, comments, isAsRead: true, unit: NO_UNIT };
}
function movetextOfTree(root) {
  const tape = [];
  const texts = [];
  const addComments = (comments) => {
    for (const comment of comments) {
      tape.push(COMMENT);
      texts.push(comment);
    }
  };
  const addNode2 = (node) => {
    const { comments, commentsBefore, nags } = checkedNotes(node);
    if (commentsBefore.length > 0) addComments(commentsBefore);
    if (node.move !== void 0) tape.push(node.move);
    if (nags.length > 0) for (const nag of nags) tape.push(NAG + nag);
    if (comments.length > 0) addComments(comments);
  };
  addNode2(root);
  const lines = [root._id];
  for (const node of walk(root)) {
    const id = node._id;
    const first = node.parent.children[0]._id;
    const previous = id === first ? node.parent._id : first;
    for (; lines[lines.length - 1] !== previous; lines.pop()) tape.push(CLOSE);
    if (id === first) lines.pop();
    else tape.push(OPEN);
    lines.push(id);
    addNode2(node);
  }
  for (; lines.length > 1; lines.pop()) tape.push(CLOSE);
  return {
    tape: new Uint16Array(tape),
    comments: utf8(wellFormed(joinComments(texts), "A comment")),
    isAsRead: false,
    unit: root._tree().unit
  };
}
function checkedTags(tags) {
  return Array.from(tags, ([name, value]) => [
    text(name, "A tag's name"),
    text(value, `The tag ${name}`)
  ]);
}
function joinTags(tags) {
  let text2 = "";
  for (const [name, value] of checkedTags(tags)) {
    if (name.includes(TERMINATOR) || value.includes(TERMINATOR)) {
      throw new ChessError(
        "invalid-argument",
        `The tag ${shown(name)} has a NUL, which PGN cannot hold`
      );
    }
    text2 += name + TERMINATOR + value + TERMINATOR;
  }
  return wellFormed(text2, "A tag");
}
function wellFormed(text2, what) {
  if (!/\p{Surrogate}/u.test(text2)) return text2;
  throw new ChessError("invalid-argument", `${what} has half of a surrogate pair, which PGN cannot hold`);
}
function settingsOf({ comments, nags, variations, language, limits }) {
  const isOn = (value, name) => Number(flag(value, name) !== false);
  return [
    isOn(comments, "comments"),
    isOn(nags, "nags"),
    isOn(variations, "variations"),
    languageIndex(language),
    ...limitArguments(limits)
  ];
}
function writePgn(tags, start2, { tape, comments, isAsRead, unit }, hasError, settings) {
  const result = enterSnapshot(start2).calls.pgn_write(
    utf8(tags),
    tape,
    comments,
    new Int32Array([Number(isAsRead), Number(hasError), unit, ...settings])
  );
  if (typeof result === "string") return result;
  throw fromData(result);
}

// js/pgn/json.ts
function gameToJSON(root, tags, errors, tagsOnly) {
  const { start: start2, unit } = root._tree();
  const track = new Track(start2);
  const nodes = [withNotes({}, root)];
  const indices = /* @__PURE__ */ new Map([[root._id, 0]]);
  for (const node of walk(root)) {
    if (node.children.length > 0) indices.set(node._id, nodes.length);
    nodes.push(withNotes({ parent: indices.get(node.parent._id), move: uciOf(track, node.move) }, node));
  }
  const position = trackToJSON(track);
  return {
    version: 1,
    start: position.start,
    chess960: position.chess960,
    tags: checkedTags(tags),
    nodes,
    errors: Array.from(errors, (error) => error.toJSON()),
    ...tagsOnly && { tagsOnly },
    ...unit !== NO_UNIT && { evaluationUnit: EVALUATION_UNITS[unit] }
  };
}
function withNotes(json, node) {
  const { comments, commentsBefore, nags } = checkedNotes(node);
  if (comments.length > 0) json.comments = [...comments];
  if (commentsBefore.length > 0) json.commentsBefore = [...commentsBefore];
  if (nags.length > 0) json.nags = [...nags];
  return json;
}
function gameFromJSON(game, data) {
  const json = record(data, "A game's JSON");
  const { version, start: start2, chess960, evaluationUnit } = json;
  if (version !== 1) {
    throw new ChessError("invalid-argument", `A game's JSON must have version 1, not ${shown(version)}`);
  }
  const nodes = list(json.nodes, "nodes");
  const unit = evaluationUnit === void 0 ? NO_UNIT : choice(evaluationUnit, "evaluationUnit", EVALUATION_UNITS);
  const tree = emptyTree(game, trackFromJSON({ version, start: start2, chess960, moves: [] }).start, unit);
  if (nodes.length === 0) throw new ChessError("invalid-argument", "nodes must begin with the root");
  checkTreeSize(nodes.length - 1);
  eachOf(nodes, "nodes", (node, index) => addNode(tree, node, index));
  return {
    tree,
    tags: tagsFromJSON(json.tags),
    errors: eachOf(json.errors, "errors", checkedError),
    tagsOnly: flag(json.tagsOnly, "tagsOnly") === true
  };
}
function eachOf(list2, name, convert) {
  return Array.from(list(list2, name), (item, index) => {
    try {
      return convert(item, index);
    } catch (error) {
      if (error instanceof Error) error.message += ` (at ${name}[${index}])`;
      throw error;
    }
  });
}
function addNode(tree, json, index) {
  const { parent, move, comments = NONE, commentsBefore = NONE, nags = NONE } = record(json, "A node");
  let node = tree.root;
  if (index > 0) {
    const above = tree.nodes[integer(parent, "parent", 0, index - 1)];
    const track = tree.trackTo(above);
    const code = parseMove(track, text(move, "move"), true);
    node = grow(above, tree, code, sanOf(track, code));
  } else if (parent !== void 0 || move !== void 0) {
    throw new ChessError("invalid-argument", "The root has no parent and no move");
  }
  copyNotes(node, { comments, commentsBefore, nags });
}
function tagsFromJSON(json) {
  const tags = /* @__PURE__ */ new Map();
  eachOf(json, "tags", (tag) => {
    if (list(tag, "A tag").length !== 2)
      throw refusal("A tag", "a name and a value", tag, "object");
    const [[name, value]] = checkedTags([tag]);
    if (tags.has(name))
      throw new ChessError("invalid-argument", `The tag ${shown(name)} is given twice`);
    tags.set(name, value);
  });
  return tags;
}
function checkedError(json) {
  const { code, message, candidates } = record(json, "An error");
  const error = {
    code: text(code, "code"),
    message: text(message, "message")
  };
  for (const key of ["reason", "field", "square", "token"])
    if (json[key] !== void 0) error[key] = text(json[key], key);
  for (const key of ["rank", "line", "column"])
    if (json[key] !== void 0) error[key] = count(json[key], key, 0);
  if (candidates !== void 0)
    error.candidates = eachOf(candidates, "candidates", (san) => text(san, "A SAN"));
  return error;
}

// js/pgn/merge.ts
function describe2(start2) {
  return fenOf(new Track(start2)) + (isChess960(start2) ? " (Chess960)" : "");
}
function mergeInto(root, other) {
  const tree = root._tree();
  const [start2, otherStart] = [describe2(tree.start), describe2(other._tree().start)];
  if (start2 !== otherStart) {
    const message = `Games to merge must have the same start, not '${start2}' and '${otherStart}'`;
    throw new ChessError("invalid-argument", message);
  }
  const otherUnit = unitOfGame(other[GAME]);
  const unit = otherUnit === NO_UNIT ? NO_UNIT : unitOfGame(root[GAME]);
  const differs = unit !== NO_UNIT && unit !== otherUnit;
  const steps = plan(
    root,
    other,
    (notes) => differs ? { ...notes, comments: inPawns(notes.comments, otherUnit) } : notes
  );
  checkTreeSize(tree.moveCount + steps.filter((step) => !step.target).length);
  const touched = /* @__PURE__ */ new Set();
  for (const { target, parent, notes } of steps) {
    if (target && lacksAny(target, notes)) touched.add(target);
    if (!target && parent.target) touched.add(parent.target);
  }
  if (touched.size === 0) return;
  root._change([...touched], () => {
    if (otherUnit !== NO_UNIT) tree.unit = differs ? unit : otherUnit;
    for (const step of steps) {
      const { move, san } = step.source;
      const parent = step.parent?.target;
      step.target = step.target?._self() ?? parent.children.find((child) => child.move === move) ?? grow(parent, tree, move, san);
      if (lacksAny(step.target, step.notes)) addNotes(step.target, step.notes);
    }
  });
}
function plan(root, other, translate) {
  const stepOf = (source, parent, target) => {
    if (target && !(target instanceof GameNode)) throw foreignChild();
    if (target) checkedNotes(target);
    return { source, parent, target, notes: translate(checkedNotes(source)) };
  };
  const steps = [stepOf(other, void 0, root)];
  for (const step of steps) {
    const match = matcher(step.target ? checkedChildren(step.target) : []);
    for (const child of checkedChildren(step.source)) steps.push(stepOf(child, step, match(child.move)));
  }
  return steps;
}
function matcher(children) {
  const byMove = /* @__PURE__ */ new Map();
  for (const child of [...children].reverse()) {
    if (!byMove.has(child.move)) byMove.set(child.move, []);
    byMove.get(child.move).push(child);
  }
  return (move) => {
    const twins = byMove.get(move);
    return twins && (twins.length > 1 ? twins.pop() : twins[0]);
  };
}
function allOf({ comments, commentsBefore, nags }) {
  return [...comments, ...commentsBefore, ...nags];
}
function lacksAny(node, notes) {
  const offered = allOf(notes);
  if (offered.length === 0) return false;
  const known = new Set(allOf(node));
  return offered.some((note) => !known.has(note));
}
function addNotes(node, { comments, commentsBefore, nags }) {
  const known = new Set(allOf(node));
  const extended = (list2, notes) => {
    const added = notes.filter((note) => !known.has(note) && known.add(note));
    return added.length > 0 ? list2.concat(added) : list2;
  };
  const isAlternative = node.parent !== void 0 && !isSameNode(node.parent.children[0], node);
  if (isAlternative) node.commentsBefore = extended(node.commentsBefore, commentsBefore);
  node.comments = extended(node.comments, isAlternative ? comments : commentsBefore.concat(comments));
  node.nags = extended(node.nags, nags);
}

// js/pgn/game.ts
const BLANK = {
  tags: "",
  comments: new Uint8Array(),
  tape: new Uint16Array(),
  fen: void 0,
  chess960: false,
  tagsOnly: false,
  errors: []
};
var GameState = class {
  constructor(game, start2) {
    this.record = BLANK;
    this.tags = void 0;
    this.tree = void 0;
    this.subscribe = void 0;
    this.listeners = void 0;
    this.game = game;
    this.start = start2;
  }
};
var Game = class Game {
  /** A game with no moves, from the usual start or from where `start` stands now. */
  constructor(start2) {
    /** Every fault in the PGN. One in a side line costs that line alone, so there may be several. */
    this.errors = [];
    hold(this, new GameState(this, start2 === void 0 ? void 0 : trackOf(start2).snapshot()));
  }
  /** A game whose main line is the history of `position`. If the game is over, its `Result` is set. */
  static from(position) {
    const track = trackOf(position);
    const game = gameOf({ ...BLANK, tape: new Uint16Array(track.moves()) });
    stateOf(game).start = track.start;
    const winner = position.outcome()?.winner;
    if (winner !== void 0) game.tags.set("Result", winner ? { w: "1-0", b: "0-1" }[winner] : "1/2-1/2");
    return game;
  }
  /** Reads what `toJSON` gave, and checks every move. */
  static fromJSON(data) {
    const game = new Game();
    const { tree, tags, errors, tagsOnly } = gameFromJSON(game, data);
    Object.assign(stateOf(game), { record: { ...BLANK, tagsOnly }, start: tree.start, tags, tree });
    setErrors(game, errors);
    return game;
  }
  /** The whole game as flat, plain data that is safe to store. `JSON.stringify` calls it. */
  toJSON() {
    return gameToJSON(this.root, this.tags, this.errors, stateOf(this).record.tagsOnly);
  }
  /** An independent copy, which is not frozen and has no subscribers. */
  clone() {
    const { record: record2, start: start2 } = stateOf(this);
    const clone = new Game();
    Object.assign(stateOf(clone), {
      record: record2,
      start: start2,
      tags: hasOwn(this, "tags") ? new Map(this.tags) : void 0,
      tree: hasOwn(this, "tree") ? copyTree(clone, this.root) : void 0
    });
    setErrors(
      clone,
      this.errors.map((error) => error.toJSON())
    );
    if (!this.error) delete clone.error;
    return clone;
  }
  /** It rises with each change made through a method or a setter, of the game or of a node. */
  get version() {
    return this._version;
  }
  /**
   * Calls `listener` at once and whenever `version` rises, and returns a function that ends that. It is always
   * the same function and needs no `this`, so it fits `useSyncExternalStore` and makes a game a Svelte store.
   */
  get subscribe() {
    const state = stateOf(this);
    return state.subscribe ?? (state.subscribe = (listener) => {
      if (typeof listener !== "function") throw refusal("listener", "a function", listener);
      return addListener(state, () => listener(state.game));
    });
  }
  /** Raises `version` and calls the subscribers. Call it after a direct edit, of a node's lists or of the tags. */
  notify() {
    beginChange(this);
    endChange(this);
  }
  /** The tags, to read and change. A result in the movetext fills a missing `Result`. */
  get tags() {
    const state = stateOf(this);
    state.tags ?? (state.tags = tagsOf(state.record));
    if (Object.isFrozen(state.game) && !Object.isFrozen(state.tags)) state.tags = frozenCopy(state.tags);
    return state.tags;
  }
  set tags(tags) {
    if (Object.prototype.toString.call(tags) !== "[object Map]") throw refusal("tags", "a Map", tags);
    beginChange(this).tags = tags;
    endChange(this);
  }
  /**
   * The start, as the root of the editable tree.
   * @throws {ChessError} if the game is past the limits of a tree. It can still be replayed and written.
   */
  get root() {
    const state = stateOf(this);
    const { root } = state.tree ?? (state.tree = buildTree(state.game, startIn(state), state.record));
    if (Object.isFrozen(state.game) && !Object.isFrozen(root)) freezeTree(root);
    return root;
  }
  /** Every node but the root, in the order of the PGN. */
  walk() {
    return walk(this.root);
  }
  /** The node with this `path`, if the game has it. The root's is `''`. */
  nodeAt(path) {
    return follow(this.root, text(path, "path"), startIn(stateOf(this)));
  }
  /**
   * Adds the lines, comments and glyphs of `other` that this game lacks. The main line and the tags stay.
   * @throws {ChessError} if the starts differ, or if the tree would pass its limit.
   */
  merge(other) {
    if (!(other instanceof Game)) throw refusal("other", "a Game from the same entry", other);
    beginChange(this);
    mergeInto(this.root, stateOf(other).game.root);
  }
  /** A new `Position` at the start. */
  start() {
    return positionOn(new Track(startIn(stateOf(this))));
  }
  /** The moves of the main line. */
  mainline() {
    const { tree, record: record2 } = stateOf(this);
    if (!tree) return mainlineOf(record2.tape);
    const moves = [];
    for (let node = checkedChildren(tree.root)[0]; node; node = checkedChildren(node)[0])
      moves.push(node.move);
    return moves;
  }
  /** A new `Position` at the end, with the main line as its history. */
  end() {
    return positionOn(replay(startIn(stateOf(this)), this.mainline()));
  }
  /**
   * The game in PGN's export format. It ends with a blank line, so games can be joined as they are.
   * @throws {ChessError} if moves would be lost, because the game has an error or was read with
   * `tagsOnly`, unless `partial` is set; or if the text would not read back the same.
   */
  toPgn(options2) {
    const given = options(options2);
    const settings = settingsOf(given);
    const [state, { error }] = [stateOf(this), this];
    if (!flag(given.partial, "partial")) {
      const advice = "Pass { partial: true } to write what was read.";
      if (error) throw fromData({ ...error, message: `The game has an error. ${advice} ${error.message}` });
      if (state.record.tagsOnly)
        throw new ChessError("invalid-argument", `The game was read with tagsOnly. ${advice}`);
    }
    const tags = hasOwn(this, "tags") ? joinTags(this.tags) : state.record.tags;
    const movetext = hasOwn(this, "tree") ? movetextOfTree(this.root) : movetextOfRecord(state.record);
    return writePgn(tags, startIn(state), movetext, error !== void 0 || this.errors.length > 0, settings);
  }
};
function trackOf(position) {
  if (!(position instanceof Position))
    throw refusal("position", "a Position from the same entry", position);
  return stateOf(position);
}
function startIn(state) {
  return state.start ?? (state.start = startOf(state.record) ?? startSnapshot());
}
function hasOwn(game, part) {
  const state = stateOf(game);
  return state[part] !== void 0 || state.game !== game;
}
function frozenCopy(tags) {
  const refusal2 = {
    value() {
      throw new TypeError(FROZEN2);
    }
  };
  return Object.freeze(
    Object.defineProperties(new Map(tags), { set: refusal2, delete: refusal2, clear: refusal2 })
  );
}
function setErrors(game, errors) {
  if (errors.length === 0) return;
  const { stackTraceLimit } = Error;
  if (stackTraceLimit) Reflect.set(Error, "stackTraceLimit", 0);
  game.errors = errors.map(fromData);
  game.error = game.errors[0];
  if (stackTraceLimit) Reflect.set(Error, "stackTraceLimit", stackTraceLimit);
}
function gameOf(record2) {
  const game = new Game();
  stateOf(game).record = record2;
  setErrors(game, record2.errors);
  record2.errors = NONE;
  return game;
}

// js/pgn/sources.ts
const BLOB_SLICE = 1 << 18;
function asChunk(value) {
  if (typeof value === "string") return value;
  const tag = Object.prototype.toString.call(value);
  if (tag === "[object ArrayBuffer]") return new Uint8Array(value);
  return tag === "[object Uint8Array]" && ArrayBuffer.isView(value) ? value : void 0;
}
function checkedChunk(value, name) {
  const chunk = asChunk(value);
  if (chunk === void 0) throw refusal(name, "a string or a Uint8Array", value);
  return chunk;
}
function bytesOf2(blob) {
  if (typeof blob.arrayBuffer === "function") return blob.arrayBuffer();
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsArrayBuffer(blob);
  });
}
async function* slicesOf(blob) {
  for (let start2 = 0; start2 < blob.size; start2 += BLOB_SLICE)
    yield bytesOf2(blob.slice(start2, start2 + BLOB_SLICE));
}
function readsOf(stream2) {
  const reader = stream2.getReader();
  return { next: () => reader.read(), return: () => reader.cancel().finally(() => reader.releaseLock()) };
}
function chunksOf(source) {
  const whole = asChunk(source);
  if (whole !== void 0)
    return { open: () => [whole].values(), ...typeof whole !== "string" && { size: whole.length } };
  const any = Object(source);
  if (typeof any.slice === "function" && typeof any.size === "number") {
    return { open: () => slicesOf(source), size: any.size };
  }
  if (typeof any.getReader === "function") return { open: () => readsOf(source) };
  const iterate = any[Symbol.asyncIterator] ?? any[Symbol.iterator];
  if (typeof iterate === "function") return { open: () => iterate.call(source) };
  throw refusal("The source", "a Blob, a stream or an iterable of chunks", source);
}
var ignore = () => {
};
var Source = class {
  constructor(source) {
    this.state = "unread";
    const { open, size } = chunksOf(source);
    this.given = source;
    this.open = open;
    this.size = size;
  }
  /** The next chunk, or `undefined` at the end. */
  async read() {
    this.chunks ?? (this.chunks = this.open());
    this.state = "reading";
    const { done, value } = await this.chunks.next();
    if (this.state === "reading") this.state = done ? "closed" : "idle";
    return done ? void 0 : checkedChunk(value, "A chunk");
  }
  /** Does not wait, as a source that is stuck would hold up an abort. A failure to stop is of no use to the caller. */
  close() {
    const { state } = this;
    this.state = "closed";
    if (state !== "closed") this.stop(state === "idle").catch(ignore);
  }
  async stop(isBetweenReads) {
    const stream2 = Object(this.given);
    if (!isBetweenReads && typeof stream2.destroy === "function") {
      stream2.on?.("error", ignore);
      stream2.destroy();
    }
    await (this.chunks ?? this.open()).return?.(void 0);
  }
};

// js/pgn/read.ts
const MILLISECONDS_PER_TURN = 10;
const WHOLE_PIECE = 1 << 16;
const STREAM_PIECE = 1 << 13;
var Reading = class {
  constructor(options2, totalBytes) {
    this.games = 0;
    const given = options(options2);
    const { signal, onProgress } = given;
    if (signal !== void 0 && typeof signal?.aborted !== "boolean")
      throw refusal("signal", "an AbortSignal", signal);
    if (onProgress !== void 0 && typeof onProgress !== "function")
      throw refusal("onProgress", "a function", onProgress);
    this.reader = new RecordReader(given);
    this.signal = signal;
    this.onProgress = onProgress;
    this.size = totalBytes === void 0 ? {} : { totalBytes };
  }
  throwIfAborted() {
    if (this.signal?.aborted) throw this.signal.reason;
  }
  /** Reads a piece, or with none ends the input, and returns the games that this completes. */
  advance(piece) {
    this.throwIfAborted();
    const { reader, onProgress } = this;
    const records = piece === void 0 ? reader.finish() : reader.feed(piece);
    this.games += records.length;
    onProgress?.({ bytes: reader.bytes, ...this.size, games: this.games });
    return records;
  }
};
function parsePgn(input, options2) {
  const chunk = checkedChunk(input, "A PGN");
  const reading = new Reading(options2, typeof chunk === "string" ? void 0 : chunk.length);
  const games = [];
  try {
    for (const piece of piecesOf(chunk, WHOLE_PIECE))
      for (const record2 of reading.advance(piece)) games.push(gameOf(record2));
    for (const record2 of reading.advance()) games.push(gameOf(record2));
  } finally {
    reading.reader.close();
  }
  return games;
}
function readPgn(source, options2) {
  const chunks = new Source(source);
  const reading = new Reading(options2, chunks.size);
  const close = closer(chunks, reading.signal);
  const games = stream(chunks, reading, close);
  for (const name of ["return", "throw"]) {
    const end = games[name].bind(games);
    games[name] = (value) => end(value).finally(close);
  }
  return games;
}
function closer(source, signal) {
  const close = () => {
    signal?.removeEventListener("abort", close);
    source.close();
  };
  if (signal?.aborted) close();
  else signal?.addEventListener("abort", close);
  return close;
}
async function* stream(source, reading, close) {
  let turnStart = Date.now();
  const turnIsOver = () => Date.now() - turnStart >= MILLISECONDS_PER_TURN;
  const giveWay = async () => {
    await nextTask();
    turnStart = Date.now();
  };
  try {
    reading.reader.closeWhenCollected();
    for (let done = false; !done; ) {
      reading.throwIfAborted();
      const chunk = await unlessAborted(source.read(), reading.signal);
      done = chunk === void 0;
      for (const piece of chunk === void 0 ? [void 0] : piecesOf(chunk, STREAM_PIECE)) {
        for (const record2 of reading.advance(piece)) {
          if (turnIsOver()) await giveWay();
          reading.throwIfAborted();
          yield gameOf(record2);
        }
        if (turnIsOver()) await giveWay();
      }
    }
  } finally {
    close();
    reading.reader.close();
  }
}
function unlessAborted(result, signal) {
  if (!signal) return result;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    if (signal.aborted) abort();
    result.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
function nextTask() {
  return new Promise((resolve) => {
    if (typeof MessageChannel !== "function") return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

// js/chessjs/constants.ts
const WHITE = "w";
const BLACK = "b";
const PAWN = "p";
const KNIGHT = "n";
const BISHOP = "b";
const ROOK = "r";
const QUEEN = "q";
const KING2 = "k";
const DEFAULT_POSITION = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const SQUARES = /* @__PURE__ */ SQUARE_NAMES.map((_, index) => SQUARE_NAMES[index ^ 56]);
const SEVEN_TAG_ROSTER = {
  Event: "?",
  Site: "?",
  Date: "????.??.??",
  Round: "?",
  White: "?",
  Black: "?",
  Result: "*"
};

// js/chessjs/headers.ts
var defaults;
function defaultTags() {
  defaults ?? (defaults = {
    ...SEVEN_TAG_ROSTER,
    WhiteTitle: null,
    BlackTitle: null,
    WhiteElo: null,
    BlackElo: null,
    WhiteUSCF: null,
    BlackUSCF: null,
    WhiteNA: null,
    BlackNA: null,
    WhiteType: null,
    BlackType: null,
    EventDate: null,
    EventSponsor: null,
    Section: null,
    Stage: null,
    Board: null,
    Opening: null,
    Variation: null,
    SubVariation: null,
    ECO: null,
    NIC: null,
    Time: null,
    UTCTime: null,
    UTCDate: null,
    TimeControl: null,
    SetUp: null,
    FEN: null,
    Termination: null,
    Annotator: null,
    Mode: null,
    PlyCount: null
  });
  return { ...defaults };
}
function hasTag(tags, name) {
  return Object.prototype.hasOwnProperty.call(tags, name);
}
function assign(tags, name, value) {
  if (name !== "__proto__") tags[name] = value;
  else Object.defineProperty(tags, name, { value, writable: true, enumerable: true, configurable: true });
}
function setTag(tags, name, value) {
  assign(tags, name, value ?? (typeof SEVEN_TAG_ROSTER[name] === "string" ? SEVEN_TAG_ROSTER[name] : null));
}
function tagsThatAreSet(tags) {
  const set = {};
  for (const name in tags) if (tags[name] !== null && hasTag(tags, name)) assign(set, name, tags[name]);
  return set;
}

// js/chessjs/convert.ts
function lineSinceEdit(last) {
  const line = [last];
  for (let ply = last; ply.sinceEdit > 0; ) line.push(ply = ply.step.from);
  return line.reverse();
}
function toPosition(last) {
  const [start2, ...later] = lineSinceEdit(last);
  const position = new Position(start2.fen(), { chess960: isChess960(start2.snapshot) });
  for (const { step } of later) position.make(step.code, { allowNull: true });
  return position;
}
function toGame({ ply, notes: { tags, comments } }) {
  const game = Game.from(toPosition(ply()));
  game.tags = new Map(Object.entries(tagsThatAreSet(tags)).filter(([name]) => !/^(fen|setup)$/i.test(name)));
  let node = game.root;
  for (const position of lineSinceEdit(ply())) {
    const comment = comments.get(position.fen());
    if (comment !== void 0) node.comments = [comment];
    node = node.children[0];
  }
  return game;
}

// js/chessjs/move-list.ts
function orderedCodes(wasm, from = COMPAT_NO_SQUARE, role = COMPAT_NO_ROLE, to = COMPAT_NO_SQUARE) {
  const codes = new Array(wasm.calls.compat_list(from, to, role, false));
  const { bytes } = wasm;
  for (let index = 0; index < codes.length; index++)
    codes[index] = bytes[2 * index] | bytes[2 * index + 1] << 8;
  return codes;
}
function sanOf2(wasm, code) {
  return code === NULL_MOVE2 ? "--" : wasm.read(wasm.calls.san(code, ENGLISH));
}
function orderedSans(wasm, from = COMPAT_NO_SQUARE, role = COMPAT_NO_ROLE) {
  const count2 = wasm.calls.compat_list(from, COMPAT_NO_SQUARE, role, true);
  const { bytes } = wasm;
  if (count2 * COMPAT_SAN_SLOT > bytes.length) return orderedCodes(wasm, from, role).map((code) => sanOf2(wasm, code));
  const text2 = wasm.read(count2 * COMPAT_SAN_SLOT);
  const sans2 = new Array(count2);
  for (let index = 0, start2 = 0; index < count2; index++, start2 += COMPAT_SAN_SLOT) {
    sans2[index] = text2.slice(start2, start2 + bytes[start2 + COMPAT_SAN_SLOT - 1]);
  }
  return sans2;
}

// js/chessjs/indexes.ts
function squareIndex(square2) {
  return typeof square2 === "string" ? findSquare(square2) : -1;
}
function colorIndex(color2) {
  return color2 === "w" ? 0 : color2 === "b" ? 1 : -1;
}
function roleIndex(type) {
  return ROLES.indexOf(type);
}

// js/chessjs/fen.ts
const EMPTY_BOARD = "8/8/8/8/8/8/8/8";
function rankFault(rank) {
  const misfit = /\d\d|[^\dpnbrqkPNBRQK]/.exec(rank);
  if (misfit) return misfit[0].length > 1 ? "consecutive number" : "invalid piece";
  let width = 0;
  for (const symbol of rank) width += symbol <= "9" ? +symbol : 1;
  return width === 8 ? void 0 : "too many squares in rank";
}
function fenFault(fen, chess960) {
  const fault = firstFault(fen.split(/\s+/), chess960);
  return fault && `Invalid FEN: ${fault}`;
}
function firstFault(fields, chess960) {
  if (fields.length !== 6) return "must contain six space-delimited fields";
  const [board, turn, castling, passed, halfmoves, fullmoves] = fields;
  if (!(parseInt(fullmoves, 10) > 0)) return "move number must be a positive integer";
  if (!(parseInt(halfmoves, 10) >= 0)) return "half move counter number must be a non-negative integer";
  if (!/^(-|[a-h][36])$/.test(passed)) return "en-passant square is invalid";
  if ((chess960 ? /[^a-hkq-]/i : /[^kq-]/i).test(castling)) return "castling availability is invalid";
  if (turn !== "w" && turn !== "b") return "side-to-move is invalid";
  const ranks = board.split("/");
  if (ranks.length !== 8) return "piece data does not contain 8 '/'-delimited rows";
  for (const rank of ranks) {
    const fault = rankFault(rank);
    if (fault) return `piece data is invalid (${fault})`;
  }
  if (passed[1] === (turn === "w" ? "3" : "6")) return "illegal en-passant square";
  for (const [side, king] of [
    ["white", "K"],
    ["black", "k"]
  ]) {
    if (!board.includes(king)) return `missing ${side} king`;
    if (board.indexOf(king) !== board.lastIndexOf(king)) return `too many ${side} kings`;
  }
  return /p/i.test(ranks[0] + ranks[7]) ? "some pawns are on the edge rows" : void 0;
}
function validateFen(fen) {
  const error = fenFault(fen);
  return error ? { ok: false, error } : { ok: true };
}
function padded(fen) {
  const fields = fen.split(/\s+/);
  if (fields.length < 2 || fields.length > 5) return fen;
  return [...fields, ...["-", "-", "0", "1"].slice(fields.length - 2)].join(" ");
}
function wellFormedBoard(text2) {
  const board = new Array(64).fill("1");
  let place = 0;
  for (const symbol of text2) {
    if (symbol === "/") place += 8;
    else if (symbol >= "0" && symbol <= "9") place += +symbol;
    else {
      const fits = "pPnNbBrRqQ".includes(symbol) || "kK".includes(symbol) && !board.includes(symbol);
      if (fits && !(place & ~119)) board[place + (place & 7) >> 1] = symbol;
      place++;
    }
  }
  return board.join("").replace(/.{8}(?!$)/g, "$&/");
}
function counter(text2) {
  return Math.min(Math.max(parseInt(text2, 10) || 0, 0), 1e9);
}
function wellFormedFields(fen, chess960) {
  const [board, turn, castling = "", passed = "", halfmoves = "", fullmoves = ""] = fen.split(/\s+/);
  return [
    wellFormedBoard(board),
    turn === "b" ? "b" : "w",
    [...new Set(castling.match(chess960 ? /[a-hkq]/gi : /[kq]/gi))].join("") || "-",
    /^[a-h][1-8]$/.test(passed) ? passed : "-",
    `${counter(halfmoves)}`,
    `${counter(fullmoves)}`
  ];
}

// js/chessjs/ply.ts
const NEAR = 300;
var Ply = class Ply {
  constructor(snapshot, passed, step, sinceEdit = 0) {
    this.snapshot = snapshot;
    this.passed = passed;
    this.step = step;
    this.sinceEdit = sinceEdit;
    /** The FEN, once it has been written. */
    this.knownFen = void 0;
    this.knownFacts = void 0;
    this.fingerprint = fingerprintOf(snapshot);
  }
  static empty(chess960) {
    var _a;
    return emptyBoards[_a = +chess960] ?? (emptyBoards[_a] = Ply.fromFen(EMPTY_BOARD, chess960));
  }
  /** Reads any text. With `chess960` undefined, the board decides. */
  static fromFen(fen, chess960) {
    if (fen === DEFAULT_POSITION && !chess960) return usualStart2 ?? (usualStart2 = new Ply(startSnapshot(), COMPAT_NO_SQUARE));
    const fields = wellFormedFields(fen, chess960);
    const passed = squareIndex(fields[3]);
    const wasm = instance();
    vacate(wasm);
    wasm.calls.compat_read_fen(wasm.write(fields.join(" ")), chess960);
    return new Ply(takeWorking(wasm), passed < 0 ? COMPAT_NO_SQUARE : passed);
  }
  /** Makes this the working position. */
  enter() {
    return enterSnapshot(this.snapshot);
  }
  fen() {
    if (this.knownFen !== void 0) return this.knownFen;
    const wasm = this.enter();
    return this.knownFen = wasm.read(wasm.calls.compat_fen());
  }
  /** The position after a move, if that is legal. */
  after(code) {
    const wasm = this.enter();
    const passed = wasm.calls.compat_play(code);
    if (passed < 0) return void 0;
    const step = { code, from: this, count: (this.step?.count ?? 0) + 1 };
    return new Ply(takeWorking(wasm), passed, step, this.sinceEdit + 1);
  }
  /** The position before the last move, with the edits since then on squares that the move left alone. */
  before() {
    if (!this.step || this.sinceEdit > 0) return this.step?.from;
    const { code, from } = this.step;
    const wasm = from.enter();
    copyWords(this.snapshot, wasm.snapshot);
    wasm.calls.compat_take_back(code);
    return new Ply(takeWorking(wasm), from.passed, from.step);
  }
  /** The position with a piece, or none, on a square. It must not be a side's second king. */
  withPiece(square2, color2, role) {
    const wasm = this.enter();
    wasm.calls.compat_put(square2, color2, role);
    return new Ply(takeWorking(wasm), COMPAT_NO_SQUARE, this.step);
  }
  /** The position with as many of a set of castling rights as its board allows. */
  withRights(rights) {
    const wasm = this.enter();
    wasm.calls.compat_set_rights(rights);
    return new Ply(takeWorking(wasm), this.passed, this.step);
  }
  facts() {
    return this.knownFacts ?? (this.knownFacts = this.findFacts());
  }
  isThreefold() {
    var _a;
    return (_a = this.facts()).isThreefold ?? (_a.isThreefold = this.hasStoodTwiceBefore());
  }
  findFacts() {
    const { calls } = this.enter();
    return {
      status: calls.compat_status(),
      hash: calls.compat_hash(this.passed, !this.step).toString(16),
      isThreefold: this.reach() <= NEAR ? this.hasStoodTwiceBefore() : void 0
    };
  }
  /** How many plies back this position could have stood. Only an edit undoes a capture or a pawn's move. */
  reach() {
    const count2 = this.step?.count ?? 0;
    return this.sinceEdit < count2 ? count2 : Math.min(count2, halfmovesOf(this.snapshot));
  }
  /** The fingerprints pick the earlier positions that Rust is asked about. */
  hasStoodTwiceBefore() {
    let found = 0;
    for (let left = this.reach(), step = this.step; step && left > 0; left--, step = step.from.step) {
      if (step.from.fingerprint !== this.fingerprint) continue;
      const wasm = this.enter();
      copyWords(step.from.snapshot, wasm.snapshot);
      if (wasm.calls.compat_repeats() && ++found === 2) return true;
    }
    return false;
  }
};
var usualStart2;
var emptyBoards = [];
function takeWorking(wasm) {
  return wasm.tenant = takeSnapshot(wasm);
}
function fingerprintOf(snapshot) {
  return snapshot[SNAPSHOT_PIECE_KEY / 4] >> 2;
}

// js/chessjs/move.ts
function findMove2(ply, from, to, promotion) {
  if ((from | to) < 0) return -1;
  const role = roleIndex(promotion);
  return ply.enter().calls.compat_find(from, to, role < 0 ? COMPAT_NO_ROLE : role);
}
function internalCode(ply, move) {
  if (typeof move !== "object") throw new TypeError("A move must be an object");
  const [from, to] = [move.from, move.to].map((square2) => square2 + (square2 & 7) >> 1 ^ 56);
  const code = findMove2(ply, from, to, move.promotion);
  if (code < 0) throw new Error(`Invalid move: ${JSON.stringify(move)}`);
  return code;
}
function optionalRole(index) {
  return index === COMPAT_NO_ROLE ? void 0 : ROLES[index];
}
var Move = class {
  constructor(source, move) {
    const ply = source instanceof Ply ? source : source._state.ply();
    const code = source === ply ? move : internalCode(ply, move);
    const wasm = ply.enter();
    const text2 = wasm.read(wasm.calls.compat_describe(code, ply.knownFen === void 0));
    const facts = wasm.bytes;
    this.color = COLORS[facts[0]];
    this.from = SQUARE_NAMES[facts[1]];
    this.to = SQUARE_NAMES[facts[2]];
    this.piece = ROLES[facts[3]];
    this.captured = optionalRole(facts[4]);
    this.promotion = optionalRole(facts[5]);
    this.flags = COMPAT_MOVE_FLAGS[facts[6]];
    const sanEnd = facts[7];
    const afterEnd = sanEnd + facts[8];
    this.san = text2.slice(COMPAT_MOVE_FACTS, sanEnd);
    this.lan = this.from + this.to + (this.promotion ?? "");
    this.before = ply.knownFen ?? (ply.knownFen = text2.slice(afterEnd));
    this.after = text2.slice(sanEnd, afterEnd);
  }
  /** Whether the move takes the piece on its target. That is false for en passant, as in chess.js. */
  isCapture() {
    return this.flags.includes("c");
  }
  /** Whether a pawn promotes. */
  isPromotion() {
    return this.flags.includes("p");
  }
  /** Whether a pawn captures in passing. */
  isEnPassant() {
    return this.flags.includes("e");
  }
  /** Whether the move is `O-O`. */
  isKingsideCastle() {
    return this.flags.includes("k");
  }
  /** Whether the move is `O-O-O`. */
  isQueensideCastle() {
    return this.flags.includes("q");
  }
  /** Whether a pawn steps two squares. */
  isBigPawn() {
    return this.flags.includes("b");
  }
};

// js/chessjs/history.ts
function lineTo2(last) {
  const line = [];
  for (let ply = last; ply; ply = ply.before()) line.push(ply);
  return line.reverse();
}
function moveBetween(before, after) {
  const { code, from } = after.step;
  const played = new Move(from, code);
  if (before === from) return played;
  const replayed = before.after(code) && new Move(before, code);
  if (replayed?.flags === played.flags) return replayed;
  return Object.assign(played, { before: before.fen(), after: after.fen() });
}
function sanBetween(before, after) {
  const { code, from } = after.step;
  return before === from ? sanOf2(from.enter(), code) : moveBetween(before, after).san;
}
function movesOf(line, describe3) {
  return line.slice(1).map((after, index) => describe3(line[index], after));
}

// js/chessjs/move-text.ts
function bare(text2) {
  text2 = text2.replace("=", "");
  let end = text2.length;
  while (text2[end - 1] === "!" || text2[end - 1] === "?") end--;
  if (text2[end - 1] === "+" || text2[end - 1] === "#") end--;
  return text2.slice(0, end);
}
function readMove(ply, text2, strict) {
  if (text2.length > COMPAT_LONGEST_MOVE) return -1;
  let word = bare(text2);
  if (word === "--") return NULL_MOVE2;
  if (!strict && word[0] === "0") word = word === "0-0" ? "O-O" : word === "0-0-0" ? "O-O-O" : "";
  const wasm = ply.enter();
  const code = wasm.calls.find_text(wasm.write(word), false, ENGLISH);
  if (code >= 0) {
    const san = sanOf2(wasm, code);
    if (san === text2 || bare(san) === word) return code;
  }
  if (strict) return -1;
  return code < 0 && /^P[a-h]x?[a-h][1-8]$/.test(word) ? -1 : readLoosely(ply, word);
}
function readLoosely(ply, word) {
  const parts = /([pnbrqkPNBRQK])?([a-h][1-8])x?-?([a-h][1-8])([nbrqNBRQ])?/.exec(word) ?? /([pnbrqkPNBRQK])?([a-h]?[1-8]?)x?-?([a-h][1-8])([nbrqNBRQ])?/.exec(word);
  if (!parts) return -1;
  const [, letter, origin, target, promotion] = parts;
  const piece = letter?.toLowerCase() ?? impliedPiece(word);
  const fitting = orderedCodes(ply.enter(), void 0, void 0, findSquare(target)).filter((code) => {
    const move = new Move(ply, code);
    if (piece && piece !== move.piece) return false;
    if (!origin) return bare(move.san).replace("x", "") === word;
    return move.from.includes(origin) && (!promotion || promotion.toLowerCase() === move.promotion);
  });
  return fitting.length === 1 ? fitting[0] : -1;
}
function impliedPiece(word) {
  if (/^[a-h]/.test(word)) return word.split(/[a-h]\d/, 3).length > 2 ? "" : "p";
  return word[0].toLowerCase().replace("o", "k");
}

// js/chessjs/scan-pgn.ts
const BLANKS = /[ \t\r\n]*/y;
const TAG = /[ \t\r\n]*\[[ \t\r\n]*([\w+#=:-]+)[ \t\r\n]*"(?:([^"\\]*(?:\\[^][^"\\]*)*)|([^"]*))"[ \t\r\n]*\]/y;
const COMMENT2 = /\{([^}]*)\}|;([^\r\n]*)/y;
const NEXT_COMMENT = /[ \t\r\n]*(?:\{([^}]*)\}|;([^\r\n]*))/y;
const NUMBER = /\d*\.[ \t\r\n]*\.*/y;
const MOVE = /[NBRQK]?[a-h]?[1-8]?x?[a-h][1-8](?:=[NBRQ])?(?=\d+\.)|--(?![-=+#a-zA-Z])|(?:O-O(?:-O)?|0-0(?:-0)?|[a-zA-Z][a-zA-Z1-8=-]+)[+#]?/y;
const PLAIN_GAP = /[ \t\r\n]+(?=\w)/y;
const SUFFIX = /[!?]{1,2}/y;
const NAG2 = /[ \t\r\n]*\$\d+/y;
const OPENING = /[ \t\r\n]*\(/y;
const CLOSING = /\)/y;
const RESULT = /1-0|0-1|1\/2-1\/2|\*/y;
const COMMENT_NAMES = ["brace comment", "rest of line comment"];
var Scanner = class {
  constructor(text2) {
    this.text = text2;
    /** What has been looked for here in vain. */
    this.expected = [];
    this.at = text2[0] === "\uFEFF" ? 1 : 0;
  }
  /** Moves past `pattern` if it stands here, and returns that text or ''. If not, an error here will list `name`. */
  take(pattern, name) {
    const { at, text: text2 } = this;
    pattern.lastIndex = at;
    this.note(pattern.test(text2) ? pattern.lastIndex : at, name);
    return this.at > at ? text2.slice(at, this.at) : "";
  }
  /** As `take`, but it returns the groups. */
  takeGroups(pattern, name) {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    this.note(match ? pattern.lastIndex : this.at, name);
    return match;
  }
  note(end, name) {
    if (end > this.at) this.expected = [];
    else if (name) this.expected.push(name);
    this.at = end;
  }
  /** Comments in a row make one. */
  comment() {
    let match = this.takeGroups(COMMENT2);
    if (!match) return void this.expected.push(...COMMENT_NAMES);
    const texts = [];
    for (; match; match = this.takeGroups(NEXT_COMMENT)) {
      texts.push(match[1]?.replace(/[\r\n]+/g, " ") ?? match[2].trim());
    }
    return texts.join(" ");
  }
};
function unescaped(value) {
  return value.includes("\\") ? value.replace(/\\(["\\])/g, "$1") : value;
}
function scanTags(scanner) {
  const tags = /* @__PURE__ */ new Map();
  const decisive = /* @__PURE__ */ new Map();
  for (let tag; tag = scanner.takeGroups(TAG, "tag pair"); ) {
    const [name, value] = [tag[1], tag[3] ?? unescaped(tag[2])];
    tags.set(name, value);
    if (!/^(fen|variant)$/i.test(name)) continue;
    if ((decisive.get(name.toLowerCase()) || value) !== value)
      throw new Error(`Invalid PGN: two different ${name} tags`);
    decisive.set(name.toLowerCase(), value);
  }
  return tags;
}
function scanPgn(text2) {
  const scanner = new Scanner(text2);
  const game = {
    tags: scanTags(scanner),
    moves: [],
    comments: /* @__PURE__ */ new Map(),
    result: "",
    countsBack: false
  };
  let lastNumber = 0;
  let lastMoveIsNumbered = false;
  let depth = 0;
  let outside;
  const fail = () => syntaxError(text2, ...depth > 0 ? outside : [scanner.at, scanner.expected]);
  const keepComment = () => {
    const comment = scanner.comment();
    if (comment !== void 0 && depth === 0) game.comments.set(game.moves.length, comment);
  };
  scanner.take(BLANKS);
  keepComment();
  for (let followsMove = false; ; ) {
    if (followsMove) {
      const { at, expected } = scanner;
      if (scanner.take(OPENING, "variation")) {
        if (depth++ === 0) outside = variationFault(at, scanner.at - 1, expected);
        keepComment();
        followsMove = false;
      }
    }
    scanner.take(BLANKS);
    const number = scanner.take(NUMBER, "move number");
    if (number) scanner.take(BLANKS);
    const move = scanner.take(MOVE, "standard algebraic notation");
    if (move) {
      if (depth === 0) {
        game.moves.push(move);
        lastMoveIsNumbered = number !== "";
        const count2 = lastMoveIsNumbered && parseInt(number, 10) || lastNumber;
        game.countsBack || (game.countsBack = count2 < lastNumber);
        lastNumber = count2;
      }
      if (scanner.take(PLAIN_GAP)) {
        scanner.expected = [...COMMENT_NAMES, "variation"];
        followsMove = false;
        continue;
      }
      scanner.take(SUFFIX, "suffix annotation");
      while (scanner.take(NAG2, "NAG")) ;
      scanner.take(BLANKS);
      keepComment();
    } else if (number) throw fail();
    else if (depth === 0) break;
    else if (scanner.take(CLOSING)) depth--;
    else throw fail();
    followsMove = true;
  }
  game.result = scanner.take(RESULT, "game termination marker");
  if (game.result) {
    scanner.take(BLANKS);
    keepComment();
    scanner.take(BLANKS);
    scanner.expected = [];
  }
  scanner.expected.push("end of input");
  if (scanner.at < text2.length) throw fail();
  if (!game.result && !lastMoveIsNumbered) dropResultFromMoves(game);
  return game;
}
function dropResultFromMoves({ tags, moves, comments }) {
  if (moves.length === 0 || moves[moves.length - 1] !== tags.get("Result")) return;
  const comment = comments.get(moves.length);
  moves.pop();
  if (comment !== void 0)
    comments.set(moves.length, [comments.get(moves.length), comment].filter(Boolean).join(" "));
}
function variationFault(start2, opening, expected) {
  const others = ["end of input", "game termination marker", "move number", "standard algebraic notation"];
  return [opening, start2 === opening ? [...expected, "variation", ...others] : others];
}
function syntaxError(text2, offset, wanted) {
  const names = [...wanted, "whitespace"].sort();
  const found = text2[offset] ?? null;
  const list2 = `${names.slice(0, -1).join(", ")}${names.length > 2 ? "," : ""} or whitespace`;
  const message = `Expected ${list2} but ${found === null ? "end of input" : quoted(found)} found.`;
  const place = (end) => {
    const lines = text2.slice(0, end).split("\n");
    return { offset: end, line: lines.length, column: lines.pop().length + 1 };
  };
  return Object.assign(new SyntaxError(message), {
    expected: names.map(
      (description) => description === "end of input" ? { type: "end" } : { type: "other", description }
    ),
    found,
    location: { source: void 0, start: place(offset), end: place(found === null ? offset : offset + 1) }
  });
}
function quoted(character) {
  const unit = character.charCodeAt(0);
  if (unit > 31 && (unit < 127 || unit > 159)) return `"${character.replace(/["\\]/, "\\$&")}"`;
  return unit ? `"\\x${unit.toString(16).toUpperCase().padStart(2, "0")}"` : '"\\0"';
}

// js/chessjs/state.ts
function stateOf2(ply, { tags, comments }) {
  const { status, hash, isThreefold } = ply.facts();
  return {
    ply: () => ply,
    // Vue wraps no object that cannot be extended, nor anything in it.
    notes: Object.preventExtensions({ tags, comments }),
    turn: COLORS[turnOf(ply.snapshot)],
    moveNumber: fullmovesOf(ply.snapshot),
    status,
    hash,
    isThreefold
  };
}
function notesToChange(game) {
  const state = game._state;
  game._state = state;
  return state.notes;
}
function notesChanged(game) {
  const { ply, notes, turn, moveNumber, status, hash, isThreefold } = game._state;
  game._state = { ply, notes, turn, moveNumber, status, hash, isThreefold };
}
function startFrom(text2, chess960, skipValidation) {
  const fen = text2 === DEFAULT_POSITION ? text2 : padded(text2);
  const fault = !skipValidation && fen !== DEFAULT_POSITION && fenFault(fen, chess960);
  if (fault) throw new Error(fault);
  return { ply: Ply.fromFen(fen, chess960 === void 0 ? void 0 : !!chess960), fen };
}
function noteStart(tags, fen) {
  const isUsual = fen === DEFAULT_POSITION;
  tags.SetUp = isUsual ? null : "1";
  tags.FEN = isUsual ? null : fen;
}
function newGame({ ply, fen }, tags = defaultTags()) {
  const state = stateOf2(ply, { tags, comments: /* @__PURE__ */ new Map() });
  noteStart(tags, fen);
  if (isChess960(ply.snapshot)) tags.Variant ?? (tags.Variant = "Chess960");
  return state;
}

// js/chessjs/read-pgn.ts
function namesChess960(variant) {
  const wasm = instance();
  const verdict = wasm.calls.compat_names_chess960(wasm.write(variant));
  if (verdict === void 0 && /960|fischer|frc|9lx|freestyle/i.test(variant)) {
    throw new Error(`Invalid PGN: the variant '${variant}' is not supported`);
  }
  return verdict ?? false;
}
function checkOrder(text2, moveCount) {
  const [game, second] = parsePgn(text2);
  if (second) throw new Error("Invalid PGN: the text holds more than one game");
  if (game?.error?.code === "invalid-pgn" && game.mainline().length < moveCount)
    throw new Error(`Invalid PGN: ${game.error.message}`);
}
function tagValue(tags, wanted) {
  let found;
  for (const [name, value] of tags) if (name.toLowerCase() === wanted) found = value;
  return found;
}
function readPgn2(text2, strict, chess960) {
  const pgn = scanPgn(text2);
  const variant = tagValue(pgn.tags, "variant");
  const rules = variant !== void 0 && namesChess960(variant) || chess960;
  let state = newGame(startFrom(DEFAULT_POSITION, chess960));
  const { tags } = state.notes;
  for (const [name, value] of pgn.tags) setTag(tags, name, value);
  const needsFen = strict && pgn.tags.get("SetUp") === "1";
  let fen = needsFen ? pgn.tags.get("FEN") : void 0;
  if (!strict) fen = tagValue(pgn.tags, "fen") || void 0;
  if (needsFen && fen === void 0) {
    return { state, error: new Error("Invalid PGN: FEN tag must be supplied with SetUp tag") };
  }
  const fault = fen !== void 0 && fenFault(padded(fen), rules);
  if (fault) return { state, error: new Error(fault) };
  if (fen !== void 0 || rules !== chess960)
    state = newGame(startFrom(fen ?? DEFAULT_POSITION, rules, true), tags);
  const { comments } = state.notes;
  let ply = state.ply();
  for (let index = 0; ; index++) {
    const comment = pgn.comments.get(index);
    if (comment !== void 0) comments.set(ply.fen(), comment);
    if (index === pgn.moves.length) break;
    const code = readMove(ply, pgn.moves[index], strict);
    const next = code >= 0 && ply.after(code);
    if (!next) {
      return {
        state: stateOf2(ply, state.notes),
        error: new Error(`Invalid move in PGN: ${pgn.moves[index]}`)
      };
    }
    ply = next;
  }
  if (pgn.countsBack) checkOrder(text2, pgn.moves.length);
  if (pgn.result) setTag(tags, "Result", pgn.result);
  return { state: stateOf2(ply, state.notes) };
}

// js/chessjs/queries.ts
function inReadingOrder(squares, count2) {
  const names = new Array(count2);
  for (let index = 0; index < count2; index++) {
    let place = 0;
    for (let other = 0; other < count2; other++) if ((squares[other] ^ 56) < (squares[index] ^ 56)) place++;
    names[place] = SQUARE_NAMES[squares[index]];
  }
  return names;
}
function rankOf(snapshot, rank) {
  const squares = new Array(8);
  for (let file = 0; file < 8; file++) {
    const square2 = rank * 8 + file;
    const color2 = colorOn(snapshot, square2);
    squares[file] = color2 < 0 ? null : { square: SQUARE_NAMES[square2], type: ROLES[roleOn(snapshot, square2)], color: COLORS[color2] };
  }
  return squares;
}
var ChessQueries = class {
  /** The FEN. It has an en passant square only if the capture is legal, unless that is forced. */
  fen({ forceEnpassantSquare } = {}) {
    const ply = this._state.ply();
    if (!forceEnpassantSquare) return ply.fen();
    return ply.fen().replace(/\S+(?= \d+ \d+$)/, SQUARE_NAMES[ply.passed] ?? "-");
  }
  /** A text diagram. */
  ascii() {
    const wasm = this._state.ply().enter();
    return wasm.read(wasm.calls.diagram(false));
  }
  /** The ranks from the eighth down, each from the a-file on. */
  board() {
    const { snapshot } = this._state.ply();
    return [7, 6, 5, 4, 3, 2, 1, 0].map((rank) => rankOf(snapshot, rank));
  }
  /** The piece on a square. */
  get(square2) {
    const { snapshot } = this._state.ply();
    const index = squareIndex(square2);
    const color2 = index < 0 ? -1 : colorOn(snapshot, index);
    return color2 < 0 ? void 0 : { type: ROLES[roleOn(snapshot, index)], color: COLORS[color2] };
  }
  /** The squares that hold such a piece, from a8 on. */
  findPiece(piece) {
    const [color2, role] = [colorIndex(piece.color), roleIndex(piece.type)];
    const { snapshot } = this._state.ply();
    const squares = [];
    if ((color2 | role) < 0) return squares;
    for (let rank = 7; rank >= 0; rank--) {
      let files = piecesIn(snapshot, rank >> 2, color2, role) >>> (rank & 3) * 8 & 255;
      for (let square2 = rank * 8; files > 0; square2++, files >>= 1) {
        if (files & 1) squares.push(SQUARE_NAMES[square2]);
      }
    }
    return squares;
  }
  /** The side to move. */
  turn() {
    return this._state.turn;
  }
  /** The number of the move, from 1. */
  moveNumber() {
    return this._state.moveNumber;
  }
  /** chess.js's 64-bit hash of the position, in hexadecimal. `Position` has the Polyglot key. */
  hash() {
    return this._state.hash;
  }
  /**
   * @internal How often each position has stood, by hash; an empty board is no position. chess.js has no
   * public count of repetitions, so programs and its tests read this private one.
   */
  get _positionCount() {
    const counts = /* @__PURE__ */ new Map();
    for (const ply of lineTo2(this._state.ply())) {
      const hash = BigInt(`0x${ply.facts().hash}`);
      if (!ply.fen().startsWith(EMPTY_BOARD)) counts.set(hash, (counts.get(hash) ?? 0) + 1);
    }
    return counts;
  }
  /** @internal */
  _getPositionCount(hash) {
    return this._positionCount.get(hash) ?? 0;
  }
  /** A square's shade, or null if it is no square. */
  squareColor(square2) {
    const index = squareIndex(square2);
    return index < 0 ? null : index + (index >> 3) & 1 ? "light" : "dark";
  }
  /** Whether a side still has the right to castle short (`k`) and long (`q`). */
  getCastlingRights(color2) {
    const side = colorIndex(color2);
    const rights = side < 0 ? 0 : this._state.status >> 2 * side;
    return { k: (rights & 1) > 0, q: (rights & 2) > 0 };
  }
  /** The pieces that attack a square, pinned or not, from a8 on. By default they are the mover's. */
  attackers(square2, attackedBy) {
    const ply = this._state.ply();
    const index = squareIndex(square2);
    const side = attackedBy ? colorIndex(attackedBy) : turnOf(ply.snapshot);
    if ((index | side) < 0) return [];
    const wasm = ply.enter();
    const count2 = wasm.calls.attackers(index, side);
    return inReadingOrder(wasm.bytes, count2);
  }
  /** Whether a side attacks a square. */
  isAttacked(square2, attackedBy) {
    const index = squareIndex(square2);
    const side = colorIndex(attackedBy);
    return (index | side) >= 0 && this._state.ply().enter().calls.attackers(index, side) > 0;
  }
  /** Whether the move between two squares is legal, and needs a `promotion`. */
  isPromotion({ from, to }) {
    const [origin, target] = [squareIndex(from), squareIndex(to)];
    return (origin | target) >= 0 && this._state.ply().enter().calls.is_promotion(origin, target);
  }
  /** Whether the side to move is in check. */
  isCheck() {
    return (this._state.status & COMPAT_IN_CHECK) > 0;
  }
  /** The same as `isCheck`. */
  inCheck() {
    return this.isCheck();
  }
  /** Whether the side to move is mated. */
  isCheckmate() {
    return this.isCheck() && this._state.ply().enter().calls.is_checkmate();
  }
  /** Whether the side to move has no move, and is not in check. */
  isStalemate() {
    return this._state.ply().enter().calls.is_stalemate();
  }
  /** Whether neither side has the pieces to mate. */
  isInsufficientMaterial() {
    return this._state.ply().enter().calls.compat_lacks_material();
  }
  /** Whether the position has stood three times or more. */
  isThreefoldRepetition() {
    return this._state.isThreefold ?? this._state.ply().isThreefold();
  }
  /** Whether each side has made 50 moves without a capture or a pawn move, and the last did not mate. */
  isDrawByFiftyMoves() {
    return (this._state.status & COMPAT_FIFTY_MOVES) > 0;
  }
  /** Whether the game is drawn, or a draw can be claimed. Moves may still be made. */
  isDraw() {
    return this.isDrawByFiftyMoves() || this.isStalemate() || this.isInsufficientMaterial() || this.isThreefoldRepetition();
  }
  /** Whether there is mate or `isDraw`. */
  isGameOver() {
    return this.isCheckmate() || this.isDraw();
  }
  moves({ verbose, square: square2, piece } = {}) {
    const from = square2 ? squareIndex(square2.toLowerCase()) : void 0;
    const role = piece?.toLowerCase() ? roleIndex(piece.toLowerCase()) : void 0;
    const ply = this._state.ply();
    if (from === -1 || role === -1) return [];
    if (from !== void 0 && colorOn(ply.snapshot, from) !== turnOf(ply.snapshot)) return [];
    if (!verbose) return orderedSans(ply.enter(), from, role);
    return orderedCodes(ply.enter(), from, role).map((code) => new Move(ply, code));
  }
  /**
   * The number of move sequences of length `depth`.
   * @throws {ChessError} above depth 20.
   */
  perft(depth) {
    const plies = depth >= 0 ? Math.min(Math.ceil(depth), 255) : 1;
    const result = this._state.ply().enter().calls.perft(plies, true);
    if (typeof result !== "number") throw fromData(result);
    return result;
  }
};

// js/chessjs/write-pgn.ts
function writePgn2({ ply, notes: { tags, comments } }, newline, maxWidth) {
  let text2 = "";
  for (const name of Object.keys(tags)) if (tags[name]) text2 += tagPair(name, `${tags[name]}`) + newline;
  if (ply().step) text2 += newline;
  const result = /^(1-0|0-1|1\/2-1\/2)$/.test(`${tags.Result}`) ? `${tags.Result}` : "*";
  const groups = [...movePairs(lineTo2(ply()), comments), result];
  return text2 + (maxWidth === 0 ? groups.join(" ") : wrapped(groups, newline, maxWidth));
}
function tagPair(name, value) {
  const symbol = name.replace(/[^\w+#=:-]|^$/g, "_");
  return `[${symbol} "${value.replace(/["\\]/g, "\\$&").replace(/[\r\n]+/g, " ")}"]`;
}
function braced(comment) {
  return `{${comment.replace(/\}/g, "]")}}`;
}
function movePairs(line, comments) {
  const commentOn = (ply) => {
    const comment = comments.size > 0 ? comments.get(ply.fen()) : void 0;
    return comment === void 0 ? "" : ` ${braced(comment)}`;
  };
  const pairs = [];
  let pair = commentOn(line[0]).slice(1);
  for (let index = 1; index < line.length; index++) {
    const [before, after] = [line[index - 1], line[index]];
    if (turnOf(before.snapshot) === 0) {
      if (pair) pairs.push(pair);
      pair = `${fullmovesOf(before.snapshot)}.`;
    } else if (index === 1) pair += `${pair && " "}${fullmovesOf(before.snapshot)}. ...`;
    pair += ` ${sanBetween(before, after)}${commentOn(after)}`;
  }
  return [...pairs, pair];
}
function wrapped(groups, newline, maxWidth) {
  let text2 = "";
  let width = 0;
  const add = (piece, gap, breaks) => {
    text2 += (breaks ? newline : gap) + piece;
    width = (breaks ? 0 : width + gap.length) + piece.length;
  };
  groups.forEach((group, index) => {
    const overflows = width + group.length > maxWidth;
    if (!overflows || !group.includes("{")) return add(group, index ? " " : "", overflows && index > 0);
    let gap = "";
    for (const word of group.split(" ").filter(Boolean)) {
      add(word, gap, width + gap.length + word.length > maxWidth);
      gap = " ";
    }
  });
  return text2;
}

// js/chessjs/chess.ts
var Chess = class Chess extends ChessQueries {
  /**
   * Starts from a FEN, or from the usual position.
   * @throws {Error} `Invalid FEN: ` and the cause.
   */
  constructor(fen = DEFAULT_POSITION, { skipValidation = false, chess960 } = {}) {
    super();
    this._chess960 = chess960;
    this.load(fen, { skipValidation });
  }
  /**
   * Starts again from a FEN, whose last four fields may be missing. Stale castling rights are dropped.
   * @throws {Error} `Invalid FEN: ` and the cause.
   */
  load(fen, options2 = {}) {
    const { skipValidation, preserveHeaders, chess960 = this._chess960 } = options2;
    restart(this, startFrom(fen, chess960, skipValidation), preserveHeaders);
  }
  /** Starts again from the usual position, with the default headers. */
  reset() {
    this.load(DEFAULT_POSITION);
  }
  /** Empties the board, and forgets the moves and comments. */
  clear({ preserveHeaders } = {}) {
    restart(this, { ply: Ply.empty(!!this._chess960), fen: DEFAULT_POSITION }, preserveHeaders);
  }
  /** Puts a piece on a square. It returns false for a bad piece or square, and for a side's second king. */
  put(piece, square2) {
    const [role, color2, index] = [roleIndex(piece.type), colorIndex(piece.color), squareIndex(square2)];
    if ((role | color2 | index) < 0) return false;
    if (piece.type === "k" && this.findPiece(piece).some((king) => king !== square2)) return false;
    setSquare(this, index, color2, role);
    return true;
  }
  /** Takes the piece off a square, and returns it. */
  remove(square2) {
    const piece = this.get(square2);
    const index = squareIndex(square2);
    setSquare(this, index < 0 ? COMPAT_NO_SQUARE : index, 0, COMPAT_NO_ROLE);
    return piece;
  }
  /**
   * Gives a side the turn by a null move, and returns whether that took one.
   * @throws {Error} if the side to move is in check.
   */
  setTurn(color2) {
    if (color2 === this.turn()) return false;
    this.move("--");
    return true;
  }
  /** Grants or withdraws the rights to castle short (`k`) and long (`q`). It returns whether all now hold. */
  setCastlingRights(color2, rights) {
    const { k, q } = rights;
    const side = colorIndex(color2);
    if (side < 0) return false;
    const { ply, status } = this._state;
    const [short, long] = [1 << 2 * side, 2 << 2 * side];
    const granted = (k ? short : 0) | (q ? long : 0);
    const named = (k === void 0 ? 0 : short) | (q === void 0 ? 0 : long);
    if ((status & named) === granted) return true;
    const edited = ply().withRights(status & ~named | granted);
    this._state = stateOf2(edited, this._state.notes);
    return (edited.facts().status & named) === granted;
  }
  /**
   * Plays a move, given as text, as squares, or as null to pass. `strict` takes no text but SAN.
   * @throws {Error} `Invalid move: ` and the move, or `Null move not allowed when in check`.
   */
  move(move, { strict = false } = {}) {
    const ply = this._state.ply();
    let code = NULL_MOVE2;
    if (typeof move === "string") code = readMove(ply, move, strict);
    else if (move !== null) {
      const { from, to, promotion } = move ?? {};
      code = findMove2(ply, squareIndex(from), squareIndex(to), promotion);
    }
    if (code < 0) throw new Error(`Invalid move: ${typeof move === "string" ? move : JSON.stringify(move)}`);
    const played = new Move(ply, code);
    const next = ply.after(code);
    if (!next) throw new Error("Null move not allowed when in check");
    next.knownFen = played.after;
    this._state = stateOf2(next, this._state.notes);
    return played;
  }
  /** Takes back the last move and returns it, or returns null at the start. Edits to other squares stay. */
  undo() {
    const ply = this._state.ply();
    const before = ply.before();
    if (!before) return null;
    const move = moveBetween(before, ply);
    this._state = stateOf2(before, this._state.notes);
    return move;
  }
  history({ verbose } = {}) {
    const line = lineTo2(this._state.ply());
    return verbose ? movesOf(line, moveBetween) : movesOf(line, sanBetween);
  }
  /** The game as PGN. A `maxWidth` above 0 wraps the moves. */
  pgn({ newline = "\n", maxWidth = 0 } = {}) {
    return writePgn2(this._state, newline, maxWidth);
  }
  /**
   * Loads the tags, main line and comments of one game. `newlineChar` is the source of a regular expression.
   * @throws {SyntaxError} for malformed text, which changes nothing.
   * @throws {Error} `Invalid PGN: ` for text that it would misread, which changes nothing either.
   * @throws {Error} for a bad FEN or move. What came before it stays loaded.
   */
  loadPgn(pgn, { strict = false, newlineChar } = {}) {
    text(pgn, "A PGN");
    if (newlineChar !== void 0 && newlineChar !== "\r?\n")
      pgn = pgn.replace(new RegExp(newlineChar, "g"), "\n");
    const { state, error } = readPgn2(pgn, strict, this._chess960);
    if (this.constructor !== Chess) announceStart(this, lineTo2(state.ply())[0]);
    this._state = state;
    if (error) throw error;
  }
  /**
   * Sets pairs of names and values, and returns the live headers, with null for the usual ones that are not set.
   * @deprecated Use `setHeader` and `getHeaders`.
   */
  header(...args) {
    if (args.length < 2) return this._state.notes.tags;
    const { tags } = notesToChange(this);
    for (let index = 0; index < args.length; index += 2) {
      const [name, value] = [args[index], args[index + 1]];
      if (typeof name === "string" && typeof value === "string") setTag(tags, name, value);
    }
    notesChanged(this);
    return tags;
  }
  /** Sets a PGN tag, and returns them all. */
  setHeader(key, value) {
    setTag(notesToChange(this).tags, key, value);
    notesChanged(this);
    return this.getHeaders();
  }
  /** Removes a tag, or resets it if it is one of the seven. It returns whether `header()` lists the name. */
  removeHeader(key) {
    if (!hasTag(this._state.notes.tags, key)) return false;
    setTag(notesToChange(this).tags, key);
    notesChanged(this);
    return true;
  }
  /** A copy of the tags that are set. */
  getHeaders() {
    return tagsThatAreSet(this._state.notes.tags);
  }
  /** The comment on the current position. Though chess.js's type does not say so, it may be undefined. */
  getComment() {
    return this._state.notes.comments.get(this.fen());
  }
  /** Comments on the current position. The first `{` and the first `}` become brackets. */
  setComment(comment) {
    const bracketed = comment.replace("{", "[").replace("}", "]");
    notesToChange(this).comments.set(this.fen(), bracketed);
    notesChanged(this);
  }
  /** Removes the comment on the current position, and returns it as `getComment` would. */
  removeComment() {
    const comment = this.getComment();
    notesToChange(this).comments.delete(this.fen());
    notesChanged(this);
    return comment;
  }
  /** @deprecated Use `removeComment`. */
  deleteComment() {
    return this.removeComment();
  }
  /** The comments, from the start on. Those on moves that were taken back are forgotten. */
  getComments() {
    const { ply: last, notes } = this._state;
    if (notes.comments.size === 0) return [];
    const kept = /* @__PURE__ */ new Map();
    for (const ply of lineTo2(last())) {
      const comment = notes.comments.get(ply.fen());
      if (comment !== void 0) kept.set(ply.fen(), comment);
    }
    if (kept.size < notes.comments.size) Reflect.set(notes, "comments", kept);
    return Array.from(kept, ([fen, comment]) => ({ fen, comment }));
  }
  /** Removes all comments, and returns them. */
  removeComments() {
    const comments = this.getComments();
    this._state = stateOf2(this._state.ply(), { ...this._state.notes, comments: /* @__PURE__ */ new Map() });
    return comments;
  }
  /** @deprecated Use `removeComments`. */
  deleteComments() {
    return this.removeComments();
  }
  /**
   * An independent `Position`, with the moves since the last edit as its history.
   * @throws {ChessError} if they start from a board that `Position` refuses, such as one without a king.
   */
  toPosition() {
    return toPosition(this._state.ply());
  }
  /**
   * An independent `Game` with the moves of `toPosition`, their comments, and the headers as its tags.
   * @throws {ChessError} as `toPosition` does.
   */
  toGame() {
    return toGame(this._state);
  }
};
function restart(chess, start2, preserveHeaders) {
  const state = newGame(start2, preserveHeaders ? notesToChange(chess).tags : void 0);
  const leavesChess960 = preserveHeaders && isChess960(chess._state.ply().snapshot) && !isChess960(start2.ply.snapshot);
  if (leavesChess960) delete state.notes.tags.Variant;
  chess._state = state;
}
function announceStart(chess, start2) {
  chess.reset();
  if (start2.fen() === DEFAULT_POSITION) return;
  chess.load(start2.fen(), { skipValidation: true, chess960: isChess960(start2.snapshot) });
}
function setSquare(chess, square2, color2, role) {
  const ply = chess._state.ply().withPiece(square2, color2, role);
  const state = stateOf2(ply, notesToChange(chess));
  if (!ply.step) noteStart(state.notes.tags, ply.fen());
  chess._state = state;
}

// js/chessjs/xoroshiro.ts
function wrap(value) {
  return BigInt.asUintN(64, value);
}
function rotate(value, bits) {
  return wrap(value << bits) | value >> 64n - bits;
}
function xoroshiro128(state) {
  let low = wrap(state);
  let high = wrap(state >> 64n);
  return () => {
    const output = wrap(rotate(wrap(low * 5n), 7n) * 9n);
    const mixed = high ^ low;
    low = rotate(low, 24n) ^ mixed ^ wrap(mixed << 16n);
    high = rotate(mixed, 37n);
    return output;
  };
}

// virtual:#main
var main_default = { BISHOP, BLACK, Chess, ChessError, DEFAULT_POSITION, Game, GameNode, KING: KING2, KNIGHT, MAX_MOVES: MAX_MOVES2, Move, NULL_MOVE: NULL_MOVE2, PAWN, Position, QUEEN, ROOK, SEVEN_TAG_ROSTER, SQUARES, WHITE, backend, inspectFen, makeFen, moveFrom, movePromotion, moveTo, parseEpd, parsePgn, readPgn, validateFen, xoroshiro128 };
export {
  BISHOP,
  BLACK,
  Chess,
  ChessError,
  DEFAULT_POSITION,
  Game,
  GameNode,
  KING2 as KING,
  KNIGHT,
  MAX_MOVES2 as MAX_MOVES,
  Move,
  NULL_MOVE2 as NULL_MOVE,
  PAWN,
  Position,
  QUEEN,
  ROOK,
  SEVEN_TAG_ROSTER,
  SQUARES,
  WHITE,
  backend,
  main_default as default,
  inspectFen,
  makeFen,
  moveFrom,
  movePromotion,
  moveTo,
  parseEpd,
  parsePgn,
  readPgn,
  validateFen,
  xoroshiro128
};
