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
var embedded_default = "AGFzbQEAAAAB4QNBYAJ/fwF/YAN/f38AYAJ/fwBgAX8AYAR/f39/AGADf39/AX9gAX8Bf2AFf39/f38AYAABf2AEf39/fwF/YAZ/f39/f38AYAV/f39/fwF/YAAAYAJ/fwFvYAZ/f39/f38Bf2ACf38BfmADf39/AW9gAAFvYAF/AX5gB39/f39/f38AYAF/AW9gAn9/AXxgBX9/f39vAGADf39/AX5gBX9/fX9/AGAFf39+f38AYAV/f3x/fwBgAAJ/f2ABfAFvYAF8AX9gBH9/f38Cf39gBX9/f39/AW9gAm9vAX9gA29/bwBgAn9vAGAIf39/f39/f38Bf2AIf39/f39/f38Bb2AAAX5gBH9/fn8BfmADf35/AX5gA39+fwF/YAR+f39/AX9gAn5/AX9gA39/fgF/YAd/f39/f39/AX9gCW9/f39/f39/bwBgA29/fwBgCm9/f39/f39/f38AYAp/f39/f39/f39/AGABfgF/YAZ/f39/f38Bb2ADb29vAGABbwF/YAV/f35/fwF/YAR/fn9/AX9gBX9/fX9/AX9gBH99f38Bf2AGf39/fX9/AGAEf35/fwBgBn9/f35/fwBgBH99f38AYAV/f3x/fwF/YAR/fH9/AX9gBn9/f3x/fwBgBH98f38AAr0FDwwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDEAHAwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDIADQwuL2NvcmVfYmcuanMfX193YmluZGdlbl9pbml0X2V4dGVybnJlZl90YWJsZQAMDC4vY29yZV9iZy5qcxpfX3diZ19uZXdfMzdlYjQ1YWFmNWVlYjgyMAARDC4vY29yZV9iZy5qcxtfX3diZ19wdXNoX2M5ZjQ4OTNmYzIwOWY3NjgAIAwuL2NvcmVfYmcuanMaX193Ymdfc2V0X2QyZDMzYjUyNDU4ZTk4NGEAIQwuL2NvcmVfYmcuanMaX193YmdfbmV3X2NkNDM0ODI5MGFmYWU1ODYAEQwuL2NvcmVfYmcuanMhX193YmdfcGFyc2VGbG9hdF83YzYwZGRlZWZhZThkOGY2ABUMLi9jb3JlX2JnLmpzG19fd2JnX2dhbWVfYjk4ZDAzYjc4NWNkZTU5YQAtDC4vY29yZV9iZy5qcxtfX3diZ19wb29sX2E1MmM2MDg5NDE0Nzc5MWMALgwuL2NvcmVfYmcuanMfX193YmdfbW92ZXRleHRfNGNmNzU1ZTMyOGMxOWRkYwAvDC4vY29yZV9iZy5qcxpfX3diZ19zZXRfZTRiOWE4MzNkMjg4NzU5YQAzDC4vY29yZV9iZy5qcxxfX3diZ19FcnJvcl8yMDg0NDY4MDdkMGQxZTMwAA0MLi9jb3JlX2JnLmpzK19fd2JnX19fd2JpbmRnZW5faXNfc3RyaW5nX2ZjNDU2ZmVlNWQzMzE3ZGUANAwuL2NvcmVfYmcuanMnX193YmdfX193YmluZGdlbl90aHJvd180Yzg4ZDhiZjI2NGZkOTg0AAID4APeAwAAAgADAQQCAAAFBQUAAgAAAAAFBQkCAAACAgAAAAIHBAoTAgACAgACAgIGBgAdAAgDCQEADAIDAwMDAwMDAwMECgoHBwMBAgICAQEBDAMADAgADQYICAceCx8FEAAACAUPCAkGBgECCAMIAwMCAgIDAwMDAwMDAwMDAwMDCQEBAwMEBAEGBhQGCAkADRQFEAUQDQYABQUGCAwADQgICAAICAgBCAMCAwMDFQgMAAUDCA0CIgcWCwcWIyQAJQYXAQQCAA4ABQUIEgYAAQIAJgEGEgQFAAkGAAUEAgICCQECAgIABwoEAgQCAQoOAAEEAQQCBAQCAAIABAEBBAQBCgEPJygJBQUEAQABAQYACAABBQYpASorAAECAA8GBg8GAQABBAETAgUABAQBAwMBBgIEBQULDgsGAQcEAwEBAgIHBwECAQEAAAQABgYHCgQELAcJAgcAAAAAAQECAQYBAQEEAQEBAAkBAwEDCwcCAgEHAgEHAgECARcCABIAAQABAwMCAwoEBwYCAgQBCQEDAwAIAwECAgEwAQQABgoBBgYxAgUOMgIAAAIAAAIBAAwBAAsIEQgGAwwDAQACNQcHBTcHOQQZCws7BxgHCgk9CgoEBAcHCQcHBAE/CwcOGgwECQJwAWtrbwCECAUDAQARBh8EfwFBgIDAAAt/AEHgrMIAC38AQbjOwgALfwFBgAgLB5cJUQZtZW1vcnkCAAlhdHRhY2tlcnMAXgtib2FyZF9ieXRlcwBfDWJ5dGVzX2FkZHJlc3MAYAhjYW5fbWF0ZQBiCGNhcHR1cmVkAGMIY2FwdHVyZXMAZAhjaGVja2VycwBlC2NvbW1hbmRfZ2V0AGcLY29tbWFuZF9zZXQAaRFjb21tZW50c19pbl9wYXducwBrDWNvbW1lbnRzX3VuaXQAbA9jb21wYXRfZGVzY3JpYmUAbQpjb21wYXRfZmVuAG4LY29tcGF0X2ZpbmQAbwtjb21wYXRfaGFzaABwFWNvbXBhdF9sYWNrc19tYXRlcmlhbABxC2NvbXBhdF9saXN0AHIVY29tcGF0X25hbWVzX2NoZXNzOTYwAHMLY29tcGF0X3BsYXkAdApjb21wYXRfcHV0AHUPY29tcGF0X3JlYWRfZmVuAHYOY29tcGF0X3JlcGVhdHMAdxFjb21wYXRfc2V0X3JpZ2h0cwB4DWNvbXBhdF9zdGF0dXMAeRBjb21wYXRfdGFrZV9iYWNrAHoHZGlhZ3JhbQCUAQZkaXZpZGUAlgEMZHJvcF9zcXVhcmVzAJcBCmVuX3Bhc3NhbnQAmAEGZW5kaW5nAJkBDmVwZF9vcGVyYXRpb25zAJsBDGV4cGxhaW5fY29kZQCcAQtleHBsYWluX2ZlbgCeAQ9leHBsYWluX3NxdWFyZXMAoAEMZXhwbGFpbl90ZXh0AKEBA2ZlbgCiAQlmaW5kX2NvZGUAowEMZmluZF9zcXVhcmVzAKQBCWZpbmRfdGV4dAClAQtnaXZlc19jaGVjawCmAQloYWxmbW92ZXMApwELaW5zcGVjdF9mZW4AqgEIaXNfY2hlY2sAqwEMaXNfY2hlY2ttYXRlAKwBB2lzX2RlYWQArQEMaXNfcHJvbW90aW9uAK4BB2lzX3NpbWQArwEMaXNfc3RhbGVtYXRlALABC2xlZ2FsX21vdmVzALoBBGxvYWQAuwEEbWFrZQC8AQxtb3ZlX3NxdWFyZXMAvgENbW92ZXNfYWRkcmVzcwC/AQVwZXJmdADAAQlwZ25fY2xvc2UAwgEIcGduX2ZlZWQAxAEIcGduX29wZW4AxQEKcGduX3VuZm9sZADHAQlwZ25fd3JpdGUAyQEDcGluAMoBDHBvbHlnbG90X2tleQDLAQ9wcmVtb3ZlX3RhcmdldHMAzAEIcmVhZF9mZW4AsAMKcmVhZF9zZXR1cACyAwpyZWFkX3N0YXJ0ALMDC3JlcGV0aXRpb25zALQDA3NhbgC7AwRzYXZlALwDCXNldHVwX2ZlbgC/AxBzaGFyZWRfY29uc3RhbnRzAMEDEHNuYXBzaG90X2FkZHJlc3MAwgMMc3BlbGxfbmFtaW5nAMMDA3VjaQDIAwZ1bm1ha2UAyQMPX19hYm9ydF9oYW5kbGVyAwEVX19pbnN0YW5jZV90ZXJtaW5hdGVkAwIVX193YmluZGdlbl9leHRlcm5yZWZzAQERX193YmluZGdlbl9tYWxsb2MAQw9fX3diaW5kZ2VuX2ZyZWUAQhBfX3diaW5kZ2VuX3N0YXJ0AAIJsQEBAEEBC2o8FxIg9QE7Og/ZAtgCJyosASscALkBpwMmsQLrAc8CzgIQEh8ezQPaA+ID6QPhA9gD4gPoA9sD6APTA+gD3QPOA8oD6gPLA9kD5wPXA9ID3APRA8wD3APMA9UD4APQA9wDzwPjA8wD6wPeA+UD5APTA9QDzQPfA9YD5gN+/wJ8ggN9/ALhAuECe6MDowOPARsYGSG1AbcBuAG2ARsYGjY5ODeQATM1NDIRFkQMAU4Kj6MM3gMkACABKAIAIAAoAgAoAgAiACgCBCAAKAIIIAEoAgQoAgwRBQALFAAgACgCACABIAAoAgQoAgwRAAALEQAgAEHA+8EA/QACAP0LAgALEAAgASAAKAIAIAAoAgQQIgtnAQV/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBCCACQQF0IgIgAkEITRsiAhAVIAEoAgRBAUYEQCABKAIIIAEoAgwhBRBdAAsgASgCCCEDIAAgAjYCACAAIAM2AgQgAUEQaiQAC4MBAQN/IwBBEGsiAyQAIAIgASACaiIBSwRAQQAQXQALIANBBGogACgCACICIAAoAgRBCCABIAJBAXQiAiABIAJLGyIBIAFBCE0bIgEQFSADKAIEQQFGBEAgAygCCCADKAIMIQUQXQALIAMoAgghAiAAIAE2AgAgACACNgIEIANBEGokAAtmAQF/An8gA0EASARAQQEhAUEEDAELAn8CfyABBEAgAiABQQEgAxBBDAELQQEgAxC1AwsiBEUEQCAAQQE2AgRBAQwBCyAAIAQ2AgRBAAshASADIQRBCAsgAGogBDYCACAAIAE2AgALEQAgAEHQ+8EA/QACAP0LAgALEAAgASAAKAIEIAAoAggQIguIAgEGfyAAKAIIIgQhAgJ/QQEgAUGAAUkNABpBAiABQYAQSQ0AGkEDQQQgAUGAgARJGwsiBiAAKAIAIARrSwR/IAAgBCAGEBQgACgCCAUgAgsgACgCBGohAgJAIAFBgAFPBEAgAUE/cUGAf3IhBSABQQZ2IQMgAUGAEEkEQCACIAU6AAEgAiADQcABcjoAAAwCCyABQQx2IQcgA0E/cUGAf3IhAyABQf//A00EQCACIAU6AAIgAiADOgABIAIgB0HgAXI6AAAMAgsgAiAFOgADIAIgAzoAAiACIAdBP3FBgH9yOgABIAIgAUESdkFwcjoAAAwBCyACIAE6AAALIAAgBCAGajYCCEEACxAAIABB3PLBACABIAIQjAELEAAgAEHw+sEAIAEgAhCMAQtUAQF/AkACQCAAKAIAIAAoAggiA2sgAkkEQCAAIAMgAhAUIAAoAgghAwwBCyACRQ0BCyACRQ0AIAAoAgQgA2ogASAC/AoAAAsgACACIANqNgIIQQAL+gEBA38jAEEQayICJAAgACgCACEAAn8gAS0AC0EYcUUEQCABKAIAIAAgASgCBCgCEBEAAAwBCyACQQA2AgwgASACQQxqAn8gAEGAAU8EQCAAQT9xQYB/ciEDIABBBnYhASAAQYAQSQRAIAIgAzoADSACIAFBwAFyOgAMQQIMAgsgAEEMdiEEIAFBP3FBgH9yIQEgAEH//wNNBEAgAiADOgAOIAIgAToADSACIARB4AFyOgAMQQMMAgsgAiADOgAPIAIgAToADiACIARBP3FBgH9yOgANIAIgAEESdkFwcjoADEEEDAELIAIgADoADEEBCxAiCyACQRBqJAALmgMBDX8jAEEQayIGJAACQCABLQAlDQAgASgCBCEHAkAgASgCECIIIAEoAggiDEsNACAIIAEoAgwiAkkNACABQRRqIg0gAS0AGCIFakEBay0AACEKIAVBBUkhDgNAIAIgB2ohCwJAAkACfyAIIAJrIgRBB00EQEEAIQNBACAERQ0BGgNAQQEgCiADIAtqLQAARg0CGiAEIANBAWoiA0cNAAsgBCEDQQAMAQsgBkEIaiAKIAsgBBCSASAGKAIMIQMgBigCCAtBAUYEQCABIAIgA2pBAWoiAjYCDCACIAVJDQIgAiAMSw0CIA5FDQEgByACIAVrIgNqIA0gBRC9AQ0CIAEoAhwhBCABIAI2AhwgBCAHaiEJIAMgBGshAwwFCyABIAg2AgwMAwtBACAFQQRB6KHAABCRAQALIAIgCE0NAAsLIAFBAToAJQJAIAEtACRBAUYEQCABKAIgIQIgASgCHCEBDAELIAEoAiAiAiABKAIcIgFGDQELIAEgB2ohCSACIAFrIQMLIAAgAzYCBCAAIAk2AgAgBkEQaiQACw0AIAFBrPjBAEEgECILDQAgAUHM+MEAQRgQIgsZACABKAIAIAEoAgQgACgCACAAKAIEEIwBCxkAIAEoAgBB7PPBAEEFIAEoAgQoAgwRBQAL0QcBCn8CQAJAIAAoAggiCkGAgIDAAXFFDQACQAJAAkACQCAKQYCAgIABcQRAIAAvAQ4iCA0BQQAhAgwCCyACQRBPBEAgAiABIAFBA2pBfHEiCWsiBmoiCEEDcSEFIAEgCUcEQCABIQQDQCAHIAQsAABBv39KaiEHIARBAWohBCAGQQFqIgYNAAsLIAUEQCAJIAhB/P///wdxaiEEA0AgAyAELAAAQb9/SmohAyAEQQFqIQQgBUEBayIFDQALCyAIQQJ2IQYgAyAHaiEHA0AgCSEIIAZFDQVBwAEgBiAGQcABTxsiC0EDcSEFAkAgC0ECdCIJQfAHcSIDRQRAQQAhAwwBCyADIAhqIQxBACEDIAghBANAIAMgBCgCACIDQX9zQQd2IANBBnZyQYGChAhxaiAEQQRqKAIAIgNBf3NBB3YgA0EGdnJBgYKECHFqIARBCGooAgAiA0F/c0EHdiADQQZ2ckGBgoQIcWogBEEMaigCACIDQX9zQQd2IANBBnZyQYGChAhxaiEDIARBEGoiBCAMRw0ACwsgBiALayEGIAggCWohCSADQQh2Qf+B/AdxIANB/4H8B3FqQYGABGxBEHYgB2ohByAFRQ0ACyAFQQJ0IQUgCCALQfwBcUECdGohBEEAIQMDQCADIAQoAgAiA0F/c0EHdiADQQZ2ckGBgoQIcWohAyAEQQRqIQQgBUEEayIFDQALIANBCHZB/4H8B3EgA0H/gfwHcWpBgYAEbEEQdiAHaiEHDAQLIAJFDQMgASEEIAIhAwNAIAcgBCwAAEG/f0pqIQcgBEEBaiEEIANBAWsiAw0ACwwDCyABIAJqIQZBACECIAEhAyAIIQUDQCADIgQgBkYNAgJ/IARBAWogBCwAACIDQQBODQAaIARBAmogA0FgSQ0AGiAEQQRBAyADQW9LG2oLIgMgBGsgAmohAiAFQQFrIgUNAAsLQQAhBQsgCCAFayEHCyAHIAAvAQwiA08NACADIAdrIQhBACEEQQAhBgJAAkACQCAKQR12QQNxQQFrDgIAAQILIAghBgwBCyAIQf7/A3FBAXYhBgsgCkH///8AcSEJIAAoAgQhBSAAKAIAIQADQCAEQf//A3EgBkH//wNxSQRAQQEhAyAEQQFqIQQgACAJIAUoAhARAABFDQEMAwsLQQEhAyAAIAEgAiAFKAIMEQUADQEgCCAGa0H//wNxIQFBACEEA0AgASAEQf//A3FNBEBBAA8LIARBAWohBCAAIAkgBSgCEBEAAEUNAAsMAQsgACgCACABIAIgACgCBCgCDBEFACEDCyADC94DAgh/AX5BK0GAgMQAIAAoAggiA0GAgIABcSIEGyEJIANBgICABHFBF3YhCgJAIARBFXYgAmoiBCAALwEMIgdJBEACQAJAIANBgICACHFFBEAgByAEayEHQQAhBAJAAkACQCADQR12QQNxQQFrDgMAAQACCyAHIQQMAQsgB0H+/wNxQQF2IQQLIANB////AHEhCCAAKAIEIQYgACgCACEAA0AgBUH//wNxIARB//8DcU8NAkEBIQMgBUEBaiEFIAAgCCAGKAIQEQAARQ0ACwwECyAAIAApAggiC6dBgICA/3lxQbCAgIACcjYCCEEBIQMgACgCACIGIAAoAgQiCCAJIAoQJA0DIAcgBGtB//8DcSEEA0AgBUH//wNxIARPDQIgBUEBaiEFIAZBMCAIKAIQEQAARQ0ACwwDC0EBIQMgACAGIAkgChAkDQIgACABIAIgBigCDBEFAA0CIAcgBGtB//8DcSEBQQAhBQNAIAEgBUH//wNxTQRAQQAPCyAFQQFqIQUgACAIIAYoAhARAABFDQALDAILIAYgASACIAgoAgwRBQANASAAIAs3AghBAA8LQQEhAyAAKAIAIgQgACgCBCIAIAkgChAkDQAgBCABIAIgACgCDBEFACEDCyADCzgAAkAgAkGAgMQARg0AIAAgAiABKAIQEQAARQ0AQQEPCyADRQRAQQAPCyAAIANBACABKAIMEQUAC/cDAQd/IAEoAgQiBQRAIAEoAgAhBANAAkAgA0EBaiECAn8gAiADIARqLQAAIgfAIghBAE4NABoCQAJAAkACQAJAAkACQAJAAkACQAJAIActAOX1QUECaw4DAAECDAtB16HAACACIARqIAIgBU8bLAAAQUBODQsgA0ECagwKC0HXocAAIAIgBGogAiAFTxssAAAhBiAHQeABaw4OAQMDAwMDAwMDAwMDAwIDC0HXocAAIAIgBGogAiAFTxssAAAhBiAHQfABaw4FBAMDAwUDCyAGQWBxQaB/Rw0IDAYLIAZBn39KDQcMBQsgCEEfakH/AXFBDE8EQCAIQX5xQW5HDQcgBkFATg0HDAULIAZBQE4NBgwECyAIQQ9qQf8BcUECSw0FIAZBQE4NBQwCCyAGQfAAakH/AXFBME8NBAwBCyAGQY9/Sg0DC0HXocAAIAQgA0ECaiICaiACIAVPGywAAEG/f0oNAkHXocAAIAQgA0EDaiICaiACIAVPGywAAEG/f0oNAiADQQRqDAELQdehwAAgBCADQQJqIgJqIAIgBU8bLAAAQUBODQEgA0EDagsiAyICIAVJDQELCyAAIAM2AgQgACAENgIAIAEgBSACazYCBCABIAIgBGo2AgAgACACIANrNgIMIAAgAyAEajYCCA8LIABBADYCAAudBQIHfwF+IwBBQGoiAiQAIAJBAiAAKAIAIgNBAmsgA0ECSRsiBEECdCIDQbT/wQBqKAIANgIcIAIgA0HI/8EAaigCADYCGCACQQM2AiQgAiACQRhqNgIgQQEhAwJAIAEoAgAiBSABKAIEIgZByqHAACACQSBqEIwBDQACQAJAAkACQCAEQQJrDgMAAgIBCyAAIAEQJ0UNAgwDCyACQv////8PIAApAwgiCSAJQv////8PWhunIgFBkBxuNgIEIAIgAUE8biIEQTxwNgIMIAIgASAEQTxsazYCGCACQQE2AjQgAkEBNgIsIAJBATYCJCACIAJBGGo2AjAgAiACQQxqNgIoIAIgAkEEajYCICAFIAZBpPLBACACQSBqIgEQjAENAiAAKAIQIgBBwIQ9SQ0BIAEgAEHAhD1uQegHELICIAUgAigCJCIAIAIoAiggBigCDBEFACACKAIgIABBAUEBEE8NAgwBCyAAKAIMIgNFDQAgACgCCCIBIANBA2xqIQcgBEEDRyEIQQAhAANAIAIgAEEARzYCCCACQbzCwABBASAAGzYCBEEBIQNBACEEIAhFBEBBAiEEIAFBAmotAABBAXRB/gBxQcTzwABqIQMLIAIgBDYCECACIAM2AgwgAiABLQAALQCkw0A2AhRBASEDIAFBAWotAAAhBCACQQI2AhwgAiAEQQF0Qf4AcUHE88AAajYCGCACQQM2AjwgAkEDNgI0IAJBEDYCLCACQQM2AiQgAiACQQxqNgI4IAIgAkEYajYCMCACIAJBFGo2AiggAiACQQRqNgIgIAUgBkGAhsAAIAJBIGoQjAENAiAAQQFrIQAgAUEDaiIBIAdHDQALCyAFQbGwwABBASAGKAIMEQUAIQMLIAJBQGskACADC7YDAwR/An4BfCMAQTBrIgIkAEEBIQUCQAJAIAAoAgBBAUYEQCACIAAoAgQiA0EfdjYCCCACQdTCwABBASADQQBIGzYCBCACIAMgA0EfdSIEcyAEazYCECACQQE2AiQgAkEDNgIcIAIgAkEQajYCICACIAJBBGo2AhggASgCACIDIAEoAgQiAUGFhsAAIAJBGGoQjAFFDQEMAgsgAkF/IAArAwgiCJlEAAAAAACIw0CiRAAAAAAAAOA/oPwHIgZCkM4AgCIHpyAGQv//////4QlWGzYCACACQQRqIgQgBiAHQpDOAH59p0GQzgAQsgIgAiAGQgBSIAhEAAAAAAAAAABjcSIDNgIUIAJB1MLAAEEBIAMbNgIQIAJBAjYCLCACQQE2AiQgAkEDNgIcIAIgBDYCKCACIAI2AiAgAiACQRBqNgIYIAEoAgAiAyABKAIEIgFBgYbAACACQRhqEIwBIAIoAgQgAigCCEEBQQEQTw0BC0EAIQUgACgCEEEBRw0AIAIgACgCFDYCBCACQQE2AhwgAiACQQRqNgIYIAMgAUGkhsAAIAJBGGoQjAEhBQsgAkEwaiQAIAUL9DADEH8LfgJ7IwBB8AJrIgMkAAJAAkACQAJ/AkACQAJ/AkACQAJAAkAgACgCACICAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtACwiBUEBa0EAIAVBAUsbQQFrDgIBGwALIANBOGogAUEw/AoAACADLQBIIgAOAwICBAELIAAoAgghDCAAKAIEIQ4gAi0AoARFBEAgAhC6AgsgAigCqAQEQCADQQg6AEggA0EANgJEIANCgYCAgBA3AjwgA0H8qsAANgI4IAMgAigCnAQ2AmQgAyAC/QACjAT9CwJUIAJB/arAAEErIANBOGoQwQIQvgILIAIgAigC/AM2ApADIANB+AFqIAJBnANqQeQA/AoAACACQgA3A/gDIAJBAjoA9AMgAkECOgDMAyACQQA2AqQDIAJCgICAgMAANwKcAwJAIAMtAKgCIgdBAkcEQCADLQDQAiIJQQJHDQELIAMoAvwBIQUMGQsgA0HsAGogAkGoA2pBJPwKAAAgAyACLQDPAzoAaiADIAIvAM0DOwFoIANBqAFqIAJB0ANqQST8CgAAIAMgAi0A9wM6AJIBIAMgAi8A9QM7AZABIAMoAtgCIQEgAygC1AIhBCADKAKAAiIAIAMoAvgBRgRAIANB+AFqEEkLIAMoAvwBIgUgAEEDdGoiBiABNgIEIAYgBDYCAEEBIQogAEEBaiIERQ0VIARBA3QhCCAFKAIAIQYgAARAIAVBCGohACAIQQhrQQN2IQEDQCAGIAAoAgAiCiAGIApJGyEGIABBCGohACABQQFrIgENAAsLIAUgCGohD0EAIQEgBSEAA0AgASAAQQRqKAIAaiAAKAIAa0EBaiEBIABBCGohACAEQQFrIgQNAAtBACEAAkAgAUEASA0AQQEhCkEAIAFFIgQNFRpBASEAQQEgARC1AyIKRQ0AIAQNFCAKQQAgAfwLAAwUCyAAEF0ACyAAQQxGDQEgAi0AoARFBEAgAhC6AgsgAigCqAQhBQJAAkACQCAAQQhrDgIAAQILIAVFDRIgAiAFQQFqIgVBfyAFGzYCqAQMEwsgBQRAIAIgBUEBazYCqAQMEwsgAi0AmAENEiACQeypwABBHiABQYqqwABBCRDEAhC+AgwSCyAFDREgAEEKRg0DIABBA0cNESADKAJMIgVFDREgAi0AmQFBAXENESADKAJQIQQgAi0AogJBB0cNDyACLQCYAUEBcQ0PIAIoApwDIAJBoANqKAIAQQRBCBBPIAJCADcD+AMgAkECOgD0AyACQQI6AMwDIAJBADYCpAMgAkKAgICAwAA3ApwDIAVBAkkNDyAERQ0PIAUgAigCkANrQQFLDQ8gAkGgAWoQxQINDyACQbCpwABBEyABQcOpwABBKRDEAhC+AgwPCyACLQC0BA0YIAIoAugBIgAgAigCCCIFTw0DIAIoAgwiBSADKAJEIgcgAygCPCILakkNBCACQaABaiADKAJAIQUgAygCOCEJIAIgAEEBajYC6AFBACEAAkAgC0EGRw0AIAk1AAAgCUEEajMAAEIghoRC0srNq8eNHVINACADQRhqIAUgBxDoAiADKAIYIgRFDQAgBEEAIAQgAygCHCIIEOUCGyEACyAJIAsgACAFIAAbIAggByAAGxDHAiALQQNHDQlBACEAA0AgAEEDRwRAIAAgCWohBCAAQY6nwABqIQYgAEEBaiEAQSBBACAELQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxQSBBACAGLQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxRg0BDAsLCyAHRQ0HQQAgB2shBiAFIQACQANAIAAtAABBCWsiBEEXTUEAQQEgBHRBm4CABHEbRQRAQQAhCEEAIAZrIQQgBkEBaiEGIAUgB2pBAWshCgNAIAggCmotAABBCWsiDEEXSw0DQQEgDHRBm4CABHFFDQMgBiAIRiAIQQFrIQhFDQALDAoLQQEhCCAAQQFqIQAgBkEBaiIGDQALQQAhBgwJC0EAIQogBCAIaiIGQQBIDQVBASEKQQEgBhC1AyIIRQ0FIAZFDQggCCAAIAb8CgAADAgLIAIgAi0AtAQgAy0ASSIAQQ5xQQpGcjoAtAQgAyAAOgDQASADIAI2AoACIAMgA0E4ajYC/AEgAyADQdABajYC+AEgAi0AmAENFwJAIAItAJkBQQFGBEAgAEEFaw4HGQEHBwcBBwELIABBC0sNAEEBIAB0QYAXcQ0GCyACLQCgBEEDRgRAIAJBgARqIAEQzQIMGAsgAiADQfgBahC9AiADQThqELwCDBcLIAItAKAEDQ4gAkEQaiADKAI4IAMoAjwQygIMFgsgAiADKQJMNwKsBAwNC0H8p8AAQRogBUGWqMAAQQMgARDDAgwJC0Hip8AAQRogBUGbpsAAQQQgARDDAgwICyAKEF0ACyACIANB+AFqEL0CEL4CDBELQQAhBkEBIQgLIAIpAqQBIRIgAiAGNgKoASACKAKkASEMIAIgCDYCpAEgAigCoAEhCiACIAY2AqABIAIgAf0AAhz9CwKsASACIAEoAiw2ArwBIApBgICAgHhGDQAgEkIgiKchDgJ/IAdFBEAgBSEAQQAMAQtBACAHayEGIAUgB2ohBCAFIQACQANAIAAtAABBCWsiCEEXTUEAQQEgCHRBm4CABHEbRQRAIAZBAWohBCAFIAdqQQFrIQ9BACEIA0AgCCAPai0AAEEJayINQRdLDQNBASANdEGbgIAEcUUNAyAEIAhGIAhBAWshCEUNAAtBAAwDCyAAQQFqIQAgBkEBaiIGDQALIAQhAEEADAELIAggBmsLIA5HDQEgEqcgACAOEL0BIAogDEEBQQEQTw0CCyALQQdHDQ5BACEAA0AgAEEHRg0DIAAgCWohBCAAQZGnwABqIQYgAEEBaiEAQSBBACAELQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxQSBBACAGLQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxRg0ACwwOCyAKIAxBAUEBEE8LQb+nwABBIyABEMECDAELAkACQCAHRQ0AQQAgB2shBCAFIQACQANAIAAtAABBCWsiCUEXTUEAQQEgCXRBm4CABHEbRQRAQQAhBkEAIARrIQkgBEEBaiEEIAUgB2pBAWshCANAIAYgCGotAABBCWsiCkEXSw0DQQEgCnRBm4CABHFFDQMgBCAGRiAGQQFrIQZFDQALDAMLQQEhBiAAQQFqIQAgBEEBaiIEDQALQQAhBAwCC0EAIQgCQCAGIAlqIgRBAEgNAEEBIQhBASAEELUDIgZFDQAgBEUNAiAGIAAgBPwKAAAMAgsgCBBdAAtBACEEQQEhBgsgAikCxAEhEiACIAQ2AsgBIAIoAsQBIQkgAiAGNgLEASACKALAASEAIAIgBDYCwAEgAiAB/QACHP0LAswBIAIgASgCLDYC3AEgAEGAgICAeEYNCyASpyASQiCIpxDzAiEEIAUgBxDzAiAAIAlBAUEBEE9B/wFxIARB/wFxRg0LQZinwABBJyABEMECCxC+AgwKCyAEQQJPDQECQCACKAL8AyIEBEAgBSAEa0ECSQ0BIAIoAvgDIQkgAigCpAMiByACKAKcA0YEQCACQZwDahBJCyACKAKgAyAHQQN0aiIGIAQ2AgQgBiAJNgIAIAIgB0EBajYCpAMgAiACKAKUATYC3AMgAiACKAJ8NgLYAyACIAIoAogBNgLUAyACIAU2AtADIAIgAf0AAhz9CwLgAyACIAEoAiw2AvADIAIgAi0AmAE6APQDIANB0AFqIgQgAkGoA2oiB0Eo/AoAACADQfgBaiIJIAJB0ANqQSj8CgAAIANBqAFqIgYgCSAEIAMtAPQBQQJGG0Eo/AoAACAHIAZBKPwKAAALIAIgBTYC+AMLIAIgBTYC/AMMAQsgAkEBNgKoBCACIAH9AAIc/QsCjAQgAiABKAIsNgKcBAsCQAJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAi0AoARBAWsOBAEADxAcCyACQQE6AKAEIAItALgEIQQgAi0AoQQhBSADIAMpAjg3AoACIANBATYC/AEgAyAFOgCoASADIANBqAFqNgL4ASADQdABaiADQfgBakECEFUgAygC1AEhBSAAQQRGBEAgA0EQaiACQagCaiIAIAUgAygC2AEiByAEQQAQjQIgAy8BEA0CIANBCGogACAFIAdBB0EAEI0CIAMvAQgNAgsgAygC0AEgBUEBQQEQTyADQThqIQELIAJBqAJqIQUgAkGIAmohCSACQYABaiEHIAJBEGohACACKAKUAyACKAKIASIGIAIoApgDRnEhBCABLQAQQQJrDgkBBAUHBgkCAwoaC0GMosAAQRcgAUGjosAAQScQxAIhACADKALQASAFQQFBARBPDBELIAAgASgCACABKAIEEMoCDBgLAkAgAigCqAQiBiACKAIEIgRNBEAgAi0AogIiBEEHRg0BIAIvAaACIQggAikDmAIhGCACKQOQAiEZIAIvAYgCIQAgA0H4AWogCUH4APwKAAAgAigCiAMiCSACKAKAA0YEQCMAQRBrIgEkACABQQhqIAJBgANqIgYgBigCAEEBQQhB+AAQUSABKAIIIgZBgYCAgHhHBEAgASgCDBogBhBdAAsgAUEQaiQACyACKAKEAyAJQfgAbGogA0H4AWpB+AD8CgAAIAIgCUEBajYCiAMgAi0A/gIiAUEBcyEJAkAgAEGAIE8EQCAFIAkgABCNAwwBCyACIAIpA6gCIhNCASAArSIUhiIVQgEgAEEGdiIKrSIShoQiFoUgE0J+IBSJIhSDIAEbNwOoAiACIAIpA7ACIhMgFIMgEyAWhSABGzcDsAIgAiAVQgBBBUEGIAIpA9ACIhMgAikDyAIiFIMiGiACKQPYAiIXhCASiEIChkIEgyATIBSFIBKIQgGGQgKDhCIbIAIpA8ACIhwgEyAahYQgF4QgEohCAYOEIhKnIBJCBlobIBtCBlEbIgZBBUYbIBcgFkJ/hSISg4Q3A9gCIAIgBkEFdCIL/QAEwO5AIBX9EiId/U4gFP0SIBP9HgEgEv0SIh79Tv1Q/QsDyAIgAiAC/QADuAIgHP0eASAe/U4gC/0ABLDuQCAd/U79UCId/VsDwAIBIAIgHf1bA7gCACACIAIpA/ACIAZBCnRBgARBACABG3JB8MDBAGoiBiAKQQN0aikDACAGIABBP3FBA3RqKQMAhYU3A/ACCyAEQQZHBEAgBCAEQQNLayIGQQVPDRAgAiAGQQN0aiIGQgEgAEEGdiIKQQdxIABBOHFyIApBP3EgAEGA4ANxQYDAAUYbIgCthiISIAYpA7gChTcDuAIgBSABQQN0aiIFIAUpAwAgEoU3AwAgAiACKQPIAiASQgAgBEEERhuFNwPIAiACIAIpA/ACQQBBwAAgARsgAHJBA3QgBEEKdHIpA/DAQYU3A/ACCyACIAk6AP4CIAIgCDsB/AIgAiAYNwPoAiACIBk3A+ACIAJBBzoAogIgAiACKAL4AiIAIABBAEdrNgL4AiACKAKIASIAIAIoAoABRgRAIAcQSAsgAigChAEgAEEBdGpBgIACOwEAIAIgAEEBajYCiAEMGQsgAkHBqsAAQSUgBEHmqsAAQQUgARDDAhC+AgwYCyAAQZOqwABBLiABEMECIAEQywIgAiAGNgKkBCACQQM7AaAEDBcLIAkQyQIgAigCiAEiACACKAKAAUYEQCAHEEgLIAIoAoQBIABBAXRqQYGAAjsBACACIABBAWo2AogBDBYLIAQgASgCGEVxDQwgAiAGNgKYAyACQQE2ApQDIAIoAqgERQ0GIAItAKICQQdHDRVBACEAAkAgAkH+AmotAAANACABLQAQQQNHDQAgASgCGEECSQ0AQQFBACABQf6iwABBOxDEAiEACyAADAcLIANB+AFqIAUgASACLQC4BBC/AiADLwH4AQ0JIAL9AAPgAiEdIAIvAfwCIQEgBSADLwH6ASIAEIoDIQUgAiABOwGgAiACIB39CwOQAiACIAA7AYgCIAIgBToAogIgAigCiAEiASACKAKAAUYEQCAHEEgLIAIoAoQBIAFBAXRqIAA7AQAgAiABQQFqNgKIAQwUCyAFEOABQgBSDQELIAAgAS0AERDMAgwSCyAAIAEtABIQzAIMEQsgBA0HIAEoAgQEQCACIAEoAgAtAAA6AKEEIAJBAjoAoAQgACABLQAREMwCDBELQQBBAEHsqsAAEI0BAAsgAigCqARFDQ8gASgCFCEFIAEoAhgiAUEBRwRAIAAgBSABEMoCDBALIAUtAABBKkYNDyAAIAVBARDKAgwPCyACQfgCaigCACEFIAJB4ABqKAIAIQRBACEAAkAgAkH+AmotAAANACAFIARBAWpNDQAgAS0ALEEBcUUNACABLQAQQQNHDQAgASgCFEEBRw0AIAEoAhhFDQBByqLAAEE0IAEQwQIhAAsgAAsiAA0FDA0LIAIoAqgEIAIoAqQETwRAIAJBgARqIAEQzQIMDQsgAigCiAQhASACQQA2AogEIAIoAoAEIAIoAoQEIQAgAkKAgICAEDcDgAQgAkEQaiAAIAEQygICQCACLQCgBEEDRw0AIAItAKEEQQFxRQ0AIAJBiAJqEMkCIAIoAogBIgEgAigCgAFGBEAgAkGAAWoQSAsgAigChAEgAUEBdGpBgYACOwEAIAIgAUEBajYCiAELIAJBAToAoAQgAEEBQQEQTwwMCyAAQQRHDQsgAkEFOgCgBCADQfgBaiACQagCaiABIAItALgEEL8CIAMvAfgBQQFHDQsLIAMoAvwBIQAMAgsgBkEFQfDvwAAQjQEACyAFIAEgAi0AuAQQwAIhAAsgAiAAIANBOGoQvAIMBwsgAQshCEEAIAZrIQ0gBSEEA0AgBCgCBCILIAQoAgAiAE8EQCALIABrIQEgACANaiEAA0AgAQRAIAAgCE8NBSAAIApqIhAtAAAgEEEBOgAAIAFBAWshASAAQQFqIQBFDQEMBQsLIAsgBmsiACAITw0DIAAgCmoiAC0AACAAQQE6AAANAwsgBEEIaiIEIA9HDQALCyAIIApBAUEBEE9BqKvAACEBQcUADAELIAggCkEBQQEQTyADKALUAkEBRw0BIAMoAtgCQQJJDQEgA0HsAGogA0GoAWpBJPwKAAAgAyADLQCSAToAaiADIAMvAZABOwFoQcqiwAAhASAJIQdBNAshCSADQdABaiADQewAakEk/AoAACADIAMvAWg7APUBIAMgAy0AajoA9wEgAyAHOgD0ASAHQQFxDQAgAygC1AEiACACKAKIAU0EQCACIAA2AogBCyADKALYASIAIAIoAnxNBEAgAiAANgJ8CwJAIAMoAtwBIgAgAkGMAWoiBCgCCCIHSw0AIAQgADYCCCAAIAdGDQAgByAAayEHIAQoAgQgAEECdGohAANAIAAoAgAQhAEgAEEEaiEAIAdBAWsiBw0ACwsgA0EBNgKkASADIANB0AFqNgKgASADQZQBakHDoMAAIANBoAFqEFpBEyABIAkQ1AEgAygCmAEiASADKAKcASADKALoASADKALsARDCAiEHIAIoApQBIgAgAigCjAFGBEAgBBBLCyACKAKQASAAQQJ0aiAHNgIAIAJBAToAmAEgAiAAQQFqNgKUASADKAKUASABQQFBARBPCyACQRBqIQcgAygC+AEgBUEEQQgQTwJAIAIoAqwEIgRFDQAgAigCsAQhBQJAIAItAOIBQRBxRQ0AIAIoAoACIgBFDQAgAEEDdCEBIAIoAvwBIQAgAkH0AWohCSACQfABaiEGA0ACQAJAIAAoAgBB0urRM0cNACADQTBqIAYoAgAgCSgCACAAQQRqKAIAEMgCIAMoAjRBBkcNACADKAIwIggoAABB0srNqwdzIAhBBGovAABB7OgBc3JFDQELIABBCGohACABQQhrIgENAQwCCwsgA0EoaiACQfABaigCACACQfQBaigCACAAKAIEQQdqEMgCIAMoAighAAJAAkAgAygCLCIBDgICAAELIAAtAABBP0YNAQsgBUEBRgRAIAQtAABBKkYNAgsgASAFRgRAIAAgBCAFEL0BRQ0CCyADQSBqIAAgARDoAgJAIAMoAiAiAEUNACADKAIkIAVHDQAgACAEIAUQvQFFDQILIAcgBCAFEMoCDAELIAJBoAFqQYenwABBBiAEIAUQxwILQQAhAANAIAAgAmoiAUHsAWoiBSgCACEEIAUgAUHoAGoiASgCADYCACABIAQ2AgAgAEEEaiIAQQxHDQALIA4gByAMKAIQEQIACyACELsCCyADQfACaiQAC9UIAgd/AX4jAEHQAGsiAyQAIAAoAgAhAiADIAAoAgw2AgwgAyAAKQIENwIEAkACQAJAAkACQAJAIAEtABAiBEECaw4CAQIACyACKAIgRQ0EDAMLIAIoAiAiAEUNAwwBCyACKAIgIgBFDQIgASgCFA0BCyAAQcAARw0BCyACKAIgIQYgAkEANgIgIAIpAhghCSACQoCAgIDAADcCGCADIAY2AhggAyAJNwMQAkACQAJAIAYEQCADKAIUIQAgBEEERgRAIAEoAgAgASgCBBDVAiEFIAAtACBBA0YEQCAFRQ0FIAAoAhQhBQJAIAAoAiQiB0EBRiAAKAIoQQFNcUUEQCACKAIsIghFDQcgByAIa0ECSQ0BIAUgAigCNGtBAU0NAQwHCyAFIAIoAjRHDQYgAigCLA0GIAItADxBAXENBgsgAkEDOgA4IAItAD9BAUcNBSAAKAIIIQUgACgCBCEHIANBjBg7ATAgA0IBNwIoIAMgBTYCJCADIAc2AiAgAyAA/QACDP0LAjwgAyAAKAIcNgJMIANBBGogA0EgahAoDAULIAUNBCABLQAsQQFxRQ0EDAMLIAAtACBBA0cNAQwDC0EAQQBBiMTAABCNAQALAkACQCAEQQ1NBEBBASAEdEGH0ABxDQMgBEEERg0BIARBDEYNAgsgAkEkaiABENQCRQ0DDAILIAEtACxBAUcNAgwBCyABLQARIgVBCksNAUEBIAV0QZMIcUUNAQsgAEEBNgIoIABBjafAADYCJCAAQQo6ACALIABBIGohACAGQSxsIQYgA0E8aiEFIANBMGohBwNAIAcgACgCCDYCCCAHIAApAgA3AgAgBSAAQRRrIgj9AAIA/QsCACAFIAgoAhA2AhAgA0IBNwIoIAMgAEEcaykCADcCICACIANBIGogA0EEahDTAiAAQSxqIQAgBkEsayIGDQALIANBEGoQggELAkACQAJAAkACQAJAAkAgAi0AOEECaw4DAQEAAgsgBEEDRw0BIAIoAigNAQwCCyAEQQRrQQNPDQAgASgCBCIAIAIoAhRHDQAgASgCACACKAIQIAAQvQENACACLQA7QQFxRQ0BCyACKAIgRQ0BC0EAIQYgASgCBCIAQQBIDQICfyAARQRAQQEhBUEADAELIAEoAgAhBEEBIQZBASAAELUDIgVFDQMgAARAIAUgBCAA/AoAAAsgAAshByACKAIgIgYgAigCGEYEQCMAQRBrIgQkACAEQQhqIAJBGGoiCCAIKAIAQQFBBEEsEFEgBCgCCCIIQYGAgIB4RwRAIAQoAgwaIAgQXQALIARBEGokAAsgAigCHCAGQSxsaiIEIAA2AgggBCAFNgIEIAQgBzYCACAEIAFBHGoiAP0AAgD9CwIMIAQgACgCEDYCHCAEIAFBEGoiACkCADcCICAEIAAoAgg2AiggAiAGQQFqNgIgDAELIAIgASADQQRqENMCCyADQdAAaiQADwsgBhBdAAsYACABQb/zwABBuvPAACAALQAAG0EFECILlwEBAX8jAEEwayICJAAgAC0AACEAIAJBBDYCLCACQQU2AiQgAkEENgIcIAJBBjYCFCACQQY2AgwgAkEENgIEIAJBsPPAADYCKCACQavzwAA2AiAgAkGn88AANgIYIAJBofPAADYCECACQZvzwAA2AgggAkGX88AANgIAIAEgAiAAQQN0aiIAKAIAIAAoAgQQIiACQTBqJAALGgAgASAALQAAQQF0Qf4AcUHE88AAakECECIL/wIBEn8gAS0AMSICQQ1rQQUgAkEMSyIEG0ECdEH8B3EhAyABKAIYIQUgBEUEQCACQQJ0IgIoAqj+QSEHIAIoAvT9QSEICyADKALM/UEhBCADKAKk/UEhAyABKAIIIQkgASgCBCEKIAEtADBBAnQiAigC/P5BIQsgAigC3P5BIQwgAS0ALyENIAEtAC4hDiABLQAtIQ8gAS0ALCEQIAEoAhQhESABKAIQIRICQCAFQYCAgIB4RgRAQQAhAgwBCyABKAIgIRMgASgCHCECIAEoAighBSABKAIkIQFBASEGCyAAIAg2AjQgACAHNgIwIAAgCTYCJCAAIAo2AiAgACADNgIcIAAgBDYCGCAAIAs2AjwgACAMNgI4IAAgETYCLCAAIBI2AiggAEECNgJEIAAgEDYCACAAIBM2AkwgACACNgJIIAAgBTYCFCAAIAY2AhAgACABNgIMIAAgBjYCCCAAIA82AgQgACANQQF0Qf4AcUHE88AAakEAIA5BAXEbNgJACxgAIAMgBBA+IQMgACABIAIQvgMgAxC9AwsXACADuBA9IQMgACABIAIQvgMgAxC9AwsuAAJ/IAQEQCAEIAUQPgwBC0GBCEGACCAALQAAGwshBCABIAIgAxC+AyAEEL0DC6QBAQR/IwBBEGsiByQAELEBIQgCQAJAIAYEQCAGQdAAbCEJQQAhBgNAIAdBCGogBSABEKsDIAcoAgwhCiAHKAIIQQFxDQIgCCAGIAoQsgEgBkEBaiEGIAVB0ABqIQUgCUHQAGsiCQ0ACwsgAiADIAQQvgMgCBC9A0EAIQUMAQtBASEFIAhBhAhJDQAgCBBACyAAIAo2AgQgACAFNgIAIAdBEGokAAsJACAAQQA2AgALSwAgACgCAEGAgICAeEcEQCABKAIAIAAoAgQgACgCCCABKAIEKAIMEQUADwsgASgCACABKAIEIAAoAgwoAgAiACgCACAAKAIEEIwBC5IBAgJ/AX4jAEEgayICJAAgASgCAEGAgICAeEYEQCABKAIMIQMgAkEANgIcIAJCgICAgBA3AhQgAkEUakHw+sEAIAMoAgAiAygCACADKAIEEIwBGiACIAIoAhwiAzYCECACIAIpAhQiBDcDCCABIAM2AgggASAENwIACyAAQdz8wQA2AgQgACABNgIAIAJBIGokAAvsAQICfwF+IwBBMGsiAiQAIAEoAgBBgICAgHhGBEAgASgCDCEDIAJBADYCLCACQoCAgIAQNwIkIAJBJGpB8PrBACADKAIAIgMoAgAgAygCBBCMARogAiACKAIsIgM2AiAgAiACKQIkIgQ3AxggASADNgIIIAEgBDcCAAsgASgCCCEDIAFBADYCCCABKQIAIQQgAUKAgICAEDcCACACIAM2AhAgAiAENwMIQQRBDBC1AyIBRQRAQaDOwgBBAToAAAALIAEgAigCEDYCCCABIAIpAwg3AgAgAEHc/MEANgIEIAAgATYCACACQTBqJAALHAAgASgCACAAKAIAIAAoAgQgASgCBCgCDBEFAAsMACAAIAEpAgA3AwALEwAgAEHM/MEANgIEIAAgATYCAAtJAQJ/IAEoAgQhAiABKAIAIQNBBEEIELUDIgFFBEBBoM7CAEEBOgAAAAsgASACNgIEIAEgAzYCACAAQcz8wQA2AgQgACABNgIACxIAIABBCHQgAEGA/gNxQQh2cgsEACAAC4MCAQd/IwBBEGsiAyQAQQohAiAAKAIAIgQhACAEQegHTwRAA0AgA0EGaiACaiIFQQRrIAAiBiAAQZDOAG4iAEGQzgBsayIHQf//A3FB5ABuIghBAXQvAJ30QTsAACAFQQJrIAcgCEHkAGxrQf//A3FBAXQvAJ30QTsAACACQQRrIQIgBkH/rOIESw0ACwsgAEEJSwRAIAJBAmsiAiADQQZqaiAAIABB//8DcUHkAG4iAEHkAGxrQf//A3FBAXQvAJ30QTsAAAtBACAEIAAbRQRAIAJBAWsiAiADQQZqaiAAQQF0LQCe9EE6AAALIAEgA0EGaiACakEKIAJrECMgA0EQaiQACxYCAW8BfyAAEAAhARA/IgIgASYBIAILFgEBbyAAIAEQASECED8iACACJgEgAAv1AgEFfyMAQRBrIgMkAAJAQaTOwgAoAgANAEGkzsIAQX82AgBBsM7CACgCACIBQazOwgAoAgAiAEYEQCABIQACQCABQajOwgAoAgAiAkcNANBvQYABIAEgAUGAAU0bIgL8DwEiAEF/Rg0CAkBBtM7CACgCACIERQRAQbTOwgAgADYCAAwBCyABIARqIABHDQMLQajOwgAoAgAiBEGszsIAKAIAIgBrIAJPBEAgBCECDAELIAIgACACaiICSw0CIANBBGogBEHkrMIAKAIAIAJBBEEEEFAgAygCBEEBRg0CQeSswgAgAygCCDYCAEGozsIAIAI2AgBBrM7CACgCACEACyAAIAJPDQFB5KzCACgCACAAQQJ0aiABQQFqNgIAQazOwgAgAEEBaiIANgIACyAAIAFNDQBBsM7CAEHkrMIAKAIAIAFBAnRqKAIANgIAQaTOwgBBpM7CACgCAEEBajYCAEG0zsIAKAIAIANBEGokACABag8LAAtwAQF/AkAgAEGECE8EQCAA0G8mAUGkzsIAKAIADQEgAEG0zsIAKAIAIgFJDQEgACABayIAQazOwgAoAgBPDQFB5KzCACgCACAAQQJ0akGwzsIAKAIANgIAQbDOwgAgADYCAEGkzsIAQQA2AgALDwsACzIBAX8gAiADELUDIgQEQCADIAEgASADSxsiAQRAIAQgACAB/AoAAAsgACACELYDCyAECw4AIAEEQCAAIAIQtgMLCzoBAX8CQCABaUEBRw0AIAFBACAAQYCAgIB4IAFrTRsiAkUNACAABEAgAiAAELUDIgFFDQELIAEPCwALAgALjQEBA38gASgCAEGAgICAeEcEQCAAIAEoAgg2AgggACABKQIANwIADwsCQCABKAIIIgJBAEgNAAJ/IAJFBEBBASEBQQAMAQsgASgCBCEEQQEhA0EBIAIQtQMiAUUNASACBEAgASAEIAL8CgAACyACCyEDIAAgAjYCCCAAIAE2AgQgACADNgIADwsgAxBdAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBAUEDEFEgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEF0ACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBIBBRIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBdAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUECQQIQUSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQXQALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEIEFEgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEF0ACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBDBBRIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBdAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQQQQUSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQXQALIAFBEGokAAtGAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBCEG4ARBRIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBdAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQRAQUSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQXQALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEUEFEgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEF0ACyABQRBqJAALXAEBfyMAQRBrIgQkAAJ/IABFBEBBACEAIARBDGoMAQsgBCACNgIMIAAgA2whACAEQQhqCyAANgIAAkAgBCgCDCIARQ0AIAQoAghFDQAgASAAELYDCyAEQRBqJAAL5wECA38BfiMAQRBrIgckAEEBIQhBBCEGAkACQCAFrSADrX4iCUIgiKcNACAJpyIDQYCAgIB4IARrSw0AAn8gAUUEQEEAIQYgB0EMagwBCyAHIAQ2AgwgASAFbCEGIAdBCGoLIAY2AgACQAJAAn8CQCAHKAIMBEAgBygCCCIBRQRAIAMNAiAEDAMLIAIgASAEIAMQQQwCCyADDQAgBCEGDAILIAQgAxC1AwsiBg0AIAAgBDYCBAwBCyAAIAY2AgRBACEIC0EIIQYMAQtBACEDCyAAIAZqIAM2AgAgACAINgIAIAdBEGokAAumAQEBfyMAQRBrIgYkAAJ/QQAgAyACIANqIgJLDQAaIAZBBGogASgCACIDIAEoAgQgAiADQQF0IgMgAiADSxsiAkEIQQQgBUEBRhsiAyACIANLGyIDIAQgBRBQIAYoAgRBAUYEQCAGKAIMIQIgBigCCAwBCyAGKAIIIQIgASADNgIAIAEgAjYCBEGBgICAeAshAyAAIAI2AgQgACADNgIAIAZBEGokAAtCAQJ/IwBBEGsiBSQAIAVBCGogACABIAIgAyAEEFEgBSgCCCIAQYGAgIB4RwRAIAUoAgwhBiAAEF0ACyAFQRBqJAALswEBBH8jAEEQayIGJAACfyABKAIAIgVFBEAgBkEMaiEHQQAMAQsgBiADNgIMIAEoAgQhCCAGQQhqIQcgBCAFbAshBSAHIAU2AgACQCAGKAIMIgUEQCAGKAIIIQcCQCACRQRAIAdFDQEgCCAFELYDDAELIAggByAFIAIgBGwiBBBBIgNFDQILIAEgAjYCACABIAM2AgQLQYGAgIB4IQULIAAgBDYCBCAAIAU2AgAgBkEQaiQAC2ABA38CQCAAKAIMIgFFDQAgAEEQaigCACICKAIAIgMEQCABIAMRAwALIAIoAgRFDQAgASACKAIIELYDCwJAIABBf0YNACAAIAAoAgRBAWsiATYCBCABDQAgAEEEELYDCwuYAgEFfyMAQRBrIgQkACABQQRqIQMgAiEGA0AgAygCACAFaiEFIANBCGohAyAGQQFrIgYNAAtBACEDAkAgBUEASA0AQQAhBkEBIQcgBQRAQQEhA0EBIAUQtQMiB0UNASAFIQMLIAEgAkEDdGohBSAEQQA2AgwgBCAHNgIIIAQgAzYCBANAIAEoAgAhAwJAAkAgAUEEaigCACICIAQoAgQgBmtLBEAgBEEEaiAGIAJBAUEBEFIgBCgCCCEHIAQoAgwhBgwBCyACRQ0BCyACRQ0AIAYgB2ogAyAC/AoAAAsgBCACIAZqIgY2AgwgAUEIaiIBIAVHDQALIAAgBCgCDDYCCCAAIAQpAgQ3AgAgBEEQaiQADwsgAxBdAAtVAQF/IAAoAgAgACgCCCICa0ECTQRAIAAgAkEDQQhBCBBSIAAoAgghAgsgACACQQNqNgIIIAAoAgQgAkEDdGoiACABKQMANwMAIAAgAf0AAwj9CwMIC2oBA38jAEEQayICJAACQCAAIAEoAggiAyABKAIASQR/IAJBCGogASADQQhBCBBTIAIoAggiA0GBgICAeEcNASABKAIIBSADCzYCBCAAIAEoAgQ2AgAgAkEQaiQADwsgAigCDCEEIAMQXQALagEDfyMAQRBrIgIkAAJAIAAgASgCCCIDIAEoAgBJBH8gAkEIaiABIANBBEEEEFMgAigCCCIDQYGAgIB4Rw0BIAEoAggFIAMLNgIEIAAgASgCBDYCACACQRBqJAAPCyACKAIMIQQgAxBdAAuoAQECfyACQQJ0IQMCfwJAAkACQCABBEAgAkUNA0EEIAMQtQMiAUUNASABIQQgAkEBRwR/IANBBGsiBARAIAFB/wEgBPwLAAsgASAEagUgBAtBfzYCAAwCCyACRQ0CQQQgAxC1AyIBBEAgA0UNAiABQQAgA/wLAAwCC0EEEF0AC0EEEF0ACyACDAELQQQhAUEACyEEIAAgAjYCCCAAIAE2AgQgACAENgIAC2MBAX9BASEDAkAgAkEBcQRAIAJBAXYiAgR/QQEgAhC1AyIDRQ0CIAIEQCADIAEgAvwKAAALIAIFQQALIQEgACACNgIIIAAgAzYCBCAAIAE2AgAPCyAAIAEgAhBbDwtBARBdAAu5AwEGfyMAQRBrIgUkAAJAAkACQAJAAkACQAJAIAJBAXEEQCACQQF2IQMMAQsgAS0AACIDRQ0BIAEhBANAIARBAWohBAJAIAPAQQBIBEAgA0H/AXFBgAFGBEAgBiAELwAAIgNqIQYgAyAEakECaiEEDAILIAQgA0EDcUEIeCIIQQV0QYCAgIAEcSAIQQd0ckEddmogA0EBdkECcWogA0ECdkECcWohBCAGRSAHciEHDAELIAQgA0H/AXEiA2ohBCADIAZqIQYLIAQtAAAiAw0AC0EAIQMgByAGQRBJcQ0AIAZBAXQiA0EASA0ECyADDQELQQEhBEEAIQMMAQtBASADELUDIgRFDQILIAVBADYCCCAFIAQ2AgQgBSADNgIAIAVB3PLBACABIAIQjAFFDQIjAEEgayIAJAAgAEHWADYCBCAAQYTzwQA2AgAgAEH08sEANgIMIAAgBUEPajYCCCAAIABBCGqtQoCAgICQA4Q3AxggACAArUKAgICAoAOENwMQQcKOwAAgAEEQakHc88EAEI4BAAsQXAALQQEQXQALIAAgBSgCCDYCCCAAIAUpAgA3AgAgBUEQaiQACxIAQbvywQBBI0HM8sEAEI4BAAsVACAABEBBoM7CAEEBOgAAAAsQXAALFwBB6IDCACAAQT9xIAFBAEcQzQEQrgML5wECB34Bf0HwgMIAKQMAIgJB6IDCACkDAIQhA0GQgcIAKQMAIgBBiIHCACkDACIBhSEEIAAgAYMiAUGYgcIAKQMAIgWEIQZBgIHCACkDACAAIAGFhCAFhCEBQcyMwgAhB0IAIQADQCAHIAEgAIinQf8BcUEDdCkD6MlAIAMgAIinQf8BcUEDdCkD6MlAfCAEIACIp0H/AXFBA3QpA+jJQEIBhnwgBiAAiKdB/wFxQQN0KQPoyUBCAoZ8IAIgAIinQf8BcUEDdCkD6MlAQgOGfDcAACAHQQhqIQcgAEIIfCIAQsAAUg0ACwsHAEHMjMIAC44EAgZ/An4jAEEgayICJAACQAJAAkACfyABQYGt4gRPBEAgAkEBNgIMIAJB4LHBADYCCCACQRRqIgBBqYvAACACQQhqEFpBFSAAENMBDAELIAJBCGogAEEARyABEJ4CIAIoAggiBEGCgICAeEcNASACKAIMCxCsAyEDDAELQdPfwAAhAUECIQBBgICAgHghBgJAAkACQCAEQf////8HayAEQR91cUEBaw4CAgEAC0EAIQAgAikCDCIIQv//////////P1YNAyAIQiCIIgmnIgVBAnQiAUH8////B0sNAyACKAIMIQcCfyABRQRAQQQhA0EADAELQQQhAEEEIAEQtQMiA0UNBCAFCyEGIAlCAFIEQCAIpyEBIAMhAANAIAAgAS8BADYCACABQQJqIQEgAEEEaiEAIAVBAWsiBQ0ACwsgBCAHQQJBAhBPIAOtIAhCgICAgPD///8/g4QhCEHQ38AAIQFBAyEADAELQdXfwAAhAUEHIQALELMBIgNB7t3AAEEHIAEgABAuIAZBgICAgHhGDQAgCKchBBCxASEHIAhCIIgiCEIAUgRAIAinQQJ0IQVBACEBIAQhAANAIAcgASAAKAIAuBA9ELIBIAFBAWohASAAQQRqIQAgBUEEayIFDQALCyADQbbcwABBBBC+AyAHEL0DIAYgBEEEQQQQTwsgAkEgaiQAIAMPCyAAEF0ACxIBAW8gACABEGEiACUBIAAQQAtOAQF/IABBgOABIABBgOABSSIBGyEAAkACQCABRQRAQeiAwgAQ4AFQDQEMAgtB6IDCACAAENwBQf8BcUEGRg0BCyAAEN8BQf8BcQ8LQX8LGQBBwIHCAEHogMIAQQEQ3gFByIzCACgCAAsNAEHogMIAEOABEK4DC+UPAxN/AX4BfCMAQZABayIFJAAgBUEQaiIGIAI2AgQgBiABNgIAIAUoAhAhDiAFKAIUIQ8gBSADNgIkIAVBADYCMCAFQoCAgICAATcCKCAFIARBAUY6AEQgBUESNgJAIAUgDzYCPCAFIA42AjggBSAFQSRqNgI0IAVB8ABqIRAgBUE4aiEUA0AgBUHIAGogFBC0AgJAAkACfwJAAkACQCAFKAJIBEAgBSgCZCEHIAUoAmAhBiAFKAJYIQECQCAFKAJcIhFBA2sOAgACCAsCfwJAAkACQAJAIAEtAABB4wBrDgMADAEMCyABLQABIgJB4QBGDQIgAkHsAEYNASACQfMARw0LIAEtAAJB7ABHDQtBASENQQAMAwsgAS0AAUHtAEcNCiABLQACQfQARw0KIAVB6ABqIAYgBxCuAiAFKAJwIgZBgJTr3ANGDQogBSgCJCIBQQRNDQUgBiEJDAoLIAEtAAJB6wBHDQkgBUHoAGogBiAHEK4CIAUoAnAiBkGAlOvcA0YNCSAFKAIkIgFBBE0NBSAGIQkMCQsgAS0AAkHsAEcNCEEAIQ1BAQshEkEAIQogBUEANgKMASAFQoCAgIAQNwKEAUEBIRMDQAJAIAdFDQAgBiAHaiEIA0AgBiEDQQAhAgJAAkADQCACIANqLQAAIgFBIUkNASABQSJGDQEgAUEsRg0BQQEhASADIAJBAWoiAmogCEcNAAsgAyEGIAchAgwBCyADIAJBAWoiAWohBiAHIAFrIQdBACEBCwJAAkACfwJAAkAgAkEDaw4DAAMBAwsgEg0CIAMtAAEiCyEMIAMtAAIiCAwBCyASRQ0BIAMtAAQhCCADLQADIQsgAy0AASEMIAMtAAILIRUgAy0AACEDIBBBgIKIGDYCAEEAIQIDQCADIAIgEGotAAAiFi0ApMNARwRAIAJBAWoiAkEERw0BDAILCyAMQeEAayICIBVBMWsiA3JB/wFxQQdLDQAgC0HhAGsiCyAIQTFrIghyQf8BcUEHTQ0BCyABDQIgBiAHaiEIIAcNAQwCCwsgBSgChAEgCkYEQCAFQYQBahBGIAUoAogBIRMLIBMgCkEDbGoiDCAIQRN0IAtBEHRyIANBA3QgAnJB/wFxQQh0ciAWciICOwAAIAxBAmogAkEQdjoAACAFIApBAWoiCjYCjAEgAUUNAQsLIAUoAoQBIQMgBSkCiAEiGKchASAFKAIkIgJBBEsNBUEGQQUgDRshCCACQQN0QejswABqIQJBACEHQbXDwABBssPAACANGwwECyAFIAUpAig3AxggBSAFKAIwNgIgIA8EQCAOQQEQtgMLIAVBCGogBUEYahBXIAAgBSkDCDcCACAFQZABaiQADwsgAS0AAEHlAEcNBSABLQABQfYARw0FIAEtAAJB4QBHDQUgAS0AA0HsAEcNBSAFQegAaiAGIAcQsAIgBSgCaCIGQQJGDQUgBSgCcCECIAUoAnQiCQR/QX9BASACLQAAQS1GGwVBAQshAyAFKAJ4IQEgBSgCbCEXAn8gBS0AfEEBcUUEQAJAIAUtAH5BAXEEQCAFLQB9QQFxRQ0BCyAFQegAaiACIAkQkwFBASAFKAJsIAUoAmgiARtBACAFKAJwIAEbEAchGUEADAILAkACfCAEQQFGBEAgAUGA+gFrQYAGSQ0CIANB/////wcgASABQf////8HTxtst0QAAAAAAABZQKMMAQsgA0H/////ByABIAFB/////wdPG2y3CyEZQQAMAgsgA0H/////B0H//wEgAWsiASABQQF2ayIBIAFB/////wdPG2whA0EBDAELIANB/////wcgASABQf////8HTxtsIQNBAQshCCAFKAIkIgFBBEsEQCAGIQkMBgsgAUEDdEHo7MAAaiECIBm9IhinIQFBASEHIAYhCUG9wsAADAILQQMhCCABQQN0QejswABqIQIgBSkDaCIYpyEBQQAhByAGIQlBr8PAAAwBCyABQQN0QejswABqIQIgBSkDaCIYpyEBQQAhB0ECIQggBiEJQazDwAALIQYgESACKAIERgRAIAIoAgAgBiAREL0BRQ0CCyAIQQVJDQILIAMgAUEBQQMQTwwBCwJAAkACQEECIAhBAmsgBxtBAmsOAwACAgELIAUgF7hEAAAAAAAA8L8gCUEBcRs5A1ggBSADtyAYvyAIQQFxIgEbOQNQIAVEAAAAAAAA8D9EAAAAAAAAAAAgARs5A0ggBUEoaiAFQcgAahBWDAILIBi6RAAAAAAAQI9AoiAJQcCEPW64oCEZIAUoAjAiAiAFKAIoRgRAIwBBEGsiASQAIAFBCGogBUEoaiIGIAYoAgBBAUEIQQgQUSABKAIIIgZBgYCAgHhHBEAgASgCDBogBhBdAAsgAUEQaiQACyAFKAIsIAJBA3RqIBk5AwAgBSACQQFqNgIwDAELIBinIQYCQCAYQiCIIhhQDQAgBiAYp0EDbGohCCAGIQIDQCACLQAAIgFBBEYNASACQQNqIAUgAi8AASICQQh2QT9xNgKMASAFIAJBP3E2AogBIAUgATYChAEgBUGEAWohAkEAIQEDQCAFQcgAaiABaiACKAIAuDkDACACQQRqIQIgAUEIaiIBQRhHDQALIAUgBSkDWDcDeCAFIAX9AANI/QsDaCAFQShqIAVB6ABqEFYiAiAIRw0ACwsgAyAGQQFBAxBPDAALAAsqAQF/IwBBEGsiBCQAIAQgACABIAIgAxBmIAQoAgAgBCgCBCAEQRBqJAALsgkDCX8BfgF8IwBB8ABrIgUkACAFQRhqIgYgATYCBCAGIAA2AgAgBSgCHCEIIAUoAhghCSAFIAQ2AkggBSADNgJEIAUgBDYCQCAFQRBqIAVBQGsQV0EAIQQgBSgCFCEGIAUoAhAhAyACQQRNBEAgAkEDdCICKALs7EAhASACKALo7EAhBAsgBUEgaiAJIAggBEEBIAQbIgcgAUEAIAQbIgtBAUETELMCIAUoAiQhASAFIAUoAigiAjYCMCAFIAE2AiwgBUEANgI8IAVCgICAgBA3AjQgAgRAA0AgBUEIaiAFQSxqEPsCIAVBNGoiAiAFKAIIIAUoAgxBAhC3AiAFKAI8IgEgBSgCNEYEQCACEBMLIAUoAjggAWpBADoAACAFIAFBAWo2AjwgBSgCMA0ACwtBACEBIAVBADYCSCAFQoCAgIAQNwJAIAZBA08EQCADIAZBA25BGGxqIQxBASECQQEhCiADIQQDQCAEKwMA/ANBA3EtAKjDQCAEQQhqKwMA/ANBP3FBCHRyIARBEGorAwD8A0E/cUEQdHIhACAFKAJAIAJBAWtGBEAgBUFAaxBGIAUoAkQhCgsgASAKaiINIAA7AAAgDUECaiAAQRB2OgAAIAFBA2ohASAFIAI2AkggAkEBaiECIARBGGoiBCAMRw0ACwsCfwJAAn8CQAJAAkACQAJAAkAgC0EDaw4CAAEECyAHLwAAIgJB49gBcyAHQQJqIgQtAABB6wBzckUNAiACQeXaAXMgBC0AAEH0AHNyDQEgBkEBRw0DIAMrAwD8ByIOIA5C6AeAIg5C6Ad+fadBwIQ9bCEEQQMMBQsgBkEDRw0CIAcoAABB5eyF4wZHDQIgAysDECIPRAAAAAAAAAAAZiEEIA/8AyEBIAMrAwgiD/wCIQAgD70hDiADKwMARAAAAAAAAAAAYgwECwJ/IAcvAAAiAEHjwgFzIAdBAmoiBC0AAEHsAHNyBEAgBkUNAyAAQePmAXMgBC0AAEHsAHNyDQNBBgwBCyAGRQ0CQQULIQIgBSgCQCEAIAUpAkQhDgwECyAGQQFGDQELIAUoAkAgBSgCREEBQQMQTyAFKAI4IQQgBSgCPAwDCyADKwMA/AciDiAOQugHgCIOQugHfn2nQcCEPWwhBEECCyECIAUoAkAgBSgCREEBQQMQTwsgBSABNgJUIAUgBDYCUCAFIA43A0ggBSAANgJEIAUgAjYCQCAFQRQ2AmwgBSAFQUBrNgJoIAVB3ABqQf+OwAAgBUHoAGoQWyAFKAJgIQQCQAJAIAUoAmQiASAFKAI0IgAgBSgCPCICa0sEQCAFQTRqIAIgAUEBQQEQUiAFKAI0IQAgBSgCPCECDAELIAFFDQELIAFFDQAgBSgCOCACaiAEIAH8CgAACyAFIAEgAmoiATYCPCAFKAJcIARBAUEBEE8gACABRgRAIAVBNGoQEwsgBSgCOCIEIAFqQQA6AAAgBSgCQEEFTwRAIAUoAkQgBSgCSEEBQQMQTwsgAUEBagshACAEIAAQqAMgBSgCNCAEQQFBARBPIAUoAiAgBSgCJEEBQQEQTyAGBEAgA0EIELYDCyAIBEAgCUEBELYDCyAFQfAAaiQACxgBAW8gACABIAIgAyAEEGgiACUBIAAQQAuGAQECfyMAQSBrIgMkACADIAE2AgQgAyAANgIAIAMoAgQhACADKAIAIQEgAyACQQFGOgAbIAMgA0EbajYCHCADQQxqIAEgAEG9wsAAQQQgA0EcakEVELMCIAMoAhAiAiADKAIUEKgDIAMoAgwgAkEBQQEQTyAABEAgAUEBELYDCyADQSBqJAALFAEBbyAAIAEgAhBqIgAlASAAEEALVAECfyMAQRBrIgIkACACQQhqIgMgATYCBCADIAA2AgAgAigCCCIBIAIoAgwiAxCvAkH/AXEhACADBEAgAUEBELYDCyACQRBqJABBfyAAIABBAkYbC+AHAg5/BX4jAEGwA2siAyQAIANBBGoiBUHogMIAQYDgASAAIABBgOABTxsiBhCYAkECQQAgAygCDCICIAJBCEsiCBsgAEH/3wFLIgQbIgJBCWohCQJAAkAgAkH8H0kEQCACBEBB1YzCAEHQycAAQQEgBSAIGyAEGyAC/AoAAAsgA0EQaiIEQeiAwgAgBhCLAyADQegAaiIFIAQQ9wEgAy0AZyECIANBuAFqIgRBAEH8APwLACAFIAQgAhD4AUEAIAMoArACIgIgAkH4AEsiAhsiDCAJaiIIQYUgTw0BIAwEQCAJQcyMwgBqQQEgBCACGyAM/AoAAAtBvoHCAC0AACENAkAgAEH/3wFLBEBBCCEHQTghCkEFIQtBBiEAQQYhAkE4IQ4MAQtBBiEAIANB6IDCACAGQQZ2IgJBB3EiBSAGQThxIgdyIAJBP3EiAiAGQYDgAXEiCkGAwAFGGxDOAUEFQQZBkIHCACkDACIQQYiBwgApAwAiEYMiE0GYgcIAKQMAIhSEIAatIhKIQgKGQgSDIBAgEYUgEohCAYZCAoOEIhFBgIHCACkDACAQIBOFhCAUhCASiEIBg4QiEKcgEEIGWhsgEUIGURshC0EBIQQgAiACQQZBAiAFIAZBB3FLIg8bIAdyQb+BwgAtAABBAXEbIApBgKABRxshDkEGQQYgAy0AASIFIAMtAAAiAiANRhsgAkECRhshAiAGQT9xIQpBAyEHAkACQAJAAkACQAJAAkAgBkGA4ANxQQx2QQFrDgYDAAECBQcEC0ECIQQMAgtBAyEEDAELQQQhBAtBBEEFIAJB/wFxQQZGGyEHIAQhAAwDCyACQf8BcUEGRg0BQQEhByAFIQIMAgtBBkEHIA8bIQcMAQsgCwR/QQAFQQAhC0ECQQAgBkEDdkEHcSAGQQl2QQdxayICIAJBH3UiAnMgAmtBAkYbCyEHQQYhAgtB1IzCACAMOgAAQdOMwgAgCToAAEHSjMIAIAc6AABB0YzCACAAOgAAQdCMwgAgAjoAAEHPjMIAIAs6AABBzozCACAOOgAAQc2MwgAgCjoAAEHMjMIAIA06AAACQCABRQRAIAghAAwBCyADQRBqIgFB6IDCABD3AUG/gcIALQAAIQAgA0G0AmoiBUEAQfwA/AsAIAEgBSAAEPgBQQAgAygCrAMiACAAQfgASyICGyIBIAhqIgBBhSBPDQMgAUUNACAIQcyMwgBqQQEgBSACGyAB/AoAAAsgA0GwA2okACAADwtBCSAJQYQgQdTJwAAQkQEACyAJIAhBhCBB1MnAABCRAQALIAggAEGEIEHUycAAEJEBAAt+AQR/IwBB0AFrIgEkACABQeiAwgAQ9wFBv4HCAC0AACECIAFB1ABqIgBBAEH8APwLACABIAAgAhD4AUEBIAAgASgCzAEiAEH4AEsiAhshAwJAQQAgACACGyIAQYQgSw0AIABFDQBBzIzCACADIAD8CgAACyABQdABaiQAIAALtgEBA38jAEEgayIDJAAgA0EQaiIFIABBP3EiBCABQT9xIgFBBiACIAJBBk8bEIoCIANBCGpB6IDCACAFQQAQiwICQAJAIAMvAQhBAXEEQCADLwEKIQIMAQsgA0HogMIAIAEgBEsQ2gFBfyEAIAMvAQBBAXFFDQEgAy8BAiICQT9xIARHDQFB6IDCACACENwBQf8BcUEGRg0BCyACQf//A3FBfyACIAEQngMbIQALIANBIGokACAAC74EAgl+Cn8jAEEgayINJABBpIDCAC0AAEEDRwRAIA1BmIDCADYCECANQRBqEMQDC0G+gcIALQAAIQ8QnwNBiAxqIgxBoIDCACgCACIOSQRAIA5BmAxLBEBBnIDCACgCACIQIAxBA3RqKQMAIBApA8BhIA1BgAI7AQxCACAPG4UhBEGQgcIAKQMAIgJBiIHCACkDACIDgyEFIAMgAkJ/hYMhBiACIANCf4WDIQdB+IDCACkDACEDQYCBwgApAwAhCEGYgcIAKQMAIQkgDUEYaiERIA1BDGohEkEAIQ4DQCALIBJqLQAAIQtBACEMIBFBjMnAAC8BADsBBCARQYjJwAAoAgA2AgBBBkEAIAsbIRMgC0EDdCkD6IBCIQoDQCAJIQICQAJAAkACQAJAAkAgDCARai0AACILQQFrDgUBAgMEBQALIAMhAgwECyAIIQIMAwsgBiECDAILIAchAgwBCyAFIQILIAIgCoMiAkIAUgRAIBAgCyATakEKdGohCwNAIAsgAnqnIhRBAXRB8ABxIBRBB3FyQfAAc0EDdGopAwAgBIUhBCACQgF9IAKDIgJCAFINAAsLIAxBAWoiDEEGRw0AC0EBIQsgDkEBIQ5FDQALAkAgAEE/Sw0AIAFFBEAgD0EBc0EJdCAAQQN0aikDyPxAIA9BA3QpA+iAQoMgA4NQDQELIBAgAEEHcUEDdGopA4BgIASFIQQLIA1BIGokACAEDwtBmAwgDkH0yMAAEI0BAAsgDCAOQeTIwAAQjQEAC+YBAgV/An4jAEEQayICJAAgAkGAAjsBDEGYgcIAKQMAIQUgAkEMaiEDAkACQAJAAkADQCAAIANqLQAAQQN0KQPogEIgBYNCAFIEQEEBIQAgAUEBIQFFDQEMAgsLQZCBwgApAwAhBUGIgcIAKQMAIQZBASEAQfCAwgApAwBB6IDCACkDAIR7pyIBQQJrDgIDAQILEJwCIQAMAgtBgIHCACkDAHtCAVENAQsgBiAFQn+FgyIFQtXU1tLayuqqqn+DUCAFQqqrqa2ltZXV1QCDUHIgBXunQQJqIAFGcSEACyACQRBqJAAgAAvuBwILfwN+IwBBoBZrIgYkAEJ/IQ8CQCACQQVLDQBBmIHCACkDACEPQZCBwgApAwAhEEGIgcIAKQMAIRECQAJAAkACQAJAIAJBAWsOBQECAwQFAAtB+IDCACkDACEPDAQLQYCBwgApAwAhDwwDCyARIBBCf4WDIQ8MAgsgECARQn+FgyEPDAELIBAgEYMhDwtBwIHCACEIQcCBwgBB6IDCAEEAEN4BIAZBBGpBAEGQFvwLAAJAQciMwgAoAgAiAkUNACABQT9xIQwgD0J/QgEgAK2GIABBwABPG4MhDyACQQF0QcCBwgBqIQ1B+IDCACkDACEQA0ACQCAPQgEgCC8BACICrYYiEYNQDQAgAUE/TQRAIAIgDBCeA0UNAQsgAkEGdiIFQQdxIQACfyACQQx2Ig5BBUcEQCAFQQN2QQdxIgkgAkE/cUEDdiIKayEHIAAgAkEHcSIFayELAn8gACAFRgRAQQAgECARg0IAUg0BGgtC5Y6BnBIgACAFSCAAIAVKa0EEaq0gCSAKSiAJIApIa61CA358QgKGiKdBBnRBwAdxCyACQQp0ckGAQHMgByAHIAsgByALbEEASBsgACAFRhsiACAAQR91IgBzIABrQQN0ciAOcgwBCyAAIAJBB3FLQX9zC0EQdCACciEHAkACQCAERQ0AIAYgBEECdGohAiAEQcUFSSEJIAQhAAJAA0AgAEEBayEFIAlFDQEgByACKAIAIgpPBEAgAEHEBUcNBEHEBUHEBUGwycAAEI0BAAsgAEHEBUcEQCACQQRqIAo2AgAgAkEEayECIAUiAEUNAwwBCwtBxAVBxAVBwMnAABCNAQALIAVBxAVBoMnAABCNAQALQQAhAAsgBkEEaiAAQQJ0aiAHNgIAIARBAWohBAsgCEECaiIIIA1HDQALAkACQCAEQcUFSQRAIANFBEAgBA0CDAMLIARFDQJBgAQgBCAEQYAETxshBUEAIQEDQCAGQZQWakHogMIAQYDgASAGQQRqIAFBAnRqLwEAIgAgAEGA4AFPGxCYAiABQQN0QcyMwgBqIQMCQEEAIAYoApwWIgAgAEEISyICGyIARQRAQgAhDwwBC0EBIAZBlBZqIAIbQQFrIQhCACEPIAAhAgNAIAIgCGoxAAAgD0IIhoQhDyACQQFrIgINAAsLIAMgDzcCACADIAA6AAcgBSABQQFqIgFHDQALDAMLQQAgBEHEBUGQycAAEJEBAAsgBkEEaiECQcyMwgAhACAEIQEDQCAAQYDgASACLwEAIgMgA0GA4AFPGzsBACAAQQJqIQAgAkEEaiECIAFBAWsiAQ0ACwwBC0EAIQQLIAZBoBZqJAAgBAtDAQF/IwBBEGsiASQAIAFBCGogABCvAyABKAIIIAEoAgwQ8wIhACABQRBqJABB////ByAAQf8BcSIAQQNGIABBBEYbC2IBAX8gAEGA4AEgAEGA4AFJIgEbIQACQAJAIAFFBEBB6IDCABDgAVANAQwCC0HogMIAIAAQ3AFB/wFxQQZGDQELQeiAwgAgABCKAxpB6IDCABCgA0GogcIAKQMAeqcPC0F/C3oBAn8jAEGgAWsiAyQAIANB0ABqIgRB6IDCABD3ASADIARBOPwKAAAgA0EAOgBIIAMgA/0AA4gB/QsDOCADIAMvAZoBOwFKIABBP00EQCADIABBAiABQQBHIAJBBUsbQQYgAiACQQZPGxDPAQsgAxCdAyADQaABaiQAC6YCAgZ/An4jAEHAAWsiAiQAIAJBCGogABCvAyACQdgAaiIEIAIoAgggAigCDEEBQQNBAiABGyABQf///wdGGxD2ASACQSBqIARBOPwKAAAgAiACKQOYATcDECACIAIoAJ8BNgAXIAIpA5ABIQggAi0AowEhAyACKAKkASEFIAJBqAFqIgYQgQEgAkG0AWoiBxCBAQJAIAFB////B0cNACADQQFxRQ0AIAIgABCvAyAEIAIoAgAgAigCBEECEPYBIAIpA5ABIQkgBhCBASAHEIEBIAggCVIhAwsgAkHYAGoiACACQSBqQTj8CgAAIAIgCDcDkAEgAiAFNgKkASACIAM6AKMBIAIgAikDEDcDmAEgAiACKAAXNgCfASAAEJ0DIAJBwAFqJAALogICAn8FfiMAQeAAayIAJAAgAEHAgMIA/QADAP0LAwggAEHcgMIALwEAOwFcIABB2IDCACgCADYCWCAAQdCAwgApAwA3A1AgAEHigMIALQAAQQBHOgBfIABB4YDCAC0AACIBQQBHOgBeIABBuIDCACkDACIDQaiAwgApAwAiAoM3AzggAEHggMIAMQAAQhBCKCABG4Y3A0ggACADQbCAwgApAwAiBYQiBCACQn+FIgaDNwMoIAAgAyAGgyACIAWDhDcDMCAAIAIgBEJ/hYM3AyAgAEHegMIALwEAIgFBCHatQjiGIAFB/wFxrYQ3A0AgAEHIgMIAKQMAQcCAwgApAwCEIAIgBIRCf4WDNwMYQeiAwgAgAEEIahCdAiAAQeAAaiQAC5UDAgh/CH4jAEGQAWsiASQAQaiBwgApAwAhCyABQUBrIgJB6IDCABD3ASABQQhqIAJBOPwKAAAgAS0AiwEhBSABKAKEASEGIAEoAoABIQcgAS0AigEhCCABQQA2AlAgAUKAgoCAkKDAADcCSEGQgcIAKQMAQYiBwgApAwBCf4WDIQwgAUHJAGohAkGggcIAKQMAIQ1BmIHCACkDACEOA0ACQEKAgICAgICAgH9C/wEgAkEBay0AACIEGyIPIA6DIARBA3QpA+iAQiIQgyIJUA0AIAAgA3ZBAXFFDQAgDEIAIAItAAAiBK1CAYN9IAlCAX0gCUJ/hYOFgyAPgyAQgyIJUA0AIApCASAJeUJ/hSAJeiAEQQFxGyAJIA2DIgp6IApQG4aEIQoLIAJBAmohAiADQQFqIgNBBEcNAAsgAUFAayIAIAFBCGpBOPwKAAAgASAFOgCLASABIAg6AIoBIAEgC3o8AIkBIAEgC0IAUjoAiAEgASAGNgKEASABIAc2AoABIAEgCjcDeCAAEJ0DIAFBkAFqJAALPQIBfwF+QeiAwgAQ4AEhAUG8gcIALwEAQeQATwRAQQBBIEHogMIAEJoCGyEACxCfAyAAQQBBECABUBtycgubBAMFfwV+AXsjAEHgAWsiASQAIAFB0ABqIgJB6IDCAEGA4AEgACAAQYDgAU8bEIsDIAFBGGogAkE4/AoAACABQcCAwgD9AAMA/QsDqAEgAUG4gMIAKQMAIgdBqIDCACkDACIGgzcD2AEgASAHQbCAwgApAwAiCYQiCCAGQn+FIgqDNwPIASABIAcgCoMgBiAJg4Q3A9ABIAEgBiAIQn+FgzcDwAEgAUHIgMIAKQMAQcCAwgApAwCEIAYgCIRCf4WDNwO4AUJ/IQYDQAJAIAFBEGpB6IDCACAGeqciABDOASABLQARIQQgAUEIaiABQRhqIAAQzgEgBkIBfSAGgyEGIAEtAAghAgJAAkACQCABLQAQIgNBAkYiBQ0AIAJBAkYNACACIANHDQIgBCABLQAJRg0BDAILIANBAkcNASACQQJHDQELIAZCAFINAgwBCwJAIAUNACAEQQVHDQAgASkD2AEgAUGoAWoiAiADQQN0aikDAIMiB1ANACACIAd6p0ECIAEQzwELIAFB6IDCACAAEM4BIAFBqAFqIAAgAS0AACABLQABEM8BIAZCAFINAQsLQaiBwgApAwAhBiABQdAAaiICQeiAwgAQ9wEgAf0AA4gBIQsgAS8BmgEhACACIAFBqAFqQTj8CgAAIAEgBno8AJkBIAEgBkIAUjoAmAEgASAAOwGaASABIAv9CwOIASACEJ0DIAFB4AFqJAALigECAn4Cf0EIQcjhABC1AyIEBEBCnsCLiNvsrOIxIQJCj9ur7pzn+sOhfyEBA0AgAyAEaiACQgV+QgeJQgl+NwMAIAEgAoUiAUIQhiACQhiJhSABhSECIAFCJYkhASADQQhqIgNByOEARw0ACyAAQZkMNgIIIAAgBDYCBCAAQZkMNgIADwtBCBBdAAvhAQEDfyMAQdAAayICJAAgACgCACEAIAJBxABqIAEoAlwgASgCYBCTASACQQA7AUAgAkEANgI4IAJBADYCMCACQQA2AiggAkEANgIcIAJBACACKAJMIAIoAkQiAxsiATYCPCACIAE2AiwgAiABNgIkIAJBAToANCACQQEgAigCSCADGzYCICACQRBqIAJBHGoiAxAdAkAgAigCEEUNACACQQhqIAMQHSACKAIIIgFFDQAgAiABIAIoAgwQgAMgAigCBCEBIAIoAgAhBAsgACABNgIEIAAgBDYCACACQdAAaiQACwkAIAAgARD8AgsiAQF/IAAoAgAgASgChAEEf0EABSABIAAoAgQQiAMLOgAAC0wBA38gACgCBCECIAAoAggiAwRAIAIhAQNAIAEoAgAgAUEEaigCAEEBQQEQTyABQQxqIQEgA0EBayIDDQALCyAAKAIAIAJBBEEMEE8LPQEDfyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgARB/IAFBDGohASADQQFrIgMNAAsLIAAoAgAgAkEEQQwQTwtBAQN/IAAoAgQhAiAAKAIIIgMEQCACIQEDQCABKAIAEIQBIAFBBGohASADQQFrIgMNAAsLIAAoAgAgAkEEQQQQTwtMAQN/IAAoAgQhAiAAKAIIIgMEQCACIQEDQCABKAIAIAFBBGooAgBBAUEBEE8gAUEsaiEBIANBAWsiAw0ACwsgACgCACACQQRBLBBPCx8AIAAoAgBBgICAgHhHBEAgABCAAQ8LIAAoAgQQhAELRgEBfyAAKAIAIABBBGooAgBBAUEBEE8gAEEMahB/IAAoAhgiAUGAgICAeEcEQCABIABBHGooAgBBAUEBEE8LIABBBBC2AwsiACAAKAIAIAAoAgRBAUEBEE8gACgCDCAAKAIQQQFBARBPCzsAIAAoAlggACgCXEEBQQEQTyAAKAJkIAAoAmhBAUEBEE8gACgCcCAAKAJ0QQJBAhBPIABB/ABqEIEBC4wBAQF/IABBEGoQhgEgACgC7AEgACgC8AFBAUEBEE8gACgC+AEgACgC/AFBBEEIEE8gACgCoAEiAUGAgICAeEcEQCABIAAoAqQBQQFBARBPCyAAKALAASIBQYCAgIB4RwRAIAEgACgCxAFBAUEBEE8LIAAoAoADIAAoAoQDQQhB+AAQTyAAQZQDahCIAQsiACAAKAIIIAAoAgxBBEEIEE8gACgCbCAAKAJwQQFBARBPCyoAIAAoAgAgACgCBEEBQQEQTyAAKAIMIAAoAhBBAUEBEE8gAEEYahCCAQtcAQN/IAAoAhAgACgCFEEBQQEQTyAAKAIgIQIgACgCJCIDBEAgAiEBA0AgASgCACABQQRqKAIAQQFBARBPIAFBIGohASADQQFrIgMNAAsLIAAoAhwgAkEEQSAQTwsPACAAQYQITwRAIAAQQAsL+wMBCH8jAEEQayIGJAACfwJAIANBAXFFBEAgAi0AACIFDQFBAAwCCyAAIAIgA0EBdiABKAIMEQUADAELIAEoAgwhCgNAIAJBAWohBAJAAkACQAJAIAXAQQBIBEAgBUH/AXEiCEGAAUYNASAIQcABRw0DIAYgATYCBCAGIAA2AgAgBkKggICABjcCCCADIAdBA3RqIgIoAgAgBiACKAIEEQAARQ0CQQEMBgsgACAEIAVB/wFxIgIgChEFAEUEQCACIARqIQIMBAtBAQwFCyAAIAJBA2oiBCACLwABIgIgChEFAEUEQCACIARqIQIMAwtBAQwECyAHQQFqIQcgBCECDAELQaCAgIAGIQsgBUEBcQRAIAIoAAEhCyACQQVqIQQLQQAhCAJ/IAVBAnFFBEBBACEJIAQMAQsgBC8AACEJIARBAmoLIQIgBUEEcQR/IAIvAAAhCCACQQJqBSACCyEEIAVBCHEEfyAELwAAIQcgBEECagUgBAshAiAFQRBxBEAgAyAJQQN0ai8BBCEJCyAGIAVBIHEEfyADIAhBA3RqLwEEBSAICzsBDiAGIAk7AQwgBiALNgIIIAYgATYCBCAGIAA2AgBBASADIAdBA3RqIgQoAgAgBiAEKAIEEQAADQIaIAdBAWohBwsgAi0AACIFDQALQQALIAZBEGokAAtPAQF/IwBBIGsiAyQAIAMgATYCDCADIAA2AgggAyADQQhqrUKAgICAEIQ3AxggAyADQQxqrUKAgICAEIQ3AxBBlofAACADQRBqIAIQjgEAC2ECAX8BfiMAQSBrIgMkACADIAE2AhAgAyAANgIMIANBATsBHCADIAI2AhggAyADQQxqNgIUIwBBEGsiACQAIANBFGoiASkCACEEIAAgATYCDCAAIAQ3AgQgAEEEahDGAwALFAAgACgCAARAIAAoAgRBARC2AwsLFwAgACgCAEEASgRAIAAoAgRBARC2AwsLlAIBAX8jAEEgayIEJAACQAJAAkAgACACTQRAIAEgAksNASAAIAFNDQIgBCAANgIIIAQgATYCDCAEIARBDGqtQoCAgIAQhDcDGCAEIARBCGqtQoCAgIAQhDcDEEGwhsAAIARBEGogAxCOAQALIAQgADYCCCAEIAI2AgwgBCAEQQxqrUKAgICAEIQ3AxggBCAEQQhqrUKAgICAEIQ3AxBB0YnAACAEQRBqIAMQjgEACyAEIAE2AgggBCACNgIMIAQgBEEMaq1CgICAgBCENwMYDAELIAQgATYCCCAEIAI2AgwgBCAEQQxqrUKAgICAEIQ3AxgLIAQgBEEIaq1CgICAgBCENwMQQYqKwAAgBEEQaiADEI4BAAujAgEFfwJAAkACQCACIAJBA2pBfHEiBEcEQCAEIAJrIQVBACEEIAFB/wFxIQdBASEGA0AgAiAEai0AACAHRg0EIAUgBEEBaiIERw0ACyAFIANBCGsiBksNAgwBCyADQQhrIQYLIAFB/wFxQYGChAhsIQQDQEGAgoQIIAIgBWoiBygCACAEcyIIayAIckGAgoQIIAdBBGooAgAgBHMiB2sgB3JxQYCBgoR4cUGAgYKEeEcNASAFQQhqIgUgBk0NAAsLAkAgAyAFRg0AIAMgBWshAyACIAVqIQJBACEEIAFB/wFxIQEDQCABIAIgBGotAABHBEAgBEEBaiIEIANHDQEMAgsLIAQgBWohBEEBIQYMAQtBACEGCyAAIAQ2AgQgACAGNgIAC6wFAgZ/AX4CQCACRQ0AIAJBB2siA0EAIAIgA08bIQcgAUEDakF8cSABayEIQQAhAwNAAkACQAJAIAEgA2otAAAiBcAiBkEATgRAIAggA2tBA3ENASADIAdPDQIDQCABIANqIgRBBGooAgAgBCgCAHJBgIGChHhxDQMgA0EIaiIDIAdJDQALDAILQoCAgICQICEJAkACQAJAAkACQAJAAkACQAJAIAUtAOX1QUECaw4DAAECBwsgA0EBaiIEIAJJDQJCACEJDAYLIANBAWoiBCACSQ0CQgAhCQwFCyADQQFqIgQgAkkNAkIAIQkMBAsgASAEaiwAAEG/f0oNAwwECyABIARqLAAAIQQCQAJAAkAgBUHgAWsODgACAgICAgICAgICAgIBAgsgBEFgcUGgf0YNAwwECyAEQZ9/Sg0DDAILIAZBH2pB/wFxQQxPBEAgBkF+cUFuRw0DIARBQEgNAgwDCyAEQUBIDQEMAgsgASAEaiwAACEEAkACQAJAAkAgBUHwAWsOBQEAAAACAAsgBkEPakH/AXFBAksNBCAEQUBIDQIMBAsgBEHwAGpB/wFxQTBJDQEMAwsgBEGPf0oNAgsgAiADQQJqIgRNBEBCACEJDAILIAEgBGosAABBv39KBEBCgICAgJDAACEJDAILQgAhCSADQQNqIgQgAk8NASABIARqLAAAQUBIDQJCgICAgJDgACEJDAELQgAhCSADQQJqIgQgAk8NACABIARqLAAAQb9/TA0BQoCAgICQwAAhCQsgACAJIAOthDcCBCAAQQE2AgAPCyAEQQFqIQMMAgsgA0EBaiEDDAELIAIgA00NAANAIAEgA2osAABBAEgNASACIANBAWoiA0cNAAsMAgsgAiADSw0ACwsgACACNgIIIAAgATYCBCAAQQA2AgALmwMCBn8BfiMAQRBrIgQkAAJAQQFBxwIQtQMiAgRAIAJBgPDAAEHHAvwKAABBB0EAIAAbIQYDQCACQQggASAGc2tBHmxBAXJB/wFxaiABQTFqOgAAQQcgAWsgASAAGyIFQQNsQf8BcUGxAmohAyAFQf8BcUEITw0CIAIgA2ogAUHhAGo6AAAgAUH/AXEgAUEBaiEBQQdJDQALQfCAwgApAwBB6IDCACkDAIQiB0IAUgRAA0AgBEHogMIAIAd6pyIBEM4BIAdCAX0gB4MhB0EuIQMgBC0AACIFQQJHBEAgBC0AAS0AtPNAIAVBBXRyIQMLIAIgAUEHcSIFQQdzIAUgABtBA2xqQQggAUEDdiAGc2tBHmxB/gFxaiADOgAFIAdCAFINAAsLQccCIQEgBEEEaiACQccCEJMBIAQoAgRBAUYEQEHHAiACQQFBARBPQQEhAkEAIQELAkAgAUGEIEsNACABRQ0AQcyMwgAgAiAB/AoAAAsgASACQQFBARBPIARBEGokACABDwtBARBdAAsgA0HHAkHI8sAAEI0BAAvpAwEJfyMAQfALayIGJAACQCAAEK0CIgMEQCADEKwDIQAMAQtBCCEFQQghBwJAAkACQCAARQ0AIAZBADYClAsgBkEMakHogMIAQQAQ3gEgBigClAsiA0EEdCEBAkAgA0H/////AEsNACABQfj///8HSw0AAkAgAUUEQAwBC0EIIQQgAyEIQQggARC1AyIHRQ0BCyADRQ0BIABBAWshAiAGQQxqIQEgByEAIAMhBQNAIAZBmAtqIglB6IDCACABLwEAIgQQiwMgAEEIaiAJIAIQqQI3AwAgACAEOwEAIAFBAmohASAAQRBqIQAgBUEBayIFDQALIANBBHQhAEEAIQEgA0H///8/Sw0CQQghAUEIIAAQtQMiBUUNAiAHIQEgBSECIAMhBANAIAIgAS8BADsBACACQQhqIAFBCGopAwC6OQMAIAFBEGohASACQRBqIQIgBEEBayIEDQALIAAgBWohCRCxASEAQQAhAiAFIQEDQBCxASIEQQAgAS8BALgQPRCyASAEQQEgAUEIaisDABA9ELIBIAAgAiAEELIBIAJBAWohAiABQRBqIgEgCUcNAAsgAyECDAMLIAQQXQALELEBIQAMAQsgARBdAAsgAiAFQQhBEBBPIAggB0EIQRAQTwsgBkHwC2okACAACxEBAW8gABCVASIAJQEgABBACxYAQYDgASAAIABBgOABTxsQ1wEQrgMLNgEDfyMAQRBrIgAkACAAQQhqQeiAwgAQhwMgAC0ACSAALQAIIQIgAEEQaiQAQT9xQcAAIAIbC9MEAQZ/IwBBEGsiBiQAQQIhBSADQQFNBEAgAy0AhMlAIQULAn8CQAJ/AkACQAJAQeiAwgAQ2AFFBEBB6IDCABDgAUIAUg0BQQIhBAwDCxCcAkUNAUEDIQQMAgtBvoHCAC0AAEF/c0EBcSEEQQAhA0EADAILQQQhBCAAQQRLDQBBvIHCAC8BACIHQZUBSwRAQQUhBAwBCwJAIAJFDQAgBkGAAjsBDCAGQQxqIQJBACEDA0AgAiADai0AABCgAiIIBEAgA0EBRyADQQFqIQMNAQsLIAhFDQBBACEDQQEMAgsCQCABRQ0AIABBAksEQEEGIQQMAgsgB0HkAEkNAEHogMIAEJoCDQBBByEEDAELIAVB/wFxQQJGDQIgBkEEaiAFQX9zQQFxIgRBoI0GEJ4CIAYoAgQiAEGAgICAeEYhAUEAIQMgAEEATgRAIAAgBigCCEECQQIQTwtBA0ECIAEbDAELIARBAWshA0EACyEAIANBAnQiAUH4/8EAaiEIIAFB3P/BAGohCUEAIQVBsH8hAwNAIANB1N/AAGooAgAhB0ENIQJB4N7AACEBAkACQAJAAkAgAEEBaw4DAwABAgtBByECQe3ewAAhAQwCC0EMIQJB9N7AACEBDAELIAgoAgAhAiAJKAIAIQELAkAgAiAHRgRAIANB0N/AAGooAgAgASAHEL0BRQ0BCyAFQQFqIQUgA0EIaiIDRQ0CDAELC0ECIQMgBUECdAJAAkACQCAADgMAAgECCyAEQQFLDQELIARBAXEhAwsgA2oMAQtBfwsgBkEQaiQAC7UEAQh/IwBBsAJrIgIkACACIAAQrwMgAigCBCEAIAIoAgAhBSACQcgBaiIDQQBBxAD8CwAgAkIENwOoAiACQgA3A6ACIAJCgICAgMAANwOYAiACQQA7AZICIAJBADoAkAIgAkEBNgKMAiACQQA2AhQgAkKAgICAwAA3AgwgAiACQQxqIgk2AhggAyAFIABBAUGAhAwgAUEDdEH4//8HcXYgAUEDTxsgAkEYaiIBQRYQ8wEgASADQQAQhQMgAkGkAmogAkGYAmogAigCGCEDAkAgAi0AbyIIQQJGBEAgCRCDAUGAgICAeCEBDAELIAJB9ABqIAJBGGpBBHJB0wD8CgAAQYCAgIB4IQEgAigCECEEIAIoAgwiBUGAgICAeEYEQCAEIQMMAQsgAigCFCEAIAJBGGogAkH0AGpB0wD8CgAAIAUhAQsQgQEQgQECQCABQYCAgIB4RgRAIAMQrAMhBgwBCyACIAM2AsgBIAJByAFqQQRyIAJBGGpB0wD8CgAAIAIgADYCqAIgAiABNgKgAiACIAg6AJ8CIAIgBDYCpAIQsQEhBiAABEAgBCAAQQxsaiEFQQAhBwNAIAQoAghBDGwhACAEKAIEIQEQsQEhCEEAIQMDQCAABEAgCCADIAEoAgQgASgCCBA+ELIBIABBDGshACADQQFqIQMgAUEMaiEBDAELCyAGIAcgCBCyASAHQQFqIQcgBEEMaiIEIAVHDQALCyACQaACahCAAQsgAkGwAmokACAGCxMBAW8gACABEJoBIgAlASAAEEALIAEBb0GA4AEgACAAQYDgAU8bEOUBEKwDIgAlASAAEEALZgEBfyMAQeAAayIDJAAgAyAAEK8DIANBCGoiACADKAIAIAMoAgRBAUGAhAwgAUEDdEH4//8HcXYgAUEDTxsgAkEARxDyASAAEKkDIAMtAF9BAkYEQCADKAIIEIQBCyADQeAAaiQACxUBAW8gACABIAIQnQEiACUBIAAQQAvDAQECfyMAQUBqIgMkACADIAFBP3EiAToADyADIABBP3EiADoADiADQRBqIgQgACABQQYgAiACQQZPGxCKAiADQQhqQeiAwgAgBEEAEIsCIAMvAQhBAXEEf0GACAUgA0ENNgI8IANBDTYCNCADIANBD2o2AjggAyADQQ5qNgIwIANBJGpBoYbAACADQTBqEFsgAygCKCIAIAMoAixB6IDCACADQRBqEOMBEOcBIAMoAiQgAEEBQQEQTxCsAwsgA0FAayQACxUBAW8gACABIAIQnwEiACUBIAAQQAtPAgF/AW8jAEEQayICJAAgAkEIaiAAEK8DIAIoAgggAigCDCABQRJNBH8gAUEUbC0AvL1BBUEACxCUAhCsAyEAIAJBEGokACAAJQEgABBAC4UBAQN/IwBB0AFrIgEkACABQQRqIgJBAEH8APwLACABQYABaiIDQeiAwgAQ9wEgAyACQQFBAiAAQQFGG0EAIAAbEPgBQQEgAiABKAJ8IgBB+ABLIgIbIQMCQEEAIAAgAhsiAEGEIEsNACAARQ0AQcyMwgAgAyAA/AoAAAsgAUHQAWokACAAC1UBAX8gAEGA4AEgAEGA4AFJIgAbIQICQAJAIABFBEBBfyEAIAFFDQJB6IDCABDgAVANAQwCC0F/IQBB6IDCACACENwBQf8BcUEGRg0BCyACIQALIAALVwECfyMAQSBrIgMkACADQRBqIgQgAEE/cSABQT9xQQYgAiACQQZPGxCKAiADQQhqQeiAwgAgBEEAEIsCIAMvAQghACADLwEKIANBIGokAEF/IABBAXEbC+8uAw1+A3sKfyMAQaABayITJAAgE0EwaiAAEK8DIBMoAjQhFiACQRJNBEAgAkEUbC0AvL1BIRgLIBMoAjAhGQJAAkACQAJAIBZBAWtBBksNACAYQRJrQf8BcUHvAU8NACATQgA3A5ABIBYEQCATQZABaiAZIBb8CgAACyATLQCQASECIBNBmIHCACkDACIGNwNoIBNBkIHCACkDACILNwNgIBNBiIHCACkDACIMNwNYIBNBgIHCACkDACIJNwNQIBNB+IDCACkDACIONwNIIBNB8IDCACkDACIFNwNAIBNB6IDCACkDACIHNwM4IBNBoIHCACkDADcDcCATQaiBwgApAwAiCDcDeCATQbCBwgApAwA3A4ABIBNBuIHCACgCADYCiAEgE0G8gcIALwEAOwGMASATQb6BwgAtAAAiADoAjgEgE0G/gcIALQAAOgCPAQJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAJB4QBrIhdB/wFxQQhPBEAgAkHLAGsOCAQGBgEGBgMCBQsgAq0gEzEAkQFCCIaEIBMzAZYBQjCGIBM1AZIBQhCGhIQiAyAWIAMgFkEDdEE4aq2Ip0Eja0H3AXFFayIUQThsrYYiA0I4iKdBMWsiGiADQjCIpyIbQeEAayIcckH/AXFBB0sNECAUQQNLIANCgICAgIDgP4NCgICAgICAHlFxIhUgAiAbQf8BcUZGDRAgFCAVayAVQQJyRw0QQoGChIiQoMCAASAXrYYgBSAHIAAbIg0CfkIBIBpBA3RBOHEgHHIiAq1C/wGDIgOGIgQgCCAFIAeEIgqEg1AEQEKAAiADhiAEQgiIIAAbIgMgCkJ/hUKAgICAgOA/QoCA/AcgABuDgyIPQgiGIA9CCIggABsgA4QMAQsgAEEBc0EJdCACQf8BcUEDdGopA8j8QAsgDoODQgAgBCANg1AbgyIDIANCAX2DQgBSBEAgE0E4akEAIAMgAhDdASEDCyADe0IBUg0QIAN6IQ8gBiANgyIDQgBSBEAgCSADeiIJpyIVQQN0IhQpA8iEQYMgAEEJdCAUaikDyPxAIA6DhCAUKQPI9EAgBoOEIQMgCkIBIA+GQgFBAEEIQTggABsgBCAIg1AbIAJqIhethoRCf4WDIASEIQZCfiAXQT9xrYkgByAFIAAbgyIFIAwgFCkDyIxBg4NCAFIEQCAVQQZ0Ihf9AASgkUEiESAG/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiEP1OIBf9AASAkUEiEv3RASAQ/VEgEf1OIBf9AASQkUEiESAQ/U4gEv3RASAQ/VEgEf1O/VAiECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAMgyADhCEDCyALIBQpA8iIQYMgBYNCAFIEfiADIAYgCUI4gyIDiKdBAnRB+ANxIBVBB3FyMQCAgEAgA4YgFUEGdCIU/QAEsJFBIhAgBv0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEf1OIBT9AASAkUH90QEgEf1RIBD9TiIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCALg4QFIAMLIAWDQgBSDRELIARC/wFCgICAgICAgIB/IAAbg0IAUg0QIA+nIAJB/wFxQQZ0ciECIAQgCINQDREgE0E4aiACQYDAAXIiAhCKAxoMEQsgEzMBlgFCMIYgEzUBkgFCEIaEIBMtAJEBIgKtQv8Bg0IIhoRCzgCEIgMgFiADIBZBA3RBOGqtiKdBI2tB9wFxRWsiFEE4bK2GIgRCOIinQTFrIhUgBEIwiKdB4QBrIhdyQf8BcUEHSw0PQn8hAwJAIBQgFEEDSyAEQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAg8AEAsgAkHhAGsiFEH/AXFBCEkNBUIAIQMgAkExayICQf8BcUEITw0OQv8BIAJBA3StQvgBg4YhAwwOCyATMwGWAUIwhiATNQGSAUIQhoQgEy0AkQEiAq1C/wGDQgiGhELSAIQiAyAWIAMgFkEDdEE4aq2Ip0Eja0H3AXFFayIUQThsrYYiBEI4iKdBMWsiFSAEQjCIp0HhAGsiF3JB/wFxQQdLDQ5CfyEDAkAgFCAUQQNLIARCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CDAAPCyACQeEAayIUQf8BcUEISQ0FQgAhAyACQTFrIgJB/wFxQQhPDQtC/wEgAkEDdK1C+AGDhiEDDAsLIBMzAZYBQjCGIBM1AZIBQhCGhCATLQCRASICrUL/AYNCCIaEQtEAhCIDIBYgAyAWQQN0QThqrYinQSNrQfcBcUVrIhRBOGythiIEQjiIp0ExayIVIARCMIinQeEAayIXckH/AXFBB0sNDUJ/IQMCQCAUIBRBA0sgBEKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIKAA4LIAJB4QBrIhRB/wFxQQhJDQVCACEDIAJBMWsiAkH/AXFBCE8NCUL/ASACQQN0rUL4AYOGIQMMCQsgEzMBlgFCMIYgEzUBkgFCEIaEIBMtAJEBIgKtQv8Bg0IIhoRCywCEIgMgFiADIBZBA3RBOGqtiKdBI2tB9wFxRWsiFEE4bK2GIgRCOIinQTFrIhUgBEIwiKdB4QBrIhdyQf8BcUEHSw0MQn8hAwJAIBQgFEEDSyAEQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAggADQsgAkHhAGsiFEH/AXFBCEkNBUIAIQMgAkExayICQf8BcUEITw0HQv8BIAJBA3StQvgBg4YhAwwHCyACQcIARg0JCwJAAkAgFkEDaw4DAAwBDAsgAkHPAEcNCyATLQCRAUEtRw0LIBMtAJIBIQIMBQsgAkHPAEcNCiATLQCRAUEtRw0KIBMtAJIBQc8ARw0KIBMtAJMBQS1HDQogEy0AlAEhAgwEC0KBgoSIkKDAgAEgFK2GIQMMCAtCgYKEiJCgwIABIBSthiEDDAULQoGChIiQoMCAASAUrYYhAwwDC0KBgoSIkKDAgAEgFK2GIQMMAQsgE0EoaiATQThqIgAgFkEDRhDaASATLwEoQQFxRQ0FIAJB/wFxQc8ARw0FIAAgEy8BKiICENwBQf8BcUEGRg0FIAAgAhCKAxoMBgsgFUEDdEE4cSAXciIUQf8BcSICQQN0KQPI9EAgBoMiDSAFIAcgABsiBINCAEIBIBSthiIIIASDUBsgA4MiAyADQgF9g0IAUgRAIBNBOGpBBSADIBQQ3QEhAwsgA3tCAVINBCADeiEKIAQgBoNCAFIEQCAFIAeEQn4gComDIAiEIQYgAkEDdCIVIABBCXRqKQPI/EAgDoMgFSkDyIRBIAmDhCANhCEDIAhCf4UgByAFIAAbgyIFIAwgFSkDyIxBg4NCAFIEQCACQQZ0IgD9AASgkUEiESAG/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiEP1OIAD9AASAkUEiEv3RASAQ/VEgEf1OIAD9AASQkUEiESAQ/U4gEv3RASAQ/VEgEf1O/VAiECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAMgyADhCEDCyALIBUpA8iIQYMgBYNCAFIEfiADIAYgAkE4ca0iA4inQQJ0QfgDcSACQQdxcjEAgIBAIAOGIAJBBnQiAP0ABLCRQSIQIAb9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhH9TiAA/QAEgJFB/dEBIBH9USAQ/U4iECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgC4OEBSADCyAFg0IAUg0FCyAKpyAUQf8BcUEGdHIhAgwFCyADIAUgByAAGyIEIAwgFUEDdEE4cSAXciICQf8BcUEGdCIU/QAEsJFBIhIgBSAHhCII/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiEP1OIBT9AASAkUEiEf3RASAQ/VEgEv1OIhIgEiAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCCACQThxrSIDiKdBAnRB+ANxIAJBB3FyMQCAgEAgA4aEIBT9AASgkUEiEiAQ/U4gEf3RASAQ/VEgEv1OIBT9AASQkUEiEiAQ/U4gEf3RASAQ/VEgEv1O/VAiECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDIAuDg0IAQgEgAq2GIgogBINQG4MiAyADQgF9g0IAUgRAIBNBOGpBBCADIAIQ3QEhAwsgA3tCAVINAyADeiENIAQgBoMiA0IAUgRAIAkgA3oiCaciFUEDdCIUKQPIhEGDIABBCXQgFGopA8j8QCAOg4QgFCkDyPRAIAaDhCEDIAhCfiANiYMgCoQhBiAKQn+FIAcgBSAAG4MiBSAMIBQpA8iMQYODQgBSBEAgFUEGdCIA/QAEoJFBIhEgBv0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEP1OIAD9AASAkUEiEv3RASAQ/VEgEf1OIAD9AASQkUEiESAQ/U4gEv3RASAQ/VEgEf1O/VAiECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAMgyADhCEDCyALIBQpA8iIQYMgBYNCAFIEfiADIAYgCUI4gyIDiKdBAnRB+ANxIBVBB3FyMQCAgEAgA4YgFUEGdCIA/QAEsJFBIhAgBv0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEf1OIAD9AASAkUH90QEgEf1RIBD9TiIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCALg4QFIAMLIAWDQgBSDQQLIA2nIAJB/wFxQQZ0ciECDAQLIAMgBSAHIAAbIgQgFUEDdEE4cSAXciICQf8BcUEGdCIU/QAEsJFBIhAgBSAHhCII/RIgEP0NAAECAwQFBgcHBgUEAwIBACIR/U4gFP0ABICRQf3RASAR/VEgEP1OIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCCACQThxrSIDiKdBAnRB+ANxIAJBB3FyMQCAgEAgA4aEIAxCf4WDIAuDg0IAQgEgAq2GIgogBINQG4MiAyADQgF9g0IAUgRAIBNBOGpBAyADIAIQ3QEhAwsgA3tCAVINAiADeiENIAQgBoMiA0IAUgRAIAkgA3oiCaciFUEDdCIUKQPIhEGDIABBCXQgFGopA8j8QCAOg4QgFCkDyPRAIAaDhCEDIAhCfiANiYMgCoQhBiAKQn+FIAcgBSAAG4MiBSAMIBQpA8iMQYODQgBSBEAgFUEGdCIA/QAEoJFBIhEgBv0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEP1OIAD9AASAkUEiEv3RASAQ/VEgEf1OIAD9AASQkUEiESAQ/U4gEv3RASAQ/VEgEf1O/VAiECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAMgyADhCEDCyALIBQpA8iIQYMgBYNCAFIEfiADIAYgCUI4gyIDiKdBAnRB+ANxIBVBB3FyMQCAgEAgA4YgFUEGdCIA/QAEsJFBIhAgBv0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEf1OIAD9AASAkUH90QEgEf1RIBD9TiIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCALg4QFIAMLIAWDQgBSDQMLIA2nIAJB/wFxQQZ0ciECDAMLIBMzAZYBQjCGIBM1AZIBQhCGhCATLQCRASICrUL/AYNCCIaEQsIAhCIDIBYgAyAWQQN0QThqrYinQSNrQfcBcUVrIhRBOGythiIEQjiIp0ExayIVIARCMIinQeEAayIXckH/AXFBB0sNAUJ/IQMCQAJAIBQgFEEDSyAEQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEAAwsgAkHhAGsiFEH/AXFBCE8EQEIAIQMgAkExayICQf8BcUEITw0BQv8BIAJBA3StQvgBg4YhAwwBC0KBgoSIkKDAgAEgFK2GIQMLIAUgByAAGyIEIAtCf4UgFUEDdEE4cSAXciIUQf8BcUEGdCIC/QAEoJFBIhEgBSAHhCIN/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiEP1OIAL9AASAkUEiEv3RASAQ/VEgEf1OIAL9AASQkUEiESAQ/U4gEv3RASAQ/VEgEf1O/VAiECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIMgDIODQgBCASAUrYYiCCAEg1AbIAODIgMgA0IBfYNCAFIEQCATQThqQQIgAyAUEN0BIQMLIAN7QgFSDQEgA3ohCiAEIAaDIgNCAFIEQCAJIAN6IgmnIhVBA3QiAikDyIRBgyAAQQl0IAJqKQPI/EAgDoOEIAIpA8j0QCAGg4QhAyANQn4gComDIAiEIQYgCEJ/hSAHIAUgABuDIgUgDCACKQPIjEGDg0IAUgRAIBVBBnQiAP0ABKCRQSIRIAb9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhD9TiAA/QAEgJFBIhL90QEgEP1RIBH9TiAA/QAEkJFBIhEgEP1OIBL90QEgEP1RIBH9Tv1QIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDIMgA4QhAwsgCyACKQPIiEGDIAWDQgBSBH4gAyAGIAlCOIMiA4inQQJ0QfgDcSAVQQdxcjEAgIBAIAOGIBVBBnQiAP0ABLCRQSIQIAb9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhH9TiAA/QAEgJFB/dEBIBH9USAQ/U4iECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgC4OEBSADCyAFg0IAUg0CCyAKpyAUQf8BcUEGdHIhAgwCCyAFIAcgABsiBCAJIBVBA3RBOHEgF3IiFEH/AXFBA3QpA8iEQYODQgBCASAUrYYiCCAEg1AbIAODIgMgA0IBfYNCAFIEQCATQThqQQEgAyAUEN0BIQMLIAN7QgFSDQAgA3ohCiAEIAaDIgNCAFIEQCAFIAeEQn4gComDIAiEIQQgCSADeiIJpyIVQQN0IgIpA8iEQYMgAEEJdCACaikDyPxAIA6DhCACKQPI9EAgBoOEIQMgCEJ/hSAHIAUgABuDIgUgDCACKQPIjEGDg0IAUgRAIBVBBnQiAP0ABKCRQSIRIAT9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIQ/U4gAP0ABICRQSIS/dEBIBD9USAR/U4gAP0ABJCRQSIRIBD9TiAS/dEBIBD9USAR/U79UCIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAyDIAOEIQMLIAsgAikDyIhBgyAFg0IAUgR+IAMgBCAJQjiDIgOIp0ECdEH4A3EgFUEHcXIxAICAQCADhiAVQQZ0IgD9AASwkUEiECAE/RIgEP0NAAECAwQFBgcHBgUEAwIBACIR/U4gAP0ABICRQf3RASAR/VEgEP1OIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAuDhAUgAwsgBYNCAFINAQsgCqcgFEH/AXFBBnRyIQIMAQsgE0EgakHogMIAIBkgFiAYIAFBAEcQjQIgEy8BIEEBcUUNASATLwEiIQILIAJB//8DcSECDAELQX8hAiAWQYAgSw0AIBNBkAFqIBkgFhCbAyATQRhqQb6BwgAtAAAgEygClAEiFSATKAKYARCVAgJ/AkAgEygCGCIARQ0AIBNBEGogACATKAIcIgIQlgIgEyACNgJIIBMgADYCRCATIBMpAxA3AkwgE0HEAGohF0EAIQBBACECA0ACQCAXIAJBA3RqIhQoAgAhAgJAIBYgFCgCBCIURgRAIAIgGSAWEL0BRQ0BCyATQQhqQeiAwgAgAiAUIBggAUEARxCNAiATLwEIQQFxDQELQQEhAiAAQQEhAEUNAQwCCwsgEy8BCgwBC0F/CyECIBMoApABIBVBAUEBEE8LIBNBoAFqJAAgAgt0AQJ/IwBB4ABrIgIkACAAQYDgASAAQYDgAUkiARshAAJ/AkACQCABRQRAQeiAwgAQ4AFQDQEMAgtB6IDCACAAENwBQf8BcUEGRg0BCyACQQhqIgFB6IDCACAAEIsDIAEQ4AFCAFIMAQtBfwsgAkHgAGokAAsKAEG8gcIALwEAC7kLAhB/An4jAEEgayIHJAACQAJAQYjOwgAoAgAiCUEBaiIBBEACQEGAzsIAKAIAIgQgBEEBaiIAQQN2IgJBB2wgBEEISRsiCkEBdiABSQRAAn8gCkEBaiIAIAEgACABSxsiAUEPTwRAIAFB/////wFLDQZBfyABQQN0QQduQQFrZ3ZBAWoMAQtBBCABQQhxQQhqIAFBBEkbCyIBrUIMfiIQQiCIpw0EIBCnIgJBeEsNBCABQQhqIgAgAkEHakF4cSIDaiICIABJDQQgAkH4////B0sNBEEIIAIQtQMiAkUNAyACIANqIQQgAARAIARB/wEgAPwLAAsgB0EANgIcIAcgAUEBayIGNgIUIAcgBDYCECAHQQg2AgwgByAGIAFBA3ZBB2wgAUEJSRsiCjYCGCAJBEBB/M3CACgCACICKQMAQn+FQoCBgoSIkKDAgH+DIRBBACEBIAkhACACIQgDQCAQUARAA0AgAUEIaiEBIAhBCGoiCCkDAEKAgYKEiJCgwIB/gyIQQoCBgoSIkKDAgH9RDQALIBBCgIGChIiQoMCAf4UhEAsgBCAGIAIgEHqnQQN2IAFqIgtBdGxqIgNBDGsoAgAiBSADQQhrKAIAIAUbIgxxIgNqKQAAQoCBgoSIkKDAgH+DIhFQBEBBCCEFA0AgAyAFaiEDIAVBCGohBSAEIAMgBnEiA2opAABCgIGChIiQoMCAf4MiEVANAAsLIBBCAX0gEIMhECAEIBF6p0EDdiADaiAGcSIDaiwAAEEATgRAIAQpAwBCgIGChIiQoMCAf4N6p0EDdiEDCyADIARqIAxBGXYiBToAACAEIANBCGsgBnFqQQhqIAU6AAAgBCADQXRsakEMayIDIAIgC0F0bGpBDGsiBSgACDYACCADIAUpAAA3AAAgAEEBayIADQALCyAHQRBqIQAgByAJNgIcIAcgCiAJazYCGEEAIQEDQCABQfzNwgBqIgIoAgAhAyACIAAgAWoiAigCADYCACACIAM2AgAgAUEEaiIBQRBHDQALIAcoAhQiAUUNASABIAFBDGxBE2pBeHEiAGpBd0YNASAHKAIQIABrQQgQtgMMAQsgAARAIAIgAEEHcUEAR2ohA0H8zcIAKAIAIgIhAQNAIAEgASkDACIQQn+FQgeIQoGChIiQoMCAAYMgEEL//v379+/fv/8AhHw3AwAgAUEIaiEBIANBAWsiAw0ACwJAIABBCE8EQCAAIAJqIAIpAAA3AAAMAQsgAEUNACACQQhqIAIgAPwKAAALIAIhAUEAIQMDQCADIghBAWohAwJAIAIgCGoiCy0AAEGAAUcNACACIANBdGxqIQwgAiAIQXRsaiIAQQhrIQ4gAEEMayEPAkADQCAPKAIAIgAgDigCACAAGyINIARxIgYhACACIAZqKQAAQoCBgoSIkKDAgH+DIhBQBEBBCCEFA0AgACAFaiEAIAVBCGohBSACIAAgBHEiAGopAABCgIGChIiQoMCAf4MiEFANAAsLIAIgEHqnQQN2IABqIARxIgBqLAAAQQBOBEAgAikDAEKAgYKEiJCgwIB/g3qnQQN2IQALIAAgBmsgCCAGa3MgBHFBCE8EQCAAIAJqIgUtAAAgBSANQRl2IgU6AAAgAiAAQQhrIARxakEIaiAFOgAAIAIgAEF0bGohBUH/AUYNAkF0IQADQCAAIAFqIgYoAAAhDSAGIAAgBWoiBigAADYAACAGIA02AAAgAEEEaiIADQALDAELCyALIA1BGXYiADoAACACIAhBCGsgBHFqQQhqIAA6AAAMAQsgC0H/AToAACACIAhBCGsgBHFqQQhqQf8BOgAAIAVBDGsiACAMKAAINgAIIAAgDCkAADcAAAsgAUEMayEBIAQgCEcNAAsLQYTOwgAgCiAJazYCAAsgB0EgaiQADwsMAQtBoM7CAEEBOgAAAAtB5PjBAEE5QYD5wQAQjgEAC8QNAxV/CH4BbyMAQeADayICJAAgAkEYaiAAEK8DIAJBIGoiACACKAIYIAIoAhxBAUGAhAwgAUEDdEH4//8HcXYgAUEDTxsQ9gEgAkGIAWogAEEAEIUDAn8CQAJAIAItAN8BQQJGBEAgAigCiAEQhAEMAQsgAkGIAmogAkGIAWpB2AD8CgAAIAItAN8CQQJHDQELIAJBADYCiAFBgwgMAQsgAkGIAWoiASACQYgCahD3ASACQeQCaiIAQQBB/AD8CwAgASAAQQAQ+AEgAkGMAWoiAyAAQfwA/AoAACACKAKEAiEBIAJBATYCiAEgAEEBIAMgAUH4AEsiABtBACABIAAbEJMBQQEgAigC6AIgAigC5AIiABshBUEAIAIoAuwCIAAbIQxBgggLIQ4gAi0AaiEPAkACQAJAAkACQCACKQNYIhdQBEBBBCEHQQAhAQwBC0EEIQ1BBEEgELUDIgdFDQEgB0ECNgIEQQEhASAHIBd6p0EBdEHE88AAajYCACACQQE2AuwCIAIgBzYC6AIgAkEENgLkAiAXQgF9IBeDIhdQDQBBDCEAA0AgAigC5AIgAUYEQCACQeQCaiABQQFBBEEIEFIgAigC6AIhBwsgACAHaiIDQQI2AgAgA0EEayAXeqdBAXRBxPPAAGo2AgAgAiABQQFqIgE2AuwCIABBCGohACAXQgF9IBeDIhdCAFINAAsgAigC6AIhByACKALkAiENCyACKAJ4IghB0ABsIQMgCEGZs+YMSw0DIAItAGkhECACLQBoIREgAigCdCEAIAItAGshEiACKAJkIRMgAigCYCEUAkAgA0UEQEEEIQoMAQtBBCEEIAghFUEEIAMQtQMiCkUNBAsgCARAIAohAyAIIQQDQCACQeQCaiIJIAAoAgAQLSADIAlB0AD8CgAAIABBBGohACADQdAAaiEDIARBAWsiBA0ACwsgAigChAEiCUHQAGwhA0EAIQQgCUGZs+YMSw0BIAIoAoABIQACQCADRQRAQQQhCwwBC0EEIQQgCSEWQQQgAxC1AyILRQ0CCyAJBEAgCyEDIAkhBANAIAJB5AJqIgYgACgCABAtIAMgBkHQAPwKAAAgAEEEaiEAIANB0ABqIQMgBEEBayIEDQALCyACKQNQIRogAikDSCEYIAIpA0AhGSACKQM4IRwgAikDKCEbIAIpAyAhFyACQYGCgAg2AuQCELMBIgZByMjAAEEFEL4DIA4QvQMgBQRAIAUgDBA+IQAgBkHNyMAAQQMQvgMgABC9AwsQswEhBBCzASEAAkACQCAXIBuEIhdCAFIEQCAYIBmFIR0gGCAZgyIZIBqEIR4gHCAYIBmFhCAahCEaA0AgF3oiGKdBAXRBxPPAAGpBAhA+IQMQswEiBUHF3MAAQQVB+KHAAEH5ocAAIBsgGIhCAYNQG0EBEC4gBUHK3MAAQQRBBUEGIB4gGIhCAoZCBIMgHSAYiEIBhkICg4QiGSAaIBiIQgGDhCIYpyAYQgZaGyAZQgZRG0EDdCgC3NtAQQEQLiADJQEQDUUEQEEBQTMQtQMiCEUNByAIQfHxwQBBM/wKAAAgCEEzEAwhHxA/IgEgHyYBQTMgCEEBQQEQTyADQYQITwRAIAMQQAsgBUGECE8EQCAFEEALIABBhAhPBEAgABBACyAEQYQISQ0DIAQQQAwDCyAAIAMgBRC9AyAXQgF9IBeDIhdCAFINAAsLIBBBAXRB/gBxQcTzwABqQQAgERshDCAEQc7cwABBBhC+AyAAEL0DIARB8dnAAEEEQfmhwABB+KHAACAPQQFxG0EBEC4gAUEDdCEAQQAhAxCxASEFIAchAQNAIAAEQCAFIAMgASgCACABKAIEED4QsgEgAEEIayEAIANBAWohAyABQQhqIQEMAQsLIARB9dnAAEEIEL4DIAUQvQMgAkHkAmoiACAEQf3ZwABBCSAMQQIQMCAEQYbawABBDSAUEC8gBEGT2sAAQQ4gExAvIARB1NzAAEEIEL4DQYIIQYMIIBJBAXEbEL0DIAZB0MjAAEEFEL4DIAQQvQMgAkEQaiAAIAZB1cjAAEEGIAogCBAxIAIoAhBBAUYEQCACKAIUIQEMAQsgAkEIaiACQeQCaiAGQdvIwABBByALIAkQMSACKAIIQQFHDQEgAigCDCEBCyAGQYQITwRAIAYQQAtBgAghBiABQYQISQ0AIAEQQAsgDSAHQQRBCBBPIBUgCkEEQdAAEE8gFiALQQRB0AAQTyACQfAAahCBASACQfwAahCBASACQeADaiQAIAYPC0EEEF0ACyAEEF0AC0EBEF0ACyAEEF0ACxMBAW8gACABEKkBIgAlASAAEEALDQBB6IDCABDgAUIAUgsKAEHogMIAEJoCC0YBBX8jAEEQayIBJAAgAUGAAjsBDCABQQxqIQIDQCAAIAJqLQAAEKACIgMEQCAAQQFHIABBAWohAA0BCwsgAUEQaiQAIAMLJABB6IDCACAAQT9xIAFBP3FBBnRyQYCAAXIQ3AFB/wFxQQZHCwQAQQELHAEBf0HogMIAEOABUAR/QeiAwgAQ2AEFQQELRQsUAgFvAX8QAyEAED8iASAAJgEgAQsUAQFvIAAlASABIAIlASACEEAQBQsUAgFvAX8QBiEAED8iASAAJgEgAQuOAQEBfwJAAkACQAJAAkACQCAALQAUQQFrDgMBAgEACyAAQQhqKAIAQf////8HTw0DIAAoAgwNAgsPCyAAQQM6ABQPCyAAIAAoAgBBAWoiATYCACABRQ0BIABBAToAFAALIwBBEGsiACQAIAAgAEEPaq1CgICAgMADhDcDAEH/jsAAIABB5PnBABCOAQALAAswAQF/IAFBCGsiAiACKAIAQQFqIgI2AgAgAkUEQAALIAAgATYCBCAAQcT5wQA2AgALIgEBfyAAQQhrIgAgACgCAEEBayIBNgIAIAFFBEAgABBUCwsnAQF/IABBCGsiABC0ASAAIAAoAgBBAWsiATYCACABRQRAIAAQVAsLCgAgAEEIaxC0AQsIACAAIAEQBwsZAEHAgcIAQeiAwgBBABDeAUHIjMIAKAIAC7ACAgd+AX9B6IDCAEHAgMIAKQMAIgM3AwBB8IDCAEHIgMIAKQMAIgQ3AwBBvIHCAEHcgMIALwEAOwEAQbiBwgBB2IDCACgCADYCAEGwgcIAQdCAwgApAwA3AwBBv4HCAEHigMIALQAAQQBHOgAAQb6BwgBB4YDCAC0AACIHQQBHOgAAQZiBwgBBuIDCACkDACIBQaiAwgApAwAiAIM3AwBBqIHCAEHggMIAMQAAQhBCKCAHG4Y3AwBBiIHCACABQbCAwgApAwAiBYQiAiAAQn+FIgaDNwMAQZCBwgAgASAGgyAAIAWDhDcDAEGAgcIAIAAgAkJ/hYM3AwBBoIHCAEHegMIALwEAIgdBCHatQjiGIAdB/wFxrYQ3AwBB+IDCACADIASEIAAgAoRCf4WDNwMAC6IIAwl/C34CeyMAQRBrIgUkAAJAAkBB6IDCACAAQYDgASAAQYDgAUkiAhsiBhDcAUH/AXEiA0EGRwRAQbyBwgAvAQAhAUGogcIAKQMAIRFBoIHCACkDACEPIABBgCBPBEBB6IDCACAGEIoDQf8BcSECDAILQQYhAkH4gMIAKQMAIhNCASAGrYYiEoMhDEIBIAZBBnYiCq0iEIYiDUG+gcIALQAAIgdBAXNBAXEiBEEDdCkD6IBCg0IAUgRAQQVBBkGQgcIAKQMAIgtBiIHCACkDACIOgyIUQZiBwgApAwAiFYQgEIhCAoZCBIMgCyAOhSAQiEIBhkICg4QiDkGAgcIAKQMAIAsgFIWEIBWEIBCIQgGDhCILpyALQgZaGyAOQgZRGyECCyAGQT9xIQlBACEAQb6BwgAgBDoAAEG4gcIAQbiBwgAoAgBBAWoiBEF/IAQbNgIAAn8gDEIAUgRAIANBCnQhBEEADAELQf//AyABQf//A3FBAWoiACAAQf//A08bQQAgAkEGRhshACADQQp0IgQLIQhBvIHCACAAOwEAQbCBwgBBsIHCACkDACAIQQBBgAQgB0EBcSIAGyIHaiAJQQN0aikD8MBBhSAKQQN0IgggBCAHamopA/DAQYUiCzcDACACQQZHBEBBsIHCACACQQp0QYAEQQAgABtyIAhqKQPwwEEgC4U3AwALQeiAwgBB6IDCACkDACIMIA1Cf4UiDoMgDCANIBKEIguFIAAbNwMAQfCAwgBB8IDCACkDACIMIAuFIAwgDoMgABs3AwBBmIHCACALQn+FIgxBmIHCACkDAIMgDUIAIANBBUYiBBuENwMAQaiBwgBCAEKAAiAQhiANQgiIIAAbIBJCCIhCgAIgCa2GIAAbgyADGzcDAEH4gMIAQYCBwgAgE/0S/VcDAAEgDP0SIhb9TiADQQV0IgP9AASw7kAgDf0SIhf9Tv1Q/QsDAEGIgcIAQYiBwgD9AAMAIBb9TiAD/QAEwO5AIBf9Tv1Q/QsDAEGggcIAIA9CgICAgICAgIB/Qv8BIAAbQgAgBBsgC4RCf4WDNwMADAELAkAgAkUEQEF/IQAgAUUNA0HogMIAEOABUA0BDAMLQX8hAEHogMIAIAYQ3AFB/wFxQQZGDQILQbyBwgAvAQAhAUGogcIAKQMAIRFBoIHCACkDACEPQeiAwgAgBhCKA0H/AXEhAgsgBSAPQjCIp0GA/gNxIA+nQf8BcXI7AQZBACEAIAVBDGohAwNAIAMgBUEGaiAAai0AADYCACAFQQhqIQMgAEEBaiIAQQJHDQALQeSAwgAgAUH//wNxIAUoAghBEHRyNgIAQQcgAiACQQZGG0EPdCARQhCIIBFCKIiEp0GAAnJoQRJ0ciAFKAIMQRZ0ciAGciEACyAFQRBqJAAgAAtDAQN/AkAgAkUNAANAIAAtAAAiBCABLQAAIgVGBEAgAEEBaiEAIAFBAWohASACQQFrIgINAQwCCwsgBCAFayEDCyADC/kCAgZ/A34jAEEQayIDJABBgOABIAAgAEGA4AFPGyIAQQZ2IgFBB3EhBCAAQThxIQJBvoHCAC0AACEFIAAQ3wFB/wFxIgZBBkcEQCACIARyIAFBP3EgAEGA4AFxQYDAAUYbrUIohiEHCwJ/AkACQAJAIABBgOADcUEMdkEFaw4DAQACAAsgAUE/cSEBIAdCgICAgBBCACAGQQZHG4QhCEIBIQcgAEE/cQwCC0EGQQIgBCAAQQdxSyIEGyACciEBQQVBAyAEGyACcq1COIZCgICAgICAwACEIQhCASEHIABBP3EMAQtBmIHCACkDACAFQQN0KQPogEKDIglCAFKtIQcgCXqnIgELIQAgAyAArUIIhiAIhCABrUIYhiAHQhCGhCAHhIQ3AwAgAyEAQQAhAQNAIANBDGoiAiABaiAAQQFqLQAAQT9xQcAAIAAtAAAbOgAAIABBAmohACABQQFqIgFBBEcNAAtBzIzCACACKAAANgAAIANBEGokAAsHAEHAgcIAC0wCAX8BbwJ/IAAQrQIhAgJAAn4gAUUEQCACDQJB6IDCACAAEKwCDAELIAINAUHogMIAIAAQqQILuhA9DAELIAIQrAMLIgAlASAAEEAL6QEBAX8jAEGQBmsiAiQAIAIgATYCCAJAAkAgAEHYrMIAKAIATw0AQdSswgAoAgAgAEECdGoiASgCACEAIAFBADYCACAARQ0AQQFBgIABELUDIgFFDQEgAkEANgIUIAIgATYCECACQYCAATYCDCACIAJBCGo2AhggAiACQQxqNgIcIAJBIGoiASAAQfAF/AoAACABIAJBHGpBgODAABDQAiAAQQgQtgMgAigCFCIABEAgAigCGCgCACACKAIQIAAQoQMgAkEANgIUCyACKAIMIAIoAhBBAUEBEE8LIAJBkAZqJAAPC0EBEF0ACyoBAX8jA0EBayICJAMgAiABJgEgACACEMEBIALQb0EB/BEBIAJBAWokAwuYAgEGfyMAQSBrIgUkACAFIAI2AgQgBSABNgIAIAUoAgQhASAFKAIAIQIgBSAENgIIAkACQCAAQdiswgAoAgBPDQBB1KzCACgCACAAQQJ0aigCACIARQ0AQQFBgIABELUDIgRFDQEgBUEANgIUIAUgBDYCECAFQYCAATYCDCAFIAVBCGo2AhggBSAFQQxqNgIcIAAhBiACIQcgASEIIAVBHGohCUHs38AAIQogAwRAIAYgByAIIAkgChDPAgUgBiAHIAggCSAKEM4CCyAFKAIUIgAEQCAFKAIYKAIAIAUoAhAgABChAyAFQQA2AhQLIAUoAgwgBSgCEEEBQQEQTwsgAQRAIAJBARC2AwsgBUEgaiQADwtBARBdAAswAQF/IwNBAWsiBSQDIAUgBCYBIAAgASACIAMgBRDDASAF0G9BAfwRASAFQQFqJAML1AMBBn8jAEGgBmsiBSQAIAJBBE0EQCACLQCU4EAhCQsgBUEIaiADIAQQpANB1KzCACgCACEGAkACQAJ/AkBB2KzCACgCACIHBEAgB0ECdCEKIAYhAgNAIAIoAgBFDQIgCEEBaiEIIAJBBGohAiAKQQRrIgoNAAsLQdCswgAoAgAiAiAHRgR/IwBBEGsiBiQAIAZBCGpB0KzCACACQQFBBEEEEFEgBigCCCICQYGAgIB4RwRAIAYoAgwaIAIQXQALIAZBEGokAEHUrMIAKAIABSAGCyAHQQJ0IgZqQQA2AgBB2KzCACAHQQFqIgI2AgBBfyEIIAJFDQIgByEIQdSswgAoAgAgBmoMAQsgBiAIQQJ0agshAiAFIAk6AJgGIAUgAEEARzoAmQYgBSAF/QACCP0LA4gGIAVBGGogBUGIBmoQ0QIgBSABQRJNBH8gAUEUbC0AvL1BBUEACzoAmAVBCEHwBRC1AyIARQ0BIAAgBUEYakHwBfwKAAAgAigCACIBBEAgAUGIBWoQhQEgAUGkBWoQigEgARCJASABQcgAahCHASABQQgQtgMLIAIgADYCAAsgBARAIANBBBC2AwsgBUGgBmokACAIDwtBoM7CAEEBOgAAAAvzBgILfwF+IwBBIGsiBSQAIAUgAzYCBCAFIAI2AgAgBSgCACEJAkACQCAFKAIEIgogCkEPbiICQQ9saw0AAkACQAJAAn4gCkEOTQRAIAVBADYCECAFQoCAgIAgNwIIQQIhBiAFKQIMDAELQQIgAkEBdBC1AyIIRQ0CIAVBADYCECAFIAg2AgwgBSACNgIIIAkgAkEPbGohBkEBIQIgCSEDA0AgAygAAEHbyozjBnMgA0EEai8AAEHrwABzcg0CIANBB2otAABBOkcNAiADQQpqLQAAQTpHDQIgA0ENai0AAEHdAEcNAiADQQ5qLQAADQIgA0EGai0AAEEwa0H/AXEiC0EDSw0CIANBCGotAABBMGsiDEH/AXFBBUsNAiADQQlqLQAAQTBrIg1B/wFxQQlLDQIgA0ELai0AAEEwayIOQf8BcUEFSw0CIANBDGotAABBMGsiD0H/AXFBCUsNAiAFKAIIIAJBAWtGBEAgBUEIahBIIAUoAgwhCAsgByAIaiALQZAcbCAOQQpsIA9qQf8BcWogDEEKbCANakH/AXFBPGxqOwEAIAdBAmohByAFIAI2AhAgAkEBaiECIANBD2oiAyAGRw0ACyAFKAIIIghBgICAgHhGDQQgBSgCDCEGIAUpAgwLIRAgAUEBdCECQQAhAwNAIAIgA0cEQCAAIANqIANBAmohAy8BAEGAgAJHDQEMBAsLIAFBAk8EQCABQQFqIQcgACEDA0AgA0ECaiECIAMvAQBBgoACRgRAIAIvAQBB/4ECSw0FCyACIQMgB0EBayIHQQNPDQALCyAFQQhqIAAgARCmAyAEIAAgASAFKAIMIgIgBSgCECAJIAogEKcgEEIgiKdBfxClAyAFKAIIIAJBBEEEEE8gCCAGQQJBAhBPDAQLIAUoAgggBSgCDEECQQIQTwwCC0ECEF0ACyAIIAZBAkECEE8LIAVBCGoiAyAAIAEgCSAKEPoCIAUoAgggBSgCFCAFKAIcIQYgBSgCGCECIAMgBSgCDCIDIAUoAhAiCxCmAyAEIAMgCyAFKAIMIgQgBSgCECACIAZBAkEAQX8gCSAKEK8CQf8BcSIGIAZBAkYbEKUDIAUoAgggBEEEQQQQTyACQQFBARBPIANBAkECEE8LIAoEQCAJQQEQtgMLIAEEQCAAQQIQtgMLIAVBIGokAAswAQF/IwNBAWsiBSQDIAUgBCYBIAAgASACIAMgBRDGASAF0G9BAfwRASAFQQFqJAMLgUUCJH8CfiMAQcAHayIIJAAgCEHQAGoiCiABNgIEIAogADYCACAIKAJUIScgCCgCUCEoIAhByABqIgAgBTYCBCAAIAQ2AgAgCCgCTCEVIAgoAkghIkGACCEBAkAgB0EHTwRAIAYoAgAhASAGKAIYIgBBEk0EQCAAQRRsLQC8vUEhHAsgBigCFCEdIAYoAhAhHiAGKAIMIRIgBigCCCEOIAYoAgQhHyAIQfACaiAGQRxqIAdBB2sQpAMgCCkC+AIhLSAIKAL0AiEpIAgoAvACISMCQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAIAFFBEBBACEBAn8gA0UEQEECIQBBAAwBC0ECIANBAXQiBBC1AyIARQ0DIAQEQCAAIAIgBPwKAAALIAMLIQUgFUEASA0DAn8gFUUEQEEBIQRBAAwBC0EBIQFBASAVELUDIgRFDQQgFQRAIAQgIiAV/AoAAAsgFQshASAIIBU2AnAgCCAENgJsIAggATYCaCAIIAM2AmQgCCAANgJgIAggBTYCXAwBCyAIQdwAaiACIAMgIiAVEPoCC0EAIQAgCEEANgJ8IAhCgICAgMAANwJ0IAhB2ARqICggJxCTASAIQQA7AZQDIAhBADYCjAMgCEEANgKEAyAIQQA2AvwCIAhBADYC8AIgCEEAIAgoAuAEIAgoAtgEIgEbIgQ2ApADIAggBDYCgAMgCCAENgL4AiAIQQE6AIgDIAhBASAIKALcBCABGzYC9AJBBCEMQQwhBQNAAkAgCEFAayAIQfACaiIBEB0gCCgCQCIJRQ0AIAgoAkQhCiAIQThqIAEQHSAIKAI4IgRFDQAgCCgCPCEBIAgoAnQgAEYEQCAIQfQAahBNIAgoAnghDAsgBSAMaiILIAE2AgAgC0EEayAENgIAIAtBCGsgCjYCACALQQxrIAk2AgAgCCAAQQFqIgA2AnwgBUEQaiEFDAELC0ECIRQgDkEBTQRAIA4tAITJQCEUCyAIKAJ4IQogCCgCcCEWIAgoAmwhGyAIKAJoIRggCCgCZCEQIAgoAmAhEyAIKAJcIQ9BACEFIAhBADYCgAEgAEH4////AEsNDiAAQQdqIgFBBHQiDkH8////B0sNDkEAIQRBBCEJIA4EQEEEIQUgASENQQQgDhC1AyIJRQ0PCyAIIAk2ArwEIAggDTYCuAQgCUHUrcAAQfAA/AoAACAIQgc3ArwCIAhBkafAADYCuAIgCEIFNwKsAiAIQcSuwAA2AqgCIAhCAzcCnAIgCEGOp8AANgKYAiAIQQc2AsAEQQAgAEUNAxogCiAAQQR0aiEOA0AgCiIAQRBqIQogACgCDCEXIAAoAgghGSAAKAIEIQkgACgCACEEQQAhDQJAAkADQCAJIAhBmAJqIA1qIgwoAgRGBEAgDCgCACEAIAkhASAEIQUDQCABRQ0DIAUtAAAhESAALQAAIQsgBUEBaiEFIAFBAWshASAAQQFqIQAgC0EgQQAgC0HBAGtB/wFxQRpJG3JB/wFxIBFBIEEAIBFBwQBrQf8BcUEaSRtyQf8BcUYNAAsLIA1BEGoiDUEwRw0ACyAIQbgEaiAEIAkgGSAXEP4CDAELIAwgFzYCDCAMIBk2AggLIAogDkcNAAsMAgtBAhBdAAsgARBdAAsgCCgCwAIhBCAIKAKkAiEFIAgoAqACCyINRSAFRXIiEUUNACAEDQBBv4HCAC0AAEUNAQwDCyAIQZAGaiILQeiAwgAQ9wEgCEHwAmoiDkEAQfwA/AsAIAsgDkEAEPgBIAhB2ARqIgAgDkH8APwKAABBv4HCAC0AACEKIAtBASAAIAgoAtAFIgFB+ABLIgAbQQAgASAAGxCTASAIIARBwKzAAEEBIAobIAQbNgKIAyAIQQc2AoQDIAhBkafAADYCgAMgCEEDNgL0AiAIQY6nwAA2AvACIAggCCgCxAIiCUEIQQAgChsgBBs2AowDIAhBACAIKAKYBiAIKAKQBiIAGyAFIBEbNgL8AiAIQQEgCCgClAYgABsgDSARGzYC+AIgCEEAOgDUAiAIQcgEaiAOQQIQgwMgCCgC0AQhACAIKALMBCEBIAhCgIiAgICAwAA3ApgGIAhCgICAiICAATcCkAYgCEHogMIANgLkAiAIIAhB1AJqNgLgAiABIAAgCyAIQeACakHIrMAAEIEDIAgoAsgEIAFBAUEBEE8gCC0A1AJFDQcgCg0BIBFFDQULQeiAwgBBwKjAABCIA0UNAwJ/QQAgCCgCsAIiAEUNABpBACAIKAK0AkEBRw0AGiAAQQAgAC0AAEEwRhsLIQAgCEEBNgK0AiAIIAA2ArACIAhBADYCoAIMBgsgBEUNACAEIAlB9KzAAEEjEJoDDQEgCUEJRgRAQQAhAANAIABBCUYNAyAAIARqIQEgAEGXrcAAaiEKIABBAWohAEEgQQAgAS0AACIBQcEAa0H/AXFBGkkbIAFyQf8BcUEgQQAgCi0AACIBQcEAa0H/AXFBGkkbIAFyQf8BcUYNAAsLIAlBDkcNAEEAIQADQCAAQQ5GDQIgACAEaiEBIABBoK3AAGohCiAAQQFqIQBBIEEAIAEtAAAiAUHBAGtB/wFxQRpJGyABckH/AXFBIEEAIAotAAAiAUHBAGtB/wFxQRpJGyABckH/AXFGDQALCyAIQQg2AsQCIAhBwKzAADYCwAILIBFFDQELIAhBATYCtAIgCEHcrMAANgKwAgwBCyAIQQE2ArQCIAhB3KzAADYCsAIgCEEwakHogMIAEIcDIAhBAEGogcIAKQMAIix6p0EYdEGAgARyICxQGyIBIAgtADAiACAILQAxQQh0cnI2ApgGIAFBEHYhBCAIQZgGaiEJQQAhC0EAIQEDQCAJIAFBAXRqLQABIQogCEHwAmoiAUHogMIAEPcBIAhB2ARqIAFBOPwKAAAgCCAKOgChBSAIIAA6AKAFIAggCP0AA6gD/QsDkAUgCCAILwG6AzsBogVBASEBQQAhAANAIAhB8AJqIgpBAEH8APwLACAIQdgEaiAKIAEQ+AEgBUEAIAgoAugDIgEgAUH4AEsiARtHBEAgAEEBcUECIQFBASEARQ0BQQEhASALQQFxIAQhAEEBIQtFDQIMAwsgAEEBIAhB8AJqIAEbIA0gBRC9ASIORXJBAiEBQQEhAEEBcUUNAAsgC0F/c0EBIQsgBCEAQQEhASAOQQBHcQ0ACyAORQ0BCyAIQdgEaiIAQeiAwgAQ9wEgCEHwAmoiAUEAQfwA/AsAIAAgAUEBEPgBIAhBATYCgAEgCEGEAWoiACABQfwA/AoAACAIQZAGakEBIAAgCCgC/AEiAUH4AEsiABtBACABIAAbEJMBIAhBACAIKAKYBiAIKAKQBiIAGzYCpAIgCEEBIAgoApQGIAAbNgKgAgsgCEH4AmogCEGYAmpBMPwKAABBACEAA0AgCEHwAmogAGoiBUEIaigCACIEBEAgBUEQaigCACIBBEAgCEG4BGogBCAFQQxqKAIAIAEgBUEUaigCABD+AgsgAEEQaiIAQTBHDQELCwJ/AkACQCAIKALABCIAQQZLBEAgCEEoaiAIKAK8BCIKKAJoIgUgCigCbCIEEIADQQAhCSAIKAIsIQAgCCgCKCEBAkACQAJAIAQOAgEAAgsgBS0AAEE/Rw0BC0GNp8AAIQkLIAggAEEBIAEbIg02AswEIAggASAJIAEbIgE2AsgEIAFFBEAgCCAENgLkBCAIIAU2AuAEIAhBBjYC3AQgCEGHp8AANgLYBCAIQZAGaiAIQdgEakEBEIMDIAgoApgGIQkgCCgClAYhACAIQoCIgICAgMAANwL4AiAIQoCAgIiAgAE3AvACIAggCEHIBGo2AuACIAAgCSAIQfACaiAIQeACakHgrMAAEIEDIAgoApAGIABBAUEBEE8gCCgCzAQhDSAIKALIBCEBCyAKIA0gBCABGzYCbCAKIAEgBSABGzYCaCAIIAgpArgENwOAAiAIIAgoAsAEIgA2AogCIAhBjAJqIAgoAoQCIAAQgwMgCCgClAIhGSAIKAKQAiEFIAggKTYC9AIgCCAjNgLwAiAIIC03AvgCIAhBAEHogMIAIB8bNgKYAiAIKAKIAiIAIC2nSw0CIBkgLUIgiKdLDQIgAEUNASAIKAKEAiIMIABBBHRqIQQDQCAMIgAoAgQiCkEBa0EfSw0DIABBEGohDCAAKAIMIQkgACgCCCENIAAoAgAhDkEAIQEDQCABIApHBEAgASAOaiABQQFqIQEtAABB3wFxQdsAa0H/AXFB5gFPDQEMBQsLA0AgCQRAIA0tAAAiAEH/AGtB/wFxQaEBSQ0FIABBIkYNBSAJQQFrIQkgDUEBaiENIABB3ABHDQEMBQsLAkACQAJAIApBA2sOBQACAgIBAgsgDi8AAEHGigFzIA5BAmotAABBzgBzckUNBQwBCyAOKAAAQdbCycsGcyAOQQNqKAAAQenCuaMHc3JFDQQLIAQgDEcNAAsMAQtBBiAAQcyuwAAQjQEAC0EADAELIAhBADYCkAYgCCAIQZgCajYC4AQgCCAIQYACajYC3AQgCCAIQZAGajYC2AQgBSAZIAhB8AJqIAhB2ARqQfyuwAAQgQMgCCgCkAYLIRcgCCAIKAKUAjYCoAIgCCAIKQKMAjcDmAIgCEIANwKkAiAIQgA3AKkCAkACQCASRQ0AIB5FDQAgHUUNACAPIR8gEyEOIBghESAbIRIMAQtBAiEOIBRBAkYEQCAbIBYQrwJB/wFxIRQLIAhCATcCgAMgCEIANwL4AiAIQoCAgIAgNwLwAiAIIBY2AtwEIAggGzYC2AQCfyAQRQRAQQAhFkEBIRJBACERQQAhEEEADAELIBBBAXQhDSAIQfwCaiEKQQAhBSATIQADQCAALwEAIg5BgIACRkEAIQQgDkGCgAJGBEAgCEEgaiAIQdgEahD7AiAIKAIkIQkgCCgCICEECyAFaiEFAkAgHkUgDkH/gQJLcQ0AIAVFIB1BAEdyRQ0AIARFIBJBAEdyRQ0AIAgoAvgCIgEgCCgC8AJGBEAgCEHwAmoQSAsgCCgC9AIgAUEBdGogDjsBACAIIAFBAWo2AvgCIARFDQACQAJAIAgoAvwCIgwgCCgChAMiC2sgCUkEQCAKIAsgCUEBQQEQUiAIKAL8AiEMIAgoAoQDIQsMAQsgCUUNAQsgCUUNACAIKAKAAyALaiAEIAn8CgAACyAIIAkgC2oiATYChAMgASAMRgRAIAoQEwsgCCgCgAMgAWpBADoAACAIIAFBAWo2AoQDCyAAQQJqIQAgBSAOQYGAAkZrIQUgDUECayINDQALIAgoAoQDIRYgCCgCgAMhEiAIKAL8AiERIAgoAvgCIRAgCCgC9AIhDiAIKALwAgshHyAPIBNBAkECEE8gGCAbQQFBARBPCwJAIBRBAkYNACAUIBIgFhCvAkH/AXFGDQAgCCAUOgCQBiAIIAhBkAZqNgLYBCAIQfACaiASIBZBvcLAAEEEIAhB2ARqQRUQswIgESASQQFBARBPIAgoAvgCIRYgCCgC9AIhEiAIKALwAiERCyAIQZAGaiIAQeiAwgBB2AD8CgAAIAhB6AZqQeiAwgBB2AD8CgAAIAhB8AJqIABBsAH8CgAAIAhBADYCsAQgCEKAgICAgAE3A6gEIAhBADoAoAQgCCAWNgLQAiAIIBI2AswCIAhBADYC3AIgCEKAgICAEDcC1AIgDiAQQQF0IiBqISRBASETAkAgEEUNACAIQagEaiEdIAhBoQRqISogIEECayEeIAhBzARqISsgCEG8BGohJSAIQcgDaiEbIA4hCgNAIB4gIUEBdGshBEEBIQkgCiEBAkADQAJAAkACQAJAIBAgIUEBaiIhTwRAIAFBAmohCgJAAkACQAJAAkAgAS8BACIBQYCAAmsiAA4CAAECCyAIQdgEaiAIQfACakG4AfwKAAAgCCgCsAQiACAIKAKoBEYEQCAdEEwLIAgoAqwEIABBuAFsaiAIQdgEakG4AfwKAAAgCCAAQQFqIgE2ArAEIAhB8AJqIBtB2AD8CgAAIAhBADoAoAQMAgsgCCgCsAQiAEUNByAIIABBAWsiADYCsAQgCCgCrAQgAEG4AWxqIgEtALABIgBBAkYNByAqIAEoALQBNgADICogASgAsQE2AAAgCEHwAmogAUGwAfwKAAAgCCAAOgCgBAwHCwJAAkAgAUGA4AFNBEAgCCgCwAMhDSAILQDGAyEPIAhBAToAoAQgCCAILQDHAzoAnwQgCCAPOgCeBCAIIAgvAcQDOwGcBCAIIA02ApgEIAggCP0AA7AD/QsDiAQgCCAI/QADoAP9CwP4AyAIIAj9AAOQA/0LA+gDIAggCP0AA4AD/QsD2AMgCCAI/QAD8AL9CwPIAwJAIAhB8AJqIAEQlwIiC0GACHFFDQAgDiAhQQF0aiEAIAQhAQJAA0AgAUUNASABQQJrIQEgAC8BACEFIABBAmohACAFQYGAAksNAAsgBUGA4AFJDQELIAsgC0GAgIACciAIQfACahDYARshCwsgJSALEIACIAggJSgCCDYC6AIgCCAlKQIANwPgAiAPRSAJckEBcQ0BDAcLIAFBgoACRg0DIAAOAgEIBQsgCEIANwHeBCAIQgA3A9gEIAhB2ARqQf6T69wDIA1BAXYiACAAQf6T69wDTxtBAWoQlwMgCCAIKQPgBDcD0AQgCCAIKQPYBCIsNwPIBCAIQZgCaiIFQQEgKyAspyIBQQpLIgAbQQAgASAAGxD1AiAFQYmxwABBiLHAACAPQQFxIgAbQQNBASAAGxD3AgwFCyAIKAKwBCEBCyAIQZgCakH8qsAAQQEQ9QIgCEEBOgCwAiABICYgASAmSxshJgwHC0EAIQEgCEEANgLcAiAIKALUAkEBTQRAIAhB1AJqQQBBAkEBQQEQUiAIKALYAiETIAgoAtwCIQELIAEgE2pB+8AAOwAAIAggAUECajYC3AIgCEEYaiAIQcwCahD7AiAIQdQCaiAIKAIYIAgoAhxBABC3AiAIKALcAiIBQQJGBEAgCCgC2AIiEy8AAEH7wABGDQQLIAgoAtQCIAFrQQFNBEAgCEHUAmogAUECQQFBARBSIAgoAtwCIQELIAgoAtgCIhMgAWpBoPoBOwAAQQIhBCAIIAFBAmoiDTYC3AIgEyELA0AgDUEBayEFIAtBAWohAAJ/AkACQCALLQAAIgFBCkcEQCABQSBGDQECQAJAIAQgDU0EQCANQQRqIRggBCALaiEaIA0gBGshDwNAIA9BAkkNBiAaLwAAQdvKAEcNBiAPQQJrIglFDQYgGkECaiEEIBggD2shAEEAIQEDQAJAAkAgASAEaiIULQAAIgVB3wBGDQAgBUE6a0H/AXFB9QFLDQAgBUHfAXFB2wBrQf8BcUHmAUkNAQsgAEEBaiEAIAkgAUEBaiIBRw0BDAgLCyAULQAAQSBHDQYgCSABQX9zaiIERQ0GIAEgD2tBA2ohDyABIBpqQQNqIQxBACEJAkADQCAJIAxqLQAAIgVBIUkNAQJAIAVB2wBrDgMCAAIACyAPIAlBAWoiCWoNAAsgBCEJCyABQQlrQXhJDQYgCUUNBkEAIQFBACEFA0AgBSABIAxqLQAAIg9B7wFLaiAPwEG/f0pqIQUgCSABQQFqIgFHDQALIAQgCUYNBiAFQT1rQURJDQYgFEEBaiAJaiIBLQAAQd0ARw0GIAFBAWohGkEAIQ8gBCAJQX9zaiIBRQ0AIAEhDyAaLQAAQSBHDQALIAEgDUsNASANIAFrIgxFDQUgCyAMaiEBIAxB0ABJDQIgACAJaiEJQQAhAEEAIQUDQCAFIAAgC2otAAAiBEHvAUtqIATAQb9/SmohBSAJIABBAWoiAEcNAAsgBUHQAEkNAiABIQUCQANAQQAhAANAIAAgC2otAABBIEcEQCALIABBAWoiAGogBUcNAQwDCwsgCEGYAmogCyAAEPUCIAsgDGohBSALIABBAWoiAGohCyAMIABrIgwNAAtBACEMCwwCC0ECQQFBAUGgsMAAEJEBAAtB6PHBAEETQdSwwAAQjgEACyAIQZgCaiALIAwQ9QJBACEEIAEhCyAPDAMLIAhBmAJqEPYCCyAAIQsgBQwBC0EAIQECQANAIAEgC2otAABBIUkNASANIAFBAWoiAUcNAAsgDSEBCyAIQZgCaiALIAEQ9QIgASALaiELQQAhBCANIAFrCyINDQALDAYLICEgECAQQfiwwAAQkQEACyAIQZgCaiIAQYyxwABBARD1AiAIQgA3Ad4EIAhCADcD2AQgCEHYBGogAUGA/gFqQf//A3EQlwMgCCAIKQPgBDcD0AQgCCAIKQPYBCIsNwPIBCAAQQEgKyAspyIBQQpLIgAbQQAgASAAGxD3AgwECwJAIBxFBEAgCEGYAmpBASAIQeACaiAIKALoAiIBQQhLIgAbQQAgASAAGxD1AgwBCyAIQdgEaiIFQQEgCEHgAmogCCgC6AIiAUEISyIAG0EAIAEgABsQkwEgBSAcQQEgCCgC3AQgCCgC2AQiABtBACAIKALgBCAAGxD/ASAIQZgCaiAIKALcBCIAIAgoAuAEEPUCIAgoAtgEIABBAUEBEE8LQQAhCQsgBEECayEEICQgCiIBRw0BDAQLCyAIKAKsAkHNAE0EQCAIQZgCakHksMAAQQEQ9wIMAQsgCEGYAmpB5LDAAEEBEPUCCyAKICRHDQALCyAIKALUAiATQQFBARBPIAgoAqgEIAgoAqwEQQhBuAEQTyAIQRBqIAgoAoQCIAgoAogCEP0CIAhBmAJqIAgoAhAgCCgCFBD1AiAIIAgoArACNgKIAyAIIAgpA6gCNwOAAyAIIAj9AAOYAv0LA/ACIAhB8AJqIgAQ9gIgABD2AiAIIAgoAvgCIgE2AugCIAggCCkD8AI3A+ACIAEgI0sEQCABIBlPBEAgCCAZNgLoAiAZIQELIAhBkAZqIgBB6IDCAEHYAPwKAAAgCEHoBmpB6IDCAEHYAPwKAAAgCEHwAmogAEGwAfwKAABBACEAIAhBADYCsAQgCEKAgICAgAE3A6gEIAhBADoAoAQgCCAWNgLYAiAIIBI2AtQCIBAEfyAIQagEaiENIAhBoQRqIQ8gCEHMBGohEyAIQbwEaiEYIAhByANqIQtBACEEIA4hBQNAIAQiAEEBaiEEAkACQAJAAkACQAJAAkACQCAAIBBHBEACQAJAAkAgBS8BACIKQYCAAmsiAA4CAAECCyAIQdgEaiAIQfACakG4AfwKAAAgCCgCsAQiACAIKAKoBEYEQCANEEwLIAgoAqwEIABBuAFsaiAIQdgEakG4AfwKAAAgCCAAQQFqNgKwBCAIQfACaiALQdgA/AoAACAIQQA2ArgEIAhBADoAoAQMCAsCQCAIKAKwBCIARQ0AIAggAEEBayIANgKwBCAIKAKsBCAAQbgBbGoiCi0AsAEiAEECRg0AIA8gCigAtAE2AAMgDyAKKACxATYAACAIQfACaiAKQbAB/AoAACAIIAA6AKAECyAIQQA2ArgEDAYLIApBgOABSw0BIAhBAToAoAQgCCAIKQPAAzcDmAQgCCAI/QADsAP9CwOIBCAIIAj9AAOgA/0LA/gDIAggCP0AA5AD/QsD6AMgCCAI/QADgAP9CwPYAyAIIAj9AAPwAv0LA8gDAkAgCEHwAmogChCXAiIMQYAIcUUNAEECIQACQANAIAAgIEYNASAAIAVqIABBAmohAC8BACIKQYGAAksNAAsgCkGA4AFJDQELIAwgDEGAgIACciAIQfACahDYARshDAsgGCAMEIACIAhBATYCuAQgCCAYKAIINgLQBCAIIBgpAgA3A8gEIAgoAuQCIQwgAUUNAyABIAxqQQFrIgBFDQMgAC0AACIKQQprIgBBH0sNAkEBIAB0QYGAgIB8cUUNAgwECyAEIBAgEEHosMAAEJEBAAsgCEEANgK4BAJAAkAgAA4DBgUAAQsgCCgC4AIgAUYEQCAIQeACahATCyAIKALkAiABakH7ADoAACAIIAFBAWo2AugCIAhBCGogCEHUAmoQ+wIgCEHgAmoiACAIKAIIIAgoAgxBABC3AiAIKALoAiIBIAgoAuACRgRAIAAQEwsgCCgC5AIgAWpB/QA6AAAgCCABQQFqIgE2AugCDAcLIAgoAuACIgwgAUYEQCAIQeACahATIAgoAuACIQwLIAgoAuQCIhogAWpBJDoAACAIIAFBAWoiCTYC6AIgCEIANwHeBCAIQgA3A9gEIAhB2ARqIApBgP4BakH//wNxEJcDIAggCCkD4AQ3A9AEIAggCCkD2AQiLDcDyAQCQAJAQQAgLKciACAAQQpLIgAbIgEgDCAJa0sEQCAIQeACaiAJIAFBAUEBEFIgCCgC5AIhGiAIKALoAiEJDAELIAFFDQELIAFFDQAgCSAaakEBIBMgABsgAfwKAAALIAggASAJaiIBNgLoAgwGCyAKQf0ARg0BCyAIKALgAiABRgRAIAhB4AJqEBMgCCgC5AIhDAsgASAMakEgOgAAIAggAUEBaiIBNgLoAgsgCEHYBGoiCUEBIAhByARqIAgoAtAEIgpBCEsiABtBACAKIAAbEJMBIAkgHEEBIAgoAtwEIAgoAtgEIgAbQQAgCCgC4AQgABsQ/wEgCCgC3AQhCQJAAkAgCCgC4AQiACAIKALgAiABa0sEQCAIQeACaiABIABBAUEBEFIgCCgC5AIhDCAIKALoAiEBDAELIABFDQELIAAEQCABIAxqIAkgAPwKAAALIAgoAtwEIQkgCCgC6AIhAQsgCCAAIAFqIgE2AugCIAgoAtgEIAlBAUEBEE8MAwsgCCgC4AIgAUYEQCAIQeACahATCyAIKALkAiABakEpOgAADAELIAgoAuACIAFGBEAgCEHgAmoQEwsgCCgC5AIgAWpBKDoAAAsgCCABQQFqIgE2AugCCyAgQQJrISAgBUECaiIFICRHDQALIAgoAqgEIQAgCCgCrAQFQQgLIQQgACAEQQhBuAEQTyAIIAgoAoQCIAgoAogCEP0CIAggCCkDADcCkAYgCEEDNgLcBCAIIAhBkAZqNgLYBCAIQfACakHRocAAIAhB2ARqEFsgCCgC9AIhAAJAAkAgCCgC+AIiBCAIKALgAiABa0sEQCAIQeACaiABIARBAUEBEFIgCCgC6AIhAQwBCyAERQ0BCyAERQ0AIAgoAuQCIAFqIAAgBPwKAAALIAggASAEaiIBNgLoAiAIKALwAiAAQQFBARBPCwJAIBcEQCAIKALkAiEJDAELIAgoAuQCIQkCQCABBEAgCUEBayEFIAEhAANAIAAgBWotAABBCWsiBEEXSw0CQQEgBHRBm4CABHFFDQIgAEEBayIADQALC0EAIQALIAAgI0GbpsAAQQQQ9AIiFw0AICYgKUGOsMAAQRAQ9AIhFwsgCCgC4AIhACAIQfACaiAJIAEQkwECQCAIKALwAkUNACAAQYCAgIB4RgRAIAkhACABIQkgCCgC9AIhAQwBCyAAIAlBAUEBEE9BACEAQQEhCUEAIQELIB8gDkECQQIQTyARIBJBAUEBEE8gCCgCgAIgCCgChAJBBEEQEE8CQAJAAkAgFwRAIAAgCUEBQQEQTwwBCyAAQYCAgIB4Rw0BIAkhFwsgFxCsAyEBDAELIAkgARA+IQEgACAJQQFBARBPCyAIKAJ0IAgoAnhBBEEQEE8LIAcEQCAGQQQQtgMLIBUEQCAiQQEQtgMLIAMEQCACQQIQtgMLICcEQCAoQQEQtgMLIAhBwAdqJAAgAQ8LIAUQXQALHwEBbyAAIAEgAiADIAQgBSAGIAcQyAEiACUBIAAQQAvoAwIGfgV/IwBBIGsiCSQAIABBAEdBA3QpA+iAQiIHQZiBwgApAwCDIgJQIgsEfkIABSAJQQhqQeiAwgAgAEEARyACeqciCBDhASAJKQMYIAkpAxCECyAARUEDdCkD6IBCgyECAkAgAQRAQn8gCK2GIQYgCEEDdCIAQciIwQBqIQogAEHIjMEAaiEMA0AgAlAEQEEAIQAMAwsgC0UEQAJ+AkAgDCkDACIDQgEgAnoiBYYiBINCAFIEf0HIjMEABSAKKQMAIgMgBINQDQFByIjBAAsgBadBA3RqKQMAIAODDAELQgALIQMgASADQn8gBYYgBoWDIASEIAeDQgBSayEBCyACQgF9IAKDIQIgAQ0ACwtBACEAIAJQDQBCfyAIrYYhBiAIQQN0IgFByIjBAGohCCABQciMwQBqIQoDQAJAIAtFBEACfgJAIAopAwAiA0IBIAJ6IgWGIgSDQgBSBH9ByIzBAAUgCCkDACIDIASDUA0BQciIwQALIAWnQQN0aikDACADgwwBC0IAC0J/IAWGIAaFgyAEhCIDIAeDIgRCAFINAQsgAkIBfSACgyICQgBSDQEMAgsLIAMQrgMiAEGCIE0EQCAAIAU8AM2MQiAAIAR6PADMjEILIABBAmohAAsgCUEgaiQAIAALCgBB6IDCABCJAwuwBAMCfgJ7A38jAEEQayIGJAAgBkEIakHogMIAIABBP3EiBRDOAQJAIAYtAAgiB0ECRg0AAkACQAJAAkACQAJAIAYtAAlBAWsOBQABAgMFBAsgBUEDdCkDyIRBIQEMBQsgBUEGdCIA/QAEoJFBIAD9AASQkUH9UCAA/QAEgJFB/cEB/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACEBDAQLIABBB3ExAICAQCAAQThxrYYgBUEGdCIA/QAEsJFBIAD9AASAkUH9wQH9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCEBDAMLIABBB3ExAICAQCAAQThxrYYgBUEGdCIA/QAEoJFBIAD9AASQkUH9UCAA/QAEgJFB/cEBIgP9TiIEIAQgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAA/QAEsJFBIAP9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCEBDAILQgEgBa0iAYZCCIhCgAIgAYYgB0EBcSIAGyIBQoCAgICA4D9CgID8ByAAG4MiAkIIiCACQgiGIAAbIABBCXQgBUEDdHIpA8j8QIQgAYQhAQwBCyAFQQN0KQPI9EAhAUGggcIAKQMAQoCAgICAgICAf0L/ASAHQQFxG4MiAlANACAFQYCgAXIhAANAIAJ6p0EGdCAAchDXASABhCEBIAJCAX0gAoMiAkIAUg0ACwsgARCuAyAGQRBqJAALqgMDA3sEfgF/IAApAxggAUH/AXEiAUEDdCIKKQPIhEGDIAApAxAgAkEBc0EJdCAKaikDyPxAg4QgACkDMCAKKQPI9ECDhCEGIAApAwggACkDAIQhByAAKQMgIgggACACQQN0aikDACIJIAopA8iMQYODQgBSBEAgAUEGdCIC/QAEoJFBIgQgB/0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgP9TiAC/QAEgJFBIgX90QEgA/1RIAT9TiAC/QAEkJFBIgQgA/1OIAX90QEgA/1RIAT9Tv1QIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCIMgBoQhBgsgACkDKCIIIAopA8iIQSAJg4NCAFIEfiAGIAcgAUE4ca0iBoinQQJ0QfgDcSABQQdxcjEAgIBAIAaGIAFBBnQiAP0ABLCRQSIDIAf9EiAD/Q0AAQIDBAUGBwcGBQQDAgEAIgT9TiAA/QAEgJFB/dEBIAT9USAD/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgCIOEBSAGCyAJgwuQAQEFfiAAQQIgASkDCCIEIAKtQv8BgyIDiKdBAXEgASkDACAEhCADiEIBg1AbOgAAIABBBUEGIAEpAygiBCABKQMgIgWDIgYgASkDMCIHhCADiEIChkIEgyAEIAWFIAOIQgGGQgKDhCIFIAEpAxggBCAGhYQgB4QgA4hCAYOEIgOnIANCBlobIAVCBlEbOgABC5MCAgR/AX4jAEEgayIEJAAgBEEIaiAAIAEQzgEgBC0ACCEFIAQtAAkhBiAEQQM6AB4gBEEDOgAcIAQgBSADQRh0IAJB/wFxQRB0ciAGQQh0cnI2AhggAEEQaiEFQgEgAa2GIQggBEEYaiEGQQAhAQJAA0ACQCABQQFqIQIgBiABQQF0aiIBLQAAIgdBAkYEQEEBIQEgAkECRg0BDAILIAEtAAEiASABQQNLayIDQQVPDQIgBSADQQN0aiIDIAMpAwAgCIU3AwAgACAAKQMgIAhCACABQQRGG4U3AyAgACAHQQN0aiIBIAEpAwAgCIU3AwBBASEBIAJBAkcNAQsLIARBIGokAA8LIANBBUHw78AAEI0BAAuCAwEHf0ECIAFBAXRBBnF0QQEgAUEBdkEGcXRyIgdB/wFHBEAgB0F/cyECQQEgAUEEdkEGcHQhAwNAIAJBACACa3FBACADQQFxGyAFciEFIANB/gFxQQF2IQMgAkEBayACcSICQf8BcQ0ACwsgBSAHciIIQf8BcUH/AUcEQCAIQX9zIQIgAUHgAG5BCnAtANCyQSEDA0AgAkEAIAJrcUEAIANBAXEbIARyIQQgA0H+AXFBAXYhAyACQQFrIAJxIgJB/wFxDQALC0EAIQEgBCAIciICQf8BcUH/AUcEQEEFIQEgAkF/cyICIQMDQCADQQAgA2txQQAgAUEBcRsgBnIhBiABQf4BcUEBdiEBIANBAWsgA3EiA0H/AXENAAtBAiEDQQAhAQNAIAJBACACa3FBACADQQFxGyABciEBIANB/gFxQQF2IQMgAkEBayACcSICQf8BcQ0ACwsgACABOgAFIAAgBToABCAAIAY6AAMgACAHOgACIAAgBDoAASAAQQA6AAALugICAX8JfiMAQRBrIgIkAEI4QgAgARshBSAAKQMoIgMgACkDICIEgyEGIAQgA0J/hYMhByADIARCf4WDIQQgACABQQN0aikDACEIIAApAxAhCSAAKQMYIQogACkDMCELQQAhAANAIAshAwJAAkACQAJAAkACQCAAQYjJwABqLQAAQQFrDgUBAgMEBQALIAkhAwwECyAKIQMMAwsgByEDDAILIAQhAwwBCyAGIQMLIAJBCmogAGogAyAIgyAFiDwAACAAQQFqIgBBBkcNAAsgAiACLwAOOwEIIAIgAigACjYCBEEAIQEDQAJAIAEiAEHAB0YEQEHAByEADAELIAJBCmogABDQASAAQQFqIQEgAigACyACKAAFcyACQQ9qLQAAIAJBCWotAABzcg0BCwsgAkEQaiQAIABBwAdJC5gBAQN/IwBBEGsiBiQAQQEhBwJAAkAgBUEBcQRAIAVBAXYiBQRAQQEgBRC1AyIHRQ0DIAUEQCAHIAQgBfwKAAALIAUhCAsgBiAFNgIMIAYgBzYCCCAGIAg2AgQMAQsgBkEEaiAEIAUQWwsgACAGQQRqENMBIgAgAzoALyAAIAI6AC4gACABOgAwIAZBEGokACAADwtBARBdAAtqAQF/QQRBNBC1AyICRQRAQaDOwgBBAToAAAALIAIgADoAMSACQQc6ADAgAkEAOgAuIAJBADoALCACQoCAgICAgICAgH83AhQgAkKAgICAwAA3AgwgAiABKAIINgIIIAIgASkCADcCACACC7EBAQJ/AkACQCACQQBIDQACfyACRQRAQQEhA0EADAELQQEhBEEBIAIQtQMiA0UNASACBEAgAyABIAL8CgAACyACCyEEQQRBNBC1AyIBRQ0BIAEgADoAMSABQQc6ADAgAUEAOgAuIAFBADoALCABQoCAgICAgICAgH83AhQgAUKAgICAwAA3AgwgASACNgIIIAEgAzYCBCABIAQ2AgAgAQ8LIAQQXQALQaDOwgBBAToAAAALewEBfyMAQTBrIgMkACADIAI2AhAgAyABNgIMIANBAjYCLCADIAA2AiggA0EENgIkIAMgA0EMajYCICADQRRqQcKOwAAgA0EgahBbIAAoAgAgAEEEaigCAEEBQQEQTyAAIAMoAhw2AgggACADKQIUNwIAIANBMGokACAACz8BAn8jAEEgayIAJAAgAEEBNgIcIABB2PLAADYCGCAAQQxqIgFBz5rAACAAQRhqEFtBFSABENMBIABBIGokAAtYAQF/IABBwP8DcUEGdiEBAkAgAEGA4AFxQYCgAUYEQEG/gcIALQAAQQFxRQ0BC0IBIAGthg8LQgEgAEE4cUEGQQIgAUEHcSAAQQdxSxtyrYZCASABrYaEC58BAQN/IwBBoBtrIgEkAANAIAFBmBtqIAJqQYDgATsBACACQQJqIgJBCEcNAAsgAUIANwOQGyABIAEpA5gbNwOIGyABQQhqIAAQ2wECQCABKAKQGyIDRQRAQQAhAAwBC0EAIQAgAUEIaiECA0AgACACKQMAe6dqIQAgAkEYaiECIANBAWsiAw0ACwsgASgClBshAiABQaAbaiQAIAAgAmoLvQICBH8EfiMAQSBrIgIkACACIAAgAUHA/wNxQQZ2IgVBB3EgAUEHcUsiBBDaAUEIIQMCQCACLwEARQ0AIAIvAQIgAUH//wNxRw0AIAJBCGogACAALQBWIgMgAUE/cSIBEOEBIAIpAwhCAFIEQEEKIQMMAQsgACkDCCAAKQMAhEIBIAGthiIGQgEgBa2GIglCAUE4QQAgAxsiAUEFQQMgBBtyrYYiB0IBfSAJQgF9hYQgB4QgBkIBIAFBBkECIAQbcq2GIgdCAX0gBkIBfYWEIAeEIgeEhSAJhYNCAFIEQEEJIQMMAQsgA0EBcyEBIAchBgNAIAhCAEIBIAZ6IgiGIAAgCKcgARDNAVAbhCEIIAZCAX0gBoMiBkIAUg0AC0ENQQsgAikDGCAJgyAHIAiDhFAbIQMLIAJBIGokACADC5cBAgR+An8CQCABIAEtAFYiCEEDdGopAwAiBSABKQMwgyIEQoCAgICAgICAf0L/ASAIGyIGgyIDUA0AIAEpAyggASkDOEIAIAKtfSADQgF9IANCf4WDhYMgASkDIEJ/hYODIAWDIAaDIgNQDQAgBFANACAEeqcgA3qnQQZ0ckGAoAFyIQFBASEHCyAAIAE7AQIgACAHOwEAC+QcAwl/Gn4EeyMAQUBqIgckACAAQQA2AowbIAEpAwgiIyABKQMAIiSEIhb9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACEmIAEgAS0AViIFQQN0aikDACIUQn+FIRggASkDECIbIBSDIRECQAJAAkACfwJAAkACQAJAIAEpAzAiHiAUgyINUARAIAEpAxghHAwBCyABIAVBAXNBA3RqKQMAIg8gASkDGCIcIA16Ih+nIgZBA3QiAykDyIRBgyAFQQl0IANqKQPI/EAgG4OEIAMpA8j0QCIdIB6DhIMhFSABKQMgIiEgD4MiGSADKQPIjEEiDYMiC0IAUgRAQn8gH4YhEwNAIAt6IQwgC0IBfSALgyELIAynQQN0KQPIjEFCfyAMhiAThYMgDYMiDiAWgyIQIBBCAX2DUARAQgEgDIYiDEIAIBBQGyAVhCEVIAwgEoQgDoQhEgsgC0IAUg0ACwsCQCABKQMoIiIgD4MiDiAGQQN0KQPIiEEiEIMiC1AEQAwBC0J/IB+GISADQCALeiEMIAtCAX0gC4MhCyAMp0EDdCkDyIhBQn8gDIYgIIWDIBCDIhogFoMiEyATQgF9g1AEQEIBIAyGIgxCACATUBsgFYQhFSAMIBeEIBqEIRcLIAtCAFINAAsLIBggHYMhDCASIBeEISACfwJAAkAgFUIAUg0AQoCAgICAgICAf0L/ASAFGyITIAEpAziDIgtQDQAgCyAWIAZBOHGtIguIp0ECdEH4A3EgBkEHcXIxAICAQCALhoMiHVANACAMIBNC/oCAgICAgID+AIOEIRNBASEDDAELQgAhHSAMIRNBACIDIAxQDQEaCyAPIBuDIgtC//79+/fv37//AIMiGkIJhiALQv79+/fv37//foMiC0IHhoQgGkIHiCALQgmIhCAFGyELIAZBBnT9AASAkUECQCAGQQN0KQPI+EAgHCAehIMgD4NQDQAgDyAegyIaQgBSBEAgGnqnQQN0KQPI9EAgC4QhCwsgDyAcgyIPUA0AA0AgD3qnQQN0KQPIhEEgC4QhCyAPQgF9IA+DIg9CAFINAAsLICb9USElIBlCAFIEQANAIBl6pyICQQN0KQPIjEEgE4NCAFIEQCACQQZ0IgL9AASgkUEiJyAl/U4gAv0ABICRQSIo/dEBICX9USAn/U4gAv0ABJCRQSInICX9TiAo/dEBICX9USAn/U79UCInICcgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAuEIQsLIBlCAX0gGYMiDyEZIA9CAFINAAsLQgEgH4YhDyAOQgBSBEAgDyAWhSEZA0AgDnoiGqciAkEDdCkDyIhBIBODQgBSBEAgCyAZIBpCOIMiC4inQQJ0QfgDcSACQQdxcjEAgIBAIAuGIAJBBnQiAv0ABLCRQSInICX9TiAC/QAEgJFB/dEBICX9USAn/U4iJyAnICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISEIQsLIA5CAX0gDoMiDkIAUg0ACwsgAEEFOgAUIABBADYCECAAIA83AwggACAMIAtCf4WDIgw3AwAgDEIAUgJAIANFDQACQCAdIA9CAX0iE4MiDFANAEIBQThBACAFGyIDQQNyrYYiDiAMQgF9IA5CAX2FhEIBIANBAnKthiIOIBMgDkIBfYWEIA+EIg6EIAxCf4WDIA+FIBaDQgBSDQAgCyAOgyAMIBeDhEIAUg0AQQEhBCAAQQE2AowbIAAgDHqnQQZ0IAZyQYCgAXI7AYAbCyAdQgAgD32DIgxQDQBCAUE4QQAgBRsiA0EFcq2GIg4gDEIBfSAOQgF9hYRCASADQQZyrYYiDiATIA5CAX2FhCAPhCIThCAMQn+FgyAPhSAWg0IAUg0AIAsgE4MgDCAXg4RCAFINACAAIARBAWo2AowbIAAgBEEBdGogDHqnQQZ0IAZyQYCgAXI7AYAbCwshAyAUICCDIQwgFUIAUg0BIAxCAFINAgsgESINIRIMBQsgFSAVQgF9g0IAUg0FIAwgFIUhFEIAIQtCASAVeiIRhiISIA2DUA0BQciMwQAMAgsgFCAhgyASgyILQgBSBEAgISAigyENA0AgA0GPAU0EQCAAIANBGGxqIgJBADYCECACQgEgC3oiDIYiEDcDCCACQQJBBCANIBCDUBs6ABQgAiAMp0EGdCIC/QAEkJFBIiUgJv1OIAL9AASAkUEiJ/3RASAm/VEgJf1OIAL9AASgkUEiJSAm/U4gJ/3RASAm/VEgJf1O/VAiJSAlICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACASgyIMNwMAIAMgDEIAUmohAwsgC0IBfSALgyIMIQsgDEIAUg0ACwsgFCAigyAXgyILQgBSBEAgISAigyEMA0AgA0GPAU0EQCAAIANBGGxqIgJBADYCECACQgEgC3oiDYYiEDcDCCACQQNBBCAMIBCDUBs6ABQgAiANpyICQQZ0IgT9AASwkUEiJSAm/U4gBP0ABICRQf3RASAm/VEgJf1OIiUgJSAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgFiANQjiDIg2Ip0ECdEH4A3EgAkEHcXIxAICAQCANhoQgF4MiDTcDACADIA1CAFJqIQMLIAtCAX0gC4MiDSELIA1CAFINAAsLIBQgIEJ/hYMiFCAbgyIMIBEgEoMiECASQgeGIBJCCYggBRuDhCENIBJCCYYgEkIHiCAFGyAQgyAMhCESIAxCgYKEiJCgwIABIAatQgeDhiARg4QhEQwDCyAQIBKDUA0BIBAhDUHIiMEACyARp0EDdGopAwAgDYMhCwsgC0J/IBGGQn8gH4aFgyAVhCEYIBQgG4MiDSESIA0hEQsgFCAcgyILQgBSBEADQCADQY8BTQRAIAAgA0EYbGoiAkEBOgAUIAJBADYCECACQgEgC3oiDIY3AwggAiAMp0EDdCkDyIRBIBiDIgw3AwAgAyAMQgBSaiEDCyALQgF9IAuDIgwhCyAMQgBSDQALCyABKQMoIQwgASkDICITIBSDIgtCAFIEQCAMIBODIRADQCADQY8BTQRAIAAgA0EYbGoiAkEANgIQIAJCASALeiIOhiIVNwMIIAJBAkEEIBAgFYNQGzoAFCACIA6nQQZ0IgL9AASQkUEiJSAm/U4gAv0ABICRQSIn/dEBICb9USAl/U4gAv0ABKCRQSIlICb9TiAn/dEBICb9USAl/U79UCIlICUgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBiDIg43AwAgAyAOQgBSaiEDCyALQgF9IAuDIgtCAFINAAsLIAwgFIMiC0IAUgRAIAwgE4MhFANAIANBjwFNBEAgACADQRhsaiICQQA2AhAgAkIBIAt6IhCGIg43AwggAkEDQQQgDiAUg1AbOgAUIAIgEKciAkEGdCIG/QAEsJFBIiUgJv1OIAb9AASAkUH90QEgJv1RICX9TiIlICUgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBYgEEI4gyIQiKdBAnRB+ANxIAJBB3FyMQCAgEAgEIaEIBiDIhA3AwAgAyAQQgBSaiEDCyALQgF9IAuDIhAhCyAQQgBSDQALC0F4QQggBRshBkL/AUKAgICAgICAgH8gBRsiECABIAVBAXNBA3RqKQMAIBiDIgsgEkL+/fv379+//36DIhJCCYggEkIHhiAFGyISgyIOIBZCf4UiFCARQgiIIBFC+P///w9CCCAFGyIVhiAFG4MiFiAYgyIPhCALIA1C//79+/fv37//AIMiDUIHiCANQgmGIAUbIheDIg2Eg0IAUgRAIAdBgYSMIDYCECAPIBCDIhFCAFIhCCAHQRBqIQlBACECA0AgA0GPAU0EQCAAIANBGGxqIgQgAiAJai0AADoAFCAEIAY2AhAgBEIANwMIIAQgETcDACADIAhqIQMLIAJBAWoiAkEERw0ACyAHQYGEjCA2AhAgBkEBayEIIA4gEIMiEUIAUiEJIAdBEGohCkEAIQIDQCADQY8BTQRAIAAgA0EYbGoiBCACIApqLQAAOgAUIAQgCDYCECAEQgA3AwggBCARNwMAIAMgCWohAwsgAkEBaiICQQRHDQALIAdBgYSMIDYCECAGQQFyIQggDSAQgyIRQgBSIQkgB0EQaiEKQQAhAgNAIANBjwFNBEAgACADQRhsaiIEIAIgCmotAAA6ABQgBCAINgIQIARCADcDCCAEIBE3AwAgAyAJaiEDCyACQQFqIgJBBEcNAAsgDSAQQn+FIhGDIQ0gDyARgyEPIA4gEYMhDgsCQCADQY8BSw0AIAAgA0EYbGoiAkEAOgAUIAIgBjYCECACQgA3AwggAiAPNwMAIAMgD0IAUmohAkGQASEDIAJBjwFLDQAgACACQRhsaiIEQQA6ABQgBCAGQQF0NgIQIARCADcDCCAEIBZCgICAgIDgP0KAgPwHIAUbgyIRQgiIIBEgFYYgBRsgFIMgGIMiETcDACACIBFCAFJqIgRBjwFLDQAgACAEQRhsaiICQQA6ABQgAiAGQQFrNgIQIAJCADcDCCACIA43AwAgBCAOQgBSaiICQY8BSw0AIAAgAkEYbGoiA0EAOgAUIAMgBkEBcjYCECADQgA3AwggAyANNwMAIAIgDUIAUmohAwsgASkDQCASIBeEgyINUA0AIAcgHjcDOCAHIAw3AzAgByATNwMoIAcgHDcDICAHIBs3AxggByAjNwMQIAcgJDcDCCAHQQhqIAUgDXqnIgEQhgMiC1ANACAAQYAbaiEFIAFBBnRBgMABciEBIAAoAowbIQIDQCACQQNNBEAgBSACQQF0aiALeqcgAXI7AQAgACAAKAKMG0EBaiICNgKMGwsgC0IBfSALgyINIQsgDUIAUg0ACwsgACADNgKIGyAHQUBrJAALiAwDA3sJfgd/IAFB//8DcSIRQQx2IhJBBUcEQCARQQZ2IhNBP3EhDiAAKQMIIAApAwCEIQcgAa0iBUI/gyEMIAAtAFYhEAJ+AkACQAJAAkACQAJAQQVBBiAAKQMoIgkgACkDICIKgyIGIAApAzAiC4QgBYhCAoZCBIMgCSAKhSAFiEIBhkICg4QiCCAAKQMYIg0gBiAJhYQgC4QgBYhCAYOEIgWnIAVCBlobIAhCBlEbIhFBAWsOBQECAwQFAAsCfkIBIA6tIgWGIgYgACkDQCAHhINQBEBCgAIgBYYgBkIIiCAQGyIFIAdCf4VCgICAgIDgP0KAgPwHIBAbg4MiBkIIhiAGQgiIIBAbIAWEDAELIBBBAXNBCXQgDkEDdHIpA8j8QAsgACkDEIMMBQsgDkEDdCkDyIRBIA2DDAQLIAlCf4UgDkEGdCIP/QAEoJFBIgMgB/0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgL9TiAP/QAEgJFBIgT90QEgAv1RIAP9TiAP/QAEkJFBIgMgAv1OIAT90QEgAv1RIAP9Tv1QIgIgAiAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCDIAqDDAMLIAcgDkE4ca0iBYinQQJ0QfgDcSAOQQdxcjEAgIBAIAWGIA5BBnQiD/0ABLCRQSICIAf9EiAC/Q0AAQIDBAUGBwcGBQQDAgEAIgP9TiAP/QAEgJFB/dEBIAP9USAC/U4iAiACIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgCkJ/hYMgCYMMAgsgByAOQThxrSIFiKdBAnRB+ANxIA5BB3FyMQCAgEAgBYYgDkEGdCIP/QAEsJFBIgQgB/0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgL9TiAP/QAEgJFBIgP90QEgAv1RIAT9TiIEIAQgAv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAP/QAEoJFBIgQgAv1OIAP90QEgAv1RIAT9TiAP/QAEkJFBIgQgAv1OIAP90QEgAv1RIAT9Tv1QIgIgAiAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAaDDAELIA5BA3QpA8j0QCALgwshBUEGIQ8CQEIBIAyGIgwgACAQQQN0aikDACIGIAWDQgAgBkIBIA6thiIFg1Abg1ANAAJ/An8gEkEBayISQQNNBEAgEQ0DQv8BQoCAgICAgICAfyAQGyAFg1ANAyABQf8fcSASQQFqQQx0cgwBCwJAIBFFBEBC/wFCgICAgICAgIB/IBAbIAWDQgBSDQQgACkDQCAFg0IAUg0BCyABQf8fcSESIBFFDAILIAFB/x9xQYDAAXILIRJBAQshFCASQf//A3EgAUH//wNxRw0AIAYgC4MiBkIAUgRAIA4gBnqnIBFBBUYbIgFBA3QiDikDyIRBIA2DIAApAxAgEEEJdCAOaikDyPxAg4QgDikDyPRAIAuDhCEIIAcgDAJ+IAUgFEUNABogBSAAKQNAIAWDUA0AGkIBQQhBOCAQGyATaq2GCyIGhEJ/hYMgBYQhBSAAIBBBAXNBA3RqKQMAIAZCf4WDIgYgCiAOKQPIjEGDg0IAUgRAIAFBBnQiAP0ABKCRQSIDIAX9EiAC/Q0AAQIDBAUGBwcGBQQDAgEAIgL9TiAA/QAEgJFBIgT90QEgAv1RIAP9TiAA/QAEkJFBIgMgAv1OIAT90QEgAv1RIAP9Tv1QIgIgAiAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCoMgCIQhCAsgCSAOKQPIiEGDIAaDQgBSBH4gBSABQThxrSIHiKdBAnRB+ANxIAFBB3FyMQCAgEAgB4YgAUEGdCIA/QAEsJFBIgIgBf0SIAL9DQABAgMEBQYHBwYFBAMCAQAiA/1OIAD9AASAkUH90QEgA/1RIAL9TiICIAIgAv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAJgyAIhAUgCAsgBoNCAFINAQsgESEPCyAPDwtBBUEGIAAgARDZAUH/AXFBDUYbC6ELAwN7EH4HfyAAKQMIIAApAwCEIQggAC0AViEYAkACQAJAAkACQAJAAkAgAUH/AXFBAWsOBQECAwQFAAsgA0E/cSEXAn5CASADrSIHhiIJIAApA0AgCISDUARAQoACIAeGIAlCCIggGBsiByAIQn+FQoCAgICA4D9CgID8ByAYG4ODIglCCIYgCUIIiCAYGyAHhAwBCyAYQQFzQQl0IBdBA3RyKQPI/EALIAApAxCDIQcMBQsgACkDGCADQT9xIhdBA3QpA8iEQYMhBwwECyAAKQMgIAApAyhCf4WDIANBBnRBwB9xIhf9AASgkUEiBSAI/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiBP1OIBf9AASAkUEiBv3RASAE/VEgBf1OIBf9AASQkUEiBSAE/U4gBv3RASAE/VEgBf1O/VAiBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIMhByADQT9xIRcMAwsgACkDKCAAKQMgQn+FgyAIIANBOHGtIgeIp0ECdEH4A3EgA0EHcXIxAICAQCAHhiADQQZ0QcAfcSIX/QAEsJFBIgQgCP0SIAT9DQABAgMEBQYHBwYFBAMCAQAiBf1OIBf9AASAkUH90QEgBf1RIAT9TiIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIMhByADQT9xIRcMAgsgACkDKCAAKQMggyAIIANBOHGtIgeIp0ECdEH4A3EgA0EHcXIxAICAQCAHhiADQQZ0QcAfcSIX/QAEsJFBIgYgCP0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgT9TiAX/QAEgJFBIgX90QEgBP1RIAb9TiIGIAYgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAX/QAEoJFBIgYgBP1OIAX90QEgBP1RIAb9TiAX/QAEkJFBIgYgBP1OIAX90QEgBP1RIAb9Tv1QIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEgyEHIANBP3EhFwwBCyAAKQMwIANBP3EiF0EDdCkDyPRAgyEHC0IAIQkgByAAIBhBA3RqKQMAIgeDQgAgB0IBIBethiIKg1AbIAKDIgJCAFIEQCADIAApAzAiESAHgyISeqcgAUH/AXEiAUEFRhsiF0EHcUGAgEBrIRkgCiAKQgFBCEE4IBgbIANqrYYgACkDQCAKg1AbIAEbIhNCf4UhFCAXQT9xIgFBA3QiA0HIiMEAaiEaIAFBBnRBgJHBAGohASADQciMwQBqIRsgA0HI9MAAaiEcIANByITBAGohHSAYQQl0IANyQcj8wABqIQMgF0E4ca0hDCAAIBhBAXNBA3RqIRggACkDKCENIAApAyAhDiAAKQMYIRUgACkDECEWA0AgAkIAIAJ9gyEPIAJCAX0gAoMhAgJAIBJCAFIEQCAcKQMAIBGDIBUgHSkDAIMgFiADKQMAg4SEIQcgCCAPIBOEQn+FgyAKhCELIBgpAwAgFIMiECAbKQMAgyAOg0IAUgRAIAH9AAQgIgUgC/0SIAT9DQABAgMEBQYHBwYFBAMCAQAiBP1OIAH9AAQAIgb90QEgBP1RIAX9TiAB/QAEECIFIAT9TiAG/dEBIAT9USAF/U79UCIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIA6DIAeEIQcLIBopAwAgEIMgDYNCAFIEfiAZIAsgDIinQQJ0QfgDcWoxAAAgDIYgAf0ABDAiBCAL/RIgBP0NAAECAwQFBgcHBgUEAwIBACIF/U4gAf0ABAD90QEgBf1RIAT9TiIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCANgyAHhAUgBwsgEINCAFINAQsgCSAPhCEJCyACQgBSDQALCyAJC9YfAxx+CH8EeyMAQUBqIiIkACABLQBWISFCfyEKIAIEQCABICFBAXNBA3RqKQMAIQoLIAEgIUEDdGopAwAiDEJ/hSETIAEpAxAiFyAMgyEHIAEpAwgiHSABKQMAIh6EIhH9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACEoAkACQAJAAn8CQAJAAkACQCABKQMwIhkgDIMiBFAEQCABKQMYIRgMAQsgASAhQQFzQQN0aikDACIVIAEpAxgiGCAEeiIapyIjQQN0IiApA8iEQYMgIUEJdCAgaikDyPxAIBeDhCAgKQPI9EAiDSAZg4SDIQsgASkDICIbIBWDIgUgICkDyIxBIhaDIgNCAFIEQEJ/IBqGIQkDQCADeiEEIANCAX0gA4MhAyAEp0EDdCkDyIxBQn8gBIYgCYWDIBaDIgYgEYMiCCAIQgF9g1AEQEIBIASGIgRCACAIUBsgC4QhCyAEIA6EIAaEIQ4LIANCAFINAAsLAkAgASkDKCIcIBWDIhAgI0EDdCkDyIhBIgaDIgNQBEAMAQtCfyAahiEIA0AgA3ohBCADQgF9IAODIQMgBKdBA3QpA8iIQUJ/IASGIAiFgyAGgyIJIBGDIg8gD0IBfYNQBEBCASAEhiIEQgAgD1AbIAuEIQsgBCAShCAJhCESCyADQgBSDQALCyANIBODIQkgDiAShCEPAn8CfgJAIAtCAFINAEKAgICAgICAgH9C/wEgIRsiCCABKQM4gyIEUA0AIAQgESAjQThxrSIEiKdBAnRB+ANxICNBB3FyMQCAgEAgBIaDIhRQDQBBASEfIAkgCEL+gICAgICAgP4Ag4QMAQtCACEUQQAgCVANARogCQshBCAVIBeDIghC//79+/fv37//AIMiDUIJhiAIQv79+/fv37//foMiCEIHhoQgDUIHiCAIQgmIhCAhGyEDICNBBnT9AASAkUECQCAjQQN0KQPI+EAgGCAZhIMgFYNQDQAgFSAZgyIIQgBSBEAgCHqnQQN0KQPI9EAgA4QhAwsgFSAYgyIIUA0AA0AgCHqnQQN0KQPIhEEgA4QhAyAIQgF9IAiDIghCAFINAAsLICj9USEpIAVCAFIEQANAIAV6pyIgQQN0KQPIjEEgBINCAFIEQCAgQQZ0IiD9AASgkUEiJyAp/U4gIP0ABICRQSIq/dEBICn9USAn/U4gIP0ABJCRQSInICn9TiAq/dEBICn9USAn/U79UCInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAOEIQMLIAVCAX0gBYMiBUIAUg0ACwtCASAahiENIBBCAFIEQCANIBGFIQgDQCAQeiIFpyIgQQN0KQPIiEEgBINCAFIEQCAIIAVCOIMiBYinQQJ0QfgDcSAgQQdxcjEAgIBAIAWGICBBBnQiIP0ABLCRQSInICn9TiAg/QAEgJFB/dEBICn9USAn/U4iJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgA4QhAwsgEEIBfSAQgyIFIRAgBUIAUg0ACwtBACEgIAogA0J/hYMgCYMiCEIAUgRAA0AgIEHDBU0EQCAAICBBAXRqIAh6p0EGdCAjcjsBACAgQQFqISALIAhCAX0gCIMiBCEIIARCAFINAAsLAkAgH0UNAAJAIBQgDUIBfSIJgyIFUA0AQgFBOEEAICEbIh9BA3KthiIEIAVCAX0gBEIBfYWEQgEgH0ECcq2GIgQgCSAEQgF9hYQgDYQiBIQgBUJ/hYMgDYUgEYNCAFINACADIASDIAUgEoOEQgBSDQAgAg0AICBBwwVLDQAgACAgQQF0aiAFeqdBBnQgI3JBgKABcjsBACAgQQFqISALIBRCACANfYMiBVANAEIBQThBACAhGyIfQQVyrYYiBCAFQgF9IARCAX2FhEIBIB9BBnKthiIEIAkgBEIBfYWEIA2EIgSEIAVCf4WDIA2FIBGDQgBSDQAgAyAEgyAFIBKDhEIAUg0AIAINACAgQcMFSw0AIAAgIEEBdGogBXqnQQZ0ICNyQYCgAXI7AQAgIEEBagwBCyAgCyEfIAwgD4MhBCALQgBSDQEgBEIAUg0CCyAHIgQhCwwFCyALIAtCAX2DQgBSDQUgBCAMhSEMQgAhA0IBIAt6IgeGIgQgFoNQDQFByIzBAAwCCyAMIBuDIA6DIgVCAFIEQCAKIA6DIQYDQCAFeiAFQgF9IAWDIQWnIgJBBnQiIP0ABKCRQSInICj9TiAg/QAEgJFBIir90QEgKP1RICf9TiAg/QAEkJFBIicgKP1OICr90QEgKP1RICf9Tv1QIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgBoMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCACcjsBACAfQQFqIR8LIANCAX0gA4MiBCEDIARCAFINAAsLIAVCAFINAAsLIAwgHIMgEoMiBUIAUgRAIAogEoMhBgNAIAV6IQQgBUIBfSAFgyEFIASnIiBBBnQiAv0ABLCRQSInICj9TiAC/QAEgJFB/dEBICj9USAn/U4iJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACARIARCOIMiBIinQQJ0QfgDcSAgQQdxcjEAgIBAIASGhCAGgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0ICByOwEAIB9BAWohHwsgA0IBfSADgyIEIQMgBEIAUg0ACwsgBUIAUg0ACwsgDCAPQn+FgyIMIBeDIgkgByAOgyIGIA5CB4YgDkIJiCAhG4OEIQQgDkIJhiAOQgeIICEbIAaDIAmEIQsgCUKBgoSIkKDAgAEgI61CB4OGIAeDhCEHDAMLIAQgBoNQDQEgBiEWQciIwQALIAenQQN0aikDACAWgyEDCyADQn8gB4ZCfyAahoWDIAuEIRMgDCAXgyIEIQsgBCEHCyAMIBiDIgVCAFIEQCAKIBODIQkDQCAFIAUiBkIBfYMhBSAGeqciAkEDdCkDyIRBIAmDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgAnI7AQAgH0EBaiEfCyADQgF9IAODIgYhAyAGQgBSDQALCyAFQgBSDQALCyABKQMgIhsgDIMiBUIAUgRAIAogE4MhCQNAIAV6IAVCAX0gBYMhBaciAkEGdCIg/QAEoJFBIicgKP1OICD9AASAkUEiKv3RASAo/VEgJ/1OICD9AASQkUEiJyAo/U4gKv3RASAo/VEgJ/1O/VAiJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAJgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0IAJyOwEAIB9BAWohHwsgA0IBfSADgyIGIQMgBkIAUg0ACwsgBUIAUg0ACwsgASkDKCIcIAyDIgVCAFIEQCAKIBODIQkDQCAFeiEGIAVCAX0gBYMhBSAGpyIgQQZ0IgL9AASwkUEiJyAo/U4gAv0ABICRQf3RASAo/VEgJ/1OIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgESAGQjiDIgaIp0ECdEH4A3EgIEEHcXIxAICAQCAGhoQgCYMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCAgcjsBACAfQQFqIR8LIANCAX0gA4MiBiEDIAZCAFINAAsLIAVCAFINAAsLIBFCf4UiDSAHQgiIIAdC+P///w9CCCAhGyIHhiAhG4MiCUKAgICAgOA/QoCA/AcgIRuDIgggB4YhBUF4QQggIRshJkL/AUKAgICAgICAgH8gIRsiFCABICFBAXNBA3RqKQMAIBODIgYgC0L+/fv379+//36DIgdCCYggB0IHhiAhGyIWgyIPIAkgE4MiEIQgBiAEQv/+/fv379+//wCDIgRCB4ggBEIJhiAhGyIJgyIEhINCAFIEQCAiQYGEjCA2AhBBCEE4ICEbISUgECAUgyEGICJBEGohIwNAQv+BgICAgICAfyAKICMgJGotAAAiAhsgBoMiA0IAUgRAIAIgAkEFayACQQVJG0EMdCEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgJWpBP3FyICByOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgJEEBaiIkQQRHDQALICJBgYSMIDYCEEEJQTkgIRshJSAPIBSDIQYgIkEQaiEjQQAhJANAQv+AgICAgICA/wAgCiAjICRqLQAAIgIbIAaDIgNCAFIEQCACIAJBBWsgAkEFSRtBDHQhIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICVqQT9xciAgcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLICRBAWoiJEEERw0ACyAiQYGEjCA2AhAgBCAUgyEGICZBf3MhJSAiQRBqISNBACEkA0BC/oGAgICAgIB+IAogIyAkai0AACICGyAGgyIDQgBSBEAgAiACQQVrIAJBBUkbQQx0ISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAlakE/cXIgIHI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAkQQFqIiRBBEcNAAsgBCAUQn+FIgeDIQQgByAQgyEQIAcgD4MhDwsgCiAQgyIDQgBSBEBBCEE4ICEbISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAgakE/cXI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAIQgiIIAUgIRsgDYMgCoMgE4MiA0IAUgRAQRBBMCAhGyEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgIGpBP3FyOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgCiAPgyIDQgBSBEBBCUE5ICEbISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAgakE/cXI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAEIAqDIgNCAFIEQCAmQX9zISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAgakE/cXI7AQAgH0EBaiEfCyADQgF9IAODIgQhAyAEQgBSDQALCyABKQNAIAkgFoSDIgRQDQAgIiAZNwM4ICIgHDcDMCAiIBs3AyggIiAYNwMgICIgFzcDGCAiIB03AxAgIiAeNwMIICJBCGogISAEeqciARCGAyIDUA0AIAFBBnRBgMABciEBA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyABcjsBACAfQQFqIR8LIANCAX0gA4MiBCEDIARCAFINAAsLIAAgHzYCiAsgIkFAayQAC8ABAgV+An8Cf0EGIABB//8DcSIGQYDgAUYNABpBBkG+gcIALQAAQQFzQQN0KQPogEIgBkEGdiIHQQdxIABBOHFyIAdBP3EgBkH/vwFLG60iAYhCAYNQDQAaQQVBBkGQgcIAKQMAIgNBiIHCACkDACICgyIEQZiBwgApAwAiBYQgAYhCAoZCBIMgAiADhSABiEIBhkICg4QiAkGAgcIAKQMAIAMgBIWEIAWEIAGIQgGDhCIBpyABQgZaGyACQgZRGwsLMwIBfwF+IAApAzAgACAALQBWIgFBA3RqKQMAgyICUARAQgAPCyAAIAJ6pyABQQFzEM0BC/QCAgt+AX8gASACQQFzQQN0aikDACIGIAEpAxggA0H/AXFBA3QiDykDyIRBgyABKQMQIAJBCXQgD2opA8j8QIOEIAEpAzAgDykDyPRAg4SDIQcgASkDCCABKQMAhCENAkAgDykDyIxBIgsgASkDICAGg4MiBFAEQAwBC0J/IAOthiEMA0AgBHohBSAEQgF9IASDIQQgBadBA3QpA8iMQUJ/IAWGIAyFgyALgyIOIA2DIgogCkIBfYNQBEBCASAFhiIFQgAgClAbIAeEIQcgBSAJhCAOhCEJCyAEQgBSDQALCyAPKQPIiEEiCiABKQMoIAaDgyIEQgBSBEBCfyADrYYhCwNAIAR6IQUgBEIBfSAEgyEEIAWnQQN0KQPIiEFCfyAFhiALhYMgCoMiDCANgyIGIAZCAX2DUARAQgEgBYYiBUIAIAZQGyAHhCEHIAUgCIQgDIQhCAsgBEIAUg0ACwsgACAINwMQIAAgCTcDCCAAIAc3AwAL8AQBCn8jAEEwayIDJABBAUEMELUDIgQEQCADQQA2AhQgBEGJusEAKAAANgAIIARBgbrBACkAADcAACADQQw2AgggAyAENgIEIANBDDYCACADQoCAgIDAADcCDCACBEAgAkEBdCELQQQhDEEMIQIDQCADQRhqIAAgAS8BABCYAkEEQQAgCBsiBCADKAIAIAJrSwRAIAMgAiAEQQFBARBSIAMoAgghAgsgCARAIAMoAgQgAmpBoN7JgwI2AAALIAMgAiAEaiICNgIIIANBJGpBASADQRhqIAMoAiAiBUEISyIEG0EAIAUgBBsQkwEgAygCKCEGAkACQEEAIAMoAiwgAygCJCIKGyIEIAMoAgAgAmtLBEAgAyACIARBAUEBEFIgAygCCCECDAELIARFDQELIAQEQCADKAIEIAJqQQEgBiAKGyAE/AoAAAsgAygCICEFCyADIAIgBGoiAjYCCEEAIQYgA0EkakEBIANBGGogBUEISyIEG0EAIAUgBBsQkwECfwJAQQAgAygCLCADKAIkIgUbIgRBAE4EQCAERQRAQQEhB0EADAMLIAMoAighCkEBIQZBASAEELUDIgcNASAEIQcLIAYQXQALIAQEQCAHQQEgCiAFGyAE/AoAAAsgBAshBiABQQJqIQEgAygCDCAJRgRAIANBDGoQSiADKAIQIQwLIAggDGoiBSAGNgIAIAVBCGogBDYCACAFQQRqIAc2AgAgAyAJQQFqIgk2AhQgCEEMaiEIIAtBAmsiCw0ACwtBESADENMBIgBBDGoQfyAAIAMoAhQ2AhQgACADKQIMNwIMIANBMGokACAADwtBARBdAAvQBwIJfwp+IwBBQGoiAiQAAkACQAJAAkACQEECIAEtAAsiBEECayAEQQJJG0H/AXFBAWsOAwABAgMLIAIgACABLQAAIgEQ2gEgACACLwEAIAIvAQIgARDkASEBDAMLIAAgARDmASEBDAILIAJBEGogACABLwEAIAFBAmotAABBEHRyIgQQjgIgAigCGCIBQQFNBEACfwJAAn8CQCABRQ0AIAIoAhQiAy0ACyIBQQJGDQAgAygCDCEHIAMtAAohBCADLQAIIQUgAykDACEMIAMtAAkMAQsgACkDCCAAKQMAhCILQn+FQoCAgICA4D9CgID8ByAALQBWIgEbgyEQIAApA0AgC4QhESABQQFzQQl0Qcj8wABqIQNCgYKEiJCgwIABIARBCHZBB3GthiEMQoGChIiQoMCAASAEQRB2QQdxrYYhCyAAIAFBA3RqKQMAIhIgACkDEIMhEwNAIAtQDQICfkIBIAt6Ig2GIg8gEYNQBEAgEEKAAiANhiAPQgiIIAEbIg6DIhRCCIYgFEIIiCABGyAOhAwBCyADIA2nQQN0aikDAAsgC0IBfSALgyELIBODQgAgDyASg1AbIAyDUA0ACyANpyEFQQAhAUEACyEGIAIgBzYCNCACIAE6ADMgAiAEOgAyIAIgBjoAMSACIAU6ADAgAiAMNwMoIAAgAkEoahDmAQwBCyACIAE6AD8gAkEMNgIgIAIgAkE/ajYCHCACQShqIgBB/prAACACQRxqEFtBAiAAENMBCyEBIAIoAhAgAigCFEEIQRAQTwwCCyACQQA2AiQgAkKAgICAIDcCHEL/AUKAgICAgICAgH8gAC0AVhshCyABQQR0IQcgAigCFCEGIAIoAhBBACEEQQAhAQNAIAQgBmoiA0ELai0AACIJQQJHBEAgA0EIai0AACEFIANBCWotAAAhCiADKQMAIQwgAiADQQxqLQAAOgA0IAIgCUEBcToAMyACIAo6ADEgAiAFOgAwIAIgDDcDKCACQQZBBCALIAWtiEIBg1AbOgAyIAJBCGogACACQShqQQAQiwIgAi8BCiEFIAIvAQgiAyACKAIcIAFrSwRAIAJBHGogASADQQJBAhBSIAIoAiQhAQsgA0EBcQRAIAIoAiAgAUEBdGogBTsBACABQQFqIQELIAIgATYCJCAHIARBEGoiBEcNAQsLIAZBCEEQEE8gACACKAIgIgAgARDiASEBIAIoAhwgAEECQQIQTwwBCyAAEOABQgBSBEBBDEHeucEAQSMQ1AEhAQwBC0EMQcS5wQBBGhDUASEBCyACQUBrJAAgAQvFAgEBfyMAQUBqIgQkAAJAAkACQAJAIAFBAXEEQCAAIAIQ2QEiAUH/AXFBDUcNAQsgBCAALQBWOgALQQghASAEQQhBCSADGzYCECAEQZW4wQBBjLjBACADGzYCDAwBCyAEIAAtAFY6AAsgBEEIQQkgAxs2AhAgBEGVuMEAQYy4wQAgAxs2AgwgAUEJayIAQf8BcUEDSQ0BCyAEQQM2AjQgBEEMNgIsIAQgBEEMajYCMCAEIARBC2o2AiggBEEcaiIAQZmNwAAgBEEoahBbDAELIAQgAEECdEH8B3EiACgCqP9BNgIYIAQgACgCnP9BNgIUIARBAzYCPCAEQQM2AjQgBEEMNgIsIAQgBEEUajYCOCAEIARBDGo2AjAgBCAEQQtqNgIoIARBHGoiAEGKhsAAIARBKGoQWwsgASAAENMBIARBQGskAAvoAgIEfwF+IwBBQGoiASQAIAFBADoAGyABQgEgAK2GNwMQIAFBBjoAGSABIABB//8DcSICQQZ2IgNBP3E6ABggAUEGQoaCiJjAACACQQx2IgRBA3StiKcgAkGAoAFPGzoAGgJ/AkAgAkGA4AFHBEAgAUEIakHogMIAIAFBEGpBABCLAiABLwEIDQECQAJAIARBBUcNAEGYgcIAKQMAQb6BwgAtAABBA3QpA+iAQoMiBVANACAFeqcgAEE/cUYNAQtB6IDCACABQRBqEOMBDAMLQeiAwgBBASAAIANBB3EgAEEHcUsQ5AEMAgsgAUECOgArQeiAwgAgAUEgahDjAQwBC0ECQcS3wQBBLxDUAQshAiABQTRqIgMgAEG/gcIALQAAEJkCIAFBIGpBASADIAEoAjwiAEEISyIDG0EAIAAgAxsQkwFBASABKAIkIAEoAiAiABtBACABKAIoIAAbIAIQ5wEgAUFAayQAC50WAwh/CH4DeyMAQdABayICJAAgAS0ACCEEIAIgACABKQMAIgsgAS0ACSIJEJECQf8BcSIHOgATIAIgBDoAFAJAAkAgACABEI8CIgpQBEAgAkEIaiAAIAEQiQIgAi8BCEEBcUUNASAAQQEgAi8BCiIAIABBBnZBB3EgAEEHcUsQ5AEhAwwCCyACQQA2AqgBIAJCgICAgCA3AqABIARBP3FBBnQiByABLQAKIgVBDHRyIQlCASAErYYiDEL/AUKAgICAgICAgH8gAC0AVhuDIQ0gACkDKCILIAApAyAiDoUhDyAHQYDAAXIhBiAAKQNAIAyDIQwgCyAOgyIOIAApAzAiEIQhESAAKQMYIAsgDoWEIBCEIQ4gBUEBa0EESSEIA0ACfwJAAn8CQAJAAkACQCAPIAp6IguIQgGGQgKDIA4gC4hCAYOEIBEgC4hCAoZCBIOEUARAIA1CAFINASAFQQZGDQIMBgsgBUEGRw0FDAILIAhFDQQgC6cgCXIMAwsgDEIAUg0BCyAHIAuncgwBCyALpyAGcgshBEEBDAELQQALIgEgAigCoAEgA2tLBEAgAkGgAWogAyABQQJBAhBSIAIoAqgBIQMLIApCAX0gCoMhCiABBEAgAigCpAEgA0EBdGogBDsBACADQQFqIQMLIAIgAzYCqAEgCkIAUg0ACwJ/IAMEQCAAIAIoAqQBIAMQ4gEMAQsCQAJAAkAgBQ4HAgEBAQECAAELQQVBirnBAEEeENQBDAILQQZBqLnBAEEcENQBDAELIAIgBToAhAEgAkEPNgKYASACIAJBhAFqNgKUASACQRhqIgBB4I3AACACQZQBahBbQQYgABDTAQshAyACKAKgASACKAKkAUECQQIQTwwBCyAAKQMIIAApAwCEIQogAC0AViEDAkACQAJAAn4CQAJAAkACQAJAAkAgB0EBaw4FAQIDBAUACyAEQT9xIQUCfkIBIAStIgyGIg0gACkDQCAKhINQBEBCgAIgDIYgDUIIiCADGyIMIApCf4VCgICAgIDgP0KAgPwHIAMbg4MiCkIIhiAKQgiIIAMbIAyEDAELIANBAXNBCXQgBUEDdHIpA8j8QAsgACkDEIMMBQsgACkDGCAEQT9xIgVBA3QpA8iEQYMMBAsgACkDICAAKQMoQn+FgyAEQT9xIgVBBnQiBv0ABKCRQSIUIAr9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIS/U4gBv0ABICRQSIT/dEBIBL9USAU/U4gBv0ABJCRQSIUIBL9TiAT/dEBIBL9USAU/U79UCISIBIgEv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AgwwDCyAAKQMoIAApAyBCf4WDIAogBEE4ca0iDIinQQJ0QfgDcSAEQQdxcjEAgIBAIAyGIARBP3EiBUEGdCIG/QAEsJFBIhIgCv0SIBL9DQABAgMEBQYHBwYFBAMCAQAiFP1OIAb9AASAkUH90QEgFP1RIBL9TiISIBIgEv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIMMAgsgACkDKCAAKQMggyAKIARBOHGtIgyIp0ECdEH4A3EgBEEHcXIxAICAQCAMhiAEQT9xIgVBBnQiBv0ABLCRQSITIAr9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIS/U4gBv0ABICRQSIU/dEBIBL9USAT/U4iEyATIBL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgBv0ABKCRQSITIBL9TiAU/dEBIBL9USAT/U4gBv0ABJCRQSITIBL9TiAU/dEBIBL9USAT/U79UCISIBIgEv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIMMAQsgACkDMCAEQT9xIgVBA3QpA8j0QIMLIAAgA0EDdGopAwAiCoNCACAKIAWtiEIBg1AbIAuDIgpCAFIEQCAHQQVGDQEgABDgAUIAUg0CIAIgCno8AJQBIAJBDTYCJCACQQ82AhwgAiACQZQBajYCICACIAJBE2o2AhggAkGgAWoiAEGuncAAIAJBGGoQWkEDIAAQ0wEhAwwECyACIAc6ABUgAiAEOgAWIAIgAzoAFyAAIAsgCRCQAiEMIAJBGGoiCCAAQTj8CgAAIAJCADcDWCACIANBAXMiBjoAbiACIAApAzg3A1AgAiAAKQNINwNgIAIgACgCUDYCaCACIAAvAVQ7AWwgAiAALQBXOgBvAn4gC3siCkIBUQRAIAggCyAJEJACDAELIAJBGGogARCPAgshDQJ/IAcEQEEEIQFB+rjBAAwBC0EHQQQgC0KBgoSIkKDAgAEgBK1CB4OGUSIIGyEBQf64wQBB+rjBACAIGwshCCACIAE2AnQgAiAINgJwIAcNAiAGQQl0IAVBA3RyKQPI/EAgDINQDQIgACkDECAAIAZBA3RqKQMAQgFBCEE4IAMbIARqrYaDg1ANAiAEQQN2QQdxQQJBBSADG0cNAiACQQ02ApgBIAIgAkEWajYClAEgAkGgAWoiAEHdiMAAIAJBlAFqEFtBByAAENMBIQMMAwsgAkENNgKkASACIAJBFGo2AqABIAJBGGoiAEGLicAAIAJBoAFqEFpBBCAAENMBIQMMAgtBBEHzt8EAQRkQ1AEhAwwBCwJAAkAgDVAEQCALeqchACAMUA0BIApCAVINAiACIAA6AJMBIAJBDTYCtAEgAkENNgKsASACQQ82AqQBIAIgAkEWajYCsAEgAiACQZMBajYCqAEgAiACQRVqNgKgASACQZQBaiIAQe6HwAAgAkGgAWoQW0ECIAAQ0wEhAwwDCyAKQgFRBEAgAkEMNgKYASACIAJBF2o2ApQBIAJBoAFqIgBB/Z3AACACQZQBahBbQQEgABDTASEDDAMLIAJBDTYCvAEgAkEDNgK0ASACQQ82AqwBIAJBDDYCpAEgAiACQRZqNgK4ASACIAJB8ABqNgKwASACIAJBFWo2AqgBIAIgAkEXajYCoAEgAkH4AGoiAEGNiMAAIAJBoAFqEFtBASAAENMBIQMMAgsCfyAJQQZGBEBBBSEBQYW5wQAMAQsgAkEENgLMASACQQU2AsQBIAJBBDYCvAEgAkEGNgK0ASACQQY2AqwBIAJBBDYCpAEgAkGw88AANgLIASACQavzwAA2AsABIAJBp/PAADYCuAEgAkGh88AANgKwASACQZvzwAA2AqgBIAJBl/PAADYCoAEgAkGgAWogCUEDdGoiBCgCBCEBIAQoAgALIQQgAiABNgKYASACIAQ2ApQBAkAgCkIBUQRAIAIgADoAkwEgAkENNgK0ASACQQM2AqwBIAJBDDYCpAEgAiACQZMBajYCsAEgAiACQZQBajYCqAEgAiACQRdqNgKgASACQYQBakGsicAAIAJBoAFqEFsMAQsgC0J/UgRAIAJBDTYCtAEgAkEDNgKsASACQQw2AqQBIAIgAkEWajYCsAEgAiACQZQBajYCqAEgAiACQRdqNgKgASACQYQBakHBisAAIAJBoAFqEFsMAQsgAkEDNgKsASACQQw2AqQBIAIgAkGUAWo2AqgBIAIgAkEXajYCoAEgAkGEAWpB0YjAACACQaABahBbC0EAIAJBhAFqENMBIQMMAQsgAkENNgK8ASACQQM2ArQBIAJBDzYCrAEgAkEMNgKkASACIAJBFmo2ArgBIAIgAkHwAGo2ArABIAIgAkEVajYCqAEgAiACQRdqNgKgASACQZQBaiIAQbuIwAAgAkGgAWoQW0ECIAAQ0wEhAwsgAkHQAWokACADC6gBAQJ/IwBBIGsiAyQAIAMgATYCBCADIAA2AgBBCiEBQaG6wQAhAAJAAkACQEEFIAItADEiBEENayAEQQxNG0H/AXFBBGsOAgABAgtBCSEBQZG6wQAhAAwBC0EHIQFBmrrBACEACyADIAE2AgwgAyAANgIIIANBAzYCHCADQQM2AhQgAyADNgIYIAMgA0EIajYCECACQZ6hwAAgA0EQahDVASADQSBqJAALrQEBAX8jAEEgayIEJAAgBCADNgIIIAQgAjYCBCABQQhJBEAgBEEIIAFrIgI2AgwgBEEENgIcIARBATYCFCAEIARBBGo2AhggBCAEQQxqNgIQQQ1BAUEAIARB34fAACAEQRBqENIBIgEgAjoALSABQQE6ACwgACgCWCICIAAoAlBGBEAgAEHQAGoQSwsgACACQQFqNgJYIAAoAlQgAkECdGogATYCAAsgBEEgaiQAC6MDAgh/BH4jAEGwAWsiAiQAIAJBAEGAAfwLAAJAAkAgASgCBCIFRQ0AIAEoAgAhAwJAA0AgAy0AACIHLQCAhEAiCEUEQCAEQcAARw0DIAZBB0cNAyACKQNoQoGChIiQoMAAUg0DIAdBIUkNAiAHQd8ARg0CIAdBO0YNAgwDCyACIAhBD3FBA3RqIgkgCSkDAEIBIARBP3FBOHOthoQ3AwAgA0EBaiEDIAYgB0EvRmohBiAEIAhBBHZqIQQgBUEBayIFDQALIARBwABHDQEgBkEHRw0BQQAhBSACKQNoQoGChIiQoMAAUg0BCyABIAU2AgQgASADNgIAQQAhAyACQYABakEAQTD8CwADQCACQYABaiADaiACIANqIgFBMGopAwAiDCABKQMAIg2ENwMAIAogDYQhCiALIAyEIQsgA0EIaiIDQTBHDQALIAAgAikDqAE3AzAgACAC/QADgAH9CwMQIAAgCzcDCCAAIAo3AwAgACACKQOgASIKIAIpA5gBhDcDKCAAIAogAikDkAGENwMgDAELIAAgARDqAQsgAkGwAWokAAvDBwINfwF+IwBBIGsiBCQAIABB0ABqIQggAEEQaiEOA0AgASgCACEKQQAhCwJAAkACQAJAAkACQCABKAIEIglFDQAgCi0AACICQSFJDQAgAkE7RyIDIAJB3wBHcSELIAJBL0YNACACQd8ARg0AIAMNAQsgBUEIRwRAIARBDGoiAyAFQcy1wQBBBBCYAyAEQQI2AhwgBCADNgIYIAAgB0G0oMAAIARBGGoQ6AEgBCgCDCAEKAIQQQFBARBPCyAHQQFqIQcgC0UNAkEAIQUgAkH/AXEtAICEQCILDQEgCUUNBSAKLQAAIQIMBAsgAi0AgIRAIgtFDQMLQQEhDEEAIQZBACENAkACQAJ/AkACQAJAAkACQCACQSByQf8BcSIDQesAaw4IAwcHBgcEAgEACyADQeIARw0GQQIMBAtBAwwDC0EEIQxBASEGQX8hDQwDC0EFIQxBfyENDAILQQALIQwLIAUgB3JBB0sNACAMIA1qIgNBBU8NAiAOIANBA3RqIgNCASAHQQN0QThxIAVyQThzrYYiDyADKQMAhTcDACAAIAJBAnZBCHFqIgIgAikDACAPhTcDACAAIAApAyAgD0IAIAYbhTcDIAsgBSALQQR2aiEFIAlFDQMgASAJQQFrNgIEIAEgCkEBajYCAAwDCyAHQQhHBEAgBEEMaiIAIAdBrNzAAEEEEJgDIARBAjYCHCAEIAA2AhhBDUEBQQAgAkGloMAAIARBGGoQ0gEhASAIKAIIIgIgCCgCAEYEQCAIEEsLIAgoAgQhAwJAIAJFDQAgAkECdCIARQ0AIANBBGogAyAA/AoAAAsgAyABNgIAIAggAkEBajYCCCAEKAIMIAQoAhBBAUEBEE8LIARBIGokAA8LIANBBUHw78AAEI0BAAsgASAJQQFrIgM2AgQgASAKQQFqIgY2AgACQAJAIAJB/wFxIgJB2wBHBEAgAkH+AEYNAUEAIQICQCADRQ0AA0AgAiAGaiwAAEG/f0oNASADIAJBAWoiAkcNAAsgAyECCyABIAMgAms2AgQgASACIAZqNgIAIAJBAWohBiACIAlPDQIgBEEMaiIDIAogBhCZAyAEQQI2AhwgBCADNgIYIAAgB0GrocAAIARBGGoQ6AEgBCgCDCAEKAIQQQFBARBPIAVBAWohBQwDCyABEJwDC0EUQQFBACACQdC1wQBB8QAQ0gEhAyAAKAJYIgIgACgCUEYEQCAIEEsLIAAgAkEBajYCWCAAKAJUIAJBAnRqIAM2AgAMAQsLQQAgBiAJQYi2wQAQkQEAC48HAQt/IwBBQGoiAiQAIAJBADYCJCACQoCAgIDAADcCHEEEIQUCfwNAAkAgAkEQaiABEO8BAkACQAJAAkACQAJAIAIoAhAiBARAIAIoAhQiCEUNAQJAIAQtAABB3wFxQcEAa0H/AXFBGkkEQEEAIQMDQCADIAhGDQIgAyAEaiADQQFqIQMtAAAiBkEwayAGQd8ARg0AQf8BcUEKSQ0AIAZB3wFxQcEAa0H/AXFBGkkNAAsLIAQgCEG8s8EAQRAQ7AEhBQwICyAJBEAgCUEMbCEHIAVBBGohAwNAIANBBGooAgBFDQQgCCADKAIAIgUoAghGBEAgBSgCBCAEIAgQvQFFDQcLIANBDGohAyAHQQxrIgcNAAsLQQRBDBC1AyIGRQ0DIAJBNGogBCAIEO0BIAIoAjghBSACKAI0IgNBgICAgHhGBEAgBkEEELYDDAgLIAYgAigCPDYCCCAGIAU2AgQgBiADNgIAIAIgBjYCLEEBIQMgAkEBNgIoQRQhBwJ/A0ACQCACIAM2AjAgAkEIaiABEPABIAIoAggiBUUNACACQTRqIAUgAigCDBDtASACKAI4IgogAigCNCILQYCAgIB4Rg0CGiACKAI8IQwgAigCKCADRgRAIAJBKGoQSiACKAIsIQYLIAYgB2oiBSAMNgIAIAVBBGsgCjYCACAFQQhrIAs2AgAgB0EMaiEHIANBAWohAwwBCwsgCEEERw0HAkACQAJAIAQtAABB5gBrDgMBCgAKCyAELQABQe0ARw0JIAQtAAJB9gBHDQkgBC0AA0HjAEcNCQwBCyAELQABQe0ARw0IIAQtAAJB9gBHDQggBC0AA0HuAEcNCAsgA0UNBiADQQJGBEAgAigCLCIDKAIUQQFHDQggAygCEC0AAEEtRw0ICyAEQQRB3LPBAEEQEOwBCyEFIAJBKGoQfwwHCyACKAIcDAgLQQBBAEGss8EAEI0BAAtBAEEAQfyzwQAQjQEAC0GgzsIAQQE6AAAACyAEIAhB7LPBAEEOEOwBIQUMAgtBAUEAQQBBzLPBABCRAQALIAIoAiQiAyACKAIcRgRAIAJBHGoQSgsgAigCICIFIANBDGxqIgQgAikCKDcCACAEIAIoAjA2AgggAiADQQFqIgk2AiQMAQsLIAJBHGoQgAFBgICAgHgLIQEgACgCACIAEIMBIAAgCTYCCCAAIAU2AgQgACABNgIAIAJBQGskAAt0AQF/IwBBMGsiBCQAIAQgAzYCECAEIAI2AgwgBEEUaiICIAAgARCZAyAEQQM2AiwgBEECNgIkIAQgBEEMajYCKCAEIAI2AiBBDUEAQQAgBEHsjsAAIARBIGoQ0gEgBCgCFCAEKAIYQQFBARBPIARBMGokAAutCQELfyMAQSBrIgUkACAFQRRqIAEgAhCTAUEBIAUoAhggBSgCFCIEGyEIAkACQEEAIAUoAhwgBBsiB0UNACAILQAAQSJHDQBBACEEIAVBADYCHCAFQoCAgIAQNwIUQQEhAyAHQQFHBEAgByAIaiEMIAhBAWohBEEAIQdBASELA0ACQAJ/IAQsAAAiA0EATgRAIANB/wFxIQMgBEEBagwBCyAELQABQT9xIQYgA0EfcSEIIANBX00EQCAIQQZ0IAZyIQMgBEECagwBCyAELQACQT9xIAZBBnRyIQYgA0FwSQRAIAYgCEEMdHIhAyAEQQNqDAELIAhBEnRBgIDwAHEgBC0AA0E/cSAGQQZ0cnIiA0GAgMQARg0BIARBBGoLIQQgBQJ/AkACQAJAAkAgA0HcAEcEQCADQSJGDQFBASEJQQEhCCADQYABSQ0EQQIhCEEAIQkgA0GAEEkNBEEDQQQgA0GAgARJGyEIDAQLIAQgDEcNAUEBIQhBASEJDAMLIAQgDEYNASABIAJBjLTBAEEfEOwBIQEgAEGAgICAeDYCACAAIAE2AgQgBSgCFCALQQFBARBPDAgLIAQtAAAiBkHcAEcEQEEBIQlBASEIIAZBIkcNAgsgByAFKAIUIgNGBEAgBUEUaiAHQQFBAUEBEFIgBSgCFCEDIAUoAhwhBwsgByEIIARBAWohBCADIAdGBH8gBUEUaiADQQFBAUEBEFIgBSgCHAUgCAsgBSgCGCILaiAGOgAAIAdBAWoMAgsgACAFKAIcNgIIIAAgBSkCFDcCAAwGCyAHIQYgBSgCFCAHayAISQRAIAVBFGogByAIQQFBARBSIAUoAhghCyAFKAIcIQYLIAYgC2ohBgJAIAlFBEAgA0E/cUGAf3IhCSADQQZ2IQogA0GAEEkEQCAGIAk6AAEgBiAKQcABcjoAAAwCCyADQQx2IQ0gCkE/cUGAf3IhCiADQf//A00EQCAGIAk6AAIgBiAKOgABIAYgDUHgAXI6AAAMAgsgBiAJOgADIAYgCjoAAiAGIA1BP3FBgH9yOgABIAYgA0ESdkFwcjoAAAwBCyAGIAM6AAALIAcgCGoLIgc2AhwgBCAMRw0BCwsgBSgCGCEDIAUoAhQhBAsgASACQau0wQBBFBDsASEBIABBgICAgHg2AgAgACABNgIEIAQgA0EBQQEQTwwBCwJAAkACQAJAIAJBB00EQCACRQ0CIAEhBCACIQMDQCAELQAAQSJGDQQgBEEBaiEEIANBAWsiAw0ACwwBCyAFQQhqQSIgASACEJIBIAUoAghBAUYNAgtBACEEQQAhAwNAIAMgASAEai0AAEEvRmohAyACIARBAWoiBEcNAAsgA0EHRw0AIAEgAkG/tMEAQRQQ7AEhASAAQYCAgIB4NgIAIAAgATYCBAwDC0EAIQQgB0EASA0BAn8gB0UEQEEBIQNBAAwBC0EBIQRBASAHELUDIgNFDQIgBwRAIAMgCCAH/AoAAAsgBwshBCAAIAc2AgggACADNgIEIAAgBDYCAAwCCyABIAJB07TBAEEiEOwBIQEgAEGAgICAeDYCACAAIAE2AgQMAQsgBBBdAAsgBUEgaiQAC6gBAQV/IAEoAgAhBgJAIAEoAgQiBEUNAANAIAIgBmotAAAiBUEhTyAFQd8AR3ENASAEIAJBAWoiAkcNAAsgBCECCyACIAZqIQUCQCAEIAJrIgRFDQADQCADIAVqLQAAIgJBIUkNASACQTtGDQEgAkHfAEYNASAEIANBAWoiA0cNAAsgBCEDCyABIAQgA2s2AgQgASADIAVqNgIAIAAgAzYCBCAAIAU2AgALwgEBBX8jAEEQayICJAACQCABLQAJQQFHDQADQCACQQhqIAEQ8AEgAigCCEUNASABLQAJQQFxDQALCyABKAIAIQUCQCABKAIEIgRFDQADQAJAIAMgBWotAAAiBkEhSQ0AIAZB3wBGDQAgBkE7Rw0CCyAEIANBAWoiA0cNAAsgBCEDCyABQQE6AAkgASAEIANrNgIEIAEgAyAFajYCACACIAEQ8AEgAigCBCEBIAAgAigCADYCACAAIAE2AgQgAkEQaiQAC5ICAQd/IAEoAgAhBQJ/AkAgASgCBCIEBEAgAS0ACCEIA0AgAiAFaiIHLQAAIgNBIU8gA0HfAEYgCHFFcQ0CIAQgAkEBaiICRw0ACwtBACECIAFBADYCBCABIAQgBWo2AgBBAAwBCyAEIAJrIQRBACECQQAhBQJAA0ACQCACIAdqLQAAIQYgBUEBcSIDRQRAIAZBO0YNASAGQSFJDQEgBkHfAEYgCHENAQsgAkUgBSAGQSJGGyEFQQFBAkEBIAMbIAZB3ABHGyACaiIDIQIgAyAESQ0BDAILCyACIQMLIAEgBCAEIAMgAyAESxsiAms2AgQgASACIAdqNgIAIAdBACADGwshASAAIAI2AgQgACABNgIAC5MCAQR/IwBBIGsiAiQAAkACQCABRQ0AA0AgACADaiIELQAAIgVBIU8gBUHfAEdxRQRAIANBAWoiAyABRw0BDAILCyACIAEgA2siAzYCHCACIAQ2AhhBACEAIAQtAABB3wFxQcEAa0H/AXFBGUsNAQJAIANBB00EQEEBIQADQCAELQAAQTtGDQQgBEEBaiEEIANBAWsiAw0ACwwBCyACQRBqQTsgBCADEJIBQQEhACACKAIQQQFGDQILIAJBCGogAkEYahDuASACKAIIIAIoAgxB2rLBAEHRABCaAwRADAILIAIgAkEYahDuAUEAIQAgAigCBEUNASACKAIALQAAQSJGIQAMAQtBACEACyACQSBqJAAgAAt9AQF/IwBB8ABrIgUkACAFQQBBxAD8CwAgBUIENwNgIAVCADcDWCAFQoCAgIDAADcDUCAFQQA7AUogBUEAOgBIIAVBATYCRCAFIAEgAiADIAVB7wBqQQUQ8wEgACAFIAQQhQMgBUHQAGoQgQEgBUHcAGoQgQEgBUHwAGokAAvGJQIUfwd+IwBBoAFrIgYkAAJAAkACQCACQYAgTQRAAkAgAkEDTQRAIAFBAWshCCACIQcDQCAHRQ0CIAcgCGogB0EBayEHLAAAQQBODQALDAMLIAEoAABBgIGChHhxDQJBBCABQQNqQXxxIgggAWsgASAIRhsiByACQQRrIghJBEADQCABIAdqKAIAQYCBgoR4cQ0EIAdBBGoiByAISQ0ACwsgASAIaigAAEGAgYKEeHENAgtBgICAgHghEQwCCxDWASICQQA6ADAgACgCWCIBIAAoAlBGBEAgAEHQAGoQSwsgACABQQFqNgJYIAAoAlQgAUECdGogAjYCAAwCCyAGQQA2AmQgBkKAgICAEDcCXCABQQJrIRhBACEMA0ACQCAMIQ0CfwJAIAIgCkkNAANAIAEgCmohDgJ/IAIgCmsiCEEHTQRAQQAhB0EAIAhFDQEaA0BBASAHIA5qLQAAQSJGDQIaIAggB0EBaiIHRw0ACyAIIQdBAAwBCyAGQcgAakEiIA4gCBCSASAGKAJMIQcgBigCSAtBAUcEQCACIQoMAgsgByAKaiIIQQFqIQoCQCACIAhNDQAgByAOai0AAEEiRw0AQQAhFSAKIgwMAwsgAiAKTw0ACwsgAiANRg0BQQEhFSANIQwgAgshDiABIA1qIRAgDiANayELAkACQCAJIA0gDkdxRQRAIAYoAlwhDyAGKAJkIQgMAQsgBigCXCEPIAYoAmQhCCABIA5qQQFrLQAAQSJHDQAgDyAIayALSQRAIAZB3ABqIAggC0EBQQEQUiAGKAJkIQgLIAsEQCAGKAJgIAhqIBAgC/wKAAALIAYgCCALajYCZCAQIAtBAWsiCGotAABBIkcEQEEBIQkMAgsgDiAYaiEHA0ACQCALQQFGBEBBACELDAELIAtBAWshCyAHLQAAIAdBAWshB0HcAEYNAQsLIAggC2shCQwBCyAGQegAaiAQIAsQmwMgBigCbCERIAYoAnAiB0ECdiAHQQNxQQBHaiIJIA8gCGtLBEAgBkHcAGogCCAJQQFBARBSCwJAIAdFDQAgByARaiEZIBEhCANAAn8gCCwAACIHQQBOBEAgB0H/AXEhByAIQQFqDAELIAgtAAFBP3EhCSAHQR9xIQ8gB0FfTQRAIA9BBnQgCXIhByAIQQJqDAELIAgtAAJBP3EgCUEGdHIhCSAHQXBJBEAgCSAPQQx0ciEHIAhBA2oMAQsgD0ESdEGAgPAAcSAILQADQT9xIAlBBnRyciIHQYCAxABGDQIgCEEEagshCCAGKAJkIhYhCQJ/IAdB1MwAayIPQQtNBEAgDy0AnrZBIQcLQQEgB0GAAUkiEg0AGkECIAdBgBBJDQAaQQNBBCAHQYCABEkbCyIPIAYoAlwgFmtLBH8gBkHcAGogFiAPQQFBARBSIAYoAmQFIAkLIAYoAmBqIQkCQCASRQRAIAdBP3FBgH9yIRIgB0EGdiETIAdBgBBJBEAgCSASOgABIAkgE0HAAXI6AAAMAgsgB0EMdiEXIBNBP3FBgH9yIRMgB0H//wNNBEAgCSASOgACIAkgEzoAASAJIBdB4AFyOgAADAILIAkgEjoAAyAJIBM6AAIgCSAXQT9xQYB/cjoAASAJIAdBEnZBcHI6AAAMAQsgCSAHOgAACyAGIA8gFmo2AmQgCCAZRw0ACwsgBigCaCARQQFBARBPAkACQCALQQdNBEBBACEHIA0gDkYNAQNAIBAtAABBL0YNAyAQQQFqIRAgC0EBayILDQALDAELIAZBQGtBLyAQIAsQkgEgBigCQEEBRiEHCyAHIBRyQQFxDQBBACEJQQAhFAwBC0EBIRRBACEJIAYoAmQiCEECSQ0AIAYoAmAgCGoiCEEBay0AAEEiRw0AIAhBAmstAAAiCEEgRyAIQQlHcQ0AQQEhCQsgFUUNAQsLIAIgBigCZCAGKAJcIhFBgICAgHhGIggbIQIgASAGKAJgIhUgCBshAQtBACELQQAhBwJAIAJFDQADQAJAIAEgB2otAAAiCEEhSQ0AIAhB3wBGDQAgCEEiRg0AIAhB4ABGDQAgCEEnRw0CCyACIAdBAWoiB0cNAAsgAiEHCyABIAdqIQkCQAJAAkACQAJAAkACQAJAIAIgB2siDkUNACACQQJrIgIgB2shCiABIAJqIQwgDiEIA0ACQAJAIAkgCCICQQFrIghqLQAAIg1BIUkNACANQd8ARg0AIA1BIkYNACANQeAARg0AIA1BJ0cNAQsgCkEBayEKIAxBAWshDCAIDQEMAgsLQQEhCyACQQFNDQACQCANQd0ARw0AIAktAABB2wBHDQAgCUEBaiELQQAhD0EAIQgCQCACQQJrIg1FDQADQCAIIAtqLQAAQSBLDQEgCiAIQQFqIghHDQALIA0hCAsgCCALaiELAkAgDSAIayINRQ0AIAogCGshEANAIAsgD2otAABB3wFxQdsAa0H/AXFB5gFJDQEgECAPQQFqIg9HDQALIA0hDwsgCyAPQc3IwABBAxCaA0UNACALIA9qIQ4CQCANIA9rIgFFBEBBACEHDAELIAogCCAPamshDUEAIQcDQAJAIAcgDmotAAAiCkEhSQ0AIApB3wBGDQAgCkEiRg0AIApB4ABGDQAgCkEnRw0CCyANIAdBAWoiB0cNAAsgASEHCyABIAdGDQggByAOaiEJIAcgD2ogCGpBAmohCANAAkACQCAMLQAAIgFBIUkNACABQd8ARg0AIAFBIkYNACABQeAARg0AIAFBJ0cNAQsgDEEBayEMIAIgCEEBaiIIRw0BDAoLCyACIAhrIQoMAgsgAiELCwJAIAsgDk8NACABIAdqIgFBAWshAkEAIQxBACEKA0ACQCAJIAxqLQAAQSJHDQAgDCEIA0ACQCAIIgdFBEBBACEHDAELIAdBAWshCCACIAdqLQAAQdwARg0BCwsgDCAHa0EBcQ0AIAogCyAMS2ohCgsgDEEBaiIMIA5HDQALIApBAXFFDQAgAUEBayECQQAhCgNAIAoiASAORg0EIAFBAWohCgJAIAEgCWotAABBIkcNACABIQgDQAJAIAgiB0UEQEEAIQcMAQsgB0EBayEIIAIgB2otAABB3ABGDQELCyABIAtJDQAgASAHa0EBcUUNAwsgCiAORw0ACwsgBiALNgJYIAYgCTYCVCALRQ0GDAELIAYgCjYCWCAGIAk2AlQLIAAgBkHUAGoQ6QFBACEHQQAhDiAGKAJYBEAgBigCVC0AAEHfAEYhDgsgBkE4aiAGQdQAahDuASAGKAI4IQECQCAGKAI8IgIOAgMAAgsgAS0AAEHCAGsiB0H/AXFBNk8NAUKBgICBkICAECAHrUL/AYMiGoinQQFxRQ0BQoGAgIAQIBqIpyEHDAILQQAgDiAOQay2wQAQkQEACyABIAJBwbXBAEELEJoDRQRAIAZB6ABqIgggASACEJkDIAZBAjYCYCAGIAg2AlwgAEECQe6fwAAgBkHcAGoQkwMgBigCaCAGKAJsQQFBARBPDAILIAEgAkG688AAQQUQmgNBAXMhBwsgACAHQQFxOgBKCyAAKAJYIAZBMGogBkHUAGoQ7gFBACEIIAYoAjAhCwJAIAYoAjQiEEUEQEEAIQ1BACECQQAhAQwBCyAAKQMoIAApAyBCf4WDIR4gACkDMCEfQQAhD0EAIQFBACECQQAhDQNAAkBBASEKQQchDAJAAkACf0EAIgdBAEEgIAsgD2oiEiwAACIJQdsAa0H/AXFB5gFJIhQbIAlyIhNB/wFxIhdB6wBGDQAaIBdB8QBHBEAgE0HhAGsiDEH/AXFBCE8NAkEAIQpBAQwBC0EAIQxBACEKQQALIQcgDEE4QQAgFBtyIglB/wFxIhIgCSAAIBRBA3RqKQMAIhsgH4MiGnqnIBpQGyITQf8BcUsgCiAHGyEKIBpCgICAgICAgIB/Qv8BIBQbIiCDIhpQBH5CAAUgHkIAIAqtfSAaQgF9IBpCf4WDhYMgIIMgG4MLQgEgCa2GIhtCfyAHG4MhGiAKBH8gGnmnQT9zBSAaeqcLIQkCfyAaUCIKBEAgGyEaIAEhDEEBDAELIAkgEkcEQEIBIAmthiEaQQEhDEEBDAELIAEgE0EHcUEERyAMQQFrQf8BcUEGSXIiCXIhDCAbIRogCSANcgshDSAMIAEgBxshASAaIByEIRwgGyAdhCEdIAIgCnIhAgwBCyAJQS1HDQELIBAgD0EBaiIPRw0BDAILCyAGQegAaiIMIBIgCyAJQQBOIgcbQQEgECAHGxCZAyAGQQI2AmAgBiAMNgJcIABBA0GAocAAIAZB3ABqEJMDIAYoAmggBigCbEEBQQEQTwsCQAJAAkAgA0H/AXFBAmsOAgIAAQtBASEIDAELQQEhCCABQQFxDQBBACEHA0AgACAHaikDACAHQZiywQBqKQMAUiIBRQRAIAdBCEcgB0EIaiEHDQELC0EAIQggAQ0AIAApAxBCgP6DgICAwP8AUg0AIAYgACkDMCIbIAApAxggACkDKCIaIAApAyAiHoMiHyAahYSEIiA3A2ggBiAaIB6FIho3A3AgIELTgYCAgICAgFOFIBsgH4RCmICAgICAgIAYhYQgGkKlgYCAgICAgKV/hYRQDQAgBkGAAjsBcCAGQfAAaiEBQQAhBwNAIAAgASAHai0AABDRASIIRQ0BIAdBAUcgB0EBaiEHDQALCwJAIA1BAXFFDQAgA0H/AXFBAEcgCHIgAnJBAXENACAAKAJYDQAgBkHcAGoiASALIBAQmQMgBkEcNgKcASAGQby2wQA2ApgBIAZBAzYCdCAGQQI2AmwgBiAGQZgBajYCcCAGIAE2AmhBD0EDQQAgB0H+jcAAIAZB6ABqENIBIQEgAEHQAGoiAigCAEUEQCACEEsLIABBATYCWCAAKAJUIAE2AgAgBigCXCAGKAJgQQFBARBPCyAAIAg6AEsgACAcIB0gCBs3AzggBkEoaiAGQdQAahDuASAGKAIoIQECQAJAIAYoAiwiAkECRgRAQSBBACABLQAAIgNBwQBrQf8BcUEaSRsgA3JB4QBrIgMgAS0AAUExayIIckH/AXFBCEkNAQtBACEHA0AgAiAHRg0CIAEgB2ogB0EBaiEHLQAAQS1GDQALIAZB6ABqIgMgASACEJkDIAZBAjYCYCAGIAM2AlwgAEEEQcaewAAgBkHcAGoQkwMgBigCaCAGKAJsQQFBARBPDAELIABBAToASCAAIAMgCEEDdHI6AEkLIAZBhQw7AXAgBkHwAGohAUEAIQdBACEIA0AgASAHai0AACECIAYoAlQgBigCWBDxAUUEQCAGQSBqIAZB1ABqEO4BIAAgAiAGKAIgIAYoAiQQ9AELQQEhByAIQQFxQQEhCEUNAAsgBigCVCECQQAhBwJAIAYoAlgiAUUNAANAIAIgB2otAAAiA0EhTyADQd8AR3ENASABIAdBAWoiB0cNAAsgASEHCyAGIAEgB2siDDYCWCAGIAIgB2oiAzYCVAJAAkAgAyAMEPEBDQAgASAHRg0BIAMtAABBO0YNACAGQegAaiIBIAMgDBCZAyAGQQI2AmAgBiABNgJcIABBAEHunsAAIAZB3ABqEJMDIAYoAmggBigCbEEBQQEQTwwBCyAGQQA6AGUgBiAOOgBkIAYgDDYCYCAGIAM2AlwDQCAGQRhqIAZB3ABqEO8BAn8CQAJAIAYoAhgiAQRAAkAgASAGKAIcIgJBvrXBAEEDEJoDDQAgAkEHTQRAIAJFDQZBACEHA0AgASAHai0AAEEvRg0CIAIgB0EBaiIHRw0ACyACQQRHDQYgAS0AAEHmAGsOAwQGAwYLIAZBEGpBLyABIAIQkgEgBigCEEEBRw0FCyAGQegAaiIIIAEgAhCZAyAGQQI2ApwBIAYgCDYCmAEgAEEAQaqbwAAgBkGYAWoQkwMgBigCaCAGKAJsQQFBARBPCyAGQQA6AHEgBiAOOgBwIAYgDDYCbCAGIAM2AmggBCAGQegAaiAFEQIADAQLIAEtAAFB7QBHDQIgAS0AAkH2AEcNAiABLQADQeMARw0CQQUMAQsgAS0AAUHtAEcNASABLQACQfYARw0BIAEtAANB7gBHDQFBBgshASAGQQhqIAZB3ABqEPABIAYoAggiAkEBIAIbIQoCQCAGKAIMQQAgAhsiDUUNACAKLQAAQStHDQAgDUEBayICRQ0AIAIhCCAKQQFqIgshBwNAIActAABBMGtB/wFxQQlLDQEgB0EBaiEHIAhBAWsiCA0ACyAAIAEgCyACEPQBDAELIAAgASAKIA0Q9AEMAAsACyARQYCAgIB4RwRAIBEgFUEBQQEQTwsNASAAEI4DIAAQkQMMAQsgAEEAQfW0wQBBJRCTAyARQYCAgIB4Rg0AIBEgFUEBQQEQTwsgABCPAyAGQaABaiQAC+oCAgR/AX4jAEFAaiIEJAAgBEEOQQ8gAUH/AXFBBUYiBRs2AhAgBEGHtcEAQZW1wQAgBRs2AgwCQCADRQ0AIABBwABBxAAgBRtqIQZBACEFAkADQCACIAVqLQAAQTBrIgdB/wFxQQlLDQFC/////w8gCEIKfiAHrUL/AYN8IgggCEL/////D1obIQggAyAFQQFqIgVHDQALIAYgCD4CAAwBCwJ/AkAgA0EBRwRAIAItAABBLUcNAUEIQRIgAi0AAUEwa0H/AXFBCkkiBhshBUGktcEAQay1wQAgBhsMAgsgAi0AAEEtRg0CC0ESIQVBrLXBAAshBiAEIAU2AhggBCAGNgIUIARBHGoiBSACIAMQmQMgBEEDNgI8IARBAjYCNCAEQQM2AiwgBCAEQRRqNgI4IAQgBTYCMCAEIARBDGo2AiggACABQc2HwAAgBEEoahCTAyAEKAIcIAQoAiBBAUEBEE8LIARBQGskAAsCAAttAQF/IwBB8ABrIgQkACAEQQBBxAD8CwAgBEIENwNgIARCADcDWCAEQoCAgIDAADcDUCAEQQA7AUogBEEAOgBIIARBATYCRCAEIAEgAiADIARB7wBqQQUQ8wEgACAEQegA/AoAACAEQfAAaiQAC8ABAgR/BHsjAEEQayICJAAgAf0AAzAhBiAB/QADACEHIAH9AAMQIQggAf0AAyAhCSABLQBWIQMgAkEIaiABEIcDIAItAAghBCACLQAJIQUgACADOgBKIAAgCf0LAyAgACAI/QsDECAAIAf9CwMAIAAgBToASSAAIAQ6AEggACAG/QsDMCAAIAEtAFc6AEsgACABLwFUNgJAIABB/pPr3AMgASgCUEEBdiIAIABB/pPr3ANPG0EBajYCRCACQRBqJAALxQkCDH8NfiMAQRBrIgYkACAAKQMgIhIgACkDKCIUhSEVIAApAwgiFiAAKQMAhCEXIBIgFIMiESAAKQMwIhiEIRMgACkDGCARIBSFhCAYhCEZIAEoAnghA0IIIRADQAJAQv8BIBBCAX0iEEIDhoYgF4MiEVAEQEEAIQUMAQtBACEFA0AgESIPQgF9IA+DIREgD3oiD6dBB3EhBAJAIANB9wBLDQAgASADaiAEIAVrQTBqOgAAIAEgASgCeCAEIAVB/wFxR2oiAzYCeCADQfcASw0AIAEgA2pBBUEGIBMgD4hCAoZCBIMgFSAPiEIBhkICg4QiGiAZIA+IQgGDhCIbpyAbQgZaGyAaQgZRGy0AtPNAQQBBICAWIA+IQgGDUBtyOgAAIAEgASgCeEEBaiIDNgJ4CyAEQQFqIQUgEUIAUg0ACwsCQCADQfcASw0AIAEgA2pBOCAFazoAACABIAEoAnggBUEISWoiAzYCeCADQfcASw0AIAEgA2pBLzoAACABIAEoAnggEEIAUmoiAzYCeAsgEEIAUg0AC0GetsEAQZu2wQAgAC0ASiIEGyEFQZu2wQBBmLbBACAEGyEEA0AgA0H3AE0EQCABIANqIAQtAAA6AAAgASABKAJ4QQFqIgM2AngLIARBAWoiBCAFRw0ACyAGQYACOwEIIANBACADQfgATRshCyASQn+FIRUgACkDOCEWIAZBCGohDCAALQBLIAJB/wFxIg1BAEdyQQFxIQ5BACEEA0BCgICAgICAgIB/Qv8BIAwgBCICai0AACIIGyIPIBaDIhFCAFIEQCAAIAhBA3RqKQMAIhAgDyAYg4MiEkIBfSASQn+FgyEXQQQgECAYgyITeqdBB3EgE1AbQQQgDhshBSAQIBWDIA+DIBSDIRMgEXkhEANAIBCnQT9zIglBB3EhBAJ/AkACQAJAAkAgDUEBaw4CAQIACyAFQQRHDQEgBEEHa0F6Tw0BQQVBBCAEIAVLGyEHDAILQgAgF0J/QgAgBCAFSyIHG4UgE4MgElAbIQ8CfyAHRQRAIA96pyEKQQQMAQsgD3mnQT9zIQpBBQshByAPUA0AIAogCUH/AXFGDQELIARBwQBqDAELIActALTzQAshBCADQfcATQRAIAEgA2pBIEEAIARBwQBrQf8BcUEaSRtBACAIGyAEcjoAACABIAEoAnhBAWoiAzYCeAtCASAJrYYiECARhSEPIBAgEVEgD3khECAPIRFFDQALC0EBIQQgAkEBcUUNAAsCQCADQfcASw0AIAEgA2pBLToAACABIAEoAnggAyALRmoiAzYCeCADQfcASw0AIAEgA2pBIDoAACABIAEoAnhBAWoiAzYCeAtBAkEBIAAtAEgiAhshBSAALQBJQQF0Qf4AcUHE88AAakHUwsAAIAIbIQQDQCADQfcATQRAIAEgA2ogBC0AADoAACABIAEoAnhBAWoiAzYCeAsgBEEBaiEEIAVBAWsiBQ0ACyAGIAApA0A3AgggBkEIaiEAQQAhA0EAIQQDQCAAIANBAnRqKAIAIQIgASgCeCIDQfcATQRAIAEgA2pBIDoAACABIAEoAnhBAWo2AngLIAEgAhCWA0EBIQMgBEEBcUEBIQRFDQALIAZBEGokAAvSBwIYfwF+IwBB8ABrIgYkACAGQRBqIAIgAyAEEIECAkACQAJAAkAgBi0AGyIMQQZGDQAgAiADIAYtABkgDBCSAg0AIAMhCSACIQcDQCAJRQ0CIAlBAWshCSAHLQAAIAdBAWohB0HBAGtB/wFxQRlLDQALC0EAIQggBkEANgIsIAZCgICAgBA3AiQgBkHgAGogAiADEP4BIAYoAmAiCSAGKAJkIg1GDQEgBi0AaCEPIAxBAXEhECAMQQZGIRFBAiAMQQJrIAxBAkkbIhJB/wFxIRMgBikDECIep0H/AXEhFCAGLQAZIRUgBi0AGCEWIAYtABohFyAGLQAcIRggBi0AESEZIAYtABIhGiAGLQAQIRtBASEOA0AgCSEHA0ACQCAHQRRqIQkgB0EIai0AACILQRJHIAtBD0YgD3FFcQ0AIA0gCSIHRw0BDAQLCyAGQTBqIAIgAyALEIECAkACQCARRQRAIAIgAyALEJMCIRxBACEHAkAgBi0AOyIKQQZGIh0NAEECIApBAmsgCkECSRsgEkcNAAJAAkACQCATQQFrDgMAAQIGCyAGLQAwIBRGIQcMAgsgFSAGLQA5Rw0BIAYpAzAgHlINASAGLQA4IBZHDQEgFyAGLQA6Rw0BIAogEHFFBEAgCiAMckEBcUUhBwwCCyAGLQA8IBhGIQcMAQsgBi0AMSAZRw0AIAYtADIgGkcNACAbIAYtADBGIQcLIAcgHHINAiAdDQIMAQsgBi0AO0EGRg0BCwJAIAVFDQAgBkEIaiABIAZBMGoiB0EAEIsCIAYvAQgNACABIAcQ4wEiBy0AMSAHEIQBQRFHDQELIAZBBEEAIAgbNgJUIAZBjbrBAEEBIAgbNgJQIAYgC0EUbCkCtL1BNwJYIAZBAzYCbCAGQQM2AmQgBiAGQdgAajYCaCAGIAZB0ABqNgJgIAZBxABqQcOhwAAgBkHgAGoQWyAGKAJEIAYoAkghCwJAAkAgBigCTCIHIAYoAiQgCGtLBEAgBkEkaiAIIAdBAUEBEFIgBigCKCEOIAYoAiwhCAwBCyAHRQ0BCyAHBEAgCCAOaiALIAf8CgAACyAGKAIsIQgLIAYgByAIaiIINgIsIAtBAUEBEE8LIAkgDUcNAAsMAQsgAEGAgICAeDYCAAwBCyAGIARB/wFxQRRsKQK0vUE3AkQCQCAIRQRAIABBgICAgHg2AgAMAQsgBkECNgJsIAZBAzYCZCAGIAZBJGo2AmggBiAGQcQAajYCYCAAQdiGwAAgBkHgAGoQWwsgBigCJCAGKAIoQQFBARBPCyAGQfAAaiQAC4QNAQd/IwBB4ABrIgYkAAJAAkACQAJAAkACQCACRQRAIAZBEGogAUEAEJkDDAELIAEgAmohCAJ/AkADQCABIAdqIgktAABBCWsiCkEXTUEAQQEgCnRBm4CABHEbRQRAIAEgAmpBAWshCkEAIQgDQCAIIApqLQAAQQlrIgFBF0sNA0EBIAF0QZuAgARxRQ0DIAhBAWsiCCACaiAHRw0AC0EADAMLIAIgB0EBaiIHRw0ACyAIIQlBAAwBCyACIAdrIAhqCyEHIAZBEGogCSAHEJkDIAJBgCBLDQELIAYoAhgiDARAAkAgBEUEQEEBIQJBACEIQQAhASADIgkhBwwBC0EAIARrIQggAyAEaiEJIAMhBwJAA0AgBy0AAEEJayIBQRdNQQBBASABdEGbgIAEcRtFBEBBACECQQAgCGshCiAIQQFqIQggAyAEakEBayEJA0AgAiAJai0AAEEJayIBQRdLDQNBASABdEGbgIAEcUUNAyACIAhGIAJBAWshAkUNAAtBASECQQAhCCAHIQlBACEBDAMLQQEhAiAHQQFqIQcgCEEBaiIIDQALQQAhCEEAIQEgCSEHDAELIAIgCmohAUEAIQgCQANAIAcgCGotAABBIUkNAUEBIQIgASAIQQFqIghHDQALIAEhCCAHIQkMAQsgByAIQQFqIgJqIQkgASACayEBQQAhAgsgBigCFCEKIAZBCGogACAHIAggBUEAEI0CAkAgBi8BCEUNAANAIAJBAXENASAJIQgCQCABRQRAQQEhAkEAIQFBACEHDAELQQAhBwJAA0AgByAIai0AAEEhSQ0BQQEhAiABIAdBAWoiB0cNAAsgCCEJIAEhBwwBCyAIIAdBAWoiAmohCSABIAJrIQFBACECCyAIIAcQ+wFFDQALQRBBurvBAEEYENQBIQkMBQsgBkEcaiAAIAMgBCAFQQEQ+QEgBkE4aiADIAQgBRCBAiAGLQBDQQZHBEAgBiAG/QADOP0LAyggACAGQShqEOMBIQkCQAJAAkAgAyAEIAYtADEgBi0AMxCSAkUEQCAGKAIcIgBBgICAgHhGDQkgCS0AMUERRw0BIAAgBigCIEEBQQEQTwwJCyAERQ0CIAMhByAEIQgDQCAHLQAAIgJBCWsiAUEXSw0CQQEgAXRBm4CABHFFDQIgB0EBaiEHIAhBAWsiCA0ACwwCCyAGIAYpAiA3AkwgBiAANgJIIAZBAjYCXCAGIAZByABqNgJYIAZBOGpBx6DAACAGQdgAahBbIAYoAjwhAAJAAkAgBigCQCIBIAkoAgAgCSgCCCIIa0sEQCAJIAggAUEBQQEQUiAJKAIIIQgMAQsgAUUNAQsgAQRAIAkoAgQgCGogACAB/AoAAAsgCSgCCCEICyAJIAEgCGo2AgggBigCOCAAQQFBARBPIAYoAkggBigCTEEBQQEQTwwHCyACQcEAa0H/AXFBCEkhCwsgBigCHEGAgICAeEcEQCAGIAYoAiQ2AlAgBiAGKQIcNwNIDAULIAZBOGogACADIAQgBUEAEPkBIAYoAjgiAUGAgICAeEYNAyAGKAI8IQACQCALBEAgCS0AMUEDSQ0BCyABIABBAUEBEE8gBkGAgICAeDYCSAwFCyAGIAYoAkA2AlAgBiAGKQI4NwNIDAQLIAYgAyAEEPwBIAYoAgAiAQRAIAYoAgQhACAGIAE2AkggBiAANgJMIAZBAzYCLCAGIAZByABqNgIoIAZBOGoiAEG8n8AAIAZBKGoQW0EQIAAQ0wEhCSAGKAIcIgBBgICAgHhGDQUgACAGKAIgQQFBARBPDAULAkAgBigCHEGAgICAeEcEQCAGIAYoAiQ2AkAgBiAGKQIcNwM4DAELIAZBOGogACADIAQgBUEAEPkBCyAGKAI4QYCAgIB4RwRAQRAgBkE4ahDTASEJDAULQRBBg7vBAEE3ENQBIQkMBAtBEEHRusEAQSMQ1AEhBwwECxDWASEHIAZBDzYCTCAGQfS6wQA2AkggBkECNgJEIAYgBzYCQCAGQQM2AjwgBiAGQcgAajYCOCAGQShqQcKOwAAgBkE4ahBbIAcoAgAgB0EEaigCAEEBQQEQTyAHIAYoAjA2AgggByAGKQIoNwIADAMLIAZBgICAgHg2AkgLIAYoAkhBgICAgHhGDQBBECAGQcgAahDTASAJEIQBIQkLIAogDCAJEOcBIQcLIAYoAhAgBigCFEEBQQEQTyAGQeAAaiQAIAcLrwEBA38jAEEgayIDJAAgA0EIaiAAIAEQ/AECQAJAIAMoAggiAkUNACADKAIMQQtHDQAgAikAAELkys2bpq6auPQAhSACQQNqKQAAQuPkpYPHrpq75QCFhEIAUg0AQQEhBAwBC0EIIQIDQCACQYQDRgRAQQAhBAwCCyADQRBqIAAgASACQbS9wQBqLQAAEIECIAJBFGohAkEBIQQgAy0AG0EBSw0ACwsgA0EgaiQAIAQL+wQBCH8jAEEgayIFJAACQCACRQRAQQAhAgwBCyABIAJqA0AgAS0AAEEJayIEQRdLDQFBASAEdEGbgIAEcUUNASABQQFqIQEgAkEBayICDQALQQAhAiEBCyAFQRhqIAEgAhCIAiAFKAIYIQQCQCAFKAIcIgNBfnFBBEYEQCADIQEgBCECA0AgAUUEQEEHIQlBq7rBACEGDAMLIAFBAWshASACLQAAIAJBAWohAkExa0H/AXFBCEkNAAsLQQshCQJAIANFDQBBACEBAkADQCABIARqLQAAIgJBLUYNASACQdgARg0BIAJB+ABGDQEgAyABQQFqIgFHDQALIAMhAQsgAUUNACABIARqIQdBACEGQQAhAgNAAkAgAiAEai0AACIIQQlrIgpBF0sNAEEBIAp0QZuAgARxRQ0AIAEgAkEBaiICRw0BDAMLCyAIQcIAayICQRBLDQFBASACdEGBpAdxRQ0BQQAhAgNAIAEgAkcEQCAFQRBqIAIgBGotAABBvbrBAEEUEJIBIAJBAWohAiAFKAIQQQFGDQEMAgsLIAEgA0YiCARAQQchCQwCCyADIAFBf3NqIgRFDQFBACAHQQFqIgIgCBshByABIANrQQFqIQEDQAJAIAItAAAiA0EJayIIQRdLDQBBASAIdEGbgIAEcUUNACACQQFqIQIgAUEBaiIBDQEMAwsLIANBwgBrIgFBEEsNAUEBIAF0QYGkB3FFDQEDQCAERQRAQbK6wQAhBgwDCyAFQQhqIActAABBvbrBAEEUEJIBIARBAWshBCAHQQFqIQcgBSgCCEEBRg0ACwwBC0EAIQYLIAAgCTYCBCAAIAY2AgAgBUEgaiQAC/cFAQx/IwBBMGshBQJAIANFDQAgAiADQQFrIgZqLQAAIglBMGtB/wFxQQpJDQACQCADQQNJDQAgCUHsAGoiB0H/AXFBDE8NACACIANqQQJrLQAAQZkBRw0AIAIgA0EDayIEai0AAEHiAUcNACAAIAQ2AgggACACNgIEIABBjcnAACAHQf8BcSIAIABBBmsgAEEGSRtrLQAAOgAADwsCQCABQRJrQf8BcUHvAU8EQCAFQoCAgIDgADcCDCAFQQA6ACwgBUIANwIcIAVBiMnAACgCADYCFCAFQYzJwAAvAQA7ARggBSABQf8BcUEUbCIBKALEvUEiCzYCKCAFIAEoAsC9QSIMNgIkIAIgA2ohDSAFQRRqIQ5BACEJA0AgCSIBQQFqIQkgASAOai0AACEPIAshBiAMIQQgCiEIAkADQCAEIQcgCEEBcQ0BAn8gBkUEQEEAIQZBASEKQQEhCEEAIQEgBwwBC0EAIQECQANAIAEgB2otAABBCWsiBEEXTUEAQQEgBHRBm4CABHEbDQFBASEIIAYgAUEBaiIBRw0AC0EBIQogBiEBIAcMAQtBACEIIAYgAUEBaiIEayILIQYgBCAHaiIMCyEEIAFFDQALIAUgCjoALCAFIAs2AiggBSAMNgIkIAEgA00EQCADIAFrIQZBACABayEBA0AgAUUNBSABIA1qIQQgBy0AACEIIAFBAWohASAHQQFqIQdBIEEAIAQtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXEgCEEgQQAgCEHBAGtB/wFxQRpJG3JB/wFxRg0ACwsgCUEGRw0BCwsgAEEGOgAADwtBASEBAkACQAJAAkACQAJAAkAgCUEgciIDQesAaw4IAgQEBgQDAQUACyADQeIARw0DQQIhAQwFC0EEIQEMBAtBBSEBDAMLQQAhAQwCCyAAQQY6AAAPC0EDIQELIAAgBjYCCCAAIAI2AgQgACABOgAADwsgACAGNgIIIAAgAjYCBCAAIA86AAAPCyAAQQY6AAALvAEBAn8CQCACQQNNBEAgAUEBayEBA0AgAkUEQEEBIQMMAwsgASACaiACQQFrIQIsAABBAE4NAAtBACEDDAELIAEoAABBgIGChHhxDQBBBCABQQNqQXxxIgQgAWsgASAERhsiBCACQQRrIgJJBEADQCABIARqKAIAQYCBgoR4cQ0CIARBBGoiBCACSQ0ACwsgASACaigAAEGAgYKEeHFFIQMLIAAgAzoACCAAQbDAwQA2AgQgAEG0vcEANgIAC/AFAQp/IwBBEGsiBCQAIARBADYCDCAEQoCAgIAQNwIEIAMEQCACIANqIQ0gAUH/AXFBFGxBtL3BAGohC0EBIQwDQEEBIQogBAJ/AkACQAJAAkACQAJAAkACQAJAAkAgAiwAACIDQSByQf8BcSIBQesAaw4IAwcHBAcFAgEACyABQeIARw0GQQIhCgwDC0EDIQoMAgtBBCEKDAELQQUhCgsgA0HBAGtB/wFxQRpPDQIgCygCECEFIAsoAgwhBkEAIQgDQCAFIQkDQCAIIQEDQCABQQFxDQYgCUUEQEEAIQlBASEIDAILQQAhAwJAAkADQCADIAZqLQAAQQlrIgFBF01BAEEBIAF0QZuAgARxGw0BIAkgA0EBaiIDRw0AC0EBIQgMAQsgBiADQQFqIgVqIQZBACEBIAkgBWsiBSEJIANFDQELCwsgCkEBayIKDQALDAELIANBwQBrQf8BcUEZSw0BIAsoAhAhBSALKAIMIQZBACEICwNAIAYhASAIDQICQCAFRQRAQQEhCEEAIQVBACEDDAELQQAhAwJAA0AgASADai0AAEEJayIGQRdNQQBBASAGdEGbgIAEcRsNAUEBIQggBSADQQFqIgNHDQALIAEhBiAFIQMMAQsgASADQQFqIglqIQYgBSAJayEFQQAhCAsgA0UNAAsMAgtBAUECIANBAE4iBRsiBiAEKAIEIAciAWtLBH8gBEEEaiABIAZBAUEBEFIgBCgCCCEMIAQoAgwFIAELIAxqIgEgBQR/IAMFIAEgA0G/AXE6AAEgA0HAAXFBBnZBQHILOgAAIAYgB2oMAgtBACEBCwJAAkAgA0EAIAEbIgMgBCgCBCAHa0sEQCAEQQRqIAcgA0EBQQEQUiAEKAIIIQwgBCgCDCEHDAELIANFDQELIANFDQAgByAMaiABQQEgARsgA/wKAAALIAMgB2oLIgc2AgwgAkEBaiICIA1HDQALCyAAIAQoAgw2AgggACAEKQIENwIAIARBEGokAAuEBAEEfyMAQRBrIgJBADYCCCACQgA3AwACQAJAIAFB/wNxIgNB/wJNBEAgAiADQQZ2IgUtALTzQDoAACACIAVBAEciA3IgAUELdkEPcSIEQeAAcjoAACACIARBAEcgA2oiA3IgAUEPdkEPcSIEQTByOgAAIAIgAyAEQQBHaiIDckH4ADoAACACIAMgAUEJdkEBcWoiAzYCCCACIANqIAFBB3FB4QBqOgAAIAIgAigCCEEBaiIDNgIIIANBB00EQCACIANqIAFBA3ZBB3FBMWo6AAAgAiACKAIIQQFqIgM2AggLIAFBE3ZBB3EiBEEGa0F7SQ0BIANBB0sNASAFDQEgAiADakE9OgAAIAIgAigCCEEBaiIDNgIIIANBB0sNAiACIANqQQYgBCAEQQZPGy0AtPNAOgAAIAIgAigCCEEBaiIDNgIIDAELQdDJwAAhBUECIQQCQAJAAkAgA0GAA2sOAgABAgtBn7fAACEFQQMhBAwBC0G/t8EAIQVBBSEEC0EAIQMDQCADQQdNBEAgAiADaiAFLQAAOgAAIAIgAigCCEEBaiIDNgIICyAFQQFqIQUgBEEBayIEDQALCyADQQdLDQAgAiADakEjQSsgAUGAgIB+cUGAgIACRhs6AAAgAiACKAIIIAFBCnZBAXFqNgIICyAAIAIoAgg2AgggACACKQMANwIAC8MIAQl/IwBBMGsiBSQAAkACQCACQYAgTQRAAkAgAkUNAANAIAEgBGotAABBIEsNASACIARBAWoiBEcNAAsgAiEECyAFQQhqIAEgBGogAiAEaxCIAiAFKAIMIQkgBSgCCCEKIANB/wFxQQ9GBEAgBUEkaiAKIAkQkwEgBSgCJARAIABBBjoACwwECyAFKAIsIQEgBSgCKCECIAVBADYCLCAFQoCAgIAQNwIkAkAgAUUNACABIAJqIQwgBUEkakEAIAFBAnYgAUEDcUEAR2pBAUEBEFIDQAJ/IAIsAAAiAUEATgRAIAFB/wFxIQcgAkEBagwBCyACLQABQT9xIQQgAUEfcSEDIAFBX00EQCADQQZ0IARyIQcgAkECagwBCyACLQACQT9xIARBBnRyIQQgAUFwSQRAIAQgA0EMdHIhByACQQNqDAELIANBEnRBgIDwAHEgAi0AA0E/cSAEQQZ0cnIiB0GAgMQARg0CIAJBBGoLIQJBACEDQQAhBAJAA0ACQCAEQRVGDQAgBC0A0rtBIQYCfyAEQQhrQQNPBEAgBEHTu8EAai0AAEE/cSAGQR9xQQZ0ciEGIARBAmoMAQsgBEEBagshBCADQRRGDQAgA0Hnu8EAai0AACEBAn8gA0EETwRAIANB6LvBAGotAABBP3EgAUEfcUEGdHIhASADQQJqDAELIANBAWoLIQMgBiAHRw0BDAILCyAHIQELIAUoAiwiByEGAn9BASABQYABSSIIDQAaQQIgAUGAEEkNABpBA0EEIAFBgIAESRsLIgQgBSgCJCAHa0sEfyAFQSRqIAcgBEEBQQEQUiAFKAIsBSAGCyAFKAIoaiEDAkAgCEUEQCABQT9xQYB/ciEGIAFBBnYhCCABQYAQSQRAIAMgBjoAASADIAhBwAFyOgAADAILIAFBDHYhCyAIQT9xQYB/ciEIIAFB//8DTQRAIAMgBjoAAiADIAg6AAEgAyALQeABcjoAAAwCCyADIAY6AAMgAyAIOgACIAMgC0E/cUGAf3I6AAEgAyABQRJ2QXByOgAADAELIAMgAToAAAsgBSAEIAdqNgIsIAIgDEcNAAsLIAUoAiQgBUEQaiAFKAIoIgIgBSgCLEEPEIcCIAJBAUEBEE8MAgsgBUEQaiAKIAkgAxCHAgwBCyAAQQY6AAsMAQsgBS0AG0EGRwRAIAAgBf0AAxD9CwMADAELQQIhBgJAIAogCUHetsEAQRwQmgMNAEEGIQYgCUUNACAJIApqQQAhBEEAIQMDQAJAAkACQCAEIApqLQAAIgFBzgBNBEAgAUEtaw4EAwUFAQILIAFBzwBGDQAgAUHvAEcNBAsgA0EBaiEDDAELIAFBIEcNAgsgCSAEQQFqIgRHDQALIANBfnFBAkcNACAKLQAAQS1GDQBBAWstAABBLUYNACAAIANBAkY6AABBAyEGCyAAIAY6AAsLIAVBMGokAAuNAQEEfwJAIAEoAgQiBEUNACAEIAEoAgAiB2pBAWstAAAhBgNAIAYgAi0AAEYEQCAHQQJrIQIDQAJAIARBAUYEQEEAIQMMAQsgAiAEaiAEQQFrIgMhBC0AAEEhSQ0BCwsgASADNgIEQQEhBQwCCyACQQFqIQIgA0EBayIDDQALCyAAIAY6AAEgACAFOgAAC5EBAQR/An9BACABKAIEIgJFDQAaQQBBIEEAIAIgASgCACIDakEBay0AACIFQcEAa0H/AXFBGkkbIAVyQeEAa0H/AXFBB0sNABogA0ECayEEA0ACQCACQQFGBEBBACECDAELIAIgBGogAkEBayECLQAAQSFJDQELCyABIAI2AgRBAQshBCAAIAU6AAEgACAEOgAAC5ABAQJ/IwBBIGsiAiQAIAJBGGogAEHksMAAQQEQggIgAi0AGCEDIAAgARCGAkH/AXEhAQJAAkAgA0UEQEEGIQMgAUEGRw0BDAILIAJBEGogAEH8qsAAQQEQggJBByEDIAFBBkYNASACLQAQQQFxRQ0BCyACQQhqIABB3LbBAEECEIICIAEhAwsgAkEgaiQAIAMLdwEEfwJAIAEoAgQiAkUNACACIAEoAgAiBGpBAWstAABBMWsiBUH/AXFBB0sNACAEQQJrIQMDQAJAIAJBAUYEQEEAIQIMAQsgAiADaiACQQFrIQItAABBIUkNAQsLIAEgAjYCBEEBIQMLIAAgBToAASAAIAM6AAALgQEBBH8jAEEQayICJAAgAkEEaiABIAAoAgAgACgCBBD9ASACLQAEIgRBBkcEQCACKAIMQQFqIQEgAigCCCEDA0ACQCABQQFGBEBBACEBDAELIAEgA2ogAUEBayEBQQJrLQAAQSFJDQELCyAAIAE2AgQgACADNgIACyACQRBqJAAgBAvWCgIRfwF+IwBBQGoiBCQAAkACQAJ/AkAgAkEESQ0AIAEtAAMgAS0AAiEGIAEtAAEgAS0AACEKQQYhCAJAAkAgAkEEaw4CAQACCyABLQAEIglB4gBrIgtBEEsNAUEBIAt0QYGgBnFFDQECQAJAAkACQAJAAkACQCAJQSByIglB6wBrDggFBwcBBwYEAwALIAlB4gBGDQEMBgtBASEIDAULQQIhCAwEC0EDIQgMAwtBBCEIDAILQQUhCAwBC0EAIQgLQTFrIgcgCkHhAGsiCnJB/wFxQQdLDQBBMWsiBSAGQeEAayIGckH/AXFBB0sNACAFQQN0IAZyIQJCASAHQQN0IApqrYYhFUEGIQVBAAwBCyAEIAI2AjAgBCABNgIsIARBLGoiByIFIAMQhAJB/wFxIghBB0YNASAEQShqIAVBhbPAAEEBEIICIAQtACghESAEQSBqIAUQhQIgBC0AIEUNASAELQAhIRIgBEEYaiAFEIMCIAQtABhFDQFBIEEAIAQtABkiBkHBAGsiDUH/AXFBGkkbIAZyIg5B4QBrIgpB/wFxQQdLDQEgBEEQaiAFQdi2wQBBBBCCAiAELQARIQwgBC0AECEFIARBCGogBxCFAiAELQAJIRMgBC0ACCEHAn8CQAJAIAQoAjBBAUcNACAEKAIsIgktAAAiD0HJAGtB/wFxQfgBSQ0AIA1B/wFxQRpJIAdxDQBBASELIARBNGogAyAJQQEQ/QEgBC0ANEEGRw0BCyAEIARBLGoQgwIgBC0AAEUEQEEAIQsMAQtBACELQSBBACAELQABIglBwQBrQf8BcUEaSRsgCXJB4QBrIhBB/wFxQQhJDAELQQALIQkgBEEsaiADEIYCIRQgByAJckF/cyAFcSAMQS1GcSAGQcIARnENASAEKAIwDQEgBSAMQS1HcSARQQFxciEMQoGChIiQoMCAASAQrUIHg4ZCfyAJG0L/ASATQQN0rYZCfyAHQQFxG4MhFQJAAkAgFEH/AXEiBkEGRwRAQQAhBSAMIAkgBkEAR3JyRQ0BIAYhBQwCCyAJBEBBBiEFIAdBAXENAkEAIQUgEEH/AXEgCkH/AXFHDQIjAEEQayIGJAAgBiAOOgAPIAYgAyAGQQ9qQQEQ/QEgBi0AACEHIAZBEGokACAHQQZHIAdBAEdxRQ0CDAQLIAcgBSAMcnJBAXENA0KBgoSIkKDAgAEgCq2GIRVBACEFDAELIBVCgYKEiJCgwIABIAqthoMhFQsgCiASQQN0QThxciECAkAgCwRAQSBBACAPQcEAa0H/AXFBGkkbIA9yIgNB4QBrIgFB/wFxQQhJDQELQQAMAQsgA0H/AXEgDkH/AXFHIA1B/wFxQRpJcQshAyAAIAE6AAwgACADOgALIAAgCDoACiAAIAU6AAkgACACOgAIIAAgFTcDAAwBCwJAAkACQAJAIAJBAk0EQEEGIQggAkECRw0EIAEtAAAiBUHhAGtB/wFxQQdLDQQMAQsgAS0AACIFQeEAa0H/AXFBB0sNAiABLQACIghB4QBrQf8BcUEHSw0AQX0hBkEDIQcgAS0AASIKQfgARg0BIApBOkYNAQsgAS0AASIIQeEAa0H/AXFBCE8NAUF+IQZBAiEHCyAEIAIgBmo2AjggBCABIAdqNgI0IARBNGogAxCEAkH/AXEiAUEHRg0AIAQoAjgNACAFQf8BcSAIayICIAJBH3UiAnMgAmtBAUcNACAAIAhBEHQgBUHhAGtB/wFxQQh0ciABckGAgIQDayIBOwEAIABBAmogAUEQdjoAAEEFIQgMAQtBBiEICyAAIAg6AAsLIARBQGskAAu9AwEEfwJAIAIEQCABQQFrIQQDQAJAIAIgBGotAAAiA0EhSQ0AAkAgA0Ehaw4DAQQBAAsgA0E/Rg0AIANBK0cNAwsgAkEBayICDQALC0EAIQILIAJBAWohAwJAA0AgA0EBRg0BIAEgA2ogA0EBayEDQQJrLQAAIgRBIUkNACAEQS5GDQALIANBAUYNACAEQegARw0AIAEgA0ECayIDai0AAEHjAEcNACADBEADQAJAIAMiAkEBayIDIAFqLQAAIgRBIUkNAAJAIARBIWsOAwEEAQALIARBP0YNACAEQStHDQMLIAMNAAsLQQAhAgsgAiEDAkADQCADRQ0BIANBAWsiAyABai0AACIEQSFJDQAgBEEuRg0ACyAEQSByQfAARw0AIAFBAWshBgNAIANFDQEgAyAGaiADQQFrIgQhAy0AACIFQSFJDQAgBUEuRg0ACyAFQSByQeUARw0AIAMEQCABIANqQQFrIQMgBCECA0ACQCADLQAAIgRBIUkNAAJAIARBIWsOAwEEAQALIARBP0YNACAEQStHDQMLIANBAWshAyACQQFrIgINAAsLQQAhAgsgACACNgIEIAAgATYCAAu7AgICfwR+AkACQCABIAEtAFYiA0EDdGopAwAiBiABKQMwgyIFUA0AQgEgBXoiB4YiBSACKQMAUg0AIAEgBSACLQAJEJECQf8BcUEFRw0AIAItAApBBkcNACAFQoCAgICAgICAf0L/ASADGyIIg1ANAEIBIAItAAgiA62GIgUgCINQDQAgB6chBCABLQBXIQICQCABKQMoIAEpAyBCf4WDIAaDIAWDQgBSBEBBASEBIAJBAXENAUEAIQIgA0EHcUEBa0EGTw0BCyACQQFxDQEgBEEHcUEERw0BQQAhAQJAIANBB3FBAmsOBQADAwMAAwsgA0E4cUEHQQAgAyAESxtyQQZ0IARyQYCgAXIhAkEBIQEMAgsgA0E/cUEGdCAEckGAoAFyIQIMAQtBACEBCyAAIAI7AQIgACABOwEAC80BAgV+AX9BBiEJAkAgA0H/AXFBBkYEQCABrUL/AYMhBAwBC0GQgcIAKQMAIgVBiIHCACkDACIGgyIHQZiBwgApAwAiCIQgAa1C/wGDIgSIQgKGQgSDIAUgBoUgBIhCAYZCAoOEQYCBwgApAwAgBSAHhYQgCIQgBIhCAYOEQgBSDQBBBiADQgEgAq2GQv8BQoCAgICAgICAf0G+gcIALQAAG4NQGyEJCyAAQQA6AAsgACAJOgAKIABBBjoACSAAIAI6AAggAEIBIASGNwMAC5cCAQJ/IwBBIGsiBCQAAkACfwJAAkACQAJAAkBBAiACLQALIgVBAmsgBUECSRtB/wFxQQFrDgMBAwIAC0EAIQIgAwRAIAEQ4AFQIQILQYDgASEFDAULIAQgASACLQAAENoBIAQvAQBBAXFFBEBBACECDAULIAEgBC8BAiIFENwBQf8BcUEGRyECDAQLIARBFGogASACLwEAIAJBAmotAABBEHRyEI4CIAQoAhghAyAEKAIcQQFGDQFBAAwCCyAEQQhqIAEgAhCMAiAELwEKIQUgBC8BCCECDAILIARBEGogASADEIwCIAQvARIhBSAELwEQCyECIAQoAhQgA0EIQRAQTwsgACACOwEAIAAgBTsBAiAEQSBqJAAL5AICBX4FfyMAQRBrIgkkAAJAIAEgAhCPAiIDIANCAX2DQgBSDQAgA0IAUgRAIAItAAohCiACLQAIIQwCQAJAIAEpAygiBCABKQMgIgWDIgYgASkDMCIHhCADeiIDiEIChkIEgyAEIAWFIAOIQgGGQgKDhCABKQMYIAQgBoWEIAeEIAOIQgGDhFAEQCAMQT9xIQtCASAMrYYiBEL/AUKAgICAgICAgH8gAS0AVhuDQgBSDQIgCkEGRw0EIAEpA0AgBINQDQEgA6cgC0EGdHJBgMABciECQQEhCAwECyAKQQZHDQMgDEE/cSELCyADpyALQQZ0ciECQQEhCAwCCyAKQQFrQf8BcUEETw0BIAOnIAtBBnRyIApBDHRyIQJBASEIDAELIAlBCGogASACEIkCIAkvAQhBAXFFDQAgASAJLwEKIgIQ3AFB/wFxQQZHIQgLIAAgAjsBAiAAIAg7AQAgCUEQaiQAC4MDAgZ/AX4jAEEwayIGJAAgBkEgaiACIAMgBBCBAgJAAkAgBi0AKyIHQQZGDQAgBiAGKAAnNgAXIAYgBikDIDcDECAGIAYoAiw2AhwgBiAHOgAbIAZBCGogASAGQRBqIAUQiwJBASEFIAYvAQhBAXFFDQAgBi8BCiEIIAIgAyAGLQAZIAcQkgJFDQFBASEHIARBEmtB/wFxQe8BTwRAIAIgAyAEEJMCIQcLIAZBIGogAiADEP4BIAYoAiAiBCAGKAIkIglGDQEgBi0AKCEKQn4gCK2JIQwgB0F/cyEHA0ACQCAHIARBCGotAAAiBUEAR3ENACAFQRJGDQAgBUEPRiAKcQ0AIAZBIGoiCyACIAMgBRCBAiAGLQArIgVBBkYNACAFQQFLDQAgBi0AKUEBa0H/AXFBBEsNACAGLQAqQQZHDQAgASALEI8CIAyDUA0AQQAhBQwDCyAEQRRqIgQgCUcNAAtBASEFDAELQQAhBQsgACAIOwECIAAgBTsBACAGQTBqJAALpgQCBX8EfiMAQUBqIgMkAEL/AUKAgICAgICAgH8gAS0AVhshCkKBgoSIkKDAgAEgAkEIdkEHca2GIQtCgYKEiJCgwIABIAJBEHZBB3GthiEIIAJB/wFxQQZGIQQCQAJAAkADQCADQQA6ADsgA0EAOgA5IAMgCzcDMCADIAh6Igk8ADggCEIBfSAIgyEIIAMgAjoAOiAERSAKIAmIQgGDUHFFBEAgASADQTBqEI8CQgBSDQILIAhCAFINAAsgAEEANgIIIABCgICAgIABNwIADAELIAMgAygANzYAFyADIAMpAzA3AxBBCEHAABC1AyIERQ0BIAQgAygAFzYAByAEIAMpAxA3AwAgBEEAOgALIANBATYCDCADIAQ2AgggA0EENgIEAkAgCFANACACQf8BcUEGRiEHQQEhBQNAIANBADoAOyADQQA6ADkgAyALNwMwIAMgCHoiCTwAOCAIQgF9IAiDIQggAyACOgA6AkAgB0UgCiAJiEIBg1BxRQRAIAEgA0EwahCPAkIAUg0BCyAIQgBSDQEMAgsgAyADKAA3NgAnIAMgAykDMDcDICADKAIEIAVGBEAgA0EEaiAFQQFBCEEQEFIgAygCCCEECyAEIAVBBHRqIgYgAygAJzYAByAGIAMpAyA3AwAgBkEAOgALIAMgBUEBaiIFNgIMIAhCAFINAAsLIAAgAygCDDYCCCAAIAMpAgQ3AgALIANBQGskAA8LQQgQXQALWAIBfgF/IAAgACABKQMAIgIgAS0ACRCRAkH/AXEgAiABLQAIIgMQ3QEhAiABLQALQQFGBH4gAEEAQoGChIiQoMCAASABMQAMQgeDhiADEN0BIAKEBSACCwuOAQEDfkJ/IQMCQCACQf8BcSICQQZGDQAgACkDMCEDIAApAyghBCAAKQMgIQUCQAJAAkACQAJAIAJBAWsOBQECAwQFAAsgACkDECEDDAQLIAApAxghAwwDCyAFIARCf4WDIQMMAgsgBCAFQn+FgyEDDAELIAQgBYMhAwsgACAALQBWQQN0aikDACADgyABgwuNAQIEfgF/QQYhByABQgBSBH9BBUEGIAApAygiBCAAKQMgIgODIgUgACkDMCIGhCABeiIBiEIChkIEgyADIASFIAGIQgGGQgKDhCIDIAApAxggBCAFhYQgBoQgAYhCAYOEIgGnIAFCBlobIANCBlEbBUEGCyACIAJB/wFxQQZGGyIAQQAgAEH/AXFBBkcbC7IBAQR/AkACQAJAIAFFDQAgACEFIAEhBANAAkAgBS0AACIGQQlrIgdBF0sNAEEBIAd0QZuAgARxRQ0AIAVBAWohBSAEQQFrIgQNAQwCCwtBACEEIAZB4QBrQf8BcUEISQ0BCyADQf8BcUEBSw0BIAJB/wFxIgJBBkcEQCACRQ8LA0AgAUUNAiABQQFrIQFBASEEIAAtAAAgAEEBaiEAQeEAa0H/AXFBGUsNAAsLIAQPC0EAC4MBAQR/IwBBEGsiAyQAAkAgAUUNAANAAkAgAC0AACIFQQlrIgZBF0sNAEEBIAZ0QZuAgARxRQ0AIABBAWohACABQQFrIgENAQwCCwsgBUHBAGtB/wFxQQdLDQAgAyAFOgAPIAMgAiADQQ9qQQEQ/QEgAy0AAEEGRiEECyADQRBqJAAgBAuPAwEFfyMAQTBrIgMkAAJAIAFBgCBNBEAgA0EYaiAAIAEQmwMgA0EQakG+gcIALQAAIAMoAhwiByADKAIgEJUCAkAgAygCECIFBEAgA0EIaiAFIAMoAhQQlgJB6IDCACAAIAEgAygCCCADKAIMIAIQ+gEhAgwBCwJAIAFFBEAgACECDAELQQAgAWshBiAAIAFqIQUgACECAkADQCACLQAAQQlrIgRBF01BAEEBIAR0QZuAgARxG0UEQCAGQQFqIQUgACABakEBayEAQQAhBANAIAAgBGotAABBCWsiAUEXSw0DQQEgAXRBm4CABHFFDQMgBCAFRiAEQQFrIQRFDQALQQAhBAwDCyACQQFqIQIgBkEBaiIGDQALQQAhBCAFIQIMAQsgBCAGayEECyADQSRqIAIgBBCZAyADKAIoIgAgAygCLEEBQYy3wQBBMxDUARDnASECIAMoAiQgAEEBQQEQTwsgAygCGCAHQQFBARBPDAELQeiAwgAgACABIAAgASACEPoBIQILIANBMGokACACC8kEAQZ/AkAgA0UEQEEAIQMMAQtBACADayEGIAIgA2ohBCACIQUCQANAIAUtAABBCWsiCEEXTUEAQQEgCHRBm4CABHEbRQRAQQAgBmshBCAGQQFqIQYgAiADakEBayECA0AgAiAHai0AAEEJayIDQRdLDQNBASADdEGbgIAEcUUNAyAGIAdGIAdBAWshB0UNAAtBACEDIAUhAkEAIQQMAwsgBUEBaiEFIAZBAWoiBg0AC0EAIQMgBCECQQAhBAwBCyAEIAdqIQNBACEEA0AgBCAFai0AAEE6a0H/AXFB9gFJBEAgBSECDAILIAMgBEEBaiIERw0ACyAFIQIgAyEECwJAAkAgAyAEayIIRQ0AIAIgBGohBUEAIQYCQANAIAUgBmotAAAiB0EuRyAHQSBHcQ0BIAggBkEBaiIGRw0ACyAIIQYLIAZFDQAgCCAGayEIQQAgBmshBwNAAkAgBS0AAEEJayIJQRdNQQBBASAJdEGbgIAEcRtFBEBBACEFQQAgB2shCSAHQQFqIQcgBCAGaiACakEBayEGA0AgBSAGai0AAEEJayIEQRdLDQJBASAEdEGbgIAEcUUNAiAFIAdGIAVBAWshBUUNAAsMAwsgBUEBaiEFIAdBAWoiBw0BDAILCwJAIAUgCWpBAUYNACABQf8BcQ0AIAhFDQBBACECDAILAkACQCADIAMgCGsiAU0EQCAIRQ0BDAILIAEgAmosAABBQEgNAQsgASACaiECDAILQQAhAgwBCyADIQgLIAAgCDYCBCAAIAI2AgALvwcBBX8gAiEEAkACQAJAAkADQEEAIQYCQCAERQ0AIAEgBGohBANAAkAgBCIFQQFrIgQsAAAiA0EASARAIANBP3ECfyAFQQJrIgQtAAAiB8AiA0FATgRAIAdBH3EMAQsgA0E/cQJ/IAVBA2siBC0AACIHwCIDQUBOBEAgB0EPcQwBCyADQT9xIAVBBGsiBC0AAEEHcUEGdHILQQZ0cgtBBnRyIQMLAkACQCADQf0ATARAIANBIGsiB0EfSw0BQQEgB3RBi/CDwHpxRQ0BDAILIANB/gBGDQEgA0GxAUYNASADQZQHRg0BCyADQZDDAGtB8AhJDQAgA0HAzwBrQb8ISw0BCyABIARHDQEMAgsLIAUgAWshBgsgASAGaiEHIAYhAwJAAkADQEEAIQQgA0UNASADQQFrIgMgAWoiBS0AAEH7AXFBIEcNAAsgA0UNACADIAZPBEAgBiEEIAMgBkYNAQwCCyADIQQgBSwAAEFASA0DCyABIARqIQMCQAJAAkACQAJAAkAgBiAEayIFQQJrDgUAAQQCAwQLIAMtAABBIEcNBCADLQABIgVBxABGDQYgBUHOAEYNBgwECyADLQAAQSBHDQMgAy0AAUHUAEcNAyADLQACQc4ARg0FDAMLIAMtAABBIEcNAiADLQABQe0ARw0CIAMtAAJB4QBHDQIgAy0AA0H0AEcNAiADLQAEQeUARg0EDAILIAMtAABBIEcNASADLQABQeMARw0BIAMtAAJB6ABHDQEgAy0AA0HlAEcNASADLQAEQeMARw0BIAMtAAVB6wBGDQMMAQsgBUEBTQ0BCwJAIAdBAWstAABBzgBHDQAgB0ECay0AAEEhayIFQR5LDQBBASAFdEGBiICABHFFDQADQCAGRQRAQQAhBAwECyABIAZqIgRBAWsiBSwAACIDQQBIBEAgA0E/cQJ/IARBAmsiBS0AACIHwCIDQUBOBEAgB0EfcQwBCyADQT9xAn8gBEEDayIFLQAAIgfAIgNBQE4EQCAHQQ9xDAELIANBP3EgBEEEayIFLQAAQQdxQQZ0cgtBBnRyC0EGdHIhAwsgBiEEIAUgAWshBiADQc4ARg0ACwwCCyADLQAAQSRHDQAgA0EBaiEDIARBf3MgBmohBQNAIAMtAABBMGtB/wFxQQlLDQEgA0EBaiEDIAVBAWsiBQ0ACwwBCwsgBkUNAQsgAiAGSQ0CIAIgBmtBAUcNASAHLQAAQS1HDQELIAIhBgsgACAGNgIEIAAgATYCAA8LIAYgAiACQfy2wQAQkQEAC5gQAwN7EH4LfwJAAkACQAJAIAFBgOADcSIXQQx2Ih8OBwAAAAAAAQACCyAAKQMIIgsgACkDACIRhCIFQgEgAUE4cSIYIAFBBnYiFUEHcXIgFUE/cSIVIBdBgMABRhuthoMhEiABrSIHQj+DIQ0CfyASQgBSQQVBBiAAKQMoIgggACkDICIJgyIGIAApAzAiDoQiCiAHiEIChkIEgyAIIAmFIg8gB4hCAYZCAoOEIgwgACkDGCITIAYgCIWEIA6EIhQgB4hCAYOEIhCnIBBCBlobIAxCBlEbIhdFDQAaIAAtAFYhGgJ+AkACQAJAAkACQCAXQQJrDgQBAgMEAAsgFUEDdCkDyIRBIBODDAQLIAhCf4UgFUEGdCIW/QAEoJFBIgMgBf0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgL9TiAW/QAEgJFBIgT90QEgAv1RIAP9TiAW/QAEkJFBIgMgAv1OIAT90QEgAv1RIAP9Tv1QIgIgAiAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCDIAmDDAMLIAUgFUE4ca0iBoinQQJ0QfgDcSAVQQdxcjEAgIBAIAaGIBVBBnQiFv0ABLCRQSICIAX9EiAC/Q0AAQIDBAUGBwcGBQQDAgEAIgP9TiAW/QAEgJFB/dEBIAP9USAC/U4iAiACIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgCUJ/hYMgCIMMAgsgBiAFIBVBOHGtIgaIp0ECdEH4A3EgFUEHcXIxAICAQCAGhiAVQQZ0Ihb9AASwkUEiBCAF/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiAv1OIBb9AASAkUEiA/3RASAC/VEgBP1OIgQgBCAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIBb9AASgkUEiBCAC/U4gA/3RASAC/VEgBP1OIBb9AASQkUEiBCAC/U4gA/3RASAC/VEgBP1O/VAiAiACIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDDAELIBVBA3QpA8j0QCAOgwshBUIAIQZCfiANiSAFIAAgGkEDdGopAwAiBYNCACAFIBWtiEIBg1AbgyIFQgBSBEAgACAXIAUgFRDdASEGCyAGIAdCB4OIQoGChIiQoMCAAYNQBEAgBkIAUgwBC0EBIRwgBiAYrYhC/wGDQgBSCyEaIAFBP3EhHQJAIAFB//8DcUGAIE8EQCAAIAEQigMaDAELIAApAxAiEEIBIA2GIgyDIQZCASAVrSIHhiIFIAAgAC0AViIbQQFzQQFxIhZBA3RqKQMAg1AEf0EGBUEFQQYgCiAHiEIChkIEgyAPIAeIQgGGQgKDhCIKIBQgB4hCAYOEIg+nIA9CBlobIApCBlEbCyEYIAAgFjoAViAAIAAoAlBBAWoiFkF/IBYbNgJQIAACfyAGQgBSBEAgF0EKdCEZQQAMAQsgF0EKdCIZIR5B//8DIAAvAVRBAWoiFiAWQf//A08bQQAgGEEGRhsLOwFUIAAgGUEAQYAEIBtBAXEiFhsiG2ogFUEDdGopA/DAQSAAKQNIIBsgHmogHUEDdGopA/DAQYWFIgY3A0ggGEEGRwRAIABBwABBACAWGyAVckEDdCAYQQp0cikD8MBBIAaFNwNICyAAIAsgBSAMhCIGhSALIAVCf4UiCoMgFhs3AwggACAKIBGDIAYgEYUgFhs3AwAgACAOIAZCf4UiC4MgBUIAIBdBBUYiGBuENwMwIABCAEKAAiAHhiAFQgiIIBYbIAxCCIhCgAIgDYYgFhuDIBcbNwNAIAAgF0EFdCIZ/QAEwO5AIAX9EiIC/U4gCf0SIAj9HgEgC/0SIgP9Tv1Q/QsDICAAIBn9AASw7kAgAv1OIBD9EiAT/R4BIAP9Tv1Q/QsDECAAIAApAzhCgICAgICAgIB/Qv8BIBYbQgAgGBsgBoRCf4WDNwM4CyAXQQZ0IBVyQYAEQQAgEkIAUhtyIAFBB3FBC3RBgBBqQQAgGhtyIB1BDHRBgIAOcUGAgAJqQQAgHBtyIQEgH0EBayIVQQNLDQIgFUETdCABckGAgCBqIQEMAgsgACABEIoDGkGAA0GBAyABQQZ2QQdxIAFBB3FLGyEBDAELIAAgARCKAxpBggMhAQsgACkDMCIFIAAgAC0AViIWQQN0aikDAIMiCEIAUgR/IAApAxggCHoiCaciFUEDdCIXKQPIhEGDIAApAxAgFkEJdCAXaikDyPxAg4QgFykDyPRAIAWDhCEFIAApAwggACkDAIQhCCAAKQMgIgYgACAWQQFzQQN0aikDACIHIBcpA8iMQYODQgBSBEAgFUEGdCIX/QAEoJFBIgMgCP0SIAL9DQABAgMEBQYHBwYFBAMCAQAiAv1OIBf9AASAkUEiBP3RASAC/VEgA/1OIBf9AASQkUEiAyAC/U4gBP3RASAC/VEgA/1O/VAiAiACIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAGgyAFhCEFC0EAQYAIIAApAygiBiAVQQN0KQPIiEEgB4ODQgBSBH4gBSAIIAlCOIMiBYinQQJ0QfgDcSAVQQdxcjEAgIBAIAWGIBVBBnQiAP0ABLCRQSICIAj9EiAC/Q0AAQIDBAUGBwcGBQQDAgEAIgP9TiAA/QAEgJFB/dEBIAP9USAC/U4iAiACIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgBoOEBSAFCyAHg1AbIAFyBSABCwuvAQEBfyMAQeAAayIDJAAgAyABKQMwNwM4IAMgAf0AAyD9CwMoIAMgAf0AAxD9CwMYIAMgAf0AAwD9CwMIIAMgAf0AAzj9CwNAIAMgASkDSDcDUCADIAEoAlA2AlggAyABLwFUOwFcIAMgAS0AVjoAXiADIAEtAFc6AF8gACADQQhqIgAgAhCXAiIBQYAIcQR/IAEgAUGAgIACciAAENgBGwUgAQsQgAIgA0HgAGokAAvEAgEFfyMAQRBrIgNBADYCCCADQgA3AwACQCABQf//A3EiBUGA4AFGBEBBBCEBA0AgBEEHTQRAIAMgBGpBMDoAACADIAMoAghBAWoiBDYCCAsgAUEBayIBDQALDAELIAMgAUEHcSIGQeEAajoAACADIAFBA3ZBB3FBMWoiBzoAASAFQQZ2IgRBB3EhASADAn8gBUEMdiIFQQVHBEAgA0EENgIIIAMgAUHhAGo6AAIgAyAEQQN2QQdxQTFqOgADIAVBAWtBA0sNAiADQSBBACAFLQC080AiAUHBAGtB/wFxQRpJGyABcjoABEEFDAELIAIEQCADIAFB4QBqOgACIAMgBEEDdkEHcUExajoAA0EEDAELIAMgBzoAAyADQecAQeMAIAEgBksbOgACQQQLNgIICyAAIAMoAgg2AgggACADKQMANwIACxQAIAAQ4AFQBEBBAA8LIAAQ2AFFC88BAgZ+AX9BASEIAkAgACABQQN0aikDACAAKQMwIgVCf4WDIgIgACkDICIGIAApAygiB0J/hYMiAyAAKQMYIgSEQn+Fg0IAUg0AAkACQCACIASDUARAIANC1dTW0trK6qqqf4NCAFINASACQgBSDQJBAA8LIAIgAkIBfYNCAFINAiAAIAFBAXNBA3RqKQMAIAYgB4MgBYRCf4WDQgBSDwsgAkIAUiEIIAJQDQEgA0Kqq6mtpbWV1dUAg0IAUg0BCyAAKQMQIASEQgBSIQgLIAgLTwEFfyMAQRBrIgEkACABQYACOwEMIAFBDGohAgNAQeiAwgAgACACai0AABCbAiIDRQRAIABBAUcgAEEBaiEADQELCyABQRBqJAAgA0EBcwvkAQEFfyMAQRBrIgQkAAJAIAApA0ggASkDSFINACAALQBWIAEtAFZHDQAgACkDOCABKQM4Ug0AQRAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQTBHIAJBCGohAg0BCwsgBQ0AQQAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQQhHIAJBCGohAg0BCwtBACEDIAUNACAEQQhqIAAQhwMgBC0ACSECIAQtAAggBCABEIcDIAQtAAAhAARAIAAgAiAELQABRnEhAwwBCyAAQQFzIQMLIARBEGokACADQQFxC4QLAQl/IwBBsAFrIgMkAAJAAkACQAJAAkACQAJAIAEQoAJFBEAgAUG+gcIALQAARwRAQeiAwgAQmgINBwtBCEHYABC1AyIEBEAgBEHogMIAQdgA/AoAACADQQA2AnggA0KAgICAwAA3AnAgA0IENwJoIANCATcCYCADIAQ2AlwgA0EBNgJYIANB2ABqIgRBgAIQpwIgA0EEaiIFIARBJPwKAAAgA0EoakEAQYCAAhBZIANBADYCRCADQgA3AjwgA0KAgICAwAA3AjQgAyABOgBIIANBzABqIAVBABCmAiADKAJMDQMgAygCQCIBIAMoAjwiBU8NAiADQRBqIQkgAygCOCEEA0AgBCABQQxsIghqIgcoAggiBkUEQCAFQQFrIQUgBCAIaiEEA0AgASAFRg0FIAFBAWohASAEQRRqIARBDGoiByEEKAIAIgZFDQALCyADIAE2AkAgByAGQQFrIgE2AgggAiADKAJETQRAIABBgYCAgHg2AgAMBgsCQAJAIAcoAgQgAUEDdGoiBSgCACIGIAMoAgwiAUkEQCADQdgAaiADKAIIIgggBkHYAGxqIgQgBS8BBCIKEIsDQQEhBwJAIAMvAawBRQ0AIAMpA5ABIAQpAzhSDQAgBCkDQEIAUg0AIAQQ4AFCAFIhBwsgA0EEaiIFIANB2ABqEKgCIgQgAygCJCILTw0BAkAgAygCICAEQQJ0aiIEKAIAQX9HDQAgBCABNgIAIAMoAgQgAUYEfyMAQRBrIgQkACAEQQhqIAUgBSgCAEEBQQhB2AAQUSAEKAIIIgVBgYCAgHhHBEAgBCgCDBogBRBdAAsgBEEQaiQAIAMoAggFIAgLIAFB2ABsaiADQdgAakHYAPwKAAAgAyABQQFqIgU2AgwgAygCGCIEIAMoAhBGBEAgCRBJIAMoAgwhBQsgAygCFCAEQQN0aiIIIAo7AQQgCCAGNgIAIAMgBEEBajYCGCADKAIkIgQgBUEBdEkEQCADQQRqIARBAXQQpwILIAMoAkQhBAJAIAdFBEAgAyAEQQRqNgJEDAELIAMgBEEIajYCRCADQdgAaiADLQBIEKUCDQELIANBzABqIANBBGogARCmAiADKAJMDQgMAwsgA0EANgJMDAILIAYgAUGQscEAEI0BAAsgBCALQaCxwQAQjQEACyADKAI4IQQgAygCQCIBIAMoAjwiBUkNAAsMAgtBoM7CAEEBOgAAAAsgAEGAgICAeDYCAAwGCyAAQYCAgIB4NgIADAELIAMvAVQhAiADKAJQIQFBAkECELUDIgVFDQEgBSACOwEAIANBATYCYCADIAU2AlwgA0EBNgJYAkAgAUUNAEEAIQYgAygCFCEHIAMoAhghAkEBIQQDQCABQQFrIgEgAk8NBCAHIAFBA3RqIgEvAQQhCSABKAIAIQEgAygCWCAERgRAIANB2ABqEEggAygCXCEFCyAFIAZqQQJqIAk7AQAgAyAEQQFqIgQ2AmAgBkECaiEGIAENAAsgBEEBdiIHRQ0AIAMoAlwiASAGaiEEA0AgAS8BACECIAEgBC8BADsBACAEIAI7AQAgBEECayEEIAFBAmohASAHQQFrIgcNAAsLIAAgAygCYDYCCCAAIAMpAlg3AgALIAMoAgQgAygCCEEIQdgAEE8gAygCECADKAIUQQRBCBBPIAMoAhwgAygCIEEEQQQQTyADKAIoIAMoAixBBEEEEE8gAygCOCEAIAMoAjwiBARAIAAhAQNAIAEoAgAgAUEEaigCAEEEQQgQTyABQQxqIQEgBEEBayIEDQALCyADKAI0IABBBEEMEE8MAwtBoM7CAEEBOgAAAAsgASACQYCxwQAQjQEACyAAQQA2AgggAEKAgICAIDcCAAsgA0GwAWokAAuBAgIFfwJ+IwBB8AtrIgMkACADQQA2ApQLIANBDGogAEEAEN4BAkACQAJAIAMoApQLIgRFBEAgAC0AViABRw0BDAILIAJBAiAEIARBAk0bIgZuIQcgAiAGSQ0CIARBAXQhAiAAKQNAIQggACkDOCEJIANBDGohBANAIANBmAtqIAAgBC8BABCLAwJAAkACQCADLwHsC0UNACADKQPQCyAJUg0AIAhCAFINACAAEOABUA0BCyADQZgLaiABEKUCDQELIANBmAtqIAEgBxCfAkUNBAsgBEECaiEEIAJBAmsiAg0ACwwBCyAAEJoCQQFzIQUMAQtBASEFCyADQfALaiQAIAULJQEBf0EBIQFB6IDCACAAEKUCBH9BAQVB6IDCACAAQYAgEJ8CCwuaAQIDfwF+IABQBH9BAAUgAUEHcSEFIAFBA3ZBB3EhBkEAIQEgACEHA0AgASAHeqciAUEDdiAGayIEIARBH3UiBHMgBGsiBCABQQdxIAVrIgEgAUEfdSIBcyABayIBIAEgBEkbIgEgAmsiBEEAIAEgBE8baiEBIAdCAX0gB4MiB0IAUg0ACyABIANsC0EBIAB7IgCnIABCAVgbbgukAwIEfwd+AkAgASACQQN0aikDACABKQMQIgpCCIYgCkIIiCACG0J/hYMgCoMiB1AEQEEAIQEMAQsgB0IBfSAHgyEJAkAgB3oiC6ciA0EDdCkDyIxBIgdCAUEAQTggAhsiBCADQQdxciICrSIMhiINg0IAUgR/QciMwQAFIANBA3QpA8iIQSIHIA2DUA0BQciIwQALIAJBA3RqKQMAIAeDIQgLQQEhAUJ/IAyGQn8gC4aFIAiDIAqDe6dBA3QgA0EDdiAEQQN2IgVrIgIgAkEfdSICcyACa0EBdGohAiAJUA0AA0AgCXohByAJQgF9IAmDIQkCfgJAQgEgB6ciA0EHcSAEciIGrSILhiIMIANBA3QiASkDyIxBIgiDQgBSBH9ByIzBAAUgASkDyIhBIgggDINQDQFByIjBAAsgBkEDdGopAwAgCIMMAQtCAAshCEEBIQEgAkJ/IAuGQn8gB4aFIAiDIAqDe6dBA3QgA0EDdiAFayIDIANBH3UiA3MgA2tBAXRqIgMgAiADSRshAiAJQgBSDQALCyAAIAI2AgQgACABNgIAC7cBAQR/AkAgAFAEQEEAIQEMAQsgAUEDdkEHcSIFIAB6pyICQQN2ayIDIANBH3UiA3MgA2sgAUEHcSIDIAJBB3FrIgEgAUEfdSIBcyABa2ohASAAQgF9IACDIgBQDQADQCABQf8BcSIBIAUgAHqnIgJBA3ZrIgQgBEEfdSIEcyAEayADIAJBB3FrIgIgAkEfdSICcyACa2oiAiABIAJJGyEBIABCAX0gAIMiAEIAUg0ACwsgAUH/AXELYgEBfwJAIAJClfip+pe33puef35CMYinIgMgAUkEQCAAIANBAnRqIgAgACgCAEEBaiIANgIAIABFDQEgAGdBH3MPCyADIAFB9LHBABCNAQALQf73wQBB3QBBhLLBABCOAQAL6BQCH34RfyMAQbAKayIjJABBASEhAkAgACkDMCIIIAAgAUEBc0EDdGopAwCDIgVQDQBBACEhIAAgAC0AViIkQQN0aikDACAIg1ANACAAICRBAXNBA3RqKQMAIAiDIgJQDQAgACACeqcgJBDNAUIAUg0AIAAgARCbAkUEQEEBISEgASAkRg0BIAAQmgJBAXMhIQwBCyAjQYACOwHYBSAAKQMIIAApAwCEIgJCCIghCSACQgiGIQcgACkDECEDICNB2AVqISQDQCAHIAkgIiAkai0AACIhGyEEA0AgBCICIAIgAkIIhiACQgiIICEbhCIEUg0ACyAiQX9zQQEhIiAAICFBA3RqKQMAIAJCf4WDIAODIgJQcQ0AC0EAISEgAkIAUg0AICNBCGogABCHAyAjLQAIDQAgBXqnISogI0GgBWohJiAjQYACOwEQICNBgAZqISRBACEiICNB0AVqISEDQCAhQgA3AxggIUJ/NwMQICH9DAAAAAAAAAAAAAAAAAAAAAD9CwMgICEgACAjQRBqIicgImotAABBA3RqKQMAIgI3AwAgISACIAODNwMIICQhISAiQQFqIiJBAkcNAAsgI0GQBGoiKCAjQdAFakHgAPwKAAAgJ0EAQYAE/AsAIAApAygiAiAAKQMgIgOFIRcgAiADgyIDIAiEIRggACkDGCACIAOFhCAIhCEZICNB2AVqISsgACkDOCEaICNB6ARqISwgI0G4BGohLSAjQdgEaiEuICNBqARqIS8DQCAjQfAEaiAoQeAA/AoAACAjQYACOwHYBUEAISRBACEhA0ACQCAAICEgK2otAAAiIUEDdGopAwAiDVAEQEIAIQ5CACEPQgAhCkIAIRBCACELQgAhDAwBCyAjKQOQBCAjKQPABIQiE0J/hSEUIC0gLCAhGykDACEbIC8gLiAhGykDACEVIAggDYMiAlBCgICAgICAgIB/Qv8BICFBAXEiIhsgGoMiCVByITBC/wFCgICAgICAgIB/ICIbIRxCASACeiIRhiEdQn8gEYYhHiARpyIlQQdxITEgJUE4cSEpICNBoARqICNB0ARqICIbKQMAQn+FIQcgI0GYBGogI0HIBGogIhspAwAgE4RCf4UhH0IAIQtCACEQQgAhCkIAIQ9CACEMQgAhDgNAIA16IganISIgByEFAkACQAJAAn8CQEEFQQYgGCAGiEIChkIEgyAXIAaIQgGGQgKDhCICIBkgBohCAYOEIgOnIANCBlobIAJCBlEbIiVBBUcEQEJ/IQUgJUUNAQtCASAGhiIWIQMgMEUEQEIAIQQgCSECA0AgAnohAyACQgF9IAKDIQJCAUEGQQIgA6dBB3EgMUsiJxsgKXKthiISQn8gA4YgHoWEQgFBBUEDICcbIClyrYYiIIRCASADhiAdhEJ/hYMgE4NQBEAgIEIAIAMgBlEbIBJCACAGIBFRG4QgBIQhBAsgAkIAUg0ACyAEIBaEIQMLIAUgFIMhEgNAIAMiAiASAn4CQAJAAkACQAJAICVBAWsOBQECAwQEAAsgAkL//v379+/fv/8AgyIDQgeIIAJC/v379+/fv/9+gyIEQgmIhCADQgmGIARCB4aEICEbDAQLIAJCCIYgAkIIiIQiA0IChkL8+fPnz5+//nyDIANCAohCv/78+fPnz58/g4QgAkIBhkL+/fv379+//36DIAJCAYhC//79+/fv37//AIOEIgNCEIaEIANCEIiEDAMLIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDhCIDQgiIIANCCIaEDAILIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDIAJCCIYgAkIIiISEhAwBCyACQgGGQv79+/fv37//foMgAkIBiEL//v379+/fv/8Ag4QiAyAChCIEQgiIIARCCIaEIAOECyIEgyAChCIDUg0ACyAjQRBqICJBA3RqIAI3AwAgBCAFgyAMhCEMQQAgJUEFRw0BGiACQgAgAiAWUSIiGyALhCELIARCACAiGyAKhCEKDAQLQgEgBoYhAgNAIAIiBCACIAJCCIggAkIIhiAhGyAfg4QiAlINAAsgBEL//v379+/fv/8AgyICQgeIIARC/v379+/fv/9+gyIDQgmIhCACQgmGIANCB4aEICEbIBWDIQMDQCADIgIgAiACQgiIIAJCCIYgIRsgFIMgAkL//v379+/fv/8AgyIDQgeIIAJC/v379+/fv/9+gyIFQgmIhCADQgmGIAVCB4aEICEbIBWDhIQiA1INAAsgAiAEhCICIByDQgBSDQEgI0EQaiAiQQN0aiACNwMAIAJC//79+/fv37//AIMiA0IHiCACQv79+/fv37//foMiBEIJiIQgA0IJhiAEQgeGhCAhGyIEIAyEIQxBAQsgBCAOhCEOIAIgD4QhDyACIBuDQgBSDQIgAkIAIAJCASAGhiIDUSIlGyALhCELIARCACAlGyAKhCEKDQEMAgtBACEhDAYLIANCACACQoGChIiQoMCAASAGQgeDhkJ/hYNQGyAQhCEQCyANQgF9IA2DIg1CAFINAAsLICNBEGoiIkGwBEGABCAhG2ogCzcDAEG4BEGIBCAhGyAiaiAQNwMAQcAEQZAEICEbICJqIAo3AwBByARBmAQgIRsgImogDzcDAEHQBEGgBCAhGyAiaiAONwMAQdgEQagEICEbICJqIAw3AwBBASEhICRBASEkRQ0AC0EAISIgI0HwBGohIQNAICggIkEwbGoiJCkDACAhKQMAUg0BICQpAwggISkDCFINASAkKQMQICEpAxBSDQEgJCkDGCAhKQMYUg0BICQpAyAgISkDIFINASAiQX9zICEpAyhBASEiICYhISAkKQMoUSIkcQ0ACyAkRQ0ACyAjQdAFaiIkICNBEGpB4AT8CgAAQdAEQaAEIAEbICRqKQMAIgIgKkEDdCAkaikDAIMiCUIAUgRAIAAgAUEBc0EDdGopAwAgCEJ/hYMhAyACQn+FIQogACABQQN0aikDACAIgyIIeqdBA3QgJGohAANAQgAhBCAJeiIHp0EDdCkDyPRAIgIgCoMhBQJAIAhCAFIEfiAAKQMABUIACyACQgEgB4aEQn+FgyIHUA0AQQAhIUEAISIgA0IAUgRAIAMhAgNAICNB0AVqIAJ6p0EDdGopAwAgBYMiBiAEhCEEICIgBkIAUmohIiACQgF9IAKDIgJCAFINAAsLIAQgBVINACAiIAV7p08NAwsgCUIBfSAJgyEJIAcgBUIBhkL+/fv379+//36DIAVCAYhC//79+/fv37//AIOEIgIgBYQiBEIIhiAEQgiIhCAChIMhBwNAIAdCAFIEQCAFIAd6p0EDdCkDyPRAQn+FgyEGQQAhIUIAIQRBACEiIANCAFIEQCADIQIDQCAjQdAFaiACeqdBA3RqKQMAIAaDIgsgBIQhBCAiIAtCAFJqISIgAkIBfSACgyICQgBSDQALCyAHQgF9IAeDIQcgBCAGUg0BICIgBnunSQ0BDAQLCyAJQgBSDQALC0EBISELICNBsApqJAAgIQueEAMOfxB+A3sjAEHQFmsiBCQAAkACQCABKAIIIgMgAksEQCABKAIEIQMgBEEANgKwFiAEQagLaiIGIAMgAkHYAGxqIgxBABDeASAEQRxqIgkgBkGMC/wKAAAgASAEKAKkCyIDIAEoAkBqNgJAIANFDQEgA0EBdCAJaiENIAFBMGohCyAEQcAWaiEOA0AgBEGoC2oiAyAMIAkvAQAiChCLAwJAIAQtAP4LIgcgAS0ARCIFRg0AIAMQmgJFDQAgACAKOwEIIAAgAjYCBCAAQQE2AgAMBAsCQAJAAn8CfwJAIAEgBEGoC2oQqAIiAyABKAIgIgZJBEAgASgCHCADQQJ0aigCAEF/Rw0EIAQpA9gLIhUgBCkDqAsiESAEKQOwCyIUIAUbIheDIhNQBEAgBCkD0AshFEEADAQLIBN6IhmnIQYgBCkDuAsiGiAUIBEgBRsiGIMiE0L//v379+/fv/8AgyISQgeIIBNC/v379+/fv/9+gyITQgmIhCASQgmGIBNCB4aEIAUbIRYCQCAYIBpCf4WDIhNQBEAgBCkD0AshFAwBCyARIBSEQn4gGYmDIhv9EiAh/Q0AAQIDBAUGBwcGBQQDAgEAISEgBCkD0AsiFCAEKQPICyIRhSEcIAVBCXRByPzAAGohCCARIBSDIhEgFYQhHSAEKQPACyARIBSFhCAVhCEeIBMhEQNAIBF6IRIgEUIBfSARgyERIBKnIQMCfgJAAkACQAJAAkACQEEFQQYgHSASiEIChkIEgyAcIBKIQgGGQgKDhCIfIB4gEohCAYOEIiCnICBCBlobIB9CBlEbQQFrDgUBAgMEBQALIAggA0EDdGopAwAMBQsgA0EDdCkDyIRBDAQLIANBBnQiA/0ABKCRQSIiICH9TiAD/QAEgJFBIiP90QEgIf1RICL9TiAD/QAEkJFBIiIgIf1OICP90QEgIf1RICL9Tv1QIiIgIiAh/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAMAwsgGyASQjiDIhKIp0ECdEH4A3EgA0EHcXIxAICAQCAShiADQQZ0IgP9AASwkUEiIiAh/U4gA/0ABICRQf3RASAh/VEgIv1OIiIgIiAh/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEDAILIBsgEkI4gyISiKdBAnRB+ANxIANBB3FyMQCAgEAgEoYgA0EGdCID/QAEsJFBIiMgIf1OIAP9AASAkUEiIv3RASAh/VEgI/1OIiMgIyAh/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAP9AASgkUEiIyAh/U4gIv3RASAh/VEgI/1OIAP9AASQkUEiIyAh/U4gIv3RASAh/VEgI/1O/VAiIiAiICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQMAQsgA0EDdCkDyPRACyAWhCEWIBFCAFINAAsLIBMgFYMgBkECQQsQoQJBBUEAIBZCf4UgGYinQQFxG2ogEyAVQn+FgyAGQQJBAxChAmogBkEDdCkDyPRAIBYgF4RCf4WDe6dBA2xqIQggFyAaQgEgBq2GhEJ/hYMhESAUIBiDQgBSDQEgBEEQaiAEQagLaiAFEKICIAQoAhBBAXEEQCAEKAIUIBF7p0EBdGpCgYGAgICAgICBfyAGEKMCQQNsakEeagwDCyAFQQFzIQ8gBCkDwAshESAEKQPICyETIARCqqupraW1ldXVADcDyBYgBELV1NbS2srqqqp/NwPAFiATIBRCf4WDIRJBACEFQQAhAwJ+AkADQCASIA4gBUEDdGopAwAiF0J/hYMgEYQiFiAYg0IAUgRAQQEhBSADQQFxQQEhA0UNAQwCCwsgF0KBgYCAgICAgIF/gwwBCyAUIBNCf4WDIBGEIBKEIRZCgYGAgICAgICBfwshEgJ/IBYgGEJ/hYMiEVAEQCAEQQhqIARBqAtqIA8QogIgBCgCDEEPakEPIAQoAghBAXEbDAELIBEgBkEBQQMQoQILIBIgBhCjAkEJbGpBKGoMAgsgAyAGQdCxwQAQjQEAC0KBgYCAgICAgIF/IAYQowJBA2wgEXunQQtsagsgCGoLIQUgASgCKCIDIAEoAiwiBiAHQQpBBiAUIAQpA8gLIhODIhIgFYQgCkEGdiIHrSIRiEIChkIEgyATIBSFIBGIQgGGQgKDhCITIAQpA8ALIBIgFIWEIBWEIBGIQgGDhCIRpyARQgZaG0EBdCATQgZRGyAFQQp0IAdBP3FBBHRycnKtEKQCIQgCQCADIAYgFRCkAiAFaiIFIAhBBmxqIgcgASgCOCIDSQ0AIAMgB0EBaiIGTwRAIAEgBjYCOCADIAZGDQEgASgCNCAIQcgAbCAFQQxsampBEGohBSAHIANrQQFqIQMDQCAFQQRrKAIAIAUoAgBBBEEIEE8gBUEMaiEFIANBAWoiAw0ACyAGIQMMAQsgBiADayIGIAsoAgAgA2tLBEAgCyADIAZBBEEMEFIgASgCOCEDCyABKAI0IANBDGxqIQUDQCAFQoCAgIDAADcCACAFQQhqQQA2AgAgBUEMaiEFIANBAWohAyAGQQFrIgYNAAsgASADNgI4CyADIAdNDQEgASgCNCAHQQxsaiIDKAIIIgYgAygCAEYEQCADEEkLIAMoAgQgBkEDdGoiBSAKOwEEIAUgAjYCACADIAZBAWo2AgggASAHIAEoAjwiAyADIAdLGzYCPAsgCUECaiIJIA1HDQEMAwsLIAcgA0HkscEAEI0BAAsgAiADQZCxwQAQjQEACyAAQQA2AgALIARB0BZqJAALpQEBBn8jAEEQayICJAAgAkEEakF/IAEQWSAAKAIYIAAoAhxBBEEEEE8gACACKAIMNgIgIAAgAikCBDcCGAJAIAAoAggiBgRAIAAoAhwhByAAKAIgIQQgACgCBCEBA0AgACABEKgCIgUgBE8NAiAHIAVBAnRqIAM2AgAgAUHYAGohASAGIANBAWoiA0cNAAsLIAJBEGokAA8LIAUgBEGwscEAEI0BAAuOAQEFfyAAKAIgIgNBAWsiBCABEIkDp3EhAgJAAkAgAwRAIAAoAgQhBSAAKAIIIQMgACgCHCEGA0AgBiACQQJ0aigCACIAQX9GDQMgACADTw0CIAUgAEHYAGxqIAEQnQINAyACQQFqIARxIQIMAAsACyACQQBBwLHBABCNAQALIAAgA0GQscEAEI0BAAsgAgvCAQIBfgR/IwBB8AtrIgMkAEIBIQICQAJAAkACQCABDgMDAQIACyADQQA2ApQLIANBDGogAEEAEN4BIAMoApQLIgRFBEBCACECDAMLIAFBAWshBUIAIQIgA0EMaiEBA0AgA0GYC2oiBiAAIAEvAQAQiwMgAUECaiEBIAYgBRCpAiACfCECIARBAWsiBA0ACwwCCyAAENgBrSECDAELIAAtAFZFBEAgABCqAq0hAgwBCyAAEKsCrSECCyADQfALaiQAIAILpBcDIn4Jewl/IwBB8BtrIi0kAANAIC1BmBtqICxqQYDgATsBACAsQQJqIixBCEcNAAsgLUIANwOQGyAtIC0pA5gbNwOIGyAtQQhqIAAQ2wEgLSgClBsiLkEFa0F8TwRAIC1BiBtqISwDQCAtQZgbaiIvIAAgLC8BABCLAyAsQQJqISwgLxDYASAwaiEwIC5BAWsiLg0ACwsgLSgCkBsiLARAIC1BCGoiLyAsQRhsaiEzIAAxAD9COIYhHSAAKQMIIRsgACkDACEeIAApAzAhHyAA/QADICEnIAD9AAMQISgDQCAvLQAUIjJBBXQiAP0ABMDuQCEpIAD9AASw7kAhKiAvKQMIISAgLykDACEBIC8oAhAiNK0hIQNAIB8gASIcQgAgAX2DIg8gIYpCACA0GyAghCIiIA+EIgNCf4UiEIMiASAPQgAgMkEFRhuEIRUgGyAPQn+FgyIJIAMgHoUiCoQiC/0SICT9DQABAgMEBQYHBwYFBAMCAQAhJCAqIA/9EiIj/U4gEP0SIiUgKP1O/VAiJv0dACISIAmDIQQgKSAj/U4gJSAn/U79UCIj/R0BIRYgI/0dACEXICb9HQEhEyAJQn+FIQwCQAJAAn4CQAJ/AkACQAJAAkAgASAbgyIDUARAQQAhLAwBCyADeiIYpyIxQQN0IgApA8iEQSATgyAAKQPIgEEgEoOEIAApA8j0QCIUIBWDhCAKgyEHQgAhDQJAIAApA8iMQSIOIAogF4MiA4MiAVAEQEIAIQgMAQtCfyAYhiERQgAhCANAIAF6IQIgAUIBfSABgyEBIAKnQQN0KQPIjEFCfyAChiARhYMgDoMiBiALgyIFIAVCAX2DUARAQgEgAoYiAkIAIAVQGyAHhCEHIAIgCIQgBoQhCAsgAUIAUg0ACwsgACkDyIhBIhEgCiAWgyIGgyIBQgBSBEBCfyAYhiEZA0AgAXohAiABQgF9IAGDIQEgAqdBA3QpA8iIQUJ/IAKGIBmFgyARgyIaIAuDIgUgBUIBfYNQBEBCASAChiICQgAgBVAbIAeEIQcgAiANhCAahCENCyABQgBSDQALCyAMIBSDIQUgCCANhCEZAn8CfgJAIBAgHYMiAVANACAHQgBSDQAgASALIDFBOHGtIgGIp0ECdEH4A3EgMUEHcXIxAICAQCABhoMiFFANAEEBISwgBUKAgICAgICAgP4AhAwBC0IAIRRBACIsIAVQDQEaIAULIRAgCiASgyIBQgmGQoD8+/fv37//foMgAUIHhkKA/v379+/fv/8Ag4QhASAxQQZ0/QAEgJFBAkAgACkDyPhAIBMgFYSDIAqDUA0AIAogFYMiAkIAUgRAIAJ6p0EDdCkDyPRAIAGEIQELIAogE4MiAlANAANAIAJ6p0EDdCkDyIRBIAGEIQEgAkIBfSACgyICQgBSDQALCyAk/VEhIyADQgBSBEADQCADeqciAEEDdCkDyIxBIBCDQgBSBEAgAEEGdCIA/QAEoJFBIiUgI/1OIAD9AASAkUEiJv3RASAj/VEgJf1OIAD9AASQkUEiJSAj/U4gJv3RASAj/VEgJf1O/VAiJSAlICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACABhCEBCyADQgF9IAODIgNCAFINAAsLQgEgGIYhAyAGQgBSBEAgAyALhSECA0AgBnoiGqciAEEDdCkDyIhBIBCDQgBSBEAgASACIBpCOIMiAYinQQJ0QfgDcSAAQQdxcjEAgIBAIAGGIABBBnQiAP0ABLCRQSIlICP9TiAA/QAEgJFB/dEBICP9USAl/U4iJSAlICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISEIQELIAZCAX0gBoMiBkIAUg0ACwsgBSABQn+Fg3unIS4CQCAsRQ0AAkAgFCADQgF9IgWDIgJQDQAgBUL//////////3uDQv//////////B4UgA4QiECACQgF9Qv//////////c4NC//////////8LhYQgAkJ/hYMgA4UgC4NCAFINACABIBCDIAIgDYOEUCAuaiEuCyAUQgAgA32DIgJQDQAgAyAFQv//////////v3+DQv///////////wCFIAOEIgMgAkIBfUL//////////59/g0L//////////z+FhCACQn+Fg4UgC4NCAFINACAuIAEgA4MgAiANg4RQagwBCyAuCyEsIAkgGYMhAyAHQgBSDQEgA0IAUg0CCyAEIgMhBiAJIQIMBgsgByAHQgF9g0IAUg0GIAMgCYUhAkIBIAd6IgSGIgMgDoNQDQFByIzBAAwCCyAJIBeDIAiDIgFCAFIEQANAICwgAXqnQQZ0IgD9AASgkUEiIyAk/U4gAP0ABICRQSIl/dEBICT9USAj/U4gAP0ABJCRQSIjICT9TiAl/dEBICT9USAj/U79UCIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAiDe6dqISwgAUIBfSABgyIBQgBSDQALCyAJIBaDIA2DIgFCAFIEQANAICwgAXoiA6ciAEEGdCIu/QAEsJFBIiMgJP1OIC79AASAkUH90QEgJP1RICP9TiIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAsgA0I4gyIDiKdBAnRB+ANxIABBB3FyMQCAgEAgA4aEIA2De6dqISwgAUIBfSABgyIBQgBSDQALCyAJIBlCf4WDIgIgEoMiASAEIAiDIg4gCEIHhoOEIQMgASAIQgmGIA6DhCEGIAFCgYKEiJCgwIABIDGtQgeDhiAEg4QhBAwECyADIBGDUA0BIBEhDkHIiMEACyAEp0EDdGopAwAgDoMMAQtCAAtCfyAEhkJ/IBiGhYMgB4QhDCACIBKDIgMhBiADIQQLIAIgE4MiAUIAUgRAA0AgLCABeqdBA3QpA8iEQSAMg3unaiEsIAFCAX0gAYMiAUIAUg0ACwtBACEAQQAhLiACIBeDIgFCAFIEf/0MAAAAAAAAAAAAAAAAAAAAACIjISUDQCABeqdBBnQiLv0ABKCRQSImICT9TiAu/QAEgJFBIiv90QEgJP1RICb9TiAl/VAhJSAu/QAEkJFBIiYgJP1OICv90QEgJP1RICb9TiAj/VAhIyABQgF9IAGDIgFCAFINAAsgIyAM/RIgJP0NAAECAwQFBgcHBgUEAwIBACIj/U4iJv0dAHunICb9HQF7p2ogJSAj/U4iI/0dAXunaiAj/R0Ae6dqBUEACyAsaiEuIAtCf4UiDiAEQgiIgyIEQgiIIQUgAiAWgyIBQgBSBH/9DAAAAAAAAAAAAAAAAAAAAAAhI0EAISwDQCABeiICpyIAQQZ0IjH9AASwkUEiJSAk/U4gMf0ABICRQf3RASAk/VEgJf1OICP9UCEjICwgCyACQjiDIgKIp0ECdEH4A3EgAEEHcXIxAICAQCAChiAMg3unaiEsIAFCAX0gAYMiAUIAUg0ACyAsICMgDP0SICT9DQABAgMEBQYHBwYFBAMCAQD9TiIk/R0Be6dqICT9HQB7p2oFQQALIC5qISwgCiAMgyICIAZCCYhC//79+/fv3z+DIhGDIgEgBCAMgyIEhCACIANCB4hC/v379+/fv/8AgyIDgyIChEL/AYNCAFIEfiAsIAJC/gGDe6cgAUL/AIN7pyAEQv8Bg3unampBAnRqISwgAkKA/Pv379+//wCDIQIgAUKA/v379+/fP4MhASAEQoD+////////AIMFIAQLe6cgAXunIAJ7pyAsIAUgDoMgDINCgICAgPAfg3unampqaiEsIAMgEYRCACAiQgiGIA9CCIiDIDIbgyIDUA0AIC0gFTcDyBsgLSAWNwPAGyAtIBc3A7gbIC0gEzcDsBsgLSASNwOoGyAtIAk3A6AbIC0gCjcDmBsgLCAtQZgbakEBIAN6pxCGA3unaiEsCyAPIByFIQEgLCAwaiEwIA8gHFINAAsgL0EYaiIvIDNHDQALCyAtQfAbaiQAIDAL9xYDIn4Jewl/IwBB8BtrIi4kAANAIC5BmBtqICxqQYDgATsBACAsQQJqIixBCEcNAAsgLkIANwOQGyAuIC4pA5gbNwOIGyAuQQhqIAAQ2wEgLigClBsiLUEFa0F8TwRAIC5BiBtqISwDQCAuQZgbaiIvIAAgLC8BABCLAyAsQQJqISwgLxDYASAwaiEwIC1BAWsiLQ0ACwsgLigCkBsiLQRAIC5BCGoiLyAtQRhsaiEzIAAxADghHSAAKQMIIR4gACkDACEbIAApAzAhHyAA/QADICEoIAD9AAMQISkDQCAvLQAUIjJBBXQiAP0ABMDuQCEqIAD9AASw7kAhKyAvKQMIISAgLykDACEBIC8oAhAiNK0hIQNAIB8gASIcQgAgAX2DIhIgIYpCACA0GyAghCIiIBKEIgZCf4UiB4MiAiASQgAgMkEFRhuEIRcgBiAehSILIBsgEkJ/hYMiDIQiDf0SICT9DQABAgMEBQYHBwYFBAMCAQAhJCArIBL9EiIl/U4gB/0SIiMgKf1O/VAiJv0dACIVIAyDIQYgKiAl/U4gIyAo/U79UCIj/R0BIRggI/0dACEZICb9HQEhFiAMQn+FIQ4CQAJAAn4CQAJ/AkACQAJAAkAgAiAbgyICUARAQQAhLAwBCyACeiIapyIxQQN0IgApA8iEQSAWgyAAKQPI/EAgFYOEIAApA8j0QCIPIBeDhCALgyEIQgAhEAJAIAApA8iMQSITIAsgGYMiAoMiAVAEQEIAIQkMAQtCfyAahiEFQgAhCQNAIAF6IQMgAUIBfSABgyEBIAOnQQN0KQPIjEFCfyADhiAFhYMgE4MiCiANgyIEIARCAX2DUARAQgEgA4YiA0IAIARQGyAIhCEIIAMgCYQgCoQhCQsgAUIAUg0ACwsgACkDyIhBIgogCyAYgyIRgyIBQgBSBEBCfyAahiEEA0AgAXohAyABQgF9IAGDIQEgA6dBA3QpA8iIQUJ/IAOGIASFgyAKgyIFIA2DIhQgFEIBfYNQBEBCASADhiIDQgAgFFAbIAiEIQggAyAQhCAFhCEQCyABQgBSDQALCyAOIA+DIQUgCSAQhCEPAn8CfgJAIAcgHYMiA1ANACAIQgBSDQAgAyANIDFBOHGtIgOIp0ECdEH4A3EgMUEHcXIxAICAQCADhoMiFFANAEEBISwgBUL+AIQMAQtCACEUQQAiLCAFUA0BGiAFCyEDIAsgFYMiBEIHiEL+/fv379+//wCDIARCCYhC//79+/fv3z+DhCEBIDFBBnT9AASAkUECQCAAKQPI+EAgFiAXhIMgC4NQDQAgCyAXgyIEQgBSBEAgBHqnQQN0KQPI9EAgAYQhAQsgCyAWgyIEUA0AA0AgBHqnQQN0KQPIhEEgAYQhASAEQgF9IASDIgRCAFINAAsLICT9USElIAJCAFIEQANAIAJ6pyIAQQN0KQPIjEEgA4NCAFIEQCAAQQZ0IgD9AASgkUEiIyAl/U4gAP0ABICRQSIm/dEBICX9USAj/U4gAP0ABJCRQSIjICX9TiAm/dEBICX9USAj/U79UCIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAGEIQELIAJCAX0gAoMiAkIAUg0ACwtCASAahiEHIBFCAFIEQCAHIA2FIQQDQCAReiICpyIAQQN0KQPIiEEgA4NCAFIEQCAEIAJCOIMiAoinQQJ0QfgDcSAAQQdxcjEAgIBAIAKGIABBBnQiAP0ABLCRQSIjICX9TiAA/QAEgJFB/dEBICX9USAj/U4iIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgAYQhAQsgEUIBfSARgyICIREgAkIAUg0ACwsgBSABQn+Fg3unIS0CQCAsRQ0AAkAgFCAHQgF9IgODIgVQDQAgA0J7g0IHhSAHhCICIAVCAX1Cc4NCC4WEIAVCf4WDIAeFIA2DQgBSDQAgASACgyAFIBCDhFAgLWohLQsgFEIAIAd9gyIFUA0AIANCv3+DQv8AhSAHhCICIAVCAX1Cn3+DQj+FhCAFQn+FgyAHhSANg0IAUg0AIC0gASACgyAFIBCDhFBqDAELIC0LISwgDCAPgyECIAhCAFINASACQgBSDQILIAYiAiERIAwhBAwGCyAIIAhCAX2DQgBSDQYgAiAMhSEEQgEgCHoiA4YiBiATg1ANAUHIjMEADAILIAwgGYMgCYMiAUIAUgRAA0AgLCABeqdBBnQiAP0ABKCRQSIjICT9TiAA/QAEgJFBIib90QEgJP1RICP9TiAA/QAEkJFBIiMgJP1OICb90QEgJP1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCYN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAwgGIMgEIMiAUIAUgRAA0AgLCABeiICpyItQQZ0IgD9AASwkUEiIyAk/U4gAP0ABICRQf3RASAk/VEgI/1OIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDSACQjiDIgKIp0ECdEH4A3EgLUEHcXIxAICAQCAChoQgEIN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAwgD0J/hYMiBCAVgyIKIAYgCYMiAyAJQgmIg4QhAiAKIAlCB4ggA4OEIREgCkKBgoSIkKDAgAEgMa1CB4OGIAaDhCEGDAQLIAYgCoNQDQEgCiETQciIwQALIAOnQQN0aikDACATgwwBC0IAC0J/IAOGQn8gGoaFgyAIhCEOIAQgFYMiAiERIAIhBgsgBCAWgyIBQgBSBEADQCAsIAF6p0EDdCkDyIRBIA6De6dqISwgAUIBfSABgyIBQgBSDQALC0EAIQBBACEtIAQgGYMiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAIichJQNAIAF6p0EGdCIt/QAEoJFBIiMgJP1OIC39AASAkUEiJv3RASAk/VEgI/1OICX9UCElIC39AASQkUEiIyAk/U4gJv3RASAk/VEgI/1OICf9UCEnIAFCAX0gAYMiAUIAUg0ACyAnIA79EiAk/Q0AAQIDBAUGBwcGBQQDAgEAIib9TiIj/R0Ae6cgI/0dAXunaiAlICb9TiIj/R0Be6dqICP9HQB7p2oFQQALICxqITEgDUJ/hSITIAZCCIaDIgZCCIYhBSAEIBiDIgFCAFIEf/0MAAAAAAAAAAAAAAAAAAAAACEnQQAhLANAIAF6IgOnIi1BBnQiAP0ABLCRQSIjICT9TiAA/QAEgJFB/dEBICT9USAj/U4gJ/1QIScgLCANIANCOIMiA4inQQJ0QfgDcSAtQQdxcjEAgIBAIAOGIA6De6dqISwgAUIBfSABgyIBQgBSDQALICwgJyAO/RIgJP0NAAECAwQFBgcHBgUEAwIBAP1OIiT9HQF7p2ogJP0dAHunagVBAAsgMWohLCALIA6DIgogEUIHhkKA/v379+/fv/8AgyIDgyIBIAYgDoMiD4QgCiACQgmGQoD8+/fv37//foMiBoMiBIRCgICAgICAgIABWgRAICwgBEKAgICAgICAgH6De6cgAUKAgICAgICAgP8Ag3unIA9CgICAgICAgIB/g3unampBAnRqISwgAUKA/v379+/fP4MhASAPQoD+////////AIMhDyAEQoD8+/fv37//AIMhBAsgD3unIAF7pyAEe6cgLCAFIBODIA6DQoCAgPgPg3unampqaiEsIAMgBoRCACASQgiGICJCCIiDIDIbgyIGUA0AIC4gFzcDyBsgLiAYNwPAGyAuIBk3A7gbIC4gFjcDsBsgLiAVNwOoGyAuIAs3A6AbIC4gDDcDmBsgLCAuQZgbakEAIAZ6pxCGA3unaiEsCyASIByFIQEgLCAwaiEwIBIgHFINAAsgL0EYaiIvIDNHDQALCyAuQfAbaiQAIDAL4ggDDn8UfgR7IwBB8BtrIgIkAEIBIRMCQAJAAkACQCABDgIDAAELQQAhAQNAIAJBmBtqIAFqQYDgATsBACABQQJqIgFBCEcNAAsgAkIANwOIGyACIAIpA5gbNwOAGyACIAAQ2wFBACACKAKMGyIBIAFBBEsiARsiBQRAQQIgAkGAG2ogARshASAFQQF0IQQDQCACQZgbaiIDIAAgAS8BABCLAyACIAM2ApQbIAFBAmohASAEQQJrIgQNAAsLIAWtIRMgAigCiBsiAUUNAiACIAFBGGxqIQdCgICAgICAgIB/Qv8BIAAtAFYiAxshGSAAKQMAIhYgACkDCCIXIAMbIRpB//8DIAAvAVRBAWoiASABQf//A08bIQhB8MTBAEHwwMEAIAMbIQlB8MDBAEHwxMEAIAMbIQYgA0EBcyEKIAApAygiESAAKQMgIhKFIRsgACgCUEEBaiIBQX8gARshCyARIBKDIhQgACkDMCIYhCEcIAApAxAiHf0SIAApAxgiEP0eASEkIBL9EiAR/R4BISUgECARIBSFhCAYhCEeIAAtAFchDCAAKQNIIR8gACkDOCEgIAIhAQwBCyACQQA2AogLIAIgAEEAEN4BIAIoAogLIgRFBEBCACETDAILIAFBAWshBUIAIRMgAiEBA0AgAkGYG2oiAyAAIAEvAQAQiwMgAUECaiEBIAMgBRCsAiATfCETIARBAWsiBA0ACwwBCwNAIAEpAwghISABKQMAIRIgASgCECINrSEiA0AgHSASQgAgEn2DIhEgIopCACANGyAhhCIUgyEVIBR6p0E/cSEOIBJ6IhCnQT9xQQN0Ig8gBiABLQAUIgRBCnRqaikDACAGAn8CQAJ/AkACQCARIBqDQgBSBEBBBUEGIBwgEIhCAoZCBIMgGyAQiEIBhkICg4QiIyAeIBCIQgGDhCIQpyAQQgZaGyAjQgZRGyEAQQAhBSAVUA0BDAQLIBVQDQFBACEFQQYhAAwDCyAAQQZGDQBBAAwBC0EGIQAgCAshBSAEDAELQQALQQp0aiAOQQN0aikDACAfhYUhECAAQQZHBEAgCSAAQQp0aiAPaikDACAQhSEQCyACIAw6AO8bIAIgCjoA7hsgAiAFOwHsGyACIAs2AugbIAIgEDcD4BsgAiAXIBEgFIQiEIUgFyARQn+FIhWDIAMbNwOgGyACIBUgFoMgECAWhSADGzcDmBsgAkIAIBRCCIggFEIIhiADGyARQgiGIBFCCIggAxuDIAQbNwPYGyACIBggEEJ/hSIUgyARQgAgBEEFRiIAG4Q3A8gbIAIgICAZQgAgABsgEIRCf4WDNwPQGyACIARBBXQiAP0ABMDuQCAR/RIiJv1OICUgFP0SIif9Tv1Q/QsDuBsgAiAA/QAEsO5AICb9TiAnICT9Tv1Q/QsDqBsgAiACQZgbajYClBsgE0IBfCETIBEgElEgESAShSESRQ0ACyABQRhqIgEgB0cNAAsLIAJB8BtqJAAgEwtLAQJ/IwBBIGsiASQAIABBFU8EQCABQQE2AhwgAUHc8sAANgIYIAFBDGoiAEHWi8AAIAFBGGoQWkEVIAAQ0wEhAgsgAUEgaiQAIAILmQQCB38EfkGAlOvcAyEHAkAgAkUNACABIAJqIQRBAiEGAn4CQANAQQAhAwJAA0AgASADai0AAEE6a0H/AXFB9gFJDQEgASADQQFqIgNqIARHDQALIAIhAwsgA0UNAyACIANrIQggASADaiEFQgAhCkEAIQQDQCABIARqLQAAQTBrIglB/wFxQQlLDQRC/////w8gCkIKfiAJrUL/AYN8IgogCkL/////D1obIQogAyAEQQFqIgRHDQALIAogC0I8fnwhCwJAIAZBBEYEQCACIANGDQMgBS0AACEDDAELIAIgA0YNAiAFLQAAIgNBOkcNACABIAJqIQQgBkEBaiEGIAVBAWohASAIQQFrIgINAQwECwsgA0H/AXFBLkcNAiAIQQFrIgFFDQIgBUEBaiEEQQAhAwJAA0AgAyAEai0AAEE6a0H/AXFB9gFJDQEgASADQQFqIgNHDQALIAEhAwsgA0UNAkIAIQpBACECAkAgA0EBRgRADAELIAUtAAJBMGutQv8Bg0IKfiEMIANBA0kNACAFLQADQTBrIQIgA0EDRg0AIAUtAARBNWtB/wFxQfsBSa0hCgsgASADRw0CIAQtAABBMGutQv8Bg0LkAH4MAQtBACECQgAhCkIACyENIAAgDSALQugHfnwgDHwgAq1C/wGDfCAKfCIKQugHgCILNwMAIAogC0LoB359p0HAhD1sIQcLIAAgBzYCCAvzAgEHfyMAQdAAayICJAAgAiABNgIUIAIgADYCEAJAAkACQCABQQdNBEBBAiEDIAFFDQMDQCAALQAAQSxGDQIgAEEBaiEAIAFBAWsiAQ0ACwwDCyACQQhqQSwgACABEJIBIAIoAghBAUcNAQtBACEDQQAhAUEAIQADQCACQRhqIAJBEGoQtAICQCACKAIYBEAgAigCKCEEAkAgAigCLEEDaw4CAgADCyAEKAAAQeXsheMGRw0CIAJBOGogAigCMCACKAI0ELACIAIoAjhBAkYNAiADIAItAE4gAi0ATSIEQQFzcSACLQBMQQFzcSIFQQFxIgcgAigCSCIIIAZJIAVBf3MgA3EgAyAHcRtBAXEiBRshAyAGIAggBRshBiAAIARyIQAMAgsgA0EBcUUNAiAAQX9zIAZBE0txIAFyQQFxIQMMAwsgASAELwAAIARBAmotAABBEHRyQeXswQNGciEBDAALAAtBAiEDCyACQdAAaiQAIAML2gcCC38BfgJAAkAgAkUNAAJ/IAEtAAAiCEEjRwRAIAEhCiAIDAELIAJBAWsiAkUNASABQQFqIQogAS0AAQshAyAKIQQgAiEHAkACQCADQf8BcUEraw4DAAEAAQsgAkEBayIHRQ0BIApBAWohBAsgAiAKaiEDQQAhAQJAA0AgASAEai0AAEE6a0H/AXFB9gFJDQEgBCABQQFqIgFqIANHDQALIAchAQsgByABayEGIAEgBGohBQJ/AkACfwJ/AkACQAJAIAEEQCAEIQMDQCADLQAAQTBrIglB/wFxQQpPDQJC/////w8gDkIKfiAJrUL/AYN8Ig4gDkL/////D1obIQ4gA0EBaiEDIAFBAWsiAQ0ACyAOpyELQQEhAyAIQSNHDQJBASEJQQAMBAtBACEDIAhBI0cEQAwCC0EBIQlBAAwDC0EAIQMgCEEjRg0BCyAGRQRAQQAhCUEAIQhBAAwFCyAFLQAAQS5HBEBBACEIQQAhCSAEIAdqDAMLIAVBAWohBSAGQQFrIQZBACEJQQEMAQtBASEJQQALIQggBkUNASAFIAZqCyEEIAMhB0EAIQECQANAIAEgBWotAABBOmtB/wFxQfYBSQ0BIAUgAUEBaiIBaiAERw0ACyAGIQELIAEgBWohBSAHIQMgBiABayIEIAFFDQEaDAMLQQALIQRBASEHIAMNAQsgAEECNgIADwsgAiAEayEGAkAgAiAETwRAQQAhAQJAIARFDQADQCABIAVqLQAAQSJHDQEgBCABQQFqIgFHDQALIAQhAQsCQCAAAn8gASAERgRAIAtBACAHGyEEQQAhBUEADAELAkAgASAFaiICLQAAIgxBLGsOBAAEBAAECyACQQFqIQVBACEDAkAgBCABQX9zaiICRQ0AA0AgAyAFai0AACINQSFPIA1BIkdxDQEgAiADQQFqIgNHDQALIAIhAwsgAiADayICRQ0BIAMgBWohBSADQX9zIARqIAFrIQNBACEBAkADQCABIAVqLQAAQTprQf8BcUH2AUkNASADIAFBAWoiAUcNAAsgAiEBCyABRQ0BQgAhDkEAIQQDQCAEIAVqLQAAQTBrIgNB/wFxQQlLDQJC/////w8gDkIKfiADrUL/AYN8Ig4gDkL/////D1obIQ4gASAEQQFqIgRHDQALIAEgAkcNAyALQQAgBxshBCAOpyEDQQEhBSAMQSxGCzoAFiAAIAg6ABUgACAJOgAUIAAgBDYCECAAIAY2AgwgACAKNgIIIAAgAzYCBCAAIAU2AgAPCyAAQQI2AgAPC0EAIAYgAkHEwsAAEJEBAAsgAEECNgIAC9wCAgN/AXwjAEEgayIEJAAgBCACIAMQsAICQAJAAkAgBCgCACIFQQJGDQAgBC0AFkEBcUUNACAELQAVQQFxDQBBASEDIAQtABRBAXFFDQELIABBgICAgHg2AgAMAQsgASgCAC0AACEBIAQoAgwEQEF/QQEgBCgCCC0AAEEtRhshAwsgBCgCECECIAQoAgQhBgJ/AkACfCABQQFxBEAgAkGA+gFrQYAGSQ0CIANB/////wcgAiACQf////8HTxtst0QAAAAAAABZQKMMAQsgA0H/////ByACIAJB/////wdPG2y3CyEHQQAMAQsgA0H/////B0H//wEgAmsiAiACQQF2ayICIAJB/////wdPG2whAkEBCyEBIAQgBjYCFCAEIAU2AhAgBCAHOQMIIAQgAjYCBCAEIAE2AgAgBEELNgIcIAQgBDYCGCAAQZmgwAAgBEEYahBbCyAEQSBqJAALggIBCH8jAEEQayIDJAACQEEBQQEQtQMiBQRAIAVBLjoAACADQQE2AgwgAyAFNgIIIANBATYCBEEBIQQDQCACQQpJDQIgBCEGQQFBAiABIAJBCm4iAm4iCUEwasAiB0EATiIKGyIIIAMoAgQgBGtLBH8gA0EEaiAEIAhBAUEBEFIgAygCCCEFIAMoAgwFIAYLIAVqIgYgCgR/IAcFIAYgB0G/AXE6AAEgB0HAAXFBBnZBQHILOgAAIAMgBCAIaiIENgIMIAEgAiAJbGsiAQ0ACyAAIAMoAgw2AgggACADKQIENwIAIANBEGokAA8LQQEQXQALQeX3wQBBM0GUw8AAEI4BAAuIBAEHfyMAQUBqIgckACAHIAI2AgQgByABNgIAQQAhASAHQQA2AhAgB0KAgICAEDcCCEEBIQgDQCAHQRRqIAcQtAICQAJAIAcoAhQiCQRAIAcoAiAhCiAHKAIcIQ0gBygCGCECIAQgBygCKEYEQCAHKAIwIQsgBygCLCEMIAcoAiQgAyAEEL0BRQ0CCyAHQYCAgIB4NgI0DAILIAcoAgAhAwJAAkAgBygCBCICIAcoAgggAWtLBEAgB0EIaiABIAJBAUEBEFIgBygCECEBDAELIAJFDQELIAJFDQAgBygCDCABaiADIAL8CgAACyAAIAcpAgg3AgAgACABIAJqNgIIIAdBQGskAA8LIAdBNGogBSAMIAsgBhEEAAsCQAJAIAcoAggiCyABayACSQRAIAdBCGogASACQQFBARBSIAcoAgwhCCAHKAIQIQEMAQsgAkUNAQsgAgRAIAEgCGogCSAC/AoAAAsgBygCCCELIAcoAhAhAQsgByABIAJqIgE2AhAgBygCOCEJAkACQCAKIAcoAjwgBygCNCIMQYCAgIB4RiIKGyICIAsgAWtLBEAgB0EIaiABIAJBAUEBEFIgBygCECEBDAELIAJFDQELIAcoAgwhCCACRQ0AIAEgCGogDSAJIAobIAL8CgAACyAHIAEgAmoiATYCECAKDQAgDCAJQQFBARBPDAALAAvDBQEQfyABKAIEIgshCCABKAIAIhEhDAJAAkACQANAQQAhAgJAIAgiA0UNAANAIAIgDGotAABB2wBGDQEgAyACQQFqIgJHDQALIAMhAgsgAiADRgRAIABBADYCAA8LIAIgDGoiDUEBaiIFQQAgAiADRxshDCADIAJrIglBAWsiCEUNACANQQJqIQ8gDS0AAUElRw0AIAlBAmsiB0UNAEEAIQYDQAJAAkAgBiAPaiIKLQAAIgRB3wBGDQAgBEE6a0H/AXFB9QFLDQAgBEHfAXFB2wBrQf8BcUHmAUkNAQsgBUEBaiEFIAZBAWoiBiAHRw0BDAILCyAHIAZrIQ4gBkUNACAKLQAAQSBLDQAgBkEBaiAIRg0AIAIgA2sgBmpBAmohA0EAIQRBACECA0ACQCACIAQgCmoiEC0AACIHQSJGaiECAkACQAJAAkAgB0HbAGsOAwACAAELIAJBgAFLDQMgAkEBcQ0CDAMLIAdFDQILIAJBgAFLDQELIAMgBEEBaiIEag0BDAILCyAEIA5LDQFBACEDAkAgBEUNAANAIAMgCmotAAAiAkEhTyACQSJHcQ0BIAQgA0EBaiIDRw0ACyAEIQMLIAQgBWohAiADIApqIQcgBCADa0EBaiEFA0ACQCAFQQFGBEBBACEFDAELIAVBAWshBSACLQAAIQMgAkEBayECIANBIUkNASADQSJGDQELCyAEIA5GDQAgEC0AAEHdAEcNAAsgCyAJayEIIAkgC0sNASAJIA4gBEF/c2oiAmshAyACIAlLDQIgASACNgIEIAEgEEEBajYCACAAIAU2AhwgACAHNgIYIAAgBjYCFCAAIA82AhAgACADNgIMIAAgDTYCCCAAIAg2AgQgACARNgIADwtB6PHBAEETQYTDwAAQjgEAC0EAIAggC0HkwsAAEJEBAAtBACADIAlB9MLAABCRAQALhAQCBH4CfwJAIAFBCEkNACABQQdqIQggAkH/AHOtQv8Bg0KBgoSIkKDAgAF+IQVBgH8gAmutQv8Bg0KBgoSIkKDAgAF+IQYgACECA0AgAikAACIEQv/+/fv379+//wCDIgNCg4aMmLDgwIEDfCADQoKEiJCgwICBAnwgBIRCf4WDIANC2rTp0qXLlq3aAHwgA0LZsuXKlavWrNkAfCAEhEJ/hYOEIAMgBnwgAyAFfCAEhEJ/hYMgA0LgwIGDhoyYsOAAfCADQt++/fr169ev3wB8IASEIgRCf4WDhCIDIASEQn+FhCADQgiIIAODhEKAgYKEiJCgwIB/g3pC+ACDQsAAUg0BIAJBB2ohAiAIQQdrIghBDkoNAAsgACABakEIayIBRQ0AIAEpAAAiBEL//v379+/fv/8AgyIDQoOGjJiw4MCBA3wgA0KChIiQoMCAgQJ8IASEQn+FgyADQtq06dKly5at2gB8IANC2bLlypWr1qzZAHwgBIRCf4WDhCADIAZ8IAMgBXwgBIRCf4WDIANC4MCBg4aMmLDgAHwgA0Lfvv369evXr98AfCAEhCIFQn+Fg4QiAyAFhEJ/hYQgA0IIiCADg4RCgIGChIiQoMCAf4N6QvgAg0LAAFINACAALQAAQSFJDQAgBEKAgICAgICAgH+DQoCAgICAgICAIFIhBwsgBwtZAQJ/AkAgAUEESQ0AA0AgACgAAEGj5uDZA0YEQCAAQQRqIQAgAUEHSiABQQRrIQENAQsLIAFBBUkNACAAKAAAQaPiyKkDcyAAQQRqLQAAQTtzckUhAgsgAgudBgEFfwJAIAEgAkEgELUCRQRAAkAgAkUNAANAIAEgBGotAABBIEsNASACIARBAWoiBEcNAAsgAiEECyACIARrIgJFDQEgASAEaiEBIANB/wFxIQgDQCACQQFrIQYgAUEBaiEFAkACQAJAAkACQAJAAkAgCEEBaw4CAgABCyABLQAAIQQMAgsgAS0AACIEQSZHBEAgBEH9AEcNAkHVwsAAIQFBBiEEDAULIAUgBhC2AkUNAkHbwsAAIQFBBSEEDAQLAkAgAkEFTQRAIAEtAAAhBCACQQVHDQIgBEH/AXFBJkcNAiAFLQAAQSNHDQMMAQsgAS0AACIEQSZHDQFBASEEIAUtAABBI0cNBCABLQACQTFHDQAgAS0AA0EyRw0AIAEtAARBNUcNACABLQAFQTtHDQAgAkEGayEGIAFBBmohBUHx88EAIQEMBAsgAS0AAkEzRw0BIAEtAANBOEcNASABLQAEQTtHDQEgAUEFaiIDIAJBBWsiAhC2AkUNAUGEs8AAIQFBASEEIAIhBiADIQUMAwsgBEH/AXFBIUkNAQtBASEEDAELQQAhBAJAA0AgASAEai0AAEEgSw0BIAIgBEEBaiIERw0ACyACIQQLIAIgBGsiBkUNA0EAIQMCQAJAIAQEQEEAIQIDQCADIAEgAmotAAAiBUENRiAFQQpGcmohAyAEIAJBAWoiAkcNAAsgBEEBRw0BC0EAIQcMAQsgBEEBaiEFQQAhByABIQIDQCAHIAIvAABBjRRGaiEHIAJBAWohAiAFQQFrIgVBAksNAAsLIAEgBGohBUHgwsAAQbCwwAAgAyAHa0EBSyICGyEBQQJBASACGyEECyAAKAIAIAAoAggiAmsgBEkEQCAAIAIgBEEBQQEQUiAAKAIIIQILIAQEQCAAKAIEIAJqIAEgBPwKAAALIAAgAiAEajYCCCAFIQEgBiICDQALDAELAkACQCAAKAIAIAAoAggiBGsgAkkEQCAAIAQgAkEBQQEQUiAAKAIIIQQMAQsgAkUNAQsgAkUNACAAKAIEIARqIAEgAvwKAAALIAAgAiAEajYCCAsL3QQBCH8jAEEwayIEJAAgBCADNgIIIAQgAjYCBCAEQSBqIARBBGoQJQJAAkACQAJAAkACfyAEKAIgIgYEQCAEKAIkIgUgBCgCLEUNARoCQCADRQRAQQEhBwwBC0EBIAMQtQMiB0UNBwsgBEEANgIUIAQgBzYCECAEIAM2AgwCQAJAIAMgBUkEQCAEQQxqQQAgBRAUIAQoAgwhCSAEKAIQIQcgBCgCFCEIDAELIAMhCSAFRQ0BCyAFRQ0AIAcgCGogBiAF/AoAAAsgBCAFIAhqIgU2AhQgCSAFa0ECTQRAIARBDGogBUEDEBQgBCgCFCEFIAQoAhAhBwsgBSAHaiIGQbrywQAtAAAiCToAAiAGQbjywQAvAAAiCDsAACAEIAVBA2oiBTYCFCAEIAQpAgQ3AhgDQCAEQSBqIARBGGoQJSAEKAIgIgpFDQMgBCgCLAJAAkAgBCgCJCIGIAQoAgwgBWtLBEAgBEEMaiAFIAYQFCAEKAIQIQcgBCgCFCEFDAELIAZFDQELIAZFDQAgBSAHaiAKIAb8CgAACyAEIAUgBmoiBTYCFEUNACAEKAIMIAVrQQJNBEAgBEEMaiAFQQMQFCAEKAIUIQUgBCgCECEHCyAFIAdqIgYgCToAAiAGIAg7AAAgBCAFQQNqIgU2AhQMAAsAC0EBIQZBAAshBUGAgICAeCEIDAELIAFB/wFxRSAEKAIMIghBgICAgHhHcQ0BIAchBgsgACAFNgIIIAAgBjYCBCAAIAg2AgAMAQsgACACIAMQuQIgCCAHQQFBARBPCyAEQTBqJAAPC0EBEF0AC/MCAQd/IwBBEGsiAyQAIANBADYCDCADQoCAgIAQNwIEIAIEQCADQQRqQQAgAkEBQQEQUgNAAkACfwJAAkAgAS0AACIFQYABayIEQSBPBEAgAygCDCEIDAELIAMoAgwhCCAEQQF0LwHIw0AiBEGAsL9/c0GAkLx/SQ0BIAQhBQtBASEGIAVBgAFJBEBBASEHDAMLQQJBAyAFQYAQSRsMAQtBAgshB0EAIQYLIAMoAgQgCCIEayAHSQR/IANBBGogBCAHQQFBARBSIAMoAgwFIAQLIAMoAghqIQQCQCAGRQRAIAVBBnYhBiAFQT9xQYB/ciEJIAVBgBBJBEAgBCAJOgABIAQgBkHAAXI6AAAMAgsgBCAJOgACIAQgBkE/cUGAAXI6AAEgBCAFQQx2QeABcjoAAAwBCyAEIAU6AAALIAMgByAIajYCDCABQQFqIQEgAkEBayICDQALCyAAIAMoAgw2AgggACADKQIENwIAIANBEGokAAvfBAIGfwN+IwBBsAFrIgEkAEEBIQICQAJ/AkAgAAJ/AkAgACgCwAFBgICAgHhHBEAgACgCxAEiAyAAKALIASIEEPMCIgJB/wFxQQRGDQELAkAgAEGgAWoiAygCAEGAgICAeEcEQCADEMUCDQELIAFBDGpBxKjAAEE0/AoAACACQf8BcUEDRiEDQvys3/GWo+frRSEHQoGBgICAgICAgX8hCUH//wMhAkEADAQLIAFBnAFqIAAoAqQBIgQgACgCqAEiBRCTASABQUBrQQEgASgCoAEgASgCnAEiAxtBACABKAKkASADGyACQQAQ8gEgASgCQCECIAEtAJcBIgNBAkcNAiACIAQgBSAAKAK0ASAAKAK4ARDCAgwBCyABQUBrIgIgAyAEEJkDIAFBAjYCrAEgASACNgKoASABQZwBaiICQZmfwAAgAUGoAWoQWyABKAJAIAEoAkRBAUEBEE9BFCACENMBIAMgBCAAKALUASAAKALYARDCAgsQvgIMAgsgAUEMaiABQUBrQQRyQTT8CgAAIAEtAJYBIQYgAS8BlAEhBSABKQOIASEHIAEpA4ABIQggASkDeCEJIAEoApABCyEEIAAgAjYCECAAQRRqIAFBDGpBNPwKAAAgACADOgBnIAAgBjoAZiAAIAU7AWQgACAENgJgIAAgBzcDWCAAIAg3A1AgACAJNwNICyAAQQc6AKICIABBqAJqIABBEGpB2AD8CgAAIABBADYCiAMgAAJ/QQUgAC0AmAENABpBASAALQCZAUEBRw0AGkEFQQQgACgC9AEbCzoAoAQgAUGwAWokAAvoAgECfyAAQQA2AogBIABBADYCfCAAKAKUASEBIABBADYClAEgAQRAIAAoApABIQIDQCACKAIAEIQBIAJBBGohAiABQQFrIgENAAsLIABBEGpBwKjAAEHYAPwKAAAgAEEANgKAAiAAQQA2AvQBIABBADoAmAEgAEEANgLoASAAQgA3A+ABIAAoAqABIgFBgICAgHhHBEAgASAAKAKkAUEBQQEQTwsgAEGAgICAeDYCoAEgACgCwAEiAUGAgICAeEcEQCABIAAoAsQBQQFBARBPCyAAQYCAgIB4NgLAASAAQZQDahCIASAAQQA6ALQEIABCgICAgBA3A4AEIABCADcD+AMgAEECOgD0AyAAQQI6AMwDIABBADYCpAMgAEKAgICAwAA3ApwDIABBADYClAMgAP0MAAAAAAAAAAAAAAAAAAAAAP0LA6AEIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwOIBCAAQgA3AJUEC04AAkAgACgCqAQEQCAALQCZAUEBcUUNAQsgACABEL4CDwsgAEEQaiABIAIQywIgAEGDAjsBoAQgACAAKAKoBDYCpAQgAEGABGogAhDNAgvLAgECfyMAQTBrIgEkACAAKAIALQAAIQIgASAAKAIEQTD8CgAAIAAoAggoAgAhAAJ/AkACQAJAAkACQAJAAkACQAJAAkACQCACQQFrDgwBAAIDBAUGBwgJCQoAC0Hvo8AAQQ4gAUEBQQAQxAIMCgtB3qPAAEERIAFBAUEAEMQCDAkLQQFBACABQf2jwABBwgAQxAIMCAtB76PAAEEOIAFBv6TAAEEcEMQCDAcLQdukwABBCiABQeWkwABBGRDEAgwGC0H+pMAAQTIgAUGwpcAAQQcQxAIMBQtBt6XAAEEpIAEQwQIMBAtB4KXAAEE7IABBm6bAAEEEIAEQwwIMAwtBn6bAAEEbQYCAEEGbpsAAQQQgARDDAgwCC0G6psAAQRsgAEGbpsAAQQQgARDDAgwBC0HVpsAAQRMgAUHopsAAQR8QxAILIAFBMGokAAtnAQF/AkAgAC0AmAFFBEAgACgClAEiAiAAKAKMAUYEQCAAQYwBahBLCyAAQQE6AJgBIAAgAkEBajYClAEgACgCkAEgAkECdGogATYCAAwBCyABEIQBCyAALQCgBARAIABBBToAoAQLC2MBAn8jAEEQayIEJABBASEFIARBCGogASACKAIAIAIoAgQgA0EBEI0CAkAgBC8BCEEBcQRAIAAgBC8BCjsBAkEAIQUMAQsgACABIAIgAxDAAjYCBAsgACAFOwEAIARBEGokAAtNAQJ/IAEoAgAiAyABKAIEIgQQ5AJFBEAgACADIAQgAyAEIAIQ+gEgAyAEIAEoAiQgASgCKBDCAg8LQbmjwABBDSABQcajwABBGBDEAgsiAEETIAAgARDUASACKAIAIAIoAgQgAigCJCACKAIoEMICC6oBAQJ/IwBBIGsiBSQAIAUgBDYCDCAFIAM2AgggBUEBNgIcIAVBATYCFCAFIAVBDGo2AhggBSAFQQhqNgIQIABBvonAACAFQRBqIgYQ1QEhACAGIAEgAhCZAyAAKAIYIgFBgICAgHhHBEAgASAAQRxqKAIAQQFBARBPCyAAQRhqIgEgBSgCGDYCCCABIAUpAhA3AgAgACAENgIoIAAgAzYCJCAFQSBqJAAgAAuPAQEBfyMAQTBrIgYkACAGIAE2AgQgBiAANgIAIAZBFGoiACACIAMgBBCYAyAGQQI2AiwgBkEDNgIkIAYgADYCKCAGIAY2AiAgBkEIaiIAQf+LwAAgBkEgahBbIAYoAhQgBigCGEEBQQEQT0EVIAAQ0wEgBSgCACAFKAIEIAUoAiQgBSgCKBDCAiAGQTBqJAALsAEBAX8jAEFAaiIFJAAgBSABNgIEIAUgADYCACAFIAQ2AgwgBSADNgIIIAVBHGoiACACKAIAIAIoAgQQmQMgBUEDNgI8IAVBAjYCNCAFQQM2AiwgBSAFQQhqNgI4IAUgADYCMCAFIAU2AiggBUEQakGohsAAIAVBKGoQWyAFKAIcIAUoAiBBAUEBEE8gBSgCFCIAIAUoAhggAhDBAiAFKAIQIABBAUEBEE8gBUFAayQACzcBAn8CQCAAKAIAQYCAgIB4Rg0AIAAoAggiAkUNACAAKAIEIAJBmKnAAEEFEJoDQQFzIQELIAELlAYCBn8BfiMAQSBrIgYkACABKAIAIQQgASgCBCIDQQJPBEAgBC0AACADIARqQQFrLQAAQRB0IANBGHRyciAEIANBAXZqLQAAQQh0ciEFCyAAKAJUIQggACgCYCIHIAAoAlhGBEAgAEHYAGoQSQsgACAHQQFqNgJgIAAoAlwgB0EDdGoiByAINgIEIAcgBTYCACAAQcwAaiEFIAAgACkDQEIBIANBAk8EfiAELQAAIAMgBGpBAWstAABBEHQgA0EYdHJyIAQgA0EBdmotAABBCHRyQbHz3fF5bEEadq0FQgALhoQ3A0AgAAJ/AkAgA0EgTQRAIAEoAgxBH0sNAQsCQAJAIAAoAkwgACgCVCIBayADSQRAIAUgASADQQFBARBSIAAoAlQhAQwBCyADRQ0BCyADRQ0AIAAoAlAgAWogBCAD/AoAAAsgASADagwBCyAGIAEoAggiAf0AABD9CwMQIAYgAf0AAAD9CwMAIAAoAlQiASADaiEDIAAoAkwgAWtBH00EQCAFIAFBIEEBQQEQUiAAKAJUIQELIAAoAlAgAWoiBCAG/QADAP0LAAAgBCAG/QADEP0LABAgAyABQSBqIgEgASADSxsLIgM2AlQgACgCTCADRgRAIAUQEwsgACADQQFqIgE2AlQgACgCUCIEIANqQQA6AAAgAAJ/IAIoAgQiA0EhSSACKAIMQSBPcUUEQCACKAIAIQICQAJAIAUoAgAgAWsgA0kEQCAFIAEgA0EBQQEQUiAAKAJQIQQgACgCVCEBDAELIANFDQELIANFDQAgASAEaiACIAP8CgAACyABIANqDAELIAYgAigCCCIC/QAAAP0LAwAgBiAC/QAAEP0LAxAgASADaiECIAUoAgAgAWtBH00EQCAFIAFBIEEBQQEQUiAAKAJQIQQgACgCVCEBCyABIARqIgMgBv0AAxD9CwAQIAMgBv0AAwD9CwAAIAIgAUEgaiIBIAEgAksbCyIDNgJUIAAoAkwgA0YEfyAFEBMgACgCUAUgBAsgA2pBADoAACAAIANBAWo2AlQgBkEgaiQAC6IEAQh/IwBBQGoiBSQAIAJBAk8EQCABLQAAIAEgAmpBAWstAABBEHQgAkEYdHIgASACQQF2ai0AAEEIdHJyIQoLAkACQAJAIAApA0AgCkGx893xeWxBGnatiEIBg1ANACAAKAJgIgtFDQAgC0EDdCEHIAAoAlQhCCAAKAJQIQkgACgCXCIMIQYDQAJAIAYoAgAgCkcNACAFQRBqIAkgCCAGQQRqKAIAEMgCIAUoAhQgAkcNACAFKAIQIAEgAhC9AUUNAwsgBkEIaiEGIAdBCGsiBw0ACwsgBSACNgI8IAUgATYCOCAFIAI2AjQgBSABNgIwIAUgBDYCJCAFIAM2AiAgBSAENgIcIAUgAzYCGCAAIAVBMGogBUEYahDGAgwBCyAFQQhqIAkgCCACIAYoAgRqQQFqIgEQyAIgASAITQRAIAUoAgwiByABaiICIAhNBEAgBSADNgIgIAUgATYCHCAFIAk2AhggBSAIIAJrNgIsIAUgAiAJajYCKCAFIAQ2AiQgBUEwaiAFQRhqQQMQVSAAQcwAaiIAKAIAIAlBAUEBEE8gACAFKAI4NgIIIAAgBSkCMDcCACAMQQRqIQYgBCAHayEAIAtBA3QhBwNAIAdFDQMgAiAGKAIAIgFJBEAgBiAAIAFqNgIACyAHQQhrIQcgBkEIaiEGDAALAAsgAiAIIAhBrKjAABCRAQALQQAgASAIQZyowAAQkQEACyAFQUBrJAALYAEBfyACIANPBEAgASADaiEEQQAhAQJAIAIgA2siAkUNAANAIAEgBGotAABFDQEgAiABQQFqIgFHDQALIAIhAQsgACABNgIEIAAgBDYCAA8LIAMgAiACQaCpwAAQkQEAC5sBAQN/IwBB8AJrIgEkAAJ/IAAoAoABIgJFBEAgAUECOgD3ASABQfgBagwBCyAAIAJBAWsiAjYCgAEgAUGAAWoiAyAAKAJ8IAJB+ABsakH4APwKAAAgAUH4AWogAyABLQD3AUECRhsLIQIgAUH4AWogAEH4APwKAAAgAUEIaiIDIAJB+AD8CgAAIAAgA0H4APwKAAAgAUHwAmokAAu8AgEDfwJAIAJFDQAgAC0AiQFBAXENACAALQCIAUEBcQ0AIABB5ABqIQQgACgCbCEDAkAgAkEgRwRAIAQoAgAgA2sgAkkEQCAEIAMgAkEBQQEQUiAAKAJsIQMLIAAoAmghBSACBEAgAyAFaiABIAL8CgAACyACIANqIQIMAQsgA0EgaiECIAQoAgAgA2tBH00EQCAEIANBIEEBQQEQUiACIAAoAmwiA0EgaiIFIAIgBUkbIQILIAAoAmgiBSADaiIDIAH9AAAA/QsAACADIAH9AAAQ/QsAEAsgACACNgJsIAAoAmQgAkYEfyAEEBMgACgCaAUgBQsgAmpBADoAACAAIAJBAWo2AmwgACgCeCIBIAAoAnBGBEAgAEHwAGoQSAsgACABQQFqNgJ4IAAoAnQgAUEBdGpBgoACOwEACwuSAQECfyAAQfwAaiEDIAAoAoQBIgRBgAhPBEAgBEGACEYEQEHtq8AAQSFBgAhBjqzAAEEFIAIQwwIhAiADKAIAQYAIRgRAIAMQSwsgAEGBCDYChAEgACgCgAEgAjYCgCALIAEQhAEPCyADKAIAIARGBEAgAxBLCyAAIARBAWo2AoQBIAAoAoABIARBAnRqIAE2AgALPwEBfyAAKAJ4IgIgACgCcEYEQCAAQfAAahBICyAAIAJBAWo2AnggACgCdCACQQF0aiABQf8BcUGAggJyOwEAC6ACAQV/IAEoAgAhBgJAAkACQCABKAIEIgJFDQAgBi0AAEEhayIDQR5LDQBBASADdEGBgoCABHFFDQAgAS0AEEECRg0AIABBCGohBCACIAAoAgAgACgCCCIBa00NASAAIAEgAkEBQQEQUiAAKAIIIQEMAQsgAEEIaiEEAkACQCAAKAIIIgNFDQAgACgCBCIFIANqQQFrIgFFDQAgAS0AAEEoRg0AIAAoAgAgA0YEQCAAEBMgACgCBCEFCyAEIANBAWoiATYCACADIAVqQSA6AAAMAQsgAyEBCyAAKAIAIAFrIAJJBEAgACABIAJBAUEBEFIgACgCCCEBDAELIAJFDQELIAJFDQAgACgCBCABaiAGIAL8CgAACyAEIAEgAmo2AgALlAsBEn8jAEEwayIGJAAgBiAENgIUIAYgAzYCECAGIAA2AgggBiAAQcgAajYCDCACBEAgAEGUBWohDyAAQYgFaiEQIABBpAVqIRUDQEGAgAQgAiACQYCABE8bIQoCQCAALQCgBUEBRgRAIAohBSABIQQMAQsgACgCiAUgACgCkAUiBGsgCkkEQCAQIAQgCkEBQQEQUiAAKAKQBSEECyAKBEAgACgCjAUgBGogASAK/AoAAAsgACAAKAKQBSAKaiIFNgKQBQJAIAAtAKAFIgQEQCAAKAKMBSELDAELIAVBAkkEQEEBIQRBACEFDAILIAAoAowFIgstAAEhAwJAAkACQCALLQAAIgcEQCAHQf8BRgRAQQFBAiADQQJqQf0BcRshBAwECyADDQFBAiEEDAMLIAMNAUEBIQQMAgtBASEEIAdB/gFHDQEgA0H/AUcNAQtBAyEECyAAIAQ6AKAFCyAAQgE3AowFIAAoAogFIREgAEEANgKIBQJAAkACQAJAIARBAmsOAwEBAgALIAAoApQFIAAoApgFQQFBARBPIAAgBTYCnAUgACALNgKYBSAAIBE2ApQFIAshBAwDC0EAIQcCQCAFQX5xIgNB/v///wdLDQAgBUEBdiEIAkAgA0UEQEEAIRJBAiEMDAELQQIhB0ECIAMiCRC1AyIMRQ0BQQZBByAEQQJGGyEHQQAhBCAIIQMDQCAEIAxqIAQgC2ovAAAgBxEGADsBACAEQQJqIQQgA0EBayIDDQALIAgiEiAMIAhBAXRqQQJrLwEAQYD4A3FBgLADRmshCAsgCEEBdCIEIAVNBEAgBSAEayIHIAAoAogFIAAoApAFIgNrSwRAIBAgAyAHQQFBARBSIAAoApAFIQMLIAAgBCAFRwR/IAcEQCAAKAKMBSADaiAEIAtqIAf8CgAACyAAKAKQBQUgAwsgB2o2ApAFIAZBADYCLCAGQoCAgIAQNwIkIAhBAXEgCEEBdmoiAwRAIAZBJGpBACADQQFBARBSCyAEIAxqIRNBACEOIAwhBwNAAkACQAJAAkAgDkEBcQRAIBYhBQwBCyAHIBNGDQEgBy8BACEFIAdBAmohBwsCfwJAIAVBgPADcUGAsANGBEBB/f8DIQRBACEJAkAgBUH//wNxQf+3A0sNACAHIBNGDQAgB0ECaiEDIAcvAQAiCEGAQGtB//8DcUGA+ANJBEAgAyEHIAghFkEBIQkMAQsgCEH/B3EgBUH/B3FBCnRyQYCABGohBCADIQcLIAYoAiwhAwwBCyAGKAIsIQMgBUH//wNxIgRBgAFJBEBBACEOQQEhCEEBDAILQQIhCEEAIQ5BACIJIAVB//8DcUGAEEkNARoLIAkhDkEDQQQgBEGAgARJGyEIQQALIAYoAiQgAyIFayAISQR/IAZBJGogBSAIQQFBARBSIAYoAiwFIAULIAYoAihqIQUNASAEQT9xQYB/ciEJIARBBnYhDSAEQYAQSQRAIAUgCToAASAFIA1BwAFyOgAADAMLIARBDHYhFCANQT9xQYB/ciENIARB//8DTQRAIAUgCToAAiAFIA06AAEgBSAUQeABcjoAAAwDCyAFIAk6AAMgBSANOgACIAUgFEE/cUGAf3I6AAEgBSAEQRJ2QXByOgAADAILIAYgBigCLDYCICAGIAYpAiQ3AxggEiAMQQJBAhBPIAwhCQwGCyAFIAQ6AAALIAYgAyAIajYCLAwACwALIAQgBSAFQbjDwAAQkQEACyAHEF0ACyAGQRhqIAsgBRC5AgsgACgClAUgACgCmAVBAUEBEE8gDyAGKAIgNgIIIA8gBikDGDcCACAAKAKcBSEFIAAoApgFIQQgESALQQFBARBPCyABIApqIQEgFSAEIAUgBkEIahDdAiACIAprIgINAAsLIAZBMGokAAttAQF/IwBBEGsiBSQAIAUgBDYCDCAFIAM2AgggBSAANgIAIAUgAEHIAGo2AgQgAgRAIABBpAVqIQMDQCADIAFBgIAEIAIgAkGAgARPGyIAIAUQ3QIgACABaiEBIAIgAGsiAg0ACwsgBUEQaiQAC7gCAQN/IwBB8ABrIgMkACADIAI2AhAgAyABNgIMIAMgADYCBCADIABByABqIgQ2AgggA0EUaiAAQaQFakHMAPwKAAAgACgCkAUhAgJ/IAAtAKAFBEAgAgRAQQMhAkG48sEADAILQQAhAgsgACgCjAULIQUgA0EANgJUIANBAToAXAJAAkAgAygCJCADKAIsIgFrIAJJBEAgA0EkaiABIAJBAUEBEFIgAygCLCEBDAELIAJFDQELIAJFDQAgAygCKCABaiAFIAL8CgAACyADIAEgAmo2AiwgA0EUaiIBQby1wABBASADQQRqIgIQ3AIgA0ENOgBgIAMgAjYCbCABIANB4ABqQQFBAEEAIANB7ABqQcC1wAAQ3gIaIAEQigEgAEGIBWoQhQEgABCJASAEEIcBIANB8ABqJAALrgcBB38jAEHgB2siAiQAIAEtABEhBiABKAIAIQMgAS0AECEEIAJBCWpBwKjAAEHYAPwKAAAgAkEAOgC8ByAC/QwAAAAAAAAAAAAAAAAAAAAA/QsCrAcgAkEAOgDYByACQoCIgICAgMAANwOoAyACQoCAgIiAgAE3A6ADIAJBsANqIgdBwKjAAEHYAPwKAAAgAkGAgICAeDYC4AQgAkGAgICAeDYCwAQgAkEAOwG4BCACQgQ3A7AEIAJCADcDqAQgAkKAgICAIDcDoAQgAkIBNwOYBCACQgA3A5AEIAJCgICAgBA3A4gEIAL9DAAAAAAAAAAAAAAAAAAAAAD9CwOABSACQQc6AMIFIAJBADYCoAUgAkKAgICAwAA3A5gFIAJCATcDkAUgAkHDBWogAkEEaiIFQd0A/AoAACACQQA6ANQHIAJBADYCqAcgAkKAgICAEDcDoAcgAkIANwOYByACQQI6AJQHIAJBAjoA7AYgAkEANgLEBiACQoCAgIDAADcCvAYgAkEANgKoBiACQoCAgICAATcDoAYgAkIANwOwBiAC/QwAAAAAAAAAAAAAAAAAAAAA/QsDwAcgAkG4AmogAkHABGpB6AD8CgAAIAJBqAFqIgggAkGoBWpBiAH8CgAAIAUgAkG0BmpBpAH8CgAAIAcQhgEgAEIENwLEBSAAQgA3ArwFIABCgICAgBA3ArQFIABBADYCrAUgAEEANgKkBSAAIAQ6AKAFIABCATcDmAUgAEIANwOQBSAAQoCAgIAQNwOIBSAAQcS0wAD9AAIA/QsCzAUgACAEOgDtBSAAQQA6AOwFIABBgICAgAQgAyADQYCAgIAETxsiAzYC6AUgAEEANgLkBSAAQQA6ANwFIABCgICAgBA3AwAgAEIANwMIIABCATcDECAAQoCAgIDAADcDGCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDMCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDICAAIAM2AkAgACADNgJIIABBAToARCAAIAEpAgQ3AkwgACABKAIMNgJUIABB2ABqQcCowABB2AD8CgAAIAAgBjoA4QEgAEEAOgDgASAAQgQ3A9gBIABCADcD0AEgAEKAgICAIDcDyAEgAEIBNwPAASAAQgA3A7gBIABCgICAgBA3A7ABIABB4gFqIAJBsgJqQe4A/AoAACAAQdACaiAIQYgB/AoAACAAQQA2AtgDIABB3ANqIAVBpAH8CgAAIABBADoAgAUgAkHgB2okAAv2AwEFfyMAQUBqIgMkACABLQAQIQYgAC0AOCEEAkACQAJAAkAgASgCBCIFIAAoAghGBEAgASgCACAAKAIEIAUQvQFFDQELIAQOAwIBAwELAkAgBkEBRg0AIARBAkcNACAALQA6QQFxDQMLIARFDQELIANBA0ECIARBAUYgAC0ARCIEIAAoAjBPcSIHGzoAPCACIANBEGoQKCAAQgA3AiQgACAEIAdxOgBEIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwIsIABBADYCPCAAQQA2AhQLQQAhAiAAQQA2AgggASgCACEEAkACQCAAKAIAIAVJBEAgAEEAIAVBAUEBEFIgACgCCCECDAELIAVFDQELIAVFDQAgACgCBCACaiAEIAX8CgAACyAAQQI6ADggACACIAVqNgIIIAAgBkEBRjoAOgsCQCAFQQZHDQAgASgCACICNQAAIAJBBGozAABCIIaEQtLKzavHjR1SDQAgA0EIaiABKAIIIgIgASgCDCIBEOgCAkACQCADKAIIDQAgAUEBRwRAIANBEGogAiABEOoCDAILIAItAABBP0YNACADQRBqIAJBARDqAgwBCyADQQA2AhggA0KAgICAEDcCEAsgACgCDCAAKAIQQQFBARBPIAAgAygCGDYCFCAAIAMpAhA3AgwLIANBQGskAAv5DwEHfyMAQUBqIgMkAAJAAkACQAJAAkACQAJAAkACQAJAIAEtABAiCQ4OBgEIAAAAAAAAAAACAwQACyABLQARIQQMBgsgAS0ALCEHAkACQAJAAkAgASgCACIFIAEoAgQiBEHTtsAAQREQmgNFBEAgACgCCCAERgRAIAUgACgCBCAEEL0BRSEGCyAALQA4QQFrDgQDCQEDAgsgAC0AOEEDRw0IIAdBAXENCAwDCyAGIAdxRQ0CDAcLIAYNBiAFIARB5bXAAEHuABCaAw0GDAELIAYNBSAHQQFxRQ0AIAUgBEHltcAAQe4AEJoDDQULIANBATYCNCADQbGwwAA2AjAgA0EBNgIkIANBsLDAADYCICADIAQ2AhwgAyAFNgIYIANBATYCFCADQfCywAA2AhAgAyABKQIINwIoIANBBGogA0EQaiIGQQUQVSADQYwEOwEgIANCATcCGCADIAMoAgw2AhQgAyADKAIIIgQ2AhAgAyAB/QACHP0LAiwgAyABKAIsNgI8IAAgBiACENMCIAMoAgQgBEEBQQEQTwwHCwJAAkAgAC0AOEEBaw4DAAgBCAsgAC0APUEBRw0HIAAtAD5BAXENByADQQNBAiAALQBEIgQgACgCME8iBhs6ADwgAiADQRBqECggAEEkaiIBQgA3AgAgACAEIAZxOgBEIAH9DAAAAAAAAAAAAAAAAAAAAAD9CwIIIAFBADYCGCAAQQA2AhQMBwsgACgCKA0GIAEoAiQhASAAQQA6AD8gACABNgI0IABBBDoAOAwGCyABLQARIgRBCksNA0EBIAR0QZMIcQ0CIARBAkYNASAEQQNHDQNBAyEEIAAtADhBAkcNAwwECwJAAkAgAC0AREUEQCAALQA4IgFFDQEgAUEBRw0CIAAoAjANAgwBCyAALQA5IQEgAC0AOCIEBEAgBEEBRw0CIAAoAjBBAUsNAiABQQFxRQ0BDAILIAFBAXENAQsgACgCLEUNBQsgA0ECOgA8IAIgA0EQahAoDAQLQQIhBCAALQA4QQJHDQEMAgsgACABIAIQ0gIMAQsgAC0AOCEFIAAoAjQhCCABKAIkIQcCfwJAAkACQAJAAkACQAJAIAACfwJAIAACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIABBJGoiBiABENQCRQRAIAVBBEcNCEEDIQUgACgCKA0NIAlBBGsOCQIDCQkEAQUJBgkLIANBA0ECIAVBAUYgAC0ARCIFIAAoAjBPcSIIGzoAPCACIANBEGoQKCAAIAUgCHE6AEQMCgsgAEEEOgA4QQAMDgsgByAIRw0GIAAoAiwNBAwGCyAALQA/DQUgAEEDOgA4DBULIAAtAD8NBCAAQQM6ADhBAQwJCyAALQA/DQMgAEEDOgA4DAsLIARBB2tB/wFxQQFLDQJBBCEFIABBBDoAOAwLCyABKAIAIgUgASgCBCIIENUCRQ0BIAAtAD9BAUYEQCADQYwYOwEgIANCATcCGCADIAg2AhQgAyAFNgIQIAMgAUEcaiIE/QACAP0LAiwgAyAEKAIQNgI8IAIgA0EQahAoCyAAQQE6ADwgAEEDOgA4DBELIAUOAwMEAQQLIANBAjoAPCACIANBEGoQKCAAQQA6AEQMAQtBAyEFDAILIAZBADYCGCAGQgA3AhAgBv0MAAAAAAAAAAAAAAAAAAAAAP0LAgAgAEEANgIUC0EBIQULIAAgBToAOAJAAkAgCUEEaw4JAA0NDQEDBQ0GDQsgAEEBOgA8IAVBAUcNDCAAKAIwIgZBAkkNBgwMCyAAKAIoQQFqIgRBfyAEGws2AigMCgsgACgCKCIEIARBAEdrCzYCKAwICwJAIAVBA0YNACAAKAIwDQAgACgCLEUNCAsgAEEBOgA/IAAgBzYCNCAAQQQ6ADgMBwsgBEH/AXEiBEELTUEAQQEgBHRBgBdxGw0BIAVBAUcNBiAAKAIwIgZBAk8NBgsgASgCACEFIAEoAgQiBEECRgRAIAUtAAAiB0HBAEkNAyAALQA7QQFxDQMgB0HIAEsNAyAALQA9QQFxRQ0DDAQLIARBA0sNAQwCCyAFQQFLDQQgAEEDOgA4DAQLIAUtAABBOWtB/wFxQfgBSQ0AIAAtADtBAXFFDQELIAUgBBDVAgwBC0EACyEHIAAgBSAEEOQCIAAtAD5yIgg6AD4CQCAHRQ0AIAAtAD1BAUYEQCAIIAAtADtxQQFxRQ0BCyAAQQM6ADgLIAAgBiAHajYCMANAAkAgBCIGRQ0AIAUtAAAiB0Ewa0H/AXFBCkkNACAEQQFrIQQgBUEBaiEFIAdBX3FBwQBrQf8BcUEaTw0BCwsgACAALQA9IAZBAEdyOgA9CwJAIAAtADlBAUYEQCAAKAIkIQUMAQsgAEEBOgA5IAAgASgCHCIFNgIkCwJAIAAoAkAgASgCICIEIAVrTw0AIANBjBY7ASAgA0IBNwIYIAMgAf0AAhz9CwIsIAMgASgCLDYCPCADIAEpAgA3AhAgAiADQRBqECggACAENgIkIAAtADhBAUsNACAAQQM6ADgLAkACQAJAIAlBAmsOAgIBAAsgAEEAOgA7DAELIAEoAhghBiABKAIUIQQgAEEBOgA7AkAgAC0AOEEDRwRAIAZFDQIgBEUNAiAAKAIoRQ0BDAILIARFDQEgACgCKA0BIAZBAEcgBCAAKAIsa0EDSXJFDQELIAAgBDYCLAsgAiABECgLIANBQGskAAt4AQF/AkACQAJ/AkACQAJAIAAtABRBAWsOBAIFAAEFCyAAKAIEDQQgACgCCEEBSwwCCyABLQAsDQIMAwsgAC0AGkEBcwtBAXFFDQEgAS0ALEEBcUUNAQsgAS0AEEEDRw0AIAEoAhRBAUcNACABKAIYQQJJIQILIAILywMBB38jAEEQayIGJAACQAJAAkADQCABIAJGBEAgAUEDSQ0CIAAvAABBz9oAcyAAQQJqLQAAQc8Ac3INAgwDCyAAIAJqLQAAIgNBMWtBCE8EQCACQQFqIQIgA0H4AEcNAQsLIAFBA08EQCAALwAAQc/aAHMgAEECai0AAEHPAHNyRQ0CCyAAIAEQ+wENAQsgBkEIaiAAIAEQ/AEgBigCCA0AA0AgACEEQQAhA0EBIQdBACECAkAgAUUNAAJAA0ACQCACIARqLAAAIgBBAEgNACAAQTprQf8BcUH1AUsNACAAQd8AcUHbAGtB/wFxQeYBSQ0CCyABIAJBAWoiAkcNAAsgBCEAIAEiAyECDAELIAQgAkEBaiIDaiEAIAEgA2shA0EAIQcLIAMhAUEAIQMCfwNAIAIgA0YEQEEAIAJBA0kNAhogBC8AAEHP2gBzIARBAmotAABBzwBzckUMAgsgAyAEai0AACIIQTFrQQhPBEAgA0EBaiEDIAhB+ABHDQELCwJAIAJBA0kNACAELwAAQc/aAHMgBEECai0AAEHPAHNyDQBBAQwBCyAEIAIQ+wELIAVqIQUgB0UNAAsMAQtBASEFCyAGQRBqJAAgBQugAgEKfyADBEBBACADayEMQQAgAmshDSACQQFqIQogACgCBCEGQX8hBCACIQggACgCACIJIQsDQAJAAkACQAJAIAQgDWoiBwRAIAEgBGohBSAIQQFNBEAgB0F/Rg0DIAVBAWotAAAhBwwCCyAFQQFqLQAAIgdBDUcNASAFQQJqLQAAQQpHDQMgACAEIAlqQQJqNgIADAQLIANBAWsiACAKIAAgCkkbIAIgAkGQtMAAEJEBAAsgB0EKaw4EAQAAAQALIAAgBCAJakECajYCAAwBCyAAQQE6AAwgACAEIAlqQQJqIgU2AgggACAGQQFqIgZBfyAGGyIGNgIEIAAgBTYCAAsgC0EBaiELIAhBAWshCCAMIARBAWoiBGpBf0cNAAsLC6QBAQN/AkAgAUECSQ0AIAAgAWoiAkEBay0AAEE7Rw0AAkAgAkECay0AACICQSNGDQAgAkEwa0H/AXFBCkkNACACQd8BcUHBAGtB/wFxQRlLDQELIABBA2shAgNAIAFBAkYNASABIAJqLQAAIgBBMGsgAUEBayEBIABBI0YNAEH/AXFBCkkNACAAQd8BcUHBAGtB/wFxQRpJDQALIABBJkYhAwsgAwtoAQF/QQEhAQJAIABB/wFxIgBBIUkNAEEAIQECQCAAQdoATQRAIABBJGsiAEEYSw0CQQEgAHRB8YCADHENAQwCCwJAIABB+wBrDgMBAgEACyAAQeAARg0AIABB2wBHDQELQQEhAQsgAQsTACAAQf8BcSIAQQpGIABBDUZyC6sCAQZ/AkACQCACIANBAWoiBUkNACACIAVrIgZFDQAgAkECayEKQQEhCQNAAkAgASAFIgdqIggtAAAiBUEKaw4EAwAAAwALAkACQAJAIAVB3ABGIAZBAUdxRQRAIAchBiAFQSJHDQICQCACIANBAmoiCEkNACACIAhGDQAgCiADayEDIAEgCGohBkEAIQUDQCAFIAZqLQAAQSBLDQMgAyAFQQFqIgVHDQALCyAHIQYgBA0CDAULIAgtAAEiBUHcAEcEQCAHIQYgBUEiRw0CCyADQQJqIQYMAQsgByEGIAEgBSAIaiIDai0AAEHdAEYNAQsgAiAGQQFqIgVJDQIgBiEDIAIgBWsiBkUNAgwBCwsgA0EBaiEHDAELQQAhCQsgACAHNgIEIAAgCTYCAAv8qgEDH38PfgN7IwBB4ABrIhIkACADKAIAIQsCf0EAIAQoAhQNABpBACAELQA4QQZxQQJHDQAaIAQoAkAiBiAEKAIkIAtraiIJQQAgBiAJTxsiBiACIAIgBksbCyEeIBIgAy8ADTsBLCASIAMtAA86AC4gBUEQaiEiIAVB9ABqIR8gBUGoAmohECAFQYABaiEgIAVBoAFqISMgA0ENaiEhIAsgHmohFiASQcgAaiEaIAMtAAwhDyADKAIIIRcgAygCBCEUIAVBoARqIRsgBUHQAmohGSAFQcACaiEVIAVBDGohJCAeIREgASENA0ACQCARIh1FBEBBACEGDAELIB0hCQNAAkAgDS0AAEHbAEcNACAJQRFIDQAgCUEBayEIIA1BAWohCkEAIQcDQCAHIApq/QAAACE1IBpBiLPAACgCADYCACAaQYyzwAAtAAA6AAQgEkEFNgJEIDX9DL+/v7+/v7+/v7+/v7+/v7/9bv0MOjo6Ojo6Ojo6Ojo6Ojo6Ov0mITRBACELA0AgNCA1IAsgGmr9BwAA/ST9TiE0IAtBAWoiC0EFRw0ACyA0/WRBf3NoIgtBEE8EQCAIIAdBEGoiB0kNAiAIIAdrQRBPDQEMAgsLIAggByALciIRSQ0AIAggEWsiC0ECSQ0AIAogEWoiHC0AAEEgRw0AIBwtAAFBIkcNACALQQJrIgxBEEkNACAcQQJqIQ5BACEGA0AgBiAOav0AAAAhNSAaQaK4ATsBACASQQI2AkQgNf0M4ODg4ODg4ODg4ODg4ODg4P1u/QxfX19fX19fX19fX19fX19f/SYhNEEAIQsDQCA0IDUgCyAaav0HAAD9JP1OITQgC0EBaiILQQJHDQALIDT9ZEF/c2giC0EQTwRAIAwgBkEQaiIGSQ0CIAwgBmtBEEkNAgwBCwsgDCAGIAtyIgtJDQAgDCALayIYQQJJDQAgCyAOaiITLQAAQSJHDQAgEy0AAUHdAEcNACAHQf8BSw0AIBFFDQAgBCgCCCARRgRAIAogBCgCBCAREL0BRQ0BCwJAAkACQCARQQZHBEAgBC0AOCEHDAELIAQtADghByAKNQAAIApBBGozAABCIIaEQtLKzavHjR1RDQELIAdB/wFxQQJHDQIMAQsgB0H/AXFBAkcNASAOIAsQ5QJFDQELIBIgDDYCTCASIA42AkggEiALNgJEIBIgDjYCQCASIAqtIAitQiCGhDcCOCASIBE2AjQgEiAKNgIwIAUtAJgBDQAgBSgC6AEiBiAFQQhqKAIATw0AICQoAgAgCyARakkNACARQQNGBEBBACELA0AgC0EDRg0CIAogC2ohCCALQY6nwABqIQcgC0EBaiELQSBBACAILQAAIghBwQBrQf8BcUEaSRsgCHJB/wFxQSBBACAHLQAAIghBwQBrQf8BcUEaSRsgCHJB/wFxRg0ACwsgEUEHRgRAQQAhCwNAIAtBB0YNAiAKIAtqIQggC0GRp8AAaiEHIAtBAWohC0EgQQAgCC0AACIIQcEAa0H/AXFBGkkbIAhyQf8BcUEgQQAgBy0AACIIQcEAa0H/AXFBGkkbIAhyQf8BcUYNAAsLQQAhCCARQQJPBEAgCi0AACAcQQFrLQAAQRB0IBFBGHRyciAKIBFBAXZqLQAAQQh0ciEICwJAIAUpA+ABIAhBsfPd8XlsQRp2rYhCAYNQDQAgBSgCgAIiC0UNACALQQN0IQcgBSgC/AEhCwNAAkAgCygCACAIRw0AIBJBIGogBSgC8AEgBSgC9AEgC0EEaigCABDIAiASKAIkIBFHDQAgEigCICAKIBEQvQFFDQMLIAtBCGohCyAHQQhrIgcNAAsLIBNBAmohDSAFIAZBAWo2AugBICMgEkEwaiASQUBrEMYCQQAhBiAYQQJrIglFBEBBACEPDAMLAkACfyANLQAAIgtBCkYEQEEDIQdBfQwBCyALQSBGBEAgGEEDayEJIBNBA2ohDUEAIQ8MAgtBACEPIAlBAUYNASALQQ1HDQEgEy0AA0EKRw0BQQQhB0F8CyELIAcgE2ohDUEBIQ8gFEEBaiIJQX8gCRshFCAWIAsgGGoiCWshFwsgCQ0BDAILCyAJIQYLAkACQAJAAkACQAJAAkACQANAQQAhDAJAAkACfwJAAkACQAJAAkACQCAGQQRJDQACQAJAIA0tAABBMGsiCUH/AXEiB0EJSw0AIAYCf0ECIA0tAAEiC0EuRg0AGiALQTBrIhFB/wFxQQpPDQEgDS0AAiIIQS5GBEAgCUEKbCARakH/AXEhB0EDDAELIAhBMGtB/wFxIglBCUsNASANLQADQS5HDQEgCSALQQpsQSBqQf4BcWogB0HkAGxqIQdBBAsiCWsiC0UNAEEBIRECQCAJIA1qIgotAAAiCUEhSQ0AIAlB3wFxQcEAa0H/AXFBGkkNACALQQFGDQEgCUEuRw0BIAotAAFBLkcNASALQQJrIgtFDQFBACERIApBAmoiCi0AACIJQSFJDQAgCUHfAXFBwQBrQf8BcUEZSw0BCyARIAdBAklxDQAgB0UNACAELQA4QQNHDQACQCAbLQAAIglBAUcEQCAJQf8BcUEFRw0CIAUtAJkBQQFHDQIMAQsCQCARBEAgBSgCqAQNASAFLQCiAkEHRg0DIAUoAvwDIglFDQMgByAJa0EBSw0DIAUgBzYC/AMMAQsgBS0A/gJFDQIgBS0AogJBB0YNAgsgBUEBNgKUAyAFIAUoAogBNgKYAwsgBCgCKEUEQCAEIAc2AiwLQQEhDwJAIAotAAAiBkEKRgRAQX8hB0EBIQgMAQsgBkEgRgRAIAtBAWshCyAKQQFqIQ1BACEPDAMLAkAgC0EBRg0AIAZBDUcNACAKLQABQQpHDQBBfiEHQQIhCAwBC0EAIQ8gCiENDAILIAggCmohDSAUQQFqIgZBfyAGGyEUIBYgByALaiILayEXDAELIAYhCwsCQCALQQhJIgYNACANLQAAQcAATQRAQQAgDSAGGyEMDAwLIA0pAAAiJUL//v379+/fv/8Ag0Lfvv369evXr98AfCAlhEJ/hUKAgYKEiJCgwIB/g3oiJqdBA3YiEUUNAiAmQsAAWg0CIAQtADhBA0cNAgJAIBstAAAiBkEBRwRAIAZB/wFxQQVHDQRBACEHA0AgByARRg0CIAcgDWogB0EBaiEHLQAAIgZBMGsgBkErRg0AQf8BcUEKSQ0AIAZB3wFxQcEAa0H/AXFBGkkNAAsMAgsgBS0AuARBEmtB/wFxQe4BSw0DAkACQAJAAkACQAJAAkACQCAlpyIGQeEAayIHQf8BcUEITwRAICVCCIinIQkgBkH/AXEiCEHLAGsOCAQGBgEGBgMCBQsgJSARICUgJkI4fEI4g4inQSNrQfcBcUVrIglBOGythiIlQjiIp0ExayIKICVCMIinIg5B4QBrIhNyQf8BcUEHSw0LIAlBA0sgJUKAgICAgOA/g0KAgICAgIAeUXEiCCAGQf8BcSAOQf8BcUZGDQsgCSAIayAIQQJyRw0LQoGChIiQoMCAASAHrYYgECAFLQD+AiIJQQN0aikDACIpAn5CASAKQQN0QThxIBNyIgatQv8BgyIshiImIAUpA+gCIicgBSkDsAIiKCAFKQOoAiIwhCIuhINQBEBCgAIgLIYgJkIIiCAJGyIlIC5Cf4VCgICAgIDgP0KAgPwHIAkbg4MiK0IIhiArQgiIIAkbICWEDAELIAlBAXNBCXQgBkH/AXFBA3RqKQPI/EALIAUpA7gCIiqDg0IAICYgKYNQG4MiJSAlQgF9g0IAUgRAIBBBACAlIAYQ3QEhJQsgJXtCAVINCyAleiErICkgBSkD2AIiLYMiJUIAUgRAIAUpA8ACICV6Ii+nIgdBA3QiCCkDyIRBgyAqIAlBCXQgCGopA8j8QIOEIAgpA8j0QCAtg4QhJSAuQgEgK4ZCASAGQQBBCEE4IAkbICYgJ4NQG2oiCq2GhEJ/hYMgJoQhKSAFKQPIAiIxIBAgCUEBc0EDdGopAwBCfiAKQT9xrYmDIi4gCCkDyIxBg4NCAFIEQCAHQQZ0Igr9AASgkUEiNSAp/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCv0ABICRQSI2/dEBIDT9USA1/U4gCv0ABJCRQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIDGDICWEISULIAUpA9ACIjEgCCkDyIhBIC6Dg0IAUgR+ICUgKSAvQjiDIi+Ip0ECdEH4A3EgB0EHcXIxAICAQCAvhiAHQQZ0Igj9AASwkUEiNCAp/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gCP0ABICRQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIDGDhAUgJQsgLoNCAFINDAtC/wFCgICAgICAgIB/IAkbICaDQgBSDQsgK6ciByAGQf8BcSIPQQZ0ciEGAn8CQCAmICeDUARAICpCASArhiIpgyEuIBAgCUEBcyIMQQN0aikDACAmg0IAUg0BQQYMAgsgBS8B/AIhCiAFKQPgAiElIBAgBkGAwAFyIgYQigNB/wFxIQgMCQtBBUEGIAUpA9ACIiUgBSkDyAIiL4MiMSAthCAsiEIChkIEgyAlIC+FICyIQgGGQgKDhCIvIAUpA8ACICUgMYWEIC2EICyIQgGDhCIlpyAlQgZaGyAvQgZRGwshCCAFLwH8AiEKIAUpA+ACISUgBSAMOgD+AiAFIAUoAvgCQQFqIgxBfyAMGzYC+AIgBUH//wMgCkH//wNxQQFqIgwgDEH//wNPG0EAIAhBBkYiDBtBACAuUBs7AfwCIAVB8MDBAEHwxMEAIAkbIg4gD0EDdCIPaikDACAFKQPwAiAOIAdBA3RqKQMAhYUiLjcD8AIgDEUEQCAFIAhBCnRBgARBACAJG3IgD2opA/DAQSAuhTcD8AILIAUgLSAmICmEIi5Cf4UiL4M3A9gCIAVCgAIgLIYgJkIIiCAJGyApQgiIQoACICuGIAkbgzcD6AIgBSAoIC6FICggJkJ/hSIsgyAJGzcDsAIgBSAsIDCDIC4gMIUgCRs3A6gCIAUgJSAvgzcD4AIgBSAZIAX9XQPIAv1XAwABIC/9EiI0/U79CwPIAiAFIBUgKv0S/VcDAAEgNP1OICb9Ev0M//////////8AAAAAAAAAAP1O/VD9CwO4AgwHCyAlQoB+g0LOAIQiJSARICUgJkI4fEI4g4inQSNrQfcBcUVrIgZBOGythiIlQjiIp0ExayIIICVCMIinQeEAayIHckH/AXFBB0sNCkJ/ISYCQAJAIAYgBkEDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEADAsCQCAJQeEAayIGQf8BcUEITwRAIAlBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAathiEmDAELQv8BIAZBA3StQvgBg4YhJgsgJiAQIAUtAP4CIglBA3RqKQMAIicgBSkDwAIiKyAIQQN0QThxIAdyIgZB/wFxIg5BA3QiBykDyIRBg4NCACAnQgEgBq1C/wGDIi2GIiyDUBuDIiUgJUIBfYNCAFIEQCAQQQEgJSAGEN0BISULICV7QgFSDQogJXohKgJAIAUpA9gCIiYgJ4MiJ1AEQCAFKQO4AiEpDAELIAUpA7ACIAUpA6gChEJ+ICqJgyAshCElICsgJ3oiMKciCEEDdCIGKQPIhEGDIAUpA7gCIikgCUEJdCAGaikDyPxAg4QgBikDyPRAICaDhCEnIAUpA8gCIi4gECAJQQFzQQN0aikDACAsQn+FgyIoIAYpA8iMQYODQgBSBEAgCEEGdCIK/QAEoJFBIjUgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNP1OIAr9AASAkUEiNv3RASA0/VEgNf1OIAr9AASQkUEiNSA0/U4gNv3RASA0/VEgNf1O/VAiNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAugyAnhCEnCyAFKQPQAiIuIAYpA8iIQSAog4NCAFIEfiAnICUgMEI4gyIwiKdBAnRB+ANxIAhBB3FyMQCAgEAgMIYgCEEGdCIG/QAEsJFBIjQgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNf1OIAb9AASAkUH90QEgNf1RIDT9TiI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAug4QFICcLICiDQgBSDQsLQQYhCCAQIAlBAXMiD0EDdGopAwAgLINCAFIEQEEFQQYgBSkD0AIiJSAFKQPIAiIngyIoICaEIC2IQgKGQgSDICUgJ4UgLYhCAYZCAoOEIicgKyAlICiFhCAmhCAtiEIBg4QiJacgJUIGWhsgJ0IGURshCAsgKqchBiAFLwH8AiEKIAUpA+gCIScgBSkD4AIhJSAFIA86AP4CIAUgBSgC+AJBAWoiD0F/IA8bNgL4AkEAIQ8gBQJ/QQBCASAqhiItICmDQgBSDQAaQYAIIQ9BACAIQQZHDQAaQf//AyAKQf//A3FBAWoiDCAMQf//A08bCzsB/AIgBUEAQYAEIAkbIgwgB2opA/DIQSAFKQPwAiAMIA9qIAZBA3RqKQPwwEGFhSIqNwPwAiAIQQZHBEAgBSAIQQp0QYAEQQAgCRtyIAdqKQPwwEEgKoU3A/ACCyAOQQZ0IAZyIQYgBUIANwPoAiAFICYgLCAthCItQn+FIiqDNwPYAiAFIAUpA6gCIiYgLEJ/hSIogyAmIC2FIAkbNwOoAiAFIC0gBSkDsAIiJoUgJiAogyAJGzcDsAIgBSAlICqDNwPgAiAFIBkgBf1dA8gC/VcDAAEgKv0SIjT9Tv0LA8gCIAUgKf0SICv9HgEgNP1OICz9Ev0MAAAAAAAAAAD///////////1O/VD9CwO4AgwGCyAlQoB+g0LSAIQiJSARICUgJkI4fEI4g4inQSNrQfcBcUVrIgZBOGythiIlQjiIp0ExayIIICVCMIinQeEAayIHckH/AXFBB0sNCUJ/ISYCQAJAIAYgBkEDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEACwsCQCAJQeEAayIGQf8BcUEITwRAIAlBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAathiEmDAELQv8BIAZBA3StQvgBg4YhJgsgJiAQIAUtAP4CIglBA3RqKQMAIiogBSkD0AIiLCAIQQN0QThxIAdyIgZB/wFxIgdBBnQiCP0ABLCRQSI0IAUpA7ACIjAgBSkDqAIiLoQiKP0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNf1OIAj9AASAkUH90QEgNf1RIDT9TiI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICggBkE4ca0iJYinQQJ0QfgDcSAGQQdxcjEAgIBAICWGhCAFKQPIAiItQn+Fg4ODQgAgKkIBIAatQv8BgyInhiIrg1AbgyIlICVCAX2DQgBSBEAgEEEDICUgBhDdASElCyAle0IBUg0JQgEgJXoiMYYhKQJAICogBSkD2AIiKoMiJVAEQCAFKQO4AiEmDAELIAUpA8ACICV6IjKnIghBA3QiBikDyIRBgyAFKQO4AiImIAlBCXQgBmopA8j8QIOEIAYpA8j0QCAqg4QhJSAoIClCf4WDICuEISggECAJQQFzQQN0aikDACArQn+FgyIvIAYpA8iMQYMgLYNCAFIEQCAIQQZ0Igr9AASgkUEiNSAo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCv0ABICRQSI2/dEBIDT9USA1/U4gCv0ABJCRQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIC2DICWEISULIAYpA8iIQSAvgyAsg0IAUgR+ICUgKCAyQjiDIjKIp0ECdEH4A3EgCEEHcXIxAICAQCAyhiAIQQZ0Igb9AASwkUEiNCAo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABICRQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEICyDhAUgJQsgL4NCAFINCgtBBiEIIBAgCUEBcyIGQQN0aikDACArg0IAUgRAQQVBBiAsIC2DIiUgKoQgJ4hCAoZCBIMgLCAthSAniEIBhkICg4QiKCAFKQPAAiAlICyFhCAqhCAniEIBg4QiJacgJUIGWhsgKEIGURshCAsgMachDyAFLwH8AiEKIAUpA+gCIScgBSkD4AIhJSAFIAY6AP4CIAUgBSgC+AJBAWoiBkF/IAYbNgL4AkEAIQYgBQJ/QQAgJiApg0IAUg0AGkGAGCEGQQAgCEEGRw0AGkH//wMgCkH//wNxQQFqIgwgDEH//wNPGws7AfwCIAVBAEGABCAJGyIMIAdBA3QiDmopA/DYQSAFKQPwAiAGIAxqIA9BA3RqKQPwwEGFhSIoNwPwAiAIQQZHBEAgBSAIQQp0QYAEQQAgCRtyIA5qKQPwwEEgKIU3A/ACCyAHQQZ0IA9yIQYgBUIANwPoAiAFICogKSArhCIpQn+FIiiDNwPYAiAFICkgMIUgMCArQn+FIiqDIAkbNwOwAiAFICogLoMgKSAuhSAJGzcDqAIgBSAlICiDNwPgAiAFIBUgJv0S/VcDAAEgKP0SIjT9Tv0LA7gCIAUgLf0SICz9HgEgNP1OICv9Ev0MAAAAAAAAAAD///////////1O/VD9CwPIAgwFCyAlQoB+g0LRAIQiJSARICUgJkI4fEI4g4inQSNrQfcBcUVrIgZBOGythiIlQjiIp0ExayIIICVCMIinQeEAayIHckH/AXFBB0sNCEJ/ISYCQAJAIAYgBkEDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEACgsCQCAJQeEAayIGQf8BcUEITwRAIAlBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAathiEmDAELQv8BIAZBA3StQvgBg4YhJgsgJiAQIAUtAP4CIglBA3RqKQMAIiogBSkD0AIiKyAFKQPIAiItgyIwIAhBA3RBOHEgB3IiBkH/AXEiB0EGdCII/QAEsJFBIjYgBSkDsAIiLiAFKQOoAiIvhCIo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCP0ABICRQSI1/dEBIDT9USA2/U4iNiA2IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAoIAZBOHGtIiWIp0ECdEH4A3EgBkEHcXIxAICAQCAlhoQgCP0ABKCRQSI2IDT9TiA1/dEBIDT9USA2/U4gCP0ABJCRQSI2IDT9TiA1/dEBIDT9USA2/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIODQgAgKkIBIAatQv8BgyInhiIsg1AbgyIlICVCAX2DQgBSBEAgEEEEICUgBhDdASElCyAle0IBUg0IQgEgJXoiMoYhKQJAICogBSkD2AIiKoMiJVAEQCAFKQO4AiEmDAELIAUpA8ACICV6IjOnIghBA3QiBikDyIRBgyAFKQO4AiImIAlBCXQgBmopA8j8QIOEIAYpA8j0QCAqg4QhJSAoIClCf4WDICyEISggECAJQQFzQQN0aikDACAsQn+FgyIxIAYpA8iMQYMgLYNCAFIEQCAIQQZ0Igr9AASgkUEiNSAo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCv0ABICRQSI2/dEBIDT9USA1/U4gCv0ABJCRQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIC2DICWEISULIAYpA8iIQSAxgyArg0IAUgR+ICUgKCAzQjiDIjOIp0ECdEH4A3EgCEEHcXIxAICAQCAzhiAIQQZ0Igb9AASwkUEiNCAo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABICRQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEICuDhAUgJQsgMYNCAFINCQtBBiEIIBAgCUEBcyIGQQN0aikDACAsg0IAUgRAQQVBBiAqIDCEICeIQgKGQgSDICsgLYUgJ4hCAYZCAoOEIiUgBSkDwAIgKyAwhYQgKoQgJ4hCAYOEIienICdCBlobICVCBlEbIQgLIDKnIQ8gBS8B/AIhCiAFKQPoAiEnIAUpA+ACISUgBSAGOgD+AiAFIAUoAvgCQQFqIgZBfyAGGzYC+AJBACEGIAUCf0EAICYgKYNCAFINABpBgCAhBkEAIAhBBkcNABpB//8DIApB//8DcUEBaiIMIAxB//8DTxsLOwH8AiAFQQBBgAQgCRsiDCAHQQN0Ig5qKQPw4EEgBSkD8AIgBiAMaiAPQQN0aikD8MBBhYUiKDcD8AIgCEEGRwRAIAUgCEEKdEGABEEAIAkbciAOaikD8MBBICiFNwPwAgsgB0EGdCAPciEGIAVCADcD6AIgBSAqICkgLIQiKUJ/hSIogzcD2AIgBSApIC6FIC4gLEJ/hSIqgyAJGzcDsAIgBSAqIC+DICkgL4UgCRs3A6gCIAUgJSAogzcD4AIgBSAVICb9Ev1XAwABICj9EiI0/U79CwO4AiAFIC39EiAr/R4BIDT9TiAs/RL9UP0LA8gCDAQLICVCgH6DQssAhCIlIBEgJSAmQjh8QjiDiKdBI2tB9wFxRWsiBkE4bK2GIiVCOIinQTFrIgggJUIwiKdB4QBrIgdyQf8BcUEHSw0HQn8hJgJAAkAgBiAGQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAJCwJAIAlB4QBrIgZB/wFxQQhPBEAgCUExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgBq2GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAmIAUpA9gCIi0gCEEDdEE4cSAHciIIQf8BcSIHQQN0IgYpA8j0QIMiKSAQIAUtAP4CIglBA3RqKQMAIiyDQgAgLEIBIAitQv8BgyInhiIrg1AbgyIlICVCAX2DQgBSBEAgEEEFICUgCBDdASElCyAle0IBUg0HICV6ISoCQCAsIC2DUARAIAUpA7gCISwMAQsgBSkDsAIgBSkDqAKEQn4gKomDICuEISUgKSAFKQO4AiIsIAlBCXQgBmopA8j8QIMgBSkDwAIgBikDyIRBg4SEISYgBSkDyAIiKCAQIAlBAXNBA3RqKQMAICtCf4WDIikgBikDyIxBg4NCAFIEQCAHQQZ0Igj9AASgkUEiNSAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCP0ABICRQSI2/dEBIDT9USA1/U4gCP0ABJCRQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICiDICaEISYLIAUpA9ACIiggBikDyIhBICmDg0IAUgR+ICYgKCAlIAdBOHGtIiiIp0ECdEH4A3EgB0EHcXIxAICAQCAohiAHQQZ0Igj9AASwkUEiNCAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gCP0ABICRQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEg4QFICYLICmDQgBSDQgLQQYhCCAQIAlBAXMiD0EDdGopAwAgK4NCAFIEQEEFQQYgBSkD0AIiJSAFKQPIAiImgyIpIC2EICeIQgKGQgSDICUgJoUgJ4hCAYZCAoOEIiYgBSkDwAIgJSAphYQgLYQgJ4hCAYOEIiWnICVCBlobICZCBlEbIQgLICqnIQwgBS8B/AIhCiAFKQPoAiEnIAUpA+ACISUgBSAPOgD+AiAFIAUoAvgCQQFqIg9BfyAPGzYC+AJBACEPIAUCf0EAQgEgKoYiJiAsg0IAUg0AGkGAKCEPQQAgCEEGRw0AGkH//wMgCkH//wNxQQFqIg4gDkH//wNPGws7AfwCIAVBAEGABCAJGyIOIAZqKQPw6EEgBSkD8AIgDiAPaiAMQQN0aikD8MBBhYUiKjcD8AIgCEEGRwRAIAUgCEEKdEGABEEAIAkbciAGaikD8MBBICqFNwPwAgsgB0EGdCAMciEGIAVCADcD6AIgBSAtICZCf4WDICuENwPYAiAFIAUpA6gCIi0gK0J/hSIqgyAtICYgK4QiJoUgCRs3A6gCIAUgBSkDsAIiKyAmhSAqICuDIAkbNwOwAiAFIBUgLP0S/VcDAAEgJkJ/hf0SIjT9Tv0LA7gCIAUgGSAF/V0DyAL9VwMAASA0/U79CwPIAiAFICVCgICAgICAgIB/Qv8BIAkbICaEQn+FgzcD4AIMAwsgCEHCAEYNAQsgJUIQiKchB0EAIQYCQAJAAkAgEUEDaw4DAAIBAgsgCEHPAEYgCUH/AXFBLUZxIAdB/wFxQc8ARnEhBgwBCyAIQc8ARw0AIAlB/wFxQS1HDQAgB0H/AXFBzwBHDQAgJUKAgID4D4NCgICA6AJSDQAgJUKAgICA8B+DQoCAgIDwCVEhBgsgEkEYaiAQIBFBA0YQ2gEgEi8BGEEBcUUNBSAGRQ0FIBAgEi8BGiIGENwBQf8BcUEGRg0FIAUvAfwCIQogBSkD6AIhJyAFKQPgAiElIBAgBhCKA0H/AXEhCAwBCyAlQoB+g0LCAIQiJSARICUgJkI4fEI4g4inQSNrQfcBcUVrIgZBOGythiIlQjiIp0ExayIIICVCMIinQeEAayIHckH/AXFBB0sNBEJ/ISYCQAJAIAYgBkEDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEABgsCQCAJQeEAayIGQf8BcUEITwRAIAlBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAathiEmDAELQv8BIAZBA3StQvgBg4YhJgsgJiAQIAUtAP4CIglBA3RqKQMAIiogBSkDyAIiLSAFKQPQAiIsQn+FIAhBA3RBOHEgB3IiBkH/AXEiB0EGdCII/QAEoJFBIjUgBSkDsAIiMCAFKQOoAiIuhCIo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCP0ABICRQSI2/dEBIDT9USA1/U4gCP0ABJCRQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0Ag4ODQgAgKkIBIAatQv8BgyInhiIrg1AbgyIlICVCAX2DQgBSBEAgEEECICUgBhDdASElCyAle0IBUg0EQgEgJXoiMYYhKQJAICogBSkD2AIiKoMiJVAEQCAFKQO4AiEmDAELIAUpA8ACICV6IjKnIghBA3QiBikDyIRBgyAFKQO4AiImIAlBCXQgBmopA8j8QIOEIAYpA8j0QCAqg4QhJSAoIClCf4WDICuEISggECAJQQFzQQN0aikDACArQn+FgyIvIAYpA8iMQYMgLYNCAFIEQCAIQQZ0Igr9AASgkUEiNSAo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCv0ABICRQSI2/dEBIDT9USA1/U4gCv0ABJCRQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIC2DICWEISULIAYpA8iIQSAvgyAsg0IAUgR+ICUgKCAyQjiDIjKIp0ECdEH4A3EgCEEHcXIxAICAQCAyhiAIQQZ0Igb9AASwkUEiNCAo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABICRQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEICyDhAUgJQsgL4NCAFINBQtBBiEIIBAgCUEBcyIGQQN0aikDACArg0IAUgRAQQVBBiAsIC2DIiUgKoQgJ4hCAoZCBIMgLCAthSAniEIBhkICg4QiKCAFKQPAAiAlICyFhCAqhCAniEIBg4QiJacgJUIGWhsgKEIGURshCAsgMachDyAFLwH8AiEKIAUpA+gCIScgBSkD4AIhJSAFIAY6AP4CIAUgBSgC+AJBAWoiBkF/IAYbNgL4AkEAIQYgBQJ/QQAgJiApg0IAUg0AGkGAECEGQQAgCEEGRw0AGkH//wMgCkH//wNxQQFqIgwgDEH//wNPGws7AfwCIAVBAEGABCAJGyIMIAdBA3QiDmopA/DQQSAFKQPwAiAGIAxqIA9BA3RqKQPwwEGFhSIoNwPwAiAIQQZHBEAgBSAIQQp0QYAEQQAgCRtyIA5qKQPwwEEgKIU3A/ACCyAHQQZ0IA9yIQYgBUIANwPoAiAFICogKSArhCIpQn+FIiiDNwPYAiAFICkgMIUgMCArQn+FIiqDIAkbNwOwAiAFICogLoMgKSAuhSAJGzcDqAIgBSAlICiDNwPgAiAFIBUgJv0S/VcDAAEgKP0SIjT9Tv0LA7gCIAUgLf0SICz9HgEgNP1OICv9Ev0M//////////8AAAAAAAAAAP1O/VD9CwPIAgsgBSAIOgCiAiAFIAo7AaACIAUgJzcDmAIgBSAlNwOQAiAFIAY7AYgCIAUoAogBIgkgBSgCgAFGBEAgIBBICyAFKAKEASAJQQF0aiAGOwEAIAUgCUEBajYCiAELIA0gEWohDSAEQQE6ADxBACEPQQAhBiALIBFrIgtFDQpBASEPAkAgDS0AACIGQQpGBEBBfyEHQQEhCAwBCyAGQSBGBEAgC0EBayEGQQEhDCANQQFqIQ1BACEPDAMLQQEhDAJAIAtBAUYNACAGQQ1HDQAgDS0AAUEKRwRAQQAhDwwFC0F+IQdBAiEIDAELQQAhDwwBCyAIIA1qIQ0gFEEBaiIGQX8gBhshFCAWIAcgC2oiBmshF0EBIQwMAQsgCyEGCyAGQQFNDQEgBiELCyANLQAAQfsARg0BIAshBgwGCyAGDQEMBAsgDS0AAUEgRwRAIAshBgwCCyANQQJqIQogCyIGQQJrDAILQQEhBiANLQAAQfsARw0DCyANQQFqIQogBkEBawsiDkEQSQ0BIA5BEGshB0EAIQsDQCAKIAtq/QAAAP0M4ODg4ODg4ODg4ODg4ODg4P1u/QxbW1tbW1tbW1tbW1tbW1tb/Sb9ZEF/c2giCUEQTwRAIA4gC0EQaiILSQ0DIAdBEEkgB0EQayEHRQ0BDAMLCyAJIAtyIgsgDksNASALIA5GDQEgCiALaiIHLQAAQf0ARw0BIAtFDQEgCiALIglBAWsiEWotAABBIEYEQCARIglFDQILIAotAABBIEYNASAJIApqQQFrIhFFDQEgES0AAEEgRg0BIAQtADhBA0cNAQJAIBstAAAiEUEBRwRAIBFB/wFxQQVHDQMMAQsgBS0AmQENACAFLQCYAUEBcQ0AIAUCfyAJQSFJIA5BIE9xRQRAIAUoAnQgBSgCfCIIayAJSQRAIB8gCCAJQQFBARBSIAUoAnwhCAsgCQRAIAUoAnggCGogCiAJ/AoAAAsgBSgCfCAJagwBCyASIAr9AAAQ/QsDUCASIAr9AAAA/QsDQCAFKAJ8IgggCWohBiAFKAJ0IAhrQR9NBEAgHyAIQSBBAUEBEFIgBSgCfCEICyAFKAJ4IAhqIgkgEv0AA1D9CwAQIAkgEv0AA0D9CwAAIAYgCEEgaiIJIAYgCUkbCyIGNgJ8IAUoAnQgBkYEQCAfEBMLIAUoAnggBmpBADoAACAFIAZBAWo2AnwgBSgCiAEiBiAFKAKAAUYEQCAgEEgLIAUoAoQBIAZBAXRqQYKAAjsBACAFIAZBAWo2AogBCyAHQQFqIQ0gDiALQX9zaiIGRQRAQQAhDwwBCwJ/IA0tAAAiC0EKRgRAQQIhCEF/DAELIAtBIEYEQCAGQQFrIQYgB0ECaiENQQAhDwwDC0EAIQ8gBkEBRg0CIAtBDUcNAiAHLQACQQpHDQJBAyEIQX4LIQsgByAIaiENQQEhDyAUQQFqIglBfyAJGyEUIBYgBiALaiIGayEXDAELQQAhBgsgDA0ACyAGQQhJIgsEQCAGIQsMAgtBACANIAsbIQwgBiELCyANLQAAIgdBwQBJDQEgDSkAACIlpyEHICVC//79+/fv37//AINC3779+vXr16/fAHwgJYRCf4VCgIGChIiQoMCAf4N6IiWnQQN2IgZFDQEgJUI/Vg0BIAYgDWohCSALIAZrIREgBiEIAkADQCAIQQFrIgcgDWotAAAiCkE/RyAKQSFHcQ0BIAciCA0AC0EAIQgLIAYgCEkNACAGIAhrIgZFDQAgEiAGNgJEIBIgCCAMajYCQCASQRBqIBJBQGsQ6QIgEi0AEEUNACASKAJEDQAgBC0AOEEDRw0AIBItABEhHAJAIBstAAAiBkEBRwRAIAZB/wFxQQVHDQIgCCEHA0AgB0UNAiAHQQFrIQcgDC0AACIGQTBrIAxBAWohDCAGQStGDQBB/wFxQQpJDQAgBkHfAXFBwQBrQf8BcUEaSQ0ACwwCCyAFLQC4BEESa0H/AXFB7gFLDQECQAJAAkACQAJAAkACQAJAIA0tAAAiB0HhAGsiDEH/AXFBCE8EQCAHQcsAaw4IBAYGAQYGAwIFCyAHrSANMQABQgiGhCANQQZqMwAAQjCGIA01AAJCEIaEhCIlIAggJSAIQQN0QThqrYinQSNrQfcBcUVrIgZBOGythiIlQjiIp0ExayIOICVCMIinIhNB4QBrIhhyQf8BcUEHSw0JIAZBA0sgJUKAgICAgOA/g0KAgICAgIAeUXEiCiAHIBNB/wFxRkYNCSAGIAprIApBAnJHDQlCgYKEiJCgwIABIAythiAQIAUtAP4CIgdBA3RqKQMAIikCfkIBIA5BA3RBOHEgGHIiBq1C/wGDIiyGIiYgBSkD6AIiJyAFKQOwAiIoIAUpA6gCIjCEIi6Eg1AEQEKAAiAshiAmQgiIIAcbIiUgLkJ/hUKAgICAgOA/QoCA/AcgBxuDgyIrQgiGICtCCIggBxsgJYQMAQsgB0EBc0EJdCAGQf8BcUEDdGopA8j8QAsgBSkDuAIiKoODQgAgJiApg1AbgyIlICVCAX2DQgBSBEAgEEEAICUgBhDdASElCyAle0IBUg0JICV6ISsgKSAFKQPYAiItgyIlQgBSBEAgBSkDwAIgJXoiL6ciDEEDdCIKKQPIhEGDIAdBCXQgCmopA8j8QCAqg4QgCikDyPRAIC2DhCElIC5CfiAGQQBBCEE4IAcbICYgJ4NQG2qtiSIuQn4gK4mDgyAmhCEpIAUpA8gCIjEgECAHQQFzQQN0aikDACAugyIuIAopA8iMQYODQgBSBEAgDEEGdCIO/QAEoJFBIjUgKf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNP1OIA79AASAkUEiNv3RASA0/VEgNf1OIA79AASQkUEiNSA0/U4gNv3RASA0/VEgNf1O/VAiNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAxgyAlhCElCyAFKQPQAiIxIAopA8iIQSAug4NCAFIEfiAlICkgL0I4gyIviKdBAnRB+ANxIAxBB3FyMQCAgEAgL4YgDEEGdCIK/QAEsJFBIjQgKf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNf1OIAr9AASAkUH90QEgNf1RIDT9TiI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAxg4QFICULIC6DQgBSDQoLQv8BQoCAgICAgICAfyAHGyAmg0IAUg0JICunIg8gBkH/AXEiDkEGdHIhCgJ/AkAgJiAng1AEQEIBICuGIikgKoMhLiAQIAdBAXMiE0EDdGopAwAgJoNCAFINAUEGDAILIAUvAfwCIQwgBSkD4AIhJSAQIApBgMABciIKEIoDQf8BcSEGDAkLQQVBBiAFKQPQAiIlIAUpA8gCIi+DIjEgLYQgLIhCAoZCBIMgJSAvhSAsiEIBhkICg4QiLyAFKQPAAiAlIDGFhCAthCAsiEIBg4QiJacgJUIGWhsgL0IGURsLIQYgBS8B/AIhDCAFKQPgAiElIAUgEzoA/gIgBSAFKAL4AkEBaiITQX8gExs2AvgCIAUgLlAEf0H//wMgDEH//wNxQQFqIhMgE0H//wNPG0EAIAZBBkYbBUEACzsB/AIgBUHwwMEAQfDEwQAgBxsiEyAOQQN0Ig5qKQMAIAUpA/ACIBMgD0EDdGopAwCFhSIuNwPwAiAGQQZHBEAgBSAGQQp0QYAEQQAgBxtyIA5qKQPwwEEgLoU3A/ACCyAFIC0gJiAphCIuQn+FIi+DNwPYAiAFIClCCIhCgAIgK4YgBxtCgAIgLIYgJkIIiCAHG4M3A+gCIAUgKCAuhSAoICZCf4UiLIMgBxs3A7ACIAUgLCAwgyAuIDCFIAcbNwOoAiAFICUgL4M3A+ACIAUgGSAF/V0DyAL9VwMAASAv/RIiNP1O/QsDyAIgBSAVICr9Ev1XAwABIDT9TiAm/RL9DP//////////AAAAAAAAAAD9Tv1Q/QsDuAIMBwsgDUEGajMAAEIwhiANNQACQhCGhCANLQABIgatQv8Bg0IIhoRCzgCEIiUgCCAlIAhBA3RBOGqtiKdBI2tB9wFxRWsiB0E4bK2GIiVCOIinQTFrIgogJUIwiKdB4QBrIgxyQf8BcUEHSw0IQn8hJgJAAkAgByAHQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAKCwJAIAZB4QBrIgdB/wFxQQhPBEAgBkExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgB62GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAFKQOwAiEqIAUpA6gCISkgJiAQIAUtAP4CIg5BA3RqKQMAIicgBSkDwAIiKCAKQQN0QThxIAxyIgZB/wFxIhhBA3QiEykDyIRBg4NCACAnQgEgBq1C/wGDIjCGIiyDUBuDIiUgJUIBfYNCAFIEQCAQQQEgJSAGEN0BISULICV7QgFSDQggJXohLgJAIAUpA9gCIi0gJ4MiJlAEQCAQIA5BAXMiB0EDdGopAwAhJiAFKQO4AiErDAELICkgKoRCfiAuiYMgLIQhJSAmeiIxpyIKQQN0IgYpA8iEQSAogyAFKQO4AiIrIA5BCXQgBmopA8j8QIOEIAYpA8j0QCAtg4QhJyAFKQPIAiIyIBAgDkEBcyIHQQN0aikDACImICxCf4WDIi8gBikDyIxBg4NCAFIEQCAKQQZ0Igz9AASgkUEiNSAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gDP0ABICRQSI2/dEBIDT9USA1/U4gDP0ABJCRQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIDKDICeEIScLIAUpA9ACIjIgBikDyIhBIC+Dg0IAUgR+ICcgJSAxQjiDIjGIp0ECdEH4A3EgCkEHcXIxAICAQCAxhiAKQQZ0Igb9AASwkUEiNCAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABICRQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIDKDhAUgJwsgL4NCAFINCQtBBiEGICYgLINCAFIEQEEFQQYgBSkD0AIiJSAFKQPIAiImgyInIC2EIDCIQgKGQgSDICUgJoUgMIhCAYZCAoOEIiYgKCAlICeFhCAthCAwiEIBg4QiJacgJUIGWhsgJkIGURshBgsgBS8B/AIhDCAFKQPoAiEnIAUpA+ACISUgBSAHOgD+AiAFIAUoAvgCQQFqIgdBfyAHGzYC+AJBACEPIAVCASAuhiImICuDUAR/QYAIIQ9B//8DIAxB//8DcUEBaiIHIAdB//8DTxtBACAGQQZGGwVBAAs7AfwCIAVBAEGABCAOGyIHIBNqKQPwyEEgBSkD8AIgByAPaiAupyIHQQN0aikD8MBBhYUiMDcD8AIgBkEGRwRAIAUgBkEKdEGABEEAIA4bciATaikD8MBBIDCFNwPwAgsgGEEGdCAHciEKIAVCADcD6AIgBSAtICYgLIQiJkJ/hSIwgzcD2AIgBSAmICqFICogLEJ/hSItgyAOGzcDsAIgBSApIC2DICYgKYUgDhs3A6gCIAUgJSAwgzcD4AIgBSAZIAX9XQPIAv1XAwABIDD9EiI0/U79CwPIAiAFICv9EiAo/R4BIDT9TiAs/RL9DAAAAAAAAAAA///////////9Tv1Q/QsDuAIMBgsgDUEGajMAAEIwhiANNQACQhCGhCANLQABIgatQv8Bg0IIhoRC0gCEIiUgCCAlIAhBA3RBOGqtiKdBI2tB9wFxRWsiB0E4bK2GIiVCOIinQTFrIgogJUIwiKdB4QBrIgxyQf8BcUEHSw0HQn8hJgJAAkAgByAHQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAJCwJAIAZB4QBrIgdB/wFxQQhPBEAgBkExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgB62GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAmIBAgBS0A/gIiDkEDdGopAwAiJyAFKQPQAiIrIApBA3RBOHEgDHIiBkH/AXEiE0EGdCIH/QAEsJFBIjQgBSkDsAIiLiAFKQOoAiIvhCIx/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gB/0ABICRQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgMSAGQThxrSIliKdBAnRB+ANxIAZBB3FyMQCAgEAgJYaEIAUpA8gCIipCf4WDg4NCACAnQgEgBq1C/wGDIiiGIi2DUBuDIiUgJUIBfYNCAFIEQCAQQQMgJSAGEN0BISULICV7QgFSDQcgJXohMAJAIAUpA9gCIikgJ4MiJVAEQCAQIA5BAXMiB0EDdGopAwAhJiAFKQO4AiEsDAELIAUpA8ACICV6IjKnIgpBA3QiBikDyIRBgyAFKQO4AiIsIA5BCXQgBmopA8j8QIOEIAYpA8j0QCApg4QhJyAxQn4gMImDIC2EISUgECAOQQFzIgdBA3RqKQMAIiYgLUJ/hYMiMSAqIAYpA8iMQYODQgBSBEAgCkEGdCIM/QAEoJFBIjUgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNP1OIAz9AASAkUEiNv3RASA0/VEgNf1OIAz9AASQkUEiNSA0/U4gNv3RASA0/VEgNf1O/VAiNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAqgyAnhCEnCyArIAYpA8iIQYMgMYNCAFIEfiAnICUgMkI4gyIyiKdBAnRB+ANxIApBB3FyMQCAgEAgMoYgCkEGdCIG/QAEsJFBIjQgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNf1OIAb9AASAkUH90QEgNf1RIDT9TiI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCArg4QFICcLIDGDQgBSDQgLQQYhBiAmIC2DQgBSBEBBBUEGIAUpA8ACICogK4MiJSArhYQgKYQgKIhCAYMgKiArhSAoiEIBhkICg4QgJSAphCAoiEIChkIEg4QiJacgJUIGWhsgJUIFVhshBgsgBS8B/AIhDCAFKQPoAiEnIAUpA+ACISUgBSAHOgD+AiAFIAUoAvgCQQFqIgdBfyAHGzYC+AJBACEPQQAhB0IBIDCGIiYgLINQBEBB//8DIAxB//8DcUEBaiIHIAdB//8DTxtBACAGQQZGGyEPQYAYIQcLIAUgDzsB/AIgBUEAQYAEIA4bIgogE0EDdCIPaikD8NhBIAUpA/ACIAcgCmogMKciB0EDdGopA/DAQYWFIig3A/ACIAZBBkcEQCAFIAZBCnRBgARBACAOG3IgD2opA/DAQSAohTcD8AILIBNBBnQgB3IhCiAFQgA3A+gCIAUgKSAmIC2EIiZCf4UiKIM3A9gCIAUgJiAuhSAuIC1Cf4UiKYMgDhs3A7ACIAUgKSAvgyAmIC+FIA4bNwOoAiAFICUgKIM3A+ACIAUgFSAs/RL9VwMAASAo/RIiNP1O/QsDuAIgBSAq/RIgK/0eASA0/U4gLf0S/QwAAAAAAAAAAP///////////U79UP0LA8gCDAULIA1BBmozAABCMIYgDTUAAkIQhoQgDS0AASIGrUL/AYNCCIaEQtEAhCIlIAggJSAIQQN0QThqrYinQSNrQfcBcUVrIgdBOGythiIlQjiIp0ExayIKICVCMIinQeEAayIMckH/AXFBB0sNBkJ/ISYCQAJAIAcgB0EDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEACAsCQCAGQeEAayIHQf8BcUEITwRAIAZBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAethiEmDAELQv8BIAZBA3StQvgBg4YhJgsgJiAQIAUtAP4CIg5BA3RqKQMAIicgBSkD0AIiKyAFKQPIAiItgyIwIApBA3RBOHEgDHIiBkH/AXEiE0EGdCIH/QAEsJFBIjYgBSkDsAIiLiAFKQOoAiIvhCIx/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gB/0ABICRQSI1/dEBIDT9USA2/U4iNiA2IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAxIAZBOHGtIiWIp0ECdEH4A3EgBkEHcXIxAICAQCAlhoQgB/0ABKCRQSI2IDT9TiA1/dEBIDT9USA2/U4gB/0ABJCRQSI2IDT9TiA1/dEBIDT9USA2/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIODQgAgJ0IBIAatQv8BgyIphiIsg1AbgyIlICVCAX2DQgBSBEAgEEEEICUgBhDdASElCyAle0IBUg0GICV6ISgCQCAFKQPYAiIqICeDIiVQBEAgECAOQQFzIgdBA3RqKQMAITEgBSkDuAIhJgwBCyAFKQPAAiAleiIzpyIKQQN0IgYpA8iEQYMgBSkDuAIiJiAOQQl0IAZqKQPI/ECDhCAGKQPI9EAgKoOEIScgMUJ+ICiJgyAshCElIBAgDkEBcyIHQQN0aikDACIxICxCf4WDIjIgLSAGKQPIjEGDg0IAUgRAIApBBnQiDP0ABKCRQSI1ICX9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAM/QAEgJFBIjb90QEgNP1RIDX9TiAM/QAEkJFBIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgLYMgJ4QhJwsgKyAGKQPIiEGDIDKDQgBSBH4gJyAlIDNCOIMiM4inQQJ0QfgDcSAKQQdxcjEAgIBAIDOGIApBBnQiBv0ABLCRQSI0ICX9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAG/QAEgJFB/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgK4OEBSAnCyAyg0IAUg0HC0EGIQYgLCAxg0IAUgRAQQVBBiAqIDCEICmIQgKGQgSDIAUpA8ACICsgMIWEICqEICmIQgGDICsgLYUgKYhCAYZCAoOEhCIlpyAlQgZaGyAlQgVWGyEGCyAFLwH8AiEMIAUpA+gCIScgBSkD4AIhJSAFIAc6AP4CIAUgBSgC+AJBAWoiB0F/IAcbNgL4AkEAIQ9BACEHQgEgKIYiKSAmg1AEQEH//wMgDEH//wNxQQFqIgcgB0H//wNPG0EAIAZBBkYbIQ9BgCAhBwsgBSAPOwH8AiAFQQBBgAQgDhsiCiATQQN0Ig9qKQPw4EEgBSkD8AIgByAKaiAopyIHQQN0aikD8MBBhYUiKDcD8AIgBkEGRwRAIAUgBkEKdEGABEEAIA4bciAPaikD8MBBICiFNwPwAgsgE0EGdCAHciEKIAVCADcD6AIgBSAqICkgLIQiKUJ/hSIogzcD2AIgBSApIC6FIC4gLEJ/hSIqgyAOGzcDsAIgBSAqIC+DICkgL4UgDhs3A6gCIAUgJSAogzcD4AIgBSAVICb9Ev1XAwABICj9EiI0/U79CwO4AiAFIC39EiAr/R4BIDT9TiAs/RL9UP0LA8gCDAQLIA1BBmozAABCMIYgDTUAAkIQhoQgDS0AASIGrUL/AYNCCIaEQssAhCIlIAggJSAIQQN0QThqrYinQSNrQfcBcUVrIgdBOGythiIlQjiIp0ExayIKICVCMIinQeEAayIMckH/AXFBB0sNBUJ/ISYCQAJAIAcgB0EDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEABwsCQCAGQeEAayIHQf8BcUEITwRAIAZBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAethiEmDAELQv8BIAZBA3StQvgBg4YhJgsgBSkDsAIhKSAFKQOoAiEoICYgECAFLQD+AiIOQQN0aikDACIsIAUpA9gCIiogCkEDdEE4cSAMciIGQf8BcSITQQN0IgopA8j0QIMiK4NCACAsQgEgBq1C/wGDIieGIi2DUBuDIiUgJUIBfYNCAFIEQCAQQQUgJSAGEN0BISULICV7QgFSDQUgJXohMAJAICogLINQBEAgECAOQQFzIgdBA3RqKQMAISsgBSkDuAIhLAwBCyAoICmEQn4gMImDIC2EISUgKyAFKQO4AiIsIA5BCXQgCmopA8j8QIMgBSkDwAIgCikDyIRBg4SEISYgBSkDyAIiLyAQIA5BAXMiB0EDdGopAwAiKyAtQn+FgyIuIAopA8iMQYODQgBSBEAgE0EGdCIG/QAEoJFBIjUgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNP1OIAb9AASAkUEiNv3RASA0/VEgNf1OIAb9AASQkUEiNSA0/U4gNv3RASA0/VEgNf1O/VAiNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAvgyAmhCEmCyAFKQPQAiIvIAopA8iIQSAug4NCAFIEfiAmIC8gJSATQThxrSIviKdBAnRB+ANxIBNBB3FyMQCAgEAgL4YgE0EGdCIG/QAEsJFBIjQgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNf1OIAb9AASAkUH90QEgNf1RIDT9TiI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIOEBSAmCyAug0IAUg0GC0EGIQYgKyAtg0IAUgRAQQVBBiAFKQPQAiIlIAUpA8gCIiaDIisgKoQgJ4hCAoZCBIMgJSAmhSAniEIBhkICg4QiJiAFKQPAAiAlICuFhCAqhCAniEIBg4QiJacgJUIGWhsgJkIGURshBgsgBS8B/AIhDCAFKQPoAiEnIAUpA+ACISUgBSAHOgD+AiAFIAUoAvgCQQFqIgdBfyAHGzYC+AJBACEPIAVCASAwhiImICyDUAR/QYAoIQ9B//8DIAxB//8DcUEBaiIHIAdB//8DTxtBACAGQQZGGwVBAAs7AfwCIAVBAEGABCAOGyIHIApqKQPw6EEgBSkD8AIgByAPaiAwpyIHQQN0aikD8MBBhYUiKzcD8AIgBkEGRwRAIAUgBkEKdEGABEEAIA4bciAKaikD8MBBICuFNwPwAgsgE0EGdCAHciEKIAVCADcD6AIgBSAqICZCf4WDIC2ENwPYAiAFICkgJiAthCImhSApIC1Cf4UiK4MgDhs3A7ACIAUgKCArgyAmICiFIA4bNwOoAiAFIBUgLP0S/VcDAAEgJkJ/hf0SIjT9Tv0LA7gCIAUgGSAF/V0DyAL9VwMAASA0/U79CwPIAiAFICUgJkKAgICAgICAgH9C/wEgDhuEQn+FgzcD4AIMAwsgB0HCAEYNAQtBACEGAkACfwJAAkAgCEEDaw4DAAMBAwsgB0HPAEcNAiANLQABQS1HDQJBAgwBCyAHQc8ARw0BIA0tAAFBLUcNASANLQACQc8ARw0BIA0tAANBLUcNAUEECyANai0AAEHPAEYhBgsgEkEIaiAQIAhBA0YQ2gEgEi8BCEEBcUUNAyAGRQ0DIBAgEi8BCiIKENwBQf8BcUEGRg0DIAUvAfwCIQwgBSkD6AIhJyAFKQPgAiElIBAgChCKA0H/AXEhBgwBCyANQQZqMwAAQjCGIA01AAJCEIaEIA0tAAEiBq1C/wGDQgiGhELCAIQiJSAIICUgCEEDdEE4aq2Ip0Eja0H3AXFFayIHQThsrYYiJUI4iKdBMWsiCiAlQjCIp0HhAGsiDHJB/wFxQQdLDQJCfyEmAkACQCAHIAdBA0sgJUKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIBAAQLAkAgBkHhAGsiB0H/AXFBCE8EQCAGQTFrIgZB/wFxQQhJDQFCACEmDAILQoGChIiQoMCAASAHrYYhJgwBC0L/ASAGQQN0rUL4AYOGISYLICYgECAFLQD+AiIOQQN0aikDACInIAUpA8gCIiogBSkD0AIiK0J/hSAKQQN0QThxIAxyIgZB/wFxIhNBBnQiB/0ABKCRQSI1IAUpA7ACIi4gBSkDqAIiL4QiMf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNP1OIAf9AASAkUEiNv3RASA0/VEgNf1OIAf9AASQkUEiNSA0/U4gNv3RASA0/VEgNf1O/VAiNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIODg0IAICdCASAGrUL/AYMiKIYiLYNQG4MiJSAlQgF9g0IAUgRAIBBBAiAlIAYQ3QEhJQsgJXtCAVINAiAleiEwAkAgBSkD2AIiKSAngyIlUARAIBAgDkEBcyIHQQN0aikDACEmIAUpA7gCISwMAQsgBSkDwAIgJXoiMqciCkEDdCIGKQPIhEGDIAUpA7gCIiwgDkEJdCAGaikDyPxAg4QgBikDyPRAICmDhCEnIDFCfiAwiYMgLYQhJSAQIA5BAXMiB0EDdGopAwAiJiAtQn+FgyIxICogBikDyIxBg4NCAFIEQCAKQQZ0Igz9AASgkUEiNSAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gDP0ABICRQSI2/dEBIDT9USA1/U4gDP0ABJCRQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICqDICeEIScLICsgBikDyIhBgyAxg0IAUgR+ICcgJSAyQjiDIjKIp0ECdEH4A3EgCkEHcXIxAICAQCAyhiAKQQZ0Igb9AASwkUEiNCAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABICRQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEICuDhAUgJwsgMYNCAFINAwtBBiEGICYgLYNCAFIEQEEFQQYgBSkDwAIgKiArgyIlICuFhCAphCAoiEIBgyAqICuFICiIQgGGQgKDhCAlICmEICiIQgKGQgSDhCIlpyAlQgZaGyAlQgVWGyEGCyAFLwH8AiEMIAUpA+gCIScgBSkD4AIhJSAFIAc6AP4CIAUgBSgC+AJBAWoiB0F/IAcbNgL4AkEAIQ9BACEHQgEgMIYiJiAsg1AEQEH//wMgDEH//wNxQQFqIgcgB0H//wNPG0EAIAZBBkYbIQ9BgBAhBwsgBSAPOwH8AiAFQQBBgAQgDhsiCiATQQN0Ig9qKQPw0EEgBSkD8AIgByAKaiAwpyIHQQN0aikD8MBBhYUiKDcD8AIgBkEGRwRAIAUgBkEKdEGABEEAIA4bciAPaikD8MBBICiFNwPwAgsgE0EGdCAHciEKIAVCADcD6AIgBSApICYgLYQiJkJ/hSIogzcD2AIgBSAmIC6FIC4gLUJ/hSIpgyAOGzcDsAIgBSApIC+DICYgL4UgDhs3A6gCIAUgJSAogzcD4AIgBSAVICz9Ev1XAwABICj9EiI0/U79CwO4AiAFICr9EiAr/R4BIDT9TiAt/RL9DP//////////AAAAAAAAAAD9Tv1Q/QsDyAILIAUgBjoAogIgBSAMOwGgAiAFICc3A5gCIAUgJTcDkAIgBSAKOwGIAiAFKAKIASIGIAUoAoABRgRAICAQSAsgBSgChAEgBkEBdGogCjsBACAFIAZBAWo2AogBCyAIIA1qIQ0gBEEBOgA8AkAgCyAIayILRQRAQQAhD0EAIQsMAQtBASEPAkAgDS0AACIGQQpGBEBBfyEHQQEhCAwBCwJAIAZBIEYEQCALQQFrIQsgDUEBaiENDAELIAtBAUYNACAGQQ1HDQAgDS0AAUEKRw0AQX4hB0ECIQgMAQtBACEPDAELIAggDWohDSAUQQFqIgZBfyAGGyEUIBYgByALaiILayEXCyAELQA4QQNHDQACQCAbLQAAIgZBAUcEQCAGQf8BcUEFRg0BDAILICIgHBDMAgsgEUUEQEEAIQ9BACERDAULQQEhDwJAIAktAAAiB0EKRgRAQX8hC0EBIQcMAQsgB0EgRgRAIBFBAWshCyAJQQFqIQ1BACEPDAILAkAgEUEBRg0AIAdBDUcNACAJLQABQQpHBEBBDSEHQQAhDwwFC0F+IQtBAiEHDAELIAkhDSARIQtBACEPDAILIAcgCWohDSAUQQFqIgZBfyAGGyEUIBYgCyARaiILayEXCyALRQRAQQAhEQwGCyANLQAAIQcLIAdB/wFxIgZBCkYEQEF/IQdBASEIDAQLIAZBIEYNASALIREgDSEJCyARQQFGDQEgB0H/AXFBDUcNASAJLQABQQpHDQFBfiEHQQIhCCARIQsgCSENDAILIAtBAWshESANQQFqIQ0MAgsgCSENDAELIAggDWohDUEBIQ8gFEEBaiIGQX8gBhshFCAWIAcgC2oiEWshFwsgESAdRw0ACyADIA86AAwgAyAXNgIIIAMgFDYCBCAhIBIvASw7AAAgISASLQAuOgACIAMgFiAdazYCACAeIB1rIgMgAksEQCADIAIgAkGQs8AAEJEBAAsgACACIANrNgIEIAAgASADajYCACASQeAAaiQAC4sCAQN/IwBBEGsiBiQAAkACQAJAIAAoAhAgACgCGCIEayACSQRAIABBEGogBCACQQFBARBSIAAoAhghBAwBCyACRQ0BCyAAKAIUIQUgAgRAIAQgBWogASAC/AoAAAsgACACIARqIgE2AhggASAAKAJASQ0AIABCATcCFCAAKAIQIQQgAEEANgIQIAZBCGogACAFIAEgAxDiAiABIAYoAgwiAmshAyABIAJJDQECQCABIAJGDQAgAkUiAQ0AIAENACAFIAMgBWogAvwKAAALIAAoAhAgACgCFEEBQQEQTyAAIAI2AhggACAFNgIUIAAgBDYCEAsgBkEQaiQADwtBACADIAFB2KHAABCRAQAL6gEBA38jAEEQayIFJAAgACABQYACIAIgAkGAAk8bIgQgAxDcAgJAAkAgACgCGCIGIARNIAJBgAJLcUUEQCAAIAEgBGogAiAEayADENwCDAELIAVBCGogACABIAQgBmsiBGogAiAEayADEOICQQAhAiAFKAIMIgFBAEgNAQJ/IAFFBEBBASEDQQAMAQsgBSgCCCEEQQEhAkEBIAEQtQMiA0UNAiABBEAgAyAEIAH8CgAACyABCyECIAAoAhAgACgCFEEBQQEQTyAAIAE2AhggACADNgIUIAAgAjYCEAsgBUEQaiQADwsgAhBdAAuvAQEFfyMAQTBrIgckACAAKAIsIQkgACgCMCEKIAAoAighCCAALQA0IQsgAEEcaiAFIAYQ8gIgB0IBNwIIIAcgAzYCBCAHIAI2AgAgByALOgAsIAcgCCAKa0EBajYCKCAHIAk2AiQgByAEIAhqIgI2AiAgByAINgIcIAcgASkCADcCECAHIAEoAgg2AhggBSAHIAYoAhARAgAgAEEAOgA0IAAgAjYCKCAHQTBqJAAgBAvlAwEJfyMAQUBqIgUkACAALQA0IQsgACgCLCEKIAAoAjAhByAAKAIoIQkgBUEQaiIGIAAtAEkgASACELgCIAkgB2sgBUEEaiAGEEUgBSgCCCEHAkAgBSgCDCICRQRAQQAhAgwBC0EAIQEDQCABIAdqIgYtAABFBEAgBkEgOgAACyACIAFBAWoiAUcNAAsgACgCAEEBRw0AIAAoAgQgCkcNAEEAIQYDQCAHIAhqIg0tAAAhAQJAIAZFBEAgAUEKRiABQQ1GciEGDAELAkAgAUE+RgRAQSAhASANQSA6AAAMAQsgAUEKRiABQQ1GciEGIAFBCmsOBAEAAAEACyABQSFJIQYLIAIgCEEBaiIIRw0ACwsgAyAJaiEDQQFqIQYCQAJAAkADQCACIgFFDQEgAUEBayICIAdqLQAAQSFJDQALQQAhAgNAIAIgB2oiCC0AAEEgSw0CIAEgAkEBaiICRw0ACwsgAEEcaiAEQfS0wAAQ8gIMAQsgAEEcaiAEQfS0wAAQ8gIgBSALOgA8IAUgBjYCOCAFIAo2AjQgBSADNgIwIAUgCTYCLCAFQQI6ACAgBUIBNwIYIAUgASACazYCFCAFIAg2AhAgBCgCACAFQRBqECkLIAUoAgQgB0EBQQEQTyAFQUBrJAALpQMBBH8jAEEQayIGJAAgAEEoaiABIAIgAxDWAiAAQQA6ADQgAiADTwRAIAFBAWshBCADIQICfwNAQQAgAkUNARogAiAEaiEFIAJBAWshAgJAIAUtAABBCmsOBAABAQABCwsgAkEBagsiAiABaiEEAkACQCADIAJrIgdBA00EQCACIANrIQIgASADakEBayEFA0AgAkUNAyACQQFqIQIgBSwAACAFQQFrIQVBAE4NAAsMAQsgBCgAAEGAgYKEeHENAEEEIARBA2pBfHEiASAEayABIARGGyICIAdBBGsiAUkEQANAIAIgBGooAgBBgIGChHhxDQIgAkEEaiICIAFJDQALCyABIARqKAAAQYCBgoR4cUUNAQsgBkEEaiAALQBJIAQgBxC4AiAGKAIIIQFBACEFIAYoAgwiBARAIAEhAgNAIAUgAiwAAEG/f0pqIQUgAkEBaiECIARBAWsiBA0ACwsgACAAKAIwIAcgBWtqNgIwIAYoAgQiAEGAgICAeEYNACAAIAFBAUEBEE8LIAZBEGokACADDwtBACADIAJB5LTAABCRAQALCwAgACgCACABECkLm0MCH38CeyMAQbABayIFJAAgAUEcaiEbIAFBKGohIiAFQcgAaiEfAkADQAJAIAEtADgNACABKAIkDQAgBUEwaiACIAMgIiAEKAIAIAQoAgQQ2wIgBSgCNCEDIAUoAjAhAgsgBSAENgI8AkACQAJAAkAgAw4CBQABCyACLQAAQQ1HDQFBASEDDAQLIANBA08NAQsgAkGYtcAAIAMQvQFFDQILAkACQAJAAn8CQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AOEEBaw4CAgEACyACLQAAIgdBIUkNCCABKAIoIg0gASgCMCIIa0EBaiEPIAdBOk0EQCAHQSVrDgYEEBAMCwcQCwJAIAdB3wBNBEAgAS0ANCERIAEoAiwhECAHQTtrDgQOEREGAQsgB0H7AGsOAw4QCAYLIAdB2wBHDQ8gAS0ASCADIAEoAkRBAWoiCEtyIQwCQAJAIAhFDQAgAkEBaiEJAkAgCCADIAMgCEsbIg5BEUkNACAOQQFrIQhBACEHA0AgByAJav0AAAAhJSAfQYizwAAoAgA2AgAgH0GMs8AALQAAOgAEIAVBBTYCRCAl/Qy/v7+/v7+/v7+/v7+/v7+//W79DDo6Ojo6Ojo6Ojo6Ojo6Ojr9JiEkQQAhBgNAICQgJSAGIB9q/QcAAP0k/U4hJCAGQQFqIgZBBUcNAAsgJP1kQX9zaCIGQRBPBEAgCCAHQRBqIgdJDQIgCCAHa0EQTw0BDAILCyAIIAYgB3IiCkkNACAIIAprIgZBAkkNACAJIApqIggtAABBIEcNACAILQABQSJHDQAgBkECayILQRBJDQAgCEECaiESQQAhCANAIAggEmr9AAAAISUgH0GiuAE7AQAgBUECNgJEICX9DODg4ODg4ODg4ODg4ODg4OD9bv0MX19fX19fX19fX19fX19fX/0mISRBACEGA0AgJCAlIAYgH2r9BwAA/ST9TiEkIAZBAWoiBkECRw0ACyAk/WRBf3NoIgZBEE8EQCALIAhBEGoiCEkNAiALIAhrQRBPDQEMAgsLIAsgBiAIciIISQ0AIAsgCGsiBkECSQ0AIAggEmoiCy0AAEEiRw0AIAstAAFB3QBHDQAgB0H/AUsNACAKDQILQQAhBkEAIQcDQAJAAkACfwJAAkACQAJAAkACQAJAIAIgBmotAAAiCEHbAGsOAwEJAwALAkAgCEEKaw4EAgkJAgALIAhBIkcNCCAFQSBqIAIgDiAGIAxBAXEQ2gIgBSgCJCEGIAUoAiAMBgsgB0EBaiEHDAcLQYAEIA4gDkGABE8bIhBBAWsiC0UNA0EBIQcgCSEKIAshCANAIAIgB2oiDS0AAEEgTQRAIApBAWohCiAIQQFrIQggECAHQQFqIgdHDQEMBQsLIAcgEGshDyALIAdBAWsiB2sgByAJaiERQQAhBwNAAkAgByANai0AACIJQSFJDQAgCUEiRg0AIAlB3QBGDQAgDyAHQQFqIgdqDQEMBQsLIAcgCmohCSAIIAdrIQggB2shCiAHIBFqIQtBACEHA0AgByAJai0AAEEgSw0CIAdBAWoiByAIRw0ACwwDCyAHQQFGDQEgB0EBayEHDAULIAcgC2otAABBIkcNAyAFQShqIAIgDiAQIAprIAdqIAxBAXEQ2gIgBSgCLCEGIAUoAigMAgsgBkEBaiEGDAILIA5B/wNLIAxyQQFxC0EBcUUNAwsgGyAFQTxqQfS0wAAQ8gICQAJAAkACQAJAIAMgBk8EQCAFQUBrIgggAS0ASSACIAYQuAIgBUGYAWogCBBFIAUoApwBIQ4gBSgCoAEiCARAIA4hByAIIQoDQCAHLQAARQRAIAdBIDoAAAsgB0EBaiEHIApBAWsiCg0ACwsgASgCKCIXIAZqIRAgFyABKAIwa0EBaiEWIAEoAiwhGCABLQA0IRQDQCAIIgpFDQIgCEEBayIIIA5qLQAAIgdBIUkNAAsgBUEYaiAOQQFqIhEgCkECayITIAggB0HdAEYgCEEAR3EiGRsQ7AIgBSgCHCEHIAUoAhghDSAZRQ0CQQAhCEEAIQkgBwRAIAdBAWshEiANQQFqQQAgDS0AAEEvRhshCQsgCSANIAkbIQwCQCASIAcgCRsiCUUNAANAIAggDGotAABB3wFxQdsAa0H/AXFB5gFJDQEgCSAIQQFqIghHDQALIAkhCAsCQAJAAkAgCSAIayILBEAgCCAMaiEPQQAhCQJAA0AgCSAPai0AACISQSFPBEAgEkHfAXFB2wBrQf8BcUHmAUkNAgsgCyAJQQFqIglHDQALIAshCQsgDCAIQYy6wABBFhCaAw0BIAwgCEGiusAAQRUQmgNFDQMgCSALRw0CDAMLIAwgCEGMusAAQRYQmgMNByAMIAhBorrAAEEVEJoDRQ0CDAcLIAkgC0YNAQsgCSAPai0AAEE9Rg0FCyATQQFHDQIgES0AACIIQcQARyAIQSNHcQ0CIAUgFDoAbCAFIBY2AmggBSAYNgJkIAUgEDYCYCAFIBc2AlwgBUGFkgM7AVAgBUIBNwJIIAUgCjYCRCAFIA42AkAgBSgCPCAFQUBrECkMAwtBACAGIANB1LTAABCRAQALQQFBAEEAQfSywAAQkQEAC0EAIQtBACEIAkAgB0UNAANAIAggDWotAAAQ6wJFDQEgByAIQQFqIghHDQALIAchCAsgBUEQaiAIIA1qIAcgCGsiExDsAiAFQaQBaiAFKAIQIhogBSgCFCIREJMBAkAgBSgCpAENACAFKAKsASEHIAUoAqgBIQkgBUFAa0GkssAAQSz8CgAAIAUgByAJaiIVNgJ4IAUgBzYCcCAFIAk2AmwgBwRAQQAhDwNAIAUgCUEBaiILNgJ0AkAgCS0AACISwEEATg0AIAUgCUECaiILNgJ0IAktAAFBP3EhDCASQR9xIQcgEkHfAU0EQCAHQQZ0IAxyIRIMAQsgBSAJQQNqIgs2AnQgCS0AAkE/cSAMQQZ0ciEMIBJB8AFJBEAgDCAHQQx0ciESDAELIAUgCUEEaiILNgJ0IAdBEnRBgIDwAHEgCS0AA0E/cSAMQQZ0cnIhEgsgBSALIAlrIA9qIg82AnxBACEJAkADQCAJQSxGDQEgBUFAayAJaiAJQQRqIQkoAgAgEkcNAAtBASELDAMLIBUgCyIJRw0ACwtBACELCyAIQQFrIQdBACEJAn9BACARRQ0AGkEAIBotAABBJkcNABogGiARENcCCyESIAdB/wFJAkAgCEUNACAHIA1qLQAAQTpHDQAgDUEAIA0gB0HltcAAQe4AEJoDGyEJCyAZcSEMIAcgCCAJGyEcIAkgDSAJGyEeQQAhIwJAIAsgEnINACARRQ0AIBEgE08NAAJAIB4gHEHltcAAQe4AEJoDDQAgHEUNASAeLQAAQcEAa0H/AXFBGUsNASAcQQFrIQkgHkEBaiETA0AgCUUNASAJQQFrIQkgEy0AACATQQFqIRNB3wFxQcEAa0H/AXFBGkkNAAsMAQtBASEjCwJAIAxFDQAgBUFAayAaIBEQkwECQCAFKAJADQAgBSgCSCITRQ0AAn8gBSgCRCIHLAAAIglBAE4EQCAJQf8BcSEVIAdBAWoMAQsgBy0AAUE/cSEPIAlBH3EhDCAJQV9NBEAgDEEGdCAPciEVIAdBAmoMAQsgBy0AAkE/cSAPQQZ0ciEPIAlBcEkEQCAPIAxBDHRyIRUgB0EDagwBCyAMQRJ0QYCA8ABxIActAANBP3EgD0EGdHJyIhVBgIDEAEYNASAHQQRqCyEMIAwgByATaiIHRg0AIAdBAWsiDywAACITQQBIBEAgE0E/cQJ/IAdBAmsiDy0AACIJwCIdQUBOBEAgCUEfcQwBCyAdQT9xAn8gB0EDayIPLQAAIgnAIh1Bv39KBEAgCUEPcQwBCyAdQT9xIAdBBGsiDy0AAEEHcUEGdHILQQZ0cgtBBnRyIhNBgIDEAEYNAQsgBSATNgJEIAUgFTYCQCAPIAxrIQ9BACEJAn8CQANAIAlBBGohByAFQUBrIAlqKAIAIRNBVCEJAkADQCAJRQ0BIAlB0LLAAGogCUEEaiEJKAIAIBNHDQALIAciCUEIRw0BDAILC0EAIQkDQCAJQQRqIAVBQGsgCWooAgAhE0FgIQkDQEEAIAlFDQMaIAlB8LLAAGogCUEEaiEJKAIAIBNHDQALIglBCEcNAAsLQQELIBVBqwFGBEAgBUEIaiAMIA8Q7AIgBSgCDCEPIAUoAgghDAtFDQAgBUGkAWogDCAPEO0CIAUoAqQBIglBgICAgHhGDQAgBSgCqAEhByAFKAKsASEKIAUgFDoAbCAFIBY2AmggBSAYNgJkIAUgEDYCYCAFIBc2AlxBACEUIAVBADoAUCAFIAo2AkwgBSAHNgJIIAUgCDYCRCAFIA02AkAgBSgCPCAFQUBrECkgCSAHQQFBARBPDAQLICNFDQAgBUGkAWogGiAREO0CIAUoAqQBIgdBgICAgHhGDQAgBSgCqAEhCCAFKAKsASEJIAUgFDoAbCAFIBY2AmggBSAYNgJkIAUgEDYCYCAFIBc2AlwgBUEBOgBQIAUgCTYCTCAFIAg2AkggBSAcNgJEIAUgHjYCQCAFKAI8IAVBQGsQKSAHIAhBAUEBEE8MAQsCfwJAAkACQAJAIBkEQAJAIAhFBEBBACEJDAELQQAhCQNAIAkgDWotAABB3wFxQdsAa0H/AXFB5gFJDQEgCCAJQQFqIglHDQALIAghCQsgDSAJQdO2wABBERCaAyEIIBJFDQEMBAtBACEJAkAgCEUNAANAIAkgDWotAABB3wFxQdsAa0H/AXFB5gFJDQEgCCAJQQFqIglHDQALIAghCQsgDSAJQdO2wABBERCaAyEIIBINAyALIBFFIAhycg0BDAILIAggC3JBAUcNAQsgGUUMAgtBAgwBC0EECyEIIAUgFDoAbCAFIBY2AmggBSAYNgJkIAUgEDYCYCAFIBc2AlwgBSAIOgBRIAVBDDoAUCAFQgE3AkggBSAKNgJEIAUgDjYCQCAFKAI8IAVBQGsQKQtBACEUDAELIAwgCEGMusAAQRYQmgNFDQAgBSAUOgBsIAUgFjYCaCAFIBg2AmQgBSAQNgJgIAUgFzYCXCAFQQs6AFAgBUIBNwJIIAUgCjYCRCAFIA42AkAgBSgCPCAFQUBrECkLIAEgAiADIAYQ4AIhBiABIBRBAXE6ADQgBSgCmAEgDkEBQQEQTwwZCyAOIAZBAWoiBkcNAAsLIAxBAXFFDRogBUGMFDsBQEEAIQYgASAFQUBrQfCywABBAUEAIAVBPGpB9LTAABDeAhoMDwsgGyAFQTxqQfS0wAAQ8gIgBSAROgBsIAUgDzYCaCAFIBA2AmQgBUEAOgBQIAUgCDYCTCAFIBI2AkggBSAKNgJEIAUgCTYCQCAFIA02AlwgBSAOIAZrQQJqIgYgDWoiCDYCYCAFKAI8IAVBQGsQKSABQQA6ADQgASAINgIoDBULIAItAAAiCEH9AEYEQEEBIQYMAgsCQCAIQdsARgRAIAEoAiggASgCMGsNASABLQA5QQFxDQFBACEGDAMLQQEhBiAIQSBNDRALIAFBAjoAOCABIAhB3QBGOgA5DAcLIAEoAjwhCEEAIQYDQCACIAZqLQAAIAgRBgANASADIAZBAWoiBkcNAAsgAyEGDA4LIAFBADoAOAwNCyAPQQFHDQsgAUEJNgI8IAFBAToAOEEAIQYMEgtBASEGIAEgECABKAIEIBFBAXEiCBs2AgQgAUEBIAEoAgAgCBs2AgAMCwsgB0HgAEcNCQtBwAAgAyADQcAATxshCCABLQBIIANBwABLciEQQQAhBgJAA0AgAiAGai0AACAHRw0BIAggBkEBaiIGRw0ACyAIIQYLIAIgBmohCUEAIQoCQCAIIAZrIghFDQAgB0HgAEchCwNAIAsNASAJIApqLQAAQV9xQdsAa0H/AXFB5gFJDQEgCCAKQQFqIgpHDQALIAghCgsgCCAKRyIIIBByQQFxRQ0SAkACQCAGQQFrDgIBCwALIAgEfyAKQQAgCSAKai0AAEEhSRsFQQALIQcgBUELOgBAIAEgBUFAa0EBQQAgBiAHaiAFQTxqQfS0wAAQ3gIhBgwPCyAHQSpHDQlBASEGIAVBATYCSCAFQY2nwAA2AkQgBUEKOgBAIAEgBUFAa0GNp8AAQQFBASAFQTxqQfS0wAAQ3gIaDA4LIAEoAghBAUcNACABKAIMIA1rQQBKDQELQQEhBgwHCyAFQYwMOwFAQQEhBiABIAVBQGtB8fPBAEEBQQEgBUE8akH0tMAAEN4CGgwLCyAFQQk6AEBBASEGIAEgBUFAa0HksMAAQQFBASAFQTxqQfS0wAAQ3gIaDAoLIAVBCDoAQEEBIQYgASAFQUBrQfyqwABBAUEBIAVBPGpB9LTAABDeAhoMCQsgAS0ASCEJAkACQCABKAJEQQFqIghFDQAgCCADIAMgCEsbIgZBAUYNACAGQQFrIQogAkEBaiEHQQAhBgNAAkACQCAGIAdqLQAAQQprDgQAAQEAAQsgBkEBaiEIIAMgBk0NAyABIAcgBiAIIAVBPGoQ3wIgASACIAMgCBDgAiEGDAwLIAogBkEBaiIGRw0ACwsgAyAISyAJckEBcUUNDSAFQYwWOwFAQQAhBiABIAVBQGtBwLTAAEEBQQAgBUE8akH0tMAAEN4CGgwCC0EBIAggA0GwtMAAEJEBAAsgASgCRCIOIAMgAyAOSyIIGyEGIAggAS0ASCIPciESAkACQAJAIA5FDQBBACEMIAEoAghBAXMgASgCDCANa0EATHJBAXMhESAGIQpBACEIQQAhCUEAIQcCfwNAAkACQAJAAkACQAJAAkACQAJAIAIgB2oiCy0AACIXQfsAaw4DAAECAQsgCEEBaiEIDAcLIApBAk0NBiALQQFqLQAAQdsARw0GIAtBAmotAABBwQBrQf8BcUEZSw0GIBdBCmsOBAEGBgIGCyAHQQFqIQsgESAIQQFGcg0DQQEhCSAQIAsgDBshECAIQQFrIQhBASEMDAULIAkNAQwDCyAJRQ0CC0EBDAQLIAshEAwGC0EAIQkLIAdBAWohByAKQQFrIgoNAAsgBiEHIBILIAxFDQANAQsgEkUNDSAFQQw6AEAgBUEIQQcgAyAOIA9qSxs6AEEgASAFQUBrQeS1wABBAUEAIAVBPGpB9LTAABDeAhogBiEHIAECfwNAQQAgB0UNARogB0EBayIHIAJqLQAAIghBIUkNAAsgCEHdAEYLOgA5IAFBAjoAOCAiIAIgAyAGENYCDAoLIAFBATYCCCABIAcgDWo2AgwLIAMgEEECayIISwRAIAEgAkEBaiAIIBAgBUE8ahDfAiABIAIgAyAQEOACIQYMCAtBASAQQQFrIANB1LXAABCRAQALIAFBCTYCPCABQQE6ADgMBwsCQCADQQNPBEAgAi8AAEHv9wJzIAJBAmotAABBvwFzckUNASAHQTFHDQMgAi0AAUEuRw0DIAItAAJBIEsNA0EDIQpBAiEGQQEhC0EBDAQLQQIhCCADQQJHDQogAS0ASAwFC0EDIQYgASAIQQNqNgIwCyAiIAIgAyAGENYCDAQLIANBA0YNAQJ/AkACQCAHQTBrDgIBAAQLIAItAAEiCEEtRwRAIANBCEkNBCAIQS9HDQQgAi0AAkEyRw0EIAItAANBLUcNBCACLQAEQTFHDQQgAi0ABUEvRw0EIAItAAZBMkcNBCACLQAHQSFPDQRBCiEKQZmswAAhC0EHIQZBBwwDCyACLQACQTBHDQMgAi0AA0EhTw0DQZOswAAhC0EKDAELIAItAAFBLUcNAiACLQACQTFHDQIgAi0AA0EhTw0CQZaswAAhC0EKCyEKQQMhBkEDCyEIIAMgBkkEQEEAIAYgA0Ggs8AAEJEBAAsgASgCJA0AIAUgCDYCiAEgBSALNgKEASAFIAo6AIABIAEgBUGAAWogAiAGIAYgBUE8akH0tMAAEN4CIQYMAgtBgYAQIAMgA0GBgBBPGyEIIAEtAEggA0GBgBBLcgshEAJAAkACfwJAAkACQAJ/AkAgB0E8Rw0AAkAgAi0AASIGQSFGDQAgBkEvRg0AIAZB3wFxQcEAa0H/AXFBGUsNAQsgAkEBaiEHIANBgAQgA0GABEkiCRtBAWshCkEAIQYDQAJAAkACQCAGIAdqLQAAIgtBCmsOBAECAgEACyALQTxrDgMAAQABCyAIIAZBAWoiB0sEQCACIAdqLQAAQT5HDQMgBkECaiEGQQAhB0EBDAQLIAcgCEGgtMAAEI0BAAsgCiAGQQFqIgZHDQALIAkNDAsgCEEDayEHIAhBAmshCkEBIQYDQCACIAZqLQAAENgCRQRAIAdBAWshByAKQQFrIQogCCAGQQFqIgZHDQEMCAsLAkAgAiAGQQFrIg5qIgktAAFBKEcNACAJLQAAQTFrIglBDEsNAEEBIAl0QYEhcUUNACAOQQJqIg0gCEYNB0EAIRQgAiANaiIJIQsDQCALLQAAENgCRQRAIAdBAWshByAUQQFqIRQgC0EBaiELIApBAWsiCg0BDAkLCwJAAkACQAJAAkAgDiAUakEDaiILIA1rQQJrDgQAAQMCBQsgCS0AAUEpRw0EIAktAABB3wFxQcEAa0H/AXFBGkkNAwwECyAJLQAAQdABRw0DIAktAAJBKUcNAwwCCyAJLQAAQdABRw0CIAktAAJB0QFHDQIgCS0ABEEpRg0BDAILIAktAABB4gFHDQEgCS0AAUGZAUcNASAJLQADQSlHDQELIAggC0YNByACIAtqIQZBACEKA0AgBi0AABDYAkUEQCAKQQFqIQogBkEBaiEGIAdBAWsiBw0BDAkLCyAKIAtqIQYLIAMgBk0NASACIAZBAWoQ1wIiBwsgBiAHaiIZIANLDQEgBUGMAWogAS0ASSACIBkQuAIgASgCKCIRIAEoAjBrQQFqIQsgAS0ANCEYIAEoAiwhGiAFKAKUASEOIAUoApABIQ0gBSgCjAEhHARAIBsgBUE8akH0tMAAEPICIAUgGDoAbCAFIAs2AmggBSAaNgJkIAVBjAY7AVAgBUIBNwJIIAUgDjYCRCAFIA02AkAgBSARNgJcIAUgESAZajYCYCAFKAI8IAVBQGsQKQwFCwJAAkACQCAOQQJLBEAgDS8AAEH+/AFzIA1BAmotAABB/gBzckUNAyAOQQNLDQELIA1BAWshCCAOIQYDQCAGRQ0CIAYgCGogBkEBayEGLAAAQQBODQALDAULIA0oAABBgIGChHhxDQRBBCANQQNqQXxxIgggDWsgCCANRhsiBiAOQQRrIghJBEADQCAGIA1qKAIAQYCBgoR4cQ0GIAZBBGoiBiAISQ0ACwsgCCANaigAAEGAgYKEeHENBAsgBUGAgICAeDYCmAEgDQwECyAFQQs6AEAgASAFQUBrQQFBAEEAIAVBPGpB9LTAABDeAhoMBAtBACAGIANBnLXAABCRAQALQQAgGSADQay1wAAQkQEACyAFQZgBaiANIA4QmwMgDSAFKAKYAUGAgICAeEYNABogBSgCoAEhDiAFKAKcAQshCEEAIRMCQCAOQQNJDQAgCC8AAEGw2ABzIAhBAmotAABBNXNyRQRAQQEhEwwBCyAOQQNGDQAgCCAOakEEaygAAEGt4LCpA0YhEwsDQAJAIA5FDQAgCCEMQQAhBwJAA0ACQAJAAkAgByAMai0AACIIQSxHBEAgCEEgaw4DAgMCAQsgE0UNAQwCCyAIQd8ARw0BCyAMIAdBAWoiBmohCCAOIAZrIQ5BACEJDAILQQEhCSAOIAdBAWoiB0cNAAsgDCEIIA4hBwsgDEUNAAJAIAdFBEAgCyEXIBEhDwwBC0EAIQZBACEKA0AgCiAGIAxqLAAAQb9/SmohCiAHIAZBAWoiBkcNAAsgCiALaiEXIAcgEWohDwJAIAEoAiQiFgRAIAEoAiAhEEEAIQYgBUEANgKsASAFQoCAgIAQNwKkASAQQQhqIQogFkEFdCEUQQEhEgNAIApBBGsoAgAhHgJAAkAgCigCACIVIAUoAqQBIAZrSwRAIAVBpAFqIAYgFUEBQQEQUiAFKAKoASESIAUoAqwBIQYMAQsgFUUNAQsgFQRAIAYgEmogHiAV/AoAAAsgBSgCrAEhBgsgBSAGIBVqIgY2AqwBIApBIGohCiAUQSBrIhQNAAsgBSgCpAEgBmsgB0kEQCAFQaQBaiAGIAdBAUEBEFIgBSgCrAEhBgsgBSgCqAEhCiAHRSIURQRAIAYgCmogDCAH/AoAAAsgBSAGIAdqIgY2AqwBAkACQCAKIAYQ5gJFBEAgBSAKIAYQ5wIgBSgCACIURQ0CIAUoAgQhByAFIA82AmAgBSAUNgJUIAVBCjoAUCAFQgE3AkggBSAGNgJEIAUgCjYCQCAFIBAtABw6AGwgBSAQKQIUNwJkIAUgECgCDDYCXCAFIAc2AlggBSgCPCAFQUBrECkgAUEANgIkA0AgECgCACAQQQRqKAIAQQFBARBPIBBBIGohECAWQQFrIhYNAAsMAQtBACEGAkAgB0EATgRAQQEhBkEBIAcQtQMiIA0BIAchIAsgBhBdAAsgFEUEQCAgIAwgB/wKAAALIBsoAgAgFkYEQCAbEEcLIAEoAiAgFkEFdGoiBiAYOgAcIAYgCzYCGCAGIBo2AhQgBiAPNgIQIAYgETYCDCAGIAc2AgggBiAgNgIEIAYgBzYCACABIBZBAWo2AiQLIAUoAqQBIApBAUEBEE8MAgsgGyAFQTxqQfS0wAAQ8gIgBSgCpAEgCkEBQQEQTwsgDCAHEOYCRQRAIAUgGDoAWCAFIAs2AlQgBSAaNgJQIAUgDzYCTCAFIBE2AkggBUH0tMAANgJEIAUgBUE8ajYCQCAFQUBrIAwgBxDwAgwBC0EAIQYCQCAHQQBOBEBBASEGQQEgBxC1AyIhDQEgByEhCyAGEF0ACyAHBEAgISAMIAf8CgAACyABKAIkIgogASgCHEYEQCAbEEcLIAEoAiAgCkEFdGoiBiAYOgAcIAYgCzYCGCAGIBo2AhQgBiAPNgIQIAYgETYCDCAGIAc2AgggBiAhNgIEIAYgBzYCACABIApBAWo2AiQLQQAhGAsgF0EBaiELIA9BAWohESAJRQ0BCwsgBSgCmAEiCEGAgICAeEYNACAIIAUoApwBQQFBARBPCyABIAIgAyAZEOACIQYgHEGAgICAeEYNASAcIA1BAUEBEE8MAQsgEEEBcUUNBCAFQYwSOwFAQQEhBiABIAVBQGtBAUEAQQAgBUE8akH0tMAAEN4CGiABQQo2AjwgAUEBOgA4IAEgASgCKEEBajYCKAsgAyAGSQ0BCyACIAZqIQIgAyAGayEDDAELCyAGIAMgA0GItcAAEJEBAAsgASADQYAIayIBQQAgASADTRtBAXYgA2o2AkAgACADNgIEIAAgAjYCACAFQbABaiQAC4QBAQJ/IwBBEGsiAiQAIAIgATYCDCACIAA2AggCfwNAAkAgAUUEQEEQIQEDQCACKAIMBEAgAiACQQhqEOkCIAItAABFDQMLIAFBAWsiAQ0ACyACKAIMRQwDCyABQQFrIQEgAC0AACAAQQFqIQBBMGtB/wFxQQpPDQELC0EACyACQRBqJAAL7AIBB38jAEEQayIFJAAgACABaiEIAkADQCABIAJHBEAgBUEIakEgQQAgACACai0AACIEQcEAa0H/AXFBGkkbIARyQfO2wABBDxCSASACQQFqIQIgBSgCCEEBRg0BDAILCwJAIAFFDQAgACEEIAEhBwNAQQAhAgJAA0AgAiAEai0AAEEvRwRAQQEhAyAEIAJBAWoiAmogCEcNAQwCCwsgBCAHaiEIQQAhAyAGIAJBAEdqIQYgBCACQQFqIgJqIQQgByACayIHDQELCyADIAZqQQhHDQAgAUErRwRAQQEhAwwCCyAAKQAAQvLciYu3zZi38gCFIABBEGopAABC8N7g+YLni5wvhYQgAEEbaikAAELQoMGChYqUqC+FhCAAKQAIQq/gwYOHjpy48ACFIABBGGopAABCuN7AgoWKlKjQAIWEIABBI2opAABC0pyJirXJkKfSAIWEhEIAUiEDDAELQQAhAwsgBUEQaiQAIAMLqwEBAX8CQAJAAkACQCABQQFrDgcCAwADAwMBAwsCQAJAIAAtAABBMGsOAgEABAsgAC0AAUEtRw0DIAAtAAJBMEYhAgwDCyAALQABQS1HDQIgAC0AAkExRg8LIAAtAABBMUcNASAALQABQS9HDQEgAC0AAkEyRw0BIAAtAANBLUcNASAALQAEQTFHDQEgAC0ABUEvRw0BIAAtAAZBMkYPCyAALQAAQSpGDwsgAgtxAQN/AkAgAUUNACAAIAFBAWsiA2otAAAiBEE6RyAEQS1HcUUEQCADIQELAkACQAJAIAFBAWsOAwADAQMLIAAtAABB/gFxQTBHDQIMAQsgAC0AAkEyaw4EAAEBAAELIAAgAUHktsAAQQ8QmgMhAgsgAguuAgEDfwJAA0AgAiADRg0BIAEgA2ogA0EBaiEDLQAAQSprIgRBEEsNAEEBIAR0QamABHFFDQALAkAgAkEDRwRAIAJBA0kNASABLwAAQc/aAHMgAUECai0AAEHPAHNyDQEMAgsgAS8AACIEIAFBAmoiAy0AAEEQdHJBsNrAAUYNASAEQc/aAHMgAy0AAEHPAHNyRQ0BC0HgfiEDA0AgAiADQZC6wABqKAIARgRAIANBjLrAAGooAgAiBSABIAIQvQFFDQILIANBEGoiAw0AC0EAIQVBACEEA0AgBCIDQaABRg0BIANBEGohBCABIAIgA0H0uMAAaigCACADQfi4wABqKAIAEJoDRQ0ACyADQey4wABqIgEoAgQhAiABKAIAIQULIAAgAjYCBCAAIAU2AgALfAECfyMAQSBrIgMkACADQQhqIAEgAhDnAgJAIAMoAggiBARAIAMoAgwhAgwBCyADQRRqIAEgAhDqAiADIAMoAhgiASADKAIcEOcCIAMoAgQhAiADKAIAIQQgAygCFCABQQFBARBPCyAAIAQ2AgAgACACNgIEIANBIGokAAuyAQEGfwJAIAEoAgQiBEUNACABKAIAIgUtAAAiBkH7AGtB/wFxQeUBSw0AAkADQAJAIAJBnLzAAGooAgAiA0UNACACQZi8wABqKAIAIgctAAAgBkcNACADIARLDQAgBSAHIAMQvQFFDQILIAJBDGoiAkGkBkcNAAtBACECDAELIAEgBCADazYCBCABIAMgBWo2AgAgAkGgvMAAai0AACEDQQEhAgsgACADOgABIAAgAjoAAAvmAQEFfyMAQRBrIgMkACADQQRqIgQgASACEJMBQQAhAiAEQQEgAygCCCADKAIEIgEbQQAgAygCDCABGxCbAyADKAIIIQUgAygCBCEHAkAgAygCDCIBRQ0AA0AgAkEBaiEEIAIgBWoiBi0AAEEgRgRAIAEgBE0NAiACQX9zIAFqIQQgBkEBaiEBA0AgAS0AACIGQSBHBEAgAiAFaiAGOgAAIAJBAWohAgsgAUEBaiEBIARBAWsiBA0ACwwCCyAEIgIgAUcNAAsgASECCyAAIAI2AgggACAFNgIEIAAgBzYCACADQRBqJAALUAACf0EBIABBMGtB/wFxQQpJDQAaQQEgAEFfcUHBAGtB/wFxQRpJDQAaQQAgAEEjayIAQf8BcUE8Sw0AGkKBioCkgICAgBAgAK2IpwtBAXELuwEBA38CQCACBEADQAJAAkAgAS0AACIDQSFPBEAgAkEBRiIEDQEgA0HCAUcNASABLQABQaABRw0BIAJBAmshAiABQQJqIQEMAgsgAkEBayECIAFBAWohAQwBCyABIAJBAWsiA2otAAAiBUEhSQRAIAMhAgwBCwJAIAQNACAFQaABRw0AIAIiA0ECayICIAFqLQAAQcIBRw0EDAELIAIhAwwDCyACDQALC0EAIQMLIAAgAzYCBCAAIAE2AgAL6AIBB38jAEEQayIDJAAgA0KAgICAEDcCBEEBIQcCQANAAkAgAyAENgIMAkACQAJAIAJBAU0EQCACRQ0BIAEtAAAhBQwCCyABLQAAIgVB3ABHDQECQCABLQABIgVBIkYNACAFQdwARg0AIAFBAWohASACQQFrIQJB3AAhBQwDCyACQQJrIQIgAUECaiEBDAILIAAgAygCDDYCCCAAIAMpAgQ3AgAMBAsgAkEBayECIAFBAWohASAFQSJHDQBBIiEFIARBAkkNACAEIAdqIgZBAWstAABBIEcNACAGQQJrLQAAEOsCRQ0AIAdBA2shCSAEIQYDQCAGQQJGDQEgBiAJaiAGQQFrIQYtAAAiCBDrAg0ACyAIQdsARg0BCyADKAIEIARGBEAgA0EEahATIAMoAgghBwsgBCAHaiAFOgAAIARBAWohBAwBCwsgAEGAgICAeDYCACADKAIEIAdBAUEBEE8LIANBEGokAAuJCQEHfyMAQTBrIgQkAAJAAkACQAJAAkAgASACEOMCRQRAIAJFDQQgAUEBayEIIAIhAwJAA0AgA0EBayEGIAMgCGotAAAiBUE/RyAFQSFHcQ0BIAYiAw0AC0EAIQgMBQtBASEIIANBAkkNBCAFQc4ARwRAIAMhCAwFCyABIANBAmsiCGotAAAiBUEhayIHQR5NDQEMAgsgACABIAIQ8QIMBAtBASAHdEGBiICABHENAQsgBUHPAEYNACAFQdQARg0BIAMhCCAFQTJrQf8BcUEFSw0BCyAGIQgLIARBJGogASAIEJMBQQEgBCgCKCAEKAIkIgMbIghBACAEKAIsIAMbaiEGAkACQAJAAkADQCAGIgUgCEYEQEEAIQUMAgsgBUEBayIGLAAAIgNBAEgEQCADQT9xAn8gBUECayIGLQAAIgfAIglBQE4EQCAHQR9xDAELIAlBP3ECfyAFQQNrIgYtAAAiB8AiA0FATgRAIAdBD3EMAQsgA0E/cSAFQQRrIgYtAABBB3FBBnRyC0EGdHILQQZ0ciEDCwJAIANBMGtBCkkNACADQd///wBxQcEAa0EaSQ0AIANBKUYNACADQZAIa0HAAEkNACADQdTMAGtBC0sNAQsLIAUgCGsiBSACSw0BCyABIAVqIQZBACEDAkAgAiAFayIHRQ0AA0AgAyAGai0AAEEuRw0BIAcgA0EBaiIDRw0ACyAHIQMLIAMgBmohBiAHIANrIgdFDQEDQCAGLQAAQQhyQStHDQMgBiAHEOMCDQMgBkEBaiEGIAdBAWsiBw0ACwwBCyAFIAIgAkGws8AAEJEBAAtBACEHCyAEIAc2AhggBCAGNgIUAkACQAJAAkACQAJAIAYgBxDjAkUEQEEAIQUCQCACRQ0AIAFBAWshCCACIQMDQCADIAhqLQAAIgZBP0cgBkEhR3FFBEAgA0EBayIDDQEMAgsLIAIgA0kNAiADIQULIAQgAiAFayIHNgIYIAQgASAFaiIGNgIUIAEhCAsCQCAFRQ0AQQAhAwJAA0AgAyAFRwRAIAMgCGogA0EBaiEDLQAAQTBrQf8BcUEKTw0BDAILCyAIIAVBt7rAAEEqEJoDDQELAkACQCACIAVNBEAgBEEEOgAkDAELIAEgBWotAAAgBEEEOgAkQS5GDQELIAIgB2shBSACIAdJDQMgASEICyAAIARBJGogCCAFEO8CCyAHRQRAQQAhAwwGCyAGLQAAQStHDQQgBkEBaiIBIAdBAWsiAhDjAkUNBCAEIAI2AiAgBCABNgIcIARBEGogBEEUahDpAiAELQARIQEgBC0AECAEQQhqIARBHGoQ6QJFBEAgBCgCGCEDDAQLIAQoAhghAyAELQAIQQFxRQ0DIAQgBC0ACToAJiAEIAE6ACUgBEEGOgAkIAcgA2shASADIAdLDQIgACAEQSRqIAYgARDvAgwDCyADIAIgAkHAs8AAEJEBAAtBACAFIAJB0LPAABCRAQALQQAgASAHQeCzwAAQkQEACyAEKAIUIQYMAQsgByEDCyAAIAYgAxDxAgsgBEEwaiQAC90BAQp/IwBBMGsiBCQAIAAoAgQhCiAAKAIAIAAtABghDCAAKAIUIQcgACgCECENIAAoAgghCCADBEAgAiEGIAMhCQNAIAUgBiwAAEG/f0pqIQUgBkEBaiEGIAlBAWsiCQ0ACwsgAEEAOgAYIAQgBzYCKCAAIAUgB2o2AhQgBCAINgIcIAQgAzYCBCAAIAMgCGoiADYCCCAEQgE3AgggBCACNgIAIAQgDDoALCAEIA02AiQgBCABKQIANwIQIAQgASgCCDYCGCAEIAA2AiAgBCAKKAIQEQIAIARBMGokAAv1CgIIfwJ+IwBBMGsiBCQAIAQgAjYCICAEIAE2AhwCQCACRQRADAELIAIhAwNAIAQoAhwsAABBAE4NASAEQRhqIARBHGoQ6QIgBCgCICEDIAQtABhFDQEgAw0ACwsCQAJAIAIgA00NACABIAIQ4wINACABIAIgA2siBxDjAkUNACAAKAIUIQIgACgCCCEJA0AgBSABIAZqLAAAQb9/SmohBSAHIAZBAWoiBkcNAAsgAEEAOgAYIAAgAiAFajYCFCAAIAcgCWo2AgggACAEKAIcIAMQ8AIgACABIAcQ8QIMAQsgAkEBaiEDA0ACQCADQQFGBEBBACEFDAELIAEgA2ogA0EBayIFIQNBAmstAABBLkYNAQsLIARBEGogASAFEOcCAkACQCAEKAIQDQBBACEDIAEhBgJAAkACQAJAIAJFDQACQANAIAEgA2otAABBOmtB/wFxQfYBSQ0BIAIgA0EBaiIDRw0ACyACIQMLIAIgA2shByABIANqIQYCQCADBEBBACEFAkADQCABIAVqLQAAQTBrIgpB/wFxQQpPDQFC/////w8gC0IKfiAKrUL/AYN8IgsgC0L/////D1obIQsgAyAFQQFqIgVHDQALIAunIQkLIAcNAyADRQ0BIAEtAABBMEcNAkEAIQcMBAsgBw0CC0EAIQMLIARBCGogASADEPwBIAQoAghFDQJBACEHDAELIAZBAWpBACAGLQAAQdwARhshCCAHQQFrIQMLIAMgByAIGyIDRQ0BIAggBiAIGyEGQQAhBQJAA0AgBSAGai0AAEEuRw0BIAMgBUEBaiIFRw0ACyADIQULIAVFDQEgBSAGaiEGAkAgAyAFayIDBEBBACEHAkADQCAGIAdqLQAAIghBLkcEQCAIQTprQf8BcUH2AUkNAgsgAyAHQQFqIgdHDQALIAMhBwsgBwRAIAYgB2oiCCAGIAhBAWstAABBLkYiCBshBiADIAdBACAIG2shAwsgBCAFNgIsIAQgCTYCKCAEQQM6ACQgAiADayEFIAIgA08EQCAFIQIMAgtBACAFIAJBgLTAABCRAQALIAQgBTYCLCAEIAk2AiggBEEDOgAkQQAhAwsgACAEQSRqIAEgAhDvAgwCC0EAIQMgBEEANgIsIAQgCTYCKCAEQQM6ACQgACAEQSRqIAEgAhDvAgwBCyACIQMgASEGCyAEIAYCfwNAQQAgAyICRQ0BGiACQQFrIgMgBmotAABBLkYNAAsgA0EBagsiBRDnAgJAAkAgBCgCACIBRQRAQQAhAwNAIAUgA0GMt8AAaigCAEYEQCADQYi3wABqKAIAIAYgBRC9AUUNAwsgA0EMaiIDQRhHDQALAkAgBQRAIAYtAABBJEYNAQsgACAGIAUQ7gIMBAsgBUEBayIBRQ0CQQEhAwJ/A0AgA0EBayADIAZqLQAAQTprQf8BcUH2AUkNARogAiADQQFqIgNHDQALIAELIgJFDQIgASACayEHIAZBAWogAmohCUIAIQtBACEDA0AgAyAGakEBai0AAEEwayIIQf8BcUEJSw0DQv////8PIAtCCn4gCK1C/wGDfCIMIAxC/////w9aGyELIAIgA0EBaiIDRw0ACyAMQoACWg0CIAEgAkcEQCAJLQAAQd8BcUHBAGtB/wFxQRlLDQMLIARBBToAJCAEIAs8ACUgACAEQSRqIAYgBSAHaxDvAiAAIAkgBxDuAgwDCyAEKAIEIQIgBCABNgIoIARBCjoAJCAEIAI2AiwgACAEQSRqIAYgBRDvAgwCCyAEQQc6ACQgBCADQYS3wABqLQAAOgAlIAAgBEEkaiAGIAUQ7wIMAQsgBEGMCjsBJCAAIARBJGogBiAFEO8CCyAEQTBqJAALkwEBA38jAEEgayIDJAAgAyACNgIQIAMgATYCDAJAA0ACQCADQQhqIANBDGoQ6QIgAy0ACEUNACADLQAJIQQgA0EFOgAUIAMgBDoAFSACIAMoAhAiBGshBSACIARJDQIgACADQRRqIAEgBRDvAiADKAIMIQEgBCECDAELCyADQSBqJAAPC0EAIAUgAkHws8AAEJEBAAu3AQEGfyMAQSBrIgQkACAAKAIIIgYEQCAGQQV0IQcgACgCBCIFQQhqIQMgBEEMaiEIA0AgCCADQRRqKAIANgIQIAggA0EEav0AAgD9CwIAIAQgAjYCCCAEIAE2AgQgBEEEaiADQQRrKAIAIAMoAgAQ8AIgA0EgaiEDIAdBIGsiBw0ACyAAQQA2AggDQCAFKAIAIAVBBGooAgBBAUEBEE8gBUEgaiEFIAZBAWsiBg0ACwsgBEEgaiQAC+QCAQR/An8CQCABRQRAQQAhAUEBIQMMAQtBASABELUDIgMEQCABBEAgAyAAIAH8CgAAC0EAIQACQANAAkAgACADaiwAACICQQBIDQAgAkEwa0H/AXFBCkkNACACQd8AcUHBAGtB/wFxQRpJDQAgAEEBaiICIAFPDQIgAEF/cyABaiEFIAIgA2ohAgNAAkACQCACLAAAIgRBAEgNACAEQTBrQf8BcUEKSQ0AIARB3wBxQcEAa0H/AXFBGUsNAQsgACADaiAEOgAAIABBAWohAAsgAkEBaiECIAVBAWsiBQ0ACwwCCyABIABBAWoiAEcNAAsgASEACwJAAkAgAEEFSQRAIAAhAgwBCyADIABBBWsiAmpBBUGYxMAAQQUQmgNFDQELIAIiAEUNAgsgAyAAQZ3EwABBuQIQmgMNAUEDQQQgAyAAQdbGwABB2gEQmgMbDAILQQEQXQALQQELIAEgA0EBQQEQTwtjAQJ/IwBBIGsiBCQAIAAgAUsEQCAEQQxqIgAgASACIAMQmAMgBEECNgIcIAQgADYCGCAEQeeKwAAgBEEYahBaIAQoAgwgBCgCEEEBQQEQT0EVIAQQ0wEhBQsgBEEgaiQAIAULagECfyAALQAYIABBADoAGEUEQCAAEPgCIAAoAgghBAJAIAAoAgxFBEAgBCEDDAELIAAoAgAgBEYEQCAAEBMLIAAgBEEBaiIDNgIIIAAoAgQgBGpBIDoAAAsgACADNgIQCyAAIAEgAhD3Ags7AQF/IAAQ+AIgACgCCCIBIAAoAgBGBEAgABATCyAAQQA2AgwgACABQQFqNgIIIAAoAgQgAWpBCjoAAAuUAQEEfwJAAn8gACgCACAAKAIIIgNrIAJJBEAgACADIAJBAUEBEFIgACgCCCEDIAAoAgQMAQsgAkUNASAAKAIECyEGIAAoAhQhBANAIAMgBmogAS0AACIFOgAAIAQgBUHvAUtqIAXAQb9/SmohBCABQQFqIQEgA0EBaiEDIAJBAWsiAg0ACyAAIAQ2AhQLIAAgAzYCCAuSAgEFfyAAKAIUIQQgAEEANgIUAkACQCAERQ0AAkAgACgCDCIBRQRAIAAoAgghASAAKAIQIQMMAQsgACABIARqQQFqIgE2AgwgAUHQAEkNASAAKAIQIgNBAWsiAiAAKAIIIgFJBEAgACgCBCACakEKOgAADAELIAIgAUG0sMAAEI0BAAsgACAENgIMIAEgA00NASAAKAIEIgIgA2otAAAiBUElRyAFQdsAR3ENACAAKAIAIAFGBEAgABATIAAoAgQhAiAAKAIMIQQLIAIgA2ohAiABIANrIgMEQCACQQFqIAIgA/wKAAALIAAgBEEBajYCDCAAIAFBAWo2AgggAkEgOgAACw8LIAMgAUHEsMAAEI0BAAuNAgEGfyAAKAIUIgYgAUsEQCAAKAIQIAFBFGxqIAJB/wFxIghBAnRqKAIAIgcgACgCCCIFSQRAIAAoAgQiAiAHQQxsaiIJKAIEIQogCSAFNgIEIAAoAgAgBUYEQCAAEEogACgCFCEGIAAoAgQhAgsgACAFQQFqNgIIIAIgBUEMbGoiAiADOwEIIAIgCjYCBCACIAQ2AgAgASAGSQRAIAhBAnQhAiAAKAIQIAFBFGxqIQADQAJAIAJBEEcEQCAAIAJqIgEoAgAgB0cNASABIAU2AgAMAQsgBQ8LIAJBBGohAgwACwALIAEgBkHgscAAEI0BAAsgByAFQbCxwAAQjQEACyABIAZB0LHAABCNAQAL1QwBDH8jAEHQAGsiBiQAIAJBAXQhCAJAAkACQAJAAkACQAJAAkADQCAFIAhHBEAgASAFaiAFQQJqIQUvAQBBgIACRw0BDAILCyACQQJPBEAgAkEBaiEKIAEhBQNAIAVBAmohByAFLwEAQYKAAkYEQCAHLwEAQf+BAksNAwsgByEFIApBAWsiCkEDTw0ACwsgBARAIAMgBEEAELUCRQ0BC0EBIQVBACEHAkACQAJ/IAJFBEBBAiEKQQAMAQtBAiACQQF0IggQtQMiCkUNASAIBEAgCiABIAj8CgAACyACCyEBIAQEQEEBIAQQtQMiBUUNAiAEBEAgBSADIAT8CgAACyAEIQcLIAAgBDYCFCAAIAU2AhAgACAHNgIMIAAgAjYCCCAAIAo2AgQgACABNgIADAMLQQIQXQALQQEQXQALIAJBqdWq1QBLBEBBACEKDAcLAkAgAkEBaiIIQQxsIgdFBEBBBCEFQQAhCAwBC0EEIQpBBCAHELUDIgVFDQcLIAVBADsBCCAFQgA3AgAgBkIENwIgIAYgBTYCFCAGIAg2AhAgBkIBNwIYIAZBHGoiDxBOIAYoAiAiBf0MAAAAAAAAAAAAAAAAAAAAAP0LAgAgBUEANgIQIAZBATYCJCAGIAQ2AiwgBiADNgIoIAIEQCABIAJBAXQiCmohEEEAIQdBACEIA0AgCCEMIAYoAiQiDUEBayEJIAsiBUEBaiELAkACQAJAAkACQAJAAkACQAJAIAEvAQAiCEGAgAJrDgMBAgADCyAGQRBqIAlBAEECIAcbQYKAAiAEIAYoAixrEPkCGiAGQQhqIAZBKGoQ+wIMBgsgAiAFTQ0CQQIhBQNAQQEhCCAFIApGDQcgASAFaiAFQQJqIQUvAQAiDkGCgAJPDQALIA7BQQBIDQYgDUUNAyAGKAIgIAlBFGxqKAIQIQggBkGBgAI7ATQgBiAOOwEyIAZBgIACOwEwIAZBMGohBUEAIQcDQCAGQUBrIAdqIAZBEGogCEEDIAUvAQBBABD5AjYCACAFQQJqIQUgB0EEaiIHQQxHDQALIAYoAkQhByAGKAJAIQ0gBigCJCIJIAYoAhxGBEAgDxBOCyAGKAIgIAlBFGxqIgUgCDYCECAFIAc2AgwgBSAHNgIIIAUgBzYCBCAFIA02AgBBASEHIAYgCUEBajYCJAwFC0EAIQggDEEBcQ0FQQEgCSAJQQFNGyIFIA1LDQUgBiAFNgIkDAULAkAgCEH/gQJNBEAgB0EAIQdFDQEMBQsgBkEQaiAJQQEgCEEAEPkCGgwEC0EAIQUgBkEQaiAJQQMgCEEAEPkCIQcDQCAGQUBrIAVqIAc2AgAgBUEEaiIFQRBHDQALIAYgBv0AAkD9CwMwIAkgBigCJCIFTw0CIAYoAiAgCUEUbGoiBSAG/QADMP0LAgAgBSAJNgIQQQAhBwwDCyALIAIgAkGQscAAEJEBAAsgCUEAQcCxwAAQjQEACyAJIAVBoLHAABCNAQALIAwhCAsgCkECayEKIAFBAmoiASAQRw0ACyAGKAIgIQULIAYoAhQhCCAGKAIQIAYoAhghAiAGKAIcIAVBBEEUEE9BACEFAkAgAkUEQEECIQFBACEHDAELQQIgAiIHQQF0IgsQtQMiAUUNAgsCQCAERQRAQQEhCwwBC0EBIAQiBRC1AyILRQ0DCyAGQQA2AiQgBiALNgIgIAYgBTYCHCAGQQA2AhggBiABNgIUIAYgBzYCECACRQ0DIAgoAgQiBQRAIAZBHGohBwNAIAIgBU0NBiAIIAVBDGxqIgEvAQghCyAGKAIYIgUgBigCEEYEQCAGQRBqEEgLIAYoAhQgBUEBdGogCzsBACAGIAVBAWo2AhggAS8BCEGCgAJGBEAgBCABKAIAIgVJDQggBiAEIAVrNgJEIAYgAyAFajYCQCAGIAZBQGsQ+wIgByAGKAIAIAYoAgRBARC3AiAGKAIkIgUgBigCHEYEQCAHEBMLIAYoAiAgBWpBADoAACAGIAVBAWo2AiQLIAEoAgQiBQ0ACwsgACAGKQIgNwIQIAAgBv0AAhD9CwIAIAhBBEEMEE8LIAZB0ABqJAAPC0ECEF0AC0EBEF0AC0EAQQBB8LHAABCNAQALIAUgAkGAssAAEI0BAAsgBSAEIARBkLLAABCRAQALIAoQXQALbQEDfyABKAIAIQQCQCABKAIEIgNFDQADQCACIARqLQAARQ0BIAMgAkEBaiICRw0ACyADIQILIAFBACADIAJBf3NqIAIgA0YiAxs2AgQgAUEBIAIgBGpBAWogAxs2AgAgACACNgIEIAAgBDYCAAv8BAEMfyMAQeAAayICJAAgACgCACIHKAIARQRAIAAoAgQhAyAAKAIIKAIAIQgCfwJAIAEoAoQBIgtFDQAgASgCgAEiACgCAC0AMUEVRw0AIAIgADYCQCACQQg2AlggAiACQUBrNgJUIAJBGGoiAEHIjsAAIAJB1ABqEFpBFSAAENMBDAELIAJB1ABqIAEoAlwgASgCYBCTASACQQA7ATwgAkEANgI0IAJBADYCLCACQQA2AiQgAkEANgIYIAJBACACKAJcIAIoAlQiBBsiADYCOCACIAA2AiggAiAANgIgIAJBAToAMCACQQEgAigCWCAEGzYCHAJAIAMoAggiAARAIABBBHQhBCADKAIEIQADQCAAQQxqKAIAIQkgAEEIaigCACEMIABBBGooAgAhCiAAKAIAIQMgAkEQaiACQRhqIgUQHQJAAkAgAigCECINRQ0AIAIoAhQgAkEIaiAFEB0gAigCCCIFRQ0AIANFDQQgCkcNBCACKAIMIA0gAyAKEL0BDQQgCUcNBCAFIAwgCRC9AUUNAQwECyADDQMLIABBEGohACAEQRBrIgQNAAsLAkAgCARAIAsNASABIAgQiANFDQELQQAMAgtBAUHrABC1AyIABEAgAEGgr8AAQesA/AoAACACQesANgJcIAIgADYCWCACQesANgJUQRYgAkHUAGoQ0wEMAgtBARBdAAsgAkHUAGoiASAAKAIAIAAoAgQQmQMgAkECNgJQIAIgATYCTCACQUBrIgBBqZzAACACQcwAahBbIAIoAlQgAigCWEEBQQEQT0EWIAAQ0wELIQAgBygCACIBBEAgARCEAQsgByAANgIACyACQeAAaiQAC2IBAX8jAEEQayIDJAAgAkEGTQRAQQYgAkGQr8AAEI0BAAsgA0EIaiABKAJoIAEoAmwQgAMgAygCDCECIAAgAygCCCIBQY2nwAAgARs2AgAgACACQQEgARs2AgQgA0EQaiQAC5sEAQd/AkAgACgCCCIIQQZLBEAgCEEHayEJIAAoAgQiCkHwAGohCwJAAn8CQANAIAIgBiAKaiIHQQRqKAIARgRAIAcoAgAgASACEL0BRQ0CCyAFQQFqIQUgBkEQaiIGQfAARw0AC0EAIQYCQAJAAkAgCEEHaw4CAAIBCyAIIQVBAAwDCwNAIAlBAXYiByAGaiIFIAYgCyAFQQR0aiIFKAIAIAEgBSgCBCIGIAIgAiAGSxsQvQEiBSAGIAJrIAUbQQBIGyEGIAkgB2siCUEBSw0ACwsgCyAGQQR0aiIFKAIAIAEgBSgCBCIHIAIgAiAHSxsQvQEiBSAHIAJrIAUbQR92IAZqQQdqIQULAkAgBSAITw0AIAogBUEEdGoiBygCBCACRw0AIAcoAgAgASACEL0BRQ0CCyAFIAhLDQMgBSAISQshByAAKAIAIAhGBH8gABBNIAAoAgQFIAoLIAVBBHRqIQYCQCAHRQ0AIAggBWtBBHQiBUUNACAGQRBqIAYgBfwKAAALIAYgBDYCDCAGIAM2AgggBiACNgIEIAYgATYCACAAIAhBAWo2AggPCyAHIAQ2AgwgByADNgIIDwtB6PHBAEETQdyuwAAQjgEACyMAQSBrIgAkACAAIAg2AgwgACAFNgIIIAAgAEEMaq1CgICAgBCENwMYIAAgAEEIaq1CgICAgBCENwMQQc6gwAAgAEEQakHsrsAAEI4BAAskAQF/IAEoAoQBRQRAIAEgACgCBBCIAyECCyAAKAIAIAI6AAALgAEBA38jAEEwayIDJAAgA0GwrMAA/QACAP0LAiAgA0GgrMAA/QACAP0LAhACQANAIAIgA0EIaiAFaiIEQQxqKAIARgRAIARBCGooAgAiBCABIAIQvQFFDQILIAVBCGoiBUEgRw0AC0EAIQQLIAAgAjYCBCAAIAQ2AgAgA0EwaiQAC1kBAX8jAEHgC2siBSQAIAVBADsBgAYgBSAC/QACAP0LA/AFIAUgBUHwBWoiAhDRAiAFIAAgASADIAQQzgIgAiAFQfAF/AoAACACIAMgBBDQAiAFQeALaiQAC98BAQN/IwBB0ABrIgIkACACQcQAaiABKAJcIAEoAmAQkwEgAkEAOwFAIAJBADYCOCACQQA2AjAgAkEANgIoIAJBADYCHCACQQAgAigCTCACKAJEIgMbIgE2AjwgAiABNgIsIAIgATYCJCACQQE6ADQgAkEBIAIoAkggAxs2AiAgAkEQaiACQRxqIgMQHQJAIAIoAhBFDQAgAkEIaiADEB0gAigCCCIBRQ0AIAIgASACKAIMEIADIAIoAgQhASACKAIAIQQLIAAoAgAiACABNgIEIAAgBDYCACACQdAAaiQAC9sEAQh/IwBBEGsiAyQAQQFBgBAQtQMiBQRAIANBADYCDCADIAU2AgggA0GAEDYCBAJAIAJFDQAgASACQQR0aiEIQY2wwAAtAAAhCUGLsMAALwAAIQoDQCADKAIEIARGBH8gA0EEahATIAMoAggFIAULIARqQdsAOgAAIAMgBEEBaiICNgIMIAEoAgAhBgJAAkAgASgCBCIEIAMoAgQiBSACa0sEQCADQQRqIAIgBEEBQQEQUiADKAIEIQUgAygCDCECDAELIARFDQELIARFDQAgAygCCCACaiAGIAT8CgAACyADIAIgBGoiBDYCDCAFIARrQQFNBEAgA0EEaiAEQQJBAUEBEFIgAygCDCEECyADKAIIIgUgBGpBoMQAOwAAIAMgBEECaiIENgIMIAEoAgwiBgRAIAEoAgghAgNAIAItAAAiB0EiRyAHQdwAR3FFBEAgAygCBCAERgR/IANBBGoQEyADKAIIBSAFCyAEakHcADoAACADIARBAWoiBDYCDAsgAygCBCAERgRAIANBBGoQEwsgAkEBaiECIAMoAggiBSAEaiAHOgAAIAMgBEEBaiIENgIMIAZBAWsiBg0ACwsgAygCBCAEa0ECTQRAIANBBGogBEEDQQFBARBSIAMoAgghBSADKAIMIQQLIAQgBWoiAiAJOgACIAIgCjsAACADIARBA2oiBDYCDCABQRBqIgEgCEcNAAsgBCADKAIERw0AIANBBGoQEyADKAIIIQULIAQgBWpBCjoAACAAIARBAWo2AgggACADKQIENwIAIANBEGokAA8LQQEQXQALgQMCDX4EfyABKQMoIgQgASkDICIFgyEKIAUgBEJ/hYMhCyAEIAVCf4WDIQwgAS0ASSEQIAEtAEghESABKQM4IQ0gASkDCCEGIAEpAwAhDiABKQMwIQcgASkDGCEIIAEpAxAhCQNAIAchAgJAAkACQAJAAkACQCAPQQFrDgUBAgMEBQALIAkhAgwECyAIIQIMAwsgCyECDAILIAwhAgwBCyAKIQILIAJCAFIEQCAPQQp0QfDAwQBqIRIDQCADIBJBgARBACAGIAJ6IgOIQgGDUBtqIAOnQQN0aikDAIUhAyACQgF9IAKDIgJCAFINAAsLIA9BAWoiD0EGRw0ACyAAIAM3A0ggACANNwM4IAAgBzcDMCAAIAQ3AyggACAFNwMgIAAgCDcDGCAAIAk3AxAgACAGNwMIIAAgDjcDACAAIAEtAEs6AFcgACABLQBKIg86AFYgACABKAJAOwFUIABCASAQrYZCACARQQFxGzcDQCAAIA8gASgCREEBdHJBAms2AlALSgEBfyABKAJUIAEoAmBBACABKAJkIgMbQQAgAhtBACADGyABKAJYGyICBEAgAhCVAyEBIABBAjoAVyAAIAE2AgAPCyAAIAEQhAMLyQQDA3sPfgR/IAApAxAiByAAIAFBA3RqKQMAIgYgAUEBcyIXQQl0IAJB/wFxQQN0aikDyPxAg4MhCAJAIAYgACkDMCIGgyILUA0AIAhQDQAgACkDGCALeiIJpyIWQQN0IhUpA8iEQYMgAUEJdCAVaikDyPxAIAeDhCAVKQPI9EAgBoOEIQsgAkEHcSEYIAlCOIMhDCAAKQMIIAApAwCEIQ1CASACrYYhDiAWQQdxQYCAQGshAiAWQQZ0QYCRwQBqIQEgACkDKCIPIBUpA8iIQYMhECAAKQMgIhEgFSkDyIxBgyESIAAgF0EDdGopAwAhEyAIIQcDQCANQgEgB3oiBqdBOHEgGHKtIgqGQgEgBoYiFIRCf4WDIA6EIQkgCyEGIBNCfiAKiYMiCiASg0IAUgRAIAH9AAQgIgQgCf0SIAP9DQABAgMEBQYHBwYFBAMCAQAiA/1OIAH9AAQAIgX90QEgA/1RIAT9TiAB/QAEECIEIAP9TiAF/dEBIAP9USAE/U79UCIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBGDIAaEIQYLIAdCAX0gB4MhByAIQgAgFCAKIBCDQgBSBH4gAiAJIAyIp0ECdEH4A3FqMQAAIAyGIAH9AAQwIgMgCf0SIAP9DQABAgMEBQYHBwYFBAMCAQAiBP1OIAH9AAQA/dEBIAT9USAD/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgD4MgBoQFIAYLIAqDUBuFIQggB0IAUg0ACwsgCAs3AgF+AX8gASkDQCICUAR/QQAFIAEgAS0AViACeqciAxCGA0IAUgshASAAIAM6AAEgACABOgAAC6wCAQV/IwBBEGsiAyQAAkAgACkDSCABKQNIUg0AQRAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQTBHIAJBCGohAg0BCwsgBQ0AQQAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQQhHIAJBCGohAg0BCwtBACEEIAUNACAALQBWIAEtAFZHDQAgACkDOCABKQM4Ug0AIANBCGogABCHAyADLQAJIQUgAy0ACCEGIAMgARCHAyADLQAAIQICQCAGBEAgAiAFIAMtAAFGcQ0BDAILIAJBAXENAQsgAC8BVCABLwFURw0AQf6T69wDIAAoAlBBAXYiACAAQf6T69wDTxtB/pPr3AMgASgCUEEBdiIAIABB/pPr3ANPG0YhBAsgA0EQaiQAIAQLzAECBH4CfyAAKQNIQgBCiYqe+arViet4IAAtAFYiBRuFIQEgACkDOCICQgBSBEAgACkDMCEDA0AgAUECQQAgAnoiAUIHViIGGyADIAAgBkEDdGopAwCDIgRCAFIgBHogAVZxckEDdCkD8PBBhSEBIAJCAX0gAoMiAkIAUg0ACwsCQCAAKQNAIgJQDQAgACkDECAAIAVBA3RqKQMAIAVBAXNBCXQgAnqnIgBBA3RqKQPI/ECDg1ANACAAQQdxQQN0KQOwwEEgAYUhAQsgAQuFBgMKfgd/AnsgAUE/cSENIAAtAFYhDgJ/IAFB//8DcUGAIE8EQCABQYDgA3FBDHZBAWsiDEEETwRAIAAgARCMA0H/AXEPCyANrSEGIAxBAWoMAQtBBUEGIAApAygiAyAAKQMgIgSDIgIgACkDMCIIhCANrSIGiEIChkIEgyADIASFIAaIQgGGQgKDhCIEIAApAxggAiADhYQgCIQgBohCAYOEIgOnIANCBlobIARCBlEbCyEMIAApAxAiCUIBIAaGIgiDIQVCASABQQZ2QT9xIhCtIgSGIgMgACAOQQFzQQFxIgFBA3RqKQMAg1AEf0EGBUEFQQYgACkDKCICIAApAyAiB4MiCiAAKQMwIguEIASIQgKGQgSDIAIgB4UgBIhCAYZCAoOEIgcgACkDGCACIAqFhCALhCAEiEIBg4QiAqcgAkIGWhsgB0IGURsLIQ8gACABOgBWIAAgACgCUEEBaiIBQX8gARs2AlAgAAJ/IAVQBEAgDEEKdCIRIRJB//8DIAAvAVRBAWoiASABQf//A08bQQAgD0EGRhsMAQsgDEEKdCERQQALOwFUIAAgEUEAQYAEIA5BAXEiARsiDmogEEEDdGopA/DAQSAAKQNIIA4gEmogDUEDdGopA/DAQYWFIgI3A0ggD0EGRwRAIABBwABBACABGyAQckEDdCAPQQp0cikD8MBBIAKFNwNICyAAIAApAwAiBSADQn+FIgeDIAUgAyAIhCIChSABGzcDACAAIAApAwgiBSAChSAFIAeDIAEbNwMIIAAgAkJ/hSIFIAApAzCDIANCACAMQQVGIg0bhDcDMCAAQgBCgAIgBIYgA0IIiCABGyAIQgiIQoACIAaGIAEbgyAMGzcDQCAAIABBGGogCf0S/VcDAAEgBf0SIhP9TiAMQQV0Igz9AASw7kAgA/0SIhT9Tv1Q/QsDECAAIAD9AAMgIBP9TiAM/QAEwO5AIBT9Tv1Q/QsDICAAIAApAzhCgICAgICAgIB/Qv8BIAEbQgAgDRsgAoRCf4WDNwM4IA8LmgEBAX8jAEHgAGsiAyQAIAMgASkDMDcDOCADIAH9AAMg/QsDKCADIAH9AAMQ/QsDGCADIAH9AAMA/QsDCCADIAH9AAM4/QsDQCADIAEpA0g3A1AgAyABKAJQNgJYIAMgAS8BVDsBXCADIAEtAFY6AF4gAyABLQBXOgBfIANBCGoiASACEIoDGiAAIAFB2AD8CgAAIANB4ABqJAALhQICBX8BfiAAQgA3A0AgACAALQBWIgNBAXMiBDoAViAAIAAoAlBBAWoiAkF/IAIbNgJQIABB//8DIAAvAVRBAWoiAiACQf//A08bOwFUIAAgAyABEI0DQQYhAgJAAkACQCABQYDgA3EiBUEMdkEFaw4CAAECCyAAIAApAzhC//////////8AQoB+IAMbgzcDOEEGDwtBACECIABBADsBVCAAQgEgAUEGdiIGQQdxIAFBOHFyIAZBP3EgBUGAwAFGGyIBrYYiByAAKQMQhTcDECAAIARBA3RqIgQgBCkDACAHhTcDACAAIAApA0hBwABBACADGyABckEDdCkD8MBBhTcDSAsgAguwBAIGfwJ+IAJBP3EhBCACQf//A3EiA0EGdiIIQT9xIQUCQAJAAkACQAJAAkACQAJAIANBDHYiA0EBaw4GBwABAgMFBAtBAiEDDAULQQMhAwwEC0EEIQNBASEHQX8hBgwECyAAQgEgAkE4cSIDQQZBAiAIQQdxIAJBB3FLIgIbciIGrYZCASAErYaFIgkgACkDMIU3AzAgAEIBQQVBAyACGyADciICrYZCASAFrYaFIgogACkDKIU3AyggACABQQN0aiIDIAMpAwAgCYUgCoU3AwAgAEEAQYAEIAEbIgFB8NjBAGoiAyAFQQN0aikDACADIAJBA3RqKQMAhSAAKQNIIAFB8OjBAGoiACAGQQN0aikDACAAIARBA3RqKQMAhYWFNwNICw8LIABCASAFrYZCASAErYaFIgkgACkDEIU3AxAgACABQQN0aiICIAIpAwAgCYU3AwAgACAAKQNIQfDAwQBB8MTBACABGyIAIAVBA3RqKQMAIAAgBEEDdGopAwCFhTcDSA8LCyAAQgEgBK2GIgkgACkDEIU3AxAgACABQQN0aiICIAIpAwAgCYUiCjcDACAAIAApA0hB8MDBAEHwxMEAIAEbIgEgBEEDdGopAwCFNwNIIABBEGogBkEDdGogA0EDdGoiBEIBIAWthiIJIAQpAwCFNwMAIAIgCSAKhTcDACAAIAApAyAgCUIAIAcbhTcDICAAIAApA0ggASADQQp0aiAFQQN0aikDAIU3A0gL1gMDBH8FfgF7IwBB4ABrIgEkACAAQQAQkAMgAC0ASiECIAApAwAhBiAAKQMIIQkgACkDECEFIAD9AAMYIQogACkDKCEHIAEgACkDMCIINwM4IAEgBzcDMCABIAr9CwMgIAEgBTcDGCABIAk3AxAgASAGNwMIIAEgAjoAQiAFQv+BgICAgICAf4MiBUIAUgRAA0AgASAFeiIHPABDIAFBDTYCTCABIAFBwwBqNgJIIABBAUEBIAenQYWcwAAgAUHIAGoQkgMgBUIBfSAFgyIFQgBSDQALCwJAIAYgCSACQQFxIgQbIAiDIgVQDQAgASAFeqciAzoARCAIIANBA3QpA8j0QIMgAUEIaiADIAQQzQEiBYMiBkIAUgRAIAEgBnoiBjwARSABQQ02AlQgAUENNgJMIAEgAUHEAGo2AlAgASABQcUAajYCSCAAQQFBASAGp0G7jcAAIAFByABqEJIDCyAFIAhCf4WDIgVQDQAgASAFejwARiABIAJBAXNBAXE6AEcgAUEMNgJcIAFBDTYCVCABQQw2AkwgASABQcIAajYCWCABIAFBxgBqNgJQIAEgAUHHAGo2AkggAEECQQEgA0HhncAAIAFByABqEJIDCyABQeAAaiQAC6oBAQJ/IwBBEGsiASQAIAAoAkBBgIAETwRAIABB//8DNgJAIAFBATYCDCABQfTywAA2AgggAEEFQQAgAEG7jMAAIAFBCGoQkgMLIAAoAkQiAkGAlOvcA08EQCABQQE2AgwgAUH48sAANgIIIABBBkEAIABBjYzAACABQQhqEJIDIAAoAkQhAgsgAEH/k+vcAyACIAJB/5Pr3ANPG0EBIAIbNgJEIAFBEGokAAuIAgIEfwV+IwBBMGsiAiQAIAApAwghByAAKQMAIQgCQCABRSAAKQMwIglQcUUEQCACQYACOwEUIAJBFGohBANAIAIgAyIFIARqLQAAIgM6ABsCQCAHIAggAxsgCYMiBnsiCkIBWARAIAENASAGQgBSDQEgAkEMNgIkIAIgAkEbajYCICAAQQFBACADQdKdwAAgAkEgahCSAwwBCyACIAo+AhwgAkEBNgIsIAJBDDYCJCACIAJBHGo2AiggAiACQRtqNgIgIABBAUEBIAZ5p0E/c0G/msAAIAJBIGoQkgMLQQEhAyAFQQFxRQ0ACwwBCyAAQQFBAEEAQeDywABBJRCSAwsgAkEwaiQAC4kFAgd/CX4jAEEgayIBJAACQCAAKQM4IgpQDQAgAC0ASyABQYACOwEIIAApAyggACkDIEJ/hYMhDiABQRhqIQUgAUEIaiEGIAApAzAhD0EBcSEHA0ACQCACQQFqIQQgACACIAZqLQAAIgJBA3RqKQMAIgsgD4MiCVAEQEEBIQIgBEECRg0BDAILIAFBATsBGCAJQoCAgICAgICAf0L/ASACGyIMgyINQgF9IA1Cf4WDIRAgCyAOgyAMgyELIAl6QgeDIQxBACECA0BCACAQQgAgAiIDIAVqLQAAIgKtfYUgC4MgDVAbIAqDIQkgAgR/IAl5p0E/cwUgCXqnCyECAkAgCVANACAHRQRAIAxCBFINASACQQdxQQdrQXlLDQELQgEgAq2GIAiEIQgLQQEhAiADQQFxRQ0ACyAEQQJHDQELCyAAIAg3AzggCiAIQn+FgyIIUA0AA0AgASAIeiIJPAAAIAFBDTYCFCABIAE2AhAgAEEDIAmnQdObwAAgAUEQahCUAyAIQgF9IAiDIghCAFINAAsLAkAgAC0ASEEBRw0AIAEgAC0ASSICOgAPIAApAxAhCiAAKQMAIQggACkDCCEJIAEgAC0ASiIDOgAAAkAgAkEDdkEHcUECQQUgAxtGBEAgCCAJIAMbIAqDQQhBOCADGyACaq2IQgGDUA0BQgFBOEEIIAMbIAJqrYZCASACrYaEIAggCYSDQgBSDQEMAgsgAUEMNgIcIAFBDTYCFCABIAE2AhggASABQQ9qNgIQIABBBEEBIAJBi57AACABQRBqEJIDDAELIABBADoASCABQQ02AhQgASABQQ9qNgIQIABBBCACQeiMwAAgAUEQahCUAwsgAUEgaiQAC0UAQQ4gASACIAMgBCAFENIBIQIgACgCWCIBIAAoAlBGBEAgAEHQAGoQSwsgACABQQFqNgJYIAAoAlQgAUECdGogAjYCAAtFAEENIAFBACAAIAIgAxDSASECIAAoAlgiASAAKAJQRgRAIABB0ABqEEsLIAAgAUEBajYCWCAAKAJUIAFBAnRqIAI2AgALRQBBDiABQQEgAiADIAQQ0gEhAiAAKAJkIgEgACgCXEYEQCAAQdwAahBLCyAAIAFBAWo2AmQgACgCYCABQQJ0aiACNgIAC5oBAQN/IwBBMGsiASQAIAEgADYCCCABQRBBCyAAKAIAIgAtADEiAkEORiIDGzYCECABQYfzwABB/PLAACADGzYCDCABQQg2AiwgAUEDNgIkIAEgAUEIajYCKCABIAFBDGo2AiAgAUEUaiIDQcKOwAAgAUEgahBbIAIgAxDTASICIAAtADA6ADAgAiAAKAIsNgIsIAFBMGokACACC0EBAX8gAUEJSwRAIAAgAUEKbhCWAwsgACgCeCICQfcATQRAIAAgAmogAUEKcEEwcjoAACAAIAAoAnhBAWo2AngLCz0BAX8gAUEJSwRAIAAgAUEKbhCXAwsgACgCACICQQlNBEAgACACQQFqNgIAIAAgAmogAUEKcEEwcjoABAsLhQEBAX8jAEEwayIEJAAgBCADNgIMIAQgAjYCCCAEIAE2AgQgBCABQQFHIgE2AhQgBEG3yMAAQQEgARs2AhAgBEEDNgIsIARBAzYCJCAEQQE2AhwgBCAEQRBqNgIoIAQgBEEIajYCICAEIARBBGo2AhggAEGehsAAIARBGGoQWyAEQTBqJAALuwUBCn8jAEEwayIDJAAgAyACNgIgIAMgATYCHCADQQxqIANBHGoQJSADQoCAgIAQNwIkIANBADYCLCADKAIMIgFBASABGyICIAMoAhBBACABGyIBaiEJAkAgAUUNAEFYIQpBASELA0ACQAJAAkAgAiwAACIBQQBIBEAgAi0AAUE/cSEFIAFBH3EhBCABQV9LDQEgBEEGdCAFciEBIAJBAmohAgwCCyACQQFqIQIgAUH/AXEhAUEBIQdBASEFDAILIAItAAJBP3EgBUEGdHIhBSABQXBJBEAgBSAEQQx0ciEBIAJBA2ohAgwBCyACLQADIQEgAkEEaiECIARBEnRBgIDwAHEgAUE/cSAFQQZ0cnIiAUGAgMQARg0DC0EBIQUgAUGAAUkEQEEBIQcMAQtBAiEFQQAhByABQYAQSQ0AQQNBBCABQYCABEkbIQULIAMoAiQgBiIEayAFSQRAIANBJGogBCAFQQFBARBSIAMoAighCyADKAIsIQQLIAQgC2ohBAJAIAdFBEAgAUE/cUGAf3IhByABQQZ2IQggAUGAEEkEQCAEIAc6AAEgBCAIQcABcjoAAAwCCyABQQx2IQwgCEE/cUGAf3IhCCABQf//A00EQCAEIAc6AAIgBCAIOgABIAQgDEHgAXI6AAAMAgsgBCAHOgADIAQgCDoAAiAEIAxBP3FBgH9yOgABIAQgAUESdkFwcjoAAAwBCyAEIAE6AAALIAMgBSAGaiIGNgIsIApBAWoiCkUNASACIAlHDQALIAkhAgtBAEEDIAIgCUYiBhsiASADKAIkIAMoAiwiAmtLBEAgA0EkaiACIAFBAUEBEFIgAygCLCECCyAGRQRAIAMoAiggAmoiBkGu3AA7AAAgBkEuOgACCyAAIAMpAiQ3AgAgACABIAJqIgA2AgggAyAANgIsIANBMGokAAvkAQEGfyACIQYDQEEAIQVBASEHQQAhBAJAIANFDQACQANAIAIgBGotAABBIEYNASADIARBAWoiBEcNAAsgAiEGIAMiBSEEDAELIAIgBEEBaiIFaiEGIAMgBWshBUEAIQcLIAEgBEYEQCABIQQgACEDA0AgBEUEQEEBDwsgAy0AACEIIAItAAAhCSADQQFqIQMgBEEBayEEIAJBAWohAiAJQSBBACAJQcEAa0H/AXFBGkkbckH/AXEgCEEgQQAgCEHBAGtB/wFxQRpJG3JB/wFxRg0ACwsgBSEDIAYhAiAHRQ0AC0EAC8UIAQl/IwBBEGsiBSQAAkACQCACQQBIDQAgAkUEQCAFQQA2AgwgBUKAgICAEDcCBAwCC0EBIQRBASACELUDIghFDQAgBUEANgIMIAUgCDYCCCAFIAI2AgQgASACaiELA0ACfyABLAAAIgJBAE4EQCACQf8BcSECIAFBAWoMAQsgAS0AAUE/cSEEIAJBH3EhAyACQV9NBEAgA0EGdCAEciECIAFBAmoMAQsgAS0AAkE/cSAEQQZ0ciEEIAJBcEkEQCAEIANBDHRyIQIgAUEDagwBCyADQRJ0QYCA8ABxIAEtAANBP3EgBEEGdHJyIQIgAUEEagshAUEBIQRBsLDAACEDAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAJBxsAATARAIAJB/yxMBEAgAkG6AUwEQCACQYUBRg0TIAJBoAFGDRMgAkGrAUcNBAwSCyACQbsBaw4DEQMHAgsCQCACQaDAAGsOBwQFAwMDAwYACwJAIAJBucAAaw4EEREDCAALIAJBgC1HDQIMEQsgAkH/3wBMBEACQCACQcfAAGsOAwkKCwALIAJB38AAa0ECSQ0RIAJBksQARw0CDA8LIAJB/v0DTARAIAJBjvwDa0ECSQ0LIAJBgOAARw0CDBELIAJB//0DRg0QIAJBjf4DRg0OIAJBgIDEAEcNAQwUCyACQdcBRg0KCyACQfD//wBxQYDAAEYNDiACQfj//wBxIgdBqMAARg0OIAJBkMAAa0EGSQ0MIAdBmMAARg0NIAJBgAFJIgdFDQpBAQwLC0GxyMAAIQMMDQtBssjAACEDDAwLQQMhBEGJscAAIQMMCwtBAyEEQbPIwAAhAwwKC0ECIQRB5brAACEDDAkLQQIhBEHhusAAIQMMCAtBAiEEQeO6wAAhAwwHC0ECIQRB57rAACEDDAYLQQAhBAwGC0GwyMAAIQMMBAtBAiACQYAQSQ0AGkEDQQQgAkGAgARJGwsiBCAFKAIEIAYiA2tLBEAgBUEEaiADIARBAUEBEFIgBSgCCCEIIAUoAgwhAwsgAyAIaiEDAkAgB0UEQCACQT9xQYB/ciEHIAJBBnYhCSACQYAQSQRAIAMgBzoAASADIAlBwAFyOgAADAILIAJBDHYhCiAJQT9xQYB/ciEJIAJB//8DTQRAIAMgBzoAAiADIAk6AAEgAyAKQeABcjoAAAwCCyADIAc6AAMgAyAJOgACIAMgCkE/cUGAf3I6AAEgAyACQRJ2QXByOgAADAELIAMgAjoAAAsMAwtB1MLAACEDDAELQbbIwAAhAwsgBSgCBCAGayAESQRAIAVBBGogBiAEQQFBARBSIAUoAgwhBgsgBSgCCCEIIARFDQAgBiAIaiADIAT8CgAACyAFIAQgBmoiBjYCDCABIAtHDQALDAELIAQQXQALIAAgBSgCDDYCCCAAIAUpAgQ3AgAgBUEQaiQAC1YBBH8gACgCACEDAkAgACgCBCICRQ0AA0AgASADai0AACIEQSFJDQEgBEHfAEYNASACIAFBAWoiAUcNAAsgAiEBCyAAIAIgAWs2AgQgACABIANqNgIAC8oBAQJ/IwBBwAFrIgEkAAJAIAAtAEhBAUcNACAALQBJQQN2QQdxQQJBBSAALQBKG0YNACAAQQA6AEgLIAFB2ABqIgIgAEHQAPwKAAAgAUIENwO4ASABQgA3A7ABIAFCgICAgMAANwOoASACQQEQkAMgAhCRAyACEI8DIAEgAkEAEIUDIAFBqAFqEIEBIAFBtAFqEIEBAkAgAS0AV0ECRgRAIAEoAgAQhAEMAQtB6IDCACABQdgA/AoAAAtB6IDCABCgAyABQcABaiQAC6kBAQJ/AkACQAJAIABBgOADcUGAoAFHBEAgAUH/AXEgAEEGdkE/cUYNAQwDCyAAQQdxIQJBv4HCAC0AAEEBRgR/IABBBnZBP3EFIABBOHFBBkECIABBBnZBB3EgAksbcgsgAUH/AXFHDQELQQEPCyACIAFBB3FrIgMgA0EfdSIDcyADa0ECSQ0AIAFB/wFxIABBOHFBBkECIABBBnZBB3EgAksbckYPC0EAC20CAX8DfkGggcIAKQMAIgFCAFIEQEGYgcIAKQMAIQMDQCAAQQFBAkEAIAF6IgJCB1YiABsgAqdBB3FBBCAAQQN0KQPogEIgA4MiAnqnQQdxIAJQG0lydHIhACABQgF9IAGDIgFCAFINAAsLIAALiwICCH4FfyAAKQM4IQEgACkDGCEEIAApA0ghBSAAKAJQIQkgAC8BVCEKIAApA0AhAiAALwFWIQsgAEEAEJsCIQwgAEEBEJsCIQ1BuIDCACAAKQMoIgMgACkDICIGgyIHIAApAzAiCIQ3AwBBsIDCACADIAaFNwMAQeGAwgAgCzsAAEHggMIAIAJCEIggAkIoiIQ8AABB3IDCACAKOwEAQdiAwgAgCTYCAEHQgMIAIAU3AwBBwIDCACAA/QADAP0LAwBBqIDCACAIIAQgAyAHhYSENwMAQeOAwgAgDEECQQAgDRtyOgAAQd6AwgAgAUIwiKdBgP4DcSABp0H/AXFyOwEAQeSAwgBBADYCAAsMACAAJQEgASACEAkLxQcDDn8BfgFvIwBB0AJrIgMkAAJAIAAoAggiBiABKAJsIgsgASgCYCIJIAEoAngiDEEBdCIIamoiD2pBgYABSQ0AIAZFBEBBACEGDAELIAAoAgwoAgAgACgCBCAGEKEDQQAhBiAAQQA2AggLIAYgCGohDQJAAkAgDEUEQCAAIA02AgggACgCBCEKIA0hAgwBCyANIQIgBiEEIAAoAgAgBmsgCEkEQCAAIAYgCEEBQQEQUiAAKAIIIgQgCGohAgsgACgCBCIKIARqIQ4gCEEBayIEBEAgDkEAIAT8CwALIAAgAjYCCCAEIA5qQQA6AAAgAiAGSQ0BCyAMIAIgBmtBAXYiBCAEIAxLGyIEBEAgBiAKaiEFIAEoAnQhBwNAIAUgBy8BADsAACAHQQJqIQcgBUECaiEFIARBAWsiBA0ACwsgASgCXCEEAkACQCAAKAIAIgcgAmsgCUkEQCAAIAIgCUEBQQEQUiAAKAIEIQogACgCCCECDAELIAlFDQELIAkEQCACIApqIAQgCfwKAAALIAAoAgAhByAAKAIIIQILIAAgAiAJaiIFNgIIIAEoAmghAgJAAkAgByAFayALSQRAIAAgBSALQQFBARBSIAAoAgghBQwBCyALRQ0BCyALRQ0AIAAoAgQgBWogAiAL/AoAAAsgACAFIAtqIgg2AgggAUHAqMAAEIgDIQIgAS0AVyEKIAMCfyACBEBBACAKRQ0BGgsgASkDQCEQIAMgARD3ASADQYABaiICIANBOPwKAAAgAyAQejwAyQEgAyAQQgBSOgDIASADIAP9AAM4/QsDuAEgAyADLwFKOwHKASADQdQBaiIEQQBB/AD8CwAgAiAEQQAQ+AEgA0EEaiAEQfwA/AoAAEEBCyIMNgIAAkAgASgChAEiAkUEQEGACCEBDAELIAJBAnQhBCABKAKAASEFELEBIQEDQCADQdQBaiICIAUoAgAQLSACEK0DIgchAiABJQEgAiUBEAQaIAdBhAhPBEAgBxBACyAFQQRqIQUgBEEEayIEDQALCyAAKAIMQQAhBSAMBEAgA0HUAWpBASADQQRqIAMoAnwiBEH4AEsiAhtBACAEIAIbEJMBQQEgAygC2AEgAygC1AEiAhshBUEAIAMoAtwBIAIbIQcLKAIAJQEgBiANIAkgDWogCCAFIAdBACAFGyAKIAElASABEEAQCCAPQQFxBEAgACgCACAIRgRAIAAQEwsgACAIQQFqNgIIIAAoAgQgCGpBADoAAAsgA0HQAmokAA8LIAYgAiACQdzfwAAQkQEACwwAIAAoAgAgARCiAwuqAQEEf0GAgAQhBkGACCEDAkACQAJAIAJFBEBBgICACCEEDAELQYCAgAggASgCACIEIARBAEgbIQQgAkEBRw0BC0GACCEFDAELQYAIIAEoAgQiBSAFQQBIGyEFIAJBA0kNAEGACCABKAIIIgMgA0EASBshAyACQQNGDQBBgIAEIAEoAgwiASABQQBIGyEGCyAAIAY2AgwgACADNgIIIAAgBTYCBCAAIAQ2AgALGgAgACUBIAEgAiADIAQgBSAGIAcgCCAJEAoLkAYBDH8jAEHABGsiAyQAIANBkANqQeiAwgBB2AD8CgAAIANB6ANqQeiAwgBB2AD8CgAAAkAgAkH/////AUsEQAwBCwJAIAJFBEBBBCEIDAELQQQhBUEEIAIiBEECdCIHELUDIghFDQELIAMgA0GQA2pBsAH8CgAAIANBADYCwAEgA0KAgICAgAE3A7gBIANBADoAsAEgA0EANgLUASADIAg2AtABIAMgBDYCzAFBCCEFAkAgAgRAIAEgAkEBdCIHaiEMIANBuAFqIQ0gA0GxAWohCyADQdgAaiEOA0AgBiIEQQFqIQYgAiAERg0CAkACQAJAAkACQCABLwEAIgRBgIACaw4CAQIACyAEQYDgAUsNAyADQQE6ALABIAMgAykDUDcDqAEgAyAD/QADQP0LA5gBIAMgA/0AAzD9CwOIASADIAP9AAMg/QsDeCADIAP9AAMQ/QsDaCADIAP9AAMA/QsDWAJAIAMgBBCXAiIEQYAIcUUNAEECIQUCQANAIAUgB0YNASABIAVqIAVBAmohBS8BACIKQYGAAksNAAsgCkGA4AFJDQELIAQgBEGAgIACciADENgBGyEECyADKALMASAJRgRAIANBzAFqEEsgAygC0AEhCAsgCCAJQQJ0aiAENgIAIAMgCUEBaiIJNgLUAQwDCyADQdgBaiADQbgB/AoAACADKALAASIEIAMoArgBRgRAIA0QTAsgAygCvAEgBEG4AWxqIANB2AFqQbgB/AoAACADIARBAWo2AsABIAMgDkHYAPwKAABBACEFDAELIAMoAsABIgRFDQEgAyAEQQFrIgQ2AsABIAMoArwBIARBuAFsaiIELQCwASIFQQJGDQEgCyAEKAC0ATYAAyALIAQoALEBNgAAIAMgBEGwAfwKAAALIAMgBToAsAELIAdBAmshByABQQJqIgEgDEcNAAsgAygCvAEhBSADKAK4ASEGCyAAIAMoAtQBNgIIIAAgAykCzAE3AgAgBiAFQQhBuAEQTyADQcAEaiQADwsgBiACIAJBuMjAABCRAQALIAUQXQALFAAgAEEANgIIIABCgICAgBA3AgALOwEBfyMAQRBrIgIkACACQQRqIAAgARCTAUEBIAIoAgggAigCBCIAG0EAIAIoAgwgABsQPiACQRBqJAALPAEBfyMAQdAAayIBJAACfyAALQBXQQJGBEAgASAAKAIAEC0gARCtAwwBCyAAEKADQYAICyABQdAAaiQAC88CAgJ/An4jAEHQAGsiBiQAIAZBAEE4/AsAIAYgAkE/cToASSAGIAJBwABJOgBIIAZCADcDOCAGIAFBAEc6AEogBiAFOgBLIAYgBDYCRCAGIAM2AkAgBkEQaiEFA0BBwAAgByAHQcAATRshAwJAAkACQAJAA0AgAyAHIgFGDQEgAUEBaiEHIAFBzIzCAGotAAAiAkUNAAsgAUE/cSEBIAJBB3EiBEEBayIDQQZJDQFCASABrYYhCAwCCyAAIAZB0AD8CgAAIAZB0ABqJAAPCyADIARBBEtrIgRBBU8NASAFIARBA3RqIgRCASABrYYiCCAEKQMAhTcDACAGIAJBCHFqIgEgASkDACAIhTcDACAGIAYpAyAgCEIAIANBBEYbhTcDICAGKQM4IQkLIAYgCSAIQgAgAkEQcRuEIgk3AzgMAQsLIARBBUHw78AAEI0BAAvpAgELfyABKAJIIQcgASgCECABKAIIIAEoAkAhCCABKAIAIAEoAjghCSABKAIsIQQgASgCMCEFELMBIgNBjNzAAEEEIAEoAhggASgCHBAuIANBkNzAAEEHIAEoAiAgASgCJBAuIAUEQCACIANBl9zAAEEGIAUgASgCNBAwCyAEBEAgBEEMbCEFIAEoAighBBCxASEKA0AgBQRAIAogBiAEKAIEIAQoAggQPhCyASAFQQxrIQUgBkEBaiEGIARBDGohBAwBCwsgA0Gd3MAAQQoQvgMgChC9AwsgCQRAIAIgA0Gn3MAAQQUgCSABKAI8EDALBEAgA0Gs3MAAQQQgASgCBBAvCyAIBEAgAiADQbDcwABBBiAIIAEoAkQQMAsEQCADQbbcwABBBCABKAIMEC8LBEAgA0G63MAAQQYgASgCFBAvCyAHBEAgAiADQcDcwABBBSAHIAEoAkwQMAsgACADNgIEIABBADYCAAsmAQJ/IwBB0ABrIgEkACABIAAQLSABEK0DIAAQhAEgAUHQAGokAAtYAQJ/IwBBEGsiASQAIAFBgYKACDYCDCABIAAgAUEMahCrAyABKAIEIQACQCABKAIAQQFHBEAgACECDAELQYAIIQIgAEGECEkNACAAEEALIAFBEGokACACCzgBAX8DQCAAUARAIAEPCyABQcyMwgBqIAB6PAAAIABCAX0gAIMhACABQQFqIgFBhCBHDQALQYQgC1oBAn8jAEEQayICJAAgAkEEakEBQcyMwgAgAUGEIEsiAxtBACABIAMbEJMBIAIoAgghASAAQQAgAigCDCACKAIEIgMbNgIEIABBASABIAMbNgIAIAJBEGokAAvvAQEBfyMAQeAAayIDJAAgAyAAEK8DIANBCGogAygCACADKAIEQQFBgIQMIAFBA3RB+P//B3F2IAFBA08bIAJBAEcQ8gECQCADLQBfIgBBAkYEQCADKAIIEIQBDAELIANBCGoQoANBv4HCACAAOgAAQb6BwgAgAy0AXjoAAEG8gcIAIAMvAVw7AQBBuIHCACADKAJYNgIAQaiBwgAgA/0AA0j9CwMAQZiBwgAgA/0AAzj9CwMAQYiBwgAgA/0AAyj9CwMAQfiAwgAgA/0AAxj9CwMAQeiAwgAgA/0AAwj9CwMACyADQeAAaiQAIABBAkcLkAEBAn8jAEHAAWsiBiQAIAZB2ABqIgcgACABIAIgAyAEQQBHEKoDIAZCBDcDuAEgBkIANwOwASAGQoCAgIDAADcDqAEgBxCOAyAHEJEDIAcQjwMgBiAHIAVBAEcQhQMgBhCpAyAGLQBXQQJGBEAgBigCABCEAQsgBkGoAWoQgQEgBkG0AWoQgQEgBkHAAWokAAsbAQFvIAAgASACIAMgBCAFELEDIgAlASAAEEAL3AICA38CfiMAQcABayICJAAgAgJ/IAFBwAdJIABBvwdNcUUEQCACQQI6AK8BQcCowAAMAQsgAkG0AWogABDQASACQboBaiABENABQQAhAANAIAJB2ABqIABqQoD+g4CAgMD/ADcDACAAQQhqIgBBMEcNAAsgAkG1AWohACACQbsBaiEBQQghAwNAIAJB2ABqIgQgA2ogADEAACABMQAAQjiGhDcDACAAQQFqIQAgAUEBaiEBIANBCGoiA0EwRw0ACyACIAIpA4ABNwMwIAIgAv0AA1j9CwMQIAJCgICAgICAQDcDCCACQv//AzcDACACQQA6AEggAiACKQNwIgU3AzggAkGAAjsBSiACQoCAgIAQNwNAIAIgBSACKQN4IgaENwMoIAIgBiACKQNohDcDICAEIAIQhANBwKjAACAEIAItAK8BQQJGGwtB2AD8CgAAIAIQoAMgAkHAAWokAAv+BgMRfwl+AnsjAEHgAGsiAiQAQb6BwgAtAAAhCiACQQhqQeiAwgBB2AD8CgAAQQEhBgJAAkBBvIHCAC8BACIORQ0AIAFBAXZBA3QhCyACQRhqIREgACEHA0AgC0UNAUGA4AEgBygCACIMQf//AXEiAyADQYDgAU8bIQQgDEEPdkEHcSEFIAcoAgQhDyACLQBeIghBAXMhEAJAIANBgCBPBEAgAkEIaiAQQQFxIAQQjQMMAQsgAiACKQMIIhRCASAErSIVhiIWQgEgBEEGdiINrSIThoQiF4UgFEJ+IBWJIhWDIAhBAXEiAxs3AwggAiACKQMQIhQgFYMgFCAXhSADGzcDECACIBZCAEEFQQYgAikDMCIUIAIpAygiFYMiGSACKQM4IhiEIBOIQgKGQgSDIBQgFYUgE4hCAYZCAoOEIhogAikDICIbIBQgGYWEIBiEIBOIQgGDhCITpyATQgZaGyAaQgZRGyIJQQVGGyAYIBdCf4UiE4OENwM4IAIgCUEFdCIS/QAEwO5AIBb9EiIc/U4gFf0SIBT9HgEgE/0SIh39Tv1Q/QsDKCACIAL9AAMYIBv9HgEgHf1OIBL9AASw7kAgHP1O/VAiHP1bAyABIAIgHP1bAxgAIAIgAikDUCAJQQp0QYAEQQAgAxtyQfDAwQBqIgMgDUEDdGopAwAgAyAEQT9xQQN0aikDAIWFNwNQCyAFQQVNBEBBBiAFIAVBBk8bIgkgBUEDS2siA0EFTw0DIBEgA0EDdGoiA0IBIARBBnYiDUEHcSAEQThxciANQT9xIARBgOABcUGAwAFGGyIErYYiEyADKQMAhTcDACACQQhqQQhBACAIQQFxIgMbaiIIIAgpAwAgE4U3AwAgAiACKQMoIBNCACAFQQRGG4U3AyggAiACKQNQQQBBwAAgAxsgBHJBA3QgCUEKdHIpA/DAQYU3A1ALIApBAXEhBCAKQQFzIQogB0EIaiEHIAIgDzsBXCACQQEgDEESdkEPcXRB/wFxrUIoQhAgBBuGNwNIIAIgDEEWdkH/AXGtIA9BEHatQjiGhDcDQCACIBBBAXE6AF4gAiACKAJYIgQgBEEAR2s2AlggC0EIayELIAJBCGpB6IDCABCdAiAGaiEGIA5BAWsiDg0ACwsgAQRAIABBBBC2AwsgAkHgAGokACAGDwsgA0EFQfDvwAAQjQEAC6ADAQh/AkAgACABELcDIgUNAEEAIQVBCCAAIABBCE0bIgMgAWoiAiADSQ0AIAJBcEsNACACQQ9qQXBxIgNBgICAYEsNACADZyICQRtHBEAgA0F/QRogAmt0IgJBf3NqIAJxIgNBb0sNAQtB8KzCAAJ/AkBB6KzCACgCACIGRQ0AIANBEGoiBEHwrMIAKAIAIgdqIgIgBEkNAj8AIAJBgIB8Sw0AIAZBEHYiBEcNACACQf//A2oiAkEQdiAEa0AAQX9GDQAgAkGAgHxxIgUgB2tBcHEiAgR/IAIgBiAHaiIIaiEJAn8gCEEMaygCACICKAIAIgNBAXEEQCACIQQgCEEQawwBCyACQQhqKAIAIAJBDGooAgAgAxC6AyACKAIEIQQgAgsiAyAJIANrELgDIAMgBDYCBCADIAhragVBAAsgB2oMAQsgA0Hw/3tLDQEgA0GPgARqIgJBEHZAACIDQX9GDQEgA0EQdCIGRQRAAAsgBiACQYCAfHEiBRC4Aws2AgBB7KzCACAFNgIAQeiswgAgBjYCACAAIAEQtwMhBQsgBQu1AQEDfyABQQ9NBH8gAEEIawUgAEEEaygCAAsiACgCACIBQX5xIQIgACABQXBxaiIDKAIAIgFBAXFFBEAgA0EIaigCACADQQxqKAIAIAEQugMgAyABQXBxaiEDIAEgAmohAgsCQAJAIAAoAgQiAUUNACABKAIAIgRBAXENACABQQhqKAIAIAFBDGooAgAgBBC6AyACIARqIQIMAQsgACEBCyABIAI2AgAgASACELkDIAMgATYCBAv6AgEGfwJAQQggACAAQQhNGyIDIAFqIgIgA0kNACACQXBLDQAgAkEPakFwcSICQRogAmciAmt4IgNBH3EgA0E/S2oiBUEFdiACayICQRtqIgNBH0sNACADQQJ0KAL0zEJBfyAFdHFoIgRBIE8EQEEAIQRB9M3CACgCAEF/IAJBHGp0cWgiA0EfSw0BIANBAnQoAvTMQmghBAsgA0EHdCAEQQJ0aiIGKAL0rEIiAigCACEFIAYgAigCCCIGNgL0rEIgAkEIaiEHAkAgBgRAIAZBADYCDAwBCyADQQJ0IgYgBigC9MxCQX4gBHdxIgQ2AvTMQiAEDQBB9M3CAEH0zcIAKAIAQX4gA3dxNgIACyAAIAdqQQFrQQAgAGtxIgQgASACa2pBD2pBcHEiASAFRwRAIAIgBUFwcWogASACaiIDNgIEIAMgAjYCBCADIAUgAWsiBTYCACADIAUQuQMLIAIgAUEBcjYCACAAQRBJDQAgBEEEayACNgIACyAEC0sBAn8gACECIAFBIE8EfyAAQQA2AgQgACABQRBrIgI2AgAgACACQXBxaiIDIAA2AgQgA0ETNgIAIAAgAhC5AyAAIAFqBSACCyAAawt9AQN/QRsgAWciAmsiA0EHdCABQRogAmt4QR9xIgJBAnRyIgQoAvSsQiEBIAQgADYC9KxCIABBADYCDCAAIAE2AgggAQRAIAEgADYCDAtB9M3CAEH0zcIAKAIAQQEgA3RyNgIAIANBAnQiACAAKAL0zEJBASACdHI2AvTMQgt+AQF/IAAEQCAAIAE2AgwLIAEEQCABIAA2AggPC0EbIAJnIgNrIgFBB3QgAkEaIANreEEfcSICQQJ0ciAANgL0rEICQCAADQAgAUECdCIAIAAoAvTMQkF+IAJ3cSIANgL0zEIgAA0AQfTNwgBB9M3CACgCAEF+IAF3cTYCAAsLmgIBA38jAEEgayICJAAgAEGA4AEgAEGA4AFJIgMbIQACQAJAAkAgA0UEQEHogMIAEOABUA0BDAILQeiAwgAgABDcAUH/AXFBBkYNAQsgAkEIakHogMIAIAAQmAIgAUETa0FtTQRAQcyMwgAgAikDCDcCACACKAIQIgBBACAAQQhNGyEADAILIAJBFGoiAEEBIAJBCGogAigCECIDQQhLIgQbQQAgAyAEGxCTASAAIAFBFGwtALy9QUEBIAIoAhggAigCFCIAG0EAIAIoAhwgABsQ/wEgAigCGCEBAkAgAigCHCIAQYQgSw0AIABFDQBBzIzCACABIAD8CgAACyACKAIUIAFBAUEBEE8MAQtBACEACyACQSBqJAAgAAsKAEHogMIAEKADCxoBAW8gACUBIAElASABEEAgAiUBIAIQQBALC48FAgZ/BH5BjM7CAC0AAEEBRwRAEMUDC0H4zcIAKAIARQRAQfjNwgBBfzYCAEGAzsIAKAIAIgQgAHEhAiAArSIKQhmIQoGChIiQoMCAAX4hC0H8zcIAKAIAIQUCQANAIAIgBWopAAAiCSALhSIIQn+FIAhCgYKEiJCgwIABfYNCgIGChIiQoMCAf4MiCEIAUgRAA0AgACAFIAh6p0EDdiACaiAEcUF0bGoiA0EMaygCAEYEQCADQQhrKAIAIAFGDQQLIAhCAX0gCIMiCEIAUg0ACwsgCSAJQgGGg0KAgYKEiJCgwIB/g1AEQCACIAZBCGoiBmogBHEhAgwBCwtBhM7CACgCAEUEQBCoAQsgACABED4hBkH8zcIAKAIAIgNBgM7CACgCACIFIABxIgJqKQAAQoCBgoSIkKDAgH+DIghQBEBBCCEEA0AgAiAEaiECIARBCGohBCADIAIgBXEiAmopAABCgIGChIiQoMCAf4MiCFANAAsLIAMgCHqnQQN2IAJqIAVxIgJqLAAAIgRBAE4EQCADIAMpAwBCgIGChIiQoMCAf4N6p0EDdiICai0AACEECyACIANqIApCGYinIgc6AAAgAyACQQhrIAVxakEIaiAHOgAAQYTOwgBBhM7CACgCACAEQQFxazYCAEGIzsIAQYjOwgAoAgBBAWo2AgAgAyACQXRsaiIDQQRrIAY2AgAgA0EIayABNgIAIANBDGsgADYCAAsgA0EEaygCACIAQYAITyAAQYQISXFFBEAQPyIBIAAlASYBIAEhAAtB+M3CAEH4zcIAKAIAQQFqNgIAIAAPCyMAQRBrIgAkACAAIABBD2qtQoCAgICwA4Q3AwBB/47AACAAQfT5wQAQjgEAC3wBAX8jAEHQAWsiBSQAIAUgACABIAIgAyAEQQBHEKoDIAVB1ABqIgBBAEH8APwLACAFIABBABD4AUEBIAAgBSgCzAEiAEH4AEsiARshAgJAQQAgACABGyIAQYQgSw0AIABFDQBBzIzCACACIAD8CgAACyAFQdABaiQAIAALrgcBEH8jAEHgAWsiACQAIABBADYCaCAAQgM3AlwgAEGA7sAANgJYIABBAjYCVCAAQcDswAA2AlAgAEEHNgJMIABBtOvAADYCSCAAQQg2AkQgAEGQ6cAANgJAIABBAzYCPCAAQYznwAA2AjggAEEDNgI0IABBvObAADYCMCAAQQM2AiwgAEGk5MAANgIoIABBDjYCJCAAQbDiwAA2AiAgAEECNgIcIABBsODAADYCGCAAQQk2AhQgAEIBNwIMIABBGGohA0EBIQECQAJ/AkADQCADQQRqKAIAIgINASADQQhqIQMgAUEBaiIBQQpHDQALQQQMAQsgAygCACEEIAAgATYCECAAIAQgAkEEdCICajYCZCAAIARBEGo2AmBBBEEDIAJBEGtBBHYiAiACQQNNG0EBaiICQQJ0IgYQtQMiB0UNASAHIAQ2AgAgAEEBNgJ4IAAgBzYCdCAAIAI2AnAgAEH8AGogAEEMakHkAPwKAAAgAEGIAWohDSAAKALcASEMIAAoAoABIQMgACgC1AEhCCAAKALQASEBIAAoAnwhDiAAKAKEASIJQQN0IABqQYABaiEPQQEhBSAAKALYASIKIQQDQAJAAn8CQAJAAkACQCABRQ0AIAEgCEYNACABIQYMAQsgDkUNAiADIAlGDQIgDSADQQN0aiEBA0ACQCADQQFqIQMgAUEEaigCACICDQAgAUEIaiEBIAMgCUcNAQwDCwsgASgCACIGIAJBBHRqIQgLIAZBEGohASAAKAJwIQsgBAwCCyAPKAIAIQggCSEDCyAAKAJwIQsgBEUNASAEIAxGDQFBACEBIAQhBiAEQRBqIgoLIAUgC0YEQCAAQfAAaiAFIAggAWtBBHZBACABGyAMIAprQQR2QQFqQQEgChtqQQRBBBBSIAAoAnQhBwsgByAFQQJ0aiAGNgIAIAAgBUEBaiIFNgJ4IQQMAQsLIAAoAnQLIQYQsQEhByAFBEAgBiAFQQJ0aiEKQQAhBSAGIQQDQCAEKAIAIQIQsQEiCEEAIAIoAgAgAigCBBA+ELIBIAIoAgwhAQJAIAIoAggiAwRAIAFBA3QhAUEAIQkQsQEhAgNAIAFFDQIgAiAJIAMoAgAgAygCBBA+ELIBIAFBCGshASAJQQFqIQkgA0EIaiEDDAALAAsgAbgQPSECCyAIQQEgAhCyASAHIAUgCBCyASAFQQFqIQUgBEEEaiIEIApHDQALCyALIAZBBEEEEE8gAEHgAWokACAHDwtBBBBdAAsRAgF/AW8QwAMiACUBIAAQQAsHAEGogMIACzkBAX8jAEEQayIBJAAgASAAEIACQcyMwgAgASkDADcCACABKAIIIQAgAUEQaiQAIABBACAAQQhNGwu4AQEDfyMAQRBrIgEkAAJAAkACQEGkgMIALQAAIgNBAk8EQCADQQNrDQEMAwtBpIDCAEECOgAAIAAoAgAhAiAAQQA2AgAgAgRAIANBAUcNAkGM/MEAQd0AQbz8wQAQjgEAC0Hy88EAQdcAQcjxwQAQjgEAC0GQ8cEAQfEAQdjxwQAQjgEACyABQQRqIAIoAgARAwAgAiABKAIMNgIIIAIgASkCBDcCAEGkgMIAQQM6AAALIAFBEGokAAviAgIBfgZ/IwBBEGsiAyQAIANB4PrBAP0AAgD9CwMAAkACQAJAQYzOwgAtAABBAWsOAgACAQtBjM7CAEECOgAAQYDOwgAoAgAiBUUNAEGIzsIAKAIAIgYEQEH8zcIAKAIAIgFBCGohAiABKQMAQn+FQoCBgoSIkKDAgH+DIQADQCAAUARAA0AgAiIEQQhqIQIgAUHgAGshASAEKQMAQoCBgoSIkKDAgH+DIgBCgIGChIiQoMCAf1ENAAsgAEKAgYKEiJCgwIB/hSEACyABIAB6p0EDdkF0bGpBBGsoAgAiBEGECE8EQCAEEEALIABCAX0gAIMhACAGQQFrIgYNAAsLIAUgBUEMbEETakF4cSICakF3Rg0AQfzNwgAoAgAgAmtBCBC2AwtB+M3CAEEANgIAQfzNwgAgA/0AAwD9CwIAQYzOwgBBAToAACADQRBqJAAPC0GE+sEAQf0AQcT6wQAQjgEAC4kBAQd/IwBBEGsiASQAIAAoAgAiAigCBCIDQQFxBEAgAigCACECIAEgA0EBdjYCBCABIAI2AgAgACgCCCIALQAIIQQgAC0ACSEFIAFBiPvBACAEEMcDAAsgAUGAgICAeDYCACABIAA2AgwgACgCCCIALQAIIQYgAC0ACSEHIAFBpPvBACAGEMcDAAv7AQECfyMAQRBrIgMkAEGczsIAQZzOwgAoAgAiBEEBajYCAAJAAkACQCAEQQBIDQACQEGUzsIALQAARQRAQZTOwgBBAToAAEGQzsIAQZDOwgAoAgBBAWo2AgBBmM7CACgCACIAQQBIDQIgACAAQQFqIgFMDQEjAEEQayIAJAAgAEEcNgIEIABB4PvBADYCACAAIACtQoCAgICgA4Q3AwhB/47AACAAQQhqQfz7wQAQjgEACyADQQhqIAAgASgCGBECAAALQZjOwgAgAUEBazYCACABQQBMDQFBlM7CAEEAOgAAIAINAgsAC0Hs/MEAQc0AQZT9wQAQjgEACwALSgEBfyMAQRBrIgIkACACQYDgASAAIABBgOABTxsgAUEARxCZAkHMjMIAIAIpAwA3AgAgAigCCCEAIAJBEGokACAAQQAgAEEITRsLiAYDB38JfgJ7QYDgASAAQf//AXEiAiACQYDgAU8bIQMgAEEPdkEHcSEFQb6BwgAtAAAiBEEBcyEIAkAgAkGAIE8EQEHogMIAIAggAxCNAwwBC0HogMIAQeiAwgApAwAiCkIBIAOtIguGIgxCASADQQZ2IgatIgmGhCINhSAKQn4gC4kiC4MgBBs3AwBB8IDCAEHwgMIAKQMAIgogC4MgCiANhSAEGzcDAEGYgcIAIAxCAEEFQQZBkIHCACkDACIKQYiBwgApAwAiC4MiD0GYgcIAKQMAIg6EIAmIQgKGQgSDIAogC4UgCYhCAYZCAoOEIhBBgIHCACkDACIRIAogD4WEIA6EIAmIQgGDhCIJpyAJQgZaGyAQQgZRGyICQQVGGyAOIA1Cf4UiCYOENwMAQYiBwgAgAkEFdCIH/QAEwO5AIAz9EiIS/U4gC/0SIAr9HgEgCf0SIhP9Tv1Q/QsDAEEAQfiAwgD9AAMAIBH9HgEgE/1OIAf9AASw7kAgEv1O/VAiEv1bA4CBQgFBACAS/VsD+IBCAEGwgcIAQbCBwgApAwAgAkEKdEGABEEAIAQbckHwwMEAaiICIAZBA3RqKQMAIAIgA0E/cUEDdGopAwCFhTcDAAsCQCAFQQVNBEBBBiAFIAVBBk8bIgYgBUEDS2siAkEFTw0BIAJBA3QiAkIBIANBBnYiB0EHcSADQThxciAHQT9xIANBgOABcUGAwAFGGyIDrYYiCSACKQP4gEKFNwP4gEIgBEEDdCICIAIpA+iAQiAJhTcD6IBCQYiBwgBBiIHCACkDACAJQgAgBUEERhuFNwMAQbCBwgBBsIHCACkDAEEAQcAAIAQbIANyQQN0IAZBCnRyKQPwwEGFNwMAC0G+gcIAIAg6AABBvIHCACABOwEAQbiBwgBBuIHCACgCACIDIANBAEdrNgIAQaCBwgAgAEEWdkH/AXGtIAFBEHatQjiGhDcDAEGogcIAQQEgAEESdkEPcXRB/wFxrUIoQhAgBBuGNwMADwsgAkEFQfDvwAAQjQEACyEAIAAEQCAAIAIgAyAEIAEoAhARNgAPCyAEEIsBEOwDAAtLAQJ/IwBBIGsiBSQAIAEEQCAFQRRqIgYgASADIAQgAigCEBEEACAFQQhqIAYQWCAAIAUpAwg3AgAgBUEgaiQADwsgAxCLARDsAwALIQAgAARAIAAgAiADIAQgASgCEBEEAA8LIAQQiwEQ7AMACx0AIAAEQCAAIAIgASgCEBEAAA8LIAIQiwEQ7AMACyEAIAAEQCAAIAIgAyAEIAEoAhAROAAPCyAEEIsBEOwDAAtdAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgBSgCDCEBIAAgBSgCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAVBEGokAA8LIAQQiwEgAxCLARDsAwALWgEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARGAAgBigCDCEBIAAgBigCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAZBEGokAA8LIAUQiwEQ7AMACx8AIAAEQCAAIAIgAyABKAIQEQEADwsgAhCLARDsAwALIQAgAARAIAAgAiADIAQgASgCEBE6AA8LIAQQiwEQ7AMACyYAIAAEQCAAIAIgAyAEIAEoAhARCQAPCyAEEIsBIAIQiwEQ7AMACyYAIAAEQCAAIAIgAyAEIAEoAhARCQAPCyADEIsBIAIQiwEQ7AMAC1oBAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQERkAIAYoAgwhASAAIAYoAggiAjYCBCAAIAFBACACQQFxGzYCACAGQRBqJAAPCyAFEIsBEOwDAAtyAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgACAFKAIIIgJBAkYiATYCCCAAIAUoAgwiA0EAIAEbNgIEIABBACADQYAIIAJBAXEbIAEbNgIAIAVBEGokAA8LIAQQiwEgAxCLARDsAwALIQAgAARAIAAgAiADIAQgASgCEBE8AA8LIAQQiwEQ7AMAC2sBAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAFKAIMIQEgACAFKAIIIgI2AgggACABQQAgAkEBcSICGzYCBCAAQQAgASACGzYCACAFQRBqJAAPCyAEEIsBIAMQiwEQ7AMAC1IBAn8jAEEgayIGJAAgAQRAIAZBFGoiByABIAMgBCAFIAIoAhARBwAgBkEIaiAHEFggACAGKQMINwIAIAZBIGokAA8LIAUQiwEgAxCLARDsAwALJAAgAARAIAAgAiADIAEoAhARBQAPCyADEIsBIAIQiwEQ7AMACyEAIAAEQCAAIAIgAyAEIAEoAhARPgAPCyAEEIsBEOwDAAtaAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEHACAGKAIMIQEgACAGKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBkEQaiQADwsgBRCLARDsAwALbQEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARBwAgBigCDCEBIAAgBigCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgBkEQaiQADwsgBBCLASADEIsBEOwDAAskACAABEAgACACIAMgASgCEBEBAA8LIAMQiwEgAhCLARDsAwALXgEBfyMAQRBrIgQkACABBEAgBEEIaiABIAMgAigCEBEBACAAIAQtAAgiATYCCCAAIAQoAgxBACABGzYCBCAAQQAgBC0ACSABGzYCACAEQRBqJAAPCyADEIsBEOwDAAsrACAABEAgACACIAMgBCABKAIQEQQADwsgBBCLASADEIsBIAIQiwEQ7AMAC2YBAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAFKAIMIQEgACAFKAIIIgI2AgggACABQQAgAkEBcSICGzYCBCAAQQAgASACGzYCACAFQRBqJAAPCyADEIsBEOwDAAsfACAABEAgACACIAMgASgCEBEFAA8LIAIQiwEQ7AMAC1gBAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAFKAIMIQEgACAFKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBUEQaiQADwsgAxCLARDsAwALJgAgAARAIAAgAiADIAQgASgCEBEEAA8LIAQQiwEgAhCLARDsAwALVgEBfyMAQRBrIgQkACABBEAgBEEIaiABIAMgAigCEBEBACAEKAIMIQEgACAEKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBEEQaiQADwsgAxCLARDsAwALXQEBfyMAQRBrIgMkACABBEAgA0EIaiABIAIoAhARAgAgAygCDCEBIAAgAygCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgA0EQaiQADwsQ7AMAC1oBAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQERoAIAYoAgwhASAAIAYoAggiAjYCBCAAIAFBACACQQFxGzYCACAGQRBqJAAPCyAFEIsBEOwDAAshACAABEAgACACIAMgBCABKAIQEQkADwsgBBCLARDsAwALYAEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAAgBS0ACCIBNgIIIAAgBSgCDEEAIAEbNgIEIABBACAFLQAJIAEbNgIAIAVBEGokAA8LIAMQiwEQ7AMACy0AIAAEQCAAIAIgAyAEIAUgASgCEBELAA8LIAUQiwEgAxCLASACEIsBEOwDAAshACAABEAgACACIAMgBCABKAIQEUAADwsgBBCLARDsAwALDABBkPnBAEEyEA4ACwuu+wFOAEGAgMAAC4AE/v379+/fv38C/fr27t6+fgYF+/Ts3Lx8AgX69OzcvHwODQv36Ni4eAINCvbo2Lh4BgUL9OjYuHgCBQr06Ni4eB4dGxfv0LBwAh0aFu7QsHAGBRsU7NCwcAIFGhTs0LBwDg0LF+jQsHACDQoW6NCwcAYFCxTo0LBwAgUKFOjQsHA+PTs3L9+gYAI9OjYu3qBgBgU7NCzcoGACBTo0LNygYA4NCzco2KBgAg0KNijYoGAGBQs0KNigYAIFCjQo2KBgHh0bFy/QoGACHRoWLtCgYAYFGxQs0KBgAgUaFCzQoGAODQsXKNCgYAINChYo0KBgBgULFCjQoGACBQoUKNCgYH59e3dvX79AAn16dm5evkAGBXt0bFy8QAIFenRsXLxADg0Ld2hYuEACDQp2aFi4QAYFC3RoWLhAAgUKdGhYuEAeHRsXb1CwQAIdGhZuULBABgUbFGxQsEACBRoUbFCwQA4NCxdoULBAAg0KFmhQsEAGBQsUaFCwQAIFChRoULBAPj07Ny9foEACPTo2Ll6gQAYFOzQsXKBAAgU6NCxcoEAODQs3KFigQAINCjYoWKBABgULNChYoEACBQo0KFigQB4dGxcvUKBAAh0aFi5QoEAGBRsULFCgQAIFGhQsUKBADg0LFyhQoEACDQoWKFCgQAYFCxQoUKBAAgUKFChQoEAAQa+EwAALJA0AHCw8TFxsfIycAAAAAAAAAAASAAAAAAAAAAAVAAARABAUEwBB4oTAAAsRGAAAAAAAAAAAGwAAFwAWGhkAQYCGwAALwiLAwMDAAAEjwMAAwA8gY2Fubm90IGNhc3RsZSDAwADAASDAwAABLMAAwAEnwAEnwAAWc2xpY2UgaW5kZXggc3RhcnRzIGF0IMANIGJ1dCBlbmRzIGF0IMAAGHRoZSBsYW5ndWFnZSBvcHRpb24gaXMgJ8AhJywgYnV0IHRoZSBwaWVjZSBsZXR0ZXIgc3VnZ2VzdHMgwAAgaW5kZXggb3V0IG9mIGJvdW5kczogdGhlIGxlbiBpcyDAEiBidXQgdGhlIGluZGV4IGlzIMAABHRoZSDAAiAnwAUnIGlzIMAABXJhbmsgwAUgaGFzIMAABHRoZSDABCBvbiDAECBjYW5ub3QgbW92ZSB0byDAAMAYIGlzIHRvIG1vdmUsIGFuZCBoYXMgbm8gwAogdGhhdCBjYW4gwAQgdG8gwAADbm8gwAEgwAUgY2FuIMAEIHRvIMAAwAggaGFzIG5vIMAAK3RoZXJlIGlzIG5vIHJpZ2h0IHRvIGNhcHR1cmUgZW4gcGFzc2FudCBvbiDAAB50aGUga2luZyB3b3VsZCBiZSBpbiBjaGVjayBvbiDAAMAIIGhhcyBubyDABCBvbiDAAAVMaW5lIMAJLCBjb2x1bW4gwAAScmFuZ2Ugc3RhcnQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwAAQcmFuZ2UgZW5kIGluZGV4IMAiIG91dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAwAggaGFzIG5vIMAYIHRoZXJlIHRoYXQgY291bGQgcmVhY2ggwAA/VGhlIGdhbWUgY291bGQgbm90IGJlIHJlYWQgYmFjazogaXQgaGFzIG1vcmUgdGhhbiB0aGUgbGltaXQgb2YgwAAqVGhlIG51bWJlciBvZiBub2RlcyBpcyBhYm92ZSB0aGUgbGltaXQgb2YgwAAmVGhlIHBlcmZ0IGRlcHRoIGlzIGFib3ZlIHRoZSBsaW1pdCBvZiDAAMAKIGxpbWl0IG9mIMAAK3RoZSBmdWxsbW92ZSBudW1iZXIgaXMgb3V0IG9mIHJhbmdlLCBhYm92ZSDAACp0aGUgaGFsZm1vdmUgY2xvY2sgaXMgb3V0IG9mIHJhbmdlLCBhYm92ZSDAAC5ubyBkb3VibGUgc3RlcCBleHBsYWlucyB0aGUgZW4gcGFzc2FudCBzcXVhcmUgwADAHiBoYXMgbm8gY2FzdGxpbmcgcmlnaHQgb24gdGhlIMAAG3RoZSBraW5ncyBhcmUgYWRqYWNlbnQsIG9uIMAFIGFuZCDAABthIHBhd24gY2Fubm90IHByb21vdGUgdG8gYSDAABFjYXN0bGluZyByaWdodHMgJ8AuJyBob2xkIGluIENoZXNzOTYwIGJ1dCBub3QgaW4gc3RhbmRhcmQgY2hlc3M6IMAAwAI6IMAAIVRoZSB0YWdzIGNvdWxkIG5vdCBiZSByZWFkIGJhY2suIMAADkludmFsaWQgRVBEOiAnwAInIMAAc3JjL291dGNvbWUvd2lubmFiaWxpdHkvbm92ZWx0eS5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3NsaWNlL2luZGV4LnJzAHNyYy9wZ24vY29tbWVudC9zeW50YXgucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9hbGxvYy9zcmMvZm10LnJzAHNyYy9wZ24vdG9rZW5zL2V4dGVudHMucnMAc3JjL3Bnbi90b2tlbnMvdGFncy5ycwBzcmMvcGduL3dyaXRlL3RhZ3MucnMAc3JjL3dhc20vY29tcGF0L21vdmVzLnJzAHNyYy9wZ24vd3JpdGUvbW92ZXMucnMAc3JjL3Bnbi93cml0ZS9saW5lcy5ycwBzcmMvcGduL3Rva2Vucy93b3Jkcy5ycwBzcmMvbm90YXRpb24vZmVuL2ZpZWxkcy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3lzL3RocmVhZF9sb2NhbC9ub190aHJlYWRzLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeXMvc3luYy9yd2xvY2svbm9fdGhyZWFkcy5ycwBzcmMvcGduL3Rva2Vucy9jdXJzb3IucnMAc3JjL3Bnbi90b2tlbnMvc2Nhbm5lci5ycwBzcmMvcGduL21vdmVzL2NoZWNrZXIucnMAc3JjL3Bnbi93cml0ZS9vcmRlci5ycwBzcmMvcGduL21vdmVzL2hlYWRlci5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3N0ci9wYXR0ZXJuLnJzAHNyYy9wZ24vY29tbWVudC9ldmFsdWF0aW9uLnJzAHNyYy9wZ24vdG9rZW5zL3BsYWluLnJzAHNyYy9vdXRjb21lL3dpbm5hYmlsaXR5L3NlZW4ucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5bmMvbGF6eV9sb2NrLnJzAGpzLXN5cy0wLjMuMTA3L3NyYy9mdXR1cmVzL2pzcGkucnMAc3JjL3dhc20vY29tcGF0L2hhc2gucnMAc3JjL291dGNvbWUvd2lubmFiaWxpdHkvc2VhcmNoLnJzAHNyYy9wZ24vZW5jb2RpbmcucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5bmMvb25jZS5ycwBzcmMvbm90YXRpb24vZmVuL2JvYXJkLnJzAHNyYy9ib2FyZC5ycwBzcmMvbm90YXRpb24vZmVuL2VwZC5ycwAvcnVzdC9kZXBzL2hhc2hicm93bi0wLjE2LjEvc3JjL3Jhdy9tb2QucnMAc3JjL3Bnbi9zZWN0aW9ucy9tb2QucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9hbGxvYy9zcmMvcmF3X3ZlYy9tb2QucnMAc3JjL3dhc20vcGduX3VuZm9sZC5ycwBzcmMvbm90YXRpb24vdHlwZWQucnMAc3JjL3dhc20vcGduX3JlYWQucnMAc2VyZGUtd2FzbS1iaW5kZ2VuLTAuNi41L3NyYy9saWIucnMAwAUgaGFzIMAGIGtpbmdzACV0aGUgdGV4dCBpcyBsb25nZXIgdGhhbiB0aGUgbGltaXQgb2YgwAYgYnl0ZXMAA25vIMAlIHBhd24gY2FuIGNhcHR1cmUgYmV0d2VlbiB0aGVzZSBmaWxlcwASdW5leHBlY3RlZCBmaWVsZCAnwBMnIGFmdGVyIGEgc2VtaWNvbG9uABd0aGUgY2FzdGxpbmcgcmlnaHQgZm9yIMAXIGxhY2tzIGl0cyBraW5nIG9yIHJvb2sACHBhd24gb24gwBgsIHRoZSBmaXJzdCBvciBsYXN0IHJhbmsACVRoZSB0YWcgJ8B4JyB3b3VsZCBub3QgcmVhZCBiYWNrIHRoZSBzYW1lLiBBIG5hbWUgaGFzIHVwIHRvIDI1NSBsZXR0ZXJzLCBkaWdpdHMgYW5kIHRoZSBzaWducyBfKyM9Oi0sIGFuZCBhIHZhbHVlIGhhcyBubyBsaW5lIGJyZWFrAAR0aGUgwAQgb24gwBYgaXMgcGlubmVkIHRvIGl0cyBraW5nAMAMIGhhcyBubyBraW5nAMASIGlzIGluIGNoZWNrIGZyb20gwAYsIGJ1dCDACyBpcyB0byBtb3ZlABJlbiBwYXNzYW50IHNxdWFyZSDAGyBpcyBvbiB0aGUgd3JvbmcgcmFuayB3aXRoIMAIIHRvIG1vdmUAE2VuIHBhc3NhbnQgc3F1YXJlICfAEScgaXMgbm90IGEgc3F1YXJlABF1bmV4cGVjdGVkIHRleHQgJ8AWJyBhZnRlciB0aGUgbGFzdCBmaWVsZAANVGhlIHZhcmlhbnQgJ8ASJyBpcyBub3Qgc3VwcG9ydGVkAAlpdCBpcyBpbiDAJSBub3RhdGlvbiwgYW5kIG9ubHkgYWxnZWJyYWljIGlzIHJlYWQAFXRoZSBzaWRlIHRvIG1vdmUgaXMgJ8ASJywgZXhwZWN0ZWQgdyBvciBiAAdbJWV2YWwgwAFdAA50aGUgYm9hcmQgaGFzIMAMLCBleHBlY3RlZCA4AMABLgACICjAASkAFGluc2VydGlvbiBpbmRleCAoaXMgwBcpIHNob3VsZCBiZSA8PSBsZW4gKGlzIMABKQAZdW5rbm93biBjYXN0bGluZyBsZXR0ZXIgJ8ABJwDAByBtb3ZlICfAAScAE3RoZSB1bmtub3duIHBpZWNlICfAAScAwAEnwAEnAAJbJcABIAABIMACCgoApAcQAE8AAAD8AwAAMwAAAFAKEABPAAAAzQEAADcAAAB3YgAA+BAQAAEAAAD5EBAAAQAAAFRoZSBsb25lIGxldHRlciBiZWZvcmUgIG1heSBiZSBhIHNpZ24sIG9yIHRoZSBwaWVjZSB0aGF0IG1vdmVzVGhlIG1vdmVzIHN0YXJ0IGFnYWluIGF0ICcxLicsIHdpdGggbm8gcmVzdWx0IGJlZm9yZSBpcyBCbGFjaydzIG1vdmUsIGJ1dCB0aGUgdmFyaWF0aW9uIHJlcGxhY2VzIG9uZSBvZiBXaGl0ZSdzVGhlIHBvc2l0aW9uICBtdXN0IHN0YW5kIGluIGEgRkVOIHRhZ1VudGVybWluYXRlZCB0YWcgTWFsZm9ybWVkIHRhZyAgaXMgSFRNTCBtYXJrdXA6IGNvcHkgdGhlIHRleHQgdGhhdCB0aGUgcGFnZSBzaG93cywgbm90IGl0cyBzb3VyY2U6IGl0cyBxdW90ZXMgYXJlIEhUTUwgbWFya3VwVGhlIGdseXBoICBpcyBub3Qgb25lIG9mICQwIHRvICQyNTVDb21tZW50cyBhcmUgbmVzdGVkLCBhbmQgaXQgaXMgdW5jbGVhciB3aGljaCB0aGlzICBjbG9zZXNUaGUgY29tbWVudCB0aGF0IG9wZW5zIGhlcmUgaXMgbm90IGNsb3NlZFRoZSBjb21tZW50IHRoYXQgb3BlbnMgaGVyZSBpcyBub3QgY2xvc2VkIHdpdGhpbiB0aGUgZ2FtZSdzYnl0ZVRoZSB3b3JkIGlzIGxvbmdlciB0aGFuIHRoZVRoZSBnYW1lIGlzIGxvbmdlciB0aGFuIHRoZVRoZSBtb3ZlcyBnbyBvbiBhdCAsIGFmdGVyIGEgcmVzdWx0IG9yIGEgc3RyYXkgJyonUmVzdWx0KkZFTlZhcmlhbnRUaGUgZ2FtZSBoYXMgdHdvIGRpZmZlcmVudCBWYXJpYW50IHRhZ3NUaGUgZ2FtZSBoYXMgdHdvIGRpZmZlcmVudCBGRU4gdGFnc1RoZSB0YWcgaXMgbG9uZ2VyIHRoYW4gdGhlVGhlIGdhbWUgaGFzIG1vcmUgdGhhbiB0aGV0YWcAAAA4ChAAFwAAAHMAAAAkAAAAOAoQABcAAABzAAAAQAAAAAAAAAD//wBBzqjAAAuTIf//AP8AAAAA/wBCAAAAAAAAQiwAAAAAAAAsiQAAAAAAAIkQAAAAAAAAEIEAAAAAAACBAAAAAAAAAAB81jduGZ3XxQAAAAAAAAAAPyAtICoAAAA4ChAAFwAAAGEAAAAjAAAAVGhlIGdhbWUgc3RhcnRzIGF0ICwgc28gaXQgbWF5IGJlIHRoZSByZXN0IG9mIHRoZSBvbmUgYmVmb3JlTm8gdmFyaWF0aW9uIGlzIG9wZW4gZm9yIHRoaXMgIHRvIGNsb3NlVGhlIHZhcmlhdGlvbiBoYXMgbm8gbW92ZSBiZWZvcmUgaXQgdG8gcmVwbGFjZVZhcmlhdGlvbnMgYXJlIG5lc3RlZCBkZWVwZXIgdGhhbiB0aGVsZXZlbAAIChAAGAAAAP4AAAA4AAAAKFRoZSB2YXJpYXRpb24gdGhhdCBvcGVucyBoZXJlIGlzIG5vdCBjbG9zZWRUaGUgbW92ZSBudW1iZXJzIGFyZSBvdXQgb2Ygb3JkZXIsIGFzIG9uIGEgc2NvcmUgc2hlZXQgaW4gdHdvIGNvbHVtbnNUaGUgc2lkZSBsaW5lcyBoYXZlIG1vcmUgdGhhbiB0aGVmYXVsdDEtMDAtMTEvMi0xLzITFhAAAwAAABYWEAADAAAAGRYQAAcAAACNExAAAQAAAENoZXNzOTYwAAAAAAgAAAAEAAAASAAAAEkAAAAxPwAAAAAAAAQAAAAEAAAASgAAAEsAAABjaGVzczk2MCBmaXNjaGVyYW5kb20gZmlzY2hlcnJhbmRvbWNoZXNzIDk2MGZpc2NoZXIgcmFuZG9tRXZlbnRTaXRlRGF0ZT8/Pz8uPz8uPz9Sb3VuZFdoaXRlQmxhY2uuFhAABQAAAF0WEAABAAAAsxYQAAQAAABdFhAAAQAAALcWEAAEAAAAuxYQAAoAAADFFhAABQAAAF0WEAABAAAAyhYQAAUAAABdFhAAAQAAAM8WEAAFAAAAXRYQAAEAAACHExAABgAAAI0TEAABAAAAU2V0VXAAAACICBAAFQAAADYAAAA+AAAAiAgQABUAAAA7AAAAKgAAAIgIEAAVAAAAQAAAABwAAAAAAAAADAAAAAQAAABMAAAATQAAAIgIEAAVAAAARgAAAB8AAABUaGUgRkVOIGFuZCBWYXJpYW50IHRhZ3MgZG8gbm90IGdpdmUgdGhlIGdhbWUncyBzdGFydC4gVG8gc3RhcnQgZWxzZXdoZXJlLCBtYWtlIHRoZSBnYW1lIGZyb20gdGhhdCBwb3NpdGlvbiJdCm5lc3RlZCB2YXJpYXRpb24AAM4IEAAWAAAAhAAAABkAAAAgXQAAzggQABYAAAB3AAAAFgAAAM4IEAAWAAAAewAAAB4AAADOCBAAFgAAAE0AAAAkAAAAKQAAALcIEAAWAAAAZAAAADEAAAC3CBAAFgAAADoAAAA9AAAALi4uLiQAAAAhChAAFgAAAH8AAAAfAAAAIQoQABYAAACMAAAAGwAAACEKEAAWAAAANQAAADUAAAAhChAAFgAAAEUAAAAfAAAAIQoQABYAAAA7AAAAHQAAACEKEAAWAAAAPgAAAB4AAAAhChAAFgAAAFUAAAAeAAAAIQoQABYAAABXAAAAGgAAACEKEAAWAAAAWgAAADcAAAA9AAAAIgAAABwgAAAdIAAAHiAAAB8gAACrAAAAuwAAADMgAAAC/wAADDAAAA0wAAAnAAAAGCAAABkgAAAaIAAAOSAAADogAABgAAAAtAAAAFsAAABxCBAAFgAAAB8AAAAWAAAAJjoAAFtcXV5gAAAAvgoQABcAAAAdAAAAGQAAAL4KEAAXAAAAnQAAABYAAADlCBAAFwAAAI8AAAAeAAAA5QgQABcAAACaAAAAGgAAAOUIEAAXAAAAngAAAEMAAADlCBAAFwAAAKUAAABDAAAA5QgQABcAAACvAAAAMQAAAOUIEAAXAAAAeQAAADYAAADVCRAAGAAAACsAAAAXAAAAVwgQABkAAAArAAAAHgAAAO4JEAAZAAAAGwEAACAAAAA7AAAAAAAAAAEAAAAAAAAAAQAAAO4JEAAZAAAA9wAAADcAAADuCRAAGQAAALQAAAAaAAAAAAAAAAQAAAAEAAAATgAAAE8AAADuCRAAGQAAAGIAAAAZAAAA77u/AO4JEAAZAAAAzQAAAEcAAADuCRAAGQAAAM8AAAA9AAAACgAAAAAAAAAEAAAABAAAAE4AAABPAAAA7gkQABkAAAARAQAAIAAAAHtldmVudCBzaXRlIGRhdGUgcm91bmQgd2hpdGUgYmxhY2sgcmVzdWx0IGZlbiBzZXR1cCB2YXJpYW50IGFubm90YXRvciBlY28gb3BlbmluZyB3aGl0ZWVsbyBibGFja2VsbyB0aW1lY29udHJvbGV2ZW50IGZlbiB2YXJpYW50MCAxIDEvMiAwLjUgMCw1MTIzNDU2NzhwbmJycWsvTkSSAAAAghsQAAEAAADJAAAAgxsQAAEAAAAwLTBPLU8xOjAgMS0tMCAxLW8gKzotMDoxIDAtLTEgby0xIC06KzEvMjoxLzIgMS8yLS0xLzIgMS8yIDAuNS0wLjUgMC41OjAuNSAwLDUtMCw1IDAsNTowLDUgLjUtLjUgPS09MS8yLTAxLzI6MCAwLjUtMCAwLDUtMDAtMS8yMDoxLzIgMC0wLjUgMC0wLDUxLTEvMjE6MS8yIDEtMC41IDEtMCw1MS8yLTExLzI6MSAwLjUtMSAwLDUtMTEtMTE6MTA6MCAtOi0gLS8tAAAAExYQAAMAAACiGxAAEAAAABYWEAADAAAAshsQABAAAAAZFhAABwAAAMIbEAA+AAAAjRMQAAEAAACNExAAAQAAAAAcEAAFAAAABRwQABEAAAAWHBAABQAAABscEAARAAAALBwQAAUAAAAxHBAAEQAAAEIcEAAFAAAARxwQABEAAABYHBAAAwAAAFscEAADAAAAnBsQAAMAAABeHBAACwAAAHBnbiBjb2RlIHF1b3RlIHNwb2lsZXJiIGkgdSBjb2xvciBzaXplIGZvbnRlcCBlLnAgY2ggY2hrIGNoZWNrIGRpcyBkYmwgbWF0ZSBjaGVja21hdGU/Pz8hISEhPyHilqHimJDil7srLS0rLSsvLcKxKy89Kz3iqbItLSstKy0vK+KIkz0vKz0r4qmxPS/iiJ49L3494oie4oieLz1+Lz3ir7niiYjiiJ7imb5+4qiA4oqZ4peL4pev4p+z4oa74oaR4oaSLT7ih4bih4TiroA8PT7iipXiqIHiiIbOlOKWs+KIh+KWveKMk+KJpeKJpFJSVE7ih5TihpTih5fihpfin6vin6riiqUAAABhHRAAAgAAAAQAAABjHRAAAgAAAAYAAABdFhAAAQAAAAIAAABlHRAAAgAAAAMAAABnHRAAAgAAAAUAAABpHRAAAQAAAAEAAABqHRAAAwAAAAcAAABtHRAAAwAAAAcAAABwHRAAAwAAAAcAAABzHRAAAwAAABQAAAB2HRAAAgAAABIAAAB4HRAAAwAAABAAAAB7HRAAAgAAABAAAAB9HRAAAwAAAA4AAACAHRAAAgAAAA4AAACCHRAAAwAAAA4AAACFHRAAAwAAABUAAACIHRAAAgAAABMAAACKHRAAAwAAABEAAACNHRAAAwAAABEAAACQHRAAAwAAAA8AAACTHRAAAgAAAA8AAACVHRAAAwAAAA8AAACYHRAABQAAACwAAACdHRAAAwAAACwAAACgHRAABAAAACwAAACkHRAABQAAACwAAACpHRAAAwAAACwAAACsHRAAAwAAACwAAAAgGRAAAQAAAAoAAACvHRAAAwAAAAoAAACyHRAAAwAAAA0AAAC1HRAAAwAAAA0AAAC4HRAAAQAAAA0AAAC5HRAAAwAAABYAAAC8HRAAAwAAABYAAAC/HRAAAwAAABoAAADCHRAAAwAAABoAAADFHRAAAwAAACAAAADIHRAAAwAAACAAAADLHRAAAwAAACQAAADOHRAAAwAAACgAAADRHRAAAgAAACgAAADTHRAAAwAAAIQAAADWHRAAAwAAAIQAAADZHRAAAwAAAIQAAADcHRAAAwAAAIQAAADfHRAAAwAAAIoAAADiHRAAAwAAAIoAAADlHRAAAwAAAIwAAADoHRAAAgAAAIwAAADqHRAAAwAAAIwAAADtHRAAAwAAAI0AAADwHRAAAwAAAI0AAADzHRAAAwAAAI4AAAD2HRAAAwAAAI4AAAD5HRAAAwAAAI8AAAD8HRAAAgAAAJEAAAD+HRAAAgAAAJIAAACCGxAAAQAAAJIAAAAAHhAAAwAAAO8AAAADHhAAAwAAAO8AAAAGHhAAAwAAAPAAAAAJHhAAAwAAAPAAAAAMHhAAAwAAAPIAAAAPHhAAAwAAAPMAAAASHhAAAwAAAPUAAAAsZXZhbAAAAKAKEAAdAAAAVAAAACAAAAAtJiMxMjU7JiMzODsKCgAA9AcQABkAAAAbAAAAHwAAAPQHEAAZAAAAHAAAACYAAAD0BxAAGQAAADAAAAAmAAAA9AcQABkAAABVAAAAJQAAAEdSWUIAAQIDY2xrZW10Y2FsY3NspQsQABMAAABWAAAALQAAAKwggQAaIJIBHiAmICAgISDGAjAgYAE5IFIBjQB9AY8AkAAYIBkgHCAdICIgEyAUINwCIiFhATogUwGdAH4BeAFwDBAAFwAAAGQAAAAvAAAAY2hlc3NzdGFuZGFyZCBzdGQgbm9ybWFsIGNsYXNzaWMgY2xhc3NpY2FsIG9ydGhvZG94IHJlZ3VsYXIgZmlkZSBub25lIGZyb21wb3NpdGlvbiBwb3NpdGlvbiBzZXR1cCB0aGVtYXRpYyBvZGRzIGhhbmRpY2FwIHNodWZmbGUgbm9jYXN0bGUgbm9jYXN0bGluZyB3aWxkMiB3aWxkMyB3aWxkNCB3aWxkNSB3aWxkOCB3aWxkOGEgb3J0aG8gdHJhZGl0aW9uYWwgaW50ZXJuYXRpb25hbCB3ZXN0ZXJuIGRlZmF1bHQgY3VzdG9tcG9zaXRpb24gdWx0cmFidWxsZXQgYnVsbGV0IGJsaXR6IHJhcGlkIGxpZ2h0bmluZyBkYWlseSBjb3JyZXNwb25kZW5jZSB1bnRpbWVkY2hlc3M5NjAgOTYwIGZpc2NoZXJhbmRvbSBmaXNjaGVycmFuZG9tIGZpc2NoZXIgZnJjIGRmcmMgZG91YmxlZmlzY2hlcnJhbmRvbSBmaXNjaGVyYW5kb205NjAgZmlzY2hlcnJhbmRvbTk2MCBmcmVlc3R5bGUgY2hlc3M5bHggd2lsZGZyIGRvdWJsZWNoZXNzOTYwIGNoZXNzOTYwZmlzY2hlcnJhbmRvbSBmaXNjaGVycmFuZG9tY2hlc3M5NjAgc2NoYWNoOTYwIGZpc2NoZXJzY2hhY2h4KyMxLzIic9kMEAAWAAAAPAAAAD8AAAB2YWxpZGZlbnNldHVwZmF1bHRzcmVwYWlycwAAawsQABcAAAAgAAAAGAAAAGsLEAAXAAAAIAAAAFoAAAAAAQAAAAECAwQFAACeCBAAGAAAAF8AAAAXAAAAnggQABgAAABWAAAAIAAAAJ4IEAAYAAAAWgAAAA0AAACeCBAAGAAAAFcAAAARAAAALS0AAJ4IEAAYAAAAugAAAAoAQfDJwAAL1RgBAAAAAAAAAAABAAAAAAAAAQEAAAAAAAAAAAEAAAAAAAEAAQAAAAAAAAEBAAAAAAABAQEAAAAAAAAAAAEAAAAAAQAAAQAAAAAAAQABAAAAAAEBAAEAAAAAAAABAQAAAAABAAEBAAAAAAABAQEAAAAAAQEBAQAAAAAAAAAAAQAAAAEAAAABAAAAAAEAAAEAAAABAQAAAQAAAAAAAQABAAAAAQABAAEAAAAAAQEAAQAAAAEBAQABAAAAAAAAAQEAAAABAAABAQAAAAABAAEBAAAAAQEAAQEAAAAAAAEBAQAAAAEAAQEBAAAAAAEBAQEAAAABAQEBAQAAAAAAAAAAAQAAAQAAAAABAAAAAQAAAAEAAAEBAAAAAQAAAAABAAABAAABAAEAAAEAAAABAQAAAQAAAQEBAAABAAAAAAABAAEAAAEAAAEAAQAAAAEAAQABAAABAQABAAEAAAAAAQEAAQAAAQABAQABAAAAAQEBAAEAAAEBAQEAAQAAAAAAAAEBAAABAAAAAQEAAAABAAABAQAAAQEAAAEBAAAAAAEAAQEAAAEAAQABAQAAAAEBAAEBAAABAQEAAQEAAAAAAAEBAQAAAQAAAQEBAAAAAQABAQEAAAEBAAEBAQAAAAABAQEBAAABAAEBAQEAAAABAQEBAQAAAQEBAQEBAAAAAAAAAAABAAEAAAAAAAEAAAEAAAAAAQABAQAAAAABAAAAAQAAAAEAAQABAAAAAQAAAQEAAAABAAEBAQAAAAEAAAAAAQAAAQABAAABAAABAAABAAEAAAEAAQEAAQAAAQAAAAEBAAABAAEAAQEAAAEAAAEBAQAAAQABAQEBAAABAAAAAAABAAEAAQAAAAEAAQAAAQAAAQABAAEBAAABAAEAAAABAAEAAQABAAEAAQABAAABAQABAAEAAQEBAAEAAQAAAAABAQABAAEAAAEBAAEAAAEAAQEAAQABAQABAQABAAAAAQEBAAEAAQABAQEAAQAAAQEBAQABAAEBAQEBAAEAAAAAAAABAQABAAAAAAEBAAABAAAAAQEAAQEAAAABAQAAAAEAAAEBAAEAAQAAAQEAAAEBAAABAQABAQEAAAEBAAAAAAEAAQEAAQAAAQABAQAAAQABAAEBAAEBAAEAAQEAAAABAQABAQABAAEBAAEBAAABAQEAAQEAAQEBAQABAQAAAAAAAQEBAAEAAAABAQEAAAEAAAEBAQABAQAAAQEBAAAAAQABAQEAAQABAAEBAQAAAQEAAQEBAAEBAQABAQEAAAAAAQEBAQABAAABAQEBAAABAAEBAQEAAQEAAQEBAQAAAAEBAQEBAAEAAQEBAQEAAAEBAQEBAQABAQEBAQEBAAAAAAAAAAABAQAAAAAAAAEAAQAAAAAAAQEBAAAAAAABAAABAAAAAAEBAAEAAAAAAQABAQAAAAABAQEBAAAAAAEAAAABAAAAAQEAAAEAAAABAAEAAQAAAAEBAQABAAAAAQAAAQEAAAABAQABAQAAAAEAAQEBAAAAAQEBAQEAAAABAAAAAAEAAAEBAAAAAQAAAQABAAABAAABAQEAAAEAAAEAAAEAAQAAAQEAAQABAAABAAEBAAEAAAEBAQEAAQAAAQAAAAEBAAABAQAAAQEAAAEAAQABAQAAAQEBAAEBAAABAAABAQEAAAEBAAEBAQAAAQABAQEBAAABAQEBAQEAAAEAAAAAAAEAAQEAAAAAAQABAAEAAAABAAEBAQAAAAEAAQAAAQAAAQABAQABAAABAAEAAQEAAAEAAQEBAQAAAQABAAAAAQABAAEBAAABAAEAAQABAAEAAQABAQEAAQABAAEAAAEBAAEAAQEAAQEAAQABAAEBAQABAAEBAQEBAAEAAQAAAAABAQABAQAAAAEBAAEAAQAAAQEAAQEBAAABAQABAAABAAEBAAEBAAEAAQEAAQABAQABAQABAQEBAAEBAAEAAAABAQEAAQEAAAEBAQABAAEAAQEBAAEBAQABAQEAAQAAAQEBAQABAQABAQEBAAEAAQEBAQEAAQEBAQEBAQABAAAAAAAAAQEBAAAAAAABAQABAAAAAAEBAQEAAAAAAQEAAAEAAAABAQEAAQAAAAEBAAEBAAAAAQEBAQEAAAABAQAAAAEAAAEBAQAAAQAAAQEAAQABAAABAQEBAAEAAAEBAAABAQAAAQEBAAEBAAABAQABAQEAAAEBAQEBAQAAAQEAAAAAAQABAQEAAAABAAEBAAEAAAEAAQEBAQAAAQABAQAAAQABAAEBAQABAAEAAQEAAQEAAQABAQEBAQABAAEBAAAAAQEAAQEBAAABAQABAQABAAEBAAEBAQEAAQEAAQEAAAEBAQABAQEAAQEBAAEBAAEBAQEAAQEBAQEBAQABAQAAAAAAAQEBAQAAAAABAQEAAQAAAAEBAQEBAAAAAQEBAAABAAABAQEBAAEAAAEBAQABAQAAAQEBAQEBAAABAQEAAAABAAEBAQEAAAEAAQEBAAEAAQABAQEBAQABAAEBAQAAAQEAAQEBAQABAQABAQEAAQEBAAEBAQEBAQEAAQEBAAAAAAEBAQEBAAAAAQEBAQABAAABAQEBAQEAAAEBAQEAAAEAAQEBAQEAAQABAQEBAAEBAAEBAQEBAQEAAQEBAQAAAAEBAQEBAQAAAQEBAQEAAQABAQEBAQEBAAEBAQEBAAABAQEBAQEBAAEBAQEBAQABAQEBAQEBAQEBAQEBAQF0ZXh0Ym9hcmR0dXJuY2FzdGxpbmdlblBhc3NhbnRoYWxmbW92ZUNsb2NrZnVsbG1vdmVOdW1iZXJuby1zdWNoLXBpZWNld3JvbmctdHVybnVucmVhY2hhYmxlcGlubmVka2luZy1pbi1jaGVja3Byb21vdGlvbi1taXNzaW5naW52YWxpZC1wcm9tb3Rpb25uby1lbi1wYXNzYW50bm8tY2FzdGxpbmctcmlnaHRjYXN0bGluZy1ibG9ja2VkY2FzdGxpbmctaW4tY2hlY2tjYXN0bGluZy10aHJvdWdoLWNoZWNrbnVsbC1tb3ZlcG5ycWsA1i0QAAEAAADXLRAAAQAAAPkQEAABAAAA2C0QAAEAAADZLRAAAQAAANotEAABAAAAY29kZW1lc3NhZ2VyZWFzb25jYW5kaWRhdGVzZmllbGRyYW5rc3F1YXJlbGluZWNvbHVtbnRva2VuY29sb3J0eXBlcGllY2VzY2hlc3M5NjBpbnZhbGlkLWZlbmlsbGVnYWwtcG9zaXRpb25hbWJpZ3VvdXMtY2FzdGxpbmd1bnJlYWRhYmxlLW1vdmVhbWJpZ3VvdXMtbW92ZWlsbGVnYWwtbW92ZWludmFsaWQtcGdudW5zdXBwb3J0ZWQtdmFyaWFudGxpbWl0LWV4Y2VlZGVkaW52YWxpZC1hcmd1bWVudHZlcmRpY3RjaGVja21hdGVzdGFsZW1hdGVpbnN1ZmZpY2llbnQtbWF0ZXJpYWxmaXZlZm9sZC1yZXBldGl0aW9uc2V2ZW50eS1maXZlLW1vdmVzdGhyZWVmb2xkLXJlcGV0aXRpb25maWZ0eS1tb3Zlc2RlYWQtcG9zaXRpb250aW1lb3V0dGltZW91dC1kcmF39S4QAAkAAAD+LhAACQAAAAcvEAAVAAAAHC8QABMAAAAvLxAAEgAAAEEvEAAUAAAAVS8QAAsAAABgLxAADQAAAG0vEAAHAAAAdC8QAAwAAAB5ZXNub3Vua25vd24GDRAAFAAAAE0AAAAoAAAAAAAAAAQAAAAEAAAAUQAAAFIAAAAAAAAABAAAAAQAAABRAAAAUgAAAAABAgMEVEVYVF9DQVBBQ0lUWU1BWF9NT1ZFUwAZMBAADQAAAAAAAAAEEAAAJjAQAAkAAAAAAAAAxAIAAFNOQVBTSE9UX0JZVEVTU05BUFNIT1RfUk9MRV9QTEFORVNTTkFQU0hPVF9DT0xPUlNTTkFQU0hPVF9QSUVDRV9LRVlTTkFQU0hPVF9QTElFU1NOQVBTSE9UX0hBTEZNT1ZFU1NOQVBTSE9UX0NBU1RMSU5HU05BUFNIT1RfUEFTU0VEU05BUFNIT1RfVFVSTlNOQVBTSE9UX0NIRVNTOTYwU05BUFNIT1RfTUFUSU5HX01BVEVSSUFMU05BUFNIT1RfU1BBUkVNQVhfRlVMTE1PVkVTTU9WRV9NQVNLAAAAUDAQAA4AAAAAAAAAQAAAAF4wEAAUAEHQ4sAAC6kJcjAQAA8AAAAAAAAAGAAAAIEwEAASAAAAAAAAACgAAACTMBAADgAAAAAAAAAwAAAAoTAQABIAAAAAAAAANAAAALMwEAARAAAAAAAAADYAAADEMBAADwAAAAAAAAA4AAAA0zAQAA0AAAAAAAAAOQAAAOAwEAARAAAAAAAAADoAAADxMBAAGAAAAAAAAAA7AAAACTEQAA4AAAAAAAAAPAAAABcxEAANAAAAAAAAAP/JmjskMRAACQAAAAAAAAD/fwAAUk9MRVNDT0xPUlNOVUxMX01PVkUQMhAABQAAANwtEAAGAAAAFTIQAAYAAAD8EBAAAgAAABsyEAAJAAAAAAAAAABwAABMQU5HVUFHRVNlbmNzZGFubGV0ZmlmcmRlaHVpc2l0cGxwdHJvcnVlc3N2ZmlndXJpbmUAXTIQAAIAAABfMhAAAgAAAGEyEAACAAAAYzIQAAIAAABlMhAAAgAAAGcyEAACAAAAaTIQAAIAAABrMhAAAgAAAG0yEAACAAAAbzIQAAIAAABxMhAAAgAAANMvEAACAAAAczIQAAIAAAB1MhAAAgAAAHcyEAACAAAAeTIQAAIAAAB7MhAAAgAAAH0yEAACAAAAfzIQAAgAAABTRVRVUF9CTEFDS1NFVFVQX0NBU1RMSU5HAAAAVDIQAAkAAACIMhAAEwAAACAzEAALAAAAAAAAAAgAAAArMxAADgAAAAAAAAAQAAAAUkVBU09OU05PQk9EWURFRkFVTFRfTUFURV9OT0RFUwBsMxAABwAAAIAvEAAKAAAAczMQAAYAAAAAAAAAAgAAAHkzEAASAAAAAAAAAKCGAQBDT01QQVRfTk9fU1FVQVJFQ09NUEFUX05PX1JPTEVDT01QQVRfTE9OR0VTVF9NT1ZFQ09NUEFUX1NBTl9TTE9UQ09NUEFUX01PVkVfRkFDVFNDT01QQVRfTU9WRV9GTEFHU2NlbnBjcNctEAABAAAAHjQQAAEAAAD5EBAAAQAAAB80EAABAAAAIDQQAAIAAAAiNBAAAgAAANotEAABAAAA2S0QAAEAAABUIRAAAQAAAENPTVBBVF9JTl9DSEVDS0NPTVBBVF9GSUZUWV9NT1ZFUwAAALwzEAAQAAAAAAAAAEAAAADMMxAADgAAAAAAAAAGAAAA2jMQABMAAAAAAAAAABAAAO0zEAAPAAAAAAAAAAgAAAD8MxAAEQAAAAAAAAAJAAAADTQQABEAAAAkNBAACQAAAGw0EAAPAAAAAAAAABAAAAB7NBAAEgAAAAAAAAAgAAAAVEFQRV9PUEVOVEFQRV9DTE9TRVRBUEVfQ09NTUVOVFRBUEVfTkFHVEFQRV9URVJNSU5BVE9SUEdOX0VOQ09ESU5HU3V0Zi0xNnV0Zi04dXRmLTE2bGV1dGYtMTZiZXdpbmRvd3MtMTI1MgAAUzUQAAYAAABZNRAABQAAAF41EAAIAAAAZjUQAAgAAABuNRAADAAAAFBHTl9MT05HRVNUX0dBTUUQNRAACQAAAAAAAAAAgAAAGTUQAAoAAAAAAAAAAYAAACM1EAAMAAAAAAAAAAKAAAAvNRAACAAAAAAAAAAAgQAANzUQAA8AQYTswAALFUY1EAANAAAAfDUQAAUAAACkNRAAEABBo+zAAAuVAkBDT01NT05fTkFNSU5HU0NPTU1PTl9DTE9DS1MAJDYQAA4AAAAAAAAAAEgAADI2EAANAAAAAAAAAEA4AABDT01NQU5EU6whEAADAAAAryEQAAMAAAA9IRAABAAAALIhEAADAAAAtSEQAAMAAABTSEFQRV9DT0xPUlNncmVlbnJlZHllbGxvd2JsdWUAAJw2EAAFAAAAoTYQAAMAAACkNhAABgAAAKo2EAAEAAAARVZBTFVBVElPTl9VTklUU3Bhd25zY2VudGlwYXducwDgNhAABQAAAOU2EAAKAAAAYDYQAAgAAABoNhAABQAAAJA2EAAMAAAAsDYQAAQAAADQNhAAEAAAAPA2EAACAAAA//////////8AQdjuwAALCP//////////AEGA78AACwj//////////wBBqO/AAAsI//////////8AQcDvwAALEP////////////////////8AQfDvwAALmBAgDBAADAAAAJQAAAAJAAAAICAgKy0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLSsKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKICAgKy0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLSsKICAgICA/ICA/ICA/ICA/ICA/ICA/ICA/ICA/ACAMEAAMAAAA0gAAABQAAAAAEAAAFAAAAHRoZXJlIGFyZSBubyBraW5ncwAA//8AAP/JmjtJbnZhbGlkIEZFTklsbGVnYWwgcG9zaXRpb25wYXdua25pZ2h0YmlzaG9wcm9va3F1ZWVua2luZ1BOQlJRS3doaXRlYmxhY2thMWIxYzFkMWUxZjFnMWgxYTJiMmMyZDJlMmYyZzJoMmEzYjNjM2QzZTNmM2czaDNhNGI0YzRkNGU0ZjRnNGg0YTViNWM1ZDVlNWY1ZzVoNWE2YjZjNmQ2ZTZmNmc2aDZhN2I3YzdkN2U3ZjdnN2g3YThiOGM4ZDhlOGY4ZzhoOAAAAAACAwAAAAAAAAUHAAAAAAAACg4AAAAAAAAUHAAAAAAAACg4AAAAAAAAUHAAAAAAAACg4AAAAAAAAEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIAAAAAAAAHBQAAAAAAAA4KAAAAAAAAHBQAAAAAAAA4KAAAAAAAAHBQAAAAAAAA4KAAAAAAAADAQP///wcAAAAA////DwAAAAD///8fAAAAAP///z4AAAAA////fAAAAAD////4AAAAAP////AAAAAA////4AAAAAAPDw8PBwAAAB8fHx8PAAAAPz8/Px8AAAB/f39/PgAAAP7+/v58AAAA/Pz8/PgAAAD4+Pj48AAAAPDw8PDgAAAADw8PDw8HAAAfHx8fHw8AAD8/Pz8/HwAAf39/f38+AAD+/v7+/nwAAPz8/Pz8+AAA+Pj4+PjwAADw8PDw8OAAAAcPDw8PDwcADx8fHx8fDwAfPz8/Pz8fAD5/f39/fz4AfP7+/v7+fAD4/Pz8/Pz4APD4+Pj4+PAA4PDw8PDw4AAABw8PDw8PBwAPHx8fHx8PAB8/Pz8/Px8APn9/f39/PgB8/v7+/v58APj8/Pz8/PgA8Pj4+Pj48ADg8PDw8PDgAAAHDw8PDw8AAA8fHx8fHwAAHz8/Pz8/AAA+f39/f38AAHz+/v7+/gAA+Pz8/Pz8AADw+Pj4+PgAAODw8PDw8AAAAAcPDw8PAAAADx8fHx8AAAAfPz8/PwAAAD5/f39/AAAAfP7+/v4AAAD4/Pz8/AAAAPD4+Pj4AAAA4PDw8PAAAAAAB////wAAAAAP////AAAAAB////8AAAAAPv///wAAAAB8////AAAAAPj///8AAAAA8P///wAAAADg////AAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQABBiIHBAAu/DwIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAABAIAAAAAAAAIBQAAAAAAABEKAAAAAAAAIhQAAAAAAABEKAAAAAAAAIhQAAAAAAAAEKAAAAAAAAAgQAAAAAAABAAEAgAAAAAIAAgFAAAAABEAEQoAAAAAIgAiFAAAAABEAEQoAAAAAIgAiFAAAAAAEAAQoAAAAAAgACBAAAAAAAIEAAQCAAAABQgACAUAAAAKEQARCgAAABQiACIUAAAAKEQARCgAAABQiACIUAAAAKAQABCgAAAAQCAAIEAAAAAAAgQABAIAAAAFCAAIBQAAAAoRABEKAAAAFCIAIhQAAAAoRABEKAAAAFCIAIhQAAAAoBAAEKAAAABAIAAgQAAAAAACBAAEAgAAAAUIAAgFAAAAChEAEQoAAAAUIgAiFAAAAChEAEQoAAAAUIgAiFAAAACgEAAQoAAAAEAgACBAAAAAAAIEAAQCAAAABQgACAUAAAAKEQARCgAAABQiACIUAAAAKEQARCgAAABQiACIUAAAAKAQABCgAAAAQCAAIEAAAAAAAgQABAAAAAAFCAAIAAAAAAoRABEAAAAAFCIAIgAAAAAoRABEAAAAAFCIAIgAAAAAoBAAEAAAAABAIAAgAAAAAAACBAAAAAAAAAUIAAAAAAAAChEAAAAAAAAUIgAAAAAAAChEAAAAAAAAUIgAAAAAAACgEAAAAAAAAEAgAP4BAQEBAQEB/QICAgICAgL7BAQEBAQEBPcICAgICAgI7xAQEBAQEBDfICAgICAgIL9AQEBAQEBAf4CAgICAgIAB/gEBAQEBAQL9AgICAgICBPsEBAQEBAQI9wgICAgICBDvEBAQEBAQIN8gICAgICBAv0BAQEBAQIB/gICAgICAAQH+AQEBAQECAv0CAgICAgQE+wQEBAQECAj3CAgICAgQEO8QEBAQECAg3yAgICAgQEC/QEBAQECAgH+AgICAgAEBAf4BAQEBAgIC/QICAgIEBAT7BAQEBAgICPcICAgIEBAQ7xAQEBAgICDfICAgIEBAQL9AQEBAgICAf4CAgIABAQEB/gEBAQICAgL9AgICBAQEBPsEBAQICAgI9wgICBAQEBDvEBAQICAgIN8gICBAQEBAv0BAQICAgIB/gICAAQEBAQH+AQECAgICAv0CAgQEBAQE+wQECAgICAj3CAgQEBAQEO8QECAgICAg3yAgQEBAQEC/QECAgICAgH+AgAEBAQEBAf4BAgICAgIC/QIEBAQEBAT7BAgICAgICPcIEBAQEBAQ7xAgICAgICDfIEBAQEBAQL9AgICAgICAf4ABAQEBAQEB/gICAgICAgL9BAQEBAQEBPsICAgICAgI9xAQEBAQEBDvICAgICAgIN9AQEBAQEBAv4CAgICAgIB/AAIECBAgQIAABQgQIECAAAAKESBAgAAAABQiQYAAAAAAKESCAQAAAABQiAQCAQAAAKAQCAQCAQAAQCAQCAQCAQIAAgQIECBABQAFCBAgQIAKAAoRIECAABQAFCJBgAAAKAAoRIIBAABQAFCIBAIBAKAAoBAIBAIBQABAIBAIBAIEAgACBAgQIAgFAAUIECBAEQoAChEgQIAiFAAUIkGAAEQoAChEggEAiFAAUIgEAgEQoACgEAgEAiBAAEAgEAgECAQCAAIECBAQCAUABQgQICARCgAKESBAQSIUABQiQYCCRCgAKESCAQSIUABQiAQCCBCgAKAQCAQQIEAAQCAQCBAIBAIAAgQIIBAIBQAFCBBAIBEKAAoRIIBBIhQAFCJBAYJEKAAoRIICBIhQAFCIBAQIEKAAoBAICBAgQABAIBAgEAgEAgACBEAgEAgFAAUIgEAgEQoAChEAgEEiFAAUIgABgkQoAChEAQIEiFAAUIgCBAgQoACgEAQIECBAAEAgQCAQCAQCAAKAQCAQCAUABQCAQCARCgAKAACAQSIUABQAAAGCRCgAKAABAgSIUABQAQIECBCgAKACBAgQIEAAQIBAIBAIBAIAAIBAIBAIBQAAAIBAIBEKAAAAAIBBIhQAAAAAAYJEKAAAAAECBIhQAAABAgQIEKAAAQIECBAgQABBgJHBAAsBAQBBj5HBAAsQAQACBAgQIECAgEAgEAgEAgBBsZHBAAsQAQEBAQEBAQEBAQEBAQEAAgBBz5HBAAsTAgAECBAgQIAAAIBAIBAIBAAAAQBB7pHBAAsTAQAAAgICAgICAgICAgICAgIABABBj5LBAAsUBAAIECBAgAAAAACAQCAQCAAAAgEAQa2SwQALFAECAAAEBAQEBAQEBAQEBAQEBAAIAEHPksEACzIIABAgQIAAAAAAAACAQCAQAAAEAgEAAAAAAAAAAAECBAAACAgICAgICAgICAgICAgAEABBj5PBAAsyEAAgQIAAAAAAAAAAAIBAIAAACAQCAQAAAAAAAAECBAgAABAQEBAQEBAQEBAQEBAQACAAQc+TwQALBCAAQIAAQd2TwQALJIBAAAAQCAQCAQAAAAABAgQIEAAAICAgICAgICAgICAgICAAQABBj5TBAAsDQACAAEGelMEACyOAAAAgEAgEAgEAAAECBAgQIAAAQEBAQEBAQEBAQEBAQEAAgABBz5TBAAsBgABB4ZTBAAshQCAQCAQCAQECBAgQIEAAAICAgICAgICAgICAgICAAAABAEGOlcEACxMBAAAAAgQIECBAQCAQCAQCAAACAEGvlcEACxMCAQABAQEBAQEBAQEBAQEAAQACAEHOlcEACxUCAAEABAgQIECAgEAgEAgEAAEEAAEAQe2VwQALFQEABAIAAgICAgICAgICAgICAAIABABBjpbBAAs0BAACAAgQIECAAACAQCAQCAACCAACAQAAAAAAAAAAAQIACAQABAQEBAQEBAQEBAQEAAQACABBzpbBAAs0CAAEABAgQIAAAAAAgEAgEAAEEAAEAgEAAAAAAAABAgQAEAgACAgICAgICAgICAgIAAgAEABBjpfBAAs0EAAIACBAgAAAAAAAAIBAIAAIIAAIBAIBAAAAAAECBAgAIBAAEBAQEBAQEBAQEBAQABAAIABBzpfBAAs0IAAQAECAAAAAAAAAAACAQAAQQAAQCAQCAQAAAQIECBAAQCAAICAgICAgICAgICAgACAAQABBjpjBAAsFQAAgAIAAQZ2YwQALJYAAIIAAIBAIBAIBAQIECBAgAIBAAEBAQEBAQEBAQEBAQABAAIAAQc6YwQALA4AAQABB35jBAAskQAAAQCAQCAQCAgQIECBAAACAAICAgICAgICAgICAgACAAAABAEGNmcEACxUBAAAAAAACBAgQICAQCAQCAAAABAIAQa6ZwQALFQIEAQEAAQEBAQEBAQEBAQABAQAAAgBBzZnBAAs2AgAAAAEABAgQIEBAIBAIBAABAAgEAAEAAAAAAAAAAAEABAgCAgACAgICAgICAgICAAICAAAEAEGNmsEACzYEAAABAgAIECBAgIBAIBAIAAIBEAgAAgEAAAAAAAABAgAIEAQEAAQEBAQEBAQEBAQABAQAAAgAQc2awQALNggAAAIEABAgQIAAAIBAIBAABAIgEAAEAgEAAAAAAQIEABAgCAgACAgICAgICAgICAAICAAAEABBjZvBAAs2EAAABAgAIECAAAAAAIBAIAAIBEAgAAgEAgEAAAECBAgAIEAQEAAQEBAQEBAQEBAQABAQAAAgAEHNm8EACzYgAAAIEABAgAAAAAAAAIBAABAIgEAAEAgEAgEBAgQIEABAgCAgACAgICAgICAgICAAICAAAEAAQY2cwQALNkAAABAgAIAAAAAAAAAAAIAAIBAAgAAgEAgEAgIECBAgAIAAQEAAQEBAQEBAQEBAQABAQAAAgABBzZzBAAsFgAAAIEAAQd6cwQALRUAgAAAAQCAQCAQECBAgQAAAAICAAICAgICAgICAgIAAgIAAAAABAAAAAAAAAAABAAAAAAAAAAIECBAQCAQCAAAAAAgEAgBBrZ3BAAumAwIECAEBAQABAQEBAQEBAQABAQEAAAACAAAAAAAAAAACAAAAAAABAAQIECAgEAgEAAEAABAIBAABAAAAAAAAAQAECBACAgIAAgICAgICAgIAAgICAAAABAAAAAAAAAAABAAAAAABAgAIECBAQCAQCAACAQAgEAgAAgEAAAAAAQIACBAgBAQEAAQEBAQEBAQEAAQEBAAAAAgAAAAAAAAAAAgAAAABAgQAECBAgIBAIBAABAIBQCAQAAQCAQAAAQIEABAgQAgICAAICAgICAgICAAICAgAAAAQAAAAAAAAAAAQAAAAAgQIACBAgAAAgEAgAAgEAoBAIAAIBAIBAQIECAAgQIAQEBAAEBAQEBAQEBAAEBAQAAAAIAAAAAAAAAAAIAAAAAQIEABAgAAAAACAQAAQCAQAgEAAEAgEAgIECBAAQIAAICAgACAgICAgICAgACAgIAAAAEAAAAAAAAAAAEAAAAAIECAAgAAAAAAAAIAAIBAIAACAACAQCAQECBAgAIAAAEBAQABAQEBAQEBAQABAQEAAAACAAAAAAAAAAACAAAAAECBAAEHdoMEACy9AIBAAAAAAQCAQCAgQIEAAAAAAgICAAICAgICAgICAAICAgAAAAAABAAAAAAAAAQBBlaHBAAv2AwIECAgEAgAAAAAAEAgEAgAAAAAAAAAAAgQIEAEBAQEAAQEBAQEBAAEBAQEAAAAAAgAAAAAAAAIAAAAAAAAAAQAECBAQCAQAAQAAACAQCAQAAQAAAAABAAQIECACAgICAAICAgICAgACAgICAAAAAAQAAAAAAAAEAAAAAAAAAQIACBAgIBAIAAIBAABAIBAIAAIBAAABAgAIECBABAQEBAAEBAQEBAQABAQEBAAAAAAIAAAAAAAACAAAAAAAAQIEABAgQEAgEAAEAgEAgEAgEAAEAgEBAgQAECBAgAgICAgACAgICAgIAAgICAgAAAAAEAAAAAAAABAAAAAAAQIECAAgQICAQCAACAQCAQCAQCAACAQCAgQIACBAgAAQEBAQABAQEBAQEAAQEBAQAAAAACAAAAAAAAAgAAAAAAIECBAAQIAAAIBAABAIBAIAAIBAABAIBAQIEABAgAAAICAgIAAgICAgICAAICAgIAAAAABAAAAAAAAAQAAAAAAECBAgAIAAAAAAgAAgEAgEAAAAgAAgEAgIECAAgAAAAEBAQEAAQEBAQEBAAEBAQEAAAAAAgAAAAAAAAIAAAAAACBAgQAAAAAAAAAAAQCAQCAAAAAAAQCAQECBAAAAAAACAgICAAICAgICAgACAgICAAAAAAAABAAAAAAEAQZalwQALNQIEBAIAAAAAAAAgEAgEAgAAAAAAAAIECBAgAQEBAQEAAQEBAQABAQEBAQAAAAAAAgAAAAACAEHUpcEAC7YDAQAECAgEAAEAAAAAQCAQCAQAAQAAAQAECBAgQAICAgICAAICAgIAAgICAgIAAAAAAAQAAAAABAAAAAAAAAAAAQIACBAQCAACAQAAAIBAIBAIAAIBAQIACBAgQIAEBAQEBAAEBAQEAAQEBAQEAAAAAAAIAAAAAAgAAAAAAAAAAQIEABAgIBAABAIBAAAAgEAgEAAEAgIEABAgQIAACAgICAgACAgICAAICAgICAAAAAAAEAAAAAAQAAAAAAAAAQIECAAgQEAgAAgEAgEAAACAQCAACAQECAAgQIAAABAQEBAQABAQEBAAEBAQEBAAAAAAACAAAAAAIAAAAAAAAQIECBAAQICAQAAQCAQCAQAAAIBAABAICBAAQIAAAAAgICAgIAAgICAgACAgICAgAAAAAABAAAAAAEAAAAAAAAIECBAgAIAAAIAAIBAIBAIAAAAAgAAgEBAgAIAAAAAAQEBAQEAAQEBAQABAQEBAQAAAAAAAgAAAAACAAAAAAAAECBAgQAAAAAAAAEAgEAgEAAAAAAAAQCAgQAAAAAAAAICAgICAAICAgIAAgICAgIAAAAAAAAABAAABAEGXqcEACzMCAgAAAAAAAABAIBAIBAIAAAAAAgQIECBAAQEBAQEBAAEBAAEBAQEBAQAAAAAAAAIAAAIAQdWpwQALNQEABAQAAQAAAAAAgEAgEAgEAAEBAAQIECBAgAICAgICAgACAgACAgICAgIAAAAAAAAEAAAEAEGUqsEACzYBAgAICAACAQAAAAAAgEAgEAgAAgIACBAgQIAABAQEBAQEAAQEAAQEBAQEBAAAAAAAAAgAAAgAQdOqwQALtgIBAgQAEBAABAIBAAAAAACAQCAQAAQEABAgQIAAAAgICAgICAAICAAICAgICAgAAAAAAAAQAAAQAAAAAAAAAAABAgQIACAgAAgEAgEAAAAAAIBAIAAICAAgQIAAAAAQEBAQEBAAEBAAEBAQEBAQAAAAAAAAIAAAIAAAAAAAAAABAgQIEABAQAAQCAQCAQAAAAAAgEAAEBAAQIAAAAAAICAgICAgACAgACAgICAgIAAAAAAAAEAAAEAAAAAAAAABAgQIECAAgIAAIBAIBAIBAAAAAACAACAgAIAAAAAAAEBAQEBAQABAQABAQEBAQEAAAAAAAACAAACAAAAAAAAAAgQIECBAAAAAAEAgEAgEAgAAAAAAAABAQAAAAAAAAACAgICAgIAAgIAAgICAgICAAAAAAAAAAAEBAEGgrcEACymAQCAQCAQCAAACBAgQIECAAQEBAQEBAQAAAQEBAQEBAQAAAAAAAAACAgBB1q3BAAszAQAAAQAAAAAAAACAQCAQCAQAAAQIECBAgAACAgICAgICAAACAgICAgICAAAAAAAAAAQEAEGVrsEACzQBAgAAAgEAAAAAAAAAgEAgEAgAAAgQIECAAAAEBAQEBAQEAAAEBAQEBAQEAAAAAAAAAAgIAEHUrsEACzUBAgQAAAQCAQAAAAAAAACAQCAQAAAQIECAAAAACAgICAgICAAACAgICAgICAAAAAAAAAAQEABBk6/BAAs2AQIECAAACAQCAQAAAAAAAACAQCAAACBAgAAAAAAQEBAQEBAQAAAQEBAQEBAQAAAAAAAAACAgAEHSr8EAC44BAQIECBAAABAIBAIBAAAAAAAAAIBAAABAgAAAAAAAICAgICAgIAAAICAgICAgIAAAAAAAAABAQAAAAAAAAAAAAQIECBAgAAAgEAgEAgEAAAAAAAAAgAAAgAAAAAAAAEBAQEBAQEAAAEBAQEBAQEAAAAAAAAAAgIAAAAAAAAAAAQIECBAgQAAAQCAQCAQCAQBB8LDBAAuqAYCAgICAgIAAAICAgICAgIDWChAAHwAAAEAAAAAiAAAA1goQAB8AAAAlAAAAGAAAANYKEAAfAAAALwAAABYAAADWChAAHwAAAFYAAAAXAAAA1goQAB8AAABMAAAAGQAAANYKEAAfAAAAKQAAABMAAACAlpgAgwsQACEAAABnAAAAEwAAAIEHEAAiAAAAIQAAACUAAACBBxAAIgAAACMAAAAPAAAAAAAAAP//AEGmssEAC8tA//8A/wAAAAD/AEIAAAAAAABCLAAAAAAAACyJAAAAAAAAiRAAAAAAAAAQAwUJEQYKEgwUGGFjZCBhY24gYWNzIGFtIGJtIGMwIGMxIGNjIGNlIGRtIGRyYXcgZWNvIGZtdm4gaG12YyBpZCBub29wIHBtIHB2IHJjIHJlc2lnbiBzbSBzdgAtDBAAFwAAADgAAAAXAAAAaXMgbm90IGFuIG9wY29kZS0MEAAXAAAARAAAAEMAAABuZWVkcyBvbmUgbnVtYmVyaXMgZ2l2ZW4gdHdpY2UAAC0MEAAXAAAAPQAAADMAAABnb2VzIG9uIGFmdGVyIGl0cyBjbG9zaW5nIHF1b3RlaGFzIG5vIGNsb3NpbmcgcXVvdGVpcyBhIHNlY29uZCBwb3NpdGlvbmhhcyBhIHF1b3RlIHRoYXQgZG9lcyBub3Qgc3RhcnQgaXR0aGUgaW5wdXQgaXMgZW1wdHloYWxmbW92ZSBjbG9ja2Z1bGxtb3ZlIG51bWJlcm5lZ2F0aXZlbm90IGEgd2hvbGUgbnVtYmVydyBid2hpdGUgYmxhY2tmaWxlY3Jhenlob3VzZSBwb2NrZXRzIGFuZCBwcm9tb3Rpb24gbWFya3MgYXJlIG5vdCBzdXBwb3J0ZWQGDBAAGQAAAHcAAABVAAAAIHcgIGIgS1FSQk5Qa3FyYm5wAAD9CBAAGgAAACUAAABLAAAAcGFzcyBjaGVzczk2MDogdHJ1ZSBvciBmYWxzZS14WDo9Ly0tIDAwMDAgejAgQEBAQCA8PiBudWxsIHBhc3MAAPAMEAAVAAAATgAAADcAAAB3aGl0ZSBpcyB0byBtb3ZlLCBidXQgdGhlIGRvdHMgbWFyayBhIG1vdmUgb2YgYmxhY2tPLU8tT3RoZSBjb2RlIGlzIG9mIHRoZSB3cm9uZyBraW5kIGZvciB0aGVzZSBzcXVhcmVzdGhlIGtpbmcgaXMgbGVmdCBpbiBjaGVja3F1ZWVuc2lkZWtpbmdzaWRlOiBhIHBpZWNlIGlzIGluIHRoZSB3YXkgd2hpbGUgdGhlIGtpbmcgaXMgaW4gY2hlY2s6IHRoZSBraW5nIHBhc3NlcyB0aHJvdWdoIG9yIGxhbmRzIGluIGNoZWNrbW92ZWFkdmFuY2VwaWVjZXRoZSBwcm9tb3Rpb24gcGllY2UgaXMgbWlzc2luZ3RoaXMgbW92ZSBpcyBub3QgYSBwcm9tb3Rpb25hIG51bGwgbW92ZSBpcyBub3QgYWxsb3dlZGEgbnVsbCBtb3ZlIGlzIG5vdCBhbGxvd2VkIGluIGNoZWNraXQgY291bGQgYmUgIG9yIEFtYmlndW91c0lsbGVnYWxVbnJlYWRhYmxlbnVtZXJpY2Rlc2NyaXB0aXZlUE5CUlFLdDEyMzQ1Njc4KCkvPSBVbnJlYWRhYmxlIG1vdmU6IHRoZSBpbnB1dCBpcyBlbXB0eVVucmVhZGFibGUgbW92ZWl0IGlzIG5vdCBhIG1vdmUgaW4gU0FOLCBVQ0kgb3IgbG9uZyBhbGdlYnJhaWMgbm90YXRpb25pdCBpcyBtb3JlIHRoYW4gb25lIG1vdmXQsNGB0LXRhUtDcNCg0L/QutC70YRhY2V40JrQodGA0YDQn9Ca0JvQpFAgTiBCIFIgUSBLUCBKIFMgViBEIEtCIFMgTCBUIEQgS08gUCBMIFQgRCBLUCBSIE8gViBMIEtQIFIgTCBUIEQgS1AgQyBGIFQgRCBSRyBIIEYgQiBWIEtQIFIgQiBIIEQgS1AgQyBBIFQgRCBSUCBTIEcgVyBIIEtQIEMgQiBUIEQgUlAgQyBOIFQgRCBS0J8g0Jog0KEg0Jsg0KQg0JrRgOKZmSDimZgg4pmXIOKZliDimZUg4pmUXTIQAAIAAAAAAAAA+10QAAsAAABfMhAAAgAAAAEAAAAGXhAACwAAAGEyEAACAAAAAgAAABFeEAALAAAAYzIQAAIAAAADAAAAHF4QAAsAAABlMhAAAgAAAAQAAAAnXhAACwAAAGcyEAACAAAABQAAADJeEAALAAAAaTIQAAIAAAAGAAAAPV4QAAsAAABrMhAAAgAAAAcAAAARXhAACwAAAG0yEAACAAAACAAAAEheEAALAAAAbzIQAAIAAAAJAAAAU14QAAsAAABxMhAAAgAAAAoAAABeXhAACwAAANMvEAACAAAACwAAABFeEAALAAAAczIQAAIAAAAMAAAAaV4QAAsAAAB1MhAAAgAAAA0AAAB0XhAACwAAAHcyEAACAAAADgAAAH9eEAALAAAAeTIQAAIAAAAPAAAAil4QABMAAAB7MhAAAgAAABAAAABeXhAACwAAAH0yEAACAAAAEQAAABFeEAALAAAAfzIQAAgAAAASAAAAnV4QABcAAAAkbsIL2XPMcNc6DN81axriYmmAstiTOgChkLg8096ZHIlC3QreRTHPcvsUVXpC5NCDpLOfzCHGdwtVVkOsTaNnQW13M34kOZ3HpaoFgDn3Kkc1YiRQAdtE4mqnYj73FZyJDJxIZUSDdb8BMCA6rJAyeSIEYR+tuw/KYPvyj5A66BBcdVhddn4NLeCvziI4CBqww17i8NUFltUuOtFc/yHQMi5nSl3xvUCVY9VvFFUTAeXZ80Ygg7RdzBn3fy2LnyOhmrSFrqHRBXHJj26PhJ9nC+0fgP+7SXTwrbfDsc0Rfcy3HniecMeCbHgQlRyPIfPmu1Gv83gUM0OUIefljbNL/FD9vG6cZKoL1K9So5i9jReS14FLB9KH4Srp01HH8xm/mrFi8DCrtMR6BEKsAAV7XdgJGqgsRckAdaJNUWyqJEe0AXVCNJ9MQQiRPNePphSTvRxGg5sbpw+F8bCVi0gDQMCT/zQre2OUCtk9mrzRCTvdoTSDZnU1I1rEpJcrXnMLQL3xcHByGOcCv1nSrMsfVWWbzsKnENNEgl3+4D+YvySoVHRP0XSfNTC6uUrc61H6sJrbBcWCXEGyMDSK/vf83j26uSmnUzJ1MBsIaMN0jOczfBaHbLy5IE4CgyuP9H5/vVHD1AXVEUOidiyp/GhluKcyD/Sw4E1dfsMMRpPWli+faGPLQOJCYZaR4trcK21R2eQ2AguIQrYbF5hYSg9fiC/5efWQ+DmLOFZz9LXFk3gbI42dNdxjdq2Y6orKFuzHLajCAPlVU0JxmVqFn/sHXu2nqHpBk1A8f1qijcPLe9S29Ix2ivwZ2cDP3oB3emP3QQ7ueqRJgujR5wFVaa15dld9d/S6rBSVod7MvrZF8fxSFyDIKr/a9tPI+U3JwyTqEjnwJCluu9mAyZULbOIMxHy/vzLRnKQ5OST0Kmad6T9cFpF4reYn8U90uUDwNYVz2EBf+vSzVCvtfxIyLLFyRx9BezxNle6h6iSakKyFmvUhT/DZTKxwwnWgmT6duPmxB8m1suKzh7hIT8W45Waj8nw/zEaTSq69eyZHTcAgGekqnrTGAr+HWTh/I6w3IgnQFO34TvYH/07FPPCp3OiNiZy0TSYzFpztOAsLPSzys0sUAU20Xw456WgncbSl/luEiacfkTIQHrOM52S5rHSaBPvaNaD3gE/EODcLmtAEYwg6AoNG5nEhDPjvnOtjm1tCk4iJ9KxqUNYBp6PJr4EYRAZ1QAQIA2Wn9NucM5XT3/IgDPC8fZLv7IA24NH3MntDYjHnIHb9uXcbuX2l6KcFdQpjFW6ciLX3c5XOCQp1SoovmonsTEbPJLgF55xjOPV/74BV/6B5PJ1gd4R/yObtMT/JW/CBnnmMikLzjGtThnN7CGBMN9eXMoUy/3xjRqKg68AM5so/BJ413TWVRA6SzJCyFTsJ63C9HFkWGZKhc42qoeGfbENWgY87Y3BLrO+v913UmFchu2gXT/JCAPJFYnTr6PSAD5OhXtfP/xJn/3CqaHTWP2Ku/NjIS8hbLN3ZLc9UDRLtfhxfFgFUVP4iKZm5j+kAGMllA8FqjtaLgPYFdlsUaMTeAjP1rqPj7RsCVsXWA5ZTQ3rLHGlcm5aqVu7vktMyeKiuEX48eyyUZfYE0Moz1tLeZeUg9HCF8CE8Tql9jZMVtFBjy57lWbiRSoDt4DPzzxDdtwu+QNGuKFakT3KJHczFQSca8YD2SFaz2rfwaVAlLdSrKfeOo8WbvKL2CEMFL+9YKFzM9UIgryq+9be6EgRIQ/49Vkqv865/SVHkmuWvGUDo8d8DOFlS8OYsX+Z28PTzWn10JZY3ERXBgoYk0uW8T5k26D0kpJ0XkOA/s3BvBhwaZ5sY3sRNw1ckcbeaA1G0tB/DgD96wHxuSubF6W60hxzmq0KagbMgKlI6kwegIU+qmBV2b/Et/WizcRNKPHaghuACZ8ST9zGN6yoBjijXS8TBSypqM94jnweNs5L2C7Mmcxd6SmAsZGDrAz7nUEgbjjzl8UfEz5mNJmT1o1yw6HSUvMiC4ZrKWFX81Ev8pHZO/FiNF1Xn/j3ApLF9uWmWfMasxLe1+ftVhkvWgmr8F0TSxLZMaJzQbkUXKX3Jjn7pJCmd3wNnTkSnQn71R8We0srnRHbjePoFLzbpRJr+FWYzOMw1vQjOmhI66+UVk3XfBB6HGwaUEKBLeJ2fHd+dtXGItle6Oz/30d7urbfS+HPDO9hVoveB6wyMRPL016f/ENKM6FvZ5yhH//hSbzNxrBLD2klAp7X9N+S2G/aiszVqf7BcKk9ZeL+lvYDThyE6RWzg97kWTtUPikxIonuM46LZynim86J7Q959v7A5JESKv8FVr/yUpT9XgPb8GMNaSZ+4YwVMDZMAGpOH4EDBQrYuQan/jJ8WYTIFOcpo4nl10mfpHnpvW28H5WAdnaJb9raZ4xA4sfm1Sm1bCTKKA90JIbbKNbGvz59JJAupvcbCfKAloncx43BMY14+URIvaT/KwGFDW6QgS6SsQdl7gMUChnyPUok5Ybm+kqtSc39V/C76HZ1Iw3L1dfEvcpf+BxGlYBIdopsM7FeaJHrW8vfo6Y8gBKAguVhgDBFamFaKZZek2QxMWnH5yCP9Vq56iJ17hEwoyxm2vfur/gSDumAcZR4udDytBFnmMpaa4rlRO6GCG4gkSZfNRGduUHlq/G+1PRiwftNuxhW52Q6E1HNYbegRXm6sGTV+ZHj2xQzy0IjUhRshkNglZf652hU2t62GHRUNGfDA3E6lZaj7j/muZiXEkzEHAL7qr+eZWijfbQj/y0ivi/fr8WqbfyG6mxQafmJYMx55vSpu0SyWeZfw9e9j0+1uSjSMo+IMQafPua1KgBrexXgdQjB/kAdNA7PtZR9Q6aaPpOVKYjdO/wxwYa97lYoYMU6TJ2w6RaO8alMDldTgMsSJlQSOCLghv/7nrkP50zlhMz6OO2wu5U5G+m9PNiJCMdzObQ/WwI9Byg07llavE+WR3w71FpOfYEuRVRnvKDJONsABVlZ1gX6IOTm17EspMYWhqce6Urp7OXDERLO9zvPaVEnTZeIRdak/G7i0p/bWkxEGIrRNQzgcQIIVB/VP3L6L8RN60iTFFrGXQLwo6vLihXi5WURVEcNdCheZ+anG51czQm+Uh29u7ihZMkMzsChiNuTQJ+qJ3vcxXFYUlBGEFGH1ME/tkhI523PYvN4Xjh1O2XuUbqdkaPHZxzzmVu5T4HqUX19H+YI4ycjKgR+pW/WbOuQImD27H6HZyp/C7WMg0g+5sKCs2Fbys4RuUbSoMTCwr0gUh9U33TVOLlQFKwj26VlLJdcz+vrrgCJTDbWrVZLzNC1/5UyruVF1KSjWATVpv0nZfflYLMZqEsUZj09FzcveK8xOP+i7MOIZKH4rhNy4A3UALhSJusthUAodlLyjIYDNMg529ukvSXa8UuXHCclcpU2TVC+FVs9PBs/8B4GAZf8f1VSJCb/EVRnbDrcjnfYwZELeMMMKXKToQ+0VR42ggLfa5Neou+A88HS5cgXHGRRemC59tT/X8yy+7NnoUJflcHGx5C+Q5wV5qHsxEexFH4rsIb9/AFsEy7/KJRcHsuLVXJFOlm3WFvDLiys+rKAok+NEdL63RN68Tytb+LFjujnqPzVJakhTza8a0B2Fn3H9korKH/p6NSfYlXz8vV6zyJCpphiNwrnGBXDLzCZ/sUMsuds7opWW+LS1cKp/MJhKpTlM6W7z9s90saC3rUivKUeo29RoSnDZGrwYLhyLL69tluAtfqBDHlsdwblgM+PeaC2XZIQFwtA4jWKUWaWQq7bSwNsvp8Y1Qzxz0k0Pp5Sd2XV+K6dvN4MZ7WwkvDDwy6r8lxI7UDJ7SXd7lMscuN/tR4XLAgn335yZeSSbjkM5Gf7P15UtieMmloLxs/KRQuL6kgM0nHsULOJjHEooYNi2eMbnmmVQiIhzWG1zqJbS3IEJQKQJZZp4ZZ8vBely7Y/zn4xXMJlb7nnkze5JLc2O8uf+F+qBpXTAVu9KsXTX90RVDylv/JUBP3tXz8CyNTYVEqcMXrrbJlF/E7SvPmyVdno5qzEdoXRXPbQM9CE4CBuKYt83JeM4SnsDbh1tZBMBlanoQQCal6hN1xV1jwduwzvRENN68hIKXScTvh4uGp1/sVdRHBs2OtolDD2QIH3d3Af3aNA2M4M2iTOJeR80aM40X9CNFpCQq+Ul3FIyS5VD6eWYf7bCOLSSpFE4jtfcEL8ieES1esLbgqMs+GXbPJuETHsWlnh7tlCsjgSw0c6/vf6fNmCbEalFvwQJyHr/H+fuFxgX+xKsPandd5HaCK9Ex2Vuk6sMGzLp5QQd61m1uvLW+LNFe8PpyaqMItypw/8HZVpntrjz2oHWTt53xJ/Llu/Mjo03ZzaSJU3ZVthtMdu0sBXOGaNe3RIfdXM5B6WBJ7OehI6K9XlSKHFckuH+Dgx58UvAdIqTlDwVSNpNLFTAHGptJp3+xAhlgftAdJ8iSN8DhTITQKw85K57v9aPdPZuX9Y4SOqNMfMoIxUev5bySKMZhI8RtVdZSoPIcly0YDKnI6DXrm21z6vI65Tgk5mYDw3Bn+bKk1s1omjevotTrnn+TKQlFDfO/IQdnTa23y2rsdJRjNMs57nk1y8QIlW3llvKZW1UO6vYoGnd4nC/X7JRTWCerLdPVoqqc0gRlCuZHowaoL7ZAycKxKqm86R/rr5Ndou+qXBuuZkeQ0fvV+udXiyBmdIy7o+TOv6t9f2P2+YmnZ/sBMVWk0aMkNEIWzx2yFUA2Fn4amw/RaWjIJTDfH/OxfS9fiL7m1xc/NZ5nQOJtipeMFeL6I/elqs1jIyeoFNXMoM5OX76mcYXxuzQttbjV3We6iHq3/gKaIGkH3y25STnqYU3Hso5FmgN7Yv8HOrKQNFJhY3RNRPJnX7+0E7S9XNEY/Db5P6u1UQ6+WEXVdoQOUyOiVOaw24fGOhNc5eNoroisYAmq69byDHyiinVRwh00+6DeYnYDKahosFmweSjQpbkF54FCNy651S07SnDArbKBLdQI9DdnPsXw0wi6q+eXYO0Zr2B/G/il5shnTozCkxOHiaQ2xdlp8ziH7vtFoj6TVDXyInATaAfV7neJ5slJQPcHaq5HoCIRj/PQ7LKEFzQ9fQOK6QhXFK2OABo+qQrDvY2zuBzMYCTNesDNlp8JdZMnIqqrTJ9MQyvS0wgx4BajiVdiERNYp2Ii1X4YOaXRdH0w0GJ7GZ/NNQNtN+whe2Z5oQELXwg9nIkta5ZtLXnocLsRR3MUWRPq3RhPa5ydXZjKBpzAdELnqUJj5TLFgBtEZ9uLwXKyPks42ipYHUKCQvxb+Ddst3uq40GogYLwe9Y4IbZ+3h65cbXAug8poyrLjbzFgFklaEUkMNOYt0oCHzHahHmd75L11P79RCvVkSAxyFD3yrq6esweljuOZohAySZrxfvf3hJSAVS2Aww6aHvtLHkIuVFWzYaCZU5O5y0MUTxJtUKSdTCGJSvFvKoEiQFNcd8gx8A1WSnVx61dxjuWH/xgDuFohDTNi3nHT6ZVqZkzoCAWbO7BJ8Nz1kvJQA2EW0XjjzSbljk55IE2hu/GcYmUL3gIU75iPDaegk7boS+MNveFI309vU6ov9c+UP3s2EHcHE4Fvrk6ZErZ8pVO/W/MeXIZH3o0UrtYBIkIujScrkJbBAwyuUQVBm6f9hptWy82YR4KUqJze3fRwZ0RyI+8D9XYyOxkQ9W6chPeVcnUORWuR371Om5dBLZuOH8++JH7uuiCfuXzQzz8dlrTtZf11Pt73/2F2DDAm0um04I2yBNqqnBllOy2OhLtvC81cL3astwLjKi96R28Jhfm+YFCEeEv/MM+QYfJcOU6ZFlamE+AD7zryEEzaYluQDjZnww0b1hSA1+4ghRjb8gi4iLerUKJAd+KK9LYYf8MrT9b9DNAu8KbN9mBCwIocgyEwB35RWCz7aNpMO5m9MUXDA0liU4Jz35fcmUT89hWxJOrqKsaxsLLleIDEWPdVmDelB9WJ+VTfVF4GLpY7DR9d/Acu3oYJ9vMlWFl2R7uhSobSMNCP1YRT8Im/2QjJDF4oH+cm8QUtn3OToDdnlLoEx2MgHspHf65PoFpz5zZ2Hlw3v32LTZP7MD+fQhnm2ftp9BXnad76UeposIDNNbf6+/fzOUXVl6TesiSE4as39jG+hz/m/Kudg2vFf53bM4iOqe4tBkY59r2d+b3QgTHX2l5Xl+CPuz4uMw4ijjvkYJD+NZJRyqLk1v8vULctsJxhwmTXewlRE3WuxkP0QOJppkaM8SQcrF9bf68hPY7kEIOFcyDWajEPlzeCysWRcaZ3c4lkbo+Gk0+qsztpPPzfQOpvXAwIyyd0PNHvLKdYGbGQd3J1cdiw7ZuRFsUF8lGXpowjzY0UwxWkbGKUqXUCMWEvIt7eKWcv+VXGO1EehytjoAryI1gvZrWWLnUrDG7MY6o+uatt80keBtT5Q53qeDyL5HbAQhoTDER9BqZ0CroNvPsaViePCvM9hFfAvaFgqV75JQe44rBZzmOJP14zD+TEtaRfgMrZUx5gJrJ7/WuiSyF2tpwblb0szg0XCuuValiQze9jwhWlNeBlB0uHcn+mkRnO0er5TW7+14aA6lJpU9yW3tkWfwU/SX7tMDZ2nbDqsyp1cH58dTaDp98yBh7VyGMZB4YJJd+f5nnNz2FR8dKx9la1yWqDietvTMTBj/GZGqE0zycyhzPPTSgJpKeT1K+5wQ1h8ywlA1fkG4a+d3Hzd5V8Berpr6a3hHGgD/8wTNyoBEBiI1J+NKwc//i1CRn2CeGgZBf5oEm/7yqUO+tvyb2pd3HIreCKE1hwfmh5iPZjrHvx0HtLUzjaD7PTQOI31lrg9af+1DY1ywvPugiDpPvC1Ni0uHIcmo9jUuod4bKDXmyMZlwFNrjXoOJR1K437dUXY7TbDWLZ6zfH4nkF59xi0GIm8ELCYKLRNZtAuxmfHiZ/vdqT+v9xQZjrgJDjer7vNas+gQM7ly4qjs7Z5fruhKvBjH1CD8cBFgbVOBBoqBhfg0tZF4CZA/+HeB7G4Vpa1PcQ4ZY0k2sDm/krXBfa6TyFDDifKDs/hwLgSsYO6hh+VSm7SJ2ib/4y8V+xUsrmlvbmY++RlMVL5OVDtWJM+Q4qEF6BdR0n6dPLMkwfBye0IzR+d1dAm3GE2ACk/bHohtMONXy9u1bqPW50rIZHAVMlSNLYsmfx7eSebRLFX+7RyKMoraxySWx66jB5Q8ID7cfVSEY9JxUP2YCpmJ/O4WJvFPGgBCcTEU/ff2HPQyoxtbwDCGp1UVuDYmjQIJEl21/slGIZmctHMK7MySxF81JyidTg/LXUMpsOsZLIqEQ7fSWUYxvjNryfI+ln0uWrCYUfh0GPux0k1UD1qxNOHCc3ByA2HqmuUtqvbHL8LXoLqHJzU1C147tupTmGAIXO3Xzb2rsHeNrPXaBc8ep/TrjNTKSabEWCHsEEx6nnG/RqIq6dlXVf4JjZeuE/9JFZKvmQRzpDuQkltwS046Ck/BInJX/66vevlMNLZVYGlbBVsiYri0zdLd+5rAyl9r6Z+C6fjamMQyMV38/bUDdW/bgLMMMQ42eiFGu3/oSBG7bkauAiEN4KU6Gp5U+BomQsz9mqYHruqP578YwcQ41GvZLon0+dpFj13i2/MatO7e0rCwtPWEHC6o784qluk8Ra/KPm4ETJqUgZYSXfCEPEtzzoFHlr1fzoFA1C6cnjFekvMjLlKR9zL8+QB+F/Kz86ZjCsYrBlZyYa6/KyKAZz3M3YliSID8/Y5beMd9gKkrwDGH84r33aIp6mSrH1oGzSKTQtnkDPJEeMZYoJ2wGQC3MuPAJK3mz6a1AzAj9hfCxQG9htUrvClfiDdWXksJlIxtcrp+cpLjv/ClVgoGDeJOqHaU1ze/pLppEkyeQObesEXu7xfGC/n8pbCVHV1Ywpm24MuTeW0reiJP+mXVBCUpWOj51W8aR3E/oLXCAB5WtCICMFncEgfKQoYvzoiJLrs/cql8CLryR4MzhSeMDuVBobMbxibsnasdNg8V9JUlOJ1Bap/Jev4kyT2lZD18ev+f5C0U56l/hUhSMwwFU+Tq1TKcCi65u8R4IcTmBwvSkCTO8XEa5a910sO88XRAMzzI6CjnJEaIEjr4+5alPVfWn1ShgUnhNa98hqdfGwnt8y5umFZhbIj41R1/kV/m/8iIjA3SEMOyZM4d1zGQgYnfh7Vl8aDzLN05Y36lyR6Wsdvm9h5vbmUtdGltZSBpbml0aWFsaXphdGlvbiBtYXkgbm90IGJlIHBlcmZvcm1lZCByZWN1cnNpdmVsebkLEABMAAAA4gAAADEAAAC5CxAATAAAAOIAAAAUAAAAbWlkID4gbGVuTWFwIGtleSBpcyBub3QgYSBzdHJpbmcgYW5kIGNhbm5vdCBiZSBhbiBvYmplY3Qga2V5wAE6wyAAAGkCAAE6wyAAAGkCAADvv71jYXBhY2l0eSBvdmVyZmxvd4gMEABQAAAAHAAAAAUAAABTAAAADAAAAAQAAABUAAAAVQAAAFYAQfzywQAL6QMBAAAAVwAAAGEgZm9ybWF0dGluZyB0cmFpdCBpbXBsZW1lbnRhdGlvbiByZXR1cm5lZCBhbiBlcnJvciB3aGVuIHRoZSB1bmRlcmx5aW5nIHN0cmVhbSBkaWQgbm90AAAOCBAASAAAAI8CAAAOAAAARXJyb3J9Y2FsbGVkIGBPcHRpb246OnVud3JhcCgpYCBvbiBhIGBOb25lYCB2YWx1ZTAwMDEwMjAzMDQwNTA2MDcwODA5MTAxMTEyMTMxNDE1MTYxNzE4MTkyMDIxMjIyMzI0MjUyNjI3MjgyOTMwMzEzMjMzMzQzNTM2MzczODM5NDA0MTQyNDM0NDQ1NDY0NzQ4NDk1MDUxNTI1MzU0NTU1NjU3NTg1OTYwNjE2MjYzNjQ2NTY2Njc2ODY5NzA3MTcyNzM3NDc1NzY3Nzc4Nzk4MDgxODI4Mzg0ODU4Njg3ODg4OTkwOTE5MjkzOTQ5NTk2OTc5ODk5AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQaf3wQALMwICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgMDAwMDAwMDAwMDAwMDAwMEBAQEBABB5ffBAAv+AmF0dGVtcHQgdG8gZGl2aWRlIGJ5IHplcm9hcmd1bWVudCBvZiBpbnRlZ2VyIGxvZ2FyaXRobSBtdXN0IGJlIHBvc2l0aXZlUmVmQ2VsbCBhbHJlYWR5IG11dGFibHkgYm9ycm93ZWRSZWZDZWxsIGFscmVhZHkgYm9ycm93ZWRIYXNoIHRhYmxlIGNhcGFjaXR5IG92ZXJmbG93RQwQACoAAAAlAAAAKAAAAGNsb3N1cmUgaW52b2tlZCByZWN1cnNpdmVseSBvciBhZnRlciBiZWluZyBkcm9wcGVkAABYAAAAWQAAAFoAAABbAAAASAsQACIAAADIAAAALAAAAEgLEAAiAAAAuwAAACAAAAAbDRAAIwAAADUAAAAOAAAAQXR0ZW1wdGVkIHRvIGluaXRpYWxpemUgdGhyZWFkLWxvY2FsIHdoaWxlIGl0IGlzIGJlaW5nIGRyb3BwZWQAABgJEABeAAAAawAAAA0AAAAAAAAA//////////9YfRAAQfD6wQALoQVTAAAADAAAAAQAAABcAAAAXQAAAF4AAAAAAAAACAAAAAQAAABfAAAAYAAAAGEAAABiAAAAYwAAABAAAAAEAAAAZAAAAGUAAABmAAAAZwAAAG1dy9YsUOtjeEGmV3Ebi7krgVsBvYZR7Ay0wpzkyccEcndsb2NrIG92ZXJmbG93ZWQgcmVhZCBsb2Nrc3cJEABdAAAAFQAAACwAAABMYXp5TG9jayBpbnN0YW5jZSBoYXMgcHJldmlvdXNseSBiZWVuIHBvaXNvbmVkAAD2ChAAUQAAAJ4BAAAFAAAAAAAAAAgAAAAEAAAAaAAAAFMAAAAMAAAABAAAAGkAAAByd2xvY2sgaGFzIG5vdCBiZWVuIGxvY2tlZCBmb3IgcmVhZGluZwAAdwkQAF0AAAA+AAAACQAAAAsAAAAQAAAAEgAAAA8AAAAOAAAADAAAAAsAAAATAAAADgAAABAAAABcLhAAZy4QAHcuEACJLhAAmC4QAKYuEACyLhAAvS4QANAuEADeLhAADQAAAAoAAAALAAAABgAAAA0AAAARAAAAEQAAAA0AAAARAAAAEAAAABEAAAAWAAAACQAAACEtEAAuLRAAOC0QAEMtEABJLRAAVi0QAGctEAB4LRAAhS0QAJYtEACmLRAAty0QAM0tEADoLBAA7CwQAPEsEAD1LBAA/SwQAAYtEAATLRAAAAAAAAQAAAAFAAAABAAAAAgAAAAJAAAADQAAAA4AAAAAAAAAHVwQADRcEABPXBAAFwAAABsAAAArAAAAAwAAAAMAAAAEAAAAAwAAAAMAAACsIRAAryEQAD0hEACyIRAAtSEQAPUuEAD+LhAABy8QABwvEAAvLxAAQS8QAFUvEAAJAAAACQAAABUAAAATAAAAEgAAABQAAAALAEGYgMIACwFQAEHogMIACwL//wBB9oDCAAtC//8A/wAAAAD/AEIAAAAAAABCLAAAAAAAACyJAAAAAAAAiRAAAAAAAAAQgQAAAAAAAIEAAAAAAAAAAHzWN24ZndfFAEHUrMIACwEEAEHgrMIACwVqAAAABA==";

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

// js/pgn/paths.ts
function pathTo(node, start2) {
  const track = new Track(start2);
  const steps = [];
  for (; node.parent; node = node.parent) {
    let count2 = 1;
    for (const sibling of node.parent.children) {
      if (sibling === node) break;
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
    const children = node.children;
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

// js/pgn/tree.ts
const MOST_MOVES = 3e5;
const MOST_NOTES = 6e5;
const CHECKPOINT_PLIES = 16;
function checkTreeSize(moves, notes = 0) {
  if (moves <= MOST_MOVES && notes <= MOST_NOTES) return;
  const limit = moves > MOST_MOVES ? `${MOST_MOVES} moves` : `${MOST_NOTES} comments and glyphs`;
  throw new ChessError("limit-exceeded", `A game's tree cannot have more than the limit of ${limit}`);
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
    const { children } = node;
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
    const existing = this.children.find(isIt);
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
  return self.parent?.children.indexOf(self) ?? -1;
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
  siblings.splice(place, 1);
  if (place === 0 && siblings.length > 0) takeTheLead(siblings[0]);
  if (!tree.nodes[node._id]) return;
  for (const gone of [node, ...walk(node)]) {
    tree.nodes[gone._id] = void 0;
    tree.moveCount--;
  }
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
  const copies = /* @__PURE__ */ new Map([[root, tree.root]]);
  copyNotes(tree.root, root);
  for (const node of walk(root)) {
    const copy = grow(copies.get(node.parent), tree, node.move, node.san);
    copyNotes(copy, node);
    if (node.children.length > 0) copies.set(node, copy);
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
  const lines = [root];
  for (const node of walk(root)) {
    const first = node.parent.children[0];
    const previous = node === first ? node.parent : first;
    for (; lines[lines.length - 1] !== previous; lines.pop()) tape.push(CLOSE);
    if (node === first) lines.pop();
    else tape.push(OPEN);
    lines.push(node);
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
  const indices = /* @__PURE__ */ new Map([[root, 0]]);
  for (const node of walk(root)) {
    if (node.children.length > 0) indices.set(node, nodes.length);
    nodes.push(withNotes({ parent: indices.get(node.parent), move: uciOf(track, node.move) }, node));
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
    if (target) checkedNotes(target);
    return { source, parent, target, notes: translate(checkedNotes(source)) };
  };
  const steps = [stepOf(other, void 0, root)];
  for (const step of steps) {
    const match = matcher(step.target?.children ?? []);
    for (const child of step.source.children) steps.push(stepOf(child, step, match(child.move)));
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
  const isAlternative = node.parent !== void 0 && node.parent.children[0] !== node;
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
    for (let node = tree.root.children[0]; node; node = node.children[0]) moves.push(node.move);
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
