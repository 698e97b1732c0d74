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
var embedded_default = "AGFzbQEAAAAB4QNBYAJ/fwF/YAN/f38AYAJ/fwBgAX8AYAR/f39/AGADf39/AX9gAX8Bf2AFf39/f38AYAABf2AEf39/fwF/YAZ/f39/f38AYAV/f39/fwF/YAAAYAJ/fwFvYAZ/f39/f38Bf2ACf38BfmADf39/AW9gAAFvYAF/AX5gB39/f39/f38AYAF/AW9gAn9/AXxgBX9/f39vAGADf39/AX5gBX9/fX9/AGAFf39+f38AYAV/f3x/fwBgAAJ/f2ABfAFvYAF8AX9gBH9/f38Cf39gBX9/f39/AW9gAm9vAX9gA29/bwBgAn9vAGAIf39/f39/f38Bf2AIf39/f39/f38Bb2AAAX5gBH9/fn8BfmADf35/AX5gA39+fwF/YAR+f39/AX9gAn5/AX9gA39/fgF/YAd/f39/f39/AX9gCW9/f39/f39/bwBgA29/fwBgCm9/f39/f39/f38AYAp/f39/f39/f39/AGABfgF/YAZ/f39/f38Bb2ADb29vAGABbwF/YAV/f35/fwF/YAR/fn9/AX9gBX9/fX9/AX9gBH99f38Bf2AGf39/fX9/AGAEf35/fwBgBn9/f35/fwBgBH99f38AYAV/f3x/fwF/YAR/fH9/AX9gBn9/f3x/fwBgBH98f38AAr0FDwwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDEAHAwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDIADQwuL2NvcmVfYmcuanMfX193YmluZGdlbl9pbml0X2V4dGVybnJlZl90YWJsZQAMDC4vY29yZV9iZy5qcxpfX3diZ19uZXdfMzdlYjQ1YWFmNWVlYjgyMAARDC4vY29yZV9iZy5qcxtfX3diZ19wdXNoX2M5ZjQ4OTNmYzIwOWY3NjgAIAwuL2NvcmVfYmcuanMaX193Ymdfc2V0X2QyZDMzYjUyNDU4ZTk4NGEAIQwuL2NvcmVfYmcuanMaX193YmdfbmV3X2NkNDM0ODI5MGFmYWU1ODYAEQwuL2NvcmVfYmcuanMhX193YmdfcGFyc2VGbG9hdF83YzYwZGRlZWZhZThkOGY2ABUMLi9jb3JlX2JnLmpzG19fd2JnX2dhbWVfYjk4ZDAzYjc4NWNkZTU5YQAtDC4vY29yZV9iZy5qcxtfX3diZ19wb29sX2E1MmM2MDg5NDE0Nzc5MWMALgwuL2NvcmVfYmcuanMfX193YmdfbW92ZXRleHRfNGNmNzU1ZTMyOGMxOWRkYwAvDC4vY29yZV9iZy5qcxpfX3diZ19zZXRfZTRiOWE4MzNkMjg4NzU5YQAzDC4vY29yZV9iZy5qcxxfX3diZ19FcnJvcl8yMDg0NDY4MDdkMGQxZTMwAA0MLi9jb3JlX2JnLmpzK19fd2JnX19fd2JpbmRnZW5faXNfc3RyaW5nX2ZjNDU2ZmVlNWQzMzE3ZGUANAwuL2NvcmVfYmcuanMnX193YmdfX193YmluZGdlbl90aHJvd180Yzg4ZDhiZjI2NGZkOTg0AAID4APeAwAAAgADAQQCAAAFBQUAAgAAAAAFBQkCAAACAgAAAAIHBAoTAgACAgACAgIGBgAdAAgDCQEADAIDAwMDAwMDAwMECgoHBwMBAgICAQEBDAMADAgADQYICAceCx8FEAAACAUPCAkGBgECCAMIAwMCAgIDAwMDAwMDAwMDAwMDCQEBAwMEBAEGBhQGCAkADRQFEAUQDQYABQUGCAwADQgICAAICAgBCAMCAwMDFQgMAAUDCA0CIgcWCwcWIyQAJQYXAQQCAA4ABQUIEgYAAQIAJgEGEgQFAAkGAAUEAgICCQECAgIABwoEAgQCAQoOAAEEAQQCBAQCAAIABAEBBAQBCgEPJygJBQUEAQABAQYACAABBQYpASorAAECAA8GBg8GAQABBAETAgUABAQBAwMBBgIEBQULDgsGAQcEAwEBAgIHBwECAQEAAAQABgYHCgQELAcJAgcAAAAAAQECAQYBAQEEAQEBAAkBAwEDCwcCAgEHAgEHAgECARcCABIAAQABAwMCAwoEBwYCAgQBCQEDAwAIAwECAgEwAQQABgoBBgYxAgUOMgIAAAIAAAIBAAwBAAsIEQgGAwwDAQACNQcHBTcHOQQZCws7BxgHCgk9CgoEBAcHCQcHBAE/CwcOGgwECQJwAWtrbwCECAUDAQARBh8EfwFBgIDAAAt/AEGgrMIAC38AQfjNwgALfwFBgAgLB5cJUQZtZW1vcnkCAAlhdHRhY2tlcnMAXgtib2FyZF9ieXRlcwBfDWJ5dGVzX2FkZHJlc3MAYAhjYW5fbWF0ZQBiCGNhcHR1cmVkAGMIY2FwdHVyZXMAZAhjaGVja2VycwBlC2NvbW1hbmRfZ2V0AGcLY29tbWFuZF9zZXQAaRFjb21tZW50c19pbl9wYXducwBrDWNvbW1lbnRzX3VuaXQAbA9jb21wYXRfZGVzY3JpYmUAbQpjb21wYXRfZmVuAG4LY29tcGF0X2ZpbmQAbwtjb21wYXRfaGFzaABwFWNvbXBhdF9sYWNrc19tYXRlcmlhbABxC2NvbXBhdF9saXN0AHIVY29tcGF0X25hbWVzX2NoZXNzOTYwAHMLY29tcGF0X3BsYXkAdApjb21wYXRfcHV0AHUPY29tcGF0X3JlYWRfZmVuAHYOY29tcGF0X3JlcGVhdHMAdxFjb21wYXRfc2V0X3JpZ2h0cwB4DWNvbXBhdF9zdGF0dXMAeRBjb21wYXRfdGFrZV9iYWNrAHoHZGlhZ3JhbQCUAQZkaXZpZGUAlgEMZHJvcF9zcXVhcmVzAJcBCmVuX3Bhc3NhbnQAmAEGZW5kaW5nAJkBDmVwZF9vcGVyYXRpb25zAJsBDGV4cGxhaW5fY29kZQCcAQtleHBsYWluX2ZlbgCeAQ9leHBsYWluX3NxdWFyZXMAoAEMZXhwbGFpbl90ZXh0AKEBA2ZlbgCiAQlmaW5kX2NvZGUAowEMZmluZF9zcXVhcmVzAKQBCWZpbmRfdGV4dAClAQtnaXZlc19jaGVjawCmAQloYWxmbW92ZXMApwELaW5zcGVjdF9mZW4AqgEIaXNfY2hlY2sAqwEMaXNfY2hlY2ttYXRlAKwBB2lzX2RlYWQArQEMaXNfcHJvbW90aW9uAK4BB2lzX3NpbWQArwEMaXNfc3RhbGVtYXRlALABC2xlZ2FsX21vdmVzALoBBGxvYWQAuwEEbWFrZQC8AQxtb3ZlX3NxdWFyZXMAvgENbW92ZXNfYWRkcmVzcwC/AQVwZXJmdADAAQlwZ25fY2xvc2UAwgEIcGduX2ZlZWQAxAEIcGduX29wZW4AxQEKcGduX3VuZm9sZADHAQlwZ25fd3JpdGUAyQEDcGluAMoBDHBvbHlnbG90X2tleQDLAQ9wcmVtb3ZlX3RhcmdldHMAzAEIcmVhZF9mZW4AsAMKcmVhZF9zZXR1cACyAwpyZWFkX3N0YXJ0ALMDC3JlcGV0aXRpb25zALQDA3NhbgC7AwRzYXZlALwDCXNldHVwX2ZlbgC/AxBzaGFyZWRfY29uc3RhbnRzAMEDEHNuYXBzaG90X2FkZHJlc3MAwgMMc3BlbGxfbmFtaW5nAMMDA3VjaQDIAwZ1bm1ha2UAyQMPX19hYm9ydF9oYW5kbGVyAwEVX19pbnN0YW5jZV90ZXJtaW5hdGVkAwIVX193YmluZGdlbl9leHRlcm5yZWZzAQERX193YmluZGdlbl9tYWxsb2MAQw9fX3diaW5kZ2VuX2ZyZWUAQhBfX3diaW5kZ2VuX3N0YXJ0AAIJsQEBAEEBC2o8FxIg9QE7Og/ZAtgCJyosASscALkBpwMmsQLrAc8CzgIQEh8ezQPaA+ID6QPhA9gD4gPoA9sD6APTA+gD3QPOA8oD6gPLA9kD5wPXA9ID3APRA8wD3APMA9UD4APQA9wDzwPjA8wD6wPeA+UD5APTA9QDzQPfA9YD5gN+/wJ8ggN9/ALhAuECe6MDowOPARsYGSG1AbcBuAG2ARsYGjY5ODeQATM1NDIRFkQMAU4KhZsM3gMkACABKAIAIAAoAgAoAgAiACgCBCAAKAIIIAEoAgQoAgwRBQALFAAgACgCACABIAAoAgQoAgwRAAALEQAgAEGA+8EA/QACAP0LAgALEAAgASAAKAIAIAAoAgQQIgtnAQV/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBCCACQQF0IgIgAkEITRsiAhAVIAEoAgRBAUYEQCABKAIIIAEoAgwhBRBdAAsgASgCCCEDIAAgAjYCACAAIAM2AgQgAUEQaiQAC4MBAQN/IwBBEGsiAyQAIAIgASACaiIBSwRAQQAQXQALIANBBGogACgCACICIAAoAgRBCCABIAJBAXQiAiABIAJLGyIBIAFBCE0bIgEQFSADKAIEQQFGBEAgAygCCCADKAIMIQUQXQALIAMoAgghAiAAIAE2AgAgACACNgIEIANBEGokAAtmAQF/An8gA0EASARAQQEhAUEEDAELAn8CfyABBEAgAiABQQEgAxBBDAELQQEgAxC1AwsiBEUEQCAAQQE2AgRBAQwBCyAAIAQ2AgRBAAshASADIQRBCAsgAGogBDYCACAAIAE2AgALEQAgAEGQ+8EA/QACAP0LAgALEAAgASAAKAIEIAAoAggQIguIAgEGfyAAKAIIIgQhAgJ/QQEgAUGAAUkNABpBAiABQYAQSQ0AGkEDQQQgAUGAgARJGwsiBiAAKAIAIARrSwR/IAAgBCAGEBQgACgCCAUgAgsgACgCBGohAgJAIAFBgAFPBEAgAUE/cUGAf3IhBSABQQZ2IQMgAUGAEEkEQCACIAU6AAEgAiADQcABcjoAAAwCCyABQQx2IQcgA0E/cUGAf3IhAyABQf//A00EQCACIAU6AAIgAiADOgABIAIgB0HgAXI6AAAMAgsgAiAFOgADIAIgAzoAAiACIAdBP3FBgH9yOgABIAIgAUESdkFwcjoAAAwBCyACIAE6AAALIAAgBCAGajYCCEEACxAAIABBnPLBACABIAIQjAELEAAgAEGw+sEAIAEgAhCMAQtUAQF/AkACQCAAKAIAIAAoAggiA2sgAkkEQCAAIAMgAhAUIAAoAgghAwwBCyACRQ0BCyACRQ0AIAAoAgQgA2ogASAC/AoAAAsgACACIANqNgIIQQAL+gEBA38jAEEQayICJAAgACgCACEAAn8gAS0AC0EYcUUEQCABKAIAIAAgASgCBCgCEBEAAAwBCyACQQA2AgwgASACQQxqAn8gAEGAAU8EQCAAQT9xQYB/ciEDIABBBnYhASAAQYAQSQRAIAIgAzoADSACIAFBwAFyOgAMQQIMAgsgAEEMdiEEIAFBP3FBgH9yIQEgAEH//wNNBEAgAiADOgAOIAIgAToADSACIARB4AFyOgAMQQMMAgsgAiADOgAPIAIgAToADiACIARBP3FBgH9yOgANIAIgAEESdkFwcjoADEEEDAELIAIgADoADEEBCxAiCyACQRBqJAALmgMBDX8jAEEQayIGJAACQCABLQAlDQAgASgCBCEHAkAgASgCECIIIAEoAggiDEsNACAIIAEoAgwiAkkNACABQRRqIg0gAS0AGCIFakEBay0AACEKIAVBBUkhDgNAIAIgB2ohCwJAAkACfyAIIAJrIgRBB00EQEEAIQNBACAERQ0BGgNAQQEgCiADIAtqLQAARg0CGiAEIANBAWoiA0cNAAsgBCEDQQAMAQsgBkEIaiAKIAsgBBCSASAGKAIMIQMgBigCCAtBAUYEQCABIAIgA2pBAWoiAjYCDCACIAVJDQIgAiAMSw0CIA5FDQEgByACIAVrIgNqIA0gBRC9AQ0CIAEoAhwhBCABIAI2AhwgBCAHaiEJIAMgBGshAwwFCyABIAg2AgwMAwtBACAFQQRB6KHAABCRAQALIAIgCE0NAAsLIAFBAToAJQJAIAEtACRBAUYEQCABKAIgIQIgASgCHCEBDAELIAEoAiAiAiABKAIcIgFGDQELIAEgB2ohCSACIAFrIQMLIAAgAzYCBCAAIAk2AgAgBkEQaiQACw0AIAFB7PfBAEEgECILDQAgAUGM+MEAQRgQIgsZACABKAIAIAEoAgQgACgCACAAKAIEEIwBCxkAIAEoAgBBrPPBAEEFIAEoAgQoAgwRBQAL0QcBCn8CQAJAIAAoAggiCkGAgIDAAXFFDQACQAJAAkACQCAKQYCAgIABcQRAIAAvAQ4iCA0BQQAhAgwCCyACQRBPBEAgAiABIAFBA2pBfHEiCWsiBmoiCEEDcSEFIAEgCUcEQCABIQQDQCAHIAQsAABBv39KaiEHIARBAWohBCAGQQFqIgYNAAsLIAUEQCAJIAhB/P///wdxaiEEA0AgAyAELAAAQb9/SmohAyAEQQFqIQQgBUEBayIFDQALCyAIQQJ2IQYgAyAHaiEHA0AgCSEIIAZFDQVBwAEgBiAGQcABTxsiC0EDcSEFAkAgC0ECdCIJQfAHcSIDRQRAQQAhAwwBCyADIAhqIQxBACEDIAghBANAIAMgBCgCACIDQX9zQQd2IANBBnZyQYGChAhxaiAEQQRqKAIAIgNBf3NBB3YgA0EGdnJBgYKECHFqIARBCGooAgAiA0F/c0EHdiADQQZ2ckGBgoQIcWogBEEMaigCACIDQX9zQQd2IANBBnZyQYGChAhxaiEDIARBEGoiBCAMRw0ACwsgBiALayEGIAggCWohCSADQQh2Qf+B/AdxIANB/4H8B3FqQYGABGxBEHYgB2ohByAFRQ0ACyAFQQJ0IQUgCCALQfwBcUECdGohBEEAIQMDQCADIAQoAgAiA0F/c0EHdiADQQZ2ckGBgoQIcWohAyAEQQRqIQQgBUEEayIFDQALIANBCHZB/4H8B3EgA0H/gfwHcWpBgYAEbEEQdiAHaiEHDAQLIAJFDQMgASEEIAIhAwNAIAcgBCwAAEG/f0pqIQcgBEEBaiEEIANBAWsiAw0ACwwDCyABIAJqIQZBACECIAEhAyAIIQUDQCADIgQgBkYNAgJ/IARBAWogBCwAACIDQQBODQAaIARBAmogA0FgSQ0AGiAEQQRBAyADQW9LG2oLIgMgBGsgAmohAiAFQQFrIgUNAAsLQQAhBQsgCCAFayEHCyAHIAAvAQwiA08NACADIAdrIQhBACEEQQAhBgJAAkACQCAKQR12QQNxQQFrDgIAAQILIAghBgwBCyAIQf7/A3FBAXYhBgsgCkH///8AcSEJIAAoAgQhBSAAKAIAIQADQCAEQf//A3EgBkH//wNxSQRAQQEhAyAEQQFqIQQgACAJIAUoAhARAABFDQEMAwsLQQEhAyAAIAEgAiAFKAIMEQUADQEgCCAGa0H//wNxIQFBACEEA0AgASAEQf//A3FNBEBBAA8LIARBAWohBCAAIAkgBSgCEBEAAEUNAAsMAQsgACgCACABIAIgACgCBCgCDBEFACEDCyADC94DAgh/AX5BK0GAgMQAIAAoAggiA0GAgIABcSIEGyEJIANBgICABHFBF3YhCgJAIARBFXYgAmoiBCAALwEMIgdJBEACQAJAIANBgICACHFFBEAgByAEayEHQQAhBAJAAkACQCADQR12QQNxQQFrDgMAAQACCyAHIQQMAQsgB0H+/wNxQQF2IQQLIANB////AHEhCCAAKAIEIQYgACgCACEAA0AgBUH//wNxIARB//8DcU8NAkEBIQMgBUEBaiEFIAAgCCAGKAIQEQAARQ0ACwwECyAAIAApAggiC6dBgICA/3lxQbCAgIACcjYCCEEBIQMgACgCACIGIAAoAgQiCCAJIAoQJA0DIAcgBGtB//8DcSEEA0AgBUH//wNxIARPDQIgBUEBaiEFIAZBMCAIKAIQEQAARQ0ACwwDC0EBIQMgACAGIAkgChAkDQIgACABIAIgBigCDBEFAA0CIAcgBGtB//8DcSEBQQAhBQNAIAEgBUH//wNxTQRAQQAPCyAFQQFqIQUgACAIIAYoAhARAABFDQALDAILIAYgASACIAgoAgwRBQANASAAIAs3AghBAA8LQQEhAyAAKAIAIgQgACgCBCIAIAkgChAkDQAgBCABIAIgACgCDBEFACEDCyADCzgAAkAgAkGAgMQARg0AIAAgAiABKAIQEQAARQ0AQQEPCyADRQRAQQAPCyAAIANBACABKAIMEQUAC/cDAQd/IAEoAgQiBQRAIAEoAgAhBANAAkAgA0EBaiECAn8gAiADIARqLQAAIgfAIghBAE4NABoCQAJAAkACQAJAAkACQAJAAkACQAJAIActAKX1QUECaw4DAAECDAtB16HAACACIARqIAIgBU8bLAAAQUBODQsgA0ECagwKC0HXocAAIAIgBGogAiAFTxssAAAhBiAHQeABaw4OAQMDAwMDAwMDAwMDAwIDC0HXocAAIAIgBGogAiAFTxssAAAhBiAHQfABaw4FBAMDAwUDCyAGQWBxQaB/Rw0IDAYLIAZBn39KDQcMBQsgCEEfakH/AXFBDE8EQCAIQX5xQW5HDQcgBkFATg0HDAULIAZBQE4NBgwECyAIQQ9qQf8BcUECSw0FIAZBQE4NBQwCCyAGQfAAakH/AXFBME8NBAwBCyAGQY9/Sg0DC0HXocAAIAQgA0ECaiICaiACIAVPGywAAEG/f0oNAkHXocAAIAQgA0EDaiICaiACIAVPGywAAEG/f0oNAiADQQRqDAELQdehwAAgBCADQQJqIgJqIAIgBU8bLAAAQUBODQEgA0EDagsiAyICIAVJDQELCyAAIAM2AgQgACAENgIAIAEgBSACazYCBCABIAIgBGo2AgAgACACIANrNgIMIAAgAyAEajYCCA8LIABBADYCAAudBQIHfwF+IwBBQGoiAiQAIAJBAiAAKAIAIgNBAmsgA0ECSRsiBEECdCIDQfT+wQBqKAIANgIcIAIgA0GI/8EAaigCADYCGCACQQM2AiQgAiACQRhqNgIgQQEhAwJAIAEoAgAiBSABKAIEIgZByqHAACACQSBqEIwBDQACQAJAAkACQCAEQQJrDgMAAgIBCyAAIAEQJ0UNAgwDCyACQv////8PIAApAwgiCSAJQv////8PWhunIgFBkBxuNgIEIAIgAUE8biIEQTxwNgIMIAIgASAEQTxsazYCGCACQQE2AjQgAkEBNgIsIAJBATYCJCACIAJBGGo2AjAgAiACQQxqNgIoIAIgAkEEajYCICAFIAZB5PHBACACQSBqIgEQjAENAiAAKAIQIgBBwIQ9SQ0BIAEgAEHAhD1uQegHELICIAUgAigCJCIAIAIoAiggBigCDBEFACACKAIgIABBAUEBEE8NAgwBCyAAKAIMIgNFDQAgACgCCCIBIANBA2xqIQcgBEEDRyEIQQAhAANAIAIgAEEARzYCCCACQazCwABBASAAGzYCBEEBIQNBACEEIAhFBEBBAiEEIAFBAmotAABBAXRB/gBxQbTzwABqIQMLIAIgBDYCECACIAM2AgwgAiABLQAALQCUw0A2AhRBASEDIAFBAWotAAAhBCACQQI2AhwgAiAEQQF0Qf4AcUG088AAajYCGCACQQM2AjwgAkEDNgI0IAJBEDYCLCACQQM2AiQgAiACQQxqNgI4IAIgAkEYajYCMCACIAJBFGo2AiggAiACQQRqNgIgIAUgBkGAhsAAIAJBIGoQjAENAiAAQQFrIQAgAUEDaiIBIAdHDQALCyAFQbGwwABBASAGKAIMEQUAIQMLIAJBQGskACADC7YDAwR/An4BfCMAQTBrIgIkAEEBIQUCQAJAIAAoAgBBAUYEQCACIAAoAgQiA0EfdjYCCCACQcTCwABBASADQQBIGzYCBCACIAMgA0EfdSIEcyAEazYCECACQQE2AiQgAkEDNgIcIAIgAkEQajYCICACIAJBBGo2AhggASgCACIDIAEoAgQiAUGFhsAAIAJBGGoQjAFFDQEMAgsgAkF/IAArAwgiCJlEAAAAAACIw0CiRAAAAAAAAOA/oPwHIgZCkM4AgCIHpyAGQv//////4QlWGzYCACACQQRqIgQgBiAHQpDOAH59p0GQzgAQsgIgAiAGQgBSIAhEAAAAAAAAAABjcSIDNgIUIAJBxMLAAEEBIAMbNgIQIAJBAjYCLCACQQE2AiQgAkEDNgIcIAIgBDYCKCACIAI2AiAgAiACQRBqNgIYIAEoAgAiAyABKAIEIgFBgYbAACACQRhqEIwBIAIoAgQgAigCCEEBQQEQTw0BC0EAIQUgACgCEEEBRw0AIAIgACgCFDYCBCACQQE2AhwgAiACQQRqNgIYIAMgAUGkhsAAIAJBGGoQjAEhBQsgAkEwaiQAIAUL9DADEH8LfgJ7IwBB8AJrIgMkAAJAAkACQAJ/AkACQAJ/AkACQAJAAkAgACgCACICAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtACwiBUEBa0EAIAVBAUsbQQFrDgIBGwALIANBOGogAUEw/AoAACADLQBIIgAOAwICBAELIAAoAgghDCAAKAIEIQ4gAi0AoARFBEAgAhC6AgsgAigCqAQEQCADQQg6AEggA0EANgJEIANCgYCAgBA3AjwgA0H8qsAANgI4IAMgAigCnAQ2AmQgAyAC/QACjAT9CwJUIAJB/arAAEErIANBOGoQwQIQvgILIAIgAigC/AM2ApADIANB+AFqIAJBnANqQeQA/AoAACACQgA3A/gDIAJBAjoA9AMgAkECOgDMAyACQQA2AqQDIAJCgICAgMAANwKcAwJAIAMtAKgCIgdBAkcEQCADLQDQAiIJQQJHDQELIAMoAvwBIQUMGQsgA0HsAGogAkGoA2pBJPwKAAAgAyACLQDPAzoAaiADIAIvAM0DOwFoIANBqAFqIAJB0ANqQST8CgAAIAMgAi0A9wM6AJIBIAMgAi8A9QM7AZABIAMoAtgCIQEgAygC1AIhBCADKAKAAiIAIAMoAvgBRgRAIANB+AFqEEkLIAMoAvwBIgUgAEEDdGoiBiABNgIEIAYgBDYCAEEBIQogAEEBaiIERQ0VIARBA3QhCCAFKAIAIQYgAARAIAVBCGohACAIQQhrQQN2IQEDQCAGIAAoAgAiCiAGIApJGyEGIABBCGohACABQQFrIgENAAsLIAUgCGohD0EAIQEgBSEAA0AgASAAQQRqKAIAaiAAKAIAa0EBaiEBIABBCGohACAEQQFrIgQNAAtBACEAAkAgAUEASA0AQQEhCkEAIAFFIgQNFRpBASEAQQEgARC1AyIKRQ0AIAQNFCAKQQAgAfwLAAwUCyAAEF0ACyAAQQxGDQEgAi0AoARFBEAgAhC6AgsgAigCqAQhBQJAAkACQCAAQQhrDgIAAQILIAVFDRIgAiAFQQFqIgVBfyAFGzYCqAQMEwsgBQRAIAIgBUEBazYCqAQMEwsgAi0AmAENEiACQeypwABBHiABQYqqwABBCRDEAhC+AgwSCyAFDREgAEEKRg0DIABBA0cNESADKAJMIgVFDREgAi0AmQFBAXENESADKAJQIQQgAi0AogJBB0cNDyACLQCYAUEBcQ0PIAIoApwDIAJBoANqKAIAQQRBCBBPIAJCADcD+AMgAkECOgD0AyACQQI6AMwDIAJBADYCpAMgAkKAgICAwAA3ApwDIAVBAkkNDyAERQ0PIAUgAigCkANrQQFLDQ8gAkGgAWoQxQINDyACQbCpwABBEyABQcOpwABBKRDEAhC+AgwPCyACLQC0BA0YIAIoAugBIgAgAigCCCIFTw0DIAIoAgwiBSADKAJEIgcgAygCPCILakkNBCACQaABaiADKAJAIQUgAygCOCEJIAIgAEEBajYC6AFBACEAAkAgC0EGRw0AIAk1AAAgCUEEajMAAEIghoRC0srNq8eNHVINACADQRhqIAUgBxDoAiADKAIYIgRFDQAgBEEAIAQgAygCHCIIEOUCGyEACyAJIAsgACAFIAAbIAggByAAGxDHAiALQQNHDQlBACEAA0AgAEEDRwRAIAAgCWohBCAAQY6nwABqIQYgAEEBaiEAQSBBACAELQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxQSBBACAGLQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxRg0BDAsLCyAHRQ0HQQAgB2shBiAFIQACQANAIAAtAABBCWsiBEEXTUEAQQEgBHRBm4CABHEbRQRAQQAhCEEAIAZrIQQgBkEBaiEGIAUgB2pBAWshCgNAIAggCmotAABBCWsiDEEXSw0DQQEgDHRBm4CABHFFDQMgBiAIRiAIQQFrIQhFDQALDAoLQQEhCCAAQQFqIQAgBkEBaiIGDQALQQAhBgwJC0EAIQogBCAIaiIGQQBIDQVBASEKQQEgBhC1AyIIRQ0FIAZFDQggCCAAIAb8CgAADAgLIAIgAi0AtAQgAy0ASSIAQQ5xQQpGcjoAtAQgAyAAOgDQASADIAI2AoACIAMgA0E4ajYC/AEgAyADQdABajYC+AEgAi0AmAENFwJAIAItAJkBQQFGBEAgAEEFaw4HGQEHBwcBBwELIABBC0sNAEEBIAB0QYAXcQ0GCyACLQCgBEEDRgRAIAJBgARqIAEQzQIMGAsgAiADQfgBahC9AiADQThqELwCDBcLIAItAKAEDQ4gAkEQaiADKAI4IAMoAjwQygIMFgsgAiADKQJMNwKsBAwNC0H8p8AAQRogBUGWqMAAQQMgARDDAgwJC0Hip8AAQRogBUGbpsAAQQQgARDDAgwICyAKEF0ACyACIANB+AFqEL0CEL4CDBELQQAhBkEBIQgLIAIpAqQBIRIgAiAGNgKoASACKAKkASEMIAIgCDYCpAEgAigCoAEhCiACIAY2AqABIAIgAf0AAhz9CwKsASACIAEoAiw2ArwBIApBgICAgHhGDQAgEkIgiKchDgJ/IAdFBEAgBSEAQQAMAQtBACAHayEGIAUgB2ohBCAFIQACQANAIAAtAABBCWsiCEEXTUEAQQEgCHRBm4CABHEbRQRAIAZBAWohBCAFIAdqQQFrIQ9BACEIA0AgCCAPai0AAEEJayINQRdLDQNBASANdEGbgIAEcUUNAyAEIAhGIAhBAWshCEUNAAtBAAwDCyAAQQFqIQAgBkEBaiIGDQALIAQhAEEADAELIAggBmsLIA5HDQEgEqcgACAOEL0BIAogDEEBQQEQTw0CCyALQQdHDQ5BACEAA0AgAEEHRg0DIAAgCWohBCAAQZGnwABqIQYgAEEBaiEAQSBBACAELQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxQSBBACAGLQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxRg0ACwwOCyAKIAxBAUEBEE8LQb+nwABBIyABEMECDAELAkACQCAHRQ0AQQAgB2shBCAFIQACQANAIAAtAABBCWsiCUEXTUEAQQEgCXRBm4CABHEbRQRAQQAhBkEAIARrIQkgBEEBaiEEIAUgB2pBAWshCANAIAYgCGotAABBCWsiCkEXSw0DQQEgCnRBm4CABHFFDQMgBCAGRiAGQQFrIQZFDQALDAMLQQEhBiAAQQFqIQAgBEEBaiIEDQALQQAhBAwCC0EAIQgCQCAGIAlqIgRBAEgNAEEBIQhBASAEELUDIgZFDQAgBEUNAiAGIAAgBPwKAAAMAgsgCBBdAAtBACEEQQEhBgsgAikCxAEhEiACIAQ2AsgBIAIoAsQBIQkgAiAGNgLEASACKALAASEAIAIgBDYCwAEgAiAB/QACHP0LAswBIAIgASgCLDYC3AEgAEGAgICAeEYNCyASpyASQiCIpxDzAiEEIAUgBxDzAiAAIAlBAUEBEE9B/wFxIARB/wFxRg0LQZinwABBJyABEMECCxC+AgwKCyAEQQJPDQECQCACKAL8AyIEBEAgBSAEa0ECSQ0BIAIoAvgDIQkgAigCpAMiByACKAKcA0YEQCACQZwDahBJCyACKAKgAyAHQQN0aiIGIAQ2AgQgBiAJNgIAIAIgB0EBajYCpAMgAiACKAKUATYC3AMgAiACKAJ8NgLYAyACIAIoAogBNgLUAyACIAU2AtADIAIgAf0AAhz9CwLgAyACIAEoAiw2AvADIAIgAi0AmAE6APQDIANB0AFqIgQgAkGoA2oiB0Eo/AoAACADQfgBaiIJIAJB0ANqQSj8CgAAIANBqAFqIgYgCSAEIAMtAPQBQQJGG0Eo/AoAACAHIAZBKPwKAAALIAIgBTYC+AMLIAIgBTYC/AMMAQsgAkEBNgKoBCACIAH9AAIc/QsCjAQgAiABKAIsNgKcBAsCQAJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAi0AoARBAWsOBAEADxAcCyACQQE6AKAEIAItALgEIQQgAi0AoQQhBSADIAMpAjg3AoACIANBATYC/AEgAyAFOgCoASADIANBqAFqNgL4ASADQdABaiADQfgBakECEFUgAygC1AEhBSAAQQRGBEAgA0EQaiACQagCaiIAIAUgAygC2AEiByAEQQAQjQIgAy8BEA0CIANBCGogACAFIAdBB0EAEI0CIAMvAQgNAgsgAygC0AEgBUEBQQEQTyADQThqIQELIAJBqAJqIQUgAkGIAmohCSACQYABaiEHIAJBEGohACACKAKUAyACKAKIASIGIAIoApgDRnEhBCABLQAQQQJrDgkBBAUHBgkCAwoaC0GMosAAQRcgAUGjosAAQScQxAIhACADKALQASAFQQFBARBPDBELIAAgASgCACABKAIEEMoCDBgLAkAgAigCqAQiBiACKAIEIgRNBEAgAi0AogIiBEEHRg0BIAIvAaACIQggAikDmAIhGCACKQOQAiEZIAIvAYgCIQAgA0H4AWogCUH4APwKAAAgAigCiAMiCSACKAKAA0YEQCMAQRBrIgEkACABQQhqIAJBgANqIgYgBigCAEEBQQhB+AAQUSABKAIIIgZBgYCAgHhHBEAgASgCDBogBhBdAAsgAUEQaiQACyACKAKEAyAJQfgAbGogA0H4AWpB+AD8CgAAIAIgCUEBajYCiAMgAi0A/gIiAUEBcyEJAkAgAEGAIE8EQCAFIAkgABCNAwwBCyACIAIpA6gCIhNCASAArSIUhiIVQgEgAEEGdiIKrSIShoQiFoUgE0J+IBSJIhSDIAEbNwOoAiACIAIpA7ACIhMgFIMgEyAWhSABGzcDsAIgAiAVQgBBBUEGIAIpA9ACIhMgAikDyAIiFIMiGiACKQPYAiIXhCASiEIChkIEgyATIBSFIBKIQgGGQgKDhCIbIAIpA8ACIhwgEyAahYQgF4QgEohCAYOEIhKnIBJCBlobIBtCBlEbIgZBBUYbIBcgFkJ/hSISg4Q3A9gCIAIgBkEFdCIL/QAEsO5AIBX9EiId/U4gFP0SIBP9HgEgEv0SIh79Tv1Q/QsDyAIgAiAC/QADuAIgHP0eASAe/U4gC/0ABKDuQCAd/U79UCId/VsDwAIBIAIgHf1bA7gCACACIAIpA/ACIAZBCnRBgARBACABG3JBsMDBAGoiBiAKQQN0aikDACAGIABBP3FBA3RqKQMAhYU3A/ACCyAEQQZHBEAgBCAEQQNLayIGQQVPDRAgAiAGQQN0aiIGQgEgAEEGdiIKQQdxIABBOHFyIApBP3EgAEGA4ANxQYDAAUYbIgCthiISIAYpA7gChTcDuAIgBSABQQN0aiIFIAUpAwAgEoU3AwAgAiACKQPIAiASQgAgBEEERhuFNwPIAiACIAIpA/ACQQBBwAAgARsgAHJBA3QgBEEKdHIpA7DAQYU3A/ACCyACIAk6AP4CIAIgCDsB/AIgAiAYNwPoAiACIBk3A+ACIAJBBzoAogIgAiACKAL4AiIAIABBAEdrNgL4AiACKAKIASIAIAIoAoABRgRAIAcQSAsgAigChAEgAEEBdGpBgIACOwEAIAIgAEEBajYCiAEMGQsgAkHBqsAAQSUgBEHmqsAAQQUgARDDAhC+AgwYCyAAQZOqwABBLiABEMECIAEQywIgAiAGNgKkBCACQQM7AaAEDBcLIAkQyQIgAigCiAEiACACKAKAAUYEQCAHEEgLIAIoAoQBIABBAXRqQYGAAjsBACACIABBAWo2AogBDBYLIAQgASgCGEVxDQwgAiAGNgKYAyACQQE2ApQDIAIoAqgERQ0GIAItAKICQQdHDRVBACEAAkAgAkH+AmotAAANACABLQAQQQNHDQAgASgCGEECSQ0AQQFBACABQf6iwABBOxDEAiEACyAADAcLIANB+AFqIAUgASACLQC4BBC/AiADLwH4AQ0JIAL9AAPgAiEdIAIvAfwCIQEgBSADLwH6ASIAEIoDIQUgAiABOwGgAiACIB39CwOQAiACIAA7AYgCIAIgBToAogIgAigCiAEiASACKAKAAUYEQCAHEEgLIAIoAoQBIAFBAXRqIAA7AQAgAiABQQFqNgKIAQwUCyAFEOABQgBSDQELIAAgAS0AERDMAgwSCyAAIAEtABIQzAIMEQsgBA0HIAEoAgQEQCACIAEoAgAtAAA6AKEEIAJBAjoAoAQgACABLQAREMwCDBELQQBBAEHsqsAAEI0BAAsgAigCqARFDQ8gASgCFCEFIAEoAhgiAUEBRwRAIAAgBSABEMoCDBALIAUtAABBKkYNDyAAIAVBARDKAgwPCyACQfgCaigCACEFIAJB4ABqKAIAIQRBACEAAkAgAkH+AmotAAANACAFIARBAWpNDQAgAS0ALEEBcUUNACABLQAQQQNHDQAgASgCFEEBRw0AIAEoAhhFDQBByqLAAEE0IAEQwQIhAAsgAAsiAA0FDA0LIAIoAqgEIAIoAqQETwRAIAJBgARqIAEQzQIMDQsgAigCiAQhASACQQA2AogEIAIoAoAEIAIoAoQEIQAgAkKAgICAEDcDgAQgAkEQaiAAIAEQygICQCACLQCgBEEDRw0AIAItAKEEQQFxRQ0AIAJBiAJqEMkCIAIoAogBIgEgAigCgAFGBEAgAkGAAWoQSAsgAigChAEgAUEBdGpBgYACOwEAIAIgAUEBajYCiAELIAJBAToAoAQgAEEBQQEQTwwMCyAAQQRHDQsgAkEFOgCgBCADQfgBaiACQagCaiABIAItALgEEL8CIAMvAfgBQQFHDQsLIAMoAvwBIQAMAgsgBkEFQeDvwAAQjQEACyAFIAEgAi0AuAQQwAIhAAsgAiAAIANBOGoQvAIMBwsgAQshCEEAIAZrIQ0gBSEEA0AgBCgCBCILIAQoAgAiAE8EQCALIABrIQEgACANaiEAA0AgAQRAIAAgCE8NBSAAIApqIhAtAAAgEEEBOgAAIAFBAWshASAAQQFqIQBFDQEMBQsLIAsgBmsiACAITw0DIAAgCmoiAC0AACAAQQE6AAANAwsgBEEIaiIEIA9HDQALCyAIIApBAUEBEE9BqKvAACEBQcUADAELIAggCkEBQQEQTyADKALUAkEBRw0BIAMoAtgCQQJJDQEgA0HsAGogA0GoAWpBJPwKAAAgAyADLQCSAToAaiADIAMvAZABOwFoQcqiwAAhASAJIQdBNAshCSADQdABaiADQewAakEk/AoAACADIAMvAWg7APUBIAMgAy0AajoA9wEgAyAHOgD0ASAHQQFxDQAgAygC1AEiACACKAKIAU0EQCACIAA2AogBCyADKALYASIAIAIoAnxNBEAgAiAANgJ8CwJAIAMoAtwBIgAgAkGMAWoiBCgCCCIHSw0AIAQgADYCCCAAIAdGDQAgByAAayEHIAQoAgQgAEECdGohAANAIAAoAgAQhAEgAEEEaiEAIAdBAWsiBw0ACwsgA0EBNgKkASADIANB0AFqNgKgASADQZQBakHDoMAAIANBoAFqEFpBEyABIAkQ1AEgAygCmAEiASADKAKcASADKALoASADKALsARDCAiEHIAIoApQBIgAgAigCjAFGBEAgBBBLCyACKAKQASAAQQJ0aiAHNgIAIAJBAToAmAEgAiAAQQFqNgKUASADKAKUASABQQFBARBPCyACQRBqIQcgAygC+AEgBUEEQQgQTwJAIAIoAqwEIgRFDQAgAigCsAQhBQJAIAItAOIBQRBxRQ0AIAIoAoACIgBFDQAgAEEDdCEBIAIoAvwBIQAgAkH0AWohCSACQfABaiEGA0ACQAJAIAAoAgBB0urRM0cNACADQTBqIAYoAgAgCSgCACAAQQRqKAIAEMgCIAMoAjRBBkcNACADKAIwIggoAABB0srNqwdzIAhBBGovAABB7OgBc3JFDQELIABBCGohACABQQhrIgENAQwCCwsgA0EoaiACQfABaigCACACQfQBaigCACAAKAIEQQdqEMgCIAMoAighAAJAAkAgAygCLCIBDgICAAELIAAtAABBP0YNAQsgBUEBRgRAIAQtAABBKkYNAgsgASAFRgRAIAAgBCAFEL0BRQ0CCyADQSBqIAAgARDoAgJAIAMoAiAiAEUNACADKAIkIAVHDQAgACAEIAUQvQFFDQILIAcgBCAFEMoCDAELIAJBoAFqQYenwABBBiAEIAUQxwILQQAhAANAIAAgAmoiAUHsAWoiBSgCACEEIAUgAUHoAGoiASgCADYCACABIAQ2AgAgAEEEaiIAQQxHDQALIA4gByAMKAIQEQIACyACELsCCyADQfACaiQAC9UIAgd/AX4jAEHQAGsiAyQAIAAoAgAhAiADIAAoAgw2AgwgAyAAKQIENwIEAkACQAJAAkACQAJAIAEtABAiBEECaw4CAQIACyACKAIgRQ0EDAMLIAIoAiAiAEUNAwwBCyACKAIgIgBFDQIgASgCFA0BCyAAQcAARw0BCyACKAIgIQYgAkEANgIgIAIpAhghCSACQoCAgIDAADcCGCADIAY2AhggAyAJNwMQAkACQAJAIAYEQCADKAIUIQAgBEEERgRAIAEoAgAgASgCBBDVAiEFIAAtACBBA0YEQCAFRQ0FIAAoAhQhBQJAIAAoAiQiB0EBRiAAKAIoQQFNcUUEQCACKAIsIghFDQcgByAIa0ECSQ0BIAUgAigCNGtBAU0NAQwHCyAFIAIoAjRHDQYgAigCLA0GIAItADxBAXENBgsgAkEDOgA4IAItAD9BAUcNBSAAKAIIIQUgACgCBCEHIANBjBg7ATAgA0IBNwIoIAMgBTYCJCADIAc2AiAgAyAA/QACDP0LAjwgAyAAKAIcNgJMIANBBGogA0EgahAoDAULIAUNBCABLQAsQQFxRQ0EDAMLIAAtACBBA0cNAQwDC0EAQQBB+MPAABCNAQALAkACQCAEQQ1NBEBBASAEdEGH0ABxDQMgBEEERg0BIARBDEYNAgsgAkEkaiABENQCRQ0DDAILIAEtACxBAUcNAgwBCyABLQARIgVBCksNAUEBIAV0QZMIcUUNAQsgAEEBNgIoIABBjafAADYCJCAAQQo6ACALIABBIGohACAGQSxsIQYgA0E8aiEFIANBMGohBwNAIAcgACgCCDYCCCAHIAApAgA3AgAgBSAAQRRrIgj9AAIA/QsCACAFIAgoAhA2AhAgA0IBNwIoIAMgAEEcaykCADcCICACIANBIGogA0EEahDTAiAAQSxqIQAgBkEsayIGDQALIANBEGoQggELAkACQAJAAkACQAJAAkAgAi0AOEECaw4DAQEAAgsgBEEDRw0BIAIoAigNAQwCCyAEQQRrQQNPDQAgASgCBCIAIAIoAhRHDQAgASgCACACKAIQIAAQvQENACACLQA7QQFxRQ0BCyACKAIgRQ0BC0EAIQYgASgCBCIAQQBIDQICfyAARQRAQQEhBUEADAELIAEoAgAhBEEBIQZBASAAELUDIgVFDQMgAARAIAUgBCAA/AoAAAsgAAshByACKAIgIgYgAigCGEYEQCMAQRBrIgQkACAEQQhqIAJBGGoiCCAIKAIAQQFBBEEsEFEgBCgCCCIIQYGAgIB4RwRAIAQoAgwaIAgQXQALIARBEGokAAsgAigCHCAGQSxsaiIEIAA2AgggBCAFNgIEIAQgBzYCACAEIAFBHGoiAP0AAgD9CwIMIAQgACgCEDYCHCAEIAFBEGoiACkCADcCICAEIAAoAgg2AiggAiAGQQFqNgIgDAELIAIgASADQQRqENMCCyADQdAAaiQADwsgBhBdAAsYACABQa/zwABBqvPAACAALQAAG0EFECILlwEBAX8jAEEwayICJAAgAC0AACEAIAJBBDYCLCACQQU2AiQgAkEENgIcIAJBBjYCFCACQQY2AgwgAkEENgIEIAJBoPPAADYCKCACQZvzwAA2AiAgAkGX88AANgIYIAJBkfPAADYCECACQYvzwAA2AgggAkGH88AANgIAIAEgAiAAQQN0aiIAKAIAIAAoAgQQIiACQTBqJAALGgAgASAALQAAQQF0Qf4AcUG088AAakECECIL/wIBEn8gAS0AMSICQQ1rQQUgAkEMSyIEG0ECdEH8B3EhAyABKAIYIQUgBEUEQCACQQJ0IgIoAuj9QSEHIAIoArT9QSEICyADKAKM/UEhBCADKALk/EEhAyABKAIIIQkgASgCBCEKIAEtADBBAnQiAigCvP5BIQsgAigCnP5BIQwgAS0ALyENIAEtAC4hDiABLQAtIQ8gAS0ALCEQIAEoAhQhESABKAIQIRICQCAFQYCAgIB4RgRAQQAhAgwBCyABKAIgIRMgASgCHCECIAEoAighBSABKAIkIQFBASEGCyAAIAg2AjQgACAHNgIwIAAgCTYCJCAAIAo2AiAgACADNgIcIAAgBDYCGCAAIAs2AjwgACAMNgI4IAAgETYCLCAAIBI2AiggAEECNgJEIAAgEDYCACAAIBM2AkwgACACNgJIIAAgBTYCFCAAIAY2AhAgACABNgIMIAAgBjYCCCAAIA82AgQgACANQQF0Qf4AcUG088AAakEAIA5BAXEbNgJACxgAIAMgBBA+IQMgACABIAIQvgMgAxC9AwsXACADuBA9IQMgACABIAIQvgMgAxC9AwsuAAJ/IAQEQCAEIAUQPgwBC0GBCEGACCAALQAAGwshBCABIAIgAxC+AyAEEL0DC6QBAQR/IwBBEGsiByQAELEBIQgCQAJAIAYEQCAGQdAAbCEJQQAhBgNAIAdBCGogBSABEKsDIAcoAgwhCiAHKAIIQQFxDQIgCCAGIAoQsgEgBkEBaiEGIAVB0ABqIQUgCUHQAGsiCQ0ACwsgAiADIAQQvgMgCBC9A0EAIQUMAQtBASEFIAhBhAhJDQAgCBBACyAAIAo2AgQgACAFNgIAIAdBEGokAAsJACAAQQA2AgALSwAgACgCAEGAgICAeEcEQCABKAIAIAAoAgQgACgCCCABKAIEKAIMEQUADwsgASgCACABKAIEIAAoAgwoAgAiACgCACAAKAIEEIwBC5IBAgJ/AX4jAEEgayICJAAgASgCAEGAgICAeEYEQCABKAIMIQMgAkEANgIcIAJCgICAgBA3AhQgAkEUakGw+sEAIAMoAgAiAygCACADKAIEEIwBGiACIAIoAhwiAzYCECACIAIpAhQiBDcDCCABIAM2AgggASAENwIACyAAQZz8wQA2AgQgACABNgIAIAJBIGokAAvsAQICfwF+IwBBMGsiAiQAIAEoAgBBgICAgHhGBEAgASgCDCEDIAJBADYCLCACQoCAgIAQNwIkIAJBJGpBsPrBACADKAIAIgMoAgAgAygCBBCMARogAiACKAIsIgM2AiAgAiACKQIkIgQ3AxggASADNgIIIAEgBDcCAAsgASgCCCEDIAFBADYCCCABKQIAIQQgAUKAgICAEDcCACACIAM2AhAgAiAENwMIQQRBDBC1AyIBRQRAQeDNwgBBAToAAAALIAEgAigCEDYCCCABIAIpAwg3AgAgAEGc/MEANgIEIAAgATYCACACQTBqJAALHAAgASgCACAAKAIAIAAoAgQgASgCBCgCDBEFAAsMACAAIAEpAgA3AwALEwAgAEGM/MEANgIEIAAgATYCAAtJAQJ/IAEoAgQhAiABKAIAIQNBBEEIELUDIgFFBEBB4M3CAEEBOgAAAAsgASACNgIEIAEgAzYCACAAQYz8wQA2AgQgACABNgIACxIAIABBCHQgAEGA/gNxQQh2cgsEACAAC4MCAQd/IwBBEGsiAyQAQQohAiAAKAIAIgQhACAEQegHTwRAA0AgA0EGaiACaiIFQQRrIAAiBiAAQZDOAG4iAEGQzgBsayIHQf//A3FB5ABuIghBAXQvAN3zQTsAACAFQQJrIAcgCEHkAGxrQf//A3FBAXQvAN3zQTsAACACQQRrIQIgBkH/rOIESw0ACwsgAEEJSwRAIAJBAmsiAiADQQZqaiAAIABB//8DcUHkAG4iAEHkAGxrQf//A3FBAXQvAN3zQTsAAAtBACAEIAAbRQRAIAJBAWsiAiADQQZqaiAAQQF0LQDe80E6AAALIAEgA0EGaiACakEKIAJrECMgA0EQaiQACxYCAW8BfyAAEAAhARA/IgIgASYBIAILFgEBbyAAIAEQASECED8iACACJgEgAAv1AgEFfyMAQRBrIgMkAAJAQeTNwgAoAgANAEHkzcIAQX82AgBB8M3CACgCACIBQezNwgAoAgAiAEYEQCABIQACQCABQejNwgAoAgAiAkcNANBvQYABIAEgAUGAAU0bIgL8DwEiAEF/Rg0CAkBB9M3CACgCACIERQRAQfTNwgAgADYCAAwBCyABIARqIABHDQMLQejNwgAoAgAiBEHszcIAKAIAIgBrIAJPBEAgBCECDAELIAIgACACaiICSw0CIANBBGogBEGkrMIAKAIAIAJBBEEEEFAgAygCBEEBRg0CQaSswgAgAygCCDYCAEHozcIAIAI2AgBB7M3CACgCACEACyAAIAJPDQFBpKzCACgCACAAQQJ0aiABQQFqNgIAQezNwgAgAEEBaiIANgIACyAAIAFNDQBB8M3CAEGkrMIAKAIAIAFBAnRqKAIANgIAQeTNwgBB5M3CACgCAEEBajYCAEH0zcIAKAIAIANBEGokACABag8LAAtwAQF/AkAgAEGECE8EQCAA0G8mAUHkzcIAKAIADQEgAEH0zcIAKAIAIgFJDQEgACABayIAQezNwgAoAgBPDQFBpKzCACgCACAAQQJ0akHwzcIAKAIANgIAQfDNwgAgADYCAEHkzcIAQQA2AgALDwsACzIBAX8gAiADELUDIgQEQCADIAEgASADSxsiAQRAIAQgACAB/AoAAAsgACACELYDCyAECw4AIAEEQCAAIAIQtgMLCzoBAX8CQCABaUEBRw0AIAFBACAAQYCAgIB4IAFrTRsiAkUNACAABEAgAiAAELUDIgFFDQELIAEPCwALAgALjQEBA38gASgCAEGAgICAeEcEQCAAIAEoAgg2AgggACABKQIANwIADwsCQCABKAIIIgJBAEgNAAJ/IAJFBEBBASEBQQAMAQsgASgCBCEEQQEhA0EBIAIQtQMiAUUNASACBEAgASAEIAL8CgAACyACCyEDIAAgAjYCCCAAIAE2AgQgACADNgIADwsgAxBdAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBAUEDEFEgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEF0ACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBIBBRIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBdAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUECQQIQUSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQXQALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEIEFEgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEF0ACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBDBBRIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBdAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQQQQUSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQXQALIAFBEGokAAtGAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBCEG4ARBRIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBdAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQRAQUSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQXQALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEUEFEgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEF0ACyABQRBqJAALXAEBfyMAQRBrIgQkAAJ/IABFBEBBACEAIARBDGoMAQsgBCACNgIMIAAgA2whACAEQQhqCyAANgIAAkAgBCgCDCIARQ0AIAQoAghFDQAgASAAELYDCyAEQRBqJAAL5wECA38BfiMAQRBrIgckAEEBIQhBBCEGAkACQCAFrSADrX4iCUIgiKcNACAJpyIDQYCAgIB4IARrSw0AAn8gAUUEQEEAIQYgB0EMagwBCyAHIAQ2AgwgASAFbCEGIAdBCGoLIAY2AgACQAJAAn8CQCAHKAIMBEAgBygCCCIBRQRAIAMNAiAEDAMLIAIgASAEIAMQQQwCCyADDQAgBCEGDAILIAQgAxC1AwsiBg0AIAAgBDYCBAwBCyAAIAY2AgRBACEIC0EIIQYMAQtBACEDCyAAIAZqIAM2AgAgACAINgIAIAdBEGokAAumAQEBfyMAQRBrIgYkAAJ/QQAgAyACIANqIgJLDQAaIAZBBGogASgCACIDIAEoAgQgAiADQQF0IgMgAiADSxsiAkEIQQQgBUEBRhsiAyACIANLGyIDIAQgBRBQIAYoAgRBAUYEQCAGKAIMIQIgBigCCAwBCyAGKAIIIQIgASADNgIAIAEgAjYCBEGBgICAeAshAyAAIAI2AgQgACADNgIAIAZBEGokAAtCAQJ/IwBBEGsiBSQAIAVBCGogACABIAIgAyAEEFEgBSgCCCIAQYGAgIB4RwRAIAUoAgwhBiAAEF0ACyAFQRBqJAALswEBBH8jAEEQayIGJAACfyABKAIAIgVFBEAgBkEMaiEHQQAMAQsgBiADNgIMIAEoAgQhCCAGQQhqIQcgBCAFbAshBSAHIAU2AgACQCAGKAIMIgUEQCAGKAIIIQcCQCACRQRAIAdFDQEgCCAFELYDDAELIAggByAFIAIgBGwiBBBBIgNFDQILIAEgAjYCACABIAM2AgQLQYGAgIB4IQULIAAgBDYCBCAAIAU2AgAgBkEQaiQAC2ABA38CQCAAKAIMIgFFDQAgAEEQaigCACICKAIAIgMEQCABIAMRAwALIAIoAgRFDQAgASACKAIIELYDCwJAIABBf0YNACAAIAAoAgRBAWsiATYCBCABDQAgAEEEELYDCwuYAgEFfyMAQRBrIgQkACABQQRqIQMgAiEGA0AgAygCACAFaiEFIANBCGohAyAGQQFrIgYNAAtBACEDAkAgBUEASA0AQQAhBkEBIQcgBQRAQQEhA0EBIAUQtQMiB0UNASAFIQMLIAEgAkEDdGohBSAEQQA2AgwgBCAHNgIIIAQgAzYCBANAIAEoAgAhAwJAAkAgAUEEaigCACICIAQoAgQgBmtLBEAgBEEEaiAGIAJBAUEBEFIgBCgCCCEHIAQoAgwhBgwBCyACRQ0BCyACRQ0AIAYgB2ogAyAC/AoAAAsgBCACIAZqIgY2AgwgAUEIaiIBIAVHDQALIAAgBCgCDDYCCCAAIAQpAgQ3AgAgBEEQaiQADwsgAxBdAAtVAQF/IAAoAgAgACgCCCICa0ECTQRAIAAgAkEDQQhBCBBSIAAoAgghAgsgACACQQNqNgIIIAAoAgQgAkEDdGoiACABKQMANwMAIAAgAf0AAwj9CwMIC2oBA38jAEEQayICJAACQCAAIAEoAggiAyABKAIASQR/IAJBCGogASADQQhBCBBTIAIoAggiA0GBgICAeEcNASABKAIIBSADCzYCBCAAIAEoAgQ2AgAgAkEQaiQADwsgAigCDCEEIAMQXQALagEDfyMAQRBrIgIkAAJAIAAgASgCCCIDIAEoAgBJBH8gAkEIaiABIANBBEEEEFMgAigCCCIDQYGAgIB4Rw0BIAEoAggFIAMLNgIEIAAgASgCBDYCACACQRBqJAAPCyACKAIMIQQgAxBdAAuoAQECfyACQQJ0IQMCfwJAAkACQCABBEAgAkUNA0EEIAMQtQMiAUUNASABIQQgAkEBRwR/IANBBGsiBARAIAFB/wEgBPwLAAsgASAEagUgBAtBfzYCAAwCCyACRQ0CQQQgAxC1AyIBBEAgA0UNAiABQQAgA/wLAAwCC0EEEF0AC0EEEF0ACyACDAELQQQhAUEACyEEIAAgAjYCCCAAIAE2AgQgACAENgIAC2MBAX9BASEDAkAgAkEBcQRAIAJBAXYiAgR/QQEgAhC1AyIDRQ0CIAIEQCADIAEgAvwKAAALIAIFQQALIQEgACACNgIIIAAgAzYCBCAAIAE2AgAPCyAAIAEgAhBbDwtBARBdAAu5AwEGfyMAQRBrIgUkAAJAAkACQAJAAkACQAJAIAJBAXEEQCACQQF2IQMMAQsgAS0AACIDRQ0BIAEhBANAIARBAWohBAJAIAPAQQBIBEAgA0H/AXFBgAFGBEAgBiAELwAAIgNqIQYgAyAEakECaiEEDAILIAQgA0EDcUEIeCIIQQV0QYCAgIAEcSAIQQd0ckEddmogA0EBdkECcWogA0ECdkECcWohBCAGRSAHciEHDAELIAQgA0H/AXEiA2ohBCADIAZqIQYLIAQtAAAiAw0AC0EAIQMgByAGQRBJcQ0AIAZBAXQiA0EASA0ECyADDQELQQEhBEEAIQMMAQtBASADELUDIgRFDQILIAVBADYCCCAFIAQ2AgQgBSADNgIAIAVBnPLBACABIAIQjAFFDQIjAEEgayIAJAAgAEHWADYCBCAAQcTywQA2AgAgAEG08sEANgIMIAAgBUEPajYCCCAAIABBCGqtQoCAgICQA4Q3AxggACAArUKAgICAoAOENwMQQcKOwAAgAEEQakGc88EAEI4BAAsQXAALQQEQXQALIAAgBSgCCDYCCCAAIAUpAgA3AgAgBUEQaiQACxIAQfvxwQBBI0GM8sEAEI4BAAsVACAABEBB4M3CAEEBOgAAAAsQXAALFwBBqIDCACAAQT9xIAFBAEcQzQEQrgMLzQECBX4Bf0HYgMIAKQMAIgBB0IDCACkDACIBhCEDQciAwgApAwAiAkG4gMIAKQMAhCEEQcCAwgApAwAgAiABQn+Fg4QgAIQhAUGwgMIAKQMAIQJBjIzCACEFQgAhAANAIAUgBCAAiKdB/wFxQQN0KQPYyUAgASAAiKdB/wFxQQN0KQPYyUBCAYZ8IAMgAIinQf8BcUEDdCkD2MlAQgKGfCACIACIp0H/AXFBA3QpA9jJQEIDhnw3AAAgBUEIaiEFIABCCHwiAELAAFINAAsLBwBBjIzCAAuOBAIGfwJ+IwBBIGsiAiQAAkACQAJAAn8gAUGBreIETwRAIAJBATYCDCACQaCxwQA2AgggAkEUaiIAQamLwAAgAkEIahBaQRUgABDTAQwBCyACQQhqIABBAEcgARCeAiACKAIIIgRBgoCAgHhHDQEgAigCDAsQrAMhAwwBC0HD38AAIQFBAiEAQYCAgIB4IQYCQAJAAkAgBEH/////B2sgBEEfdXFBAWsOAgIBAAtBACEAIAIpAgwiCEL//////////z9WDQMgCEIgiCIJpyIFQQJ0IgFB/P///wdLDQMgAigCDCEHAn8gAUUEQEEEIQNBAAwBC0EEIQBBBCABELUDIgNFDQQgBQshBiAJQgBSBEAgCKchASADIQADQCAAIAEvAQA2AgAgAUECaiEBIABBBGohACAFQQFrIgUNAAsLIAQgB0ECQQIQTyADrSAIQoCAgIDw////P4OEIQhBwN/AACEBQQMhAAwBC0HF38AAIQFBByEACxCzASIDQd7dwABBByABIAAQLiAGQYCAgIB4Rg0AIAinIQQQsQEhByAIQiCIIghCAFIEQCAIp0ECdCEFQQAhASAEIQADQCAHIAEgACgCALgQPRCyASABQQFqIQEgAEEEaiEAIAVBBGsiBQ0ACwsgA0Gm3MAAQQQQvgMgBxC9AyAGIARBBEEEEE8LIAJBIGokACADDwsgABBdAAsSAQFvIAAgARBhIgAlASAAEEALTgEBfyAAQYDgASAAQYDgAUkiARshAAJAAkAgAUUEQEGogMIAEOABUA0BDAILQaiAwgAgABDcAUH/AXFBBkYNAQsgABDfAUH/AXEPC0F/CxkAQYCBwgBBqIDCAEEBEN4BQYiMwgAoAgALDQBBqIDCABDgARCuAwvlDwMTfwF+AXwjAEGQAWsiBSQAIAVBEGoiBiACNgIEIAYgATYCACAFKAIQIQ4gBSgCFCEPIAUgAzYCJCAFQQA2AjAgBUKAgICAgAE3AiggBSAEQQFGOgBEIAVBEjYCQCAFIA82AjwgBSAONgI4IAUgBUEkajYCNCAFQfAAaiEQIAVBOGohFANAIAVByABqIBQQtAICQAJAAn8CQAJAAkAgBSgCSARAIAUoAmQhByAFKAJgIQYgBSgCWCEBAkAgBSgCXCIRQQNrDgIAAggLAn8CQAJAAkACQCABLQAAQeMAaw4DAAwBDAsgAS0AASICQeEARg0CIAJB7ABGDQEgAkHzAEcNCyABLQACQewARw0LQQEhDUEADAMLIAEtAAFB7QBHDQogAS0AAkH0AEcNCiAFQegAaiAGIAcQrgIgBSgCcCIGQYCU69wDRg0KIAUoAiQiAUEETQ0FIAYhCQwKCyABLQACQesARw0JIAVB6ABqIAYgBxCuAiAFKAJwIgZBgJTr3ANGDQkgBSgCJCIBQQRNDQUgBiEJDAkLIAEtAAJB7ABHDQhBACENQQELIRJBACEKIAVBADYCjAEgBUKAgICAEDcChAFBASETA0ACQCAHRQ0AIAYgB2ohCANAIAYhA0EAIQICQAJAA0AgAiADai0AACIBQSFJDQEgAUEiRg0BIAFBLEYNAUEBIQEgAyACQQFqIgJqIAhHDQALIAMhBiAHIQIMAQsgAyACQQFqIgFqIQYgByABayEHQQAhAQsCQAJAAn8CQAJAIAJBA2sOAwADAQMLIBINAiADLQABIgshDCADLQACIggMAQsgEkUNASADLQAEIQggAy0AAyELIAMtAAEhDCADLQACCyEVIAMtAAAhAyAQQYCCiBg2AgBBACECA0AgAyACIBBqLQAAIhYtAJTDQEcEQCACQQFqIgJBBEcNAQwCCwsgDEHhAGsiAiAVQTFrIgNyQf8BcUEHSw0AIAtB4QBrIgsgCEExayIIckH/AXFBB00NAQsgAQ0CIAYgB2ohCCAHDQEMAgsLIAUoAoQBIApGBEAgBUGEAWoQRiAFKAKIASETCyATIApBA2xqIgwgCEETdCALQRB0ciADQQN0IAJyQf8BcUEIdHIgFnIiAjsAACAMQQJqIAJBEHY6AAAgBSAKQQFqIgo2AowBIAFFDQELCyAFKAKEASEDIAUpAogBIhinIQEgBSgCJCICQQRLDQVBBkEFIA0bIQggAkEDdEHY7MAAaiECQQAhB0Glw8AAQaLDwAAgDRsMBAsgBSAFKQIoNwMYIAUgBSgCMDYCICAPBEAgDkEBELYDCyAFQQhqIAVBGGoQVyAAIAUpAwg3AgAgBUGQAWokAA8LIAEtAABB5QBHDQUgAS0AAUH2AEcNBSABLQACQeEARw0FIAEtAANB7ABHDQUgBUHoAGogBiAHELACIAUoAmgiBkECRg0FIAUoAnAhAiAFKAJ0IgkEf0F/QQEgAi0AAEEtRhsFQQELIQMgBSgCeCEBIAUoAmwhFwJ/IAUtAHxBAXFFBEACQCAFLQB+QQFxBEAgBS0AfUEBcUUNAQsgBUHoAGogAiAJEJMBQQEgBSgCbCAFKAJoIgEbQQAgBSgCcCABGxAHIRlBAAwCCwJAAnwgBEEBRgRAIAFBgPoBa0GABkkNAiADQf////8HIAEgAUH/////B08bbLdEAAAAAAAAWUCjDAELIANB/////wcgASABQf////8HTxtstwshGUEADAILIANB/////wdB//8BIAFrIgEgAUEBdmsiASABQf////8HTxtsIQNBAQwBCyADQf////8HIAEgAUH/////B08bbCEDQQELIQggBSgCJCIBQQRLBEAgBiEJDAYLIAFBA3RB2OzAAGohAiAZvSIYpyEBQQEhByAGIQlBrcLAAAwCC0EDIQggAUEDdEHY7MAAaiECIAUpA2giGKchAUEAIQcgBiEJQZ/DwAAMAQsgAUEDdEHY7MAAaiECIAUpA2giGKchAUEAIQdBAiEIIAYhCUGcw8AACyEGIBEgAigCBEYEQCACKAIAIAYgERC9AUUNAgsgCEEFSQ0CCyADIAFBAUEDEE8MAQsCQAJAAkBBAiAIQQJrIAcbQQJrDgMAAgIBCyAFIBe4RAAAAAAAAPC/IAlBAXEbOQNYIAUgA7cgGL8gCEEBcSIBGzkDUCAFRAAAAAAAAPA/RAAAAAAAAAAAIAEbOQNIIAVBKGogBUHIAGoQVgwCCyAYukQAAAAAAECPQKIgCUHAhD1uuKAhGSAFKAIwIgIgBSgCKEYEQCMAQRBrIgEkACABQQhqIAVBKGoiBiAGKAIAQQFBCEEIEFEgASgCCCIGQYGAgIB4RwRAIAEoAgwaIAYQXQALIAFBEGokAAsgBSgCLCACQQN0aiAZOQMAIAUgAkEBajYCMAwBCyAYpyEGAkAgGEIgiCIYUA0AIAYgGKdBA2xqIQggBiECA0AgAi0AACIBQQRGDQEgAkEDaiAFIAIvAAEiAkEIdkE/cTYCjAEgBSACQT9xNgKIASAFIAE2AoQBIAVBhAFqIQJBACEBA0AgBUHIAGogAWogAigCALg5AwAgAkEEaiECIAFBCGoiAUEYRw0ACyAFIAUpA1g3A3ggBSAF/QADSP0LA2ggBUEoaiAFQegAahBWIgIgCEcNAAsLIAMgBkEBQQMQTwwACwALKgEBfyMAQRBrIgQkACAEIAAgASACIAMQZiAEKAIAIAQoAgQgBEEQaiQAC7IJAwl/AX4BfCMAQfAAayIFJAAgBUEYaiIGIAE2AgQgBiAANgIAIAUoAhwhCCAFKAIYIQkgBSAENgJIIAUgAzYCRCAFIAQ2AkAgBUEQaiAFQUBrEFdBACEEIAUoAhQhBiAFKAIQIQMgAkEETQRAIAJBA3QiAigC3OxAIQEgAigC2OxAIQQLIAVBIGogCSAIIARBASAEGyIHIAFBACAEGyILQQFBExCzAiAFKAIkIQEgBSAFKAIoIgI2AjAgBSABNgIsIAVBADYCPCAFQoCAgIAQNwI0IAIEQANAIAVBCGogBUEsahD7AiAFQTRqIgIgBSgCCCAFKAIMQQIQtwIgBSgCPCIBIAUoAjRGBEAgAhATCyAFKAI4IAFqQQA6AAAgBSABQQFqNgI8IAUoAjANAAsLQQAhASAFQQA2AkggBUKAgICAEDcCQCAGQQNPBEAgAyAGQQNuQRhsaiEMQQEhAkEBIQogAyEEA0AgBCsDAPwDQQNxLQCYw0AgBEEIaisDAPwDQT9xQQh0ciAEQRBqKwMA/ANBP3FBEHRyIQAgBSgCQCACQQFrRgRAIAVBQGsQRiAFKAJEIQoLIAEgCmoiDSAAOwAAIA1BAmogAEEQdjoAACABQQNqIQEgBSACNgJIIAJBAWohAiAEQRhqIgQgDEcNAAsLAn8CQAJ/AkACQAJAAkACQAJAIAtBA2sOAgABBAsgBy8AACICQePYAXMgB0ECaiIELQAAQesAc3JFDQIgAkHl2gFzIAQtAABB9ABzcg0BIAZBAUcNAyADKwMA/AciDiAOQugHgCIOQugHfn2nQcCEPWwhBEEDDAULIAZBA0cNAiAHKAAAQeXsheMGRw0CIAMrAxAiD0QAAAAAAAAAAGYhBCAP/AMhASADKwMIIg/8AiEAIA+9IQ4gAysDAEQAAAAAAAAAAGIMBAsCfyAHLwAAIgBB48IBcyAHQQJqIgQtAABB7ABzcgRAIAZFDQMgAEHj5gFzIAQtAABB7ABzcg0DQQYMAQsgBkUNAkEFCyECIAUoAkAhACAFKQJEIQ4MBAsgBkEBRg0BCyAFKAJAIAUoAkRBAUEDEE8gBSgCOCEEIAUoAjwMAwsgAysDAPwHIg4gDkLoB4AiDkLoB359p0HAhD1sIQRBAgshAiAFKAJAIAUoAkRBAUEDEE8LIAUgATYCVCAFIAQ2AlAgBSAONwNIIAUgADYCRCAFIAI2AkAgBUEUNgJsIAUgBUFAazYCaCAFQdwAakH/jsAAIAVB6ABqEFsgBSgCYCEEAkACQCAFKAJkIgEgBSgCNCIAIAUoAjwiAmtLBEAgBUE0aiACIAFBAUEBEFIgBSgCNCEAIAUoAjwhAgwBCyABRQ0BCyABRQ0AIAUoAjggAmogBCAB/AoAAAsgBSABIAJqIgE2AjwgBSgCXCAEQQFBARBPIAAgAUYEQCAFQTRqEBMLIAUoAjgiBCABakEAOgAAIAUoAkBBBU8EQCAFKAJEIAUoAkhBAUEDEE8LIAFBAWoLIQAgBCAAEKgDIAUoAjQgBEEBQQEQTyAFKAIgIAUoAiRBAUEBEE8gBgRAIANBCBC2AwsgCARAIAlBARC2AwsgBUHwAGokAAsYAQFvIAAgASACIAMgBBBoIgAlASAAEEALhgEBAn8jAEEgayIDJAAgAyABNgIEIAMgADYCACADKAIEIQAgAygCACEBIAMgAkEBRjoAGyADIANBG2o2AhwgA0EMaiABIABBrcLAAEEEIANBHGpBFRCzAiADKAIQIgIgAygCFBCoAyADKAIMIAJBAUEBEE8gAARAIAFBARC2AwsgA0EgaiQACxQBAW8gACABIAIQaiIAJQEgABBAC1QBAn8jAEEQayICJAAgAkEIaiIDIAE2AgQgAyAANgIAIAIoAggiASACKAIMIgMQrwJB/wFxIQAgAwRAIAFBARC2AwsgAkEQaiQAQX8gACAAQQJGGwvgBwIOfwV+IwBBsANrIgMkACADQQRqIgVBqIDCAEGA4AEgACAAQYDgAU8bIgYQmAJBAkEAIAMoAgwiAiACQQhLIggbIABB/98BSyIEGyICQQlqIQkCQAJAIAJB/B9JBEAgAgRAQZWMwgBBwMnAAEEBIAUgCBsgBBsgAvwKAAALIANBEGoiBEGogMIAIAYQiwMgA0HoAGoiBSAEEPcBIAMtAGchAiADQbgBaiIEQQBB/AD8CwAgBSAEIAIQ+AFBACADKAKwAiICIAJB+ABLIgIbIgwgCWoiCEGFIE8NASAMBEAgCUGMjMIAakEBIAQgAhsgDPwKAAALQf6AwgAtAAAhDQJAIABB/98BSwRAQQghB0E4IQpBBSELQQYhAEEGIQJBOCEODAELQQYhACADQaiAwgAgBkEGdiICQQdxIgUgBkE4cSIHciACQT9xIgIgBkGA4AFxIgpBgMABRhsQzgFBBUEGQdCAwgApAwAiEEHIgMIAKQMAIhGDIhNB2IDCACkDACIUhCAGrSISiEIChkIEgyAQIBGFIBKIQgGGQgKDhCIRQcCAwgApAwAgECAThYQgFIQgEohCAYOEIhCnIBBCBlobIBFCBlEbIQtBASEEIAIgAkEGQQIgBSAGQQdxSyIPGyAHckH/gMIALQAAQQFxGyAKQYCgAUcbIQ5BBkEGIAMtAAEiBSADLQAAIgIgDUYbIAJBAkYbIQIgBkE/cSEKQQMhBwJAAkACQAJAAkACQAJAIAZBgOADcUEMdkEBaw4GAwABAgUHBAtBAiEEDAILQQMhBAwBC0EEIQQLQQRBBSACQf8BcUEGRhshByAEIQAMAwsgAkH/AXFBBkYNAUEBIQcgBSECDAILQQZBByAPGyEHDAELIAsEf0EABUEAIQtBAkEAIAZBA3ZBB3EgBkEJdkEHcWsiAiACQR91IgJzIAJrQQJGGwshB0EGIQILQZSMwgAgDDoAAEGTjMIAIAk6AABBkozCACAHOgAAQZGMwgAgADoAAEGQjMIAIAI6AABBj4zCACALOgAAQY6MwgAgDjoAAEGNjMIAIAo6AABBjIzCACANOgAAAkAgAUUEQCAIIQAMAQsgA0EQaiIBQaiAwgAQ9wFB/4DCAC0AACEAIANBtAJqIgVBAEH8APwLACABIAUgABD4AUEAIAMoAqwDIgAgAEH4AEsiAhsiASAIaiIAQYUgTw0DIAFFDQAgCEGMjMIAakEBIAUgAhsgAfwKAAALIANBsANqJAAgAA8LQQkgCUGEIEHEycAAEJEBAAsgCSAIQYQgQcTJwAAQkQEACyAIIABBhCBBxMnAABCRAQALfgEEfyMAQdABayIBJAAgAUGogMIAEPcBQf+AwgAtAAAhAiABQdQAaiIAQQBB/AD8CwAgASAAIAIQ+AFBASAAIAEoAswBIgBB+ABLIgIbIQMCQEEAIAAgAhsiAEGEIEsNACAARQ0AQYyMwgAgAyAA/AoAAAsgAUHQAWokACAAC7YBAQN/IwBBIGsiAyQAIANBEGoiBSAAQT9xIgQgAUE/cSIBQQYgAiACQQZPGxCKAiADQQhqQaiAwgAgBUEAEIsCAkACQCADLwEIQQFxBEAgAy8BCiECDAELIANBqIDCACABIARLENoBQX8hACADLwEAQQFxRQ0BIAMvAQIiAkE/cSAERw0BQaiAwgAgAhDcAUH/AXFBBkYNAQsgAkH//wNxQX8gAiABEJ4DGyEACyADQSBqJAAgAAu+BAIJfgp/IwBBIGsiDSQAQeT/wQAtAABBA0cEQCANQdj/wQA2AhAgDUEQahDEAwtB/oDCAC0AACEPEJ8DQYgMaiIMQeD/wQAoAgAiDkkEQCAOQZgMSwRAQdz/wQAoAgAiECAMQQN0aikDACAQKQPAYSANQYACOwEMQgAgDxuFIQRB0IDCACkDACICQciAwgApAwAiA4MhBSADIAJCf4WDIQYgAiADQn+FgyEHQbiAwgApAwAhA0HAgMIAKQMAIQhB2IDCACkDACEJIA1BGGohESANQQxqIRJBACEOA0AgCyASai0AACELQQAhDCARQfzIwAAvAQA7AQQgEUH4yMAAKAIANgIAQQZBACALGyETIAtBA3QpA6iAQiEKA0AgCSECAkACQAJAAkACQAJAIAwgEWotAAAiC0EBaw4FAQIDBAUACyADIQIMBAsgCCECDAMLIAYhAgwCCyAHIQIMAQsgBSECCyACIAqDIgJCAFIEQCAQIAsgE2pBCnRqIQsDQCALIAJ6pyIUQQF0QfAAcSAUQQdxckHwAHNBA3RqKQMAIASFIQQgAkIBfSACgyICQgBSDQALCyAMQQFqIgxBBkcNAAtBASELIA5BASEORQ0ACwJAIABBP0sNACABRQRAIA9BAXNBCXQgAEEDdGopA7j8QCAPQQN0KQOogEKDIAODUA0BCyAQIABBB3FBA3RqKQOAYCAEhSEECyANQSBqJAAgBA8LQZgMIA5B5MjAABCNAQALIAwgDkHUyMAAEI0BAAvmAQIFfwJ+IwBBEGsiAiQAIAJBgAI7AQxB2IDCACkDACEFIAJBDGohAwJAAkACQAJAA0AgACADai0AAEEDdCkDqIBCIAWDQgBSBEBBASEAIAFBASEBRQ0BDAILC0HQgMIAKQMAIQVByIDCACkDACEGQQEhAEGwgMIAKQMAQaiAwgApAwCEe6ciAUECaw4CAwECCxCcAiEADAILQcCAwgApAwB7QgFRDQELIAYgBUJ/hYMiBULV1NbS2srqqqp/g1AgBUKqq6mtpbWV1dUAg1ByIAV7p0ECaiABRnEhAAsgAkEQaiQAIAAL7gcCC38DfiMAQaAWayIGJABCfyEPAkAgAkEFSw0AQdiAwgApAwAhD0HQgMIAKQMAIRBByIDCACkDACERAkACQAJAAkACQCACQQFrDgUBAgMEBQALQbiAwgApAwAhDwwEC0HAgMIAKQMAIQ8MAwsgESAQQn+FgyEPDAILIBAgEUJ/hYMhDwwBCyAQIBGDIQ8LQYCBwgAhCEGAgcIAQaiAwgBBABDeASAGQQRqQQBBkBb8CwACQEGIjMIAKAIAIgJFDQAgAUE/cSEMIA9Cf0IBIACthiAAQcAATxuDIQ8gAkEBdEGAgcIAaiENQbiAwgApAwAhEANAAkAgD0IBIAgvAQAiAq2GIhGDUA0AIAFBP00EQCACIAwQngNFDQELIAJBBnYiBUEHcSEAAn8gAkEMdiIOQQVHBEAgBUEDdkEHcSIJIAJBP3FBA3YiCmshByAAIAJBB3EiBWshCwJ/IAAgBUYEQEEAIBAgEYNCAFINARoLQuWOgZwSIAAgBUggACAFSmtBBGqtIAkgCkogCSAKSGutQgN+fEIChoinQQZ0QcAHcQsgAkEKdHJBgEBzIAcgByALIAcgC2xBAEgbIAAgBUYbIgAgAEEfdSIAcyAAa0EDdHIgDnIMAQsgACACQQdxS0F/cwtBEHQgAnIhBwJAAkAgBEUNACAGIARBAnRqIQIgBEHFBUkhCSAEIQACQANAIABBAWshBSAJRQ0BIAcgAigCACIKTwRAIABBxAVHDQRBxAVBxAVBoMnAABCNAQALIABBxAVHBEAgAkEEaiAKNgIAIAJBBGshAiAFIgBFDQMMAQsLQcQFQcQFQbDJwAAQjQEACyAFQcQFQZDJwAAQjQEAC0EAIQALIAZBBGogAEECdGogBzYCACAEQQFqIQQLIAhBAmoiCCANRw0ACwJAAkAgBEHFBUkEQCADRQRAIAQNAgwDCyAERQ0CQYAEIAQgBEGABE8bIQVBACEBA0AgBkGUFmpBqIDCAEGA4AEgBkEEaiABQQJ0ai8BACIAIABBgOABTxsQmAIgAUEDdEGMjMIAaiEDAkBBACAGKAKcFiIAIABBCEsiAhsiAEUEQEIAIQ8MAQtBASAGQZQWaiACG0EBayEIQgAhDyAAIQIDQCACIAhqMQAAIA9CCIaEIQ8gAkEBayICDQALCyADIA83AgAgAyAAOgAHIAUgAUEBaiIBRw0ACwwDC0EAIARBxAVBgMnAABCRAQALIAZBBGohAkGMjMIAIQAgBCEBA0AgAEGA4AEgAi8BACIDIANBgOABTxs7AQAgAEECaiEAIAJBBGohAiABQQFrIgENAAsMAQtBACEECyAGQaAWaiQAIAQLQwEBfyMAQRBrIgEkACABQQhqIAAQrwMgASgCCCABKAIMEPMCIQAgAUEQaiQAQf///wcgAEH/AXEiAEEDRiAAQQRGGwtiAQF/IABBgOABIABBgOABSSIBGyEAAkACQCABRQRAQaiAwgAQ4AFQDQEMAgtBqIDCACAAENwBQf8BcUEGRg0BC0GogMIAIAAQigMaQaiAwgAQoANB6IDCACkDAHqnDwtBfwt6AQJ/IwBBoAFrIgMkACADQdAAaiIEQaiAwgAQ9wEgAyAEQTj8CgAAIANBADoASCADIAP9AAOIAf0LAzggAyADLwGaATsBSiAAQT9NBEAgAyAAQQIgAUEARyACQQVLG0EGIAIgAkEGTxsQzwELIAMQnQMgA0GgAWokAAumAgIGfwJ+IwBBwAFrIgIkACACQQhqIAAQrwMgAkHYAGoiBCACKAIIIAIoAgxBAUEDQQIgARsgAUH///8HRhsQ9gEgAkEgaiAEQTj8CgAAIAIgAikDmAE3AxAgAiACKACfATYAFyACKQOQASEIIAItAKMBIQMgAigCpAEhBSACQagBaiIGEIEBIAJBtAFqIgcQgQECQCABQf///wdHDQAgA0EBcUUNACACIAAQrwMgBCACKAIAIAIoAgRBAhD2ASACKQOQASEJIAYQgQEgBxCBASAIIAlSIQMLIAJB2ABqIgAgAkEgakE4/AoAACACIAg3A5ABIAIgBTYCpAEgAiADOgCjASACIAIpAxA3A5gBIAIgAigAFzYAnwEgABCdAyACQcABaiQAC6ICAgJ/BX4jAEHgAGsiACQAIABBgIDCAP0AAwD9CwMIIABBnIDCAC8BADsBXCAAQZiAwgAoAgA2AlggAEGQgMIAKQMANwNQIABBooDCAC0AAEEARzoAXyAAQaGAwgAtAAAiAUEARzoAXiAAQfj/wQApAwAiA0Ho/8EAKQMAIgKDNwM4IABBoIDCADEAAEIQQiggARuGNwNIIAAgA0Hw/8EAKQMAIgWEIgQgAkJ/hSIGgzcDKCAAIAMgBoMgAiAFg4Q3AzAgACACIARCf4WDNwMgIABBnoDCAC8BACIBQQh2rUI4hiABQf8Bca2ENwNAIABBiIDCACkDAEGAgMIAKQMAhCACIASEQn+FgzcDGEGogMIAIABBCGoQnQIgAEHgAGokAAuVAwIIfwh+IwBBkAFrIgEkAEHogMIAKQMAIQsgAUFAayICQaiAwgAQ9wEgAUEIaiACQTj8CgAAIAEtAIsBIQUgASgChAEhBiABKAKAASEHIAEtAIoBIQggAUEANgJQIAFCgIKAgJCgwAA3AkhB0IDCACkDAEHIgMIAKQMAQn+FgyEMIAFByQBqIQJB4IDCACkDACENQdiAwgApAwAhDgNAAkBCgICAgICAgIB/Qv8BIAJBAWstAAAiBBsiDyAOgyAEQQN0KQOogEIiEIMiCVANACAAIAN2QQFxRQ0AIAxCACACLQAAIgStQgGDfSAJQgF9IAlCf4WDhYMgD4MgEIMiCVANACAKQgEgCXlCf4UgCXogBEEBcRsgCSANgyIKeiAKUBuGhCEKCyACQQJqIQIgA0EBaiIDQQRHDQALIAFBQGsiACABQQhqQTj8CgAAIAEgBToAiwEgASAIOgCKASABIAt6PACJASABIAtCAFI6AIgBIAEgBjYChAEgASAHNgKAASABIAo3A3ggABCdAyABQZABaiQACz0CAX8BfkGogMIAEOABIQFB/IDCAC8BAEHkAE8EQEEAQSBBqIDCABCaAhshAAsQnwMgAEEAQRAgAVAbcnILmwQDBX8FfgF7IwBB4AFrIgEkACABQdAAaiICQaiAwgBBgOABIAAgAEGA4AFPGxCLAyABQRhqIAJBOPwKAAAgAUGAgMIA/QADAP0LA6gBIAFB+P/BACkDACIHQej/wQApAwAiBoM3A9gBIAEgB0Hw/8EAKQMAIgmEIgggBkJ/hSIKgzcDyAEgASAHIAqDIAYgCYOENwPQASABIAYgCEJ/hYM3A8ABIAFBiIDCACkDAEGAgMIAKQMAhCAGIAiEQn+FgzcDuAFCfyEGA0ACQCABQRBqQaiAwgAgBnqnIgAQzgEgAS0AESEEIAFBCGogAUEYaiAAEM4BIAZCAX0gBoMhBiABLQAIIQICQAJAAkAgAS0AECIDQQJGIgUNACACQQJGDQAgAiADRw0CIAQgAS0ACUYNAQwCCyADQQJHDQEgAkECRw0BCyAGQgBSDQIMAQsCQCAFDQAgBEEFRw0AIAEpA9gBIAFBqAFqIgIgA0EDdGopAwCDIgdQDQAgAiAHeqdBAiABEM8BCyABQaiAwgAgABDOASABQagBaiAAIAEtAAAgAS0AARDPASAGQgBSDQELC0HogMIAKQMAIQYgAUHQAGoiAkGogMIAEPcBIAH9AAOIASELIAEvAZoBIQAgAiABQagBakE4/AoAACABIAZ6PACZASABIAZCAFI6AJgBIAEgADsBmgEgASAL/QsDiAEgAhCdAyABQeABaiQAC4oBAgJ+An9BCEHI4QAQtQMiBARAQp7Ai4jb7KziMSECQo/bq+6c5/rDoX8hAQNAIAMgBGogAkIFfkIHiUIJfjcDACABIAKFIgFCEIYgAkIYiYUgAYUhAiABQiWJIQEgA0EIaiIDQcjhAEcNAAsgAEGZDDYCCCAAIAQ2AgQgAEGZDDYCAA8LQQgQXQAL4QEBA38jAEHQAGsiAiQAIAAoAgAhACACQcQAaiABKAJcIAEoAmAQkwEgAkEAOwFAIAJBADYCOCACQQA2AjAgAkEANgIoIAJBADYCHCACQQAgAigCTCACKAJEIgMbIgE2AjwgAiABNgIsIAIgATYCJCACQQE6ADQgAkEBIAIoAkggAxs2AiAgAkEQaiACQRxqIgMQHQJAIAIoAhBFDQAgAkEIaiADEB0gAigCCCIBRQ0AIAIgASACKAIMEIADIAIoAgQhASACKAIAIQQLIAAgATYCBCAAIAQ2AgAgAkHQAGokAAsJACAAIAEQ/AILIgEBfyAAKAIAIAEoAoQBBH9BAAUgASAAKAIEEIgDCzoAAAtMAQN/IAAoAgQhAiAAKAIIIgMEQCACIQEDQCABKAIAIAFBBGooAgBBAUEBEE8gAUEMaiEBIANBAWsiAw0ACwsgACgCACACQQRBDBBPCz0BA38gACgCBCECIAAoAggiAwRAIAIhAQNAIAEQfyABQQxqIQEgA0EBayIDDQALCyAAKAIAIAJBBEEMEE8LQQEDfyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgASgCABCEASABQQRqIQEgA0EBayIDDQALCyAAKAIAIAJBBEEEEE8LTAEDfyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgASgCACABQQRqKAIAQQFBARBPIAFBLGohASADQQFrIgMNAAsLIAAoAgAgAkEEQSwQTwsfACAAKAIAQYCAgIB4RwRAIAAQgAEPCyAAKAIEEIQBC0YBAX8gACgCACAAQQRqKAIAQQFBARBPIABBDGoQfyAAKAIYIgFBgICAgHhHBEAgASAAQRxqKAIAQQFBARBPCyAAQQQQtgMLIgAgACgCACAAKAIEQQFBARBPIAAoAgwgACgCEEEBQQEQTws7ACAAKAJYIAAoAlxBAUEBEE8gACgCZCAAKAJoQQFBARBPIAAoAnAgACgCdEECQQIQTyAAQfwAahCBAQuMAQEBfyAAQRBqEIYBIAAoAuwBIAAoAvABQQFBARBPIAAoAvgBIAAoAvwBQQRBCBBPIAAoAqABIgFBgICAgHhHBEAgASAAKAKkAUEBQQEQTwsgACgCwAEiAUGAgICAeEcEQCABIAAoAsQBQQFBARBPCyAAKAKAAyAAKAKEA0EIQfgAEE8gAEGUA2oQiAELIgAgACgCCCAAKAIMQQRBCBBPIAAoAmwgACgCcEEBQQEQTwsqACAAKAIAIAAoAgRBAUEBEE8gACgCDCAAKAIQQQFBARBPIABBGGoQggELXAEDfyAAKAIQIAAoAhRBAUEBEE8gACgCICECIAAoAiQiAwRAIAIhAQNAIAEoAgAgAUEEaigCAEEBQQEQTyABQSBqIQEgA0EBayIDDQALCyAAKAIcIAJBBEEgEE8LDwAgAEGECE8EQCAAEEALC/sDAQh/IwBBEGsiBiQAAn8CQCADQQFxRQRAIAItAAAiBQ0BQQAMAgsgACACIANBAXYgASgCDBEFAAwBCyABKAIMIQoDQCACQQFqIQQCQAJAAkACQCAFwEEASARAIAVB/wFxIghBgAFGDQEgCEHAAUcNAyAGIAE2AgQgBiAANgIAIAZCoICAgAY3AgggAyAHQQN0aiICKAIAIAYgAigCBBEAAEUNAkEBDAYLIAAgBCAFQf8BcSICIAoRBQBFBEAgAiAEaiECDAQLQQEMBQsgACACQQNqIgQgAi8AASICIAoRBQBFBEAgAiAEaiECDAMLQQEMBAsgB0EBaiEHIAQhAgwBC0GggICABiELIAVBAXEEQCACKAABIQsgAkEFaiEEC0EAIQgCfyAFQQJxRQRAQQAhCSAEDAELIAQvAAAhCSAEQQJqCyECIAVBBHEEfyACLwAAIQggAkECagUgAgshBCAFQQhxBH8gBC8AACEHIARBAmoFIAQLIQIgBUEQcQRAIAMgCUEDdGovAQQhCQsgBiAFQSBxBH8gAyAIQQN0ai8BBAUgCAs7AQ4gBiAJOwEMIAYgCzYCCCAGIAE2AgQgBiAANgIAQQEgAyAHQQN0aiIEKAIAIAYgBCgCBBEAAA0CGiAHQQFqIQcLIAItAAAiBQ0AC0EACyAGQRBqJAALTwEBfyMAQSBrIgMkACADIAE2AgwgAyAANgIIIAMgA0EIaq1CgICAgBCENwMYIAMgA0EMaq1CgICAgBCENwMQQZaHwAAgA0EQaiACEI4BAAthAgF/AX4jAEEgayIDJAAgAyABNgIQIAMgADYCDCADQQE7ARwgAyACNgIYIAMgA0EMajYCFCMAQRBrIgAkACADQRRqIgEpAgAhBCAAIAE2AgwgACAENwIEIABBBGoQxgMACxQAIAAoAgAEQCAAKAIEQQEQtgMLCxcAIAAoAgBBAEoEQCAAKAIEQQEQtgMLC5QCAQF/IwBBIGsiBCQAAkACQAJAIAAgAk0EQCABIAJLDQEgACABTQ0CIAQgADYCCCAEIAE2AgwgBCAEQQxqrUKAgICAEIQ3AxggBCAEQQhqrUKAgICAEIQ3AxBBsIbAACAEQRBqIAMQjgEACyAEIAA2AgggBCACNgIMIAQgBEEMaq1CgICAgBCENwMYIAQgBEEIaq1CgICAgBCENwMQQdGJwAAgBEEQaiADEI4BAAsgBCABNgIIIAQgAjYCDCAEIARBDGqtQoCAgIAQhDcDGAwBCyAEIAE2AgggBCACNgIMIAQgBEEMaq1CgICAgBCENwMYCyAEIARBCGqtQoCAgIAQhDcDEEGKisAAIARBEGogAxCOAQALowIBBX8CQAJAAkAgAiACQQNqQXxxIgRHBEAgBCACayEFQQAhBCABQf8BcSEHQQEhBgNAIAIgBGotAAAgB0YNBCAFIARBAWoiBEcNAAsgBSADQQhrIgZLDQIMAQsgA0EIayEGCyABQf8BcUGBgoQIbCEEA0BBgIKECCACIAVqIgcoAgAgBHMiCGsgCHJBgIKECCAHQQRqKAIAIARzIgdrIAdycUGAgYKEeHFBgIGChHhHDQEgBUEIaiIFIAZNDQALCwJAIAMgBUYNACADIAVrIQMgAiAFaiECQQAhBCABQf8BcSEBA0AgASACIARqLQAARwRAIARBAWoiBCADRw0BDAILCyAEIAVqIQRBASEGDAELQQAhBgsgACAENgIEIAAgBjYCAAusBQIGfwF+AkAgAkUNACACQQdrIgNBACACIANPGyEHIAFBA2pBfHEgAWshCEEAIQMDQAJAAkACQCABIANqLQAAIgXAIgZBAE4EQCAIIANrQQNxDQEgAyAHTw0CA0AgASADaiIEQQRqKAIAIAQoAgByQYCBgoR4cQ0DIANBCGoiAyAHSQ0ACwwCC0KAgICAkCAhCQJAAkACQAJAAkACQAJAAkACQCAFLQCl9UFBAmsOAwABAgcLIANBAWoiBCACSQ0CQgAhCQwGCyADQQFqIgQgAkkNAkIAIQkMBQsgA0EBaiIEIAJJDQJCACEJDAQLIAEgBGosAABBv39KDQMMBAsgASAEaiwAACEEAkACQAJAIAVB4AFrDg4AAgICAgICAgICAgICAQILIARBYHFBoH9GDQMMBAsgBEGff0oNAwwCCyAGQR9qQf8BcUEMTwRAIAZBfnFBbkcNAyAEQUBIDQIMAwsgBEFASA0BDAILIAEgBGosAAAhBAJAAkACQAJAIAVB8AFrDgUBAAAAAgALIAZBD2pB/wFxQQJLDQQgBEFASA0CDAQLIARB8ABqQf8BcUEwSQ0BDAMLIARBj39KDQILIAIgA0ECaiIETQRAQgAhCQwCCyABIARqLAAAQb9/SgRAQoCAgICQwAAhCQwCC0IAIQkgA0EDaiIEIAJPDQEgASAEaiwAAEFASA0CQoCAgICQ4AAhCQwBC0IAIQkgA0ECaiIEIAJPDQAgASAEaiwAAEG/f0wNAUKAgICAkMAAIQkLIAAgCSADrYQ3AgQgAEEBNgIADwsgBEEBaiEDDAILIANBAWohAwwBCyACIANNDQADQCABIANqLAAAQQBIDQEgAiADQQFqIgNHDQALDAILIAIgA0sNAAsLIAAgAjYCCCAAIAE2AgQgAEEANgIAC5sDAgZ/AX4jAEEQayIEJAACQEEBQccCELUDIgIEQCACQfDvwABBxwL8CgAAQQdBACAAGyEGA0AgAkEIIAEgBnNrQR5sQQFyQf8BcWogAUExajoAAEEHIAFrIAEgABsiBUEDbEH/AXFBsQJqIQMgBUH/AXFBCE8NAiACIANqIAFB4QBqOgAAIAFB/wFxIAFBAWohAUEHSQ0AC0GwgMIAKQMAQaiAwgApAwCEIgdCAFIEQANAIARBqIDCACAHeqciARDOASAHQgF9IAeDIQdBLiEDIAQtAAAiBUECRwRAIAQtAAEtAKTzQCAFQQV0ciEDCyACIAFBB3EiBUEHcyAFIAAbQQNsakEIIAFBA3YgBnNrQR5sQf4BcWogAzoABSAHQgBSDQALC0HHAiEBIARBBGogAkHHAhCTASAEKAIEQQFGBEBBxwIgAkEBQQEQT0EBIQJBACEBCwJAIAFBhCBLDQAgAUUNAEGMjMIAIAIgAfwKAAALIAEgAkEBQQEQTyAEQRBqJAAgAQ8LQQEQXQALIANBxwJBuPLAABCNAQAL6QMBCX8jAEHwC2siBiQAAkAgABCtAiIDBEAgAxCsAyEADAELQQghBUEIIQcCQAJAAkAgAEUNACAGQQA2ApQLIAZBDGpBqIDCAEEAEN4BIAYoApQLIgNBBHQhAQJAIANB/////wBLDQAgAUH4////B0sNAAJAIAFFBEAMAQtBCCEEIAMhCEEIIAEQtQMiB0UNAQsgA0UNASAAQQFrIQIgBkEMaiEBIAchACADIQUDQCAGQZgLaiIJQaiAwgAgAS8BACIEEIsDIABBCGogCSACEKkCNwMAIAAgBDsBACABQQJqIQEgAEEQaiEAIAVBAWsiBQ0ACyADQQR0IQBBACEBIANB////P0sNAkEIIQFBCCAAELUDIgVFDQIgByEBIAUhAiADIQQDQCACIAEvAQA7AQAgAkEIaiABQQhqKQMAujkDACABQRBqIQEgAkEQaiECIARBAWsiBA0ACyAAIAVqIQkQsQEhAEEAIQIgBSEBA0AQsQEiBEEAIAEvAQC4ED0QsgEgBEEBIAFBCGorAwAQPRCyASAAIAIgBBCyASACQQFqIQIgAUEQaiIBIAlHDQALIAMhAgwDCyAEEF0ACxCxASEADAELIAEQXQALIAIgBUEIQRAQTyAIIAdBCEEQEE8LIAZB8AtqJAAgAAsRAQFvIAAQlQEiACUBIAAQQAsWAEGA4AEgACAAQYDgAU8bENcBEK4DCzYBA38jAEEQayIAJAAgAEEIakGogMIAEIcDIAAtAAkgAC0ACCECIABBEGokAEE/cUHAACACGwvTBAEGfyMAQRBrIgYkAEECIQUgA0EBTQRAIAMtAPTIQCEFCwJ/AkACfwJAAkACQEGogMIAENgBRQRAQaiAwgAQ4AFCAFINAUECIQQMAwsQnAJFDQFBAyEEDAILQf6AwgAtAABBf3NBAXEhBEEAIQNBAAwCC0EEIQQgAEEESw0AQfyAwgAvAQAiB0GVAUsEQEEFIQQMAQsCQCACRQ0AIAZBgAI7AQwgBkEMaiECQQAhAwNAIAIgA2otAAAQoAIiCARAIANBAUcgA0EBaiEDDQELCyAIRQ0AQQAhA0EBDAILAkAgAUUNACAAQQJLBEBBBiEEDAILIAdB5ABJDQBBqIDCABCaAg0AQQchBAwBCyAFQf8BcUECRg0CIAZBBGogBUF/c0EBcSIEQaCNBhCeAiAGKAIEIgBBgICAgHhGIQFBACEDIABBAE4EQCAAIAYoAghBAkECEE8LQQNBAiABGwwBCyAEQQFrIQNBAAshACADQQJ0IgFBuP/BAGohCCABQZz/wQBqIQlBACEFQbB/IQMDQCADQcTfwABqKAIAIQdBDSECQdDewAAhAQJAAkACQAJAIABBAWsOAwMAAQILQQchAkHd3sAAIQEMAgtBDCECQeTewAAhAQwBCyAIKAIAIQIgCSgCACEBCwJAIAIgB0YEQCADQcDfwABqKAIAIAEgBxC9AUUNAQsgBUEBaiEFIANBCGoiA0UNAgwBCwtBAiEDIAVBAnQCQAJAAkAgAA4DAAIBAgsgBEEBSw0BCyAEQQFxIQMLIANqDAELQX8LIAZBEGokAAu1BAEIfyMAQbACayICJAAgAiAAEK8DIAIoAgQhACACKAIAIQUgAkHIAWoiA0EAQcQA/AsAIAJCBDcDqAIgAkIANwOgAiACQoCAgIDAADcDmAIgAkEAOwGSAiACQQA6AJACIAJBATYCjAIgAkEANgIUIAJCgICAgMAANwIMIAIgAkEMaiIJNgIYIAMgBSAAQQFBgIQMIAFBA3RB+P//B3F2IAFBA08bIAJBGGoiAUEWEPMBIAEgA0EAEIUDIAJBpAJqIAJBmAJqIAIoAhghAwJAIAItAG8iCEECRgRAIAkQgwFBgICAgHghAQwBCyACQfQAaiACQRhqQQRyQdMA/AoAAEGAgICAeCEBIAIoAhAhBCACKAIMIgVBgICAgHhGBEAgBCEDDAELIAIoAhQhACACQRhqIAJB9ABqQdMA/AoAACAFIQELEIEBEIEBAkAgAUGAgICAeEYEQCADEKwDIQYMAQsgAiADNgLIASACQcgBakEEciACQRhqQdMA/AoAACACIAA2AqgCIAIgATYCoAIgAiAIOgCfAiACIAQ2AqQCELEBIQYgAARAIAQgAEEMbGohBUEAIQcDQCAEKAIIQQxsIQAgBCgCBCEBELEBIQhBACEDA0AgAARAIAggAyABKAIEIAEoAggQPhCyASAAQQxrIQAgA0EBaiEDIAFBDGohAQwBCwsgBiAHIAgQsgEgB0EBaiEHIARBDGoiBCAFRw0ACwsgAkGgAmoQgAELIAJBsAJqJAAgBgsTAQFvIAAgARCaASIAJQEgABBACyABAW9BgOABIAAgAEGA4AFPGxDlARCsAyIAJQEgABBAC2YBAX8jAEHgAGsiAyQAIAMgABCvAyADQQhqIgAgAygCACADKAIEQQFBgIQMIAFBA3RB+P//B3F2IAFBA08bIAJBAEcQ8gEgABCpAyADLQBfQQJGBEAgAygCCBCEAQsgA0HgAGokAAsVAQFvIAAgASACEJ0BIgAlASAAEEALwwEBAn8jAEFAaiIDJAAgAyABQT9xIgE6AA8gAyAAQT9xIgA6AA4gA0EQaiIEIAAgAUEGIAIgAkEGTxsQigIgA0EIakGogMIAIARBABCLAiADLwEIQQFxBH9BgAgFIANBDTYCPCADQQ02AjQgAyADQQ9qNgI4IAMgA0EOajYCMCADQSRqQaGGwAAgA0EwahBbIAMoAigiACADKAIsQaiAwgAgA0EQahDjARDnASADKAIkIABBAUEBEE8QrAMLIANBQGskAAsVAQFvIAAgASACEJ8BIgAlASAAEEALTwIBfwFvIwBBEGsiAiQAIAJBCGogABCvAyACKAIIIAIoAgwgAUESTQR/IAFBFGwtAPy8QQVBAAsQlAIQrAMhACACQRBqJAAgACUBIAAQQAuFAQEDfyMAQdABayIBJAAgAUEEaiICQQBB/AD8CwAgAUGAAWoiA0GogMIAEPcBIAMgAkEBQQIgAEEBRhtBACAAGxD4AUEBIAIgASgCfCIAQfgASyICGyEDAkBBACAAIAIbIgBBhCBLDQAgAEUNAEGMjMIAIAMgAPwKAAALIAFB0AFqJAAgAAtVAQF/IABBgOABIABBgOABSSIAGyECAkACQCAARQRAQX8hACABRQ0CQaiAwgAQ4AFQDQEMAgtBfyEAQaiAwgAgAhDcAUH/AXFBBkYNAQsgAiEACyAAC1cBAn8jAEEgayIDJAAgA0EQaiIEIABBP3EgAUE/cUEGIAIgAkEGTxsQigIgA0EIakGogMIAIARBABCLAiADLwEIIQAgAy8BCiADQSBqJABBfyAAQQFxGwvvLgMNfgN7Cn8jAEGgAWsiEyQAIBNBMGogABCvAyATKAI0IRYgAkESTQRAIAJBFGwtAPy8QSEYCyATKAIwIRkCQAJAAkACQCAWQQFrQQZLDQAgGEESa0H/AXFB7wFPDQAgE0IANwOQASAWBEAgE0GQAWogGSAW/AoAAAsgEy0AkAEhAiATQdiAwgApAwAiBjcDaCATQdCAwgApAwAiCzcDYCATQciAwgApAwAiDDcDWCATQcCAwgApAwAiCTcDUCATQbiAwgApAwAiDjcDSCATQbCAwgApAwAiBTcDQCATQaiAwgApAwAiBzcDOCATQeCAwgApAwA3A3AgE0HogMIAKQMAIgg3A3ggE0HwgMIAKQMANwOAASATQfiAwgAoAgA2AogBIBNB/IDCAC8BADsBjAEgE0H+gMIALQAAIgA6AI4BIBNB/4DCAC0AADoAjwECQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCACQeEAayIXQf8BcUEITwRAIAJBywBrDggEBgYBBgYDAgULIAKtIBMxAJEBQgiGhCATMwGWAUIwhiATNQGSAUIQhoSEIgMgFiADIBZBA3RBOGqtiKdBI2tB9wFxRWsiFEE4bK2GIgNCOIinQTFrIhogA0IwiKciG0HhAGsiHHJB/wFxQQdLDRAgFEEDSyADQoCAgICA4D+DQoCAgICAgB5RcSIVIAIgG0H/AXFGRg0QIBQgFWsgFUECckcNEEKBgoSIkKDAgAEgF62GIAUgByAAGyINAn5CASAaQQN0QThxIBxyIgKtQv8BgyIDhiIEIAggBSAHhCIKhINQBEBCgAIgA4YgBEIIiCAAGyIDIApCf4VCgICAgIDgP0KAgPwHIAAbg4MiD0IIhiAPQgiIIAAbIAOEDAELIABBAXNBCXQgAkH/AXFBA3RqKQO4/EALIA6Dg0IAIAQgDYNQG4MiAyADQgF9g0IAUgRAIBNBOGpBACADIAIQ3QEhAwsgA3tCAVINECADeiEPIAYgDYMiA0IAUgRAIAkgA3oiCaciFUEDdCIUKQO4hEGDIABBCXQgFGopA7j8QCAOg4QgFCkDuPRAIAaDhCEDIApCASAPhkIBQQBBCEE4IAAbIAQgCINQGyACaiIXrYaEQn+FgyAEhCEGQn4gF0E/ca2JIAcgBSAAG4MiBSAMIBQpA7iMQYODQgBSBEAgFUEGdCIX/QAE4JBBIhEgBv0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhD9TiAX/QAEwJBBIhL90QEgEP1RIBH9TiAX/QAE0JBBIhEgEP1OIBL90QEgEP1RIBH9Tv1QIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDIMgA4QhAwsgCyAUKQO4iEGDIAWDQgBSBH4gAyAGIAlCOIMiA4inQQJ0QfgDcSAVQQdxcjEAgIBAIAOGIBVBBnQiFP0ABPCQQSIQIAb9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhH9TiAU/QAEwJBB/dEBIBH9USAQ/U4iECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgC4OEBSADCyAFg0IAUg0RCyAEQv8BQoCAgICAgICAfyAAG4NCAFINECAPpyACQf8BcUEGdHIhAiAEIAiDUA0RIBNBOGogAkGAwAFyIgIQigMaDBELIBMzAZYBQjCGIBM1AZIBQhCGhCATLQCRASICrUL/AYNCCIaEQs4AhCIDIBYgAyAWQQN0QThqrYinQSNrQfcBcUVrIhRBOGythiIEQjiIp0ExayIVIARCMIinQeEAayIXckH/AXFBB0sND0J/IQMCQCAUIBRBA0sgBEKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIPABALIAJB4QBrIhRB/wFxQQhJDQVCACEDIAJBMWsiAkH/AXFBCE8NDkL/ASACQQN0rUL4AYOGIQMMDgsgEzMBlgFCMIYgEzUBkgFCEIaEIBMtAJEBIgKtQv8Bg0IIhoRC0gCEIgMgFiADIBZBA3RBOGqtiKdBI2tB9wFxRWsiFEE4bK2GIgRCOIinQTFrIhUgBEIwiKdB4QBrIhdyQf8BcUEHSw0OQn8hAwJAIBQgFEEDSyAEQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgwADwsgAkHhAGsiFEH/AXFBCEkNBUIAIQMgAkExayICQf8BcUEITw0LQv8BIAJBA3StQvgBg4YhAwwLCyATMwGWAUIwhiATNQGSAUIQhoQgEy0AkQEiAq1C/wGDQgiGhELRAIQiAyAWIAMgFkEDdEE4aq2Ip0Eja0H3AXFFayIUQThsrYYiBEI4iKdBMWsiFSAEQjCIp0HhAGsiF3JB/wFxQQdLDQ1CfyEDAkAgFCAUQQNLIARCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CCgAOCyACQeEAayIUQf8BcUEISQ0FQgAhAyACQTFrIgJB/wFxQQhPDQlC/wEgAkEDdK1C+AGDhiEDDAkLIBMzAZYBQjCGIBM1AZIBQhCGhCATLQCRASICrUL/AYNCCIaEQssAhCIDIBYgAyAWQQN0QThqrYinQSNrQfcBcUVrIhRBOGythiIEQjiIp0ExayIVIARCMIinQeEAayIXckH/AXFBB0sNDEJ/IQMCQCAUIBRBA0sgBEKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIIAA0LIAJB4QBrIhRB/wFxQQhJDQVCACEDIAJBMWsiAkH/AXFBCE8NB0L/ASACQQN0rUL4AYOGIQMMBwsgAkHCAEYNCQsCQAJAIBZBA2sOAwAMAQwLIAJBzwBHDQsgEy0AkQFBLUcNCyATLQCSASECDAULIAJBzwBHDQogEy0AkQFBLUcNCiATLQCSAUHPAEcNCiATLQCTAUEtRw0KIBMtAJQBIQIMBAtCgYKEiJCgwIABIBSthiEDDAgLQoGChIiQoMCAASAUrYYhAwwFC0KBgoSIkKDAgAEgFK2GIQMMAwtCgYKEiJCgwIABIBSthiEDDAELIBNBKGogE0E4aiIAIBZBA0YQ2gEgEy8BKEEBcUUNBSACQf8BcUHPAEcNBSAAIBMvASoiAhDcAUH/AXFBBkYNBSAAIAIQigMaDAYLIBVBA3RBOHEgF3IiFEH/AXEiAkEDdCkDuPRAIAaDIg0gBSAHIAAbIgSDQgBCASAUrYYiCCAEg1AbIAODIgMgA0IBfYNCAFIEQCATQThqQQUgAyAUEN0BIQMLIAN7QgFSDQQgA3ohCiAEIAaDQgBSBEAgBSAHhEJ+IAqJgyAIhCEGIAJBA3QiFSAAQQl0aikDuPxAIA6DIBUpA7iEQSAJg4QgDYQhAyAIQn+FIAcgBSAAG4MiBSAMIBUpA7iMQYODQgBSBEAgAkEGdCIA/QAE4JBBIhEgBv0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhD9TiAA/QAEwJBBIhL90QEgEP1RIBH9TiAA/QAE0JBBIhEgEP1OIBL90QEgEP1RIBH9Tv1QIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDIMgA4QhAwsgCyAVKQO4iEGDIAWDQgBSBH4gAyAGIAJBOHGtIgOIp0ECdEH4A3EgAkEHcXIxAICAQCADhiACQQZ0IgD9AATwkEEiECAG/RIgEP0NAAECAwQFBgcHBgUEAwIBACIR/U4gAP0ABMCQQf3RASAR/VEgEP1OIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAuDhAUgAwsgBYNCAFINBQsgCqcgFEH/AXFBBnRyIQIMBQsgAyAFIAcgABsiBCAMIBVBA3RBOHEgF3IiAkH/AXFBBnQiFP0ABPCQQSISIAUgB4QiCP0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhD9TiAU/QAEwJBBIhH90QEgEP1RIBL9TiISIBIgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAggAkE4ca0iA4inQQJ0QfgDcSACQQdxcjEAgIBAIAOGhCAU/QAE4JBBIhIgEP1OIBH90QEgEP1RIBL9TiAU/QAE0JBBIhIgEP1OIBH90QEgEP1RIBL9Tv1QIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEgyALg4NCAEIBIAKthiIKIASDUBuDIgMgA0IBfYNCAFIEQCATQThqQQQgAyACEN0BIQMLIAN7QgFSDQMgA3ohDSAEIAaDIgNCAFIEQCAJIAN6IgmnIhVBA3QiFCkDuIRBgyAAQQl0IBRqKQO4/EAgDoOEIBQpA7j0QCAGg4QhAyAIQn4gDYmDIAqEIQYgCkJ/hSAHIAUgABuDIgUgDCAUKQO4jEGDg0IAUgRAIBVBBnQiAP0ABOCQQSIRIAb9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhD9TiAA/QAEwJBBIhL90QEgEP1RIBH9TiAA/QAE0JBBIhEgEP1OIBL90QEgEP1RIBH9Tv1QIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDIMgA4QhAwsgCyAUKQO4iEGDIAWDQgBSBH4gAyAGIAlCOIMiA4inQQJ0QfgDcSAVQQdxcjEAgIBAIAOGIBVBBnQiAP0ABPCQQSIQIAb9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhH9TiAA/QAEwJBB/dEBIBH9USAQ/U4iECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgC4OEBSADCyAFg0IAUg0ECyANpyACQf8BcUEGdHIhAgwECyADIAUgByAAGyIEIBVBA3RBOHEgF3IiAkH/AXFBBnQiFP0ABPCQQSIQIAUgB4QiCP0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEf1OIBT9AATAkEH90QEgEf1RIBD9TiIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAggAkE4ca0iA4inQQJ0QfgDcSACQQdxcjEAgIBAIAOGhCAMQn+FgyALg4NCAEIBIAKthiIKIASDUBuDIgMgA0IBfYNCAFIEQCATQThqQQMgAyACEN0BIQMLIAN7QgFSDQIgA3ohDSAEIAaDIgNCAFIEQCAJIAN6IgmnIhVBA3QiFCkDuIRBgyAAQQl0IBRqKQO4/EAgDoOEIBQpA7j0QCAGg4QhAyAIQn4gDYmDIAqEIQYgCkJ/hSAHIAUgABuDIgUgDCAUKQO4jEGDg0IAUgRAIBVBBnQiAP0ABOCQQSIRIAb9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhD9TiAA/QAEwJBBIhL90QEgEP1RIBH9TiAA/QAE0JBBIhEgEP1OIBL90QEgEP1RIBH9Tv1QIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDIMgA4QhAwsgCyAUKQO4iEGDIAWDQgBSBH4gAyAGIAlCOIMiA4inQQJ0QfgDcSAVQQdxcjEAgIBAIAOGIBVBBnQiAP0ABPCQQSIQIAb9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhH9TiAA/QAEwJBB/dEBIBH9USAQ/U4iECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgC4OEBSADCyAFg0IAUg0DCyANpyACQf8BcUEGdHIhAgwDCyATMwGWAUIwhiATNQGSAUIQhoQgEy0AkQEiAq1C/wGDQgiGhELCAIQiAyAWIAMgFkEDdEE4aq2Ip0Eja0H3AXFFayIUQThsrYYiBEI4iKdBMWsiFSAEQjCIp0HhAGsiF3JB/wFxQQdLDQFCfyEDAkACQCAUIBRBA0sgBEKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIBAAMLIAJB4QBrIhRB/wFxQQhPBEBCACEDIAJBMWsiAkH/AXFBCE8NAUL/ASACQQN0rUL4AYOGIQMMAQtCgYKEiJCgwIABIBSthiEDCyAFIAcgABsiBCALQn+FIBVBA3RBOHEgF3IiFEH/AXFBBnQiAv0ABOCQQSIRIAUgB4QiDf0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhD9TiAC/QAEwJBBIhL90QEgEP1RIBH9TiAC/QAE0JBBIhEgEP1OIBL90QEgEP1RIBH9Tv1QIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCDIAyDg0IAQgEgFK2GIgggBINQGyADgyIDIANCAX2DQgBSBEAgE0E4akECIAMgFBDdASEDCyADe0IBUg0BIAN6IQogBCAGgyIDQgBSBEAgCSADeiIJpyIVQQN0IgIpA7iEQYMgAEEJdCACaikDuPxAIA6DhCACKQO49EAgBoOEIQMgDUJ+IAqJgyAIhCEGIAhCf4UgByAFIAAbgyIFIAwgAikDuIxBg4NCAFIEQCAVQQZ0IgD9AATgkEEiESAG/RIgEP0NAAECAwQFBgcHBgUEAwIBACIQ/U4gAP0ABMCQQSIS/dEBIBD9USAR/U4gAP0ABNCQQSIRIBD9TiAS/dEBIBD9USAR/U79UCIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAyDIAOEIQMLIAsgAikDuIhBgyAFg0IAUgR+IAMgBiAJQjiDIgOIp0ECdEH4A3EgFUEHcXIxAICAQCADhiAVQQZ0IgD9AATwkEEiECAG/RIgEP0NAAECAwQFBgcHBgUEAwIBACIR/U4gAP0ABMCQQf3RASAR/VEgEP1OIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAuDhAUgAwsgBYNCAFINAgsgCqcgFEH/AXFBBnRyIQIMAgsgBSAHIAAbIgQgCSAVQQN0QThxIBdyIhRB/wFxQQN0KQO4hEGDg0IAQgEgFK2GIgggBINQGyADgyIDIANCAX2DQgBSBEAgE0E4akEBIAMgFBDdASEDCyADe0IBUg0AIAN6IQogBCAGgyIDQgBSBEAgBSAHhEJ+IAqJgyAIhCEEIAkgA3oiCaciFUEDdCICKQO4hEGDIABBCXQgAmopA7j8QCAOg4QgAikDuPRAIAaDhCEDIAhCf4UgByAFIAAbgyIFIAwgAikDuIxBg4NCAFIEQCAVQQZ0IgD9AATgkEEiESAE/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiEP1OIAD9AATAkEEiEv3RASAQ/VEgEf1OIAD9AATQkEEiESAQ/U4gEv3RASAQ/VEgEf1O/VAiECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAMgyADhCEDCyALIAIpA7iIQYMgBYNCAFIEfiADIAQgCUI4gyIDiKdBAnRB+ANxIBVBB3FyMQCAgEAgA4YgFUEGdCIA/QAE8JBBIhAgBP0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEf1OIAD9AATAkEH90QEgEf1RIBD9TiIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCALg4QFIAMLIAWDQgBSDQELIAqnIBRB/wFxQQZ0ciECDAELIBNBIGpBqIDCACAZIBYgGCABQQBHEI0CIBMvASBBAXFFDQEgEy8BIiECCyACQf//A3EhAgwBC0F/IQIgFkGAIEsNACATQZABaiAZIBYQmwMgE0EYakH+gMIALQAAIBMoApQBIhUgEygCmAEQlQICfwJAIBMoAhgiAEUNACATQRBqIAAgEygCHCICEJYCIBMgAjYCSCATIAA2AkQgEyATKQMQNwJMIBNBxABqIRdBACEAQQAhAgNAAkAgFyACQQN0aiIUKAIAIQICQCAWIBQoAgQiFEYEQCACIBkgFhC9AUUNAQsgE0EIakGogMIAIAIgFCAYIAFBAEcQjQIgEy8BCEEBcQ0BC0EBIQIgAEEBIQBFDQEMAgsLIBMvAQoMAQtBfwshAiATKAKQASAVQQFBARBPCyATQaABaiQAIAILdAECfyMAQeAAayICJAAgAEGA4AEgAEGA4AFJIgEbIQACfwJAAkAgAUUEQEGogMIAEOABUA0BDAILQaiAwgAgABDcAUH/AXFBBkYNAQsgAkEIaiIBQaiAwgAgABCLAyABEOABQgBSDAELQX8LIAJB4ABqJAALCgBB/IDCAC8BAAu5CwIQfwJ+IwBBIGsiByQAAkACQEHIzcIAKAIAIglBAWoiAQRAAkBBwM3CACgCACIEIARBAWoiAEEDdiICQQdsIARBCEkbIgpBAXYgAUkEQAJ/IApBAWoiACABIAAgAUsbIgFBD08EQCABQf////8BSw0GQX8gAUEDdEEHbkEBa2d2QQFqDAELQQQgAUEIcUEIaiABQQRJGwsiAa1CDH4iEEIgiKcNBCAQpyICQXhLDQQgAUEIaiIAIAJBB2pBeHEiA2oiAiAASQ0EIAJB+P///wdLDQRBCCACELUDIgJFDQMgAiADaiEEIAAEQCAEQf8BIAD8CwALIAdBADYCHCAHIAFBAWsiBjYCFCAHIAQ2AhAgB0EINgIMIAcgBiABQQN2QQdsIAFBCUkbIgo2AhggCQRAQbzNwgAoAgAiAikDAEJ/hUKAgYKEiJCgwIB/gyEQQQAhASAJIQAgAiEIA0AgEFAEQANAIAFBCGohASAIQQhqIggpAwBCgIGChIiQoMCAf4MiEEKAgYKEiJCgwIB/UQ0ACyAQQoCBgoSIkKDAgH+FIRALIAQgBiACIBB6p0EDdiABaiILQXRsaiIDQQxrKAIAIgUgA0EIaygCACAFGyIMcSIDaikAAEKAgYKEiJCgwIB/gyIRUARAQQghBQNAIAMgBWohAyAFQQhqIQUgBCADIAZxIgNqKQAAQoCBgoSIkKDAgH+DIhFQDQALCyAQQgF9IBCDIRAgBCAReqdBA3YgA2ogBnEiA2osAABBAE4EQCAEKQMAQoCBgoSIkKDAgH+DeqdBA3YhAwsgAyAEaiAMQRl2IgU6AAAgBCADQQhrIAZxakEIaiAFOgAAIAQgA0F0bGpBDGsiAyACIAtBdGxqQQxrIgUoAAg2AAggAyAFKQAANwAAIABBAWsiAA0ACwsgB0EQaiEAIAcgCTYCHCAHIAogCWs2AhhBACEBA0AgAUG8zcIAaiICKAIAIQMgAiAAIAFqIgIoAgA2AgAgAiADNgIAIAFBBGoiAUEQRw0ACyAHKAIUIgFFDQEgASABQQxsQRNqQXhxIgBqQXdGDQEgBygCECAAa0EIELYDDAELIAAEQCACIABBB3FBAEdqIQNBvM3CACgCACICIQEDQCABIAEpAwAiEEJ/hUIHiEKBgoSIkKDAgAGDIBBC//79+/fv37//AIR8NwMAIAFBCGohASADQQFrIgMNAAsCQCAAQQhPBEAgACACaiACKQAANwAADAELIABFDQAgAkEIaiACIAD8CgAACyACIQFBACEDA0AgAyIIQQFqIQMCQCACIAhqIgstAABBgAFHDQAgAiADQXRsaiEMIAIgCEF0bGoiAEEIayEOIABBDGshDwJAA0AgDygCACIAIA4oAgAgABsiDSAEcSIGIQAgAiAGaikAAEKAgYKEiJCgwIB/gyIQUARAQQghBQNAIAAgBWohACAFQQhqIQUgAiAAIARxIgBqKQAAQoCBgoSIkKDAgH+DIhBQDQALCyACIBB6p0EDdiAAaiAEcSIAaiwAAEEATgRAIAIpAwBCgIGChIiQoMCAf4N6p0EDdiEACyAAIAZrIAggBmtzIARxQQhPBEAgACACaiIFLQAAIAUgDUEZdiIFOgAAIAIgAEEIayAEcWpBCGogBToAACACIABBdGxqIQVB/wFGDQJBdCEAA0AgACABaiIGKAAAIQ0gBiAAIAVqIgYoAAA2AAAgBiANNgAAIABBBGoiAA0ACwwBCwsgCyANQRl2IgA6AAAgAiAIQQhrIARxakEIaiAAOgAADAELIAtB/wE6AAAgAiAIQQhrIARxakEIakH/AToAACAFQQxrIgAgDCgACDYACCAAIAwpAAA3AAALIAFBDGshASAEIAhHDQALC0HEzcIAIAogCWs2AgALIAdBIGokAA8LDAELQeDNwgBBAToAAAALQaT4wQBBOUHA+MEAEI4BAAvEDQMVfwh+AW8jAEHgA2siAiQAIAJBGGogABCvAyACQSBqIgAgAigCGCACKAIcQQFBgIQMIAFBA3RB+P//B3F2IAFBA08bEPYBIAJBiAFqIABBABCFAwJ/AkACQCACLQDfAUECRgRAIAIoAogBEIQBDAELIAJBiAJqIAJBiAFqQdgA/AoAACACLQDfAkECRw0BCyACQQA2AogBQYMIDAELIAJBiAFqIgEgAkGIAmoQ9wEgAkHkAmoiAEEAQfwA/AsAIAEgAEEAEPgBIAJBjAFqIgMgAEH8APwKAAAgAigChAIhASACQQE2AogBIABBASADIAFB+ABLIgAbQQAgASAAGxCTAUEBIAIoAugCIAIoAuQCIgAbIQVBACACKALsAiAAGyEMQYIICyEOIAItAGohDwJAAkACQAJAAkAgAikDWCIXUARAQQQhB0EAIQEMAQtBBCENQQRBIBC1AyIHRQ0BIAdBAjYCBEEBIQEgByAXeqdBAXRBtPPAAGo2AgAgAkEBNgLsAiACIAc2AugCIAJBBDYC5AIgF0IBfSAXgyIXUA0AQQwhAANAIAIoAuQCIAFGBEAgAkHkAmogAUEBQQRBCBBSIAIoAugCIQcLIAAgB2oiA0ECNgIAIANBBGsgF3qnQQF0QbTzwABqNgIAIAIgAUEBaiIBNgLsAiAAQQhqIQAgF0IBfSAXgyIXQgBSDQALIAIoAugCIQcgAigC5AIhDQsgAigCeCIIQdAAbCEDIAhBmbPmDEsNAyACLQBpIRAgAi0AaCERIAIoAnQhACACLQBrIRIgAigCZCETIAIoAmAhFAJAIANFBEBBBCEKDAELQQQhBCAIIRVBBCADELUDIgpFDQQLIAgEQCAKIQMgCCEEA0AgAkHkAmoiCSAAKAIAEC0gAyAJQdAA/AoAACAAQQRqIQAgA0HQAGohAyAEQQFrIgQNAAsLIAIoAoQBIglB0ABsIQNBACEEIAlBmbPmDEsNASACKAKAASEAAkAgA0UEQEEEIQsMAQtBBCEEIAkhFkEEIAMQtQMiC0UNAgsgCQRAIAshAyAJIQQDQCACQeQCaiIGIAAoAgAQLSADIAZB0AD8CgAAIABBBGohACADQdAAaiEDIARBAWsiBA0ACwsgAikDUCEaIAIpA0ghGCACKQNAIRkgAikDOCEcIAIpAyghGyACKQMgIRcgAkGBgoAINgLkAhCzASIGQbjIwABBBRC+AyAOEL0DIAUEQCAFIAwQPiEAIAZBvcjAAEEDEL4DIAAQvQMLELMBIQQQswEhAAJAAkAgFyAbhCIXQgBSBEAgGCAZhSEdIBggGYMiGSAahCEeIBwgGCAZhYQgGoQhGgNAIBd6IhinQQF0QbTzwABqQQIQPiEDELMBIgVBtdzAAEEFQfihwABB+aHAACAbIBiIQgGDUBtBARAuIAVButzAAEEEQQVBBiAeIBiIQgKGQgSDIB0gGIhCAYZCAoOEIhkgGiAYiEIBg4QiGKcgGEIGWhsgGUIGURtBA3QoAszbQEEBEC4gAyUBEA1FBEBBAUEzELUDIghFDQcgCEGx8cEAQTP8CgAAIAhBMxAMIR8QPyIBIB8mAUEzIAhBAUEBEE8gA0GECE8EQCADEEALIAVBhAhPBEAgBRBACyAAQYQITwRAIAAQQAsgBEGECEkNAyAEEEAMAwsgACADIAUQvQMgF0IBfSAXgyIXQgBSDQALCyAQQQF0Qf4AcUG088AAakEAIBEbIQwgBEG+3MAAQQYQvgMgABC9AyAEQeHZwABBBEH5ocAAQfihwAAgD0EBcRtBARAuIAFBA3QhAEEAIQMQsQEhBSAHIQEDQCAABEAgBSADIAEoAgAgASgCBBA+ELIBIABBCGshACADQQFqIQMgAUEIaiEBDAELCyAEQeXZwABBCBC+AyAFEL0DIAJB5AJqIgAgBEHt2cAAQQkgDEECEDAgBEH22cAAQQ0gFBAvIARBg9rAAEEOIBMQLyAEQcTcwABBCBC+A0GCCEGDCCASQQFxGxC9AyAGQcDIwABBBRC+AyAEEL0DIAJBEGogACAGQcXIwABBBiAKIAgQMSACKAIQQQFGBEAgAigCFCEBDAELIAJBCGogAkHkAmogBkHLyMAAQQcgCyAJEDEgAigCCEEBRw0BIAIoAgwhAQsgBkGECE8EQCAGEEALQYAIIQYgAUGECEkNACABEEALIA0gB0EEQQgQTyAVIApBBEHQABBPIBYgC0EEQdAAEE8gAkHwAGoQgQEgAkH8AGoQgQEgAkHgA2okACAGDwtBBBBdAAsgBBBdAAtBARBdAAsgBBBdAAsTAQFvIAAgARCpASIAJQEgABBACw0AQaiAwgAQ4AFCAFILCgBBqIDCABCaAgtGAQV/IwBBEGsiASQAIAFBgAI7AQwgAUEMaiECA0AgACACai0AABCgAiIDBEAgAEEBRyAAQQFqIQANAQsLIAFBEGokACADCyQAQaiAwgAgAEE/cSABQT9xQQZ0ckGAgAFyENwBQf8BcUEGRwsEAEEBCxwBAX9BqIDCABDgAVAEf0GogMIAENgBBUEBC0ULFAIBbwF/EAMhABA/IgEgACYBIAELFAEBbyAAJQEgASACJQEgAhBAEAULFAIBbwF/EAYhABA/IgEgACYBIAELjgEBAX8CQAJAAkACQAJAAkAgAC0AFEEBaw4DAQIBAAsgAEEIaigCAEH/////B08NAyAAKAIMDQILDwsgAEEDOgAUDwsgACAAKAIAQQFqIgE2AgAgAUUNASAAQQE6ABQACyMAQRBrIgAkACAAIABBD2qtQoCAgIDAA4Q3AwBB/47AACAAQaT5wQAQjgEACwALMAEBfyABQQhrIgIgAigCAEEBaiICNgIAIAJFBEAACyAAIAE2AgQgAEGE+cEANgIACyIBAX8gAEEIayIAIAAoAgBBAWsiATYCACABRQRAIAAQVAsLJwEBfyAAQQhrIgAQtAEgACAAKAIAQQFrIgE2AgAgAUUEQCAAEFQLCwoAIABBCGsQtAELCAAgACABEAcLGQBBgIHCAEGogMIAQQAQ3gFBiIzCACgCAAuwAgIHfgF/QaiAwgBBgIDCACkDACIDNwMAQbCAwgBBiIDCACkDACIENwMAQfyAwgBBnIDCAC8BADsBAEH4gMIAQZiAwgAoAgA2AgBB8IDCAEGQgMIAKQMANwMAQf+AwgBBooDCAC0AAEEARzoAAEH+gMIAQaGAwgAtAAAiB0EARzoAAEHYgMIAQfj/wQApAwAiAUHo/8EAKQMAIgCDNwMAQeiAwgBBoIDCADEAAEIQQiggBxuGNwMAQciAwgAgAUHw/8EAKQMAIgWEIgIgAEJ/hSIGgzcDAEHQgMIAIAEgBoMgACAFg4Q3AwBBwIDCACAAIAJCf4WDNwMAQeCAwgBBnoDCAC8BACIHQQh2rUI4hiAHQf8Bca2ENwMAQbiAwgAgAyAEhCAAIAKEQn+FgzcDAAuiCAMJfwt+AnsjAEEQayIFJAACQAJAQaiAwgAgAEGA4AEgAEGA4AFJIgIbIgYQ3AFB/wFxIgNBBkcEQEH8gMIALwEAIQFB6IDCACkDACERQeCAwgApAwAhDyAAQYAgTwRAQaiAwgAgBhCKA0H/AXEhAgwCC0EGIQJBuIDCACkDACITQgEgBq2GIhKDIQxCASAGQQZ2IgqtIhCGIg1B/oDCAC0AACIHQQFzQQFxIgRBA3QpA6iAQoNCAFIEQEEFQQZB0IDCACkDACILQciAwgApAwAiDoMiFEHYgMIAKQMAIhWEIBCIQgKGQgSDIAsgDoUgEIhCAYZCAoOEIg5BwIDCACkDACALIBSFhCAVhCAQiEIBg4QiC6cgC0IGWhsgDkIGURshAgsgBkE/cSEJQQAhAEH+gMIAIAQ6AABB+IDCAEH4gMIAKAIAQQFqIgRBfyAEGzYCAAJ/IAxCAFIEQCADQQp0IQRBAAwBC0H//wMgAUH//wNxQQFqIgAgAEH//wNPG0EAIAJBBkYbIQAgA0EKdCIECyEIQfyAwgAgADsBAEHwgMIAQfCAwgApAwAgCEEAQYAEIAdBAXEiABsiB2ogCUEDdGopA7DAQYUgCkEDdCIIIAQgB2pqKQOwwEGFIgs3AwAgAkEGRwRAQfCAwgAgAkEKdEGABEEAIAAbciAIaikDsMBBIAuFNwMAC0GogMIAQaiAwgApAwAiDCANQn+FIg6DIAwgDSAShCILhSAAGzcDAEGwgMIAQbCAwgApAwAiDCALhSAMIA6DIAAbNwMAQdiAwgAgC0J/hSIMQdiAwgApAwCDIA1CACADQQVGIgQbhDcDAEHogMIAQgBCgAIgEIYgDUIIiCAAGyASQgiIQoACIAmthiAAG4MgAxs3AwBBuIDCAEHAgMIAIBP9Ev1XAwABIAz9EiIW/U4gA0EFdCID/QAEoO5AIA39EiIX/U79UP0LAwBByIDCAEHIgMIA/QADACAW/U4gA/0ABLDuQCAX/U79UP0LAwBB4IDCACAPQoCAgICAgICAf0L/ASAAG0IAIAQbIAuEQn+FgzcDAAwBCwJAIAJFBEBBfyEAIAFFDQNBqIDCABDgAVANAQwDC0F/IQBBqIDCACAGENwBQf8BcUEGRg0CC0H8gMIALwEAIQFB6IDCACkDACERQeCAwgApAwAhD0GogMIAIAYQigNB/wFxIQILIAUgD0IwiKdBgP4DcSAPp0H/AXFyOwEGQQAhACAFQQxqIQMDQCADIAVBBmogAGotAAA2AgAgBUEIaiEDIABBAWoiAEECRw0AC0GkgMIAIAFB//8DcSAFKAIIQRB0cjYCAEEHIAIgAkEGRhtBD3QgEUIQiCARQiiIhKdBgAJyaEESdHIgBSgCDEEWdHIgBnIhAAsgBUEQaiQAIAALQwEDfwJAIAJFDQADQCAALQAAIgQgAS0AACIFRgRAIABBAWohACABQQFqIQEgAkEBayICDQEMAgsLIAQgBWshAwsgAwv5AgIGfwN+IwBBEGsiAyQAQYDgASAAIABBgOABTxsiAEEGdiIBQQdxIQQgAEE4cSECQf6AwgAtAAAhBSAAEN8BQf8BcSIGQQZHBEAgAiAEciABQT9xIABBgOABcUGAwAFGG61CKIYhBwsCfwJAAkACQCAAQYDgA3FBDHZBBWsOAwEAAgALIAFBP3EhASAHQoCAgIAQQgAgBkEGRxuEIQhCASEHIABBP3EMAgtBBkECIAQgAEEHcUsiBBsgAnIhAUEFQQMgBBsgAnKtQjiGQoCAgICAgMAAhCEIQgEhByAAQT9xDAELQdiAwgApAwAgBUEDdCkDqIBCgyIJQgBSrSEHIAl6pyIBCyEAIAMgAK1CCIYgCIQgAa1CGIYgB0IQhoQgB4SENwMAIAMhAEEAIQEDQCADQQxqIgIgAWogAEEBai0AAEE/cUHAACAALQAAGzoAACAAQQJqIQAgAUEBaiIBQQRHDQALQYyMwgAgAigAADYAACADQRBqJAALBwBBgIHCAAtMAgF/AW8CfyAAEK0CIQICQAJ+IAFFBEAgAg0CQaiAwgAgABCsAgwBCyACDQFBqIDCACAAEKkCC7oQPQwBCyACEKwDCyIAJQEgABBAC+kBAQF/IwBBkAZrIgIkACACIAE2AggCQAJAIABBmKzCACgCAE8NAEGUrMIAKAIAIABBAnRqIgEoAgAhACABQQA2AgAgAEUNAEEBQYCAARC1AyIBRQ0BIAJBADYCFCACIAE2AhAgAkGAgAE2AgwgAiACQQhqNgIYIAIgAkEMajYCHCACQSBqIgEgAEHwBfwKAAAgASACQRxqQfDfwAAQ0AIgAEEIELYDIAIoAhQiAARAIAIoAhgoAgAgAigCECAAEKEDIAJBADYCFAsgAigCDCACKAIQQQFBARBPCyACQZAGaiQADwtBARBdAAsqAQF/IwNBAWsiAiQDIAIgASYBIAAgAhDBASAC0G9BAfwRASACQQFqJAMLmAIBBn8jAEEgayIFJAAgBSACNgIEIAUgATYCACAFKAIEIQEgBSgCACECIAUgBDYCCAJAAkAgAEGYrMIAKAIATw0AQZSswgAoAgAgAEECdGooAgAiAEUNAEEBQYCAARC1AyIERQ0BIAVBADYCFCAFIAQ2AhAgBUGAgAE2AgwgBSAFQQhqNgIYIAUgBUEMajYCHCAAIQYgAiEHIAEhCCAFQRxqIQlB3N/AACEKIAMEQCAGIAcgCCAJIAoQzwIFIAYgByAIIAkgChDOAgsgBSgCFCIABEAgBSgCGCgCACAFKAIQIAAQoQMgBUEANgIUCyAFKAIMIAUoAhBBAUEBEE8LIAEEQCACQQEQtgMLIAVBIGokAA8LQQEQXQALMAEBfyMDQQFrIgUkAyAFIAQmASAAIAEgAiADIAUQwwEgBdBvQQH8EQEgBUEBaiQDC9QDAQZ/IwBBoAZrIgUkACACQQRNBEAgAi0AhOBAIQkLIAVBCGogAyAEEKQDQZSswgAoAgAhBgJAAkACfwJAQZiswgAoAgAiBwRAIAdBAnQhCiAGIQIDQCACKAIARQ0CIAhBAWohCCACQQRqIQIgCkEEayIKDQALC0GQrMIAKAIAIgIgB0YEfyMAQRBrIgYkACAGQQhqQZCswgAgAkEBQQRBBBBRIAYoAggiAkGBgICAeEcEQCAGKAIMGiACEF0ACyAGQRBqJABBlKzCACgCAAUgBgsgB0ECdCIGakEANgIAQZiswgAgB0EBaiICNgIAQX8hCCACRQ0CIAchCEGUrMIAKAIAIAZqDAELIAYgCEECdGoLIQIgBSAJOgCYBiAFIABBAEc6AJkGIAUgBf0AAgj9CwOIBiAFQRhqIAVBiAZqENECIAUgAUESTQR/IAFBFGwtAPy8QQVBAAs6AJgFQQhB8AUQtQMiAEUNASAAIAVBGGpB8AX8CgAAIAIoAgAiAQRAIAFBiAVqEIUBIAFBpAVqEIoBIAEQiQEgAUHIAGoQhwEgAUEIELYDCyACIAA2AgALIAQEQCADQQQQtgMLIAVBoAZqJAAgCA8LQeDNwgBBAToAAAAL8wYCC38BfiMAQSBrIgUkACAFIAM2AgQgBSACNgIAIAUoAgAhCQJAAkAgBSgCBCIKIApBD24iAkEPbGsNAAJAAkACQAJ+IApBDk0EQCAFQQA2AhAgBUKAgICAIDcCCEECIQYgBSkCDAwBC0ECIAJBAXQQtQMiCEUNAiAFQQA2AhAgBSAINgIMIAUgAjYCCCAJIAJBD2xqIQZBASECIAkhAwNAIAMoAABB28qM4wZzIANBBGovAABB68AAc3INAiADQQdqLQAAQTpHDQIgA0EKai0AAEE6Rw0CIANBDWotAABB3QBHDQIgA0EOai0AAA0CIANBBmotAABBMGtB/wFxIgtBA0sNAiADQQhqLQAAQTBrIgxB/wFxQQVLDQIgA0EJai0AAEEwayINQf8BcUEJSw0CIANBC2otAABBMGsiDkH/AXFBBUsNAiADQQxqLQAAQTBrIg9B/wFxQQlLDQIgBSgCCCACQQFrRgRAIAVBCGoQSCAFKAIMIQgLIAcgCGogC0GQHGwgDkEKbCAPakH/AXFqIAxBCmwgDWpB/wFxQTxsajsBACAHQQJqIQcgBSACNgIQIAJBAWohAiADQQ9qIgMgBkcNAAsgBSgCCCIIQYCAgIB4Rg0EIAUoAgwhBiAFKQIMCyEQIAFBAXQhAkEAIQMDQCACIANHBEAgACADaiADQQJqIQMvAQBBgIACRw0BDAQLCyABQQJPBEAgAUEBaiEHIAAhAwNAIANBAmohAiADLwEAQYKAAkYEQCACLwEAQf+BAksNBQsgAiEDIAdBAWsiB0EDTw0ACwsgBUEIaiAAIAEQpgMgBCAAIAEgBSgCDCICIAUoAhAgCSAKIBCnIBBCIIinQX8QpQMgBSgCCCACQQRBBBBPIAggBkECQQIQTwwECyAFKAIIIAUoAgxBAkECEE8MAgtBAhBdAAsgCCAGQQJBAhBPCyAFQQhqIgMgACABIAkgChD6AiAFKAIIIAUoAhQgBSgCHCEGIAUoAhghAiADIAUoAgwiAyAFKAIQIgsQpgMgBCADIAsgBSgCDCIEIAUoAhAgAiAGQQJBAEF/IAkgChCvAkH/AXEiBiAGQQJGGxClAyAFKAIIIARBBEEEEE8gAkEBQQEQTyADQQJBAhBPCyAKBEAgCUEBELYDCyABBEAgAEECELYDCyAFQSBqJAALMAEBfyMDQQFrIgUkAyAFIAQmASAAIAEgAiADIAUQxgEgBdBvQQH8EQEgBUEBaiQDC8BEAiN/An4jAEHAB2siCCQAIAhB0ABqIgkgATYCBCAJIAA2AgAgCCgCVCEiIAgoAlAhIyAIQcgAaiIAIAU2AgQgACAENgIAIAgoAkwhFCAIKAJIISBBgAghAQJAIAdBB08EQCAGKAIAIQAgBigCGCIBQRJNBEAgAUEUbC0A/LxBIR4LIAYoAhQhEiAGKAIQIRcgBigCDCEbIAYoAgghCSAGKAIEIRwgCEHwAmogBkEcaiAHQQdrEKQDIAgpAvgCISsgCCgC9AIhJCAIKALwAiEhAkACQAJAAkACQAJAAkACQAJAAn8CQAJAAkACQCAARQRAQQAhAQJ/IANFBEBBAiEAQQAMAQtBAiADQQF0IgQQtQMiAEUNAyAEBEAgACACIAT8CgAACyADCyEFIBRBAEgNAwJ/IBRFBEBBASEEQQAMAQtBASEBQQEgFBC1AyIERQ0EIBQEQCAEICAgFPwKAAALIBQLIQEgCCAUNgJwIAggBDYCbCAIIAE2AmggCCADNgJkIAggADYCYCAIIAU2AlwMAQsgCEHcAGogAiADICAgFBD6AgtBACEAIAhBADYCfCAIQoCAgIDAADcCdCAIQdgEaiAjICIQkwEgCEEAOwGUAyAIQQA2AowDIAhBADYChAMgCEEANgL8AiAIQQA2AvACIAhBACAIKALgBCAIKALYBCIEGyIBNgKQAyAIIAE2AoADIAggATYC+AIgCEEBOgCIAyAIQQEgCCgC3AQgBBs2AvQCQQQhDUEMIQUDQAJAIAhBQGsgCEHwAmoiARAdIAgoAkAiBEUNACAIKAJEIQwgCEE4aiABEB0gCCgCOCIKRQ0AIAgoAjwhDyAIKAJ0IABGBEAgCEH0AGoQTSAIKAJ4IQ0LIAUgDWoiASAPNgIAIAFBBGsgCjYCACABQQhrIAw2AgAgAUEMayAENgIAIAggAEEBaiIANgJ8IAVBEGohBQwBCwtBAiEQIAlBAU0EQCAJLQD0yEAhEAsgCCgCeCEMIAgoAnAhFSAIKAJsIREgCCgCaCEYIAgoAmQhEyAIKAJgIQ4gCCgCXCEaQQAhBSAIQQA2AoABIABB+P///wBLDQ4gAEEHaiIBQQR0IgpB/P///wdLDQ5BACEEQQQhCSAKBEBBBCEFIAEhC0EEIAoQtQMiCUUNDwsgCCAJNgK8BCAIIAs2ArgEIAlB1K3AAEHwAPwKAAAgCEIHNwK8AiAIQZGnwAA2ArgCIAhCBTcCrAIgCEHErsAANgKoAiAIQgM3ApwCIAhBjqfAADYCmAIgCEEHNgLABEEAIABFDQMaIAwgAEEEdGohHwNAIAwiAEEQaiEMIAAoAgwhDyAAKAIIIQ0gACgCBCEEIAAoAgAhCUEAIQsCQAJAA0AgBCAIQZgCaiALaiIKKAIERgRAIAooAgAhACAEIQEgCSEFA0AgAUUNAyAFLQAAIRYgAC0AACEZIAVBAWohBSABQQFrIQEgAEEBaiEAIBlBIEEAIBlBwQBrQf8BcUEaSRtyQf8BcSAWQSBBACAWQcEAa0H/AXFBGkkbckH/AXFGDQALCyALQRBqIgtBMEcNAAsgCEG4BGogCSAEIA0gDxD+AgwBCyAKIA82AgwgCiANNgIICyAMIB9HDQALDAILQQIQXQALIAEQXQALIAgoAsACIQQgCCgCpAIhBSAIKAKgAgsiD0UgBUVyIgFFDQAgBA0AQf+AwgAtAABFDQEMAwsgCEGQBmoiAEGogMIAEPcBIAhB8AJqIglBAEH8APwLACAAIAlBABD4ASAIQdgEaiIKIAlB/AD8CgAAQf+AwgAtAAAhDCAAQQEgCiAIKALQBSIKQfgASyILG0EAIAogCxsQkwEgCCAEQcCswABBASAMGyAEGzYCiAMgCEEHNgKEAyAIQZGnwAA2AoADIAhBAzYC9AIgCEGOp8AANgLwAiAIIAgoAsQCIgpBCEEAIAwbIAQbNgKMAyAIQQAgCCgCmAYgCCgCkAYiCxsgBSABGzYC/AIgCEEBIAgoApQGIAsbIA8gARs2AvgCIAhBADoA1AIgCEHIBGogCUECEIMDIAgoAtAEIQsgCCgCzAQhCSAIQoCIgICAgMAANwKYBiAIQoCAgIiAgAE3ApAGIAhBqIDCADYC5AIgCCAIQdQCajYC4AIgCSALIAAgCEHgAmpByKzAABCBAyAIKALIBCAJQQFBARBPIAgtANQCRQ0HIAwNASABRQ0FC0GogMIAQcCowAAQiANFDQMCf0EAIAgoArACIgBFDQAaQQAgCCgCtAJBAUcNABogAEEAIAAtAABBMEYbCyEAIAhBATYCtAIgCCAANgKwAiAIQQA2AqACDAYLIARFDQAgBCAKQfSswABBIxCaAw0BIApBCUYEQEEAIQADQCAAQQlGDQMgACAEaiEJIABBl63AAGohDCAAQQFqIQBBIEEAIAktAAAiCUHBAGtB/wFxQRpJGyAJckH/AXFBIEEAIAwtAAAiCUHBAGtB/wFxQRpJGyAJckH/AXFGDQALCyAKQQ5HDQBBACEAA0AgAEEORg0CIAAgBGohCSAAQaCtwABqIQwgAEEBaiEAQSBBACAJLQAAIglBwQBrQf8BcUEaSRsgCXJB/wFxQSBBACAMLQAAIglBwQBrQf8BcUEaSRsgCXJB/wFxRg0ACwsgCEEINgLEAiAIQcCswAA2AsACCyABRQ0BCyAIQQE2ArQCIAhB3KzAADYCsAIMAQsgCEEBNgK0AiAIQdyswAA2ArACIAhBMGpBqIDCABCHAyAIQQBB6IDCACkDACIseqdBGHRBgIAEciAsUBsiASAILQAwIgAgCC0AMUEIdHJyNgKYBiABQRB2IQQgCEGYBmohDEEAIQpBACEBA0AgDCABQQF0ai0AASEBIAhB8AJqIglBqIDCABD3ASAIQdgEaiAJQTj8CgAAIAggAToAoQUgCCAAOgCgBSAIIAj9AAOoA/0LA5AFIAggCC8BugM7AaIFQQEhAUEAIQADQCAIQfACaiIJQQBB/AD8CwAgCEHYBGogCSABEPgBIAVBACAIKALoAyIBIAFB+ABLIgEbRwRAIABBAXFBAiEBQQEhAEUNAUEBIQEgCkEBcSAEIQBBASEKRQ0CDAMLIABBASAIQfACaiABGyAPIAUQvQEiCUVyQQIhAUEBIQBBAXFFDQALIApBf3NBASEKIAQhAEEBIQEgCUEAR3ENAAsgCUUNAQsgCEHYBGoiAUGogMIAEPcBIAhB8AJqIgBBAEH8APwLACABIABBARD4ASAIQQE2AoABIAhBhAFqIgEgAEH8APwKAAAgCEGQBmpBASABIAgoAvwBIgBB+ABLIgEbQQAgACABGxCTASAIQQAgCCgCmAYgCCgCkAYiABs2AqQCIAhBASAIKAKUBiAAGzYCoAILIAhB+AJqIAhBmAJqQTD8CgAAQQAhAANAIAhB8AJqIABqIgFBCGooAgAiBARAIAFBEGooAgAiBQRAIAhBuARqIAQgAUEMaigCACAFIAFBFGooAgAQ/gILIABBEGoiAEEwRw0BCwsCfwJAAkAgCCgCwAQiAEEGSwRAIAhBKGogCCgCvAQiACgCaCIEIAAoAmwiBRCAA0EAIQkgCCgCLCEMIAgoAighAQJAAkACQCAFDgIBAAILIAQtAABBP0cNAQtBjafAACEJCyAIIAxBASABGyILNgLMBCAIIAEgCSABGyIBNgLIBCABRQRAIAggBTYC5AQgCCAENgLgBCAIQQY2AtwEIAhBh6fAADYC2AQgCEGQBmogCEHYBGpBARCDAyAIKAKYBiEJIAgoApQGIQEgCEKAiICAgIDAADcC+AIgCEKAgICIgIABNwLwAiAIIAhByARqNgLgAiABIAkgCEHwAmogCEHgAmpB4KzAABCBAyAIKAKQBiABQQFBARBPIAgoAswEIQsgCCgCyAQhAQsgACALIAUgARs2AmwgACABIAQgARs2AmggCCAIKQK4BDcDgAIgCCAIKALABCIANgKIAiAIQYwCaiAIKAKEAiAAEIMDIAgoApQCIRkgCCgCkAIhBSAIICQ2AvQCIAggITYC8AIgCCArNwL4AiAIQQBBqIDCACAcGzYCmAIgCCgCiAIiACArp0sNAiAZICtCIIinSw0CIABFDQEgCCgChAIiDSAAQQR0aiEMA0AgDSIAKAIEIgRBAWtBH0sNAyAAQRBqIQ0gACgCDCEJIAAoAgghCyAAKAIAIQBBACEBA0AgASAERwRAIAAgAWogAUEBaiEBLQAAQd8BcUHbAGtB/wFxQeYBTw0BDAULCwNAIAkEQCALLQAAIgFB/wBrQf8BcUGhAUkNBSABQSJGDQUgCUEBayEJIAtBAWohCyABQdwARw0BDAULCwJAAkACQCAEQQNrDgUAAgICAQILIAAvAABBxooBcyAAQQJqLQAAQc4Ac3JFDQUMAQsgACgAAEHWwsnLBnMgAEEDaigAAEHpwrmjB3NyRQ0ECyAMIA1HDQALDAELQQYgAEHMrsAAEI0BAAtBAAwBCyAIQQA2ApAGIAggCEGYAmo2AuAEIAggCEGAAmo2AtwEIAggCEGQBmo2AtgEIAUgGSAIQfACaiAIQdgEakH8rsAAEIEDIAgoApAGCyEWIAggCCgClAI2AqACIAggCCkCjAI3A5gCIAhCADcCpAIgCEIANwCpAgJAAkAgG0UNACAXRQ0AIBJFDQAgGiEbIA4hDyAYIRcgESESDAELQQIhDyAQQQJGBEAgESAVEK8CQf8BcSEQCyAIQgE3AoADIAhCADcC+AIgCEKAgICAIDcC8AIgCCAVNgLcBCAIIBE2AtgEAn8gE0UEQEEAIRVBACEXQQAhE0EAIRtBAQwBCyATQQF0IQsgCEH8AmohDEEAIQUgDiEAA0AgAC8BACIBQYCAAkYhCkEAIQQgAUGCgAJGBEAgCEEgaiAIQdgEahD7AiAIKAIkIQkgCCgCICEECyAFIApqIQUCQCAXRSABQf+BAktxDQAgBUUgEkEAR3JFDQAgBEUgG0EAR3JFDQAgCCgC+AIiCiAIKALwAkYEQCAIQfACahBICyAIKAL0AiAKQQF0aiABOwEAIAggCkEBajYC+AIgBEUNAAJAAkAgCCgC/AIiDSAIKAKEAyIKayAJSQRAIAwgCiAJQQFBARBSIAgoAvwCIQ0gCCgChAMhCgwBCyAJRQ0BCyAJRQ0AIAgoAoADIApqIAQgCfwKAAALIAggCSAKaiIENgKEAyAEIA1GBEAgDBATCyAIKAKAAyAEakEAOgAAIAggBEEBajYChAMLIABBAmohACAFIAFBgYACRmshBSALQQJrIgsNAAsgCCgChAMhFSAIKAL8AiEXIAgoAvgCIRMgCCgC9AIhDyAIKALwAiEbIAgoAoADCyESIBogDkECQQIQTyAYIBFBAUEBEE8LAkAgEEECRg0AIBAgEiAVEK8CQf8BcUYNACAIIBA6AJAGIAggCEGQBmo2AtgEIAhB8AJqIBIgFUGtwsAAQQQgCEHYBGpBFRCzAiAXIBJBAUEBEE8gCCgC+AIhFSAIKAL0AiESIAgoAvACIRcLIAhBkAZqIgBBqIDCAEHYAPwKAAAgCEHoBmpBqIDCAEHYAPwKAAAgCEHwAmogAEGwAfwKAABBACEaIAhBADYCsAQgCEKAgICAgAE3A6gEIAhBADoAoAQgCCAVNgLQAiAIIBI2AswCIAhBADYC3AIgCEKAgICAEDcC1AIgE0EBdCEQQQEhEQJAIBNFDQAgDyAQaiEfIAhBqARqIScgCEGhBGohJSAQQQJrISggCEHMBGohJiAIQbwEaiEcIAhByANqISlBACEYIA8hDANAICggGEEBdGshCUEBIQsgDCEBAkADQAJAAkACQAJAIBMgGEEBaiIYTwRAIAFBAmohDAJAAkACQAJAAkAgAS8BACIEQYCAAmsiAA4CAAECCyAIQdgEaiAIQfACakG4AfwKAAAgCCgCsAQiACAIKAKoBEYEQCAnEEwLIAgoAqwEIABBuAFsaiAIQdgEakG4AfwKAAAgCCAAQQFqIgE2ArAEIAhB8AJqIClB2AD8CgAAIAhBADoAoAQMAgsgCCgCsAQiAEUNByAIIABBAWsiADYCsAQgCCgCrAQgAEG4AWxqIgAtALABIgFBAkYNByAlIAAoALQBNgADICUgACgAsQE2AAAgCEHwAmogAEGwAfwKAAAgCCABOgCgBAwHCwJAAkAgBEGA4AFNBEBB/pPr3AMgCCgCwAMiDkEBdiIAIABB/pPr3ANPG0EBaiENIAgtAMYDIQUgDyAYQQF0aiEAIAhBAToAoAQgCSEBAkACQAJAA0AgAUUNASABQQJrIQEgAC8BACEKIABBAmohACAKQYGAAksNAAsgCkGA4AFJDQELIAggCC0AxwM6AJ8EIAggBToAngQgCCAILwHEAzsBnAQgCCAONgKYBCAIIAj9AAOwA/0LA4gEIAggCP0AA6AD/QsD+AMgCCAI/QADkAP9CwPoAyAIIAj9AAOAA/0LA9gDIAggCP0AA/AC/QsDyAMgCEHwAmoiACAEEJcCIgFBgAhxRQ0BIAEgAUGAgIACciAAENgBGyEBDAELIAhB8AJqIAQQlwIhAQsgHCABEIACIAggHCgCCDYC6AIgCCAcKQIANwPgAiAFRSALckEBcQ0BDAcLIARBgoACRg0DIAAOAgEIBQsgCEIANwHeBCAIQgA3A9gEIAhB2ARqIA0QlwMgCCAIKQPgBDcD0AQgCCAIKQPYBCIrNwPIBCAIQZgCaiIAQQEgJiArpyIBQQpLIgQbQQAgASAEGxD1AiAAQfmwwABB+LDAACAFQQFxIgAbQQNBASAAGxD3AgwFCyAIKAKwBCEBCyAIQZgCakH8qsAAQQEQ9QIgCEEBOgCwAiABIBogASAaSxshGgwHC0EAIQEgCEEANgLcAiAIKALUAkEBTQRAIAhB1AJqQQBBAkEBQQEQUiAIKALYAiERIAgoAtwCIQELIAEgEWpB+8AAOwAAIAggAUECajYC3AIgCEEYaiAIQcwCahD7AiAIQdQCaiAIKAIYIAgoAhxBABC3AiAIKALcAiIBQQJGBEAgCCgC2AIiES8AAEH7wABGDQQLIAgoAtQCIAFrQQFNBEAgCEHUAmogAUECQQFBARBSIAgoAtwCIQELIAgoAtgCIhEgAWpBoPoBOwAAQQIhBCAIIAFBAmoiCzYC3AIgESEKA0AgC0EBayEBIApBAWohAAJ/AkACQCAKLQAAIgVBCkcEQCAFQSBGDQECQAJAIAQgC00EQCALQQRqISogBCAKaiEFIAsgBGshDgNAIA5BAkkNBiAFLwAAQdvKAEcNBiAOQQJrIgRFDQYgBUECaiEdICogDmshAEEAIQEDQAJAAkAgASAdaiINLQAAIglB3wBGDQAgCUE6a0H/AXFB9QFLDQAgCUHfAXFB2wBrQf8BcUHmAUkNAQsgAEEBaiEAIAQgAUEBaiIBRw0BDAgLCyANLQAAQSBHDQYgBCABQX9zaiIERQ0GIAEgDmtBA2ohHSABIAVqQQNqIQ5BACEJAkADQCAJIA5qLQAAIgVBIUkNAQJAIAVB2wBrDgMCAAIACyAdIAlBAWoiCWoNAAsgBCEJCyABQQlrQXhJDQYgCUUNBkEAIQFBACEFA0AgBSABIA5qLQAAIh1B7wFLaiAdwEG/f0pqIQUgCSABQQFqIgFHDQALIAQgCUYNBiAFQT1rQURJDQYgDUEBaiAJaiIBLQAAQd0ARw0GIAFBAWohBUEAIQ4gBCAJQX9zaiIBRQ0AIAEhDiAFLQAAQSBHDQALIAEgC0sNASALIAFrIg1FDQUgCiANaiEBIA1B0ABJDQIgACAJaiEEQQAhAEEAIQUDQCAFIAAgCmotAAAiCUHvAUtqIAnAQb9/SmohBSAEIABBAWoiAEcNAAsgBUHQAEkNAiABIQUCQANAQQAhAANAIAAgCmotAABBIEcEQCAKIABBAWoiAGogBUcNAQwDCwsgCEGYAmogCiAAEPUCIAogDWohBSAKIABBAWoiAGohCiANIABrIg0NAAtBACENCwwCC0ECQQFBAUGgsMAAEJEBAAtBqPHBAEETQdSwwAAQjgEACyAIQZgCaiAKIA0Q9QJBACEEIAEhCiAODAMLIAhBmAJqEPYCCyAAIQogAQwBC0EAIQECQANAIAEgCmotAABBIUkNASALIAFBAWoiAUcNAAsgCyEBCyAIQZgCaiAKIAEQ9QIgASAKaiEKQQAhBCALIAFrCyILDQALDAYLIBggEyATQeiwwAAQkQEACyAIQZgCaiIAQfywwABBARD1AiAIQgA3Ad4EIAhCADcD2AQgCEHYBGogBEGA/gFqQf//A3EQlwMgCCAIKQPgBDcD0AQgCCAIKQPYBCIrNwPIBCAAQQEgJiArpyIAQQpLIgEbQQAgACABGxD3AgwECwJAIB5FBEAgCEGYAmpBASAIQeACaiAIKALoAiIAQQhLIgEbQQAgACABGxD1AgwBCyAIQdgEaiIAQQEgCEHgAmogCCgC6AIiAUEISyIEG0EAIAEgBBsQkwEgACAeQQEgCCgC3AQgCCgC2AQiABtBACAIKALgBCAAGxD/ASAIQZgCaiAIKALcBCIAIAgoAuAEEPUCIAgoAtgEIABBAUEBEE8LQQAhCwsgCUECayEJIB8gDCIBRw0BDAQLCyAIKAKsAkHNAE0EQCAIQZgCakHksMAAQQEQ9wIMAQsgCEGYAmpB5LDAAEEBEPUCCyAMIB9HDQALCyAIKALUAiARQQFBARBPIAgoAqgEIAgoAqwEQQhBuAEQTyAIQRBqIAgoAoQCIAgoAogCEP0CIAhBmAJqIAgoAhAgCCgCFBD1AiAIIAgoArACNgKIAyAIIAgpA6gCNwOAAyAIIAj9AAOYAv0LA/ACIAhB8AJqIgAQ9gIgABD2AiAIIAgoAvgCIgE2AugCIAggCCkD8AI3A+ACIAEgIUsEQCABIBlPBEAgCCAZNgLoAiAZIQELIAhBkAZqIgBBqIDCAEHYAPwKAAAgCEHoBmpBqIDCAEHYAPwKAAAgCEHwAmogAEGwAfwKAABBACEAIAhBADYCsAQgCEKAgICAgAE3A6gEIAhBADoAoAQgCCAVNgLYAiAIIBI2AtQCIBMEfyAIQagEaiELIAhBoQRqIQwgCEHMBGohDSAIQbwEaiEJIAhByANqIREgDyEAA0ACQAJAAkACQAJAAkACQCAALwEAIgVBgIACayIEDgIAAQILIAhB2ARqIAhB8AJqQbgB/AoAACAIKAKwBCIEIAgoAqgERgRAIAsQTAsgCCgCrAQgBEG4AWxqIAhB2ARqQbgB/AoAACAIIARBAWo2ArAEIAhB8AJqIBFB2AD8CgAAIAhBADYCuAQgCEEAOgCgBAwDCwJAIAgoArAEIgRFDQAgCCAEQQFrIgQ2ArAEIAgoAqwEIARBuAFsaiIELQCwASIFQQJGDQAgDCAEKAC0ATYAAyAMIAQoALEBNgAAIAhB8AJqIARBsAH8CgAAIAggBToAoAQLIAhBADYCuAQMAQsCQAJAAkAgBUGA4AFNBEAgCEEBOgCgBCAIIAgpA8ADNwOYBCAIIAj9AAOwA/0LA4gEIAggCP0AA6AD/QsD+AMgCCAI/QADkAP9CwPoAyAIIAj9AAOAA/0LA9gDIAggCP0AA/AC/QsDyAMgCSAIQfACaiIKIAUQlwIiBEGACHEEfyAEIARBgICAAnIgChDYARsFIAQLEIACIAhBATYCuAQgCCAJKAIINgLQBCAIIAkpAgA3A8gEIAgoAuQCIQogAUUNAiABIApqQQFrIgRFDQIgBC0AACIEQQprIgVBH0sNAUEBIAV0QYGAgIB8cUUNAQwDCyAIQQA2ArgEAkACQCAEDgMGBQABCyAIKALgAiABRgRAIAhB4AJqEBMLIAgoAuQCIAFqQfsAOgAAIAggAUEBajYC6AIgCEEIaiAIQdQCahD7AiAIQeACaiIEIAgoAgggCCgCDEEAELcCIAgoAugCIgEgCCgC4AJGBEAgBBATCyAIKALkAiABakH9ADoAACAIIAFBAWoiATYC6AIMBwsgCCgC4AIiCiABRgRAIAhB4AJqEBMgCCgC4AIhCgsgCCgC5AIiDiABakEkOgAAIAggAUEBaiIENgLoAiAIQgA3Ad4EIAhCADcD2AQgCEHYBGogBUGA/gFqQf//A3EQlwMgCCAIKQPgBDcD0AQgCCAIKQPYBCIrNwPIBAJAAkBBACArpyIBIAFBCksiBRsiASAKIARrSwRAIAhB4AJqIAQgAUEBQQEQUiAIKALkAiEOIAgoAugCIQQMAQsgAUUNAQsgAUUNACAEIA5qQQEgDSAFGyAB/AoAAAsgCCABIARqIgE2AugCDAYLIARB/QBGDQELIAgoAuACIAFGBEAgCEHgAmoQEyAIKALkAiEKCyABIApqQSA6AAAgCCABQQFqIgE2AugCCyAIQdgEaiIEQQEgCEHIBGogCCgC0AQiBUEISyIOG0EAIAUgDhsQkwEgBCAeQQEgCCgC3AQgCCgC2AQiBBtBACAIKALgBCAEGxD/ASAIKALcBCEEAkACQCAIKALgBCIFIAgoAuACIAFrSwRAIAhB4AJqIAEgBUEBQQEQUiAIKALkAiEKIAgoAugCIQEMAQsgBUUNAQsgBQRAIAEgCmogBCAF/AoAAAsgCCgC3AQhBCAIKALoAiEBCyAIIAEgBWoiATYC6AIgCCgC2AQgBEEBQQEQTwwDCyAIKALgAiABRgRAIAhB4AJqEBMLIAgoAuQCIAFqQSk6AAAMAQsgCCgC4AIgAUYEQCAIQeACahATCyAIKALkAiABakEoOgAACyAIIAFBAWoiATYC6AILIABBAmohACAQQQJrIhANAAsgCCgCqAQhACAIKAKsBAVBCAshBCAAIARBCEG4ARBPIAggCCgChAIgCCgCiAIQ/QIgCCAIKQMANwKQBiAIQQM2AtwEIAggCEGQBmo2AtgEIAhB8AJqQdGhwAAgCEHYBGoQWyAIKAL0AiEEAkACQCAIKAL4AiIAIAgoAuACIAFrSwRAIAhB4AJqIAEgAEEBQQEQUiAIKALoAiEBDAELIABFDQELIABFDQAgCCgC5AIgAWogBCAA/AoAAAsgCCAAIAFqIgE2AugCIAgoAvACIARBAUEBEE8LAkAgFgRAIAgoAuQCIQkMAQsgCCgC5AIhCQJAIAEEQCAJQQFrIQQgASEAA0AgACAEai0AAEEJayIFQRdLDQJBASAFdEGbgIAEcUUNAiAAQQFrIgANAAsLQQAhAAsgACAhQZumwABBBBD0AiIWDQAgGiAkQY6wwABBEBD0AiEWCyAIKALgAiEAIAhB8AJqIAkgARCTAQJAIAgoAvACRQ0AIABBgICAgHhGBEAgCSEAIAEhCSAIKAL0AiEBDAELIAAgCUEBQQEQT0EAIQBBASEJQQAhAQsgGyAPQQJBAhBPIBcgEkEBQQEQTyAIKAKAAiAIKAKEAkEEQRAQTwJAAkACQCAWBEAgACAJQQFBARBPDAELIABBgICAgHhHDQEgCSEWCyAWEKwDIQEMAQsgCSABED4hASAAIAlBAUEBEE8LIAgoAnQgCCgCeEEEQRAQTwsgBwRAIAZBBBC2AwsgFARAICBBARC2AwsgAwRAIAJBAhC2AwsgIgRAICNBARC2AwsgCEHAB2okACABDwsgBRBdAAsfAQFvIAAgASACIAMgBCAFIAYgBxDIASIAJQEgABBAC+gDAgZ+BX8jAEEgayIJJAAgAEEAR0EDdCkDqIBCIgdB2IDCACkDAIMiAlAiCwR+QgAFIAlBCGpBqIDCACAAQQBHIAJ6pyIIEOEBIAkpAxggCSkDEIQLIABFQQN0KQOogEKDIQICQCABBEBCfyAIrYYhBiAIQQN0IgBBuIjBAGohCiAAQbiMwQBqIQwDQCACUARAQQAhAAwDCyALRQRAAn4CQCAMKQMAIgNCASACeiIFhiIEg0IAUgR/QbiMwQAFIAopAwAiAyAEg1ANAUG4iMEACyAFp0EDdGopAwAgA4MMAQtCAAshAyABIANCfyAFhiAGhYMgBIQgB4NCAFJrIQELIAJCAX0gAoMhAiABDQALC0EAIQAgAlANAEJ/IAithiEGIAhBA3QiAUG4iMEAaiEIIAFBuIzBAGohCgNAAkAgC0UEQAJ+AkAgCikDACIDQgEgAnoiBYYiBINCAFIEf0G4jMEABSAIKQMAIgMgBINQDQFBuIjBAAsgBadBA3RqKQMAIAODDAELQgALQn8gBYYgBoWDIASEIgMgB4MiBEIAUg0BCyACQgF9IAKDIgJCAFINAQwCCwsgAxCuAyIAQYIgTQRAIAAgBTwAjYxCIAAgBHo8AIyMQgsgAEECaiEACyAJQSBqJAAgAAsKAEGogMIAEIkDC7AEAwJ+AnsDfyMAQRBrIgYkACAGQQhqQaiAwgAgAEE/cSIFEM4BAkAgBi0ACCIHQQJGDQACQAJAAkACQAJAAkAgBi0ACUEBaw4FAAECAwUECyAFQQN0KQO4hEEhAQwFCyAFQQZ0IgD9AATgkEEgAP0ABNCQQf1QIAD9AATAkEH9wQH9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIQEMBAsgAEEHcTEAgIBAIABBOHGthiAFQQZ0IgD9AATwkEEgAP0ABMCQQf3BAf1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIQEMAwsgAEEHcTEAgIBAIABBOHGthiAFQQZ0IgD9AATgkEEgAP0ABNCQQf1QIAD9AATAkEH9wQEiA/1OIgQgBCAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAD9AATwkEEgA/1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIQEMAgtCASAFrSIBhkIIiEKAAiABhiAHQQFxIgAbIgFCgICAgIDgP0KAgPwHIAAbgyICQgiIIAJCCIYgABsgAEEJdCAFQQN0cikDuPxAhCABhCEBDAELIAVBA3QpA7j0QCEBQeCAwgApAwBCgICAgICAgIB/Qv8BIAdBAXEbgyICUA0AIAVBgKABciEAA0AgAnqnQQZ0IAByENcBIAGEIQEgAkIBfSACgyICQgBSDQALCyABEK4DIAZBEGokAAuqAwMDewR+AX8gACkDGCABQf8BcSIBQQN0IgopA7iEQYMgACkDECACQQFzQQl0IApqKQO4/ECDhCAAKQMwIAopA7j0QIOEIQYgACkDCCAAKQMAhCEHIAApAyAiCCAAIAJBA3RqKQMAIgkgCikDuIxBg4NCAFIEQCABQQZ0IgL9AATgkEEiBCAH/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiA/1OIAL9AATAkEEiBf3RASAD/VEgBP1OIAL9AATQkEEiBCAD/U4gBf3RASAD/VEgBP1O/VAiAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAIgyAGhCEGCyAAKQMoIgggCikDuIhBIAmDg0IAUgR+IAYgByABQThxrSIGiKdBAnRB+ANxIAFBB3FyMQCAgEAgBoYgAUEGdCIA/QAE8JBBIgMgB/0SIAP9DQABAgMEBQYHBwYFBAMCAQAiBP1OIAD9AATAkEH90QEgBP1RIAP9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAIg4QFIAYLIAmDC5ABAQV+IABBAiABKQMIIgQgAq1C/wGDIgOIp0EBcSABKQMAIASEIAOIQgGDUBs6AAAgAEEFQQYgASkDKCIEIAEpAyAiBYMiBiABKQMwIgeEIAOIQgKGQgSDIAQgBYUgA4hCAYZCAoOEIgUgASkDGCAEIAaFhCAHhCADiEIBg4QiA6cgA0IGWhsgBUIGURs6AAELkwICBH8BfiMAQSBrIgQkACAEQQhqIAAgARDOASAELQAIIQUgBC0ACSEGIARBAzoAHiAEQQM6ABwgBCAFIANBGHQgAkH/AXFBEHRyIAZBCHRycjYCGCAAQRBqIQVCASABrYYhCCAEQRhqIQZBACEBAkADQAJAIAFBAWohAiAGIAFBAXRqIgEtAAAiB0ECRgRAQQEhASACQQJGDQEMAgsgAS0AASIBIAFBA0trIgNBBU8NAiAFIANBA3RqIgMgAykDACAIhTcDACAAIAApAyAgCEIAIAFBBEYbhTcDICAAIAdBA3RqIgEgASkDACAIhTcDAEEBIQEgAkECRw0BCwsgBEEgaiQADwsgA0EFQeDvwAAQjQEAC4IDAQd/QQIgAUEBdEEGcXRBASABQQF2QQZxdHIiB0H/AUcEQCAHQX9zIQJBASABQQR2QQZwdCEDA0AgAkEAIAJrcUEAIANBAXEbIAVyIQUgA0H+AXFBAXYhAyACQQFrIAJxIgJB/wFxDQALCyAFIAdyIghB/wFxQf8BRwRAIAhBf3MhAiABQeAAbkEKcC0AkLJBIQMDQCACQQAgAmtxQQAgA0EBcRsgBHIhBCADQf4BcUEBdiEDIAJBAWsgAnEiAkH/AXENAAsLQQAhASAEIAhyIgJB/wFxQf8BRwRAQQUhASACQX9zIgIhAwNAIANBACADa3FBACABQQFxGyAGciEGIAFB/gFxQQF2IQEgA0EBayADcSIDQf8BcQ0AC0ECIQNBACEBA0AgAkEAIAJrcUEAIANBAXEbIAFyIQEgA0H+AXFBAXYhAyACQQFrIAJxIgJB/wFxDQALCyAAIAE6AAUgACAFOgAEIAAgBjoAAyAAIAc6AAIgACAEOgABIABBADoAAAu6AgIBfwl+IwBBEGsiAiQAQjhCACABGyEFIAApAygiAyAAKQMgIgSDIQYgBCADQn+FgyEHIAMgBEJ/hYMhBCAAIAFBA3RqKQMAIQggACkDECEJIAApAxghCiAAKQMwIQtBACEAA0AgCyEDAkACQAJAAkACQAJAIABB+MjAAGotAABBAWsOBQECAwQFAAsgCSEDDAQLIAohAwwDCyAHIQMMAgsgBCEDDAELIAYhAwsgAkEKaiAAaiADIAiDIAWIPAAAIABBAWoiAEEGRw0ACyACIAIvAA47AQggAiACKAAKNgIEQQAhAQNAAkAgASIAQcAHRgRAQcAHIQAMAQsgAkEKaiAAENABIABBAWohASACKAALIAIoAAVzIAJBD2otAAAgAkEJai0AAHNyDQELCyACQRBqJAAgAEHAB0kLmAEBA38jAEEQayIGJABBASEHAkACQCAFQQFxBEAgBUEBdiIFBEBBASAFELUDIgdFDQMgBQRAIAcgBCAF/AoAAAsgBSEICyAGIAU2AgwgBiAHNgIIIAYgCDYCBAwBCyAGQQRqIAQgBRBbCyAAIAZBBGoQ0wEiACADOgAvIAAgAjoALiAAIAE6ADAgBkEQaiQAIAAPC0EBEF0AC2oBAX9BBEE0ELUDIgJFBEBB4M3CAEEBOgAAAAsgAiAAOgAxIAJBBzoAMCACQQA6AC4gAkEAOgAsIAJCgICAgICAgICAfzcCFCACQoCAgIDAADcCDCACIAEoAgg2AgggAiABKQIANwIAIAILsQEBAn8CQAJAIAJBAEgNAAJ/IAJFBEBBASEDQQAMAQtBASEEQQEgAhC1AyIDRQ0BIAIEQCADIAEgAvwKAAALIAILIQRBBEE0ELUDIgFFDQEgASAAOgAxIAFBBzoAMCABQQA6AC4gAUEAOgAsIAFCgICAgICAgICAfzcCFCABQoCAgIDAADcCDCABIAI2AgggASADNgIEIAEgBDYCACABDwsgBBBdAAtB4M3CAEEBOgAAAAt7AQF/IwBBMGsiAyQAIAMgAjYCECADIAE2AgwgA0ECNgIsIAMgADYCKCADQQQ2AiQgAyADQQxqNgIgIANBFGpBwo7AACADQSBqEFsgACgCACAAQQRqKAIAQQFBARBPIAAgAygCHDYCCCAAIAMpAhQ3AgAgA0EwaiQAIAALPwECfyMAQSBrIgAkACAAQQE2AhwgAEHI8sAANgIYIABBDGoiAUHPmsAAIABBGGoQW0EVIAEQ0wEgAEEgaiQAC1gBAX8gAEHA/wNxQQZ2IQECQCAAQYDgAXFBgKABRgRAQf+AwgAtAABBAXFFDQELQgEgAa2GDwtCASAAQThxQQZBAiABQQdxIABBB3FLG3KthkIBIAGthoQLnwEBA38jAEGgG2siASQAA0AgAUGYG2ogAmpBgOABOwEAIAJBAmoiAkEIRw0ACyABQgA3A5AbIAEgASkDmBs3A4gbIAFBCGogABDbAQJAIAEoApAbIgNFBEBBACEADAELQQAhACABQQhqIQIDQCAAIAIpAwB7p2ohACACQRhqIQIgA0EBayIDDQALCyABKAKUGyECIAFBoBtqJAAgACACagu9AgIEfwR+IwBBIGsiAiQAIAIgACABQcD/A3FBBnYiBUEHcSABQQdxSyIEENoBQQghAwJAIAIvAQBFDQAgAi8BAiABQf//A3FHDQAgAkEIaiAAIAAtAFYiAyABQT9xIgEQ4QEgAikDCEIAUgRAQQohAwwBCyAAKQMIIAApAwCEQgEgAa2GIgZCASAFrYYiCUIBQThBACADGyIBQQVBAyAEG3KthiIHQgF9IAlCAX2FhCAHhCAGQgEgAUEGQQIgBBtyrYYiB0IBfSAGQgF9hYQgB4QiB4SFIAmFg0IAUgRAQQkhAwwBCyADQQFzIQEgByEGA0AgCEIAQgEgBnoiCIYgACAIpyABEM0BUBuEIQggBkIBfSAGgyIGQgBSDQALQQ1BCyACKQMYIAmDIAcgCIOEUBshAwsgAkEgaiQAIAMLlwECBH4CfwJAIAEgAS0AViIIQQN0aikDACIFIAEpAzCDIgRCgICAgICAgIB/Qv8BIAgbIgaDIgNQDQAgASkDKCABKQM4QgAgAq19IANCAX0gA0J/hYOFgyABKQMgQn+Fg4MgBYMgBoMiA1ANACAEUA0AIAR6pyADeqdBBnRyQYCgAXIhAUEBIQcLIAAgATsBAiAAIAc7AQAL5BwDCX8afgR7IwBBQGoiByQAIABBADYCjBsgASkDCCIjIAEpAwAiJIQiFv0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAISYgASABLQBWIgVBA3RqKQMAIhRCf4UhGCABKQMQIhsgFIMhEQJAAkACQAJ/AkACQAJAAkAgASkDMCIeIBSDIg1QBEAgASkDGCEcDAELIAEgBUEBc0EDdGopAwAiDyABKQMYIhwgDXoiH6ciBkEDdCIDKQO4hEGDIAVBCXQgA2opA7j8QCAbg4QgAykDuPRAIh0gHoOEgyEVIAEpAyAiISAPgyIZIAMpA7iMQSINgyILQgBSBEBCfyAfhiETA0AgC3ohDCALQgF9IAuDIQsgDKdBA3QpA7iMQUJ/IAyGIBOFgyANgyIOIBaDIhAgEEIBfYNQBEBCASAMhiIMQgAgEFAbIBWEIRUgDCAShCAOhCESCyALQgBSDQALCwJAIAEpAygiIiAPgyIOIAZBA3QpA7iIQSIQgyILUARADAELQn8gH4YhIANAIAt6IQwgC0IBfSALgyELIAynQQN0KQO4iEFCfyAMhiAghYMgEIMiGiAWgyITIBNCAX2DUARAQgEgDIYiDEIAIBNQGyAVhCEVIAwgF4QgGoQhFwsgC0IAUg0ACwsgGCAdgyEMIBIgF4QhIAJ/AkACQCAVQgBSDQBCgICAgICAgIB/Qv8BIAUbIhMgASkDOIMiC1ANACALIBYgBkE4ca0iC4inQQJ0QfgDcSAGQQdxcjEAgIBAIAuGgyIdUA0AIAwgE0L+gICAgICAgP4Ag4QhE0EBIQMMAQtCACEdIAwhE0EAIgMgDFANARoLIA8gG4MiC0L//v379+/fv/8AgyIaQgmGIAtC/v379+/fv/9+gyILQgeGhCAaQgeIIAtCCYiEIAUbIQsgBkEGdP0ABMCQQQJAIAZBA3QpA7j4QCAcIB6EgyAPg1ANACAPIB6DIhpCAFIEQCAaeqdBA3QpA7j0QCALhCELCyAPIByDIg9QDQADQCAPeqdBA3QpA7iEQSALhCELIA9CAX0gD4MiD0IAUg0ACwsgJv1RISUgGUIAUgRAA0AgGXqnIgJBA3QpA7iMQSATg0IAUgRAIAJBBnQiAv0ABOCQQSInICX9TiAC/QAEwJBBIij90QEgJf1RICf9TiAC/QAE0JBBIicgJf1OICj90QEgJf1RICf9Tv1QIicgJyAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgC4QhCwsgGUIBfSAZgyIPIRkgD0IAUg0ACwtCASAfhiEPIA5CAFIEQCAPIBaFIRkDQCAOeiIapyICQQN0KQO4iEEgE4NCAFIEQCALIBkgGkI4gyILiKdBAnRB+ANxIAJBB3FyMQCAgEAgC4YgAkEGdCIC/QAE8JBBIicgJf1OIAL9AATAkEH90QEgJf1RICf9TiInICcgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIQhCwsgDkIBfSAOgyIOQgBSDQALCyAAQQU6ABQgAEEANgIQIAAgDzcDCCAAIAwgC0J/hYMiDDcDACAMQgBSAkAgA0UNAAJAIB0gD0IBfSITgyIMUA0AQgFBOEEAIAUbIgNBA3KthiIOIAxCAX0gDkIBfYWEQgEgA0ECcq2GIg4gEyAOQgF9hYQgD4QiDoQgDEJ/hYMgD4UgFoNCAFINACALIA6DIAwgF4OEQgBSDQBBASEEIABBATYCjBsgACAMeqdBBnQgBnJBgKABcjsBgBsLIB1CACAPfYMiDFANAEIBQThBACAFGyIDQQVyrYYiDiAMQgF9IA5CAX2FhEIBIANBBnKthiIOIBMgDkIBfYWEIA+EIhOEIAxCf4WDIA+FIBaDQgBSDQAgCyATgyAMIBeDhEIAUg0AIAAgBEEBajYCjBsgACAEQQF0aiAMeqdBBnQgBnJBgKABcjsBgBsLCyEDIBQgIIMhDCAVQgBSDQEgDEIAUg0CCyARIg0hEgwFCyAVIBVCAX2DQgBSDQUgDCAUhSEUQgAhC0IBIBV6IhGGIhIgDYNQDQFBuIzBAAwCCyAUICGDIBKDIgtCAFIEQCAhICKDIQ0DQCADQY8BTQRAIAAgA0EYbGoiAkEANgIQIAJCASALeiIMhiIQNwMIIAJBAkEEIA0gEINQGzoAFCACIAynQQZ0IgL9AATQkEEiJSAm/U4gAv0ABMCQQSIn/dEBICb9USAl/U4gAv0ABOCQQSIlICb9TiAn/dEBICb9USAl/U79UCIlICUgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBKDIgw3AwAgAyAMQgBSaiEDCyALQgF9IAuDIgwhCyAMQgBSDQALCyAUICKDIBeDIgtCAFIEQCAhICKDIQwDQCADQY8BTQRAIAAgA0EYbGoiAkEANgIQIAJCASALeiINhiIQNwMIIAJBA0EEIAwgEINQGzoAFCACIA2nIgJBBnQiBP0ABPCQQSIlICb9TiAE/QAEwJBB/dEBICb9USAl/U4iJSAlICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAWIA1COIMiDYinQQJ0QfgDcSACQQdxcjEAgIBAIA2GhCAXgyINNwMAIAMgDUIAUmohAwsgC0IBfSALgyINIQsgDUIAUg0ACwsgFCAgQn+FgyIUIBuDIgwgESASgyIQIBJCB4YgEkIJiCAFG4OEIQ0gEkIJhiASQgeIIAUbIBCDIAyEIRIgDEKBgoSIkKDAgAEgBq1CB4OGIBGDhCERDAMLIBAgEoNQDQEgECENQbiIwQALIBGnQQN0aikDACANgyELCyALQn8gEYZCfyAfhoWDIBWEIRggFCAbgyINIRIgDSERCyAUIByDIgtCAFIEQANAIANBjwFNBEAgACADQRhsaiICQQE6ABQgAkEANgIQIAJCASALeiIMhjcDCCACIAynQQN0KQO4hEEgGIMiDDcDACADIAxCAFJqIQMLIAtCAX0gC4MiDCELIAxCAFINAAsLIAEpAyghDCABKQMgIhMgFIMiC0IAUgRAIAwgE4MhEANAIANBjwFNBEAgACADQRhsaiICQQA2AhAgAkIBIAt6Ig6GIhU3AwggAkECQQQgECAVg1AbOgAUIAIgDqdBBnQiAv0ABNCQQSIlICb9TiAC/QAEwJBBIif90QEgJv1RICX9TiAC/QAE4JBBIiUgJv1OICf90QEgJv1RICX9Tv1QIiUgJSAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgGIMiDjcDACADIA5CAFJqIQMLIAtCAX0gC4MiC0IAUg0ACwsgDCAUgyILQgBSBEAgDCATgyEUA0AgA0GPAU0EQCAAIANBGGxqIgJBADYCECACQgEgC3oiEIYiDjcDCCACQQNBBCAOIBSDUBs6ABQgAiAQpyICQQZ0Igb9AATwkEEiJSAm/U4gBv0ABMCQQf3RASAm/VEgJf1OIiUgJSAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgFiAQQjiDIhCIp0ECdEH4A3EgAkEHcXIxAICAQCAQhoQgGIMiEDcDACADIBBCAFJqIQMLIAtCAX0gC4MiECELIBBCAFINAAsLQXhBCCAFGyEGQv8BQoCAgICAgICAfyAFGyIQIAEgBUEBc0EDdGopAwAgGIMiCyASQv79+/fv37//foMiEkIJiCASQgeGIAUbIhKDIg4gFkJ/hSIUIBFCCIggEUL4////D0IIIAUbIhWGIAUbgyIWIBiDIg+EIAsgDUL//v379+/fv/8AgyINQgeIIA1CCYYgBRsiF4MiDYSDQgBSBEAgB0GBhIwgNgIQIA8gEIMiEUIAUiEIIAdBEGohCUEAIQIDQCADQY8BTQRAIAAgA0EYbGoiBCACIAlqLQAAOgAUIAQgBjYCECAEQgA3AwggBCARNwMAIAMgCGohAwsgAkEBaiICQQRHDQALIAdBgYSMIDYCECAGQQFrIQggDiAQgyIRQgBSIQkgB0EQaiEKQQAhAgNAIANBjwFNBEAgACADQRhsaiIEIAIgCmotAAA6ABQgBCAINgIQIARCADcDCCAEIBE3AwAgAyAJaiEDCyACQQFqIgJBBEcNAAsgB0GBhIwgNgIQIAZBAXIhCCANIBCDIhFCAFIhCSAHQRBqIQpBACECA0AgA0GPAU0EQCAAIANBGGxqIgQgAiAKai0AADoAFCAEIAg2AhAgBEIANwMIIAQgETcDACADIAlqIQMLIAJBAWoiAkEERw0ACyANIBBCf4UiEYMhDSAPIBGDIQ8gDiARgyEOCwJAIANBjwFLDQAgACADQRhsaiICQQA6ABQgAiAGNgIQIAJCADcDCCACIA83AwAgAyAPQgBSaiECQZABIQMgAkGPAUsNACAAIAJBGGxqIgRBADoAFCAEIAZBAXQ2AhAgBEIANwMIIAQgFkKAgICAgOA/QoCA/AcgBRuDIhFCCIggESAVhiAFGyAUgyAYgyIRNwMAIAIgEUIAUmoiBEGPAUsNACAAIARBGGxqIgJBADoAFCACIAZBAWs2AhAgAkIANwMIIAIgDjcDACAEIA5CAFJqIgJBjwFLDQAgACACQRhsaiIDQQA6ABQgAyAGQQFyNgIQIANCADcDCCADIA03AwAgAiANQgBSaiEDCyABKQNAIBIgF4SDIg1QDQAgByAeNwM4IAcgDDcDMCAHIBM3AyggByAcNwMgIAcgGzcDGCAHICM3AxAgByAkNwMIIAdBCGogBSANeqciARCGAyILUA0AIABBgBtqIQUgAUEGdEGAwAFyIQEgACgCjBshAgNAIAJBA00EQCAFIAJBAXRqIAt6pyABcjsBACAAIAAoAowbQQFqIgI2AowbCyALQgF9IAuDIg0hCyANQgBSDQALCyAAIAM2AogbIAdBQGskAAuIDAMDewl+B38gAUH//wNxIhFBDHYiEkEFRwRAIBFBBnYiE0E/cSEOIAApAwggACkDAIQhByABrSIFQj+DIQwgAC0AViEQAn4CQAJAAkACQAJAAkBBBUEGIAApAygiCSAAKQMgIgqDIgYgACkDMCILhCAFiEIChkIEgyAJIAqFIAWIQgGGQgKDhCIIIAApAxgiDSAGIAmFhCALhCAFiEIBg4QiBacgBUIGWhsgCEIGURsiEUEBaw4FAQIDBAUACwJ+QgEgDq0iBYYiBiAAKQNAIAeEg1AEQEKAAiAFhiAGQgiIIBAbIgUgB0J/hUKAgICAgOA/QoCA/AcgEBuDgyIGQgiGIAZCCIggEBsgBYQMAQsgEEEBc0EJdCAOQQN0cikDuPxACyAAKQMQgwwFCyAOQQN0KQO4hEEgDYMMBAsgCUJ/hSAOQQZ0Ig/9AATgkEEiAyAH/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiAv1OIA/9AATAkEEiBP3RASAC/VEgA/1OIA/9AATQkEEiAyAC/U4gBP3RASAC/VEgA/1O/VAiAiACIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIMgCoMMAwsgByAOQThxrSIFiKdBAnRB+ANxIA5BB3FyMQCAgEAgBYYgDkEGdCIP/QAE8JBBIgIgB/0SIAL9DQABAgMEBQYHBwYFBAMCAQAiA/1OIA/9AATAkEH90QEgA/1RIAL9TiICIAIgAv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAKQn+FgyAJgwwCCyAHIA5BOHGtIgWIp0ECdEH4A3EgDkEHcXIxAICAQCAFhiAOQQZ0Ig/9AATwkEEiBCAH/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiAv1OIA/9AATAkEEiA/3RASAC/VEgBP1OIgQgBCAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIA/9AATgkEEiBCAC/U4gA/3RASAC/VEgBP1OIA/9AATQkEEiBCAC/U4gA/3RASAC/VEgBP1O/VAiAiACIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgBoMMAQsgDkEDdCkDuPRAIAuDCyEFQQYhDwJAQgEgDIYiDCAAIBBBA3RqKQMAIgYgBYNCACAGQgEgDq2GIgWDUBuDUA0AAn8CfyASQQFrIhJBA00EQCARDQNC/wFCgICAgICAgIB/IBAbIAWDUA0DIAFB/x9xIBJBAWpBDHRyDAELAkAgEUUEQEL/AUKAgICAgICAgH8gEBsgBYNCAFINBCAAKQNAIAWDQgBSDQELIAFB/x9xIRIgEUUMAgsgAUH/H3FBgMABcgshEkEBCyEUIBJB//8DcSABQf//A3FHDQAgBiALgyIGQgBSBEAgDiAGeqcgEUEFRhsiAUEDdCIOKQO4hEEgDYMgACkDECAQQQl0IA5qKQO4/ECDhCAOKQO49EAgC4OEIQggByAMAn4gBSAURQ0AGiAFIAApA0AgBYNQDQAaQgFBCEE4IBAbIBNqrYYLIgaEQn+FgyAFhCEFIAAgEEEBc0EDdGopAwAgBkJ/hYMiBiAKIA4pA7iMQYODQgBSBEAgAUEGdCIA/QAE4JBBIgMgBf0SIAL9DQABAgMEBQYHBwYFBAMCAQAiAv1OIAD9AATAkEEiBP3RASAC/VEgA/1OIAD9AATQkEEiAyAC/U4gBP3RASAC/VEgA/1O/VAiAiACIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAKgyAIhCEICyAJIA4pA7iIQYMgBoNCAFIEfiAFIAFBOHGtIgeIp0ECdEH4A3EgAUEHcXIxAICAQCAHhiABQQZ0IgD9AATwkEEiAiAF/RIgAv0NAAECAwQFBgcHBgUEAwIBACID/U4gAP0ABMCQQf3RASAD/VEgAv1OIgIgAiAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAmDIAiEBSAICyAGg0IAUg0BCyARIQ8LIA8PC0EFQQYgACABENkBQf8BcUENRhsLoQsDA3sQfgd/IAApAwggACkDAIQhCCAALQBWIRgCQAJAAkACQAJAAkACQCABQf8BcUEBaw4FAQIDBAUACyADQT9xIRcCfkIBIAOtIgeGIgkgACkDQCAIhINQBEBCgAIgB4YgCUIIiCAYGyIHIAhCf4VCgICAgIDgP0KAgPwHIBgbg4MiCUIIhiAJQgiIIBgbIAeEDAELIBhBAXNBCXQgF0EDdHIpA7j8QAsgACkDEIMhBwwFCyAAKQMYIANBP3EiF0EDdCkDuIRBgyEHDAQLIAApAyAgACkDKEJ/hYMgA0EGdEHAH3EiF/0ABOCQQSIFIAj9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIE/U4gF/0ABMCQQSIG/dEBIAT9USAF/U4gF/0ABNCQQSIFIAT9TiAG/dEBIAT9USAF/U79UCIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AgyEHIANBP3EhFwwDCyAAKQMoIAApAyBCf4WDIAggA0E4ca0iB4inQQJ0QfgDcSADQQdxcjEAgIBAIAeGIANBBnRBwB9xIhf9AATwkEEiBCAI/RIgBP0NAAECAwQFBgcHBgUEAwIBACIF/U4gF/0ABMCQQf3RASAF/VEgBP1OIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEgyEHIANBP3EhFwwCCyAAKQMoIAApAyCDIAggA0E4ca0iB4inQQJ0QfgDcSADQQdxcjEAgIBAIAeGIANBBnRBwB9xIhf9AATwkEEiBiAI/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiBP1OIBf9AATAkEEiBf3RASAE/VEgBv1OIgYgBiAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIBf9AATgkEEiBiAE/U4gBf3RASAE/VEgBv1OIBf9AATQkEEiBiAE/U4gBf3RASAE/VEgBv1O/VAiBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDIQcgA0E/cSEXDAELIAApAzAgA0E/cSIXQQN0KQO49ECDIQcLQgAhCSAHIAAgGEEDdGopAwAiB4NCACAHQgEgF62GIgqDUBsgAoMiAkIAUgRAIAMgACkDMCIRIAeDIhJ6pyABQf8BcSIBQQVGGyIXQQdxQYCAQGshGSAKIApCAUEIQTggGBsgA2qthiAAKQNAIAqDUBsgARsiE0J/hSEUIBdBP3EiAUEDdCIDQbiIwQBqIRogAUEGdEHAkMEAaiEBIANBuIzBAGohGyADQbj0wABqIRwgA0G4hMEAaiEdIBhBCXQgA3JBuPzAAGohAyAXQThxrSEMIAAgGEEBc0EDdGohGCAAKQMoIQ0gACkDICEOIAApAxghFSAAKQMQIRYDQCACQgAgAn2DIQ8gAkIBfSACgyECAkAgEkIAUgRAIBwpAwAgEYMgFSAdKQMAgyAWIAMpAwCDhIQhByAIIA8gE4RCf4WDIAqEIQsgGCkDACAUgyIQIBspAwCDIA6DQgBSBEAgAf0ABCAiBSAL/RIgBP0NAAECAwQFBgcHBgUEAwIBACIE/U4gAf0ABAAiBv3RASAE/VEgBf1OIAH9AAQQIgUgBP1OIAb90QEgBP1RIAX9Tv1QIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDoMgB4QhBwsgGikDACAQgyANg0IAUgR+IBkgCyAMiKdBAnRB+ANxajEAACAMhiAB/QAEMCIEIAv9EiAE/Q0AAQIDBAUGBwcGBQQDAgEAIgX9TiAB/QAEAP3RASAF/VEgBP1OIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIA2DIAeEBSAHCyAQg0IAUg0BCyAJIA+EIQkLIAJCAFINAAsLIAkL1h8DHH4IfwR7IwBBQGoiIiQAIAEtAFYhIUJ/IQogAgRAIAEgIUEBc0EDdGopAwAhCgsgASAhQQN0aikDACIMQn+FIRMgASkDECIXIAyDIQcgASkDCCIdIAEpAwAiHoQiEf0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAISgCQAJAAkACfwJAAkACQAJAIAEpAzAiGSAMgyIEUARAIAEpAxghGAwBCyABICFBAXNBA3RqKQMAIhUgASkDGCIYIAR6IhqnIiNBA3QiICkDuIRBgyAhQQl0ICBqKQO4/EAgF4OEICApA7j0QCINIBmDhIMhCyABKQMgIhsgFYMiBSAgKQO4jEEiFoMiA0IAUgRAQn8gGoYhCQNAIAN6IQQgA0IBfSADgyEDIASnQQN0KQO4jEFCfyAEhiAJhYMgFoMiBiARgyIIIAhCAX2DUARAQgEgBIYiBEIAIAhQGyALhCELIAQgDoQgBoQhDgsgA0IAUg0ACwsCQCABKQMoIhwgFYMiECAjQQN0KQO4iEEiBoMiA1AEQAwBC0J/IBqGIQgDQCADeiEEIANCAX0gA4MhAyAEp0EDdCkDuIhBQn8gBIYgCIWDIAaDIgkgEYMiDyAPQgF9g1AEQEIBIASGIgRCACAPUBsgC4QhCyAEIBKEIAmEIRILIANCAFINAAsLIA0gE4MhCSAOIBKEIQ8CfwJ+AkAgC0IAUg0AQoCAgICAgICAf0L/ASAhGyIIIAEpAziDIgRQDQAgBCARICNBOHGtIgSIp0ECdEH4A3EgI0EHcXIxAICAQCAEhoMiFFANAEEBIR8gCSAIQv6AgICAgICA/gCDhAwBC0IAIRRBACAJUA0BGiAJCyEEIBUgF4MiCEL//v379+/fv/8AgyINQgmGIAhC/v379+/fv/9+gyIIQgeGhCANQgeIIAhCCYiEICEbIQMgI0EGdP0ABMCQQQJAICNBA3QpA7j4QCAYIBmEgyAVg1ANACAVIBmDIghCAFIEQCAIeqdBA3QpA7j0QCADhCEDCyAVIBiDIghQDQADQCAIeqdBA3QpA7iEQSADhCEDIAhCAX0gCIMiCEIAUg0ACwsgKP1RISkgBUIAUgRAA0AgBXqnIiBBA3QpA7iMQSAEg0IAUgRAICBBBnQiIP0ABOCQQSInICn9TiAg/QAEwJBBIir90QEgKf1RICf9TiAg/QAE0JBBIicgKf1OICr90QEgKf1RICf9Tv1QIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgA4QhAwsgBUIBfSAFgyIFQgBSDQALC0IBIBqGIQ0gEEIAUgRAIA0gEYUhCANAIBB6IgWnIiBBA3QpA7iIQSAEg0IAUgRAIAggBUI4gyIFiKdBAnRB+ANxICBBB3FyMQCAgEAgBYYgIEEGdCIg/QAE8JBBIicgKf1OICD9AATAkEH90QEgKf1RICf9TiInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCADhCEDCyAQQgF9IBCDIgUhECAFQgBSDQALC0EAISAgCiADQn+FgyAJgyIIQgBSBEADQCAgQcMFTQRAIAAgIEEBdGogCHqnQQZ0ICNyOwEAICBBAWohIAsgCEIBfSAIgyIEIQggBEIAUg0ACwsCQCAfRQ0AAkAgFCANQgF9IgmDIgVQDQBCAUE4QQAgIRsiH0EDcq2GIgQgBUIBfSAEQgF9hYRCASAfQQJyrYYiBCAJIARCAX2FhCANhCIEhCAFQn+FgyANhSARg0IAUg0AIAMgBIMgBSASg4RCAFINACACDQAgIEHDBUsNACAAICBBAXRqIAV6p0EGdCAjckGAoAFyOwEAICBBAWohIAsgFEIAIA19gyIFUA0AQgFBOEEAICEbIh9BBXKthiIEIAVCAX0gBEIBfYWEQgEgH0EGcq2GIgQgCSAEQgF9hYQgDYQiBIQgBUJ/hYMgDYUgEYNCAFINACADIASDIAUgEoOEQgBSDQAgAg0AICBBwwVLDQAgACAgQQF0aiAFeqdBBnQgI3JBgKABcjsBACAgQQFqDAELICALIR8gDCAPgyEEIAtCAFINASAEQgBSDQILIAciBCELDAULIAsgC0IBfYNCAFINBSAEIAyFIQxCACEDQgEgC3oiB4YiBCAWg1ANAUG4jMEADAILIAwgG4MgDoMiBUIAUgRAIAogDoMhBgNAIAV6IAVCAX0gBYMhBaciAkEGdCIg/QAE4JBBIicgKP1OICD9AATAkEEiKv3RASAo/VEgJ/1OICD9AATQkEEiJyAo/U4gKv3RASAo/VEgJ/1O/VAiJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAGgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0IAJyOwEAIB9BAWohHwsgA0IBfSADgyIEIQMgBEIAUg0ACwsgBUIAUg0ACwsgDCAcgyASgyIFQgBSBEAgCiASgyEGA0AgBXohBCAFQgF9IAWDIQUgBKciIEEGdCIC/QAE8JBBIicgKP1OIAL9AATAkEH90QEgKP1RICf9TiInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBEgBEI4gyIEiKdBAnRB+ANxICBBB3FyMQCAgEAgBIaEIAaDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgIHI7AQAgH0EBaiEfCyADQgF9IAODIgQhAyAEQgBSDQALCyAFQgBSDQALCyAMIA9Cf4WDIgwgF4MiCSAHIA6DIgYgDkIHhiAOQgmIICEbg4QhBCAOQgmGIA5CB4ggIRsgBoMgCYQhCyAJQoGChIiQoMCAASAjrUIHg4YgB4OEIQcMAwsgBCAGg1ANASAGIRZBuIjBAAsgB6dBA3RqKQMAIBaDIQMLIANCfyAHhkJ/IBqGhYMgC4QhEyAMIBeDIgQhCyAEIQcLIAwgGIMiBUIAUgRAIAogE4MhCQNAIAUgBSIGQgF9gyEFIAZ6pyICQQN0KQO4hEEgCYMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCACcjsBACAfQQFqIR8LIANCAX0gA4MiBiEDIAZCAFINAAsLIAVCAFINAAsLIAEpAyAiGyAMgyIFQgBSBEAgCiATgyEJA0AgBXogBUIBfSAFgyEFpyICQQZ0IiD9AATgkEEiJyAo/U4gIP0ABMCQQSIq/dEBICj9USAn/U4gIP0ABNCQQSInICj9TiAq/dEBICj9USAn/U79UCInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAmDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgAnI7AQAgH0EBaiEfCyADQgF9IAODIgYhAyAGQgBSDQALCyAFQgBSDQALCyABKQMoIhwgDIMiBUIAUgRAIAogE4MhCQNAIAV6IQYgBUIBfSAFgyEFIAanIiBBBnQiAv0ABPCQQSInICj9TiAC/QAEwJBB/dEBICj9USAn/U4iJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACARIAZCOIMiBoinQQJ0QfgDcSAgQQdxcjEAgIBAIAaGhCAJgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0ICByOwEAIB9BAWohHwsgA0IBfSADgyIGIQMgBkIAUg0ACwsgBUIAUg0ACwsgEUJ/hSINIAdCCIggB0L4////D0IIICEbIgeGICEbgyIJQoCAgICA4D9CgID8ByAhG4MiCCAHhiEFQXhBCCAhGyEmQv8BQoCAgICAgICAfyAhGyIUIAEgIUEBc0EDdGopAwAgE4MiBiALQv79+/fv37//foMiB0IJiCAHQgeGICEbIhaDIg8gCSATgyIQhCAGIARC//79+/fv37//AIMiBEIHiCAEQgmGICEbIgmDIgSEg0IAUgRAICJBgYSMIDYCEEEIQTggIRshJSAQIBSDIQYgIkEQaiEjA0BC/4GAgICAgIB/IAogIyAkai0AACICGyAGgyIDQgBSBEAgAiACQQVrIAJBBUkbQQx0ISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAlakE/cXIgIHI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAkQQFqIiRBBEcNAAsgIkGBhIwgNgIQQQlBOSAhGyElIA8gFIMhBiAiQRBqISNBACEkA0BC/4CAgICAgID/ACAKICMgJGotAAAiAhsgBoMiA0IAUgRAIAIgAkEFayACQQVJG0EMdCEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgJWpBP3FyICByOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgJEEBaiIkQQRHDQALICJBgYSMIDYCECAEIBSDIQYgJkF/cyElICJBEGohI0EAISQDQEL+gYCAgICAgH4gCiAjICRqLQAAIgIbIAaDIgNCAFIEQCACIAJBBWsgAkEFSRtBDHQhIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICVqQT9xciAgcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLICRBAWoiJEEERw0ACyAEIBRCf4UiB4MhBCAHIBCDIRAgByAPgyEPCyAKIBCDIgNCAFIEQEEIQTggIRshIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICBqQT9xcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLIAhCCIggBSAhGyANgyAKgyATgyIDQgBSBEBBEEEwICEbISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAgakE/cXI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAKIA+DIgNCAFIEQEEJQTkgIRshIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICBqQT9xcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLIAQgCoMiA0IAUgRAICZBf3MhIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICBqQT9xcjsBACAfQQFqIR8LIANCAX0gA4MiBCEDIARCAFINAAsLIAEpA0AgCSAWhIMiBFANACAiIBk3AzggIiAcNwMwICIgGzcDKCAiIBg3AyAgIiAXNwMYICIgHTcDECAiIB43AwggIkEIaiAhIAR6pyIBEIYDIgNQDQAgAUEGdEGAwAFyIQEDQCAfQcMFTQRAIAAgH0EBdGogA3qnIAFyOwEAIB9BAWohHwsgA0IBfSADgyIEIQMgBEIAUg0ACwsgACAfNgKICyAiQUBrJAALwAECBX4CfwJ/QQYgAEH//wNxIgZBgOABRg0AGkEGQf6AwgAtAABBAXNBA3QpA6iAQiAGQQZ2IgdBB3EgAEE4cXIgB0E/cSAGQf+/AUsbrSIBiEIBg1ANABpBBUEGQdCAwgApAwAiA0HIgMIAKQMAIgKDIgRB2IDCACkDACIFhCABiEIChkIEgyACIAOFIAGIQgGGQgKDhCICQcCAwgApAwAgAyAEhYQgBYQgAYhCAYOEIgGnIAFCBlobIAJCBlEbCwszAgF/AX4gACkDMCAAIAAtAFYiAUEDdGopAwCDIgJQBEBCAA8LIAAgAnqnIAFBAXMQzQEL9AICC34BfyABIAJBAXNBA3RqKQMAIgYgASkDGCADQf8BcUEDdCIPKQO4hEGDIAEpAxAgAkEJdCAPaikDuPxAg4QgASkDMCAPKQO49ECDhIMhByABKQMIIAEpAwCEIQ0CQCAPKQO4jEEiCyABKQMgIAaDgyIEUARADAELQn8gA62GIQwDQCAEeiEFIARCAX0gBIMhBCAFp0EDdCkDuIxBQn8gBYYgDIWDIAuDIg4gDYMiCiAKQgF9g1AEQEIBIAWGIgVCACAKUBsgB4QhByAFIAmEIA6EIQkLIARCAFINAAsLIA8pA7iIQSIKIAEpAyggBoODIgRCAFIEQEJ/IAOthiELA0AgBHohBSAEQgF9IASDIQQgBadBA3QpA7iIQUJ/IAWGIAuFgyAKgyIMIA2DIgYgBkIBfYNQBEBCASAFhiIFQgAgBlAbIAeEIQcgBSAIhCAMhCEICyAEQgBSDQALCyAAIAg3AxAgACAJNwMIIAAgBzcDAAvwBAEKfyMAQTBrIgMkAEEBQQwQtQMiBARAIANBADYCFCAEQcm5wQAoAAA2AAggBEHBucEAKQAANwAAIANBDDYCCCADIAQ2AgQgA0EMNgIAIANCgICAgMAANwIMIAIEQCACQQF0IQtBBCEMQQwhAgNAIANBGGogACABLwEAEJgCQQRBACAIGyIEIAMoAgAgAmtLBEAgAyACIARBAUEBEFIgAygCCCECCyAIBEAgAygCBCACakGg3smDAjYAAAsgAyACIARqIgI2AgggA0EkakEBIANBGGogAygCICIFQQhLIgQbQQAgBSAEGxCTASADKAIoIQYCQAJAQQAgAygCLCADKAIkIgobIgQgAygCACACa0sEQCADIAIgBEEBQQEQUiADKAIIIQIMAQsgBEUNAQsgBARAIAMoAgQgAmpBASAGIAobIAT8CgAACyADKAIgIQULIAMgAiAEaiICNgIIQQAhBiADQSRqQQEgA0EYaiAFQQhLIgQbQQAgBSAEGxCTAQJ/AkBBACADKAIsIAMoAiQiBRsiBEEATgRAIARFBEBBASEHQQAMAwsgAygCKCEKQQEhBkEBIAQQtQMiBw0BIAQhBwsgBhBdAAsgBARAIAdBASAKIAUbIAT8CgAACyAECyEGIAFBAmohASADKAIMIAlGBEAgA0EMahBKIAMoAhAhDAsgCCAMaiIFIAY2AgAgBUEIaiAENgIAIAVBBGogBzYCACADIAlBAWoiCTYCFCAIQQxqIQggC0ECayILDQALC0ERIAMQ0wEiAEEMahB/IAAgAygCFDYCFCAAIAMpAgw3AgwgA0EwaiQAIAAPC0EBEF0AC9AHAgl/Cn4jAEFAaiICJAACQAJAAkACQAJAQQIgAS0ACyIEQQJrIARBAkkbQf8BcUEBaw4DAAECAwsgAiAAIAEtAAAiARDaASAAIAIvAQAgAi8BAiABEOQBIQEMAwsgACABEOYBIQEMAgsgAkEQaiAAIAEvAQAgAUECai0AAEEQdHIiBBCOAiACKAIYIgFBAU0EQAJ/AkACfwJAIAFFDQAgAigCFCIDLQALIgFBAkYNACADKAIMIQcgAy0ACiEEIAMtAAghBSADKQMAIQwgAy0ACQwBCyAAKQMIIAApAwCEIgtCf4VCgICAgIDgP0KAgPwHIAAtAFYiARuDIRAgACkDQCALhCERIAFBAXNBCXRBuPzAAGohA0KBgoSIkKDAgAEgBEEIdkEHca2GIQxCgYKEiJCgwIABIARBEHZBB3GthiELIAAgAUEDdGopAwAiEiAAKQMQgyETA0AgC1ANAgJ+QgEgC3oiDYYiDyARg1AEQCAQQoACIA2GIA9CCIggARsiDoMiFEIIhiAUQgiIIAEbIA6EDAELIAMgDadBA3RqKQMACyALQgF9IAuDIQsgE4NCACAPIBKDUBsgDINQDQALIA2nIQVBACEBQQALIQYgAiAHNgI0IAIgAToAMyACIAQ6ADIgAiAGOgAxIAIgBToAMCACIAw3AyggACACQShqEOYBDAELIAIgAToAPyACQQw2AiAgAiACQT9qNgIcIAJBKGoiAEH+msAAIAJBHGoQW0ECIAAQ0wELIQEgAigCECACKAIUQQhBEBBPDAILIAJBADYCJCACQoCAgIAgNwIcQv8BQoCAgICAgICAfyAALQBWGyELIAFBBHQhByACKAIUIQYgAigCEEEAIQRBACEBA0AgBCAGaiIDQQtqLQAAIglBAkcEQCADQQhqLQAAIQUgA0EJai0AACEKIAMpAwAhDCACIANBDGotAAA6ADQgAiAJQQFxOgAzIAIgCjoAMSACIAU6ADAgAiAMNwMoIAJBBkEEIAsgBa2IQgGDUBs6ADIgAkEIaiAAIAJBKGpBABCLAiACLwEKIQUgAi8BCCIDIAIoAhwgAWtLBEAgAkEcaiABIANBAkECEFIgAigCJCEBCyADQQFxBEAgAigCICABQQF0aiAFOwEAIAFBAWohAQsgAiABNgIkIAcgBEEQaiIERw0BCwsgBkEIQRAQTyAAIAIoAiAiACABEOIBIQEgAigCHCAAQQJBAhBPDAELIAAQ4AFCAFIEQEEMQZ65wQBBIxDUASEBDAELQQxBhLnBAEEaENQBIQELIAJBQGskACABC8UCAQF/IwBBQGoiBCQAAkACQAJAAkAgAUEBcQRAIAAgAhDZASIBQf8BcUENRw0BCyAEIAAtAFY6AAtBCCEBIARBCEEJIAMbNgIQIARB1bfBAEHMt8EAIAMbNgIMDAELIAQgAC0AVjoACyAEQQhBCSADGzYCECAEQdW3wQBBzLfBACADGzYCDCABQQlrIgBB/wFxQQNJDQELIARBAzYCNCAEQQw2AiwgBCAEQQxqNgIwIAQgBEELajYCKCAEQRxqIgBBmY3AACAEQShqEFsMAQsgBCAAQQJ0QfwHcSIAKALo/kE2AhggBCAAKALc/kE2AhQgBEEDNgI8IARBAzYCNCAEQQw2AiwgBCAEQRRqNgI4IAQgBEEMajYCMCAEIARBC2o2AiggBEEcaiIAQYqGwAAgBEEoahBbCyABIAAQ0wEgBEFAayQAC+gCAgR/AX4jAEFAaiIBJAAgAUEAOgAbIAFCASAArYY3AxAgAUEGOgAZIAEgAEH//wNxIgJBBnYiA0E/cToAGCABQQZChoKImMAAIAJBDHYiBEEDdK2IpyACQYCgAU8bOgAaAn8CQCACQYDgAUcEQCABQQhqQaiAwgAgAUEQakEAEIsCIAEvAQgNAQJAAkAgBEEFRw0AQdiAwgApAwBB/oDCAC0AAEEDdCkDqIBCgyIFUA0AIAV6pyAAQT9xRg0BC0GogMIAIAFBEGoQ4wEMAwtBqIDCAEEBIAAgA0EHcSAAQQdxSxDkAQwCCyABQQI6ACtBqIDCACABQSBqEOMBDAELQQJBhLfBAEEvENQBCyECIAFBNGoiAyAAQf+AwgAtAAAQmQIgAUEgakEBIAMgASgCPCIAQQhLIgMbQQAgACADGxCTAUEBIAEoAiQgASgCICIAG0EAIAEoAiggABsgAhDnASABQUBrJAALnRYDCH8IfgN7IwBB0AFrIgIkACABLQAIIQQgAiAAIAEpAwAiCyABLQAJIgkQkQJB/wFxIgc6ABMgAiAEOgAUAkACQCAAIAEQjwIiClAEQCACQQhqIAAgARCJAiACLwEIQQFxRQ0BIABBASACLwEKIgAgAEEGdkEHcSAAQQdxSxDkASEDDAILIAJBADYCqAEgAkKAgICAIDcCoAEgBEE/cUEGdCIHIAEtAAoiBUEMdHIhCUIBIASthiIMQv8BQoCAgICAgICAfyAALQBWG4MhDSAAKQMoIgsgACkDICIOhSEPIAdBgMABciEGIAApA0AgDIMhDCALIA6DIg4gACkDMCIQhCERIAApAxggCyAOhYQgEIQhDiAFQQFrQQRJIQgDQAJ/AkACfwJAAkACQAJAIA8gCnoiC4hCAYZCAoMgDiALiEIBg4QgESALiEIChkIEg4RQBEAgDUIAUg0BIAVBBkYNAgwGCyAFQQZHDQUMAgsgCEUNBCALpyAJcgwDCyAMQgBSDQELIAcgC6dyDAELIAunIAZyCyEEQQEMAQtBAAsiASACKAKgASADa0sEQCACQaABaiADIAFBAkECEFIgAigCqAEhAwsgCkIBfSAKgyEKIAEEQCACKAKkASADQQF0aiAEOwEAIANBAWohAwsgAiADNgKoASAKQgBSDQALAn8gAwRAIAAgAigCpAEgAxDiAQwBCwJAAkACQCAFDgcCAQEBAQIAAQtBBUHKuMEAQR4Q1AEMAgtBBkHouMEAQRwQ1AEMAQsgAiAFOgCEASACQQ82ApgBIAIgAkGEAWo2ApQBIAJBGGoiAEHgjcAAIAJBlAFqEFtBBiAAENMBCyEDIAIoAqABIAIoAqQBQQJBAhBPDAELIAApAwggACkDAIQhCiAALQBWIQMCQAJAAkACfgJAAkACQAJAAkACQCAHQQFrDgUBAgMEBQALIARBP3EhBQJ+QgEgBK0iDIYiDSAAKQNAIAqEg1AEQEKAAiAMhiANQgiIIAMbIgwgCkJ/hUKAgICAgOA/QoCA/AcgAxuDgyIKQgiGIApCCIggAxsgDIQMAQsgA0EBc0EJdCAFQQN0cikDuPxACyAAKQMQgwwFCyAAKQMYIARBP3EiBUEDdCkDuIRBgwwECyAAKQMgIAApAyhCf4WDIARBP3EiBUEGdCIG/QAE4JBBIhQgCv0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhL9TiAG/QAEwJBBIhP90QEgEv1RIBT9TiAG/QAE0JBBIhQgEv1OIBP90QEgEv1RIBT9Tv1QIhIgEiAS/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCDDAMLIAApAyggACkDIEJ/hYMgCiAEQThxrSIMiKdBAnRB+ANxIARBB3FyMQCAgEAgDIYgBEE/cSIFQQZ0Igb9AATwkEEiEiAK/RIgEv0NAAECAwQFBgcHBgUEAwIBACIU/U4gBv0ABMCQQf3RASAU/VEgEv1OIhIgEiAS/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEgwwCCyAAKQMoIAApAyCDIAogBEE4ca0iDIinQQJ0QfgDcSAEQQdxcjEAgIBAIAyGIARBP3EiBUEGdCIG/QAE8JBBIhMgCv0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhL9TiAG/QAEwJBBIhT90QEgEv1RIBP9TiITIBMgEv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAG/QAE4JBBIhMgEv1OIBT90QEgEv1RIBP9TiAG/QAE0JBBIhMgEv1OIBT90QEgEv1RIBP9Tv1QIhIgEiAS/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEgwwBCyAAKQMwIARBP3EiBUEDdCkDuPRAgwsgACADQQN0aikDACIKg0IAIAogBa2IQgGDUBsgC4MiCkIAUgRAIAdBBUYNASAAEOABQgBSDQIgAiAKejwAlAEgAkENNgIkIAJBDzYCHCACIAJBlAFqNgIgIAIgAkETajYCGCACQaABaiIAQa6dwAAgAkEYahBaQQMgABDTASEDDAQLIAIgBzoAFSACIAQ6ABYgAiADOgAXIAAgCyAJEJACIQwgAkEYaiIIIABBOPwKAAAgAkIANwNYIAIgA0EBcyIGOgBuIAIgACkDODcDUCACIAApA0g3A2AgAiAAKAJQNgJoIAIgAC8BVDsBbCACIAAtAFc6AG8CfiALeyIKQgFRBEAgCCALIAkQkAIMAQsgAkEYaiABEI8CCyENAn8gBwRAQQQhAUG6uMEADAELQQdBBCALQoGChIiQoMCAASAErUIHg4ZRIggbIQFBvrjBAEG6uMEAIAgbCyEIIAIgATYCdCACIAg2AnAgBw0CIAZBCXQgBUEDdHIpA7j8QCAMg1ANAiAAKQMQIAAgBkEDdGopAwBCAUEIQTggAxsgBGqthoODUA0CIARBA3ZBB3FBAkEFIAMbRw0CIAJBDTYCmAEgAiACQRZqNgKUASACQaABaiIAQd2IwAAgAkGUAWoQW0EHIAAQ0wEhAwwDCyACQQ02AqQBIAIgAkEUajYCoAEgAkEYaiIAQYuJwAAgAkGgAWoQWkEEIAAQ0wEhAwwCC0EEQbO3wQBBGRDUASEDDAELAkACQCANUARAIAt6pyEAIAxQDQEgCkIBUg0CIAIgADoAkwEgAkENNgK0ASACQQ02AqwBIAJBDzYCpAEgAiACQRZqNgKwASACIAJBkwFqNgKoASACIAJBFWo2AqABIAJBlAFqIgBB7ofAACACQaABahBbQQIgABDTASEDDAMLIApCAVEEQCACQQw2ApgBIAIgAkEXajYClAEgAkGgAWoiAEH9ncAAIAJBlAFqEFtBASAAENMBIQMMAwsgAkENNgK8ASACQQM2ArQBIAJBDzYCrAEgAkEMNgKkASACIAJBFmo2ArgBIAIgAkHwAGo2ArABIAIgAkEVajYCqAEgAiACQRdqNgKgASACQfgAaiIAQY2IwAAgAkGgAWoQW0EBIAAQ0wEhAwwCCwJ/IAlBBkYEQEEFIQFBxbjBAAwBCyACQQQ2AswBIAJBBTYCxAEgAkEENgK8ASACQQY2ArQBIAJBBjYCrAEgAkEENgKkASACQaDzwAA2AsgBIAJBm/PAADYCwAEgAkGX88AANgK4ASACQZHzwAA2ArABIAJBi/PAADYCqAEgAkGH88AANgKgASACQaABaiAJQQN0aiIEKAIEIQEgBCgCAAshBCACIAE2ApgBIAIgBDYClAECQCAKQgFRBEAgAiAAOgCTASACQQ02ArQBIAJBAzYCrAEgAkEMNgKkASACIAJBkwFqNgKwASACIAJBlAFqNgKoASACIAJBF2o2AqABIAJBhAFqQayJwAAgAkGgAWoQWwwBCyALQn9SBEAgAkENNgK0ASACQQM2AqwBIAJBDDYCpAEgAiACQRZqNgKwASACIAJBlAFqNgKoASACIAJBF2o2AqABIAJBhAFqQcGKwAAgAkGgAWoQWwwBCyACQQM2AqwBIAJBDDYCpAEgAiACQZQBajYCqAEgAiACQRdqNgKgASACQYQBakHRiMAAIAJBoAFqEFsLQQAgAkGEAWoQ0wEhAwwBCyACQQ02ArwBIAJBAzYCtAEgAkEPNgKsASACQQw2AqQBIAIgAkEWajYCuAEgAiACQfAAajYCsAEgAiACQRVqNgKoASACIAJBF2o2AqABIAJBlAFqIgBBu4jAACACQaABahBbQQIgABDTASEDCyACQdABaiQAIAMLqAEBAn8jAEEgayIDJAAgAyABNgIEIAMgADYCAEEKIQFB4bnBACEAAkACQAJAQQUgAi0AMSIEQQ1rIARBDE0bQf8BcUEEaw4CAAECC0EJIQFB0bnBACEADAELQQchAUHaucEAIQALIAMgATYCDCADIAA2AgggA0EDNgIcIANBAzYCFCADIAM2AhggAyADQQhqNgIQIAJBnqHAACADQRBqENUBIANBIGokAAutAQEBfyMAQSBrIgQkACAEIAM2AgggBCACNgIEIAFBCEkEQCAEQQggAWsiAjYCDCAEQQQ2AhwgBEEBNgIUIAQgBEEEajYCGCAEIARBDGo2AhBBDUEBQQAgBEHfh8AAIARBEGoQ0gEiASACOgAtIAFBAToALCAAKAJYIgIgACgCUEYEQCAAQdAAahBLCyAAIAJBAWo2AlggACgCVCACQQJ0aiABNgIACyAEQSBqJAALowMCCH8EfiMAQbABayICJAAgAkEAQYAB/AsAAkACQCABKAIEIgVFDQAgASgCACEDAkADQCADLQAAIgctAICEQCIIRQRAIARBwABHDQMgBkEHRw0DIAIpA2hCgYKEiJCgwABSDQMgB0EhSQ0CIAdB3wBGDQIgB0E7Rg0CDAMLIAIgCEEPcUEDdGoiCSAJKQMAQgEgBEE/cUE4c62GhDcDACADQQFqIQMgBiAHQS9GaiEGIAQgCEEEdmohBCAFQQFrIgUNAAsgBEHAAEcNASAGQQdHDQFBACEFIAIpA2hCgYKEiJCgwABSDQELIAEgBTYCBCABIAM2AgBBACEDIAJBgAFqQQBBMPwLAANAIAJBgAFqIANqIAIgA2oiAUEwaikDACIMIAEpAwAiDYQ3AwAgCiANhCEKIAsgDIQhCyADQQhqIgNBMEcNAAsgACACKQOoATcDMCAAIAL9AAOAAf0LAxAgACALNwMIIAAgCjcDACAAIAIpA6ABIgogAikDmAGENwMoIAAgCiACKQOQAYQ3AyAMAQsgACABEOoBCyACQbABaiQAC8MHAg1/AX4jAEEgayIEJAAgAEHQAGohCCAAQRBqIQ4DQCABKAIAIQpBACELAkACQAJAAkACQAJAIAEoAgQiCUUNACAKLQAAIgJBIUkNACACQTtHIgMgAkHfAEdxIQsgAkEvRg0AIAJB3wBGDQAgAw0BCyAFQQhHBEAgBEEMaiIDIAVBjLXBAEEEEJgDIARBAjYCHCAEIAM2AhggACAHQbSgwAAgBEEYahDoASAEKAIMIAQoAhBBAUEBEE8LIAdBAWohByALRQ0CQQAhBSACQf8BcS0AgIRAIgsNASAJRQ0FIAotAAAhAgwECyACLQCAhEAiC0UNAwtBASEMQQAhBkEAIQ0CQAJAAn8CQAJAAkACQAJAIAJBIHJB/wFxIgNB6wBrDggDBwcGBwQCAQALIANB4gBHDQZBAgwEC0EDDAMLQQQhDEEBIQZBfyENDAMLQQUhDEF/IQ0MAgtBAAshDAsgBSAHckEHSw0AIAwgDWoiA0EFTw0CIA4gA0EDdGoiA0IBIAdBA3RBOHEgBXJBOHOthiIPIAMpAwCFNwMAIAAgAkECdkEIcWoiAiACKQMAIA+FNwMAIAAgACkDICAPQgAgBhuFNwMgCyAFIAtBBHZqIQUgCUUNAyABIAlBAWs2AgQgASAKQQFqNgIADAMLIAdBCEcEQCAEQQxqIgAgB0Gc3MAAQQQQmAMgBEECNgIcIAQgADYCGEENQQFBACACQaWgwAAgBEEYahDSASEBIAgoAggiAiAIKAIARgRAIAgQSwsgCCgCBCEDAkAgAkUNACACQQJ0IgBFDQAgA0EEaiADIAD8CgAACyADIAE2AgAgCCACQQFqNgIIIAQoAgwgBCgCEEEBQQEQTwsgBEEgaiQADwsgA0EFQeDvwAAQjQEACyABIAlBAWsiAzYCBCABIApBAWoiBjYCAAJAAkAgAkH/AXEiAkHbAEcEQCACQf4ARg0BQQAhAgJAIANFDQADQCACIAZqLAAAQb9/Sg0BIAMgAkEBaiICRw0ACyADIQILIAEgAyACazYCBCABIAIgBmo2AgAgAkEBaiEGIAIgCU8NAiAEQQxqIgMgCiAGEJkDIARBAjYCHCAEIAM2AhggACAHQauhwAAgBEEYahDoASAEKAIMIAQoAhBBAUEBEE8gBUEBaiEFDAMLIAEQnAMLQRRBAUEAIAJBkLXBAEHxABDSASEDIAAoAlgiAiAAKAJQRgRAIAgQSwsgACACQQFqNgJYIAAoAlQgAkECdGogAzYCAAwBCwtBACAGIAlByLXBABCRAQALjwcBC38jAEFAaiICJAAgAkEANgIkIAJCgICAgMAANwIcQQQhBQJ/A0ACQCACQRBqIAEQ7wECQAJAAkACQAJAAkAgAigCECIEBEAgAigCFCIIRQ0BAkAgBC0AAEHfAXFBwQBrQf8BcUEaSQRAQQAhAwNAIAMgCEYNAiADIARqIANBAWohAy0AACIGQTBrIAZB3wBGDQBB/wFxQQpJDQAgBkHfAXFBwQBrQf8BcUEaSQ0ACwsgBCAIQfyywQBBEBDsASEFDAgLIAkEQCAJQQxsIQcgBUEEaiEDA0AgA0EEaigCAEUNBCAIIAMoAgAiBSgCCEYEQCAFKAIEIAQgCBC9AUUNBwsgA0EMaiEDIAdBDGsiBw0ACwtBBEEMELUDIgZFDQMgAkE0aiAEIAgQ7QEgAigCOCEFIAIoAjQiA0GAgICAeEYEQCAGQQQQtgMMCAsgBiACKAI8NgIIIAYgBTYCBCAGIAM2AgAgAiAGNgIsQQEhAyACQQE2AihBFCEHAn8DQAJAIAIgAzYCMCACQQhqIAEQ8AEgAigCCCIFRQ0AIAJBNGogBSACKAIMEO0BIAIoAjgiCiACKAI0IgtBgICAgHhGDQIaIAIoAjwhDCACKAIoIANGBEAgAkEoahBKIAIoAiwhBgsgBiAHaiIFIAw2AgAgBUEEayAKNgIAIAVBCGsgCzYCACAHQQxqIQcgA0EBaiEDDAELCyAIQQRHDQcCQAJAAkAgBC0AAEHmAGsOAwEKAAoLIAQtAAFB7QBHDQkgBC0AAkH2AEcNCSAELQADQeMARw0JDAELIAQtAAFB7QBHDQggBC0AAkH2AEcNCCAELQADQe4ARw0ICyADRQ0GIANBAkYEQCACKAIsIgMoAhRBAUcNCCADKAIQLQAAQS1HDQgLIARBBEGcs8EAQRAQ7AELIQUgAkEoahB/DAcLIAIoAhwMCAtBAEEAQeyywQAQjQEAC0EAQQBBvLPBABCNAQALQeDNwgBBAToAAAALIAQgCEGss8EAQQ4Q7AEhBQwCC0EBQQBBAEGMs8EAEJEBAAsgAigCJCIDIAIoAhxGBEAgAkEcahBKCyACKAIgIgUgA0EMbGoiBCACKQIoNwIAIAQgAigCMDYCCCACIANBAWoiCTYCJAwBCwsgAkEcahCAAUGAgICAeAshASAAKAIAIgAQgwEgACAJNgIIIAAgBTYCBCAAIAE2AgAgAkFAayQAC3QBAX8jAEEwayIEJAAgBCADNgIQIAQgAjYCDCAEQRRqIgIgACABEJkDIARBAzYCLCAEQQI2AiQgBCAEQQxqNgIoIAQgAjYCIEENQQBBACAEQeyOwAAgBEEgahDSASAEKAIUIAQoAhhBAUEBEE8gBEEwaiQAC60JAQt/IwBBIGsiBSQAIAVBFGogASACEJMBQQEgBSgCGCAFKAIUIgQbIQgCQAJAQQAgBSgCHCAEGyIHRQ0AIAgtAABBIkcNAEEAIQQgBUEANgIcIAVCgICAgBA3AhRBASEDIAdBAUcEQCAHIAhqIQwgCEEBaiEEQQAhB0EBIQsDQAJAAn8gBCwAACIDQQBOBEAgA0H/AXEhAyAEQQFqDAELIAQtAAFBP3EhBiADQR9xIQggA0FfTQRAIAhBBnQgBnIhAyAEQQJqDAELIAQtAAJBP3EgBkEGdHIhBiADQXBJBEAgBiAIQQx0ciEDIARBA2oMAQsgCEESdEGAgPAAcSAELQADQT9xIAZBBnRyciIDQYCAxABGDQEgBEEEagshBCAFAn8CQAJAAkACQCADQdwARwRAIANBIkYNAUEBIQlBASEIIANBgAFJDQRBAiEIQQAhCSADQYAQSQ0EQQNBBCADQYCABEkbIQgMBAsgBCAMRw0BQQEhCEEBIQkMAwsgBCAMRg0BIAEgAkHMs8EAQR8Q7AEhASAAQYCAgIB4NgIAIAAgATYCBCAFKAIUIAtBAUEBEE8MCAsgBC0AACIGQdwARwRAQQEhCUEBIQggBkEiRw0CCyAHIAUoAhQiA0YEQCAFQRRqIAdBAUEBQQEQUiAFKAIUIQMgBSgCHCEHCyAHIQggBEEBaiEEIAMgB0YEfyAFQRRqIANBAUEBQQEQUiAFKAIcBSAICyAFKAIYIgtqIAY6AAAgB0EBagwCCyAAIAUoAhw2AgggACAFKQIUNwIADAYLIAchBiAFKAIUIAdrIAhJBEAgBUEUaiAHIAhBAUEBEFIgBSgCGCELIAUoAhwhBgsgBiALaiEGAkAgCUUEQCADQT9xQYB/ciEJIANBBnYhCiADQYAQSQRAIAYgCToAASAGIApBwAFyOgAADAILIANBDHYhDSAKQT9xQYB/ciEKIANB//8DTQRAIAYgCToAAiAGIAo6AAEgBiANQeABcjoAAAwCCyAGIAk6AAMgBiAKOgACIAYgDUE/cUGAf3I6AAEgBiADQRJ2QXByOgAADAELIAYgAzoAAAsgByAIagsiBzYCHCAEIAxHDQELCyAFKAIYIQMgBSgCFCEECyABIAJB67PBAEEUEOwBIQEgAEGAgICAeDYCACAAIAE2AgQgBCADQQFBARBPDAELAkACQAJAAkAgAkEHTQRAIAJFDQIgASEEIAIhAwNAIAQtAABBIkYNBCAEQQFqIQQgA0EBayIDDQALDAELIAVBCGpBIiABIAIQkgEgBSgCCEEBRg0CC0EAIQRBACEDA0AgAyABIARqLQAAQS9GaiEDIAIgBEEBaiIERw0ACyADQQdHDQAgASACQf+zwQBBFBDsASEBIABBgICAgHg2AgAgACABNgIEDAMLQQAhBCAHQQBIDQECfyAHRQRAQQEhA0EADAELQQEhBEEBIAcQtQMiA0UNAiAHBEAgAyAIIAf8CgAACyAHCyEEIAAgBzYCCCAAIAM2AgQgACAENgIADAILIAEgAkGTtMEAQSIQ7AEhASAAQYCAgIB4NgIAIAAgATYCBAwBCyAEEF0ACyAFQSBqJAALqAEBBX8gASgCACEGAkAgASgCBCIERQ0AA0AgAiAGai0AACIFQSFPIAVB3wBHcQ0BIAQgAkEBaiICRw0ACyAEIQILIAIgBmohBQJAIAQgAmsiBEUNAANAIAMgBWotAAAiAkEhSQ0BIAJBO0YNASACQd8ARg0BIAQgA0EBaiIDRw0ACyAEIQMLIAEgBCADazYCBCABIAMgBWo2AgAgACADNgIEIAAgBTYCAAvCAQEFfyMAQRBrIgIkAAJAIAEtAAlBAUcNAANAIAJBCGogARDwASACKAIIRQ0BIAEtAAlBAXENAAsLIAEoAgAhBQJAIAEoAgQiBEUNAANAAkAgAyAFai0AACIGQSFJDQAgBkHfAEYNACAGQTtHDQILIAQgA0EBaiIDRw0ACyAEIQMLIAFBAToACSABIAQgA2s2AgQgASADIAVqNgIAIAIgARDwASACKAIEIQEgACACKAIANgIAIAAgATYCBCACQRBqJAALkgIBB38gASgCACEFAn8CQCABKAIEIgQEQCABLQAIIQgDQCACIAVqIgctAAAiA0EhTyADQd8ARiAIcUVxDQIgBCACQQFqIgJHDQALC0EAIQIgAUEANgIEIAEgBCAFajYCAEEADAELIAQgAmshBEEAIQJBACEFAkADQAJAIAIgB2otAAAhBiAFQQFxIgNFBEAgBkE7Rg0BIAZBIUkNASAGQd8ARiAIcQ0BCyACRSAFIAZBIkYbIQVBAUECQQEgAxsgBkHcAEcbIAJqIgMhAiADIARJDQEMAgsLIAIhAwsgASAEIAQgAyADIARLGyICazYCBCABIAIgB2o2AgAgB0EAIAMbCyEBIAAgAjYCBCAAIAE2AgALkwIBBH8jAEEgayICJAACQAJAIAFFDQADQCAAIANqIgQtAAAiBUEhTyAFQd8AR3FFBEAgA0EBaiIDIAFHDQEMAgsLIAIgASADayIDNgIcIAIgBDYCGEEAIQAgBC0AAEHfAXFBwQBrQf8BcUEZSw0BAkAgA0EHTQRAQQEhAANAIAQtAABBO0YNBCAEQQFqIQQgA0EBayIDDQALDAELIAJBEGpBOyAEIAMQkgFBASEAIAIoAhBBAUYNAgsgAkEIaiACQRhqEO4BIAIoAgggAigCDEGassEAQdEAEJoDBEAMAgsgAiACQRhqEO4BQQAhACACKAIERQ0BIAIoAgAtAABBIkYhAAwBC0EAIQALIAJBIGokACAAC30BAX8jAEHwAGsiBSQAIAVBAEHEAPwLACAFQgQ3A2AgBUIANwNYIAVCgICAgMAANwNQIAVBADsBSiAFQQA6AEggBUEBNgJEIAUgASACIAMgBUHvAGpBBRDzASAAIAUgBBCFAyAFQdAAahCBASAFQdwAahCBASAFQfAAaiQAC8YlAhR/B34jAEGgAWsiBiQAAkACQAJAIAJBgCBNBEACQCACQQNNBEAgAUEBayEIIAIhBwNAIAdFDQIgByAIaiAHQQFrIQcsAABBAE4NAAsMAwsgASgAAEGAgYKEeHENAkEEIAFBA2pBfHEiCCABayABIAhGGyIHIAJBBGsiCEkEQANAIAEgB2ooAgBBgIGChHhxDQQgB0EEaiIHIAhJDQALCyABIAhqKAAAQYCBgoR4cQ0CC0GAgICAeCERDAILENYBIgJBADoAMCAAKAJYIgEgACgCUEYEQCAAQdAAahBLCyAAIAFBAWo2AlggACgCVCABQQJ0aiACNgIADAILIAZBADYCZCAGQoCAgIAQNwJcIAFBAmshGEEAIQwDQAJAIAwhDQJ/AkAgAiAKSQ0AA0AgASAKaiEOAn8gAiAKayIIQQdNBEBBACEHQQAgCEUNARoDQEEBIAcgDmotAABBIkYNAhogCCAHQQFqIgdHDQALIAghB0EADAELIAZByABqQSIgDiAIEJIBIAYoAkwhByAGKAJIC0EBRwRAIAIhCgwCCyAHIApqIghBAWohCgJAIAIgCE0NACAHIA5qLQAAQSJHDQBBACEVIAoiDAwDCyACIApPDQALCyACIA1GDQFBASEVIA0hDCACCyEOIAEgDWohECAOIA1rIQsCQAJAIAkgDSAOR3FFBEAgBigCXCEPIAYoAmQhCAwBCyAGKAJcIQ8gBigCZCEIIAEgDmpBAWstAABBIkcNACAPIAhrIAtJBEAgBkHcAGogCCALQQFBARBSIAYoAmQhCAsgCwRAIAYoAmAgCGogECAL/AoAAAsgBiAIIAtqNgJkIBAgC0EBayIIai0AAEEiRwRAQQEhCQwCCyAOIBhqIQcDQAJAIAtBAUYEQEEAIQsMAQsgC0EBayELIActAAAgB0EBayEHQdwARg0BCwsgCCALayEJDAELIAZB6ABqIBAgCxCbAyAGKAJsIREgBigCcCIHQQJ2IAdBA3FBAEdqIgkgDyAIa0sEQCAGQdwAaiAIIAlBAUEBEFILAkAgB0UNACAHIBFqIRkgESEIA0ACfyAILAAAIgdBAE4EQCAHQf8BcSEHIAhBAWoMAQsgCC0AAUE/cSEJIAdBH3EhDyAHQV9NBEAgD0EGdCAJciEHIAhBAmoMAQsgCC0AAkE/cSAJQQZ0ciEJIAdBcEkEQCAJIA9BDHRyIQcgCEEDagwBCyAPQRJ0QYCA8ABxIAgtAANBP3EgCUEGdHJyIgdBgIDEAEYNAiAIQQRqCyEIIAYoAmQiFiEJAn8gB0HUzABrIg9BC00EQCAPLQDetUEhBwtBASAHQYABSSISDQAaQQIgB0GAEEkNABpBA0EEIAdBgIAESRsLIg8gBigCXCAWa0sEfyAGQdwAaiAWIA9BAUEBEFIgBigCZAUgCQsgBigCYGohCQJAIBJFBEAgB0E/cUGAf3IhEiAHQQZ2IRMgB0GAEEkEQCAJIBI6AAEgCSATQcABcjoAAAwCCyAHQQx2IRcgE0E/cUGAf3IhEyAHQf//A00EQCAJIBI6AAIgCSATOgABIAkgF0HgAXI6AAAMAgsgCSASOgADIAkgEzoAAiAJIBdBP3FBgH9yOgABIAkgB0ESdkFwcjoAAAwBCyAJIAc6AAALIAYgDyAWajYCZCAIIBlHDQALCyAGKAJoIBFBAUEBEE8CQAJAIAtBB00EQEEAIQcgDSAORg0BA0AgEC0AAEEvRg0DIBBBAWohECALQQFrIgsNAAsMAQsgBkFAa0EvIBAgCxCSASAGKAJAQQFGIQcLIAcgFHJBAXENAEEAIQlBACEUDAELQQEhFEEAIQkgBigCZCIIQQJJDQAgBigCYCAIaiIIQQFrLQAAQSJHDQAgCEECay0AACIIQSBHIAhBCUdxDQBBASEJCyAVRQ0BCwsgAiAGKAJkIAYoAlwiEUGAgICAeEYiCBshAiABIAYoAmAiFSAIGyEBC0EAIQtBACEHAkAgAkUNAANAAkAgASAHai0AACIIQSFJDQAgCEHfAEYNACAIQSJGDQAgCEHgAEYNACAIQSdHDQILIAIgB0EBaiIHRw0ACyACIQcLIAEgB2ohCQJAAkACQAJAAkACQAJAAkAgAiAHayIORQ0AIAJBAmsiAiAHayEKIAEgAmohDCAOIQgDQAJAAkAgCSAIIgJBAWsiCGotAAAiDUEhSQ0AIA1B3wBGDQAgDUEiRg0AIA1B4ABGDQAgDUEnRw0BCyAKQQFrIQogDEEBayEMIAgNAQwCCwtBASELIAJBAU0NAAJAIA1B3QBHDQAgCS0AAEHbAEcNACAJQQFqIQtBACEPQQAhCAJAIAJBAmsiDUUNAANAIAggC2otAABBIEsNASAKIAhBAWoiCEcNAAsgDSEICyAIIAtqIQsCQCANIAhrIg1FDQAgCiAIayEQA0AgCyAPai0AAEHfAXFB2wBrQf8BcUHmAUkNASAQIA9BAWoiD0cNAAsgDSEPCyALIA9BvcjAAEEDEJoDRQ0AIAsgD2ohDgJAIA0gD2siAUUEQEEAIQcMAQsgCiAIIA9qayENQQAhBwNAAkAgByAOai0AACIKQSFJDQAgCkHfAEYNACAKQSJGDQAgCkHgAEYNACAKQSdHDQILIA0gB0EBaiIHRw0ACyABIQcLIAEgB0YNCCAHIA5qIQkgByAPaiAIakECaiEIA0ACQAJAIAwtAAAiAUEhSQ0AIAFB3wBGDQAgAUEiRg0AIAFB4ABGDQAgAUEnRw0BCyAMQQFrIQwgAiAIQQFqIghHDQEMCgsLIAIgCGshCgwCCyACIQsLAkAgCyAOTw0AIAEgB2oiAUEBayECQQAhDEEAIQoDQAJAIAkgDGotAABBIkcNACAMIQgDQAJAIAgiB0UEQEEAIQcMAQsgB0EBayEIIAIgB2otAABB3ABGDQELCyAMIAdrQQFxDQAgCiALIAxLaiEKCyAMQQFqIgwgDkcNAAsgCkEBcUUNACABQQFrIQJBACEKA0AgCiIBIA5GDQQgAUEBaiEKAkAgASAJai0AAEEiRw0AIAEhCANAAkAgCCIHRQRAQQAhBwwBCyAHQQFrIQggAiAHai0AAEHcAEYNAQsLIAEgC0kNACABIAdrQQFxRQ0DCyAKIA5HDQALCyAGIAs2AlggBiAJNgJUIAtFDQYMAQsgBiAKNgJYIAYgCTYCVAsgACAGQdQAahDpAUEAIQdBACEOIAYoAlgEQCAGKAJULQAAQd8ARiEOCyAGQThqIAZB1ABqEO4BIAYoAjghAQJAIAYoAjwiAg4CAwACCyABLQAAQcIAayIHQf8BcUE2Tw0BQoGAgIGQgIAQIAetQv8BgyIaiKdBAXFFDQFCgYCAgBAgGoinIQcMAgtBACAOIA5B7LXBABCRAQALIAEgAkGBtcEAQQsQmgNFBEAgBkHoAGoiCCABIAIQmQMgBkECNgJgIAYgCDYCXCAAQQJB7p/AACAGQdwAahCTAyAGKAJoIAYoAmxBAUEBEE8MAgsgASACQarzwABBBRCaA0EBcyEHCyAAIAdBAXE6AEoLIAAoAlggBkEwaiAGQdQAahDuAUEAIQggBigCMCELAkAgBigCNCIQRQRAQQAhDUEAIQJBACEBDAELIAApAyggACkDIEJ/hYMhHiAAKQMwIR9BACEPQQAhAUEAIQJBACENA0ACQEEBIQpBByEMAkACQAJ/QQAiB0EAQSAgCyAPaiISLAAAIglB2wBrQf8BcUHmAUkiFBsgCXIiE0H/AXEiF0HrAEYNABogF0HxAEcEQCATQeEAayIMQf8BcUEITw0CQQAhCkEBDAELQQAhDEEAIQpBAAshByAMQThBACAUG3IiCUH/AXEiEiAJIAAgFEEDdGopAwAiGyAfgyIaeqcgGlAbIhNB/wFxSyAKIAcbIQogGkKAgICAgICAgH9C/wEgFBsiIIMiGlAEfkIABSAeQgAgCq19IBpCAX0gGkJ/hYOFgyAggyAbgwtCASAJrYYiG0J/IAcbgyEaIAoEfyAaeadBP3MFIBp6pwshCQJ/IBpQIgoEQCAbIRogASEMQQEMAQsgCSASRwRAQgEgCa2GIRpBASEMQQEMAQsgASATQQdxQQRHIAxBAWtB/wFxQQZJciIJciEMIBshGiAJIA1yCyENIAwgASAHGyEBIBogHIQhHCAbIB2EIR0gAiAKciECDAELIAlBLUcNAQsgECAPQQFqIg9HDQEMAgsLIAZB6ABqIgwgEiALIAlBAE4iBxtBASAQIAcbEJkDIAZBAjYCYCAGIAw2AlwgAEEDQYChwAAgBkHcAGoQkwMgBigCaCAGKAJsQQFBARBPCwJAAkACQCADQf8BcUECaw4CAgABC0EBIQgMAQtBASEIIAFBAXENAEEAIQcDQCAAIAdqKQMAIAdB2LHBAGopAwBSIgFFBEAgB0EIRyAHQQhqIQcNAQsLQQAhCCABDQAgACkDEEKA/oOAgIDA/wBSDQAgBiAAKQMwIhsgACkDGCAAKQMoIhogACkDICIegyIfIBqFhIQiIDcDaCAGIBogHoUiGjcDcCAgQtOBgICAgICAU4UgGyAfhEKYgICAgICAgBiFhCAaQqWBgICAgICApX+FhFANACAGQYACOwFwIAZB8ABqIQFBACEHA0AgACABIAdqLQAAENEBIghFDQEgB0EBRyAHQQFqIQcNAAsLAkAgDUEBcUUNACADQf8BcUEARyAIciACckEBcQ0AIAAoAlgNACAGQdwAaiIBIAsgEBCZAyAGQRw2ApwBIAZB/LXBADYCmAEgBkEDNgJ0IAZBAjYCbCAGIAZBmAFqNgJwIAYgATYCaEEPQQNBACAHQf6NwAAgBkHoAGoQ0gEhASAAQdAAaiICKAIARQRAIAIQSwsgAEEBNgJYIAAoAlQgATYCACAGKAJcIAYoAmBBAUEBEE8LIAAgCDoASyAAIBwgHSAIGzcDOCAGQShqIAZB1ABqEO4BIAYoAighAQJAAkAgBigCLCICQQJGBEBBIEEAIAEtAAAiA0HBAGtB/wFxQRpJGyADckHhAGsiAyABLQABQTFrIghyQf8BcUEISQ0BC0EAIQcDQCACIAdGDQIgASAHaiAHQQFqIQctAABBLUYNAAsgBkHoAGoiAyABIAIQmQMgBkECNgJgIAYgAzYCXCAAQQRBxp7AACAGQdwAahCTAyAGKAJoIAYoAmxBAUEBEE8MAQsgAEEBOgBIIAAgAyAIQQN0cjoASQsgBkGFDDsBcCAGQfAAaiEBQQAhB0EAIQgDQCABIAdqLQAAIQIgBigCVCAGKAJYEPEBRQRAIAZBIGogBkHUAGoQ7gEgACACIAYoAiAgBigCJBD0AQtBASEHIAhBAXFBASEIRQ0ACyAGKAJUIQJBACEHAkAgBigCWCIBRQ0AA0AgAiAHai0AACIDQSFPIANB3wBHcQ0BIAEgB0EBaiIHRw0ACyABIQcLIAYgASAHayIMNgJYIAYgAiAHaiIDNgJUAkACQCADIAwQ8QENACABIAdGDQEgAy0AAEE7Rg0AIAZB6ABqIgEgAyAMEJkDIAZBAjYCYCAGIAE2AlwgAEEAQe6ewAAgBkHcAGoQkwMgBigCaCAGKAJsQQFBARBPDAELIAZBADoAZSAGIA46AGQgBiAMNgJgIAYgAzYCXANAIAZBGGogBkHcAGoQ7wECfwJAAkAgBigCGCIBBEACQCABIAYoAhwiAkH+tMEAQQMQmgMNACACQQdNBEAgAkUNBkEAIQcDQCABIAdqLQAAQS9GDQIgAiAHQQFqIgdHDQALIAJBBEcNBiABLQAAQeYAaw4DBAYDBgsgBkEQakEvIAEgAhCSASAGKAIQQQFHDQULIAZB6ABqIgggASACEJkDIAZBAjYCnAEgBiAINgKYASAAQQBBqpvAACAGQZgBahCTAyAGKAJoIAYoAmxBAUEBEE8LIAZBADoAcSAGIA46AHAgBiAMNgJsIAYgAzYCaCAEIAZB6ABqIAURAgAMBAsgAS0AAUHtAEcNAiABLQACQfYARw0CIAEtAANB4wBHDQJBBQwBCyABLQABQe0ARw0BIAEtAAJB9gBHDQEgAS0AA0HuAEcNAUEGCyEBIAZBCGogBkHcAGoQ8AEgBigCCCICQQEgAhshCgJAIAYoAgxBACACGyINRQ0AIAotAABBK0cNACANQQFrIgJFDQAgAiEIIApBAWoiCyEHA0AgBy0AAEEwa0H/AXFBCUsNASAHQQFqIQcgCEEBayIIDQALIAAgASALIAIQ9AEMAQsgACABIAogDRD0AQwACwALIBFBgICAgHhHBEAgESAVQQFBARBPCw0BIAAQjgMgABCRAwwBCyAAQQBBtbTBAEElEJMDIBFBgICAgHhGDQAgESAVQQFBARBPCyAAEI8DIAZBoAFqJAAL6gICBH8BfiMAQUBqIgQkACAEQQ5BDyABQf8BcUEFRiIFGzYCECAEQce0wQBB1bTBACAFGzYCDAJAIANFDQAgAEHAAEHEACAFG2ohBkEAIQUCQANAIAIgBWotAABBMGsiB0H/AXFBCUsNAUL/////DyAIQgp+IAetQv8Bg3wiCCAIQv////8PWhshCCADIAVBAWoiBUcNAAsgBiAIPgIADAELAn8CQCADQQFHBEAgAi0AAEEtRw0BQQhBEiACLQABQTBrQf8BcUEKSSIGGyEFQeS0wQBB7LTBACAGGwwCCyACLQAAQS1GDQILQRIhBUHstMEACyEGIAQgBTYCGCAEIAY2AhQgBEEcaiIFIAIgAxCZAyAEQQM2AjwgBEECNgI0IARBAzYCLCAEIARBFGo2AjggBCAFNgIwIAQgBEEMajYCKCAAIAFBzYfAACAEQShqEJMDIAQoAhwgBCgCIEEBQQEQTwsgBEFAayQACwIAC20BAX8jAEHwAGsiBCQAIARBAEHEAPwLACAEQgQ3A2AgBEIANwNYIARCgICAgMAANwNQIARBADsBSiAEQQA6AEggBEEBNgJEIAQgASACIAMgBEHvAGpBBRDzASAAIARB6AD8CgAAIARB8ABqJAALwAECBH8EeyMAQRBrIgIkACAB/QADMCEGIAH9AAMAIQcgAf0AAxAhCCAB/QADICEJIAEtAFYhAyACQQhqIAEQhwMgAi0ACCEEIAItAAkhBSAAIAM6AEogACAJ/QsDICAAIAj9CwMQIAAgB/0LAwAgACAFOgBJIAAgBDoASCAAIAb9CwMwIAAgAS0AVzoASyAAIAEvAVQ2AkAgAEH+k+vcAyABKAJQQQF2IgAgAEH+k+vcA08bQQFqNgJEIAJBEGokAAvFCQIMfw1+IwBBEGsiBiQAIAApAyAiEiAAKQMoIhSFIRUgACkDCCIWIAApAwCEIRcgEiAUgyIRIAApAzAiGIQhEyAAKQMYIBEgFIWEIBiEIRkgASgCeCEDQgghEANAAkBC/wEgEEIBfSIQQgOGhiAXgyIRUARAQQAhBQwBC0EAIQUDQCARIg9CAX0gD4MhESAPeiIPp0EHcSEEAkAgA0H3AEsNACABIANqIAQgBWtBMGo6AAAgASABKAJ4IAQgBUH/AXFHaiIDNgJ4IANB9wBLDQAgASADakEFQQYgEyAPiEIChkIEgyAVIA+IQgGGQgKDhCIaIBkgD4hCAYOEIhunIBtCBlobIBpCBlEbLQCk80BBAEEgIBYgD4hCAYNQG3I6AAAgASABKAJ4QQFqIgM2AngLIARBAWohBSARQgBSDQALCwJAIANB9wBLDQAgASADakE4IAVrOgAAIAEgASgCeCAFQQhJaiIDNgJ4IANB9wBLDQAgASADakEvOgAAIAEgASgCeCAQQgBSaiIDNgJ4CyAQQgBSDQALQd61wQBB27XBACAALQBKIgQbIQVB27XBAEHYtcEAIAQbIQQDQCADQfcATQRAIAEgA2ogBC0AADoAACABIAEoAnhBAWoiAzYCeAsgBEEBaiIEIAVHDQALIAZBgAI7AQggA0EAIANB+ABNGyELIBJCf4UhFSAAKQM4IRYgBkEIaiEMIAAtAEsgAkH/AXEiDUEAR3JBAXEhDkEAIQQDQEKAgICAgICAgH9C/wEgDCAEIgJqLQAAIggbIg8gFoMiEUIAUgRAIAAgCEEDdGopAwAiECAPIBiDgyISQgF9IBJCf4WDIRdBBCAQIBiDIhN6p0EHcSATUBtBBCAOGyEFIBAgFYMgD4MgFIMhEyAReSEQA0AgEKdBP3MiCUEHcSEEAn8CQAJAAkACQCANQQFrDgIBAgALIAVBBEcNASAEQQdrQXpPDQFBBUEEIAQgBUsbIQcMAgtCACAXQn9CACAEIAVLIgcbhSATgyASUBshDwJ/IAdFBEAgD3qnIQpBBAwBCyAPeadBP3MhCkEFCyEHIA9QDQAgCiAJQf8BcUYNAQsgBEHBAGoMAQsgBy0ApPNACyEEIANB9wBNBEAgASADakEgQQAgBEHBAGtB/wFxQRpJG0EAIAgbIARyOgAAIAEgASgCeEEBaiIDNgJ4C0IBIAmthiIQIBGFIQ8gECARUSAPeSEQIA8hEUUNAAsLQQEhBCACQQFxRQ0ACwJAIANB9wBLDQAgASADakEtOgAAIAEgASgCeCADIAtGaiIDNgJ4IANB9wBLDQAgASADakEgOgAAIAEgASgCeEEBaiIDNgJ4C0ECQQEgAC0ASCICGyEFIAAtAElBAXRB/gBxQbTzwABqQcTCwAAgAhshBANAIANB9wBNBEAgASADaiAELQAAOgAAIAEgASgCeEEBaiIDNgJ4CyAEQQFqIQQgBUEBayIFDQALIAYgACkDQDcCCCAGQQhqIQBBACEDQQAhBANAIAAgA0ECdGooAgAhAiABKAJ4IgNB9wBNBEAgASADakEgOgAAIAEgASgCeEEBajYCeAsgASACEJYDQQEhAyAEQQFxQQEhBEUNAAsgBkEQaiQAC9IHAhh/AX4jAEHwAGsiBiQAIAZBEGogAiADIAQQgQICQAJAAkACQCAGLQAbIgxBBkYNACACIAMgBi0AGSAMEJICDQAgAyEJIAIhBwNAIAlFDQIgCUEBayEJIActAAAgB0EBaiEHQcEAa0H/AXFBGUsNAAsLQQAhCCAGQQA2AiwgBkKAgICAEDcCJCAGQeAAaiACIAMQ/gEgBigCYCIJIAYoAmQiDUYNASAGLQBoIQ8gDEEBcSEQIAxBBkYhEUECIAxBAmsgDEECSRsiEkH/AXEhEyAGKQMQIh6nQf8BcSEUIAYtABkhFSAGLQAYIRYgBi0AGiEXIAYtABwhGCAGLQARIRkgBi0AEiEaIAYtABAhG0EBIQ4DQCAJIQcDQAJAIAdBFGohCSAHQQhqLQAAIgtBEkcgC0EPRiAPcUVxDQAgDSAJIgdHDQEMBAsLIAZBMGogAiADIAsQgQICQAJAIBFFBEAgAiADIAsQkwIhHEEAIQcCQCAGLQA7IgpBBkYiHQ0AQQIgCkECayAKQQJJGyASRw0AAkACQAJAIBNBAWsOAwABAgYLIAYtADAgFEYhBwwCCyAVIAYtADlHDQEgBikDMCAeUg0BIAYtADggFkcNASAXIAYtADpHDQEgCiAQcUUEQCAKIAxyQQFxRSEHDAILIAYtADwgGEYhBwwBCyAGLQAxIBlHDQAgBi0AMiAaRw0AIBsgBi0AMEYhBwsgByAccg0CIB0NAgwBCyAGLQA7QQZGDQELAkAgBUUNACAGQQhqIAEgBkEwaiIHQQAQiwIgBi8BCA0AIAEgBxDjASIHLQAxIAcQhAFBEUcNAQsgBkEEQQAgCBs2AlQgBkHNucEAQQEgCBs2AlAgBiALQRRsKQL0vEE3AlggBkEDNgJsIAZBAzYCZCAGIAZB2ABqNgJoIAYgBkHQAGo2AmAgBkHEAGpBw6HAACAGQeAAahBbIAYoAkQgBigCSCELAkACQCAGKAJMIgcgBigCJCAIa0sEQCAGQSRqIAggB0EBQQEQUiAGKAIoIQ4gBigCLCEIDAELIAdFDQELIAcEQCAIIA5qIAsgB/wKAAALIAYoAiwhCAsgBiAHIAhqIgg2AiwgC0EBQQEQTwsgCSANRw0ACwwBCyAAQYCAgIB4NgIADAELIAYgBEH/AXFBFGwpAvS8QTcCRAJAIAhFBEAgAEGAgICAeDYCAAwBCyAGQQI2AmwgBkEDNgJkIAYgBkEkajYCaCAGIAZBxABqNgJgIABB2IbAACAGQeAAahBbCyAGKAIkIAYoAihBAUEBEE8LIAZB8ABqJAALhA0BB38jAEHgAGsiBiQAAkACQAJAAkACQAJAIAJFBEAgBkEQaiABQQAQmQMMAQsgASACaiEIAn8CQANAIAEgB2oiCS0AAEEJayIKQRdNQQBBASAKdEGbgIAEcRtFBEAgASACakEBayEKQQAhCANAIAggCmotAABBCWsiAUEXSw0DQQEgAXRBm4CABHFFDQMgCEEBayIIIAJqIAdHDQALQQAMAwsgAiAHQQFqIgdHDQALIAghCUEADAELIAIgB2sgCGoLIQcgBkEQaiAJIAcQmQMgAkGAIEsNAQsgBigCGCIMBEACQCAERQRAQQEhAkEAIQhBACEBIAMiCSEHDAELQQAgBGshCCADIARqIQkgAyEHAkADQCAHLQAAQQlrIgFBF01BAEEBIAF0QZuAgARxG0UEQEEAIQJBACAIayEKIAhBAWohCCADIARqQQFrIQkDQCACIAlqLQAAQQlrIgFBF0sNA0EBIAF0QZuAgARxRQ0DIAIgCEYgAkEBayECRQ0AC0EBIQJBACEIIAchCUEAIQEMAwtBASECIAdBAWohByAIQQFqIggNAAtBACEIQQAhASAJIQcMAQsgAiAKaiEBQQAhCAJAA0AgByAIai0AAEEhSQ0BQQEhAiABIAhBAWoiCEcNAAsgASEIIAchCQwBCyAHIAhBAWoiAmohCSABIAJrIQFBACECCyAGKAIUIQogBkEIaiAAIAcgCCAFQQAQjQICQCAGLwEIRQ0AA0AgAkEBcQ0BIAkhCAJAIAFFBEBBASECQQAhAUEAIQcMAQtBACEHAkADQCAHIAhqLQAAQSFJDQFBASECIAEgB0EBaiIHRw0ACyAIIQkgASEHDAELIAggB0EBaiICaiEJIAEgAmshAUEAIQILIAggBxD7AUUNAAtBEEH6usEAQRgQ1AEhCQwFCyAGQRxqIAAgAyAEIAVBARD5ASAGQThqIAMgBCAFEIECIAYtAENBBkcEQCAGIAb9AAM4/QsDKCAAIAZBKGoQ4wEhCQJAAkACQCADIAQgBi0AMSAGLQAzEJICRQRAIAYoAhwiAEGAgICAeEYNCSAJLQAxQRFHDQEgACAGKAIgQQFBARBPDAkLIARFDQIgAyEHIAQhCANAIActAAAiAkEJayIBQRdLDQJBASABdEGbgIAEcUUNAiAHQQFqIQcgCEEBayIIDQALDAILIAYgBikCIDcCTCAGIAA2AkggBkECNgJcIAYgBkHIAGo2AlggBkE4akHHoMAAIAZB2ABqEFsgBigCPCEAAkACQCAGKAJAIgEgCSgCACAJKAIIIghrSwRAIAkgCCABQQFBARBSIAkoAgghCAwBCyABRQ0BCyABBEAgCSgCBCAIaiAAIAH8CgAACyAJKAIIIQgLIAkgASAIajYCCCAGKAI4IABBAUEBEE8gBigCSCAGKAJMQQFBARBPDAcLIAJBwQBrQf8BcUEISSELCyAGKAIcQYCAgIB4RwRAIAYgBigCJDYCUCAGIAYpAhw3A0gMBQsgBkE4aiAAIAMgBCAFQQAQ+QEgBigCOCIBQYCAgIB4Rg0DIAYoAjwhAAJAIAsEQCAJLQAxQQNJDQELIAEgAEEBQQEQTyAGQYCAgIB4NgJIDAULIAYgBigCQDYCUCAGIAYpAjg3A0gMBAsgBiADIAQQ/AEgBigCACIBBEAgBigCBCEAIAYgATYCSCAGIAA2AkwgBkEDNgIsIAYgBkHIAGo2AiggBkE4aiIAQbyfwAAgBkEoahBbQRAgABDTASEJIAYoAhwiAEGAgICAeEYNBSAAIAYoAiBBAUEBEE8MBQsCQCAGKAIcQYCAgIB4RwRAIAYgBigCJDYCQCAGIAYpAhw3AzgMAQsgBkE4aiAAIAMgBCAFQQAQ+QELIAYoAjhBgICAgHhHBEBBECAGQThqENMBIQkMBQtBEEHDusEAQTcQ1AEhCQwEC0EQQZG6wQBBIxDUASEHDAQLENYBIQcgBkEPNgJMIAZBtLrBADYCSCAGQQI2AkQgBiAHNgJAIAZBAzYCPCAGIAZByABqNgI4IAZBKGpBwo7AACAGQThqEFsgBygCACAHQQRqKAIAQQFBARBPIAcgBigCMDYCCCAHIAYpAig3AgAMAwsgBkGAgICAeDYCSAsgBigCSEGAgICAeEYNAEEQIAZByABqENMBIAkQhAEhCQsgCiAMIAkQ5wEhBwsgBigCECAGKAIUQQFBARBPIAZB4ABqJAAgBwuvAQEDfyMAQSBrIgMkACADQQhqIAAgARD8AQJAAkAgAygCCCICRQ0AIAMoAgxBC0cNACACKQAAQuTKzZumrpq49ACFIAJBA2opAABC4+Slg8eumrvlAIWEQgBSDQBBASEEDAELQQghAgNAIAJBhANGBEBBACEEDAILIANBEGogACABIAJB9LzBAGotAAAQgQIgAkEUaiECQQEhBCADLQAbQQFLDQALCyADQSBqJAAgBAv7BAEIfyMAQSBrIgUkAAJAIAJFBEBBACECDAELIAEgAmoDQCABLQAAQQlrIgRBF0sNAUEBIAR0QZuAgARxRQ0BIAFBAWohASACQQFrIgINAAtBACECIQELIAVBGGogASACEIgCIAUoAhghBAJAIAUoAhwiA0F+cUEERgRAIAMhASAEIQIDQCABRQRAQQchCUHrucEAIQYMAwsgAUEBayEBIAItAAAgAkEBaiECQTFrQf8BcUEISQ0ACwtBCyEJAkAgA0UNAEEAIQECQANAIAEgBGotAAAiAkEtRg0BIAJB2ABGDQEgAkH4AEYNASADIAFBAWoiAUcNAAsgAyEBCyABRQ0AIAEgBGohB0EAIQZBACECA0ACQCACIARqLQAAIghBCWsiCkEXSw0AQQEgCnRBm4CABHFFDQAgASACQQFqIgJHDQEMAwsLIAhBwgBrIgJBEEsNAUEBIAJ0QYGkB3FFDQFBACECA0AgASACRwRAIAVBEGogAiAEai0AAEH9ucEAQRQQkgEgAkEBaiECIAUoAhBBAUYNAQwCCwsgASADRiIIBEBBByEJDAILIAMgAUF/c2oiBEUNAUEAIAdBAWoiAiAIGyEHIAEgA2tBAWohAQNAAkAgAi0AACIDQQlrIghBF0sNAEEBIAh0QZuAgARxRQ0AIAJBAWohAiABQQFqIgENAQwDCwsgA0HCAGsiAUEQSw0BQQEgAXRBgaQHcUUNAQNAIARFBEBB8rnBACEGDAMLIAVBCGogBy0AAEH9ucEAQRQQkgEgBEEBayEEIAdBAWohByAFKAIIQQFGDQALDAELQQAhBgsgACAJNgIEIAAgBjYCACAFQSBqJAAL9wUBDH8jAEEwayEFAkAgA0UNACACIANBAWsiBmotAAAiCUEwa0H/AXFBCkkNAAJAIANBA0kNACAJQewAaiIHQf8BcUEMTw0AIAIgA2pBAmstAABBmQFHDQAgAiADQQNrIgRqLQAAQeIBRw0AIAAgBDYCCCAAIAI2AgQgAEH9yMAAIAdB/wFxIgAgAEEGayAAQQZJG2stAAA6AAAPCwJAIAFBEmtB/wFxQe8BTwRAIAVCgICAgOAANwIMIAVBADoALCAFQgA3AhwgBUH4yMAAKAIANgIUIAVB/MjAAC8BADsBGCAFIAFB/wFxQRRsIgEoAoS9QSILNgIoIAUgASgCgL1BIgw2AiQgAiADaiENIAVBFGohDkEAIQkDQCAJIgFBAWohCSABIA5qLQAAIQ8gCyEGIAwhBCAKIQgCQANAIAQhByAIQQFxDQECfyAGRQRAQQAhBkEBIQpBASEIQQAhASAHDAELQQAhAQJAA0AgASAHai0AAEEJayIEQRdNQQBBASAEdEGbgIAEcRsNAUEBIQggBiABQQFqIgFHDQALQQEhCiAGIQEgBwwBC0EAIQggBiABQQFqIgRrIgshBiAEIAdqIgwLIQQgAUUNAAsgBSAKOgAsIAUgCzYCKCAFIAw2AiQgASADTQRAIAMgAWshBkEAIAFrIQEDQCABRQ0FIAEgDWohBCAHLQAAIQggAUEBaiEBIAdBAWohB0EgQQAgBC0AACIEQcEAa0H/AXFBGkkbIARyQf8BcSAIQSBBACAIQcEAa0H/AXFBGkkbckH/AXFGDQALCyAJQQZHDQELCyAAQQY6AAAPC0EBIQECQAJAAkACQAJAAkACQCAJQSByIgNB6wBrDggCBAQGBAMBBQALIANB4gBHDQNBAiEBDAULQQQhAQwEC0EFIQEMAwtBACEBDAILIABBBjoAAA8LQQMhAQsgACAGNgIIIAAgAjYCBCAAIAE6AAAPCyAAIAY2AgggACACNgIEIAAgDzoAAA8LIABBBjoAAAu8AQECfwJAIAJBA00EQCABQQFrIQEDQCACRQRAQQEhAwwDCyABIAJqIAJBAWshAiwAAEEATg0AC0EAIQMMAQsgASgAAEGAgYKEeHENAEEEIAFBA2pBfHEiBCABayABIARGGyIEIAJBBGsiAkkEQANAIAEgBGooAgBBgIGChHhxDQIgBEEEaiIEIAJJDQALCyABIAJqKAAAQYCBgoR4cUUhAwsgACADOgAIIABB8L/BADYCBCAAQfS8wQA2AgAL8AUBCn8jAEEQayIEJAAgBEEANgIMIARCgICAgBA3AgQgAwRAIAIgA2ohDSABQf8BcUEUbEH0vMEAaiELQQEhDANAQQEhCiAEAn8CQAJAAkACQAJAAkACQAJAAkACQCACLAAAIgNBIHJB/wFxIgFB6wBrDggDBwcEBwUCAQALIAFB4gBHDQZBAiEKDAMLQQMhCgwCC0EEIQoMAQtBBSEKCyADQcEAa0H/AXFBGk8NAiALKAIQIQUgCygCDCEGQQAhCANAIAUhCQNAIAghAQNAIAFBAXENBiAJRQRAQQAhCUEBIQgMAgtBACEDAkACQANAIAMgBmotAABBCWsiAUEXTUEAQQEgAXRBm4CABHEbDQEgCSADQQFqIgNHDQALQQEhCAwBCyAGIANBAWoiBWohBkEAIQEgCSAFayIFIQkgA0UNAQsLCyAKQQFrIgoNAAsMAQsgA0HBAGtB/wFxQRlLDQEgCygCECEFIAsoAgwhBkEAIQgLA0AgBiEBIAgNAgJAIAVFBEBBASEIQQAhBUEAIQMMAQtBACEDAkADQCABIANqLQAAQQlrIgZBF01BAEEBIAZ0QZuAgARxGw0BQQEhCCAFIANBAWoiA0cNAAsgASEGIAUhAwwBCyABIANBAWoiCWohBiAFIAlrIQVBACEICyADRQ0ACwwCC0EBQQIgA0EATiIFGyIGIAQoAgQgByIBa0sEfyAEQQRqIAEgBkEBQQEQUiAEKAIIIQwgBCgCDAUgAQsgDGoiASAFBH8gAwUgASADQb8BcToAASADQcABcUEGdkFAcgs6AAAgBiAHagwCC0EAIQELAkACQCADQQAgARsiAyAEKAIEIAdrSwRAIARBBGogByADQQFBARBSIAQoAgghDCAEKAIMIQcMAQsgA0UNAQsgA0UNACAHIAxqIAFBASABGyAD/AoAAAsgAyAHagsiBzYCDCACQQFqIgIgDUcNAAsLIAAgBCgCDDYCCCAAIAQpAgQ3AgAgBEEQaiQAC4QEAQR/IwBBEGsiAkEANgIIIAJCADcDAAJAAkAgAUH/A3EiA0H/Ak0EQCACIANBBnYiBS0ApPNAOgAAIAIgBUEARyIDciABQQt2QQ9xIgRB4AByOgAAIAIgBEEARyADaiIDciABQQ92QQ9xIgRBMHI6AAAgAiADIARBAEdqIgNyQfgAOgAAIAIgAyABQQl2QQFxaiIDNgIIIAIgA2ogAUEHcUHhAGo6AAAgAiACKAIIQQFqIgM2AgggA0EHTQRAIAIgA2ogAUEDdkEHcUExajoAACACIAIoAghBAWoiAzYCCAsgAUETdkEHcSIEQQZrQXtJDQEgA0EHSw0BIAUNASACIANqQT06AAAgAiACKAIIQQFqIgM2AgggA0EHSw0CIAIgA2pBBiAEIARBBk8bLQCk80A6AAAgAiACKAIIQQFqIgM2AggMAQtBwMnAACEFQQIhBAJAAkACQCADQYADaw4CAAECC0GPt8AAIQVBAyEEDAELQf+2wQAhBUEFIQQLQQAhAwNAIANBB00EQCACIANqIAUtAAA6AAAgAiACKAIIQQFqIgM2AggLIAVBAWohBSAEQQFrIgQNAAsLIANBB0sNACACIANqQSNBKyABQYCAgH5xQYCAgAJGGzoAACACIAIoAgggAUEKdkEBcWo2AggLIAAgAigCCDYCCCAAIAIpAwA3AgALwwgBCX8jAEEwayIFJAACQAJAIAJBgCBNBEACQCACRQ0AA0AgASAEai0AAEEgSw0BIAIgBEEBaiIERw0ACyACIQQLIAVBCGogASAEaiACIARrEIgCIAUoAgwhCSAFKAIIIQogA0H/AXFBD0YEQCAFQSRqIAogCRCTASAFKAIkBEAgAEEGOgALDAQLIAUoAiwhASAFKAIoIQIgBUEANgIsIAVCgICAgBA3AiQCQCABRQ0AIAEgAmohDCAFQSRqQQAgAUECdiABQQNxQQBHakEBQQEQUgNAAn8gAiwAACIBQQBOBEAgAUH/AXEhByACQQFqDAELIAItAAFBP3EhBCABQR9xIQMgAUFfTQRAIANBBnQgBHIhByACQQJqDAELIAItAAJBP3EgBEEGdHIhBCABQXBJBEAgBCADQQx0ciEHIAJBA2oMAQsgA0ESdEGAgPAAcSACLQADQT9xIARBBnRyciIHQYCAxABGDQIgAkEEagshAkEAIQNBACEEAkADQAJAIARBFUYNACAELQCSu0EhBgJ/IARBCGtBA08EQCAEQZO7wQBqLQAAQT9xIAZBH3FBBnRyIQYgBEECagwBCyAEQQFqCyEEIANBFEYNACADQae7wQBqLQAAIQECfyADQQRPBEAgA0Gou8EAai0AAEE/cSABQR9xQQZ0ciEBIANBAmoMAQsgA0EBagshAyAGIAdHDQEMAgsLIAchAQsgBSgCLCIHIQYCf0EBIAFBgAFJIggNABpBAiABQYAQSQ0AGkEDQQQgAUGAgARJGwsiBCAFKAIkIAdrSwR/IAVBJGogByAEQQFBARBSIAUoAiwFIAYLIAUoAihqIQMCQCAIRQRAIAFBP3FBgH9yIQYgAUEGdiEIIAFBgBBJBEAgAyAGOgABIAMgCEHAAXI6AAAMAgsgAUEMdiELIAhBP3FBgH9yIQggAUH//wNNBEAgAyAGOgACIAMgCDoAASADIAtB4AFyOgAADAILIAMgBjoAAyADIAg6AAIgAyALQT9xQYB/cjoAASADIAFBEnZBcHI6AAAMAQsgAyABOgAACyAFIAQgB2o2AiwgAiAMRw0ACwsgBSgCJCAFQRBqIAUoAigiAiAFKAIsQQ8QhwIgAkEBQQEQTwwCCyAFQRBqIAogCSADEIcCDAELIABBBjoACwwBCyAFLQAbQQZHBEAgACAF/QADEP0LAwAMAQtBAiEGAkAgCiAJQZ62wQBBHBCaAw0AQQYhBiAJRQ0AIAkgCmpBACEEQQAhAwNAAkACQAJAIAQgCmotAAAiAUHOAE0EQCABQS1rDgQDBQUBAgsgAUHPAEYNACABQe8ARw0ECyADQQFqIQMMAQsgAUEgRw0CCyAJIARBAWoiBEcNAAsgA0F+cUECRw0AIAotAABBLUYNAEEBay0AAEEtRg0AIAAgA0ECRjoAAEEDIQYLIAAgBjoACwsgBUEwaiQAC40BAQR/AkAgASgCBCIERQ0AIAQgASgCACIHakEBay0AACEGA0AgBiACLQAARgRAIAdBAmshAgNAAkAgBEEBRgRAQQAhAwwBCyACIARqIARBAWsiAyEELQAAQSFJDQELCyABIAM2AgRBASEFDAILIAJBAWohAiADQQFrIgMNAAsLIAAgBjoAASAAIAU6AAALkQEBBH8Cf0EAIAEoAgQiAkUNABpBAEEgQQAgAiABKAIAIgNqQQFrLQAAIgVBwQBrQf8BcUEaSRsgBXJB4QBrQf8BcUEHSw0AGiADQQJrIQQDQAJAIAJBAUYEQEEAIQIMAQsgAiAEaiACQQFrIQItAABBIUkNAQsLIAEgAjYCBEEBCyEEIAAgBToAASAAIAQ6AAALkAEBAn8jAEEgayICJAAgAkEYaiAAQeSwwABBARCCAiACLQAYIQMgACABEIYCQf8BcSEBAkACQCADRQRAQQYhAyABQQZHDQEMAgsgAkEQaiAAQfyqwABBARCCAkEHIQMgAUEGRg0BIAItABBBAXFFDQELIAJBCGogAEGctsEAQQIQggIgASEDCyACQSBqJAAgAwt3AQR/AkAgASgCBCICRQ0AIAIgASgCACIEakEBay0AAEExayIFQf8BcUEHSw0AIARBAmshAwNAAkAgAkEBRgRAQQAhAgwBCyACIANqIAJBAWshAi0AAEEhSQ0BCwsgASACNgIEQQEhAwsgACAFOgABIAAgAzoAAAuBAQEEfyMAQRBrIgIkACACQQRqIAEgACgCACAAKAIEEP0BIAItAAQiBEEGRwRAIAIoAgxBAWohASACKAIIIQMDQAJAIAFBAUYEQEEAIQEMAQsgASADaiABQQFrIQFBAmstAABBIUkNAQsLIAAgATYCBCAAIAM2AgALIAJBEGokACAEC9YKAhF/AX4jAEFAaiIEJAACQAJAAn8CQCACQQRJDQAgAS0AAyABLQACIQYgAS0AASABLQAAIQpBBiEIAkACQCACQQRrDgIBAAILIAEtAAQiCUHiAGsiC0EQSw0BQQEgC3RBgaAGcUUNAQJAAkACQAJAAkACQAJAIAlBIHIiCUHrAGsOCAUHBwEHBgQDAAsgCUHiAEYNAQwGC0EBIQgMBQtBAiEIDAQLQQMhCAwDC0EEIQgMAgtBBSEIDAELQQAhCAtBMWsiByAKQeEAayIKckH/AXFBB0sNAEExayIFIAZB4QBrIgZyQf8BcUEHSw0AIAVBA3QgBnIhAkIBIAdBA3QgCmqthiEVQQYhBUEADAELIAQgAjYCMCAEIAE2AiwgBEEsaiIHIgUgAxCEAkH/AXEiCEEHRg0BIARBKGogBUH1ssAAQQEQggIgBC0AKCERIARBIGogBRCFAiAELQAgRQ0BIAQtACEhEiAEQRhqIAUQgwIgBC0AGEUNAUEgQQAgBC0AGSIGQcEAayINQf8BcUEaSRsgBnIiDkHhAGsiCkH/AXFBB0sNASAEQRBqIAVBmLbBAEEEEIICIAQtABEhDCAELQAQIQUgBEEIaiAHEIUCIAQtAAkhEyAELQAIIQcCfwJAAkAgBCgCMEEBRw0AIAQoAiwiCS0AACIPQckAa0H/AXFB+AFJDQAgDUH/AXFBGkkgB3ENAEEBIQsgBEE0aiADIAlBARD9ASAELQA0QQZHDQELIAQgBEEsahCDAiAELQAARQRAQQAhCwwBC0EAIQtBIEEAIAQtAAEiCUHBAGtB/wFxQRpJGyAJckHhAGsiEEH/AXFBCEkMAQtBAAshCSAEQSxqIAMQhgIhFCAHIAlyQX9zIAVxIAxBLUZxIAZBwgBGcQ0BIAQoAjANASAFIAxBLUdxIBFBAXFyIQxCgYKEiJCgwIABIBCtQgeDhkJ/IAkbQv8BIBNBA3SthkJ/IAdBAXEbgyEVAkACQCAUQf8BcSIGQQZHBEBBACEFIAwgCSAGQQBHcnJFDQEgBiEFDAILIAkEQEEGIQUgB0EBcQ0CQQAhBSAQQf8BcSAKQf8BcUcNAiMAQRBrIgYkACAGIA46AA8gBiADIAZBD2pBARD9ASAGLQAAIQcgBkEQaiQAIAdBBkcgB0EAR3FFDQIMBAsgByAFIAxyckEBcQ0DQoGChIiQoMCAASAKrYYhFUEAIQUMAQsgFUKBgoSIkKDAgAEgCq2GgyEVCyAKIBJBA3RBOHFyIQICQCALBEBBIEEAIA9BwQBrQf8BcUEaSRsgD3IiA0HhAGsiAUH/AXFBCEkNAQtBAAwBCyADQf8BcSAOQf8BcUcgDUH/AXFBGklxCyEDIAAgAToADCAAIAM6AAsgACAIOgAKIAAgBToACSAAIAI6AAggACAVNwMADAELAkACQAJAAkAgAkECTQRAQQYhCCACQQJHDQQgAS0AACIFQeEAa0H/AXFBB0sNBAwBCyABLQAAIgVB4QBrQf8BcUEHSw0CIAEtAAIiCEHhAGtB/wFxQQdLDQBBfSEGQQMhByABLQABIgpB+ABGDQEgCkE6Rg0BCyABLQABIghB4QBrQf8BcUEITw0BQX4hBkECIQcLIAQgAiAGajYCOCAEIAEgB2o2AjQgBEE0aiADEIQCQf8BcSIBQQdGDQAgBCgCOA0AIAVB/wFxIAhrIgIgAkEfdSICcyACa0EBRw0AIAAgCEEQdCAFQeEAa0H/AXFBCHRyIAFyQYCAhANrIgE7AQAgAEECaiABQRB2OgAAQQUhCAwBC0EGIQgLIAAgCDoACwsgBEFAayQAC70DAQR/AkAgAgRAIAFBAWshBANAAkAgAiAEai0AACIDQSFJDQACQCADQSFrDgMBBAEACyADQT9GDQAgA0ErRw0DCyACQQFrIgINAAsLQQAhAgsgAkEBaiEDAkADQCADQQFGDQEgASADaiADQQFrIQNBAmstAAAiBEEhSQ0AIARBLkYNAAsgA0EBRg0AIARB6ABHDQAgASADQQJrIgNqLQAAQeMARw0AIAMEQANAAkAgAyICQQFrIgMgAWotAAAiBEEhSQ0AAkAgBEEhaw4DAQQBAAsgBEE/Rg0AIARBK0cNAwsgAw0ACwtBACECCyACIQMCQANAIANFDQEgA0EBayIDIAFqLQAAIgRBIUkNACAEQS5GDQALIARBIHJB8ABHDQAgAUEBayEGA0AgA0UNASADIAZqIANBAWsiBCEDLQAAIgVBIUkNACAFQS5GDQALIAVBIHJB5QBHDQAgAwRAIAEgA2pBAWshAyAEIQIDQAJAIAMtAAAiBEEhSQ0AAkAgBEEhaw4DAQQBAAsgBEE/Rg0AIARBK0cNAwsgA0EBayEDIAJBAWsiAg0ACwtBACECCyAAIAI2AgQgACABNgIAC7sCAgJ/BH4CQAJAIAEgAS0AViIDQQN0aikDACIGIAEpAzCDIgVQDQBCASAFeiIHhiIFIAIpAwBSDQAgASAFIAItAAkQkQJB/wFxQQVHDQAgAi0ACkEGRw0AIAVCgICAgICAgIB/Qv8BIAMbIgiDUA0AQgEgAi0ACCIDrYYiBSAIg1ANACAHpyEEIAEtAFchAgJAIAEpAyggASkDIEJ/hYMgBoMgBYNCAFIEQEEBIQEgAkEBcQ0BQQAhAiADQQdxQQFrQQZPDQELIAJBAXENASAEQQdxQQRHDQFBACEBAkAgA0EHcUECaw4FAAMDAwADCyADQThxQQdBACADIARLG3JBBnQgBHJBgKABciECQQEhAQwCCyADQT9xQQZ0IARyQYCgAXIhAgwBC0EAIQELIAAgAjsBAiAAIAE7AQALzQECBX4Bf0EGIQkCQCADQf8BcUEGRgRAIAGtQv8BgyEEDAELQdCAwgApAwAiBUHIgMIAKQMAIgaDIgdB2IDCACkDACIIhCABrUL/AYMiBIhCAoZCBIMgBSAGhSAEiEIBhkICg4RBwIDCACkDACAFIAeFhCAIhCAEiEIBg4RCAFINAEEGIANCASACrYZC/wFCgICAgICAgIB/Qf6AwgAtAAAbg1AbIQkLIABBADoACyAAIAk6AAogAEEGOgAJIAAgAjoACCAAQgEgBIY3AwALlwIBAn8jAEEgayIEJAACQAJ/AkACQAJAAkACQEECIAItAAsiBUECayAFQQJJG0H/AXFBAWsOAwEDAgALQQAhAiADBEAgARDgAVAhAgtBgOABIQUMBQsgBCABIAItAAAQ2gEgBC8BAEEBcUUEQEEAIQIMBQsgASAELwECIgUQ3AFB/wFxQQZHIQIMBAsgBEEUaiABIAIvAQAgAkECai0AAEEQdHIQjgIgBCgCGCEDIAQoAhxBAUYNAUEADAILIARBCGogASACEIwCIAQvAQohBSAELwEIIQIMAgsgBEEQaiABIAMQjAIgBC8BEiEFIAQvARALIQIgBCgCFCADQQhBEBBPCyAAIAI7AQAgACAFOwECIARBIGokAAvkAgIFfgV/IwBBEGsiCSQAAkAgASACEI8CIgMgA0IBfYNCAFINACADQgBSBEAgAi0ACiEKIAItAAghDAJAAkAgASkDKCIEIAEpAyAiBYMiBiABKQMwIgeEIAN6IgOIQgKGQgSDIAQgBYUgA4hCAYZCAoOEIAEpAxggBCAGhYQgB4QgA4hCAYOEUARAIAxBP3EhC0IBIAythiIEQv8BQoCAgICAgICAfyABLQBWG4NCAFINAiAKQQZHDQQgASkDQCAEg1ANASADpyALQQZ0ckGAwAFyIQJBASEIDAQLIApBBkcNAyAMQT9xIQsLIAOnIAtBBnRyIQJBASEIDAILIApBAWtB/wFxQQRPDQEgA6cgC0EGdHIgCkEMdHIhAkEBIQgMAQsgCUEIaiABIAIQiQIgCS8BCEEBcUUNACABIAkvAQoiAhDcAUH/AXFBBkchCAsgACACOwECIAAgCDsBACAJQRBqJAALgwMCBn8BfiMAQTBrIgYkACAGQSBqIAIgAyAEEIECAkACQCAGLQArIgdBBkYNACAGIAYoACc2ABcgBiAGKQMgNwMQIAYgBigCLDYCHCAGIAc6ABsgBkEIaiABIAZBEGogBRCLAkEBIQUgBi8BCEEBcUUNACAGLwEKIQggAiADIAYtABkgBxCSAkUNAUEBIQcgBEESa0H/AXFB7wFPBEAgAiADIAQQkwIhBwsgBkEgaiACIAMQ/gEgBigCICIEIAYoAiQiCUYNASAGLQAoIQpCfiAIrYkhDCAHQX9zIQcDQAJAIAcgBEEIai0AACIFQQBHcQ0AIAVBEkYNACAFQQ9GIApxDQAgBkEgaiILIAIgAyAFEIECIAYtACsiBUEGRg0AIAVBAUsNACAGLQApQQFrQf8BcUEESw0AIAYtACpBBkcNACABIAsQjwIgDINQDQBBACEFDAMLIARBFGoiBCAJRw0AC0EBIQUMAQtBACEFCyAAIAg7AQIgACAFOwEAIAZBMGokAAumBAIFfwR+IwBBQGoiAyQAQv8BQoCAgICAgICAfyABLQBWGyEKQoGChIiQoMCAASACQQh2QQdxrYYhC0KBgoSIkKDAgAEgAkEQdkEHca2GIQggAkH/AXFBBkYhBAJAAkACQANAIANBADoAOyADQQA6ADkgAyALNwMwIAMgCHoiCTwAOCAIQgF9IAiDIQggAyACOgA6IARFIAogCYhCAYNQcUUEQCABIANBMGoQjwJCAFINAgsgCEIAUg0ACyAAQQA2AgggAEKAgICAgAE3AgAMAQsgAyADKAA3NgAXIAMgAykDMDcDEEEIQcAAELUDIgRFDQEgBCADKAAXNgAHIAQgAykDEDcDACAEQQA6AAsgA0EBNgIMIAMgBDYCCCADQQQ2AgQCQCAIUA0AIAJB/wFxQQZGIQdBASEFA0AgA0EAOgA7IANBADoAOSADIAs3AzAgAyAIeiIJPAA4IAhCAX0gCIMhCCADIAI6ADoCQCAHRSAKIAmIQgGDUHFFBEAgASADQTBqEI8CQgBSDQELIAhCAFINAQwCCyADIAMoADc2ACcgAyADKQMwNwMgIAMoAgQgBUYEQCADQQRqIAVBAUEIQRAQUiADKAIIIQQLIAQgBUEEdGoiBiADKAAnNgAHIAYgAykDIDcDACAGQQA6AAsgAyAFQQFqIgU2AgwgCEIAUg0ACwsgACADKAIMNgIIIAAgAykCBDcCAAsgA0FAayQADwtBCBBdAAtYAgF+AX8gACAAIAEpAwAiAiABLQAJEJECQf8BcSACIAEtAAgiAxDdASECIAEtAAtBAUYEfiAAQQBCgYKEiJCgwIABIAExAAxCB4OGIAMQ3QEgAoQFIAILC44BAQN+Qn8hAwJAIAJB/wFxIgJBBkYNACAAKQMwIQMgACkDKCEEIAApAyAhBQJAAkACQAJAAkAgAkEBaw4FAQIDBAUACyAAKQMQIQMMBAsgACkDGCEDDAMLIAUgBEJ/hYMhAwwCCyAEIAVCf4WDIQMMAQsgBCAFgyEDCyAAIAAtAFZBA3RqKQMAIAODIAGDC40BAgR+AX9BBiEHIAFCAFIEf0EFQQYgACkDKCIEIAApAyAiA4MiBSAAKQMwIgaEIAF6IgGIQgKGQgSDIAMgBIUgAYhCAYZCAoOEIgMgACkDGCAEIAWFhCAGhCABiEIBg4QiAacgAUIGWhsgA0IGURsFQQYLIAIgAkH/AXFBBkYbIgBBACAAQf8BcUEGRxsLsgEBBH8CQAJAAkAgAUUNACAAIQUgASEEA0ACQCAFLQAAIgZBCWsiB0EXSw0AQQEgB3RBm4CABHFFDQAgBUEBaiEFIARBAWsiBA0BDAILC0EAIQQgBkHhAGtB/wFxQQhJDQELIANB/wFxQQFLDQEgAkH/AXEiAkEGRwRAIAJFDwsDQCABRQ0CIAFBAWshAUEBIQQgAC0AACAAQQFqIQBB4QBrQf8BcUEZSw0ACwsgBA8LQQALgwEBBH8jAEEQayIDJAACQCABRQ0AA0ACQCAALQAAIgVBCWsiBkEXSw0AQQEgBnRBm4CABHFFDQAgAEEBaiEAIAFBAWsiAQ0BDAILCyAFQcEAa0H/AXFBB0sNACADIAU6AA8gAyACIANBD2pBARD9ASADLQAAQQZGIQQLIANBEGokACAEC48DAQV/IwBBMGsiAyQAAkAgAUGAIE0EQCADQRhqIAAgARCbAyADQRBqQf6AwgAtAAAgAygCHCIHIAMoAiAQlQICQCADKAIQIgUEQCADQQhqIAUgAygCFBCWAkGogMIAIAAgASADKAIIIAMoAgwgAhD6ASECDAELAkAgAUUEQCAAIQIMAQtBACABayEGIAAgAWohBSAAIQICQANAIAItAABBCWsiBEEXTUEAQQEgBHRBm4CABHEbRQRAIAZBAWohBSAAIAFqQQFrIQBBACEEA0AgACAEai0AAEEJayIBQRdLDQNBASABdEGbgIAEcUUNAyAEIAVGIARBAWshBEUNAAtBACEEDAMLIAJBAWohAiAGQQFqIgYNAAtBACEEIAUhAgwBCyAEIAZrIQQLIANBJGogAiAEEJkDIAMoAigiACADKAIsQQFBzLbBAEEzENQBEOcBIQIgAygCJCAAQQFBARBPCyADKAIYIAdBAUEBEE8MAQtBqIDCACAAIAEgACABIAIQ+gEhAgsgA0EwaiQAIAILyQQBBn8CQCADRQRAQQAhAwwBC0EAIANrIQYgAiADaiEEIAIhBQJAA0AgBS0AAEEJayIIQRdNQQBBASAIdEGbgIAEcRtFBEBBACAGayEEIAZBAWohBiACIANqQQFrIQIDQCACIAdqLQAAQQlrIgNBF0sNA0EBIAN0QZuAgARxRQ0DIAYgB0YgB0EBayEHRQ0AC0EAIQMgBSECQQAhBAwDCyAFQQFqIQUgBkEBaiIGDQALQQAhAyAEIQJBACEEDAELIAQgB2ohA0EAIQQDQCAEIAVqLQAAQTprQf8BcUH2AUkEQCAFIQIMAgsgAyAEQQFqIgRHDQALIAUhAiADIQQLAkACQCADIARrIghFDQAgAiAEaiEFQQAhBgJAA0AgBSAGai0AACIHQS5HIAdBIEdxDQEgCCAGQQFqIgZHDQALIAghBgsgBkUNACAIIAZrIQhBACAGayEHA0ACQCAFLQAAQQlrIglBF01BAEEBIAl0QZuAgARxG0UEQEEAIQVBACAHayEJIAdBAWohByAEIAZqIAJqQQFrIQYDQCAFIAZqLQAAQQlrIgRBF0sNAkEBIAR0QZuAgARxRQ0CIAUgB0YgBUEBayEFRQ0ACwwDCyAFQQFqIQUgB0EBaiIHDQEMAgsLAkAgBSAJakEBRg0AIAFB/wFxDQAgCEUNAEEAIQIMAgsCQAJAIAMgAyAIayIBTQRAIAhFDQEMAgsgASACaiwAAEFASA0BCyABIAJqIQIMAgtBACECDAELIAMhCAsgACAINgIEIAAgAjYCAAu/BwEFfyACIQQCQAJAAkACQANAQQAhBgJAIARFDQAgASAEaiEEA0ACQCAEIgVBAWsiBCwAACIDQQBIBEAgA0E/cQJ/IAVBAmsiBC0AACIHwCIDQUBOBEAgB0EfcQwBCyADQT9xAn8gBUEDayIELQAAIgfAIgNBQE4EQCAHQQ9xDAELIANBP3EgBUEEayIELQAAQQdxQQZ0cgtBBnRyC0EGdHIhAwsCQAJAIANB/QBMBEAgA0EgayIHQR9LDQFBASAHdEGL8IPAenFFDQEMAgsgA0H+AEYNASADQbEBRg0BIANBlAdGDQELIANBkMMAa0HwCEkNACADQcDPAGtBvwhLDQELIAEgBEcNAQwCCwsgBSABayEGCyABIAZqIQcgBiEDAkACQANAQQAhBCADRQ0BIANBAWsiAyABaiIFLQAAQfsBcUEgRw0ACyADRQ0AIAMgBk8EQCAGIQQgAyAGRg0BDAILIAMhBCAFLAAAQUBIDQMLIAEgBGohAwJAAkACQAJAAkACQCAGIARrIgVBAmsOBQABBAIDBAsgAy0AAEEgRw0EIAMtAAEiBUHEAEYNBiAFQc4ARg0GDAQLIAMtAABBIEcNAyADLQABQdQARw0DIAMtAAJBzgBGDQUMAwsgAy0AAEEgRw0CIAMtAAFB7QBHDQIgAy0AAkHhAEcNAiADLQADQfQARw0CIAMtAARB5QBGDQQMAgsgAy0AAEEgRw0BIAMtAAFB4wBHDQEgAy0AAkHoAEcNASADLQADQeUARw0BIAMtAARB4wBHDQEgAy0ABUHrAEYNAwwBCyAFQQFNDQELAkAgB0EBay0AAEHOAEcNACAHQQJrLQAAQSFrIgVBHksNAEEBIAV0QYGIgIAEcUUNAANAIAZFBEBBACEEDAQLIAEgBmoiBEEBayIFLAAAIgNBAEgEQCADQT9xAn8gBEECayIFLQAAIgfAIgNBQE4EQCAHQR9xDAELIANBP3ECfyAEQQNrIgUtAAAiB8AiA0FATgRAIAdBD3EMAQsgA0E/cSAEQQRrIgUtAABBB3FBBnRyC0EGdHILQQZ0ciEDCyAGIQQgBSABayEGIANBzgBGDQALDAILIAMtAABBJEcNACADQQFqIQMgBEF/cyAGaiEFA0AgAy0AAEEwa0H/AXFBCUsNASADQQFqIQMgBUEBayIFDQALDAELCyAGRQ0BCyACIAZJDQIgAiAGa0EBRw0BIActAABBLUcNAQsgAiEGCyAAIAY2AgQgACABNgIADwsgBiACIAJBvLbBABCRAQAL0AgDEH4LfwJ7AkACQAJAAkAgAUGA4ANxIhJBDHYiGw4HAAAAAAABAAILQQVBBiAAKQMoIgcgACkDICIJgyIDIAApAzAiC4QiBCABrSIGiEIChkIEgyAHIAmFIgUgBohCAYZCAoOEIgIgACkDGCIMIAMgB4WEIAuEIgogBohCAYOEIgOnIANCBlobIAJCBlEbIRMgACkDCCINIAApAwAiDoQiA0IBIAFBOHEiGCABQQZ2IhVBB3FyIBVBP3EiFSASQYDAAUYbrYaDIQ8CfyATRSAPQgBScSADIAAgAC0AViISQQN0aikDACAFQn9CACAFQgEgBoYiA4NQG4VCfiAGiYODIARCf0IAIAMgBINQG4WDIApCf0IAIAMgCoNQG4WDgyICIBVBA3QiFikDuIxBIAmDIBYpA7iEQSAMg4QgFikDuIhBIAeDhINQDQAaIAAgEyACIBUQ3QEiAiAGQgeDiEKBgoSIkKDAgAGDUARAIAJCAFIMAQtBASEZIAIgGK2IQv8Bg0IAUgshGCABQT9xIRoCQCABQf//A3FBgCBPBEAgACABEIoDGgwBCyAAKQMQIhAgA4MhEUIBIBWtIgiGIgIgACASQQFzIhRBA3RqKQMAg1AEf0EGBUEFQQYgBCAIiEIChkIEgyAFIAiIQgGGQgKDhCIEIAogCIhCAYOEIgWnIAVCBlobIARCBlEbCyEWIAAgFDoAViAAIAAoAlBBAWoiFEF/IBQbNgJQAn8gEUIAUgRAIBNBCnQhFEEADAELQf//AyAALwFUQQFqIhQgFEH//wNPG0EAIBZBBkYbIRcgE0EKdCIUCyEcIAAgFzsBVCAAIBRBAEGABCASGyIXaiAVQQN0aikDsMBBIAApA0ggFyAcaiAaQQN0aikDsMBBhYUiBDcDSCAWQQZHBEAgAEHAAEEAIBIbIBVyQQN0IBZBCnRyKQOwwEEgBIU3A0gLIAAgDSACIAOEIgSFIA0gAkJ/hSIFgyASGzcDCCAAIAUgDoMgBCAOhSASGzcDACAAIAsgBEJ/hSIFgyACQgAgE0EFRiIWG4Q3AzAgAEIAQoACIAiGIAJCCIggEhsgA0IIiEKAAiAGhiASG4MgExs3A0AgACATQQV0IhT9AASw7kAgAv0SIh39TiAJ/RIgB/0eASAF/RIiHv1O/VD9CwMgIAAgFP0ABKDuQCAd/U4gEP0SIAz9HgEgHv1O/VD9CwMQIAAgACkDOEKAgICAgICAgH9C/wEgEhtCACAWGyAEhEJ/hYM3AzgLIBNBBnRBgARBACAPQgBSG3IgAUEHcUELdEGAEGpBACAYG3IgGkEMdEGAgA5xQYCAAmpBACAZG3IgFXIhASAbQQFrIhNBA0sNAiATQRN0QYCAIGogAXIhAQwCCyAAIAEQigMaQYADQYEDIAFBBnZBB3EgAUEHcUsbIQEMAQsgACABEIoDGkGCAyEBC0EAQYAIIAAQ4AFQGyABcguvAQEBfyMAQeAAayIDJAAgAyABKQMwNwM4IAMgAf0AAyD9CwMoIAMgAf0AAxD9CwMYIAMgAf0AAwD9CwMIIAMgAf0AAzj9CwNAIAMgASkDSDcDUCADIAEoAlA2AlggAyABLwFUOwFcIAMgAS0AVjoAXiADIAEtAFc6AF8gACADQQhqIgAgAhCXAiIBQYAIcQR/IAEgAUGAgIACciAAENgBGwUgAQsQgAIgA0HgAGokAAvEAgEFfyMAQRBrIgNBADYCCCADQgA3AwACQCABQf//A3EiBUGA4AFGBEBBBCEBA0AgBEEHTQRAIAMgBGpBMDoAACADIAMoAghBAWoiBDYCCAsgAUEBayIBDQALDAELIAMgAUEHcSIGQeEAajoAACADIAFBA3ZBB3FBMWoiBzoAASAFQQZ2IgRBB3EhASADAn8gBUEMdiIFQQVHBEAgA0EENgIIIAMgAUHhAGo6AAIgAyAEQQN2QQdxQTFqOgADIAVBAWtBA0sNAiADQSBBACAFLQCk80AiAUHBAGtB/wFxQRpJGyABcjoABEEFDAELIAIEQCADIAFB4QBqOgACIAMgBEEDdkEHcUExajoAA0EEDAELIAMgBzoAAyADQecAQeMAIAEgBksbOgACQQQLNgIICyAAIAMoAgg2AgggACADKQMANwIACxQAIAAQ4AFQBEBBAA8LIAAQ2AFFC88BAgZ+AX9BASEIAkAgACABQQN0aikDACAAKQMwIgVCf4WDIgIgACkDICIGIAApAygiB0J/hYMiAyAAKQMYIgSEQn+Fg0IAUg0AAkACQCACIASDUARAIANC1dTW0trK6qqqf4NCAFINASACQgBSDQJBAA8LIAIgAkIBfYNCAFINAiAAIAFBAXNBA3RqKQMAIAYgB4MgBYRCf4WDQgBSDwsgAkIAUiEIIAJQDQEgA0Kqq6mtpbWV1dUAg0IAUg0BCyAAKQMQIASEQgBSIQgLIAgLTwEFfyMAQRBrIgEkACABQYACOwEMIAFBDGohAgNAQaiAwgAgACACai0AABCbAiIDRQRAIABBAUcgAEEBaiEADQELCyABQRBqJAAgA0EBcwvkAQEFfyMAQRBrIgQkAAJAIAApA0ggASkDSFINACAALQBWIAEtAFZHDQAgACkDOCABKQM4Ug0AQRAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQTBHIAJBCGohAg0BCwsgBQ0AQQAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQQhHIAJBCGohAg0BCwtBACEDIAUNACAEQQhqIAAQhwMgBC0ACSECIAQtAAggBCABEIcDIAQtAAAhAARAIAAgAiAELQABRnEhAwwBCyAAQQFzIQMLIARBEGokACADQQFxC4QLAQl/IwBBsAFrIgMkAAJAAkACQAJAAkACQAJAIAEQoAJFBEAgAUH+gMIALQAARwRAQaiAwgAQmgINBwtBCEHYABC1AyIEBEAgBEGogMIAQdgA/AoAACADQQA2AnggA0KAgICAwAA3AnAgA0IENwJoIANCATcCYCADIAQ2AlwgA0EBNgJYIANB2ABqIgRBgAIQpwIgA0EEaiIFIARBJPwKAAAgA0EoakEAQYCAAhBZIANBADYCRCADQgA3AjwgA0KAgICAwAA3AjQgAyABOgBIIANBzABqIAVBABCmAiADKAJMDQMgAygCQCIBIAMoAjwiBU8NAiADQRBqIQkgAygCOCEEA0AgBCABQQxsIghqIgcoAggiBkUEQCAFQQFrIQUgBCAIaiEEA0AgASAFRg0FIAFBAWohASAEQRRqIARBDGoiByEEKAIAIgZFDQALCyADIAE2AkAgByAGQQFrIgE2AgggAiADKAJETQRAIABBgYCAgHg2AgAMBgsCQAJAIAcoAgQgAUEDdGoiBSgCACIGIAMoAgwiAUkEQCADQdgAaiADKAIIIgggBkHYAGxqIgQgBS8BBCIKEIsDQQEhBwJAIAMvAawBRQ0AIAMpA5ABIAQpAzhSDQAgBCkDQEIAUg0AIAQQ4AFCAFIhBwsgA0EEaiIFIANB2ABqEKgCIgQgAygCJCILTw0BAkAgAygCICAEQQJ0aiIEKAIAQX9HDQAgBCABNgIAIAMoAgQgAUYEfyMAQRBrIgQkACAEQQhqIAUgBSgCAEEBQQhB2AAQUSAEKAIIIgVBgYCAgHhHBEAgBCgCDBogBRBdAAsgBEEQaiQAIAMoAggFIAgLIAFB2ABsaiADQdgAakHYAPwKAAAgAyABQQFqIgU2AgwgAygCGCIEIAMoAhBGBEAgCRBJIAMoAgwhBQsgAygCFCAEQQN0aiIIIAo7AQQgCCAGNgIAIAMgBEEBajYCGCADKAIkIgQgBUEBdEkEQCADQQRqIARBAXQQpwILIAMoAkQhBAJAIAdFBEAgAyAEQQRqNgJEDAELIAMgBEEIajYCRCADQdgAaiADLQBIEKUCDQELIANBzABqIANBBGogARCmAiADKAJMDQgMAwsgA0EANgJMDAILIAYgAUHQsMEAEI0BAAsgBCALQeCwwQAQjQEACyADKAI4IQQgAygCQCIBIAMoAjwiBUkNAAsMAgtB4M3CAEEBOgAAAAsgAEGAgICAeDYCAAwGCyAAQYCAgIB4NgIADAELIAMvAVQhAiADKAJQIQFBAkECELUDIgVFDQEgBSACOwEAIANBATYCYCADIAU2AlwgA0EBNgJYAkAgAUUNAEEAIQYgAygCFCEHIAMoAhghAkEBIQQDQCABQQFrIgEgAk8NBCAHIAFBA3RqIgEvAQQhCSABKAIAIQEgAygCWCAERgRAIANB2ABqEEggAygCXCEFCyAFIAZqQQJqIAk7AQAgAyAEQQFqIgQ2AmAgBkECaiEGIAENAAsgBEEBdiIHRQ0AIAMoAlwiASAGaiEEA0AgAS8BACECIAEgBC8BADsBACAEIAI7AQAgBEECayEEIAFBAmohASAHQQFrIgcNAAsLIAAgAygCYDYCCCAAIAMpAlg3AgALIAMoAgQgAygCCEEIQdgAEE8gAygCECADKAIUQQRBCBBPIAMoAhwgAygCIEEEQQQQTyADKAIoIAMoAixBBEEEEE8gAygCOCEAIAMoAjwiBARAIAAhAQNAIAEoAgAgAUEEaigCAEEEQQgQTyABQQxqIQEgBEEBayIEDQALCyADKAI0IABBBEEMEE8MAwtB4M3CAEEBOgAAAAsgASACQcCwwQAQjQEACyAAQQA2AgggAEKAgICAIDcCAAsgA0GwAWokAAuBAgIFfwJ+IwBB8AtrIgMkACADQQA2ApQLIANBDGogAEEAEN4BAkACQAJAIAMoApQLIgRFBEAgAC0AViABRw0BDAILIAJBAiAEIARBAk0bIgZuIQcgAiAGSQ0CIARBAXQhAiAAKQNAIQggACkDOCEJIANBDGohBANAIANBmAtqIAAgBC8BABCLAwJAAkACQCADLwHsC0UNACADKQPQCyAJUg0AIAhCAFINACAAEOABUA0BCyADQZgLaiABEKUCDQELIANBmAtqIAEgBxCfAkUNBAsgBEECaiEEIAJBAmsiAg0ACwwBCyAAEJoCQQFzIQUMAQtBASEFCyADQfALaiQAIAULJQEBf0EBIQFBqIDCACAAEKUCBH9BAQVBqIDCACAAQYAgEJ8CCwuaAQIDfwF+IABQBH9BAAUgAUEHcSEFIAFBA3ZBB3EhBkEAIQEgACEHA0AgASAHeqciAUEDdiAGayIEIARBH3UiBHMgBGsiBCABQQdxIAVrIgEgAUEfdSIBcyABayIBIAEgBEkbIgEgAmsiBEEAIAEgBE8baiEBIAdCAX0gB4MiB0IAUg0ACyABIANsC0EBIAB7IgCnIABCAVgbbgukAwIEfwd+AkAgASACQQN0aikDACABKQMQIgpCCIYgCkIIiCACG0J/hYMgCoMiB1AEQEEAIQEMAQsgB0IBfSAHgyEJAkAgB3oiC6ciA0EDdCkDuIxBIgdCAUEAQTggAhsiBCADQQdxciICrSIMhiINg0IAUgR/QbiMwQAFIANBA3QpA7iIQSIHIA2DUA0BQbiIwQALIAJBA3RqKQMAIAeDIQgLQQEhAUJ/IAyGQn8gC4aFIAiDIAqDe6dBA3QgA0EDdiAEQQN2IgVrIgIgAkEfdSICcyACa0EBdGohAiAJUA0AA0AgCXohByAJQgF9IAmDIQkCfgJAQgEgB6ciA0EHcSAEciIGrSILhiIMIANBA3QiASkDuIxBIgiDQgBSBH9BuIzBAAUgASkDuIhBIgggDINQDQFBuIjBAAsgBkEDdGopAwAgCIMMAQtCAAshCEEBIQEgAkJ/IAuGQn8gB4aFIAiDIAqDe6dBA3QgA0EDdiAFayIDIANBH3UiA3MgA2tBAXRqIgMgAiADSRshAiAJQgBSDQALCyAAIAI2AgQgACABNgIAC7cBAQR/AkAgAFAEQEEAIQEMAQsgAUEDdkEHcSIFIAB6pyICQQN2ayIDIANBH3UiA3MgA2sgAUEHcSIDIAJBB3FrIgEgAUEfdSIBcyABa2ohASAAQgF9IACDIgBQDQADQCABQf8BcSIBIAUgAHqnIgJBA3ZrIgQgBEEfdSIEcyAEayADIAJBB3FrIgIgAkEfdSICcyACa2oiAiABIAJJGyEBIABCAX0gAIMiAEIAUg0ACwsgAUH/AXELYgEBfwJAIAJClfip+pe33puef35CMYinIgMgAUkEQCAAIANBAnRqIgAgACgCAEEBaiIANgIAIABFDQEgAGdBH3MPCyADIAFBtLHBABCNAQALQb73wQBB3QBBxLHBABCOAQAL6BQCH34RfyMAQbAKayIjJABBASEhAkAgACkDMCIIIAAgAUEBc0EDdGopAwCDIgVQDQBBACEhIAAgAC0AViIkQQN0aikDACAIg1ANACAAICRBAXNBA3RqKQMAIAiDIgJQDQAgACACeqcgJBDNAUIAUg0AIAAgARCbAkUEQEEBISEgASAkRg0BIAAQmgJBAXMhIQwBCyAjQYACOwHYBSAAKQMIIAApAwCEIgJCCIghCSACQgiGIQcgACkDECEDICNB2AVqISQDQCAHIAkgIiAkai0AACIhGyEEA0AgBCICIAIgAkIIhiACQgiIICEbhCIEUg0ACyAiQX9zQQEhIiAAICFBA3RqKQMAIAJCf4WDIAODIgJQcQ0AC0EAISEgAkIAUg0AICNBCGogABCHAyAjLQAIDQAgBXqnISogI0GgBWohJiAjQYACOwEQICNBgAZqISRBACEiICNB0AVqISEDQCAhQgA3AxggIUJ/NwMQICH9DAAAAAAAAAAAAAAAAAAAAAD9CwMgICEgACAjQRBqIicgImotAABBA3RqKQMAIgI3AwAgISACIAODNwMIICQhISAiQQFqIiJBAkcNAAsgI0GQBGoiKCAjQdAFakHgAPwKAAAgJ0EAQYAE/AsAIAApAygiAiAAKQMgIgOFIRcgAiADgyIDIAiEIRggACkDGCACIAOFhCAIhCEZICNB2AVqISsgACkDOCEaICNB6ARqISwgI0G4BGohLSAjQdgEaiEuICNBqARqIS8DQCAjQfAEaiAoQeAA/AoAACAjQYACOwHYBUEAISRBACEhA0ACQCAAICEgK2otAAAiIUEDdGopAwAiDVAEQEIAIQ5CACEPQgAhCkIAIRBCACELQgAhDAwBCyAjKQOQBCAjKQPABIQiE0J/hSEUIC0gLCAhGykDACEbIC8gLiAhGykDACEVIAggDYMiAlBCgICAgICAgIB/Qv8BICFBAXEiIhsgGoMiCVByITBC/wFCgICAgICAgIB/ICIbIRxCASACeiIRhiEdQn8gEYYhHiARpyIlQQdxITEgJUE4cSEpICNBoARqICNB0ARqICIbKQMAQn+FIQcgI0GYBGogI0HIBGogIhspAwAgE4RCf4UhH0IAIQtCACEQQgAhCkIAIQ9CACEMQgAhDgNAIA16IganISIgByEFAkACQAJAAn8CQEEFQQYgGCAGiEIChkIEgyAXIAaIQgGGQgKDhCICIBkgBohCAYOEIgOnIANCBlobIAJCBlEbIiVBBUcEQEJ/IQUgJUUNAQtCASAGhiIWIQMgMEUEQEIAIQQgCSECA0AgAnohAyACQgF9IAKDIQJCAUEGQQIgA6dBB3EgMUsiJxsgKXKthiISQn8gA4YgHoWEQgFBBUEDICcbIClyrYYiIIRCASADhiAdhEJ/hYMgE4NQBEAgIEIAIAMgBlEbIBJCACAGIBFRG4QgBIQhBAsgAkIAUg0ACyAEIBaEIQMLIAUgFIMhEgNAIAMiAiASAn4CQAJAAkACQAJAICVBAWsOBQECAwQEAAsgAkL//v379+/fv/8AgyIDQgeIIAJC/v379+/fv/9+gyIEQgmIhCADQgmGIARCB4aEICEbDAQLIAJCCIYgAkIIiIQiA0IChkL8+fPnz5+//nyDIANCAohCv/78+fPnz58/g4QgAkIBhkL+/fv379+//36DIAJCAYhC//79+/fv37//AIOEIgNCEIaEIANCEIiEDAMLIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDhCIDQgiIIANCCIaEDAILIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDIAJCCIYgAkIIiISEhAwBCyACQgGGQv79+/fv37//foMgAkIBiEL//v379+/fv/8Ag4QiAyAChCIEQgiIIARCCIaEIAOECyIEgyAChCIDUg0ACyAjQRBqICJBA3RqIAI3AwAgBCAFgyAMhCEMQQAgJUEFRw0BGiACQgAgAiAWUSIiGyALhCELIARCACAiGyAKhCEKDAQLQgEgBoYhAgNAIAIiBCACIAJCCIggAkIIhiAhGyAfg4QiAlINAAsgBEL//v379+/fv/8AgyICQgeIIARC/v379+/fv/9+gyIDQgmIhCACQgmGIANCB4aEICEbIBWDIQMDQCADIgIgAiACQgiIIAJCCIYgIRsgFIMgAkL//v379+/fv/8AgyIDQgeIIAJC/v379+/fv/9+gyIFQgmIhCADQgmGIAVCB4aEICEbIBWDhIQiA1INAAsgAiAEhCICIByDQgBSDQEgI0EQaiAiQQN0aiACNwMAIAJC//79+/fv37//AIMiA0IHiCACQv79+/fv37//foMiBEIJiIQgA0IJhiAEQgeGhCAhGyIEIAyEIQxBAQsgBCAOhCEOIAIgD4QhDyACIBuDQgBSDQIgAkIAIAJCASAGhiIDUSIlGyALhCELIARCACAlGyAKhCEKDQEMAgtBACEhDAYLIANCACACQoGChIiQoMCAASAGQgeDhkJ/hYNQGyAQhCEQCyANQgF9IA2DIg1CAFINAAsLICNBEGoiIkGwBEGABCAhG2ogCzcDAEG4BEGIBCAhGyAiaiAQNwMAQcAEQZAEICEbICJqIAo3AwBByARBmAQgIRsgImogDzcDAEHQBEGgBCAhGyAiaiAONwMAQdgEQagEICEbICJqIAw3AwBBASEhICRBASEkRQ0AC0EAISIgI0HwBGohIQNAICggIkEwbGoiJCkDACAhKQMAUg0BICQpAwggISkDCFINASAkKQMQICEpAxBSDQEgJCkDGCAhKQMYUg0BICQpAyAgISkDIFINASAiQX9zICEpAyhBASEiICYhISAkKQMoUSIkcQ0ACyAkRQ0ACyAjQdAFaiIkICNBEGpB4AT8CgAAQdAEQaAEIAEbICRqKQMAIgIgKkEDdCAkaikDAIMiCUIAUgRAIAAgAUEBc0EDdGopAwAgCEJ/hYMhAyACQn+FIQogACABQQN0aikDACAIgyIIeqdBA3QgJGohAANAQgAhBCAJeiIHp0EDdCkDuPRAIgIgCoMhBQJAIAhCAFIEfiAAKQMABUIACyACQgEgB4aEQn+FgyIHUA0AQQAhIUEAISIgA0IAUgRAIAMhAgNAICNB0AVqIAJ6p0EDdGopAwAgBYMiBiAEhCEEICIgBkIAUmohIiACQgF9IAKDIgJCAFINAAsLIAQgBVINACAiIAV7p08NAwsgCUIBfSAJgyEJIAcgBUIBhkL+/fv379+//36DIAVCAYhC//79+/fv37//AIOEIgIgBYQiBEIIhiAEQgiIhCAChIMhBwNAIAdCAFIEQCAFIAd6p0EDdCkDuPRAQn+FgyEGQQAhIUIAIQRBACEiIANCAFIEQCADIQIDQCAjQdAFaiACeqdBA3RqKQMAIAaDIgsgBIQhBCAiIAtCAFJqISIgAkIBfSACgyICQgBSDQALCyAHQgF9IAeDIQcgBCAGUg0BICIgBnunSQ0BDAQLCyAJQgBSDQALC0EBISELICNBsApqJAAgIQueEAMOfxB+A3sjAEHQFmsiBCQAAkACQCABKAIIIgMgAksEQCABKAIEIQMgBEEANgKwFiAEQagLaiIGIAMgAkHYAGxqIgxBABDeASAEQRxqIgkgBkGMC/wKAAAgASAEKAKkCyIDIAEoAkBqNgJAIANFDQEgA0EBdCAJaiENIAFBMGohCyAEQcAWaiEOA0AgBEGoC2oiAyAMIAkvAQAiChCLAwJAIAQtAP4LIgcgAS0ARCIFRg0AIAMQmgJFDQAgACAKOwEIIAAgAjYCBCAAQQE2AgAMBAsCQAJAAn8CfwJAIAEgBEGoC2oQqAIiAyABKAIgIgZJBEAgASgCHCADQQJ0aigCAEF/Rw0EIAQpA9gLIhUgBCkDqAsiESAEKQOwCyIUIAUbIheDIhNQBEAgBCkD0AshFEEADAQLIBN6IhmnIQYgBCkDuAsiGiAUIBEgBRsiGIMiE0L//v379+/fv/8AgyISQgeIIBNC/v379+/fv/9+gyITQgmIhCASQgmGIBNCB4aEIAUbIRYCQCAYIBpCf4WDIhNQBEAgBCkD0AshFAwBCyARIBSEQn4gGYmDIhv9EiAh/Q0AAQIDBAUGBwcGBQQDAgEAISEgBCkD0AsiFCAEKQPICyIRhSEcIAVBCXRBuPzAAGohCCARIBSDIhEgFYQhHSAEKQPACyARIBSFhCAVhCEeIBMhEQNAIBF6IRIgEUIBfSARgyERIBKnIQMCfgJAAkACQAJAAkACQEEFQQYgHSASiEIChkIEgyAcIBKIQgGGQgKDhCIfIB4gEohCAYOEIiCnICBCBlobIB9CBlEbQQFrDgUBAgMEBQALIAggA0EDdGopAwAMBQsgA0EDdCkDuIRBDAQLIANBBnQiA/0ABOCQQSIiICH9TiAD/QAEwJBBIiP90QEgIf1RICL9TiAD/QAE0JBBIiIgIf1OICP90QEgIf1RICL9Tv1QIiIgIiAh/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAMAwsgGyASQjiDIhKIp0ECdEH4A3EgA0EHcXIxAICAQCAShiADQQZ0IgP9AATwkEEiIiAh/U4gA/0ABMCQQf3RASAh/VEgIv1OIiIgIiAh/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEDAILIBsgEkI4gyISiKdBAnRB+ANxIANBB3FyMQCAgEAgEoYgA0EGdCID/QAE8JBBIiMgIf1OIAP9AATAkEEiIv3RASAh/VEgI/1OIiMgIyAh/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAP9AATgkEEiIyAh/U4gIv3RASAh/VEgI/1OIAP9AATQkEEiIyAh/U4gIv3RASAh/VEgI/1O/VAiIiAiICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQMAQsgA0EDdCkDuPRACyAWhCEWIBFCAFINAAsLIBMgFYMgBkECQQsQoQJBBUEAIBZCf4UgGYinQQFxG2ogEyAVQn+FgyAGQQJBAxChAmogBkEDdCkDuPRAIBYgF4RCf4WDe6dBA2xqIQggFyAaQgEgBq2GhEJ/hYMhESAUIBiDQgBSDQEgBEEQaiAEQagLaiAFEKICIAQoAhBBAXEEQCAEKAIUIBF7p0EBdGpCgYGAgICAgICBfyAGEKMCQQNsakEeagwDCyAFQQFzIQ8gBCkDwAshESAEKQPICyETIARCqqupraW1ldXVADcDyBYgBELV1NbS2srqqqp/NwPAFiATIBRCf4WDIRJBACEFQQAhAwJ+AkADQCASIA4gBUEDdGopAwAiF0J/hYMgEYQiFiAYg0IAUgRAQQEhBSADQQFxQQEhA0UNAQwCCwsgF0KBgYCAgICAgIF/gwwBCyAUIBNCf4WDIBGEIBKEIRZCgYGAgICAgICBfwshEgJ/IBYgGEJ/hYMiEVAEQCAEQQhqIARBqAtqIA8QogIgBCgCDEEPakEPIAQoAghBAXEbDAELIBEgBkEBQQMQoQILIBIgBhCjAkEJbGpBKGoMAgsgAyAGQZCxwQAQjQEAC0KBgYCAgICAgIF/IAYQowJBA2wgEXunQQtsagsgCGoLIQUgASgCKCIDIAEoAiwiBiAHQQpBBiAUIAQpA8gLIhODIhIgFYQgCkEGdiIHrSIRiEIChkIEgyATIBSFIBGIQgGGQgKDhCITIAQpA8ALIBIgFIWEIBWEIBGIQgGDhCIRpyARQgZaG0EBdCATQgZRGyAFQQp0IAdBP3FBBHRycnKtEKQCIQgCQCADIAYgFRCkAiAFaiIFIAhBBmxqIgcgASgCOCIDSQ0AIAMgB0EBaiIGTwRAIAEgBjYCOCADIAZGDQEgASgCNCAIQcgAbCAFQQxsampBEGohBSAHIANrQQFqIQMDQCAFQQRrKAIAIAUoAgBBBEEIEE8gBUEMaiEFIANBAWoiAw0ACyAGIQMMAQsgBiADayIGIAsoAgAgA2tLBEAgCyADIAZBBEEMEFIgASgCOCEDCyABKAI0IANBDGxqIQUDQCAFQoCAgIDAADcCACAFQQhqQQA2AgAgBUEMaiEFIANBAWohAyAGQQFrIgYNAAsgASADNgI4CyADIAdNDQEgASgCNCAHQQxsaiIDKAIIIgYgAygCAEYEQCADEEkLIAMoAgQgBkEDdGoiBSAKOwEEIAUgAjYCACADIAZBAWo2AgggASAHIAEoAjwiAyADIAdLGzYCPAsgCUECaiIJIA1HDQEMAwsLIAcgA0GkscEAEI0BAAsgAiADQdCwwQAQjQEACyAAQQA2AgALIARB0BZqJAALpQEBBn8jAEEQayICJAAgAkEEakF/IAEQWSAAKAIYIAAoAhxBBEEEEE8gACACKAIMNgIgIAAgAikCBDcCGAJAIAAoAggiBgRAIAAoAhwhByAAKAIgIQQgACgCBCEBA0AgACABEKgCIgUgBE8NAiAHIAVBAnRqIAM2AgAgAUHYAGohASAGIANBAWoiA0cNAAsLIAJBEGokAA8LIAUgBEHwsMEAEI0BAAuOAQEFfyAAKAIgIgNBAWsiBCABEIkDp3EhAgJAAkAgAwRAIAAoAgQhBSAAKAIIIQMgACgCHCEGA0AgBiACQQJ0aigCACIAQX9GDQMgACADTw0CIAUgAEHYAGxqIAEQnQINAyACQQFqIARxIQIMAAsACyACQQBBgLHBABCNAQALIAAgA0HQsMEAEI0BAAsgAgvCAQIBfgR/IwBB8AtrIgMkAEIBIQICQAJAAkACQCABDgMDAQIACyADQQA2ApQLIANBDGogAEEAEN4BIAMoApQLIgRFBEBCACECDAMLIAFBAWshBUIAIQIgA0EMaiEBA0AgA0GYC2oiBiAAIAEvAQAQiwMgAUECaiEBIAYgBRCpAiACfCECIARBAWsiBA0ACwwCCyAAENgBrSECDAELIAAtAFZFBEAgABCqAq0hAgwBCyAAEKsCrSECCyADQfALaiQAIAILpBcDIn4Jewl/IwBB8BtrIi0kAANAIC1BmBtqICxqQYDgATsBACAsQQJqIixBCEcNAAsgLUIANwOQGyAtIC0pA5gbNwOIGyAtQQhqIAAQ2wEgLSgClBsiLkEFa0F8TwRAIC1BiBtqISwDQCAtQZgbaiIvIAAgLC8BABCLAyAsQQJqISwgLxDYASAwaiEwIC5BAWsiLg0ACwsgLSgCkBsiLARAIC1BCGoiLyAsQRhsaiEzIAAxAD9COIYhHSAAKQMIIRsgACkDACEeIAApAzAhHyAA/QADICEnIAD9AAMQISgDQCAvLQAUIjJBBXQiAP0ABLDuQCEpIAD9AASg7kAhKiAvKQMIISAgLykDACEBIC8oAhAiNK0hIQNAIB8gASIcQgAgAX2DIg8gIYpCACA0GyAghCIiIA+EIgNCf4UiEIMiASAPQgAgMkEFRhuEIRUgGyAPQn+FgyIJIAMgHoUiCoQiC/0SICT9DQABAgMEBQYHBwYFBAMCAQAhJCAqIA/9EiIj/U4gEP0SIiUgKP1O/VAiJv0dACISIAmDIQQgKSAj/U4gJSAn/U79UCIj/R0BIRYgI/0dACEXICb9HQEhEyAJQn+FIQwCQAJAAn4CQAJ/AkACQAJAAkAgASAbgyIDUARAQQAhLAwBCyADeiIYpyIxQQN0IgApA7iEQSATgyAAKQO4gEEgEoOEIAApA7j0QCIUIBWDhCAKgyEHQgAhDQJAIAApA7iMQSIOIAogF4MiA4MiAVAEQEIAIQgMAQtCfyAYhiERQgAhCANAIAF6IQIgAUIBfSABgyEBIAKnQQN0KQO4jEFCfyAChiARhYMgDoMiBiALgyIFIAVCAX2DUARAQgEgAoYiAkIAIAVQGyAHhCEHIAIgCIQgBoQhCAsgAUIAUg0ACwsgACkDuIhBIhEgCiAWgyIGgyIBQgBSBEBCfyAYhiEZA0AgAXohAiABQgF9IAGDIQEgAqdBA3QpA7iIQUJ/IAKGIBmFgyARgyIaIAuDIgUgBUIBfYNQBEBCASAChiICQgAgBVAbIAeEIQcgAiANhCAahCENCyABQgBSDQALCyAMIBSDIQUgCCANhCEZAn8CfgJAIBAgHYMiAVANACAHQgBSDQAgASALIDFBOHGtIgGIp0ECdEH4A3EgMUEHcXIxAICAQCABhoMiFFANAEEBISwgBUKAgICAgICAgP4AhAwBC0IAIRRBACIsIAVQDQEaIAULIRAgCiASgyIBQgmGQoD8+/fv37//foMgAUIHhkKA/v379+/fv/8Ag4QhASAxQQZ0/QAEwJBBAkAgACkDuPhAIBMgFYSDIAqDUA0AIAogFYMiAkIAUgRAIAJ6p0EDdCkDuPRAIAGEIQELIAogE4MiAlANAANAIAJ6p0EDdCkDuIRBIAGEIQEgAkIBfSACgyICQgBSDQALCyAk/VEhIyADQgBSBEADQCADeqciAEEDdCkDuIxBIBCDQgBSBEAgAEEGdCIA/QAE4JBBIiUgI/1OIAD9AATAkEEiJv3RASAj/VEgJf1OIAD9AATQkEEiJSAj/U4gJv3RASAj/VEgJf1O/VAiJSAlICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACABhCEBCyADQgF9IAODIgNCAFINAAsLQgEgGIYhAyAGQgBSBEAgAyALhSECA0AgBnoiGqciAEEDdCkDuIhBIBCDQgBSBEAgASACIBpCOIMiAYinQQJ0QfgDcSAAQQdxcjEAgIBAIAGGIABBBnQiAP0ABPCQQSIlICP9TiAA/QAEwJBB/dEBICP9USAl/U4iJSAlICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISEIQELIAZCAX0gBoMiBkIAUg0ACwsgBSABQn+Fg3unIS4CQCAsRQ0AAkAgFCADQgF9IgWDIgJQDQAgBUL//////////3uDQv//////////B4UgA4QiECACQgF9Qv//////////c4NC//////////8LhYQgAkJ/hYMgA4UgC4NCAFINACABIBCDIAIgDYOEUCAuaiEuCyAUQgAgA32DIgJQDQAgAyAFQv//////////v3+DQv///////////wCFIAOEIgMgAkIBfUL//////////59/g0L//////////z+FhCACQn+Fg4UgC4NCAFINACAuIAEgA4MgAiANg4RQagwBCyAuCyEsIAkgGYMhAyAHQgBSDQEgA0IAUg0CCyAEIgMhBiAJIQIMBgsgByAHQgF9g0IAUg0GIAMgCYUhAkIBIAd6IgSGIgMgDoNQDQFBuIzBAAwCCyAJIBeDIAiDIgFCAFIEQANAICwgAXqnQQZ0IgD9AATgkEEiIyAk/U4gAP0ABMCQQSIl/dEBICT9USAj/U4gAP0ABNCQQSIjICT9TiAl/dEBICT9USAj/U79UCIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAiDe6dqISwgAUIBfSABgyIBQgBSDQALCyAJIBaDIA2DIgFCAFIEQANAICwgAXoiA6ciAEEGdCIu/QAE8JBBIiMgJP1OIC79AATAkEH90QEgJP1RICP9TiIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAsgA0I4gyIDiKdBAnRB+ANxIABBB3FyMQCAgEAgA4aEIA2De6dqISwgAUIBfSABgyIBQgBSDQALCyAJIBlCf4WDIgIgEoMiASAEIAiDIg4gCEIHhoOEIQMgASAIQgmGIA6DhCEGIAFCgYKEiJCgwIABIDGtQgeDhiAEg4QhBAwECyADIBGDUA0BIBEhDkG4iMEACyAEp0EDdGopAwAgDoMMAQtCAAtCfyAEhkJ/IBiGhYMgB4QhDCACIBKDIgMhBiADIQQLIAIgE4MiAUIAUgRAA0AgLCABeqdBA3QpA7iEQSAMg3unaiEsIAFCAX0gAYMiAUIAUg0ACwtBACEAQQAhLiACIBeDIgFCAFIEf/0MAAAAAAAAAAAAAAAAAAAAACIjISUDQCABeqdBBnQiLv0ABOCQQSImICT9TiAu/QAEwJBBIiv90QEgJP1RICb9TiAl/VAhJSAu/QAE0JBBIiYgJP1OICv90QEgJP1RICb9TiAj/VAhIyABQgF9IAGDIgFCAFINAAsgIyAM/RIgJP0NAAECAwQFBgcHBgUEAwIBACIj/U4iJv0dAHunICb9HQF7p2ogJSAj/U4iI/0dAXunaiAj/R0Ae6dqBUEACyAsaiEuIAtCf4UiDiAEQgiIgyIEQgiIIQUgAiAWgyIBQgBSBH/9DAAAAAAAAAAAAAAAAAAAAAAhI0EAISwDQCABeiICpyIAQQZ0IjH9AATwkEEiJSAk/U4gMf0ABMCQQf3RASAk/VEgJf1OICP9UCEjICwgCyACQjiDIgKIp0ECdEH4A3EgAEEHcXIxAICAQCAChiAMg3unaiEsIAFCAX0gAYMiAUIAUg0ACyAsICMgDP0SICT9DQABAgMEBQYHBwYFBAMCAQD9TiIk/R0Be6dqICT9HQB7p2oFQQALIC5qISwgCiAMgyICIAZCCYhC//79+/fv3z+DIhGDIgEgBCAMgyIEhCACIANCB4hC/v379+/fv/8AgyIDgyIChEL/AYNCAFIEfiAsIAJC/gGDe6cgAUL/AIN7pyAEQv8Bg3unampBAnRqISwgAkKA/Pv379+//wCDIQIgAUKA/v379+/fP4MhASAEQoD+////////AIMFIAQLe6cgAXunIAJ7pyAsIAUgDoMgDINCgICAgPAfg3unampqaiEsIAMgEYRCACAiQgiGIA9CCIiDIDIbgyIDUA0AIC0gFTcDyBsgLSAWNwPAGyAtIBc3A7gbIC0gEzcDsBsgLSASNwOoGyAtIAk3A6AbIC0gCjcDmBsgLCAtQZgbakEBIAN6pxCGA3unaiEsCyAPIByFIQEgLCAwaiEwIA8gHFINAAsgL0EYaiIvIDNHDQALCyAtQfAbaiQAIDAL9xYDIn4Jewl/IwBB8BtrIi4kAANAIC5BmBtqICxqQYDgATsBACAsQQJqIixBCEcNAAsgLkIANwOQGyAuIC4pA5gbNwOIGyAuQQhqIAAQ2wEgLigClBsiLUEFa0F8TwRAIC5BiBtqISwDQCAuQZgbaiIvIAAgLC8BABCLAyAsQQJqISwgLxDYASAwaiEwIC1BAWsiLQ0ACwsgLigCkBsiLQRAIC5BCGoiLyAtQRhsaiEzIAAxADghHSAAKQMIIR4gACkDACEbIAApAzAhHyAA/QADICEoIAD9AAMQISkDQCAvLQAUIjJBBXQiAP0ABLDuQCEqIAD9AASg7kAhKyAvKQMIISAgLykDACEBIC8oAhAiNK0hIQNAIB8gASIcQgAgAX2DIhIgIYpCACA0GyAghCIiIBKEIgZCf4UiB4MiAiASQgAgMkEFRhuEIRcgBiAehSILIBsgEkJ/hYMiDIQiDf0SICT9DQABAgMEBQYHBwYFBAMCAQAhJCArIBL9EiIl/U4gB/0SIiMgKf1O/VAiJv0dACIVIAyDIQYgKiAl/U4gIyAo/U79UCIj/R0BIRggI/0dACEZICb9HQEhFiAMQn+FIQ4CQAJAAn4CQAJ/AkACQAJAAkAgAiAbgyICUARAQQAhLAwBCyACeiIapyIxQQN0IgApA7iEQSAWgyAAKQO4/EAgFYOEIAApA7j0QCIPIBeDhCALgyEIQgAhEAJAIAApA7iMQSITIAsgGYMiAoMiAVAEQEIAIQkMAQtCfyAahiEFQgAhCQNAIAF6IQMgAUIBfSABgyEBIAOnQQN0KQO4jEFCfyADhiAFhYMgE4MiCiANgyIEIARCAX2DUARAQgEgA4YiA0IAIARQGyAIhCEIIAMgCYQgCoQhCQsgAUIAUg0ACwsgACkDuIhBIgogCyAYgyIRgyIBQgBSBEBCfyAahiEEA0AgAXohAyABQgF9IAGDIQEgA6dBA3QpA7iIQUJ/IAOGIASFgyAKgyIFIA2DIhQgFEIBfYNQBEBCASADhiIDQgAgFFAbIAiEIQggAyAQhCAFhCEQCyABQgBSDQALCyAOIA+DIQUgCSAQhCEPAn8CfgJAIAcgHYMiA1ANACAIQgBSDQAgAyANIDFBOHGtIgOIp0ECdEH4A3EgMUEHcXIxAICAQCADhoMiFFANAEEBISwgBUL+AIQMAQtCACEUQQAiLCAFUA0BGiAFCyEDIAsgFYMiBEIHiEL+/fv379+//wCDIARCCYhC//79+/fv3z+DhCEBIDFBBnT9AATAkEECQCAAKQO4+EAgFiAXhIMgC4NQDQAgCyAXgyIEQgBSBEAgBHqnQQN0KQO49EAgAYQhAQsgCyAWgyIEUA0AA0AgBHqnQQN0KQO4hEEgAYQhASAEQgF9IASDIgRCAFINAAsLICT9USElIAJCAFIEQANAIAJ6pyIAQQN0KQO4jEEgA4NCAFIEQCAAQQZ0IgD9AATgkEEiIyAl/U4gAP0ABMCQQSIm/dEBICX9USAj/U4gAP0ABNCQQSIjICX9TiAm/dEBICX9USAj/U79UCIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAGEIQELIAJCAX0gAoMiAkIAUg0ACwtCASAahiEHIBFCAFIEQCAHIA2FIQQDQCAReiICpyIAQQN0KQO4iEEgA4NCAFIEQCAEIAJCOIMiAoinQQJ0QfgDcSAAQQdxcjEAgIBAIAKGIABBBnQiAP0ABPCQQSIjICX9TiAA/QAEwJBB/dEBICX9USAj/U4iIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgAYQhAQsgEUIBfSARgyICIREgAkIAUg0ACwsgBSABQn+Fg3unIS0CQCAsRQ0AAkAgFCAHQgF9IgODIgVQDQAgA0J7g0IHhSAHhCICIAVCAX1Cc4NCC4WEIAVCf4WDIAeFIA2DQgBSDQAgASACgyAFIBCDhFAgLWohLQsgFEIAIAd9gyIFUA0AIANCv3+DQv8AhSAHhCICIAVCAX1Cn3+DQj+FhCAFQn+FgyAHhSANg0IAUg0AIC0gASACgyAFIBCDhFBqDAELIC0LISwgDCAPgyECIAhCAFINASACQgBSDQILIAYiAiERIAwhBAwGCyAIIAhCAX2DQgBSDQYgAiAMhSEEQgEgCHoiA4YiBiATg1ANAUG4jMEADAILIAwgGYMgCYMiAUIAUgRAA0AgLCABeqdBBnQiAP0ABOCQQSIjICT9TiAA/QAEwJBBIib90QEgJP1RICP9TiAA/QAE0JBBIiMgJP1OICb90QEgJP1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCYN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAwgGIMgEIMiAUIAUgRAA0AgLCABeiICpyItQQZ0IgD9AATwkEEiIyAk/U4gAP0ABMCQQf3RASAk/VEgI/1OIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDSACQjiDIgKIp0ECdEH4A3EgLUEHcXIxAICAQCAChoQgEIN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAwgD0J/hYMiBCAVgyIKIAYgCYMiAyAJQgmIg4QhAiAKIAlCB4ggA4OEIREgCkKBgoSIkKDAgAEgMa1CB4OGIAaDhCEGDAQLIAYgCoNQDQEgCiETQbiIwQALIAOnQQN0aikDACATgwwBC0IAC0J/IAOGQn8gGoaFgyAIhCEOIAQgFYMiAiERIAIhBgsgBCAWgyIBQgBSBEADQCAsIAF6p0EDdCkDuIRBIA6De6dqISwgAUIBfSABgyIBQgBSDQALC0EAIQBBACEtIAQgGYMiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAIichJQNAIAF6p0EGdCIt/QAE4JBBIiMgJP1OIC39AATAkEEiJv3RASAk/VEgI/1OICX9UCElIC39AATQkEEiIyAk/U4gJv3RASAk/VEgI/1OICf9UCEnIAFCAX0gAYMiAUIAUg0ACyAnIA79EiAk/Q0AAQIDBAUGBwcGBQQDAgEAIib9TiIj/R0Ae6cgI/0dAXunaiAlICb9TiIj/R0Be6dqICP9HQB7p2oFQQALICxqITEgDUJ/hSITIAZCCIaDIgZCCIYhBSAEIBiDIgFCAFIEf/0MAAAAAAAAAAAAAAAAAAAAACEnQQAhLANAIAF6IgOnIi1BBnQiAP0ABPCQQSIjICT9TiAA/QAEwJBB/dEBICT9USAj/U4gJ/1QIScgLCANIANCOIMiA4inQQJ0QfgDcSAtQQdxcjEAgIBAIAOGIA6De6dqISwgAUIBfSABgyIBQgBSDQALICwgJyAO/RIgJP0NAAECAwQFBgcHBgUEAwIBAP1OIiT9HQF7p2ogJP0dAHunagVBAAsgMWohLCALIA6DIgogEUIHhkKA/v379+/fv/8AgyIDgyIBIAYgDoMiD4QgCiACQgmGQoD8+/fv37//foMiBoMiBIRCgICAgICAgIABWgRAICwgBEKAgICAgICAgH6De6cgAUKAgICAgICAgP8Ag3unIA9CgICAgICAgIB/g3unampBAnRqISwgAUKA/v379+/fP4MhASAPQoD+////////AIMhDyAEQoD8+/fv37//AIMhBAsgD3unIAF7pyAEe6cgLCAFIBODIA6DQoCAgPgPg3unampqaiEsIAMgBoRCACASQgiGICJCCIiDIDIbgyIGUA0AIC4gFzcDyBsgLiAYNwPAGyAuIBk3A7gbIC4gFjcDsBsgLiAVNwOoGyAuIAs3A6AbIC4gDDcDmBsgLCAuQZgbakEAIAZ6pxCGA3unaiEsCyASIByFIQEgLCAwaiEwIBIgHFINAAsgL0EYaiIvIDNHDQALCyAuQfAbaiQAIDAL4ggDDn8UfgR7IwBB8BtrIgIkAEIBIRMCQAJAAkACQCABDgIDAAELQQAhAQNAIAJBmBtqIAFqQYDgATsBACABQQJqIgFBCEcNAAsgAkIANwOIGyACIAIpA5gbNwOAGyACIAAQ2wFBACACKAKMGyIBIAFBBEsiARsiBQRAQQIgAkGAG2ogARshASAFQQF0IQQDQCACQZgbaiIDIAAgAS8BABCLAyACIAM2ApQbIAFBAmohASAEQQJrIgQNAAsLIAWtIRMgAigCiBsiAUUNAiACIAFBGGxqIQdCgICAgICAgIB/Qv8BIAAtAFYiAxshGSAAKQMAIhYgACkDCCIXIAMbIRpB//8DIAAvAVRBAWoiASABQf//A08bIQhBsMTBAEGwwMEAIAMbIQlBsMDBAEGwxMEAIAMbIQYgA0EBcyEKIAApAygiESAAKQMgIhKFIRsgACgCUEEBaiIBQX8gARshCyARIBKDIhQgACkDMCIYhCEcIAApAxAiHf0SIAApAxgiEP0eASEkIBL9EiAR/R4BISUgECARIBSFhCAYhCEeIAAtAFchDCAAKQNIIR8gACkDOCEgIAIhAQwBCyACQQA2AogLIAIgAEEAEN4BIAIoAogLIgRFBEBCACETDAILIAFBAWshBUIAIRMgAiEBA0AgAkGYG2oiAyAAIAEvAQAQiwMgAUECaiEBIAMgBRCsAiATfCETIARBAWsiBA0ACwwBCwNAIAEpAwghISABKQMAIRIgASgCECINrSEiA0AgHSASQgAgEn2DIhEgIopCACANGyAhhCIUgyEVIBR6p0E/cSEOIBJ6IhCnQT9xQQN0Ig8gBiABLQAUIgRBCnRqaikDACAGAn8CQAJ/AkACQCARIBqDQgBSBEBBBUEGIBwgEIhCAoZCBIMgGyAQiEIBhkICg4QiIyAeIBCIQgGDhCIQpyAQQgZaGyAjQgZRGyEAQQAhBSAVUA0BDAQLIBVQDQFBACEFQQYhAAwDCyAAQQZGDQBBAAwBC0EGIQAgCAshBSAEDAELQQALQQp0aiAOQQN0aikDACAfhYUhECAAQQZHBEAgCSAAQQp0aiAPaikDACAQhSEQCyACIAw6AO8bIAIgCjoA7hsgAiAFOwHsGyACIAs2AugbIAIgEDcD4BsgAiAXIBEgFIQiEIUgFyARQn+FIhWDIAMbNwOgGyACIBUgFoMgECAWhSADGzcDmBsgAkIAIBRCCIggFEIIhiADGyARQgiGIBFCCIggAxuDIAQbNwPYGyACIBggEEJ/hSIUgyARQgAgBEEFRiIAG4Q3A8gbIAIgICAZQgAgABsgEIRCf4WDNwPQGyACIARBBXQiAP0ABLDuQCAR/RIiJv1OICUgFP0SIif9Tv1Q/QsDuBsgAiAA/QAEoO5AICb9TiAnICT9Tv1Q/QsDqBsgAiACQZgbajYClBsgE0IBfCETIBEgElEgESAShSESRQ0ACyABQRhqIgEgB0cNAAsLIAJB8BtqJAAgEwtLAQJ/IwBBIGsiASQAIABBFU8EQCABQQE2AhwgAUHM8sAANgIYIAFBDGoiAEHWi8AAIAFBGGoQWkEVIAAQ0wEhAgsgAUEgaiQAIAILmQQCB38EfkGAlOvcAyEHAkAgAkUNACABIAJqIQRBAiEGAn4CQANAQQAhAwJAA0AgASADai0AAEE6a0H/AXFB9gFJDQEgASADQQFqIgNqIARHDQALIAIhAwsgA0UNAyACIANrIQggASADaiEFQgAhCkEAIQQDQCABIARqLQAAQTBrIglB/wFxQQlLDQRC/////w8gCkIKfiAJrUL/AYN8IgogCkL/////D1obIQogAyAEQQFqIgRHDQALIAogC0I8fnwhCwJAIAZBBEYEQCACIANGDQMgBS0AACEDDAELIAIgA0YNAiAFLQAAIgNBOkcNACABIAJqIQQgBkEBaiEGIAVBAWohASAIQQFrIgINAQwECwsgA0H/AXFBLkcNAiAIQQFrIgFFDQIgBUEBaiEEQQAhAwJAA0AgAyAEai0AAEE6a0H/AXFB9gFJDQEgASADQQFqIgNHDQALIAEhAwsgA0UNAkIAIQpBACECAkAgA0EBRgRADAELIAUtAAJBMGutQv8Bg0IKfiEMIANBA0kNACAFLQADQTBrIQIgA0EDRg0AIAUtAARBNWtB/wFxQfsBSa0hCgsgASADRw0CIAQtAABBMGutQv8Bg0LkAH4MAQtBACECQgAhCkIACyENIAAgDSALQugHfnwgDHwgAq1C/wGDfCAKfCIKQugHgCILNwMAIAogC0LoB359p0HAhD1sIQcLIAAgBzYCCAvzAgEHfyMAQdAAayICJAAgAiABNgIUIAIgADYCEAJAAkACQCABQQdNBEBBAiEDIAFFDQMDQCAALQAAQSxGDQIgAEEBaiEAIAFBAWsiAQ0ACwwDCyACQQhqQSwgACABEJIBIAIoAghBAUcNAQtBACEDQQAhAUEAIQADQCACQRhqIAJBEGoQtAICQCACKAIYBEAgAigCKCEEAkAgAigCLEEDaw4CAgADCyAEKAAAQeXsheMGRw0CIAJBOGogAigCMCACKAI0ELACIAIoAjhBAkYNAiADIAItAE4gAi0ATSIEQQFzcSACLQBMQQFzcSIFQQFxIgcgAigCSCIIIAZJIAVBf3MgA3EgAyAHcRtBAXEiBRshAyAGIAggBRshBiAAIARyIQAMAgsgA0EBcUUNAiAAQX9zIAZBE0txIAFyQQFxIQMMAwsgASAELwAAIARBAmotAABBEHRyQeXswQNGciEBDAALAAtBAiEDCyACQdAAaiQAIAML2gcCC38BfgJAAkAgAkUNAAJ/IAEtAAAiCEEjRwRAIAEhCiAIDAELIAJBAWsiAkUNASABQQFqIQogAS0AAQshAyAKIQQgAiEHAkACQCADQf8BcUEraw4DAAEAAQsgAkEBayIHRQ0BIApBAWohBAsgAiAKaiEDQQAhAQJAA0AgASAEai0AAEE6a0H/AXFB9gFJDQEgBCABQQFqIgFqIANHDQALIAchAQsgByABayEGIAEgBGohBQJ/AkACfwJ/AkACQAJAIAEEQCAEIQMDQCADLQAAQTBrIglB/wFxQQpPDQJC/////w8gDkIKfiAJrUL/AYN8Ig4gDkL/////D1obIQ4gA0EBaiEDIAFBAWsiAQ0ACyAOpyELQQEhAyAIQSNHDQJBASEJQQAMBAtBACEDIAhBI0cEQAwCC0EBIQlBAAwDC0EAIQMgCEEjRg0BCyAGRQRAQQAhCUEAIQhBAAwFCyAFLQAAQS5HBEBBACEIQQAhCSAEIAdqDAMLIAVBAWohBSAGQQFrIQZBACEJQQEMAQtBASEJQQALIQggBkUNASAFIAZqCyEEIAMhB0EAIQECQANAIAEgBWotAABBOmtB/wFxQfYBSQ0BIAUgAUEBaiIBaiAERw0ACyAGIQELIAEgBWohBSAHIQMgBiABayIEIAFFDQEaDAMLQQALIQRBASEHIAMNAQsgAEECNgIADwsgAiAEayEGAkAgAiAETwRAQQAhAQJAIARFDQADQCABIAVqLQAAQSJHDQEgBCABQQFqIgFHDQALIAQhAQsCQCAAAn8gASAERgRAIAtBACAHGyEEQQAhBUEADAELAkAgASAFaiICLQAAIgxBLGsOBAAEBAAECyACQQFqIQVBACEDAkAgBCABQX9zaiICRQ0AA0AgAyAFai0AACINQSFPIA1BIkdxDQEgAiADQQFqIgNHDQALIAIhAwsgAiADayICRQ0BIAMgBWohBSADQX9zIARqIAFrIQNBACEBAkADQCABIAVqLQAAQTprQf8BcUH2AUkNASADIAFBAWoiAUcNAAsgAiEBCyABRQ0BQgAhDkEAIQQDQCAEIAVqLQAAQTBrIgNB/wFxQQlLDQJC/////w8gDkIKfiADrUL/AYN8Ig4gDkL/////D1obIQ4gASAEQQFqIgRHDQALIAEgAkcNAyALQQAgBxshBCAOpyEDQQEhBSAMQSxGCzoAFiAAIAg6ABUgACAJOgAUIAAgBDYCECAAIAY2AgwgACAKNgIIIAAgAzYCBCAAIAU2AgAPCyAAQQI2AgAPC0EAIAYgAkG0wsAAEJEBAAsgAEECNgIAC9wCAgN/AXwjAEEgayIEJAAgBCACIAMQsAICQAJAAkAgBCgCACIFQQJGDQAgBC0AFkEBcUUNACAELQAVQQFxDQBBASEDIAQtABRBAXFFDQELIABBgICAgHg2AgAMAQsgASgCAC0AACEBIAQoAgwEQEF/QQEgBCgCCC0AAEEtRhshAwsgBCgCECECIAQoAgQhBgJ/AkACfCABQQFxBEAgAkGA+gFrQYAGSQ0CIANB/////wcgAiACQf////8HTxtst0QAAAAAAABZQKMMAQsgA0H/////ByACIAJB/////wdPG2y3CyEHQQAMAQsgA0H/////B0H//wEgAmsiAiACQQF2ayICIAJB/////wdPG2whAkEBCyEBIAQgBjYCFCAEIAU2AhAgBCAHOQMIIAQgAjYCBCAEIAE2AgAgBEELNgIcIAQgBDYCGCAAQZmgwAAgBEEYahBbCyAEQSBqJAALggIBCH8jAEEQayIDJAACQEEBQQEQtQMiBQRAIAVBLjoAACADQQE2AgwgAyAFNgIIIANBATYCBEEBIQQDQCACQQpJDQIgBCEGQQFBAiABIAJBCm4iAm4iCUEwasAiB0EATiIKGyIIIAMoAgQgBGtLBH8gA0EEaiAEIAhBAUEBEFIgAygCCCEFIAMoAgwFIAYLIAVqIgYgCgR/IAcFIAYgB0G/AXE6AAEgB0HAAXFBBnZBQHILOgAAIAMgBCAIaiIENgIMIAEgAiAJbGsiAQ0ACyAAIAMoAgw2AgggACADKQIENwIAIANBEGokAA8LQQEQXQALQaX3wQBBM0GEw8AAEI4BAAuIBAEHfyMAQUBqIgckACAHIAI2AgQgByABNgIAQQAhASAHQQA2AhAgB0KAgICAEDcCCEEBIQgDQCAHQRRqIAcQtAICQAJAIAcoAhQiCQRAIAcoAiAhCiAHKAIcIQ0gBygCGCECIAQgBygCKEYEQCAHKAIwIQsgBygCLCEMIAcoAiQgAyAEEL0BRQ0CCyAHQYCAgIB4NgI0DAILIAcoAgAhAwJAAkAgBygCBCICIAcoAgggAWtLBEAgB0EIaiABIAJBAUEBEFIgBygCECEBDAELIAJFDQELIAJFDQAgBygCDCABaiADIAL8CgAACyAAIAcpAgg3AgAgACABIAJqNgIIIAdBQGskAA8LIAdBNGogBSAMIAsgBhEEAAsCQAJAIAcoAggiCyABayACSQRAIAdBCGogASACQQFBARBSIAcoAgwhCCAHKAIQIQEMAQsgAkUNAQsgAgRAIAEgCGogCSAC/AoAAAsgBygCCCELIAcoAhAhAQsgByABIAJqIgE2AhAgBygCOCEJAkACQCAKIAcoAjwgBygCNCIMQYCAgIB4RiIKGyICIAsgAWtLBEAgB0EIaiABIAJBAUEBEFIgBygCECEBDAELIAJFDQELIAcoAgwhCCACRQ0AIAEgCGogDSAJIAobIAL8CgAACyAHIAEgAmoiATYCECAKDQAgDCAJQQFBARBPDAALAAvDBQEQfyABKAIEIgshCCABKAIAIhEhDAJAAkACQANAQQAhAgJAIAgiA0UNAANAIAIgDGotAABB2wBGDQEgAyACQQFqIgJHDQALIAMhAgsgAiADRgRAIABBADYCAA8LIAIgDGoiDUEBaiIFQQAgAiADRxshDCADIAJrIglBAWsiCEUNACANQQJqIQ8gDS0AAUElRw0AIAlBAmsiB0UNAEEAIQYDQAJAAkAgBiAPaiIKLQAAIgRB3wBGDQAgBEE6a0H/AXFB9QFLDQAgBEHfAXFB2wBrQf8BcUHmAUkNAQsgBUEBaiEFIAZBAWoiBiAHRw0BDAILCyAHIAZrIQ4gBkUNACAKLQAAQSBLDQAgBkEBaiAIRg0AIAIgA2sgBmpBAmohA0EAIQRBACECA0ACQCACIAQgCmoiEC0AACIHQSJGaiECAkACQAJAAkAgB0HbAGsOAwACAAELIAJBgAFLDQMgAkEBcQ0CDAMLIAdFDQILIAJBgAFLDQELIAMgBEEBaiIEag0BDAILCyAEIA5LDQFBACEDAkAgBEUNAANAIAMgCmotAAAiAkEhTyACQSJHcQ0BIAQgA0EBaiIDRw0ACyAEIQMLIAQgBWohAiADIApqIQcgBCADa0EBaiEFA0ACQCAFQQFGBEBBACEFDAELIAVBAWshBSACLQAAIQMgAkEBayECIANBIUkNASADQSJGDQELCyAEIA5GDQAgEC0AAEHdAEcNAAsgCyAJayEIIAkgC0sNASAJIA4gBEF/c2oiAmshAyACIAlLDQIgASACNgIEIAEgEEEBajYCACAAIAU2AhwgACAHNgIYIAAgBjYCFCAAIA82AhAgACADNgIMIAAgDTYCCCAAIAg2AgQgACARNgIADwtBqPHBAEETQfTCwAAQjgEAC0EAIAggC0HUwsAAEJEBAAtBACADIAlB5MLAABCRAQALhAQCBH4CfwJAIAFBCEkNACABQQdqIQggAkH/AHOtQv8Bg0KBgoSIkKDAgAF+IQVBgH8gAmutQv8Bg0KBgoSIkKDAgAF+IQYgACECA0AgAikAACIEQv/+/fv379+//wCDIgNCg4aMmLDgwIEDfCADQoKEiJCgwICBAnwgBIRCf4WDIANC2rTp0qXLlq3aAHwgA0LZsuXKlavWrNkAfCAEhEJ/hYOEIAMgBnwgAyAFfCAEhEJ/hYMgA0LgwIGDhoyYsOAAfCADQt++/fr169ev3wB8IASEIgRCf4WDhCIDIASEQn+FhCADQgiIIAODhEKAgYKEiJCgwIB/g3pC+ACDQsAAUg0BIAJBB2ohAiAIQQdrIghBDkoNAAsgACABakEIayIBRQ0AIAEpAAAiBEL//v379+/fv/8AgyIDQoOGjJiw4MCBA3wgA0KChIiQoMCAgQJ8IASEQn+FgyADQtq06dKly5at2gB8IANC2bLlypWr1qzZAHwgBIRCf4WDhCADIAZ8IAMgBXwgBIRCf4WDIANC4MCBg4aMmLDgAHwgA0Lfvv369evXr98AfCAEhCIFQn+Fg4QiAyAFhEJ/hYQgA0IIiCADg4RCgIGChIiQoMCAf4N6QvgAg0LAAFINACAALQAAQSFJDQAgBEKAgICAgICAgH+DQoCAgICAgICAIFIhBwsgBwtZAQJ/AkAgAUEESQ0AA0AgACgAAEGj5uDZA0YEQCAAQQRqIQAgAUEHSiABQQRrIQENAQsLIAFBBUkNACAAKAAAQaPiyKkDcyAAQQRqLQAAQTtzckUhAgsgAgudBgEFfwJAIAEgAkEgELUCRQRAAkAgAkUNAANAIAEgBGotAABBIEsNASACIARBAWoiBEcNAAsgAiEECyACIARrIgJFDQEgASAEaiEBIANB/wFxIQgDQCACQQFrIQYgAUEBaiEFAkACQAJAAkACQAJAAkAgCEEBaw4CAgABCyABLQAAIQQMAgsgAS0AACIEQSZHBEAgBEH9AEcNAkHFwsAAIQFBBiEEDAULIAUgBhC2AkUNAkHLwsAAIQFBBSEEDAQLAkAgAkEFTQRAIAEtAAAhBCACQQVHDQIgBEH/AXFBJkcNAiAFLQAAQSNHDQMMAQsgAS0AACIEQSZHDQFBASEEIAUtAABBI0cNBCABLQACQTFHDQAgAS0AA0EyRw0AIAEtAARBNUcNACABLQAFQTtHDQAgAkEGayEGIAFBBmohBUGx88EAIQEMBAsgAS0AAkEzRw0BIAEtAANBOEcNASABLQAEQTtHDQEgAUEFaiIDIAJBBWsiAhC2AkUNAUH0ssAAIQFBASEEIAIhBiADIQUMAwsgBEH/AXFBIUkNAQtBASEEDAELQQAhBAJAA0AgASAEai0AAEEgSw0BIAIgBEEBaiIERw0ACyACIQQLIAIgBGsiBkUNA0EAIQMCQAJAIAQEQEEAIQIDQCADIAEgAmotAAAiBUENRiAFQQpGcmohAyAEIAJBAWoiAkcNAAsgBEEBRw0BC0EAIQcMAQsgBEEBaiEFQQAhByABIQIDQCAHIAIvAABBjRRGaiEHIAJBAWohAiAFQQFrIgVBAksNAAsLIAEgBGohBUHQwsAAQbCwwAAgAyAHa0EBSyICGyEBQQJBASACGyEECyAAKAIAIAAoAggiAmsgBEkEQCAAIAIgBEEBQQEQUiAAKAIIIQILIAQEQCAAKAIEIAJqIAEgBPwKAAALIAAgAiAEajYCCCAFIQEgBiICDQALDAELAkACQCAAKAIAIAAoAggiBGsgAkkEQCAAIAQgAkEBQQEQUiAAKAIIIQQMAQsgAkUNAQsgAkUNACAAKAIEIARqIAEgAvwKAAALIAAgAiAEajYCCAsL3QQBCH8jAEEwayIEJAAgBCADNgIIIAQgAjYCBCAEQSBqIARBBGoQJQJAAkACQAJAAkACfyAEKAIgIgYEQCAEKAIkIgUgBCgCLEUNARoCQCADRQRAQQEhBwwBC0EBIAMQtQMiB0UNBwsgBEEANgIUIAQgBzYCECAEIAM2AgwCQAJAIAMgBUkEQCAEQQxqQQAgBRAUIAQoAgwhCSAEKAIQIQcgBCgCFCEIDAELIAMhCSAFRQ0BCyAFRQ0AIAcgCGogBiAF/AoAAAsgBCAFIAhqIgU2AhQgCSAFa0ECTQRAIARBDGogBUEDEBQgBCgCFCEFIAQoAhAhBwsgBSAHaiIGQfrxwQAtAAAiCToAAiAGQfjxwQAvAAAiCDsAACAEIAVBA2oiBTYCFCAEIAQpAgQ3AhgDQCAEQSBqIARBGGoQJSAEKAIgIgpFDQMgBCgCLAJAAkAgBCgCJCIGIAQoAgwgBWtLBEAgBEEMaiAFIAYQFCAEKAIQIQcgBCgCFCEFDAELIAZFDQELIAZFDQAgBSAHaiAKIAb8CgAACyAEIAUgBmoiBTYCFEUNACAEKAIMIAVrQQJNBEAgBEEMaiAFQQMQFCAEKAIUIQUgBCgCECEHCyAFIAdqIgYgCToAAiAGIAg7AAAgBCAFQQNqIgU2AhQMAAsAC0EBIQZBAAshBUGAgICAeCEIDAELIAFB/wFxRSAEKAIMIghBgICAgHhHcQ0BIAchBgsgACAFNgIIIAAgBjYCBCAAIAg2AgAMAQsgACACIAMQuQIgCCAHQQFBARBPCyAEQTBqJAAPC0EBEF0AC/MCAQd/IwBBEGsiAyQAIANBADYCDCADQoCAgIAQNwIEIAIEQCADQQRqQQAgAkEBQQEQUgNAAkACfwJAAkAgAS0AACIFQYABayIEQSBPBEAgAygCDCEIDAELIAMoAgwhCCAEQQF0LwG4w0AiBEGAsL9/c0GAkLx/SQ0BIAQhBQtBASEGIAVBgAFJBEBBASEHDAMLQQJBAyAFQYAQSRsMAQtBAgshB0EAIQYLIAMoAgQgCCIEayAHSQR/IANBBGogBCAHQQFBARBSIAMoAgwFIAQLIAMoAghqIQQCQCAGRQRAIAVBBnYhBiAFQT9xQYB/ciEJIAVBgBBJBEAgBCAJOgABIAQgBkHAAXI6AAAMAgsgBCAJOgACIAQgBkE/cUGAAXI6AAEgBCAFQQx2QeABcjoAAAwBCyAEIAU6AAALIAMgByAIajYCDCABQQFqIQEgAkEBayICDQALCyAAIAMoAgw2AgggACADKQIENwIAIANBEGokAAvfBAIGfwN+IwBBsAFrIgEkAEEBIQICQAJ/AkAgAAJ/AkAgACgCwAFBgICAgHhHBEAgACgCxAEiAyAAKALIASIEEPMCIgJB/wFxQQRGDQELAkAgAEGgAWoiAygCAEGAgICAeEcEQCADEMUCDQELIAFBDGpBxKjAAEE0/AoAACACQf8BcUEDRiEDQvys3/GWo+frRSEHQoGBgICAgICAgX8hCUH//wMhAkEADAQLIAFBnAFqIAAoAqQBIgQgACgCqAEiBRCTASABQUBrQQEgASgCoAEgASgCnAEiAxtBACABKAKkASADGyACQQAQ8gEgASgCQCECIAEtAJcBIgNBAkcNAiACIAQgBSAAKAK0ASAAKAK4ARDCAgwBCyABQUBrIgIgAyAEEJkDIAFBAjYCrAEgASACNgKoASABQZwBaiICQZmfwAAgAUGoAWoQWyABKAJAIAEoAkRBAUEBEE9BFCACENMBIAMgBCAAKALUASAAKALYARDCAgsQvgIMAgsgAUEMaiABQUBrQQRyQTT8CgAAIAEtAJYBIQYgAS8BlAEhBSABKQOIASEHIAEpA4ABIQggASkDeCEJIAEoApABCyEEIAAgAjYCECAAQRRqIAFBDGpBNPwKAAAgACADOgBnIAAgBjoAZiAAIAU7AWQgACAENgJgIAAgBzcDWCAAIAg3A1AgACAJNwNICyAAQQc6AKICIABBqAJqIABBEGpB2AD8CgAAIABBADYCiAMgAAJ/QQUgAC0AmAENABpBASAALQCZAUEBRw0AGkEFQQQgACgC9AEbCzoAoAQgAUGwAWokAAvoAgECfyAAQQA2AogBIABBADYCfCAAKAKUASEBIABBADYClAEgAQRAIAAoApABIQIDQCACKAIAEIQBIAJBBGohAiABQQFrIgENAAsLIABBEGpBwKjAAEHYAPwKAAAgAEEANgKAAiAAQQA2AvQBIABBADoAmAEgAEEANgLoASAAQgA3A+ABIAAoAqABIgFBgICAgHhHBEAgASAAKAKkAUEBQQEQTwsgAEGAgICAeDYCoAEgACgCwAEiAUGAgICAeEcEQCABIAAoAsQBQQFBARBPCyAAQYCAgIB4NgLAASAAQZQDahCIASAAQQA6ALQEIABCgICAgBA3A4AEIABCADcD+AMgAEECOgD0AyAAQQI6AMwDIABBADYCpAMgAEKAgICAwAA3ApwDIABBADYClAMgAP0MAAAAAAAAAAAAAAAAAAAAAP0LA6AEIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwOIBCAAQgA3AJUEC04AAkAgACgCqAQEQCAALQCZAUEBcUUNAQsgACABEL4CDwsgAEEQaiABIAIQywIgAEGDAjsBoAQgACAAKAKoBDYCpAQgAEGABGogAhDNAgvLAgECfyMAQTBrIgEkACAAKAIALQAAIQIgASAAKAIEQTD8CgAAIAAoAggoAgAhAAJ/AkACQAJAAkACQAJAAkACQAJAAkACQCACQQFrDgwBAAIDBAUGBwgJCQoAC0Hvo8AAQQ4gAUEBQQAQxAIMCgtB3qPAAEERIAFBAUEAEMQCDAkLQQFBACABQf2jwABBwgAQxAIMCAtB76PAAEEOIAFBv6TAAEEcEMQCDAcLQdukwABBCiABQeWkwABBGRDEAgwGC0H+pMAAQTIgAUGwpcAAQQcQxAIMBQtBt6XAAEEpIAEQwQIMBAtB4KXAAEE7IABBm6bAAEEEIAEQwwIMAwtBn6bAAEEbQYCAEEGbpsAAQQQgARDDAgwCC0G6psAAQRsgAEGbpsAAQQQgARDDAgwBC0HVpsAAQRMgAUHopsAAQR8QxAILIAFBMGokAAtnAQF/AkAgAC0AmAFFBEAgACgClAEiAiAAKAKMAUYEQCAAQYwBahBLCyAAQQE6AJgBIAAgAkEBajYClAEgACgCkAEgAkECdGogATYCAAwBCyABEIQBCyAALQCgBARAIABBBToAoAQLC2MBAn8jAEEQayIEJABBASEFIARBCGogASACKAIAIAIoAgQgA0EBEI0CAkAgBC8BCEEBcQRAIAAgBC8BCjsBAkEAIQUMAQsgACABIAIgAxDAAjYCBAsgACAFOwEAIARBEGokAAtNAQJ/IAEoAgAiAyABKAIEIgQQ5AJFBEAgACADIAQgAyAEIAIQ+gEgAyAEIAEoAiQgASgCKBDCAg8LQbmjwABBDSABQcajwABBGBDEAgsiAEETIAAgARDUASACKAIAIAIoAgQgAigCJCACKAIoEMICC6oBAQJ/IwBBIGsiBSQAIAUgBDYCDCAFIAM2AgggBUEBNgIcIAVBATYCFCAFIAVBDGo2AhggBSAFQQhqNgIQIABBvonAACAFQRBqIgYQ1QEhACAGIAEgAhCZAyAAKAIYIgFBgICAgHhHBEAgASAAQRxqKAIAQQFBARBPCyAAQRhqIgEgBSgCGDYCCCABIAUpAhA3AgAgACAENgIoIAAgAzYCJCAFQSBqJAAgAAuPAQEBfyMAQTBrIgYkACAGIAE2AgQgBiAANgIAIAZBFGoiACACIAMgBBCYAyAGQQI2AiwgBkEDNgIkIAYgADYCKCAGIAY2AiAgBkEIaiIAQf+LwAAgBkEgahBbIAYoAhQgBigCGEEBQQEQT0EVIAAQ0wEgBSgCACAFKAIEIAUoAiQgBSgCKBDCAiAGQTBqJAALsAEBAX8jAEFAaiIFJAAgBSABNgIEIAUgADYCACAFIAQ2AgwgBSADNgIIIAVBHGoiACACKAIAIAIoAgQQmQMgBUEDNgI8IAVBAjYCNCAFQQM2AiwgBSAFQQhqNgI4IAUgADYCMCAFIAU2AiggBUEQakGohsAAIAVBKGoQWyAFKAIcIAUoAiBBAUEBEE8gBSgCFCIAIAUoAhggAhDBAiAFKAIQIABBAUEBEE8gBUFAayQACzcBAn8CQCAAKAIAQYCAgIB4Rg0AIAAoAggiAkUNACAAKAIEIAJBmKnAAEEFEJoDQQFzIQELIAELlAYCBn8BfiMAQSBrIgYkACABKAIAIQQgASgCBCIDQQJPBEAgBC0AACADIARqQQFrLQAAQRB0IANBGHRyciAEIANBAXZqLQAAQQh0ciEFCyAAKAJUIQggACgCYCIHIAAoAlhGBEAgAEHYAGoQSQsgACAHQQFqNgJgIAAoAlwgB0EDdGoiByAINgIEIAcgBTYCACAAQcwAaiEFIAAgACkDQEIBIANBAk8EfiAELQAAIAMgBGpBAWstAABBEHQgA0EYdHJyIAQgA0EBdmotAABBCHRyQbHz3fF5bEEadq0FQgALhoQ3A0AgAAJ/AkAgA0EgTQRAIAEoAgxBH0sNAQsCQAJAIAAoAkwgACgCVCIBayADSQRAIAUgASADQQFBARBSIAAoAlQhAQwBCyADRQ0BCyADRQ0AIAAoAlAgAWogBCAD/AoAAAsgASADagwBCyAGIAEoAggiAf0AABD9CwMQIAYgAf0AAAD9CwMAIAAoAlQiASADaiEDIAAoAkwgAWtBH00EQCAFIAFBIEEBQQEQUiAAKAJUIQELIAAoAlAgAWoiBCAG/QADAP0LAAAgBCAG/QADEP0LABAgAyABQSBqIgEgASADSxsLIgM2AlQgACgCTCADRgRAIAUQEwsgACADQQFqIgE2AlQgACgCUCIEIANqQQA6AAAgAAJ/IAIoAgQiA0EhSSACKAIMQSBPcUUEQCACKAIAIQICQAJAIAUoAgAgAWsgA0kEQCAFIAEgA0EBQQEQUiAAKAJQIQQgACgCVCEBDAELIANFDQELIANFDQAgASAEaiACIAP8CgAACyABIANqDAELIAYgAigCCCIC/QAAAP0LAwAgBiAC/QAAEP0LAxAgASADaiECIAUoAgAgAWtBH00EQCAFIAFBIEEBQQEQUiAAKAJQIQQgACgCVCEBCyABIARqIgMgBv0AAxD9CwAQIAMgBv0AAwD9CwAAIAIgAUEgaiIBIAEgAksbCyIDNgJUIAAoAkwgA0YEfyAFEBMgACgCUAUgBAsgA2pBADoAACAAIANBAWo2AlQgBkEgaiQAC6IEAQh/IwBBQGoiBSQAIAJBAk8EQCABLQAAIAEgAmpBAWstAABBEHQgAkEYdHIgASACQQF2ai0AAEEIdHJyIQoLAkACQAJAIAApA0AgCkGx893xeWxBGnatiEIBg1ANACAAKAJgIgtFDQAgC0EDdCEHIAAoAlQhCCAAKAJQIQkgACgCXCIMIQYDQAJAIAYoAgAgCkcNACAFQRBqIAkgCCAGQQRqKAIAEMgCIAUoAhQgAkcNACAFKAIQIAEgAhC9AUUNAwsgBkEIaiEGIAdBCGsiBw0ACwsgBSACNgI8IAUgATYCOCAFIAI2AjQgBSABNgIwIAUgBDYCJCAFIAM2AiAgBSAENgIcIAUgAzYCGCAAIAVBMGogBUEYahDGAgwBCyAFQQhqIAkgCCACIAYoAgRqQQFqIgEQyAIgASAITQRAIAUoAgwiByABaiICIAhNBEAgBSADNgIgIAUgATYCHCAFIAk2AhggBSAIIAJrNgIsIAUgAiAJajYCKCAFIAQ2AiQgBUEwaiAFQRhqQQMQVSAAQcwAaiIAKAIAIAlBAUEBEE8gACAFKAI4NgIIIAAgBSkCMDcCACAMQQRqIQYgBCAHayEAIAtBA3QhBwNAIAdFDQMgAiAGKAIAIgFJBEAgBiAAIAFqNgIACyAHQQhrIQcgBkEIaiEGDAALAAsgAiAIIAhBrKjAABCRAQALQQAgASAIQZyowAAQkQEACyAFQUBrJAALYAEBfyACIANPBEAgASADaiEEQQAhAQJAIAIgA2siAkUNAANAIAEgBGotAABFDQEgAiABQQFqIgFHDQALIAIhAQsgACABNgIEIAAgBDYCAA8LIAMgAiACQaCpwAAQkQEAC5sBAQN/IwBB8AJrIgEkAAJ/IAAoAoABIgJFBEAgAUECOgD3ASABQfgBagwBCyAAIAJBAWsiAjYCgAEgAUGAAWoiAyAAKAJ8IAJB+ABsakH4APwKAAAgAUH4AWogAyABLQD3AUECRhsLIQIgAUH4AWogAEH4APwKAAAgAUEIaiIDIAJB+AD8CgAAIAAgA0H4APwKAAAgAUHwAmokAAu8AgEDfwJAIAJFDQAgAC0AiQFBAXENACAALQCIAUEBcQ0AIABB5ABqIQQgACgCbCEDAkAgAkEgRwRAIAQoAgAgA2sgAkkEQCAEIAMgAkEBQQEQUiAAKAJsIQMLIAAoAmghBSACBEAgAyAFaiABIAL8CgAACyACIANqIQIMAQsgA0EgaiECIAQoAgAgA2tBH00EQCAEIANBIEEBQQEQUiACIAAoAmwiA0EgaiIFIAIgBUkbIQILIAAoAmgiBSADaiIDIAH9AAAA/QsAACADIAH9AAAQ/QsAEAsgACACNgJsIAAoAmQgAkYEfyAEEBMgACgCaAUgBQsgAmpBADoAACAAIAJBAWo2AmwgACgCeCIBIAAoAnBGBEAgAEHwAGoQSAsgACABQQFqNgJ4IAAoAnQgAUEBdGpBgoACOwEACwuSAQECfyAAQfwAaiEDIAAoAoQBIgRBgAhPBEAgBEGACEYEQEHtq8AAQSFBgAhBjqzAAEEFIAIQwwIhAiADKAIAQYAIRgRAIAMQSwsgAEGBCDYChAEgACgCgAEgAjYCgCALIAEQhAEPCyADKAIAIARGBEAgAxBLCyAAIARBAWo2AoQBIAAoAoABIARBAnRqIAE2AgALPwEBfyAAKAJ4IgIgACgCcEYEQCAAQfAAahBICyAAIAJBAWo2AnggACgCdCACQQF0aiABQf8BcUGAggJyOwEAC6ACAQV/IAEoAgAhBgJAAkACQCABKAIEIgJFDQAgBi0AAEEhayIDQR5LDQBBASADdEGBgoCABHFFDQAgAS0AEEECRg0AIABBCGohBCACIAAoAgAgACgCCCIBa00NASAAIAEgAkEBQQEQUiAAKAIIIQEMAQsgAEEIaiEEAkACQCAAKAIIIgNFDQAgACgCBCIFIANqQQFrIgFFDQAgAS0AAEEoRg0AIAAoAgAgA0YEQCAAEBMgACgCBCEFCyAEIANBAWoiATYCACADIAVqQSA6AAAMAQsgAyEBCyAAKAIAIAFrIAJJBEAgACABIAJBAUEBEFIgACgCCCEBDAELIAJFDQELIAJFDQAgACgCBCABaiAGIAL8CgAACyAEIAEgAmo2AgALlAsBEn8jAEEwayIGJAAgBiAENgIUIAYgAzYCECAGIAA2AgggBiAAQcgAajYCDCACBEAgAEGUBWohDyAAQYgFaiEQIABBpAVqIRUDQEGAgAQgAiACQYCABE8bIQoCQCAALQCgBUEBRgRAIAohBSABIQQMAQsgACgCiAUgACgCkAUiBGsgCkkEQCAQIAQgCkEBQQEQUiAAKAKQBSEECyAKBEAgACgCjAUgBGogASAK/AoAAAsgACAAKAKQBSAKaiIFNgKQBQJAIAAtAKAFIgQEQCAAKAKMBSELDAELIAVBAkkEQEEBIQRBACEFDAILIAAoAowFIgstAAEhAwJAAkACQCALLQAAIgcEQCAHQf8BRgRAQQFBAiADQQJqQf0BcRshBAwECyADDQFBAiEEDAMLIAMNAUEBIQQMAgtBASEEIAdB/gFHDQEgA0H/AUcNAQtBAyEECyAAIAQ6AKAFCyAAQgE3AowFIAAoAogFIREgAEEANgKIBQJAAkACQAJAIARBAmsOAwEBAgALIAAoApQFIAAoApgFQQFBARBPIAAgBTYCnAUgACALNgKYBSAAIBE2ApQFIAshBAwDC0EAIQcCQCAFQX5xIgNB/v///wdLDQAgBUEBdiEIAkAgA0UEQEEAIRJBAiEMDAELQQIhB0ECIAMiCRC1AyIMRQ0BQQZBByAEQQJGGyEHQQAhBCAIIQMDQCAEIAxqIAQgC2ovAAAgBxEGADsBACAEQQJqIQQgA0EBayIDDQALIAgiEiAMIAhBAXRqQQJrLwEAQYD4A3FBgLADRmshCAsgCEEBdCIEIAVNBEAgBSAEayIHIAAoAogFIAAoApAFIgNrSwRAIBAgAyAHQQFBARBSIAAoApAFIQMLIAAgBCAFRwR/IAcEQCAAKAKMBSADaiAEIAtqIAf8CgAACyAAKAKQBQUgAwsgB2o2ApAFIAZBADYCLCAGQoCAgIAQNwIkIAhBAXEgCEEBdmoiAwRAIAZBJGpBACADQQFBARBSCyAEIAxqIRNBACEOIAwhBwNAAkACQAJAAkAgDkEBcQRAIBYhBQwBCyAHIBNGDQEgBy8BACEFIAdBAmohBwsCfwJAIAVBgPADcUGAsANGBEBB/f8DIQRBACEJAkAgBUH//wNxQf+3A0sNACAHIBNGDQAgB0ECaiEDIAcvAQAiCEGAQGtB//8DcUGA+ANJBEAgAyEHIAghFkEBIQkMAQsgCEH/B3EgBUH/B3FBCnRyQYCABGohBCADIQcLIAYoAiwhAwwBCyAGKAIsIQMgBUH//wNxIgRBgAFJBEBBACEOQQEhCEEBDAILQQIhCEEAIQ5BACIJIAVB//8DcUGAEEkNARoLIAkhDkEDQQQgBEGAgARJGyEIQQALIAYoAiQgAyIFayAISQR/IAZBJGogBSAIQQFBARBSIAYoAiwFIAULIAYoAihqIQUNASAEQT9xQYB/ciEJIARBBnYhDSAEQYAQSQRAIAUgCToAASAFIA1BwAFyOgAADAMLIARBDHYhFCANQT9xQYB/ciENIARB//8DTQRAIAUgCToAAiAFIA06AAEgBSAUQeABcjoAAAwDCyAFIAk6AAMgBSANOgACIAUgFEE/cUGAf3I6AAEgBSAEQRJ2QXByOgAADAILIAYgBigCLDYCICAGIAYpAiQ3AxggEiAMQQJBAhBPIAwhCQwGCyAFIAQ6AAALIAYgAyAIajYCLAwACwALIAQgBSAFQajDwAAQkQEACyAHEF0ACyAGQRhqIAsgBRC5AgsgACgClAUgACgCmAVBAUEBEE8gDyAGKAIgNgIIIA8gBikDGDcCACAAKAKcBSEFIAAoApgFIQQgESALQQFBARBPCyABIApqIQEgFSAEIAUgBkEIahDdAiACIAprIgINAAsLIAZBMGokAAttAQF/IwBBEGsiBSQAIAUgBDYCDCAFIAM2AgggBSAANgIAIAUgAEHIAGo2AgQgAgRAIABBpAVqIQMDQCADIAFBgIAEIAIgAkGAgARPGyIAIAUQ3QIgACABaiEBIAIgAGsiAg0ACwsgBUEQaiQAC7gCAQN/IwBB8ABrIgMkACADIAI2AhAgAyABNgIMIAMgADYCBCADIABByABqIgQ2AgggA0EUaiAAQaQFakHMAPwKAAAgACgCkAUhAgJ/IAAtAKAFBEAgAgRAQQMhAkH48cEADAILQQAhAgsgACgCjAULIQUgA0EANgJUIANBAToAXAJAAkAgAygCJCADKAIsIgFrIAJJBEAgA0EkaiABIAJBAUEBEFIgAygCLCEBDAELIAJFDQELIAJFDQAgAygCKCABaiAFIAL8CgAACyADIAEgAmo2AiwgA0EUaiIBQay1wABBASADQQRqIgIQ3AIgA0ENOgBgIAMgAjYCbCABIANB4ABqQQFBAEEAIANB7ABqQbC1wAAQ3gIaIAEQigEgAEGIBWoQhQEgABCJASAEEIcBIANB8ABqJAALrgcBB38jAEHgB2siAiQAIAEtABEhBiABKAIAIQMgAS0AECEEIAJBCWpBwKjAAEHYAPwKAAAgAkEAOgC8ByAC/QwAAAAAAAAAAAAAAAAAAAAA/QsCrAcgAkEAOgDYByACQoCIgICAgMAANwOoAyACQoCAgIiAgAE3A6ADIAJBsANqIgdBwKjAAEHYAPwKAAAgAkGAgICAeDYC4AQgAkGAgICAeDYCwAQgAkEAOwG4BCACQgQ3A7AEIAJCADcDqAQgAkKAgICAIDcDoAQgAkIBNwOYBCACQgA3A5AEIAJCgICAgBA3A4gEIAL9DAAAAAAAAAAAAAAAAAAAAAD9CwOABSACQQc6AMIFIAJBADYCoAUgAkKAgICAwAA3A5gFIAJCATcDkAUgAkHDBWogAkEEaiIFQd0A/AoAACACQQA6ANQHIAJBADYCqAcgAkKAgICAEDcDoAcgAkIANwOYByACQQI6AJQHIAJBAjoA7AYgAkEANgLEBiACQoCAgIDAADcCvAYgAkEANgKoBiACQoCAgICAATcDoAYgAkIANwOwBiAC/QwAAAAAAAAAAAAAAAAAAAAA/QsDwAcgAkG4AmogAkHABGpB6AD8CgAAIAJBqAFqIgggAkGoBWpBiAH8CgAAIAUgAkG0BmpBpAH8CgAAIAcQhgEgAEIENwLEBSAAQgA3ArwFIABCgICAgBA3ArQFIABBADYCrAUgAEEANgKkBSAAIAQ6AKAFIABCATcDmAUgAEIANwOQBSAAQoCAgIAQNwOIBSAAQbS0wAD9AAIA/QsCzAUgACAEOgDtBSAAQQA6AOwFIABBgICAgAQgAyADQYCAgIAETxsiAzYC6AUgAEEANgLkBSAAQQA6ANwFIABCgICAgBA3AwAgAEIANwMIIABCATcDECAAQoCAgIDAADcDGCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDMCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDICAAIAM2AkAgACADNgJIIABBAToARCAAIAEpAgQ3AkwgACABKAIMNgJUIABB2ABqQcCowABB2AD8CgAAIAAgBjoA4QEgAEEAOgDgASAAQgQ3A9gBIABCADcD0AEgAEKAgICAIDcDyAEgAEIBNwPAASAAQgA3A7gBIABCgICAgBA3A7ABIABB4gFqIAJBsgJqQe4A/AoAACAAQdACaiAIQYgB/AoAACAAQQA2AtgDIABB3ANqIAVBpAH8CgAAIABBADoAgAUgAkHgB2okAAv2AwEFfyMAQUBqIgMkACABLQAQIQYgAC0AOCEEAkACQAJAAkAgASgCBCIFIAAoAghGBEAgASgCACAAKAIEIAUQvQFFDQELIAQOAwIBAwELAkAgBkEBRg0AIARBAkcNACAALQA6QQFxDQMLIARFDQELIANBA0ECIARBAUYgAC0ARCIEIAAoAjBPcSIHGzoAPCACIANBEGoQKCAAQgA3AiQgACAEIAdxOgBEIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwIsIABBADYCPCAAQQA2AhQLQQAhAiAAQQA2AgggASgCACEEAkACQCAAKAIAIAVJBEAgAEEAIAVBAUEBEFIgACgCCCECDAELIAVFDQELIAVFDQAgACgCBCACaiAEIAX8CgAACyAAQQI6ADggACACIAVqNgIIIAAgBkEBRjoAOgsCQCAFQQZHDQAgASgCACICNQAAIAJBBGozAABCIIaEQtLKzavHjR1SDQAgA0EIaiABKAIIIgIgASgCDCIBEOgCAkACQCADKAIIDQAgAUEBRwRAIANBEGogAiABEOoCDAILIAItAABBP0YNACADQRBqIAJBARDqAgwBCyADQQA2AhggA0KAgICAEDcCEAsgACgCDCAAKAIQQQFBARBPIAAgAygCGDYCFCAAIAMpAhA3AgwLIANBQGskAAv5DwEHfyMAQUBqIgMkAAJAAkACQAJAAkACQAJAAkACQAJAIAEtABAiCQ4OBgEIAAAAAAAAAAACAwQACyABLQARIQQMBgsgAS0ALCEHAkACQAJAAkAgASgCACIFIAEoAgQiBEHDtsAAQREQmgNFBEAgACgCCCAERgRAIAUgACgCBCAEEL0BRSEGCyAALQA4QQFrDgQDCQEDAgsgAC0AOEEDRw0IIAdBAXENCAwDCyAGIAdxRQ0CDAcLIAYNBiAFIARB1bXAAEHuABCaAw0GDAELIAYNBSAHQQFxRQ0AIAUgBEHVtcAAQe4AEJoDDQULIANBATYCNCADQbGwwAA2AjAgA0EBNgIkIANBsLDAADYCICADIAQ2AhwgAyAFNgIYIANBATYCFCADQeCywAA2AhAgAyABKQIINwIoIANBBGogA0EQaiIGQQUQVSADQYwEOwEgIANCATcCGCADIAMoAgw2AhQgAyADKAIIIgQ2AhAgAyAB/QACHP0LAiwgAyABKAIsNgI8IAAgBiACENMCIAMoAgQgBEEBQQEQTwwHCwJAAkAgAC0AOEEBaw4DAAgBCAsgAC0APUEBRw0HIAAtAD5BAXENByADQQNBAiAALQBEIgQgACgCME8iBhs6ADwgAiADQRBqECggAEEkaiIBQgA3AgAgACAEIAZxOgBEIAH9DAAAAAAAAAAAAAAAAAAAAAD9CwIIIAFBADYCGCAAQQA2AhQMBwsgACgCKA0GIAEoAiQhASAAQQA6AD8gACABNgI0IABBBDoAOAwGCyABLQARIgRBCksNA0EBIAR0QZMIcQ0CIARBAkYNASAEQQNHDQNBAyEEIAAtADhBAkcNAwwECwJAAkAgAC0AREUEQCAALQA4IgFFDQEgAUEBRw0CIAAoAjANAgwBCyAALQA5IQEgAC0AOCIEBEAgBEEBRw0CIAAoAjBBAUsNAiABQQFxRQ0BDAILIAFBAXENAQsgACgCLEUNBQsgA0ECOgA8IAIgA0EQahAoDAQLQQIhBCAALQA4QQJHDQEMAgsgACABIAIQ0gIMAQsgAC0AOCEFIAAoAjQhCCABKAIkIQcCfwJAAkACQAJAAkACQAJAIAACfwJAIAACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIABBJGoiBiABENQCRQRAIAVBBEcNCEEDIQUgACgCKA0NIAlBBGsOCQIDCQkEAQUJBgkLIANBA0ECIAVBAUYgAC0ARCIFIAAoAjBPcSIIGzoAPCACIANBEGoQKCAAIAUgCHE6AEQMCgsgAEEEOgA4QQAMDgsgByAIRw0GIAAoAiwNBAwGCyAALQA/DQUgAEEDOgA4DBULIAAtAD8NBCAAQQM6ADhBAQwJCyAALQA/DQMgAEEDOgA4DAsLIARBB2tB/wFxQQFLDQJBBCEFIABBBDoAOAwLCyABKAIAIgUgASgCBCIIENUCRQ0BIAAtAD9BAUYEQCADQYwYOwEgIANCATcCGCADIAg2AhQgAyAFNgIQIAMgAUEcaiIE/QACAP0LAiwgAyAEKAIQNgI8IAIgA0EQahAoCyAAQQE6ADwgAEEDOgA4DBELIAUOAwMEAQQLIANBAjoAPCACIANBEGoQKCAAQQA6AEQMAQtBAyEFDAILIAZBADYCGCAGQgA3AhAgBv0MAAAAAAAAAAAAAAAAAAAAAP0LAgAgAEEANgIUC0EBIQULIAAgBToAOAJAAkAgCUEEaw4JAA0NDQEDBQ0GDQsgAEEBOgA8IAVBAUcNDCAAKAIwIgZBAkkNBgwMCyAAKAIoQQFqIgRBfyAEGws2AigMCgsgACgCKCIEIARBAEdrCzYCKAwICwJAIAVBA0YNACAAKAIwDQAgACgCLEUNCAsgAEEBOgA/IAAgBzYCNCAAQQQ6ADgMBwsgBEH/AXEiBEELTUEAQQEgBHRBgBdxGw0BIAVBAUcNBiAAKAIwIgZBAk8NBgsgASgCACEFIAEoAgQiBEECRgRAIAUtAAAiB0HBAEkNAyAALQA7QQFxDQMgB0HIAEsNAyAALQA9QQFxRQ0DDAQLIARBA0sNAQwCCyAFQQFLDQQgAEEDOgA4DAQLIAUtAABBOWtB/wFxQfgBSQ0AIAAtADtBAXFFDQELIAUgBBDVAgwBC0EACyEHIAAgBSAEEOQCIAAtAD5yIgg6AD4CQCAHRQ0AIAAtAD1BAUYEQCAIIAAtADtxQQFxRQ0BCyAAQQM6ADgLIAAgBiAHajYCMANAAkAgBCIGRQ0AIAUtAAAiB0Ewa0H/AXFBCkkNACAEQQFrIQQgBUEBaiEFIAdBX3FBwQBrQf8BcUEaTw0BCwsgACAALQA9IAZBAEdyOgA9CwJAIAAtADlBAUYEQCAAKAIkIQUMAQsgAEEBOgA5IAAgASgCHCIFNgIkCwJAIAAoAkAgASgCICIEIAVrTw0AIANBjBY7ASAgA0IBNwIYIAMgAf0AAhz9CwIsIAMgASgCLDYCPCADIAEpAgA3AhAgAiADQRBqECggACAENgIkIAAtADhBAUsNACAAQQM6ADgLAkACQAJAIAlBAmsOAgIBAAsgAEEAOgA7DAELIAEoAhghBiABKAIUIQQgAEEBOgA7AkAgAC0AOEEDRwRAIAZFDQIgBEUNAiAAKAIoRQ0BDAILIARFDQEgACgCKA0BIAZBAEcgBCAAKAIsa0EDSXJFDQELIAAgBDYCLAsgAiABECgLIANBQGskAAt4AQF/AkACQAJ/AkACQAJAIAAtABRBAWsOBAIFAAEFCyAAKAIEDQQgACgCCEEBSwwCCyABLQAsDQIMAwsgAC0AGkEBcwtBAXFFDQEgAS0ALEEBcUUNAQsgAS0AEEEDRw0AIAEoAhRBAUcNACABKAIYQQJJIQILIAILywMBB38jAEEQayIGJAACQAJAAkADQCABIAJGBEAgAUEDSQ0CIAAvAABBz9oAcyAAQQJqLQAAQc8Ac3INAgwDCyAAIAJqLQAAIgNBMWtBCE8EQCACQQFqIQIgA0H4AEcNAQsLIAFBA08EQCAALwAAQc/aAHMgAEECai0AAEHPAHNyRQ0CCyAAIAEQ+wENAQsgBkEIaiAAIAEQ/AEgBigCCA0AA0AgACEEQQAhA0EBIQdBACECAkAgAUUNAAJAA0ACQCACIARqLAAAIgBBAEgNACAAQTprQf8BcUH1AUsNACAAQd8AcUHbAGtB/wFxQeYBSQ0CCyABIAJBAWoiAkcNAAsgBCEAIAEiAyECDAELIAQgAkEBaiIDaiEAIAEgA2shA0EAIQcLIAMhAUEAIQMCfwNAIAIgA0YEQEEAIAJBA0kNAhogBC8AAEHP2gBzIARBAmotAABBzwBzckUMAgsgAyAEai0AACIIQTFrQQhPBEAgA0EBaiEDIAhB+ABHDQELCwJAIAJBA0kNACAELwAAQc/aAHMgBEECai0AAEHPAHNyDQBBAQwBCyAEIAIQ+wELIAVqIQUgB0UNAAsMAQtBASEFCyAGQRBqJAAgBQugAgEKfyADBEBBACADayEMQQAgAmshDSACQQFqIQogACgCBCEGQX8hBCACIQggACgCACIJIQsDQAJAAkACQAJAIAQgDWoiBwRAIAEgBGohBSAIQQFNBEAgB0F/Rg0DIAVBAWotAAAhBwwCCyAFQQFqLQAAIgdBDUcNASAFQQJqLQAAQQpHDQMgACAEIAlqQQJqNgIADAQLIANBAWsiACAKIAAgCkkbIAIgAkGAtMAAEJEBAAsgB0EKaw4EAQAAAQALIAAgBCAJakECajYCAAwBCyAAQQE6AAwgACAEIAlqQQJqIgU2AgggACAGQQFqIgZBfyAGGyIGNgIEIAAgBTYCAAsgC0EBaiELIAhBAWshCCAMIARBAWoiBGpBf0cNAAsLC6QBAQN/AkAgAUECSQ0AIAAgAWoiAkEBay0AAEE7Rw0AAkAgAkECay0AACICQSNGDQAgAkEwa0H/AXFBCkkNACACQd8BcUHBAGtB/wFxQRlLDQELIABBA2shAgNAIAFBAkYNASABIAJqLQAAIgBBMGsgAUEBayEBIABBI0YNAEH/AXFBCkkNACAAQd8BcUHBAGtB/wFxQRpJDQALIABBJkYhAwsgAwtoAQF/QQEhAQJAIABB/wFxIgBBIUkNAEEAIQECQCAAQdoATQRAIABBJGsiAEEYSw0CQQEgAHRB8YCADHENAQwCCwJAIABB+wBrDgMBAgEACyAAQeAARg0AIABB2wBHDQELQQEhAQsgAQsTACAAQf8BcSIAQQpGIABBDUZyC6sCAQZ/AkACQCACIANBAWoiBUkNACACIAVrIgZFDQAgAkECayEKQQEhCQNAAkAgASAFIgdqIggtAAAiBUEKaw4EAwAAAwALAkACQAJAIAVB3ABGIAZBAUdxRQRAIAchBiAFQSJHDQICQCACIANBAmoiCEkNACACIAhGDQAgCiADayEDIAEgCGohBkEAIQUDQCAFIAZqLQAAQSBLDQMgAyAFQQFqIgVHDQALCyAHIQYgBA0CDAULIAgtAAEiBUHcAEcEQCAHIQYgBUEiRw0CCyADQQJqIQYMAQsgByEGIAEgBSAIaiIDai0AAEHdAEYNAQsgAiAGQQFqIgVJDQIgBiEDIAIgBWsiBkUNAgwBCwsgA0EBaiEHDAELQQAhCQsgACAHNgIEIAAgCTYCAAv8qgEDH38PfgN7IwBB4ABrIhIkACADKAIAIQsCf0EAIAQoAhQNABpBACAELQA4QQZxQQJHDQAaIAQoAkAiBiAEKAIkIAtraiIJQQAgBiAJTxsiBiACIAIgBksbCyEeIBIgAy8ADTsBLCASIAMtAA86AC4gBUEQaiEiIAVB9ABqIR8gBUGoAmohECAFQYABaiEgIAVBoAFqISMgA0ENaiEhIAsgHmohFiASQcgAaiEaIAMtAAwhDyADKAIIIRcgAygCBCEUIAVBoARqIRsgBUHQAmohGSAFQcACaiEVIAVBDGohJCAeIREgASENA0ACQCARIh1FBEBBACEGDAELIB0hCQNAAkAgDS0AAEHbAEcNACAJQRFIDQAgCUEBayEIIA1BAWohCkEAIQcDQCAHIApq/QAAACE1IBpB+LLAACgCADYCACAaQfyywAAtAAA6AAQgEkEFNgJEIDX9DL+/v7+/v7+/v7+/v7+/v7/9bv0MOjo6Ojo6Ojo6Ojo6Ojo6Ov0mITRBACELA0AgNCA1IAsgGmr9BwAA/ST9TiE0IAtBAWoiC0EFRw0ACyA0/WRBf3NoIgtBEE8EQCAIIAdBEGoiB0kNAiAIIAdrQRBPDQEMAgsLIAggByALciIRSQ0AIAggEWsiC0ECSQ0AIAogEWoiHC0AAEEgRw0AIBwtAAFBIkcNACALQQJrIgxBEEkNACAcQQJqIQ5BACEGA0AgBiAOav0AAAAhNSAaQaK4ATsBACASQQI2AkQgNf0M4ODg4ODg4ODg4ODg4ODg4P1u/QxfX19fX19fX19fX19fX19f/SYhNEEAIQsDQCA0IDUgCyAaav0HAAD9JP1OITQgC0EBaiILQQJHDQALIDT9ZEF/c2giC0EQTwRAIAwgBkEQaiIGSQ0CIAwgBmtBEEkNAgwBCwsgDCAGIAtyIgtJDQAgDCALayIYQQJJDQAgCyAOaiITLQAAQSJHDQAgEy0AAUHdAEcNACAHQf8BSw0AIBFFDQAgBCgCCCARRgRAIAogBCgCBCAREL0BRQ0BCwJAAkACQCARQQZHBEAgBC0AOCEHDAELIAQtADghByAKNQAAIApBBGozAABCIIaEQtLKzavHjR1RDQELIAdB/wFxQQJHDQIMAQsgB0H/AXFBAkcNASAOIAsQ5QJFDQELIBIgDDYCTCASIA42AkggEiALNgJEIBIgDjYCQCASIAqtIAitQiCGhDcCOCASIBE2AjQgEiAKNgIwIAUtAJgBDQAgBSgC6AEiBiAFQQhqKAIATw0AICQoAgAgCyARakkNACARQQNGBEBBACELA0AgC0EDRg0CIAogC2ohCCALQY6nwABqIQcgC0EBaiELQSBBACAILQAAIghBwQBrQf8BcUEaSRsgCHJB/wFxQSBBACAHLQAAIghBwQBrQf8BcUEaSRsgCHJB/wFxRg0ACwsgEUEHRgRAQQAhCwNAIAtBB0YNAiAKIAtqIQggC0GRp8AAaiEHIAtBAWohC0EgQQAgCC0AACIIQcEAa0H/AXFBGkkbIAhyQf8BcUEgQQAgBy0AACIIQcEAa0H/AXFBGkkbIAhyQf8BcUYNAAsLQQAhCCARQQJPBEAgCi0AACAcQQFrLQAAQRB0IBFBGHRyciAKIBFBAXZqLQAAQQh0ciEICwJAIAUpA+ABIAhBsfPd8XlsQRp2rYhCAYNQDQAgBSgCgAIiC0UNACALQQN0IQcgBSgC/AEhCwNAAkAgCygCACAIRw0AIBJBIGogBSgC8AEgBSgC9AEgC0EEaigCABDIAiASKAIkIBFHDQAgEigCICAKIBEQvQFFDQMLIAtBCGohCyAHQQhrIgcNAAsLIBNBAmohDSAFIAZBAWo2AugBICMgEkEwaiASQUBrEMYCQQAhBiAYQQJrIglFBEBBACEPDAMLAkACfyANLQAAIgtBCkYEQEEDIQdBfQwBCyALQSBGBEAgGEEDayEJIBNBA2ohDUEAIQ8MAgtBACEPIAlBAUYNASALQQ1HDQEgEy0AA0EKRw0BQQQhB0F8CyELIAcgE2ohDUEBIQ8gFEEBaiIJQX8gCRshFCAWIAsgGGoiCWshFwsgCQ0BDAILCyAJIQYLAkACQAJAAkACQAJAAkACQANAQQAhDAJAAkACfwJAAkACQAJAAkACQCAGQQRJDQACQAJAIA0tAABBMGsiCUH/AXEiB0EJSw0AIAYCf0ECIA0tAAEiC0EuRg0AGiALQTBrIhFB/wFxQQpPDQEgDS0AAiIIQS5GBEAgCUEKbCARakH/AXEhB0EDDAELIAhBMGtB/wFxIglBCUsNASANLQADQS5HDQEgCSALQQpsQSBqQf4BcWogB0HkAGxqIQdBBAsiCWsiC0UNAEEBIRECQCAJIA1qIgotAAAiCUEhSQ0AIAlB3wFxQcEAa0H/AXFBGkkNACALQQFGDQEgCUEuRw0BIAotAAFBLkcNASALQQJrIgtFDQFBACERIApBAmoiCi0AACIJQSFJDQAgCUHfAXFBwQBrQf8BcUEZSw0BCyARIAdBAklxDQAgB0UNACAELQA4QQNHDQACQCAbLQAAIglBAUcEQCAJQf8BcUEFRw0CIAUtAJkBQQFHDQIMAQsCQCARBEAgBSgCqAQNASAFLQCiAkEHRg0DIAUoAvwDIglFDQMgByAJa0EBSw0DIAUgBzYC/AMMAQsgBS0A/gJFDQIgBS0AogJBB0YNAgsgBUEBNgKUAyAFIAUoAogBNgKYAwsgBCgCKEUEQCAEIAc2AiwLQQEhDwJAIAotAAAiBkEKRgRAQX8hB0EBIQgMAQsgBkEgRgRAIAtBAWshCyAKQQFqIQ1BACEPDAMLAkAgC0EBRg0AIAZBDUcNACAKLQABQQpHDQBBfiEHQQIhCAwBC0EAIQ8gCiENDAILIAggCmohDSAUQQFqIgZBfyAGGyEUIBYgByALaiILayEXDAELIAYhCwsCQCALQQhJIgYNACANLQAAQcAATQRAQQAgDSAGGyEMDAwLIA0pAAAiJUL//v379+/fv/8Ag0Lfvv369evXr98AfCAlhEJ/hUKAgYKEiJCgwIB/g3oiJqdBA3YiEUUNAiAmQsAAWg0CIAQtADhBA0cNAgJAIBstAAAiBkEBRwRAIAZB/wFxQQVHDQRBACEHA0AgByARRg0CIAcgDWogB0EBaiEHLQAAIgZBMGsgBkErRg0AQf8BcUEKSQ0AIAZB3wFxQcEAa0H/AXFBGkkNAAsMAgsgBS0AuARBEmtB/wFxQe4BSw0DAkACQAJAAkACQAJAAkACQCAlpyIGQeEAayIHQf8BcUEITwRAICVCCIinIQkgBkH/AXEiCEHLAGsOCAQGBgEGBgMCBQsgJSARICUgJkI4fEI4g4inQSNrQfcBcUVrIglBOGythiIlQjiIp0ExayIKICVCMIinIg5B4QBrIhNyQf8BcUEHSw0LIAlBA0sgJUKAgICAgOA/g0KAgICAgIAeUXEiCCAGQf8BcSAOQf8BcUZGDQsgCSAIayAIQQJyRw0LQoGChIiQoMCAASAHrYYgECAFLQD+AiIJQQN0aikDACIpAn5CASAKQQN0QThxIBNyIgatQv8BgyIshiImIAUpA+gCIicgBSkDsAIiKCAFKQOoAiIwhCIuhINQBEBCgAIgLIYgJkIIiCAJGyIlIC5Cf4VCgICAgIDgP0KAgPwHIAkbg4MiK0IIhiArQgiIIAkbICWEDAELIAlBAXNBCXQgBkH/AXFBA3RqKQO4/EALIAUpA7gCIiqDg0IAICYgKYNQG4MiJSAlQgF9g0IAUgRAIBBBACAlIAYQ3QEhJQsgJXtCAVINCyAleiErICkgBSkD2AIiLYMiJUIAUgRAIAUpA8ACICV6Ii+nIgdBA3QiCCkDuIRBgyAqIAlBCXQgCGopA7j8QIOEIAgpA7j0QCAtg4QhJSAuQgEgK4ZCASAGQQBBCEE4IAkbICYgJ4NQG2oiCq2GhEJ/hYMgJoQhKSAFKQPIAiIxIBAgCUEBc0EDdGopAwBCfiAKQT9xrYmDIi4gCCkDuIxBg4NCAFIEQCAHQQZ0Igr9AATgkEEiNSAp/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCv0ABMCQQSI2/dEBIDT9USA1/U4gCv0ABNCQQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIDGDICWEISULIAUpA9ACIjEgCCkDuIhBIC6Dg0IAUgR+ICUgKSAvQjiDIi+Ip0ECdEH4A3EgB0EHcXIxAICAQCAvhiAHQQZ0Igj9AATwkEEiNCAp/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gCP0ABMCQQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIDGDhAUgJQsgLoNCAFINDAtC/wFCgICAgICAgIB/IAkbICaDQgBSDQsgK6ciByAGQf8BcSIPQQZ0ciEGAn8CQCAmICeDUARAICpCASArhiIpgyEuIBAgCUEBcyIMQQN0aikDACAmg0IAUg0BQQYMAgsgBS8B/AIhCiAFKQPgAiElIBAgBkGAwAFyIgYQigNB/wFxIQgMCQtBBUEGIAUpA9ACIiUgBSkDyAIiL4MiMSAthCAsiEIChkIEgyAlIC+FICyIQgGGQgKDhCIvIAUpA8ACICUgMYWEIC2EICyIQgGDhCIlpyAlQgZaGyAvQgZRGwshCCAFLwH8AiEKIAUpA+ACISUgBSAMOgD+AiAFIAUoAvgCQQFqIgxBfyAMGzYC+AIgBUH//wMgCkH//wNxQQFqIgwgDEH//wNPG0EAIAhBBkYiDBtBACAuUBs7AfwCIAVBsMDBAEGwxMEAIAkbIg4gD0EDdCIPaikDACAFKQPwAiAOIAdBA3RqKQMAhYUiLjcD8AIgDEUEQCAFIAhBCnRBgARBACAJG3IgD2opA7DAQSAuhTcD8AILIAUgLSAmICmEIi5Cf4UiL4M3A9gCIAVCgAIgLIYgJkIIiCAJGyApQgiIQoACICuGIAkbgzcD6AIgBSAoIC6FICggJkJ/hSIsgyAJGzcDsAIgBSAsIDCDIC4gMIUgCRs3A6gCIAUgJSAvgzcD4AIgBSAZIAX9XQPIAv1XAwABIC/9EiI0/U79CwPIAiAFIBUgKv0S/VcDAAEgNP1OICb9Ev0M//////////8AAAAAAAAAAP1O/VD9CwO4AgwHCyAlQoB+g0LOAIQiJSARICUgJkI4fEI4g4inQSNrQfcBcUVrIgZBOGythiIlQjiIp0ExayIIICVCMIinQeEAayIHckH/AXFBB0sNCkJ/ISYCQAJAIAYgBkEDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEADAsCQCAJQeEAayIGQf8BcUEITwRAIAlBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAathiEmDAELQv8BIAZBA3StQvgBg4YhJgsgJiAQIAUtAP4CIglBA3RqKQMAIicgBSkDwAIiKyAIQQN0QThxIAdyIgZB/wFxIg5BA3QiBykDuIRBg4NCACAnQgEgBq1C/wGDIi2GIiyDUBuDIiUgJUIBfYNCAFIEQCAQQQEgJSAGEN0BISULICV7QgFSDQogJXohKgJAIAUpA9gCIiYgJ4MiJ1AEQCAFKQO4AiEpDAELIAUpA7ACIAUpA6gChEJ+ICqJgyAshCElICsgJ3oiMKciCEEDdCIGKQO4hEGDIAUpA7gCIikgCUEJdCAGaikDuPxAg4QgBikDuPRAICaDhCEnIAUpA8gCIi4gECAJQQFzQQN0aikDACAsQn+FgyIoIAYpA7iMQYODQgBSBEAgCEEGdCIK/QAE4JBBIjUgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNP1OIAr9AATAkEEiNv3RASA0/VEgNf1OIAr9AATQkEEiNSA0/U4gNv3RASA0/VEgNf1O/VAiNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAugyAnhCEnCyAFKQPQAiIuIAYpA7iIQSAog4NCAFIEfiAnICUgMEI4gyIwiKdBAnRB+ANxIAhBB3FyMQCAgEAgMIYgCEEGdCIG/QAE8JBBIjQgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNf1OIAb9AATAkEH90QEgNf1RIDT9TiI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAug4QFICcLICiDQgBSDQsLQQYhCCAQIAlBAXMiD0EDdGopAwAgLINCAFIEQEEFQQYgBSkD0AIiJSAFKQPIAiIngyIoICaEIC2IQgKGQgSDICUgJ4UgLYhCAYZCAoOEIicgKyAlICiFhCAmhCAtiEIBg4QiJacgJUIGWhsgJ0IGURshCAsgKqchBiAFLwH8AiEKIAUpA+gCIScgBSkD4AIhJSAFIA86AP4CIAUgBSgC+AJBAWoiD0F/IA8bNgL4AkEAIQ8gBQJ/QQBCASAqhiItICmDQgBSDQAaQYAIIQ9BACAIQQZHDQAaQf//AyAKQf//A3FBAWoiDCAMQf//A08bCzsB/AIgBUEAQYAEIAkbIgwgB2opA7DIQSAFKQPwAiAMIA9qIAZBA3RqKQOwwEGFhSIqNwPwAiAIQQZHBEAgBSAIQQp0QYAEQQAgCRtyIAdqKQOwwEEgKoU3A/ACCyAOQQZ0IAZyIQYgBUIANwPoAiAFICYgLCAthCItQn+FIiqDNwPYAiAFIAUpA6gCIiYgLEJ/hSIogyAmIC2FIAkbNwOoAiAFIC0gBSkDsAIiJoUgJiAogyAJGzcDsAIgBSAlICqDNwPgAiAFIBkgBf1dA8gC/VcDAAEgKv0SIjT9Tv0LA8gCIAUgKf0SICv9HgEgNP1OICz9Ev0MAAAAAAAAAAD///////////1O/VD9CwO4AgwGCyAlQoB+g0LSAIQiJSARICUgJkI4fEI4g4inQSNrQfcBcUVrIgZBOGythiIlQjiIp0ExayIIICVCMIinQeEAayIHckH/AXFBB0sNCUJ/ISYCQAJAIAYgBkEDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEACwsCQCAJQeEAayIGQf8BcUEITwRAIAlBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAathiEmDAELQv8BIAZBA3StQvgBg4YhJgsgJiAQIAUtAP4CIglBA3RqKQMAIiogBSkD0AIiLCAIQQN0QThxIAdyIgZB/wFxIgdBBnQiCP0ABPCQQSI0IAUpA7ACIjAgBSkDqAIiLoQiKP0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNf1OIAj9AATAkEH90QEgNf1RIDT9TiI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICggBkE4ca0iJYinQQJ0QfgDcSAGQQdxcjEAgIBAICWGhCAFKQPIAiItQn+Fg4ODQgAgKkIBIAatQv8BgyInhiIrg1AbgyIlICVCAX2DQgBSBEAgEEEDICUgBhDdASElCyAle0IBUg0JQgEgJXoiMYYhKQJAICogBSkD2AIiKoMiJVAEQCAFKQO4AiEmDAELIAUpA8ACICV6IjKnIghBA3QiBikDuIRBgyAFKQO4AiImIAlBCXQgBmopA7j8QIOEIAYpA7j0QCAqg4QhJSAoIClCf4WDICuEISggECAJQQFzQQN0aikDACArQn+FgyIvIAYpA7iMQYMgLYNCAFIEQCAIQQZ0Igr9AATgkEEiNSAo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCv0ABMCQQSI2/dEBIDT9USA1/U4gCv0ABNCQQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIC2DICWEISULIAYpA7iIQSAvgyAsg0IAUgR+ICUgKCAyQjiDIjKIp0ECdEH4A3EgCEEHcXIxAICAQCAyhiAIQQZ0Igb9AATwkEEiNCAo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABMCQQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEICyDhAUgJQsgL4NCAFINCgtBBiEIIBAgCUEBcyIGQQN0aikDACArg0IAUgRAQQVBBiAsIC2DIiUgKoQgJ4hCAoZCBIMgLCAthSAniEIBhkICg4QiKCAFKQPAAiAlICyFhCAqhCAniEIBg4QiJacgJUIGWhsgKEIGURshCAsgMachDyAFLwH8AiEKIAUpA+gCIScgBSkD4AIhJSAFIAY6AP4CIAUgBSgC+AJBAWoiBkF/IAYbNgL4AkEAIQYgBQJ/QQAgJiApg0IAUg0AGkGAGCEGQQAgCEEGRw0AGkH//wMgCkH//wNxQQFqIgwgDEH//wNPGws7AfwCIAVBAEGABCAJGyIMIAdBA3QiDmopA7DYQSAFKQPwAiAGIAxqIA9BA3RqKQOwwEGFhSIoNwPwAiAIQQZHBEAgBSAIQQp0QYAEQQAgCRtyIA5qKQOwwEEgKIU3A/ACCyAHQQZ0IA9yIQYgBUIANwPoAiAFICogKSArhCIpQn+FIiiDNwPYAiAFICkgMIUgMCArQn+FIiqDIAkbNwOwAiAFICogLoMgKSAuhSAJGzcDqAIgBSAlICiDNwPgAiAFIBUgJv0S/VcDAAEgKP0SIjT9Tv0LA7gCIAUgLf0SICz9HgEgNP1OICv9Ev0MAAAAAAAAAAD///////////1O/VD9CwPIAgwFCyAlQoB+g0LRAIQiJSARICUgJkI4fEI4g4inQSNrQfcBcUVrIgZBOGythiIlQjiIp0ExayIIICVCMIinQeEAayIHckH/AXFBB0sNCEJ/ISYCQAJAIAYgBkEDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEACgsCQCAJQeEAayIGQf8BcUEITwRAIAlBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAathiEmDAELQv8BIAZBA3StQvgBg4YhJgsgJiAQIAUtAP4CIglBA3RqKQMAIiogBSkD0AIiKyAFKQPIAiItgyIwIAhBA3RBOHEgB3IiBkH/AXEiB0EGdCII/QAE8JBBIjYgBSkDsAIiLiAFKQOoAiIvhCIo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCP0ABMCQQSI1/dEBIDT9USA2/U4iNiA2IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAoIAZBOHGtIiWIp0ECdEH4A3EgBkEHcXIxAICAQCAlhoQgCP0ABOCQQSI2IDT9TiA1/dEBIDT9USA2/U4gCP0ABNCQQSI2IDT9TiA1/dEBIDT9USA2/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIODQgAgKkIBIAatQv8BgyInhiIsg1AbgyIlICVCAX2DQgBSBEAgEEEEICUgBhDdASElCyAle0IBUg0IQgEgJXoiMoYhKQJAICogBSkD2AIiKoMiJVAEQCAFKQO4AiEmDAELIAUpA8ACICV6IjOnIghBA3QiBikDuIRBgyAFKQO4AiImIAlBCXQgBmopA7j8QIOEIAYpA7j0QCAqg4QhJSAoIClCf4WDICyEISggECAJQQFzQQN0aikDACAsQn+FgyIxIAYpA7iMQYMgLYNCAFIEQCAIQQZ0Igr9AATgkEEiNSAo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCv0ABMCQQSI2/dEBIDT9USA1/U4gCv0ABNCQQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIC2DICWEISULIAYpA7iIQSAxgyArg0IAUgR+ICUgKCAzQjiDIjOIp0ECdEH4A3EgCEEHcXIxAICAQCAzhiAIQQZ0Igb9AATwkEEiNCAo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABMCQQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEICuDhAUgJQsgMYNCAFINCQtBBiEIIBAgCUEBcyIGQQN0aikDACAsg0IAUgRAQQVBBiAqIDCEICeIQgKGQgSDICsgLYUgJ4hCAYZCAoOEIiUgBSkDwAIgKyAwhYQgKoQgJ4hCAYOEIienICdCBlobICVCBlEbIQgLIDKnIQ8gBS8B/AIhCiAFKQPoAiEnIAUpA+ACISUgBSAGOgD+AiAFIAUoAvgCQQFqIgZBfyAGGzYC+AJBACEGIAUCf0EAICYgKYNCAFINABpBgCAhBkEAIAhBBkcNABpB//8DIApB//8DcUEBaiIMIAxB//8DTxsLOwH8AiAFQQBBgAQgCRsiDCAHQQN0Ig5qKQOw4EEgBSkD8AIgBiAMaiAPQQN0aikDsMBBhYUiKDcD8AIgCEEGRwRAIAUgCEEKdEGABEEAIAkbciAOaikDsMBBICiFNwPwAgsgB0EGdCAPciEGIAVCADcD6AIgBSAqICkgLIQiKUJ/hSIogzcD2AIgBSApIC6FIC4gLEJ/hSIqgyAJGzcDsAIgBSAqIC+DICkgL4UgCRs3A6gCIAUgJSAogzcD4AIgBSAVICb9Ev1XAwABICj9EiI0/U79CwO4AiAFIC39EiAr/R4BIDT9TiAs/RL9UP0LA8gCDAQLICVCgH6DQssAhCIlIBEgJSAmQjh8QjiDiKdBI2tB9wFxRWsiBkE4bK2GIiVCOIinQTFrIgggJUIwiKdB4QBrIgdyQf8BcUEHSw0HQn8hJgJAAkAgBiAGQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAJCwJAIAlB4QBrIgZB/wFxQQhPBEAgCUExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgBq2GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAmIAUpA9gCIi0gCEEDdEE4cSAHciIIQf8BcSIHQQN0IgYpA7j0QIMiKSAQIAUtAP4CIglBA3RqKQMAIiyDQgAgLEIBIAitQv8BgyInhiIrg1AbgyIlICVCAX2DQgBSBEAgEEEFICUgCBDdASElCyAle0IBUg0HICV6ISoCQCAsIC2DUARAIAUpA7gCISwMAQsgBSkDsAIgBSkDqAKEQn4gKomDICuEISUgKSAFKQO4AiIsIAlBCXQgBmopA7j8QIMgBSkDwAIgBikDuIRBg4SEISYgBSkDyAIiKCAQIAlBAXNBA3RqKQMAICtCf4WDIikgBikDuIxBg4NCAFIEQCAHQQZ0Igj9AATgkEEiNSAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCP0ABMCQQSI2/dEBIDT9USA1/U4gCP0ABNCQQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICiDICaEISYLIAUpA9ACIiggBikDuIhBICmDg0IAUgR+ICYgKCAlIAdBOHGtIiiIp0ECdEH4A3EgB0EHcXIxAICAQCAohiAHQQZ0Igj9AATwkEEiNCAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gCP0ABMCQQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEg4QFICYLICmDQgBSDQgLQQYhCCAQIAlBAXMiD0EDdGopAwAgK4NCAFIEQEEFQQYgBSkD0AIiJSAFKQPIAiImgyIpIC2EICeIQgKGQgSDICUgJoUgJ4hCAYZCAoOEIiYgBSkDwAIgJSAphYQgLYQgJ4hCAYOEIiWnICVCBlobICZCBlEbIQgLICqnIQwgBS8B/AIhCiAFKQPoAiEnIAUpA+ACISUgBSAPOgD+AiAFIAUoAvgCQQFqIg9BfyAPGzYC+AJBACEPIAUCf0EAQgEgKoYiJiAsg0IAUg0AGkGAKCEPQQAgCEEGRw0AGkH//wMgCkH//wNxQQFqIg4gDkH//wNPGws7AfwCIAVBAEGABCAJGyIOIAZqKQOw6EEgBSkD8AIgDiAPaiAMQQN0aikDsMBBhYUiKjcD8AIgCEEGRwRAIAUgCEEKdEGABEEAIAkbciAGaikDsMBBICqFNwPwAgsgB0EGdCAMciEGIAVCADcD6AIgBSAtICZCf4WDICuENwPYAiAFIAUpA6gCIi0gK0J/hSIqgyAtICYgK4QiJoUgCRs3A6gCIAUgBSkDsAIiKyAmhSAqICuDIAkbNwOwAiAFIBUgLP0S/VcDAAEgJkJ/hf0SIjT9Tv0LA7gCIAUgGSAF/V0DyAL9VwMAASA0/U79CwPIAiAFICVCgICAgICAgIB/Qv8BIAkbICaEQn+FgzcD4AIMAwsgCEHCAEYNAQsgJUIQiKchB0EAIQYCQAJAAkAgEUEDaw4DAAIBAgsgCEHPAEYgCUH/AXFBLUZxIAdB/wFxQc8ARnEhBgwBCyAIQc8ARw0AIAlB/wFxQS1HDQAgB0H/AXFBzwBHDQAgJUKAgID4D4NCgICA6AJSDQAgJUKAgICA8B+DQoCAgIDwCVEhBgsgEkEYaiAQIBFBA0YQ2gEgEi8BGEEBcUUNBSAGRQ0FIBAgEi8BGiIGENwBQf8BcUEGRg0FIAUvAfwCIQogBSkD6AIhJyAFKQPgAiElIBAgBhCKA0H/AXEhCAwBCyAlQoB+g0LCAIQiJSARICUgJkI4fEI4g4inQSNrQfcBcUVrIgZBOGythiIlQjiIp0ExayIIICVCMIinQeEAayIHckH/AXFBB0sNBEJ/ISYCQAJAIAYgBkEDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEABgsCQCAJQeEAayIGQf8BcUEITwRAIAlBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAathiEmDAELQv8BIAZBA3StQvgBg4YhJgsgJiAQIAUtAP4CIglBA3RqKQMAIiogBSkDyAIiLSAFKQPQAiIsQn+FIAhBA3RBOHEgB3IiBkH/AXEiB0EGdCII/QAE4JBBIjUgBSkDsAIiMCAFKQOoAiIuhCIo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCP0ABMCQQSI2/dEBIDT9USA1/U4gCP0ABNCQQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0Ag4ODQgAgKkIBIAatQv8BgyInhiIrg1AbgyIlICVCAX2DQgBSBEAgEEECICUgBhDdASElCyAle0IBUg0EQgEgJXoiMYYhKQJAICogBSkD2AIiKoMiJVAEQCAFKQO4AiEmDAELIAUpA8ACICV6IjKnIghBA3QiBikDuIRBgyAFKQO4AiImIAlBCXQgBmopA7j8QIOEIAYpA7j0QCAqg4QhJSAoIClCf4WDICuEISggECAJQQFzQQN0aikDACArQn+FgyIvIAYpA7iMQYMgLYNCAFIEQCAIQQZ0Igr9AATgkEEiNSAo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCv0ABMCQQSI2/dEBIDT9USA1/U4gCv0ABNCQQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIC2DICWEISULIAYpA7iIQSAvgyAsg0IAUgR+ICUgKCAyQjiDIjKIp0ECdEH4A3EgCEEHcXIxAICAQCAyhiAIQQZ0Igb9AATwkEEiNCAo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABMCQQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEICyDhAUgJQsgL4NCAFINBQtBBiEIIBAgCUEBcyIGQQN0aikDACArg0IAUgRAQQVBBiAsIC2DIiUgKoQgJ4hCAoZCBIMgLCAthSAniEIBhkICg4QiKCAFKQPAAiAlICyFhCAqhCAniEIBg4QiJacgJUIGWhsgKEIGURshCAsgMachDyAFLwH8AiEKIAUpA+gCIScgBSkD4AIhJSAFIAY6AP4CIAUgBSgC+AJBAWoiBkF/IAYbNgL4AkEAIQYgBQJ/QQAgJiApg0IAUg0AGkGAECEGQQAgCEEGRw0AGkH//wMgCkH//wNxQQFqIgwgDEH//wNPGws7AfwCIAVBAEGABCAJGyIMIAdBA3QiDmopA7DQQSAFKQPwAiAGIAxqIA9BA3RqKQOwwEGFhSIoNwPwAiAIQQZHBEAgBSAIQQp0QYAEQQAgCRtyIA5qKQOwwEEgKIU3A/ACCyAHQQZ0IA9yIQYgBUIANwPoAiAFICogKSArhCIpQn+FIiiDNwPYAiAFICkgMIUgMCArQn+FIiqDIAkbNwOwAiAFICogLoMgKSAuhSAJGzcDqAIgBSAlICiDNwPgAiAFIBUgJv0S/VcDAAEgKP0SIjT9Tv0LA7gCIAUgLf0SICz9HgEgNP1OICv9Ev0M//////////8AAAAAAAAAAP1O/VD9CwPIAgsgBSAIOgCiAiAFIAo7AaACIAUgJzcDmAIgBSAlNwOQAiAFIAY7AYgCIAUoAogBIgkgBSgCgAFGBEAgIBBICyAFKAKEASAJQQF0aiAGOwEAIAUgCUEBajYCiAELIA0gEWohDSAEQQE6ADxBACEPQQAhBiALIBFrIgtFDQpBASEPAkAgDS0AACIGQQpGBEBBfyEHQQEhCAwBCyAGQSBGBEAgC0EBayEGQQEhDCANQQFqIQ1BACEPDAMLQQEhDAJAIAtBAUYNACAGQQ1HDQAgDS0AAUEKRwRAQQAhDwwFC0F+IQdBAiEIDAELQQAhDwwBCyAIIA1qIQ0gFEEBaiIGQX8gBhshFCAWIAcgC2oiBmshF0EBIQwMAQsgCyEGCyAGQQFNDQEgBiELCyANLQAAQfsARg0BIAshBgwGCyAGDQEMBAsgDS0AAUEgRwRAIAshBgwCCyANQQJqIQogCyIGQQJrDAILQQEhBiANLQAAQfsARw0DCyANQQFqIQogBkEBawsiDkEQSQ0BIA5BEGshB0EAIQsDQCAKIAtq/QAAAP0M4ODg4ODg4ODg4ODg4ODg4P1u/QxbW1tbW1tbW1tbW1tbW1tb/Sb9ZEF/c2giCUEQTwRAIA4gC0EQaiILSQ0DIAdBEEkgB0EQayEHRQ0BDAMLCyAJIAtyIgsgDksNASALIA5GDQEgCiALaiIHLQAAQf0ARw0BIAtFDQEgCiALIglBAWsiEWotAABBIEYEQCARIglFDQILIAotAABBIEYNASAJIApqQQFrIhFFDQEgES0AAEEgRg0BIAQtADhBA0cNAQJAIBstAAAiEUEBRwRAIBFB/wFxQQVHDQMMAQsgBS0AmQENACAFLQCYAUEBcQ0AIAUCfyAJQSFJIA5BIE9xRQRAIAUoAnQgBSgCfCIIayAJSQRAIB8gCCAJQQFBARBSIAUoAnwhCAsgCQRAIAUoAnggCGogCiAJ/AoAAAsgBSgCfCAJagwBCyASIAr9AAAQ/QsDUCASIAr9AAAA/QsDQCAFKAJ8IgggCWohBiAFKAJ0IAhrQR9NBEAgHyAIQSBBAUEBEFIgBSgCfCEICyAFKAJ4IAhqIgkgEv0AA1D9CwAQIAkgEv0AA0D9CwAAIAYgCEEgaiIJIAYgCUkbCyIGNgJ8IAUoAnQgBkYEQCAfEBMLIAUoAnggBmpBADoAACAFIAZBAWo2AnwgBSgCiAEiBiAFKAKAAUYEQCAgEEgLIAUoAoQBIAZBAXRqQYKAAjsBACAFIAZBAWo2AogBCyAHQQFqIQ0gDiALQX9zaiIGRQRAQQAhDwwBCwJ/IA0tAAAiC0EKRgRAQQIhCEF/DAELIAtBIEYEQCAGQQFrIQYgB0ECaiENQQAhDwwDC0EAIQ8gBkEBRg0CIAtBDUcNAiAHLQACQQpHDQJBAyEIQX4LIQsgByAIaiENQQEhDyAUQQFqIglBfyAJGyEUIBYgBiALaiIGayEXDAELQQAhBgsgDA0ACyAGQQhJIgsEQCAGIQsMAgtBACANIAsbIQwgBiELCyANLQAAIgdBwQBJDQEgDSkAACIlpyEHICVC//79+/fv37//AINC3779+vXr16/fAHwgJYRCf4VCgIGChIiQoMCAf4N6IiWnQQN2IgZFDQEgJUI/Vg0BIAYgDWohCSALIAZrIREgBiEIAkADQCAIQQFrIgcgDWotAAAiCkE/RyAKQSFHcQ0BIAciCA0AC0EAIQgLIAYgCEkNACAGIAhrIgZFDQAgEiAGNgJEIBIgCCAMajYCQCASQRBqIBJBQGsQ6QIgEi0AEEUNACASKAJEDQAgBC0AOEEDRw0AIBItABEhHAJAIBstAAAiBkEBRwRAIAZB/wFxQQVHDQIgCCEHA0AgB0UNAiAHQQFrIQcgDC0AACIGQTBrIAxBAWohDCAGQStGDQBB/wFxQQpJDQAgBkHfAXFBwQBrQf8BcUEaSQ0ACwwCCyAFLQC4BEESa0H/AXFB7gFLDQECQAJAAkACQAJAAkACQAJAIA0tAAAiB0HhAGsiDEH/AXFBCE8EQCAHQcsAaw4IBAYGAQYGAwIFCyAHrSANMQABQgiGhCANQQZqMwAAQjCGIA01AAJCEIaEhCIlIAggJSAIQQN0QThqrYinQSNrQfcBcUVrIgZBOGythiIlQjiIp0ExayIOICVCMIinIhNB4QBrIhhyQf8BcUEHSw0JIAZBA0sgJUKAgICAgOA/g0KAgICAgIAeUXEiCiAHIBNB/wFxRkYNCSAGIAprIApBAnJHDQlCgYKEiJCgwIABIAythiAQIAUtAP4CIgdBA3RqKQMAIikCfkIBIA5BA3RBOHEgGHIiBq1C/wGDIiyGIiYgBSkD6AIiJyAFKQOwAiIoIAUpA6gCIjCEIi6Eg1AEQEKAAiAshiAmQgiIIAcbIiUgLkJ/hUKAgICAgOA/QoCA/AcgBxuDgyIrQgiGICtCCIggBxsgJYQMAQsgB0EBc0EJdCAGQf8BcUEDdGopA7j8QAsgBSkDuAIiKoODQgAgJiApg1AbgyIlICVCAX2DQgBSBEAgEEEAICUgBhDdASElCyAle0IBUg0JICV6ISsgKSAFKQPYAiItgyIlQgBSBEAgBSkDwAIgJXoiL6ciDEEDdCIKKQO4hEGDIAdBCXQgCmopA7j8QCAqg4QgCikDuPRAIC2DhCElIC5CfiAGQQBBCEE4IAcbICYgJ4NQG2qtiSIuQn4gK4mDgyAmhCEpIAUpA8gCIjEgECAHQQFzQQN0aikDACAugyIuIAopA7iMQYODQgBSBEAgDEEGdCIO/QAE4JBBIjUgKf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNP1OIA79AATAkEEiNv3RASA0/VEgNf1OIA79AATQkEEiNSA0/U4gNv3RASA0/VEgNf1O/VAiNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAxgyAlhCElCyAFKQPQAiIxIAopA7iIQSAug4NCAFIEfiAlICkgL0I4gyIviKdBAnRB+ANxIAxBB3FyMQCAgEAgL4YgDEEGdCIK/QAE8JBBIjQgKf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNf1OIAr9AATAkEH90QEgNf1RIDT9TiI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAxg4QFICULIC6DQgBSDQoLQv8BQoCAgICAgICAfyAHGyAmg0IAUg0JICunIg8gBkH/AXEiDkEGdHIhCgJ/AkAgJiAng1AEQEIBICuGIikgKoMhLiAQIAdBAXMiE0EDdGopAwAgJoNCAFINAUEGDAILIAUvAfwCIQwgBSkD4AIhJSAQIApBgMABciIKEIoDQf8BcSEGDAkLQQVBBiAFKQPQAiIlIAUpA8gCIi+DIjEgLYQgLIhCAoZCBIMgJSAvhSAsiEIBhkICg4QiLyAFKQPAAiAlIDGFhCAthCAsiEIBg4QiJacgJUIGWhsgL0IGURsLIQYgBS8B/AIhDCAFKQPgAiElIAUgEzoA/gIgBSAFKAL4AkEBaiITQX8gExs2AvgCIAUgLlAEf0H//wMgDEH//wNxQQFqIhMgE0H//wNPG0EAIAZBBkYbBUEACzsB/AIgBUGwwMEAQbDEwQAgBxsiEyAOQQN0Ig5qKQMAIAUpA/ACIBMgD0EDdGopAwCFhSIuNwPwAiAGQQZHBEAgBSAGQQp0QYAEQQAgBxtyIA5qKQOwwEEgLoU3A/ACCyAFIC0gJiAphCIuQn+FIi+DNwPYAiAFIClCCIhCgAIgK4YgBxtCgAIgLIYgJkIIiCAHG4M3A+gCIAUgKCAuhSAoICZCf4UiLIMgBxs3A7ACIAUgLCAwgyAuIDCFIAcbNwOoAiAFICUgL4M3A+ACIAUgGSAF/V0DyAL9VwMAASAv/RIiNP1O/QsDyAIgBSAVICr9Ev1XAwABIDT9TiAm/RL9DP//////////AAAAAAAAAAD9Tv1Q/QsDuAIMBwsgDUEGajMAAEIwhiANNQACQhCGhCANLQABIgatQv8Bg0IIhoRCzgCEIiUgCCAlIAhBA3RBOGqtiKdBI2tB9wFxRWsiB0E4bK2GIiVCOIinQTFrIgogJUIwiKdB4QBrIgxyQf8BcUEHSw0IQn8hJgJAAkAgByAHQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAKCwJAIAZB4QBrIgdB/wFxQQhPBEAgBkExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgB62GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAFKQOwAiEqIAUpA6gCISkgJiAQIAUtAP4CIg5BA3RqKQMAIicgBSkDwAIiKCAKQQN0QThxIAxyIgZB/wFxIhhBA3QiEykDuIRBg4NCACAnQgEgBq1C/wGDIjCGIiyDUBuDIiUgJUIBfYNCAFIEQCAQQQEgJSAGEN0BISULICV7QgFSDQggJXohLgJAIAUpA9gCIi0gJ4MiJlAEQCAQIA5BAXMiB0EDdGopAwAhJiAFKQO4AiErDAELICkgKoRCfiAuiYMgLIQhJSAmeiIxpyIKQQN0IgYpA7iEQSAogyAFKQO4AiIrIA5BCXQgBmopA7j8QIOEIAYpA7j0QCAtg4QhJyAFKQPIAiIyIBAgDkEBcyIHQQN0aikDACImICxCf4WDIi8gBikDuIxBg4NCAFIEQCAKQQZ0Igz9AATgkEEiNSAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gDP0ABMCQQSI2/dEBIDT9USA1/U4gDP0ABNCQQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIDKDICeEIScLIAUpA9ACIjIgBikDuIhBIC+Dg0IAUgR+ICcgJSAxQjiDIjGIp0ECdEH4A3EgCkEHcXIxAICAQCAxhiAKQQZ0Igb9AATwkEEiNCAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABMCQQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIDKDhAUgJwsgL4NCAFINCQtBBiEGICYgLINCAFIEQEEFQQYgBSkD0AIiJSAFKQPIAiImgyInIC2EIDCIQgKGQgSDICUgJoUgMIhCAYZCAoOEIiYgKCAlICeFhCAthCAwiEIBg4QiJacgJUIGWhsgJkIGURshBgsgBS8B/AIhDCAFKQPoAiEnIAUpA+ACISUgBSAHOgD+AiAFIAUoAvgCQQFqIgdBfyAHGzYC+AJBACEPIAVCASAuhiImICuDUAR/QYAIIQ9B//8DIAxB//8DcUEBaiIHIAdB//8DTxtBACAGQQZGGwVBAAs7AfwCIAVBAEGABCAOGyIHIBNqKQOwyEEgBSkD8AIgByAPaiAupyIHQQN0aikDsMBBhYUiMDcD8AIgBkEGRwRAIAUgBkEKdEGABEEAIA4bciATaikDsMBBIDCFNwPwAgsgGEEGdCAHciEKIAVCADcD6AIgBSAtICYgLIQiJkJ/hSIwgzcD2AIgBSAmICqFICogLEJ/hSItgyAOGzcDsAIgBSApIC2DICYgKYUgDhs3A6gCIAUgJSAwgzcD4AIgBSAZIAX9XQPIAv1XAwABIDD9EiI0/U79CwPIAiAFICv9EiAo/R4BIDT9TiAs/RL9DAAAAAAAAAAA///////////9Tv1Q/QsDuAIMBgsgDUEGajMAAEIwhiANNQACQhCGhCANLQABIgatQv8Bg0IIhoRC0gCEIiUgCCAlIAhBA3RBOGqtiKdBI2tB9wFxRWsiB0E4bK2GIiVCOIinQTFrIgogJUIwiKdB4QBrIgxyQf8BcUEHSw0HQn8hJgJAAkAgByAHQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAJCwJAIAZB4QBrIgdB/wFxQQhPBEAgBkExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgB62GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAmIBAgBS0A/gIiDkEDdGopAwAiJyAFKQPQAiIrIApBA3RBOHEgDHIiBkH/AXEiE0EGdCIH/QAE8JBBIjQgBSkDsAIiLiAFKQOoAiIvhCIx/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gB/0ABMCQQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgMSAGQThxrSIliKdBAnRB+ANxIAZBB3FyMQCAgEAgJYaEIAUpA8gCIipCf4WDg4NCACAnQgEgBq1C/wGDIiiGIi2DUBuDIiUgJUIBfYNCAFIEQCAQQQMgJSAGEN0BISULICV7QgFSDQcgJXohMAJAIAUpA9gCIikgJ4MiJVAEQCAQIA5BAXMiB0EDdGopAwAhJiAFKQO4AiEsDAELIAUpA8ACICV6IjKnIgpBA3QiBikDuIRBgyAFKQO4AiIsIA5BCXQgBmopA7j8QIOEIAYpA7j0QCApg4QhJyAxQn4gMImDIC2EISUgECAOQQFzIgdBA3RqKQMAIiYgLUJ/hYMiMSAqIAYpA7iMQYODQgBSBEAgCkEGdCIM/QAE4JBBIjUgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNP1OIAz9AATAkEEiNv3RASA0/VEgNf1OIAz9AATQkEEiNSA0/U4gNv3RASA0/VEgNf1O/VAiNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAqgyAnhCEnCyArIAYpA7iIQYMgMYNCAFIEfiAnICUgMkI4gyIyiKdBAnRB+ANxIApBB3FyMQCAgEAgMoYgCkEGdCIG/QAE8JBBIjQgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNf1OIAb9AATAkEH90QEgNf1RIDT9TiI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCArg4QFICcLIDGDQgBSDQgLQQYhBiAmIC2DQgBSBEBBBUEGIAUpA8ACICogK4MiJSArhYQgKYQgKIhCAYMgKiArhSAoiEIBhkICg4QgJSAphCAoiEIChkIEg4QiJacgJUIGWhsgJUIFVhshBgsgBS8B/AIhDCAFKQPoAiEnIAUpA+ACISUgBSAHOgD+AiAFIAUoAvgCQQFqIgdBfyAHGzYC+AJBACEPQQAhB0IBIDCGIiYgLINQBEBB//8DIAxB//8DcUEBaiIHIAdB//8DTxtBACAGQQZGGyEPQYAYIQcLIAUgDzsB/AIgBUEAQYAEIA4bIgogE0EDdCIPaikDsNhBIAUpA/ACIAcgCmogMKciB0EDdGopA7DAQYWFIig3A/ACIAZBBkcEQCAFIAZBCnRBgARBACAOG3IgD2opA7DAQSAohTcD8AILIBNBBnQgB3IhCiAFQgA3A+gCIAUgKSAmIC2EIiZCf4UiKIM3A9gCIAUgJiAuhSAuIC1Cf4UiKYMgDhs3A7ACIAUgKSAvgyAmIC+FIA4bNwOoAiAFICUgKIM3A+ACIAUgFSAs/RL9VwMAASAo/RIiNP1O/QsDuAIgBSAq/RIgK/0eASA0/U4gLf0S/QwAAAAAAAAAAP///////////U79UP0LA8gCDAULIA1BBmozAABCMIYgDTUAAkIQhoQgDS0AASIGrUL/AYNCCIaEQtEAhCIlIAggJSAIQQN0QThqrYinQSNrQfcBcUVrIgdBOGythiIlQjiIp0ExayIKICVCMIinQeEAayIMckH/AXFBB0sNBkJ/ISYCQAJAIAcgB0EDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEACAsCQCAGQeEAayIHQf8BcUEITwRAIAZBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAethiEmDAELQv8BIAZBA3StQvgBg4YhJgsgJiAQIAUtAP4CIg5BA3RqKQMAIicgBSkD0AIiKyAFKQPIAiItgyIwIApBA3RBOHEgDHIiBkH/AXEiE0EGdCIH/QAE8JBBIjYgBSkDsAIiLiAFKQOoAiIvhCIx/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gB/0ABMCQQSI1/dEBIDT9USA2/U4iNiA2IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAxIAZBOHGtIiWIp0ECdEH4A3EgBkEHcXIxAICAQCAlhoQgB/0ABOCQQSI2IDT9TiA1/dEBIDT9USA2/U4gB/0ABNCQQSI2IDT9TiA1/dEBIDT9USA2/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIODQgAgJ0IBIAatQv8BgyIphiIsg1AbgyIlICVCAX2DQgBSBEAgEEEEICUgBhDdASElCyAle0IBUg0GICV6ISgCQCAFKQPYAiIqICeDIiVQBEAgECAOQQFzIgdBA3RqKQMAITEgBSkDuAIhJgwBCyAFKQPAAiAleiIzpyIKQQN0IgYpA7iEQYMgBSkDuAIiJiAOQQl0IAZqKQO4/ECDhCAGKQO49EAgKoOEIScgMUJ+ICiJgyAshCElIBAgDkEBcyIHQQN0aikDACIxICxCf4WDIjIgLSAGKQO4jEGDg0IAUgRAIApBBnQiDP0ABOCQQSI1ICX9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAM/QAEwJBBIjb90QEgNP1RIDX9TiAM/QAE0JBBIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgLYMgJ4QhJwsgKyAGKQO4iEGDIDKDQgBSBH4gJyAlIDNCOIMiM4inQQJ0QfgDcSAKQQdxcjEAgIBAIDOGIApBBnQiBv0ABPCQQSI0ICX9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAG/QAEwJBB/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgK4OEBSAnCyAyg0IAUg0HC0EGIQYgLCAxg0IAUgRAQQVBBiAqIDCEICmIQgKGQgSDIAUpA8ACICsgMIWEICqEICmIQgGDICsgLYUgKYhCAYZCAoOEhCIlpyAlQgZaGyAlQgVWGyEGCyAFLwH8AiEMIAUpA+gCIScgBSkD4AIhJSAFIAc6AP4CIAUgBSgC+AJBAWoiB0F/IAcbNgL4AkEAIQ9BACEHQgEgKIYiKSAmg1AEQEH//wMgDEH//wNxQQFqIgcgB0H//wNPG0EAIAZBBkYbIQ9BgCAhBwsgBSAPOwH8AiAFQQBBgAQgDhsiCiATQQN0Ig9qKQOw4EEgBSkD8AIgByAKaiAopyIHQQN0aikDsMBBhYUiKDcD8AIgBkEGRwRAIAUgBkEKdEGABEEAIA4bciAPaikDsMBBICiFNwPwAgsgE0EGdCAHciEKIAVCADcD6AIgBSAqICkgLIQiKUJ/hSIogzcD2AIgBSApIC6FIC4gLEJ/hSIqgyAOGzcDsAIgBSAqIC+DICkgL4UgDhs3A6gCIAUgJSAogzcD4AIgBSAVICb9Ev1XAwABICj9EiI0/U79CwO4AiAFIC39EiAr/R4BIDT9TiAs/RL9UP0LA8gCDAQLIA1BBmozAABCMIYgDTUAAkIQhoQgDS0AASIGrUL/AYNCCIaEQssAhCIlIAggJSAIQQN0QThqrYinQSNrQfcBcUVrIgdBOGythiIlQjiIp0ExayIKICVCMIinQeEAayIMckH/AXFBB0sNBUJ/ISYCQAJAIAcgB0EDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEABwsCQCAGQeEAayIHQf8BcUEITwRAIAZBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAethiEmDAELQv8BIAZBA3StQvgBg4YhJgsgBSkDsAIhKSAFKQOoAiEoICYgECAFLQD+AiIOQQN0aikDACIsIAUpA9gCIiogCkEDdEE4cSAMciIGQf8BcSITQQN0IgopA7j0QIMiK4NCACAsQgEgBq1C/wGDIieGIi2DUBuDIiUgJUIBfYNCAFIEQCAQQQUgJSAGEN0BISULICV7QgFSDQUgJXohMAJAICogLINQBEAgECAOQQFzIgdBA3RqKQMAISsgBSkDuAIhLAwBCyAoICmEQn4gMImDIC2EISUgKyAFKQO4AiIsIA5BCXQgCmopA7j8QIMgBSkDwAIgCikDuIRBg4SEISYgBSkDyAIiLyAQIA5BAXMiB0EDdGopAwAiKyAtQn+FgyIuIAopA7iMQYODQgBSBEAgE0EGdCIG/QAE4JBBIjUgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNP1OIAb9AATAkEEiNv3RASA0/VEgNf1OIAb9AATQkEEiNSA0/U4gNv3RASA0/VEgNf1O/VAiNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAvgyAmhCEmCyAFKQPQAiIvIAopA7iIQSAug4NCAFIEfiAmIC8gJSATQThxrSIviKdBAnRB+ANxIBNBB3FyMQCAgEAgL4YgE0EGdCIG/QAE8JBBIjQgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNf1OIAb9AATAkEH90QEgNf1RIDT9TiI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIOEBSAmCyAug0IAUg0GC0EGIQYgKyAtg0IAUgRAQQVBBiAFKQPQAiIlIAUpA8gCIiaDIisgKoQgJ4hCAoZCBIMgJSAmhSAniEIBhkICg4QiJiAFKQPAAiAlICuFhCAqhCAniEIBg4QiJacgJUIGWhsgJkIGURshBgsgBS8B/AIhDCAFKQPoAiEnIAUpA+ACISUgBSAHOgD+AiAFIAUoAvgCQQFqIgdBfyAHGzYC+AJBACEPIAVCASAwhiImICyDUAR/QYAoIQ9B//8DIAxB//8DcUEBaiIHIAdB//8DTxtBACAGQQZGGwVBAAs7AfwCIAVBAEGABCAOGyIHIApqKQOw6EEgBSkD8AIgByAPaiAwpyIHQQN0aikDsMBBhYUiKzcD8AIgBkEGRwRAIAUgBkEKdEGABEEAIA4bciAKaikDsMBBICuFNwPwAgsgE0EGdCAHciEKIAVCADcD6AIgBSAqICZCf4WDIC2ENwPYAiAFICkgJiAthCImhSApIC1Cf4UiK4MgDhs3A7ACIAUgKCArgyAmICiFIA4bNwOoAiAFIBUgLP0S/VcDAAEgJkJ/hf0SIjT9Tv0LA7gCIAUgGSAF/V0DyAL9VwMAASA0/U79CwPIAiAFICUgJkKAgICAgICAgH9C/wEgDhuEQn+FgzcD4AIMAwsgB0HCAEYNAQtBACEGAkACfwJAAkAgCEEDaw4DAAMBAwsgB0HPAEcNAiANLQABQS1HDQJBAgwBCyAHQc8ARw0BIA0tAAFBLUcNASANLQACQc8ARw0BIA0tAANBLUcNAUEECyANai0AAEHPAEYhBgsgEkEIaiAQIAhBA0YQ2gEgEi8BCEEBcUUNAyAGRQ0DIBAgEi8BCiIKENwBQf8BcUEGRg0DIAUvAfwCIQwgBSkD6AIhJyAFKQPgAiElIBAgChCKA0H/AXEhBgwBCyANQQZqMwAAQjCGIA01AAJCEIaEIA0tAAEiBq1C/wGDQgiGhELCAIQiJSAIICUgCEEDdEE4aq2Ip0Eja0H3AXFFayIHQThsrYYiJUI4iKdBMWsiCiAlQjCIp0HhAGsiDHJB/wFxQQdLDQJCfyEmAkACQCAHIAdBA0sgJUKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIBAAQLAkAgBkHhAGsiB0H/AXFBCE8EQCAGQTFrIgZB/wFxQQhJDQFCACEmDAILQoGChIiQoMCAASAHrYYhJgwBC0L/ASAGQQN0rUL4AYOGISYLICYgECAFLQD+AiIOQQN0aikDACInIAUpA8gCIiogBSkD0AIiK0J/hSAKQQN0QThxIAxyIgZB/wFxIhNBBnQiB/0ABOCQQSI1IAUpA7ACIi4gBSkDqAIiL4QiMf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNP1OIAf9AATAkEEiNv3RASA0/VEgNf1OIAf9AATQkEEiNSA0/U4gNv3RASA0/VEgNf1O/VAiNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIODg0IAICdCASAGrUL/AYMiKIYiLYNQG4MiJSAlQgF9g0IAUgRAIBBBAiAlIAYQ3QEhJQsgJXtCAVINAiAleiEwAkAgBSkD2AIiKSAngyIlUARAIBAgDkEBcyIHQQN0aikDACEmIAUpA7gCISwMAQsgBSkDwAIgJXoiMqciCkEDdCIGKQO4hEGDIAUpA7gCIiwgDkEJdCAGaikDuPxAg4QgBikDuPRAICmDhCEnIDFCfiAwiYMgLYQhJSAQIA5BAXMiB0EDdGopAwAiJiAtQn+FgyIxICogBikDuIxBg4NCAFIEQCAKQQZ0Igz9AATgkEEiNSAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gDP0ABMCQQSI2/dEBIDT9USA1/U4gDP0ABNCQQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICqDICeEIScLICsgBikDuIhBgyAxg0IAUgR+ICcgJSAyQjiDIjKIp0ECdEH4A3EgCkEHcXIxAICAQCAyhiAKQQZ0Igb9AATwkEEiNCAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABMCQQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEICuDhAUgJwsgMYNCAFINAwtBBiEGICYgLYNCAFIEQEEFQQYgBSkDwAIgKiArgyIlICuFhCAphCAoiEIBgyAqICuFICiIQgGGQgKDhCAlICmEICiIQgKGQgSDhCIlpyAlQgZaGyAlQgVWGyEGCyAFLwH8AiEMIAUpA+gCIScgBSkD4AIhJSAFIAc6AP4CIAUgBSgC+AJBAWoiB0F/IAcbNgL4AkEAIQ9BACEHQgEgMIYiJiAsg1AEQEH//wMgDEH//wNxQQFqIgcgB0H//wNPG0EAIAZBBkYbIQ9BgBAhBwsgBSAPOwH8AiAFQQBBgAQgDhsiCiATQQN0Ig9qKQOw0EEgBSkD8AIgByAKaiAwpyIHQQN0aikDsMBBhYUiKDcD8AIgBkEGRwRAIAUgBkEKdEGABEEAIA4bciAPaikDsMBBICiFNwPwAgsgE0EGdCAHciEKIAVCADcD6AIgBSApICYgLYQiJkJ/hSIogzcD2AIgBSAmIC6FIC4gLUJ/hSIpgyAOGzcDsAIgBSApIC+DICYgL4UgDhs3A6gCIAUgJSAogzcD4AIgBSAVICz9Ev1XAwABICj9EiI0/U79CwO4AiAFICr9EiAr/R4BIDT9TiAt/RL9DP//////////AAAAAAAAAAD9Tv1Q/QsDyAILIAUgBjoAogIgBSAMOwGgAiAFICc3A5gCIAUgJTcDkAIgBSAKOwGIAiAFKAKIASIGIAUoAoABRgRAICAQSAsgBSgChAEgBkEBdGogCjsBACAFIAZBAWo2AogBCyAIIA1qIQ0gBEEBOgA8AkAgCyAIayILRQRAQQAhD0EAIQsMAQtBASEPAkAgDS0AACIGQQpGBEBBfyEHQQEhCAwBCwJAIAZBIEYEQCALQQFrIQsgDUEBaiENDAELIAtBAUYNACAGQQ1HDQAgDS0AAUEKRw0AQX4hB0ECIQgMAQtBACEPDAELIAggDWohDSAUQQFqIgZBfyAGGyEUIBYgByALaiILayEXCyAELQA4QQNHDQACQCAbLQAAIgZBAUcEQCAGQf8BcUEFRg0BDAILICIgHBDMAgsgEUUEQEEAIQ9BACERDAULQQEhDwJAIAktAAAiB0EKRgRAQX8hC0EBIQcMAQsgB0EgRgRAIBFBAWshCyAJQQFqIQ1BACEPDAILAkAgEUEBRg0AIAdBDUcNACAJLQABQQpHBEBBDSEHQQAhDwwFC0F+IQtBAiEHDAELIAkhDSARIQtBACEPDAILIAcgCWohDSAUQQFqIgZBfyAGGyEUIBYgCyARaiILayEXCyALRQRAQQAhEQwGCyANLQAAIQcLIAdB/wFxIgZBCkYEQEF/IQdBASEIDAQLIAZBIEYNASALIREgDSEJCyARQQFGDQEgB0H/AXFBDUcNASAJLQABQQpHDQFBfiEHQQIhCCARIQsgCSENDAILIAtBAWshESANQQFqIQ0MAgsgCSENDAELIAggDWohDUEBIQ8gFEEBaiIGQX8gBhshFCAWIAcgC2oiEWshFwsgESAdRw0ACyADIA86AAwgAyAXNgIIIAMgFDYCBCAhIBIvASw7AAAgISASLQAuOgACIAMgFiAdazYCACAeIB1rIgMgAksEQCADIAIgAkGAs8AAEJEBAAsgACACIANrNgIEIAAgASADajYCACASQeAAaiQAC4sCAQN/IwBBEGsiBiQAAkACQAJAIAAoAhAgACgCGCIEayACSQRAIABBEGogBCACQQFBARBSIAAoAhghBAwBCyACRQ0BCyAAKAIUIQUgAgRAIAQgBWogASAC/AoAAAsgACACIARqIgE2AhggASAAKAJASQ0AIABCATcCFCAAKAIQIQQgAEEANgIQIAZBCGogACAFIAEgAxDiAiABIAYoAgwiAmshAyABIAJJDQECQCABIAJGDQAgAkUiAQ0AIAENACAFIAMgBWogAvwKAAALIAAoAhAgACgCFEEBQQEQTyAAIAI2AhggACAFNgIUIAAgBDYCEAsgBkEQaiQADwtBACADIAFB2KHAABCRAQAL6gEBA38jAEEQayIFJAAgACABQYACIAIgAkGAAk8bIgQgAxDcAgJAAkAgACgCGCIGIARNIAJBgAJLcUUEQCAAIAEgBGogAiAEayADENwCDAELIAVBCGogACABIAQgBmsiBGogAiAEayADEOICQQAhAiAFKAIMIgFBAEgNAQJ/IAFFBEBBASEDQQAMAQsgBSgCCCEEQQEhAkEBIAEQtQMiA0UNAiABBEAgAyAEIAH8CgAACyABCyECIAAoAhAgACgCFEEBQQEQTyAAIAE2AhggACADNgIUIAAgAjYCEAsgBUEQaiQADwsgAhBdAAuvAQEFfyMAQTBrIgckACAAKAIsIQkgACgCMCEKIAAoAighCCAALQA0IQsgAEEcaiAFIAYQ8gIgB0IBNwIIIAcgAzYCBCAHIAI2AgAgByALOgAsIAcgCCAKa0EBajYCKCAHIAk2AiQgByAEIAhqIgI2AiAgByAINgIcIAcgASkCADcCECAHIAEoAgg2AhggBSAHIAYoAhARAgAgAEEAOgA0IAAgAjYCKCAHQTBqJAAgBAvlAwEJfyMAQUBqIgUkACAALQA0IQsgACgCLCEKIAAoAjAhByAAKAIoIQkgBUEQaiIGIAAtAEkgASACELgCIAkgB2sgBUEEaiAGEEUgBSgCCCEHAkAgBSgCDCICRQRAQQAhAgwBC0EAIQEDQCABIAdqIgYtAABFBEAgBkEgOgAACyACIAFBAWoiAUcNAAsgACgCAEEBRw0AIAAoAgQgCkcNAEEAIQYDQCAHIAhqIg0tAAAhAQJAIAZFBEAgAUEKRiABQQ1GciEGDAELAkAgAUE+RgRAQSAhASANQSA6AAAMAQsgAUEKRiABQQ1GciEGIAFBCmsOBAEAAAEACyABQSFJIQYLIAIgCEEBaiIIRw0ACwsgAyAJaiEDQQFqIQYCQAJAAkADQCACIgFFDQEgAUEBayICIAdqLQAAQSFJDQALQQAhAgNAIAIgB2oiCC0AAEEgSw0CIAEgAkEBaiICRw0ACwsgAEEcaiAEQeS0wAAQ8gIMAQsgAEEcaiAEQeS0wAAQ8gIgBSALOgA8IAUgBjYCOCAFIAo2AjQgBSADNgIwIAUgCTYCLCAFQQI6ACAgBUIBNwIYIAUgASACazYCFCAFIAg2AhAgBCgCACAFQRBqECkLIAUoAgQgB0EBQQEQTyAFQUBrJAALpQMBBH8jAEEQayIGJAAgAEEoaiABIAIgAxDWAiAAQQA6ADQgAiADTwRAIAFBAWshBCADIQICfwNAQQAgAkUNARogAiAEaiEFIAJBAWshAgJAIAUtAABBCmsOBAABAQABCwsgAkEBagsiAiABaiEEAkACQCADIAJrIgdBA00EQCACIANrIQIgASADakEBayEFA0AgAkUNAyACQQFqIQIgBSwAACAFQQFrIQVBAE4NAAsMAQsgBCgAAEGAgYKEeHENAEEEIARBA2pBfHEiASAEayABIARGGyICIAdBBGsiAUkEQANAIAIgBGooAgBBgIGChHhxDQIgAkEEaiICIAFJDQALCyABIARqKAAAQYCBgoR4cUUNAQsgBkEEaiAALQBJIAQgBxC4AiAGKAIIIQFBACEFIAYoAgwiBARAIAEhAgNAIAUgAiwAAEG/f0pqIQUgAkEBaiECIARBAWsiBA0ACwsgACAAKAIwIAcgBWtqNgIwIAYoAgQiAEGAgICAeEYNACAAIAFBAUEBEE8LIAZBEGokACADDwtBACADIAJB1LTAABCRAQALCwAgACgCACABECkLm0MCH38CeyMAQbABayIFJAAgAUEcaiEbIAFBKGohIiAFQcgAaiEfAkADQAJAIAEtADgNACABKAIkDQAgBUEwaiACIAMgIiAEKAIAIAQoAgQQ2wIgBSgCNCEDIAUoAjAhAgsgBSAENgI8AkACQAJAAkAgAw4CBQABCyACLQAAQQ1HDQFBASEDDAQLIANBA08NAQsgAkGItcAAIAMQvQFFDQILAkACQAJAAn8CQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AOEEBaw4CAgEACyACLQAAIgdBIUkNCCABKAIoIg0gASgCMCIIa0EBaiEPIAdBOk0EQCAHQSVrDgYEEBAMCwcQCwJAIAdB3wBNBEAgAS0ANCERIAEoAiwhECAHQTtrDgQOEREGAQsgB0H7AGsOAw4QCAYLIAdB2wBHDQ8gAS0ASCADIAEoAkRBAWoiCEtyIQwCQAJAIAhFDQAgAkEBaiEJAkAgCCADIAMgCEsbIg5BEUkNACAOQQFrIQhBACEHA0AgByAJav0AAAAhJSAfQfiywAAoAgA2AgAgH0H8ssAALQAAOgAEIAVBBTYCRCAl/Qy/v7+/v7+/v7+/v7+/v7+//W79DDo6Ojo6Ojo6Ojo6Ojo6Ojr9JiEkQQAhBgNAICQgJSAGIB9q/QcAAP0k/U4hJCAGQQFqIgZBBUcNAAsgJP1kQX9zaCIGQRBPBEAgCCAHQRBqIgdJDQIgCCAHa0EQTw0BDAILCyAIIAYgB3IiCkkNACAIIAprIgZBAkkNACAJIApqIggtAABBIEcNACAILQABQSJHDQAgBkECayILQRBJDQAgCEECaiESQQAhCANAIAggEmr9AAAAISUgH0GiuAE7AQAgBUECNgJEICX9DODg4ODg4ODg4ODg4ODg4OD9bv0MX19fX19fX19fX19fX19fX/0mISRBACEGA0AgJCAlIAYgH2r9BwAA/ST9TiEkIAZBAWoiBkECRw0ACyAk/WRBf3NoIgZBEE8EQCALIAhBEGoiCEkNAiALIAhrQRBPDQEMAgsLIAsgBiAIciIISQ0AIAsgCGsiBkECSQ0AIAggEmoiCy0AAEEiRw0AIAstAAFB3QBHDQAgB0H/AUsNACAKDQILQQAhBkEAIQcDQAJAAkACfwJAAkACQAJAAkACQAJAIAIgBmotAAAiCEHbAGsOAwEJAwALAkAgCEEKaw4EAgkJAgALIAhBIkcNCCAFQSBqIAIgDiAGIAxBAXEQ2gIgBSgCJCEGIAUoAiAMBgsgB0EBaiEHDAcLQYAEIA4gDkGABE8bIhBBAWsiC0UNA0EBIQcgCSEKIAshCANAIAIgB2oiDS0AAEEgTQRAIApBAWohCiAIQQFrIQggECAHQQFqIgdHDQEMBQsLIAcgEGshDyALIAdBAWsiB2sgByAJaiERQQAhBwNAAkAgByANai0AACIJQSFJDQAgCUEiRg0AIAlB3QBGDQAgDyAHQQFqIgdqDQEMBQsLIAcgCmohCSAIIAdrIQggB2shCiAHIBFqIQtBACEHA0AgByAJai0AAEEgSw0CIAdBAWoiByAIRw0ACwwDCyAHQQFGDQEgB0EBayEHDAULIAcgC2otAABBIkcNAyAFQShqIAIgDiAQIAprIAdqIAxBAXEQ2gIgBSgCLCEGIAUoAigMAgsgBkEBaiEGDAILIA5B/wNLIAxyQQFxC0EBcUUNAwsgGyAFQTxqQeS0wAAQ8gICQAJAAkACQAJAIAMgBk8EQCAFQUBrIgggAS0ASSACIAYQuAIgBUGYAWogCBBFIAUoApwBIQ4gBSgCoAEiCARAIA4hByAIIQoDQCAHLQAARQRAIAdBIDoAAAsgB0EBaiEHIApBAWsiCg0ACwsgASgCKCIXIAZqIRAgFyABKAIwa0EBaiEWIAEoAiwhGCABLQA0IRQDQCAIIgpFDQIgCEEBayIIIA5qLQAAIgdBIUkNAAsgBUEYaiAOQQFqIhEgCkECayITIAggB0HdAEYgCEEAR3EiGRsQ7AIgBSgCHCEHIAUoAhghDSAZRQ0CQQAhCEEAIQkgBwRAIAdBAWshEiANQQFqQQAgDS0AAEEvRhshCQsgCSANIAkbIQwCQCASIAcgCRsiCUUNAANAIAggDGotAABB3wFxQdsAa0H/AXFB5gFJDQEgCSAIQQFqIghHDQALIAkhCAsCQAJAAkAgCSAIayILBEAgCCAMaiEPQQAhCQJAA0AgCSAPai0AACISQSFPBEAgEkHfAXFB2wBrQf8BcUHmAUkNAgsgCyAJQQFqIglHDQALIAshCQsgDCAIQfy5wABBFhCaAw0BIAwgCEGSusAAQRUQmgNFDQMgCSALRw0CDAMLIAwgCEH8ucAAQRYQmgMNByAMIAhBkrrAAEEVEJoDRQ0CDAcLIAkgC0YNAQsgCSAPai0AAEE9Rg0FCyATQQFHDQIgES0AACIIQcQARyAIQSNHcQ0CIAUgFDoAbCAFIBY2AmggBSAYNgJkIAUgEDYCYCAFIBc2AlwgBUGFkgM7AVAgBUIBNwJIIAUgCjYCRCAFIA42AkAgBSgCPCAFQUBrECkMAwtBACAGIANBxLTAABCRAQALQQFBAEEAQeSywAAQkQEAC0EAIQtBACEIAkAgB0UNAANAIAggDWotAAAQ6wJFDQEgByAIQQFqIghHDQALIAchCAsgBUEQaiAIIA1qIAcgCGsiExDsAiAFQaQBaiAFKAIQIhogBSgCFCIREJMBAkAgBSgCpAENACAFKAKsASEHIAUoAqgBIQkgBUFAa0GUssAAQSz8CgAAIAUgByAJaiIVNgJ4IAUgBzYCcCAFIAk2AmwgBwRAQQAhDwNAIAUgCUEBaiILNgJ0AkAgCS0AACISwEEATg0AIAUgCUECaiILNgJ0IAktAAFBP3EhDCASQR9xIQcgEkHfAU0EQCAHQQZ0IAxyIRIMAQsgBSAJQQNqIgs2AnQgCS0AAkE/cSAMQQZ0ciEMIBJB8AFJBEAgDCAHQQx0ciESDAELIAUgCUEEaiILNgJ0IAdBEnRBgIDwAHEgCS0AA0E/cSAMQQZ0cnIhEgsgBSALIAlrIA9qIg82AnxBACEJAkADQCAJQSxGDQEgBUFAayAJaiAJQQRqIQkoAgAgEkcNAAtBASELDAMLIBUgCyIJRw0ACwtBACELCyAIQQFrIQdBACEJAn9BACARRQ0AGkEAIBotAABBJkcNABogGiARENcCCyESIAdB/wFJAkAgCEUNACAHIA1qLQAAQTpHDQAgDUEAIA0gB0HVtcAAQe4AEJoDGyEJCyAZcSEMIAcgCCAJGyEcIAkgDSAJGyEeQQAhIwJAIAsgEnINACARRQ0AIBEgE08NAAJAIB4gHEHVtcAAQe4AEJoDDQAgHEUNASAeLQAAQcEAa0H/AXFBGUsNASAcQQFrIQkgHkEBaiETA0AgCUUNASAJQQFrIQkgEy0AACATQQFqIRNB3wFxQcEAa0H/AXFBGkkNAAsMAQtBASEjCwJAIAxFDQAgBUFAayAaIBEQkwECQCAFKAJADQAgBSgCSCITRQ0AAn8gBSgCRCIHLAAAIglBAE4EQCAJQf8BcSEVIAdBAWoMAQsgBy0AAUE/cSEPIAlBH3EhDCAJQV9NBEAgDEEGdCAPciEVIAdBAmoMAQsgBy0AAkE/cSAPQQZ0ciEPIAlBcEkEQCAPIAxBDHRyIRUgB0EDagwBCyAMQRJ0QYCA8ABxIActAANBP3EgD0EGdHJyIhVBgIDEAEYNASAHQQRqCyEMIAwgByATaiIHRg0AIAdBAWsiDywAACITQQBIBEAgE0E/cQJ/IAdBAmsiDy0AACIJwCIdQUBOBEAgCUEfcQwBCyAdQT9xAn8gB0EDayIPLQAAIgnAIh1Bv39KBEAgCUEPcQwBCyAdQT9xIAdBBGsiDy0AAEEHcUEGdHILQQZ0cgtBBnRyIhNBgIDEAEYNAQsgBSATNgJEIAUgFTYCQCAPIAxrIQ9BACEJAn8CQANAIAlBBGohByAFQUBrIAlqKAIAIRNBVCEJAkADQCAJRQ0BIAlBwLLAAGogCUEEaiEJKAIAIBNHDQALIAciCUEIRw0BDAILC0EAIQkDQCAJQQRqIAVBQGsgCWooAgAhE0FgIQkDQEEAIAlFDQMaIAlB4LLAAGogCUEEaiEJKAIAIBNHDQALIglBCEcNAAsLQQELIBVBqwFGBEAgBUEIaiAMIA8Q7AIgBSgCDCEPIAUoAgghDAtFDQAgBUGkAWogDCAPEO0CIAUoAqQBIglBgICAgHhGDQAgBSgCqAEhByAFKAKsASEKIAUgFDoAbCAFIBY2AmggBSAYNgJkIAUgEDYCYCAFIBc2AlxBACEUIAVBADoAUCAFIAo2AkwgBSAHNgJIIAUgCDYCRCAFIA02AkAgBSgCPCAFQUBrECkgCSAHQQFBARBPDAQLICNFDQAgBUGkAWogGiAREO0CIAUoAqQBIgdBgICAgHhGDQAgBSgCqAEhCCAFKAKsASEJIAUgFDoAbCAFIBY2AmggBSAYNgJkIAUgEDYCYCAFIBc2AlwgBUEBOgBQIAUgCTYCTCAFIAg2AkggBSAcNgJEIAUgHjYCQCAFKAI8IAVBQGsQKSAHIAhBAUEBEE8MAQsCfwJAAkACQAJAIBkEQAJAIAhFBEBBACEJDAELQQAhCQNAIAkgDWotAABB3wFxQdsAa0H/AXFB5gFJDQEgCCAJQQFqIglHDQALIAghCQsgDSAJQcO2wABBERCaAyEIIBJFDQEMBAtBACEJAkAgCEUNAANAIAkgDWotAABB3wFxQdsAa0H/AXFB5gFJDQEgCCAJQQFqIglHDQALIAghCQsgDSAJQcO2wABBERCaAyEIIBINAyALIBFFIAhycg0BDAILIAggC3JBAUcNAQsgGUUMAgtBAgwBC0EECyEIIAUgFDoAbCAFIBY2AmggBSAYNgJkIAUgEDYCYCAFIBc2AlwgBSAIOgBRIAVBDDoAUCAFQgE3AkggBSAKNgJEIAUgDjYCQCAFKAI8IAVBQGsQKQtBACEUDAELIAwgCEH8ucAAQRYQmgNFDQAgBSAUOgBsIAUgFjYCaCAFIBg2AmQgBSAQNgJgIAUgFzYCXCAFQQs6AFAgBUIBNwJIIAUgCjYCRCAFIA42AkAgBSgCPCAFQUBrECkLIAEgAiADIAYQ4AIhBiABIBRBAXE6ADQgBSgCmAEgDkEBQQEQTwwZCyAOIAZBAWoiBkcNAAsLIAxBAXFFDRogBUGMFDsBQEEAIQYgASAFQUBrQeCywABBAUEAIAVBPGpB5LTAABDeAhoMDwsgGyAFQTxqQeS0wAAQ8gIgBSAROgBsIAUgDzYCaCAFIBA2AmQgBUEAOgBQIAUgCDYCTCAFIBI2AkggBSAKNgJEIAUgCTYCQCAFIA02AlwgBSAOIAZrQQJqIgYgDWoiCDYCYCAFKAI8IAVBQGsQKSABQQA6ADQgASAINgIoDBULIAItAAAiCEH9AEYEQEEBIQYMAgsCQCAIQdsARgRAIAEoAiggASgCMGsNASABLQA5QQFxDQFBACEGDAMLQQEhBiAIQSBNDRALIAFBAjoAOCABIAhB3QBGOgA5DAcLIAEoAjwhCEEAIQYDQCACIAZqLQAAIAgRBgANASADIAZBAWoiBkcNAAsgAyEGDA4LIAFBADoAOAwNCyAPQQFHDQsgAUEJNgI8IAFBAToAOEEAIQYMEgtBASEGIAEgECABKAIEIBFBAXEiCBs2AgQgAUEBIAEoAgAgCBs2AgAMCwsgB0HgAEcNCQtBwAAgAyADQcAATxshCCABLQBIIANBwABLciEQQQAhBgJAA0AgAiAGai0AACAHRw0BIAggBkEBaiIGRw0ACyAIIQYLIAIgBmohCUEAIQoCQCAIIAZrIghFDQAgB0HgAEchCwNAIAsNASAJIApqLQAAQV9xQdsAa0H/AXFB5gFJDQEgCCAKQQFqIgpHDQALIAghCgsgCCAKRyIIIBByQQFxRQ0SAkACQCAGQQFrDgIBCwALIAgEfyAKQQAgCSAKai0AAEEhSRsFQQALIQcgBUELOgBAIAEgBUFAa0EBQQAgBiAHaiAFQTxqQeS0wAAQ3gIhBgwPCyAHQSpHDQlBASEGIAVBATYCSCAFQY2nwAA2AkQgBUEKOgBAIAEgBUFAa0GNp8AAQQFBASAFQTxqQeS0wAAQ3gIaDA4LIAEoAghBAUcNACABKAIMIA1rQQBKDQELQQEhBgwHCyAFQYwMOwFAQQEhBiABIAVBQGtBsfPBAEEBQQEgBUE8akHktMAAEN4CGgwLCyAFQQk6AEBBASEGIAEgBUFAa0HksMAAQQFBASAFQTxqQeS0wAAQ3gIaDAoLIAVBCDoAQEEBIQYgASAFQUBrQfyqwABBAUEBIAVBPGpB5LTAABDeAhoMCQsgAS0ASCEJAkACQCABKAJEQQFqIghFDQAgCCADIAMgCEsbIgZBAUYNACAGQQFrIQogAkEBaiEHQQAhBgNAAkACQCAGIAdqLQAAQQprDgQAAQEAAQsgBkEBaiEIIAMgBk0NAyABIAcgBiAIIAVBPGoQ3wIgASACIAMgCBDgAiEGDAwLIAogBkEBaiIGRw0ACwsgAyAISyAJckEBcUUNDSAFQYwWOwFAQQAhBiABIAVBQGtBsLTAAEEBQQAgBUE8akHktMAAEN4CGgwCC0EBIAggA0GgtMAAEJEBAAsgASgCRCIOIAMgAyAOSyIIGyEGIAggAS0ASCIPciESAkACQAJAIA5FDQBBACEMIAEoAghBAXMgASgCDCANa0EATHJBAXMhESAGIQpBACEIQQAhCUEAIQcCfwNAAkACQAJAAkACQAJAAkACQAJAIAIgB2oiCy0AACIXQfsAaw4DAAECAQsgCEEBaiEIDAcLIApBAk0NBiALQQFqLQAAQdsARw0GIAtBAmotAABBwQBrQf8BcUEZSw0GIBdBCmsOBAEGBgIGCyAHQQFqIQsgESAIQQFGcg0DQQEhCSAQIAsgDBshECAIQQFrIQhBASEMDAULIAkNAQwDCyAJRQ0CC0EBDAQLIAshEAwGC0EAIQkLIAdBAWohByAKQQFrIgoNAAsgBiEHIBILIAxFDQANAQsgEkUNDSAFQQw6AEAgBUEIQQcgAyAOIA9qSxs6AEEgASAFQUBrQdS1wABBAUEAIAVBPGpB5LTAABDeAhogBiEHIAECfwNAQQAgB0UNARogB0EBayIHIAJqLQAAIghBIUkNAAsgCEHdAEYLOgA5IAFBAjoAOCAiIAIgAyAGENYCDAoLIAFBATYCCCABIAcgDWo2AgwLIAMgEEECayIISwRAIAEgAkEBaiAIIBAgBUE8ahDfAiABIAIgAyAQEOACIQYMCAtBASAQQQFrIANBxLXAABCRAQALIAFBCTYCPCABQQE6ADgMBwsCQCADQQNPBEAgAi8AAEHv9wJzIAJBAmotAABBvwFzckUNASAHQTFHDQMgAi0AAUEuRw0DIAItAAJBIEsNA0EDIQpBAiEGQQEhC0EBDAQLQQIhCCADQQJHDQogAS0ASAwFC0EDIQYgASAIQQNqNgIwCyAiIAIgAyAGENYCDAQLIANBA0YNAQJ/AkACQCAHQTBrDgIBAAQLIAItAAEiCEEtRwRAIANBCEkNBCAIQS9HDQQgAi0AAkEyRw0EIAItAANBLUcNBCACLQAEQTFHDQQgAi0ABUEvRw0EIAItAAZBMkcNBCACLQAHQSFPDQRBCiEKQZmswAAhC0EHIQZBBwwDCyACLQACQTBHDQMgAi0AA0EhTw0DQZOswAAhC0EKDAELIAItAAFBLUcNAiACLQACQTFHDQIgAi0AA0EhTw0CQZaswAAhC0EKCyEKQQMhBkEDCyEIIAMgBkkEQEEAIAYgA0GQs8AAEJEBAAsgASgCJA0AIAUgCDYCiAEgBSALNgKEASAFIAo6AIABIAEgBUGAAWogAiAGIAYgBUE8akHktMAAEN4CIQYMAgtBgYAQIAMgA0GBgBBPGyEIIAEtAEggA0GBgBBLcgshEAJAAkACfwJAAkACQAJ/AkAgB0E8Rw0AAkAgAi0AASIGQSFGDQAgBkEvRg0AIAZB3wFxQcEAa0H/AXFBGUsNAQsgAkEBaiEHIANBgAQgA0GABEkiCRtBAWshCkEAIQYDQAJAAkACQCAGIAdqLQAAIgtBCmsOBAECAgEACyALQTxrDgMAAQABCyAIIAZBAWoiB0sEQCACIAdqLQAAQT5HDQMgBkECaiEGQQAhB0EBDAQLIAcgCEGQtMAAEI0BAAsgCiAGQQFqIgZHDQALIAkNDAsgCEEDayEHIAhBAmshCkEBIQYDQCACIAZqLQAAENgCRQRAIAdBAWshByAKQQFrIQogCCAGQQFqIgZHDQEMCAsLAkAgAiAGQQFrIg5qIgktAAFBKEcNACAJLQAAQTFrIglBDEsNAEEBIAl0QYEhcUUNACAOQQJqIg0gCEYNB0EAIRQgAiANaiIJIQsDQCALLQAAENgCRQRAIAdBAWshByAUQQFqIRQgC0EBaiELIApBAWsiCg0BDAkLCwJAAkACQAJAAkAgDiAUakEDaiILIA1rQQJrDgQAAQMCBQsgCS0AAUEpRw0EIAktAABB3wFxQcEAa0H/AXFBGkkNAwwECyAJLQAAQdABRw0DIAktAAJBKUcNAwwCCyAJLQAAQdABRw0CIAktAAJB0QFHDQIgCS0ABEEpRg0BDAILIAktAABB4gFHDQEgCS0AAUGZAUcNASAJLQADQSlHDQELIAggC0YNByACIAtqIQZBACEKA0AgBi0AABDYAkUEQCAKQQFqIQogBkEBaiEGIAdBAWsiBw0BDAkLCyAKIAtqIQYLIAMgBk0NASACIAZBAWoQ1wIiBwsgBiAHaiIZIANLDQEgBUGMAWogAS0ASSACIBkQuAIgASgCKCIRIAEoAjBrQQFqIQsgAS0ANCEYIAEoAiwhGiAFKAKUASEOIAUoApABIQ0gBSgCjAEhHARAIBsgBUE8akHktMAAEPICIAUgGDoAbCAFIAs2AmggBSAaNgJkIAVBjAY7AVAgBUIBNwJIIAUgDjYCRCAFIA02AkAgBSARNgJcIAUgESAZajYCYCAFKAI8IAVBQGsQKQwFCwJAAkACQCAOQQJLBEAgDS8AAEH+/AFzIA1BAmotAABB/gBzckUNAyAOQQNLDQELIA1BAWshCCAOIQYDQCAGRQ0CIAYgCGogBkEBayEGLAAAQQBODQALDAULIA0oAABBgIGChHhxDQRBBCANQQNqQXxxIgggDWsgCCANRhsiBiAOQQRrIghJBEADQCAGIA1qKAIAQYCBgoR4cQ0GIAZBBGoiBiAISQ0ACwsgCCANaigAAEGAgYKEeHENBAsgBUGAgICAeDYCmAEgDQwECyAFQQs6AEAgASAFQUBrQQFBAEEAIAVBPGpB5LTAABDeAhoMBAtBACAGIANBjLXAABCRAQALQQAgGSADQZy1wAAQkQEACyAFQZgBaiANIA4QmwMgDSAFKAKYAUGAgICAeEYNABogBSgCoAEhDiAFKAKcAQshCEEAIRMCQCAOQQNJDQAgCC8AAEGw2ABzIAhBAmotAABBNXNyRQRAQQEhEwwBCyAOQQNGDQAgCCAOakEEaygAAEGt4LCpA0YhEwsDQAJAIA5FDQAgCCEMQQAhBwJAA0ACQAJAAkAgByAMai0AACIIQSxHBEAgCEEgaw4DAgMCAQsgE0UNAQwCCyAIQd8ARw0BCyAMIAdBAWoiBmohCCAOIAZrIQ5BACEJDAILQQEhCSAOIAdBAWoiB0cNAAsgDCEIIA4hBwsgDEUNAAJAIAdFBEAgCyEXIBEhDwwBC0EAIQZBACEKA0AgCiAGIAxqLAAAQb9/SmohCiAHIAZBAWoiBkcNAAsgCiALaiEXIAcgEWohDwJAIAEoAiQiFgRAIAEoAiAhEEEAIQYgBUEANgKsASAFQoCAgIAQNwKkASAQQQhqIQogFkEFdCEUQQEhEgNAIApBBGsoAgAhHgJAAkAgCigCACIVIAUoAqQBIAZrSwRAIAVBpAFqIAYgFUEBQQEQUiAFKAKoASESIAUoAqwBIQYMAQsgFUUNAQsgFQRAIAYgEmogHiAV/AoAAAsgBSgCrAEhBgsgBSAGIBVqIgY2AqwBIApBIGohCiAUQSBrIhQNAAsgBSgCpAEgBmsgB0kEQCAFQaQBaiAGIAdBAUEBEFIgBSgCrAEhBgsgBSgCqAEhCiAHRSIURQRAIAYgCmogDCAH/AoAAAsgBSAGIAdqIgY2AqwBAkACQCAKIAYQ5gJFBEAgBSAKIAYQ5wIgBSgCACIURQ0CIAUoAgQhByAFIA82AmAgBSAUNgJUIAVBCjoAUCAFQgE3AkggBSAGNgJEIAUgCjYCQCAFIBAtABw6AGwgBSAQKQIUNwJkIAUgECgCDDYCXCAFIAc2AlggBSgCPCAFQUBrECkgAUEANgIkA0AgECgCACAQQQRqKAIAQQFBARBPIBBBIGohECAWQQFrIhYNAAsMAQtBACEGAkAgB0EATgRAQQEhBkEBIAcQtQMiIA0BIAchIAsgBhBdAAsgFEUEQCAgIAwgB/wKAAALIBsoAgAgFkYEQCAbEEcLIAEoAiAgFkEFdGoiBiAYOgAcIAYgCzYCGCAGIBo2AhQgBiAPNgIQIAYgETYCDCAGIAc2AgggBiAgNgIEIAYgBzYCACABIBZBAWo2AiQLIAUoAqQBIApBAUEBEE8MAgsgGyAFQTxqQeS0wAAQ8gIgBSgCpAEgCkEBQQEQTwsgDCAHEOYCRQRAIAUgGDoAWCAFIAs2AlQgBSAaNgJQIAUgDzYCTCAFIBE2AkggBUHktMAANgJEIAUgBUE8ajYCQCAFQUBrIAwgBxDwAgwBC0EAIQYCQCAHQQBOBEBBASEGQQEgBxC1AyIhDQEgByEhCyAGEF0ACyAHBEAgISAMIAf8CgAACyABKAIkIgogASgCHEYEQCAbEEcLIAEoAiAgCkEFdGoiBiAYOgAcIAYgCzYCGCAGIBo2AhQgBiAPNgIQIAYgETYCDCAGIAc2AgggBiAhNgIEIAYgBzYCACABIApBAWo2AiQLQQAhGAsgF0EBaiELIA9BAWohESAJRQ0BCwsgBSgCmAEiCEGAgICAeEYNACAIIAUoApwBQQFBARBPCyABIAIgAyAZEOACIQYgHEGAgICAeEYNASAcIA1BAUEBEE8MAQsgEEEBcUUNBCAFQYwSOwFAQQEhBiABIAVBQGtBAUEAQQAgBUE8akHktMAAEN4CGiABQQo2AjwgAUEBOgA4IAEgASgCKEEBajYCKAsgAyAGSQ0BCyACIAZqIQIgAyAGayEDDAELCyAGIAMgA0H4tMAAEJEBAAsgASADQYAIayIBQQAgASADTRtBAXYgA2o2AkAgACADNgIEIAAgAjYCACAFQbABaiQAC4QBAQJ/IwBBEGsiAiQAIAIgATYCDCACIAA2AggCfwNAAkAgAUUEQEEQIQEDQCACKAIMBEAgAiACQQhqEOkCIAItAABFDQMLIAFBAWsiAQ0ACyACKAIMRQwDCyABQQFrIQEgAC0AACAAQQFqIQBBMGtB/wFxQQpPDQELC0EACyACQRBqJAAL7AIBB38jAEEQayIFJAAgACABaiEIAkADQCABIAJHBEAgBUEIakEgQQAgACACai0AACIEQcEAa0H/AXFBGkkbIARyQeO2wABBDxCSASACQQFqIQIgBSgCCEEBRg0BDAILCwJAIAFFDQAgACEEIAEhBwNAQQAhAgJAA0AgAiAEai0AAEEvRwRAQQEhAyAEIAJBAWoiAmogCEcNAQwCCwsgBCAHaiEIQQAhAyAGIAJBAEdqIQYgBCACQQFqIgJqIQQgByACayIHDQELCyADIAZqQQhHDQAgAUErRwRAQQEhAwwCCyAAKQAAQvLciYu3zZi38gCFIABBEGopAABC8N7g+YLni5wvhYQgAEEbaikAAELQoMGChYqUqC+FhCAAKQAIQq/gwYOHjpy48ACFIABBGGopAABCuN7AgoWKlKjQAIWEIABBI2opAABC0pyJirXJkKfSAIWEhEIAUiEDDAELQQAhAwsgBUEQaiQAIAMLqwEBAX8CQAJAAkACQCABQQFrDgcCAwADAwMBAwsCQAJAIAAtAABBMGsOAgEABAsgAC0AAUEtRw0DIAAtAAJBMEYhAgwDCyAALQABQS1HDQIgAC0AAkExRg8LIAAtAABBMUcNASAALQABQS9HDQEgAC0AAkEyRw0BIAAtAANBLUcNASAALQAEQTFHDQEgAC0ABUEvRw0BIAAtAAZBMkYPCyAALQAAQSpGDwsgAgtxAQN/AkAgAUUNACAAIAFBAWsiA2otAAAiBEE6RyAEQS1HcUUEQCADIQELAkACQAJAIAFBAWsOAwADAQMLIAAtAABB/gFxQTBHDQIMAQsgAC0AAkEyaw4EAAEBAAELIAAgAUHUtsAAQQ8QmgMhAgsgAguuAgEDfwJAA0AgAiADRg0BIAEgA2ogA0EBaiEDLQAAQSprIgRBEEsNAEEBIAR0QamABHFFDQALAkAgAkEDRwRAIAJBA0kNASABLwAAQc/aAHMgAUECai0AAEHPAHNyDQEMAgsgAS8AACIEIAFBAmoiAy0AAEEQdHJBsNrAAUYNASAEQc/aAHMgAy0AAEHPAHNyRQ0BC0HgfiEDA0AgAiADQYC6wABqKAIARgRAIANB/LnAAGooAgAiBSABIAIQvQFFDQILIANBEGoiAw0AC0EAIQVBACEEA0AgBCIDQaABRg0BIANBEGohBCABIAIgA0HkuMAAaigCACADQei4wABqKAIAEJoDRQ0ACyADQdy4wABqIgEoAgQhAiABKAIAIQULIAAgAjYCBCAAIAU2AgALfAECfyMAQSBrIgMkACADQQhqIAEgAhDnAgJAIAMoAggiBARAIAMoAgwhAgwBCyADQRRqIAEgAhDqAiADIAMoAhgiASADKAIcEOcCIAMoAgQhAiADKAIAIQQgAygCFCABQQFBARBPCyAAIAQ2AgAgACACNgIEIANBIGokAAuyAQEGfwJAIAEoAgQiBEUNACABKAIAIgUtAAAiBkH7AGtB/wFxQeUBSw0AAkADQAJAIAJBjLzAAGooAgAiA0UNACACQYi8wABqKAIAIgctAAAgBkcNACADIARLDQAgBSAHIAMQvQFFDQILIAJBDGoiAkGkBkcNAAtBACECDAELIAEgBCADazYCBCABIAMgBWo2AgAgAkGQvMAAai0AACEDQQEhAgsgACADOgABIAAgAjoAAAvmAQEFfyMAQRBrIgMkACADQQRqIgQgASACEJMBQQAhAiAEQQEgAygCCCADKAIEIgEbQQAgAygCDCABGxCbAyADKAIIIQUgAygCBCEHAkAgAygCDCIBRQ0AA0AgAkEBaiEEIAIgBWoiBi0AAEEgRgRAIAEgBE0NAiACQX9zIAFqIQQgBkEBaiEBA0AgAS0AACIGQSBHBEAgAiAFaiAGOgAAIAJBAWohAgsgAUEBaiEBIARBAWsiBA0ACwwCCyAEIgIgAUcNAAsgASECCyAAIAI2AgggACAFNgIEIAAgBzYCACADQRBqJAALUAACf0EBIABBMGtB/wFxQQpJDQAaQQEgAEFfcUHBAGtB/wFxQRpJDQAaQQAgAEEjayIAQf8BcUE8Sw0AGkKBioCkgICAgBAgAK2IpwtBAXELuwEBA38CQCACBEADQAJAAkAgAS0AACIDQSFPBEAgAkEBRiIEDQEgA0HCAUcNASABLQABQaABRw0BIAJBAmshAiABQQJqIQEMAgsgAkEBayECIAFBAWohAQwBCyABIAJBAWsiA2otAAAiBUEhSQRAIAMhAgwBCwJAIAQNACAFQaABRw0AIAIiA0ECayICIAFqLQAAQcIBRw0EDAELIAIhAwwDCyACDQALC0EAIQMLIAAgAzYCBCAAIAE2AgAL6AIBB38jAEEQayIDJAAgA0KAgICAEDcCBEEBIQcCQANAAkAgAyAENgIMAkACQAJAIAJBAU0EQCACRQ0BIAEtAAAhBQwCCyABLQAAIgVB3ABHDQECQCABLQABIgVBIkYNACAFQdwARg0AIAFBAWohASACQQFrIQJB3AAhBQwDCyACQQJrIQIgAUECaiEBDAILIAAgAygCDDYCCCAAIAMpAgQ3AgAMBAsgAkEBayECIAFBAWohASAFQSJHDQBBIiEFIARBAkkNACAEIAdqIgZBAWstAABBIEcNACAGQQJrLQAAEOsCRQ0AIAdBA2shCSAEIQYDQCAGQQJGDQEgBiAJaiAGQQFrIQYtAAAiCBDrAg0ACyAIQdsARg0BCyADKAIEIARGBEAgA0EEahATIAMoAgghBwsgBCAHaiAFOgAAIARBAWohBAwBCwsgAEGAgICAeDYCACADKAIEIAdBAUEBEE8LIANBEGokAAuJCQEHfyMAQTBrIgQkAAJAAkACQAJAAkAgASACEOMCRQRAIAJFDQQgAUEBayEIIAIhAwJAA0AgA0EBayEGIAMgCGotAAAiBUE/RyAFQSFHcQ0BIAYiAw0AC0EAIQgMBQtBASEIIANBAkkNBCAFQc4ARwRAIAMhCAwFCyABIANBAmsiCGotAAAiBUEhayIHQR5NDQEMAgsgACABIAIQ8QIMBAtBASAHdEGBiICABHENAQsgBUHPAEYNACAFQdQARg0BIAMhCCAFQTJrQf8BcUEFSw0BCyAGIQgLIARBJGogASAIEJMBQQEgBCgCKCAEKAIkIgMbIghBACAEKAIsIAMbaiEGAkACQAJAAkADQCAGIgUgCEYEQEEAIQUMAgsgBUEBayIGLAAAIgNBAEgEQCADQT9xAn8gBUECayIGLQAAIgfAIglBQE4EQCAHQR9xDAELIAlBP3ECfyAFQQNrIgYtAAAiB8AiA0FATgRAIAdBD3EMAQsgA0E/cSAFQQRrIgYtAABBB3FBBnRyC0EGdHILQQZ0ciEDCwJAIANBMGtBCkkNACADQd///wBxQcEAa0EaSQ0AIANBKUYNACADQZAIa0HAAEkNACADQdTMAGtBC0sNAQsLIAUgCGsiBSACSw0BCyABIAVqIQZBACEDAkAgAiAFayIHRQ0AA0AgAyAGai0AAEEuRw0BIAcgA0EBaiIDRw0ACyAHIQMLIAMgBmohBiAHIANrIgdFDQEDQCAGLQAAQQhyQStHDQMgBiAHEOMCDQMgBkEBaiEGIAdBAWsiBw0ACwwBCyAFIAIgAkGgs8AAEJEBAAtBACEHCyAEIAc2AhggBCAGNgIUAkACQAJAAkACQAJAIAYgBxDjAkUEQEEAIQUCQCACRQ0AIAFBAWshCCACIQMDQCADIAhqLQAAIgZBP0cgBkEhR3FFBEAgA0EBayIDDQEMAgsLIAIgA0kNAiADIQULIAQgAiAFayIHNgIYIAQgASAFaiIGNgIUIAEhCAsCQCAFRQ0AQQAhAwJAA0AgAyAFRwRAIAMgCGogA0EBaiEDLQAAQTBrQf8BcUEKTw0BDAILCyAIIAVBp7rAAEEqEJoDDQELAkACQCACIAVNBEAgBEEEOgAkDAELIAEgBWotAAAgBEEEOgAkQS5GDQELIAIgB2shBSACIAdJDQMgASEICyAAIARBJGogCCAFEO8CCyAHRQRAQQAhAwwGCyAGLQAAQStHDQQgBkEBaiIBIAdBAWsiAhDjAkUNBCAEIAI2AiAgBCABNgIcIARBEGogBEEUahDpAiAELQARIQEgBC0AECAEQQhqIARBHGoQ6QJFBEAgBCgCGCEDDAQLIAQoAhghAyAELQAIQQFxRQ0DIAQgBC0ACToAJiAEIAE6ACUgBEEGOgAkIAcgA2shASADIAdLDQIgACAEQSRqIAYgARDvAgwDCyADIAIgAkGws8AAEJEBAAtBACAFIAJBwLPAABCRAQALQQAgASAHQdCzwAAQkQEACyAEKAIUIQYMAQsgByEDCyAAIAYgAxDxAgsgBEEwaiQAC90BAQp/IwBBMGsiBCQAIAAoAgQhCiAAKAIAIAAtABghDCAAKAIUIQcgACgCECENIAAoAgghCCADBEAgAiEGIAMhCQNAIAUgBiwAAEG/f0pqIQUgBkEBaiEGIAlBAWsiCQ0ACwsgAEEAOgAYIAQgBzYCKCAAIAUgB2o2AhQgBCAINgIcIAQgAzYCBCAAIAMgCGoiADYCCCAEQgE3AgggBCACNgIAIAQgDDoALCAEIA02AiQgBCABKQIANwIQIAQgASgCCDYCGCAEIAA2AiAgBCAKKAIQEQIAIARBMGokAAv1CgIIfwJ+IwBBMGsiBCQAIAQgAjYCICAEIAE2AhwCQCACRQRADAELIAIhAwNAIAQoAhwsAABBAE4NASAEQRhqIARBHGoQ6QIgBCgCICEDIAQtABhFDQEgAw0ACwsCQAJAIAIgA00NACABIAIQ4wINACABIAIgA2siBxDjAkUNACAAKAIUIQIgACgCCCEJA0AgBSABIAZqLAAAQb9/SmohBSAHIAZBAWoiBkcNAAsgAEEAOgAYIAAgAiAFajYCFCAAIAcgCWo2AgggACAEKAIcIAMQ8AIgACABIAcQ8QIMAQsgAkEBaiEDA0ACQCADQQFGBEBBACEFDAELIAEgA2ogA0EBayIFIQNBAmstAABBLkYNAQsLIARBEGogASAFEOcCAkACQCAEKAIQDQBBACEDIAEhBgJAAkACQAJAIAJFDQACQANAIAEgA2otAABBOmtB/wFxQfYBSQ0BIAIgA0EBaiIDRw0ACyACIQMLIAIgA2shByABIANqIQYCQCADBEBBACEFAkADQCABIAVqLQAAQTBrIgpB/wFxQQpPDQFC/////w8gC0IKfiAKrUL/AYN8IgsgC0L/////D1obIQsgAyAFQQFqIgVHDQALIAunIQkLIAcNAyADRQ0BIAEtAABBMEcNAkEAIQcMBAsgBw0CC0EAIQMLIARBCGogASADEPwBIAQoAghFDQJBACEHDAELIAZBAWpBACAGLQAAQdwARhshCCAHQQFrIQMLIAMgByAIGyIDRQ0BIAggBiAIGyEGQQAhBQJAA0AgBSAGai0AAEEuRw0BIAMgBUEBaiIFRw0ACyADIQULIAVFDQEgBSAGaiEGAkAgAyAFayIDBEBBACEHAkADQCAGIAdqLQAAIghBLkcEQCAIQTprQf8BcUH2AUkNAgsgAyAHQQFqIgdHDQALIAMhBwsgBwRAIAYgB2oiCCAGIAhBAWstAABBLkYiCBshBiADIAdBACAIG2shAwsgBCAFNgIsIAQgCTYCKCAEQQM6ACQgAiADayEFIAIgA08EQCAFIQIMAgtBACAFIAJB8LPAABCRAQALIAQgBTYCLCAEIAk2AiggBEEDOgAkQQAhAwsgACAEQSRqIAEgAhDvAgwCC0EAIQMgBEEANgIsIAQgCTYCKCAEQQM6ACQgACAEQSRqIAEgAhDvAgwBCyACIQMgASEGCyAEIAYCfwNAQQAgAyICRQ0BGiACQQFrIgMgBmotAABBLkYNAAsgA0EBagsiBRDnAgJAAkAgBCgCACIBRQRAQQAhAwNAIAUgA0H8tsAAaigCAEYEQCADQfi2wABqKAIAIAYgBRC9AUUNAwsgA0EMaiIDQRhHDQALAkAgBQRAIAYtAABBJEYNAQsgACAGIAUQ7gIMBAsgBUEBayIBRQ0CQQEhAwJ/A0AgA0EBayADIAZqLQAAQTprQf8BcUH2AUkNARogAiADQQFqIgNHDQALIAELIgJFDQIgASACayEHIAZBAWogAmohCUIAIQtBACEDA0AgAyAGakEBai0AAEEwayIIQf8BcUEJSw0DQv////8PIAtCCn4gCK1C/wGDfCIMIAxC/////w9aGyELIAIgA0EBaiIDRw0ACyAMQoACWg0CIAEgAkcEQCAJLQAAQd8BcUHBAGtB/wFxQRlLDQMLIARBBToAJCAEIAs8ACUgACAEQSRqIAYgBSAHaxDvAiAAIAkgBxDuAgwDCyAEKAIEIQIgBCABNgIoIARBCjoAJCAEIAI2AiwgACAEQSRqIAYgBRDvAgwCCyAEQQc6ACQgBCADQfS2wABqLQAAOgAlIAAgBEEkaiAGIAUQ7wIMAQsgBEGMCjsBJCAAIARBJGogBiAFEO8CCyAEQTBqJAALkwEBA38jAEEgayIDJAAgAyACNgIQIAMgATYCDAJAA0ACQCADQQhqIANBDGoQ6QIgAy0ACEUNACADLQAJIQQgA0EFOgAUIAMgBDoAFSACIAMoAhAiBGshBSACIARJDQIgACADQRRqIAEgBRDvAiADKAIMIQEgBCECDAELCyADQSBqJAAPC0EAIAUgAkHgs8AAEJEBAAu3AQEGfyMAQSBrIgQkACAAKAIIIgYEQCAGQQV0IQcgACgCBCIFQQhqIQMgBEEMaiEIA0AgCCADQRRqKAIANgIQIAggA0EEav0AAgD9CwIAIAQgAjYCCCAEIAE2AgQgBEEEaiADQQRrKAIAIAMoAgAQ8AIgA0EgaiEDIAdBIGsiBw0ACyAAQQA2AggDQCAFKAIAIAVBBGooAgBBAUEBEE8gBUEgaiEFIAZBAWsiBg0ACwsgBEEgaiQAC+QCAQR/An8CQCABRQRAQQAhAUEBIQMMAQtBASABELUDIgMEQCABBEAgAyAAIAH8CgAAC0EAIQACQANAAkAgACADaiwAACICQQBIDQAgAkEwa0H/AXFBCkkNACACQd8AcUHBAGtB/wFxQRpJDQAgAEEBaiICIAFPDQIgAEF/cyABaiEFIAIgA2ohAgNAAkACQCACLAAAIgRBAEgNACAEQTBrQf8BcUEKSQ0AIARB3wBxQcEAa0H/AXFBGUsNAQsgACADaiAEOgAAIABBAWohAAsgAkEBaiECIAVBAWsiBQ0ACwwCCyABIABBAWoiAEcNAAsgASEACwJAAkAgAEEFSQRAIAAhAgwBCyADIABBBWsiAmpBBUGIxMAAQQUQmgNFDQELIAIiAEUNAgsgAyAAQY3EwABBuQIQmgMNAUEDQQQgAyAAQcbGwABB2gEQmgMbDAILQQEQXQALQQELIAEgA0EBQQEQTwtjAQJ/IwBBIGsiBCQAIAAgAUsEQCAEQQxqIgAgASACIAMQmAMgBEECNgIcIAQgADYCGCAEQeeKwAAgBEEYahBaIAQoAgwgBCgCEEEBQQEQT0EVIAQQ0wEhBQsgBEEgaiQAIAULagECfyAALQAYIABBADoAGEUEQCAAEPgCIAAoAgghBAJAIAAoAgxFBEAgBCEDDAELIAAoAgAgBEYEQCAAEBMLIAAgBEEBaiIDNgIIIAAoAgQgBGpBIDoAAAsgACADNgIQCyAAIAEgAhD3Ags7AQF/IAAQ+AIgACgCCCIBIAAoAgBGBEAgABATCyAAQQA2AgwgACABQQFqNgIIIAAoAgQgAWpBCjoAAAuUAQEEfwJAAn8gACgCACAAKAIIIgNrIAJJBEAgACADIAJBAUEBEFIgACgCCCEDIAAoAgQMAQsgAkUNASAAKAIECyEGIAAoAhQhBANAIAMgBmogAS0AACIFOgAAIAQgBUHvAUtqIAXAQb9/SmohBCABQQFqIQEgA0EBaiEDIAJBAWsiAg0ACyAAIAQ2AhQLIAAgAzYCCAuSAgEFfyAAKAIUIQQgAEEANgIUAkACQCAERQ0AAkAgACgCDCIBRQRAIAAoAgghASAAKAIQIQMMAQsgACABIARqQQFqIgE2AgwgAUHQAEkNASAAKAIQIgNBAWsiAiAAKAIIIgFJBEAgACgCBCACakEKOgAADAELIAIgAUG0sMAAEI0BAAsgACAENgIMIAEgA00NASAAKAIEIgIgA2otAAAiBUElRyAFQdsAR3ENACAAKAIAIAFGBEAgABATIAAoAgQhAiAAKAIMIQQLIAIgA2ohAiABIANrIgMEQCACQQFqIAIgA/wKAAALIAAgBEEBajYCDCAAIAFBAWo2AgggAkEgOgAACw8LIAMgAUHEsMAAEI0BAAuNAgEGfyAAKAIUIgYgAUsEQCAAKAIQIAFBFGxqIAJB/wFxIghBAnRqKAIAIgcgACgCCCIFSQRAIAAoAgQiAiAHQQxsaiIJKAIEIQogCSAFNgIEIAAoAgAgBUYEQCAAEEogACgCFCEGIAAoAgQhAgsgACAFQQFqNgIIIAIgBUEMbGoiAiADOwEIIAIgCjYCBCACIAQ2AgAgASAGSQRAIAhBAnQhAiAAKAIQIAFBFGxqIQADQAJAIAJBEEcEQCAAIAJqIgEoAgAgB0cNASABIAU2AgAMAQsgBQ8LIAJBBGohAgwACwALIAEgBkHQscAAEI0BAAsgByAFQaCxwAAQjQEACyABIAZBwLHAABCNAQAL1QwBDH8jAEHQAGsiBiQAIAJBAXQhCAJAAkACQAJAAkACQAJAAkADQCAFIAhHBEAgASAFaiAFQQJqIQUvAQBBgIACRw0BDAILCyACQQJPBEAgAkEBaiEKIAEhBQNAIAVBAmohByAFLwEAQYKAAkYEQCAHLwEAQf+BAksNAwsgByEFIApBAWsiCkEDTw0ACwsgBARAIAMgBEEAELUCRQ0BC0EBIQVBACEHAkACQAJ/IAJFBEBBAiEKQQAMAQtBAiACQQF0IggQtQMiCkUNASAIBEAgCiABIAj8CgAACyACCyEBIAQEQEEBIAQQtQMiBUUNAiAEBEAgBSADIAT8CgAACyAEIQcLIAAgBDYCFCAAIAU2AhAgACAHNgIMIAAgAjYCCCAAIAo2AgQgACABNgIADAMLQQIQXQALQQEQXQALIAJBqdWq1QBLBEBBACEKDAcLAkAgAkEBaiIIQQxsIgdFBEBBBCEFQQAhCAwBC0EEIQpBBCAHELUDIgVFDQcLIAVBADsBCCAFQgA3AgAgBkIENwIgIAYgBTYCFCAGIAg2AhAgBkIBNwIYIAZBHGoiDxBOIAYoAiAiBf0MAAAAAAAAAAAAAAAAAAAAAP0LAgAgBUEANgIQIAZBATYCJCAGIAQ2AiwgBiADNgIoIAIEQCABIAJBAXQiCmohEEEAIQdBACEIA0AgCCEMIAYoAiQiDUEBayEJIAsiBUEBaiELAkACQAJAAkACQAJAAkACQAJAIAEvAQAiCEGAgAJrDgMBAgADCyAGQRBqIAlBAEECIAcbQYKAAiAEIAYoAixrEPkCGiAGQQhqIAZBKGoQ+wIMBgsgAiAFTQ0CQQIhBQNAQQEhCCAFIApGDQcgASAFaiAFQQJqIQUvAQAiDkGCgAJPDQALIA7BQQBIDQYgDUUNAyAGKAIgIAlBFGxqKAIQIQggBkGBgAI7ATQgBiAOOwEyIAZBgIACOwEwIAZBMGohBUEAIQcDQCAGQUBrIAdqIAZBEGogCEEDIAUvAQBBABD5AjYCACAFQQJqIQUgB0EEaiIHQQxHDQALIAYoAkQhByAGKAJAIQ0gBigCJCIJIAYoAhxGBEAgDxBOCyAGKAIgIAlBFGxqIgUgCDYCECAFIAc2AgwgBSAHNgIIIAUgBzYCBCAFIA02AgBBASEHIAYgCUEBajYCJAwFC0EAIQggDEEBcQ0FQQEgCSAJQQFNGyIFIA1LDQUgBiAFNgIkDAULAkAgCEH/gQJNBEAgB0EAIQdFDQEMBQsgBkEQaiAJQQEgCEEAEPkCGgwEC0EAIQUgBkEQaiAJQQMgCEEAEPkCIQcDQCAGQUBrIAVqIAc2AgAgBUEEaiIFQRBHDQALIAYgBv0AAkD9CwMwIAkgBigCJCIFTw0CIAYoAiAgCUEUbGoiBSAG/QADMP0LAgAgBSAJNgIQQQAhBwwDCyALIAIgAkGAscAAEJEBAAsgCUEAQbCxwAAQjQEACyAJIAVBkLHAABCNAQALIAwhCAsgCkECayEKIAFBAmoiASAQRw0ACyAGKAIgIQULIAYoAhQhCCAGKAIQIAYoAhghAiAGKAIcIAVBBEEUEE9BACEFAkAgAkUEQEECIQFBACEHDAELQQIgAiIHQQF0IgsQtQMiAUUNAgsCQCAERQRAQQEhCwwBC0EBIAQiBRC1AyILRQ0DCyAGQQA2AiQgBiALNgIgIAYgBTYCHCAGQQA2AhggBiABNgIUIAYgBzYCECACRQ0DIAgoAgQiBQRAIAZBHGohBwNAIAIgBU0NBiAIIAVBDGxqIgEvAQghCyAGKAIYIgUgBigCEEYEQCAGQRBqEEgLIAYoAhQgBUEBdGogCzsBACAGIAVBAWo2AhggAS8BCEGCgAJGBEAgBCABKAIAIgVJDQggBiAEIAVrNgJEIAYgAyAFajYCQCAGIAZBQGsQ+wIgByAGKAIAIAYoAgRBARC3AiAGKAIkIgUgBigCHEYEQCAHEBMLIAYoAiAgBWpBADoAACAGIAVBAWo2AiQLIAEoAgQiBQ0ACwsgACAGKQIgNwIQIAAgBv0AAhD9CwIAIAhBBEEMEE8LIAZB0ABqJAAPC0ECEF0AC0EBEF0AC0EAQQBB4LHAABCNAQALIAUgAkHwscAAEI0BAAsgBSAEIARBgLLAABCRAQALIAoQXQALbQEDfyABKAIAIQQCQCABKAIEIgNFDQADQCACIARqLQAARQ0BIAMgAkEBaiICRw0ACyADIQILIAFBACADIAJBf3NqIAIgA0YiAxs2AgQgAUEBIAIgBGpBAWogAxs2AgAgACACNgIEIAAgBDYCAAv8BAEMfyMAQeAAayICJAAgACgCACIHKAIARQRAIAAoAgQhAyAAKAIIKAIAIQgCfwJAIAEoAoQBIgtFDQAgASgCgAEiACgCAC0AMUEVRw0AIAIgADYCQCACQQg2AlggAiACQUBrNgJUIAJBGGoiAEHIjsAAIAJB1ABqEFpBFSAAENMBDAELIAJB1ABqIAEoAlwgASgCYBCTASACQQA7ATwgAkEANgI0IAJBADYCLCACQQA2AiQgAkEANgIYIAJBACACKAJcIAIoAlQiBBsiADYCOCACIAA2AiggAiAANgIgIAJBAToAMCACQQEgAigCWCAEGzYCHAJAIAMoAggiAARAIABBBHQhBCADKAIEIQADQCAAQQxqKAIAIQkgAEEIaigCACEMIABBBGooAgAhCiAAKAIAIQMgAkEQaiACQRhqIgUQHQJAAkAgAigCECINRQ0AIAIoAhQgAkEIaiAFEB0gAigCCCIFRQ0AIANFDQQgCkcNBCACKAIMIA0gAyAKEL0BDQQgCUcNBCAFIAwgCRC9AUUNAQwECyADDQMLIABBEGohACAEQRBrIgQNAAsLAkAgCARAIAsNASABIAgQiANFDQELQQAMAgtBAUHrABC1AyIABEAgAEGgr8AAQesA/AoAACACQesANgJcIAIgADYCWCACQesANgJUQRYgAkHUAGoQ0wEMAgtBARBdAAsgAkHUAGoiASAAKAIAIAAoAgQQmQMgAkECNgJQIAIgATYCTCACQUBrIgBBqZzAACACQcwAahBbIAIoAlQgAigCWEEBQQEQT0EWIAAQ0wELIQAgBygCACIBBEAgARCEAQsgByAANgIACyACQeAAaiQAC2IBAX8jAEEQayIDJAAgAkEGTQRAQQYgAkGQr8AAEI0BAAsgA0EIaiABKAJoIAEoAmwQgAMgAygCDCECIAAgAygCCCIBQY2nwAAgARs2AgAgACACQQEgARs2AgQgA0EQaiQAC5sEAQd/AkAgACgCCCIIQQZLBEAgCEEHayEJIAAoAgQiCkHwAGohCwJAAn8CQANAIAIgBiAKaiIHQQRqKAIARgRAIAcoAgAgASACEL0BRQ0CCyAFQQFqIQUgBkEQaiIGQfAARw0AC0EAIQYCQAJAAkAgCEEHaw4CAAIBCyAIIQVBAAwDCwNAIAlBAXYiByAGaiIFIAYgCyAFQQR0aiIFKAIAIAEgBSgCBCIGIAIgAiAGSxsQvQEiBSAGIAJrIAUbQQBIGyEGIAkgB2siCUEBSw0ACwsgCyAGQQR0aiIFKAIAIAEgBSgCBCIHIAIgAiAHSxsQvQEiBSAHIAJrIAUbQR92IAZqQQdqIQULAkAgBSAITw0AIAogBUEEdGoiBygCBCACRw0AIAcoAgAgASACEL0BRQ0CCyAFIAhLDQMgBSAISQshByAAKAIAIAhGBH8gABBNIAAoAgQFIAoLIAVBBHRqIQYCQCAHRQ0AIAggBWtBBHQiBUUNACAGQRBqIAYgBfwKAAALIAYgBDYCDCAGIAM2AgggBiACNgIEIAYgATYCACAAIAhBAWo2AggPCyAHIAQ2AgwgByADNgIIDwtBqPHBAEETQdyuwAAQjgEACyMAQSBrIgAkACAAIAg2AgwgACAFNgIIIAAgAEEMaq1CgICAgBCENwMYIAAgAEEIaq1CgICAgBCENwMQQc6gwAAgAEEQakHsrsAAEI4BAAskAQF/IAEoAoQBRQRAIAEgACgCBBCIAyECCyAAKAIAIAI6AAALgAEBA38jAEEwayIDJAAgA0GwrMAA/QACAP0LAiAgA0GgrMAA/QACAP0LAhACQANAIAIgA0EIaiAFaiIEQQxqKAIARgRAIARBCGooAgAiBCABIAIQvQFFDQILIAVBCGoiBUEgRw0AC0EAIQQLIAAgAjYCBCAAIAQ2AgAgA0EwaiQAC1kBAX8jAEHgC2siBSQAIAVBADsBgAYgBSAC/QACAP0LA/AFIAUgBUHwBWoiAhDRAiAFIAAgASADIAQQzgIgAiAFQfAF/AoAACACIAMgBBDQAiAFQeALaiQAC98BAQN/IwBB0ABrIgIkACACQcQAaiABKAJcIAEoAmAQkwEgAkEAOwFAIAJBADYCOCACQQA2AjAgAkEANgIoIAJBADYCHCACQQAgAigCTCACKAJEIgMbIgE2AjwgAiABNgIsIAIgATYCJCACQQE6ADQgAkEBIAIoAkggAxs2AiAgAkEQaiACQRxqIgMQHQJAIAIoAhBFDQAgAkEIaiADEB0gAigCCCIBRQ0AIAIgASACKAIMEIADIAIoAgQhASACKAIAIQQLIAAoAgAiACABNgIEIAAgBDYCACACQdAAaiQAC9sEAQh/IwBBEGsiAyQAQQFBgBAQtQMiBQRAIANBADYCDCADIAU2AgggA0GAEDYCBAJAIAJFDQAgASACQQR0aiEIQY2wwAAtAAAhCUGLsMAALwAAIQoDQCADKAIEIARGBH8gA0EEahATIAMoAggFIAULIARqQdsAOgAAIAMgBEEBaiICNgIMIAEoAgAhBgJAAkAgASgCBCIEIAMoAgQiBSACa0sEQCADQQRqIAIgBEEBQQEQUiADKAIEIQUgAygCDCECDAELIARFDQELIARFDQAgAygCCCACaiAGIAT8CgAACyADIAIgBGoiBDYCDCAFIARrQQFNBEAgA0EEaiAEQQJBAUEBEFIgAygCDCEECyADKAIIIgUgBGpBoMQAOwAAIAMgBEECaiIENgIMIAEoAgwiBgRAIAEoAgghAgNAIAItAAAiB0EiRyAHQdwAR3FFBEAgAygCBCAERgR/IANBBGoQEyADKAIIBSAFCyAEakHcADoAACADIARBAWoiBDYCDAsgAygCBCAERgRAIANBBGoQEwsgAkEBaiECIAMoAggiBSAEaiAHOgAAIAMgBEEBaiIENgIMIAZBAWsiBg0ACwsgAygCBCAEa0ECTQRAIANBBGogBEEDQQFBARBSIAMoAgghBSADKAIMIQQLIAQgBWoiAiAJOgACIAIgCjsAACADIARBA2oiBDYCDCABQRBqIgEgCEcNAAsgBCADKAIERw0AIANBBGoQEyADKAIIIQULIAQgBWpBCjoAACAAIARBAWo2AgggACADKQIENwIAIANBEGokAA8LQQEQXQALgQMCDX4EfyABKQMoIgQgASkDICIFgyEKIAUgBEJ/hYMhCyAEIAVCf4WDIQwgAS0ASSEQIAEtAEghESABKQM4IQ0gASkDCCEGIAEpAwAhDiABKQMwIQcgASkDGCEIIAEpAxAhCQNAIAchAgJAAkACQAJAAkACQCAPQQFrDgUBAgMEBQALIAkhAgwECyAIIQIMAwsgCyECDAILIAwhAgwBCyAKIQILIAJCAFIEQCAPQQp0QbDAwQBqIRIDQCADIBJBgARBACAGIAJ6IgOIQgGDUBtqIAOnQQN0aikDAIUhAyACQgF9IAKDIgJCAFINAAsLIA9BAWoiD0EGRw0ACyAAIAM3A0ggACANNwM4IAAgBzcDMCAAIAQ3AyggACAFNwMgIAAgCDcDGCAAIAk3AxAgACAGNwMIIAAgDjcDACAAIAEtAEs6AFcgACABLQBKIg86AFYgACABKAJAOwFUIABCASAQrYZCACARQQFxGzcDQCAAIA8gASgCREEBdHJBAms2AlALSgEBfyABKAJUIAEoAmBBACABKAJkIgMbQQAgAhtBACADGyABKAJYGyICBEAgAhCVAyEBIABBAjoAVyAAIAE2AgAPCyAAIAEQhAMLyQQDA3sPfgR/IAApAxAiByAAIAFBA3RqKQMAIgYgAUEBcyIXQQl0IAJB/wFxQQN0aikDuPxAg4MhCAJAIAYgACkDMCIGgyILUA0AIAhQDQAgACkDGCALeiIJpyIWQQN0IhUpA7iEQYMgAUEJdCAVaikDuPxAIAeDhCAVKQO49EAgBoOEIQsgAkEHcSEYIAlCOIMhDCAAKQMIIAApAwCEIQ1CASACrYYhDiAWQQdxQYCAQGshAiAWQQZ0QcCQwQBqIQEgACkDKCIPIBUpA7iIQYMhECAAKQMgIhEgFSkDuIxBgyESIAAgF0EDdGopAwAhEyAIIQcDQCANQgEgB3oiBqdBOHEgGHKtIgqGQgEgBoYiFIRCf4WDIA6EIQkgCyEGIBNCfiAKiYMiCiASg0IAUgRAIAH9AAQgIgQgCf0SIAP9DQABAgMEBQYHBwYFBAMCAQAiA/1OIAH9AAQAIgX90QEgA/1RIAT9TiAB/QAEECIEIAP9TiAF/dEBIAP9USAE/U79UCIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBGDIAaEIQYLIAdCAX0gB4MhByAIQgAgFCAKIBCDQgBSBH4gAiAJIAyIp0ECdEH4A3FqMQAAIAyGIAH9AAQwIgMgCf0SIAP9DQABAgMEBQYHBwYFBAMCAQAiBP1OIAH9AAQA/dEBIAT9USAD/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgD4MgBoQFIAYLIAqDUBuFIQggB0IAUg0ACwsgCAs3AgF+AX8gASkDQCICUAR/QQAFIAEgAS0AViACeqciAxCGA0IAUgshASAAIAM6AAEgACABOgAAC6wCAQV/IwBBEGsiAyQAAkAgACkDSCABKQNIUg0AQRAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQTBHIAJBCGohAg0BCwsgBQ0AQQAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQQhHIAJBCGohAg0BCwtBACEEIAUNACAALQBWIAEtAFZHDQAgACkDOCABKQM4Ug0AIANBCGogABCHAyADLQAJIQUgAy0ACCEGIAMgARCHAyADLQAAIQICQCAGBEAgAiAFIAMtAAFGcQ0BDAILIAJBAXENAQsgAC8BVCABLwFURw0AQf6T69wDIAAoAlBBAXYiACAAQf6T69wDTxtB/pPr3AMgASgCUEEBdiIAIABB/pPr3ANPG0YhBAsgA0EQaiQAIAQLzAECBH4CfyAAKQNIQgBCiYqe+arViet4IAAtAFYiBRuFIQEgACkDOCICQgBSBEAgACkDMCEDA0AgAUECQQAgAnoiAUIHViIGGyADIAAgBkEDdGopAwCDIgRCAFIgBHogAVZxckEDdCkDsPBBhSEBIAJCAX0gAoMiAkIAUg0ACwsCQCAAKQNAIgJQDQAgACkDECAAIAVBA3RqKQMAIAVBAXNBCXQgAnqnIgBBA3RqKQO4/ECDg1ANACAAQQdxQQN0KQPwv0EgAYUhAQsgAQuFBgMKfgd/AnsgAUE/cSENIAAtAFYhDgJ/IAFB//8DcUGAIE8EQCABQYDgA3FBDHZBAWsiDEEETwRAIAAgARCMA0H/AXEPCyANrSEGIAxBAWoMAQtBBUEGIAApAygiAyAAKQMgIgSDIgIgACkDMCIIhCANrSIGiEIChkIEgyADIASFIAaIQgGGQgKDhCIEIAApAxggAiADhYQgCIQgBohCAYOEIgOnIANCBlobIARCBlEbCyEMIAApAxAiCUIBIAaGIgiDIQVCASABQQZ2QT9xIhCtIgSGIgMgACAOQQFzQQFxIgFBA3RqKQMAg1AEf0EGBUEFQQYgACkDKCICIAApAyAiB4MiCiAAKQMwIguEIASIQgKGQgSDIAIgB4UgBIhCAYZCAoOEIgcgACkDGCACIAqFhCALhCAEiEIBg4QiAqcgAkIGWhsgB0IGURsLIQ8gACABOgBWIAAgACgCUEEBaiIBQX8gARs2AlAgAAJ/IAVQBEAgDEEKdCIRIRJB//8DIAAvAVRBAWoiASABQf//A08bQQAgD0EGRhsMAQsgDEEKdCERQQALOwFUIAAgEUEAQYAEIA5BAXEiARsiDmogEEEDdGopA7DAQSAAKQNIIA4gEmogDUEDdGopA7DAQYWFIgI3A0ggD0EGRwRAIABBwABBACABGyAQckEDdCAPQQp0cikDsMBBIAKFNwNICyAAIAApAwAiBSADQn+FIgeDIAUgAyAIhCIChSABGzcDACAAIAApAwgiBSAChSAFIAeDIAEbNwMIIAAgAkJ/hSIFIAApAzCDIANCACAMQQVGIg0bhDcDMCAAQgBCgAIgBIYgA0IIiCABGyAIQgiIQoACIAaGIAEbgyAMGzcDQCAAIABBGGogCf0S/VcDAAEgBf0SIhP9TiAMQQV0Igz9AASg7kAgA/0SIhT9Tv1Q/QsDECAAIAD9AAMgIBP9TiAM/QAEsO5AIBT9Tv1Q/QsDICAAIAApAzhCgICAgICAgIB/Qv8BIAEbQgAgDRsgAoRCf4WDNwM4IA8LmgEBAX8jAEHgAGsiAyQAIAMgASkDMDcDOCADIAH9AAMg/QsDKCADIAH9AAMQ/QsDGCADIAH9AAMA/QsDCCADIAH9AAM4/QsDQCADIAEpA0g3A1AgAyABKAJQNgJYIAMgAS8BVDsBXCADIAEtAFY6AF4gAyABLQBXOgBfIANBCGoiASACEIoDGiAAIAFB2AD8CgAAIANB4ABqJAALhQICBX8BfiAAQgA3A0AgACAALQBWIgNBAXMiBDoAViAAIAAoAlBBAWoiAkF/IAIbNgJQIABB//8DIAAvAVRBAWoiAiACQf//A08bOwFUIAAgAyABEI0DQQYhAgJAAkACQCABQYDgA3EiBUEMdkEFaw4CAAECCyAAIAApAzhC//////////8AQoB+IAMbgzcDOEEGDwtBACECIABBADsBVCAAQgEgAUEGdiIGQQdxIAFBOHFyIAZBP3EgBUGAwAFGGyIBrYYiByAAKQMQhTcDECAAIARBA3RqIgQgBCkDACAHhTcDACAAIAApA0hBwABBACADGyABckEDdCkDsMBBhTcDSAsgAguwBAIGfwJ+IAJBP3EhBCACQf//A3EiA0EGdiIIQT9xIQUCQAJAAkACQAJAAkACQAJAIANBDHYiA0EBaw4GBwABAgMFBAtBAiEDDAULQQMhAwwEC0EEIQNBASEHQX8hBgwECyAAQgEgAkE4cSIDQQZBAiAIQQdxIAJBB3FLIgIbciIGrYZCASAErYaFIgkgACkDMIU3AzAgAEIBQQVBAyACGyADciICrYZCASAFrYaFIgogACkDKIU3AyggACABQQN0aiIDIAMpAwAgCYUgCoU3AwAgAEEAQYAEIAEbIgFBsNjBAGoiAyAFQQN0aikDACADIAJBA3RqKQMAhSAAKQNIIAFBsOjBAGoiACAGQQN0aikDACAAIARBA3RqKQMAhYWFNwNICw8LIABCASAFrYZCASAErYaFIgkgACkDEIU3AxAgACABQQN0aiICIAIpAwAgCYU3AwAgACAAKQNIQbDAwQBBsMTBACABGyIAIAVBA3RqKQMAIAAgBEEDdGopAwCFhTcDSA8LCyAAQgEgBK2GIgkgACkDEIU3AxAgACABQQN0aiICIAIpAwAgCYUiCjcDACAAIAApA0hBsMDBAEGwxMEAIAEbIgEgBEEDdGopAwCFNwNIIABBEGogBkEDdGogA0EDdGoiBEIBIAWthiIJIAQpAwCFNwMAIAIgCSAKhTcDACAAIAApAyAgCUIAIAcbhTcDICAAIAApA0ggASADQQp0aiAFQQN0aikDAIU3A0gL1gMDBH8FfgF7IwBB4ABrIgEkACAAQQAQkAMgAC0ASiECIAApAwAhBiAAKQMIIQkgACkDECEFIAD9AAMYIQogACkDKCEHIAEgACkDMCIINwM4IAEgBzcDMCABIAr9CwMgIAEgBTcDGCABIAk3AxAgASAGNwMIIAEgAjoAQiAFQv+BgICAgICAf4MiBUIAUgRAA0AgASAFeiIHPABDIAFBDTYCTCABIAFBwwBqNgJIIABBAUEBIAenQYWcwAAgAUHIAGoQkgMgBUIBfSAFgyIFQgBSDQALCwJAIAYgCSACQQFxIgQbIAiDIgVQDQAgASAFeqciAzoARCAIIANBA3QpA7j0QIMgAUEIaiADIAQQzQEiBYMiBkIAUgRAIAEgBnoiBjwARSABQQ02AlQgAUENNgJMIAEgAUHEAGo2AlAgASABQcUAajYCSCAAQQFBASAGp0G7jcAAIAFByABqEJIDCyAFIAhCf4WDIgVQDQAgASAFejwARiABIAJBAXNBAXE6AEcgAUEMNgJcIAFBDTYCVCABQQw2AkwgASABQcIAajYCWCABIAFBxgBqNgJQIAEgAUHHAGo2AkggAEECQQEgA0HhncAAIAFByABqEJIDCyABQeAAaiQAC6oBAQJ/IwBBEGsiASQAIAAoAkBBgIAETwRAIABB//8DNgJAIAFBATYCDCABQeTywAA2AgggAEEFQQAgAEG7jMAAIAFBCGoQkgMLIAAoAkQiAkGAlOvcA08EQCABQQE2AgwgAUHo8sAANgIIIABBBkEAIABBjYzAACABQQhqEJIDIAAoAkQhAgsgAEH/k+vcAyACIAJB/5Pr3ANPG0EBIAIbNgJEIAFBEGokAAuIAgIEfwV+IwBBMGsiAiQAIAApAwghByAAKQMAIQgCQCABRSAAKQMwIglQcUUEQCACQYACOwEUIAJBFGohBANAIAIgAyIFIARqLQAAIgM6ABsCQCAHIAggAxsgCYMiBnsiCkIBWARAIAENASAGQgBSDQEgAkEMNgIkIAIgAkEbajYCICAAQQFBACADQdKdwAAgAkEgahCSAwwBCyACIAo+AhwgAkEBNgIsIAJBDDYCJCACIAJBHGo2AiggAiACQRtqNgIgIABBAUEBIAZ5p0E/c0G/msAAIAJBIGoQkgMLQQEhAyAFQQFxRQ0ACwwBCyAAQQFBAEEAQdDywABBJRCSAwsgAkEwaiQAC4kFAgd/CX4jAEEgayIBJAACQCAAKQM4IgpQDQAgAC0ASyABQYACOwEIIAApAyggACkDIEJ/hYMhDiABQRhqIQUgAUEIaiEGIAApAzAhD0EBcSEHA0ACQCACQQFqIQQgACACIAZqLQAAIgJBA3RqKQMAIgsgD4MiCVAEQEEBIQIgBEECRg0BDAILIAFBATsBGCAJQoCAgICAgICAf0L/ASACGyIMgyINQgF9IA1Cf4WDIRAgCyAOgyAMgyELIAl6QgeDIQxBACECA0BCACAQQgAgAiIDIAVqLQAAIgKtfYUgC4MgDVAbIAqDIQkgAgR/IAl5p0E/cwUgCXqnCyECAkAgCVANACAHRQRAIAxCBFINASACQQdxQQdrQXlLDQELQgEgAq2GIAiEIQgLQQEhAiADQQFxRQ0ACyAEQQJHDQELCyAAIAg3AzggCiAIQn+FgyIIUA0AA0AgASAIeiIJPAAAIAFBDTYCFCABIAE2AhAgAEEDIAmnQdObwAAgAUEQahCUAyAIQgF9IAiDIghCAFINAAsLAkAgAC0ASEEBRw0AIAEgAC0ASSICOgAPIAApAxAhCiAAKQMAIQggACkDCCEJIAEgAC0ASiIDOgAAAkAgAkEDdkEHcUECQQUgAxtGBEAgCCAJIAMbIAqDQQhBOCADGyACaq2IQgGDUA0BQgFBOEEIIAMbIAJqrYZCASACrYaEIAggCYSDQgBSDQEMAgsgAUEMNgIcIAFBDTYCFCABIAE2AhggASABQQ9qNgIQIABBBEEBIAJBi57AACABQRBqEJIDDAELIABBADoASCABQQ02AhQgASABQQ9qNgIQIABBBCACQeiMwAAgAUEQahCUAwsgAUEgaiQAC0UAQQ4gASACIAMgBCAFENIBIQIgACgCWCIBIAAoAlBGBEAgAEHQAGoQSwsgACABQQFqNgJYIAAoAlQgAUECdGogAjYCAAtFAEENIAFBACAAIAIgAxDSASECIAAoAlgiASAAKAJQRgRAIABB0ABqEEsLIAAgAUEBajYCWCAAKAJUIAFBAnRqIAI2AgALRQBBDiABQQEgAiADIAQQ0gEhAiAAKAJkIgEgACgCXEYEQCAAQdwAahBLCyAAIAFBAWo2AmQgACgCYCABQQJ0aiACNgIAC5oBAQN/IwBBMGsiASQAIAEgADYCCCABQRBBCyAAKAIAIgAtADEiAkEORiIDGzYCECABQffywABB7PLAACADGzYCDCABQQg2AiwgAUEDNgIkIAEgAUEIajYCKCABIAFBDGo2AiAgAUEUaiIDQcKOwAAgAUEgahBbIAIgAxDTASICIAAtADA6ADAgAiAAKAIsNgIsIAFBMGokACACC0EBAX8gAUEJSwRAIAAgAUEKbhCWAwsgACgCeCICQfcATQRAIAAgAmogAUEKcEEwcjoAACAAIAAoAnhBAWo2AngLCz0BAX8gAUEJSwRAIAAgAUEKbhCXAwsgACgCACICQQlNBEAgACACQQFqNgIAIAAgAmogAUEKcEEwcjoABAsLhQEBAX8jAEEwayIEJAAgBCADNgIMIAQgAjYCCCAEIAE2AgQgBCABQQFHIgE2AhQgBEGnyMAAQQEgARs2AhAgBEEDNgIsIARBAzYCJCAEQQE2AhwgBCAEQRBqNgIoIAQgBEEIajYCICAEIARBBGo2AhggAEGehsAAIARBGGoQWyAEQTBqJAALuwUBCn8jAEEwayIDJAAgAyACNgIgIAMgATYCHCADQQxqIANBHGoQJSADQoCAgIAQNwIkIANBADYCLCADKAIMIgFBASABGyICIAMoAhBBACABGyIBaiEJAkAgAUUNAEFYIQpBASELA0ACQAJAAkAgAiwAACIBQQBIBEAgAi0AAUE/cSEFIAFBH3EhBCABQV9LDQEgBEEGdCAFciEBIAJBAmohAgwCCyACQQFqIQIgAUH/AXEhAUEBIQdBASEFDAILIAItAAJBP3EgBUEGdHIhBSABQXBJBEAgBSAEQQx0ciEBIAJBA2ohAgwBCyACLQADIQEgAkEEaiECIARBEnRBgIDwAHEgAUE/cSAFQQZ0cnIiAUGAgMQARg0DC0EBIQUgAUGAAUkEQEEBIQcMAQtBAiEFQQAhByABQYAQSQ0AQQNBBCABQYCABEkbIQULIAMoAiQgBiIEayAFSQRAIANBJGogBCAFQQFBARBSIAMoAighCyADKAIsIQQLIAQgC2ohBAJAIAdFBEAgAUE/cUGAf3IhByABQQZ2IQggAUGAEEkEQCAEIAc6AAEgBCAIQcABcjoAAAwCCyABQQx2IQwgCEE/cUGAf3IhCCABQf//A00EQCAEIAc6AAIgBCAIOgABIAQgDEHgAXI6AAAMAgsgBCAHOgADIAQgCDoAAiAEIAxBP3FBgH9yOgABIAQgAUESdkFwcjoAAAwBCyAEIAE6AAALIAMgBSAGaiIGNgIsIApBAWoiCkUNASACIAlHDQALIAkhAgtBAEEDIAIgCUYiBhsiASADKAIkIAMoAiwiAmtLBEAgA0EkaiACIAFBAUEBEFIgAygCLCECCyAGRQRAIAMoAiggAmoiBkGu3AA7AAAgBkEuOgACCyAAIAMpAiQ3AgAgACABIAJqIgA2AgggAyAANgIsIANBMGokAAvkAQEGfyACIQYDQEEAIQVBASEHQQAhBAJAIANFDQACQANAIAIgBGotAABBIEYNASADIARBAWoiBEcNAAsgAiEGIAMiBSEEDAELIAIgBEEBaiIFaiEGIAMgBWshBUEAIQcLIAEgBEYEQCABIQQgACEDA0AgBEUEQEEBDwsgAy0AACEIIAItAAAhCSADQQFqIQMgBEEBayEEIAJBAWohAiAJQSBBACAJQcEAa0H/AXFBGkkbckH/AXEgCEEgQQAgCEHBAGtB/wFxQRpJG3JB/wFxRg0ACwsgBSEDIAYhAiAHRQ0AC0EAC8UIAQl/IwBBEGsiBSQAAkACQCACQQBIDQAgAkUEQCAFQQA2AgwgBUKAgICAEDcCBAwCC0EBIQRBASACELUDIghFDQAgBUEANgIMIAUgCDYCCCAFIAI2AgQgASACaiELA0ACfyABLAAAIgJBAE4EQCACQf8BcSECIAFBAWoMAQsgAS0AAUE/cSEEIAJBH3EhAyACQV9NBEAgA0EGdCAEciECIAFBAmoMAQsgAS0AAkE/cSAEQQZ0ciEEIAJBcEkEQCAEIANBDHRyIQIgAUEDagwBCyADQRJ0QYCA8ABxIAEtAANBP3EgBEEGdHJyIQIgAUEEagshAUEBIQRBsLDAACEDAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAJBxsAATARAIAJB/yxMBEAgAkG6AUwEQCACQYUBRg0TIAJBoAFGDRMgAkGrAUcNBAwSCyACQbsBaw4DEQMHAgsCQCACQaDAAGsOBwQFAwMDAwYACwJAIAJBucAAaw4EEREDCAALIAJBgC1HDQIMEQsgAkH/3wBMBEACQCACQcfAAGsOAwkKCwALIAJB38AAa0ECSQ0RIAJBksQARw0CDA8LIAJB/v0DTARAIAJBjvwDa0ECSQ0LIAJBgOAARw0CDBELIAJB//0DRg0QIAJBjf4DRg0OIAJBgIDEAEcNAQwUCyACQdcBRg0KCyACQfD//wBxQYDAAEYNDiACQfj//wBxIgdBqMAARg0OIAJBkMAAa0EGSQ0MIAdBmMAARg0NIAJBgAFJIgdFDQpBAQwLC0GhyMAAIQMMDQtBosjAACEDDAwLQQMhBEH5sMAAIQMMCwtBAyEEQaPIwAAhAwwKC0ECIQRB1brAACEDDAkLQQIhBEHRusAAIQMMCAtBAiEEQdO6wAAhAwwHC0ECIQRB17rAACEDDAYLQQAhBAwGC0GgyMAAIQMMBAtBAiACQYAQSQ0AGkEDQQQgAkGAgARJGwsiBCAFKAIEIAYiA2tLBEAgBUEEaiADIARBAUEBEFIgBSgCCCEIIAUoAgwhAwsgAyAIaiEDAkAgB0UEQCACQT9xQYB/ciEHIAJBBnYhCSACQYAQSQRAIAMgBzoAASADIAlBwAFyOgAADAILIAJBDHYhCiAJQT9xQYB/ciEJIAJB//8DTQRAIAMgBzoAAiADIAk6AAEgAyAKQeABcjoAAAwCCyADIAc6AAMgAyAJOgACIAMgCkE/cUGAf3I6AAEgAyACQRJ2QXByOgAADAELIAMgAjoAAAsMAwtBxMLAACEDDAELQabIwAAhAwsgBSgCBCAGayAESQRAIAVBBGogBiAEQQFBARBSIAUoAgwhBgsgBSgCCCEIIARFDQAgBiAIaiADIAT8CgAACyAFIAQgBmoiBjYCDCABIAtHDQALDAELIAQQXQALIAAgBSgCDDYCCCAAIAUpAgQ3AgAgBUEQaiQAC1YBBH8gACgCACEDAkAgACgCBCICRQ0AA0AgASADai0AACIEQSFJDQEgBEHfAEYNASACIAFBAWoiAUcNAAsgAiEBCyAAIAIgAWs2AgQgACABIANqNgIAC8oBAQJ/IwBBwAFrIgEkAAJAIAAtAEhBAUcNACAALQBJQQN2QQdxQQJBBSAALQBKG0YNACAAQQA6AEgLIAFB2ABqIgIgAEHQAPwKAAAgAUIENwO4ASABQgA3A7ABIAFCgICAgMAANwOoASACQQEQkAMgAhCRAyACEI8DIAEgAkEAEIUDIAFBqAFqEIEBIAFBtAFqEIEBAkAgAS0AV0ECRgRAIAEoAgAQhAEMAQtBqIDCACABQdgA/AoAAAtBqIDCABCgAyABQcABaiQAC6kBAQJ/AkACQAJAIABBgOADcUGAoAFHBEAgAUH/AXEgAEEGdkE/cUYNAQwDCyAAQQdxIQJB/4DCAC0AAEEBRgR/IABBBnZBP3EFIABBOHFBBkECIABBBnZBB3EgAksbcgsgAUH/AXFHDQELQQEPCyACIAFBB3FrIgMgA0EfdSIDcyADa0ECSQ0AIAFB/wFxIABBOHFBBkECIABBBnZBB3EgAksbckYPC0EAC20CAX8DfkHggMIAKQMAIgFCAFIEQEHYgMIAKQMAIQMDQCAAQQFBAkEAIAF6IgJCB1YiABsgAqdBB3FBBCAAQQN0KQOogEIgA4MiAnqnQQdxIAJQG0lydHIhACABQgF9IAGDIgFCAFINAAsLIAALiwICCH4FfyAAKQM4IQEgACkDGCEEIAApA0ghBSAAKAJQIQkgAC8BVCEKIAApA0AhAiAALwFWIQsgAEEAEJsCIQwgAEEBEJsCIQ1B+P/BACAAKQMoIgMgACkDICIGgyIHIAApAzAiCIQ3AwBB8P/BACADIAaFNwMAQaGAwgAgCzsAAEGggMIAIAJCEIggAkIoiIQ8AABBnIDCACAKOwEAQZiAwgAgCTYCAEGQgMIAIAU3AwBBgIDCACAA/QADAP0LAwBB6P/BACAIIAQgAyAHhYSENwMAQaOAwgAgDEECQQAgDRtyOgAAQZ6AwgAgAUIwiKdBgP4DcSABp0H/AXFyOwEAQaSAwgBBADYCAAsMACAAJQEgASACEAkLxQcDDn8BfgFvIwBB0AJrIgMkAAJAIAAoAggiBiABKAJsIgsgASgCYCIJIAEoAngiDEEBdCIIamoiD2pBgYABSQ0AIAZFBEBBACEGDAELIAAoAgwoAgAgACgCBCAGEKEDQQAhBiAAQQA2AggLIAYgCGohDQJAAkAgDEUEQCAAIA02AgggACgCBCEKIA0hAgwBCyANIQIgBiEEIAAoAgAgBmsgCEkEQCAAIAYgCEEBQQEQUiAAKAIIIgQgCGohAgsgACgCBCIKIARqIQ4gCEEBayIEBEAgDkEAIAT8CwALIAAgAjYCCCAEIA5qQQA6AAAgAiAGSQ0BCyAMIAIgBmtBAXYiBCAEIAxLGyIEBEAgBiAKaiEFIAEoAnQhBwNAIAUgBy8BADsAACAHQQJqIQcgBUECaiEFIARBAWsiBA0ACwsgASgCXCEEAkACQCAAKAIAIgcgAmsgCUkEQCAAIAIgCUEBQQEQUiAAKAIEIQogACgCCCECDAELIAlFDQELIAkEQCACIApqIAQgCfwKAAALIAAoAgAhByAAKAIIIQILIAAgAiAJaiIFNgIIIAEoAmghAgJAAkAgByAFayALSQRAIAAgBSALQQFBARBSIAAoAgghBQwBCyALRQ0BCyALRQ0AIAAoAgQgBWogAiAL/AoAAAsgACAFIAtqIgg2AgggAUHAqMAAEIgDIQIgAS0AVyEKIAMCfyACBEBBACAKRQ0BGgsgASkDQCEQIAMgARD3ASADQYABaiICIANBOPwKAAAgAyAQejwAyQEgAyAQQgBSOgDIASADIAP9AAM4/QsDuAEgAyADLwFKOwHKASADQdQBaiIEQQBB/AD8CwAgAiAEQQAQ+AEgA0EEaiAEQfwA/AoAAEEBCyIMNgIAAkAgASgChAEiAkUEQEGACCEBDAELIAJBAnQhBCABKAKAASEFELEBIQEDQCADQdQBaiICIAUoAgAQLSACEK0DIgchAiABJQEgAiUBEAQaIAdBhAhPBEAgBxBACyAFQQRqIQUgBEEEayIEDQALCyAAKAIMQQAhBSAMBEAgA0HUAWpBASADQQRqIAMoAnwiBEH4AEsiAhtBACAEIAIbEJMBQQEgAygC2AEgAygC1AEiAhshBUEAIAMoAtwBIAIbIQcLKAIAJQEgBiANIAkgDWogCCAFIAdBACAFGyAKIAElASABEEAQCCAPQQFxBEAgACgCACAIRgRAIAAQEwsgACAIQQFqNgIIIAAoAgQgCGpBADoAAAsgA0HQAmokAA8LIAYgAiACQczfwAAQkQEACwwAIAAoAgAgARCiAwuqAQEEf0GAgAQhBkGACCEDAkACQAJAIAJFBEBBgICACCEEDAELQYCAgAggASgCACIEIARBAEgbIQQgAkEBRw0BC0GACCEFDAELQYAIIAEoAgQiBSAFQQBIGyEFIAJBA0kNAEGACCABKAIIIgMgA0EASBshAyACQQNGDQBBgIAEIAEoAgwiASABQQBIGyEGCyAAIAY2AgwgACADNgIIIAAgBTYCBCAAIAQ2AgALGgAgACUBIAEgAiADIAQgBSAGIAcgCCAJEAoLqQYBDH8jAEHABGsiAyQAIANBkANqQaiAwgBB2AD8CgAAIANB6ANqQaiAwgBB2AD8CgAAAkAgAkH/////AUsEQAwBCwJAIAJFBEBBBCEJDAELQQQhBCACIQdBBCACQQJ0IggQtQMiCUUNAQsgAyADQZADakGwAfwKAAAgA0EANgLAASADQoCAgICAATcDuAEgA0EAOgCwASADQQA2AtQBIAMgCTYC0AEgAyAHNgLMAUEIIQQgAgRAIAEgAkEBdCIIaiEMIANBuAFqIQ0gA0GxAWohCyADQdgAaiEOQQAhBwJAA0ACQCAHIgRBAWohByACIARGDQACQAJAAkACQAJAAkACQCABLwEAIgZBgIACaw4CAQIACyAGQYDgAUsNBSADQQE6ALABQQIhBAJAA0AgBCAIRg0BIAEgBGogBEECaiEELwEAIgpBgYACSw0ACyAKQYDgAUkNBAsgAyADKQNQNwOoASADIAP9AANA/QsDmAEgAyAD/QADMP0LA4gBIAMgA/0AAyD9CwN4IAMgA/0AAxD9CwNoIAMgA/0AAwD9CwNYIAMgBhCXAiIEQYAIcUUNBCAEIARBgICAAnIgAxDYARshBAwECyADQdgBaiADQbgB/AoAACADKALAASIEIAMoArgBRgRAIA0QTAsgAygCvAEgBEG4AWxqIANB2AFqQbgB/AoAACADIARBAWo2AsABIAMgDkHYAPwKAABBACEEDAELIAMoAsABIgRFDQMgAyAEQQFrIgQ2AsABIAMoArwBIARBuAFsaiIGLQCwASIEQQJGDQMgCyAGKAC0ATYAAyALIAYoALEBNgAAIAMgBkGwAfwKAAALIAMgBDoAsAEMAgsgAyAGEJcCIQQLIAMoAswBIAVGBEAgA0HMAWoQSyADKALQASEJCyAJIAVBAnRqIAQ2AgAgAyAFQQFqIgU2AtQBCyAIQQJrIQggDCABQQJqIgFHDQEMAgsLIAcgAiACQajIwAAQkQEACyADKAK4ASEFIAMoArwBIQQLIAAgAygC1AE2AgggACADKQLMATcCACAFIARBCEG4ARBPIANBwARqJAAPCyAEEF0ACxQAIABBADYCCCAAQoCAgIAQNwIACzsBAX8jAEEQayICJAAgAkEEaiAAIAEQkwFBASACKAIIIAIoAgQiABtBACACKAIMIAAbED4gAkEQaiQACzwBAX8jAEHQAGsiASQAAn8gAC0AV0ECRgRAIAEgACgCABAtIAEQrQMMAQsgABCgA0GACAsgAUHQAGokAAvPAgICfwJ+IwBB0ABrIgYkACAGQQBBOPwLACAGIAJBP3E6AEkgBiACQcAASToASCAGQgA3AzggBiABQQBHOgBKIAYgBToASyAGIAQ2AkQgBiADNgJAIAZBEGohBQNAQcAAIAcgB0HAAE0bIQMCQAJAAkACQANAIAMgByIBRg0BIAFBAWohByABQYyMwgBqLQAAIgJFDQALIAFBP3EhASACQQdxIgRBAWsiA0EGSQ0BQgEgAa2GIQgMAgsgACAGQdAA/AoAACAGQdAAaiQADwsgAyAEQQRLayIEQQVPDQEgBSAEQQN0aiIEQgEgAa2GIgggBCkDAIU3AwAgBiACQQhxaiIBIAEpAwAgCIU3AwAgBiAGKQMgIAhCACADQQRGG4U3AyAgBikDOCEJCyAGIAkgCEIAIAJBEHEbhCIJNwM4DAELCyAEQQVB4O/AABCNAQAL6QIBC38gASgCSCEHIAEoAhAgASgCCCABKAJAIQggASgCACABKAI4IQkgASgCLCEEIAEoAjAhBRCzASIDQfzbwABBBCABKAIYIAEoAhwQLiADQYDcwABBByABKAIgIAEoAiQQLiAFBEAgAiADQYfcwABBBiAFIAEoAjQQMAsgBARAIARBDGwhBSABKAIoIQQQsQEhCgNAIAUEQCAKIAYgBCgCBCAEKAIIED4QsgEgBUEMayEFIAZBAWohBiAEQQxqIQQMAQsLIANBjdzAAEEKEL4DIAoQvQMLIAkEQCACIANBl9zAAEEFIAkgASgCPBAwCwRAIANBnNzAAEEEIAEoAgQQLwsgCARAIAIgA0Gg3MAAQQYgCCABKAJEEDALBEAgA0Gm3MAAQQQgASgCDBAvCwRAIANBqtzAAEEGIAEoAhQQLwsgBwRAIAIgA0Gw3MAAQQUgByABKAJMEDALIAAgAzYCBCAAQQA2AgALJgECfyMAQdAAayIBJAAgASAAEC0gARCtAyAAEIQBIAFB0ABqJAALWAECfyMAQRBrIgEkACABQYGCgAg2AgwgASAAIAFBDGoQqwMgASgCBCEAAkAgASgCAEEBRwRAIAAhAgwBC0GACCECIABBhAhJDQAgABBACyABQRBqJAAgAgs4AQF/A0AgAFAEQCABDwsgAUGMjMIAaiAAejwAACAAQgF9IACDIQAgAUEBaiIBQYQgRw0AC0GEIAtaAQJ/IwBBEGsiAiQAIAJBBGpBAUGMjMIAIAFBhCBLIgMbQQAgASADGxCTASACKAIIIQEgAEEAIAIoAgwgAigCBCIDGzYCBCAAQQEgASADGzYCACACQRBqJAAL7wEBAX8jAEHgAGsiAyQAIAMgABCvAyADQQhqIAMoAgAgAygCBEEBQYCEDCABQQN0Qfj//wdxdiABQQNPGyACQQBHEPIBAkAgAy0AXyIAQQJGBEAgAygCCBCEAQwBCyADQQhqEKADQf+AwgAgADoAAEH+gMIAIAMtAF46AABB/IDCACADLwFcOwEAQfiAwgAgAygCWDYCAEHogMIAIAP9AANI/QsDAEHYgMIAIAP9AAM4/QsDAEHIgMIAIAP9AAMo/QsDAEG4gMIAIAP9AAMY/QsDAEGogMIAIAP9AAMI/QsDAAsgA0HgAGokACAAQQJHC5ABAQJ/IwBBwAFrIgYkACAGQdgAaiIHIAAgASACIAMgBEEARxCqAyAGQgQ3A7gBIAZCADcDsAEgBkKAgICAwAA3A6gBIAcQjgMgBxCRAyAHEI8DIAYgByAFQQBHEIUDIAYQqQMgBi0AV0ECRgRAIAYoAgAQhAELIAZBqAFqEIEBIAZBtAFqEIEBIAZBwAFqJAALGwEBbyAAIAEgAiADIAQgBRCxAyIAJQEgABBAC9wCAgN/An4jAEHAAWsiAiQAIAICfyABQcAHSSAAQb8HTXFFBEAgAkECOgCvAUHAqMAADAELIAJBtAFqIAAQ0AEgAkG6AWogARDQAUEAIQADQCACQdgAaiAAakKA/oOAgIDA/wA3AwAgAEEIaiIAQTBHDQALIAJBtQFqIQAgAkG7AWohAUEIIQMDQCACQdgAaiIEIANqIAAxAAAgATEAAEI4hoQ3AwAgAEEBaiEAIAFBAWohASADQQhqIgNBMEcNAAsgAiACKQOAATcDMCACIAL9AANY/QsDECACQoCAgICAgEA3AwggAkL//wM3AwAgAkEAOgBIIAIgAikDcCIFNwM4IAJBgAI7AUogAkKAgICAEDcDQCACIAUgAikDeCIGhDcDKCACIAYgAikDaIQ3AyAgBCACEIQDQcCowAAgBCACLQCvAUECRhsLQdgA/AoAACACEKADIAJBwAFqJAAL/gYDEX8JfgJ7IwBB4ABrIgIkAEH+gMIALQAAIQogAkEIakGogMIAQdgA/AoAAEEBIQYCQAJAQfyAwgAvAQAiDkUNACABQQF2QQN0IQsgAkEYaiERIAAhBwNAIAtFDQFBgOABIAcoAgAiDEH//wFxIgMgA0GA4AFPGyEEIAxBD3ZBB3EhBSAHKAIEIQ8gAi0AXiIIQQFzIRACQCADQYAgTwRAIAJBCGogEEEBcSAEEI0DDAELIAIgAikDCCIUQgEgBK0iFYYiFkIBIARBBnYiDa0iE4aEIheFIBRCfiAViSIVgyAIQQFxIgMbNwMIIAIgAikDECIUIBWDIBQgF4UgAxs3AxAgAiAWQgBBBUEGIAIpAzAiFCACKQMoIhWDIhkgAikDOCIYhCATiEIChkIEgyAUIBWFIBOIQgGGQgKDhCIaIAIpAyAiGyAUIBmFhCAYhCATiEIBg4QiE6cgE0IGWhsgGkIGURsiCUEFRhsgGCAXQn+FIhODhDcDOCACIAlBBXQiEv0ABLDuQCAW/RIiHP1OIBX9EiAU/R4BIBP9EiId/U79UP0LAyggAiAC/QADGCAb/R4BIB39TiAS/QAEoO5AIBz9Tv1QIhz9WwMgASACIBz9WwMYACACIAIpA1AgCUEKdEGABEEAIAMbckGwwMEAaiIDIA1BA3RqKQMAIAMgBEE/cUEDdGopAwCFhTcDUAsgBUEFTQRAQQYgBSAFQQZPGyIJIAVBA0trIgNBBU8NAyARIANBA3RqIgNCASAEQQZ2Ig1BB3EgBEE4cXIgDUE/cSAEQYDgAXFBgMABRhsiBK2GIhMgAykDAIU3AwAgAkEIakEIQQAgCEEBcSIDG2oiCCAIKQMAIBOFNwMAIAIgAikDKCATQgAgBUEERhuFNwMoIAIgAikDUEEAQcAAIAMbIARyQQN0IAlBCnRyKQOwwEGFNwNQCyAKQQFxIQQgCkEBcyEKIAdBCGohByACIA87AVwgAkEBIAxBEnZBD3F0Qf8Bca1CKEIQIAQbhjcDSCACIAxBFnZB/wFxrSAPQRB2rUI4hoQ3A0AgAiAQQQFxOgBeIAIgAigCWCIEIARBAEdrNgJYIAtBCGshCyACQQhqQaiAwgAQnQIgBmohBiAOQQFrIg4NAAsLIAEEQCAAQQQQtgMLIAJB4ABqJAAgBg8LIANBBUHg78AAEI0BAAugAwEIfwJAIAAgARC3AyIFDQBBACEFQQggACAAQQhNGyIDIAFqIgIgA0kNACACQXBLDQAgAkEPakFwcSIDQYCAgGBLDQAgA2ciAkEbRwRAIANBf0EaIAJrdCICQX9zaiACcSIDQW9LDQELQbCswgACfwJAQaiswgAoAgAiBkUNACADQRBqIgRBsKzCACgCACIHaiICIARJDQI/ACACQYCAfEsNACAGQRB2IgRHDQAgAkH//wNqIgJBEHYgBGtAAEF/Rg0AIAJBgIB8cSIFIAdrQXBxIgIEfyACIAYgB2oiCGohCQJ/IAhBDGsoAgAiAigCACIDQQFxBEAgAiEEIAhBEGsMAQsgAkEIaigCACACQQxqKAIAIAMQugMgAigCBCEEIAILIgMgCSADaxC4AyADIAQ2AgQgAyAIa2oFQQALIAdqDAELIANB8P97Sw0BIANBj4AEaiICQRB2QAAiA0F/Rg0BIANBEHQiBkUEQAALIAYgAkGAgHxxIgUQuAMLNgIAQayswgAgBTYCAEGorMIAIAY2AgAgACABELcDIQULIAULtQEBA38gAUEPTQR/IABBCGsFIABBBGsoAgALIgAoAgAiAUF+cSECIAAgAUFwcWoiAygCACIBQQFxRQRAIANBCGooAgAgA0EMaigCACABELoDIAMgAUFwcWohAyABIAJqIQILAkACQCAAKAIEIgFFDQAgASgCACIEQQFxDQAgAUEIaigCACABQQxqKAIAIAQQugMgAiAEaiECDAELIAAhAQsgASACNgIAIAEgAhC5AyADIAE2AgQL+gIBBn8CQEEIIAAgAEEITRsiAyABaiICIANJDQAgAkFwSw0AIAJBD2pBcHEiAkEaIAJnIgJreCIDQR9xIANBP0tqIgVBBXYgAmsiAkEbaiIDQR9LDQAgA0ECdCgCtMxCQX8gBXRxaCIEQSBPBEBBACEEQbTNwgAoAgBBfyACQRxqdHFoIgNBH0sNASADQQJ0KAK0zEJoIQQLIANBB3QgBEECdGoiBigCtKxCIgIoAgAhBSAGIAIoAggiBjYCtKxCIAJBCGohBwJAIAYEQCAGQQA2AgwMAQsgA0ECdCIGIAYoArTMQkF+IAR3cSIENgK0zEIgBA0AQbTNwgBBtM3CACgCAEF+IAN3cTYCAAsgACAHakEBa0EAIABrcSIEIAEgAmtqQQ9qQXBxIgEgBUcEQCACIAVBcHFqIAEgAmoiAzYCBCADIAI2AgQgAyAFIAFrIgU2AgAgAyAFELkDCyACIAFBAXI2AgAgAEEQSQ0AIARBBGsgAjYCAAsgBAtLAQJ/IAAhAiABQSBPBH8gAEEANgIEIAAgAUEQayICNgIAIAAgAkFwcWoiAyAANgIEIANBEzYCACAAIAIQuQMgACABagUgAgsgAGsLfQEDf0EbIAFnIgJrIgNBB3QgAUEaIAJreEEfcSICQQJ0ciIEKAK0rEIhASAEIAA2ArSsQiAAQQA2AgwgACABNgIIIAEEQCABIAA2AgwLQbTNwgBBtM3CACgCAEEBIAN0cjYCACADQQJ0IgAgACgCtMxCQQEgAnRyNgK0zEILfgEBfyAABEAgACABNgIMCyABBEAgASAANgIIDwtBGyACZyIDayIBQQd0IAJBGiADa3hBH3EiAkECdHIgADYCtKxCAkAgAA0AIAFBAnQiACAAKAK0zEJBfiACd3EiADYCtMxCIAANAEG0zcIAQbTNwgAoAgBBfiABd3E2AgALC5oCAQN/IwBBIGsiAiQAIABBgOABIABBgOABSSIDGyEAAkACQAJAIANFBEBBqIDCABDgAVANAQwCC0GogMIAIAAQ3AFB/wFxQQZGDQELIAJBCGpBqIDCACAAEJgCIAFBE2tBbU0EQEGMjMIAIAIpAwg3AgAgAigCECIAQQAgAEEITRshAAwCCyACQRRqIgBBASACQQhqIAIoAhAiA0EISyIEG0EAIAMgBBsQkwEgACABQRRsLQD8vEFBASACKAIYIAIoAhQiABtBACACKAIcIAAbEP8BIAIoAhghAQJAIAIoAhwiAEGEIEsNACAARQ0AQYyMwgAgASAA/AoAAAsgAigCFCABQQFBARBPDAELQQAhAAsgAkEgaiQAIAALCgBBqIDCABCgAwsaAQFvIAAlASABJQEgARBAIAIlASACEEAQCwuPBQIGfwR+QczNwgAtAABBAUcEQBDFAwtBuM3CACgCAEUEQEG4zcIAQX82AgBBwM3CACgCACIEIABxIQIgAK0iCkIZiEKBgoSIkKDAgAF+IQtBvM3CACgCACEFAkADQCACIAVqKQAAIgkgC4UiCEJ/hSAIQoGChIiQoMCAAX2DQoCBgoSIkKDAgH+DIghCAFIEQANAIAAgBSAIeqdBA3YgAmogBHFBdGxqIgNBDGsoAgBGBEAgA0EIaygCACABRg0ECyAIQgF9IAiDIghCAFINAAsLIAkgCUIBhoNCgIGChIiQoMCAf4NQBEAgAiAGQQhqIgZqIARxIQIMAQsLQcTNwgAoAgBFBEAQqAELIAAgARA+IQZBvM3CACgCACIDQcDNwgAoAgAiBSAAcSICaikAAEKAgYKEiJCgwIB/gyIIUARAQQghBANAIAIgBGohAiAEQQhqIQQgAyACIAVxIgJqKQAAQoCBgoSIkKDAgH+DIghQDQALCyADIAh6p0EDdiACaiAFcSICaiwAACIEQQBOBEAgAyADKQMAQoCBgoSIkKDAgH+DeqdBA3YiAmotAAAhBAsgAiADaiAKQhmIpyIHOgAAIAMgAkEIayAFcWpBCGogBzoAAEHEzcIAQcTNwgAoAgAgBEEBcWs2AgBByM3CAEHIzcIAKAIAQQFqNgIAIAMgAkF0bGoiA0EEayAGNgIAIANBCGsgATYCACADQQxrIAA2AgALIANBBGsoAgAiAEGACE8gAEGECElxRQRAED8iASAAJQEmASABIQALQbjNwgBBuM3CACgCAEEBajYCACAADwsjAEEQayIAJAAgACAAQQ9qrUKAgICAsAOENwMAQf+OwAAgAEG0+cEAEI4BAAt8AQF/IwBB0AFrIgUkACAFIAAgASACIAMgBEEARxCqAyAFQdQAaiIAQQBB/AD8CwAgBSAAQQAQ+AFBASAAIAUoAswBIgBB+ABLIgEbIQICQEEAIAAgARsiAEGEIEsNACAARQ0AQYyMwgAgAiAA/AoAAAsgBUHQAWokACAAC64HARB/IwBB4AFrIgAkACAAQQA2AmggAEIDNwJcIABB8O3AADYCWCAAQQI2AlQgAEGw7MAANgJQIABBBzYCTCAAQaTrwAA2AkggAEEINgJEIABBgOnAADYCQCAAQQM2AjwgAEH85sAANgI4IABBAzYCNCAAQazmwAA2AjAgAEEDNgIsIABBlOTAADYCKCAAQQ42AiQgAEGg4sAANgIgIABBAjYCHCAAQaDgwAA2AhggAEEJNgIUIABCATcCDCAAQRhqIQNBASEBAkACfwJAA0AgA0EEaigCACICDQEgA0EIaiEDIAFBAWoiAUEKRw0AC0EEDAELIAMoAgAhBCAAIAE2AhAgACAEIAJBBHQiAmo2AmQgACAEQRBqNgJgQQRBAyACQRBrQQR2IgIgAkEDTRtBAWoiAkECdCIGELUDIgdFDQEgByAENgIAIABBATYCeCAAIAc2AnQgACACNgJwIABB/ABqIABBDGpB5AD8CgAAIABBiAFqIQ0gACgC3AEhDCAAKAKAASEDIAAoAtQBIQggACgC0AEhASAAKAJ8IQ4gACgChAEiCUEDdCAAakGAAWohD0EBIQUgACgC2AEiCiEEA0ACQAJ/AkACQAJAAkAgAUUNACABIAhGDQAgASEGDAELIA5FDQIgAyAJRg0CIA0gA0EDdGohAQNAAkAgA0EBaiEDIAFBBGooAgAiAg0AIAFBCGohASADIAlHDQEMAwsLIAEoAgAiBiACQQR0aiEICyAGQRBqIQEgACgCcCELIAQMAgsgDygCACEIIAkhAwsgACgCcCELIARFDQEgBCAMRg0BQQAhASAEIQYgBEEQaiIKCyAFIAtGBEAgAEHwAGogBSAIIAFrQQR2QQAgARsgDCAKa0EEdkEBakEBIAobakEEQQQQUiAAKAJ0IQcLIAcgBUECdGogBjYCACAAIAVBAWoiBTYCeCEEDAELCyAAKAJ0CyEGELEBIQcgBQRAIAYgBUECdGohCkEAIQUgBiEEA0AgBCgCACECELEBIghBACACKAIAIAIoAgQQPhCyASACKAIMIQECQCACKAIIIgMEQCABQQN0IQFBACEJELEBIQIDQCABRQ0CIAIgCSADKAIAIAMoAgQQPhCyASABQQhrIQEgCUEBaiEJIANBCGohAwwACwALIAG4ED0hAgsgCEEBIAIQsgEgByAFIAgQsgEgBUEBaiEFIARBBGoiBCAKRw0ACwsgCyAGQQRBBBBPIABB4AFqJAAgBw8LQQQQXQALEQIBfwFvEMADIgAlASAAEEALBwBB6P/BAAs5AQF/IwBBEGsiASQAIAEgABCAAkGMjMIAIAEpAwA3AgAgASgCCCEAIAFBEGokACAAQQAgAEEITRsLuAEBA38jAEEQayIBJAACQAJAAkBB5P/BAC0AACIDQQJPBEAgA0EDaw0BDAMLQeT/wQBBAjoAACAAKAIAIQIgAEEANgIAIAIEQCADQQFHDQJBzPvBAEHdAEH8+8EAEI4BAAtBsvPBAEHXAEGI8cEAEI4BAAtB0PDBAEHxAEGY8cEAEI4BAAsgAUEEaiACKAIAEQMAIAIgASgCDDYCCCACIAEpAgQ3AgBB5P/BAEEDOgAACyABQRBqJAAL4gICAX4GfyMAQRBrIgMkACADQaD6wQD9AAIA/QsDAAJAAkACQEHMzcIALQAAQQFrDgIAAgELQczNwgBBAjoAAEHAzcIAKAIAIgVFDQBByM3CACgCACIGBEBBvM3CACgCACIBQQhqIQIgASkDAEJ/hUKAgYKEiJCgwIB/gyEAA0AgAFAEQANAIAIiBEEIaiECIAFB4ABrIQEgBCkDAEKAgYKEiJCgwIB/gyIAQoCBgoSIkKDAgH9RDQALIABCgIGChIiQoMCAf4UhAAsgASAAeqdBA3ZBdGxqQQRrKAIAIgRBhAhPBEAgBBBACyAAQgF9IACDIQAgBkEBayIGDQALCyAFIAVBDGxBE2pBeHEiAmpBd0YNAEG8zcIAKAIAIAJrQQgQtgMLQbjNwgBBADYCAEG8zcIAIAP9AAMA/QsCAEHMzcIAQQE6AAAgA0EQaiQADwtBxPnBAEH9AEGE+sEAEI4BAAuJAQEHfyMAQRBrIgEkACAAKAIAIgIoAgQiA0EBcQRAIAIoAgAhAiABIANBAXY2AgQgASACNgIAIAAoAggiAC0ACCEEIAAtAAkhBSABQcj6wQAgBBDHAwALIAFBgICAgHg2AgAgASAANgIMIAAoAggiAC0ACCEGIAAtAAkhByABQeT6wQAgBhDHAwAL+wEBAn8jAEEQayIDJABB3M3CAEHczcIAKAIAIgRBAWo2AgACQAJAAkAgBEEASA0AAkBB1M3CAC0AAEUEQEHUzcIAQQE6AABB0M3CAEHQzcIAKAIAQQFqNgIAQdjNwgAoAgAiAEEASA0CIAAgAEEBaiIBTA0BIwBBEGsiACQAIABBHDYCBCAAQaD7wQA2AgAgACAArUKAgICAoAOENwMIQf+OwAAgAEEIakG8+8EAEI4BAAsgA0EIaiAAIAEoAhgRAgAAC0HYzcIAIAFBAWs2AgAgAUEATA0BQdTNwgBBADoAACACDQILAAtBrPzBAEHNAEHU/MEAEI4BAAsAC0oBAX8jAEEQayICJAAgAkGA4AEgACAAQYDgAU8bIAFBAEcQmQJBjIzCACACKQMANwIAIAIoAgghACACQRBqJAAgAEEAIABBCE0bC4gGAwd/CX4Ce0GA4AEgAEH//wFxIgIgAkGA4AFPGyEDIABBD3ZBB3EhBUH+gMIALQAAIgRBAXMhCAJAIAJBgCBPBEBBqIDCACAIIAMQjQMMAQtBqIDCAEGogMIAKQMAIgpCASADrSILhiIMQgEgA0EGdiIGrSIJhoQiDYUgCkJ+IAuJIguDIAQbNwMAQbCAwgBBsIDCACkDACIKIAuDIAogDYUgBBs3AwBB2IDCACAMQgBBBUEGQdCAwgApAwAiCkHIgMIAKQMAIguDIg9B2IDCACkDACIOhCAJiEIChkIEgyAKIAuFIAmIQgGGQgKDhCIQQcCAwgApAwAiESAKIA+FhCAOhCAJiEIBg4QiCacgCUIGWhsgEEIGURsiAkEFRhsgDiANQn+FIgmDhDcDAEHIgMIAIAJBBXQiB/0ABLDuQCAM/RIiEv1OIAv9EiAK/R4BIAn9EiIT/U79UP0LAwBBAEG4gMIA/QADACAR/R4BIBP9TiAH/QAEoO5AIBL9Tv1QIhL9WwPAgEIBQQAgEv1bA7iAQgBB8IDCAEHwgMIAKQMAIAJBCnRBgARBACAEG3JBsMDBAGoiAiAGQQN0aikDACACIANBP3FBA3RqKQMAhYU3AwALAkAgBUEFTQRAQQYgBSAFQQZPGyIGIAVBA0trIgJBBU8NASACQQN0IgJCASADQQZ2IgdBB3EgA0E4cXIgB0E/cSADQYDgAXFBgMABRhsiA62GIgkgAikDuIBChTcDuIBCIARBA3QiAiACKQOogEIgCYU3A6iAQkHIgMIAQciAwgApAwAgCUIAIAVBBEYbhTcDAEHwgMIAQfCAwgApAwBBAEHAACAEGyADckEDdCAGQQp0cikDsMBBhTcDAAtB/oDCACAIOgAAQfyAwgAgATsBAEH4gMIAQfiAwgAoAgAiAyADQQBHazYCAEHggMIAIABBFnZB/wFxrSABQRB2rUI4hoQ3AwBB6IDCAEEBIABBEnZBD3F0Qf8Bca1CKEIQIAQbhjcDAA8LIAJBBUHg78AAEI0BAAshACAABEAgACACIAMgBCABKAIQETYADwsgBBCLARDsAwALSwECfyMAQSBrIgUkACABBEAgBUEUaiIGIAEgAyAEIAIoAhARBAAgBUEIaiAGEFggACAFKQMINwIAIAVBIGokAA8LIAMQiwEQ7AMACyEAIAAEQCAAIAIgAyAEIAEoAhARBAAPCyAEEIsBEOwDAAsdACAABEAgACACIAEoAhARAAAPCyACEIsBEOwDAAshACAABEAgACACIAMgBCABKAIQETgADwsgBBCLARDsAwALXQEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAUoAgwhASAAIAUoAggiAjYCBCAAIAFBACACQQFxGzYCACAFQRBqJAAPCyAEEIsBIAMQiwEQ7AMAC1oBAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQERgAIAYoAgwhASAAIAYoAggiAjYCBCAAIAFBACACQQFxGzYCACAGQRBqJAAPCyAFEIsBEOwDAAsfACAABEAgACACIAMgASgCEBEBAA8LIAIQiwEQ7AMACyEAIAAEQCAAIAIgAyAEIAEoAhAROgAPCyAEEIsBEOwDAAsmACAABEAgACACIAMgBCABKAIQEQkADwsgBBCLASACEIsBEOwDAAsmACAABEAgACACIAMgBCABKAIQEQkADwsgAxCLASACEIsBEOwDAAtaAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEZACAGKAIMIQEgACAGKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBkEQaiQADwsgBRCLARDsAwALcgEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAAgBSgCCCICQQJGIgE2AgggACAFKAIMIgNBACABGzYCBCAAQQAgA0GACCACQQFxGyABGzYCACAFQRBqJAAPCyAEEIsBIAMQiwEQ7AMACyEAIAAEQCAAIAIgAyAEIAEoAhARPAAPCyAEEIsBEOwDAAtrAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgBSgCDCEBIAAgBSgCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgBUEQaiQADwsgBBCLASADEIsBEOwDAAtSAQJ/IwBBIGsiBiQAIAEEQCAGQRRqIgcgASADIAQgBSACKAIQEQcAIAZBCGogBxBYIAAgBikDCDcCACAGQSBqJAAPCyAFEIsBIAMQiwEQ7AMACyQAIAAEQCAAIAIgAyABKAIQEQUADwsgAxCLASACEIsBEOwDAAshACAABEAgACACIAMgBCABKAIQET4ADwsgBBCLARDsAwALWgEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARBwAgBigCDCEBIAAgBigCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAZBEGokAA8LIAUQiwEQ7AMAC20BAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQEQcAIAYoAgwhASAAIAYoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIAZBEGokAA8LIAQQiwEgAxCLARDsAwALJAAgAARAIAAgAiADIAEoAhARAQAPCyADEIsBIAIQiwEQ7AMAC14BAX8jAEEQayIEJAAgAQRAIARBCGogASADIAIoAhARAQAgACAELQAIIgE2AgggACAEKAIMQQAgARs2AgQgAEEAIAQtAAkgARs2AgAgBEEQaiQADwsgAxCLARDsAwALKwAgAARAIAAgAiADIAQgASgCEBEEAA8LIAQQiwEgAxCLASACEIsBEOwDAAtmAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgBSgCDCEBIAAgBSgCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgBUEQaiQADwsgAxCLARDsAwALHwAgAARAIAAgAiADIAEoAhARBQAPCyACEIsBEOwDAAtYAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgBSgCDCEBIAAgBSgCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAVBEGokAA8LIAMQiwEQ7AMACyYAIAAEQCAAIAIgAyAEIAEoAhARBAAPCyAEEIsBIAIQiwEQ7AMAC1YBAX8jAEEQayIEJAAgAQRAIARBCGogASADIAIoAhARAQAgBCgCDCEBIAAgBCgCCCICNgIEIAAgAUEAIAJBAXEbNgIAIARBEGokAA8LIAMQiwEQ7AMAC10BAX8jAEEQayIDJAAgAQRAIANBCGogASACKAIQEQIAIAMoAgwhASAAIAMoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIANBEGokAA8LEOwDAAtaAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEaACAGKAIMIQEgACAGKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBkEQaiQADwsgBRCLARDsAwALIQAgAARAIAAgAiADIAQgASgCEBEJAA8LIAQQiwEQ7AMAC2ABAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAAIAUtAAgiATYCCCAAIAUoAgxBACABGzYCBCAAQQAgBS0ACSABGzYCACAFQRBqJAAPCyADEIsBEOwDAAstACAABEAgACACIAMgBCAFIAEoAhARCwAPCyAFEIsBIAMQiwEgAhCLARDsAwALIQAgAARAIAAgAiADIAQgASgCEBFAAA8LIAQQiwEQ7AMACwwAQdD4wQBBMhAOAAsLnvsBTgBBgIDAAAuABP79+/fv379/Av369u7evn4GBfv07Ny8fAIF+vTs3Lx8Dg0L9+jYuHgCDQr26Ni4eAYFC/To2Lh4AgUK9OjYuHgeHRsX79CwcAIdGhbu0LBwBgUbFOzQsHACBRoU7NCwcA4NCxfo0LBwAg0KFujQsHAGBQsU6NCwcAIFChTo0LBwPj07Ny/foGACPTo2Lt6gYAYFOzQs3KBgAgU6NCzcoGAODQs3KNigYAINCjYo2KBgBgULNCjYoGACBQo0KNigYB4dGxcv0KBgAh0aFi7QoGAGBRsULNCgYAIFGhQs0KBgDg0LFyjQoGACDQoWKNCgYAYFCxQo0KBgAgUKFCjQoGB+fXt3b1+/QAJ9enZuXr5ABgV7dGxcvEACBXp0bFy8QA4NC3doWLhAAg0KdmhYuEAGBQt0aFi4QAIFCnRoWLhAHh0bF29QsEACHRoWblCwQAYFGxRsULBAAgUaFGxQsEAODQsXaFCwQAINChZoULBABgULFGhQsEACBQoUaFCwQD49OzcvX6BAAj06Ni5eoEAGBTs0LFygQAIFOjQsXKBADg0LNyhYoEACDQo2KFigQAYFCzQoWKBAAgUKNChYoEAeHRsXL1CgQAIdGhYuUKBABgUbFCxQoEACBRoULFCgQA4NCxcoUKBAAg0KFihQoEAGBQsUKFCgQAIFChQoUKBAAEGvhMAACyQNABwsPExcbHyMnAAAAAAAAAAAEgAAAAAAAAAAFQAAEQAQFBMAQeKEwAALERgAAAAAAAAAABsAABcAFhoZAEGAhsAAC8IiwMDAwAABI8DAAMAPIGNhbm5vdCBjYXN0bGUgwMAAwAEgwMAAASzAAMABJ8ABJ8AAFnNsaWNlIGluZGV4IHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAABh0aGUgbGFuZ3VhZ2Ugb3B0aW9uIGlzICfAIScsIGJ1dCB0aGUgcGllY2UgbGV0dGVyIHN1Z2dlc3RzIMAAIGluZGV4IG91dCBvZiBib3VuZHM6IHRoZSBsZW4gaXMgwBIgYnV0IHRoZSBpbmRleCBpcyDAAAR0aGUgwAIgJ8AFJyBpcyDAAAVyYW5rIMAFIGhhcyDAAAR0aGUgwAQgb24gwBAgY2Fubm90IG1vdmUgdG8gwADAGCBpcyB0byBtb3ZlLCBhbmQgaGFzIG5vIMAKIHRoYXQgY2FuIMAEIHRvIMAAA25vIMABIMAFIGNhbiDABCB0byDAAMAIIGhhcyBubyDAACt0aGVyZSBpcyBubyByaWdodCB0byBjYXB0dXJlIGVuIHBhc3NhbnQgb24gwAAedGhlIGtpbmcgd291bGQgYmUgaW4gY2hlY2sgb24gwADACCBoYXMgbm8gwAQgb24gwAAFTGluZSDACSwgY29sdW1uIMAAEnJhbmdlIHN0YXJ0IGluZGV4IMAiIG91dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAEHJhbmdlIGVuZCBpbmRleCDAIiBvdXQgb2YgcmFuZ2UgZm9yIHNsaWNlIG9mIGxlbmd0aCDAAMAIIGhhcyBubyDAGCB0aGVyZSB0aGF0IGNvdWxkIHJlYWNoIMAAP1RoZSBnYW1lIGNvdWxkIG5vdCBiZSByZWFkIGJhY2s6IGl0IGhhcyBtb3JlIHRoYW4gdGhlIGxpbWl0IG9mIMAAKlRoZSBudW1iZXIgb2Ygbm9kZXMgaXMgYWJvdmUgdGhlIGxpbWl0IG9mIMAAJlRoZSBwZXJmdCBkZXB0aCBpcyBhYm92ZSB0aGUgbGltaXQgb2YgwADACiBsaW1pdCBvZiDAACt0aGUgZnVsbG1vdmUgbnVtYmVyIGlzIG91dCBvZiByYW5nZSwgYWJvdmUgwAAqdGhlIGhhbGZtb3ZlIGNsb2NrIGlzIG91dCBvZiByYW5nZSwgYWJvdmUgwAAubm8gZG91YmxlIHN0ZXAgZXhwbGFpbnMgdGhlIGVuIHBhc3NhbnQgc3F1YXJlIMAAwB4gaGFzIG5vIGNhc3RsaW5nIHJpZ2h0IG9uIHRoZSDAABt0aGUga2luZ3MgYXJlIGFkamFjZW50LCBvbiDABSBhbmQgwAAbYSBwYXduIGNhbm5vdCBwcm9tb3RlIHRvIGEgwAARY2FzdGxpbmcgcmlnaHRzICfALicgaG9sZCBpbiBDaGVzczk2MCBidXQgbm90IGluIHN0YW5kYXJkIGNoZXNzOiDAAMACOiDAACFUaGUgdGFncyBjb3VsZCBub3QgYmUgcmVhZCBiYWNrLiDAAA5JbnZhbGlkIEVQRDogJ8ACJyDAAHNyYy9vdXRjb21lL3dpbm5hYmlsaXR5L25vdmVsdHkucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9zbGljZS9pbmRleC5ycwBzcmMvcGduL2NvbW1lbnQvc3ludGF4LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL2ZtdC5ycwBzcmMvcGduL3Rva2Vucy9leHRlbnRzLnJzAHNyYy9wZ24vdG9rZW5zL3RhZ3MucnMAc3JjL3Bnbi93cml0ZS90YWdzLnJzAHNyYy93YXNtL2NvbXBhdC9tb3Zlcy5ycwBzcmMvcGduL3dyaXRlL21vdmVzLnJzAHNyYy9wZ24vd3JpdGUvbGluZXMucnMAc3JjL3Bnbi90b2tlbnMvd29yZHMucnMAc3JjL25vdGF0aW9uL2Zlbi9maWVsZHMucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5cy90aHJlYWRfbG9jYWwvbm9fdGhyZWFkcy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3lzL3N5bmMvcndsb2NrL25vX3RocmVhZHMucnMAc3JjL3Bnbi90b2tlbnMvY3Vyc29yLnJzAHNyYy9wZ24vdG9rZW5zL3NjYW5uZXIucnMAc3JjL3Bnbi9tb3Zlcy9jaGVja2VyLnJzAHNyYy9wZ24vd3JpdGUvb3JkZXIucnMAc3JjL3Bnbi9tb3Zlcy9oZWFkZXIucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9zdHIvcGF0dGVybi5ycwBzcmMvcGduL2NvbW1lbnQvZXZhbHVhdGlvbi5ycwBzcmMvcGduL3Rva2Vucy9wbGFpbi5ycwBzcmMvb3V0Y29tZS93aW5uYWJpbGl0eS9zZWVuLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeW5jL2xhenlfbG9jay5ycwBqcy1zeXMtMC4zLjEwNy9zcmMvZnV0dXJlcy9qc3BpLnJzAHNyYy93YXNtL2NvbXBhdC9oYXNoLnJzAHNyYy9vdXRjb21lL3dpbm5hYmlsaXR5L3NlYXJjaC5ycwBzcmMvcGduL2VuY29kaW5nLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeW5jL29uY2UucnMAc3JjL25vdGF0aW9uL2Zlbi9ib2FyZC5ycwBzcmMvYm9hcmQucnMAc3JjL25vdGF0aW9uL2Zlbi9lcGQucnMAL3J1c3QvZGVwcy9oYXNoYnJvd24tMC4xNi4xL3NyYy9yYXcvbW9kLnJzAHNyYy9wZ24vc2VjdGlvbnMvbW9kLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL3Jhd192ZWMvbW9kLnJzAHNyYy93YXNtL3Bnbl91bmZvbGQucnMAc3JjL25vdGF0aW9uL3R5cGVkLnJzAHNyYy93YXNtL3Bnbl9yZWFkLnJzAHNlcmRlLXdhc20tYmluZGdlbi0wLjYuNS9zcmMvbGliLnJzAMAFIGhhcyDABiBraW5ncwAldGhlIHRleHQgaXMgbG9uZ2VyIHRoYW4gdGhlIGxpbWl0IG9mIMAGIGJ5dGVzAANubyDAJSBwYXduIGNhbiBjYXB0dXJlIGJldHdlZW4gdGhlc2UgZmlsZXMAEnVuZXhwZWN0ZWQgZmllbGQgJ8ATJyBhZnRlciBhIHNlbWljb2xvbgAXdGhlIGNhc3RsaW5nIHJpZ2h0IGZvciDAFyBsYWNrcyBpdHMga2luZyBvciByb29rAAhwYXduIG9uIMAYLCB0aGUgZmlyc3Qgb3IgbGFzdCByYW5rAAlUaGUgdGFnICfAeCcgd291bGQgbm90IHJlYWQgYmFjayB0aGUgc2FtZS4gQSBuYW1lIGhhcyB1cCB0byAyNTUgbGV0dGVycywgZGlnaXRzIGFuZCB0aGUgc2lnbnMgXysjPTotLCBhbmQgYSB2YWx1ZSBoYXMgbm8gbGluZSBicmVhawAEdGhlIMAEIG9uIMAWIGlzIHBpbm5lZCB0byBpdHMga2luZwDADCBoYXMgbm8ga2luZwDAEiBpcyBpbiBjaGVjayBmcm9tIMAGLCBidXQgwAsgaXMgdG8gbW92ZQASZW4gcGFzc2FudCBzcXVhcmUgwBsgaXMgb24gdGhlIHdyb25nIHJhbmsgd2l0aCDACCB0byBtb3ZlABNlbiBwYXNzYW50IHNxdWFyZSAnwBEnIGlzIG5vdCBhIHNxdWFyZQARdW5leHBlY3RlZCB0ZXh0ICfAFicgYWZ0ZXIgdGhlIGxhc3QgZmllbGQADVRoZSB2YXJpYW50ICfAEicgaXMgbm90IHN1cHBvcnRlZAAJaXQgaXMgaW4gwCUgbm90YXRpb24sIGFuZCBvbmx5IGFsZ2VicmFpYyBpcyByZWFkABV0aGUgc2lkZSB0byBtb3ZlIGlzICfAEicsIGV4cGVjdGVkIHcgb3IgYgAHWyVldmFsIMABXQAOdGhlIGJvYXJkIGhhcyDADCwgZXhwZWN0ZWQgOADAAS4AAiAowAEpABRpbnNlcnRpb24gaW5kZXggKGlzIMAXKSBzaG91bGQgYmUgPD0gbGVuIChpcyDAASkAGXVua25vd24gY2FzdGxpbmcgbGV0dGVyICfAAScAwAcgbW92ZSAnwAEnABN0aGUgdW5rbm93biBwaWVjZSAnwAEnAMABJ8ABJwACWyXAASAAASDAAgoKAKQHEABPAAAA/AMAADMAAABQChAATwAAAM0BAAA3AAAAd2IAAPgQEAABAAAA+RAQAAEAAABUaGUgbG9uZSBsZXR0ZXIgYmVmb3JlICBtYXkgYmUgYSBzaWduLCBvciB0aGUgcGllY2UgdGhhdCBtb3Zlc1RoZSBtb3ZlcyBzdGFydCBhZ2FpbiBhdCAnMS4nLCB3aXRoIG5vIHJlc3VsdCBiZWZvcmUgaXMgQmxhY2sncyBtb3ZlLCBidXQgdGhlIHZhcmlhdGlvbiByZXBsYWNlcyBvbmUgb2YgV2hpdGUnc1RoZSBwb3NpdGlvbiAgbXVzdCBzdGFuZCBpbiBhIEZFTiB0YWdVbnRlcm1pbmF0ZWQgdGFnIE1hbGZvcm1lZCB0YWcgIGlzIEhUTUwgbWFya3VwOiBjb3B5IHRoZSB0ZXh0IHRoYXQgdGhlIHBhZ2Ugc2hvd3MsIG5vdCBpdHMgc291cmNlOiBpdHMgcXVvdGVzIGFyZSBIVE1MIG1hcmt1cFRoZSBnbHlwaCAgaXMgbm90IG9uZSBvZiAkMCB0byAkMjU1Q29tbWVudHMgYXJlIG5lc3RlZCwgYW5kIGl0IGlzIHVuY2xlYXIgd2hpY2ggdGhpcyAgY2xvc2VzVGhlIGNvbW1lbnQgdGhhdCBvcGVucyBoZXJlIGlzIG5vdCBjbG9zZWRUaGUgY29tbWVudCB0aGF0IG9wZW5zIGhlcmUgaXMgbm90IGNsb3NlZCB3aXRoaW4gdGhlIGdhbWUnc2J5dGVUaGUgd29yZCBpcyBsb25nZXIgdGhhbiB0aGVUaGUgZ2FtZSBpcyBsb25nZXIgdGhhbiB0aGVUaGUgbW92ZXMgZ28gb24gYXQgLCBhZnRlciBhIHJlc3VsdCBvciBhIHN0cmF5ICcqJ1Jlc3VsdCpGRU5WYXJpYW50VGhlIGdhbWUgaGFzIHR3byBkaWZmZXJlbnQgVmFyaWFudCB0YWdzVGhlIGdhbWUgaGFzIHR3byBkaWZmZXJlbnQgRkVOIHRhZ3NUaGUgdGFnIGlzIGxvbmdlciB0aGFuIHRoZVRoZSBnYW1lIGhhcyBtb3JlIHRoYW4gdGhldGFnAAAAOAoQABcAAABzAAAAJAAAADgKEAAXAAAAcwAAAEAAAAAAAAAA//8AQc6owAALgyH//wD/AAAAAP8AQgAAAAAAAEIsAAAAAAAALIkAAAAAAACJEAAAAAAAABCBAAAAAAAAgQAAAAAAAAAAfNY3bhmd18UAAAAAAAAAAD8gLSAqAAAAOAoQABcAAABhAAAAIwAAAFRoZSBnYW1lIHN0YXJ0cyBhdCAsIHNvIGl0IG1heSBiZSB0aGUgcmVzdCBvZiB0aGUgb25lIGJlZm9yZU5vIHZhcmlhdGlvbiBpcyBvcGVuIGZvciB0aGlzICB0byBjbG9zZVRoZSB2YXJpYXRpb24gaGFzIG5vIG1vdmUgYmVmb3JlIGl0IHRvIHJlcGxhY2VWYXJpYXRpb25zIGFyZSBuZXN0ZWQgZGVlcGVyIHRoYW4gdGhlbGV2ZWwACAoQABgAAAD+AAAAOAAAAChUaGUgdmFyaWF0aW9uIHRoYXQgb3BlbnMgaGVyZSBpcyBub3QgY2xvc2VkVGhlIG1vdmUgbnVtYmVycyBhcmUgb3V0IG9mIG9yZGVyLCBhcyBvbiBhIHNjb3JlIHNoZWV0IGluIHR3byBjb2x1bW5zVGhlIHNpZGUgbGluZXMgaGF2ZSBtb3JlIHRoYW4gdGhlZmF1bHQxLTAwLTExLzItMS8yExYQAAMAAAAWFhAAAwAAABkWEAAHAAAAjRMQAAEAAABDaGVzczk2MAAAAAAIAAAABAAAAEgAAABJAAAAMT8AAAAAAAAEAAAABAAAAEoAAABLAAAAY2hlc3M5NjAgZmlzY2hlcmFuZG9tIGZpc2NoZXJyYW5kb21jaGVzcyA5NjBmaXNjaGVyIHJhbmRvbUV2ZW50U2l0ZURhdGU/Pz8/Lj8/Lj8/Um91bmRXaGl0ZUJsYWNrrhYQAAUAAABdFhAAAQAAALMWEAAEAAAAXRYQAAEAAAC3FhAABAAAALsWEAAKAAAAxRYQAAUAAABdFhAAAQAAAMoWEAAFAAAAXRYQAAEAAADPFhAABQAAAF0WEAABAAAAhxMQAAYAAACNExAAAQAAAFNldFVwAAAAiAgQABUAAAA2AAAAPgAAAIgIEAAVAAAAOwAAACoAAACICBAAFQAAAEAAAAAcAAAAAAAAAAwAAAAEAAAATAAAAE0AAACICBAAFQAAAEYAAAAfAAAAVGhlIEZFTiBhbmQgVmFyaWFudCB0YWdzIGRvIG5vdCBnaXZlIHRoZSBnYW1lJ3Mgc3RhcnQuIFRvIHN0YXJ0IGVsc2V3aGVyZSwgbWFrZSB0aGUgZ2FtZSBmcm9tIHRoYXQgcG9zaXRpb24iXQpuZXN0ZWQgdmFyaWF0aW9uAADOCBAAFgAAAIQAAAAZAAAAIF0AAM4IEAAWAAAAdwAAABYAAADOCBAAFgAAAHsAAAAeAAAAzggQABYAAABNAAAAJAAAACkAAAC3CBAAFgAAADoAAAA9AAAALi4uLiQAAAAhChAAFgAAAH8AAAAfAAAAIQoQABYAAACMAAAAGwAAACEKEAAWAAAANQAAADUAAAAhChAAFgAAAEUAAAAfAAAAIQoQABYAAAA7AAAAHQAAACEKEAAWAAAAPgAAAB4AAAAhChAAFgAAAFUAAAAeAAAAIQoQABYAAABXAAAAGgAAACEKEAAWAAAAWgAAADcAAAA9AAAAIgAAABwgAAAdIAAAHiAAAB8gAACrAAAAuwAAADMgAAAC/wAADDAAAA0wAAAnAAAAGCAAABkgAAAaIAAAOSAAADogAABgAAAAtAAAAFsAAABxCBAAFgAAAB8AAAAWAAAAJjoAAFtcXV5gAAAAvgoQABcAAAAdAAAAGQAAAL4KEAAXAAAAnQAAABYAAADlCBAAFwAAAI8AAAAeAAAA5QgQABcAAACaAAAAGgAAAOUIEAAXAAAAngAAAEMAAADlCBAAFwAAAKUAAABDAAAA5QgQABcAAACvAAAAMQAAAOUIEAAXAAAAeQAAADYAAADVCRAAGAAAACsAAAAXAAAAVwgQABkAAAArAAAAHgAAAO4JEAAZAAAAGwEAACAAAAA7AAAAAAAAAAEAAAAAAAAAAQAAAO4JEAAZAAAA9wAAADcAAADuCRAAGQAAALQAAAAaAAAAAAAAAAQAAAAEAAAATgAAAE8AAADuCRAAGQAAAGIAAAAZAAAA77u/AO4JEAAZAAAAzQAAAEcAAADuCRAAGQAAAM8AAAA9AAAACgAAAAAAAAAEAAAABAAAAE4AAABPAAAA7gkQABkAAAARAQAAIAAAAHtldmVudCBzaXRlIGRhdGUgcm91bmQgd2hpdGUgYmxhY2sgcmVzdWx0IGZlbiBzZXR1cCB2YXJpYW50IGFubm90YXRvciBlY28gb3BlbmluZyB3aGl0ZWVsbyBibGFja2VsbyB0aW1lY29udHJvbGV2ZW50IGZlbiB2YXJpYW50MCAxIDEvMiAwLjUgMCw1MTIzNDU2NzhwbmJycWsvTkSSAAAAchsQAAEAAADJAAAAcxsQAAEAAAAwLTBPLU8xOjAgMS0tMCAxLW8gKzotMDoxIDAtLTEgby0xIC06KzEvMjoxLzIgMS8yLS0xLzIgMS8yIDAuNS0wLjUgMC41OjAuNSAwLDUtMCw1IDAsNTowLDUgLjUtLjUgPS09MS8yLTAxLzI6MCAwLjUtMCAwLDUtMDAtMS8yMDoxLzIgMC0wLjUgMC0wLDUxLTEvMjE6MS8yIDEtMC41IDEtMCw1MS8yLTExLzI6MSAwLjUtMSAwLDUtMTEtMTE6MTA6MCAtOi0gLS8tAAAAExYQAAMAAACSGxAAEAAAABYWEAADAAAAohsQABAAAAAZFhAABwAAALIbEAA+AAAAjRMQAAEAAACNExAAAQAAAPAbEAAFAAAA9RsQABEAAAAGHBAABQAAAAscEAARAAAAHBwQAAUAAAAhHBAAEQAAADIcEAAFAAAANxwQABEAAABIHBAAAwAAAEscEAADAAAAjBsQAAMAAABOHBAACwAAAHBnbiBjb2RlIHF1b3RlIHNwb2lsZXJiIGkgdSBjb2xvciBzaXplIGZvbnRlcCBlLnAgY2ggY2hrIGNoZWNrIGRpcyBkYmwgbWF0ZSBjaGVja21hdGU/Pz8hISEhPyHilqHimJDil7srLS0rLSsvLcKxKy89Kz3iqbItLSstKy0vK+KIkz0vKz0r4qmxPS/iiJ49L3494oie4oieLz1+Lz3ir7niiYjiiJ7imb5+4qiA4oqZ4peL4pev4p+z4oa74oaR4oaSLT7ih4bih4TiroA8PT7iipXiqIHiiIbOlOKWs+KIh+KWveKMk+KJpeKJpFJSVE7ih5TihpTih5fihpfin6vin6riiqUAAABRHRAAAgAAAAQAAABTHRAAAgAAAAYAAABdFhAAAQAAAAIAAABVHRAAAgAAAAMAAABXHRAAAgAAAAUAAABZHRAAAQAAAAEAAABaHRAAAwAAAAcAAABdHRAAAwAAAAcAAABgHRAAAwAAAAcAAABjHRAAAwAAABQAAABmHRAAAgAAABIAAABoHRAAAwAAABAAAABrHRAAAgAAABAAAABtHRAAAwAAAA4AAABwHRAAAgAAAA4AAAByHRAAAwAAAA4AAAB1HRAAAwAAABUAAAB4HRAAAgAAABMAAAB6HRAAAwAAABEAAAB9HRAAAwAAABEAAACAHRAAAwAAAA8AAACDHRAAAgAAAA8AAACFHRAAAwAAAA8AAACIHRAABQAAACwAAACNHRAAAwAAACwAAACQHRAABAAAACwAAACUHRAABQAAACwAAACZHRAAAwAAACwAAACcHRAAAwAAACwAAAAQGRAAAQAAAAoAAACfHRAAAwAAAAoAAACiHRAAAwAAAA0AAAClHRAAAwAAAA0AAACoHRAAAQAAAA0AAACpHRAAAwAAABYAAACsHRAAAwAAABYAAACvHRAAAwAAABoAAACyHRAAAwAAABoAAAC1HRAAAwAAACAAAAC4HRAAAwAAACAAAAC7HRAAAwAAACQAAAC+HRAAAwAAACgAAADBHRAAAgAAACgAAADDHRAAAwAAAIQAAADGHRAAAwAAAIQAAADJHRAAAwAAAIQAAADMHRAAAwAAAIQAAADPHRAAAwAAAIoAAADSHRAAAwAAAIoAAADVHRAAAwAAAIwAAADYHRAAAgAAAIwAAADaHRAAAwAAAIwAAADdHRAAAwAAAI0AAADgHRAAAwAAAI0AAADjHRAAAwAAAI4AAADmHRAAAwAAAI4AAADpHRAAAwAAAI8AAADsHRAAAgAAAJEAAADuHRAAAgAAAJIAAAByGxAAAQAAAJIAAADwHRAAAwAAAO8AAADzHRAAAwAAAO8AAAD2HRAAAwAAAPAAAAD5HRAAAwAAAPAAAAD8HRAAAwAAAPIAAAD/HRAAAwAAAPMAAAACHhAAAwAAAPUAAAAsZXZhbAAAAKAKEAAdAAAAVAAAACAAAAAtJiMxMjU7JiMzODsKCgAA9AcQABkAAAAbAAAAHwAAAPQHEAAZAAAAHAAAACYAAAD0BxAAGQAAADAAAAAmAAAA9AcQABkAAABVAAAAJQAAAEdSWUIAAQIDY2xrZW10Y2FsY3NspQsQABMAAABWAAAALQAAAKwggQAaIJIBHiAmICAgISDGAjAgYAE5IFIBjQB9AY8AkAAYIBkgHCAdICIgEyAUINwCIiFhATogUwGdAH4BeAFwDBAAFwAAAGQAAAAvAAAAY2hlc3NzdGFuZGFyZCBzdGQgbm9ybWFsIGNsYXNzaWMgY2xhc3NpY2FsIG9ydGhvZG94IHJlZ3VsYXIgZmlkZSBub25lIGZyb21wb3NpdGlvbiBwb3NpdGlvbiBzZXR1cCB0aGVtYXRpYyBvZGRzIGhhbmRpY2FwIHNodWZmbGUgbm9jYXN0bGUgbm9jYXN0bGluZyB3aWxkMiB3aWxkMyB3aWxkNCB3aWxkNSB3aWxkOCB3aWxkOGEgb3J0aG8gdHJhZGl0aW9uYWwgaW50ZXJuYXRpb25hbCB3ZXN0ZXJuIGRlZmF1bHQgY3VzdG9tcG9zaXRpb24gdWx0cmFidWxsZXQgYnVsbGV0IGJsaXR6IHJhcGlkIGxpZ2h0bmluZyBkYWlseSBjb3JyZXNwb25kZW5jZSB1bnRpbWVkY2hlc3M5NjAgOTYwIGZpc2NoZXJhbmRvbSBmaXNjaGVycmFuZG9tIGZpc2NoZXIgZnJjIGRmcmMgZG91YmxlZmlzY2hlcnJhbmRvbSBmaXNjaGVyYW5kb205NjAgZmlzY2hlcnJhbmRvbTk2MCBmcmVlc3R5bGUgY2hlc3M5bHggd2lsZGZyIGRvdWJsZWNoZXNzOTYwIGNoZXNzOTYwZmlzY2hlcnJhbmRvbSBmaXNjaGVycmFuZG9tY2hlc3M5NjAgc2NoYWNoOTYwIGZpc2NoZXJzY2hhY2h4KyMxLzIic9kMEAAWAAAAPgAAAD8AAAB2YWxpZGZlbnNldHVwZmF1bHRzcmVwYWlycwAAawsQABcAAAAgAAAAGAAAAGsLEAAXAAAAIAAAAFoAAAAAAQAAAAECAwQFAACeCBAAGAAAAF8AAAAXAAAAnggQABgAAABWAAAAIAAAAJ4IEAAYAAAAWgAAAA0AAACeCBAAGAAAAFcAAAARAAAALS0AAJ4IEAAYAAAAugAAAAoAQeDJwAAL1RgBAAAAAAAAAAABAAAAAAAAAQEAAAAAAAAAAAEAAAAAAAEAAQAAAAAAAAEBAAAAAAABAQEAAAAAAAAAAAEAAAAAAQAAAQAAAAAAAQABAAAAAAEBAAEAAAAAAAABAQAAAAABAAEBAAAAAAABAQEAAAAAAQEBAQAAAAAAAAAAAQAAAAEAAAABAAAAAAEAAAEAAAABAQAAAQAAAAAAAQABAAAAAQABAAEAAAAAAQEAAQAAAAEBAQABAAAAAAAAAQEAAAABAAABAQAAAAABAAEBAAAAAQEAAQEAAAAAAAEBAQAAAAEAAQEBAAAAAAEBAQEAAAABAQEBAQAAAAAAAAAAAQAAAQAAAAABAAAAAQAAAAEAAAEBAAAAAQAAAAABAAABAAABAAEAAAEAAAABAQAAAQAAAQEBAAABAAAAAAABAAEAAAEAAAEAAQAAAAEAAQABAAABAQABAAEAAAAAAQEAAQAAAQABAQABAAAAAQEBAAEAAAEBAQEAAQAAAAAAAAEBAAABAAAAAQEAAAABAAABAQAAAQEAAAEBAAAAAAEAAQEAAAEAAQABAQAAAAEBAAEBAAABAQEAAQEAAAAAAAEBAQAAAQAAAQEBAAAAAQABAQEAAAEBAAEBAQAAAAABAQEBAAABAAEBAQEAAAABAQEBAQAAAQEBAQEBAAAAAAAAAAABAAEAAAAAAAEAAAEAAAAAAQABAQAAAAABAAAAAQAAAAEAAQABAAAAAQAAAQEAAAABAAEBAQAAAAEAAAAAAQAAAQABAAABAAABAAABAAEAAAEAAQEAAQAAAQAAAAEBAAABAAEAAQEAAAEAAAEBAQAAAQABAQEBAAABAAAAAAABAAEAAQAAAAEAAQAAAQAAAQABAAEBAAABAAEAAAABAAEAAQABAAEAAQABAAABAQABAAEAAQEBAAEAAQAAAAABAQABAAEAAAEBAAEAAAEAAQEAAQABAQABAQABAAAAAQEBAAEAAQABAQEAAQAAAQEBAQABAAEBAQEBAAEAAAAAAAABAQABAAAAAAEBAAABAAAAAQEAAQEAAAABAQAAAAEAAAEBAAEAAQAAAQEAAAEBAAABAQABAQEAAAEBAAAAAAEAAQEAAQAAAQABAQAAAQABAAEBAAEBAAEAAQEAAAABAQABAQABAAEBAAEBAAABAQEAAQEAAQEBAQABAQAAAAAAAQEBAAEAAAABAQEAAAEAAAEBAQABAQAAAQEBAAAAAQABAQEAAQABAAEBAQAAAQEAAQEBAAEBAQABAQEAAAAAAQEBAQABAAABAQEBAAABAAEBAQEAAQEAAQEBAQAAAAEBAQEBAAEAAQEBAQEAAAEBAQEBAQABAQEBAQEBAAAAAAAAAAABAQAAAAAAAAEAAQAAAAAAAQEBAAAAAAABAAABAAAAAAEBAAEAAAAAAQABAQAAAAABAQEBAAAAAAEAAAABAAAAAQEAAAEAAAABAAEAAQAAAAEBAQABAAAAAQAAAQEAAAABAQABAQAAAAEAAQEBAAAAAQEBAQEAAAABAAAAAAEAAAEBAAAAAQAAAQABAAABAAABAQEAAAEAAAEAAAEAAQAAAQEAAQABAAABAAEBAAEAAAEBAQEAAQAAAQAAAAEBAAABAQAAAQEAAAEAAQABAQAAAQEBAAEBAAABAAABAQEAAAEBAAEBAQAAAQABAQEBAAABAQEBAQEAAAEAAAAAAAEAAQEAAAAAAQABAAEAAAABAAEBAQAAAAEAAQAAAQAAAQABAQABAAABAAEAAQEAAAEAAQEBAQAAAQABAAAAAQABAAEBAAABAAEAAQABAAEAAQABAQEAAQABAAEAAAEBAAEAAQEAAQEAAQABAAEBAQABAAEBAQEBAAEAAQAAAAABAQABAQAAAAEBAAEAAQAAAQEAAQEBAAABAQABAAABAAEBAAEBAAEAAQEAAQABAQABAQABAQEBAAEBAAEAAAABAQEAAQEAAAEBAQABAAEAAQEBAAEBAQABAQEAAQAAAQEBAQABAQABAQEBAAEAAQEBAQEAAQEBAQEBAQABAAAAAAAAAQEBAAAAAAABAQABAAAAAAEBAQEAAAAAAQEAAAEAAAABAQEAAQAAAAEBAAEBAAAAAQEBAQEAAAABAQAAAAEAAAEBAQAAAQAAAQEAAQABAAABAQEBAAEAAAEBAAABAQAAAQEBAAEBAAABAQABAQEAAAEBAQEBAQAAAQEAAAAAAQABAQEAAAABAAEBAAEAAAEAAQEBAQAAAQABAQAAAQABAAEBAQABAAEAAQEAAQEAAQABAQEBAQABAAEBAAAAAQEAAQEBAAABAQABAQABAAEBAAEBAQEAAQEAAQEAAAEBAQABAQEAAQEBAAEBAAEBAQEAAQEBAQEBAQABAQAAAAAAAQEBAQAAAAABAQEAAQAAAAEBAQEBAAAAAQEBAAABAAABAQEBAAEAAAEBAQABAQAAAQEBAQEBAAABAQEAAAABAAEBAQEAAAEAAQEBAAEAAQABAQEBAQABAAEBAQAAAQEAAQEBAQABAQABAQEAAQEBAAEBAQEBAQEAAQEBAAAAAAEBAQEBAAAAAQEBAQABAAABAQEBAQEAAAEBAQEAAAEAAQEBAQEAAQABAQEBAAEBAAEBAQEBAQEAAQEBAQAAAAEBAQEBAQAAAQEBAQEAAQABAQEBAQEBAAEBAQEBAAABAQEBAQEBAAEBAQEBAQABAQEBAQEBAQEBAQEBAQF0ZXh0Ym9hcmR0dXJuY2FzdGxpbmdlblBhc3NhbnRoYWxmbW92ZUNsb2NrZnVsbG1vdmVOdW1iZXJuby1zdWNoLXBpZWNld3JvbmctdHVybnVucmVhY2hhYmxlcGlubmVka2luZy1pbi1jaGVja3Byb21vdGlvbi1taXNzaW5naW52YWxpZC1wcm9tb3Rpb25uby1lbi1wYXNzYW50bm8tY2FzdGxpbmctcmlnaHRjYXN0bGluZy1ibG9ja2VkY2FzdGxpbmctaW4tY2hlY2tjYXN0bGluZy10aHJvdWdoLWNoZWNrbnVsbC1tb3ZlcG5ycWsAxi0QAAEAAADHLRAAAQAAAPkQEAABAAAAyC0QAAEAAADJLRAAAQAAAMotEAABAAAAY29kZW1lc3NhZ2VyZWFzb25jYW5kaWRhdGVzZmllbGRyYW5rc3F1YXJlbGluZWNvbHVtbnRva2VuY29sb3J0eXBlcGllY2VzY2hlc3M5NjBpbnZhbGlkLWZlbmlsbGVnYWwtcG9zaXRpb25hbWJpZ3VvdXMtY2FzdGxpbmd1bnJlYWRhYmxlLW1vdmVhbWJpZ3VvdXMtbW92ZWlsbGVnYWwtbW92ZWludmFsaWQtcGdudW5zdXBwb3J0ZWQtdmFyaWFudGxpbWl0LWV4Y2VlZGVkaW52YWxpZC1hcmd1bWVudHZlcmRpY3RjaGVja21hdGVzdGFsZW1hdGVpbnN1ZmZpY2llbnQtbWF0ZXJpYWxmaXZlZm9sZC1yZXBldGl0aW9uc2V2ZW50eS1maXZlLW1vdmVzdGhyZWVmb2xkLXJlcGV0aXRpb25maWZ0eS1tb3Zlc2RlYWQtcG9zaXRpb250aW1lb3V0dGltZW91dC1kcmF35S4QAAkAAADuLhAACQAAAPcuEAAVAAAADC8QABMAAAAfLxAAEgAAADEvEAAUAAAARS8QAAsAAABQLxAADQAAAF0vEAAHAAAAZC8QAAwAAAB5ZXNub3Vua25vd24GDRAAFAAAAE0AAAAoAAAAAAAAAAQAAAAEAAAAUQAAAFIAAAAAAAAABAAAAAQAAABRAAAAUgAAAAABAgMEVEVYVF9DQVBBQ0lUWU1BWF9NT1ZFUwAJMBAADQAAAAAAAAAEEAAAFjAQAAkAAAAAAAAAxAIAAFNOQVBTSE9UX0JZVEVTU05BUFNIT1RfUk9MRV9QTEFORVNTTkFQU0hPVF9DT0xPUlNTTkFQU0hPVF9QSUVDRV9LRVlTTkFQU0hPVF9QTElFU1NOQVBTSE9UX0hBTEZNT1ZFU1NOQVBTSE9UX0NBU1RMSU5HU05BUFNIT1RfUEFTU0VEU05BUFNIT1RfVFVSTlNOQVBTSE9UX0NIRVNTOTYwU05BUFNIT1RfTUFUSU5HX01BVEVSSUFMU05BUFNIT1RfU1BBUkVNQVhfRlVMTE1PVkVTTU9WRV9NQVNLAAAAQDAQAA4AAAAAAAAAQAAAAE4wEAAUAEHA4sAAC6kJYjAQAA8AAAAAAAAAGAAAAHEwEAASAAAAAAAAACgAAACDMBAADgAAAAAAAAAwAAAAkTAQABIAAAAAAAAANAAAAKMwEAARAAAAAAAAADYAAAC0MBAADwAAAAAAAAA4AAAAwzAQAA0AAAAAAAAAOQAAANAwEAARAAAAAAAAADoAAADhMBAAGAAAAAAAAAA7AAAA+TAQAA4AAAAAAAAAPAAAAAcxEAANAAAAAAAAAP/JmjsUMRAACQAAAAAAAAD/fwAAUk9MRVNDT0xPUlNOVUxMX01PVkUAMhAABQAAAMwtEAAGAAAABTIQAAYAAAD8EBAAAgAAAAsyEAAJAAAAAAAAAABwAABMQU5HVUFHRVNlbmNzZGFubGV0ZmlmcmRlaHVpc2l0cGxwdHJvcnVlc3N2ZmlndXJpbmUATTIQAAIAAABPMhAAAgAAAFEyEAACAAAAUzIQAAIAAABVMhAAAgAAAFcyEAACAAAAWTIQAAIAAABbMhAAAgAAAF0yEAACAAAAXzIQAAIAAABhMhAAAgAAAMMvEAACAAAAYzIQAAIAAABlMhAAAgAAAGcyEAACAAAAaTIQAAIAAABrMhAAAgAAAG0yEAACAAAAbzIQAAgAAABTRVRVUF9CTEFDS1NFVFVQX0NBU1RMSU5HAAAARDIQAAkAAAB4MhAAEwAAABAzEAALAAAAAAAAAAgAAAAbMxAADgAAAAAAAAAQAAAAUkVBU09OU05PQk9EWURFRkFVTFRfTUFURV9OT0RFUwBcMxAABwAAAHAvEAAKAAAAYzMQAAYAAAAAAAAAAgAAAGkzEAASAAAAAAAAAKCGAQBDT01QQVRfTk9fU1FVQVJFQ09NUEFUX05PX1JPTEVDT01QQVRfTE9OR0VTVF9NT1ZFQ09NUEFUX1NBTl9TTE9UQ09NUEFUX01PVkVfRkFDVFNDT01QQVRfTU9WRV9GTEFHU2NlbnBjcMctEAABAAAADjQQAAEAAAD5EBAAAQAAAA80EAABAAAAEDQQAAIAAAASNBAAAgAAAMotEAABAAAAyS0QAAEAAABEIRAAAQAAAENPTVBBVF9JTl9DSEVDS0NPTVBBVF9GSUZUWV9NT1ZFUwAAAKwzEAAQAAAAAAAAAEAAAAC8MxAADgAAAAAAAAAGAAAAyjMQABMAAAAAAAAAABAAAN0zEAAPAAAAAAAAAAgAAADsMxAAEQAAAAAAAAAJAAAA/TMQABEAAAAUNBAACQAAAFw0EAAPAAAAAAAAABAAAABrNBAAEgAAAAAAAAAgAAAAVEFQRV9PUEVOVEFQRV9DTE9TRVRBUEVfQ09NTUVOVFRBUEVfTkFHVEFQRV9URVJNSU5BVE9SUEdOX0VOQ09ESU5HU3V0Zi0xNnV0Zi04dXRmLTE2bGV1dGYtMTZiZXdpbmRvd3MtMTI1MgAAQzUQAAYAAABJNRAABQAAAE41EAAIAAAAVjUQAAgAAABeNRAADAAAAFBHTl9MT05HRVNUX0dBTUUANRAACQAAAAAAAAAAgAAACTUQAAoAAAAAAAAAAYAAABM1EAAMAAAAAAAAAAKAAAAfNRAACAAAAAAAAAAAgQAAJzUQAA8AQfTrwAALFTY1EAANAAAAbDUQAAUAAACUNRAAEABBk+zAAAuVAkBDT01NT05fTkFNSU5HU0NPTU1PTl9DTE9DS1MAFDYQAA4AAAAAAAAAAEgAACI2EAANAAAAAAAAAEA4AABDT01NQU5EU5whEAADAAAAnyEQAAMAAAAtIRAABAAAAKIhEAADAAAApSEQAAMAAABTSEFQRV9DT0xPUlNncmVlbnJlZHllbGxvd2JsdWUAAIw2EAAFAAAAkTYQAAMAAACUNhAABgAAAJo2EAAEAAAARVZBTFVBVElPTl9VTklUU3Bhd25zY2VudGlwYXducwDQNhAABQAAANU2EAAKAAAAUDYQAAgAAABYNhAABQAAAIA2EAAMAAAAoDYQAAQAAADANhAAEAAAAOA2EAACAAAA//////////8AQcjuwAALCP//////////AEHw7sAACwj//////////wBBmO/AAAsI//////////8AQbDvwAALEP////////////////////8AQeDvwAALmBAgDBAADAAAAJ0AAAAJAAAAICAgKy0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLSsKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKICAgKy0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLSsKICAgICA/ICA/ICA/ICA/ICA/ICA/ICA/ICA/ACAMEAAMAAAA4gAAABQAAAAAEAAAFAAAAHRoZXJlIGFyZSBubyBraW5ncwAA//8AAP/JmjtJbnZhbGlkIEZFTklsbGVnYWwgcG9zaXRpb25wYXdua25pZ2h0YmlzaG9wcm9va3F1ZWVua2luZ1BOQlJRS3doaXRlYmxhY2thMWIxYzFkMWUxZjFnMWgxYTJiMmMyZDJlMmYyZzJoMmEzYjNjM2QzZTNmM2czaDNhNGI0YzRkNGU0ZjRnNGg0YTViNWM1ZDVlNWY1ZzVoNWE2YjZjNmQ2ZTZmNmc2aDZhN2I3YzdkN2U3ZjdnN2g3YThiOGM4ZDhlOGY4ZzhoOAAAAAACAwAAAAAAAAUHAAAAAAAACg4AAAAAAAAUHAAAAAAAACg4AAAAAAAAUHAAAAAAAACg4AAAAAAAAEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIAAAAAAAAHBQAAAAAAAA4KAAAAAAAAHBQAAAAAAAA4KAAAAAAAAHBQAAAAAAAA4KAAAAAAAADAQP///wcAAAAA////DwAAAAD///8fAAAAAP///z4AAAAA////fAAAAAD////4AAAAAP////AAAAAA////4AAAAAAPDw8PBwAAAB8fHx8PAAAAPz8/Px8AAAB/f39/PgAAAP7+/v58AAAA/Pz8/PgAAAD4+Pj48AAAAPDw8PDgAAAADw8PDw8HAAAfHx8fHw8AAD8/Pz8/HwAAf39/f38+AAD+/v7+/nwAAPz8/Pz8+AAA+Pj4+PjwAADw8PDw8OAAAAcPDw8PDwcADx8fHx8fDwAfPz8/Pz8fAD5/f39/fz4AfP7+/v7+fAD4/Pz8/Pz4APD4+Pj4+PAA4PDw8PDw4AAABw8PDw8PBwAPHx8fHx8PAB8/Pz8/Px8APn9/f39/PgB8/v7+/v58APj8/Pz8/PgA8Pj4+Pj48ADg8PDw8PDgAAAHDw8PDw8AAA8fHx8fHwAAHz8/Pz8/AAA+f39/f38AAHz+/v7+/gAA+Pz8/Pz8AADw+Pj4+PgAAODw8PDw8AAAAAcPDw8PAAAADx8fHx8AAAAfPz8/PwAAAD5/f39/AAAAfP7+/v4AAAD4/Pz8/AAAAPD4+Pj4AAAA4PDw8PAAAAAAB////wAAAAAP////AAAAAB////8AAAAAPv///wAAAAB8////AAAAAPj///8AAAAA8P///wAAAADg////AAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQABB+IDBAAu/DwIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAABAIAAAAAAAAIBQAAAAAAABEKAAAAAAAAIhQAAAAAAABEKAAAAAAAAIhQAAAAAAAAEKAAAAAAAAAgQAAAAAAABAAEAgAAAAAIAAgFAAAAABEAEQoAAAAAIgAiFAAAAABEAEQoAAAAAIgAiFAAAAAAEAAQoAAAAAAgACBAAAAAAAIEAAQCAAAABQgACAUAAAAKEQARCgAAABQiACIUAAAAKEQARCgAAABQiACIUAAAAKAQABCgAAAAQCAAIEAAAAAAAgQABAIAAAAFCAAIBQAAAAoRABEKAAAAFCIAIhQAAAAoRABEKAAAAFCIAIhQAAAAoBAAEKAAAABAIAAgQAAAAAACBAAEAgAAAAUIAAgFAAAAChEAEQoAAAAUIgAiFAAAAChEAEQoAAAAUIgAiFAAAACgEAAQoAAAAEAgACBAAAAAAAIEAAQCAAAABQgACAUAAAAKEQARCgAAABQiACIUAAAAKEQARCgAAABQiACIUAAAAKAQABCgAAAAQCAAIEAAAAAAAgQABAAAAAAFCAAIAAAAAAoRABEAAAAAFCIAIgAAAAAoRABEAAAAAFCIAIgAAAAAoBAAEAAAAABAIAAgAAAAAAACBAAAAAAAAAUIAAAAAAAAChEAAAAAAAAUIgAAAAAAAChEAAAAAAAAUIgAAAAAAACgEAAAAAAAAEAgAP4BAQEBAQEB/QICAgICAgL7BAQEBAQEBPcICAgICAgI7xAQEBAQEBDfICAgICAgIL9AQEBAQEBAf4CAgICAgIAB/gEBAQEBAQL9AgICAgICBPsEBAQEBAQI9wgICAgICBDvEBAQEBAQIN8gICAgICBAv0BAQEBAQIB/gICAgICAAQH+AQEBAQECAv0CAgICAgQE+wQEBAQECAj3CAgICAgQEO8QEBAQECAg3yAgICAgQEC/QEBAQECAgH+AgICAgAEBAf4BAQEBAgIC/QICAgIEBAT7BAQEBAgICPcICAgIEBAQ7xAQEBAgICDfICAgIEBAQL9AQEBAgICAf4CAgIABAQEB/gEBAQICAgL9AgICBAQEBPsEBAQICAgI9wgICBAQEBDvEBAQICAgIN8gICBAQEBAv0BAQICAgIB/gICAAQEBAQH+AQECAgICAv0CAgQEBAQE+wQECAgICAj3CAgQEBAQEO8QECAgICAg3yAgQEBAQEC/QECAgICAgH+AgAEBAQEBAf4BAgICAgIC/QIEBAQEBAT7BAgICAgICPcIEBAQEBAQ7xAgICAgICDfIEBAQEBAQL9AgICAgICAf4ABAQEBAQEB/gICAgICAgL9BAQEBAQEBPsICAgICAgI9xAQEBAQEBDvICAgICAgIN9AQEBAQEBAv4CAgICAgIB/AAIECBAgQIAABQgQIECAAAAKESBAgAAAABQiQYAAAAAAKESCAQAAAABQiAQCAQAAAKAQCAQCAQAAQCAQCAQCAQIAAgQIECBABQAFCBAgQIAKAAoRIECAABQAFCJBgAAAKAAoRIIBAABQAFCIBAIBAKAAoBAIBAIBQABAIBAIBAIEAgACBAgQIAgFAAUIECBAEQoAChEgQIAiFAAUIkGAAEQoAChEggEAiFAAUIgEAgEQoACgEAgEAiBAAEAgEAgECAQCAAIECBAQCAUABQgQICARCgAKESBAQSIUABQiQYCCRCgAKESCAQSIUABQiAQCCBCgAKAQCAQQIEAAQCAQCBAIBAIAAgQIIBAIBQAFCBBAIBEKAAoRIIBBIhQAFCJBAYJEKAAoRIICBIhQAFCIBAQIEKAAoBAICBAgQABAIBAgEAgEAgACBEAgEAgFAAUIgEAgEQoAChEAgEEiFAAUIgABgkQoAChEAQIEiFAAUIgCBAgQoACgEAQIECBAAEAgQCAQCAQCAAKAQCAQCAUABQCAQCARCgAKAACAQSIUABQAAAGCRCgAKAABAgSIUABQAQIECBCgAKACBAgQIEAAQIBAIBAIBAIAAIBAIBAIBQAAAIBAIBEKAAAAAIBBIhQAAAAAAYJEKAAAAAECBIhQAAABAgQIEKAAAQIECBAgQABBwJDBAAsBAQBBz5DBAAsQAQACBAgQIECAgEAgEAgEAgBB8ZDBAAsQAQEBAQEBAQEBAQEBAQEAAgBBj5HBAAsTAgAECBAgQIAAAIBAIBAIBAAAAQBBrpHBAAsTAQAAAgICAgICAgICAgICAgIABABBz5HBAAsUBAAIECBAgAAAAACAQCAQCAAAAgEAQe2RwQALFAECAAAEBAQEBAQEBAQEBAQEBAAIAEGPksEACzIIABAgQIAAAAAAAACAQCAQAAAEAgEAAAAAAAAAAAECBAAACAgICAgICAgICAgICAgAEABBz5LBAAsyEAAgQIAAAAAAAAAAAIBAIAAACAQCAQAAAAAAAAECBAgAABAQEBAQEBAQEBAQEBAQACAAQY+TwQALBCAAQIAAQZ2TwQALJIBAAAAQCAQCAQAAAAABAgQIEAAAICAgICAgICAgICAgICAAQABBz5PBAAsDQACAAEHek8EACyOAAAAgEAgEAgEAAAECBAgQIAAAQEBAQEBAQEBAQEBAQEAAgABBj5TBAAsBgABBoZTBAAshQCAQCAQCAQECBAgQIEAAAICAgICAgICAgICAgICAAAABAEHOlMEACxMBAAAAAgQIECBAQCAQCAQCAAACAEHvlMEACxMCAQABAQEBAQEBAQEBAQEAAQACAEGOlcEACxUCAAEABAgQIECAgEAgEAgEAAEEAAEAQa2VwQALFQEABAIAAgICAgICAgICAgICAAIABABBzpXBAAs0BAACAAgQIECAAACAQCAQCAACCAACAQAAAAAAAAAAAQIACAQABAQEBAQEBAQEBAQEAAQACABBjpbBAAs0CAAEABAgQIAAAAAAgEAgEAAEEAAEAgEAAAAAAAABAgQAEAgACAgICAgICAgICAgIAAgAEABBzpbBAAs0EAAIACBAgAAAAAAAAIBAIAAIIAAIBAIBAAAAAAECBAgAIBAAEBAQEBAQEBAQEBAQABAAIABBjpfBAAs0IAAQAECAAAAAAAAAAACAQAAQQAAQCAQCAQAAAQIECBAAQCAAICAgICAgICAgICAgACAAQABBzpfBAAsFQAAgAIAAQd2XwQALJYAAIIAAIBAIBAIBAQIECBAgAIBAAEBAQEBAQEBAQEBAQABAAIAAQY6YwQALA4AAQABBn5jBAAskQAAAQCAQCAQCAgQIECBAAACAAICAgICAgICAgICAgACAAAABAEHNmMEACxUBAAAAAAACBAgQICAQCAQCAAAABAIAQe6YwQALFQIEAQEAAQEBAQEBAQEBAQABAQAAAgBBjZnBAAs2AgAAAAEABAgQIEBAIBAIBAABAAgEAAEAAAAAAAAAAAEABAgCAgACAgICAgICAgICAAICAAAEAEHNmcEACzYEAAABAgAIECBAgIBAIBAIAAIBEAgAAgEAAAAAAAABAgAIEAQEAAQEBAQEBAQEBAQABAQAAAgAQY2awQALNggAAAIEABAgQIAAAIBAIBAABAIgEAAEAgEAAAAAAQIEABAgCAgACAgICAgICAgICAAICAAAEABBzZrBAAs2EAAABAgAIECAAAAAAIBAIAAIBEAgAAgEAgEAAAECBAgAIEAQEAAQEBAQEBAQEBAQABAQAAAgAEGNm8EACzYgAAAIEABAgAAAAAAAAIBAABAIgEAAEAgEAgEBAgQIEABAgCAgACAgICAgICAgICAAICAAAEAAQc2bwQALNkAAABAgAIAAAAAAAAAAAIAAIBAAgAAgEAgEAgIECBAgAIAAQEAAQEBAQEBAQEBAQABAQAAAgABBjZzBAAsFgAAAIEAAQZ6cwQALRUAgAAAAQCAQCAQECBAgQAAAAICAAICAgICAgICAgIAAgIAAAAABAAAAAAAAAAABAAAAAAAAAAIECBAQCAQCAAAAAAgEAgBB7ZzBAAumAwIECAEBAQABAQEBAQEBAQABAQEAAAACAAAAAAAAAAACAAAAAAABAAQIECAgEAgEAAEAABAIBAABAAAAAAAAAQAECBACAgIAAgICAgICAgIAAgICAAAABAAAAAAAAAAABAAAAAABAgAIECBAQCAQCAACAQAgEAgAAgEAAAAAAQIACBAgBAQEAAQEBAQEBAQEAAQEBAAAAAgAAAAAAAAAAAgAAAABAgQAECBAgIBAIBAABAIBQCAQAAQCAQAAAQIEABAgQAgICAAICAgICAgICAAICAgAAAAQAAAAAAAAAAAQAAAAAgQIACBAgAAAgEAgAAgEAoBAIAAIBAIBAQIECAAgQIAQEBAAEBAQEBAQEBAAEBAQAAAAIAAAAAAAAAAAIAAAAAQIEABAgAAAAACAQAAQCAQAgEAAEAgEAgIECBAAQIAAICAgACAgICAgICAgACAgIAAAAEAAAAAAAAAAAEAAAAAIECAAgAAAAAAAAIAAIBAIAACAACAQCAQECBAgAIAAAEBAQABAQEBAQEBAQABAQEAAAACAAAAAAAAAAACAAAAAECBAAEGdoMEACy9AIBAAAAAAQCAQCAgQIEAAAAAAgICAAICAgICAgICAAICAgAAAAAABAAAAAAAAAQBB1aDBAAv2AwIECAgEAgAAAAAAEAgEAgAAAAAAAAAAAgQIEAEBAQEAAQEBAQEBAAEBAQEAAAAAAgAAAAAAAAIAAAAAAAAAAQAECBAQCAQAAQAAACAQCAQAAQAAAAABAAQIECACAgICAAICAgICAgACAgICAAAAAAQAAAAAAAAEAAAAAAAAAQIACBAgIBAIAAIBAABAIBAIAAIBAAABAgAIECBABAQEBAAEBAQEBAQABAQEBAAAAAAIAAAAAAAACAAAAAAAAQIEABAgQEAgEAAEAgEAgEAgEAAEAgEBAgQAECBAgAgICAgACAgICAgIAAgICAgAAAAAEAAAAAAAABAAAAAAAQIECAAgQICAQCAACAQCAQCAQCAACAQCAgQIACBAgAAQEBAQABAQEBAQEAAQEBAQAAAAACAAAAAAAAAgAAAAAAIECBAAQIAAAIBAABAIBAIAAIBAABAIBAQIEABAgAAAICAgIAAgICAgICAAICAgIAAAAABAAAAAAAAAQAAAAAAECBAgAIAAAAAAgAAgEAgEAAAAgAAgEAgIECAAgAAAAEBAQEAAQEBAQEBAAEBAQEAAAAAAgAAAAAAAAIAAAAAACBAgQAAAAAAAAAAAQCAQCAAAAAAAQCAQECBAAAAAAACAgICAAICAgICAgACAgICAAAAAAAABAAAAAAEAQdakwQALNQIEBAIAAAAAAAAgEAgEAgAAAAAAAAIECBAgAQEBAQEAAQEBAQABAQEBAQAAAAAAAgAAAAACAEGUpcEAC7YDAQAECAgEAAEAAAAAQCAQCAQAAQAAAQAECBAgQAICAgICAAICAgIAAgICAgIAAAAAAAQAAAAABAAAAAAAAAAAAQIACBAQCAACAQAAAIBAIBAIAAIBAQIACBAgQIAEBAQEBAAEBAQEAAQEBAQEAAAAAAAIAAAAAAgAAAAAAAAAAQIEABAgIBAABAIBAAAAgEAgEAAEAgIEABAgQIAACAgICAgACAgICAAICAgICAAAAAAAEAAAAAAQAAAAAAAAAQIECAAgQEAgAAgEAgEAAACAQCAACAQECAAgQIAAABAQEBAQABAQEBAAEBAQEBAAAAAAACAAAAAAIAAAAAAAAQIECBAAQICAQAAQCAQCAQAAAIBAABAICBAAQIAAAAAgICAgIAAgICAgACAgICAgAAAAAABAAAAAAEAAAAAAAAIECBAgAIAAAIAAIBAIBAIAAAAAgAAgEBAgAIAAAAAAQEBAQEAAQEBAQABAQEBAQAAAAAAAgAAAAACAAAAAAAAECBAgQAAAAAAAAEAgEAgEAAAAAAAAQCAgQAAAAAAAAICAgICAAICAgIAAgICAgIAAAAAAAAABAAABAEHXqMEACzMCAgAAAAAAAABAIBAIBAIAAAAAAgQIECBAAQEBAQEBAAEBAAEBAQEBAQAAAAAAAAIAAAIAQZWpwQALNQEABAQAAQAAAAAAgEAgEAgEAAEBAAQIECBAgAICAgICAgACAgACAgICAgIAAAAAAAAEAAAEAEHUqcEACzYBAgAICAACAQAAAAAAgEAgEAgAAgIACBAgQIAABAQEBAQEAAQEAAQEBAQEBAAAAAAAAAgAAAgAQZOqwQALtgIBAgQAEBAABAIBAAAAAACAQCAQAAQEABAgQIAAAAgICAgICAAICAAICAgICAgAAAAAAAAQAAAQAAAAAAAAAAABAgQIACAgAAgEAgEAAAAAAIBAIAAICAAgQIAAAAAQEBAQEBAAEBAAEBAQEBAQAAAAAAAAIAAAIAAAAAAAAAABAgQIEABAQAAQCAQCAQAAAAAAgEAAEBAAQIAAAAAAICAgICAgACAgACAgICAgIAAAAAAAAEAAAEAAAAAAAAABAgQIECAAgIAAIBAIBAIBAAAAAACAACAgAIAAAAAAAEBAQEBAQABAQABAQEBAQEAAAAAAAACAAACAAAAAAAAAAgQIECBAAAAAAEAgEAgEAgAAAAAAAABAQAAAAAAAAACAgICAgIAAgIAAgICAgICAAAAAAAAAAAEBAEHgrMEACymAQCAQCAQCAAACBAgQIECAAQEBAQEBAQAAAQEBAQEBAQAAAAAAAAACAgBBlq3BAAszAQAAAQAAAAAAAACAQCAQCAQAAAQIECBAgAACAgICAgICAAACAgICAgICAAAAAAAAAAQEAEHVrcEACzQBAgAAAgEAAAAAAAAAgEAgEAgAAAgQIECAAAAEBAQEBAQEAAAEBAQEBAQEAAAAAAAAAAgIAEGUrsEACzUBAgQAAAQCAQAAAAAAAACAQCAQAAAQIECAAAAACAgICAgICAAACAgICAgICAAAAAAAAAAQEABB067BAAs2AQIECAAACAQCAQAAAAAAAACAQCAAACBAgAAAAAAQEBAQEBAQAAAQEBAQEBAQAAAAAAAAACAgAEGSr8EAC44BAQIECBAAABAIBAIBAAAAAAAAAIBAAABAgAAAAAAAICAgICAgIAAAICAgICAgIAAAAAAAAABAQAAAAAAAAAAAAQIECBAgAAAgEAgEAgEAAAAAAAAAgAAAgAAAAAAAAEBAQEBAQEAAAEBAQEBAQEAAAAAAAAAAgIAAAAAAAAAAAQIECBAgQAAAQCAQCAQCAQBBsLDBAAuqAYCAgICAgIAAAICAgICAgIDWChAAHwAAAEAAAAAiAAAA1goQAB8AAAAlAAAAGAAAANYKEAAfAAAALwAAABYAAADWChAAHwAAAFYAAAAXAAAA1goQAB8AAABMAAAAGQAAANYKEAAfAAAAKQAAABMAAACAlpgAgwsQACEAAABnAAAAEwAAAIEHEAAiAAAAIQAAACUAAACBBxAAIgAAACMAAAAPAAAAAAAAAP//AEHmscEAC8tA//8A/wAAAAD/AEIAAAAAAABCLAAAAAAAACyJAAAAAAAAiRAAAAAAAAAQAwUJEQYKEgwUGGFjZCBhY24gYWNzIGFtIGJtIGMwIGMxIGNjIGNlIGRtIGRyYXcgZWNvIGZtdm4gaG12YyBpZCBub29wIHBtIHB2IHJjIHJlc2lnbiBzbSBzdgAtDBAAFwAAADgAAAAXAAAAaXMgbm90IGFuIG9wY29kZS0MEAAXAAAARAAAAEMAAABuZWVkcyBvbmUgbnVtYmVyaXMgZ2l2ZW4gdHdpY2UAAC0MEAAXAAAAPQAAADMAAABnb2VzIG9uIGFmdGVyIGl0cyBjbG9zaW5nIHF1b3RlaGFzIG5vIGNsb3NpbmcgcXVvdGVpcyBhIHNlY29uZCBwb3NpdGlvbmhhcyBhIHF1b3RlIHRoYXQgZG9lcyBub3Qgc3RhcnQgaXR0aGUgaW5wdXQgaXMgZW1wdHloYWxmbW92ZSBjbG9ja2Z1bGxtb3ZlIG51bWJlcm5lZ2F0aXZlbm90IGEgd2hvbGUgbnVtYmVydyBid2hpdGUgYmxhY2tmaWxlY3Jhenlob3VzZSBwb2NrZXRzIGFuZCBwcm9tb3Rpb24gbWFya3MgYXJlIG5vdCBzdXBwb3J0ZWQGDBAAGQAAAHcAAABVAAAAIHcgIGIgS1FSQk5Qa3FyYm5wAAD9CBAAGgAAACUAAABLAAAAcGFzcyBjaGVzczk2MDogdHJ1ZSBvciBmYWxzZS14WDo9Ly0tIDAwMDAgejAgQEBAQCA8PiBudWxsIHBhc3MAAPAMEAAVAAAATgAAADcAAAB3aGl0ZSBpcyB0byBtb3ZlLCBidXQgdGhlIGRvdHMgbWFyayBhIG1vdmUgb2YgYmxhY2tPLU8tT3RoZSBjb2RlIGlzIG9mIHRoZSB3cm9uZyBraW5kIGZvciB0aGVzZSBzcXVhcmVzdGhlIGtpbmcgaXMgbGVmdCBpbiBjaGVja3F1ZWVuc2lkZWtpbmdzaWRlOiBhIHBpZWNlIGlzIGluIHRoZSB3YXkgd2hpbGUgdGhlIGtpbmcgaXMgaW4gY2hlY2s6IHRoZSBraW5nIHBhc3NlcyB0aHJvdWdoIG9yIGxhbmRzIGluIGNoZWNrbW92ZWFkdmFuY2VwaWVjZXRoZSBwcm9tb3Rpb24gcGllY2UgaXMgbWlzc2luZ3RoaXMgbW92ZSBpcyBub3QgYSBwcm9tb3Rpb25hIG51bGwgbW92ZSBpcyBub3QgYWxsb3dlZGEgbnVsbCBtb3ZlIGlzIG5vdCBhbGxvd2VkIGluIGNoZWNraXQgY291bGQgYmUgIG9yIEFtYmlndW91c0lsbGVnYWxVbnJlYWRhYmxlbnVtZXJpY2Rlc2NyaXB0aXZlUE5CUlFLdDEyMzQ1Njc4KCkvPSBVbnJlYWRhYmxlIG1vdmU6IHRoZSBpbnB1dCBpcyBlbXB0eVVucmVhZGFibGUgbW92ZWl0IGlzIG5vdCBhIG1vdmUgaW4gU0FOLCBVQ0kgb3IgbG9uZyBhbGdlYnJhaWMgbm90YXRpb25pdCBpcyBtb3JlIHRoYW4gb25lIG1vdmXQsNGB0LXRhUtDcNCg0L/QutC70YRhY2V40JrQodGA0YDQn9Ca0JvQpFAgTiBCIFIgUSBLUCBKIFMgViBEIEtCIFMgTCBUIEQgS08gUCBMIFQgRCBLUCBSIE8gViBMIEtQIFIgTCBUIEQgS1AgQyBGIFQgRCBSRyBIIEYgQiBWIEtQIFIgQiBIIEQgS1AgQyBBIFQgRCBSUCBTIEcgVyBIIEtQIEMgQiBUIEQgUlAgQyBOIFQgRCBS0J8g0Jog0KEg0Jsg0KQg0JrRgOKZmSDimZgg4pmXIOKZliDimZUg4pmUTTIQAAIAAAAAAAAAu10QAAsAAABPMhAAAgAAAAEAAADGXRAACwAAAFEyEAACAAAAAgAAANFdEAALAAAAUzIQAAIAAAADAAAA3F0QAAsAAABVMhAAAgAAAAQAAADnXRAACwAAAFcyEAACAAAABQAAAPJdEAALAAAAWTIQAAIAAAAGAAAA/V0QAAsAAABbMhAAAgAAAAcAAADRXRAACwAAAF0yEAACAAAACAAAAAheEAALAAAAXzIQAAIAAAAJAAAAE14QAAsAAABhMhAAAgAAAAoAAAAeXhAACwAAAMMvEAACAAAACwAAANFdEAALAAAAYzIQAAIAAAAMAAAAKV4QAAsAAABlMhAAAgAAAA0AAAA0XhAACwAAAGcyEAACAAAADgAAAD9eEAALAAAAaTIQAAIAAAAPAAAASl4QABMAAABrMhAAAgAAABAAAAAeXhAACwAAAG0yEAACAAAAEQAAANFdEAALAAAAbzIQAAgAAAASAAAAXV4QABcAAAAkbsIL2XPMcNc6DN81axriYmmAstiTOgChkLg8096ZHIlC3QreRTHPcvsUVXpC5NCDpLOfzCHGdwtVVkOsTaNnQW13M34kOZ3HpaoFgDn3Kkc1YiRQAdtE4mqnYj73FZyJDJxIZUSDdb8BMCA6rJAyeSIEYR+tuw/KYPvyj5A66BBcdVhddn4NLeCvziI4CBqww17i8NUFltUuOtFc/yHQMi5nSl3xvUCVY9VvFFUTAeXZ80Ygg7RdzBn3fy2LnyOhmrSFrqHRBXHJj26PhJ9nC+0fgP+7SXTwrbfDsc0Rfcy3HniecMeCbHgQlRyPIfPmu1Gv83gUM0OUIefljbNL/FD9vG6cZKoL1K9So5i9jReS14FLB9KH4Srp01HH8xm/mrFi8DCrtMR6BEKsAAV7XdgJGqgsRckAdaJNUWyqJEe0AXVCNJ9MQQiRPNePphSTvRxGg5sbpw+F8bCVi0gDQMCT/zQre2OUCtk9mrzRCTvdoTSDZnU1I1rEpJcrXnMLQL3xcHByGOcCv1nSrMsfVWWbzsKnENNEgl3+4D+YvySoVHRP0XSfNTC6uUrc61H6sJrbBcWCXEGyMDSK/vf83j26uSmnUzJ1MBsIaMN0jOczfBaHbLy5IE4CgyuP9H5/vVHD1AXVEUOidiyp/GhluKcyD/Sw4E1dfsMMRpPWli+faGPLQOJCYZaR4trcK21R2eQ2AguIQrYbF5hYSg9fiC/5efWQ+DmLOFZz9LXFk3gbI42dNdxjdq2Y6orKFuzHLajCAPlVU0JxmVqFn/sHXu2nqHpBk1A8f1qijcPLe9S29Ix2ivwZ2cDP3oB3emP3QQ7ueqRJgujR5wFVaa15dld9d/S6rBSVod7MvrZF8fxSFyDIKr/a9tPI+U3JwyTqEjnwJCluu9mAyZULbOIMxHy/vzLRnKQ5OST0Kmad6T9cFpF4reYn8U90uUDwNYVz2EBf+vSzVCvtfxIyLLFyRx9BezxNle6h6iSakKyFmvUhT/DZTKxwwnWgmT6duPmxB8m1suKzh7hIT8W45Waj8nw/zEaTSq69eyZHTcAgGekqnrTGAr+HWTh/I6w3IgnQFO34TvYH/07FPPCp3OiNiZy0TSYzFpztOAsLPSzys0sUAU20Xw456WgncbSl/luEiacfkTIQHrOM52S5rHSaBPvaNaD3gE/EODcLmtAEYwg6AoNG5nEhDPjvnOtjm1tCk4iJ9KxqUNYBp6PJr4EYRAZ1QAQIA2Wn9NucM5XT3/IgDPC8fZLv7IA24NH3MntDYjHnIHb9uXcbuX2l6KcFdQpjFW6ciLX3c5XOCQp1SoovmonsTEbPJLgF55xjOPV/74BV/6B5PJ1gd4R/yObtMT/JW/CBnnmMikLzjGtThnN7CGBMN9eXMoUy/3xjRqKg68AM5so/BJ413TWVRA6SzJCyFTsJ63C9HFkWGZKhc42qoeGfbENWgY87Y3BLrO+v913UmFchu2gXT/JCAPJFYnTr6PSAD5OhXtfP/xJn/3CqaHTWP2Ku/NjIS8hbLN3ZLc9UDRLtfhxfFgFUVP4iKZm5j+kAGMllA8FqjtaLgPYFdlsUaMTeAjP1rqPj7RsCVsXWA5ZTQ3rLHGlcm5aqVu7vktMyeKiuEX48eyyUZfYE0Moz1tLeZeUg9HCF8CE8Tql9jZMVtFBjy57lWbiRSoDt4DPzzxDdtwu+QNGuKFakT3KJHczFQSca8YD2SFaz2rfwaVAlLdSrKfeOo8WbvKL2CEMFL+9YKFzM9UIgryq+9be6EgRIQ/49Vkqv865/SVHkmuWvGUDo8d8DOFlS8OYsX+Z28PTzWn10JZY3ERXBgoYk0uW8T5k26D0kpJ0XkOA/s3BvBhwaZ5sY3sRNw1ckcbeaA1G0tB/DgD96wHxuSubF6W60hxzmq0KagbMgKlI6kwegIU+qmBV2b/Et/WizcRNKPHaghuACZ8ST9zGN6yoBjijXS8TBSypqM94jnweNs5L2C7Mmcxd6SmAsZGDrAz7nUEgbjjzl8UfEz5mNJmT1o1yw6HSUvMiC4ZrKWFX81Ev8pHZO/FiNF1Xn/j3ApLF9uWmWfMasxLe1+ftVhkvWgmr8F0TSxLZMaJzQbkUXKX3Jjn7pJCmd3wNnTkSnQn71R8We0srnRHbjePoFLzbpRJr+FWYzOMw1vQjOmhI66+UVk3XfBB6HGwaUEKBLeJ2fHd+dtXGItle6Oz/30d7urbfS+HPDO9hVoveB6wyMRPL016f/ENKM6FvZ5yhH//hSbzNxrBLD2klAp7X9N+S2G/aiszVqf7BcKk9ZeL+lvYDThyE6RWzg97kWTtUPikxIonuM46LZynim86J7Q959v7A5JESKv8FVr/yUpT9XgPb8GMNaSZ+4YwVMDZMAGpOH4EDBQrYuQan/jJ8WYTIFOcpo4nl10mfpHnpvW28H5WAdnaJb9raZ4xA4sfm1Sm1bCTKKA90JIbbKNbGvz59JJAupvcbCfKAloncx43BMY14+URIvaT/KwGFDW6QgS6SsQdl7gMUChnyPUok5Ybm+kqtSc39V/C76HZ1Iw3L1dfEvcpf+BxGlYBIdopsM7FeaJHrW8vfo6Y8gBKAguVhgDBFamFaKZZek2QxMWnH5yCP9Vq56iJ17hEwoyxm2vfur/gSDumAcZR4udDytBFnmMpaa4rlRO6GCG4gkSZfNRGduUHlq/G+1PRiwftNuxhW52Q6E1HNYbegRXm6sGTV+ZHj2xQzy0IjUhRshkNglZf652hU2t62GHRUNGfDA3E6lZaj7j/muZiXEkzEHAL7qr+eZWijfbQj/y0ivi/fr8WqbfyG6mxQafmJYMx55vSpu0SyWeZfw9e9j0+1uSjSMo+IMQafPua1KgBrexXgdQjB/kAdNA7PtZR9Q6aaPpOVKYjdO/wxwYa97lYoYMU6TJ2w6RaO8alMDldTgMsSJlQSOCLghv/7nrkP50zlhMz6OO2wu5U5G+m9PNiJCMdzObQ/WwI9Byg07llavE+WR3w71FpOfYEuRVRnvKDJONsABVlZ1gX6IOTm17EspMYWhqce6Urp7OXDERLO9zvPaVEnTZeIRdak/G7i0p/bWkxEGIrRNQzgcQIIVB/VP3L6L8RN60iTFFrGXQLwo6vLihXi5WURVEcNdCheZ+anG51czQm+Uh29u7ihZMkMzsChiNuTQJ+qJ3vcxXFYUlBGEFGH1ME/tkhI523PYvN4Xjh1O2XuUbqdkaPHZxzzmVu5T4HqUX19H+YI4ycjKgR+pW/WbOuQImD27H6HZyp/C7WMg0g+5sKCs2Fbys4RuUbSoMTCwr0gUh9U33TVOLlQFKwj26VlLJdcz+vrrgCJTDbWrVZLzNC1/5UyruVF1KSjWATVpv0nZfflYLMZqEsUZj09FzcveK8xOP+i7MOIZKH4rhNy4A3UALhSJusthUAodlLyjIYDNMg529ukvSXa8UuXHCclcpU2TVC+FVs9PBs/8B4GAZf8f1VSJCb/EVRnbDrcjnfYwZELeMMMKXKToQ+0VR42ggLfa5Neou+A88HS5cgXHGRRemC59tT/X8yy+7NnoUJflcHGx5C+Q5wV5qHsxEexFH4rsIb9/AFsEy7/KJRcHsuLVXJFOlm3WFvDLiys+rKAok+NEdL63RN68Tytb+LFjujnqPzVJakhTza8a0B2Fn3H9korKH/p6NSfYlXz8vV6zyJCpphiNwrnGBXDLzCZ/sUMsuds7opWW+LS1cKp/MJhKpTlM6W7z9s90saC3rUivKUeo29RoSnDZGrwYLhyLL69tluAtfqBDHlsdwblgM+PeaC2XZIQFwtA4jWKUWaWQq7bSwNsvp8Y1Qzxz0k0Pp5Sd2XV+K6dvN4MZ7WwkvDDwy6r8lxI7UDJ7SXd7lMscuN/tR4XLAgn335yZeSSbjkM5Gf7P15UtieMmloLxs/KRQuL6kgM0nHsULOJjHEooYNi2eMbnmmVQiIhzWG1zqJbS3IEJQKQJZZp4ZZ8vBely7Y/zn4xXMJlb7nnkze5JLc2O8uf+F+qBpXTAVu9KsXTX90RVDylv/JUBP3tXz8CyNTYVEqcMXrrbJlF/E7SvPmyVdno5qzEdoXRXPbQM9CE4CBuKYt83JeM4SnsDbh1tZBMBlanoQQCal6hN1xV1jwduwzvRENN68hIKXScTvh4uGp1/sVdRHBs2OtolDD2QIH3d3Af3aNA2M4M2iTOJeR80aM40X9CNFpCQq+Ul3FIyS5VD6eWYf7bCOLSSpFE4jtfcEL8ieES1esLbgqMs+GXbPJuETHsWlnh7tlCsjgSw0c6/vf6fNmCbEalFvwQJyHr/H+fuFxgX+xKsPandd5HaCK9Ex2Vuk6sMGzLp5QQd61m1uvLW+LNFe8PpyaqMItypw/8HZVpntrjz2oHWTt53xJ/Llu/Mjo03ZzaSJU3ZVthtMdu0sBXOGaNe3RIfdXM5B6WBJ7OehI6K9XlSKHFckuH+Dgx58UvAdIqTlDwVSNpNLFTAHGptJp3+xAhlgftAdJ8iSN8DhTITQKw85K57v9aPdPZuX9Y4SOqNMfMoIxUev5bySKMZhI8RtVdZSoPIcly0YDKnI6DXrm21z6vI65Tgk5mYDw3Bn+bKk1s1omjevotTrnn+TKQlFDfO/IQdnTa23y2rsdJRjNMs57nk1y8QIlW3llvKZW1UO6vYoGnd4nC/X7JRTWCerLdPVoqqc0gRlCuZHowaoL7ZAycKxKqm86R/rr5Ndou+qXBuuZkeQ0fvV+udXiyBmdIy7o+TOv6t9f2P2+YmnZ/sBMVWk0aMkNEIWzx2yFUA2Fn4amw/RaWjIJTDfH/OxfS9fiL7m1xc/NZ5nQOJtipeMFeL6I/elqs1jIyeoFNXMoM5OX76mcYXxuzQttbjV3We6iHq3/gKaIGkH3y25STnqYU3Hso5FmgN7Yv8HOrKQNFJhY3RNRPJnX7+0E7S9XNEY/Db5P6u1UQ6+WEXVdoQOUyOiVOaw24fGOhNc5eNoroisYAmq69byDHyiinVRwh00+6DeYnYDKahosFmweSjQpbkF54FCNy651S07SnDArbKBLdQI9DdnPsXw0wi6q+eXYO0Zr2B/G/il5shnTozCkxOHiaQ2xdlp8ziH7vtFoj6TVDXyInATaAfV7neJ5slJQPcHaq5HoCIRj/PQ7LKEFzQ9fQOK6QhXFK2OABo+qQrDvY2zuBzMYCTNesDNlp8JdZMnIqqrTJ9MQyvS0wgx4BajiVdiERNYp2Ii1X4YOaXRdH0w0GJ7GZ/NNQNtN+whe2Z5oQELXwg9nIkta5ZtLXnocLsRR3MUWRPq3RhPa5ydXZjKBpzAdELnqUJj5TLFgBtEZ9uLwXKyPks42ipYHUKCQvxb+Ddst3uq40GogYLwe9Y4IbZ+3h65cbXAug8poyrLjbzFgFklaEUkMNOYt0oCHzHahHmd75L11P79RCvVkSAxyFD3yrq6esweljuOZohAySZrxfvf3hJSAVS2Aww6aHvtLHkIuVFWzYaCZU5O5y0MUTxJtUKSdTCGJSvFvKoEiQFNcd8gx8A1WSnVx61dxjuWH/xgDuFohDTNi3nHT6ZVqZkzoCAWbO7BJ8Nz1kvJQA2EW0XjjzSbljk55IE2hu/GcYmUL3gIU75iPDaegk7boS+MNveFI309vU6ov9c+UP3s2EHcHE4Fvrk6ZErZ8pVO/W/MeXIZH3o0UrtYBIkIujScrkJbBAwyuUQVBm6f9hptWy82YR4KUqJze3fRwZ0RyI+8D9XYyOxkQ9W6chPeVcnUORWuR371Om5dBLZuOH8++JH7uuiCfuXzQzz8dlrTtZf11Pt73/2F2DDAm0um04I2yBNqqnBllOy2OhLtvC81cL3astwLjKi96R28Jhfm+YFCEeEv/MM+QYfJcOU6ZFlamE+AD7zryEEzaYluQDjZnww0b1hSA1+4ghRjb8gi4iLerUKJAd+KK9LYYf8MrT9b9DNAu8KbN9mBCwIocgyEwB35RWCz7aNpMO5m9MUXDA0liU4Jz35fcmUT89hWxJOrqKsaxsLLleIDEWPdVmDelB9WJ+VTfVF4GLpY7DR9d/Acu3oYJ9vMlWFl2R7uhSobSMNCP1YRT8Im/2QjJDF4oH+cm8QUtn3OToDdnlLoEx2MgHspHf65PoFpz5zZ2Hlw3v32LTZP7MD+fQhnm2ftp9BXnad76UeposIDNNbf6+/fzOUXVl6TesiSE4as39jG+hz/m/Kudg2vFf53bM4iOqe4tBkY59r2d+b3QgTHX2l5Xl+CPuz4uMw4ijjvkYJD+NZJRyqLk1v8vULctsJxhwmTXewlRE3WuxkP0QOJppkaM8SQcrF9bf68hPY7kEIOFcyDWajEPlzeCysWRcaZ3c4lkbo+Gk0+qsztpPPzfQOpvXAwIyyd0PNHvLKdYGbGQd3J1cdiw7ZuRFsUF8lGXpowjzY0UwxWkbGKUqXUCMWEvIt7eKWcv+VXGO1EehytjoAryI1gvZrWWLnUrDG7MY6o+uatt80keBtT5Q53qeDyL5HbAQhoTDER9BqZ0CroNvPsaViePCvM9hFfAvaFgqV75JQe44rBZzmOJP14zD+TEtaRfgMrZUx5gJrJ7/WuiSyF2tpwblb0szg0XCuuValiQze9jwhWlNeBlB0uHcn+mkRnO0er5TW7+14aA6lJpU9yW3tkWfwU/SX7tMDZ2nbDqsyp1cH58dTaDp98yBh7VyGMZB4YJJd+f5nnNz2FR8dKx9la1yWqDietvTMTBj/GZGqE0zycyhzPPTSgJpKeT1K+5wQ1h8ywlA1fkG4a+d3Hzd5V8Berpr6a3hHGgD/8wTNyoBEBiI1J+NKwc//i1CRn2CeGgZBf5oEm/7yqUO+tvyb2pd3HIreCKE1hwfmh5iPZjrHvx0HtLUzjaD7PTQOI31lrg9af+1DY1ywvPugiDpPvC1Ni0uHIcmo9jUuod4bKDXmyMZlwFNrjXoOJR1K437dUXY7TbDWLZ6zfH4nkF59xi0GIm8ELCYKLRNZtAuxmfHiZ/vdqT+v9xQZjrgJDjer7vNas+gQM7ly4qjs7Z5fruhKvBjH1CD8cBFgbVOBBoqBhfg0tZF4CZA/+HeB7G4Vpa1PcQ4ZY0k2sDm/krXBfa6TyFDDifKDs/hwLgSsYO6hh+VSm7SJ2ib/4y8V+xUsrmlvbmY++RlMVL5OVDtWJM+Q4qEF6BdR0n6dPLMkwfBye0IzR+d1dAm3GE2ACk/bHohtMONXy9u1bqPW50rIZHAVMlSNLYsmfx7eSebRLFX+7RyKMoraxySWx66jB5Q8ID7cfVSEY9JxUP2YCpmJ/O4WJvFPGgBCcTEU/ff2HPQyoxtbwDCGp1UVuDYmjQIJEl21/slGIZmctHMK7MySxF81JyidTg/LXUMpsOsZLIqEQ7fSWUYxvjNryfI+ln0uWrCYUfh0GPux0k1UD1qxNOHCc3ByA2HqmuUtqvbHL8LXoLqHJzU1C147tupTmGAIXO3Xzb2rsHeNrPXaBc8ep/TrjNTKSabEWCHsEEx6nnG/RqIq6dlXVf4JjZeuE/9JFZKvmQRzpDuQkltwS046Ck/BInJX/66vevlMNLZVYGlbBVsiYri0zdLd+5rAyl9r6Z+C6fjamMQyMV38/bUDdW/bgLMMMQ42eiFGu3/oSBG7bkauAiEN4KU6Gp5U+BomQsz9mqYHruqP578YwcQ41GvZLon0+dpFj13i2/MatO7e0rCwtPWEHC6o784qluk8Ra/KPm4ETJqUgZYSXfCEPEtzzoFHlr1fzoFA1C6cnjFekvMjLlKR9zL8+QB+F/Kz86ZjCsYrBlZyYa6/KyKAZz3M3YliSID8/Y5beMd9gKkrwDGH84r33aIp6mSrH1oGzSKTQtnkDPJEeMZYoJ2wGQC3MuPAJK3mz6a1AzAj9hfCxQG9htUrvClfiDdWXksJlIxtcrp+cpLjv/ClVgoGDeJOqHaU1ze/pLppEkyeQObesEXu7xfGC/n8pbCVHV1Ywpm24MuTeW0reiJP+mXVBCUpWOj51W8aR3E/oLXCAB5WtCICMFncEgfKQoYvzoiJLrs/cql8CLryR4MzhSeMDuVBobMbxibsnasdNg8V9JUlOJ1Bap/Jev4kyT2lZD18ev+f5C0U56l/hUhSMwwFU+Tq1TKcCi65u8R4IcTmBwvSkCTO8XEa5a910sO88XRAMzzI6CjnJEaIEjr4+5alPVfWn1ShgUnhNa98hqdfGwnt8y5umFZhbIj41R1/kV/m/8iIjA3SEMOyZM4d1zGQgYnfh7Vl8aDzLN05Y36lyR6Wsdvm9h5vbmUtdGltZSBpbml0aWFsaXphdGlvbiBtYXkgbm90IGJlIHBlcmZvcm1lZCByZWN1cnNpdmVsebkLEABMAAAA4gAAADEAAAC5CxAATAAAAOIAAAAUAAAAbWlkID4gbGVuTWFwIGtleSBpcyBub3QgYSBzdHJpbmcgYW5kIGNhbm5vdCBiZSBhbiBvYmplY3Qga2V5wAE6wyAAAGkCAAE6wyAAAGkCAADvv71jYXBhY2l0eSBvdmVyZmxvd4gMEABQAAAAHAAAAAUAAABTAAAADAAAAAQAAABUAAAAVQAAAFYAQbzywQAL6QMBAAAAVwAAAGEgZm9ybWF0dGluZyB0cmFpdCBpbXBsZW1lbnRhdGlvbiByZXR1cm5lZCBhbiBlcnJvciB3aGVuIHRoZSB1bmRlcmx5aW5nIHN0cmVhbSBkaWQgbm90AAAOCBAASAAAAI8CAAAOAAAARXJyb3J9Y2FsbGVkIGBPcHRpb246OnVud3JhcCgpYCBvbiBhIGBOb25lYCB2YWx1ZTAwMDEwMjAzMDQwNTA2MDcwODA5MTAxMTEyMTMxNDE1MTYxNzE4MTkyMDIxMjIyMzI0MjUyNjI3MjgyOTMwMzEzMjMzMzQzNTM2MzczODM5NDA0MTQyNDM0NDQ1NDY0NzQ4NDk1MDUxNTI1MzU0NTU1NjU3NTg1OTYwNjE2MjYzNjQ2NTY2Njc2ODY5NzA3MTcyNzM3NDc1NzY3Nzc4Nzk4MDgxODI4Mzg0ODU4Njg3ODg4OTkwOTE5MjkzOTQ5NTk2OTc5ODk5AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQef2wQALMwICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgMDAwMDAwMDAwMDAwMDAwMEBAQEBABBpffBAAv+AmF0dGVtcHQgdG8gZGl2aWRlIGJ5IHplcm9hcmd1bWVudCBvZiBpbnRlZ2VyIGxvZ2FyaXRobSBtdXN0IGJlIHBvc2l0aXZlUmVmQ2VsbCBhbHJlYWR5IG11dGFibHkgYm9ycm93ZWRSZWZDZWxsIGFscmVhZHkgYm9ycm93ZWRIYXNoIHRhYmxlIGNhcGFjaXR5IG92ZXJmbG93RQwQACoAAAAlAAAAKAAAAGNsb3N1cmUgaW52b2tlZCByZWN1cnNpdmVseSBvciBhZnRlciBiZWluZyBkcm9wcGVkAABYAAAAWQAAAFoAAABbAAAASAsQACIAAADIAAAALAAAAEgLEAAiAAAAuwAAACAAAAAbDRAAIwAAADUAAAAOAAAAQXR0ZW1wdGVkIHRvIGluaXRpYWxpemUgdGhyZWFkLWxvY2FsIHdoaWxlIGl0IGlzIGJlaW5nIGRyb3BwZWQAABgJEABeAAAAawAAAA0AAAAAAAAA//////////8YfRAAQbD6wQALoQVTAAAADAAAAAQAAABcAAAAXQAAAF4AAAAAAAAACAAAAAQAAABfAAAAYAAAAGEAAABiAAAAYwAAABAAAAAEAAAAZAAAAGUAAABmAAAAZwAAAG1dy9YsUOtjeEGmV3Ebi7krgVsBvYZR7Ay0wpzkyccEcndsb2NrIG92ZXJmbG93ZWQgcmVhZCBsb2Nrc3cJEABdAAAAFQAAACwAAABMYXp5TG9jayBpbnN0YW5jZSBoYXMgcHJldmlvdXNseSBiZWVuIHBvaXNvbmVkAAD2ChAAUQAAAJ4BAAAFAAAAAAAAAAgAAAAEAAAAaAAAAFMAAAAMAAAABAAAAGkAAAByd2xvY2sgaGFzIG5vdCBiZWVuIGxvY2tlZCBmb3IgcmVhZGluZwAAdwkQAF0AAAA+AAAACQAAAAsAAAAQAAAAEgAAAA8AAAAOAAAADAAAAAsAAAATAAAADgAAABAAAABMLhAAVy4QAGcuEAB5LhAAiC4QAJYuEACiLhAArS4QAMAuEADOLhAADQAAAAoAAAALAAAABgAAAA0AAAARAAAAEQAAAA0AAAARAAAAEAAAABEAAAAWAAAACQAAABEtEAAeLRAAKC0QADMtEAA5LRAARi0QAFctEABoLRAAdS0QAIYtEACWLRAApy0QAL0tEADYLBAA3CwQAOEsEADlLBAA7SwQAPYsEAADLRAAAAAAAAQAAAAFAAAABAAAAAgAAAAJAAAADQAAAA4AAAAAAAAA3VsQAPRbEAAPXBAAFwAAABsAAAArAAAAAwAAAAMAAAAEAAAAAwAAAAMAAACcIRAAnyEQAC0hEACiIRAApSEQAOUuEADuLhAA9y4QAAwvEAAfLxAAMS8QAEUvEAAJAAAACQAAABUAAAATAAAAEgAAABQAAAALAEHY/8EACwFQAEGogMIACwL//wBBtoDCAAtC//8A/wAAAAD/AEIAAAAAAABCLAAAAAAAACyJAAAAAAAAiRAAAAAAAAAQgQAAAAAAAIEAAAAAAAAAAHzWN24ZndfFAEGUrMIACwEEAEGgrMIACwVqAAAABA==";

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
    if (!touched.every((node) => node instanceof GameNode)) throw foreignChild();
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
const END = -1;
var TapeCursor = class {
  constructor(tape, texts) {
    this.tape = tape;
    this.texts = texts;
    this.index = 0;
    this.commentCount = 0;
    this.upcoming = END;
    this.next();
  }
  next() {
    const entry = this.upcoming;
    this.upcoming = this.index < this.tape.length ? this.tape[this.index++] : END;
    return entry;
  }
  nags() {
    let nags = arrayWith();
    while (this.upcoming >= NAG) nags = appended(nags, this.next() - NAG);
    return nags;
  }
  comments() {
    if (this.upcoming !== COMMENT) return arrayWith();
    const comments = arrayWith(this.comment());
    while (this.upcoming === COMMENT) comments.push(this.comment());
    return comments;
  }
  comment() {
    this.next();
    return this.texts[this.commentCount++];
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
  for (let entry = cursor.next(); entry !== END; entry = cursor.next()) {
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
function currentPly(chess) {
  if (!chess?._state) throw new TypeError("A Move needs a Chess");
  return chess._state.ply();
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
    const ply = source instanceof Ply ? source : currentPly(source);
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
