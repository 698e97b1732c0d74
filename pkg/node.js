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
  function has_mating_material(color2) {
    const ret = wasm.has_mating_material(color2);
    return ret !== 0;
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
  function is_insufficient_material() {
    const ret = wasm.is_insufficient_material();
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
      __wbg_game_5e4ce695038ccf0d: function(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8, arg9, arg10) {
        arg0.game(getArrayU16FromWasm0(arg1, arg2), getArrayU8FromWasm0(arg3, arg4), getArrayU8FromWasm0(arg5, arg6), arg7 === 0 ? void 0 : getStringFromWasm0(arg7, arg8), arg9 !== 0, arg10);
      },
      __wbg_movetext_05b61f80f0bbc19d: function(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7) {
        arg0.movetext(getArrayU16FromWasm0(arg1, arg2), getArrayU8FromWasm0(arg3, arg4), getArrayU8FromWasm0(arg5, arg6), arg7);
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
  return { initSync, calls: { attackers, board_bytes, bytes_address, can_mate, captured: captured2, captures, checkers, command_get, command_set, comments_in_pawns, comments_unit, compat_describe, compat_fen, compat_find, compat_hash, compat_lacks_material, compat_list, compat_names_chess960, compat_play, compat_put, compat_read_fen, compat_repeats, compat_set_rights, compat_status, compat_take_back, diagram, divide, drop_squares, en_passant, ending, epd_operations, explain_code, explain_fen, explain_squares, explain_text, fen, find_code, find_squares, find_text, gives_check, halfmoves, has_mating_material, inspect_fen, is_check, is_checkmate, is_dead, is_insufficient_material, is_promotion, is_simd, is_stalemate, legal_moves, load: load2, make, move_squares, moves_address, perft, pgn_close, pgn_feed, pgn_open, pgn_unfold, pgn_write, pin, polyglot_key, premove_targets, read_fen, read_setup, read_start, repetitions, san, save, setup_fen, shared_constants, snapshot_address, uci, unmake } };
}

// virtual:#embedded
var embedded_default = "AGFzbQEAAAAB1QNAYAJ/fwF/YAJ/fwBgA39/fwBgAX8AYAR/f39/AGADf39/AX9gAX8Bf2AFf39/f38AYAABf2AEf39/fwF/YAZ/f39/f38AYAV/f39/fwF/YAAAYAJ/fwFvYAZ/f39/f38Bf2ACf38BfmACf38BfGADf39/AW9gAAFvYAF/AX5gB39/f39/f38AYAF/AW9gBX9/f39vAGADf39/AX5gA39+fwF/YAV/f31/fwBgBX9/fn9/AGAFf398f38AYAACf39gAXwBb2ABfAF/YAR/f39/An9/YAV/f39/fwFvYAJvbwF/YANvf28AYAJ/bwBgCH9/f39/f39/AX9gCH9/f39/f39/AW9gAAF+YAR/f35/AX5gA39+fwF+YAR+f39/AX9gAn5/AX9gA39/fgF/YAN/fn4Bf2AHf39/f39/fwF/YAtvf39/f39/f39/bwBgCG9/f39/f39/AGABfgF/YAZ/f39/f38Bb2ADb29vAGABbwF/YAV/f35/fwF/YAR/fn9/AX9gBX9/fX9/AX9gBH99f38Bf2AGf39/fX9/AGAEf35/fwBgBn9/f35/fwBgBH99f38AYAV/f3x/fwF/YAR/fH9/AX9gBn9/f3x/fwBgBH98f38AApIFDgwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDEAHQwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDIADQwuL2NvcmVfYmcuanMfX193YmluZGdlbl9pbml0X2V4dGVybnJlZl90YWJsZQAMDC4vY29yZV9iZy5qcxpfX3diZ19uZXdfMzdlYjQ1YWFmNWVlYjgyMAASDC4vY29yZV9iZy5qcxtfX3diZ19wdXNoX2M5ZjQ4OTNmYzIwOWY3NjgAIQwuL2NvcmVfYmcuanMaX193Ymdfc2V0X2QyZDMzYjUyNDU4ZTk4NGEAIgwuL2NvcmVfYmcuanMaX193YmdfbmV3X2NkNDM0ODI5MGFmYWU1ODYAEgwuL2NvcmVfYmcuanMhX193YmdfcGFyc2VGbG9hdF83YzYwZGRlZWZhZThkOGY2ABAMLi9jb3JlX2JnLmpzG19fd2JnX2dhbWVfNWU0Y2U2OTUwMzhjY2YwZAAuDC4vY29yZV9iZy5qcx9fX3diZ19tb3ZldGV4dF8wNWI2MWY4MGYwYmJjMTlkAC8MLi9jb3JlX2JnLmpzGl9fd2JnX3NldF9lNGI5YTgzM2QyODg3NTlhADIMLi9jb3JlX2JnLmpzHF9fd2JnX0Vycm9yXzIwODQ0NjgwN2QwZDFlMzAADQwuL2NvcmVfYmcuanMrX193YmdfX193YmluZGdlbl9pc19zdHJpbmdfZmM0NTZmZWU1ZDMzMTdkZQAzDC4vY29yZV9iZy5qcydfX3diZ19fX3diaW5kZ2VuX3Rocm93XzRjODhkOGJmMjY0ZmQ5ODQAAQP2A/QDAAABAAIDAgQBAAAFBQUAAQAAAAAFBQkBAAABAQEBAAAAAQIHBAoEFAEAAQEAAQEBBgYAHgAIAwkCAAwBAwMDAwMDAwMDBAoKBwcHAwIBAQEBAQICAgwDAAwIAA0GCAgHHwsgBREAAAgFDwgJBgYCAQgDCAMQAwEBAQMDAwMDAwMDAwMDAwMJAgIDAwQEAgYGFQYICQANFQURBRENBgAFBQYIBgwADQgICAgACAgIAggDAQMDAxAIDAAFAwgNASMHFgsHFiQlACYGFwIEAQAOAAUFCBMGAAIBACcCBhMEBQAJBgAFBAEBAQkCAAEBAQAHCgQBBAEBAgoOAgQCBAQEAQABAAQCAgQEAgoCDygYCQUEAgICBgAIAAgCBQYpAiorLBgAAgEADwYGDwYBAgAEAgQEAhQBAQAEBAIDAwICBgUBBQsOCwQGBwQDCQQCAgEBBwIBAgECBwIAAAAEAAYEBgcKLQcJCQEAAAACAgECBgICBAIEAgICAAkCAwIDAAsHAQIBAgcBAgcBAgECFwEAEwACAAICAwMBAwoEBwYBAQQCCQIDAQMDBgUIAQMBAgEEAAYKAgYGMAEFDjEBAAABAAABAgAMAgALCBIIAwwDAgABNAcHBTYHOAQaCws6BxkHCgk8CgoEBAcHCQcHBAI+CwcOGwwECQJwAWpqbwCECAUDAQARBh8EfwFBgIDAAAt/AEHwp8IAC38AQcjJwgALfwFBgAgLB7wJUgZtZW1vcnkCAAlhdHRhY2tlcnMAZQtib2FyZF9ieXRlcwBmDWJ5dGVzX2FkZHJlc3MAZwhjYW5fbWF0ZQBpCGNhcHR1cmVkAGoIY2FwdHVyZXMAawhjaGVja2VycwBsC2NvbW1hbmRfZ2V0AG4LY29tbWFuZF9zZXQAcBFjb21tZW50c19pbl9wYXducwByDWNvbW1lbnRzX3VuaXQAcw9jb21wYXRfZGVzY3JpYmUAdApjb21wYXRfZmVuAHULY29tcGF0X2ZpbmQAdgtjb21wYXRfaGFzaAB3FWNvbXBhdF9sYWNrc19tYXRlcmlhbAB4C2NvbXBhdF9saXN0AHkVY29tcGF0X25hbWVzX2NoZXNzOTYwAHoLY29tcGF0X3BsYXkAewpjb21wYXRfcHV0AHwPY29tcGF0X3JlYWRfZmVuAH0OY29tcGF0X3JlcGVhdHMAfhFjb21wYXRfc2V0X3JpZ2h0cwB/DWNvbXBhdF9zdGF0dXMAgAEQY29tcGF0X3Rha2VfYmFjawCBAQdkaWFncmFtAJwBBmRpdmlkZQCeAQxkcm9wX3NxdWFyZXMAnwEKZW5fcGFzc2FudACgAQZlbmRpbmcAoQEOZXBkX29wZXJhdGlvbnMAowEMZXhwbGFpbl9jb2RlAKQBC2V4cGxhaW5fZmVuAKYBD2V4cGxhaW5fc3F1YXJlcwCoAQxleHBsYWluX3RleHQAqQEDZmVuAKoBCWZpbmRfY29kZQCrAQxmaW5kX3NxdWFyZXMArAEJZmluZF90ZXh0AK0BC2dpdmVzX2NoZWNrAK4BCWhhbGZtb3ZlcwCvARNoYXNfbWF0aW5nX21hdGVyaWFsALABC2luc3BlY3RfZmVuALMBCGlzX2NoZWNrALQBDGlzX2NoZWNrbWF0ZQC1AQdpc19kZWFkALYBGGlzX2luc3VmZmljaWVudF9tYXRlcmlhbAC3AQxpc19wcm9tb3Rpb24AuAEHaXNfc2ltZAC5AQxpc19zdGFsZW1hdGUAugELbGVnYWxfbW92ZXMAxAEEbG9hZADFAQRtYWtlAMYBDG1vdmVfc3F1YXJlcwDIAQ1tb3Zlc19hZGRyZXNzAMkBBXBlcmZ0AMoBCXBnbl9jbG9zZQDMAQhwZ25fZmVlZADOAQhwZ25fb3BlbgDPAQpwZ25fdW5mb2xkANEBCXBnbl93cml0ZQDTAQNwaW4A1AEMcG9seWdsb3Rfa2V5ANUBD3ByZW1vdmVfdGFyZ2V0cwDWAQhyZWFkX2ZlbgDGAwpyZWFkX3NldHVwAMgDCnJlYWRfc3RhcnQAyQMLcmVwZXRpdGlvbnMAygMDc2FuANEDBHNhdmUA0gMJc2V0dXBfZmVuANUDEHNoYXJlZF9jb25zdGFudHMA1wMQc25hcHNob3RfYWRkcmVzcwDYAwN1Y2kA3QMGdW5tYWtlAN4DD19fYWJvcnRfaGFuZGxlcgMBFV9faW5zdGFuY2VfdGVybWluYXRlZAMCFV9fd2JpbmRnZW5fZXh0ZXJucmVmcwEBEV9fd2JpbmRnZW5fbWFsbG9jAEcPX193YmluZGdlbl9mcmVlAEYQX193YmluZGdlbl9zdGFydAACCbMBAQBBAQtpQBcRIIACPz4O7QLrAr4CggEnLC4BLRwAwwG9Ayb1AQ8RHx7iA+8D9wP+A/YD7QP3A/0D8AP9A+gD/QPyA+MD3wP/A+AD7gP8A+wD5wPxA+YD4QPxA+ED6gP1A+UD8QPkA/gD4QOABPMD+gP5A+gD6QPiA/QD6wP7A4YBkwOEAZYDhQGQA/QC9AKDAbwDvAOXARsYGSG/AcEBwgHAARsYGjo9PDuYATc5ODYQFkgMAU4Kh5EK9AMkACABKAIAIAAoAgAoAgAiACgCBCAAKAIIIAEoAgQoAgwRBQALFAAgACgCACABIAAoAgQoAgwRAAALEQAgAEHQ9sEA/QACAP0LAgALEAAgASAAKAIAIAAoAgQQIgs/AQJ/IAAgAiABayIDEF8gACgCCCEEAkAgASACRg0AIANFDQAgACgCBCAEaiABIAP8CgAACyAAIAMgBGo2AggLZwEFfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQggAkEBdCICIAJBCE0bIgIQFSABKAIEQQFGBEAgASgCCCABKAIMIQUQZAALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAuDAQEDfyMAQRBrIgMkACACIAEgAmoiAUsEQEEAEGQACyADQQRqIAAoAgAiAiAAKAIEQQggASACQQF0IgIgASACSxsiASABQQhNGyIBEBUgAygCBEEBRgRAIAMoAgggAygCDCEFEGQACyADKAIIIQIgACABNgIAIAAgAjYCBCADQRBqJAALZgEBfwJ/IANBAEgEQEEBIQFBBAwBCwJ/An8gAQRAIAIgAUEBIAMQRQwBC0EBIAMQywMLIgRFBEAgAEEBNgIEQQEMAQsgACAENgIEQQALIQEgAyEEQQgLIABqIAQ2AgAgACABNgIACxEAIABB4PbBAP0AAgD9CwIACxAAIAEgACgCBCAAKAIIECILiAIBBn8gACgCCCIEIQICf0EBIAFBgAFJDQAaQQIgAUGAEEkNABpBA0EEIAFBgIAESRsLIgYgACgCACAEa0sEfyAAIAQgBhAUIAAoAggFIAILIAAoAgRqIQICQCABQYABTwRAIAFBP3FBgH9yIQUgAUEGdiEDIAFBgBBJBEAgAiAFOgABIAIgA0HAAXI6AAAMAgsgAUEMdiEHIANBP3FBgH9yIQMgAUH//wNNBEAgAiAFOgACIAIgAzoAASACIAdB4AFyOgAADAILIAIgBToAAyACIAM6AAIgAiAHQT9xQYB/cjoAASACIAFBEnZBcHI6AAAMAQsgAiABOgAACyAAIAQgBmo2AghBAAsQACAAQfDtwQAgASACEJQBCxAAIABBgPbBACABIAIQlAELVAEBfwJAAkAgACgCACAAKAIIIgNrIAJJBEAgACADIAIQFCAAKAIIIQMMAQsgAkUNAQsgAkUNACAAKAIEIANqIAEgAvwKAAALIAAgAiADajYCCEEAC/oBAQN/IwBBEGsiAiQAIAAoAgAhAAJ/IAEtAAtBGHFFBEAgASgCACAAIAEoAgQoAhARAAAMAQsgAkEANgIMIAEgAkEMagJ/IABBgAFPBEAgAEE/cUGAf3IhAyAAQQZ2IQEgAEGAEEkEQCACIAM6AA0gAiABQcABcjoADEECDAILIABBDHYhBCABQT9xQYB/ciEBIABB//8DTQRAIAIgAzoADiACIAE6AA0gAiAEQeABcjoADEEDDAILIAIgAzoADyACIAE6AA4gAiAEQT9xQYB/cjoADSACIABBEnZBcHI6AAxBBAwBCyACIAA6AAxBAQsQIgsgAkEQaiQAC5oDAQ1/IwBBEGsiBiQAAkAgAS0AJQ0AIAEoAgQhBwJAIAEoAhAiCCABKAIIIgxLDQAgCCABKAIMIgJJDQAgAUEUaiINIAEtABgiBWpBAWstAAAhCiAFQQVJIQ4DQCACIAdqIQsCQAJAAn8gCCACayIEQQdNBEBBACEDQQAgBEUNARoDQEEBIAogAyALai0AAEYNAhogBCADQQFqIgNHDQALIAQhA0EADAELIAZBCGogCiALIAQQmgEgBigCDCEDIAYoAggLQQFGBEAgASACIANqQQFqIgI2AgwgAiAFSQ0CIAIgDEsNAiAORQ0BIAcgAiAFayIDaiANIAUQxwENAiABKAIcIQQgASACNgIcIAQgB2ohCSADIARrIQMMBQsgASAINgIMDAMLQQAgBUEEQZChwAAQmQEACyACIAhNDQALCyABQQE6ACUCQCABLQAkQQFGBEAgASgCICECIAEoAhwhAQwBCyABKAIgIgIgASgCHCIBRg0BCyABIAdqIQkgAiABayEDCyAAIAM2AgQgACAJNgIAIAZBEGokAAsNACABQcDzwQBBIBAiCw0AIAFB4PPBAEEYECILGQAgASgCACABKAIEIAAoAgAgACgCBBCUAQsZACABKAIAQYDvwQBBBSABKAIEKAIMEQUAC9EHAQp/AkACQCAAKAIIIgpBgICAwAFxRQ0AAkACQAJAAkAgCkGAgICAAXEEQCAALwEOIggNAUEAIQIMAgsgAkEQTwRAIAIgASABQQNqQXxxIglrIgZqIghBA3EhBSABIAlHBEAgASEEA0AgByAELAAAQb9/SmohByAEQQFqIQQgBkEBaiIGDQALCyAFBEAgCSAIQfz///8HcWohBANAIAMgBCwAAEG/f0pqIQMgBEEBaiEEIAVBAWsiBQ0ACwsgCEECdiEGIAMgB2ohBwNAIAkhCCAGRQ0FQcABIAYgBkHAAU8bIgtBA3EhBQJAIAtBAnQiCUHwB3EiA0UEQEEAIQMMAQsgAyAIaiEMQQAhAyAIIQQDQCADIAQoAgAiA0F/c0EHdiADQQZ2ckGBgoQIcWogBEEEaigCACIDQX9zQQd2IANBBnZyQYGChAhxaiAEQQhqKAIAIgNBf3NBB3YgA0EGdnJBgYKECHFqIARBDGooAgAiA0F/c0EHdiADQQZ2ckGBgoQIcWohAyAEQRBqIgQgDEcNAAsLIAYgC2shBiAIIAlqIQkgA0EIdkH/gfwHcSADQf+B/AdxakGBgARsQRB2IAdqIQcgBUUNAAsgBUECdCEFIAggC0H8AXFBAnRqIQRBACEDA0AgAyAEKAIAIgNBf3NBB3YgA0EGdnJBgYKECHFqIQMgBEEEaiEEIAVBBGsiBQ0ACyADQQh2Qf+B/AdxIANB/4H8B3FqQYGABGxBEHYgB2ohBwwECyACRQ0DIAEhBCACIQMDQCAHIAQsAABBv39KaiEHIARBAWohBCADQQFrIgMNAAsMAwsgASACaiEGQQAhAiABIQMgCCEFA0AgAyIEIAZGDQICfyAEQQFqIAQsAAAiA0EATg0AGiAEQQJqIANBYEkNABogBEEEQQMgA0FvSxtqCyIDIARrIAJqIQIgBUEBayIFDQALC0EAIQULIAggBWshBwsgByAALwEMIgNPDQAgAyAHayEIQQAhBEEAIQYCQAJAAkAgCkEddkEDcUEBaw4CAAECCyAIIQYMAQsgCEH+/wNxQQF2IQYLIApB////AHEhCSAAKAIEIQUgACgCACEAA0AgBEH//wNxIAZB//8DcUkEQEEBIQMgBEEBaiEEIAAgCSAFKAIQEQAARQ0BDAMLC0EBIQMgACABIAIgBSgCDBEFAA0BIAggBmtB//8DcSEBQQAhBANAIAEgBEH//wNxTQRAQQAPCyAEQQFqIQQgACAJIAUoAhARAABFDQALDAELIAAoAgAgASACIAAoAgQoAgwRBQAhAwsgAwveAwIIfwF+QStBgIDEACAAKAIIIgNBgICAAXEiBBshCSADQYCAgARxQRd2IQoCQCAEQRV2IAJqIgQgAC8BDCIHSQRAAkACQCADQYCAgAhxRQRAIAcgBGshB0EAIQQCQAJAAkAgA0EddkEDcUEBaw4DAAEAAgsgByEEDAELIAdB/v8DcUEBdiEECyADQf///wBxIQggACgCBCEGIAAoAgAhAANAIAVB//8DcSAEQf//A3FPDQJBASEDIAVBAWohBSAAIAggBigCEBEAAEUNAAsMBAsgACAAKQIIIgunQYCAgP95cUGwgICAAnI2AghBASEDIAAoAgAiBiAAKAIEIgggCSAKECQNAyAHIARrQf//A3EhBANAIAVB//8DcSAETw0CIAVBAWohBSAGQTAgCCgCEBEAAEUNAAsMAwtBASEDIAAgBiAJIAoQJA0CIAAgASACIAYoAgwRBQANAiAHIARrQf//A3EhAUEAIQUDQCABIAVB//8DcU0EQEEADwsgBUEBaiEFIAAgCCAGKAIQEQAARQ0ACwwCCyAGIAEgAiAIKAIMEQUADQEgACALNwIIQQAPC0EBIQMgACgCACIEIAAoAgQiACAJIAoQJA0AIAQgASACIAAoAgwRBQAhAwsgAws4AAJAIAJBgIDEAEYNACAAIAIgASgCEBEAAEUNAEEBDwsgA0UEQEEADwsgACADQQAgASgCDBEFAAv3AwEHfyABKAIEIgUEQCABKAIAIQQDQAJAIANBAWohAgJ/IAIgAyAEai0AACIHwCIIQQBODQAaAkACQAJAAkACQAJAAkACQAJAAkACQCAHLQD58EFBAmsOAwABAgwLQfygwAAgAiAEaiACIAVPGywAAEFATg0LIANBAmoMCgtB/KDAACACIARqIAIgBU8bLAAAIQYgB0HgAWsODgEDAwMDAwMDAwMDAwMCAwtB/KDAACACIARqIAIgBU8bLAAAIQYgB0HwAWsOBQQDAwMFAwsgBkFgcUGgf0cNCAwGCyAGQZ9/Sg0HDAULIAhBH2pB/wFxQQxPBEAgCEF+cUFuRw0HIAZBQE4NBwwFCyAGQUBODQYMBAsgCEEPakH/AXFBAksNBSAGQUBODQUMAgsgBkHwAGpB/wFxQTBPDQQMAQsgBkGPf0oNAwtB/KDAACAEIANBAmoiAmogAiAFTxssAABBv39KDQJB/KDAACAEIANBA2oiAmogAiAFTxssAABBv39KDQIgA0EEagwBC0H8oMAAIAQgA0ECaiICaiACIAVPGywAAEFATg0BIANBA2oLIgMiAiAFSQ0BCwsgACADNgIEIAAgBDYCACABIAUgAms2AgQgASACIARqNgIAIAAgAiADazYCDCAAIAMgBGo2AggPCyAAQQA2AgALjgUCB38BfiMAQdAAayICJAAgAkEIaiAAKAIAIgMQuQIgAiACKQMINwIoIAJBAzYCNCACIAJBKGo2AjBBASEEAkAgASgCACIFIAEoAgQiBkHvoMAAIAJBMGoQlAENAAJAAkACQAJAQQIgA0ECayADQQJJGyIDQQJrDgMAAgIBCyAAIAEQJ0UNAgwDCyACQv////8PIAApAwgiCSAJQv////8PWhunIgFBkBxuNgIUIAIgAUE8biIDQTxwNgIcIAIgASADQTxsazYCKCACQQE2AkQgAkEBNgI8IAJBATYCNCACIAJBKGo2AkAgAiACQRxqNgI4IAIgAkEUajYCMCAFIAZBtO3BACACQTBqIgEQlAENAiAAKAIQIgBBwIQ9SQ0BIAEgAEHAhD1uQegHEMACIAUgAigCNCIAIAIoAjggBigCDBEFACACKAIwIABBAUEBEFMNAgwBCyAAKAIMIgRFDQAgACgCCCIBIARBA2xqIQcgA0EDRyEIQQAhAANAIAIgAEEARzYCGCACQcjtwQBBASAAGzYCFEEBIQRBACEDIAhFBEBBAiEDIAFBAmotAABBAXRB/gBxQbTvwABqIQQLIAIgAzYCICACIAQ2AhwgAiABLQAALQDowEA2AiRBASEEIAFBAWotAAAhAyACQQI2AiwgAiADQQF0Qf4AcUG078AAajYCKCACQQM2AkwgAkEDNgJEIAJBEjYCPCACQQM2AjQgAiACQRxqNgJIIAIgAkEoajYCQCACIAJBJGo2AjggAiACQRRqNgIwIAUgBkGAhsAAIAJBMGoQlAENAiAAQQFrIQAgAUEDaiIBIAdHDQALCyAFQY2vwABBASAGKAIMEQUAIQQLIAJB0ABqJAAgBAu2AwMEfwJ+AXwjAEEwayICJABBASEFAkACQCAAKAIAQQFGBEAgAiAAKAIEIgNBH3Y2AgggAkGYwMAAQQEgA0EASBs2AgQgAiADIANBH3UiBHMgBGs2AhAgAkEBNgIkIAJBAzYCHCACIAJBEGo2AiAgAiACQQRqNgIYIAEoAgAiAyABKAIEIgFBhYbAACACQRhqEJQBRQ0BDAILIAJBfyAAKwMIIgiZRAAAAAAAiMNAokQAAAAAAADgP6D8ByIGQpDOAIAiB6cgBkL//////+EJVhs2AgAgAkEEaiIEIAYgB0KQzgB+fadBkM4AEMACIAIgBkIAUiAIRAAAAAAAAAAAY3EiAzYCFCACQZjAwABBASADGzYCECACQQI2AiwgAkEBNgIkIAJBAzYCHCACIAQ2AiggAiACNgIgIAIgAkEQajYCGCABKAIAIgMgASgCBCIBQYGGwAAgAkEYahCUASACKAIEIAIoAghBAUEBEFMNAQtBACEFIAAoAhBBAUcNACACIAAoAhQ2AgQgAkEBNgIcIAIgAkEEajYCGCADIAFBpIbAACACQRhqEJQBIQULIAJBMGokACAFC9MoAxF/AX4BeyMAQfACayIDJAAgACgCACECAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQAsIghBAWtBACAIQQFLG0EBaw4CARUACyADQThqIAFBMPwKAAAgAy0ASCIKDgMCAgQBCyAAKAIIIQsgACgCBCENIAItAKAERQRAIAIQyAILIAIoAqgEBEAgA0EIOgBIIANBADYCRCADQoGAgIAQNwI8IANB+KnAADYCOCADIAIoApwENgJkIAMgAv0AAowE/QsCVCACQfmpwABBKyADQThqEM8CEM4CCyACIAIoAvwDNgKQAyADQfgBaiACQZwDakHkAPwKAAAgAkIANwP4AyACQQI6APQDIAJBAjoAzAMgAkEANgKkAyACQoCAgIDAADcCnAMCQCADLQCoAiIIQQJHBEAgAy0A0AIiBEECRw0BCyADKAL8ASEHDBMLIANB7ABqIAJBqANqQST8CgAAIAMgAi0AzwM6AGogAyACLwDNAzsBaCADQZQBaiACQdADakEk/AoAACADIAItAPcDOgCSASADIAIvAPUDOwGQASADKALYAiEFIAMoAtQCIQEgAygCgAIiBiADKAL4AUYEQCADQfgBahBOCyADKAL8ASIHIAZBA3RqIgAgBTYCBCAAIAE2AgAgBkEBaiIFQQN0IQxBACEBIAUEQCAHKAIAIQkgBgRAIAdBCGohACAMQQhrQQN2IQEDQCAJIAAoAgAiBiAGIAlLGyEJIABBCGohACABQQFrIgENAAsLQQAhASAHIQAgBSEGA0AgASAAQQRqKAIAaiAAKAIAa0EBaiEBIABBCGohACAGQQFrIgYNAAsLIANBuAFqIAFBAUEBQQEQWCADKAK8ASERIAMoArgBQQFGDQQgAygCwAEhECAFBEAgByAMaiEOQQAgCWshDyAHIQUDQCAFKAIEIhIgBSgCACIATwRAIBIgAGshBiAAIA9qIQADQCAGBEAgACABTw0VIAAgEGoiCi0AACAKQQE6AAAgBkEBayEGIABBAWohAEUNAQwVCwsgEiAJayIAIAFPDRMgACAQaiIGLQAAIAZBAToAAA0TCyAFQQhqIgUgDkcNAAsLIBEgEEEBQQEQU0GkqsAAIQFBxQAMEQsgCkEMRg0BIAItAKAERQRAIAIQyAILIAIoAqgEIQACQAJAAkAgCkEIaw4CAAECCyAARQ0PIAIgAEEBaiIAQX8gABs2AqgEDBALIAAEQCACIABBAWs2AqgEDBALIAItAJgBDQ8gAkGtqMAAQR4gAUHLqMAAQQkQ0gIQzgIMDwsgAA0OIApBCkYNBCAKQQNHDQ4gAygCTCIMRQ0OIAItAJkBQQFxDQ4gAkEQaiEFIAJBnANqIQQgAygCUCEHAkACQCACKAL8Aw0AIAIoAogBQQF0IQkgAigChAEhBgNAIAkEQCAJQQJrIQkgBi8BACAGQQJqIQZBgoACRg0BDAILCyAMQQFLDQELIAdBAk8NDyAEIAwgA0HUAGogBRDZAgwPCyAMIAIoApADayEAIAdBAkkNBQwMCyACLQC0BA0SIAIoAugBIgUgAigCCCIATw0FIAIoAgwiACADKAJEIgsgAygCPCIOakkNBiACQaABaiADKAJAIQcgAygCOCENIAIgBUEBajYC6AFBACEAAkAgDkEGRw0AIA01AAAgDUEEajMAAEIghoRC0srNq8eNHVINACADQRhqIAcgCxD5AiADKAIYIgVFDQAgBUEAIAUgAygCHCIGEPYCGyEACyANIA4gACAHIAAbIAYgCyAAGxDVAgJAAkACQAJAIA5BA0cNAEEAIQADQCAAQQNHBEAgACANaiEEIABB5KTAAGohBSAAQQFqIQBBIEEAIAQtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXFBIEEAIAUtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXFGDQEMAgsLIAchACADQfgBagJ/QQAgC0UNABpBACALayEJIAAgC2ohBAJAA0AgAC0AAEEJayIFQRdNQQBBASAFdEGbgIAEcRtFBEAgCUEBaiEIIAcgC2pBAWshBUEAIQYDQCAFIAZqLQAAQQlrIgRBF0sNA0EBIAR0QZuAgARxRQ0DIAYgCEYgBkEBayEGRQ0AC0EADAMLIABBAWohACAJQQFqIgkNAAsgBCEAQQAMAQsgBiAJawsiBkEAQQFBARBYIAMoAvwBIQggAygC+AFBAUYNCyADKAKAAiEFAkAgBkUiBA0AIAQNACAFIAAgBvwKAAALIAIpAqQBIRMgAiAGNgKoASACKAKkASEKIAIgBTYCpAEgAigCoAEhDyACIAg2AqABIAIgAf0AAhz9CwKsASACIAEoAiw2ArwBIA9BgICAgHhGDQAgE0IgiKchDAJ/IAtFBEAgByEAQQAMAQtBACALayEJIAcgC2ohBCAHIQACQANAIAAtAABBCWsiBUEXTUEAQQEgBXRBm4CABHEbRQRAIAlBAWohCCAHIAtqQQFrIQVBACEGA0AgBSAGai0AAEEJayIEQRdLDQNBASAEdEGbgIAEcUUNAyAGIAhGIAZBAWshBkUNAAtBAAwDCyAAQQFqIQAgCUEBaiIJDQALIAQhAEEADAELIAYgCWsLIAxHDQEgE6cgACAMEMcBIA8gCkEBQQEQUw0CCyAOQQdHDRVBACEAA0AgAEEHRg0DIAAgDWohBCAAQeekwABqIQUgAEEBaiEAQSBBACAELQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxQSBBACAFLQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxRg0ACwwVCyAPIApBAUEBEFMLQZWlwABBIyABEM8CIQAMCwsgByEAIANB+AFqAn9BACALRQ0AGkEAIAtrIQYgACALaiEEAkADQCAALQAAQQlrIgVBF01BAEEBIAV0QZuAgARxG0UEQCAGQQFqIQggByALakEBayEFQQAhCQNAIAUgCWotAABBCWsiBEEXSw0DQQEgBHRBm4CABHFFDQMgCCAJRiAJQQFrIQlFDQALQQAMAwsgAEEBaiEAIAZBAWoiBg0ACyAEIQBBAAwBCyAJIAZrCyIFQQBBAUEBEFggAygC/AEhBiADKAL4AUEBRg0IIAMoAoACIQgCQCAFRSIEDQAgBA0AIAggACAF/AoAAAsgAikCxAEhEyACIAU2AsgBIAIoAsQBIQUgAiAINgLEASACKALAASEIIAIgBjYCwAEgAiAB/QACHP0LAswBIAIgASgCLDYC3AEgCEGAgICAeEYNEiATpyATQiCIpxCFAyEEIAcgCxCFAyAIIAVBAUEBEFNB/wFxIARB/wFxRg0SQe6kwABBJyABEM8CIQAMCgsgAiACLQC0BCADLQBJIgBBDnFBCkZyOgC0BCADIAA6ALgBIAMgAjYCgAIgAyADQThqNgL8ASADIANBuAFqNgL4ASACLQCYAQ0RAkAgAi0AmQFBAUYEQCAAQQVrDgcTAQoKCgEKAQsgAEELSw0AQQEgAHRBgBdxDQkLIAItAKAEQQNGBEAgAkGABGogARDdAgwSCyACIANB+AFqEMwCIANBOGoQygIMEQsgAi0AoAQNCyACQRBqIAMoAjggAygCPBDaAgwQCyADKALAARogERBkAAsgAiADKQJMNwKsBAwJCyAEIAwgA0HUAGogBRDZAgwGC0HSpcAAQRogAEHspcAAQQMgARDRAiEADAQLQbilwABBGiAAQfGjwABBBCABENECIQAMAwsgAygCgAIaIAgQZAALIAMoAoACGiAGEGQACyACIANB+AFqEMwCEM4CDAgLIAIgABDOAgwHCyAAQQJPDQEgAkGgAWoQ1AINASACQdSowABBEyABQeeowABBKRDSAhDOAgwBCyACQQE2AqgEIAIgAf0AAhz9CwKMBCACIAEoAiw2ApwECwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAItAKAEQQFrDgQBAA0OFwsgAkEBOgCgBCACLQChBCEAIAMgAykCODcCgAIgA0EBNgL8ASADIAA6AJQBIAMgA0GUAWo2AvgBIANBuAFqIANB+AFqQQIQWgJAIApBBEcEQCADKAK8ASEADAELIANBEGogAkGoAmoiBCADKAK8ASIAIAMoAsABIgcgAi0AuARBABCXAiADLwEQDQIgA0EIaiAEIAAgB0EHQQAQlwIgAy8BCA0CCyADKAK4ASAAQQFBARBTCyACQagCaiEMIAJBiAJqIQUgAkGAAWohBiACQRBqIQogAigClAMgAigCiAEiACACKAKYA0ZxIQQgAS0AEEECaw4JAQQFBwYJAgMKFQtBgKfAAEEXIAFBl6fAAEEnENICIQYgAygCuAEgAEEBQQEQUwwPCyAKIAEoAgAgASgCBBDaAgwTCwJAIAIoAqgEIgcgAigCBCIATQRAIAItAKICQQdGDQEgAyACKQOQAjcDuAEgAyAC/QADmAL9CwPAASACLwGIAiEAIANB+AFqIAVB+AD8CgAAIAIoAogDIgEgAigCgANGBEAgAkGAA2oQTQsgAigChAMgAUH4AGxqIANB+AFqQfgA/AoAACACIAFBAWo2AogDIAwgACADQbgBahCiAyACQQc6AKICIAIoAogBIgAgAigCgAFGBEAgBhBMCyACKAKEASAAQQF0akGAgAI7AQAgAiAAQQFqNgKIAQwUCyACQb6pwABBJSAAQeOpwABBBSABENECEM4CDBMLIApBkKnAAEEuIAEQzwIgARDbAiACIAc2AqQEIAJBAzsBoAQMEgsgBRDXAiACKAKIASIAIAIoAoABRgRAIAYQTAsgAigChAEgAEEBdGpBgYACOwEAIAIgAEEBajYCiAEMEQsgBCABKAIYIgdFcUUNCgwJCyADQfgBaiACIAEQywIgAy8B+AENByAC/QAD4AIhFCACLwH8AiEBIAwgAy8B+gEiBxCeAyEAIAIgATsBoAIgAiAU/QsDkAIgAiAHOwGIAiACIAA6AKICIAIoAogBIgAgAigCgAFGBEAgBhBMCyACKAKEASAAQQF0aiAHOwEAIAIgAEEBajYCiAEMDwsgDBDqAUIAUg0BCyAKIAEtABEQ3AIMDQsgCiABLQASENwCDAwLIAQNBCABKAIEBEAgAiABKAIALQAAOgChBCACQQI6AKAEIAogAS0AERDcAgwMC0EAQQBB6KnAABCVAQALIAIoAqgERQ0KIAEoAhQhByABKAIYIgBBAUcEQCAKIAcgABDaAgwLCyAHLQAAQSpGDQogCiAHQQEQ2gIMCgsgAigCqAQgAigCpARPBEAgAkGABGogARDdAgwKCyACKAKIBCEBIAJBADYCiAQgAigCgAQgAigChAQhByACQoCAgIAQNwOABCACQRBqIAcgARDaAgJAIAItAKAEQQNHDQAgAi0AoQRBAXFFDQAgAkGIAmoQ1wIgAigCiAEiASACKAKAAUYEQCACQYABahBMCyACKAKEASABQQF0akGBgAI7AQAgAiABQQFqNgKIAQsgAkEBOgCgBCAHQQFBARBTDAkLIApBBEcNCCACQQU6AKAEIANB+AFqIAIgARDLAiADLwH4AUEBRw0ICyADKAL8ASEGDAILIAwgASgCACIHIAEoAgQiACAHIAAgAi0AuAQQhgIgByAAIAEoAiQgASgCKBDQAiEGDAELIAIgADYCmAMgAkEBNgKUAyACLQD+AiEAIAIoAqgERQRAIAANBiAHRQ0GIAEoAhRBAUcNBiACKAL4AiACKAJgQQFqTQ0GIAhBAXFFDQZBvqfAAEE0IAEQzwIhBgwBCyAADQUgB0ECSQ0FIAItAKICQQdHDQVBAUEAIAFB8qfAAEE7ENICIQYLIAIgBiABEMoCDAQLIBEgEEEBQQEQUyADKALUAkEBRw0BIAMoAtgCQQJJDQEgA0HsAGogA0GUAWpBJPwKAAAgAyADLQCSAToAaiADIAMvAZABOwFoQb6nwAAhASAEIQhBNAshBSADQbgBaiADQewAakEk/AoAACADIAMvAWg7AN0BIAMgAy0AajoA3wEgAyAIOgDcASAIQQFxDQAgAygCvAEiACACKAKIAU0EQCACIAA2AogBCyADKALAASIAIAIoAnxNBEAgAiAANgJ8CwJAIAMoAsQBIgggAkGMAWoiBCgCCCIASw0AIAQgCDYCCCAAIAhGDQAgACAIayEAIAQoAgQgCEECdGohCANAIAgoAgAQjQEgCEEEaiEIIABBAWsiAA0ACwsgA0EBNgL0ASADIANBuAFqNgLwASADQeQBakHon8AAIANB8AFqEGFBEyABIAUQ3gEgAygC6AEiASADKALsASADKALQASADKALUARDQAiEAIAIoApQBIgUgAigCjAFGBEAgBBBQCyACKAKQASAFQQJ0aiAANgIAIAJBAToAmAEgAiAFQQFqNgKUASADKALkASABQQFBARBTCyACQRBqIQUgAygC+AEgB0EEQQgQUwJAIAIoAqwEIgRFDQAgAigCsAQhCCADQTBqIAJBoAFqIgBB3aTAAEEGENMCAkAgAygCMEEBRw0AIANBKGogAkHwAWooAgAgAkH0AWooAgAgAygCNBDWAiADKAIoIQcCQAJAIAMoAiwiAQ4CAgABCyAHLQAAQT9GDQELIAhBAUYEQCAELQAAQSpGDQILIAEgCEYEQCAHIAQgCBDHAUUNAgsgA0EgaiAHIAEQ+QICQCADKAIgIgBFDQAgAygCJCAIRw0AIAAgBCAIEMcBRQ0CCyAFIAQgCBDaAgwBCyAAQd2kwABBBiAEIAgQ1QILQQAhAANAIAAgAmoiBEHsAWoiASgCACEHIAEgBEHoAGoiASgCADYCACABIAc2AgAgAEEEaiIAQQxHDQALIA0gBSALKAIQEQEACyACEMkCCyADQfACaiQAC50IAgd/AX4jAEHQAGsiAyQAIAAoAgAhAiADIAAoAgw2AgwgAyAAKQIENwIEAkACQAJAAkACQAJAIAEtABAiBUECaw4CAQIACyACKAIgRQ0EDAMLIAIoAiAiAEUNAwwBCyACKAIgIgBFDQIgASgCFA0BCyAAQcAARw0BCyACKAIgIQcgAkEANgIgIAIpAhghCSACQoCAgIDAADcCGCADIAc2AhggAyAJNwMQAkACQAJAIAcEQCADKAIUIQAgBUEERgRAIAEoAgAgASgCBBDoAiEEIAAtACBBA0YEQCAERQ0FIAIoAiwiBEUNBSAAKAIkIgYgACgCKHJBAkkNBSAGIARrQQJPBEAgACgCFCIEIAIoAjRrIgZBACAEIAZPG0EBSw0GCyAAKAIIIQQgACgCBCEGIAMgAEEMaiIIKAIQNgIwIAMgCP0AAgD9CwMgIAIgBiAEIANBIGogA0EEahDkAgwFCyAEDQQgAS0ALEEBcUUNBAwDCyAALQAgQQNHDQEMAwtBAEEAQczBwAAQlQEACwJAAkAgBUENTQRAQQEgBXRBh9AAcQ0DIAVBBEYNASAFQQxGDQILIAJBJGogARDmAkUNAwwCCyABLQAsQQFHDQIMAQsgAS0AESIEQQpLDQFBASAEdEGTCHFFDQELIABBATYCKCAAQeOkwAA2AiQgAEEKOgAgCyAAQSBqIQAgB0EsbCEHIANBPGohBCADQTBqIQYDQCAGIAAoAgg2AgggBiAAKQIANwIAIAQgAEEUayII/QACAP0LAgAgBCAIKAIQNgIQIANCATcCKCADIABBHGspAgA3AiAgAiADQSBqIANBBGoQ5QIgAEEsaiEAIAdBLGsiBw0ACyADQRBqEIsBCwJAAkACQAJAAkACQAJAIAItADhBAmsOAwEBAAILIAVBA0cNASACKAIoDQEMAgsgBUEEa0EDTw0AIAEoAgQiACACKAIURw0AIAEoAgAgAigCECAAEMcBDQAgAi0AOkEBcUUNAQsgAigCIEUNAQsgASgCACEAIANBIGogASgCBCIFQQBBAUEBEFggAygCJCEHIAMoAiBBAUYNAiADKAIoIQQCQCAFRSIGDQAgBg0AIAQgACAF/AoAAAsgAigCICIGIAIoAhhGBEAjAEEQayIAJAAgAEEIaiACQRhqIgggCCgCAEEBQQRBLBBVIAAoAggiCEGBgICAeEcEQCAAKAIMGiAIEGQACyAAQRBqJAALIAIoAhwgBkEsbGoiACAFNgIIIAAgBDYCBCAAIAc2AgAgACABQRxqIgX9AAIA/QsCDCAAIAUoAhA2AhwgACABQRBqIgEpAgA3AiAgACABKAIINgIoIAIgBkEBajYCIAwBCyACIAEgA0EEahDlAgsgA0HQAGokAA8LIAMoAigaIAcQZAALXAECfyMAQRBrIgIkACACQQRqQQEgASABKAJ4IgFB+ABLIgMbQQAgASADGxCbASACKAIIIQEgAEEAIAIoAgwgAigCBCIDGzYCBCAAQQEgASADGzYCACACQRBqJAALWwECfyMAQRBrIgIkACACQQRqQQEgASABKAIIIgFBCEsiAxtBACABIAMbEJsBIAIoAgghASAAQQAgAigCDCACKAIEIgMbNgIEIABBASABIAMbNgIAIAJBEGokAAsYACABQa/vwABBqu/AACAALQAAG0EFECILLwEBfyMAQRBrIgIkACACQQhqIAAtAAAQsgMgASACKAIIIAIoAgwQIiACQRBqJAALGgAgASAALQAAQQF0Qf4AcUG078AAakECECIL/wIBEn8gAS0AMSICQQ1rQQUgAkEMSyIEG0ECdEH8B3EhAyABKAIYIQUgBEUEQCACQQJ0IgIoArj5QSEHIAIoAoT5QSEICyADKALc+EEhBCADKAK0+EEhAyABKAIIIQkgASgCBCEKIAEtADBBAnQiAigCjPpBIQsgAigC7PlBIQwgAS0ALyENIAEtAC4hDiABLQAtIQ8gAS0ALCEQIAEoAhQhESABKAIQIRICQCAFQYCAgIB4RgRAQQAhAgwBCyABKAIgIRMgASgCHCECIAEoAighBSABKAIkIQFBASEGCyAAIAg2AjQgACAHNgIwIAAgCTYCJCAAIAo2AiAgACADNgIcIAAgBDYCGCAAIAs2AjwgACAMNgI4IAAgETYCLCAAIBI2AiggAEECNgJEIAAgEDYCACAAIBM2AkwgACACNgJIIAAgBTYCFCAAIAY2AhAgACABNgIMIAAgBjYCCCAAIA82AgQgACANQQF0Qf4AcUG078AAakEAIA5BAXEbNgJACykBAX8gACgCCCEDIAEgAhBCIQEgACgCBCADIAEQvAEgACADQQFqNgIICxgAIAMgBBBCIQMgACABIAIQ1AMgAxDTAwsXACADuBBBIQMgACABIAIQ1AMgAxDTAwsuAAJ/IAQEQCAEIAUQQgwBC0GBCEGACCAALQAAGwshBCABIAIgAxDUAyAEENMDCxoAIAAgASACENQDQYIIQYMIIANBAXEbENMDC5sBAQR/IwBBEGsiByQAELsBIQgCfwJAIAYEQCAGQdAAbCEJQQAhBgNAIAdBCGogBSABEMEDIAcoAgwhCiAHKAIIQQFxDQIgCCAGIAoQvAEgBkEBaiEGIAVB0ABqIQUgCUHQAGsiCQ0ACwsgAiADIAQQ1AMgCBDTA0EADAELIAgQkwFBAQshBSAAIAo2AgQgACAFNgIAIAdBEGokAAsJACAAQQA2AgALSwAgACgCAEGAgICAeEcEQCABKAIAIAAoAgQgACgCCCABKAIEKAIMEQUADwsgASgCACABKAIEIAAoAgwoAgAiACgCACAAKAIEEJQBC5IBAgJ/AX4jAEEgayICJAAgASgCAEGAgICAeEYEQCABKAIMIQMgAkEANgIcIAJCgICAgBA3AhQgAkEUakGA9sEAIAMoAgAiAygCACADKAIEEJQBGiACIAIoAhwiAzYCECACIAIpAhQiBDcDCCABIAM2AgggASAENwIACyAAQez3wQA2AgQgACABNgIAIAJBIGokAAvsAQICfwF+IwBBMGsiAiQAIAEoAgBBgICAgHhGBEAgASgCDCEDIAJBADYCLCACQoCAgIAQNwIkIAJBJGpBgPbBACADKAIAIgMoAgAgAygCBBCUARogAiACKAIsIgM2AiAgAiACKQIkIgQ3AxggASADNgIIIAEgBDcCAAsgASgCCCEDIAFBADYCCCABKQIAIQQgAUKAgICAEDcCACACIAM2AhAgAiAENwMIQQRBDBDLAyIBRQRAQbDJwgBBAToAAAALIAEgAigCEDYCCCABIAIpAwg3AgAgAEHs98EANgIEIAAgATYCACACQTBqJAALHAAgASgCACAAKAIAIAAoAgQgASgCBCgCDBEFAAsMACAAIAEpAgA3AwALEwAgAEHc98EANgIEIAAgATYCAAtJAQJ/IAEoAgQhAiABKAIAIQNBBEEIEMsDIgFFBEBBsMnCAEEBOgAAAAsgASACNgIEIAEgAzYCACAAQdz3wQA2AgQgACABNgIACxIAIABBCHQgAEGA/gNxQQh2cgsEACAAC4MCAQd/IwBBEGsiAyQAQQohAiAAKAIAIgQhACAEQegHTwRAA0AgA0EGaiACaiIFQQRrIAAiBiAAQZDOAG4iAEGQzgBsayIHQf//A3FB5ABuIghBAXQvALHvQTsAACAFQQJrIAcgCEHkAGxrQf//A3FBAXQvALHvQTsAACACQQRrIQIgBkH/rOIESw0ACwsgAEEJSwRAIAJBAmsiAiADQQZqaiAAIABB//8DcUHkAG4iAEHkAGxrQf//A3FBAXQvALHvQTsAAAtBACAEIAAbRQRAIAJBAWsiAiADQQZqaiAAQQF0LQCy70E6AAALIAEgA0EGaiACakEKIAJrECMgA0EQaiQACxYCAW8BfyAAEAAhARBDIgIgASYBIAILFgEBbyAAIAEQASECEEMiACACJgEgAAvbAgEFfyMAQRBrIgMkAAJAQbTJwgAoAgANAEG0ycIAQX82AgBBwMnCACgCACIBQbzJwgAoAgAiAEYEQCABIQBBuMnCACgCACICIAFGBEDQb0GAASABIAFBgAFNGyIA/A8BIgJBf0YNAgJAQcTJwgAoAgAiBEUEQEHEycIAIAI2AgAMAQsgASAEaiACRw0DCyAAQbjJwgAoAgAiAiABa0sEQCADQQRqIAJB9KfCACgCACAAIAFqIgJBBEEEEFQgAygCBA0DQfSnwgAgAygCCDYCAEG4ycIAIAI2AgALQbzJwgAoAgAhAAsgACACTw0BQfSnwgAoAgAgAEECdGogAUEBajYCAEG8ycIAIABBAWoiADYCAAsgACABTQ0AQcDJwgBB9KfCACgCACABQQJ0aigCADYCAEG0ycIAQbTJwgAoAgBBAWo2AgBBxMnCACgCACADQRBqJAAgAWoPCwALcAEBfwJAIABBhAhPBEAgANBvJgFBtMnCACgCAA0BIABBxMnCACgCACIBSQ0BIAAgAWsiAEG8ycIAKAIATw0BQfSnwgAoAgAgAEECdGpBwMnCACgCADYCAEHAycIAIAA2AgBBtMnCAEEANgIACw8LAAsyAQF/IAIgAxDLAyIEBEAgAyABIAEgA0sbIgEEQCAEIAAgAfwKAAALIAAgAhDMAwsgBAsOACABBEAgACACEMwDCws6AQF/AkAgAWlBAUcNACABQQAgAEGAgICAeCABa00bIgJFDQAgAARAIAIgABDLAyIBRQ0BCyABDwsACwIAC6wBAQZ/IwBBEGsiAiQAAkACQCABKAIAQYCAgIB4RwRAIAAgASgCCDYCCCAAIAEpAgA3AgAMAQsgASgCBCEFIAJBBGogASgCCCIBQQBBAUEBEFggAigCCCEDIAIoAgRBAUYNASACKAIMIQQCQCABRSIGDQAgBg0AIAQgBSAB/AoAAAsgACABNgIIIAAgBDYCBCAAIAM2AgALIAJBEGokAA8LIAIoAgwhByADEGQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEBQQMQVSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQZAALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEgEFUgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEGQACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQJBAhBVIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBkAAsgAUEQaiQAC0YBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEIQfgAEFUgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEGQACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBCBBVIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBkAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQQwQVSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQZAALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEEEFUgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEGQACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBEBBVIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBkAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQRQQVSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQZAALIAFBEGokAAtcAQF/IwBBEGsiBCQAAn8gAEUEQEEAIQAgBEEMagwBCyAEIAI2AgwgACADbCEAIARBCGoLIAA2AgACQCAEKAIMIgBFDQAgBCgCCEUNACABIAAQzAMLIARBEGokAAvnAQIDfwF+IwBBEGsiByQAQQEhCEEEIQYCQAJAIAWtIAOtfiIJQiCIpw0AIAmnIgNBgICAgHggBGtLDQACfyABRQRAQQAhBiAHQQxqDAELIAcgBDYCDCABIAVsIQYgB0EIagsgBjYCAAJAAkACfwJAIAcoAgwEQCAHKAIIIgFFBEAgAw0CIAQMAwsgAiABIAQgAxBFDAILIAMNACAEIQYMAgsgBCADEMsDCyIGDQAgACAENgIEDAELIAAgBjYCBEEAIQgLQQghBgwBC0EAIQMLIAAgBmogAzYCACAAIAg2AgAgB0EQaiQAC6YBAQF/IwBBEGsiBiQAAn9BACADIAIgA2oiAksNABogBkEEaiABKAIAIgMgASgCBCACIANBAXQiAyACIANLGyICQQhBBCAFQQFGGyIDIAIgA0sbIgMgBCAFEFQgBigCBEEBRgRAIAYoAgwhAiAGKAIIDAELIAYoAgghAiABIAM2AgAgASACNgIEQYGAgIB4CyEDIAAgAjYCBCAAIAM2AgAgBkEQaiQAC0IBAn8jAEEQayIFJAAgBUEIaiAAIAEgAiADIAQQVSAFKAIIIgBBgYCAgHhHBEAgBSgCDCEGIAAQZAALIAVBEGokAAuzAQEEfyMAQRBrIgYkAAJ/IAEoAgAiBUUEQCAGQQxqIQdBAAwBCyAGIAM2AgwgASgCBCEIIAZBCGohByAEIAVsCyEFIAcgBTYCAAJAIAYoAgwiBQRAIAYoAgghBwJAIAJFBEAgB0UNASAIIAUQzAMMAQsgCCAHIAUgAiAEbCIEEEUiA0UNAgsgASACNgIAIAEgAzYCBAtBgYCAgHghBQsgACAENgIEIAAgBTYCACAGQRBqJAALpgECAX8BfiAAAn8CQAJAAkAgBK0gAa1+IgZCIIinDQAgBqciBEGAgICAeCADa0sNACAEDQEgACADNgIIIABBADYCBEEADAMLIABBADYCBAwBCyADIAQQywMhBQJAAkAgAkUEQCAFDQEMAgsgBUUNASAERQ0AIAVBACAE/AsACyAAIAU2AgggACABNgIEQQAMAgsgACAENgIIIAAgAzYCBAtBAQs2AgALXQEDfyAAKAIMIgEEQCAAQRBqKAIAIgIoAgAiAwRAIAEgAxEDAAsgAigCBARAIAEgAigCCBDMAwsLAkAgAEF/Rg0AIAAgACgCBEEBayIBNgIEIAENACAAQQQQzAMLC8gBAQV/IwBBIGsiAyQAIAFBBGohBSACIQQDQCAFKAIAIAZqIQYgBUEIaiEFIARBAWsiBA0ACyADQRRqIAZBAEEBQQEQWCADKAIYIQQgAygCFEEBRwRAIAEgAkEDdGohAiADQQA2AhAgAyADKAIcNgIMIAMgBDYCCANAIANBCGogASgCACIEIAQgAUEEaigCAGoQEiABQQhqIgEgAkcNAAsgACADKAIQNgIIIAAgAykCCDcCACADQSBqJAAPCyADKAIcIQcgBBBkAAtVAQF/IAAoAgAgACgCCCICa0ECTQRAIAAgAkEDQQhBCBBWIAAoAgghAgsgACACQQNqNgIIIAAoAgQgAkEDdGoiACABKQMANwMAIAAgAf0AAwj9CwMIC2oBA38jAEEQayICJAACQCAAIAEoAggiAyABKAIASQR/IAJBCGogASADQQhBCBBXIAIoAggiA0GBgICAeEcNASABKAIIBSADCzYCBCAAIAEoAgQ2AgAgAkEQaiQADwsgAigCDCEEIAMQZAALagEDfyMAQRBrIgIkAAJAIAAgASgCCCIDIAEoAgBJBH8gAkEIaiABIANBBEEEEFcgAigCCCIDQYGAgIB4Rw0BIAEoAggFIAMLNgIEIAAgASgCBDYCACACQRBqJAAPCyACKAIMIQQgAxBkAAsjAQF/IAAoAgAgACgCCCICayABSQRAIAAgAiABQQRBBBBWCwsjAQF/IAAoAgAgACgCCCICayABSQRAIAAgAiABQQFBARBWCwuyAgEGfyMAQSBrIgMkAAJAAkACQCABBEAgA0EUaiACQQBBBEEEEFggAygCGCEBIAMoAhRBAUYNAiADQQA2AhAgAyADKAIcNgIMIAMgATYCCCADQQhqIAIQXiADKAIMIgUgAygCECIBQQJ0aiEEAkACQCACQQJPBEAgAkECdEEEayIGBEAgBEH/ASAG/AsACyABIAJqIgJBAWshASAFIAJBAnRqQQRrIQQMAQsgAkUNAQsgBEF/NgIAIAFBAWohAQsgACADKQIINwIAIAAgATYCCAwBCyADQRRqIAJBAUEEQQQQWCADKAIYIQEgAygCFEEBRg0CIAMoAhwhBCAAIAI2AgggACAENgIEIAAgATYCAAsgA0EgaiQADwsgAygCHCEHIAEQZAALIAMoAhwhCCABEGQAC5IBAQV/IwBBEGsiAyQAAkACQCACQQFxBEAgA0EEaiACQQF2IgJBAEEBQQEQWCADKAIIIQQgAygCBEEBRg0CIAMoAgwhBQJAIAJFIgYNACAGDQAgBSABIAL8CgAACyAAIAI2AgggACAFNgIEIAAgBDYCAAwBCyAAIAEgAhBiCyADQRBqJAAPCyADKAIMIQcgBBBkAAu5AwEGfyMAQRBrIgUkAAJAAkACQAJAAkACQAJAIAJBAXEEQCACQQF2IQMMAQsgAS0AACIDRQ0BIAEhBANAIARBAWohBAJAIAPAQQBIBEAgA0H/AXFBgAFGBEAgBiAELwAAIgNqIQYgAyAEakECaiEEDAILIAQgA0EDcUEIeCIIQQV0QYCAgIAEcSAIQQd0ckEddmogA0EBdkECcWogA0ECdkECcWohBCAGRSAHciEHDAELIAQgA0H/AXEiA2ohBCADIAZqIQYLIAQtAAAiAw0AC0EAIQMgByAGQRBJcQ0AIAZBAXQiA0EASA0ECyADDQELQQEhBEEAIQMMAQtBASADEMsDIgRFDQILIAVBADYCCCAFIAQ2AgQgBSADNgIAIAVB8O3BACABIAIQlAFFDQIjAEEgayIAJAAgAEHWADYCBCAAQZjuwQA2AgAgAEGI7sEANgIMIAAgBUEPajYCCCAAIABBCGqtQoCAgICAA4Q3AxggACAArUKAgICAkAOENwMQQcKOwAAgAEEQakHw7sEAEJYBAAsQYwALQQEQZAALIAAgBSgCCDYCCCAAIAUpAgA3AgAgBUEQaiQACxIAQcztwQBBI0Hg7cEAEJYBAAsVACAABEBBsMnCAEEBOgAAAAsQYwALFwBB+PvBACAAQT9xIAFBAEcQ1wEQxAML5wECB34Bf0GA/MEAKQMAIgJB+PvBACkDAIQhA0Gg/MEAKQMAIgBBmPzBACkDACIBhSEEIAAgAYMiAUGo/MEAKQMAIgWEIQZBkPzBACkDACAAIAGFhCAFhCEBQdyHwgAhB0IAIQADQCAHIAEgAIinQf8BcUEDdCkDyMZAIAMgAIinQf8BcUEDdCkDyMZAfCAEIACIp0H/AXFBA3QpA8jGQEIBhnwgBiAAiKdB/wFxQQN0KQPIxkBCAoZ8IAIgAIinQf8BcUEDdCkDyMZAQgOGfDcAACAHQQhqIQcgAEIIfCIAQsAAUg0ACwsHAEHch8IAC6YEAgd/An4jAEEwayICJAACQAJAAkACfyABQYGt4gRPBEAgAkEBNgIcIAJBoK3BADYCGCACQSRqIgBBqYvAACACQRhqEGFBFSAAEN0BDAELIAJBDGogAEEARyABEKcCIAIoAgwiA0GCgICAeEcNASACKAIQCxDCAyEDDAELQbPcwAAhAUECIQBBgICAgHghBQJAAkACQCADQf////8HayADQR91cUEBaw4CAgEACyACKAIQIQYgAkEkaiACKQIQIglCIIgiCqciBEEAQQRBBBBYIAIoAighACACKAIkQQFGDQMgAkEANgIgIAIgAigCLDYCHCACIAA2AhggAkEYaiAEEF4gAigCICEAIAIgCkIAUgR/IAmnIQEgACAEaiACKAIcIABBAnRqIQADQCAAIAEvAQA2AgAgAUECaiEBIABBBGohACAEQQFrIgQNAAsFIAALNgIgIAIoAhghBSACKQIcIQkgAyAGQQJBAhBTQbDcwAAhAUEDIQAMAQtBtdzAACEBQQchAAsQvQEiA0HO2sAAQQcgASAAEDEgBUGAgICAeEYNACAJpyEHELsBIQYgCUIgiCIJQgBSBEAgCadBAnQhBEEAIQEgByEAA0AgBiABIAAoAgC4EEEQvAEgAUEBaiEBIABBBGohACAEQQRrIgQNAAsLIANBltnAAEEEENQDIAYQ0wMgBSAHQQRBBBBTCyACQTBqJAAgAw8LIAIoAiwhCCAAEGQACxIBAW8gACABEGgiACUBIAAQRAtIAQF/IABBgOABIABBgOABSSIBGyEAAkACQCABRQRAQfj7wQAQ6gFQDQEMAgtB+PvBACAAEOYBRQ0BCyAAEOkBQf8BcQ8LQX8LGQBB0PzBAEH4+8EAQQEQ6AFB2IfCACgCAAsNAEH4+8EAEOoBEMQDC7oNAhN/AX4jAEGwAWsiBSQAIAVBEGoiBiACNgIEIAYgATYCACAFKAIQIQ0gBSgCFCEOIAUgAzYCJCAFQQA2AjAgBUKAgICAgAE3AiggBSAEQQFGIhQ6AEQgBUEUNgJAIAUgDjYCPCAFIA02AjggBSAFQSRqNgI0IAVBoAFqIQ8gBUHoAGpBBHIhECAFQYQBaiERIAVBnAFqIRIgBUE4aiEVA0AgBUHIAGogFRDCAgJAAkAgBQJ/AkACQAJAIAUoAkgEQCAFKAJkIQcgBSgCYCEGIAUoAlghAQJAIAUoAlxBA2sOAgACCAsCQCABLQAAQeMAaw4DAAgDCAsCfyABLQABIgJB4QBHBEAgAkHsAEYNBSACQfMARw0JIAEtAAJB7ABHDQlBACEMQQYMAQsgAS0AAkHsAEcNCEEBIQxBBQshCEEAIQkgBUEANgKIASAFQoCAgIAQNwKAAUEBIRMDQAJAIAdFDQAgBiAHaiEEA0AgBiEDQQAhAgJAAkADQCACIANqLQAAIgFBIUkNASABQSJGDQEgAUEsRg0BQQEhASADIAJBAWoiAmogBEcNAAsgAyEGIAchAgwBCyADIAJBAWoiAWohBiAHIAFrIQdBACEBCwJAAkACfwJAAkAgAkEDaw4DAAMBAwsgDA0CIAMtAAEiCiELIAMtAAIiBAwBCyAMRQ0BIAMtAAQhBCADLQADIQogAy0AASELIAMtAAILIRYgAy0AACEDIA9BgIKIGDYCAEEAIQIDQCADIAIgD2otAAAiFy0A6MBARwRAIAJBAWoiAkEERw0BDAILCyALQeEAayICIBZBMWsiA3JB/wFxQQdLDQAgCkHhAGsiCiAEQTFrIgRyQf8BcUEHTQ0BCyABDQIgBiAHaiEEIAcNAQwCCwsgBSgCgAEgCUYEQCAFQYABahBKIAUoAoQBIRMLIBMgCUEDbGoiCyAEQRN0IApBEHRyIANBA3QgAnJB/wFxQQh0ciAXciICOwAAIAtBAmogAkEQdjoAACAFIAlBAWoiCTYCiAEgAUUNAQsLIBAgBSgCiAE2AgggECAFKQKAATcCACAFIAg2AmgMBgsgBSAFKQIoNwMYIAUgBSgCMDYCICAOBEAgDUEBEMwDCyAFIAVBGGoQXCAAIAUpAwA3AgAgBUGwAWokAA8LIAEtAABB5QBHDQUgAS0AAUH2AEcNBSABLQACQeEARw0FIAEtAANB7ABHDQUgBUGYAWogBiAHEL0CIAUoApgBIgFBAkYNBSARIBIoAhA2AhAgESAS/QACAP0LAgAgBSABNgKAASAFQegAaiAFQYABaiAUQRQQvAIgBSgCaCEIDAMLIAEtAAFB7QBHDQQgAS0AAkH0AEcNBCAFQZgBaiAGIAcQugJBByAFKAKgASIBQYCU69wDRg0BGiAFKQOYASEYIAUgATYCeCAFIBg3A3BBAwwBCyABLQACQesARw0DIAVBmAFqIAYgBxC6AkEHIAUoAqABIgFBgJTr3ANGDQAaIAUpA5gBIRggBSABNgJ4IAUgGDcDcEECCyIINgJoCyAIQQdGDQELIAUoAiQhASAFQQhqIAgQuQICQAJAIAFBBEsNACAFKAIMIgIgAUEDdEHY6MAAaiIBKAIERw0AIAEoAgAgBSgCCCACEMcBRQ0BCyAFQegAahCOAQwBCyAFKAJ4IQIgBSkDcCEYIAUoAmwhBgJAAkACQEECIAhBAmsgCEECSRtBAmsOAwACAgELIAUgBSgCfLhEAAAAAAAA8L8gAkEBcRs5A1ggBSAGtyAYvyAIQQFxIgEbOQNQIAVEAAAAAAAA8D9EAAAAAAAAAAAgARs5A0ggBUEoaiAFQcgAahBbDAILIAUoAjAiAyAFKAIoRgRAIwBBEGsiASQAIAFBCGogBUEoaiIEIAQoAgBBAUEIQQgQVSABKAIIIgRBgYCAgHhHBEAgASgCDBogBBBkAAsgAUEQaiQACyAFKAIsIANBA3RqIBi6RAAAAAAAQI9AoiACQcCEPW64oDkDACAFIANBAWo2AjAMAQsgGKchAwJAIBhCIIgiGFANACADIBinQQNsaiEHIAMhAgNAIAItAAAiAUEERg0BIAJBA2ogBSACLwABIgJBCHZBP3E2AogBIAUgAkE/cTYChAEgBSABNgKAASAFQYABaiECQQAhAQNAIAVByABqIAFqIAIoAgC4OQMAIAJBBGohAiABQQhqIgFBGEcNAAsgBSAFKQNYNwOoASAFIAX9AANI/QsDmAEgBUEoaiAFQZgBahBbIgIgB0cNAAsLIAYgA0EBQQMQUwwACwALKgEBfyMAQRBrIgQkACAEIAAgASACIAMQbSAEKAIAIAQoAgQgBEEQaiQAC9AIAwl/AX4BfCMAQfAAayIFJAAgBUEYaiIGIAE2AgQgBiAANgIAIAUoAhwhCCAFKAIYIQkgBSAENgJIIAUgAzYCRCAFIAQ2AkAgBUEQaiAFQUBrEFxBACEEIAUoAhQhBiAFKAIQIQMgAkEETQRAIAJBA3QiAigC3OhAIQEgAigC2OhAIQQLIAVBIGogCSAIIARBASAEGyIHIAFBACAEGyILQQFBFRDBAiAFKAIkIQEgBSAFKAIoIgI2AjAgBSABNgIsIAVBADYCPCAFQoCAgIAQNwI0IAIEQANAIAVBCGogBUEsahCOAyAFQTRqIgIgBSgCCCAFKAIMQQIQxQIgBSgCPCIBIAUoAjRGBEAgAhATCyAFKAI4IAFqQQA6AAAgBSABQQFqNgI8IAUoAjANAAsLQQAhASAFQQA2AkggBUKAgICAEDcCQCAGQQNPBEAgAyAGQQNuQRhsaiEMQQEhAkEBIQogAyEEA0AgBCsDAPwDQQNxLQDswEAgBEEIaisDAPwDQT9xQQh0ciAEQRBqKwMA/ANBP3FBEHRyIQAgBSgCQCACQQFrRgRAIAVBQGsQSiAFKAJEIQoLIAEgCmoiDSAAOwAAIA1BAmogAEEQdjoAACABQQNqIQEgBSACNgJIIAJBAWohAiAEQRhqIgQgDEcNAAsLAn8CQAJ/AkACQAJAAkACQAJAIAtBA2sOAgABBAsgBy8AACICQePYAXMgB0ECaiIELQAAQesAc3JFDQIgAkHl2gFzIAQtAABB9ABzcg0BIAZBAUcNAyADKwMA/AciDiAOQugHgCIOQugHfn2nQcCEPWwhBEEDDAULIAZBA0cNAiAHKAAAQeXsheMGRw0CIAMrAxAiD0QAAAAAAAAAAGYhBCAP/AMhASADKwMIIg/8AiEAIA+9IQ4gAysDAEQAAAAAAAAAAGIMBAsCfyAHLwAAIgBB48IBcyAHQQJqIgQtAABB7ABzcgRAIAZFDQMgAEHj5gFzIAQtAABB7ABzcg0DQQYMAQsgBkUNAkEFCyECIAUoAkAhACAFKQJEIQ4MBAsgBkEBRg0BCyAFKAJAIAUoAkRBAUEDEFMgBSgCOCEEIAUoAjwMAwsgAysDAPwHIg4gDkLoB4AiDkLoB359p0HAhD1sIQRBAgshAiAFKAJAIAUoAkRBAUEDEFMLIAUgATYCVCAFIAQ2AlAgBSAONwNIIAUgADYCRCAFIAI2AkAgBUEWNgJsIAUgBUFAazYCaCAFQdwAakH/jsAAIAVB6ABqEGIgBUE0aiIBIAUoAmAiACAAIAUoAmRqEBIgBSgCXCAAQQFBARBTIAUoAjwiACAFKAI0RgRAIAEQEwsgBSgCOCIEIABqQQA6AAAgBUFAaxCOASAAQQFqCyEAIAQgABC+AyAFKAI0IARBAUEBEFMgBSgCICAFKAIkQQFBARBTIAYEQCADQQgQzAMLIAgEQCAJQQEQzAMLIAVB8ABqJAALGAEBbyAAIAEgAiADIAQQbyIAJQEgABBEC2oBAn8jAEEgayIDJAAgA0EIaiIEIAE2AgQgBCAANgIAIANBFGogAygCCCIAIAMoAgwiASACQQFGEL8CIAMoAhgiAiADKAIcEL4DIAMoAhQgAkEBQQEQUyABBEAgAEEBEMwDCyADQSBqJAALFAEBbyAAIAEgAhBxIgAlASAAEEQLVAECfyMAQRBrIgIkACACQQhqIgMgATYCBCADIAA2AgAgAigCCCIBIAIoAgwiAxC7AkH/AXEhACADBEAgAUEBEMwDCyACQRBqJABBfyAAIABBAkYbC/IFAg1/BX4jAEHwAWsiAyQAIANBDGoiAkH4+8EAQYDgASAAIABBgOABTxsiBBCgAkEIIQdBASEIQQlBtMbAAEEBIAIgAygCFCIFQQhLIgYbIABB/98BSyICG0ECQQAgBSAGGyACGxC2AyEKIANBGGoiAEH4+8EAIAQQnwNBBiEFIANB9ABqIgYgABC4AyAKQQEgBiADKALsASIAQfgASyIGG0EAIAAgBhsQtgMhAEHO/MEALQAAIQsCQCACBEBBOCEMQQUhCUEGIQJBOCENDAELIANBCGpB+PvBACAEQQZ2IgVBB3EiDiAEQThxciAFQT9xIARBgOABcUGAwAFGGxDYAUEGIQVBBUEGQaD8wQApAwAiD0GY/MEAKQMAIhCDIhJBqPzBACkDACIThCAErSIRiEIChkIEgyAPIBCFIBGIQgGGQgKDhCIQQZD8wQApAwAgDyAShYQgE4QgEYhCAYOEIg+nIA9CBlobIBBCBlEbIQlBBkEGIAMtAAkiBiADLQAIIgIgC0YbIAJBAkYbIQIgBEE/cSEMIAQQtQNB/wFxIQ1BAyEHAkACQAJAAkACQAJAAkAgBEGA4ANxQQx2QQFrDgYDAAECBQcEC0ECIQgMAgtBAyEIDAELQQQhCAtBBEEFIAJB/wFxQQZGGyEHIAghBQwDCyACQf8BcUEGRg0BQQEhByAGIQIMAgtBBkEHIA4gBEEHcUsbIQcMAQsgCQR/QQAFQQAhCUECQQAgBEEDdkEHcSAEQQl2QQdxayICIAJBH3UiAnMgAmtBAkYbCyEHQQYhAgtB44fCACAKOgAAQeKHwgAgBzoAAEHhh8IAIAU6AABB4IfCACACOgAAQd+HwgAgCToAAEHeh8IAIA06AABB3YfCACAMOgAAQdyHwgAgCzoAAEHkh8IAIAAgCms6AAAgAQRAIANB9ABqIgFB+PvBABC4AyAAQQEgASADKALsASIAQfgASyIBG0EAIAAgARsQtgMhAAsgA0HwAWokACAAC18BBH8jAEGAAWsiASQAIAFBBGoiAEH4+8EAELgDQQEgACABKAJ8IgBB+ABLIgIbIQMCQEEAIAAgAhsiAEGEIEsNACAARQ0AQdyHwgAgAyAA/AoAAAsgAUGAAWokACAAC24BAn8jAEEgayIDJAAgA0EQaiIEIABBP3EgAUE/cSIAQQYgAiACQQZPGxCUAiADQQhqQfj7wQAgBEEAEJUCQX8hAiADLwEIQQFxBEBBfyADLwEKIgEgARC1A0H/AXEgAEcbIQILIANBIGokACACC74EAgl+Cn8jAEEgayINJABBtPvBAC0AAEEDRwRAIA1BqPvBADYCECANQRBqENkDC0HO/MEALQAAIQ8QtwNBiAxqIgxBsPvBACgCACIOSQRAIA5BmAxLBEBBrPvBACgCACIQIAxBA3RqKQMAIBApA8BhIA1BgAI7AQxCACAPG4UhBEGg/MEAKQMAIgJBmPzBACkDACIDgyEFIAMgAkJ/hYMhBiACIANCf4WDIQdBiPzBACkDACEDQZD8wQApAwAhCEGo/MEAKQMAIQkgDUEYaiERIA1BDGohEkEAIQ4DQCALIBJqLQAAIQtBACEMIBFB8MXAAC8BADsBBCARQezFwAAoAgA2AgBBBkEAIAsbIRMgC0EDdCkD+PtBIQoDQCAJIQICQAJAAkACQAJAAkAgDCARai0AACILQQFrDgUBAgMEBQALIAMhAgwECyAIIQIMAwsgBiECDAILIAchAgwBCyAFIQILIAIgCoMiAkIAUgRAIBAgCyATakEKdGohCwNAIAsgAnqnIhRBAXRB8ABxIBRBB3FyQfAAc0EDdGopAwAgBIUhBCACQgF9IAKDIgJCAFINAAsLIAxBAWoiDEEGRw0AC0EBIQsgDkEBIQ5FDQALAkAgAEE/Sw0AIAFFBEAgD0EBc0EJdCAAQQN0aikDuPhAIA9BA3QpA/j7QYMgA4NQDQELIBAgAEEHcUEDdGopA4BgIASFIQQLIA1BIGokACAEDwtBmAwgDkHYxcAAEJUBAAsgDCAOQcjFwAAQlQEAC+YBAgV/An4jAEEQayICJAAgAkGAAjsBDEGo/MEAKQMAIQUgAkEMaiEDAkACQAJAAkADQCAAIANqLQAAQQN0KQP4+0EgBYNCAFIEQEEBIQAgAUEBIQFFDQEMAgsLQaD8wQApAwAhBUGY/MEAKQMAIQZBASEAQYD8wQApAwBB+PvBACkDAIR7pyIBQQJrDgIDAQILEKQCIQAMAgtBkPzBACkDAHtCAVENAQsgBiAFQn+FgyIFQtXU1tLayuqqqn+DUCAFQqqrqa2ltZXV1QCDUHIgBXunQQJqIAFGcSEACyACQRBqJAAgAAvyBwILfwN+IwBBoBZrIgYkAEJ/IQ8CQCACQQVLDQBBqPzBACkDACEPQaD8wQApAwAhEEGY/MEAKQMAIRECQAJAAkACQAJAIAJBAWsOBQECAwQFAAtBiPzBACkDACEPDAQLQZD8wQApAwAhDwwDCyARIBBCf4WDIQ8MAgsgECARQn+FgyEPDAELIBAgEYMhDwtB0PzBACEIQdD8wQBB+PvBAEEAEOgBIAZBBGpBAEGQFvwLAAJAQdiHwgAoAgAiAkUNACABQT9xIQwgD0J/QgEgAK2GIABBwABPG4MhDyACQQF0QdD8wQBqIQ1BiPzBACkDACEQA0ACQCAPQgEgCC8BACICrYYiEYNQDQAgAUE/TQRAIAwgAhC1A0H/AXFHDQELIAJBBnYiBUEHcSEAAn8gAkEMdiIOQQVHBEAgBUEDdkEHcSIJIAJBP3FBA3YiCmshByAAIAJBB3EiBWshCwJ/IAAgBUYEQEEAIBAgEYNCAFINARoLQuWOgZwSIAAgBUggACAFSmtBBGqtIAkgCkogCSAKSGutQgN+fEIChoinQQZ0QcAHcQsgAkEKdHJBgEBzIAcgByALIAcgC2xBAEgbIAAgBUYbIgAgAEEfdSIAcyAAa0EDdHIgDnIMAQsgACACQQdxS0F/cwtBEHQgAnIhBwJAAkAgBEUNACAGIARBAnRqIQIgBEHFBUkhCSAEIQACQANAIABBAWshBSAJRQ0BIAcgAigCACIKTwRAIABBxAVHDQRBxAVBxAVBlMbAABCVAQALIABBxAVHBEAgAkEEaiAKNgIAIAJBBGshAiAFIgBFDQMMAQsLQcQFQcQFQaTGwAAQlQEACyAFQcQFQYTGwAAQlQEAC0EAIQALIAZBBGogAEECdGogBzYCACAEQQFqIQQLIAhBAmoiCCANRw0ACwJAAkAgBEHFBUkEQCADRQRAIAQNAgwDCyAERQ0CQYAEIAQgBEGABE8bIQVBACEBA0AgBkGUFmpB+PvBAEGA4AEgBkEEaiABQQJ0ai8BACIAIABBgOABTxsQoAIgAUEDdEHch8IAaiEDAkBBACAGKAKcFiIAIABBCEsiAhsiAEUEQEIAIQ8MAQtBASAGQZQWaiACG0EBayEIQgAhDyAAIQIDQCACIAhqMQAAIA9CCIaEIQ8gAkEBayICDQALCyADIA83AgAgAyAAOgAHIAUgAUEBaiIBRw0ACwwDC0EAIARBxAVB9MXAABCZAQALIAZBBGohAkHch8IAIQAgBCEBA0AgAEGA4AEgAi8BACIDIANBgOABTxs7AQAgAEECaiEAIAJBBGohAiABQQFrIgENAAsMAQtBACEECyAGQaAWaiQAIAQLQwEBfyMAQRBrIgEkACABQQhqIAAQxQMgASgCCCABKAIMEIUDIQAgAUEQaiQAQf///wcgAEH/AXEiAEEDRiAAQQRGGwtcAQF/IABBgOABIABBgOABSSIBGyEAAkACQCABRQRAQfj7wQAQ6gFQDQEMAgtB+PvBACAAEOYBRQ0BC0H4+8EAIAAQngMaQfj7wQAQuQNBuPzBACkDAHqnDwtBfwt6AQJ/IwBBoAFrIgMkACADQdAAaiIEQfj7wQAQgwIgAyAEQTj8CgAAIANBADoASCADIAP9AAOIAf0LAzggAyADLwGaATsBSiAAQT9NBEAgAyAAQQIgAUEARyACQQVLG0EGIAIgAkEGTxsQ2QELIAMQtAMgA0GgAWokAAumAgIGfwJ+IwBBwAFrIgIkACACQQhqIAAQxQMgAkHYAGoiBCACKAIIIAIoAgxBAUEDQQIgARsgAUH///8HRhsQgQIgAkEgaiAEQTj8CgAAIAIgAikDmAE3AxAgAiACKACfATYAFyACKQOQASEIIAItAKMBIQMgAigCpAEhBSACQagBaiIGEIoBIAJBtAFqIgcQigECQCABQf///wdHDQAgA0EBcUUNACACIAAQxQMgBCACKAIAIAIoAgRBAhCBAiACKQOQASEJIAYQigEgBxCKASAIIAlSIQMLIAJB2ABqIgAgAkEgakE4/AoAACACIAg3A5ABIAIgBTYCpAEgAiADOgCjASACIAIpAxA3A5gBIAIgAigAFzYAnwEgABC0AyACQcABaiQAC6ICAgJ/BX4jAEHgAGsiACQAIABB0PvBAP0AAwD9CwMIIABB7PvBAC8BADsBXCAAQej7wQAoAgA2AlggAEHg+8EAKQMANwNQIABB8vvBAC8BAEEARzoAXyAAQfH7wQAtAAAiAUEARzoAXiAAQcj7wQApAwAiA0G4+8EAKQMAIgKDNwM4IABB8PvBADEAAEIQQiggARuGNwNIIAAgA0HA+8EAKQMAIgWEIgQgAkJ/hSIGgzcDKCAAIAMgBoMgAiAFg4Q3AzAgACACIARCf4WDNwMgIABB7vvBAC8BACIBQQh2rUI4hiABQf8Bca2ENwNAIABB2PvBACkDAEHQ+8EAKQMAhCACIASEQn+FgzcDGEH4+8EAIABBCGoQpQIgAEHgAGokAAuSAwIKfwd+IwBBkAFrIgEkACABQUBrIgIQswMgAUEIaiACQTj8CgAAIAEtAIsBIQUgASgChAEhBiABKAKAASEHIAEtAIkBIQggAS0AiAEhCSABLQCKASEKIAFBADYCUCABQoCCgICQoMAANwJIQaD8wQApAwBBmPzBACkDAEJ/hYMhDSABQckAaiECQbD8wQApAwAhDkGo/MEAKQMAIQ8DQAJAQoCAgICAgICAf0L/ASACQQFrLQAAIgQbIhAgD4MgBEEDdCkD+PtBIhGDIgtQDQAgACADdkEBcUUNACANQgAgAi0AACIErUIBg30gC0IBfSALQn+Fg4WDIBCDIBGDIgtQDQAgDEIBIAt5Qn+FIAt6IARBAXEbIAsgDoMiDHogDFAbhoQhDAsgAkECaiECIANBAWoiA0EERw0ACyABQUBrIgAgAUEIakE4/AoAACABIAU6AIsBIAEgCjoAigEgASAIOgCJASABIAk6AIgBIAEgBjYChAEgASAHNgKAASABIAw3A3ggABC0AyABQZABaiQACz0CAX8BfkH4+8EAEOoBIQFBzPzBAC8BAEHkAE8EQEEAQSBB+PvBABCiAhshAAsQtwMgAEEAQRAgAVAbcnIL8gMCBX8FfiMAQbACayIBJAAgAUHQAGoiAkH4+8EAQYDgASAAIABBgOABTxsQnwMgAUEYaiACQTj8CgAAIAFB0PvBAP0AAwD9CwOoASABQcj7wQApAwAiB0G4+8EAKQMAIgaDNwPYASABIAdBwPvBACkDACIJhCIIIAZCf4UiCoM3A8gBIAEgByAKgyAGIAmDhDcD0AEgASAGIAhCf4WDNwPAASABQdj7wQApAwBB0PvBACkDAIQgBiAIhEJ/hYM3A7gBQn8hBgNAAkAgAUEQakH4+8EAIAZ6pyIAENgBIAEtABEhBCABQQhqIAFBGGogABDYASAGQgF9IAaDIQYgAS0ACCECAkACQAJAIAEtABAiA0ECRiIFDQAgAkECRg0AIAIgA0cNAiAEIAEtAAlGDQEMAgsgA0ECRw0BIAJBAkcNAQsgBkIAUg0CDAELAkAgBQ0AIARBBUcNACABKQPYASABQagBaiICIANBA3RqKQMAgyIHUA0AIAIgB3qnQQIgARDZAQsgAUH4+8EAIAAQ2AEgAUGoAWogACABLQAAIAEtAAEQ2QEgBkIAUg0BCwsgAUHQAGoQswMgAUHgAWoiACABQagBakE4/AoAACABIAH9AAOIAf0LA5gCIAEgASgCmAE2AqgCIAAQtAMgAUGwAmokAAsLAEQAAAAAAAAAAAuKAQICfgJ/QQhByOEAEMsDIgQEQEKewIuI2+ys4jEhAkKP26vunOf6w6F/IQEDQCADIARqIAJCBX5CB4lCCX43AwAgASAChSIBQhCGIAJCGImFIAGFIQIgAUIliSEBIANBCGoiA0HI4QBHDQALIABBmQw2AgggACAENgIEIABBmQw2AgAPC0EIEGQAC+EBAQN/IwBB0ABrIgIkACAAKAIAIQAgAkHEAGogASgCXCABKAJgEJsBIAJBADsBQCACQQA2AjggAkEANgIwIAJBADYCKCACQQA2AhwgAkEAIAIoAkwgAigCRCIDGyIBNgI8IAIgATYCLCACIAE2AiQgAkEBOgA0IAJBASACKAJIIAMbNgIgIAJBEGogAkEcaiIDEB0CQCACKAIQRQ0AIAJBCGogAxAdIAIoAggiAUUNACACIAEgAigCDBCUAyACKAIEIQEgAigCACEECyAAIAE2AgQgACAENgIAIAJB0ABqJAALCQAgACABEJADCyIBAX8gACgCACABKAKEAQR/QQAFIAEgACgCBBCcAws6AAALHQEBfyAAIAAoAgBBAWsiATYCACABRQRAIAAQWQsLTAEDfyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgASgCACABQQRqKAIAQQFBARBTIAFBDGohASADQQFrIgMNAAsLIAAoAgAgAkEEQQwQUws+AQN/IAAoAgQhAiAAKAIIIgMEQCACIQEDQCABEIgBIAFBDGohASADQQFrIgMNAAsLIAAoAgAgAkEEQQwQUwtBAQN/IAAoAgQhAiAAKAIIIgMEQCACIQEDQCABKAIAEI0BIAFBBGohASADQQFrIgMNAAsLIAAoAgAgAkEEQQQQUwtMAQN/IAAoAgQhAiAAKAIIIgMEQCACIQEDQCABKAIAIAFBBGooAgBBAUEBEFMgAUEsaiEBIANBAWsiAw0ACwsgACgCACACQQRBLBBTCx8AIAAoAgBBgICAgHhHBEAgABCJAQ8LIAAoAgQQjQELRwEBfyAAKAIAIABBBGooAgBBAUEBEFMgAEEMahCIASAAKAIYIgFBgICAgHhHBEAgASAAQRxqKAIAQQFBARBTCyAAQQQQzAMLHQAgACgCAEEFTwRAIAAoAgQgACgCCEEBQQMQUwsLOwAgACgCWCAAKAJcQQFBARBTIAAoAmQgACgCaEEBQQEQUyAAKAJwIAAoAnRBAkECEFMgAEH8AGoQigELIgAgACgCCCAAKAIMQQRBCBBTIAAoAmwgACgCcEEBQQEQUwu2AgEDfyAAKAKIBSAAKAKMBUEBQQEQUyAAKAKUBSAAKAKYBUEBQQEQUyAAKAK0BSAAKAK4BUEBQQEQUyAAKALEBSEBIAAoAsgFIgMEQCABIQIDQCACKAIAIAJBBGooAgBBAUEBEFMgAkEgaiECIANBAWsiAw0ACwsgACgCwAUgAUEEQSAQUyAAKAIAIAAoAgRBAUEBEFMgACgCDCAAKAIQQQFBARBTIABBGGoQiwEgAEHYAGoQjwEgACgCtAIgACgCuAJBAUEBEFMgACgCwAIgACgCxAJBBEEIEFMgACgC6AEiAUGAgICAeEcEQCABIAAoAuwBQQFBARBTCyAAKAKIAiIBQYCAgIB4RwRAIAEgACgCjAJBAUEBEFMLIAAoAsgDIAAoAswDQQhB+AAQUyAAQdwDahCQAQsiACAAKAIAIAAoAgRBAkECEFMgACgCDCAAKAIQQQFBARBTCw8AIABBhAhPBEAgABBECwv7AwEIfyMAQRBrIgYkAAJ/AkAgA0EBcUUEQCACLQAAIgUNAUEADAILIAAgAiADQQF2IAEoAgwRBQAMAQsgASgCDCEKA0AgAkEBaiEEAkACQAJAAkAgBcBBAEgEQCAFQf8BcSIIQYABRg0BIAhBwAFHDQMgBiABNgIEIAYgADYCACAGQqCAgIAGNwIIIAMgB0EDdGoiAigCACAGIAIoAgQRAABFDQJBAQwGCyAAIAQgBUH/AXEiAiAKEQUARQRAIAIgBGohAgwEC0EBDAULIAAgAkEDaiIEIAIvAAEiAiAKEQUARQRAIAIgBGohAgwDC0EBDAQLIAdBAWohByAEIQIMAQtBoICAgAYhCyAFQQFxBEAgAigAASELIAJBBWohBAtBACEIAn8gBUECcUUEQEEAIQkgBAwBCyAELwAAIQkgBEECagshAiAFQQRxBH8gAi8AACEIIAJBAmoFIAILIQQgBUEIcQR/IAQvAAAhByAEQQJqBSAECyECIAVBEHEEQCADIAlBA3RqLwEEIQkLIAYgBUEgcQR/IAMgCEEDdGovAQQFIAgLOwEOIAYgCTsBDCAGIAs2AgggBiABNgIEIAYgADYCAEEBIAMgB0EDdGoiBCgCACAGIAQoAgQRAAANAhogB0EBaiEHCyACLQAAIgUNAAtBAAsgBkEQaiQAC08BAX8jAEEgayIDJAAgAyABNgIMIAMgADYCCCADIANBCGqtQoCAgIAQhDcDGCADIANBDGqtQoCAgIAQhDcDEEGWh8AAIANBEGogAhCWAQALYQIBfwF+IwBBIGsiAyQAIAMgATYCECADIAA2AgwgA0EBOwEcIAMgAjYCGCADIANBDGo2AhQjAEEQayIAJAAgA0EUaiIBKQIAIQQgACABNgIMIAAgBDcCBCAAQQRqENsDAAsUACAAKAIABEAgACgCBEEBEMwDCwsXACAAKAIAQQBKBEAgACgCBEEBEMwDCwuUAgEBfyMAQSBrIgQkAAJAAkACQCAAIAJNBEAgASACSw0BIAAgAU0NAiAEIAA2AgggBCABNgIMIAQgBEEMaq1CgICAgBCENwMYIAQgBEEIaq1CgICAgBCENwMQQbCGwAAgBEEQaiADEJYBAAsgBCAANgIIIAQgAjYCDCAEIARBDGqtQoCAgIAQhDcDGCAEIARBCGqtQoCAgIAQhDcDEEHRicAAIARBEGogAxCWAQALIAQgATYCCCAEIAI2AgwgBCAEQQxqrUKAgICAEIQ3AxgMAQsgBCABNgIIIAQgAjYCDCAEIARBDGqtQoCAgIAQhDcDGAsgBCAEQQhqrUKAgICAEIQ3AxBBiorAACAEQRBqIAMQlgEAC6MCAQV/AkACQAJAIAIgAkEDakF8cSIERwRAIAQgAmshBUEAIQQgAUH/AXEhB0EBIQYDQCACIARqLQAAIAdGDQQgBSAEQQFqIgRHDQALIAUgA0EIayIGSw0CDAELIANBCGshBgsgAUH/AXFBgYKECGwhBANAQYCChAggAiAFaiIHKAIAIARzIghrIAhyQYCChAggB0EEaigCACAEcyIHayAHcnFBgIGChHhxQYCBgoR4Rw0BIAVBCGoiBSAGTQ0ACwsCQCADIAVGDQAgAyAFayEDIAIgBWohAkEAIQQgAUH/AXEhAQNAIAEgAiAEai0AAEcEQCAEQQFqIgQgA0cNAQwCCwsgBCAFaiEEQQEhBgwBC0EAIQYLIAAgBDYCBCAAIAY2AgALrAUCBn8BfgJAIAJFDQAgAkEHayIDQQAgAiADTxshByABQQNqQXxxIAFrIQhBACEDA0ACQAJAAkAgASADai0AACIFwCIGQQBOBEAgCCADa0EDcQ0BIAMgB08NAgNAIAEgA2oiBEEEaigCACAEKAIAckGAgYKEeHENAyADQQhqIgMgB0kNAAsMAgtCgICAgJAgIQkCQAJAAkACQAJAAkACQAJAAkAgBS0A+fBBQQJrDgMAAQIHCyADQQFqIgQgAkkNAkIAIQkMBgsgA0EBaiIEIAJJDQJCACEJDAULIANBAWoiBCACSQ0CQgAhCQwECyABIARqLAAAQb9/Sg0DDAQLIAEgBGosAAAhBAJAAkACQCAFQeABaw4OAAICAgICAgICAgICAgECCyAEQWBxQaB/Rg0DDAQLIARBn39KDQMMAgsgBkEfakH/AXFBDE8EQCAGQX5xQW5HDQMgBEFASA0CDAMLIARBQEgNAQwCCyABIARqLAAAIQQCQAJAAkACQCAFQfABaw4FAQAAAAIACyAGQQ9qQf8BcUECSw0EIARBQEgNAgwECyAEQfAAakH/AXFBMEkNAQwDCyAEQY9/Sg0CCyACIANBAmoiBE0EQEIAIQkMAgsgASAEaiwAAEG/f0oEQEKAgICAkMAAIQkMAgtCACEJIANBA2oiBCACTw0BIAEgBGosAABBQEgNAkKAgICAkOAAIQkMAQtCACEJIANBAmoiBCACTw0AIAEgBGosAABBv39MDQFCgICAgJDAACEJCyAAIAkgA62ENwIEIABBATYCAA8LIARBAWohAwwCCyADQQFqIQMMAQsgAiADTQ0AA0AgASADaiwAAEEASA0BIAIgA0EBaiIDRw0ACwwCCyACIANLDQALCyAAIAI2AgggACABNgIEIABBADYCAAubAwIGfwF+IwBBEGsiBCQAAkBBAUHHAhDLAyICBEAgAkHw68AAQccC/AoAAEEHQQAgABshBgNAIAJBCCABIAZza0EebEEBckH/AXFqIAFBMWo6AABBByABayABIAAbIgVBA2xB/wFxQbECaiEDIAVB/wFxQQhPDQIgAiADaiABQeEAajoAACABQf8BcSABQQFqIQFBB0kNAAtBgPzBACkDAEH4+8EAKQMAhCIHQgBSBEADQCAEQfj7wQAgB3qnIgEQ2AEgB0IBfSAHgyEHQS4hAyAELQAAIgVBAkcEQCAELQABLQCk70AgBUEFdHIhAwsgAiABQQdxIgVBB3MgBSAAG0EDbGpBCCABQQN2IAZza0EebEH+AXFqIAM6AAUgB0IAUg0ACwtBxwIhASAEQQRqIAJBxwIQmwEgBCgCBEEBRgRAQccCIAJBAUEBEFNBASECQQAhAQsCQCABQYQgSw0AIAFFDQBB3IfCACACIAH8CgAACyABIAJBAUEBEFMgBEEQaiQAIAEPC0EBEGQACyADQccCQbjuwAAQlQEAC+4DAQt/IwBB8AtrIgEkAAJAAkACQCAAELgCIgVFBEAgAEUEQEEIIQUMAwsgAUEANgKUCyABQQxqIgJB+PvBAEEAEOgBIAFBmAtqIAEoApQLIgNBAEEIQRAQWCABKAKcCyEHIAEoApgLQQFGDQEgASgCoAshBSADBEAgAEEBayEGIAUhACADIQQDQCABQZgLaiIJQfj7wQAgAi8BACIIEJ8DIABBCGogCSAGELQCNwMAIAAgCDsBACACQQJqIQIgAEEQaiEAIARBAWsiBA0ACwsgB0GAgICAeEcNAgsgBRDCAyEEDAILIAEoAqALIQogBxBkAAsgAUEMaiADQQBBCEEQEFggASgCECEIAkACQCABKAIMQQFHBEAgASgCFCEGIANFDQEgA0EEdCAFIQAgBiECA0AgAiAALwEAOwEAIAJBCGogAEEIaikDALo5AwAgAEEQaiEAIAJBEGohAiADQQFrIgMNAAsgBmohCRC7ASEEQQAhAiAGIQADQBC7ASIDQQAgAC8BALgQQRC8ASADQQEgAEEIaisDABBBELwBIAQgAiADELwBIAJBAWohAiAAQRBqIgAgCUcNAAsMAgsgASgCFCELIAgQZAALELsBIQQLIAggBkEIQRAQUyAHIAVBCEEQEFMLIAFB8AtqJAAgBAsRAQFvIAAQnQEiACUBIAAQRAsWAEGA4AEgACAAQYDgAU8bEOEBEMQDCzYBA38jAEEQayIAJAAgAEEIakH4+8EAEJsDIAAtAAkgAC0ACCECIABBEGokAEE/cUHAACACGwugBAEGfyMAQRBrIgYkAEECIQUgA0EBTQRAIAMtAOjFQCEFCwJ/AkACfwJAAkACQEH4+8EAEOIBRQRAQfj7wQAQ6gFCAFINAUECIQQMAwsQpAJFDQFBAyEEDAILQc78wQAtAABBf3NBAXEhBEEAIQNBAAwCC0EEIQQgAEEESw0AQcz8wQAvAQAiA0GVAUsEQEEFIQQMAQsCQCACRQ0AEKYCRQ0AQQAhA0EBDAILAkAgAUUNACAAQQJLBEBBBiEEDAILIANB5ABJDQBB+PvBABCiAg0AQQchBAwBCyAFQf8BcUECRg0CIAZBBGogBUF/c0EBcSIEQcCaDBCnAiAGKAIEIgBBgICAgHhGIQFBACEDIABBAE4EQCAAIAYoAghBAkECEFMLQQNBAiABGwwBCyAEQQFrIQNBAAshACADQQJ0IgFBiPvBAGohCCABQez6wQBqIQlBACEBQbB/IQMDQCADQbTcwABqKAIAIQdBDSEFQcDbwAAhAgJAAkACQAJAIABBAWsOAwMAAQILQQchBUHN28AAIQIMAgtBDCEFQdTbwAAhAgwBCyAIKAIAIQUgCSgCACECCwJAIAUgB0YEQCADQbDcwABqKAIAIAIgBxDHAUUNAQsgAUEBaiEBIANBCGoiA0UNAgwBCwtBAiEDIAFBAnQCQAJAAkAgAA4DAAIBAgsgBEEBSw0BCyAEQQFxIQMLIANqDAELQX8LIAZBEGokAAvUBAEHfyMAQbACayICJAAgAiAAEMUDIAIoAgQhACACKAIAIQQgAkHIAWoiA0EAQcQA/AsAIAJCBDcDqAIgAkIANwOgAiACQoCAgIDAADcDmAIgAkEAOwGSAiACQQA6AJACIAJBATYCjAIgAkEANgIUIAJCgICAgMAANwIMIAIgAkEMaiIFNgIYIAMgBCAAQQFBgIQMIAFBA3RB+P//B3F2IAFBA08bIAJBGGoiAUEXEP4BIAEgA0EAEJkDIAJBpAJqIAJBmAJqIAIoAhghAwJAIAItAG8iB0ECRgRAIAUQjAFBgICAgHghAQwBCyACQfQAaiACQRhqQQRyQdMA/AoAAEGAgICAeCEBIAIoAhAhBCACKAIMIgVBgICAgHhGBEAgBCEDDAELIAIoAhQhACACQRhqIAJB9ABqQdMA/AoAACAFIQELEIoBEIoBAkAgAUGAgICAeEYEQCADEMIDIQYMAQsgAiADNgLIASACQcgBakEEciACQRhqQdMA/AoAACACIAA2AqgCIAIgATYCoAIgAiAHOgCfAiACIAQ2AqQCIAJBgYKACDYCDBC7ASEGIAAEQCAEIABBDGxqIQdBACEDA0AgBCgCBCEBIAQoAggQuwEhACACQQA2AnwgAiAANgJ4QQxsIQAgAiACQQxqNgJ0A0AgAARAIAJB9ABqIAFBBGooAgAgAUEIaigCABAwIABBDGshACABQQxqIQEMAQsLIAYgAyACKAJ4ELwBIANBAWohAyAEQQxqIgQgB0cNAAsLIAJBoAJqEIkBCyACQbACaiQAIAYLEwEBbyAAIAEQogEiACUBIAAQRAsgAQFvQYDgASAAIABBgOABTxsQ7wEQwgMiACUBIAAQRAtmAQF/IwBB4ABrIgMkACADIAAQxQMgA0EIaiIAIAMoAgAgAygCBEEBQYCEDCABQQN0Qfj//wdxdiABQQNPGyACQQBHEP0BIAAQvwMgAy0AX0ECRgRAIAMoAggQjQELIANB4ABqJAALFQEBbyAAIAEgAhClASIAJQEgABBEC8MBAQJ/IwBBQGoiAyQAIAMgAUE/cSIBOgAPIAMgAEE/cSIAOgAOIANBEGoiBCAAIAFBBiACIAJBBk8bEJQCIANBCGpB+PvBACAEQQAQlQIgAy8BCEEBcQR/QYAIBSADQQ82AjwgA0EPNgI0IAMgA0EPajYCOCADIANBDmo2AjAgA0EkakGhhsAAIANBMGoQYiADKAIoIgAgAygCLEH4+8EAIANBEGoQ7QEQ8QEgAygCJCAAQQFBARBTEMIDCyADQUBrJAALFQEBbyAAIAEgAhCnASIAJQEgABBEC08CAX8BbyMAQRBrIgIkACACQQhqIAAQxQMgAigCCCACKAIMIAFBEk0EfyABQRRsLQDMuEEFQQALEJ0CEMIDIQAgAkEQaiQAIAAlASAAEEQLhQEBA38jAEHQAWsiASQAIAFBBGoiAkEAQfwA/AsAIAFBgAFqIgNB+PvBABCDAiADIAJBAUECIABBAUYbQQAgABsQhAJBASACIAEoAnwiAEH4AEsiAhshAwJAQQAgACACGyIAQYQgSw0AIABFDQBB3IfCACADIAD8CgAACyABQdABaiQAIAALTwEBfyAAQYDgASAAQYDgAUkiABshAgJAAkAgAEUEQEF/IQAgAUUNAkH4+8EAEOoBUA0BDAILQX8hAEH4+8EAIAIQ5gFFDQELIAIhAAsgAAtXAQJ/IwBBIGsiAyQAIANBEGoiBCAAQT9xIAFBP3FBBiACIAJBBk8bEJQCIANBCGpB+PvBACAEQQAQlQIgAy8BCCEAIAMvAQogA0EgaiQAQX8gAEEBcRsLlQgCC38CfiMAQeAAayIDJAAgA0EoaiAAEMUDIAMoAiwhBCACQRJNBEAgAkEUbC0AzLhBIQcLIAMoAighCQJAAn8CQAJAAkAgBEEBa0EGSw0AIAdBEmtB/wFxQe8BTw0AIANCADcDQCAEBEAgA0FAayAJIAT8CgAACyADNQFCIQ4gAzMBRiEPIAMtAEEhBQJAIAMtAEAiAkHhAGsiCEH/AXFBCEkEQEEAIQAMAQtBASEAAkACQAJAAkACQAJAIAJBywBrDggFAQEGAQEEAwALIAJBwgBGDQELIANBIGpB+PvBAEEBEOQBIARBA0cNBSADLwEgQQFxRQ0FIAMvAUBBz9oAcyADLQBCQc8Ac3INBUH4+8EAIAMvASIiAhDmAUUNBQwGC0ECIQAMAwtBAyEADAILQQQhAAwBC0EFIQALIAKtIAWtQv8Bg0IIhoQgD0IwhiAOQhCGhIQiDiAEIA4gBEEDdEE4aq2IQv8Bg0IrUWsiBkE4bK2GIg5COIinQTFrIgsgDkIwiKciDEHhAGsiDXJB/wFxQQdLDQAgBiAGQQNLIA5CgICAgIDgP4NCgICAgICAHlFxIgZrIQoCQCAIQf8BcUEHTQRAIAYgAiAMQf8BcUZGDQIgCiAGQQJyRw0CQoGChIiQoMCAASAIrYYhDgwBC0J/IQ4CQCAKQQNrDgIBAAILAkAgBUHhAGsiAkH/AXFBCE8EQCAFQTFrIgJB/wFxQQhJDQFCACEODAILQoGChIiQoMCAASACrYYhDgwBC0L/ASACQQN0rUL4AYOGIQ4LQfj7wQAgACAOIAtBA3RBOHEgDXIiABDnASIOe0IBUg0AIA56IQ4CQCAIQf8BcUEHTQRAQgEgAK2GIg9C/wFCgICAgICAgIB/Qc78wQAtAAAbg0IAUg0CQbj8wQApAwAgD4NCAFINAQsgDqcgAEH/AXFBBnRyIQIMAgsgDqcgAEH/AHFBBnRyQYDAAXIhAgwBCyADQRhqQfj7wQAgCSAEIAcgAUEARxCXAiADLwEYQQFxBEAgAy8BGiECDAELQX8hAiAEQYAgSw0DIANBNGogCSAEELADIANBEGpBzvzBAC0AACADKAI4IgggAygCPBCeAiADKAIQIgBFDQEgA0EIaiAAIAMoAhQiAhCfAiADIAI2AlAgAyAANgJMIAMgAykDCDcCVCADQcwAaiEGQQAhAEEAIQIDQAJAIAYgAkEDdGoiBSgCACECAkAgBCAFKAIEIgVGBEAgAiAJIAQQxwFFDQELIANB+PvBACACIAUgByABQQBHEJcCIAMvAQBBAXENAQtBASECIABBASEARQ0BDAMLCyADLwECDAILIAJB//8DcSECDAILQX8LIQIgAygCNCAIQQFBARBTCyADQeAAaiQAIAILbgECfyMAQeAAayICJAAgAEGA4AEgAEGA4AFJIgEbIQACfwJAAkAgAUUEQEH4+8EAEOoBUA0BDAILQfj7wQAgABDmAUUNAQsgAkEIaiIBQfj7wQAgABCfAyABEOoBQgBSDAELQX8LIAJB4ABqJAALCgBBzPzBAC8BAAsPAEH4+8EAIABBAEcQowILuQsCEH8CfiMAQSBrIgckAAJAAkBBmMnCACgCACIJQQFqIgEEQAJAQZDJwgAoAgAiBCAEQQFqIgBBA3YiAkEHbCAEQQhJGyIKQQF2IAFJBEACfyAKQQFqIgAgASAAIAFLGyIBQQ9PBEAgAUH/////AUsNBkF/IAFBA3RBB25BAWtndkEBagwBC0EEIAFBCHFBCGogAUEESRsLIgGtQgx+IhBCIIinDQQgEKciAkF4Sw0EIAFBCGoiACACQQdqQXhxIgNqIgIgAEkNBCACQfj///8HSw0EQQggAhDLAyICRQ0DIAIgA2ohBCAABEAgBEH/ASAA/AsACyAHQQA2AhwgByABQQFrIgY2AhQgByAENgIQIAdBCDYCDCAHIAYgAUEDdkEHbCABQQlJGyIKNgIYIAkEQEGMycIAKAIAIgIpAwBCf4VCgIGChIiQoMCAf4MhEEEAIQEgCSEAIAIhCANAIBBQBEADQCABQQhqIQEgCEEIaiIIKQMAQoCBgoSIkKDAgH+DIhBCgIGChIiQoMCAf1ENAAsgEEKAgYKEiJCgwIB/hSEQCyAEIAYgAiAQeqdBA3YgAWoiC0F0bGoiA0EMaygCACIFIANBCGsoAgAgBRsiDHEiA2opAABCgIGChIiQoMCAf4MiEVAEQEEIIQUDQCADIAVqIQMgBUEIaiEFIAQgAyAGcSIDaikAAEKAgYKEiJCgwIB/gyIRUA0ACwsgEEIBfSAQgyEQIAQgEXqnQQN2IANqIAZxIgNqLAAAQQBOBEAgBCkDAEKAgYKEiJCgwIB/g3qnQQN2IQMLIAMgBGogDEEZdiIFOgAAIAQgA0EIayAGcWpBCGogBToAACAEIANBdGxqQQxrIgMgAiALQXRsakEMayIFKAAINgAIIAMgBSkAADcAACAAQQFrIgANAAsLIAdBEGohACAHIAk2AhwgByAKIAlrNgIYQQAhAQNAIAFBjMnCAGoiAigCACEDIAIgACABaiICKAIANgIAIAIgAzYCACABQQRqIgFBEEcNAAsgBygCFCIBRQ0BIAEgAUEMbEETakF4cSIAakF3Rg0BIAcoAhAgAGtBCBDMAwwBCyAABEAgAiAAQQdxQQBHaiEDQYzJwgAoAgAiAiEBA0AgASABKQMAIhBCf4VCB4hCgYKEiJCgwIABgyAQQv/+/fv379+//wCEfDcDACABQQhqIQEgA0EBayIDDQALAkAgAEEITwRAIAAgAmogAikAADcAAAwBCyAARQ0AIAJBCGogAiAA/AoAAAsgAiEBQQAhAwNAIAMiCEEBaiEDAkAgAiAIaiILLQAAQYABRw0AIAIgA0F0bGohDCACIAhBdGxqIgBBCGshDiAAQQxrIQ8CQANAIA8oAgAiACAOKAIAIAAbIg0gBHEiBiEAIAIgBmopAABCgIGChIiQoMCAf4MiEFAEQEEIIQUDQCAAIAVqIQAgBUEIaiEFIAIgACAEcSIAaikAAEKAgYKEiJCgwIB/gyIQUA0ACwsgAiAQeqdBA3YgAGogBHEiAGosAABBAE4EQCACKQMAQoCBgoSIkKDAgH+DeqdBA3YhAAsgACAGayAIIAZrcyAEcUEITwRAIAAgAmoiBS0AACAFIA1BGXYiBToAACACIABBCGsgBHFqQQhqIAU6AAAgAiAAQXRsaiEFQf8BRg0CQXQhAANAIAAgAWoiBigAACENIAYgACAFaiIGKAAANgAAIAYgDTYAACAAQQRqIgANAAsMAQsLIAsgDUEZdiIAOgAAIAIgCEEIayAEcWpBCGogADoAAAwBCyALQf8BOgAAIAIgCEEIayAEcWpBCGpB/wE6AAAgBUEMayIAIAwoAAg2AAggACAMKQAANwAACyABQQxrIQEgBCAIRw0ACwtBlMnCACAKIAlrNgIACyAHQSBqJAAPCwwBC0GwycIAQQE6AAAAC0H488EAQTlBlPTBABCWAQALuwwDFX8IfgFvIwBB8AJrIgIkACACQSBqIAAQxQMgAkEoaiIAIAIoAiAgAigCJEEBQYCEDCABQQN0Qfj//wdxdiABQQNPGxCBAiACQZABaiAAQQAQmQMCfwJAAkAgAi0A5wFBAkYEQCACKAKQARCNAQwBCyACQZACaiACQZABakHYAPwKAAAgAi0A5wJBAkcNAQsgAkEANgKQAUEADAELIAJBlAFqIgAgAkGQAmoQggJBASEPIAJBATYCkAEgAkEYaiAAECogAigCHCEQIAIoAhgLIQcgAi0AciERQQQhBAJAAkACQAJAAkAgAikDYCIXUA0AQQQhDEEEQSAQywMiBEUNASAEQQI2AgRBASEFIAQgF3qnQQF0QbTvwABqNgIAIAJBATYCmAIgAiAENgKUAiACQQQ2ApACIBdCAX0gF4MiF1ANAEEMIQEDQCACKAKQAiAFRgRAIAJBkAJqIAVBAUEEQQgQViACKAKUAiEECyABIARqIgBBAjYCACAAQQRrIBd6p0EBdEG078AAajYCACACIAVBAWoiBTYCmAIgAUEIaiEBIBdCAX0gF4MiF0IAUg0ACyACKAKUAiEEIAIoApACIQwLIAIoAmghEiACKAJsIRMgAi0AcyEUIAIoAnwhASACLQBwIRUgAi0AcSEWIAJBkAJqIAIoAoABIghBAEEEQdAAEFggAigClAIhDSACKAKQAkEBRg0BIAIoApgCIQogCARAIAohACAIIQMDQCACQZACaiIJIAEoAgAQLyAAIAlB0AD8CgAAIAFBBGohASAAQdAAaiEAIANBAWsiAw0ACwsgAigCiAEhASACQZACaiACKAKMASIJQQBBBEHQABBYIAIoApQCIQ4gAigCkAJBAUYNAiACKAKYAiELIAkEQCALIQAgCSEDA0AgAkGQAmoiBiABKAIAEC8gACAGQdAA/AoAACABQQRqIQEgAEHQAGohACADQQFrIgMNAAsLIAIpA1ghGiACKQNQIRggAikDSCEZIAIpA0AhHCACKQMwIRsgAikDKCEXIAJBgYKACDYC7AIQvQEiBkGrxcAAQQUgDxA0IAcEQCACQewCaiAGQbDFwABBAyAHIBAQMwsQvQEhAxC9ASEAAkACQCAXIBuEIhdCAFIEQCAYIBmFIR0gGCAZgyIZIBqEIR4gHCAYIBmFhCAahCEaA0AgF3oiGKdBAXRBtO/AAGpBAhBCIQEQvQEiB0Gl2cAAQQVBoKHAAEGhocAAIBsgGIhCAYNQG0EBEDEgB0Gq2cAAQQRBBUEGIB4gGIhCAoZCBIMgHSAYiEIBhkICg4QiGSAaIBiIQgGDhCIYpyAYQgZaGyAZQgZRG0EDdCgCvNhAQQEQMSABJQEQDEUEQEEBQTMQywMiCEUNCCAIQYHtwQBBM/wKAAAgCEEzEAshHxBDIgkgHyYBIAkhBUEzIAhBAUEBEFMgARCTASAHEJMBIAAQkwEgAxCTAQwDCyAAIAEgBxDTAyAXQgF9IBeDIhdCAFINAAsLIBZBAXRB/gBxQbTvwABqQQAgFRshByADQa7ZwABBBhDUAyAAENMDIANB0dbAAEEEQaGhwABBoKHAACARQQFxG0EBEDEQuwEhACACQQA2ApgCIAIgADYClAIgBUEDdCEAIAIgAkHsAmo2ApACIAQhAQNAIAAEQCACQZACaiABKAIAIAFBBGooAgAQMCAAQQhrIQAgAUEIaiEBDAELCyACKAKUAiEAIANB1dbAAEEIENQDIAAQ0wMgAkHsAmoiACADQd3WwABBCSAHQQIQMyADQebWwABBDSASEDIgA0Hz1sAAQQ4gExAyIANBtNnAAEEIIBQQNCAGQbPFwABBBRDUAyADENMDIAJBEGogACAGQbjFwABBBiAKIAgQNSACKAIQQQFGBEAgAigCFCEFDAELIAJBCGogAkHsAmogBkG+xcAAQQcgCyAJEDUgAigCCEEBRw0BIAIoAgwhBQsgBhCTASAFEJMBQYAIIQYLIAwgBEEEQQgQUyANIApBBEHQABBTIA4gC0EEQdAAEFMgAkH4AGoQigEgAkGEAWoQigEgAkHwAmokACAGDwtBBBBkAAsgAigCmAIaIA0QZAALIAIoApgCGiAOEGQAC0EBEGQACxMBAW8gACABELIBIgAlASAAEEQLDQBB+PvBABDqAUIAUgsKAEH4+8EAEKICCwUAEKYCCwUAEKQCCx0AQfj7wQAgAEE/cSABQT9xQQZ0ckGAgAFyEOYBCwQAQQELHAEBf0H4+8EAEOoBUAR/Qfj7wQAQ4gEFQQELRQsUAgFvAX8QAyEAEEMiASAAJgEgAQsUAQFvIAAlASABIAIlASACEEQQBQsUAgFvAX8QBiEAEEMiASAAJgEgAQuOAQEBfwJAAkACQAJAAkACQCAALQAUQQFrDgMBAgEACyAAQQhqKAIAQf////8HTw0DIAAoAgwNAgsPCyAAQQM6ABQPCyAAIAAoAgBBAWoiATYCACABRQ0BIABBAToAFAALIwBBEGsiACQAIAAgAEEPaq1CgICAgLADhDcDAEH/jsAAIABB+PTBABCWAQALAAswAQF/IAFBCGsiAiACKAIAQQFqIgI2AgAgAkUEQAALIAAgATYCBCAAQdj0wQA2AgALCgAgAEEIaxCHAQsRACAAQQhrIgAQvgEgABCHAQsKACAAQQhrEL4BCwgAIAAgARAHCxkAQdD8wQBB+PvBAEEAEOgBQdiHwgAoAgALsAICB34Bf0H4+8EAQdD7wQApAwAiAzcDAEGA/MEAQdj7wQApAwAiBDcDAEHM/MEAQez7wQAvAQA7AQBByPzBAEHo+8EAKAIANgIAQcD8wQBB4PvBACkDADcDAEHP/MEAQfL7wQAvAQBBAEc6AABBzvzBAEHx+8EALQAAIgdBAEc6AABBqPzBAEHI+8EAKQMAIgFBuPvBACkDACIAgzcDAEG4/MEAQfD7wQAxAABCEEIoIAcbhjcDAEGY/MEAIAFBwPvBACkDACIFhCICIABCf4UiBoM3AwBBoPzBACABIAaDIAAgBYOENwMAQZD8wQAgACACQn+FgzcDAEGw/MEAQe77wQAvAQAiB0EIdq1COIYgB0H/AXGthDcDAEGI/MEAIAMgBIQgACAChEJ/hYM3AwALlwICBH8CfiMAQRBrIgIkACAAQYDgASAAQYDgAUkiABshAwJAAkAgAEUEQEF/IQAgAUUNAkH4+8EAEOoBUA0BDAILQX8hAEH4+8EAIAMQ5gFFDQELQQAhAEGw/MEAKQMAIQZBzPzBAC8BACEFQbj8wQApAwAhB0H4+8EAIAMQngMgAiAGQjCIp0GA/gNxIAanQf8BcXI7AQZB/wFxIQEgAkEMaiEEA0AgBCACQQZqIABqLQAANgIAIAJBCGohBCAAQQFqIgBBAkcNAAtB9PvBACACKAIIQRB0IAVyNgIAQQcgASABQQZGG0EPdCAHQhCIIAdCKIiEp0GAAnJoQRJ0ciACKAIMQRZ0ciADciEACyACQRBqJAAgAAtDAQN/AkAgAkUNAANAIAAtAAAiBCABLQAAIgVGBEAgAEEBaiEAIAFBAWohASACQQFrIgINAQwCCwsgBCAFayEDCyADC/kCAgZ/A34jAEEQayIDJABBgOABIAAgAEGA4AFPGyIAQQZ2IgFBB3EhBCAAQThxIQJBzvzBAC0AACEFIAAQ6QFB/wFxIgZBBkcEQCACIARyIAFBP3EgAEGA4AFxQYDAAUYbrUIohiEHCwJ/AkACQAJAIABBgOADcUEMdkEFaw4DAQACAAsgAUE/cSEBIAdCgICAgBBCACAGQQZHG4QhCEIBIQcgAEE/cQwCC0EGQQIgBCAAQQdxSyIEGyACciEBQQVBAyAEGyACcq1COIZCgICAgICAwACEIQhCASEHIABBP3EMAQtBqPzBACkDACAFQQN0KQP4+0GDIglCAFKtIQcgCXqnIgELIQAgAyAArUIIhiAIhCABrUIYhiAHQhCGhCAHhIQ3AwAgAyEAQQAhAQNAIANBDGoiAiABaiAAQQFqLQAAQT9xQcAAIAAtAAAbOgAAIABBAmohACABQQFqIgFBBEcNAAtB3IfCACACKAAANgAAIANBEGokAAsHAEHQ/MEAC0wCAX8BbwJ/IAAQuAIhAgJAAn4gAUUEQCACDQJB+PvBACAAELcCDAELIAINAUH4+8EAIAAQtAILuhBBDAELIAIQwgMLIgAlASAAEEQLgAEBAX8jAEGABmsiAiQAIAIgATYCBAJAIABB6KfCACgCAE8NAEHkp8IAKAIAIABBAnRqIgEoAgAhACABQQA2AgAgAEUNACACQQhqIgEgAEHwBfwKAAAgAiACQQRqNgL8BSABIAJB/AVqQdjcwAAQ3wIgAEEIEMwDCyACQYAGaiQACyoBAX8jA0EBayICJAMgAiABJgEgACACEMsBIALQb0EB/BEBIAJBAWokAwvZAQEDfyMAQRBrIgUkACAFIAI2AgQgBSABNgIAIAUoAgQhASAFKAIAIQYgBSAENgIIAkAgAEHop8IAKAIATw0AQeSnwgAoAgAgAEECdGooAgAiBEUNACAFIAVBCGo2AgwgA0UEQCAEIAYgASAFQQxqQbzcwAAQ3gIMAQsgAUUNACAEQbQFaiEDIAEhACAGIQIDQCADIAIgAkGAgAQgACAAQYCABE8bIgdqIgIQEiAEIAVBDGpBvNzAABDhAiAAIAdrIgANAAsLIAEEQCAGQQEQzAMLIAVBEGokAAswAQF/IwNBAWsiBSQDIAUgBCYBIAAgASACIAMgBRDNASAF0G9BAfwRASAFQQFqJAMLuQMBBn8jAEGgBmsiBSQAIAJBBE0EQCACLQDQ3EAhCQsgBUEIaiADIAQQuwNB5KfCACgCACEGAkACQAJ/AkBB6KfCACgCACIHBEAgB0ECdCEKIAYhAgNAIAIoAgBFDQIgCEEBaiEIIAJBBGohAiAKQQRrIgoNAAsLQeCnwgAoAgAiAiAHRgR/IwBBEGsiBiQAIAZBCGpB4KfCACACQQFBBEEEEFUgBigCCCICQYGAgIB4RwRAIAYoAgwaIAIQZAALIAZBEGokAEHkp8IAKAIABSAGCyAHQQJ0IgZqQQA2AgBB6KfCACAHQQFqIgI2AgBBfyEIIAJFDQIgByEIQeSnwgAoAgAgBmoMAQsgBiAIQQJ0agshAiAFIAk6AJgGIAUgAEEARzoAmQYgBSAF/QACCP0LA4gGIAVBGGogBUGIBmoQ4AIgBSABQRJNBH8gAUEUbC0AzLhBBUEACzoAmAVBCEHwBRDLAyIBRQ0BIAEgBUEYakHwBfwKAAAgAigCACIABEAgABCRASAAQQgQzAMLIAIgATYCAAsgBARAIANBBBDMAwsgBUGgBmokACAIDwtBsMnCAEEBOgAAAAvXBAELfyMAQcACayIFJAAgBUEIaiIJIAM2AgQgCSACNgIAIAVBEGogACABIAUoAggiCiAFKAIMIgsQjQMgBUHIAWpB+PvBAEHYAPwKAAAgBUEoaiABQQVsQQBBAUEBEFggBSgCLCECIAUoAihBAUcEQCAFKAIwIQcgBUEHOgBCIAVBwwBqIAVBwwFqQd0A/AoAACAFQQA2AqgBIAVCgICAgIABNwOgASAFQQA2ArwBIAUgBzYCuAEgBSACNgK0ASAFKAIUIgkgBSgCGCINQQF0aiEOIAVBpAJqIQhBACECIAkhAwNAIAMgDkcEQCAFQaACaiAFQShqIAMvAQAQjwMgA0ECaiEDIAUoAqACQQFHDQEgBSAIKAIIIgY2ArgCIAUgCCkCADcDsAJBACAGIAZBCEsiBhsiDARAQQEgBUGwAmogBhshBgNAIAYtAAAhDyAGQQFqIQYgBSgCtAEgAkYEQCAFQbQBahATIAUoArgBIQcLIAIgB2ogDzoAACAFIAJBAWoiAjYCvAEgDEEBayIMDQALCyAFKAK0ASACRgRAIAVBtAFqEBMLIAUoArgBIgcgAmpBADoAACAFIAJBAWoiAjYCvAEMAQsLIAUoAiAhAyAFKAIkIQZBfyAKIAsQuwJB/wFxIgggCEECRhshCCAEJQEgCSANIAcgAiADIAYgCBAJIAUoArQBIAdBAUEBEFMgBSgCoAEgBSgCpAFBCEH4ABBTIAVBEGoQkgEgCwRAIApBARDMAwsgAQRAIABBAhDMAwsgBUHAAmokAA8LIAUoAjAaIAIQZAALMAEBfyMDQQFrIgUkAyAFIAQmASAAIAEgAiADIAUQ0AEgBdBvQQH8EQEgBUEBaiQDC6E1Ahp/An4jAEHgBWsiCCQAIAhB+ABqIgogATYCBCAKIAA2AgAgCCgCfCEcIAgoAnghHSAIQfAAaiIAIAU2AgQgACAENgIAIAgoAnQhFSAIKAJwIRlBgAghAQJAIAdBB08EQCAGKAIAIQAgBigCGCIBQRJNBEAgAUEUbC0AzLhBIRgLIAYoAhQhEyAGKAIQIREgBigCDCEUIAYoAgghBCAGKAIEIRYgCEHIA2oiASAGQRxqIAdBB2sQuwMgCCkC0AMhIiAIKALMAyEeIAgoAsgDIRoCQAJAAkACQAJAAkACQAJAAkACfwJAAkACQCAARQRAIAEgA0EAQQJBAhBYIAgoAswDIQAgCCgCyANBAUYNAiAIKALQAyEBAkAgA0UNACADQQF0IgVFDQAgASACIAX8CgAACyAIQcgDaiAVQQBBAUEBEFggCCgCzAMhBSAIKALIA0EBRg0PIAgoAtADIQoCQCAVRSIJDQAgCQ0AIAogGSAV/AoAAAsgCCAVNgKYASAIIAo2ApQBIAggBTYCkAEgCCADNgKMASAIIAE2AogBIAggADYChAEMAQsgCEGEAWogAiADIBkgFRCNAwtBACEAIAhBADYCpAEgCEKAgICAwAA3ApwBIAhBwAFqIB0gHBCbASAIQQA7AewDIAhBADYC5AMgCEEANgLcAyAIQQA2AtQDIAhBADYCyAMgCEEAIAgoAsgBIAgoAsABIgUbIgE2AugDIAggATYC2AMgCCABNgLQAyAIQQE6AOADIAhBASAIKALEASAFGzYCzANBBCENQQwhBQNAAkAgCEHoAGogCEHIA2oiARAdIAgoAmgiCkUNACAIKAJsIQkgCEHgAGogARAdIAgoAmAiDEUNACAIKAJkIQ4gCCgCnAEgAEYEQCAIQZwBahBRIAgoAqABIQ0LIAUgDWoiASAONgIAIAFBBGsgDDYCACABQQhrIAk2AgAgAUEMayAKNgIAIAggAEEBaiIANgKkASAFQRBqIQUMAQsLQQIhDCAEQQFNBEAgBC0A6MVAIQwLIAgoAqABIQogCCAIKQKUATcDuAEgCCAI/QAChAH9CwOoAUEAIQEgCEEANgLAASAIQcgDaiAAQQdqQQBBBEEQEFggCCgCzAMhBSAIKALIA0EBRg0NIAggCCgC0AMiBDYCxAUgCCAFNgLABSAEQdCswABB8AD8CgAAIAhCBzcClAMgCEHnpMAANgKQAyAIQgU3AoQDIAhBwK3AADYCgAMgCEIDNwL0AiAIQeSkwAA2AvACIAhBBzYCyAVBACAARQ0CGiAKIABBBHRqIRcDQCAKIgBBEGohCiAAKAIMIQ4gACgCCCEPIAAoAgQhBCAAKAIAIQlBACELAkACQANAIAQgCEHwAmogC2oiDSgCBEYEQCANKAIAIQAgBCEBIAkhBQNAIAFFDQMgBS0AACEQIAAtAAAhEiAFQQFqIQUgAUEBayEBIABBAWohACASQSBBACASQcEAa0H/AXFBGkkbckH/AXEgEEEgQQAgEEHBAGtB/wFxQRpJG3JB/wFxRg0ACwsgC0EQaiILQTBHDQALIAhBwAVqIAkgBCAPIA4QkgMMAQsgDSAONgIMIA0gDzYCCAsgCiAXRw0ACwwBCyAIKALQAxogABBkAAsgCCgCmAMhASAIKAL8AiEFIAgoAvgCCyINRSAFRXIiAEUNACABDQBBz/zBAC0AAEUNAQwDCyAIQcgDaiIKQfj7wQAQggJBz/zBAC0AACEEIAhB2ABqIAoQKiAIIAFBvKvAAEEBIAQbIAEbNgLoBCAIQQc2AuQEIAhB56TAADYC4AQgCEEDNgLUBCAIQeSkwAA2AtAEIAggCCgCnAMiCkEIQQAgBBsgARs2AuwEIAggCCgCXCAFIAAbNgLcBCAIIAgoAlggDSAAGzYC2AQgCEEAOgC4AyAIQdAFaiAIQdAEakECEJcDIAgoAtgFIQ4gCCgC1AUhCSAIQoCIgICAgMAANwLgAiAIQoCAgIiAgAE3AtgCIAhB+PvBADYCtAUgCCAIQbgDajYCsAUgCSAOIAhB2AJqIAhBsAVqQcSrwAAQlQMgCCgC0AUgCUEBQQEQUyAILQC4A0UNByAEDQEgAEUNBQtB+PvBAEGQpsAAEJwDRQ0DAn9BACAIKAKIAyIARQ0AGkEAIAgoAowDQQFHDQAaIABBACAALQAAQTBGGwshACAIQQE2AowDIAggADYCiAMgCEEANgL4AgwGCyABRQ0AIAEgCkHwq8AAQSMQrwMNASAKQQlGBEBBACEEA0AgBEEJRg0DIAEgBGohCSAEQZOswABqIQ4gBEEBaiEEQSBBACAJLQAAIglBwQBrQf8BcUEaSRsgCXJB/wFxQSBBACAOLQAAIglBwQBrQf8BcUEaSRsgCXJB/wFxRg0ACwsgCkEORw0AQQAhBANAIARBDkYNAiABIARqIQogBEGcrMAAaiEJIARBAWohBEEgQQAgCi0AACIKQcEAa0H/AXFBGkkbIApyQf8BcUEgQQAgCS0AACIKQcEAa0H/AXFBGkkbIApyQf8BcUYNAAsLIAhBCDYCnAMgCEG8q8AANgKYAwsgAEUNAQsgCEEBNgKMAyAIQdirwAA2AogDDAELIAhBATYCjAMgCEHYq8AANgKIAyAIQdAAakH4+8EAEJsDIAhBAEG4/MEAKQMAIiN6p0EYdEGAgARyICNQGyIBIAgtAFAiACAILQBRQQh0cnI2AuACIAFBEHYhBCAIQeACaiEOQQAhCkEAIQEDQCAOIAFBAXRqLQABIQEgCEHIA2oiCUH4+8EAEIMCIAhB0ARqIAlBOPwKAAAgCCABOgCZBSAIIAA6AJgFIAggCP0AA4AE/QsDiAUgCCAILwGSBDsBmgVBASEAQQAhAQNAIAhByANqIglBAEH8APwLACAIQdAEaiAJIAAQhAIgBUEAIAgoAsAEIgAgAEH4AEsiABtHBEAgAUEBcUECIQBBASEBRQ0BIAogBCEAQQEhCkUNAgwDCyABQQEgCEHIA2ogABsgDSAFEMcBIglFckECIQBBASEBQQFxRQ0ACyAKQX9zQQEhCiAEIQAgCUEAR3ENAAsgCUUNAQsgCEHQBGoiAUH4+8EAEIMCIAhByANqIgBBAEH8APwLACABIABBARCEAiAIQQE2AsABIAhBxAFqIgEgAEH8APwKAAAgCEHIAGogARAqIAggCCkDSDcC+AILIAhB0ANqIAhB8AJqQTD8CgAAQQAhAANAIAhByANqIABqIgFBCGooAgAiBARAIAFBEGooAgAiBQRAIAhBwAVqIAQgAUEMaigCACAFIAFBFGooAgAQkgMLIABBEGoiAEEwRw0BCwsCQAJAAkAgCCgCyAUiAEEGSwRAIAhBQGsgCCgCxAUiACgCaCIEIAAoAmwiBRCUA0EAIQkgCCgCRCEKIAgoAkAhAQJAAkACQCAFDgIBAAILIAQtAABBP0cNAQtB46TAACEJCyAIIApBASABGyILNgLUBSAIIAEgCSABGyIBNgLQBSABRQRAIAggBTYC3AQgCCAENgLYBCAIQQY2AtQEIAhB3aTAADYC0AQgCEHYAmogCEHQBGpBARCXAyAIKALgAiEKIAgoAtwCIQEgCEKAiICAgIDAADcC0AMgCEKAgICIgIABNwLIAyAIIAhB0AVqNgKwBSABIAogCEHIA2ogCEGwBWpB3KvAABCVAyAIKALYAiABQQFBARBTIAgoAtQFIQsgCCgC0AUhAQsgACALIAUgARs2AmwgACABIAQgARs2AmggCCAIKQLABTcDwAIgCCAIKALIBSIANgLIAiAIQcwCaiAIKALEAiAAEJcDIAgoAtQCIRcgCCgC0AIgCCAiNwLQAyAIIB42AswDIAggGjYCyAMgCEEAQfj7wQAgFhs2AtgCIAhBADYC8AIgCCAIQdgCajYC2AQgCCAIQcACajYC1AQgCCAIQfACajYC0AQgFyAIQcgDaiAIQdAEakH4rcAAEJUDIAgoAvACIQ4gCCAIKALUAjYC+AIgCCAIKQLMAjcD8AIgCEIANwL8AiAIQgA3AIEDIAgoArwBIRAgCCgCuAEhDyAIKAKwASESIAgoAqwBIQ0CQAJAIBRFDQAgEUUNACATRQ0AIAgoArQBIQEgCCgCqAEhAAwBCyAMQQJGBEAgDyAQELsCQf8BcSEMCyAIQgE3AtgDIAhCADcC0AMgCEKAgICAIDcCyAMgCCAQNgLUBCAIIA82AtAEIBIEQCASQQF0IQQgCEHUA2ohCkEAIQUDQCANLwEAIgFBgIACRiEJQQAhACABQYKAAkYEQCAIQThqIAhB0ARqEI4DIAgoAjwhCyAIKAI4IQALIAUgCWohBQJAIBFFIAFB/4ECS3ENACAFRSATQQBHckUNACAARSAUQQBHckUNACAIKALQAyIJIAgoAsgDRgRAIAhByANqEEwLIAgoAswDIAlBAXRqIAE7AQAgCCAJQQFqNgLQAyAARQ0AIAogACAAIAtqEBIgCCgC3AMiACAIKALUA0YEQCAKEBMLIAgoAtgDIABqQQA6AAAgCCAAQQFqNgLcAwsgDUECaiENIAUgAUGBgAJGayEFIARBAmsiBA0ACwsgCCgC3AMhECAIKALYAyEPIAgoAtQDIQEgCCgC0AMhEiAIKALMAyENIAgoAsgDIQAgCEGoAWoQkgELAkAgDEECRg0AIAwgDyAQELsCQf8BcUYNACAIQcgDaiAPIBAgDEEBcRC/AiABIA9BAUEBEFMgCCgC0AMhECAIKALMAyEPIAgoAsgDIQELIAggEDYC7AIgCCAPNgLoAiAIIAE2AuQCIAggEjYC4AIgCCAANgLYAiAIIA02AtwCIAhB1QRqQfj7wQBB2AD8CgAAIAhBBzoA4gMgCEHjA2ogCEHQBGpB3QD8CgAAQQAhFCAIQQA2AsgEIAhCgICAgIABNwPABCAIIBA2AqgDIAggDzYCpAMgCEEANgK0AyAIQoCAgIAQNwKsAyASQQF0IRZBASETAkAgEkUNACANIBZqIR8gCEHEBWohICAIQbQFaiEhIA0hCgNAQQEhCQNAIAgtAL4EIQQgCCgCuAQhBSAIQbAFaiAIQcgDaiAKLwEAIgEQjwMgCkECaiEAAkACQAJAAkACQAJAAkACQAJAIAgoArAFQQFGBEAgCCAhKAIINgLAAyAIICEpAgA3A7gDIARFIAlyQQFxDQEMCAsgAUGCgAJGDQMgAUGAgAJrDgIBAgQLIAhCADcB1gUgCEIANwPQBSAIQdAFakH+k+vcAyAFQQF2IgEgAUH+k+vcA08bQQFqEKwDIAggCCkD2AU3A8gFIAggCCkD0AUiIjcDwAUgCEHwAmoiAUEBICAgIqciBUEKSyIKG0EAIAUgChsQhwMgAUHCr8AAQcGvwAAgBEEBcSIBG0EDQQEgARsQiQMMBgsgCEHwAmpB+KnAAEEBEIcDIAhBAToAiAMgCCgCyAQiASAUIAEgFEsbIRQMAwsgCCgChANBzQBNBEAgCEHwAmpBwK/AAEEBEIkDDAMLIAhB8AJqQcCvwABBARCHAwwCCyAIQQA2ArQDIAhBrANqIgFBAhBfIAgoArQDIgQgCCgCsANqQfvAADsAACAIIARBAmo2ArQDIAhBMGogCEGkA2oQjgMgASAIKAIwIAgoAjRBABDFAiAIKAK0A0ECRgRAIAgoArADIhMvAABB+8AARg0FCyAKQQJqIQpBAiELIAhBrANqQQIQXyAIKAKwAyITIAgoArQDIgBqQaD6ATsAACAIIABBAmoiBDYCtAMgEyEFA0AgBEEBayEBIAVBAWohAAJ/AkACQCAFLQAAIglBCkcEQCAJQSBGDQECQAJAIAQgC08EQCAFIAtqIREgBCALayEMA0AgDEECSQ0GIBEvAABB28oARw0GIAxBAmsiAEUNBiARQQJqIRtBACEBA0ACQAJAIAEgG2oiCy0AACIJQd8ARg0AIAlBOmtB/wFxQfUBSw0AIAlB3wFxQdsAa0H/AXFB5gFJDQELIAAgAUEBaiIBRw0BDAgLCyALLQAAQSBHDQYCQCAAIAFBf3NqIglFBEBBACEADAELIAEgDGtBA2ohDCABIBFqQQNqIRFBACEAA0AgACARai0AACIbQSFJDQECQCAbQdsAaw4DAgACAAsgDCAAQQFqIgBqDQALIAkhAAsgC0EBaiEMQQEhCyABQQFrQQdNBEAgDCAAEIsDQT1rQURJIQsLIAAgCUYNBiALIAAgDGoiAS0AAEHdAEdyDQYgAUEBaiERQQAhDCAJIABBf3NqIgBFDQAgACEMIBEtAABBIEcNAAsgACAESw0BIAQgAGsiCUUNBSAFIAlqIQEgCUHQAEkNAiAFIAkQiwNB0ABJDQIgASEEAkADQEEAIQADQCAAIAVqLQAAQSBHBEAgBSAAQQFqIgBqIARHDQEMAwsLIAhB8AJqIAUgABCHAyAFIAlqIQQgBSAAQQFqIgBqIQUgCSAAayIJDQALQQAhCQsMAgtBAkEBQQFB/K7AABCZAQALQfjswQBBE0Gwr8AAEJYBAAsgCEHwAmogBSAJEIcDQQAhCyABIQUgDAwDCyAIQfACahCIAwsgACEFIAEMAQtBACEBAkADQCABIAVqLQAAQSFJDQEgBCABQQFqIgFHDQALIAQhAQsgCEHwAmogBSABEIcDIAEgBWohBUEAIQsgBCABawsiBA0ACwwCCyAIQfACaiIEQcWvwABBARCHAyAIQgA3AdYFIAhCADcD0AUgCEHQBWogAUGA/gFqQf//A3EQrAMgCCAIKQPYBTcDyAUgCCAIKQPQBSIiNwPABSAEQQEgICAipyIBQQpLIgQbQQAgASAEGxCJAwsgACEKCyAKIB9HDQMMBAsCQCAYRQRAIAhB8AJqQQEgCEG4A2ogCCgCwAMiAUEISyIEG0EAIAEgBBsQhwMMAQsgCEEoaiAIQbgDahArIAhB0AVqIBggCCgCKCAIKAIsEIoCIAhB8AJqIAgoAtQFIgEgCCgC2AUQhwMgCCgC0AUgAUEBQQEQUwtBACEJCyAAIgogH0cNAAsLCyAIKAKsAyATQQFBARBTIAgoAsAEIAgoAsQEQQhB+AAQUyAIQSBqIAgoAsQCIAgoAsgCEJEDIAhB8AJqIAgoAiAgCCgCJBCHAyAIIAgoAogDNgLgAyAIIAgpA4ADNwPYAyAIIAj9AAPwAv0LA8gDIAhByANqIgAQiAMgABCIAyAIIAgoAtADIgA2AsADIAggCCkDyAM3A7gDIAAgGksEQCAAIBdPBEAgCCAXNgLAAwsgCEHVBGpB+PvBAEHYAPwKAAAgCEEHOgDiAyAIQeMDaiAIQdAEakHdAPwKAABBACEBIAhBADYCyAQgCEKAgICAgAE3A8AEIAggEDYCsAMgCCAPNgKsA0EIIQAgEgRAIAhBtAVqIQQgCEHEBWohCgNAIAhBsAVqIAhByANqIA0vAQAiBRCPAwJAAkACQAJAAkACQAJAAkACQCAIKAKwBUEBRgRAIAggBCgCCDYCyAUgCCAEKQIANwPABSAIKAK8AyEBIAgoAsADIgBFDQcgACABakEBayIFRQ0HIAUtAAAiBUEKayIJQR9NDQEMBgsgCCgCuAMhASAIKALAAyEAIAVBgIACaw4DAwIBBAtBASAJdEGBgICAfHFFDQQMBgsgACABRgRAIAhBuANqEBMLIAgoArwDIABqQfsAOgAAIAggAEEBajYCwAMgCEEYaiAIQawDahCOAyAIQbgDaiIBIAgoAhggCCgCHEEAEMUCIAgoAsADIgAgCCgCuANGBEAgARATCyAIKAK8AyAAakH9ADoAACAIIABBAWo2AsADDAYLIAAgAUYEQCAIQbgDahATCyAIKAK8AyAAakEpOgAAIAggAEEBajYCwAMMBQsgACABRgRAIAhBuANqEBMLIAgoArwDIABqQSg6AAAgCCAAQQFqNgLAAwwECyAAIAFGBEAgCEG4A2oQEwsgCCgCvAMgAGpBJDoAACAIIABBAWo2AsADIAhCADcB1gUgCEIANwPQBSAIQdAFaiAFQYD+AWpB//8DcRCsAyAIIAgpA9gFNwPIBSAIIAgpA9AFIiI3A8AFIAhBuANqQQEgCiAipyIAQQpLIgEbIgUgBUEAIAAgARtqEBIMAwsgBUH9AEYNAQsgCCgCuAMgAEYEfyAIQbgDahATIAgoArwDBSABCyAAakEgOgAAIAggAEEBajYCwAMLIAhBEGogCEHABWoQKyAIQdAFaiAYIAgoAhAgCCgCFBCKAiAIQbgDaiAIKALUBSIAIAAgCCgC2AVqEBIgCCgC0AUgAEEBQQEQUwsgDUECaiENIBZBAmsiFg0ACyAIKALABCEBIAgoAsQEIQALIAEgAEEIQfgAEFMgCEEIaiAIKALEAiAIKALIAhCRAyAIIAgpAwg3AtAFIAhBAzYC1AQgCCAIQdAFajYC0AQgCEHIA2pB9qDAACAIQdAEahBiIAhBuANqIAgoAswDIgAgACAIKALQA2oQEiAIKALIAyAAQQFBARBTCyAOBEAgCCgCwAMhCSAIKAK8AyEEDAQLIAgoArwDIQQgCCgCwAMiCUUNASAEQQFrIQAgCSEBA0AgACABai0AAEEJayIFQRdLDQNBASAFdEGbgIAEcUUNAyABQQFrIgENAAsMAQtBBiAAQcitwAAQlQEAC0EAIQELIAEgGkHxo8AAQQQQhgMiDg0AIBQgHkHqrsAAQRAQhgMhDgsgCCgCuAMhACAIQcgDaiAEIAkQmwECQCAIKALIA0UNACAAQYCAgIB4RgRAIAQhACAJIQQgCCgCzAMhCQwBCyAAIARBAUEBEFNBACEAQQEhBEEAIQkLIAhB2AJqEJIBIAgoAsACIAgoAsQCQQRBEBBTAkACQAJAIA4EQCAAIARBAUEBEFMMAQsgAEGAgICAeEcNASAEIQ4LIA4QwgMhAQwBCyAEIAkQQiEBIAAgBEEBQQEQUwsgCCgCnAEgCCgCoAFBBEEQEFMLIAcEQCAGQQQQzAMLIBUEQCAZQQEQzAMLIAMEQCACQQIQzAMLIBwEQCAdQQEQzAMLIAhB4AVqJAAgAQ8LIAgoAtADGiAFEGQACx8BAW8gACABIAIgAyAEIAUgBiAHENIBIgAlASAAEEQL6AMCBn4FfyMAQSBrIgkkACAAQQBHQQN0KQP4+0EiB0Go/MEAKQMAgyICUCILBH5CAAUgCUEIakH4+8EAIABBAEcgAnqnIggQ6wEgCSkDGCAJKQMQhAsgAEVBA3QpA/j7QYMhAgJAIAEEQEJ/IAithiEGIAhBA3QiAEG4hMEAaiEKIABBuIjBAGohDANAIAJQBEBBACEADAMLIAtFBEACfgJAIAwpAwAiA0IBIAJ6IgWGIgSDQgBSBH9BuIjBAAUgCikDACIDIASDUA0BQbiEwQALIAWnQQN0aikDACADgwwBC0IACyEDIAEgA0J/IAWGIAaFgyAEhCAHg0IAUmshAQsgAkIBfSACgyECIAENAAsLQQAhACACUA0AQn8gCK2GIQYgCEEDdCIBQbiEwQBqIQggAUG4iMEAaiEKA0ACQCALRQRAAn4CQCAKKQMAIgNCASACeiIFhiIEg0IAUgR/QbiIwQAFIAgpAwAiAyAEg1ANAUG4hMEACyAFp0EDdGopAwAgA4MMAQtCAAtCfyAFhiAGhYMgBIQiAyAHgyIEQgBSDQELIAJCAX0gAoMiAkIAUg0BDAILCyADEMQDIgBBgiBNBEAgACAFPADdh0IgACAEejwA3IdCCyAAQQJqIQALIAlBIGokACAACwoAQfj7wQAQnQMLsAQDAn4CewN/IwBBEGsiBiQAIAZBCGpB+PvBACAAQT9xIgUQ2AECQCAGLQAIIgdBAkYNAAJAAkACQAJAAkACQCAGLQAJQQFrDgUAAQIDBQQLIAVBA3QpA7iAQSEBDAULIAVBBnQiAP0ABOCMQSAA/QAE0IxB/VAgAP0ABMCMQf3BAf1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAhAQwECyAAQQdxMQCAgEAgAEE4ca2GIAVBBnQiAP0ABPCMQSAA/QAEwIxB/cEB/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQhAQwDCyAAQQdxMQCAgEAgAEE4ca2GIAVBBnQiAP0ABOCMQSAA/QAE0IxB/VAgAP0ABMCMQf3BASID/U4iBCAEIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgAP0ABPCMQSAD/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQhAQwCC0IBIAWtIgGGQgiIQoACIAGGIAdBAXEiABsiAUKAgICAgOA/QoCA/AcgABuDIgJCCIggAkIIhiAAGyAAQQl0IAVBA3RyKQO4+ECEIAGEIQEMAQsgBUEDdCkDuPBAIQFBsPzBACkDAEKAgICAgICAgH9C/wEgB0EBcRuDIgJQDQAgBUGAoAFyIQADQCACeqdBBnQgAHIQ4QEgAYQhASACQgF9IAKDIgJCAFINAAsLIAEQxAMgBkEQaiQAC6oDAwN7BH4BfyAAKQMYIAFB/wFxIgFBA3QiCikDuIBBgyAAKQMQIAJBAXNBCXQgCmopA7j4QIOEIAApAzAgCikDuPBAg4QhBiAAKQMIIAApAwCEIQcgACkDICIIIAAgAkEDdGopAwAiCSAKKQO4iEGDg0IAUgRAIAFBBnQiAv0ABOCMQSIEIAf9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACID/U4gAv0ABMCMQSIF/dEBIAP9USAE/U4gAv0ABNCMQSIEIAP9TiAF/dEBIAP9USAE/U79UCIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAiDIAaEIQYLIAApAygiCCAKKQO4hEEgCYODQgBSBH4gBiAHIAFBOHGtIgaIp0ECdEH4A3EgAUEHcXIxAICAQCAGhiABQQZ0IgD9AATwjEEiAyAH/RIgA/0NAAECAwQFBgcHBgUEAwIBACIE/U4gAP0ABMCMQf3RASAE/VEgA/1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAiDhAUgBgsgCYMLkAEBBX4gAEECIAEpAwgiBCACrUL/AYMiA4inQQFxIAEpAwAgBIQgA4hCAYNQGzoAACAAQQVBBiABKQMoIgQgASkDICIFgyIGIAEpAzAiB4QgA4hCAoZCBIMgBCAFhSADiEIBhkICg4QiBSABKQMYIAQgBoWEIAeEIAOIQgGDhCIDpyADQgZaGyAFQgZRGzoAAQuTAgIEfwF+IwBBIGsiBCQAIARBCGogACABENgBIAQtAAghBSAELQAJIQYgBEEDOgAeIARBAzoAHCAEIAUgA0EYdCACQf8BcUEQdHIgBkEIdHJyNgIYIABBEGohBUIBIAGthiEIIARBGGohBkEAIQECQANAAkAgAUEBaiECIAYgAUEBdGoiAS0AACIHQQJGBEBBASEBIAJBAkYNAQwCCyABLQABIgEgAUEDS2siA0EFTw0CIAUgA0EDdGoiAyADKQMAIAiFNwMAIAAgACkDICAIQgAgAUEERhuFNwMgIAAgB0EDdGoiASABKQMAIAiFNwMAQQEhASACQQJHDQELCyAEQSBqJAAPCyADQQVB4OvAABCVAQALggMBB39BAiABQQF0QQZxdEEBIAFBAXZBBnF0ciIHQf8BRwRAIAdBf3MhAkEBIAFBBHZBBnB0IQMDQCACQQAgAmtxQQAgA0EBcRsgBXIhBSADQf4BcUEBdiEDIAJBAWsgAnEiAkH/AXENAAsLIAUgB3IiCEH/AXFB/wFHBEAgCEF/cyECIAFB4ABuQQpwLQCQrkEhAwNAIAJBACACa3FBACADQQFxGyAEciEEIANB/gFxQQF2IQMgAkEBayACcSICQf8BcQ0ACwtBACEBIAQgCHIiAkH/AXFB/wFHBEBBBSEBIAJBf3MiAiEDA0AgA0EAIANrcUEAIAFBAXEbIAZyIQYgAUH+AXFBAXYhASADQQFrIANxIgNB/wFxDQALQQIhA0EAIQEDQCACQQAgAmtxQQAgA0EBcRsgAXIhASADQf4BcUEBdiEDIAJBAWsgAnEiAkH/AXENAAsLIAAgAToABSAAIAU6AAQgACAGOgADIAAgBzoAAiAAIAQ6AAEgAEEAOgAAC7oCAgF/CX4jAEEQayICJABCOEIAIAEbIQUgACkDKCIDIAApAyAiBIMhBiAEIANCf4WDIQcgAyAEQn+FgyEEIAAgAUEDdGopAwAhCCAAKQMQIQkgACkDGCEKIAApAzAhC0EAIQADQCALIQMCQAJAAkACQAJAAkAgAEHsxcAAai0AAEEBaw4FAQIDBAUACyAJIQMMBAsgCiEDDAMLIAchAwwCCyAEIQMMAQsgBiEDCyACQQpqIABqIAMgCIMgBYg8AAAgAEEBaiIAQQZHDQALIAIgAi8ADjsBCCACIAIoAAo2AgRBACEBA0ACQCABIgBBwAdGBEBBwAchAAwBCyACQQpqIAAQ2gEgAEEBaiEBIAIoAAsgAigABXMgAkEPai0AACACQQlqLQAAc3INAQsLIAJBEGokACAAQcAHSQu2AQEFfyMAQRBrIgYkAAJAAkAgBUEBcQRAIAZBBGogBUEBdiIFQQBBAUEBEFggBigCCCEHIAYoAgRBAUYNAiAGKAIMIQgCQCAFRSIJDQAgCQ0AIAggBCAF/AoAAAsgBiAFNgIMIAYgCDYCCCAGIAc2AgQMAQsgBkEEaiAEIAUQYgsgACAGQQRqEN0BIgAgAzoALyAAIAI6AC4gACABOgAwIAZBEGokACAADwsgBigCDCEKIAcQZAALagEBf0EEQTQQywMiAkUEQEGwycIAQQE6AAAACyACIAA6ADEgAkEHOgAwIAJBADoALiACQQA6ACwgAkKAgICAgICAgIB/NwIUIAJCgICAgMAANwIMIAIgASgCCDYCCCACIAEpAgA3AgAgAgvJAQEEfyMAQRBrIgMkACADQQRqIAJBAEEBQQEQWCADKAIIIQQCQCADKAIEQQFHBEAgAygCDCEFAkAgAkUiBg0AIAYNACAFIAEgAvwKAAALQQRBNBDLAyIBRQ0BIAEgADoAMSABQQc6ADAgAUEAOgAuIAFBADoALCABQoCAgICAgICAgH83AhQgAUKAgICAwAA3AgwgASACNgIIIAEgBTYCBCABIAQ2AgAgA0EQaiQAIAEPCyADKAIMGiAEEGQAC0GwycIAQQE6AAAAC3sBAX8jAEEwayIDJAAgAyACNgIQIAMgATYCDCADQQI2AiwgAyAANgIoIANBBDYCJCADIANBDGo2AiAgA0EUakHCjsAAIANBIGoQYiAAKAIAIABBBGooAgBBAUEBEFMgACADKAIcNgIIIAAgAykCFDcCACADQTBqJAAgAAs/AQJ/IwBBIGsiACQAIABBATYCHCAAQcjuwAA2AhggAEEMaiIBQfSZwAAgAEEYahBiQRUgARDdASAAQSBqJAALWAEBfyAAQcD/A3FBBnYhAQJAIABBgOABcUGAoAFGBEBBz/zBAC0AAEEBcUUNAQtCASABrYYPC0IBIABBOHFBBkECIAFBB3EgAEEHcUsbcq2GQgEgAa2GhAufAQEDfyMAQaAbayIBJAADQCABQZgbaiACakGA4AE7AQAgAkECaiICQQhHDQALIAFCADcDkBsgASABKQOYGzcDiBsgAUEIaiAAEOUBAkAgASgCkBsiA0UEQEEAIQAMAQtBACEAIAFBCGohAgNAIAAgAikDAHunaiEAIAJBGGohAiADQQFrIgMNAAsLIAEoApQbIQIgAUGgG2okACAAIAJqC70CAgR/BH4jAEEgayICJAAgAiAAIAFBwP8DcUEGdiIFQQdxIAFBB3FLIgQQ5AFBCCEDAkAgAi8BAEUNACACLwECIAFB//8DcUcNACACQQhqIAAgAC0AViIDIAFBP3EiARDrASACKQMIQgBSBEBBCiEDDAELIAApAwggACkDAIRCASABrYYiBkIBIAWthiIJQgFBOEEAIAMbIgFBBUEDIAQbcq2GIgdCAX0gCUIBfYWEIAeEIAZCASABQQZBAiAEG3KthiIHQgF9IAZCAX2FhCAHhCIHhIUgCYWDQgBSBEBBCSEDDAELIANBAXMhASAHIQYDQCAIQgBCASAGeiIIhiAAIAinIAEQ1wFQG4QhCCAGQgF9IAaDIgZCAFINAAtBDUELIAIpAxggCYMgByAIg4RQGyEDCyACQSBqJAAgAwuXAQIEfgJ/AkAgASABLQBWIghBA3RqKQMAIgUgASkDMIMiBEKAgICAgICAgH9C/wEgCBsiBoMiA1ANACABKQMoIAEpAzhCACACrX0gA0IBfSADQn+Fg4WDIAEpAyBCf4WDgyAFgyAGgyIDUA0AIARQDQAgBHqnIAN6p0EGdHJBgKABciEBQQEhBwsgACABOwECIAAgBzsBAAvkHAMJfxp+BHsjAEFAaiIHJAAgAEEANgKMGyABKQMIIiMgASkDACIkhCIW/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAhJiABIAEtAFYiBUEDdGopAwAiFEJ/hSEYIAEpAxAiGyAUgyERAkACQAJAAn8CQAJAAkACQCABKQMwIh4gFIMiDVAEQCABKQMYIRwMAQsgASAFQQFzQQN0aikDACIPIAEpAxgiHCANeiIfpyIGQQN0IgMpA7iAQYMgBUEJdCADaikDuPhAIBuDhCADKQO48EAiHSAeg4SDIRUgASkDICIhIA+DIhkgAykDuIhBIg2DIgtCAFIEQEJ/IB+GIRMDQCALeiEMIAtCAX0gC4MhCyAMp0EDdCkDuIhBQn8gDIYgE4WDIA2DIg4gFoMiECAQQgF9g1AEQEIBIAyGIgxCACAQUBsgFYQhFSAMIBKEIA6EIRILIAtCAFINAAsLAkAgASkDKCIiIA+DIg4gBkEDdCkDuIRBIhCDIgtQBEAMAQtCfyAfhiEgA0AgC3ohDCALQgF9IAuDIQsgDKdBA3QpA7iEQUJ/IAyGICCFgyAQgyIaIBaDIhMgE0IBfYNQBEBCASAMhiIMQgAgE1AbIBWEIRUgDCAXhCAahCEXCyALQgBSDQALCyAYIB2DIQwgEiAXhCEgAn8CQAJAIBVCAFINAEKAgICAgICAgH9C/wEgBRsiEyABKQM4gyILUA0AIAsgFiAGQThxrSILiKdBAnRB+ANxIAZBB3FyMQCAgEAgC4aDIh1QDQAgDCATQv6AgICAgICA/gCDhCETQQEhAwwBC0IAIR0gDCETQQAiAyAMUA0BGgsgDyAbgyILQv/+/fv379+//wCDIhpCCYYgC0L+/fv379+//36DIgtCB4aEIBpCB4ggC0IJiIQgBRshCyAGQQZ0/QAEwIxBAkAgBkEDdCkDuPRAIBwgHoSDIA+DUA0AIA8gHoMiGkIAUgRAIBp6p0EDdCkDuPBAIAuEIQsLIA8gHIMiD1ANAANAIA96p0EDdCkDuIBBIAuEIQsgD0IBfSAPgyIPQgBSDQALCyAm/VEhJSAZQgBSBEADQCAZeqciAkEDdCkDuIhBIBODQgBSBEAgAkEGdCIC/QAE4IxBIicgJf1OIAL9AATAjEEiKP3RASAl/VEgJ/1OIAL9AATQjEEiJyAl/U4gKP3RASAl/VEgJ/1O/VAiJyAnICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACALhCELCyAZQgF9IBmDIg8hGSAPQgBSDQALC0IBIB+GIQ8gDkIAUgRAIA8gFoUhGQNAIA56IhqnIgJBA3QpA7iEQSATg0IAUgRAIAsgGSAaQjiDIguIp0ECdEH4A3EgAkEHcXIxAICAQCALhiACQQZ0IgL9AATwjEEiJyAl/U4gAv0ABMCMQf3RASAl/VEgJ/1OIicgJyAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEhCELCyAOQgF9IA6DIg5CAFINAAsLIABBBToAFCAAQQA2AhAgACAPNwMIIAAgDCALQn+FgyIMNwMAIAxCAFICQCADRQ0AAkAgHSAPQgF9IhODIgxQDQBCAUE4QQAgBRsiA0EDcq2GIg4gDEIBfSAOQgF9hYRCASADQQJyrYYiDiATIA5CAX2FhCAPhCIOhCAMQn+FgyAPhSAWg0IAUg0AIAsgDoMgDCAXg4RCAFINAEEBIQQgAEEBNgKMGyAAIAx6p0EGdCAGckGAoAFyOwGAGwsgHUIAIA99gyIMUA0AQgFBOEEAIAUbIgNBBXKthiIOIAxCAX0gDkIBfYWEQgEgA0EGcq2GIg4gEyAOQgF9hYQgD4QiE4QgDEJ/hYMgD4UgFoNCAFINACALIBODIAwgF4OEQgBSDQAgACAEQQFqNgKMGyAAIARBAXRqIAx6p0EGdCAGckGAoAFyOwGAGwsLIQMgFCAggyEMIBVCAFINASAMQgBSDQILIBEiDSESDAULIBUgFUIBfYNCAFINBSAMIBSFIRRCACELQgEgFXoiEYYiEiANg1ANAUG4iMEADAILIBQgIYMgEoMiC0IAUgRAICEgIoMhDQNAIANBjwFNBEAgACADQRhsaiICQQA2AhAgAkIBIAt6IgyGIhA3AwggAkECQQQgDSAQg1AbOgAUIAIgDKdBBnQiAv0ABNCMQSIlICb9TiAC/QAEwIxBIif90QEgJv1RICX9TiAC/QAE4IxBIiUgJv1OICf90QEgJv1RICX9Tv1QIiUgJSAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgEoMiDDcDACADIAxCAFJqIQMLIAtCAX0gC4MiDCELIAxCAFINAAsLIBQgIoMgF4MiC0IAUgRAICEgIoMhDANAIANBjwFNBEAgACADQRhsaiICQQA2AhAgAkIBIAt6Ig2GIhA3AwggAkEDQQQgDCAQg1AbOgAUIAIgDaciAkEGdCIE/QAE8IxBIiUgJv1OIAT9AATAjEH90QEgJv1RICX9TiIlICUgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBYgDUI4gyINiKdBAnRB+ANxIAJBB3FyMQCAgEAgDYaEIBeDIg03AwAgAyANQgBSaiEDCyALQgF9IAuDIg0hCyANQgBSDQALCyAUICBCf4WDIhQgG4MiDCARIBKDIhAgEkIHhiASQgmIIAUbg4QhDSASQgmGIBJCB4ggBRsgEIMgDIQhEiAMQoGChIiQoMCAASAGrUIHg4YgEYOEIREMAwsgECASg1ANASAQIQ1BuITBAAsgEadBA3RqKQMAIA2DIQsLIAtCfyARhkJ/IB+GhYMgFYQhGCAUIBuDIg0hEiANIRELIBQgHIMiC0IAUgRAA0AgA0GPAU0EQCAAIANBGGxqIgJBAToAFCACQQA2AhAgAkIBIAt6IgyGNwMIIAIgDKdBA3QpA7iAQSAYgyIMNwMAIAMgDEIAUmohAwsgC0IBfSALgyIMIQsgDEIAUg0ACwsgASkDKCEMIAEpAyAiEyAUgyILQgBSBEAgDCATgyEQA0AgA0GPAU0EQCAAIANBGGxqIgJBADYCECACQgEgC3oiDoYiFTcDCCACQQJBBCAQIBWDUBs6ABQgAiAOp0EGdCIC/QAE0IxBIiUgJv1OIAL9AATAjEEiJ/3RASAm/VEgJf1OIAL9AATgjEEiJSAm/U4gJ/3RASAm/VEgJf1O/VAiJSAlICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAYgyIONwMAIAMgDkIAUmohAwsgC0IBfSALgyILQgBSDQALCyAMIBSDIgtCAFIEQCAMIBODIRQDQCADQY8BTQRAIAAgA0EYbGoiAkEANgIQIAJCASALeiIQhiIONwMIIAJBA0EEIA4gFINQGzoAFCACIBCnIgJBBnQiBv0ABPCMQSIlICb9TiAG/QAEwIxB/dEBICb9USAl/U4iJSAlICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAWIBBCOIMiEIinQQJ0QfgDcSACQQdxcjEAgIBAIBCGhCAYgyIQNwMAIAMgEEIAUmohAwsgC0IBfSALgyIQIQsgEEIAUg0ACwtBeEEIIAUbIQZC/wFCgICAgICAgIB/IAUbIhAgASAFQQFzQQN0aikDACAYgyILIBJC/v379+/fv/9+gyISQgmIIBJCB4YgBRsiEoMiDiAWQn+FIhQgEUIIiCARQvj///8PQgggBRsiFYYgBRuDIhYgGIMiD4QgCyANQv/+/fv379+//wCDIg1CB4ggDUIJhiAFGyIXgyINhINCAFIEQCAHQYGEjCA2AhAgDyAQgyIRQgBSIQggB0EQaiEJQQAhAgNAIANBjwFNBEAgACADQRhsaiIEIAIgCWotAAA6ABQgBCAGNgIQIARCADcDCCAEIBE3AwAgAyAIaiEDCyACQQFqIgJBBEcNAAsgB0GBhIwgNgIQIAZBAWshCCAOIBCDIhFCAFIhCSAHQRBqIQpBACECA0AgA0GPAU0EQCAAIANBGGxqIgQgAiAKai0AADoAFCAEIAg2AhAgBEIANwMIIAQgETcDACADIAlqIQMLIAJBAWoiAkEERw0ACyAHQYGEjCA2AhAgBkEBciEIIA0gEIMiEUIAUiEJIAdBEGohCkEAIQIDQCADQY8BTQRAIAAgA0EYbGoiBCACIApqLQAAOgAUIAQgCDYCECAEQgA3AwggBCARNwMAIAMgCWohAwsgAkEBaiICQQRHDQALIA0gEEJ/hSIRgyENIA8gEYMhDyAOIBGDIQ4LAkAgA0GPAUsNACAAIANBGGxqIgJBADoAFCACIAY2AhAgAkIANwMIIAIgDzcDACADIA9CAFJqIQJBkAEhAyACQY8BSw0AIAAgAkEYbGoiBEEAOgAUIAQgBkEBdDYCECAEQgA3AwggBCAWQoCAgICA4D9CgID8ByAFG4MiEUIIiCARIBWGIAUbIBSDIBiDIhE3AwAgAiARQgBSaiIEQY8BSw0AIAAgBEEYbGoiAkEAOgAUIAIgBkEBazYCECACQgA3AwggAiAONwMAIAQgDkIAUmoiAkGPAUsNACAAIAJBGGxqIgNBADoAFCADIAZBAXI2AhAgA0IANwMIIAMgDTcDACACIA1CAFJqIQMLIAEpA0AgEiAXhIMiDVANACAHIB43AzggByAMNwMwIAcgEzcDKCAHIBw3AyAgByAbNwMYIAcgIzcDECAHICQ3AwggB0EIaiAFIA16pyIBEJoDIgtQDQAgAEGAG2ohBSABQQZ0QYDAAXIhASAAKAKMGyECA0AgAkEDTQRAIAUgAkEBdGogC3qnIAFyOwEAIAAgACgCjBtBAWoiAjYCjBsLIAtCAX0gC4MiDSELIA1CAFINAAsLIAAgAzYCiBsgB0FAayQAC80CAgN/BX4CQAJAIAFBgOADcUEMdiICQQVHBEAgAUEGdkE/cSEEQQVBBiAAKQMoIgUgACkDICIGgyIIIAApAzAiCYQgAa0iB4hCAoZCBIMgBSAGhSAHiEIBhkICg4QiBiAAKQMYIAUgCIWEIAmEIAeIQgGDhCIFpyAFQgZaGyAGQgZRGyEDAkACQAJAAn8gAkEBayICQQNNBEAgAw0HIAJBAWoMAQsgAw0BQQYLIQJCASAErYYiBUL/AUKAgICAgICAgH8gAC0AVhuDQgBSDQEgAkEGRw0FIAApA0AgBYNCAFINAgsgAUH/H3EhAgwDCyACQQVPDQMgAUH/H3EgAkEMdHIhAgwCCyABQf8fcUGAwAFyIQIMAQsgACABEOMBQf8BcUENRg8LIAJB//8DcSABQf//A3FHDQAgACADQgEgB4YgBBDnAUIAUg8LQQAL9gsDA3sCfw5+IAApAwggACkDAIQhDwJAAkACQAJAAkACQCAAIAAtAFYiCEEDdGopAwAiEUIBIAOtIgmGIhCDUARAIANBP3EhBwJAAkACQAJAAkACQCABQf8BcUEBaw4FAgMEBQABCyAHQQN0KQO48EAhCyAAKQMoIQwgACkDICENIAApAzAiDiEKDAsLAn4CQCAPIBCDUARAIAApA0AgEINQDQELIAhBAXNBCXQgB0EDdHIpA7j4QAwBC0KAAiAJhiAQQgiIIAgbIgogD0J/hUKAgICAgOA/QoCA/AcgCBuDgyIJQgiGIAlCCIggCBsgCoQLIQsgACkDMCEOIAApAyghDCAAKQMgIQ0MCQsgB0EDdCkDuIBBIQsgACkDMCEOIAApAyghDCAAKQMgIQ0MBwsgB0EGdCIH/QAE4IxBIgUgD/0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgb9TiAH/QAEwIxBIgT90QEgBv1RIAX9TiAH/QAE0IxBIgUgBv1OIAT90QEgBv1RIAX9Tv1QIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAhCyAAKQMwIQ4gACkDKCEMIAApAyAhDQwFCyAPIANBOHGtIgmIp0ECdEH4A3EgA0EHcXIxAICAQCAJhiAHQQZ0Igf9AATwjEEiBCAP/RIgBP0NAAECAwQFBgcHBgUEAwIBACIF/U4gB/0ABMCMQf3RASAF/VEgBP1OIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIQsgACkDMCEOIAApAyghDCAAKQMgIQ0MAwsgDyADQThxrSIJiKdBAnRB+ANxIANBB3FyMQCAgEAgCYYgB0EGdCIH/QAE8IxBIgUgD/0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgb9TiAH/QAEwIxBIgT90QEgBv1RIAX9TiIFIAUgBv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAH/QAE4IxBIgUgBv1OIAT90QEgBv1RIAX9TiAH/QAE0IxBIgUgBv1OIAT90QEgBv1RIAX9Tv1QIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIQsgACkDMCEOIAApAyghDCAAKQMgIQ0MAQsgACkDKCEMIAApAyAhDSAAKQMwIg4hCiABQf8BcUEBaw4FAwIBAAUECyAMIA2DIQoMBAsgDCANQn+FgyEKDAMLIA0gDEJ/hYMhCgwCCyAAKQMYIQoMAQsgACkDECEKCyACIAuDIAqDIBGDIQsgDiARgyICQgBSBEACfyADIgcgAUH/AXEiAQ0AGiAHIAApA0AgEINQDQAaQQhBOCAIGyAHagshByALUARAQgAPCyAAIAhBAXNBA3RqKQMAQn4gB60iCYmDIhMgDCADIAJ6pyABQQVGGyIDQT9xIgFBA3QiBykDuIRBg4MhFSANIAcpA7iIQYMgE4MhFiAHKQO48EAgDoMgACkDGCAHKQO4gEGDIAApAxAgCEEJdCAHcikDuPhAg4SEIQIgA0EHcUGAgEBrIQBCASAJhiEOIAFBBnRBwIzBAGohASADQThxrSEUIAshCQNAIA8gCUIAIAl9gyIRIA6EQn+FgyAQhCESIAIhCiAWQgBSBEAgAf0ABCAiBSAS/RIgBP0NAAECAwQFBgcHBgUEAwIBACIG/U4gAf0ABAAiBP3RASAG/VEgBf1OIAH9AAQQIgUgBv1OIAT90QEgBv1RIAX9Tv1QIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDYMgCoQhCgsgCUIBfSAJgyEJIAtCACARIBVCAFIEfiAAIBIgFIinQQJ0QfgDcWoxAAAgFIYgAf0ABDAiBCAS/RIgBP0NAAECAwQFBgcHBgUEAwIBACIF/U4gAf0ABAD90QEgBf1RIAT9TiIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAMgyAKhAUgCgsgE4NQG4UhCyAJQgBSDQALCyALC9YfAxx+CH8EeyMAQUBqIiIkACABLQBWISFCfyEKIAIEQCABICFBAXNBA3RqKQMAIQoLIAEgIUEDdGopAwAiDEJ/hSETIAEpAxAiFyAMgyEHIAEpAwgiHSABKQMAIh6EIhH9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACEoAkACQAJAAn8CQAJAAkACQCABKQMwIhkgDIMiBFAEQCABKQMYIRgMAQsgASAhQQFzQQN0aikDACIVIAEpAxgiGCAEeiIapyIjQQN0IiApA7iAQYMgIUEJdCAgaikDuPhAIBeDhCAgKQO48EAiDSAZg4SDIQsgASkDICIbIBWDIgUgICkDuIhBIhaDIgNCAFIEQEJ/IBqGIQkDQCADeiEEIANCAX0gA4MhAyAEp0EDdCkDuIhBQn8gBIYgCYWDIBaDIgYgEYMiCCAIQgF9g1AEQEIBIASGIgRCACAIUBsgC4QhCyAEIA6EIAaEIQ4LIANCAFINAAsLAkAgASkDKCIcIBWDIhAgI0EDdCkDuIRBIgaDIgNQBEAMAQtCfyAahiEIA0AgA3ohBCADQgF9IAODIQMgBKdBA3QpA7iEQUJ/IASGIAiFgyAGgyIJIBGDIg8gD0IBfYNQBEBCASAEhiIEQgAgD1AbIAuEIQsgBCAShCAJhCESCyADQgBSDQALCyANIBODIQkgDiAShCEPAn8CfgJAIAtCAFINAEKAgICAgICAgH9C/wEgIRsiCCABKQM4gyIEUA0AIAQgESAjQThxrSIEiKdBAnRB+ANxICNBB3FyMQCAgEAgBIaDIhRQDQBBASEfIAkgCEL+gICAgICAgP4Ag4QMAQtCACEUQQAgCVANARogCQshBCAVIBeDIghC//79+/fv37//AIMiDUIJhiAIQv79+/fv37//foMiCEIHhoQgDUIHiCAIQgmIhCAhGyEDICNBBnT9AATAjEECQCAjQQN0KQO49EAgGCAZhIMgFYNQDQAgFSAZgyIIQgBSBEAgCHqnQQN0KQO48EAgA4QhAwsgFSAYgyIIUA0AA0AgCHqnQQN0KQO4gEEgA4QhAyAIQgF9IAiDIghCAFINAAsLICj9USEpIAVCAFIEQANAIAV6pyIgQQN0KQO4iEEgBINCAFIEQCAgQQZ0IiD9AATgjEEiJyAp/U4gIP0ABMCMQSIq/dEBICn9USAn/U4gIP0ABNCMQSInICn9TiAq/dEBICn9USAn/U79UCInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAOEIQMLIAVCAX0gBYMiBUIAUg0ACwtCASAahiENIBBCAFIEQCANIBGFIQgDQCAQeiIFpyIgQQN0KQO4hEEgBINCAFIEQCAIIAVCOIMiBYinQQJ0QfgDcSAgQQdxcjEAgIBAIAWGICBBBnQiIP0ABPCMQSInICn9TiAg/QAEwIxB/dEBICn9USAn/U4iJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgA4QhAwsgEEIBfSAQgyIFIRAgBUIAUg0ACwtBACEgIAogA0J/hYMgCYMiCEIAUgRAA0AgIEHDBU0EQCAAICBBAXRqIAh6p0EGdCAjcjsBACAgQQFqISALIAhCAX0gCIMiBCEIIARCAFINAAsLAkAgH0UNAAJAIBQgDUIBfSIJgyIFUA0AQgFBOEEAICEbIh9BA3KthiIEIAVCAX0gBEIBfYWEQgEgH0ECcq2GIgQgCSAEQgF9hYQgDYQiBIQgBUJ/hYMgDYUgEYNCAFINACADIASDIAUgEoOEQgBSDQAgAg0AICBBwwVLDQAgACAgQQF0aiAFeqdBBnQgI3JBgKABcjsBACAgQQFqISALIBRCACANfYMiBVANAEIBQThBACAhGyIfQQVyrYYiBCAFQgF9IARCAX2FhEIBIB9BBnKthiIEIAkgBEIBfYWEIA2EIgSEIAVCf4WDIA2FIBGDQgBSDQAgAyAEgyAFIBKDhEIAUg0AIAINACAgQcMFSw0AIAAgIEEBdGogBXqnQQZ0ICNyQYCgAXI7AQAgIEEBagwBCyAgCyEfIAwgD4MhBCALQgBSDQEgBEIAUg0CCyAHIgQhCwwFCyALIAtCAX2DQgBSDQUgBCAMhSEMQgAhA0IBIAt6IgeGIgQgFoNQDQFBuIjBAAwCCyAMIBuDIA6DIgVCAFIEQCAKIA6DIQYDQCAFeiAFQgF9IAWDIQWnIgJBBnQiIP0ABOCMQSInICj9TiAg/QAEwIxBIir90QEgKP1RICf9TiAg/QAE0IxBIicgKP1OICr90QEgKP1RICf9Tv1QIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgBoMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCACcjsBACAfQQFqIR8LIANCAX0gA4MiBCEDIARCAFINAAsLIAVCAFINAAsLIAwgHIMgEoMiBUIAUgRAIAogEoMhBgNAIAV6IQQgBUIBfSAFgyEFIASnIiBBBnQiAv0ABPCMQSInICj9TiAC/QAEwIxB/dEBICj9USAn/U4iJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACARIARCOIMiBIinQQJ0QfgDcSAgQQdxcjEAgIBAIASGhCAGgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0ICByOwEAIB9BAWohHwsgA0IBfSADgyIEIQMgBEIAUg0ACwsgBUIAUg0ACwsgDCAPQn+FgyIMIBeDIgkgByAOgyIGIA5CB4YgDkIJiCAhG4OEIQQgDkIJhiAOQgeIICEbIAaDIAmEIQsgCUKBgoSIkKDAgAEgI61CB4OGIAeDhCEHDAMLIAQgBoNQDQEgBiEWQbiEwQALIAenQQN0aikDACAWgyEDCyADQn8gB4ZCfyAahoWDIAuEIRMgDCAXgyIEIQsgBCEHCyAMIBiDIgVCAFIEQCAKIBODIQkDQCAFIAUiBkIBfYMhBSAGeqciAkEDdCkDuIBBIAmDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgAnI7AQAgH0EBaiEfCyADQgF9IAODIgYhAyAGQgBSDQALCyAFQgBSDQALCyABKQMgIhsgDIMiBUIAUgRAIAogE4MhCQNAIAV6IAVCAX0gBYMhBaciAkEGdCIg/QAE4IxBIicgKP1OICD9AATAjEEiKv3RASAo/VEgJ/1OICD9AATQjEEiJyAo/U4gKv3RASAo/VEgJ/1O/VAiJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAJgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0IAJyOwEAIB9BAWohHwsgA0IBfSADgyIGIQMgBkIAUg0ACwsgBUIAUg0ACwsgASkDKCIcIAyDIgVCAFIEQCAKIBODIQkDQCAFeiEGIAVCAX0gBYMhBSAGpyIgQQZ0IgL9AATwjEEiJyAo/U4gAv0ABMCMQf3RASAo/VEgJ/1OIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgESAGQjiDIgaIp0ECdEH4A3EgIEEHcXIxAICAQCAGhoQgCYMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCAgcjsBACAfQQFqIR8LIANCAX0gA4MiBiEDIAZCAFINAAsLIAVCAFINAAsLIBFCf4UiDSAHQgiIIAdC+P///w9CCCAhGyIHhiAhG4MiCUKAgICAgOA/QoCA/AcgIRuDIgggB4YhBUF4QQggIRshJkL/AUKAgICAgICAgH8gIRsiFCABICFBAXNBA3RqKQMAIBODIgYgC0L+/fv379+//36DIgdCCYggB0IHhiAhGyIWgyIPIAkgE4MiEIQgBiAEQv/+/fv379+//wCDIgRCB4ggBEIJhiAhGyIJgyIEhINCAFIEQCAiQYGEjCA2AhBBCEE4ICEbISUgECAUgyEGICJBEGohIwNAQv+BgICAgICAfyAKICMgJGotAAAiAhsgBoMiA0IAUgRAIAIgAkEFayACQQVJG0EMdCEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgJWpBP3FyICByOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgJEEBaiIkQQRHDQALICJBgYSMIDYCEEEJQTkgIRshJSAPIBSDIQYgIkEQaiEjQQAhJANAQv+AgICAgICA/wAgCiAjICRqLQAAIgIbIAaDIgNCAFIEQCACIAJBBWsgAkEFSRtBDHQhIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICVqQT9xciAgcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLICRBAWoiJEEERw0ACyAiQYGEjCA2AhAgBCAUgyEGICZBf3MhJSAiQRBqISNBACEkA0BC/oGAgICAgIB+IAogIyAkai0AACICGyAGgyIDQgBSBEAgAiACQQVrIAJBBUkbQQx0ISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAlakE/cXIgIHI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAkQQFqIiRBBEcNAAsgBCAUQn+FIgeDIQQgByAQgyEQIAcgD4MhDwsgCiAQgyIDQgBSBEBBCEE4ICEbISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAgakE/cXI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAIQgiIIAUgIRsgDYMgCoMgE4MiA0IAUgRAQRBBMCAhGyEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgIGpBP3FyOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgCiAPgyIDQgBSBEBBCUE5ICEbISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAgakE/cXI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAEIAqDIgNCAFIEQCAmQX9zISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAgakE/cXI7AQAgH0EBaiEfCyADQgF9IAODIgQhAyAEQgBSDQALCyABKQNAIAkgFoSDIgRQDQAgIiAZNwM4ICIgHDcDMCAiIBs3AyggIiAYNwMgICIgFzcDGCAiIB03AxAgIiAeNwMIICJBCGogISAEeqciARCaAyIDUA0AIAFBBnRBgMABciEBA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyABcjsBACAfQQFqIR8LIANCAX0gA4MiBCEDIARCAFINAAsLIAAgHzYCiAsgIkFAayQAC8ABAgV+An8Cf0EGIABB//8DcSIGQYDgAUYNABpBBkHO/MEALQAAQQFzQQN0KQP4+0EgBkEGdiIHQQdxIABBOHFyIAdBP3EgBkH/vwFLG60iAYhCAYNQDQAaQQVBBkGg/MEAKQMAIgNBmPzBACkDACICgyIEQaj8wQApAwAiBYQgAYhCAoZCBIMgAiADhSABiEIBhkICg4QiAkGQ/MEAKQMAIAMgBIWEIAWEIAGIQgGDhCIBpyABQgZaGyACQgZRGwsLMwIBfwF+IAApAzAgACAALQBWIgFBA3RqKQMAgyICUARAQgAPCyAAIAJ6pyABQQFzENcBC/QCAgt+AX8gASACQQFzQQN0aikDACIGIAEpAxggA0H/AXFBA3QiDykDuIBBgyABKQMQIAJBCXQgD2opA7j4QIOEIAEpAzAgDykDuPBAg4SDIQcgASkDCCABKQMAhCENAkAgDykDuIhBIgsgASkDICAGg4MiBFAEQAwBC0J/IAOthiEMA0AgBHohBSAEQgF9IASDIQQgBadBA3QpA7iIQUJ/IAWGIAyFgyALgyIOIA2DIgogCkIBfYNQBEBCASAFhiIFQgAgClAbIAeEIQcgBSAJhCAOhCEJCyAEQgBSDQALCyAPKQO4hEEiCiABKQMoIAaDgyIEQgBSBEBCfyADrYYhCwNAIAR6IQUgBEIBfSAEgyEEIAWnQQN0KQO4hEFCfyAFhiALhYMgCoMiDCANgyIGIAZCAX2DUARAQgEgBYYiBUIAIAZQGyAHhCEHIAUgCIQgDIQhCAsgBEIAUg0ACwsgACAINwMQIAAgCTcDCCAAIAc3AwAL/AMBCn8jAEFAaiIDJAACQEEBQQwQywMiBARAIANBADYCJCAEQbG1wQAoAAA2AAggBEGptcEAKQAANwAAIANBDDYCGCADIAQ2AhQgA0EMNgIQIANCgICAgMAANwIcIAIEQCACQQF0IQlBACECQQQhCgNAIANBKGogACABLwEAEKACIANBEGpBBEEAIAIbIgUQXyADKAIYIQQgAgRAIAMoAhQgBGpBoN7JgwI2AAALIAMgBCAFajYCGCADQQhqIANBKGoQKyADKAIIIQcgA0EQaiADKAIMIgQQXyADKAIYIQUCQCAERSIGDQAgBg0AIAMoAhQgBWogByAE/AoAAAsgAyAEIAVqNgIYIAMgA0EoahArIAMoAgAhBiADQTRqIAMoAgQiBEEAQQFBARBYIAMoAjghBSADKAI0QQFGDQMgAygCPCEHAkAgBEUiCw0AIAsNACAHIAYgBPwKAAALIAFBAmohASADKAIcIAhGBEAgA0EcahBPIAMoAiAhCgsgAiAKaiIGIAU2AgAgBkEIaiAENgIAIAZBBGogBzYCACADIAhBAWoiCDYCJCACQQxqIQIgCUECayIJDQALC0ERIANBEGoQ3QEiAEEMahCIASAAIAMoAiQ2AhQgACADKQIcNwIMIANBQGskACAADwtBARBkAAsgAygCPCEMIAUQZAAL0AcCCX8JfiMAQUBqIgIkAAJAAkACQAJAAkBBAiABLQALIgNBAmsgA0ECSRtB/wFxQQFrDgMAAQIDCyACIAAgAS0AACIBEOQBIAAgAi8BACACLwECIAEQ7gEhAQwDCyAAIAEQ8AEhAQwCCyACQRBqIAAgAS8BACABQQJqLQAAQRB0ciIDEJgCIAIoAhgiAUEBTQRAAn8CQAJ/AkAgAUUNACACKAIUIgQtAAsiAUECRg0AIAQoAgwhByAELQAKIQMgBC0ACCEFIAQpAwAhDyAELQAJDAELIAApAwggACkDAIQiC0J/hUKAgICAgOA/QoCA/AcgAC0AViIBG4MhECAAIAFBA3RqKQMAIhFCgYKEiJCgwIABIANBCHZBB3GthiIPIAApAxCDgyESIAFBAXNBCXRBuPjAAGohBEKBgoSIkKDAgAEgA0EQdkEHca2GIQwgCyAAKQNAhCETA0AgDFANAgJ+QgBCASAMeiIOhiINIBGDQgBSDQAaIA0gE4NCAFIEQCAEIA6nQQN0aikDAAwBCyAQQoACIA6GIA1CCIggARsiC4MiDUIIhiANQgiIIAEbIAuECyAMQgF9IAyDIQwgEoNQDQALIA6nIQVBACEBQQALIQYgAiAHNgI0IAIgAToAMyACIAM6ADIgAiAGOgAxIAIgBToAMCACIA83AyggACACQShqEPABDAELIAIgAToAPyACQQ42AiAgAiACQT9qNgIcIAJBKGoiAEGjmsAAIAJBHGoQYkECIAAQ3QELIQEgAigCECACKAIUQQhBEBBTDAILIAJBADYCJCACQoCAgIAgNwIcQv8BQoCAgICAgICAfyAALQBWGyEMIAFBBHQhByACKAIUIQYgAigCEEEAIQMDQCAEIAZqIgFBC2otAAAiCUECRwRAIAFBCGotAAAhBSABQQlqLQAAIQogASkDACELIAIgAUEMai0AADoANCACIAlBAXE6ADMgAiAKOgAxIAIgBToAMCACIAs3AyggAkEGQQQgDCAFrYhCAYNQGzoAMiACQQhqIAAgAkEoakEAEJUCIAIvAQohBSACLwEIIgEgAigCHCADa0sEQCACQRxqIAMgAUECQQIQViACKAIkIQMLIAFBAXEEQCACKAIgIANBAXRqIAU7AQAgA0EBaiEDCyACIAM2AiQgByAEQRBqIgRHDQELCyAGQQhBEBBTIAAgAigCICIAIAMQ7AEhASACKAIcIABBAkECEFMMAQsgABDqAUIAUgRAQQxBhrXBAEEjEN4BIQEMAQtBDEHstMEAQRoQ3gEhAQsgAkFAayQAIAELxQIBAX8jAEFAaiIEJAACQAJAAkACQCABQQFxBEAgACACEOMBIgFB/wFxQQ1HDQELIAQgAC0AVjoAC0EIIQEgBEEIQQkgAxs2AhAgBEG9s8EAQbSzwQAgAxs2AgwMAQsgBCAALQBWOgALIARBCEEJIAMbNgIQIARBvbPBAEG0s8EAIAMbNgIMIAFBCWsiAEH/AXFBA0kNAQsgBEEDNgI0IARBDjYCLCAEIARBDGo2AjAgBCAEQQtqNgIoIARBHGoiAEGZjcAAIARBKGoQYgwBCyAEIABBAnRB/AdxIgAoAuD6QTYCGCAEIAAoAtT6QTYCFCAEQQM2AjwgBEEDNgI0IARBDjYCLCAEIARBFGo2AjggBCAEQQxqNgIwIAQgBEELajYCKCAEQRxqIgBBiobAACAEQShqEGILIAEgABDdASAEQUBrJAALvwICBH8BfiMAQTBrIgEkACABQQA6ABsgAUIBIACthjcDECABQQY6ABkgASAAQf//A3EiAkEGdiIDQT9xOgAYIAFBBkKGgoiYwAAgAkEMdiIEQQN0rYinIAJBgKABTxs6ABoCfwJAIAJBgOABRwRAIAFBCGpB+PvBACABQRBqQQAQlQIgAS8BCA0BAkACQCAEQQVHDQBBqPzBACkDAEHO/MEALQAAQQN0KQP4+0GDIgVQDQAgBXqnIABBP3FGDQELQfj7wQAgAUEQahDtAQwDC0H4+8EAQQEgACADQQdxIABBB3FLEO4BDAILIAFBAjoAK0H4+8EAIAFBIGoQ7QEMAQtBAkHsssEAQS8Q3gELIQIgAUEgaiIDIABBz/zBAC0AABChAiABIAMQKyABKAIAIAEoAgQgAhDxASABQTBqJAAL7RUDCH8IfgN7IwBBwAFrIgIkACABLQAIIQQgAiAAIAEpAwAiDCABLQAJIgkQmwJB/wFxIgc6ABMgAiAEOgAUAkACQCAAIAEQmQIiClAEQCACQQhqIAAgARCTAiACLwEIQQFxRQ0BIABBASACLwEKIgAgAEEGdkEHcSAAQQdxSxDuASEDDAILIAJBADYCqAEgAkKAgICAIDcCoAEgBEE/cUEGdCIHIAEtAAoiBUEMdHIhCUIBIASthiILQv8BQoCAgICAgICAfyAALQBWG4MhDiAAKQMoIgwgACkDICINhSEPIAdBgMABciEGIAApA0AgC4MhCyAMIA2DIg0gACkDMCIQhCERIAApAxggDCANhYQgEIQhDSAFQQFrQQRJIQgDQAJ/AkACfwJAAkACQAJAIA8gCnoiDIhCAYZCAoMgDSAMiEIBg4QgESAMiEIChkIEg4RQBEAgDkIAUg0BIAVBBkYNAgwGCyAFQQZHDQUMAgsgCEUNBCAMpyAJcgwDCyALQgBSDQELIAcgDKdyDAELIAynIAZyCyEEQQEMAQtBAAsiASACKAKgASADa0sEQCACQaABaiADIAFBAkECEFYgAigCqAEhAwsgCkIBfSAKgyEKIAEEQCACKAKkASADQQF0aiAEOwEAIANBAWohAwsgAiADNgKoASAKQgBSDQALAn8gAwRAIAAgAigCpAEgAxDsAQwBCwJAAkACQCAFDgcCAQEBAQIAAQtBBUGytMEAQR4Q3gEMAgtBBkHQtMEAQRwQ3gEMAQsgAiAFOgCEASACQRE2ApgBIAIgAkGEAWo2ApQBIAJBGGoiAEHgjcAAIAJBlAFqEGJBBiAAEN0BCyEDIAIoAqABIAIoAqQBQQJBAhBTDAELQgAhCiAEQT9xIQUCQAJAAkACQAJAAkACQAJAAkACQAJAIAAgAC0AViIDQQN0aikDACIQQgEgBK0iD4YiC4NQBEAgACkDCCAAKQMAhCEKAkACQCAHQQFrDgUFBwkLAAELIAVBA3QpA7jwQCEKIAApAzAhCwwMCyAKIAuDUARAIAApA0AgC4NQDQILIANBAXNBCXQgBUEDdHIpA7j4QCEKDAILIAApAzAhCyAAKQMoIQ4gACkDICENIAdBAWsOBQMFBwkKAQtCgAIgD4YgC0IIiCADGyILIApCf4VCgICAgIDgP0KAgPwHIAMbg4MiCkIIhiAKQgiIIAMbIAuEIQoLIAApAxAhCwwICyAFQQN0KQO4gEEhCgsgACkDGCELDAYLIAVBBnQiBv0ABOCMQSIUIAr9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIS/U4gBv0ABMCMQSIT/dEBIBL9USAU/U4gBv0ABNCMQSIUIBL9TiAT/dEBIBL9USAU/U79UCISIBIgEv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIQogACkDKCEOIAApAyAhDQsgDSAOQn+FgyELDAQLIAogBEE4ca0iC4inQQJ0QfgDcSAEQQdxcjEAgIBAIAuGIAVBBnQiBv0ABPCMQSISIAr9EiAS/Q0AAQIDBAUGBwcGBQQDAgEAIhT9TiAG/QAEwIxB/dEBIBT9USAS/U4iEiASIBL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQhCiAAKQMoIQ4gACkDICENCyAOIA1Cf4WDIQsMAgsgCiAEQThxrSILiKdBAnRB+ANxIARBB3FyMQCAgEAgC4YgBUEGdCIG/QAE8IxBIhMgCv0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhL9TiAG/QAEwIxBIhT90QEgEv1RIBP9TiITIBMgEv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAG/QAE4IxBIhMgEv1OIBT90QEgEv1RIBP9TiAG/QAE0IxBIhMgEv1OIBT90QEgEv1RIBP9Tv1QIhIgEiAS/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIQogACkDKCEOIAApAyAhDQsgDSAOgyELCwJAAkACQCAKIAuDIBCDIAyDIgpCAFIEQCAHQQVGDQEgABDqAUIAUg0CIAIgCno8AJQBIAJBDzYCJCACQRE2AhwgAiACQZQBajYCICACIAJBE2o2AhggAkGgAWoiAEHTnMAAIAJBGGoQYUEDIAAQ3QEhAwwECyACIAc6ABUgAiAEOgAWIAIgAzoAFyAAIAwgCRCaAiELIAJBGGoiCCAAQTj8CgAAIAJCADcDWCACIANBAXMiBjoAbiACIAApAzg3A1AgAiAAKQNINwNgIAIgACgCUDYCaCACIAAvAVQ7AWwgAiAALQBXOgBvAn4gDHsiCkIBUQRAIAggDCAJEJoCDAELIAJBGGogARCZAgshDgJ/IAcEQEEEIQFBorTBAAwBC0EHQQQgDEKBgoSIkKDAgAEgD0IHg4ZRIggbIQFBprTBAEGitMEAIAgbCyEIIAIgATYCdCACIAg2AnAgBw0CIAZBCXQgBUEDdHIpA7j4QCALg1ANAiAAKQMQIAAgBkEDdGopAwBCAUEIQTggAxsgBGqthoODUA0CIARBA3ZBB3FBAkEFIAMbRw0CIAJBDzYCmAEgAiACQRZqNgKUASACQaABaiIAQd2IwAAgAkGUAWoQYkEHIAAQ3QEhAwwDCyACQQ82AqQBIAIgAkEUajYCoAEgAkEYaiIAQYuJwAAgAkGgAWoQYUEEIAAQ3QEhAwwCC0EEQZuzwQBBGRDeASEDDAELAkACQCAOUARAIAx6pyEAIAtQDQEgCkIBUg0CIAIgADoAkwEgAkEPNgK0ASACQQ82AqwBIAJBETYCpAEgAiACQRZqNgKwASACIAJBkwFqNgKoASACIAJBFWo2AqABIAJBlAFqIgBB7ofAACACQaABahBiQQIgABDdASEDDAMLIApCAVEEQCACQQ42ApgBIAIgAkEXajYClAEgAkGgAWoiAEGincAAIAJBlAFqEGJBASAAEN0BIQMMAwsgAkEPNgK8ASACQQM2ArQBIAJBETYCrAEgAkEONgKkASACIAJBFmo2ArgBIAIgAkHwAGo2ArABIAIgAkEVajYCqAEgAiACQRdqNgKgASACQfgAaiIAQY2IwAAgAkGgAWoQYkEBIAAQ3QEhAwwCCyACAn8gCUEGRgRAQa20wQAhBEEFDAELIAIgCRCyAyACKAIAIQQgAigCBAs2ApgBIAIgBDYClAECQCAKQgFRBEAgAiAAOgCTASACQQ82ArQBIAJBAzYCrAEgAkEONgKkASACIAJBkwFqNgKwASACIAJBlAFqNgKoASACIAJBF2o2AqABIAJBhAFqQayJwAAgAkGgAWoQYgwBCyAMQn9SBEAgAkEPNgK0ASACQQM2AqwBIAJBDjYCpAEgAiACQRZqNgKwASACIAJBlAFqNgKoASACIAJBF2o2AqABIAJBhAFqQcGKwAAgAkGgAWoQYgwBCyACQQM2AqwBIAJBDjYCpAEgAiACQZQBajYCqAEgAiACQRdqNgKgASACQYQBakHRiMAAIAJBoAFqEGILQQAgAkGEAWoQ3QEhAwwBCyACQQ82ArwBIAJBAzYCtAEgAkERNgKsASACQQ42AqQBIAIgAkEWajYCuAEgAiACQfAAajYCsAEgAiACQRVqNgKoASACIAJBF2o2AqABIAJBlAFqIgBBu4jAACACQaABahBiQQIgABDdASEDCyACQcABaiQAIAMLqAEBAn8jAEEgayIDJAAgAyABNgIEIAMgADYCAEEKIQFBybXBACEAAkACQAJAQQUgAi0AMSIEQQ1rIARBDE0bQf8BcUEEaw4CAAECC0EJIQFBubXBACEADAELQQchAUHCtcEAIQALIAMgATYCDCADIAA2AgggA0EDNgIcIANBAzYCFCADIAM2AhggAyADQQhqNgIQIAJBw6DAACADQRBqEN8BIANBIGokAAutAQEBfyMAQSBrIgQkACAEIAM2AgggBCACNgIEIAFBCEkEQCAEQQggAWsiAjYCDCAEQQQ2AhwgBEEBNgIUIAQgBEEEajYCGCAEIARBDGo2AhBBDUEBQQAgBEHfh8AAIARBEGoQ3AEiASACOgAtIAFBAToALCAAKAJYIgIgACgCUEYEQCAAQdAAahBQCyAAIAJBAWo2AlggACgCVCACQQJ0aiABNgIACyAEQSBqJAALowMCCH8EfiMAQbABayICJAAgAkEAQYAB/AsAAkACQCABKAIEIgVFDQAgASgCACEDAkADQCADLQAAIgctAICEQCIIRQRAIARBwABHDQMgBkEHRw0DIAIpA2hCgYKEiJCgwABSDQMgB0EhSQ0CIAdB3wBGDQIgB0E7Rg0CDAMLIAIgCEEPcUEDdGoiCSAJKQMAQgEgBEE/cUE4c62GhDcDACADQQFqIQMgBiAHQS9GaiEGIAQgCEEEdmohBCAFQQFrIgUNAAsgBEHAAEcNASAGQQdHDQFBACEFIAIpA2hCgYKEiJCgwABSDQELIAEgBTYCBCABIAM2AgBBACEDIAJBgAFqQQBBMPwLAANAIAJBgAFqIANqIAIgA2oiAUEwaikDACIMIAEpAwAiDYQ3AwAgCiANhCEKIAsgDIQhCyADQQhqIgNBMEcNAAsgACACKQOoATcDMCAAIAL9AAOAAf0LAxAgACALNwMIIAAgCjcDACAAIAIpA6ABIgogAikDmAGENwMoIAAgCiACKQOQAYQ3AyAMAQsgACABEPQBCyACQbABaiQAC8MHAg1/AX4jAEEgayIEJAAgAEHQAGohCCAAQRBqIQ4DQCABKAIAIQpBACELAkACQAJAAkACQAJAIAEoAgQiCUUNACAKLQAAIgJBIUkNACACQTtHIgMgAkHfAEdxIQsgAkEvRg0AIAJB3wBGDQAgAw0BCyAFQQhHBEAgBEEMaiIDIAVB9LDBAEEEEK0DIARBAjYCHCAEIAM2AhggACAHQdmfwAAgBEEYahDyASAEKAIMIAQoAhBBAUEBEFMLIAdBAWohByALRQ0CQQAhBSACQf8BcS0AgIRAIgsNASAJRQ0FIAotAAAhAgwECyACLQCAhEAiC0UNAwtBASEMQQAhBkEAIQ0CQAJAAn8CQAJAAkACQAJAIAJBIHJB/wFxIgNB6wBrDggDBwcGBwQCAQALIANB4gBHDQZBAgwEC0EDDAMLQQQhDEEBIQZBfyENDAMLQQUhDEF/IQ0MAgtBAAshDAsgBSAHckEHSw0AIAwgDWoiA0EFTw0CIA4gA0EDdGoiA0IBIAdBA3RBOHEgBXJBOHOthiIPIAMpAwCFNwMAIAAgAkECdkEIcWoiAiACKQMAIA+FNwMAIAAgACkDICAPQgAgBhuFNwMgCyAFIAtBBHZqIQUgCUUNAyABIAlBAWs2AgQgASAKQQFqNgIADAMLIAdBCEcEQCAEQQxqIgAgB0GM2cAAQQQQrQMgBEECNgIcIAQgADYCGEENQQFBACACQcqfwAAgBEEYahDcASEBIAgoAggiAiAIKAIARgRAIAgQUAsgCCgCBCEDAkAgAkUNACACQQJ0IgBFDQAgA0EEaiADIAD8CgAACyADIAE2AgAgCCACQQFqNgIIIAQoAgwgBCgCEEEBQQEQUwsgBEEgaiQADwsgA0EFQeDrwAAQlQEACyABIAlBAWsiAzYCBCABIApBAWoiBjYCAAJAAkAgAkH/AXEiAkHbAEcEQCACQf4ARg0BQQAhAgJAIANFDQADQCACIAZqLAAAQb9/Sg0BIAMgAkEBaiICRw0ACyADIQILIAEgAyACazYCBCABIAIgBmo2AgAgAkEBaiEGIAIgCU8NAiAEQQxqIgMgCiAGEK4DIARBAjYCHCAEIAM2AhggACAHQdCgwAAgBEEYahDyASAEKAIMIAQoAhBBAUEBEFMgBUEBaiEFDAMLIAEQsQMLQRRBAUEAIAJB+LDBAEHxABDcASEDIAAoAlgiAiAAKAJQRgRAIAgQUAsgACACQQFqNgJYIAAoAlQgAkECdGogAzYCAAwBCwtBACAGIAlBsLHBABCZAQALkAcBC38jAEFAaiICJAAgAkEANgIkIAJCgICAgMAANwIcQQQhBQJ/A0ACQCACQRBqIAEQ+gECQAJAAkACQAJAAkAgAigCECIEBEAgAigCFCIIRQ0BAkAgBC0AAEHfAXFBwQBrQf8BcUEaSQRAQQAhAwNAIAMgCEYNAiADIARqIANBAWohAy0AACIGQTBrIAZB3wBGDQBB/wFxQQpJDQAgBkHfAXFBwQBrQf8BcUEaSQ0ACwsgBCAIQeSuwQBBEBD2ASEFDAgLIAkEQCAJQQxsIQcgBUEEaiEDA0AgA0EEaigCAEUNBCAIIAMoAgAiBSgCCEYEQCAFKAIEIAQgCBDHAUUNBwsgA0EMaiEDIAdBDGsiBw0ACwtBBEEMEMsDIgZFDQMgAkE0aiAEIAgQ9wEgAigCOCEFIAIoAjQiA0GAgICAeEYEQCAGQQQQzAMMCAsgBiACKAI8NgIIIAYgBTYCBCAGIAM2AgAgAiAGNgIsQQEhAyACQQE2AihBFCEHAn8DQAJAIAIgAzYCMCACQQhqIAEQ+wEgAigCCCIFRQ0AIAJBNGogBSACKAIMEPcBIAIoAjgiCiACKAI0IgtBgICAgHhGDQIaIAIoAjwhDCACKAIoIANGBEAgAkEoahBPIAIoAiwhBgsgBiAHaiIFIAw2AgAgBUEEayAKNgIAIAVBCGsgCzYCACAHQQxqIQcgA0EBaiEDDAELCyAIQQRHDQcCQAJAAkAgBC0AAEHmAGsOAwEKAAoLIAQtAAFB7QBHDQkgBC0AAkH2AEcNCSAELQADQeMARw0JDAELIAQtAAFB7QBHDQggBC0AAkH2AEcNCCAELQADQe4ARw0ICyADRQ0GIANBAkYEQCACKAIsIgMoAhRBAUcNCCADKAIQLQAAQS1HDQgLIARBBEGEr8EAQRAQ9gELIQUgAkEoahCIAQwHCyACKAIcDAgLQQBBAEHUrsEAEJUBAAtBAEEAQaSvwQAQlQEAC0GwycIAQQE6AAAACyAEIAhBlK/BAEEOEPYBIQUMAgtBAUEAQQBB9K7BABCZAQALIAIoAiQiAyACKAIcRgRAIAJBHGoQTwsgAigCICIFIANBDGxqIgQgAikCKDcCACAEIAIoAjA2AgggAiADQQFqIgk2AiQMAQsLIAJBHGoQiQFBgICAgHgLIQEgACgCACIAEIwBIAAgCTYCCCAAIAU2AgQgACABNgIAIAJBQGskAAt0AQF/IwBBMGsiBCQAIAQgAzYCECAEIAI2AgwgBEEUaiICIAAgARCuAyAEQQM2AiwgBEECNgIkIAQgBEEMajYCKCAEIAI2AiBBDUEAQQAgBEHsjsAAIARBIGoQ3AEgBCgCFCAEKAIYQQFBARBTIARBMGokAAvTCAEMfyMAQSBrIgUkACAFQRRqIAEgAhCbAUEBIAUoAhggBSgCFCIDGyEHAkACQEEAIAUoAhwgAxsiBkUNACAHLQAAQSJHDQBBACEDIAVBADYCHCAFQoCAgIAQNwIUQQEhCSAGQQFHBEAgBiAHaiELIAdBAWohAwNAAkACfyADLAAAIgRBAE4EQCAEQf8BcSEEIANBAWoMAQsgAy0AAUE/cSEHIARBH3EhBiAEQV9NBEAgBkEGdCAHciEEIANBAmoMAQsgAy0AAkE/cSAHQQZ0ciEHIARBcEkEQCAHIAZBDHRyIQQgA0EDagwBCyAGQRJ0QYCA8ABxIAMtAANBP3EgB0EGdHJyIgRBgIDEAEYNASADQQRqCyEDIAUCfwJAAkACQAJAIARB3ABHBEAgBEEiRg0BQQEhCEEBIQcgBEGAAUkNBEECIQdBACEIIARBgBBJDQRBA0EEIARBgIAESRshBwwECyADIAtHDQFBASEHQQEhCAwDCyADIAtGDQEgASACQbSvwQBBHxD2ASEBIABBgICAgHg2AgAgACABNgIEIAUoAhQgCUEBQQEQUwwICyADLQAAIgZB3ABHBEBBASEIQQEhByAGQSJHDQILIAVBFGoiB0EBEF8gBSgCHCAHQQEQXyAFKAIYIgkgBSgCHGogBjoAACADQQFqIQNBAWoMAgsgACAFKAIcNgIIIAAgBSkCFDcCAAwGCyAFQRRqIAcQXyAFKAIYIgkgBSgCHGohBgJAIAhFBEAgBEE/cUGAf3IhCCAEQQZ2IQogBEGAEEkEQCAGIAg6AAEgBiAKQcABcjoAAAwCCyAEQQx2IQ0gCkE/cUGAf3IhCiAEQf//A00EQCAGIAg6AAIgBiAKOgABIAYgDUHgAXI6AAAMAgsgBiAIOgADIAYgCjoAAiAGIA1BP3FBgH9yOgABIAYgBEESdkFwcjoAAAwBCyAGIAQ6AAALIAcgDGoLIgw2AhwgAyALRw0BCwsgBSgCFCEDCyABIAJB06/BAEEUEPYBIQEgAEGAgICAeDYCACAAIAE2AgQgAyAJQQFBARBTDAELAkACQAJAAkAgAkEHTQRAIAJFDQIgASEDIAIhBANAIAMtAABBIkYNBCADQQFqIQMgBEEBayIEDQALDAELIAVBCGpBIiABIAIQmgEgBSgCCEEBRg0CC0EAIQNBACEEA0AgBCABIANqLQAAQS9GaiEEIAIgA0EBaiIDRw0ACyAEQQdHDQAgASACQeevwQBBFBD2ASEBIABBgICAgHg2AgAgACABNgIEDAMLIAVBFGogBkEAQQFBARBYIAUoAhghASAFKAIUQQFGDQEgBSgCHCECAkAgBkUiAw0AIAMNACACIAcgBvwKAAALIAAgBjYCCCAAIAI2AgQgACABNgIADAILIAEgAkH7r8EAQSIQ9gEhASAAQYCAgIB4NgIAIAAgATYCBAwBCyAFKAIcIQ4gARBkAAsgBUEgaiQAC18BA38CQCABRQ0AIAAgAUEBayIDai0AAEEiRw0AIABBAmshAgNAAkAgAUEBRgRAQQAhAAwBCyABIAJqIAFBAWsiACEBLQAAQdwARg0BCwsgAyAAa0EBcyECCyACQQFxC6gBAQV/IAEoAgAhBgJAIAEoAgQiBEUNAANAIAIgBmotAAAiBUEhTyAFQd8AR3ENASAEIAJBAWoiAkcNAAsgBCECCyACIAZqIQUCQCAEIAJrIgRFDQADQCADIAVqLQAAIgJBIUkNASACQTtGDQEgAkHfAEYNASAEIANBAWoiA0cNAAsgBCEDCyABIAQgA2s2AgQgASADIAVqNgIAIAAgAzYCBCAAIAU2AgALwgEBBX8jAEEQayICJAACQCABLQAJQQFHDQADQCACQQhqIAEQ+wEgAigCCEUNASABLQAJQQFxDQALCyABKAIAIQUCQCABKAIEIgRFDQADQAJAIAMgBWotAAAiBkEhSQ0AIAZB3wBGDQAgBkE7Rw0CCyAEIANBAWoiA0cNAAsgBCEDCyABQQE6AAkgASAEIANrNgIEIAEgAyAFajYCACACIAEQ+wEgAigCBCEBIAAgAigCADYCACAAIAE2AgQgAkEQaiQAC4ICAQd/IAEoAgAhBQJ/AkAgASgCBCIDBEAgAS0ACCEHA0AgAiAFaiIGLQAAIgRBIU8gBEHfAEYgB3FFcQ0CIAMgAkEBaiICRw0ACwtBACEEIAFBADYCBCABIAMgBWo2AgBBAAwBCyADIAJrIQVBACEEQQAhAgNAAkAgAiAGai0AACEDIARBAXEiCEUEQCADQTtGDQEgA0EhSQ0BIANB3wBGIAdxDQELIAQgA0EiRnMhBEECQQEgA0HcAEYbQQEgCBsgAmoiAiAFSQ0BCwsgASAFIAUgAiACIAVLGyIEazYCBCABIAQgBmo2AgAgBkEAIAIbCyECIAAgBDYCBCAAIAI2AgAL6AEBBH8jAEEgayICJAACQAJAIAFFDQADQCAAIANqIgQtAAAiBUEhTyAFQd8AR3FFBEAgA0EBaiIDIAFHDQEMAgsLIAIgASADayIDNgIcIAIgBDYCGCAELQAAQd8BcUHBAGtB/wFxQRlLDQACQCADQQdNBEBBASEAA0AgBC0AAEE7Rg0EIARBAWohBCADQQFrIgMNAAsMAQsgAkEQakE7IAQgAxCaAUEBIQAgAigCEEEBRg0CCyACQQhqIAJBGGoQ+QEgAigCCCACKAIMQZquwQBBNxCvAyEADAELQQAhAAsgAkEgaiQAIAALfQEBfyMAQfAAayIFJAAgBUEAQcQA/AsAIAVCBDcDYCAFQgA3A1ggBUKAgICAwAA3A1AgBUEAOwFKIAVBADoASCAFQQE2AkQgBSABIAIgAyAFQe8AakEFEP4BIAAgBSAEEJkDIAVB0ABqEIoBIAVB3ABqEIoBIAVB8ABqJAALlyMCE38HfiMAQaABayIGJAACQAJAAkAgAkGAIE0EQAJAIAJBA00EQCABQQFrIQggAiEHA0AgB0UNAiAHIAhqIAdBAWshBywAAEEATg0ACwwDCyABKAAAQYCBgoR4cQ0CQQQgAUEDakF8cSIIIAFrIAEgCEYbIgcgAkEEayIISQRAA0AgASAHaigCAEGAgYKEeHENBCAHQQRqIgcgCEkNAAsLIAEgCGooAABBgIGChHhxDQILQYCAgIB4IQ8MAgsQ4AEiAkEAOgAwIAAoAlgiASAAKAJQRgRAIABB0ABqEFALIAAgAUEBajYCWCAAKAJUIAFBAnRqIAI2AgAMAgsgBkEANgJkIAZCgICAgBA3AlxBACEKA0ACQCAKIRACfwJAIAIgCUkNAANAIAEgCWohCgJ/IAIgCWsiCEEHTQRAQQAhB0EAIAhFDQEaA0BBASAHIApqLQAAQSJGDQIaIAggB0EBaiIHRw0ACyAIIQdBAAwBCyAGQcgAakEiIAogCBCaASAGKAJMIQcgBigCSAtBAUcEQCACIQkMAgsgByAJaiIIQQFqIQkCQCACIAhNDQAgByAKai0AAEEiRw0AQQAhFiAJIgoMAwsgAiAJTw0ACwsgAiAQRg0BQQEhFiAQIQogAgshDiABIBBqIQwgDiAQayENAkACQCALIA4gEEdxRQ0AIAEgDmpBAWstAABBIkcNACAGQdwAaiANEF8gBigCZCEIIA0EQCAGKAJgIAhqIAwgDfwKAAALIAYgCCANajYCZCAMIA0Q+AFBAXMhCwwBCyAGQegAaiAMIA0QsAMgBigCbCELIAZB3ABqIAYoAnAiCEECdiAIQQNxQQBHahBfAkAgCEUNACAIIAtqIRcgCyEIA0ACfyAILAAAIgdBAE4EQCAHQf8BcSEHIAhBAWoMAQsgCC0AAUE/cSEPIAdBH3EhESAHQV9NBEAgEUEGdCAPciEHIAhBAmoMAQsgCC0AAkE/cSAPQQZ0ciEPIAdBcEkEQCAPIBFBDHRyIQcgCEEDagwBCyARQRJ0QYCA8ABxIAgtAANBP3EgD0EGdHJyIgdBgIDEAEYNAiAIQQRqCyEIIAYoAmQhGCAGQdwAagJ/IAdB1MwAayIRQQtNBEAgES0AxrFBIQcLQQEgB0GAAUkiFA0AGkECIAdBgBBJDQAaQQNBBCAHQYCABEkbCyIREF8gBigCYCAGKAJkaiEPAkAgFEUEQCAHQT9xQYB/ciEUIAdBBnYhEiAHQYAQSQRAIA8gFDoAASAPIBJBwAFyOgAADAILIAdBDHYhFSASQT9xQYB/ciESIAdB//8DTQRAIA8gFDoAAiAPIBI6AAEgDyAVQeABcjoAAAwCCyAPIBQ6AAMgDyASOgACIA8gFUE/cUGAf3I6AAEgDyAHQRJ2QXByOgAADAELIA8gBzoAAAsgBiARIBhqNgJkIAggF0cNAAsLIAYoAmggC0EBQQEQUwJAAkAgDUEHTQRAQQAhByAOIBBGDQEDQCAMLQAAQS9GDQMgDEEBaiEMIA1BAWsiDQ0ACwwBCyAGQUBrQS8gDCANEJoBIAYoAkBBAUYhBwsgByATckEAIQtBACETQQFxRQ0BC0EBIRNBACELIAYoAmQiCEECSQ0AIAYoAmAgCGoiCEEBay0AAEEiRw0AIAhBAmstAAAiCEEgRyAIQQlHcQ0AQQEhCwsgFkUNAQsLIAIgBigCZCAGKAJcIg9BgICAgHhGIggbIQIgASAGKAJgIhYgCBshAQtBACEKQQAhBwJAIAJFDQADQAJAIAEgB2otAAAiCEEhSQ0AIAhB3wBGDQAgCEEiRg0AIAhB4ABGDQAgCEEnRw0CCyACIAdBAWoiB0cNAAsgAiEHCyABIAdqIRACQAJAAkAgAiAHayIJRQ0AIAJBAmsiCCAHayELIAEgCGohDSAJIQgDQAJAAkAgECAIIgFBAWsiCGotAAAiDkEhSQ0AIA5B3wBGDQAgDkEiRg0AIA5B4ABGDQAgDkEnRw0BCyALQQFrIQsgDUEBayENIAJBAWshAiAIDQEMAgsLQQEhCiABQQFNDQACQCAOQd0ARw0AIBAtAABB2wBHDQAgEEEBaiEOQQAhDEEAIQgCQCABQQJrIgpFDQADQCAIIA5qLQAAQSBLDQEgCyAIQQFqIghHDQALIAohCAsgCCAOaiERAkAgCiAIayIORQ0AIAsgCGshCgNAIAwgEWotAABB3wFxQdsAa0H/AXFB5gFJDQEgCiAMQQFqIgxHDQALIA4hDAsgASEKIBEgDEGwxcAAQQMQrwNFDQEgDCARaiEQAkAgDiAMayIBRQRAQQAhCQwBCyALIAggDGprIQ5BACEJA0ACQCAJIBBqLQAAIgpBIUkNACAKQd8ARg0AIApBIkYNACAKQeAARg0AIApBJ0cNAgsgDiAJQQFqIglHDQALIAEhCQsgASAJRg0CIAkgEGohCiACIAhrIQJBfiAHIAxqIAlqayEIA0ACQCANLQAAIgFBIUkNACABQd8ARg0AIAFBIkYNACABQSdGDQAgAUHgAEYNACAGIAIgCGo2AlggBiAKNgJUDAULIA1BAWshDSACIAhBAWsiCGoNAAsMAgsgASEKCwJAAkAgCSAKTQ0AQQAhESAJIQhBACEHAkADQCAIRQ0BIBEgByAKSSAQIAdBAWoiBxD4AXFqIREgCEEBayEIIAcgCUcNAAsgEUEBcUUNAUEAIQcDQCAHIAlGDQIgByAKSSAQIAdBAWoiBxD4ASECDQAgAkUNAAsMAgtBACAJIAlB1LHBABCZAQALIAohBwsgBiAHNgJYIAYgEDYCVCAHDQELIABBAEGdsMEAQSUQqAMgD0GAgICAeEYNASAPIBZBAUEBEFMMAQsgACAGQdQAahDzAUEAIQdBACEOIAYoAlgEQCAGKAJULQAAQd8ARiEOCyAGQThqIAZB1ABqEPkBIAYoAjghAQJAAkACQAJAIAYoAjwiAg4CAgABCyABLQAAQcIAayIHQf8BcUE2Tw0AQoGAgIGQgIAQIAetQv8BgyIZiKdBAXFFDQBCgYCAgBAgGYinIQcMAQsgASACQemwwQBBCxCvA0UEQCAGQegAaiIIIAEgAhCuAyAGQQI2AmAgBiAINgJcIABBAkGTn8AAIAZB3ABqEKgDIAYoAmggBigCbEEBQQEQUwwCCyABIAJBqu/AAEEFEK8DQQFzIQcLIAAgB0EBcToASgsgACgCWCAGQTBqIAZB1ABqEPkBQQAhASAGKAIwIQoCQCAGKAI0IhBFBEBBACEMQQAhCEEAIQsMAQsgACkDKCAAKQMgQn+FgyEdIAApAzAhHkEAIRFBACELQQAhCEEAIQwDQAJAQQAhB0EHIQ0CQAJAAn9BAUEAQSAgCiARaiISLAAAIglB2wBrQf8BcUHmAUkiExsgCXIiFUH/AXEiF0HrAEYNABogF0HxAEcEQCAVQeEAayINQf8BcUEITw0CQQEhB0EADAELQQAhDUEACyECIA1BOEEAIBMbciIJQf8BcSISIAkgACATQQN0aikDACIaIB6DIhl6pyAZUBsiFUH/AXFLIAIgBxshAiAZQoCAgICAgICAf0L/ASATGyIfgyIZUAR+QgAFIB1CACACrX0gGUIBfSAZQn+Fg4WDIB+DIBqDC0IBIAmthiIaQn8gBxuDIRkgAgR/IBl5p0E/cwUgGXqnCyEJAn4gGVAiAgRAQQEhDCALIQ0gGgwBCyAJIBJHBEBBASENQQEhDEIBIAmthgwBCyALIBVBB3FBBEcgDUEBa0H/AXFBBklyIglyIQ0gCSAMciEMIBoLIA0gCyAHGyELIBuEIRsgGiAchCEcIAIgCHIhCAwBCyAJQS1HDQELIBAgEUEBaiIRRw0BDAILCyAGQegAaiICIBIgCiAJQQBOIgcbQQEgECAHGxCuAyAGQQI2AmAgBiACNgJcIABBA0GloMAAIAZB3ABqEKgDIAYoAmggBigCbEEBQQEQUwsCQAJAAkAgA0H/AXFBAmsOAgIAAQtBASEBDAELQQEhASALQQFxDQBBACEHA0AgACAHaikDACAHQditwQBqKQMAUiICRQRAIAdBCEcgB0EIaiEHDQELC0EAIQEgAg0AIAApAxBCgP6DgICAwP8AUg0AIAYgACkDMCIaIAApAxggACkDKCIZIAApAyAiHYMiHiAZhYSEIh83A2ggBiAZIB2FIhk3A3AgH0LTgYCAgICAgFOFIBogHoRCmICAgICAgIAYhYQgGUKlgYCAgICAgKV/hYRQDQAgBkGAAjsBcCAGQfAAaiECQQAhBwNAIAAgAiAHai0AABDbASIBRQ0BIAdBAUcgB0EBaiEHDQALCwJAIAxBAXFFDQAgA0H/AXFBAEcgAXIgCHJBAXENACAAKAJYDQAgBkHcAGoiAiAKIBAQrgMgBkEcNgKcASAGQeSxwQA2ApgBIAZBAzYCdCAGQQI2AmwgBiAGQZgBajYCcCAGIAI2AmhBD0EDQQAgB0H+jcAAIAZB6ABqENwBIQIgAEHQAGoiAygCAEUEQCADEFALIABBATYCWCAAKAJUIAI2AgAgBigCXCAGKAJgQQFBARBTCyAAIAE6AEsgACAbIBwgARs3AzggBkEoaiAGQdQAahD5ASAGKAIoIQECQAJAIAYoAiwiAkECRgRAQSBBACABLQAAIgNBwQBrQf8BcUEaSRsgA3JB4QBrIgMgAS0AAUExayIIckH/AXFBCEkNAQtBACEHA0AgAiAHRg0CIAEgB2ogB0EBaiEHLQAAQS1GDQALIAZB6ABqIgMgASACEK4DIAZBAjYCYCAGIAM2AlwgAEEEQeudwAAgBkHcAGoQqAMgBigCaCAGKAJsQQFBARBTDAELIABBAToASCAAIAMgCEEDdHI6AEkLIAZBhQw7AXAgBkHwAGohAUEAIQdBACEIA0AgASAHai0AACECIAYoAlQgBigCWBD8AUUEQCAGQSBqIAZB1ABqEPkBIAAgAiAGKAIgIAYoAiQQ/wELQQEhByAIQQFxQQEhCEUNAAsgBigCVCECQQAhBwJAIAYoAlgiAUUNAANAIAIgB2otAAAiA0EhTyADQd8AR3ENASABIAdBAWoiB0cNAAsgASEHCyAGIAEgB2siCjYCWCAGIAIgB2oiAzYCVAJAAkAgAyAKEPwBDQAgASAHRg0BIAMtAABBO0YNACAGQegAaiIBIAMgChCuAyAGQQI2AmAgBiABNgJcIABBAEGTnsAAIAZB3ABqEKgDIAYoAmggBigCbEEBQQEQUwwBCyAGQQA6AGUgBiAOOgBkIAYgCjYCYCAGIAM2AlwDQCAGQRhqIAZB3ABqEPoBAn8CQAJAIAYoAhgiAQRAAkAgASAGKAIcIgJB5rDBAEEDEK8DDQAgAkEHTQRAIAJFDQZBACEHA0AgASAHai0AAEEvRg0CIAIgB0EBaiIHRw0ACyACQQRHDQYgAS0AAEHmAGsOAwQGAwYLIAZBEGpBLyABIAIQmgEgBigCEEEBRw0FCyAGQegAaiIHIAEgAhCuAyAGQQI2ApwBIAYgBzYCmAEgAEEAQc+awAAgBkGYAWoQqAMgBigCaCAGKAJsQQFBARBTCyAGQQA6AHEgBiAOOgBwIAYgCjYCbCAGIAM2AmggBCAGQegAaiAFEQEADAQLIAEtAAFB7QBHDQIgAS0AAkH2AEcNAiABLQADQeMARw0CQQUMAQsgAS0AAUHtAEcNASABLQACQfYARw0BIAEtAANB7gBHDQFBBgshCyAGQQhqIAZB3ABqEPsBIAYoAggiAUEBIAEbIQICQCAGKAIMQQAgARsiCUUNACACLQAAQStHDQAgCUEBayIBRQ0AIAEhCCACQQFqIhAhBwNAIActAABBMGtB/wFxQQlLDQEgB0EBaiEHIAhBAWsiCA0ACyAAIAsgECABEP8BDAELIAAgCyACIAkQ/wEMAAsACyAPQYCAgIB4RwRAIA8gFkEBQQEQUwsNACAAEKMDIAAQpgMLIAAQpAMgBkGgAWokAAvqAgIEfwF+IwBBQGoiBCQAIARBDkEPIAFB/wFxQQVGIgUbNgIQIARBr7DBAEG9sMEAIAUbNgIMAkAgA0UNACAAQcAAQcQAIAUbaiEGQQAhBQJAA0AgAiAFai0AAEEwayIHQf8BcUEJSw0BQv////8PIAhCCn4gB61C/wGDfCIIIAhC/////w9aGyEIIAMgBUEBaiIFRw0ACyAGIAg+AgAMAQsCfwJAIANBAUcEQCACLQAAQS1HDQFBCEESIAItAAFBMGtB/wFxQQpJIgYbIQVBzLDBAEHUsMEAIAYbDAILIAItAABBLUYNAgtBEiEFQdSwwQALIQYgBCAFNgIYIAQgBjYCFCAEQRxqIgUgAiADEK4DIARBAzYCPCAEQQI2AjQgBEEDNgIsIAQgBEEUajYCOCAEIAU2AjAgBCAEQQxqNgIoIAAgAUHNh8AAIARBKGoQqAMgBCgCHCAEKAIgQQFBARBTCyAEQUBrJAALAgALbQEBfyMAQfAAayIEJAAgBEEAQcQA/AsAIARCBDcDYCAEQgA3A1ggBEKAgICAwAA3A1AgBEEAOwFKIARBADoASCAEQQE2AkQgBCABIAIgAyAEQe8AakEFEP4BIAAgBEHoAPwKAAAgBEHwAGokAAtBAQF/IwBB0AFrIgIkACACIAEQgwIgAkHUAGoiAUEAQfwA/AsAIAIgAUEAEIQCIAAgAUH8APwKAAAgAkHQAWokAAvAAQIEfwR7IwBBEGsiAiQAIAH9AAMwIQYgAf0AAwAhByAB/QADECEIIAH9AAMgIQkgAS0AViEDIAJBCGogARCbAyACLQAIIQQgAi0ACSEFIAAgAzoASiAAIAn9CwMgIAAgCP0LAxAgACAH/QsDACAAIAU6AEkgACAEOgBIIAAgBv0LAzAgACABLQBXOgBLIAAgAS8BVDYCQCAAQf6T69wDIAEoAlBBAXYiACAAQf6T69wDTxtBAWo2AkQgAkEQaiQAC8UJAgx/DX4jAEEQayIGJAAgACkDICISIAApAygiFIUhFSAAKQMIIhYgACkDAIQhFyASIBSDIhEgACkDMCIYhCETIAApAxggESAUhYQgGIQhGSABKAJ4IQNCCCEQA0ACQEL/ASAQQgF9IhBCA4aGIBeDIhFQBEBBACEFDAELQQAhBQNAIBEiD0IBfSAPgyERIA96Ig+nQQdxIQQCQCADQfcASw0AIAEgA2ogBCAFa0EwajoAACABIAEoAnggBCAFQf8BcUdqIgM2AnggA0H3AEsNACABIANqQQVBBiATIA+IQgKGQgSDIBUgD4hCAYZCAoOEIhogGSAPiEIBg4QiG6cgG0IGWhsgGkIGURstAKTvQEEAQSAgFiAPiEIBg1AbcjoAACABIAEoAnhBAWoiAzYCeAsgBEEBaiEFIBFCAFINAAsLAkAgA0H3AEsNACABIANqQTggBWs6AAAgASABKAJ4IAVBCElqIgM2AnggA0H3AEsNACABIANqQS86AAAgASABKAJ4IBBCAFJqIgM2AngLIBBCAFINAAtBxrHBAEHDscEAIAAtAEoiBBshBUHDscEAQcCxwQAgBBshBANAIANB9wBNBEAgASADaiAELQAAOgAAIAEgASgCeEEBaiIDNgJ4CyAEQQFqIgQgBUcNAAsgBkGAAjsBCCADQQAgA0H4AE0bIQsgEkJ/hSEVIAApAzghFiAGQQhqIQwgAC0ASyACQf8BcSINQQBHckEBcSEOQQAhBANAQoCAgICAgICAf0L/ASAMIAQiAmotAAAiCBsiDyAWgyIRQgBSBEAgACAIQQN0aikDACIQIA8gGIODIhJCAX0gEkJ/hYMhF0EEIBAgGIMiE3qnQQdxIBNQG0EEIA4bIQUgECAVgyAPgyAUgyETIBF5IRADQCAQp0E/cyIJQQdxIQQCfwJAAkACQAJAIA1BAWsOAgECAAsgBUEERw0BIARBB2tBek8NAUEFQQQgBCAFSxshBwwCC0IAIBdCf0IAIAQgBUsiBxuFIBODIBJQGyEPAn8gB0UEQCAPeqchCkEEDAELIA95p0E/cyEKQQULIQcgD1ANACAKIAlB/wFxRg0BCyAEQcEAagwBCyAHLQCk70ALIQQgA0H3AE0EQCABIANqQSBBACAEQcEAa0H/AXFBGkkbQQAgCBsgBHI6AAAgASABKAJ4QQFqIgM2AngLQgEgCa2GIhAgEYUhDyAQIBFRIA95IRAgDyERRQ0ACwtBASEEIAJBAXFFDQALAkAgA0H3AEsNACABIANqQS06AAAgASABKAJ4IAMgC0ZqIgM2AnggA0H3AEsNACABIANqQSA6AAAgASABKAJ4QQFqIgM2AngLQQJBASAALQBIIgIbIQUgAC0ASUEBdEH+AHFBtO/AAGpBmMDAACACGyEEA0AgA0H3AE0EQCABIANqIAQtAAA6AAAgASABKAJ4QQFqIgM2AngLIARBAWohBCAFQQFrIgUNAAsgBiAAKQNANwIIIAZBCGohAEEAIQNBACEEA0AgACADQQJ0aigCACECIAEoAngiA0H3AE0EQCABIANqQSA6AAAgASABKAJ4QQFqNgJ4CyABIAIQqwNBASEDIARBAXFBASEERQ0ACyAGQRBqJAALjQcCFn8BfiMAQfAAayIGJAAgBkEQaiACIAMgBBCLAgJAAkACQCAGLQAbIgtBBkYNACACIAMgBi0AGSALEJwCDQAgAyEIIAIhBwNAIAhFDQIgCEEBayEIIActAAAgB0EBaiEHQcEAa0H/AXFBGUsNAAsLIAZBADYCLCAGQoCAgIAQNwIkIAZB4ABqIAIgAxCJAgJAIAYoAmAiCCAGKAJkIg9GDQAgBi0AaCEQIAtBAXMhDkECIAtBAmsgC0ECSRsiEUH/AXEhEiAGKQMQIhynQf8BcSETIAYtABkhFCAGLQAYIRUgBi0AGiEWIAYtABwhFyAGLQARIRggBi0AEiEZIAYtABAhGgNAIAghBwNAAkAgB0EUaiEIIAdBCGotAAAiDEESRyAMQQ9GIBBxRXENACAPIAgiB0cNAQwDCwsgBkEwaiACIAMgDBCLAiAGLQA7IgpBBkYiDSALQQZGIhtxIQcCQAJAAkAgDQ0AIBsNAEECIApBAmsgCkECSRsgEUcNAQJAAkACQCASQQFrDgMAAQIFCyAGLQAwIBNHDQMMBAsgFCAGLQA5Rw0CIAYpAzAgHFINAiAGLQA4IBVHDQIgFiAGLQA6Rw0CIA4hByAKQQFxRQ0BIAtBAXFFDQIgBi0APCAXRw0CDAMLIAYtADEgGEcNASAGLQAyIBlHDQEgGiAGLQAwRg0CDAELIAdBAXENASANDQELAkAgBUUNACAGQQhqIAEgBkEwaiIHQQAQlQIgBi8BCA0AIAEgBxDtASIHLQAxIAcQjQFBEUcNAQsgBkEEQQAgCRs2AlQgBkG1tcEAQQEgCRs2AlAgBiAMQRRsKQLEuEE3AlggBkEDNgJsIAZBAzYCZCAGIAZB2ABqNgJoIAYgBkHQAGo2AmAgBkHEAGpB6KDAACAGQeAAahBiIAYoAkQgBigCSCEMIAZBJGogBigCTCIHEF8gBigCLCEJAkAgB0UiDQ0AIA0NACAGKAIoIAlqIAwgB/wKAAALIAYgByAJaiIJNgIsIAxBAUEBEFMLIAggD0cNAAsLIAYgBEH/AXFBFGwpAsS4QTcCRAJAIAlFBEAgAEGAgICAeDYCAAwBCyAGQQI2AmwgBkEDNgJkIAYgBkEkajYCaCAGIAZBxABqNgJgIABB2IbAACAGQeAAahBiCyAGKAIkIAYoAihBAUEBEFMMAQsgAEGAgICAeDYCAAsgBkHwAGokAAugCQEHfyMAQeAAayIGJAACQAJAAkACQAJAAkAgAkUEQCAGQRBqIAFBABCuAwwBCyABIAJqIQkCfwJAA0AgASAHaiIILQAAQQlrIgpBF01BAEEBIAp0QZuAgARxG0UEQCABIAJqQQFrIQlBACEBA0AgASAJai0AAEEJayIKQRdLDQNBASAKdEGbgIAEcUUNAyABQQFrIgEgAmogB0cNAAtBAAwDCyACIAdBAWoiB0cNAAsgCSEIQQAMAQsgAiAHayABagshByAGQRBqIAggBxCuAyACQYAgSw0BCyAGKAIYIgkEQCAGKAIUIQogBkEcaiAAIAMgBCAFQQEQhQIgBkE4aiADIAQgBRCLAiAGLQBDQQZHBEAgBiAG/QADOP0LAyggACAGQShqEO0BIQgCQAJAAkAgAyAEIAYtADEgBi0AMxCcAkUEQCAGKAIcIgBBgICAgHhGDQkgCC0AMUERRw0BIAAgBigCIEEBQQEQUwwJC0EAIQIgBEUNAiADIQcgBCEBA0AgBy0AACILQQlrIgxBF0sNAkEBIAx0QZuAgARxRQ0CIAdBAWohByABQQFrIgENAAsMAgsgBiAGKQIgNwJMIAYgADYCSCAGQQI2AlwgBiAGQcgAajYCWCAGQThqQeyfwAAgBkHYAGoQYiAGKAI8IQIgCCAGKAJAIgAQXyAIKAIIIQEgCCAABH8gAARAIAgoAgQgAWogAiAA/AoAAAsgCCgCCAUgAQsgAGo2AgggBigCOCACQQFBARBTIAYoAkggBigCTEEBQQEQUwwHCyALQcEAa0H/AXFBCEkhAgsgBigCHEGAgICAeEcEQCAGIAYoAiQ2AlAgBiAGKQIcNwNIDAULIAZBOGogACADIAQgBUEAEIUCIAYoAjgiAEGAgICAeEYNAyAGKAI8IQECQCACBEAgCC0AMUEDSQ0BCyAAIAFBAUEBEFMgBkGAgICAeDYCSAwFCyAGIAYoAkA2AlAgBiAGKQI4NwNIDAQLIAZBCGogAyAEEIcCIAYoAggiAQRAIAYoAgwhACAGIAE2AkggBiAANgJMIAZBAzYCLCAGIAZByABqNgIoIAZBOGoiAEHhnsAAIAZBKGoQYkEQIAAQ3QEhCCAGKAIcIgBBgICAgHhGDQUgACAGKAIgQQFBARBTDAULAkAgBigCHEGAgICAeEcEQCAGIAYoAiQ2AkAgBiAGKQIcNwM4DAELIAZBOGogACADIAQgBUEAEIUCCyAGKAI4QYCAgIB4RwRAQRAgBkE4ahDdASEIDAULQRBBq7bBAEE3EN4BIQgMBAtBEEH5tcEAQSMQ3gEhBwwECxDgASEHIAZBDzYCTCAGQZy2wQA2AkggBkECNgJEIAYgBzYCQCAGQQM2AjwgBiAGQcgAajYCOCAGQShqQcKOwAAgBkE4ahBiIAcoAgAgB0EEaigCAEEBQQEQUyAHIAYoAjA2AgggByAGKQIoNwIADAMLIAZBgICAgHg2AkgLIAYoAkhBgICAgHhGDQBBECAGQcgAahDdASAIEI0BIQgLIAogCSAIEPEBIQcLIAYoAhAgBigCFEEBQQEQUyAGQeAAaiQAIAcL+wQBCH8jAEEgayIFJAACQCACRQRAQQAhAgwBCyABIAJqA0AgAS0AAEEJayIEQRdLDQFBASAEdEGbgIAEcUUNASABQQFqIQEgAkEBayICDQALQQAhAiEBCyAFQRhqIAEgAhCSAiAFKAIYIQQCQCAFKAIcIgNBfnFBBEYEQCADIQEgBCECA0AgAUUEQEEHIQlB07XBACEGDAMLIAFBAWshASACLQAAIAJBAWohAkExa0H/AXFBCEkNAAsLQQshCQJAIANFDQBBACEBAkADQCABIARqLQAAIgJBLUYNASACQdgARg0BIAJB+ABGDQEgAyABQQFqIgFHDQALIAMhAQsgAUUNACABIARqIQdBACEGQQAhAgNAAkAgAiAEai0AACIIQQlrIgpBF0sNAEEBIAp0QZuAgARxRQ0AIAEgAkEBaiICRw0BDAMLCyAIQcIAayICQRBLDQFBASACdEGBpAdxRQ0BQQAhAgNAIAEgAkcEQCAFQRBqIAIgBGotAABB5bXBAEEUEJoBIAJBAWohAiAFKAIQQQFGDQEMAgsLIAEgA0YiCARAQQchCQwCCyADIAFBf3NqIgRFDQFBACAHQQFqIgIgCBshByABIANrQQFqIQEDQAJAIAItAAAiA0EJayIIQRdLDQBBASAIdEGbgIAEcUUNACACQQFqIQIgAUEBaiIBDQEMAwsLIANBwgBrIgFBEEsNAUEBIAF0QYGkB3FFDQEDQCAERQRAQdq1wQAhBgwDCyAFQQhqIActAABB5bXBAEEUEJoBIARBAWshBCAHQQFqIQcgBSgCCEEBRg0ACwwBC0EAIQYLIAAgCTYCBCAAIAY2AgAgBUEgaiQAC/cFAQx/IwBBMGshBQJAIANFDQAgAiADQQFrIgZqLQAAIglBMGtB/wFxQQpJDQACQCADQQNJDQAgCUHsAGoiB0H/AXFBDE8NACACIANqQQJrLQAAQZkBRw0AIAIgA0EDayIEai0AAEHiAUcNACAAIAQ2AgggACACNgIEIABB8cXAACAHQf8BcSIAIABBBmsgAEEGSRtrLQAAOgAADwsCQCABQRJrQf8BcUHvAU8EQCAFQoCAgIDgADcCDCAFQQA6ACwgBUIANwIcIAVB7MXAACgCADYCFCAFQfDFwAAvAQA7ARggBSABQf8BcUEUbCIBKALUuEEiCzYCKCAFIAEoAtC4QSIMNgIkIAIgA2ohDSAFQRRqIQ5BACEJA0AgCSIBQQFqIQkgASAOai0AACEPIAshBiAMIQQgCiEIAkADQCAEIQcgCEEBcQ0BAn8gBkUEQEEAIQZBASEKQQEhCEEAIQEgBwwBC0EAIQECQANAIAEgB2otAABBCWsiBEEXTUEAQQEgBHRBm4CABHEbDQFBASEIIAYgAUEBaiIBRw0AC0EBIQogBiEBIAcMAQtBACEIIAYgAUEBaiIEayILIQYgBCAHaiIMCyEEIAFFDQALIAUgCjoALCAFIAs2AiggBSAMNgIkIAEgA00EQCADIAFrIQZBACABayEBA0AgAUUNBSABIA1qIQQgBy0AACEIIAFBAWohASAHQQFqIQdBIEEAIAQtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXEgCEEgQQAgCEHBAGtB/wFxQRpJG3JB/wFxRg0ACwsgCUEGRw0BCwsgAEEGOgAADwtBASEBAkACQAJAAkACQAJAAkAgCUEgciIDQesAaw4IAgQEBgQDAQUACyADQeIARw0DQQIhAQwFC0EEIQEMBAtBBSEBDAMLQQAhAQwCCyAAQQY6AAAPC0EDIQELIAAgBjYCCCAAIAI2AgQgACABOgAADwsgACAGNgIIIAAgAjYCBCAAIA86AAAPCyAAQQY6AAALvAEBAn8CQCACQQNNBEAgAUEBayEBA0AgAkUEQEEBIQMMAwsgASACaiACQQFrIQIsAABBAE4NAAtBACEDDAELIAEoAABBgIGChHhxDQBBBCABQQNqQXxxIgQgAWsgASAERhsiBCACQQRrIgJJBEADQCABIARqKAIAQYCBgoR4cQ0CIARBBGoiBCACSQ0ACwsgASACaigAAEGAgYKEeHFFIQMLIAAgAzoACCAAQcC7wQA2AgQgAEHEuMEANgIAC7cFAQh/IwBBEGsiBiQAIAZBADYCDCAGQoCAgIAQNwIEIAMEQCACIANqIQsgAUH/AXFBFGxBxLjBAGohCkEAIQEDQEEBIQkgBgJ/AkACQAJAAkACQAJAAkACQAJAAkAgAiwAACIDQSByQf8BcSIEQesAaw4IAwcHBAcFAgEACyAEQeIARw0GQQIhCQwDC0EDIQkMAgtBBCEJDAELQQUhCQsgA0HBAGtB/wFxQRpPDQIgCigCECEFIAooAgwhBEEAIQgDQCAFIQcDQCAIIQEDQCABQQFxDQYgB0UEQEEAIQdBASEIDAILQQAhAwJAAkADQCADIARqLQAAQQlrIgFBF01BAEEBIAF0QZuAgARxGw0BIAcgA0EBaiIDRw0AC0EBIQgMAQsgBCADQQFqIgVqIQRBACEBIAcgBWsiBSEHIANFDQELCwsgCUEBayIJDQALDAELIANBwQBrQf8BcUEZSw0BIAooAhAhBSAKKAIMIQRBACEICwNAIAQhASAIDQICQCAFRQRAQQEhCEEAIQVBACEDDAELQQAhAwJAA0AgASADai0AAEEJayIEQRdNQQBBASAEdEGbgIAEcRsNAUEBIQggBSADQQFqIgNHDQALIAEhBCAFIQMMAQsgASADQQFqIgdqIQQgBSAHayEFQQAhCAsgA0UNAAsMAgsgBkEEakEBQQIgA0EATiIFGyIHEF8gBigCCCAGKAIMaiIEIAUEfyADBSAEIANBvwFxOgABIANBwAFxQQZ2QUByCzoAACABIAdqDAILQQAhAQsgBkEEaiADQQAgARsiAxBfIAYoAgwhBAJAIANFIgUNACAFDQAgBigCCCAEaiABQQEgARsgA/wKAAALIAMgBGoLIgE2AgwgAkEBaiICIAtHDQALCyAAIAYoAgw2AgggACAGKQIENwIAIAZBEGokAAukCAEJfyMAQTBrIgQkAAJAAkAgAkGAIE0EQAJAIAJFDQADQCABIAVqLQAAQSBLDQEgAiAFQQFqIgVHDQALIAIhBQsgBEEIaiABIAVqIAIgBWsQkgIgBCgCDCEIIAQoAgghCSADQf8BcUEPRgRAIARBJGogCSAIEJsBIAQoAiQEQCAAQQY6AAsMBAsgBCgCLCEBIAQoAighByAEQoCAgIAQNwIkIARBADYCLCAEQSRqIAFBAnYgAUEDcUEAR2oQXwJAIAFFDQAgASAHaiELA0ACfyAHLAAAIgFBAE4EQCABQf8BcSEGIAdBAWoMAQsgBy0AAUE/cSEDIAFBH3EhAiABQV9NBEAgAkEGdCADciEGIAdBAmoMAQsgBy0AAkE/cSADQQZ0ciEDIAFBcEkEQCADIAJBDHRyIQYgB0EDagwBCyACQRJ0QYCA8ABxIActAANBP3EgA0EGdHJyIgZBgIDEAEYNAiAHQQRqCyEHQQAhAkEAIQUCQANAAkAgBUEVRg0AIAUtAOK2QSEBAn8gBUEIa0EDTwRAIAVB47bBAGotAABBP3EgAUEfcUEGdHIhASAFQQJqDAELIAVBAWoLIQUgAkEURg0AIAJB97bBAGotAAAhAwJ/IAJBBE8EQCACQfi2wQBqLQAAQT9xIANBH3FBBnRyIQMgAkECagwBCyACQQFqCyECIAEgBkcNAQwCCwsgBiEDCyAEKAIsIQwgBEEkagJ/QQEgA0GAAUkiAg0AGkECIANBgBBJDQAaQQNBBCADQYCABEkbCyIFEF8gBCgCKCAEKAIsaiEBAkAgAkUEQCADQT9xQYB/ciECIANBBnYhBiADQYAQSQRAIAEgAjoAASABIAZBwAFyOgAADAILIANBDHYhCiAGQT9xQYB/ciEGIANB//8DTQRAIAEgAjoAAiABIAY6AAEgASAKQeABcjoAAAwCCyABIAI6AAMgASAGOgACIAEgCkE/cUGAf3I6AAEgASADQRJ2QXByOgAADAELIAEgAzoAAAsgBCAFIAxqNgIsIAcgC0cNAAsLIAQoAiQgBEEQaiAEKAIoIgIgBCgCLEEPEJECIAJBAUEBEFMMAgsgBEEQaiAJIAggAxCRAgwBCyAAQQY6AAsMAQsgBC0AG0EGRwRAIAAgBP0AAxD9CwMADAELQQIhAwJAIAkgCEGHssEAQRwQrwMNAEEGIQMgCEUNACAIIAlqQQAhBUEAIQEDQAJAAkACQCAFIAlqLQAAIgJBzgBNBEAgAkEtaw4EAwUFAQILIAJBzwBGDQAgAkHvAEcNBAsgAUEBaiEBDAELIAJBIEcNAgsgCCAFQQFqIgVHDQALIAFBfnFBAkcNACAJLQAAQS1GDQBBAWstAABBLUYNACAAIAFBAkY6AABBAyEDCyAAIAM6AAsLIARBMGokAAuNAQEEfwJAIAEoAgQiBEUNACAEIAEoAgAiB2pBAWstAAAhBgNAIAYgAi0AAEYEQCAHQQJrIQIDQAJAIARBAUYEQEEAIQMMAQsgAiAEaiAEQQFrIgMhBC0AAEEhSQ0BCwsgASADNgIEQQEhBQwCCyACQQFqIQIgA0EBayIDDQALCyAAIAY6AAEgACAFOgAAC5EBAQR/An9BACABKAIEIgJFDQAaQQBBIEEAIAIgASgCACIDakEBay0AACIFQcEAa0H/AXFBGkkbIAVyQeEAa0H/AXFBB0sNABogA0ECayEEA0ACQCACQQFGBEBBACECDAELIAIgBGogAkEBayECLQAAQSFJDQELCyABIAI2AgRBAQshBCAAIAU6AAEgACAEOgAAC5ABAQJ/IwBBIGsiAiQAIAJBGGogAEHAr8AAQQEQjAIgAi0AGCEDIAAgARCQAkH/AXEhAQJAAkAgA0UEQEEGIQMgAUEGRw0BDAILIAJBEGogAEH4qcAAQQEQjAJBByEDIAFBBkYNASACLQAQQQFxRQ0BCyACQQhqIABBhbLBAEECEIwCIAEhAwsgAkEgaiQAIAMLdwEEfwJAIAEoAgQiAkUNACACIAEoAgAiBGpBAWstAABBMWsiBUH/AXFBB0sNACAEQQJrIQMDQAJAIAJBAUYEQEEAIQIMAQsgAiADaiACQQFrIQItAABBIUkNAQsLIAEgAjYCBEEBIQMLIAAgBToAASAAIAM6AAALgQEBBH8jAEEQayICJAAgAkEEaiABIAAoAgAgACgCBBCIAiACLQAEIgRBBkcEQCACKAIMQQFqIQEgAigCCCEDA0ACQCABQQFGBEBBACEBDAELIAEgA2ogAUEBayEBQQJrLQAAQSFJDQELCyAAIAE2AgQgACADNgIACyACQRBqJAAgBAvWCgIRfwF+IwBBQGoiBCQAAkACQAJ/AkAgAkEESQ0AIAEtAAMgAS0AAiEGIAEtAAEgAS0AACEKQQYhCAJAAkAgAkEEaw4CAQACCyABLQAEIglB4gBrIgtBEEsNAUEBIAt0QYGgBnFFDQECQAJAAkACQAJAAkACQCAJQSByIglB6wBrDggFBwcBBwYEAwALIAlB4gBGDQEMBgtBASEIDAULQQIhCAwEC0EDIQgMAwtBBCEIDAILQQUhCAwBC0EAIQgLQTFrIgcgCkHhAGsiCnJB/wFxQQdLDQBBMWsiBSAGQeEAayIGckH/AXFBB0sNACAFQQN0IAZyIQJCASAHQQN0IApqrYYhFUEGIQVBAAwBCyAEIAI2AjAgBCABNgIsIARBLGoiByIFIAMQjgJB/wFxIghBB0YNASAEQShqIAVBgLLBAEEBEIwCIAQtACghESAEQSBqIAUQjwIgBC0AIEUNASAELQAhIRIgBEEYaiAFEI0CIAQtABhFDQFBIEEAIAQtABkiBkHBAGsiDUH/AXFBGkkbIAZyIg5B4QBrIgpB/wFxQQdLDQEgBEEQaiAFQYGywQBBBBCMAiAELQARIQwgBC0AECEFIARBCGogBxCPAiAELQAJIRMgBC0ACCEHAn8CQAJAIAQoAjBBAUcNACAEKAIsIgktAAAiD0HJAGtB/wFxQfgBSQ0AIA1B/wFxQRpJIAdxDQBBASELIARBNGogAyAJQQEQiAIgBC0ANEEGRw0BCyAEIARBLGoQjQIgBC0AAEUEQEEAIQsMAQtBACELQSBBACAELQABIglBwQBrQf8BcUEaSRsgCXJB4QBrIhBB/wFxQQhJDAELQQALIQkgBEEsaiADEJACIRQgByAJckF/cyAFcSAMQS1GcSAGQcIARnENASAEKAIwDQEgBSAMQS1HcSARQQFxciEMQoGChIiQoMCAASAQrUIHg4ZCfyAJG0L/ASATQQN0rYZCfyAHQQFxG4MhFQJAAkAgFEH/AXEiBkEGRwRAQQAhBSAMIAkgBkEAR3JyRQ0BIAYhBQwCCyAJBEBBBiEFIAdBAXENAkEAIQUgEEH/AXEgCkH/AXFHDQIjAEEQayIGJAAgBiAOOgAPIAYgAyAGQQ9qQQEQiAIgBi0AACEHIAZBEGokACAHQQZHIAdBAEdxRQ0CDAQLIAcgBSAMcnJBAXENA0KBgoSIkKDAgAEgCq2GIRVBACEFDAELIBVCgYKEiJCgwIABIAqthoMhFQsgCiASQQN0QThxciECAkAgCwRAQSBBACAPQcEAa0H/AXFBGkkbIA9yIgNB4QBrIgFB/wFxQQhJDQELQQAMAQsgA0H/AXEgDkH/AXFHIA1B/wFxQRpJcQshAyAAIAE6AAwgACADOgALIAAgCDoACiAAIAU6AAkgACACOgAIIAAgFTcDAAwBCwJAAkACQAJAIAJBAk0EQEEGIQggAkECRw0EIAEtAAAiBUHhAGtB/wFxQQdLDQQMAQsgAS0AACIFQeEAa0H/AXFBB0sNAiABLQACIghB4QBrQf8BcUEHSw0AQX0hBkEDIQcgAS0AASIKQfgARg0BIApBOkYNAQsgAS0AASIIQeEAa0H/AXFBCE8NAUF+IQZBAiEHCyAEIAIgBmo2AjggBCABIAdqNgI0IARBNGogAxCOAkH/AXEiAUEHRg0AIAQoAjgNACAFQf8BcSAIayICIAJBH3UiAnMgAmtBAUcNACAAIAhBEHQgBUHhAGtB/wFxQQh0ciABckGAgIQDayIBOwEAIABBAmogAUEQdjoAAEEFIQgMAQtBBiEICyAAIAg6AAsLIARBQGskAAu9AwEEfwJAIAIEQCABQQFrIQQDQAJAIAIgBGotAAAiA0EhSQ0AAkAgA0Ehaw4DAQQBAAsgA0E/Rg0AIANBK0cNAwsgAkEBayICDQALC0EAIQILIAJBAWohAwJAA0AgA0EBRg0BIAEgA2ogA0EBayEDQQJrLQAAIgRBIUkNACAEQS5GDQALIANBAUYNACAEQegARw0AIAEgA0ECayIDai0AAEHjAEcNACADBEADQAJAIAMiAkEBayIDIAFqLQAAIgRBIUkNAAJAIARBIWsOAwEEAQALIARBP0YNACAEQStHDQMLIAMNAAsLQQAhAgsgAiEDAkADQCADRQ0BIANBAWsiAyABai0AACIEQSFJDQAgBEEuRg0ACyAEQSByQfAARw0AIAFBAWshBgNAIANFDQEgAyAGaiADQQFrIgQhAy0AACIFQSFJDQAgBUEuRg0ACyAFQSByQeUARw0AIAMEQCABIANqQQFrIQMgBCECA0ACQCADLQAAIgRBIUkNAAJAIARBIWsOAwEEAQALIARBP0YNACAEQStHDQMLIANBAWshAyACQQFrIgINAAsLQQAhAgsgACACNgIEIAAgATYCAAu7AgICfwR+AkACQCABIAEtAFYiA0EDdGopAwAiBiABKQMwgyIFUA0AQgEgBXoiB4YiBSACKQMAUg0AIAEgBSACLQAJEJsCQf8BcUEFRw0AIAItAApBBkcNACAFQoCAgICAgICAf0L/ASADGyIIg1ANAEIBIAItAAgiA62GIgUgCINQDQAgB6chBCABLQBXIQICQCABKQMoIAEpAyBCf4WDIAaDIAWDQgBSBEBBASEBIAJBAXENAUEAIQIgA0EHcUEBa0EGTw0BCyACQQFxDQEgBEEHcUEERw0BQQAhAQJAIANBB3FBAmsOBQADAwMAAwsgA0E4cUEHQQAgAyAESxtyQQZ0IARyQYCgAXIhAkEBIQEMAgsgA0E/cUEGdCAEckGAoAFyIQIMAQtBACEBCyAAIAI7AQIgACABOwEAC80BAgV+AX9BBiEJAkAgA0H/AXFBBkYEQCABrUL/AYMhBAwBC0Gg/MEAKQMAIgVBmPzBACkDACIGgyIHQaj8wQApAwAiCIQgAa1C/wGDIgSIQgKGQgSDIAUgBoUgBIhCAYZCAoOEQZD8wQApAwAgBSAHhYQgCIQgBIhCAYOEQgBSDQBBBiADQgEgAq2GQv8BQoCAgICAgICAf0HO/MEALQAAG4NQGyEJCyAAQQA6AAsgACAJOgAKIABBBjoACSAAIAI6AAggAEIBIASGNwMAC5ACAQJ/IwBBIGsiBCQAAkACfwJAAkACQAJAAkBBAiACLQALIgVBAmsgBUECSRtB/wFxQQFrDgMBAwIAC0EAIQIgAwRAIAEQ6gFQIQILQYDgASEFDAULIAQgASACLQAAEOQBIAQvAQBBAXFFBEBBACECDAULIAEgBC8BAiIFEOYBIQIMBAsgBEEUaiABIAIvAQAgAkECai0AAEEQdHIQmAIgBCgCGCEDIAQoAhxBAUYNAUEADAILIARBCGogASACEJYCIAQvAQohBSAELwEIIQIMAgsgBEEQaiABIAMQlgIgBC8BEiEFIAQvARALIQIgBCgCFCADQQhBEBBTCyAAIAI7AQAgACAFOwECIARBIGokAAvdAgIFfgV/IwBBEGsiCSQAAkAgASACEJkCIgMgA0IBfYNCAFINACADQgBSBEAgAi0ACiEKIAItAAghDAJAAkAgASkDKCIEIAEpAyAiBYMiBiABKQMwIgeEIAN6IgOIQgKGQgSDIAQgBYUgA4hCAYZCAoOEIAEpAxggBCAGhYQgB4QgA4hCAYOEUARAIAxBP3EhC0IBIAythiIEQv8BQoCAgICAgICAfyABLQBWG4NCAFINAiAKQQZHDQQgASkDQCAEg1ANASADpyALQQZ0ckGAwAFyIQJBASEIDAQLIApBBkcNAyAMQT9xIQsLIAOnIAtBBnRyIQJBASEIDAILIApBAWtB/wFxQQRPDQEgA6cgC0EGdHIgCkEMdHIhAkEBIQgMAQsgCUEIaiABIAIQkwIgCS8BCEEBcUUNACABIAkvAQoiAhDmASEICyAAIAI7AQIgACAIOwEAIAlBEGokAAvrAgIGfwF+IwBBMGsiBiQAIAZBIGoiCCACIAMgBBCLAgJAAkAgBi0AKyIHQQZGDQAgBiAGKAAnNgAXIAYgBikDIDcDECAGIAYoAiw2AhwgBiAHOgAbIAZBCGogASAGQRBqIAUQlQJBASEFIAYvAQhBAXFFDQAgBi8BCiEJIAIgAyAGLQAZIAcQnAJFDQEgCCACIAMQiQIgBigCICIHIAYoAiQiCEYNASAGLQAoIQVCfiAJrYkhDCAEQRJrQf8BcUHvAUkhCgNAAkAgB0EIai0AACIEQRJGDQAgBEEPRiAFcQ0AIAogBEEAR3MNACAGQSBqIgsgAiADIAQQiwIgBi0AKyIEQQZGDQAgBEEBSw0AIAYtAClBAWtB/wFxQQRLDQAgBi0AKkEGRw0AIAEgCxCZAiAMg1ANAEEAIQUMAwsgB0EUaiIHIAhHDQALQQEhBQwBC0EAIQULIAAgCTsBAiAAIAU7AQAgBkEwaiQAC6YEAgV/BH4jAEFAaiIDJABC/wFCgICAgICAgIB/IAEtAFYbIQpCgYKEiJCgwIABIAJBCHZBB3GthiELQoGChIiQoMCAASACQRB2QQdxrYYhCCACQf8BcUEGRiEEAkACQAJAA0AgA0EAOgA7IANBADoAOSADIAs3AzAgAyAIeiIJPAA4IAhCAX0gCIMhCCADIAI6ADogBEUgCiAJiEIBg1BxRQRAIAEgA0EwahCZAkIAUg0CCyAIQgBSDQALIABBADYCCCAAQoCAgICAATcCAAwBCyADIAMoADc2ABcgAyADKQMwNwMQQQhBwAAQywMiBEUNASAEIAMoABc2AAcgBCADKQMQNwMAIARBADoACyADQQE2AgwgAyAENgIIIANBBDYCBAJAIAhQDQAgAkH/AXFBBkYhB0EBIQUDQCADQQA6ADsgA0EAOgA5IAMgCzcDMCADIAh6Igk8ADggCEIBfSAIgyEIIAMgAjoAOgJAIAdFIAogCYhCAYNQcUUEQCABIANBMGoQmQJCAFINAQsgCEIAUg0BDAILIAMgAygANzYAJyADIAMpAzA3AyAgAygCBCAFRgRAIANBBGogBUEBQQhBEBBWIAMoAgghBAsgBCAFQQR0aiIGIAMoACc2AAcgBiADKQMgNwMAIAZBADoACyADIAVBAWoiBTYCDCAIQgBSDQALCyAAIAMoAgw2AgggACADKQIENwIACyADQUBrJAAPC0EIEGQAC1gCAX4BfyAAIAAgASkDACICIAEtAAkQmwJB/wFxIAIgAS0ACCIDEOcBIQIgAS0AC0EBRgR+IABBAEKBgoSIkKDAgAEgATEADEIHg4YgAxDnASAChAUgAgsLjgEBA35CfyEDAkAgAkH/AXEiAkEGRg0AIAApAzAhAyAAKQMoIQQgACkDICEFAkACQAJAAkACQCACQQFrDgUBAgMEBQALIAApAxAhAwwECyAAKQMYIQMMAwsgBSAEQn+FgyEDDAILIAQgBUJ/hYMhAwwBCyAEIAWDIQMLIAAgAC0AVkEDdGopAwAgA4MgAYMLjQECBH4Bf0EGIQcgAUIAUgR/QQVBBiAAKQMoIgQgACkDICIDgyIFIAApAzAiBoQgAXoiAYhCAoZCBIMgAyAEhSABiEIBhkICg4QiAyAAKQMYIAQgBYWEIAaEIAGIQgGDhCIBpyABQgZaGyADQgZRGwVBBgsgAiACQf8BcUEGRhsiAEEAIABB/wFxQQZHGwuyAQEEfwJAAkACQCABRQ0AIAAhBSABIQQDQAJAIAUtAAAiBkEJayIHQRdLDQBBASAHdEGbgIAEcUUNACAFQQFqIQUgBEEBayIEDQEMAgsLQQAhBCAGQeEAa0H/AXFBCEkNAQsgA0H/AXFBAUsNASACQf8BcSICQQZHBEAgAkUPCwNAIAFFDQIgAUEBayEBQQEhBCAALQAAIABBAWohAEHhAGtB/wFxQRlLDQALCyAEDwtBAAuPAwEFfyMAQTBrIgMkAAJAIAFBgCBNBEAgA0EYaiAAIAEQsAMgA0EQakHO/MEALQAAIAMoAhwiByADKAIgEJ4CAkAgAygCECIFBEAgA0EIaiAFIAMoAhQQnwJB+PvBACAAIAEgAygCCCADKAIMIAIQhgIhAgwBCwJAIAFFBEAgACECDAELQQAgAWshBiAAIAFqIQUgACECAkADQCACLQAAQQlrIgRBF01BAEEBIAR0QZuAgARxG0UEQCAGQQFqIQUgACABakEBayEAQQAhBANAIAAgBGotAABBCWsiAUEXSw0DQQEgAXRBm4CABHFFDQMgBCAFRiAEQQFrIQRFDQALQQAhBAwDCyACQQFqIQIgBkEBaiIGDQALQQAhBCAFIQIMAQsgBCAGayEECyADQSRqIAIgBBCuAyADKAIoIgAgAygCLEEBQbSywQBBMxDeARDxASECIAMoAiQgAEEBQQEQUwsgAygCGCAHQQFBARBTDAELQfj7wQAgACABIAAgASACEIYCIQILIANBMGokACACC8kEAQZ/AkAgA0UEQEEAIQMMAQtBACADayEGIAIgA2ohBCACIQUCQANAIAUtAABBCWsiCEEXTUEAQQEgCHRBm4CABHEbRQRAQQAgBmshBCAGQQFqIQYgAiADakEBayECA0AgAiAHai0AAEEJayIDQRdLDQNBASADdEGbgIAEcUUNAyAGIAdGIAdBAWshB0UNAAtBACEDIAUhAkEAIQQMAwsgBUEBaiEFIAZBAWoiBg0AC0EAIQMgBCECQQAhBAwBCyAEIAdqIQNBACEEA0AgBCAFai0AAEE6a0H/AXFB9gFJBEAgBSECDAILIAMgBEEBaiIERw0ACyAFIQIgAyEECwJAAkAgAyAEayIIRQ0AIAIgBGohBUEAIQYCQANAIAUgBmotAAAiB0EuRyAHQSBHcQ0BIAggBkEBaiIGRw0ACyAIIQYLIAZFDQAgCCAGayEIQQAgBmshBwNAAkAgBS0AAEEJayIJQRdNQQBBASAJdEGbgIAEcRtFBEBBACEFQQAgB2shCSAHQQFqIQcgBCAGaiACakEBayEGA0AgBSAGai0AAEEJayIEQRdLDQJBASAEdEGbgIAEcUUNAiAFIAdGIAVBAWshBUUNAAsMAwsgBUEBaiEFIAdBAWoiBw0BDAILCwJAIAUgCWpBAUYNACABQf8BcQ0AIAhFDQBBACECDAILAkACQCADIAMgCGsiAU0EQCAIRQ0BDAILIAEgAmosAABBQEgNAQsgASACaiECDAILQQAhAgwBCyADIQgLIAAgCDYCBCAAIAI2AgAL+QUBBn8gAiEEAkACQAJAAkADQEEAIQYCQCAERQ0AIAEgBGohBANAAkAgBCIFQQFrIgQsAAAiA0EASARAIANBP3ECfyAFQQJrIgQtAAAiB8AiCEFATgRAIAdBH3EMAQsgCEE/cQJ/IAVBA2siBC0AACIHwCIDQUBOBEAgB0EPcQwBCyADQT9xIAVBBGsiBC0AAEEHcUEGdHILQQZ0cgtBBnRyIQMLAkACQCADQf0ATARAIANBIGsiB0EfSw0BQQEgB3RBi/CDwHpxRQ0BDAILIANB/gBGDQEgA0GxAUYNASADQZQHRg0BCyADQZDDAGtB8AhJDQAgA0HAzwBrQb8ISw0BCyABIARHDQEMAgsLIAUgAWshBgsgASAGaiEHIAYhAwJAAkADQEEAIQQgA0UNASADQQFrIgMgAWoiBS0AAEH7AXFBIEcNAAsgA0UNACADIAZPBEAgBiEEIAMgBkYNAQwCCyADIQQgBSwAAEFASA0DCyABIARqIQMCQAJAAkACQAJAAkAgBiAEayIIDgcGBAABBAIDBAsgAy0AACIFQSBHDQQgAy0AASIDQcQARg0GIANBzgBGDQYMBQsgAy0AACIFQSBHDQMgAy0AAUHUAEcNBCADLQACQc4ARg0FDAQLIAMtAAAiBUEgRw0CIAMtAAFB7QBHDQMgAy0AAkHhAEcNAyADLQADQfQARw0DIAMtAARB5QBGDQQMAwsgAy0AACIFQSBHDQEgAy0AAUHjAEcNAiADLQACQegARw0CIAMtAANB5QBHDQIgAy0ABEHjAEcNAiADLQAFQesARg0DDAILIAMtAAAhBQsgBUH/AXFBJEcNACAIQQFGDQAgA0EBaiEDIARBf3MgBmohBQNAIAMtAABBMGtB/wFxQQlLDQEgA0EBaiEDIAVBAWsiBQ0ACwwBCwsgBkUNAQsgAiAGSQ0CIAIgBmtBAUcNASAHLQAAQS1HDQELIAIhBgsgACAGNgIEIAAgATYCAA8LIAYgAiACQaSywQAQmQEAC7sGAgp/Bn4jAEHwAGsiBCQAIARBADYCECAEQgA3AwgCQAJ/AkACQAJAAkAgAkGA4ANxIgVBDHYiCA4HAAAAAAABAAILIAEpAwggASkDAIRCASACQQZ2IgNBB3EiCyACQThxIgZyIANBP3EiCSAFQYDAAUYbrYaDIRAgAkE/cSEMQQVBBiABKQMoIg0gASkDICIPgyIRIAEpAzAiEoQgAq0iDohCAoZCBIMgDSAPhSAOiEIBhkICg4QiDyABKQMYIA0gEYWEIBKEIA6IQgGDhCINpyANQgZaGyAPQgZRGyIDRQRAIBBCAFIhBSACQQdxIQpBACEGQQAMBAsgBCADLQCk70A6AAggAkEHcSEKIAEgA0J+IA6JIAkQ5wEiDSAOQgeDiEKBgoSIkKDAgAGDQgBSDQIgDUIAUiEFQQAhBkEBDAMLQbO1wABB57LBACACQQZ2QQdxIAJBB3FLIgYbIQVBA0EFIAYbIQYDQCADQQdNBEAgBEEIaiADaiAFLQAAOgAAIAQgBCgCEEEBaiIDNgIQCyAFQQFqIQUgBkEBayIGDQALDAMLQQAhBQNAIANBB00EQCAEQQhqIANqQS06AAAgBCAEKAIQQQFqIgM2AhALIAVBAXFBASEFRQ0ACwwCCyANIAatiEL/AYNCAFIhBUEBIQZBAQsiAyAEQQhqIgdyIApB4QBqOgAAIAcgAyAFaiIDciAMQQN2QTFqOgAAIAcgAyAGaiIDckH4ADoAACAEIAMgEEIAUmoiAzYCECADIAdqIAtB4QBqOgAAIAQgBCgCEEEBaiIDNgIQIANBB00EQCAEQQhqIANqIAlBA3ZBMWo6AAAgBCAEKAIQQQFqIgM2AhALIAhBAWtBBE8NACADQQdLDQAgBEEIaiADakE9OgAAIAQgBCgCEEEBaiIDNgIQIANBB0sNACAEQQhqIANqIAgtAKTvQDoAACAEIAQoAhBBAWoiAzYCEAsgBEEYaiIFIAEgAhCfAwJAIAUQ6gFQDQAgBRDiASEBIANBB0sNACAEQQhqIANqQStBIyABGzoAACAEIAQoAhBBAWo2AhALIAAgBCgCEDYCCCAAIAQpAwg3AgAgBEHwAGokAAvEAgEFfyMAQRBrIgNBADYCCCADQgA3AwACQCABQf//A3EiBUGA4AFGBEBBBCEBA0AgBEEHTQRAIAMgBGpBMDoAACADIAMoAghBAWoiBDYCCAsgAUEBayIBDQALDAELIAMgAUEHcSIGQeEAajoAACADIAFBA3ZBB3FBMWoiBzoAASAFQQZ2IgRBB3EhASADAn8gBUEMdiIFQQVHBEAgA0EENgIIIAMgAUHhAGo6AAIgAyAEQQN2QQdxQTFqOgADIAVBAWtBA0sNAiADQSBBACAFLQCk70AiAUHBAGtB/wFxQRpJGyABcjoABEEFDAELIAIEQCADIAFB4QBqOgACIAMgBEEDdkEHcUExajoAA0EEDAELIAMgBzoAAyADQecAQeMAIAEgBksbOgACQQQLNgIICyAAIAMoAgg2AgggACADKQMANwIACxQAIAAQ6gFQBEBBAA8LIAAQ4gFFC88BAgZ+AX9BASEIAkAgACABQQN0aikDACAAKQMwIgVCf4WDIgIgACkDICIGIAApAygiB0J/hYMiAyAAKQMYIgSEQn+Fg0IAUg0AAkACQCACIASDUARAIANC1dTW0trK6qqqf4NCAFINASACQgBSDQJBAA8LIAIgAkIBfYNCAFINAiAAIAFBAXNBA3RqKQMAIAYgB4MgBYRCf4WDQgBSDwsgAkIAUiEIIAJQDQEgA0Kqq6mtpbWV1dUAg0IAUg0BCyAAKQMQIASEQgBSIQgLIAgLTwEFfyMAQRBrIgEkACABQYACOwEMIAFBDGohAgNAQfj7wQAgACACai0AABCjAiIDRQRAIABBAUcgAEEBaiEADQELCyABQRBqJAAgA0EBcwvkAQEFfyMAQRBrIgQkAAJAIAApA0ggASkDSFINACAALQBWIAEtAFZHDQAgACkDOCABKQM4Ug0AQRAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQTBHIAJBCGohAg0BCwsgBQ0AQQAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQQhHIAJBCGohAg0BCwtBACEDIAUNACAEQQhqIAAQmwMgBC0ACSECIAQtAAggBCABEJsDIAQtAAAhAARAIAAgAiAELQABRnEhAwwBCyAAQQFzIQMLIARBEGokACADQQFxC0YBBX8jAEEQayIBJAAgAUGAAjsBDCABQQxqIQIDQCAAIAJqLQAAEKkCIgMEQCAAQQFHIABBAWohAA0BCwsgAUEQaiQAIAML4woBCX8jAEGwAWsiAyQAAkACQAJAAkACQAJAAkAgARCpAkUEQCABQc78wQAtAABHBEBB+PvBABCiAg0HC0EIQdgAEMsDIgQEQCAEQfj7wQBB2AD8CgAAIANBADYCeCADQoCAgIDAADcCcCADQgQ3AmggA0IBNwJgIAMgBDYCXCADQQE2AlggA0HYAGoiBEGAAhCyAiADQQRqIgUgBEEk/AoAACADQShqQQBBgIACEGAgA0EANgJEIANCADcCPCADQoCAgIDAADcCNCADIAE6AEggA0HMAGogBUEAELECIAMoAkwNAyADKAJAIgEgAygCPCIFTw0CIANBEGohCCADKAI4IQQDQCAEIAFBDGwiCWoiBigCCCIHRQRAIAVBAWshBSAEIAlqIQQDQCABIAVGDQUgAUEBaiEBIARBFGogBEEMaiIGIQQoAgAiB0UNAAsLIAMgATYCQCAGIAdBAWsiATYCCCACIAMoAkRNBEAgAEGBgICAeDYCAAwGCwJAAkAgBigCBCABQQN0aiIEKAIAIgcgAygCDCIBSQRAIANB2ABqIgYgAygCCCIJIAdB2ABsaiIFIAQvAQQiChCfAyAFIAMpA5ABIAMvAawBEK8CIQsgA0EEaiIFIAYQswIiBCADKAIkIgZPDQECQCADKAIgIARBAnRqIgQoAgBBf0cNACAEIAE2AgAgAygCBCABRgR/IwBBEGsiBCQAIARBCGogBSAFKAIAQQFBCEHYABBVIAQoAggiBUGBgICAeEcEQCAEKAIMGiAFEGQACyAEQRBqJAAgAygCCAUgCQsgAUHYAGxqIANB2ABqQdgA/AoAACADIAFBAWoiBTYCDCADKAIYIgQgAygCEEYEQCAIEE4gAygCDCEFCyADKAIUIARBA3RqIgYgCjsBBCAGIAc2AgAgAyAEQQFqNgIYIAMoAiQiBCAFQQF0SQRAIANBBGogBEEBdBCyAgsgAygCRCEEAkAgC0UEQCADIARBBGo2AkQMAQsgAyAEQQhqNgJEIANB2ABqIAMtAEgQsAINAQsgA0HMAGogA0EEaiABELECIAMoAkwNCAwDCyADQQA2AkwMAgsgByABQdCswQAQlQEACyAEIAZB4KzBABCVAQALIAMoAjghBCADKAJAIgEgAygCPCIFSQ0ACwwCC0GwycIAQQE6AAAACyAAQYCAgIB4NgIADAYLIABBgICAgHg2AgAMAQsgAy8BVCECIAMoAlAhAUECQQIQywMiBUUNASAFIAI7AQAgA0EBNgJgIAMgBTYCXCADQQE2AlgCQCABRQ0AQQAhByADKAIUIQYgAygCGCECQQEhBANAIAFBAWsiASACTw0EIAYgAUEDdGoiAS8BBCEIIAEoAgAhASADKAJYIARGBEAgA0HYAGoQTCADKAJcIQULIAUgB2pBAmogCDsBACADIARBAWoiBDYCYCAHQQJqIQcgAQ0ACyAEQQF2IgZFDQAgAygCXCIBIAdqIQQDQCABLwEAIQIgASAELwEAOwEAIAQgAjsBACAEQQJrIQQgAUECaiEBIAZBAWsiBg0ACwsgACADKAJgNgIIIAAgAykCWDcCAAsgAygCBCADKAIIQQhB2AAQUyADKAIQIAMoAhRBBEEIEFMgAygCHCADKAIgQQRBBBBTIAMoAiggAygCLEEEQQQQUyADKAI4IQAgAygCPCIEBEAgACEBA0AgASgCACABQQRqKAIAQQRBCBBTIAFBDGohASAEQQFrIgQNAAsLIAMoAjQgAEEEQQwQUwwDC0GwycIAQQE6AAAACyABIAJBwKzBABCVAQALIABBADYCCCAAQoCAgIAgNwIACyADQbABaiQAC9oBAQV/IwBB8AtrIgMkACADQQA2ApQLIANBDGogAEEAEOgBAkACQAJAIAMoApQLIgRFBEAgAC0AViABRw0BDAILIAJBAiAEIARBAk0bIgZuIQcgAiAGSQ0CIARBAXQhAiADQQxqIQQDQCADQZgLaiIGIAAgBC8BABCfAwJAIAAgAykD0AsgAy8B7AsQrwIEQCAGIAEQsAINAQsgA0GYC2ogASAHEKgCRQ0ECyAEQQJqIQQgAkECayICDQALDAELIAAQogJBAXMhBQwBC0EBIQULIANB8AtqJAAgBQslAQF/QQEhAUH4+8EAIAAQsAIEf0EBBUH4+8EAIABBgCAQqAILC5oBAgN/AX4gAFAEf0EABSABQQdxIQUgAUEDdkEHcSEGQQAhASAAIQcDQCABIAd6pyIBQQN2IAZrIgQgBEEfdSIEcyAEayIEIAFBB3EgBWsiASABQR91IgFzIAFrIgEgASAESRsiASACayIEQQAgASAETxtqIQEgB0IBfSAHgyIHQgBSDQALIAEgA2wLQQEgAHsiAKcgAEIBWBtuC6QDAgR/B34CQCABIAJBA3RqKQMAIAEpAxAiCkIIhiAKQgiIIAIbQn+FgyAKgyIHUARAQQAhAQwBCyAHQgF9IAeDIQkCQCAHeiILpyIDQQN0KQO4iEEiB0IBQQBBOCACGyIEIANBB3FyIgKtIgyGIg2DQgBSBH9BuIjBAAUgA0EDdCkDuIRBIgcgDYNQDQFBuITBAAsgAkEDdGopAwAgB4MhCAtBASEBQn8gDIZCfyALhoUgCIMgCoN7p0EDdCADQQN2IARBA3YiBWsiAiACQR91IgJzIAJrQQF0aiECIAlQDQADQCAJeiEHIAlCAX0gCYMhCQJ+AkBCASAHpyIDQQdxIARyIgatIguGIgwgA0EDdCIBKQO4iEEiCINCAFIEf0G4iMEABSABKQO4hEEiCCAMg1ANAUG4hMEACyAGQQN0aikDACAIgwwBC0IACyEIQQEhASACQn8gC4ZCfyAHhoUgCIMgCoN7p0EDdCADQQN2IAVrIgMgA0EfdSIDcyADa0EBdGoiAyACIANJGyECIAlCAFINAAsLIAAgAjYCBCAAIAE2AgALtwEBBH8CQCAAUARAQQAhAQwBCyABQQN2QQdxIgUgAHqnIgJBA3ZrIgMgA0EfdSIDcyADayABQQdxIgMgAkEHcWsiASABQR91IgFzIAFraiEBIABCAX0gAIMiAFANAANAIAFB/wFxIgEgBSAAeqciAkEDdmsiBCAEQR91IgRzIARrIAMgAkEHcWsiAiACQR91IgJzIAJraiICIAEgAkkbIQEgAEIBfSAAgyIAQgBSDQALCyABQf8BcQtiAQF/AkAgAkKV+Kn6l7fem55/fkIxiKciAyABSQRAIAAgA0ECdGoiACAAKAIAQQFqIgA2AgAgAEUNASAAZ0Efcw8LIAMgAUG0rcEAEJUBAAtBkvPBAEHdAEHErcEAEJYBAAtRAgF/An4CQCABUARADAELA0AgACABeqdBA3RqKQMAIAKDIgUgBIQhBCADIAVCAFJqIQMgAUIBfSABgyIBQgBSDQALCyADIAJ7p08gAiAEUXELNQEBf0EBIQMCQCACQf//A3FFDQAgASAAKQM4Ug0AIAApA0BCAFINACAAEOoBQgBSIQMLIAMLyxMCH34RfyMAQbAKayIiJABBASEhAkAgACkDMCIGIAAgAUEBc0EDdGopAwCDIgVQDQBBACEhIAAgAC0AViIkQQN0aikDACAGg1ANACAAICRBAXNBA3RqKQMAIAaDIgJQDQAgACACeqcgJBDXAUIAUg0AIAAgARCjAkUEQEEBISEgASAkRg0BIAAQogJBAXMhIQwBCyAiQYACOwHYBSAAKQMIIAApAwCEIgJCCIghCCACQgiGIQwgACkDECEDICJB2AVqISQDQCAMIAggIyAkai0AACIhGyEEA0AgBCICIAIgAkIIhiACQgiIICEbhCIEUg0ACyAjQX9zQQEhIyAAICFBA3RqKQMAIAJCf4WDIAODIgJQcQ0AC0EAISEgAkIAUg0AICJBCGogABCbAyAiLQAIDQAgBXqnISkgIkGgBWohJiAiQYACOwEQICJBgAZqISRBACEjICJB0AVqISEDQCAhQgA3AxggIUJ/NwMQICH9DAAAAAAAAAAAAAAAAAAAAAD9CwMgICEgACAiQRBqIiUgI2otAABBA3RqKQMAIgI3AwAgISACIAODNwMIICQhISAjQQFqIiNBAkcNAAsgIkGQBGoiJyAiQdAFakHgAPwKAAAgJUEAQYAE/AsAIAApAygiAiAAKQMgIgOFIRcgAiADgyIDIAaEIRggACkDGCACIAOFhCAGhCEZICJB2AVqISogACkDOCEaICJB6ARqISsgIkG4BGohLCAiQdgEaiEtICJBqARqIS4CQAJAA0AgIkHwBGogJ0HgAPwKAAAgIkGAAjsB2AVBACEkQQAhIQNAAkAgACAhICpqLQAAIiFBA3RqKQMAIg1QBEBCACEOQgAhD0IAIQlCACEQQgAhCkIAIQsMAQsgIikDkAQgIikDwASEIhNCf4UhFCAsICsgIRspAwAhGyAuIC0gIRspAwAhFSAGIA2DIgJQQoCAgICAgICAf0L/ASAhQQFxIiMbIBqDIghQciEvQv8BQoCAgICAgICAfyAjGyEcQgEgAnoiEYYhHUJ/IBGGIR4gEaciJUEHcSEwICVBOHEhKCAiQaAEaiAiQdAEaiAjGykDAEJ/hSEMICJBmARqICJByARqICMbKQMAIBOEQn+FIR9CACEKQgAhEEIAIQlCACEPQgAhC0IAIQ4DQCANeiIHpyEjIAwhBQJAAn8CQEEFQQYgGCAHiEIChkIEgyAXIAeIQgGGQgKDhCICIBkgB4hCAYOEIgOnIANCBlobIAJCBlEbIiVBBUcEQEJ/IQUgJUUNAQtCASAHhiIWIQMgL0UEQEIAIQQgCCECA0AgAnohAyACQgF9IAKDIQJCAUEGQQIgA6dBB3EgMEsiMRsgKHKthiISQn8gA4YgHoWEQgFBBUEDIDEbIChyrYYiIIRCASADhiAdhEJ/hYMgE4NQBEAgIEIAIAMgB1EbIBJCACAHIBFRG4QgBIQhBAsgAkIAUg0ACyAEIBaEIQMLIAUgFIMhEgNAIAMiAiASAn4CQAJAAkACQAJAICVBAWsOBQECAwQEAAsgAkL//v379+/fv/8AgyIDQgeIIAJC/v379+/fv/9+gyIEQgmIhCADQgmGIARCB4aEICEbDAQLIAJCCIYgAkIIiIQiA0IChkL8+fPnz5+//nyDIANCAohCv/78+fPnz58/g4QgAkIBhkL+/fv379+//36DIAJCAYhC//79+/fv37//AIOEIgNCEIaEIANCEIiEDAMLIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDhCIDQgiIIANCCIaEDAILIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDIAJCCIYgAkIIiISEhAwBCyACQgGGQv79+/fv37//foMgAkIBiEL//v379+/fv/8Ag4QiAyAChCIEQgiIIARCCIaEIAOECyIEgyAChCIDUg0ACyAiQRBqICNBA3RqIAI3AwAgBCAFgyALhCELQQAgJUEFRw0BGiACQgAgAiAWUSIjGyAKhCEKIARCACAjGyAJhCEJDAILQgEgB4YhAgNAIAIiBCACIAJCCIggAkIIhiAhGyAfg4QiAlINAAsgBEL//v379+/fv/8AgyICQgeIIARC/v379+/fv/9+gyIDQgmIhCACQgmGIANCB4aEICEbIBWDIQMDQCADIgIgAiACQgiIIAJCCIYgIRsgFIMgAkL//v379+/fv/8AgyIDQgeIIAJC/v379+/fv/9+gyIFQgmIhCADQgmGIAVCB4aEICEbIBWDhIQiA1INAAsgAiAEhCICIByDQgBSDQYgIkEQaiAjQQN0aiACNwMAIAJC//79+/fv37//AIMiA0IHiCACQv79+/fv37//foMiBEIJiIQgA0IJhiAEQgeGhCAhGyIEIAuEIQtBAQsgBCAOhCEOIAIgD4QhDyACIBuDQgBSDQAgAkIAIAJCASAHhiIDUSIlGyAKhCEKIARCACAlGyAJhCEJRQ0AIANCACACQoGChIiQoMCAASAHQgeDhkJ/hYNQGyAQhCEQCyANQgF9IA2DIg1CAFINAAsLICJBEGoiI0GwBEGABCAhG2ogCjcDAEG4BEGIBCAhGyAjaiAQNwMAQcAEQZAEICEbICNqIAk3AwBByARBmAQgIRsgI2ogDzcDAEHQBEGgBCAhGyAjaiAONwMAQdgEQagEICEbICNqIAs3AwBBASEhICRBASEkRQ0AC0EAISMgIkHwBGohIQNAICcgI0EwbGoiJCkDACAhKQMAUg0BICQpAwggISkDCFINASAkKQMQICEpAxBSDQEgJCkDGCAhKQMYUg0BICQpAyAgISkDIFINASAjQX9zICEpAyhBASEjICYhISAkKQMoUSIkcQ0ACyAkRQ0ACyAiQdAFaiIhICJBEGpB4AT8CgAAQdAEQaAEIAEbICFqKQMAIgIgKUEDdCAhaikDAIMiA1ANASAAIAFBAXNBA3RqKQMAIAZCf4WDIQggAkJ/hSEMIAAgAUEDdGopAwAgBoMiB3qnQQN0ICFqIQADQEIAIQQgA3oiBqdBA3QpA7jwQCICIAyDIQUgB0IAUgR+IAApAwAFQgALIAJCASAGhoRCf4WDIgJCAFIEQCAiQdAFaiAIIAUQrgINAgsgA0IBfSADgyEDIAIgBUIBhkL+/fv379+//36DIAVCAYhC//79+/fv37//AIOEIgQgBYQiBkIIhiAGQgiIhCAEhIMhAgNAIAJCAFIEQCACeiEEIAJCAX0gAoMhAiAiQdAFaiAIIAUgBKdBA3QpA7jwQEJ/hYMQrgJFDQEMAwsLIANCAFINAAsMAQtBACEhDAELQQEhIQsgIkGwCmokACAhC54QAw5/EH4DeyMAQdAWayIEJAACQAJAIAEoAggiAyACSwRAIAEoAgQhAyAEQQA2ArAWIARBqAtqIgYgAyACQdgAbGoiDEEAEOgBIARBHGoiCSAGQYwL/AoAACABIAQoAqQLIgMgASgCQGo2AkAgA0UNASADQQF0IAlqIQ0gAUEwaiELIARBwBZqIQ4DQCAEQagLaiIDIAwgCS8BACIKEJ8DAkAgBC0A/gsiByABLQBEIgVGDQAgAxCiAkUNACAAIAo7AQggACACNgIEIABBATYCAAwECwJAAkACfwJ/AkAgASAEQagLahCzAiIDIAEoAiAiBkkEQCABKAIcIANBAnRqKAIAQX9HDQQgBCkD2AsiFSAEKQOoCyIRIAQpA7ALIhQgBRsiF4MiE1AEQCAEKQPQCyEUQQAMBAsgE3oiGachBiAEKQO4CyIaIBQgESAFGyIYgyITQv/+/fv379+//wCDIhJCB4ggE0L+/fv379+//36DIhNCCYiEIBJCCYYgE0IHhoQgBRshFgJAIBggGkJ/hYMiE1AEQCAEKQPQCyEUDAELIBEgFIRCfiAZiYMiG/0SICH9DQABAgMEBQYHBwYFBAMCAQAhISAEKQPQCyIUIAQpA8gLIhGFIRwgBUEJdEG4+MAAaiEIIBEgFIMiESAVhCEdIAQpA8ALIBEgFIWEIBWEIR4gEyERA0AgEXohEiARQgF9IBGDIREgEqchAwJ+AkACQAJAAkACQAJAQQVBBiAdIBKIQgKGQgSDIBwgEohCAYZCAoOEIh8gHiASiEIBg4QiIKcgIEIGWhsgH0IGURtBAWsOBQECAwQFAAsgCCADQQN0aikDAAwFCyADQQN0KQO4gEEMBAsgA0EGdCID/QAE4IxBIiIgIf1OIAP9AATAjEEiI/3RASAh/VEgIv1OIAP9AATQjEEiIiAh/U4gI/3RASAh/VEgIv1O/VAiIiAiICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAAwDCyAbIBJCOIMiEoinQQJ0QfgDcSADQQdxcjEAgIBAIBKGIANBBnQiA/0ABPCMQSIiICH9TiAD/QAEwIxB/dEBICH9USAi/U4iIiAiICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQMAgsgGyASQjiDIhKIp0ECdEH4A3EgA0EHcXIxAICAQCAShiADQQZ0IgP9AATwjEEiIyAh/U4gA/0ABMCMQSIi/dEBICH9USAj/U4iIyAjICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgA/0ABOCMQSIjICH9TiAi/dEBICH9USAj/U4gA/0ABNCMQSIjICH9TiAi/dEBICH9USAj/U79UCIiICIgIf0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhAwBCyADQQN0KQO48EALIBaEIRYgEUIAUg0ACwsgEyAVgyAGQQJBCxCqAkEFQQAgFkJ/hSAZiKdBAXEbaiATIBVCf4WDIAZBAkEDEKoCaiAGQQN0KQO48EAgFiAXhEJ/hYN7p0EDbGohCCAXIBpCASAGrYaEQn+FgyERIBQgGINCAFINASAEQRBqIARBqAtqIAUQqwIgBCgCEEEBcQRAIAQoAhQgEXunQQF0akKBgYCAgICAgIF/IAYQrAJBA2xqQR5qDAMLIAVBAXMhDyAEKQPACyERIAQpA8gLIRMgBEKqq6mtpbWV1dUANwPIFiAEQtXU1tLayuqqqn83A8AWIBMgFEJ/hYMhEkEAIQVBACEDAn4CQANAIBIgDiAFQQN0aikDACIXQn+FgyARhCIWIBiDQgBSBEBBASEFIANBAXFBASEDRQ0BDAILCyAXQoGBgICAgICAgX+DDAELIBQgE0J/hYMgEYQgEoQhFkKBgYCAgICAgIF/CyESAn8gFiAYQn+FgyIRUARAIARBCGogBEGoC2ogDxCrAiAEKAIMQQ9qQQ8gBCgCCEEBcRsMAQsgESAGQQFBAxCqAgsgEiAGEKwCQQlsakEoagwCCyADIAZBkK3BABCVAQALQoGBgICAgICAgX8gBhCsAkEDbCARe6dBC2xqCyAIagshBSABKAIoIgMgASgCLCIGIAdBCkEGIBQgBCkDyAsiE4MiEiAVhCAKQQZ2IgetIhGIQgKGQgSDIBMgFIUgEYhCAYZCAoOEIhMgBCkDwAsgEiAUhYQgFYQgEYhCAYOEIhGnIBFCBlobQQF0IBNCBlEbIAVBCnQgB0E/cUEEdHJycq0QrQIhCAJAIAMgBiAVEK0CIAVqIgUgCEEGbGoiByABKAI4IgNJDQAgAyAHQQFqIgZPBEAgASAGNgI4IAMgBkYNASABKAI0IAhByABsIAVBDGxqakEQaiEFIAcgA2tBAWohAwNAIAVBBGsoAgAgBSgCAEEEQQgQUyAFQQxqIQUgA0EBaiIDDQALIAYhAwwBCyAGIANrIgYgCygCACADa0sEQCALIAMgBkEEQQwQViABKAI4IQMLIAEoAjQgA0EMbGohBQNAIAVCgICAgMAANwIAIAVBCGpBADYCACAFQQxqIQUgA0EBaiEDIAZBAWsiBg0ACyABIAM2AjgLIAMgB00NASABKAI0IAdBDGxqIgMoAggiBiADKAIARgRAIAMQTgsgAygCBCAGQQN0aiIFIAo7AQQgBSACNgIAIAMgBkEBajYCCCABIAcgASgCPCIDIAMgB0sbNgI8CyAJQQJqIgkgDUcNAQwDCwsgByADQaStwQAQlQEACyACIANB0KzBABCVAQALIABBADYCAAsgBEHQFmokAAulAQEGfyMAQRBrIgIkACACQQRqQX8gARBgIAAoAhggACgCHEEEQQQQUyAAIAIoAgw2AiAgACACKQIENwIYAkAgACgCCCIGBEAgACgCHCEHIAAoAiAhBCAAKAIEIQEDQCAAIAEQswIiBSAETw0CIAcgBUECdGogAzYCACABQdgAaiEBIAYgA0EBaiIDRw0ACwsgAkEQaiQADwsgBSAEQfCswQAQlQEAC44BAQV/IAAoAiAiA0EBayIEIAEQnQOncSECAkACQCADBEAgACgCBCEFIAAoAgghAyAAKAIcIQYDQCAGIAJBAnRqKAIAIgBBf0YNAyAAIANPDQIgBSAAQdgAbGogARClAg0DIAJBAWogBHEhAgwACwALIAJBAEGArcEAEJUBAAsgACADQdCswQAQlQEACyACC8IBAgF+BH8jAEHwC2siAyQAQgEhAgJAAkACQAJAIAEOAwMBAgALIANBADYClAsgA0EMaiAAQQAQ6AEgAygClAsiBEUEQEIAIQIMAwsgAUEBayEFQgAhAiADQQxqIQEDQCADQZgLaiIGIAAgAS8BABCfAyABQQJqIQEgBiAFELQCIAJ8IQIgBEEBayIEDQALDAILIAAQ4gGtIQIMAQsgAC0AVkUEQCAAELUCrSECDAELIAAQtgKtIQILIANB8AtqJAAgAgukFwMifgl7CX8jAEHwG2siLSQAA0AgLUGYG2ogLGpBgOABOwEAICxBAmoiLEEIRw0ACyAtQgA3A5AbIC0gLSkDmBs3A4gbIC1BCGogABDlASAtKAKUGyIuQQVrQXxPBEAgLUGIG2ohLANAIC1BmBtqIi8gACAsLwEAEJ8DICxBAmohLCAvEOIBIDBqITAgLkEBayIuDQALCyAtKAKQGyIsBEAgLUEIaiIvICxBGGxqITMgADEAP0I4hiEdIAApAwghGyAAKQMAIR4gACkDMCEfIAD9AAMgIScgAP0AAxAhKANAIC8tABQiMkEFdCIA/QAEsOpAISkgAP0ABKDqQCEqIC8pAwghICAvKQMAIQEgLygCECI0rSEhA0AgHyABIhxCACABfYMiDyAhikIAIDQbICCEIiIgD4QiA0J/hSIQgyIBIA9CACAyQQVGG4QhFSAbIA9Cf4WDIgkgAyAehSIKhCIL/RIgJP0NAAECAwQFBgcHBgUEAwIBACEkICogD/0SIiP9TiAQ/RIiJSAo/U79UCIm/R0AIhIgCYMhBCApICP9TiAlICf9Tv1QIiP9HQEhFiAj/R0AIRcgJv0dASETIAlCf4UhDAJAAkACfgJAAn8CQAJAAkACQCABIBuDIgNQBEBBACEsDAELIAN6IhinIjFBA3QiACkDuIBBIBODIAApA7j8QCASg4QgACkDuPBAIhQgFYOEIAqDIQdCACENAkAgACkDuIhBIg4gCiAXgyIDgyIBUARAQgAhCAwBC0J/IBiGIRFCACEIA0AgAXohAiABQgF9IAGDIQEgAqdBA3QpA7iIQUJ/IAKGIBGFgyAOgyIGIAuDIgUgBUIBfYNQBEBCASAChiICQgAgBVAbIAeEIQcgAiAIhCAGhCEICyABQgBSDQALCyAAKQO4hEEiESAKIBaDIgaDIgFCAFIEQEJ/IBiGIRkDQCABeiECIAFCAX0gAYMhASACp0EDdCkDuIRBQn8gAoYgGYWDIBGDIhogC4MiBSAFQgF9g1AEQEIBIAKGIgJCACAFUBsgB4QhByACIA2EIBqEIQ0LIAFCAFINAAsLIAwgFIMhBSAIIA2EIRkCfwJ+AkAgECAdgyIBUA0AIAdCAFINACABIAsgMUE4ca0iAYinQQJ0QfgDcSAxQQdxcjEAgIBAIAGGgyIUUA0AQQEhLCAFQoCAgICAgICA/gCEDAELQgAhFEEAIiwgBVANARogBQshECAKIBKDIgFCCYZCgPz79+/fv/9+gyABQgeGQoD+/fv379+//wCDhCEBIDFBBnT9AATAjEECQCAAKQO49EAgEyAVhIMgCoNQDQAgCiAVgyICQgBSBEAgAnqnQQN0KQO48EAgAYQhAQsgCiATgyICUA0AA0AgAnqnQQN0KQO4gEEgAYQhASACQgF9IAKDIgJCAFINAAsLICT9USEjIANCAFIEQANAIAN6pyIAQQN0KQO4iEEgEINCAFIEQCAAQQZ0IgD9AATgjEEiJSAj/U4gAP0ABMCMQSIm/dEBICP9USAl/U4gAP0ABNCMQSIlICP9TiAm/dEBICP9USAl/U79UCIlICUgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAGEIQELIANCAX0gA4MiA0IAUg0ACwtCASAYhiEDIAZCAFIEQCADIAuFIQIDQCAGeiIapyIAQQN0KQO4hEEgEINCAFIEQCABIAIgGkI4gyIBiKdBAnRB+ANxIABBB3FyMQCAgEAgAYYgAEEGdCIA/QAE8IxBIiUgI/1OIAD9AATAjEH90QEgI/1RICX9TiIlICUgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIQhAQsgBkIBfSAGgyIGQgBSDQALCyAFIAFCf4WDe6chLgJAICxFDQACQCAUIANCAX0iBYMiAlANACAFQv//////////e4NC//////////8HhSADhCIQIAJCAX1C//////////9zg0L//////////wuFhCACQn+FgyADhSALg0IAUg0AIAEgEIMgAiANg4RQIC5qIS4LIBRCACADfYMiAlANACADIAVC//////////+/f4NC////////////AIUgA4QiAyACQgF9Qv//////////n3+DQv//////////P4WEIAJCf4WDhSALg0IAUg0AIC4gASADgyACIA2DhFBqDAELIC4LISwgCSAZgyEDIAdCAFINASADQgBSDQILIAQiAyEGIAkhAgwGCyAHIAdCAX2DQgBSDQYgAyAJhSECQgEgB3oiBIYiAyAOg1ANAUG4iMEADAILIAkgF4MgCIMiAUIAUgRAA0AgLCABeqdBBnQiAP0ABOCMQSIjICT9TiAA/QAEwIxBIiX90QEgJP1RICP9TiAA/QAE0IxBIiMgJP1OICX90QEgJP1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCIN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAkgFoMgDYMiAUIAUgRAA0AgLCABeiIDpyIAQQZ0Ii79AATwjEEiIyAk/U4gLv0ABMCMQf3RASAk/VEgI/1OIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCyADQjiDIgOIp0ECdEH4A3EgAEEHcXIxAICAQCADhoQgDYN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAkgGUJ/hYMiAiASgyIBIAQgCIMiDiAIQgeGg4QhAyABIAhCCYYgDoOEIQYgAUKBgoSIkKDAgAEgMa1CB4OGIASDhCEEDAQLIAMgEYNQDQEgESEOQbiEwQALIASnQQN0aikDACAOgwwBC0IAC0J/IASGQn8gGIaFgyAHhCEMIAIgEoMiAyEGIAMhBAsgAiATgyIBQgBSBEADQCAsIAF6p0EDdCkDuIBBIAyDe6dqISwgAUIBfSABgyIBQgBSDQALC0EAIQBBACEuIAIgF4MiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAIiMhJQNAIAF6p0EGdCIu/QAE4IxBIiYgJP1OIC79AATAjEEiK/3RASAk/VEgJv1OICX9UCElIC79AATQjEEiJiAk/U4gK/3RASAk/VEgJv1OICP9UCEjIAFCAX0gAYMiAUIAUg0ACyAjIAz9EiAk/Q0AAQIDBAUGBwcGBQQDAgEAIiP9TiIm/R0Ae6cgJv0dAXunaiAlICP9TiIj/R0Be6dqICP9HQB7p2oFQQALICxqIS4gC0J/hSIOIARCCIiDIgRCCIghBSACIBaDIgFCAFIEf/0MAAAAAAAAAAAAAAAAAAAAACEjQQAhLANAIAF6IgKnIgBBBnQiMf0ABPCMQSIlICT9TiAx/QAEwIxB/dEBICT9USAl/U4gI/1QISMgLCALIAJCOIMiAoinQQJ0QfgDcSAAQQdxcjEAgIBAIAKGIAyDe6dqISwgAUIBfSABgyIBQgBSDQALICwgIyAM/RIgJP0NAAECAwQFBgcHBgUEAwIBAP1OIiT9HQF7p2ogJP0dAHunagVBAAsgLmohLCAKIAyDIgIgBkIJiEL//v379+/fP4MiEYMiASAEIAyDIgSEIAIgA0IHiEL+/fv379+//wCDIgODIgKEQv8Bg0IAUgR+ICwgAkL+AYN7pyABQv8Ag3unIARC/wGDe6dqakECdGohLCACQoD8+/fv37//AIMhAiABQoD+/fv3798/gyEBIARCgP7///////8AgwUgBAt7pyABe6cgAnunICwgBSAOgyAMg0KAgICA8B+De6dqampqISwgAyARhEIAICJCCIYgD0IIiIMgMhuDIgNQDQAgLSAVNwPIGyAtIBY3A8AbIC0gFzcDuBsgLSATNwOwGyAtIBI3A6gbIC0gCTcDoBsgLSAKNwOYGyAsIC1BmBtqQQEgA3qnEJoDe6dqISwLIA8gHIUhASAsIDBqITAgDyAcUg0ACyAvQRhqIi8gM0cNAAsLIC1B8BtqJAAgMAv3FgMifgl7CX8jAEHwG2siLiQAA0AgLkGYG2ogLGpBgOABOwEAICxBAmoiLEEIRw0ACyAuQgA3A5AbIC4gLikDmBs3A4gbIC5BCGogABDlASAuKAKUGyItQQVrQXxPBEAgLkGIG2ohLANAIC5BmBtqIi8gACAsLwEAEJ8DICxBAmohLCAvEOIBIDBqITAgLUEBayItDQALCyAuKAKQGyItBEAgLkEIaiIvIC1BGGxqITMgADEAOCEdIAApAwghHiAAKQMAIRsgACkDMCEfIAD9AAMgISggAP0AAxAhKQNAIC8tABQiMkEFdCIA/QAEsOpAISogAP0ABKDqQCErIC8pAwghICAvKQMAIQEgLygCECI0rSEhA0AgHyABIhxCACABfYMiEiAhikIAIDQbICCEIiIgEoQiBkJ/hSIHgyICIBJCACAyQQVGG4QhFyAGIB6FIgsgGyASQn+FgyIMhCIN/RIgJP0NAAECAwQFBgcHBgUEAwIBACEkICsgEv0SIiX9TiAH/RIiIyAp/U79UCIm/R0AIhUgDIMhBiAqICX9TiAjICj9Tv1QIiP9HQEhGCAj/R0AIRkgJv0dASEWIAxCf4UhDgJAAkACfgJAAn8CQAJAAkACQCACIBuDIgJQBEBBACEsDAELIAJ6IhqnIjFBA3QiACkDuIBBIBaDIAApA7j4QCAVg4QgACkDuPBAIg8gF4OEIAuDIQhCACEQAkAgACkDuIhBIhMgCyAZgyICgyIBUARAQgAhCQwBC0J/IBqGIQVCACEJA0AgAXohAyABQgF9IAGDIQEgA6dBA3QpA7iIQUJ/IAOGIAWFgyATgyIKIA2DIgQgBEIBfYNQBEBCASADhiIDQgAgBFAbIAiEIQggAyAJhCAKhCEJCyABQgBSDQALCyAAKQO4hEEiCiALIBiDIhGDIgFCAFIEQEJ/IBqGIQQDQCABeiEDIAFCAX0gAYMhASADp0EDdCkDuIRBQn8gA4YgBIWDIAqDIgUgDYMiFCAUQgF9g1AEQEIBIAOGIgNCACAUUBsgCIQhCCADIBCEIAWEIRALIAFCAFINAAsLIA4gD4MhBSAJIBCEIQ8CfwJ+AkAgByAdgyIDUA0AIAhCAFINACADIA0gMUE4ca0iA4inQQJ0QfgDcSAxQQdxcjEAgIBAIAOGgyIUUA0AQQEhLCAFQv4AhAwBC0IAIRRBACIsIAVQDQEaIAULIQMgCyAVgyIEQgeIQv79+/fv37//AIMgBEIJiEL//v379+/fP4OEIQEgMUEGdP0ABMCMQQJAIAApA7j0QCAWIBeEgyALg1ANACALIBeDIgRCAFIEQCAEeqdBA3QpA7jwQCABhCEBCyALIBaDIgRQDQADQCAEeqdBA3QpA7iAQSABhCEBIARCAX0gBIMiBEIAUg0ACwsgJP1RISUgAkIAUgRAA0AgAnqnIgBBA3QpA7iIQSADg0IAUgRAIABBBnQiAP0ABOCMQSIjICX9TiAA/QAEwIxBIib90QEgJf1RICP9TiAA/QAE0IxBIiMgJf1OICb90QEgJf1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgAYQhAQsgAkIBfSACgyICQgBSDQALC0IBIBqGIQcgEUIAUgRAIAcgDYUhBANAIBF6IgKnIgBBA3QpA7iEQSADg0IAUgRAIAQgAkI4gyICiKdBAnRB+ANxIABBB3FyMQCAgEAgAoYgAEEGdCIA/QAE8IxBIiMgJf1OIAD9AATAjEH90QEgJf1RICP9TiIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCABhCEBCyARQgF9IBGDIgIhESACQgBSDQALCyAFIAFCf4WDe6chLQJAICxFDQACQCAUIAdCAX0iA4MiBVANACADQnuDQgeFIAeEIgIgBUIBfUJzg0ILhYQgBUJ/hYMgB4UgDYNCAFINACABIAKDIAUgEIOEUCAtaiEtCyAUQgAgB32DIgVQDQAgA0K/f4NC/wCFIAeEIgIgBUIBfUKff4NCP4WEIAVCf4WDIAeFIA2DQgBSDQAgLSABIAKDIAUgEIOEUGoMAQsgLQshLCAMIA+DIQIgCEIAUg0BIAJCAFINAgsgBiICIREgDCEEDAYLIAggCEIBfYNCAFINBiACIAyFIQRCASAIeiIDhiIGIBODUA0BQbiIwQAMAgsgDCAZgyAJgyIBQgBSBEADQCAsIAF6p0EGdCIA/QAE4IxBIiMgJP1OIAD9AATAjEEiJv3RASAk/VEgI/1OIAD9AATQjEEiIyAk/U4gJv3RASAk/VEgI/1O/VAiIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAJg3unaiEsIAFCAX0gAYMiAUIAUg0ACwsgDCAYgyAQgyIBQgBSBEADQCAsIAF6IgKnIi1BBnQiAP0ABPCMQSIjICT9TiAA/QAEwIxB/dEBICT9USAj/U4iIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACANIAJCOIMiAoinQQJ0QfgDcSAtQQdxcjEAgIBAIAKGhCAQg3unaiEsIAFCAX0gAYMiAUIAUg0ACwsgDCAPQn+FgyIEIBWDIgogBiAJgyIDIAlCCYiDhCECIAogCUIHiCADg4QhESAKQoGChIiQoMCAASAxrUIHg4YgBoOEIQYMBAsgBiAKg1ANASAKIRNBuITBAAsgA6dBA3RqKQMAIBODDAELQgALQn8gA4ZCfyAahoWDIAiEIQ4gBCAVgyICIREgAiEGCyAEIBaDIgFCAFIEQANAICwgAXqnQQN0KQO4gEEgDoN7p2ohLCABQgF9IAGDIgFCAFINAAsLQQAhAEEAIS0gBCAZgyIBQgBSBH/9DAAAAAAAAAAAAAAAAAAAAAAiJyElA0AgAXqnQQZ0Ii39AATgjEEiIyAk/U4gLf0ABMCMQSIm/dEBICT9USAj/U4gJf1QISUgLf0ABNCMQSIjICT9TiAm/dEBICT9USAj/U4gJ/1QIScgAUIBfSABgyIBQgBSDQALICcgDv0SICT9DQABAgMEBQYHBwYFBAMCAQAiJv1OIiP9HQB7pyAj/R0Be6dqICUgJv1OIiP9HQF7p2ogI/0dAHunagVBAAsgLGohMSANQn+FIhMgBkIIhoMiBkIIhiEFIAQgGIMiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAISdBACEsA0AgAXoiA6ciLUEGdCIA/QAE8IxBIiMgJP1OIAD9AATAjEH90QEgJP1RICP9TiAn/VAhJyAsIA0gA0I4gyIDiKdBAnRB+ANxIC1BB3FyMQCAgEAgA4YgDoN7p2ohLCABQgF9IAGDIgFCAFINAAsgLCAnIA79EiAk/Q0AAQIDBAUGBwcGBQQDAgEA/U4iJP0dAXunaiAk/R0Ae6dqBUEACyAxaiEsIAsgDoMiCiARQgeGQoD+/fv379+//wCDIgODIgEgBiAOgyIPhCAKIAJCCYZCgPz79+/fv/9+gyIGgyIEhEKAgICAgICAgAFaBEAgLCAEQoCAgICAgICAfoN7pyABQoCAgICAgICA/wCDe6cgD0KAgICAgICAgH+De6dqakECdGohLCABQoD+/fv3798/gyEBIA9CgP7///////8AgyEPIARCgPz79+/fv/8AgyEECyAPe6cgAXunIAR7pyAsIAUgE4MgDoNCgICA+A+De6dqampqISwgAyAGhEIAIBJCCIYgIkIIiIMgMhuDIgZQDQAgLiAXNwPIGyAuIBg3A8AbIC4gGTcDuBsgLiAWNwOwGyAuIBU3A6gbIC4gCzcDoBsgLiAMNwOYGyAsIC5BmBtqQQAgBnqnEJoDe6dqISwLIBIgHIUhASAsIDBqITAgEiAcUg0ACyAvQRhqIi8gM0cNAAsLIC5B8BtqJAAgMAviCAMOfxR+BHsjAEHwG2siAiQAQgEhEwJAAkACQAJAIAEOAgMAAQtBACEBA0AgAkGYG2ogAWpBgOABOwEAIAFBAmoiAUEIRw0ACyACQgA3A4gbIAIgAikDmBs3A4AbIAIgABDlAUEAIAIoAowbIgEgAUEESyIBGyIFBEBBAiACQYAbaiABGyEBIAVBAXQhBANAIAJBmBtqIgMgACABLwEAEJ8DIAIgAzYClBsgAUECaiEBIARBAmsiBA0ACwsgBa0hEyACKAKIGyIBRQ0CIAIgAUEYbGohB0KAgICAgICAgH9C/wEgAC0AViIDGyEZIAApAwAiFiAAKQMIIhcgAxshGkH//wMgAC8BVEEBaiIBIAFB//8DTxshCEGAwMEAQYC8wQAgAxshCUGAvMEAQYDAwQAgAxshBiADQQFzIQogACkDKCIRIAApAyAiEoUhGyAAKAJQQQFqIgFBfyABGyELIBEgEoMiFCAAKQMwIhiEIRwgACkDECId/RIgACkDGCIQ/R4BISQgEv0SIBH9HgEhJSAQIBEgFIWEIBiEIR4gAC0AVyEMIAApA0ghHyAAKQM4ISAgAiEBDAELIAJBADYCiAsgAiAAQQAQ6AEgAigCiAsiBEUEQEIAIRMMAgsgAUEBayEFQgAhEyACIQEDQCACQZgbaiIDIAAgAS8BABCfAyABQQJqIQEgAyAFELcCIBN8IRMgBEEBayIEDQALDAELA0AgASkDCCEhIAEpAwAhEiABKAIQIg2tISIDQCAdIBJCACASfYMiESAiikIAIA0bICGEIhSDIRUgFHqnQT9xIQ4gEnoiEKdBP3FBA3QiDyAGIAEtABQiBEEKdGpqKQMAIAYCfwJAAn8CQAJAIBEgGoNCAFIEQEEFQQYgHCAQiEIChkIEgyAbIBCIQgGGQgKDhCIjIB4gEIhCAYOEIhCnIBBCBlobICNCBlEbIQBBACEFIBVQDQEMBAsgFVANAUEAIQVBBiEADAMLIABBBkYNAEEADAELQQYhACAICyEFIAQMAQtBAAtBCnRqIA5BA3RqKQMAIB+FhSEQIABBBkcEQCAJIABBCnRqIA9qKQMAIBCFIRALIAIgDDoA7xsgAiAKOgDuGyACIAU7AewbIAIgCzYC6BsgAiAQNwPgGyACIBcgESAUhCIQhSAXIBFCf4UiFYMgAxs3A6AbIAIgFSAWgyAQIBaFIAMbNwOYGyACQgAgFEIIiCAUQgiGIAMbIBFCCIYgEUIIiCADG4MgBBs3A9gbIAIgGCAQQn+FIhSDIBFCACAEQQVGIgAbhDcDyBsgAiAgIBlCACAAGyAQhEJ/hYM3A9AbIAIgBEEFdCIA/QAEsOpAIBH9EiIm/U4gJSAU/RIiJ/1O/VD9CwO4GyACIAD9AASg6kAgJv1OICcgJP1O/VD9CwOoGyACIAJBmBtqNgKUGyATQgF8IRMgESASUSARIBKFIRJFDQALIAFBGGoiASAHRw0ACwsgAkHwG2okACATC0sBAn8jAEEgayIBJAAgAEEVTwRAIAFBATYCHCABQczuwAA2AhggAUEMaiIAQdaLwAAgAUEYahBhQRUgABDdASECCyABQSBqJAAgAgsyACAAQQIgAUECayABQQJJG0ECdCIBQaz6wQBqKAIANgIEIAAgAUHA+sEAaigCADYCAAv5AwIFfwR+IwBBIGsiAyQAIAMgATYCGEEBIQQCQAJAAkADQCADIAI2AhwgA0EQaiADQRhqEMMCQYCU69wDIQYgAygCFCIBRQ0DIARBAWohByADKAIQIQJCACEIA0AgAi0AAEEwayIFQf8BcUEJSw0EQv////8PIAhCCn4gBa1C/wGDfCIIIAhC/////w9aGyEIIAJBAWohAiABQQFrIgENAAsgCCAJQjx+fCEJIAMoAhwhAgJAIARBA0YEQCACRQ0DIAMoAhgiAS0AACEFDAELIAJFDQIgAygCGCIBLQAAIgVBOkcNACADIAFBAWo2AhggAkEBayECIAchBAwBCwtCACEIQQAhBAJAAkACQCAFQS5HBEAMAQsgAyACQQFrNgIcIAMgAUEBajYCGCADQQhqIANBGGoQwwIgAygCDCIBRQ0FIAMoAggiAi0AAEEwa61C/wGDQuQAfiEKIAFBAUcNAQsMAQsgAi0AAUEwa61C/wGDQgp+IQsgAUEDSQ0AIAItAAJBMGshBCABQQNGDQAgAi0AA0E1a0H/AXFB+wFJrSEICyADKAIcDQIMAQtBACEEQgAhCAsgACAKIAlC6Ad+fCALfCAErUL/AYN8IAh8IghC6AeAIgk3AwAgCCAJQugHfn2nQcCEPWwhBgsgACAGNgIIIANBIGokAAuUAgEHfyMAQUBqIgIkACACIAE2AgQgAiAANgIAQQAhAANAAkAgAkEIaiACEMICIAIoAghFDQAgAigCGCEBAkACQCACKAIcQQNrDgIBAAMLIAEoAABB5eyF4wZHDQIgAkEoaiACKAIgIAIoAiQQvQIgAigCKEECRg0CIAMgAi0APiACLQA9IgFBAXNxIAItADxBAXNxIgVBAXEiByACKAI4IgggBkkgBUF/cyADcSADIAdxG0EBcSIFGyEDIAYgCCAFGyEGIAEgBHIhBAwCCyAAIAEvAAAgAUECai0AAEEQdHJB5ezBA0ZyIQAMAQsLQQIhASACQUBrJAAgA0EBcQR/IARBf3MgBkETS3EgAHJBAXEFQQILC9ICAgV/AXwjAEEQayIFJAAgASgCCCEHIAEoAgwiCAR/QX9BASAHLQAAQS1GGwVBAQshBiABKAIQIQQCfwJAIAEtABRFBEAgAS0AFkEBRgRAIAEtABVBAXFFDQILIAVBBGogByAIEJsBQQEgBSgCCCAFKAIEIgQbQQAgBSgCDCAEGyADERAAIQlBAAwCC0H/////ByAEIARB/////wdPGyAGbCEEQQEMAQsCQCACRQRAQf////8HIAQgBEH/////B08bIAZstyEJDAELIARBgPoBa0GABk8EQEH/////ByAEIARB/////wdPGyAGbLdEAAAAAAAAWUCjIQkMAQtB/////wdB//8BIARrIgMgA0EBdmsiAyADQf////8HTxsgBmwhBEEBDAELQQALIQIgACAJOQMIIAAgBDYCBCAAIAI2AgAgACABKQIANwMQIAVBEGokAAvDBgIMfwF+IwBBIGsiBCQAIAQgAjYCHCAEIAE2AhgCQCACRQRAQQAhAgwBCwJ/IAEtAAAiA0EjRwRAIAMMAQsgBCACQQFrIgI2AhxBASEHIAQgAUEBaiIBNgIYIAJFBEBBACECDAILIAEtAAALIQUgA0EjRiEHAkAgBUH/AXFBK2sOAwABAAELIAQgAkEBazYCHCAEIAFBAWo2AhgLIARBEGogBEEYahDDAgJ/IAQoAhQiBgRAIAQoAhAhAyAGIQUDQEEAIAMtAABBMGsiCUH/AXFBCk8NAhpC/////w8gD0IKfiAJrUL/AYN8Ig8gD0L/////D1obIQ8gA0EBaiEDIAVBAWsiBQ0ACyAPpyEICyAGQQBHCyELAkAgBw0AIAQoAhwiA0UNACAEKAIYIgUtAABBLkcNACAEIANBAWs2AhxBASEMIAQgBUEBajYCGAsgBEEIaiAEQRhqEMMCAkACQAJAAkACfwJAIAQoAgxFIAtBf3NxRQRAIAIgBCgCHCIGayENIAIgBkkNBCAGRQRAQQAhAkEADAMLIAQoAhghBUEAIQNBACAGayECAkADQCADIAVqIgotAABBIkcNASACIANBAWoiA2oNAAtBACECQQAMAwsgCi0AACIOQSxrDgQBBQUBBQsgAEECNgIADAULIApBAWohCQJAIAYgA0F/c2oiAkUEQEEAIQMMAQsgAyAGayEGQQAhAwNAIAMgCmpBAWotAAAiBUEhTyAFQSJHcQ0BIAMgBmogA0EBaiEDQX5HDQALIAIhAwsgBCACIANrNgIcIAQgAyAJajYCGCAEIARBGGoQwwIgBCgCBCIFRQ0BIA5BLEYhAiAEKAIAIQNCACEPA0AgAy0AAEEwayIGQf8BcUEJSw0CQv////8PIA9CCn4gBq1C/wGDfCIPIA9C/////w9aGyEPIANBAWohAyAFQQFrIgUNAAsgBCgCHA0DIA+nIQNBAQshBSAAIAI6ABYgACAMOgAVIAAgBzoAFCAAIA02AgwgACABNgIIIAAgAzYCBCAAIAU2AgAgACAIQQAgCxs2AhAMAwsgAEECNgIADAILQQAgDSACQYjAwAAQmQEACyAAQQI2AgALIARBIGokAAvCAQEBfyMAQUBqIgQkACAEQSBqIAIgAxC9AgJAAkACQCAEKAIgIgJBAkYNACAELQA2QQFxRQ0AIAQtADVBAXENACAELQA0QQFxRQ0BCyAAQYCAgIB4NgIADAELIAQgBP0AAiT9CwIMIAQgBC0ANzoAHyAEQQE6AB4gBEEAOwEcIAQgAjYCCCAEQSBqIgIgBEEIaiABKAIALQAAQQwQvAIgBEENNgI8IAQgAjYCOCAAQb6fwAAgBEE4ahBiCyAEQUBrJAALPAEBfyMAQRBrIgQkACAEIAM6AAsgBCAEQQtqNgIMIAAgASACQYTAwABBBCAEQQxqQQsQwQIgBEEQaiQAC+MBAQd/IwBBEGsiAyQAAkBBAUEBEMsDIgQEQCAEQS46AAAgA0EBNgIMIAMgBDYCCCADQQE2AgRBASEFA0AgAkEKSQ0CIANBBGpBAUECIAEgAkEKbiICbiIGQTBqwCIEQQBOIgcbIggQXyADKAIIIAMoAgxqIgkgBwR/IAQFIAkgBEG/AXE6AAEgBEHAAXFBBnZBQHILOgAAIAMgBSAIaiIFNgIMIAEgAiAGbGsiAQ0ACyAAIAMoAgw2AgggACADKQIENwIAIANBEGokAA8LQQEQZAALQfnywQBBM0HYwMAAEJYBAAutAgEFfyMAQUBqIgckACAHIAI2AgQgByABNgIAIAdBADYCECAHQoCAgIAQNwIIA0ACQCAHQRRqIAcQwgIgBygCFCICRQ0AIAcoAiAhCyAHKAIcIQggBygCGCEJAn8CQCAEIAcoAihGBEAgBygCMCEBIAcoAiwhCiAHKAIkIAMgBBDHAUUNAQsgB0GAgICAeDYCNEGAgICAeAwBCyAHQTRqIAUgCiABIAYRBAAgBygCNAshASAHQQhqIgogAiACIAlqEBIgCiAIIAcoAjgiCCABQYCAgIB4RiICGyIJIAkgCyAHKAI8IAIbahASIAINASABIAhBAUEBEFMMAQsLIAdBCGogBygCACIBIAEgBygCBGoQEiAAIAcoAhA2AgggACAHKQIINwIAIAdBQGskAAvDBQEQfyABKAIEIgshCCABKAIAIhEhDAJAAkACQANAQQAhAgJAIAgiA0UNAANAIAIgDGotAABB2wBGDQEgAyACQQFqIgJHDQALIAMhAgsgAiADRgRAIABBADYCAA8LIAIgDGoiDUEBaiIFQQAgAiADRxshDCADIAJrIglBAWsiCEUNACANQQJqIQ8gDS0AAUElRw0AIAlBAmsiB0UNAEEAIQYDQAJAAkAgBiAPaiIKLQAAIgRB3wBGDQAgBEE6a0H/AXFB9QFLDQAgBEHfAXFB2wBrQf8BcUHmAUkNAQsgBUEBaiEFIAZBAWoiBiAHRw0BDAILCyAHIAZrIQ4gBkUNACAKLQAAQSBLDQAgBkEBaiAIRg0AIAIgA2sgBmpBAmohA0EAIQRBACECA0ACQCACIAQgCmoiEC0AACIHQSJGaiECAkACQAJAAkAgB0HbAGsOAwACAAELIAJBgAFLDQMgAkEBcQ0CDAMLIAdFDQILIAJBgAFLDQELIAMgBEEBaiIEag0BDAILCyAEIA5LDQFBACEDAkAgBEUNAANAIAMgCmotAAAiAkEhTyACQSJHcQ0BIAQgA0EBaiIDRw0ACyAEIQMLIAQgBWohAiADIApqIQcgBCADa0EBaiEFA0ACQCAFQQFGBEBBACEFDAELIAVBAWshBSACLQAAIQMgAkEBayECIANBIUkNASADQSJGDQELCyAEIA5GDQAgEC0AAEHdAEcNAAsgCyAJayEIIAkgC0sNASAJIA4gBEF/c2oiAmshAyACIAlLDQIgASACNgIEIAEgEEEBajYCACAAIAU2AhwgACAHNgIYIAAgBjYCFCAAIA82AhAgACADNgIMIAAgDTYCCCAAIAg2AgQgACARNgIADwtB+OzBAEETQcjAwAAQlgEAC0EAIAggC0GowMAAEJkBAAtBACADIAlBuMDAABCZAQALYgEDfyABKAIAIQMCQCABKAIEIgRFDQADQCACIANqLQAAQTprQf8BcUH2AUkNASAEIAJBAWoiAkcNAAsgBCECCyABIAQgAms2AgQgASACIANqNgIAIAAgAjYCBCAAIAM2AgALWQECfwJAIAFBBEkNAANAIAAoAABBo+bg2QNGBEAgAEEEaiEAIAFBB0ogAUEEayEBDQELCyABQQVJDQAgACgAAEGj4sipA3MgAEEEai0AAEE7c3JFIQILIAIL6gUBBX8gASACaiEHQQEhBgJAAkACQANAIAIgBEcEQCABIARqLQAAIgVBIEkNAiAFQSZGDQIgBUH9AEYNAiAGIAVBIEYiBXEgBEEBaiEEIAUhBkUNAQwCCwsgBkEBcUUNAQtBACEEAkAgAkUNAANAIAEgBGotAABBIEsNASACIARBAWoiBEcNAAsgAiEECyACIARrIgVFDQEgASAEaiEEIANB/wFxIQgDQCAFIgNBAWshBSAEIgJBAWohBAJAAkACQAJAAkACQAJAIAhBAWsOAgIAAQsgAi0AACEBDAILIAItAAAiAUEmRwRAIAFB/QBHDQJBmcDAACECQQYhAQwFCyAEIAUQxAJFDQJBn8DAACECQQUhAQwECwJAIANBBU0EQCACLQAAIQEgA0EFRw0CIAFB/wFxQSZHDQIgBC0AAEEjRw0DDAELIAItAAAiAUEmRw0BQQEhASAELQAAQSNHDQQgAi0AAkExRw0AIAItAANBMkcNACACLQAEQTVHDQAgAi0ABUE7Rw0AIANBBmshBSACQQZqIQRBhe/BACECDAQLIAItAAJBM0cNASACLQADQThHDQEgAi0ABEE7Rw0BIAJBBWoiBiADQQVrIgMQxAJFDQFBtLHAACECQQEhASADIQUgBiEEDAMLIAFB/wFxQSFJDQELQQEhAQwBC0EAIQQCQANAIAIgBGotAABBIEsNASADIARBAWoiBEcNAAsgAyEECyADIARrIgVFDQNBACEBAkACQCAEBEBBACEDA0AgASACIANqLQAAIgZBDUYgBkEKRnJqIQEgBCADQQFqIgNHDQALIARBAUcNAQtBACEGDAELIARBAWohB0EAIQYgAiEDA0AgBiADLwAAQY0URmohBiADQQFqIQMgB0EBayIHQQJLDQALCyACIARqIQRBpMDAAEGMr8AAIAEgBmtBAUsiARshAkECQQEgARshAQsgACACIAEgAmoQEiAFDQALDAELIAAgASAHEBILC90EAQh/IwBBMGsiBCQAIAQgAzYCCCAEIAI2AgQgBEEgaiAEQQRqECUCQAJAAkACQAJAAn8gBCgCICIGBEAgBCgCJCIFIAQoAixFDQEaAkAgA0UEQEEBIQcMAQtBASADEMsDIgdFDQcLIARBADYCFCAEIAc2AhAgBCADNgIMAkACQCADIAVJBEAgBEEMakEAIAUQFCAEKAIMIQkgBCgCECEHIAQoAhQhCAwBCyADIQkgBUUNAQsgBUUNACAHIAhqIAYgBfwKAAALIAQgBSAIaiIFNgIUIAkgBWtBAk0EQCAEQQxqIAVBAxAUIAQoAhQhBSAEKAIQIQcLIAUgB2oiBkHL7cEALQAAIgk6AAIgBkHJ7cEALwAAIgg7AAAgBCAFQQNqIgU2AhQgBCAEKQIENwIYA0AgBEEgaiAEQRhqECUgBCgCICIKRQ0DIAQoAiwCQAJAIAQoAiQiBiAEKAIMIAVrSwRAIARBDGogBSAGEBQgBCgCECEHIAQoAhQhBQwBCyAGRQ0BCyAGRQ0AIAUgB2ogCiAG/AoAAAsgBCAFIAZqIgU2AhRFDQAgBCgCDCAFa0ECTQRAIARBDGogBUEDEBQgBCgCFCEFIAQoAhAhBwsgBSAHaiIGIAk6AAIgBiAIOwAAIAQgBUEDaiIFNgIUDAALAAtBASEGQQALIQVBgICAgHghCAwBCyABQf8BcUUgBCgCDCIIQYCAgIB4R3ENASAHIQYLIAAgBTYCCCAAIAY2AgQgACAINgIADAELIAAgAiADEMcCIAggB0EBQQEQUwsgBEEwaiQADwtBARBkAAvUAgEHfyMAQRBrIgMkACADQQA2AgwgA0KAgICAEDcCBCADQQRqIAIQXyACBEADQAJAAn8CQAJAIAEtAAAiBUGAAWsiBEEgTwRAIAMoAgwhCAwBCyADKAIMIQggBEEBdC8BjMFAIgRBgLC/f3NBgJC8f0kNASAEIQULQQEhBiAFQYABSQRAQQEhBwwDC0ECQQMgBUGAEEkbDAELQQILIQdBACEGCyADQQRqIAcQXyADKAIIIAMoAgxqIQQCQCAGRQRAIAVBBnYhBiAFQT9xQYB/ciEJIAVBgBBJBEAgBCAJOgABIAQgBkHAAXI6AAAMAgsgBCAJOgACIAQgBkE/cUGAAXI6AAEgBCAFQQx2QeABcjoAAAwBCyAEIAU6AAALIAMgByAIajYCDCABQQFqIQEgAkEBayICDQALCyAAIAMoAgw2AgggACADKQIENwIAIANBEGokAAvfBAIGfwN+IwBBsAFrIgEkAEEBIQICQAJ/AkAgAAJ/AkAgACgCwAFBgICAgHhHBEAgACgCxAEiAyAAKALIASIEEIUDIgJB/wFxQQRGDQELAkAgAEGgAWoiAygCAEGAgICAeEcEQCADENQCDQELIAFBDGpBlKbAAEE0/AoAACACQf8BcUEDRiEDQvys3/GWo+frRSEHQoGBgICAgICAgX8hCUH//wMhAkEADAQLIAFBnAFqIAAoAqQBIgQgACgCqAEiBRCbASABQUBrQQEgASgCoAEgASgCnAEiAxtBACABKAKkASADGyACQQAQ/QEgASgCQCECIAEtAJcBIgNBAkcNAiACIAQgBSAAKAK0ASAAKAK4ARDQAgwBCyABQUBrIgIgAyAEEK4DIAFBAjYCrAEgASACNgKoASABQZwBaiICQb6ewAAgAUGoAWoQYiABKAJAIAEoAkRBAUEBEFNBFCACEN0BIAMgBCAAKALUASAAKALYARDQAgsQzgIMAgsgAUEMaiABQUBrQQRyQTT8CgAAIAEtAJYBIQYgAS8BlAEhBSABKQOIASEHIAEpA4ABIQggASkDeCEJIAEoApABCyEEIAAgAjYCECAAQRRqIAFBDGpBNPwKAAAgACADOgBnIAAgBjoAZiAAIAU7AWQgACAENgJgIAAgBzcDWCAAIAg3A1AgACAJNwNICyAAQQc6AKICIABBqAJqIABBEGpB2AD8CgAAIABBADYCiAMgAAJ/QQUgAC0AmAENABpBASAALQCZAUEBRw0AGkEFQQQgACgC9AEbCzoAoAQgAUGwAWokAAvoAgECfyAAQQA2AogBIABBADYCfCAAKAKUASEBIABBADYClAEgAQRAIAAoApABIQIDQCACKAIAEI0BIAJBBGohAiABQQFrIgENAAsLIABBEGpBkKbAAEHYAPwKAAAgAEEANgKAAiAAQQA2AvQBIABBADoAmAEgAEEANgLoASAAQgA3A+ABIAAoAqABIgFBgICAgHhHBEAgASAAKAKkAUEBQQEQUwsgAEGAgICAeDYCoAEgACgCwAEiAUGAgICAeEcEQCABIAAoAsQBQQFBARBTCyAAQYCAgIB4NgLAASAAQZQDahCQASAAQQA6ALQEIABCgICAgBA3A4AEIABCADcD+AMgAEECOgD0AyAAQQI6AMwDIABBADYCpAMgAEKAgICAwAA3ApwDIABBADYClAMgAP0MAAAAAAAAAAAAAAAAAAAAAP0LA6AEIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwOIBCAAQgA3AJUEC04AAkAgACgCqAQEQCAALQCZAUEBcUUNAQsgACABEM4CDwsgAEEQaiABIAIQ2wIgAEGDAjsBoAQgACAAKAKoBDYCpAQgAEGABGogAhDdAguKAQEFfyMAQRBrIgMkAEEBIQYgA0EIaiABQagCaiIHIAIoAgAiBCACKAIEIgUgAS0AuAQiAUEBEJcCAkAgAy8BCEEBcQRAIAAgAy8BCjsBAkEAIQYMAQsgACAHIAQgBSAEIAUgARCGAiAEIAUgAigCJCACKAIoENACNgIECyAAIAY7AQAgA0EQaiQAC8sCAQJ/IwBBMGsiASQAIAAoAgAtAAAhAiABIAAoAgRBMPwKAAAgACgCCCgCACEAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAIAJBAWsODAEAAgMEBQYHCAkJCgALQcWhwABBDiABQQFBABDSAgwKC0G0ocAAQREgAUEBQQAQ0gIMCQtBAUEAIAFB06HAAEHCABDSAgwIC0HFocAAQQ4gAUGVosAAQRwQ0gIMBwtBsaLAAEEKIAFBu6LAAEEZENICDAYLQdSiwABBMiABQYajwABBBxDSAgwFC0GNo8AAQSkgARDPAgwEC0G2o8AAQTsgAEHxo8AAQQQgARDRAgwDC0H1o8AAQRtBgIAQQfGjwABBBCABENECDAILQZCkwABBGyAAQfGjwABBBCABENECDAELQaukwABBEyABQb6kwABBHxDSAgsgAUEwaiQAC7UBAQN/AkAgAUH/AXFBBUcNAEEBIQMCQAJAIAIoAgBBAmsOAgABAgsgACEDDAELIAIoAgQiAEUNACACKAIIIQIgAEEBayEEQQAhAQNAIAFBCEYNASABIAJqIAEgBEYhBSABQQFqIQEtAAAiAEErRyAAQTprQf8BcUH2AUkEfyAAQd8BcUHbAGtB/wFxQeYBSQVBAAtxIgBBAUECIAAbIAUbIgBBAkYNAAsgAEEBcyEDCyADQQFxC2cBAX8CQCAALQCYAUUEQCAAKAKUASICIAAoAowBRgRAIABBjAFqEFALIABBAToAmAEgACACQQFqNgKUASAAKAKQASACQQJ0aiABNgIADAELIAEQjQELIAAtAKAEBEAgAEEFOgCgBAsLIgBBEyAAIAEQ3gEgAigCACACKAIEIAIoAiQgAigCKBDQAguqAQECfyMAQSBrIgUkACAFIAQ2AgwgBSADNgIIIAVBATYCHCAFQQE2AhQgBSAFQQxqNgIYIAUgBUEIajYCECAAQb6JwAAgBUEQaiIGEN8BIQAgBiABIAIQrgMgACgCGCIBQYCAgIB4RwRAIAEgAEEcaigCAEEBQQEQUwsgAEEYaiIBIAUoAhg2AgggASAFKQIQNwIAIAAgBDYCKCAAIAM2AiQgBUEgaiQAIAALjwEBAX8jAEEwayIGJAAgBiABNgIEIAYgADYCACAGQRRqIgAgAiADIAQQrQMgBkECNgIsIAZBAzYCJCAGIAA2AiggBiAGNgIgIAZBCGoiAEH/i8AAIAZBIGoQYiAGKAIUIAYoAhhBAUEBEFNBFSAAEN0BIAUoAgAgBSgCBCAFKAIkIAUoAigQ0AIgBkEwaiQAC7ABAQF/IwBBQGoiBSQAIAUgATYCBCAFIAA2AgAgBSAENgIMIAUgAzYCCCAFQRxqIgAgAigCACACKAIEEK4DIAVBAzYCPCAFQQI2AjQgBUEDNgIsIAUgBUEIajYCOCAFIAA2AjAgBSAFNgIoIAVBEGpBqIbAACAFQShqEGIgBSgCHCAFKAIgQQFBARBTIAUoAhQiACAFKAIYIAIQzwIgBSgCECAAQQFBARBTIAVBQGskAAv6AQEGfyMAQRBrIgUkACADQQJPBEAgAi0AACACIANqQQFrLQAAQRB0IANBGHRyIAIgA0EBdmotAABBCHRyciEGCwJAIAEpA0AgBkGx893xeWxBGnatiEIBg1ANACABKAJgIgRFDQAgBEEDdCEIIAEoAlwhBCABKAJUIQkgASgCUCEBAkADQAJAIAQoAgAgBkcNACAFQQhqIAEgCSAEQQRqKAIAENYCIAUoAgwgA0cNACAFKAIIIAIgAxDHAUUNAgsgBEEIaiEEIAhBCGsiCA0ACwwBC0EBIQcgAyAEKAIEakEBaiEECyAAIAQ2AgQgACAHNgIAIAVBEGokAAs3AQJ/AkAgACgCAEGAgICAeEYNACAAKAIIIgJFDQAgACgCBCACQeimwABBBRCvA0EBcyEBCyABC4UFAgR/AX4jAEFAaiIFJAAgBUEQaiAAIAEgAhDTAgJAIAUoAhBBAUYEQCAFQQhqIAAoAlAiByAAKAJUIgEgBSgCFCICENYCIAEgAk8EQCAFKAIMIgggAmoiBiABTQRAIAUgAzYCMCAFIAI2AiwgBSAHNgIoIAUgASAGazYCPCAFIAYgB2o2AjggBSAENgI0IAVBHGogBUEoakEDEFogACgCTCAHQQFBARBTIABBzABqIgEgBSgCJDYCCCABIAUpAhw3AgAgBCAIayEBIAAoAmBBA3QhAiAAKAJcQQRqIQADQCACRQ0EIAYgACgCACIDSQRAIAAgASADajYCAAsgAkEIayECIABBCGohAAwACwALIAYgASABQYCmwAAQmQEAC0EAIAIgAUHwpcAAEJkBAAsgAkECTwRAIAEtAAAgASACakEBay0AAEEQdCACQRh0ciABIAJBAXZqLQAAQQh0cnIhBgsgACgCVCEIIAAoAmAiByAAKAJYRgRAIABB2ABqEE4LIAAgB0EBajYCYCAAKAJcIAdBA3RqIgcgCDYCBCAHIAY2AgAgAEHMAGohBiAAIAApA0BCASACQQJPBH4gAS0AACABIAJqQQFrLQAAQRB0IAJBGHRyIAEgAkEBdmotAABBCHRyckGx893xeWxBGnatBUIAC4aENwNAIAUgBDYCPCAFIAM2AjggBSACNgI0IAUgATYCMCAFQTBqIQRBACEBQQAhAgNAIAYgBCACQQN0aiICKAIAIgMgAyACKAIEahASIAAoAlQiAyAAKAJMRgRAIAYQEwtBASECIAAgA0EBajYCVCAAKAJQIANqQQA6AAAgAUEBcUEBIQFFDQALCyAFQUBrJAALYAEBfyACIANPBEAgASADaiEEQQAhAQJAIAIgA2siAkUNAANAIAEgBGotAABFDQEgAiABQQFqIgFHDQALIAIhAQsgACABNgIEIAAgBDYCAA8LIAMgAiACQfCmwAAQmQEAC5sBAQN/IwBB8AJrIgEkAAJ/IAAoAoABIgJFBEAgAUECOgD3ASABQfgBagwBCyAAIAJBAWsiAjYCgAEgAUGAAWoiAyAAKAJ8IAJB+ABsakH4APwKAAAgAUH4AWogAyABLQD3AUECRhsLIQIgAUH4AWogAEH4APwKAAAgAUEIaiIDIAJB+AD8CgAAIAAgA0H4APwKAAAgAUHwAmokAAuDCwMLfgt/AnsjAEEQayIWJAAgATUAAiEEIAFBBmozAAAhByABLQABIREgAEEgaiESAkACQAJAAkACQCABLQAAIg9B4QBrIhhB/wFxQQhJDQBBASEQAkACQAJAAkACQAJAIA9BywBrDggFAQEGAQEEAwALIA9BwgBGDQELIBZBCGogEkEBEOQBIAJBA0cNCCAWLwEIQQFxRQ0IIAEvAABBz9oAcyABQQJqLQAAQc8Ac3INCCASIBYvAQoiDxDmAUUNCCAAKQNgIQkMBQtBAiEQDAMLQQMhEAwCC0EEIRAMAQtBBSEQQQEhFwsgD60gEa1C/wGDQgiGhCAHQjCGIARCEIaEhCIEIAIgBCACQQN0QThqrYhC/wGDQitRayIBQThsrYYiBEI4iKdBMWsiFCAEQjCIpyIVQeEAayIZckH/AXFBB0sNAyABIAFBA0sgBEKAgICAgOA/g0KAgICAgIAeUXEiAWshAgJAIBhB/wFxQQdNBEAgASAPIBVB/wFxRkYNBSACIAFBAnJHDQVCgYKEiJCgwIABIBithiEEDAELQn8hBAJAIAJBA2sOAgEABQsCQCARQeEAayIBQf8BcUEITwRAIBFBMWsiAUH/AXFBCEkNAUIAIQQMAgtCgYKEiJCgwIABIAGthiEEDAELQv8BIAFBA3StQvgBg4YhBAsgEiAQIAQgFEEDdEE4cSAZciIBEOcBIgR7QgFSDQMgBHqnIQ8gGEH/AXFBCE8EQEIBIAGtQv8BgyIHhiEEIAAtAHYhESAAKQNgIQkMAgtCASABrUL/AYMiB4YiBEL/AUKAgICAgICAgH8gAC0AdiIRG4NCAFINAyAAKQNgIgkgBINQDQEgD0E/cSABQf8AcUEGdHJBgMABciEPCyAALwF0IRMgACkDWCEGIBIgDxCeA0H/AXEhAgwBCyAAKQMwIgxCASAPrSINhiILgyEIQQYhAiASIBFBAXNBAXEiFEEDdGopAwAgBINCAFIEQEEFQQYgACkDSCIGIAApA0AiBYMiCiAAKQNQIg6EIAeIQgKGQgSDIAUgBoUgB4hCAYZCAoOEIgUgACkDOCAGIAqFhCAOhCAHiEIBg4QiBqcgBkIGWhsgBUIGURshAgsgAUH/AXEhEiAPQT9xIQ8gAC8BdCETIAApA1ghBiAAIBQ6AHYgACAAKAJwQQFqIgFBfyABGzYCcCAAAn8gCEIAUgRAIBBBCnQhFEEAIRVBAAwBCyAQQQp0IhQhFUH//wMgE0EBaiIBIAFB//8DTxtBACACQQZGGws7AXQgACAAKQNoIBVBAEGABCARQQFxIgEbIhFqIA9BA3RqKQOAvEGFIBJBA3QiFSARIBRqaikDgLxBhSIINwNoIAJBBkcEQCAAIAJBCnRBgARBACABG3IgFWopA4C8QSAIhTcDaAsgEkEGdCAPciEPIAAgACkDICIFIARCf4UiCoMgBSAEIAuEIgiFIAEbNwMgIAAgACkDKCIFIAiFIAUgCoMgARs3AyggACAIQn+FIgUgACkDUIMgBEIAIBcbhDcDUCAAIAtCCIhCgAIgDYYgARtCgAIgB4YgBEIIiCABG4NCACAYQf8BcUEISRs3A2AgACAAQThqIAz9Ev1XAwABIAX9EiIa/U4gEEEFdCIQ/QAEoOpAIAT9EiIb/U79UP0LAzAgACAA/QADQCAa/U4gEP0ABLDqQCAb/U79UP0LA0AgACAGQoCAgICAgICAf0L/ASABG0IAIBcbIAiEQn+FgzcDWAsgACACOgAaIAAgEzsBGCAAIAk3AxAgACAGNwMIIAAgDzsBACADKAIIIgAgAygCAEYEQCADEEwLQQEhEyADIABBAWo2AgggAygCBCAAQQF0aiAPOwEACyAWQRBqJAAgEwuLAgEEfyMAQYABayIEJAACQCAAKAJgIgUEQCABIAVrQQJJDQEgACgCXCEHIAAoAggiBiAAKAIARgRAIAAQTgsgACABNgI0IAAgBkEBajYCCCAAIAMoAoQBNgJAIAAgAygCbDYCPCAAIAMoAng2AjggACAC/QACAP0LAkQgACACKAIQNgJUIAAgAy0AiAE6AFggACgCBCAGQQN0aiICIAU2AgQgAiAHNgIAIARBMGoiAyAAQQxqIgJBKPwKAAAgBEHYAGoiBSAAQTRqQSj8CgAAIARBCGoiBiAFIAMgBC0AVEECRhtBKPwKAAAgAiAGQSj8CgAACyAAIAE2AlwLIAAgATYCYCAEQYABaiQAC5IBAQF/AkAgAkUNACAALQCJAUEBcQ0AIAAtAIgBQQFxDQAgAEHkAGoiAyABIAEgAmoQEiAAKAJsIgEgACgCZEYEQCADEBMLIAAgAUEBajYCbCAAKAJoIAFqQQA6AAAgACgCeCIBIAAoAnBGBEAgAEHwAGoQTAsgACABQQFqNgJ4IAAoAnQgAUEBdGpBgoACOwEACwuSAQECfyAAQfwAaiEDIAAoAoQBIgRBgAhPBEAgBEGACEYEQEHpqsAAQSFBgAhBiqvAAEEFIAIQ0QIhAiADKAIAQYAIRgRAIAMQUAsgAEGBCDYChAEgACgCgAEgAjYCgCALIAEQjQEPCyADKAIAIARGBEAgAxBQCyAAIARBAWo2AoQBIAAoAoABIARBAnRqIAE2AgALPwEBfyAAKAJ4IgIgACgCcEYEQCAAQfAAahBMCyAAIAJBAWo2AnggACgCdCACQQF0aiABQf8BcUGAggJyOwEAC54BAQR/IAEoAgAhAwJAAkAgASgCBCIERQ0AIAMtAABBIWsiAkEeSw0AQQEgAnRBgYKAgARxRQ0AIAEtABBBAkcNAQsgACgCCCIBRQ0AIAAoAgQiAiABakEBayIFRQ0AIAUtAABBKEYNACAAKAIAIAFGBEAgABATIAAoAgQhAgsgACABQQFqNgIIIAEgAmpBIDoAAAsgACADIAMgBGoQEgu7CQEVfyMAQSBrIgYkACACBEAgAEG0BWohFyAAQZQFaiERIABBiAVqIRIDQCABIgVBgIAEIAIgAkGAgARPGyITaiEBAkAgAC0AoAVBAUYEQCATIQgMAQsgEiAFIAEQEgJAIAAtAKAFIgUEQCAAKAKQBSEIIAAoAowFIQ4MAQsgACgCkAUiCEECSQRAQQEhBUEAIQgMAgsgACgCjAUiDi0AASEHAkACQAJAIA4tAAAiDARAIAxB/wFGBEBBAUECIAdBAmpB/QFxGyEFDAQLIAcNAUECIQUMAwsgBw0BQQEhBQwCC0EBIQUgDEH+AUcNASAHQf8BRw0BC0EDIQULIAAgBToAoAULIABCATcCjAUgACgCiAUhFCAAQQA2AogFAkACQAJAAkAgBUECaw4DAQECAAsgACgClAUgACgCmAVBAUEBEFMgACAINgKcBSAAIA42ApgFIAAgFDYClAUgDiEFDAMLIAZBFGogCEEBdiIKQQBBAkECEFggBigCGCEVIAYoAhRBAUcEQCAGKAIcIQ8gCEECTwRAQQZBByAFQQJGGyEHIA4hBSAPIQsgCiEJA0AgCyAFLwAAIAcRBgA7AQAgBUECaiEFIAtBAmohCyAJQQFrIgkNAAsgCiAPIApBAXRqQQJrLwEAQYD4A3FBgLADRmshCgsgCCAKQQF0IgdPBEAgEiAHIA5qIAggDmoQEkEAIQwgBkEANgIcIAZCgICAgBA3AhQgBkEUaiAKQQFxIApBAXZqEF8gByAPaiEWIA8hBwNAAkACQAJAAkAgDEEBcQRAIBghCwwBCyAHIBZGDQEgBy8BACELIAdBAmohBwsCfwJAIAtBgPADcUGAsANGBEBB/f8DIQVBACEJAkAgC0H//wNxQf+3A0sNACAHIBZGDQAgB0ECaiEMIAcvAQAiCkGAQGtB//8DcUGA+ANJBEAgDCEHIAohGEEBIQkMAQsgCkH/B3EgC0H/B3FBCnRyQYCABGohBSAMIQcLIAYoAhwhCgwBCyAGKAIcIQogC0H//wNxIgVBgAFJBEBBACEMQQEhCEEBDAILQQIhCEEAIQxBACIJIAtB//8DcUGAEEkNARoLIAkhDEEDQQQgBUGAgARJGyEIQQALIAZBFGogCBBfIAYoAhggBigCHGohDQ0BIAVBP3FBgH9yIRAgBUEGdiEJIAVBgBBJBEAgDSAQOgABIA0gCUHAAXI6AAAMAwsgBUEMdiELIAlBP3FBgH9yIQkgBUH//wNNBEAgDSAQOgACIA0gCToAASANIAtB4AFyOgAADAMLIA0gEDoAAyANIAk6AAIgDSALQT9xQYB/cjoAASANIAVBEnZBcHI6AAAMAgsgBiAGKAIcNgIQIAYgBikCFDcDCCAVIA9BAkECEFMMBgsgDSAFOgAACyAGIAggCmo2AhwMAAsACyAHIAggCEH8wMAAEJkBAAsgBigCHCEZIBUQZAALIAZBCGogDiAIEMcCCyAAKAKUBSAAKAKYBUEBQQEQUyARIAYoAhA2AgggESAGKQMINwIAIAAoApwFIQggACgCmAUhBSAUIA5BAUEBEFMLIBcgBSAFIAhqEBIgACADIAQQ4QIgAiATayICDQALCyAGQSBqJAALhgEBA38gACgCkAUhAyAAQbQFaiIEAn8gAC0AoAUEQCADBEBBAyEDQcntwQAMAgtBACEDCyAAKAKMBQsiBSADIAVqEBIgBEEBEF8gACgCvAUiAyAAKAK4BWpBCjoAACAAQQE6AOwFIAAgA0EBajYCvAUgAEEANgLkBSAAIAEgAhDhAiAAEJEBC6QHAQd/IwBB4AdrIgIkACABLQARIQYgASgCACEDIAEtABAhBCACQQlqQZCmwABB2AD8CgAAIAJBADoAvAcgAv0MAAAAAAAAAAAAAAAAAAAAAP0LAqwHIAJBADoA2AcgAkKAiICAgIDAADcDqAMgAkKAgICIgIABNwOgAyACQbADaiIHQZCmwABB2AD8CgAAIAJBgICAgHg2AuAEIAJBgICAgHg2AsAEIAJBADsBuAQgAkIENwOwBCACQgA3A6gEIAJCgICAgCA3A6AEIAJCATcDmAQgAkIANwOQBCACQoCAgIAQNwOIBCAC/QwAAAAAAAAAAAAAAAAAAAAA/QsDgAUgAkEHOgDCBSACQQA2AqAFIAJCgICAgMAANwOYBSACQgE3A5AFIAJBwwVqIAJBBGoiBUHdAPwKAAAgAkEAOgDUByACQQA2AqgHIAJCgICAgBA3A6AHIAJCADcDmAcgAkECOgCUByACQQI6AOwGIAJBADYCxAYgAkKAgICAwAA3ArwGIAJBADYCqAYgAkKAgICAgAE3A6AGIAJCADcDsAYgAv0MAAAAAAAAAAAAAAAAAAAAAP0LA8AHIAJBuAJqIAJBwARqQegA/AoAACACQagBaiIIIAJBqAVqQYgB/AoAACAFIAJBtAZqQaQB/AoAACAHEI8BIABCBDcCxAUgAEIANwK8BSAAQoCAgIAQNwK0BSAAQQA2AqwFIABBADYCpAUgACAEOgCgBSAAQgE3A5gFIABCADcDkAUgAEKAgICAEDcDiAUgAEHsssAA/QACAP0LAswFIAAgBDoA7QUgAEEAOgDsBSAAQYCAgIAEIAMgA0GAgICABE8bIgM2AugFIABBADYC5AUgAEEAOgDcBSAAQoCAgIAQNwMAIABCADcDCCAAQgE3AxAgAEKAgICAwAA3AxggAEIANwA1IABCADcDMCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDICAAIAM2AkAgACADNgJIIABBAToARCAAIAEpAgQ3AkwgACABKAIMNgJUIABB2ABqQZCmwABB2AD8CgAAIAAgBjoA4QEgAEEAOgDgASAAQgQ3A9gBIABCADcD0AEgAEKAgICAIDcDyAEgAEIBNwPAASAAQgA3A7gBIABCgICAgBA3A7ABIABB4gFqIAJBsgJqQe4A/AoAACAAQdACaiAIQYgB/AoAACAAQQA2AtgDIABB3ANqIAVBpAH8CgAAIABBADoAgAUgAkHgB2okAAv5QAIffwJ+IwBBwAFrIgMkACADIAI2AlwgAyABNgJYIAMgADYCUCADIABByABqNgJUAkACQCAAKAK8BSIcIAAoAuQFSQ0AIABBpAVqIRIgAEEANgK8BSAAKAK4BSEdIAAoArQFIR8gAEKAgICAEDcCtAUgAEHABWohGyAAQcwFaiEeIB0hCyAcIQECQAJAA0ACQCAALQDcBQ0AIAAoAsgFDQAgA0HIAGogCyABIB4gAygCUCADKAJUEO8CIAMoAkwhASADKAJIIQsLIAMgA0HQAGo2AmAgAUUEQEEAIQIMAwsCQCABQQFGBEBBASECIAstAAAiBEENRg0EIARB7wFHDQEMBAsgAUEDTw0AIAsvAABB7/cCRw0AQQIhAgwDCwJAAkACQAJAAkACQAJAAn8CQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAAtANwFQQFrDgICAQALIAstAAAiBUEhSQ0IIAAoAswFIg0gACgC1AUiBGtBAWohCiAFQTpNBEAgBUElaw4GBBAQDAsHEAsCQCAFQd8ATQRAIAAtANgFIRAgACgC0AUhESAFQTtrDgQOEREGAQsgBUH7AGsOAw4QCAYLIAVB2wBHDQ8gAC0A7AUgASAAKALoBUEBaiICS3IhDwJAAkAgAkUNACALQQFqIQcCQCACIAEgASACSxsiDEEJSQ0AIAxBAWshCSALQQNqIQQgDEELayEOIAxBCWshBkEAIQUDQELAgYOGjJiw4EAgBSAHaikAACIiQt++/fr169ev3wCDIiN9ICNCpcqUqdKkyZIlfIQgIoRCgIGChIiQoMCAf4N6IiJCwABaBEAgCSAFQQhqIgVJDQIgBEEIaiEEIA5BCGshDiAGQQhJIQggBkEIayEGIAhFDQEMAgsLIAkgIqdBA3YiCCAFciICSQ0AIAkgAmsiBkECSQ0AIAIgB2oiCS0AAEEgRw0AIAktAAFBIkcNACAGQQJrIgZBCEkNACAJQQJqIQkgBCAIaiETIA4gCGshDkEAIQQDQEKfv/78+fPnz59/IAQgE2opAAAiI0L//v379+/fv/8AgyIifSAiQoGChIiQoMCAAXyEICJCpMiQocKEiZIkfELcufPmzZu37lwgIn2DhCAiQt68+fLly5ev3gB8QqLFipWq1KjRon8gIn2DhCAjhEKAgYKEiJCgwIB/g3oiIkLAAFoEQCAGIARBCGoiBEkNAiAOQQhJIQggDkEIayEOIAhFDQEMAgsLIAYgIqdBA3YgBHIiBEkNACAGIARrIgZBAkkNACAEIAlqIggtAABBIkcNACAILQABQd0ARw0AIAVB/wFLDQAgAg0CC0EAIQJBACEFA0ACQAJAAn8CQAJAAkACQAJAAkACQCACIAtqLQAAIgRB2wBrDgMBCQMACwJAIARBCmsOBAIJCQIACyAEQSJHDQggA0E4aiALIAwgAiAPQQFxEO4CIAMoAjwhAiADKAI4DAYLIAVBAWohBQwHC0GABCAMIAxBgARPGyIIQQFrIglFDQNBASEFIAchBiAJIQQDQCAFIAtqIg0tAABBIE0EQCAGQQFqIQYgBEEBayEEIAggBUEBaiIFRw0BDAULCyAFIAhrIQogCSAFQQFrIgVrIAUgB2ohEEEAIQUDQAJAIAUgDWotAAAiB0EhSQ0AIAdBIkYNACAHQd0ARg0AIAogBUEBaiIFag0BDAULCyAFIAZqIQcgBCAFayEEIAVrIQYgBSAQaiEJQQAhBQNAIAUgB2otAABBIEsNAiAFQQFqIgUgBEcNAAsMAwsgBUEBRg0BIAVBAWshBQwFCyAFIAlqLQAAQSJHDQMgA0FAayALIAwgCCAGayAFaiAPQQFxEO4CIAMoAkQhAiADKAJADAILIAJBAWohAgwCCyAMQf8DSyAPckEBcQtBAXFFDQMLIBsgA0HgAGpBnLPAABCEAwJAAkACQAJAIAEgAk8EQCADQeQAaiIEIAAtAO0FIAsgAhDGAiADQagBaiAEEEkgAygCrAEhCSADKAKwASIHBEAgCSEFIAchBgNAIAUtAABFBEAgBUEgOgAACyAFQQFqIQUgBkEBayIGDQALCyAAKALMBSIUIAJqIQggFCAAKALUBWtBAWohGCAAKALQBSEZIAAtANgFIQ4CQANAIAciDEUNASAHQQFrIgcgCWotAAAiBEEhSQ0ACyADQTBqIAlBAWogDEECayAHIARB3QBGIAdBAEdxIhobEP0CIAMoAjQhBSADKAIwIRECQCAaRQ0AQQAhB0EAIQQgBQRAIAVBAWshDyARQQFqQQAgES0AAEEvRhshBAsgBCARIAQbIQ0CQCAPIAUgBBsiBEUNAANAIAcgDWotAABB3wFxQdsAa0H/AXFB5gFJDQEgBCAHQQFqIgdHDQALIAQhBwsCQAJAIAQgB2siBgRAIAcgDWohD0EAIQQCQANAIAQgD2otAAAiCkEhTwRAIApB3wFxQdsAa0H/AXFB5gFJDQILIAYgBEEBaiIERw0ACyAGIQQLIA0gB0GEuMAAQRYQrwMNASANIAdBmrjAAEEVEK8DRQ0DIAQgBkcNAgwDCyANIAdBhLjAAEEWEK8DDQcgDSAHQZq4wABBFRCvA0UNAgwHCyAEIAZGDQELIAQgD2otAABBPUYNBQtBACENQQAhBwJAIAVFDQADQCAHIBFqLQAAEPwCRQ0BIAUgB0EBaiIHRw0ACyAFIQcLIANBKGogByARaiAFIAdrIhAQ/QIgA0G0AWogAygCKCIWIAMoAiwiBhCbASAHQQFrIRMgAygCtAENAyADKAK8ASEFIAMoArgBIQQgA0HkAGpB3LDAAEEk/AoAACADIAQgBWoiFzYClAEgAyAFNgKMASADIAQ2AogBIAVFDQJBACEVA0AgAyAEQQFqIg02ApABAkAgBC0AACIPwEEATg0AIAMgBEECaiINNgKQASAELQABQT9xIQogD0EfcSEFIA9B3wFNBEAgBUEGdCAKciEPDAELIAMgBEEDaiINNgKQASAELQACQT9xIApBBnRyIQogD0HwAUkEQCAKIAVBDHRyIQ8MAQsgAyAEQQRqIg02ApABIAVBEnRBgIDwAHEgBC0AA0E/cSAKQQZ0cnIhDwsgAyANIARrIBVqIhU2ApgBQQAhBAJAA0AgBEEkRg0BIANB5ABqIARqIARBBGohBCgCACAPRw0AC0EBIQ0MBQsgFyANIgRHDQALDAILQQFBAEEAQaSxwAAQmQEAC0EAIAIgAUH8ssAAEJkBAAtBACENC0EAIRUgE0H/AUkgGnEhBAJAIA0Cf0EAIAZFDQAaQQAgFi0AAEEmRw0AGiAWIAYQ6gILIg9yDQAgBkUNACAGIBBPDQACQCARIAdBhbTAAEHuABCvAw0AIAdFDQEgES0AAEHBAGtB/wFxQRlLDQEgEUEBaiEKA0AgE0UNASATQQFrIRMgCi0AACAKQQFqIQpB3wFxQcEAa0H/AXFBGkkNAAsMAQtBASEVCwJAAkAgBEUNACADQeQAaiAWIAYQmwECQCADKAJkDQAgAygCbCIXRQ0AAn8gAygCaCIELAAAIgVBAE4EQCAFQf8BcSEQIARBAWoMAQsgBC0AAUE/cSEQIAVBH3EhCiAFQV9NBEAgCkEGdCAQciEQIARBAmoMAQsgBC0AAkE/cSAQQQZ0ciEQIAVBcEkEQCAQIApBDHRyIRAgBEEDagwBCyAKQRJ0QYCA8ABxIAQtAANBP3EgEEEGdHJyIhBBgIDEAEYNASAEQQRqCyETIBMgBCAXaiIERg0AIARBAWsiFywAACIKQQBIBEAgCkE/cQJ/IARBAmsiFy0AACIFwCIKQUBOBEAgBUEfcQwBCyAKQT9xAn8gBEEDayIXLQAAIgXAIgpBv39KBEAgBUEPcQwBCyAKQT9xIARBBGsiFy0AAEEHcUEGdHILQQZ0cgtBBnRyIgpBgIDEAEYNAQsgAyAKNgJoIAMgEDYCZEEAIQQCQANAIARBBGohBSADQeQAaiAEaigCACEKQVwhBAJAA0AgBEUNASAEQYCxwABqIARBBGohBCgCACAKRw0ACyAFIgRBCEcNAQwCCwtBACEEA0AgBEEEaiADQeQAaiAEaigCACEKQWAhBANAIARFDQMgBEGgscAAaiAEQQRqIQQoAgAgCkcNAAsiBEEIRw0ACwsgA0G0AWogEyAXIBNrEP4CIAMoArQBIgVBgICAgHhGDQAgAygCuAEhBCADKAK8ASEGIAMgDjoAkAEgAyAYNgKMASADIBk2AogBIAMgCDYChAEgAyAUNgKAAUEAIQ4gA0EAOgB0IAMgBjYCcCADIAQ2AmwgAyAHNgJoIAMgETYCZCADKAJgIANB5ABqECkgBSAEQQFBARBTDAQLIBVFDQAgA0G0AWogFiAGEP4CIAMoArQBIgVBgICAgHhGDQAgAygCuAEhBCADKAK8ASEGIAMgDjoAkAEgAyAYNgKMASADIBk2AogBIAMgCDYChAEgAyAUNgKAASADQQE6AHQgAyAGNgJwIAMgBDYCbCADIAc2AmggAyARNgJkIAMoAmAgA0HkAGoQKSAFIARBAUEBEFMMAQsCfwJAAkACQAJAIBoEQAJAIAdFBEBBACEEDAELQQAhBANAIAQgEWotAABB3wFxQdsAa0H/AXFB5gFJDQEgByAEQQFqIgRHDQALIAchBAsgESAEQfO0wABBERCvAyEEIA9FDQEMBAtBACEEAkAgB0UNAANAIAQgEWotAABB3wFxQdsAa0H/AXFB5gFJDQEgByAEQQFqIgRHDQALIAchBAsgESAEQfO0wABBERCvAyEEIA8NAyANIAZFIARycg0BDAILIAQgDXJBAUcNAQsgGkUMAgtBAgwBC0EECyEHIAMgDjoAkAEgAyAYNgKMASADIBk2AogBIAMgCDYChAEgAyAUNgKAASADIAc6AHUgA0EMOgB0IANCATcCbCADIAw2AmggAyAJNgJkIAMoAmAgA0HkAGoQKQtBACEODAELIA0gB0GEuMAAQRYQrwNFDQAgAyAOOgCQASADIBg2AowBIAMgGTYCiAEgAyAINgKEASADIBQ2AoABIANBCzoAdCADQgE3AmwgAyAMNgJoIAMgCTYCZCADKAJgIANB5ABqECkLIBIgCyABIAIQ8wIhAiAAIA5BAXE6ANgFIAMoAqgBIAlBAUEBEFMMHwsgDCACQQFqIgJHDQALCyAPQQFxRQ0gIANBjBQ7AWRBACECIBIgA0HkAGpBoLHAAEEBQQAgA0HgAGpBnLPAABDwAhoMDwsgAyAQOgCQASADIAo2AowBIAMgETYCiAEgAyAENgJwIAMgCTYCbCADIAI2AmggAyAHNgJkIANBADoAdCADIA02AoABIAMgDCANaiAGa0ECajYChAEgEiADQeQAaiADQeAAakGcs8AAEPICIQIMGwsgCy0AACIEQf0ARgRAQQEhAgwCCwJAIARB2wBGBEAgACgCzAUgACgC1AVrDQEgAC0A3QVBAXENAUEAIQIMAwtBASECIARBIE0NEAsgAEECOgDcBSAAIARB3QBGOgDdBQwHCyAAKALgBSEEQQAhAgNAIAIgC2otAAAgBBEGAA0BIAEgAkEBaiICRw0ACyABIQIMDgsgAEEAOgDcBQwNCyAKQQFHDQsgAEEJNgLgBSAAQQE6ANwFQQAhAgwYC0EBIQIgACARIAAoAqgFIBBBAXEiBBs2AqgFIABBASAAKAKkBSAEGzYCpAUMCwsgBUHgAEcNCQtBwAAgASABQcAATxshBCAALQDsBSABQcAAS3IhCEEAIQICQANAIAIgC2otAAAgBUcNASAEIAJBAWoiAkcNAAsgBCECCyACIAtqIQdBACEGAkAgBCACayIERQ0AIAVB4ABHIQkDQCAJDQEgBiAHai0AAEFfcUHbAGtB/wFxQeYBSQ0BIAQgBkEBaiIGRw0ACyAEIQYLIAQgBkciBCAIckEBcUUNGAJAAkAgAkEBaw4CAQsACyAEBH8gBkEAIAYgB2otAABBIUkbBUEACyEFIANBCzoAZCASIANB5ABqQQFBACACIAVqIANB4ABqQZyzwAAQ8AIhAgwVCyAFQSpHDQkgA0EBNgJsIANB46TAADYCaCADQQo6AGQgEiADQeQAakHjpMAAQQFBASADQeAAakGcs8AAEPACIQIMFAsgACgCrAVBAUcNACAAKAKwBSANa0EASg0BC0EBIQIMBwsgA0GMDDsBZCASIANB5ABqQYXvwQBBAUEBIANB4ABqQZyzwAAQ8AIhAgwRCyADQQk6AGQgEiADQeQAakHAr8AAQQFBASADQeAAakGcs8AAEPACIQIMEAsgA0EIOgBkIBIgA0HkAGpB+KnAAEEBQQEgA0HgAGpBnLPAABDwAiECDA8LIAAtAOwFIQUCQAJAIAAoAugFQQFqIgRFDQAgBCABIAEgBEsbIgJBAUYNACACQQFrIQYgC0EBaiEHQQAhAgNAAkACQCACIAdqLQAAQQprDgQAAQEAAQsgAkEBaiEEIAEgAk0NAyASIAcgAiAEIANB4ABqEPECIBIgCyABIAQQ8wIhAgwSCyAGIAJBAWoiAkcNAAsLIAEgBEsgBXJBAXFFDRMgA0GMFjsBZEEAIQIgEiADQeQAakHossAAQQFBACADQeAAakGcs8AAEPACGgwCC0EBIAQgAUHYssAAEJkBAAsgACgC6AUiDyABIAEgD0siBBshAiAEIAAtAOwFIgpyIQkCQAJAAkAgD0UNAEEAIRQgACgCrAVBAXMgACgCsAUgDWtBAExyQQFzIRAgAiEGQQAhB0EAIQRBACEFAn8DQAJAAkACQAJAAkACQAJAAkACQCAFIAtqIgwtAAAiEUH7AGsOAwABAgELIAdBAWohBwwHCyAGQQJNDQYgDEEBai0AAEHbAEcNBiAMQQJqLQAAQcEAa0H/AXFBGUsNBiARQQprDgQBBgYCBgsgBUEBaiEMIBAgB0EBRnINA0EBIQQgCCAMIBQbIQggB0EBayEHQQEhFAwFCyAEDQEMAwsgBEUNAgtBAQwECyAMIQgMBgtBACEECyAFQQFqIQUgBkEBayIGDQALIAIhBSAJCyAURQ0ADQELIAlFDRMgA0EMOgBkIANBCEEHIAEgCiAPaksbOgBlIBIgA0HkAGpBhLTAAEEBQQAgA0HgAGpBnLPAABDwAhogAiEFIAACfwNAQQAgBUUNARogBUEBayIFIAtqLQAAIgRBIUkNAAsgBEHdAEYLOgDdBSAAQQI6ANwFIB4gCyABIAIQ6QIMEAsgAEEBNgKsBSAAIAUgDWo2ArAFCyABIAhBAmsiAksEQCASIAtBAWogAiAIIANB4ABqEPECIBIgCyABIAgQ8wIhAgwOC0EBIAhBAWsgAUH0s8AAEJkBAAsgAEEJNgLgBSAAQQE6ANwFDA0LAkACfyABQQNPBEAgCy8AAEHv9wJzIAtBAmotAABBvwFzckUNAiAALQDsBSABQYGAEEtyIQ5BgYAQIAEgAUGBgBBPGwwBC0EBIQIgAUEBRg0SIAAtAOwFIQ5BAgshByAFQTxHDQICQCALLQABIgJBIUYNACACQS9GDQAgAkHfAXFBwQBrQf8BcUEZSw0DCyALQQFqIQQgAUGABCABQYAESSIIG0EBayEFQQAhAgJAA0ACQAJAAkAgAiAEai0AACIGQQprDgQBAgIBAAsgBkE8aw4DAAEAAQsgByACQQFqIgRLBEAgBCALai0AAEE+Rg0DDAYLIAQgB0HIssAAEJUBAAsgBSACQQFqIgJHDQALIAgNEQwDCyACQQJqIQJBACEFQQEMAwtBAyECIAAgBEEDajYC1AULIB4gCyABIAIQ6QIMCgsgA0EgaiALIAdBARDsAiADKAIgQQFHDQgCQAJAIAMoAiQiAkEBayIEIAdNBEAgByAEa0ECSQ0CIAIgC2otAABBKEcNAiAEIAtqLQAAQTFrIgRBDEsNAkEBIAR0QYEhcUUNAiADQRhqIAsgByACQQFqIgYQ7AIgAygCGEEBRw0LAkAgBiAHIAMoAhwiBUsEfyAFQQFqIQQgAiAFTQ0BIAQFIAULIAdBuLLAABCZAQALIAYgC2ohBgJAAkACQAJAIAUgAmtBAmsOBAADAgEGCyAGLQABQSlHDQUgBi0AAEHfAXFBwQBrQf8BcUEaSQ0EDAULIAYtAABB0AFHDQQgBi0AAkHRAUcNBCAGLQAEQSlGDQMMBAsgBi0AAEHiAUcNAyAGLQABQZkBRw0DIAYtAANBKUcNAwwCCyAGLQAAQdABRw0CIAYtAAJBKUYNAQwCCyAEIAcgB0GossAAEJkBAAsgA0EQaiALIAcgBBDsAiADKAIQQQFxRQ0JIAMoAhQhAgsgASACTQ0BIAsgAkEBahDqAiIFCyACIAVqIhggAUsNASADQZwBaiAALQDtBSALIBgQxgIgACgCzAUiESAAKALUBWtBAWohCiAALQDYBSENIAAoAtAFIRkgAygCpAEhCCADKAKgASEJIAMoApwBIRoEQCAbIANB4ABqQZyzwAAQhAMgAyANOgCQASADIAo2AowBIAMgGTYCiAEgA0GMBjsBdCADQgE3AmwgAyAINgJoIAMgCTYCZCADIBE2AoABIAMgESAYajYChAEgAygCYCADQeQAahApDAULAkACQAJAIAhBAksEQCAJLwAAQf78AXMgCUECai0AAEH+AHNyRQ0DIAhBA0sNAQsgCUEBayEEIAghAgNAIAJFDQIgAiAEaiACQQFrIQIsAABBAE4NAAsMBQsgCSgAAEGAgYKEeHENBEEEIAlBA2pBfHEiAiAJayACIAlGGyICIAhBBGsiBEkEQANAIAIgCWooAgBBgIGChHhxDQYgAkEEaiICIARJDQALCyAEIAlqKAAAQYCBgoR4cQ0EC0GAgICAeCEQIANBgICAgHg2AqgBIAkMBAsgA0ELOgBkIBIgA0HkAGpBAUEAQQAgA0HgAGpBnLPAABDwAhoMBAtBACACIAFB1LPAABCZAQALQQAgGCABQeSzwAAQmQEACyADQagBaiAJIAgQsANBgICAgHghECAJIAMoAqgBIgJBgICAgHhGDQAaIAMoArABIQggAiEQIAMoAqwBCyEHQQAhBAJAIAhBA0kNACAHLwAAQbDYAHMgB0ECai0AAEE1c3JFBEBBASEEDAELIAhBA0YNACAHIAhqQQRrKAAAQa3gsKkDRiEECwNAAkAgCEUNACAHIQxBACEFAkADQAJAAkACQCAFIAxqLQAAIgJBLEcEQCACQSBrDgMCAwIBCyAERQ0BDAILIAJB3wBHDQELIAwgBUEBaiICaiEHIAggAmshCEEAIRQMAgtBASEUIAggBUEBaiIFRw0ACyAMIQcgCCEFCyAMRQ0AAkAgBUUEQCARIQ8gCiETDAELQQAhAkEAIQYDQCAGIAIgDGosAABBv39KaiEGIAUgAkEBaiICRw0ACyAGIApqIRMgBSARaiEPAkAgACgCyAUiFQRAIAAoAsQFIQ4gA0EANgK8ASADQoCAgIAQNwK0ASAOQQhqIQIgFUEFdCEGA0AgA0G0AWoiFyACQQRrKAIAIhYgFiACKAIAahASIAJBIGohAiAGQSBrIgYNAAsgFyAMIAUgDGoQEgJAAkAgAygCuAEiBiADKAK8ASICEPcCRQRAIANBCGogBiACEPgCIAMoAggiFkUNAiADKAIMIQUgAyAPNgKEASADIBY2AnggA0EKOgB0IANCATcCbCADIAI2AmggAyAGNgJkIAMgDi0AHDoAkAEgAyAOKQIUNwKIASADIA4oAgw2AoABIAMgBTYCfCADKAJgIANB5ABqECkgAEEANgLIBQNAIA4oAgAgDkEEaigCAEEBQQEQUyAOQSBqIQ4gFUEBayIVDQALDAELIANB5ABqIAVBAEEBQQEQWCADKAJoIQ4gAygCZEEBRg0IIAMoAmwhFiAFBEAgFiAMIAX8CgAACyAbKAIAIBVGBEAgGxBLCyAAKALEBSAVQQV0aiICIA06ABwgAiAKNgIYIAIgGTYCFCACIA82AhAgAiARNgIMIAIgBTYCCCACIBY2AgQgAiAONgIAIAAgFUEBajYCyAULIAMoArQBIAZBAUEBEFMMAgsgGyADQeAAakGcs8AAEIQDIAMoArQBIAZBAUEBEFMLIAwgBRD3AkUEQCADIA06AHwgAyAKNgJ4IAMgGTYCdCADIA82AnAgAyARNgJsIANBnLPAADYCaCADIANB4ABqNgJkIANB5ABqIAwgBRCCAwwBCyADQeQAaiAFQQBBAUEBEFggAygCaCEGIAMoAmRBAUYNBiADKAJsIQ4gBQRAIA4gDCAF/AoAAAsgACgCyAUiDCAAKALABUYEQCAbEEsLIAAoAsQFIAxBBXRqIgIgDToAHCACIAo2AhggAiAZNgIUIAIgDzYCECACIBE2AgwgAiAFNgIIIAIgDjYCBCACIAY2AgAgACAMQQFqNgLIBQtBACENCyATQQFqIQogD0EBaiERIBRFDQELCyAQQYCAgIB4Rg0AIBAgAygCrAFBAUEBEFMLIBIgCyABIBgQ8wIhAiAaQYCAgIB4Rg0DIBogCUEBQQEQUwwDCyADKAJsISAgDhBkAAsgAygCbCEhIAYQZAALIA5BAXFFDQQgA0GMEjsBZEEBIQIgEiADQeQAakEBQQBBACADQeAAakGcs8AAEPACGiAAQQo2AuAFIABBAToA3AUgACAAKALMBUEBajYCzAULIAEgAkkNAQsgAiALaiELIAEgAmshAQwBCwsgAiABIAFBsLPAABCZAQALIAEhAgsgACACQYAIayIEQQAgAiAETxtBAXYgAmo2AuQFIBwgAmshBCACIBxLDQECQCABRQ0AIAIgHEYNACACRQ0AIB0gBCAdaiAC/AoAAAsgACgCtAUgACgCuAVBAUEBEFMgACACNgK8BSAAIB02ArgFIAAgHzYCtAUgAC0A7AVBAUcNACADQQ06AGQgAyADQdAAajYCtAEgEiADQeQAakEBQQBBACADQbQBakHAs8AAEPACGgsgA0HAAWokAA8LQQAgBCAcQYChwAAQmQEAC3MBA38jAEEwayICJAAgAkEDQQIgAC0AOEEBRiAALQBEIgMgACgCME9xIgQbOgAsIAEgAhAoIABCADcCJCAAIAMgBHE6AEQgAP0MAAAAAAAAAAAAAAAAAAAAAP0LAiwgAEEAOgA8IABBADYCFCACQTBqJAAL0wIBBH8jAEEgayIDJAACQAJAAkACQCAALQA4DgMCAQABCyABKAIEIgQgACgCCEcNAiABKAIAIAAoAgQgBBDHAQ0CCyAAIAIQ4gILIABBADYCCCABKAIAIQUgACABKAIEIgQQXyAAKAIIIQICQCAERSIGDQAgBg0AIAAoAgQgAmogBSAE/AoAAAsgAEECOgA4IAAgAiAEajYCCAsCQCAEQQZHDQAgASgCACICNQAAIAJBBGozAABCIIaEQtLKzavHjR1SDQAgA0EIaiABKAIIIgIgASgCDCIBEPkCAkACQCADKAIIDQAgAUEBRwRAIANBFGogAiABEPsCDAILIAItAABBP0YNACADQRRqIAJBARD7AgwBCyADQQA2AhwgA0KAgICAEDcCFAsgACgCDCAAKAIQQQFBARBTIAAgAygCHDYCFCAAIAMpAhQ3AgwLIANBIGokAAtcAQF/IwBBMGsiBSQAIABBAzoAOCAALQA8BEAgBUGMGDsBECAFQgE3AgggBSACNgIEIAUgATYCACAFIAP9AAIA/QsCHCAFIAMoAhA2AiwgBCAFECgLIAVBMGokAAv0DAEIfyMAQUBqIgQkAAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AECIIDg4HAQkAAAAAAAAAAAIDBAALIAEtABEhBQwHCyABLQAsIQcCQAJAAkACQCABKAIAIgYgASgCBCIDQfO0wABBERCvA0UEQCAAKAIIIANGBEAgBiAAKAIEIAMQxwFFIQULIAAtADhBAWsOBAMKAQMCCyAALQA4QQNHDQkgB0EBcQ0JDAMLIAUgB3FFDQIMCAsgBQ0HIAYgA0GFtMAAQe4AEK8DDQcMAQsgBQ0GIAdBAXFFDQAgBiADQYW0wABB7gAQrwMNBgsgBEEBNgI0IARBja/AADYCMCAEQQE2AiQgBEGMr8AANgIgIAQgAzYCHCAEIAY2AhggBEEBNgIUIARBoLHAADYCECAEIAEpAgg3AiggBEEEaiAEQRBqIgVBBRBaIARBjAQ7ASAgBEIBNwIYIAQgBCgCDDYCFCAEIAQoAggiAzYCECAEIAH9AAIc/QsCLCAEIAEoAiw2AjwgACAFIAIQ5QIgBCgCBCADQQFBARBTDAgLAkACQCAALQA4QQFrDgMACQEJCyAALQA7RQ0IIAAgAhDiAgwICyAAKAIoDQcgASgCJCEBIABBADoAPCAAIAE2AjQgAEEEOgA4DAcLIAEtABEiBUEKSw0EQQEgBXRBkwhxDQMgBUECRg0BIAVBA0cNBEEDIQUgAC0AOEECRw0EDAULAkAgAC0AREUEQCAALQA4IgFFDQEgAUEBRw0DIAAoAjANAwwBCyAALQA5IQEgAC0AOCIDBEAgA0EBRw0DIAAoAjBBAUsNAyABQQFxRQ0BDAMLIAFBAXENAgsgACgCLA0BDAULQQIhBSAALQA4QQJHDQIMAwsgBEECOgA8IAIgBEEQahAoDAMLIAAgASACEOMCDAELIAAoAjQhByABKAIkIQYCQAJAAkACQCAAAn8CQAJAAkACQCAAQSRqIAEQ5gINACAALQA4IgNBBEcNAkEDIQMgACgCKA0DAkACQAJAAkACQCAIQQRrDgkBAgUFAwYEBQAFCyAFQQdrQf8BcUECSQ0FDAQLIAYgB0cNAyAAKAIsRQ0DIAEoAgAiAyABKAIEIgcQ6AJFDQMgACADIAcgAUEcaiACEOQCDAQLIAAtADwNAiAAQQM6ADgMCwsgAC0APA0BIABBAzoAOEEBDAULIAAtADwNACAAQQM6ADgMBgsgACACEOICCyAALQA4IQMLAkACQCADQf8BcQ4DAQIAAgtBAyEDDAELQQEhAwsgACADOgA4AkAgCEEEaw4JBQYGBgACAwYEBgsgACgCKEEBaiIDQX8gAxsLNgIoDAQLIAAgACgCKCIDIANBAEdrNgIoDAMLAkAgA0H/AXFBA0YNACAAKAIwDQAgACgCLEUNAwsgAEEBOgA8IAAgBjYCNCAAQQQ6ADgMAgsgBUH/AXEiBkELTUEAQQEgBnRBgBdxG0UEQAwBCyADQf8BcUEBSw0BIABBAzoAOAwBCyADQf8BcUEBRw0AIAEoAgAhBQJAAkACQCABKAIEIgNBAkYEQCAFLQAAIgZBwQBJDQJBASEHIAAtADpBAXENAiAGQcgASw0CIAAtADtBAXENAQwCCyADQQNNDQEgBS0AAEE5a0H/AXFB+AFJDQEgAC0AOkEBcQ0BIAAtADshBwsgAEE7aiEJQQAhBgwBCyAAQTtqIQkgBSADEOgCIQYgAC0AOyEHIAZFDQAgB0EBcQ0AIABBAzoAOEEAIQcLIAAgACgCMCAGajYCMANAAkAgAyIGRQ0AIAUtAAAiCkEwa0H/AXFBCkkNACADQQFrIQMgBUEBaiEFIApBX3FBwQBrQf8BcUEaTw0BCwsgCSAHIAZBAEdyQQFxOgAACyAALQA5IQMgAEEBOgA5AkAgA0EBRgRAIAAoAiQhBQwBCyAAIAEoAhwiBTYCJAsCQCAAKAJAIAEoAiAiAyAFa08NACAEQYwWOwEgIARCATcCGCAEIAH9AAIc/QsCLCAEIAEoAiw2AjwgBCABKQIANwIQIAIgBEEQahAoIAAgAzYCJCAALQA4QQFLDQAgAEEDOgA4CwJAAkACQCAIQQJrDgICAQALIABBADoAOgwBCyABKAIYIAEoAhQhAyAAQQE6ADogA0UNACAAKAIoDQBFBEAgAC0AOEEDRw0BCyAAIAM2AiwLIAIgARAoCyAEQUBrJAALZAEBfwJAAkACQAJAIAAtABRBAWsOBAADAQADCyABLQAsDQEMAgsgACgCBA0BIAAoAghBAkkNASABLQAsQQFxRQ0BCyABLQAQQQNHDQAgASgCFEEBRw0AIAEoAhhBAkkhAgsgAgukAgEDfyMAQSBrIgMkAAJAAkADQCABIAJGBEAgAUEDSQ0CIAAvAABBz9oAcyAAQQJqLQAAQc8Ac3JFIQQMAwsgACACai0AACIEQTFrQQhPBEAgAkEBaiECIARB+ABHDQELCwJAIAFBA08EQCAALwAAQc/aAHMgAEECai0AAEHPAHNyRQ0BCyADQQhqIAAgARCHAgJAIAMoAggiAkUNACADKAIMQQtHDQAgAikAAELkys2bpq6auPQAhSACQQNqKQAAQuPkpYPHrpq75QCFhFANAQtBCCECA0AgAkGEA0YNAiADQRBqIAAgASACQcS4wQBqLQAAEIsCIAJBFGohAkEBIQQgAy0AG0EBSw0ACwwCC0EBIQQMAQtBACEECyADQSBqJAAgBAvaAQEFfyMAQRBrIgQkAEEBIQICQCAAIAEQ5wINACAEQQhqIAAgARCHAiAEKAIIDQACQCABRQRAQQAhAQwBCyAAIAFqIQUDQEEAIQIDQAJAAkAgACACaiwAACIGQQBIDQAgBkE6a0H/AXFB9QFLDQAgBkHfAHFB2wBrQf8BcUHmAUkNAQsgACACQQFqIgJqIAVHDQEMAwsLIAAgAWohBSAAIAIQ5wIgA2ohAyAAIAJBAWoiAmohACABIAJrIgENAAtBACEBCyAAIAEQ5wIgA2ohAgsgBEEQaiQAIAIL+QEBCH8gAwRAIAJBAWohBiACQQFrIQsgACgCACIIQQFqIQcgACgCBCEJA0ACQAJAAkACQCAEIAZHBEAgASAEaiEFIAQgC08EQCACIARGDQMgBS0AACEKDAILIAUtAAAiCkENRw0BIAVBAWotAABBCkcNAyAAIAQgB2o2AgAMBAsgA0EBayIAIAYgACAGSRsgAiACQZiywAAQmQEACyAKQQprDgQBAAABAAsgACAEIAdqNgIADAELIABBAToADCAAIAQgB2oiBTYCCCAAIAU2AgAgACAJQQFqIgVBfyAFGyIJNgIECyAIQQFqIQggAyAEQQFqIgRHDQALCwukAQEDfwJAIAFBAkkNACAAIAFqIgJBAWstAABBO0cNAAJAIAJBAmstAAAiAkEjRg0AIAJBMGtB/wFxQQpJDQAgAkHfAXFBwQBrQf8BcUEZSw0BCyAAQQNrIQIDQCABQQJGDQEgASACai0AACIAQTBrIAFBAWshASAAQSNGDQBB/wFxQQpJDQAgAEHfAXFBwQBrQf8BcUEaSQ0ACyAAQSZGIQMLIAMLaAEBf0EBIQECQCAAQf8BcSIAQSFJDQBBACEBAkAgAEHaAE0EQCAAQSRrIgBBGEsNAkEBIAB0QfGAgAxxDQEMAgsCQCAAQfsAaw4DAQIBAAsgAEHgAEYNACAAQdsARw0BC0EBIQELIAELYQECfwJAIAIgA0kNACACIANGDQAgAiADayEFIAEgA2ohAUEAIQICQANAIAEgAmotAAAQ6wINASAFIAJBAWoiAkcNAAsMAQsgAiADaiEFQQEhBAsgACAFNgIEIAAgBDYCAAsTACAAQf8BcSIAQQpGIABBDUZyC6sCAQZ/AkACQCACIANBAWoiBUkNACACIAVrIgZFDQAgAkECayEKQQEhCQNAAkAgASAFIgdqIggtAAAiBUEKaw4EAwAAAwALAkACQAJAIAVB3ABGIAZBAUdxRQRAIAchBiAFQSJHDQICQCACIANBAmoiCEkNACACIAhGDQAgCiADayEDIAEgCGohBkEAIQUDQCAFIAZqLQAAQSBLDQMgAyAFQQFqIgVHDQALCyAHIQYgBA0CDAULIAgtAAEiBUHcAEcEQCAHIQYgBUEiRw0CCyADQQJqIQYMAQsgByEGIAEgBSAIaiIDai0AAEHdAEYNAQsgAiAGQQFqIgVJDQIgBiEDIAIgBWsiBkUNAgwBCwsgA0EBaiEHDAELQQAhCQsgACAHNgIEIAAgCTYCAAv1JgIWfwJ+IwBBIGsiDSQAIAVBEGohFSAFQYABaiEWIAVBiAJqIRcgBUGgAWohGCADKAIAIAJqIg5BAmohGSAFQaAEaiERIAVBmQFqIRIgBUEMaiEaA0AgAygCBCEPAkAgAiIURQRAQQAhAgwBCyAUIQwDQAJAIAEtAABB2wBHDQAgDEEJSA0AIAxBAWshCSABQQFqIQogAUEDaiELIAxBC2shAiAMQQlrIQhBACEGA0BCwIGDhoyYsOBAIAEgBmpBAWopAAAiHELfvv369evXr98AgyIdfSAdQqXKlKnSpMmSJXyEIByEQoCBgoSIkKDAgH+DeiIcQsAAWgRAIAkgBkEIaiIGSQ0CIAtBCGohCyACQQhrIQIgCEEISSAIQQhrIQhFDQEMAgsLIAkgHKdBA3YiCCAGciIHSQ0AIAkgB2siCUECSQ0AIAcgCmoiEy0AAEEgRw0AIBMtAAFBIkcNACAJQQJrIglBCEkNACATQQJqIRMgCCALaiELIAIgCGshAkEAIQgDQEKfv/78+fPnz59/IAggC2opAAAiHUL//v379+/fv/8AgyIcfSAcQoGChIiQoMCAAXyEIBxCpMiQocKEiZIkfELcufPmzZu37lwgHH2DhCAcQt68+fLly5ev3gB8QqLFipWq1KjRon8gHH2DhCAdhEKAgYKEiJCgwIB/g3oiHELAAFoEQCAJIAhBCGoiCEkNAiACQQhJIAJBCGshAkUNAQwCCwsgCSAcp0EDdiAIciICSQ0AIAkgAmsiC0ECSQ0AIAIgE2oiCS0AAEEiRw0AIAktAAFB3QBHDQAgBkH/AUsNACAHRQ0AIAQoAgggB0YEQCAKIAQoAgQgBxDHAUUNAQsCQAJAAkAgB0EGRwRAIAQtADghBgwBCyAELQA4IQYgCjUAACAKQQRqMwAAQiCGhELSys2rx40dUQ0BCyAGQf8BcUECRw0CDAELIAZB/wFxQQJHDQEgEyACEPYCRQ0BCyAEKAIUDQAgBCgCQCAZIAsgBCgCJGprSQ0AIAUtAJgBDQAgBSgC6AEiCCAFQQhqKAIATw0AIBooAgAgAiAHakkNACAHQQNGBEBBACEGA0AgBkEDRg0CIAEgBmohECAGQeSkwABqIRsgBkEBaiEGQSBBACAQQQFqLQAAIhBBwQBrQf8BcUEaSRsgEHJB/wFxQSBBACAbLQAAIhBBwQBrQf8BcUEaSRsgEHJB/wFxRg0ACwsgB0EHRgRAQQAhBgNAIAZBB0YNAiABIAZqIQcgBkHnpMAAaiEQIAZBAWohBkEgQQAgB0EBai0AACIHQcEAa0H/AXFBGkkbIAdyQf8BcUEgQQAgEC0AACIHQcEAa0H/AXFBGkkbIAdyQf8BcUYNAAtBByEHCyAJQQJqIQEgBSAIQQFqNgLoASAYIAogByATIAIQ1QJBACECIANBADoADCALQQJrIgxFDQICQAJ/IAEtAAAiBkEKRgRAQQMhCEF9DAELIAZBIEYEQCALQQNrIQwgCUEDaiEBDAILIAxBAUYNASAGQQ1HDQEgCS0AA0EKRw0BQQQhCEF8CyEGIANBAToADCADIA4gBiALaiIMayIBNgIIIAMgD0EBaiIGQX8gBhsiDzYCBCADIAE2AgAgCCAJaiEBCyAMDQEMAgsLIAwhAgsCQAJAAkACQAJAA0ACQEEAIQwCQAJAAkACQAJAAkACQAJAIAJBBEkNAAJAIAEtAABBMGsiCkH/AXEiBkEJSw0AIAICf0ECIAEtAAEiB0EuRg0AGiAHQTBrIglB/wFxQQpPDQEgAS0AAiIIQS5GBEAgCkEKbCAJakH/AXEhBkEDDAELIAhBMGtB/wFxIgpBCUsNASABLQADQS5HDQEgCiAHQQpsQSBqQf4BcWogBkHkAGxqIQZBBAsiCGsiCUUNAEEBIQsCQAJAIAEgCGoiCi0AACIHQSFJDQAgB0HfAXFBwQBrQf8BcUEaSQ0AIAlBAUYNAiAHQS5HDQIgCi0AAUEuRw0CIAlBAmsiCUUNAkEDIQhBACELIApBAmoiCi0AACIHQSFJDQEgB0HfAXFBwQBrQf8BcUEZSw0CDAELQQEhCAsgCyAGQQJJcQ0AIAZFDQAgBC0AOEEDRw0AIAQoAhQNACAEKAJAIA4gCSAEKAIkamtJDQAgDSAINgIUIA0gBjYCECANQQI2AgwCQCARLQAAIgdBAUYEQAJAIAsEQCAFKAKoBA0BIAUoAvwDIgdFDQQgBiAHa0EBSw0EIAUgBjYC/AMMAQsgBS0A/gJFDQMgBS0AogJBB0YNAwsgBUEBNgKUAyAFIAUoAogBNgKYAwwBCyASLQAAIAcgDUEMahDNAkUNAQsgBCgCKEUEQCAEIAY2AiwLIANBADoADAJAIAotAAAiAUEKRgRAQX8hBkEBIQgMAQsgAUEgRgRAIAlBAWshAiAKQQFqIQEMAgsCQCAJQQFGDQAgAUENRw0AIAotAAFBCkcNAEF+IQZBAiEIDAELIAkhAiAKIQEMAQsgA0EBOgAMIAMgDiAGIAlqIgJrIgE2AgggAyAPQQFqIgZBfyAGGyIPNgIEIAMgATYCACAIIApqIQELIAJBCEkNACABLQAAIghBwQBJDQwgASkAACIcQv/+/fv379+//wCDQt++/fr169ev3wB8IByEQn+FQoCBgoSIkKDAgH+DeiIcp0EDdiIHRQ0BIBxCwABaDQEgBC0AOEEDRw0BIAQoAhQNASAEKAJAIA4gAiAHayIGIAQoAiRqa0kNASANIAE2AhQgDSAHNgIQIA1BAzYCDAJAIBEtAAAiCkEBRwRAIBItAAAgCiANQQxqEM0CDQEMAwsgBS0AuARBEmtB/wFxQe4BSw0CIBcgASAHIBYQ2AJFDQILIAEgB2ohAUEAIQIgA0EAOgAMIAZFDQ5BASEMAkAgAS0AACICQQpGBEBBfyEIQQEhCwwBCyACQSBGBEAgBkEBayECIAFBAWohAQwCCwJAIAZBAUYNACACQQ1HDQAgAS0AASIIQQpGBEBBfiEIQQIhCwwCCyAGIQIgAS0AAEH7AEcNCQwECyAGIQIMAQsgA0EBOgAMIAMgDiAGIAhqIgJrIgY2AgggAyAPQQFqIgdBfyAHGyIPNgIEIAMgBjYCACABIAtqIQELIAJBAUsNACACRQRAQQAhAgwGC0EBIQIgAS0AAEH7AEcNBQwCCyABLQAAQfsARw0CIAEtAAEhCCACIQYLIAhB/wFxQSBHBEAgBiECDAELIAZBAmshCSABQQJqIQogBiECDAILIAJBAWshCSABQQFqIQoMAQsgAiEGIAwNAgwFCyAJQQhJDQAgCUEIayEIQQAhBgNAQp+//vz58+fPn38gBiAKaikAACIcQv/+/fv379+//wCDIh19IB1ChYqUqNCgwYIFfIQgHIRCgIGChIiQoMCAf4N6IhxCwABaBEAgCSAGQQhqIgZJDQIgCEEISSAIQQhrIQhFDQEMAgsLIBynQQN2IAZyIgYgCUsNACAGIAlGDQAgBiAKaiILLQAAQf0ARw0AIAZFDQAgCiAGIgdBAWsiCGotAABBIEYEQCAIIgdFDQELIAotAABBIEYNACAHIApqQQFrIghFDQAgCC0AAEEgRg0AIAQtADhBA0cNACAEKAIUDQAgBCgCQCAOIAkgBkF/c2oiBiAEKAIkamtJDQAgDSAHNgIUIA0gCjYCECARLQAAIQkgDUEBNgIMAkAgCUEBRgRAIBUgCiAHENoCDAELIBItAAAgCSANQQxqEM0CRQ0BCyALQQFqIQFBACECIANBADoADCAGRQ0IAkAgAS0AACICQQpGBEBBfyECQQIhAQwBCyACQSBGBEAgBkEBayECIAtBAmohAQwCCwJAIAZBAUYNACACQQ1HDQAgCy0AAkEKRw0AQX4hAkEDIQEMAQsgBiECIAxFDQUMAgsgA0EBOgAMIAMgDiACIAZqIgJrIgY2AgggAyAPQQFqIgdBfyAHGyIPNgIEIAMgBjYCACABIAtqIQELIAxFDQELQQAhDAJAAn8CQAJAAkACQCACQQRJDQACQCABLQAAQTBrIgpB/wFxIgZBCUsNACACAn9BAiABLQABIgdBLkYNABogB0EwayIJQf8BcUEKTw0BIAEtAAIiCEEuRgRAIApBCmwgCWpB/wFxIQZBAwwBCyAIQTBrQf8BcSIKQQlLDQEgAS0AA0EuRw0BIAogB0EKbEEgakH+AXFqIAZB5ABsaiEGQQQLIghrIglFDQBBASELAkACQCABIAhqIgotAAAiB0EhSQ0AIAdB3wFxQcEAa0H/AXFBGkkNACAJQQFGDQIgB0EuRw0CIAotAAFBLkcNAiAJQQJrIglFDQJBAyEIQQAhCyAKQQJqIgotAAAiB0EhSQ0BIAdB3wFxQcEAa0H/AXFBGUsNAgwBC0EBIQgLIAsgBkECSXENACAGRQ0AIAQtADhBA0cNACAEKAIUDQAgBCgCQCAOIAkgBCgCJGprSQ0AIA0gCDYCFCANIAY2AhAgDUECNgIMAkAgES0AACIHQQFGBEACQCALBEAgBSgCqAQNASAFKAL8AyIHRQ0EIAYgB2tBAUsNBCAFIAY2AvwDDAELIAUtAP4CRQ0DIAUtAKICQQdGDQMLIAVBATYClAMgBSAFKAKIATYCmAMMAQsgEi0AACAHIA1BDGoQzQJFDQELIAQoAihFBEAgBCAGNgIsCyADQQA6AAwCQCAKLQAAIgFBCkYEQEF/IQZBASEIDAELIAFBIEYEQCAJQQFrIQIgCkEBaiEBDAILAkAgCUEBRg0AIAFBDUcNACAKLQABQQpHDQBBfiEGQQIhCAwBCyAJIQIgCiEBDAELIANBAToADCADIA4gBiAJaiICayIBNgIIIAMgD0EBaiIGQX8gBhsiDzYCBCADIAE2AgAgCCAKaiEBCyACQQhJDQAgAS0AACIIQcEASQ0KIAEpAAAiHEL//v379+/fv/8Ag0Lfvv369evXr98AfCAchEJ/hUKAgYKEiJCgwIB/g3oiHKdBA3YiB0UNASAcQsAAWg0BIAQtADhBA0cNASAEKAIUDQEgBCgCQCAOIAIgB2siBiAEKAIkamtJDQEgDSABNgIUIA0gBzYCECANQQM2AgwCQCARLQAAIgpBAUcEQCASLQAAIAogDUEMahDNAg0BDAMLIAUtALgEQRJrQf8BcUHuAUsNAiAXIAEgByAWENgCRQ0CCyABIAdqIQFBACECIANBADoADCAGRQ0HQQEhDAJAIAEtAAAiAkEKRgRAQX8hCEEBIQsMAQsgAkEgRgRAIAZBAWshAiABQQFqIQEMAgsCQCAGQQFGDQAgAkENRw0AIAEtAAEiCEEKRgRAQX4hCEECIQsMAgsgBiECIAEtAABB+wBHDQkMBAsgBiECDAELIANBAToADCADIA4gBiAIaiICayIGNgIIIAMgD0EBaiIHQX8gBxsiDzYCBCADIAY2AgAgASALaiEBCyACQQFLDQAgAkUEQEEAIQIMBQtBASECIAEtAABB+wBHDQQMAgsgAS0AAEH7AEYEQCABLQABIQggAiEGDAELIAIhBiAMDQUMBgsgCEH/AXFBIEcEQCAGIQIMAQsgBkECayEJIAYhAiABQQJqDAELIAJBAWshCSABQQFqCyEKIAlBCEkNACAJQQhrIQhBACEGA0BCn7/+/Pnz58+ffyAGIApqKQAAIhxC//79+/fv37//AIMiHX0gHUKFipSo0KDBggV8hCAchEKAgYKEiJCgwIB/g3oiHELAAFoEQCAJIAZBCGoiBkkNAiAIQQhJIAhBCGshCEUNAQwCCwsgHKdBA3YgBnIiBiAJSw0AIAYgCUYNACAGIApqIgstAABB/QBHDQAgBkUNACAKIAYiB0EBayIIai0AAEEgRgRAIAgiB0UNAQsgCi0AAEEgRg0AIAcgCmpBAWsiCEUNACAILQAAQSBGDQAgBC0AOEEDRw0AIAQoAhQNACAEKAJAIA4gCSAGQX9zaiIGIAQoAiRqa0kNACANIAc2AhQgDSAKNgIQIBEtAAAhCSANQQE2AgwCQCAJQQFGBEAgFSAKIAcQ2gIMAQsgEi0AACAJIA1BDGoQzQJFDQELIAtBAWohASADQQA6AAwgBkUEQEEAIQIgDA0DDAgLAkAgAS0AACICQQpGBEBBfyECQQIhAQwBCyACQSBGBEAgBkEBayECIAtBAmohAQwCCwJAIAZBAUYNACACQQ1HDQAgCy0AAkEKRw0AQX4hAkEDIQEMAQsgBiECIAwNAwwECyADQQE6AAwgAyAOIAIgBmoiAmsiBjYCCCADIA9BAWoiB0F/IAcbIg82AgQgAyAGNgIAIAEgC2ohAQsgDA0BCwsgAkUNASACIQYLIAEtAAAhCAwCC0EAIQIMAgsgAiEGCwJAIAhB/wFxIgJBCkYEQEF/IQhBASELDAELIAJBIEYEQCAGQQFrIQIgAUEBaiEBDAILAkAgBkEBRg0AIAJBDUcNACABLQABQQpHDQBBfiEIQQIhCwwBCyAGIQIMAQsgA0EBOgAMIAMgDiAGIAhqIgJrIgY2AgggAyAGNgIAIAMgAygCBEEBaiIGQX8gBhs2AgQgASALaiEBCyACIBRHDQALIAMgDiAUazYCACAAIBQ2AgQgACABNgIAIA1BIGokAAuCAQEBfyMAQTBrIgckACAHQgE3AgggByADNgIEIAcgAjYCACAHIAEpAgA3AhAgByABKAIINgIYIAcgAC0ANDoALCAHIAAoAiw2AiQgByAAKAIoIgE2AhwgByABIARqNgIgIAcgASAAKAIwa0EBajYCKCAAIAcgBSAGEPICIAdBMGokAAvlAwEJfyMAQUBqIgUkACAALQA0IQsgACgCLCEKIAAoAjAhByAAKAIoIQkgBUEQaiIGIAAtAEkgASACEMYCIAkgB2sgBUEEaiAGEEkgBSgCCCEHAkAgBSgCDCICRQRAQQAhAgwBC0EAIQEDQCABIAdqIgYtAABFBEAgBkEgOgAACyACIAFBAWoiAUcNAAsgACgCAEEBRw0AIAAoAgQgCkcNAEEAIQYDQCAHIAhqIg0tAAAhAQJAIAZFBEAgAUEKRiABQQ1GciEGDAELAkAgAUE+RgRAQSAhASANQSA6AAAMAQsgAUEKRiABQQ1GciEGIAFBCmsOBAEAAAEACyABQSFJIQYLIAIgCEEBaiIIRw0ACwsgAyAJaiEDQQFqIQYCQAJAAkADQCACIgFFDQEgAUEBayICIAdqLQAAQSFJDQALQQAhAgNAIAIgB2oiCC0AAEEgSw0CIAEgAkEBaiICRw0ACwsgAEEcaiAEQZyzwAAQhAMMAQsgAEEcaiAEQZyzwAAQhAMgBSALOgA8IAUgBjYCOCAFIAo2AjQgBSADNgIwIAUgCTYCLCAFQQI6ACAgBUIBNwIYIAUgASACazYCFCAFIAg2AhAgBCgCACAFQRBqECkLIAUoAgQgB0EBQQEQUyAFQUBrJAALVQEBfyMAQTBrIgQkACAAQRxqIAIgAxCEAyAEIAFBMPwKAAAgAiAEIAMoAhARAQAgAEEAOgA0IAAgASgCICIANgIoIAEoAhwhASAEQTBqJAAgACABawulAwEEfyMAQRBrIgYkACAAQShqIAEgAiADEOkCIABBADoANCACIANPBEAgAUEBayEEIAMhAgJ/A0BBACACRQ0BGiACIARqIQUgAkEBayECAkAgBS0AAEEKaw4EAAEBAAELCyACQQFqCyICIAFqIQQCQAJAIAMgAmsiB0EDTQRAIAIgA2shAiABIANqQQFrIQUDQCACRQ0DIAJBAWohAiAFLAAAIAVBAWshBUEATg0ACwwBCyAEKAAAQYCBgoR4cQ0AQQQgBEEDakF8cSIBIARrIAEgBEYbIgIgB0EEayIBSQRAA0AgAiAEaigCAEGAgYKEeHENAiACQQRqIgIgAUkNAAsLIAEgBGooAABBgIGChHhxRQ0BCyAGQQRqIAAtAEkgBCAHEMYCIAYoAgghAUEAIQUgBigCDCIEBEAgASECA0AgBSACLAAAQb9/SmohBSACQQFqIQIgBEEBayIEDQALCyAAIAAoAjAgByAFa2o2AjAgBigCBCIAQYCAgIB4Rg0AIAAgAUEBQQEQUwsgBkEQaiQAIAMPC0EAIAMgAkGMs8AAEJkBAAsLACAAKAIAIAEQKQtcAQF/IwBBEGsiAiQAIAIgATYCDCACIAA2AghBECEAAn8DQCABBH8gAiACQQhqEPoCQQAgAi0AAEUNAhogAigCDAVBAAshASAAQQFrIgANAAsgAUULIAJBEGokAAurAQEBfwJAAkACQAJAIAFBAWsOBwIDAAMDAwEDCwJAAkAgAC0AAEEwaw4CAQAECyAALQABQS1HDQMgAC0AAkEwRiECDAMLIAAtAAFBLUcNAiAALQACQTFGDwsgAC0AAEExRw0BIAAtAAFBL0cNASAALQACQTJHDQEgAC0AA0EtRw0BIAAtAARBMUcNASAALQAFQS9HDQEgAC0ABkEyRg8LIAAtAABBKkYPCyACC3EBA38CQCABRQ0AIAAgAUEBayIDai0AACIEQTpHIARBLUdxRQRAIAMhAQsCQAJAAkAgAUEBaw4DAAMBAwsgAC0AAEH+AXFBMEcNAgwBCyAALQACQTJrDgQAAQEAAQsgACABQYS1wABBDxCvAyECCyACC64CAQN/AkADQCACIANGDQEgASADaiADQQFqIQMtAABBKmsiBEEQSw0AQQEgBHRBqYAEcUUNAAsCQCACQQNHBEAgAkEDSQ0BIAEvAABBz9oAcyABQQJqLQAAQc8Ac3INAQwCCyABLwAAIgQgAUECaiIDLQAAQRB0ckGw2sABRg0BIARBz9oAcyADLQAAQc8Ac3JFDQELQfB+IQMDQCACIANBiLjAAGooAgBGBEAgA0GEuMAAaigCACIFIAEgAhDHAUUNAgsgA0EQaiIDDQALQQAhBUEAIQQDQCAEIgNBkAFGDQEgA0EQaiEEIAEgAiADQfy2wABqKAIAIANBgLfAAGooAgAQrwNFDQALIANB9LbAAGoiASgCBCECIAEoAgAhBQsgACACNgIEIAAgBTYCAAt8AQJ/IwBBIGsiAyQAIANBCGogASACEPgCAkAgAygCCCIEBEAgAygCDCECDAELIANBFGogASACEPsCIAMgAygCGCIBIAMoAhwQ+AIgAygCBCECIAMoAgAhBCADKAIUIAFBAUEBEFMLIAAgBDYCACAAIAI2AgQgA0EgaiQAC7IBAQZ/AkAgASgCBCIERQ0AIAEoAgAiBS0AACIGQfsAa0H/AXFB5QFLDQACQANAAkAgAkGIusAAaigCACIDRQ0AIAJBhLrAAGooAgAiBy0AACAGRw0AIAMgBEsNACAFIAcgAxDHAUUNAgsgAkEMaiICQYAGRw0AC0EAIQIMAQsgASAEIANrNgIEIAEgAyAFajYCACACQYy6wABqLQAAIQNBASECCyAAIAM6AAEgACACOgAAC+YBAQV/IwBBEGsiAyQAIANBBGoiBCABIAIQmwFBACECIARBASADKAIIIAMoAgQiARtBACADKAIMIAEbELADIAMoAgghBSADKAIEIQcCQCADKAIMIgFFDQADQCACQQFqIQQgAiAFaiIGLQAAQSBGBEAgASAETQ0CIAJBf3MgAWohBCAGQQFqIQEDQCABLQAAIgZBIEcEQCACIAVqIAY6AAAgAkEBaiECCyABQQFqIQEgBEEBayIEDQALDAILIAQiAiABRw0ACyABIQILIAAgAjYCCCAAIAU2AgQgACAHNgIAIANBEGokAAtQAAJ/QQEgAEEwa0H/AXFBCkkNABpBASAAQV9xQcEAa0H/AXFBGkkNABpBACAAQSNrIgBB/wFxQTxLDQAaQoGKgKSAgICAECAArYinC0EBcQu7AQEDfwJAIAIEQANAAkACQCABLQAAIgNBIU8EQCACQQFGIgQNASADQcIBRw0BIAEtAAFBoAFHDQEgAkECayECIAFBAmohAQwCCyACQQFrIQIgAUEBaiEBDAELIAEgAkEBayIDai0AACIFQSFJBEAgAyECDAELAkAgBA0AIAVBoAFHDQAgAiIDQQJrIgIgAWotAABBwgFHDQQMAQsgAiEDDAMLIAINAAsLQQAhAwsgACADNgIEIAAgATYCAAvoAgEHfyMAQRBrIgMkACADQoCAgIAQNwIEQQEhBwJAA0ACQCADIAQ2AgwCQAJAAkAgAkEBTQRAIAJFDQEgAS0AACEFDAILIAEtAAAiBUHcAEcNAQJAIAEtAAEiBUEiRg0AIAVB3ABGDQAgAUEBaiEBIAJBAWshAkHcACEFDAMLIAJBAmshAiABQQJqIQEMAgsgACADKAIMNgIIIAAgAykCBDcCAAwECyACQQFrIQIgAUEBaiEBIAVBIkcNAEEiIQUgBEECSQ0AIAQgB2oiBkEBay0AAEEgRw0AIAZBAmstAAAQ/AJFDQAgB0EDayEJIAQhBgNAIAZBAkYNASAGIAlqIAZBAWshBi0AACIIEPwCDQALIAhB2wBGDQELIAMoAgQgBEYEQCADQQRqEBMgAygCCCEHCyAEIAdqIAU6AAAgBEEBaiEEDAELCyAAQYCAgIB4NgIAIAMoAgQgB0EBQQEQUwsgA0EQaiQAC34BAn8gACABKAIAIgQ2AgAgACABKAIINgIIIAAgASgCDCIFNgIMIAAgAS0AEDoAECAAIAMgBGoiBDYCBEEAIQAgAwRAA0AgACACLAAAQb9/SmohACACQQFqIQIgA0EBayIDDQALCyABQQA6ABAgASAENgIAIAEgACAFajYCDAugCAEGfyMAQTBrIgUkAAJAAkACQAJAAkAgASACEPUCRQRAIAIhAyACQQJJDQQgASACQQFrIgRqLQAAQc4ARw0EIAEgAkECayIDai0AACIHQSFrIgZBHk0NAQwCCyAAIAEgAhCDAwwEC0EBIAZ0QYGIgIAEcQ0BCyAHQc8ARg0AIAdB1ABGDQEgAiEDIAdBMmtB/wFxQQVLDQELIAQhAwsgBUEkaiABIAMQmwFBASAFKAIoIAUoAiQiAxsiB0EAIAUoAiwgAxtqIQQCQAJAAkACQANAIAQiCCAHRgRAQQAhBgwCCyAIQQFrIgQsAAAiA0EASARAIANBP3ECfyAIQQJrIgQtAAAiBsAiA0FATgRAIAZBH3EMAQsgA0E/cQJ/IAhBA2siBC0AACIGwCIDQUBOBEAgBkEPcQwBCyADQT9xIAhBBGsiBC0AAEEHcUEGdHILQQZ0cgtBBnRyIQMLAkAgA0Ewa0EKSQ0AIANB3///AHFBwQBrQRpJDQAgA0EpRg0AIANBkAhrQcAASQ0AIANB1MwAa0ELSw0BCwsgCCAHayIGIAJLDQELIAEgBmohA0EAIQQCQCACIAZrIghFDQADQCADIARqLQAAQS5HDQEgCCAEQQFqIgRHDQALIAghBAsgAyAEaiEDIAggBGsiBEUNAQNAIAMtAABBCHJBK0cNAyADIAQQ9QINAyADQQFqIQMgBEEBayIEDQALDAELIAYgAiACQbixwAAQmQEAC0EAIQQLIAUgBDYCGCAFIAM2AhQCQAJAAkACQAJAAkAgAyAEEPUCRQRAQQAhBgJAIAJFDQAgAUEBayEEIAIhAwNAIAMgBGotAAAiB0E/RyAHQSFHcUUEQCADQQFrIgMNAQwCCwsgAiADSQ0CIAMhBgsgBSACIAZrIgQ2AhggBSABIAZqIgM2AhQgASEHCwJAIAZFDQAgByAGQa+4wABBKhCvAw0AAkACQCACIAZNBEAgBUEEOgAkDAELIAEgBmotAAAgBUEEOgAkQS5GDQELIAIgBGshBiACIARJDQMgASEHCyAAIAVBJGogByAGEIEDCyAERQRAQQAhAQwGCyADLQAAQStHDQQgA0EBaiIBIARBAWsiAhD1AkUNBCAFIAI2AiAgBSABNgIcIAVBEGogBUEUahD6AiAFLQARIQIgBS0AECAFQQhqIAVBHGoQ+gJFBEAgBSgCGCEBDAQLIAUoAhghASAFLQAIQQFxRQ0DIAUgBS0ACToAJiAFIAI6ACUgBUEGOgAkIAQgAWshAiABIARLDQIgACAFQSRqIAMgAhCBAwwDCyADIAIgAkHIscAAEJkBAAtBACAGIAJB2LHAABCZAQALQQAgAiAEQeixwAAQmQEACyAFKAIUIQMMAQsgBCEBCyAAIAMgARCDAwsgBUEwaiQAC2QBA38jAEEwayIEJAAgACgCACAAKAIEIQYgBEEcaiAAQQhqIAIgAxD/AiAEQgE3AgggBCADNgIEIAQgAjYCACAEIAEpAgA3AhAgBCABKAIINgIYIAQgBigCEBEBACAEQTBqJAALmwoCCH8CfiMAQUBqIgQkACAEIAI2AiggBCABNgIkAkAgAkUEQAwBCyACIQMDQCAEKAIkLAAAQQBODQEgBEEgaiAEQSRqEPoCIAQoAighAyAELQAgRQ0BIAMNAAsLAkACQCACIANNDQAgASACEPUCDQAgASACIANrIgYQ9QJFDQAgBEEsaiAAQQhqIAEgBhD/AiAAIAQoAiQgAxCCAyAAIAEgBhCDAwwBCyACQQFqIQMDQAJAIANBAUYEQEEAIQYMAQsgASADaiADQQFrIgYhA0ECay0AAEEuRg0BCwsgBEEYaiABIAYQ+AICQAJAIAQoAhgNAAJAIAJFBEBBACEFIAEhBgwBC0EAIQUCQANAIAEgBWotAABBOmtB/wFxQfYBSQ0BIAIgBUEBaiIFRw0ACyACIQULIAIgBWshCCABIAVqIQYCQAJAAkACQAJAAkAgBQRAQQAhAwJAA0AgASADai0AAEEwayIHQf8BcUEKTw0BQv////8PIAtCCn4gB61C/wGDfCILIAtC/////w9aGyELIAUgA0EBaiIDRw0ACyALpyEJCyAIDQEgBQ0CDAYLIAhFDQULQQAhBwJAA0AgBiAHai0AAEEuRw0BIAggB0EBaiIHRw0ACyAIIQcLIAdFDQYgBiAHaiEGIAggB2siA0UNAiACIAUgB2prIQhBACEFAkADQCAFIAZqLQAAIgpBLkcEQCAKQTprQf8BcUH2AUkNAgsgCCAFQQFqIgVHDQALIAMhBQsgBQRAIAUgBmoiCCAGIAhBAWstAABBLkYiCBshBiADIAVBACAIG2shAwsgBCAHNgI0IAQgCTYCMCAEQQM6ACwgAiADayEFIAIgA0kNASAFIQIMAwsgAS0AAEEwRg0FDAQLQQAgBSACQYiywAAQmQEACyAEIAc2AjQgBCAJNgIwIARBAzoALEEAIQMLIAAgBEEsaiABIAIQgQMMAwtBACEFCyAEQRBqIAEgBRCHAiAEKAIQDQBBACEDIARBADYCNCAEIAk2AjAgBEEDOgAsIAAgBEEsaiABIAIQgQMMAQsgAiEDIAEhBgsgBEEIaiAGAn8DQEEAIAMiAkUNARogAkEBayIDIAZqLQAAQS5GDQALIANBAWoLIgEQ+AICQAJAIAQoAggiA0UEQEEAIQMDQCABIANBoLXAAGooAgBGBEAgA0GctcAAaigCACAGIAEQxwFFDQMLIANBDGoiA0EYRw0ACwJAIAEEQCAGLQAAQSRGDQELIAAgBiABEIADDAQLIAFBAWsiBUUNAkEBIQMCfwNAIANBAWsgAyAGai0AAEE6a0H/AXFB9gFJDQEaIAIgA0EBaiIDRw0ACyAFCyICRQ0CIAUgAmshByAGQQFqIAJqIQhCACELQQAhAwNAIAMgBmpBAWotAABBMGsiCUH/AXFBCUsNA0L/////DyALQgp+IAmtQv8Bg3wiDCAMQv////8PWhshCyACIANBAWoiA0cNAAsgDEKAAloNAiACIAVHBEAgCC0AAEHfAXFBwQBrQf8BcUEZSw0DCyAEQQU6ACwgBCALPAAtIAAgBEEsaiAGIAEgB2sQgQMgACAIIAcQgAMMAwsgBCgCDCECIAQgAzYCMCAEQQo6ACwgBCACNgI0IAAgBEEsaiAGIAEQgQMMAgsgBEEHOgAsIAQgA0GYtcAAai0AADoALSAAIARBLGogBiABEIEDDAELIARBjAo7ASwgACAEQSxqIAYgARCBAwsgBEFAayQAC5MBAQN/IwBBIGsiAyQAIAMgAjYCECADIAE2AgwCQANAAkAgA0EIaiADQQxqEPoCIAMtAAhFDQAgAy0ACSEEIANBBToAFCADIAQ6ABUgAiADKAIQIgRrIQUgAiAESQ0CIAAgA0EUaiABIAUQgQMgAygCDCEBIAQhAgwBCwsgA0EgaiQADwtBACAFIAJB+LHAABCZAQALtwEBBn8jAEEgayIEJAAgACgCCCIGBEAgBkEFdCEHIAAoAgQiBUEIaiEDIARBDGohCANAIAggA0EUaigCADYCECAIIANBBGr9AAIA/QsCACAEIAI2AgggBCABNgIEIARBBGogA0EEaygCACADKAIAEIIDIANBIGohAyAHQSBrIgcNAAsgAEEANgIIA0AgBSgCACAFQQRqKAIAQQFBARBTIAVBIGohBSAGQQFrIgYNAAsLIARBIGokAAuWAwEGfyMAQRBrIgQkAEEBIQIgBEEEaiABQQBBAUEBEFggBCgCCCEFAkACQCAEKAIEQQFHBEAgBCgCDCEDIAFFDQIgAQRAIAMgACAB/AoAAAtBACECAkADQAJAIAIgA2osAAAiAEEASA0AIABBMGtB/wFxQQpJDQAgAEHfAHFBwQBrQf8BcUEaSQ0AIAJBAWoiACABTw0CIAJBf3MgAWohBiAAIANqIQADQAJAAkAgACwAACIBQQBIDQAgAUEwa0H/AXFBCkkNACABQd8AcUHBAGtB/wFxQRlLDQELIAIgA2ogAToAACACQQFqIQILIABBAWohACAGQQFrIgYNAAsMAgsgASACQQFqIgJHDQALIAEhAgsCQAJAIAJBBUkEQCACIQAMAQsgAyACQQVrIgBqQQVB3MHAAEEFEK8DRQ0BCyAAIgJFDQILIAMgAkHhwcAAQegBEK8DDQFBA0EEIAMgAkHJw8AAQdoBEK8DGyECDAILIAQoAgwhByAFEGQAC0EBIQILIAUgA0EBQQEQUyAEQRBqJAAgAgtjAQJ/IwBBIGsiBCQAIAAgAUsEQCAEQQxqIgAgASACIAMQrQMgBEECNgIcIAQgADYCGCAEQeeKwAAgBEEYahBhIAQoAgwgBCgCEEEBQQEQU0EVIAQQ3QEhBQsgBEEgaiQAIAULagECfyAALQAYIABBADoAGEUEQCAAEIoDIAAoAgghBAJAIAAoAgxFBEAgBCEDDAELIAAoAgAgBEYEQCAAEBMLIAAgBEEBaiIDNgIIIAAoAgQgBGpBIDoAAAsgACADNgIQCyAAIAEgAhCJAws7AQF/IAAQigMgACgCCCIBIAAoAgBGBEAgABATCyAAQQA2AgwgACABQQFqNgIIIAAoAgQgAWpBCjoAAAtvAQN/IAIEQCAAKAIIIQMDQCABLQAAIQQgACgCACADRgRAIAAQEwsgAUEBaiEBIAAgA0EBaiIFNgIIIAAoAgQgA2ogBDoAACAAIAAoAhQgBMBBv39KIARB7wFLamo2AhQgBSEDIAJBAWsiAg0ACwsLkgIBBX8gACgCFCEEIABBADYCFAJAAkAgBEUNAAJAIAAoAgwiAUUEQCAAKAIIIQEgACgCECEDDAELIAAgASAEakEBaiIBNgIMIAFB0ABJDQEgACgCECIDQQFrIgIgACgCCCIBSQRAIAAoAgQgAmpBCjoAAAwBCyACIAFBkK/AABCVAQALIAAgBDYCDCABIANNDQEgACgCBCICIANqLQAAIgVBJUcgBUHbAEdxDQAgACgCACABRgRAIAAQEyAAKAIEIQIgACgCDCEECyACIANqIQIgASADayIDBEAgAkEBaiACIAP8CgAACyAAIARBAWo2AgwgACABQQFqNgIIIAJBIDoAAAsPCyADIAFBoK/AABCVAQALNgECfyABBEADQCACIAAtAAAiA0HvAUtqIAPAQb9/SmohAiAAQQFqIQAgAUEBayIBDQALCyACC40CAQZ/IAAoAhQiBiABSwRAIAAoAhAgAUEUbGogAkH/AXEiCEECdGooAgAiByAAKAIIIgVJBEAgACgCBCICIAdBDGxqIgkoAgQhCiAJIAU2AgQgACgCACAFRgRAIAAQTyAAKAIUIQYgACgCBCECCyAAIAVBAWo2AgggAiAFQQxsaiICIAM7AQggAiAKNgIEIAIgBDYCACABIAZJBEAgCEECdCECIAAoAhAgAUEUbGohAANAAkAgAkEQRwRAIAAgAmoiASgCACAHRw0BIAEgBTYCAAwBCyAFDwsgAkEEaiECDAALAAsgASAGQZiwwAAQlQEACyAHIAVB6K/AABCVAQALIAEgBkGIsMAAEJUBAAuqCgEPfyMAQdAAayIFJAAgBUEQaiACQQFqQQBBBEEMEFggBSgCFCEGIAUoAhBBAUcEQCAFKAIYIghBADsBCCAIQgA3AgAgBUIENwIgIAUgCDYCFCAFIAY2AhAgBUIBNwIYIAVBHGoiDxBSIAUoAiAiB/0MAAAAAAAAAAAAAAAAAAAAAP0LAgAgB0EANgIQIAVBATYCJCAFIAQ2AiwgBSADNgIoIAIEQCABIAJBAXQiDWohEEEAIQYDQCAGIQggBSgCJCIOQQFrIQogDCIGQQFqIQwCQAJAAkACQAJAAkACQAJAAkAgAS8BACILQYCAAmsOAwECAAMLIAVBEGogCkEAQQIgCRtBgoACIAQgBSgCLGsQjAMaIAVBCGogBUEoahCOAwwGCyACIAZNDQJBAiEHA0BBASEGIAcgDUYNByABIAdqIAdBAmohBy8BACILQYKAAk8NAAsgC8FBAEgNBiAORQ0DIAUoAiAgCkEUbGooAhAhCiAFQYGAAjsBNCAFIAs7ATIgBUGAgAI7ATAgBUEwaiEHQQAhBgNAIAVBQGsgBmogBUEQaiAKQQMgBy8BAEEAEIwDNgIAIAdBAmohByAGQQRqIgZBDEcNAAsgBSgCRCEJIAUoAkAhCyAFKAIkIgcgBSgCHEYEQCAPEFILIAUoAiAgB0EUbGoiBiAKNgIQIAYgCTYCDCAGIAk2AgggBiAJNgIEIAYgCzYCAEEBIQkgBSAHQQFqNgIkDAULQQAhBiAIQQFxDQVBASAKIApBAU0bIgggDksNBSAFIAg2AiQMBQsCQCALQf+BAk0EQCAJQQAhCUUNAQwFCyAFQRBqIApBASALQQAQjAMaDAQLQQAhByAFQRBqIApBAyALQQAQjAMhBgNAIAVBQGsgB2ogBjYCACAHQQRqIgdBEEcNAAsgBSAF/QACQP0LAzAgCiAFKAIkIgZPDQIgBSgCICAKQRRsaiIGIAX9AAMw/QsCACAGIAo2AhAMAwsgDCACIAJByK/AABCZAQALIApBAEH4r8AAEJUBAAsgCiAGQdivwAAQlQEACyAIIQYLIA1BAmshDSABQQJqIgEgEEcNAAsgBSgCICEHCyAFKAIUIQIgBSgCECEMIAUoAhghASAFKAIcIAdBBEEUEFMgBUEQaiABQQBBAkECEFggBSgCFCEGAkACQAJAAkAgBSgCEEEBRwRAIAUoAhghCSAFQUBrIARBAEEBQQEQWCAFKAJEIQggBSgCQEEBRg0BIAVBADYCJCAFIAUoAkg2AiAgBSAINgIcIAVBADYCGCAFIAk2AhQgBSAGNgIQIAFFDQIgAigCBCIHBEAgBUEcaiEJA0AgASAHTQ0FIAIgB0EMbGoiBi8BCCEHIAUoAhgiCCAFKAIQRgRAIAVBEGoQTAsgBSgCFCAIQQF0aiAHOwEAIAUgCEEBajYCGCAGLwEIQYKAAkYEQCAEIAYoAgAiCEkNByAFIAQgCGs2AkQgBSADIAhqNgJAIAUgBUFAaxCOAyAJIAUoAgAgBSgCBEEBEMUCIAUoAiQiCCAFKAIcRgRAIAkQEwsgBSgCICAIakEAOgAAIAUgCEEBajYCJAsgBigCBCIHDQALCyAAIAUpAiA3AhAgACAF/QACEP0LAgAgDCACQQRBDBBTIAVB0ABqJAAPCyAFKAIYIREgBhBkAAsgBSgCSCESIAgQZAALQQBBAEGosMAAEJUBAAsgByABQbiwwAAQlQEACyAIIAQgBEHIsMAAEJkBAAsgBSgCGCETIAYQZAALbQEDfyABKAIAIQQCQCABKAIEIgNFDQADQCACIARqLQAARQ0BIAMgAkEBaiICRw0ACyADIQILIAFBACADIAJBf3NqIAIgA0YiAxs2AgQgAUEBIAIgBGpBAWogAxs2AgAgACACNgIEIAAgBDYCAAv8AgIDfwF7IwBBkAFrIgMkAAJAAkACQAJAIAJB//8DcSIFQYCAAmsOAgABAgsgAyABQfgA/AoAACABKAKAASICIAEoAnhGBEAgAUH4AGoQTQsgASgCfCACQfgAbGogA0H4APwKAAAgASACQQFqNgKAASABLQAaIQIgAUEHOgAaIAJBB0YNAiABLwEAIQUgAyACOgCKASADIAEtAB86AI8BIAMgASgAGzYAiwEgAyAB/QADCP0LA3ggAyABLwEYOwGIASABQSBqIAUgA0H4AGoQogMMAgsgASgCgAEiAkUNASABIAJBAWsiAjYCgAEgASgCfCACQfgAbGoiAi0AdyIFQQJGDQEgASACQfcA/AoAACABIAU6AHcMAQsgBUGA4AFLDQAgAEEEaiABQSBqIgQgAhCgAiAB/QADWCEGIAEvAXQhBSAEIAIQngMhBCABIAU7ARggASAG/QsDCCABIAI7AQAgASAEOgAaQQEhBAsgACAENgIAIANBkAFqJAAL/AQBDH8jAEHgAGsiAiQAIAAoAgAiBygCAEUEQCAAKAIEIQMgACgCCCgCACEIAn8CQCABKAKEASILRQ0AIAEoAoABIgAoAgAtADFBFUcNACACIAA2AkAgAkEINgJYIAIgAkFAazYCVCACQRhqIgBByI7AACACQdQAahBhQRUgABDdAQwBCyACQdQAaiABKAJcIAEoAmAQmwEgAkEAOwE8IAJBADYCNCACQQA2AiwgAkEANgIkIAJBADYCGCACQQAgAigCXCACKAJUIgQbIgA2AjggAiAANgIoIAIgADYCICACQQE6ADAgAkEBIAIoAlggBBs2AhwCQCADKAIIIgAEQCAAQQR0IQQgAygCBCEAA0AgAEEMaigCACEJIABBCGooAgAhDCAAQQRqKAIAIQogACgCACEDIAJBEGogAkEYaiIFEB0CQAJAIAIoAhAiDUUNACACKAIUIAJBCGogBRAdIAIoAggiBUUNACADRQ0EIApHDQQgAigCDCANIAMgChDHAQ0EIAlHDQQgBSAMIAkQxwFFDQEMBAsgAw0DCyAAQRBqIQAgBEEQayIEDQALCwJAIAgEQCALDQEgASAIEJwDRQ0BC0EADAILQQFBywAQywMiAARAIABBnK7AAEHLAPwKAAAgAkHLADYCXCACIAA2AlggAkHLADYCVEEWIAJB1ABqEN0BDAILQQEQZAALIAJB1ABqIgEgACgCACAAKAIEEK4DIAJBAjYCUCACIAE2AkwgAkFAayIAQc6bwAAgAkHMAGoQYiACKAJUIAIoAlhBAUEBEFNBFiAAEN0BCyEAIAcoAgAiAQRAIAEQjQELIAcgADYCAAsgAkHgAGokAAtiAQF/IwBBEGsiAyQAIAJBBk0EQEEGIAJBjK7AABCVAQALIANBCGogASgCaCABKAJsEJQDIAMoAgwhAiAAIAMoAggiAUHjpMAAIAEbNgIAIAAgAkEBIAEbNgIEIANBEGokAAubBAEHfwJAIAAoAggiCEEGSwRAIAhBB2shCSAAKAIEIgpB8ABqIQsCQAJ/AkADQCACIAYgCmoiB0EEaigCAEYEQCAHKAIAIAEgAhDHAUUNAgsgBUEBaiEFIAZBEGoiBkHwAEcNAAtBACEGAkACQAJAIAhBB2sOAgACAQsgCCEFQQAMAwsDQCAJQQF2IgcgBmoiBSAGIAsgBUEEdGoiBSgCACABIAUoAgQiBiACIAIgBksbEMcBIgUgBiACayAFG0EASBshBiAJIAdrIglBAUsNAAsLIAsgBkEEdGoiBSgCACABIAUoAgQiByACIAIgB0sbEMcBIgUgByACayAFG0EfdiAGakEHaiEFCwJAIAUgCE8NACAKIAVBBHRqIgcoAgQgAkcNACAHKAIAIAEgAhDHAUUNAgsgBSAISw0DIAUgCEkLIQcgACgCACAIRgR/IAAQUSAAKAIEBSAKCyAFQQR0aiEGAkAgB0UNACAIIAVrQQR0IgVFDQAgBkEQaiAGIAX8CgAACyAGIAQ2AgwgBiADNgIIIAYgAjYCBCAGIAE2AgAgACAIQQFqNgIIDwsgByAENgIMIAcgAzYCCA8LQfjswQBBE0HYrcAAEJYBAAsjAEEgayIAJAAgACAINgIMIAAgBTYCCCAAIABBDGqtQoCAgIAQhDcDGCAAIABBCGqtQoCAgIAQhDcDEEHzn8AAIABBEGpB6K3AABCWAQALJAEBfyABKAKEAUUEQCABIAAoAgQQnAMhAgsgACgCACACOgAAC4ABAQN/IwBBMGsiAyQAIANBrKvAAP0AAgD9CwIgIANBnKvAAP0AAgD9CwIQAkADQCACIANBCGogBWoiBEEMaigCAEYEQCAEQQhqKAIAIgQgASACEMcBRQ0CCyAFQQhqIgVBIEcNAAtBACEECyAAIAI2AgQgACAENgIAIANBMGokAAtZAQF/IwBB4AtrIgUkACAFQQA7AYAGIAUgAv0AAgD9CwPwBSAFIAVB8AVqIgIQ4AIgBSAAIAEgAyAEEN4CIAIgBUHwBfwKAAAgAiADIAQQ3wIgBUHgC2okAAvfAQEDfyMAQdAAayICJAAgAkHEAGogASgCXCABKAJgEJsBIAJBADsBQCACQQA2AjggAkEANgIwIAJBADYCKCACQQA2AhwgAkEAIAIoAkwgAigCRCIDGyIBNgI8IAIgATYCLCACIAE2AiQgAkEBOgA0IAJBASACKAJIIAMbNgIgIAJBEGogAkEcaiIDEB0CQCACKAIQRQ0AIAJBCGogAxAdIAIoAggiAUUNACACIAEgAigCDBCUAyACKAIEIQEgAigCACEECyAAKAIAIgAgATYCBCAAIAQ2AgAgAkHQAGokAAvbAwEIfyMAQRBrIgMkAEEBQYAQEMsDIgUEQCADQQA2AgwgAyAFNgIIIANBgBA2AgQCQCACRQ0AIAEgAkEEdGohCEHnrsAALwAAIQlB6a7AAC0AACEKA0AgAygCBCAERgR/IANBBGoQEyADKAIIBSAFCyAEakHbADoAACADIARBAWo2AgwgA0EEaiIFIAEoAgAiAiACIAEoAgRqEBIgBUECEF8gAygCCCICIAMoAgwiBGpBoMQAOwAAIAMgBEECaiIENgIMIAEoAgwiBgRAIAEoAgghBQNAIAUtAAAiB0EiRyAHQdwAR3FFBEAgAygCBCAERgR/IANBBGoQEyADKAIIBSACCyAEakHcADoAACADIARBAWoiBDYCDAsgAygCBCAERgRAIANBBGoQEwsgBUEBaiEFIAMoAggiAiAEaiAHOgAAIAMgBEEBaiIENgIMIAZBAWsiBg0ACwsgA0EEaiIGQQMQXyADKAIIIgUgAygCDCICaiIEIAk7AAAgBCAKOgACIAMgAkEDaiIENgIMIAFBEGoiASAIRw0ACyAEIAMoAgRHDQAgBhATIAMoAgghBQsgACADKQIENwIAIAQgBWpBCjoAACAAIARBAWo2AgggA0EQaiQADwtBARBkAAuBAwINfgR/IAEpAygiBCABKQMgIgWDIQogBSAEQn+FgyELIAQgBUJ/hYMhDCABLQBJIRAgAS0ASCERIAEpAzghDSABKQMIIQYgASkDACEOIAEpAzAhByABKQMYIQggASkDECEJA0AgByECAkACQAJAAkACQAJAIA9BAWsOBQECAwQFAAsgCSECDAQLIAghAgwDCyALIQIMAgsgDCECDAELIAohAgsgAkIAUgRAIA9BCnRBgLzBAGohEgNAIAMgEkGABEEAIAYgAnoiA4hCAYNQG2ogA6dBA3RqKQMAhSEDIAJCAX0gAoMiAkIAUg0ACwsgD0EBaiIPQQZHDQALIAAgAzcDSCAAIA03AzggACAHNwMwIAAgBDcDKCAAIAU3AyAgACAINwMYIAAgCTcDECAAIAY3AwggACAONwMAIAAgAS0ASzoAVyAAIAEtAEoiDzoAViAAIAEoAkA7AVQgAEIBIBCthkIAIBFBAXEbNwNAIAAgDyABKAJEQQF0ckECazYCUAtKAQF/IAEoAlQgASgCYEEAIAEoAmQiAxtBACACG0EAIAMbIAEoAlgbIgIEQCACEKoDIQEgAEECOgBXIAAgATYCAA8LIAAgARCYAwvJBAMDew9+BH8gACkDECIHIAAgAUEDdGopAwAiBiABQQFzIhdBCXQgAkH/AXFBA3RqKQO4+ECDgyEIAkAgBiAAKQMwIgaDIgtQDQAgCFANACAAKQMYIAt6IgmnIhZBA3QiFSkDuIBBgyABQQl0IBVqKQO4+EAgB4OEIBUpA7jwQCAGg4QhCyACQQdxIRggCUI4gyEMIAApAwggACkDAIQhDUIBIAKthiEOIBZBB3FBgIBAayECIBZBBnRBwIzBAGohASAAKQMoIg8gFSkDuIRBgyEQIAApAyAiESAVKQO4iEGDIRIgACAXQQN0aikDACETIAghBwNAIA1CASAHeiIGp0E4cSAYcq0iCoZCASAGhiIUhEJ/hYMgDoQhCSALIQYgE0J+IAqJgyIKIBKDQgBSBEAgAf0ABCAiBCAJ/RIgA/0NAAECAwQFBgcHBgUEAwIBACID/U4gAf0ABAAiBf3RASAD/VEgBP1OIAH9AAQQIgQgA/1OIAX90QEgA/1RIAT9Tv1QIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgEYMgBoQhBgsgB0IBfSAHgyEHIAhCACAUIAogEINCAFIEfiACIAkgDIinQQJ0QfgDcWoxAAAgDIYgAf0ABDAiAyAJ/RIgA/0NAAECAwQFBgcHBgUEAwIBACIE/U4gAf0ABAD90QEgBP1RIAP9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAPgyAGhAUgBgsgCoNQG4UhCCAHQgBSDQALCyAICzcCAX4BfyABKQNAIgJQBH9BAAUgASABLQBWIAJ6pyIDEJoDQgBSCyEBIAAgAzoAASAAIAE6AAALrAIBBX8jAEEQayIDJAACQCAAKQNIIAEpA0hSDQBBECECA0AgACACaikDACABIAJqKQMAUiIFRQRAIAJBMEcgAkEIaiECDQELCyAFDQBBACECA0AgACACaikDACABIAJqKQMAUiIFRQRAIAJBCEcgAkEIaiECDQELC0EAIQQgBQ0AIAAtAFYgAS0AVkcNACAAKQM4IAEpAzhSDQAgA0EIaiAAEJsDIAMtAAkhBSADLQAIIQYgAyABEJsDIAMtAAAhAgJAIAYEQCACIAUgAy0AAUZxDQEMAgsgAkEBcQ0BCyAALwFUIAEvAVRHDQBB/pPr3AMgACgCUEEBdiIAIABB/pPr3ANPG0H+k+vcAyABKAJQQQF2IgAgAEH+k+vcA08bRiEECyADQRBqJAAgBAvMAQIEfgJ/IAApA0hCAEKJip75qtWJ63ggAC0AViIFG4UhASAAKQM4IgJCAFIEQCAAKQMwIQMDQCABQQJBACACeiIBQgdWIgYbIAMgACAGQQN0aikDAIMiBEIAUiAEeiABVnFyQQN0KQOA7EGFIQEgAkIBfSACgyICQgBSDQALCwJAIAApA0AiAlANACAAKQMQIAAgBUEDdGopAwAgBUEBc0EJdCACeqciAEEDdGopA7j4QIODUA0AIABBB3FBA3QpA8C7QSABhSEBCyABC4UGAwp+B38CeyABQT9xIQ0gAC0AViEOAn8gAUH//wNxQYAgTwRAIAFBgOADcUEMdkEBayIMQQRPBEAgACABEKADQf8BcQ8LIA2tIQYgDEEBagwBC0EFQQYgACkDKCIDIAApAyAiBIMiAiAAKQMwIgiEIA2tIgaIQgKGQgSDIAMgBIUgBohCAYZCAoOEIgQgACkDGCACIAOFhCAIhCAGiEIBg4QiA6cgA0IGWhsgBEIGURsLIQwgACkDECIJQgEgBoYiCIMhBUIBIAFBBnZBP3EiEK0iBIYiAyAAIA5BAXNBAXEiAUEDdGopAwCDUAR/QQYFQQVBBiAAKQMoIgIgACkDICIHgyIKIAApAzAiC4QgBIhCAoZCBIMgAiAHhSAEiEIBhkICg4QiByAAKQMYIAIgCoWEIAuEIASIQgGDhCICpyACQgZaGyAHQgZRGwshDyAAIAE6AFYgACAAKAJQQQFqIgFBfyABGzYCUCAAAn8gBVAEQCAMQQp0IhEhEkH//wMgAC8BVEEBaiIBIAFB//8DTxtBACAPQQZGGwwBCyAMQQp0IRFBAAs7AVQgACARQQBBgAQgDkEBcSIBGyIOaiAQQQN0aikDgLxBIAApA0ggDiASaiANQQN0aikDgLxBhYUiAjcDSCAPQQZHBEAgAEHAAEEAIAEbIBByQQN0IA9BCnRyKQOAvEEgAoU3A0gLIAAgACkDACIFIANCf4UiB4MgBSADIAiEIgKFIAEbNwMAIAAgACkDCCIFIAKFIAUgB4MgARs3AwggACACQn+FIgUgACkDMIMgA0IAIAxBBUYiDRuENwMwIABCAEKAAiAEhiADQgiIIAEbIAhCCIhCgAIgBoYgARuDIAwbNwNAIAAgAEEYaiAJ/RL9VwMAASAF/RIiE/1OIAxBBXQiDP0ABKDqQCAD/RIiFP1O/VD9CwMQIAAgAP0AAyAgE/1OIAz9AASw6kAgFP1O/VD9CwMgIAAgACkDOEKAgICAgICAgH9C/wEgARtCACANGyAChEJ/hYM3AzggDwuaAQEBfyMAQeAAayIDJAAgAyABKQMwNwM4IAMgAf0AAyD9CwMoIAMgAf0AAxD9CwMYIAMgAf0AAwD9CwMIIAMgAf0AAzj9CwNAIAMgASkDSDcDUCADIAEoAlA2AlggAyABLwFUOwFcIAMgAS0AVjoAXiADIAEtAFc6AF8gA0EIaiIBIAIQngMaIAAgAUHYAPwKAAAgA0HgAGokAAuFAgIFfwF+IABCADcDQCAAIAAtAFYiA0EBcyIEOgBWIAAgACgCUEEBaiICQX8gAhs2AlAgAEH//wMgAC8BVEEBaiICIAJB//8DTxs7AVQgACADIAEQoQNBBiECAkACQAJAIAFBgOADcSIFQQx2QQVrDgIAAQILIAAgACkDOEL//////////wBCgH4gAxuDNwM4QQYPC0EAIQIgAEEAOwFUIABCASABQQZ2IgZBB3EgAUE4cXIgBkE/cSAFQYDAAUYbIgGthiIHIAApAxCFNwMQIAAgBEEDdGoiBCAEKQMAIAeFNwMAIAAgACkDSEHAAEEAIAMbIAFyQQN0KQOAvEGFNwNICyACC7AEAgZ/An4gAkE/cSEEIAJB//8DcSIDQQZ2IghBP3EhBQJAAkACQAJAAkACQAJAAkAgA0EMdiIDQQFrDgYHAAECAwUEC0ECIQMMBQtBAyEDDAQLQQQhA0EBIQdBfyEGDAQLIABCASACQThxIgNBBkECIAhBB3EgAkEHcUsiAhtyIgathkIBIASthoUiCSAAKQMwhTcDMCAAQgFBBUEDIAIbIANyIgKthkIBIAWthoUiCiAAKQMohTcDKCAAIAFBA3RqIgMgAykDACAJhSAKhTcDACAAQQBBgAQgARsiAUGA1MEAaiIDIAVBA3RqKQMAIAMgAkEDdGopAwCFIAApA0ggAUGA5MEAaiIAIAZBA3RqKQMAIAAgBEEDdGopAwCFhYU3A0gLDwsgAEIBIAWthkIBIASthoUiCSAAKQMQhTcDECAAIAFBA3RqIgIgAikDACAJhTcDACAAIAApA0hBgLzBAEGAwMEAIAEbIgAgBUEDdGopAwAgACAEQQN0aikDAIWFNwNIDwsLIABCASAErYYiCSAAKQMQhTcDECAAIAFBA3RqIgIgAikDACAJhSIKNwMAIAAgACkDSEGAvMEAQYDAwQAgARsiASAEQQN0aikDAIU3A0ggAEEQaiAGQQN0aiADQQN0aiIEQgEgBa2GIgkgBCkDAIU3AwAgAiAJIAqFNwMAIAAgACkDICAJQgAgBxuFNwMgIAAgACkDSCABIANBCnRqIAVBA3RqKQMAhTcDSAufBAIFfwV+IAAtAFYiBUEBcyEGAkACQAJAIAFB//8DcUGAIE8EQCAAIAYgARChAwwBC0EFQQYgACkDKCIJIAApAyAiCoMiCyAAKQMwIgyEIAFBBnZB/wdxIgetIgiIQgKGQgSDIAkgCoUgCIhCAYZCAoOEIgogACkDGCAJIAuFhCAMhCAIiEIBg4QiCacgCUIGWhsgCkIGURsiBCAEQQNLayIDQQVPDQEgACADQQN0aiIDQgEgAa2GQgEgCIaFIgggAykDEIU3AxAgACAGQQN0aiIDIAMpAwAgCIU3AwAgACAAKQMgIAhCACAEQQRGG4U3AyAgACAAKQNIIARBCnRBgARBACAFG3JBgLzBAGoiBCABQT9xQQN0aikDACAEIAdBA3RqKQMAhYU3A0gLIAItABIiBEEGRwRAIAQgBEEDS2siA0EFTw0CIAAgA0EDdGoiA0IBIAFBBnYiB0EHcSABQThxciAHQT9xIAFBgOADcUGAwAFGGyIBrYYiCCADKQMQhTcDECAAIAVBA3RqIgMgAykDACAIhTcDACAAIAApAyAgCEIAIARBBEYbhTcDICAAIAApA0hBAEHAACAFGyABckEDdCAEQQp0cikDgLxBhTcDSAsgACAGOgBWIAAgAi8BEDsBVCAAIAL9AAMA/QsDOCAAIAAoAlAiACAAQQBHazYCUA8LIANBBUHg68AAEJUBAAsgA0EFQeDrwAAQlQEAC9YDAwR/BX4BeyMAQeAAayIBJAAgAEEAEKUDIAAtAEohAiAAKQMAIQYgACkDCCEJIAApAxAhBSAA/QADGCEKIAApAyghByABIAApAzAiCDcDOCABIAc3AzAgASAK/QsDICABIAU3AxggASAJNwMQIAEgBjcDCCABIAI6AEIgBUL/gYCAgICAgH+DIgVCAFIEQANAIAEgBXoiBzwAQyABQQ82AkwgASABQcMAajYCSCAAQQFBASAHp0Gqm8AAIAFByABqEKcDIAVCAX0gBYMiBUIAUg0ACwsCQCAGIAkgAkEBcSIEGyAIgyIFUA0AIAEgBXqnIgM6AEQgCCADQQN0KQO48ECDIAFBCGogAyAEENcBIgWDIgZCAFIEQCABIAZ6IgY8AEUgAUEPNgJUIAFBDzYCTCABIAFBxABqNgJQIAEgAUHFAGo2AkggAEEBQQEgBqdBu43AACABQcgAahCnAwsgBSAIQn+FgyIFUA0AIAEgBXo8AEYgASACQQFzQQFxOgBHIAFBDjYCXCABQQ82AlQgAUEONgJMIAEgAUHCAGo2AlggASABQcYAajYCUCABIAFBxwBqNgJIIABBAkEBIANBhp3AACABQcgAahCnAwsgAUHgAGokAAuqAQECfyMAQRBrIgEkACAAKAJAQYCABE8EQCAAQf//AzYCQCABQQE2AgwgAUHk7sAANgIIIABBBUEAIABBu4zAACABQQhqEKcDCyAAKAJEIgJBgJTr3ANPBEAgAUEBNgIMIAFB6O7AADYCCCAAQQZBACAAQY2MwAAgAUEIahCnAyAAKAJEIQILIABB/5Pr3AMgAiACQf+T69wDTxtBASACGzYCRCABQRBqJAALiAICBH8FfiMAQTBrIgIkACAAKQMIIQcgACkDACEIAkAgAUUgACkDMCIJUHFFBEAgAkGAAjsBFCACQRRqIQQDQCACIAMiBSAEai0AACIDOgAbAkAgByAIIAMbIAmDIgZ7IgpCAVgEQCABDQEgBkIAUg0BIAJBDjYCJCACIAJBG2o2AiAgAEEBQQAgA0H3nMAAIAJBIGoQpwMMAQsgAiAKPgIcIAJBATYCLCACQQ42AiQgAiACQRxqNgIoIAIgAkEbajYCICAAQQFBASAGeadBP3NB5JnAACACQSBqEKcDC0EBIQMgBUEBcUUNAAsMAQsgAEEBQQBBAEHQ7sAAQSUQpwMLIAJBMGokAAuJBQIHfwl+IwBBIGsiASQAAkAgACkDOCIKUA0AIAAtAEsgAUGAAjsBCCAAKQMoIAApAyBCf4WDIQ4gAUEYaiEFIAFBCGohBiAAKQMwIQ9BAXEhBwNAAkAgAkEBaiEEIAAgAiAGai0AACICQQN0aikDACILIA+DIglQBEBBASECIARBAkYNAQwCCyABQQE7ARggCUKAgICAgICAgH9C/wEgAhsiDIMiDUIBfSANQn+FgyEQIAsgDoMgDIMhCyAJekIHgyEMQQAhAgNAQgAgEEIAIAIiAyAFai0AACICrX2FIAuDIA1QGyAKgyEJIAIEfyAJeadBP3MFIAl6pwshAgJAIAlQDQAgB0UEQCAMQgRSDQEgAkEHcUEHa0F5Sw0BC0IBIAKthiAIhCEIC0EBIQIgA0EBcUUNAAsgBEECRw0BCwsgACAINwM4IAogCEJ/hYMiCFANAANAIAEgCHoiCTwAACABQQ82AhQgASABNgIQIABBAyAJp0H4msAAIAFBEGoQqQMgCEIBfSAIgyIIQgBSDQALCwJAIAAtAEhBAUcNACABIAAtAEkiAjoADyAAKQMQIQogACkDACEIIAApAwghCSABIAAtAEoiAzoAAAJAIAJBA3ZBB3FBAkEFIAMbRgRAIAggCSADGyAKg0EIQTggAxsgAmqtiEIBg1ANAUIBQThBCCADGyACaq2GQgEgAq2GhCAIIAmEg0IAUg0BDAILIAFBDjYCHCABQQ82AhQgASABNgIYIAEgAUEPajYCECAAQQRBASACQbCdwAAgAUEQahCnAwwBCyAAQQA6AEggAUEPNgIUIAEgAUEPajYCECAAQQQgAkHojMAAIAFBEGoQqQMLIAFBIGokAAtFAEEOIAEgAiADIAQgBRDcASECIAAoAlgiASAAKAJQRgRAIABB0ABqEFALIAAgAUEBajYCWCAAKAJUIAFBAnRqIAI2AgALRQBBDSABQQAgACACIAMQ3AEhAiAAKAJYIgEgACgCUEYEQCAAQdAAahBQCyAAIAFBAWo2AlggACgCVCABQQJ0aiACNgIAC0UAQQ4gAUEBIAIgAyAEENwBIQIgACgCZCIBIAAoAlxGBEAgAEHcAGoQUAsgACABQQFqNgJkIAAoAmAgAUECdGogAjYCAAuaAQEDfyMAQTBrIgEkACABIAA2AgggAUEQQQsgACgCACIALQAxIgJBDkYiAxs2AhAgAUH37sAAQezuwAAgAxs2AgwgAUEINgIsIAFBAzYCJCABIAFBCGo2AiggASABQQxqNgIgIAFBFGoiA0HCjsAAIAFBIGoQYiACIAMQ3QEiAiAALQAwOgAwIAIgACgCLDYCLCABQTBqJAAgAgtBAQF/IAFBCUsEQCAAIAFBCm4QqwMLIAAoAngiAkH3AE0EQCAAIAJqIAFBCnBBMHI6AAAgACAAKAJ4QQFqNgJ4Cws9AQF/IAFBCUsEQCAAIAFBCm4QrAMLIAAoAgAiAkEJTQRAIAAgAkEBajYCACAAIAJqIAFBCnBBMHI6AAQLC4UBAQF/IwBBMGsiBCQAIAQgAzYCDCAEIAI2AgggBCABNgIEIAQgAUEBRyIBNgIUIARBqsXAAEEBIAEbNgIQIARBAzYCLCAEQQM2AiQgBEEBNgIcIAQgBEEQajYCKCAEIARBCGo2AiAgBCAEQQRqNgIYIABBnobAACAEQRhqEGIgBEEwaiQAC4AFAQl/IwBBMGsiAyQAIAMgAjYCICADIAE2AhwgA0EMaiADQRxqECUgA0KAgICAEDcCJCADQQA2AiwgAygCDCIBQQEgARsiAiADKAIQQQAgARsiAWohBwJAIAFFDQBBWCEKA0ACQAJAAkAgAiwAACIBQQBIBEAgAi0AAUE/cSEFIAFBH3EhBCABQV9LDQEgBEEGdCAFciEBIAJBAmohAgwCCyACQQFqIQIgAUH/AXEhAUEBIQZBASEFDAILIAItAAJBP3EgBUEGdHIhBSABQXBJBEAgBSAEQQx0ciEBIAJBA2ohAgwBCyACLQADIQEgAkEEaiECIARBEnRBgIDwAHEgAUE/cSAFQQZ0cnIiAUGAgMQARg0DC0EBIQUgAUGAAUkEQEEBIQYMAQtBAiEFQQAhBiABQYAQSQ0AQQNBBCABQYCABEkbIQULIANBJGogBRBfIAMoAiggAygCLGohBAJAIAZFBEAgAUE/cUGAf3IhBiABQQZ2IQggAUGAEEkEQCAEIAY6AAEgBCAIQcABcjoAAAwCCyABQQx2IQsgCEE/cUGAf3IhCCABQf//A00EQCAEIAY6AAIgBCAIOgABIAQgC0HgAXI6AAAMAgsgBCAGOgADIAQgCDoAAiAEIAtBP3FBgH9yOgABIAQgAUESdkFwcjoAAAwBCyAEIAE6AAALIAMgBSAJaiIJNgIsIApBAWoiCkUNASACIAdHDQALIAchAgsgA0EkakEAQQMgAiAHRiICGyIHEF8gAygCLCEBIAJFBEAgAygCKCABaiICQa7cADsAACACQS46AAILIAAgAykCJDcCACAAIAEgB2oiADYCCCADIAA2AiwgA0EwaiQAC+QBAQZ/IAIhBgNAQQAhBUEBIQdBACEEAkAgA0UNAAJAA0AgAiAEai0AAEEgRg0BIAMgBEEBaiIERw0ACyACIQYgAyIFIQQMAQsgAiAEQQFqIgVqIQYgAyAFayEFQQAhBwsgASAERgRAIAEhBCAAIQMDQCAERQRAQQEPCyADLQAAIQggAi0AACEJIANBAWohAyAEQQFrIQQgAkEBaiECIAlBIEEAIAlBwQBrQf8BcUEaSRtyQf8BcSAIQSBBACAIQcEAa0H/AXFBGkkbckH/AXFGDQALCyAFIQMgBiECIAdFDQALQQALowgBCX8jAEEgayIEJAAgBEEUaiACQQBBAUEBEFggBCgCGCEFAkAgBCgCFEEBRwRAIARBADYCECAEIAQoAhw2AgwgBCAFNgIIIAJFDQEgASACaiEKA0ACfyABLAAAIgJBAE4EQCACQf8BcSECIAFBAWoMAQsgAS0AAUE/cSEDIAJBH3EhBSACQV9NBEAgBUEGdCADciECIAFBAmoMAQsgAS0AAkE/cSADQQZ0ciEDIAJBcEkEQCADIAVBDHRyIQIgAUEDagwBCyAFQRJ0QYCA8ABxIAEtAANBP3EgA0EGdHJyIQIgAUEEagshAUEBIQVBjK/AACEDIAQCfwJAAkACQAJAIARBCGoCfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAJBxsAATARAIAJB/yxMBEAgAkG6AUwEQCACQYUBRg0TIAJBoAFGDRMgAkGrAUcNBAwSCyACQbsBaw4DEQMHAgsCQCACQaDAAGsOBwQFAwMDAwYACwJAIAJBucAAaw4EEREDCAALIAJBgC1HDQIMEQsgAkH/3wBMBEACQCACQcfAAGsOAwkKCwALIAJB38AAa0ECSQ0RIAJBksQARw0CDA8LIAJB/v0DTARAIAJBjvwDa0ECSQ0LIAJBgOAARw0CDBELIAJB//0DRg0QIAJBjf4DRg0OIAJBgIDEAEcNAQwVCyACQdcBRg0KCyACQfD//wBxQYDAAEYNDiACQfj//wBxIgZBqMAARg0OIAJBkMAAa0EGSQ0MIAZBmMAARg0NIAJBgAFJIgZFDQpBAQwLC0GkxcAAIQMMDQtBpcXAACEDDAwLQQMhBUHCr8AAIQMMCwtBAyEFQabFwAAhAwwKC0ECIQVB3bjAACEDDAkLQQIhBUHZuMAAIQMMCAtBAiEFQdu4wAAhAwwHC0ECIQVB37jAACEDDAYLQQAhBSAEQQhqQQAQXyAEKAIQIQIMBgtBo8XAACEDDAQLQQIgAkGAEEkNABpBA0EEIAJBgIAESRsLIgUQXyAEKAIMIAQoAhBqIQMCQCAGRQRAIAJBP3FBgH9yIQYgAkEGdiEHIAJBgBBJBEAgAyAGOgABIAMgB0HAAXI6AAAMAgsgAkEMdiEJIAdBP3FBgH9yIQcgAkH//wNNBEAgAyAGOgACIAMgBzoAASADIAlB4AFyOgAADAILIAMgBjoAAyADIAc6AAIgAyAJQT9xQYB/cjoAASADIAJBEnZBcHI6AAAMAQsgAyACOgAACyAFIAhqDAQLQZjAwAAhAwwBC0GpxcAAIQMLIARBCGogBRBfIAQoAhAhAiAFRQ0AIAQoAgwgAmogAyAF/AoAAAsgAiAFagsiCDYCECABIApHDQALDAELIAQoAhwhCyAFEGQACyAAIAQoAhA2AgggACAEKQIINwIAIARBIGokAAtWAQR/IAAoAgAhAwJAIAAoAgQiAkUNAANAIAEgA2otAAAiBEEhSQ0BIARB3wBGDQEgAiABQQFqIgFHDQALIAIhAQsgACACIAFrNgIEIAAgASADajYCAAuDAQEBfyMAQTBrIgJBBDYCLCACQaDvwAA2AiggAkEFNgIkIAJBm+/AADYCICACQQQ2AhwgAkGX78AANgIYIAJBBjYCFCACQZHvwAA2AhAgAkEGNgIMIAJBi+/AADYCCCACQQQ2AgQgAkGH78AANgIAIAAgAiABQf8BcUEDdGopAgA3AwALXgIBfwF+IwBB0ABrIgEkAEG4/MEAKQMAIQIgAUH4+8EAEIMCIAAgAUE4/AoAACAAIAJ6PABJIAAgAkIAUjoASCAAIAH9AAM4/QsDOCAAIAEvAUo7AUogAUHQAGokAAvKAQECfyMAQcABayIBJAACQCAALQBIQQFHDQAgAC0ASUEDdkEHcUECQQUgAC0AShtGDQAgAEEAOgBICyABQdgAaiICIABB0AD8CgAAIAFCBDcDuAEgAUIANwOwASABQoCAgIDAADcDqAEgAkEBEKUDIAIQpgMgAhCkAyABIAJBABCZAyABQagBahCKASABQbQBahCKAQJAIAEtAFdBAkYEQCABKAIAEI0BDAELQfj7wQAgAUHYAPwKAAALQfj7wQAQuQMgAUHAAWokAAtEAAJAIABBgOADcUGAoAFGBEBBz/zBAC0AAEEBcUUNAQsgAEEGdkE/cQ8LIABBOHFBBkECIABBBnZBB3EgAEEHcUsbcgs6AQF/IAAgAmoiA0GFIEkEQCACBEAgAEHch8IAaiABIAL8CgAACyADDwsgACADQYQgQbjGwAAQmQEAC20CAX8DfkGw/MEAKQMAIgFCAFIEQEGo/MEAKQMAIQMDQCAAQQFBAkEAIAF6IgJCB1YiABsgAqdBB3FBBCAAQQN0KQP4+0EgA4MiAnqnQQdxIAJQG0lydHIhACABQgF9IAGDIgFCAFINAAsLIAALSAECfyMAQdABayICJAAgAiABEIMCIAEtAFchASACQdQAaiIDQQBB/AD8CwAgAiADIAEQhAIgACADQfwA/AoAACACQdABaiQAC9oBAQR+QdD7wQAgAP0AAwD9CwMAQfL7wQAgAC0AVzsBAEHx+8EAIAAtAFY6AABB7PvBACAALwFUOwEAQej7wQAgACgCUDYCAEHg+8EAIAApA0g3AwBBwPvBACAAKQMoIgEgACkDICIChTcDAEHI+8EAIAEgAoMiAiAAKQMwIgOENwMAQfD7wQAgACkDQCIEQhCIIARCKIiEPAAAQbj7wQAgAyAAKQMYIAEgAoWEhDcDAEHu+8EAIAApAzgiAUIwiKdBgP4DcSABp0H/AXFyOwEAQfT7wQBBADYCAAuRAwMLfwF+AW8jAEHgAmsiAiQAIAFBkKbAABCcAyEDIAEtAFchByACAn8gAwRAQQAgB0UNARoLIAEpA0AhDSACQRBqIgMgARCDAiACQZABaiIEIANBOPwKAAAgAiANejwA2QEgAiANQgBSOgDYASACIAL9AANI/QsDyAEgAiACLwFaOwHaASACQeQBaiIDQQBB/AD8CwAgBCADQQAQhAIgAkEUaiADQfwA/AoAAEEBCyIINgIQAkAgASgChAEiA0UEQEGACCEEDAELIANBAnQhBiABKAKAASEDELsBIQQDQCACQeQBaiIFIAMoAgAQLyAFEMMDIQUgBCUBIAUlARAEGiAFEJMBIANBBGohAyAGQQRrIgYNAAsLQQAhAyABKAJ0IQUgASgCeCEJIAEoAlwhCiABKAJgIQsgASgCaCEMIAEoAmwhASAIBEAgAkEIaiACQRRqECogAigCDCEGIAIoAgghAwsgACUBIAUgCSAKIAsgDCABIAMgBkEAIAMbIAcgBCUBIAQQRBAIIAJB4AJqJAALqgEBBH9BgIAEIQZBgAghAwJAAkACQCACRQRAQYCAgAghBAwBC0GAgIAIIAEoAgAiBCAEQQBIGyEEIAJBAUcNAQtBgAghBQwBC0GACCABKAIEIgUgBUEASBshBSACQQNJDQBBgAggASgCCCIDIANBAEgbIQMgAkEDRg0AQYCABCABKAIMIgEgAUEASBshBgsgACAGNgIMIAAgAzYCCCAAIAU2AgQgACAENgIACw8AIAAoAgAoAgAgARC6AwsUACAAQQA2AgggAEKAgICAEDcCAAs7AQF/IwBBEGsiAiQAIAJBBGogACABEJsBQQEgAigCCCACKAIEIgAbQQAgAigCDCAAGxBCIAJBEGokAAs8AQF/IwBB0ABrIgEkAAJ/IAAtAFdBAkYEQCABIAAoAgAQLyABEMMDDAELIAAQuQNBgAgLIAFB0ABqJAALzwICAn8CfiMAQdAAayIGJAAgBkEAQTj8CwAgBiACQT9xOgBJIAYgAkHAAEk6AEggBkIANwM4IAYgAUEARzoASiAGIAU6AEsgBiAENgJEIAYgAzYCQCAGQRBqIQUDQEHAACAHIAdBwABNGyEDAkACQAJAAkADQCADIAciAUYNASABQQFqIQcgAUHch8IAai0AACICRQ0ACyABQT9xIQEgAkEHcSIEQQFrIgNBBkkNAUIBIAGthiEIDAILIAAgBkHQAPwKAAAgBkHQAGokAA8LIAMgBEEES2siBEEFTw0BIAUgBEEDdGoiBEIBIAGthiIIIAQpAwCFNwMAIAYgAkEIcWoiASABKQMAIAiFNwMAIAYgBikDICAIQgAgA0EERhuFNwMgIAYpAzghCQsgBiAJIAhCACACQRBxG4QiCTcDOAwBCwsgBEEFQeDrwAAQlQEAC5IDAQt/IwBBEGsiBSQAIAEoAkghByABKAIQIAEoAgggASgCQCEIIAEoAgAgASgCOCEJIAEoAiwhBiABKAIwIQQQvQEiA0Hs2MAAQQQgASgCGCABKAIcEDEgA0Hw2MAAQQcgASgCICABKAIkEDEgBARAIAIgA0H32MAAQQYgBCABKAI0EDMLIAYEQCABKAIoIQQQuwEhDSAFQQA2AgwgBSANNgIIIAUgAjYCBCAGQQxsIQYDQCAGBEAgBUEEaiAEQQRqKAIAIARBCGooAgAQMCAGQQxrIQYgBEEMaiEEDAELCyAFKAIIIQQgA0H92MAAQQoQ1AMgBBDTAwsgCQRAIAIgA0GH2cAAQQUgCSABKAI8EDMLBEAgA0GM2cAAQQQgASgCBBAyCyAIBEAgAiADQZDZwABBBiAIIAEoAkQQMwsEQCADQZbZwABBBCABKAIMEDILBEAgA0Ga2cAAQQYgASgCFBAyCyAHBEAgAiADQaDZwABBBSAHIAEoAkwQMwsgACADNgIEIABBADYCACAFQRBqJAALJgECfyMAQdAAayIBJAAgASAAEC8gARDDAyAAEI0BIAFB0ABqJAALSAEBfyMAQRBrIgEkACABQYGCgAg2AgwgASAAIAFBDGoQwQMgASgCBCEAIAEoAgBBAUYEQCAAEJMBQYAIIQALIAFBEGokACAACzgBAX8DQCAAUARAIAEPCyABQdyHwgBqIAB6PAAAIABCAX0gAIMhACABQQFqIgFBhCBHDQALQYQgC1oBAn8jAEEQayICJAAgAkEEakEBQdyHwgAgAUGEIEsiAxtBACABIAMbEJsBIAIoAgghASAAQQAgAigCDCACKAIEIgMbNgIEIABBASABIAMbNgIAIAJBEGokAAvvAQEBfyMAQeAAayIDJAAgAyAAEMUDIANBCGogAygCACADKAIEQQFBgIQMIAFBA3RB+P//B3F2IAFBA08bIAJBAEcQ/QECQCADLQBfIgBBAkYEQCADKAIIEI0BDAELIANBCGoQuQNBz/zBACAAOgAAQc78wQAgAy0AXjoAAEHM/MEAIAMvAVw7AQBByPzBACADKAJYNgIAQbj8wQAgA/0AA0j9CwMAQaj8wQAgA/0AAzj9CwMAQZj8wQAgA/0AAyj9CwMAQYj8wQAgA/0AAxj9CwMAQfj7wQAgA/0AAwj9CwMACyADQeAAaiQAIABBAkcLkAEBAn8jAEHAAWsiBiQAIAZB2ABqIgcgACABIAIgAyAEQQBHEMADIAZCBDcDuAEgBkIANwOwASAGQoCAgIDAADcDqAEgBxCjAyAHEKYDIAcQpAMgBiAHIAVBAEcQmQMgBhC/AyAGLQBXQQJGBEAgBigCABCNAQsgBkGoAWoQigEgBkG0AWoQigEgBkHAAWokAAsbAQFvIAAgASACIAMgBCAFEMcDIgAlASAAEEQL3AICA38CfiMAQcABayICJAAgAgJ/IAFBwAdJIABBvwdNcUUEQCACQQI6AK8BQZCmwAAMAQsgAkG0AWogABDaASACQboBaiABENoBQQAhAANAIAJB2ABqIABqQoD+g4CAgMD/ADcDACAAQQhqIgBBMEcNAAsgAkG1AWohACACQbsBaiEBQQghAwNAIAJB2ABqIgQgA2ogADEAACABMQAAQjiGhDcDACAAQQFqIQAgAUEBaiEBIANBCGoiA0EwRw0ACyACIAIpA4ABNwMwIAIgAv0AA1j9CwMQIAJCgICAgICAQDcDCCACQv//AzcDACACQQA6AEggAiACKQNwIgU3AzggAkGAAjsBSiACQoCAgIAQNwNAIAIgBSACKQN4IgaENwMoIAIgBiACKQNohDcDICAEIAIQmANBkKbAACAEIAItAK8BQQJGGwtB2AD8CgAAIAIQuQMgAkHAAWokAAuUAgEJfyMAQfAAayICJABBzvzBAC0AACEGIAJB+PvBAEHYAPwKAABBASEEAkBBzPzBAC8BACIIRQ0AIAFBAXZBA3QhByAAIQUDQCAHRQ0BIAIgBSgCBCIJOwFoIAJBBiAFKAIAIgNBD3ZBB3EiCiAKQQZPGzoAaiACIANBFnZB/wFxrSAJQRB2rUI4hoQ3A1ggAkEBIANBEnZBD3F0Qf8Bca1CKEIQIAZBAXEbhjcDYCACQYDgASADQf//AXEiAyADQYDgAU8bIAJB2ABqEKIDIAdBCGshByAGQQFzIQYgBUEIaiEFIAJB+PvBABClAiAEaiEEIAhBAWsiCA0ACwsgAQRAIABBBBDMAwsgAkHwAGokACAEC6ADAQh/AkAgACABEM0DIgUNAEEAIQVBCCAAIABBCE0bIgMgAWoiAiADSQ0AIAJBcEsNACACQQ9qQXBxIgNBgICAYEsNACADZyICQRtHBEAgA0F/QRogAmt0IgJBf3NqIAJxIgNBb0sNAQtBgKjCAAJ/AkBB+KfCACgCACIGRQ0AIANBEGoiBEGAqMIAKAIAIgdqIgIgBEkNAj8AIAJBgIB8Sw0AIAZBEHYiBEcNACACQf//A2oiAkEQdiAEa0AAQX9GDQAgAkGAgHxxIgUgB2tBcHEiAgR/IAIgBiAHaiIIaiEJAn8gCEEMaygCACICKAIAIgNBAXEEQCACIQQgCEEQawwBCyACQQhqKAIAIAJBDGooAgAgAxDQAyACKAIEIQQgAgsiAyAJIANrEM4DIAMgBDYCBCADIAhragVBAAsgB2oMAQsgA0Hw/3tLDQEgA0GPgARqIgJBEHZAACIDQX9GDQEgA0EQdCIGRQRAAAsgBiACQYCAfHEiBRDOAws2AgBB/KfCACAFNgIAQfinwgAgBjYCACAAIAEQzQMhBQsgBQu1AQEDfyABQQ9NBH8gAEEIawUgAEEEaygCAAsiACgCACIBQX5xIQIgACABQXBxaiIDKAIAIgFBAXFFBEAgA0EIaigCACADQQxqKAIAIAEQ0AMgAyABQXBxaiEDIAEgAmohAgsCQAJAIAAoAgQiAUUNACABKAIAIgRBAXENACABQQhqKAIAIAFBDGooAgAgBBDQAyACIARqIQIMAQsgACEBCyABIAI2AgAgASACEM8DIAMgATYCBAv6AgEGfwJAQQggACAAQQhNGyIDIAFqIgIgA0kNACACQXBLDQAgAkEPakFwcSICQRogAmciAmt4IgNBH3EgA0E/S2oiBUEFdiACayICQRtqIgNBH0sNACADQQJ0KAKEyEJBfyAFdHFoIgRBIE8EQEEAIQRBhMnCACgCAEF/IAJBHGp0cWgiA0EfSw0BIANBAnQoAoTIQmghBAsgA0EHdCAEQQJ0aiIGKAKEqEIiAigCACEFIAYgAigCCCIGNgKEqEIgAkEIaiEHAkAgBgRAIAZBADYCDAwBCyADQQJ0IgYgBigChMhCQX4gBHdxIgQ2AoTIQiAEDQBBhMnCAEGEycIAKAIAQX4gA3dxNgIACyAAIAdqQQFrQQAgAGtxIgQgASACa2pBD2pBcHEiASAFRwRAIAIgBUFwcWogASACaiIDNgIEIAMgAjYCBCADIAUgAWsiBTYCACADIAUQzwMLIAIgAUEBcjYCACAAQRBJDQAgBEEEayACNgIACyAEC0sBAn8gACECIAFBIE8EfyAAQQA2AgQgACABQRBrIgI2AgAgACACQXBxaiIDIAA2AgQgA0ETNgIAIAAgAhDPAyAAIAFqBSACCyAAawt9AQN/QRsgAWciAmsiA0EHdCABQRogAmt4QR9xIgJBAnRyIgQoAoSoQiEBIAQgADYChKhCIABBADYCDCAAIAE2AgggAQRAIAEgADYCDAtBhMnCAEGEycIAKAIAQQEgA3RyNgIAIANBAnQiACAAKAKEyEJBASACdHI2AoTIQgt+AQF/IAAEQCAAIAE2AgwLIAEEQCABIAA2AggPC0EbIAJnIgNrIgFBB3QgAkEaIANreEEfcSICQQJ0ciAANgKEqEICQCAADQAgAUECdCIAIAAoAoTIQkF+IAJ3cSIANgKEyEIgAA0AQYTJwgBBhMnCACgCAEF+IAF3cTYCAAsLiwIBAn8jAEEgayICJAAgAEGA4AEgAEGA4AFJIgMbIQACQAJAAkAgA0UEQEH4+8EAEOoBUA0BDAILQfj7wQAgABDmAUUNAQsgAkEIaiIDQfj7wQAgABCgAiABQRNrQW1NBEBBASADIAIoAhAiAEEISyIBGyEDAkBBACAAIAEbIgBBhCBLDQAgAEUNAEHch8IAIAMgAPwKAAALDAILIAFBFGwtAMy4QSEAIAIgAkEIahArIAJBFGogACACKAIAIAIoAgQQigIgAigCGCEBAkAgAigCHCIAQYQgSw0AIABFDQBB3IfCACABIAD8CgAACyACKAIUIAFBAUEBEFMMAQtBACEACyACQSBqJAAgAAsKAEH4+8EAELkDCxoBAW8gACUBIAElASABEEQgAiUBIAIQRBAKC48FAgZ/BH5BnMnCAC0AAEEBRwRAENoDC0GIycIAKAIARQRAQYjJwgBBfzYCAEGQycIAKAIAIgQgAHEhAiAArSIKQhmIQoGChIiQoMCAAX4hC0GMycIAKAIAIQUCQANAIAIgBWopAAAiCSALhSIIQn+FIAhCgYKEiJCgwIABfYNCgIGChIiQoMCAf4MiCEIAUgRAA0AgACAFIAh6p0EDdiACaiAEcUF0bGoiA0EMaygCAEYEQCADQQhrKAIAIAFGDQQLIAhCAX0gCIMiCEIAUg0ACwsgCSAJQgGGg0KAgYKEiJCgwIB/g1AEQCACIAZBCGoiBmogBHEhAgwBCwtBlMnCACgCAEUEQBCxAQsgACABEEIhBkGMycIAKAIAIgNBkMnCACgCACIFIABxIgJqKQAAQoCBgoSIkKDAgH+DIghQBEBBCCEEA0AgAiAEaiECIARBCGohBCADIAIgBXEiAmopAABCgIGChIiQoMCAf4MiCFANAAsLIAMgCHqnQQN2IAJqIAVxIgJqLAAAIgRBAE4EQCADIAMpAwBCgIGChIiQoMCAf4N6p0EDdiICai0AACEECyACIANqIApCGYinIgc6AAAgAyACQQhrIAVxakEIaiAHOgAAQZTJwgBBlMnCACgCACAEQQFxazYCAEGYycIAQZjJwgAoAgBBAWo2AgAgAyACQXRsaiIDQQRrIAY2AgAgA0EIayABNgIAIANBDGsgADYCAAsgA0EEaygCACIAQYAITyAAQYQISXFFBEAQQyIBIAAlASYBIAEhAAtBiMnCAEGIycIAKAIAQQFqNgIAIAAPCyMAQRBrIgAkACAAIABBD2qtQoCAgICgA4Q3AwBB/47AACAAQYj1wQAQlgEAC3wBAX8jAEHQAWsiBSQAIAUgACABIAIgAyAEQQBHEMADIAVB1ABqIgBBAEH8APwLACAFIABBABCEAkEBIAAgBSgCzAEiAEH4AEsiARshAgJAQQAgACABGyIAQYQgSw0AIABFDQBB3IfCACACIAD8CgAACyAFQdABaiQAIAALzQcBEX8jAEHQAWsiACQAIABBADYCYCAAQgM3AlQgAEHw6cAANgJQIABBBzYCTCAAQeDnwAA2AkggAEEINgJEIABBvOXAADYCQCAAQQM2AjwgAEG448AANgI4IABBAzYCNCAAQejiwAA2AjAgAEEDNgIsIABB0ODAADYCKCAAQQ02AiQgAEHs3sAANgIgIABBAjYCHCAAQYTdwAA2AhggAEEINgIUIABCATcCDCAAQRhqIQNBASEBAkACfwJAA0AgA0EEaigCACIEDQEgA0EIaiEDIAFBAWoiAUEJRw0AC0EEDAELIAMoAgAhAiAAIAE2AhAgACACIARBBHQiBGo2AlwgACACQRBqNgJYIABB9ABqIgZBAyAEQRBrQQR2IgQgBEEDTRtBAWpBAEEEQQQQWCAAKAJ4IQQgACgCdEEBRg0BIAAoAnwiCSACNgIAIABBATYCcCAAIAk2AmwgACAENgJoIAYgAEEMakHcAPwKAAAgAEGAAWohDSAAKALMASEMIAAoAnghAyAAKALEASEHIAAoAsABIQEgACgCdCEOIAAoAnwiCEEDdCAAakH4AGohD0EBIQUgACgCyAEiCyECA0ACQAJ/AkACQAJAAkAgAUUNACABIAdGDQAgASEGDAELIA5FDQIgAyAIRg0CIA0gA0EDdGohAQNAAkAgA0EBaiEDIAFBBGooAgAiBA0AIAFBCGohASADIAhHDQEMAwsLIAEoAgAiBiAEQQR0aiEHCyAGQRBqIQEgACgCaCEKIAIMAgsgDygCACEHIAghAwsgACgCaCEKIAJFDQEgAiAMRg0BQQAhASACIQYgAkEQaiILCyAFIApGBEAgAEHoAGogBSAHIAFrQQR2QQAgARsgDCALa0EEdkEBakEBIAsbakEEQQQQViAAKAJsIQkLIAkgBUECdGogBjYCACAAIAVBAWoiBTYCcCECDAELCyAAKAJsCyEHIABBgYKACDYCDBC7ASEGIAUEQCAHIAVBAnRqIQlBACEEIAchBQNAIAUoAgAhAhC7ASIIQQAgAigCACACKAIEEEIQvAEgCEEBAn8gAigCCCIDBEAgAigCDBC7ASEBIABBADYCfCAAIAE2AnhBA3QhASAAIABBDGo2AnQDQCABBEAgAEH0AGogAygCACADQQRqKAIAEDAgAUEIayEBIANBCGohAwwBCwsgACgCeAwBCyACKAIMuBBBCxC8ASAGIAQgCBC8ASAEQQFqIQQgBUEEaiIFIAlHDQALCyAKIAdBBEEEEFMgAEHQAWokACAGDwsgACgCfCEQIAQQZAALEQIBfwFvENYDIgAlASAAEEQLBwBBuPvBAAu4AQEDfyMAQRBrIgEkAAJAAkACQEG0+8EALQAAIgNBAk8EQCADQQNrDQEMAwtBtPvBAEECOgAAIAAoAgAhAiAAQQA2AgAgAgRAIANBAUcNAkGc98EAQd0AQcz3wQAQlgEAC0GG78EAQdcAQdjswQAQlgEAC0Gg7MEAQfEAQejswQAQlgEACyABQQRqIAIoAgARAwAgAiABKAIMNgIIIAIgASkCBDcCAEG0+8EAQQM6AAALIAFBEGokAAvYAgIBfgZ/IwBBEGsiAyQAIANB8PXBAP0AAgD9CwMAAkACQAJAQZzJwgAtAABBAWsOAgACAQtBnMnCAEECOgAAQZDJwgAoAgAiBEUNAEGYycIAKAIAIgUEQEGMycIAKAIAIgFBCGohAiABKQMAQn+FQoCBgoSIkKDAgH+DIQADQCAAUARAA0AgAiIGQQhqIQIgAUHgAGshASAGKQMAQoCBgoSIkKDAgH+DIgBCgIGChIiQoMCAf1ENAAsgAEKAgYKEiJCgwIB/hSEACyABIAB6p0EDdkF0bGpBBGsoAgAQkwEgAEIBfSAAgyEAIAVBAWsiBQ0ACwsgBCAEQQxsQRNqQXhxIgJqQXdGDQBBjMnCACgCACACa0EIEMwDC0GIycIAQQA2AgBBjMnCACAD/QADAP0LAgBBnMnCAEEBOgAAIANBEGokAA8LQZj1wQBB/QBB2PXBABCWAQALiQEBB38jAEEQayIBJAAgACgCACICKAIEIgNBAXEEQCACKAIAIQIgASADQQF2NgIEIAEgAjYCACAAKAIIIgAtAAghBCAALQAJIQUgAUGY9sEAIAQQ3AMACyABQYCAgIB4NgIAIAEgADYCDCAAKAIIIgAtAAghBiAALQAJIQcgAUG09sEAIAYQ3AMAC/sBAQJ/IwBBEGsiAyQAQazJwgBBrMnCACgCACIEQQFqNgIAAkACQAJAIARBAEgNAAJAQaTJwgAtAABFBEBBpMnCAEEBOgAAQaDJwgBBoMnCACgCAEEBajYCAEGoycIAKAIAIgBBAEgNAiAAIABBAWoiAUwNASMAQRBrIgAkACAAQRw2AgQgAEHw9sEANgIAIAAgAK1CgICAgJADhDcDCEH/jsAAIABBCGpBjPfBABCWAQALIANBCGogACABKAIYEQEAAAtBqMnCACABQQFrNgIAIAFBAEwNAUGkycIAQQA6AAAgAg0CCwALQfz3wQBBzQBBpPjBABCWAQALAAtqAQJ/IwBBEGsiAiQAIAJBBGoiA0GA4AEgACAAQYDgAU8bIAFBAEcQoQJBASADIAIoAgwiAEEISyIBGyEDAkBBACAAIAEbIgBBhCBLDQAgAEUNAEHch8IAIAMgAPwKAAALIAJBEGokACAAC5ABAQJ/IwBBIGsiAiQAIAJBBiAAQQ92QQdxIgMgA0EGTxs6ABogAiABOwEYIAIgAEEWdkH/AXGtIAFBEHatQjiGhDcDCCACQQEgAEESdkEPcXRB/wFxrUIoQhBBzvzBAC0AABuGNwMQQfj7wQBBgOABIABB//8BcSIAIABBgOABTxsgAkEIahCiAyACQSBqJAALIQAgAARAIAAgAiADIAQgASgCEBE1AA8LIAQQkwEQgQQAC0sBAn8jAEEgayIFJAAgAQRAIAVBFGoiBiABIAMgBCACKAIQEQQAIAVBCGogBhBdIAAgBSkDCDcCACAFQSBqJAAPCyADEJMBEIEEAAshACAABEAgACACIAMgBCABKAIQEQQADwsgBBCTARCBBAALHQAgAARAIAAgAiABKAIQEQAADwsgAhCTARCBBAALIQAgAARAIAAgAiADIAQgASgCEBE3AA8LIAQQkwEQgQQAC10BAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAFKAIMIQEgACAFKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBUEQaiQADwsgBBCTASADEJMBEIEEAAtaAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEZACAGKAIMIQEgACAGKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBkEQaiQADwsgBRCTARCBBAALHwAgAARAIAAgAiADIAEoAhARAgAPCyACEJMBEIEEAAshACAABEAgACACIAMgBCABKAIQETkADwsgBBCTARCBBAALJgAgAARAIAAgAiADIAQgASgCEBEJAA8LIAQQkwEgAhCTARCBBAALJgAgAARAIAAgAiADIAQgASgCEBEJAA8LIAMQkwEgAhCTARCBBAALWgEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARGgAgBigCDCEBIAAgBigCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAZBEGokAA8LIAUQkwEQgQQAC3IBAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAAIAUoAggiAkECRiIBNgIIIAAgBSgCDCIDQQAgARs2AgQgAEEAIANBgAggAkEBcRsgARs2AgAgBUEQaiQADwsgBBCTASADEJMBEIEEAAshACAABEAgACACIAMgBCABKAIQETsADwsgBBCTARCBBAALawEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAUoAgwhASAAIAUoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIAVBEGokAA8LIAQQkwEgAxCTARCBBAALUgECfyMAQSBrIgYkACABBEAgBkEUaiIHIAEgAyAEIAUgAigCEBEHACAGQQhqIAcQXSAAIAYpAwg3AgAgBkEgaiQADwsgBRCTASADEJMBEIEEAAskACAABEAgACACIAMgASgCEBEFAA8LIAMQkwEgAhCTARCBBAALIQAgAARAIAAgAiADIAQgASgCEBE9AA8LIAQQkwEQgQQAC1oBAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQEQcAIAYoAgwhASAAIAYoAggiAjYCBCAAIAFBACACQQFxGzYCACAGQRBqJAAPCyAFEJMBEIEEAAttAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEHACAGKAIMIQEgACAGKAIIIgI2AgggACABQQAgAkEBcSICGzYCBCAAQQAgASACGzYCACAGQRBqJAAPCyAEEJMBIAMQkwEQgQQACyQAIAAEQCAAIAIgAyABKAIQEQIADwsgAxCTASACEJMBEIEEAAteAQF/IwBBEGsiBCQAIAEEQCAEQQhqIAEgAyACKAIQEQIAIAAgBC0ACCIBNgIIIAAgBCgCDEEAIAEbNgIEIABBACAELQAJIAEbNgIAIARBEGokAA8LIAMQkwEQgQQACysAIAAEQCAAIAIgAyAEIAEoAhARBAAPCyAEEJMBIAMQkwEgAhCTARCBBAALZgEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAUoAgwhASAAIAUoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIAVBEGokAA8LIAMQkwEQgQQACx8AIAAEQCAAIAIgAyABKAIQEQUADwsgAhCTARCBBAALWAEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAUoAgwhASAAIAUoAggiAjYCBCAAIAFBACACQQFxGzYCACAFQRBqJAAPCyADEJMBEIEEAAsmACAABEAgACACIAMgBCABKAIQEQQADwsgBBCTASACEJMBEIEEAAtWAQF/IwBBEGsiBCQAIAEEQCAEQQhqIAEgAyACKAIQEQIAIAQoAgwhASAAIAQoAggiAjYCBCAAIAFBACACQQFxGzYCACAEQRBqJAAPCyADEJMBEIEEAAtdAQF/IwBBEGsiAyQAIAEEQCADQQhqIAEgAigCEBEBACADKAIMIQEgACADKAIIIgI2AgggACABQQAgAkEBcSICGzYCBCAAQQAgASACGzYCACADQRBqJAAPCxCBBAALWgEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARGwAgBigCDCEBIAAgBigCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAZBEGokAA8LIAUQkwEQgQQACyEAIAAEQCAAIAIgAyAEIAEoAhARCQAPCyAEEJMBEIEEAAtgAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgACAFLQAIIgE2AgggACAFKAIMQQAgARs2AgQgAEEAIAUtAAkgARs2AgAgBUEQaiQADwsgAxCTARCBBAALLQAgAARAIAAgAiADIAQgBSABKAIQEQsADwsgBRCTASADEJMBIAIQkwEQgQQACyEAIAAEQCAAIAIgAyAEIAEoAhARPwAPCyAEEJMBEIEEAAsMAEGk9MEAQTIQDQALC/L2AU4AQYCAwAALgAT+/fv379+/fwL9+vbu3r5+BgX79OzcvHwCBfr07Ny8fA4NC/fo2Lh4Ag0K9ujYuHgGBQv06Ni4eAIFCvTo2Lh4Hh0bF+/QsHACHRoW7tCwcAYFGxTs0LBwAgUaFOzQsHAODQsX6NCwcAINChbo0LBwBgULFOjQsHACBQoU6NCwcD49Ozcv36BgAj06Ni7eoGAGBTs0LNygYAIFOjQs3KBgDg0LNyjYoGACDQo2KNigYAYFCzQo2KBgAgUKNCjYoGAeHRsXL9CgYAIdGhYu0KBgBgUbFCzQoGACBRoULNCgYA4NCxco0KBgAg0KFijQoGAGBQsUKNCgYAIFChQo0KBgfn17d29fv0ACfXp2bl6+QAYFe3RsXLxAAgV6dGxcvEAODQt3aFi4QAINCnZoWLhABgULdGhYuEACBQp0aFi4QB4dGxdvULBAAh0aFm5QsEAGBRsUbFCwQAIFGhRsULBADg0LF2hQsEACDQoWaFCwQAYFCxRoULBAAgUKFGhQsEA+PTs3L1+gQAI9OjYuXqBABgU7NCxcoEACBTo0LFygQA4NCzcoWKBAAg0KNihYoEAGBQs0KFigQAIFCjQoWKBAHh0bFy9QoEACHRoWLlCgQAYFGxQsUKBAAgUaFCxQoEAODQsXKFCgQAINChYoUKBABgULFChQoEACBQoUKFCgQABBr4TAAAskDQAcLDxMXGx8jJwAAAAAAAAAABIAAAAAAAAAABUAABEAEBQTAEHihMAACxEYAAAAAAAAAAAbAAAXABYaGQBBgIbAAAuSIMDAwMAAASPAwADADyBjYW5ub3QgY2FzdGxlIMDAAMABIMDAAAEswADAASfAASfAABZzbGljZSBpbmRleCBzdGFydHMgYXQgwA0gYnV0IGVuZHMgYXQgwAAYdGhlIGxhbmd1YWdlIG9wdGlvbiBpcyAnwCEnLCBidXQgdGhlIHBpZWNlIGxldHRlciBzdWdnZXN0cyDAACBpbmRleCBvdXQgb2YgYm91bmRzOiB0aGUgbGVuIGlzIMASIGJ1dCB0aGUgaW5kZXggaXMgwAAEdGhlIMACICfABScgaXMgwAAFcmFuayDABSBoYXMgwAAEdGhlIMAEIG9uIMAQIGNhbm5vdCBtb3ZlIHRvIMAAwBggaXMgdG8gbW92ZSwgYW5kIGhhcyBubyDACiB0aGF0IGNhbiDABCB0byDAAANubyDAASDABSBjYW4gwAQgdG8gwADACCBoYXMgbm8gwAArdGhlcmUgaXMgbm8gcmlnaHQgdG8gY2FwdHVyZSBlbiBwYXNzYW50IG9uIMAAHnRoZSBraW5nIHdvdWxkIGJlIGluIGNoZWNrIG9uIMAAwAggaGFzIG5vIMAEIG9uIMAABUxpbmUgwAksIGNvbHVtbiDAABJyYW5nZSBzdGFydCBpbmRleCDAIiBvdXQgb2YgcmFuZ2UgZm9yIHNsaWNlIG9mIGxlbmd0aCDAABByYW5nZSBlbmQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwADACCBoYXMgbm8gwBggdGhlcmUgdGhhdCBjb3VsZCByZWFjaCDAAD9UaGUgZ2FtZSBjb3VsZCBub3QgYmUgcmVhZCBiYWNrOiBpdCBoYXMgbW9yZSB0aGFuIHRoZSBsaW1pdCBvZiDAACpUaGUgbnVtYmVyIG9mIG5vZGVzIGlzIGFib3ZlIHRoZSBsaW1pdCBvZiDAACZUaGUgcGVyZnQgZGVwdGggaXMgYWJvdmUgdGhlIGxpbWl0IG9mIMAAwAogbGltaXQgb2YgwAArdGhlIGZ1bGxtb3ZlIG51bWJlciBpcyBvdXQgb2YgcmFuZ2UsIGFib3ZlIMAAKnRoZSBoYWxmbW92ZSBjbG9jayBpcyBvdXQgb2YgcmFuZ2UsIGFib3ZlIMAALm5vIGRvdWJsZSBzdGVwIGV4cGxhaW5zIHRoZSBlbiBwYXNzYW50IHNxdWFyZSDAAMAeIGhhcyBubyBjYXN0bGluZyByaWdodCBvbiB0aGUgwAAbdGhlIGtpbmdzIGFyZSBhZGphY2VudCwgb24gwAUgYW5kIMAAG2EgcGF3biBjYW5ub3QgcHJvbW90ZSB0byBhIMAAEWNhc3RsaW5nIHJpZ2h0cyAnwC4nIGhvbGQgaW4gQ2hlc3M5NjAgYnV0IG5vdCBpbiBzdGFuZGFyZCBjaGVzczogwADAAjogwAAhVGhlIHRhZ3MgY291bGQgbm90IGJlIHJlYWQgYmFjay4gwAAOSW52YWxpZCBFUEQ6ICfAAicgwABzcmMvb3V0Y29tZS93aW5uYWJpbGl0eS9ub3ZlbHR5LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvc2xpY2UvaW5kZXgucnMAc3JjL3Bnbi9jb21tZW50L3N5bnRheC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9mbXQucnMAc3JjL3Bnbi90b2tlbnMvZXh0ZW50cy5ycwBzcmMvcGduL3Rva2Vucy90YWdzLnJzAHNyYy9wZ24vd3JpdGUvdGFncy5ycwBzcmMvd2FzbS9jb21wYXQvbW92ZXMucnMAc3JjL3Bnbi93cml0ZS9saW5lcy5ycwBzcmMvcGduL3Rva2Vucy93b3Jkcy5ycwBzcmMvbm90YXRpb24vZmVuL2ZpZWxkcy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3lzL3RocmVhZF9sb2NhbC9ub190aHJlYWRzLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeXMvc3luYy9yd2xvY2svbm9fdGhyZWFkcy5ycwBzcmMvcGduL3Rva2Vucy9jdXJzb3IucnMAc3JjL3Bnbi90b2tlbnMvc2Nhbm5lci5ycwBzcmMvcGduL21vdmVzL2NoZWNrZXIucnMAc3JjL3Bnbi93cml0ZS9vcmRlci5ycwBzcmMvcGduL21vdmVzL2hlYWRlci5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3N0ci9wYXR0ZXJuLnJzAHNyYy9wZ24vY29tbWVudC9ldmFsdWF0aW9uLnJzAHNyYy9vdXRjb21lL3dpbm5hYmlsaXR5L3NlZW4ucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5bmMvbGF6eV9sb2NrLnJzAGpzLXN5cy0wLjMuMTA3L3NyYy9mdXR1cmVzL2pzcGkucnMAc3JjL3dhc20vY29tcGF0L2hhc2gucnMAc3JjL291dGNvbWUvd2lubmFiaWxpdHkvc2VhcmNoLnJzAHNyYy9wZ24vZW5jb2RpbmcucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5bmMvb25jZS5ycwBzcmMvbm90YXRpb24vZmVuL2JvYXJkLnJzAHNyYy9ib2FyZC5ycwBzcmMvbm90YXRpb24vZmVuL2VwZC5ycwAvcnVzdC9kZXBzL2hhc2hicm93bi0wLjE2LjEvc3JjL3Jhdy9tb2QucnMAc3JjL3Bnbi9zZWN0aW9ucy9tb2QucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9hbGxvYy9zcmMvcmF3X3ZlYy9tb2QucnMAc3JjL25vdGF0aW9uL3R5cGVkLnJzAHNlcmRlLXdhc20tYmluZGdlbi0wLjYuNS9zcmMvbGliLnJzAMAFIGhhcyDABiBraW5ncwAldGhlIHRleHQgaXMgbG9uZ2VyIHRoYW4gdGhlIGxpbWl0IG9mIMAGIGJ5dGVzAANubyDAJSBwYXduIGNhbiBjYXB0dXJlIGJldHdlZW4gdGhlc2UgZmlsZXMAEnVuZXhwZWN0ZWQgZmllbGQgJ8ATJyBhZnRlciBhIHNlbWljb2xvbgAXdGhlIGNhc3RsaW5nIHJpZ2h0IGZvciDAFyBsYWNrcyBpdHMga2luZyBvciByb29rAAhwYXduIG9uIMAYLCB0aGUgZmlyc3Qgb3IgbGFzdCByYW5rAAlUaGUgdGFnICfAeCcgd291bGQgbm90IHJlYWQgYmFjayB0aGUgc2FtZS4gQSBuYW1lIGhhcyB1cCB0byAyNTUgbGV0dGVycywgZGlnaXRzIGFuZCB0aGUgc2lnbnMgXysjPTotLCBhbmQgYSB2YWx1ZSBoYXMgbm8gbGluZSBicmVhawAEdGhlIMAEIG9uIMAWIGlzIHBpbm5lZCB0byBpdHMga2luZwDADCBoYXMgbm8ga2luZwDAEiBpcyBpbiBjaGVjayBmcm9tIMAGLCBidXQgwAsgaXMgdG8gbW92ZQASZW4gcGFzc2FudCBzcXVhcmUgwBsgaXMgb24gdGhlIHdyb25nIHJhbmsgd2l0aCDACCB0byBtb3ZlABNlbiBwYXNzYW50IHNxdWFyZSAnwBEnIGlzIG5vdCBhIHNxdWFyZQARdW5leHBlY3RlZCB0ZXh0ICfAFicgYWZ0ZXIgdGhlIGxhc3QgZmllbGQADVRoZSB2YXJpYW50ICfAEicgaXMgbm90IHN1cHBvcnRlZAAJaXQgaXMgaW4gwCUgbm90YXRpb24sIGFuZCBvbmx5IGFsZ2VicmFpYyBpcyByZWFkABV0aGUgc2lkZSB0byBtb3ZlIGlzICfAEicsIGV4cGVjdGVkIHcgb3IgYgAHWyVldmFsIMABXQAOdGhlIGJvYXJkIGhhcyDADCwgZXhwZWN0ZWQgOADAAS4AAiAowAEpABRpbnNlcnRpb24gaW5kZXggKGlzIMAXKSBzaG91bGQgYmUgPD0gbGVuIChpcyDAASkAGXVua25vd24gY2FzdGxpbmcgbGV0dGVyICfAAScAwAcgbW92ZSAnwAEnABN0aGUgdW5rbm93biBwaWVjZSAnwAEnAMABJ8ABJwACWyXAASAAASDAAgoKAAAAAKQHEABPAAAA/AMAADMAAAA5ChAATwAAAM0BAAA3AAAAd2IAAKAQEAABAAAAoRAQAAEAAABVbnRlcm1pbmF0ZWQgdGFnIE1hbGZvcm1lZCB0YWcgIGlzIEhUTUwgbWFya3VwOiBjb3B5IHRoZSB0ZXh0IHRoYXQgdGhlIHBhZ2Ugc2hvd3MsIG5vdCBpdHMgc291cmNlOiBpdHMgcXVvdGVzIGFyZSBIVE1MIG1hcmt1cFRoZSBnbHlwaCAgaXMgbm90IG9uZSBvZiAkMCB0byAkMjU1Q29tbWVudHMgYXJlIG5lc3RlZCwgYW5kIGl0IGlzIHVuY2xlYXIgd2hpY2ggdGhpcyAgY2xvc2VzVGhlIGNvbW1lbnQgdGhhdCBvcGVucyBoZXJlIGlzIG5vdCBjbG9zZWRUaGUgY29tbWVudCB0aGF0IG9wZW5zIGhlcmUgaXMgbm90IGNsb3NlZCB3aXRoaW4gdGhlIGdhbWUnc2J5dGVUaGUgd29yZCBpcyBsb25nZXIgdGhhbiB0aGVUaGUgZ2FtZSBpcyBsb25nZXIgdGhhbiB0aGVUaGUgbW92ZXMgZ28gb24gYXQgLCBhZnRlciBhIHJlc3VsdCBvciBhIHN0cmF5ICcqJ1Jlc3VsdCpGRU5WYXJpYW50VGhlIGdhbWUgaGFzIHR3byBkaWZmZXJlbnQgVmFyaWFudCB0YWdzVGhlIGdhbWUgaGFzIHR3byBkaWZmZXJlbnQgRkVOIHRhZ3NUaGUgdGFnIGlzIGxvbmdlciB0aGFuIHRoZVRoZSBnYW1lIGhhcyBtb3JlIHRoYW4gdGhldGFnACEKEAAXAAAAcwAAACQAAAAhChAAFwAAAHMAAABAAAAA//8AQZ6mwAALpyD//wD/AAAAAP8AQgAAAAAAAEIsAAAAAAAALIkAAAAAAACJEAAAAAAAABCBAAAAAAAAgQAAAAAAAAAAfNY3bhmd18UAAAAAAAAAAD8gLSAqAAAAIQoQABcAAABhAAAAIwAAAFRoZSBsb25lIGxldHRlciBiZWZvcmUgIG1heSBiZSBhIHNpZ24sIG9yIHRoZSBwaWVjZSB0aGF0IG1vdmVzVGhlIG1vdmVzIHN0YXJ0IGFnYWluIGF0ICcxLicsIHdpdGggbm8gcmVzdWx0IGJlZm9yZSBpcyBCbGFjaydzIG1vdmUsIGJ1dCB0aGUgdmFyaWF0aW9uIHJlcGxhY2VzIG9uZSBvZiBXaGl0ZSdzTm8gdmFyaWF0aW9uIGlzIG9wZW4gZm9yIHRoaXMgIHRvIGNsb3NlVGhlIGdhbWUgc3RhcnRzIGF0ICwgc28gaXQgbWF5IGJlIHRoZSByZXN0IG9mIHRoZSBvbmUgYmVmb3JlVGhlIHZhcmlhdGlvbiBoYXMgbm8gbW92ZSBiZWZvcmUgaXQgdG8gcmVwbGFjZVZhcmlhdGlvbnMgYXJlIG5lc3RlZCBkZWVwZXIgdGhhbiB0aGVsZXZlbPEJEAAYAAAA8QAAADgAAAAoVGhlIHZhcmlhdGlvbiB0aGF0IG9wZW5zIGhlcmUgaXMgbm90IGNsb3NlZFRoZSBtb3ZlIG51bWJlcnMgYXJlIG91dCBvZiBvcmRlciwgYXMgb24gYSBzY29yZSBzaGVldCBpbiB0d28gY29sdW1uc1RoZSBzaWRlIGxpbmVzIGhhdmUgbW9yZSB0aGFuIHRoZWZhdWx0MS0wMC0xMS8yLTEvMo8VEAADAAAAkhUQAAMAAACVFRAABwAAAGMSEAABAAAAQ2hlc3M5NjAAAAAACAAAAAQAAABHAAAASAAAADE/AAAAAAAABAAAAAQAAABJAAAASgAAAGNoZXNzOTYwIGZpc2NoZXJhbmRvbSBmaXNjaGVycmFuZG9tY2hlc3MgOTYwZmlzY2hlciByYW5kb21FdmVudFNpdGVEYXRlPz8/Py4/Py4/P1JvdW5kV2hpdGVCbGFjayoWEAAFAAAA2RUQAAEAAAAvFhAABAAAANkVEAABAAAAMxYQAAQAAAA3FhAACgAAAEEWEAAFAAAA2RUQAAEAAABGFhAABQAAANkVEAABAAAASxYQAAUAAADZFRAAAQAAAF0SEAAGAAAAYxIQAAEAAABTZXRVcAAAAIgIEAAVAAAANgAAAD4AAACICBAAFQAAADsAAAAqAAAAiAgQABUAAABAAAAAHAAAAAAAAAAMAAAABAAAAEsAAABMAAAAiAgQABUAAABGAAAAHwAAAFRoZSBGRU4gYW5kIFZhcmlhbnQgdGFncyBkbyBub3QgZ2l2ZSB0aGUgcG9zaXRpb24gdGhhdCB0aGUgZ2FtZSBzdGFydHMgZnJvbSJdCm5lc3RlZCB2YXJpYXRpb24AALcIEAAWAAAAhAAAABkAAAAgXQAAtwgQABYAAAB3AAAAFgAAALcIEAAWAAAAewAAAB4AAAC3CBAAFgAAAE0AAAAkAAAAKS4uLi4kAAAKChAAFgAAAHYAAAAfAAAACgoQABYAAACDAAAAGwAAAAoKEAAWAAAANQAAADUAAAAKChAAFgAAAEUAAAAfAAAACgoQABYAAAA7AAAAHQAAAAoKEAAWAAAAPgAAAB4AAAAKChAAFgAAAFIAAAAeAAAACgoQABYAAABUAAAAGgAAAAoKEAAWAAAAVwAAADcAAAA9AAAAIgAAABwgAAAdIAAAHiAAAB8gAACrAAAAuwAAADMgAAAC/wAAJwAAABggAAAZIAAAGiAAADkgAAA6IAAAYAAAALQAAABbAAAAcQgQABYAAAAfAAAAFgAAACYAAADOCBAAFwAAAI0AAAAeAAAAzggQABcAAACYAAAAGgAAAM4IEAAXAAAAnAAAAEMAAADOCBAAFwAAAKMAAABDAAAAzggQABcAAACtAAAAMQAAAM4IEAAXAAAAdwAAADYAAAC+CRAAGAAAACsAAAAXAAAAVwgQABkAAAAZAAAAFgAAAFcIEAAZAAAAHwAAAA0AAABXCBAAGQAAACsAAAAeAAAA1wkQABkAAAANAQAAIAAAADsAAAAAAAAAAQAAAAAAAAABAAAA1wkQABkAAADpAAAANwAAANcJEAAZAAAApwAAABoAAAAAAAAABAAAAAQAAABNAAAATgAAANcJEAAZAAAAUQAAABkAAAAAAAAABAAAAAQAAABNAAAATgAAANcJEAAZAAAAvQAAAEcAAADXCRAAGQAAAL8AAAA9AAAA1wkQABkAAAADAQAAIAAAAHtldmVudCBzaXRlIGRhdGUgcm91bmQgd2hpdGUgYmxhY2sgcmVzdWx0IGZlbiBzZXR1cCB2YXJpYW50IGFubm90YXRvciBlY28gb3BlbmluZyB3aGl0ZWVsbyBibGFja2VsbyB0aW1lY29udHJvbGV2ZW50IGZlbiB2YXJpYW50MCAxIDEvMiAwLjUgMCw1TkQAAACSAAAAkxoQAAEAAADJAAAAlBoQAAEAAAAwLTBPLU8xOjAgMS0tMCAxLW8gKzotMDoxIDAtLTEgby0xIC06KzEvMjoxLzIgMS8yLS0xLzIgMS8yIDAuNS0wLjUgMC41OjAuNSAwLDUtMCw1IDAsNTowLDUgLjUtLjUgPS09MS8yLTAxLzI6MCAwLjUtMCAwLDUtMDAtMS8yMDoxLzIgMC0wLjUgMC0wLDUxLTEvMjE6MS8yIDEtMC41IDEtMCw1MS8yLTExLzI6MSAwLjUtMSAwLDUtMTA6MCAtOi0AjxUQAAMAAAC2GhAAEAAAAJIVEAADAAAAxhoQABAAAACVFRAABwAAANYaEAA+AAAAYxIQAAEAAABjEhAAAQAAABQbEAAFAAAAGRsQABEAAAAqGxAABQAAAC8bEAARAAAAQBsQAAUAAABFGxAAEQAAAFYbEAAFAAAAWxsQABEAAACwGhAAAwAAAGwbEAAHAAAAcGduIGNvZGUgcXVvdGUgc3BvaWxlcmIgaSB1IGNvbG9yIHNpemUgZm9udGVwIGUucCBjaCBjaGsgY2hlY2sgZGlzIGRibCBtYXRlIGNoZWNrbWF0ZT8/PyEhISE/IeKWoeKYkOKXuystLSstKy8twrErLz0rPeKpsi0tKy0rLS8r4oiTPS8rPSviqbE9L+KInj0vfj3iiJ7iiJ4vPX4vPeKvueKInn7iqIDiipnil4vil6/in7PihrvihpHihpItPuKHhuKHhDw9PuKKleKogeKIhs6U4paz4oiH4pa94oyT4oml4omkUlJUTuKHlOKGlOKHl+KGl+Kfq+KfquKKpVkcEAACAAAABAAAAFscEAACAAAABgAAANkVEAABAAAAAgAAAF0cEAACAAAAAwAAAF8cEAACAAAABQAAAGEcEAABAAAAAQAAAGIcEAADAAAABwAAAGUcEAADAAAABwAAAGgcEAADAAAABwAAAGscEAADAAAAFAAAAG4cEAACAAAAEgAAAHAcEAADAAAAEAAAAHMcEAACAAAAEAAAAHUcEAADAAAADgAAAHgcEAACAAAADgAAAHocEAADAAAADgAAAH0cEAADAAAAFQAAAIAcEAACAAAAEwAAAIIcEAADAAAAEQAAAIUcEAADAAAAEQAAAIgcEAADAAAADwAAAIscEAACAAAADwAAAI0cEAADAAAADwAAAJAcEAAFAAAALAAAAJUcEAADAAAALAAAAJgcEAAEAAAALAAAAJwcEAAFAAAALAAAAKEcEAADAAAALAAAAKQcEAADAAAALAAAAFgYEAABAAAACgAAAKccEAADAAAADQAAAKocEAABAAAADQAAAKscEAADAAAAFgAAAK4cEAADAAAAFgAAALEcEAADAAAAGgAAALQcEAADAAAAGgAAALccEAADAAAAIAAAALocEAADAAAAIAAAAL0cEAADAAAAJAAAAMAcEAADAAAAKAAAAMMcEAACAAAAKAAAAMUcEAADAAAAhAAAAMgcEAADAAAAhAAAAMscEAADAAAAhAAAAM4cEAADAAAAigAAANEcEAADAAAAigAAANQcEAADAAAAjAAAANccEAACAAAAjAAAANkcEAADAAAAjAAAANwcEAADAAAAjQAAAN8cEAADAAAAjQAAAOIcEAADAAAAjgAAAOUcEAADAAAAjgAAAOgcEAADAAAAjwAAAOscEAACAAAAkQAAAO0cEAACAAAAkgAAAJMaEAABAAAAkgAAAO8cEAADAAAA7wAAAPIcEAADAAAA7wAAAPUcEAADAAAA8AAAAPgcEAADAAAA8AAAAPscEAADAAAA8gAAAP4cEAADAAAA8wAAAAEdEAADAAAA9QAAAGV2YWyJChAAHQAAAFAAAAAgAAAALSYjMTI1OyYjMzg7CgoAAPQHEAAZAAAAGwAAAB8AAAD0BxAAGQAAABwAAAAmAAAA9AcQABkAAAAwAAAAJgAAAPQHEAAZAAAAVQAAACUAAABHUllCAAECA2Nsa2VtdGNhbGNzbHYLEAATAAAAVgAAAC0AAACsIIEAGiCSAR4gJiAgICEgxgIwIGABOSBSAY0AfQGPAJAAGCAZIBwgHSAiIBMgFCDcAiIhYQE6IFMBnQB+AXgBQQwQABcAAABdAAAALwAAAGNoZXNzc3RhbmRhcmQgc3RkIG5vcm1hbCBjbGFzc2ljIGNsYXNzaWNhbCBvcnRob2RveCByZWd1bGFyIGZpZGUgbm9uZSBmcm9tcG9zaXRpb24gcG9zaXRpb24gc2V0dXAgdGhlbWF0aWMgb2RkcyBoYW5kaWNhcCBzaHVmZmxlIG5vY2FzdGxlIG5vY2FzdGxpbmcgd2lsZDIgd2lsZDMgd2lsZDQgd2lsZDUgd2lsZDggd2lsZDhhIGJ1bGxldCBibGl0eiByYXBpZCBsaWdodG5pbmcgY29ycmVzcG9uZGVuY2UgdW50aW1lZGNoZXNzOTYwIDk2MCBmaXNjaGVyYW5kb20gZmlzY2hlcnJhbmRvbSBmaXNjaGVyIGZyYyBkZnJjIGRvdWJsZWZpc2NoZXJyYW5kb20gZmlzY2hlcmFuZG9tOTYwIGZpc2NoZXJyYW5kb205NjAgZnJlZXN0eWxlIGNoZXNzOWx4IHdpbGRmciBkb3VibGVjaGVzczk2MCBjaGVzczk2MGZpc2NoZXJyYW5kb20gZmlzY2hlcnJhbmRvbWNoZXNzOTYwIHNjaGFjaDk2MCBmaXNjaGVyc2NoYWNoeCsjMS8yInN2YWxpZGZlbnNldHVwZmF1bHRzcmVwYWlycwAAADwLEAAXAAAAIAAAABgAAAA8CxAAFwAAACAAAABaAAAAAAEAAAABAgMEBQAAnggQABgAAABYAAAAFwAAAJ4IEAAYAAAATwAAACAAAACeCBAAGAAAAFMAAAANAAAAnggQABgAAABQAAAAEQAAAC0tAACeCBAAGAAAALAAAAAKAEHQxsAAC7EYAQAAAAAAAAAAAQAAAAAAAAEBAAAAAAAAAAABAAAAAAABAAEAAAAAAAABAQAAAAAAAQEBAAAAAAAAAAABAAAAAAEAAAEAAAAAAAEAAQAAAAABAQABAAAAAAAAAQEAAAAAAQABAQAAAAAAAQEBAAAAAAEBAQEAAAAAAAAAAAEAAAABAAAAAQAAAAABAAABAAAAAQEAAAEAAAAAAAEAAQAAAAEAAQABAAAAAAEBAAEAAAABAQEAAQAAAAAAAAEBAAAAAQAAAQEAAAAAAQABAQAAAAEBAAEBAAAAAAABAQEAAAABAAEBAQAAAAABAQEBAAAAAQEBAQEAAAAAAAAAAAEAAAEAAAAAAQAAAAEAAAABAAABAQAAAAEAAAAAAQAAAQAAAQABAAABAAAAAQEAAAEAAAEBAQAAAQAAAAAAAQABAAABAAABAAEAAAABAAEAAQAAAQEAAQABAAAAAAEBAAEAAAEAAQEAAQAAAAEBAQABAAABAQEBAAEAAAAAAAABAQAAAQAAAAEBAAAAAQAAAQEAAAEBAAABAQAAAAABAAEBAAABAAEAAQEAAAABAQABAQAAAQEBAAEBAAAAAAABAQEAAAEAAAEBAQAAAAEAAQEBAAABAQABAQEAAAAAAQEBAQAAAQABAQEBAAAAAQEBAQEAAAEBAQEBAQAAAAAAAAAAAQABAAAAAAABAAABAAAAAAEAAQEAAAAAAQAAAAEAAAABAAEAAQAAAAEAAAEBAAAAAQABAQEAAAABAAAAAAEAAAEAAQAAAQAAAQAAAQABAAABAAEBAAEAAAEAAAABAQAAAQABAAEBAAABAAABAQEAAAEAAQEBAQAAAQAAAAAAAQABAAEAAAABAAEAAAEAAAEAAQABAQAAAQABAAAAAQABAAEAAQABAAEAAQAAAQEAAQABAAEBAQABAAEAAAAAAQEAAQABAAABAQABAAABAAEBAAEAAQEAAQEAAQAAAAEBAQABAAEAAQEBAAEAAAEBAQEAAQABAQEBAQABAAAAAAAAAQEAAQAAAAABAQAAAQAAAAEBAAEBAAAAAQEAAAABAAABAQABAAEAAAEBAAABAQAAAQEAAQEBAAABAQAAAAABAAEBAAEAAAEAAQEAAAEAAQABAQABAQABAAEBAAAAAQEAAQEAAQABAQABAQAAAQEBAAEBAAEBAQEAAQEAAAAAAAEBAQABAAAAAQEBAAABAAABAQEAAQEAAAEBAQAAAAEAAQEBAAEAAQABAQEAAAEBAAEBAQABAQEAAQEBAAAAAAEBAQEAAQAAAQEBAQAAAQABAQEBAAEBAAEBAQEAAAABAQEBAQABAAEBAQEBAAABAQEBAQEAAQEBAQEBAQAAAAAAAAAAAQEAAAAAAAABAAEAAAAAAAEBAQAAAAAAAQAAAQAAAAABAQABAAAAAAEAAQEAAAAAAQEBAQAAAAABAAAAAQAAAAEBAAABAAAAAQABAAEAAAABAQEAAQAAAAEAAAEBAAAAAQEAAQEAAAABAAEBAQAAAAEBAQEBAAAAAQAAAAABAAABAQAAAAEAAAEAAQAAAQAAAQEBAAABAAABAAABAAEAAAEBAAEAAQAAAQABAQABAAABAQEBAAEAAAEAAAABAQAAAQEAAAEBAAABAAEAAQEAAAEBAQABAQAAAQAAAQEBAAABAQABAQEAAAEAAQEBAQAAAQEBAQEBAAABAAAAAAABAAEBAAAAAAEAAQABAAAAAQABAQEAAAABAAEAAAEAAAEAAQEAAQAAAQABAAEBAAABAAEBAQEAAAEAAQAAAAEAAQABAQAAAQABAAEAAQABAAEAAQEBAAEAAQABAAABAQABAAEBAAEBAAEAAQABAQEAAQABAQEBAQABAAEAAAAAAQEAAQEAAAABAQABAAEAAAEBAAEBAQAAAQEAAQAAAQABAQABAQABAAEBAAEAAQEAAQEAAQEBAQABAQABAAAAAQEBAAEBAAABAQEAAQABAAEBAQABAQEAAQEBAAEAAAEBAQEAAQEAAQEBAQABAAEBAQEBAAEBAQEBAQEAAQAAAAAAAAEBAQAAAAAAAQEAAQAAAAABAQEBAAAAAAEBAAABAAAAAQEBAAEAAAABAQABAQAAAAEBAQEBAAAAAQEAAAABAAABAQEAAAEAAAEBAAEAAQAAAQEBAQABAAABAQAAAQEAAAEBAQABAQAAAQEAAQEBAAABAQEBAQEAAAEBAAAAAAEAAQEBAAAAAQABAQABAAABAAEBAQEAAAEAAQEAAAEAAQABAQEAAQABAAEBAAEBAAEAAQEBAQEAAQABAQAAAAEBAAEBAQAAAQEAAQEAAQABAQABAQEBAAEBAAEBAAABAQEAAQEBAAEBAQABAQABAQEBAAEBAQEBAQEAAQEAAAAAAAEBAQEAAAAAAQEBAAEAAAABAQEBAQAAAAEBAQAAAQAAAQEBAQABAAABAQEAAQEAAAEBAQEBAQAAAQEBAAAAAQABAQEBAAABAAEBAQABAAEAAQEBAQEAAQABAQEAAAEBAAEBAQEAAQEAAQEBAAEBAQABAQEBAQEBAAEBAQAAAAABAQEBAQAAAAEBAQEAAQAAAQEBAQEBAAABAQEBAAABAAEBAQEBAAEAAQEBAQABAQABAQEBAQEBAAEBAQEAAAABAQEBAQEAAAEBAQEBAAEAAQEBAQEBAQABAQEBAQAAAQEBAQEBAQABAQEBAQEAAQEBAQEBAQEBAQEBAQEBdGV4dGJvYXJkdHVybmNhc3RsaW5nZW5QYXNzYW50aGFsZm1vdmVDbG9ja2Z1bGxtb3ZlTnVtYmVybm8tc3VjaC1waWVjZXdyb25nLXR1cm51bnJlYWNoYWJsZXBpbm5lZGtpbmctaW4tY2hlY2twcm9tb3Rpb24tbWlzc2luZ2ludmFsaWQtcHJvbW90aW9ubm8tZW4tcGFzc2FudG5vLWNhc3RsaW5nLXJpZ2h0Y2FzdGxpbmctYmxvY2tlZGNhc3RsaW5nLWluLWNoZWNrY2FzdGxpbmctdGhyb3VnaC1jaGVja251bGwtbW92ZXBucnFrADYsEAABAAAANywQAAEAAAChEBAAAQAAADgsEAABAAAAOSwQAAEAAAA6LBAAAQAAAGNvZGVtZXNzYWdlcmVhc29uY2FuZGlkYXRlc2ZpZWxkcmFua3NxdWFyZWxpbmVjb2x1bW50b2tlbmNvbG9ydHlwZXBpZWNlc2NoZXNzOTYwaW52YWxpZC1mZW5pbGxlZ2FsLXBvc2l0aW9uYW1iaWd1b3VzLWNhc3RsaW5ndW5yZWFkYWJsZS1tb3ZlYW1iaWd1b3VzLW1vdmVpbGxlZ2FsLW1vdmVpbnZhbGlkLXBnbnVuc3VwcG9ydGVkLXZhcmlhbnRsaW1pdC1leGNlZWRlZGludmFsaWQtYXJndW1lbnR2ZXJkaWN0Y2hlY2ttYXRlc3RhbGVtYXRlaW5zdWZmaWNpZW50LW1hdGVyaWFsZml2ZWZvbGQtcmVwZXRpdGlvbnNldmVudHktZml2ZS1tb3Zlc3RocmVlZm9sZC1yZXBldGl0aW9uZmlmdHktbW92ZXNkZWFkLXBvc2l0aW9udGltZW91dHRpbWVvdXQtZHJhd1UtEAAJAAAAXi0QAAkAAABnLRAAFQAAAHwtEAATAAAAjy0QABIAAAChLRAAFAAAALUtEAALAAAAwC0QAA0AAADNLRAABwAAANQtEAAMAAAAeWVzbm91bmtub3duAAAAAAQAAAAEAAAAUAAAAFEAAAAAAQIDBAAAAAAAAAAEAAAABAAAAFAAAABRAAAAVEVYVF9DQVBBQ0lUWU1BWF9NT1ZFUwAAbC4QAA0AAAAAAAAABBAAAHkuEAAJAAAAAAAAAMQCAABTTkFQU0hPVF9CWVRFU1NOQVBTSE9UX1JPTEVfUExBTkVTU05BUFNIT1RfQ09MT1JTU05BUFNIT1RfUElFQ0VfS0VZU05BUFNIT1RfUExJRVNTTkFQU0hPVF9IQUxGTU9WRVNTTkFQU0hPVF9DQVNUTElOR1NOQVBTSE9UX1BBU1NFRFNOQVBTSE9UX1RVUk5TTkFQU0hPVF9DSEVTUzk2MFNOQVBTSE9UX1NQQVJFTUFYX0ZVTExNT1ZFU01PVkVfTUFTSwAAAKQuEAAOAAAAAAAAAEAAAACyLhAAFABBjN/AAAuZCcYuEAAPAAAAAAAAABgAAADVLhAAEgAAAAAAAAAoAAAA5y4QAA4AAAAAAAAAMAAAAPUuEAASAAAAAAAAADQAAAAHLxAAEQAAAAAAAAA2AAAAGC8QAA8AAAAAAAAAOAAAACcvEAANAAAAAAAAADkAAAA0LxAAEQAAAAAAAAA6AAAARS8QAA4AAAAAAAAAPAAAAFMvEAANAAAAAAAAAP/JmjtgLxAACQAAAAAAAAD/fwAAUk9MRVNDT0xPUlNOVUxMX01PVkU8MBAABQAAADwsEAAGAAAAQTAQAAYAAACkEBAAAgAAAEcwEAAJAAAAAAAAAABwAABMQU5HVUFHRVNlbmNzZGFubGV0ZmlmcmRlaHVpc2l0cGxwdHJvcnVlc3N2ZmlndXJpbmUAiTAQAAIAAACLMBAAAgAAAI0wEAACAAAAjzAQAAIAAACRMBAAAgAAAJMwEAACAAAAlTAQAAIAAACXMBAAAgAAAJkwEAACAAAAmzAQAAIAAACdMBAAAgAAADMuEAACAAAAnzAQAAIAAAChMBAAAgAAAKMwEAACAAAApTAQAAIAAACnMBAAAgAAAKkwEAACAAAAqzAQAAgAAABTRVRVUF9CTEFDS1NFVFVQX0NBU1RMSU5HAAAAgDAQAAkAAAC0MBAAEwAAAEwxEAALAAAAAAAAAAgAAABXMRAADgAAAAAAAAAQAAAAUkVBU09OU05PQk9EWURFRkFVTFRfTUFURV9OT0RFUwCYMRAABwAAAOAtEAAKAAAAnzEQAAYAAAAAAAAAAgAAAKUxEAASAAAAAAAAAEANAwBDT01QQVRfTk9fU1FVQVJFQ09NUEFUX05PX1JPTEVDT01QQVRfTE9OR0VTVF9NT1ZFQ09NUEFUX1NBTl9TTE9UQ09NUEFUX01PVkVfRkFDVFNDT01QQVRfTU9WRV9GTEFHU2NlbnBjcDcsEAABAAAASjIQAAEAAAChEBAAAQAAAEsyEAABAAAATDIQAAIAAABOMhAAAgAAADosEAABAAAAOSwQAAEAAAAYIBAAAQAAAENPTVBBVF9JTl9DSEVDS0NPTVBBVF9GSUZUWV9NT1ZFUwAAAOgxEAAQAAAAAAAAAEAAAAD4MRAADgAAAAAAAAAGAAAABjIQABMAAAAAAAAAABAAABkyEAAPAAAAAAAAAAgAAAAoMhAAEQAAAAAAAAAJAAAAOTIQABEAAABQMhAACQAAAJgyEAAPAAAAAAAAABAAAACnMhAAEgAAAAAAAAAgAAAAVEFQRV9PUEVOVEFQRV9DTE9TRVRBUEVfQ09NTUVOVFRBUEVfTkFHVEFQRV9URVJNSU5BVE9SUEdOX0VOQ09ESU5HU3V0Zi0xNnV0Zi04dXRmLTE2bGV1dGYtMTZiZXdpbmRvd3MtMTI1MgAAfzMQAAYAAACFMxAABQAAAIozEAAIAAAAkjMQAAgAAACaMxAADAAAAFBHTl9MT05HRVNUX0dBTUU8MxAACQAAAAAAAAAAgAAARTMQAAoAAAAAAAAAAYAAAE8zEAAMAAAAAAAAAAKAAABbMxAACAAAAAAAAAAAgQAAYzMQAA8AQbDowAALFXIzEAANAAAAqDMQAAUAAADQMxAAEABBz+jAAAvZAUBDT01NQU5EU3AgEAADAAAAcyAQAAMAAAAEIBAABAAAAHYgEAADAAAAeSAQAAMAAABTSEFQRV9DT0xPUlNncmVlbnJlZHllbGxvd2JsdWUAAIw0EAAFAAAAkTQQAAMAAACUNBAABgAAAJo0EAAEAAAARVZBTFVBVElPTl9VTklUU3Bhd25zY2VudGlwYXducwDQNBAABQAAANU0EAAKAAAAUDQQAAgAAABYNBAABQAAAIA0EAAMAAAAoDQQAAQAAADANBAAEAAAAOA0EAACAAAA//////////8AQcjqwAALCP//////////AEHw6sAACwj//////////wBBmOvAAAsI//////////8AQbDrwAALEP////////////////////8AQeDrwAALmBDxCxAADAAAAJQAAAAJAAAAICAgKy0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLSsKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKICAgKy0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLSsKICAgICA/ICA/ICA/ICA/ICA/ICA/ICA/ICA/APELEAAMAAAA0gAAABQAAAAAEAAAFAAAAHRoZXJlIGFyZSBubyBraW5ncwAA//8AAP/JmjtJbnZhbGlkIEZFTklsbGVnYWwgcG9zaXRpb25wYXdua25pZ2h0YmlzaG9wcm9va3F1ZWVua2luZ1BOQlJRS3doaXRlYmxhY2thMWIxYzFkMWUxZjFnMWgxYTJiMmMyZDJlMmYyZzJoMmEzYjNjM2QzZTNmM2czaDNhNGI0YzRkNGU0ZjRnNGg0YTViNWM1ZDVlNWY1ZzVoNWE2YjZjNmQ2ZTZmNmc2aDZhN2I3YzdkN2U3ZjdnN2g3YThiOGM4ZDhlOGY4ZzhoOAAAAAACAwAAAAAAAAUHAAAAAAAACg4AAAAAAAAUHAAAAAAAACg4AAAAAAAAUHAAAAAAAACg4AAAAAAAAEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIAAAAAAAAHBQAAAAAAAA4KAAAAAAAAHBQAAAAAAAA4KAAAAAAAAHBQAAAAAAAA4KAAAAAAAADAQP///wcAAAAA////DwAAAAD///8fAAAAAP///z4AAAAA////fAAAAAD////4AAAAAP////AAAAAA////4AAAAAAPDw8PBwAAAB8fHx8PAAAAPz8/Px8AAAB/f39/PgAAAP7+/v58AAAA/Pz8/PgAAAD4+Pj48AAAAPDw8PDgAAAADw8PDw8HAAAfHx8fHw8AAD8/Pz8/HwAAf39/f38+AAD+/v7+/nwAAPz8/Pz8+AAA+Pj4+PjwAADw8PDw8OAAAAcPDw8PDwcADx8fHx8fDwAfPz8/Pz8fAD5/f39/fz4AfP7+/v7+fAD4/Pz8/Pz4APD4+Pj4+PAA4PDw8PDw4AAABw8PDw8PBwAPHx8fHx8PAB8/Pz8/Px8APn9/f39/PgB8/v7+/v58APj8/Pz8/PgA8Pj4+Pj48ADg8PDw8PDgAAAHDw8PDw8AAA8fHx8fHwAAHz8/Pz8/AAA+f39/f38AAHz+/v7+/gAA+Pz8/Pz8AADw+Pj4+PgAAODw8PDw8AAAAAcPDw8PAAAADx8fHx8AAAAfPz8/PwAAAD5/f39/AAAAfP7+/v4AAAD4/Pz8/AAAAPD4+Pj4AAAA4PDw8PAAAAAAB////wAAAAAP////AAAAAB////8AAAAAPv///wAAAAB8////AAAAAPj///8AAAAA8P///wAAAADg////AAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQABB+PzAAAu/DwIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAABAIAAAAAAAAIBQAAAAAAABEKAAAAAAAAIhQAAAAAAABEKAAAAAAAAIhQAAAAAAAAEKAAAAAAAAAgQAAAAAAABAAEAgAAAAAIAAgFAAAAABEAEQoAAAAAIgAiFAAAAABEAEQoAAAAAIgAiFAAAAAAEAAQoAAAAAAgACBAAAAAAAIEAAQCAAAABQgACAUAAAAKEQARCgAAABQiACIUAAAAKEQARCgAAABQiACIUAAAAKAQABCgAAAAQCAAIEAAAAAAAgQABAIAAAAFCAAIBQAAAAoRABEKAAAAFCIAIhQAAAAoRABEKAAAAFCIAIhQAAAAoBAAEKAAAABAIAAgQAAAAAACBAAEAgAAAAUIAAgFAAAAChEAEQoAAAAUIgAiFAAAAChEAEQoAAAAUIgAiFAAAACgEAAQoAAAAEAgACBAAAAAAAIEAAQCAAAABQgACAUAAAAKEQARCgAAABQiACIUAAAAKEQARCgAAABQiACIUAAAAKAQABCgAAAAQCAAIEAAAAAAAgQABAAAAAAFCAAIAAAAAAoRABEAAAAAFCIAIgAAAAAoRABEAAAAAFCIAIgAAAAAoBAAEAAAAABAIAAgAAAAAAACBAAAAAAAAAUIAAAAAAAAChEAAAAAAAAUIgAAAAAAAChEAAAAAAAAUIgAAAAAAACgEAAAAAAAAEAgAP4BAQEBAQEB/QICAgICAgL7BAQEBAQEBPcICAgICAgI7xAQEBAQEBDfICAgICAgIL9AQEBAQEBAf4CAgICAgIAB/gEBAQEBAQL9AgICAgICBPsEBAQEBAQI9wgICAgICBDvEBAQEBAQIN8gICAgICBAv0BAQEBAQIB/gICAgICAAQH+AQEBAQECAv0CAgICAgQE+wQEBAQECAj3CAgICAgQEO8QEBAQECAg3yAgICAgQEC/QEBAQECAgH+AgICAgAEBAf4BAQEBAgIC/QICAgIEBAT7BAQEBAgICPcICAgIEBAQ7xAQEBAgICDfICAgIEBAQL9AQEBAgICAf4CAgIABAQEB/gEBAQICAgL9AgICBAQEBPsEBAQICAgI9wgICBAQEBDvEBAQICAgIN8gICBAQEBAv0BAQICAgIB/gICAAQEBAQH+AQECAgICAv0CAgQEBAQE+wQECAgICAj3CAgQEBAQEO8QECAgICAg3yAgQEBAQEC/QECAgICAgH+AgAEBAQEBAf4BAgICAgIC/QIEBAQEBAT7BAgICAgICPcIEBAQEBAQ7xAgICAgICDfIEBAQEBAQL9AgICAgICAf4ABAQEBAQEB/gICAgICAgL9BAQEBAQEBPsICAgICAgI9xAQEBAQEBDvICAgICAgIN9AQEBAQEBAv4CAgICAgIB/AAIECBAgQIAABQgQIECAAAAKESBAgAAAABQiQYAAAAAAKESCAQAAAABQiAQCAQAAAKAQCAQCAQAAQCAQCAQCAQIAAgQIECBABQAFCBAgQIAKAAoRIECAABQAFCJBgAAAKAAoRIIBAABQAFCIBAIBAKAAoBAIBAIBQABAIBAIBAIEAgACBAgQIAgFAAUIECBAEQoAChEgQIAiFAAUIkGAAEQoAChEggEAiFAAUIgEAgEQoACgEAgEAiBAAEAgEAgECAQCAAIECBAQCAUABQgQICARCgAKESBAQSIUABQiQYCCRCgAKESCAQSIUABQiAQCCBCgAKAQCAQQIEAAQCAQCBAIBAIAAgQIIBAIBQAFCBBAIBEKAAoRIIBBIhQAFCJBAYJEKAAoRIICBIhQAFCIBAQIEKAAoBAICBAgQABAIBAgEAgEAgACBEAgEAgFAAUIgEAgEQoAChEAgEEiFAAUIgABgkQoAChEAQIEiFAAUIgCBAgQoACgEAQIECBAAEAgQCAQCAQCAAKAQCAQCAUABQCAQCARCgAKAACAQSIUABQAAAGCRCgAKAABAgSIUABQAQIECBCgAKACBAgQIEAAQIBAIBAIBAIAAIBAIBAIBQAAAIBAIBEKAAAAAIBBIhQAAAAAAYJEKAAAAAECBIhQAAABAgQIEKAAAQIECBAgQABBwIzBAAsBAQBBz4zBAAsQAQACBAgQIECAgEAgEAgEAgBB8YzBAAsQAQEBAQEBAQEBAQEBAQEAAgBBj43BAAsTAgAECBAgQIAAAIBAIBAIBAAAAQBBro3BAAsTAQAAAgICAgICAgICAgICAgIABABBz43BAAsUBAAIECBAgAAAAACAQCAQCAAAAgEAQe2NwQALFAECAAAEBAQEBAQEBAQEBAQEBAAIAEGPjsEACzIIABAgQIAAAAAAAACAQCAQAAAEAgEAAAAAAAAAAAECBAAACAgICAgICAgICAgICAgAEABBz47BAAsyEAAgQIAAAAAAAAAAAIBAIAAACAQCAQAAAAAAAAECBAgAABAQEBAQEBAQEBAQEBAQACAAQY+PwQALBCAAQIAAQZ2PwQALJIBAAAAQCAQCAQAAAAABAgQIEAAAICAgICAgICAgICAgICAAQABBz4/BAAsDQACAAEHej8EACyOAAAAgEAgEAgEAAAECBAgQIAAAQEBAQEBAQEBAQEBAQEAAgABBj5DBAAsBgABBoZDBAAshQCAQCAQCAQECBAgQIEAAAICAgICAgICAgICAgICAAAABAEHOkMEACxMBAAAAAgQIECBAQCAQCAQCAAACAEHvkMEACxMCAQABAQEBAQEBAQEBAQEAAQACAEGOkcEACxUCAAEABAgQIECAgEAgEAgEAAEEAAEAQa2RwQALFQEABAIAAgICAgICAgICAgICAAIABABBzpHBAAs0BAACAAgQIECAAACAQCAQCAACCAACAQAAAAAAAAAAAQIACAQABAQEBAQEBAQEBAQEAAQACABBjpLBAAs0CAAEABAgQIAAAAAAgEAgEAAEEAAEAgEAAAAAAAABAgQAEAgACAgICAgICAgICAgIAAgAEABBzpLBAAs0EAAIACBAgAAAAAAAAIBAIAAIIAAIBAIBAAAAAAECBAgAIBAAEBAQEBAQEBAQEBAQABAAIABBjpPBAAs0IAAQAECAAAAAAAAAAACAQAAQQAAQCAQCAQAAAQIECBAAQCAAICAgICAgICAgICAgACAAQABBzpPBAAsFQAAgAIAAQd2TwQALJYAAIIAAIBAIBAIBAQIECBAgAIBAAEBAQEBAQEBAQEBAQABAAIAAQY6UwQALA4AAQABBn5TBAAskQAAAQCAQCAQCAgQIECBAAACAAICAgICAgICAgICAgACAAAABAEHNlMEACxUBAAAAAAACBAgQICAQCAQCAAAABAIAQe6UwQALFQIEAQEAAQEBAQEBAQEBAQABAQAAAgBBjZXBAAs2AgAAAAEABAgQIEBAIBAIBAABAAgEAAEAAAAAAAAAAAEABAgCAgACAgICAgICAgICAAICAAAEAEHNlcEACzYEAAABAgAIECBAgIBAIBAIAAIBEAgAAgEAAAAAAAABAgAIEAQEAAQEBAQEBAQEBAQABAQAAAgAQY2WwQALNggAAAIEABAgQIAAAIBAIBAABAIgEAAEAgEAAAAAAQIEABAgCAgACAgICAgICAgICAAICAAAEABBzZbBAAs2EAAABAgAIECAAAAAAIBAIAAIBEAgAAgEAgEAAAECBAgAIEAQEAAQEBAQEBAQEBAQABAQAAAgAEGNl8EACzYgAAAIEABAgAAAAAAAAIBAABAIgEAAEAgEAgEBAgQIEABAgCAgACAgICAgICAgICAAICAAAEAAQc2XwQALNkAAABAgAIAAAAAAAAAAAIAAIBAAgAAgEAgEAgIECBAgAIAAQEAAQEBAQEBAQEBAQABAQAAAgABBjZjBAAsFgAAAIEAAQZ6YwQALRUAgAAAAQCAQCAQECBAgQAAAAICAAICAgICAgICAgIAAgIAAAAABAAAAAAAAAAABAAAAAAAAAAIECBAQCAQCAAAAAAgEAgBB7ZjBAAumAwIECAEBAQABAQEBAQEBAQABAQEAAAACAAAAAAAAAAACAAAAAAABAAQIECAgEAgEAAEAABAIBAABAAAAAAAAAQAECBACAgIAAgICAgICAgIAAgICAAAABAAAAAAAAAAABAAAAAABAgAIECBAQCAQCAACAQAgEAgAAgEAAAAAAQIACBAgBAQEAAQEBAQEBAQEAAQEBAAAAAgAAAAAAAAAAAgAAAABAgQAECBAgIBAIBAABAIBQCAQAAQCAQAAAQIEABAgQAgICAAICAgICAgICAAICAgAAAAQAAAAAAAAAAAQAAAAAgQIACBAgAAAgEAgAAgEAoBAIAAIBAIBAQIECAAgQIAQEBAAEBAQEBAQEBAAEBAQAAAAIAAAAAAAAAAAIAAAAAQIEABAgAAAAACAQAAQCAQAgEAAEAgEAgIECBAAQIAAICAgACAgICAgICAgACAgIAAAAEAAAAAAAAAAAEAAAAAIECAAgAAAAAAAAIAAIBAIAACAACAQCAQECBAgAIAAAEBAQABAQEBAQEBAQABAQEAAAACAAAAAAAAAAACAAAAAECBAAEGdnMEACy9AIBAAAAAAQCAQCAgQIEAAAAAAgICAAICAgICAgICAAICAgAAAAAABAAAAAAAAAQBB1ZzBAAv2AwIECAgEAgAAAAAAEAgEAgAAAAAAAAAAAgQIEAEBAQEAAQEBAQEBAAEBAQEAAAAAAgAAAAAAAAIAAAAAAAAAAQAECBAQCAQAAQAAACAQCAQAAQAAAAABAAQIECACAgICAAICAgICAgACAgICAAAAAAQAAAAAAAAEAAAAAAAAAQIACBAgIBAIAAIBAABAIBAIAAIBAAABAgAIECBABAQEBAAEBAQEBAQABAQEBAAAAAAIAAAAAAAACAAAAAAAAQIEABAgQEAgEAAEAgEAgEAgEAAEAgEBAgQAECBAgAgICAgACAgICAgIAAgICAgAAAAAEAAAAAAAABAAAAAAAQIECAAgQICAQCAACAQCAQCAQCAACAQCAgQIACBAgAAQEBAQABAQEBAQEAAQEBAQAAAAACAAAAAAAAAgAAAAAAIECBAAQIAAAIBAABAIBAIAAIBAABAIBAQIEABAgAAAICAgIAAgICAgICAAICAgIAAAAABAAAAAAAAAQAAAAAAECBAgAIAAAAAAgAAgEAgEAAAAgAAgEAgIECAAgAAAAEBAQEAAQEBAQEBAAEBAQEAAAAAAgAAAAAAAAIAAAAAACBAgQAAAAAAAAAAAQCAQCAAAAAAAQCAQECBAAAAAAACAgICAAICAgICAgACAgICAAAAAAAABAAAAAAEAQdagwQALNQIEBAIAAAAAAAAgEAgEAgAAAAAAAAIECBAgAQEBAQEAAQEBAQABAQEBAQAAAAAAAgAAAAACAEGUocEAC7YDAQAECAgEAAEAAAAAQCAQCAQAAQAAAQAECBAgQAICAgICAAICAgIAAgICAgIAAAAAAAQAAAAABAAAAAAAAAAAAQIACBAQCAACAQAAAIBAIBAIAAIBAQIACBAgQIAEBAQEBAAEBAQEAAQEBAQEAAAAAAAIAAAAAAgAAAAAAAAAAQIEABAgIBAABAIBAAAAgEAgEAAEAgIEABAgQIAACAgICAgACAgICAAICAgICAAAAAAAEAAAAAAQAAAAAAAAAQIECAAgQEAgAAgEAgEAAACAQCAACAQECAAgQIAAABAQEBAQABAQEBAAEBAQEBAAAAAAACAAAAAAIAAAAAAAAQIECBAAQICAQAAQCAQCAQAAAIBAABAICBAAQIAAAAAgICAgIAAgICAgACAgICAgAAAAAABAAAAAAEAAAAAAAAIECBAgAIAAAIAAIBAIBAIAAAAAgAAgEBAgAIAAAAAAQEBAQEAAQEBAQABAQEBAQAAAAAAAgAAAAACAAAAAAAAECBAgQAAAAAAAAEAgEAgEAAAAAAAAQCAgQAAAAAAAAICAgICAAICAgIAAgICAgIAAAAAAAAABAAABAEHXpMEACzMCAgAAAAAAAABAIBAIBAIAAAAAAgQIECBAAQEBAQEBAAEBAAEBAQEBAQAAAAAAAAIAAAIAQZWlwQALNQEABAQAAQAAAAAAgEAgEAgEAAEBAAQIECBAgAICAgICAgACAgACAgICAgIAAAAAAAAEAAAEAEHUpcEACzYBAgAICAACAQAAAAAAgEAgEAgAAgIACBAgQIAABAQEBAQEAAQEAAQEBAQEBAAAAAAAAAgAAAgAQZOmwQALtgIBAgQAEBAABAIBAAAAAACAQCAQAAQEABAgQIAAAAgICAgICAAICAAICAgICAgAAAAAAAAQAAAQAAAAAAAAAAABAgQIACAgAAgEAgEAAAAAAIBAIAAICAAgQIAAAAAQEBAQEBAAEBAAEBAQEBAQAAAAAAAAIAAAIAAAAAAAAAABAgQIEABAQAAQCAQCAQAAAAAAgEAAEBAAQIAAAAAAICAgICAgACAgACAgICAgIAAAAAAAAEAAAEAAAAAAAAABAgQIECAAgIAAIBAIBAIBAAAAAACAACAgAIAAAAAAAEBAQEBAQABAQABAQEBAQEAAAAAAAACAAACAAAAAAAAAAgQIECBAAAAAAEAgEAgEAgAAAAAAAABAQAAAAAAAAACAgICAgIAAgIAAgICAgICAAAAAAAAAAAEBAEHgqMEACymAQCAQCAQCAAACBAgQIECAAQEBAQEBAQAAAQEBAQEBAQAAAAAAAAACAgBBlqnBAAszAQAAAQAAAAAAAACAQCAQCAQAAAQIECBAgAACAgICAgICAAACAgICAgICAAAAAAAAAAQEAEHVqcEACzQBAgAAAgEAAAAAAAAAgEAgEAgAAAgQIECAAAAEBAQEBAQEAAAEBAQEBAQEAAAAAAAAAAgIAEGUqsEACzUBAgQAAAQCAQAAAAAAAACAQCAQAAAQIECAAAAACAgICAgICAAACAgICAgICAAAAAAAAAAQEABB06rBAAs2AQIECAAACAQCAQAAAAAAAACAQCAAACBAgAAAAAAQEBAQEBAQAAAQEBAQEBAQAAAAAAAAACAgAEGSq8EAC44BAQIECBAAABAIBAIBAAAAAAAAAIBAAABAgAAAAAAAICAgICAgIAAAICAgICAgIAAAAAAAAABAQAAAAAAAAAAAAQIECBAgAAAgEAgEAgEAAAAAAAAAgAAAgAAAAAAAAEBAQEBAQEAAAEBAQEBAQEAAAAAAAAAAgIAAAAAAAAAAAQIECBAgQAAAQCAQCAQCAQBBsKzBAAuqAYCAgICAgIAAAICAgICAgICnChAAHwAAAEAAAAAiAAAApwoQAB8AAAAlAAAAGAAAAKcKEAAfAAAALwAAABYAAACnChAAHwAAAFYAAAAXAAAApwoQAB8AAABMAAAAGQAAAKcKEAAfAAAAKQAAABMAAACAlpgAVAsQACEAAABnAAAAEwAAAIEHEAAiAAAAIQAAACUAAACBBxAAIgAAACMAAAAPAAAAAAAAAP//AEHmrcEAC59A//8A/wAAAAD/AEIAAAAAAABCLAAAAAAAACyJAAAAAAAAiRAAAAAAAAAQAwUJEQYKEgwUGGFjZCBhY24gYWNzIGFtIGJtIGMwIGMxIGNlIGRtIGVjbyBmbXZuIGhtdmMgaWQgcG0gcHYgc20AAAD+CxAAFwAAADgAAAAXAAAAaXMgbm90IGFuIG9wY29kZf4LEAAXAAAARAAAAEMAAABuZWVkcyBvbmUgbnVtYmVyaXMgZ2l2ZW4gdHdpY2UAAP4LEAAXAAAAPQAAADMAAABnb2VzIG9uIGFmdGVyIGl0cyBjbG9zaW5nIHF1b3RlaGFzIG5vIGNsb3NpbmcgcXVvdGVpcyBhIHNlY29uZCBwb3NpdGlvbmhhcyBhIHF1b3RlIHRoYXQgZG9lcyBub3Qgc3RhcnQgaXR0aGUgaW5wdXQgaXMgZW1wdHloYWxmbW92ZSBjbG9ja2Z1bGxtb3ZlIG51bWJlcm5lZ2F0aXZlbm90IGEgd2hvbGUgbnVtYmVydyBid2hpdGUgYmxhY2tmaWxlY3Jhenlob3VzZSBwb2NrZXRzIGFuZCBwcm9tb3Rpb24gbWFya3MgYXJlIG5vdCBzdXBwb3J0ZWTXCxAAGQAAAHcAAABVAAAAIHcgIGIgS1FSQk5Qa3FyYm5wAADmCBAAGgAAACUAAABLAAAAcGFzcyBjaGVzczk2MDogdHJ1ZSBvciBmYWxzZToteFg6PS8tLSAwMDAwIHowIEBAQEAgPD4gbnVsbCBwYXNzAKoMEAAVAAAATQAAADcAAAB3aGl0ZSBpcyB0byBtb3ZlLCBidXQgdGhlIGRvdHMgbWFyayBhIG1vdmUgb2YgYmxhY2tPLU8tT3RoZSBjb2RlIGlzIG9mIHRoZSB3cm9uZyBraW5kIGZvciB0aGVzZSBzcXVhcmVzdGhlIGtpbmcgaXMgbGVmdCBpbiBjaGVja3F1ZWVuc2lkZWtpbmdzaWRlOiBhIHBpZWNlIGlzIGluIHRoZSB3YXkgd2hpbGUgdGhlIGtpbmcgaXMgaW4gY2hlY2s6IHRoZSBraW5nIHBhc3NlcyB0aHJvdWdoIG9yIGxhbmRzIGluIGNoZWNrbW92ZWFkdmFuY2VwaWVjZXRoZSBwcm9tb3Rpb24gcGllY2UgaXMgbWlzc2luZ3RoaXMgbW92ZSBpcyBub3QgYSBwcm9tb3Rpb25hIG51bGwgbW92ZSBpcyBub3QgYWxsb3dlZGEgbnVsbCBtb3ZlIGlzIG5vdCBhbGxvd2VkIGluIGNoZWNraXQgY291bGQgYmUgIG9yIEFtYmlndW91c0lsbGVnYWxVbnJlYWRhYmxlbnVtZXJpY2Rlc2NyaXB0aXZlUE5CUlFLdDEyMzQ1Njc4KCkvPSBVbnJlYWRhYmxlIG1vdmU6IHRoZSBpbnB1dCBpcyBlbXB0eVVucmVhZGFibGUgbW92ZWl0IGlzIG5vdCBhIG1vdmUgaW4gU0FOLCBVQ0kgb3IgbG9uZyBhbGdlYnJhaWMgbm90YXRpb27QsNGB0LXRhUtDcNCg0L/QutC70YRhY2V40JrQodGA0YDQn9Ca0JvQpFAgTiBCIFIgUSBLUCBKIFMgViBEIEtCIFMgTCBUIEQgS08gUCBMIFQgRCBLUCBSIE8gViBMIEtQIFIgTCBUIEQgS1AgQyBGIFQgRCBSRyBIIEYgQiBWIEtQIFIgQiBIIEQgS1AgQyBBIFQgRCBSUCBTIEcgVyBIIEtQIEMgQiBUIEQgUlAgQyBOIFQgRCBS0J8g0Jog0KEg0Jsg0KQg0JrRgOKZmSDimZgg4pmXIOKZliDimZUg4pmUiTAQAAIAAAAAAAAAi1sQAAsAAACLMBAAAgAAAAEAAACWWxAACwAAAI0wEAACAAAAAgAAAKFbEAALAAAAjzAQAAIAAAADAAAArFsQAAsAAACRMBAAAgAAAAQAAAC3WxAACwAAAJMwEAACAAAABQAAAMJbEAALAAAAlTAQAAIAAAAGAAAAzVsQAAsAAACXMBAAAgAAAAcAAAChWxAACwAAAJkwEAACAAAACAAAANhbEAALAAAAmzAQAAIAAAAJAAAA41sQAAsAAACdMBAAAgAAAAoAAADuWxAACwAAADMuEAACAAAACwAAAKFbEAALAAAAnzAQAAIAAAAMAAAA+VsQAAsAAAChMBAAAgAAAA0AAAAEXBAACwAAAKMwEAACAAAADgAAAA9cEAALAAAApTAQAAIAAAAPAAAAGlwQABMAAACnMBAAAgAAABAAAADuWxAACwAAAKkwEAACAAAAEQAAAKFbEAALAAAAqzAQAAgAAAASAAAALVwQABcAAAAkbsIL2XPMcNc6DN81axriYmmAstiTOgChkLg8096ZHIlC3QreRTHPcvsUVXpC5NCDpLOfzCHGdwtVVkOsTaNnQW13M34kOZ3HpaoFgDn3Kkc1YiRQAdtE4mqnYj73FZyJDJxIZUSDdb8BMCA6rJAyeSIEYR+tuw/KYPvyj5A66BBcdVhddn4NLeCvziI4CBqww17i8NUFltUuOtFc/yHQMi5nSl3xvUCVY9VvFFUTAeXZ80Ygg7RdzBn3fy2LnyOhmrSFrqHRBXHJj26PhJ9nC+0fgP+7SXTwrbfDsc0Rfcy3HniecMeCbHgQlRyPIfPmu1Gv83gUM0OUIefljbNL/FD9vG6cZKoL1K9So5i9jReS14FLB9KH4Srp01HH8xm/mrFi8DCrtMR6BEKsAAV7XdgJGqgsRckAdaJNUWyqJEe0AXVCNJ9MQQiRPNePphSTvRxGg5sbpw+F8bCVi0gDQMCT/zQre2OUCtk9mrzRCTvdoTSDZnU1I1rEpJcrXnMLQL3xcHByGOcCv1nSrMsfVWWbzsKnENNEgl3+4D+YvySoVHRP0XSfNTC6uUrc61H6sJrbBcWCXEGyMDSK/vf83j26uSmnUzJ1MBsIaMN0jOczfBaHbLy5IE4CgyuP9H5/vVHD1AXVEUOidiyp/GhluKcyD/Sw4E1dfsMMRpPWli+faGPLQOJCYZaR4trcK21R2eQ2AguIQrYbF5hYSg9fiC/5efWQ+DmLOFZz9LXFk3gbI42dNdxjdq2Y6orKFuzHLajCAPlVU0JxmVqFn/sHXu2nqHpBk1A8f1qijcPLe9S29Ix2ivwZ2cDP3oB3emP3QQ7ueqRJgujR5wFVaa15dld9d/S6rBSVod7MvrZF8fxSFyDIKr/a9tPI+U3JwyTqEjnwJCluu9mAyZULbOIMxHy/vzLRnKQ5OST0Kmad6T9cFpF4reYn8U90uUDwNYVz2EBf+vSzVCvtfxIyLLFyRx9BezxNle6h6iSakKyFmvUhT/DZTKxwwnWgmT6duPmxB8m1suKzh7hIT8W45Waj8nw/zEaTSq69eyZHTcAgGekqnrTGAr+HWTh/I6w3IgnQFO34TvYH/07FPPCp3OiNiZy0TSYzFpztOAsLPSzys0sUAU20Xw456WgncbSl/luEiacfkTIQHrOM52S5rHSaBPvaNaD3gE/EODcLmtAEYwg6AoNG5nEhDPjvnOtjm1tCk4iJ9KxqUNYBp6PJr4EYRAZ1QAQIA2Wn9NucM5XT3/IgDPC8fZLv7IA24NH3MntDYjHnIHb9uXcbuX2l6KcFdQpjFW6ciLX3c5XOCQp1SoovmonsTEbPJLgF55xjOPV/74BV/6B5PJ1gd4R/yObtMT/JW/CBnnmMikLzjGtThnN7CGBMN9eXMoUy/3xjRqKg68AM5so/BJ413TWVRA6SzJCyFTsJ63C9HFkWGZKhc42qoeGfbENWgY87Y3BLrO+v913UmFchu2gXT/JCAPJFYnTr6PSAD5OhXtfP/xJn/3CqaHTWP2Ku/NjIS8hbLN3ZLc9UDRLtfhxfFgFUVP4iKZm5j+kAGMllA8FqjtaLgPYFdlsUaMTeAjP1rqPj7RsCVsXWA5ZTQ3rLHGlcm5aqVu7vktMyeKiuEX48eyyUZfYE0Moz1tLeZeUg9HCF8CE8Tql9jZMVtFBjy57lWbiRSoDt4DPzzxDdtwu+QNGuKFakT3KJHczFQSca8YD2SFaz2rfwaVAlLdSrKfeOo8WbvKL2CEMFL+9YKFzM9UIgryq+9be6EgRIQ/49Vkqv865/SVHkmuWvGUDo8d8DOFlS8OYsX+Z28PTzWn10JZY3ERXBgoYk0uW8T5k26D0kpJ0XkOA/s3BvBhwaZ5sY3sRNw1ckcbeaA1G0tB/DgD96wHxuSubF6W60hxzmq0KagbMgKlI6kwegIU+qmBV2b/Et/WizcRNKPHaghuACZ8ST9zGN6yoBjijXS8TBSypqM94jnweNs5L2C7Mmcxd6SmAsZGDrAz7nUEgbjjzl8UfEz5mNJmT1o1yw6HSUvMiC4ZrKWFX81Ev8pHZO/FiNF1Xn/j3ApLF9uWmWfMasxLe1+ftVhkvWgmr8F0TSxLZMaJzQbkUXKX3Jjn7pJCmd3wNnTkSnQn71R8We0srnRHbjePoFLzbpRJr+FWYzOMw1vQjOmhI66+UVk3XfBB6HGwaUEKBLeJ2fHd+dtXGItle6Oz/30d7urbfS+HPDO9hVoveB6wyMRPL016f/ENKM6FvZ5yhH//hSbzNxrBLD2klAp7X9N+S2G/aiszVqf7BcKk9ZeL+lvYDThyE6RWzg97kWTtUPikxIonuM46LZynim86J7Q959v7A5JESKv8FVr/yUpT9XgPb8GMNaSZ+4YwVMDZMAGpOH4EDBQrYuQan/jJ8WYTIFOcpo4nl10mfpHnpvW28H5WAdnaJb9raZ4xA4sfm1Sm1bCTKKA90JIbbKNbGvz59JJAupvcbCfKAloncx43BMY14+URIvaT/KwGFDW6QgS6SsQdl7gMUChnyPUok5Ybm+kqtSc39V/C76HZ1Iw3L1dfEvcpf+BxGlYBIdopsM7FeaJHrW8vfo6Y8gBKAguVhgDBFamFaKZZek2QxMWnH5yCP9Vq56iJ17hEwoyxm2vfur/gSDumAcZR4udDytBFnmMpaa4rlRO6GCG4gkSZfNRGduUHlq/G+1PRiwftNuxhW52Q6E1HNYbegRXm6sGTV+ZHj2xQzy0IjUhRshkNglZf652hU2t62GHRUNGfDA3E6lZaj7j/muZiXEkzEHAL7qr+eZWijfbQj/y0ivi/fr8WqbfyG6mxQafmJYMx55vSpu0SyWeZfw9e9j0+1uSjSMo+IMQafPua1KgBrexXgdQjB/kAdNA7PtZR9Q6aaPpOVKYjdO/wxwYa97lYoYMU6TJ2w6RaO8alMDldTgMsSJlQSOCLghv/7nrkP50zlhMz6OO2wu5U5G+m9PNiJCMdzObQ/WwI9Byg07llavE+WR3w71FpOfYEuRVRnvKDJONsABVlZ1gX6IOTm17EspMYWhqce6Urp7OXDERLO9zvPaVEnTZeIRdak/G7i0p/bWkxEGIrRNQzgcQIIVB/VP3L6L8RN60iTFFrGXQLwo6vLihXi5WURVEcNdCheZ+anG51czQm+Uh29u7ihZMkMzsChiNuTQJ+qJ3vcxXFYUlBGEFGH1ME/tkhI523PYvN4Xjh1O2XuUbqdkaPHZxzzmVu5T4HqUX19H+YI4ycjKgR+pW/WbOuQImD27H6HZyp/C7WMg0g+5sKCs2Fbys4RuUbSoMTCwr0gUh9U33TVOLlQFKwj26VlLJdcz+vrrgCJTDbWrVZLzNC1/5UyruVF1KSjWATVpv0nZfflYLMZqEsUZj09FzcveK8xOP+i7MOIZKH4rhNy4A3UALhSJusthUAodlLyjIYDNMg529ukvSXa8UuXHCclcpU2TVC+FVs9PBs/8B4GAZf8f1VSJCb/EVRnbDrcjnfYwZELeMMMKXKToQ+0VR42ggLfa5Neou+A88HS5cgXHGRRemC59tT/X8yy+7NnoUJflcHGx5C+Q5wV5qHsxEexFH4rsIb9/AFsEy7/KJRcHsuLVXJFOlm3WFvDLiys+rKAok+NEdL63RN68Tytb+LFjujnqPzVJakhTza8a0B2Fn3H9korKH/p6NSfYlXz8vV6zyJCpphiNwrnGBXDLzCZ/sUMsuds7opWW+LS1cKp/MJhKpTlM6W7z9s90saC3rUivKUeo29RoSnDZGrwYLhyLL69tluAtfqBDHlsdwblgM+PeaC2XZIQFwtA4jWKUWaWQq7bSwNsvp8Y1Qzxz0k0Pp5Sd2XV+K6dvN4MZ7WwkvDDwy6r8lxI7UDJ7SXd7lMscuN/tR4XLAgn335yZeSSbjkM5Gf7P15UtieMmloLxs/KRQuL6kgM0nHsULOJjHEooYNi2eMbnmmVQiIhzWG1zqJbS3IEJQKQJZZp4ZZ8vBely7Y/zn4xXMJlb7nnkze5JLc2O8uf+F+qBpXTAVu9KsXTX90RVDylv/JUBP3tXz8CyNTYVEqcMXrrbJlF/E7SvPmyVdno5qzEdoXRXPbQM9CE4CBuKYt83JeM4SnsDbh1tZBMBlanoQQCal6hN1xV1jwduwzvRENN68hIKXScTvh4uGp1/sVdRHBs2OtolDD2QIH3d3Af3aNA2M4M2iTOJeR80aM40X9CNFpCQq+Ul3FIyS5VD6eWYf7bCOLSSpFE4jtfcEL8ieES1esLbgqMs+GXbPJuETHsWlnh7tlCsjgSw0c6/vf6fNmCbEalFvwQJyHr/H+fuFxgX+xKsPandd5HaCK9Ex2Vuk6sMGzLp5QQd61m1uvLW+LNFe8PpyaqMItypw/8HZVpntrjz2oHWTt53xJ/Llu/Mjo03ZzaSJU3ZVthtMdu0sBXOGaNe3RIfdXM5B6WBJ7OehI6K9XlSKHFckuH+Dgx58UvAdIqTlDwVSNpNLFTAHGptJp3+xAhlgftAdJ8iSN8DhTITQKw85K57v9aPdPZuX9Y4SOqNMfMoIxUev5bySKMZhI8RtVdZSoPIcly0YDKnI6DXrm21z6vI65Tgk5mYDw3Bn+bKk1s1omjevotTrnn+TKQlFDfO/IQdnTa23y2rsdJRjNMs57nk1y8QIlW3llvKZW1UO6vYoGnd4nC/X7JRTWCerLdPVoqqc0gRlCuZHowaoL7ZAycKxKqm86R/rr5Ndou+qXBuuZkeQ0fvV+udXiyBmdIy7o+TOv6t9f2P2+YmnZ/sBMVWk0aMkNEIWzx2yFUA2Fn4amw/RaWjIJTDfH/OxfS9fiL7m1xc/NZ5nQOJtipeMFeL6I/elqs1jIyeoFNXMoM5OX76mcYXxuzQttbjV3We6iHq3/gKaIGkH3y25STnqYU3Hso5FmgN7Yv8HOrKQNFJhY3RNRPJnX7+0E7S9XNEY/Db5P6u1UQ6+WEXVdoQOUyOiVOaw24fGOhNc5eNoroisYAmq69byDHyiinVRwh00+6DeYnYDKahosFmweSjQpbkF54FCNy651S07SnDArbKBLdQI9DdnPsXw0wi6q+eXYO0Zr2B/G/il5shnTozCkxOHiaQ2xdlp8ziH7vtFoj6TVDXyInATaAfV7neJ5slJQPcHaq5HoCIRj/PQ7LKEFzQ9fQOK6QhXFK2OABo+qQrDvY2zuBzMYCTNesDNlp8JdZMnIqqrTJ9MQyvS0wgx4BajiVdiERNYp2Ii1X4YOaXRdH0w0GJ7GZ/NNQNtN+whe2Z5oQELXwg9nIkta5ZtLXnocLsRR3MUWRPq3RhPa5ydXZjKBpzAdELnqUJj5TLFgBtEZ9uLwXKyPks42ipYHUKCQvxb+Ddst3uq40GogYLwe9Y4IbZ+3h65cbXAug8poyrLjbzFgFklaEUkMNOYt0oCHzHahHmd75L11P79RCvVkSAxyFD3yrq6esweljuOZohAySZrxfvf3hJSAVS2Aww6aHvtLHkIuVFWzYaCZU5O5y0MUTxJtUKSdTCGJSvFvKoEiQFNcd8gx8A1WSnVx61dxjuWH/xgDuFohDTNi3nHT6ZVqZkzoCAWbO7BJ8Nz1kvJQA2EW0XjjzSbljk55IE2hu/GcYmUL3gIU75iPDaegk7boS+MNveFI309vU6ov9c+UP3s2EHcHE4Fvrk6ZErZ8pVO/W/MeXIZH3o0UrtYBIkIujScrkJbBAwyuUQVBm6f9hptWy82YR4KUqJze3fRwZ0RyI+8D9XYyOxkQ9W6chPeVcnUORWuR371Om5dBLZuOH8++JH7uuiCfuXzQzz8dlrTtZf11Pt73/2F2DDAm0um04I2yBNqqnBllOy2OhLtvC81cL3astwLjKi96R28Jhfm+YFCEeEv/MM+QYfJcOU6ZFlamE+AD7zryEEzaYluQDjZnww0b1hSA1+4ghRjb8gi4iLerUKJAd+KK9LYYf8MrT9b9DNAu8KbN9mBCwIocgyEwB35RWCz7aNpMO5m9MUXDA0liU4Jz35fcmUT89hWxJOrqKsaxsLLleIDEWPdVmDelB9WJ+VTfVF4GLpY7DR9d/Acu3oYJ9vMlWFl2R7uhSobSMNCP1YRT8Im/2QjJDF4oH+cm8QUtn3OToDdnlLoEx2MgHspHf65PoFpz5zZ2Hlw3v32LTZP7MD+fQhnm2ftp9BXnad76UeposIDNNbf6+/fzOUXVl6TesiSE4as39jG+hz/m/Kudg2vFf53bM4iOqe4tBkY59r2d+b3QgTHX2l5Xl+CPuz4uMw4ijjvkYJD+NZJRyqLk1v8vULctsJxhwmTXewlRE3WuxkP0QOJppkaM8SQcrF9bf68hPY7kEIOFcyDWajEPlzeCysWRcaZ3c4lkbo+Gk0+qsztpPPzfQOpvXAwIyyd0PNHvLKdYGbGQd3J1cdiw7ZuRFsUF8lGXpowjzY0UwxWkbGKUqXUCMWEvIt7eKWcv+VXGO1EehytjoAryI1gvZrWWLnUrDG7MY6o+uatt80keBtT5Q53qeDyL5HbAQhoTDER9BqZ0CroNvPsaViePCvM9hFfAvaFgqV75JQe44rBZzmOJP14zD+TEtaRfgMrZUx5gJrJ7/WuiSyF2tpwblb0szg0XCuuValiQze9jwhWlNeBlB0uHcn+mkRnO0er5TW7+14aA6lJpU9yW3tkWfwU/SX7tMDZ2nbDqsyp1cH58dTaDp98yBh7VyGMZB4YJJd+f5nnNz2FR8dKx9la1yWqDietvTMTBj/GZGqE0zycyhzPPTSgJpKeT1K+5wQ1h8ywlA1fkG4a+d3Hzd5V8Berpr6a3hHGgD/8wTNyoBEBiI1J+NKwc//i1CRn2CeGgZBf5oEm/7yqUO+tvyb2pd3HIreCKE1hwfmh5iPZjrHvx0HtLUzjaD7PTQOI31lrg9af+1DY1ywvPugiDpPvC1Ni0uHIcmo9jUuod4bKDXmyMZlwFNrjXoOJR1K437dUXY7TbDWLZ6zfH4nkF59xi0GIm8ELCYKLRNZtAuxmfHiZ/vdqT+v9xQZjrgJDjer7vNas+gQM7ly4qjs7Z5fruhKvBjH1CD8cBFgbVOBBoqBhfg0tZF4CZA/+HeB7G4Vpa1PcQ4ZY0k2sDm/krXBfa6TyFDDifKDs/hwLgSsYO6hh+VSm7SJ2ib/4y8V+xUsrmlvbmY++RlMVL5OVDtWJM+Q4qEF6BdR0n6dPLMkwfBye0IzR+d1dAm3GE2ACk/bHohtMONXy9u1bqPW50rIZHAVMlSNLYsmfx7eSebRLFX+7RyKMoraxySWx66jB5Q8ID7cfVSEY9JxUP2YCpmJ/O4WJvFPGgBCcTEU/ff2HPQyoxtbwDCGp1UVuDYmjQIJEl21/slGIZmctHMK7MySxF81JyidTg/LXUMpsOsZLIqEQ7fSWUYxvjNryfI+ln0uWrCYUfh0GPux0k1UD1qxNOHCc3ByA2HqmuUtqvbHL8LXoLqHJzU1C147tupTmGAIXO3Xzb2rsHeNrPXaBc8ep/TrjNTKSabEWCHsEEx6nnG/RqIq6dlXVf4JjZeuE/9JFZKvmQRzpDuQkltwS046Ck/BInJX/66vevlMNLZVYGlbBVsiYri0zdLd+5rAyl9r6Z+C6fjamMQyMV38/bUDdW/bgLMMMQ42eiFGu3/oSBG7bkauAiEN4KU6Gp5U+BomQsz9mqYHruqP578YwcQ41GvZLon0+dpFj13i2/MatO7e0rCwtPWEHC6o784qluk8Ra/KPm4ETJqUgZYSXfCEPEtzzoFHlr1fzoFA1C6cnjFekvMjLlKR9zL8+QB+F/Kz86ZjCsYrBlZyYa6/KyKAZz3M3YliSID8/Y5beMd9gKkrwDGH84r33aIp6mSrH1oGzSKTQtnkDPJEeMZYoJ2wGQC3MuPAJK3mz6a1AzAj9hfCxQG9htUrvClfiDdWXksJlIxtcrp+cpLjv/ClVgoGDeJOqHaU1ze/pLppEkyeQObesEXu7xfGC/n8pbCVHV1Ywpm24MuTeW0reiJP+mXVBCUpWOj51W8aR3E/oLXCAB5WtCICMFncEgfKQoYvzoiJLrs/cql8CLryR4MzhSeMDuVBobMbxibsnasdNg8V9JUlOJ1Bap/Jev4kyT2lZD18ev+f5C0U56l/hUhSMwwFU+Tq1TKcCi65u8R4IcTmBwvSkCTO8XEa5a910sO88XRAMzzI6CjnJEaIEjr4+5alPVfWn1ShgUnhNa98hqdfGwnt8y5umFZhbIj41R1/kV/m/8iIjA3SEMOyZM4d1zGQgYnfh7Vl8aDzLN05Y36lyR6Wsdvm9h5vbmUtdGltZSBpbml0aWFsaXphdGlvbiBtYXkgbm90IGJlIHBlcmZvcm1lZCByZWN1cnNpdmVseYoLEABMAAAA4gAAADEAAACKCxAATAAAAOIAAAAUAAAAbWlkID4gbGVuTWFwIGtleSBpcyBub3QgYSBzdHJpbmcgYW5kIGNhbm5vdCBiZSBhbiBvYmplY3Qga2V5wAE6wyAAAGkCAAE6wyAAAGkCAAAs77+9Y2FwYWNpdHkgb3ZlcmZsb3cAAABZDBAAUAAAABwAAAAFAAAAUgAAAAwAAAAEAAAAUwAAAFQAAABVAEGQ7sEAC+kDAQAAAFYAAABhIGZvcm1hdHRpbmcgdHJhaXQgaW1wbGVtZW50YXRpb24gcmV0dXJuZWQgYW4gZXJyb3Igd2hlbiB0aGUgdW5kZXJseWluZyBzdHJlYW0gZGlkIG5vdAAADggQAEgAAACPAgAADgAAAEVycm9yfWNhbGxlZCBgT3B0aW9uOjp1bndyYXAoKWAgb24gYSBgTm9uZWAgdmFsdWUwMDAxMDIwMzA0MDUwNjA3MDgwOTEwMTExMjEzMTQxNTE2MTcxODE5MjAyMTIyMjMyNDI1MjYyNzI4MjkzMDMxMzIzMzM0MzUzNjM3MzgzOTQwNDE0MjQzNDQ0NTQ2NDc0ODQ5NTA1MTUyNTM1NDU1NTY1NzU4NTk2MDYxNjI2MzY0NjU2NjY3Njg2OTcwNzE3MjczNzQ3NTc2Nzc3ODc5ODA4MTgyODM4NDg1ODY4Nzg4ODk5MDkxOTI5Mzk0OTU5Njk3OTg5OQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAEG78sEACzMCAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIDAwMDAwMDAwMDAwMDAwMDBAQEBAQAQfnywQAL+gJhdHRlbXB0IHRvIGRpdmlkZSBieSB6ZXJvYXJndW1lbnQgb2YgaW50ZWdlciBsb2dhcml0aG0gbXVzdCBiZSBwb3NpdGl2ZVJlZkNlbGwgYWxyZWFkeSBtdXRhYmx5IGJvcnJvd2VkUmVmQ2VsbCBhbHJlYWR5IGJvcnJvd2VkSGFzaCB0YWJsZSBjYXBhY2l0eSBvdmVyZmxvdxYMEAAqAAAAJQAAACgAAABjbG9zdXJlIGludm9rZWQgcmVjdXJzaXZlbHkgb3IgYWZ0ZXIgYmVpbmcgZHJvcHBlZAAAVwAAAFgAAABZAAAAWgAAABkLEAAiAAAAyAAAACwAAAAZCxAAIgAAALsAAAAgAAAAwAwQACMAAAA1AAAADgAAAEF0dGVtcHRlZCB0byBpbml0aWFsaXplIHRocmVhZC1sb2NhbCB3aGlsZSBpdCBpcyBiZWluZyBkcm9wcGVkAAABCRAAXgAAAGsAAAANAAAA///////////oehAAQYD2wQALoQVSAAAADAAAAAQAAABbAAAAXAAAAF0AAAAAAAAACAAAAAQAAABeAAAAXwAAAGAAAABhAAAAYgAAABAAAAAEAAAAYwAAAGQAAABlAAAAZgAAAG1dy9YsUOtjeEGmV3Ebi7krgVsBvYZR7Ay0wpzkyccEcndsb2NrIG92ZXJmbG93ZWQgcmVhZCBsb2Nrc2AJEABdAAAAFQAAACwAAABMYXp5TG9jayBpbnN0YW5jZSBoYXMgcHJldmlvdXNseSBiZWVuIHBvaXNvbmVkAADHChAAUQAAAJ4BAAAFAAAAAAAAAAgAAAAEAAAAZwAAAFIAAAAMAAAABAAAAGgAAAByd2xvY2sgaGFzIG5vdCBiZWVuIGxvY2tlZCBmb3IgcmVhZGluZwAAYAkQAF0AAAA+AAAACQAAAAsAAAAQAAAAEgAAAA8AAAAOAAAADAAAAAsAAAATAAAADgAAABAAAAC8LBAAxywQANcsEADpLBAA+CwQAAYtEAASLRAAHS0QADAtEAA+LRAADQAAAAoAAAALAAAABgAAAA0AAAARAAAAEQAAAA0AAAARAAAAEAAAABEAAAAWAAAACQAAAIErEACOKxAAmCsQAKMrEACpKxAAtisQAMcrEADYKxAA5SsQAPYrEAAGLBAAFywQAC0sEABIKxAATCsQAFErEABVKxAAXSsQAGYrEABzKxAAAAAAAAQAAAAFAAAABAAAAAgAAAAJAAAADQAAAA4AAAAAAAAAAwAAAAMAAAAEAAAAAwAAAAMAAABwIBAAcyAQAAQgEAB2IBAAeSAQAMVZEADcWRAA91kQABcAAAAbAAAAKwAAAFUtEABeLRAAZy0QAHwtEACPLRAAoS0QALUtEAAJAAAACQAAABUAAAATAAAAEgAAABQAAAALAEGo+8EACwFPAEH4+8EACwL//wBBhvzBAAtC//8A/wAAAAD/AEIAAAAAAABCLAAAAAAAACyJAAAAAAAAiRAAAAAAAAAQgQAAAAAAAIEAAAAAAAAAAHzWN24ZndfFAEHkp8IACwEEAEHwp8IACwVpAAAABA==";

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
const DEFAULT_MATE_NODES = 2e5;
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
    if (this.cell === this.start) {
      this.cell = new Int32Array(this.start);
      wasm.tenant = this.cell;
    }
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
    if (this.length === 0) return void 0;
    const { recent, used: used2, shared } = this;
    const first = used2 > 0 ? recent[used2 - 2] : shared.first;
    this.enter().calls.unmake(first, used2 > 0 ? recent[used2 - 1] : shared.second);
    if (used2 > 0) this.used = used2 - 2;
    else this.shared = shared.previous;
    this.length--;
    this.cell[STALE] = 1;
    return first & MOVE_MASK;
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
  wasm.snapshot.set(snapshot);
  wasm.calls.load();
}
function vacate(wasm) {
  if (wasm.tenant) settle(wasm, wasm.tenant);
  wasm.tenant = void 0;
}
function settle(wasm, cell) {
  if (!cell[STALE]) return;
  wasm.calls.save();
  cell.set(wasm.snapshot);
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
  const inputs = typeof moves === "string" ? moves.split(/\s+/).filter((word) => !/^(\d+\.+)?$/.test(word)) : moves;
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
  let count2 = 0;
  for (; bits !== 0; bits &= bits - 1) count2++;
  return count2;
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
  const allowNull = allowsNull(options2);
  const language = languageOf(options2);
  if (typeof move === "number" && isCode(move) && track.push(move, allowNull)) return move;
  const code = parseMove(track, move, allowNull, language);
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
  /** As `make`, but returns `undefined` for a move that is unreadable, ambiguous or illegal. */
  tryMake(move, options2) {
    const plain = plainMove(move);
    const allowNull = allowsNull(options2);
    const language = languageOf(options2);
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
  /** A legal move in SAN. */
  san(move, options2) {
    return sanOf(stateOf(this), move, languageOf(options2));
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
    return stateOf(this).enter().calls.is_insufficient_material();
  }
  /** Whether `color` has the pieces to mate. `outcome({ outOfTime })` also sees pieces that are locked in. */
  hasMatingMaterial(color2) {
    return stateOf(this).enter().calls.has_mating_material(color(color2));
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
  const moves = new Array(tape.length);
  let count2 = 0;
  for (let index = 0, depth = 0; index < tape.length; index++) {
    const entry = tape[index];
    if (entry < OPEN) {
      if (depth === 0) moves[count2++] = entry;
    } else if (entry === OPEN) depth++;
    else if (entry === CLOSE) depth--;
  }
  if (count2 < moves.length) moves.length = count2;
  return moves;
}

// js/pgn/texts.ts
const ROOM = 1 << 16;
var scratch;
var used = 0;
function joinComments(comments) {
  let text2 = "";
  for (const comment of comments)
    text2 += (comment.includes(TERMINATOR) ? comment.split(TERMINATOR).join(" ") : comment) + TERMINATOR;
  return text2;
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

// js/pgn/changes.ts
const FROZEN2 = "The game is frozen. Change a clone() of it";
function beginChange(game) {
  return stateToChange(game, FROZEN2);
}
function endChange(game) {
  const { listeners } = stateOf(game);
  changed(game);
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
  listener();
  const listeners = state.listeners ?? (state.listeners = /* @__PURE__ */ new Set());
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

// js/pgn/notes.ts
const NONE = /* @__PURE__ */ Object.freeze([]);
function checkedComments(comments, name = "comments") {
  if (comments !== NONE) for (const comment of list(comments, name)) text(comment, "A comment");
  return comments;
}
function checkedNotes(notes) {
  checkedComments(notes.comments);
  checkedComments(notes.commentsBefore, "commentsBefore");
  if (notes.nags !== NONE)
    for (const nag of list(notes.nags, "nags")) integer(nag, "A NAG", 0, 255);
  return notes;
}
function appended(list2, item) {
  if (!list2) return [item];
  list2.push(item);
  return list2;
}

// js/pgn/paths.ts
function pathTo(node, start2) {
  const track = new Track(start2);
  const steps = [];
  for (; node.parent; node = node.parent) {
    let count2 = 1;
    for (const sibling of node.parent._children) {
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
    node = node._children?.filter((child) => uciOf(track, child.move) === uci)[Number(count2) - 1];
    if (!node) break;
  }
  return node;
}

// js/pgn/tree.ts
const MOST_MOVES = 5e5;
const MOST_NOTES = 1e6;
const CHECKPOINT_PLIES = 16;
function checkTreeSize(moves, notes = 0) {
  if (moves <= MOST_MOVES && notes <= MOST_NOTES) return;
  const limit = moves > MOST_MOVES ? `${MOST_MOVES} moves` : `${MOST_NOTES} comments and glyphs`;
  throw new ChessError("limit-exceeded", `A game's tree cannot have more than the limit of ${limit}`);
}
var Tree = class {
  constructor(start2, unit) {
    /** Each node that is in the game, by its id, and the root first. A proxy finds the real node here. */
    this.nodes = [];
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
    const children = node._children;
    if (children?.length) {
      node = children[0];
      if (children.length > 1) {
        for (const [index, child] of [node, ...children.slice(1).reverse()].entries())
          postponed.push({ node: child, isAlternative: index > 0 });
      }
      const goesOn = children.length === 1;
      yield node;
      if (goesOn) continue;
    }
    const next = postponed.pop();
    if (!next) return;
    node = next.node;
    if (next.isAlternative) yield node;
  }
}

// js/pgn/node.ts
var GameNode = class GameNode {
  /** @internal It becomes the last child of `parent`. */
  constructor(game, tree, parent, move, san) {
    /** @internal Most of these four lists are empty, so each is made when it is first needed. */
    this._children = void 0;
    /** @internal */
    this._comments = void 0;
    /** @internal */
    this._commentsBefore = void 0;
    /** @internal */
    this._nags = void 0;
    if (!(tree instanceof Tree)) throw new TypeError("A GameNode comes from game.root or node.add(move)");
    this.parent = parent;
    this.move = move;
    this.san = san;
    this.ply = parent ? parent.ply + 1 : 0;
    this._game = game;
    if (parent) parent._children = appended(parent._children, this);
    const isInGame = !parent || tree.nodes[parent._id] !== void 0;
    this._id = tree.nodes.push(isInGame ? this : void 0) - 1;
    if (isInGame) tree.moveCount++;
  }
  /** @internal */
  _tree() {
    return stateOf(this._game).tree;
  }
  /** @internal */
  _self() {
    return this._tree().nodes[this._id] ?? this;
  }
  /** The moves played from here: first the one that continues the line, then its alternatives. */
  get children() {
    const self = this._self();
    const children = self._children ?? self._list("_children");
    return self === this ? children : children.slice();
  }
  /** The comments after the move, with their `[%...]` commands. The root's stand before the first move. */
  get comments() {
    return this._list("_comments");
  }
  set comments(comments) {
    this._change((self) => self._comments = list(comments, "comments"));
  }
  /** The comments before the move, where it begins a variation. */
  get commentsBefore() {
    return this._list("_commentsBefore");
  }
  set commentsBefore(comments) {
    this._change((self) => self._commentsBefore = list(comments, "commentsBefore"));
  }
  /** Numeric annotation glyphs, 0 to 255: 1 is `!` and 2 is `?`. */
  get nags() {
    return this._list("_nags");
  }
  set nags(nags) {
    this._change((self) => self._nags = list(nags, "nags"));
  }
  /** @internal One of the lists, to hand out. Those of a frozen game are frozen. */
  _list(key) {
    const self = this._self();
    const isFrozen = Object.isFrozen(self._game) || !self[key] && Object.isFrozen(self);
    return isFrozen ? Object.freeze(self[key] ?? NONE) : self[key] ?? (self[key] = []);
  }
  /** @internal The annotations, to read. Only a proxy is given empty lists of its own, as it must watch them. */
  _notes() {
    if (this._self() !== this) return this;
    const { _comments: comments = NONE, _commentsBefore: commentsBefore = NONE, _nags: nags = NONE } = this;
    return { comments, commentsBefore, nags };
  }
  /** @internal */
  _change(action) {
    beginChange(this._game);
    action(this._self());
    endChange(this._game);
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
  /**
   * Plays a move from here, and returns its node: the existing one, or a new last child. Null moves are allowed.
   * @throws {ChessError} as `Position.make` does, or if the tree is at its limit.
   */
  add(move, options2) {
    const language = languageIndex(options(options2).language);
    const tree = this._tree();
    const track = tree.trackTo(this._self());
    const code = parseMove(track, move, true, language);
    const existing = this._children?.find((child) => child.move === code);
    if (existing) return existing;
    checkTreeSize(tree.moveCount + 1);
    beginChange(this._game);
    const self = this._self();
    new GameNode(self._game, tree, self, code, sanOf(track, code));
    const added = this._children[this._children.length - 1];
    endChange(this._game);
    return added;
  }
  /** Makes this move the first of its alternatives. */
  promote() {
    if (placeOf(this._self()) > 0) this._change(moveToFront);
  }
  /** Promotes this move and each before it, so that the main line runs through here. */
  promoteToMainline() {
    const alternatives = [];
    for (let node = this._self(); node.parent; node = node.parent)
      if (placeOf(node) > 0) alternatives.push(node);
    if (alternatives.length > 0) this._change(() => alternatives.forEach(moveToFront));
  }
  /** Takes this move and all after it out of the game. */
  remove() {
    if (!this.parent) throw new ChessError("invalid-argument", "The root of a game cannot be removed");
    if (placeOf(this._self()) >= 0) this._change(detach);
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
    return readEvaluation(commentsOf(this), () => unitOfGame(this._game));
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
function placeOf(node) {
  return node.parent?._children.indexOf(node) ?? -1;
}
function moveToFront(node) {
  const siblings = node.parent._children;
  siblings.unshift(...siblings.splice(placeOf(node), 1));
  takeTheLead(node);
}
function detach(node) {
  const [tree, siblings, place] = [node._tree(), node.parent._children, placeOf(node)];
  siblings.splice(place, 1);
  if (place === 0 && siblings.length > 0) takeTheLead(siblings[0]);
  if (!tree.nodes[node._id]) return;
  for (const gone of [node, ...walk(node)]) {
    tree.nodes[gone._id] = void 0;
    tree.moveCount--;
  }
}
function takeTheLead(node) {
  if (!node._commentsBefore?.length) return;
  node._comments = node._commentsBefore.concat(node._comments ?? []);
  node._commentsBefore = void 0;
}
function commentsOf(node) {
  return checkedComments(node._notes().comments);
}
function setCommand(node, name, values) {
  const comments = withCommand(commentsOf(node._self()), name, values);
  node._change((self) => {
    const held = self === node && !Object.isFrozen(self._comments) ? self._comments : void 0;
    if (held) {
      held.length = 0;
      for (const comment of comments) held.push(comment);
    } else self._comments = comments;
  });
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

// js/pgn/build.ts
function emptyTree(game, start2, unit) {
  const tree = new Tree(start2, unit);
  new GameNode(game, tree);
  return tree;
}
function buildTree(game, start2, record2) {
  checkTapeSize(record2.tape);
  const tree = emptyTree(game, start2, NO_UNIT);
  if (record2.tape.length === 0) return tree;
  enterSnapshot(start2).calls.pgn_unfold(record2.tape, record2.comments, {
    movetext(tape, sans, comments, unit) {
      tree.unit = unit;
      addNodes(game, tree, tape, decode(sans).split(TERMINATOR), decode(comments).split(TERMINATOR));
    }
  });
  return tree;
}
function checkTapeSize(tape) {
  let [moves, notes] = [0, 0];
  for (let index = 0; index < tape.length; index++) {
    if (tape[index] < OPEN) moves++;
    else if (tape[index] >= COMMENT) notes++;
  }
  checkTreeSize(moves, notes);
}
function addNodes(game, tree, tape, sans, comments) {
  const returns = [];
  let node = tree.root;
  let [moveCount, commentCount] = [0, 0];
  let isOpening = false;
  let before;
  for (let index = 0; index < tape.length; index++) {
    const entry = tape[index];
    if (entry < OPEN) {
      node = new GameNode(game, tree, node, entry, sans[moveCount++]);
      node._commentsBefore = before;
      before = void 0;
      isOpening = false;
    } else if (entry === OPEN) {
      returns.push(node);
      node = node.parent;
      isOpening = true;
    } else if (entry === CLOSE) node = returns.pop();
    else if (entry !== COMMENT) node._nags = appended(node._nags, entry - NAG);
    else if (isOpening) before = appended(before, comments[commentCount++]);
    else node._comments = appended(node._comments, comments[commentCount++]);
  }
}
function copyNotes(node, { comments, commentsBefore, nags }) {
  if (comments.length > 0) node._comments = comments.slice();
  if (commentsBefore.length > 0) node._commentsBefore = commentsBefore.slice();
  if (nags.length > 0) node._nags = nags.slice();
}
function copyTree(game, root) {
  const { start: start2, unit } = root._tree();
  const tree = emptyTree(game, start2, unit);
  const copies = /* @__PURE__ */ new Map([[root, tree.root]]);
  copyNotes(tree.root, root._notes());
  for (const node of walk(root)) {
    const copy = new GameNode(game, tree, copies.get(node.parent), node.move, node.san);
    copyNotes(copy, node._notes());
    if (node._children) copies.set(node, copy);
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
const POOL_BYTES = 8192;
var Pool = class {
  /** Pools grow from just what is `needed`, so that a text of one game takes no more than its share. */
  constructor(needed, previous) {
    this.used = 0;
    const size = Math.max(needed, Math.min(2 * (previous?.bytes.length ?? 0), POOL_BYTES));
    this.entries = new Uint16Array(Math.ceil(size / 2));
    this.bytes = new Uint8Array(this.entries.buffer);
  }
  hasRoom(bytes) {
    return this.used + bytes <= this.bytes.length;
  }
};
var PooledRecord = class {
  /** Copies the three arrays into `pool`, which has room for them. */
  constructor(pool, tape, tags, comments, fen, chess960, tagsOnly, errors) {
    this.pool = pool;
    this.fen = fen;
    this.chess960 = chess960;
    this.tagsOnly = tagsOnly;
    this.errors = errors;
    this.tapeStart = pool.used;
    this.tagsStart = this.tapeStart + 2 * tape.length;
    this.commentsStart = this.tagsStart + tags.length;
    this.end = this.commentsStart + comments.length;
    pool.entries.set(tape, this.tapeStart >>> 1);
    pool.bytes.set(tags, this.tagsStart);
    pool.bytes.set(comments, this.commentsStart);
    pool.used = this.end + (this.end & 1);
  }
  get tape() {
    return this.pool.entries.subarray(this.tapeStart >>> 1, this.tagsStart >>> 1);
  }
  get tags() {
    return decode(this.pool.bytes.subarray(this.tagsStart, this.commentsStart));
  }
  get comments() {
    return this.pool.bytes.subarray(this.commentsStart, this.end);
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
var scratch2;
var abandoned;
function discarder(wasm, handle) {
  return () => wasm.calls.pgn_close(handle, { game() {
  } });
}
var RecordReader = class {
  /** Checks the options. Nothing is held in wasm until the first `feed`. */
  constructor({ tagsOnly, language, encoding, limits }) {
    /** The bytes fed so far. */
    this.bytes = 0;
    this.records = [];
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
  close(sink = { game() {
  } }) {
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
  /** Called by wasm, with views of its memory. */
  game(tape, tags, comments, fen, chess960, errors) {
    const size = 2 * tape.length + tags.length + comments.length;
    if (!this.pool?.hasRoom(size)) this.pool = new Pool(size, this.pool);
    const faults = errors?.slice() ?? NO_ERRORS;
    this.records.push(new PooledRecord(this.pool, tape, tags, comments, fen, chess960, this.tagsOnly, faults));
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
    const { comments, commentsBefore, nags } = checkedNotes(node._notes());
    if (commentsBefore.length > 0) addComments(commentsBefore);
    if (node.move !== void 0) tape.push(node.move);
    if (nags.length > 0) for (const nag of nags) tape.push(NAG + nag);
    if (comments.length > 0) addComments(comments);
  };
  addNode2(root);
  const lines = [root];
  for (const node of walk(root)) {
    const first = node.parent._children[0];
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
    if (node._children) indices.set(node, nodes.length);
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
  const { comments, commentsBefore, nags } = checkedNotes(node._notes());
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
  eachOf(nodes, "nodes", (node, index) => addNode(game, tree, node, index));
  return {
    tree,
    tags: new Map(eachOf(json.tags, "tags", checkedTag)),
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
function addNode(game, tree, json, index) {
  const { parent, move, comments = NONE, commentsBefore = NONE, nags = NONE } = record(json, "A node");
  let node = tree.root;
  if (index > 0) {
    const above = tree.nodes[integer(parent, "parent", 0, index - 1)];
    const track = tree.trackTo(above);
    const code = parseMove(track, text(move, "move"), true);
    node = new GameNode(game, tree, above, code, sanOf(track, code));
  } else if (parent !== void 0 || move !== void 0) {
    throw new ChessError("invalid-argument", "The root has no parent and no move");
  }
  copyNotes(node, checkedNotes({ comments, commentsBefore, nags }));
}
function checkedTag(tag) {
  if (list(tag, "A tag").length !== 2) throw refusal("A tag", "a name and a value", tag, "object");
  return checkedTags([tag])[0];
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
  const otherUnit = unitOfGame(other._game);
  const unit = otherUnit === NO_UNIT ? NO_UNIT : unitOfGame(root._game);
  const differs = unit !== NO_UNIT && unit !== otherUnit;
  const steps = plan(
    root,
    other,
    (notes) => differs ? { ...notes, comments: inPawns(notes.comments, otherUnit) } : notes
  );
  checkTreeSize(tree.moveCount + steps.filter((step) => !step.target).length);
  if (otherUnit !== NO_UNIT) tree.unit = differs ? unit : otherUnit;
  let hasAdded = false;
  for (const step of steps) {
    if (!step.target) {
      const [parent, { move, san }] = [step.parent.target, step.source];
      step.target = parent._children?.find((child) => child.move === move);
      step.target ?? (step.target = new GameNode(root._game, tree, parent, move, san));
      hasAdded = true;
    }
    if (addNotes(step.target, step.notes)) hasAdded = true;
  }
  return hasAdded;
}
function plan(root, other, translate) {
  const stepOf = (source, parent, target) => {
    if (target) checkedNotes(target._notes());
    return { source, parent, target, notes: translate(checkedNotes(source._notes())) };
  };
  const steps = [stepOf(other, void 0, root)];
  for (const step of steps) {
    const match = matcher(step.target?._children ?? NONE);
    for (const child of step.source._children ?? NONE) steps.push(stepOf(child, step, match(child.move)));
  }
  return steps;
}
function matcher(children) {
  const byMove = /* @__PURE__ */ new Map();
  for (const child of [...children].reverse())
    byMove.set(child.move, appended(byMove.get(child.move), child));
  return (move) => {
    const twins = byMove.get(move);
    return twins && (twins.length > 1 ? twins.pop() : twins[0]);
  };
}
function addNotes(node, { comments, commentsBefore, nags }) {
  if (comments.length + commentsBefore.length + nags.length === 0) return false;
  const own = node._notes();
  const known = /* @__PURE__ */ new Set([...own.comments, ...own.commentsBefore, ...own.nags]);
  const count2 = known.size;
  const extended = (list2, notes) => {
    const added = notes.filter((note) => !known.has(note) && known.add(note));
    return added.length > 0 ? (list2 ?? []).concat(added) : list2;
  };
  const isAlternative = node.parent !== void 0 && node.parent._children[0] !== node;
  if (isAlternative) node._commentsBefore = extended(node._commentsBefore, commentsBefore);
  node._comments = extended(node._comments, isAlternative ? comments : commentsBefore.concat(comments));
  node._nags = extended(node._nags, nags);
  return known.size > count2;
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
var Game = class Game {
  /** A game with no moves, from the usual start or from where `start` stands now. */
  constructor(start2) {
    /** Every fault in the PGN. One in a side line costs that line alone, so there may be several. */
    this.errors = [];
    hold(this, {
      game: this,
      record: BLANK,
      start: start2 === void 0 ? void 0 : trackOf(start2).snapshot(),
      tags: void 0,
      tree: void 0,
      subscribe: void 0,
      listeners: void 0
    });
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
    return (state.tree ?? (state.tree = buildTree(state.game, startIn(state), state.record))).root;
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
    if (mergeInto(beginChange(this).game.root, stateOf(other).game.root)) endChange(this);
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
    for (let node = tree.root._children?.[0]; node; node = node._children?.[0]) moves.push(node.move);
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
  const sans = new Array(count2);
  for (let index = 0, start2 = 0; index < count2; index++, start2 += COMPAT_SAN_SLOT) {
    sans[index] = text2.slice(start2, start2 + bytes[start2 + COMPAT_SAN_SLOT - 1]);
  }
  return sans;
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
    wasm.snapshot.set(this.snapshot);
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
      hash: calls.compat_hash(this.passed, !this.step),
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
      wasm.snapshot.set(step.from.snapshot);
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
function lineTo(last) {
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
  return {
    ply: () => ply,
    // Vue wraps no object that cannot be extended, nor anything in it.
    notes: Object.preventExtensions({ tags, comments }),
    turn: COLORS[turnOf(ply.snapshot)],
    moveNumber: fullmovesOf(ply.snapshot),
    // The facts are found with the change, so the first question after a move is as quick as the next.
    status: ply.facts().status
  };
}
function notesToChange(game) {
  const state = game._state;
  game._state = state;
  return state.notes;
}
function notesChanged(game) {
  const { ply, notes, turn, moveNumber, status } = game._state;
  game._state = { ply, notes, turn, moveNumber, status };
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
    return this._state.ply().facts().hash.toString(16);
  }
  /**
   * @internal How often each position has stood, by hash; an empty board is no position. chess.js has no
   * public count of repetitions, so programs and its tests read this private one.
   */
  get _positionCount() {
    const counts = /* @__PURE__ */ new Map();
    for (const ply of lineTo(this._state.ply())) {
      const { hash } = ply.facts();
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
    return this._state.ply().isThreefold();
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
  const groups = [...movePairs(lineTo(ply()), comments), result];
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
var Chess = class extends ChessQueries {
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
    const line = lineTo(this._state.ply());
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
    for (const ply of lineTo(last())) {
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
