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
      __wbg_movetext_bf03839a088536b6: function(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7) {
        arg0.movetext(getArrayU16FromWasm0(arg1, arg2), getArrayF64FromWasm0(arg3, arg4), getArrayU8FromWasm0(arg5, arg6), arg7);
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
var embedded_default = "AGFzbQEAAAAB1QNAYAJ/fwF/YAJ/fwBgA39/fwBgAX8AYAR/f39/AGADf39/AX9gAX8Bf2AFf39/f38AYAABf2AEf39/fwF/YAZ/f39/f38AYAV/f39/fwF/YAAAYAJ/fwFvYAZ/f39/f38Bf2ACf38BfmACf38BfGADf39/AW9gAAFvYAF/AX5gB39/f39/f38AYAF/AW9gBX9/f39vAGADf39/AX5gA39+fwF/YAV/f31/fwBgBX9/fn9/AGAFf398f38AYAACf39gAXwBb2ABfAF/YAR/f39/An9/YAV/f39/fwFvYAJvbwF/YANvf28AYAJ/bwBgCH9/f39/f39/AX9gCH9/f39/f39/AW9gAAF+YAR/f35/AX5gA39+fwF+YAR+f39/AX9gAn5/AX9gA39/fgF/YAN/fn4Bf2AHf39/f39/fwF/YAtvf39/f39/f39/bwBgCG9/f39/f39/AGABfgF/YAZ/f39/f38Bb2ADb29vAGABbwF/YAV/f35/fwF/YAR/fn9/AX9gBX9/fX9/AX9gBH99f38Bf2AGf39/fX9/AGAEf35/fwBgBn9/f35/fwBgBH99f38AYAV/f3x/fwF/YAR/fH9/AX9gBn9/f3x/fwBgBH98f38AApIFDgwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDEAHQwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDIADQwuL2NvcmVfYmcuanMfX193YmluZGdlbl9pbml0X2V4dGVybnJlZl90YWJsZQAMDC4vY29yZV9iZy5qcxpfX3diZ19uZXdfMzdlYjQ1YWFmNWVlYjgyMAASDC4vY29yZV9iZy5qcxtfX3diZ19wdXNoX2M5ZjQ4OTNmYzIwOWY3NjgAIQwuL2NvcmVfYmcuanMaX193Ymdfc2V0X2QyZDMzYjUyNDU4ZTk4NGEAIgwuL2NvcmVfYmcuanMaX193YmdfbmV3X2NkNDM0ODI5MGFmYWU1ODYAEgwuL2NvcmVfYmcuanMhX193YmdfcGFyc2VGbG9hdF83YzYwZGRlZWZhZThkOGY2ABAMLi9jb3JlX2JnLmpzG19fd2JnX2dhbWVfNWU0Y2U2OTUwMzhjY2YwZAAuDC4vY29yZV9iZy5qcx9fX3diZ19tb3ZldGV4dF9iZjAzODM5YTA4ODUzNmI2AC8MLi9jb3JlX2JnLmpzGl9fd2JnX3NldF9lNGI5YTgzM2QyODg3NTlhADIMLi9jb3JlX2JnLmpzHF9fd2JnX0Vycm9yXzIwODQ0NjgwN2QwZDFlMzAADQwuL2NvcmVfYmcuanMrX193YmdfX193YmluZGdlbl9pc19zdHJpbmdfZmM0NTZmZWU1ZDMzMTdkZQAzDC4vY29yZV9iZy5qcydfX3diZ19fX3diaW5kZ2VuX3Rocm93XzRjODhkOGJmMjY0ZmQ5ODQAAQP6A/gDAAABAAIDAgQBAAAFBQUAAQAAAAAFBQkBAAABAQEBAAAAAQIHBAoEFAEAAQEAAQEBBgYAHgAIAwkCAAwBAwMDAwMDAwMDBAoKBwcHAwIBAQEBAQICAgwDAAwIAA0GCAgHHwsgBREAAAgFDwgJBgYCAQgDCAMQAwEBAQMDAwMDAwMDAwMDAwMJAgIDAwQEAgYGFQYICQANFQURBRENBgAFBQYIBgwADQgICAgACAgIAggDAQMDAxAIDAAFAwgNASMHFgsHFiQlACYGFwIEAQAOAAUFCBMGAAIBACcCBhMEBQAJBgAFBAEBAQkCAAEBAQAHCgQBBAEBAgoOAAIEAgQEBAEAAQAEAgIEBAIKAg8oGAkFBQQCBAICBgAIAAgCBQYpAiorLBgAAgEADwYGDwYBAgAEAgQEAhQBAQAEBAIDAwIGAQAEBQULDgsEBgcEAwkCAgEBBwIBAgECBwIAAAQABgQGBwotBwkJAQAAAAACAgECBgICBAIEAgICAAkCAwIDAAsHAQIBAgcBAgcBAgECFwEAEwACAAICAwMBAwoEBwYBAQQCCQIDAQMDAAYFCAEDAQIBBAAGCgIGBjABBQ4xAQAAAQAAAQIADAIACwgSCAMMAwIAATQHBwU2BzgEGgsLOgcZBwoJPAoKBAQHBwkHBwQCPgsHDhsMBAkCcAFqam8AhAgFAwEAEQYfBH8BQYCAwAALfwBBoKrCAAt/AEH4y8IAC38BQYAICwe8CVIGbWVtb3J5AgAJYXR0YWNrZXJzAGULYm9hcmRfYnl0ZXMAZg1ieXRlc19hZGRyZXNzAGcIY2FuX21hdGUAaQhjYXB0dXJlZABqCGNhcHR1cmVzAGsIY2hlY2tlcnMAbAtjb21tYW5kX2dldABuC2NvbW1hbmRfc2V0AHARY29tbWVudHNfaW5fcGF3bnMAcg1jb21tZW50c191bml0AHMPY29tcGF0X2Rlc2NyaWJlAHQKY29tcGF0X2ZlbgB1C2NvbXBhdF9maW5kAHYLY29tcGF0X2hhc2gAdxVjb21wYXRfbGFja3NfbWF0ZXJpYWwAeAtjb21wYXRfbGlzdAB5FWNvbXBhdF9uYW1lc19jaGVzczk2MAB6C2NvbXBhdF9wbGF5AHsKY29tcGF0X3B1dAB8D2NvbXBhdF9yZWFkX2ZlbgB9DmNvbXBhdF9yZXBlYXRzAH4RY29tcGF0X3NldF9yaWdodHMAfw1jb21wYXRfc3RhdHVzAIABEGNvbXBhdF90YWtlX2JhY2sAgQEHZGlhZ3JhbQCcAQZkaXZpZGUAngEMZHJvcF9zcXVhcmVzAJ8BCmVuX3Bhc3NhbnQAoAEGZW5kaW5nAKEBDmVwZF9vcGVyYXRpb25zAKMBDGV4cGxhaW5fY29kZQCkAQtleHBsYWluX2ZlbgCmAQ9leHBsYWluX3NxdWFyZXMAqAEMZXhwbGFpbl90ZXh0AKkBA2ZlbgCqAQlmaW5kX2NvZGUAqwEMZmluZF9zcXVhcmVzAKwBCWZpbmRfdGV4dACtAQtnaXZlc19jaGVjawCuAQloYWxmbW92ZXMArwETaGFzX21hdGluZ19tYXRlcmlhbACwAQtpbnNwZWN0X2ZlbgCzAQhpc19jaGVjawC0AQxpc19jaGVja21hdGUAtQEHaXNfZGVhZAC2ARhpc19pbnN1ZmZpY2llbnRfbWF0ZXJpYWwAtwEMaXNfcHJvbW90aW9uALgBB2lzX3NpbWQAuQEMaXNfc3RhbGVtYXRlALoBC2xlZ2FsX21vdmVzAMQBBGxvYWQAxQEEbWFrZQDGAQxtb3ZlX3NxdWFyZXMAyAENbW92ZXNfYWRkcmVzcwDJAQVwZXJmdADKAQlwZ25fY2xvc2UAzAEIcGduX2ZlZWQAzgEIcGduX29wZW4AzwEKcGduX3VuZm9sZADRAQlwZ25fd3JpdGUA0wEDcGluANQBDHBvbHlnbG90X2tleQDVAQ9wcmVtb3ZlX3RhcmdldHMA1gEIcmVhZF9mZW4AygMKcmVhZF9zZXR1cADMAwpyZWFkX3N0YXJ0AM0DC3JlcGV0aXRpb25zAM4DA3NhbgDVAwRzYXZlANYDCXNldHVwX2ZlbgDZAxBzaGFyZWRfY29uc3RhbnRzANsDEHNuYXBzaG90X2FkZHJlc3MA3AMDdWNpAOEDBnVubWFrZQDiAw9fX2Fib3J0X2hhbmRsZXIDARVfX2luc3RhbmNlX3Rlcm1pbmF0ZWQDAhVfX3diaW5kZ2VuX2V4dGVybnJlZnMBARFfX3diaW5kZ2VuX21hbGxvYwBHD19fd2JpbmRnZW5fZnJlZQBGEF9fd2JpbmRnZW5fc3RhcnQAAgmzAQEAQQELaUAXESCAAj8+Du8C7QLBAoIBJywuAS0cAMMBwQMm9QEPER8e5gPzA/sDggT6A/ED+wOBBPQDgQTsA4EE9gPnA+MDgwTkA/IDgATwA+sD9QPqA+UD9QPlA+4D+QPpA/UD6AP8A+UDhAT3A/4D/QPsA+0D5gP4A+8D/wOGAZYDhAGZA4UBkwP2AvYCgwHAA8ADlwEbGBkhvwHBAcIBwAEbGBo6PTw7mAE3OTg2EBZIDAFOCuWkCvgDJAAgASgCACAAKAIAKAIAIgAoAgQgACgCCCABKAIEKAIMEQUACxQAIAAoAgAgASAAKAIEKAIMEQAACxEAIABBgPnBAP0AAgD9CwIACxAAIAEgACgCACAAKAIEECILPwECfyAAIAIgAWsiAxBfIAAoAgghBAJAIAEgAkYNACADRQ0AIAAoAgQgBGogASAD/AoAAAsgACADIARqNgIIC2cBBX8jAEEQayIBJAAgAUEEaiAAKAIAIgIgACgCBEEIIAJBAXQiAiACQQhNGyICEBUgASgCBEEBRgRAIAEoAgggASgCDCEFEGQACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALgwEBA38jAEEQayIDJAAgAiABIAJqIgFLBEBBABBkAAsgA0EEaiAAKAIAIgIgACgCBEEIIAEgAkEBdCICIAEgAksbIgEgAUEITRsiARAVIAMoAgRBAUYEQCADKAIIIAMoAgwhBRBkAAsgAygCCCECIAAgATYCACAAIAI2AgQgA0EQaiQAC2YBAX8CfyADQQBIBEBBASEBQQQMAQsCfwJ/IAEEQCACIAFBASADEEUMAQtBASADEM8DCyIERQRAIABBATYCBEEBDAELIAAgBDYCBEEACyEBIAMhBEEICyAAaiAENgIAIAAgATYCAAsRACAAQZD5wQD9AAIA/QsCAAsQACABIAAoAgQgACgCCBAiC4gCAQZ/IAAoAggiBCECAn9BASABQYABSQ0AGkECIAFBgBBJDQAaQQNBBCABQYCABEkbCyIGIAAoAgAgBGtLBH8gACAEIAYQFCAAKAIIBSACCyAAKAIEaiECAkAgAUGAAU8EQCABQT9xQYB/ciEFIAFBBnYhAyABQYAQSQRAIAIgBToAASACIANBwAFyOgAADAILIAFBDHYhByADQT9xQYB/ciEDIAFB//8DTQRAIAIgBToAAiACIAM6AAEgAiAHQeABcjoAAAwCCyACIAU6AAMgAiADOgACIAIgB0E/cUGAf3I6AAEgAiABQRJ2QXByOgAADAELIAIgAToAAAsgACAEIAZqNgIIQQALEAAgAEGc8MEAIAEgAhCUAQsQACAAQbD4wQAgASACEJQBC1QBAX8CQAJAIAAoAgAgACgCCCIDayACSQRAIAAgAyACEBQgACgCCCEDDAELIAJFDQELIAJFDQAgACgCBCADaiABIAL8CgAACyAAIAIgA2o2AghBAAv6AQEDfyMAQRBrIgIkACAAKAIAIQACfyABLQALQRhxRQRAIAEoAgAgACABKAIEKAIQEQAADAELIAJBADYCDCABIAJBDGoCfyAAQYABTwRAIABBP3FBgH9yIQMgAEEGdiEBIABBgBBJBEAgAiADOgANIAIgAUHAAXI6AAxBAgwCCyAAQQx2IQQgAUE/cUGAf3IhASAAQf//A00EQCACIAM6AA4gAiABOgANIAIgBEHgAXI6AAxBAwwCCyACIAM6AA8gAiABOgAOIAIgBEE/cUGAf3I6AA0gAiAAQRJ2QXByOgAMQQQMAQsgAiAAOgAMQQELECILIAJBEGokAAuaAwENfyMAQRBrIgYkAAJAIAEtACUNACABKAIEIQcCQCABKAIQIgggASgCCCIMSw0AIAggASgCDCICSQ0AIAFBFGoiDSABLQAYIgVqQQFrLQAAIQogBUEFSSEOA0AgAiAHaiELAkACQAJ/IAggAmsiBEEHTQRAQQAhA0EAIARFDQEaA0BBASAKIAMgC2otAABGDQIaIAQgA0EBaiIDRw0ACyAEIQNBAAwBCyAGQQhqIAogCyAEEJoBIAYoAgwhAyAGKAIIC0EBRgRAIAEgAiADakEBaiICNgIMIAIgBUkNAiACIAxLDQIgDkUNASAHIAIgBWsiA2ogDSAFEMcBDQIgASgCHCEEIAEgAjYCHCAEIAdqIQkgAyAEayEDDAULIAEgCDYCDAwDC0EAIAVBBEGQocAAEJkBAAsgAiAITQ0ACwsgAUEBOgAlAkAgAS0AJEEBRgRAIAEoAiAhAiABKAIcIQEMAQsgASgCICICIAEoAhwiAUYNAQsgASAHaiEJIAIgAWshAwsgACADNgIEIAAgCTYCACAGQRBqJAALDQAgAUHs9cEAQSAQIgsNACABQYz2wQBBGBAiCxkAIAEoAgAgASgCBCAAKAIAIAAoAgQQlAELGQAgASgCAEGs8cEAQQUgASgCBCgCDBEFAAvRBwEKfwJAAkAgACgCCCIKQYCAgMABcUUNAAJAAkACQAJAIApBgICAgAFxBEAgAC8BDiIIDQFBACECDAILIAJBEE8EQCACIAEgAUEDakF8cSIJayIGaiIIQQNxIQUgASAJRwRAIAEhBANAIAcgBCwAAEG/f0pqIQcgBEEBaiEEIAZBAWoiBg0ACwsgBQRAIAkgCEH8////B3FqIQQDQCADIAQsAABBv39KaiEDIARBAWohBCAFQQFrIgUNAAsLIAhBAnYhBiADIAdqIQcDQCAJIQggBkUNBUHAASAGIAZBwAFPGyILQQNxIQUCQCALQQJ0IglB8AdxIgNFBEBBACEDDAELIAMgCGohDEEAIQMgCCEEA0AgAyAEKAIAIgNBf3NBB3YgA0EGdnJBgYKECHFqIARBBGooAgAiA0F/c0EHdiADQQZ2ckGBgoQIcWogBEEIaigCACIDQX9zQQd2IANBBnZyQYGChAhxaiAEQQxqKAIAIgNBf3NBB3YgA0EGdnJBgYKECHFqIQMgBEEQaiIEIAxHDQALCyAGIAtrIQYgCCAJaiEJIANBCHZB/4H8B3EgA0H/gfwHcWpBgYAEbEEQdiAHaiEHIAVFDQALIAVBAnQhBSAIIAtB/AFxQQJ0aiEEQQAhAwNAIAMgBCgCACIDQX9zQQd2IANBBnZyQYGChAhxaiEDIARBBGohBCAFQQRrIgUNAAsgA0EIdkH/gfwHcSADQf+B/AdxakGBgARsQRB2IAdqIQcMBAsgAkUNAyABIQQgAiEDA0AgByAELAAAQb9/SmohByAEQQFqIQQgA0EBayIDDQALDAMLIAEgAmohBkEAIQIgASEDIAghBQNAIAMiBCAGRg0CAn8gBEEBaiAELAAAIgNBAE4NABogBEECaiADQWBJDQAaIARBBEEDIANBb0sbagsiAyAEayACaiECIAVBAWsiBQ0ACwtBACEFCyAIIAVrIQcLIAcgAC8BDCIDTw0AIAMgB2shCEEAIQRBACEGAkACQAJAIApBHXZBA3FBAWsOAgABAgsgCCEGDAELIAhB/v8DcUEBdiEGCyAKQf///wBxIQkgACgCBCEFIAAoAgAhAANAIARB//8DcSAGQf//A3FJBEBBASEDIARBAWohBCAAIAkgBSgCEBEAAEUNAQwDCwtBASEDIAAgASACIAUoAgwRBQANASAIIAZrQf//A3EhAUEAIQQDQCABIARB//8DcU0EQEEADwsgBEEBaiEEIAAgCSAFKAIQEQAARQ0ACwwBCyAAKAIAIAEgAiAAKAIEKAIMEQUAIQMLIAML3gMCCH8BfkErQYCAxAAgACgCCCIDQYCAgAFxIgQbIQkgA0GAgIAEcUEXdiEKAkAgBEEVdiACaiIEIAAvAQwiB0kEQAJAAkAgA0GAgIAIcUUEQCAHIARrIQdBACEEAkACQAJAIANBHXZBA3FBAWsOAwABAAILIAchBAwBCyAHQf7/A3FBAXYhBAsgA0H///8AcSEIIAAoAgQhBiAAKAIAIQADQCAFQf//A3EgBEH//wNxTw0CQQEhAyAFQQFqIQUgACAIIAYoAhARAABFDQALDAQLIAAgACkCCCILp0GAgID/eXFBsICAgAJyNgIIQQEhAyAAKAIAIgYgACgCBCIIIAkgChAkDQMgByAEa0H//wNxIQQDQCAFQf//A3EgBE8NAiAFQQFqIQUgBkEwIAgoAhARAABFDQALDAMLQQEhAyAAIAYgCSAKECQNAiAAIAEgAiAGKAIMEQUADQIgByAEa0H//wNxIQFBACEFA0AgASAFQf//A3FNBEBBAA8LIAVBAWohBSAAIAggBigCEBEAAEUNAAsMAgsgBiABIAIgCCgCDBEFAA0BIAAgCzcCCEEADwtBASEDIAAoAgAiBCAAKAIEIgAgCSAKECQNACAEIAEgAiAAKAIMEQUAIQMLIAMLOAACQCACQYCAxABGDQAgACACIAEoAhARAABFDQBBAQ8LIANFBEBBAA8LIAAgA0EAIAEoAgwRBQAL9wMBB38gASgCBCIFBEAgASgCACEEA0ACQCADQQFqIQICfyACIAMgBGotAAAiB8AiCEEATg0AGgJAAkACQAJAAkACQAJAAkACQAJAAkAgBy0ApfNBQQJrDgMAAQIMC0H8oMAAIAIgBGogAiAFTxssAABBQE4NCyADQQJqDAoLQfygwAAgAiAEaiACIAVPGywAACEGIAdB4AFrDg4BAwMDAwMDAwMDAwMDAgMLQfygwAAgAiAEaiACIAVPGywAACEGIAdB8AFrDgUEAwMDBQMLIAZBYHFBoH9HDQgMBgsgBkGff0oNBwwFCyAIQR9qQf8BcUEMTwRAIAhBfnFBbkcNByAGQUBODQcMBQsgBkFATg0GDAQLIAhBD2pB/wFxQQJLDQUgBkFATg0FDAILIAZB8ABqQf8BcUEwTw0EDAELIAZBj39KDQMLQfygwAAgBCADQQJqIgJqIAIgBU8bLAAAQb9/Sg0CQfygwAAgBCADQQNqIgJqIAIgBU8bLAAAQb9/Sg0CIANBBGoMAQtB/KDAACAEIANBAmoiAmogAiAFTxssAABBQE4NASADQQNqCyIDIgIgBUkNAQsLIAAgAzYCBCAAIAQ2AgAgASAFIAJrNgIEIAEgAiAEajYCACAAIAIgA2s2AgwgACADIARqNgIIDwsgAEEANgIAC44FAgd/AX4jAEHQAGsiAiQAIAJBCGogACgCACIDELwCIAIgAikDCDcCKCACQQM2AjQgAiACQShqNgIwQQEhBAJAIAEoAgAiBSABKAIEIgZB76DAACACQTBqEJQBDQACQAJAAkACQEECIANBAmsgA0ECSRsiA0ECaw4DAAICAQsgACABECdFDQIMAwsgAkL/////DyAAKQMIIgkgCUL/////D1obpyIBQZAcbjYCFCACIAFBPG4iA0E8cDYCHCACIAEgA0E8bGs2AiggAkEBNgJEIAJBATYCPCACQQE2AjQgAiACQShqNgJAIAIgAkEcajYCOCACIAJBFGo2AjAgBSAGQeTvwQAgAkEwaiIBEJQBDQIgACgCECIAQcCEPUkNASABIABBwIQ9bkHoBxDDAiAFIAIoAjQiACACKAI4IAYoAgwRBQAgAigCMCAAQQFBARBTDQIMAQsgACgCDCIERQ0AIAAoAggiASAEQQNsaiEHIANBA0chCEEAIQADQCACIABBAEc2AhggAkGwwcAAQQEgABs2AhRBASEEQQAhAyAIRQRAQQIhAyABQQJqLQAAQQF0Qf4AcUG08cAAaiEECyACIAM2AiAgAiAENgIcIAIgAS0AAC0AmMJANgIkQQEhBCABQQFqLQAAIQMgAkECNgIsIAIgA0EBdEH+AHFBtPHAAGo2AiggAkEDNgJMIAJBAzYCRCACQRI2AjwgAkEDNgI0IAIgAkEcajYCSCACIAJBKGo2AkAgAiACQSRqNgI4IAIgAkEUajYCMCAFIAZBgIbAACACQTBqEJQBDQIgAEEBayEAIAFBA2oiASAHRw0ACwsgBUHZr8AAQQEgBigCDBEFACEECyACQdAAaiQAIAQLtgMDBH8CfgF8IwBBMGsiAiQAQQEhBQJAAkAgACgCAEEBRgRAIAIgACgCBCIDQR92NgIIIAJByMHAAEEBIANBAEgbNgIEIAIgAyADQR91IgRzIARrNgIQIAJBATYCJCACQQM2AhwgAiACQRBqNgIgIAIgAkEEajYCGCABKAIAIgMgASgCBCIBQYWGwAAgAkEYahCUAUUNAQwCCyACQX8gACsDCCIImUQAAAAAAIjDQKJEAAAAAAAA4D+g/AciBkKQzgCAIgenIAZC///////hCVYbNgIAIAJBBGoiBCAGIAdCkM4Afn2nQZDOABDDAiACIAZCAFIgCEQAAAAAAAAAAGNxIgM2AhQgAkHIwcAAQQEgAxs2AhAgAkECNgIsIAJBATYCJCACQQM2AhwgAiAENgIoIAIgAjYCICACIAJBEGo2AhggASgCACIDIAEoAgQiAUGBhsAAIAJBGGoQlAEgAigCBCACKAIIQQFBARBTDQELQQAhBSAAKAIQQQFHDQAgAiAAKAIUNgIEIAJBATYCHCACIAJBBGo2AhggAyABQaSGwAAgAkEYahCUASEFCyACQTBqJAAgBQuwKwMRfwF+AXsjAEHwAmsiAyQAIAAoAgAhAgJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtACwiBkEBa0EAIAZBAUsbQQFrDgIBFAALIANBOGogAUEw/AoAACADLQBIIgsOAwICBAELIAAoAgghCiAAKAIEIQwgAi0AoARFBEAgAhDLAgsgAigCqAQEQCADQQg6AEggA0EANgJEIANCgYCAgBA3AjwgA0GkqsAANgI4IAMgAigCnAQ2AmQgAyAC/QACjAT9CwJUIAJBparAAEErIANBOGoQ0wIQzwILIAIgAigC/AM2ApADIANB+AFqIAJBnANqQeQA/AoAACACQgA3A/gDIAJBAjoA9AMgAkECOgDMAyACQQA2AqQDIAJCgICAgMAANwKcAwJAIAMtAKgCIgdBAkcEQCADLQDQAiIEQQJHDQELIAMoAvwBIQYMEgsgA0HsAGogAkGoA2pBJPwKAAAgAyACLQDPAzoAaiADIAIvAM0DOwFoIANBqAFqIAJB0ANqQST8CgAAIAMgAi0A9wM6AJIBIAMgAi8A9QM7AZABIAMoAtgCIQUgAygC1AIhASADKAKAAiIIIAMoAvgBRgRAIANB+AFqEE0LIAMoAvwBIgYgCEEDdGoiACAFNgIEIAAgATYCACAIQQFqIgVBA3QhC0EAIQEgBQRAIAYoAgAhCSAIBEAgBkEIaiEAIAtBCGtBA3YhAQNAIAkgACgCACIIIAggCUsbIQkgAEEIaiEAIAFBAWsiAQ0ACwtBACEBIAYhACAFIQgDQCABIABBBGooAgBqIAAoAgBrQQFqIQEgAEEIaiEAIAhBAWsiCA0ACwsgA0HQAWogAUEBQQFBARBYIAMoAtQBIREgAygC0AFBAUYNBCADKALYASEPIAUEQCAGIAtqIQ1BACAJayEOIAYhBQNAIAUoAgQiEiAFKAIAIgBPBEAgEiAAayEIIAAgDmohAANAIAgEQCAAIAFPDRQgACAPaiIQLQAAIBBBAToAACAIQQFrIQggAEEBaiEARQ0BDBQLCyASIAlrIgAgAU8NEiAAIA9qIggtAAAgCEEBOgAADRILIAVBCGoiBSANRw0ACwsgESAPQQFBARBTQdCqwAAhAUHFAAwQCyALQQxGDQEgAi0AoARFBEAgAhDLAgsgAigCqAQhAAJAAkACQCALQQhrDgIAAQILIABFDQ4gAiAAQQFqIgBBfyAAGzYCqAQMDwsgAARAIAIgAEEBazYCqAQMDwsgAi0AmAENDiACQZSpwABBHiABQbKpwABBCRDWAhDPAgwOCyAADQ0gC0EKRg0EIAtBA0cNDSADKAJMIgdFDQ0gAi0AmQFBAXENDSADKAJQIQAgAi0AogJBB0cNCyACLQCYAUEBcQ0LIAIoApwDIAJBoANqKAIAQQRBCBBTIAJCADcD+AMgAkECOgD0AyACQQI6AMwDIAJBADYCpAMgAkKAgICAwAA3ApwDIAdBAkkNCyAARQ0LIAcgAigCkANrQQFLDQsgAkGgAWoQ2AINCyACQdiowABBEyABQeuowABBKRDWAhDPAgwLCyACLQC0BA0RIAIoAugBIgUgAigCCCIATw0EIAIoAgwiACADKAJEIgogAygCPCINakkNBSACQaABaiADKAJAIQYgAygCOCEMIAIgBUEBajYC6AFBACEAAkAgDUEGRw0AIAw1AAAgDEEEajMAAEIghoRC0srNq8eNHVINACADQRhqIAYgChD8AiADKAIYIgVFDQAgBUEAIAUgAygCHCIIEPkCGyEACyAMIA0gACAGIAAbIAggCiAAGxDZAgJAAkACQAJAIA1BA0cNAEEAIQADQCAAQQNHBEAgACAMaiEEIABBtqbAAGohBSAAQQFqIQBBIEEAIAQtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXFBIEEAIAUtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXFGDQEMAgsLIAYhACADQfgBagJ/QQAgCkUNABpBACAKayEJIAAgCmohBAJAA0AgAC0AAEEJayIFQRdNQQBBASAFdEGbgIAEcRtFBEAgCUEBaiEHIAYgCmpBAWshBUEAIQgDQCAFIAhqLQAAQQlrIgRBF0sNA0EBIAR0QZuAgARxRQ0DIAcgCEYgCEEBayEIRQ0AC0EADAMLIABBAWohACAJQQFqIgkNAAsgBCEAQQAMAQsgCCAJawsiCEEAQQFBARBYIAMoAvwBIQcgAygC+AFBAUYNCiADKAKAAiEFAkAgCEUiBA0AIAQNACAFIAAgCPwKAAALIAIpAqQBIRMgAiAINgKoASACKAKkASEQIAIgBTYCpAEgAigCoAEhDiACIAc2AqABIAIgAf0AAhz9CwKsASACIAEoAiw2ArwBIA5BgICAgHhGDQAgE0IgiKchCwJ/IApFBEAgBiEAQQAMAQtBACAKayEJIAYgCmohBCAGIQACQANAIAAtAABBCWsiBUEXTUEAQQEgBXRBm4CABHEbRQRAIAlBAWohByAGIApqQQFrIQVBACEIA0AgBSAIai0AAEEJayIEQRdLDQNBASAEdEGbgIAEcUUNAyAHIAhGIAhBAWshCEUNAAtBAAwDCyAAQQFqIQAgCUEBaiIJDQALIAQhAEEADAELIAggCWsLIAtHDQEgE6cgACALEMcBIA4gEEEBQQEQUw0CCyANQQdHDRRBACEAA0AgAEEHRg0DIAAgDGohBCAAQbmmwABqIQUgAEEBaiEAQSBBACAELQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxQSBBACAFLQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxRg0ACwwUCyAOIBBBAUEBEFMLQeemwABBIyABENMCIQAMCgsgBiEAIANB+AFqAn9BACAKRQ0AGkEAIAprIQggACAKaiEEAkADQCAALQAAQQlrIgVBF01BAEEBIAV0QZuAgARxG0UEQCAIQQFqIQcgBiAKakEBayEFQQAhCQNAIAUgCWotAABBCWsiBEEXSw0DQQEgBHRBm4CABHFFDQMgByAJRiAJQQFrIQlFDQALQQAMAwsgAEEBaiEAIAhBAWoiCA0ACyAEIQBBAAwBCyAJIAhrCyIFQQBBAUEBEFggAygC/AEhCCADKAL4AUEBRg0HIAMoAoACIQcCQCAFRSIEDQAgBA0AIAcgACAF/AoAAAsgAikCxAEhEyACIAU2AsgBIAIoAsQBIQUgAiAHNgLEASACKALAASEHIAIgCDYCwAEgAiAB/QACHP0LAswBIAIgASgCLDYC3AEgB0GAgICAeEYNESATpyATQiCIpxCIAyEEIAYgChCIAyAHIAVBAUEBEFNB/wFxIARB/wFxRg0RQcCmwABBJyABENMCIQAMCQsgAiACLQC0BCADLQBJIgBBDnFBCkZyOgC0BCADIAA6ANABIAMgAjYCgAIgAyADQThqNgL8ASADIANB0AFqNgL4ASACLQCYAQ0QAkAgAi0AmQFBAUYEQCAAQQVrDgcSAQkJCQEJAQsgAEELSw0AQQEgAHRBgBdxDQgLIAItAKAEQQNGBEAgAkGABGogARDgAgwRCyACIANB+AFqEM4CIANBOGoQzQIMEAsgAi0AoAQNCiACQRBqIAMoAjggAygCPBDdAgwPCyADKALYARogERBkAAsgAiADKQJMNwKsBAwIC0Gkp8AAQRogAEG+p8AAQQMgARDVAiEADAQLQYqnwABBGiAAQcOlwABBBCABENUCIQAMAwsgAygCgAIaIAcQZAALIAMoAoACGiAIEGQACyACIANB+AFqEM4CEM8CDAgLIAIgABDPAgwHCyAAQQJPDQECQCACKAL8AyIFBEAgByAFa0ECSQ0BIAIoAvgDIQYgAigCpAMiBCACKAKcA0YEQCACQZwDahBNCyACKAKgAyAEQQN0aiIAIAU2AgQgACAGNgIAIAIgBEEBajYCpAMgAiACKAKUATYC3AMgAiACKAJ8NgLYAyACIAIoAogBNgLUAyACIAc2AtADIAIgAf0AAhz9CwLgAyACIAEoAiw2AvADIAIgAi0AmAE6APQDIANB0AFqIgUgAkGoA2oiBEEo/AoAACADQfgBaiIGIAJB0ANqQSj8CgAAIANBqAFqIgAgBiAFIAMtAPQBQQJGG0Eo/AoAACAEIABBKPwKAAALIAIgBzYC+AMLIAIgBzYC/AMMAQsgAkEBNgKoBCACIAH9AAIc/QsCjAQgAiABKAIsNgKcBAsCQAJAAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAItAKAEQQFrDgQBAA8QGAsgAkEBOgCgBCACLQC4BCEEIAItAKEEIQAgAyADKQI4NwKAAiADQQE2AvwBIAMgADoAqAEgAyADQagBajYC+AEgA0HQAWogA0H4AWpBAhBaIAMoAtQBIQUgC0EERgRAIANBEGogAkGoAmoiBiAFIAMoAtgBIgAgBEEAEJgCIAMvARANAiADQQhqIAYgBSAAQQdBABCYAiADLwEIDQILIAMoAtABIAVBAUEBEFMgA0E4aiEBCyACQagCaiEHIAJBiAJqIQQgAkGAAWohBSACQRBqIQggAigClAMgAigCiAEiACACKAKYA0ZxIQYgAS0AEEECaw4JAQQFBwYJAgMKFgtBtKHAAEEXIAFBy6HAAEEnENYCIQAgAygC0AEgBUEBQQEQUwwQCyAIIAEoAgAgASgCBBDdAgwUCwJAIAIoAqgEIgYgAigCBCIATQRAIAItAKICQQdGDQEgAyACKQOQAjcD0AEgAyAC/QADmAL9CwPYASACLwGIAiEBIANB+AFqIARB+AD8CgAAIAIoAogDIgYgAigCgANGBEAjAEEQayIEJAAgBEEIaiACQYADaiIAIAAoAgBBAUEIQfgAEFUgBCgCCCIAQYGAgIB4RwRAIAQoAgwaIAAQZAALIARBEGokAAsgAigChAMgBkH4AGxqIANB+AFqQfgA/AoAACACIAZBAWo2AogDIAcgASADQdABahClAyACQQc6AKICIAIoAogBIgAgAigCgAFGBEAgBRBMCyACKAKEASAAQQF0akGAgAI7AQAgAiAAQQFqNgKIAQwVCyACQempwABBJSAAQY6qwABBBSABENUCEM8CDBQLIAhBu6nAAEEuIAEQ0wIgARDeAiACIAY2AqQEIAJBAzsBoAQMEwsgBBDbAiACKAKIASIAIAIoAoABRgRAIAUQTAsgAigChAEgAEEBdGpBgYACOwEAIAIgAEEBajYCiAEMEgsgBiABKAIYRXENCyACIAA2ApgDIAJBATYClAMgAigCqARFDQYgAi0AogJBB0cNEUEAIQACQCACQf4Cai0AAA0AIAEtABBBA0cNACABKAIYQQJJDQBBAUEAIAFBpqLAAEE7ENYCIQALIAAMBwsgA0H4AWogByABIAItALgEENECIAMvAfgBDQkgAv0AA+ACIRQgAi8B/AIhASAHIAMvAfoBIgYQoQMhACACIAE7AaACIAIgFP0LA5ACIAIgBjsBiAIgAiAAOgCiAiACKAKIASIAIAIoAoABRgRAIAUQTAsgAigChAEgAEEBdGogBjsBACACIABBAWo2AogBDBALIAcQ6gFCAFINAQsgCCABLQAREN8CDA4LIAggAS0AEhDfAgwNCyAGDQYgASgCBARAIAJBAjoAoAQgAiABKAIALQAAOgChBCAIIAEtABEQ3wIMDQtBAEEAQZSqwAAQlQEACyACKAKoBEUNCyABKAIUIQYgASgCGCIAQQFHBEAgCCAGIAAQ3QIMDAsgBi0AAEEqRg0LIAggBkEBEN0CDAsLIAJB+AJqKAIAIQYgAkHgAGooAgAhAEEAIQQCQCACQf4Cai0AAA0AIAYgAEEBak0NACABLQAsQQFxRQ0AIAEtABBBA0cNACABKAIUQQFHDQAgASgCGEUNAEHyocAAQTQgARDTAiEECyAECyIADQQMCQsgAigCqAQgAigCpARPBEAgAkGABGogARDgAgwJCyACKAKIBCEBIAJBADYCiAQgAigCgAQgAigChAQhBiACQoCAgIAQNwOABCACQRBqIAYgARDdAgJAIAItAKAEQQNHDQAgAi0AoQRBAXFFDQAgAkGIAmoQ2wIgAigCiAEiASACKAKAAUYEQCACQYABahBMCyACKAKEASABQQF0akGBgAI7AQAgAiABQQFqNgKIAQsgAkEBOgCgBCAGQQFBARBTDAgLIAtBBEcNByACQQU6AKAEIANB+AFqIAJBqAJqIAEgAi0AuAQQ0QIgAy8B+AFBAUcNBwsgAygC/AEhAAwBCyAHIAEgAi0AuAQQ0gIhAAsgAiAAIANBOGoQzQIMBAsgESAPQQFBARBTIAMoAtQCQQFHDQEgAygC2AJBAkkNASADQewAaiADQagBakEk/AoAACADIAMtAJIBOgBqIAMgAy8BkAE7AWhB8qHAACEBIAQhB0E0CyEFIANB0AFqIANB7ABqQST8CgAAIAMgAy8BaDsA9QEgAyADLQBqOgD3ASADIAc6APQBIAdBAXENACADKALUASIAIAIoAogBTQRAIAIgADYCiAELIAMoAtgBIgAgAigCfE0EQCACIAA2AnwLAkAgAygC3AEiByACQYwBaiIEKAIIIgBLDQAgBCAHNgIIIAAgB0YNACAAIAdrIQAgBCgCBCAHQQJ0aiEHA0AgBygCABCNASAHQQRqIQcgAEEBayIADQALCyADQQE2AqQBIAMgA0HQAWo2AqABIANBlAFqQeifwAAgA0GgAWoQYUETIAEgBRDeASADKAKYASIBIAMoApwBIAMoAugBIAMoAuwBENQCIQAgAigClAEiBSACKAKMAUYEQCAEEFALIAIoApABIAVBAnRqIAA2AgAgAkEBOgCYASACIAVBAWo2ApQBIAMoApQBIAFBAUEBEFMLIAJBEGohBSADKAL4ASAGQQRBCBBTAkAgAigCrAQiBEUNACACKAKwBCEHIANBMGogAkGgAWoiAEGvpsAAQQYQ1wICQCADKAIwQQFHDQAgA0EoaiACQfABaigCACACQfQBaigCACADKAI0ENoCIAMoAighBgJAAkAgAygCLCIBDgICAAELIAYtAABBP0YNAQsgB0EBRgRAIAQtAABBKkYNAgsgASAHRgRAIAYgBCAHEMcBRQ0CCyADQSBqIAYgARD8AgJAIAMoAiAiAEUNACADKAIkIAdHDQAgACAEIAcQxwFFDQILIAUgBCAHEN0CDAELIABBr6bAAEEGIAQgBxDZAgtBACEAA0AgACACaiIEQewBaiIBKAIAIQYgASAEQegAaiIBKAIANgIAIAEgBjYCACAAQQRqIgBBDEcNAAsgDCAFIAooAhARAQALIAIQzAILIANB8AJqJAALtAgCB38BfiMAQdAAayIDJAAgACgCACECIAMgACgCDDYCDCADIAApAgQ3AgQCQAJAAkACQAJAAkAgAS0AECIFQQJrDgIBAgALIAIoAiBFDQQMAwsgAigCICIARQ0DDAELIAIoAiAiAEUNAiABKAIUDQELIABBwABHDQELIAIoAiAhByACQQA2AiAgAikCGCEJIAJCgICAgMAANwIYIAMgBzYCGCADIAk3AxACQAJAAkAgBwRAIAMoAhQhACAFQQRGBEAgASgCACABKAIEEOoCIQQgAC0AIEEDRgRAIARFDQUgACgCFCEEAkAgACgCJCIGQQFGIAAoAihBAU1xRQRAIAIoAiwiCEUNByAGIAhrQQJJDQEgBCACKAI0a0EBTQ0BDAcLIAQgAigCNEcNBiACKAIsDQYgAi0APEEBcQ0GCyAAKAIIIQQgACgCBCEGIAMgACgCHDYCMCADIAD9AAIM/QsDICACIAYgBCADQSBqIANBBGoQ5wIMBQsgBA0EIAEtACxBAXFFDQQMAwsgAC0AIEEDRw0BDAMLQQBBAEH8wsAAEJUBAAsCQAJAIAVBDU0EQEEBIAV0QYfQAHENAyAFQQRGDQEgBUEMRg0CCyACQSRqIAEQ6QJFDQMMAgsgAS0ALEEBRw0CDAELIAEtABEiBEEKSw0BQQEgBHRBkwhxRQ0BCyAAQQE2AiggAEG1psAANgIkIABBCjoAIAsgAEEgaiEAIAdBLGwhByADQTxqIQQgA0EwaiEGA0AgBiAAKAIINgIIIAYgACkCADcCACAEIABBFGsiCP0AAgD9CwIAIAQgCCgCEDYCECADQgE3AiggAyAAQRxrKQIANwIgIAIgA0EgaiADQQRqEOgCIABBLGohACAHQSxrIgcNAAsgA0EQahCLAQsCQAJAAkACQAJAAkACQCACLQA4QQJrDgMBAQACCyAFQQNHDQEgAigCKA0BDAILIAVBBGtBA08NACABKAIEIgAgAigCFEcNACABKAIAIAIoAhAgABDHAQ0AIAItADtBAXFFDQELIAIoAiBFDQELIAEoAgAhACADQSBqIAEoAgQiBUEAQQFBARBYIAMoAiQhByADKAIgQQFGDQIgAygCKCEEAkAgBUUiBg0AIAYNACAEIAAgBfwKAAALIAIoAiAiBiACKAIYRgRAIwBBEGsiACQAIABBCGogAkEYaiIIIAgoAgBBAUEEQSwQVSAAKAIIIghBgYCAgHhHBEAgACgCDBogCBBkAAsgAEEQaiQACyACKAIcIAZBLGxqIgAgBTYCCCAAIAQ2AgQgACAHNgIAIAAgAUEcaiIF/QACAP0LAgwgACAFKAIQNgIcIAAgAUEQaiIBKQIANwIgIAAgASgCCDYCKCACIAZBAWo2AiAMAQsgAiABIANBBGoQ6AILIANB0ABqJAAPCyADKAIoGiAHEGQAC1wBAn8jAEEQayICJAAgAkEEakEBIAEgASgCeCIBQfgASyIDG0EAIAEgAxsQmwEgAigCCCEBIABBACACKAIMIAIoAgQiAxs2AgQgAEEBIAEgAxs2AgAgAkEQaiQAC1sBAn8jAEEQayICJAAgAkEEakEBIAEgASgCCCIBQQhLIgMbQQAgASADGxCbASACKAIIIQEgAEEAIAIoAgwgAigCBCIDGzYCBCAAQQEgASADGzYCACACQRBqJAALGAAgAUGv8cAAQarxwAAgAC0AABtBBRAiCy8BAX8jAEEQayICJAAgAkEIaiAALQAAELUDIAEgAigCCCACKAIMECIgAkEQaiQACxoAIAEgAC0AAEEBdEH+AHFBtPHAAGpBAhAiC/8CARJ/IAEtADEiAkENa0EFIAJBDEsiBBtBAnRB/AdxIQMgASgCGCEFIARFBEAgAkECdCICKALo+0EhByACKAK0+0EhCAsgAygCjPtBIQQgAygC5PpBIQMgASgCCCEJIAEoAgQhCiABLQAwQQJ0IgIoArz8QSELIAIoApz8QSEMIAEtAC8hDSABLQAuIQ4gAS0ALSEPIAEtACwhECABKAIUIREgASgCECESAkAgBUGAgICAeEYEQEEAIQIMAQsgASgCICETIAEoAhwhAiABKAIoIQUgASgCJCEBQQEhBgsgACAINgI0IAAgBzYCMCAAIAk2AiQgACAKNgIgIAAgAzYCHCAAIAQ2AhggACALNgI8IAAgDDYCOCAAIBE2AiwgACASNgIoIABBAjYCRCAAIBA2AgAgACATNgJMIAAgAjYCSCAAIAU2AhQgACAGNgIQIAAgATYCDCAAIAY2AgggACAPNgIEIAAgDUEBdEH+AHFBtPHAAGpBACAOQQFxGzYCQAspAQF/IAAoAgghAyABIAIQQiEBIAAoAgQgAyABELwBIAAgA0EBajYCCAsYACADIAQQQiEDIAAgASACENgDIAMQ1wMLFwAgA7gQQSEDIAAgASACENgDIAMQ1wMLLgACfyAEBEAgBCAFEEIMAQtBgQhBgAggAC0AABsLIQQgASACIAMQ2AMgBBDXAwsaACAAIAEgAhDYA0GCCEGDCCADQQFxGxDXAwubAQEEfyMAQRBrIgckABC7ASEIAn8CQCAGBEAgBkHQAGwhCUEAIQYDQCAHQQhqIAUgARDFAyAHKAIMIQogBygCCEEBcQ0CIAggBiAKELwBIAZBAWohBiAFQdAAaiEFIAlB0ABrIgkNAAsLIAIgAyAEENgDIAgQ1wNBAAwBCyAIEJMBQQELIQUgACAKNgIEIAAgBTYCACAHQRBqJAALCQAgAEEANgIAC0sAIAAoAgBBgICAgHhHBEAgASgCACAAKAIEIAAoAgggASgCBCgCDBEFAA8LIAEoAgAgASgCBCAAKAIMKAIAIgAoAgAgACgCBBCUAQuSAQICfwF+IwBBIGsiAiQAIAEoAgBBgICAgHhGBEAgASgCDCEDIAJBADYCHCACQoCAgIAQNwIUIAJBFGpBsPjBACADKAIAIgMoAgAgAygCBBCUARogAiACKAIcIgM2AhAgAiACKQIUIgQ3AwggASADNgIIIAEgBDcCAAsgAEGc+sEANgIEIAAgATYCACACQSBqJAAL7AECAn8BfiMAQTBrIgIkACABKAIAQYCAgIB4RgRAIAEoAgwhAyACQQA2AiwgAkKAgICAEDcCJCACQSRqQbD4wQAgAygCACIDKAIAIAMoAgQQlAEaIAIgAigCLCIDNgIgIAIgAikCJCIENwMYIAEgAzYCCCABIAQ3AgALIAEoAgghAyABQQA2AgggASkCACEEIAFCgICAgBA3AgAgAiADNgIQIAIgBDcDCEEEQQwQzwMiAUUEQEHgy8IAQQE6AAAACyABIAIoAhA2AgggASACKQMINwIAIABBnPrBADYCBCAAIAE2AgAgAkEwaiQACxwAIAEoAgAgACgCACAAKAIEIAEoAgQoAgwRBQALDAAgACABKQIANwMACxMAIABBjPrBADYCBCAAIAE2AgALSQECfyABKAIEIQIgASgCACEDQQRBCBDPAyIBRQRAQeDLwgBBAToAAAALIAEgAjYCBCABIAM2AgAgAEGM+sEANgIEIAAgATYCAAsSACAAQQh0IABBgP4DcUEIdnILBAAgAAuDAgEHfyMAQRBrIgMkAEEKIQIgACgCACIEIQAgBEHoB08EQANAIANBBmogAmoiBUEEayAAIgYgAEGQzgBuIgBBkM4AbGsiB0H//wNxQeQAbiIIQQF0LwDd8UE7AAAgBUECayAHIAhB5ABsa0H//wNxQQF0LwDd8UE7AAAgAkEEayECIAZB/6ziBEsNAAsLIABBCUsEQCACQQJrIgIgA0EGamogACAAQf//A3FB5ABuIgBB5ABsa0H//wNxQQF0LwDd8UE7AAALQQAgBCAAG0UEQCACQQFrIgIgA0EGamogAEEBdC0A3vFBOgAACyABIANBBmogAmpBCiACaxAjIANBEGokAAsWAgFvAX8gABAAIQEQQyICIAEmASACCxYBAW8gACABEAEhAhBDIgAgAiYBIAAL2wIBBX8jAEEQayIDJAACQEHky8IAKAIADQBB5MvCAEF/NgIAQfDLwgAoAgAiAUHsy8IAKAIAIgBGBEAgASEAQejLwgAoAgAiAiABRgRA0G9BgAEgASABQYABTRsiAPwPASICQX9GDQICQEH0y8IAKAIAIgRFBEBB9MvCACACNgIADAELIAEgBGogAkcNAwsgAEHoy8IAKAIAIgIgAWtLBEAgA0EEaiACQaSqwgAoAgAgACABaiICQQRBBBBUIAMoAgQNA0GkqsIAIAMoAgg2AgBB6MvCACACNgIAC0Hsy8IAKAIAIQALIAAgAk8NAUGkqsIAKAIAIABBAnRqIAFBAWo2AgBB7MvCACAAQQFqIgA2AgALIAAgAU0NAEHwy8IAQaSqwgAoAgAgAUECdGooAgA2AgBB5MvCAEHky8IAKAIAQQFqNgIAQfTLwgAoAgAgA0EQaiQAIAFqDwsAC3ABAX8CQCAAQYQITwRAIADQbyYBQeTLwgAoAgANASAAQfTLwgAoAgAiAUkNASAAIAFrIgBB7MvCACgCAE8NAUGkqsIAKAIAIABBAnRqQfDLwgAoAgA2AgBB8MvCACAANgIAQeTLwgBBADYCAAsPCwALMgEBfyACIAMQzwMiBARAIAMgASABIANLGyIBBEAgBCAAIAH8CgAACyAAIAIQ0AMLIAQLDgAgAQRAIAAgAhDQAwsLOgEBfwJAIAFpQQFHDQAgAUEAIABBgICAgHggAWtNGyICRQ0AIAAEQCACIAAQzwMiAUUNAQsgAQ8LAAsCAAusAQEGfyMAQRBrIgIkAAJAAkAgASgCAEGAgICAeEcEQCAAIAEoAgg2AgggACABKQIANwIADAELIAEoAgQhBSACQQRqIAEoAggiAUEAQQFBARBYIAIoAgghAyACKAIEQQFGDQEgAigCDCEEAkAgAUUiBg0AIAYNACAEIAUgAfwKAAALIAAgATYCCCAAIAQ2AgQgACADNgIACyACQRBqJAAPCyACKAIMIQcgAxBkAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBAUEDEFUgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEGQACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBIBBVIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBkAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUECQQIQVSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQZAALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEIEFUgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEGQACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBDBBVIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBkAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEIQQgQVSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQZAALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEEEFUgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEGQACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBEBBVIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBkAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQRQQVSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQZAALIAFBEGokAAtcAQF/IwBBEGsiBCQAAn8gAEUEQEEAIQAgBEEMagwBCyAEIAI2AgwgACADbCEAIARBCGoLIAA2AgACQCAEKAIMIgBFDQAgBCgCCEUNACABIAAQ0AMLIARBEGokAAvnAQIDfwF+IwBBEGsiByQAQQEhCEEEIQYCQAJAIAWtIAOtfiIJQiCIpw0AIAmnIgNBgICAgHggBGtLDQACfyABRQRAQQAhBiAHQQxqDAELIAcgBDYCDCABIAVsIQYgB0EIagsgBjYCAAJAAkACfwJAIAcoAgwEQCAHKAIIIgFFBEAgAw0CIAQMAwsgAiABIAQgAxBFDAILIAMNACAEIQYMAgsgBCADEM8DCyIGDQAgACAENgIEDAELIAAgBjYCBEEAIQgLQQghBgwBC0EAIQMLIAAgBmogAzYCACAAIAg2AgAgB0EQaiQAC6YBAQF/IwBBEGsiBiQAAn9BACADIAIgA2oiAksNABogBkEEaiABKAIAIgMgASgCBCACIANBAXQiAyACIANLGyICQQhBBCAFQQFGGyIDIAIgA0sbIgMgBCAFEFQgBigCBEEBRgRAIAYoAgwhAiAGKAIIDAELIAYoAgghAiABIAM2AgAgASACNgIEQYGAgIB4CyEDIAAgAjYCBCAAIAM2AgAgBkEQaiQAC0IBAn8jAEEQayIFJAAgBUEIaiAAIAEgAiADIAQQVSAFKAIIIgBBgYCAgHhHBEAgBSgCDCEGIAAQZAALIAVBEGokAAuzAQEEfyMAQRBrIgYkAAJ/IAEoAgAiBUUEQCAGQQxqIQdBAAwBCyAGIAM2AgwgASgCBCEIIAZBCGohByAEIAVsCyEFIAcgBTYCAAJAIAYoAgwiBQRAIAYoAgghBwJAIAJFBEAgB0UNASAIIAUQ0AMMAQsgCCAHIAUgAiAEbCIEEEUiA0UNAgsgASACNgIAIAEgAzYCBAtBgYCAgHghBQsgACAENgIEIAAgBTYCACAGQRBqJAALpgECAX8BfiAAAn8CQAJAAkAgBK0gAa1+IgZCIIinDQAgBqciBEGAgICAeCADa0sNACAEDQEgACADNgIIIABBADYCBEEADAMLIABBADYCBAwBCyADIAQQzwMhBQJAAkAgAkUEQCAFDQEMAgsgBUUNASAERQ0AIAVBACAE/AsACyAAIAU2AgggACABNgIEQQAMAgsgACAENgIIIAAgAzYCBAtBAQs2AgALXQEDfyAAKAIMIgEEQCAAQRBqKAIAIgIoAgAiAwRAIAEgAxEDAAsgAigCBARAIAEgAigCCBDQAwsLAkAgAEF/Rg0AIAAgACgCBEEBayIBNgIEIAENACAAQQQQ0AMLC8gBAQV/IwBBIGsiAyQAIAFBBGohBSACIQQDQCAFKAIAIAZqIQYgBUEIaiEFIARBAWsiBA0ACyADQRRqIAZBAEEBQQEQWCADKAIYIQQgAygCFEEBRwRAIAEgAkEDdGohAiADQQA2AhAgAyADKAIcNgIMIAMgBDYCCANAIANBCGogASgCACIEIAQgAUEEaigCAGoQEiABQQhqIgEgAkcNAAsgACADKAIQNgIIIAAgAykCCDcCACADQSBqJAAPCyADKAIcIQcgBBBkAAtVAQF/IAAoAgAgACgCCCICa0ECTQRAIAAgAkEDQQhBCBBWIAAoAgghAgsgACACQQNqNgIIIAAoAgQgAkEDdGoiACABKQMANwMAIAAgAf0AAwj9CwMIC2oBA38jAEEQayICJAACQCAAIAEoAggiAyABKAIASQR/IAJBCGogASADQQhBCBBXIAIoAggiA0GBgICAeEcNASABKAIIBSADCzYCBCAAIAEoAgQ2AgAgAkEQaiQADwsgAigCDCEEIAMQZAALagEDfyMAQRBrIgIkAAJAIAAgASgCCCIDIAEoAgBJBH8gAkEIaiABIANBBEEEEFcgAigCCCIDQYGAgIB4Rw0BIAEoAggFIAMLNgIEIAAgASgCBDYCACACQRBqJAAPCyACKAIMIQQgAxBkAAsjAQF/IAAoAgAgACgCCCICayABSQRAIAAgAiABQQRBBBBWCwsjAQF/IAAoAgAgACgCCCICayABSQRAIAAgAiABQQFBARBWCwuyAgEGfyMAQSBrIgMkAAJAAkACQCABBEAgA0EUaiACQQBBBEEEEFggAygCGCEBIAMoAhRBAUYNAiADQQA2AhAgAyADKAIcNgIMIAMgATYCCCADQQhqIAIQXiADKAIMIgUgAygCECIBQQJ0aiEEAkACQCACQQJPBEAgAkECdEEEayIGBEAgBEH/ASAG/AsACyABIAJqIgJBAWshASAFIAJBAnRqQQRrIQQMAQsgAkUNAQsgBEF/NgIAIAFBAWohAQsgACADKQIINwIAIAAgATYCCAwBCyADQRRqIAJBAUEEQQQQWCADKAIYIQEgAygCFEEBRg0CIAMoAhwhBCAAIAI2AgggACAENgIEIAAgATYCAAsgA0EgaiQADwsgAygCHCEHIAEQZAALIAMoAhwhCCABEGQAC5IBAQV/IwBBEGsiAyQAAkACQCACQQFxBEAgA0EEaiACQQF2IgJBAEEBQQEQWCADKAIIIQQgAygCBEEBRg0CIAMoAgwhBQJAIAJFIgYNACAGDQAgBSABIAL8CgAACyAAIAI2AgggACAFNgIEIAAgBDYCAAwBCyAAIAEgAhBiCyADQRBqJAAPCyADKAIMIQcgBBBkAAu5AwEGfyMAQRBrIgUkAAJAAkACQAJAAkACQAJAIAJBAXEEQCACQQF2IQMMAQsgAS0AACIDRQ0BIAEhBANAIARBAWohBAJAIAPAQQBIBEAgA0H/AXFBgAFGBEAgBiAELwAAIgNqIQYgAyAEakECaiEEDAILIAQgA0EDcUEIeCIIQQV0QYCAgIAEcSAIQQd0ckEddmogA0EBdkECcWogA0ECdkECcWohBCAGRSAHciEHDAELIAQgA0H/AXEiA2ohBCADIAZqIQYLIAQtAAAiAw0AC0EAIQMgByAGQRBJcQ0AIAZBAXQiA0EASA0ECyADDQELQQEhBEEAIQMMAQtBASADEM8DIgRFDQILIAVBADYCCCAFIAQ2AgQgBSADNgIAIAVBnPDBACABIAIQlAFFDQIjAEEgayIAJAAgAEHWADYCBCAAQcTwwQA2AgAgAEG08MEANgIMIAAgBUEPajYCCCAAIABBCGqtQoCAgICAA4Q3AxggACAArUKAgICAkAOENwMQQcKOwAAgAEEQakGc8cEAEJYBAAsQYwALQQEQZAALIAAgBSgCCDYCCCAAIAUpAgA3AgAgBUEQaiQACxIAQfvvwQBBI0GM8MEAEJYBAAsVACAABEBB4MvCAEEBOgAAAAsQYwALFwBBqP7BACAAQT9xIAFBAEcQ1wEQyAML5wECB34Bf0Gw/sEAKQMAIgJBqP7BACkDAIQhA0HQ/sEAKQMAIgBByP7BACkDACIBhSEEIAAgAYMiAUHY/sEAKQMAIgWEIQZBwP7BACkDACAAIAGFhCAFhCEBQYyKwgAhB0IAIQADQCAHIAEgAIinQf8BcUEDdCkDyMhAIAMgAIinQf8BcUEDdCkDyMhAfCAEIACIp0H/AXFBA3QpA8jIQEIBhnwgBiAAiKdB/wFxQQN0KQPIyEBCAoZ8IAIgAIinQf8BcUEDdCkDyMhAQgOGfDcAACAHQQhqIQcgAEIIfCIAQsAAUg0ACwsHAEGMisIAC6YEAgd/An4jAEEwayICJAACQAJAAkACfyABQYGt4gRPBEAgAkEBNgIcIAJBoK/BADYCGCACQSRqIgBBqYvAACACQRhqEGFBFSAAEN0BDAELIAJBDGogAEEARyABEKoCIAIoAgwiA0GCgICAeEcNASACKAIQCxDGAyEDDAELQbPewAAhAUECIQBBgICAgHghBQJAAkACQCADQf////8HayADQR91cUEBaw4CAgEACyACKAIQIQYgAkEkaiACKQIQIglCIIgiCqciBEEAQQRBBBBYIAIoAighACACKAIkQQFGDQMgAkEANgIgIAIgAigCLDYCHCACIAA2AhggAkEYaiAEEF4gAigCICEAIAIgCkIAUgR/IAmnIQEgACAEaiACKAIcIABBAnRqIQADQCAAIAEvAQA2AgAgAUECaiEBIABBBGohACAEQQFrIgQNAAsFIAALNgIgIAIoAhghBSACKQIcIQkgAyAGQQJBAhBTQbDewAAhAUEDIQAMAQtBtd7AACEBQQchAAsQvQEiA0HO3MAAQQcgASAAEDEgBUGAgICAeEYNACAJpyEHELsBIQYgCUIgiCIJQgBSBEAgCadBAnQhBEEAIQEgByEAA0AgBiABIAAoAgC4EEEQvAEgAUEBaiEBIABBBGohACAEQQRrIgQNAAsLIANBltvAAEEEENgDIAYQ1wMgBSAHQQRBBBBTCyACQTBqJAAgAw8LIAIoAiwhCCAAEGQACxIBAW8gACABEGgiACUBIAAQRAtIAQF/IABBgOABIABBgOABSSIBGyEAAkACQCABRQRAQaj+wQAQ6gFQDQEMAgtBqP7BACAAEOYBRQ0BCyAAEOkBQf8BcQ8LQX8LGQBBgP/BAEGo/sEAQQEQ6AFBiIrCACgCAAsNAEGo/sEAEOoBEMgDC/wMAhN/AX4jAEGwAWsiBSQAIAVBEGoiBiACNgIEIAYgATYCACAFKAIQIQ0gBSgCFCEOIAUgAzYCJCAFQQA2AjAgBUKAgICAgAE3AiggBSAEQQFGIhQ6AEQgBUEUNgJAIAUgDjYCPCAFIA02AjggBSAFQSRqNgI0IAVBoAFqIQ8gBUHoAGpBBHIhECAFQYQBaiERIAVBnAFqIRIgBUE4aiEVA0AgBUHIAGogFRDFAgJAAkAgBQJ/AkACQAJAIAUoAkgEQCAFKAJkIQcgBSgCYCEGIAUoAlghAQJAIAUoAlxBA2sOAgACCAsCQCABLQAAQeMAaw4DAAgDCAsCfyABLQABIgJB4QBHBEAgAkHsAEYNBSACQfMARw0JIAEtAAJB7ABHDQlBACEMQQYMAQsgAS0AAkHsAEcNCEEBIQxBBQshCEEAIQkgBUEANgKIASAFQoCAgIAQNwKAAUEBIRMDQAJAIAdFDQAgBiAHaiEEA0AgBiEDQQAhAgJAAkADQCACIANqLQAAIgFBIUkNASABQSJGDQEgAUEsRg0BQQEhASADIAJBAWoiAmogBEcNAAsgAyEGIAchAgwBCyADIAJBAWoiAWohBiAHIAFrIQdBACEBCwJAAkACfwJAAkAgAkEDaw4DAAMBAwsgDA0CIAMtAAEiCiELIAMtAAIiBAwBCyAMRQ0BIAMtAAQhBCADLQADIQogAy0AASELIAMtAAILIRYgAy0AACEDIA9BgIKIGDYCAEEAIQIDQCADIAIgD2otAAAiFy0AmMJARwRAIAJBAWoiAkEERw0BDAILCyALQeEAayICIBZBMWsiA3JB/wFxQQdLDQAgCkHhAGsiCiAEQTFrIgRyQf8BcUEHTQ0BCyABDQIgBiAHaiEEIAcNAQwCCwsgBSgCgAEgCUYEQCAFQYABahBKIAUoAoQBIRMLIBMgCUEDbGoiCyAEQRN0IApBEHRyIANBA3QgAnJB/wFxQQh0ciAXciICOwAAIAtBAmogAkEQdjoAACAFIAlBAWoiCTYCiAEgAUUNAQsLIBAgBSgCiAE2AgggECAFKQKAATcCACAFIAg2AmgMBgsgBSAFKQIoNwMYIAUgBSgCMDYCICAOBEAgDUEBENADCyAFIAVBGGoQXCAAIAUpAwA3AgAgBUGwAWokAA8LIAEtAABB5QBHDQUgAS0AAUH2AEcNBSABLQACQeEARw0FIAEtAANB7ABHDQUgBUGYAWogBiAHEMACIAUoApgBIgFBAkYNBSARIBIoAhA2AhAgESAS/QACAP0LAgAgBSABNgKAASAFQegAaiAFQYABaiAUQRQQvwIgBSgCaCEIDAMLIAEtAAFB7QBHDQQgAS0AAkH0AEcNBCAFQZgBaiAGIAcQvQJBByAFKAKgASIBQYCU69wDRg0BGiAFKQOYASEYIAUgATYCeCAFIBg3A3BBAwwBCyABLQACQesARw0DIAVBmAFqIAYgBxC9AkEHIAUoAqABIgFBgJTr3ANGDQAaIAUpA5gBIRggBSABNgJ4IAUgGDcDcEECCyIINgJoCyAIQQdGDQELIAUoAiQhASAFQQhqIAgQvAICQAJAIAFBBEsNACAFKAIMIgIgAUEDdEHY6sAAaiIBKAIERw0AIAEoAgAgBSgCCCACEMcBRQ0BCyAFQegAahCOAQwBCyAFKAJ4IQEgBSkDcCEYIAUoAmwhBgJAAkACQEECIAhBAmsgCEECSRtBAmsOAwACAgELIAUgBSgCfLhEAAAAAAAA8L8gAUEBcRs5A1ggBSAGtyAYvyAIQQFxIgEbOQNQIAVEAAAAAAAA8D9EAAAAAAAAAAAgARs5A0ggBUEoaiAFQcgAahBbDAILIAUoAjAiAiAFKAIoRgRAIAVBKGoQTwsgBSgCLCACQQN0aiAYukQAAAAAAECPQKIgAUHAhD1uuKA5AwAgBSACQQFqNgIwDAELIBinIQMCQCAYQiCIIhhQDQAgAyAYp0EDbGohByADIQIDQCACLQAAIgFBBEYNASACQQNqIAUgAi8AASICQQh2QT9xNgKIASAFIAJBP3E2AoQBIAUgATYCgAEgBUGAAWohAkEAIQEDQCAFQcgAaiABaiACKAIAuDkDACACQQRqIQIgAUEIaiIBQRhHDQALIAUgBSkDWDcDqAEgBSAF/QADSP0LA5gBIAVBKGogBUGYAWoQWyICIAdHDQALCyAGIANBAUEDEFMMAAsACyoBAX8jAEEQayIEJAAgBCAAIAEgAiADEG0gBCgCACAEKAIEIARBEGokAAvQCAMJfwF+AXwjAEHwAGsiBSQAIAVBGGoiBiABNgIEIAYgADYCACAFKAIcIQggBSgCGCEJIAUgBDYCSCAFIAM2AkQgBSAENgJAIAVBEGogBUFAaxBcQQAhBCAFKAIUIQYgBSgCECEDIAJBBE0EQCACQQN0IgIoAtzqQCEBIAIoAtjqQCEECyAFQSBqIAkgCCAEQQEgBBsiByABQQAgBBsiC0EBQRUQxAIgBSgCJCEBIAUgBSgCKCICNgIwIAUgATYCLCAFQQA2AjwgBUKAgICAEDcCNCACBEADQCAFQQhqIAVBLGoQkQMgBUE0aiICIAUoAgggBSgCDEECEMgCIAUoAjwiASAFKAI0RgRAIAIQEwsgBSgCOCABakEAOgAAIAUgAUEBajYCPCAFKAIwDQALC0EAIQEgBUEANgJIIAVCgICAgBA3AkAgBkEDTwRAIAMgBkEDbkEYbGohDEEBIQJBASEKIAMhBANAIAQrAwD8A0EDcS0AnMJAIARBCGorAwD8A0E/cUEIdHIgBEEQaisDAPwDQT9xQRB0ciEAIAUoAkAgAkEBa0YEQCAFQUBrEEogBSgCRCEKCyABIApqIg0gADsAACANQQJqIABBEHY6AAAgAUEDaiEBIAUgAjYCSCACQQFqIQIgBEEYaiIEIAxHDQALCwJ/AkACfwJAAkACQAJAAkACQCALQQNrDgIAAQQLIAcvAAAiAkHj2AFzIAdBAmoiBC0AAEHrAHNyRQ0CIAJB5doBcyAELQAAQfQAc3INASAGQQFHDQMgAysDAPwHIg4gDkLoB4AiDkLoB359p0HAhD1sIQRBAwwFCyAGQQNHDQIgBygAAEHl7IXjBkcNAiADKwMQIg9EAAAAAAAAAABmIQQgD/wDIQEgAysDCCIP/AIhACAPvSEOIAMrAwBEAAAAAAAAAABiDAQLAn8gBy8AACIAQePCAXMgB0ECaiIELQAAQewAc3IEQCAGRQ0DIABB4+YBcyAELQAAQewAc3INA0EGDAELIAZFDQJBBQshAiAFKAJAIQAgBSkCRCEODAQLIAZBAUYNAQsgBSgCQCAFKAJEQQFBAxBTIAUoAjghBCAFKAI8DAMLIAMrAwD8ByIOIA5C6AeAIg5C6Ad+fadBwIQ9bCEEQQILIQIgBSgCQCAFKAJEQQFBAxBTCyAFIAE2AlQgBSAENgJQIAUgDjcDSCAFIAA2AkQgBSACNgJAIAVBFjYCbCAFIAVBQGs2AmggBUHcAGpB/47AACAFQegAahBiIAVBNGoiASAFKAJgIgAgACAFKAJkahASIAUoAlwgAEEBQQEQUyAFKAI8IgAgBSgCNEYEQCABEBMLIAUoAjgiBCAAakEAOgAAIAVBQGsQjgEgAEEBagshACAEIAAQwgMgBSgCNCAEQQFBARBTIAUoAiAgBSgCJEEBQQEQUyAGBEAgA0EIENADCyAIBEAgCUEBENADCyAFQfAAaiQACxgBAW8gACABIAIgAyAEEG8iACUBIAAQRAtqAQJ/IwBBIGsiAyQAIANBCGoiBCABNgIEIAQgADYCACADQRRqIAMoAggiACADKAIMIgEgAkEBRhDCAiADKAIYIgIgAygCHBDCAyADKAIUIAJBAUEBEFMgAQRAIABBARDQAwsgA0EgaiQACxQBAW8gACABIAIQcSIAJQEgABBEC1QBAn8jAEEQayICJAAgAkEIaiIDIAE2AgQgAyAANgIAIAIoAggiASACKAIMIgMQvgJB/wFxIQAgAwRAIAFBARDQAwsgAkEQaiQAQX8gACAAQQJGGwvyBQINfwV+IwBB8AFrIgMkACADQQxqIgJBqP7BAEGA4AEgACAAQYDgAU8bIgQQowJBCCEHQQEhCEEJQbTIwABBASACIAMoAhQiBUEISyIGGyAAQf/fAUsiAhtBAkEAIAUgBhsgAhsQugMhCiADQRhqIgBBqP7BACAEEKIDQQYhBSADQfQAaiIGIAAQvAMgCkEBIAYgAygC7AEiAEH4AEsiBhtBACAAIAYbELoDIQBB/v7BAC0AACELAkAgAgRAQTghDEEFIQlBBiECQTghDQwBCyADQQhqQaj+wQAgBEEGdiIFQQdxIg4gBEE4cXIgBUE/cSAEQYDgAXFBgMABRhsQ2AFBBiEFQQVBBkHQ/sEAKQMAIg9ByP7BACkDACIQgyISQdj+wQApAwAiE4QgBK0iEYhCAoZCBIMgDyAQhSARiEIBhkICg4QiEEHA/sEAKQMAIA8gEoWEIBOEIBGIQgGDhCIPpyAPQgZaGyAQQgZRGyEJQQZBBiADLQAJIgYgAy0ACCICIAtGGyACQQJGGyECIARBP3EhDCAEELkDQf8BcSENQQMhBwJAAkACQAJAAkACQAJAIARBgOADcUEMdkEBaw4GAwABAgUHBAtBAiEIDAILQQMhCAwBC0EEIQgLQQRBBSACQf8BcUEGRhshByAIIQUMAwsgAkH/AXFBBkYNAUEBIQcgBiECDAILQQZBByAOIARBB3FLGyEHDAELIAkEf0EABUEAIQlBAkEAIARBA3ZBB3EgBEEJdkEHcWsiAiACQR91IgJzIAJrQQJGGwshB0EGIQILQZOKwgAgCjoAAEGSisIAIAc6AABBkYrCACAFOgAAQZCKwgAgAjoAAEGPisIAIAk6AABBjorCACANOgAAQY2KwgAgDDoAAEGMisIAIAs6AABBlIrCACAAIAprOgAAIAEEQCADQfQAaiIBQaj+wQAQvAMgAEEBIAEgAygC7AEiAEH4AEsiARtBACAAIAEbELoDIQALIANB8AFqJAAgAAtfAQR/IwBBgAFrIgEkACABQQRqIgBBqP7BABC8A0EBIAAgASgCfCIAQfgASyICGyEDAkBBACAAIAIbIgBBhCBLDQAgAEUNAEGMisIAIAMgAPwKAAALIAFBgAFqJAAgAAuwAQEDfyMAQSBrIgMkACADQRBqIgUgAEE/cSIEIAFBP3EiAUEGIAIgAkEGTxsQlQIgA0EIakGo/sEAIAVBABCWAgJAAkAgAy8BCEEBcQRAIAMvAQohAgwBCyADQaj+wQAgASAESxDkAUF/IQAgAy8BAEEBcUUNASADLwECIgJBP3EgBEcNAUGo/sEAIAIQ5gFFDQELIAJB//8DcUF/IAIgARC4AxshAAsgA0EgaiQAIAALvgQCCX4KfyMAQSBrIg0kAEHk/cEALQAAQQNHBEAgDUHY/cEANgIQIA1BEGoQ3QMLQf7+wQAtAAAhDxC7A0GIDGoiDEHg/cEAKAIAIg5JBEAgDkGYDEsEQEHc/cEAKAIAIhAgDEEDdGopAwAgECkDwGEgDUGAAjsBDEIAIA8bhSEEQdD+wQApAwAiAkHI/sEAKQMAIgODIQUgAyACQn+FgyEGIAIgA0J/hYMhB0G4/sEAKQMAIQNBwP7BACkDACEIQdj+wQApAwAhCSANQRhqIREgDUEMaiESQQAhDgNAIAsgEmotAAAhC0EAIQwgEUHwx8AALwEAOwEEIBFB7MfAACgCADYCAEEGQQAgCxshEyALQQN0KQOo/kEhCgNAIAkhAgJAAkACQAJAAkACQCAMIBFqLQAAIgtBAWsOBQECAwQFAAsgAyECDAQLIAghAgwDCyAGIQIMAgsgByECDAELIAUhAgsgAiAKgyICQgBSBEAgECALIBNqQQp0aiELA0AgCyACeqciFEEBdEHwAHEgFEEHcXJB8ABzQQN0aikDACAEhSEEIAJCAX0gAoMiAkIAUg0ACwsgDEEBaiIMQQZHDQALQQEhCyAOQQEhDkUNAAsCQCAAQT9LDQAgAUUEQCAPQQFzQQl0IABBA3RqKQO4+kAgD0EDdCkDqP5BgyADg1ANAQsgECAAQQdxQQN0aikDgGAgBIUhBAsgDUEgaiQAIAQPC0GYDCAOQdjHwAAQlQEACyAMIA5ByMfAABCVAQAL5gECBX8CfiMAQRBrIgIkACACQYACOwEMQdj+wQApAwAhBSACQQxqIQMCQAJAAkACQANAIAAgA2otAABBA3QpA6j+QSAFg0IAUgRAQQEhACABQQEhAUUNAQwCCwtB0P7BACkDACEFQcj+wQApAwAhBkEBIQBBsP7BACkDAEGo/sEAKQMAhHunIgFBAmsOAgMBAgsQpwIhAAwCC0HA/sEAKQMAe0IBUQ0BCyAGIAVCf4WDIgVC1dTW0trK6qqqf4NQIAVCqqupraW1ldXVAINQciAFe6dBAmogAUZxIQALIAJBEGokACAAC+4HAgt/A34jAEGgFmsiBiQAQn8hDwJAIAJBBUsNAEHY/sEAKQMAIQ9B0P7BACkDACEQQcj+wQApAwAhEQJAAkACQAJAAkAgAkEBaw4FAQIDBAUAC0G4/sEAKQMAIQ8MBAtBwP7BACkDACEPDAMLIBEgEEJ/hYMhDwwCCyAQIBFCf4WDIQ8MAQsgECARgyEPC0GA/8EAIQhBgP/BAEGo/sEAQQAQ6AEgBkEEakEAQZAW/AsAAkBBiIrCACgCACICRQ0AIAFBP3EhDCAPQn9CASAArYYgAEHAAE8bgyEPIAJBAXRBgP/BAGohDUG4/sEAKQMAIRADQAJAIA9CASAILwEAIgKthiIRg1ANACABQT9NBEAgAiAMELgDRQ0BCyACQQZ2IgVBB3EhAAJ/IAJBDHYiDkEFRwRAIAVBA3ZBB3EiCSACQT9xQQN2IgprIQcgACACQQdxIgVrIQsCfyAAIAVGBEBBACAQIBGDQgBSDQEaC0LljoGcEiAAIAVIIAAgBUprQQRqrSAJIApKIAkgCkhrrUIDfnxCAoaIp0EGdEHAB3ELIAJBCnRyQYBAcyAHIAcgCyAHIAtsQQBIGyAAIAVGGyIAIABBH3UiAHMgAGtBA3RyIA5yDAELIAAgAkEHcUtBf3MLQRB0IAJyIQcCQAJAIARFDQAgBiAEQQJ0aiECIARBxQVJIQkgBCEAAkADQCAAQQFrIQUgCUUNASAHIAIoAgAiCk8EQCAAQcQFRw0EQcQFQcQFQZTIwAAQlQEACyAAQcQFRwRAIAJBBGogCjYCACACQQRrIQIgBSIARQ0DDAELC0HEBUHEBUGkyMAAEJUBAAsgBUHEBUGEyMAAEJUBAAtBACEACyAGQQRqIABBAnRqIAc2AgAgBEEBaiEECyAIQQJqIgggDUcNAAsCQAJAIARBxQVJBEAgA0UEQCAEDQIMAwsgBEUNAkGABCAEIARBgARPGyEFQQAhAQNAIAZBlBZqQaj+wQBBgOABIAZBBGogAUECdGovAQAiACAAQYDgAU8bEKMCIAFBA3RBjIrCAGohAwJAQQAgBigCnBYiACAAQQhLIgIbIgBFBEBCACEPDAELQQEgBkGUFmogAhtBAWshCEIAIQ8gACECA0AgAiAIajEAACAPQgiGhCEPIAJBAWsiAg0ACwsgAyAPNwIAIAMgADoAByAFIAFBAWoiAUcNAAsMAwtBACAEQcQFQfTHwAAQmQEACyAGQQRqIQJBjIrCACEAIAQhAQNAIABBgOABIAIvAQAiAyADQYDgAU8bOwEAIABBAmohACACQQRqIQIgAUEBayIBDQALDAELQQAhBAsgBkGgFmokACAEC0MBAX8jAEEQayIBJAAgAUEIaiAAEMkDIAEoAgggASgCDBCIAyEAIAFBEGokAEH///8HIABB/wFxIgBBA0YgAEEERhsLXAEBfyAAQYDgASAAQYDgAUkiARshAAJAAkAgAUUEQEGo/sEAEOoBUA0BDAILQaj+wQAgABDmAUUNAQtBqP7BACAAEKEDGkGo/sEAEL0DQej+wQApAwB6pw8LQX8LegECfyMAQaABayIDJAAgA0HQAGoiBEGo/sEAEIMCIAMgBEE4/AoAACADQQA6AEggAyAD/QADiAH9CwM4IAMgAy8BmgE7AUogAEE/TQRAIAMgAEECIAFBAEcgAkEFSxtBBiACIAJBBk8bENkBCyADELcDIANBoAFqJAALpgICBn8CfiMAQcABayICJAAgAkEIaiAAEMkDIAJB2ABqIgQgAigCCCACKAIMQQFBA0ECIAEbIAFB////B0YbEIECIAJBIGogBEE4/AoAACACIAIpA5gBNwMQIAIgAigAnwE2ABcgAikDkAEhCCACLQCjASEDIAIoAqQBIQUgAkGoAWoiBhCKASACQbQBaiIHEIoBAkAgAUH///8HRw0AIANBAXFFDQAgAiAAEMkDIAQgAigCACACKAIEQQIQgQIgAikDkAEhCSAGEIoBIAcQigEgCCAJUiEDCyACQdgAaiIAIAJBIGpBOPwKAAAgAiAINwOQASACIAU2AqQBIAIgAzoAowEgAiACKQMQNwOYASACIAIoABc2AJ8BIAAQtwMgAkHAAWokAAuiAgICfwV+IwBB4ABrIgAkACAAQYD+wQD9AAMA/QsDCCAAQZz+wQAvAQA7AVwgAEGY/sEAKAIANgJYIABBkP7BACkDADcDUCAAQaL+wQAvAQBBAEc6AF8gAEGh/sEALQAAIgFBAEc6AF4gAEH4/cEAKQMAIgNB6P3BACkDACICgzcDOCAAQaD+wQAxAABCEEIoIAEbhjcDSCAAIANB8P3BACkDACIFhCIEIAJCf4UiBoM3AyggACADIAaDIAIgBYOENwMwIAAgAiAEQn+FgzcDICAAQZ7+wQAvAQAiAUEIdq1COIYgAUH/AXGthDcDQCAAQYj+wQApAwBBgP7BACkDAIQgAiAEhEJ/hYM3AxhBqP7BACAAQQhqEKgCIABB4ABqJAALkgMCCn8HfiMAQZABayIBJAAgAUFAayICELYDIAFBCGogAkE4/AoAACABLQCLASEFIAEoAoQBIQYgASgCgAEhByABLQCJASEIIAEtAIgBIQkgAS0AigEhCiABQQA2AlAgAUKAgoCAkKDAADcCSEHQ/sEAKQMAQcj+wQApAwBCf4WDIQ0gAUHJAGohAkHg/sEAKQMAIQ5B2P7BACkDACEPA0ACQEKAgICAgICAgH9C/wEgAkEBay0AACIEGyIQIA+DIARBA3QpA6j+QSIRgyILUA0AIAAgA3ZBAXFFDQAgDUIAIAItAAAiBK1CAYN9IAtCAX0gC0J/hYOFgyAQgyARgyILUA0AIAxCASALeUJ/hSALeiAEQQFxGyALIA6DIgx6IAxQG4aEIQwLIAJBAmohAiADQQFqIgNBBEcNAAsgAUFAayIAIAFBCGpBOPwKAAAgASAFOgCLASABIAo6AIoBIAEgCDoAiQEgASAJOgCIASABIAY2AoQBIAEgBzYCgAEgASAMNwN4IAAQtwMgAUGQAWokAAs9AgF/AX5BqP7BABDqASEBQfz+wQAvAQBB5ABPBEBBAEEgQaj+wQAQpQIbIQALELsDIABBAEEQIAFQG3JyC/IDAgV/BX4jAEGwAmsiASQAIAFB0ABqIgJBqP7BAEGA4AEgACAAQYDgAU8bEKIDIAFBGGogAkE4/AoAACABQYD+wQD9AAMA/QsDqAEgAUH4/cEAKQMAIgdB6P3BACkDACIGgzcD2AEgASAHQfD9wQApAwAiCYQiCCAGQn+FIgqDNwPIASABIAcgCoMgBiAJg4Q3A9ABIAEgBiAIQn+FgzcDwAEgAUGI/sEAKQMAQYD+wQApAwCEIAYgCIRCf4WDNwO4AUJ/IQYDQAJAIAFBEGpBqP7BACAGeqciABDYASABLQARIQQgAUEIaiABQRhqIAAQ2AEgBkIBfSAGgyEGIAEtAAghAgJAAkACQCABLQAQIgNBAkYiBQ0AIAJBAkYNACACIANHDQIgBCABLQAJRg0BDAILIANBAkcNASACQQJHDQELIAZCAFINAgwBCwJAIAUNACAEQQVHDQAgASkD2AEgAUGoAWoiAiADQQN0aikDAIMiB1ANACACIAd6p0ECIAEQ2QELIAFBqP7BACAAENgBIAFBqAFqIAAgAS0AACABLQABENkBIAZCAFINAQsLIAFB0ABqELYDIAFB4AFqIgAgAUGoAWpBOPwKAAAgASAB/QADiAH9CwOYAiABIAEoApgBNgKoAiAAELcDIAFBsAJqJAALCwBEAAAAAAAAAAALigECAn4Cf0EIQcjhABDPAyIEBEBCnsCLiNvsrOIxIQJCj9ur7pzn+sOhfyEBA0AgAyAEaiACQgV+QgeJQgl+NwMAIAEgAoUiAUIQhiACQhiJhSABhSECIAFCJYkhASADQQhqIgNByOEARw0ACyAAQZkMNgIIIAAgBDYCBCAAQZkMNgIADwtBCBBkAAvhAQEDfyMAQdAAayICJAAgACgCACEAIAJBxABqIAEoAlwgASgCYBCbASACQQA7AUAgAkEANgI4IAJBADYCMCACQQA2AiggAkEANgIcIAJBACACKAJMIAIoAkQiAxsiATYCPCACIAE2AiwgAiABNgIkIAJBAToANCACQQEgAigCSCADGzYCICACQRBqIAJBHGoiAxAdAkAgAigCEEUNACACQQhqIAMQHSACKAIIIgFFDQAgAiABIAIoAgwQlwMgAigCBCEBIAIoAgAhBAsgACABNgIEIAAgBDYCACACQdAAaiQACwkAIAAgARCTAwsiAQF/IAAoAgAgASgChAEEf0EABSABIAAoAgQQnwMLOgAACx0BAX8gACAAKAIAQQFrIgE2AgAgAUUEQCAAEFkLC0wBA38gACgCBCECIAAoAggiAwRAIAIhAQNAIAEoAgAgAUEEaigCAEEBQQEQUyABQQxqIQEgA0EBayIDDQALCyAAKAIAIAJBBEEMEFMLPgEDfyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgARCIASABQQxqIQEgA0EBayIDDQALCyAAKAIAIAJBBEEMEFMLQQEDfyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgASgCABCNASABQQRqIQEgA0EBayIDDQALCyAAKAIAIAJBBEEEEFMLTAEDfyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgASgCACABQQRqKAIAQQFBARBTIAFBLGohASADQQFrIgMNAAsLIAAoAgAgAkEEQSwQUwsfACAAKAIAQYCAgIB4RwRAIAAQiQEPCyAAKAIEEI0BC0cBAX8gACgCACAAQQRqKAIAQQFBARBTIABBDGoQiAEgACgCGCIBQYCAgIB4RwRAIAEgAEEcaigCAEEBQQEQUwsgAEEEENADCx0AIAAoAgBBBU8EQCAAKAIEIAAoAghBAUEDEFMLCzsAIAAoAlggACgCXEEBQQEQUyAAKAJkIAAoAmhBAUEBEFMgACgCcCAAKAJ0QQJBAhBTIABB/ABqEIoBCyIAIAAoAgggACgCDEEEQQgQUyAAKAJsIAAoAnBBAUEBEFMLtgIBA38gACgCiAUgACgCjAVBAUEBEFMgACgClAUgACgCmAVBAUEBEFMgACgCtAUgACgCuAVBAUEBEFMgACgCxAUhASAAKALIBSIDBEAgASECA0AgAigCACACQQRqKAIAQQFBARBTIAJBIGohAiADQQFrIgMNAAsLIAAoAsAFIAFBBEEgEFMgACgCACAAKAIEQQFBARBTIAAoAgwgACgCEEEBQQEQUyAAQRhqEIsBIABB2ABqEI8BIAAoArQCIAAoArgCQQFBARBTIAAoAsACIAAoAsQCQQRBCBBTIAAoAugBIgFBgICAgHhHBEAgASAAKALsAUEBQQEQUwsgACgCiAIiAUGAgICAeEcEQCABIAAoAowCQQFBARBTCyAAKALIAyAAKALMA0EIQfgAEFMgAEHcA2oQkAELIgAgACgCACAAKAIEQQJBAhBTIAAoAgwgACgCEEEBQQEQUwsPACAAQYQITwRAIAAQRAsL+wMBCH8jAEEQayIGJAACfwJAIANBAXFFBEAgAi0AACIFDQFBAAwCCyAAIAIgA0EBdiABKAIMEQUADAELIAEoAgwhCgNAIAJBAWohBAJAAkACQAJAIAXAQQBIBEAgBUH/AXEiCEGAAUYNASAIQcABRw0DIAYgATYCBCAGIAA2AgAgBkKggICABjcCCCADIAdBA3RqIgIoAgAgBiACKAIEEQAARQ0CQQEMBgsgACAEIAVB/wFxIgIgChEFAEUEQCACIARqIQIMBAtBAQwFCyAAIAJBA2oiBCACLwABIgIgChEFAEUEQCACIARqIQIMAwtBAQwECyAHQQFqIQcgBCECDAELQaCAgIAGIQsgBUEBcQRAIAIoAAEhCyACQQVqIQQLQQAhCAJ/IAVBAnFFBEBBACEJIAQMAQsgBC8AACEJIARBAmoLIQIgBUEEcQR/IAIvAAAhCCACQQJqBSACCyEEIAVBCHEEfyAELwAAIQcgBEECagUgBAshAiAFQRBxBEAgAyAJQQN0ai8BBCEJCyAGIAVBIHEEfyADIAhBA3RqLwEEBSAICzsBDiAGIAk7AQwgBiALNgIIIAYgATYCBCAGIAA2AgBBASADIAdBA3RqIgQoAgAgBiAEKAIEEQAADQIaIAdBAWohBwsgAi0AACIFDQALQQALIAZBEGokAAtPAQF/IwBBIGsiAyQAIAMgATYCDCADIAA2AgggAyADQQhqrUKAgICAEIQ3AxggAyADQQxqrUKAgICAEIQ3AxBBlofAACADQRBqIAIQlgEAC2ECAX8BfiMAQSBrIgMkACADIAE2AhAgAyAANgIMIANBATsBHCADIAI2AhggAyADQQxqNgIUIwBBEGsiACQAIANBFGoiASkCACEEIAAgATYCDCAAIAQ3AgQgAEEEahDfAwALFAAgACgCAARAIAAoAgRBARDQAwsLFwAgACgCAEEASgRAIAAoAgRBARDQAwsLlAIBAX8jAEEgayIEJAACQAJAAkAgACACTQRAIAEgAksNASAAIAFNDQIgBCAANgIIIAQgATYCDCAEIARBDGqtQoCAgIAQhDcDGCAEIARBCGqtQoCAgIAQhDcDEEGwhsAAIARBEGogAxCWAQALIAQgADYCCCAEIAI2AgwgBCAEQQxqrUKAgICAEIQ3AxggBCAEQQhqrUKAgICAEIQ3AxBB0YnAACAEQRBqIAMQlgEACyAEIAE2AgggBCACNgIMIAQgBEEMaq1CgICAgBCENwMYDAELIAQgATYCCCAEIAI2AgwgBCAEQQxqrUKAgICAEIQ3AxgLIAQgBEEIaq1CgICAgBCENwMQQYqKwAAgBEEQaiADEJYBAAujAgEFfwJAAkACQCACIAJBA2pBfHEiBEcEQCAEIAJrIQVBACEEIAFB/wFxIQdBASEGA0AgAiAEai0AACAHRg0EIAUgBEEBaiIERw0ACyAFIANBCGsiBksNAgwBCyADQQhrIQYLIAFB/wFxQYGChAhsIQQDQEGAgoQIIAIgBWoiBygCACAEcyIIayAIckGAgoQIIAdBBGooAgAgBHMiB2sgB3JxQYCBgoR4cUGAgYKEeEcNASAFQQhqIgUgBk0NAAsLAkAgAyAFRg0AIAMgBWshAyACIAVqIQJBACEEIAFB/wFxIQEDQCABIAIgBGotAABHBEAgBEEBaiIEIANHDQEMAgsLIAQgBWohBEEBIQYMAQtBACEGCyAAIAQ2AgQgACAGNgIAC6wFAgZ/AX4CQCACRQ0AIAJBB2siA0EAIAIgA08bIQcgAUEDakF8cSABayEIQQAhAwNAAkACQAJAIAEgA2otAAAiBcAiBkEATgRAIAggA2tBA3ENASADIAdPDQIDQCABIANqIgRBBGooAgAgBCgCAHJBgIGChHhxDQMgA0EIaiIDIAdJDQALDAILQoCAgICQICEJAkACQAJAAkACQAJAAkACQAJAIAUtAKXzQUECaw4DAAECBwsgA0EBaiIEIAJJDQJCACEJDAYLIANBAWoiBCACSQ0CQgAhCQwFCyADQQFqIgQgAkkNAkIAIQkMBAsgASAEaiwAAEG/f0oNAwwECyABIARqLAAAIQQCQAJAAkAgBUHgAWsODgACAgICAgICAgICAgIBAgsgBEFgcUGgf0YNAwwECyAEQZ9/Sg0DDAILIAZBH2pB/wFxQQxPBEAgBkF+cUFuRw0DIARBQEgNAgwDCyAEQUBIDQEMAgsgASAEaiwAACEEAkACQAJAAkAgBUHwAWsOBQEAAAACAAsgBkEPakH/AXFBAksNBCAEQUBIDQIMBAsgBEHwAGpB/wFxQTBJDQEMAwsgBEGPf0oNAgsgAiADQQJqIgRNBEBCACEJDAILIAEgBGosAABBv39KBEBCgICAgJDAACEJDAILQgAhCSADQQNqIgQgAk8NASABIARqLAAAQUBIDQJCgICAgJDgACEJDAELQgAhCSADQQJqIgQgAk8NACABIARqLAAAQb9/TA0BQoCAgICQwAAhCQsgACAJIAOthDcCBCAAQQE2AgAPCyAEQQFqIQMMAgsgA0EBaiEDDAELIAIgA00NAANAIAEgA2osAABBAEgNASACIANBAWoiA0cNAAsMAgsgAiADSw0ACwsgACACNgIIIAAgATYCBCAAQQA2AgALmwMCBn8BfiMAQRBrIgQkAAJAQQFBxwIQzwMiAgRAIAJB8O3AAEHHAvwKAABBB0EAIAAbIQYDQCACQQggASAGc2tBHmxBAXJB/wFxaiABQTFqOgAAQQcgAWsgASAAGyIFQQNsQf8BcUGxAmohAyAFQf8BcUEITw0CIAIgA2ogAUHhAGo6AAAgAUH/AXEgAUEBaiEBQQdJDQALQbD+wQApAwBBqP7BACkDAIQiB0IAUgRAA0AgBEGo/sEAIAd6pyIBENgBIAdCAX0gB4MhB0EuIQMgBC0AACIFQQJHBEAgBC0AAS0ApPFAIAVBBXRyIQMLIAIgAUEHcSIFQQdzIAUgABtBA2xqQQggAUEDdiAGc2tBHmxB/gFxaiADOgAFIAdCAFINAAsLQccCIQEgBEEEaiACQccCEJsBIAQoAgRBAUYEQEHHAiACQQFBARBTQQEhAkEAIQELAkAgAUGEIEsNACABRQ0AQYyKwgAgAiAB/AoAAAsgASACQQFBARBTIARBEGokACABDwtBARBkAAsgA0HHAkG48MAAEJUBAAvuAwELfyMAQfALayIBJAACQAJAAkAgABC7AiIFRQRAIABFBEBBCCEFDAMLIAFBADYClAsgAUEMaiICQaj+wQBBABDoASABQZgLaiABKAKUCyIDQQBBCEEQEFggASgCnAshByABKAKYC0EBRg0BIAEoAqALIQUgAwRAIABBAWshBiAFIQAgAyEEA0AgAUGYC2oiCUGo/sEAIAIvAQAiCBCiAyAAQQhqIAkgBhC3AjcDACAAIAg7AQAgAkECaiECIABBEGohACAEQQFrIgQNAAsLIAdBgICAgHhHDQILIAUQxgMhBAwCCyABKAKgCyEKIAcQZAALIAFBDGogA0EAQQhBEBBYIAEoAhAhCAJAAkAgASgCDEEBRwRAIAEoAhQhBiADRQ0BIANBBHQgBSEAIAYhAgNAIAIgAC8BADsBACACQQhqIABBCGopAwC6OQMAIABBEGohACACQRBqIQIgA0EBayIDDQALIAZqIQkQuwEhBEEAIQIgBiEAA0AQuwEiA0EAIAAvAQC4EEEQvAEgA0EBIABBCGorAwAQQRC8ASAEIAIgAxC8ASACQQFqIQIgAEEQaiIAIAlHDQALDAILIAEoAhQhCyAIEGQACxC7ASEECyAIIAZBCEEQEFMgByAFQQhBEBBTCyABQfALaiQAIAQLEQEBbyAAEJ0BIgAlASAAEEQLFgBBgOABIAAgAEGA4AFPGxDhARDIAws2AQN/IwBBEGsiACQAIABBCGpBqP7BABCeAyAALQAJIAAtAAghAiAAQRBqJABBP3FBwAAgAhsLoAQBBn8jAEEQayIGJABBAiEFIANBAU0EQCADLQDox0AhBQsCfwJAAn8CQAJAAkBBqP7BABDiAUUEQEGo/sEAEOoBQgBSDQFBAiEEDAMLEKcCRQ0BQQMhBAwCC0H+/sEALQAAQX9zQQFxIQRBACEDQQAMAgtBBCEEIABBBEsNAEH8/sEALwEAIgNBlQFLBEBBBSEEDAELAkAgAkUNABCpAkUNAEEAIQNBAQwCCwJAIAFFDQAgAEECSwRAQQYhBAwCCyADQeQASQ0AQaj+wQAQpQINAEEHIQQMAQsgBUH/AXFBAkYNAiAGQQRqIAVBf3NBAXEiBEHAmgwQqgIgBigCBCIAQYCAgIB4RiEBQQAhAyAAQQBOBEAgACAGKAIIQQJBAhBTC0EDQQIgARsMAQsgBEEBayEDQQALIQAgA0ECdCIBQbj9wQBqIQggAUGc/cEAaiEJQQAhAUGwfyEDA0AgA0G03sAAaigCACEHQQ0hBUHA3cAAIQICQAJAAkACQCAAQQFrDgMDAAECC0EHIQVBzd3AACECDAILQQwhBUHU3cAAIQIMAQsgCCgCACEFIAkoAgAhAgsCQCAFIAdGBEAgA0Gw3sAAaigCACACIAcQxwFFDQELIAFBAWohASADQQhqIgNFDQIMAQsLQQIhAyABQQJ0AkACQAJAIAAOAwACAQILIARBAUsNAQsgBEEBcSEDCyADagwBC0F/CyAGQRBqJAAL1AQBB38jAEGwAmsiAiQAIAIgABDJAyACKAIEIQAgAigCACEEIAJByAFqIgNBAEHEAPwLACACQgQ3A6gCIAJCADcDoAIgAkKAgICAwAA3A5gCIAJBADsBkgIgAkEAOgCQAiACQQE2AowCIAJBADYCFCACQoCAgIDAADcCDCACIAJBDGoiBTYCGCADIAQgAEEBQYCEDCABQQN0Qfj//wdxdiABQQNPGyACQRhqIgFBFxD+ASABIANBABCcAyACQaQCaiACQZgCaiACKAIYIQMCQCACLQBvIgdBAkYEQCAFEIwBQYCAgIB4IQEMAQsgAkH0AGogAkEYakEEckHTAPwKAABBgICAgHghASACKAIQIQQgAigCDCIFQYCAgIB4RgRAIAQhAwwBCyACKAIUIQAgAkEYaiACQfQAakHTAPwKAAAgBSEBCxCKARCKAQJAIAFBgICAgHhGBEAgAxDGAyEGDAELIAIgAzYCyAEgAkHIAWpBBHIgAkEYakHTAPwKAAAgAiAANgKoAiACIAE2AqACIAIgBzoAnwIgAiAENgKkAiACQYGCgAg2AgwQuwEhBiAABEAgBCAAQQxsaiEHQQAhAwNAIAQoAgQhASAEKAIIELsBIQAgAkEANgJ8IAIgADYCeEEMbCEAIAIgAkEMajYCdANAIAAEQCACQfQAaiABQQRqKAIAIAFBCGooAgAQMCAAQQxrIQAgAUEMaiEBDAELCyAGIAMgAigCeBC8ASADQQFqIQMgBEEMaiIEIAdHDQALCyACQaACahCJAQsgAkGwAmokACAGCxMBAW8gACABEKIBIgAlASAAEEQLIAEBb0GA4AEgACAAQYDgAU8bEO8BEMYDIgAlASAAEEQLZgEBfyMAQeAAayIDJAAgAyAAEMkDIANBCGoiACADKAIAIAMoAgRBAUGAhAwgAUEDdEH4//8HcXYgAUEDTxsgAkEARxD9ASAAEMMDIAMtAF9BAkYEQCADKAIIEI0BCyADQeAAaiQACxUBAW8gACABIAIQpQEiACUBIAAQRAvDAQECfyMAQUBqIgMkACADIAFBP3EiAToADyADIABBP3EiADoADiADQRBqIgQgACABQQYgAiACQQZPGxCVAiADQQhqQaj+wQAgBEEAEJYCIAMvAQhBAXEEf0GACAUgA0EPNgI8IANBDzYCNCADIANBD2o2AjggAyADQQ5qNgIwIANBJGpBoYbAACADQTBqEGIgAygCKCIAIAMoAixBqP7BACADQRBqEO0BEPEBIAMoAiQgAEEBQQEQUxDGAwsgA0FAayQACxUBAW8gACABIAIQpwEiACUBIAAQRAtPAgF/AW8jAEEQayICJAAgAkEIaiAAEMkDIAIoAgggAigCDCABQRJNBH8gAUEUbC0A/LpBBUEACxCfAhDGAyEAIAJBEGokACAAJQEgABBEC4UBAQN/IwBB0AFrIgEkACABQQRqIgJBAEH8APwLACABQYABaiIDQaj+wQAQgwIgAyACQQFBAiAAQQFGG0EAIAAbEIQCQQEgAiABKAJ8IgBB+ABLIgIbIQMCQEEAIAAgAhsiAEGEIEsNACAARQ0AQYyKwgAgAyAA/AoAAAsgAUHQAWokACAAC08BAX8gAEGA4AEgAEGA4AFJIgAbIQICQAJAIABFBEBBfyEAIAFFDQJBqP7BABDqAVANAQwCC0F/IQBBqP7BACACEOYBRQ0BCyACIQALIAALVwECfyMAQSBrIgMkACADQRBqIgQgAEE/cSABQT9xQQYgAiACQQZPGxCVAiADQQhqQaj+wQAgBEEAEJYCIAMvAQghACADLwEKIANBIGokAEF/IABBAXEbC5UIAgt/An4jAEHgAGsiAyQAIANBKGogABDJAyADKAIsIQQgAkESTQRAIAJBFGwtAPy6QSEHCyADKAIoIQkCQAJ/AkACQAJAIARBAWtBBksNACAHQRJrQf8BcUHvAU8NACADQgA3A0AgBARAIANBQGsgCSAE/AoAAAsgAzUBQiEOIAMzAUYhDyADLQBBIQUCQCADLQBAIgJB4QBrIghB/wFxQQhJBEBBACEADAELQQEhAAJAAkACQAJAAkACQCACQcsAaw4IBQEBBgEBBAMACyACQcIARg0BCyADQSBqQaj+wQBBARDkASAEQQNHDQUgAy8BIEEBcUUNBSADLwFAQc/aAHMgAy0AQkHPAHNyDQVBqP7BACADLwEiIgIQ5gFFDQUMBgtBAiEADAMLQQMhAAwCC0EEIQAMAQtBBSEACyACrSAFrUL/AYNCCIaEIA9CMIYgDkIQhoSEIg4gBCAOIARBA3RBOGqtiEL/AYNCK1FrIgZBOGythiIOQjiIp0ExayILIA5CMIinIgxB4QBrIg1yQf8BcUEHSw0AIAYgBkEDSyAOQoCAgICA4D+DQoCAgICAgB5RcSIGayEKAkAgCEH/AXFBB00EQCAGIAIgDEH/AXFGRg0CIAogBkECckcNAkKBgoSIkKDAgAEgCK2GIQ4MAQtCfyEOAkAgCkEDaw4CAQACCwJAIAVB4QBrIgJB/wFxQQhPBEAgBUExayICQf8BcUEISQ0BQgAhDgwCC0KBgoSIkKDAgAEgAq2GIQ4MAQtC/wEgAkEDdK1C+AGDhiEOC0Go/sEAIAAgDiALQQN0QThxIA1yIgAQ5wEiDntCAVINACAOeiEOAkAgCEH/AXFBB00EQEIBIACthiIPQv8BQoCAgICAgICAf0H+/sEALQAAG4NCAFINAkHo/sEAKQMAIA+DQgBSDQELIA6nIABB/wFxQQZ0ciECDAILIA6nIABB/wBxQQZ0ckGAwAFyIQIMAQsgA0EYakGo/sEAIAkgBCAHIAFBAEcQmAIgAy8BGEEBcQRAIAMvARohAgwBC0F/IQIgBEGAIEsNAyADQTRqIAkgBBCzAyADQRBqQf7+wQAtAAAgAygCOCIIIAMoAjwQoAIgAygCECIARQ0BIANBCGogACADKAIUIgIQoQIgAyACNgJQIAMgADYCTCADIAMpAwg3AlQgA0HMAGohBkEAIQBBACECA0ACQCAGIAJBA3RqIgUoAgAhAgJAIAQgBSgCBCIFRgRAIAIgCSAEEMcBRQ0BCyADQaj+wQAgAiAFIAcgAUEARxCYAiADLwEAQQFxDQELQQEhAiAAQQEhAEUNAQwDCwsgAy8BAgwCCyACQf//A3EhAgwCC0F/CyECIAMoAjQgCEEBQQEQUwsgA0HgAGokACACC24BAn8jAEHgAGsiAiQAIABBgOABIABBgOABSSIBGyEAAn8CQAJAIAFFBEBBqP7BABDqAVANAQwCC0Go/sEAIAAQ5gFFDQELIAJBCGoiAUGo/sEAIAAQogMgARDqAUIAUgwBC0F/CyACQeAAaiQACwoAQfz+wQAvAQALDwBBqP7BACAAQQBHEKYCC7kLAhB/An4jAEEgayIHJAACQAJAQcjLwgAoAgAiCUEBaiIBBEACQEHAy8IAKAIAIgQgBEEBaiIAQQN2IgJBB2wgBEEISRsiCkEBdiABSQRAAn8gCkEBaiIAIAEgACABSxsiAUEPTwRAIAFB/////wFLDQZBfyABQQN0QQduQQFrZ3ZBAWoMAQtBBCABQQhxQQhqIAFBBEkbCyIBrUIMfiIQQiCIpw0EIBCnIgJBeEsNBCABQQhqIgAgAkEHakF4cSIDaiICIABJDQQgAkH4////B0sNBEEIIAIQzwMiAkUNAyACIANqIQQgAARAIARB/wEgAPwLAAsgB0EANgIcIAcgAUEBayIGNgIUIAcgBDYCECAHQQg2AgwgByAGIAFBA3ZBB2wgAUEJSRsiCjYCGCAJBEBBvMvCACgCACICKQMAQn+FQoCBgoSIkKDAgH+DIRBBACEBIAkhACACIQgDQCAQUARAA0AgAUEIaiEBIAhBCGoiCCkDAEKAgYKEiJCgwIB/gyIQQoCBgoSIkKDAgH9RDQALIBBCgIGChIiQoMCAf4UhEAsgBCAGIAIgEHqnQQN2IAFqIgtBdGxqIgNBDGsoAgAiBSADQQhrKAIAIAUbIgxxIgNqKQAAQoCBgoSIkKDAgH+DIhFQBEBBCCEFA0AgAyAFaiEDIAVBCGohBSAEIAMgBnEiA2opAABCgIGChIiQoMCAf4MiEVANAAsLIBBCAX0gEIMhECAEIBF6p0EDdiADaiAGcSIDaiwAAEEATgRAIAQpAwBCgIGChIiQoMCAf4N6p0EDdiEDCyADIARqIAxBGXYiBToAACAEIANBCGsgBnFqQQhqIAU6AAAgBCADQXRsakEMayIDIAIgC0F0bGpBDGsiBSgACDYACCADIAUpAAA3AAAgAEEBayIADQALCyAHQRBqIQAgByAJNgIcIAcgCiAJazYCGEEAIQEDQCABQbzLwgBqIgIoAgAhAyACIAAgAWoiAigCADYCACACIAM2AgAgAUEEaiIBQRBHDQALIAcoAhQiAUUNASABIAFBDGxBE2pBeHEiAGpBd0YNASAHKAIQIABrQQgQ0AMMAQsgAARAIAIgAEEHcUEAR2ohA0G8y8IAKAIAIgIhAQNAIAEgASkDACIQQn+FQgeIQoGChIiQoMCAAYMgEEL//v379+/fv/8AhHw3AwAgAUEIaiEBIANBAWsiAw0ACwJAIABBCE8EQCAAIAJqIAIpAAA3AAAMAQsgAEUNACACQQhqIAIgAPwKAAALIAIhAUEAIQMDQCADIghBAWohAwJAIAIgCGoiCy0AAEGAAUcNACACIANBdGxqIQwgAiAIQXRsaiIAQQhrIQ4gAEEMayEPAkADQCAPKAIAIgAgDigCACAAGyINIARxIgYhACACIAZqKQAAQoCBgoSIkKDAgH+DIhBQBEBBCCEFA0AgACAFaiEAIAVBCGohBSACIAAgBHEiAGopAABCgIGChIiQoMCAf4MiEFANAAsLIAIgEHqnQQN2IABqIARxIgBqLAAAQQBOBEAgAikDAEKAgYKEiJCgwIB/g3qnQQN2IQALIAAgBmsgCCAGa3MgBHFBCE8EQCAAIAJqIgUtAAAgBSANQRl2IgU6AAAgAiAAQQhrIARxakEIaiAFOgAAIAIgAEF0bGohBUH/AUYNAkF0IQADQCAAIAFqIgYoAAAhDSAGIAAgBWoiBigAADYAACAGIA02AAAgAEEEaiIADQALDAELCyALIA1BGXYiADoAACACIAhBCGsgBHFqQQhqIAA6AAAMAQsgC0H/AToAACACIAhBCGsgBHFqQQhqQf8BOgAAIAVBDGsiACAMKAAINgAIIAAgDCkAADcAAAsgAUEMayEBIAQgCEcNAAsLQcTLwgAgCiAJazYCAAsgB0EgaiQADwsMAQtB4MvCAEEBOgAAAAtBpPbBAEE5QcD2wQAQlgEAC7sMAxV/CH4BbyMAQfACayICJAAgAkEgaiAAEMkDIAJBKGoiACACKAIgIAIoAiRBAUGAhAwgAUEDdEH4//8HcXYgAUEDTxsQgQIgAkGQAWogAEEAEJwDAn8CQAJAIAItAOcBQQJGBEAgAigCkAEQjQEMAQsgAkGQAmogAkGQAWpB2AD8CgAAIAItAOcCQQJHDQELIAJBADYCkAFBAAwBCyACQZQBaiIAIAJBkAJqEIICQQEhDyACQQE2ApABIAJBGGogABAqIAIoAhwhECACKAIYCyEHIAItAHIhEUEEIQQCQAJAAkACQAJAIAIpA2AiF1ANAEEEIQxBBEEgEM8DIgRFDQEgBEECNgIEQQEhBSAEIBd6p0EBdEG08cAAajYCACACQQE2ApgCIAIgBDYClAIgAkEENgKQAiAXQgF9IBeDIhdQDQBBDCEBA0AgAigCkAIgBUYEQCACQZACaiAFQQFBBEEIEFYgAigClAIhBAsgASAEaiIAQQI2AgAgAEEEayAXeqdBAXRBtPHAAGo2AgAgAiAFQQFqIgU2ApgCIAFBCGohASAXQgF9IBeDIhdCAFINAAsgAigClAIhBCACKAKQAiEMCyACKAJoIRIgAigCbCETIAItAHMhFCACKAJ8IQEgAi0AcCEVIAItAHEhFiACQZACaiACKAKAASIIQQBBBEHQABBYIAIoApQCIQ0gAigCkAJBAUYNASACKAKYAiEKIAgEQCAKIQAgCCEDA0AgAkGQAmoiCSABKAIAEC8gACAJQdAA/AoAACABQQRqIQEgAEHQAGohACADQQFrIgMNAAsLIAIoAogBIQEgAkGQAmogAigCjAEiCUEAQQRB0AAQWCACKAKUAiEOIAIoApACQQFGDQIgAigCmAIhCyAJBEAgCyEAIAkhAwNAIAJBkAJqIgYgASgCABAvIAAgBkHQAPwKAAAgAUEEaiEBIABB0ABqIQAgA0EBayIDDQALCyACKQNYIRogAikDUCEYIAIpA0ghGSACKQNAIRwgAikDMCEbIAIpAyghFyACQYGCgAg2AuwCEL0BIgZBrMfAAEEFIA8QNCAHBEAgAkHsAmogBkGxx8AAQQMgByAQEDMLEL0BIQMQvQEhAAJAAkAgFyAbhCIXQgBSBEAgGCAZhSEdIBggGYMiGSAahCEeIBwgGCAZhYQgGoQhGgNAIBd6IhinQQF0QbTxwABqQQIQQiEBEL0BIgdBpdvAAEEFQaChwABBoaHAACAbIBiIQgGDUBtBARAxIAdBqtvAAEEEQQVBBiAeIBiIQgKGQgSDIB0gGIhCAYZCAoOEIhkgGiAYiEIBg4QiGKcgGEIGWhsgGUIGURtBA3QoArzaQEEBEDEgASUBEAxFBEBBAUEzEM8DIghFDQggCEGx78EAQTP8CgAAIAhBMxALIR8QQyIJIB8mASAJIQVBMyAIQQFBARBTIAEQkwEgBxCTASAAEJMBIAMQkwEMAwsgACABIAcQ1wMgF0IBfSAXgyIXQgBSDQALCyAWQQF0Qf4AcUG08cAAakEAIBUbIQcgA0Gu28AAQQYQ2AMgABDXAyADQdHYwABBBEGhocAAQaChwAAgEUEBcRtBARAxELsBIQAgAkEANgKYAiACIAA2ApQCIAVBA3QhACACIAJB7AJqNgKQAiAEIQEDQCAABEAgAkGQAmogASgCACABQQRqKAIAEDAgAEEIayEAIAFBCGohAQwBCwsgAigClAIhACADQdXYwABBCBDYAyAAENcDIAJB7AJqIgAgA0Hd2MAAQQkgB0ECEDMgA0Hm2MAAQQ0gEhAyIANB89jAAEEOIBMQMiADQbTbwABBCCAUEDQgBkG0x8AAQQUQ2AMgAxDXAyACQRBqIAAgBkG5x8AAQQYgCiAIEDUgAigCEEEBRgRAIAIoAhQhBQwBCyACQQhqIAJB7AJqIAZBv8fAAEEHIAsgCRA1IAIoAghBAUcNASACKAIMIQULIAYQkwEgBRCTAUGACCEGCyAMIARBBEEIEFMgDSAKQQRB0AAQUyAOIAtBBEHQABBTIAJB+ABqEIoBIAJBhAFqEIoBIAJB8AJqJAAgBg8LQQQQZAALIAIoApgCGiANEGQACyACKAKYAhogDhBkAAtBARBkAAsTAQFvIAAgARCyASIAJQEgABBECw0AQaj+wQAQ6gFCAFILCgBBqP7BABClAgsFABCpAgsFABCnAgsdAEGo/sEAIABBP3EgAUE/cUEGdHJBgIABchDmAQsEAEEBCxwBAX9BqP7BABDqAVAEf0Go/sEAEOIBBUEBC0ULFAIBbwF/EAMhABBDIgEgACYBIAELFAEBbyAAJQEgASACJQEgAhBEEAULFAIBbwF/EAYhABBDIgEgACYBIAELjgEBAX8CQAJAAkACQAJAAkAgAC0AFEEBaw4DAQIBAAsgAEEIaigCAEH/////B08NAyAAKAIMDQILDwsgAEEDOgAUDwsgACAAKAIAQQFqIgE2AgAgAUUNASAAQQE6ABQACyMAQRBrIgAkACAAIABBD2qtQoCAgICwA4Q3AwBB/47AACAAQaT3wQAQlgEACwALMAEBfyABQQhrIgIgAigCAEEBaiICNgIAIAJFBEAACyAAIAE2AgQgAEGE98EANgIACwoAIABBCGsQhwELEQAgAEEIayIAEL4BIAAQhwELCgAgAEEIaxC+AQsIACAAIAEQBwsZAEGA/8EAQaj+wQBBABDoAUGIisIAKAIAC7ACAgd+AX9BqP7BAEGA/sEAKQMAIgM3AwBBsP7BAEGI/sEAKQMAIgQ3AwBB/P7BAEGc/sEALwEAOwEAQfj+wQBBmP7BACgCADYCAEHw/sEAQZD+wQApAwA3AwBB//7BAEGi/sEALwEAQQBHOgAAQf7+wQBBof7BAC0AACIHQQBHOgAAQdj+wQBB+P3BACkDACIBQej9wQApAwAiAIM3AwBB6P7BAEGg/sEAMQAAQhBCKCAHG4Y3AwBByP7BACABQfD9wQApAwAiBYQiAiAAQn+FIgaDNwMAQdD+wQAgASAGgyAAIAWDhDcDAEHA/sEAIAAgAkJ/hYM3AwBB4P7BAEGe/sEALwEAIgdBCHatQjiGIAdB/wFxrYQ3AwBBuP7BACADIASEIAAgAoRCf4WDNwMAC5cCAgR/An4jAEEQayICJAAgAEGA4AEgAEGA4AFJIgAbIQMCQAJAIABFBEBBfyEAIAFFDQJBqP7BABDqAVANAQwCC0F/IQBBqP7BACADEOYBRQ0BC0EAIQBB4P7BACkDACEGQfz+wQAvAQAhBUHo/sEAKQMAIQdBqP7BACADEKEDIAIgBkIwiKdBgP4DcSAGp0H/AXFyOwEGQf8BcSEBIAJBDGohBANAIAQgAkEGaiAAai0AADYCACACQQhqIQQgAEEBaiIAQQJHDQALQaT+wQAgAigCCEEQdCAFcjYCAEEHIAEgAUEGRhtBD3QgB0IQiCAHQiiIhKdBgAJyaEESdHIgAigCDEEWdHIgA3IhAAsgAkEQaiQAIAALQwEDfwJAIAJFDQADQCAALQAAIgQgAS0AACIFRgRAIABBAWohACABQQFqIQEgAkEBayICDQEMAgsLIAQgBWshAwsgAwv5AgIGfwN+IwBBEGsiAyQAQYDgASAAIABBgOABTxsiAEEGdiIBQQdxIQQgAEE4cSECQf7+wQAtAAAhBSAAEOkBQf8BcSIGQQZHBEAgAiAEciABQT9xIABBgOABcUGAwAFGG61CKIYhBwsCfwJAAkACQCAAQYDgA3FBDHZBBWsOAwEAAgALIAFBP3EhASAHQoCAgIAQQgAgBkEGRxuEIQhCASEHIABBP3EMAgtBBkECIAQgAEEHcUsiBBsgAnIhAUEFQQMgBBsgAnKtQjiGQoCAgICAgMAAhCEIQgEhByAAQT9xDAELQdj+wQApAwAgBUEDdCkDqP5BgyIJQgBSrSEHIAl6pyIBCyEAIAMgAK1CCIYgCIQgAa1CGIYgB0IQhoQgB4SENwMAIAMhAEEAIQEDQCADQQxqIgIgAWogAEEBai0AAEE/cUHAACAALQAAGzoAACAAQQJqIQAgAUEBaiIBQQRHDQALQYyKwgAgAigAADYAACADQRBqJAALBwBBgP/BAAtMAgF/AW8CfyAAELsCIQICQAJ+IAFFBEAgAg0CQaj+wQAgABC6AgwBCyACDQFBqP7BACAAELcCC7oQQQwBCyACEMYDCyIAJQEgABBEC4ABAQF/IwBBgAZrIgIkACACIAE2AgQCQCAAQZiqwgAoAgBPDQBBlKrCACgCACAAQQJ0aiIBKAIAIQAgAUEANgIAIABFDQAgAkEIaiIBIABB8AX8CgAAIAIgAkEEajYC/AUgASACQfwFakHY3sAAEOICIABBCBDQAwsgAkGABmokAAsqAQF/IwNBAWsiAiQDIAIgASYBIAAgAhDLASAC0G9BAfwRASACQQFqJAML2QEBA38jAEEQayIFJAAgBSACNgIEIAUgATYCACAFKAIEIQEgBSgCACEGIAUgBDYCCAJAIABBmKrCACgCAE8NAEGUqsIAKAIAIABBAnRqKAIAIgRFDQAgBSAFQQhqNgIMIANFBEAgBCAGIAEgBUEMakG83sAAEOECDAELIAFFDQAgBEG0BWohAyABIQAgBiECA0AgAyACIAJBgIAEIAAgAEGAgARPGyIHaiICEBIgBCAFQQxqQbzewAAQ5AIgACAHayIADQALCyABBEAgBkEBENADCyAFQRBqJAALMAEBfyMDQQFrIgUkAyAFIAQmASAAIAEgAiADIAUQzQEgBdBvQQH8EQEgBUEBaiQDC7kDAQZ/IwBBoAZrIgUkACACQQRNBEAgAi0A0N5AIQkLIAVBCGogAyAEEL8DQZSqwgAoAgAhBgJAAkACfwJAQZiqwgAoAgAiBwRAIAdBAnQhCiAGIQIDQCACKAIARQ0CIAhBAWohCCACQQRqIQIgCkEEayIKDQALC0GQqsIAKAIAIgIgB0YEfyMAQRBrIgYkACAGQQhqQZCqwgAgAkEBQQRBBBBVIAYoAggiAkGBgICAeEcEQCAGKAIMGiACEGQACyAGQRBqJABBlKrCACgCAAUgBgsgB0ECdCIGakEANgIAQZiqwgAgB0EBaiICNgIAQX8hCCACRQ0CIAchCEGUqsIAKAIAIAZqDAELIAYgCEECdGoLIQIgBSAJOgCYBiAFIABBAEc6AJkGIAUgBf0AAgj9CwOIBiAFQRhqIAVBiAZqEOMCIAUgAUESTQR/IAFBFGwtAPy6QQVBAAs6AJgFQQhB8AUQzwMiAUUNASABIAVBGGpB8AX8CgAAIAIoAgAiAARAIAAQkQEgAEEIENADCyACIAE2AgALIAQEQCADQQQQ0AMLIAVBoAZqJAAgCA8LQeDLwgBBAToAAAALzAQDCn8BfAF+IwBB0ANrIgUkACAFQQhqIgcgAzYCBCAHIAI2AgAgBUEQaiAAIAEgBSgCCCIKIAUoAgwiCxCQAyAFQaACaiIDQaj+wQBB2AD8CgAAIAVB+AJqQaj+wQBB2AD8CgAAIAVBKGoiByABQQBBCEEIEFggBSgCLCECIAUoAihBAUcEQCAFKAIwIQggByADQbAB/AoAACAFQQA2AugBIAVCgICAgIABNwPgASAFQQA6ANgBIAVBADYC/AEgBSAINgL4ASAFIAI2AvQBIAUoAhQiByAFKAIYIg1BAXRqIQ4gBUGEAmohDCAHIQMDQCADIA5HBEAgBUGAAmogBUEoaiADLwEAEJIDIANBAmohAyAFKAKAAkEBRw0BIAUgDCgCCCIGNgKYAiAFIAwpAgA3A5ACRAAAAAAAAAAAIQ8gBkEJa0F4TwRAQgAhECAFQZACaiECA0AgAjEAACAQQgeGhCEQIAJBAWohAiAGQQFrIgYNAAsgELkhDwsgBSgC9AEgCUYEQCAFQfQBahBPIAUoAvgBIQgLIAggCUEDdGogDzkDACAFIAlBAWoiCTYC/AEMAQsLIAUoAvgBIQIgBSgCICEDIAUoAiQhCEF/IAogCxC+AkH/AXEiBiAGQQJGGyEGIAQlASAHIA0gAiAJIAMgCCAGEAkgBSgC9AEgAkEIQQgQUyAFKALgASAFKALkAUEIQbgBEFMgBUEQahCSASALBEAgCkEBENADCyABBEAgAEECENADCyAFQdADaiQADwsgBSgCMBogAhBkAAswAQF/IwNBAWsiBSQDIAUgBCYBIAAgASACIAMgBRDQASAF0G9BAfwRASAFQQFqJAML8zcCGn8CfiMAQfAGayIIJAAgCEH4AGoiCiABNgIEIAogADYCACAIKAJ8IRwgCCgCeCEdIAhB8ABqIgAgBTYCBCAAIAQ2AgAgCCgCdCEVIAgoAnAhGUGACCEBAkAgB0EHTwRAIAYoAgAhACAGKAIYIgFBEk0EQCABQRRsLQD8ukEhGAsgBigCFCETIAYoAhAhESAGKAIMIRQgBigCCCEEIAYoAgQhFyAIQcgDaiIBIAZBHGogB0EHaxC/AyAIKQLQAyEiIAgoAswDIR4gCCgCyAMhGgJAAkACQAJAAkACQAJAAkACQAJ/AkACQAJAIABFBEAgASADQQBBAkECEFggCCgCzAMhACAIKALIA0EBRg0CIAgoAtADIQECQCADRQ0AIANBAXQiBUUNACABIAIgBfwKAAALIAhByANqIBVBAEEBQQEQWCAIKALMAyEFIAgoAsgDQQFGDQ8gCCgC0AMhCgJAIBVFIgkNACAJDQAgCiAZIBX8CgAACyAIIBU2ApgBIAggCjYClAEgCCAFNgKQASAIIAM2AowBIAggATYCiAEgCCAANgKEAQwBCyAIQYQBaiACIAMgGSAVEJADC0EAIQAgCEEANgKkASAIQoCAgIDAADcCnAEgCEGwBWogHSAcEJsBIAhBADsB7AMgCEEANgLkAyAIQQA2AtwDIAhBADYC1AMgCEEANgLIAyAIQQAgCCgCuAUgCCgCsAUiBRsiATYC6AMgCCABNgLYAyAIIAE2AtADIAhBAToA4AMgCEEBIAgoArQFIAUbNgLMA0EEIQxBDCEFA0ACQCAIQegAaiAIQcgDaiIBEB0gCCgCaCIKRQ0AIAgoAmwhCSAIQeAAaiABEB0gCCgCYCINRQ0AIAgoAmQhDiAIKAKcASAARgRAIAhBnAFqEFEgCCgCoAEhDAsgBSAMaiIBIA42AgAgAUEEayANNgIAIAFBCGsgCTYCACABQQxrIAo2AgAgCCAAQQFqIgA2AqQBIAVBEGohBQwBCwtBAiENIARBAU0EQCAELQDox0AhDQsgCCgCoAEhCiAIIAgpApQBNwO4ASAIIAj9AAKEAf0LA6gBQQAhASAIQQA2AsABIAhByANqIABBB2pBAEEEQRAQWCAIKALMAyEFIAgoAsgDQQFGDQ0gCCAIKALQAyIENgKkBSAIIAU2AqAFIARB/KzAAEHwAPwKAAAgCEIHNwKUAyAIQbmmwAA2ApADIAhCBTcChAMgCEHsrcAANgKAAyAIQgM3AvQCIAhBtqbAADYC8AIgCEEHNgKoBUEAIABFDQIaIAogAEEEdGohFgNAIAoiAEEQaiEKIAAoAgwhDiAAKAIIIQ8gACgCBCEEIAAoAgAhCUEAIQsCQAJAA0AgBCAIQfACaiALaiIMKAIERgRAIAwoAgAhACAEIQEgCSEFA0AgAUUNAyAFLQAAIRAgAC0AACESIAVBAWohBSABQQFrIQEgAEEBaiEAIBJBIEEAIBJBwQBrQf8BcUEaSRtyQf8BcSAQQSBBACAQQcEAa0H/AXFBGkkbckH/AXFGDQALCyALQRBqIgtBMEcNAAsgCEGgBWogCSAEIA8gDhCVAwwBCyAMIA42AgwgDCAPNgIICyAKIBZHDQALDAELIAgoAtADGiAAEGQACyAIKAKYAyEBIAgoAvwCIQUgCCgC+AILIgxFIAVFciIARQ0AIAENAEH//sEALQAARQ0BDAMLIAhByANqIgpBqP7BABCCAkH//sEALQAAIQQgCEHYAGogChAqIAggAUHoq8AAQQEgBBsgARs2AsgFIAhBBzYCxAUgCEG5psAANgLABSAIQQM2ArQFIAhBtqbAADYCsAUgCCAIKAKcAyIKQQhBACAEGyABGzYCzAUgCCAIKAJcIAUgABs2ArwFIAggCCgCWCAMIAAbNgK4BSAIQQA6ALgDIAhB4AZqIAhBsAVqQQIQmgMgCCgC6AYhDiAIKALkBiEJIAhCgIiAgICAwAA3AuACIAhCgICAiICAATcC2AIgCEGo/sEANgKUBSAIIAhBuANqNgKQBSAJIA4gCEHYAmogCEGQBWpB8KvAABCYAyAIKALgBiAJQQFBARBTIAgtALgDRQ0HIAQNASAARQ0FC0Go/sEAQeinwAAQnwNFDQMCf0EAIAgoAogDIgBFDQAaQQAgCCgCjANBAUcNABogAEEAIAAtAABBMEYbCyEAIAhBATYCjAMgCCAANgKIAyAIQQA2AvgCDAYLIAFFDQAgASAKQZyswABBIxCyAw0BIApBCUYEQEEAIQQDQCAEQQlGDQMgASAEaiEJIARBv6zAAGohDiAEQQFqIQRBIEEAIAktAAAiCUHBAGtB/wFxQRpJGyAJckH/AXFBIEEAIA4tAAAiCUHBAGtB/wFxQRpJGyAJckH/AXFGDQALCyAKQQ5HDQBBACEEA0AgBEEORg0CIAEgBGohCiAEQciswABqIQkgBEEBaiEEQSBBACAKLQAAIgpBwQBrQf8BcUEaSRsgCnJB/wFxQSBBACAJLQAAIgpBwQBrQf8BcUEaSRsgCnJB/wFxRg0ACwsgCEEINgKcAyAIQeirwAA2ApgDCyAARQ0BCyAIQQE2AowDIAhBhKzAADYCiAMMAQsgCEEBNgKMAyAIQYSswAA2AogDIAhB0ABqQaj+wQAQngMgCEEAQej+wQApAwAiI3qnQRh0QYCABHIgI1AbIgEgCC0AUCIAIAgtAFFBCHRycjYC4AIgAUEQdiEEIAhB4AJqIQ5BACEKQQAhAQNAIA4gAUEBdGotAAEhASAIQcgDaiIJQaj+wQAQgwIgCEGwBWogCUE4/AoAACAIIAE6APkFIAggADoA+AUgCCAI/QADgAT9CwPoBSAIIAgvAZIEOwH6BUEBIQBBACEBA0AgCEHIA2oiCUEAQfwA/AsAIAhBsAVqIAkgABCEAiAFQQAgCCgCwAQiACAAQfgASyIAG0cEQCABQQFxQQIhAEEBIQFFDQEgCiAEIQBBASEKRQ0CDAMLIAFBASAIQcgDaiAAGyAMIAUQxwEiCUVyQQIhAEEBIQFBAXFFDQALIApBf3NBASEKIAQhACAJQQBHcQ0ACyAJRQ0BCyAIQbAFaiIBQaj+wQAQgwIgCEHIA2oiAEEAQfwA/AsAIAEgAEEBEIQCIAhBATYCwAEgCEHEAWoiASAAQfwA/AoAACAIQcgAaiABECogCCAIKQNINwL4AgsgCEHQA2ogCEHwAmpBMPwKAABBACEAA0AgCEHIA2ogAGoiAUEIaigCACIEBEAgAUEQaigCACIFBEAgCEGgBWogBCABQQxqKAIAIAUgAUEUaigCABCVAwsgAEEQaiIAQTBHDQELCwJ/AkACQCAIKAKoBSIAQQZLBEAgCEFAayAIKAKkBSIAKAJoIgQgACgCbCIFEJcDQQAhCSAIKAJEIQogCCgCQCEBAkACQAJAIAUOAgEAAgsgBC0AAEE/Rw0BC0G1psAAIQkLIAggCkEBIAEbIgs2AuQGIAggASAJIAEbIgE2AuAGIAFFBEAgCCAFNgK8BSAIIAQ2ArgFIAhBBjYCtAUgCEGvpsAANgKwBSAIQdgCaiAIQbAFakEBEJoDIAgoAuACIQogCCgC3AIhASAIQoCIgICAgMAANwLQAyAIQoCAgIiAgAE3AsgDIAggCEHgBmo2ApAFIAEgCiAIQcgDaiAIQZAFakGIrMAAEJgDIAgoAtgCIAFBAUEBEFMgCCgC5AYhCyAIKALgBiEBCyAAIAsgBSABGzYCbCAAIAEgBCABGzYCaCAIIAgpAqAFNwPAAiAIIAgoAqgFIgA2AsgCIAhBzAJqIAgoAsQCIAAQmgMgCCgC1AIhFiAIKALQAiEFIAggHjYCzAMgCCAaNgLIAyAIICI3AtADIAhBAEGo/sEAIBcbNgLYAiAIKALIAiIAICKnSw0CIBYgIkIgiKdLDQIgAEUNASAIKALEAiIMIABBBHRqIQoDQCAMIgAoAgQiBEEBa0EfSw0DIABBEGohDCAAKAIMIQkgACgCCCELIAAoAgAhAEEAIQEDQCABIARHBEAgACABaiABQQFqIQEtAABB3wFxQdsAa0H/AXFB5gFPDQEMBQsLA0AgCQRAIAstAAAiAUH/AGtB/wFxQaEBSQ0FIAFBIkYNBSAJQQFrIQkgC0EBaiELIAFB3ABHDQEMBQsLAkACQAJAIARBA2sOBQACAgIBAgsgAC8AAEHGigFzIABBAmotAABBzgBzckUNBQwBCyAAKAAAQdbCycsGcyAAQQNqKAAAQenCuaMHc3JFDQQLIAogDEcNAAsMAQtBBiAAQfStwAAQlQEAC0EADAELIAhBADYC8AIgCCAIQdgCajYCuAUgCCAIQcACajYCtAUgCCAIQfACajYCsAUgBSAWIAhByANqIAhBsAVqQaSuwAAQmAMgCCgC8AILIQ4gCCAIKALUAjYC+AIgCCAIKQLMAjcD8AIgCEIANwL8AiAIQgA3AIEDIAgoArwBIRAgCCgCuAEhDyAIKAKwASESIAgoAqwBIQwCQAJAIBRFDQAgEUUNACATRQ0AIAgoArQBIQEgCCgCqAEhAAwBCyANQQJGBEAgDyAQEL4CQf8BcSENCyAIQgE3AtgDIAhCADcC0AMgCEKAgICAIDcCyAMgCCAQNgK0BSAIIA82ArAFIBIEQCASQQF0IQQgCEHUA2ohCkEAIQUDQCAMLwEAIgFBgIACRiEJQQAhACABQYKAAkYEQCAIQThqIAhBsAVqEJEDIAgoAjwhCyAIKAI4IQALIAUgCWohBQJAIBFFIAFB/4ECS3ENACAFRSATQQBHckUNACAARSAUQQBHckUNACAIKALQAyIJIAgoAsgDRgRAIAhByANqEEwLIAgoAswDIAlBAXRqIAE7AQAgCCAJQQFqNgLQAyAARQ0AIAogACAAIAtqEBIgCCgC3AMiACAIKALUA0YEQCAKEBMLIAgoAtgDIABqQQA6AAAgCCAAQQFqNgLcAwsgDEECaiEMIAUgAUGBgAJGayEFIARBAmsiBA0ACwsgCCgC3AMhECAIKALYAyEPIAgoAtQDIQEgCCgC0AMhEiAIKALMAyEMIAgoAsgDIQAgCEGoAWoQkgELAkAgDUECRg0AIA0gDyAQEL4CQf8BcUYNACAIQcgDaiAPIBAgDUEBcRDCAiABIA9BAUEBEFMgCCgC0AMhECAIKALMAyEPIAgoAsgDIQELIAggEDYC7AIgCCAPNgLoAiAIIAE2AuQCIAggEjYC4AIgCCAANgLYAiAIIAw2AtwCIAhBsAVqIgBBqP7BAEHYAPwKAAAgCEGIBmpBqP7BAEHYAPwKAAAgCEHIA2ogAEGwAfwKAABBACEUIAhBADYCiAUgCEKAgICAgAE3A4AFIAhBADoA+AQgCCAQNgKoAyAIIA82AqQDIAhBADYCtAMgCEKAgICAEDcCrAMgEkEBdCEXQQEhEwJAIBJFDQAgDCAXaiEfIAhBpAVqISAgCEGUBWohISAMIQoDQEEBIQkDQCAILQCeBCEEIAgoApgEIQUgCEGQBWogCEHIA2ogCi8BACIBEJIDIApBAmohAAJAAkACQAJAAkACQAJAAkACQCAIKAKQBUEBRgRAIAggISgCCDYCwAMgCCAhKQIANwO4AyAERSAJckEBcQ0BDAgLIAFBgoACRg0DIAFBgIACaw4CAQIECyAIQgA3AeYGIAhCADcD4AYgCEHgBmpB/pPr3AMgBUEBdiIBIAFB/pPr3ANPG0EBahCvAyAIIAgpA+gGNwOoBSAIIAgpA+AGIiI3A6AFIAhB8AJqIgFBASAgICKnIgVBCksiChtBACAFIAobEIoDIAFBjrDAAEGNsMAAIARBAXEiARtBA0EBIAEbEIwDDAYLIAhB8AJqQaSqwABBARCKAyAIQQE6AIgDIAgoAogFIgEgFCABIBRLGyEUDAMLIAgoAoQDQc0ATQRAIAhB8AJqQYywwABBARCMAwwDCyAIQfACakGMsMAAQQEQigMMAgsgCEEANgK0AyAIQawDaiIBQQIQXyAIKAK0AyIEIAgoArADakH7wAA7AAAgCCAEQQJqNgK0AyAIQTBqIAhBpANqEJEDIAEgCCgCMCAIKAI0QQAQyAIgCCgCtANBAkYEQCAIKAKwAyITLwAAQfvAAEYNBQsgCkECaiEKQQIhCyAIQawDakECEF8gCCgCsAMiEyAIKAK0AyIAakGg+gE7AAAgCCAAQQJqIgQ2ArQDIBMhBQNAIARBAWshASAFQQFqIQACfwJAAkAgBS0AACIJQQpHBEAgCUEgRg0BAkACQCAEIAtPBEAgBSALaiERIAQgC2shDQNAIA1BAkkNBiARLwAAQdvKAEcNBiANQQJrIgBFDQYgEUECaiEbQQAhAQNAAkACQCABIBtqIgstAAAiCUHfAEYNACAJQTprQf8BcUH1AUsNACAJQd8BcUHbAGtB/wFxQeYBSQ0BCyAAIAFBAWoiAUcNAQwICwsgCy0AAEEgRw0GAkAgACABQX9zaiIJRQRAQQAhAAwBCyABIA1rQQNqIQ0gASARakEDaiERQQAhAANAIAAgEWotAAAiG0EhSQ0BAkAgG0HbAGsOAwIAAgALIA0gAEEBaiIAag0ACyAJIQALIAtBAWohDUEBIQsgAUEBa0EHTQRAIA0gABCOA0E9a0FESSELCyAAIAlGDQYgCyAAIA1qIgEtAABB3QBHcg0GIAFBAWohEUEAIQ0gCSAAQX9zaiIARQ0AIAAhDSARLQAAQSBHDQALIAAgBEsNASAEIABrIglFDQUgBSAJaiEBIAlB0ABJDQIgBSAJEI4DQdAASQ0CIAEhBAJAA0BBACEAA0AgACAFai0AAEEgRwRAIAUgAEEBaiIAaiAERw0BDAMLCyAIQfACaiAFIAAQigMgBSAJaiEEIAUgAEEBaiIAaiEFIAkgAGsiCQ0AC0EAIQkLDAILQQJBAUEBQcivwAAQmQEAC0Go78EAQRNB/K/AABCWAQALIAhB8AJqIAUgCRCKA0EAIQsgASEFIA0MAwsgCEHwAmoQiwMLIAAhBSABDAELQQAhAQJAA0AgASAFai0AAEEhSQ0BIAQgAUEBaiIBRw0ACyAEIQELIAhB8AJqIAUgARCKAyABIAVqIQVBACELIAQgAWsLIgQNAAsMAgsgCEHwAmoiBEGRsMAAQQEQigMgCEIANwHmBiAIQgA3A+AGIAhB4AZqIAFBgP4BakH//wNxEK8DIAggCCkD6AY3A6gFIAggCCkD4AYiIjcDoAUgBEEBICAgIqciAUEKSyIEG0EAIAEgBBsQjAMLIAAhCgsgCiAfRw0DDAQLAkAgGEUEQCAIQfACakEBIAhBuANqIAgoAsADIgFBCEsiBBtBACABIAQbEIoDDAELIAhBKGogCEG4A2oQKyAIQeAGaiAYIAgoAiggCCgCLBCLAiAIQfACaiAIKALkBiIBIAgoAugGEIoDIAgoAuAGIAFBAUEBEFMLQQAhCQsgACIKIB9HDQALCwsgCCgCrAMgE0EBQQEQUyAIKAKABSAIKAKEBUEIQbgBEFMgCEEgaiAIKALEAiAIKALIAhCUAyAIQfACaiAIKAIgIAgoAiQQigMgCCAIKAKIAzYC4AMgCCAIKQOAAzcD2AMgCCAI/QAD8AL9CwPIAyAIQcgDaiIAEIsDIAAQiwMgCCAIKALQAyIANgLAAyAIIAgpA8gDNwO4AyAAIBpLBEAgACAWTwRAIAggFjYCwAMLIAhBsAVqIgBBqP7BAEHYAPwKAAAgCEGIBmpBqP7BAEHYAPwKAAAgCEHIA2ogAEGwAfwKAABBACEBIAhBADYCiAUgCEKAgICAgAE3A4AFIAhBADoA+AQgCCAQNgKwAyAIIA82AqwDQQghACASBEAgCEGUBWohBCAIQaQFaiEKA0AgCEGQBWogCEHIA2ogDC8BACIFEJIDAkACQAJAAkACQAJAAkACQAJAIAgoApAFQQFGBEAgCCAEKAIINgKoBSAIIAQpAgA3A6AFIAgoArwDIQEgCCgCwAMiAEUNByAAIAFqQQFrIgVFDQcgBS0AACIFQQprIglBH00NAQwGCyAIKAK4AyEBIAgoAsADIQAgBUGAgAJrDgMDAgEEC0EBIAl0QYGAgIB8cUUNBAwGCyAAIAFGBEAgCEG4A2oQEwsgCCgCvAMgAGpB+wA6AAAgCCAAQQFqNgLAAyAIQRhqIAhBrANqEJEDIAhBuANqIgEgCCgCGCAIKAIcQQAQyAIgCCgCwAMiACAIKAK4A0YEQCABEBMLIAgoArwDIABqQf0AOgAAIAggAEEBajYCwAMMBgsgACABRgRAIAhBuANqEBMLIAgoArwDIABqQSk6AAAgCCAAQQFqNgLAAwwFCyAAIAFGBEAgCEG4A2oQEwsgCCgCvAMgAGpBKDoAACAIIABBAWo2AsADDAQLIAAgAUYEQCAIQbgDahATCyAIKAK8AyAAakEkOgAAIAggAEEBajYCwAMgCEIANwHmBiAIQgA3A+AGIAhB4AZqIAVBgP4BakH//wNxEK8DIAggCCkD6AY3A6gFIAggCCkD4AYiIjcDoAUgCEG4A2pBASAKICKnIgBBCksiARsiBSAFQQAgACABG2oQEgwDCyAFQf0ARg0BCyAIKAK4AyAARgR/IAhBuANqEBMgCCgCvAMFIAELIABqQSA6AAAgCCAAQQFqNgLAAwsgCEEQaiAIQaAFahArIAhB4AZqIBggCCgCECAIKAIUEIsCIAhBuANqIAgoAuQGIgAgACAIKALoBmoQEiAIKALgBiAAQQFBARBTCyAMQQJqIQwgF0ECayIXDQALIAgoAoAFIQEgCCgChAUhAAsgASAAQQhBuAEQUyAIQQhqIAgoAsQCIAgoAsgCEJQDIAggCCkDCDcC4AYgCEEDNgK0BSAIIAhB4AZqNgKwBSAIQcgDakH2oMAAIAhBsAVqEGIgCEG4A2ogCCgCzAMiACAAIAgoAtADahASIAgoAsgDIABBAUEBEFMLAkAgDgRAIAgoAsADIQkgCCgCvAMhBAwBCyAIKAK8AyEEAkAgCCgCwAMiCQRAIARBAWshACAJIQEDQCAAIAFqLQAAQQlrIgVBF0sNAkEBIAV0QZuAgARxRQ0CIAFBAWsiAQ0ACwtBACEBCyABIBpBw6XAAEEEEIkDIg4NACAUIB5Btq/AAEEQEIkDIQ4LIAgoArgDIQAgCEHIA2ogBCAJEJsBAkAgCCgCyANFDQAgAEGAgICAeEYEQCAEIQAgCSEEIAgoAswDIQkMAQsgACAEQQFBARBTQQAhAEEBIQRBACEJCyAIQdgCahCSASAIKALAAiAIKALEAkEEQRAQUwJAAkACQCAOBEAgACAEQQFBARBTDAELIABBgICAgHhHDQEgBCEOCyAOEMYDIQEMAQsgBCAJEEIhASAAIARBAUEBEFMLIAgoApwBIAgoAqABQQRBEBBTCyAHBEAgBkEEENADCyAVBEAgGUEBENADCyADBEAgAkECENADCyAcBEAgHUEBENADCyAIQfAGaiQAIAEPCyAIKALQAxogBRBkAAsfAQFvIAAgASACIAMgBCAFIAYgBxDSASIAJQEgABBEC+gDAgZ+BX8jAEEgayIJJAAgAEEAR0EDdCkDqP5BIgdB2P7BACkDAIMiAlAiCwR+QgAFIAlBCGpBqP7BACAAQQBHIAJ6pyIIEOsBIAkpAxggCSkDEIQLIABFQQN0KQOo/kGDIQICQCABBEBCfyAIrYYhBiAIQQN0IgBBuIbBAGohCiAAQbiKwQBqIQwDQCACUARAQQAhAAwDCyALRQRAAn4CQCAMKQMAIgNCASACeiIFhiIEg0IAUgR/QbiKwQAFIAopAwAiAyAEg1ANAUG4hsEACyAFp0EDdGopAwAgA4MMAQtCAAshAyABIANCfyAFhiAGhYMgBIQgB4NCAFJrIQELIAJCAX0gAoMhAiABDQALC0EAIQAgAlANAEJ/IAithiEGIAhBA3QiAUG4hsEAaiEIIAFBuIrBAGohCgNAAkAgC0UEQAJ+AkAgCikDACIDQgEgAnoiBYYiBINCAFIEf0G4isEABSAIKQMAIgMgBINQDQFBuIbBAAsgBadBA3RqKQMAIAODDAELQgALQn8gBYYgBoWDIASEIgMgB4MiBEIAUg0BCyACQgF9IAKDIgJCAFINAQwCCwsgAxDIAyIAQYIgTQRAIAAgBTwAjYpCIAAgBHo8AIyKQgsgAEECaiEACyAJQSBqJAAgAAsKAEGo/sEAEKADC7AEAwJ+AnsDfyMAQRBrIgYkACAGQQhqQaj+wQAgAEE/cSIFENgBAkAgBi0ACCIHQQJGDQACQAJAAkACQAJAAkAgBi0ACUEBaw4FAAECAwUECyAFQQN0KQO4gkEhAQwFCyAFQQZ0IgD9AATgjkEgAP0ABNCOQf1QIAD9AATAjkH9wQH9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIQEMBAsgAEEHcTEAgIBAIABBOHGthiAFQQZ0IgD9AATwjkEgAP0ABMCOQf3BAf1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIQEMAwsgAEEHcTEAgIBAIABBOHGthiAFQQZ0IgD9AATgjkEgAP0ABNCOQf1QIAD9AATAjkH9wQEiA/1OIgQgBCAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAD9AATwjkEgA/1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIQEMAgtCASAFrSIBhkIIiEKAAiABhiAHQQFxIgAbIgFCgICAgIDgP0KAgPwHIAAbgyICQgiIIAJCCIYgABsgAEEJdCAFQQN0cikDuPpAhCABhCEBDAELIAVBA3QpA7jyQCEBQeD+wQApAwBCgICAgICAgIB/Qv8BIAdBAXEbgyICUA0AIAVBgKABciEAA0AgAnqnQQZ0IAByEOEBIAGEIQEgAkIBfSACgyICQgBSDQALCyABEMgDIAZBEGokAAuqAwMDewR+AX8gACkDGCABQf8BcSIBQQN0IgopA7iCQYMgACkDECACQQFzQQl0IApqKQO4+kCDhCAAKQMwIAopA7jyQIOEIQYgACkDCCAAKQMAhCEHIAApAyAiCCAAIAJBA3RqKQMAIgkgCikDuIpBg4NCAFIEQCABQQZ0IgL9AATgjkEiBCAH/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiA/1OIAL9AATAjkEiBf3RASAD/VEgBP1OIAL9AATQjkEiBCAD/U4gBf3RASAD/VEgBP1O/VAiAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAIgyAGhCEGCyAAKQMoIgggCikDuIZBIAmDg0IAUgR+IAYgByABQThxrSIGiKdBAnRB+ANxIAFBB3FyMQCAgEAgBoYgAUEGdCIA/QAE8I5BIgMgB/0SIAP9DQABAgMEBQYHBwYFBAMCAQAiBP1OIAD9AATAjkH90QEgBP1RIAP9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAIg4QFIAYLIAmDC5ABAQV+IABBAiABKQMIIgQgAq1C/wGDIgOIp0EBcSABKQMAIASEIAOIQgGDUBs6AAAgAEEFQQYgASkDKCIEIAEpAyAiBYMiBiABKQMwIgeEIAOIQgKGQgSDIAQgBYUgA4hCAYZCAoOEIgUgASkDGCAEIAaFhCAHhCADiEIBg4QiA6cgA0IGWhsgBUIGURs6AAELkwICBH8BfiMAQSBrIgQkACAEQQhqIAAgARDYASAELQAIIQUgBC0ACSEGIARBAzoAHiAEQQM6ABwgBCAFIANBGHQgAkH/AXFBEHRyIAZBCHRycjYCGCAAQRBqIQVCASABrYYhCCAEQRhqIQZBACEBAkADQAJAIAFBAWohAiAGIAFBAXRqIgEtAAAiB0ECRgRAQQEhASACQQJGDQEMAgsgAS0AASIBIAFBA0trIgNBBU8NAiAFIANBA3RqIgMgAykDACAIhTcDACAAIAApAyAgCEIAIAFBBEYbhTcDICAAIAdBA3RqIgEgASkDACAIhTcDAEEBIQEgAkECRw0BCwsgBEEgaiQADwsgA0EFQeDtwAAQlQEAC4IDAQd/QQIgAUEBdEEGcXRBASABQQF2QQZxdHIiB0H/AUcEQCAHQX9zIQJBASABQQR2QQZwdCEDA0AgAkEAIAJrcUEAIANBAXEbIAVyIQUgA0H+AXFBAXYhAyACQQFrIAJxIgJB/wFxDQALCyAFIAdyIghB/wFxQf8BRwRAIAhBf3MhAiABQeAAbkEKcC0AkLBBIQMDQCACQQAgAmtxQQAgA0EBcRsgBHIhBCADQf4BcUEBdiEDIAJBAWsgAnEiAkH/AXENAAsLQQAhASAEIAhyIgJB/wFxQf8BRwRAQQUhASACQX9zIgIhAwNAIANBACADa3FBACABQQFxGyAGciEGIAFB/gFxQQF2IQEgA0EBayADcSIDQf8BcQ0AC0ECIQNBACEBA0AgAkEAIAJrcUEAIANBAXEbIAFyIQEgA0H+AXFBAXYhAyACQQFrIAJxIgJB/wFxDQALCyAAIAE6AAUgACAFOgAEIAAgBjoAAyAAIAc6AAIgACAEOgABIABBADoAAAu6AgIBfwl+IwBBEGsiAiQAQjhCACABGyEFIAApAygiAyAAKQMgIgSDIQYgBCADQn+FgyEHIAMgBEJ/hYMhBCAAIAFBA3RqKQMAIQggACkDECEJIAApAxghCiAAKQMwIQtBACEAA0AgCyEDAkACQAJAAkACQAJAIABB7MfAAGotAABBAWsOBQECAwQFAAsgCSEDDAQLIAohAwwDCyAHIQMMAgsgBCEDDAELIAYhAwsgAkEKaiAAaiADIAiDIAWIPAAAIABBAWoiAEEGRw0ACyACIAIvAA47AQggAiACKAAKNgIEQQAhAQNAAkAgASIAQcAHRgRAQcAHIQAMAQsgAkEKaiAAENoBIABBAWohASACKAALIAIoAAVzIAJBD2otAAAgAkEJai0AAHNyDQELCyACQRBqJAAgAEHAB0kLtgEBBX8jAEEQayIGJAACQAJAIAVBAXEEQCAGQQRqIAVBAXYiBUEAQQFBARBYIAYoAgghByAGKAIEQQFGDQIgBigCDCEIAkAgBUUiCQ0AIAkNACAIIAQgBfwKAAALIAYgBTYCDCAGIAg2AgggBiAHNgIEDAELIAZBBGogBCAFEGILIAAgBkEEahDdASIAIAM6AC8gACACOgAuIAAgAToAMCAGQRBqJAAgAA8LIAYoAgwhCiAHEGQAC2oBAX9BBEE0EM8DIgJFBEBB4MvCAEEBOgAAAAsgAiAAOgAxIAJBBzoAMCACQQA6AC4gAkEAOgAsIAJCgICAgICAgICAfzcCFCACQoCAgIDAADcCDCACIAEoAgg2AgggAiABKQIANwIAIAILyQEBBH8jAEEQayIDJAAgA0EEaiACQQBBAUEBEFggAygCCCEEAkAgAygCBEEBRwRAIAMoAgwhBQJAIAJFIgYNACAGDQAgBSABIAL8CgAAC0EEQTQQzwMiAUUNASABIAA6ADEgAUEHOgAwIAFBADoALiABQQA6ACwgAUKAgICAgICAgIB/NwIUIAFCgICAgMAANwIMIAEgAjYCCCABIAU2AgQgASAENgIAIANBEGokACABDwsgAygCDBogBBBkAAtB4MvCAEEBOgAAAAt7AQF/IwBBMGsiAyQAIAMgAjYCECADIAE2AgwgA0ECNgIsIAMgADYCKCADQQQ2AiQgAyADQQxqNgIgIANBFGpBwo7AACADQSBqEGIgACgCACAAQQRqKAIAQQFBARBTIAAgAygCHDYCCCAAIAMpAhQ3AgAgA0EwaiQAIAALPwECfyMAQSBrIgAkACAAQQE2AhwgAEHI8MAANgIYIABBDGoiAUH0mcAAIABBGGoQYkEVIAEQ3QEgAEEgaiQAC1gBAX8gAEHA/wNxQQZ2IQECQCAAQYDgAXFBgKABRgRAQf/+wQAtAABBAXFFDQELQgEgAa2GDwtCASAAQThxQQZBAiABQQdxIABBB3FLG3KthkIBIAGthoQLnwEBA38jAEGgG2siASQAA0AgAUGYG2ogAmpBgOABOwEAIAJBAmoiAkEIRw0ACyABQgA3A5AbIAEgASkDmBs3A4gbIAFBCGogABDlAQJAIAEoApAbIgNFBEBBACEADAELQQAhACABQQhqIQIDQCAAIAIpAwB7p2ohACACQRhqIQIgA0EBayIDDQALCyABKAKUGyECIAFBoBtqJAAgACACagu9AgIEfwR+IwBBIGsiAiQAIAIgACABQcD/A3FBBnYiBUEHcSABQQdxSyIEEOQBQQghAwJAIAIvAQBFDQAgAi8BAiABQf//A3FHDQAgAkEIaiAAIAAtAFYiAyABQT9xIgEQ6wEgAikDCEIAUgRAQQohAwwBCyAAKQMIIAApAwCEQgEgAa2GIgZCASAFrYYiCUIBQThBACADGyIBQQVBAyAEG3KthiIHQgF9IAlCAX2FhCAHhCAGQgEgAUEGQQIgBBtyrYYiB0IBfSAGQgF9hYQgB4QiB4SFIAmFg0IAUgRAQQkhAwwBCyADQQFzIQEgByEGA0AgCEIAQgEgBnoiCIYgACAIpyABENcBUBuEIQggBkIBfSAGgyIGQgBSDQALQQ1BCyACKQMYIAmDIAcgCIOEUBshAwsgAkEgaiQAIAMLlwECBH4CfwJAIAEgAS0AViIIQQN0aikDACIFIAEpAzCDIgRCgICAgICAgIB/Qv8BIAgbIgaDIgNQDQAgASkDKCABKQM4QgAgAq19IANCAX0gA0J/hYOFgyABKQMgQn+Fg4MgBYMgBoMiA1ANACAEUA0AIAR6pyADeqdBBnRyQYCgAXIhAUEBIQcLIAAgATsBAiAAIAc7AQAL5BwDCX8afgR7IwBBQGoiByQAIABBADYCjBsgASkDCCIjIAEpAwAiJIQiFv0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAISYgASABLQBWIgVBA3RqKQMAIhRCf4UhGCABKQMQIhsgFIMhEQJAAkACQAJ/AkACQAJAAkAgASkDMCIeIBSDIg1QBEAgASkDGCEcDAELIAEgBUEBc0EDdGopAwAiDyABKQMYIhwgDXoiH6ciBkEDdCIDKQO4gkGDIAVBCXQgA2opA7j6QCAbg4QgAykDuPJAIh0gHoOEgyEVIAEpAyAiISAPgyIZIAMpA7iKQSINgyILQgBSBEBCfyAfhiETA0AgC3ohDCALQgF9IAuDIQsgDKdBA3QpA7iKQUJ/IAyGIBOFgyANgyIOIBaDIhAgEEIBfYNQBEBCASAMhiIMQgAgEFAbIBWEIRUgDCAShCAOhCESCyALQgBSDQALCwJAIAEpAygiIiAPgyIOIAZBA3QpA7iGQSIQgyILUARADAELQn8gH4YhIANAIAt6IQwgC0IBfSALgyELIAynQQN0KQO4hkFCfyAMhiAghYMgEIMiGiAWgyITIBNCAX2DUARAQgEgDIYiDEIAIBNQGyAVhCEVIAwgF4QgGoQhFwsgC0IAUg0ACwsgGCAdgyEMIBIgF4QhIAJ/AkACQCAVQgBSDQBCgICAgICAgIB/Qv8BIAUbIhMgASkDOIMiC1ANACALIBYgBkE4ca0iC4inQQJ0QfgDcSAGQQdxcjEAgIBAIAuGgyIdUA0AIAwgE0L+gICAgICAgP4Ag4QhE0EBIQMMAQtCACEdIAwhE0EAIgMgDFANARoLIA8gG4MiC0L//v379+/fv/8AgyIaQgmGIAtC/v379+/fv/9+gyILQgeGhCAaQgeIIAtCCYiEIAUbIQsgBkEGdP0ABMCOQQJAIAZBA3QpA7j2QCAcIB6EgyAPg1ANACAPIB6DIhpCAFIEQCAaeqdBA3QpA7jyQCALhCELCyAPIByDIg9QDQADQCAPeqdBA3QpA7iCQSALhCELIA9CAX0gD4MiD0IAUg0ACwsgJv1RISUgGUIAUgRAA0AgGXqnIgJBA3QpA7iKQSATg0IAUgRAIAJBBnQiAv0ABOCOQSInICX9TiAC/QAEwI5BIij90QEgJf1RICf9TiAC/QAE0I5BIicgJf1OICj90QEgJf1RICf9Tv1QIicgJyAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgC4QhCwsgGUIBfSAZgyIPIRkgD0IAUg0ACwtCASAfhiEPIA5CAFIEQCAPIBaFIRkDQCAOeiIapyICQQN0KQO4hkEgE4NCAFIEQCALIBkgGkI4gyILiKdBAnRB+ANxIAJBB3FyMQCAgEAgC4YgAkEGdCIC/QAE8I5BIicgJf1OIAL9AATAjkH90QEgJf1RICf9TiInICcgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIQhCwsgDkIBfSAOgyIOQgBSDQALCyAAQQU6ABQgAEEANgIQIAAgDzcDCCAAIAwgC0J/hYMiDDcDACAMQgBSAkAgA0UNAAJAIB0gD0IBfSITgyIMUA0AQgFBOEEAIAUbIgNBA3KthiIOIAxCAX0gDkIBfYWEQgEgA0ECcq2GIg4gEyAOQgF9hYQgD4QiDoQgDEJ/hYMgD4UgFoNCAFINACALIA6DIAwgF4OEQgBSDQBBASEEIABBATYCjBsgACAMeqdBBnQgBnJBgKABcjsBgBsLIB1CACAPfYMiDFANAEIBQThBACAFGyIDQQVyrYYiDiAMQgF9IA5CAX2FhEIBIANBBnKthiIOIBMgDkIBfYWEIA+EIhOEIAxCf4WDIA+FIBaDQgBSDQAgCyATgyAMIBeDhEIAUg0AIAAgBEEBajYCjBsgACAEQQF0aiAMeqdBBnQgBnJBgKABcjsBgBsLCyEDIBQgIIMhDCAVQgBSDQEgDEIAUg0CCyARIg0hEgwFCyAVIBVCAX2DQgBSDQUgDCAUhSEUQgAhC0IBIBV6IhGGIhIgDYNQDQFBuIrBAAwCCyAUICGDIBKDIgtCAFIEQCAhICKDIQ0DQCADQY8BTQRAIAAgA0EYbGoiAkEANgIQIAJCASALeiIMhiIQNwMIIAJBAkEEIA0gEINQGzoAFCACIAynQQZ0IgL9AATQjkEiJSAm/U4gAv0ABMCOQSIn/dEBICb9USAl/U4gAv0ABOCOQSIlICb9TiAn/dEBICb9USAl/U79UCIlICUgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBKDIgw3AwAgAyAMQgBSaiEDCyALQgF9IAuDIgwhCyAMQgBSDQALCyAUICKDIBeDIgtCAFIEQCAhICKDIQwDQCADQY8BTQRAIAAgA0EYbGoiAkEANgIQIAJCASALeiINhiIQNwMIIAJBA0EEIAwgEINQGzoAFCACIA2nIgJBBnQiBP0ABPCOQSIlICb9TiAE/QAEwI5B/dEBICb9USAl/U4iJSAlICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAWIA1COIMiDYinQQJ0QfgDcSACQQdxcjEAgIBAIA2GhCAXgyINNwMAIAMgDUIAUmohAwsgC0IBfSALgyINIQsgDUIAUg0ACwsgFCAgQn+FgyIUIBuDIgwgESASgyIQIBJCB4YgEkIJiCAFG4OEIQ0gEkIJhiASQgeIIAUbIBCDIAyEIRIgDEKBgoSIkKDAgAEgBq1CB4OGIBGDhCERDAMLIBAgEoNQDQEgECENQbiGwQALIBGnQQN0aikDACANgyELCyALQn8gEYZCfyAfhoWDIBWEIRggFCAbgyINIRIgDSERCyAUIByDIgtCAFIEQANAIANBjwFNBEAgACADQRhsaiICQQE6ABQgAkEANgIQIAJCASALeiIMhjcDCCACIAynQQN0KQO4gkEgGIMiDDcDACADIAxCAFJqIQMLIAtCAX0gC4MiDCELIAxCAFINAAsLIAEpAyghDCABKQMgIhMgFIMiC0IAUgRAIAwgE4MhEANAIANBjwFNBEAgACADQRhsaiICQQA2AhAgAkIBIAt6Ig6GIhU3AwggAkECQQQgECAVg1AbOgAUIAIgDqdBBnQiAv0ABNCOQSIlICb9TiAC/QAEwI5BIif90QEgJv1RICX9TiAC/QAE4I5BIiUgJv1OICf90QEgJv1RICX9Tv1QIiUgJSAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgGIMiDjcDACADIA5CAFJqIQMLIAtCAX0gC4MiC0IAUg0ACwsgDCAUgyILQgBSBEAgDCATgyEUA0AgA0GPAU0EQCAAIANBGGxqIgJBADYCECACQgEgC3oiEIYiDjcDCCACQQNBBCAOIBSDUBs6ABQgAiAQpyICQQZ0Igb9AATwjkEiJSAm/U4gBv0ABMCOQf3RASAm/VEgJf1OIiUgJSAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgFiAQQjiDIhCIp0ECdEH4A3EgAkEHcXIxAICAQCAQhoQgGIMiEDcDACADIBBCAFJqIQMLIAtCAX0gC4MiECELIBBCAFINAAsLQXhBCCAFGyEGQv8BQoCAgICAgICAfyAFGyIQIAEgBUEBc0EDdGopAwAgGIMiCyASQv79+/fv37//foMiEkIJiCASQgeGIAUbIhKDIg4gFkJ/hSIUIBFCCIggEUL4////D0IIIAUbIhWGIAUbgyIWIBiDIg+EIAsgDUL//v379+/fv/8AgyINQgeIIA1CCYYgBRsiF4MiDYSDQgBSBEAgB0GBhIwgNgIQIA8gEIMiEUIAUiEIIAdBEGohCUEAIQIDQCADQY8BTQRAIAAgA0EYbGoiBCACIAlqLQAAOgAUIAQgBjYCECAEQgA3AwggBCARNwMAIAMgCGohAwsgAkEBaiICQQRHDQALIAdBgYSMIDYCECAGQQFrIQggDiAQgyIRQgBSIQkgB0EQaiEKQQAhAgNAIANBjwFNBEAgACADQRhsaiIEIAIgCmotAAA6ABQgBCAINgIQIARCADcDCCAEIBE3AwAgAyAJaiEDCyACQQFqIgJBBEcNAAsgB0GBhIwgNgIQIAZBAXIhCCANIBCDIhFCAFIhCSAHQRBqIQpBACECA0AgA0GPAU0EQCAAIANBGGxqIgQgAiAKai0AADoAFCAEIAg2AhAgBEIANwMIIAQgETcDACADIAlqIQMLIAJBAWoiAkEERw0ACyANIBBCf4UiEYMhDSAPIBGDIQ8gDiARgyEOCwJAIANBjwFLDQAgACADQRhsaiICQQA6ABQgAiAGNgIQIAJCADcDCCACIA83AwAgAyAPQgBSaiECQZABIQMgAkGPAUsNACAAIAJBGGxqIgRBADoAFCAEIAZBAXQ2AhAgBEIANwMIIAQgFkKAgICAgOA/QoCA/AcgBRuDIhFCCIggESAVhiAFGyAUgyAYgyIRNwMAIAIgEUIAUmoiBEGPAUsNACAAIARBGGxqIgJBADoAFCACIAZBAWs2AhAgAkIANwMIIAIgDjcDACAEIA5CAFJqIgJBjwFLDQAgACACQRhsaiIDQQA6ABQgAyAGQQFyNgIQIANCADcDCCADIA03AwAgAiANQgBSaiEDCyABKQNAIBIgF4SDIg1QDQAgByAeNwM4IAcgDDcDMCAHIBM3AyggByAcNwMgIAcgGzcDGCAHICM3AxAgByAkNwMIIAdBCGogBSANeqciARCdAyILUA0AIABBgBtqIQUgAUEGdEGAwAFyIQEgACgCjBshAgNAIAJBA00EQCAFIAJBAXRqIAt6pyABcjsBACAAIAAoAowbQQFqIgI2AowbCyALQgF9IAuDIg0hCyANQgBSDQALCyAAIAM2AogbIAdBQGskAAvNAgIDfwV+AkACQCABQYDgA3FBDHYiAkEFRwRAIAFBBnZBP3EhBEEFQQYgACkDKCIFIAApAyAiBoMiCCAAKQMwIgmEIAGtIgeIQgKGQgSDIAUgBoUgB4hCAYZCAoOEIgYgACkDGCAFIAiFhCAJhCAHiEIBg4QiBacgBUIGWhsgBkIGURshAwJAAkACQAJ/IAJBAWsiAkEDTQRAIAMNByACQQFqDAELIAMNAUEGCyECQgEgBK2GIgVC/wFCgICAgICAgIB/IAAtAFYbg0IAUg0BIAJBBkcNBSAAKQNAIAWDQgBSDQILIAFB/x9xIQIMAwsgAkEFTw0DIAFB/x9xIAJBDHRyIQIMAgsgAUH/H3FBgMABciECDAELIAAgARDjAUH/AXFBDUYPCyACQf//A3EgAUH//wNxRw0AIAAgA0IBIAeGIAQQ5wFCAFIPC0EAC/YLAwN7An8OfiAAKQMIIAApAwCEIQ8CQAJAAkACQAJAAkAgACAALQBWIghBA3RqKQMAIhFCASADrSIJhiIQg1AEQCADQT9xIQcCQAJAAkACQAJAAkAgAUH/AXFBAWsOBQIDBAUAAQsgB0EDdCkDuPJAIQsgACkDKCEMIAApAyAhDSAAKQMwIg4hCgwLCwJ+AkAgDyAQg1AEQCAAKQNAIBCDUA0BCyAIQQFzQQl0IAdBA3RyKQO4+kAMAQtCgAIgCYYgEEIIiCAIGyIKIA9Cf4VCgICAgIDgP0KAgPwHIAgbg4MiCUIIhiAJQgiIIAgbIAqECyELIAApAzAhDiAAKQMoIQwgACkDICENDAkLIAdBA3QpA7iCQSELIAApAzAhDiAAKQMoIQwgACkDICENDAcLIAdBBnQiB/0ABOCOQSIFIA/9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIG/U4gB/0ABMCOQSIE/dEBIAb9USAF/U4gB/0ABNCOQSIFIAb9TiAE/dEBIAb9USAF/U79UCIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIQsgACkDMCEOIAApAyghDCAAKQMgIQ0MBQsgDyADQThxrSIJiKdBAnRB+ANxIANBB3FyMQCAgEAgCYYgB0EGdCIH/QAE8I5BIgQgD/0SIAT9DQABAgMEBQYHBwYFBAMCAQAiBf1OIAf9AATAjkH90QEgBf1RIAT9TiIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCELIAApAzAhDiAAKQMoIQwgACkDICENDAMLIA8gA0E4ca0iCYinQQJ0QfgDcSADQQdxcjEAgIBAIAmGIAdBBnQiB/0ABPCOQSIFIA/9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIG/U4gB/0ABMCOQSIE/dEBIAb9USAF/U4iBSAFIAb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgB/0ABOCOQSIFIAb9TiAE/dEBIAb9USAF/U4gB/0ABNCOQSIFIAb9TiAE/dEBIAb9USAF/U79UCIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCELIAApAzAhDiAAKQMoIQwgACkDICENDAELIAApAyghDCAAKQMgIQ0gACkDMCIOIQogAUH/AXFBAWsOBQMCAQAFBAsgDCANgyEKDAQLIAwgDUJ/hYMhCgwDCyANIAxCf4WDIQoMAgsgACkDGCEKDAELIAApAxAhCgsgAiALgyAKgyARgyELIA4gEYMiAkIAUgRAAn8gAyIHIAFB/wFxIgENABogByAAKQNAIBCDUA0AGkEIQTggCBsgB2oLIQcgC1AEQEIADwsgACAIQQFzQQN0aikDAEJ+IAetIgmJgyITIAwgAyACeqcgAUEFRhsiA0E/cSIBQQN0IgcpA7iGQYODIRUgDSAHKQO4ikGDIBODIRYgBykDuPJAIA6DIAApAxggBykDuIJBgyAAKQMQIAhBCXQgB3IpA7j6QIOEhCECIANBB3FBgIBAayEAQgEgCYYhDiABQQZ0QcCOwQBqIQEgA0E4ca0hFCALIQkDQCAPIAlCACAJfYMiESAOhEJ/hYMgEIQhEiACIQogFkIAUgRAIAH9AAQgIgUgEv0SIAT9DQABAgMEBQYHBwYFBAMCAQAiBv1OIAH9AAQAIgT90QEgBv1RIAX9TiAB/QAEECIFIAb9TiAE/dEBIAb9USAF/U79UCIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIA2DIAqEIQoLIAlCAX0gCYMhCSALQgAgESAVQgBSBH4gACASIBSIp0ECdEH4A3FqMQAAIBSGIAH9AAQwIgQgEv0SIAT9DQABAgMEBQYHBwYFBAMCAQAiBf1OIAH9AAQA/dEBIAX9USAE/U4iBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgDIMgCoQFIAoLIBODUBuFIQsgCUIAUg0ACwsgCwvWHwMcfgh/BHsjAEFAaiIiJAAgAS0AViEhQn8hCiACBEAgASAhQQFzQQN0aikDACEKCyABICFBA3RqKQMAIgxCf4UhEyABKQMQIhcgDIMhByABKQMIIh0gASkDACIehCIR/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAhKAJAAkACQAJ/AkACQAJAAkAgASkDMCIZIAyDIgRQBEAgASkDGCEYDAELIAEgIUEBc0EDdGopAwAiFSABKQMYIhggBHoiGqciI0EDdCIgKQO4gkGDICFBCXQgIGopA7j6QCAXg4QgICkDuPJAIg0gGYOEgyELIAEpAyAiGyAVgyIFICApA7iKQSIWgyIDQgBSBEBCfyAahiEJA0AgA3ohBCADQgF9IAODIQMgBKdBA3QpA7iKQUJ/IASGIAmFgyAWgyIGIBGDIgggCEIBfYNQBEBCASAEhiIEQgAgCFAbIAuEIQsgBCAOhCAGhCEOCyADQgBSDQALCwJAIAEpAygiHCAVgyIQICNBA3QpA7iGQSIGgyIDUARADAELQn8gGoYhCANAIAN6IQQgA0IBfSADgyEDIASnQQN0KQO4hkFCfyAEhiAIhYMgBoMiCSARgyIPIA9CAX2DUARAQgEgBIYiBEIAIA9QGyALhCELIAQgEoQgCYQhEgsgA0IAUg0ACwsgDSATgyEJIA4gEoQhDwJ/An4CQCALQgBSDQBCgICAgICAgIB/Qv8BICEbIgggASkDOIMiBFANACAEIBEgI0E4ca0iBIinQQJ0QfgDcSAjQQdxcjEAgIBAIASGgyIUUA0AQQEhHyAJIAhC/oCAgICAgID+AIOEDAELQgAhFEEAIAlQDQEaIAkLIQQgFSAXgyIIQv/+/fv379+//wCDIg1CCYYgCEL+/fv379+//36DIghCB4aEIA1CB4ggCEIJiIQgIRshAyAjQQZ0/QAEwI5BAkAgI0EDdCkDuPZAIBggGYSDIBWDUA0AIBUgGYMiCEIAUgRAIAh6p0EDdCkDuPJAIAOEIQMLIBUgGIMiCFANAANAIAh6p0EDdCkDuIJBIAOEIQMgCEIBfSAIgyIIQgBSDQALCyAo/VEhKSAFQgBSBEADQCAFeqciIEEDdCkDuIpBIASDQgBSBEAgIEEGdCIg/QAE4I5BIicgKf1OICD9AATAjkEiKv3RASAp/VEgJ/1OICD9AATQjkEiJyAp/U4gKv3RASAp/VEgJ/1O/VAiJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACADhCEDCyAFQgF9IAWDIgVCAFINAAsLQgEgGoYhDSAQQgBSBEAgDSARhSEIA0AgEHoiBaciIEEDdCkDuIZBIASDQgBSBEAgCCAFQjiDIgWIp0ECdEH4A3EgIEEHcXIxAICAQCAFhiAgQQZ0IiD9AATwjkEiJyAp/U4gIP0ABMCOQf3RASAp/VEgJ/1OIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAOEIQMLIBBCAX0gEIMiBSEQIAVCAFINAAsLQQAhICAKIANCf4WDIAmDIghCAFIEQANAICBBwwVNBEAgACAgQQF0aiAIeqdBBnQgI3I7AQAgIEEBaiEgCyAIQgF9IAiDIgQhCCAEQgBSDQALCwJAIB9FDQACQCAUIA1CAX0iCYMiBVANAEIBQThBACAhGyIfQQNyrYYiBCAFQgF9IARCAX2FhEIBIB9BAnKthiIEIAkgBEIBfYWEIA2EIgSEIAVCf4WDIA2FIBGDQgBSDQAgAyAEgyAFIBKDhEIAUg0AIAINACAgQcMFSw0AIAAgIEEBdGogBXqnQQZ0ICNyQYCgAXI7AQAgIEEBaiEgCyAUQgAgDX2DIgVQDQBCAUE4QQAgIRsiH0EFcq2GIgQgBUIBfSAEQgF9hYRCASAfQQZyrYYiBCAJIARCAX2FhCANhCIEhCAFQn+FgyANhSARg0IAUg0AIAMgBIMgBSASg4RCAFINACACDQAgIEHDBUsNACAAICBBAXRqIAV6p0EGdCAjckGAoAFyOwEAICBBAWoMAQsgIAshHyAMIA+DIQQgC0IAUg0BIARCAFINAgsgByIEIQsMBQsgCyALQgF9g0IAUg0FIAQgDIUhDEIAIQNCASALeiIHhiIEIBaDUA0BQbiKwQAMAgsgDCAbgyAOgyIFQgBSBEAgCiAOgyEGA0AgBXogBUIBfSAFgyEFpyICQQZ0IiD9AATgjkEiJyAo/U4gIP0ABMCOQSIq/dEBICj9USAn/U4gIP0ABNCOQSInICj9TiAq/dEBICj9USAn/U79UCInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAaDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgAnI7AQAgH0EBaiEfCyADQgF9IAODIgQhAyAEQgBSDQALCyAFQgBSDQALCyAMIByDIBKDIgVCAFIEQCAKIBKDIQYDQCAFeiEEIAVCAX0gBYMhBSAEpyIgQQZ0IgL9AATwjkEiJyAo/U4gAv0ABMCOQf3RASAo/VEgJ/1OIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgESAEQjiDIgSIp0ECdEH4A3EgIEEHcXIxAICAQCAEhoQgBoMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCAgcjsBACAfQQFqIR8LIANCAX0gA4MiBCEDIARCAFINAAsLIAVCAFINAAsLIAwgD0J/hYMiDCAXgyIJIAcgDoMiBiAOQgeGIA5CCYggIRuDhCEEIA5CCYYgDkIHiCAhGyAGgyAJhCELIAlCgYKEiJCgwIABICOtQgeDhiAHg4QhBwwDCyAEIAaDUA0BIAYhFkG4hsEACyAHp0EDdGopAwAgFoMhAwsgA0J/IAeGQn8gGoaFgyALhCETIAwgF4MiBCELIAQhBwsgDCAYgyIFQgBSBEAgCiATgyEJA0AgBSAFIgZCAX2DIQUgBnqnIgJBA3QpA7iCQSAJgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0IAJyOwEAIB9BAWohHwsgA0IBfSADgyIGIQMgBkIAUg0ACwsgBUIAUg0ACwsgASkDICIbIAyDIgVCAFIEQCAKIBODIQkDQCAFeiAFQgF9IAWDIQWnIgJBBnQiIP0ABOCOQSInICj9TiAg/QAEwI5BIir90QEgKP1RICf9TiAg/QAE0I5BIicgKP1OICr90QEgKP1RICf9Tv1QIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCYMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCACcjsBACAfQQFqIR8LIANCAX0gA4MiBiEDIAZCAFINAAsLIAVCAFINAAsLIAEpAygiHCAMgyIFQgBSBEAgCiATgyEJA0AgBXohBiAFQgF9IAWDIQUgBqciIEEGdCIC/QAE8I5BIicgKP1OIAL9AATAjkH90QEgKP1RICf9TiInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBEgBkI4gyIGiKdBAnRB+ANxICBBB3FyMQCAgEAgBoaEIAmDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgIHI7AQAgH0EBaiEfCyADQgF9IAODIgYhAyAGQgBSDQALCyAFQgBSDQALCyARQn+FIg0gB0IIiCAHQvj///8PQgggIRsiB4YgIRuDIglCgICAgIDgP0KAgPwHICEbgyIIIAeGIQVBeEEIICEbISZC/wFCgICAgICAgIB/ICEbIhQgASAhQQFzQQN0aikDACATgyIGIAtC/v379+/fv/9+gyIHQgmIIAdCB4YgIRsiFoMiDyAJIBODIhCEIAYgBEL//v379+/fv/8AgyIEQgeIIARCCYYgIRsiCYMiBISDQgBSBEAgIkGBhIwgNgIQQQhBOCAhGyElIBAgFIMhBiAiQRBqISMDQEL/gYCAgICAgH8gCiAjICRqLQAAIgIbIAaDIgNCAFIEQCACIAJBBWsgAkEFSRtBDHQhIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICVqQT9xciAgcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLICRBAWoiJEEERw0ACyAiQYGEjCA2AhBBCUE5ICEbISUgDyAUgyEGICJBEGohI0EAISQDQEL/gICAgICAgP8AIAogIyAkai0AACICGyAGgyIDQgBSBEAgAiACQQVrIAJBBUkbQQx0ISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAlakE/cXIgIHI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAkQQFqIiRBBEcNAAsgIkGBhIwgNgIQIAQgFIMhBiAmQX9zISUgIkEQaiEjQQAhJANAQv6BgICAgICAfiAKICMgJGotAAAiAhsgBoMiA0IAUgRAIAIgAkEFayACQQVJG0EMdCEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgJWpBP3FyICByOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgJEEBaiIkQQRHDQALIAQgFEJ/hSIHgyEEIAcgEIMhECAHIA+DIQ8LIAogEIMiA0IAUgRAQQhBOCAhGyEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgIGpBP3FyOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgCEIIiCAFICEbIA2DIAqDIBODIgNCAFIEQEEQQTAgIRshIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICBqQT9xcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLIAogD4MiA0IAUgRAQQlBOSAhGyEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgIGpBP3FyOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgBCAKgyIDQgBSBEAgJkF/cyEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgIGpBP3FyOwEAIB9BAWohHwsgA0IBfSADgyIEIQMgBEIAUg0ACwsgASkDQCAJIBaEgyIEUA0AICIgGTcDOCAiIBw3AzAgIiAbNwMoICIgGDcDICAiIBc3AxggIiAdNwMQICIgHjcDCCAiQQhqICEgBHqnIgEQnQMiA1ANACABQQZ0QYDAAXIhAQNAIB9BwwVNBEAgACAfQQF0aiADeqcgAXI7AQAgH0EBaiEfCyADQgF9IAODIgQhAyAEQgBSDQALCyAAIB82AogLICJBQGskAAvAAQIFfgJ/An9BBiAAQf//A3EiBkGA4AFGDQAaQQZB/v7BAC0AAEEBc0EDdCkDqP5BIAZBBnYiB0EHcSAAQThxciAHQT9xIAZB/78BSxutIgGIQgGDUA0AGkEFQQZB0P7BACkDACIDQcj+wQApAwAiAoMiBEHY/sEAKQMAIgWEIAGIQgKGQgSDIAIgA4UgAYhCAYZCAoOEIgJBwP7BACkDACADIASFhCAFhCABiEIBg4QiAacgAUIGWhsgAkIGURsLCzMCAX8BfiAAKQMwIAAgAC0AViIBQQN0aikDAIMiAlAEQEIADwsgACACeqcgAUEBcxDXAQv0AgILfgF/IAEgAkEBc0EDdGopAwAiBiABKQMYIANB/wFxQQN0Ig8pA7iCQYMgASkDECACQQl0IA9qKQO4+kCDhCABKQMwIA8pA7jyQIOEgyEHIAEpAwggASkDAIQhDQJAIA8pA7iKQSILIAEpAyAgBoODIgRQBEAMAQtCfyADrYYhDANAIAR6IQUgBEIBfSAEgyEEIAWnQQN0KQO4ikFCfyAFhiAMhYMgC4MiDiANgyIKIApCAX2DUARAQgEgBYYiBUIAIApQGyAHhCEHIAUgCYQgDoQhCQsgBEIAUg0ACwsgDykDuIZBIgogASkDKCAGg4MiBEIAUgRAQn8gA62GIQsDQCAEeiEFIARCAX0gBIMhBCAFp0EDdCkDuIZBQn8gBYYgC4WDIAqDIgwgDYMiBiAGQgF9g1AEQEIBIAWGIgVCACAGUBsgB4QhByAFIAiEIAyEIQgLIARCAFINAAsLIAAgCDcDECAAIAk3AwggACAHNwMAC/wDAQp/IwBBQGoiAyQAAkBBAUEMEM8DIgQEQCADQQA2AiQgBEHJt8EAKAAANgAIIARBwbfBACkAADcAACADQQw2AhggAyAENgIUIANBDDYCECADQoCAgIDAADcCHCACBEAgAkEBdCEJQQAhAkEEIQoDQCADQShqIAAgAS8BABCjAiADQRBqQQRBACACGyIFEF8gAygCGCEEIAIEQCADKAIUIARqQaDeyYMCNgAACyADIAQgBWo2AhggA0EIaiADQShqECsgAygCCCEHIANBEGogAygCDCIEEF8gAygCGCEFAkAgBEUiBg0AIAYNACADKAIUIAVqIAcgBPwKAAALIAMgBCAFajYCGCADIANBKGoQKyADKAIAIQYgA0E0aiADKAIEIgRBAEEBQQEQWCADKAI4IQUgAygCNEEBRg0DIAMoAjwhBwJAIARFIgsNACALDQAgByAGIAT8CgAACyABQQJqIQEgAygCHCAIRgRAIANBHGoQTiADKAIgIQoLIAIgCmoiBiAFNgIAIAZBCGogBDYCACAGQQRqIAc2AgAgAyAIQQFqIgg2AiQgAkEMaiECIAlBAmsiCQ0ACwtBESADQRBqEN0BIgBBDGoQiAEgACADKAIkNgIUIAAgAykCHDcCDCADQUBrJAAgAA8LQQEQZAALIAMoAjwhDCAFEGQAC9AHAgl/CX4jAEFAaiICJAACQAJAAkACQAJAQQIgAS0ACyIDQQJrIANBAkkbQf8BcUEBaw4DAAECAwsgAiAAIAEtAAAiARDkASAAIAIvAQAgAi8BAiABEO4BIQEMAwsgACABEPABIQEMAgsgAkEQaiAAIAEvAQAgAUECai0AAEEQdHIiAxCZAiACKAIYIgFBAU0EQAJ/AkACfwJAIAFFDQAgAigCFCIELQALIgFBAkYNACAEKAIMIQcgBC0ACiEDIAQtAAghBSAEKQMAIQ8gBC0ACQwBCyAAKQMIIAApAwCEIgtCf4VCgICAgIDgP0KAgPwHIAAtAFYiARuDIRAgACABQQN0aikDACIRQoGChIiQoMCAASADQQh2QQdxrYYiDyAAKQMQg4MhEiABQQFzQQl0Qbj6wABqIQRCgYKEiJCgwIABIANBEHZBB3GthiEMIAsgACkDQIQhEwNAIAxQDQICfkIAQgEgDHoiDoYiDSARg0IAUg0AGiANIBODQgBSBEAgBCAOp0EDdGopAwAMAQsgEEKAAiAOhiANQgiIIAEbIguDIg1CCIYgDUIIiCABGyALhAsgDEIBfSAMgyEMIBKDUA0ACyAOpyEFQQAhAUEACyEGIAIgBzYCNCACIAE6ADMgAiADOgAyIAIgBjoAMSACIAU6ADAgAiAPNwMoIAAgAkEoahDwAQwBCyACIAE6AD8gAkEONgIgIAIgAkE/ajYCHCACQShqIgBBo5rAACACQRxqEGJBAiAAEN0BCyEBIAIoAhAgAigCFEEIQRAQUwwCCyACQQA2AiQgAkKAgICAIDcCHEL/AUKAgICAgICAgH8gAC0AVhshDCABQQR0IQcgAigCFCEGIAIoAhBBACEDA0AgBCAGaiIBQQtqLQAAIglBAkcEQCABQQhqLQAAIQUgAUEJai0AACEKIAEpAwAhCyACIAFBDGotAAA6ADQgAiAJQQFxOgAzIAIgCjoAMSACIAU6ADAgAiALNwMoIAJBBkEEIAwgBa2IQgGDUBs6ADIgAkEIaiAAIAJBKGpBABCWAiACLwEKIQUgAi8BCCIBIAIoAhwgA2tLBEAgAkEcaiADIAFBAkECEFYgAigCJCEDCyABQQFxBEAgAigCICADQQF0aiAFOwEAIANBAWohAwsgAiADNgIkIAcgBEEQaiIERw0BCwsgBkEIQRAQUyAAIAIoAiAiACADEOwBIQEgAigCHCAAQQJBAhBTDAELIAAQ6gFCAFIEQEEMQZ63wQBBIxDeASEBDAELQQxBhLfBAEEaEN4BIQELIAJBQGskACABC8UCAQF/IwBBQGoiBCQAAkACQAJAAkAgAUEBcQRAIAAgAhDjASIBQf8BcUENRw0BCyAEIAAtAFY6AAtBCCEBIARBCEEJIAMbNgIQIARB1bXBAEHMtcEAIAMbNgIMDAELIAQgAC0AVjoACyAEQQhBCSADGzYCECAEQdW1wQBBzLXBACADGzYCDCABQQlrIgBB/wFxQQNJDQELIARBAzYCNCAEQQ42AiwgBCAEQQxqNgIwIAQgBEELajYCKCAEQRxqIgBBmY3AACAEQShqEGIMAQsgBCAAQQJ0QfwHcSIAKAKQ/UE2AhggBCAAKAKE/UE2AhQgBEEDNgI8IARBAzYCNCAEQQ42AiwgBCAEQRRqNgI4IAQgBEEMajYCMCAEIARBC2o2AiggBEEcaiIAQYqGwAAgBEEoahBiCyABIAAQ3QEgBEFAayQAC78CAgR/AX4jAEEwayIBJAAgAUEAOgAbIAFCASAArYY3AxAgAUEGOgAZIAEgAEH//wNxIgJBBnYiA0E/cToAGCABQQZChoKImMAAIAJBDHYiBEEDdK2IpyACQYCgAU8bOgAaAn8CQCACQYDgAUcEQCABQQhqQaj+wQAgAUEQakEAEJYCIAEvAQgNAQJAAkAgBEEFRw0AQdj+wQApAwBB/v7BAC0AAEEDdCkDqP5BgyIFUA0AIAV6pyAAQT9xRg0BC0Go/sEAIAFBEGoQ7QEMAwtBqP7BAEEBIAAgA0EHcSAAQQdxSxDuAQwCCyABQQI6ACtBqP7BACABQSBqEO0BDAELQQJBhLXBAEEvEN4BCyECIAFBIGoiAyAAQf/+wQAtAAAQpAIgASADECsgASgCACABKAIEIAIQ8QEgAUEwaiQAC+0VAwh/CH4DeyMAQcABayICJAAgAS0ACCEEIAIgACABKQMAIgwgAS0ACSIJEJwCQf8BcSIHOgATIAIgBDoAFAJAAkAgACABEJoCIgpQBEAgAkEIaiAAIAEQlAIgAi8BCEEBcUUNASAAQQEgAi8BCiIAIABBBnZBB3EgAEEHcUsQ7gEhAwwCCyACQQA2AqgBIAJCgICAgCA3AqABIARBP3FBBnQiByABLQAKIgVBDHRyIQlCASAErYYiC0L/AUKAgICAgICAgH8gAC0AVhuDIQ4gACkDKCIMIAApAyAiDYUhDyAHQYDAAXIhBiAAKQNAIAuDIQsgDCANgyINIAApAzAiEIQhESAAKQMYIAwgDYWEIBCEIQ0gBUEBa0EESSEIA0ACfwJAAn8CQAJAAkACQCAPIAp6IgyIQgGGQgKDIA0gDIhCAYOEIBEgDIhCAoZCBIOEUARAIA5CAFINASAFQQZGDQIMBgsgBUEGRw0FDAILIAhFDQQgDKcgCXIMAwsgC0IAUg0BCyAHIAyncgwBCyAMpyAGcgshBEEBDAELQQALIgEgAigCoAEgA2tLBEAgAkGgAWogAyABQQJBAhBWIAIoAqgBIQMLIApCAX0gCoMhCiABBEAgAigCpAEgA0EBdGogBDsBACADQQFqIQMLIAIgAzYCqAEgCkIAUg0ACwJ/IAMEQCAAIAIoAqQBIAMQ7AEMAQsCQAJAAkAgBQ4HAgEBAQECAAELQQVByrbBAEEeEN4BDAILQQZB6LbBAEEcEN4BDAELIAIgBToAhAEgAkERNgKYASACIAJBhAFqNgKUASACQRhqIgBB4I3AACACQZQBahBiQQYgABDdAQshAyACKAKgASACKAKkAUECQQIQUwwBC0IAIQogBEE/cSEFAkACQAJAAkACQAJAAkACQAJAAkACQCAAIAAtAFYiA0EDdGopAwAiEEIBIAStIg+GIguDUARAIAApAwggACkDAIQhCgJAAkAgB0EBaw4FBQcJCwABCyAFQQN0KQO48kAhCiAAKQMwIQsMDAsgCiALg1AEQCAAKQNAIAuDUA0CCyADQQFzQQl0IAVBA3RyKQO4+kAhCgwCCyAAKQMwIQsgACkDKCEOIAApAyAhDSAHQQFrDgUDBQcJCgELQoACIA+GIAtCCIggAxsiCyAKQn+FQoCAgICA4D9CgID8ByADG4ODIgpCCIYgCkIIiCADGyALhCEKCyAAKQMQIQsMCAsgBUEDdCkDuIJBIQoLIAApAxghCwwGCyAFQQZ0Igb9AATgjkEiFCAK/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiEv1OIAb9AATAjkEiE/3RASAS/VEgFP1OIAb9AATQjkEiFCAS/U4gE/3RASAS/VEgFP1O/VAiEiASIBL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACEKIAApAyghDiAAKQMgIQ0LIA0gDkJ/hYMhCwwECyAKIARBOHGtIguIp0ECdEH4A3EgBEEHcXIxAICAQCALhiAFQQZ0Igb9AATwjkEiEiAK/RIgEv0NAAECAwQFBgcHBgUEAwIBACIU/U4gBv0ABMCOQf3RASAU/VEgEv1OIhIgEiAS/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIQogACkDKCEOIAApAyAhDQsgDiANQn+FgyELDAILIAogBEE4ca0iC4inQQJ0QfgDcSAEQQdxcjEAgIBAIAuGIAVBBnQiBv0ABPCOQSITIAr9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIS/U4gBv0ABMCOQSIU/dEBIBL9USAT/U4iEyATIBL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgBv0ABOCOQSITIBL9TiAU/dEBIBL9USAT/U4gBv0ABNCOQSITIBL9TiAU/dEBIBL9USAT/U79UCISIBIgEv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCEKIAApAyghDiAAKQMgIQ0LIA0gDoMhCwsCQAJAAkAgCiALgyAQgyAMgyIKQgBSBEAgB0EFRg0BIAAQ6gFCAFINAiACIAp6PACUASACQQ82AiQgAkERNgIcIAIgAkGUAWo2AiAgAiACQRNqNgIYIAJBoAFqIgBB05zAACACQRhqEGFBAyAAEN0BIQMMBAsgAiAHOgAVIAIgBDoAFiACIAM6ABcgACAMIAkQmwIhCyACQRhqIgggAEE4/AoAACACQgA3A1ggAiADQQFzIgY6AG4gAiAAKQM4NwNQIAIgACkDSDcDYCACIAAoAlA2AmggAiAALwFUOwFsIAIgAC0AVzoAbwJ+IAx7IgpCAVEEQCAIIAwgCRCbAgwBCyACQRhqIAEQmgILIQ4CfyAHBEBBBCEBQbq2wQAMAQtBB0EEIAxCgYKEiJCgwIABIA9CB4OGUSIIGyEBQb62wQBBurbBACAIGwshCCACIAE2AnQgAiAINgJwIAcNAiAGQQl0IAVBA3RyKQO4+kAgC4NQDQIgACkDECAAIAZBA3RqKQMAQgFBCEE4IAMbIARqrYaDg1ANAiAEQQN2QQdxQQJBBSADG0cNAiACQQ82ApgBIAIgAkEWajYClAEgAkGgAWoiAEHdiMAAIAJBlAFqEGJBByAAEN0BIQMMAwsgAkEPNgKkASACIAJBFGo2AqABIAJBGGoiAEGLicAAIAJBoAFqEGFBBCAAEN0BIQMMAgtBBEGztcEAQRkQ3gEhAwwBCwJAAkAgDlAEQCAMeqchACALUA0BIApCAVINAiACIAA6AJMBIAJBDzYCtAEgAkEPNgKsASACQRE2AqQBIAIgAkEWajYCsAEgAiACQZMBajYCqAEgAiACQRVqNgKgASACQZQBaiIAQe6HwAAgAkGgAWoQYkECIAAQ3QEhAwwDCyAKQgFRBEAgAkEONgKYASACIAJBF2o2ApQBIAJBoAFqIgBBop3AACACQZQBahBiQQEgABDdASEDDAMLIAJBDzYCvAEgAkEDNgK0ASACQRE2AqwBIAJBDjYCpAEgAiACQRZqNgK4ASACIAJB8ABqNgKwASACIAJBFWo2AqgBIAIgAkEXajYCoAEgAkH4AGoiAEGNiMAAIAJBoAFqEGJBASAAEN0BIQMMAgsgAgJ/IAlBBkYEQEHFtsEAIQRBBQwBCyACIAkQtQMgAigCACEEIAIoAgQLNgKYASACIAQ2ApQBAkAgCkIBUQRAIAIgADoAkwEgAkEPNgK0ASACQQM2AqwBIAJBDjYCpAEgAiACQZMBajYCsAEgAiACQZQBajYCqAEgAiACQRdqNgKgASACQYQBakGsicAAIAJBoAFqEGIMAQsgDEJ/UgRAIAJBDzYCtAEgAkEDNgKsASACQQ42AqQBIAIgAkEWajYCsAEgAiACQZQBajYCqAEgAiACQRdqNgKgASACQYQBakHBisAAIAJBoAFqEGIMAQsgAkEDNgKsASACQQ42AqQBIAIgAkGUAWo2AqgBIAIgAkEXajYCoAEgAkGEAWpB0YjAACACQaABahBiC0EAIAJBhAFqEN0BIQMMAQsgAkEPNgK8ASACQQM2ArQBIAJBETYCrAEgAkEONgKkASACIAJBFmo2ArgBIAIgAkHwAGo2ArABIAIgAkEVajYCqAEgAiACQRdqNgKgASACQZQBaiIAQbuIwAAgAkGgAWoQYkECIAAQ3QEhAwsgAkHAAWokACADC6gBAQJ/IwBBIGsiAyQAIAMgATYCBCADIAA2AgBBCiEBQeG3wQAhAAJAAkACQEEFIAItADEiBEENayAEQQxNG0H/AXFBBGsOAgABAgtBCSEBQdG3wQAhAAwBC0EHIQFB2rfBACEACyADIAE2AgwgAyAANgIIIANBAzYCHCADQQM2AhQgAyADNgIYIAMgA0EIajYCECACQcOgwAAgA0EQahDfASADQSBqJAALrQEBAX8jAEEgayIEJAAgBCADNgIIIAQgAjYCBCABQQhJBEAgBEEIIAFrIgI2AgwgBEEENgIcIARBATYCFCAEIARBBGo2AhggBCAEQQxqNgIQQQ1BAUEAIARB34fAACAEQRBqENwBIgEgAjoALSABQQE6ACwgACgCWCICIAAoAlBGBEAgAEHQAGoQUAsgACACQQFqNgJYIAAoAlQgAkECdGogATYCAAsgBEEgaiQAC6MDAgh/BH4jAEGwAWsiAiQAIAJBAEGAAfwLAAJAAkAgASgCBCIFRQ0AIAEoAgAhAwJAA0AgAy0AACIHLQCAhEAiCEUEQCAEQcAARw0DIAZBB0cNAyACKQNoQoGChIiQoMAAUg0DIAdBIUkNAiAHQd8ARg0CIAdBO0YNAgwDCyACIAhBD3FBA3RqIgkgCSkDAEIBIARBP3FBOHOthoQ3AwAgA0EBaiEDIAYgB0EvRmohBiAEIAhBBHZqIQQgBUEBayIFDQALIARBwABHDQEgBkEHRw0BQQAhBSACKQNoQoGChIiQoMAAUg0BCyABIAU2AgQgASADNgIAQQAhAyACQYABakEAQTD8CwADQCACQYABaiADaiACIANqIgFBMGopAwAiDCABKQMAIg2ENwMAIAogDYQhCiALIAyEIQsgA0EIaiIDQTBHDQALIAAgAikDqAE3AzAgACAC/QADgAH9CwMQIAAgCzcDCCAAIAo3AwAgACACKQOgASIKIAIpA5gBhDcDKCAAIAogAikDkAGENwMgDAELIAAgARD0AQsgAkGwAWokAAvDBwINfwF+IwBBIGsiBCQAIABB0ABqIQggAEEQaiEOA0AgASgCACEKQQAhCwJAAkACQAJAAkACQCABKAIEIglFDQAgCi0AACICQSFJDQAgAkE7RyIDIAJB3wBHcSELIAJBL0YNACACQd8ARg0AIAMNAQsgBUEIRwRAIARBDGoiAyAFQYyzwQBBBBCwAyAEQQI2AhwgBCADNgIYIAAgB0HZn8AAIARBGGoQ8gEgBCgCDCAEKAIQQQFBARBTCyAHQQFqIQcgC0UNAkEAIQUgAkH/AXEtAICEQCILDQEgCUUNBSAKLQAAIQIMBAsgAi0AgIRAIgtFDQMLQQEhDEEAIQZBACENAkACQAJ/AkACQAJAAkACQCACQSByQf8BcSIDQesAaw4IAwcHBgcEAgEACyADQeIARw0GQQIMBAtBAwwDC0EEIQxBASEGQX8hDQwDC0EFIQxBfyENDAILQQALIQwLIAUgB3JBB0sNACAMIA1qIgNBBU8NAiAOIANBA3RqIgNCASAHQQN0QThxIAVyQThzrYYiDyADKQMAhTcDACAAIAJBAnZBCHFqIgIgAikDACAPhTcDACAAIAApAyAgD0IAIAYbhTcDIAsgBSALQQR2aiEFIAlFDQMgASAJQQFrNgIEIAEgCkEBajYCAAwDCyAHQQhHBEAgBEEMaiIAIAdBjNvAAEEEELADIARBAjYCHCAEIAA2AhhBDUEBQQAgAkHKn8AAIARBGGoQ3AEhASAIKAIIIgIgCCgCAEYEQCAIEFALIAgoAgQhAwJAIAJFDQAgAkECdCIARQ0AIANBBGogAyAA/AoAAAsgAyABNgIAIAggAkEBajYCCCAEKAIMIAQoAhBBAUEBEFMLIARBIGokAA8LIANBBUHg7cAAEJUBAAsgASAJQQFrIgM2AgQgASAKQQFqIgY2AgACQAJAIAJB/wFxIgJB2wBHBEAgAkH+AEYNAUEAIQICQCADRQ0AA0AgAiAGaiwAAEG/f0oNASADIAJBAWoiAkcNAAsgAyECCyABIAMgAms2AgQgASACIAZqNgIAIAJBAWohBiACIAlPDQIgBEEMaiIDIAogBhCxAyAEQQI2AhwgBCADNgIYIAAgB0HQoMAAIARBGGoQ8gEgBCgCDCAEKAIQQQFBARBTIAVBAWohBQwDCyABELQDC0EUQQFBACACQZCzwQBB8QAQ3AEhAyAAKAJYIgIgACgCUEYEQCAIEFALIAAgAkEBajYCWCAAKAJUIAJBAnRqIAM2AgAMAQsLQQAgBiAJQcizwQAQmQEAC5AHAQt/IwBBQGoiAiQAIAJBADYCJCACQoCAgIDAADcCHEEEIQUCfwNAAkAgAkEQaiABEPoBAkACQAJAAkACQAJAIAIoAhAiBARAIAIoAhQiCEUNAQJAIAQtAABB3wFxQcEAa0H/AXFBGkkEQEEAIQMDQCADIAhGDQIgAyAEaiADQQFqIQMtAAAiBkEwayAGQd8ARg0AQf8BcUEKSQ0AIAZB3wFxQcEAa0H/AXFBGkkNAAsLIAQgCEH8sMEAQRAQ9gEhBQwICyAJBEAgCUEMbCEHIAVBBGohAwNAIANBBGooAgBFDQQgCCADKAIAIgUoAghGBEAgBSgCBCAEIAgQxwFFDQcLIANBDGohAyAHQQxrIgcNAAsLQQRBDBDPAyIGRQ0DIAJBNGogBCAIEPcBIAIoAjghBSACKAI0IgNBgICAgHhGBEAgBkEEENADDAgLIAYgAigCPDYCCCAGIAU2AgQgBiADNgIAIAIgBjYCLEEBIQMgAkEBNgIoQRQhBwJ/A0ACQCACIAM2AjAgAkEIaiABEPsBIAIoAggiBUUNACACQTRqIAUgAigCDBD3ASACKAI4IgogAigCNCILQYCAgIB4Rg0CGiACKAI8IQwgAigCKCADRgRAIAJBKGoQTiACKAIsIQYLIAYgB2oiBSAMNgIAIAVBBGsgCjYCACAFQQhrIAs2AgAgB0EMaiEHIANBAWohAwwBCwsgCEEERw0HAkACQAJAIAQtAABB5gBrDgMBCgAKCyAELQABQe0ARw0JIAQtAAJB9gBHDQkgBC0AA0HjAEcNCQwBCyAELQABQe0ARw0IIAQtAAJB9gBHDQggBC0AA0HuAEcNCAsgA0UNBiADQQJGBEAgAigCLCIDKAIUQQFHDQggAygCEC0AAEEtRw0ICyAEQQRBnLHBAEEQEPYBCyEFIAJBKGoQiAEMBwsgAigCHAwIC0EAQQBB7LDBABCVAQALQQBBAEG8scEAEJUBAAtB4MvCAEEBOgAAAAsgBCAIQayxwQBBDhD2ASEFDAILQQFBAEEAQYyxwQAQmQEACyACKAIkIgMgAigCHEYEQCACQRxqEE4LIAIoAiAiBSADQQxsaiIEIAIpAig3AgAgBCACKAIwNgIIIAIgA0EBaiIJNgIkDAELCyACQRxqEIkBQYCAgIB4CyEBIAAoAgAiABCMASAAIAk2AgggACAFNgIEIAAgATYCACACQUBrJAALdAEBfyMAQTBrIgQkACAEIAM2AhAgBCACNgIMIARBFGoiAiAAIAEQsQMgBEEDNgIsIARBAjYCJCAEIARBDGo2AiggBCACNgIgQQ1BAEEAIARB7I7AACAEQSBqENwBIAQoAhQgBCgCGEEBQQEQUyAEQTBqJAAL0wgBDH8jAEEgayIFJAAgBUEUaiABIAIQmwFBASAFKAIYIAUoAhQiAxshBwJAAkBBACAFKAIcIAMbIgZFDQAgBy0AAEEiRw0AQQAhAyAFQQA2AhwgBUKAgICAEDcCFEEBIQkgBkEBRwRAIAYgB2ohCyAHQQFqIQMDQAJAAn8gAywAACIEQQBOBEAgBEH/AXEhBCADQQFqDAELIAMtAAFBP3EhByAEQR9xIQYgBEFfTQRAIAZBBnQgB3IhBCADQQJqDAELIAMtAAJBP3EgB0EGdHIhByAEQXBJBEAgByAGQQx0ciEEIANBA2oMAQsgBkESdEGAgPAAcSADLQADQT9xIAdBBnRyciIEQYCAxABGDQEgA0EEagshAyAFAn8CQAJAAkACQCAEQdwARwRAIARBIkYNAUEBIQhBASEHIARBgAFJDQRBAiEHQQAhCCAEQYAQSQ0EQQNBBCAEQYCABEkbIQcMBAsgAyALRw0BQQEhB0EBIQgMAwsgAyALRg0BIAEgAkHMscEAQR8Q9gEhASAAQYCAgIB4NgIAIAAgATYCBCAFKAIUIAlBAUEBEFMMCAsgAy0AACIGQdwARwRAQQEhCEEBIQcgBkEiRw0CCyAFQRRqIgdBARBfIAUoAhwgB0EBEF8gBSgCGCIJIAUoAhxqIAY6AAAgA0EBaiEDQQFqDAILIAAgBSgCHDYCCCAAIAUpAhQ3AgAMBgsgBUEUaiAHEF8gBSgCGCIJIAUoAhxqIQYCQCAIRQRAIARBP3FBgH9yIQggBEEGdiEKIARBgBBJBEAgBiAIOgABIAYgCkHAAXI6AAAMAgsgBEEMdiENIApBP3FBgH9yIQogBEH//wNNBEAgBiAIOgACIAYgCjoAASAGIA1B4AFyOgAADAILIAYgCDoAAyAGIAo6AAIgBiANQT9xQYB/cjoAASAGIARBEnZBcHI6AAAMAQsgBiAEOgAACyAHIAxqCyIMNgIcIAMgC0cNAQsLIAUoAhQhAwsgASACQeuxwQBBFBD2ASEBIABBgICAgHg2AgAgACABNgIEIAMgCUEBQQEQUwwBCwJAAkACQAJAIAJBB00EQCACRQ0CIAEhAyACIQQDQCADLQAAQSJGDQQgA0EBaiEDIARBAWsiBA0ACwwBCyAFQQhqQSIgASACEJoBIAUoAghBAUYNAgtBACEDQQAhBANAIAQgASADai0AAEEvRmohBCACIANBAWoiA0cNAAsgBEEHRw0AIAEgAkH/scEAQRQQ9gEhASAAQYCAgIB4NgIAIAAgATYCBAwDCyAFQRRqIAZBAEEBQQEQWCAFKAIYIQEgBSgCFEEBRg0BIAUoAhwhAgJAIAZFIgMNACADDQAgAiAHIAb8CgAACyAAIAY2AgggACACNgIEIAAgATYCAAwCCyABIAJBk7LBAEEiEPYBIQEgAEGAgICAeDYCACAAIAE2AgQMAQsgBSgCHCEOIAEQZAALIAVBIGokAAtfAQN/AkAgAUUNACAAIAFBAWsiA2otAABBIkcNACAAQQJrIQIDQAJAIAFBAUYEQEEAIQAMAQsgASACaiABQQFrIgAhAS0AAEHcAEYNAQsLIAMgAGtBAXMhAgsgAkEBcQuoAQEFfyABKAIAIQYCQCABKAIEIgRFDQADQCACIAZqLQAAIgVBIU8gBUHfAEdxDQEgBCACQQFqIgJHDQALIAQhAgsgAiAGaiEFAkAgBCACayIERQ0AA0AgAyAFai0AACICQSFJDQEgAkE7Rg0BIAJB3wBGDQEgBCADQQFqIgNHDQALIAQhAwsgASAEIANrNgIEIAEgAyAFajYCACAAIAM2AgQgACAFNgIAC8IBAQV/IwBBEGsiAiQAAkAgAS0ACUEBRw0AA0AgAkEIaiABEPsBIAIoAghFDQEgAS0ACUEBcQ0ACwsgASgCACEFAkAgASgCBCIERQ0AA0ACQCADIAVqLQAAIgZBIUkNACAGQd8ARg0AIAZBO0cNAgsgBCADQQFqIgNHDQALIAQhAwsgAUEBOgAJIAEgBCADazYCBCABIAMgBWo2AgAgAiABEPsBIAIoAgQhASAAIAIoAgA2AgAgACABNgIEIAJBEGokAAuSAgEHfyABKAIAIQUCfwJAIAEoAgQiBARAIAEtAAghCANAIAIgBWoiBy0AACIDQSFPIANB3wBGIAhxRXENAiAEIAJBAWoiAkcNAAsLQQAhAiABQQA2AgQgASAEIAVqNgIAQQAMAQsgBCACayEEQQAhAkEAIQUCQANAAkAgAiAHai0AACEGIAVBAXEiA0UEQCAGQTtGDQEgBkEhSQ0BIAZB3wBGIAhxDQELIAJFIAUgBkEiRhshBUEBQQJBASADGyAGQdwARxsgAmoiAyECIAMgBEkNAQwCCwsgAiEDCyABIAQgBCADIAMgBEsbIgJrNgIEIAEgAiAHajYCACAHQQAgAxsLIQEgACACNgIEIAAgATYCAAuTAgEEfyMAQSBrIgIkAAJAAkAgAUUNAANAIAAgA2oiBC0AACIFQSFPIAVB3wBHcUUEQCADQQFqIgMgAUcNAQwCCwsgAiABIANrIgM2AhwgAiAENgIYQQAhACAELQAAQd8BcUHBAGtB/wFxQRlLDQECQCADQQdNBEBBASEAA0AgBC0AAEE7Rg0EIARBAWohBCADQQFrIgMNAAsMAQsgAkEQakE7IAQgAxCaAUEBIQAgAigCEEEBRg0CCyACQQhqIAJBGGoQ+QEgAigCCCACKAIMQZqwwQBB0QAQsgMEQAwCCyACIAJBGGoQ+QFBACEAIAIoAgRFDQEgAigCAC0AAEEiRiEADAELQQAhAAsgAkEgaiQAIAALfQEBfyMAQfAAayIFJAAgBUEAQcQA/AsAIAVCBDcDYCAFQgA3A1ggBUKAgICAwAA3A1AgBUEAOwFKIAVBADoASCAFQQE2AkQgBSABIAIgAyAFQe8AakEFEP4BIAAgBSAEEJwDIAVB0ABqEIoBIAVB3ABqEIoBIAVB8ABqJAALlyMCE38HfiMAQaABayIGJAACQAJAAkAgAkGAIE0EQAJAIAJBA00EQCABQQFrIQggAiEHA0AgB0UNAiAHIAhqIAdBAWshBywAAEEATg0ACwwDCyABKAAAQYCBgoR4cQ0CQQQgAUEDakF8cSIIIAFrIAEgCEYbIgcgAkEEayIISQRAA0AgASAHaigCAEGAgYKEeHENBCAHQQRqIgcgCEkNAAsLIAEgCGooAABBgIGChHhxDQILQYCAgIB4IQ8MAgsQ4AEiAkEAOgAwIAAoAlgiASAAKAJQRgRAIABB0ABqEFALIAAgAUEBajYCWCAAKAJUIAFBAnRqIAI2AgAMAgsgBkEANgJkIAZCgICAgBA3AlxBACEKA0ACQCAKIRACfwJAIAIgCUkNAANAIAEgCWohCgJ/IAIgCWsiCEEHTQRAQQAhB0EAIAhFDQEaA0BBASAHIApqLQAAQSJGDQIaIAggB0EBaiIHRw0ACyAIIQdBAAwBCyAGQcgAakEiIAogCBCaASAGKAJMIQcgBigCSAtBAUcEQCACIQkMAgsgByAJaiIIQQFqIQkCQCACIAhNDQAgByAKai0AAEEiRw0AQQAhFiAJIgoMAwsgAiAJTw0ACwsgAiAQRg0BQQEhFiAQIQogAgshDiABIBBqIQwgDiAQayENAkACQCALIA4gEEdxRQ0AIAEgDmpBAWstAABBIkcNACAGQdwAaiANEF8gBigCZCEIIA0EQCAGKAJgIAhqIAwgDfwKAAALIAYgCCANajYCZCAMIA0Q+AFBAXMhCwwBCyAGQegAaiAMIA0QswMgBigCbCELIAZB3ABqIAYoAnAiCEECdiAIQQNxQQBHahBfAkAgCEUNACAIIAtqIRcgCyEIA0ACfyAILAAAIgdBAE4EQCAHQf8BcSEHIAhBAWoMAQsgCC0AAUE/cSEPIAdBH3EhESAHQV9NBEAgEUEGdCAPciEHIAhBAmoMAQsgCC0AAkE/cSAPQQZ0ciEPIAdBcEkEQCAPIBFBDHRyIQcgCEEDagwBCyARQRJ0QYCA8ABxIAgtAANBP3EgD0EGdHJyIgdBgIDEAEYNAiAIQQRqCyEIIAYoAmQhGCAGQdwAagJ/IAdB1MwAayIRQQtNBEAgES0A3rNBIQcLQQEgB0GAAUkiFA0AGkECIAdBgBBJDQAaQQNBBCAHQYCABEkbCyIREF8gBigCYCAGKAJkaiEPAkAgFEUEQCAHQT9xQYB/ciEUIAdBBnYhEiAHQYAQSQRAIA8gFDoAASAPIBJBwAFyOgAADAILIAdBDHYhFSASQT9xQYB/ciESIAdB//8DTQRAIA8gFDoAAiAPIBI6AAEgDyAVQeABcjoAAAwCCyAPIBQ6AAMgDyASOgACIA8gFUE/cUGAf3I6AAEgDyAHQRJ2QXByOgAADAELIA8gBzoAAAsgBiARIBhqNgJkIAggF0cNAAsLIAYoAmggC0EBQQEQUwJAAkAgDUEHTQRAQQAhByAOIBBGDQEDQCAMLQAAQS9GDQMgDEEBaiEMIA1BAWsiDQ0ACwwBCyAGQUBrQS8gDCANEJoBIAYoAkBBAUYhBwsgByATckEAIQtBACETQQFxRQ0BC0EBIRNBACELIAYoAmQiCEECSQ0AIAYoAmAgCGoiCEEBay0AAEEiRw0AIAhBAmstAAAiCEEgRyAIQQlHcQ0AQQEhCwsgFkUNAQsLIAIgBigCZCAGKAJcIg9BgICAgHhGIggbIQIgASAGKAJgIhYgCBshAQtBACEKQQAhBwJAIAJFDQADQAJAIAEgB2otAAAiCEEhSQ0AIAhB3wBGDQAgCEEiRg0AIAhB4ABGDQAgCEEnRw0CCyACIAdBAWoiB0cNAAsgAiEHCyABIAdqIRACQAJAAkAgAiAHayIJRQ0AIAJBAmsiCCAHayELIAEgCGohDSAJIQgDQAJAAkAgECAIIgFBAWsiCGotAAAiDkEhSQ0AIA5B3wBGDQAgDkEiRg0AIA5B4ABGDQAgDkEnRw0BCyALQQFrIQsgDUEBayENIAJBAWshAiAIDQEMAgsLQQEhCiABQQFNDQACQCAOQd0ARw0AIBAtAABB2wBHDQAgEEEBaiEOQQAhDEEAIQgCQCABQQJrIgpFDQADQCAIIA5qLQAAQSBLDQEgCyAIQQFqIghHDQALIAohCAsgCCAOaiERAkAgCiAIayIORQ0AIAsgCGshCgNAIAwgEWotAABB3wFxQdsAa0H/AXFB5gFJDQEgCiAMQQFqIgxHDQALIA4hDAsgASEKIBEgDEGxx8AAQQMQsgNFDQEgDCARaiEQAkAgDiAMayIBRQRAQQAhCQwBCyALIAggDGprIQ5BACEJA0ACQCAJIBBqLQAAIgpBIUkNACAKQd8ARg0AIApBIkYNACAKQeAARg0AIApBJ0cNAgsgDiAJQQFqIglHDQALIAEhCQsgASAJRg0CIAkgEGohCiACIAhrIQJBfiAHIAxqIAlqayEIA0ACQCANLQAAIgFBIUkNACABQd8ARg0AIAFBIkYNACABQSdGDQAgAUHgAEYNACAGIAIgCGo2AlggBiAKNgJUDAULIA1BAWshDSACIAhBAWsiCGoNAAsMAgsgASEKCwJAAkAgCSAKTQ0AQQAhESAJIQhBACEHAkADQCAIRQ0BIBEgByAKSSAQIAdBAWoiBxD4AXFqIREgCEEBayEIIAcgCUcNAAsgEUEBcUUNAUEAIQcDQCAHIAlGDQIgByAKSSAQIAdBAWoiBxD4ASECDQAgAkUNAAsMAgtBACAJIAlB7LPBABCZAQALIAohBwsgBiAHNgJYIAYgEDYCVCAHDQELIABBAEG1ssEAQSUQqwMgD0GAgICAeEYNASAPIBZBAUEBEFMMAQsgACAGQdQAahDzAUEAIQdBACEOIAYoAlgEQCAGKAJULQAAQd8ARiEOCyAGQThqIAZB1ABqEPkBIAYoAjghAQJAAkACQAJAIAYoAjwiAg4CAgABCyABLQAAQcIAayIHQf8BcUE2Tw0AQoGAgIGQgIAQIAetQv8BgyIZiKdBAXFFDQBCgYCAgBAgGYinIQcMAQsgASACQYGzwQBBCxCyA0UEQCAGQegAaiIIIAEgAhCxAyAGQQI2AmAgBiAINgJcIABBAkGTn8AAIAZB3ABqEKsDIAYoAmggBigCbEEBQQEQUwwCCyABIAJBqvHAAEEFELIDQQFzIQcLIAAgB0EBcToASgsgACgCWCAGQTBqIAZB1ABqEPkBQQAhASAGKAIwIQoCQCAGKAI0IhBFBEBBACEMQQAhCEEAIQsMAQsgACkDKCAAKQMgQn+FgyEdIAApAzAhHkEAIRFBACELQQAhCEEAIQwDQAJAQQAhB0EHIQ0CQAJAAn9BAUEAQSAgCiARaiISLAAAIglB2wBrQf8BcUHmAUkiExsgCXIiFUH/AXEiF0HrAEYNABogF0HxAEcEQCAVQeEAayINQf8BcUEITw0CQQEhB0EADAELQQAhDUEACyECIA1BOEEAIBMbciIJQf8BcSISIAkgACATQQN0aikDACIaIB6DIhl6pyAZUBsiFUH/AXFLIAIgBxshAiAZQoCAgICAgICAf0L/ASATGyIfgyIZUAR+QgAFIB1CACACrX0gGUIBfSAZQn+Fg4WDIB+DIBqDC0IBIAmthiIaQn8gBxuDIRkgAgR/IBl5p0E/cwUgGXqnCyEJAn4gGVAiAgRAQQEhDCALIQ0gGgwBCyAJIBJHBEBBASENQQEhDEIBIAmthgwBCyALIBVBB3FBBEcgDUEBa0H/AXFBBklyIglyIQ0gCSAMciEMIBoLIA0gCyAHGyELIBuEIRsgGiAchCEcIAIgCHIhCAwBCyAJQS1HDQELIBAgEUEBaiIRRw0BDAILCyAGQegAaiICIBIgCiAJQQBOIgcbQQEgECAHGxCxAyAGQQI2AmAgBiACNgJcIABBA0GloMAAIAZB3ABqEKsDIAYoAmggBigCbEEBQQEQUwsCQAJAAkAgA0H/AXFBAmsOAgIAAQtBASEBDAELQQEhASALQQFxDQBBACEHA0AgACAHaikDACAHQdivwQBqKQMAUiICRQRAIAdBCEcgB0EIaiEHDQELC0EAIQEgAg0AIAApAxBCgP6DgICAwP8AUg0AIAYgACkDMCIaIAApAxggACkDKCIZIAApAyAiHYMiHiAZhYSEIh83A2ggBiAZIB2FIhk3A3AgH0LTgYCAgICAgFOFIBogHoRCmICAgICAgIAYhYQgGUKlgYCAgICAgKV/hYRQDQAgBkGAAjsBcCAGQfAAaiECQQAhBwNAIAAgAiAHai0AABDbASIBRQ0BIAdBAUcgB0EBaiEHDQALCwJAIAxBAXFFDQAgA0H/AXFBAEcgAXIgCHJBAXENACAAKAJYDQAgBkHcAGoiAiAKIBAQsQMgBkEcNgKcASAGQfyzwQA2ApgBIAZBAzYCdCAGQQI2AmwgBiAGQZgBajYCcCAGIAI2AmhBD0EDQQAgB0H+jcAAIAZB6ABqENwBIQIgAEHQAGoiAygCAEUEQCADEFALIABBATYCWCAAKAJUIAI2AgAgBigCXCAGKAJgQQFBARBTCyAAIAE6AEsgACAbIBwgARs3AzggBkEoaiAGQdQAahD5ASAGKAIoIQECQAJAIAYoAiwiAkECRgRAQSBBACABLQAAIgNBwQBrQf8BcUEaSRsgA3JB4QBrIgMgAS0AAUExayIIckH/AXFBCEkNAQtBACEHA0AgAiAHRg0CIAEgB2ogB0EBaiEHLQAAQS1GDQALIAZB6ABqIgMgASACELEDIAZBAjYCYCAGIAM2AlwgAEEEQeudwAAgBkHcAGoQqwMgBigCaCAGKAJsQQFBARBTDAELIABBAToASCAAIAMgCEEDdHI6AEkLIAZBhQw7AXAgBkHwAGohAUEAIQdBACEIA0AgASAHai0AACECIAYoAlQgBigCWBD8AUUEQCAGQSBqIAZB1ABqEPkBIAAgAiAGKAIgIAYoAiQQ/wELQQEhByAIQQFxQQEhCEUNAAsgBigCVCECQQAhBwJAIAYoAlgiAUUNAANAIAIgB2otAAAiA0EhTyADQd8AR3ENASABIAdBAWoiB0cNAAsgASEHCyAGIAEgB2siCjYCWCAGIAIgB2oiAzYCVAJAAkAgAyAKEPwBDQAgASAHRg0BIAMtAABBO0YNACAGQegAaiIBIAMgChCxAyAGQQI2AmAgBiABNgJcIABBAEGTnsAAIAZB3ABqEKsDIAYoAmggBigCbEEBQQEQUwwBCyAGQQA6AGUgBiAOOgBkIAYgCjYCYCAGIAM2AlwDQCAGQRhqIAZB3ABqEPoBAn8CQAJAIAYoAhgiAQRAAkAgASAGKAIcIgJB/rLBAEEDELIDDQAgAkEHTQRAIAJFDQZBACEHA0AgASAHai0AAEEvRg0CIAIgB0EBaiIHRw0ACyACQQRHDQYgAS0AAEHmAGsOAwQGAwYLIAZBEGpBLyABIAIQmgEgBigCEEEBRw0FCyAGQegAaiIHIAEgAhCxAyAGQQI2ApwBIAYgBzYCmAEgAEEAQc+awAAgBkGYAWoQqwMgBigCaCAGKAJsQQFBARBTCyAGQQA6AHEgBiAOOgBwIAYgCjYCbCAGIAM2AmggBCAGQegAaiAFEQEADAQLIAEtAAFB7QBHDQIgAS0AAkH2AEcNAiABLQADQeMARw0CQQUMAQsgAS0AAUHtAEcNASABLQACQfYARw0BIAEtAANB7gBHDQFBBgshCyAGQQhqIAZB3ABqEPsBIAYoAggiAUEBIAEbIQICQCAGKAIMQQAgARsiCUUNACACLQAAQStHDQAgCUEBayIBRQ0AIAEhCCACQQFqIhAhBwNAIActAABBMGtB/wFxQQlLDQEgB0EBaiEHIAhBAWsiCA0ACyAAIAsgECABEP8BDAELIAAgCyACIAkQ/wEMAAsACyAPQYCAgIB4RwRAIA8gFkEBQQEQUwsNACAAEKYDIAAQqQMLIAAQpwMgBkGgAWokAAvqAgIEfwF+IwBBQGoiBCQAIARBDkEPIAFB/wFxQQVGIgUbNgIQIARBx7LBAEHVssEAIAUbNgIMAkAgA0UNACAAQcAAQcQAIAUbaiEGQQAhBQJAA0AgAiAFai0AAEEwayIHQf8BcUEJSw0BQv////8PIAhCCn4gB61C/wGDfCIIIAhC/////w9aGyEIIAMgBUEBaiIFRw0ACyAGIAg+AgAMAQsCfwJAIANBAUcEQCACLQAAQS1HDQFBCEESIAItAAFBMGtB/wFxQQpJIgYbIQVB5LLBAEHsssEAIAYbDAILIAItAABBLUYNAgtBEiEFQeyywQALIQYgBCAFNgIYIAQgBjYCFCAEQRxqIgUgAiADELEDIARBAzYCPCAEQQI2AjQgBEEDNgIsIAQgBEEUajYCOCAEIAU2AjAgBCAEQQxqNgIoIAAgAUHNh8AAIARBKGoQqwMgBCgCHCAEKAIgQQFBARBTCyAEQUBrJAALAgALbQEBfyMAQfAAayIEJAAgBEEAQcQA/AsAIARCBDcDYCAEQgA3A1ggBEKAgICAwAA3A1AgBEEAOwFKIARBADoASCAEQQE2AkQgBCABIAIgAyAEQe8AakEFEP4BIAAgBEHoAPwKAAAgBEHwAGokAAtBAQF/IwBB0AFrIgIkACACIAEQgwIgAkHUAGoiAUEAQfwA/AsAIAIgAUEAEIQCIAAgAUH8APwKAAAgAkHQAWokAAvAAQIEfwR7IwBBEGsiAiQAIAH9AAMwIQYgAf0AAwAhByAB/QADECEIIAH9AAMgIQkgAS0AViEDIAJBCGogARCeAyACLQAIIQQgAi0ACSEFIAAgAzoASiAAIAn9CwMgIAAgCP0LAxAgACAH/QsDACAAIAU6AEkgACAEOgBIIAAgBv0LAzAgACABLQBXOgBLIAAgAS8BVDYCQCAAQf6T69wDIAEoAlBBAXYiACAAQf6T69wDTxtBAWo2AkQgAkEQaiQAC8UJAgx/DX4jAEEQayIGJAAgACkDICISIAApAygiFIUhFSAAKQMIIhYgACkDAIQhFyASIBSDIhEgACkDMCIYhCETIAApAxggESAUhYQgGIQhGSABKAJ4IQNCCCEQA0ACQEL/ASAQQgF9IhBCA4aGIBeDIhFQBEBBACEFDAELQQAhBQNAIBEiD0IBfSAPgyERIA96Ig+nQQdxIQQCQCADQfcASw0AIAEgA2ogBCAFa0EwajoAACABIAEoAnggBCAFQf8BcUdqIgM2AnggA0H3AEsNACABIANqQQVBBiATIA+IQgKGQgSDIBUgD4hCAYZCAoOEIhogGSAPiEIBg4QiG6cgG0IGWhsgGkIGURstAKTxQEEAQSAgFiAPiEIBg1AbcjoAACABIAEoAnhBAWoiAzYCeAsgBEEBaiEFIBFCAFINAAsLAkAgA0H3AEsNACABIANqQTggBWs6AAAgASABKAJ4IAVBCElqIgM2AnggA0H3AEsNACABIANqQS86AAAgASABKAJ4IBBCAFJqIgM2AngLIBBCAFINAAtB3rPBAEHbs8EAIAAtAEoiBBshBUHbs8EAQdizwQAgBBshBANAIANB9wBNBEAgASADaiAELQAAOgAAIAEgASgCeEEBaiIDNgJ4CyAEQQFqIgQgBUcNAAsgBkGAAjsBCCADQQAgA0H4AE0bIQsgEkJ/hSEVIAApAzghFiAGQQhqIQwgAC0ASyACQf8BcSINQQBHckEBcSEOQQAhBANAQoCAgICAgICAf0L/ASAMIAQiAmotAAAiCBsiDyAWgyIRQgBSBEAgACAIQQN0aikDACIQIA8gGIODIhJCAX0gEkJ/hYMhF0EEIBAgGIMiE3qnQQdxIBNQG0EEIA4bIQUgECAVgyAPgyAUgyETIBF5IRADQCAQp0E/cyIJQQdxIQQCfwJAAkACQAJAIA1BAWsOAgECAAsgBUEERw0BIARBB2tBek8NAUEFQQQgBCAFSxshBwwCC0IAIBdCf0IAIAQgBUsiBxuFIBODIBJQGyEPAn8gB0UEQCAPeqchCkEEDAELIA95p0E/cyEKQQULIQcgD1ANACAKIAlB/wFxRg0BCyAEQcEAagwBCyAHLQCk8UALIQQgA0H3AE0EQCABIANqQSBBACAEQcEAa0H/AXFBGkkbQQAgCBsgBHI6AAAgASABKAJ4QQFqIgM2AngLQgEgCa2GIhAgEYUhDyAQIBFRIA95IRAgDyERRQ0ACwtBASEEIAJBAXFFDQALAkAgA0H3AEsNACABIANqQS06AAAgASABKAJ4IAMgC0ZqIgM2AnggA0H3AEsNACABIANqQSA6AAAgASABKAJ4QQFqIgM2AngLQQJBASAALQBIIgIbIQUgAC0ASUEBdEH+AHFBtPHAAGpByMHAACACGyEEA0AgA0H3AE0EQCABIANqIAQtAAA6AAAgASABKAJ4QQFqIgM2AngLIARBAWohBCAFQQFrIgUNAAsgBiAAKQNANwIIIAZBCGohAEEAIQNBACEEA0AgACADQQJ0aigCACECIAEoAngiA0H3AE0EQCABIANqQSA6AAAgASABKAJ4QQFqNgJ4CyABIAIQrgNBASEDIARBAXFBASEERQ0ACyAGQRBqJAALqwcCF38BfiMAQfAAayIGJAAgBkEQaiACIAMgBBCMAgJAAkACQAJAIAYtABsiDEEGRg0AIAIgAyAGLQAZIAwQnQINACADIQkgAiEHA0AgCUUNAiAJQQFrIQkgBy0AACAHQQFqIQdBwQBrQf8BcUEZSw0ACwtBACEIIAZBADYCLCAGQoCAgIAQNwIkIAZB4ABqIAIgAxCKAiAGKAJgIgkgBigCZCIORg0BIAYtAGghDyAMQQFxIRAgDEEGRiERQQIgDEECayAMQQJJGyISQf8BcSETIAYpAxAiHadB/wFxIRQgBi0AGSEVIAYtABghFiAGLQAaIRcgBi0AHCEYIAYtABEhGSAGLQASIRogBi0AECEbA0AgCSEHA0ACQCAHQRRqIQkgB0EIai0AACILQRJHIAtBD0YgD3FFcQ0AIA4gCSIHRw0BDAQLCyAGQTBqIAIgAyALEIwCAkACQCARRQRAIAIgAyALEJ4CIQ1BACEHAkAgBi0AOyIKQQZGIhwNAEECIApBAmsgCkECSRsgEkcNAAJAAkACQCATQQFrDgMAAQIGCyAGLQAwIBRGIQcMAgsgFSAGLQA5Rw0BIAYpAzAgHVINASAGLQA4IBZHDQEgFyAGLQA6Rw0BIAogEHFFBEAgCiAMckEBcUUhBwwCCyAGLQA8IBhGIQcMAQsgBi0AMSAZRw0AIAYtADIgGkcNACAbIAYtADBGIQcLIAcgDXINAiAcDQIMAQsgBi0AO0EGRg0BCwJAIAVFDQAgBkEIaiABIAZBMGoiB0EAEJYCIAYvAQgNACABIAcQ7QEiBy0AMSAHEI0BQRFHDQELIAZBBEEAIAgbNgJUIAZBzbfBAEEBIAgbNgJQIAYgC0EUbCkC9LpBNwJYIAZBAzYCbCAGQQM2AmQgBiAGQdgAajYCaCAGIAZB0ABqNgJgIAZBxABqQeigwAAgBkHgAGoQYiAGKAJEIAYoAkghCyAGQSRqIAYoAkwiBxBfIAYoAiwhCAJAIAdFIg0NACANDQAgBigCKCAIaiALIAf8CgAACyAGIAcgCGoiCDYCLCALQQFBARBTCyAJIA5HDQALDAELIABBgICAgHg2AgAMAQsgBiAEQf8BcUEUbCkC9LpBNwJEAkAgCEUEQCAAQYCAgIB4NgIADAELIAZBAjYCbCAGQQM2AmQgBiAGQSRqNgJoIAYgBkHEAGo2AmAgAEHYhsAAIAZB4ABqEGILIAYoAiQgBigCKEEBQQEQUwsgBkHwAGokAAviDAEHfyMAQeAAayIGJAACQAJAAkACQAJAAkAgAkUEQCAGQRBqIAFBABCxAwwBCyABIAJqIQgCfwJAA0AgASAHaiIJLQAAQQlrIgpBF01BAEEBIAp0QZuAgARxG0UEQCABIAJqQQFrIQpBACEIA0AgCCAKai0AAEEJayIBQRdLDQNBASABdEGbgIAEcUUNAyAIQQFrIgggAmogB0cNAAtBAAwDCyACIAdBAWoiB0cNAAsgCCEJQQAMAQsgAiAHayAIagshByAGQRBqIAkgBxCxAyACQYAgSw0BCyAGKAIYIgwEQAJAIARFBEBBASECQQAhCEEAIQEgAyIJIQcMAQtBACAEayEIIAMgBGohCSADIQcCQANAIActAABBCWsiAUEXTUEAQQEgAXRBm4CABHEbRQRAQQAhAkEAIAhrIQogCEEBaiEIIAMgBGpBAWshCQNAIAIgCWotAABBCWsiAUEXSw0DQQEgAXRBm4CABHFFDQMgAiAIRiACQQFrIQJFDQALQQEhAkEAIQggByEJQQAhAQwDC0EBIQIgB0EBaiEHIAhBAWoiCA0AC0EAIQhBACEBIAkhBwwBCyACIApqIQFBACEIAkADQCAHIAhqLQAAQSFJDQFBASECIAEgCEEBaiIIRw0ACyABIQggByEJDAELIAcgCEEBaiICaiEJIAEgAmshAUEAIQILIAYoAhQhCiAGQQhqIAAgByAIIAVBABCYAgJAIAYvAQhFDQADQCACQQFxDQEgCSEIAkAgAUUEQEEBIQJBACEBQQAhBwwBC0EAIQcCQANAIAcgCGotAABBIUkNAUEBIQIgASAHQQFqIgdHDQALIAghCSABIQcMAQsgCCAHQQFqIgJqIQkgASACayEBQQAhAgsgCCAHEIcCRQ0AC0EQQfq4wQBBGBDeASEJDAULIAZBHGogACADIAQgBUEBEIUCIAZBOGogAyAEIAUQjAIgBi0AQ0EGRwRAIAYgBv0AAzj9CwMoIAAgBkEoahDtASEJAkACQAJAIAMgBCAGLQAxIAYtADMQnQJFBEAgBigCHCIAQYCAgIB4Rg0JIAktADFBEUcNASAAIAYoAiBBAUEBEFMMCQsgBEUNAiADIQcgBCEIA0AgBy0AACICQQlrIgFBF0sNAkEBIAF0QZuAgARxRQ0CIAdBAWohByAIQQFrIggNAAsMAgsgBiAGKQIgNwJMIAYgADYCSCAGQQI2AlwgBiAGQcgAajYCWCAGQThqQeyfwAAgBkHYAGoQYiAGKAI8IQAgCSAGKAJAIgEQXyAJKAIIIQggCSABBH8gAQRAIAkoAgQgCGogACAB/AoAAAsgCSgCCAUgCAsgAWo2AgggBigCOCAAQQFBARBTIAYoAkggBigCTEEBQQEQUwwHCyACQcEAa0H/AXFBCEkhCwsgBigCHEGAgICAeEcEQCAGIAYoAiQ2AlAgBiAGKQIcNwNIDAULIAZBOGogACADIAQgBUEAEIUCIAYoAjgiAUGAgICAeEYNAyAGKAI8IQACQCALBEAgCS0AMUEDSQ0BCyABIABBAUEBEFMgBkGAgICAeDYCSAwFCyAGIAYoAkA2AlAgBiAGKQI4NwNIDAQLIAYgAyAEEIgCIAYoAgAiAQRAIAYoAgQhACAGIAE2AkggBiAANgJMIAZBAzYCLCAGIAZByABqNgIoIAZBOGoiAEHhnsAAIAZBKGoQYkEQIAAQ3QEhCSAGKAIcIgBBgICAgHhGDQUgACAGKAIgQQFBARBTDAULAkAgBigCHEGAgICAeEcEQCAGIAYoAiQ2AkAgBiAGKQIcNwM4DAELIAZBOGogACADIAQgBUEAEIUCCyAGKAI4QYCAgIB4RwRAQRAgBkE4ahDdASEJDAULQRBBw7jBAEE3EN4BIQkMBAtBEEGRuMEAQSMQ3gEhBwwECxDgASEHIAZBDzYCTCAGQbS4wQA2AkggBkECNgJEIAYgBzYCQCAGQQM2AjwgBiAGQcgAajYCOCAGQShqQcKOwAAgBkE4ahBiIAcoAgAgB0EEaigCAEEBQQEQUyAHIAYoAjA2AgggByAGKQIoNwIADAMLIAZBgICAgHg2AkgLIAYoAkhBgICAgHhGDQBBECAGQcgAahDdASAJEI0BIQkLIAogDCAJEPEBIQcLIAYoAhAgBigCFEEBQQEQUyAGQeAAaiQAIAcLrwEBA38jAEEgayIDJAAgA0EIaiAAIAEQiAICQAJAIAMoAggiAkUNACADKAIMQQtHDQAgAikAAELkys2bpq6auPQAhSACQQNqKQAAQuPkpYPHrpq75QCFhEIAUg0AQQEhBAwBC0EIIQIDQCACQYQDRgRAQQAhBAwCCyADQRBqIAAgASACQfS6wQBqLQAAEIwCIAJBFGohAkEBIQQgAy0AG0EBSw0ACwsgA0EgaiQAIAQL+wQBCH8jAEEgayIFJAACQCACRQRAQQAhAgwBCyABIAJqA0AgAS0AAEEJayIEQRdLDQFBASAEdEGbgIAEcUUNASABQQFqIQEgAkEBayICDQALQQAhAiEBCyAFQRhqIAEgAhCTAiAFKAIYIQQCQCAFKAIcIgNBfnFBBEYEQCADIQEgBCECA0AgAUUEQEEHIQlB67fBACEGDAMLIAFBAWshASACLQAAIAJBAWohAkExa0H/AXFBCEkNAAsLQQshCQJAIANFDQBBACEBAkADQCABIARqLQAAIgJBLUYNASACQdgARg0BIAJB+ABGDQEgAyABQQFqIgFHDQALIAMhAQsgAUUNACABIARqIQdBACEGQQAhAgNAAkAgAiAEai0AACIIQQlrIgpBF0sNAEEBIAp0QZuAgARxRQ0AIAEgAkEBaiICRw0BDAMLCyAIQcIAayICQRBLDQFBASACdEGBpAdxRQ0BQQAhAgNAIAEgAkcEQCAFQRBqIAIgBGotAABB/bfBAEEUEJoBIAJBAWohAiAFKAIQQQFGDQEMAgsLIAEgA0YiCARAQQchCQwCCyADIAFBf3NqIgRFDQFBACAHQQFqIgIgCBshByABIANrQQFqIQEDQAJAIAItAAAiA0EJayIIQRdLDQBBASAIdEGbgIAEcUUNACACQQFqIQIgAUEBaiIBDQEMAwsLIANBwgBrIgFBEEsNAUEBIAF0QYGkB3FFDQEDQCAERQRAQfK3wQAhBgwDCyAFQQhqIActAABB/bfBAEEUEJoBIARBAWshBCAHQQFqIQcgBSgCCEEBRg0ACwwBC0EAIQYLIAAgCTYCBCAAIAY2AgAgBUEgaiQAC/cFAQx/IwBBMGshBQJAIANFDQAgAiADQQFrIgZqLQAAIglBMGtB/wFxQQpJDQACQCADQQNJDQAgCUHsAGoiB0H/AXFBDE8NACACIANqQQJrLQAAQZkBRw0AIAIgA0EDayIEai0AAEHiAUcNACAAIAQ2AgggACACNgIEIABB8cfAACAHQf8BcSIAIABBBmsgAEEGSRtrLQAAOgAADwsCQCABQRJrQf8BcUHvAU8EQCAFQoCAgIDgADcCDCAFQQA6ACwgBUIANwIcIAVB7MfAACgCADYCFCAFQfDHwAAvAQA7ARggBSABQf8BcUEUbCIBKAKEu0EiCzYCKCAFIAEoAoC7QSIMNgIkIAIgA2ohDSAFQRRqIQ5BACEJA0AgCSIBQQFqIQkgASAOai0AACEPIAshBiAMIQQgCiEIAkADQCAEIQcgCEEBcQ0BAn8gBkUEQEEAIQZBASEKQQEhCEEAIQEgBwwBC0EAIQECQANAIAEgB2otAABBCWsiBEEXTUEAQQEgBHRBm4CABHEbDQFBASEIIAYgAUEBaiIBRw0AC0EBIQogBiEBIAcMAQtBACEIIAYgAUEBaiIEayILIQYgBCAHaiIMCyEEIAFFDQALIAUgCjoALCAFIAs2AiggBSAMNgIkIAEgA00EQCADIAFrIQZBACABayEBA0AgAUUNBSABIA1qIQQgBy0AACEIIAFBAWohASAHQQFqIQdBIEEAIAQtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXEgCEEgQQAgCEHBAGtB/wFxQRpJG3JB/wFxRg0ACwsgCUEGRw0BCwsgAEEGOgAADwtBASEBAkACQAJAAkACQAJAAkAgCUEgciIDQesAaw4IAgQEBgQDAQUACyADQeIARw0DQQIhAQwFC0EEIQEMBAtBBSEBDAMLQQAhAQwCCyAAQQY6AAAPC0EDIQELIAAgBjYCCCAAIAI2AgQgACABOgAADwsgACAGNgIIIAAgAjYCBCAAIA86AAAPCyAAQQY6AAALvAEBAn8CQCACQQNNBEAgAUEBayEBA0AgAkUEQEEBIQMMAwsgASACaiACQQFrIQIsAABBAE4NAAtBACEDDAELIAEoAABBgIGChHhxDQBBBCABQQNqQXxxIgQgAWsgASAERhsiBCACQQRrIgJJBEADQCABIARqKAIAQYCBgoR4cQ0CIARBBGoiBCACSQ0ACwsgASACaigAAEGAgYKEeHFFIQMLIAAgAzoACCAAQfC9wQA2AgQgAEH0usEANgIAC7cFAQh/IwBBEGsiBiQAIAZBADYCDCAGQoCAgIAQNwIEIAMEQCACIANqIQsgAUH/AXFBFGxB9LrBAGohCkEAIQEDQEEBIQkgBgJ/AkACQAJAAkACQAJAAkACQAJAAkAgAiwAACIDQSByQf8BcSIEQesAaw4IAwcHBAcFAgEACyAEQeIARw0GQQIhCQwDC0EDIQkMAgtBBCEJDAELQQUhCQsgA0HBAGtB/wFxQRpPDQIgCigCECEFIAooAgwhBEEAIQgDQCAFIQcDQCAIIQEDQCABQQFxDQYgB0UEQEEAIQdBASEIDAILQQAhAwJAAkADQCADIARqLQAAQQlrIgFBF01BAEEBIAF0QZuAgARxGw0BIAcgA0EBaiIDRw0AC0EBIQgMAQsgBCADQQFqIgVqIQRBACEBIAcgBWsiBSEHIANFDQELCwsgCUEBayIJDQALDAELIANBwQBrQf8BcUEZSw0BIAooAhAhBSAKKAIMIQRBACEICwNAIAQhASAIDQICQCAFRQRAQQEhCEEAIQVBACEDDAELQQAhAwJAA0AgASADai0AAEEJayIEQRdNQQBBASAEdEGbgIAEcRsNAUEBIQggBSADQQFqIgNHDQALIAEhBCAFIQMMAQsgASADQQFqIgdqIQQgBSAHayEFQQAhCAsgA0UNAAsMAgsgBkEEakEBQQIgA0EATiIFGyIHEF8gBigCCCAGKAIMaiIEIAUEfyADBSAEIANBvwFxOgABIANBwAFxQQZ2QUByCzoAACABIAdqDAILQQAhAQsgBkEEaiADQQAgARsiAxBfIAYoAgwhBAJAIANFIgUNACAFDQAgBigCCCAEaiABQQEgARsgA/wKAAALIAMgBGoLIgE2AgwgAkEBaiICIAtHDQALCyAAIAYoAgw2AgggACAGKQIENwIAIAZBEGokAAukCAEJfyMAQTBrIgQkAAJAAkAgAkGAIE0EQAJAIAJFDQADQCABIAVqLQAAQSBLDQEgAiAFQQFqIgVHDQALIAIhBQsgBEEIaiABIAVqIAIgBWsQkwIgBCgCDCEIIAQoAgghCSADQf8BcUEPRgRAIARBJGogCSAIEJsBIAQoAiQEQCAAQQY6AAsMBAsgBCgCLCEBIAQoAighByAEQoCAgIAQNwIkIARBADYCLCAEQSRqIAFBAnYgAUEDcUEAR2oQXwJAIAFFDQAgASAHaiELA0ACfyAHLAAAIgFBAE4EQCABQf8BcSEGIAdBAWoMAQsgBy0AAUE/cSEDIAFBH3EhAiABQV9NBEAgAkEGdCADciEGIAdBAmoMAQsgBy0AAkE/cSADQQZ0ciEDIAFBcEkEQCADIAJBDHRyIQYgB0EDagwBCyACQRJ0QYCA8ABxIActAANBP3EgA0EGdHJyIgZBgIDEAEYNAiAHQQRqCyEHQQAhAkEAIQUCQANAAkAgBUEVRg0AIAUtAJK5QSEBAn8gBUEIa0EDTwRAIAVBk7nBAGotAABBP3EgAUEfcUEGdHIhASAFQQJqDAELIAVBAWoLIQUgAkEURg0AIAJBp7nBAGotAAAhAwJ/IAJBBE8EQCACQai5wQBqLQAAQT9xIANBH3FBBnRyIQMgAkECagwBCyACQQFqCyECIAEgBkcNAQwCCwsgBiEDCyAEKAIsIQwgBEEkagJ/QQEgA0GAAUkiAg0AGkECIANBgBBJDQAaQQNBBCADQYCABEkbCyIFEF8gBCgCKCAEKAIsaiEBAkAgAkUEQCADQT9xQYB/ciECIANBBnYhBiADQYAQSQRAIAEgAjoAASABIAZBwAFyOgAADAILIANBDHYhCiAGQT9xQYB/ciEGIANB//8DTQRAIAEgAjoAAiABIAY6AAEgASAKQeABcjoAAAwCCyABIAI6AAMgASAGOgACIAEgCkE/cUGAf3I6AAEgASADQRJ2QXByOgAADAELIAEgAzoAAAsgBCAFIAxqNgIsIAcgC0cNAAsLIAQoAiQgBEEQaiAEKAIoIgIgBCgCLEEPEJICIAJBAUEBEFMMAgsgBEEQaiAJIAggAxCSAgwBCyAAQQY6AAsMAQsgBC0AG0EGRwRAIAAgBP0AAxD9CwMADAELQQIhAwJAIAkgCEGetMEAQRwQsgMNAEEGIQMgCEUNACAIIAlqQQAhBUEAIQEDQAJAAkACQCAFIAlqLQAAIgJBzgBNBEAgAkEtaw4EAwUFAQILIAJBzwBGDQAgAkHvAEcNBAsgAUEBaiEBDAELIAJBIEcNAgsgCCAFQQFqIgVHDQALIAFBfnFBAkcNACAJLQAAQS1GDQBBAWstAABBLUYNACAAIAFBAkY6AABBAyEDCyAAIAM6AAsLIARBMGokAAuNAQEEfwJAIAEoAgQiBEUNACAEIAEoAgAiB2pBAWstAAAhBgNAIAYgAi0AAEYEQCAHQQJrIQIDQAJAIARBAUYEQEEAIQMMAQsgAiAEaiAEQQFrIgMhBC0AAEEhSQ0BCwsgASADNgIEQQEhBQwCCyACQQFqIQIgA0EBayIDDQALCyAAIAY6AAEgACAFOgAAC5EBAQR/An9BACABKAIEIgJFDQAaQQBBIEEAIAIgASgCACIDakEBay0AACIFQcEAa0H/AXFBGkkbIAVyQeEAa0H/AXFBB0sNABogA0ECayEEA0ACQCACQQFGBEBBACECDAELIAIgBGogAkEBayECLQAAQSFJDQELCyABIAI2AgRBAQshBCAAIAU6AAEgACAEOgAAC5ABAQJ/IwBBIGsiAiQAIAJBGGogAEGMsMAAQQEQjQIgAi0AGCEDIAAgARCRAkH/AXEhAQJAAkAgA0UEQEEGIQMgAUEGRw0BDAILIAJBEGogAEGkqsAAQQEQjQJBByEDIAFBBkYNASACLQAQQQFxRQ0BCyACQQhqIABBnLTBAEECEI0CIAEhAwsgAkEgaiQAIAMLdwEEfwJAIAEoAgQiAkUNACACIAEoAgAiBGpBAWstAABBMWsiBUH/AXFBB0sNACAEQQJrIQMDQAJAIAJBAUYEQEEAIQIMAQsgAiADaiACQQFrIQItAABBIUkNAQsLIAEgAjYCBEEBIQMLIAAgBToAASAAIAM6AAALgQEBBH8jAEEQayICJAAgAkEEaiABIAAoAgAgACgCBBCJAiACLQAEIgRBBkcEQCACKAIMQQFqIQEgAigCCCEDA0ACQCABQQFGBEBBACEBDAELIAEgA2ogAUEBayEBQQJrLQAAQSFJDQELCyAAIAE2AgQgACADNgIACyACQRBqJAAgBAvWCgIRfwF+IwBBQGoiBCQAAkACQAJ/AkAgAkEESQ0AIAEtAAMgAS0AAiEGIAEtAAEgAS0AACEKQQYhCAJAAkAgAkEEaw4CAQACCyABLQAEIglB4gBrIgtBEEsNAUEBIAt0QYGgBnFFDQECQAJAAkACQAJAAkACQCAJQSByIglB6wBrDggFBwcBBwYEAwALIAlB4gBGDQEMBgtBASEIDAULQQIhCAwEC0EDIQgMAwtBBCEIDAILQQUhCAwBC0EAIQgLQTFrIgcgCkHhAGsiCnJB/wFxQQdLDQBBMWsiBSAGQeEAayIGckH/AXFBB0sNACAFQQN0IAZyIQJCASAHQQN0IApqrYYhFUEGIQVBAAwBCyAEIAI2AjAgBCABNgIsIARBLGoiByIFIAMQjwJB/wFxIghBB0YNASAEQShqIAVBibLAAEEBEI0CIAQtACghESAEQSBqIAUQkAIgBC0AIEUNASAELQAhIRIgBEEYaiAFEI4CIAQtABhFDQFBIEEAIAQtABkiBkHBAGsiDUH/AXFBGkkbIAZyIg5B4QBrIgpB/wFxQQdLDQEgBEEQaiAFQZi0wQBBBBCNAiAELQARIQwgBC0AECEFIARBCGogBxCQAiAELQAJIRMgBC0ACCEHAn8CQAJAIAQoAjBBAUcNACAEKAIsIgktAAAiD0HJAGtB/wFxQfgBSQ0AIA1B/wFxQRpJIAdxDQBBASELIARBNGogAyAJQQEQiQIgBC0ANEEGRw0BCyAEIARBLGoQjgIgBC0AAEUEQEEAIQsMAQtBACELQSBBACAELQABIglBwQBrQf8BcUEaSRsgCXJB4QBrIhBB/wFxQQhJDAELQQALIQkgBEEsaiADEJECIRQgByAJckF/cyAFcSAMQS1GcSAGQcIARnENASAEKAIwDQEgBSAMQS1HcSARQQFxciEMQoGChIiQoMCAASAQrUIHg4ZCfyAJG0L/ASATQQN0rYZCfyAHQQFxG4MhFQJAAkAgFEH/AXEiBkEGRwRAQQAhBSAMIAkgBkEAR3JyRQ0BIAYhBQwCCyAJBEBBBiEFIAdBAXENAkEAIQUgEEH/AXEgCkH/AXFHDQIjAEEQayIGJAAgBiAOOgAPIAYgAyAGQQ9qQQEQiQIgBi0AACEHIAZBEGokACAHQQZHIAdBAEdxRQ0CDAQLIAcgBSAMcnJBAXENA0KBgoSIkKDAgAEgCq2GIRVBACEFDAELIBVCgYKEiJCgwIABIAqthoMhFQsgCiASQQN0QThxciECAkAgCwRAQSBBACAPQcEAa0H/AXFBGkkbIA9yIgNB4QBrIgFB/wFxQQhJDQELQQAMAQsgA0H/AXEgDkH/AXFHIA1B/wFxQRpJcQshAyAAIAE6AAwgACADOgALIAAgCDoACiAAIAU6AAkgACACOgAIIAAgFTcDAAwBCwJAAkACQAJAIAJBAk0EQEEGIQggAkECRw0EIAEtAAAiBUHhAGtB/wFxQQdLDQQMAQsgAS0AACIFQeEAa0H/AXFBB0sNAiABLQACIghB4QBrQf8BcUEHSw0AQX0hBkEDIQcgAS0AASIKQfgARg0BIApBOkYNAQsgAS0AASIIQeEAa0H/AXFBCE8NAUF+IQZBAiEHCyAEIAIgBmo2AjggBCABIAdqNgI0IARBNGogAxCPAkH/AXEiAUEHRg0AIAQoAjgNACAFQf8BcSAIayICIAJBH3UiAnMgAmtBAUcNACAAIAhBEHQgBUHhAGtB/wFxQQh0ciABckGAgIQDayIBOwEAIABBAmogAUEQdjoAAEEFIQgMAQtBBiEICyAAIAg6AAsLIARBQGskAAu9AwEEfwJAIAIEQCABQQFrIQQDQAJAIAIgBGotAAAiA0EhSQ0AAkAgA0Ehaw4DAQQBAAsgA0E/Rg0AIANBK0cNAwsgAkEBayICDQALC0EAIQILIAJBAWohAwJAA0AgA0EBRg0BIAEgA2ogA0EBayEDQQJrLQAAIgRBIUkNACAEQS5GDQALIANBAUYNACAEQegARw0AIAEgA0ECayIDai0AAEHjAEcNACADBEADQAJAIAMiAkEBayIDIAFqLQAAIgRBIUkNAAJAIARBIWsOAwEEAQALIARBP0YNACAEQStHDQMLIAMNAAsLQQAhAgsgAiEDAkADQCADRQ0BIANBAWsiAyABai0AACIEQSFJDQAgBEEuRg0ACyAEQSByQfAARw0AIAFBAWshBgNAIANFDQEgAyAGaiADQQFrIgQhAy0AACIFQSFJDQAgBUEuRg0ACyAFQSByQeUARw0AIAMEQCABIANqQQFrIQMgBCECA0ACQCADLQAAIgRBIUkNAAJAIARBIWsOAwEEAQALIARBP0YNACAEQStHDQMLIANBAWshAyACQQFrIgINAAsLQQAhAgsgACACNgIEIAAgATYCAAu7AgICfwR+AkACQCABIAEtAFYiA0EDdGopAwAiBiABKQMwgyIFUA0AQgEgBXoiB4YiBSACKQMAUg0AIAEgBSACLQAJEJwCQf8BcUEFRw0AIAItAApBBkcNACAFQoCAgICAgICAf0L/ASADGyIIg1ANAEIBIAItAAgiA62GIgUgCINQDQAgB6chBCABLQBXIQICQCABKQMoIAEpAyBCf4WDIAaDIAWDQgBSBEBBASEBIAJBAXENAUEAIQIgA0EHcUEBa0EGTw0BCyACQQFxDQEgBEEHcUEERw0BQQAhAQJAIANBB3FBAmsOBQADAwMAAwsgA0E4cUEHQQAgAyAESxtyQQZ0IARyQYCgAXIhAkEBIQEMAgsgA0E/cUEGdCAEckGAoAFyIQIMAQtBACEBCyAAIAI7AQIgACABOwEAC80BAgV+AX9BBiEJAkAgA0H/AXFBBkYEQCABrUL/AYMhBAwBC0HQ/sEAKQMAIgVByP7BACkDACIGgyIHQdj+wQApAwAiCIQgAa1C/wGDIgSIQgKGQgSDIAUgBoUgBIhCAYZCAoOEQcD+wQApAwAgBSAHhYQgCIQgBIhCAYOEQgBSDQBBBiADQgEgAq2GQv8BQoCAgICAgICAf0H+/sEALQAAG4NQGyEJCyAAQQA6AAsgACAJOgAKIABBBjoACSAAIAI6AAggAEIBIASGNwMAC5ACAQJ/IwBBIGsiBCQAAkACfwJAAkACQAJAAkBBAiACLQALIgVBAmsgBUECSRtB/wFxQQFrDgMBAwIAC0EAIQIgAwRAIAEQ6gFQIQILQYDgASEFDAULIAQgASACLQAAEOQBIAQvAQBBAXFFBEBBACECDAULIAEgBC8BAiIFEOYBIQIMBAsgBEEUaiABIAIvAQAgAkECai0AAEEQdHIQmQIgBCgCGCEDIAQoAhxBAUYNAUEADAILIARBCGogASACEJcCIAQvAQohBSAELwEIIQIMAgsgBEEQaiABIAMQlwIgBC8BEiEFIAQvARALIQIgBCgCFCADQQhBEBBTCyAAIAI7AQAgACAFOwECIARBIGokAAvdAgIFfgV/IwBBEGsiCSQAAkAgASACEJoCIgMgA0IBfYNCAFINACADQgBSBEAgAi0ACiEKIAItAAghDAJAAkAgASkDKCIEIAEpAyAiBYMiBiABKQMwIgeEIAN6IgOIQgKGQgSDIAQgBYUgA4hCAYZCAoOEIAEpAxggBCAGhYQgB4QgA4hCAYOEUARAIAxBP3EhC0IBIAythiIEQv8BQoCAgICAgICAfyABLQBWG4NCAFINAiAKQQZHDQQgASkDQCAEg1ANASADpyALQQZ0ckGAwAFyIQJBASEIDAQLIApBBkcNAyAMQT9xIQsLIAOnIAtBBnRyIQJBASEIDAILIApBAWtB/wFxQQRPDQEgA6cgC0EGdHIgCkEMdHIhAkEBIQgMAQsgCUEIaiABIAIQlAIgCS8BCEEBcUUNACABIAkvAQoiAhDmASEICyAAIAI7AQIgACAIOwEAIAlBEGokAAuDAwIGfwF+IwBBMGsiBiQAIAZBIGogAiADIAQQjAICQAJAIAYtACsiB0EGRg0AIAYgBigAJzYAFyAGIAYpAyA3AxAgBiAGKAIsNgIcIAYgBzoAGyAGQQhqIAEgBkEQaiAFEJYCQQEhBSAGLwEIQQFxRQ0AIAYvAQohCCACIAMgBi0AGSAHEJ0CRQ0BQQEhByAEQRJrQf8BcUHvAU8EQCACIAMgBBCeAiEHCyAGQSBqIAIgAxCKAiAGKAIgIgQgBigCJCIJRg0BIAYtACghCkJ+IAitiSEMIAdBf3MhBwNAAkAgByAEQQhqLQAAIgVBAEdxDQAgBUESRg0AIAVBD0YgCnENACAGQSBqIgsgAiADIAUQjAIgBi0AKyIFQQZGDQAgBUEBSw0AIAYtAClBAWtB/wFxQQRLDQAgBi0AKkEGRw0AIAEgCxCaAiAMg1ANAEEAIQUMAwsgBEEUaiIEIAlHDQALQQEhBQwBC0EAIQULIAAgCDsBAiAAIAU7AQAgBkEwaiQAC6YEAgV/BH4jAEFAaiIDJABC/wFCgICAgICAgIB/IAEtAFYbIQpCgYKEiJCgwIABIAJBCHZBB3GthiELQoGChIiQoMCAASACQRB2QQdxrYYhCCACQf8BcUEGRiEEAkACQAJAA0AgA0EAOgA7IANBADoAOSADIAs3AzAgAyAIeiIJPAA4IAhCAX0gCIMhCCADIAI6ADogBEUgCiAJiEIBg1BxRQRAIAEgA0EwahCaAkIAUg0CCyAIQgBSDQALIABBADYCCCAAQoCAgICAATcCAAwBCyADIAMoADc2ABcgAyADKQMwNwMQQQhBwAAQzwMiBEUNASAEIAMoABc2AAcgBCADKQMQNwMAIARBADoACyADQQE2AgwgAyAENgIIIANBBDYCBAJAIAhQDQAgAkH/AXFBBkYhB0EBIQUDQCADQQA6ADsgA0EAOgA5IAMgCzcDMCADIAh6Igk8ADggCEIBfSAIgyEIIAMgAjoAOgJAIAdFIAogCYhCAYNQcUUEQCABIANBMGoQmgJCAFINAQsgCEIAUg0BDAILIAMgAygANzYAJyADIAMpAzA3AyAgAygCBCAFRgRAIANBBGogBUEBQQhBEBBWIAMoAgghBAsgBCAFQQR0aiIGIAMoACc2AAcgBiADKQMgNwMAIAZBADoACyADIAVBAWoiBTYCDCAIQgBSDQALCyAAIAMoAgw2AgggACADKQIENwIACyADQUBrJAAPC0EIEGQAC1gCAX4BfyAAIAAgASkDACICIAEtAAkQnAJB/wFxIAIgAS0ACCIDEOcBIQIgAS0AC0EBRgR+IABBAEKBgoSIkKDAgAEgATEADEIHg4YgAxDnASAChAUgAgsLjgEBA35CfyEDAkAgAkH/AXEiAkEGRg0AIAApAzAhAyAAKQMoIQQgACkDICEFAkACQAJAAkACQCACQQFrDgUBAgMEBQALIAApAxAhAwwECyAAKQMYIQMMAwsgBSAEQn+FgyEDDAILIAQgBUJ/hYMhAwwBCyAEIAWDIQMLIAAgAC0AVkEDdGopAwAgA4MgAYMLjQECBH4Bf0EGIQcgAUIAUgR/QQVBBiAAKQMoIgQgACkDICIDgyIFIAApAzAiBoQgAXoiAYhCAoZCBIMgAyAEhSABiEIBhkICg4QiAyAAKQMYIAQgBYWEIAaEIAGIQgGDhCIBpyABQgZaGyADQgZRGwVBBgsgAiACQf8BcUEGRhsiAEEAIABB/wFxQQZHGwuyAQEEfwJAAkACQCABRQ0AIAAhBSABIQQDQAJAIAUtAAAiBkEJayIHQRdLDQBBASAHdEGbgIAEcUUNACAFQQFqIQUgBEEBayIEDQEMAgsLQQAhBCAGQeEAa0H/AXFBCEkNAQsgA0H/AXFBAUsNASACQf8BcSICQQZHBEAgAkUPCwNAIAFFDQIgAUEBayEBQQEhBCAALQAAIABBAWohAEHhAGtB/wFxQRlLDQALCyAEDwtBAAuDAQEEfyMAQRBrIgMkAAJAIAFFDQADQAJAIAAtAAAiBUEJayIGQRdLDQBBASAGdEGbgIAEcUUNACAAQQFqIQAgAUEBayIBDQEMAgsLIAVBwQBrQf8BcUEHSw0AIAMgBToADyADIAIgA0EPakEBEIkCIAMtAABBBkYhBAsgA0EQaiQAIAQLjwMBBX8jAEEwayIDJAACQCABQYAgTQRAIANBGGogACABELMDIANBEGpB/v7BAC0AACADKAIcIgcgAygCIBCgAgJAIAMoAhAiBQRAIANBCGogBSADKAIUEKECQaj+wQAgACABIAMoAgggAygCDCACEIYCIQIMAQsCQCABRQRAIAAhAgwBC0EAIAFrIQYgACABaiEFIAAhAgJAA0AgAi0AAEEJayIEQRdNQQBBASAEdEGbgIAEcRtFBEAgBkEBaiEFIAAgAWpBAWshAEEAIQQDQCAAIARqLQAAQQlrIgFBF0sNA0EBIAF0QZuAgARxRQ0DIAQgBUYgBEEBayEERQ0AC0EAIQQMAwsgAkEBaiECIAZBAWoiBg0AC0EAIQQgBSECDAELIAQgBmshBAsgA0EkaiACIAQQsQMgAygCKCIAIAMoAixBAUHMtMEAQTMQ3gEQ8QEhAiADKAIkIABBAUEBEFMLIAMoAhggB0EBQQEQUwwBC0Go/sEAIAAgASAAIAEgAhCGAiECCyADQTBqJAAgAgvJBAEGfwJAIANFBEBBACEDDAELQQAgA2shBiACIANqIQQgAiEFAkADQCAFLQAAQQlrIghBF01BAEEBIAh0QZuAgARxG0UEQEEAIAZrIQQgBkEBaiEGIAIgA2pBAWshAgNAIAIgB2otAABBCWsiA0EXSw0DQQEgA3RBm4CABHFFDQMgBiAHRiAHQQFrIQdFDQALQQAhAyAFIQJBACEEDAMLIAVBAWohBSAGQQFqIgYNAAtBACEDIAQhAkEAIQQMAQsgBCAHaiEDQQAhBANAIAQgBWotAABBOmtB/wFxQfYBSQRAIAUhAgwCCyADIARBAWoiBEcNAAsgBSECIAMhBAsCQAJAIAMgBGsiCEUNACACIARqIQVBACEGAkADQCAFIAZqLQAAIgdBLkcgB0EgR3ENASAIIAZBAWoiBkcNAAsgCCEGCyAGRQ0AIAggBmshCEEAIAZrIQcDQAJAIAUtAABBCWsiCUEXTUEAQQEgCXRBm4CABHEbRQRAQQAhBUEAIAdrIQkgB0EBaiEHIAQgBmogAmpBAWshBgNAIAUgBmotAABBCWsiBEEXSw0CQQEgBHRBm4CABHFFDQIgBSAHRiAFQQFrIQVFDQALDAMLIAVBAWohBSAHQQFqIgcNAQwCCwsCQCAFIAlqQQFGDQAgAUH/AXENACAIRQ0AQQAhAgwCCwJAAkAgAyADIAhrIgFNBEAgCEUNAQwCCyABIAJqLAAAQUBIDQELIAEgAmohAgwCC0EAIQIMAQsgAyEICyAAIAg2AgQgACACNgIAC78HAQV/IAIhBAJAAkACQAJAA0BBACEGAkAgBEUNACABIARqIQQDQAJAIAQiBUEBayIELAAAIgNBAEgEQCADQT9xAn8gBUECayIELQAAIgfAIgNBQE4EQCAHQR9xDAELIANBP3ECfyAFQQNrIgQtAAAiB8AiA0FATgRAIAdBD3EMAQsgA0E/cSAFQQRrIgQtAABBB3FBBnRyC0EGdHILQQZ0ciEDCwJAAkAgA0H9AEwEQCADQSBrIgdBH0sNAUEBIAd0QYvwg8B6cUUNAQwCCyADQf4ARg0BIANBsQFGDQEgA0GUB0YNAQsgA0GQwwBrQfAISQ0AIANBwM8Aa0G/CEsNAQsgASAERw0BDAILCyAFIAFrIQYLIAEgBmohByAGIQMCQAJAA0BBACEEIANFDQEgA0EBayIDIAFqIgUtAABB+wFxQSBHDQALIANFDQAgAyAGTwRAIAYhBCADIAZGDQEMAgsgAyEEIAUsAABBQEgNAwsgASAEaiEDAkACQAJAAkACQAJAIAYgBGsiBUECaw4FAAEEAgMECyADLQAAQSBHDQQgAy0AASIFQcQARg0GIAVBzgBGDQYMBAsgAy0AAEEgRw0DIAMtAAFB1ABHDQMgAy0AAkHOAEYNBQwDCyADLQAAQSBHDQIgAy0AAUHtAEcNAiADLQACQeEARw0CIAMtAANB9ABHDQIgAy0ABEHlAEYNBAwCCyADLQAAQSBHDQEgAy0AAUHjAEcNASADLQACQegARw0BIAMtAANB5QBHDQEgAy0ABEHjAEcNASADLQAFQesARg0DDAELIAVBAU0NAQsCQCAHQQFrLQAAQc4ARw0AIAdBAmstAABBIWsiBUEeSw0AQQEgBXRBgYiAgARxRQ0AA0AgBkUEQEEAIQQMBAsgASAGaiIEQQFrIgUsAAAiA0EASARAIANBP3ECfyAEQQJrIgUtAAAiB8AiA0FATgRAIAdBH3EMAQsgA0E/cQJ/IARBA2siBS0AACIHwCIDQUBOBEAgB0EPcQwBCyADQT9xIARBBGsiBS0AAEEHcUEGdHILQQZ0cgtBBnRyIQMLIAYhBCAFIAFrIQYgA0HOAEYNAAsMAgsgAy0AAEEkRw0AIANBAWohAyAEQX9zIAZqIQUDQCADLQAAQTBrQf8BcUEJSw0BIANBAWohAyAFQQFrIgUNAAsMAQsLIAZFDQELIAIgBkkNAiACIAZrQQFHDQEgBy0AAEEtRw0BCyACIQYLIAAgBjYCBCAAIAE2AgAPCyAGIAIgAkG8tMEAEJkBAAuWBgIIfwZ+IwBBEGsiBCQAIARBADYCCCAEQgA3AwACQAJ/AkACQAJAAkAgAkGA4ANxIgZBDHYiBw4HAAAAAAABAAILIAEpAwggASkDAIRCASACQQZ2IgVBB3EiCSACQThxIgpyIAVBP3EiCCAGQYDAAUYbrYaDIQ8gAkE/cSELQQVBBiABKQMoIgwgASkDICIOgyIQIAEpAzAiEYQgAq0iDYhCAoZCBIMgDCAOhSANiEIBhkICg4QiDiABKQMYIAwgEIWEIBGEIA2IQgGDhCIMpyAMQgZaGyAOQgZRGyIFRQRAIAJBB3EhAkEAIQVBACEGIA9CAFIMBAsgBCAFLQCk8UA6AAAgAkEHcSECIAEgBUJ+IA2JIAgQ5wEiDCANQgeDiEKBgoSIkKDAgAGDQgBSDQJBACEGQQEhBSAMQgBSDAMLQZO2wABB/7TBACACQQZ2QQdxIAJBB3FLIgEbIQJBA0EFIAEbIQEDQCAFQQdNBEAgBCAFaiACLQAAOgAAIAQgBCgCCEEBaiIFNgIICyACQQFqIQIgAUEBayIBDQALDAMLQQAhAgNAIAVBB00EQCAEIAVqQS06AAAgBCAEKAIIQQFqIgU2AggLIAJBAXFBASECRQ0ACwwCC0EBIQVBASEGIAwgCq2IQv8Bg0IAUgshASAEIAVyIAJB4QBqOgAAIAQgASAFaiIBciALQQN2QTFqOgAAIAQgASAGaiIBckH4ADoAACAEIAEgD0IAUmoiATYCCCABIARqIAlB4QBqOgAAIAQgBCgCCEEBaiIFNgIIIAVBB00EQCAEIAVqIAhBA3ZBMWo6AAAgBCAEKAIIQQFqIgU2AggLIAdBAWtBBE8NACAFQQdLDQAgBCAFakE9OgAAIAQgBCgCCEEBaiIFNgIIIAVBB0sNACAEIAVqIActAKTxQDoAACAEIAQoAghBAWoiBTYCCAsCQCADEOoBUA0AIAMQ4gEhASAFQQdLDQAgBCAFakErQSMgARs6AAAgBCAEKAIIQQFqNgIICyAAIAQoAgg2AgggACAEKQMANwIAIARBEGokAAsvAQJ/IwBB4ABrIgMkACADQQhqIgQgASACEKIDIAAgASACIAQQogIgA0HgAGokAAvEAgEFfyMAQRBrIgNBADYCCCADQgA3AwACQCABQf//A3EiBUGA4AFGBEBBBCEBA0AgBEEHTQRAIAMgBGpBMDoAACADIAMoAghBAWoiBDYCCAsgAUEBayIBDQALDAELIAMgAUEHcSIGQeEAajoAACADIAFBA3ZBB3FBMWoiBzoAASAFQQZ2IgRBB3EhASADAn8gBUEMdiIFQQVHBEAgA0EENgIIIAMgAUHhAGo6AAIgAyAEQQN2QQdxQTFqOgADIAVBAWtBA0sNAiADQSBBACAFLQCk8UAiAUHBAGtB/wFxQRpJGyABcjoABEEFDAELIAIEQCADIAFB4QBqOgACIAMgBEEDdkEHcUExajoAA0EEDAELIAMgBzoAAyADQecAQeMAIAEgBksbOgACQQQLNgIICyAAIAMoAgg2AgggACADKQMANwIACxQAIAAQ6gFQBEBBAA8LIAAQ4gFFC88BAgZ+AX9BASEIAkAgACABQQN0aikDACAAKQMwIgVCf4WDIgIgACkDICIGIAApAygiB0J/hYMiAyAAKQMYIgSEQn+Fg0IAUg0AAkACQCACIASDUARAIANC1dTW0trK6qqqf4NCAFINASACQgBSDQJBAA8LIAIgAkIBfYNCAFINAiAAIAFBAXNBA3RqKQMAIAYgB4MgBYRCf4WDQgBSDwsgAkIAUiEIIAJQDQEgA0Kqq6mtpbWV1dUAg0IAUg0BCyAAKQMQIASEQgBSIQgLIAgLTwEFfyMAQRBrIgEkACABQYACOwEMIAFBDGohAgNAQaj+wQAgACACai0AABCmAiIDRQRAIABBAUcgAEEBaiEADQELCyABQRBqJAAgA0EBcwvkAQEFfyMAQRBrIgQkAAJAIAApA0ggASkDSFINACAALQBWIAEtAFZHDQAgACkDOCABKQM4Ug0AQRAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQTBHIAJBCGohAg0BCwsgBQ0AQQAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQQhHIAJBCGohAg0BCwtBACEDIAUNACAEQQhqIAAQngMgBC0ACSECIAQtAAggBCABEJ4DIAQtAAAhAARAIAAgAiAELQABRnEhAwwBCyAAQQFzIQMLIARBEGokACADQQFxC0YBBX8jAEEQayIBJAAgAUGAAjsBDCABQQxqIQIDQCAAIAJqLQAAEKwCIgMEQCAAQQFHIABBAWohAA0BCwsgAUEQaiQAIAML4woBCX8jAEGwAWsiAyQAAkACQAJAAkACQAJAAkAgARCsAkUEQCABQf7+wQAtAABHBEBBqP7BABClAg0HC0EIQdgAEM8DIgQEQCAEQaj+wQBB2AD8CgAAIANBADYCeCADQoCAgIDAADcCcCADQgQ3AmggA0IBNwJgIAMgBDYCXCADQQE2AlggA0HYAGoiBEGAAhC1AiADQQRqIgUgBEEk/AoAACADQShqQQBBgIACEGAgA0EANgJEIANCADcCPCADQoCAgIDAADcCNCADIAE6AEggA0HMAGogBUEAELQCIAMoAkwNAyADKAJAIgEgAygCPCIFTw0CIANBEGohCCADKAI4IQQDQCAEIAFBDGwiCWoiBigCCCIHRQRAIAVBAWshBSAEIAlqIQQDQCABIAVGDQUgAUEBaiEBIARBFGogBEEMaiIGIQQoAgAiB0UNAAsLIAMgATYCQCAGIAdBAWsiATYCCCACIAMoAkRNBEAgAEGBgICAeDYCAAwGCwJAAkAgBigCBCABQQN0aiIEKAIAIgcgAygCDCIBSQRAIANB2ABqIgYgAygCCCIJIAdB2ABsaiIFIAQvAQQiChCiAyAFIAMpA5ABIAMvAawBELICIQsgA0EEaiIFIAYQtgIiBCADKAIkIgZPDQECQCADKAIgIARBAnRqIgQoAgBBf0cNACAEIAE2AgAgAygCBCABRgR/IwBBEGsiBCQAIARBCGogBSAFKAIAQQFBCEHYABBVIAQoAggiBUGBgICAeEcEQCAEKAIMGiAFEGQACyAEQRBqJAAgAygCCAUgCQsgAUHYAGxqIANB2ABqQdgA/AoAACADIAFBAWoiBTYCDCADKAIYIgQgAygCEEYEQCAIEE0gAygCDCEFCyADKAIUIARBA3RqIgYgCjsBBCAGIAc2AgAgAyAEQQFqNgIYIAMoAiQiBCAFQQF0SQRAIANBBGogBEEBdBC1AgsgAygCRCEEAkAgC0UEQCADIARBBGo2AkQMAQsgAyAEQQhqNgJEIANB2ABqIAMtAEgQswINAQsgA0HMAGogA0EEaiABELQCIAMoAkwNCAwDCyADQQA2AkwMAgsgByABQdCuwQAQlQEACyAEIAZB4K7BABCVAQALIAMoAjghBCADKAJAIgEgAygCPCIFSQ0ACwwCC0Hgy8IAQQE6AAAACyAAQYCAgIB4NgIADAYLIABBgICAgHg2AgAMAQsgAy8BVCECIAMoAlAhAUECQQIQzwMiBUUNASAFIAI7AQAgA0EBNgJgIAMgBTYCXCADQQE2AlgCQCABRQ0AQQAhByADKAIUIQYgAygCGCECQQEhBANAIAFBAWsiASACTw0EIAYgAUEDdGoiAS8BBCEIIAEoAgAhASADKAJYIARGBEAgA0HYAGoQTCADKAJcIQULIAUgB2pBAmogCDsBACADIARBAWoiBDYCYCAHQQJqIQcgAQ0ACyAEQQF2IgZFDQAgAygCXCIBIAdqIQQDQCABLwEAIQIgASAELwEAOwEAIAQgAjsBACAEQQJrIQQgAUECaiEBIAZBAWsiBg0ACwsgACADKAJgNgIIIAAgAykCWDcCAAsgAygCBCADKAIIQQhB2AAQUyADKAIQIAMoAhRBBEEIEFMgAygCHCADKAIgQQRBBBBTIAMoAiggAygCLEEEQQQQUyADKAI4IQAgAygCPCIEBEAgACEBA0AgASgCACABQQRqKAIAQQRBCBBTIAFBDGohASAEQQFrIgQNAAsLIAMoAjQgAEEEQQwQUwwDC0Hgy8IAQQE6AAAACyABIAJBwK7BABCVAQALIABBADYCCCAAQoCAgIAgNwIACyADQbABaiQAC9oBAQV/IwBB8AtrIgMkACADQQA2ApQLIANBDGogAEEAEOgBAkACQAJAIAMoApQLIgRFBEAgAC0AViABRw0BDAILIAJBAiAEIARBAk0bIgZuIQcgAiAGSQ0CIARBAXQhAiADQQxqIQQDQCADQZgLaiIGIAAgBC8BABCiAwJAIAAgAykD0AsgAy8B7AsQsgIEQCAGIAEQswINAQsgA0GYC2ogASAHEKsCRQ0ECyAEQQJqIQQgAkECayICDQALDAELIAAQpQJBAXMhBQwBC0EBIQULIANB8AtqJAAgBQslAQF/QQEhAUGo/sEAIAAQswIEf0EBBUGo/sEAIABBgCAQqwILC5oBAgN/AX4gAFAEf0EABSABQQdxIQUgAUEDdkEHcSEGQQAhASAAIQcDQCABIAd6pyIBQQN2IAZrIgQgBEEfdSIEcyAEayIEIAFBB3EgBWsiASABQR91IgFzIAFrIgEgASAESRsiASACayIEQQAgASAETxtqIQEgB0IBfSAHgyIHQgBSDQALIAEgA2wLQQEgAHsiAKcgAEIBWBtuC6QDAgR/B34CQCABIAJBA3RqKQMAIAEpAxAiCkIIhiAKQgiIIAIbQn+FgyAKgyIHUARAQQAhAQwBCyAHQgF9IAeDIQkCQCAHeiILpyIDQQN0KQO4ikEiB0IBQQBBOCACGyIEIANBB3FyIgKtIgyGIg2DQgBSBH9BuIrBAAUgA0EDdCkDuIZBIgcgDYNQDQFBuIbBAAsgAkEDdGopAwAgB4MhCAtBASEBQn8gDIZCfyALhoUgCIMgCoN7p0EDdCADQQN2IARBA3YiBWsiAiACQR91IgJzIAJrQQF0aiECIAlQDQADQCAJeiEHIAlCAX0gCYMhCQJ+AkBCASAHpyIDQQdxIARyIgatIguGIgwgA0EDdCIBKQO4ikEiCINCAFIEf0G4isEABSABKQO4hkEiCCAMg1ANAUG4hsEACyAGQQN0aikDACAIgwwBC0IACyEIQQEhASACQn8gC4ZCfyAHhoUgCIMgCoN7p0EDdCADQQN2IAVrIgMgA0EfdSIDcyADa0EBdGoiAyACIANJGyECIAlCAFINAAsLIAAgAjYCBCAAIAE2AgALtwEBBH8CQCAAUARAQQAhAQwBCyABQQN2QQdxIgUgAHqnIgJBA3ZrIgMgA0EfdSIDcyADayABQQdxIgMgAkEHcWsiASABQR91IgFzIAFraiEBIABCAX0gAIMiAFANAANAIAFB/wFxIgEgBSAAeqciAkEDdmsiBCAEQR91IgRzIARrIAMgAkEHcWsiAiACQR91IgJzIAJraiICIAEgAkkbIQEgAEIBfSAAgyIAQgBSDQALCyABQf8BcQtiAQF/AkAgAkKV+Kn6l7fem55/fkIxiKciAyABSQRAIAAgA0ECdGoiACAAKAIAQQFqIgA2AgAgAEUNASAAZ0Efcw8LIAMgAUG0r8EAEJUBAAtBvvXBAEHdAEHEr8EAEJYBAAtRAgF/An4CQCABUARADAELA0AgACABeqdBA3RqKQMAIAKDIgUgBIQhBCADIAVCAFJqIQMgAUIBfSABgyIBQgBSDQALCyADIAJ7p08gAiAEUXELNQEBf0EBIQMCQCACQf//A3FFDQAgASAAKQM4Ug0AIAApA0BCAFINACAAEOoBQgBSIQMLIAMLyxMCH34RfyMAQbAKayIiJABBASEhAkAgACkDMCIGIAAgAUEBc0EDdGopAwCDIgVQDQBBACEhIAAgAC0AViIkQQN0aikDACAGg1ANACAAICRBAXNBA3RqKQMAIAaDIgJQDQAgACACeqcgJBDXAUIAUg0AIAAgARCmAkUEQEEBISEgASAkRg0BIAAQpQJBAXMhIQwBCyAiQYACOwHYBSAAKQMIIAApAwCEIgJCCIghCCACQgiGIQwgACkDECEDICJB2AVqISQDQCAMIAggIyAkai0AACIhGyEEA0AgBCICIAIgAkIIhiACQgiIICEbhCIEUg0ACyAjQX9zQQEhIyAAICFBA3RqKQMAIAJCf4WDIAODIgJQcQ0AC0EAISEgAkIAUg0AICJBCGogABCeAyAiLQAIDQAgBXqnISkgIkGgBWohJiAiQYACOwEQICJBgAZqISRBACEjICJB0AVqISEDQCAhQgA3AxggIUJ/NwMQICH9DAAAAAAAAAAAAAAAAAAAAAD9CwMgICEgACAiQRBqIiUgI2otAABBA3RqKQMAIgI3AwAgISACIAODNwMIICQhISAjQQFqIiNBAkcNAAsgIkGQBGoiJyAiQdAFakHgAPwKAAAgJUEAQYAE/AsAIAApAygiAiAAKQMgIgOFIRcgAiADgyIDIAaEIRggACkDGCACIAOFhCAGhCEZICJB2AVqISogACkDOCEaICJB6ARqISsgIkG4BGohLCAiQdgEaiEtICJBqARqIS4CQAJAA0AgIkHwBGogJ0HgAPwKAAAgIkGAAjsB2AVBACEkQQAhIQNAAkAgACAhICpqLQAAIiFBA3RqKQMAIg1QBEBCACEOQgAhD0IAIQlCACEQQgAhCkIAIQsMAQsgIikDkAQgIikDwASEIhNCf4UhFCAsICsgIRspAwAhGyAuIC0gIRspAwAhFSAGIA2DIgJQQoCAgICAgICAf0L/ASAhQQFxIiMbIBqDIghQciEvQv8BQoCAgICAgICAfyAjGyEcQgEgAnoiEYYhHUJ/IBGGIR4gEaciJUEHcSEwICVBOHEhKCAiQaAEaiAiQdAEaiAjGykDAEJ/hSEMICJBmARqICJByARqICMbKQMAIBOEQn+FIR9CACEKQgAhEEIAIQlCACEPQgAhC0IAIQ4DQCANeiIHpyEjIAwhBQJAAn8CQEEFQQYgGCAHiEIChkIEgyAXIAeIQgGGQgKDhCICIBkgB4hCAYOEIgOnIANCBlobIAJCBlEbIiVBBUcEQEJ/IQUgJUUNAQtCASAHhiIWIQMgL0UEQEIAIQQgCCECA0AgAnohAyACQgF9IAKDIQJCAUEGQQIgA6dBB3EgMEsiMRsgKHKthiISQn8gA4YgHoWEQgFBBUEDIDEbIChyrYYiIIRCASADhiAdhEJ/hYMgE4NQBEAgIEIAIAMgB1EbIBJCACAHIBFRG4QgBIQhBAsgAkIAUg0ACyAEIBaEIQMLIAUgFIMhEgNAIAMiAiASAn4CQAJAAkACQAJAICVBAWsOBQECAwQEAAsgAkL//v379+/fv/8AgyIDQgeIIAJC/v379+/fv/9+gyIEQgmIhCADQgmGIARCB4aEICEbDAQLIAJCCIYgAkIIiIQiA0IChkL8+fPnz5+//nyDIANCAohCv/78+fPnz58/g4QgAkIBhkL+/fv379+//36DIAJCAYhC//79+/fv37//AIOEIgNCEIaEIANCEIiEDAMLIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDhCIDQgiIIANCCIaEDAILIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDIAJCCIYgAkIIiISEhAwBCyACQgGGQv79+/fv37//foMgAkIBiEL//v379+/fv/8Ag4QiAyAChCIEQgiIIARCCIaEIAOECyIEgyAChCIDUg0ACyAiQRBqICNBA3RqIAI3AwAgBCAFgyALhCELQQAgJUEFRw0BGiACQgAgAiAWUSIjGyAKhCEKIARCACAjGyAJhCEJDAILQgEgB4YhAgNAIAIiBCACIAJCCIggAkIIhiAhGyAfg4QiAlINAAsgBEL//v379+/fv/8AgyICQgeIIARC/v379+/fv/9+gyIDQgmIhCACQgmGIANCB4aEICEbIBWDIQMDQCADIgIgAiACQgiIIAJCCIYgIRsgFIMgAkL//v379+/fv/8AgyIDQgeIIAJC/v379+/fv/9+gyIFQgmIhCADQgmGIAVCB4aEICEbIBWDhIQiA1INAAsgAiAEhCICIByDQgBSDQYgIkEQaiAjQQN0aiACNwMAIAJC//79+/fv37//AIMiA0IHiCACQv79+/fv37//foMiBEIJiIQgA0IJhiAEQgeGhCAhGyIEIAuEIQtBAQsgBCAOhCEOIAIgD4QhDyACIBuDQgBSDQAgAkIAIAJCASAHhiIDUSIlGyAKhCEKIARCACAlGyAJhCEJRQ0AIANCACACQoGChIiQoMCAASAHQgeDhkJ/hYNQGyAQhCEQCyANQgF9IA2DIg1CAFINAAsLICJBEGoiI0GwBEGABCAhG2ogCjcDAEG4BEGIBCAhGyAjaiAQNwMAQcAEQZAEICEbICNqIAk3AwBByARBmAQgIRsgI2ogDzcDAEHQBEGgBCAhGyAjaiAONwMAQdgEQagEICEbICNqIAs3AwBBASEhICRBASEkRQ0AC0EAISMgIkHwBGohIQNAICcgI0EwbGoiJCkDACAhKQMAUg0BICQpAwggISkDCFINASAkKQMQICEpAxBSDQEgJCkDGCAhKQMYUg0BICQpAyAgISkDIFINASAjQX9zICEpAyhBASEjICYhISAkKQMoUSIkcQ0ACyAkRQ0ACyAiQdAFaiIhICJBEGpB4AT8CgAAQdAEQaAEIAEbICFqKQMAIgIgKUEDdCAhaikDAIMiA1ANASAAIAFBAXNBA3RqKQMAIAZCf4WDIQggAkJ/hSEMIAAgAUEDdGopAwAgBoMiB3qnQQN0ICFqIQADQEIAIQQgA3oiBqdBA3QpA7jyQCICIAyDIQUgB0IAUgR+IAApAwAFQgALIAJCASAGhoRCf4WDIgJCAFIEQCAiQdAFaiAIIAUQsQINAgsgA0IBfSADgyEDIAIgBUIBhkL+/fv379+//36DIAVCAYhC//79+/fv37//AIOEIgQgBYQiBkIIhiAGQgiIhCAEhIMhAgNAIAJCAFIEQCACeiEEIAJCAX0gAoMhAiAiQdAFaiAIIAUgBKdBA3QpA7jyQEJ/hYMQsQJFDQEMAwsLIANCAFINAAsMAQtBACEhDAELQQEhIQsgIkGwCmokACAhC54QAw5/EH4DeyMAQdAWayIEJAACQAJAIAEoAggiAyACSwRAIAEoAgQhAyAEQQA2ArAWIARBqAtqIgYgAyACQdgAbGoiDEEAEOgBIARBHGoiCSAGQYwL/AoAACABIAQoAqQLIgMgASgCQGo2AkAgA0UNASADQQF0IAlqIQ0gAUEwaiELIARBwBZqIQ4DQCAEQagLaiIDIAwgCS8BACIKEKIDAkAgBC0A/gsiByABLQBEIgVGDQAgAxClAkUNACAAIAo7AQggACACNgIEIABBATYCAAwECwJAAkACfwJ/AkAgASAEQagLahC2AiIDIAEoAiAiBkkEQCABKAIcIANBAnRqKAIAQX9HDQQgBCkD2AsiFSAEKQOoCyIRIAQpA7ALIhQgBRsiF4MiE1AEQCAEKQPQCyEUQQAMBAsgE3oiGachBiAEKQO4CyIaIBQgESAFGyIYgyITQv/+/fv379+//wCDIhJCB4ggE0L+/fv379+//36DIhNCCYiEIBJCCYYgE0IHhoQgBRshFgJAIBggGkJ/hYMiE1AEQCAEKQPQCyEUDAELIBEgFIRCfiAZiYMiG/0SICH9DQABAgMEBQYHBwYFBAMCAQAhISAEKQPQCyIUIAQpA8gLIhGFIRwgBUEJdEG4+sAAaiEIIBEgFIMiESAVhCEdIAQpA8ALIBEgFIWEIBWEIR4gEyERA0AgEXohEiARQgF9IBGDIREgEqchAwJ+AkACQAJAAkACQAJAQQVBBiAdIBKIQgKGQgSDIBwgEohCAYZCAoOEIh8gHiASiEIBg4QiIKcgIEIGWhsgH0IGURtBAWsOBQECAwQFAAsgCCADQQN0aikDAAwFCyADQQN0KQO4gkEMBAsgA0EGdCID/QAE4I5BIiIgIf1OIAP9AATAjkEiI/3RASAh/VEgIv1OIAP9AATQjkEiIiAh/U4gI/3RASAh/VEgIv1O/VAiIiAiICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAAwDCyAbIBJCOIMiEoinQQJ0QfgDcSADQQdxcjEAgIBAIBKGIANBBnQiA/0ABPCOQSIiICH9TiAD/QAEwI5B/dEBICH9USAi/U4iIiAiICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQMAgsgGyASQjiDIhKIp0ECdEH4A3EgA0EHcXIxAICAQCAShiADQQZ0IgP9AATwjkEiIyAh/U4gA/0ABMCOQSIi/dEBICH9USAj/U4iIyAjICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgA/0ABOCOQSIjICH9TiAi/dEBICH9USAj/U4gA/0ABNCOQSIjICH9TiAi/dEBICH9USAj/U79UCIiICIgIf0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhAwBCyADQQN0KQO48kALIBaEIRYgEUIAUg0ACwsgEyAVgyAGQQJBCxCtAkEFQQAgFkJ/hSAZiKdBAXEbaiATIBVCf4WDIAZBAkEDEK0CaiAGQQN0KQO48kAgFiAXhEJ/hYN7p0EDbGohCCAXIBpCASAGrYaEQn+FgyERIBQgGINCAFINASAEQRBqIARBqAtqIAUQrgIgBCgCEEEBcQRAIAQoAhQgEXunQQF0akKBgYCAgICAgIF/IAYQrwJBA2xqQR5qDAMLIAVBAXMhDyAEKQPACyERIAQpA8gLIRMgBEKqq6mtpbWV1dUANwPIFiAEQtXU1tLayuqqqn83A8AWIBMgFEJ/hYMhEkEAIQVBACEDAn4CQANAIBIgDiAFQQN0aikDACIXQn+FgyARhCIWIBiDQgBSBEBBASEFIANBAXFBASEDRQ0BDAILCyAXQoGBgICAgICAgX+DDAELIBQgE0J/hYMgEYQgEoQhFkKBgYCAgICAgIF/CyESAn8gFiAYQn+FgyIRUARAIARBCGogBEGoC2ogDxCuAiAEKAIMQQ9qQQ8gBCgCCEEBcRsMAQsgESAGQQFBAxCtAgsgEiAGEK8CQQlsakEoagwCCyADIAZBkK/BABCVAQALQoGBgICAgICAgX8gBhCvAkEDbCARe6dBC2xqCyAIagshBSABKAIoIgMgASgCLCIGIAdBCkEGIBQgBCkDyAsiE4MiEiAVhCAKQQZ2IgetIhGIQgKGQgSDIBMgFIUgEYhCAYZCAoOEIhMgBCkDwAsgEiAUhYQgFYQgEYhCAYOEIhGnIBFCBlobQQF0IBNCBlEbIAVBCnQgB0E/cUEEdHJycq0QsAIhCAJAIAMgBiAVELACIAVqIgUgCEEGbGoiByABKAI4IgNJDQAgAyAHQQFqIgZPBEAgASAGNgI4IAMgBkYNASABKAI0IAhByABsIAVBDGxqakEQaiEFIAcgA2tBAWohAwNAIAVBBGsoAgAgBSgCAEEEQQgQUyAFQQxqIQUgA0EBaiIDDQALIAYhAwwBCyAGIANrIgYgCygCACADa0sEQCALIAMgBkEEQQwQViABKAI4IQMLIAEoAjQgA0EMbGohBQNAIAVCgICAgMAANwIAIAVBCGpBADYCACAFQQxqIQUgA0EBaiEDIAZBAWsiBg0ACyABIAM2AjgLIAMgB00NASABKAI0IAdBDGxqIgMoAggiBiADKAIARgRAIAMQTQsgAygCBCAGQQN0aiIFIAo7AQQgBSACNgIAIAMgBkEBajYCCCABIAcgASgCPCIDIAMgB0sbNgI8CyAJQQJqIgkgDUcNAQwDCwsgByADQaSvwQAQlQEACyACIANB0K7BABCVAQALIABBADYCAAsgBEHQFmokAAulAQEGfyMAQRBrIgIkACACQQRqQX8gARBgIAAoAhggACgCHEEEQQQQUyAAIAIoAgw2AiAgACACKQIENwIYAkAgACgCCCIGBEAgACgCHCEHIAAoAiAhBCAAKAIEIQEDQCAAIAEQtgIiBSAETw0CIAcgBUECdGogAzYCACABQdgAaiEBIAYgA0EBaiIDRw0ACwsgAkEQaiQADwsgBSAEQfCuwQAQlQEAC44BAQV/IAAoAiAiA0EBayIEIAEQoAOncSECAkACQCADBEAgACgCBCEFIAAoAgghAyAAKAIcIQYDQCAGIAJBAnRqKAIAIgBBf0YNAyAAIANPDQIgBSAAQdgAbGogARCoAg0DIAJBAWogBHEhAgwACwALIAJBAEGAr8EAEJUBAAsgACADQdCuwQAQlQEACyACC8IBAgF+BH8jAEHwC2siAyQAQgEhAgJAAkACQAJAIAEOAwMBAgALIANBADYClAsgA0EMaiAAQQAQ6AEgAygClAsiBEUEQEIAIQIMAwsgAUEBayEFQgAhAiADQQxqIQEDQCADQZgLaiIGIAAgAS8BABCiAyABQQJqIQEgBiAFELcCIAJ8IQIgBEEBayIEDQALDAILIAAQ4gGtIQIMAQsgAC0AVkUEQCAAELgCrSECDAELIAAQuQKtIQILIANB8AtqJAAgAgukFwMifgl7CX8jAEHwG2siLSQAA0AgLUGYG2ogLGpBgOABOwEAICxBAmoiLEEIRw0ACyAtQgA3A5AbIC0gLSkDmBs3A4gbIC1BCGogABDlASAtKAKUGyIuQQVrQXxPBEAgLUGIG2ohLANAIC1BmBtqIi8gACAsLwEAEKIDICxBAmohLCAvEOIBIDBqITAgLkEBayIuDQALCyAtKAKQGyIsBEAgLUEIaiIvICxBGGxqITMgADEAP0I4hiEdIAApAwghGyAAKQMAIR4gACkDMCEfIAD9AAMgIScgAP0AAxAhKANAIC8tABQiMkEFdCIA/QAEsOxAISkgAP0ABKDsQCEqIC8pAwghICAvKQMAIQEgLygCECI0rSEhA0AgHyABIhxCACABfYMiDyAhikIAIDQbICCEIiIgD4QiA0J/hSIQgyIBIA9CACAyQQVGG4QhFSAbIA9Cf4WDIgkgAyAehSIKhCIL/RIgJP0NAAECAwQFBgcHBgUEAwIBACEkICogD/0SIiP9TiAQ/RIiJSAo/U79UCIm/R0AIhIgCYMhBCApICP9TiAlICf9Tv1QIiP9HQEhFiAj/R0AIRcgJv0dASETIAlCf4UhDAJAAkACfgJAAn8CQAJAAkACQCABIBuDIgNQBEBBACEsDAELIAN6IhinIjFBA3QiACkDuIJBIBODIAApA7j+QCASg4QgACkDuPJAIhQgFYOEIAqDIQdCACENAkAgACkDuIpBIg4gCiAXgyIDgyIBUARAQgAhCAwBC0J/IBiGIRFCACEIA0AgAXohAiABQgF9IAGDIQEgAqdBA3QpA7iKQUJ/IAKGIBGFgyAOgyIGIAuDIgUgBUIBfYNQBEBCASAChiICQgAgBVAbIAeEIQcgAiAIhCAGhCEICyABQgBSDQALCyAAKQO4hkEiESAKIBaDIgaDIgFCAFIEQEJ/IBiGIRkDQCABeiECIAFCAX0gAYMhASACp0EDdCkDuIZBQn8gAoYgGYWDIBGDIhogC4MiBSAFQgF9g1AEQEIBIAKGIgJCACAFUBsgB4QhByACIA2EIBqEIQ0LIAFCAFINAAsLIAwgFIMhBSAIIA2EIRkCfwJ+AkAgECAdgyIBUA0AIAdCAFINACABIAsgMUE4ca0iAYinQQJ0QfgDcSAxQQdxcjEAgIBAIAGGgyIUUA0AQQEhLCAFQoCAgICAgICA/gCEDAELQgAhFEEAIiwgBVANARogBQshECAKIBKDIgFCCYZCgPz79+/fv/9+gyABQgeGQoD+/fv379+//wCDhCEBIDFBBnT9AATAjkECQCAAKQO49kAgEyAVhIMgCoNQDQAgCiAVgyICQgBSBEAgAnqnQQN0KQO48kAgAYQhAQsgCiATgyICUA0AA0AgAnqnQQN0KQO4gkEgAYQhASACQgF9IAKDIgJCAFINAAsLICT9USEjIANCAFIEQANAIAN6pyIAQQN0KQO4ikEgEINCAFIEQCAAQQZ0IgD9AATgjkEiJSAj/U4gAP0ABMCOQSIm/dEBICP9USAl/U4gAP0ABNCOQSIlICP9TiAm/dEBICP9USAl/U79UCIlICUgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAGEIQELIANCAX0gA4MiA0IAUg0ACwtCASAYhiEDIAZCAFIEQCADIAuFIQIDQCAGeiIapyIAQQN0KQO4hkEgEINCAFIEQCABIAIgGkI4gyIBiKdBAnRB+ANxIABBB3FyMQCAgEAgAYYgAEEGdCIA/QAE8I5BIiUgI/1OIAD9AATAjkH90QEgI/1RICX9TiIlICUgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIQhAQsgBkIBfSAGgyIGQgBSDQALCyAFIAFCf4WDe6chLgJAICxFDQACQCAUIANCAX0iBYMiAlANACAFQv//////////e4NC//////////8HhSADhCIQIAJCAX1C//////////9zg0L//////////wuFhCACQn+FgyADhSALg0IAUg0AIAEgEIMgAiANg4RQIC5qIS4LIBRCACADfYMiAlANACADIAVC//////////+/f4NC////////////AIUgA4QiAyACQgF9Qv//////////n3+DQv//////////P4WEIAJCf4WDhSALg0IAUg0AIC4gASADgyACIA2DhFBqDAELIC4LISwgCSAZgyEDIAdCAFINASADQgBSDQILIAQiAyEGIAkhAgwGCyAHIAdCAX2DQgBSDQYgAyAJhSECQgEgB3oiBIYiAyAOg1ANAUG4isEADAILIAkgF4MgCIMiAUIAUgRAA0AgLCABeqdBBnQiAP0ABOCOQSIjICT9TiAA/QAEwI5BIiX90QEgJP1RICP9TiAA/QAE0I5BIiMgJP1OICX90QEgJP1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCIN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAkgFoMgDYMiAUIAUgRAA0AgLCABeiIDpyIAQQZ0Ii79AATwjkEiIyAk/U4gLv0ABMCOQf3RASAk/VEgI/1OIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCyADQjiDIgOIp0ECdEH4A3EgAEEHcXIxAICAQCADhoQgDYN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAkgGUJ/hYMiAiASgyIBIAQgCIMiDiAIQgeGg4QhAyABIAhCCYYgDoOEIQYgAUKBgoSIkKDAgAEgMa1CB4OGIASDhCEEDAQLIAMgEYNQDQEgESEOQbiGwQALIASnQQN0aikDACAOgwwBC0IAC0J/IASGQn8gGIaFgyAHhCEMIAIgEoMiAyEGIAMhBAsgAiATgyIBQgBSBEADQCAsIAF6p0EDdCkDuIJBIAyDe6dqISwgAUIBfSABgyIBQgBSDQALC0EAIQBBACEuIAIgF4MiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAIiMhJQNAIAF6p0EGdCIu/QAE4I5BIiYgJP1OIC79AATAjkEiK/3RASAk/VEgJv1OICX9UCElIC79AATQjkEiJiAk/U4gK/3RASAk/VEgJv1OICP9UCEjIAFCAX0gAYMiAUIAUg0ACyAjIAz9EiAk/Q0AAQIDBAUGBwcGBQQDAgEAIiP9TiIm/R0Ae6cgJv0dAXunaiAlICP9TiIj/R0Be6dqICP9HQB7p2oFQQALICxqIS4gC0J/hSIOIARCCIiDIgRCCIghBSACIBaDIgFCAFIEf/0MAAAAAAAAAAAAAAAAAAAAACEjQQAhLANAIAF6IgKnIgBBBnQiMf0ABPCOQSIlICT9TiAx/QAEwI5B/dEBICT9USAl/U4gI/1QISMgLCALIAJCOIMiAoinQQJ0QfgDcSAAQQdxcjEAgIBAIAKGIAyDe6dqISwgAUIBfSABgyIBQgBSDQALICwgIyAM/RIgJP0NAAECAwQFBgcHBgUEAwIBAP1OIiT9HQF7p2ogJP0dAHunagVBAAsgLmohLCAKIAyDIgIgBkIJiEL//v379+/fP4MiEYMiASAEIAyDIgSEIAIgA0IHiEL+/fv379+//wCDIgODIgKEQv8Bg0IAUgR+ICwgAkL+AYN7pyABQv8Ag3unIARC/wGDe6dqakECdGohLCACQoD8+/fv37//AIMhAiABQoD+/fv3798/gyEBIARCgP7///////8AgwUgBAt7pyABe6cgAnunICwgBSAOgyAMg0KAgICA8B+De6dqampqISwgAyARhEIAICJCCIYgD0IIiIMgMhuDIgNQDQAgLSAVNwPIGyAtIBY3A8AbIC0gFzcDuBsgLSATNwOwGyAtIBI3A6gbIC0gCTcDoBsgLSAKNwOYGyAsIC1BmBtqQQEgA3qnEJ0De6dqISwLIA8gHIUhASAsIDBqITAgDyAcUg0ACyAvQRhqIi8gM0cNAAsLIC1B8BtqJAAgMAv3FgMifgl7CX8jAEHwG2siLiQAA0AgLkGYG2ogLGpBgOABOwEAICxBAmoiLEEIRw0ACyAuQgA3A5AbIC4gLikDmBs3A4gbIC5BCGogABDlASAuKAKUGyItQQVrQXxPBEAgLkGIG2ohLANAIC5BmBtqIi8gACAsLwEAEKIDICxBAmohLCAvEOIBIDBqITAgLUEBayItDQALCyAuKAKQGyItBEAgLkEIaiIvIC1BGGxqITMgADEAOCEdIAApAwghHiAAKQMAIRsgACkDMCEfIAD9AAMgISggAP0AAxAhKQNAIC8tABQiMkEFdCIA/QAEsOxAISogAP0ABKDsQCErIC8pAwghICAvKQMAIQEgLygCECI0rSEhA0AgHyABIhxCACABfYMiEiAhikIAIDQbICCEIiIgEoQiBkJ/hSIHgyICIBJCACAyQQVGG4QhFyAGIB6FIgsgGyASQn+FgyIMhCIN/RIgJP0NAAECAwQFBgcHBgUEAwIBACEkICsgEv0SIiX9TiAH/RIiIyAp/U79UCIm/R0AIhUgDIMhBiAqICX9TiAjICj9Tv1QIiP9HQEhGCAj/R0AIRkgJv0dASEWIAxCf4UhDgJAAkACfgJAAn8CQAJAAkACQCACIBuDIgJQBEBBACEsDAELIAJ6IhqnIjFBA3QiACkDuIJBIBaDIAApA7j6QCAVg4QgACkDuPJAIg8gF4OEIAuDIQhCACEQAkAgACkDuIpBIhMgCyAZgyICgyIBUARAQgAhCQwBC0J/IBqGIQVCACEJA0AgAXohAyABQgF9IAGDIQEgA6dBA3QpA7iKQUJ/IAOGIAWFgyATgyIKIA2DIgQgBEIBfYNQBEBCASADhiIDQgAgBFAbIAiEIQggAyAJhCAKhCEJCyABQgBSDQALCyAAKQO4hkEiCiALIBiDIhGDIgFCAFIEQEJ/IBqGIQQDQCABeiEDIAFCAX0gAYMhASADp0EDdCkDuIZBQn8gA4YgBIWDIAqDIgUgDYMiFCAUQgF9g1AEQEIBIAOGIgNCACAUUBsgCIQhCCADIBCEIAWEIRALIAFCAFINAAsLIA4gD4MhBSAJIBCEIQ8CfwJ+AkAgByAdgyIDUA0AIAhCAFINACADIA0gMUE4ca0iA4inQQJ0QfgDcSAxQQdxcjEAgIBAIAOGgyIUUA0AQQEhLCAFQv4AhAwBC0IAIRRBACIsIAVQDQEaIAULIQMgCyAVgyIEQgeIQv79+/fv37//AIMgBEIJiEL//v379+/fP4OEIQEgMUEGdP0ABMCOQQJAIAApA7j2QCAWIBeEgyALg1ANACALIBeDIgRCAFIEQCAEeqdBA3QpA7jyQCABhCEBCyALIBaDIgRQDQADQCAEeqdBA3QpA7iCQSABhCEBIARCAX0gBIMiBEIAUg0ACwsgJP1RISUgAkIAUgRAA0AgAnqnIgBBA3QpA7iKQSADg0IAUgRAIABBBnQiAP0ABOCOQSIjICX9TiAA/QAEwI5BIib90QEgJf1RICP9TiAA/QAE0I5BIiMgJf1OICb90QEgJf1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgAYQhAQsgAkIBfSACgyICQgBSDQALC0IBIBqGIQcgEUIAUgRAIAcgDYUhBANAIBF6IgKnIgBBA3QpA7iGQSADg0IAUgRAIAQgAkI4gyICiKdBAnRB+ANxIABBB3FyMQCAgEAgAoYgAEEGdCIA/QAE8I5BIiMgJf1OIAD9AATAjkH90QEgJf1RICP9TiIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCABhCEBCyARQgF9IBGDIgIhESACQgBSDQALCyAFIAFCf4WDe6chLQJAICxFDQACQCAUIAdCAX0iA4MiBVANACADQnuDQgeFIAeEIgIgBUIBfUJzg0ILhYQgBUJ/hYMgB4UgDYNCAFINACABIAKDIAUgEIOEUCAtaiEtCyAUQgAgB32DIgVQDQAgA0K/f4NC/wCFIAeEIgIgBUIBfUKff4NCP4WEIAVCf4WDIAeFIA2DQgBSDQAgLSABIAKDIAUgEIOEUGoMAQsgLQshLCAMIA+DIQIgCEIAUg0BIAJCAFINAgsgBiICIREgDCEEDAYLIAggCEIBfYNCAFINBiACIAyFIQRCASAIeiIDhiIGIBODUA0BQbiKwQAMAgsgDCAZgyAJgyIBQgBSBEADQCAsIAF6p0EGdCIA/QAE4I5BIiMgJP1OIAD9AATAjkEiJv3RASAk/VEgI/1OIAD9AATQjkEiIyAk/U4gJv3RASAk/VEgI/1O/VAiIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAJg3unaiEsIAFCAX0gAYMiAUIAUg0ACwsgDCAYgyAQgyIBQgBSBEADQCAsIAF6IgKnIi1BBnQiAP0ABPCOQSIjICT9TiAA/QAEwI5B/dEBICT9USAj/U4iIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACANIAJCOIMiAoinQQJ0QfgDcSAtQQdxcjEAgIBAIAKGhCAQg3unaiEsIAFCAX0gAYMiAUIAUg0ACwsgDCAPQn+FgyIEIBWDIgogBiAJgyIDIAlCCYiDhCECIAogCUIHiCADg4QhESAKQoGChIiQoMCAASAxrUIHg4YgBoOEIQYMBAsgBiAKg1ANASAKIRNBuIbBAAsgA6dBA3RqKQMAIBODDAELQgALQn8gA4ZCfyAahoWDIAiEIQ4gBCAVgyICIREgAiEGCyAEIBaDIgFCAFIEQANAICwgAXqnQQN0KQO4gkEgDoN7p2ohLCABQgF9IAGDIgFCAFINAAsLQQAhAEEAIS0gBCAZgyIBQgBSBH/9DAAAAAAAAAAAAAAAAAAAAAAiJyElA0AgAXqnQQZ0Ii39AATgjkEiIyAk/U4gLf0ABMCOQSIm/dEBICT9USAj/U4gJf1QISUgLf0ABNCOQSIjICT9TiAm/dEBICT9USAj/U4gJ/1QIScgAUIBfSABgyIBQgBSDQALICcgDv0SICT9DQABAgMEBQYHBwYFBAMCAQAiJv1OIiP9HQB7pyAj/R0Be6dqICUgJv1OIiP9HQF7p2ogI/0dAHunagVBAAsgLGohMSANQn+FIhMgBkIIhoMiBkIIhiEFIAQgGIMiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAISdBACEsA0AgAXoiA6ciLUEGdCIA/QAE8I5BIiMgJP1OIAD9AATAjkH90QEgJP1RICP9TiAn/VAhJyAsIA0gA0I4gyIDiKdBAnRB+ANxIC1BB3FyMQCAgEAgA4YgDoN7p2ohLCABQgF9IAGDIgFCAFINAAsgLCAnIA79EiAk/Q0AAQIDBAUGBwcGBQQDAgEA/U4iJP0dAXunaiAk/R0Ae6dqBUEACyAxaiEsIAsgDoMiCiARQgeGQoD+/fv379+//wCDIgODIgEgBiAOgyIPhCAKIAJCCYZCgPz79+/fv/9+gyIGgyIEhEKAgICAgICAgAFaBEAgLCAEQoCAgICAgICAfoN7pyABQoCAgICAgICA/wCDe6cgD0KAgICAgICAgH+De6dqakECdGohLCABQoD+/fv3798/gyEBIA9CgP7///////8AgyEPIARCgPz79+/fv/8AgyEECyAPe6cgAXunIAR7pyAsIAUgE4MgDoNCgICA+A+De6dqampqISwgAyAGhEIAIBJCCIYgIkIIiIMgMhuDIgZQDQAgLiAXNwPIGyAuIBg3A8AbIC4gGTcDuBsgLiAWNwOwGyAuIBU3A6gbIC4gCzcDoBsgLiAMNwOYGyAsIC5BmBtqQQAgBnqnEJ0De6dqISwLIBIgHIUhASAsIDBqITAgEiAcUg0ACyAvQRhqIi8gM0cNAAsLIC5B8BtqJAAgMAviCAMOfxR+BHsjAEHwG2siAiQAQgEhEwJAAkACQAJAIAEOAgMAAQtBACEBA0AgAkGYG2ogAWpBgOABOwEAIAFBAmoiAUEIRw0ACyACQgA3A4gbIAIgAikDmBs3A4AbIAIgABDlAUEAIAIoAowbIgEgAUEESyIBGyIFBEBBAiACQYAbaiABGyEBIAVBAXQhBANAIAJBmBtqIgMgACABLwEAEKIDIAIgAzYClBsgAUECaiEBIARBAmsiBA0ACwsgBa0hEyACKAKIGyIBRQ0CIAIgAUEYbGohB0KAgICAgICAgH9C/wEgAC0AViIDGyEZIAApAwAiFiAAKQMIIhcgAxshGkH//wMgAC8BVEEBaiIBIAFB//8DTxshCEGwwsEAQbC+wQAgAxshCUGwvsEAQbDCwQAgAxshBiADQQFzIQogACkDKCIRIAApAyAiEoUhGyAAKAJQQQFqIgFBfyABGyELIBEgEoMiFCAAKQMwIhiEIRwgACkDECId/RIgACkDGCIQ/R4BISQgEv0SIBH9HgEhJSAQIBEgFIWEIBiEIR4gAC0AVyEMIAApA0ghHyAAKQM4ISAgAiEBDAELIAJBADYCiAsgAiAAQQAQ6AEgAigCiAsiBEUEQEIAIRMMAgsgAUEBayEFQgAhEyACIQEDQCACQZgbaiIDIAAgAS8BABCiAyABQQJqIQEgAyAFELoCIBN8IRMgBEEBayIEDQALDAELA0AgASkDCCEhIAEpAwAhEiABKAIQIg2tISIDQCAdIBJCACASfYMiESAiikIAIA0bICGEIhSDIRUgFHqnQT9xIQ4gEnoiEKdBP3FBA3QiDyAGIAEtABQiBEEKdGpqKQMAIAYCfwJAAn8CQAJAIBEgGoNCAFIEQEEFQQYgHCAQiEIChkIEgyAbIBCIQgGGQgKDhCIjIB4gEIhCAYOEIhCnIBBCBlobICNCBlEbIQBBACEFIBVQDQEMBAsgFVANAUEAIQVBBiEADAMLIABBBkYNAEEADAELQQYhACAICyEFIAQMAQtBAAtBCnRqIA5BA3RqKQMAIB+FhSEQIABBBkcEQCAJIABBCnRqIA9qKQMAIBCFIRALIAIgDDoA7xsgAiAKOgDuGyACIAU7AewbIAIgCzYC6BsgAiAQNwPgGyACIBcgESAUhCIQhSAXIBFCf4UiFYMgAxs3A6AbIAIgFSAWgyAQIBaFIAMbNwOYGyACQgAgFEIIiCAUQgiGIAMbIBFCCIYgEUIIiCADG4MgBBs3A9gbIAIgGCAQQn+FIhSDIBFCACAEQQVGIgAbhDcDyBsgAiAgIBlCACAAGyAQhEJ/hYM3A9AbIAIgBEEFdCIA/QAEsOxAIBH9EiIm/U4gJSAU/RIiJ/1O/VD9CwO4GyACIAD9AASg7EAgJv1OICcgJP1O/VD9CwOoGyACIAJBmBtqNgKUGyATQgF8IRMgESASUSARIBKFIRJFDQALIAFBGGoiASAHRw0ACwsgAkHwG2okACATC0sBAn8jAEEgayIBJAAgAEEVTwRAIAFBATYCHCABQczwwAA2AhggAUEMaiIAQdaLwAAgAUEYahBhQRUgABDdASECCyABQSBqJAAgAgsyACAAQQIgAUECayABQQJJG0ECdCIBQdz8wQBqKAIANgIEIAAgAUHw/MEAaigCADYCAAv5AwIFfwR+IwBBIGsiAyQAIAMgATYCGEEBIQQCQAJAAkADQCADIAI2AhwgA0EQaiADQRhqEMYCQYCU69wDIQYgAygCFCIBRQ0DIARBAWohByADKAIQIQJCACEIA0AgAi0AAEEwayIFQf8BcUEJSw0EQv////8PIAhCCn4gBa1C/wGDfCIIIAhC/////w9aGyEIIAJBAWohAiABQQFrIgENAAsgCCAJQjx+fCEJIAMoAhwhAgJAIARBA0YEQCACRQ0DIAMoAhgiAS0AACEFDAELIAJFDQIgAygCGCIBLQAAIgVBOkcNACADIAFBAWo2AhggAkEBayECIAchBAwBCwtCACEIQQAhBAJAAkACQCAFQS5HBEAMAQsgAyACQQFrNgIcIAMgAUEBajYCGCADQQhqIANBGGoQxgIgAygCDCIBRQ0FIAMoAggiAi0AAEEwa61C/wGDQuQAfiEKIAFBAUcNAQsMAQsgAi0AAUEwa61C/wGDQgp+IQsgAUEDSQ0AIAItAAJBMGshBCABQQNGDQAgAi0AA0E1a0H/AXFB+wFJrSEICyADKAIcDQIMAQtBACEEQgAhCAsgACAKIAlC6Ad+fCALfCAErUL/AYN8IAh8IghC6AeAIgk3AwAgCCAJQugHfn2nQcCEPWwhBgsgACAGNgIIIANBIGokAAvzAgEHfyMAQdAAayICJAAgAiABNgIUIAIgADYCEAJAAkACQCABQQdNBEBBAiEDIAFFDQMDQCAALQAAQSxGDQIgAEEBaiEAIAFBAWsiAQ0ACwwDCyACQQhqQSwgACABEJoBIAIoAghBAUcNAQtBACEDQQAhAUEAIQADQCACQRhqIAJBEGoQxQICQCACKAIYBEAgAigCKCEEAkAgAigCLEEDaw4CAgADCyAEKAAAQeXsheMGRw0CIAJBOGogAigCMCACKAI0EMACIAIoAjhBAkYNAiADIAItAE4gAi0ATSIEQQFzcSACLQBMQQFzcSIFQQFxIgcgAigCSCIIIAZJIAVBf3MgA3EgAyAHcRtBAXEiBRshAyAGIAggBRshBiAAIARyIQAMAgsgA0EBcUUNAiAAQX9zIAZBE0txIAFyQQFxIQMMAwsgASAELwAAIARBAmotAABBEHRyQeXswQNGciEBDAALAAtBAiEDCyACQdAAaiQAIAML0gICBX8BfCMAQRBrIgUkACABKAIIIQcgASgCDCIIBH9Bf0EBIActAABBLUYbBUEBCyEGIAEoAhAhBAJ/AkAgAS0AFEUEQCABLQAWQQFGBEAgAS0AFUEBcUUNAgsgBUEEaiAHIAgQmwFBASAFKAIIIAUoAgQiBBtBACAFKAIMIAQbIAMREAAhCUEADAILQf////8HIAQgBEH/////B08bIAZsIQRBAQwBCwJAIAJFBEBB/////wcgBCAEQf////8HTxsgBmy3IQkMAQsgBEGA+gFrQYAGTwRAQf////8HIAQgBEH/////B08bIAZst0QAAAAAAABZQKMhCQwBC0H/////B0H//wEgBGsiAyADQQF2ayIDIANB/////wdPGyAGbCEEQQEMAQtBAAshAiAAIAk5AwggACAENgIEIAAgAjYCACAAIAEpAgA3AxAgBUEQaiQAC8MGAgx/AX4jAEEgayIEJAAgBCACNgIcIAQgATYCGAJAIAJFBEBBACECDAELAn8gAS0AACIDQSNHBEAgAwwBCyAEIAJBAWsiAjYCHEEBIQcgBCABQQFqIgE2AhggAkUEQEEAIQIMAgsgAS0AAAshBSADQSNGIQcCQCAFQf8BcUEraw4DAAEAAQsgBCACQQFrNgIcIAQgAUEBajYCGAsgBEEQaiAEQRhqEMYCAn8gBCgCFCIGBEAgBCgCECEDIAYhBQNAQQAgAy0AAEEwayIJQf8BcUEKTw0CGkL/////DyAPQgp+IAmtQv8Bg3wiDyAPQv////8PWhshDyADQQFqIQMgBUEBayIFDQALIA+nIQgLIAZBAEcLIQsCQCAHDQAgBCgCHCIDRQ0AIAQoAhgiBS0AAEEuRw0AIAQgA0EBazYCHEEBIQwgBCAFQQFqNgIYCyAEQQhqIARBGGoQxgICQAJAAkACQAJ/AkAgBCgCDEUgC0F/c3FFBEAgAiAEKAIcIgZrIQ0gAiAGSQ0EIAZFBEBBACECQQAMAwsgBCgCGCEFQQAhA0EAIAZrIQICQANAIAMgBWoiCi0AAEEiRw0BIAIgA0EBaiIDag0AC0EAIQJBAAwDCyAKLQAAIg5BLGsOBAEFBQEFCyAAQQI2AgAMBQsgCkEBaiEJAkAgBiADQX9zaiICRQRAQQAhAwwBCyADIAZrIQZBACEDA0AgAyAKakEBai0AACIFQSFPIAVBIkdxDQEgAyAGaiADQQFqIQNBfkcNAAsgAiEDCyAEIAIgA2s2AhwgBCADIAlqNgIYIAQgBEEYahDGAiAEKAIEIgVFDQEgDkEsRiECIAQoAgAhA0IAIQ8DQCADLQAAQTBrIgZB/wFxQQlLDQJC/////w8gD0IKfiAGrUL/AYN8Ig8gD0L/////D1obIQ8gA0EBaiEDIAVBAWsiBQ0ACyAEKAIcDQMgD6chA0EBCyEFIAAgAjoAFiAAIAw6ABUgACAHOgAUIAAgDTYCDCAAIAE2AgggACADNgIEIAAgBTYCACAAIAhBACALGzYCEAwDCyAAQQI2AgAMAgtBACANIAJBuMHAABCZAQALIABBAjYCAAsgBEEgaiQAC8IBAQF/IwBBQGoiBCQAIARBIGogAiADEMACAkACQAJAIAQoAiAiAkECRg0AIAQtADZBAXFFDQAgBC0ANUEBcQ0AIAQtADRBAXFFDQELIABBgICAgHg2AgAMAQsgBCAE/QACJP0LAgwgBCAELQA3OgAfIARBAToAHiAEQQA7ARwgBCACNgIIIARBIGoiAiAEQQhqIAEoAgAtAABBDBC/AiAEQQ02AjwgBCACNgI4IABBvp/AACAEQThqEGILIARBQGskAAs8AQF/IwBBEGsiBCQAIAQgAzoACyAEIARBC2o2AgwgACABIAJBscHAAEEEIARBDGpBCxDEAiAEQRBqJAAL4wEBB38jAEEQayIDJAACQEEBQQEQzwMiBARAIARBLjoAACADQQE2AgwgAyAENgIIIANBATYCBEEBIQUDQCACQQpJDQIgA0EEakEBQQIgASACQQpuIgJuIgZBMGrAIgRBAE4iBxsiCBBfIAMoAgggAygCDGoiCSAHBH8gBAUgCSAEQb8BcToAASAEQcABcUEGdkFAcgs6AAAgAyAFIAhqIgU2AgwgASACIAZsayIBDQALIAAgAygCDDYCCCAAIAMpAgQ3AgAgA0EQaiQADwtBARBkAAtBpfXBAEEzQYjCwAAQlgEAC60CAQV/IwBBQGoiByQAIAcgAjYCBCAHIAE2AgAgB0EANgIQIAdCgICAgBA3AggDQAJAIAdBFGogBxDFAiAHKAIUIgJFDQAgBygCICELIAcoAhwhCCAHKAIYIQkCfwJAIAQgBygCKEYEQCAHKAIwIQEgBygCLCEKIAcoAiQgAyAEEMcBRQ0BCyAHQYCAgIB4NgI0QYCAgIB4DAELIAdBNGogBSAKIAEgBhEEACAHKAI0CyEBIAdBCGoiCiACIAIgCWoQEiAKIAggBygCOCIIIAFBgICAgHhGIgIbIgkgCSALIAcoAjwgAhtqEBIgAg0BIAEgCEEBQQEQUwwBCwsgB0EIaiAHKAIAIgEgASAHKAIEahASIAAgBygCEDYCCCAAIAcpAgg3AgAgB0FAayQAC8MFARB/IAEoAgQiCyEIIAEoAgAiESEMAkACQAJAA0BBACECAkAgCCIDRQ0AA0AgAiAMai0AAEHbAEYNASADIAJBAWoiAkcNAAsgAyECCyACIANGBEAgAEEANgIADwsgAiAMaiINQQFqIgVBACACIANHGyEMIAMgAmsiCUEBayIIRQ0AIA1BAmohDyANLQABQSVHDQAgCUECayIHRQ0AQQAhBgNAAkACQCAGIA9qIgotAAAiBEHfAEYNACAEQTprQf8BcUH1AUsNACAEQd8BcUHbAGtB/wFxQeYBSQ0BCyAFQQFqIQUgBkEBaiIGIAdHDQEMAgsLIAcgBmshDiAGRQ0AIAotAABBIEsNACAGQQFqIAhGDQAgAiADayAGakECaiEDQQAhBEEAIQIDQAJAIAIgBCAKaiIQLQAAIgdBIkZqIQICQAJAAkACQCAHQdsAaw4DAAIAAQsgAkGAAUsNAyACQQFxDQIMAwsgB0UNAgsgAkGAAUsNAQsgAyAEQQFqIgRqDQEMAgsLIAQgDksNAUEAIQMCQCAERQ0AA0AgAyAKai0AACICQSFPIAJBIkdxDQEgBCADQQFqIgNHDQALIAQhAwsgBCAFaiECIAMgCmohByAEIANrQQFqIQUDQAJAIAVBAUYEQEEAIQUMAQsgBUEBayEFIAItAAAhAyACQQFrIQIgA0EhSQ0BIANBIkYNAQsLIAQgDkYNACAQLQAAQd0ARw0ACyALIAlrIQggCSALSw0BIAkgDiAEQX9zaiICayEDIAIgCUsNAiABIAI2AgQgASAQQQFqNgIAIAAgBTYCHCAAIAc2AhggACAGNgIUIAAgDzYCECAAIAM2AgwgACANNgIIIAAgCDYCBCAAIBE2AgAPC0Go78EAQRNB+MHAABCWAQALQQAgCCALQdjBwAAQmQEAC0EAIAMgCUHowcAAEJkBAAtiAQN/IAEoAgAhAwJAIAEoAgQiBEUNAANAIAIgA2otAABBOmtB/wFxQfYBSQ0BIAQgAkEBaiICRw0ACyAEIQILIAEgBCACazYCBCABIAIgA2o2AgAgACACNgIEIAAgAzYCAAtZAQJ/AkAgAUEESQ0AA0AgACgAAEGj5uDZA0YEQCAAQQRqIQAgAUEHSiABQQRrIQENAQsLIAFBBUkNACAAKAAAQaPiyKkDcyAAQQRqLQAAQTtzckUhAgsgAgvqBQEFfyABIAJqIQdBASEGAkACQAJAA0AgAiAERwRAIAEgBGotAAAiBUEgSQ0CIAVBJkYNAiAFQf0ARg0CIAYgBUEgRiIFcSAEQQFqIQQgBSEGRQ0BDAILCyAGQQFxRQ0BC0EAIQQCQCACRQ0AA0AgASAEai0AAEEgSw0BIAIgBEEBaiIERw0ACyACIQQLIAIgBGsiBUUNASABIARqIQQgA0H/AXEhCANAIAUiA0EBayEFIAQiAkEBaiEEAkACQAJAAkACQAJAAkAgCEEBaw4CAgABCyACLQAAIQEMAgsgAi0AACIBQSZHBEAgAUH9AEcNAkHJwcAAIQJBBiEBDAULIAQgBRDHAkUNAkHPwcAAIQJBBSEBDAQLAkAgA0EFTQRAIAItAAAhASADQQVHDQIgAUH/AXFBJkcNAiAELQAAQSNHDQMMAQsgAi0AACIBQSZHDQFBASEBIAQtAABBI0cNBCACLQACQTFHDQAgAi0AA0EyRw0AIAItAARBNUcNACACLQAFQTtHDQAgA0EGayEFIAJBBmohBEGx8cEAIQIMBAsgAi0AAkEzRw0BIAItAANBOEcNASACLQAEQTtHDQEgAkEFaiIGIANBBWsiAxDHAkUNAUGIssAAIQJBASEBIAMhBSAGIQQMAwsgAUH/AXFBIUkNAQtBASEBDAELQQAhBAJAA0AgAiAEai0AAEEgSw0BIAMgBEEBaiIERw0ACyADIQQLIAMgBGsiBUUNA0EAIQECQAJAIAQEQEEAIQMDQCABIAIgA2otAAAiBkENRiAGQQpGcmohASAEIANBAWoiA0cNAAsgBEEBRw0BC0EAIQYMAQsgBEEBaiEHQQAhBiACIQMDQCAGIAMvAABBjRRGaiEGIANBAWohAyAHQQFrIgdBAksNAAsLIAIgBGohBEHUwcAAQdivwAAgASAGa0EBSyIBGyECQQJBASABGyEBCyAAIAIgASACahASIAUNAAsMAQsgACABIAcQEgsL3QQBCH8jAEEwayIEJAAgBCADNgIIIAQgAjYCBCAEQSBqIARBBGoQJQJAAkACQAJAAkACfyAEKAIgIgYEQCAEKAIkIgUgBCgCLEUNARoCQCADRQRAQQEhBwwBC0EBIAMQzwMiB0UNBwsgBEEANgIUIAQgBzYCECAEIAM2AgwCQAJAIAMgBUkEQCAEQQxqQQAgBRAUIAQoAgwhCSAEKAIQIQcgBCgCFCEIDAELIAMhCSAFRQ0BCyAFRQ0AIAcgCGogBiAF/AoAAAsgBCAFIAhqIgU2AhQgCSAFa0ECTQRAIARBDGogBUEDEBQgBCgCFCEFIAQoAhAhBwsgBSAHaiIGQfrvwQAtAAAiCToAAiAGQfjvwQAvAAAiCDsAACAEIAVBA2oiBTYCFCAEIAQpAgQ3AhgDQCAEQSBqIARBGGoQJSAEKAIgIgpFDQMgBCgCLAJAAkAgBCgCJCIGIAQoAgwgBWtLBEAgBEEMaiAFIAYQFCAEKAIQIQcgBCgCFCEFDAELIAZFDQELIAZFDQAgBSAHaiAKIAb8CgAACyAEIAUgBmoiBTYCFEUNACAEKAIMIAVrQQJNBEAgBEEMaiAFQQMQFCAEKAIUIQUgBCgCECEHCyAFIAdqIgYgCToAAiAGIAg7AAAgBCAFQQNqIgU2AhQMAAsAC0EBIQZBAAshBUGAgICAeCEIDAELIAFB/wFxRSAEKAIMIghBgICAgHhHcQ0BIAchBgsgACAFNgIIIAAgBjYCBCAAIAg2AgAMAQsgACACIAMQygIgCCAHQQFBARBTCyAEQTBqJAAPC0EBEGQAC9QCAQd/IwBBEGsiAyQAIANBADYCDCADQoCAgIAQNwIEIANBBGogAhBfIAIEQANAAkACfwJAAkAgAS0AACIFQYABayIEQSBPBEAgAygCDCEIDAELIAMoAgwhCCAEQQF0LwG8wkAiBEGAsL9/c0GAkLx/SQ0BIAQhBQtBASEGIAVBgAFJBEBBASEHDAMLQQJBAyAFQYAQSRsMAQtBAgshB0EAIQYLIANBBGogBxBfIAMoAgggAygCDGohBAJAIAZFBEAgBUEGdiEGIAVBP3FBgH9yIQkgBUGAEEkEQCAEIAk6AAEgBCAGQcABcjoAAAwCCyAEIAk6AAIgBCAGQT9xQYABcjoAASAEIAVBDHZB4AFyOgAADAELIAQgBToAAAsgAyAHIAhqNgIMIAFBAWohASACQQFrIgINAAsLIAAgAygCDDYCCCAAIAMpAgQ3AgAgA0EQaiQAC98EAgZ/A34jAEGwAWsiASQAQQEhAgJAAn8CQCAAAn8CQCAAKALAAUGAgICAeEcEQCAAKALEASIDIAAoAsgBIgQQiAMiAkH/AXFBBEYNAQsCQCAAQaABaiIDKAIAQYCAgIB4RwRAIAMQ2AINAQsgAUEMakHsp8AAQTT8CgAAIAJB/wFxQQNGIQNC/Kzf8Zaj5+tFIQdCgYGAgICAgICBfyEJQf//AyECQQAMBAsgAUGcAWogACgCpAEiBCAAKAKoASIFEJsBIAFBQGtBASABKAKgASABKAKcASIDG0EAIAEoAqQBIAMbIAJBABD9ASABKAJAIQIgAS0AlwEiA0ECRw0CIAIgBCAFIAAoArQBIAAoArgBENQCDAELIAFBQGsiAiADIAQQsQMgAUECNgKsASABIAI2AqgBIAFBnAFqIgJBvp7AACABQagBahBiIAEoAkAgASgCREEBQQEQU0EUIAIQ3QEgAyAEIAAoAtQBIAAoAtgBENQCCxDPAgwCCyABQQxqIAFBQGtBBHJBNPwKAAAgAS0AlgEhBiABLwGUASEFIAEpA4gBIQcgASkDgAEhCCABKQN4IQkgASgCkAELIQQgACACNgIQIABBFGogAUEMakE0/AoAACAAIAM6AGcgACAGOgBmIAAgBTsBZCAAIAQ2AmAgACAHNwNYIAAgCDcDUCAAIAk3A0gLIABBBzoAogIgAEGoAmogAEEQakHYAPwKAAAgAEEANgKIAyAAAn9BBSAALQCYAQ0AGkEBIAAtAJkBQQFHDQAaQQVBBCAAKAL0ARsLOgCgBCABQbABaiQAC+gCAQJ/IABBADYCiAEgAEEANgJ8IAAoApQBIQEgAEEANgKUASABBEAgACgCkAEhAgNAIAIoAgAQjQEgAkEEaiECIAFBAWsiAQ0ACwsgAEEQakHop8AAQdgA/AoAACAAQQA2AoACIABBADYC9AEgAEEAOgCYASAAQQA2AugBIABCADcD4AEgACgCoAEiAUGAgICAeEcEQCABIAAoAqQBQQFBARBTCyAAQYCAgIB4NgKgASAAKALAASIBQYCAgIB4RwRAIAEgACgCxAFBAUEBEFMLIABBgICAgHg2AsABIABBlANqEJABIABBADoAtAQgAEKAgICAEDcDgAQgAEIANwP4AyAAQQI6APQDIABBAjoAzAMgAEEANgKkAyAAQoCAgIDAADcCnAMgAEEANgKUAyAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDoAQgAP0MAAAAAAAAAAAAAAAAAAAAAP0LA4gEIABCADcAlQQLTgACQCAAKAKoBARAIAAtAJkBQQFxRQ0BCyAAIAEQzwIPCyAAQRBqIAEgAhDeAiAAQYMCOwGgBCAAIAAoAqgENgKkBCAAQYAEaiACEOACC8sCAQJ/IwBBMGsiASQAIAAoAgAtAAAhAiABIAAoAgRBMPwKAAAgACgCCCgCACEAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAIAJBAWsODAEAAgMEBQYHCAkJCgALQZejwABBDiABQQFBABDWAgwKC0GGo8AAQREgAUEBQQAQ1gIMCQtBAUEAIAFBpaPAAEHCABDWAgwIC0GXo8AAQQ4gAUHno8AAQRwQ1gIMBwtBg6TAAEEKIAFBjaTAAEEZENYCDAYLQaakwABBMiABQdikwABBBxDWAgwFC0HfpMAAQSkgARDTAgwEC0GIpcAAQTsgAEHDpcAAQQQgARDVAgwDC0HHpcAAQRtBgIAQQcOlwABBBCABENUCDAILQeKlwABBGyAAQcOlwABBBCABENUCDAELQf2lwABBEyABQZCmwABBHxDWAgsgAUEwaiQAC2cBAX8CQCAALQCYAUUEQCAAKAKUASICIAAoAowBRgRAIABBjAFqEFALIABBAToAmAEgACACQQFqNgKUASAAKAKQASACQQJ0aiABNgIADAELIAEQjQELIAAtAKAEBEAgAEEFOgCgBAsLTAEDfwNAIAEiAgRAIAJBAWshASAALQAAIgNBMGsgAEEBaiEAIANBK0YNAUH/AXFBCkkNASADQd8BcUHBAGtB/wFxQRpJDQELCyACRQtjAQJ/IwBBEGsiBCQAQQEhBSAEQQhqIAEgAigCACACKAIEIANBARCYAgJAIAQvAQhBAXEEQCAAIAQvAQo7AQJBACEFDAELIAAgASACIAMQ0gI2AgQLIAAgBTsBACAEQRBqJAALTQECfyABKAIAIgMgASgCBCIEEPgCRQRAIAAgAyAEIAMgBCACEIYCIAMgBCABKAIkIAEoAigQ1AIPC0HhosAAQQ0gAUHuosAAQRgQ1gILIgBBEyAAIAEQ3gEgAigCACACKAIEIAIoAiQgAigCKBDUAguqAQECfyMAQSBrIgUkACAFIAQ2AgwgBSADNgIIIAVBATYCHCAFQQE2AhQgBSAFQQxqNgIYIAUgBUEIajYCECAAQb6JwAAgBUEQaiIGEN8BIQAgBiABIAIQsQMgACgCGCIBQYCAgIB4RwRAIAEgAEEcaigCAEEBQQEQUwsgAEEYaiIBIAUoAhg2AgggASAFKQIQNwIAIAAgBDYCKCAAIAM2AiQgBUEgaiQAIAALjwEBAX8jAEEwayIGJAAgBiABNgIEIAYgADYCACAGQRRqIgAgAiADIAQQsAMgBkECNgIsIAZBAzYCJCAGIAA2AiggBiAGNgIgIAZBCGoiAEH/i8AAIAZBIGoQYiAGKAIUIAYoAhhBAUEBEFNBFSAAEN0BIAUoAgAgBSgCBCAFKAIkIAUoAigQ1AIgBkEwaiQAC7ABAQF/IwBBQGoiBSQAIAUgATYCBCAFIAA2AgAgBSAENgIMIAUgAzYCCCAFQRxqIgAgAigCACACKAIEELEDIAVBAzYCPCAFQQI2AjQgBUEDNgIsIAUgBUEIajYCOCAFIAA2AjAgBSAFNgIoIAVBEGpBqIbAACAFQShqEGIgBSgCHCAFKAIgQQFBARBTIAUoAhQiACAFKAIYIAIQ0wIgBSgCECAAQQFBARBTIAVBQGskAAv6AQEGfyMAQRBrIgUkACADQQJPBEAgAi0AACACIANqQQFrLQAAQRB0IANBGHRyIAIgA0EBdmotAABBCHRyciEGCwJAIAEpA0AgBkGx893xeWxBGnatiEIBg1ANACABKAJgIgRFDQAgBEEDdCEIIAEoAlwhBCABKAJUIQkgASgCUCEBAkADQAJAIAQoAgAgBkcNACAFQQhqIAEgCSAEQQRqKAIAENoCIAUoAgwgA0cNACAFKAIIIAIgAxDHAUUNAgsgBEEIaiEEIAhBCGsiCA0ACwwBC0EBIQcgAyAEKAIEakEBaiEECyAAIAQ2AgQgACAHNgIAIAVBEGokAAs3AQJ/AkAgACgCAEGAgICAeEYNACAAKAIIIgJFDQAgACgCBCACQcCowABBBRCyA0EBcyEBCyABC+sEAgR/AX4jAEFAaiIFJAAgBUEQaiAAIAEgAhDXAgJAIAUoAhBBAUYEQCAFQQhqIAAoAlAiByAAKAJUIgEgBSgCFCICENoCIAEgAk8EQCAFKAIMIgggAmoiBiABTQRAIAUgAzYCMCAFIAI2AiwgBSAHNgIoIAUgASAGazYCPCAFIAYgB2o2AjggBSAENgI0IAVBHGogBUEoakEDEFogACgCTCAHQQFBARBTIABBzABqIgEgBSgCJDYCCCABIAUpAhw3AgAgBCAIayEBIAAoAmBBA3QhAiAAKAJcQQRqIQADQCACRQ0EIAYgACgCACIDSQRAIAAgASADajYCAAsgAkEIayECIABBCGohAAwACwALIAYgASABQdSnwAAQmQEAC0EAIAIgAUHEp8AAEJkBAAsgAkECTwRAIAEtAAAgASACakEBay0AAEEQdCACQRh0ciABIAJBAXZqLQAAQQh0cnIhBgsgACgCVCEIIAAoAmAiByAAKAJYRgRAIABB2ABqEE0LIAAgB0EBajYCYCAAKAJcIAdBA3RqIgcgCDYCBCAHIAY2AgAgACAAKQNAQgEgAkECTwR+IAEtAAAgASACakEBay0AAEEQdCACQRh0ciABIAJBAXZqLQAAQQh0cnJBsfPd8XlsQRp2rQVCAAuGhDcDQCAAQcwAaiIGIAEgASACahASIAAoAlQiASAAKAJMRgRAIAYQEwsgACABQQFqNgJUIAAoAlAgAWpBADoAACAGIAMgAyAEahASIAAoAlQiASAAKAJMRgRAIAYQEwsgACABQQFqNgJUIAAoAlAgAWpBADoAAAsgBUFAayQAC2ABAX8gAiADTwRAIAEgA2ohBEEAIQECQCACIANrIgJFDQADQCABIARqLQAARQ0BIAIgAUEBaiIBRw0ACyACIQELIAAgATYCBCAAIAQ2AgAPCyADIAIgAkHIqMAAEJkBAAubAQEDfyMAQfACayIBJAACfyAAKAKAASICRQRAIAFBAjoA9wEgAUH4AWoMAQsgACACQQFrIgI2AoABIAFBgAFqIgMgACgCfCACQfgAbGpB+AD8CgAAIAFB+AFqIAMgAS0A9wFBAkYbCyECIAFB+AFqIABB+AD8CgAAIAFBCGoiAyACQfgA/AoAACAAIANB+AD8CgAAIAFB8AJqJAALgwsDC34LfwJ7IwBBEGsiFiQAIAE1AAIhBCABQQZqMwAAIQcgAS0AASERIABBIGohEgJAAkACQAJAAkAgAS0AACIPQeEAayIYQf8BcUEISQ0AQQEhEAJAAkACQAJAAkACQCAPQcsAaw4IBQEBBgEBBAMACyAPQcIARg0BCyAWQQhqIBJBARDkASACQQNHDQggFi8BCEEBcUUNCCABLwAAQc/aAHMgAUECai0AAEHPAHNyDQggEiAWLwEKIg8Q5gFFDQggACkDYCEJDAULQQIhEAwDC0EDIRAMAgtBBCEQDAELQQUhEEEBIRcLIA+tIBGtQv8Bg0IIhoQgB0IwhiAEQhCGhIQiBCACIAQgAkEDdEE4aq2IQv8Bg0IrUWsiAUE4bK2GIgRCOIinQTFrIhQgBEIwiKciFUHhAGsiGXJB/wFxQQdLDQMgASABQQNLIARCgICAgIDgP4NCgICAgICAHlFxIgFrIQICQCAYQf8BcUEHTQRAIAEgDyAVQf8BcUZGDQUgAiABQQJyRw0FQoGChIiQoMCAASAYrYYhBAwBC0J/IQQCQCACQQNrDgIBAAULAkAgEUHhAGsiAUH/AXFBCE8EQCARQTFrIgFB/wFxQQhJDQFCACEEDAILQoGChIiQoMCAASABrYYhBAwBC0L/ASABQQN0rUL4AYOGIQQLIBIgECAEIBRBA3RBOHEgGXIiARDnASIEe0IBUg0DIAR6pyEPIBhB/wFxQQhPBEBCASABrUL/AYMiB4YhBCAALQB2IREgACkDYCEJDAILQgEgAa1C/wGDIgeGIgRC/wFCgICAgICAgIB/IAAtAHYiERuDQgBSDQMgACkDYCIJIASDUA0BIA9BP3EgAUH/AHFBBnRyQYDAAXIhDwsgAC8BdCETIAApA1ghBiASIA8QoQNB/wFxIQIMAQsgACkDMCIMQgEgD60iDYYiC4MhCEEGIQIgEiARQQFzQQFxIhRBA3RqKQMAIASDQgBSBEBBBUEGIAApA0giBiAAKQNAIgWDIgogACkDUCIOhCAHiEIChkIEgyAFIAaFIAeIQgGGQgKDhCIFIAApAzggBiAKhYQgDoQgB4hCAYOEIganIAZCBlobIAVCBlEbIQILIAFB/wFxIRIgD0E/cSEPIAAvAXQhEyAAKQNYIQYgACAUOgB2IAAgACgCcEEBaiIBQX8gARs2AnAgAAJ/IAhCAFIEQCAQQQp0IRRBACEVQQAMAQsgEEEKdCIUIRVB//8DIBNBAWoiASABQf//A08bQQAgAkEGRhsLOwF0IAAgACkDaCAVQQBBgAQgEUEBcSIBGyIRaiAPQQN0aikDsL5BhSASQQN0IhUgESAUamopA7C+QYUiCDcDaCACQQZHBEAgACACQQp0QYAEQQAgARtyIBVqKQOwvkEgCIU3A2gLIBJBBnQgD3IhDyAAIAApAyAiBSAEQn+FIgqDIAUgBCALhCIIhSABGzcDICAAIAApAygiBSAIhSAFIAqDIAEbNwMoIAAgCEJ/hSIFIAApA1CDIARCACAXG4Q3A1AgACALQgiIQoACIA2GIAEbQoACIAeGIARCCIggARuDQgAgGEH/AXFBCEkbNwNgIAAgAEE4aiAM/RL9VwMAASAF/RIiGv1OIBBBBXQiEP0ABKDsQCAE/RIiG/1O/VD9CwMwIAAgAP0AA0AgGv1OIBD9AASw7EAgG/1O/VD9CwNAIAAgBkKAgICAgICAgH9C/wEgARtCACAXGyAIhEJ/hYM3A1gLIAAgAjoAGiAAIBM7ARggACAJNwMQIAAgBjcDCCAAIA87AQAgAygCCCIAIAMoAgBGBEAgAxBMC0EBIRMgAyAAQQFqNgIIIAMoAgQgAEEBdGogDzsBAAsgFkEQaiQAIBMLkgEBAX8CQCACRQ0AIAAtAIkBQQFxDQAgAC0AiAFBAXENACAAQeQAaiIDIAEgASACahASIAAoAmwiASAAKAJkRgRAIAMQEwsgACABQQFqNgJsIAAoAmggAWpBADoAACAAKAJ4IgEgACgCcEYEQCAAQfAAahBMCyAAIAFBAWo2AnggACgCdCABQQF0akGCgAI7AQALC5IBAQJ/IABB/ABqIQMgACgChAEiBEGACE8EQCAEQYAIRgRAQZWrwABBIUGACEG2q8AAQQUgAhDVAiECIAMoAgBBgAhGBEAgAxBQCyAAQYEINgKEASAAKAKAASACNgKAIAsgARCNAQ8LIAMoAgAgBEYEQCADEFALIAAgBEEBajYChAEgACgCgAEgBEECdGogATYCAAs/AQF/IAAoAngiAiAAKAJwRgRAIABB8ABqEEwLIAAgAkEBajYCeCAAKAJ0IAJBAXRqIAFB/wFxQYCCAnI7AQALngEBBH8gASgCACEDAkACQCABKAIEIgRFDQAgAy0AAEEhayICQR5LDQBBASACdEGBgoCABHFFDQAgAS0AEEECRw0BCyAAKAIIIgFFDQAgACgCBCICIAFqQQFrIgVFDQAgBS0AAEEoRg0AIAAoAgAgAUYEQCAAEBMgACgCBCECCyAAIAFBAWo2AgggASACakEgOgAACyAAIAMgAyAEahASC7sJARV/IwBBIGsiBiQAIAIEQCAAQbQFaiEXIABBlAVqIREgAEGIBWohEgNAIAEiBUGAgAQgAiACQYCABE8bIhNqIQECQCAALQCgBUEBRgRAIBMhCAwBCyASIAUgARASAkAgAC0AoAUiBQRAIAAoApAFIQggACgCjAUhDgwBCyAAKAKQBSIIQQJJBEBBASEFQQAhCAwCCyAAKAKMBSIOLQABIQcCQAJAAkAgDi0AACIMBEAgDEH/AUYEQEEBQQIgB0ECakH9AXEbIQUMBAsgBw0BQQIhBQwDCyAHDQFBASEFDAILQQEhBSAMQf4BRw0BIAdB/wFHDQELQQMhBQsgACAFOgCgBQsgAEIBNwKMBSAAKAKIBSEUIABBADYCiAUCQAJAAkACQCAFQQJrDgMBAQIACyAAKAKUBSAAKAKYBUEBQQEQUyAAIAg2ApwFIAAgDjYCmAUgACAUNgKUBSAOIQUMAwsgBkEUaiAIQQF2IgpBAEECQQIQWCAGKAIYIRUgBigCFEEBRwRAIAYoAhwhDyAIQQJPBEBBBkEHIAVBAkYbIQcgDiEFIA8hCyAKIQkDQCALIAUvAAAgBxEGADsBACAFQQJqIQUgC0ECaiELIAlBAWsiCQ0ACyAKIA8gCkEBdGpBAmsvAQBBgPgDcUGAsANGayEKCyAIIApBAXQiB08EQCASIAcgDmogCCAOahASQQAhDCAGQQA2AhwgBkKAgICAEDcCFCAGQRRqIApBAXEgCkEBdmoQXyAHIA9qIRYgDyEHA0ACQAJAAkACQCAMQQFxBEAgGCELDAELIAcgFkYNASAHLwEAIQsgB0ECaiEHCwJ/AkAgC0GA8ANxQYCwA0YEQEH9/wMhBUEAIQkCQCALQf//A3FB/7cDSw0AIAcgFkYNACAHQQJqIQwgBy8BACIKQYBAa0H//wNxQYD4A0kEQCAMIQcgCiEYQQEhCQwBCyAKQf8HcSALQf8HcUEKdHJBgIAEaiEFIAwhBwsgBigCHCEKDAELIAYoAhwhCiALQf//A3EiBUGAAUkEQEEAIQxBASEIQQEMAgtBAiEIQQAhDEEAIgkgC0H//wNxQYAQSQ0BGgsgCSEMQQNBBCAFQYCABEkbIQhBAAsgBkEUaiAIEF8gBigCGCAGKAIcaiENDQEgBUE/cUGAf3IhECAFQQZ2IQkgBUGAEEkEQCANIBA6AAEgDSAJQcABcjoAAAwDCyAFQQx2IQsgCUE/cUGAf3IhCSAFQf//A00EQCANIBA6AAIgDSAJOgABIA0gC0HgAXI6AAAMAwsgDSAQOgADIA0gCToAAiANIAtBP3FBgH9yOgABIA0gBUESdkFwcjoAAAwCCyAGIAYoAhw2AhAgBiAGKQIUNwMIIBUgD0ECQQIQUwwGCyANIAU6AAALIAYgCCAKajYCHAwACwALIAcgCCAIQazCwAAQmQEACyAGKAIcIRkgFRBkAAsgBkEIaiAOIAgQygILIAAoApQFIAAoApgFQQFBARBTIBEgBigCEDYCCCARIAYpAwg3AgAgACgCnAUhCCAAKAKYBSEFIBQgDkEBQQEQUwsgFyAFIAUgCGoQEiAAIAMgBBDkAiACIBNrIgINAAsLIAZBIGokAAuGAQEDfyAAKAKQBSEDIABBtAVqIgQCfyAALQCgBQRAIAMEQEEDIQNB+O/BAAwCC0EAIQMLIAAoAowFCyIFIAMgBWoQEiAEQQEQXyAAKAK8BSIDIAAoArgFakEKOgAAIABBAToA7AUgACADQQFqNgK8BSAAQQA2AuQFIAAgASACEOQCIAAQkQELrgcBB38jAEHgB2siAiQAIAEtABEhBiABKAIAIQMgAS0AECEEIAJBCWpB6KfAAEHYAPwKAAAgAkEAOgC8ByAC/QwAAAAAAAAAAAAAAAAAAAAA/QsCrAcgAkEAOgDYByACQoCIgICAgMAANwOoAyACQoCAgIiAgAE3A6ADIAJBsANqIgdB6KfAAEHYAPwKAAAgAkGAgICAeDYC4AQgAkGAgICAeDYCwAQgAkEAOwG4BCACQgQ3A7AEIAJCADcDqAQgAkKAgICAIDcDoAQgAkIBNwOYBCACQgA3A5AEIAJCgICAgBA3A4gEIAL9DAAAAAAAAAAAAAAAAAAAAAD9CwOABSACQQc6AMIFIAJBADYCoAUgAkKAgICAwAA3A5gFIAJCATcDkAUgAkHDBWogAkEEaiIFQd0A/AoAACACQQA6ANQHIAJBADYCqAcgAkKAgICAEDcDoAcgAkIANwOYByACQQI6AJQHIAJBAjoA7AYgAkEANgLEBiACQoCAgIDAADcCvAYgAkEANgKoBiACQoCAgICAATcDoAYgAkIANwOwBiAC/QwAAAAAAAAAAAAAAAAAAAAA/QsDwAcgAkG4AmogAkHABGpB6AD8CgAAIAJBqAFqIgggAkGoBWpBiAH8CgAAIAUgAkG0BmpBpAH8CgAAIAcQjwEgAEIENwLEBSAAQgA3ArwFIABCgICAgBA3ArQFIABBADYCrAUgAEEANgKkBSAAIAQ6AKAFIABCATcDmAUgAEIANwOQBSAAQoCAgIAQNwOIBSAAQcCzwAD9AAIA/QsCzAUgACAEOgDtBSAAQQA6AOwFIABBgICAgAQgAyADQYCAgIAETxsiAzYC6AUgAEEANgLkBSAAQQA6ANwFIABCgICAgBA3AwAgAEIANwMIIABCATcDECAAQoCAgIDAADcDGCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDMCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDICAAIAM2AkAgACADNgJIIABBAToARCAAIAEpAgQ3AkwgACABKAIMNgJUIABB2ABqQeinwABB2AD8CgAAIAAgBjoA4QEgAEEAOgDgASAAQgQ3A9gBIABCADcD0AEgAEKAgICAIDcDyAEgAEIBNwPAASAAQgA3A7gBIABCgICAgBA3A7ABIABB4gFqIAJBsgJqQe4A/AoAACAAQdACaiAIQYgB/AoAACAAQQA2AtgDIABB3ANqIAVBpAH8CgAAIABBADoAgAUgAkHgB2okAAvrQgIifwJ+IwBB0AFrIgMkACADIAI2AmQgAyABNgJgIAMgADYCWCADIABByABqNgJcAkACQCAAKAK8BSIcIAAoAuQFSQ0AIABBpAVqIRIgAEEANgK8BSAAKAK4BSEeIAAoArQFISIgAEKAgICAEDcCtAUgAEHABWohGyAAQcwFaiEgIB4hCiAcIQECQAJAA0ACQCAALQDcBQ0AIAAoAsgFDQAgA0HQAGogCiABICAgAygCWCADKAJcEPECIAMoAlQhASADKAJQIQoLIAMgA0HYAGo2AmggAUUEQEEAIQIMAwsCQCABQQFGBEBBASECIAotAAAiBEENRg0EIARB7wFHDQEMBAsgAUEDTw0AIAovAABB7/cCRw0AQQIhAgwDCwJAAkACQAJAAkACQAJAAn8CQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAAtANwFQQFrDgICAQALIAotAAAiBUEhSQ0IIAAoAswFIg0gACgC1AUiBGtBAWohCCAFQTpNBEAgBUElaw4GBBAQDAsHEAsCQCAFQd8ATQRAIAAtANgFIQ4gACgC0AUhESAFQTtrDgQOEREGAQsgBUH7AGsOAw4QCAYLIAVB2wBHDQ8gAC0A7AUgASAAKALoBUEBaiICS3IhEAJAAkAgAkUNACAKQQFqIQYCQCACIAEgASACSxsiDEEJSQ0AIAxBAWshCyAKQQNqIQQgDEELayEPIAxBCWshB0EAIQUDQELAgYOGjJiw4EAgBSAGaikAACIlQt++/fr169ev3wCDIiZ9ICZCpcqUqdKkyZIlfIQgJYRCgIGChIiQoMCAf4N6IiVCwABaBEAgCyAFQQhqIgVJDQIgBEEIaiEEIA9BCGshDyAHQQhJIQkgB0EIayEHIAlFDQEMAgsLIAsgJadBA3YiCSAFciICSQ0AIAsgAmsiB0ECSQ0AIAIgBmoiCy0AAEEgRw0AIAstAAFBIkcNACAHQQJrIgdBCEkNACALQQJqIQsgBCAJaiETIA8gCWshD0EAIQQDQEKfv/78+fPnz59/IAQgE2opAAAiJkL//v379+/fv/8AgyIlfSAlQoGChIiQoMCAAXyEICVCpMiQocKEiZIkfELcufPmzZu37lwgJX2DhCAlQt68+fLly5ev3gB8QqLFipWq1KjRon8gJX2DhCAmhEKAgYKEiJCgwIB/g3oiJULAAFoEQCAHIARBCGoiBEkNAiAPQQhJIQkgD0EIayEPIAlFDQEMAgsLIAcgJadBA3YgBHIiBEkNACAHIARrIgdBAkkNACAEIAtqIgktAABBIkcNACAJLQABQd0ARw0AIAVB/wFLDQAgAg0CC0EAIQJBACEFA0ACQAJAAn8CQAJAAkACQAJAAkACQCACIApqLQAAIgRB2wBrDgMBCQMACwJAIARBCmsOBAIJCQIACyAEQSJHDQggA0FAayAKIAwgAiAQQQFxEPACIAMoAkQhAiADKAJADAYLIAVBAWohBQwHC0GABCAMIAxBgARPGyIJQQFrIgtFDQNBASEFIAYhByALIQQDQCAFIApqIg0tAABBIE0EQCAHQQFqIQcgBEEBayEEIAkgBUEBaiIFRw0BDAULCyAFIAlrIQggCyAFQQFrIgVrIAUgBmohDkEAIQUDQAJAIAUgDWotAAAiBkEhSQ0AIAZBIkYNACAGQd0ARg0AIAggBUEBaiIFag0BDAULCyAFIAdqIQYgBCAFayEEIAVrIQcgBSAOaiELQQAhBQNAIAUgBmotAABBIEsNAiAFQQFqIgUgBEcNAAsMAwsgBUEBRg0BIAVBAWshBQwFCyAFIAtqLQAAQSJHDQMgA0HIAGogCiAMIAkgB2sgBWogEEEBcRDwAiADKAJMIQIgAygCSAwCCyACQQFqIQIMAgsgDEH/A0sgEHJBAXELQQFxRQ0DCyAbIANB6ABqQfCzwAAQhwMCQAJAAkACQAJAIAEgAk8EQCADQewAaiIEIAAtAO0FIAogAhDJAiADQbgBaiAEEEkgAygCvAEhDCADKALAASIGBEAgDCEFIAYhBwNAIAUtAABFBEAgBUEgOgAACyAFQQFqIQUgB0EBayIHDQALCyAAKALMBSITIAJqIQkgEyAAKALUBWtBAWohFiAAKALQBSEXIAAtANgFIQ8DQCAGIgdFDQIgBkEBayIGIAxqLQAAIgRBIUkNAAsgA0E4aiAMQQFqIg4gB0ECayIRIAYgBEHdAEYgBkEAR3EiGRsQgAMgAygCPCEFIAMoAjghDSAZRQ0CQQAhBkEAIQQgBQRAIAVBAWshECANQQFqQQAgDS0AAEEvRhshBAsgBCANIAQbIQgCQCAQIAUgBBsiBEUNAANAIAYgCGotAABB3wFxQdsAa0H/AXFB5gFJDQEgBCAGQQFqIgZHDQALIAQhBgsCQAJAAkAgBCAGayILBEAgBiAIaiEQQQAhBAJAA0AgBCAQai0AACIUQSFPBEAgFEHfAXFB2wBrQf8BcUHmAUkNAgsgCyAEQQFqIgRHDQALIAshBAsgCCAGQYC5wABBFhCyAw0BIAggBkGWucAAQRUQsgNFDQMgBCALRw0CDAMLIAggBkGAucAAQRYQsgMNByAIIAZBlrnAAEEVELIDRQ0CDAcLIAQgC0YNAQsgBCAQai0AAEE9Rg0FCyARQQFHDQIgDi0AACIEQcQARyAEQSNHcQ0CIAMgDzoAmAEgAyAWNgKUASADIBc2ApABIAMgCTYCjAEgAyATNgKIASADQYWSAzsBfCADQgE3AnQgAyAHNgJwIAMgDDYCbCADKAJoIANB7ABqECkMAwtBACACIAFB0LPAABCZAQALQQFBAEEAQfixwAAQmQEAC0EAIQtBACEGAkAgBUUNAANAIAYgDWotAAAQ/wJFDQEgBSAGQQFqIgZHDQALIAUhBgsgA0EwaiAGIA1qIAUgBmsiFBCAAyADQcQBaiADKAIwIhogAygCNCIREJsBAkAgAygCxAENACADKALMASEFIAMoAsgBIQQgA0HsAGpBqLHAAEEs/AoAACADIAQgBWoiFTYCpAEgAyAFNgKcASADIAQ2ApgBIAUEQEEAIQUDQCADIARBAWoiCzYCoAECQCAELQAAIhDAQQBODQAgAyAEQQJqIgs2AqABIAQtAAFBP3EhDiAQQR9xIQggEEHfAU0EQCAIQQZ0IA5yIRAMAQsgAyAEQQNqIgs2AqABIAQtAAJBP3EgDkEGdHIhDiAQQfABSQRAIA4gCEEMdHIhEAwBCyADIARBBGoiCzYCoAEgCEESdEGAgPAAcSAELQADQT9xIA5BBnRyciEQCyADIAsgBGsgBWoiBTYCqAFBACEEAkADQCAEQSxGDQEgA0HsAGogBGogBEEEaiEEKAIAIBBHDQALQQEhCwwDCyAVIAsiBEcNAAsLQQAhCwsgBkEBayEFQQAhBAJ/QQAgEUUNABpBACAaLQAAQSZHDQAaIBogERDsAgshECAFQf8BSQJAIAZFDQAgBSANai0AAEE6Rw0AIA1BACANIAVB2bTAAEHuABCyAxshBAsgGXEhDiAFIAYgBBshFSAEIA0gBBshH0EAISECQCALIBByDQAgEUUNACARIBRPDQACQCAfIBVB2bTAAEHuABCyAw0AIBVFDQEgHy0AAEHBAGtB/wFxQRlLDQEgFUEBayEEIB9BAWohCANAIARFDQEgBEEBayEEIAgtAAAgCEEBaiEIQd8BcUHBAGtB/wFxQRpJDQALDAELQQEhIQsCQCAORQ0AIANB7ABqIBogERCbAQJAIAMoAmwNACADKAJ0IhhFDQACfyADKAJwIgQsAAAiBUEATgRAIAVB/wFxIRQgBEEBagwBCyAELQABQT9xIQ4gBUEfcSEIIAVBX00EQCAIQQZ0IA5yIRQgBEECagwBCyAELQACQT9xIA5BBnRyIQ4gBUFwSQRAIA4gCEEMdHIhFCAEQQNqDAELIAhBEnRBgIDwAHEgBC0AA0E/cSAOQQZ0cnIiFEGAgMQARg0BIARBBGoLIQ4gDiAEIBhqIgRGDQAgBEEBayIFLAAAIghBAEgEQCAIQT9xAn8gBEECayIFLQAAIhjAIh1BQE4EQCAYQR9xDAELIB1BP3ECfyAEQQNrIgUtAAAiGMAiCEG/f0oEQCAYQQ9xDAELIAhBP3EgBEEEayIFLQAAQQdxQQZ0cgtBBnRyC0EGdHIiCEGAgMQARg0BCyADIAg2AnAgAyAUNgJsIAUgDmshCEEAIQQCfwJAA0AgBEEEaiEFIANB7ABqIARqKAIAIRhBVCEEAkADQCAERQ0BIARB1LHAAGogBEEEaiEEKAIAIBhHDQALIAUiBEEIRw0BDAILC0EAIQQDQCAEQQRqIANB7ABqIARqKAIAIRhBYCEEA0BBACAERQ0DGiAEQfSxwABqIARBBGohBCgCACAYRw0ACyIEQQhHDQALC0EBCyAUQasBRgRAIANBKGogDiAIEIADIAMoAighDiADKAIsIQgLRQ0AIANBxAFqIA4gCBCBAyADKALEASIFQYCAgIB4Rg0AIAMoAsgBIQQgAygCzAEhByADIA86AJgBIAMgFjYClAEgAyAXNgKQASADIAk2AowBIAMgEzYCiAFBACEPIANBADoAfCADIAc2AnggAyAENgJ0IAMgBjYCcCADIA02AmwgAygCaCADQewAahApIAUgBEEBQQEQUwwECyAhRQ0AIANBxAFqIBogERCBAyADKALEASIFQYCAgIB4Rg0AIAMoAsgBIQQgAygCzAEhBiADIA86AJgBIAMgFjYClAEgAyAXNgKQASADIAk2AowBIAMgEzYCiAEgA0EBOgB8IAMgBjYCeCADIAQ2AnQgAyAVNgJwIAMgHzYCbCADKAJoIANB7ABqECkgBSAEQQFBARBTDAELAn8CQAJAAkACQCAZBEACQCAGRQRAQQAhBAwBC0EAIQQDQCAEIA1qLQAAQd8BcUHbAGtB/wFxQeYBSQ0BIAYgBEEBaiIERw0ACyAGIQQLIA0gBEHHtcAAQREQsgMhBCAQRQ0BDAQLQQAhBAJAIAZFDQADQCAEIA1qLQAAQd8BcUHbAGtB/wFxQeYBSQ0BIAYgBEEBaiIERw0ACyAGIQQLIA0gBEHHtcAAQREQsgMhBCAQDQMgCyARRSAEcnINAQwCCyAEIAtyQQFHDQELIBlFDAILQQIMAQtBBAshBiADIA86AJgBIAMgFjYClAEgAyAXNgKQASADIAk2AowBIAMgEzYCiAEgAyAGOgB9IANBDDoAfCADQgE3AnQgAyAHNgJwIAMgDDYCbCADKAJoIANB7ABqECkLQQAhDwwBCyAIIAZBgLnAAEEWELIDRQ0AIAMgDzoAmAEgAyAWNgKUASADIBc2ApABIAMgCTYCjAEgAyATNgKIASADQQs6AHwgA0IBNwJ0IAMgBzYCcCADIAw2AmwgAygCaCADQewAahApCyASIAogASACEPUCIQIgACAPQQFxOgDYBSADKAK4ASAMQQFBARBTDB8LIAwgAkEBaiICRw0ACwsgEEEBcUUNICADQYwUOwFsQQAhAiASIANB7ABqQfSxwABBAUEAIANB6ABqQfCzwAAQ8gIaDA8LIAMgDjoAmAEgAyAINgKUASADIBE2ApABIAMgBDYCeCADIAs2AnQgAyACNgJwIAMgBjYCbCADQQA6AHwgAyANNgKIASADIAwgDWogB2tBAmo2AowBIBIgA0HsAGogA0HoAGpB8LPAABD0AiECDBsLIAotAAAiBEH9AEYEQEEBIQIMAgsCQCAEQdsARgRAIAAoAswFIAAoAtQFaw0BIAAtAN0FQQFxDQFBACECDAMLQQEhAiAEQSBNDRALIABBAjoA3AUgACAEQd0ARjoA3QUMBwsgACgC4AUhBEEAIQIDQCACIApqLQAAIAQRBgANASABIAJBAWoiAkcNAAsgASECDA4LIABBADoA3AUMDQsgCEEBRw0LIABBCTYC4AUgAEEBOgDcBUEAIQIMGAtBASECIAAgESAAKAKoBSAOQQFxIgQbNgKoBSAAQQEgACgCpAUgBBs2AqQFDAsLIAVB4ABHDQkLQcAAIAEgAUHAAE8bIQQgAC0A7AUgAUHAAEtyIQlBACECAkADQCACIApqLQAAIAVHDQEgBCACQQFqIgJHDQALIAQhAgsgAiAKaiEGQQAhBwJAIAQgAmsiBEUNACAFQeAARyELA0AgCw0BIAYgB2otAABBX3FB2wBrQf8BcUHmAUkNASAEIAdBAWoiB0cNAAsgBCEHCyAEIAdHIgQgCXJBAXFFDRgCQAJAIAJBAWsOAgELAAsgBAR/IAdBACAGIAdqLQAAQSFJGwVBAAshBSADQQs6AGwgEiADQewAakEBQQAgAiAFaiADQegAakHws8AAEPICIQIMFQsgBUEqRw0JIANBATYCdCADQbWmwAA2AnAgA0EKOgBsIBIgA0HsAGpBtabAAEEBQQEgA0HoAGpB8LPAABDyAiECDBQLIAAoAqwFQQFHDQAgACgCsAUgDWtBAEoNAQtBASECDAcLIANBjAw7AWwgEiADQewAakGx8cEAQQFBASADQegAakHws8AAEPICIQIMEQsgA0EJOgBsIBIgA0HsAGpBjLDAAEEBQQEgA0HoAGpB8LPAABDyAiECDBALIANBCDoAbCASIANB7ABqQaSqwABBAUEBIANB6ABqQfCzwAAQ8gIhAgwPCyAALQDsBSEFAkACQCAAKALoBUEBaiIERQ0AIAQgASABIARLGyICQQFGDQAgAkEBayEHIApBAWohBkEAIQIDQAJAAkAgAiAGai0AAEEKaw4EAAEBAAELIAJBAWohBCABIAJNDQMgEiAGIAIgBCADQegAahDzAiASIAogASAEEPUCIQIMEgsgByACQQFqIgJHDQALCyABIARLIAVyQQFxRQ0TIANBjBY7AWxBACECIBIgA0HsAGpBvLPAAEEBQQAgA0HoAGpB8LPAABDyAhoMAgtBASAEIAFBrLPAABCZAQALIAAoAugFIhAgASABIBBLIgQbIQIgBCAALQDsBSIIciELAkACQAJAIBBFDQBBACETIAAoAqwFQQFzIAAoArAFIA1rQQBMckEBcyEOIAIhB0EAIQZBACEEQQAhBQJ/A0ACQAJAAkACQAJAAkACQAJAAkAgBSAKaiIMLQAAIhFB+wBrDgMAAQIBCyAGQQFqIQYMBwsgB0ECTQ0GIAxBAWotAABB2wBHDQYgDEECai0AAEHBAGtB/wFxQRlLDQYgEUEKaw4EAQYGAgYLIAVBAWohDCAOIAZBAUZyDQNBASEEIAkgDCATGyEJIAZBAWshBkEBIRMMBQsgBA0BDAMLIARFDQILQQEMBAsgDCEJDAYLQQAhBAsgBUEBaiEFIAdBAWsiBw0ACyACIQUgCwsgE0UNAA0BCyALRQ0TIANBDDoAbCADQQhBByABIAggEGpLGzoAbSASIANB7ABqQdi0wABBAUEAIANB6ABqQfCzwAAQ8gIaIAIhBSAAAn8DQEEAIAVFDQEaIAVBAWsiBSAKai0AACIEQSFJDQALIARB3QBGCzoA3QUgAEECOgDcBSAgIAogASACEOsCDBALIABBATYCrAUgACAFIA1qNgKwBQsgASAJQQJrIgJLBEAgEiAKQQFqIAIgCSADQegAahDzAiASIAogASAJEPUCIQIMDgtBASAJQQFrIAFByLTAABCZAQALIABBCTYC4AUgAEEBOgDcBQwNCwJAAn8gAUEDTwRAIAovAABB7/cCcyAKQQJqLQAAQb8Bc3JFDQIgAC0A7AUgAUGBgBBLciEPQYGAECABIAFBgYAQTxsMAQtBASECIAFBAUYNEiAALQDsBSEPQQILIQYgBUE8Rw0CAkAgCi0AASICQSFGDQAgAkEvRg0AIAJB3wFxQcEAa0H/AXFBGUsNAwsgCkEBaiEEIAFBgAQgAUGABEkiCRtBAWshBUEAIQICQANAAkACQAJAIAIgBGotAAAiB0EKaw4EAQICAQALIAdBPGsOAwABAAELIAYgAkEBaiIESwRAIAQgCmotAABBPkYNAwwGCyAEIAZBnLPAABCVAQALIAUgAkEBaiICRw0ACyAJDREMAwsgAkECaiECQQAhBUEBDAMLQQMhAiAAIARBA2o2AtQFCyAgIAogASACEOsCDAoLIANBIGogCiAGQQEQ7gIgAygCIEEBRw0IAkACQCADKAIkIgJBAWsiBCAGTQRAIAYgBGtBAkkNAiACIApqLQAAQShHDQIgBCAKai0AAEExayIEQQxLDQJBASAEdEGBIXFFDQIgA0EYaiAKIAYgAkEBaiIHEO4CIAMoAhhBAUcNCwJAIAcgBiADKAIcIgVLBH8gBUEBaiEEIAIgBU0NASAEBSAFCyAGQYyzwAAQmQEACyAHIApqIQcCQAJAAkACQCAFIAJrQQJrDgQAAwIBBgsgBy0AAUEpRw0FIActAABB3wFxQcEAa0H/AXFBGkkNBAwFCyAHLQAAQdABRw0EIActAAJB0QFHDQQgBy0ABEEpRg0DDAQLIActAABB4gFHDQMgBy0AAUGZAUcNAyAHLQADQSlHDQMMAgsgBy0AAEHQAUcNAiAHLQACQSlGDQEMAgsgBCAGIAZB/LLAABCZAQALIANBEGogCiAGIAQQ7gIgAygCEEEBcUUNCSADKAIUIQILIAEgAk0NASAKIAJBAWoQ7AIiBQsgAiAFaiIUIAFLDQEgA0GsAWogAC0A7QUgCiAUEMkCIAAoAswFIg4gACgC1AVrQQFqIQggAC0A2AUhFyAAKALQBSEZIAMoArQBIQkgAygCsAEhDCADKAKsASEaBEAgGyADQegAakHws8AAEIcDIAMgFzoAmAEgAyAINgKUASADIBk2ApABIANBjAY7AXwgA0IBNwJ0IAMgCTYCcCADIAw2AmwgAyAONgKIASADIA4gFGo2AowBIAMoAmggA0HsAGoQKQwFCwJAAkACQCAJQQJLBEAgDC8AAEH+/AFzIAxBAmotAABB/gBzckUNAyAJQQNLDQELIAxBAWshBCAJIQIDQCACRQ0CIAIgBGogAkEBayECLAAAQQBODQALDAULIAwoAABBgIGChHhxDQRBBCAMQQNqQXxxIgIgDGsgAiAMRhsiAiAJQQRrIgRJBEADQCACIAxqKAIAQYCBgoR4cQ0GIAJBBGoiAiAESQ0ACwsgBCAMaigAAEGAgYKEeHENBAtBgICAgHghESADQYCAgIB4NgK4ASAMDAQLIANBCzoAbCASIANB7ABqQQFBAEEAIANB6ABqQfCzwAAQ8gIaDAQLQQAgAiABQai0wAAQmQEAC0EAIBQgAUG4tMAAEJkBAAsgA0G4AWogDCAJELMDQYCAgIB4IREgDCADKAK4ASICQYCAgIB4Rg0AGiADKALAASEJIAIhESADKAK8AQshBkEAIQQCQCAJQQNJDQAgBi8AAEGw2ABzIAZBAmotAABBNXNyRQRAQQEhBAwBCyAJQQNGDQAgBiAJakEEaygAAEGt4LCpA0YhBAsDQAJAIAlFDQAgBiENQQAhBQJAA0ACQAJAAkAgBSANai0AACICQSxHBEAgAkEgaw4DAgMCAQsgBEUNAQwCCyACQd8ARw0BCyANIAVBAWoiAmohBiAJIAJrIQlBACETDAILQQEhEyAJIAVBAWoiBUcNAAsgDSEGIAkhBQsgDUUNAAJAIAVFBEAgDiEQIAghCwwBC0EAIQJBACEHA0AgByACIA1qLAAAQb9/SmohByAFIAJBAWoiAkcNAAsgByAIaiELIAUgDmohEAJAIAAoAsgFIhYEQCAAKALEBSEPIANBADYCzAEgA0KAgICAEDcCxAEgD0EIaiECIBZBBXQhBwNAIANBxAFqIhggAkEEaygCACIVIBUgAigCAGoQEiACQSBqIQIgB0EgayIHDQALIBggDSAFIA1qEBICQAJAIAMoAsgBIgcgAygCzAEiAhD6AkUEQCADQQhqIAcgAhD7AiADKAIIIhVFDQIgAygCDCEFIAMgEDYCjAEgAyAVNgKAASADQQo6AHwgA0IBNwJ0IAMgAjYCcCADIAc2AmwgAyAPLQAcOgCYASADIA8pAhQ3ApABIAMgDygCDDYCiAEgAyAFNgKEASADKAJoIANB7ABqECkgAEEANgLIBQNAIA8oAgAgD0EEaigCAEEBQQEQUyAPQSBqIQ8gFkEBayIWDQALDAELIANB7ABqIAVBAEEBQQEQWCADKAJwIQ8gAygCbEEBRg0IIAMoAnQhFSAFBEAgFSANIAX8CgAACyAbKAIAIBZGBEAgGxBLCyAAKALEBSAWQQV0aiICIBc6ABwgAiAINgIYIAIgGTYCFCACIBA2AhAgAiAONgIMIAIgBTYCCCACIBU2AgQgAiAPNgIAIAAgFkEBajYCyAULIAMoAsQBIAdBAUEBEFMMAgsgGyADQegAakHws8AAEIcDIAMoAsQBIAdBAUEBEFMLIA0gBRD6AkUEQCADIBc6AIQBIAMgCDYCgAEgAyAZNgJ8IAMgEDYCeCADIA42AnQgA0Hws8AANgJwIAMgA0HoAGo2AmwgA0HsAGogDSAFEIUDDAELIANB7ABqIAVBAEEBQQEQWCADKAJwIQcgAygCbEEBRg0GIAMoAnQhDyAFBEAgDyANIAX8CgAACyAAKALIBSINIAAoAsAFRgRAIBsQSwsgACgCxAUgDUEFdGoiAiAXOgAcIAIgCDYCGCACIBk2AhQgAiAQNgIQIAIgDjYCDCACIAU2AgggAiAPNgIEIAIgBzYCACAAIA1BAWo2AsgFC0EAIRcLIAtBAWohCCAQQQFqIQ4gE0UNAQsLIBFBgICAgHhGDQAgESADKAK8AUEBQQEQUwsgEiAKIAEgFBD1AiECIBpBgICAgHhGDQMgGiAMQQFBARBTDAMLIAMoAnQhIyAPEGQACyADKAJ0ISQgBxBkAAsgD0EBcUUNBCADQYwSOwFsQQEhAiASIANB7ABqQQFBAEEAIANB6ABqQfCzwAAQ8gIaIABBCjYC4AUgAEEBOgDcBSAAIAAoAswFQQFqNgLMBQsgASACSQ0BCyACIApqIQogASACayEBDAELCyACIAEgAUGEtMAAEJkBAAsgASECCyAAIAJBgAhrIgRBACACIARPG0EBdiACajYC5AUgHCACayEEIAIgHEsNAQJAIAFFDQAgAiAcRg0AIAJFDQAgHiAEIB5qIAL8CgAACyAAKAK0BSAAKAK4BUEBQQEQUyAAIAI2ArwFIAAgHjYCuAUgACAiNgK0BSAALQDsBUEBRw0AIANBDToAbCADIANB2ABqNgLEASASIANB7ABqQQFBAEEAIANBxAFqQZS0wAAQ8gIaCyADQdABaiQADwtBACAEIBxBgKHAABCZAQALcwEDfyMAQTBrIgIkACACQQNBAiAALQA4QQFGIAAtAEQiAyAAKAIwT3EiBBs6ACwgASACECggAEIANwIkIAAgAyAEcToARCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsCLCAAQQA2AjwgAEEANgIUIAJBMGokAAuFAwEFfyMAQSBrIgMkACABLQAQIQYgAC0AOCEFAkACQAJAAkAgASgCBCIEIAAoAghGBEAgASgCACAAKAIEIAQQxwFFDQELIAUOAwIBAwELAkAgBkEBRg0AIAVBAkcNACAALQA6QQFxDQMLIAVFDQELIAAgAhDlAgsgAEEANgIIIAEoAgAhBSAAIAQQXyAAKAIIIQICQCAERSIHDQAgBw0AIAAoAgQgAmogBSAE/AoAAAsgAEECOgA4IAAgAiAEajYCCCAAIAZBAUY6ADoLAkAgBEEGRw0AIAEoAgAiAjUAACACQQRqMwAAQiCGhELSys2rx40dUg0AIANBCGogASgCCCICIAEoAgwiARD8AgJAAkAgAygCCA0AIAFBAUcEQCADQRRqIAIgARD+AgwCCyACLQAAQT9GDQAgA0EUaiACQQEQ/gIMAQsgA0EANgIcIANCgICAgBA3AhQLIAAoAgwgACgCEEEBQQEQUyAAIAMoAhw2AhQgACADKQIUNwIMCyADQSBqJAALXAEBfyMAQTBrIgUkACAAQQM6ADggAC0APwRAIAVBjBg7ARAgBUIBNwIIIAUgAjYCBCAFIAE2AgAgBSAD/QACAP0LAhwgBSADKAIQNgIsIAQgBRAoCyAFQTBqJAAL2w0BB38jAEFAaiIEJAACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtABAiCA4OBwEJAAAAAAAAAAACAwQACyABLQARIQUMBwsgAS0ALCEHAkACQAJAAkAgASgCACIFIAEoAgQiA0HHtcAAQREQsgNFBEAgACgCCCADRgRAIAUgACgCBCADEMcBRSEGCyAALQA4QQFrDgQDCgEDAgsgAC0AOEEDRw0JIAdBAXENCQwDCyAGIAdxRQ0CDAgLIAYNByAFIANB2bTAAEHuABCyAw0HDAELIAYNBiAHQQFxRQ0AIAUgA0HZtMAAQe4AELIDDQYLIARBATYCNCAEQdmvwAA2AjAgBEEBNgIkIARB2K/AADYCICAEIAM2AhwgBCAFNgIYIARBATYCFCAEQfSxwAA2AhAgBCABKQIINwIoIARBBGogBEEQaiIGQQUQWiAEQYwEOwEgIARCATcCGCAEIAQoAgw2AhQgBCAEKAIIIgM2AhAgBCAB/QACHP0LAiwgBCABKAIsNgI8IAAgBiACEOgCIAQoAgQgA0EBQQEQUwwICwJAAkAgAC0AOEEBaw4DAAkBCQsgAC0APUEBRw0IIAAtAD5BAXENCCAAIAIQ5QIMCAsgACgCKA0HIAEoAiQhASAAQQA6AD8gACABNgI0IABBBDoAOAwHCyABLQARIgVBCksNBEEBIAV0QZMIcQ0DIAVBAkYNASAFQQNHDQRBAyEFIAAtADhBAkcNBAwFCwJAIAAtAERFBEAgAC0AOCIBRQ0BIAFBAUcNAyAAKAIwDQMMAQsgAC0AOSEBIAAtADgiAwRAIANBAUcNAyAAKAIwQQFLDQMgAUEBcUUNAQwDCyABQQFxDQILIAAoAiwNAQwFC0ECIQUgAC0AOEECRw0CDAMLIARBAjoAPCACIARBEGoQKAwDCyAAIAEgAhDmAgwBCyAAKAI0IQcgASgCJCEGAn8CQAJAAkACQAJAAkACQAJAIAACfwJAAkACQAJAIABBJGogARDpAg0AIAAtADgiA0EERw0CQQMhAyAAKAIoDQMCQAJAAkACQAJAIAhBBGsOCQECBQUDBgQFAAULIAVBB2tB/wFxQQJJDQUMBAsgBiAHRw0DIAAoAixFDQMgASgCACIDIAEoAgQiBxDqAkUNAyAAIAMgByABQRxqIAIQ5wIMBAsgAC0APw0CIABBAzoAOAwQCyAALQA/DQEgAEEDOgA4QQEMBQsgAC0APw0AIABBAzoAOAwFCyAAIAIQ5QILIAAtADghAwsCQAJAIANB/wFxDgMBAgACC0EDIQMMAQtBASEDCyAAIAM6ADgCQAJAIAhBBGsOCQAMDAwBBwMMBAwLIABBAToAPCADQf8BcUEBRw0LIAAoAjAiBkECSQ0EDAsLIAAoAihBAWoiA0F/IAMbCzYCKAwJCwJAIANB/wFxQQNGDQAgACgCMA0AIAAoAixFDQkLIABBAToAPyAAIAY2AjQgAEEEOgA4DAgLIAVB/wFxIgZBC01BAEEBIAZ0QYAXcRsNASADQf8BcUEBRw0HIAAoAjAiBkECTw0HCyABKAIAIQUgASgCBCIDQQJGBEAgBS0AACIHQcEASQ0EIAAtADtBAXENBCAHQcgASw0EIAAtAD1BAXFFDQQMBQsgA0EDSw0CDAMLIANB/wFxQQFLDQUgAEEDOgA4DAULIAAgACgCKCIDIANBAEdrNgIoDAQLIAUtAABBOWtB/wFxQfgBSQ0AIAAtADtBAXFFDQELIAUgAxDqAgwBC0EACyEHIAAgBSADEPgCIAAtAD5yIgk6AD4CQCAHRQ0AIAAtAD1BAUYEQCAJIAAtADtxQQFxRQ0BCyAAQQM6ADgLIAAgBiAHajYCMANAAkAgAyIGRQ0AIAUtAAAiB0Ewa0H/AXFBCkkNACADQQFrIQMgBUEBaiEFIAdBX3FBwQBrQf8BcUEaTw0BCwsgACAALQA9IAZBAEdyOgA9CwJAIAAtADlBAUYEQCAAKAIkIQUMAQsgAEEBOgA5IAAgASgCHCIFNgIkCwJAIAAoAkAgASgCICIDIAVrTw0AIARBjBY7ASAgBEIBNwIYIAQgAf0AAhz9CwIsIAQgASgCLDYCPCAEIAEpAgA3AhAgAiAEQRBqECggACADNgIkIAAtADhBAUsNACAAQQM6ADgLAkACQAJAIAhBAmsOAgIBAAsgAEEAOgA7DAELIAEoAhghBiABKAIUIQMgAEEBOgA7AkAgAC0AOEEDRwRAIAZFDQIgA0UNAiAAKAIoRQ0BDAILIANFDQEgACgCKA0BIAZBAEcgAyAAKAIsa0EDSXJFDQELIAAgAzYCLAsgAiABECgLIARBQGskAAt4AQF/AkACQAJ/AkACQAJAIAAtABRBAWsOBAIFAAEFCyAAKAIEDQQgACgCCEEBSwwCCyABLQAsDQIMAwsgAC0AGkEBcwtBAXFFDQEgAS0ALEEBcUUNAQsgAS0AEEEDRw0AIAEoAhRBAUcNACABKAIYQQJJIQILIAILywMBB38jAEEQayIGJAACQAJAAkADQCABIAJGBEAgAUEDSQ0CIAAvAABBz9oAcyAAQQJqLQAAQc8Ac3INAgwDCyAAIAJqLQAAIgNBMWtBCE8EQCACQQFqIQIgA0H4AEcNAQsLIAFBA08EQCAALwAAQc/aAHMgAEECai0AAEHPAHNyRQ0CCyAAIAEQhwINAQsgBkEIaiAAIAEQiAIgBigCCA0AA0AgACEEQQAhA0EBIQdBACECAkAgAUUNAAJAA0ACQCACIARqLAAAIgBBAEgNACAAQTprQf8BcUH1AUsNACAAQd8AcUHbAGtB/wFxQeYBSQ0CCyABIAJBAWoiAkcNAAsgBCEAIAEiAyECDAELIAQgAkEBaiIDaiEAIAEgA2shA0EAIQcLIAMhAUEAIQMCfwNAIAIgA0YEQEEAIAJBA0kNAhogBC8AAEHP2gBzIARBAmotAABBzwBzckUMAgsgAyAEai0AACIIQTFrQQhPBEAgA0EBaiEDIAhB+ABHDQELCwJAIAJBA0kNACAELwAAQc/aAHMgBEECai0AAEHPAHNyDQBBAQwBCyAEIAIQhwILIAVqIQUgB0UNAAsMAQtBASEFCyAGQRBqJAAgBQv5AQEIfyADBEAgAkEBaiEGIAJBAWshCyAAKAIAIghBAWohByAAKAIEIQkDQAJAAkACQAJAIAQgBkcEQCABIARqIQUgBCALTwRAIAIgBEYNAyAFLQAAIQoMAgsgBS0AACIKQQ1HDQEgBUEBai0AAEEKRw0DIAAgBCAHajYCAAwECyADQQFrIgAgBiAAIAZJGyACIAJB7LLAABCZAQALIApBCmsOBAEAAAEACyAAIAQgB2o2AgAMAQsgAEEBOgAMIAAgBCAHaiIFNgIIIAAgBTYCACAAIAlBAWoiBUF/IAUbIgk2AgQLIAhBAWohCCADIARBAWoiBEcNAAsLC6QBAQN/AkAgAUECSQ0AIAAgAWoiAkEBay0AAEE7Rw0AAkAgAkECay0AACICQSNGDQAgAkEwa0H/AXFBCkkNACACQd8BcUHBAGtB/wFxQRlLDQELIABBA2shAgNAIAFBAkYNASABIAJqLQAAIgBBMGsgAUEBayEBIABBI0YNAEH/AXFBCkkNACAAQd8BcUHBAGtB/wFxQRpJDQALIABBJkYhAwsgAwtoAQF/QQEhAQJAIABB/wFxIgBBIUkNAEEAIQECQCAAQdoATQRAIABBJGsiAEEYSw0CQQEgAHRB8YCADHENAQwCCwJAIABB+wBrDgMBAgEACyAAQeAARg0AIABB2wBHDQELQQEhAQsgAQthAQJ/AkAgAiADSQ0AIAIgA0YNACACIANrIQUgASADaiEBQQAhAgJAA0AgASACai0AABDtAg0BIAUgAkEBaiICRw0ACwwBCyACIANqIQVBASEECyAAIAU2AgQgACAENgIACxMAIABB/wFxIgBBCkYgAEENRnILqwIBBn8CQAJAIAIgA0EBaiIFSQ0AIAIgBWsiBkUNACACQQJrIQpBASEJA0ACQCABIAUiB2oiCC0AACIFQQprDgQDAAADAAsCQAJAAkAgBUHcAEYgBkEBR3FFBEAgByEGIAVBIkcNAgJAIAIgA0ECaiIISQ0AIAIgCEYNACAKIANrIQMgASAIaiEGQQAhBQNAIAUgBmotAABBIEsNAyADIAVBAWoiBUcNAAsLIAchBiAEDQIMBQsgCC0AASIFQdwARwRAIAchBiAFQSJHDQILIANBAmohBgwBCyAHIQYgASAFIAhqIgNqLQAAQd0ARg0BCyACIAZBAWoiBUkNAiAGIQMgAiAFayIGRQ0CDAELCyADQQFqIQcMAQtBACEJCyAAIAc2AgQgACAJNgIAC8wlAhN/An4gBUEQaiESIAVBgAFqIRMgBUGIAmohFCAFQaABaiEVIAMoAgAgAmoiDkECaiEWIAMoAgQhDSAFQQxqIRcDQAJAIAIiEUUEQEEAIQIMAQsgESEMA0ACQCABLQAAQdsARw0AIAxBCUgNACAMQQFrIQsgAUEBaiEKIAFBA2ohCSAMQQtrIQIgDEEJayEIQQAhBgNAQsCBg4aMmLDgQCABIAZqQQFqKQAAIhlC3779+vXr16/fAIMiGn0gGkKlypSp0qTJkiV8hCAZhEKAgYKEiJCgwIB/g3oiGULAAFoEQCALIAZBCGoiBkkNAiAJQQhqIQkgAkEIayECIAhBCEkgCEEIayEIRQ0BDAILCyALIBmnQQN2IgggBnIiB0kNACALIAdrIgtBAkkNACAHIApqIhAtAABBIEcNACAQLQABQSJHDQAgC0ECayILQQhJDQAgEEECaiEQIAggCWohCSACIAhrIQJBACEIA0BCn7/+/Pnz58+ffyAIIAlqKQAAIhpC//79+/fv37//AIMiGX0gGUKBgoSIkKDAgAF8hCAZQqTIkKHChImSJHxC3Lnz5s2bt+5cIBl9g4QgGULevPny5cuXr94AfEKixYqVqtSo0aJ/IBl9g4QgGoRCgIGChIiQoMCAf4N6IhlCwABaBEAgCyAIQQhqIghJDQIgAkEISSACQQhrIQJFDQEMAgsLIAsgGadBA3YgCHIiAkkNACALIAJrIgtBAkkNACACIBBqIgktAABBIkcNACAJLQABQd0ARw0AIAZB/wFLDQAgB0UNACAEKAIIIAdGBEAgCiAEKAIEIAcQxwFFDQELAkACQAJAIAdBBkcEQCAELQA4IQYMAQsgBC0AOCEGIAo1AAAgCkEEajMAAEIghoRC0srNq8eNHVENAQsgBkH/AXFBAkcNAgwBCyAGQf8BcUECRw0BIBAgAhD5AkUNAQsgBCgCFA0AIAQoAkAgFiALIAQoAiRqa0kNACAFLQCYAQ0AIAUoAugBIgggBUEIaigCAE8NACAXKAIAIAIgB2pJDQAgB0EDRgRAQQAhBgNAIAZBA0YNAiABIAZqIQ8gBkG2psAAaiEYIAZBAWohBkEgQQAgD0EBai0AACIPQcEAa0H/AXFBGkkbIA9yQf8BcUEgQQAgGC0AACIPQcEAa0H/AXFBGkkbIA9yQf8BcUYNAAsLIAdBB0YEQEEAIQYDQCAGQQdGDQIgASAGaiEHIAZBuabAAGohDyAGQQFqIQZBIEEAIAdBAWotAAAiB0HBAGtB/wFxQRpJGyAHckH/AXFBIEEAIA8tAAAiB0HBAGtB/wFxQRpJGyAHckH/AXFGDQALQQchBwsgCUECaiEBIAUgCEEBajYC6AEgFSAKIAcgECACENkCQQAhAiADQQA6AAwgC0ECayIMRQ0CAkACfyABLQAAIgZBCkYEQEEDIQhBfQwBCyAGQSBGBEAgC0EDayEMIAlBA2ohAQwCCyAMQQFGDQEgBkENRw0BIAktAANBCkcNAUEEIQhBfAshBiADQQE6AAwgAyAOIAYgC2oiDGsiATYCCCADIA1BAWoiBkF/IAYbIg02AgQgAyABNgIAIAggCWohAQsgDA0BDAILCyAMIQILAkACQAJAAkACQANAAkBBACEMAkACQAJAAkACQAJAAkACQAJAIAJBBEkNAAJAIAEtAABBMGsiCkH/AXEiBkEJSw0AIAICf0ECIAEtAAEiB0EuRg0AGiAHQTBrIglB/wFxQQpPDQEgAS0AAiIIQS5GBEAgCkEKbCAJakH/AXEhBkEDDAELIAhBMGtB/wFxIgpBCUsNASABLQADQS5HDQEgCiAHQQpsQSBqQf4BcWogBkHkAGxqIQZBBAsiCGsiCUUNAEEBIQsCQCABIAhqIgotAAAiB0EhSQ0AIAdB3wFxQcEAa0H/AXFBGkkNACAJQQFGDQEgB0EuRw0BIAotAAFBLkcNASAJQQJrIglFDQFBACELIApBAmoiCi0AACIHQSFJDQAgB0HfAXFBwQBrQf8BcUEZSw0BCyALIAZBAklxDQAgBkUNACAELQA4QQNHDQAgBCgCFA0AIAQoAkAgDiAJIAQoAiRqa0kNAAJAAkACQCAFLQCgBEEBaw4FAAMDAwEDCwJAIAsEQCAFKAKoBA0BIAUtAKICQQdGDQQgBSgC/AMiB0UNBCAGIAdrQQFLDQQgBSAGNgL8AwwBCyAFLQD+AkUNAyAFLQCiAkEHRg0DCyAFQQE2ApQDIAUgBSgCiAE2ApgDDAELIAUtAJkBQQFHDQELIAQoAihFBEAgBCAGNgIsCyADQQA6AAwCQCAKLQAAIgFBCkYEQEF/IQZBASEIDAELIAFBIEYEQCAJQQFrIQIgCkEBaiEBDAILAkAgCUEBRg0AIAFBDUcNACAKLQABQQpHDQBBfiEGQQIhCAwBCyAJIQIgCiEBDAELIANBAToADCADIA4gBiAJaiICayIBNgIIIAMgDUEBaiIGQX8gBhsiDTYCBCADIAE2AgAgCCAKaiEBCyACQQhJDQAgAS0AACIIQcEASQ0NIAEpAAAiGUL//v379+/fv/8Ag0Lfvv369evXr98AfCAZhEJ/hUKAgYKEiJCgwIB/g3oiGadBA3YiB0UNASAZQsAAWg0BIAQtADhBA0cNASAEKAIUDQEgBCgCQCAOIAIgB2siBiAEKAIkamtJDQECQAJAAkAgBS0AoARBAWsOBQAEBAQBBAsgBS0AuARBEmtB/wFxQe4BSw0DIBQgASAHIBMQ3AJFDQMMAQsgASAHENACRQ0CCyABIAdqIQFBACECIANBADoADCAEQQE6ADwgBkUND0EBIQwCQCABLQAAIgJBCkYEQEF/IQhBASEJDAELIAJBIEYEQCAGQQFrIQIgAUEBaiEBDAILAkAgBkEBRg0AIAJBDUcNACABLQABIghBCkYEQEF+IQhBAiEJDAILIAYhAiABLQAAQfsARw0KDAQLIAYhAgwBCyADQQE6AAwgAyAOIAYgCGoiAmsiBjYCCCADIA1BAWoiB0F/IAcbIg02AgQgAyAGNgIAIAEgCWohAQsgAkEBSw0AIAINAkEAIQIMBgsgAS0AAEH7AEcNAyABLQABIQggAiEGCyAIQf8BcUEgRwRAIAYhAgwCCyAGQQJrIQsgAUECaiEKIAYhAgwDC0EBIQIgAS0AAEH7AEcNAwsgAkEBayELIAFBAWohCgwBCyACIQYgDA0CDAULIAtBCEkNACALQQhrIQhBACEGA0BCn7/+/Pnz58+ffyAGIApqKQAAIhlC//79+/fv37//AIMiGn0gGkKFipSo0KDBggV8hCAZhEKAgYKEiJCgwIB/g3oiGULAAFoEQCALIAZBCGoiBkkNAiAIQQhJIAhBCGshCEUNAQwCCwsgGadBA3YgBnIiBiALSw0AIAYgC0YNACAGIApqIggtAABB/QBHDQAgBkUNACAKIAYiB0EBayIJai0AAEEgRgRAIAkiB0UNAQsgCi0AAEEgRg0AIAcgCmpBAWsiCUUNACAJLQAAQSBGDQAgBC0AOEEDRw0AIAQoAhQNACAEKAJAIA4gCyAGQX9zaiIGIAQoAiRqa0kNAAJAAkAgBS0AoARBAWsOBQACAgIBAgsgEiAKIAcQ3QILIAhBAWohAUEAIQIgA0EAOgAMIAZFDQgCQCABLQAAIgJBCkYEQEF/IQJBAiEBDAELIAJBIEYEQCAGQQFrIQIgCEECaiEBDAILAkAgBkEBRg0AIAJBDUcNACAILQACQQpHDQBBfiECQQMhAQwBCyAGIQIgDEUNBQwCCyADQQE6AAwgAyAOIAIgBmoiAmsiBjYCCCADIA1BAWoiB0F/IAcbIg02AgQgAyAGNgIAIAEgCGohAQsgDEUNAQtBACEMAkACfwJAAkACQAJAAkAgAkEESQ0AAkAgAS0AAEEwayIKQf8BcSIGQQlLDQAgAgJ/QQIgAS0AASIHQS5GDQAaIAdBMGsiCUH/AXFBCk8NASABLQACIghBLkYEQCAKQQpsIAlqQf8BcSEGQQMMAQsgCEEwa0H/AXEiCkEJSw0BIAEtAANBLkcNASAKIAdBCmxBIGpB/gFxaiAGQeQAbGohBkEECyIIayIJRQ0AQQEhCwJAIAEgCGoiCi0AACIHQSFJDQAgB0HfAXFBwQBrQf8BcUEaSQ0AIAlBAUYNASAHQS5HDQEgCi0AAUEuRw0BIAlBAmsiCUUNAUEAIQsgCkECaiIKLQAAIgdBIUkNACAHQd8BcUHBAGtB/wFxQRlLDQELIAsgBkECSXENACAGRQ0AIAQtADhBA0cNACAEKAIUDQAgBCgCQCAOIAkgBCgCJGprSQ0AAkACQAJAIAUtAKAEQQFrDgUAAwMDAQMLAkAgCwRAIAUoAqgEDQEgBS0AogJBB0YNBCAFKAL8AyIHRQ0EIAYgB2tBAUsNBCAFIAY2AvwDDAELIAUtAP4CRQ0DIAUtAKICQQdGDQMLIAVBATYClAMgBSAFKAKIATYCmAMMAQsgBS0AmQFBAUcNAQsgBCgCKEUEQCAEIAY2AiwLIANBADoADAJAIAotAAAiAUEKRgRAQX8hBkEBIQgMAQsgAUEgRgRAIAlBAWshAiAKQQFqIQEMAgsCQCAJQQFGDQAgAUENRw0AIAotAAFBCkcNAEF+IQZBAiEIDAELIAkhAiAKIQEMAQsgA0EBOgAMIAMgDiAGIAlqIgJrIgE2AgggAyANQQFqIgZBfyAGGyINNgIEIAMgATYCACAIIApqIQELIAJBCEkNACABLQAAIghBwQBJDQsgASkAACIZQv/+/fv379+//wCDQt++/fr169ev3wB8IBmEQn+FQoCBgoSIkKDAgH+DeiIZp0EDdiIHRQ0BIBlCwABaDQEgBC0AOEEDRw0BIAQoAhQNASAEKAJAIA4gAiAHayIGIAQoAiRqa0kNAQJAAkACQCAFLQCgBEEBaw4FAAQEBAEECyAFLQC4BEESa0H/AXFB7gFLDQMgFCABIAcgExDcAkUNAwwBCyABIAcQ0AJFDQILIAEgB2ohAUEAIQIgA0EAOgAMIARBAToAPCAGRQ0IQQEhDAJAIAEtAAAiAkEKRgRAQX8hCEEBIQkMAQsgAkEgRgRAIAZBAWshAiABQQFqIQEMAgsCQCAGQQFGDQAgAkENRw0AIAEtAAEiCEEKRgRAQX4hCEECIQkMAgsgBiECIAEtAABB+wBHDQoMBAsgBiECDAELIANBAToADCADIA4gBiAIaiICayIGNgIIIAMgDUEBaiIHQX8gBxsiDTYCBCADIAY2AgAgASAJaiEBCyACQQFLDQAgAg0CQQAhAgwFCyABLQAAQfsARgRAIAEtAAEhCCACIQYMAQsgAiEGIAwNBgwHCyAIQf8BcUEgRwRAIAYhAgwCCyAGQQJrIQsgBiECIAFBAmoMAgtBASECIAEtAABB+wBHDQILIAJBAWshCyABQQFqCyEKIAtBCEkNACALQQhrIQhBACEGA0BCn7/+/Pnz58+ffyAGIApqKQAAIhlC//79+/fv37//AIMiGn0gGkKFipSo0KDBggV8hCAZhEKAgYKEiJCgwIB/g3oiGULAAFoEQCALIAZBCGoiBkkNAiAIQQhJIAhBCGshCEUNAQwCCwsgGadBA3YgBnIiBiALSw0AIAYgC0YNACAGIApqIggtAABB/QBHDQAgBkUNACAKIAYiB0EBayIJai0AAEEgRgRAIAkiB0UNAQsgCi0AAEEgRg0AIAcgCmpBAWsiCUUNACAJLQAAQSBGDQAgBC0AOEEDRw0AIAQoAhQNACAEKAJAIA4gCyAGQX9zaiIGIAQoAiRqa0kNAAJAAkAgBS0AoARBAWsOBQACAgIBAgsgEiAKIAcQ3QILIAhBAWohASADQQA6AAwgBkUEQEEAIQIgDA0DDAgLAkAgAS0AACICQQpGBEBBfyECQQIhAQwBCyACQSBGBEAgBkEBayECIAhBAmohAQwCCwJAIAZBAUYNACACQQ1HDQAgCC0AAkEKRw0AQX4hAkEDIQEMAQsgBiECIAwNAwwECyADQQE6AAwgAyAOIAIgBmoiAmsiBjYCCCADIA1BAWoiB0F/IAcbIg02AgQgAyAGNgIAIAEgCGohAQsgDA0BCwsgAkUNASACIQYLIAEtAAAhCAwCC0EAIQIMAgsgAiEGCwJAIAhB/wFxIgJBCkYEQEF/IQhBASEJDAELIAJBIEYEQCAGQQFrIQIgAUEBaiEBDAILAkAgBkEBRg0AIAJBDUcNACABLQABQQpHDQBBfiEIQQIhCQwBCyAGIQIMAQsgA0EBOgAMIAMgDiAGIAhqIgJrIgY2AgggAyANQQFqIgdBfyAHGyINNgIEIAMgBjYCACABIAlqIQELIAIgEUcNAAsgAyAOIBFrNgIAIAAgETYCBCAAIAE2AgALggEBAX8jAEEwayIHJAAgB0IBNwIIIAcgAzYCBCAHIAI2AgAgByABKQIANwIQIAcgASgCCDYCGCAHIAAtADQ6ACwgByAAKAIsNgIkIAcgACgCKCIBNgIcIAcgASAEajYCICAHIAEgACgCMGtBAWo2AiggACAHIAUgBhD0AiAHQTBqJAAL5QMBCX8jAEFAaiIFJAAgAC0ANCELIAAoAiwhCiAAKAIwIQcgACgCKCEJIAVBEGoiBiAALQBJIAEgAhDJAiAJIAdrIAVBBGogBhBJIAUoAgghBwJAIAUoAgwiAkUEQEEAIQIMAQtBACEBA0AgASAHaiIGLQAARQRAIAZBIDoAAAsgAiABQQFqIgFHDQALIAAoAgBBAUcNACAAKAIEIApHDQBBACEGA0AgByAIaiINLQAAIQECQCAGRQRAIAFBCkYgAUENRnIhBgwBCwJAIAFBPkYEQEEgIQEgDUEgOgAADAELIAFBCkYgAUENRnIhBiABQQprDgQBAAABAAsgAUEhSSEGCyACIAhBAWoiCEcNAAsLIAMgCWohA0EBaiEGAkACQAJAA0AgAiIBRQ0BIAFBAWsiAiAHai0AAEEhSQ0AC0EAIQIDQCACIAdqIggtAABBIEsNAiABIAJBAWoiAkcNAAsLIABBHGogBEHws8AAEIcDDAELIABBHGogBEHws8AAEIcDIAUgCzoAPCAFIAY2AjggBSAKNgI0IAUgAzYCMCAFIAk2AiwgBUECOgAgIAVCATcCGCAFIAEgAms2AhQgBSAINgIQIAQoAgAgBUEQahApCyAFKAIEIAdBAUEBEFMgBUFAayQAC1UBAX8jAEEwayIEJAAgAEEcaiACIAMQhwMgBCABQTD8CgAAIAIgBCADKAIQEQEAIABBADoANCAAIAEoAiAiADYCKCABKAIcIQEgBEEwaiQAIAAgAWsLpQMBBH8jAEEQayIGJAAgAEEoaiABIAIgAxDrAiAAQQA6ADQgAiADTwRAIAFBAWshBCADIQICfwNAQQAgAkUNARogAiAEaiEFIAJBAWshAgJAIAUtAABBCmsOBAABAQABCwsgAkEBagsiAiABaiEEAkACQCADIAJrIgdBA00EQCACIANrIQIgASADakEBayEFA0AgAkUNAyACQQFqIQIgBSwAACAFQQFrIQVBAE4NAAsMAQsgBCgAAEGAgYKEeHENAEEEIARBA2pBfHEiASAEayABIARGGyICIAdBBGsiAUkEQANAIAIgBGooAgBBgIGChHhxDQIgAkEEaiICIAFJDQALCyABIARqKAAAQYCBgoR4cUUNAQsgBkEEaiAALQBJIAQgBxDJAiAGKAIIIQFBACEFIAYoAgwiBARAIAEhAgNAIAUgAiwAAEG/f0pqIQUgAkEBaiECIARBAWsiBA0ACwsgACAAKAIwIAcgBWtqNgIwIAYoAgQiAEGAgICAeEYNACAAIAFBAUEBEFMLIAZBEGokACADDwtBACADIAJB4LPAABCZAQALCwAgACgCACABECkLXAEBfyMAQRBrIgIkACACIAE2AgwgAiAANgIIQRAhAAJ/A0AgAQR/IAIgAkEIahD9AkEAIAItAABFDQIaIAIoAgwFQQALIQEgAEEBayIADQALIAFFCyACQRBqJAAL7AIBB38jAEEQayIFJAAgACABaiEIAkADQCABIAJHBEAgBUEIakEgQQAgACACai0AACIEQcEAa0H/AXFBGkkbIARyQee1wABBDxCaASACQQFqIQIgBSgCCEEBRg0BDAILCwJAIAFFDQAgACEEIAEhBwNAQQAhAgJAA0AgAiAEai0AAEEvRwRAQQEhAyAEIAJBAWoiAmogCEcNAQwCCwsgBCAHaiEIQQAhAyAGIAJBAEdqIQYgBCACQQFqIgJqIQQgByACayIHDQELCyADIAZqQQhHDQAgAUErRwRAQQEhAwwCCyAAKQAAQvLciYu3zZi38gCFIABBEGopAABC8N7g+YLni5wvhYQgAEEbaikAAELQoMGChYqUqC+FhCAAKQAIQq/gwYOHjpy48ACFIABBGGopAABCuN7AgoWKlKjQAIWEIABBI2opAABC0pyJirXJkKfSAIWEhEIAUiEDDAELQQAhAwsgBUEQaiQAIAMLqwEBAX8CQAJAAkACQCABQQFrDgcCAwADAwMBAwsCQAJAIAAtAABBMGsOAgEABAsgAC0AAUEtRw0DIAAtAAJBMEYhAgwDCyAALQABQS1HDQIgAC0AAkExRg8LIAAtAABBMUcNASAALQABQS9HDQEgAC0AAkEyRw0BIAAtAANBLUcNASAALQAEQTFHDQEgAC0ABUEvRw0BIAAtAAZBMkYPCyAALQAAQSpGDwsgAgtxAQN/AkAgAUUNACAAIAFBAWsiA2otAAAiBEE6RyAEQS1HcUUEQCADIQELAkACQAJAIAFBAWsOAwADAQMLIAAtAABB/gFxQTBHDQIMAQsgAC0AAkEyaw4EAAEBAAELIAAgAUHYtcAAQQ8QsgMhAgsgAguuAgEDfwJAA0AgAiADRg0BIAEgA2ogA0EBaiEDLQAAQSprIgRBEEsNAEEBIAR0QamABHFFDQALAkAgAkEDRwRAIAJBA0kNASABLwAAQc/aAHMgAUECai0AAEHPAHNyDQEMAgsgAS8AACIEIAFBAmoiAy0AAEEQdHJBsNrAAUYNASAEQc/aAHMgAy0AAEHPAHNyRQ0BC0HgfiEDA0AgAiADQYS5wABqKAIARgRAIANBgLnAAGooAgAiBSABIAIQxwFFDQILIANBEGoiAw0AC0EAIQVBACEEA0AgBCIDQaABRg0BIANBEGohBCABIAIgA0Hot8AAaigCACADQey3wABqKAIAELIDRQ0ACyADQeC3wABqIgEoAgQhAiABKAIAIQULIAAgAjYCBCAAIAU2AgALfAECfyMAQSBrIgMkACADQQhqIAEgAhD7AgJAIAMoAggiBARAIAMoAgwhAgwBCyADQRRqIAEgAhD+AiADIAMoAhgiASADKAIcEPsCIAMoAgQhAiADKAIAIQQgAygCFCABQQFBARBTCyAAIAQ2AgAgACACNgIEIANBIGokAAuyAQEGfwJAIAEoAgQiBEUNACABKAIAIgUtAAAiBkH7AGtB/wFxQeUBSw0AAkADQAJAIAJBkLvAAGooAgAiA0UNACACQYy7wABqKAIAIgctAAAgBkcNACADIARLDQAgBSAHIAMQxwFFDQILIAJBDGoiAkGkBkcNAAtBACECDAELIAEgBCADazYCBCABIAMgBWo2AgAgAkGUu8AAai0AACEDQQEhAgsgACADOgABIAAgAjoAAAvmAQEFfyMAQRBrIgMkACADQQRqIgQgASACEJsBQQAhAiAEQQEgAygCCCADKAIEIgEbQQAgAygCDCABGxCzAyADKAIIIQUgAygCBCEHAkAgAygCDCIBRQ0AA0AgAkEBaiEEIAIgBWoiBi0AAEEgRgRAIAEgBE0NAiACQX9zIAFqIQQgBkEBaiEBA0AgAS0AACIGQSBHBEAgAiAFaiAGOgAAIAJBAWohAgsgAUEBaiEBIARBAWsiBA0ACwwCCyAEIgIgAUcNAAsgASECCyAAIAI2AgggACAFNgIEIAAgBzYCACADQRBqJAALUAACf0EBIABBMGtB/wFxQQpJDQAaQQEgAEFfcUHBAGtB/wFxQRpJDQAaQQAgAEEjayIAQf8BcUE8Sw0AGkKBioCkgICAgBAgAK2IpwtBAXELuwEBA38CQCACBEADQAJAAkAgAS0AACIDQSFPBEAgAkEBRiIEDQEgA0HCAUcNASABLQABQaABRw0BIAJBAmshAiABQQJqIQEMAgsgAkEBayECIAFBAWohAQwBCyABIAJBAWsiA2otAAAiBUEhSQRAIAMhAgwBCwJAIAQNACAFQaABRw0AIAIiA0ECayICIAFqLQAAQcIBRw0EDAELIAIhAwwDCyACDQALC0EAIQMLIAAgAzYCBCAAIAE2AgAL6AIBB38jAEEQayIDJAAgA0KAgICAEDcCBEEBIQcCQANAAkAgAyAENgIMAkACQAJAIAJBAU0EQCACRQ0BIAEtAAAhBQwCCyABLQAAIgVB3ABHDQECQCABLQABIgVBIkYNACAFQdwARg0AIAFBAWohASACQQFrIQJB3AAhBQwDCyACQQJrIQIgAUECaiEBDAILIAAgAygCDDYCCCAAIAMpAgQ3AgAMBAsgAkEBayECIAFBAWohASAFQSJHDQBBIiEFIARBAkkNACAEIAdqIgZBAWstAABBIEcNACAGQQJrLQAAEP8CRQ0AIAdBA2shCSAEIQYDQCAGQQJGDQEgBiAJaiAGQQFrIQYtAAAiCBD/Ag0ACyAIQdsARg0BCyADKAIEIARGBEAgA0EEahATIAMoAgghBwsgBCAHaiAFOgAAIARBAWohBAwBCwsgAEGAgICAeDYCACADKAIEIAdBAUEBEFMLIANBEGokAAt+AQJ/IAAgASgCACIENgIAIAAgASgCCDYCCCAAIAEoAgwiBTYCDCAAIAEtABA6ABAgACADIARqIgQ2AgRBACEAIAMEQANAIAAgAiwAAEG/f0pqIQAgAkEBaiECIANBAWsiAw0ACwsgAUEAOgAQIAEgBDYCACABIAAgBWo2AgwL2ggBBn8jAEEwayIFJAACQAJAAkACQAJAIAEgAhD3AkUEQCACRQ0EIAFBAWshByACIQMCQANAIANBAWshBCADIAdqLQAAIgZBP0cgBkEhR3ENASAEIgMNAAtBACEHDAULQQEhByADQQJJDQQgBkHOAEcEQCADIQcMBQsgASADQQJrIgdqLQAAIgZBIWsiCEEeTQ0BDAILIAAgASACEIYDDAQLQQEgCHRBgYiAgARxDQELIAZBzwBGDQAgBkHUAEYNASADIQcgBkEya0H/AXFBBUsNAQsgBCEHCyAFQSRqIAEgBxCbAUEBIAUoAiggBSgCJCIDGyIHQQAgBSgCLCADG2ohBAJAAkACQAJAA0AgBCIIIAdGBEBBACEGDAILIAhBAWsiBCwAACIDQQBIBEAgA0E/cQJ/IAhBAmsiBC0AACIGwCIDQUBOBEAgBkEfcQwBCyADQT9xAn8gCEEDayIELQAAIgbAIgNBQE4EQCAGQQ9xDAELIANBP3EgCEEEayIELQAAQQdxQQZ0cgtBBnRyC0EGdHIhAwsCQCADQTBrQQpJDQAgA0Hf//8AcUHBAGtBGkkNACADQSlGDQAgA0GQCGtBwABJDQAgA0HUzABrQQtLDQELCyAIIAdrIgYgAksNAQsgASAGaiEDQQAhBAJAIAIgBmsiCEUNAANAIAMgBGotAABBLkcNASAIIARBAWoiBEcNAAsgCCEECyADIARqIQMgCCAEayIERQ0BA0AgAy0AAEEIckErRw0DIAMgBBD3Ag0DIANBAWohAyAEQQFrIgQNAAsMAQsgBiACIAJBjLLAABCZAQALQQAhBAsgBSAENgIYIAUgAzYCFAJAAkACQAJAAkACQCADIAQQ9wJFBEBBACEGAkAgAkUNACABQQFrIQcgAiEDA0AgAyAHai0AACIEQT9HIARBIUdxRQRAIANBAWsiAw0BDAILCyACIANJDQIgAyEGCyAFIAIgBmsiBDYCGCAFIAEgBmoiAzYCFCABIQcLAkAgBkUNACAHIAZBq7nAAEEqELIDDQACQAJAIAIgBk0EQCAFQQQ6ACQMAQsgASAGai0AACAFQQQ6ACRBLkYNAQsgAiAEayEGIAIgBEkNAyABIQcLIAAgBUEkaiAHIAYQhAMLIARFBEBBACEBDAYLIAMtAABBK0cNBCADQQFqIgEgBEEBayICEPcCRQ0EIAUgAjYCICAFIAE2AhwgBUEQaiAFQRRqEP0CIAUtABEhAiAFLQAQIAVBCGogBUEcahD9AkUEQCAFKAIYIQEMBAsgBSgCGCEBIAUtAAhBAXFFDQMgBSAFLQAJOgAmIAUgAjoAJSAFQQY6ACQgBCABayECIAEgBEsNAiAAIAVBJGogAyACEIQDDAMLIAMgAiACQZyywAAQmQEAC0EAIAYgAkGsssAAEJkBAAtBACACIARBvLLAABCZAQALIAUoAhQhAwwBCyAEIQELIAAgAyABEIYDCyAFQTBqJAALZAEDfyMAQTBrIgQkACAAKAIAIAAoAgQhBiAEQRxqIABBCGogAiADEIIDIARCATcCCCAEIAM2AgQgBCACNgIAIAQgASkCADcCECAEIAEoAgg2AhggBCAGKAIQEQEAIARBMGokAAvACgIIfwJ+IwBBQGoiBCQAIAQgAjYCKCAEIAE2AiQCQCACRQRADAELIAIhAwNAIAQoAiQsAABBAE4NASAEQSBqIARBJGoQ/QIgBCgCKCEDIAQtACBFDQEgAw0ACwsCQAJAIAIgA00NACABIAIQ9wINACABIAIgA2siBRD3AkUNACAEQSxqIABBCGogASAFEIIDIAAgBCgCJCADEIUDIAAgASAFEIYDDAELIAJBAWohAwNAAkAgA0EBRgRAQQAhBQwBCyABIANqIANBAWsiBSEDQQJrLQAAQS5GDQELCyAEQRhqIAEgBRD7AgJAAkAgBCgCGA0AQQAhAyABIQUCQAJAAkACQCACRQ0AAkADQCABIANqLQAAQTprQf8BcUH2AUkNASACIANBAWoiA0cNAAsgAiEDCyACIANrIQcgASADaiEFAkAgAwRAQQAhBgJAA0AgASAGai0AAEEwayIKQf8BcUEKTw0BQv////8PIAtCCn4gCq1C/wGDfCILIAtC/////w9aGyELIAMgBkEBaiIGRw0ACyALpyEJCyAHDQMgA0UNASABLQAAQTBHDQJBACEHDAQLIAcNAgtBACEDCyAEQRBqIAEgAxCIAiAEKAIQRQ0CQQAhBwwBCyAFQQFqQQAgBS0AAEHcAEYbIQggB0EBayEDCyADIAcgCBsiA0UNASAIIAUgCBshBUEAIQYCQANAIAUgBmotAABBLkcNASADIAZBAWoiBkcNAAsgAyEGCyAGRQ0BIAUgBmohBQJAIAMgBmsiAwRAQQAhBwJAA0AgBSAHai0AACIIQS5HBEAgCEE6a0H/AXFB9gFJDQILIAMgB0EBaiIHRw0ACyADIQcLIAcEQCAFIAdqIgggBSAIQQFrLQAAQS5GIggbIQUgAyAHQQAgCBtrIQMLIAQgBjYCNCAEIAk2AjAgBEEDOgAsIAIgA2shBiACIANPBEAgBiECDAILQQAgBiACQdyywAAQmQEACyAEIAY2AjQgBCAJNgIwIARBAzoALEEAIQMLIAAgBEEsaiABIAIQhAMMAgtBACEDIARBADYCNCAEIAk2AjAgBEEDOgAsIAAgBEEsaiABIAIQhAMMAQsgAiEDIAEhBQsgBEEIaiAFAn8DQEEAIAMiAkUNARogAkEBayIDIAVqLQAAQS5GDQALIANBAWoLIgEQ+wICQAJAIAQoAggiA0UEQEEAIQMDQCABIANBgLbAAGooAgBGBEAgA0H8tcAAaigCACAFIAEQxwFFDQMLIANBDGoiA0EYRw0ACwJAIAEEQCAFLQAAQSRGDQELIAAgBSABEIMDDAQLIAFBAWsiBkUNAkEBIQMCfwNAIANBAWsgAyAFai0AAEE6a0H/AXFB9gFJDQEaIAIgA0EBaiIDRw0ACyAGCyICRQ0CIAYgAmshByAFQQFqIAJqIQlCACELQQAhAwNAIAMgBWpBAWotAABBMGsiCEH/AXFBCUsNA0L/////DyALQgp+IAitQv8Bg3wiDCAMQv////8PWhshCyACIANBAWoiA0cNAAsgDEKAAloNAiACIAZHBEAgCS0AAEHfAXFBwQBrQf8BcUEZSw0DCyAEQQU6ACwgBCALPAAtIAAgBEEsaiAFIAEgB2sQhAMgACAJIAcQgwMMAwsgBCgCDCECIAQgAzYCMCAEQQo6ACwgBCACNgI0IAAgBEEsaiAFIAEQhAMMAgsgBEEHOgAsIAQgA0H4tcAAai0AADoALSAAIARBLGogBSABEIQDDAELIARBjAo7ASwgACAEQSxqIAUgARCEAwsgBEFAayQAC5MBAQN/IwBBIGsiAyQAIAMgAjYCECADIAE2AgwCQANAAkAgA0EIaiADQQxqEP0CIAMtAAhFDQAgAy0ACSEEIANBBToAFCADIAQ6ABUgAiADKAIQIgRrIQUgAiAESQ0CIAAgA0EUaiABIAUQhAMgAygCDCEBIAQhAgwBCwsgA0EgaiQADwtBACAFIAJBzLLAABCZAQALtwEBBn8jAEEgayIEJAAgACgCCCIGBEAgBkEFdCEHIAAoAgQiBUEIaiEDIARBDGohCANAIAggA0EUaigCADYCECAIIANBBGr9AAIA/QsCACAEIAI2AgggBCABNgIEIARBBGogA0EEaygCACADKAIAEIUDIANBIGohAyAHQSBrIgcNAAsgAEEANgIIA0AgBSgCACAFQQRqKAIAQQFBARBTIAVBIGohBSAGQQFrIgYNAAsLIARBIGokAAuWAwEGfyMAQRBrIgQkAEEBIQIgBEEEaiABQQBBAUEBEFggBCgCCCEFAkACQCAEKAIEQQFHBEAgBCgCDCEDIAFFDQIgAQRAIAMgACAB/AoAAAtBACECAkADQAJAIAIgA2osAAAiAEEASA0AIABBMGtB/wFxQQpJDQAgAEHfAHFBwQBrQf8BcUEaSQ0AIAJBAWoiACABTw0CIAJBf3MgAWohBiAAIANqIQADQAJAAkAgACwAACIBQQBIDQAgAUEwa0H/AXFBCkkNACABQd8AcUHBAGtB/wFxQRlLDQELIAIgA2ogAToAACACQQFqIQILIABBAWohACAGQQFrIgYNAAsMAgsgASACQQFqIgJHDQALIAEhAgsCQAJAIAJBBUkEQCACIQAMAQsgAyACQQVrIgBqQQVBjMPAAEEFELIDRQ0BCyAAIgJFDQILIAMgAkGRw8AAQbkCELIDDQFBA0EEIAMgAkHKxcAAQdoBELIDGyECDAILIAQoAgwhByAFEGQAC0EBIQILIAUgA0EBQQEQUyAEQRBqJAAgAgtjAQJ/IwBBIGsiBCQAIAAgAUsEQCAEQQxqIgAgASACIAMQsAMgBEECNgIcIAQgADYCGCAEQeeKwAAgBEEYahBhIAQoAgwgBCgCEEEBQQEQU0EVIAQQ3QEhBQsgBEEgaiQAIAULagECfyAALQAYIABBADoAGEUEQCAAEI0DIAAoAgghBAJAIAAoAgxFBEAgBCEDDAELIAAoAgAgBEYEQCAAEBMLIAAgBEEBaiIDNgIIIAAoAgQgBGpBIDoAAAsgACADNgIQCyAAIAEgAhCMAws7AQF/IAAQjQMgACgCCCIBIAAoAgBGBEAgABATCyAAQQA2AgwgACABQQFqNgIIIAAoAgQgAWpBCjoAAAtuAQR/IAAgAhBfIAAoAgghAyACBEAgACgCBCEGIAAoAhQhBANAIAMgBmogAS0AACIFOgAAIAQgBUHvAUtqIAXAQb9/SmohBCABQQFqIQEgA0EBaiEDIAJBAWsiAg0ACyAAIAQ2AhQLIAAgAzYCCAuSAgEFfyAAKAIUIQQgAEEANgIUAkACQCAERQ0AAkAgACgCDCIBRQRAIAAoAgghASAAKAIQIQMMAQsgACABIARqQQFqIgE2AgwgAUHQAEkNASAAKAIQIgNBAWsiAiAAKAIIIgFJBEAgACgCBCACakEKOgAADAELIAIgAUHcr8AAEJUBAAsgACAENgIMIAEgA00NASAAKAIEIgIgA2otAAAiBUElRyAFQdsAR3ENACAAKAIAIAFGBEAgABATIAAoAgQhAiAAKAIMIQQLIAIgA2ohAiABIANrIgMEQCACQQFqIAIgA/wKAAALIAAgBEEBajYCDCAAIAFBAWo2AgggAkEgOgAACw8LIAMgAUHsr8AAEJUBAAs2AQJ/IAEEQANAIAIgAC0AACIDQe8BS2ogA8BBv39KaiECIABBAWohACABQQFrIgENAAsLIAILjQIBBn8gACgCFCIGIAFLBEAgACgCECABQRRsaiACQf8BcSIIQQJ0aigCACIHIAAoAggiBUkEQCAAKAIEIgIgB0EMbGoiCSgCBCEKIAkgBTYCBCAAKAIAIAVGBEAgABBOIAAoAhQhBiAAKAIEIQILIAAgBUEBajYCCCACIAVBDGxqIgIgAzsBCCACIAo2AgQgAiAENgIAIAEgBkkEQCAIQQJ0IQIgACgCECABQRRsaiEAA0ACQCACQRBHBEAgACACaiIBKAIAIAdHDQEgASAFNgIADAELIAUPCyACQQRqIQIMAAsACyABIAZB5LDAABCVAQALIAcgBUG0sMAAEJUBAAsgASAGQdSwwAAQlQEAC8cLARB/IwBB0ABrIgUkACACQQF0IQYCQAJAAkADQCAGIAdGDQEgASAHaiAHQQJqIQcuAQBBAE4NAAsgBUEQaiACQQFqQQBBBEEMEFggBSgCFCEGIAUoAhBBAUcEQCAFKAIYIghBADsBCCAIQgA3AgAgBUIENwIgIAUgCDYCFCAFIAY2AhAgBUIBNwIYIAVBHGoiDxBSIAUoAiAiBv0MAAAAAAAAAAAAAAAAAAAAAP0LAgAgBkEANgIQIAVBATYCJCAFIAQ2AiwgBSADNgIoIAEgAkEBdCINaiEQQQAhBgNAIAYhCCAFKAIkIg5BAWshCiAMIgZBAWohDAJAAkACQAJAAkACQAJAAkACQCABLwEAIgtBgIACaw4DAQIAAwsgBUEQaiAKQQBBAiAJG0GCgAIgBCAFKAIsaxCPAxogBUEIaiAFQShqEJEDDAYLIAIgBk0NAkECIQcDQEEBIQYgByANRg0HIAEgB2ogB0ECaiEHLwEAIgtBgoACTw0ACyALwUEASA0GIA5FDQMgBSgCICAKQRRsaigCECEKIAVBgYACOwE0IAUgCzsBMiAFQYCAAjsBMCAFQTBqIQdBACEGA0AgBUFAayAGaiAFQRBqIApBAyAHLwEAQQAQjwM2AgAgB0ECaiEHIAZBBGoiBkEMRw0ACyAFKAJEIQkgBSgCQCELIAUoAiQiByAFKAIcRgRAIA8QUgsgBSgCICAHQRRsaiIGIAo2AhAgBiAJNgIMIAYgCTYCCCAGIAk2AgQgBiALNgIAQQEhCSAFIAdBAWo2AiQMBQtBACEGIAhBAXENBUEBIAogCkEBTRsiCCAOSw0FIAUgCDYCJAwFCwJAIAtB/4ECTQRAIAlBACEJRQ0BDAULIAVBEGogCkEBIAtBABCPAxoMBAtBACEHIAVBEGogCkEDIAtBABCPAyEGA0AgBUFAayAHaiAGNgIAIAdBBGoiB0EQRw0ACyAFIAX9AAJA/QsDMCAKIAUoAiQiBk8NAiAFKAIgIApBFGxqIgYgBf0AAzD9CwIAIAYgCjYCEAwDCyAMIAIgAkGUsMAAEJkBAAsgCkEAQcSwwAAQlQEACyAKIAZBpLDAABCVAQALIAghBgsgDUECayENIAFBAmoiASAQRw0ACyAFKAIUIQIgBSgCECEMIAUoAhghASAFKAIcIAUoAiBBBEEUEFMgBUEQaiABQQBBAkECEFggBSgCFCEGAkACQAJAAkAgBSgCEEEBRwRAIAUoAhghCSAFQUBrIARBAEEBQQEQWCAFKAJEIQggBSgCQEEBRg0BIAVBADYCJCAFIAUoAkg2AiAgBSAINgIcIAVBADYCGCAFIAk2AhQgBSAGNgIQIAFFDQIgAigCBCIHBEAgBUEcaiEJA0AgASAHTQ0FIAIgB0EMbGoiBi8BCCEHIAUoAhgiCCAFKAIQRgRAIAVBEGoQTAsgBSgCFCAIQQF0aiAHOwEAIAUgCEEBajYCGCAGLwEIQYKAAkYEQCAEIAYoAgAiCEkNByAFIAQgCGs2AkQgBSADIAhqNgJAIAUgBUFAaxCRAyAJIAUoAgAgBSgCBEEBEMgCIAUoAiQiCCAFKAIcRgRAIAkQEwsgBSgCICAIakEAOgAAIAUgCEEBajYCJAsgBigCBCIHDQALCyAAIAUpAiA3AhAgACAF/QACEP0LAgAgDCACQQRBDBBTDAcLIAUoAhghESAGEGQACyAFKAJIIRIgCBBkAAtBAEEAQfSwwAAQlQEACyAHIAFBhLHAABCVAQALIAggBCAEQZSxwAAQmQEACyAFKAIYIRMgBhBkAAsgBUEQaiACQQBBAkECEFggBSgCFCEDIAUoAhBBAUYNASAFKAIYIQQCQCACRQ0AIAJBAXQiBkUNACAEIAEgBvwKAAALIABBADYCFCAAQoCAgIAQNwIMIAAgAjYCCCAAIAQ2AgQgACADNgIACyAFQdAAaiQADwsgBSgCGCEUIAMQZAALbQEDfyABKAIAIQQCQCABKAIEIgNFDQADQCACIARqLQAARQ0BIAMgAkEBaiICRw0ACyADIQILIAFBACADIAJBf3NqIAIgA0YiAxs2AgQgAUEBIAIgBGpBAWogAxs2AgAgACACNgIEIAAgBDYCAAu3AwEEfyMAQcABayIEJAACQAJAAkACQCACQf//A3EiA0GAgAJrDgIAAQILIARBCGogAUG4AfwKAAAgASgCwAEiAyABKAK4AUYEQCMAQRBrIgIkACACQQhqIAFBuAFqIgUgBSgCAEEBQQhBuAEQVSACKAIIIgVBgYCAgHhHBEAgAigCDBogBRBkAAsgAkEQaiQACyABKAK8ASADQbgBbGogBEEIakG4AfwKAAAgASADQQFqNgLAASABIAFB2ABqQdgA/AoAACABQQA6ALABDAILIAEoAsABIgJFDQEgASACQQFrIgI2AsABIAEoArwBIAJBuAFsaiICLQCwASIDQQJGDQEgASACQbAB/AoAACABIAM6ALABIAEgAigAsQE2ALEBIAEgAigAtAE2ALQBDAELIANBgOABSw0AQQEhBiABQQE6ALABIAEgASkDUDcDqAEgASAB/QADQP0LA5gBIAEgAf0AAzD9CwOIASABIAH9AAMg/QsDeCABIAH9AAMQ/QsDaCABIAH9AAMA/QsDWCABIAIQoQMaIABBBGogAUHYAGogAiABEKICCyAAIAY2AgAgBEHAAWokAAv8BAEMfyMAQeAAayICJAAgACgCACIHKAIARQRAIAAoAgQhAyAAKAIIKAIAIQgCfwJAIAEoAoQBIgtFDQAgASgCgAEiACgCAC0AMUEVRw0AIAIgADYCQCACQQg2AlggAiACQUBrNgJUIAJBGGoiAEHIjsAAIAJB1ABqEGFBFSAAEN0BDAELIAJB1ABqIAEoAlwgASgCYBCbASACQQA7ATwgAkEANgI0IAJBADYCLCACQQA2AiQgAkEANgIYIAJBACACKAJcIAIoAlQiBBsiADYCOCACIAA2AiggAiAANgIgIAJBAToAMCACQQEgAigCWCAEGzYCHAJAIAMoAggiAARAIABBBHQhBCADKAIEIQADQCAAQQxqKAIAIQkgAEEIaigCACEMIABBBGooAgAhCiAAKAIAIQMgAkEQaiACQRhqIgUQHQJAAkAgAigCECINRQ0AIAIoAhQgAkEIaiAFEB0gAigCCCIFRQ0AIANFDQQgCkcNBCACKAIMIA0gAyAKEMcBDQQgCUcNBCAFIAwgCRDHAUUNAQwECyADDQMLIABBEGohACAEQRBrIgQNAAsLAkAgCARAIAsNASABIAgQnwNFDQELQQAMAgtBAUHrABDPAyIABEAgAEHIrsAAQesA/AoAACACQesANgJcIAIgADYCWCACQesANgJUQRYgAkHUAGoQ3QEMAgtBARBkAAsgAkHUAGoiASAAKAIAIAAoAgQQsQMgAkECNgJQIAIgATYCTCACQUBrIgBBzpvAACACQcwAahBiIAIoAlQgAigCWEEBQQEQU0EWIAAQ3QELIQAgBygCACIBBEAgARCNAQsgByAANgIACyACQeAAaiQAC2IBAX8jAEEQayIDJAAgAkEGTQRAQQYgAkG4rsAAEJUBAAsgA0EIaiABKAJoIAEoAmwQlwMgAygCDCECIAAgAygCCCIBQbWmwAAgARs2AgAgACACQQEgARs2AgQgA0EQaiQAC5sEAQd/AkAgACgCCCIIQQZLBEAgCEEHayEJIAAoAgQiCkHwAGohCwJAAn8CQANAIAIgBiAKaiIHQQRqKAIARgRAIAcoAgAgASACEMcBRQ0CCyAFQQFqIQUgBkEQaiIGQfAARw0AC0EAIQYCQAJAAkAgCEEHaw4CAAIBCyAIIQVBAAwDCwNAIAlBAXYiByAGaiIFIAYgCyAFQQR0aiIFKAIAIAEgBSgCBCIGIAIgAiAGSxsQxwEiBSAGIAJrIAUbQQBIGyEGIAkgB2siCUEBSw0ACwsgCyAGQQR0aiIFKAIAIAEgBSgCBCIHIAIgAiAHSxsQxwEiBSAHIAJrIAUbQR92IAZqQQdqIQULAkAgBSAITw0AIAogBUEEdGoiBygCBCACRw0AIAcoAgAgASACEMcBRQ0CCyAFIAhLDQMgBSAISQshByAAKAIAIAhGBH8gABBRIAAoAgQFIAoLIAVBBHRqIQYCQCAHRQ0AIAggBWtBBHQiBUUNACAGQRBqIAYgBfwKAAALIAYgBDYCDCAGIAM2AgggBiACNgIEIAYgATYCACAAIAhBAWo2AggPCyAHIAQ2AgwgByADNgIIDwtBqO/BAEETQYSuwAAQlgEACyMAQSBrIgAkACAAIAg2AgwgACAFNgIIIAAgAEEMaq1CgICAgBCENwMYIAAgAEEIaq1CgICAgBCENwMQQfOfwAAgAEEQakGUrsAAEJYBAAskAQF/IAEoAoQBRQRAIAEgACgCBBCfAyECCyAAKAIAIAI6AAALgAEBA38jAEEwayIDJAAgA0HYq8AA/QACAP0LAiAgA0HIq8AA/QACAP0LAhACQANAIAIgA0EIaiAFaiIEQQxqKAIARgRAIARBCGooAgAiBCABIAIQxwFFDQILIAVBCGoiBUEgRw0AC0EAIQQLIAAgAjYCBCAAIAQ2AgAgA0EwaiQAC1kBAX8jAEHgC2siBSQAIAVBADsBgAYgBSAC/QACAP0LA/AFIAUgBUHwBWoiAhDjAiAFIAAgASADIAQQ4QIgAiAFQfAF/AoAACACIAMgBBDiAiAFQeALaiQAC98BAQN/IwBB0ABrIgIkACACQcQAaiABKAJcIAEoAmAQmwEgAkEAOwFAIAJBADYCOCACQQA2AjAgAkEANgIoIAJBADYCHCACQQAgAigCTCACKAJEIgMbIgE2AjwgAiABNgIsIAIgATYCJCACQQE6ADQgAkEBIAIoAkggAxs2AiAgAkEQaiACQRxqIgMQHQJAIAIoAhBFDQAgAkEIaiADEB0gAigCCCIBRQ0AIAIgASACKAIMEJcDIAIoAgQhASACKAIAIQQLIAAoAgAiACABNgIEIAAgBDYCACACQdAAaiQAC9sDAQh/IwBBEGsiAyQAQQFBgBAQzwMiBQRAIANBADYCDCADIAU2AgggA0GAEDYCBAJAIAJFDQAgASACQQR0aiEIQbOvwAAvAAAhCUG1r8AALQAAIQoDQCADKAIEIARGBH8gA0EEahATIAMoAggFIAULIARqQdsAOgAAIAMgBEEBajYCDCADQQRqIgUgASgCACICIAIgASgCBGoQEiAFQQIQXyADKAIIIgIgAygCDCIEakGgxAA7AAAgAyAEQQJqIgQ2AgwgASgCDCIGBEAgASgCCCEFA0AgBS0AACIHQSJHIAdB3ABHcUUEQCADKAIEIARGBH8gA0EEahATIAMoAggFIAILIARqQdwAOgAAIAMgBEEBaiIENgIMCyADKAIEIARGBEAgA0EEahATCyAFQQFqIQUgAygCCCICIARqIAc6AAAgAyAEQQFqIgQ2AgwgBkEBayIGDQALCyADQQRqIgZBAxBfIAMoAggiBSADKAIMIgJqIgQgCTsAACAEIAo6AAIgAyACQQNqIgQ2AgwgAUEQaiIBIAhHDQALIAQgAygCBEcNACAGEBMgAygCCCEFCyAAIAMpAgQ3AgAgBCAFakEKOgAAIAAgBEEBajYCCCADQRBqJAAPC0EBEGQAC4EDAg1+BH8gASkDKCIEIAEpAyAiBYMhCiAFIARCf4WDIQsgBCAFQn+FgyEMIAEtAEkhECABLQBIIREgASkDOCENIAEpAwghBiABKQMAIQ4gASkDMCEHIAEpAxghCCABKQMQIQkDQCAHIQICQAJAAkACQAJAAkAgD0EBaw4FAQIDBAUACyAJIQIMBAsgCCECDAMLIAshAgwCCyAMIQIMAQsgCiECCyACQgBSBEAgD0EKdEGwvsEAaiESA0AgAyASQYAEQQAgBiACeiIDiEIBg1AbaiADp0EDdGopAwCFIQMgAkIBfSACgyICQgBSDQALCyAPQQFqIg9BBkcNAAsgACADNwNIIAAgDTcDOCAAIAc3AzAgACAENwMoIAAgBTcDICAAIAg3AxggACAJNwMQIAAgBjcDCCAAIA43AwAgACABLQBLOgBXIAAgAS0ASiIPOgBWIAAgASgCQDsBVCAAQgEgEK2GQgAgEUEBcRs3A0AgACAPIAEoAkRBAXRyQQJrNgJQC0oBAX8gASgCVCABKAJgQQAgASgCZCIDG0EAIAIbQQAgAxsgASgCWBsiAgRAIAIQrQMhASAAQQI6AFcgACABNgIADwsgACABEJsDC8kEAwN7D34EfyAAKQMQIgcgACABQQN0aikDACIGIAFBAXMiF0EJdCACQf8BcUEDdGopA7j6QIODIQgCQCAGIAApAzAiBoMiC1ANACAIUA0AIAApAxggC3oiCaciFkEDdCIVKQO4gkGDIAFBCXQgFWopA7j6QCAHg4QgFSkDuPJAIAaDhCELIAJBB3EhGCAJQjiDIQwgACkDCCAAKQMAhCENQgEgAq2GIQ4gFkEHcUGAgEBrIQIgFkEGdEHAjsEAaiEBIAApAygiDyAVKQO4hkGDIRAgACkDICIRIBUpA7iKQYMhEiAAIBdBA3RqKQMAIRMgCCEHA0AgDUIBIAd6IganQThxIBhyrSIKhkIBIAaGIhSEQn+FgyAOhCEJIAshBiATQn4gComDIgogEoNCAFIEQCAB/QAEICIEIAn9EiAD/Q0AAQIDBAUGBwcGBQQDAgEAIgP9TiAB/QAEACIF/dEBIAP9USAE/U4gAf0ABBAiBCAD/U4gBf3RASAD/VEgBP1O/VAiAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACARgyAGhCEGCyAHQgF9IAeDIQcgCEIAIBQgCiAQg0IAUgR+IAIgCSAMiKdBAnRB+ANxajEAACAMhiAB/QAEMCIDIAn9EiAD/Q0AAQIDBAUGBwcGBQQDAgEAIgT9TiAB/QAEAP3RASAE/VEgA/1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIA+DIAaEBSAGCyAKg1AbhSEIIAdCAFINAAsLIAgLNwIBfgF/IAEpA0AiAlAEf0EABSABIAEtAFYgAnqnIgMQnQNCAFILIQEgACADOgABIAAgAToAAAusAgEFfyMAQRBrIgMkAAJAIAApA0ggASkDSFINAEEQIQIDQCAAIAJqKQMAIAEgAmopAwBSIgVFBEAgAkEwRyACQQhqIQINAQsLIAUNAEEAIQIDQCAAIAJqKQMAIAEgAmopAwBSIgVFBEAgAkEIRyACQQhqIQINAQsLQQAhBCAFDQAgAC0AViABLQBWRw0AIAApAzggASkDOFINACADQQhqIAAQngMgAy0ACSEFIAMtAAghBiADIAEQngMgAy0AACECAkAgBgRAIAIgBSADLQABRnENAQwCCyACQQFxDQELIAAvAVQgAS8BVEcNAEH+k+vcAyAAKAJQQQF2IgAgAEH+k+vcA08bQf6T69wDIAEoAlBBAXYiACAAQf6T69wDTxtGIQQLIANBEGokACAEC8wBAgR+An8gACkDSEIAQomKnvmq1YnreCAALQBWIgUbhSEBIAApAzgiAkIAUgRAIAApAzAhAwNAIAFBAkEAIAJ6IgFCB1YiBhsgAyAAIAZBA3RqKQMAgyIEQgBSIAR6IAFWcXJBA3QpA7DuQYUhASACQgF9IAKDIgJCAFINAAsLAkAgACkDQCICUA0AIAApAxAgACAFQQN0aikDACAFQQFzQQl0IAJ6pyIAQQN0aikDuPpAg4NQDQAgAEEHcUEDdCkD8L1BIAGFIQELIAELhQYDCn4HfwJ7IAFBP3EhDSAALQBWIQ4CfyABQf//A3FBgCBPBEAgAUGA4ANxQQx2QQFrIgxBBE8EQCAAIAEQowNB/wFxDwsgDa0hBiAMQQFqDAELQQVBBiAAKQMoIgMgACkDICIEgyICIAApAzAiCIQgDa0iBohCAoZCBIMgAyAEhSAGiEIBhkICg4QiBCAAKQMYIAIgA4WEIAiEIAaIQgGDhCIDpyADQgZaGyAEQgZRGwshDCAAKQMQIglCASAGhiIIgyEFQgEgAUEGdkE/cSIQrSIEhiIDIAAgDkEBc0EBcSIBQQN0aikDAINQBH9BBgVBBUEGIAApAygiAiAAKQMgIgeDIgogACkDMCILhCAEiEIChkIEgyACIAeFIASIQgGGQgKDhCIHIAApAxggAiAKhYQgC4QgBIhCAYOEIgKnIAJCBlobIAdCBlEbCyEPIAAgAToAViAAIAAoAlBBAWoiAUF/IAEbNgJQIAACfyAFUARAIAxBCnQiESESQf//AyAALwFUQQFqIgEgAUH//wNPG0EAIA9BBkYbDAELIAxBCnQhEUEACzsBVCAAIBFBAEGABCAOQQFxIgEbIg5qIBBBA3RqKQOwvkEgACkDSCAOIBJqIA1BA3RqKQOwvkGFhSICNwNIIA9BBkcEQCAAQcAAQQAgARsgEHJBA3QgD0EKdHIpA7C+QSAChTcDSAsgACAAKQMAIgUgA0J/hSIHgyAFIAMgCIQiAoUgARs3AwAgACAAKQMIIgUgAoUgBSAHgyABGzcDCCAAIAJCf4UiBSAAKQMwgyADQgAgDEEFRiING4Q3AzAgAEIAQoACIASGIANCCIggARsgCEIIiEKAAiAGhiABG4MgDBs3A0AgACAAQRhqIAn9Ev1XAwABIAX9EiIT/U4gDEEFdCIM/QAEoOxAIAP9EiIU/U79UP0LAxAgACAA/QADICAT/U4gDP0ABLDsQCAU/U79UP0LAyAgACAAKQM4QoCAgICAgICAf0L/ASABG0IAIA0bIAKEQn+FgzcDOCAPC5oBAQF/IwBB4ABrIgMkACADIAEpAzA3AzggAyAB/QADIP0LAyggAyAB/QADEP0LAxggAyAB/QADAP0LAwggAyAB/QADOP0LA0AgAyABKQNINwNQIAMgASgCUDYCWCADIAEvAVQ7AVwgAyABLQBWOgBeIAMgAS0AVzoAXyADQQhqIgEgAhChAxogACABQdgA/AoAACADQeAAaiQAC4UCAgV/AX4gAEIANwNAIAAgAC0AViIDQQFzIgQ6AFYgACAAKAJQQQFqIgJBfyACGzYCUCAAQf//AyAALwFUQQFqIgIgAkH//wNPGzsBVCAAIAMgARCkA0EGIQICQAJAAkAgAUGA4ANxIgVBDHZBBWsOAgABAgsgACAAKQM4Qv//////////AEKAfiADG4M3AzhBBg8LQQAhAiAAQQA7AVQgAEIBIAFBBnYiBkEHcSABQThxciAGQT9xIAVBgMABRhsiAa2GIgcgACkDEIU3AxAgACAEQQN0aiIEIAQpAwAgB4U3AwAgACAAKQNIQcAAQQAgAxsgAXJBA3QpA7C+QYU3A0gLIAILsAQCBn8CfiACQT9xIQQgAkH//wNxIgNBBnYiCEE/cSEFAkACQAJAAkACQAJAAkACQCADQQx2IgNBAWsOBgcAAQIDBQQLQQIhAwwFC0EDIQMMBAtBBCEDQQEhB0F/IQYMBAsgAEIBIAJBOHEiA0EGQQIgCEEHcSACQQdxSyICG3IiBq2GQgEgBK2GhSIJIAApAzCFNwMwIABCAUEFQQMgAhsgA3IiAq2GQgEgBa2GhSIKIAApAyiFNwMoIAAgAUEDdGoiAyADKQMAIAmFIAqFNwMAIABBAEGABCABGyIBQbDWwQBqIgMgBUEDdGopAwAgAyACQQN0aikDAIUgACkDSCABQbDmwQBqIgAgBkEDdGopAwAgACAEQQN0aikDAIWFhTcDSAsPCyAAQgEgBa2GQgEgBK2GhSIJIAApAxCFNwMQIAAgAUEDdGoiAiACKQMAIAmFNwMAIAAgACkDSEGwvsEAQbDCwQAgARsiACAFQQN0aikDACAAIARBA3RqKQMAhYU3A0gPCwsgAEIBIASthiIJIAApAxCFNwMQIAAgAUEDdGoiAiACKQMAIAmFIgo3AwAgACAAKQNIQbC+wQBBsMLBACABGyIBIARBA3RqKQMAhTcDSCAAQRBqIAZBA3RqIANBA3RqIgRCASAFrYYiCSAEKQMAhTcDACACIAkgCoU3AwAgACAAKQMgIAlCACAHG4U3AyAgACAAKQNIIAEgA0EKdGogBUEDdGopAwCFNwNIC58EAgV/BX4gAC0AViIFQQFzIQYCQAJAAkAgAUH//wNxQYAgTwRAIAAgBiABEKQDDAELQQVBBiAAKQMoIgkgACkDICIKgyILIAApAzAiDIQgAUEGdkH/B3EiB60iCIhCAoZCBIMgCSAKhSAIiEIBhkICg4QiCiAAKQMYIAkgC4WEIAyEIAiIQgGDhCIJpyAJQgZaGyAKQgZRGyIEIARBA0trIgNBBU8NASAAIANBA3RqIgNCASABrYZCASAIhoUiCCADKQMQhTcDECAAIAZBA3RqIgMgAykDACAIhTcDACAAIAApAyAgCEIAIARBBEYbhTcDICAAIAApA0ggBEEKdEGABEEAIAUbckGwvsEAaiIEIAFBP3FBA3RqKQMAIAQgB0EDdGopAwCFhTcDSAsgAi0AEiIEQQZHBEAgBCAEQQNLayIDQQVPDQIgACADQQN0aiIDQgEgAUEGdiIHQQdxIAFBOHFyIAdBP3EgAUGA4ANxQYDAAUYbIgGthiIIIAMpAxCFNwMQIAAgBUEDdGoiAyADKQMAIAiFNwMAIAAgACkDICAIQgAgBEEERhuFNwMgIAAgACkDSEEAQcAAIAUbIAFyQQN0IARBCnRyKQOwvkGFNwNICyAAIAY6AFYgACACLwEQOwFUIAAgAv0AAwD9CwM4IAAgACgCUCIAIABBAEdrNgJQDwsgA0EFQeDtwAAQlQEACyADQQVB4O3AABCVAQAL1gMDBH8FfgF7IwBB4ABrIgEkACAAQQAQqAMgAC0ASiECIAApAwAhBiAAKQMIIQkgACkDECEFIAD9AAMYIQogACkDKCEHIAEgACkDMCIINwM4IAEgBzcDMCABIAr9CwMgIAEgBTcDGCABIAk3AxAgASAGNwMIIAEgAjoAQiAFQv+BgICAgICAf4MiBUIAUgRAA0AgASAFeiIHPABDIAFBDzYCTCABIAFBwwBqNgJIIABBAUEBIAenQaqbwAAgAUHIAGoQqgMgBUIBfSAFgyIFQgBSDQALCwJAIAYgCSACQQFxIgQbIAiDIgVQDQAgASAFeqciAzoARCAIIANBA3QpA7jyQIMgAUEIaiADIAQQ1wEiBYMiBkIAUgRAIAEgBnoiBjwARSABQQ82AlQgAUEPNgJMIAEgAUHEAGo2AlAgASABQcUAajYCSCAAQQFBASAGp0G7jcAAIAFByABqEKoDCyAFIAhCf4WDIgVQDQAgASAFejwARiABIAJBAXNBAXE6AEcgAUEONgJcIAFBDzYCVCABQQ42AkwgASABQcIAajYCWCABIAFBxgBqNgJQIAEgAUHHAGo2AkggAEECQQEgA0GGncAAIAFByABqEKoDCyABQeAAaiQAC6oBAQJ/IwBBEGsiASQAIAAoAkBBgIAETwRAIABB//8DNgJAIAFBATYCDCABQeTwwAA2AgggAEEFQQAgAEG7jMAAIAFBCGoQqgMLIAAoAkQiAkGAlOvcA08EQCABQQE2AgwgAUHo8MAANgIIIABBBkEAIABBjYzAACABQQhqEKoDIAAoAkQhAgsgAEH/k+vcAyACIAJB/5Pr3ANPG0EBIAIbNgJEIAFBEGokAAuIAgIEfwV+IwBBMGsiAiQAIAApAwghByAAKQMAIQgCQCABRSAAKQMwIglQcUUEQCACQYACOwEUIAJBFGohBANAIAIgAyIFIARqLQAAIgM6ABsCQCAHIAggAxsgCYMiBnsiCkIBWARAIAENASAGQgBSDQEgAkEONgIkIAIgAkEbajYCICAAQQFBACADQfecwAAgAkEgahCqAwwBCyACIAo+AhwgAkEBNgIsIAJBDjYCJCACIAJBHGo2AiggAiACQRtqNgIgIABBAUEBIAZ5p0E/c0HkmcAAIAJBIGoQqgMLQQEhAyAFQQFxRQ0ACwwBCyAAQQFBAEEAQdDwwABBJRCqAwsgAkEwaiQAC4kFAgd/CX4jAEEgayIBJAACQCAAKQM4IgpQDQAgAC0ASyABQYACOwEIIAApAyggACkDIEJ/hYMhDiABQRhqIQUgAUEIaiEGIAApAzAhD0EBcSEHA0ACQCACQQFqIQQgACACIAZqLQAAIgJBA3RqKQMAIgsgD4MiCVAEQEEBIQIgBEECRg0BDAILIAFBATsBGCAJQoCAgICAgICAf0L/ASACGyIMgyINQgF9IA1Cf4WDIRAgCyAOgyAMgyELIAl6QgeDIQxBACECA0BCACAQQgAgAiIDIAVqLQAAIgKtfYUgC4MgDVAbIAqDIQkgAgR/IAl5p0E/cwUgCXqnCyECAkAgCVANACAHRQRAIAxCBFINASACQQdxQQdrQXlLDQELQgEgAq2GIAiEIQgLQQEhAiADQQFxRQ0ACyAEQQJHDQELCyAAIAg3AzggCiAIQn+FgyIIUA0AA0AgASAIeiIJPAAAIAFBDzYCFCABIAE2AhAgAEEDIAmnQfiawAAgAUEQahCsAyAIQgF9IAiDIghCAFINAAsLAkAgAC0ASEEBRw0AIAEgAC0ASSICOgAPIAApAxAhCiAAKQMAIQggACkDCCEJIAEgAC0ASiIDOgAAAkAgAkEDdkEHcUECQQUgAxtGBEAgCCAJIAMbIAqDQQhBOCADGyACaq2IQgGDUA0BQgFBOEEIIAMbIAJqrYZCASACrYaEIAggCYSDQgBSDQEMAgsgAUEONgIcIAFBDzYCFCABIAE2AhggASABQQ9qNgIQIABBBEEBIAJBsJ3AACABQRBqEKoDDAELIABBADoASCABQQ82AhQgASABQQ9qNgIQIABBBCACQeiMwAAgAUEQahCsAwsgAUEgaiQAC0UAQQ4gASACIAMgBCAFENwBIQIgACgCWCIBIAAoAlBGBEAgAEHQAGoQUAsgACABQQFqNgJYIAAoAlQgAUECdGogAjYCAAtFAEENIAFBACAAIAIgAxDcASECIAAoAlgiASAAKAJQRgRAIABB0ABqEFALIAAgAUEBajYCWCAAKAJUIAFBAnRqIAI2AgALRQBBDiABQQEgAiADIAQQ3AEhAiAAKAJkIgEgACgCXEYEQCAAQdwAahBQCyAAIAFBAWo2AmQgACgCYCABQQJ0aiACNgIAC5oBAQN/IwBBMGsiASQAIAEgADYCCCABQRBBCyAAKAIAIgAtADEiAkEORiIDGzYCECABQffwwABB7PDAACADGzYCDCABQQg2AiwgAUEDNgIkIAEgAUEIajYCKCABIAFBDGo2AiAgAUEUaiIDQcKOwAAgAUEgahBiIAIgAxDdASICIAAtADA6ADAgAiAAKAIsNgIsIAFBMGokACACC0EBAX8gAUEJSwRAIAAgAUEKbhCuAwsgACgCeCICQfcATQRAIAAgAmogAUEKcEEwcjoAACAAIAAoAnhBAWo2AngLCz0BAX8gAUEJSwRAIAAgAUEKbhCvAwsgACgCACICQQlNBEAgACACQQFqNgIAIAAgAmogAUEKcEEwcjoABAsLhQEBAX8jAEEwayIEJAAgBCADNgIMIAQgAjYCCCAEIAE2AgQgBCABQQFHIgE2AhQgBEGrx8AAQQEgARs2AhAgBEEDNgIsIARBAzYCJCAEQQE2AhwgBCAEQRBqNgIoIAQgBEEIajYCICAEIARBBGo2AhggAEGehsAAIARBGGoQYiAEQTBqJAALgAUBCX8jAEEwayIDJAAgAyACNgIgIAMgATYCHCADQQxqIANBHGoQJSADQoCAgIAQNwIkIANBADYCLCADKAIMIgFBASABGyICIAMoAhBBACABGyIBaiEHAkAgAUUNAEFYIQoDQAJAAkACQCACLAAAIgFBAEgEQCACLQABQT9xIQUgAUEfcSEEIAFBX0sNASAEQQZ0IAVyIQEgAkECaiECDAILIAJBAWohAiABQf8BcSEBQQEhBkEBIQUMAgsgAi0AAkE/cSAFQQZ0ciEFIAFBcEkEQCAFIARBDHRyIQEgAkEDaiECDAELIAItAAMhASACQQRqIQIgBEESdEGAgPAAcSABQT9xIAVBBnRyciIBQYCAxABGDQMLQQEhBSABQYABSQRAQQEhBgwBC0ECIQVBACEGIAFBgBBJDQBBA0EEIAFBgIAESRshBQsgA0EkaiAFEF8gAygCKCADKAIsaiEEAkAgBkUEQCABQT9xQYB/ciEGIAFBBnYhCCABQYAQSQRAIAQgBjoAASAEIAhBwAFyOgAADAILIAFBDHYhCyAIQT9xQYB/ciEIIAFB//8DTQRAIAQgBjoAAiAEIAg6AAEgBCALQeABcjoAAAwCCyAEIAY6AAMgBCAIOgACIAQgC0E/cUGAf3I6AAEgBCABQRJ2QXByOgAADAELIAQgAToAAAsgAyAFIAlqIgk2AiwgCkEBaiIKRQ0BIAIgB0cNAAsgByECCyADQSRqQQBBAyACIAdGIgIbIgcQXyADKAIsIQEgAkUEQCADKAIoIAFqIgJBrtwAOwAAIAJBLjoAAgsgACADKQIkNwIAIAAgASAHaiIANgIIIAMgADYCLCADQTBqJAAL5AEBBn8gAiEGA0BBACEFQQEhB0EAIQQCQCADRQ0AAkADQCACIARqLQAAQSBGDQEgAyAEQQFqIgRHDQALIAIhBiADIgUhBAwBCyACIARBAWoiBWohBiADIAVrIQVBACEHCyABIARGBEAgASEEIAAhAwNAIARFBEBBAQ8LIAMtAAAhCCACLQAAIQkgA0EBaiEDIARBAWshBCACQQFqIQIgCUEgQQAgCUHBAGtB/wFxQRpJG3JB/wFxIAhBIEEAIAhBwQBrQf8BcUEaSRtyQf8BcUYNAAsLIAUhAyAGIQIgB0UNAAtBAAujCAEJfyMAQSBrIgQkACAEQRRqIAJBAEEBQQEQWCAEKAIYIQUCQCAEKAIUQQFHBEAgBEEANgIQIAQgBCgCHDYCDCAEIAU2AgggAkUNASABIAJqIQoDQAJ/IAEsAAAiAkEATgRAIAJB/wFxIQIgAUEBagwBCyABLQABQT9xIQMgAkEfcSEFIAJBX00EQCAFQQZ0IANyIQIgAUECagwBCyABLQACQT9xIANBBnRyIQMgAkFwSQRAIAMgBUEMdHIhAiABQQNqDAELIAVBEnRBgIDwAHEgAS0AA0E/cSADQQZ0cnIhAiABQQRqCyEBQQEhBUHYr8AAIQMgBAJ/AkACQAJAAkAgBEEIagJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAkHGwABMBEAgAkH/LEwEQCACQboBTARAIAJBhQFGDRMgAkGgAUYNEyACQasBRw0EDBILIAJBuwFrDgMRAwcCCwJAIAJBoMAAaw4HBAUDAwMDBgALAkAgAkG5wABrDgQREQMIAAsgAkGALUcNAgwRCyACQf/fAEwEQAJAIAJBx8AAaw4DCQoLAAsgAkHfwABrQQJJDREgAkGSxABHDQIMDwsgAkH+/QNMBEAgAkGO/ANrQQJJDQsgAkGA4ABHDQIMEQsgAkH//QNGDRAgAkGN/gNGDQ4gAkGAgMQARw0BDBULIAJB1wFGDQoLIAJB8P//AHFBgMAARg0OIAJB+P//AHEiBkGowABGDQ4gAkGQwABrQQZJDQwgBkGYwABGDQ0gAkGAAUkiBkUNCkEBDAsLQaXHwAAhAwwNC0Gmx8AAIQMMDAtBAyEFQY6wwAAhAwwLC0EDIQVBp8fAACEDDAoLQQIhBUHZucAAIQMMCQtBAiEFQdW5wAAhAwwIC0ECIQVB17nAACEDDAcLQQIhBUHbucAAIQMMBgtBACEFIARBCGpBABBfIAQoAhAhAgwGC0Gkx8AAIQMMBAtBAiACQYAQSQ0AGkEDQQQgAkGAgARJGwsiBRBfIAQoAgwgBCgCEGohAwJAIAZFBEAgAkE/cUGAf3IhBiACQQZ2IQcgAkGAEEkEQCADIAY6AAEgAyAHQcABcjoAAAwCCyACQQx2IQkgB0E/cUGAf3IhByACQf//A00EQCADIAY6AAIgAyAHOgABIAMgCUHgAXI6AAAMAgsgAyAGOgADIAMgBzoAAiADIAlBP3FBgH9yOgABIAMgAkESdkFwcjoAAAwBCyADIAI6AAALIAUgCGoMBAtByMHAACEDDAELQarHwAAhAwsgBEEIaiAFEF8gBCgCECECIAVFDQAgBCgCDCACaiADIAX8CgAACyACIAVqCyIINgIQIAEgCkcNAAsMAQsgBCgCHCELIAUQZAALIAAgBCgCEDYCCCAAIAQpAgg3AgAgBEEgaiQAC1YBBH8gACgCACEDAkAgACgCBCICRQ0AA0AgASADai0AACIEQSFJDQEgBEHfAEYNASACIAFBAWoiAUcNAAsgAiEBCyAAIAIgAWs2AgQgACABIANqNgIAC4MBAQF/IwBBMGsiAkEENgIsIAJBoPHAADYCKCACQQU2AiQgAkGb8cAANgIgIAJBBDYCHCACQZfxwAA2AhggAkEGNgIUIAJBkfHAADYCECACQQY2AgwgAkGL8cAANgIIIAJBBDYCBCACQYfxwAA2AgAgACACIAFB/wFxQQN0aikCADcDAAteAgF/AX4jAEHQAGsiASQAQej+wQApAwAhAiABQaj+wQAQgwIgACABQTj8CgAAIAAgAno8AEkgACACQgBSOgBIIAAgAf0AAzj9CwM4IAAgAS8BSjsBSiABQdAAaiQAC8oBAQJ/IwBBwAFrIgEkAAJAIAAtAEhBAUcNACAALQBJQQN2QQdxQQJBBSAALQBKG0YNACAAQQA6AEgLIAFB2ABqIgIgAEHQAPwKAAAgAUIENwO4ASABQgA3A7ABIAFCgICAgMAANwOoASACQQEQqAMgAhCpAyACEKcDIAEgAkEAEJwDIAFBqAFqEIoBIAFBtAFqEIoBAkAgAS0AV0ECRgRAIAEoAgAQjQEMAQtBqP7BACABQdgA/AoAAAtBqP7BABC9AyABQcABaiQAC4QBAQJ/AkACQAJAIABBgOADcUGAoAFHBEAgAUH/AXEgABC5A0H/AXFGDQEMAwsgAUH/AXEgABC5A0H/AXFHDQELQQEPCyAAQQdxIgMgAUEHcWsiAiACQR91IgJzIAJrQQJJDQAgAUH/AXEgAEE4cUEGQQIgAEEGdkEHcSADSxtyRg8LQQALRAACQCAAQYDgA3FBgKABRgRAQf/+wQAtAABBAXFFDQELIABBBnZBP3EPCyAAQThxQQZBAiAAQQZ2QQdxIABBB3FLG3ILOgEBfyAAIAJqIgNBhSBJBEAgAgRAIABBjIrCAGogASAC/AoAAAsgAw8LIAAgA0GEIEG4yMAAEJkBAAttAgF/A35B4P7BACkDACIBQgBSBEBB2P7BACkDACEDA0AgAEEBQQJBACABeiICQgdWIgAbIAKnQQdxQQQgAEEDdCkDqP5BIAODIgJ6p0EHcSACUBtJcnRyIQAgAUIBfSABgyIBQgBSDQALCyAAC0gBAn8jAEHQAWsiAiQAIAIgARCDAiABLQBXIQEgAkHUAGoiA0EAQfwA/AsAIAIgAyABEIQCIAAgA0H8APwKAAAgAkHQAWokAAvaAQEEfkGA/sEAIAD9AAMA/QsDAEGi/sEAIAAtAFc7AQBBof7BACAALQBWOgAAQZz+wQAgAC8BVDsBAEGY/sEAIAAoAlA2AgBBkP7BACAAKQNINwMAQfD9wQAgACkDKCIBIAApAyAiAoU3AwBB+P3BACABIAKDIgIgACkDMCIDhDcDAEGg/sEAIAApA0AiBEIQiCAEQiiIhDwAAEHo/cEAIAMgACkDGCABIAKFhIQ3AwBBnv7BACAAKQM4IgFCMIinQYD+A3EgAadB/wFxcjsBAEGk/sEAQQA2AgALkQMDC38BfgFvIwBB4AJrIgIkACABQeinwAAQnwMhAyABLQBXIQcgAgJ/IAMEQEEAIAdFDQEaCyABKQNAIQ0gAkEQaiIDIAEQgwIgAkGQAWoiBCADQTj8CgAAIAIgDXo8ANkBIAIgDUIAUjoA2AEgAiAC/QADSP0LA8gBIAIgAi8BWjsB2gEgAkHkAWoiA0EAQfwA/AsAIAQgA0EAEIQCIAJBFGogA0H8APwKAABBAQsiCDYCEAJAIAEoAoQBIgNFBEBBgAghBAwBCyADQQJ0IQYgASgCgAEhAxC7ASEEA0AgAkHkAWoiBSADKAIAEC8gBRDHAyEFIAQlASAFJQEQBBogBRCTASADQQRqIQMgBkEEayIGDQALC0EAIQMgASgCdCEFIAEoAnghCSABKAJcIQogASgCYCELIAEoAmghDCABKAJsIQEgCARAIAJBCGogAkEUahAqIAIoAgwhBiACKAIIIQMLIAAlASAFIAkgCiALIAwgASADIAZBACADGyAHIAQlASAEEEQQCCACQeACaiQAC6oBAQR/QYCABCEGQYAIIQMCQAJAAkAgAkUEQEGAgIAIIQQMAQtBgICACCABKAIAIgQgBEEASBshBCACQQFHDQELQYAIIQUMAQtBgAggASgCBCIFIAVBAEgbIQUgAkEDSQ0AQYAIIAEoAggiAyADQQBIGyEDIAJBA0YNAEGAgAQgASgCDCIBIAFBAEgbIQYLIAAgBjYCDCAAIAM2AgggACAFNgIEIAAgBDYCAAsPACAAKAIAKAIAIAEQvgMLFAAgAEEANgIIIABCgICAgBA3AgALOwEBfyMAQRBrIgIkACACQQRqIAAgARCbAUEBIAIoAgggAigCBCIAG0EAIAIoAgwgABsQQiACQRBqJAALPAEBfyMAQdAAayIBJAACfyAALQBXQQJGBEAgASAAKAIAEC8gARDHAwwBCyAAEL0DQYAICyABQdAAaiQAC88CAgJ/An4jAEHQAGsiBiQAIAZBAEE4/AsAIAYgAkE/cToASSAGIAJBwABJOgBIIAZCADcDOCAGIAFBAEc6AEogBiAFOgBLIAYgBDYCRCAGIAM2AkAgBkEQaiEFA0BBwAAgByAHQcAATRshAwJAAkACQAJAA0AgAyAHIgFGDQEgAUEBaiEHIAFBjIrCAGotAAAiAkUNAAsgAUE/cSEBIAJBB3EiBEEBayIDQQZJDQFCASABrYYhCAwCCyAAIAZB0AD8CgAAIAZB0ABqJAAPCyADIARBBEtrIgRBBU8NASAFIARBA3RqIgRCASABrYYiCCAEKQMAhTcDACAGIAJBCHFqIgEgASkDACAIhTcDACAGIAYpAyAgCEIAIANBBEYbhTcDICAGKQM4IQkLIAYgCSAIQgAgAkEQcRuEIgk3AzgMAQsLIARBBUHg7cAAEJUBAAuSAwELfyMAQRBrIgUkACABKAJIIQcgASgCECABKAIIIAEoAkAhCCABKAIAIAEoAjghCSABKAIsIQYgASgCMCEEEL0BIgNB7NrAAEEEIAEoAhggASgCHBAxIANB8NrAAEEHIAEoAiAgASgCJBAxIAQEQCACIANB99rAAEEGIAQgASgCNBAzCyAGBEAgASgCKCEEELsBIQ0gBUEANgIMIAUgDTYCCCAFIAI2AgQgBkEMbCEGA0AgBgRAIAVBBGogBEEEaigCACAEQQhqKAIAEDAgBkEMayEGIARBDGohBAwBCwsgBSgCCCEEIANB/drAAEEKENgDIAQQ1wMLIAkEQCACIANBh9vAAEEFIAkgASgCPBAzCwRAIANBjNvAAEEEIAEoAgQQMgsgCARAIAIgA0GQ28AAQQYgCCABKAJEEDMLBEAgA0GW28AAQQQgASgCDBAyCwRAIANBmtvAAEEGIAEoAhQQMgsgBwRAIAIgA0Gg28AAQQUgByABKAJMEDMLIAAgAzYCBCAAQQA2AgAgBUEQaiQACyYBAn8jAEHQAGsiASQAIAEgABAvIAEQxwMgABCNASABQdAAaiQAC0gBAX8jAEEQayIBJAAgAUGBgoAINgIMIAEgACABQQxqEMUDIAEoAgQhACABKAIAQQFGBEAgABCTAUGACCEACyABQRBqJAAgAAs4AQF/A0AgAFAEQCABDwsgAUGMisIAaiAAejwAACAAQgF9IACDIQAgAUEBaiIBQYQgRw0AC0GEIAtaAQJ/IwBBEGsiAiQAIAJBBGpBAUGMisIAIAFBhCBLIgMbQQAgASADGxCbASACKAIIIQEgAEEAIAIoAgwgAigCBCIDGzYCBCAAQQEgASADGzYCACACQRBqJAAL7wEBAX8jAEHgAGsiAyQAIAMgABDJAyADQQhqIAMoAgAgAygCBEEBQYCEDCABQQN0Qfj//wdxdiABQQNPGyACQQBHEP0BAkAgAy0AXyIAQQJGBEAgAygCCBCNAQwBCyADQQhqEL0DQf/+wQAgADoAAEH+/sEAIAMtAF46AABB/P7BACADLwFcOwEAQfj+wQAgAygCWDYCAEHo/sEAIAP9AANI/QsDAEHY/sEAIAP9AAM4/QsDAEHI/sEAIAP9AAMo/QsDAEG4/sEAIAP9AAMY/QsDAEGo/sEAIAP9AAMI/QsDAAsgA0HgAGokACAAQQJHC5ABAQJ/IwBBwAFrIgYkACAGQdgAaiIHIAAgASACIAMgBEEARxDEAyAGQgQ3A7gBIAZCADcDsAEgBkKAgICAwAA3A6gBIAcQpgMgBxCpAyAHEKcDIAYgByAFQQBHEJwDIAYQwwMgBi0AV0ECRgRAIAYoAgAQjQELIAZBqAFqEIoBIAZBtAFqEIoBIAZBwAFqJAALGwEBbyAAIAEgAiADIAQgBRDLAyIAJQEgABBEC9wCAgN/An4jAEHAAWsiAiQAIAICfyABQcAHSSAAQb8HTXFFBEAgAkECOgCvAUHop8AADAELIAJBtAFqIAAQ2gEgAkG6AWogARDaAUEAIQADQCACQdgAaiAAakKA/oOAgIDA/wA3AwAgAEEIaiIAQTBHDQALIAJBtQFqIQAgAkG7AWohAUEIIQMDQCACQdgAaiIEIANqIAAxAAAgATEAAEI4hoQ3AwAgAEEBaiEAIAFBAWohASADQQhqIgNBMEcNAAsgAiACKQOAATcDMCACIAL9AANY/QsDECACQoCAgICAgEA3AwggAkL//wM3AwAgAkEAOgBIIAIgAikDcCIFNwM4IAJBgAI7AUogAkKAgICAEDcDQCACIAUgAikDeCIGhDcDKCACIAYgAikDaIQ3AyAgBCACEJsDQeinwAAgBCACLQCvAUECRhsLQdgA/AoAACACEL0DIAJBwAFqJAALlAIBCX8jAEHwAGsiAiQAQf7+wQAtAAAhBiACQaj+wQBB2AD8CgAAQQEhBAJAQfz+wQAvAQAiCEUNACABQQF2QQN0IQcgACEFA0AgB0UNASACIAUoAgQiCTsBaCACQQYgBSgCACIDQQ92QQdxIgogCkEGTxs6AGogAiADQRZ2Qf8Bca0gCUEQdq1COIaENwNYIAJBASADQRJ2QQ9xdEH/AXGtQihCECAGQQFxG4Y3A2AgAkGA4AEgA0H//wFxIgMgA0GA4AFPGyACQdgAahClAyAHQQhrIQcgBkEBcyEGIAVBCGohBSACQaj+wQAQqAIgBGohBCAIQQFrIggNAAsLIAEEQCAAQQQQ0AMLIAJB8ABqJAAgBAugAwEIfwJAIAAgARDRAyIFDQBBACEFQQggACAAQQhNGyIDIAFqIgIgA0kNACACQXBLDQAgAkEPakFwcSIDQYCAgGBLDQAgA2ciAkEbRwRAIANBf0EaIAJrdCICQX9zaiACcSIDQW9LDQELQbCqwgACfwJAQaiqwgAoAgAiBkUNACADQRBqIgRBsKrCACgCACIHaiICIARJDQI/ACACQYCAfEsNACAGQRB2IgRHDQAgAkH//wNqIgJBEHYgBGtAAEF/Rg0AIAJBgIB8cSIFIAdrQXBxIgIEfyACIAYgB2oiCGohCQJ/IAhBDGsoAgAiAigCACIDQQFxBEAgAiEEIAhBEGsMAQsgAkEIaigCACACQQxqKAIAIAMQ1AMgAigCBCEEIAILIgMgCSADaxDSAyADIAQ2AgQgAyAIa2oFQQALIAdqDAELIANB8P97Sw0BIANBj4AEaiICQRB2QAAiA0F/Rg0BIANBEHQiBkUEQAALIAYgAkGAgHxxIgUQ0gMLNgIAQayqwgAgBTYCAEGoqsIAIAY2AgAgACABENEDIQULIAULtQEBA38gAUEPTQR/IABBCGsFIABBBGsoAgALIgAoAgAiAUF+cSECIAAgAUFwcWoiAygCACIBQQFxRQRAIANBCGooAgAgA0EMaigCACABENQDIAMgAUFwcWohAyABIAJqIQILAkACQCAAKAIEIgFFDQAgASgCACIEQQFxDQAgAUEIaigCACABQQxqKAIAIAQQ1AMgAiAEaiECDAELIAAhAQsgASACNgIAIAEgAhDTAyADIAE2AgQL+gIBBn8CQEEIIAAgAEEITRsiAyABaiICIANJDQAgAkFwSw0AIAJBD2pBcHEiAkEaIAJnIgJreCIDQR9xIANBP0tqIgVBBXYgAmsiAkEbaiIDQR9LDQAgA0ECdCgCtMpCQX8gBXRxaCIEQSBPBEBBACEEQbTLwgAoAgBBfyACQRxqdHFoIgNBH0sNASADQQJ0KAK0ykJoIQQLIANBB3QgBEECdGoiBigCtKpCIgIoAgAhBSAGIAIoAggiBjYCtKpCIAJBCGohBwJAIAYEQCAGQQA2AgwMAQsgA0ECdCIGIAYoArTKQkF+IAR3cSIENgK0ykIgBA0AQbTLwgBBtMvCACgCAEF+IAN3cTYCAAsgACAHakEBa0EAIABrcSIEIAEgAmtqQQ9qQXBxIgEgBUcEQCACIAVBcHFqIAEgAmoiAzYCBCADIAI2AgQgAyAFIAFrIgU2AgAgAyAFENMDCyACIAFBAXI2AgAgAEEQSQ0AIARBBGsgAjYCAAsgBAtLAQJ/IAAhAiABQSBPBH8gAEEANgIEIAAgAUEQayICNgIAIAAgAkFwcWoiAyAANgIEIANBEzYCACAAIAIQ0wMgACABagUgAgsgAGsLfQEDf0EbIAFnIgJrIgNBB3QgAUEaIAJreEEfcSICQQJ0ciIEKAK0qkIhASAEIAA2ArSqQiAAQQA2AgwgACABNgIIIAEEQCABIAA2AgwLQbTLwgBBtMvCACgCAEEBIAN0cjYCACADQQJ0IgAgACgCtMpCQQEgAnRyNgK0ykILfgEBfyAABEAgACABNgIMCyABBEAgASAANgIIDwtBGyACZyIDayIBQQd0IAJBGiADa3hBH3EiAkECdHIgADYCtKpCAkAgAA0AIAFBAnQiACAAKAK0ykJBfiACd3EiADYCtMpCIAANAEG0y8IAQbTLwgAoAgBBfiABd3E2AgALC4sCAQJ/IwBBIGsiAiQAIABBgOABIABBgOABSSIDGyEAAkACQAJAIANFBEBBqP7BABDqAVANAQwCC0Go/sEAIAAQ5gFFDQELIAJBCGoiA0Go/sEAIAAQowIgAUETa0FtTQRAQQEgAyACKAIQIgBBCEsiARshAwJAQQAgACABGyIAQYQgSw0AIABFDQBBjIrCACADIAD8CgAACwwCCyABQRRsLQD8ukEhACACIAJBCGoQKyACQRRqIAAgAigCACACKAIEEIsCIAIoAhghAQJAIAIoAhwiAEGEIEsNACAARQ0AQYyKwgAgASAA/AoAAAsgAigCFCABQQFBARBTDAELQQAhAAsgAkEgaiQAIAALCgBBqP7BABC9AwsaAQFvIAAlASABJQEgARBEIAIlASACEEQQCguPBQIGfwR+QczLwgAtAABBAUcEQBDeAwtBuMvCACgCAEUEQEG4y8IAQX82AgBBwMvCACgCACIEIABxIQIgAK0iCkIZiEKBgoSIkKDAgAF+IQtBvMvCACgCACEFAkADQCACIAVqKQAAIgkgC4UiCEJ/hSAIQoGChIiQoMCAAX2DQoCBgoSIkKDAgH+DIghCAFIEQANAIAAgBSAIeqdBA3YgAmogBHFBdGxqIgNBDGsoAgBGBEAgA0EIaygCACABRg0ECyAIQgF9IAiDIghCAFINAAsLIAkgCUIBhoNCgIGChIiQoMCAf4NQBEAgAiAGQQhqIgZqIARxIQIMAQsLQcTLwgAoAgBFBEAQsQELIAAgARBCIQZBvMvCACgCACIDQcDLwgAoAgAiBSAAcSICaikAAEKAgYKEiJCgwIB/gyIIUARAQQghBANAIAIgBGohAiAEQQhqIQQgAyACIAVxIgJqKQAAQoCBgoSIkKDAgH+DIghQDQALCyADIAh6p0EDdiACaiAFcSICaiwAACIEQQBOBEAgAyADKQMAQoCBgoSIkKDAgH+DeqdBA3YiAmotAAAhBAsgAiADaiAKQhmIpyIHOgAAIAMgAkEIayAFcWpBCGogBzoAAEHEy8IAQcTLwgAoAgAgBEEBcWs2AgBByMvCAEHIy8IAKAIAQQFqNgIAIAMgAkF0bGoiA0EEayAGNgIAIANBCGsgATYCACADQQxrIAA2AgALIANBBGsoAgAiAEGACE8gAEGECElxRQRAEEMiASAAJQEmASABIQALQbjLwgBBuMvCACgCAEEBajYCACAADwsjAEEQayIAJAAgACAAQQ9qrUKAgICAoAOENwMAQf+OwAAgAEG098EAEJYBAAt8AQF/IwBB0AFrIgUkACAFIAAgASACIAMgBEEARxDEAyAFQdQAaiIAQQBB/AD8CwAgBSAAQQAQhAJBASAAIAUoAswBIgBB+ABLIgEbIQICQEEAIAAgARsiAEGEIEsNACAARQ0AQYyKwgAgAiAA/AoAAAsgBUHQAWokACAAC80HARF/IwBB0AFrIgAkACAAQQA2AmAgAEIDNwJUIABB8OvAADYCUCAAQQc2AkwgAEHg6cAANgJIIABBCDYCRCAAQbznwAA2AkAgAEEDNgI8IABBuOXAADYCOCAAQQM2AjQgAEHo5MAANgIwIABBAzYCLCAAQdDiwAA2AiggAEENNgIkIABB7ODAADYCICAAQQI2AhwgAEGE38AANgIYIABBCDYCFCAAQgE3AgwgAEEYaiEDQQEhAQJAAn8CQANAIANBBGooAgAiBA0BIANBCGohAyABQQFqIgFBCUcNAAtBBAwBCyADKAIAIQIgACABNgIQIAAgAiAEQQR0IgRqNgJcIAAgAkEQajYCWCAAQfQAaiIGQQMgBEEQa0EEdiIEIARBA00bQQFqQQBBBEEEEFggACgCeCEEIAAoAnRBAUYNASAAKAJ8IgkgAjYCACAAQQE2AnAgACAJNgJsIAAgBDYCaCAGIABBDGpB3AD8CgAAIABBgAFqIQ0gACgCzAEhDCAAKAJ4IQMgACgCxAEhByAAKALAASEBIAAoAnQhDiAAKAJ8IghBA3QgAGpB+ABqIQ9BASEFIAAoAsgBIgshAgNAAkACfwJAAkACQAJAIAFFDQAgASAHRg0AIAEhBgwBCyAORQ0CIAMgCEYNAiANIANBA3RqIQEDQAJAIANBAWohAyABQQRqKAIAIgQNACABQQhqIQEgAyAIRw0BDAMLCyABKAIAIgYgBEEEdGohBwsgBkEQaiEBIAAoAmghCiACDAILIA8oAgAhByAIIQMLIAAoAmghCiACRQ0BIAIgDEYNAUEAIQEgAiEGIAJBEGoiCwsgBSAKRgRAIABB6ABqIAUgByABa0EEdkEAIAEbIAwgC2tBBHZBAWpBASALG2pBBEEEEFYgACgCbCEJCyAJIAVBAnRqIAY2AgAgACAFQQFqIgU2AnAhAgwBCwsgACgCbAshByAAQYGCgAg2AgwQuwEhBiAFBEAgByAFQQJ0aiEJQQAhBCAHIQUDQCAFKAIAIQIQuwEiCEEAIAIoAgAgAigCBBBCELwBIAhBAQJ/IAIoAggiAwRAIAIoAgwQuwEhASAAQQA2AnwgACABNgJ4QQN0IQEgACAAQQxqNgJ0A0AgAQRAIABB9ABqIAMoAgAgA0EEaigCABAwIAFBCGshASADQQhqIQMMAQsLIAAoAngMAQsgAigCDLgQQQsQvAEgBiAEIAgQvAEgBEEBaiEEIAVBBGoiBSAJRw0ACwsgCiAHQQRBBBBTIABB0AFqJAAgBg8LIAAoAnwhECAEEGQACxECAX8BbxDaAyIAJQEgABBECwcAQej9wQALuAEBA38jAEEQayIBJAACQAJAAkBB5P3BAC0AACIDQQJPBEAgA0EDaw0BDAMLQeT9wQBBAjoAACAAKAIAIQIgAEEANgIAIAIEQCADQQFHDQJBzPnBAEHdAEH8+cEAEJYBAAtBsvHBAEHXAEGI78EAEJYBAAtB0O7BAEHxAEGY78EAEJYBAAsgAUEEaiACKAIAEQMAIAIgASgCDDYCCCACIAEpAgQ3AgBB5P3BAEEDOgAACyABQRBqJAAL2AICAX4GfyMAQRBrIgMkACADQaD4wQD9AAIA/QsDAAJAAkACQEHMy8IALQAAQQFrDgIAAgELQczLwgBBAjoAAEHAy8IAKAIAIgRFDQBByMvCACgCACIFBEBBvMvCACgCACIBQQhqIQIgASkDAEJ/hUKAgYKEiJCgwIB/gyEAA0AgAFAEQANAIAIiBkEIaiECIAFB4ABrIQEgBikDAEKAgYKEiJCgwIB/gyIAQoCBgoSIkKDAgH9RDQALIABCgIGChIiQoMCAf4UhAAsgASAAeqdBA3ZBdGxqQQRrKAIAEJMBIABCAX0gAIMhACAFQQFrIgUNAAsLIAQgBEEMbEETakF4cSICakF3Rg0AQbzLwgAoAgAgAmtBCBDQAwtBuMvCAEEANgIAQbzLwgAgA/0AAwD9CwIAQczLwgBBAToAACADQRBqJAAPC0HE98EAQf0AQYT4wQAQlgEAC4kBAQd/IwBBEGsiASQAIAAoAgAiAigCBCIDQQFxBEAgAigCACECIAEgA0EBdjYCBCABIAI2AgAgACgCCCIALQAIIQQgAC0ACSEFIAFByPjBACAEEOADAAsgAUGAgICAeDYCACABIAA2AgwgACgCCCIALQAIIQYgAC0ACSEHIAFB5PjBACAGEOADAAv7AQECfyMAQRBrIgMkAEHcy8IAQdzLwgAoAgAiBEEBajYCAAJAAkACQCAEQQBIDQACQEHUy8IALQAARQRAQdTLwgBBAToAAEHQy8IAQdDLwgAoAgBBAWo2AgBB2MvCACgCACIAQQBIDQIgACAAQQFqIgFMDQEjAEEQayIAJAAgAEEcNgIEIABBoPnBADYCACAAIACtQoCAgICQA4Q3AwhB/47AACAAQQhqQbz5wQAQlgEACyADQQhqIAAgASgCGBEBAAALQdjLwgAgAUEBazYCACABQQBMDQFB1MvCAEEAOgAAIAINAgsAC0Gs+sEAQc0AQdT6wQAQlgEACwALagECfyMAQRBrIgIkACACQQRqIgNBgOABIAAgAEGA4AFPGyABQQBHEKQCQQEgAyACKAIMIgBBCEsiARshAwJAQQAgACABGyIAQYQgSw0AIABFDQBBjIrCACADIAD8CgAACyACQRBqJAAgAAuQAQECfyMAQSBrIgIkACACQQYgAEEPdkEHcSIDIANBBk8bOgAaIAIgATsBGCACIABBFnZB/wFxrSABQRB2rUI4hoQ3AwggAkEBIABBEnZBD3F0Qf8Bca1CKEIQQf7+wQAtAAAbhjcDEEGo/sEAQYDgASAAQf//AXEiACAAQYDgAU8bIAJBCGoQpQMgAkEgaiQACyEAIAAEQCAAIAIgAyAEIAEoAhARNQAPCyAEEJMBEIUEAAtLAQJ/IwBBIGsiBSQAIAEEQCAFQRRqIgYgASADIAQgAigCEBEEACAFQQhqIAYQXSAAIAUpAwg3AgAgBUEgaiQADwsgAxCTARCFBAALIQAgAARAIAAgAiADIAQgASgCEBEEAA8LIAQQkwEQhQQACx0AIAAEQCAAIAIgASgCEBEAAA8LIAIQkwEQhQQACyEAIAAEQCAAIAIgAyAEIAEoAhARNwAPCyAEEJMBEIUEAAtdAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgBSgCDCEBIAAgBSgCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAVBEGokAA8LIAQQkwEgAxCTARCFBAALWgEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARGQAgBigCDCEBIAAgBigCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAZBEGokAA8LIAUQkwEQhQQACx8AIAAEQCAAIAIgAyABKAIQEQIADwsgAhCTARCFBAALIQAgAARAIAAgAiADIAQgASgCEBE5AA8LIAQQkwEQhQQACyYAIAAEQCAAIAIgAyAEIAEoAhARCQAPCyAEEJMBIAIQkwEQhQQACyYAIAAEQCAAIAIgAyAEIAEoAhARCQAPCyADEJMBIAIQkwEQhQQAC1oBAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQERoAIAYoAgwhASAAIAYoAggiAjYCBCAAIAFBACACQQFxGzYCACAGQRBqJAAPCyAFEJMBEIUEAAtyAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgACAFKAIIIgJBAkYiATYCCCAAIAUoAgwiA0EAIAEbNgIEIABBACADQYAIIAJBAXEbIAEbNgIAIAVBEGokAA8LIAQQkwEgAxCTARCFBAALIQAgAARAIAAgAiADIAQgASgCEBE7AA8LIAQQkwEQhQQAC2sBAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAFKAIMIQEgACAFKAIIIgI2AgggACABQQAgAkEBcSICGzYCBCAAQQAgASACGzYCACAFQRBqJAAPCyAEEJMBIAMQkwEQhQQAC1IBAn8jAEEgayIGJAAgAQRAIAZBFGoiByABIAMgBCAFIAIoAhARBwAgBkEIaiAHEF0gACAGKQMINwIAIAZBIGokAA8LIAUQkwEgAxCTARCFBAALJAAgAARAIAAgAiADIAEoAhARBQAPCyADEJMBIAIQkwEQhQQACyEAIAAEQCAAIAIgAyAEIAEoAhARPQAPCyAEEJMBEIUEAAtaAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEHACAGKAIMIQEgACAGKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBkEQaiQADwsgBRCTARCFBAALbQEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARBwAgBigCDCEBIAAgBigCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgBkEQaiQADwsgBBCTASADEJMBEIUEAAskACAABEAgACACIAMgASgCEBECAA8LIAMQkwEgAhCTARCFBAALXgEBfyMAQRBrIgQkACABBEAgBEEIaiABIAMgAigCEBECACAAIAQtAAgiATYCCCAAIAQoAgxBACABGzYCBCAAQQAgBC0ACSABGzYCACAEQRBqJAAPCyADEJMBEIUEAAsrACAABEAgACACIAMgBCABKAIQEQQADwsgBBCTASADEJMBIAIQkwEQhQQAC2YBAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAFKAIMIQEgACAFKAIIIgI2AgggACABQQAgAkEBcSICGzYCBCAAQQAgASACGzYCACAFQRBqJAAPCyADEJMBEIUEAAsfACAABEAgACACIAMgASgCEBEFAA8LIAIQkwEQhQQAC1gBAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAFKAIMIQEgACAFKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBUEQaiQADwsgAxCTARCFBAALJgAgAARAIAAgAiADIAQgASgCEBEEAA8LIAQQkwEgAhCTARCFBAALVgEBfyMAQRBrIgQkACABBEAgBEEIaiABIAMgAigCEBECACAEKAIMIQEgACAEKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBEEQaiQADwsgAxCTARCFBAALXQEBfyMAQRBrIgMkACABBEAgA0EIaiABIAIoAhARAQAgAygCDCEBIAAgAygCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgA0EQaiQADwsQhQQAC1oBAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQERsAIAYoAgwhASAAIAYoAggiAjYCBCAAIAFBACACQQFxGzYCACAGQRBqJAAPCyAFEJMBEIUEAAshACAABEAgACACIAMgBCABKAIQEQkADwsgBBCTARCFBAALYAEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAAgBS0ACCIBNgIIIAAgBSgCDEEAIAEbNgIEIABBACAFLQAJIAEbNgIAIAVBEGokAA8LIAMQkwEQhQQACy0AIAAEQCAAIAIgAyAEIAUgASgCEBELAA8LIAUQkwEgAxCTASACEJMBEIUEAAshACAABEAgACACIAMgBCABKAIQET8ADwsgBBCTARCFBAALDABB0PbBAEEyEA0ACwui+QFOAEGAgMAAC4AE/v379+/fv38C/fr27t6+fgYF+/Ts3Lx8AgX69OzcvHwODQv36Ni4eAINCvbo2Lh4BgUL9OjYuHgCBQr06Ni4eB4dGxfv0LBwAh0aFu7QsHAGBRsU7NCwcAIFGhTs0LBwDg0LF+jQsHACDQoW6NCwcAYFCxTo0LBwAgUKFOjQsHA+PTs3L9+gYAI9OjYu3qBgBgU7NCzcoGACBTo0LNygYA4NCzco2KBgAg0KNijYoGAGBQs0KNigYAIFCjQo2KBgHh0bFy/QoGACHRoWLtCgYAYFGxQs0KBgAgUaFCzQoGAODQsXKNCgYAINChYo0KBgBgULFCjQoGACBQoUKNCgYH59e3dvX79AAn16dm5evkAGBXt0bFy8QAIFenRsXLxADg0Ld2hYuEACDQp2aFi4QAYFC3RoWLhAAgUKdGhYuEAeHRsXb1CwQAIdGhZuULBABgUbFGxQsEACBRoUbFCwQA4NCxdoULBAAg0KFmhQsEAGBQsUaFCwQAIFChRoULBAPj07Ny9foEACPTo2Ll6gQAYFOzQsXKBAAgU6NCxcoEAODQs3KFigQAINCjYoWKBABgULNChYoEACBQo0KFigQB4dGxcvUKBAAh0aFi5QoEAGBRsULFCgQAIFGhQsUKBADg0LFyhQoEACDQoWKFCgQAYFCxQoUKBAAgUKFChQoEAAQa+EwAALJA0AHCw8TFxsfIycAAAAAAAAAAASAAAAAAAAAAAVAAARABAUEwBB4oTAAAsRGAAAAAAAAAAAGwAAFwAWGhkAQYCGwAAL6iHAwMDAAAEjwMAAwA8gY2Fubm90IGNhc3RsZSDAwADAASDAwAABLMAAwAEnwAEnwAAWc2xpY2UgaW5kZXggc3RhcnRzIGF0IMANIGJ1dCBlbmRzIGF0IMAAGHRoZSBsYW5ndWFnZSBvcHRpb24gaXMgJ8AhJywgYnV0IHRoZSBwaWVjZSBsZXR0ZXIgc3VnZ2VzdHMgwAAgaW5kZXggb3V0IG9mIGJvdW5kczogdGhlIGxlbiBpcyDAEiBidXQgdGhlIGluZGV4IGlzIMAABHRoZSDAAiAnwAUnIGlzIMAABXJhbmsgwAUgaGFzIMAABHRoZSDABCBvbiDAECBjYW5ub3QgbW92ZSB0byDAAMAYIGlzIHRvIG1vdmUsIGFuZCBoYXMgbm8gwAogdGhhdCBjYW4gwAQgdG8gwAADbm8gwAEgwAUgY2FuIMAEIHRvIMAAwAggaGFzIG5vIMAAK3RoZXJlIGlzIG5vIHJpZ2h0IHRvIGNhcHR1cmUgZW4gcGFzc2FudCBvbiDAAB50aGUga2luZyB3b3VsZCBiZSBpbiBjaGVjayBvbiDAAMAIIGhhcyBubyDABCBvbiDAAAVMaW5lIMAJLCBjb2x1bW4gwAAScmFuZ2Ugc3RhcnQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwAAQcmFuZ2UgZW5kIGluZGV4IMAiIG91dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAwAggaGFzIG5vIMAYIHRoZXJlIHRoYXQgY291bGQgcmVhY2ggwAA/VGhlIGdhbWUgY291bGQgbm90IGJlIHJlYWQgYmFjazogaXQgaGFzIG1vcmUgdGhhbiB0aGUgbGltaXQgb2YgwAAqVGhlIG51bWJlciBvZiBub2RlcyBpcyBhYm92ZSB0aGUgbGltaXQgb2YgwAAmVGhlIHBlcmZ0IGRlcHRoIGlzIGFib3ZlIHRoZSBsaW1pdCBvZiDAAMAKIGxpbWl0IG9mIMAAK3RoZSBmdWxsbW92ZSBudW1iZXIgaXMgb3V0IG9mIHJhbmdlLCBhYm92ZSDAACp0aGUgaGFsZm1vdmUgY2xvY2sgaXMgb3V0IG9mIHJhbmdlLCBhYm92ZSDAAC5ubyBkb3VibGUgc3RlcCBleHBsYWlucyB0aGUgZW4gcGFzc2FudCBzcXVhcmUgwADAHiBoYXMgbm8gY2FzdGxpbmcgcmlnaHQgb24gdGhlIMAAG3RoZSBraW5ncyBhcmUgYWRqYWNlbnQsIG9uIMAFIGFuZCDAABthIHBhd24gY2Fubm90IHByb21vdGUgdG8gYSDAABFjYXN0bGluZyByaWdodHMgJ8AuJyBob2xkIGluIENoZXNzOTYwIGJ1dCBub3QgaW4gc3RhbmRhcmQgY2hlc3M6IMAAwAI6IMAAIVRoZSB0YWdzIGNvdWxkIG5vdCBiZSByZWFkIGJhY2suIMAADkludmFsaWQgRVBEOiAnwAInIMAAc3JjL291dGNvbWUvd2lubmFiaWxpdHkvbm92ZWx0eS5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3NsaWNlL2luZGV4LnJzAHNyYy9wZ24vY29tbWVudC9zeW50YXgucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9hbGxvYy9zcmMvZm10LnJzAHNyYy9wZ24vdG9rZW5zL2V4dGVudHMucnMAc3JjL3Bnbi90b2tlbnMvdGFncy5ycwBzcmMvcGduL3dyaXRlL3RhZ3MucnMAc3JjL3dhc20vY29tcGF0L21vdmVzLnJzAHNyYy9wZ24vd3JpdGUvbGluZXMucnMAc3JjL3Bnbi90b2tlbnMvd29yZHMucnMAc3JjL25vdGF0aW9uL2Zlbi9maWVsZHMucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5cy90aHJlYWRfbG9jYWwvbm9fdGhyZWFkcy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3lzL3N5bmMvcndsb2NrL25vX3RocmVhZHMucnMAc3JjL3Bnbi90b2tlbnMvY3Vyc29yLnJzAHNyYy9wZ24vdG9rZW5zL3NjYW5uZXIucnMAc3JjL3Bnbi9tb3Zlcy9jaGVja2VyLnJzAHNyYy9wZ24vd3JpdGUvb3JkZXIucnMAc3JjL3Bnbi9tb3Zlcy9oZWFkZXIucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9zdHIvcGF0dGVybi5ycwBzcmMvcGduL2NvbW1lbnQvZXZhbHVhdGlvbi5ycwBzcmMvb3V0Y29tZS93aW5uYWJpbGl0eS9zZWVuLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeW5jL2xhenlfbG9jay5ycwBqcy1zeXMtMC4zLjEwNy9zcmMvZnV0dXJlcy9qc3BpLnJzAHNyYy93YXNtL2NvbXBhdC9oYXNoLnJzAHNyYy9vdXRjb21lL3dpbm5hYmlsaXR5L3NlYXJjaC5ycwBzcmMvcGduL2VuY29kaW5nLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeW5jL29uY2UucnMAc3JjL25vdGF0aW9uL2Zlbi9ib2FyZC5ycwBzcmMvYm9hcmQucnMAc3JjL25vdGF0aW9uL2Zlbi9lcGQucnMAL3J1c3QvZGVwcy9oYXNoYnJvd24tMC4xNi4xL3NyYy9yYXcvbW9kLnJzAHNyYy9wZ24vc2VjdGlvbnMvbW9kLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL3Jhd192ZWMvbW9kLnJzAHNyYy9ub3RhdGlvbi90eXBlZC5ycwBzZXJkZS13YXNtLWJpbmRnZW4tMC42LjUvc3JjL2xpYi5ycwDABSBoYXMgwAYga2luZ3MAJXRoZSB0ZXh0IGlzIGxvbmdlciB0aGFuIHRoZSBsaW1pdCBvZiDABiBieXRlcwADbm8gwCUgcGF3biBjYW4gY2FwdHVyZSBiZXR3ZWVuIHRoZXNlIGZpbGVzABJ1bmV4cGVjdGVkIGZpZWxkICfAEycgYWZ0ZXIgYSBzZW1pY29sb24AF3RoZSBjYXN0bGluZyByaWdodCBmb3IgwBcgbGFja3MgaXRzIGtpbmcgb3Igcm9vawAIcGF3biBvbiDAGCwgdGhlIGZpcnN0IG9yIGxhc3QgcmFuawAJVGhlIHRhZyAnwHgnIHdvdWxkIG5vdCByZWFkIGJhY2sgdGhlIHNhbWUuIEEgbmFtZSBoYXMgdXAgdG8gMjU1IGxldHRlcnMsIGRpZ2l0cyBhbmQgdGhlIHNpZ25zIF8rIz06LSwgYW5kIGEgdmFsdWUgaGFzIG5vIGxpbmUgYnJlYWsABHRoZSDABCBvbiDAFiBpcyBwaW5uZWQgdG8gaXRzIGtpbmcAwAwgaGFzIG5vIGtpbmcAwBIgaXMgaW4gY2hlY2sgZnJvbSDABiwgYnV0IMALIGlzIHRvIG1vdmUAEmVuIHBhc3NhbnQgc3F1YXJlIMAbIGlzIG9uIHRoZSB3cm9uZyByYW5rIHdpdGggwAggdG8gbW92ZQATZW4gcGFzc2FudCBzcXVhcmUgJ8ARJyBpcyBub3QgYSBzcXVhcmUAEXVuZXhwZWN0ZWQgdGV4dCAnwBYnIGFmdGVyIHRoZSBsYXN0IGZpZWxkAA1UaGUgdmFyaWFudCAnwBInIGlzIG5vdCBzdXBwb3J0ZWQACWl0IGlzIGluIMAlIG5vdGF0aW9uLCBhbmQgb25seSBhbGdlYnJhaWMgaXMgcmVhZAAVdGhlIHNpZGUgdG8gbW92ZSBpcyAnwBInLCBleHBlY3RlZCB3IG9yIGIAB1slZXZhbCDAAV0ADnRoZSBib2FyZCBoYXMgwAwsIGV4cGVjdGVkIDgAwAEuAAIgKMABKQAUaW5zZXJ0aW9uIGluZGV4IChpcyDAFykgc2hvdWxkIGJlIDw9IGxlbiAoaXMgwAEpABl1bmtub3duIGNhc3RsaW5nIGxldHRlciAnwAEnAMAHIG1vdmUgJ8ABJwATdGhlIHVua25vd24gcGllY2UgJ8ABJwDAASfAAScAAlslwAEgAAEgwAIKCgAAAACkBxAATwAAAPwDAAAzAAAAOQoQAE8AAADNAQAANwAAAHdiAACgEBAAAQAAAKEQEAABAAAAVGhlIGxvbmUgbGV0dGVyIGJlZm9yZSAgbWF5IGJlIGEgc2lnbiwgb3IgdGhlIHBpZWNlIHRoYXQgbW92ZXNUaGUgbW92ZXMgc3RhcnQgYWdhaW4gYXQgJzEuJywgd2l0aCBubyByZXN1bHQgYmVmb3JlIGlzIEJsYWNrJ3MgbW92ZSwgYnV0IHRoZSB2YXJpYXRpb24gcmVwbGFjZXMgb25lIG9mIFdoaXRlJ3NUaGUgcG9zaXRpb24gIG11c3Qgc3RhbmQgaW4gYSBGRU4gdGFnVW50ZXJtaW5hdGVkIHRhZyBNYWxmb3JtZWQgdGFnICBpcyBIVE1MIG1hcmt1cDogY29weSB0aGUgdGV4dCB0aGF0IHRoZSBwYWdlIHNob3dzLCBub3QgaXRzIHNvdXJjZTogaXRzIHF1b3RlcyBhcmUgSFRNTCBtYXJrdXBUaGUgZ2x5cGggIGlzIG5vdCBvbmUgb2YgJDAgdG8gJDI1NUNvbW1lbnRzIGFyZSBuZXN0ZWQsIGFuZCBpdCBpcyB1bmNsZWFyIHdoaWNoIHRoaXMgIGNsb3Nlc1RoZSBjb21tZW50IHRoYXQgb3BlbnMgaGVyZSBpcyBub3QgY2xvc2VkVGhlIGNvbW1lbnQgdGhhdCBvcGVucyBoZXJlIGlzIG5vdCBjbG9zZWQgd2l0aGluIHRoZSBnYW1lJ3NieXRlVGhlIHdvcmQgaXMgbG9uZ2VyIHRoYW4gdGhlVGhlIGdhbWUgaXMgbG9uZ2VyIHRoYW4gdGhlVGhlIG1vdmVzIGdvIG9uIGF0ICwgYWZ0ZXIgYSByZXN1bHQgb3IgYSBzdHJheSAnKidSZXN1bHQqRkVOVmFyaWFudFRoZSBnYW1lIGhhcyB0d28gZGlmZmVyZW50IFZhcmlhbnQgdGFnc1RoZSBnYW1lIGhhcyB0d28gZGlmZmVyZW50IEZFTiB0YWdzVGhlIHRhZyBpcyBsb25nZXIgdGhhbiB0aGVUaGUgZ2FtZSBoYXMgbW9yZSB0aGFuIHRoZXRhZwAAACEKEAAXAAAAcwAAACQAAAAhChAAFwAAAHMAAABAAAAAAAAAAP//AEH2p8AAC88g//8A/wAAAAD/AEIAAAAAAABCLAAAAAAAACyJAAAAAAAAiRAAAAAAAAAQgQAAAAAAAIEAAAAAAAAAAHzWN24ZndfFAAAAAAAAAAA/IC0gKgAAACEKEAAXAAAAYQAAACMAAABUaGUgZ2FtZSBzdGFydHMgYXQgLCBzbyBpdCBtYXkgYmUgdGhlIHJlc3Qgb2YgdGhlIG9uZSBiZWZvcmVObyB2YXJpYXRpb24gaXMgb3BlbiBmb3IgdGhpcyAgdG8gY2xvc2VUaGUgdmFyaWF0aW9uIGhhcyBubyBtb3ZlIGJlZm9yZSBpdCB0byByZXBsYWNlVmFyaWF0aW9ucyBhcmUgbmVzdGVkIGRlZXBlciB0aGFuIHRoZWxldmVsAPEJEAAYAAAA9AAAADgAAAAoVGhlIHZhcmlhdGlvbiB0aGF0IG9wZW5zIGhlcmUgaXMgbm90IGNsb3NlZFRoZSBtb3ZlIG51bWJlcnMgYXJlIG91dCBvZiBvcmRlciwgYXMgb24gYSBzY29yZSBzaGVldCBpbiB0d28gY29sdW1uc1RoZSBzaWRlIGxpbmVzIGhhdmUgbW9yZSB0aGFuIHRoZWZhdWx0MS0wMC0xMS8yLTEvMrsVEAADAAAAvhUQAAMAAADBFRAABwAAADUTEAABAAAAQ2hlc3M5NjAAAAAACAAAAAQAAABHAAAASAAAADE/AAAAAAAABAAAAAQAAABJAAAASgAAAGNoZXNzOTYwIGZpc2NoZXJhbmRvbSBmaXNjaGVycmFuZG9tY2hlc3MgOTYwZmlzY2hlciByYW5kb21FdmVudFNpdGVEYXRlPz8/Py4/Py4/P1JvdW5kV2hpdGVCbGFja1YWEAAFAAAABRYQAAEAAABbFhAABAAAAAUWEAABAAAAXxYQAAQAAABjFhAACgAAAG0WEAAFAAAABRYQAAEAAAByFhAABQAAAAUWEAABAAAAdxYQAAUAAAAFFhAAAQAAAC8TEAAGAAAANRMQAAEAAABTZXRVcAAAAIgIEAAVAAAANgAAAD4AAACICBAAFQAAADsAAAAqAAAAiAgQABUAAABAAAAAHAAAAAAAAAAMAAAABAAAAEsAAABMAAAAiAgQABUAAABGAAAAHwAAAFRoZSBGRU4gYW5kIFZhcmlhbnQgdGFncyBkbyBub3QgZ2l2ZSB0aGUgZ2FtZSdzIHN0YXJ0LiBUbyBzdGFydCBlbHNld2hlcmUsIG1ha2UgdGhlIGdhbWUgZnJvbSB0aGF0IHBvc2l0aW9uIl0KbmVzdGVkIHZhcmlhdGlvbgAAtwgQABYAAACEAAAAGQAAACBdAAC3CBAAFgAAAHcAAAAWAAAAtwgQABYAAAB7AAAAHgAAALcIEAAWAAAATQAAACQAAAApLi4uLiQAAAoKEAAWAAAAegAAAB8AAAAKChAAFgAAAIcAAAAbAAAACgoQABYAAAA1AAAANQAAAAoKEAAWAAAARQAAAB8AAAAKChAAFgAAADsAAAAdAAAACgoQABYAAAA+AAAAHgAAAAoKEAAWAAAAVgAAAB4AAAAKChAAFgAAAFgAAAAaAAAACgoQABYAAABbAAAANwAAAD0AAAAiAAAAHCAAAB0gAAAeIAAAHyAAAKsAAAC7AAAAMyAAAAL/AAAMMAAADTAAACcAAAAYIAAAGSAAABogAAA5IAAAOiAAAGAAAAC0AAAAWwAAAHEIEAAWAAAAHwAAABYAAAAmOgAAzggQABcAAACPAAAAHgAAAM4IEAAXAAAAmgAAABoAAADOCBAAFwAAAJ4AAABDAAAAzggQABcAAAClAAAAQwAAAM4IEAAXAAAArwAAADEAAADOCBAAFwAAAHkAAAA2AAAAvgkQABgAAAArAAAAFwAAAFcIEAAZAAAAGQAAABYAAABXCBAAGQAAAB8AAAANAAAAVwgQABkAAAArAAAAHgAAANcJEAAZAAAADQEAACAAAAA7AAAAAAAAAAEAAAAAAAAAAQAAANcJEAAZAAAA6QAAADcAAADXCRAAGQAAAKcAAAAaAAAAAAAAAAQAAAAEAAAATQAAAE4AAADXCRAAGQAAAFEAAAAZAAAAAAAAAAQAAAAEAAAATQAAAE4AAADXCRAAGQAAAL0AAABHAAAA1wkQABkAAAC/AAAAPQAAANcJEAAZAAAAAwEAACAAAAB7ZXZlbnQgc2l0ZSBkYXRlIHJvdW5kIHdoaXRlIGJsYWNrIHJlc3VsdCBmZW4gc2V0dXAgdmFyaWFudCBhbm5vdGF0b3IgZWNvIG9wZW5pbmcgd2hpdGVlbG8gYmxhY2tlbG8gdGltZWNvbnRyb2xldmVudCBmZW4gdmFyaWFudDAgMSAxLzIgMC41IDAsNTEyMzQ1Njc4cG5icnFrL05EkgAAAPYaEAABAAAAyQAAAPcaEAABAAAAMC0wTy1PMTowIDEtLTAgMS1vICs6LTA6MSAwLS0xIG8tMSAtOisxLzI6MS8yIDEvMi0tMS8yIDEvMiAwLjUtMC41IDAuNTowLjUgMCw1LTAsNSAwLDU6MCw1IC41LS41ID0tPTEvMi0wMS8yOjAgMC41LTAgMCw1LTAwLTEvMjA6MS8yIDAtMC41IDAtMCw1MS0xLzIxOjEvMiAxLTAuNSAxLTAsNTEvMi0xMS8yOjEgMC41LTEgMCw1LTExLTExOjEwOjAgLTotIC0vLQAAALsVEAADAAAAFhsQABAAAAC+FRAAAwAAACYbEAAQAAAAwRUQAAcAAAA2GxAAPgAAADUTEAABAAAANRMQAAEAAAB0GxAABQAAAHkbEAARAAAAihsQAAUAAACPGxAAEQAAAKAbEAAFAAAApRsQABEAAAC2GxAABQAAALsbEAARAAAAzBsQAAMAAADPGxAAAwAAABAbEAADAAAA0hsQAAsAAABwZ24gY29kZSBxdW90ZSBzcG9pbGVyYiBpIHUgY29sb3Igc2l6ZSBmb250ZXAgZS5wIGNoIGNoayBjaGVjayBkaXMgZGJsIG1hdGUgY2hlY2ttYXRlPz8/ISEhIT8h4pah4piQ4pe7Ky0tKy0rLy3CsSsvPSs94qmyLS0rLSstLyviiJM9Lys9K+KpsT0v4oiePS9+PeKInuKIni89fi894q+54omI4oie4pm+fuKogOKKmeKXi+KXr+Kfs+KGu+KGkeKGki0+4oeG4oeE4q6APD0+4oqV4qiB4oiGzpTilrPiiIfilr3ijJPiiaXiiaRSUlRO4oeU4oaU4oeX4oaX4p+r4p+q4oqlAAAA1RwQAAIAAAAEAAAA1xwQAAIAAAAGAAAABRYQAAEAAAACAAAA2RwQAAIAAAADAAAA2xwQAAIAAAAFAAAA3RwQAAEAAAABAAAA3hwQAAMAAAAHAAAA4RwQAAMAAAAHAAAA5BwQAAMAAAAHAAAA5xwQAAMAAAAUAAAA6hwQAAIAAAASAAAA7BwQAAMAAAAQAAAA7xwQAAIAAAAQAAAA8RwQAAMAAAAOAAAA9BwQAAIAAAAOAAAA9hwQAAMAAAAOAAAA+RwQAAMAAAAVAAAA/BwQAAIAAAATAAAA/hwQAAMAAAARAAAAAR0QAAMAAAARAAAABB0QAAMAAAAPAAAABx0QAAIAAAAPAAAACR0QAAMAAAAPAAAADB0QAAUAAAAsAAAAER0QAAMAAAAsAAAAFB0QAAQAAAAsAAAAGB0QAAUAAAAsAAAAHR0QAAMAAAAsAAAAIB0QAAMAAAAsAAAApBgQAAEAAAAKAAAAIx0QAAMAAAAKAAAAJh0QAAMAAAANAAAAKR0QAAMAAAANAAAALB0QAAEAAAANAAAALR0QAAMAAAAWAAAAMB0QAAMAAAAWAAAAMx0QAAMAAAAaAAAANh0QAAMAAAAaAAAAOR0QAAMAAAAgAAAAPB0QAAMAAAAgAAAAPx0QAAMAAAAkAAAAQh0QAAMAAAAoAAAARR0QAAIAAAAoAAAARx0QAAMAAACEAAAASh0QAAMAAACEAAAATR0QAAMAAACEAAAAUB0QAAMAAACEAAAAUx0QAAMAAACKAAAAVh0QAAMAAACKAAAAWR0QAAMAAACMAAAAXB0QAAIAAACMAAAAXh0QAAMAAACMAAAAYR0QAAMAAACNAAAAZB0QAAMAAACNAAAAZx0QAAMAAACOAAAAah0QAAMAAACOAAAAbR0QAAMAAACPAAAAcB0QAAIAAACRAAAAch0QAAIAAACSAAAA9hoQAAEAAACSAAAAdB0QAAMAAADvAAAAdx0QAAMAAADvAAAAeh0QAAMAAADwAAAAfR0QAAMAAADwAAAAgB0QAAMAAADyAAAAgx0QAAMAAADzAAAAhh0QAAMAAAD1AAAALGV2YWwAAACJChAAHQAAAFQAAAAgAAAALSYjMTI1OyYjMzg7CgoAAPQHEAAZAAAAGwAAAB8AAAD0BxAAGQAAABwAAAAmAAAA9AcQABkAAAAwAAAAJgAAAPQHEAAZAAAAVQAAACUAAABHUllCAAECA2Nsa2VtdGNhbGNzbHYLEAATAAAAVgAAAC0AAACsIIEAGiCSAR4gJiAgICEgxgIwIGABOSBSAY0AfQGPAJAAGCAZIBwgHSAiIBMgFCDcAiIhYQE6IFMBnQB+AXgBQQwQABcAAABeAAAALwAAAGNoZXNzc3RhbmRhcmQgc3RkIG5vcm1hbCBjbGFzc2ljIGNsYXNzaWNhbCBvcnRob2RveCByZWd1bGFyIGZpZGUgbm9uZSBmcm9tcG9zaXRpb24gcG9zaXRpb24gc2V0dXAgdGhlbWF0aWMgb2RkcyBoYW5kaWNhcCBzaHVmZmxlIG5vY2FzdGxlIG5vY2FzdGxpbmcgd2lsZDIgd2lsZDMgd2lsZDQgd2lsZDUgd2lsZDggd2lsZDhhIG9ydGhvIHRyYWRpdGlvbmFsIGludGVybmF0aW9uYWwgd2VzdGVybiBkZWZhdWx0IGN1c3RvbXBvc2l0aW9uIHVsdHJhYnVsbGV0IGJ1bGxldCBibGl0eiByYXBpZCBsaWdodG5pbmcgZGFpbHkgY29ycmVzcG9uZGVuY2UgdW50aW1lZGNoZXNzOTYwIDk2MCBmaXNjaGVyYW5kb20gZmlzY2hlcnJhbmRvbSBmaXNjaGVyIGZyYyBkZnJjIGRvdWJsZWZpc2NoZXJyYW5kb20gZmlzY2hlcmFuZG9tOTYwIGZpc2NoZXJyYW5kb205NjAgZnJlZXN0eWxlIGNoZXNzOWx4IHdpbGRmciBkb3VibGVjaGVzczk2MCBjaGVzczk2MGZpc2NoZXJyYW5kb20gZmlzY2hlcnJhbmRvbWNoZXNzOTYwIHNjaGFjaDk2MCBmaXNjaGVyc2NoYWNoeCsjMS8yInN2YWxpZGZlbnNldHVwZmF1bHRzcmVwYWlycwAAPAsQABcAAAAgAAAAGAAAADwLEAAXAAAAIAAAAFoAAAAAAQAAAAECAwQFAACeCBAAGAAAAF8AAAAXAAAAnggQABgAAABWAAAAIAAAAJ4IEAAYAAAAWgAAAA0AAACeCBAAGAAAAFcAAAARAAAALS0AAJ4IEAAYAAAAugAAAAoAQdDIwAALsRgBAAAAAAAAAAABAAAAAAAAAQEAAAAAAAAAAAEAAAAAAAEAAQAAAAAAAAEBAAAAAAABAQEAAAAAAAAAAAEAAAAAAQAAAQAAAAAAAQABAAAAAAEBAAEAAAAAAAABAQAAAAABAAEBAAAAAAABAQEAAAAAAQEBAQAAAAAAAAAAAQAAAAEAAAABAAAAAAEAAAEAAAABAQAAAQAAAAAAAQABAAAAAQABAAEAAAAAAQEAAQAAAAEBAQABAAAAAAAAAQEAAAABAAABAQAAAAABAAEBAAAAAQEAAQEAAAAAAAEBAQAAAAEAAQEBAAAAAAEBAQEAAAABAQEBAQAAAAAAAAAAAQAAAQAAAAABAAAAAQAAAAEAAAEBAAAAAQAAAAABAAABAAABAAEAAAEAAAABAQAAAQAAAQEBAAABAAAAAAABAAEAAAEAAAEAAQAAAAEAAQABAAABAQABAAEAAAAAAQEAAQAAAQABAQABAAAAAQEBAAEAAAEBAQEAAQAAAAAAAAEBAAABAAAAAQEAAAABAAABAQAAAQEAAAEBAAAAAAEAAQEAAAEAAQABAQAAAAEBAAEBAAABAQEAAQEAAAAAAAEBAQAAAQAAAQEBAAAAAQABAQEAAAEBAAEBAQAAAAABAQEBAAABAAEBAQEAAAABAQEBAQAAAQEBAQEBAAAAAAAAAAABAAEAAAAAAAEAAAEAAAAAAQABAQAAAAABAAAAAQAAAAEAAQABAAAAAQAAAQEAAAABAAEBAQAAAAEAAAAAAQAAAQABAAABAAABAAABAAEAAAEAAQEAAQAAAQAAAAEBAAABAAEAAQEAAAEAAAEBAQAAAQABAQEBAAABAAAAAAABAAEAAQAAAAEAAQAAAQAAAQABAAEBAAABAAEAAAABAAEAAQABAAEAAQABAAABAQABAAEAAQEBAAEAAQAAAAABAQABAAEAAAEBAAEAAAEAAQEAAQABAQABAQABAAAAAQEBAAEAAQABAQEAAQAAAQEBAQABAAEBAQEBAAEAAAAAAAABAQABAAAAAAEBAAABAAAAAQEAAQEAAAABAQAAAAEAAAEBAAEAAQAAAQEAAAEBAAABAQABAQEAAAEBAAAAAAEAAQEAAQAAAQABAQAAAQABAAEBAAEBAAEAAQEAAAABAQABAQABAAEBAAEBAAABAQEAAQEAAQEBAQABAQAAAAAAAQEBAAEAAAABAQEAAAEAAAEBAQABAQAAAQEBAAAAAQABAQEAAQABAAEBAQAAAQEAAQEBAAEBAQABAQEAAAAAAQEBAQABAAABAQEBAAABAAEBAQEAAQEAAQEBAQAAAAEBAQEBAAEAAQEBAQEAAAEBAQEBAQABAQEBAQEBAAAAAAAAAAABAQAAAAAAAAEAAQAAAAAAAQEBAAAAAAABAAABAAAAAAEBAAEAAAAAAQABAQAAAAABAQEBAAAAAAEAAAABAAAAAQEAAAEAAAABAAEAAQAAAAEBAQABAAAAAQAAAQEAAAABAQABAQAAAAEAAQEBAAAAAQEBAQEAAAABAAAAAAEAAAEBAAAAAQAAAQABAAABAAABAQEAAAEAAAEAAAEAAQAAAQEAAQABAAABAAEBAAEAAAEBAQEAAQAAAQAAAAEBAAABAQAAAQEAAAEAAQABAQAAAQEBAAEBAAABAAABAQEAAAEBAAEBAQAAAQABAQEBAAABAQEBAQEAAAEAAAAAAAEAAQEAAAAAAQABAAEAAAABAAEBAQAAAAEAAQAAAQAAAQABAQABAAABAAEAAQEAAAEAAQEBAQAAAQABAAAAAQABAAEBAAABAAEAAQABAAEAAQABAQEAAQABAAEAAAEBAAEAAQEAAQEAAQABAAEBAQABAAEBAQEBAAEAAQAAAAABAQABAQAAAAEBAAEAAQAAAQEAAQEBAAABAQABAAABAAEBAAEBAAEAAQEAAQABAQABAQABAQEBAAEBAAEAAAABAQEAAQEAAAEBAQABAAEAAQEBAAEBAQABAQEAAQAAAQEBAQABAQABAQEBAAEAAQEBAQEAAQEBAQEBAQABAAAAAAAAAQEBAAAAAAABAQABAAAAAAEBAQEAAAAAAQEAAAEAAAABAQEAAQAAAAEBAAEBAAAAAQEBAQEAAAABAQAAAAEAAAEBAQAAAQAAAQEAAQABAAABAQEBAAEAAAEBAAABAQAAAQEBAAEBAAABAQABAQEAAAEBAQEBAQAAAQEAAAAAAQABAQEAAAABAAEBAAEAAAEAAQEBAQAAAQABAQAAAQABAAEBAQABAAEAAQEAAQEAAQABAQEBAQABAAEBAAAAAQEAAQEBAAABAQABAQABAAEBAAEBAQEAAQEAAQEAAAEBAQABAQEAAQEBAAEBAAEBAQEAAQEBAQEBAQABAQAAAAAAAQEBAQAAAAABAQEAAQAAAAEBAQEBAAAAAQEBAAABAAABAQEBAAEAAAEBAQABAQAAAQEBAQEBAAABAQEAAAABAAEBAQEAAAEAAQEBAAEAAQABAQEBAQABAAEBAQAAAQEAAQEBAQABAQABAQEAAQEBAAEBAQEBAQEAAQEBAAAAAAEBAQEBAAAAAQEBAQABAAABAQEBAQEAAAEBAQEAAAEAAQEBAQEAAQABAQEBAAEBAAEBAQEBAQEAAQEBAQAAAAEBAQEBAQAAAQEBAQEAAQABAQEBAQEBAAEBAQEBAAABAQEBAQEBAAEBAQEBAQABAQEBAQEBAQEBAQEBAQF0ZXh0Ym9hcmR0dXJuY2FzdGxpbmdlblBhc3NhbnRoYWxmbW92ZUNsb2NrZnVsbG1vdmVOdW1iZXJuby1zdWNoLXBpZWNld3JvbmctdHVybnVucmVhY2hhYmxlcGlubmVka2luZy1pbi1jaGVja3Byb21vdGlvbi1taXNzaW5naW52YWxpZC1wcm9tb3Rpb25uby1lbi1wYXNzYW50bm8tY2FzdGxpbmctcmlnaHRjYXN0bGluZy1ibG9ja2VkY2FzdGxpbmctaW4tY2hlY2tjYXN0bGluZy10aHJvdWdoLWNoZWNrbnVsbC1tb3ZlcG5ycWsANi0QAAEAAAA3LRAAAQAAAKEQEAABAAAAOC0QAAEAAAA5LRAAAQAAADotEAABAAAAY29kZW1lc3NhZ2VyZWFzb25jYW5kaWRhdGVzZmllbGRyYW5rc3F1YXJlbGluZWNvbHVtbnRva2VuY29sb3J0eXBlcGllY2VzY2hlc3M5NjBpbnZhbGlkLWZlbmlsbGVnYWwtcG9zaXRpb25hbWJpZ3VvdXMtY2FzdGxpbmd1bnJlYWRhYmxlLW1vdmVhbWJpZ3VvdXMtbW92ZWlsbGVnYWwtbW92ZWludmFsaWQtcGdudW5zdXBwb3J0ZWQtdmFyaWFudGxpbWl0LWV4Y2VlZGVkaW52YWxpZC1hcmd1bWVudHZlcmRpY3RjaGVja21hdGVzdGFsZW1hdGVpbnN1ZmZpY2llbnQtbWF0ZXJpYWxmaXZlZm9sZC1yZXBldGl0aW9uc2V2ZW50eS1maXZlLW1vdmVzdGhyZWVmb2xkLXJlcGV0aXRpb25maWZ0eS1tb3Zlc2RlYWQtcG9zaXRpb250aW1lb3V0dGltZW91dC1kcmF3VS4QAAkAAABeLhAACQAAAGcuEAAVAAAAfC4QABMAAACPLhAAEgAAAKEuEAAUAAAAtS4QAAsAAADALhAADQAAAM0uEAAHAAAA1C4QAAwAAAB5ZXNub3Vua25vd24AAAAABAAAAAQAAABQAAAAUQAAAAABAgMEAAAAAAAAAAQAAAAEAAAAUAAAAFEAAABURVhUX0NBUEFDSVRZTUFYX01PVkVTAABsLxAADQAAAAAAAAAEEAAAeS8QAAkAAAAAAAAAxAIAAFNOQVBTSE9UX0JZVEVTU05BUFNIT1RfUk9MRV9QTEFORVNTTkFQU0hPVF9DT0xPUlNTTkFQU0hPVF9QSUVDRV9LRVlTTkFQU0hPVF9QTElFU1NOQVBTSE9UX0hBTEZNT1ZFU1NOQVBTSE9UX0NBU1RMSU5HU05BUFNIT1RfUEFTU0VEU05BUFNIT1RfVFVSTlNOQVBTSE9UX0NIRVNTOTYwU05BUFNIT1RfU1BBUkVNQVhfRlVMTE1PVkVTTU9WRV9NQVNLAAAApC8QAA4AAAAAAAAAQAAAALIvEAAUAEGM4cAAC5kJxi8QAA8AAAAAAAAAGAAAANUvEAASAAAAAAAAACgAAADnLxAADgAAAAAAAAAwAAAA9S8QABIAAAAAAAAANAAAAAcwEAARAAAAAAAAADYAAAAYMBAADwAAAAAAAAA4AAAAJzAQAA0AAAAAAAAAOQAAADQwEAARAAAAAAAAADoAAABFMBAADgAAAAAAAAA8AAAAUzAQAA0AAAAAAAAA/8maO2AwEAAJAAAAAAAAAP9/AABST0xFU0NPTE9SU05VTExfTU9WRTwxEAAFAAAAPC0QAAYAAABBMRAABgAAAKQQEAACAAAARzEQAAkAAAAAAAAAAHAAAExBTkdVQUdFU2VuY3NkYW5sZXRmaWZyZGVodWlzaXRwbHB0cm9ydWVzc3ZmaWd1cmluZQCJMRAAAgAAAIsxEAACAAAAjTEQAAIAAACPMRAAAgAAAJExEAACAAAAkzEQAAIAAACVMRAAAgAAAJcxEAACAAAAmTEQAAIAAACbMRAAAgAAAJ0xEAACAAAAMy8QAAIAAACfMRAAAgAAAKExEAACAAAAozEQAAIAAAClMRAAAgAAAKcxEAACAAAAqTEQAAIAAACrMRAACAAAAFNFVFVQX0JMQUNLU0VUVVBfQ0FTVExJTkcAAACAMRAACQAAALQxEAATAAAATDIQAAsAAAAAAAAACAAAAFcyEAAOAAAAAAAAABAAAABSRUFTT05TTk9CT0RZREVGQVVMVF9NQVRFX05PREVTAJgyEAAHAAAA4C4QAAoAAACfMhAABgAAAAAAAAACAAAApTIQABIAAAAAAAAAQA0DAENPTVBBVF9OT19TUVVBUkVDT01QQVRfTk9fUk9MRUNPTVBBVF9MT05HRVNUX01PVkVDT01QQVRfU0FOX1NMT1RDT01QQVRfTU9WRV9GQUNUU0NPTVBBVF9NT1ZFX0ZMQUdTY2VucGNwNy0QAAEAAABKMxAAAQAAAKEQEAABAAAASzMQAAEAAABMMxAAAgAAAE4zEAACAAAAOi0QAAEAAAA5LRAAAQAAAMggEAABAAAAQ09NUEFUX0lOX0NIRUNLQ09NUEFUX0ZJRlRZX01PVkVTAAAA6DIQABAAAAAAAAAAQAAAAPgyEAAOAAAAAAAAAAYAAAAGMxAAEwAAAAAAAAAAEAAAGTMQAA8AAAAAAAAACAAAACgzEAARAAAAAAAAAAkAAAA5MxAAEQAAAFAzEAAJAAAAmDMQAA8AAAAAAAAAEAAAAKczEAASAAAAAAAAACAAAABUQVBFX09QRU5UQVBFX0NMT1NFVEFQRV9DT01NRU5UVEFQRV9OQUdUQVBFX1RFUk1JTkFUT1JQR05fRU5DT0RJTkdTdXRmLTE2dXRmLTh1dGYtMTZsZXV0Zi0xNmJld2luZG93cy0xMjUyAAB/NBAABgAAAIU0EAAFAAAAijQQAAgAAACSNBAACAAAAJo0EAAMAAAAUEdOX0xPTkdFU1RfR0FNRTw0EAAJAAAAAAAAAACAAABFNBAACgAAAAAAAAABgAAATzQQAAwAAAAAAAAAAoAAAFs0EAAIAAAAAAAAAACBAABjNBAADwBBsOrAAAsVcjQQAA0AAACoNBAABQAAANA0EAAQAEHP6sAAC9kBQENPTU1BTkRTICEQAAMAAAAjIRAAAwAAALEgEAAEAAAAJiEQAAMAAAApIRAAAwAAAFNIQVBFX0NPTE9SU2dyZWVucmVkeWVsbG93Ymx1ZQAAjDUQAAUAAACRNRAAAwAAAJQ1EAAGAAAAmjUQAAQAAABFVkFMVUFUSU9OX1VOSVRTcGF3bnNjZW50aXBhd25zANA1EAAFAAAA1TUQAAoAAABQNRAACAAAAFg1EAAFAAAAgDUQAAwAAACgNRAABAAAAMA1EAAQAAAA4DUQAAIAAAD//////////wBByOzAAAsI//////////8AQfDswAALCP//////////AEGY7cAACwj//////////wBBsO3AAAsQ/////////////////////wBB4O3AAAuYEPELEAAMAAAAlAAAAAkAAAAgICArLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tKwogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogICArLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tKwogICAgID8gID8gID8gID8gID8gID8gID8gID8A8QsQAAwAAADSAAAAFAAAAAAQAAAUAAAAdGhlcmUgYXJlIG5vIGtpbmdzAAD//wAA/8maO0ludmFsaWQgRkVOSWxsZWdhbCBwb3NpdGlvbnBhd25rbmlnaHRiaXNob3Byb29rcXVlZW5raW5nUE5CUlFLd2hpdGVibGFja2ExYjFjMWQxZTFmMWcxaDFhMmIyYzJkMmUyZjJnMmgyYTNiM2MzZDNlM2YzZzNoM2E0YjRjNGQ0ZTRmNGc0aDRhNWI1YzVkNWU1ZjVnNWg1YTZiNmM2ZDZlNmY2ZzZoNmE3YjdjN2Q3ZTdmN2c3aDdhOGI4YzhkOGU4ZjhnOGg4AAAAAAIDAAAAAAAABQcAAAAAAAAKDgAAAAAAABQcAAAAAAAAKDgAAAAAAABQcAAAAAAAAKDgAAAAAAAAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgAAAAAAAAcFAAAAAAAADgoAAAAAAAAcFAAAAAAAADgoAAAAAAAAcFAAAAAAAADgoAAAAAAAAMBA////BwAAAAD///8PAAAAAP///x8AAAAA////PgAAAAD///98AAAAAP////gAAAAA////8AAAAAD////gAAAAAA8PDw8HAAAAHx8fHw8AAAA/Pz8/HwAAAH9/f38+AAAA/v7+/nwAAAD8/Pz8+AAAAPj4+PjwAAAA8PDw8OAAAAAPDw8PDwcAAB8fHx8fDwAAPz8/Pz8fAAB/f39/fz4AAP7+/v7+fAAA/Pz8/Pz4AAD4+Pj4+PAAAPDw8PDw4AAABw8PDw8PBwAPHx8fHx8PAB8/Pz8/Px8APn9/f39/PgB8/v7+/v58APj8/Pz8/PgA8Pj4+Pj48ADg8PDw8PDgAAAHDw8PDw8HAA8fHx8fHw8AHz8/Pz8/HwA+f39/f38+AHz+/v7+/nwA+Pz8/Pz8+ADw+Pj4+PjwAODw8PDw8OAAAAcPDw8PDwAADx8fHx8fAAAfPz8/Pz8AAD5/f39/fwAAfP7+/v7+AAD4/Pz8/PwAAPD4+Pj4+AAA4PDw8PDwAAAABw8PDw8AAAAPHx8fHwAAAB8/Pz8/AAAAPn9/f38AAAB8/v7+/gAAAPj8/Pz8AAAA8Pj4+PgAAADg8PDw8AAAAAAH////AAAAAA////8AAAAAH////wAAAAA+////AAAAAHz///8AAAAA+P///wAAAADw////AAAAAOD///8AAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAEH4/sAAC78PAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAEAgAAAAAAAAgFAAAAAAAAEQoAAAAAAAAiFAAAAAAAAEQoAAAAAAAAiFAAAAAAAAAQoAAAAAAAACBAAAAAAAAEAAQCAAAAAAgACAUAAAAAEQARCgAAAAAiACIUAAAAAEQARCgAAAAAiACIUAAAAAAQABCgAAAAACAAIEAAAAAAAgQABAIAAAAFCAAIBQAAAAoRABEKAAAAFCIAIhQAAAAoRABEKAAAAFCIAIhQAAAAoBAAEKAAAABAIAAgQAAAAAACBAAEAgAAAAUIAAgFAAAAChEAEQoAAAAUIgAiFAAAAChEAEQoAAAAUIgAiFAAAACgEAAQoAAAAEAgACBAAAAAAAIEAAQCAAAABQgACAUAAAAKEQARCgAAABQiACIUAAAAKEQARCgAAABQiACIUAAAAKAQABCgAAAAQCAAIEAAAAAAAgQABAIAAAAFCAAIBQAAAAoRABEKAAAAFCIAIhQAAAAoRABEKAAAAFCIAIhQAAAAoBAAEKAAAABAIAAgQAAAAAACBAAEAAAAAAUIAAgAAAAAChEAEQAAAAAUIgAiAAAAAChEAEQAAAAAUIgAiAAAAACgEAAQAAAAAEAgACAAAAAAAAIEAAAAAAAABQgAAAAAAAAKEQAAAAAAABQiAAAAAAAAKEQAAAAAAABQiAAAAAAAAKAQAAAAAAAAQCAA/gEBAQEBAQH9AgICAgICAvsEBAQEBAQE9wgICAgICAjvEBAQEBAQEN8gICAgICAgv0BAQEBAQEB/gICAgICAgAH+AQEBAQEBAv0CAgICAgIE+wQEBAQEBAj3CAgICAgIEO8QEBAQEBAg3yAgICAgIEC/QEBAQEBAgH+AgICAgIABAf4BAQEBAQIC/QICAgICBAT7BAQEBAQICPcICAgICBAQ7xAQEBAQICDfICAgICBAQL9AQEBAQICAf4CAgICAAQEB/gEBAQECAgL9AgICAgQEBPsEBAQECAgI9wgICAgQEBDvEBAQECAgIN8gICAgQEBAv0BAQECAgIB/gICAgAEBAQH+AQEBAgICAv0CAgIEBAQE+wQEBAgICAj3CAgIEBAQEO8QEBAgICAg3yAgIEBAQEC/QEBAgICAgH+AgIABAQEBAf4BAQICAgIC/QICBAQEBAT7BAQICAgICPcICBAQEBAQ7xAQICAgICDfICBAQEBAQL9AQICAgICAf4CAAQEBAQEB/gECAgICAgL9AgQEBAQEBPsECAgICAgI9wgQEBAQEBDvECAgICAgIN8gQEBAQEBAv0CAgICAgIB/gAEBAQEBAQH+AgICAgICAv0EBAQEBAQE+wgICAgICAj3EBAQEBAQEO8gICAgICAg30BAQEBAQEC/gICAgICAgH8AAgQIECBAgAAFCBAgQIAAAAoRIECAAAAAFCJBgAAAAAAoRIIBAAAAAFCIBAIBAAAAoBAIBAIBAABAIBAIBAIBAgACBAgQIEAFAAUIECBAgAoAChEgQIAAFAAUIkGAAAAoAChEggEAAFAAUIgEAgEAoACgEAgEAgFAAEAgEAgEAgQCAAIECBAgCAUABQgQIEARCgAKESBAgCIUABQiQYAARCgAKESCAQCIUABQiAQCARCgAKAQCAQCIEAAQCAQCAQIBAIAAgQIEBAIBQAFCBAgIBEKAAoRIEBBIhQAFCJBgIJEKAAoRIIBBIhQAFCIBAIIEKAAoBAIBBAgQABAIBAIEAgEAgACBAggEAgFAAUIEEAgEQoAChEggEEiFAAUIkEBgkQoAChEggIEiFAAUIgEBAgQoACgEAgIECBAAEAgECAQCAQCAAIEQCAQCAUABQiAQCARCgAKEQCAQSIUABQiAAGCRCgAKEQBAgSIUABQiAIECBCgAKAQBAgQIEAAQCBAIBAIBAIAAoBAIBAIBQAFAIBAIBEKAAoAAIBBIhQAFAAAAYJEKAAoAAECBIhQAFABAgQIEKAAoAIECBAgQABAgEAgEAgEAgAAgEAgEAgFAAAAgEAgEQoAAAAAgEEiFAAAAAABgkQoAAAAAQIEiFAAAAECBAgQoAABAgQIECBAAEHAjsEACwEBAEHPjsEACxABAAIECBAgQICAQCAQCAQCAEHxjsEACxABAQEBAQEBAQEBAQEBAQACAEGPj8EACxMCAAQIECBAgAAAgEAgEAgEAAABAEGuj8EACxMBAAACAgICAgICAgICAgICAgAEAEHPj8EACxQEAAgQIECAAAAAAIBAIBAIAAACAQBB7Y/BAAsUAQIAAAQEBAQEBAQEBAQEBAQEAAgAQY+QwQALMggAECBAgAAAAAAAAIBAIBAAAAQCAQAAAAAAAAAAAQIEAAAICAgICAgICAgICAgICAAQAEHPkMEACzIQACBAgAAAAAAAAAAAgEAgAAAIBAIBAAAAAAAAAQIECAAAEBAQEBAQEBAQEBAQEBAAIABBj5HBAAsEIABAgABBnZHBAAskgEAAABAIBAIBAAAAAAECBAgQAAAgICAgICAgICAgICAgIABAAEHPkcEACwNAAIAAQd6RwQALI4AAACAQCAQCAQAAAQIECBAgAABAQEBAQEBAQEBAQEBAQACAAEGPksEACwGAAEGhksEACyFAIBAIBAIBAQIECBAgQAAAgICAgICAgICAgICAgIAAAAEAQc6SwQALEwEAAAACBAgQIEBAIBAIBAIAAAIAQe+SwQALEwIBAAEBAQEBAQEBAQEBAQABAAIAQY6TwQALFQIAAQAECBAgQICAQCAQCAQAAQQAAQBBrZPBAAsVAQAEAgACAgICAgICAgICAgIAAgAEAEHOk8EACzQEAAIACBAgQIAAAIBAIBAIAAIIAAIBAAAAAAAAAAABAgAIBAAEBAQEBAQEBAQEBAQABAAIAEGOlMEACzQIAAQAECBAgAAAAACAQCAQAAQQAAQCAQAAAAAAAAECBAAQCAAICAgICAgICAgICAgACAAQAEHOlMEACzQQAAgAIECAAAAAAAAAgEAgAAggAAgEAgEAAAAAAQIECAAgEAAQEBAQEBAQEBAQEBAAEAAgAEGOlcEACzQgABAAQIAAAAAAAAAAAIBAABBAABAIBAIBAAABAgQIEABAIAAgICAgICAgICAgICAAIABAAEHOlcEACwVAACAAgABB3ZXBAAslgAAggAAgEAgEAgEBAgQIECAAgEAAQEBAQEBAQEBAQEBAAEAAgABBjpbBAAsDgABAAEGflsEACyRAAABAIBAIBAICBAgQIEAAAIAAgICAgICAgICAgICAAIAAAAEAQc2WwQALFQEAAAAAAAIECBAgIBAIBAIAAAAEAgBB7pbBAAsVAgQBAQABAQEBAQEBAQEBAAEBAAACAEGNl8EACzYCAAAAAQAECBAgQEAgEAgEAAEACAQAAQAAAAAAAAAAAQAECAICAAICAgICAgICAgIAAgIAAAQAQc2XwQALNgQAAAECAAgQIECAgEAgEAgAAgEQCAACAQAAAAAAAAECAAgQBAQABAQEBAQEBAQEBAAEBAAACABBjZjBAAs2CAAAAgQAECBAgAAAgEAgEAAEAiAQAAQCAQAAAAABAgQAECAICAAICAgICAgICAgIAAgIAAAQAEHNmMEACzYQAAAECAAgQIAAAAAAgEAgAAgEQCAACAQCAQAAAQIECAAgQBAQABAQEBAQEBAQEBAAEBAAACAAQY2ZwQALNiAAAAgQAECAAAAAAAAAgEAAEAiAQAAQCAQCAQECBAgQAECAICAAICAgICAgICAgIAAgIAAAQABBzZnBAAs2QAAAECAAgAAAAAAAAAAAgAAgEACAACAQCAQCAgQIECAAgABAQABAQEBAQEBAQEBAAEBAAACAAEGNmsEACwWAAAAgQABBnprBAAtFQCAAAABAIBAIBAQIECBAAAAAgIAAgICAgICAgICAgACAgAAAAAEAAAAAAAAAAAEAAAAAAAAAAgQIEBAIBAIAAAAACAQCAEHtmsEAC6YDAgQIAQEBAAEBAQEBAQEBAAEBAQAAAAIAAAAAAAAAAAIAAAAAAAEABAgQICAQCAQAAQAAEAgEAAEAAAAAAAABAAQIEAICAgACAgICAgICAgACAgIAAAAEAAAAAAAAAAAEAAAAAAECAAgQIEBAIBAIAAIBACAQCAACAQAAAAABAgAIECAEBAQABAQEBAQEBAQABAQEAAAACAAAAAAAAAAACAAAAAECBAAQIECAgEAgEAAEAgFAIBAABAIBAAABAgQAECBACAgIAAgICAgICAgIAAgICAAAABAAAAAAAAAAABAAAAACBAgAIECAAACAQCAACAQCgEAgAAgEAgEBAgQIACBAgBAQEAAQEBAQEBAQEAAQEBAAAAAgAAAAAAAAAAAgAAAABAgQAECAAAAAAIBAABAIBACAQAAQCAQCAgQIEABAgAAgICAAICAgICAgICAAICAgAAAAQAAAAAAAAAAAQAAAAAgQIACAAAAAAAAAgAAgEAgAAIAAIBAIBAQIECAAgAAAQEBAAEBAQEBAQEBAAEBAQAAAAIAAAAAAAAAAAIAAAAAQIEAAQZ2ewQALL0AgEAAAAABAIBAICBAgQAAAAACAgIAAgICAgICAgIAAgICAAAAAAAEAAAAAAAABAEHVnsEAC/YDAgQICAQCAAAAAAAQCAQCAAAAAAAAAAACBAgQAQEBAQABAQEBAQEAAQEBAQAAAAACAAAAAAAAAgAAAAAAAAABAAQIEBAIBAABAAAAIBAIBAABAAAAAAEABAgQIAICAgIAAgICAgICAAICAgIAAAAABAAAAAAAAAQAAAAAAAABAgAIECAgEAgAAgEAAEAgEAgAAgEAAAECAAgQIEAEBAQEAAQEBAQEBAAEBAQEAAAAAAgAAAAAAAAIAAAAAAABAgQAECBAQCAQAAQCAQCAQCAQAAQCAQECBAAQIECACAgICAAICAgICAgACAgICAAAAAAQAAAAAAAAEAAAAAABAgQIACBAgIBAIAAIBAIBAIBAIAAIBAICBAgAIECAABAQEBAAEBAQEBAQABAQEBAAAAAAIAAAAAAAACAAAAAAAgQIEABAgAAAgEAAEAgEAgAAgEAAEAgEBAgQAECAAAAgICAgACAgICAgIAAgICAgAAAAAEAAAAAAAABAAAAAAAQIECAAgAAAAACAACAQCAQAAACAACAQCAgQIACAAAAAQEBAQABAQEBAQEAAQEBAQAAAAACAAAAAAAAAgAAAAAAIECBAAAAAAAAAAABAIBAIAAAAAABAIBAQIEAAAAAAAICAgIAAgICAgICAAICAgIAAAAAAAAEAAAAAAQBB1qLBAAs1AgQEAgAAAAAAACAQCAQCAAAAAAAAAgQIECABAQEBAQABAQEBAAEBAQEBAAAAAAACAAAAAAIAQZSjwQALtgMBAAQICAQAAQAAAABAIBAIBAABAAABAAQIECBAAgICAgIAAgICAgACAgICAgAAAAAABAAAAAAEAAAAAAAAAAABAgAIEBAIAAIBAAAAgEAgEAgAAgEBAgAIECBAgAQEBAQEAAQEBAQABAQEBAQAAAAAAAgAAAAACAAAAAAAAAABAgQAECAgEAAEAgEAAACAQCAQAAQCAgQAECBAgAAICAgICAAICAgIAAgICAgIAAAAAAAQAAAAABAAAAAAAAABAgQIACBAQCAACAQCAQAAAIBAIAAIBAQIACBAgAAAEBAQEBAAEBAQEAAQEBAQEAAAAAAAIAAAAAAgAAAAAAABAgQIEABAgIBAABAIBAIBAAAAgEAAEAgIEABAgAAAACAgICAgACAgICAAICAgICAAAAAAAEAAAAAAQAAAAAAAAgQIECAAgAAAgAAgEAgEAgAAAACAACAQECAAgAAAAABAQEBAQABAQEBAAEBAQEBAAAAAAACAAAAAAIAAAAAAAAQIECBAAAAAAAAAQCAQCAQAAAAAAABAICBAAAAAAAAAgICAgIAAgICAgACAgICAgAAAAAAAAAEAAAEAQdemwQALMwICAAAAAAAAAEAgEAgEAgAAAAACBAgQIEABAQEBAQEAAQEAAQEBAQEBAAAAAAAAAgAAAgBBlafBAAs1AQAEBAABAAAAAACAQCAQCAQAAQEABAgQIECAAgICAgICAAICAAICAgICAgAAAAAAAAQAAAQAQdSnwQALNgECAAgIAAIBAAAAAACAQCAQCAACAgAIECBAgAAEBAQEBAQABAQABAQEBAQEAAAAAAAACAAACABBk6jBAAu2AgECBAAQEAAEAgEAAAAAAIBAIBAABAQAECBAgAAACAgICAgIAAgIAAgICAgICAAAAAAAABAAABAAAAAAAAAAAAECBAgAICAACAQCAQAAAAAAgEAgAAgIACBAgAAAABAQEBAQEAAQEAAQEBAQEBAAAAAAAAAgAAAgAAAAAAAAAAECBAgQAEBAABAIBAIBAAAAAACAQAAQEABAgAAAAAAgICAgICAAICAAICAgICAgAAAAAAAAQAAAQAAAAAAAAAECBAgQIACAgAAgEAgEAgEAAAAAAIAAICAAgAAAAAAAQEBAQEBAAEBAAEBAQEBAQAAAAAAAAIAAAIAAAAAAAAACBAgQIEAAAAAAQCAQCAQCAAAAAAAAAEBAAAAAAAAAAICAgICAgACAgACAgICAgIAAAAAAAAAAAQEAQeCqwQALKYBAIBAIBAIAAAIECBAgQIABAQEBAQEBAAABAQEBAQEBAAAAAAAAAAICAEGWq8EACzMBAAABAAAAAAAAAIBAIBAIBAAABAgQIECAAAICAgICAgIAAAICAgICAgIAAAAAAAAABAQAQdWrwQALNAECAAACAQAAAAAAAACAQCAQCAAACBAgQIAAAAQEBAQEBAQAAAQEBAQEBAQAAAAAAAAACAgAQZSswQALNQECBAAABAIBAAAAAAAAAIBAIBAAABAgQIAAAAAICAgICAgIAAAICAgICAgIAAAAAAAAABAQAEHTrMEACzYBAgQIAAAIBAIBAAAAAAAAAIBAIAAAIECAAAAAABAQEBAQEBAAABAQEBAQEBAAAAAAAAAAICAAQZKtwQALjgEBAgQIEAAAEAgEAgEAAAAAAAAAgEAAAECAAAAAAAAgICAgICAgAAAgICAgICAgAAAAAAAAAEBAAAAAAAAAAAABAgQIECAAACAQCAQCAQAAAAAAAACAAACAAAAAAAAAQEBAQEBAQAAAQEBAQEBAQAAAAAAAAACAgAAAAAAAAAABAgQIECBAAABAIBAIBAIBAEGwrsEAC6oBgICAgICAgAAAgICAgICAgKcKEAAfAAAAQAAAACIAAACnChAAHwAAACUAAAAYAAAApwoQAB8AAAAvAAAAFgAAAKcKEAAfAAAAVgAAABcAAACnChAAHwAAAEwAAAAZAAAApwoQAB8AAAApAAAAEwAAAICWmABUCxAAIQAAAGcAAAATAAAAgQcQACIAAAAhAAAAJQAAAIEHEAAiAAAAIwAAAA8AAAAAAAAA//8AQeavwQALy0D//wD/AAAAAP8AQgAAAAAAAEIsAAAAAAAALIkAAAAAAACJEAAAAAAAABADBQkRBgoSDBQYYWNkIGFjbiBhY3MgYW0gYm0gYzAgYzEgY2MgY2UgZG0gZHJhdyBlY28gZm12biBobXZjIGlkIG5vb3AgcG0gcHYgcmMgcmVzaWduIHNtIHN2AP4LEAAXAAAAOAAAABcAAABpcyBub3QgYW4gb3Bjb2Rl/gsQABcAAABEAAAAQwAAAG5lZWRzIG9uZSBudW1iZXJpcyBnaXZlbiB0d2ljZQAA/gsQABcAAAA9AAAAMwAAAGdvZXMgb24gYWZ0ZXIgaXRzIGNsb3NpbmcgcXVvdGVoYXMgbm8gY2xvc2luZyBxdW90ZWlzIGEgc2Vjb25kIHBvc2l0aW9uaGFzIGEgcXVvdGUgdGhhdCBkb2VzIG5vdCBzdGFydCBpdHRoZSBpbnB1dCBpcyBlbXB0eWhhbGZtb3ZlIGNsb2NrZnVsbG1vdmUgbnVtYmVybmVnYXRpdmVub3QgYSB3aG9sZSBudW1iZXJ3IGJ3aGl0ZSBibGFja2ZpbGVjcmF6eWhvdXNlIHBvY2tldHMgYW5kIHByb21vdGlvbiBtYXJrcyBhcmUgbm90IHN1cHBvcnRlZNcLEAAZAAAAdwAAAFUAAAAgdyAgYiBLUVJCTlBrcXJibnAAAOYIEAAaAAAAJQAAAEsAAABwYXNzIGNoZXNzOTYwOiB0cnVlIG9yIGZhbHNlLXhYOj0vLS0gMDAwMCB6MCBAQEBAIDw+IG51bGwgcGFzcwAAqgwQABUAAABOAAAANwAAAHdoaXRlIGlzIHRvIG1vdmUsIGJ1dCB0aGUgZG90cyBtYXJrIGEgbW92ZSBvZiBibGFja08tTy1PdGhlIGNvZGUgaXMgb2YgdGhlIHdyb25nIGtpbmQgZm9yIHRoZXNlIHNxdWFyZXN0aGUga2luZyBpcyBsZWZ0IGluIGNoZWNrcXVlZW5zaWRla2luZ3NpZGU6IGEgcGllY2UgaXMgaW4gdGhlIHdheSB3aGlsZSB0aGUga2luZyBpcyBpbiBjaGVjazogdGhlIGtpbmcgcGFzc2VzIHRocm91Z2ggb3IgbGFuZHMgaW4gY2hlY2ttb3ZlYWR2YW5jZXBpZWNldGhlIHByb21vdGlvbiBwaWVjZSBpcyBtaXNzaW5ndGhpcyBtb3ZlIGlzIG5vdCBhIHByb21vdGlvbmEgbnVsbCBtb3ZlIGlzIG5vdCBhbGxvd2VkYSBudWxsIG1vdmUgaXMgbm90IGFsbG93ZWQgaW4gY2hlY2tpdCBjb3VsZCBiZSAgb3IgQW1iaWd1b3VzSWxsZWdhbFVucmVhZGFibGVudW1lcmljZGVzY3JpcHRpdmVQTkJSUUt0MTIzNDU2NzgoKS89IFVucmVhZGFibGUgbW92ZTogdGhlIGlucHV0IGlzIGVtcHR5VW5yZWFkYWJsZSBtb3ZlaXQgaXMgbm90IGEgbW92ZSBpbiBTQU4sIFVDSSBvciBsb25nIGFsZ2VicmFpYyBub3RhdGlvbml0IGlzIG1vcmUgdGhhbiBvbmUgbW92ZdCw0YHQtdGFS0Nw0KDQv9C60LvRhGFjZXjQmtCh0YDRgNCf0JrQm9CkUCBOIEIgUiBRIEtQIEogUyBWIEQgS0IgUyBMIFQgRCBLTyBQIEwgVCBEIEtQIFIgTyBWIEwgS1AgUiBMIFQgRCBLUCBDIEYgVCBEIFJHIEggRiBCIFYgS1AgUiBCIEggRCBLUCBDIEEgVCBEIFJQIFMgRyBXIEggS1AgQyBCIFQgRCBSUCBDIE4gVCBEIFLQnyDQmiDQoSDQmyDQpCDQmtGA4pmZIOKZmCDimZcg4pmWIOKZlSDimZSJMRAAAgAAAAAAAAC7XBAACwAAAIsxEAACAAAAAQAAAMZcEAALAAAAjTEQAAIAAAACAAAA0VwQAAsAAACPMRAAAgAAAAMAAADcXBAACwAAAJExEAACAAAABAAAAOdcEAALAAAAkzEQAAIAAAAFAAAA8lwQAAsAAACVMRAAAgAAAAYAAAD9XBAACwAAAJcxEAACAAAABwAAANFcEAALAAAAmTEQAAIAAAAIAAAACF0QAAsAAACbMRAAAgAAAAkAAAATXRAACwAAAJ0xEAACAAAACgAAAB5dEAALAAAAMy8QAAIAAAALAAAA0VwQAAsAAACfMRAAAgAAAAwAAAApXRAACwAAAKExEAACAAAADQAAADRdEAALAAAAozEQAAIAAAAOAAAAP10QAAsAAAClMRAAAgAAAA8AAABKXRAAEwAAAKcxEAACAAAAEAAAAB5dEAALAAAAqTEQAAIAAAARAAAA0VwQAAsAAACrMRAACAAAABIAAABdXRAAFwAAACRuwgvZc8xw1zoM3zVrGuJiaYCy2JM6AKGQuDzT3pkciULdCt5FMc9y+xRVekLk0IOks5/MIcZ3C1VWQ6xNo2dBbXczfiQ5ncelqgWAOfcqRzViJFAB20TiaqdiPvcVnIkMnEhlRIN1vwEwIDqskDJ5IgRhH627D8pg+/KPkDroEFx1WF12fg0t4K/OIjgIGrDDXuLw1QWW1S460Vz/IdAyLmdKXfG9QJVj1W8UVRMB5dnzRiCDtF3MGfd/LYufI6GatIWuodEFccmPbo+En2cL7R+A/7tJdPCtt8OxzRF9zLceeJ5wx4JseBCVHI8h8+a7Ua/zeBQzQ5Qh5+WNs0v8UP28bpxkqgvUr1KjmL2NF5LXgUsH0ofhKunTUcfzGb+asWLwMKu0xHoEQqwABXtd2AkaqCxFyQB1ok1RbKokR7QBdUI0n0xBCJE814+mFJO9HEaDmxunD4XxsJWLSANAwJP/NCt7Y5QK2T2avNEJO92hNINmdTUjWsSklytecwtAvfFwcHIY5wK/WdKsyx9VZZvOwqcQ00SCXf7gP5i/JKhUdE/RdJ81MLq5StzrUfqwmtsFxYJcQbIwNIr+9/zePbq5KadTMnUwGwhow3SM5zN8FodsvLkgTgKDK4/0fn+9UcPUBdURQ6J2LKn8aGW4pzIP9LDgTV1+wwxGk9aWL59oY8tA4kJhlpHi2twrbVHZ5DYCC4hCthsXmFhKD1+IL/l59ZD4OYs4VnP0tcWTeBsjjZ013GN2rZjqisoW7MctqMIA+VVTQnGZWoWf+wde7aeoekGTUDx/WqKNw8t71Lb0jHaK/BnZwM/egHd6Y/dBDu56pEmC6NHnAVVprXl2V3139LqsFJWh3sy+tkXx/FIXIMgqv9r208j5TcnDJOoSOfAkKW672YDJlQts4gzEfL+/MtGcpDk5JPQqZp3pP1wWkXit5ifxT3S5QPA1hXPYQF/69LNUK+1/EjIssXJHH0F7PE2V7qHqJJqQrIWa9SFP8NlMrHDCdaCZPp24+bEHybWy4rOHuEhPxbjlZqPyfD/MRpNKrr17JkdNwCAZ6SqetMYCv4dZOH8jrDciCdAU7fhO9gf/TsU88Knc6I2JnLRNJjMWnO04Cws9LPKzSxQBTbRfDjnpaCdxtKX+W4SJpx+RMhAes4znZLmsdJoE+9o1oPeAT8Q4Nwua0ARjCDoCg0bmcSEM+O+c62ObW0KTiIn0rGpQ1gGno8mvgRhEBnVABAgDZaf025wzldPf8iAM8Lx9ku/sgDbg0fcye0NiMecgdv25dxu5faXopwV1CmMVbpyItfdzlc4JCnVKii+aiexMRs8kuAXnnGM49X/vgFX/oHk8nWB3hH/I5u0xP8lb8IGeeYyKQvOMa1OGc3sIYEw315cyhTL/fGNGoqDrwAzmyj8EnjXdNZVEDpLMkLIVOwnrcL0cWRYZkqFzjaqh4Z9sQ1aBjztjcEus76/3XdSYVyG7aBdP8kIA8kVidOvo9IAPk6Fe18//Emf/cKpodNY/Yq782MhLyFss3dktz1QNEu1+HF8WAVRU/iIpmbmP6QAYyWUDwWqO1ouA9gV2WxRoxN4CM/Wuo+PtGwJWxdYDllNDesscaVyblqpW7u+S0zJ4qK4Rfjx7LJRl9gTQyjPW0t5l5SD0cIXwITxOqX2NkxW0UGPLnuVZuJFKgO3gM/PPEN23C75A0a4oVqRPcokdzMVBJxrxgPZIVrPat/BpUCUt1Ksp946jxZu8ovYIQwUv71goXMz1QiCvKr71t7oSBEhD/j1WSq/zrn9JUeSa5a8ZQOjx3wM4WVLw5ixf5nbw9PNafXQlljcRFcGChiTS5bxPmTboPSSknReQ4D+zcG8GHBpnmxjexE3DVyRxt5oDUbS0H8OAP3rAfG5K5sXpbrSHHOarQpqBsyAqUjqTB6AhT6qYFXZv8S39aLNxE0o8dqCG4AJnxJP3MY3rKgGOKNdLxMFLKmoz3iOfB42zkvYLsyZzF3pKYCxkYOsDPudQSBuOPOXxR8TPmY0mZPWjXLDodJS8yILhmspYVfzUS/ykdk78WI0XVef+PcCksX25aZZ8xqzEt7X5+1WGS9aCavwXRNLEtkxonNBuRRcpfcmOfukkKZ3fA2dORKdCfvVHxZ7SyudEduN4+gUvNulEmv4VZjM4zDW9CM6aEjrr5RWTdd8EHocbBpQQoEt4nZ8d3521cYi2V7o7P/fR3u6tt9L4c8M72FWi94HrDIxE8vTXp/8Q0ozoW9nnKEf/+FJvM3GsEsPaSUCntf035LYb9qKzNWp/sFwqT1l4v6W9gNOHITpFbOD3uRZO1Q+KTEiie4zjotnKeKbzontD3n2/sDkkRIq/wVWv/JSlP1eA9vwYw1pJn7hjBUwNkwAak4fgQMFCti5Bqf+MnxZhMgU5ymjieXXSZ+keem9bbwflYB2dolv2tpnjEDix+bVKbVsJMooD3Qkhtso1sa/Pn0kkC6m9xsJ8oCWidzHjcExjXj5REi9pP8rAYUNbpCBLpKxB2XuAxQKGfI9SiTlhub6Sq1Jzf1X8LvodnUjDcvV18S9yl/4HEaVgEh2imwzsV5oketby9+jpjyAEoCC5WGAMEVqYVopll6TZDExacfnII/1WrnqInXuETCjLGba9+6v+BIO6YBxlHi50PK0EWeYylpriuVE7oYIbiCRJl81EZ25QeWr8b7U9GLB+027GFbnZDoTUc1ht6BFebqwZNX5kePbFDPLQiNSFGyGQ2CVl/rnaFTa3rYYdFQ0Z8MDcTqVlqPuP+a5mJcSTMQcAvuqv55laKN9tCP/LSK+L9+vxapt/IbqbFBp+YlgzHnm9Km7RLJZ5l/D172PT7W5KNIyj4gxBp8+5rUqAGt7FeB1CMH+QB00Ds+1lH1Dppo+k5UpiN07/DHBhr3uVihgxTpMnbDpFo7xqUwOV1OAyxImVBI4IuCG//ueuQ/nTOWEzPo47bC7lTkb6b082IkIx3M5tD9bAj0HKDTuWVq8T5ZHfDvUWk59gS5FVGe8oMk42wAFWVnWBfog5ObXsSykxhaGpx7pSuns5cMREs73O89pUSdNl4hF1qT8buLSn9taTEQYitE1DOBxAghUH9U/cvovxE3rSJMUWsZdAvCjq8uKFeLlZRFURw10KF5n5qcbnVzNCb5SHb27uKFkyQzOwKGI25NAn6one9zFcVhSUEYQUYfUwT+2SEjnbc9i83heOHU7Ze5Rup2Ro8dnHPOZW7lPgepRfX0f5gjjJyMqBH6lb9Zs65AiYPbsfodnKn8LtYyDSD7mwoKzYVvKzhG5RtKgxMLCvSBSH1TfdNU4uVAUrCPbpWUsl1zP6+uuAIlMNtatVkvM0LX/lTKu5UXUpKNYBNWm/Sdl9+VgsxmoSxRmPT0XNy94rzE4/6Lsw4hkofiuE3LgDdQAuFIm6y2FQCh2UvKMhgM0yDnb26S9JdrxS5ccJyVylTZNUL4VWz08Gz/wHgYBl/x/VVIkJv8RVGdsOtyOd9jBkQt4wwwpcpOhD7RVHjaCAt9rk16i74DzwdLlyBccZFF6YLn21P9fzLL7s2ehQl+VwcbHkL5DnBXmoezER7EUfiuwhv38AWwTLv8olFwey4tVckU6WbdYW8MuLKz6soCiT40R0vrdE3rxPK1v4sWO6Oeo/NUlqSFPNrxrQHYWfcf2Sisof+no1J9iVfPy9XrPIkKmmGI3CucYFcMvMJn+xQyy52zuilZb4tLVwqn8wmEqlOUzpbvP2z3SxoLetSK8pR6jb1GhKcNkavBguHIsvr22W4C1+oEMeWx3BuWAz495oLZdkhAXC0DiNYpRZpZCrttLA2y+nxjVDPHPSTQ+nlJ3ZdX4rp283gxntbCS8MPDLqvyXEjtQMntJd3uUyxy43+1HhcsCCfffnJl5JJuOQzkZ/s/XlS2J4yaWgvGz8pFC4vqSAzScexQs4mMcSihg2LZ4xueaZVCIiHNYbXOoltLcgQlApAllmnhlny8F6XLtj/OfjFcwmVvueeTN7kktzY7y5/4X6oGldMBW70qxdNf3RFUPKW/8lQE/e1fPwLI1NhUSpwxeutsmUX8TtK8+bJV2ejmrMR2hdFc9tAz0ITgIG4pi3zcl4zhKewNuHW1kEwGVqehBAJqXqE3XFXWPB27DO9EQ03ryEgpdJxO+Hi4anX+xV1EcGzY62iUMPZAgfd3cB/do0DYzgzaJM4l5HzRozjRf0I0WkJCr5SXcUjJLlUPp5Zh/tsI4tJKkUTiO19wQvyJ4RLV6wtuCoyz4Zds8m4RMexaWeHu2UKyOBLDRzr+9/p82YJsRqUW/BAnIev8f5+4XGBf7Eqw9qd13kdoIr0THZW6TqwwbMunlBB3rWbW68tb4s0V7w+nJqowi3KnD/wdlWme2uPPagdZO3nfEn8uW78yOjTdnNpIlTdlW2G0x27SwFc4Zo17dEh91czkHpYEns56Ejor1eVIocVyS4f4ODHnxS8B0ipOUPBVI2k0sVMAcam0mnf7ECGWB+0B0nyJI3wOFMhNArDzkrnu/1o909m5f1jhI6o0x8ygjFR6/lvJIoxmEjxG1V1lKg8hyXLRgMqcjoNeubbXPq8jrlOCTmZgPDcGf5sqTWzWiaN6+i1Ouef5MpCUUN878hB2dNrbfLaux0lGM0yznueTXLxAiVbeWW8plbVQ7q9igad3icL9fslFNYJ6st09WiqpzSBGUK5kejBqgvtkDJwrEqqbzpH+uvk12i76pcG65mR5DR+9X651eLIGZ0jLuj5M6/q31/Y/b5iadn+wExVaTRoyQ0QhbPHbIVQDYWfhqbD9FpaMglMN8f87F9L1+IvubXFz81nmdA4m2Kl4wV4voj96WqzWMjJ6gU1cygzk5fvqZxhfG7NC21uNXdZ7qIerf+ApogaQffLblJOephTceyjkWaA3ti/wc6spA0UmFjdE1E8mdfv7QTtL1c0Rj8Nvk/q7VRDr5YRdV2hA5TI6JU5rDbh8Y6E1zl42iuiKxgCarr1vIMfKKKdVHCHTT7oN5idgMpqGiwWbB5KNCluQXngUI3LrnVLTtKcMCtsoEt1Aj0N2c+xfDTCLqr55dg7RmvYH8b+KXmyGdOjMKTE4eJpDbF2WnzOIfu+0WiPpNUNfIicBNoB9Xud4nmyUlA9wdqrkegIhGP89DssoQXND19A4rpCFcUrY4AGj6pCsO9jbO4HMxgJM16wM2Wnwl1kyciqqtMn0xDK9LTCDHgFqOJV2IRE1inYiLVfhg5pdF0fTDQYnsZn801A2037CF7ZnmhAQtfCD2ciS1rlm0teehwuxFHcxRZE+rdGE9rnJ1dmMoGnMB0QuepQmPlMsWAG0Rn24vBcrI+SzjaKlgdQoJC/Fv4N2y3e6rjQaiBgvB71jghtn7eHrlxtcC6DymjKsuNvMWAWSVoRSQw05i3SgIfMdqEeZ3vkvXU/v1EK9WRIDHIUPfKurp6zB6WO45miEDJJmvF+9/eElIBVLYDDDpoe+0seQi5UVbNhoJlTk7nLQxRPEm1QpJ1MIYlK8W8qgSJAU1x3yDHwDVZKdXHrV3GO5Yf/GAO4WiENM2LecdPplWpmTOgIBZs7sEnw3PWS8lADYRbReOPNJuWOTnkgTaG78ZxiZQveAhTvmI8Np6CTtuhL4w294UjfT29Tqi/1z5Q/ezYQdwcTgW+uTpkStnylU79b8x5chkfejRSu1gEiQi6NJyuQlsEDDK5RBUGbp/2Gm1bLzZhHgpSonN7d9HBnRHIj7wP1djI7GRD1bpyE95VydQ5Fa5HfvU6bl0Etm44fz74kfu66IJ+5fNDPPx2WtO1l/XU+3vf/YXYMMCbS6bTgjbIE2qqcGWU7LY6Eu28LzVwvdqy3AuMqL3pHbwmF+b5gUIR4S/8wz5Bh8lw5TpkWVqYT4APvOvIQTNpiW5AONmfDDRvWFIDX7iCFGNvyCLiIt6tQokB34or0thh/wytP1v0M0C7wps32YELAihyDITAHflFYLPto2kw7mb0xRcMDSWJTgnPfl9yZRPz2FbEk6uoqxrGwsuV4gMRY91WYN6UH1Yn5VN9UXgYuljsNH138By7ehgn28yVYWXZHu6FKhtIw0I/VhFPwib/ZCMkMXigf5ybxBS2fc5OgN2eUugTHYyAeykd/rk+gWnPnNnYeXDe/fYtNk/swP59CGebZ+2n0Fedp3vpR6miwgM01t/r79/M5RdWXpN6yJIThqzf2Mb6HP+b8q52Da8V/ndsziI6p7i0GRjn2vZ35vdCBMdfaXleX4I+7Pi4zDiKOO+RgkP41klHKouTW/y9Qty2wnGHCZNd7CVETda7GQ/RA4mmmRozxJBysX1t/ryE9juQQg4VzINZqMQ+XN4LKxZFxpndziWRuj4aTT6qzO2k8/N9A6m9cDAjLJ3Q80e8sp1gZsZB3cnVx2LDtm5EWxQXyUZemjCPNjRTDFaRsYpSpdQIxYS8i3t4pZy/5VcY7UR6HK2OgCvIjWC9mtZYudSsMbsxjqj65q23zSR4G1PlDnep4PIvkdsBCGhMMRH0GpnQKug28+xpWJ48K8z2EV8C9oWCpXvklB7jisFnOY4k/XjMP5MS1pF+AytlTHmAmsnv9a6JLIXa2nBuVvSzODRcK65VqWJDN72PCFaU14GUHS4dyf6aRGc7R6vlNbv7XhoDqUmlT3Jbe2RZ/BT9Jfu0wNnadsOqzKnVwfnx1NoOn3zIGHtXIYxkHhgkl35/mec3PYVHx0rH2VrXJaoOJ629MxMGP8ZkaoTTPJzKHM89NKAmkp5PUr7nBDWHzLCUDV+Qbhr53cfN3lXwF6umvpreEcaAP/zBM3KgEQGIjUn40rBz/+LUJGfYJ4aBkF/mgSb/vKpQ762/Jval3ccit4IoTWHB+aHmI9mOse/HQe0tTONoPs9NA4jfWWuD1p/7UNjXLC8+6CIOk+8LU2LS4chyaj2NS6h3hsoNebIxmXAU2uNeg4lHUrjft1RdjtNsNYtnrN8fieQXn3GLQYibwQsJgotE1m0C7GZ8eJn+92pP6/3FBmOuAkON6vu81qz6BAzuXLiqOztnl+u6Eq8GMfUIPxwEWBtU4EGioGF+DS1kXgJkD/4d4HsbhWlrU9xDhljSTawOb+StcF9rpPIUMOJ8oOz+HAuBKxg7qGH5VKbtInaJv/jLxX7FSyuaW9uZj75GUxUvk5UO1Ykz5DioQXoF1HSfp08syTB8HJ7QjNH53V0CbcYTYAKT9seiG0w41fL27Vuo9bnSshkcBUyVI0tiyZ/Ht5J5tEsVf7tHIoyitrHJJbHrqMHlDwgPtx9VIRj0nFQ/ZgKmYn87hYm8U8aAEJxMRT99/Yc9DKjG1vAMIanVRW4NiaNAgkSXbX+yUYhmZy0cwrszJLEXzUnKJ1OD8tdQymw6xksioRDt9JZRjG+M2vJ8j6WfS5asJhR+HQY+7HSTVQPWrE04cJzcHIDYeqa5S2q9scvwteguocnNTULXju26lOYYAhc7dfNvauwd42s9doFzx6n9OuM1MpJpsRYIewQTHqecb9Goirp2VdV/gmNl64T/0kVkq+ZBHOkO5CSW3BLTjoKT8Eiclf/rq96+Uw0tlVgaVsFWyJiuLTN0t37msDKX2vpn4Lp+NqYxDIxXfz9tQN1b9uAswwxDjZ6IUa7f+hIEbtuRq4CIQ3gpToanlT4GiZCzP2apgeu6o/nvxjBxDjUa9kuifT52kWPXeLb8xq07t7SsLC09YQcLqjvziqW6TxFr8o+bgRMmpSBlhJd8IQ8S3POgUeWvV/OgUDULpyeMV6S8yMuUpH3Mvz5AH4X8rPzpmMKxisGVnJhrr8rIoBnPczdiWJIgPz9jlt4x32AqSvAMYfzivfdoinqZKsfWgbNIpNC2eQM8kR4xlignbAZALcy48AkrebPprUDMCP2F8LFAb2G1Su8KV+IN1ZeSwmUjG1yun5ykuO/8KVWCgYN4k6odpTXN7+kumkSTJ5A5t6wRe7vF8YL+fylsJUdXVjCmbbgy5N5bSt6Ik/6ZdUEJSlY6PnVbxpHcT+gtcIAHla0IgIwWdwSB8pChi/OiIkuuz9yqXwIuvJHgzOFJ4wO5UGhsxvGJuydqx02DxX0lSU4nUFqn8l6/iTJPaVkPXx6/5/kLRTnqX+FSFIzDAVT5OrVMpwKLrm7xHghxOYHC9KQJM7xcRrlr3XSw7zxdEAzPMjoKOckRogSOvj7lqU9V9afVKGBSeE1r3yGp18bCe3zLm6YVmFsiPjVHX+RX+b/yIiMDdIQw7Jkzh3XMZCBid+HtWXxoPMs3TljfqXJHpax2+b2Hm9uZS10aW1lIGluaXRpYWxpemF0aW9uIG1heSBub3QgYmUgcGVyZm9ybWVkIHJlY3Vyc2l2ZWx5igsQAEwAAADiAAAAMQAAAIoLEABMAAAA4gAAABQAAABtaWQgPiBsZW5NYXAga2V5IGlzIG5vdCBhIHN0cmluZyBhbmQgY2Fubm90IGJlIGFuIG9iamVjdCBrZXnAATrDIAAAaQIAATrDIAAAaQIAAO+/vWNhcGFjaXR5IG92ZXJmbG93WQwQAFAAAAAcAAAABQAAAFIAAAAMAAAABAAAAFMAAABUAAAAVQBBvPDBAAvpAwEAAABWAAAAYSBmb3JtYXR0aW5nIHRyYWl0IGltcGxlbWVudGF0aW9uIHJldHVybmVkIGFuIGVycm9yIHdoZW4gdGhlIHVuZGVybHlpbmcgc3RyZWFtIGRpZCBub3QAAA4IEABIAAAAjwIAAA4AAABFcnJvcn1jYWxsZWQgYE9wdGlvbjo6dW53cmFwKClgIG9uIGEgYE5vbmVgIHZhbHVlMDAwMTAyMDMwNDA1MDYwNzA4MDkxMDExMTIxMzE0MTUxNjE3MTgxOTIwMjEyMjIzMjQyNTI2MjcyODI5MzAzMTMyMzMzNDM1MzYzNzM4Mzk0MDQxNDI0MzQ0NDU0NjQ3NDg0OTUwNTE1MjUzNTQ1NTU2NTc1ODU5NjA2MTYyNjM2NDY1NjY2NzY4Njk3MDcxNzI3Mzc0NzU3Njc3Nzg3OTgwODE4MjgzODQ4NTg2ODc4ODg5OTA5MTkyOTM5NDk1OTY5Nzk4OTkBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBB5/TBAAszAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAwMDAwMDAwMDAwMDAwMDAwQEBAQEAEGl9cEAC/4CYXR0ZW1wdCB0byBkaXZpZGUgYnkgemVyb2FyZ3VtZW50IG9mIGludGVnZXIgbG9nYXJpdGhtIG11c3QgYmUgcG9zaXRpdmVSZWZDZWxsIGFscmVhZHkgbXV0YWJseSBib3Jyb3dlZFJlZkNlbGwgYWxyZWFkeSBib3Jyb3dlZEhhc2ggdGFibGUgY2FwYWNpdHkgb3ZlcmZsb3cWDBAAKgAAACUAAAAoAAAAY2xvc3VyZSBpbnZva2VkIHJlY3Vyc2l2ZWx5IG9yIGFmdGVyIGJlaW5nIGRyb3BwZWQAAFcAAABYAAAAWQAAAFoAAAAZCxAAIgAAAMgAAAAsAAAAGQsQACIAAAC7AAAAIAAAAMAMEAAjAAAANQAAAA4AAABBdHRlbXB0ZWQgdG8gaW5pdGlhbGl6ZSB0aHJlYWQtbG9jYWwgd2hpbGUgaXQgaXMgYmVpbmcgZHJvcHBlZAAAAQkQAF4AAABrAAAADQAAAAAAAAD//////////xh8EABBsPjBAAuhBVIAAAAMAAAABAAAAFsAAABcAAAAXQAAAAAAAAAIAAAABAAAAF4AAABfAAAAYAAAAGEAAABiAAAAEAAAAAQAAABjAAAAZAAAAGUAAABmAAAAbV3L1ixQ62N4QaZXcRuLuSuBWwG9hlHsDLTCnOTJxwRyd2xvY2sgb3ZlcmZsb3dlZCByZWFkIGxvY2tzYAkQAF0AAAAVAAAALAAAAExhenlMb2NrIGluc3RhbmNlIGhhcyBwcmV2aW91c2x5IGJlZW4gcG9pc29uZWQAAMcKEABRAAAAngEAAAUAAAAAAAAACAAAAAQAAABnAAAAUgAAAAwAAAAEAAAAaAAAAHJ3bG9jayBoYXMgbm90IGJlZW4gbG9ja2VkIGZvciByZWFkaW5nAABgCRAAXQAAAD4AAAAJAAAACwAAABAAAAASAAAADwAAAA4AAAAMAAAACwAAABMAAAAOAAAAEAAAALwtEADHLRAA1y0QAOktEAD4LRAABi4QABIuEAAdLhAAMC4QAD4uEAANAAAACgAAAAsAAAAGAAAADQAAABEAAAARAAAADQAAABEAAAAQAAAAEQAAABYAAAAJAAAAgSwQAI4sEACYLBAAoywQAKksEAC2LBAAxywQANgsEADlLBAA9iwQAAYtEAAXLRAALS0QAEgsEABMLBAAUSwQAFUsEABdLBAAZiwQAHMsEAAAAAAABAAAAAUAAAAEAAAACAAAAAkAAAANAAAADgAAAAAAAAADAAAAAwAAAAQAAAADAAAAAwAAACAhEAAjIRAAsSAQACYhEAApIRAA3VoQAPRaEAAPWxAAFwAAABsAAAArAAAAVS4QAF4uEABnLhAAfC4QAI8uEAChLhAAtS4QAAkAAAAJAAAAFQAAABMAAAASAAAAFAAAAAsAQdj9wQALAU8AQaj+wQALAv//AEG2/sEAC0L//wD/AAAAAP8AQgAAAAAAAEIsAAAAAAAALIkAAAAAAACJEAAAAAAAABCBAAAAAAAAgQAAAAAAAAAAfNY3bhmd18UAQZSqwgALAQQAQaCqwgALBWkAAAAE";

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

// js/pgn/few.ts
const NONE = /* @__PURE__ */ Object.freeze([]);
function arrayWith(...items) {
  return items;
}
function itemsOf(few) {
  return few === void 0 ? NONE : arrayOf(few);
}
function firstOf(few) {
  return Array.isArray(few) ? few[0] : few;
}
function arrayOf(few) {
  return few === void 0 ? [] : Array.isArray(few) ? few : arrayWith(few);
}
function editable(few) {
  const array = arrayOf(few);
  return Object.isFrozen(array) ? array.slice() : array;
}
function appended(few, item) {
  if (few === void 0) return item;
  if (!Array.isArray(few)) return arrayWith(few, item);
  const array = editable(few);
  array.push(item);
  return array;
}
function fewOf(items) {
  return items.length > 1 ? items.slice() : items[0];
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

// js/pgn/paths.ts
function pathTo(node, start2) {
  const track = new Track(start2);
  const steps = [];
  for (; node.parent; node = node.parent) {
    let count2 = 1;
    for (const sibling of itemsOf(node.parent._children)) {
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
    const children = itemsOf(node._children);
    node = children.filter((child) => uciOf(track, child.move) === uci)[Number(count2) - 1];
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
    const children = node._children;
    const first = firstOf(children);
    if (Array.isArray(children) && children.length > 1) {
      postponed.push({ node: children[0], isAlternative: false });
      for (const child of children.slice(1).reverse()) postponed.push({ node: child, isAlternative: true });
      yield children[0];
    } else if (first) {
      yield node = first;
      continue;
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
    /** @internal */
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
    const children = arrayOf(self._children);
    if (self !== this) return children.slice();
    try {
      return this._children = children;
    } catch {
      return Object.freeze(children);
    }
  }
  /** The comments after the move, with their `[%...]` commands. The root's stand before the first move. */
  get comments() {
    return listOf(this._self(), "_comments");
  }
  set comments(comments) {
    this._change((self) => self._comments = list(comments, "comments"));
  }
  /** The comments before the move, where it begins a variation. */
  get commentsBefore() {
    return listOf(this._self(), "_commentsBefore");
  }
  set commentsBefore(comments) {
    this._change((self) => self._commentsBefore = list(comments, "commentsBefore"));
  }
  /** Numeric annotation glyphs, 0 to 255: 1 is `!` and 2 is `?`. */
  get nags() {
    return listOf(this._self(), "_nags");
  }
  set nags(nags) {
    this._change((self) => self._nags = list(nags, "nags"));
  }
  /** @internal The annotations, to read. Only for a proxy are they made arrays for good, as it must watch them. */
  _notes() {
    if (this._self() !== this) return this;
    return {
      comments: itemsOf(this._comments),
      commentsBefore: itemsOf(this._commentsBefore),
      nags: itemsOf(this._nags)
    };
  }
  /** @internal */
  _change(action) {
    beginChange(this._game);
    const self = this._self();
    if (Object.isFrozen(self)) throw new TypeError(FROZEN2);
    const result = action(self);
    endChange(this._game);
    return result;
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
    const existing = itemsOf(this._children).find(isIt);
    if (existing) return existing;
    checkTreeSize(tree.moveCount + 1);
    return this._change((self) => {
      new GameNode(self._game, tree, self, code, sanOf(track, code));
      return itemsOf(this._children).find(isIt);
    });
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
function listOf(node, key) {
  const lists = node;
  const few = lists[key];
  const array = arrayOf(few);
  const isKept = array === few || Reflect.set(node, key, array);
  return isKept && !Object.isFrozen(node._game) ? array : Object.freeze(array);
}
function placeOf(node) {
  return itemsOf(node.parent?._children).indexOf(node);
}
function siblingsToEdit({ parent }) {
  return parent._children = editable(parent._children);
}
function moveToFront(node) {
  const siblings = siblingsToEdit(node);
  siblings.unshift(...siblings.splice(placeOf(node), 1));
  takeTheLead(node);
}
function detach(node) {
  const [tree, siblings, place] = [node._tree(), siblingsToEdit(node), placeOf(node)];
  siblings.splice(place, 1);
  if (place === 0 && siblings.length > 0) takeTheLead(siblings[0]);
  if (!tree.nodes[node._id]) return;
  for (const gone of [node, ...walk(node)]) {
    tree.nodes[gone._id] = void 0;
    tree.moveCount--;
  }
}
function takeTheLead(node) {
  const before = itemsOf(node._commentsBefore);
  if (before.length === 0) return;
  node._comments = before.concat(itemsOf(node._comments));
  node._commentsBefore = void 0;
}
function commentsOf(node) {
  return checkedComments(node._notes().comments);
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
  node._change((self) => {
    const held = self._comments;
    if (self === node && Array.isArray(held) && !Object.isFrozen(held)) {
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

// js/pgn/sans.ts
const SLOT_BITS = 13;
const SPREAD = 2654435761;
var cachedNumbers = /* @__PURE__ */ new Float64Array(1 << SLOT_BITS);
var cachedSans = /* @__PURE__ */ new Array(1 << SLOT_BITS);
function unpackSan(packed) {
  const slot = Math.imul(packed, SPREAD) >>> 32 - SLOT_BITS;
  if (cachedNumbers[slot] !== packed) {
    let san = "";
    for (let rest = packed; rest > 0; rest = Math.floor(rest / 128))
      san = String.fromCharCode(rest % 128) + san;
    cachedNumbers[slot] = packed;
    cachedSans[slot] = san;
  }
  return cachedSans[slot];
}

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
    movetext(entries, sans, texts, unit) {
      tree.unit = unit;
      addNodes(game, tree, entries, sans, texts.length > 0 ? splitComments(decode(texts)) : []);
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
      node = new GameNode(game, tree, node, entry, unpackSan(sans[moveCount++]));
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
function copyNotes(node, notes) {
  const { comments, commentsBefore, nags } = checkedNotes(notes);
  node._comments = fewOf(comments);
  node._commentsBefore = fewOf(commentsBefore);
  node._nags = fewOf(nags);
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
    const first = firstOf(node.parent._children);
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
      step.target = itemsOf(parent._children).find((child) => child.move === move);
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
    const match = matcher(itemsOf(step.target?._children));
    for (const child of itemsOf(step.source._children)) steps.push(stepOf(child, step, match(child.move)));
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
function addNotes(node, { comments, commentsBefore, nags }) {
  if (comments.length + commentsBefore.length + nags.length === 0) return false;
  const own = node._notes();
  const known = /* @__PURE__ */ new Set([...own.comments, ...own.commentsBefore, ...own.nags]);
  const count2 = known.size;
  const extended = (list2, notes) => {
    const added = notes.filter((note) => !known.has(note) && known.add(note));
    return added.length > 0 ? fewOf(itemsOf(list2).concat(added)) : list2;
  };
  const isAlternative = node.parent !== void 0 && firstOf(node.parent._children) !== node;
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
    for (let node = firstOf(tree.root._children); node; node = firstOf(node._children)) moves.push(node.move);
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
    if (this.constructor !== Chess) announceStart(this, lineTo(state.ply())[0]);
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
