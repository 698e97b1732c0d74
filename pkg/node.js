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
var embedded_default = "AGFzbQEAAAAB1QNAYAJ/fwF/YAJ/fwBgA39/fwBgAX8AYAR/f39/AGADf39/AX9gAX8Bf2AFf39/f38AYAABf2AEf39/fwF/YAZ/f39/f38AYAV/f39/fwF/YAAAYAJ/fwFvYAZ/f39/f38Bf2ACf38BfmACf38BfGADf39/AW9gAAFvYAF/AX5gB39/f39/f38AYAF/AW9gBX9/f39vAGADf39/AX5gA39+fwF/YAV/f31/fwBgBX9/fn9/AGAFf398f38AYAACf39gAXwBb2ABfAF/YAR/f39/An9/YAV/f39/fwFvYAJvbwF/YANvf28AYAJ/bwBgCH9/f39/f39/AX9gCH9/f39/f39/AW9gAAF+YAR/f35/AX5gA39+fwF+YAR+f39/AX9gAn5/AX9gA39/fgF/YAN/fn4Bf2AHf39/f39/fwF/YAtvf39/f39/f39/bwBgCG9/f39/f39/AGABfgF/YAZ/f39/f38Bb2ADb29vAGABbwF/YAV/f35/fwF/YAR/fn9/AX9gBX9/fX9/AX9gBH99f38Bf2AGf39/fX9/AGAEf35/fwBgBn9/f35/fwBgBH99f38AYAV/f3x/fwF/YAR/fH9/AX9gBn9/f3x/fwBgBH98f38AApIFDgwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDEAHQwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDIADQwuL2NvcmVfYmcuanMfX193YmluZGdlbl9pbml0X2V4dGVybnJlZl90YWJsZQAMDC4vY29yZV9iZy5qcxpfX3diZ19uZXdfMzdlYjQ1YWFmNWVlYjgyMAASDC4vY29yZV9iZy5qcxtfX3diZ19wdXNoX2M5ZjQ4OTNmYzIwOWY3NjgAIQwuL2NvcmVfYmcuanMaX193Ymdfc2V0X2QyZDMzYjUyNDU4ZTk4NGEAIgwuL2NvcmVfYmcuanMaX193YmdfbmV3X2NkNDM0ODI5MGFmYWU1ODYAEgwuL2NvcmVfYmcuanMhX193YmdfcGFyc2VGbG9hdF83YzYwZGRlZWZhZThkOGY2ABAMLi9jb3JlX2JnLmpzG19fd2JnX2dhbWVfNWU0Y2U2OTUwMzhjY2YwZAAuDC4vY29yZV9iZy5qcx9fX3diZ19tb3ZldGV4dF9iZjAzODM5YTA4ODUzNmI2AC8MLi9jb3JlX2JnLmpzGl9fd2JnX3NldF9lNGI5YTgzM2QyODg3NTlhADIMLi9jb3JlX2JnLmpzHF9fd2JnX0Vycm9yXzIwODQ0NjgwN2QwZDFlMzAADQwuL2NvcmVfYmcuanMrX193YmdfX193YmluZGdlbl9pc19zdHJpbmdfZmM0NTZmZWU1ZDMzMTdkZQAzDC4vY29yZV9iZy5qcydfX3diZ19fX3diaW5kZ2VuX3Rocm93XzRjODhkOGJmMjY0ZmQ5ODQAAQP5A/cDAAABAAIDAgQBAAAFBQUAAQAAAAAFBQkBAAABAQEBAAAAAQIHBAoEFAEAAQEAAQEBBgYAHgAIAwkCAAwBAwMDAwMDAwMDBAoKBwcHAwIBAQEBAQICAgwDAAwIAA0GCAgHHwsgBREAAAgFDwgJBgYCAQgDCAMQAwEBAQMDAwMDAwMDAwMDAwMJAgIDAwQEAgYGFQYICQANFQURBRENBgAFBQYIBgwADQgICAgACAgIAggDAQMDAxAIDAAFAwgNASMHFgsHFiQlACYGFwIEAQAOAAUFCBMGAAIBACcCBhMEBQAJBgAFBAEBAQkCAAEBAQAHCgQBBAEBAgoOAAIEAgQEBAEAAQAEAgIEBAIKAg8oGAkFBQQCBAICBgAIAAgCBQYpAiorLBgAAgEADwYGDwYBAgAEAgQEAhQBAQAEBAIDAwIGAQAEBQULDgsGAgcEAwkCAgEBBwIBAgECBwIAAAQABgQGBwotBwkJAQAAAAACAgECBgICBAIEAgICAAkCAwIDAAsHAQIBAgcBAgcBAgECFwEAEwACAAIDAwEDCgQHBgEBBAIJAgMBAwMABgUIAQMBAgEEAAYKAgYGMAEFDjEBAAABAAABAgAMAgALCBIIAwwDAgABNAcHBTYHOAQaCws6BxkHCgk8CgoEBAcHCQcHBAI+CwcOGwwECQJwAWpqbwCECAUDAQARBh8EfwFBgIDAAAt/AEHgqsIAC38AQbjMwgALfwFBgAgLB7wJUgZtZW1vcnkCAAlhdHRhY2tlcnMAZQtib2FyZF9ieXRlcwBmDWJ5dGVzX2FkZHJlc3MAZwhjYW5fbWF0ZQBpCGNhcHR1cmVkAGoIY2FwdHVyZXMAawhjaGVja2VycwBsC2NvbW1hbmRfZ2V0AG4LY29tbWFuZF9zZXQAcBFjb21tZW50c19pbl9wYXducwByDWNvbW1lbnRzX3VuaXQAcw9jb21wYXRfZGVzY3JpYmUAdApjb21wYXRfZmVuAHULY29tcGF0X2ZpbmQAdgtjb21wYXRfaGFzaAB3FWNvbXBhdF9sYWNrc19tYXRlcmlhbAB4C2NvbXBhdF9saXN0AHkVY29tcGF0X25hbWVzX2NoZXNzOTYwAHoLY29tcGF0X3BsYXkAewpjb21wYXRfcHV0AHwPY29tcGF0X3JlYWRfZmVuAH0OY29tcGF0X3JlcGVhdHMAfhFjb21wYXRfc2V0X3JpZ2h0cwB/DWNvbXBhdF9zdGF0dXMAgAEQY29tcGF0X3Rha2VfYmFjawCBAQdkaWFncmFtAJwBBmRpdmlkZQCeAQxkcm9wX3NxdWFyZXMAnwEKZW5fcGFzc2FudACgAQZlbmRpbmcAoQEOZXBkX29wZXJhdGlvbnMAowEMZXhwbGFpbl9jb2RlAKQBC2V4cGxhaW5fZmVuAKYBD2V4cGxhaW5fc3F1YXJlcwCoAQxleHBsYWluX3RleHQAqQEDZmVuAKoBCWZpbmRfY29kZQCrAQxmaW5kX3NxdWFyZXMArAEJZmluZF90ZXh0AK0BC2dpdmVzX2NoZWNrAK4BCWhhbGZtb3ZlcwCvARNoYXNfbWF0aW5nX21hdGVyaWFsALABC2luc3BlY3RfZmVuALMBCGlzX2NoZWNrALQBDGlzX2NoZWNrbWF0ZQC1AQdpc19kZWFkALYBGGlzX2luc3VmZmljaWVudF9tYXRlcmlhbAC3AQxpc19wcm9tb3Rpb24AuAEHaXNfc2ltZAC5AQxpc19zdGFsZW1hdGUAugELbGVnYWxfbW92ZXMAxAEEbG9hZADFAQRtYWtlAMYBDG1vdmVfc3F1YXJlcwDIAQ1tb3Zlc19hZGRyZXNzAMkBBXBlcmZ0AMoBCXBnbl9jbG9zZQDMAQhwZ25fZmVlZADOAQhwZ25fb3BlbgDPAQpwZ25fdW5mb2xkANEBCXBnbl93cml0ZQDTAQNwaW4A1AEMcG9seWdsb3Rfa2V5ANUBD3ByZW1vdmVfdGFyZ2V0cwDWAQhyZWFkX2ZlbgDJAwpyZWFkX3NldHVwAMsDCnJlYWRfc3RhcnQAzAMLcmVwZXRpdGlvbnMAzQMDc2FuANQDBHNhdmUA1QMJc2V0dXBfZmVuANgDEHNoYXJlZF9jb25zdGFudHMA2gMQc25hcHNob3RfYWRkcmVzcwDbAwN1Y2kA4AMGdW5tYWtlAOEDD19fYWJvcnRfaGFuZGxlcgMBFV9faW5zdGFuY2VfdGVybWluYXRlZAMCFV9fd2JpbmRnZW5fZXh0ZXJucmVmcwEBEV9fd2JpbmRnZW5fbWFsbG9jAEcPX193YmluZGdlbl9mcmVlAEYQX193YmluZGdlbl9zdGFydAACCbMBAQBBAQtpQBcRIIACPz4O7wLtAsECggEnLC4BLRwAwwHAAyb1AQ8RHx7lA/ID+gOBBPkD8AP6A4AE8wOABOsDgAT1A+YD4gOCBOMD8QP/A+8D6gP0A+kD5AP0A+QD7QP4A+gD9APnA/sD5AODBPYD/QP8A+sD7APlA/cD7gP+A4YBlgOEAZkDhQGTA/YC9gKDAb8DvwOXARsYGSG/AcEBwgHAARsYGjo9PDuYATc5ODYQFkgMAU4Kn+IK9wMkACABKAIAIAAoAgAoAgAiACgCBCAAKAIIIAEoAgQoAgwRBQALFAAgACgCACABIAAoAgQoAgwRAAALEQAgAEHA+cEA/QACAP0LAgALEAAgASAAKAIAIAAoAgQQIgs/AQJ/IAAgAiABayIDEF8gACgCCCEEAkAgASACRg0AIANFDQAgACgCBCAEaiABIAP8CgAACyAAIAMgBGo2AggLZwEFfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQggAkEBdCICIAJBCE0bIgIQFSABKAIEQQFGBEAgASgCCCABKAIMIQUQZAALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAuDAQEDfyMAQRBrIgMkACACIAEgAmoiAUsEQEEAEGQACyADQQRqIAAoAgAiAiAAKAIEQQggASACQQF0IgIgASACSxsiASABQQhNGyIBEBUgAygCBEEBRgRAIAMoAgggAygCDCEFEGQACyADKAIIIQIgACABNgIAIAAgAjYCBCADQRBqJAALZgEBfwJ/IANBAEgEQEEBIQFBBAwBCwJ/An8gAQRAIAIgAUEBIAMQRQwBC0EBIAMQzgMLIgRFBEAgAEEBNgIEQQEMAQsgACAENgIEQQALIQEgAyEEQQgLIABqIAQ2AgAgACABNgIACxEAIABB0PnBAP0AAgD9CwIACxAAIAEgACgCBCAAKAIIECILiAIBBn8gACgCCCIEIQICf0EBIAFBgAFJDQAaQQIgAUGAEEkNABpBA0EEIAFBgIAESRsLIgYgACgCACAEa0sEfyAAIAQgBhAUIAAoAggFIAILIAAoAgRqIQICQCABQYABTwRAIAFBP3FBgH9yIQUgAUEGdiEDIAFBgBBJBEAgAiAFOgABIAIgA0HAAXI6AAAMAgsgAUEMdiEHIANBP3FBgH9yIQMgAUH//wNNBEAgAiAFOgACIAIgAzoAASACIAdB4AFyOgAADAILIAIgBToAAyACIAM6AAIgAiAHQT9xQYB/cjoAASACIAFBEnZBcHI6AAAMAQsgAiABOgAACyAAIAQgBmo2AghBAAsQACAAQdzwwQAgASACEJQBCxAAIABB8PjBACABIAIQlAELVAEBfwJAAkAgACgCACAAKAIIIgNrIAJJBEAgACADIAIQFCAAKAIIIQMMAQsgAkUNAQsgAkUNACAAKAIEIANqIAEgAvwKAAALIAAgAiADajYCCEEAC/oBAQN/IwBBEGsiAiQAIAAoAgAhAAJ/IAEtAAtBGHFFBEAgASgCACAAIAEoAgQoAhARAAAMAQsgAkEANgIMIAEgAkEMagJ/IABBgAFPBEAgAEE/cUGAf3IhAyAAQQZ2IQEgAEGAEEkEQCACIAM6AA0gAiABQcABcjoADEECDAILIABBDHYhBCABQT9xQYB/ciEBIABB//8DTQRAIAIgAzoADiACIAE6AA0gAiAEQeABcjoADEEDDAILIAIgAzoADyACIAE6AA4gAiAEQT9xQYB/cjoADSACIABBEnZBcHI6AAxBBAwBCyACIAA6AAxBAQsQIgsgAkEQaiQAC5oDAQ1/IwBBEGsiBiQAAkAgAS0AJQ0AIAEoAgQhBwJAIAEoAhAiCCABKAIIIgxLDQAgCCABKAIMIgJJDQAgAUEUaiINIAEtABgiBWpBAWstAAAhCiAFQQVJIQ4DQCACIAdqIQsCQAJAAn8gCCACayIEQQdNBEBBACEDQQAgBEUNARoDQEEBIAogAyALai0AAEYNAhogBCADQQFqIgNHDQALIAQhA0EADAELIAZBCGogCiALIAQQmgEgBigCDCEDIAYoAggLQQFGBEAgASACIANqQQFqIgI2AgwgAiAFSQ0CIAIgDEsNAiAORQ0BIAcgAiAFayIDaiANIAUQxwENAiABKAIcIQQgASACNgIcIAQgB2ohCSADIARrIQMMBQsgASAINgIMDAMLQQAgBUEEQaihwAAQmQEACyACIAhNDQALCyABQQE6ACUCQCABLQAkQQFGBEAgASgCICECIAEoAhwhAQwBCyABKAIgIgIgASgCHCIBRg0BCyABIAdqIQkgAiABayEDCyAAIAM2AgQgACAJNgIAIAZBEGokAAsNACABQaz2wQBBIBAiCw0AIAFBzPbBAEEYECILGQAgASgCACABKAIEIAAoAgAgACgCBBCUAQsZACABKAIAQezxwQBBBSABKAIEKAIMEQUAC9EHAQp/AkACQCAAKAIIIgpBgICAwAFxRQ0AAkACQAJAAkAgCkGAgICAAXEEQCAALwEOIggNAUEAIQIMAgsgAkEQTwRAIAIgASABQQNqQXxxIglrIgZqIghBA3EhBSABIAlHBEAgASEEA0AgByAELAAAQb9/SmohByAEQQFqIQQgBkEBaiIGDQALCyAFBEAgCSAIQfz///8HcWohBANAIAMgBCwAAEG/f0pqIQMgBEEBaiEEIAVBAWsiBQ0ACwsgCEECdiEGIAMgB2ohBwNAIAkhCCAGRQ0FQcABIAYgBkHAAU8bIgtBA3EhBQJAIAtBAnQiCUHwB3EiA0UEQEEAIQMMAQsgAyAIaiEMQQAhAyAIIQQDQCADIAQoAgAiA0F/c0EHdiADQQZ2ckGBgoQIcWogBEEEaigCACIDQX9zQQd2IANBBnZyQYGChAhxaiAEQQhqKAIAIgNBf3NBB3YgA0EGdnJBgYKECHFqIARBDGooAgAiA0F/c0EHdiADQQZ2ckGBgoQIcWohAyAEQRBqIgQgDEcNAAsLIAYgC2shBiAIIAlqIQkgA0EIdkH/gfwHcSADQf+B/AdxakGBgARsQRB2IAdqIQcgBUUNAAsgBUECdCEFIAggC0H8AXFBAnRqIQRBACEDA0AgAyAEKAIAIgNBf3NBB3YgA0EGdnJBgYKECHFqIQMgBEEEaiEEIAVBBGsiBQ0ACyADQQh2Qf+B/AdxIANB/4H8B3FqQYGABGxBEHYgB2ohBwwECyACRQ0DIAEhBCACIQMDQCAHIAQsAABBv39KaiEHIARBAWohBCADQQFrIgMNAAsMAwsgASACaiEGQQAhAiABIQMgCCEFA0AgAyIEIAZGDQICfyAEQQFqIAQsAAAiA0EATg0AGiAEQQJqIANBYEkNABogBEEEQQMgA0FvSxtqCyIDIARrIAJqIQIgBUEBayIFDQALC0EAIQULIAggBWshBwsgByAALwEMIgNPDQAgAyAHayEIQQAhBEEAIQYCQAJAAkAgCkEddkEDcUEBaw4CAAECCyAIIQYMAQsgCEH+/wNxQQF2IQYLIApB////AHEhCSAAKAIEIQUgACgCACEAA0AgBEH//wNxIAZB//8DcUkEQEEBIQMgBEEBaiEEIAAgCSAFKAIQEQAARQ0BDAMLC0EBIQMgACABIAIgBSgCDBEFAA0BIAggBmtB//8DcSEBQQAhBANAIAEgBEH//wNxTQRAQQAPCyAEQQFqIQQgACAJIAUoAhARAABFDQALDAELIAAoAgAgASACIAAoAgQoAgwRBQAhAwsgAwveAwIIfwF+QStBgIDEACAAKAIIIgNBgICAAXEiBBshCSADQYCAgARxQRd2IQoCQCAEQRV2IAJqIgQgAC8BDCIHSQRAAkACQCADQYCAgAhxRQRAIAcgBGshB0EAIQQCQAJAAkAgA0EddkEDcUEBaw4DAAEAAgsgByEEDAELIAdB/v8DcUEBdiEECyADQf///wBxIQggACgCBCEGIAAoAgAhAANAIAVB//8DcSAEQf//A3FPDQJBASEDIAVBAWohBSAAIAggBigCEBEAAEUNAAsMBAsgACAAKQIIIgunQYCAgP95cUGwgICAAnI2AghBASEDIAAoAgAiBiAAKAIEIgggCSAKECQNAyAHIARrQf//A3EhBANAIAVB//8DcSAETw0CIAVBAWohBSAGQTAgCCgCEBEAAEUNAAsMAwtBASEDIAAgBiAJIAoQJA0CIAAgASACIAYoAgwRBQANAiAHIARrQf//A3EhAUEAIQUDQCABIAVB//8DcU0EQEEADwsgBUEBaiEFIAAgCCAGKAIQEQAARQ0ACwwCCyAGIAEgAiAIKAIMEQUADQEgACALNwIIQQAPC0EBIQMgACgCACIEIAAoAgQiACAJIAoQJA0AIAQgASACIAAoAgwRBQAhAwsgAws4AAJAIAJBgIDEAEYNACAAIAIgASgCEBEAAEUNAEEBDwsgA0UEQEEADwsgACADQQAgASgCDBEFAAv3AwEHfyABKAIEIgUEQCABKAIAIQQDQAJAIANBAWohAgJ/IAIgAyAEai0AACIHwCIIQQBODQAaAkACQAJAAkACQAJAAkACQAJAAkACQCAHLQDl80FBAmsOAwABAgwLQZShwAAgAiAEaiACIAVPGywAAEFATg0LIANBAmoMCgtBlKHAACACIARqIAIgBU8bLAAAIQYgB0HgAWsODgEDAwMDAwMDAwMDAwMCAwtBlKHAACACIARqIAIgBU8bLAAAIQYgB0HwAWsOBQQDAwMFAwsgBkFgcUGgf0cNCAwGCyAGQZ9/Sg0HDAULIAhBH2pB/wFxQQxPBEAgCEF+cUFuRw0HIAZBQE4NBwwFCyAGQUBODQYMBAsgCEEPakH/AXFBAksNBSAGQUBODQUMAgsgBkHwAGpB/wFxQTBPDQQMAQsgBkGPf0oNAwtBlKHAACAEIANBAmoiAmogAiAFTxssAABBv39KDQJBlKHAACAEIANBA2oiAmogAiAFTxssAABBv39KDQIgA0EEagwBC0GUocAAIAQgA0ECaiICaiACIAVPGywAAEFATg0BIANBA2oLIgMiAiAFSQ0BCwsgACADNgIEIAAgBDYCACABIAUgAms2AgQgASACIARqNgIAIAAgAiADazYCDCAAIAMgBGo2AggPCyAAQQA2AgALjgUCB38BfiMAQdAAayICJAAgAkEIaiAAKAIAIgMQvAIgAiACKQMINwIoIAJBAzYCNCACIAJBKGo2AjBBASEEAkAgASgCACIFIAEoAgQiBkGHocAAIAJBMGoQlAENAAJAAkACQAJAQQIgA0ECayADQQJJGyIDQQJrDgMAAgIBCyAAIAEQJ0UNAgwDCyACQv////8PIAApAwgiCSAJQv////8PWhunIgFBkBxuNgIUIAIgAUE8biIDQTxwNgIcIAIgASADQTxsazYCKCACQQE2AkQgAkEBNgI8IAJBATYCNCACIAJBKGo2AkAgAiACQRxqNgI4IAIgAkEUajYCMCAFIAZBpPDBACACQTBqIgEQlAENAiAAKAIQIgBBwIQ9SQ0BIAEgAEHAhD1uQegHEMMCIAUgAigCNCIAIAIoAjggBigCDBEFACACKAIwIABBAUEBEFMNAgwBCyAAKAIMIgRFDQAgACgCCCIBIARBA2xqIQcgA0EDRyEIQQAhAANAIAIgAEEARzYCGCACQdzBwABBASAAGzYCFEEBIQRBACEDIAhFBEBBAiEDIAFBAmotAABBAXRB/gBxQeTxwABqIQQLIAIgAzYCICACIAQ2AhwgAiABLQAALQDEwkA2AiRBASEEIAFBAWotAAAhAyACQQI2AiwgAiADQQF0Qf4AcUHk8cAAajYCKCACQQM2AkwgAkEDNgJEIAJBEjYCPCACQQM2AjQgAiACQRxqNgJIIAIgAkEoajYCQCACIAJBJGo2AjggAiACQRRqNgIwIAUgBkGAhsAAIAJBMGoQlAENAiAAQQFrIQAgAUEDaiIBIAdHDQALCyAFQfGvwABBASAGKAIMEQUAIQQLIAJB0ABqJAAgBAu2AwMEfwJ+AXwjAEEwayICJABBASEFAkACQCAAKAIAQQFGBEAgAiAAKAIEIgNBH3Y2AgggAkH0wcAAQQEgA0EASBs2AgQgAiADIANBH3UiBHMgBGs2AhAgAkEBNgIkIAJBAzYCHCACIAJBEGo2AiAgAiACQQRqNgIYIAEoAgAiAyABKAIEIgFBhYbAACACQRhqEJQBRQ0BDAILIAJBfyAAKwMIIgiZRAAAAAAAiMNAokQAAAAAAADgP6D8ByIGQpDOAIAiB6cgBkL//////+EJVhs2AgAgAkEEaiIEIAYgB0KQzgB+fadBkM4AEMMCIAIgBkIAUiAIRAAAAAAAAAAAY3EiAzYCFCACQfTBwABBASADGzYCECACQQI2AiwgAkEBNgIkIAJBAzYCHCACIAQ2AiggAiACNgIgIAIgAkEQajYCGCABKAIAIgMgASgCBCIBQYGGwAAgAkEYahCUASACKAIEIAIoAghBAUEBEFMNAQtBACEFIAAoAhBBAUcNACACIAAoAhQ2AgQgAkEBNgIcIAIgAkEEajYCGCADIAFBpIbAACACQRhqEJQBIQULIAJBMGokACAFC6QxAxF/C34CeyMAQfACayIDJAAgACgCACECAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0ALCIGQQFrQQAgBkEBSxtBAWsOAgEUAAsgA0E4aiABQTD8CgAAIAMtAEgiCQ4DAgIEAQsgACgCCCELIAAoAgQhDiACLQCgBEUEQCACEMsCCyACKAKoBARAIANBCDoASCADQQA2AkQgA0KBgICAEDcCPCADQbyqwAA2AjggAyACKAKcBDYCZCADIAL9AAKMBP0LAlQgAkG9qsAAQSsgA0E4ahDTAhDPAgsgAiACKAL8AzYCkAMgA0H4AWogAkGcA2pB5AD8CgAAIAJCADcD+AMgAkECOgD0AyACQQI6AMwDIAJBADYCpAMgAkKAgICAwAA3ApwDAkAgAy0AqAIiCEECRwRAIAMtANACIgRBAkcNAQsgAygC/AEhBgwSCyADQewAaiACQagDakEk/AoAACADIAItAM8DOgBqIAMgAi8AzQM7AWggA0GoAWogAkHQA2pBJPwKAAAgAyACLQD3AzoAkgEgAyACLwD1AzsBkAEgAygC2AIhBSADKALUAiEBIAMoAoACIgcgAygC+AFGBEAgA0H4AWoQTQsgAygC/AEiBiAHQQN0aiIAIAU2AgQgACABNgIAIAdBAWoiBUEDdCEJQQAhASAFBEAgBigCACEKIAcEQCAGQQhqIQAgCUEIa0EDdiEBA0AgCiAAKAIAIgcgByAKSxshCiAAQQhqIQAgAUEBayIBDQALC0EAIQEgBiEAIAUhBwNAIAEgAEEEaigCAGogACgCAGtBAWohASAAQQhqIQAgB0EBayIHDQALCyADQdABaiABQQFBAUEBEFggAygC1AEhESADKALQAUEBRg0EIAMoAtgBIRAgBQRAIAYgCWohD0EAIAprIQwgBiEFA0AgBSgCBCISIAUoAgAiAE8EQCASIABrIQcgACAMaiEAA0AgBwRAIAAgAU8NFCAAIBBqIg0tAAAgDUEBOgAAIAdBAWshByAAQQFqIQBFDQEMFAsLIBIgCmsiACABTw0SIAAgEGoiBy0AACAHQQE6AAANEgsgBUEIaiIFIA9HDQALCyARIBBBAUEBEFNB6KrAACEBQcUADBALIAlBDEYNASACLQCgBEUEQCACEMsCCyACKAKoBCEAAkACQAJAIAlBCGsOAgABAgsgAEUNDiACIABBAWoiAEF/IAAbNgKoBAwPCyAABEAgAiAAQQFrNgKoBAwPCyACLQCYAQ0OIAJBrKnAAEEeIAFByqnAAEEJENYCEM8CDA4LIAANDSAJQQpGDQQgCUEDRw0NIAMoAkwiCEUNDSACLQCZAUEBcQ0NIAMoAlAhACACLQCiAkEHRw0LIAItAJgBQQFxDQsgAigCnAMgAkGgA2ooAgBBBEEIEFMgAkIANwP4AyACQQI6APQDIAJBAjoAzAMgAkEANgKkAyACQoCAgIDAADcCnAMgCEECSQ0LIABFDQsgCCACKAKQA2tBAUsNCyACQaABahDXAg0LIAJB8KjAAEETIAFBg6nAAEEpENYCEM8CDAsLIAItALQEDREgAigC6AEiBSACKAIIIgBPDQQgAigCDCIAIAMoAkQiCyADKAI8Ig9qSQ0FIAJBoAFqIAMoAkAhBiADKAI4IQ4gAiAFQQFqNgLoAUEAIQACQCAPQQZHDQAgDjUAACAOQQRqMwAAQiCGhELSys2rx40dUg0AIANBGGogBiALEPwCIAMoAhgiBUUNACAFQQAgBSADKAIcIgcQ+QIbIQALIA4gDyAAIAYgABsgByALIAAbENkCAkACQAJAAkAgD0EDRw0AQQAhAANAIABBA0cEQCAAIA5qIQQgAEHOpsAAaiEFIABBAWohAEEgQQAgBC0AACIEQcEAa0H/AXFBGkkbIARyQf8BcUEgQQAgBS0AACIEQcEAa0H/AXFBGkkbIARyQf8BcUYNAQwCCwsgBiEAIANB+AFqAn9BACALRQ0AGkEAIAtrIQogACALaiEEAkADQCAALQAAQQlrIgVBF01BAEEBIAV0QZuAgARxG0UEQCAKQQFqIQggBiALakEBayEFQQAhBwNAIAUgB2otAABBCWsiBEEXSw0DQQEgBHRBm4CABHFFDQMgByAIRiAHQQFrIQdFDQALQQAMAwsgAEEBaiEAIApBAWoiCg0ACyAEIQBBAAwBCyAHIAprCyIHQQBBAUEBEFggAygC/AEhCCADKAL4AUEBRg0KIAMoAoACIQUCQCAHRSIEDQAgBA0AIAUgACAH/AoAAAsgAikCpAEhEyACIAc2AqgBIAIoAqQBIQ0gAiAFNgKkASACKAKgASEMIAIgCDYCoAEgAiAB/QACHP0LAqwBIAIgASgCLDYCvAEgDEGAgICAeEYNACATQiCIpyEJAn8gC0UEQCAGIQBBAAwBC0EAIAtrIQogBiALaiEEIAYhAAJAA0AgAC0AAEEJayIFQRdNQQBBASAFdEGbgIAEcRtFBEAgCkEBaiEIIAYgC2pBAWshBUEAIQcDQCAFIAdqLQAAQQlrIgRBF0sNA0EBIAR0QZuAgARxRQ0DIAcgCEYgB0EBayEHRQ0AC0EADAMLIABBAWohACAKQQFqIgoNAAsgBCEAQQAMAQsgByAKawsgCUcNASATpyAAIAkQxwEgDCANQQFBARBTDQILIA9BB0cNFEEAIQADQCAAQQdGDQMgACAOaiEEIABB0abAAGohBSAAQQFqIQBBIEEAIAQtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXFBIEEAIAUtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXFGDQALDBQLIAwgDUEBQQEQUwtB/6bAAEEjIAEQ0wIhAAwKCyAGIQAgA0H4AWoCf0EAIAtFDQAaQQAgC2shByAAIAtqIQQCQANAIAAtAABBCWsiBUEXTUEAQQEgBXRBm4CABHEbRQRAIAdBAWohCCAGIAtqQQFrIQVBACEKA0AgBSAKai0AAEEJayIEQRdLDQNBASAEdEGbgIAEcUUNAyAIIApGIApBAWshCkUNAAtBAAwDCyAAQQFqIQAgB0EBaiIHDQALIAQhAEEADAELIAogB2sLIgVBAEEBQQEQWCADKAL8ASEHIAMoAvgBQQFGDQcgAygCgAIhCAJAIAVFIgQNACAEDQAgCCAAIAX8CgAACyACKQLEASETIAIgBTYCyAEgAigCxAEhBSACIAg2AsQBIAIoAsABIQggAiAHNgLAASACIAH9AAIc/QsCzAEgAiABKAIsNgLcASAIQYCAgIB4Rg0RIBOnIBNCIIinEIgDIQQgBiALEIgDIAggBUEBQQEQU0H/AXEgBEH/AXFGDRFB2KbAAEEnIAEQ0wIhAAwJCyACIAItALQEIAMtAEkiAEEOcUEKRnI6ALQEIAMgADoA0AEgAyACNgKAAiADIANBOGo2AvwBIAMgA0HQAWo2AvgBIAItAJgBDRACQCACLQCZAUEBRgRAIABBBWsOBxIBCQkJAQkBCyAAQQtLDQBBASAAdEGAF3ENCAsgAi0AoARBA0YEQCACQYAEaiABEOACDBELIAIgA0H4AWoQzgIgA0E4ahDNAgwQCyACLQCgBA0KIAJBEGogAygCOCADKAI8EN0CDA8LIAMoAtgBGiAREGQACyACIAMpAkw3AqwEDAgLQbynwABBGiAAQdanwABBAyABENUCIQAMBAtBoqfAAEEaIABB26XAAEEEIAEQ1QIhAAwDCyADKAKAAhogCBBkAAsgAygCgAIaIAcQZAALIAIgA0H4AWoQzgIQzwIMCAsgAiAAEM8CDAcLIABBAk8NAQJAIAIoAvwDIgUEQCAIIAVrQQJJDQEgAigC+AMhBiACKAKkAyIEIAIoApwDRgRAIAJBnANqEE0LIAIoAqADIARBA3RqIgAgBTYCBCAAIAY2AgAgAiAEQQFqNgKkAyACIAIoApQBNgLcAyACIAIoAnw2AtgDIAIgAigCiAE2AtQDIAIgCDYC0AMgAiAB/QACHP0LAuADIAIgASgCLDYC8AMgAiACLQCYAToA9AMgA0HQAWoiBSACQagDaiIEQSj8CgAAIANB+AFqIgYgAkHQA2pBKPwKAAAgA0GoAWoiACAGIAUgAy0A9AFBAkYbQSj8CgAAIAQgAEEo/AoAAAsgAiAINgL4AwsgAiAINgL8AwwBCyACQQE2AqgEIAIgAf0AAhz9CwKMBCACIAEoAiw2ApwECwJAAkACQAJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCACLQCgBEEBaw4EAQAPEBkLIAJBAToAoAQgAi0AuAQhBCACLQChBCEAIAMgAykCODcCgAIgA0EBNgL8ASADIAA6AKgBIAMgA0GoAWo2AvgBIANB0AFqIANB+AFqQQIQWiADKALUASEFIAlBBEYEQCADQRBqIAJBqAJqIgYgBSADKALYASIAIARBABCYAiADLwEQDQIgA0EIaiAGIAUgAEEHQQAQmAIgAy8BCA0CCyADKALQASAFQQFBARBTIANBOGohAQsgAkGoAmohDSACQYgCaiEFIAJBgAFqIQggAkEQaiEEIAIoApQDIAIoAogBIgAgAigCmANGcSEGIAEtABBBAmsOCQEEBQcGCQIDChcLQcyhwABBFyABQeOhwABBJxDWAiEAIAMoAtABIAVBAUEBEFMMEQsgBCABKAIAIAEoAgQQ3QIMFQsCQCACKAKoBCIGIAIoAgQiAE0EQCACLQCiAiIJQQdGDQEgAi8BoAIhBCACKQOYAiEbIAIpA5ACIRwgAi8BiAIhDCADQfgBaiAFQfgA/AoAACACKAKIAyIBIAIoAoADRgRAIwBBEGsiBiQAIAZBCGogAkGAA2oiACAAKAIAQQFBCEH4ABBVIAYoAggiAEGBgICAeEcEQCAGKAIMGiAAEGQACyAGQRBqJAALIAIoAoQDIAFB+ABsaiADQfgBakH4APwKAAAgAiABQQFqNgKIAyACLQD+AiIHQQFzIQUCQCAMQYAgTwRAIA0gBSAMEKQDDAELIAIgAikDqAIiFEIBIAytIhOGIhdCASAMQQZ2IgGtIhWGhCIYhSAUQn4gE4kiE4MgBxs3A6gCIAIgEyACKQOwAiITgyATIBiFIAcbNwOwAiACIBdCAEEFQQYgAikD0AIiFiACKQPIAiIZgyITIAIpA9gCIhqEIBWIQgKGQgSDIBYgGYUgFYhCAYZCAoOEIh0gAikDwAIiFCATIBaFhCAahCAViEIBg4QiE6cgE0IGWhsgHUIGURsiBkEFRhsgGiAYQn+FIhODhDcD2AIgAiAGQQV0IgD9AATg7EAgF/0SIh/9TiAZ/RIgFv0eASAT/RIiHv1O/VD9CwPIAiACIAL9AAO4AiAU/R4BIB79TiAA/QAE0OxAIB/9Tv1QIh79WwPAAgEgAiAe/VsDuAIAIAIgAikD8AIgBkEKdEGABEEAIAcbckHwvsEAaiIAIAFBA3RqKQMAIAAgDEE/cUEDdGopAwCFhTcD8AILIAlBBkcEQCAJIAlBA0trIgBBBU8NECACIABBA3RqIgZCASAMQQZ2IgBBB3EgDEE4cXIgAEE/cSAMQYDgA3FBgMABRhsiAa2GIhMgBikDuAKFNwO4AiANIAdBA3RqIgAgACkDACAThTcDACACIAIpA8gCIBNCACAJQQRGG4U3A8gCIAIgAikD8AJBAEHAACAHGyABckEDdCAJQQp0cikD8L5BhTcD8AILIAIgBToA/gIgAiAEOwH8AiACIBs3A+gCIAIgHDcD4AIgAkEHOgCiAiACIAIoAvgCIgAgAEEAR2s2AvgCIAIoAogBIgAgAigCgAFGBEAgCBBMCyACKAKEASAAQQF0akGAgAI7AQAgAiAAQQFqNgKIAQwWCyACQYGqwABBJSAAQaaqwABBBSABENUCEM8CDBULIARB06nAAEEuIAEQ0wIgARDeAiACIAY2AqQEIAJBAzsBoAQMFAsgBRDbAiACKAKIASIAIAIoAoABRgRAIAgQTAsgAigChAEgAEEBdGpBgYACOwEAIAIgAEEBajYCiAEMEwsgBiABKAIYRXENDCACIAA2ApgDIAJBATYClAMgAigCqARFDQYgAi0AogJBB0cNEkEAIQACQCACQf4Cai0AAA0AIAEtABBBA0cNACABKAIYQQJJDQBBAUEAIAFBvqLAAEE7ENYCIQALIAAMBwsgA0H4AWogDSABIAItALgEENECIAMvAfgBDQkgAv0AA+ACIR4gAi8B/AIhASANIAMvAfoBIgYQoQMhACACIAE7AaACIAIgHv0LA5ACIAIgBjsBiAIgAiAAOgCiAiACKAKIASIAIAIoAoABRgRAIAgQTAsgAigChAEgAEEBdGogBjsBACACIABBAWo2AogBDBELIA0Q6gFCAFINAQsgBCABLQAREN8CDA8LIAQgAS0AEhDfAgwOCyAGDQcgASgCBARAIAIgASgCAC0AADoAoQQgAkECOgCgBCAEIAEtABEQ3wIMDgtBAEEAQayqwAAQlQEACyACKAKoBEUNDCABKAIUIQYgASgCGCIAQQFHBEAgBCAGIAAQ3QIMDQsgBi0AAEEqRg0MIAQgBkEBEN0CDAwLIAJB+AJqKAIAIQYgAkHgAGooAgAhAEEAIQQCQCACQf4Cai0AAA0AIAYgAEEBak0NACABLQAsQQFxRQ0AIAEtABBBA0cNACABKAIUQQFHDQAgASgCGEUNAEGKosAAQTQgARDTAiEECyAECyIADQUMCgsgAigCqAQgAigCpARPBEAgAkGABGogARDgAgwKCyACKAKIBCEBIAJBADYCiAQgAigCgAQgAigChAQhBiACQoCAgIAQNwOABCACQRBqIAYgARDdAgJAIAItAKAEQQNHDQAgAi0AoQRBAXFFDQAgAkGIAmoQ2wIgAigCiAEiASACKAKAAUYEQCACQYABahBMCyACKAKEASABQQF0akGBgAI7AQAgAiABQQFqNgKIAQsgAkEBOgCgBCAGQQFBARBTDAkLIAlBBEcNCCACQQU6AKAEIANB+AFqIAJBqAJqIAEgAi0AuAQQ0QIgAy8B+AFBAUcNCAsgAygC/AEhAAwCCyAAQQVBkO7AABCVAQALIA0gASACLQC4BBDSAiEACyACIAAgA0E4ahDNAgwECyARIBBBAUEBEFMgAygC1AJBAUcNASADKALYAkECSQ0BIANB7ABqIANBqAFqQST8CgAAIAMgAy0AkgE6AGogAyADLwGQATsBaEGKosAAIQEgBCEIQTQLIQUgA0HQAWogA0HsAGpBJPwKAAAgAyADLwFoOwD1ASADIAMtAGo6APcBIAMgCDoA9AEgCEEBcQ0AIAMoAtQBIgAgAigCiAFNBEAgAiAANgKIAQsgAygC2AEiACACKAJ8TQRAIAIgADYCfAsCQCADKALcASIIIAJBjAFqIgQoAggiAEsNACAEIAg2AgggACAIRg0AIAAgCGshACAEKAIEIAhBAnRqIQgDQCAIKAIAEI0BIAhBBGohCCAAQQFrIgANAAsLIANBATYCpAEgAyADQdABajYCoAEgA0GUAWpBgKDAACADQaABahBhQRMgASAFEN4BIAMoApgBIgEgAygCnAEgAygC6AEgAygC7AEQ1AIhACACKAKUASIFIAIoAowBRgRAIAQQUAsgAigCkAEgBUECdGogADYCACACQQE6AJgBIAIgBUEBajYClAEgAygClAEgAUEBQQEQUwsgAkEQaiEIIAMoAvgBIAZBBEEIEFMCQCACKAKsBCIHRQ0AIAIoArAEIQkCQCACLQDiAUEQcUUNACACKAKAAiIARQ0AIABBA3QhASACKAL8ASEAIAJB9AFqIQUgAkHwAWohBANAAkACQCAAKAIAQdLq0TNHDQAgA0EwaiAEKAIAIAUoAgAgAEEEaigCABDaAiADKAI0QQZHDQAgAygCMCIGKAAAQdLKzasHcyAGQQRqLwAAQezoAXNyRQ0BCyAAQQhqIQAgAUEIayIBDQEMAgsLIANBKGogAkHwAWooAgAgAkH0AWooAgAgACgCBEEHahDaAiADKAIoIQECQAJAIAMoAiwiAA4CAgABCyABLQAAQT9GDQELIAlBAUYEQCAHLQAAQSpGDQILIAAgCUYEQCABIAcgCRDHAUUNAgsgA0EgaiABIAAQ/AICQCADKAIgIgBFDQAgAygCJCAJRw0AIAAgByAJEMcBRQ0CCyAIIAcgCRDdAgwBCyACQaABakHHpsAAQQYgByAJENkCC0EAIQADQCAAIAJqIgRB7AFqIgEoAgAhBiABIARB6ABqIgEoAgA2AgAgASAGNgIAIABBBGoiAEEMRw0ACyAOIAggCygCEBEBAAsgAhDMAgsgA0HwAmokAAu0CAIHfwF+IwBB0ABrIgMkACAAKAIAIQIgAyAAKAIMNgIMIAMgACkCBDcCBAJAAkACQAJAAkACQCABLQAQIgVBAmsOAgECAAsgAigCIEUNBAwDCyACKAIgIgBFDQMMAQsgAigCICIARQ0CIAEoAhQNAQsgAEHAAEcNAQsgAigCICEHIAJBADYCICACKQIYIQkgAkKAgICAwAA3AhggAyAHNgIYIAMgCTcDEAJAAkACQCAHBEAgAygCFCEAIAVBBEYEQCABKAIAIAEoAgQQ6gIhBCAALQAgQQNGBEAgBEUNBSAAKAIUIQQCQCAAKAIkIgZBAUYgACgCKEEBTXFFBEAgAigCLCIIRQ0HIAYgCGtBAkkNASAEIAIoAjRrQQFNDQEMBwsgBCACKAI0Rw0GIAIoAiwNBiACLQA8QQFxDQYLIAAoAgghBCAAKAIEIQYgAyAAKAIcNgIwIAMgAP0AAgz9CwMgIAIgBiAEIANBIGogA0EEahDnAgwFCyAEDQQgAS0ALEEBcUUNBAwDCyAALQAgQQNHDQEMAwtBAEEAQajDwAAQlQEACwJAAkAgBUENTQRAQQEgBXRBh9AAcQ0DIAVBBEYNASAFQQxGDQILIAJBJGogARDpAkUNAwwCCyABLQAsQQFHDQIMAQsgAS0AESIEQQpLDQFBASAEdEGTCHFFDQELIABBATYCKCAAQc2mwAA2AiQgAEEKOgAgCyAAQSBqIQAgB0EsbCEHIANBPGohBCADQTBqIQYDQCAGIAAoAgg2AgggBiAAKQIANwIAIAQgAEEUayII/QACAP0LAgAgBCAIKAIQNgIQIANCATcCKCADIABBHGspAgA3AiAgAiADQSBqIANBBGoQ6AIgAEEsaiEAIAdBLGsiBw0ACyADQRBqEIsBCwJAAkACQAJAAkACQAJAIAItADhBAmsOAwEBAAILIAVBA0cNASACKAIoDQEMAgsgBUEEa0EDTw0AIAEoAgQiACACKAIURw0AIAEoAgAgAigCECAAEMcBDQAgAi0AO0EBcUUNAQsgAigCIEUNAQsgASgCACEAIANBIGogASgCBCIFQQBBAUEBEFggAygCJCEHIAMoAiBBAUYNAiADKAIoIQQCQCAFRSIGDQAgBg0AIAQgACAF/AoAAAsgAigCICIGIAIoAhhGBEAjAEEQayIAJAAgAEEIaiACQRhqIgggCCgCAEEBQQRBLBBVIAAoAggiCEGBgICAeEcEQCAAKAIMGiAIEGQACyAAQRBqJAALIAIoAhwgBkEsbGoiACAFNgIIIAAgBDYCBCAAIAc2AgAgACABQRxqIgX9AAIA/QsCDCAAIAUoAhA2AhwgACABQRBqIgEpAgA3AiAgACABKAIINgIoIAIgBkEBajYCIAwBCyACIAEgA0EEahDoAgsgA0HQAGokAA8LIAMoAigaIAcQZAALXAECfyMAQRBrIgIkACACQQRqQQEgASABKAJ4IgFB+ABLIgMbQQAgASADGxCbASACKAIIIQEgAEEAIAIoAgwgAigCBCIDGzYCBCAAQQEgASADGzYCACACQRBqJAALWwECfyMAQRBrIgIkACACQQRqQQEgASABKAIIIgFBCEsiAxtBACABIAMbEJsBIAIoAgghASAAQQAgAigCDCACKAIEIgMbNgIEIABBASABIAMbNgIAIAJBEGokAAsYACABQd/xwABB2vHAACAALQAAG0EFECILLwEBfyMAQRBrIgIkACACQQhqIAAtAAAQtAMgASACKAIIIAIoAgwQIiACQRBqJAALGgAgASAALQAAQQF0Qf4AcUHk8cAAakECECIL/wIBEn8gAS0AMSICQQ1rQQUgAkEMSyIEG0ECdEH8B3EhAyABKAIYIQUgBEUEQCACQQJ0IgIoAqj8QSEHIAIoAvT7QSEICyADKALM+0EhBCADKAKk+0EhAyABKAIIIQkgASgCBCEKIAEtADBBAnQiAigC/PxBIQsgAigC3PxBIQwgAS0ALyENIAEtAC4hDiABLQAtIQ8gAS0ALCEQIAEoAhQhESABKAIQIRICQCAFQYCAgIB4RgRAQQAhAgwBCyABKAIgIRMgASgCHCECIAEoAighBSABKAIkIQFBASEGCyAAIAg2AjQgACAHNgIwIAAgCTYCJCAAIAo2AiAgACADNgIcIAAgBDYCGCAAIAs2AjwgACAMNgI4IAAgETYCLCAAIBI2AiggAEECNgJEIAAgEDYCACAAIBM2AkwgACACNgJIIAAgBTYCFCAAIAY2AhAgACABNgIMIAAgBjYCCCAAIA82AgQgACANQQF0Qf4AcUHk8cAAakEAIA5BAXEbNgJACykBAX8gACgCCCEDIAEgAhBCIQEgACgCBCADIAEQvAEgACADQQFqNgIICxgAIAMgBBBCIQMgACABIAIQ1wMgAxDWAwsXACADuBBBIQMgACABIAIQ1wMgAxDWAwsuAAJ/IAQEQCAEIAUQQgwBC0GBCEGACCAALQAAGwshBCABIAIgAxDXAyAEENYDCxoAIAAgASACENcDQYIIQYMIIANBAXEbENYDC5sBAQR/IwBBEGsiByQAELsBIQgCfwJAIAYEQCAGQdAAbCEJQQAhBgNAIAdBCGogBSABEMQDIAcoAgwhCiAHKAIIQQFxDQIgCCAGIAoQvAEgBkEBaiEGIAVB0ABqIQUgCUHQAGsiCQ0ACwsgAiADIAQQ1wMgCBDWA0EADAELIAgQkwFBAQshBSAAIAo2AgQgACAFNgIAIAdBEGokAAsJACAAQQA2AgALSwAgACgCAEGAgICAeEcEQCABKAIAIAAoAgQgACgCCCABKAIEKAIMEQUADwsgASgCACABKAIEIAAoAgwoAgAiACgCACAAKAIEEJQBC5IBAgJ/AX4jAEEgayICJAAgASgCAEGAgICAeEYEQCABKAIMIQMgAkEANgIcIAJCgICAgBA3AhQgAkEUakHw+MEAIAMoAgAiAygCACADKAIEEJQBGiACIAIoAhwiAzYCECACIAIpAhQiBDcDCCABIAM2AgggASAENwIACyAAQdz6wQA2AgQgACABNgIAIAJBIGokAAvsAQICfwF+IwBBMGsiAiQAIAEoAgBBgICAgHhGBEAgASgCDCEDIAJBADYCLCACQoCAgIAQNwIkIAJBJGpB8PjBACADKAIAIgMoAgAgAygCBBCUARogAiACKAIsIgM2AiAgAiACKQIkIgQ3AxggASADNgIIIAEgBDcCAAsgASgCCCEDIAFBADYCCCABKQIAIQQgAUKAgICAEDcCACACIAM2AhAgAiAENwMIQQRBDBDOAyIBRQRAQaDMwgBBAToAAAALIAEgAigCEDYCCCABIAIpAwg3AgAgAEHc+sEANgIEIAAgATYCACACQTBqJAALHAAgASgCACAAKAIAIAAoAgQgASgCBCgCDBEFAAsMACAAIAEpAgA3AwALEwAgAEHM+sEANgIEIAAgATYCAAtJAQJ/IAEoAgQhAiABKAIAIQNBBEEIEM4DIgFFBEBBoMzCAEEBOgAAAAsgASACNgIEIAEgAzYCACAAQcz6wQA2AgQgACABNgIACxIAIABBCHQgAEGA/gNxQQh2cgsEACAAC4MCAQd/IwBBEGsiAyQAQQohAiAAKAIAIgQhACAEQegHTwRAA0AgA0EGaiACaiIFQQRrIAAiBiAAQZDOAG4iAEGQzgBsayIHQf//A3FB5ABuIghBAXQvAJ3yQTsAACAFQQJrIAcgCEHkAGxrQf//A3FBAXQvAJ3yQTsAACACQQRrIQIgBkH/rOIESw0ACwsgAEEJSwRAIAJBAmsiAiADQQZqaiAAIABB//8DcUHkAG4iAEHkAGxrQf//A3FBAXQvAJ3yQTsAAAtBACAEIAAbRQRAIAJBAWsiAiADQQZqaiAAQQF0LQCe8kE6AAALIAEgA0EGaiACakEKIAJrECMgA0EQaiQACxYCAW8BfyAAEAAhARBDIgIgASYBIAILFgEBbyAAIAEQASECEEMiACACJgEgAAvbAgEFfyMAQRBrIgMkAAJAQaTMwgAoAgANAEGkzMIAQX82AgBBsMzCACgCACIBQazMwgAoAgAiAEYEQCABIQBBqMzCACgCACICIAFGBEDQb0GAASABIAFBgAFNGyIA/A8BIgJBf0YNAgJAQbTMwgAoAgAiBEUEQEG0zMIAIAI2AgAMAQsgASAEaiACRw0DCyAAQajMwgAoAgAiAiABa0sEQCADQQRqIAJB5KrCACgCACAAIAFqIgJBBEEEEFQgAygCBA0DQeSqwgAgAygCCDYCAEGozMIAIAI2AgALQazMwgAoAgAhAAsgACACTw0BQeSqwgAoAgAgAEECdGogAUEBajYCAEGszMIAIABBAWoiADYCAAsgACABTQ0AQbDMwgBB5KrCACgCACABQQJ0aigCADYCAEGkzMIAQaTMwgAoAgBBAWo2AgBBtMzCACgCACADQRBqJAAgAWoPCwALcAEBfwJAIABBhAhPBEAgANBvJgFBpMzCACgCAA0BIABBtMzCACgCACIBSQ0BIAAgAWsiAEGszMIAKAIATw0BQeSqwgAoAgAgAEECdGpBsMzCACgCADYCAEGwzMIAIAA2AgBBpMzCAEEANgIACw8LAAsyAQF/IAIgAxDOAyIEBEAgAyABIAEgA0sbIgEEQCAEIAAgAfwKAAALIAAgAhDPAwsgBAsOACABBEAgACACEM8DCws6AQF/AkAgAWlBAUcNACABQQAgAEGAgICAeCABa00bIgJFDQAgAARAIAIgABDOAyIBRQ0BCyABDwsACwIAC6wBAQZ/IwBBEGsiAiQAAkACQCABKAIAQYCAgIB4RwRAIAAgASgCCDYCCCAAIAEpAgA3AgAMAQsgASgCBCEFIAJBBGogASgCCCIBQQBBAUEBEFggAigCCCEDIAIoAgRBAUYNASACKAIMIQQCQCABRSIGDQAgBg0AIAQgBSAB/AoAAAsgACABNgIIIAAgBDYCBCAAIAM2AgALIAJBEGokAA8LIAIoAgwhByADEGQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEBQQMQVSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQZAALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEgEFUgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEGQACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQJBAhBVIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBkAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQQgQVSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQZAALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEMEFUgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEGQACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQhBCBBVIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBkAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQQQQVSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQZAALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEQEFUgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEGQACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBFBBVIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBkAAsgAUEQaiQAC1wBAX8jAEEQayIEJAACfyAARQRAQQAhACAEQQxqDAELIAQgAjYCDCAAIANsIQAgBEEIagsgADYCAAJAIAQoAgwiAEUNACAEKAIIRQ0AIAEgABDPAwsgBEEQaiQAC+cBAgN/AX4jAEEQayIHJABBASEIQQQhBgJAAkAgBa0gA61+IglCIIinDQAgCaciA0GAgICAeCAEa0sNAAJ/IAFFBEBBACEGIAdBDGoMAQsgByAENgIMIAEgBWwhBiAHQQhqCyAGNgIAAkACQAJ/AkAgBygCDARAIAcoAggiAUUEQCADDQIgBAwDCyACIAEgBCADEEUMAgsgAw0AIAQhBgwCCyAEIAMQzgMLIgYNACAAIAQ2AgQMAQsgACAGNgIEQQAhCAtBCCEGDAELQQAhAwsgACAGaiADNgIAIAAgCDYCACAHQRBqJAALpgEBAX8jAEEQayIGJAACf0EAIAMgAiADaiICSw0AGiAGQQRqIAEoAgAiAyABKAIEIAIgA0EBdCIDIAIgA0sbIgJBCEEEIAVBAUYbIgMgAiADSxsiAyAEIAUQVCAGKAIEQQFGBEAgBigCDCECIAYoAggMAQsgBigCCCECIAEgAzYCACABIAI2AgRBgYCAgHgLIQMgACACNgIEIAAgAzYCACAGQRBqJAALQgECfyMAQRBrIgUkACAFQQhqIAAgASACIAMgBBBVIAUoAggiAEGBgICAeEcEQCAFKAIMIQYgABBkAAsgBUEQaiQAC7MBAQR/IwBBEGsiBiQAAn8gASgCACIFRQRAIAZBDGohB0EADAELIAYgAzYCDCABKAIEIQggBkEIaiEHIAQgBWwLIQUgByAFNgIAAkAgBigCDCIFBEAgBigCCCEHAkAgAkUEQCAHRQ0BIAggBRDPAwwBCyAIIAcgBSACIARsIgQQRSIDRQ0CCyABIAI2AgAgASADNgIEC0GBgICAeCEFCyAAIAQ2AgQgACAFNgIAIAZBEGokAAumAQIBfwF+IAACfwJAAkACQCAErSABrX4iBkIgiKcNACAGpyIEQYCAgIB4IANrSw0AIAQNASAAIAM2AgggAEEANgIEQQAMAwsgAEEANgIEDAELIAMgBBDOAyEFAkACQCACRQRAIAUNAQwCCyAFRQ0BIARFDQAgBUEAIAT8CwALIAAgBTYCCCAAIAE2AgRBAAwCCyAAIAQ2AgggACADNgIEC0EBCzYCAAtdAQN/IAAoAgwiAQRAIABBEGooAgAiAigCACIDBEAgASADEQMACyACKAIEBEAgASACKAIIEM8DCwsCQCAAQX9GDQAgACAAKAIEQQFrIgE2AgQgAQ0AIABBBBDPAwsLyAEBBX8jAEEgayIDJAAgAUEEaiEFIAIhBANAIAUoAgAgBmohBiAFQQhqIQUgBEEBayIEDQALIANBFGogBkEAQQFBARBYIAMoAhghBCADKAIUQQFHBEAgASACQQN0aiECIANBADYCECADIAMoAhw2AgwgAyAENgIIA0AgA0EIaiABKAIAIgQgBCABQQRqKAIAahASIAFBCGoiASACRw0ACyAAIAMoAhA2AgggACADKQIINwIAIANBIGokAA8LIAMoAhwhByAEEGQAC1UBAX8gACgCACAAKAIIIgJrQQJNBEAgACACQQNBCEEIEFYgACgCCCECCyAAIAJBA2o2AgggACgCBCACQQN0aiIAIAEpAwA3AwAgACAB/QADCP0LAwgLagEDfyMAQRBrIgIkAAJAIAAgASgCCCIDIAEoAgBJBH8gAkEIaiABIANBCEEIEFcgAigCCCIDQYGAgIB4Rw0BIAEoAggFIAMLNgIEIAAgASgCBDYCACACQRBqJAAPCyACKAIMIQQgAxBkAAtqAQN/IwBBEGsiAiQAAkAgACABKAIIIgMgASgCAEkEfyACQQhqIAEgA0EEQQQQVyACKAIIIgNBgYCAgHhHDQEgASgCCAUgAws2AgQgACABKAIENgIAIAJBEGokAA8LIAIoAgwhBCADEGQACyMBAX8gACgCACAAKAIIIgJrIAFJBEAgACACIAFBBEEEEFYLCyMBAX8gACgCACAAKAIIIgJrIAFJBEAgACACIAFBAUEBEFYLC7ICAQZ/IwBBIGsiAyQAAkACQAJAIAEEQCADQRRqIAJBAEEEQQQQWCADKAIYIQEgAygCFEEBRg0CIANBADYCECADIAMoAhw2AgwgAyABNgIIIANBCGogAhBeIAMoAgwiBSADKAIQIgFBAnRqIQQCQAJAIAJBAk8EQCACQQJ0QQRrIgYEQCAEQf8BIAb8CwALIAEgAmoiAkEBayEBIAUgAkECdGpBBGshBAwBCyACRQ0BCyAEQX82AgAgAUEBaiEBCyAAIAMpAgg3AgAgACABNgIIDAELIANBFGogAkEBQQRBBBBYIAMoAhghASADKAIUQQFGDQIgAygCHCEEIAAgAjYCCCAAIAQ2AgQgACABNgIACyADQSBqJAAPCyADKAIcIQcgARBkAAsgAygCHCEIIAEQZAALkgEBBX8jAEEQayIDJAACQAJAIAJBAXEEQCADQQRqIAJBAXYiAkEAQQFBARBYIAMoAgghBCADKAIEQQFGDQIgAygCDCEFAkAgAkUiBg0AIAYNACAFIAEgAvwKAAALIAAgAjYCCCAAIAU2AgQgACAENgIADAELIAAgASACEGILIANBEGokAA8LIAMoAgwhByAEEGQAC7kDAQZ/IwBBEGsiBSQAAkACQAJAAkACQAJAAkAgAkEBcQRAIAJBAXYhAwwBCyABLQAAIgNFDQEgASEEA0AgBEEBaiEEAkAgA8BBAEgEQCADQf8BcUGAAUYEQCAGIAQvAAAiA2ohBiADIARqQQJqIQQMAgsgBCADQQNxQQh4IghBBXRBgICAgARxIAhBB3RyQR12aiADQQF2QQJxaiADQQJ2QQJxaiEEIAZFIAdyIQcMAQsgBCADQf8BcSIDaiEEIAMgBmohBgsgBC0AACIDDQALQQAhAyAHIAZBEElxDQAgBkEBdCIDQQBIDQQLIAMNAQtBASEEQQAhAwwBC0EBIAMQzgMiBEUNAgsgBUEANgIIIAUgBDYCBCAFIAM2AgAgBUHc8MEAIAEgAhCUAUUNAiMAQSBrIgAkACAAQdYANgIEIABBhPHBADYCACAAQfTwwQA2AgwgACAFQQ9qNgIIIAAgAEEIaq1CgICAgIADhDcDGCAAIACtQoCAgICQA4Q3AxBBwo7AACAAQRBqQdzxwQAQlgEACxBjAAtBARBkAAsgACAFKAIINgIIIAAgBSkCADcCACAFQRBqJAALEgBBu/DBAEEjQczwwQAQlgEACxUAIAAEQEGgzMIAQQE6AAAACxBjAAsXAEHo/sEAIABBP3EgAUEARxDXARDHAwvnAQIHfgF/QfD+wQApAwAiAkHo/sEAKQMAhCEDQZD/wQApAwAiAEGI/8EAKQMAIgGFIQQgACABgyIBQZj/wQApAwAiBYQhBkGA/8EAKQMAIAAgAYWEIAWEIQFBzIrCACEHQgAhAANAIAcgASAAiKdB/wFxQQN0KQP4yEAgAyAAiKdB/wFxQQN0KQP4yEB8IAQgAIinQf8BcUEDdCkD+MhAQgGGfCAGIACIp0H/AXFBA3QpA/jIQEIChnwgAiAAiKdB/wFxQQN0KQP4yEBCA4Z8NwAAIAdBCGohByAAQgh8IgBCwABSDQALCwcAQcyKwgALpgQCB38CfiMAQTBrIgIkAAJAAkACQAJ/IAFBga3iBE8EQCACQQE2AhwgAkHgr8EANgIYIAJBJGoiAEGpi8AAIAJBGGoQYUEVIAAQ3QEMAQsgAkEMaiAAQQBHIAEQqgIgAigCDCIDQYKAgIB4Rw0BIAIoAhALEMUDIQMMAQtB497AACEBQQIhAEGAgICAeCEFAkACQAJAIANB/////wdrIANBH3VxQQFrDgICAQALIAIoAhAhBiACQSRqIAIpAhAiCUIgiCIKpyIEQQBBBEEEEFggAigCKCEAIAIoAiRBAUYNAyACQQA2AiAgAiACKAIsNgIcIAIgADYCGCACQRhqIAQQXiACKAIgIQAgAiAKQgBSBH8gCachASAAIARqIAIoAhwgAEECdGohAANAIAAgAS8BADYCACABQQJqIQEgAEEEaiEAIARBAWsiBA0ACwUgAAs2AiAgAigCGCEFIAIpAhwhCSADIAZBAkECEFNB4N7AACEBQQMhAAwBC0Hl3sAAIQFBByEACxC9ASIDQf7cwABBByABIAAQMSAFQYCAgIB4Rg0AIAmnIQcQuwEhBiAJQiCIIglCAFIEQCAJp0ECdCEEQQAhASAHIQADQCAGIAEgACgCALgQQRC8ASABQQFqIQEgAEEEaiEAIARBBGsiBA0ACwsgA0HG28AAQQQQ1wMgBhDWAyAFIAdBBEEEEFMLIAJBMGokACADDwsgAigCLCEIIAAQZAALEgEBbyAAIAEQaCIAJQEgABBEC04BAX8gAEGA4AEgAEGA4AFJIgEbIQACQAJAIAFFBEBB6P7BABDqAVANAQwCC0Ho/sEAIAAQ5gFB/wFxQQZGDQELIAAQ6QFB/wFxDwtBfwsZAEHA/8EAQej+wQBBARDoAUHIisIAKAIACw0AQej+wQAQ6gEQxwML/AwCE38BfiMAQbABayIFJAAgBUEQaiIGIAI2AgQgBiABNgIAIAUoAhAhDSAFKAIUIQ4gBSADNgIkIAVBADYCMCAFQoCAgICAATcCKCAFIARBAUYiFDoARCAFQRQ2AkAgBSAONgI8IAUgDTYCOCAFIAVBJGo2AjQgBUGgAWohDyAFQegAakEEciEQIAVBhAFqIREgBUGcAWohEiAFQThqIRUDQCAFQcgAaiAVEMUCAkACQCAFAn8CQAJAAkAgBSgCSARAIAUoAmQhByAFKAJgIQYgBSgCWCEBAkAgBSgCXEEDaw4CAAIICwJAIAEtAABB4wBrDgMACAMICwJ/IAEtAAEiAkHhAEcEQCACQewARg0FIAJB8wBHDQkgAS0AAkHsAEcNCUEAIQxBBgwBCyABLQACQewARw0IQQEhDEEFCyEIQQAhCSAFQQA2AogBIAVCgICAgBA3AoABQQEhEwNAAkAgB0UNACAGIAdqIQQDQCAGIQNBACECAkACQANAIAIgA2otAAAiAUEhSQ0BIAFBIkYNASABQSxGDQFBASEBIAMgAkEBaiICaiAERw0ACyADIQYgByECDAELIAMgAkEBaiIBaiEGIAcgAWshB0EAIQELAkACQAJ/AkACQCACQQNrDgMAAwEDCyAMDQIgAy0AASIKIQsgAy0AAiIEDAELIAxFDQEgAy0ABCEEIAMtAAMhCiADLQABIQsgAy0AAgshFiADLQAAIQMgD0GAgogYNgIAQQAhAgNAIAMgAiAPai0AACIXLQDEwkBHBEAgAkEBaiICQQRHDQEMAgsLIAtB4QBrIgIgFkExayIDckH/AXFBB0sNACAKQeEAayIKIARBMWsiBHJB/wFxQQdNDQELIAENAiAGIAdqIQQgBw0BDAILCyAFKAKAASAJRgRAIAVBgAFqEEogBSgChAEhEwsgEyAJQQNsaiILIARBE3QgCkEQdHIgA0EDdCACckH/AXFBCHRyIBdyIgI7AAAgC0ECaiACQRB2OgAAIAUgCUEBaiIJNgKIASABRQ0BCwsgECAFKAKIATYCCCAQIAUpAoABNwIAIAUgCDYCaAwGCyAFIAUpAig3AxggBSAFKAIwNgIgIA4EQCANQQEQzwMLIAUgBUEYahBcIAAgBSkDADcCACAFQbABaiQADwsgAS0AAEHlAEcNBSABLQABQfYARw0FIAEtAAJB4QBHDQUgAS0AA0HsAEcNBSAFQZgBaiAGIAcQwAIgBSgCmAEiAUECRg0FIBEgEigCEDYCECARIBL9AAIA/QsCACAFIAE2AoABIAVB6ABqIAVBgAFqIBRBFBC/AiAFKAJoIQgMAwsgAS0AAUHtAEcNBCABLQACQfQARw0EIAVBmAFqIAYgBxC9AkEHIAUoAqABIgFBgJTr3ANGDQEaIAUpA5gBIRggBSABNgJ4IAUgGDcDcEEDDAELIAEtAAJB6wBHDQMgBUGYAWogBiAHEL0CQQcgBSgCoAEiAUGAlOvcA0YNABogBSkDmAEhGCAFIAE2AnggBSAYNwNwQQILIgg2AmgLIAhBB0YNAQsgBSgCJCEBIAVBCGogCBC8AgJAAkAgAUEESw0AIAUoAgwiAiABQQN0QYjrwABqIgEoAgRHDQAgASgCACAFKAIIIAIQxwFFDQELIAVB6ABqEI4BDAELIAUoAnghASAFKQNwIRggBSgCbCEGAkACQAJAQQIgCEECayAIQQJJG0ECaw4DAAICAQsgBSAFKAJ8uEQAAAAAAADwvyABQQFxGzkDWCAFIAa3IBi/IAhBAXEiARs5A1AgBUQAAAAAAADwP0QAAAAAAAAAACABGzkDSCAFQShqIAVByABqEFsMAgsgBSgCMCICIAUoAihGBEAgBUEoahBPCyAFKAIsIAJBA3RqIBi6RAAAAAAAQI9AoiABQcCEPW64oDkDACAFIAJBAWo2AjAMAQsgGKchAwJAIBhCIIgiGFANACADIBinQQNsaiEHIAMhAgNAIAItAAAiAUEERg0BIAJBA2ogBSACLwABIgJBCHZBP3E2AogBIAUgAkE/cTYChAEgBSABNgKAASAFQYABaiECQQAhAQNAIAVByABqIAFqIAIoAgC4OQMAIAJBBGohAiABQQhqIgFBGEcNAAsgBSAFKQNYNwOoASAFIAX9AANI/QsDmAEgBUEoaiAFQZgBahBbIgIgB0cNAAsLIAYgA0EBQQMQUwwACwALKgEBfyMAQRBrIgQkACAEIAAgASACIAMQbSAEKAIAIAQoAgQgBEEQaiQAC9AIAwl/AX4BfCMAQfAAayIFJAAgBUEYaiIGIAE2AgQgBiAANgIAIAUoAhwhCCAFKAIYIQkgBSAENgJIIAUgAzYCRCAFIAQ2AkAgBUEQaiAFQUBrEFxBACEEIAUoAhQhBiAFKAIQIQMgAkEETQRAIAJBA3QiAigCjOtAIQEgAigCiOtAIQQLIAVBIGogCSAIIARBASAEGyIHIAFBACAEGyILQQFBFRDEAiAFKAIkIQEgBSAFKAIoIgI2AjAgBSABNgIsIAVBADYCPCAFQoCAgIAQNwI0IAIEQANAIAVBCGogBUEsahCRAyAFQTRqIgIgBSgCCCAFKAIMQQIQyAIgBSgCPCIBIAUoAjRGBEAgAhATCyAFKAI4IAFqQQA6AAAgBSABQQFqNgI8IAUoAjANAAsLQQAhASAFQQA2AkggBUKAgICAEDcCQCAGQQNPBEAgAyAGQQNuQRhsaiEMQQEhAkEBIQogAyEEA0AgBCsDAPwDQQNxLQDIwkAgBEEIaisDAPwDQT9xQQh0ciAEQRBqKwMA/ANBP3FBEHRyIQAgBSgCQCACQQFrRgRAIAVBQGsQSiAFKAJEIQoLIAEgCmoiDSAAOwAAIA1BAmogAEEQdjoAACABQQNqIQEgBSACNgJIIAJBAWohAiAEQRhqIgQgDEcNAAsLAn8CQAJ/AkACQAJAAkACQAJAIAtBA2sOAgABBAsgBy8AACICQePYAXMgB0ECaiIELQAAQesAc3JFDQIgAkHl2gFzIAQtAABB9ABzcg0BIAZBAUcNAyADKwMA/AciDiAOQugHgCIOQugHfn2nQcCEPWwhBEEDDAULIAZBA0cNAiAHKAAAQeXsheMGRw0CIAMrAxAiD0QAAAAAAAAAAGYhBCAP/AMhASADKwMIIg/8AiEAIA+9IQ4gAysDAEQAAAAAAAAAAGIMBAsCfyAHLwAAIgBB48IBcyAHQQJqIgQtAABB7ABzcgRAIAZFDQMgAEHj5gFzIAQtAABB7ABzcg0DQQYMAQsgBkUNAkEFCyECIAUoAkAhACAFKQJEIQ4MBAsgBkEBRg0BCyAFKAJAIAUoAkRBAUEDEFMgBSgCOCEEIAUoAjwMAwsgAysDAPwHIg4gDkLoB4AiDkLoB359p0HAhD1sIQRBAgshAiAFKAJAIAUoAkRBAUEDEFMLIAUgATYCVCAFIAQ2AlAgBSAONwNIIAUgADYCRCAFIAI2AkAgBUEWNgJsIAUgBUFAazYCaCAFQdwAakH/jsAAIAVB6ABqEGIgBUE0aiIBIAUoAmAiACAAIAUoAmRqEBIgBSgCXCAAQQFBARBTIAUoAjwiACAFKAI0RgRAIAEQEwsgBSgCOCIEIABqQQA6AAAgBUFAaxCOASAAQQFqCyEAIAQgABDBAyAFKAI0IARBAUEBEFMgBSgCICAFKAIkQQFBARBTIAYEQCADQQgQzwMLIAgEQCAJQQEQzwMLIAVB8ABqJAALGAEBbyAAIAEgAiADIAQQbyIAJQEgABBEC2oBAn8jAEEgayIDJAAgA0EIaiIEIAE2AgQgBCAANgIAIANBFGogAygCCCIAIAMoAgwiASACQQFGEMICIAMoAhgiAiADKAIcEMEDIAMoAhQgAkEBQQEQUyABBEAgAEEBEM8DCyADQSBqJAALFAEBbyAAIAEgAhBxIgAlASAAEEQLVAECfyMAQRBrIgIkACACQQhqIgMgATYCBCADIAA2AgAgAigCCCIBIAIoAgwiAxC+AkH/AXEhACADBEAgAUEBEM8DCyACQRBqJABBfyAAIABBAkYbC/IFAg1/BX4jAEHwAWsiAyQAIANBDGoiAkHo/sEAQYDgASAAIABBgOABTxsiBBCjAkEIIQdBASEIQQlB4MjAAEEBIAIgAygCFCIFQQhLIgYbIABB/98BSyICG0ECQQAgBSAGGyACGxC5AyEKIANBGGoiAEHo/sEAIAQQogNBBiEFIANB9ABqIgYgABC7AyAKQQEgBiADKALsASIAQfgASyIGG0EAIAAgBhsQuQMhAEG+/8EALQAAIQsCQCACBEBBOCEMQQUhCUEGIQJBOCENDAELIANBCGpB6P7BACAEQQZ2IgVBB3EiDiAEQThxciAFQT9xIARBgOABcUGAwAFGGxDYAUEGIQVBBUEGQZD/wQApAwAiD0GI/8EAKQMAIhCDIhJBmP/BACkDACIThCAErSIRiEIChkIEgyAPIBCFIBGIQgGGQgKDhCIQQYD/wQApAwAgDyAShYQgE4QgEYhCAYOEIg+nIA9CBlobIBBCBlEbIQlBBkEGIAMtAAkiBiADLQAIIgIgC0YbIAJBAkYbIQIgBEE/cSEMIAQQuANB/wFxIQ1BAyEHAkACQAJAAkACQAJAAkAgBEGA4ANxQQx2QQFrDgYDAAECBQcEC0ECIQgMAgtBAyEIDAELQQQhCAtBBEEFIAJB/wFxQQZGGyEHIAghBQwDCyACQf8BcUEGRg0BQQEhByAGIQIMAgtBBkEHIA4gBEEHcUsbIQcMAQsgCQR/QQAFQQAhCUECQQAgBEEDdkEHcSAEQQl2QQdxayICIAJBH3UiAnMgAmtBAkYbCyEHQQYhAgtB04rCACAKOgAAQdKKwgAgBzoAAEHRisIAIAU6AABB0IrCACACOgAAQc+KwgAgCToAAEHOisIAIA06AABBzYrCACAMOgAAQcyKwgAgCzoAAEHUisIAIAAgCms6AAAgAQRAIANB9ABqIgFB6P7BABC7AyAAQQEgASADKALsASIAQfgASyIBG0EAIAAgARsQuQMhAAsgA0HwAWokACAAC18BBH8jAEGAAWsiASQAIAFBBGoiAEHo/sEAELsDQQEgACABKAJ8IgBB+ABLIgIbIQMCQEEAIAAgAhsiAEGEIEsNACAARQ0AQcyKwgAgAyAA/AoAAAsgAUGAAWokACAAC7YBAQN/IwBBIGsiAyQAIANBEGoiBSAAQT9xIgQgAUE/cSIBQQYgAiACQQZPGxCVAiADQQhqQej+wQAgBUEAEJYCAkACQCADLwEIQQFxBEAgAy8BCiECDAELIANB6P7BACABIARLEOQBQX8hACADLwEAQQFxRQ0BIAMvAQIiAkE/cSAERw0BQej+wQAgAhDmAUH/AXFBBkYNAQsgAkH//wNxQX8gAiABELcDGyEACyADQSBqJAAgAAu+BAIJfgp/IwBBIGsiDSQAQaT+wQAtAABBA0cEQCANQZj+wQA2AhAgDUEQahDcAwtBvv/BAC0AACEPELoDQYgMaiIMQaD+wQAoAgAiDkkEQCAOQZgMSwRAQZz+wQAoAgAiECAMQQN0aikDACAQKQPAYSANQYACOwEMQgAgDxuFIQRBkP/BACkDACICQYj/wQApAwAiA4MhBSADIAJCf4WDIQYgAiADQn+FgyEHQfj+wQApAwAhA0GA/8EAKQMAIQhBmP/BACkDACEJIA1BGGohESANQQxqIRJBACEOA0AgCyASai0AACELQQAhDCARQZzIwAAvAQA7AQQgEUGYyMAAKAIANgIAQQZBACALGyETIAtBA3QpA+j+QSEKA0AgCSECAkACQAJAAkACQAJAIAwgEWotAAAiC0EBaw4FAQIDBAUACyADIQIMBAsgCCECDAMLIAYhAgwCCyAHIQIMAQsgBSECCyACIAqDIgJCAFIEQCAQIAsgE2pBCnRqIQsDQCALIAJ6pyIUQQF0QfAAcSAUQQdxckHwAHNBA3RqKQMAIASFIQQgAkIBfSACgyICQgBSDQALCyAMQQFqIgxBBkcNAAtBASELIA5BASEORQ0ACwJAIABBP0sNACABRQRAIA9BAXNBCXQgAEEDdGopA+j6QCAPQQN0KQPo/kGDIAODUA0BCyAQIABBB3FBA3RqKQOAYCAEhSEECyANQSBqJAAgBA8LQZgMIA5BhMjAABCVAQALIAwgDkH0x8AAEJUBAAvmAQIFfwJ+IwBBEGsiAiQAIAJBgAI7AQxBmP/BACkDACEFIAJBDGohAwJAAkACQAJAA0AgACADai0AAEEDdCkD6P5BIAWDQgBSBEBBASEAIAFBASEBRQ0BDAILC0GQ/8EAKQMAIQVBiP/BACkDACEGQQEhAEHw/sEAKQMAQej+wQApAwCEe6ciAUECaw4CAwECCxCnAiEADAILQYD/wQApAwB7QgFRDQELIAYgBUJ/hYMiBULV1NbS2srqqqp/g1AgBUKqq6mtpbWV1dUAg1ByIAV7p0ECaiABRnEhAAsgAkEQaiQAIAAL7gcCC38DfiMAQaAWayIGJABCfyEPAkAgAkEFSw0AQZj/wQApAwAhD0GQ/8EAKQMAIRBBiP/BACkDACERAkACQAJAAkACQCACQQFrDgUBAgMEBQALQfj+wQApAwAhDwwEC0GA/8EAKQMAIQ8MAwsgESAQQn+FgyEPDAILIBAgEUJ/hYMhDwwBCyAQIBGDIQ8LQcD/wQAhCEHA/8EAQej+wQBBABDoASAGQQRqQQBBkBb8CwACQEHIisIAKAIAIgJFDQAgAUE/cSEMIA9Cf0IBIACthiAAQcAATxuDIQ8gAkEBdEHA/8EAaiENQfj+wQApAwAhEANAAkAgD0IBIAgvAQAiAq2GIhGDUA0AIAFBP00EQCACIAwQtwNFDQELIAJBBnYiBUEHcSEAAn8gAkEMdiIOQQVHBEAgBUEDdkEHcSIJIAJBP3FBA3YiCmshByAAIAJBB3EiBWshCwJ/IAAgBUYEQEEAIBAgEYNCAFINARoLQuWOgZwSIAAgBUggACAFSmtBBGqtIAkgCkogCSAKSGutQgN+fEIChoinQQZ0QcAHcQsgAkEKdHJBgEBzIAcgByALIAcgC2xBAEgbIAAgBUYbIgAgAEEfdSIAcyAAa0EDdHIgDnIMAQsgACACQQdxS0F/cwtBEHQgAnIhBwJAAkAgBEUNACAGIARBAnRqIQIgBEHFBUkhCSAEIQACQANAIABBAWshBSAJRQ0BIAcgAigCACIKTwRAIABBxAVHDQRBxAVBxAVBwMjAABCVAQALIABBxAVHBEAgAkEEaiAKNgIAIAJBBGshAiAFIgBFDQMMAQsLQcQFQcQFQdDIwAAQlQEACyAFQcQFQbDIwAAQlQEAC0EAIQALIAZBBGogAEECdGogBzYCACAEQQFqIQQLIAhBAmoiCCANRw0ACwJAAkAgBEHFBUkEQCADRQRAIAQNAgwDCyAERQ0CQYAEIAQgBEGABE8bIQVBACEBA0AgBkGUFmpB6P7BAEGA4AEgBkEEaiABQQJ0ai8BACIAIABBgOABTxsQowIgAUEDdEHMisIAaiEDAkBBACAGKAKcFiIAIABBCEsiAhsiAEUEQEIAIQ8MAQtBASAGQZQWaiACG0EBayEIQgAhDyAAIQIDQCACIAhqMQAAIA9CCIaEIQ8gAkEBayICDQALCyADIA83AgAgAyAAOgAHIAUgAUEBaiIBRw0ACwwDC0EAIARBxAVBoMjAABCZAQALIAZBBGohAkHMisIAIQAgBCEBA0AgAEGA4AEgAi8BACIDIANBgOABTxs7AQAgAEECaiEAIAJBBGohAiABQQFrIgENAAsMAQtBACEECyAGQaAWaiQAIAQLQwEBfyMAQRBrIgEkACABQQhqIAAQyAMgASgCCCABKAIMEIgDIQAgAUEQaiQAQf///wcgAEH/AXEiAEEDRiAAQQRGGwtiAQF/IABBgOABIABBgOABSSIBGyEAAkACQCABRQRAQej+wQAQ6gFQDQEMAgtB6P7BACAAEOYBQf8BcUEGRg0BC0Ho/sEAIAAQoQMaQej+wQAQvANBqP/BACkDAHqnDwtBfwt6AQJ/IwBBoAFrIgMkACADQdAAaiIEQej+wQAQgwIgAyAEQTj8CgAAIANBADoASCADIAP9AAOIAf0LAzggAyADLwGaATsBSiAAQT9NBEAgAyAAQQIgAUEARyACQQVLG0EGIAIgAkEGTxsQ2QELIAMQtgMgA0GgAWokAAumAgIGfwJ+IwBBwAFrIgIkACACQQhqIAAQyAMgAkHYAGoiBCACKAIIIAIoAgxBAUEDQQIgARsgAUH///8HRhsQgQIgAkEgaiAEQTj8CgAAIAIgAikDmAE3AxAgAiACKACfATYAFyACKQOQASEIIAItAKMBIQMgAigCpAEhBSACQagBaiIGEIoBIAJBtAFqIgcQigECQCABQf///wdHDQAgA0EBcUUNACACIAAQyAMgBCACKAIAIAIoAgRBAhCBAiACKQOQASEJIAYQigEgBxCKASAIIAlSIQMLIAJB2ABqIgAgAkEgakE4/AoAACACIAg3A5ABIAIgBTYCpAEgAiADOgCjASACIAIpAxA3A5gBIAIgAigAFzYAnwEgABC2AyACQcABaiQAC6ICAgJ/BX4jAEHgAGsiACQAIABBwP7BAP0AAwD9CwMIIABB3P7BAC8BADsBXCAAQdj+wQAoAgA2AlggAEHQ/sEAKQMANwNQIABB4v7BAC8BAEEARzoAXyAAQeH+wQAtAAAiAUEARzoAXiAAQbj+wQApAwAiA0Go/sEAKQMAIgKDNwM4IABB4P7BADEAAEIQQiggARuGNwNIIAAgA0Gw/sEAKQMAIgWEIgQgAkJ/hSIGgzcDKCAAIAMgBoMgAiAFg4Q3AzAgACACIARCf4WDNwMgIABB3v7BAC8BACIBQQh2rUI4hiABQf8Bca2ENwNAIABByP7BACkDAEHA/sEAKQMAhCACIASEQn+FgzcDGEHo/sEAIABBCGoQqAIgAEHgAGokAAuSAwIKfwd+IwBBkAFrIgEkACABQUBrIgIQtQMgAUEIaiACQTj8CgAAIAEtAIsBIQUgASgChAEhBiABKAKAASEHIAEtAIkBIQggAS0AiAEhCSABLQCKASEKIAFBADYCUCABQoCCgICQoMAANwJIQZD/wQApAwBBiP/BACkDAEJ/hYMhDSABQckAaiECQaD/wQApAwAhDkGY/8EAKQMAIQ8DQAJAQoCAgICAgICAf0L/ASACQQFrLQAAIgQbIhAgD4MgBEEDdCkD6P5BIhGDIgtQDQAgACADdkEBcUUNACANQgAgAi0AACIErUIBg30gC0IBfSALQn+Fg4WDIBCDIBGDIgtQDQAgDEIBIAt5Qn+FIAt6IARBAXEbIAsgDoMiDHogDFAbhoQhDAsgAkECaiECIANBAWoiA0EERw0ACyABQUBrIgAgAUEIakE4/AoAACABIAU6AIsBIAEgCjoAigEgASAIOgCJASABIAk6AIgBIAEgBjYChAEgASAHNgKAASABIAw3A3ggABC2AyABQZABaiQACz0CAX8BfkHo/sEAEOoBIQFBvP/BAC8BAEHkAE8EQEEAQSBB6P7BABClAhshAAsQugMgAEEAQRAgAVAbcnIL8gMCBX8FfiMAQbACayIBJAAgAUHQAGoiAkHo/sEAQYDgASAAIABBgOABTxsQogMgAUEYaiACQTj8CgAAIAFBwP7BAP0AAwD9CwOoASABQbj+wQApAwAiB0Go/sEAKQMAIgaDNwPYASABIAdBsP7BACkDACIJhCIIIAZCf4UiCoM3A8gBIAEgByAKgyAGIAmDhDcD0AEgASAGIAhCf4WDNwPAASABQcj+wQApAwBBwP7BACkDAIQgBiAIhEJ/hYM3A7gBQn8hBgNAAkAgAUEQakHo/sEAIAZ6pyIAENgBIAEtABEhBCABQQhqIAFBGGogABDYASAGQgF9IAaDIQYgAS0ACCECAkACQAJAIAEtABAiA0ECRiIFDQAgAkECRg0AIAIgA0cNAiAEIAEtAAlGDQEMAgsgA0ECRw0BIAJBAkcNAQsgBkIAUg0CDAELAkAgBQ0AIARBBUcNACABKQPYASABQagBaiICIANBA3RqKQMAgyIHUA0AIAIgB3qnQQIgARDZAQsgAUHo/sEAIAAQ2AEgAUGoAWogACABLQAAIAEtAAEQ2QEgBkIAUg0BCwsgAUHQAGoQtQMgAUHgAWoiACABQagBakE4/AoAACABIAH9AAOIAf0LA5gCIAEgASgCmAE2AqgCIAAQtgMgAUGwAmokAAsLAEQAAAAAAAAAAAuKAQICfgJ/QQhByOEAEM4DIgQEQEKewIuI2+ys4jEhAkKP26vunOf6w6F/IQEDQCADIARqIAJCBX5CB4lCCX43AwAgASAChSIBQhCGIAJCGImFIAGFIQIgAUIliSEBIANBCGoiA0HI4QBHDQALIABBmQw2AgggACAENgIEIABBmQw2AgAPC0EIEGQAC+EBAQN/IwBB0ABrIgIkACAAKAIAIQAgAkHEAGogASgCXCABKAJgEJsBIAJBADsBQCACQQA2AjggAkEANgIwIAJBADYCKCACQQA2AhwgAkEAIAIoAkwgAigCRCIDGyIBNgI8IAIgATYCLCACIAE2AiQgAkEBOgA0IAJBASACKAJIIAMbNgIgIAJBEGogAkEcaiIDEB0CQCACKAIQRQ0AIAJBCGogAxAdIAIoAggiAUUNACACIAEgAigCDBCXAyACKAIEIQEgAigCACEECyAAIAE2AgQgACAENgIAIAJB0ABqJAALCQAgACABEJMDCyIBAX8gACgCACABKAKEAQR/QQAFIAEgACgCBBCfAws6AAALHQEBfyAAIAAoAgBBAWsiATYCACABRQRAIAAQWQsLTAEDfyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgASgCACABQQRqKAIAQQFBARBTIAFBDGohASADQQFrIgMNAAsLIAAoAgAgAkEEQQwQUws+AQN/IAAoAgQhAiAAKAIIIgMEQCACIQEDQCABEIgBIAFBDGohASADQQFrIgMNAAsLIAAoAgAgAkEEQQwQUwtBAQN/IAAoAgQhAiAAKAIIIgMEQCACIQEDQCABKAIAEI0BIAFBBGohASADQQFrIgMNAAsLIAAoAgAgAkEEQQQQUwtMAQN/IAAoAgQhAiAAKAIIIgMEQCACIQEDQCABKAIAIAFBBGooAgBBAUEBEFMgAUEsaiEBIANBAWsiAw0ACwsgACgCACACQQRBLBBTCx8AIAAoAgBBgICAgHhHBEAgABCJAQ8LIAAoAgQQjQELRwEBfyAAKAIAIABBBGooAgBBAUEBEFMgAEEMahCIASAAKAIYIgFBgICAgHhHBEAgASAAQRxqKAIAQQFBARBTCyAAQQQQzwMLHQAgACgCAEEFTwRAIAAoAgQgACgCCEEBQQMQUwsLOwAgACgCWCAAKAJcQQFBARBTIAAoAmQgACgCaEEBQQEQUyAAKAJwIAAoAnRBAkECEFMgAEH8AGoQigELIgAgACgCCCAAKAIMQQRBCBBTIAAoAmwgACgCcEEBQQEQUwu2AgEDfyAAKAKIBSAAKAKMBUEBQQEQUyAAKAKUBSAAKAKYBUEBQQEQUyAAKAK0BSAAKAK4BUEBQQEQUyAAKALEBSEBIAAoAsgFIgMEQCABIQIDQCACKAIAIAJBBGooAgBBAUEBEFMgAkEgaiECIANBAWsiAw0ACwsgACgCwAUgAUEEQSAQUyAAKAIAIAAoAgRBAUEBEFMgACgCDCAAKAIQQQFBARBTIABBGGoQiwEgAEHYAGoQjwEgACgCtAIgACgCuAJBAUEBEFMgACgCwAIgACgCxAJBBEEIEFMgACgC6AEiAUGAgICAeEcEQCABIAAoAuwBQQFBARBTCyAAKAKIAiIBQYCAgIB4RwRAIAEgACgCjAJBAUEBEFMLIAAoAsgDIAAoAswDQQhB+AAQUyAAQdwDahCQAQsiACAAKAIAIAAoAgRBAkECEFMgACgCDCAAKAIQQQFBARBTCw8AIABBhAhPBEAgABBECwv7AwEIfyMAQRBrIgYkAAJ/AkAgA0EBcUUEQCACLQAAIgUNAUEADAILIAAgAiADQQF2IAEoAgwRBQAMAQsgASgCDCEKA0AgAkEBaiEEAkACQAJAAkAgBcBBAEgEQCAFQf8BcSIIQYABRg0BIAhBwAFHDQMgBiABNgIEIAYgADYCACAGQqCAgIAGNwIIIAMgB0EDdGoiAigCACAGIAIoAgQRAABFDQJBAQwGCyAAIAQgBUH/AXEiAiAKEQUARQRAIAIgBGohAgwEC0EBDAULIAAgAkEDaiIEIAIvAAEiAiAKEQUARQRAIAIgBGohAgwDC0EBDAQLIAdBAWohByAEIQIMAQtBoICAgAYhCyAFQQFxBEAgAigAASELIAJBBWohBAtBACEIAn8gBUECcUUEQEEAIQkgBAwBCyAELwAAIQkgBEECagshAiAFQQRxBH8gAi8AACEIIAJBAmoFIAILIQQgBUEIcQR/IAQvAAAhByAEQQJqBSAECyECIAVBEHEEQCADIAlBA3RqLwEEIQkLIAYgBUEgcQR/IAMgCEEDdGovAQQFIAgLOwEOIAYgCTsBDCAGIAs2AgggBiABNgIEIAYgADYCAEEBIAMgB0EDdGoiBCgCACAGIAQoAgQRAAANAhogB0EBaiEHCyACLQAAIgUNAAtBAAsgBkEQaiQAC08BAX8jAEEgayIDJAAgAyABNgIMIAMgADYCCCADIANBCGqtQoCAgIAQhDcDGCADIANBDGqtQoCAgIAQhDcDEEGWh8AAIANBEGogAhCWAQALYQIBfwF+IwBBIGsiAyQAIAMgATYCECADIAA2AgwgA0EBOwEcIAMgAjYCGCADIANBDGo2AhQjAEEQayIAJAAgA0EUaiIBKQIAIQQgACABNgIMIAAgBDcCBCAAQQRqEN4DAAsUACAAKAIABEAgACgCBEEBEM8DCwsXACAAKAIAQQBKBEAgACgCBEEBEM8DCwuUAgEBfyMAQSBrIgQkAAJAAkACQCAAIAJNBEAgASACSw0BIAAgAU0NAiAEIAA2AgggBCABNgIMIAQgBEEMaq1CgICAgBCENwMYIAQgBEEIaq1CgICAgBCENwMQQbCGwAAgBEEQaiADEJYBAAsgBCAANgIIIAQgAjYCDCAEIARBDGqtQoCAgIAQhDcDGCAEIARBCGqtQoCAgIAQhDcDEEHRicAAIARBEGogAxCWAQALIAQgATYCCCAEIAI2AgwgBCAEQQxqrUKAgICAEIQ3AxgMAQsgBCABNgIIIAQgAjYCDCAEIARBDGqtQoCAgIAQhDcDGAsgBCAEQQhqrUKAgICAEIQ3AxBBiorAACAEQRBqIAMQlgEAC6MCAQV/AkACQAJAIAIgAkEDakF8cSIERwRAIAQgAmshBUEAIQQgAUH/AXEhB0EBIQYDQCACIARqLQAAIAdGDQQgBSAEQQFqIgRHDQALIAUgA0EIayIGSw0CDAELIANBCGshBgsgAUH/AXFBgYKECGwhBANAQYCChAggAiAFaiIHKAIAIARzIghrIAhyQYCChAggB0EEaigCACAEcyIHayAHcnFBgIGChHhxQYCBgoR4Rw0BIAVBCGoiBSAGTQ0ACwsCQCADIAVGDQAgAyAFayEDIAIgBWohAkEAIQQgAUH/AXEhAQNAIAEgAiAEai0AAEcEQCAEQQFqIgQgA0cNAQwCCwsgBCAFaiEEQQEhBgwBC0EAIQYLIAAgBDYCBCAAIAY2AgALrAUCBn8BfgJAIAJFDQAgAkEHayIDQQAgAiADTxshByABQQNqQXxxIAFrIQhBACEDA0ACQAJAAkAgASADai0AACIFwCIGQQBOBEAgCCADa0EDcQ0BIAMgB08NAgNAIAEgA2oiBEEEaigCACAEKAIAckGAgYKEeHENAyADQQhqIgMgB0kNAAsMAgtCgICAgJAgIQkCQAJAAkACQAJAAkACQAJAAkAgBS0A5fNBQQJrDgMAAQIHCyADQQFqIgQgAkkNAkIAIQkMBgsgA0EBaiIEIAJJDQJCACEJDAULIANBAWoiBCACSQ0CQgAhCQwECyABIARqLAAAQb9/Sg0DDAQLIAEgBGosAAAhBAJAAkACQCAFQeABaw4OAAICAgICAgICAgICAgECCyAEQWBxQaB/Rg0DDAQLIARBn39KDQMMAgsgBkEfakH/AXFBDE8EQCAGQX5xQW5HDQMgBEFASA0CDAMLIARBQEgNAQwCCyABIARqLAAAIQQCQAJAAkACQCAFQfABaw4FAQAAAAIACyAGQQ9qQf8BcUECSw0EIARBQEgNAgwECyAEQfAAakH/AXFBMEkNAQwDCyAEQY9/Sg0CCyACIANBAmoiBE0EQEIAIQkMAgsgASAEaiwAAEG/f0oEQEKAgICAkMAAIQkMAgtCACEJIANBA2oiBCACTw0BIAEgBGosAABBQEgNAkKAgICAkOAAIQkMAQtCACEJIANBAmoiBCACTw0AIAEgBGosAABBv39MDQFCgICAgJDAACEJCyAAIAkgA62ENwIEIABBATYCAA8LIARBAWohAwwCCyADQQFqIQMMAQsgAiADTQ0AA0AgASADaiwAAEEASA0BIAIgA0EBaiIDRw0ACwwCCyACIANLDQALCyAAIAI2AgggACABNgIEIABBADYCAAubAwIGfwF+IwBBEGsiBCQAAkBBAUHHAhDOAyICBEAgAkGg7sAAQccC/AoAAEEHQQAgABshBgNAIAJBCCABIAZza0EebEEBckH/AXFqIAFBMWo6AABBByABayABIAAbIgVBA2xB/wFxQbECaiEDIAVB/wFxQQhPDQIgAiADaiABQeEAajoAACABQf8BcSABQQFqIQFBB0kNAAtB8P7BACkDAEHo/sEAKQMAhCIHQgBSBEADQCAEQej+wQAgB3qnIgEQ2AEgB0IBfSAHgyEHQS4hAyAELQAAIgVBAkcEQCAELQABLQDU8UAgBUEFdHIhAwsgAiABQQdxIgVBB3MgBSAAG0EDbGpBCCABQQN2IAZza0EebEH+AXFqIAM6AAUgB0IAUg0ACwtBxwIhASAEQQRqIAJBxwIQmwEgBCgCBEEBRgRAQccCIAJBAUEBEFNBASECQQAhAQsCQCABQYQgSw0AIAFFDQBBzIrCACACIAH8CgAACyABIAJBAUEBEFMgBEEQaiQAIAEPC0EBEGQACyADQccCQejwwAAQlQEAC+4DAQt/IwBB8AtrIgEkAAJAAkACQCAAELsCIgVFBEAgAEUEQEEIIQUMAwsgAUEANgKUCyABQQxqIgJB6P7BAEEAEOgBIAFBmAtqIAEoApQLIgNBAEEIQRAQWCABKAKcCyEHIAEoApgLQQFGDQEgASgCoAshBSADBEAgAEEBayEGIAUhACADIQQDQCABQZgLaiIJQej+wQAgAi8BACIIEKIDIABBCGogCSAGELcCNwMAIAAgCDsBACACQQJqIQIgAEEQaiEAIARBAWsiBA0ACwsgB0GAgICAeEcNAgsgBRDFAyEEDAILIAEoAqALIQogBxBkAAsgAUEMaiADQQBBCEEQEFggASgCECEIAkACQCABKAIMQQFHBEAgASgCFCEGIANFDQEgA0EEdCAFIQAgBiECA0AgAiAALwEAOwEAIAJBCGogAEEIaikDALo5AwAgAEEQaiEAIAJBEGohAiADQQFrIgMNAAsgBmohCRC7ASEEQQAhAiAGIQADQBC7ASIDQQAgAC8BALgQQRC8ASADQQEgAEEIaisDABBBELwBIAQgAiADELwBIAJBAWohAiAAQRBqIgAgCUcNAAsMAgsgASgCFCELIAgQZAALELsBIQQLIAggBkEIQRAQUyAHIAVBCEEQEFMLIAFB8AtqJAAgBAsRAQFvIAAQnQEiACUBIAAQRAsWAEGA4AEgACAAQYDgAU8bEOEBEMcDCzYBA38jAEEQayIAJAAgAEEIakHo/sEAEJ4DIAAtAAkgAC0ACCECIABBEGokAEE/cUHAACACGwugBAEGfyMAQRBrIgYkAEECIQUgA0EBTQRAIAMtAJTIQCEFCwJ/AkACfwJAAkACQEHo/sEAEOIBRQRAQej+wQAQ6gFCAFINAUECIQQMAwsQpwJFDQFBAyEEDAILQb7/wQAtAABBf3NBAXEhBEEAIQNBAAwCC0EEIQQgAEEESw0AQbz/wQAvAQAiA0GVAUsEQEEFIQQMAQsCQCACRQ0AEKkCRQ0AQQAhA0EBDAILAkAgAUUNACAAQQJLBEBBBiEEDAILIANB5ABJDQBB6P7BABClAg0AQQchBAwBCyAFQf8BcUECRg0CIAZBBGogBUF/c0EBcSIEQcCaDBCqAiAGKAIEIgBBgICAgHhGIQFBACEDIABBAE4EQCAAIAYoAghBAkECEFMLQQNBAiABGwwBCyAEQQFrIQNBAAshACADQQJ0IgFB+P3BAGohCCABQdz9wQBqIQlBACEBQbB/IQMDQCADQeTewABqKAIAIQdBDSEFQfDdwAAhAgJAAkACQAJAIABBAWsOAwMAAQILQQchBUH93cAAIQIMAgtBDCEFQYTewAAhAgwBCyAIKAIAIQUgCSgCACECCwJAIAUgB0YEQCADQeDewABqKAIAIAIgBxDHAUUNAQsgAUEBaiEBIANBCGoiA0UNAgwBCwtBAiEDIAFBAnQCQAJAAkAgAA4DAAIBAgsgBEEBSw0BCyAEQQFxIQMLIANqDAELQX8LIAZBEGokAAvUBAEHfyMAQbACayICJAAgAiAAEMgDIAIoAgQhACACKAIAIQQgAkHIAWoiA0EAQcQA/AsAIAJCBDcDqAIgAkIANwOgAiACQoCAgIDAADcDmAIgAkEAOwGSAiACQQA6AJACIAJBATYCjAIgAkEANgIUIAJCgICAgMAANwIMIAIgAkEMaiIFNgIYIAMgBCAAQQFBgIQMIAFBA3RB+P//B3F2IAFBA08bIAJBGGoiAUEXEP4BIAEgA0EAEJwDIAJBpAJqIAJBmAJqIAIoAhghAwJAIAItAG8iB0ECRgRAIAUQjAFBgICAgHghAQwBCyACQfQAaiACQRhqQQRyQdMA/AoAAEGAgICAeCEBIAIoAhAhBCACKAIMIgVBgICAgHhGBEAgBCEDDAELIAIoAhQhACACQRhqIAJB9ABqQdMA/AoAACAFIQELEIoBEIoBAkAgAUGAgICAeEYEQCADEMUDIQYMAQsgAiADNgLIASACQcgBakEEciACQRhqQdMA/AoAACACIAA2AqgCIAIgATYCoAIgAiAHOgCfAiACIAQ2AqQCIAJBgYKACDYCDBC7ASEGIAAEQCAEIABBDGxqIQdBACEDA0AgBCgCBCEBIAQoAggQuwEhACACQQA2AnwgAiAANgJ4QQxsIQAgAiACQQxqNgJ0A0AgAARAIAJB9ABqIAFBBGooAgAgAUEIaigCABAwIABBDGshACABQQxqIQEMAQsLIAYgAyACKAJ4ELwBIANBAWohAyAEQQxqIgQgB0cNAAsLIAJBoAJqEIkBCyACQbACaiQAIAYLEwEBbyAAIAEQogEiACUBIAAQRAsgAQFvQYDgASAAIABBgOABTxsQ7wEQxQMiACUBIAAQRAtmAQF/IwBB4ABrIgMkACADIAAQyAMgA0EIaiIAIAMoAgAgAygCBEEBQYCEDCABQQN0Qfj//wdxdiABQQNPGyACQQBHEP0BIAAQwgMgAy0AX0ECRgRAIAMoAggQjQELIANB4ABqJAALFQEBbyAAIAEgAhClASIAJQEgABBEC8MBAQJ/IwBBQGoiAyQAIAMgAUE/cSIBOgAPIAMgAEE/cSIAOgAOIANBEGoiBCAAIAFBBiACIAJBBk8bEJUCIANBCGpB6P7BACAEQQAQlgIgAy8BCEEBcQR/QYAIBSADQQ82AjwgA0EPNgI0IAMgA0EPajYCOCADIANBDmo2AjAgA0EkakGhhsAAIANBMGoQYiADKAIoIgAgAygCLEHo/sEAIANBEGoQ7QEQ8QEgAygCJCAAQQFBARBTEMUDCyADQUBrJAALFQEBbyAAIAEgAhCnASIAJQEgABBEC08CAX8BbyMAQRBrIgIkACACQQhqIAAQyAMgAigCCCACKAIMIAFBEk0EfyABQRRsLQC8u0EFQQALEJ8CEMUDIQAgAkEQaiQAIAAlASAAEEQLhQEBA38jAEHQAWsiASQAIAFBBGoiAkEAQfwA/AsAIAFBgAFqIgNB6P7BABCDAiADIAJBAUECIABBAUYbQQAgABsQhAJBASACIAEoAnwiAEH4AEsiAhshAwJAQQAgACACGyIAQYQgSw0AIABFDQBBzIrCACADIAD8CgAACyABQdABaiQAIAALVQEBfyAAQYDgASAAQYDgAUkiABshAgJAAkAgAEUEQEF/IQAgAUUNAkHo/sEAEOoBUA0BDAILQX8hAEHo/sEAIAIQ5gFB/wFxQQZGDQELIAIhAAsgAAtXAQJ/IwBBIGsiAyQAIANBEGoiBCAAQT9xIAFBP3FBBiACIAJBBk8bEJUCIANBCGpB6P7BACAEQQAQlgIgAy8BCCEAIAMvAQogA0EgaiQAQX8gAEEBcRsL/RMDA3sOfxJ+IwBB4ABrIgYkACAGQShqIAAQyAMgBigCLCEIIAJBEk0EQCACQRRsLQC8u0EhDAsgBigCKCENAkACfwJAAkACQCAIQQFrQQZLDQAgDEESa0H/AXFB7wFPDQAgBkIANwNAIAgEQCAGQUBrIA0gCPwKAAALIAY1AUIiFSAGMwFGQiCGhCEUIAYtAEEhAgJAAkACQAJAAkAgBi0AQCIAQeEAayILQf8BcUEISQ0AQQEhBwJAAkACQAJAIABBywBrDggDBQUEBQUCAQALIABBwgBHDQRBAiEHDAMLQQMhBwwCC0EEIQcMAQtBBSEHQQEhCQsgAK0gAq1C/wGDQgiGhCAUQhCGhCIUIAggFCAIQQN0QThqrYinQSNrQfcBcUVrIgpBOGythiIUQjiIp0ExayIPIBRCMIinIhBB4QBrIhFyQf8BcUEHSw0EIAogCkEDSyAUQoCAgICA4D+DQoCAgICAgB5RcSIKayEOIAtB/wFxQQdLDQEgCiAAIBBB/wFxRkYNBCAOIApBAnJHDQRCgYKEiJCgwIABIAuthiEUDAILIBWnIQcCQAJAIAhBA2sOAwAFAQULIABBzwBHDQQgAkEtRw0EIAdB/wFxQc8ARiECDAMLIABBzwBHDQMgAkEtRw0DIAdB/wFxQc8ARw0DIBRCgP4Dg0KA2gBSDQMgFEKAgPwHg0KAgLwCUSECDAILQn8hFAJAIA5BA2sOAgEAAwsCQCACQeEAayIAQf8BcUEITwRAIAJBMWsiAEH/AXFBCEkNAUIAIRQMAgtCgYKEiJCgwIABIACthiEUDAELQv8BIABBA3StQvgBg4YhFAsgD0EDdEE4cSARciEAQfD+wQApAwBB6P7BACkDAIQhF0G+/8EALQAAIQICfgJAAkACQAJAAkACQCAHQQFrDgUEAwIBAAULQZj/wQApAwAgAEH/AXFBA3QpA+jyQIMMBQtBkP/BACkDAEGI/8EAKQMAgyAXIABBOHGtIhWIp0ECdEH4A3EgAEEHcXIxAICAQCAVhiAAQf8BcUEGdCIH/QAEsI9BIgUgF/0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgP9TiAH/QAEgI9BIgT90QEgA/1RIAX9TiIFIAUgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAH/QAEoI9BIgUgA/1OIAT90QEgA/1RIAX9TiAH/QAEkI9BIgUgA/1OIAT90QEgA/1RIAX9Tv1QIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEgwwEC0GQ/8EAKQMAQYj/wQApAwBCf4WDIBcgAEE4ca0iFYinQQJ0QfgDcSAAQQdxcjEAgIBAIBWGIABB/wFxQQZ0Igf9AASwj0EiAyAX/RIgA/0NAAECAwQFBgcHBgUEAwIBACIE/U4gB/0ABICPQf3RASAE/VEgA/1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEgwwDC0GI/8EAKQMAQZD/wQApAwBCf4WDIABB/wFxQQZ0Igf9AASgj0EiBCAX/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiA/1OIAf9AASAj0EiBf3RASAD/VEgBP1OIAf9AASQj0EiBCAD/U4gBf3RASAD/VEgBP1O/VAiAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIMMAgtBgP/BACkDACAAQf8BcUEDdCkD6IJBgwwBCwJ+QgEgAK1C/wGDIhWGIhZBqP/BACkDACAXhINQBEBCgAIgFYYgFkIIiCACGyIVIBdCf4VCgICAgIDgP0KAgPwHIAIbg4MiFkIIhiAWQgiIIAIbIBWEDAELIAJBAXNBCXQgAEH/AXFBA3RqKQPo+kALQfj+wQApAwCDCyACQQN0KQPo/kEiFYNCACAVQgEgAK2GIhiDUBsgFIMiFFANAUIBQQBBCEE4IAIbQaj/wQApAwAgGIMiHlAbQQAgC0H/AXFBCEkbIABqIgethiEfQn4gB0E/ca2JISAgAEGY/8EAKQMAIiEgFYMiInqnIAkbIgpB/wFxIgdBA3QiCSACQQl0akHo+sAAaiEOIAJBAXNBA3RB6P7BAGohDyAKQQdxQYCAQGshECAJQeiGwQBqIREgB0EGdEGAj8EAaiEHIAlB6IrBAGohEiAJQejywABqIRMgCUHogsEAaiEJIApBOHGtIRpBkP/BACkDACEbQYj/wQApAwAhHEGA/8EAKQMAISNB+P7BACkDACEkIBQhFQNAICJCAFIEQCATKQMAICGDIAkpAwAgI4MgDikDACAkg4SEIRYgFyAUQgAgFH2DIiUgH4RCf4WDIBiEIRkgDykDACAggyIdIBwgEikDAIODQgBSBEAgB/0ABCAiBCAZ/RIgA/0NAAECAwQFBgcHBgUEAwIBACID/U4gB/0ABAAiBf3RASAD/VEgBP1OIAf9AAQQIgQgA/1OIAX90QEgA/1RIAT9Tv1QIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgHIMgFoQhFgtCACAlIBsgESkDAIMgHYNCAFIEfiAQIBkgGoinQQJ0QfgDcWoxAAAgGoYgB/0ABDAiAyAZ/RIgA/0NAAECAwQFBgcHBgUEAwIBACIE/U4gB/0ABAD90QEgBP1RIAP9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAbgyAWhAUgFgsgHYNQGyAVhSEVCyAUQgF9IBSDIhRCAFINAAsgFXtCAVINASAVeiEUAkAgC0H/AXFBB00EQEL/AUKAgICAgICAgH8gAhsgGINCAFINAyAeQgBSDQELIBSnIABB/wFxQQZ0ciECDAMLIBSnIABB/wBxQQZ0ckGAwAFyIQIMAgsgBkEgakHo/sEAIAhBA0YQ5AEgAkUNACAGLwEgQQFxRQ0AQej+wQAgBi8BIiICEOYBQf8BcUEGRw0BCyAGQRhqQej+wQAgDSAIIAwgAUEARxCYAiAGLwEYQQFxBEAgBi8BGiECDAELQX8hAiAIQYAgSw0DIAZBNGogDSAIELIDIAZBEGpBvv/BAC0AACAGKAI4IgsgBigCPBCgAiAGKAIQIgBFDQEgBkEIaiAAIAYoAhQiAhChAiAGIAI2AlAgBiAANgJMIAYgBikDCDcCVCAGQcwAaiEJQQAhB0EAIQIDQAJAIAkgAkEDdGoiAigCACEAAkAgCCACKAIEIgJGBEAgACANIAgQxwFFDQELIAZB6P7BACAAIAIgDCABQQBHEJgCIAYvAQBBAXENAQtBASECIAdBAXFBASEHRQ0BDAMLCyAGLwECDAILIAJB//8DcSECDAILQX8LIQIgBigCNCALQQFBARBTCyAGQeAAaiQAIAILdAECfyMAQeAAayICJAAgAEGA4AEgAEGA4AFJIgEbIQACfwJAAkAgAUUEQEHo/sEAEOoBUA0BDAILQej+wQAgABDmAUH/AXFBBkYNAQsgAkEIaiIBQej+wQAgABCiAyABEOoBQgBSDAELQX8LIAJB4ABqJAALCgBBvP/BAC8BAAsPAEHo/sEAIABBAEcQpgILuQsCEH8CfiMAQSBrIgckAAJAAkBBiMzCACgCACIJQQFqIgEEQAJAQYDMwgAoAgAiBCAEQQFqIgBBA3YiAkEHbCAEQQhJGyIKQQF2IAFJBEACfyAKQQFqIgAgASAAIAFLGyIBQQ9PBEAgAUH/////AUsNBkF/IAFBA3RBB25BAWtndkEBagwBC0EEIAFBCHFBCGogAUEESRsLIgGtQgx+IhBCIIinDQQgEKciAkF4Sw0EIAFBCGoiACACQQdqQXhxIgNqIgIgAEkNBCACQfj///8HSw0EQQggAhDOAyICRQ0DIAIgA2ohBCAABEAgBEH/ASAA/AsACyAHQQA2AhwgByABQQFrIgY2AhQgByAENgIQIAdBCDYCDCAHIAYgAUEDdkEHbCABQQlJGyIKNgIYIAkEQEH8y8IAKAIAIgIpAwBCf4VCgIGChIiQoMCAf4MhEEEAIQEgCSEAIAIhCANAIBBQBEADQCABQQhqIQEgCEEIaiIIKQMAQoCBgoSIkKDAgH+DIhBCgIGChIiQoMCAf1ENAAsgEEKAgYKEiJCgwIB/hSEQCyAEIAYgAiAQeqdBA3YgAWoiC0F0bGoiA0EMaygCACIFIANBCGsoAgAgBRsiDHEiA2opAABCgIGChIiQoMCAf4MiEVAEQEEIIQUDQCADIAVqIQMgBUEIaiEFIAQgAyAGcSIDaikAAEKAgYKEiJCgwIB/gyIRUA0ACwsgEEIBfSAQgyEQIAQgEXqnQQN2IANqIAZxIgNqLAAAQQBOBEAgBCkDAEKAgYKEiJCgwIB/g3qnQQN2IQMLIAMgBGogDEEZdiIFOgAAIAQgA0EIayAGcWpBCGogBToAACAEIANBdGxqQQxrIgMgAiALQXRsakEMayIFKAAINgAIIAMgBSkAADcAACAAQQFrIgANAAsLIAdBEGohACAHIAk2AhwgByAKIAlrNgIYQQAhAQNAIAFB/MvCAGoiAigCACEDIAIgACABaiICKAIANgIAIAIgAzYCACABQQRqIgFBEEcNAAsgBygCFCIBRQ0BIAEgAUEMbEETakF4cSIAakF3Rg0BIAcoAhAgAGtBCBDPAwwBCyAABEAgAiAAQQdxQQBHaiEDQfzLwgAoAgAiAiEBA0AgASABKQMAIhBCf4VCB4hCgYKEiJCgwIABgyAQQv/+/fv379+//wCEfDcDACABQQhqIQEgA0EBayIDDQALAkAgAEEITwRAIAAgAmogAikAADcAAAwBCyAARQ0AIAJBCGogAiAA/AoAAAsgAiEBQQAhAwNAIAMiCEEBaiEDAkAgAiAIaiILLQAAQYABRw0AIAIgA0F0bGohDCACIAhBdGxqIgBBCGshDiAAQQxrIQ8CQANAIA8oAgAiACAOKAIAIAAbIg0gBHEiBiEAIAIgBmopAABCgIGChIiQoMCAf4MiEFAEQEEIIQUDQCAAIAVqIQAgBUEIaiEFIAIgACAEcSIAaikAAEKAgYKEiJCgwIB/gyIQUA0ACwsgAiAQeqdBA3YgAGogBHEiAGosAABBAE4EQCACKQMAQoCBgoSIkKDAgH+DeqdBA3YhAAsgACAGayAIIAZrcyAEcUEITwRAIAAgAmoiBS0AACAFIA1BGXYiBToAACACIABBCGsgBHFqQQhqIAU6AAAgAiAAQXRsaiEFQf8BRg0CQXQhAANAIAAgAWoiBigAACENIAYgACAFaiIGKAAANgAAIAYgDTYAACAAQQRqIgANAAsMAQsLIAsgDUEZdiIAOgAAIAIgCEEIayAEcWpBCGogADoAAAwBCyALQf8BOgAAIAIgCEEIayAEcWpBCGpB/wE6AAAgBUEMayIAIAwoAAg2AAggACAMKQAANwAACyABQQxrIQEgBCAIRw0ACwtBhMzCACAKIAlrNgIACyAHQSBqJAAPCwwBC0GgzMIAQQE6AAAAC0Hk9sEAQTlBgPfBABCWAQALuwwDFX8IfgFvIwBB8AJrIgIkACACQSBqIAAQyAMgAkEoaiIAIAIoAiAgAigCJEEBQYCEDCABQQN0Qfj//wdxdiABQQNPGxCBAiACQZABaiAAQQAQnAMCfwJAAkAgAi0A5wFBAkYEQCACKAKQARCNAQwBCyACQZACaiACQZABakHYAPwKAAAgAi0A5wJBAkcNAQsgAkEANgKQAUEADAELIAJBlAFqIgAgAkGQAmoQggJBASEPIAJBATYCkAEgAkEYaiAAECogAigCHCEQIAIoAhgLIQcgAi0AciERQQQhBAJAAkACQAJAAkAgAikDYCIXUA0AQQQhDEEEQSAQzgMiBEUNASAEQQI2AgRBASEFIAQgF3qnQQF0QeTxwABqNgIAIAJBATYCmAIgAiAENgKUAiACQQQ2ApACIBdCAX0gF4MiF1ANAEEMIQEDQCACKAKQAiAFRgRAIAJBkAJqIAVBAUEEQQgQViACKAKUAiEECyABIARqIgBBAjYCACAAQQRrIBd6p0EBdEHk8cAAajYCACACIAVBAWoiBTYCmAIgAUEIaiEBIBdCAX0gF4MiF0IAUg0ACyACKAKUAiEEIAIoApACIQwLIAIoAmghEiACKAJsIRMgAi0AcyEUIAIoAnwhASACLQBwIRUgAi0AcSEWIAJBkAJqIAIoAoABIghBAEEEQdAAEFggAigClAIhDSACKAKQAkEBRg0BIAIoApgCIQogCARAIAohACAIIQMDQCACQZACaiIJIAEoAgAQLyAAIAlB0AD8CgAAIAFBBGohASAAQdAAaiEAIANBAWsiAw0ACwsgAigCiAEhASACQZACaiACKAKMASIJQQBBBEHQABBYIAIoApQCIQ4gAigCkAJBAUYNAiACKAKYAiELIAkEQCALIQAgCSEDA0AgAkGQAmoiBiABKAIAEC8gACAGQdAA/AoAACABQQRqIQEgAEHQAGohACADQQFrIgMNAAsLIAIpA1ghGiACKQNQIRggAikDSCEZIAIpA0AhHCACKQMwIRsgAikDKCEXIAJBgYKACDYC7AIQvQEiBkHYx8AAQQUgDxA0IAcEQCACQewCaiAGQd3HwABBAyAHIBAQMwsQvQEhAxC9ASEAAkACQCAXIBuEIhdCAFIEQCAYIBmFIR0gGCAZgyIZIBqEIR4gHCAYIBmFhCAahCEaA0AgF3oiGKdBAXRB5PHAAGpBAhBCIQEQvQEiB0HV28AAQQVBuKHAAEG5ocAAIBsgGIhCAYNQG0EBEDEgB0Ha28AAQQRBBUEGIB4gGIhCAoZCBIMgHSAYiEIBhkICg4QiGSAaIBiIQgGDhCIYpyAYQgZaGyAZQgZRG0EDdCgC7NpAQQEQMSABJQEQDEUEQEEBQTMQzgMiCEUNCCAIQfHvwQBBM/wKAAAgCEEzEAshHxBDIgkgHyYBIAkhBUEzIAhBAUEBEFMgARCTASAHEJMBIAAQkwEgAxCTAQwDCyAAIAEgBxDWAyAXQgF9IBeDIhdCAFINAAsLIBZBAXRB/gBxQeTxwABqQQAgFRshByADQd7bwABBBhDXAyAAENYDIANBgdnAAEEEQbmhwABBuKHAACARQQFxG0EBEDEQuwEhACACQQA2ApgCIAIgADYClAIgBUEDdCEAIAIgAkHsAmo2ApACIAQhAQNAIAAEQCACQZACaiABKAIAIAFBBGooAgAQMCAAQQhrIQAgAUEIaiEBDAELCyACKAKUAiEAIANBhdnAAEEIENcDIAAQ1gMgAkHsAmoiACADQY3ZwABBCSAHQQIQMyADQZbZwABBDSASEDIgA0Gj2cAAQQ4gExAyIANB5NvAAEEIIBQQNCAGQeDHwABBBRDXAyADENYDIAJBEGogACAGQeXHwABBBiAKIAgQNSACKAIQQQFGBEAgAigCFCEFDAELIAJBCGogAkHsAmogBkHrx8AAQQcgCyAJEDUgAigCCEEBRw0BIAIoAgwhBQsgBhCTASAFEJMBQYAIIQYLIAwgBEEEQQgQUyANIApBBEHQABBTIA4gC0EEQdAAEFMgAkH4AGoQigEgAkGEAWoQigEgAkHwAmokACAGDwtBBBBkAAsgAigCmAIaIA0QZAALIAIoApgCGiAOEGQAC0EBEGQACxMBAW8gACABELIBIgAlASAAEEQLDQBB6P7BABDqAUIAUgsKAEHo/sEAEKUCCwUAEKkCCwUAEKcCCyQAQej+wQAgAEE/cSABQT9xQQZ0ckGAgAFyEOYBQf8BcUEGRwsEAEEBCxwBAX9B6P7BABDqAVAEf0Ho/sEAEOIBBUEBC0ULFAIBbwF/EAMhABBDIgEgACYBIAELFAEBbyAAJQEgASACJQEgAhBEEAULFAIBbwF/EAYhABBDIgEgACYBIAELjgEBAX8CQAJAAkACQAJAAkAgAC0AFEEBaw4DAQIBAAsgAEEIaigCAEH/////B08NAyAAKAIMDQILDwsgAEEDOgAUDwsgACAAKAIAQQFqIgE2AgAgAUUNASAAQQE6ABQACyMAQRBrIgAkACAAIABBD2qtQoCAgICwA4Q3AwBB/47AACAAQeT3wQAQlgEACwALMAEBfyABQQhrIgIgAigCAEEBaiICNgIAIAJFBEAACyAAIAE2AgQgAEHE98EANgIACwoAIABBCGsQhwELEQAgAEEIayIAEL4BIAAQhwELCgAgAEEIaxC+AQsIACAAIAEQBwsZAEHA/8EAQej+wQBBABDoAUHIisIAKAIAC7ACAgd+AX9B6P7BAEHA/sEAKQMAIgM3AwBB8P7BAEHI/sEAKQMAIgQ3AwBBvP/BAEHc/sEALwEAOwEAQbj/wQBB2P7BACgCADYCAEGw/8EAQdD+wQApAwA3AwBBv//BAEHi/sEALwEAQQBHOgAAQb7/wQBB4f7BAC0AACIHQQBHOgAAQZj/wQBBuP7BACkDACIBQaj+wQApAwAiAIM3AwBBqP/BAEHg/sEAMQAAQhBCKCAHG4Y3AwBBiP/BACABQbD+wQApAwAiBYQiAiAAQn+FIgaDNwMAQZD/wQAgASAGgyAAIAWDhDcDAEGA/8EAIAAgAkJ/hYM3AwBBoP/BAEHe/sEALwEAIgdBCHatQjiGIAdB/wFxrYQ3AwBB+P7BACADIASEIAAgAoRCf4WDNwMAC6IIAwl/C34CeyMAQRBrIgUkAAJAAkBB6P7BACAAQYDgASAAQYDgAUkiAhsiBhDmAUH/AXEiA0EGRwRAQbz/wQAvAQAhAUGo/8EAKQMAIRFBoP/BACkDACEPIABBgCBPBEBB6P7BACAGEKEDQf8BcSECDAILQQYhAkH4/sEAKQMAIhNCASAGrYYiEoMhDEIBIAZBBnYiCq0iEIYiDUG+/8EALQAAIgdBAXNBAXEiBEEDdCkD6P5Bg0IAUgRAQQVBBkGQ/8EAKQMAIgtBiP/BACkDACIOgyIUQZj/wQApAwAiFYQgEIhCAoZCBIMgCyAOhSAQiEIBhkICg4QiDkGA/8EAKQMAIAsgFIWEIBWEIBCIQgGDhCILpyALQgZaGyAOQgZRGyECCyAGQT9xIQlBACEAQb7/wQAgBDoAAEG4/8EAQbj/wQAoAgBBAWoiBEF/IAQbNgIAAn8gDEIAUgRAIANBCnQhBEEADAELQf//AyABQf//A3FBAWoiACAAQf//A08bQQAgAkEGRhshACADQQp0IgQLIQhBvP/BACAAOwEAQbD/wQBBsP/BACkDACAIQQBBgAQgB0EBcSIAGyIHaiAJQQN0aikD8L5BhSAKQQN0IgggBCAHamopA/C+QYUiCzcDACACQQZHBEBBsP/BACACQQp0QYAEQQAgABtyIAhqKQPwvkEgC4U3AwALQej+wQBB6P7BACkDACIMIA1Cf4UiDoMgDCANIBKEIguFIAAbNwMAQfD+wQBB8P7BACkDACIMIAuFIAwgDoMgABs3AwBBmP/BACALQn+FIgxBmP/BACkDAIMgDUIAIANBBUYiBBuENwMAQaj/wQBCAEKAAiAQhiANQgiIIAAbIBJCCIhCgAIgCa2GIAAbgyADGzcDAEH4/sEAQYD/wQAgE/0S/VcDAAEgDP0SIhb9TiADQQV0IgP9AATQ7EAgDf0SIhf9Tv1Q/QsDAEGI/8EAQYj/wQD9AAMAIBb9TiAD/QAE4OxAIBf9Tv1Q/QsDAEGg/8EAIA9CgICAgICAgIB/Qv8BIAAbQgAgBBsgC4RCf4WDNwMADAELAkAgAkUEQEF/IQAgAUUNA0Ho/sEAEOoBUA0BDAMLQX8hAEHo/sEAIAYQ5gFB/wFxQQZGDQILQbz/wQAvAQAhAUGo/8EAKQMAIRFBoP/BACkDACEPQej+wQAgBhChA0H/AXEhAgsgBSAPQjCIp0GA/gNxIA+nQf8BcXI7AQZBACEAIAVBDGohAwNAIAMgBUEGaiAAai0AADYCACAFQQhqIQMgAEEBaiIAQQJHDQALQeT+wQAgAUH//wNxIAUoAghBEHRyNgIAQQcgAiACQQZGG0EPdCARQhCIIBFCKIiEp0GAAnJoQRJ0ciAFKAIMQRZ0ciAGciEACyAFQRBqJAAgAAtDAQN/AkAgAkUNAANAIAAtAAAiBCABLQAAIgVGBEAgAEEBaiEAIAFBAWohASACQQFrIgINAQwCCwsgBCAFayEDCyADC/kCAgZ/A34jAEEQayIDJABBgOABIAAgAEGA4AFPGyIAQQZ2IgFBB3EhBCAAQThxIQJBvv/BAC0AACEFIAAQ6QFB/wFxIgZBBkcEQCACIARyIAFBP3EgAEGA4AFxQYDAAUYbrUIohiEHCwJ/AkACQAJAIABBgOADcUEMdkEFaw4DAQACAAsgAUE/cSEBIAdCgICAgBBCACAGQQZHG4QhCEIBIQcgAEE/cQwCC0EGQQIgBCAAQQdxSyIEGyACciEBQQVBAyAEGyACcq1COIZCgICAgICAwACEIQhCASEHIABBP3EMAQtBmP/BACkDACAFQQN0KQPo/kGDIglCAFKtIQcgCXqnIgELIQAgAyAArUIIhiAIhCABrUIYhiAHQhCGhCAHhIQ3AwAgAyEAQQAhAQNAIANBDGoiAiABaiAAQQFqLQAAQT9xQcAAIAAtAAAbOgAAIABBAmohACABQQFqIgFBBEcNAAtBzIrCACACKAAANgAAIANBEGokAAsHAEHA/8EAC0wCAX8BbwJ/IAAQuwIhAgJAAn4gAUUEQCACDQJB6P7BACAAELoCDAELIAINAUHo/sEAIAAQtwILuhBBDAELIAIQxQMLIgAlASAAEEQLgAEBAX8jAEGABmsiAiQAIAIgATYCBAJAIABB2KrCACgCAE8NAEHUqsIAKAIAIABBAnRqIgEoAgAhACABQQA2AgAgAEUNACACQQhqIgEgAEHwBfwKAAAgAiACQQRqNgL8BSABIAJB/AVqQYjfwAAQ4gIgAEEIEM8DCyACQYAGaiQACyoBAX8jA0EBayICJAMgAiABJgEgACACEMsBIALQb0EB/BEBIAJBAWokAwvZAQEDfyMAQRBrIgUkACAFIAI2AgQgBSABNgIAIAUoAgQhASAFKAIAIQYgBSAENgIIAkAgAEHYqsIAKAIATw0AQdSqwgAoAgAgAEECdGooAgAiBEUNACAFIAVBCGo2AgwgA0UEQCAEIAYgASAFQQxqQezewAAQ4QIMAQsgAUUNACAEQbQFaiEDIAEhACAGIQIDQCADIAIgAkGAgAQgACAAQYCABE8bIgdqIgIQEiAEIAVBDGpB7N7AABDkAiAAIAdrIgANAAsLIAEEQCAGQQEQzwMLIAVBEGokAAswAQF/IwNBAWsiBSQDIAUgBCYBIAAgASACIAMgBRDNASAF0G9BAfwRASAFQQFqJAMLuQMBBn8jAEGgBmsiBSQAIAJBBE0EQCACLQCA30AhCQsgBUEIaiADIAQQvgNB1KrCACgCACEGAkACQAJ/AkBB2KrCACgCACIHBEAgB0ECdCEKIAYhAgNAIAIoAgBFDQIgCEEBaiEIIAJBBGohAiAKQQRrIgoNAAsLQdCqwgAoAgAiAiAHRgR/IwBBEGsiBiQAIAZBCGpB0KrCACACQQFBBEEEEFUgBigCCCICQYGAgIB4RwRAIAYoAgwaIAIQZAALIAZBEGokAEHUqsIAKAIABSAGCyAHQQJ0IgZqQQA2AgBB2KrCACAHQQFqIgI2AgBBfyEIIAJFDQIgByEIQdSqwgAoAgAgBmoMAQsgBiAIQQJ0agshAiAFIAk6AJgGIAUgAEEARzoAmQYgBSAF/QACCP0LA4gGIAVBGGogBUGIBmoQ4wIgBSABQRJNBH8gAUEUbC0AvLtBBUEACzoAmAVBCEHwBRDOAyIBRQ0BIAEgBUEYakHwBfwKAAAgAigCACIABEAgABCRASAAQQgQzwMLIAIgATYCAAsgBARAIANBBBDPAwsgBUGgBmokACAIDwtBoMzCAEEBOgAAAAvMBAMKfwF8AX4jAEHQA2siBSQAIAVBCGoiByADNgIEIAcgAjYCACAFQRBqIAAgASAFKAIIIgogBSgCDCILEJADIAVBoAJqIgNB6P7BAEHYAPwKAAAgBUH4AmpB6P7BAEHYAPwKAAAgBUEoaiIHIAFBAEEIQQgQWCAFKAIsIQIgBSgCKEEBRwRAIAUoAjAhCCAHIANBsAH8CgAAIAVBADYC6AEgBUKAgICAgAE3A+ABIAVBADoA2AEgBUEANgL8ASAFIAg2AvgBIAUgAjYC9AEgBSgCFCIHIAUoAhgiDUEBdGohDiAFQYQCaiEMIAchAwNAIAMgDkcEQCAFQYACaiAFQShqIAMvAQAQkgMgA0ECaiEDIAUoAoACQQFHDQEgBSAMKAIIIgY2ApgCIAUgDCkCADcDkAJEAAAAAAAAAAAhDyAGQQlrQXhPBEBCACEQIAVBkAJqIQIDQCACMQAAIBBCB4aEIRAgAkEBaiECIAZBAWsiBg0ACyAQuSEPCyAFKAL0ASAJRgRAIAVB9AFqEE8gBSgC+AEhCAsgCCAJQQN0aiAPOQMAIAUgCUEBaiIJNgL8AQwBCwsgBSgC+AEhAiAFKAIgIQMgBSgCJCEIQX8gCiALEL4CQf8BcSIGIAZBAkYbIQYgBCUBIAcgDSACIAkgAyAIIAYQCSAFKAL0ASACQQhBCBBTIAUoAuABIAUoAuQBQQhBuAEQUyAFQRBqEJIBIAsEQCAKQQEQzwMLIAEEQCAAQQIQzwMLIAVB0ANqJAAPCyAFKAIwGiACEGQACzABAX8jA0EBayIFJAMgBSAEJgEgACABIAIgAyAFENABIAXQb0EB/BEBIAVBAWokAwvzNwIafwJ+IwBB8AZrIggkACAIQfgAaiIKIAE2AgQgCiAANgIAIAgoAnwhHCAIKAJ4IR0gCEHwAGoiACAFNgIEIAAgBDYCACAIKAJ0IRUgCCgCcCEZQYAIIQECQCAHQQdPBEAgBigCACEAIAYoAhgiAUESTQRAIAFBFGwtALy7QSEYCyAGKAIUIRMgBigCECERIAYoAgwhFCAGKAIIIQQgBigCBCEXIAhByANqIgEgBkEcaiAHQQdrEL4DIAgpAtADISIgCCgCzAMhHiAIKALIAyEaAkACQAJAAkACQAJAAkACQAJAAn8CQAJAAkAgAEUEQCABIANBAEECQQIQWCAIKALMAyEAIAgoAsgDQQFGDQIgCCgC0AMhAQJAIANFDQAgA0EBdCIFRQ0AIAEgAiAF/AoAAAsgCEHIA2ogFUEAQQFBARBYIAgoAswDIQUgCCgCyANBAUYNDyAIKALQAyEKAkAgFUUiCQ0AIAkNACAKIBkgFfwKAAALIAggFTYCmAEgCCAKNgKUASAIIAU2ApABIAggAzYCjAEgCCABNgKIASAIIAA2AoQBDAELIAhBhAFqIAIgAyAZIBUQkAMLQQAhACAIQQA2AqQBIAhCgICAgMAANwKcASAIQbAFaiAdIBwQmwEgCEEAOwHsAyAIQQA2AuQDIAhBADYC3AMgCEEANgLUAyAIQQA2AsgDIAhBACAIKAK4BSAIKAKwBSIFGyIBNgLoAyAIIAE2AtgDIAggATYC0AMgCEEBOgDgAyAIQQEgCCgCtAUgBRs2AswDQQQhDEEMIQUDQAJAIAhB6ABqIAhByANqIgEQHSAIKAJoIgpFDQAgCCgCbCEJIAhB4ABqIAEQHSAIKAJgIg1FDQAgCCgCZCEOIAgoApwBIABGBEAgCEGcAWoQUSAIKAKgASEMCyAFIAxqIgEgDjYCACABQQRrIA02AgAgAUEIayAJNgIAIAFBDGsgCjYCACAIIABBAWoiADYCpAEgBUEQaiEFDAELC0ECIQ0gBEEBTQRAIAQtAJTIQCENCyAIKAKgASEKIAggCCkClAE3A7gBIAggCP0AAoQB/QsDqAFBACEBIAhBADYCwAEgCEHIA2ogAEEHakEAQQRBEBBYIAgoAswDIQUgCCgCyANBAUYNDSAIIAgoAtADIgQ2AqQFIAggBTYCoAUgBEGUrcAAQfAA/AoAACAIQgc3ApQDIAhB0abAADYCkAMgCEIFNwKEAyAIQYSuwAA2AoADIAhCAzcC9AIgCEHOpsAANgLwAiAIQQc2AqgFQQAgAEUNAhogCiAAQQR0aiEWA0AgCiIAQRBqIQogACgCDCEOIAAoAgghDyAAKAIEIQQgACgCACEJQQAhCwJAAkADQCAEIAhB8AJqIAtqIgwoAgRGBEAgDCgCACEAIAQhASAJIQUDQCABRQ0DIAUtAAAhECAALQAAIRIgBUEBaiEFIAFBAWshASAAQQFqIQAgEkEgQQAgEkHBAGtB/wFxQRpJG3JB/wFxIBBBIEEAIBBBwQBrQf8BcUEaSRtyQf8BcUYNAAsLIAtBEGoiC0EwRw0ACyAIQaAFaiAJIAQgDyAOEJUDDAELIAwgDjYCDCAMIA82AggLIAogFkcNAAsMAQsgCCgC0AMaIAAQZAALIAgoApgDIQEgCCgC/AIhBSAIKAL4AgsiDEUgBUVyIgBFDQAgAQ0AQb//wQAtAABFDQEMAwsgCEHIA2oiCkHo/sEAEIICQb//wQAtAAAhBCAIQdgAaiAKECogCCABQYCswABBASAEGyABGzYCyAUgCEEHNgLEBSAIQdGmwAA2AsAFIAhBAzYCtAUgCEHOpsAANgKwBSAIIAgoApwDIgpBCEEAIAQbIAEbNgLMBSAIIAgoAlwgBSAAGzYCvAUgCCAIKAJYIAwgABs2ArgFIAhBADoAuAMgCEHgBmogCEGwBWpBAhCaAyAIKALoBiEOIAgoAuQGIQkgCEKAiICAgIDAADcC4AIgCEKAgICIgIABNwLYAiAIQej+wQA2ApQFIAggCEG4A2o2ApAFIAkgDiAIQdgCaiAIQZAFakGIrMAAEJgDIAgoAuAGIAlBAUEBEFMgCC0AuANFDQcgBA0BIABFDQULQej+wQBBgKjAABCfA0UNAwJ/QQAgCCgCiAMiAEUNABpBACAIKAKMA0EBRw0AGiAAQQAgAC0AAEEwRhsLIQAgCEEBNgKMAyAIIAA2AogDIAhBADYC+AIMBgsgAUUNACABIApBtKzAAEEjELEDDQEgCkEJRgRAQQAhBANAIARBCUYNAyABIARqIQkgBEHXrMAAaiEOIARBAWohBEEgQQAgCS0AACIJQcEAa0H/AXFBGkkbIAlyQf8BcUEgQQAgDi0AACIJQcEAa0H/AXFBGkkbIAlyQf8BcUYNAAsLIApBDkcNAEEAIQQDQCAEQQ5GDQIgASAEaiEKIARB4KzAAGohCSAEQQFqIQRBIEEAIAotAAAiCkHBAGtB/wFxQRpJGyAKckH/AXFBIEEAIAktAAAiCkHBAGtB/wFxQRpJGyAKckH/AXFGDQALCyAIQQg2ApwDIAhBgKzAADYCmAMLIABFDQELIAhBATYCjAMgCEGcrMAANgKIAwwBCyAIQQE2AowDIAhBnKzAADYCiAMgCEHQAGpB6P7BABCeAyAIQQBBqP/BACkDACIjeqdBGHRBgIAEciAjUBsiASAILQBQIgAgCC0AUUEIdHJyNgLgAiABQRB2IQQgCEHgAmohDkEAIQpBACEBA0AgDiABQQF0ai0AASEBIAhByANqIglB6P7BABCDAiAIQbAFaiAJQTj8CgAAIAggAToA+QUgCCAAOgD4BSAIIAj9AAOABP0LA+gFIAggCC8BkgQ7AfoFQQEhAEEAIQEDQCAIQcgDaiIJQQBB/AD8CwAgCEGwBWogCSAAEIQCIAVBACAIKALABCIAIABB+ABLIgAbRwRAIAFBAXFBAiEAQQEhAUUNASAKIAQhAEEBIQpFDQIMAwsgAUEBIAhByANqIAAbIAwgBRDHASIJRXJBAiEAQQEhAUEBcUUNAAsgCkF/c0EBIQogBCEAIAlBAEdxDQALIAlFDQELIAhBsAVqIgFB6P7BABCDAiAIQcgDaiIAQQBB/AD8CwAgASAAQQEQhAIgCEEBNgLAASAIQcQBaiIBIABB/AD8CgAAIAhByABqIAEQKiAIIAgpA0g3AvgCCyAIQdADaiAIQfACakEw/AoAAEEAIQADQCAIQcgDaiAAaiIBQQhqKAIAIgQEQCABQRBqKAIAIgUEQCAIQaAFaiAEIAFBDGooAgAgBSABQRRqKAIAEJUDCyAAQRBqIgBBMEcNAQsLAn8CQAJAIAgoAqgFIgBBBksEQCAIQUBrIAgoAqQFIgAoAmgiBCAAKAJsIgUQlwNBACEJIAgoAkQhCiAIKAJAIQECQAJAAkAgBQ4CAQACCyAELQAAQT9HDQELQc2mwAAhCQsgCCAKQQEgARsiCzYC5AYgCCABIAkgARsiATYC4AYgAUUEQCAIIAU2ArwFIAggBDYCuAUgCEEGNgK0BSAIQcemwAA2ArAFIAhB2AJqIAhBsAVqQQEQmgMgCCgC4AIhCiAIKALcAiEBIAhCgIiAgICAwAA3AtADIAhCgICAiICAATcCyAMgCCAIQeAGajYCkAUgASAKIAhByANqIAhBkAVqQaCswAAQmAMgCCgC2AIgAUEBQQEQUyAIKALkBiELIAgoAuAGIQELIAAgCyAFIAEbNgJsIAAgASAEIAEbNgJoIAggCCkCoAU3A8ACIAggCCgCqAUiADYCyAIgCEHMAmogCCgCxAIgABCaAyAIKALUAiEWIAgoAtACIQUgCCAeNgLMAyAIIBo2AsgDIAggIjcC0AMgCEEAQej+wQAgFxs2AtgCIAgoAsgCIgAgIqdLDQIgFiAiQiCIp0sNAiAARQ0BIAgoAsQCIgwgAEEEdGohCgNAIAwiACgCBCIEQQFrQR9LDQMgAEEQaiEMIAAoAgwhCSAAKAIIIQsgACgCACEAQQAhAQNAIAEgBEcEQCAAIAFqIAFBAWohAS0AAEHfAXFB2wBrQf8BcUHmAU8NAQwFCwsDQCAJBEAgCy0AACIBQf8Aa0H/AXFBoQFJDQUgAUEiRg0FIAlBAWshCSALQQFqIQsgAUHcAEcNAQwFCwsCQAJAAkAgBEEDaw4FAAICAgECCyAALwAAQcaKAXMgAEECai0AAEHOAHNyRQ0FDAELIAAoAABB1sLJywZzIABBA2ooAABB6cK5owdzckUNBAsgCiAMRw0ACwwBC0EGIABBjK7AABCVAQALQQAMAQsgCEEANgLwAiAIIAhB2AJqNgK4BSAIIAhBwAJqNgK0BSAIIAhB8AJqNgKwBSAFIBYgCEHIA2ogCEGwBWpBvK7AABCYAyAIKALwAgshDiAIIAgoAtQCNgL4AiAIIAgpAswCNwPwAiAIQgA3AvwCIAhCADcAgQMgCCgCvAEhECAIKAK4ASEPIAgoArABIRIgCCgCrAEhDAJAAkAgFEUNACARRQ0AIBNFDQAgCCgCtAEhASAIKAKoASEADAELIA1BAkYEQCAPIBAQvgJB/wFxIQ0LIAhCATcC2AMgCEIANwLQAyAIQoCAgIAgNwLIAyAIIBA2ArQFIAggDzYCsAUgEgRAIBJBAXQhBCAIQdQDaiEKQQAhBQNAIAwvAQAiAUGAgAJGIQlBACEAIAFBgoACRgRAIAhBOGogCEGwBWoQkQMgCCgCPCELIAgoAjghAAsgBSAJaiEFAkAgEUUgAUH/gQJLcQ0AIAVFIBNBAEdyRQ0AIABFIBRBAEdyRQ0AIAgoAtADIgkgCCgCyANGBEAgCEHIA2oQTAsgCCgCzAMgCUEBdGogATsBACAIIAlBAWo2AtADIABFDQAgCiAAIAAgC2oQEiAIKALcAyIAIAgoAtQDRgRAIAoQEwsgCCgC2AMgAGpBADoAACAIIABBAWo2AtwDCyAMQQJqIQwgBSABQYGAAkZrIQUgBEECayIEDQALCyAIKALcAyEQIAgoAtgDIQ8gCCgC1AMhASAIKALQAyESIAgoAswDIQwgCCgCyAMhACAIQagBahCSAQsCQCANQQJGDQAgDSAPIBAQvgJB/wFxRg0AIAhByANqIA8gECANQQFxEMICIAEgD0EBQQEQUyAIKALQAyEQIAgoAswDIQ8gCCgCyAMhAQsgCCAQNgLsAiAIIA82AugCIAggATYC5AIgCCASNgLgAiAIIAA2AtgCIAggDDYC3AIgCEGwBWoiAEHo/sEAQdgA/AoAACAIQYgGakHo/sEAQdgA/AoAACAIQcgDaiAAQbAB/AoAAEEAIRQgCEEANgKIBSAIQoCAgICAATcDgAUgCEEAOgD4BCAIIBA2AqgDIAggDzYCpAMgCEEANgK0AyAIQoCAgIAQNwKsAyASQQF0IRdBASETAkAgEkUNACAMIBdqIR8gCEGkBWohICAIQZQFaiEhIAwhCgNAQQEhCQNAIAgtAJ4EIQQgCCgCmAQhBSAIQZAFaiAIQcgDaiAKLwEAIgEQkgMgCkECaiEAAkACQAJAAkACQAJAAkACQAJAIAgoApAFQQFGBEAgCCAhKAIINgLAAyAIICEpAgA3A7gDIARFIAlyQQFxDQEMCAsgAUGCgAJGDQMgAUGAgAJrDgIBAgQLIAhCADcB5gYgCEIANwPgBiAIQeAGakH+k+vcAyAFQQF2IgEgAUH+k+vcA08bQQFqEK4DIAggCCkD6AY3A6gFIAggCCkD4AYiIjcDoAUgCEHwAmoiAUEBICAgIqciBUEKSyIKG0EAIAUgChsQigMgAUGmsMAAQaWwwAAgBEEBcSIBG0EDQQEgARsQjAMMBgsgCEHwAmpBvKrAAEEBEIoDIAhBAToAiAMgCCgCiAUiASAUIAEgFEsbIRQMAwsgCCgChANBzQBNBEAgCEHwAmpBpLDAAEEBEIwDDAMLIAhB8AJqQaSwwABBARCKAwwCCyAIQQA2ArQDIAhBrANqIgFBAhBfIAgoArQDIgQgCCgCsANqQfvAADsAACAIIARBAmo2ArQDIAhBMGogCEGkA2oQkQMgASAIKAIwIAgoAjRBABDIAiAIKAK0A0ECRgRAIAgoArADIhMvAABB+8AARg0FCyAKQQJqIQpBAiELIAhBrANqQQIQXyAIKAKwAyITIAgoArQDIgBqQaD6ATsAACAIIABBAmoiBDYCtAMgEyEFA0AgBEEBayEBIAVBAWohAAJ/AkACQCAFLQAAIglBCkcEQCAJQSBGDQECQAJAIAQgC08EQCAFIAtqIREgBCALayENA0AgDUECSQ0GIBEvAABB28oARw0GIA1BAmsiAEUNBiARQQJqIRtBACEBA0ACQAJAIAEgG2oiCy0AACIJQd8ARg0AIAlBOmtB/wFxQfUBSw0AIAlB3wFxQdsAa0H/AXFB5gFJDQELIAAgAUEBaiIBRw0BDAgLCyALLQAAQSBHDQYCQCAAIAFBf3NqIglFBEBBACEADAELIAEgDWtBA2ohDSABIBFqQQNqIRFBACEAA0AgACARai0AACIbQSFJDQECQCAbQdsAaw4DAgACAAsgDSAAQQFqIgBqDQALIAkhAAsgC0EBaiENQQEhCyABQQFrQQdNBEAgDSAAEI4DQT1rQURJIQsLIAAgCUYNBiALIAAgDWoiAS0AAEHdAEdyDQYgAUEBaiERQQAhDSAJIABBf3NqIgBFDQAgACENIBEtAABBIEcNAAsgACAESw0BIAQgAGsiCUUNBSAFIAlqIQEgCUHQAEkNAiAFIAkQjgNB0ABJDQIgASEEAkADQEEAIQADQCAAIAVqLQAAQSBHBEAgBSAAQQFqIgBqIARHDQEMAwsLIAhB8AJqIAUgABCKAyAFIAlqIQQgBSAAQQFqIgBqIQUgCSAAayIJDQALQQAhCQsMAgtBAkEBQQFB4K/AABCZAQALQejvwQBBE0GUsMAAEJYBAAsgCEHwAmogBSAJEIoDQQAhCyABIQUgDQwDCyAIQfACahCLAwsgACEFIAEMAQtBACEBAkADQCABIAVqLQAAQSFJDQEgBCABQQFqIgFHDQALIAQhAQsgCEHwAmogBSABEIoDIAEgBWohBUEAIQsgBCABawsiBA0ACwwCCyAIQfACaiIEQamwwABBARCKAyAIQgA3AeYGIAhCADcD4AYgCEHgBmogAUGA/gFqQf//A3EQrgMgCCAIKQPoBjcDqAUgCCAIKQPgBiIiNwOgBSAEQQEgICAipyIBQQpLIgQbQQAgASAEGxCMAwsgACEKCyAKIB9HDQMMBAsCQCAYRQRAIAhB8AJqQQEgCEG4A2ogCCgCwAMiAUEISyIEG0EAIAEgBBsQigMMAQsgCEEoaiAIQbgDahArIAhB4AZqIBggCCgCKCAIKAIsEIsCIAhB8AJqIAgoAuQGIgEgCCgC6AYQigMgCCgC4AYgAUEBQQEQUwtBACEJCyAAIgogH0cNAAsLCyAIKAKsAyATQQFBARBTIAgoAoAFIAgoAoQFQQhBuAEQUyAIQSBqIAgoAsQCIAgoAsgCEJQDIAhB8AJqIAgoAiAgCCgCJBCKAyAIIAgoAogDNgLgAyAIIAgpA4ADNwPYAyAIIAj9AAPwAv0LA8gDIAhByANqIgAQiwMgABCLAyAIIAgoAtADIgA2AsADIAggCCkDyAM3A7gDIAAgGksEQCAAIBZPBEAgCCAWNgLAAwsgCEGwBWoiAEHo/sEAQdgA/AoAACAIQYgGakHo/sEAQdgA/AoAACAIQcgDaiAAQbAB/AoAAEEAIQEgCEEANgKIBSAIQoCAgICAATcDgAUgCEEAOgD4BCAIIBA2ArADIAggDzYCrANBCCEAIBIEQCAIQZQFaiEEIAhBpAVqIQoDQCAIQZAFaiAIQcgDaiAMLwEAIgUQkgMCQAJAAkACQAJAAkACQAJAAkAgCCgCkAVBAUYEQCAIIAQoAgg2AqgFIAggBCkCADcDoAUgCCgCvAMhASAIKALAAyIARQ0HIAAgAWpBAWsiBUUNByAFLQAAIgVBCmsiCUEfTQ0BDAYLIAgoArgDIQEgCCgCwAMhACAFQYCAAmsOAwMCAQQLQQEgCXRBgYCAgHxxRQ0EDAYLIAAgAUYEQCAIQbgDahATCyAIKAK8AyAAakH7ADoAACAIIABBAWo2AsADIAhBGGogCEGsA2oQkQMgCEG4A2oiASAIKAIYIAgoAhxBABDIAiAIKALAAyIAIAgoArgDRgRAIAEQEwsgCCgCvAMgAGpB/QA6AAAgCCAAQQFqNgLAAwwGCyAAIAFGBEAgCEG4A2oQEwsgCCgCvAMgAGpBKToAACAIIABBAWo2AsADDAULIAAgAUYEQCAIQbgDahATCyAIKAK8AyAAakEoOgAAIAggAEEBajYCwAMMBAsgACABRgRAIAhBuANqEBMLIAgoArwDIABqQSQ6AAAgCCAAQQFqNgLAAyAIQgA3AeYGIAhCADcD4AYgCEHgBmogBUGA/gFqQf//A3EQrgMgCCAIKQPoBjcDqAUgCCAIKQPgBiIiNwOgBSAIQbgDakEBIAogIqciAEEKSyIBGyIFIAVBACAAIAEbahASDAMLIAVB/QBGDQELIAgoArgDIABGBH8gCEG4A2oQEyAIKAK8AwUgAQsgAGpBIDoAACAIIABBAWo2AsADCyAIQRBqIAhBoAVqECsgCEHgBmogGCAIKAIQIAgoAhQQiwIgCEG4A2ogCCgC5AYiACAAIAgoAugGahASIAgoAuAGIABBAUEBEFMLIAxBAmohDCAXQQJrIhcNAAsgCCgCgAUhASAIKAKEBSEACyABIABBCEG4ARBTIAhBCGogCCgCxAIgCCgCyAIQlAMgCCAIKQMINwLgBiAIQQM2ArQFIAggCEHgBmo2ArAFIAhByANqQY6hwAAgCEGwBWoQYiAIQbgDaiAIKALMAyIAIAAgCCgC0ANqEBIgCCgCyAMgAEEBQQEQUwsCQCAOBEAgCCgCwAMhCSAIKAK8AyEEDAELIAgoArwDIQQCQCAIKALAAyIJBEAgBEEBayEAIAkhAQNAIAAgAWotAABBCWsiBUEXSw0CQQEgBXRBm4CABHFFDQIgAUEBayIBDQALC0EAIQELIAEgGkHbpcAAQQQQiQMiDg0AIBQgHkHOr8AAQRAQiQMhDgsgCCgCuAMhACAIQcgDaiAEIAkQmwECQCAIKALIA0UNACAAQYCAgIB4RgRAIAQhACAJIQQgCCgCzAMhCQwBCyAAIARBAUEBEFNBACEAQQEhBEEAIQkLIAhB2AJqEJIBIAgoAsACIAgoAsQCQQRBEBBTAkACQAJAIA4EQCAAIARBAUEBEFMMAQsgAEGAgICAeEcNASAEIQ4LIA4QxQMhAQwBCyAEIAkQQiEBIAAgBEEBQQEQUwsgCCgCnAEgCCgCoAFBBEEQEFMLIAcEQCAGQQQQzwMLIBUEQCAZQQEQzwMLIAMEQCACQQIQzwMLIBwEQCAdQQEQzwMLIAhB8AZqJAAgAQ8LIAgoAtADGiAFEGQACx8BAW8gACABIAIgAyAEIAUgBiAHENIBIgAlASAAEEQL6AMCBn4FfyMAQSBrIgkkACAAQQBHQQN0KQPo/kEiB0GY/8EAKQMAgyICUCILBH5CAAUgCUEIakHo/sEAIABBAEcgAnqnIggQ6wEgCSkDGCAJKQMQhAsgAEVBA3QpA+j+QYMhAgJAIAEEQEJ/IAithiEGIAhBA3QiAEHohsEAaiEKIABB6IrBAGohDANAIAJQBEBBACEADAMLIAtFBEACfgJAIAwpAwAiA0IBIAJ6IgWGIgSDQgBSBH9B6IrBAAUgCikDACIDIASDUA0BQeiGwQALIAWnQQN0aikDACADgwwBC0IACyEDIAEgA0J/IAWGIAaFgyAEhCAHg0IAUmshAQsgAkIBfSACgyECIAENAAsLQQAhACACUA0AQn8gCK2GIQYgCEEDdCIBQeiGwQBqIQggAUHoisEAaiEKA0ACQCALRQRAAn4CQCAKKQMAIgNCASACeiIFhiIEg0IAUgR/QeiKwQAFIAgpAwAiAyAEg1ANAUHohsEACyAFp0EDdGopAwAgA4MMAQtCAAtCfyAFhiAGhYMgBIQiAyAHgyIEQgBSDQELIAJCAX0gAoMiAkIAUg0BDAILCyADEMcDIgBBgiBNBEAgACAFPADNikIgACAEejwAzIpCCyAAQQJqIQALIAlBIGokACAACwoAQej+wQAQoAMLsAQDAn4CewN/IwBBEGsiBiQAIAZBCGpB6P7BACAAQT9xIgUQ2AECQCAGLQAIIgdBAkYNAAJAAkACQAJAAkACQCAGLQAJQQFrDgUAAQIDBQQLIAVBA3QpA+iCQSEBDAULIAVBBnQiAP0ABKCPQSAA/QAEkI9B/VAgAP0ABICPQf3BAf1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAhAQwECyAAQQdxMQCAgEAgAEE4ca2GIAVBBnQiAP0ABLCPQSAA/QAEgI9B/cEB/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQhAQwDCyAAQQdxMQCAgEAgAEE4ca2GIAVBBnQiAP0ABKCPQSAA/QAEkI9B/VAgAP0ABICPQf3BASID/U4iBCAEIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgAP0ABLCPQSAD/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQhAQwCC0IBIAWtIgGGQgiIQoACIAGGIAdBAXEiABsiAUKAgICAgOA/QoCA/AcgABuDIgJCCIggAkIIhiAAGyAAQQl0IAVBA3RyKQPo+kCEIAGEIQEMAQsgBUEDdCkD6PJAIQFBoP/BACkDAEKAgICAgICAgH9C/wEgB0EBcRuDIgJQDQAgBUGAoAFyIQADQCACeqdBBnQgAHIQ4QEgAYQhASACQgF9IAKDIgJCAFINAAsLIAEQxwMgBkEQaiQAC6oDAwN7BH4BfyAAKQMYIAFB/wFxIgFBA3QiCikD6IJBgyAAKQMQIAJBAXNBCXQgCmopA+j6QIOEIAApAzAgCikD6PJAg4QhBiAAKQMIIAApAwCEIQcgACkDICIIIAAgAkEDdGopAwAiCSAKKQPoikGDg0IAUgRAIAFBBnQiAv0ABKCPQSIEIAf9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACID/U4gAv0ABICPQSIF/dEBIAP9USAE/U4gAv0ABJCPQSIEIAP9TiAF/dEBIAP9USAE/U79UCIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAiDIAaEIQYLIAApAygiCCAKKQPohkEgCYODQgBSBH4gBiAHIAFBOHGtIgaIp0ECdEH4A3EgAUEHcXIxAICAQCAGhiABQQZ0IgD9AASwj0EiAyAH/RIgA/0NAAECAwQFBgcHBgUEAwIBACIE/U4gAP0ABICPQf3RASAE/VEgA/1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAiDhAUgBgsgCYMLkAEBBX4gAEECIAEpAwgiBCACrUL/AYMiA4inQQFxIAEpAwAgBIQgA4hCAYNQGzoAACAAQQVBBiABKQMoIgQgASkDICIFgyIGIAEpAzAiB4QgA4hCAoZCBIMgBCAFhSADiEIBhkICg4QiBSABKQMYIAQgBoWEIAeEIAOIQgGDhCIDpyADQgZaGyAFQgZRGzoAAQuTAgIEfwF+IwBBIGsiBCQAIARBCGogACABENgBIAQtAAghBSAELQAJIQYgBEEDOgAeIARBAzoAHCAEIAUgA0EYdCACQf8BcUEQdHIgBkEIdHJyNgIYIABBEGohBUIBIAGthiEIIARBGGohBkEAIQECQANAAkAgAUEBaiECIAYgAUEBdGoiAS0AACIHQQJGBEBBASEBIAJBAkYNAQwCCyABLQABIgEgAUEDS2siA0EFTw0CIAUgA0EDdGoiAyADKQMAIAiFNwMAIAAgACkDICAIQgAgAUEERhuFNwMgIAAgB0EDdGoiASABKQMAIAiFNwMAQQEhASACQQJHDQELCyAEQSBqJAAPCyADQQVBkO7AABCVAQALggMBB39BAiABQQF0QQZxdEEBIAFBAXZBBnF0ciIHQf8BRwRAIAdBf3MhAkEBIAFBBHZBBnB0IQMDQCACQQAgAmtxQQAgA0EBcRsgBXIhBSADQf4BcUEBdiEDIAJBAWsgAnEiAkH/AXENAAsLIAUgB3IiCEH/AXFB/wFHBEAgCEF/cyECIAFB4ABuQQpwLQDQsEEhAwNAIAJBACACa3FBACADQQFxGyAEciEEIANB/gFxQQF2IQMgAkEBayACcSICQf8BcQ0ACwtBACEBIAQgCHIiAkH/AXFB/wFHBEBBBSEBIAJBf3MiAiEDA0AgA0EAIANrcUEAIAFBAXEbIAZyIQYgAUH+AXFBAXYhASADQQFrIANxIgNB/wFxDQALQQIhA0EAIQEDQCACQQAgAmtxQQAgA0EBcRsgAXIhASADQf4BcUEBdiEDIAJBAWsgAnEiAkH/AXENAAsLIAAgAToABSAAIAU6AAQgACAGOgADIAAgBzoAAiAAIAQ6AAEgAEEAOgAAC7oCAgF/CX4jAEEQayICJABCOEIAIAEbIQUgACkDKCIDIAApAyAiBIMhBiAEIANCf4WDIQcgAyAEQn+FgyEEIAAgAUEDdGopAwAhCCAAKQMQIQkgACkDGCEKIAApAzAhC0EAIQADQCALIQMCQAJAAkACQAJAAkAgAEGYyMAAai0AAEEBaw4FAQIDBAUACyAJIQMMBAsgCiEDDAMLIAchAwwCCyAEIQMMAQsgBiEDCyACQQpqIABqIAMgCIMgBYg8AAAgAEEBaiIAQQZHDQALIAIgAi8ADjsBCCACIAIoAAo2AgRBACEBA0ACQCABIgBBwAdGBEBBwAchAAwBCyACQQpqIAAQ2gEgAEEBaiEBIAIoAAsgAigABXMgAkEPai0AACACQQlqLQAAc3INAQsLIAJBEGokACAAQcAHSQu2AQEFfyMAQRBrIgYkAAJAAkAgBUEBcQRAIAZBBGogBUEBdiIFQQBBAUEBEFggBigCCCEHIAYoAgRBAUYNAiAGKAIMIQgCQCAFRSIJDQAgCQ0AIAggBCAF/AoAAAsgBiAFNgIMIAYgCDYCCCAGIAc2AgQMAQsgBkEEaiAEIAUQYgsgACAGQQRqEN0BIgAgAzoALyAAIAI6AC4gACABOgAwIAZBEGokACAADwsgBigCDCEKIAcQZAALagEBf0EEQTQQzgMiAkUEQEGgzMIAQQE6AAAACyACIAA6ADEgAkEHOgAwIAJBADoALiACQQA6ACwgAkKAgICAgICAgIB/NwIUIAJCgICAgMAANwIMIAIgASgCCDYCCCACIAEpAgA3AgAgAgvJAQEEfyMAQRBrIgMkACADQQRqIAJBAEEBQQEQWCADKAIIIQQCQCADKAIEQQFHBEAgAygCDCEFAkAgAkUiBg0AIAYNACAFIAEgAvwKAAALQQRBNBDOAyIBRQ0BIAEgADoAMSABQQc6ADAgAUEAOgAuIAFBADoALCABQoCAgICAgICAgH83AhQgAUKAgICAwAA3AgwgASACNgIIIAEgBTYCBCABIAQ2AgAgA0EQaiQAIAEPCyADKAIMGiAEEGQAC0GgzMIAQQE6AAAAC3sBAX8jAEEwayIDJAAgAyACNgIQIAMgATYCDCADQQI2AiwgAyAANgIoIANBBDYCJCADIANBDGo2AiAgA0EUakHCjsAAIANBIGoQYiAAKAIAIABBBGooAgBBAUEBEFMgACADKAIcNgIIIAAgAykCFDcCACADQTBqJAAgAAs/AQJ/IwBBIGsiACQAIABBATYCHCAAQfjwwAA2AhggAEEMaiIBQYyawAAgAEEYahBiQRUgARDdASAAQSBqJAALWAEBfyAAQcD/A3FBBnYhAQJAIABBgOABcUGAoAFGBEBBv//BAC0AAEEBcUUNAQtCASABrYYPC0IBIABBOHFBBkECIAFBB3EgAEEHcUsbcq2GQgEgAa2GhAufAQEDfyMAQaAbayIBJAADQCABQZgbaiACakGA4AE7AQAgAkECaiICQQhHDQALIAFCADcDkBsgASABKQOYGzcDiBsgAUEIaiAAEOUBAkAgASgCkBsiA0UEQEEAIQAMAQtBACEAIAFBCGohAgNAIAAgAikDAHunaiEAIAJBGGohAiADQQFrIgMNAAsLIAEoApQbIQIgAUGgG2okACAAIAJqC70CAgR/BH4jAEEgayICJAAgAiAAIAFBwP8DcUEGdiIFQQdxIAFBB3FLIgQQ5AFBCCEDAkAgAi8BAEUNACACLwECIAFB//8DcUcNACACQQhqIAAgAC0AViIDIAFBP3EiARDrASACKQMIQgBSBEBBCiEDDAELIAApAwggACkDAIRCASABrYYiBkIBIAWthiIJQgFBOEEAIAMbIgFBBUEDIAQbcq2GIgdCAX0gCUIBfYWEIAeEIAZCASABQQZBAiAEG3KthiIHQgF9IAZCAX2FhCAHhCIHhIUgCYWDQgBSBEBBCSEDDAELIANBAXMhASAHIQYDQCAIQgBCASAGeiIIhiAAIAinIAEQ1wFQG4QhCCAGQgF9IAaDIgZCAFINAAtBDUELIAIpAxggCYMgByAIg4RQGyEDCyACQSBqJAAgAwuXAQIEfgJ/AkAgASABLQBWIghBA3RqKQMAIgUgASkDMIMiBEKAgICAgICAgH9C/wEgCBsiBoMiA1ANACABKQMoIAEpAzhCACACrX0gA0IBfSADQn+Fg4WDIAEpAyBCf4WDgyAFgyAGgyIDUA0AIARQDQAgBHqnIAN6p0EGdHJBgKABciEBQQEhBwsgACABOwECIAAgBzsBAAvkHAMJfxp+BHsjAEFAaiIHJAAgAEEANgKMGyABKQMIIiMgASkDACIkhCIW/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAhJiABIAEtAFYiBUEDdGopAwAiFEJ/hSEYIAEpAxAiGyAUgyERAkACQAJAAn8CQAJAAkACQCABKQMwIh4gFIMiDVAEQCABKQMYIRwMAQsgASAFQQFzQQN0aikDACIPIAEpAxgiHCANeiIfpyIGQQN0IgMpA+iCQYMgBUEJdCADaikD6PpAIBuDhCADKQPo8kAiHSAeg4SDIRUgASkDICIhIA+DIhkgAykD6IpBIg2DIgtCAFIEQEJ/IB+GIRMDQCALeiEMIAtCAX0gC4MhCyAMp0EDdCkD6IpBQn8gDIYgE4WDIA2DIg4gFoMiECAQQgF9g1AEQEIBIAyGIgxCACAQUBsgFYQhFSAMIBKEIA6EIRILIAtCAFINAAsLAkAgASkDKCIiIA+DIg4gBkEDdCkD6IZBIhCDIgtQBEAMAQtCfyAfhiEgA0AgC3ohDCALQgF9IAuDIQsgDKdBA3QpA+iGQUJ/IAyGICCFgyAQgyIaIBaDIhMgE0IBfYNQBEBCASAMhiIMQgAgE1AbIBWEIRUgDCAXhCAahCEXCyALQgBSDQALCyAYIB2DIQwgEiAXhCEgAn8CQAJAIBVCAFINAEKAgICAgICAgH9C/wEgBRsiEyABKQM4gyILUA0AIAsgFiAGQThxrSILiKdBAnRB+ANxIAZBB3FyMQCAgEAgC4aDIh1QDQAgDCATQv6AgICAgICA/gCDhCETQQEhAwwBC0IAIR0gDCETQQAiAyAMUA0BGgsgDyAbgyILQv/+/fv379+//wCDIhpCCYYgC0L+/fv379+//36DIgtCB4aEIBpCB4ggC0IJiIQgBRshCyAGQQZ0/QAEgI9BAkAgBkEDdCkD6PZAIBwgHoSDIA+DUA0AIA8gHoMiGkIAUgRAIBp6p0EDdCkD6PJAIAuEIQsLIA8gHIMiD1ANAANAIA96p0EDdCkD6IJBIAuEIQsgD0IBfSAPgyIPQgBSDQALCyAm/VEhJSAZQgBSBEADQCAZeqciAkEDdCkD6IpBIBODQgBSBEAgAkEGdCIC/QAEoI9BIicgJf1OIAL9AASAj0EiKP3RASAl/VEgJ/1OIAL9AASQj0EiJyAl/U4gKP3RASAl/VEgJ/1O/VAiJyAnICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACALhCELCyAZQgF9IBmDIg8hGSAPQgBSDQALC0IBIB+GIQ8gDkIAUgRAIA8gFoUhGQNAIA56IhqnIgJBA3QpA+iGQSATg0IAUgRAIAsgGSAaQjiDIguIp0ECdEH4A3EgAkEHcXIxAICAQCALhiACQQZ0IgL9AASwj0EiJyAl/U4gAv0ABICPQf3RASAl/VEgJ/1OIicgJyAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEhCELCyAOQgF9IA6DIg5CAFINAAsLIABBBToAFCAAQQA2AhAgACAPNwMIIAAgDCALQn+FgyIMNwMAIAxCAFICQCADRQ0AAkAgHSAPQgF9IhODIgxQDQBCAUE4QQAgBRsiA0EDcq2GIg4gDEIBfSAOQgF9hYRCASADQQJyrYYiDiATIA5CAX2FhCAPhCIOhCAMQn+FgyAPhSAWg0IAUg0AIAsgDoMgDCAXg4RCAFINAEEBIQQgAEEBNgKMGyAAIAx6p0EGdCAGckGAoAFyOwGAGwsgHUIAIA99gyIMUA0AQgFBOEEAIAUbIgNBBXKthiIOIAxCAX0gDkIBfYWEQgEgA0EGcq2GIg4gEyAOQgF9hYQgD4QiE4QgDEJ/hYMgD4UgFoNCAFINACALIBODIAwgF4OEQgBSDQAgACAEQQFqNgKMGyAAIARBAXRqIAx6p0EGdCAGckGAoAFyOwGAGwsLIQMgFCAggyEMIBVCAFINASAMQgBSDQILIBEiDSESDAULIBUgFUIBfYNCAFINBSAMIBSFIRRCACELQgEgFXoiEYYiEiANg1ANAUHoisEADAILIBQgIYMgEoMiC0IAUgRAICEgIoMhDQNAIANBjwFNBEAgACADQRhsaiICQQA2AhAgAkIBIAt6IgyGIhA3AwggAkECQQQgDSAQg1AbOgAUIAIgDKdBBnQiAv0ABJCPQSIlICb9TiAC/QAEgI9BIif90QEgJv1RICX9TiAC/QAEoI9BIiUgJv1OICf90QEgJv1RICX9Tv1QIiUgJSAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgEoMiDDcDACADIAxCAFJqIQMLIAtCAX0gC4MiDCELIAxCAFINAAsLIBQgIoMgF4MiC0IAUgRAICEgIoMhDANAIANBjwFNBEAgACADQRhsaiICQQA2AhAgAkIBIAt6Ig2GIhA3AwggAkEDQQQgDCAQg1AbOgAUIAIgDaciAkEGdCIE/QAEsI9BIiUgJv1OIAT9AASAj0H90QEgJv1RICX9TiIlICUgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBYgDUI4gyINiKdBAnRB+ANxIAJBB3FyMQCAgEAgDYaEIBeDIg03AwAgAyANQgBSaiEDCyALQgF9IAuDIg0hCyANQgBSDQALCyAUICBCf4WDIhQgG4MiDCARIBKDIhAgEkIHhiASQgmIIAUbg4QhDSASQgmGIBJCB4ggBRsgEIMgDIQhEiAMQoGChIiQoMCAASAGrUIHg4YgEYOEIREMAwsgECASg1ANASAQIQ1B6IbBAAsgEadBA3RqKQMAIA2DIQsLIAtCfyARhkJ/IB+GhYMgFYQhGCAUIBuDIg0hEiANIRELIBQgHIMiC0IAUgRAA0AgA0GPAU0EQCAAIANBGGxqIgJBAToAFCACQQA2AhAgAkIBIAt6IgyGNwMIIAIgDKdBA3QpA+iCQSAYgyIMNwMAIAMgDEIAUmohAwsgC0IBfSALgyIMIQsgDEIAUg0ACwsgASkDKCEMIAEpAyAiEyAUgyILQgBSBEAgDCATgyEQA0AgA0GPAU0EQCAAIANBGGxqIgJBADYCECACQgEgC3oiDoYiFTcDCCACQQJBBCAQIBWDUBs6ABQgAiAOp0EGdCIC/QAEkI9BIiUgJv1OIAL9AASAj0EiJ/3RASAm/VEgJf1OIAL9AASgj0EiJSAm/U4gJ/3RASAm/VEgJf1O/VAiJSAlICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAYgyIONwMAIAMgDkIAUmohAwsgC0IBfSALgyILQgBSDQALCyAMIBSDIgtCAFIEQCAMIBODIRQDQCADQY8BTQRAIAAgA0EYbGoiAkEANgIQIAJCASALeiIQhiIONwMIIAJBA0EEIA4gFINQGzoAFCACIBCnIgJBBnQiBv0ABLCPQSIlICb9TiAG/QAEgI9B/dEBICb9USAl/U4iJSAlICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAWIBBCOIMiEIinQQJ0QfgDcSACQQdxcjEAgIBAIBCGhCAYgyIQNwMAIAMgEEIAUmohAwsgC0IBfSALgyIQIQsgEEIAUg0ACwtBeEEIIAUbIQZC/wFCgICAgICAgIB/IAUbIhAgASAFQQFzQQN0aikDACAYgyILIBJC/v379+/fv/9+gyISQgmIIBJCB4YgBRsiEoMiDiAWQn+FIhQgEUIIiCARQvj///8PQgggBRsiFYYgBRuDIhYgGIMiD4QgCyANQv/+/fv379+//wCDIg1CB4ggDUIJhiAFGyIXgyINhINCAFIEQCAHQYGEjCA2AhAgDyAQgyIRQgBSIQggB0EQaiEJQQAhAgNAIANBjwFNBEAgACADQRhsaiIEIAIgCWotAAA6ABQgBCAGNgIQIARCADcDCCAEIBE3AwAgAyAIaiEDCyACQQFqIgJBBEcNAAsgB0GBhIwgNgIQIAZBAWshCCAOIBCDIhFCAFIhCSAHQRBqIQpBACECA0AgA0GPAU0EQCAAIANBGGxqIgQgAiAKai0AADoAFCAEIAg2AhAgBEIANwMIIAQgETcDACADIAlqIQMLIAJBAWoiAkEERw0ACyAHQYGEjCA2AhAgBkEBciEIIA0gEIMiEUIAUiEJIAdBEGohCkEAIQIDQCADQY8BTQRAIAAgA0EYbGoiBCACIApqLQAAOgAUIAQgCDYCECAEQgA3AwggBCARNwMAIAMgCWohAwsgAkEBaiICQQRHDQALIA0gEEJ/hSIRgyENIA8gEYMhDyAOIBGDIQ4LAkAgA0GPAUsNACAAIANBGGxqIgJBADoAFCACIAY2AhAgAkIANwMIIAIgDzcDACADIA9CAFJqIQJBkAEhAyACQY8BSw0AIAAgAkEYbGoiBEEAOgAUIAQgBkEBdDYCECAEQgA3AwggBCAWQoCAgICA4D9CgID8ByAFG4MiEUIIiCARIBWGIAUbIBSDIBiDIhE3AwAgAiARQgBSaiIEQY8BSw0AIAAgBEEYbGoiAkEAOgAUIAIgBkEBazYCECACQgA3AwggAiAONwMAIAQgDkIAUmoiAkGPAUsNACAAIAJBGGxqIgNBADoAFCADIAZBAXI2AhAgA0IANwMIIAMgDTcDACACIA1CAFJqIQMLIAEpA0AgEiAXhIMiDVANACAHIB43AzggByAMNwMwIAcgEzcDKCAHIBw3AyAgByAbNwMYIAcgIzcDECAHICQ3AwggB0EIaiAFIA16pyIBEJ0DIgtQDQAgAEGAG2ohBSABQQZ0QYDAAXIhASAAKAKMGyECA0AgAkEDTQRAIAUgAkEBdGogC3qnIAFyOwEAIAAgACgCjBtBAWoiAjYCjBsLIAtCAX0gC4MiDSELIA1CAFINAAsLIAAgAzYCiBsgB0FAayQAC4gMAwN7CX4HfyABQf//A3EiEUEMdiISQQVHBEAgEUEGdiITQT9xIQ4gACkDCCAAKQMAhCEHIAGtIgVCP4MhDCAALQBWIRACfgJAAkACQAJAAkACQEEFQQYgACkDKCIJIAApAyAiCoMiBiAAKQMwIguEIAWIQgKGQgSDIAkgCoUgBYhCAYZCAoOEIgggACkDGCINIAYgCYWEIAuEIAWIQgGDhCIFpyAFQgZaGyAIQgZRGyIRQQFrDgUBAgMEBQALAn5CASAOrSIFhiIGIAApA0AgB4SDUARAQoACIAWGIAZCCIggEBsiBSAHQn+FQoCAgICA4D9CgID8ByAQG4ODIgZCCIYgBkIIiCAQGyAFhAwBCyAQQQFzQQl0IA5BA3RyKQPo+kALIAApAxCDDAULIA5BA3QpA+iCQSANgwwECyAJQn+FIA5BBnQiD/0ABKCPQSIDIAf9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIC/U4gD/0ABICPQSIE/dEBIAL9USAD/U4gD/0ABJCPQSIDIAL9TiAE/dEBIAL9USAD/U79UCICIAIgAv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AgyAKgwwDCyAHIA5BOHGtIgWIp0ECdEH4A3EgDkEHcXIxAICAQCAFhiAOQQZ0Ig/9AASwj0EiAiAH/RIgAv0NAAECAwQFBgcHBgUEAwIBACID/U4gD/0ABICPQf3RASAD/VEgAv1OIgIgAiAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIApCf4WDIAmDDAILIAcgDkE4ca0iBYinQQJ0QfgDcSAOQQdxcjEAgIBAIAWGIA5BBnQiD/0ABLCPQSIEIAf9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIC/U4gD/0ABICPQSID/dEBIAL9USAE/U4iBCAEIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgD/0ABKCPQSIEIAL9TiAD/dEBIAL9USAE/U4gD/0ABJCPQSIEIAL9TiAD/dEBIAL9USAE/U79UCICIAIgAv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAGgwwBCyAOQQN0KQPo8kAgC4MLIQVBBiEPAkBCASAMhiIMIAAgEEEDdGopAwAiBiAFg0IAIAZCASAOrYYiBYNQG4NQDQACfwJ/IBJBAWsiEkEDTQRAIBENA0L/AUKAgICAgICAgH8gEBsgBYNQDQMgAUH/H3EgEkEBakEMdHIMAQsCQCARRQRAQv8BQoCAgICAgICAfyAQGyAFg0IAUg0EIAApA0AgBYNCAFINAQsgAUH/H3EhEiARRQwCCyABQf8fcUGAwAFyCyESQQELIRQgEkH//wNxIAFB//8DcUcNACAGIAuDIgZCAFIEQCAOIAZ6pyARQQVGGyIBQQN0Ig4pA+iCQSANgyAAKQMQIBBBCXQgDmopA+j6QIOEIA4pA+jyQCALg4QhCCAHIAwCfiAFIBRFDQAaIAUgACkDQCAFg1ANABpCAUEIQTggEBsgE2qthgsiBoRCf4WDIAWEIQUgACAQQQFzQQN0aikDACAGQn+FgyIGIAogDikD6IpBg4NCAFIEQCABQQZ0IgD9AASgj0EiAyAF/RIgAv0NAAECAwQFBgcHBgUEAwIBACIC/U4gAP0ABICPQSIE/dEBIAL9USAD/U4gAP0ABJCPQSIDIAL9TiAE/dEBIAL9USAD/U79UCICIAIgAv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAqDIAiEIQgLIAkgDikD6IZBgyAGg0IAUgR+IAUgAUE4ca0iB4inQQJ0QfgDcSABQQdxcjEAgIBAIAeGIAFBBnQiAP0ABLCPQSICIAX9EiAC/Q0AAQIDBAUGBwcGBQQDAgEAIgP9TiAA/QAEgI9B/dEBIAP9USAC/U4iAiACIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgCYMgCIQFIAgLIAaDQgBSDQELIBEhDwsgDw8LQQVBBiAAIAEQ4wFB/wFxQQ1GGwulCwMDewh/EH4gACkDCCAAKQMAhCERIAAtAFYhCAJAAkACQAJAAkACQAJAIAFB/wFxQQFrDgUBAgMEBQALIANBP3EhBwJ+QgEgA60iEIYiDyAAKQNAIBGEg1AEQEKAAiAQhiAPQgiIIAgbIhAgEUJ/hUKAgICAgOA/QoCA/AcgCBuDgyIPQgiGIA9CCIggCBsgEIQMAQsgCEEBc0EJdCAHQQN0cikD6PpACyAAKQMQgyEPDAULIAApAxggA0E/cSIHQQN0KQPogkGDIQ8MBAsgACkDICAAKQMoQn+FgyADQQZ0QcAfcSIH/QAEoI9BIgUgEf0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgT9TiAH/QAEgI9BIgb90QEgBP1RIAX9TiAH/QAEkI9BIgUgBP1OIAb90QEgBP1RIAX9Tv1QIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCDIQ8gA0E/cSEHDAMLIAApAyggACkDIEJ/hYMgESADQThxrSIQiKdBAnRB+ANxIANBB3FyMQCAgEAgEIYgA0EGdEHAH3EiB/0ABLCPQSIEIBH9EiAE/Q0AAQIDBAUGBwcGBQQDAgEAIgX9TiAH/QAEgI9B/dEBIAX9USAE/U4iBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDIQ8gA0E/cSEHDAILIAApAyggACkDIIMgESADQThxrSIQiKdBAnRB+ANxIANBB3FyMQCAgEAgEIYgA0EGdEHAH3EiB/0ABLCPQSIGIBH9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIE/U4gB/0ABICPQSIF/dEBIAT9USAG/U4iBiAGIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgB/0ABKCPQSIGIAT9TiAF/dEBIAT9USAG/U4gB/0ABJCPQSIGIAT9TiAF/dEBIAT9USAG/U79UCIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIMhDyADQT9xIQcMAQsgACkDMCADQT9xIgdBA3QpA+jyQIMhDwtCACEQIA8gACAIQQN0aikDACIPg0IAIA9CASAHrYYiE4NQGyACgyICQgBSBEAgAyAAKQMwIhggD4MiGXqnIAFB/wFxIgFBBUYbIgdBB3FBgIBAayEJQgEgA0EAQQBBCEE4IAgbIAApA0AgE4NQGyABG2oiCq2GIRogB0E/cSIBQQN0IgNB6IbBAGohCyABQQZ0QYCPwQBqIQEgA0HoisEAaiEMIANB6PLAAGohDSADQeiCwQBqIQ5CfiAKQT9xrYkhGyAIQQl0IANyQej6wABqIQMgB0E4ca0hFCAAIAhBAXNBA3RqIQggACkDKCEVIAApAyAhFiAAKQMYIRwgACkDECEdIAIhEANAIBlCAFIEQCANKQMAIBiDIBwgDikDAIMgHSADKQMAg4SEIQ8gESAaIAJCACACfYMiHoRCf4WDIBOEIRIgCCkDACAbgyIXIAwpAwCDIBaDQgBSBEAgAf0ABCAiBSAS/RIgBP0NAAECAwQFBgcHBgUEAwIBACIE/U4gAf0ABAAiBv3RASAE/VEgBf1OIAH9AAQQIgUgBP1OIAb90QEgBP1RIAX9Tv1QIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgFoMgD4QhDwsgEEIAIB4gCykDACAXgyAVg0IAUgR+IAkgEiAUiKdBAnRB+ANxajEAACAUhiAB/QAEMCIEIBL9EiAE/Q0AAQIDBAUGBwcGBQQDAgEAIgX9TiAB/QAEAP3RASAF/VEgBP1OIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIBWDIA+EBSAPCyAXg1AbhSEQCyACQgF9IAKDIgJCAFINAAsLIBAL1h8DHH4IfwR7IwBBQGoiIiQAIAEtAFYhIUJ/IQogAgRAIAEgIUEBc0EDdGopAwAhCgsgASAhQQN0aikDACIMQn+FIRMgASkDECIXIAyDIQcgASkDCCIdIAEpAwAiHoQiEf0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAISgCQAJAAkACfwJAAkACQAJAIAEpAzAiGSAMgyIEUARAIAEpAxghGAwBCyABICFBAXNBA3RqKQMAIhUgASkDGCIYIAR6IhqnIiNBA3QiICkD6IJBgyAhQQl0ICBqKQPo+kAgF4OEICApA+jyQCINIBmDhIMhCyABKQMgIhsgFYMiBSAgKQPoikEiFoMiA0IAUgRAQn8gGoYhCQNAIAN6IQQgA0IBfSADgyEDIASnQQN0KQPoikFCfyAEhiAJhYMgFoMiBiARgyIIIAhCAX2DUARAQgEgBIYiBEIAIAhQGyALhCELIAQgDoQgBoQhDgsgA0IAUg0ACwsCQCABKQMoIhwgFYMiECAjQQN0KQPohkEiBoMiA1AEQAwBC0J/IBqGIQgDQCADeiEEIANCAX0gA4MhAyAEp0EDdCkD6IZBQn8gBIYgCIWDIAaDIgkgEYMiDyAPQgF9g1AEQEIBIASGIgRCACAPUBsgC4QhCyAEIBKEIAmEIRILIANCAFINAAsLIA0gE4MhCSAOIBKEIQ8CfwJ+AkAgC0IAUg0AQoCAgICAgICAf0L/ASAhGyIIIAEpAziDIgRQDQAgBCARICNBOHGtIgSIp0ECdEH4A3EgI0EHcXIxAICAQCAEhoMiFFANAEEBIR8gCSAIQv6AgICAgICA/gCDhAwBC0IAIRRBACAJUA0BGiAJCyEEIBUgF4MiCEL//v379+/fv/8AgyINQgmGIAhC/v379+/fv/9+gyIIQgeGhCANQgeIIAhCCYiEICEbIQMgI0EGdP0ABICPQQJAICNBA3QpA+j2QCAYIBmEgyAVg1ANACAVIBmDIghCAFIEQCAIeqdBA3QpA+jyQCADhCEDCyAVIBiDIghQDQADQCAIeqdBA3QpA+iCQSADhCEDIAhCAX0gCIMiCEIAUg0ACwsgKP1RISkgBUIAUgRAA0AgBXqnIiBBA3QpA+iKQSAEg0IAUgRAICBBBnQiIP0ABKCPQSInICn9TiAg/QAEgI9BIir90QEgKf1RICf9TiAg/QAEkI9BIicgKf1OICr90QEgKf1RICf9Tv1QIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgA4QhAwsgBUIBfSAFgyIFQgBSDQALC0IBIBqGIQ0gEEIAUgRAIA0gEYUhCANAIBB6IgWnIiBBA3QpA+iGQSAEg0IAUgRAIAggBUI4gyIFiKdBAnRB+ANxICBBB3FyMQCAgEAgBYYgIEEGdCIg/QAEsI9BIicgKf1OICD9AASAj0H90QEgKf1RICf9TiInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCADhCEDCyAQQgF9IBCDIgUhECAFQgBSDQALC0EAISAgCiADQn+FgyAJgyIIQgBSBEADQCAgQcMFTQRAIAAgIEEBdGogCHqnQQZ0ICNyOwEAICBBAWohIAsgCEIBfSAIgyIEIQggBEIAUg0ACwsCQCAfRQ0AAkAgFCANQgF9IgmDIgVQDQBCAUE4QQAgIRsiH0EDcq2GIgQgBUIBfSAEQgF9hYRCASAfQQJyrYYiBCAJIARCAX2FhCANhCIEhCAFQn+FgyANhSARg0IAUg0AIAMgBIMgBSASg4RCAFINACACDQAgIEHDBUsNACAAICBBAXRqIAV6p0EGdCAjckGAoAFyOwEAICBBAWohIAsgFEIAIA19gyIFUA0AQgFBOEEAICEbIh9BBXKthiIEIAVCAX0gBEIBfYWEQgEgH0EGcq2GIgQgCSAEQgF9hYQgDYQiBIQgBUJ/hYMgDYUgEYNCAFINACADIASDIAUgEoOEQgBSDQAgAg0AICBBwwVLDQAgACAgQQF0aiAFeqdBBnQgI3JBgKABcjsBACAgQQFqDAELICALIR8gDCAPgyEEIAtCAFINASAEQgBSDQILIAciBCELDAULIAsgC0IBfYNCAFINBSAEIAyFIQxCACEDQgEgC3oiB4YiBCAWg1ANAUHoisEADAILIAwgG4MgDoMiBUIAUgRAIAogDoMhBgNAIAV6IAVCAX0gBYMhBaciAkEGdCIg/QAEoI9BIicgKP1OICD9AASAj0EiKv3RASAo/VEgJ/1OICD9AASQj0EiJyAo/U4gKv3RASAo/VEgJ/1O/VAiJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAGgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0IAJyOwEAIB9BAWohHwsgA0IBfSADgyIEIQMgBEIAUg0ACwsgBUIAUg0ACwsgDCAcgyASgyIFQgBSBEAgCiASgyEGA0AgBXohBCAFQgF9IAWDIQUgBKciIEEGdCIC/QAEsI9BIicgKP1OIAL9AASAj0H90QEgKP1RICf9TiInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBEgBEI4gyIEiKdBAnRB+ANxICBBB3FyMQCAgEAgBIaEIAaDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgIHI7AQAgH0EBaiEfCyADQgF9IAODIgQhAyAEQgBSDQALCyAFQgBSDQALCyAMIA9Cf4WDIgwgF4MiCSAHIA6DIgYgDkIHhiAOQgmIICEbg4QhBCAOQgmGIA5CB4ggIRsgBoMgCYQhCyAJQoGChIiQoMCAASAjrUIHg4YgB4OEIQcMAwsgBCAGg1ANASAGIRZB6IbBAAsgB6dBA3RqKQMAIBaDIQMLIANCfyAHhkJ/IBqGhYMgC4QhEyAMIBeDIgQhCyAEIQcLIAwgGIMiBUIAUgRAIAogE4MhCQNAIAUgBSIGQgF9gyEFIAZ6pyICQQN0KQPogkEgCYMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCACcjsBACAfQQFqIR8LIANCAX0gA4MiBiEDIAZCAFINAAsLIAVCAFINAAsLIAEpAyAiGyAMgyIFQgBSBEAgCiATgyEJA0AgBXogBUIBfSAFgyEFpyICQQZ0IiD9AASgj0EiJyAo/U4gIP0ABICPQSIq/dEBICj9USAn/U4gIP0ABJCPQSInICj9TiAq/dEBICj9USAn/U79UCInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAmDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgAnI7AQAgH0EBaiEfCyADQgF9IAODIgYhAyAGQgBSDQALCyAFQgBSDQALCyABKQMoIhwgDIMiBUIAUgRAIAogE4MhCQNAIAV6IQYgBUIBfSAFgyEFIAanIiBBBnQiAv0ABLCPQSInICj9TiAC/QAEgI9B/dEBICj9USAn/U4iJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACARIAZCOIMiBoinQQJ0QfgDcSAgQQdxcjEAgIBAIAaGhCAJgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0ICByOwEAIB9BAWohHwsgA0IBfSADgyIGIQMgBkIAUg0ACwsgBUIAUg0ACwsgEUJ/hSINIAdCCIggB0L4////D0IIICEbIgeGICEbgyIJQoCAgICA4D9CgID8ByAhG4MiCCAHhiEFQXhBCCAhGyEmQv8BQoCAgICAgICAfyAhGyIUIAEgIUEBc0EDdGopAwAgE4MiBiALQv79+/fv37//foMiB0IJiCAHQgeGICEbIhaDIg8gCSATgyIQhCAGIARC//79+/fv37//AIMiBEIHiCAEQgmGICEbIgmDIgSEg0IAUgRAICJBgYSMIDYCEEEIQTggIRshJSAQIBSDIQYgIkEQaiEjA0BC/4GAgICAgIB/IAogIyAkai0AACICGyAGgyIDQgBSBEAgAiACQQVrIAJBBUkbQQx0ISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAlakE/cXIgIHI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAkQQFqIiRBBEcNAAsgIkGBhIwgNgIQQQlBOSAhGyElIA8gFIMhBiAiQRBqISNBACEkA0BC/4CAgICAgID/ACAKICMgJGotAAAiAhsgBoMiA0IAUgRAIAIgAkEFayACQQVJG0EMdCEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgJWpBP3FyICByOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgJEEBaiIkQQRHDQALICJBgYSMIDYCECAEIBSDIQYgJkF/cyElICJBEGohI0EAISQDQEL+gYCAgICAgH4gCiAjICRqLQAAIgIbIAaDIgNCAFIEQCACIAJBBWsgAkEFSRtBDHQhIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICVqQT9xciAgcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLICRBAWoiJEEERw0ACyAEIBRCf4UiB4MhBCAHIBCDIRAgByAPgyEPCyAKIBCDIgNCAFIEQEEIQTggIRshIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICBqQT9xcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLIAhCCIggBSAhGyANgyAKgyATgyIDQgBSBEBBEEEwICEbISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAgakE/cXI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAKIA+DIgNCAFIEQEEJQTkgIRshIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICBqQT9xcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLIAQgCoMiA0IAUgRAICZBf3MhIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICBqQT9xcjsBACAfQQFqIR8LIANCAX0gA4MiBCEDIARCAFINAAsLIAEpA0AgCSAWhIMiBFANACAiIBk3AzggIiAcNwMwICIgGzcDKCAiIBg3AyAgIiAXNwMYICIgHTcDECAiIB43AwggIkEIaiAhIAR6pyIBEJ0DIgNQDQAgAUEGdEGAwAFyIQEDQCAfQcMFTQRAIAAgH0EBdGogA3qnIAFyOwEAIB9BAWohHwsgA0IBfSADgyIEIQMgBEIAUg0ACwsgACAfNgKICyAiQUBrJAALwAECBX4CfwJ/QQYgAEH//wNxIgZBgOABRg0AGkEGQb7/wQAtAABBAXNBA3QpA+j+QSAGQQZ2IgdBB3EgAEE4cXIgB0E/cSAGQf+/AUsbrSIBiEIBg1ANABpBBUEGQZD/wQApAwAiA0GI/8EAKQMAIgKDIgRBmP/BACkDACIFhCABiEIChkIEgyACIAOFIAGIQgGGQgKDhCICQYD/wQApAwAgAyAEhYQgBYQgAYhCAYOEIgGnIAFCBlobIAJCBlEbCwszAgF/AX4gACkDMCAAIAAtAFYiAUEDdGopAwCDIgJQBEBCAA8LIAAgAnqnIAFBAXMQ1wEL9AICC34BfyABIAJBAXNBA3RqKQMAIgYgASkDGCADQf8BcUEDdCIPKQPogkGDIAEpAxAgAkEJdCAPaikD6PpAg4QgASkDMCAPKQPo8kCDhIMhByABKQMIIAEpAwCEIQ0CQCAPKQPoikEiCyABKQMgIAaDgyIEUARADAELQn8gA62GIQwDQCAEeiEFIARCAX0gBIMhBCAFp0EDdCkD6IpBQn8gBYYgDIWDIAuDIg4gDYMiCiAKQgF9g1AEQEIBIAWGIgVCACAKUBsgB4QhByAFIAmEIA6EIQkLIARCAFINAAsLIA8pA+iGQSIKIAEpAyggBoODIgRCAFIEQEJ/IAOthiELA0AgBHohBSAEQgF9IASDIQQgBadBA3QpA+iGQUJ/IAWGIAuFgyAKgyIMIA2DIgYgBkIBfYNQBEBCASAFhiIFQgAgBlAbIAeEIQcgBSAIhCAMhCEICyAEQgBSDQALCyAAIAg3AxAgACAJNwMIIAAgBzcDAAv8AwEKfyMAQUBqIgMkAAJAQQFBDBDOAyIEBEAgA0EANgIkIARBibjBACgAADYACCAEQYG4wQApAAA3AAAgA0EMNgIYIAMgBDYCFCADQQw2AhAgA0KAgICAwAA3AhwgAgRAIAJBAXQhCUEAIQJBBCEKA0AgA0EoaiAAIAEvAQAQowIgA0EQakEEQQAgAhsiBRBfIAMoAhghBCACBEAgAygCFCAEakGg3smDAjYAAAsgAyAEIAVqNgIYIANBCGogA0EoahArIAMoAgghByADQRBqIAMoAgwiBBBfIAMoAhghBQJAIARFIgYNACAGDQAgAygCFCAFaiAHIAT8CgAACyADIAQgBWo2AhggAyADQShqECsgAygCACEGIANBNGogAygCBCIEQQBBAUEBEFggAygCOCEFIAMoAjRBAUYNAyADKAI8IQcCQCAERSILDQAgCw0AIAcgBiAE/AoAAAsgAUECaiEBIAMoAhwgCEYEQCADQRxqEE4gAygCICEKCyACIApqIgYgBTYCACAGQQhqIAQ2AgAgBkEEaiAHNgIAIAMgCEEBaiIINgIkIAJBDGohAiAJQQJrIgkNAAsLQREgA0EQahDdASIAQQxqEIgBIAAgAygCJDYCFCAAIAMpAhw3AgwgA0FAayQAIAAPC0EBEGQACyADKAI8IQwgBRBkAAvQBwIJfwp+IwBBQGoiAiQAAkACQAJAAkACQEECIAEtAAsiBEECayAEQQJJG0H/AXFBAWsOAwABAgMLIAIgACABLQAAIgEQ5AEgACACLwEAIAIvAQIgARDuASEBDAMLIAAgARDwASEBDAILIAJBEGogACABLwEAIAFBAmotAABBEHRyIgQQmQIgAigCGCIBQQFNBEACfwJAAn8CQCABRQ0AIAIoAhQiAy0ACyIBQQJGDQAgAygCDCEHIAMtAAohBCADLQAIIQUgAykDACEMIAMtAAkMAQsgACkDCCAAKQMAhCILQn+FQoCAgICA4D9CgID8ByAALQBWIgEbgyEQIAApA0AgC4QhESABQQFzQQl0Qej6wABqIQNCgYKEiJCgwIABIARBCHZBB3GthiEMQoGChIiQoMCAASAEQRB2QQdxrYYhCyAAIAFBA3RqKQMAIhIgACkDEIMhEwNAIAtQDQICfkIBIAt6Ig2GIg8gEYNQBEAgEEKAAiANhiAPQgiIIAEbIg6DIhRCCIYgFEIIiCABGyAOhAwBCyADIA2nQQN0aikDAAsgC0IBfSALgyELIBODQgAgDyASg1AbIAyDUA0ACyANpyEFQQAhAUEACyEGIAIgBzYCNCACIAE6ADMgAiAEOgAyIAIgBjoAMSACIAU6ADAgAiAMNwMoIAAgAkEoahDwAQwBCyACIAE6AD8gAkEONgIgIAIgAkE/ajYCHCACQShqIgBBu5rAACACQRxqEGJBAiAAEN0BCyEBIAIoAhAgAigCFEEIQRAQUwwCCyACQQA2AiQgAkKAgICAIDcCHEL/AUKAgICAgICAgH8gAC0AVhshCyABQQR0IQcgAigCFCEGIAIoAhBBACEEQQAhAQNAIAQgBmoiA0ELai0AACIJQQJHBEAgA0EIai0AACEFIANBCWotAAAhCiADKQMAIQwgAiADQQxqLQAAOgA0IAIgCUEBcToAMyACIAo6ADEgAiAFOgAwIAIgDDcDKCACQQZBBCALIAWtiEIBg1AbOgAyIAJBCGogACACQShqQQAQlgIgAi8BCiEFIAIvAQgiAyACKAIcIAFrSwRAIAJBHGogASADQQJBAhBWIAIoAiQhAQsgA0EBcQRAIAIoAiAgAUEBdGogBTsBACABQQFqIQELIAIgATYCJCAHIARBEGoiBEcNAQsLIAZBCEEQEFMgACACKAIgIgAgARDsASEBIAIoAhwgAEECQQIQUwwBCyAAEOoBQgBSBEBBDEHet8EAQSMQ3gEhAQwBC0EMQcS3wQBBGhDeASEBCyACQUBrJAAgAQvFAgEBfyMAQUBqIgQkAAJAAkACQAJAIAFBAXEEQCAAIAIQ4wEiAUH/AXFBDUcNAQsgBCAALQBWOgALQQghASAEQQhBCSADGzYCECAEQZW2wQBBjLbBACADGzYCDAwBCyAEIAAtAFY6AAsgBEEIQQkgAxs2AhAgBEGVtsEAQYy2wQAgAxs2AgwgAUEJayIAQf8BcUEDSQ0BCyAEQQM2AjQgBEEONgIsIAQgBEEMajYCMCAEIARBC2o2AiggBEEcaiIAQZmNwAAgBEEoahBiDAELIAQgAEECdEH8B3EiACgC0P1BNgIYIAQgACgCxP1BNgIUIARBAzYCPCAEQQM2AjQgBEEONgIsIAQgBEEUajYCOCAEIARBDGo2AjAgBCAEQQtqNgIoIARBHGoiAEGKhsAAIARBKGoQYgsgASAAEN0BIARBQGskAAu/AgIEfwF+IwBBMGsiASQAIAFBADoAGyABQgEgAK2GNwMQIAFBBjoAGSABIABB//8DcSICQQZ2IgNBP3E6ABggAUEGQoaCiJjAACACQQx2IgRBA3StiKcgAkGAoAFPGzoAGgJ/AkAgAkGA4AFHBEAgAUEIakHo/sEAIAFBEGpBABCWAiABLwEIDQECQAJAIARBBUcNAEGY/8EAKQMAQb7/wQAtAABBA3QpA+j+QYMiBVANACAFeqcgAEE/cUYNAQtB6P7BACABQRBqEO0BDAMLQej+wQBBASAAIANBB3EgAEEHcUsQ7gEMAgsgAUECOgArQej+wQAgAUEgahDtAQwBC0ECQcS1wQBBLxDeAQshAiABQSBqIgMgAEG//8EALQAAEKQCIAEgAxArIAEoAgAgASgCBCACEPEBIAFBMGokAAuiFQMIfwh+A3sjAEHAAWsiAiQAIAEtAAghBCACIAAgASkDACILIAEtAAkiCRCcAkH/AXEiBzoAEyACIAQ6ABQCQAJAIAAgARCaAiIKUARAIAJBCGogACABEJQCIAIvAQhBAXFFDQEgAEEBIAIvAQoiACAAQQZ2QQdxIABBB3FLEO4BIQMMAgsgAkEANgKoASACQoCAgIAgNwKgASAEQT9xQQZ0IgcgAS0ACiIFQQx0ciEJQgEgBK2GIgxC/wFCgICAgICAgIB/IAAtAFYbgyENIAApAygiCyAAKQMgIg6FIQ8gB0GAwAFyIQYgACkDQCAMgyEMIAsgDoMiDiAAKQMwIhCEIREgACkDGCALIA6FhCAQhCEOIAVBAWtBBEkhCANAAn8CQAJ/AkACQAJAAkAgDyAKeiILiEIBhkICgyAOIAuIQgGDhCARIAuIQgKGQgSDhFAEQCANQgBSDQEgBUEGRg0CDAYLIAVBBkcNBQwCCyAIRQ0EIAunIAlyDAMLIAxCAFINAQsgByALp3IMAQsgC6cgBnILIQRBAQwBC0EACyIBIAIoAqABIANrSwRAIAJBoAFqIAMgAUECQQIQViACKAKoASEDCyAKQgF9IAqDIQogAQRAIAIoAqQBIANBAXRqIAQ7AQAgA0EBaiEDCyACIAM2AqgBIApCAFINAAsCfyADBEAgACACKAKkASADEOwBDAELAkACQAJAIAUOBwIBAQEBAgABC0EFQYq3wQBBHhDeAQwCC0EGQai3wQBBHBDeAQwBCyACIAU6AIQBIAJBETYCmAEgAiACQYQBajYClAEgAkEYaiIAQeCNwAAgAkGUAWoQYkEGIAAQ3QELIQMgAigCoAEgAigCpAFBAkECEFMMAQsgACkDCCAAKQMAhCEKIAAtAFYhAwJAAkACQAJ+AkACQAJAAkACQAJAIAdBAWsOBQECAwQFAAsgBEE/cSEFAn5CASAErSIMhiINIAApA0AgCoSDUARAQoACIAyGIA1CCIggAxsiDCAKQn+FQoCAgICA4D9CgID8ByADG4ODIgpCCIYgCkIIiCADGyAMhAwBCyADQQFzQQl0IAVBA3RyKQPo+kALIAApAxCDDAULIAApAxggBEE/cSIFQQN0KQPogkGDDAQLIAApAyAgACkDKEJ/hYMgBEE/cSIFQQZ0Igb9AASgj0EiFCAK/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiEv1OIAb9AASAj0EiE/3RASAS/VEgFP1OIAb9AASQj0EiFCAS/U4gE/3RASAS/VEgFP1O/VAiEiASIBL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIMMAwsgACkDKCAAKQMgQn+FgyAKIARBOHGtIgyIp0ECdEH4A3EgBEEHcXIxAICAQCAMhiAEQT9xIgVBBnQiBv0ABLCPQSISIAr9EiAS/Q0AAQIDBAUGBwcGBQQDAgEAIhT9TiAG/QAEgI9B/dEBIBT9USAS/U4iEiASIBL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDDAILIAApAyggACkDIIMgCiAEQThxrSIMiKdBAnRB+ANxIARBB3FyMQCAgEAgDIYgBEE/cSIFQQZ0Igb9AASwj0EiEyAK/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiEv1OIAb9AASAj0EiFP3RASAS/VEgE/1OIhMgEyAS/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAb9AASgj0EiEyAS/U4gFP3RASAS/VEgE/1OIAb9AASQj0EiEyAS/U4gFP3RASAS/VEgE/1O/VAiEiASIBL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDDAELIAApAzAgBEE/cSIFQQN0KQPo8kCDCyAAIANBA3RqKQMAIgqDQgAgCiAFrYhCAYNQGyALgyIKQgBSBEAgB0EFRg0BIAAQ6gFCAFINAiACIAp6PACUASACQQ82AiQgAkERNgIcIAIgAkGUAWo2AiAgAiACQRNqNgIYIAJBoAFqIgBB65zAACACQRhqEGFBAyAAEN0BIQMMBAsgAiAHOgAVIAIgBDoAFiACIAM6ABcgACALIAkQmwIhDCACQRhqIgggAEE4/AoAACACQgA3A1ggAiADQQFzIgY6AG4gAiAAKQM4NwNQIAIgACkDSDcDYCACIAAoAlA2AmggAiAALwFUOwFsIAIgAC0AVzoAbwJ+IAt7IgpCAVEEQCAIIAsgCRCbAgwBCyACQRhqIAEQmgILIQ0CfyAHBEBBBCEBQfq2wQAMAQtBB0EEIAtCgYKEiJCgwIABIAStQgeDhlEiCBshAUH+tsEAQfq2wQAgCBsLIQggAiABNgJ0IAIgCDYCcCAHDQIgBkEJdCAFQQN0cikD6PpAIAyDUA0CIAApAxAgACAGQQN0aikDAEIBQQhBOCADGyAEaq2Gg4NQDQIgBEEDdkEHcUECQQUgAxtHDQIgAkEPNgKYASACIAJBFmo2ApQBIAJBoAFqIgBB3YjAACACQZQBahBiQQcgABDdASEDDAMLIAJBDzYCpAEgAiACQRRqNgKgASACQRhqIgBBi4nAACACQaABahBhQQQgABDdASEDDAILQQRB87XBAEEZEN4BIQMMAQsCQAJAIA1QBEAgC3qnIQAgDFANASAKQgFSDQIgAiAAOgCTASACQQ82ArQBIAJBDzYCrAEgAkERNgKkASACIAJBFmo2ArABIAIgAkGTAWo2AqgBIAIgAkEVajYCoAEgAkGUAWoiAEHuh8AAIAJBoAFqEGJBAiAAEN0BIQMMAwsgCkIBUQRAIAJBDjYCmAEgAiACQRdqNgKUASACQaABaiIAQbqdwAAgAkGUAWoQYkEBIAAQ3QEhAwwDCyACQQ82ArwBIAJBAzYCtAEgAkERNgKsASACQQ42AqQBIAIgAkEWajYCuAEgAiACQfAAajYCsAEgAiACQRVqNgKoASACIAJBF2o2AqABIAJB+ABqIgBBjYjAACACQaABahBiQQEgABDdASEDDAILIAICfyAJQQZGBEBBhbfBACEEQQUMAQsgAiAJELQDIAIoAgAhBCACKAIECzYCmAEgAiAENgKUAQJAIApCAVEEQCACIAA6AJMBIAJBDzYCtAEgAkEDNgKsASACQQ42AqQBIAIgAkGTAWo2ArABIAIgAkGUAWo2AqgBIAIgAkEXajYCoAEgAkGEAWpBrInAACACQaABahBiDAELIAtCf1IEQCACQQ82ArQBIAJBAzYCrAEgAkEONgKkASACIAJBFmo2ArABIAIgAkGUAWo2AqgBIAIgAkEXajYCoAEgAkGEAWpBwYrAACACQaABahBiDAELIAJBAzYCrAEgAkEONgKkASACIAJBlAFqNgKoASACIAJBF2o2AqABIAJBhAFqQdGIwAAgAkGgAWoQYgtBACACQYQBahDdASEDDAELIAJBDzYCvAEgAkEDNgK0ASACQRE2AqwBIAJBDjYCpAEgAiACQRZqNgK4ASACIAJB8ABqNgKwASACIAJBFWo2AqgBIAIgAkEXajYCoAEgAkGUAWoiAEG7iMAAIAJBoAFqEGJBAiAAEN0BIQMLIAJBwAFqJAAgAwuoAQECfyMAQSBrIgMkACADIAE2AgQgAyAANgIAQQohAUGhuMEAIQACQAJAAkBBBSACLQAxIgRBDWsgBEEMTRtB/wFxQQRrDgIAAQILQQkhAUGRuMEAIQAMAQtBByEBQZq4wQAhAAsgAyABNgIMIAMgADYCCCADQQM2AhwgA0EDNgIUIAMgAzYCGCADIANBCGo2AhAgAkHboMAAIANBEGoQ3wEgA0EgaiQAC60BAQF/IwBBIGsiBCQAIAQgAzYCCCAEIAI2AgQgAUEISQRAIARBCCABayICNgIMIARBBDYCHCAEQQE2AhQgBCAEQQRqNgIYIAQgBEEMajYCEEENQQFBACAEQd+HwAAgBEEQahDcASIBIAI6AC0gAUEBOgAsIAAoAlgiAiAAKAJQRgRAIABB0ABqEFALIAAgAkEBajYCWCAAKAJUIAJBAnRqIAE2AgALIARBIGokAAujAwIIfwR+IwBBsAFrIgIkACACQQBBgAH8CwACQAJAIAEoAgQiBUUNACABKAIAIQMCQANAIAMtAAAiBy0AgIRAIghFBEAgBEHAAEcNAyAGQQdHDQMgAikDaEKBgoSIkKDAAFINAyAHQSFJDQIgB0HfAEYNAiAHQTtGDQIMAwsgAiAIQQ9xQQN0aiIJIAkpAwBCASAEQT9xQThzrYaENwMAIANBAWohAyAGIAdBL0ZqIQYgBCAIQQR2aiEEIAVBAWsiBQ0ACyAEQcAARw0BIAZBB0cNAUEAIQUgAikDaEKBgoSIkKDAAFINAQsgASAFNgIEIAEgAzYCAEEAIQMgAkGAAWpBAEEw/AsAA0AgAkGAAWogA2ogAiADaiIBQTBqKQMAIgwgASkDACINhDcDACAKIA2EIQogCyAMhCELIANBCGoiA0EwRw0ACyAAIAIpA6gBNwMwIAAgAv0AA4AB/QsDECAAIAs3AwggACAKNwMAIAAgAikDoAEiCiACKQOYAYQ3AyggACAKIAIpA5ABhDcDIAwBCyAAIAEQ9AELIAJBsAFqJAALwwcCDX8BfiMAQSBrIgQkACAAQdAAaiEIIABBEGohDgNAIAEoAgAhCkEAIQsCQAJAAkACQAJAAkAgASgCBCIJRQ0AIAotAAAiAkEhSQ0AIAJBO0ciAyACQd8AR3EhCyACQS9GDQAgAkHfAEYNACADDQELIAVBCEcEQCAEQQxqIgMgBUHMs8EAQQQQrwMgBEECNgIcIAQgAzYCGCAAIAdB8Z/AACAEQRhqEPIBIAQoAgwgBCgCEEEBQQEQUwsgB0EBaiEHIAtFDQJBACEFIAJB/wFxLQCAhEAiCw0BIAlFDQUgCi0AACECDAQLIAItAICEQCILRQ0DC0EBIQxBACEGQQAhDQJAAkACfwJAAkACQAJAAkAgAkEgckH/AXEiA0HrAGsOCAMHBwYHBAIBAAsgA0HiAEcNBkECDAQLQQMMAwtBBCEMQQEhBkF/IQ0MAwtBBSEMQX8hDQwCC0EACyEMCyAFIAdyQQdLDQAgDCANaiIDQQVPDQIgDiADQQN0aiIDQgEgB0EDdEE4cSAFckE4c62GIg8gAykDAIU3AwAgACACQQJ2QQhxaiICIAIpAwAgD4U3AwAgACAAKQMgIA9CACAGG4U3AyALIAUgC0EEdmohBSAJRQ0DIAEgCUEBazYCBCABIApBAWo2AgAMAwsgB0EIRwRAIARBDGoiACAHQbzbwABBBBCvAyAEQQI2AhwgBCAANgIYQQ1BAUEAIAJB4p/AACAEQRhqENwBIQEgCCgCCCICIAgoAgBGBEAgCBBQCyAIKAIEIQMCQCACRQ0AIAJBAnQiAEUNACADQQRqIAMgAPwKAAALIAMgATYCACAIIAJBAWo2AgggBCgCDCAEKAIQQQFBARBTCyAEQSBqJAAPCyADQQVBkO7AABCVAQALIAEgCUEBayIDNgIEIAEgCkEBaiIGNgIAAkACQCACQf8BcSICQdsARwRAIAJB/gBGDQFBACECAkAgA0UNAANAIAIgBmosAABBv39KDQEgAyACQQFqIgJHDQALIAMhAgsgASADIAJrNgIEIAEgAiAGajYCACACQQFqIQYgAiAJTw0CIARBDGoiAyAKIAYQsAMgBEECNgIcIAQgAzYCGCAAIAdB6KDAACAEQRhqEPIBIAQoAgwgBCgCEEEBQQEQUyAFQQFqIQUMAwsgARCzAwtBFEEBQQAgAkHQs8EAQfEAENwBIQMgACgCWCICIAAoAlBGBEAgCBBQCyAAIAJBAWo2AlggACgCVCACQQJ0aiADNgIADAELC0EAIAYgCUGItMEAEJkBAAuQBwELfyMAQUBqIgIkACACQQA2AiQgAkKAgICAwAA3AhxBBCEFAn8DQAJAIAJBEGogARD6AQJAAkACQAJAAkACQCACKAIQIgQEQCACKAIUIghFDQECQCAELQAAQd8BcUHBAGtB/wFxQRpJBEBBACEDA0AgAyAIRg0CIAMgBGogA0EBaiEDLQAAIgZBMGsgBkHfAEYNAEH/AXFBCkkNACAGQd8BcUHBAGtB/wFxQRpJDQALCyAEIAhBvLHBAEEQEPYBIQUMCAsgCQRAIAlBDGwhByAFQQRqIQMDQCADQQRqKAIARQ0EIAggAygCACIFKAIIRgRAIAUoAgQgBCAIEMcBRQ0HCyADQQxqIQMgB0EMayIHDQALC0EEQQwQzgMiBkUNAyACQTRqIAQgCBD3ASACKAI4IQUgAigCNCIDQYCAgIB4RgRAIAZBBBDPAwwICyAGIAIoAjw2AgggBiAFNgIEIAYgAzYCACACIAY2AixBASEDIAJBATYCKEEUIQcCfwNAAkAgAiADNgIwIAJBCGogARD7ASACKAIIIgVFDQAgAkE0aiAFIAIoAgwQ9wEgAigCOCIKIAIoAjQiC0GAgICAeEYNAhogAigCPCEMIAIoAiggA0YEQCACQShqEE4gAigCLCEGCyAGIAdqIgUgDDYCACAFQQRrIAo2AgAgBUEIayALNgIAIAdBDGohByADQQFqIQMMAQsLIAhBBEcNBwJAAkACQCAELQAAQeYAaw4DAQoACgsgBC0AAUHtAEcNCSAELQACQfYARw0JIAQtAANB4wBHDQkMAQsgBC0AAUHtAEcNCCAELQACQfYARw0IIAQtAANB7gBHDQgLIANFDQYgA0ECRgRAIAIoAiwiAygCFEEBRw0IIAMoAhAtAABBLUcNCAsgBEEEQdyxwQBBEBD2AQshBSACQShqEIgBDAcLIAIoAhwMCAtBAEEAQayxwQAQlQEAC0EAQQBB/LHBABCVAQALQaDMwgBBAToAAAALIAQgCEHsscEAQQ4Q9gEhBQwCC0EBQQBBAEHMscEAEJkBAAsgAigCJCIDIAIoAhxGBEAgAkEcahBOCyACKAIgIgUgA0EMbGoiBCACKQIoNwIAIAQgAigCMDYCCCACIANBAWoiCTYCJAwBCwsgAkEcahCJAUGAgICAeAshASAAKAIAIgAQjAEgACAJNgIIIAAgBTYCBCAAIAE2AgAgAkFAayQAC3QBAX8jAEEwayIEJAAgBCADNgIQIAQgAjYCDCAEQRRqIgIgACABELADIARBAzYCLCAEQQI2AiQgBCAEQQxqNgIoIAQgAjYCIEENQQBBACAEQeyOwAAgBEEgahDcASAEKAIUIAQoAhhBAUEBEFMgBEEwaiQAC9MIAQx/IwBBIGsiBSQAIAVBFGogASACEJsBQQEgBSgCGCAFKAIUIgMbIQcCQAJAQQAgBSgCHCADGyIGRQ0AIActAABBIkcNAEEAIQMgBUEANgIcIAVCgICAgBA3AhRBASEJIAZBAUcEQCAGIAdqIQsgB0EBaiEDA0ACQAJ/IAMsAAAiBEEATgRAIARB/wFxIQQgA0EBagwBCyADLQABQT9xIQcgBEEfcSEGIARBX00EQCAGQQZ0IAdyIQQgA0ECagwBCyADLQACQT9xIAdBBnRyIQcgBEFwSQRAIAcgBkEMdHIhBCADQQNqDAELIAZBEnRBgIDwAHEgAy0AA0E/cSAHQQZ0cnIiBEGAgMQARg0BIANBBGoLIQMgBQJ/AkACQAJAAkAgBEHcAEcEQCAEQSJGDQFBASEIQQEhByAEQYABSQ0EQQIhB0EAIQggBEGAEEkNBEEDQQQgBEGAgARJGyEHDAQLIAMgC0cNAUEBIQdBASEIDAMLIAMgC0YNASABIAJBjLLBAEEfEPYBIQEgAEGAgICAeDYCACAAIAE2AgQgBSgCFCAJQQFBARBTDAgLIAMtAAAiBkHcAEcEQEEBIQhBASEHIAZBIkcNAgsgBUEUaiIHQQEQXyAFKAIcIAdBARBfIAUoAhgiCSAFKAIcaiAGOgAAIANBAWohA0EBagwCCyAAIAUoAhw2AgggACAFKQIUNwIADAYLIAVBFGogBxBfIAUoAhgiCSAFKAIcaiEGAkAgCEUEQCAEQT9xQYB/ciEIIARBBnYhCiAEQYAQSQRAIAYgCDoAASAGIApBwAFyOgAADAILIARBDHYhDSAKQT9xQYB/ciEKIARB//8DTQRAIAYgCDoAAiAGIAo6AAEgBiANQeABcjoAAAwCCyAGIAg6AAMgBiAKOgACIAYgDUE/cUGAf3I6AAEgBiAEQRJ2QXByOgAADAELIAYgBDoAAAsgByAMagsiDDYCHCADIAtHDQELCyAFKAIUIQMLIAEgAkGrssEAQRQQ9gEhASAAQYCAgIB4NgIAIAAgATYCBCADIAlBAUEBEFMMAQsCQAJAAkACQCACQQdNBEAgAkUNAiABIQMgAiEEA0AgAy0AAEEiRg0EIANBAWohAyAEQQFrIgQNAAsMAQsgBUEIakEiIAEgAhCaASAFKAIIQQFGDQILQQAhA0EAIQQDQCAEIAEgA2otAABBL0ZqIQQgAiADQQFqIgNHDQALIARBB0cNACABIAJBv7LBAEEUEPYBIQEgAEGAgICAeDYCACAAIAE2AgQMAwsgBUEUaiAGQQBBAUEBEFggBSgCGCEBIAUoAhRBAUYNASAFKAIcIQICQCAGRSIDDQAgAw0AIAIgByAG/AoAAAsgACAGNgIIIAAgAjYCBCAAIAE2AgAMAgsgASACQdOywQBBIhD2ASEBIABBgICAgHg2AgAgACABNgIEDAELIAUoAhwhDiABEGQACyAFQSBqJAALXwEDfwJAIAFFDQAgACABQQFrIgNqLQAAQSJHDQAgAEECayECA0ACQCABQQFGBEBBACEADAELIAEgAmogAUEBayIAIQEtAABB3ABGDQELCyADIABrQQFzIQILIAJBAXELqAEBBX8gASgCACEGAkAgASgCBCIERQ0AA0AgAiAGai0AACIFQSFPIAVB3wBHcQ0BIAQgAkEBaiICRw0ACyAEIQILIAIgBmohBQJAIAQgAmsiBEUNAANAIAMgBWotAAAiAkEhSQ0BIAJBO0YNASACQd8ARg0BIAQgA0EBaiIDRw0ACyAEIQMLIAEgBCADazYCBCABIAMgBWo2AgAgACADNgIEIAAgBTYCAAvCAQEFfyMAQRBrIgIkAAJAIAEtAAlBAUcNAANAIAJBCGogARD7ASACKAIIRQ0BIAEtAAlBAXENAAsLIAEoAgAhBQJAIAEoAgQiBEUNAANAAkAgAyAFai0AACIGQSFJDQAgBkHfAEYNACAGQTtHDQILIAQgA0EBaiIDRw0ACyAEIQMLIAFBAToACSABIAQgA2s2AgQgASADIAVqNgIAIAIgARD7ASACKAIEIQEgACACKAIANgIAIAAgATYCBCACQRBqJAALkgIBB38gASgCACEFAn8CQCABKAIEIgQEQCABLQAIIQgDQCACIAVqIgctAAAiA0EhTyADQd8ARiAIcUVxDQIgBCACQQFqIgJHDQALC0EAIQIgAUEANgIEIAEgBCAFajYCAEEADAELIAQgAmshBEEAIQJBACEFAkADQAJAIAIgB2otAAAhBiAFQQFxIgNFBEAgBkE7Rg0BIAZBIUkNASAGQd8ARiAIcQ0BCyACRSAFIAZBIkYbIQVBAUECQQEgAxsgBkHcAEcbIAJqIgMhAiADIARJDQEMAgsLIAIhAwsgASAEIAQgAyADIARLGyICazYCBCABIAIgB2o2AgAgB0EAIAMbCyEBIAAgAjYCBCAAIAE2AgALkwIBBH8jAEEgayICJAACQAJAIAFFDQADQCAAIANqIgQtAAAiBUEhTyAFQd8AR3FFBEAgA0EBaiIDIAFHDQEMAgsLIAIgASADayIDNgIcIAIgBDYCGEEAIQAgBC0AAEHfAXFBwQBrQf8BcUEZSw0BAkAgA0EHTQRAQQEhAANAIAQtAABBO0YNBCAEQQFqIQQgA0EBayIDDQALDAELIAJBEGpBOyAEIAMQmgFBASEAIAIoAhBBAUYNAgsgAkEIaiACQRhqEPkBIAIoAgggAigCDEHasMEAQdEAELEDBEAMAgsgAiACQRhqEPkBQQAhACACKAIERQ0BIAIoAgAtAABBIkYhAAwBC0EAIQALIAJBIGokACAAC30BAX8jAEHwAGsiBSQAIAVBAEHEAPwLACAFQgQ3A2AgBUIANwNYIAVCgICAgMAANwNQIAVBADsBSiAFQQA6AEggBUEBNgJEIAUgASACIAMgBUHvAGpBBRD+ASAAIAUgBBCcAyAFQdAAahCKASAFQdwAahCKASAFQfAAaiQAC5cjAhN/B34jAEGgAWsiBiQAAkACQAJAIAJBgCBNBEACQCACQQNNBEAgAUEBayEIIAIhBwNAIAdFDQIgByAIaiAHQQFrIQcsAABBAE4NAAsMAwsgASgAAEGAgYKEeHENAkEEIAFBA2pBfHEiCCABayABIAhGGyIHIAJBBGsiCEkEQANAIAEgB2ooAgBBgIGChHhxDQQgB0EEaiIHIAhJDQALCyABIAhqKAAAQYCBgoR4cQ0CC0GAgICAeCEPDAILEOABIgJBADoAMCAAKAJYIgEgACgCUEYEQCAAQdAAahBQCyAAIAFBAWo2AlggACgCVCABQQJ0aiACNgIADAILIAZBADYCZCAGQoCAgIAQNwJcQQAhCgNAAkAgCiEQAn8CQCACIAlJDQADQCABIAlqIQoCfyACIAlrIghBB00EQEEAIQdBACAIRQ0BGgNAQQEgByAKai0AAEEiRg0CGiAIIAdBAWoiB0cNAAsgCCEHQQAMAQsgBkHIAGpBIiAKIAgQmgEgBigCTCEHIAYoAkgLQQFHBEAgAiEJDAILIAcgCWoiCEEBaiEJAkAgAiAITQ0AIAcgCmotAABBIkcNAEEAIRYgCSIKDAMLIAIgCU8NAAsLIAIgEEYNAUEBIRYgECEKIAILIQ4gASAQaiEMIA4gEGshDQJAAkAgCyAOIBBHcUUNACABIA5qQQFrLQAAQSJHDQAgBkHcAGogDRBfIAYoAmQhCCANBEAgBigCYCAIaiAMIA38CgAACyAGIAggDWo2AmQgDCANEPgBQQFzIQsMAQsgBkHoAGogDCANELIDIAYoAmwhCyAGQdwAaiAGKAJwIghBAnYgCEEDcUEAR2oQXwJAIAhFDQAgCCALaiEXIAshCANAAn8gCCwAACIHQQBOBEAgB0H/AXEhByAIQQFqDAELIAgtAAFBP3EhDyAHQR9xIREgB0FfTQRAIBFBBnQgD3IhByAIQQJqDAELIAgtAAJBP3EgD0EGdHIhDyAHQXBJBEAgDyARQQx0ciEHIAhBA2oMAQsgEUESdEGAgPAAcSAILQADQT9xIA9BBnRyciIHQYCAxABGDQIgCEEEagshCCAGKAJkIRggBkHcAGoCfyAHQdTMAGsiEUELTQRAIBEtAJ60QSEHC0EBIAdBgAFJIhQNABpBAiAHQYAQSQ0AGkEDQQQgB0GAgARJGwsiERBfIAYoAmAgBigCZGohDwJAIBRFBEAgB0E/cUGAf3IhFCAHQQZ2IRIgB0GAEEkEQCAPIBQ6AAEgDyASQcABcjoAAAwCCyAHQQx2IRUgEkE/cUGAf3IhEiAHQf//A00EQCAPIBQ6AAIgDyASOgABIA8gFUHgAXI6AAAMAgsgDyAUOgADIA8gEjoAAiAPIBVBP3FBgH9yOgABIA8gB0ESdkFwcjoAAAwBCyAPIAc6AAALIAYgESAYajYCZCAIIBdHDQALCyAGKAJoIAtBAUEBEFMCQAJAIA1BB00EQEEAIQcgDiAQRg0BA0AgDC0AAEEvRg0DIAxBAWohDCANQQFrIg0NAAsMAQsgBkFAa0EvIAwgDRCaASAGKAJAQQFGIQcLIAcgE3JBACELQQAhE0EBcUUNAQtBASETQQAhCyAGKAJkIghBAkkNACAGKAJgIAhqIghBAWstAABBIkcNACAIQQJrLQAAIghBIEcgCEEJR3ENAEEBIQsLIBZFDQELCyACIAYoAmQgBigCXCIPQYCAgIB4RiIIGyECIAEgBigCYCIWIAgbIQELQQAhCkEAIQcCQCACRQ0AA0ACQCABIAdqLQAAIghBIUkNACAIQd8ARg0AIAhBIkYNACAIQeAARg0AIAhBJ0cNAgsgAiAHQQFqIgdHDQALIAIhBwsgASAHaiEQAkACQAJAIAIgB2siCUUNACACQQJrIgggB2shCyABIAhqIQ0gCSEIA0ACQAJAIBAgCCIBQQFrIghqLQAAIg5BIUkNACAOQd8ARg0AIA5BIkYNACAOQeAARg0AIA5BJ0cNAQsgC0EBayELIA1BAWshDSACQQFrIQIgCA0BDAILC0EBIQogAUEBTQ0AAkAgDkHdAEcNACAQLQAAQdsARw0AIBBBAWohDkEAIQxBACEIAkAgAUECayIKRQ0AA0AgCCAOai0AAEEgSw0BIAsgCEEBaiIIRw0ACyAKIQgLIAggDmohEQJAIAogCGsiDkUNACALIAhrIQoDQCAMIBFqLQAAQd8BcUHbAGtB/wFxQeYBSQ0BIAogDEEBaiIMRw0ACyAOIQwLIAEhCiARIAxB3cfAAEEDELEDRQ0BIAwgEWohEAJAIA4gDGsiAUUEQEEAIQkMAQsgCyAIIAxqayEOQQAhCQNAAkAgCSAQai0AACIKQSFJDQAgCkHfAEYNACAKQSJGDQAgCkHgAEYNACAKQSdHDQILIA4gCUEBaiIJRw0ACyABIQkLIAEgCUYNAiAJIBBqIQogAiAIayECQX4gByAMaiAJamshCANAAkAgDS0AACIBQSFJDQAgAUHfAEYNACABQSJGDQAgAUEnRg0AIAFB4ABGDQAgBiACIAhqNgJYIAYgCjYCVAwFCyANQQFrIQ0gAiAIQQFrIghqDQALDAILIAEhCgsCQAJAIAkgCk0NAEEAIREgCSEIQQAhBwJAA0AgCEUNASARIAcgCkkgECAHQQFqIgcQ+AFxaiERIAhBAWshCCAHIAlHDQALIBFBAXFFDQFBACEHA0AgByAJRg0CIAcgCkkgECAHQQFqIgcQ+AEhAg0AIAJFDQALDAILQQAgCSAJQay0wQAQmQEACyAKIQcLIAYgBzYCWCAGIBA2AlQgBw0BCyAAQQBB9bLBAEElEKoDIA9BgICAgHhGDQEgDyAWQQFBARBTDAELIAAgBkHUAGoQ8wFBACEHQQAhDiAGKAJYBEAgBigCVC0AAEHfAEYhDgsgBkE4aiAGQdQAahD5ASAGKAI4IQECQAJAAkACQCAGKAI8IgIOAgIAAQsgAS0AAEHCAGsiB0H/AXFBNk8NAEKBgICBkICAECAHrUL/AYMiGYinQQFxRQ0AQoGAgIAQIBmIpyEHDAELIAEgAkHBs8EAQQsQsQNFBEAgBkHoAGoiCCABIAIQsAMgBkECNgJgIAYgCDYCXCAAQQJBq5/AACAGQdwAahCqAyAGKAJoIAYoAmxBAUEBEFMMAgsgASACQdrxwABBBRCxA0EBcyEHCyAAIAdBAXE6AEoLIAAoAlggBkEwaiAGQdQAahD5AUEAIQEgBigCMCEKAkAgBigCNCIQRQRAQQAhDEEAIQhBACELDAELIAApAyggACkDIEJ/hYMhHSAAKQMwIR5BACERQQAhC0EAIQhBACEMA0ACQEEAIQdBByENAkACQAJ/QQFBAEEgIAogEWoiEiwAACIJQdsAa0H/AXFB5gFJIhMbIAlyIhVB/wFxIhdB6wBGDQAaIBdB8QBHBEAgFUHhAGsiDUH/AXFBCE8NAkEBIQdBAAwBC0EAIQ1BAAshAiANQThBACATG3IiCUH/AXEiEiAJIAAgE0EDdGopAwAiGiAegyIZeqcgGVAbIhVB/wFxSyACIAcbIQIgGUKAgICAgICAgH9C/wEgExsiH4MiGVAEfkIABSAdQgAgAq19IBlCAX0gGUJ/hYOFgyAfgyAagwtCASAJrYYiGkJ/IAcbgyEZIAIEfyAZeadBP3MFIBl6pwshCQJ+IBlQIgIEQEEBIQwgCyENIBoMAQsgCSASRwRAQQEhDUEBIQxCASAJrYYMAQsgCyAVQQdxQQRHIA1BAWtB/wFxQQZJciIJciENIAkgDHIhDCAaCyANIAsgBxshCyAbhCEbIBogHIQhHCACIAhyIQgMAQsgCUEtRw0BCyAQIBFBAWoiEUcNAQwCCwsgBkHoAGoiAiASIAogCUEATiIHG0EBIBAgBxsQsAMgBkECNgJgIAYgAjYCXCAAQQNBvaDAACAGQdwAahCqAyAGKAJoIAYoAmxBAUEBEFMLAkACQAJAIANB/wFxQQJrDgICAAELQQEhAQwBC0EBIQEgC0EBcQ0AQQAhBwNAIAAgB2opAwAgB0GYsMEAaikDAFIiAkUEQCAHQQhHIAdBCGohBw0BCwtBACEBIAINACAAKQMQQoD+g4CAgMD/AFINACAGIAApAzAiGiAAKQMYIAApAygiGSAAKQMgIh2DIh4gGYWEhCIfNwNoIAYgGSAdhSIZNwNwIB9C04GAgICAgIBThSAaIB6EQpiAgICAgICAGIWEIBlCpYGAgICAgIClf4WEUA0AIAZBgAI7AXAgBkHwAGohAkEAIQcDQCAAIAIgB2otAAAQ2wEiAUUNASAHQQFHIAdBAWohBw0ACwsCQCAMQQFxRQ0AIANB/wFxQQBHIAFyIAhyQQFxDQAgACgCWA0AIAZB3ABqIgIgCiAQELADIAZBHDYCnAEgBkG8tMEANgKYASAGQQM2AnQgBkECNgJsIAYgBkGYAWo2AnAgBiACNgJoQQ9BA0EAIAdB/o3AACAGQegAahDcASECIABB0ABqIgMoAgBFBEAgAxBQCyAAQQE2AlggACgCVCACNgIAIAYoAlwgBigCYEEBQQEQUwsgACABOgBLIAAgGyAcIAEbNwM4IAZBKGogBkHUAGoQ+QEgBigCKCEBAkACQCAGKAIsIgJBAkYEQEEgQQAgAS0AACIDQcEAa0H/AXFBGkkbIANyQeEAayIDIAEtAAFBMWsiCHJB/wFxQQhJDQELQQAhBwNAIAIgB0YNAiABIAdqIAdBAWohBy0AAEEtRg0ACyAGQegAaiIDIAEgAhCwAyAGQQI2AmAgBiADNgJcIABBBEGDnsAAIAZB3ABqEKoDIAYoAmggBigCbEEBQQEQUwwBCyAAQQE6AEggACADIAhBA3RyOgBJCyAGQYUMOwFwIAZB8ABqIQFBACEHQQAhCANAIAEgB2otAAAhAiAGKAJUIAYoAlgQ/AFFBEAgBkEgaiAGQdQAahD5ASAAIAIgBigCICAGKAIkEP8BC0EBIQcgCEEBcUEBIQhFDQALIAYoAlQhAkEAIQcCQCAGKAJYIgFFDQADQCACIAdqLQAAIgNBIU8gA0HfAEdxDQEgASAHQQFqIgdHDQALIAEhBwsgBiABIAdrIgo2AlggBiACIAdqIgM2AlQCQAJAIAMgChD8AQ0AIAEgB0YNASADLQAAQTtGDQAgBkHoAGoiASADIAoQsAMgBkECNgJgIAYgATYCXCAAQQBBq57AACAGQdwAahCqAyAGKAJoIAYoAmxBAUEBEFMMAQsgBkEAOgBlIAYgDjoAZCAGIAo2AmAgBiADNgJcA0AgBkEYaiAGQdwAahD6AQJ/AkACQCAGKAIYIgEEQAJAIAEgBigCHCICQb6zwQBBAxCxAw0AIAJBB00EQCACRQ0GQQAhBwNAIAEgB2otAABBL0YNAiACIAdBAWoiB0cNAAsgAkEERw0GIAEtAABB5gBrDgMEBgMGCyAGQRBqQS8gASACEJoBIAYoAhBBAUcNBQsgBkHoAGoiByABIAIQsAMgBkECNgKcASAGIAc2ApgBIABBAEHnmsAAIAZBmAFqEKoDIAYoAmggBigCbEEBQQEQUwsgBkEAOgBxIAYgDjoAcCAGIAo2AmwgBiADNgJoIAQgBkHoAGogBREBAAwECyABLQABQe0ARw0CIAEtAAJB9gBHDQIgAS0AA0HjAEcNAkEFDAELIAEtAAFB7QBHDQEgAS0AAkH2AEcNASABLQADQe4ARw0BQQYLIQsgBkEIaiAGQdwAahD7ASAGKAIIIgFBASABGyECAkAgBigCDEEAIAEbIglFDQAgAi0AAEErRw0AIAlBAWsiAUUNACABIQggAkEBaiIQIQcDQCAHLQAAQTBrQf8BcUEJSw0BIAdBAWohByAIQQFrIggNAAsgACALIBAgARD/AQwBCyAAIAsgAiAJEP8BDAALAAsgD0GAgICAeEcEQCAPIBZBAUEBEFMLDQAgABClAyAAEKgDCyAAEKYDIAZBoAFqJAAL6gICBH8BfiMAQUBqIgQkACAEQQ5BDyABQf8BcUEFRiIFGzYCECAEQYezwQBBlbPBACAFGzYCDAJAIANFDQAgAEHAAEHEACAFG2ohBkEAIQUCQANAIAIgBWotAABBMGsiB0H/AXFBCUsNAUL/////DyAIQgp+IAetQv8Bg3wiCCAIQv////8PWhshCCADIAVBAWoiBUcNAAsgBiAIPgIADAELAn8CQCADQQFHBEAgAi0AAEEtRw0BQQhBEiACLQABQTBrQf8BcUEKSSIGGyEFQaSzwQBBrLPBACAGGwwCCyACLQAAQS1GDQILQRIhBUGss8EACyEGIAQgBTYCGCAEIAY2AhQgBEEcaiIFIAIgAxCwAyAEQQM2AjwgBEECNgI0IARBAzYCLCAEIARBFGo2AjggBCAFNgIwIAQgBEEMajYCKCAAIAFBzYfAACAEQShqEKoDIAQoAhwgBCgCIEEBQQEQUwsgBEFAayQACwIAC20BAX8jAEHwAGsiBCQAIARBAEHEAPwLACAEQgQ3A2AgBEIANwNYIARCgICAgMAANwNQIARBADsBSiAEQQA6AEggBEEBNgJEIAQgASACIAMgBEHvAGpBBRD+ASAAIARB6AD8CgAAIARB8ABqJAALQQEBfyMAQdABayICJAAgAiABEIMCIAJB1ABqIgFBAEH8APwLACACIAFBABCEAiAAIAFB/AD8CgAAIAJB0AFqJAALwAECBH8EeyMAQRBrIgIkACAB/QADMCEGIAH9AAMAIQcgAf0AAxAhCCAB/QADICEJIAEtAFYhAyACQQhqIAEQngMgAi0ACCEEIAItAAkhBSAAIAM6AEogACAJ/QsDICAAIAj9CwMQIAAgB/0LAwAgACAFOgBJIAAgBDoASCAAIAb9CwMwIAAgAS0AVzoASyAAIAEvAVQ2AkAgAEH+k+vcAyABKAJQQQF2IgAgAEH+k+vcA08bQQFqNgJEIAJBEGokAAvFCQIMfw1+IwBBEGsiBiQAIAApAyAiEiAAKQMoIhSFIRUgACkDCCIWIAApAwCEIRcgEiAUgyIRIAApAzAiGIQhEyAAKQMYIBEgFIWEIBiEIRkgASgCeCEDQgghEANAAkBC/wEgEEIBfSIQQgOGhiAXgyIRUARAQQAhBQwBC0EAIQUDQCARIg9CAX0gD4MhESAPeiIPp0EHcSEEAkAgA0H3AEsNACABIANqIAQgBWtBMGo6AAAgASABKAJ4IAQgBUH/AXFHaiIDNgJ4IANB9wBLDQAgASADakEFQQYgEyAPiEIChkIEgyAVIA+IQgGGQgKDhCIaIBkgD4hCAYOEIhunIBtCBlobIBpCBlEbLQDU8UBBAEEgIBYgD4hCAYNQG3I6AAAgASABKAJ4QQFqIgM2AngLIARBAWohBSARQgBSDQALCwJAIANB9wBLDQAgASADakE4IAVrOgAAIAEgASgCeCAFQQhJaiIDNgJ4IANB9wBLDQAgASADakEvOgAAIAEgASgCeCAQQgBSaiIDNgJ4CyAQQgBSDQALQZ60wQBBm7TBACAALQBKIgQbIQVBm7TBAEGYtMEAIAQbIQQDQCADQfcATQRAIAEgA2ogBC0AADoAACABIAEoAnhBAWoiAzYCeAsgBEEBaiIEIAVHDQALIAZBgAI7AQggA0EAIANB+ABNGyELIBJCf4UhFSAAKQM4IRYgBkEIaiEMIAAtAEsgAkH/AXEiDUEAR3JBAXEhDkEAIQQDQEKAgICAgICAgH9C/wEgDCAEIgJqLQAAIggbIg8gFoMiEUIAUgRAIAAgCEEDdGopAwAiECAPIBiDgyISQgF9IBJCf4WDIRdBBCAQIBiDIhN6p0EHcSATUBtBBCAOGyEFIBAgFYMgD4MgFIMhEyAReSEQA0AgEKdBP3MiCUEHcSEEAn8CQAJAAkACQCANQQFrDgIBAgALIAVBBEcNASAEQQdrQXpPDQFBBUEEIAQgBUsbIQcMAgtCACAXQn9CACAEIAVLIgcbhSATgyASUBshDwJ/IAdFBEAgD3qnIQpBBAwBCyAPeadBP3MhCkEFCyEHIA9QDQAgCiAJQf8BcUYNAQsgBEHBAGoMAQsgBy0A1PFACyEEIANB9wBNBEAgASADakEgQQAgBEHBAGtB/wFxQRpJG0EAIAgbIARyOgAAIAEgASgCeEEBaiIDNgJ4C0IBIAmthiIQIBGFIQ8gECARUSAPeSEQIA8hEUUNAAsLQQEhBCACQQFxRQ0ACwJAIANB9wBLDQAgASADakEtOgAAIAEgASgCeCADIAtGaiIDNgJ4IANB9wBLDQAgASADakEgOgAAIAEgASgCeEEBaiIDNgJ4C0ECQQEgAC0ASCICGyEFIAAtAElBAXRB/gBxQeTxwABqQfTBwAAgAhshBANAIANB9wBNBEAgASADaiAELQAAOgAAIAEgASgCeEEBaiIDNgJ4CyAEQQFqIQQgBUEBayIFDQALIAYgACkDQDcCCCAGQQhqIQBBACEDQQAhBANAIAAgA0ECdGooAgAhAiABKAJ4IgNB9wBNBEAgASADakEgOgAAIAEgASgCeEEBajYCeAsgASACEK0DQQEhAyAEQQFxQQEhBEUNAAsgBkEQaiQAC6sHAhd/AX4jAEHwAGsiBiQAIAZBEGogAiADIAQQjAICQAJAAkACQCAGLQAbIgxBBkYNACACIAMgBi0AGSAMEJ0CDQAgAyEJIAIhBwNAIAlFDQIgCUEBayEJIActAAAgB0EBaiEHQcEAa0H/AXFBGUsNAAsLQQAhCCAGQQA2AiwgBkKAgICAEDcCJCAGQeAAaiACIAMQigIgBigCYCIJIAYoAmQiDkYNASAGLQBoIQ8gDEEBcSEQIAxBBkYhEUECIAxBAmsgDEECSRsiEkH/AXEhEyAGKQMQIh2nQf8BcSEUIAYtABkhFSAGLQAYIRYgBi0AGiEXIAYtABwhGCAGLQARIRkgBi0AEiEaIAYtABAhGwNAIAkhBwNAAkAgB0EUaiEJIAdBCGotAAAiC0ESRyALQQ9GIA9xRXENACAOIAkiB0cNAQwECwsgBkEwaiACIAMgCxCMAgJAAkAgEUUEQCACIAMgCxCeAiENQQAhBwJAIAYtADsiCkEGRiIcDQBBAiAKQQJrIApBAkkbIBJHDQACQAJAAkAgE0EBaw4DAAECBgsgBi0AMCAURiEHDAILIBUgBi0AOUcNASAGKQMwIB1SDQEgBi0AOCAWRw0BIBcgBi0AOkcNASAKIBBxRQRAIAogDHJBAXFFIQcMAgsgBi0APCAYRiEHDAELIAYtADEgGUcNACAGLQAyIBpHDQAgGyAGLQAwRiEHCyAHIA1yDQIgHA0CDAELIAYtADtBBkYNAQsCQCAFRQ0AIAZBCGogASAGQTBqIgdBABCWAiAGLwEIDQAgASAHEO0BIgctADEgBxCNAUERRw0BCyAGQQRBACAIGzYCVCAGQY24wQBBASAIGzYCUCAGIAtBFGwpArS7QTcCWCAGQQM2AmwgBkEDNgJkIAYgBkHYAGo2AmggBiAGQdAAajYCYCAGQcQAakGAocAAIAZB4ABqEGIgBigCRCAGKAJIIQsgBkEkaiAGKAJMIgcQXyAGKAIsIQgCQCAHRSINDQAgDQ0AIAYoAiggCGogCyAH/AoAAAsgBiAHIAhqIgg2AiwgC0EBQQEQUwsgCSAORw0ACwwBCyAAQYCAgIB4NgIADAELIAYgBEH/AXFBFGwpArS7QTcCRAJAIAhFBEAgAEGAgICAeDYCAAwBCyAGQQI2AmwgBkEDNgJkIAYgBkEkajYCaCAGIAZBxABqNgJgIABB2IbAACAGQeAAahBiCyAGKAIkIAYoAihBAUEBEFMLIAZB8ABqJAAL4gwBB38jAEHgAGsiBiQAAkACQAJAAkACQAJAIAJFBEAgBkEQaiABQQAQsAMMAQsgASACaiEIAn8CQANAIAEgB2oiCS0AAEEJayIKQRdNQQBBASAKdEGbgIAEcRtFBEAgASACakEBayEKQQAhCANAIAggCmotAABBCWsiAUEXSw0DQQEgAXRBm4CABHFFDQMgCEEBayIIIAJqIAdHDQALQQAMAwsgAiAHQQFqIgdHDQALIAghCUEADAELIAIgB2sgCGoLIQcgBkEQaiAJIAcQsAMgAkGAIEsNAQsgBigCGCIMBEACQCAERQRAQQEhAkEAIQhBACEBIAMiCSEHDAELQQAgBGshCCADIARqIQkgAyEHAkADQCAHLQAAQQlrIgFBF01BAEEBIAF0QZuAgARxG0UEQEEAIQJBACAIayEKIAhBAWohCCADIARqQQFrIQkDQCACIAlqLQAAQQlrIgFBF0sNA0EBIAF0QZuAgARxRQ0DIAIgCEYgAkEBayECRQ0AC0EBIQJBACEIIAchCUEAIQEMAwtBASECIAdBAWohByAIQQFqIggNAAtBACEIQQAhASAJIQcMAQsgAiAKaiEBQQAhCAJAA0AgByAIai0AAEEhSQ0BQQEhAiABIAhBAWoiCEcNAAsgASEIIAchCQwBCyAHIAhBAWoiAmohCSABIAJrIQFBACECCyAGKAIUIQogBkEIaiAAIAcgCCAFQQAQmAICQCAGLwEIRQ0AA0AgAkEBcQ0BIAkhCAJAIAFFBEBBASECQQAhAUEAIQcMAQtBACEHAkADQCAHIAhqLQAAQSFJDQFBASECIAEgB0EBaiIHRw0ACyAIIQkgASEHDAELIAggB0EBaiICaiEJIAEgAmshAUEAIQILIAggBxCHAkUNAAtBEEG6ucEAQRgQ3gEhCQwFCyAGQRxqIAAgAyAEIAVBARCFAiAGQThqIAMgBCAFEIwCIAYtAENBBkcEQCAGIAb9AAM4/QsDKCAAIAZBKGoQ7QEhCQJAAkACQCADIAQgBi0AMSAGLQAzEJ0CRQRAIAYoAhwiAEGAgICAeEYNCSAJLQAxQRFHDQEgACAGKAIgQQFBARBTDAkLIARFDQIgAyEHIAQhCANAIActAAAiAkEJayIBQRdLDQJBASABdEGbgIAEcUUNAiAHQQFqIQcgCEEBayIIDQALDAILIAYgBikCIDcCTCAGIAA2AkggBkECNgJcIAYgBkHIAGo2AlggBkE4akGEoMAAIAZB2ABqEGIgBigCPCEAIAkgBigCQCIBEF8gCSgCCCEIIAkgAQR/IAEEQCAJKAIEIAhqIAAgAfwKAAALIAkoAggFIAgLIAFqNgIIIAYoAjggAEEBQQEQUyAGKAJIIAYoAkxBAUEBEFMMBwsgAkHBAGtB/wFxQQhJIQsLIAYoAhxBgICAgHhHBEAgBiAGKAIkNgJQIAYgBikCHDcDSAwFCyAGQThqIAAgAyAEIAVBABCFAiAGKAI4IgFBgICAgHhGDQMgBigCPCEAAkAgCwRAIAktADFBA0kNAQsgASAAQQFBARBTIAZBgICAgHg2AkgMBQsgBiAGKAJANgJQIAYgBikCODcDSAwECyAGIAMgBBCIAiAGKAIAIgEEQCAGKAIEIQAgBiABNgJIIAYgADYCTCAGQQM2AiwgBiAGQcgAajYCKCAGQThqIgBB+Z7AACAGQShqEGJBECAAEN0BIQkgBigCHCIAQYCAgIB4Rg0FIAAgBigCIEEBQQEQUwwFCwJAIAYoAhxBgICAgHhHBEAgBiAGKAIkNgJAIAYgBikCHDcDOAwBCyAGQThqIAAgAyAEIAVBABCFAgsgBigCOEGAgICAeEcEQEEQIAZBOGoQ3QEhCQwFC0EQQYO5wQBBNxDeASEJDAQLQRBB0bjBAEEjEN4BIQcMBAsQ4AEhByAGQQ82AkwgBkH0uMEANgJIIAZBAjYCRCAGIAc2AkAgBkEDNgI8IAYgBkHIAGo2AjggBkEoakHCjsAAIAZBOGoQYiAHKAIAIAdBBGooAgBBAUEBEFMgByAGKAIwNgIIIAcgBikCKDcCAAwDCyAGQYCAgIB4NgJICyAGKAJIQYCAgIB4Rg0AQRAgBkHIAGoQ3QEgCRCNASEJCyAKIAwgCRDxASEHCyAGKAIQIAYoAhRBAUEBEFMgBkHgAGokACAHC68BAQN/IwBBIGsiAyQAIANBCGogACABEIgCAkACQCADKAIIIgJFDQAgAygCDEELRw0AIAIpAABC5MrNm6aumrj0AIUgAkEDaikAAELj5KWDx66au+UAhYRCAFINAEEBIQQMAQtBCCECA0AgAkGEA0YEQEEAIQQMAgsgA0EQaiAAIAEgAkG0u8EAai0AABCMAiACQRRqIQJBASEEIAMtABtBAUsNAAsLIANBIGokACAEC/sEAQh/IwBBIGsiBSQAAkAgAkUEQEEAIQIMAQsgASACagNAIAEtAABBCWsiBEEXSw0BQQEgBHRBm4CABHFFDQEgAUEBaiEBIAJBAWsiAg0AC0EAIQIhAQsgBUEYaiABIAIQkwIgBSgCGCEEAkAgBSgCHCIDQX5xQQRGBEAgAyEBIAQhAgNAIAFFBEBBByEJQau4wQAhBgwDCyABQQFrIQEgAi0AACACQQFqIQJBMWtB/wFxQQhJDQALC0ELIQkCQCADRQ0AQQAhAQJAA0AgASAEai0AACICQS1GDQEgAkHYAEYNASACQfgARg0BIAMgAUEBaiIBRw0ACyADIQELIAFFDQAgASAEaiEHQQAhBkEAIQIDQAJAIAIgBGotAAAiCEEJayIKQRdLDQBBASAKdEGbgIAEcUUNACABIAJBAWoiAkcNAQwDCwsgCEHCAGsiAkEQSw0BQQEgAnRBgaQHcUUNAUEAIQIDQCABIAJHBEAgBUEQaiACIARqLQAAQb24wQBBFBCaASACQQFqIQIgBSgCEEEBRg0BDAILCyABIANGIggEQEEHIQkMAgsgAyABQX9zaiIERQ0BQQAgB0EBaiICIAgbIQcgASADa0EBaiEBA0ACQCACLQAAIgNBCWsiCEEXSw0AQQEgCHRBm4CABHFFDQAgAkEBaiECIAFBAWoiAQ0BDAMLCyADQcIAayIBQRBLDQFBASABdEGBpAdxRQ0BA0AgBEUEQEGyuMEAIQYMAwsgBUEIaiAHLQAAQb24wQBBFBCaASAEQQFrIQQgB0EBaiEHIAUoAghBAUYNAAsMAQtBACEGCyAAIAk2AgQgACAGNgIAIAVBIGokAAv3BQEMfyMAQTBrIQUCQCADRQ0AIAIgA0EBayIGai0AACIJQTBrQf8BcUEKSQ0AAkAgA0EDSQ0AIAlB7ABqIgdB/wFxQQxPDQAgAiADakECay0AAEGZAUcNACACIANBA2siBGotAABB4gFHDQAgACAENgIIIAAgAjYCBCAAQZ3IwAAgB0H/AXEiACAAQQZrIABBBkkbay0AADoAAA8LAkAgAUESa0H/AXFB7wFPBEAgBUKAgICA4AA3AgwgBUEAOgAsIAVCADcCHCAFQZjIwAAoAgA2AhQgBUGcyMAALwEAOwEYIAUgAUH/AXFBFGwiASgCxLtBIgs2AiggBSABKALAu0EiDDYCJCACIANqIQ0gBUEUaiEOQQAhCQNAIAkiAUEBaiEJIAEgDmotAAAhDyALIQYgDCEEIAohCAJAA0AgBCEHIAhBAXENAQJ/IAZFBEBBACEGQQEhCkEBIQhBACEBIAcMAQtBACEBAkADQCABIAdqLQAAQQlrIgRBF01BAEEBIAR0QZuAgARxGw0BQQEhCCAGIAFBAWoiAUcNAAtBASEKIAYhASAHDAELQQAhCCAGIAFBAWoiBGsiCyEGIAQgB2oiDAshBCABRQ0ACyAFIAo6ACwgBSALNgIoIAUgDDYCJCABIANNBEAgAyABayEGQQAgAWshAQNAIAFFDQUgASANaiEEIActAAAhCCABQQFqIQEgB0EBaiEHQSBBACAELQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxIAhBIEEAIAhBwQBrQf8BcUEaSRtyQf8BcUYNAAsLIAlBBkcNAQsLIABBBjoAAA8LQQEhAQJAAkACQAJAAkACQAJAIAlBIHIiA0HrAGsOCAIEBAYEAwEFAAsgA0HiAEcNA0ECIQEMBQtBBCEBDAQLQQUhAQwDC0EAIQEMAgsgAEEGOgAADwtBAyEBCyAAIAY2AgggACACNgIEIAAgAToAAA8LIAAgBjYCCCAAIAI2AgQgACAPOgAADwsgAEEGOgAAC7wBAQJ/AkAgAkEDTQRAIAFBAWshAQNAIAJFBEBBASEDDAMLIAEgAmogAkEBayECLAAAQQBODQALQQAhAwwBCyABKAAAQYCBgoR4cQ0AQQQgAUEDakF8cSIEIAFrIAEgBEYbIgQgAkEEayICSQRAA0AgASAEaigCAEGAgYKEeHENAiAEQQRqIgQgAkkNAAsLIAEgAmooAABBgIGChHhxRSEDCyAAIAM6AAggAEGwvsEANgIEIABBtLvBADYCAAu3BQEIfyMAQRBrIgYkACAGQQA2AgwgBkKAgICAEDcCBCADBEAgAiADaiELIAFB/wFxQRRsQbS7wQBqIQpBACEBA0BBASEJIAYCfwJAAkACQAJAAkACQAJAAkACQAJAIAIsAAAiA0EgckH/AXEiBEHrAGsOCAMHBwQHBQIBAAsgBEHiAEcNBkECIQkMAwtBAyEJDAILQQQhCQwBC0EFIQkLIANBwQBrQf8BcUEaTw0CIAooAhAhBSAKKAIMIQRBACEIA0AgBSEHA0AgCCEBA0AgAUEBcQ0GIAdFBEBBACEHQQEhCAwCC0EAIQMCQAJAA0AgAyAEai0AAEEJayIBQRdNQQBBASABdEGbgIAEcRsNASAHIANBAWoiA0cNAAtBASEIDAELIAQgA0EBaiIFaiEEQQAhASAHIAVrIgUhByADRQ0BCwsLIAlBAWsiCQ0ACwwBCyADQcEAa0H/AXFBGUsNASAKKAIQIQUgCigCDCEEQQAhCAsDQCAEIQEgCA0CAkAgBUUEQEEBIQhBACEFQQAhAwwBC0EAIQMCQANAIAEgA2otAABBCWsiBEEXTUEAQQEgBHRBm4CABHEbDQFBASEIIAUgA0EBaiIDRw0ACyABIQQgBSEDDAELIAEgA0EBaiIHaiEEIAUgB2shBUEAIQgLIANFDQALDAILIAZBBGpBAUECIANBAE4iBRsiBxBfIAYoAgggBigCDGoiBCAFBH8gAwUgBCADQb8BcToAASADQcABcUEGdkFAcgs6AAAgASAHagwCC0EAIQELIAZBBGogA0EAIAEbIgMQXyAGKAIMIQQCQCADRSIFDQAgBQ0AIAYoAgggBGogAUEBIAEbIAP8CgAACyADIARqCyIBNgIMIAJBAWoiAiALRw0ACwsgACAGKAIMNgIIIAAgBikCBDcCACAGQRBqJAALpAgBCX8jAEEwayIEJAACQAJAIAJBgCBNBEACQCACRQ0AA0AgASAFai0AAEEgSw0BIAIgBUEBaiIFRw0ACyACIQULIARBCGogASAFaiACIAVrEJMCIAQoAgwhCCAEKAIIIQkgA0H/AXFBD0YEQCAEQSRqIAkgCBCbASAEKAIkBEAgAEEGOgALDAQLIAQoAiwhASAEKAIoIQcgBEKAgICAEDcCJCAEQQA2AiwgBEEkaiABQQJ2IAFBA3FBAEdqEF8CQCABRQ0AIAEgB2ohCwNAAn8gBywAACIBQQBOBEAgAUH/AXEhBiAHQQFqDAELIActAAFBP3EhAyABQR9xIQIgAUFfTQRAIAJBBnQgA3IhBiAHQQJqDAELIActAAJBP3EgA0EGdHIhAyABQXBJBEAgAyACQQx0ciEGIAdBA2oMAQsgAkESdEGAgPAAcSAHLQADQT9xIANBBnRyciIGQYCAxABGDQIgB0EEagshB0EAIQJBACEFAkADQAJAIAVBFUYNACAFLQDSuUEhAQJ/IAVBCGtBA08EQCAFQdO5wQBqLQAAQT9xIAFBH3FBBnRyIQEgBUECagwBCyAFQQFqCyEFIAJBFEYNACACQee5wQBqLQAAIQMCfyACQQRPBEAgAkHoucEAai0AAEE/cSADQR9xQQZ0ciEDIAJBAmoMAQsgAkEBagshAiABIAZHDQEMAgsLIAYhAwsgBCgCLCEMIARBJGoCf0EBIANBgAFJIgINABpBAiADQYAQSQ0AGkEDQQQgA0GAgARJGwsiBRBfIAQoAiggBCgCLGohAQJAIAJFBEAgA0E/cUGAf3IhAiADQQZ2IQYgA0GAEEkEQCABIAI6AAEgASAGQcABcjoAAAwCCyADQQx2IQogBkE/cUGAf3IhBiADQf//A00EQCABIAI6AAIgASAGOgABIAEgCkHgAXI6AAAMAgsgASACOgADIAEgBjoAAiABIApBP3FBgH9yOgABIAEgA0ESdkFwcjoAAAwBCyABIAM6AAALIAQgBSAMajYCLCAHIAtHDQALCyAEKAIkIARBEGogBCgCKCICIAQoAixBDxCSAiACQQFBARBTDAILIARBEGogCSAIIAMQkgIMAQsgAEEGOgALDAELIAQtABtBBkcEQCAAIAT9AAMQ/QsDAAwBC0ECIQMCQCAJIAhB3rTBAEEcELEDDQBBBiEDIAhFDQAgCCAJakEAIQVBACEBA0ACQAJAAkAgBSAJai0AACICQc4ATQRAIAJBLWsOBAMFBQECCyACQc8ARg0AIAJB7wBHDQQLIAFBAWohAQwBCyACQSBHDQILIAggBUEBaiIFRw0ACyABQX5xQQJHDQAgCS0AAEEtRg0AQQFrLQAAQS1GDQAgACABQQJGOgAAQQMhAwsgACADOgALCyAEQTBqJAALjQEBBH8CQCABKAIEIgRFDQAgBCABKAIAIgdqQQFrLQAAIQYDQCAGIAItAABGBEAgB0ECayECA0ACQCAEQQFGBEBBACEDDAELIAIgBGogBEEBayIDIQQtAABBIUkNAQsLIAEgAzYCBEEBIQUMAgsgAkEBaiECIANBAWsiAw0ACwsgACAGOgABIAAgBToAAAuRAQEEfwJ/QQAgASgCBCICRQ0AGkEAQSBBACACIAEoAgAiA2pBAWstAAAiBUHBAGtB/wFxQRpJGyAFckHhAGtB/wFxQQdLDQAaIANBAmshBANAAkAgAkEBRgRAQQAhAgwBCyACIARqIAJBAWshAi0AAEEhSQ0BCwsgASACNgIEQQELIQQgACAFOgABIAAgBDoAAAuQAQECfyMAQSBrIgIkACACQRhqIABBpLDAAEEBEI0CIAItABghAyAAIAEQkQJB/wFxIQECQAJAIANFBEBBBiEDIAFBBkcNAQwCCyACQRBqIABBvKrAAEEBEI0CQQchAyABQQZGDQEgAi0AEEEBcUUNAQsgAkEIaiAAQdy0wQBBAhCNAiABIQMLIAJBIGokACADC3cBBH8CQCABKAIEIgJFDQAgAiABKAIAIgRqQQFrLQAAQTFrIgVB/wFxQQdLDQAgBEECayEDA0ACQCACQQFGBEBBACECDAELIAIgA2ogAkEBayECLQAAQSFJDQELCyABIAI2AgRBASEDCyAAIAU6AAEgACADOgAAC4EBAQR/IwBBEGsiAiQAIAJBBGogASAAKAIAIAAoAgQQiQIgAi0ABCIEQQZHBEAgAigCDEEBaiEBIAIoAgghAwNAAkAgAUEBRgRAQQAhAQwBCyABIANqIAFBAWshAUECay0AAEEhSQ0BCwsgACABNgIEIAAgAzYCAAsgAkEQaiQAIAQL1goCEX8BfiMAQUBqIgQkAAJAAkACfwJAIAJBBEkNACABLQADIAEtAAIhBiABLQABIAEtAAAhCkEGIQgCQAJAIAJBBGsOAgEAAgsgAS0ABCIJQeIAayILQRBLDQFBASALdEGBoAZxRQ0BAkACQAJAAkACQAJAAkAgCUEgciIJQesAaw4IBQcHAQcGBAMACyAJQeIARg0BDAYLQQEhCAwFC0ECIQgMBAtBAyEIDAMLQQQhCAwCC0EFIQgMAQtBACEIC0ExayIHIApB4QBrIgpyQf8BcUEHSw0AQTFrIgUgBkHhAGsiBnJB/wFxQQdLDQAgBUEDdCAGciECQgEgB0EDdCAKaq2GIRVBBiEFQQAMAQsgBCACNgIwIAQgATYCLCAEQSxqIgciBSADEI8CQf8BcSIIQQdGDQEgBEEoaiAFQaGywABBARCNAiAELQAoIREgBEEgaiAFEJACIAQtACBFDQEgBC0AISESIARBGGogBRCOAiAELQAYRQ0BQSBBACAELQAZIgZBwQBrIg1B/wFxQRpJGyAGciIOQeEAayIKQf8BcUEHSw0BIARBEGogBUHYtMEAQQQQjQIgBC0AESEMIAQtABAhBSAEQQhqIAcQkAIgBC0ACSETIAQtAAghBwJ/AkACQCAEKAIwQQFHDQAgBCgCLCIJLQAAIg9ByQBrQf8BcUH4AUkNACANQf8BcUEaSSAHcQ0AQQEhCyAEQTRqIAMgCUEBEIkCIAQtADRBBkcNAQsgBCAEQSxqEI4CIAQtAABFBEBBACELDAELQQAhC0EgQQAgBC0AASIJQcEAa0H/AXFBGkkbIAlyQeEAayIQQf8BcUEISQwBC0EACyEJIARBLGogAxCRAiEUIAcgCXJBf3MgBXEgDEEtRnEgBkHCAEZxDQEgBCgCMA0BIAUgDEEtR3EgEUEBcXIhDEKBgoSIkKDAgAEgEK1CB4OGQn8gCRtC/wEgE0EDdK2GQn8gB0EBcRuDIRUCQAJAIBRB/wFxIgZBBkcEQEEAIQUgDCAJIAZBAEdyckUNASAGIQUMAgsgCQRAQQYhBSAHQQFxDQJBACEFIBBB/wFxIApB/wFxRw0CIwBBEGsiBiQAIAYgDjoADyAGIAMgBkEPakEBEIkCIAYtAAAhByAGQRBqJAAgB0EGRyAHQQBHcUUNAgwECyAHIAUgDHJyQQFxDQNCgYKEiJCgwIABIAqthiEVQQAhBQwBCyAVQoGChIiQoMCAASAKrYaDIRULIAogEkEDdEE4cXIhAgJAIAsEQEEgQQAgD0HBAGtB/wFxQRpJGyAPciIDQeEAayIBQf8BcUEISQ0BC0EADAELIANB/wFxIA5B/wFxRyANQf8BcUEaSXELIQMgACABOgAMIAAgAzoACyAAIAg6AAogACAFOgAJIAAgAjoACCAAIBU3AwAMAQsCQAJAAkACQCACQQJNBEBBBiEIIAJBAkcNBCABLQAAIgVB4QBrQf8BcUEHSw0EDAELIAEtAAAiBUHhAGtB/wFxQQdLDQIgAS0AAiIIQeEAa0H/AXFBB0sNAEF9IQZBAyEHIAEtAAEiCkH4AEYNASAKQTpGDQELIAEtAAEiCEHhAGtB/wFxQQhPDQFBfiEGQQIhBwsgBCACIAZqNgI4IAQgASAHajYCNCAEQTRqIAMQjwJB/wFxIgFBB0YNACAEKAI4DQAgBUH/AXEgCGsiAiACQR91IgJzIAJrQQFHDQAgACAIQRB0IAVB4QBrQf8BcUEIdHIgAXJBgICEA2siATsBACAAQQJqIAFBEHY6AABBBSEIDAELQQYhCAsgACAIOgALCyAEQUBrJAALvQMBBH8CQCACBEAgAUEBayEEA0ACQCACIARqLQAAIgNBIUkNAAJAIANBIWsOAwEEAQALIANBP0YNACADQStHDQMLIAJBAWsiAg0ACwtBACECCyACQQFqIQMCQANAIANBAUYNASABIANqIANBAWshA0ECay0AACIEQSFJDQAgBEEuRg0ACyADQQFGDQAgBEHoAEcNACABIANBAmsiA2otAABB4wBHDQAgAwRAA0ACQCADIgJBAWsiAyABai0AACIEQSFJDQACQCAEQSFrDgMBBAEACyAEQT9GDQAgBEErRw0DCyADDQALC0EAIQILIAIhAwJAA0AgA0UNASADQQFrIgMgAWotAAAiBEEhSQ0AIARBLkYNAAsgBEEgckHwAEcNACABQQFrIQYDQCADRQ0BIAMgBmogA0EBayIEIQMtAAAiBUEhSQ0AIAVBLkYNAAsgBUEgckHlAEcNACADBEAgASADakEBayEDIAQhAgNAAkAgAy0AACIEQSFJDQACQCAEQSFrDgMBBAEACyAEQT9GDQAgBEErRw0DCyADQQFrIQMgAkEBayICDQALC0EAIQILIAAgAjYCBCAAIAE2AgALuwICAn8EfgJAAkAgASABLQBWIgNBA3RqKQMAIgYgASkDMIMiBVANAEIBIAV6IgeGIgUgAikDAFINACABIAUgAi0ACRCcAkH/AXFBBUcNACACLQAKQQZHDQAgBUKAgICAgICAgH9C/wEgAxsiCINQDQBCASACLQAIIgOthiIFIAiDUA0AIAenIQQgAS0AVyECAkAgASkDKCABKQMgQn+FgyAGgyAFg0IAUgRAQQEhASACQQFxDQFBACECIANBB3FBAWtBBk8NAQsgAkEBcQ0BIARBB3FBBEcNAUEAIQECQCADQQdxQQJrDgUAAwMDAAMLIANBOHFBB0EAIAMgBEsbckEGdCAEckGAoAFyIQJBASEBDAILIANBP3FBBnQgBHJBgKABciECDAELQQAhAQsgACACOwECIAAgATsBAAvNAQIFfgF/QQYhCQJAIANB/wFxQQZGBEAgAa1C/wGDIQQMAQtBkP/BACkDACIFQYj/wQApAwAiBoMiB0GY/8EAKQMAIgiEIAGtQv8BgyIEiEIChkIEgyAFIAaFIASIQgGGQgKDhEGA/8EAKQMAIAUgB4WEIAiEIASIQgGDhEIAUg0AQQYgA0IBIAKthkL/AUKAgICAgICAgH9Bvv/BAC0AABuDUBshCQsgAEEAOgALIAAgCToACiAAQQY6AAkgACACOgAIIABCASAEhjcDAAuXAgECfyMAQSBrIgQkAAJAAn8CQAJAAkACQAJAQQIgAi0ACyIFQQJrIAVBAkkbQf8BcUEBaw4DAQMCAAtBACECIAMEQCABEOoBUCECC0GA4AEhBQwFCyAEIAEgAi0AABDkASAELwEAQQFxRQRAQQAhAgwFCyABIAQvAQIiBRDmAUH/AXFBBkchAgwECyAEQRRqIAEgAi8BACACQQJqLQAAQRB0chCZAiAEKAIYIQMgBCgCHEEBRg0BQQAMAgsgBEEIaiABIAIQlwIgBC8BCiEFIAQvAQghAgwCCyAEQRBqIAEgAxCXAiAELwESIQUgBC8BEAshAiAEKAIUIANBCEEQEFMLIAAgAjsBACAAIAU7AQIgBEEgaiQAC+QCAgV+BX8jAEEQayIJJAACQCABIAIQmgIiAyADQgF9g0IAUg0AIANCAFIEQCACLQAKIQogAi0ACCEMAkACQCABKQMoIgQgASkDICIFgyIGIAEpAzAiB4QgA3oiA4hCAoZCBIMgBCAFhSADiEIBhkICg4QgASkDGCAEIAaFhCAHhCADiEIBg4RQBEAgDEE/cSELQgEgDK2GIgRC/wFCgICAgICAgIB/IAEtAFYbg0IAUg0CIApBBkcNBCABKQNAIASDUA0BIAOnIAtBBnRyQYDAAXIhAkEBIQgMBAsgCkEGRw0DIAxBP3EhCwsgA6cgC0EGdHIhAkEBIQgMAgsgCkEBa0H/AXFBBE8NASADpyALQQZ0ciAKQQx0ciECQQEhCAwBCyAJQQhqIAEgAhCUAiAJLwEIQQFxRQ0AIAEgCS8BCiICEOYBQf8BcUEGRyEICyAAIAI7AQIgACAIOwEAIAlBEGokAAuDAwIGfwF+IwBBMGsiBiQAIAZBIGogAiADIAQQjAICQAJAIAYtACsiB0EGRg0AIAYgBigAJzYAFyAGIAYpAyA3AxAgBiAGKAIsNgIcIAYgBzoAGyAGQQhqIAEgBkEQaiAFEJYCQQEhBSAGLwEIQQFxRQ0AIAYvAQohCCACIAMgBi0AGSAHEJ0CRQ0BQQEhByAEQRJrQf8BcUHvAU8EQCACIAMgBBCeAiEHCyAGQSBqIAIgAxCKAiAGKAIgIgQgBigCJCIJRg0BIAYtACghCkJ+IAitiSEMIAdBf3MhBwNAAkAgByAEQQhqLQAAIgVBAEdxDQAgBUESRg0AIAVBD0YgCnENACAGQSBqIgsgAiADIAUQjAIgBi0AKyIFQQZGDQAgBUEBSw0AIAYtAClBAWtB/wFxQQRLDQAgBi0AKkEGRw0AIAEgCxCaAiAMg1ANAEEAIQUMAwsgBEEUaiIEIAlHDQALQQEhBQwBC0EAIQULIAAgCDsBAiAAIAU7AQAgBkEwaiQAC6YEAgV/BH4jAEFAaiIDJABC/wFCgICAgICAgIB/IAEtAFYbIQpCgYKEiJCgwIABIAJBCHZBB3GthiELQoGChIiQoMCAASACQRB2QQdxrYYhCCACQf8BcUEGRiEEAkACQAJAA0AgA0EAOgA7IANBADoAOSADIAs3AzAgAyAIeiIJPAA4IAhCAX0gCIMhCCADIAI6ADogBEUgCiAJiEIBg1BxRQRAIAEgA0EwahCaAkIAUg0CCyAIQgBSDQALIABBADYCCCAAQoCAgICAATcCAAwBCyADIAMoADc2ABcgAyADKQMwNwMQQQhBwAAQzgMiBEUNASAEIAMoABc2AAcgBCADKQMQNwMAIARBADoACyADQQE2AgwgAyAENgIIIANBBDYCBAJAIAhQDQAgAkH/AXFBBkYhB0EBIQUDQCADQQA6ADsgA0EAOgA5IAMgCzcDMCADIAh6Igk8ADggCEIBfSAIgyEIIAMgAjoAOgJAIAdFIAogCYhCAYNQcUUEQCABIANBMGoQmgJCAFINAQsgCEIAUg0BDAILIAMgAygANzYAJyADIAMpAzA3AyAgAygCBCAFRgRAIANBBGogBUEBQQhBEBBWIAMoAgghBAsgBCAFQQR0aiIGIAMoACc2AAcgBiADKQMgNwMAIAZBADoACyADIAVBAWoiBTYCDCAIQgBSDQALCyAAIAMoAgw2AgggACADKQIENwIACyADQUBrJAAPC0EIEGQAC1gCAX4BfyAAIAAgASkDACICIAEtAAkQnAJB/wFxIAIgAS0ACCIDEOcBIQIgAS0AC0EBRgR+IABBAEKBgoSIkKDAgAEgATEADEIHg4YgAxDnASAChAUgAgsLjgEBA35CfyEDAkAgAkH/AXEiAkEGRg0AIAApAzAhAyAAKQMoIQQgACkDICEFAkACQAJAAkACQCACQQFrDgUBAgMEBQALIAApAxAhAwwECyAAKQMYIQMMAwsgBSAEQn+FgyEDDAILIAQgBUJ/hYMhAwwBCyAEIAWDIQMLIAAgAC0AVkEDdGopAwAgA4MgAYMLjQECBH4Bf0EGIQcgAUIAUgR/QQVBBiAAKQMoIgQgACkDICIDgyIFIAApAzAiBoQgAXoiAYhCAoZCBIMgAyAEhSABiEIBhkICg4QiAyAAKQMYIAQgBYWEIAaEIAGIQgGDhCIBpyABQgZaGyADQgZRGwVBBgsgAiACQf8BcUEGRhsiAEEAIABB/wFxQQZHGwuyAQEEfwJAAkACQCABRQ0AIAAhBSABIQQDQAJAIAUtAAAiBkEJayIHQRdLDQBBASAHdEGbgIAEcUUNACAFQQFqIQUgBEEBayIEDQEMAgsLQQAhBCAGQeEAa0H/AXFBCEkNAQsgA0H/AXFBAUsNASACQf8BcSICQQZHBEAgAkUPCwNAIAFFDQIgAUEBayEBQQEhBCAALQAAIABBAWohAEHhAGtB/wFxQRlLDQALCyAEDwtBAAuDAQEEfyMAQRBrIgMkAAJAIAFFDQADQAJAIAAtAAAiBUEJayIGQRdLDQBBASAGdEGbgIAEcUUNACAAQQFqIQAgAUEBayIBDQEMAgsLIAVBwQBrQf8BcUEHSw0AIAMgBToADyADIAIgA0EPakEBEIkCIAMtAABBBkYhBAsgA0EQaiQAIAQLjwMBBX8jAEEwayIDJAACQCABQYAgTQRAIANBGGogACABELIDIANBEGpBvv/BAC0AACADKAIcIgcgAygCIBCgAgJAIAMoAhAiBQRAIANBCGogBSADKAIUEKECQej+wQAgACABIAMoAgggAygCDCACEIYCIQIMAQsCQCABRQRAIAAhAgwBC0EAIAFrIQYgACABaiEFIAAhAgJAA0AgAi0AAEEJayIEQRdNQQBBASAEdEGbgIAEcRtFBEAgBkEBaiEFIAAgAWpBAWshAEEAIQQDQCAAIARqLQAAQQlrIgFBF0sNA0EBIAF0QZuAgARxRQ0DIAQgBUYgBEEBayEERQ0AC0EAIQQMAwsgAkEBaiECIAZBAWoiBg0AC0EAIQQgBSECDAELIAQgBmshBAsgA0EkaiACIAQQsAMgAygCKCIAIAMoAixBAUGMtcEAQTMQ3gEQ8QEhAiADKAIkIABBAUEBEFMLIAMoAhggB0EBQQEQUwwBC0Ho/sEAIAAgASAAIAEgAhCGAiECCyADQTBqJAAgAgvJBAEGfwJAIANFBEBBACEDDAELQQAgA2shBiACIANqIQQgAiEFAkADQCAFLQAAQQlrIghBF01BAEEBIAh0QZuAgARxG0UEQEEAIAZrIQQgBkEBaiEGIAIgA2pBAWshAgNAIAIgB2otAABBCWsiA0EXSw0DQQEgA3RBm4CABHFFDQMgBiAHRiAHQQFrIQdFDQALQQAhAyAFIQJBACEEDAMLIAVBAWohBSAGQQFqIgYNAAtBACEDIAQhAkEAIQQMAQsgBCAHaiEDQQAhBANAIAQgBWotAABBOmtB/wFxQfYBSQRAIAUhAgwCCyADIARBAWoiBEcNAAsgBSECIAMhBAsCQAJAIAMgBGsiCEUNACACIARqIQVBACEGAkADQCAFIAZqLQAAIgdBLkcgB0EgR3ENASAIIAZBAWoiBkcNAAsgCCEGCyAGRQ0AIAggBmshCEEAIAZrIQcDQAJAIAUtAABBCWsiCUEXTUEAQQEgCXRBm4CABHEbRQRAQQAhBUEAIAdrIQkgB0EBaiEHIAQgBmogAmpBAWshBgNAIAUgBmotAABBCWsiBEEXSw0CQQEgBHRBm4CABHFFDQIgBSAHRiAFQQFrIQVFDQALDAMLIAVBAWohBSAHQQFqIgcNAQwCCwsCQCAFIAlqQQFGDQAgAUH/AXENACAIRQ0AQQAhAgwCCwJAAkAgAyADIAhrIgFNBEAgCEUNAQwCCyABIAJqLAAAQUBIDQELIAEgAmohAgwCC0EAIQIMAQsgAyEICyAAIAg2AgQgACACNgIAC78HAQV/IAIhBAJAAkACQAJAA0BBACEGAkAgBEUNACABIARqIQQDQAJAIAQiBUEBayIELAAAIgNBAEgEQCADQT9xAn8gBUECayIELQAAIgfAIgNBQE4EQCAHQR9xDAELIANBP3ECfyAFQQNrIgQtAAAiB8AiA0FATgRAIAdBD3EMAQsgA0E/cSAFQQRrIgQtAABBB3FBBnRyC0EGdHILQQZ0ciEDCwJAAkAgA0H9AEwEQCADQSBrIgdBH0sNAUEBIAd0QYvwg8B6cUUNAQwCCyADQf4ARg0BIANBsQFGDQEgA0GUB0YNAQsgA0GQwwBrQfAISQ0AIANBwM8Aa0G/CEsNAQsgASAERw0BDAILCyAFIAFrIQYLIAEgBmohByAGIQMCQAJAA0BBACEEIANFDQEgA0EBayIDIAFqIgUtAABB+wFxQSBHDQALIANFDQAgAyAGTwRAIAYhBCADIAZGDQEMAgsgAyEEIAUsAABBQEgNAwsgASAEaiEDAkACQAJAAkACQAJAIAYgBGsiBUECaw4FAAEEAgMECyADLQAAQSBHDQQgAy0AASIFQcQARg0GIAVBzgBGDQYMBAsgAy0AAEEgRw0DIAMtAAFB1ABHDQMgAy0AAkHOAEYNBQwDCyADLQAAQSBHDQIgAy0AAUHtAEcNAiADLQACQeEARw0CIAMtAANB9ABHDQIgAy0ABEHlAEYNBAwCCyADLQAAQSBHDQEgAy0AAUHjAEcNASADLQACQegARw0BIAMtAANB5QBHDQEgAy0ABEHjAEcNASADLQAFQesARg0DDAELIAVBAU0NAQsCQCAHQQFrLQAAQc4ARw0AIAdBAmstAABBIWsiBUEeSw0AQQEgBXRBgYiAgARxRQ0AA0AgBkUEQEEAIQQMBAsgASAGaiIEQQFrIgUsAAAiA0EASARAIANBP3ECfyAEQQJrIgUtAAAiB8AiA0FATgRAIAdBH3EMAQsgA0E/cQJ/IARBA2siBS0AACIHwCIDQUBOBEAgB0EPcQwBCyADQT9xIARBBGsiBS0AAEEHcUEGdHILQQZ0cgtBBnRyIQMLIAYhBCAFIAFrIQYgA0HOAEYNAAsMAgsgAy0AAEEkRw0AIANBAWohAyAEQX9zIAZqIQUDQCADLQAAQTBrQf8BcUEJSw0BIANBAWohAyAFQQFrIgUNAAsMAQsLIAZFDQELIAIgBkkNAiACIAZrQQFHDQEgBy0AAEEtRw0BCyACIQYLIAAgBjYCBCAAIAE2AgAPCyAGIAIgAkH8tMEAEJkBAAuWBgIIfwZ+IwBBEGsiBCQAIARBADYCCCAEQgA3AwACQAJ/AkACQAJAAkAgAkGA4ANxIgZBDHYiBw4HAAAAAAABAAILIAEpAwggASkDAIRCASACQQZ2IgVBB3EiCSACQThxIgpyIAVBP3EiCCAGQYDAAUYbrYaDIQ8gAkE/cSELQQVBBiABKQMoIgwgASkDICIOgyIQIAEpAzAiEYQgAq0iDYhCAoZCBIMgDCAOhSANiEIBhkICg4QiDiABKQMYIAwgEIWEIBGEIA2IQgGDhCIMpyAMQgZaGyAOQgZRGyIFRQRAIAJBB3EhAkEAIQVBACEGIA9CAFIMBAsgBCAFLQDU8UA6AAAgAkEHcSECIAEgBUJ+IA2JIAgQ5wEiDCANQgeDiEKBgoSIkKDAgAGDQgBSDQJBACEGQQEhBSAMQgBSDAMLQb+2wABBv7XBACACQQZ2QQdxIAJBB3FLIgEbIQJBA0EFIAEbIQEDQCAFQQdNBEAgBCAFaiACLQAAOgAAIAQgBCgCCEEBaiIFNgIICyACQQFqIQIgAUEBayIBDQALDAMLQQAhAgNAIAVBB00EQCAEIAVqQS06AAAgBCAEKAIIQQFqIgU2AggLIAJBAXFBASECRQ0ACwwCC0EBIQVBASEGIAwgCq2IQv8Bg0IAUgshASAEIAVyIAJB4QBqOgAAIAQgASAFaiIBciALQQN2QTFqOgAAIAQgASAGaiIBckH4ADoAACAEIAEgD0IAUmoiATYCCCABIARqIAlB4QBqOgAAIAQgBCgCCEEBaiIFNgIIIAVBB00EQCAEIAVqIAhBA3ZBMWo6AAAgBCAEKAIIQQFqIgU2AggLIAdBAWtBBE8NACAFQQdLDQAgBCAFakE9OgAAIAQgBCgCCEEBaiIFNgIIIAVBB0sNACAEIAVqIActANTxQDoAACAEIAQoAghBAWoiBTYCCAsCQCADEOoBUA0AIAMQ4gEhASAFQQdLDQAgBCAFakErQSMgARs6AAAgBCAEKAIIQQFqNgIICyAAIAQoAgg2AgggACAEKQMANwIAIARBEGokAAsvAQJ/IwBB4ABrIgMkACADQQhqIgQgASACEKIDIAAgASACIAQQogIgA0HgAGokAAvEAgEFfyMAQRBrIgNBADYCCCADQgA3AwACQCABQf//A3EiBUGA4AFGBEBBBCEBA0AgBEEHTQRAIAMgBGpBMDoAACADIAMoAghBAWoiBDYCCAsgAUEBayIBDQALDAELIAMgAUEHcSIGQeEAajoAACADIAFBA3ZBB3FBMWoiBzoAASAFQQZ2IgRBB3EhASADAn8gBUEMdiIFQQVHBEAgA0EENgIIIAMgAUHhAGo6AAIgAyAEQQN2QQdxQTFqOgADIAVBAWtBA0sNAiADQSBBACAFLQDU8UAiAUHBAGtB/wFxQRpJGyABcjoABEEFDAELIAIEQCADIAFB4QBqOgACIAMgBEEDdkEHcUExajoAA0EEDAELIAMgBzoAAyADQecAQeMAIAEgBksbOgACQQQLNgIICyAAIAMoAgg2AgggACADKQMANwIACxQAIAAQ6gFQBEBBAA8LIAAQ4gFFC88BAgZ+AX9BASEIAkAgACABQQN0aikDACAAKQMwIgVCf4WDIgIgACkDICIGIAApAygiB0J/hYMiAyAAKQMYIgSEQn+Fg0IAUg0AAkACQCACIASDUARAIANC1dTW0trK6qqqf4NCAFINASACQgBSDQJBAA8LIAIgAkIBfYNCAFINAiAAIAFBAXNBA3RqKQMAIAYgB4MgBYRCf4WDQgBSDwsgAkIAUiEIIAJQDQEgA0Kqq6mtpbWV1dUAg0IAUg0BCyAAKQMQIASEQgBSIQgLIAgLTwEFfyMAQRBrIgEkACABQYACOwEMIAFBDGohAgNAQej+wQAgACACai0AABCmAiIDRQRAIABBAUcgAEEBaiEADQELCyABQRBqJAAgA0EBcwvkAQEFfyMAQRBrIgQkAAJAIAApA0ggASkDSFINACAALQBWIAEtAFZHDQAgACkDOCABKQM4Ug0AQRAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQTBHIAJBCGohAg0BCwsgBQ0AQQAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQQhHIAJBCGohAg0BCwtBACEDIAUNACAEQQhqIAAQngMgBC0ACSECIAQtAAggBCABEJ4DIAQtAAAhAARAIAAgAiAELQABRnEhAwwBCyAAQQFzIQMLIARBEGokACADQQFxC0YBBX8jAEEQayIBJAAgAUGAAjsBDCABQQxqIQIDQCAAIAJqLQAAEKwCIgMEQCAAQQFHIABBAWohAA0BCwsgAUEQaiQAIAML4woBCX8jAEGwAWsiAyQAAkACQAJAAkACQAJAAkAgARCsAkUEQCABQb7/wQAtAABHBEBB6P7BABClAg0HC0EIQdgAEM4DIgQEQCAEQej+wQBB2AD8CgAAIANBADYCeCADQoCAgIDAADcCcCADQgQ3AmggA0IBNwJgIAMgBDYCXCADQQE2AlggA0HYAGoiBEGAAhC1AiADQQRqIgUgBEEk/AoAACADQShqQQBBgIACEGAgA0EANgJEIANCADcCPCADQoCAgIDAADcCNCADIAE6AEggA0HMAGogBUEAELQCIAMoAkwNAyADKAJAIgEgAygCPCIFTw0CIANBEGohCCADKAI4IQQDQCAEIAFBDGwiCWoiBigCCCIHRQRAIAVBAWshBSAEIAlqIQQDQCABIAVGDQUgAUEBaiEBIARBFGogBEEMaiIGIQQoAgAiB0UNAAsLIAMgATYCQCAGIAdBAWsiATYCCCACIAMoAkRNBEAgAEGBgICAeDYCAAwGCwJAAkAgBigCBCABQQN0aiIEKAIAIgcgAygCDCIBSQRAIANB2ABqIgYgAygCCCIJIAdB2ABsaiIFIAQvAQQiChCiAyAFIAMpA5ABIAMvAawBELICIQsgA0EEaiIFIAYQtgIiBCADKAIkIgZPDQECQCADKAIgIARBAnRqIgQoAgBBf0cNACAEIAE2AgAgAygCBCABRgR/IwBBEGsiBCQAIARBCGogBSAFKAIAQQFBCEHYABBVIAQoAggiBUGBgICAeEcEQCAEKAIMGiAFEGQACyAEQRBqJAAgAygCCAUgCQsgAUHYAGxqIANB2ABqQdgA/AoAACADIAFBAWoiBTYCDCADKAIYIgQgAygCEEYEQCAIEE0gAygCDCEFCyADKAIUIARBA3RqIgYgCjsBBCAGIAc2AgAgAyAEQQFqNgIYIAMoAiQiBCAFQQF0SQRAIANBBGogBEEBdBC1AgsgAygCRCEEAkAgC0UEQCADIARBBGo2AkQMAQsgAyAEQQhqNgJEIANB2ABqIAMtAEgQswINAQsgA0HMAGogA0EEaiABELQCIAMoAkwNCAwDCyADQQA2AkwMAgsgByABQZCvwQAQlQEACyAEIAZBoK/BABCVAQALIAMoAjghBCADKAJAIgEgAygCPCIFSQ0ACwwCC0GgzMIAQQE6AAAACyAAQYCAgIB4NgIADAYLIABBgICAgHg2AgAMAQsgAy8BVCECIAMoAlAhAUECQQIQzgMiBUUNASAFIAI7AQAgA0EBNgJgIAMgBTYCXCADQQE2AlgCQCABRQ0AQQAhByADKAIUIQYgAygCGCECQQEhBANAIAFBAWsiASACTw0EIAYgAUEDdGoiAS8BBCEIIAEoAgAhASADKAJYIARGBEAgA0HYAGoQTCADKAJcIQULIAUgB2pBAmogCDsBACADIARBAWoiBDYCYCAHQQJqIQcgAQ0ACyAEQQF2IgZFDQAgAygCXCIBIAdqIQQDQCABLwEAIQIgASAELwEAOwEAIAQgAjsBACAEQQJrIQQgAUECaiEBIAZBAWsiBg0ACwsgACADKAJgNgIIIAAgAykCWDcCAAsgAygCBCADKAIIQQhB2AAQUyADKAIQIAMoAhRBBEEIEFMgAygCHCADKAIgQQRBBBBTIAMoAiggAygCLEEEQQQQUyADKAI4IQAgAygCPCIEBEAgACEBA0AgASgCACABQQRqKAIAQQRBCBBTIAFBDGohASAEQQFrIgQNAAsLIAMoAjQgAEEEQQwQUwwDC0GgzMIAQQE6AAAACyABIAJBgK/BABCVAQALIABBADYCCCAAQoCAgIAgNwIACyADQbABaiQAC9oBAQV/IwBB8AtrIgMkACADQQA2ApQLIANBDGogAEEAEOgBAkACQAJAIAMoApQLIgRFBEAgAC0AViABRw0BDAILIAJBAiAEIARBAk0bIgZuIQcgAiAGSQ0CIARBAXQhAiADQQxqIQQDQCADQZgLaiIGIAAgBC8BABCiAwJAIAAgAykD0AsgAy8B7AsQsgIEQCAGIAEQswINAQsgA0GYC2ogASAHEKsCRQ0ECyAEQQJqIQQgAkECayICDQALDAELIAAQpQJBAXMhBQwBC0EBIQULIANB8AtqJAAgBQslAQF/QQEhAUHo/sEAIAAQswIEf0EBBUHo/sEAIABBgCAQqwILC5oBAgN/AX4gAFAEf0EABSABQQdxIQUgAUEDdkEHcSEGQQAhASAAIQcDQCABIAd6pyIBQQN2IAZrIgQgBEEfdSIEcyAEayIEIAFBB3EgBWsiASABQR91IgFzIAFrIgEgASAESRsiASACayIEQQAgASAETxtqIQEgB0IBfSAHgyIHQgBSDQALIAEgA2wLQQEgAHsiAKcgAEIBWBtuC6QDAgR/B34CQCABIAJBA3RqKQMAIAEpAxAiCkIIhiAKQgiIIAIbQn+FgyAKgyIHUARAQQAhAQwBCyAHQgF9IAeDIQkCQCAHeiILpyIDQQN0KQPoikEiB0IBQQBBOCACGyIEIANBB3FyIgKtIgyGIg2DQgBSBH9B6IrBAAUgA0EDdCkD6IZBIgcgDYNQDQFB6IbBAAsgAkEDdGopAwAgB4MhCAtBASEBQn8gDIZCfyALhoUgCIMgCoN7p0EDdCADQQN2IARBA3YiBWsiAiACQR91IgJzIAJrQQF0aiECIAlQDQADQCAJeiEHIAlCAX0gCYMhCQJ+AkBCASAHpyIDQQdxIARyIgatIguGIgwgA0EDdCIBKQPoikEiCINCAFIEf0HoisEABSABKQPohkEiCCAMg1ANAUHohsEACyAGQQN0aikDACAIgwwBC0IACyEIQQEhASACQn8gC4ZCfyAHhoUgCIMgCoN7p0EDdCADQQN2IAVrIgMgA0EfdSIDcyADa0EBdGoiAyACIANJGyECIAlCAFINAAsLIAAgAjYCBCAAIAE2AgALtwEBBH8CQCAAUARAQQAhAQwBCyABQQN2QQdxIgUgAHqnIgJBA3ZrIgMgA0EfdSIDcyADayABQQdxIgMgAkEHcWsiASABQR91IgFzIAFraiEBIABCAX0gAIMiAFANAANAIAFB/wFxIgEgBSAAeqciAkEDdmsiBCAEQR91IgRzIARrIAMgAkEHcWsiAiACQR91IgJzIAJraiICIAEgAkkbIQEgAEIBfSAAgyIAQgBSDQALCyABQf8BcQtiAQF/AkAgAkKV+Kn6l7fem55/fkIxiKciAyABSQRAIAAgA0ECdGoiACAAKAIAQQFqIgA2AgAgAEUNASAAZ0Efcw8LIAMgAUH0r8EAEJUBAAtB/vXBAEHdAEGEsMEAEJYBAAtRAgF/An4CQCABUARADAELA0AgACABeqdBA3RqKQMAIAKDIgUgBIQhBCADIAVCAFJqIQMgAUIBfSABgyIBQgBSDQALCyADIAJ7p08gAiAEUXELNQEBf0EBIQMCQCACQf//A3FFDQAgASAAKQM4Ug0AIAApA0BCAFINACAAEOoBQgBSIQMLIAMLyxMCH34RfyMAQbAKayIiJABBASEhAkAgACkDMCIGIAAgAUEBc0EDdGopAwCDIgVQDQBBACEhIAAgAC0AViIkQQN0aikDACAGg1ANACAAICRBAXNBA3RqKQMAIAaDIgJQDQAgACACeqcgJBDXAUIAUg0AIAAgARCmAkUEQEEBISEgASAkRg0BIAAQpQJBAXMhIQwBCyAiQYACOwHYBSAAKQMIIAApAwCEIgJCCIghCCACQgiGIQwgACkDECEDICJB2AVqISQDQCAMIAggIyAkai0AACIhGyEEA0AgBCICIAIgAkIIhiACQgiIICEbhCIEUg0ACyAjQX9zQQEhIyAAICFBA3RqKQMAIAJCf4WDIAODIgJQcQ0AC0EAISEgAkIAUg0AICJBCGogABCeAyAiLQAIDQAgBXqnISkgIkGgBWohJiAiQYACOwEQICJBgAZqISRBACEjICJB0AVqISEDQCAhQgA3AxggIUJ/NwMQICH9DAAAAAAAAAAAAAAAAAAAAAD9CwMgICEgACAiQRBqIiUgI2otAABBA3RqKQMAIgI3AwAgISACIAODNwMIICQhISAjQQFqIiNBAkcNAAsgIkGQBGoiJyAiQdAFakHgAPwKAAAgJUEAQYAE/AsAIAApAygiAiAAKQMgIgOFIRcgAiADgyIDIAaEIRggACkDGCACIAOFhCAGhCEZICJB2AVqISogACkDOCEaICJB6ARqISsgIkG4BGohLCAiQdgEaiEtICJBqARqIS4CQAJAA0AgIkHwBGogJ0HgAPwKAAAgIkGAAjsB2AVBACEkQQAhIQNAAkAgACAhICpqLQAAIiFBA3RqKQMAIg1QBEBCACEOQgAhD0IAIQlCACEQQgAhCkIAIQsMAQsgIikDkAQgIikDwASEIhNCf4UhFCAsICsgIRspAwAhGyAuIC0gIRspAwAhFSAGIA2DIgJQQoCAgICAgICAf0L/ASAhQQFxIiMbIBqDIghQciEvQv8BQoCAgICAgICAfyAjGyEcQgEgAnoiEYYhHUJ/IBGGIR4gEaciJUEHcSEwICVBOHEhKCAiQaAEaiAiQdAEaiAjGykDAEJ/hSEMICJBmARqICJByARqICMbKQMAIBOEQn+FIR9CACEKQgAhEEIAIQlCACEPQgAhC0IAIQ4DQCANeiIHpyEjIAwhBQJAAn8CQEEFQQYgGCAHiEIChkIEgyAXIAeIQgGGQgKDhCICIBkgB4hCAYOEIgOnIANCBlobIAJCBlEbIiVBBUcEQEJ/IQUgJUUNAQtCASAHhiIWIQMgL0UEQEIAIQQgCCECA0AgAnohAyACQgF9IAKDIQJCAUEGQQIgA6dBB3EgMEsiMRsgKHKthiISQn8gA4YgHoWEQgFBBUEDIDEbIChyrYYiIIRCASADhiAdhEJ/hYMgE4NQBEAgIEIAIAMgB1EbIBJCACAHIBFRG4QgBIQhBAsgAkIAUg0ACyAEIBaEIQMLIAUgFIMhEgNAIAMiAiASAn4CQAJAAkACQAJAICVBAWsOBQECAwQEAAsgAkL//v379+/fv/8AgyIDQgeIIAJC/v379+/fv/9+gyIEQgmIhCADQgmGIARCB4aEICEbDAQLIAJCCIYgAkIIiIQiA0IChkL8+fPnz5+//nyDIANCAohCv/78+fPnz58/g4QgAkIBhkL+/fv379+//36DIAJCAYhC//79+/fv37//AIOEIgNCEIaEIANCEIiEDAMLIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDhCIDQgiIIANCCIaEDAILIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDIAJCCIYgAkIIiISEhAwBCyACQgGGQv79+/fv37//foMgAkIBiEL//v379+/fv/8Ag4QiAyAChCIEQgiIIARCCIaEIAOECyIEgyAChCIDUg0ACyAiQRBqICNBA3RqIAI3AwAgBCAFgyALhCELQQAgJUEFRw0BGiACQgAgAiAWUSIjGyAKhCEKIARCACAjGyAJhCEJDAILQgEgB4YhAgNAIAIiBCACIAJCCIggAkIIhiAhGyAfg4QiAlINAAsgBEL//v379+/fv/8AgyICQgeIIARC/v379+/fv/9+gyIDQgmIhCACQgmGIANCB4aEICEbIBWDIQMDQCADIgIgAiACQgiIIAJCCIYgIRsgFIMgAkL//v379+/fv/8AgyIDQgeIIAJC/v379+/fv/9+gyIFQgmIhCADQgmGIAVCB4aEICEbIBWDhIQiA1INAAsgAiAEhCICIByDQgBSDQYgIkEQaiAjQQN0aiACNwMAIAJC//79+/fv37//AIMiA0IHiCACQv79+/fv37//foMiBEIJiIQgA0IJhiAEQgeGhCAhGyIEIAuEIQtBAQsgBCAOhCEOIAIgD4QhDyACIBuDQgBSDQAgAkIAIAJCASAHhiIDUSIlGyAKhCEKIARCACAlGyAJhCEJRQ0AIANCACACQoGChIiQoMCAASAHQgeDhkJ/hYNQGyAQhCEQCyANQgF9IA2DIg1CAFINAAsLICJBEGoiI0GwBEGABCAhG2ogCjcDAEG4BEGIBCAhGyAjaiAQNwMAQcAEQZAEICEbICNqIAk3AwBByARBmAQgIRsgI2ogDzcDAEHQBEGgBCAhGyAjaiAONwMAQdgEQagEICEbICNqIAs3AwBBASEhICRBASEkRQ0AC0EAISMgIkHwBGohIQNAICcgI0EwbGoiJCkDACAhKQMAUg0BICQpAwggISkDCFINASAkKQMQICEpAxBSDQEgJCkDGCAhKQMYUg0BICQpAyAgISkDIFINASAjQX9zICEpAyhBASEjICYhISAkKQMoUSIkcQ0ACyAkRQ0ACyAiQdAFaiIhICJBEGpB4AT8CgAAQdAEQaAEIAEbICFqKQMAIgIgKUEDdCAhaikDAIMiA1ANASAAIAFBAXNBA3RqKQMAIAZCf4WDIQggAkJ/hSEMIAAgAUEDdGopAwAgBoMiB3qnQQN0ICFqIQADQEIAIQQgA3oiBqdBA3QpA+jyQCICIAyDIQUgB0IAUgR+IAApAwAFQgALIAJCASAGhoRCf4WDIgJCAFIEQCAiQdAFaiAIIAUQsQINAgsgA0IBfSADgyEDIAIgBUIBhkL+/fv379+//36DIAVCAYhC//79+/fv37//AIOEIgQgBYQiBkIIhiAGQgiIhCAEhIMhAgNAIAJCAFIEQCACeiEEIAJCAX0gAoMhAiAiQdAFaiAIIAUgBKdBA3QpA+jyQEJ/hYMQsQJFDQEMAwsLIANCAFINAAsMAQtBACEhDAELQQEhIQsgIkGwCmokACAhC54QAw5/EH4DeyMAQdAWayIEJAACQAJAIAEoAggiAyACSwRAIAEoAgQhAyAEQQA2ArAWIARBqAtqIgYgAyACQdgAbGoiDEEAEOgBIARBHGoiCSAGQYwL/AoAACABIAQoAqQLIgMgASgCQGo2AkAgA0UNASADQQF0IAlqIQ0gAUEwaiELIARBwBZqIQ4DQCAEQagLaiIDIAwgCS8BACIKEKIDAkAgBC0A/gsiByABLQBEIgVGDQAgAxClAkUNACAAIAo7AQggACACNgIEIABBATYCAAwECwJAAkACfwJ/AkAgASAEQagLahC2AiIDIAEoAiAiBkkEQCABKAIcIANBAnRqKAIAQX9HDQQgBCkD2AsiFSAEKQOoCyIRIAQpA7ALIhQgBRsiF4MiE1AEQCAEKQPQCyEUQQAMBAsgE3oiGachBiAEKQO4CyIaIBQgESAFGyIYgyITQv/+/fv379+//wCDIhJCB4ggE0L+/fv379+//36DIhNCCYiEIBJCCYYgE0IHhoQgBRshFgJAIBggGkJ/hYMiE1AEQCAEKQPQCyEUDAELIBEgFIRCfiAZiYMiG/0SICH9DQABAgMEBQYHBwYFBAMCAQAhISAEKQPQCyIUIAQpA8gLIhGFIRwgBUEJdEHo+sAAaiEIIBEgFIMiESAVhCEdIAQpA8ALIBEgFIWEIBWEIR4gEyERA0AgEXohEiARQgF9IBGDIREgEqchAwJ+AkACQAJAAkACQAJAQQVBBiAdIBKIQgKGQgSDIBwgEohCAYZCAoOEIh8gHiASiEIBg4QiIKcgIEIGWhsgH0IGURtBAWsOBQECAwQFAAsgCCADQQN0aikDAAwFCyADQQN0KQPogkEMBAsgA0EGdCID/QAEoI9BIiIgIf1OIAP9AASAj0EiI/3RASAh/VEgIv1OIAP9AASQj0EiIiAh/U4gI/3RASAh/VEgIv1O/VAiIiAiICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAAwDCyAbIBJCOIMiEoinQQJ0QfgDcSADQQdxcjEAgIBAIBKGIANBBnQiA/0ABLCPQSIiICH9TiAD/QAEgI9B/dEBICH9USAi/U4iIiAiICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQMAgsgGyASQjiDIhKIp0ECdEH4A3EgA0EHcXIxAICAQCAShiADQQZ0IgP9AASwj0EiIyAh/U4gA/0ABICPQSIi/dEBICH9USAj/U4iIyAjICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgA/0ABKCPQSIjICH9TiAi/dEBICH9USAj/U4gA/0ABJCPQSIjICH9TiAi/dEBICH9USAj/U79UCIiICIgIf0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhAwBCyADQQN0KQPo8kALIBaEIRYgEUIAUg0ACwsgEyAVgyAGQQJBCxCtAkEFQQAgFkJ/hSAZiKdBAXEbaiATIBVCf4WDIAZBAkEDEK0CaiAGQQN0KQPo8kAgFiAXhEJ/hYN7p0EDbGohCCAXIBpCASAGrYaEQn+FgyERIBQgGINCAFINASAEQRBqIARBqAtqIAUQrgIgBCgCEEEBcQRAIAQoAhQgEXunQQF0akKBgYCAgICAgIF/IAYQrwJBA2xqQR5qDAMLIAVBAXMhDyAEKQPACyERIAQpA8gLIRMgBEKqq6mtpbWV1dUANwPIFiAEQtXU1tLayuqqqn83A8AWIBMgFEJ/hYMhEkEAIQVBACEDAn4CQANAIBIgDiAFQQN0aikDACIXQn+FgyARhCIWIBiDQgBSBEBBASEFIANBAXFBASEDRQ0BDAILCyAXQoGBgICAgICAgX+DDAELIBQgE0J/hYMgEYQgEoQhFkKBgYCAgICAgIF/CyESAn8gFiAYQn+FgyIRUARAIARBCGogBEGoC2ogDxCuAiAEKAIMQQ9qQQ8gBCgCCEEBcRsMAQsgESAGQQFBAxCtAgsgEiAGEK8CQQlsakEoagwCCyADIAZB0K/BABCVAQALQoGBgICAgICAgX8gBhCvAkEDbCARe6dBC2xqCyAIagshBSABKAIoIgMgASgCLCIGIAdBCkEGIBQgBCkDyAsiE4MiEiAVhCAKQQZ2IgetIhGIQgKGQgSDIBMgFIUgEYhCAYZCAoOEIhMgBCkDwAsgEiAUhYQgFYQgEYhCAYOEIhGnIBFCBlobQQF0IBNCBlEbIAVBCnQgB0E/cUEEdHJycq0QsAIhCAJAIAMgBiAVELACIAVqIgUgCEEGbGoiByABKAI4IgNJDQAgAyAHQQFqIgZPBEAgASAGNgI4IAMgBkYNASABKAI0IAhByABsIAVBDGxqakEQaiEFIAcgA2tBAWohAwNAIAVBBGsoAgAgBSgCAEEEQQgQUyAFQQxqIQUgA0EBaiIDDQALIAYhAwwBCyAGIANrIgYgCygCACADa0sEQCALIAMgBkEEQQwQViABKAI4IQMLIAEoAjQgA0EMbGohBQNAIAVCgICAgMAANwIAIAVBCGpBADYCACAFQQxqIQUgA0EBaiEDIAZBAWsiBg0ACyABIAM2AjgLIAMgB00NASABKAI0IAdBDGxqIgMoAggiBiADKAIARgRAIAMQTQsgAygCBCAGQQN0aiIFIAo7AQQgBSACNgIAIAMgBkEBajYCCCABIAcgASgCPCIDIAMgB0sbNgI8CyAJQQJqIgkgDUcNAQwDCwsgByADQeSvwQAQlQEACyACIANBkK/BABCVAQALIABBADYCAAsgBEHQFmokAAulAQEGfyMAQRBrIgIkACACQQRqQX8gARBgIAAoAhggACgCHEEEQQQQUyAAIAIoAgw2AiAgACACKQIENwIYAkAgACgCCCIGBEAgACgCHCEHIAAoAiAhBCAAKAIEIQEDQCAAIAEQtgIiBSAETw0CIAcgBUECdGogAzYCACABQdgAaiEBIAYgA0EBaiIDRw0ACwsgAkEQaiQADwsgBSAEQbCvwQAQlQEAC44BAQV/IAAoAiAiA0EBayIEIAEQoAOncSECAkACQCADBEAgACgCBCEFIAAoAgghAyAAKAIcIQYDQCAGIAJBAnRqKAIAIgBBf0YNAyAAIANPDQIgBSAAQdgAbGogARCoAg0DIAJBAWogBHEhAgwACwALIAJBAEHAr8EAEJUBAAsgACADQZCvwQAQlQEACyACC8IBAgF+BH8jAEHwC2siAyQAQgEhAgJAAkACQAJAIAEOAwMBAgALIANBADYClAsgA0EMaiAAQQAQ6AEgAygClAsiBEUEQEIAIQIMAwsgAUEBayEFQgAhAiADQQxqIQEDQCADQZgLaiIGIAAgAS8BABCiAyABQQJqIQEgBiAFELcCIAJ8IQIgBEEBayIEDQALDAILIAAQ4gGtIQIMAQsgAC0AVkUEQCAAELgCrSECDAELIAAQuQKtIQILIANB8AtqJAAgAgukFwMifgl7CX8jAEHwG2siLSQAA0AgLUGYG2ogLGpBgOABOwEAICxBAmoiLEEIRw0ACyAtQgA3A5AbIC0gLSkDmBs3A4gbIC1BCGogABDlASAtKAKUGyIuQQVrQXxPBEAgLUGIG2ohLANAIC1BmBtqIi8gACAsLwEAEKIDICxBAmohLCAvEOIBIDBqITAgLkEBayIuDQALCyAtKAKQGyIsBEAgLUEIaiIvICxBGGxqITMgADEAP0I4hiEdIAApAwghGyAAKQMAIR4gACkDMCEfIAD9AAMgIScgAP0AAxAhKANAIC8tABQiMkEFdCIA/QAE4OxAISkgAP0ABNDsQCEqIC8pAwghICAvKQMAIQEgLygCECI0rSEhA0AgHyABIhxCACABfYMiDyAhikIAIDQbICCEIiIgD4QiA0J/hSIQgyIBIA9CACAyQQVGG4QhFSAbIA9Cf4WDIgkgAyAehSIKhCIL/RIgJP0NAAECAwQFBgcHBgUEAwIBACEkICogD/0SIiP9TiAQ/RIiJSAo/U79UCIm/R0AIhIgCYMhBCApICP9TiAlICf9Tv1QIiP9HQEhFiAj/R0AIRcgJv0dASETIAlCf4UhDAJAAkACfgJAAn8CQAJAAkACQCABIBuDIgNQBEBBACEsDAELIAN6IhinIjFBA3QiACkD6IJBIBODIAApA+j+QCASg4QgACkD6PJAIhQgFYOEIAqDIQdCACENAkAgACkD6IpBIg4gCiAXgyIDgyIBUARAQgAhCAwBC0J/IBiGIRFCACEIA0AgAXohAiABQgF9IAGDIQEgAqdBA3QpA+iKQUJ/IAKGIBGFgyAOgyIGIAuDIgUgBUIBfYNQBEBCASAChiICQgAgBVAbIAeEIQcgAiAIhCAGhCEICyABQgBSDQALCyAAKQPohkEiESAKIBaDIgaDIgFCAFIEQEJ/IBiGIRkDQCABeiECIAFCAX0gAYMhASACp0EDdCkD6IZBQn8gAoYgGYWDIBGDIhogC4MiBSAFQgF9g1AEQEIBIAKGIgJCACAFUBsgB4QhByACIA2EIBqEIQ0LIAFCAFINAAsLIAwgFIMhBSAIIA2EIRkCfwJ+AkAgECAdgyIBUA0AIAdCAFINACABIAsgMUE4ca0iAYinQQJ0QfgDcSAxQQdxcjEAgIBAIAGGgyIUUA0AQQEhLCAFQoCAgICAgICA/gCEDAELQgAhFEEAIiwgBVANARogBQshECAKIBKDIgFCCYZCgPz79+/fv/9+gyABQgeGQoD+/fv379+//wCDhCEBIDFBBnT9AASAj0ECQCAAKQPo9kAgEyAVhIMgCoNQDQAgCiAVgyICQgBSBEAgAnqnQQN0KQPo8kAgAYQhAQsgCiATgyICUA0AA0AgAnqnQQN0KQPogkEgAYQhASACQgF9IAKDIgJCAFINAAsLICT9USEjIANCAFIEQANAIAN6pyIAQQN0KQPoikEgEINCAFIEQCAAQQZ0IgD9AASgj0EiJSAj/U4gAP0ABICPQSIm/dEBICP9USAl/U4gAP0ABJCPQSIlICP9TiAm/dEBICP9USAl/U79UCIlICUgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAGEIQELIANCAX0gA4MiA0IAUg0ACwtCASAYhiEDIAZCAFIEQCADIAuFIQIDQCAGeiIapyIAQQN0KQPohkEgEINCAFIEQCABIAIgGkI4gyIBiKdBAnRB+ANxIABBB3FyMQCAgEAgAYYgAEEGdCIA/QAEsI9BIiUgI/1OIAD9AASAj0H90QEgI/1RICX9TiIlICUgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIQhAQsgBkIBfSAGgyIGQgBSDQALCyAFIAFCf4WDe6chLgJAICxFDQACQCAUIANCAX0iBYMiAlANACAFQv//////////e4NC//////////8HhSADhCIQIAJCAX1C//////////9zg0L//////////wuFhCACQn+FgyADhSALg0IAUg0AIAEgEIMgAiANg4RQIC5qIS4LIBRCACADfYMiAlANACADIAVC//////////+/f4NC////////////AIUgA4QiAyACQgF9Qv//////////n3+DQv//////////P4WEIAJCf4WDhSALg0IAUg0AIC4gASADgyACIA2DhFBqDAELIC4LISwgCSAZgyEDIAdCAFINASADQgBSDQILIAQiAyEGIAkhAgwGCyAHIAdCAX2DQgBSDQYgAyAJhSECQgEgB3oiBIYiAyAOg1ANAUHoisEADAILIAkgF4MgCIMiAUIAUgRAA0AgLCABeqdBBnQiAP0ABKCPQSIjICT9TiAA/QAEgI9BIiX90QEgJP1RICP9TiAA/QAEkI9BIiMgJP1OICX90QEgJP1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCIN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAkgFoMgDYMiAUIAUgRAA0AgLCABeiIDpyIAQQZ0Ii79AASwj0EiIyAk/U4gLv0ABICPQf3RASAk/VEgI/1OIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCyADQjiDIgOIp0ECdEH4A3EgAEEHcXIxAICAQCADhoQgDYN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAkgGUJ/hYMiAiASgyIBIAQgCIMiDiAIQgeGg4QhAyABIAhCCYYgDoOEIQYgAUKBgoSIkKDAgAEgMa1CB4OGIASDhCEEDAQLIAMgEYNQDQEgESEOQeiGwQALIASnQQN0aikDACAOgwwBC0IAC0J/IASGQn8gGIaFgyAHhCEMIAIgEoMiAyEGIAMhBAsgAiATgyIBQgBSBEADQCAsIAF6p0EDdCkD6IJBIAyDe6dqISwgAUIBfSABgyIBQgBSDQALC0EAIQBBACEuIAIgF4MiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAIiMhJQNAIAF6p0EGdCIu/QAEoI9BIiYgJP1OIC79AASAj0EiK/3RASAk/VEgJv1OICX9UCElIC79AASQj0EiJiAk/U4gK/3RASAk/VEgJv1OICP9UCEjIAFCAX0gAYMiAUIAUg0ACyAjIAz9EiAk/Q0AAQIDBAUGBwcGBQQDAgEAIiP9TiIm/R0Ae6cgJv0dAXunaiAlICP9TiIj/R0Be6dqICP9HQB7p2oFQQALICxqIS4gC0J/hSIOIARCCIiDIgRCCIghBSACIBaDIgFCAFIEf/0MAAAAAAAAAAAAAAAAAAAAACEjQQAhLANAIAF6IgKnIgBBBnQiMf0ABLCPQSIlICT9TiAx/QAEgI9B/dEBICT9USAl/U4gI/1QISMgLCALIAJCOIMiAoinQQJ0QfgDcSAAQQdxcjEAgIBAIAKGIAyDe6dqISwgAUIBfSABgyIBQgBSDQALICwgIyAM/RIgJP0NAAECAwQFBgcHBgUEAwIBAP1OIiT9HQF7p2ogJP0dAHunagVBAAsgLmohLCAKIAyDIgIgBkIJiEL//v379+/fP4MiEYMiASAEIAyDIgSEIAIgA0IHiEL+/fv379+//wCDIgODIgKEQv8Bg0IAUgR+ICwgAkL+AYN7pyABQv8Ag3unIARC/wGDe6dqakECdGohLCACQoD8+/fv37//AIMhAiABQoD+/fv3798/gyEBIARCgP7///////8AgwUgBAt7pyABe6cgAnunICwgBSAOgyAMg0KAgICA8B+De6dqampqISwgAyARhEIAICJCCIYgD0IIiIMgMhuDIgNQDQAgLSAVNwPIGyAtIBY3A8AbIC0gFzcDuBsgLSATNwOwGyAtIBI3A6gbIC0gCTcDoBsgLSAKNwOYGyAsIC1BmBtqQQEgA3qnEJ0De6dqISwLIA8gHIUhASAsIDBqITAgDyAcUg0ACyAvQRhqIi8gM0cNAAsLIC1B8BtqJAAgMAv3FgMifgl7CX8jAEHwG2siLiQAA0AgLkGYG2ogLGpBgOABOwEAICxBAmoiLEEIRw0ACyAuQgA3A5AbIC4gLikDmBs3A4gbIC5BCGogABDlASAuKAKUGyItQQVrQXxPBEAgLkGIG2ohLANAIC5BmBtqIi8gACAsLwEAEKIDICxBAmohLCAvEOIBIDBqITAgLUEBayItDQALCyAuKAKQGyItBEAgLkEIaiIvIC1BGGxqITMgADEAOCEdIAApAwghHiAAKQMAIRsgACkDMCEfIAD9AAMgISggAP0AAxAhKQNAIC8tABQiMkEFdCIA/QAE4OxAISogAP0ABNDsQCErIC8pAwghICAvKQMAIQEgLygCECI0rSEhA0AgHyABIhxCACABfYMiEiAhikIAIDQbICCEIiIgEoQiBkJ/hSIHgyICIBJCACAyQQVGG4QhFyAGIB6FIgsgGyASQn+FgyIMhCIN/RIgJP0NAAECAwQFBgcHBgUEAwIBACEkICsgEv0SIiX9TiAH/RIiIyAp/U79UCIm/R0AIhUgDIMhBiAqICX9TiAjICj9Tv1QIiP9HQEhGCAj/R0AIRkgJv0dASEWIAxCf4UhDgJAAkACfgJAAn8CQAJAAkACQCACIBuDIgJQBEBBACEsDAELIAJ6IhqnIjFBA3QiACkD6IJBIBaDIAApA+j6QCAVg4QgACkD6PJAIg8gF4OEIAuDIQhCACEQAkAgACkD6IpBIhMgCyAZgyICgyIBUARAQgAhCQwBC0J/IBqGIQVCACEJA0AgAXohAyABQgF9IAGDIQEgA6dBA3QpA+iKQUJ/IAOGIAWFgyATgyIKIA2DIgQgBEIBfYNQBEBCASADhiIDQgAgBFAbIAiEIQggAyAJhCAKhCEJCyABQgBSDQALCyAAKQPohkEiCiALIBiDIhGDIgFCAFIEQEJ/IBqGIQQDQCABeiEDIAFCAX0gAYMhASADp0EDdCkD6IZBQn8gA4YgBIWDIAqDIgUgDYMiFCAUQgF9g1AEQEIBIAOGIgNCACAUUBsgCIQhCCADIBCEIAWEIRALIAFCAFINAAsLIA4gD4MhBSAJIBCEIQ8CfwJ+AkAgByAdgyIDUA0AIAhCAFINACADIA0gMUE4ca0iA4inQQJ0QfgDcSAxQQdxcjEAgIBAIAOGgyIUUA0AQQEhLCAFQv4AhAwBC0IAIRRBACIsIAVQDQEaIAULIQMgCyAVgyIEQgeIQv79+/fv37//AIMgBEIJiEL//v379+/fP4OEIQEgMUEGdP0ABICPQQJAIAApA+j2QCAWIBeEgyALg1ANACALIBeDIgRCAFIEQCAEeqdBA3QpA+jyQCABhCEBCyALIBaDIgRQDQADQCAEeqdBA3QpA+iCQSABhCEBIARCAX0gBIMiBEIAUg0ACwsgJP1RISUgAkIAUgRAA0AgAnqnIgBBA3QpA+iKQSADg0IAUgRAIABBBnQiAP0ABKCPQSIjICX9TiAA/QAEgI9BIib90QEgJf1RICP9TiAA/QAEkI9BIiMgJf1OICb90QEgJf1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgAYQhAQsgAkIBfSACgyICQgBSDQALC0IBIBqGIQcgEUIAUgRAIAcgDYUhBANAIBF6IgKnIgBBA3QpA+iGQSADg0IAUgRAIAQgAkI4gyICiKdBAnRB+ANxIABBB3FyMQCAgEAgAoYgAEEGdCIA/QAEsI9BIiMgJf1OIAD9AASAj0H90QEgJf1RICP9TiIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCABhCEBCyARQgF9IBGDIgIhESACQgBSDQALCyAFIAFCf4WDe6chLQJAICxFDQACQCAUIAdCAX0iA4MiBVANACADQnuDQgeFIAeEIgIgBUIBfUJzg0ILhYQgBUJ/hYMgB4UgDYNCAFINACABIAKDIAUgEIOEUCAtaiEtCyAUQgAgB32DIgVQDQAgA0K/f4NC/wCFIAeEIgIgBUIBfUKff4NCP4WEIAVCf4WDIAeFIA2DQgBSDQAgLSABIAKDIAUgEIOEUGoMAQsgLQshLCAMIA+DIQIgCEIAUg0BIAJCAFINAgsgBiICIREgDCEEDAYLIAggCEIBfYNCAFINBiACIAyFIQRCASAIeiIDhiIGIBODUA0BQeiKwQAMAgsgDCAZgyAJgyIBQgBSBEADQCAsIAF6p0EGdCIA/QAEoI9BIiMgJP1OIAD9AASAj0EiJv3RASAk/VEgI/1OIAD9AASQj0EiIyAk/U4gJv3RASAk/VEgI/1O/VAiIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAJg3unaiEsIAFCAX0gAYMiAUIAUg0ACwsgDCAYgyAQgyIBQgBSBEADQCAsIAF6IgKnIi1BBnQiAP0ABLCPQSIjICT9TiAA/QAEgI9B/dEBICT9USAj/U4iIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACANIAJCOIMiAoinQQJ0QfgDcSAtQQdxcjEAgIBAIAKGhCAQg3unaiEsIAFCAX0gAYMiAUIAUg0ACwsgDCAPQn+FgyIEIBWDIgogBiAJgyIDIAlCCYiDhCECIAogCUIHiCADg4QhESAKQoGChIiQoMCAASAxrUIHg4YgBoOEIQYMBAsgBiAKg1ANASAKIRNB6IbBAAsgA6dBA3RqKQMAIBODDAELQgALQn8gA4ZCfyAahoWDIAiEIQ4gBCAVgyICIREgAiEGCyAEIBaDIgFCAFIEQANAICwgAXqnQQN0KQPogkEgDoN7p2ohLCABQgF9IAGDIgFCAFINAAsLQQAhAEEAIS0gBCAZgyIBQgBSBH/9DAAAAAAAAAAAAAAAAAAAAAAiJyElA0AgAXqnQQZ0Ii39AASgj0EiIyAk/U4gLf0ABICPQSIm/dEBICT9USAj/U4gJf1QISUgLf0ABJCPQSIjICT9TiAm/dEBICT9USAj/U4gJ/1QIScgAUIBfSABgyIBQgBSDQALICcgDv0SICT9DQABAgMEBQYHBwYFBAMCAQAiJv1OIiP9HQB7pyAj/R0Be6dqICUgJv1OIiP9HQF7p2ogI/0dAHunagVBAAsgLGohMSANQn+FIhMgBkIIhoMiBkIIhiEFIAQgGIMiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAISdBACEsA0AgAXoiA6ciLUEGdCIA/QAEsI9BIiMgJP1OIAD9AASAj0H90QEgJP1RICP9TiAn/VAhJyAsIA0gA0I4gyIDiKdBAnRB+ANxIC1BB3FyMQCAgEAgA4YgDoN7p2ohLCABQgF9IAGDIgFCAFINAAsgLCAnIA79EiAk/Q0AAQIDBAUGBwcGBQQDAgEA/U4iJP0dAXunaiAk/R0Ae6dqBUEACyAxaiEsIAsgDoMiCiARQgeGQoD+/fv379+//wCDIgODIgEgBiAOgyIPhCAKIAJCCYZCgPz79+/fv/9+gyIGgyIEhEKAgICAgICAgAFaBEAgLCAEQoCAgICAgICAfoN7pyABQoCAgICAgICA/wCDe6cgD0KAgICAgICAgH+De6dqakECdGohLCABQoD+/fv3798/gyEBIA9CgP7///////8AgyEPIARCgPz79+/fv/8AgyEECyAPe6cgAXunIAR7pyAsIAUgE4MgDoNCgICA+A+De6dqampqISwgAyAGhEIAIBJCCIYgIkIIiIMgMhuDIgZQDQAgLiAXNwPIGyAuIBg3A8AbIC4gGTcDuBsgLiAWNwOwGyAuIBU3A6gbIC4gCzcDoBsgLiAMNwOYGyAsIC5BmBtqQQAgBnqnEJ0De6dqISwLIBIgHIUhASAsIDBqITAgEiAcUg0ACyAvQRhqIi8gM0cNAAsLIC5B8BtqJAAgMAviCAMOfxR+BHsjAEHwG2siAiQAQgEhEwJAAkACQAJAIAEOAgMAAQtBACEBA0AgAkGYG2ogAWpBgOABOwEAIAFBAmoiAUEIRw0ACyACQgA3A4gbIAIgAikDmBs3A4AbIAIgABDlAUEAIAIoAowbIgEgAUEESyIBGyIFBEBBAiACQYAbaiABGyEBIAVBAXQhBANAIAJBmBtqIgMgACABLwEAEKIDIAIgAzYClBsgAUECaiEBIARBAmsiBA0ACwsgBa0hEyACKAKIGyIBRQ0CIAIgAUEYbGohB0KAgICAgICAgH9C/wEgAC0AViIDGyEZIAApAwAiFiAAKQMIIhcgAxshGkH//wMgAC8BVEEBaiIBIAFB//8DTxshCEHwwsEAQfC+wQAgAxshCUHwvsEAQfDCwQAgAxshBiADQQFzIQogACkDKCIRIAApAyAiEoUhGyAAKAJQQQFqIgFBfyABGyELIBEgEoMiFCAAKQMwIhiEIRwgACkDECId/RIgACkDGCIQ/R4BISQgEv0SIBH9HgEhJSAQIBEgFIWEIBiEIR4gAC0AVyEMIAApA0ghHyAAKQM4ISAgAiEBDAELIAJBADYCiAsgAiAAQQAQ6AEgAigCiAsiBEUEQEIAIRMMAgsgAUEBayEFQgAhEyACIQEDQCACQZgbaiIDIAAgAS8BABCiAyABQQJqIQEgAyAFELoCIBN8IRMgBEEBayIEDQALDAELA0AgASkDCCEhIAEpAwAhEiABKAIQIg2tISIDQCAdIBJCACASfYMiESAiikIAIA0bICGEIhSDIRUgFHqnQT9xIQ4gEnoiEKdBP3FBA3QiDyAGIAEtABQiBEEKdGpqKQMAIAYCfwJAAn8CQAJAIBEgGoNCAFIEQEEFQQYgHCAQiEIChkIEgyAbIBCIQgGGQgKDhCIjIB4gEIhCAYOEIhCnIBBCBlobICNCBlEbIQBBACEFIBVQDQEMBAsgFVANAUEAIQVBBiEADAMLIABBBkYNAEEADAELQQYhACAICyEFIAQMAQtBAAtBCnRqIA5BA3RqKQMAIB+FhSEQIABBBkcEQCAJIABBCnRqIA9qKQMAIBCFIRALIAIgDDoA7xsgAiAKOgDuGyACIAU7AewbIAIgCzYC6BsgAiAQNwPgGyACIBcgESAUhCIQhSAXIBFCf4UiFYMgAxs3A6AbIAIgFSAWgyAQIBaFIAMbNwOYGyACQgAgFEIIiCAUQgiGIAMbIBFCCIYgEUIIiCADG4MgBBs3A9gbIAIgGCAQQn+FIhSDIBFCACAEQQVGIgAbhDcDyBsgAiAgIBlCACAAGyAQhEJ/hYM3A9AbIAIgBEEFdCIA/QAE4OxAIBH9EiIm/U4gJSAU/RIiJ/1O/VD9CwO4GyACIAD9AATQ7EAgJv1OICcgJP1O/VD9CwOoGyACIAJBmBtqNgKUGyATQgF8IRMgESASUSARIBKFIRJFDQALIAFBGGoiASAHRw0ACwsgAkHwG2okACATC0sBAn8jAEEgayIBJAAgAEEVTwRAIAFBATYCHCABQfzwwAA2AhggAUEMaiIAQdaLwAAgAUEYahBhQRUgABDdASECCyABQSBqJAAgAgsyACAAQQIgAUECayABQQJJG0ECdCIBQZz9wQBqKAIANgIEIAAgAUGw/cEAaigCADYCAAv5AwIFfwR+IwBBIGsiAyQAIAMgATYCGEEBIQQCQAJAAkADQCADIAI2AhwgA0EQaiADQRhqEMYCQYCU69wDIQYgAygCFCIBRQ0DIARBAWohByADKAIQIQJCACEIA0AgAi0AAEEwayIFQf8BcUEJSw0EQv////8PIAhCCn4gBa1C/wGDfCIIIAhC/////w9aGyEIIAJBAWohAiABQQFrIgENAAsgCCAJQjx+fCEJIAMoAhwhAgJAIARBA0YEQCACRQ0DIAMoAhgiAS0AACEFDAELIAJFDQIgAygCGCIBLQAAIgVBOkcNACADIAFBAWo2AhggAkEBayECIAchBAwBCwtCACEIQQAhBAJAAkACQCAFQS5HBEAMAQsgAyACQQFrNgIcIAMgAUEBajYCGCADQQhqIANBGGoQxgIgAygCDCIBRQ0FIAMoAggiAi0AAEEwa61C/wGDQuQAfiEKIAFBAUcNAQsMAQsgAi0AAUEwa61C/wGDQgp+IQsgAUEDSQ0AIAItAAJBMGshBCABQQNGDQAgAi0AA0E1a0H/AXFB+wFJrSEICyADKAIcDQIMAQtBACEEQgAhCAsgACAKIAlC6Ad+fCALfCAErUL/AYN8IAh8IghC6AeAIgk3AwAgCCAJQugHfn2nQcCEPWwhBgsgACAGNgIIIANBIGokAAvzAgEHfyMAQdAAayICJAAgAiABNgIUIAIgADYCEAJAAkACQCABQQdNBEBBAiEDIAFFDQMDQCAALQAAQSxGDQIgAEEBaiEAIAFBAWsiAQ0ACwwDCyACQQhqQSwgACABEJoBIAIoAghBAUcNAQtBACEDQQAhAUEAIQADQCACQRhqIAJBEGoQxQICQCACKAIYBEAgAigCKCEEAkAgAigCLEEDaw4CAgADCyAEKAAAQeXsheMGRw0CIAJBOGogAigCMCACKAI0EMACIAIoAjhBAkYNAiADIAItAE4gAi0ATSIEQQFzcSACLQBMQQFzcSIFQQFxIgcgAigCSCIIIAZJIAVBf3MgA3EgAyAHcRtBAXEiBRshAyAGIAggBRshBiAAIARyIQAMAgsgA0EBcUUNAiAAQX9zIAZBE0txIAFyQQFxIQMMAwsgASAELwAAIARBAmotAABBEHRyQeXswQNGciEBDAALAAtBAiEDCyACQdAAaiQAIAML0gICBX8BfCMAQRBrIgUkACABKAIIIQcgASgCDCIIBH9Bf0EBIActAABBLUYbBUEBCyEGIAEoAhAhBAJ/AkAgAS0AFEUEQCABLQAWQQFGBEAgAS0AFUEBcUUNAgsgBUEEaiAHIAgQmwFBASAFKAIIIAUoAgQiBBtBACAFKAIMIAQbIAMREAAhCUEADAILQf////8HIAQgBEH/////B08bIAZsIQRBAQwBCwJAIAJFBEBB/////wcgBCAEQf////8HTxsgBmy3IQkMAQsgBEGA+gFrQYAGTwRAQf////8HIAQgBEH/////B08bIAZst0QAAAAAAABZQKMhCQwBC0H/////B0H//wEgBGsiAyADQQF2ayIDIANB/////wdPGyAGbCEEQQEMAQtBAAshAiAAIAk5AwggACAENgIEIAAgAjYCACAAIAEpAgA3AxAgBUEQaiQAC8MGAgx/AX4jAEEgayIEJAAgBCACNgIcIAQgATYCGAJAIAJFBEBBACECDAELAn8gAS0AACIDQSNHBEAgAwwBCyAEIAJBAWsiAjYCHEEBIQcgBCABQQFqIgE2AhggAkUEQEEAIQIMAgsgAS0AAAshBSADQSNGIQcCQCAFQf8BcUEraw4DAAEAAQsgBCACQQFrNgIcIAQgAUEBajYCGAsgBEEQaiAEQRhqEMYCAn8gBCgCFCIGBEAgBCgCECEDIAYhBQNAQQAgAy0AAEEwayIJQf8BcUEKTw0CGkL/////DyAPQgp+IAmtQv8Bg3wiDyAPQv////8PWhshDyADQQFqIQMgBUEBayIFDQALIA+nIQgLIAZBAEcLIQsCQCAHDQAgBCgCHCIDRQ0AIAQoAhgiBS0AAEEuRw0AIAQgA0EBazYCHEEBIQwgBCAFQQFqNgIYCyAEQQhqIARBGGoQxgICQAJAAkACQAJ/AkAgBCgCDEUgC0F/c3FFBEAgAiAEKAIcIgZrIQ0gAiAGSQ0EIAZFBEBBACECQQAMAwsgBCgCGCEFQQAhA0EAIAZrIQICQANAIAMgBWoiCi0AAEEiRw0BIAIgA0EBaiIDag0AC0EAIQJBAAwDCyAKLQAAIg5BLGsOBAEFBQEFCyAAQQI2AgAMBQsgCkEBaiEJAkAgBiADQX9zaiICRQRAQQAhAwwBCyADIAZrIQZBACEDA0AgAyAKakEBai0AACIFQSFPIAVBIkdxDQEgAyAGaiADQQFqIQNBfkcNAAsgAiEDCyAEIAIgA2s2AhwgBCADIAlqNgIYIAQgBEEYahDGAiAEKAIEIgVFDQEgDkEsRiECIAQoAgAhA0IAIQ8DQCADLQAAQTBrIgZB/wFxQQlLDQJC/////w8gD0IKfiAGrUL/AYN8Ig8gD0L/////D1obIQ8gA0EBaiEDIAVBAWsiBQ0ACyAEKAIcDQMgD6chA0EBCyEFIAAgAjoAFiAAIAw6ABUgACAHOgAUIAAgDTYCDCAAIAE2AgggACADNgIEIAAgBTYCACAAIAhBACALGzYCEAwDCyAAQQI2AgAMAgtBACANIAJB5MHAABCZAQALIABBAjYCAAsgBEEgaiQAC8IBAQF/IwBBQGoiBCQAIARBIGogAiADEMACAkACQAJAIAQoAiAiAkECRg0AIAQtADZBAXFFDQAgBC0ANUEBcQ0AIAQtADRBAXFFDQELIABBgICAgHg2AgAMAQsgBCAE/QACJP0LAgwgBCAELQA3OgAfIARBAToAHiAEQQA7ARwgBCACNgIIIARBIGoiAiAEQQhqIAEoAgAtAABBDBC/AiAEQQ02AjwgBCACNgI4IABB1p/AACAEQThqEGILIARBQGskAAs8AQF/IwBBEGsiBCQAIAQgAzoACyAEIARBC2o2AgwgACABIAJB3cHAAEEEIARBDGpBCxDEAiAEQRBqJAAL4wEBB38jAEEQayIDJAACQEEBQQEQzgMiBARAIARBLjoAACADQQE2AgwgAyAENgIIIANBATYCBEEBIQUDQCACQQpJDQIgA0EEakEBQQIgASACQQpuIgJuIgZBMGrAIgRBAE4iBxsiCBBfIAMoAgggAygCDGoiCSAHBH8gBAUgCSAEQb8BcToAASAEQcABcUEGdkFAcgs6AAAgAyAFIAhqIgU2AgwgASACIAZsayIBDQALIAAgAygCDDYCCCAAIAMpAgQ3AgAgA0EQaiQADwtBARBkAAtB5fXBAEEzQbTCwAAQlgEAC60CAQV/IwBBQGoiByQAIAcgAjYCBCAHIAE2AgAgB0EANgIQIAdCgICAgBA3AggDQAJAIAdBFGogBxDFAiAHKAIUIgJFDQAgBygCICELIAcoAhwhCCAHKAIYIQkCfwJAIAQgBygCKEYEQCAHKAIwIQEgBygCLCEKIAcoAiQgAyAEEMcBRQ0BCyAHQYCAgIB4NgI0QYCAgIB4DAELIAdBNGogBSAKIAEgBhEEACAHKAI0CyEBIAdBCGoiCiACIAIgCWoQEiAKIAggBygCOCIIIAFBgICAgHhGIgIbIgkgCSALIAcoAjwgAhtqEBIgAg0BIAEgCEEBQQEQUwwBCwsgB0EIaiAHKAIAIgEgASAHKAIEahASIAAgBygCEDYCCCAAIAcpAgg3AgAgB0FAayQAC8MFARB/IAEoAgQiCyEIIAEoAgAiESEMAkACQAJAA0BBACECAkAgCCIDRQ0AA0AgAiAMai0AAEHbAEYNASADIAJBAWoiAkcNAAsgAyECCyACIANGBEAgAEEANgIADwsgAiAMaiINQQFqIgVBACACIANHGyEMIAMgAmsiCUEBayIIRQ0AIA1BAmohDyANLQABQSVHDQAgCUECayIHRQ0AQQAhBgNAAkACQCAGIA9qIgotAAAiBEHfAEYNACAEQTprQf8BcUH1AUsNACAEQd8BcUHbAGtB/wFxQeYBSQ0BCyAFQQFqIQUgBkEBaiIGIAdHDQEMAgsLIAcgBmshDiAGRQ0AIAotAABBIEsNACAGQQFqIAhGDQAgAiADayAGakECaiEDQQAhBEEAIQIDQAJAIAIgBCAKaiIQLQAAIgdBIkZqIQICQAJAAkACQCAHQdsAaw4DAAIAAQsgAkGAAUsNAyACQQFxDQIMAwsgB0UNAgsgAkGAAUsNAQsgAyAEQQFqIgRqDQEMAgsLIAQgDksNAUEAIQMCQCAERQ0AA0AgAyAKai0AACICQSFPIAJBIkdxDQEgBCADQQFqIgNHDQALIAQhAwsgBCAFaiECIAMgCmohByAEIANrQQFqIQUDQAJAIAVBAUYEQEEAIQUMAQsgBUEBayEFIAItAAAhAyACQQFrIQIgA0EhSQ0BIANBIkYNAQsLIAQgDkYNACAQLQAAQd0ARw0ACyALIAlrIQggCSALSw0BIAkgDiAEQX9zaiICayEDIAIgCUsNAiABIAI2AgQgASAQQQFqNgIAIAAgBTYCHCAAIAc2AhggACAGNgIUIAAgDzYCECAAIAM2AgwgACANNgIIIAAgCDYCBCAAIBE2AgAPC0Ho78EAQRNBpMLAABCWAQALQQAgCCALQYTCwAAQmQEAC0EAIAMgCUGUwsAAEJkBAAtiAQN/IAEoAgAhAwJAIAEoAgQiBEUNAANAIAIgA2otAABBOmtB/wFxQfYBSQ0BIAQgAkEBaiICRw0ACyAEIQILIAEgBCACazYCBCABIAIgA2o2AgAgACACNgIEIAAgAzYCAAtZAQJ/AkAgAUEESQ0AA0AgACgAAEGj5uDZA0YEQCAAQQRqIQAgAUEHSiABQQRrIQENAQsLIAFBBUkNACAAKAAAQaPiyKkDcyAAQQRqLQAAQTtzckUhAgsgAgvqBQEFfyABIAJqIQdBASEGAkACQAJAA0AgAiAERwRAIAEgBGotAAAiBUEgSQ0CIAVBJkYNAiAFQf0ARg0CIAYgBUEgRiIFcSAEQQFqIQQgBSEGRQ0BDAILCyAGQQFxRQ0BC0EAIQQCQCACRQ0AA0AgASAEai0AAEEgSw0BIAIgBEEBaiIERw0ACyACIQQLIAIgBGsiBUUNASABIARqIQQgA0H/AXEhCANAIAUiA0EBayEFIAQiAkEBaiEEAkACQAJAAkACQAJAAkAgCEEBaw4CAgABCyACLQAAIQEMAgsgAi0AACIBQSZHBEAgAUH9AEcNAkH1wcAAIQJBBiEBDAULIAQgBRDHAkUNAkH7wcAAIQJBBSEBDAQLAkAgA0EFTQRAIAItAAAhASADQQVHDQIgAUH/AXFBJkcNAiAELQAAQSNHDQMMAQsgAi0AACIBQSZHDQFBASEBIAQtAABBI0cNBCACLQACQTFHDQAgAi0AA0EyRw0AIAItAARBNUcNACACLQAFQTtHDQAgA0EGayEFIAJBBmohBEHx8cEAIQIMBAsgAi0AAkEzRw0BIAItAANBOEcNASACLQAEQTtHDQEgAkEFaiIGIANBBWsiAxDHAkUNAUGgssAAIQJBASEBIAMhBSAGIQQMAwsgAUH/AXFBIUkNAQtBASEBDAELQQAhBAJAA0AgAiAEai0AAEEgSw0BIAMgBEEBaiIERw0ACyADIQQLIAMgBGsiBUUNA0EAIQECQAJAIAQEQEEAIQMDQCABIAIgA2otAAAiBkENRiAGQQpGcmohASAEIANBAWoiA0cNAAsgBEEBRw0BC0EAIQYMAQsgBEEBaiEHQQAhBiACIQMDQCAGIAMvAABBjRRGaiEGIANBAWohAyAHQQFrIgdBAksNAAsLIAIgBGohBEGAwsAAQfCvwAAgASAGa0EBSyIBGyECQQJBASABGyEBCyAAIAIgASACahASIAUNAAsMAQsgACABIAcQEgsL3QQBCH8jAEEwayIEJAAgBCADNgIIIAQgAjYCBCAEQSBqIARBBGoQJQJAAkACQAJAAkACfyAEKAIgIgYEQCAEKAIkIgUgBCgCLEUNARoCQCADRQRAQQEhBwwBC0EBIAMQzgMiB0UNBwsgBEEANgIUIAQgBzYCECAEIAM2AgwCQAJAIAMgBUkEQCAEQQxqQQAgBRAUIAQoAgwhCSAEKAIQIQcgBCgCFCEIDAELIAMhCSAFRQ0BCyAFRQ0AIAcgCGogBiAF/AoAAAsgBCAFIAhqIgU2AhQgCSAFa0ECTQRAIARBDGogBUEDEBQgBCgCFCEFIAQoAhAhBwsgBSAHaiIGQbrwwQAtAAAiCToAAiAGQbjwwQAvAAAiCDsAACAEIAVBA2oiBTYCFCAEIAQpAgQ3AhgDQCAEQSBqIARBGGoQJSAEKAIgIgpFDQMgBCgCLAJAAkAgBCgCJCIGIAQoAgwgBWtLBEAgBEEMaiAFIAYQFCAEKAIQIQcgBCgCFCEFDAELIAZFDQELIAZFDQAgBSAHaiAKIAb8CgAACyAEIAUgBmoiBTYCFEUNACAEKAIMIAVrQQJNBEAgBEEMaiAFQQMQFCAEKAIUIQUgBCgCECEHCyAFIAdqIgYgCToAAiAGIAg7AAAgBCAFQQNqIgU2AhQMAAsAC0EBIQZBAAshBUGAgICAeCEIDAELIAFB/wFxRSAEKAIMIghBgICAgHhHcQ0BIAchBgsgACAFNgIIIAAgBjYCBCAAIAg2AgAMAQsgACACIAMQygIgCCAHQQFBARBTCyAEQTBqJAAPC0EBEGQAC9QCAQd/IwBBEGsiAyQAIANBADYCDCADQoCAgIAQNwIEIANBBGogAhBfIAIEQANAAkACfwJAAkAgAS0AACIFQYABayIEQSBPBEAgAygCDCEIDAELIAMoAgwhCCAEQQF0LwHowkAiBEGAsL9/c0GAkLx/SQ0BIAQhBQtBASEGIAVBgAFJBEBBASEHDAMLQQJBAyAFQYAQSRsMAQtBAgshB0EAIQYLIANBBGogBxBfIAMoAgggAygCDGohBAJAIAZFBEAgBUEGdiEGIAVBP3FBgH9yIQkgBUGAEEkEQCAEIAk6AAEgBCAGQcABcjoAAAwCCyAEIAk6AAIgBCAGQT9xQYABcjoAASAEIAVBDHZB4AFyOgAADAELIAQgBToAAAsgAyAHIAhqNgIMIAFBAWohASACQQFrIgINAAsLIAAgAygCDDYCCCAAIAMpAgQ3AgAgA0EQaiQAC98EAgZ/A34jAEGwAWsiASQAQQEhAgJAAn8CQCAAAn8CQCAAKALAAUGAgICAeEcEQCAAKALEASIDIAAoAsgBIgQQiAMiAkH/AXFBBEYNAQsCQCAAQaABaiIDKAIAQYCAgIB4RwRAIAMQ1wINAQsgAUEMakGEqMAAQTT8CgAAIAJB/wFxQQNGIQNC/Kzf8Zaj5+tFIQdCgYGAgICAgICBfyEJQf//AyECQQAMBAsgAUGcAWogACgCpAEiBCAAKAKoASIFEJsBIAFBQGtBASABKAKgASABKAKcASIDG0EAIAEoAqQBIAMbIAJBABD9ASABKAJAIQIgAS0AlwEiA0ECRw0CIAIgBCAFIAAoArQBIAAoArgBENQCDAELIAFBQGsiAiADIAQQsAMgAUECNgKsASABIAI2AqgBIAFBnAFqIgJB1p7AACABQagBahBiIAEoAkAgASgCREEBQQEQU0EUIAIQ3QEgAyAEIAAoAtQBIAAoAtgBENQCCxDPAgwCCyABQQxqIAFBQGtBBHJBNPwKAAAgAS0AlgEhBiABLwGUASEFIAEpA4gBIQcgASkDgAEhCCABKQN4IQkgASgCkAELIQQgACACNgIQIABBFGogAUEMakE0/AoAACAAIAM6AGcgACAGOgBmIAAgBTsBZCAAIAQ2AmAgACAHNwNYIAAgCDcDUCAAIAk3A0gLIABBBzoAogIgAEGoAmogAEEQakHYAPwKAAAgAEEANgKIAyAAAn9BBSAALQCYAQ0AGkEBIAAtAJkBQQFHDQAaQQVBBCAAKAL0ARsLOgCgBCABQbABaiQAC+gCAQJ/IABBADYCiAEgAEEANgJ8IAAoApQBIQEgAEEANgKUASABBEAgACgCkAEhAgNAIAIoAgAQjQEgAkEEaiECIAFBAWsiAQ0ACwsgAEEQakGAqMAAQdgA/AoAACAAQQA2AoACIABBADYC9AEgAEEAOgCYASAAQQA2AugBIABCADcD4AEgACgCoAEiAUGAgICAeEcEQCABIAAoAqQBQQFBARBTCyAAQYCAgIB4NgKgASAAKALAASIBQYCAgIB4RwRAIAEgACgCxAFBAUEBEFMLIABBgICAgHg2AsABIABBlANqEJABIABBADoAtAQgAEKAgICAEDcDgAQgAEIANwP4AyAAQQI6APQDIABBAjoAzAMgAEEANgKkAyAAQoCAgIDAADcCnAMgAEEANgKUAyAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDoAQgAP0MAAAAAAAAAAAAAAAAAAAAAP0LA4gEIABCADcAlQQLTgACQCAAKAKoBARAIAAtAJkBQQFxRQ0BCyAAIAEQzwIPCyAAQRBqIAEgAhDeAiAAQYMCOwGgBCAAIAAoAqgENgKkBCAAQYAEaiACEOACC8sCAQJ/IwBBMGsiASQAIAAoAgAtAAAhAiABIAAoAgRBMPwKAAAgACgCCCgCACEAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAIAJBAWsODAEAAgMEBQYHCAkJCgALQa+jwABBDiABQQFBABDWAgwKC0Geo8AAQREgAUEBQQAQ1gIMCQtBAUEAIAFBvaPAAEHCABDWAgwIC0Gvo8AAQQ4gAUH/o8AAQRwQ1gIMBwtBm6TAAEEKIAFBpaTAAEEZENYCDAYLQb6kwABBMiABQfCkwABBBxDWAgwFC0H3pMAAQSkgARDTAgwEC0GgpcAAQTsgAEHbpcAAQQQgARDVAgwDC0HfpcAAQRtBgIAQQdulwABBBCABENUCDAILQfqlwABBGyAAQdulwABBBCABENUCDAELQZWmwABBEyABQaimwABBHxDWAgsgAUEwaiQAC2cBAX8CQCAALQCYAUUEQCAAKAKUASICIAAoAowBRgRAIABBjAFqEFALIABBAToAmAEgACACQQFqNgKUASAAKAKQASACQQJ0aiABNgIADAELIAEQjQELIAAtAKAEBEAgAEEFOgCgBAsLTAEDfwNAIAEiAgRAIAJBAWshASAALQAAIgNBMGsgAEEBaiEAIANBK0YNAUH/AXFBCkkNASADQd8BcUHBAGtB/wFxQRpJDQELCyACRQtjAQJ/IwBBEGsiBCQAQQEhBSAEQQhqIAEgAigCACACKAIEIANBARCYAgJAIAQvAQhBAXEEQCAAIAQvAQo7AQJBACEFDAELIAAgASACIAMQ0gI2AgQLIAAgBTsBACAEQRBqJAALTQECfyABKAIAIgMgASgCBCIEEPgCRQRAIAAgAyAEIAMgBCACEIYCIAMgBCABKAIkIAEoAigQ1AIPC0H5osAAQQ0gAUGGo8AAQRgQ1gILIgBBEyAAIAEQ3gEgAigCACACKAIEIAIoAiQgAigCKBDUAguqAQECfyMAQSBrIgUkACAFIAQ2AgwgBSADNgIIIAVBATYCHCAFQQE2AhQgBSAFQQxqNgIYIAUgBUEIajYCECAAQb6JwAAgBUEQaiIGEN8BIQAgBiABIAIQsAMgACgCGCIBQYCAgIB4RwRAIAEgAEEcaigCAEEBQQEQUwsgAEEYaiIBIAUoAhg2AgggASAFKQIQNwIAIAAgBDYCKCAAIAM2AiQgBUEgaiQAIAALjwEBAX8jAEEwayIGJAAgBiABNgIEIAYgADYCACAGQRRqIgAgAiADIAQQrwMgBkECNgIsIAZBAzYCJCAGIAA2AiggBiAGNgIgIAZBCGoiAEH/i8AAIAZBIGoQYiAGKAIUIAYoAhhBAUEBEFNBFSAAEN0BIAUoAgAgBSgCBCAFKAIkIAUoAigQ1AIgBkEwaiQAC7ABAQF/IwBBQGoiBSQAIAUgATYCBCAFIAA2AgAgBSAENgIMIAUgAzYCCCAFQRxqIgAgAigCACACKAIEELADIAVBAzYCPCAFQQI2AjQgBUEDNgIsIAUgBUEIajYCOCAFIAA2AjAgBSAFNgIoIAVBEGpBqIbAACAFQShqEGIgBSgCHCAFKAIgQQFBARBTIAUoAhQiACAFKAIYIAIQ0wIgBSgCECAAQQFBARBTIAVBQGskAAs3AQJ/AkAgACgCAEGAgICAeEYNACAAKAIIIgJFDQAgACgCBCACQdiowABBBRCxA0EBcyEBCyABC+YEAgZ/AX4jAEEgayIGJAAgASgCACEEIAEoAgQiA0ECTwRAIAQtAAAgAyAEakEBay0AAEEQdCADQRh0cnIgBCADQQF2ai0AAEEIdHIhBQsgACgCVCEIIAAoAmAiByAAKAJYRgRAIABB2ABqEE0LIAAgB0EBajYCYCAAKAJcIAdBA3RqIgcgCDYCBCAHIAU2AgAgAEHMAGohBSAAIAApA0BCASADQQJPBH4gBC0AACADIARqQQFrLQAAQRB0IANBGHRyciAEIANBAXZqLQAAQQh0ckGx893xeWxBGnatBUIAC4aENwNAAkACQCADQSBNBEAgASgCDEEfSw0BCyAFIAQgAyAEahASIAAoAlQhAQwBCyAGIAEoAggiAf0AABD9CwMQIAYgAf0AAAD9CwMAIAAoAlQhASAFQSAQXyAAKAJUIgQgACgCUGoiByAG/QADAP0LAAAgByAG/QADEP0LABAgACABIANqIgEgBEEgaiIDIAEgA0kbIgE2AlQLIAUoAgAgAUYEQCAFEBMLIAAgAUEBaiIDNgJUIAAoAlAgAWpBADoAAAJAIAIoAgQiAUEhSSACKAIMQSBPcUUEQCAFIAIoAgAiAiABIAJqEBIgACgCVCEBDAELIAYgAigCCCIC/QAAAP0LAwAgBiAC/QAAEP0LAxAgBUEgEF8gACgCVCICIAAoAlBqIgQgBv0AAwD9CwAAIAQgBv0AAxD9CwAQIAAgASADaiIBIAJBIGoiAiABIAJJGyIBNgJUCyAFKAIAIAFGBEAgBRATCyAAIAFBAWo2AlQgACgCUCABakEAOgAAIAZBIGokAAuiBAEIfyMAQUBqIgUkACACQQJPBEAgAS0AACABIAJqQQFrLQAAQRB0IAJBGHRyIAEgAkEBdmotAABBCHRyciEKCwJAAkACQCAAKQNAIApBsfPd8XlsQRp2rYhCAYNQDQAgACgCYCILRQ0AIAtBA3QhByAAKAJUIQggACgCUCEJIAAoAlwiDCEGA0ACQCAGKAIAIApHDQAgBUEQaiAJIAggBkEEaigCABDaAiAFKAIUIAJHDQAgBSgCECABIAIQxwFFDQMLIAZBCGohBiAHQQhrIgcNAAsLIAUgAjYCPCAFIAE2AjggBSACNgI0IAUgATYCMCAFIAQ2AiQgBSADNgIgIAUgBDYCHCAFIAM2AhggACAFQTBqIAVBGGoQ2AIMAQsgBUEIaiAJIAggAiAGKAIEakEBaiIBENoCIAEgCE0EQCAFKAIMIgcgAWoiAiAITQRAIAUgAzYCICAFIAE2AhwgBSAJNgIYIAUgCCACazYCLCAFIAIgCWo2AiggBSAENgIkIAVBMGogBUEYakEDEFogAEHMAGoiACgCACAJQQFBARBTIAAgBSgCODYCCCAAIAUpAjA3AgAgDEEEaiEGIAQgB2shACALQQN0IQcDQCAHRQ0DIAIgBigCACIBSQRAIAYgACABajYCAAsgB0EIayEHIAZBCGohBgwACwALIAIgCCAIQeynwAAQmQEAC0EAIAEgCEHcp8AAEJkBAAsgBUFAayQAC2ABAX8gAiADTwRAIAEgA2ohBEEAIQECQCACIANrIgJFDQADQCABIARqLQAARQ0BIAIgAUEBaiIBRw0ACyACIQELIAAgATYCBCAAIAQ2AgAPCyADIAIgAkHgqMAAEJkBAAubAQEDfyMAQfACayIBJAACfyAAKAKAASICRQRAIAFBAjoA9wEgAUH4AWoMAQsgACACQQFrIgI2AoABIAFBgAFqIgMgACgCfCACQfgAbGpB+AD8CgAAIAFB+AFqIAMgAS0A9wFBAkYbCyECIAFB+AFqIABB+AD8CgAAIAFBCGoiAyACQfgA/AoAACAAIANB+AD8CgAAIAFB8AJqJAALnBYDA3sTfg1/IwBBEGsiIiQAIAE1AAIiCCABQQZqMwAAQiCGhCEHIAEtAAEhGyAAQSBqIR4CQAJAIAACfwJAAkACQAJAAkACQAJAAkAgAS0AACIBQeEAayIfQf8BcUEISQ0AQQEhHAJAAkACQAJAIAFBywBrDggDBQUEBQUCAQALIAFBwgBHDQRBAiEcDAMLQQMhHAwCC0EEIRwMAQtBBSEcQQEhHQsgAa0gG61C/wGDQgiGhCAHQhCGhCIHIAIgByACQQN0QThqrYinQSNrQfcBcUVrIgJBOGythiIHQjiIp0ExayIhIAdCMIinIiNB4QBrIiRyQf8BcUEHSw0JIAIgAkEDSyAHQoCAgICA4D+DQoCAgICAgB5RcSICayEgIB9B/wFxQQdLDQEgAiABICNB/wFxRkYNCSAgIAJBAnJHDQlCgYKEiJCgwIABIB+thiEHDAILAkACQCACQQNrDgMACgEKCyABQc8ARw0JIBtBLUcNCSAIp0H/AXFBzwBGIQEMAwsgAUHPAEcNCCAbQS1HDQggB0L//wODQs/aAFINCCAHQoCA/AeDQoCAvAJRIQEMAgtCfyEHAkAgIEEDaw4CAQAICwJAIBtB4QBrIgFB/wFxQQhPBEAgG0ExayIBQf8BcUEISQ0BQgAhBwwCC0KBgoSIkKDAgAEgAa2GIQcMAQtC/wEgAUEDdK1C+AGDhiEHCyAhQQN0QThxICRyIQEgACkDKCAAKQMghCEJIAAtAHYhAgJ+AkACQAJAAkACQAJAIBxBAWsOBQQDAgEABQsgACkDUCABQf8BcUEDdCkD6PJAgwwFCyAAKQNIIAApA0CDIAkgAUE4ca0iCIinQQJ0QfgDcSABQQdxcjEAgIBAIAiGIAFB/wFxQQZ0Ihv9AASwj0EiBiAJ/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiBP1OIBv9AASAj0EiBf3RASAE/VEgBv1OIgYgBiAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIBv9AASgj0EiBiAE/U4gBf3RASAE/VEgBv1OIBv9AASQj0EiBiAE/U4gBf3RASAE/VEgBv1O/VAiBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDDAQLIAApA0ggACkDQEJ/hYMgCSABQThxrSIIiKdBAnRB+ANxIAFBB3FyMQCAgEAgCIYgAUH/AXFBBnQiG/0ABLCPQSIEIAn9EiAE/Q0AAQIDBAUGBwcGBQQDAgEAIgX9TiAb/QAEgI9B/dEBIAX9USAE/U4iBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDDAMLIAApA0AgACkDSEJ/hYMgAUH/AXFBBnQiG/0ABKCPQSIFIAn9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIE/U4gG/0ABICPQSIG/dEBIAT9USAF/U4gG/0ABJCPQSIFIAT9TiAG/dEBIAT9USAF/U79UCIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AgwwCCyAAKQM4IAFB/wFxQQN0KQPogkGDDAELAn5CASABrUL/AYMiCIYiCiAAKQNgIAmEg1AEQEKAAiAIhiAKQgiIIAIbIgggCUJ/hUKAgICAgOA/QoCA/AcgAhuDgyIKQgiGIApCCIggAhsgCIQMAQsgAkEBc0EJdCABQf8BcUEDdGopA+j6QAsgACkDMIMLIB4gAkEDdGopAwAiCINCACAIQgEgAa2GIg2DUBsgB4MiB1ANBkIBIAFBAEEIQTggAhsgACkDYCIRIA2DIhJQG0EAIB9B/wFxQQhJG2oiGq2GIRNCfiAaQT9xrYkhFCABIAApA1AiFSAIgyIWeqcgHRsiG0H/AXEiGkEDdCIdIAJBCXRqQej6wABqISAgHiACQQFzQQN0aiEhIBtBB3FBgIBAayEjIB1B6IbBAGohJCAaQQZ0QYCPwQBqIRogHUHoisEAaiElIB1B6PLAAGohJiAdQeiCwQBqIR0gG0E4ca0hCyAAKQNIIQwgACkDQCEPIAApAzghFyAAKQMwIRggByEIA0AgFkIAUgRAICYpAwAgFYMgFyAdKQMAgyAYICApAwCDhIQhCiAJIBMgB0IAIAd9gyIZhEJ/hYMgDYQhDiAhKQMAIBSDIhAgJSkDAIMgD4NCAFIEQCAa/QAEICIFIA79EiAE/Q0AAQIDBAUGBwcGBQQDAgEAIgT9TiAa/QAEACIG/dEBIAT9USAF/U4gGv0ABBAiBSAE/U4gBv3RASAE/VEgBf1O/VAiBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAPgyAKhCEKCyAIQgAgGSAkKQMAIBCDIAyDQgBSBH4gIyAOIAuIp0ECdEH4A3FqMQAAIAuGIBr9AAQwIgQgDv0SIAT9DQABAgMEBQYHBwYFBAMCAQAiBf1OIBr9AAQA/dEBIAX9USAE/U4iBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgDIMgCoQFIAoLIBCDUBuFIQgLIAdCAX0gB4MiB0IAUg0AC0EAIRogCHtCAVINBiAIeiEHAkAgH0H/AXFBB00EQEL/AUKAgICAgICAgH8gAhsgDYNCAFINCCASQgBSDQELIAenIAFB/wFxQQZ0ciEBDAILIAenIAFB/wBxQQZ0ckGAwAFyIQEgAC8BdCEbIAApA1ghCAwCCyAiQQhqIB4gAkEDRhDkASABRQ0FICIvAQhBAXFFDQUgHiAiLwEKIgEQ5gFB/wFxQQZGDQUgACkDYCERQQUhHAsgAC8BdCEbIAApA1ghCCABQf//A3FBgCBPDQBBBiECQgEgAa0iDoYiDSAAKQMwg0IBIAFBBnZB/wdxIh+tIgqGIgcgHiAALQB2IiBBAXNBAXEiGkEDdGopAwCDQgBSBEBBBUEGIAApA0giCSAAKQNAIgyDIg8gACkDUCIQhCAKiEIChkIEgyAJIAyFIAqIQgGGQgKDhCIMIAApAzggCSAPhYQgEIQgCohCAYOEIgmnIAlCBlobIAxCBlEbIQILIAFBP3EhISAAIBo6AHYgACAAKAJwQQFqIhpBfyAaGzYCcFANASAcQQp0IR1BACEeQQAMAgsgHiABEKEDQf8BcSECDAILIBxBCnQiHSEeQf//AyAbQQFqIhogGkH//wNPG0EAIAJBBkYbCzsBdCAAIB9BA3QiHyAdQQBBgAQgIEEBcSIaGyIgamopA/C+QSAAKQNoIB4gIGogIUEDdGopA/C+QYWFIgk3A2ggAkEGRwRAIAAgAkEKdEGABEEAIBobciAfaikD8L5BIAmFNwNoCyAAIAApAyAiCyAHQn+FIgyDIAsgByANhCIJhSAaGzcDICAAIAApAygiCyAJhSALIAyDIBobNwMoIAAgCUJ/hSILIAApA1CDIAdCACAcQQVGIh4bhDcDUCAAQgBCgAIgCoYgB0IIiCAaGyANQgiIQoACIA6GIBobgyAcGzcDYCAAIAD9AAMwIAv9EiIE/U4gHEEFdCIc/QAE0OxAIAf9EiIF/U79UP0LAzAgACAA/QADQCAE/U4gHP0ABODsQCAF/U79UP0LA0AgACAIQoCAgICAgICAf0L/ASAaG0IAIB4bIAmEQn+FgzcDWAsgACACOgAaIAAgGzsBGCAAIBE3AxAgACAINwMIIAAgATsBACADKAIIIgAgAygCAEYEQCADEEwLQQEhGiADIABBAWo2AgggAygCBCAAQQF0aiABOwEACyAiQRBqJAAgGgvwAQEDfwJAIAJFDQAgAC0AiQFBAXENACAALQCIAUEBcQ0AIABB5ABqIQMCQCACQSBHBEAgAyABIAEgAmoQEiAAKAJsIQIMAQsgACgCbCECIANBIBBfIAAoAmwiBCAAKAJoaiIFIAH9AAAA/QsAACAFIAH9AAAQ/QsAECAAIAJBIGoiASAEQSBqIgIgASACSRsiAjYCbAsgACgCZCACRgRAIAMQEwsgACACQQFqNgJsIAAoAmggAmpBADoAACAAKAJ4IgEgACgCcEYEQCAAQfAAahBMCyAAIAFBAWo2AnggACgCdCABQQF0akGCgAI7AQALC5IBAQJ/IABB/ABqIQMgACgChAEiBEGACE8EQCAEQYAIRgRAQa2rwABBIUGACEHOq8AAQQUgAhDVAiECIAMoAgBBgAhGBEAgAxBQCyAAQYEINgKEASAAKAKAASACNgKAIAsgARCNAQ8LIAMoAgAgBEYEQCADEFALIAAgBEEBajYChAEgACgCgAEgBEECdGogATYCAAs/AQF/IAAoAngiAiAAKAJwRgRAIABB8ABqEEwLIAAgAkEBajYCeCAAKAJ0IAJBAXRqIAFB/wFxQYCCAnI7AQALngEBBH8gASgCACEDAkACQCABKAIEIgRFDQAgAy0AAEEhayICQR5LDQBBASACdEGBgoCABHFFDQAgAS0AEEECRw0BCyAAKAIIIgFFDQAgACgCBCICIAFqQQFrIgVFDQAgBS0AAEEoRg0AIAAoAgAgAUYEQCAAEBMgACgCBCECCyAAIAFBAWo2AgggASACakEgOgAACyAAIAMgAyAEahASC7sJARV/IwBBIGsiBiQAIAIEQCAAQbQFaiEXIABBlAVqIREgAEGIBWohEgNAIAEiBUGAgAQgAiACQYCABE8bIhNqIQECQCAALQCgBUEBRgRAIBMhCAwBCyASIAUgARASAkAgAC0AoAUiBQRAIAAoApAFIQggACgCjAUhDgwBCyAAKAKQBSIIQQJJBEBBASEFQQAhCAwCCyAAKAKMBSIOLQABIQcCQAJAAkAgDi0AACIMBEAgDEH/AUYEQEEBQQIgB0ECakH9AXEbIQUMBAsgBw0BQQIhBQwDCyAHDQFBASEFDAILQQEhBSAMQf4BRw0BIAdB/wFHDQELQQMhBQsgACAFOgCgBQsgAEIBNwKMBSAAKAKIBSEUIABBADYCiAUCQAJAAkACQCAFQQJrDgMBAQIACyAAKAKUBSAAKAKYBUEBQQEQUyAAIAg2ApwFIAAgDjYCmAUgACAUNgKUBSAOIQUMAwsgBkEUaiAIQQF2IgpBAEECQQIQWCAGKAIYIRUgBigCFEEBRwRAIAYoAhwhDyAIQQJPBEBBBkEHIAVBAkYbIQcgDiEFIA8hCyAKIQkDQCALIAUvAAAgBxEGADsBACAFQQJqIQUgC0ECaiELIAlBAWsiCQ0ACyAKIA8gCkEBdGpBAmsvAQBBgPgDcUGAsANGayEKCyAIIApBAXQiB08EQCASIAcgDmogCCAOahASQQAhDCAGQQA2AhwgBkKAgICAEDcCFCAGQRRqIApBAXEgCkEBdmoQXyAHIA9qIRYgDyEHA0ACQAJAAkACQCAMQQFxBEAgGCELDAELIAcgFkYNASAHLwEAIQsgB0ECaiEHCwJ/AkAgC0GA8ANxQYCwA0YEQEH9/wMhBUEAIQkCQCALQf//A3FB/7cDSw0AIAcgFkYNACAHQQJqIQwgBy8BACIKQYBAa0H//wNxQYD4A0kEQCAMIQcgCiEYQQEhCQwBCyAKQf8HcSALQf8HcUEKdHJBgIAEaiEFIAwhBwsgBigCHCEKDAELIAYoAhwhCiALQf//A3EiBUGAAUkEQEEAIQxBASEIQQEMAgtBAiEIQQAhDEEAIgkgC0H//wNxQYAQSQ0BGgsgCSEMQQNBBCAFQYCABEkbIQhBAAsgBkEUaiAIEF8gBigCGCAGKAIcaiENDQEgBUE/cUGAf3IhECAFQQZ2IQkgBUGAEEkEQCANIBA6AAEgDSAJQcABcjoAAAwDCyAFQQx2IQsgCUE/cUGAf3IhCSAFQf//A00EQCANIBA6AAIgDSAJOgABIA0gC0HgAXI6AAAMAwsgDSAQOgADIA0gCToAAiANIAtBP3FBgH9yOgABIA0gBUESdkFwcjoAAAwCCyAGIAYoAhw2AhAgBiAGKQIUNwMIIBUgD0ECQQIQUwwGCyANIAU6AAALIAYgCCAKajYCHAwACwALIAcgCCAIQdjCwAAQmQEACyAGKAIcIRkgFRBkAAsgBkEIaiAOIAgQygILIAAoApQFIAAoApgFQQFBARBTIBEgBigCEDYCCCARIAYpAwg3AgAgACgCnAUhCCAAKAKYBSEFIBQgDkEBQQEQUwsgFyAFIAUgCGoQEiAAIAMgBBDkAiACIBNrIgINAAsLIAZBIGokAAuGAQEDfyAAKAKQBSEDIABBtAVqIgQCfyAALQCgBQRAIAMEQEEDIQNBuPDBAAwCC0EAIQMLIAAoAowFCyIFIAMgBWoQEiAEQQEQXyAAKAK8BSIDIAAoArgFakEKOgAAIABBAToA7AUgACADQQFqNgK8BSAAQQA2AuQFIAAgASACEOQCIAAQkQELrgcBB38jAEHgB2siAiQAIAEtABEhBiABKAIAIQMgAS0AECEEIAJBCWpBgKjAAEHYAPwKAAAgAkEAOgC8ByAC/QwAAAAAAAAAAAAAAAAAAAAA/QsCrAcgAkEAOgDYByACQoCIgICAgMAANwOoAyACQoCAgIiAgAE3A6ADIAJBsANqIgdBgKjAAEHYAPwKAAAgAkGAgICAeDYC4AQgAkGAgICAeDYCwAQgAkEAOwG4BCACQgQ3A7AEIAJCADcDqAQgAkKAgICAIDcDoAQgAkIBNwOYBCACQgA3A5AEIAJCgICAgBA3A4gEIAL9DAAAAAAAAAAAAAAAAAAAAAD9CwOABSACQQc6AMIFIAJBADYCoAUgAkKAgICAwAA3A5gFIAJCATcDkAUgAkHDBWogAkEEaiIFQd0A/AoAACACQQA6ANQHIAJBADYCqAcgAkKAgICAEDcDoAcgAkIANwOYByACQQI6AJQHIAJBAjoA7AYgAkEANgLEBiACQoCAgIDAADcCvAYgAkEANgKoBiACQoCAgICAATcDoAYgAkIANwOwBiAC/QwAAAAAAAAAAAAAAAAAAAAA/QsDwAcgAkG4AmogAkHABGpB6AD8CgAAIAJBqAFqIgggAkGoBWpBiAH8CgAAIAUgAkG0BmpBpAH8CgAAIAcQjwEgAEIENwLEBSAAQgA3ArwFIABCgICAgBA3ArQFIABBADYCrAUgAEEANgKkBSAAIAQ6AKAFIABCATcDmAUgAEIANwOQBSAAQoCAgIAQNwOIBSAAQeizwAD9AAIA/QsCzAUgACAEOgDtBSAAQQA6AOwFIABBgICAgAQgAyADQYCAgIAETxsiAzYC6AUgAEEANgLkBSAAQQA6ANwFIABCgICAgBA3AwAgAEIANwMIIABCATcDECAAQoCAgIDAADcDGCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDMCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDICAAIAM2AkAgACADNgJIIABBAToARCAAIAEpAgQ3AkwgACABKAIMNgJUIABB2ABqQYCowABB2AD8CgAAIAAgBjoA4QEgAEEAOgDgASAAQgQ3A9gBIABCADcD0AEgAEKAgICAIDcDyAEgAEIBNwPAASAAQgA3A7gBIABCgICAgBA3A7ABIABB4gFqIAJBsgJqQe4A/AoAACAAQdACaiAIQYgB/AoAACAAQQA2AtgDIABB3ANqIAVBpAH8CgAAIABBADoAgAUgAkHgB2okAAutRQIifwJ+IwBB4AFrIgMkACADIAI2AmggAyABNgJkIAMgADYCXCADIABByABqNgJgAkAgACgCvAUiHCAAKALkBUkNACAAQaQFaiERIABBADYCvAUgACgCuAUhHiAAKAK0BSEiIABCgICAgBA3ArQFIABBwAVqIRsgAEHMBWohICAeIQggHCEBAkACQANAAkAgAC0A3AUNACAAKALIBQ0AIANB0ABqIAggASAgIAMoAlwgAygCYBDxAiADKAJUIQEgAygCUCEICyADIANB3ABqNgJsAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQCABDgIEAAELIAgtAABBDUcNAUEBIQEMAwsgAUEDTw0BCyAIQdC0wAAgARDHAUUNAQsCfwJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAALQDcBUEBaw4CAgEACyAILQAAIgVBIUkNCCAAKALMBSINIAAoAtQFIgRrQQFqIQkgBUE6TQRAIAVBJWsOBgQQEAwLBxALAkAgBUHfAE0EQCAALQDYBSEOIAAoAtAFIRIgBUE7aw4EDhERBgELIAVB+wBrDgMOEAgGCyAFQdsARw0PIAAtAOwFIAEgACgC6AVBAWoiAktyIRACQAJAIAJFDQAgCEEBaiEGAkAgAiABIAEgAksbIgxBCUkNACAMQQFrIQsgCEEDaiEEIAxBC2shDyAMQQlrIQdBACEFA0BCwIGDhoyYsOBAIAUgBmopAAAiJULfvv369evXr98AgyImfSAmQqXKlKnSpMmSJXyEICWEQoCBgoSIkKDAgH+DeiIlQsAAWgRAIAsgBUEIaiIFSQ0CIARBCGohBCAPQQhrIQ8gB0EISSEKIAdBCGshByAKRQ0BDAILCyALICWnQQN2IgogBXIiAkkNACALIAJrIgdBAkkNACACIAZqIgstAABBIEcNACALLQABQSJHDQAgB0ECayIHQQhJDQAgC0ECaiELIAQgCmohEyAPIAprIQ9BACEEA0BCn7/+/Pnz58+ffyAEIBNqKQAAIiZC//79+/fv37//AIMiJX0gJUKBgoSIkKDAgAF8hCAlQqTIkKHChImSJHxC3Lnz5s2bt+5cICV9g4QgJULevPny5cuXr94AfEKixYqVqtSo0aJ/ICV9g4QgJoRCgIGChIiQoMCAf4N6IiVCwABaBEAgByAEQQhqIgRJDQIgD0EISSEKIA9BCGshDyAKRQ0BDAILCyAHICWnQQN2IARyIgRJDQAgByAEayIHQQJJDQAgBCALaiIKLQAAQSJHDQAgCi0AAUHdAEcNACAFQf8BSw0AIAINAgtBACECQQAhBQNAAkACQAJ/AkACQAJAAkACQAJAAkAgAiAIai0AACIEQdsAaw4DAQkDAAsCQCAEQQprDgQCCQkCAAsgBEEiRw0IIANBQGsgCCAMIAIgEEEBcRDwAiADKAJEIQIgAygCQAwGCyAFQQFqIQUMBwtBgAQgDCAMQYAETxsiCkEBayILRQ0DQQEhBSAGIQcgCyEEA0AgBSAIaiINLQAAQSBNBEAgB0EBaiEHIARBAWshBCAKIAVBAWoiBUcNAQwFCwsgBSAKayEJIAsgBUEBayIFayAFIAZqIQ5BACEFA0ACQCAFIA1qLQAAIgZBIUkNACAGQSJGDQAgBkHdAEYNACAJIAVBAWoiBWoNAQwFCwsgBSAHaiEGIAQgBWshBCAFayEHIAUgDmohC0EAIQUDQCAFIAZqLQAAQSBLDQIgBUEBaiIFIARHDQALDAMLIAVBAUYNASAFQQFrIQUMBQsgBSALai0AAEEiRw0DIANByABqIAggDCAKIAdrIAVqIBBBAXEQ8AIgAygCTCECIAMoAkgMAgsgAkEBaiECDAILIAxB/wNLIBByQQFxC0EBcUUNAwsgGyADQewAakGYtMAAEIcDAkACQAJAAkACQCABIAJPBEAgA0HwAGoiBCAALQDtBSAIIAIQyQIgA0HIAWogBBBJIAMoAswBIQwgAygC0AEiBgRAIAwhBSAGIQcDQCAFLQAARQRAIAVBIDoAAAsgBUEBaiEFIAdBAWsiBw0ACwsgACgCzAUiEyACaiEKIBMgACgC1AVrQQFqIRYgACgC0AUhFyAALQDYBSEPA0AgBiIHRQ0CIAZBAWsiBiAMai0AACIEQSFJDQALIANBOGogDEEBaiIOIAdBAmsiEiAGIARB3QBGIAZBAEdxIhkbEIADIAMoAjwhBSADKAI4IQ0gGUUNAkEAIQZBACEEIAUEQCAFQQFrIRAgDUEBakEAIA0tAABBL0YbIQQLIAQgDSAEGyEJAkAgECAFIAQbIgRFDQADQCAGIAlqLQAAQd8BcUHbAGtB/wFxQeYBSQ0BIAQgBkEBaiIGRw0ACyAEIQYLAkACQAJAIAQgBmsiCwRAIAYgCWohEEEAIQQCQANAIAQgEGotAAAiFEEhTwRAIBRB3wFxQdsAa0H/AXFB5gFJDQILIAsgBEEBaiIERw0ACyALIQQLIAkgBkGsucAAQRYQsQMNASAJIAZBwrnAAEEVELEDRQ0DIAQgC0cNAgwDCyAJIAZBrLnAAEEWELEDDQcgCSAGQcK5wABBFRCxA0UNAgwHCyAEIAtGDQELIAQgEGotAABBPUYNBQsgEkEBRw0CIA4tAAAiBEHEAEcgBEEjR3ENAiADIA86AJwBIAMgFjYCmAEgAyAXNgKUASADIAo2ApABIAMgEzYCjAEgA0GFkgM7AYABIANCATcCeCADIAc2AnQgAyAMNgJwIAMoAmwgA0HwAGoQKQwDC0EAIAIgAUH4s8AAEJkBAAtBAUEAQQBBkLLAABCZAQALQQAhC0EAIQYCQCAFRQ0AA0AgBiANai0AABD/AkUNASAFIAZBAWoiBkcNAAsgBSEGCyADQTBqIAYgDWogBSAGayIUEIADIANB1AFqIAMoAjAiGiADKAI0IhIQmwECQCADKALUAQ0AIAMoAtwBIQUgAygC2AEhBCADQfAAakHAscAAQSz8CgAAIAMgBCAFaiIVNgKoASADIAU2AqABIAMgBDYCnAEgBQRAQQAhBQNAIAMgBEEBaiILNgKkAQJAIAQtAAAiEMBBAE4NACADIARBAmoiCzYCpAEgBC0AAUE/cSEOIBBBH3EhCSAQQd8BTQRAIAlBBnQgDnIhEAwBCyADIARBA2oiCzYCpAEgBC0AAkE/cSAOQQZ0ciEOIBBB8AFJBEAgDiAJQQx0ciEQDAELIAMgBEEEaiILNgKkASAJQRJ0QYCA8ABxIAQtAANBP3EgDkEGdHJyIRALIAMgCyAEayAFaiIFNgKsAUEAIQQCQANAIARBLEYNASADQfAAaiAEaiAEQQRqIQQoAgAgEEcNAAtBASELDAMLIBUgCyIERw0ACwtBACELCyAGQQFrIQVBACEEAn9BACASRQ0AGkEAIBotAABBJkcNABogGiASEOwCCyEQIAVB/wFJAkAgBkUNACAFIA1qLQAAQTpHDQAgDUEAIA0gBUGFtcAAQe4AELEDGyEECyAZcSEOIAUgBiAEGyEVIAQgDSAEGyEfQQAhIQJAIAsgEHINACASRQ0AIBIgFE8NAAJAIB8gFUGFtcAAQe4AELEDDQAgFUUNASAfLQAAQcEAa0H/AXFBGUsNASAVQQFrIQQgH0EBaiEJA0AgBEUNASAEQQFrIQQgCS0AACAJQQFqIQlB3wFxQcEAa0H/AXFBGkkNAAsMAQtBASEhCwJAIA5FDQAgA0HwAGogGiASEJsBAkAgAygCcA0AIAMoAngiGEUNAAJ/IAMoAnQiBCwAACIFQQBOBEAgBUH/AXEhFCAEQQFqDAELIAQtAAFBP3EhDiAFQR9xIQkgBUFfTQRAIAlBBnQgDnIhFCAEQQJqDAELIAQtAAJBP3EgDkEGdHIhDiAFQXBJBEAgDiAJQQx0ciEUIARBA2oMAQsgCUESdEGAgPAAcSAELQADQT9xIA5BBnRyciIUQYCAxABGDQEgBEEEagshDiAOIAQgGGoiBEYNACAEQQFrIgUsAAAiCUEASARAIAlBP3ECfyAEQQJrIgUtAAAiGMAiHUFATgRAIBhBH3EMAQsgHUE/cQJ/IARBA2siBS0AACIYwCIJQb9/SgRAIBhBD3EMAQsgCUE/cSAEQQRrIgUtAABBB3FBBnRyC0EGdHILQQZ0ciIJQYCAxABGDQELIAMgCTYCdCADIBQ2AnAgBSAOayEJQQAhBAJ/AkADQCAEQQRqIQUgA0HwAGogBGooAgAhGEFUIQQCQANAIARFDQEgBEHsscAAaiAEQQRqIQQoAgAgGEcNAAsgBSIEQQhHDQEMAgsLQQAhBANAIARBBGogA0HwAGogBGooAgAhGEFgIQQDQEEAIARFDQMaIARBjLLAAGogBEEEaiEEKAIAIBhHDQALIgRBCEcNAAsLQQELIBRBqwFGBEAgA0EoaiAOIAkQgAMgAygCKCEOIAMoAiwhCQtFDQAgA0HUAWogDiAJEIEDIAMoAtQBIgVBgICAgHhGDQAgAygC2AEhBCADKALcASEHIAMgDzoAnAEgAyAWNgKYASADIBc2ApQBIAMgCjYCkAEgAyATNgKMAUEAIQ8gA0EAOgCAASADIAc2AnwgAyAENgJ4IAMgBjYCdCADIA02AnAgAygCbCADQfAAahApIAUgBEEBQQEQUwwECyAhRQ0AIANB1AFqIBogEhCBAyADKALUASIFQYCAgIB4Rg0AIAMoAtgBIQQgAygC3AEhBiADIA86AJwBIAMgFjYCmAEgAyAXNgKUASADIAo2ApABIAMgEzYCjAEgA0EBOgCAASADIAY2AnwgAyAENgJ4IAMgFTYCdCADIB82AnAgAygCbCADQfAAahApIAUgBEEBQQEQUwwBCwJ/AkACQAJAAkAgGQRAAkAgBkUEQEEAIQQMAQtBACEEA0AgBCANai0AAEHfAXFB2wBrQf8BcUHmAUkNASAGIARBAWoiBEcNAAsgBiEECyANIARB87XAAEERELEDIQQgEEUNAQwEC0EAIQQCQCAGRQ0AA0AgBCANai0AAEHfAXFB2wBrQf8BcUHmAUkNASAGIARBAWoiBEcNAAsgBiEECyANIARB87XAAEERELEDIQQgEA0DIAsgEkUgBHJyDQEMAgsgBCALckEBRw0BCyAZRQwCC0ECDAELQQQLIQYgAyAPOgCcASADIBY2ApgBIAMgFzYClAEgAyAKNgKQASADIBM2AowBIAMgBjoAgQEgA0EMOgCAASADQgE3AnggAyAHNgJ0IAMgDDYCcCADKAJsIANB8ABqECkLQQAhDwwBCyAJIAZBrLnAAEEWELEDRQ0AIAMgDzoAnAEgAyAWNgKYASADIBc2ApQBIAMgCjYCkAEgAyATNgKMASADQQs6AIABIANCATcCeCADIAc2AnQgAyAMNgJwIAMoAmwgA0HwAGoQKQsgESAIIAEgAhD1AiECIAAgD0EBcToA2AUgAygCyAEgDEEBQQEQUwwgCyAMIAJBAWoiAkcNAAsLIBBBAXFFDRYgA0GMFDsBcEEAIQIgESADQfAAakGMssAAQQFBACADQewAakGYtMAAEPICGgwPCyADIA46AJwBIAMgCTYCmAEgAyASNgKUASADIAQ2AnwgAyALNgJ4IAMgAjYCdCADIAY2AnAgA0EAOgCAASADIA02AowBIAMgDCANaiAHa0ECajYCkAEgESADQfAAaiADQewAakGYtMAAEPQCIQIMHAsgCC0AACIEQf0ARgRAQQEhAgwCCwJAIARB2wBGBEAgACgCzAUgACgC1AVrDQEgAC0A3QVBAXENAUEAIQIMAwtBASECIARBIE0NEAsgAEECOgDcBSAAIARB3QBGOgDdBQwHCyAAKALgBSEEQQAhAgNAIAIgCGotAAAgBBEGAA0BIAEgAkEBaiICRw0ACyABIQIMDgsgAEEAOgDcBQwNCyAJQQFHDQsgAEEJNgLgBSAAQQE6ANwFQQAhAgwZC0EBIQIgACASIAAoAqgFIA5BAXEiBBs2AqgFIABBASAAKAKkBSAEGzYCpAUMCwsgBUHgAEcNCQtBwAAgASABQcAATxshBCAALQDsBSABQcAAS3IhCkEAIQICQANAIAIgCGotAAAgBUcNASAEIAJBAWoiAkcNAAsgBCECCyACIAhqIQZBACEHAkAgBCACayIERQ0AIAVB4ABHIQsDQCALDQEgBiAHai0AAEFfcUHbAGtB/wFxQeYBSQ0BIAQgB0EBaiIHRw0ACyAEIQcLIAQgB0ciBCAKckEBcUUNDgJAAkAgAkEBaw4CAQsACyAEBH8gB0EAIAYgB2otAABBIUkbBUEACyEFIANBCzoAcCARIANB8ABqQQFBACACIAVqIANB7ABqQZi0wAAQ8gIhAgwWCyAFQSpHDQkgA0EBNgJ4IANBzabAADYCdCADQQo6AHAgESADQfAAakHNpsAAQQFBASADQewAakGYtMAAEPICIQIMFQsgACgCrAVBAUcNACAAKAKwBSANa0EASg0BC0EBIQIMBwsgA0GMDDsBcCARIANB8ABqQfHxwQBBAUEBIANB7ABqQZi0wAAQ8gIhAgwSCyADQQk6AHAgESADQfAAakGksMAAQQFBASADQewAakGYtMAAEPICIQIMEQsgA0EIOgBwIBEgA0HwAGpBvKrAAEEBQQEgA0HsAGpBmLTAABDyAiECDBALIAAtAOwFIQUCQAJAIAAoAugFQQFqIgRFDQAgBCABIAEgBEsbIgJBAUYNACACQQFrIQcgCEEBaiEGQQAhAgNAAkACQCACIAZqLQAAQQprDgQAAQEAAQsgAkEBaiEEIAEgAk0NAyARIAYgAiAEIANB7ABqEPMCIBEgCCABIAQQ9QIhAgwTCyAHIAJBAWoiAkcNAAsLIAEgBEsgBXJBAXFFDQkgA0GMFjsBcEEAIQIgESADQfAAakHks8AAQQFBACADQewAakGYtMAAEPICGgwCC0EBIAQgAUHUs8AAEJkBAAsgACgC6AUiECABIAEgEEsiBBshAiAEIAAtAOwFIglyIQsCQAJAAkAgEEUNAEEAIRMgACgCrAVBAXMgACgCsAUgDWtBAExyQQFzIQ4gAiEHQQAhBkEAIQRBACEFAn8DQAJAAkACQAJAAkACQAJAAkACQCAFIAhqIgwtAAAiEkH7AGsOAwABAgELIAZBAWohBgwHCyAHQQJNDQYgDEEBai0AAEHbAEcNBiAMQQJqLQAAQcEAa0H/AXFBGUsNBiASQQprDgQBBgYCBgsgBUEBaiEMIA4gBkEBRnINA0EBIQQgCiAMIBMbIQogBkEBayEGQQEhEwwFCyAEDQEMAwsgBEUNAgtBAQwECyAMIQoMBgtBACEECyAFQQFqIQUgB0EBayIHDQALIAIhBSALCyATRQ0ADQELIAtFDQkgA0EMOgBwIANBCEEHIAEgCSAQaksbOgBxIBEgA0HwAGpBhLXAAEEBQQAgA0HsAGpBmLTAABDyAhogAiEFIAACfwNAQQAgBUUNARogBUEBayIFIAhqLQAAIgRBIUkNAAsgBEHdAEYLOgDdBSAAQQI6ANwFICAgCCABIAIQ6wIMEQsgAEEBNgKsBSAAIAUgDWo2ArAFCyABIApBAmsiAksEQCARIAhBAWogAiAKIANB7ABqEPMCIBEgCCABIAoQ9QIhAgwPC0EBIApBAWsgAUH0tMAAEJkBAAsgAEEJNgLgBSAAQQE6ANwFDA4LAkAgAUEDTwRAIAgvAABB7/cCcyAIQQJqLQAAQb8Bc3JFDQEgBUExRw0DIAgtAAFBLkcNAyAILQACQSBLDQNBAyEHQQEhBkEBIQRBAgwEC0ECIQYgAUECRw0GIAAtAOwFDAULQQMhAiAAIARBA2o2AtQFCyAgIAggASACEOsCDAsLIAFBA0YNAQJ/AkACQCAFQTBrDgIBAAQLIAgtAAEiAkEtRwRAIAFBCEkNBCACQS9HDQQgCC0AAkEyRw0EIAgtAANBLUcNBCAILQAEQTFHDQQgCC0ABUEvRw0EIAgtAAZBMkcNBCAILQAHQSFPDQRBCiEHQdmrwAAhBEEHIQZBBwwDCyAILQACQTBHDQMgCC0AA0EhTw0DQQohB0HTq8AADAELIAgtAAFBLUcNAiAILQACQTFHDQIgCC0AA0EhTw0CQQohB0HWq8AACyEEQQMhBkEDCyICIAFLBEBBACACIAFBpLLAABCZAQALIAAoAsgFDQAgAyAGNgK4ASADIAQ2ArQBIAMgBzoAsAEgESADQbABaiAIIAIgAiADQewAakGYtMAAEPICIQIMCQtBgYAQIAEgAUGBgBBPGyEGIAAtAOwFIAFBgYAQS3ILAkACfwJAIAVBPEcNAAJAIAgtAAEiAkEhRg0AIAJBL0YNACACQd8BcUHBAGtB/wFxQRlLDQELIAhBAWohBCABQYAEIAFBgARJIgobQQFrIQVBACECA0ACQAJAAkAgAiAEai0AACIHQQprDgQBAgIBAAsgB0E8aw4DAAEAAQsgBiACQQFqIgRLBEAgBCAIai0AAEE+Rw0DIAJBAmohAkEAIQVBAQwECyAEIAZBxLPAABCVAQALIAUgAkEBaiICRw0ACyAKDQMLIANBIGogCCAGQQEQ7gIgAygCIEEBRw0BAkACQCADKAIkIgJBAWsiBCAGTQRAIAYgBGtBAkkNAiACIAhqLQAAQShHDQIgBCAIai0AAEExayIEQQxLDQJBASAEdEGBIXFFDQIgA0EYaiAIIAYgAkEBaiIHEO4CIAMoAhhBAUcNBAJAIAcgBiADKAIcIgVLBH8gBUEBaiEEIAIgBU0NASAEBSAFCyAGQbSzwAAQmQEACyAHIAhqIQcCQAJAAkACQCAFIAJrQQJrDgQAAwIBBgsgBy0AAUEpRw0FIActAABB3wFxQcEAa0H/AXFBGkkNBAwFCyAHLQAAQdABRw0EIActAAJB0QFHDQQgBy0ABEEpRg0DDAQLIActAABB4gFHDQMgBy0AAUGZAUcNAyAHLQADQSlHDQMMAgsgBy0AAEHQAUcNAiAHLQACQSlGDQEMAgsgBCAGIAZBpLPAABCZAQALIANBEGogCCAGIAQQ7gIgAygCEEEBcUUNAiADKAIUIQILIAEgAk0NAyAIIAJBAWoQ7AIiBQsgAiAFaiIUIAFLDQMgA0G8AWogAC0A7QUgCCAUEMkCIAAoAswFIg4gACgC1AVrQQFqIQkgAC0A2AUhFyAAKALQBSEZIAMoAsQBIQogAygCwAEhDCADKAK8ASEaBEAgGyADQewAakGYtMAAEIcDIAMgFzoAnAEgAyAJNgKYASADIBk2ApQBIANBjAY7AYABIANCATcCeCADIAo2AnQgAyAMNgJwIAMgDjYCjAEgAyAOIBRqNgKQASADKAJsIANB8ABqECkMCAsCQAJAAkAgCkECSwRAIAwvAABB/vwBcyAMQQJqLQAAQf4Ac3JFDQMgCkEDSw0BCyAMQQFrIQQgCiECA0AgAkUNAiACIARqIAJBAWshAiwAAEEATg0ACwwICyAMKAAAQYCBgoR4cQ0HQQQgDEEDakF8cSICIAxrIAIgDEYbIgIgCkEEayIESQRAA0AgAiAMaigCAEGAgYKEeHENCSACQQRqIgIgBEkNAAsLIAQgDGooAABBgIGChHhxDQcLQYCAgIB4IRIgA0GAgICAeDYCyAEgDAwHCyADQQs6AHAgESADQfAAakEBQQBBACADQewAakGYtMAAEPICGgwHC0EBcUUNACADQYwSOwFwQQEhAiARIANB8ABqQQFBAEEAIANB7ABqQZi0wAAQ8gIaIABBCjYC4AUgAEEBOgDcBSAAIAAoAswFQQFqNgLMBQwHCyAAIAFBgAhrIgJBACABIAJPG0EBdiABajYC5AUgHCABayECIAEgHEsNAgJAIAFFIgQNACABIBxGDQAgBA0AIB4gAiAeaiAB/AoAAAsgACgCtAUgACgCuAVBAUEBEFMgACABNgK8BSAAIB42ArgFIAAgIjYCtAUgAC0A7AVBAUcNDCADQQ06AHAgAyADQdwAajYC1AEgESADQfAAakEBQQBBACADQdQBakG8tMAAEPICGgwMC0EAIAIgAUHUtMAAEJkBAAtBACAUIAFB5LTAABCZAQALQQAgAiAcQZihwAAQmQEACyADQcgBaiAMIAoQsgNBgICAgHghEiAMIAMoAsgBIgJBgICAgHhGDQAaIAMoAtABIQogAiESIAMoAswBCyEGQQAhBAJAIApBA0kNACAGLwAAQbDYAHMgBkECai0AAEE1c3JFBEBBASEEDAELIApBA0YNACAGIApqQQRrKAAAQa3gsKkDRiEECwNAAkAgCkUNACAGIQ1BACEFAkADQAJAAkACQCAFIA1qLQAAIgJBLEcEQCACQSBrDgMCAwIBCyAERQ0BDAILIAJB3wBHDQELIA0gBUEBaiICaiEGIAogAmshCkEAIRMMAgtBASETIAogBUEBaiIFRw0ACyANIQYgCiEFCyANRQ0AAkAgBUUEQCAOIRAgCSELDAELQQAhAkEAIQcDQCAHIAIgDWosAABBv39KaiEHIAUgAkEBaiICRw0ACyAHIAlqIQsgBSAOaiEQAkAgACgCyAUiFgRAIAAoAsQFIQ8gA0EANgLcASADQoCAgIAQNwLUASAPQQhqIQIgFkEFdCEHA0AgA0HUAWoiGCACQQRrKAIAIhUgFSACKAIAahASIAJBIGohAiAHQSBrIgcNAAsgGCANIAUgDWoQEgJAAkAgAygC2AEiByADKALcASICEPoCRQRAIANBCGogByACEPsCIAMoAggiFUUNAiADKAIMIQUgAyAQNgKQASADIBU2AoQBIANBCjoAgAEgA0IBNwJ4IAMgAjYCdCADIAc2AnAgAyAPLQAcOgCcASADIA8pAhQ3ApQBIAMgDygCDDYCjAEgAyAFNgKIASADKAJsIANB8ABqECkgAEEANgLIBQNAIA8oAgAgD0EEaigCAEEBQQEQUyAPQSBqIQ8gFkEBayIWDQALDAELIANB8ABqIAVBAEEBQQEQWCADKAJ0IQ8gAygCcEEBRg0KIAMoAnghFSAFBEAgFSANIAX8CgAACyAbKAIAIBZGBEAgGxBLCyAAKALEBSAWQQV0aiICIBc6ABwgAiAJNgIYIAIgGTYCFCACIBA2AhAgAiAONgIMIAIgBTYCCCACIBU2AgQgAiAPNgIAIAAgFkEBajYCyAULIAMoAtQBIAdBAUEBEFMMAgsgGyADQewAakGYtMAAEIcDIAMoAtQBIAdBAUEBEFMLIA0gBRD6AkUEQCADIBc6AIgBIAMgCTYChAEgAyAZNgKAASADIBA2AnwgAyAONgJ4IANBmLTAADYCdCADIANB7ABqNgJwIANB8ABqIA0gBRCFAwwBCyADQfAAaiAFQQBBAUEBEFggAygCdCEHIAMoAnBBAUYNCSADKAJ4IQ8gBQRAIA8gDSAF/AoAAAsgACgCyAUiDSAAKALABUYEQCAbEEsLIAAoAsQFIA1BBXRqIgIgFzoAHCACIAk2AhggAiAZNgIUIAIgEDYCECACIA42AgwgAiAFNgIIIAIgDzYCBCACIAc2AgAgACANQQFqNgLIBQtBACEXCyALQQFqIQkgEEEBaiEOIBNFDQELCyASQYCAgIB4Rg0AIBIgAygCzAFBAUEBEFMLIBEgCCABIBQQ9QIhAiAaQYCAgIB4Rg0AIBogDEEBQQEQUwsgASACSQ0ECyACIAhqIQggASACayEBDAELCyADKAJ4ISMgDxBkAAsgAygCeCEkIAcQZAALIAIgASABQay0wAAQmQEACyADQeABaiQAC3MBA38jAEEwayICJAAgAkEDQQIgAC0AOEEBRiAALQBEIgMgACgCME9xIgQbOgAsIAEgAhAoIABCADcCJCAAIAMgBHE6AEQgAP0MAAAAAAAAAAAAAAAAAAAAAP0LAiwgAEEANgI8IABBADYCFCACQTBqJAALhQMBBX8jAEEgayIDJAAgAS0AECEGIAAtADghBQJAAkACQAJAIAEoAgQiBCAAKAIIRgRAIAEoAgAgACgCBCAEEMcBRQ0BCyAFDgMCAQMBCwJAIAZBAUYNACAFQQJHDQAgAC0AOkEBcQ0DCyAFRQ0BCyAAIAIQ5QILIABBADYCCCABKAIAIQUgACAEEF8gACgCCCECAkAgBEUiBw0AIAcNACAAKAIEIAJqIAUgBPwKAAALIABBAjoAOCAAIAIgBGo2AgggACAGQQFGOgA6CwJAIARBBkcNACABKAIAIgI1AAAgAkEEajMAAEIghoRC0srNq8eNHVINACADQQhqIAEoAggiAiABKAIMIgEQ/AICQAJAIAMoAggNACABQQFHBEAgA0EUaiACIAEQ/gIMAgsgAi0AAEE/Rg0AIANBFGogAkEBEP4CDAELIANBADYCHCADQoCAgIAQNwIUCyAAKAIMIAAoAhBBAUEBEFMgACADKAIcNgIUIAAgAykCFDcCDAsgA0EgaiQAC1wBAX8jAEEwayIFJAAgAEEDOgA4IAAtAD8EQCAFQYwYOwEQIAVCATcCCCAFIAI2AgQgBSABNgIAIAUgA/0AAgD9CwIcIAUgAygCEDYCLCAEIAUQKAsgBUEwaiQAC9sNAQd/IwBBQGoiBCQAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQAQIggODgcBCQAAAAAAAAAAAgMEAAsgAS0AESEFDAcLIAEtACwhBwJAAkACQAJAIAEoAgAiBSABKAIEIgNB87XAAEERELEDRQRAIAAoAgggA0YEQCAFIAAoAgQgAxDHAUUhBgsgAC0AOEEBaw4EAwoBAwILIAAtADhBA0cNCSAHQQFxDQkMAwsgBiAHcUUNAgwICyAGDQcgBSADQYW1wABB7gAQsQMNBwwBCyAGDQYgB0EBcUUNACAFIANBhbXAAEHuABCxAw0GCyAEQQE2AjQgBEHxr8AANgIwIARBATYCJCAEQfCvwAA2AiAgBCADNgIcIAQgBTYCGCAEQQE2AhQgBEGMssAANgIQIAQgASkCCDcCKCAEQQRqIARBEGoiBkEFEFogBEGMBDsBICAEQgE3AhggBCAEKAIMNgIUIAQgBCgCCCIDNgIQIAQgAf0AAhz9CwIsIAQgASgCLDYCPCAAIAYgAhDoAiAEKAIEIANBAUEBEFMMCAsCQAJAIAAtADhBAWsOAwAJAQkLIAAtAD1BAUcNCCAALQA+QQFxDQggACACEOUCDAgLIAAoAigNByABKAIkIQEgAEEAOgA/IAAgATYCNCAAQQQ6ADgMBwsgAS0AESIFQQpLDQRBASAFdEGTCHENAyAFQQJGDQEgBUEDRw0EQQMhBSAALQA4QQJHDQQMBQsCQCAALQBERQRAIAAtADgiAUUNASABQQFHDQMgACgCMA0DDAELIAAtADkhASAALQA4IgMEQCADQQFHDQMgACgCMEEBSw0DIAFBAXFFDQEMAwsgAUEBcQ0CCyAAKAIsDQEMBQtBAiEFIAAtADhBAkcNAgwDCyAEQQI6ADwgAiAEQRBqECgMAwsgACABIAIQ5gIMAQsgACgCNCEHIAEoAiQhBgJ/AkACQAJAAkACQAJAAkACQCAAAn8CQAJAAkACQCAAQSRqIAEQ6QINACAALQA4IgNBBEcNAkEDIQMgACgCKA0DAkACQAJAAkACQCAIQQRrDgkBAgUFAwYEBQAFCyAFQQdrQf8BcUECSQ0FDAQLIAYgB0cNAyAAKAIsRQ0DIAEoAgAiAyABKAIEIgcQ6gJFDQMgACADIAcgAUEcaiACEOcCDAQLIAAtAD8NAiAAQQM6ADgMEAsgAC0APw0BIABBAzoAOEEBDAULIAAtAD8NACAAQQM6ADgMBQsgACACEOUCCyAALQA4IQMLAkACQCADQf8BcQ4DAQIAAgtBAyEDDAELQQEhAwsgACADOgA4AkACQCAIQQRrDgkADAwMAQcDDAQMCyAAQQE6ADwgA0H/AXFBAUcNCyAAKAIwIgZBAkkNBAwLCyAAKAIoQQFqIgNBfyADGws2AigMCQsCQCADQf8BcUEDRg0AIAAoAjANACAAKAIsRQ0JCyAAQQE6AD8gACAGNgI0IABBBDoAOAwICyAFQf8BcSIGQQtNQQBBASAGdEGAF3EbDQEgA0H/AXFBAUcNByAAKAIwIgZBAk8NBwsgASgCACEFIAEoAgQiA0ECRgRAIAUtAAAiB0HBAEkNBCAALQA7QQFxDQQgB0HIAEsNBCAALQA9QQFxRQ0EDAULIANBA0sNAgwDCyADQf8BcUEBSw0FIABBAzoAOAwFCyAAIAAoAigiAyADQQBHazYCKAwECyAFLQAAQTlrQf8BcUH4AUkNACAALQA7QQFxRQ0BCyAFIAMQ6gIMAQtBAAshByAAIAUgAxD4AiAALQA+ciIJOgA+AkAgB0UNACAALQA9QQFGBEAgCSAALQA7cUEBcUUNAQsgAEEDOgA4CyAAIAYgB2o2AjADQAJAIAMiBkUNACAFLQAAIgdBMGtB/wFxQQpJDQAgA0EBayEDIAVBAWohBSAHQV9xQcEAa0H/AXFBGk8NAQsLIAAgAC0APSAGQQBHcjoAPQsCQCAALQA5QQFGBEAgACgCJCEFDAELIABBAToAOSAAIAEoAhwiBTYCJAsCQCAAKAJAIAEoAiAiAyAFa08NACAEQYwWOwEgIARCATcCGCAEIAH9AAIc/QsCLCAEIAEoAiw2AjwgBCABKQIANwIQIAIgBEEQahAoIAAgAzYCJCAALQA4QQFLDQAgAEEDOgA4CwJAAkACQCAIQQJrDgICAQALIABBADoAOwwBCyABKAIYIQYgASgCFCEDIABBAToAOwJAIAAtADhBA0cEQCAGRQ0CIANFDQIgACgCKEUNAQwCCyADRQ0BIAAoAigNASAGQQBHIAMgACgCLGtBA0lyRQ0BCyAAIAM2AiwLIAIgARAoCyAEQUBrJAALeAEBfwJAAkACfwJAAkACQCAALQAUQQFrDgQCBQABBQsgACgCBA0EIAAoAghBAUsMAgsgAS0ALA0CDAMLIAAtABpBAXMLQQFxRQ0BIAEtACxBAXFFDQELIAEtABBBA0cNACABKAIUQQFHDQAgASgCGEECSSECCyACC8sDAQd/IwBBEGsiBiQAAkACQAJAA0AgASACRgRAIAFBA0kNAiAALwAAQc/aAHMgAEECai0AAEHPAHNyDQIMAwsgACACai0AACIDQTFrQQhPBEAgAkEBaiECIANB+ABHDQELCyABQQNPBEAgAC8AAEHP2gBzIABBAmotAABBzwBzckUNAgsgACABEIcCDQELIAZBCGogACABEIgCIAYoAggNAANAIAAhBEEAIQNBASEHQQAhAgJAIAFFDQACQANAAkAgAiAEaiwAACIAQQBIDQAgAEE6a0H/AXFB9QFLDQAgAEHfAHFB2wBrQf8BcUHmAUkNAgsgASACQQFqIgJHDQALIAQhACABIgMhAgwBCyAEIAJBAWoiA2ohACABIANrIQNBACEHCyADIQFBACEDAn8DQCACIANGBEBBACACQQNJDQIaIAQvAABBz9oAcyAEQQJqLQAAQc8Ac3JFDAILIAMgBGotAAAiCEExa0EITwRAIANBAWohAyAIQfgARw0BCwsCQCACQQNJDQAgBC8AAEHP2gBzIARBAmotAABBzwBzcg0AQQEMAQsgBCACEIcCCyAFaiEFIAdFDQALDAELQQEhBQsgBkEQaiQAIAULoAIBCn8gAwRAQQAgA2shDEEAIAJrIQ0gAkEBaiEKIAAoAgQhBkF/IQQgAiEIIAAoAgAiCSELA0ACQAJAAkACQCAEIA1qIgcEQCABIARqIQUgCEEBTQRAIAdBf0YNAyAFQQFqLQAAIQcMAgsgBUEBai0AACIHQQ1HDQEgBUECai0AAEEKRw0DIAAgBCAJakECajYCAAwECyADQQFrIgAgCiAAIApJGyACIAJBlLPAABCZAQALIAdBCmsOBAEAAAEACyAAIAQgCWpBAmo2AgAMAQsgAEEBOgAMIAAgBCAJakECaiIFNgIIIAAgBkEBaiIGQX8gBhsiBjYCBCAAIAU2AgALIAtBAWohCyAIQQFrIQggDCAEQQFqIgRqQX9HDQALCwukAQEDfwJAIAFBAkkNACAAIAFqIgJBAWstAABBO0cNAAJAIAJBAmstAAAiAkEjRg0AIAJBMGtB/wFxQQpJDQAgAkHfAXFBwQBrQf8BcUEZSw0BCyAAQQNrIQIDQCABQQJGDQEgASACai0AACIAQTBrIAFBAWshASAAQSNGDQBB/wFxQQpJDQAgAEHfAXFBwQBrQf8BcUEaSQ0ACyAAQSZGIQMLIAMLaAEBf0EBIQECQCAAQf8BcSIAQSFJDQBBACEBAkAgAEHaAE0EQCAAQSRrIgBBGEsNAkEBIAB0QfGAgAxxDQEMAgsCQCAAQfsAaw4DAQIBAAsgAEHgAEYNACAAQdsARw0BC0EBIQELIAELYQECfwJAIAIgA0kNACACIANGDQAgAiADayEFIAEgA2ohAUEAIQICQANAIAEgAmotAAAQ7QINASAFIAJBAWoiAkcNAAsMAQsgAiADaiEFQQEhBAsgACAFNgIEIAAgBDYCAAsTACAAQf8BcSIAQQpGIABBDUZyC6sCAQZ/AkACQCACIANBAWoiBUkNACACIAVrIgZFDQAgAkECayEKQQEhCQNAAkAgASAFIgdqIggtAAAiBUEKaw4EAwAAAwALAkACQAJAIAVB3ABGIAZBAUdxRQRAIAchBiAFQSJHDQICQCACIANBAmoiCEkNACACIAhGDQAgCiADayEDIAEgCGohBkEAIQUDQCAFIAZqLQAAQSBLDQMgAyAFQQFqIgVHDQALCyAHIQYgBA0CDAULIAgtAAEiBUHcAEcEQCAHIQYgBUEiRw0CCyADQQJqIQYMAQsgByEGIAEgBSAIaiIDai0AAEHdAEYNAQsgAiAGQQFqIgVJDQIgBiEDIAIgBWsiBkUNAgwBCwsgA0EBaiEHDAELQQAhCQsgACAHNgIEIAAgCTYCAAurKwIVfwJ+IwBBQGoiDSQAIAVB9ABqIREgBUGAAWohEyAFQYgCaiEXIAVBoAFqIRggAygCACACaiIOQQJqIRkgBUEMaiEaA0AgAygCBCEPAkAgAiIURQRAQQAhAgwBCyAUIQkDQAJAIAEtAABB2wBHDQAgCUEJSA0AIAlBAWshDCABQQFqIQsgAUEDaiEKIAlBC2shAiAJQQlrIQdBACEGA0BCwIGDhoyYsOBAIAEgBmpBAWopAAAiG0Lfvv369evXr98AgyIcfSAcQqXKlKnSpMmSJXyEIBuEQoCBgoSIkKDAgH+DeiIbQsAAWgRAIAwgBkEIaiIGSQ0CIApBCGohCiACQQhrIQIgB0EISSAHQQhrIQdFDQEMAgsLIAwgG6dBA3YiByAGciIISQ0AIAwgCGsiEEECSQ0AIAggC2oiFi0AAEEgRw0AIBYtAAFBIkcNACAQQQJrIhBBCEkNACAWQQJqIRUgByAKaiEKIAIgB2shAkEAIQcDQEKfv/78+fPnz59/IAcgCmopAAAiHEL//v379+/fv/8AgyIbfSAbQoGChIiQoMCAAXyEIBtCpMiQocKEiZIkfELcufPmzZu37lwgG32DhCAbQt68+fLly5ev3gB8QqLFipWq1KjRon8gG32DhCAchEKAgYKEiJCgwIB/g3oiG0LAAFoEQCAQIAdBCGoiB0kNAiACQQhJIAJBCGshAkUNAQwCCwsgECAbp0EDdiAHciICSQ0AIBAgAmsiEkECSQ0AIAIgFWoiCi0AAEEiRw0AIAotAAFB3QBHDQAgBkH/AUsNACAIRQ0AIAQoAgggCEYEQCALIAQoAgQgCBDHAUUNAQsCQAJAAkAgCEEGRwRAIAQtADghBgwBCyAELQA4IQYgCzUAACALQQRqMwAAQiCGhELSys2rx40dUQ0BCyAGQf8BcUECRw0CDAELIAZB/wFxQQJHDQEgFSACEPkCRQ0BCyAEKAIUDQAgBCgCQCAZIBIgBCgCJGprSQ0AIA0gEDYCLCANIBU2AiggDSACNgIkIA0gFTYCICANIAutIAytQiCGhDcCGCANIAg2AhQgDSALNgIQIAUtAJgBDQAgBSgC6AEiDCAFQQhqKAIATw0AIBooAgAgAiAIakkNACAIQQNGBEBBACEGA0AgBkEDRg0CIAYgC2ohAiAGQc6mwABqIQcgBkEBaiEGQSBBACACLQAAIgJBwQBrQf8BcUEaSRsgAnJB/wFxQSBBACAHLQAAIgJBwQBrQf8BcUEaSRsgAnJB/wFxRg0ACwsgCEEHRgRAQQAhBgNAIAZBB0YNAiAGIAtqIQIgBkHRpsAAaiEHIAZBAWohBkEgQQAgAi0AACICQcEAa0H/AXFBGkkbIAJyQf8BcUEgQQAgBy0AACICQcEAa0H/AXFBGkkbIAJyQf8BcUYNAAsLQQAhAiAIQQJPBEAgCy0AACAWQQFrLQAAQRB0IAhBGHRyciALIAhBAXZqLQAAQQh0ciECCwJAIAUpA+ABIAJBsfPd8XlsQRp2rYhCAYNQDQAgBSgCgAIiBkUNACAGQQN0IQcgBSgC/AEhBgNAAkAgBigCACACRw0AIA1BCGogBSgC8AEgBSgC9AEgBkEEaigCABDaAiANKAIMIAhHDQAgDSgCCCALIAgQxwFFDQMLIAZBCGohBiAHQQhrIgcNAAsLIApBAmohASAFIAxBAWo2AugBIBggDUEQaiANQSBqENgCQQAhAiADQQA6AAwgEkECayIJRQ0CAkACfyABLQAAIgZBCkYEQEEDIQdBfQwBCyAGQSBGBEAgEkEDayEJIApBA2ohAQwCCyAJQQFGDQEgBkENRw0BIAotAANBCkcNAUEEIQdBfAshBiADQQE6AAwgAyAOIAYgEmoiCWsiATYCCCADIA9BAWoiBkF/IAYbIg82AgQgAyABNgIAIAcgCmohAQsgCQ0BDAILCyAJIQILAkACQAJAAkACQANAAkBBACEMAkACQAJAAkACQAJAAkACQAJAIAJBBEkNAAJAIAEtAABBMGsiCEH/AXEiBkEJSw0AIAICf0ECIAEtAAEiCUEuRg0AGiAJQTBrIgpB/wFxQQpPDQEgAS0AAiIHQS5GBEAgCEEKbCAKakH/AXEhBkEDDAELIAdBMGtB/wFxIghBCUsNASABLQADQS5HDQEgCCAJQQpsQSBqQf4BcWogBkHkAGxqIQZBBAsiB2siCkUNAEEBIQsCQCABIAdqIggtAAAiCUEhSQ0AIAlB3wFxQcEAa0H/AXFBGkkNACAKQQFGDQEgCUEuRw0BIAgtAAFBLkcNASAKQQJrIgpFDQFBACELIAhBAmoiCC0AACIJQSFJDQAgCUHfAXFBwQBrQf8BcUEZSw0BCyALIAZBAklxDQAgBkUNACAELQA4QQNHDQAgBCgCFA0AIAQoAkAgDiAKIAQoAiRqa0kNAAJAAkACQCAFLQCgBEEBaw4FAAMDAwEDCwJAIAsEQCAFKAKoBA0BIAUtAKICQQdGDQQgBSgC/AMiCUUNBCAGIAlrQQFLDQQgBSAGNgL8AwwBCyAFLQD+AkUNAyAFLQCiAkEHRg0DCyAFQQE2ApQDIAUgBSgCiAE2ApgDDAELIAUtAJkBQQFHDQELIAQoAihFBEAgBCAGNgIsCyADQQA6AAwCQCAILQAAIgFBCkYEQEF/IQZBASEHDAELIAFBIEYEQCAKQQFrIQIgCEEBaiEBDAILAkAgCkEBRg0AIAFBDUcNACAILQABQQpHDQBBfiEGQQIhBwwBCyAKIQIgCCEBDAELIANBAToADCADIA4gBiAKaiICayIBNgIIIAMgD0EBaiIGQX8gBhsiDzYCBCADIAE2AgAgByAIaiEBCyACQQhJDQAgAS0AACIHQcEASQ0NIAEpAAAiG0L//v379+/fv/8Ag0Lfvv369evXr98AfCAbhEJ/hUKAgYKEiJCgwIB/g3oiG6dBA3YiCUUNASAbQsAAWg0BIAQtADhBA0cNASAEKAIUDQEgBCgCQCAOIAIgCWsiBiAEKAIkamtJDQECQAJAAkAgBS0AoARBAWsOBQAEBAQBBAsgBS0AuARBEmtB/wFxQe4BSw0DIBcgASAJIBMQ3AJFDQMMAQsgASAJENACRQ0CCyABIAlqIQFBACECIANBADoADCAEQQE6ADwgBkUND0EBIQwCQCABLQAAIgJBCkYEQEF/IQdBASEKDAELIAJBIEYEQCAGQQFrIQIgAUEBaiEBDAILAkAgBkEBRg0AIAJBDUcNACABLQABIgdBCkYEQEF+IQdBAiEKDAILIAYhAiABLQAAQfsARw0KDAQLIAYhAgwBCyADQQE6AAwgAyAOIAYgB2oiAmsiBjYCCCADIA9BAWoiCUF/IAkbIg82AgQgAyAGNgIAIAEgCmohAQsgAkEBSw0AIAINAkEAIQIMBgsgAS0AAEH7AEcNAyABLQABIQcgAiEGCyAHQf8BcUEgRwRAIAYhAgwCCyAGQQJrIQsgAUECaiEIIAYhAgwDC0EBIQIgAS0AAEH7AEcNAwsgAkEBayELIAFBAWohCAwBCyACIQYgDA0CDAULIAtBCEkNACALQQhrIQdBACEGA0BCn7/+/Pnz58+ffyAGIAhqKQAAIhtC//79+/fv37//AIMiHH0gHEKFipSo0KDBggV8hCAbhEKAgYKEiJCgwIB/g3oiG0LAAFoEQCALIAZBCGoiBkkNAiAHQQhJIAdBCGshB0UNAQwCCwsgG6dBA3YgBnIiBiALSw0AIAYgC0YNACAGIAhqIgctAABB/QBHDQAgBkUNACAIIAYiCUEBayIKai0AAEEgRgRAIAoiCUUNAQsgCC0AAEEgRg0AIAggCWoiCkEBayIQRQ0AIBAtAABBIEYNACAELQA4QQNHDQAgBCgCFA0AIAQoAkAgDiALIAZBf3NqIgYgBCgCJGprSQ0AAkACQCAFLQCgBEEBaw4FAAICAgECCyAFLQCZAQ0AIAUtAJgBQQFxDQACQCAJQSFJIAtBIE9xRQRAIBEgCCAKEBIgBSgCfCECDAELIA0gCP0AABD9CwMwIA0gCP0AAAD9CwMgIAUoAnwhASARQSAQXyAFKAJ8IgIgBSgCeGoiCCAN/QADMP0LABAgCCAN/QADIP0LAAAgBSABIAlqIgEgAkEgaiICIAEgAkkbIgI2AnwLIBEoAgAgAkYEQCAREBMLIAUoAnggAmpBADoAACAFIAJBAWo2AnwgBSgCiAEiASAFKAKAAUYEQCATEEwLIAUoAoQBIAFBAXRqQYKAAjsBACAFIAFBAWo2AogBCyAHQQFqIQFBACECIANBADoADCAGRQ0IAkAgAS0AACICQQpGBEBBfyECQQIhAQwBCyACQSBGBEAgBkEBayECIAdBAmohAQwCCwJAIAZBAUYNACACQQ1HDQAgBy0AAkEKRw0AQX4hAkEDIQEMAQsgBiECIAxFDQUMAgsgA0EBOgAMIAMgDiACIAZqIgJrIgY2AgggAyAPQQFqIglBfyAJGyIPNgIEIAMgBjYCACABIAdqIQELIAxFDQELQQAhDAJAAn8CQAJAAkACQAJAIAJBBEkNAAJAIAEtAABBMGsiCEH/AXEiBkEJSw0AIAICf0ECIAEtAAEiCUEuRg0AGiAJQTBrIgpB/wFxQQpPDQEgAS0AAiIHQS5GBEAgCEEKbCAKakH/AXEhBkEDDAELIAdBMGtB/wFxIghBCUsNASABLQADQS5HDQEgCCAJQQpsQSBqQf4BcWogBkHkAGxqIQZBBAsiB2siCkUNAEEBIQsCQCABIAdqIggtAAAiCUEhSQ0AIAlB3wFxQcEAa0H/AXFBGkkNACAKQQFGDQEgCUEuRw0BIAgtAAFBLkcNASAKQQJrIgpFDQFBACELIAhBAmoiCC0AACIJQSFJDQAgCUHfAXFBwQBrQf8BcUEZSw0BCyALIAZBAklxDQAgBkUNACAELQA4QQNHDQAgBCgCFA0AIAQoAkAgDiAKIAQoAiRqa0kNAAJAAkACQCAFLQCgBEEBaw4FAAMDAwEDCwJAIAsEQCAFKAKoBA0BIAUtAKICQQdGDQQgBSgC/AMiCUUNBCAGIAlrQQFLDQQgBSAGNgL8AwwBCyAFLQD+AkUNAyAFLQCiAkEHRg0DCyAFQQE2ApQDIAUgBSgCiAE2ApgDDAELIAUtAJkBQQFHDQELIAQoAihFBEAgBCAGNgIsCyADQQA6AAwCQCAILQAAIgFBCkYEQEF/IQZBASEHDAELIAFBIEYEQCAKQQFrIQIgCEEBaiEBDAILAkAgCkEBRg0AIAFBDUcNACAILQABQQpHDQBBfiEGQQIhBwwBCyAKIQIgCCEBDAELIANBAToADCADIA4gBiAKaiICayIBNgIIIAMgD0EBaiIGQX8gBhsiDzYCBCADIAE2AgAgByAIaiEBCyACQQhJDQAgAS0AACIHQcEASQ0LIAEpAAAiG0L//v379+/fv/8Ag0Lfvv369evXr98AfCAbhEJ/hUKAgYKEiJCgwIB/g3oiG6dBA3YiCUUNASAbQsAAWg0BIAQtADhBA0cNASAEKAIUDQEgBCgCQCAOIAIgCWsiBiAEKAIkamtJDQECQAJAAkAgBS0AoARBAWsOBQAEBAQBBAsgBS0AuARBEmtB/wFxQe4BSw0DIBcgASAJIBMQ3AJFDQMMAQsgASAJENACRQ0CCyABIAlqIQFBACECIANBADoADCAEQQE6ADwgBkUNCEEBIQwCQCABLQAAIgJBCkYEQEF/IQdBASEKDAELIAJBIEYEQCAGQQFrIQIgAUEBaiEBDAILAkAgBkEBRg0AIAJBDUcNACABLQABIgdBCkYEQEF+IQdBAiEKDAILIAYhAiABLQAAQfsARw0KDAQLIAYhAgwBCyADQQE6AAwgAyAOIAYgB2oiAmsiBjYCCCADIA9BAWoiCUF/IAkbIg82AgQgAyAGNgIAIAEgCmohAQsgAkEBSw0AIAINAkEAIQIMBQsgAS0AAEH7AEYEQCABLQABIQcgAiEGDAELIAIhBiAMDQYMBwsgB0H/AXFBIEcEQCAGIQIMAgsgBkECayELIAYhAiABQQJqDAILQQEhAiABLQAAQfsARw0CCyACQQFrIQsgAUEBagshCCALQQhJDQAgC0EIayEHQQAhBgNAQp+//vz58+fPn38gBiAIaikAACIbQv/+/fv379+//wCDIhx9IBxChYqUqNCgwYIFfIQgG4RCgIGChIiQoMCAf4N6IhtCwABaBEAgCyAGQQhqIgZJDQIgB0EISSAHQQhrIQdFDQEMAgsLIBunQQN2IAZyIgYgC0sNACAGIAtGDQAgBiAIaiIHLQAAQf0ARw0AIAZFDQAgCCAGIglBAWsiCmotAABBIEYEQCAKIglFDQELIAgtAABBIEYNACAIIAlqIgpBAWsiEEUNACAQLQAAQSBGDQAgBC0AOEEDRw0AIAQoAhQNACAEKAJAIA4gCyAGQX9zaiIGIAQoAiRqa0kNAAJAAkAgBS0AoARBAWsOBQACAgIBAgsgBS0AmQENACAFLQCYAUEBcQ0AAkAgCUEhSSALQSBPcUUEQCARIAggChASIAUoAnwhAgwBCyANIAj9AAAQ/QsDMCANIAj9AAAA/QsDICAFKAJ8IQEgEUEgEF8gBSgCfCICIAUoAnhqIgggDf0AAzD9CwAQIAggDf0AAyD9CwAAIAUgASAJaiIBIAJBIGoiAiABIAJJGyICNgJ8CyARKAIAIAJGBEAgERATCyAFKAJ4IAJqQQA6AAAgBSACQQFqNgJ8IAUoAogBIgEgBSgCgAFGBEAgExBMCyAFKAKEASABQQF0akGCgAI7AQAgBSABQQFqNgKIAQsgB0EBaiEBIANBADoADCAGRQRAQQAhAiAMDQMMCAsCQCABLQAAIgJBCkYEQEF/IQJBAiEBDAELIAJBIEYEQCAGQQFrIQIgB0ECaiEBDAILAkAgBkEBRg0AIAJBDUcNACAHLQACQQpHDQBBfiECQQMhAQwBCyAGIQIgDA0DDAQLIANBAToADCADIA4gAiAGaiICayIGNgIIIAMgD0EBaiIJQX8gCRsiDzYCBCADIAY2AgAgASAHaiEBCyAMDQELCyACRQ0BIAIhBgsgAS0AACEHDAILQQAhAgwCCyACIQYLAkAgB0H/AXEiAkEKRgRAQX8hB0EBIQoMAQsgAkEgRgRAIAZBAWshAiABQQFqIQEMAgsCQCAGQQFGDQAgAkENRw0AIAEtAAFBCkcNAEF+IQdBAiEKDAELIAYhAgwBCyADQQE6AAwgAyAOIAYgB2oiAmsiBjYCCCADIAY2AgAgAyADKAIEQQFqIgZBfyAGGzYCBCABIApqIQELIAIgFEcNAAsgAyAOIBRrNgIAIAAgFDYCBCAAIAE2AgAgDUFAayQAC4IBAQF/IwBBMGsiByQAIAdCATcCCCAHIAM2AgQgByACNgIAIAcgASkCADcCECAHIAEoAgg2AhggByAALQA0OgAsIAcgACgCLDYCJCAHIAAoAigiATYCHCAHIAEgBGo2AiAgByABIAAoAjBrQQFqNgIoIAAgByAFIAYQ9AIgB0EwaiQAC+UDAQl/IwBBQGoiBSQAIAAtADQhCyAAKAIsIQogACgCMCEHIAAoAighCSAFQRBqIgYgAC0ASSABIAIQyQIgCSAHayAFQQRqIAYQSSAFKAIIIQcCQCAFKAIMIgJFBEBBACECDAELQQAhAQNAIAEgB2oiBi0AAEUEQCAGQSA6AAALIAIgAUEBaiIBRw0ACyAAKAIAQQFHDQAgACgCBCAKRw0AQQAhBgNAIAcgCGoiDS0AACEBAkAgBkUEQCABQQpGIAFBDUZyIQYMAQsCQCABQT5GBEBBICEBIA1BIDoAAAwBCyABQQpGIAFBDUZyIQYgAUEKaw4EAQAAAQALIAFBIUkhBgsgAiAIQQFqIghHDQALCyADIAlqIQNBAWohBgJAAkACQANAIAIiAUUNASABQQFrIgIgB2otAABBIUkNAAtBACECA0AgAiAHaiIILQAAQSBLDQIgASACQQFqIgJHDQALCyAAQRxqIARBmLTAABCHAwwBCyAAQRxqIARBmLTAABCHAyAFIAs6ADwgBSAGNgI4IAUgCjYCNCAFIAM2AjAgBSAJNgIsIAVBAjoAICAFQgE3AhggBSABIAJrNgIUIAUgCDYCECAEKAIAIAVBEGoQKQsgBSgCBCAHQQFBARBTIAVBQGskAAtVAQF/IwBBMGsiBCQAIABBHGogAiADEIcDIAQgAUEw/AoAACACIAQgAygCEBEBACAAQQA6ADQgACABKAIgIgA2AiggASgCHCEBIARBMGokACAAIAFrC6UDAQR/IwBBEGsiBiQAIABBKGogASACIAMQ6wIgAEEAOgA0IAIgA08EQCABQQFrIQQgAyECAn8DQEEAIAJFDQEaIAIgBGohBSACQQFrIQICQCAFLQAAQQprDgQAAQEAAQsLIAJBAWoLIgIgAWohBAJAAkAgAyACayIHQQNNBEAgAiADayECIAEgA2pBAWshBQNAIAJFDQMgAkEBaiECIAUsAAAgBUEBayEFQQBODQALDAELIAQoAABBgIGChHhxDQBBBCAEQQNqQXxxIgEgBGsgASAERhsiAiAHQQRrIgFJBEADQCACIARqKAIAQYCBgoR4cQ0CIAJBBGoiAiABSQ0ACwsgASAEaigAAEGAgYKEeHFFDQELIAZBBGogAC0ASSAEIAcQyQIgBigCCCEBQQAhBSAGKAIMIgQEQCABIQIDQCAFIAIsAABBv39KaiEFIAJBAWohAiAEQQFrIgQNAAsLIAAgACgCMCAHIAVrajYCMCAGKAIEIgBBgICAgHhGDQAgACABQQFBARBTCyAGQRBqJAAgAw8LQQAgAyACQYi0wAAQmQEACwsAIAAoAgAgARApC4QBAQJ/IwBBEGsiAiQAIAIgATYCDCACIAA2AggCfwNAAkAgAUUEQEEQIQEDQCACKAIMBEAgAiACQQhqEP0CIAItAABFDQMLIAFBAWsiAQ0ACyACKAIMRQwDCyABQQFrIQEgAC0AACAAQQFqIQBBMGtB/wFxQQpPDQELC0EACyACQRBqJAAL7AIBB38jAEEQayIFJAAgACABaiEIAkADQCABIAJHBEAgBUEIakEgQQAgACACai0AACIEQcEAa0H/AXFBGkkbIARyQZO2wABBDxCaASACQQFqIQIgBSgCCEEBRg0BDAILCwJAIAFFDQAgACEEIAEhBwNAQQAhAgJAA0AgAiAEai0AAEEvRwRAQQEhAyAEIAJBAWoiAmogCEcNAQwCCwsgBCAHaiEIQQAhAyAGIAJBAEdqIQYgBCACQQFqIgJqIQQgByACayIHDQELCyADIAZqQQhHDQAgAUErRwRAQQEhAwwCCyAAKQAAQvLciYu3zZi38gCFIABBEGopAABC8N7g+YLni5wvhYQgAEEbaikAAELQoMGChYqUqC+FhCAAKQAIQq/gwYOHjpy48ACFIABBGGopAABCuN7AgoWKlKjQAIWEIABBI2opAABC0pyJirXJkKfSAIWEhEIAUiEDDAELQQAhAwsgBUEQaiQAIAMLqwEBAX8CQAJAAkACQCABQQFrDgcCAwADAwMBAwsCQAJAIAAtAABBMGsOAgEABAsgAC0AAUEtRw0DIAAtAAJBMEYhAgwDCyAALQABQS1HDQIgAC0AAkExRg8LIAAtAABBMUcNASAALQABQS9HDQEgAC0AAkEyRw0BIAAtAANBLUcNASAALQAEQTFHDQEgAC0ABUEvRw0BIAAtAAZBMkYPCyAALQAAQSpGDwsgAgtxAQN/AkAgAUUNACAAIAFBAWsiA2otAAAiBEE6RyAEQS1HcUUEQCADIQELAkACQAJAIAFBAWsOAwADAQMLIAAtAABB/gFxQTBHDQIMAQsgAC0AAkEyaw4EAAEBAAELIAAgAUGEtsAAQQ8QsQMhAgsgAguuAgEDfwJAA0AgAiADRg0BIAEgA2ogA0EBaiEDLQAAQSprIgRBEEsNAEEBIAR0QamABHFFDQALAkAgAkEDRwRAIAJBA0kNASABLwAAQc/aAHMgAUECai0AAEHPAHNyDQEMAgsgAS8AACIEIAFBAmoiAy0AAEEQdHJBsNrAAUYNASAEQc/aAHMgAy0AAEHPAHNyRQ0BC0HgfiEDA0AgAiADQbC5wABqKAIARgRAIANBrLnAAGooAgAiBSABIAIQxwFFDQILIANBEGoiAw0AC0EAIQVBACEEA0AgBCIDQaABRg0BIANBEGohBCABIAIgA0GUuMAAaigCACADQZi4wABqKAIAELEDRQ0ACyADQYy4wABqIgEoAgQhAiABKAIAIQULIAAgAjYCBCAAIAU2AgALfAECfyMAQSBrIgMkACADQQhqIAEgAhD7AgJAIAMoAggiBARAIAMoAgwhAgwBCyADQRRqIAEgAhD+AiADIAMoAhgiASADKAIcEPsCIAMoAgQhAiADKAIAIQQgAygCFCABQQFBARBTCyAAIAQ2AgAgACACNgIEIANBIGokAAuyAQEGfwJAIAEoAgQiBEUNACABKAIAIgUtAAAiBkH7AGtB/wFxQeUBSw0AAkADQAJAIAJBvLvAAGooAgAiA0UNACACQbi7wABqKAIAIgctAAAgBkcNACADIARLDQAgBSAHIAMQxwFFDQILIAJBDGoiAkGkBkcNAAtBACECDAELIAEgBCADazYCBCABIAMgBWo2AgAgAkHAu8AAai0AACEDQQEhAgsgACADOgABIAAgAjoAAAvmAQEFfyMAQRBrIgMkACADQQRqIgQgASACEJsBQQAhAiAEQQEgAygCCCADKAIEIgEbQQAgAygCDCABGxCyAyADKAIIIQUgAygCBCEHAkAgAygCDCIBRQ0AA0AgAkEBaiEEIAIgBWoiBi0AAEEgRgRAIAEgBE0NAiACQX9zIAFqIQQgBkEBaiEBA0AgAS0AACIGQSBHBEAgAiAFaiAGOgAAIAJBAWohAgsgAUEBaiEBIARBAWsiBA0ACwwCCyAEIgIgAUcNAAsgASECCyAAIAI2AgggACAFNgIEIAAgBzYCACADQRBqJAALUAACf0EBIABBMGtB/wFxQQpJDQAaQQEgAEFfcUHBAGtB/wFxQRpJDQAaQQAgAEEjayIAQf8BcUE8Sw0AGkKBioCkgICAgBAgAK2IpwtBAXELuwEBA38CQCACBEADQAJAAkAgAS0AACIDQSFPBEAgAkEBRiIEDQEgA0HCAUcNASABLQABQaABRw0BIAJBAmshAiABQQJqIQEMAgsgAkEBayECIAFBAWohAQwBCyABIAJBAWsiA2otAAAiBUEhSQRAIAMhAgwBCwJAIAQNACAFQaABRw0AIAIiA0ECayICIAFqLQAAQcIBRw0EDAELIAIhAwwDCyACDQALC0EAIQMLIAAgAzYCBCAAIAE2AgAL6AIBB38jAEEQayIDJAAgA0KAgICAEDcCBEEBIQcCQANAAkAgAyAENgIMAkACQAJAIAJBAU0EQCACRQ0BIAEtAAAhBQwCCyABLQAAIgVB3ABHDQECQCABLQABIgVBIkYNACAFQdwARg0AIAFBAWohASACQQFrIQJB3AAhBQwDCyACQQJrIQIgAUECaiEBDAILIAAgAygCDDYCCCAAIAMpAgQ3AgAMBAsgAkEBayECIAFBAWohASAFQSJHDQBBIiEFIARBAkkNACAEIAdqIgZBAWstAABBIEcNACAGQQJrLQAAEP8CRQ0AIAdBA2shCSAEIQYDQCAGQQJGDQEgBiAJaiAGQQFrIQYtAAAiCBD/Ag0ACyAIQdsARg0BCyADKAIEIARGBEAgA0EEahATIAMoAgghBwsgBCAHaiAFOgAAIARBAWohBAwBCwsgAEGAgICAeDYCACADKAIEIAdBAUEBEFMLIANBEGokAAt+AQJ/IAAgASgCACIENgIAIAAgASgCCDYCCCAAIAEoAgwiBTYCDCAAIAEtABA6ABAgACADIARqIgQ2AgRBACEAIAMEQANAIAAgAiwAAEG/f0pqIQAgAkEBaiECIANBAWsiAw0ACwsgAUEAOgAQIAEgBDYCACABIAAgBWo2AgwLiQkBB38jAEEwayIEJAACQAJAAkACQAJAIAEgAhD3AkUEQCACRQ0EIAFBAWshCCACIQMCQANAIANBAWshBiADIAhqLQAAIgVBP0cgBUEhR3ENASAGIgMNAAtBACEIDAULQQEhCCADQQJJDQQgBUHOAEcEQCADIQgMBQsgASADQQJrIghqLQAAIgVBIWsiB0EeTQ0BDAILIAAgASACEIYDDAQLQQEgB3RBgYiAgARxDQELIAVBzwBGDQAgBUHUAEYNASADIQggBUEya0H/AXFBBUsNAQsgBiEICyAEQSRqIAEgCBCbAUEBIAQoAiggBCgCJCIDGyIIQQAgBCgCLCADG2ohBgJAAkACQAJAA0AgBiIFIAhGBEBBACEFDAILIAVBAWsiBiwAACIDQQBIBEAgA0E/cQJ/IAVBAmsiBi0AACIHwCIJQUBOBEAgB0EfcQwBCyAJQT9xAn8gBUEDayIGLQAAIgfAIgNBQE4EQCAHQQ9xDAELIANBP3EgBUEEayIGLQAAQQdxQQZ0cgtBBnRyC0EGdHIhAwsCQCADQTBrQQpJDQAgA0Hf//8AcUHBAGtBGkkNACADQSlGDQAgA0GQCGtBwABJDQAgA0HUzABrQQtLDQELCyAFIAhrIgUgAksNAQsgASAFaiEGQQAhAwJAIAIgBWsiB0UNAANAIAMgBmotAABBLkcNASAHIANBAWoiA0cNAAsgByEDCyADIAZqIQYgByADayIHRQ0BA0AgBi0AAEEIckErRw0DIAYgBxD3Ag0DIAZBAWohBiAHQQFrIgcNAAsMAQsgBSACIAJBtLLAABCZAQALQQAhBwsgBCAHNgIYIAQgBjYCFAJAAkACQAJAAkACQCAGIAcQ9wJFBEBBACEFAkAgAkUNACABQQFrIQggAiEDA0AgAyAIai0AACIGQT9HIAZBIUdxRQRAIANBAWsiAw0BDAILCyACIANJDQIgAyEFCyAEIAIgBWsiBzYCGCAEIAEgBWoiBjYCFCABIQgLAkAgBUUNAEEAIQMCQANAIAMgBUcEQCADIAhqIANBAWohAy0AAEEwa0H/AXFBCk8NAQwCCwsgCCAFQde5wABBKhCxAw0BCwJAAkAgAiAFTQRAIARBBDoAJAwBCyABIAVqLQAAIARBBDoAJEEuRg0BCyACIAdrIQUgAiAHSQ0DIAEhCAsgACAEQSRqIAggBRCEAwsgB0UEQEEAIQMMBgsgBi0AAEErRw0EIAZBAWoiASAHQQFrIgIQ9wJFDQQgBCACNgIgIAQgATYCHCAEQRBqIARBFGoQ/QIgBC0AESEBIAQtABAgBEEIaiAEQRxqEP0CRQRAIAQoAhghAwwECyAEKAIYIQMgBC0ACEEBcUUNAyAEIAQtAAk6ACYgBCABOgAlIARBBjoAJCAHIANrIQEgAyAHSw0CIAAgBEEkaiAGIAEQhAMMAwsgAyACIAJBxLLAABCZAQALQQAgBSACQdSywAAQmQEAC0EAIAEgB0HkssAAEJkBAAsgBCgCFCEGDAELIAchAwsgACAGIAMQhgMLIARBMGokAAtkAQN/IwBBMGsiBCQAIAAoAgAgACgCBCEGIARBHGogAEEIaiACIAMQggMgBEIBNwIIIAQgAzYCBCAEIAI2AgAgBCABKQIANwIQIAQgASgCCDYCGCAEIAYoAhARAQAgBEEwaiQAC8AKAgh/An4jAEFAaiIEJAAgBCACNgIoIAQgATYCJAJAIAJFBEAMAQsgAiEDA0AgBCgCJCwAAEEATg0BIARBIGogBEEkahD9AiAEKAIoIQMgBC0AIEUNASADDQALCwJAAkAgAiADTQ0AIAEgAhD3Ag0AIAEgAiADayIFEPcCRQ0AIARBLGogAEEIaiABIAUQggMgACAEKAIkIAMQhQMgACABIAUQhgMMAQsgAkEBaiEDA0ACQCADQQFGBEBBACEFDAELIAEgA2ogA0EBayIFIQNBAmstAABBLkYNAQsLIARBGGogASAFEPsCAkACQCAEKAIYDQBBACEDIAEhBQJAAkACQAJAIAJFDQACQANAIAEgA2otAABBOmtB/wFxQfYBSQ0BIAIgA0EBaiIDRw0ACyACIQMLIAIgA2shByABIANqIQUCQCADBEBBACEGAkADQCABIAZqLQAAQTBrIgpB/wFxQQpPDQFC/////w8gC0IKfiAKrUL/AYN8IgsgC0L/////D1obIQsgAyAGQQFqIgZHDQALIAunIQkLIAcNAyADRQ0BIAEtAABBMEcNAkEAIQcMBAsgBw0CC0EAIQMLIARBEGogASADEIgCIAQoAhBFDQJBACEHDAELIAVBAWpBACAFLQAAQdwARhshCCAHQQFrIQMLIAMgByAIGyIDRQ0BIAggBSAIGyEFQQAhBgJAA0AgBSAGai0AAEEuRw0BIAMgBkEBaiIGRw0ACyADIQYLIAZFDQEgBSAGaiEFAkAgAyAGayIDBEBBACEHAkADQCAFIAdqLQAAIghBLkcEQCAIQTprQf8BcUH2AUkNAgsgAyAHQQFqIgdHDQALIAMhBwsgBwRAIAUgB2oiCCAFIAhBAWstAABBLkYiCBshBSADIAdBACAIG2shAwsgBCAGNgI0IAQgCTYCMCAEQQM6ACwgAiADayEGIAIgA08EQCAGIQIMAgtBACAGIAJBhLPAABCZAQALIAQgBjYCNCAEIAk2AjAgBEEDOgAsQQAhAwsgACAEQSxqIAEgAhCEAwwCC0EAIQMgBEEANgI0IAQgCTYCMCAEQQM6ACwgACAEQSxqIAEgAhCEAwwBCyACIQMgASEFCyAEQQhqIAUCfwNAQQAgAyICRQ0BGiACQQFrIgMgBWotAABBLkYNAAsgA0EBagsiARD7AgJAAkAgBCgCCCIDRQRAQQAhAwNAIAEgA0GstsAAaigCAEYEQCADQai2wABqKAIAIAUgARDHAUUNAwsgA0EMaiIDQRhHDQALAkAgAQRAIAUtAABBJEYNAQsgACAFIAEQgwMMBAsgAUEBayIGRQ0CQQEhAwJ/A0AgA0EBayADIAVqLQAAQTprQf8BcUH2AUkNARogAiADQQFqIgNHDQALIAYLIgJFDQIgBiACayEHIAVBAWogAmohCUIAIQtBACEDA0AgAyAFakEBai0AAEEwayIIQf8BcUEJSw0DQv////8PIAtCCn4gCK1C/wGDfCIMIAxC/////w9aGyELIAIgA0EBaiIDRw0ACyAMQoACWg0CIAIgBkcEQCAJLQAAQd8BcUHBAGtB/wFxQRlLDQMLIARBBToALCAEIAs8AC0gACAEQSxqIAUgASAHaxCEAyAAIAkgBxCDAwwDCyAEKAIMIQIgBCADNgIwIARBCjoALCAEIAI2AjQgACAEQSxqIAUgARCEAwwCCyAEQQc6ACwgBCADQaS2wABqLQAAOgAtIAAgBEEsaiAFIAEQhAMMAQsgBEGMCjsBLCAAIARBLGogBSABEIQDCyAEQUBrJAALkwEBA38jAEEgayIDJAAgAyACNgIQIAMgATYCDAJAA0ACQCADQQhqIANBDGoQ/QIgAy0ACEUNACADLQAJIQQgA0EFOgAUIAMgBDoAFSACIAMoAhAiBGshBSACIARJDQIgACADQRRqIAEgBRCEAyADKAIMIQEgBCECDAELCyADQSBqJAAPC0EAIAUgAkH0ssAAEJkBAAu3AQEGfyMAQSBrIgQkACAAKAIIIgYEQCAGQQV0IQcgACgCBCIFQQhqIQMgBEEMaiEIA0AgCCADQRRqKAIANgIQIAggA0EEav0AAgD9CwIAIAQgAjYCCCAEIAE2AgQgBEEEaiADQQRrKAIAIAMoAgAQhQMgA0EgaiEDIAdBIGsiBw0ACyAAQQA2AggDQCAFKAIAIAVBBGooAgBBAUEBEFMgBUEgaiEFIAZBAWsiBg0ACwsgBEEgaiQAC5YDAQZ/IwBBEGsiBCQAQQEhAiAEQQRqIAFBAEEBQQEQWCAEKAIIIQUCQAJAIAQoAgRBAUcEQCAEKAIMIQMgAUUNAiABBEAgAyAAIAH8CgAAC0EAIQICQANAAkAgAiADaiwAACIAQQBIDQAgAEEwa0H/AXFBCkkNACAAQd8AcUHBAGtB/wFxQRpJDQAgAkEBaiIAIAFPDQIgAkF/cyABaiEGIAAgA2ohAANAAkACQCAALAAAIgFBAEgNACABQTBrQf8BcUEKSQ0AIAFB3wBxQcEAa0H/AXFBGUsNAQsgAiADaiABOgAAIAJBAWohAgsgAEEBaiEAIAZBAWsiBg0ACwwCCyABIAJBAWoiAkcNAAsgASECCwJAAkAgAkEFSQRAIAIhAAwBCyADIAJBBWsiAGpBBUG4w8AAQQUQsQNFDQELIAAiAkUNAgsgAyACQb3DwABBuQIQsQMNAUEDQQQgAyACQfbFwABB2gEQsQMbIQIMAgsgBCgCDCEHIAUQZAALQQEhAgsgBSADQQFBARBTIARBEGokACACC2MBAn8jAEEgayIEJAAgACABSwRAIARBDGoiACABIAIgAxCvAyAEQQI2AhwgBCAANgIYIARB54rAACAEQRhqEGEgBCgCDCAEKAIQQQFBARBTQRUgBBDdASEFCyAEQSBqJAAgBQtqAQJ/IAAtABggAEEAOgAYRQRAIAAQjQMgACgCCCEEAkAgACgCDEUEQCAEIQMMAQsgACgCACAERgRAIAAQEwsgACAEQQFqIgM2AgggACgCBCAEakEgOgAACyAAIAM2AhALIAAgASACEIwDCzsBAX8gABCNAyAAKAIIIgEgACgCAEYEQCAAEBMLIABBADYCDCAAIAFBAWo2AgggACgCBCABakEKOgAAC24BBH8gACACEF8gACgCCCEDIAIEQCAAKAIEIQYgACgCFCEEA0AgAyAGaiABLQAAIgU6AAAgBCAFQe8BS2ogBcBBv39KaiEEIAFBAWohASADQQFqIQMgAkEBayICDQALIAAgBDYCFAsgACADNgIIC5ICAQV/IAAoAhQhBCAAQQA2AhQCQAJAIARFDQACQCAAKAIMIgFFBEAgACgCCCEBIAAoAhAhAwwBCyAAIAEgBGpBAWoiATYCDCABQdAASQ0BIAAoAhAiA0EBayICIAAoAggiAUkEQCAAKAIEIAJqQQo6AAAMAQsgAiABQfSvwAAQlQEACyAAIAQ2AgwgASADTQ0BIAAoAgQiAiADai0AACIFQSVHIAVB2wBHcQ0AIAAoAgAgAUYEQCAAEBMgACgCBCECIAAoAgwhBAsgAiADaiECIAEgA2siAwRAIAJBAWogAiAD/AoAAAsgACAEQQFqNgIMIAAgAUEBajYCCCACQSA6AAALDwsgAyABQYSwwAAQlQEACzYBAn8gAQRAA0AgAiAALQAAIgNB7wFLaiADwEG/f0pqIQIgAEEBaiEAIAFBAWsiAQ0ACwsgAguNAgEGfyAAKAIUIgYgAUsEQCAAKAIQIAFBFGxqIAJB/wFxIghBAnRqKAIAIgcgACgCCCIFSQRAIAAoAgQiAiAHQQxsaiIJKAIEIQogCSAFNgIEIAAoAgAgBUYEQCAAEE4gACgCFCEGIAAoAgQhAgsgACAFQQFqNgIIIAIgBUEMbGoiAiADOwEIIAIgCjYCBCACIAQ2AgAgASAGSQRAIAhBAnQhAiAAKAIQIAFBFGxqIQADQAJAIAJBEEcEQCAAIAJqIgEoAgAgB0cNASABIAU2AgAMAQsgBQ8LIAJBBGohAgwACwALIAEgBkH8sMAAEJUBAAsgByAFQcywwAAQlQEACyABIAZB7LDAABCVAQALxwsBEH8jAEHQAGsiBSQAIAJBAXQhBgJAAkACQANAIAYgB0YNASABIAdqIAdBAmohBy4BAEEATg0ACyAFQRBqIAJBAWpBAEEEQQwQWCAFKAIUIQYgBSgCEEEBRwRAIAUoAhgiCEEAOwEIIAhCADcCACAFQgQ3AiAgBSAINgIUIAUgBjYCECAFQgE3AhggBUEcaiIPEFIgBSgCICIG/QwAAAAAAAAAAAAAAAAAAAAA/QsCACAGQQA2AhAgBUEBNgIkIAUgBDYCLCAFIAM2AiggASACQQF0Ig1qIRBBACEGA0AgBiEIIAUoAiQiDkEBayEKIAwiBkEBaiEMAkACQAJAAkACQAJAAkACQAJAIAEvAQAiC0GAgAJrDgMBAgADCyAFQRBqIApBAEECIAkbQYKAAiAEIAUoAixrEI8DGiAFQQhqIAVBKGoQkQMMBgsgAiAGTQ0CQQIhBwNAQQEhBiAHIA1GDQcgASAHaiAHQQJqIQcvAQAiC0GCgAJPDQALIAvBQQBIDQYgDkUNAyAFKAIgIApBFGxqKAIQIQogBUGBgAI7ATQgBSALOwEyIAVBgIACOwEwIAVBMGohB0EAIQYDQCAFQUBrIAZqIAVBEGogCkEDIAcvAQBBABCPAzYCACAHQQJqIQcgBkEEaiIGQQxHDQALIAUoAkQhCSAFKAJAIQsgBSgCJCIHIAUoAhxGBEAgDxBSCyAFKAIgIAdBFGxqIgYgCjYCECAGIAk2AgwgBiAJNgIIIAYgCTYCBCAGIAs2AgBBASEJIAUgB0EBajYCJAwFC0EAIQYgCEEBcQ0FQQEgCiAKQQFNGyIIIA5LDQUgBSAINgIkDAULAkAgC0H/gQJNBEAgCUEAIQlFDQEMBQsgBUEQaiAKQQEgC0EAEI8DGgwEC0EAIQcgBUEQaiAKQQMgC0EAEI8DIQYDQCAFQUBrIAdqIAY2AgAgB0EEaiIHQRBHDQALIAUgBf0AAkD9CwMwIAogBSgCJCIGTw0CIAUoAiAgCkEUbGoiBiAF/QADMP0LAgAgBiAKNgIQDAMLIAwgAiACQaywwAAQmQEACyAKQQBB3LDAABCVAQALIAogBkG8sMAAEJUBAAsgCCEGCyANQQJrIQ0gAUECaiIBIBBHDQALIAUoAhQhAiAFKAIQIQwgBSgCGCEBIAUoAhwgBSgCIEEEQRQQUyAFQRBqIAFBAEECQQIQWCAFKAIUIQYCQAJAAkACQCAFKAIQQQFHBEAgBSgCGCEJIAVBQGsgBEEAQQFBARBYIAUoAkQhCCAFKAJAQQFGDQEgBUEANgIkIAUgBSgCSDYCICAFIAg2AhwgBUEANgIYIAUgCTYCFCAFIAY2AhAgAUUNAiACKAIEIgcEQCAFQRxqIQkDQCABIAdNDQUgAiAHQQxsaiIGLwEIIQcgBSgCGCIIIAUoAhBGBEAgBUEQahBMCyAFKAIUIAhBAXRqIAc7AQAgBSAIQQFqNgIYIAYvAQhBgoACRgRAIAQgBigCACIISQ0HIAUgBCAIazYCRCAFIAMgCGo2AkAgBSAFQUBrEJEDIAkgBSgCACAFKAIEQQEQyAIgBSgCJCIIIAUoAhxGBEAgCRATCyAFKAIgIAhqQQA6AAAgBSAIQQFqNgIkCyAGKAIEIgcNAAsLIAAgBSkCIDcCECAAIAX9AAIQ/QsCACAMIAJBBEEMEFMMBwsgBSgCGCERIAYQZAALIAUoAkghEiAIEGQAC0EAQQBBjLHAABCVAQALIAcgAUGcscAAEJUBAAsgCCAEIARBrLHAABCZAQALIAUoAhghEyAGEGQACyAFQRBqIAJBAEECQQIQWCAFKAIUIQMgBSgCEEEBRg0BIAUoAhghBAJAIAJFDQAgAkEBdCIGRQ0AIAQgASAG/AoAAAsgAEEANgIUIABCgICAgBA3AgwgACACNgIIIAAgBDYCBCAAIAM2AgALIAVB0ABqJAAPCyAFKAIYIRQgAxBkAAttAQN/IAEoAgAhBAJAIAEoAgQiA0UNAANAIAIgBGotAABFDQEgAyACQQFqIgJHDQALIAMhAgsgAUEAIAMgAkF/c2ogAiADRiIDGzYCBCABQQEgAiAEakEBaiADGzYCACAAIAI2AgQgACAENgIAC7cDAQR/IwBBwAFrIgQkAAJAAkACQAJAIAJB//8DcSIDQYCAAmsOAgABAgsgBEEIaiABQbgB/AoAACABKALAASIDIAEoArgBRgRAIwBBEGsiAiQAIAJBCGogAUG4AWoiBSAFKAIAQQFBCEG4ARBVIAIoAggiBUGBgICAeEcEQCACKAIMGiAFEGQACyACQRBqJAALIAEoArwBIANBuAFsaiAEQQhqQbgB/AoAACABIANBAWo2AsABIAEgAUHYAGpB2AD8CgAAIAFBADoAsAEMAgsgASgCwAEiAkUNASABIAJBAWsiAjYCwAEgASgCvAEgAkG4AWxqIgItALABIgNBAkYNASABIAJBsAH8CgAAIAEgAzoAsAEgASACKACxATYAsQEgASACKAC0ATYAtAEMAQsgA0GA4AFLDQBBASEGIAFBAToAsAEgASABKQNQNwOoASABIAH9AANA/QsDmAEgASAB/QADMP0LA4gBIAEgAf0AAyD9CwN4IAEgAf0AAxD9CwNoIAEgAf0AAwD9CwNYIAEgAhChAxogAEEEaiABQdgAaiACIAEQogILIAAgBjYCACAEQcABaiQAC/wEAQx/IwBB4ABrIgIkACAAKAIAIgcoAgBFBEAgACgCBCEDIAAoAggoAgAhCAJ/AkAgASgChAEiC0UNACABKAKAASIAKAIALQAxQRVHDQAgAiAANgJAIAJBCDYCWCACIAJBQGs2AlQgAkEYaiIAQciOwAAgAkHUAGoQYUEVIAAQ3QEMAQsgAkHUAGogASgCXCABKAJgEJsBIAJBADsBPCACQQA2AjQgAkEANgIsIAJBADYCJCACQQA2AhggAkEAIAIoAlwgAigCVCIEGyIANgI4IAIgADYCKCACIAA2AiAgAkEBOgAwIAJBASACKAJYIAQbNgIcAkAgAygCCCIABEAgAEEEdCEEIAMoAgQhAANAIABBDGooAgAhCSAAQQhqKAIAIQwgAEEEaigCACEKIAAoAgAhAyACQRBqIAJBGGoiBRAdAkACQCACKAIQIg1FDQAgAigCFCACQQhqIAUQHSACKAIIIgVFDQAgA0UNBCAKRw0EIAIoAgwgDSADIAoQxwENBCAJRw0EIAUgDCAJEMcBRQ0BDAQLIAMNAwsgAEEQaiEAIARBEGsiBA0ACwsCQCAIBEAgCw0BIAEgCBCfA0UNAQtBAAwCC0EBQesAEM4DIgAEQCAAQeCuwABB6wD8CgAAIAJB6wA2AlwgAiAANgJYIAJB6wA2AlRBFiACQdQAahDdAQwCC0EBEGQACyACQdQAaiIBIAAoAgAgACgCBBCwAyACQQI2AlAgAiABNgJMIAJBQGsiAEHmm8AAIAJBzABqEGIgAigCVCACKAJYQQFBARBTQRYgABDdAQshACAHKAIAIgEEQCABEI0BCyAHIAA2AgALIAJB4ABqJAALYgEBfyMAQRBrIgMkACACQQZNBEBBBiACQdCuwAAQlQEACyADQQhqIAEoAmggASgCbBCXAyADKAIMIQIgACADKAIIIgFBzabAACABGzYCACAAIAJBASABGzYCBCADQRBqJAALmwQBB38CQCAAKAIIIghBBksEQCAIQQdrIQkgACgCBCIKQfAAaiELAkACfwJAA0AgAiAGIApqIgdBBGooAgBGBEAgBygCACABIAIQxwFFDQILIAVBAWohBSAGQRBqIgZB8ABHDQALQQAhBgJAAkACQCAIQQdrDgIAAgELIAghBUEADAMLA0AgCUEBdiIHIAZqIgUgBiALIAVBBHRqIgUoAgAgASAFKAIEIgYgAiACIAZLGxDHASIFIAYgAmsgBRtBAEgbIQYgCSAHayIJQQFLDQALCyALIAZBBHRqIgUoAgAgASAFKAIEIgcgAiACIAdLGxDHASIFIAcgAmsgBRtBH3YgBmpBB2ohBQsCQCAFIAhPDQAgCiAFQQR0aiIHKAIEIAJHDQAgBygCACABIAIQxwFFDQILIAUgCEsNAyAFIAhJCyEHIAAoAgAgCEYEfyAAEFEgACgCBAUgCgsgBUEEdGohBgJAIAdFDQAgCCAFa0EEdCIFRQ0AIAZBEGogBiAF/AoAAAsgBiAENgIMIAYgAzYCCCAGIAI2AgQgBiABNgIAIAAgCEEBajYCCA8LIAcgBDYCDCAHIAM2AggPC0Ho78EAQRNBnK7AABCWAQALIwBBIGsiACQAIAAgCDYCDCAAIAU2AgggACAAQQxqrUKAgICAEIQ3AxggACAAQQhqrUKAgICAEIQ3AxBBi6DAACAAQRBqQayuwAAQlgEACyQBAX8gASgChAFFBEAgASAAKAIEEJ8DIQILIAAoAgAgAjoAAAuAAQEDfyMAQTBrIgMkACADQfCrwAD9AAIA/QsCICADQeCrwAD9AAIA/QsCEAJAA0AgAiADQQhqIAVqIgRBDGooAgBGBEAgBEEIaigCACIEIAEgAhDHAUUNAgsgBUEIaiIFQSBHDQALQQAhBAsgACACNgIEIAAgBDYCACADQTBqJAALWQEBfyMAQeALayIFJAAgBUEAOwGABiAFIAL9AAIA/QsD8AUgBSAFQfAFaiICEOMCIAUgACABIAMgBBDhAiACIAVB8AX8CgAAIAIgAyAEEOICIAVB4AtqJAAL3wEBA38jAEHQAGsiAiQAIAJBxABqIAEoAlwgASgCYBCbASACQQA7AUAgAkEANgI4IAJBADYCMCACQQA2AiggAkEANgIcIAJBACACKAJMIAIoAkQiAxsiATYCPCACIAE2AiwgAiABNgIkIAJBAToANCACQQEgAigCSCADGzYCICACQRBqIAJBHGoiAxAdAkAgAigCEEUNACACQQhqIAMQHSACKAIIIgFFDQAgAiABIAIoAgwQlwMgAigCBCEBIAIoAgAhBAsgACgCACIAIAE2AgQgACAENgIAIAJB0ABqJAAL2wMBCH8jAEEQayIDJABBAUGAEBDOAyIFBEAgA0EANgIMIAMgBTYCCCADQYAQNgIEAkAgAkUNACABIAJBBHRqIQhBy6/AAC8AACEJQc2vwAAtAAAhCgNAIAMoAgQgBEYEfyADQQRqEBMgAygCCAUgBQsgBGpB2wA6AAAgAyAEQQFqNgIMIANBBGoiBSABKAIAIgIgAiABKAIEahASIAVBAhBfIAMoAggiAiADKAIMIgRqQaDEADsAACADIARBAmoiBDYCDCABKAIMIgYEQCABKAIIIQUDQCAFLQAAIgdBIkcgB0HcAEdxRQRAIAMoAgQgBEYEfyADQQRqEBMgAygCCAUgAgsgBGpB3AA6AAAgAyAEQQFqIgQ2AgwLIAMoAgQgBEYEQCADQQRqEBMLIAVBAWohBSADKAIIIgIgBGogBzoAACADIARBAWoiBDYCDCAGQQFrIgYNAAsLIANBBGoiBkEDEF8gAygCCCIFIAMoAgwiAmoiBCAJOwAAIAQgCjoAAiADIAJBA2oiBDYCDCABQRBqIgEgCEcNAAsgBCADKAIERw0AIAYQEyADKAIIIQULIAAgAykCBDcCACAEIAVqQQo6AAAgACAEQQFqNgIIIANBEGokAA8LQQEQZAALgQMCDX4EfyABKQMoIgQgASkDICIFgyEKIAUgBEJ/hYMhCyAEIAVCf4WDIQwgAS0ASSEQIAEtAEghESABKQM4IQ0gASkDCCEGIAEpAwAhDiABKQMwIQcgASkDGCEIIAEpAxAhCQNAIAchAgJAAkACQAJAAkACQCAPQQFrDgUBAgMEBQALIAkhAgwECyAIIQIMAwsgCyECDAILIAwhAgwBCyAKIQILIAJCAFIEQCAPQQp0QfC+wQBqIRIDQCADIBJBgARBACAGIAJ6IgOIQgGDUBtqIAOnQQN0aikDAIUhAyACQgF9IAKDIgJCAFINAAsLIA9BAWoiD0EGRw0ACyAAIAM3A0ggACANNwM4IAAgBzcDMCAAIAQ3AyggACAFNwMgIAAgCDcDGCAAIAk3AxAgACAGNwMIIAAgDjcDACAAIAEtAEs6AFcgACABLQBKIg86AFYgACABKAJAOwFUIABCASAQrYZCACARQQFxGzcDQCAAIA8gASgCREEBdHJBAms2AlALSgEBfyABKAJUIAEoAmBBACABKAJkIgMbQQAgAhtBACADGyABKAJYGyICBEAgAhCsAyEBIABBAjoAVyAAIAE2AgAPCyAAIAEQmwMLyQQDA3sPfgR/IAApAxAiByAAIAFBA3RqKQMAIgYgAUEBcyIXQQl0IAJB/wFxQQN0aikD6PpAg4MhCAJAIAYgACkDMCIGgyILUA0AIAhQDQAgACkDGCALeiIJpyIWQQN0IhUpA+iCQYMgAUEJdCAVaikD6PpAIAeDhCAVKQPo8kAgBoOEIQsgAkEHcSEYIAlCOIMhDCAAKQMIIAApAwCEIQ1CASACrYYhDiAWQQdxQYCAQGshAiAWQQZ0QYCPwQBqIQEgACkDKCIPIBUpA+iGQYMhECAAKQMgIhEgFSkD6IpBgyESIAAgF0EDdGopAwAhEyAIIQcDQCANQgEgB3oiBqdBOHEgGHKtIgqGQgEgBoYiFIRCf4WDIA6EIQkgCyEGIBNCfiAKiYMiCiASg0IAUgRAIAH9AAQgIgQgCf0SIAP9DQABAgMEBQYHBwYFBAMCAQAiA/1OIAH9AAQAIgX90QEgA/1RIAT9TiAB/QAEECIEIAP9TiAF/dEBIAP9USAE/U79UCIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBGDIAaEIQYLIAdCAX0gB4MhByAIQgAgFCAKIBCDQgBSBH4gAiAJIAyIp0ECdEH4A3FqMQAAIAyGIAH9AAQwIgMgCf0SIAP9DQABAgMEBQYHBwYFBAMCAQAiBP1OIAH9AAQA/dEBIAT9USAD/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgD4MgBoQFIAYLIAqDUBuFIQggB0IAUg0ACwsgCAs3AgF+AX8gASkDQCICUAR/QQAFIAEgAS0AViACeqciAxCdA0IAUgshASAAIAM6AAEgACABOgAAC6wCAQV/IwBBEGsiAyQAAkAgACkDSCABKQNIUg0AQRAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQTBHIAJBCGohAg0BCwsgBQ0AQQAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQQhHIAJBCGohAg0BCwtBACEEIAUNACAALQBWIAEtAFZHDQAgACkDOCABKQM4Ug0AIANBCGogABCeAyADLQAJIQUgAy0ACCEGIAMgARCeAyADLQAAIQICQCAGBEAgAiAFIAMtAAFGcQ0BDAILIAJBAXENAQsgAC8BVCABLwFURw0AQf6T69wDIAAoAlBBAXYiACAAQf6T69wDTxtB/pPr3AMgASgCUEEBdiIAIABB/pPr3ANPG0YhBAsgA0EQaiQAIAQLzAECBH4CfyAAKQNIQgBCiYqe+arViet4IAAtAFYiBRuFIQEgACkDOCICQgBSBEAgACkDMCEDA0AgAUECQQAgAnoiAUIHViIGGyADIAAgBkEDdGopAwCDIgRCAFIgBHogAVZxckEDdCkD8O5BhSEBIAJCAX0gAoMiAkIAUg0ACwsCQCAAKQNAIgJQDQAgACkDECAAIAVBA3RqKQMAIAVBAXNBCXQgAnqnIgBBA3RqKQPo+kCDg1ANACAAQQdxQQN0KQOwvkEgAYUhAQsgAQuFBgMKfgd/AnsgAUE/cSENIAAtAFYhDgJ/IAFB//8DcUGAIE8EQCABQYDgA3FBDHZBAWsiDEEETwRAIAAgARCjA0H/AXEPCyANrSEGIAxBAWoMAQtBBUEGIAApAygiAyAAKQMgIgSDIgIgACkDMCIIhCANrSIGiEIChkIEgyADIASFIAaIQgGGQgKDhCIEIAApAxggAiADhYQgCIQgBohCAYOEIgOnIANCBlobIARCBlEbCyEMIAApAxAiCUIBIAaGIgiDIQVCASABQQZ2QT9xIhCtIgSGIgMgACAOQQFzQQFxIgFBA3RqKQMAg1AEf0EGBUEFQQYgACkDKCICIAApAyAiB4MiCiAAKQMwIguEIASIQgKGQgSDIAIgB4UgBIhCAYZCAoOEIgcgACkDGCACIAqFhCALhCAEiEIBg4QiAqcgAkIGWhsgB0IGURsLIQ8gACABOgBWIAAgACgCUEEBaiIBQX8gARs2AlAgAAJ/IAVQBEAgDEEKdCIRIRJB//8DIAAvAVRBAWoiASABQf//A08bQQAgD0EGRhsMAQsgDEEKdCERQQALOwFUIAAgEUEAQYAEIA5BAXEiARsiDmogEEEDdGopA/C+QSAAKQNIIA4gEmogDUEDdGopA/C+QYWFIgI3A0ggD0EGRwRAIABBwABBACABGyAQckEDdCAPQQp0cikD8L5BIAKFNwNICyAAIAApAwAiBSADQn+FIgeDIAUgAyAIhCIChSABGzcDACAAIAApAwgiBSAChSAFIAeDIAEbNwMIIAAgAkJ/hSIFIAApAzCDIANCACAMQQVGIg0bhDcDMCAAQgBCgAIgBIYgA0IIiCABGyAIQgiIQoACIAaGIAEbgyAMGzcDQCAAIABBGGogCf0S/VcDAAEgBf0SIhP9TiAMQQV0Igz9AATQ7EAgA/0SIhT9Tv1Q/QsDECAAIAD9AAMgIBP9TiAM/QAE4OxAIBT9Tv1Q/QsDICAAIAApAzhCgICAgICAgIB/Qv8BIAEbQgAgDRsgAoRCf4WDNwM4IA8LmgEBAX8jAEHgAGsiAyQAIAMgASkDMDcDOCADIAH9AAMg/QsDKCADIAH9AAMQ/QsDGCADIAH9AAMA/QsDCCADIAH9AAM4/QsDQCADIAEpA0g3A1AgAyABKAJQNgJYIAMgAS8BVDsBXCADIAEtAFY6AF4gAyABLQBXOgBfIANBCGoiASACEKEDGiAAIAFB2AD8CgAAIANB4ABqJAALhQICBX8BfiAAQgA3A0AgACAALQBWIgNBAXMiBDoAViAAIAAoAlBBAWoiAkF/IAIbNgJQIABB//8DIAAvAVRBAWoiAiACQf//A08bOwFUIAAgAyABEKQDQQYhAgJAAkACQCABQYDgA3EiBUEMdkEFaw4CAAECCyAAIAApAzhC//////////8AQoB+IAMbgzcDOEEGDwtBACECIABBADsBVCAAQgEgAUEGdiIGQQdxIAFBOHFyIAZBP3EgBUGAwAFGGyIBrYYiByAAKQMQhTcDECAAIARBA3RqIgQgBCkDACAHhTcDACAAIAApA0hBwABBACADGyABckEDdCkD8L5BhTcDSAsgAguwBAIGfwJ+IAJBP3EhBCACQf//A3EiA0EGdiIIQT9xIQUCQAJAAkACQAJAAkACQAJAIANBDHYiA0EBaw4GBwABAgMFBAtBAiEDDAULQQMhAwwEC0EEIQNBASEHQX8hBgwECyAAQgEgAkE4cSIDQQZBAiAIQQdxIAJBB3FLIgIbciIGrYZCASAErYaFIgkgACkDMIU3AzAgAEIBQQVBAyACGyADciICrYZCASAFrYaFIgogACkDKIU3AyggACABQQN0aiIDIAMpAwAgCYUgCoU3AwAgAEEAQYAEIAEbIgFB8NbBAGoiAyAFQQN0aikDACADIAJBA3RqKQMAhSAAKQNIIAFB8ObBAGoiACAGQQN0aikDACAAIARBA3RqKQMAhYWFNwNICw8LIABCASAFrYZCASAErYaFIgkgACkDEIU3AxAgACABQQN0aiICIAIpAwAgCYU3AwAgACAAKQNIQfC+wQBB8MLBACABGyIAIAVBA3RqKQMAIAAgBEEDdGopAwCFhTcDSA8LCyAAQgEgBK2GIgkgACkDEIU3AxAgACABQQN0aiICIAIpAwAgCYUiCjcDACAAIAApA0hB8L7BAEHwwsEAIAEbIgEgBEEDdGopAwCFNwNIIABBEGogBkEDdGogA0EDdGoiBEIBIAWthiIJIAQpAwCFNwMAIAIgCSAKhTcDACAAIAApAyAgCUIAIAcbhTcDICAAIAApA0ggASADQQp0aiAFQQN0aikDAIU3A0gL1gMDBH8FfgF7IwBB4ABrIgEkACAAQQAQpwMgAC0ASiECIAApAwAhBiAAKQMIIQkgACkDECEFIAD9AAMYIQogACkDKCEHIAEgACkDMCIINwM4IAEgBzcDMCABIAr9CwMgIAEgBTcDGCABIAk3AxAgASAGNwMIIAEgAjoAQiAFQv+BgICAgICAf4MiBUIAUgRAA0AgASAFeiIHPABDIAFBDzYCTCABIAFBwwBqNgJIIABBAUEBIAenQcKbwAAgAUHIAGoQqQMgBUIBfSAFgyIFQgBSDQALCwJAIAYgCSACQQFxIgQbIAiDIgVQDQAgASAFeqciAzoARCAIIANBA3QpA+jyQIMgAUEIaiADIAQQ1wEiBYMiBkIAUgRAIAEgBnoiBjwARSABQQ82AlQgAUEPNgJMIAEgAUHEAGo2AlAgASABQcUAajYCSCAAQQFBASAGp0G7jcAAIAFByABqEKkDCyAFIAhCf4WDIgVQDQAgASAFejwARiABIAJBAXNBAXE6AEcgAUEONgJcIAFBDzYCVCABQQ42AkwgASABQcIAajYCWCABIAFBxgBqNgJQIAEgAUHHAGo2AkggAEECQQEgA0GencAAIAFByABqEKkDCyABQeAAaiQAC6oBAQJ/IwBBEGsiASQAIAAoAkBBgIAETwRAIABB//8DNgJAIAFBATYCDCABQZTxwAA2AgggAEEFQQAgAEG7jMAAIAFBCGoQqQMLIAAoAkQiAkGAlOvcA08EQCABQQE2AgwgAUGY8cAANgIIIABBBkEAIABBjYzAACABQQhqEKkDIAAoAkQhAgsgAEH/k+vcAyACIAJB/5Pr3ANPG0EBIAIbNgJEIAFBEGokAAuIAgIEfwV+IwBBMGsiAiQAIAApAwghByAAKQMAIQgCQCABRSAAKQMwIglQcUUEQCACQYACOwEUIAJBFGohBANAIAIgAyIFIARqLQAAIgM6ABsCQCAHIAggAxsgCYMiBnsiCkIBWARAIAENASAGQgBSDQEgAkEONgIkIAIgAkEbajYCICAAQQFBACADQY+dwAAgAkEgahCpAwwBCyACIAo+AhwgAkEBNgIsIAJBDjYCJCACIAJBHGo2AiggAiACQRtqNgIgIABBAUEBIAZ5p0E/c0H8mcAAIAJBIGoQqQMLQQEhAyAFQQFxRQ0ACwwBCyAAQQFBAEEAQYDxwABBJRCpAwsgAkEwaiQAC4kFAgd/CX4jAEEgayIBJAACQCAAKQM4IgpQDQAgAC0ASyABQYACOwEIIAApAyggACkDIEJ/hYMhDiABQRhqIQUgAUEIaiEGIAApAzAhD0EBcSEHA0ACQCACQQFqIQQgACACIAZqLQAAIgJBA3RqKQMAIgsgD4MiCVAEQEEBIQIgBEECRg0BDAILIAFBATsBGCAJQoCAgICAgICAf0L/ASACGyIMgyINQgF9IA1Cf4WDIRAgCyAOgyAMgyELIAl6QgeDIQxBACECA0BCACAQQgAgAiIDIAVqLQAAIgKtfYUgC4MgDVAbIAqDIQkgAgR/IAl5p0E/cwUgCXqnCyECAkAgCVANACAHRQRAIAxCBFINASACQQdxQQdrQXlLDQELQgEgAq2GIAiEIQgLQQEhAiADQQFxRQ0ACyAEQQJHDQELCyAAIAg3AzggCiAIQn+FgyIIUA0AA0AgASAIeiIJPAAAIAFBDzYCFCABIAE2AhAgAEEDIAmnQZCbwAAgAUEQahCrAyAIQgF9IAiDIghCAFINAAsLAkAgAC0ASEEBRw0AIAEgAC0ASSICOgAPIAApAxAhCiAAKQMAIQggACkDCCEJIAEgAC0ASiIDOgAAAkAgAkEDdkEHcUECQQUgAxtGBEAgCCAJIAMbIAqDQQhBOCADGyACaq2IQgGDUA0BQgFBOEEIIAMbIAJqrYZCASACrYaEIAggCYSDQgBSDQEMAgsgAUEONgIcIAFBDzYCFCABIAE2AhggASABQQ9qNgIQIABBBEEBIAJByJ3AACABQRBqEKkDDAELIABBADoASCABQQ82AhQgASABQQ9qNgIQIABBBCACQeiMwAAgAUEQahCrAwsgAUEgaiQAC0UAQQ4gASACIAMgBCAFENwBIQIgACgCWCIBIAAoAlBGBEAgAEHQAGoQUAsgACABQQFqNgJYIAAoAlQgAUECdGogAjYCAAtFAEENIAFBACAAIAIgAxDcASECIAAoAlgiASAAKAJQRgRAIABB0ABqEFALIAAgAUEBajYCWCAAKAJUIAFBAnRqIAI2AgALRQBBDiABQQEgAiADIAQQ3AEhAiAAKAJkIgEgACgCXEYEQCAAQdwAahBQCyAAIAFBAWo2AmQgACgCYCABQQJ0aiACNgIAC5oBAQN/IwBBMGsiASQAIAEgADYCCCABQRBBCyAAKAIAIgAtADEiAkEORiIDGzYCECABQafxwABBnPHAACADGzYCDCABQQg2AiwgAUEDNgIkIAEgAUEIajYCKCABIAFBDGo2AiAgAUEUaiIDQcKOwAAgAUEgahBiIAIgAxDdASICIAAtADA6ADAgAiAAKAIsNgIsIAFBMGokACACC0EBAX8gAUEJSwRAIAAgAUEKbhCtAwsgACgCeCICQfcATQRAIAAgAmogAUEKcEEwcjoAACAAIAAoAnhBAWo2AngLCz0BAX8gAUEJSwRAIAAgAUEKbhCuAwsgACgCACICQQlNBEAgACACQQFqNgIAIAAgAmogAUEKcEEwcjoABAsLhQEBAX8jAEEwayIEJAAgBCADNgIMIAQgAjYCCCAEIAE2AgQgBCABQQFHIgE2AhQgBEHXx8AAQQEgARs2AhAgBEEDNgIsIARBAzYCJCAEQQE2AhwgBCAEQRBqNgIoIAQgBEEIajYCICAEIARBBGo2AhggAEGehsAAIARBGGoQYiAEQTBqJAALgAUBCX8jAEEwayIDJAAgAyACNgIgIAMgATYCHCADQQxqIANBHGoQJSADQoCAgIAQNwIkIANBADYCLCADKAIMIgFBASABGyICIAMoAhBBACABGyIBaiEHAkAgAUUNAEFYIQoDQAJAAkACQCACLAAAIgFBAEgEQCACLQABQT9xIQUgAUEfcSEEIAFBX0sNASAEQQZ0IAVyIQEgAkECaiECDAILIAJBAWohAiABQf8BcSEBQQEhBkEBIQUMAgsgAi0AAkE/cSAFQQZ0ciEFIAFBcEkEQCAFIARBDHRyIQEgAkEDaiECDAELIAItAAMhASACQQRqIQIgBEESdEGAgPAAcSABQT9xIAVBBnRyciIBQYCAxABGDQMLQQEhBSABQYABSQRAQQEhBgwBC0ECIQVBACEGIAFBgBBJDQBBA0EEIAFBgIAESRshBQsgA0EkaiAFEF8gAygCKCADKAIsaiEEAkAgBkUEQCABQT9xQYB/ciEGIAFBBnYhCCABQYAQSQRAIAQgBjoAASAEIAhBwAFyOgAADAILIAFBDHYhCyAIQT9xQYB/ciEIIAFB//8DTQRAIAQgBjoAAiAEIAg6AAEgBCALQeABcjoAAAwCCyAEIAY6AAMgBCAIOgACIAQgC0E/cUGAf3I6AAEgBCABQRJ2QXByOgAADAELIAQgAToAAAsgAyAFIAlqIgk2AiwgCkEBaiIKRQ0BIAIgB0cNAAsgByECCyADQSRqQQBBAyACIAdGIgIbIgcQXyADKAIsIQEgAkUEQCADKAIoIAFqIgJBrtwAOwAAIAJBLjoAAgsgACADKQIkNwIAIAAgASAHaiIANgIIIAMgADYCLCADQTBqJAAL5AEBBn8gAiEGA0BBACEFQQEhB0EAIQQCQCADRQ0AAkADQCACIARqLQAAQSBGDQEgAyAEQQFqIgRHDQALIAIhBiADIgUhBAwBCyACIARBAWoiBWohBiADIAVrIQVBACEHCyABIARGBEAgASEEIAAhAwNAIARFBEBBAQ8LIAMtAAAhCCACLQAAIQkgA0EBaiEDIARBAWshBCACQQFqIQIgCUEgQQAgCUHBAGtB/wFxQRpJG3JB/wFxIAhBIEEAIAhBwQBrQf8BcUEaSRtyQf8BcUYNAAsLIAUhAyAGIQIgB0UNAAtBAAujCAEJfyMAQSBrIgQkACAEQRRqIAJBAEEBQQEQWCAEKAIYIQUCQCAEKAIUQQFHBEAgBEEANgIQIAQgBCgCHDYCDCAEIAU2AgggAkUNASABIAJqIQoDQAJ/IAEsAAAiAkEATgRAIAJB/wFxIQIgAUEBagwBCyABLQABQT9xIQMgAkEfcSEFIAJBX00EQCAFQQZ0IANyIQIgAUECagwBCyABLQACQT9xIANBBnRyIQMgAkFwSQRAIAMgBUEMdHIhAiABQQNqDAELIAVBEnRBgIDwAHEgAS0AA0E/cSADQQZ0cnIhAiABQQRqCyEBQQEhBUHwr8AAIQMgBAJ/AkACQAJAAkAgBEEIagJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAkHGwABMBEAgAkH/LEwEQCACQboBTARAIAJBhQFGDRMgAkGgAUYNEyACQasBRw0EDBILIAJBuwFrDgMRAwcCCwJAIAJBoMAAaw4HBAUDAwMDBgALAkAgAkG5wABrDgQREQMIAAsgAkGALUcNAgwRCyACQf/fAEwEQAJAIAJBx8AAaw4DCQoLAAsgAkHfwABrQQJJDREgAkGSxABHDQIMDwsgAkH+/QNMBEAgAkGO/ANrQQJJDQsgAkGA4ABHDQIMEQsgAkH//QNGDRAgAkGN/gNGDQ4gAkGAgMQARw0BDBULIAJB1wFGDQoLIAJB8P//AHFBgMAARg0OIAJB+P//AHEiBkGowABGDQ4gAkGQwABrQQZJDQwgBkGYwABGDQ0gAkGAAUkiBkUNCkEBDAsLQdHHwAAhAwwNC0HSx8AAIQMMDAtBAyEFQaawwAAhAwwLC0EDIQVB08fAACEDDAoLQQIhBUGFusAAIQMMCQtBAiEFQYG6wAAhAwwIC0ECIQVBg7rAACEDDAcLQQIhBUGHusAAIQMMBgtBACEFIARBCGpBABBfIAQoAhAhAgwGC0HQx8AAIQMMBAtBAiACQYAQSQ0AGkEDQQQgAkGAgARJGwsiBRBfIAQoAgwgBCgCEGohAwJAIAZFBEAgAkE/cUGAf3IhBiACQQZ2IQcgAkGAEEkEQCADIAY6AAEgAyAHQcABcjoAAAwCCyACQQx2IQkgB0E/cUGAf3IhByACQf//A00EQCADIAY6AAIgAyAHOgABIAMgCUHgAXI6AAAMAgsgAyAGOgADIAMgBzoAAiADIAlBP3FBgH9yOgABIAMgAkESdkFwcjoAAAwBCyADIAI6AAALIAUgCGoMBAtB9MHAACEDDAELQdbHwAAhAwsgBEEIaiAFEF8gBCgCECECIAVFDQAgBCgCDCACaiADIAX8CgAACyACIAVqCyIINgIQIAEgCkcNAAsMAQsgBCgCHCELIAUQZAALIAAgBCgCEDYCCCAAIAQpAgg3AgAgBEEgaiQAC1YBBH8gACgCACEDAkAgACgCBCICRQ0AA0AgASADai0AACIEQSFJDQEgBEHfAEYNASACIAFBAWoiAUcNAAsgAiEBCyAAIAIgAWs2AgQgACABIANqNgIAC4MBAQF/IwBBMGsiAkEENgIsIAJB0PHAADYCKCACQQU2AiQgAkHL8cAANgIgIAJBBDYCHCACQcfxwAA2AhggAkEGNgIUIAJBwfHAADYCECACQQY2AgwgAkG78cAANgIIIAJBBDYCBCACQbfxwAA2AgAgACACIAFB/wFxQQN0aikCADcDAAteAgF/AX4jAEHQAGsiASQAQaj/wQApAwAhAiABQej+wQAQgwIgACABQTj8CgAAIAAgAno8AEkgACACQgBSOgBIIAAgAf0AAzj9CwM4IAAgAS8BSjsBSiABQdAAaiQAC8oBAQJ/IwBBwAFrIgEkAAJAIAAtAEhBAUcNACAALQBJQQN2QQdxQQJBBSAALQBKG0YNACAAQQA6AEgLIAFB2ABqIgIgAEHQAPwKAAAgAUIENwO4ASABQgA3A7ABIAFCgICAgMAANwOoASACQQEQpwMgAhCoAyACEKYDIAEgAkEAEJwDIAFBqAFqEIoBIAFBtAFqEIoBAkAgAS0AV0ECRgRAIAEoAgAQjQEMAQtB6P7BACABQdgA/AoAAAtB6P7BABC8AyABQcABaiQAC4QBAQJ/AkACQAJAIABBgOADcUGAoAFHBEAgAUH/AXEgABC4A0H/AXFGDQEMAwsgAUH/AXEgABC4A0H/AXFHDQELQQEPCyAAQQdxIgMgAUEHcWsiAiACQR91IgJzIAJrQQJJDQAgAUH/AXEgAEE4cUEGQQIgAEEGdkEHcSADSxtyRg8LQQALRAACQCAAQYDgA3FBgKABRgRAQb//wQAtAABBAXFFDQELIABBBnZBP3EPCyAAQThxQQZBAiAAQQZ2QQdxIABBB3FLG3ILOgEBfyAAIAJqIgNBhSBJBEAgAgRAIABBzIrCAGogASAC/AoAAAsgAw8LIAAgA0GEIEHkyMAAEJkBAAttAgF/A35BoP/BACkDACIBQgBSBEBBmP/BACkDACEDA0AgAEEBQQJBACABeiICQgdWIgAbIAKnQQdxQQQgAEEDdCkD6P5BIAODIgJ6p0EHcSACUBtJcnRyIQAgAUIBfSABgyIBQgBSDQALCyAAC0gBAn8jAEHQAWsiAiQAIAIgARCDAiABLQBXIQEgAkHUAGoiA0EAQfwA/AsAIAIgAyABEIQCIAAgA0H8APwKAAAgAkHQAWokAAvaAQEEfkHA/sEAIAD9AAMA/QsDAEHi/sEAIAAtAFc7AQBB4f7BACAALQBWOgAAQdz+wQAgAC8BVDsBAEHY/sEAIAAoAlA2AgBB0P7BACAAKQNINwMAQbD+wQAgACkDKCIBIAApAyAiAoU3AwBBuP7BACABIAKDIgIgACkDMCIDhDcDAEHg/sEAIAApA0AiBEIQiCAEQiiIhDwAAEGo/sEAIAMgACkDGCABIAKFhIQ3AwBB3v7BACAAKQM4IgFCMIinQYD+A3EgAadB/wFxcjsBAEHk/sEAQQA2AgALkQMDC38BfgFvIwBB4AJrIgIkACABQYCowAAQnwMhAyABLQBXIQcgAgJ/IAMEQEEAIAdFDQEaCyABKQNAIQ0gAkEQaiIDIAEQgwIgAkGQAWoiBCADQTj8CgAAIAIgDXo8ANkBIAIgDUIAUjoA2AEgAiAC/QADSP0LA8gBIAIgAi8BWjsB2gEgAkHkAWoiA0EAQfwA/AsAIAQgA0EAEIQCIAJBFGogA0H8APwKAABBAQsiCDYCEAJAIAEoAoQBIgNFBEBBgAghBAwBCyADQQJ0IQYgASgCgAEhAxC7ASEEA0AgAkHkAWoiBSADKAIAEC8gBRDGAyEFIAQlASAFJQEQBBogBRCTASADQQRqIQMgBkEEayIGDQALC0EAIQMgASgCdCEFIAEoAnghCSABKAJcIQogASgCYCELIAEoAmghDCABKAJsIQEgCARAIAJBCGogAkEUahAqIAIoAgwhBiACKAIIIQMLIAAlASAFIAkgCiALIAwgASADIAZBACADGyAHIAQlASAEEEQQCCACQeACaiQAC6oBAQR/QYCABCEGQYAIIQMCQAJAAkAgAkUEQEGAgIAIIQQMAQtBgICACCABKAIAIgQgBEEASBshBCACQQFHDQELQYAIIQUMAQtBgAggASgCBCIFIAVBAEgbIQUgAkEDSQ0AQYAIIAEoAggiAyADQQBIGyEDIAJBA0YNAEGAgAQgASgCDCIBIAFBAEgbIQYLIAAgBjYCDCAAIAM2AgggACAFNgIEIAAgBDYCAAsPACAAKAIAKAIAIAEQvQMLFAAgAEEANgIIIABCgICAgBA3AgALOwEBfyMAQRBrIgIkACACQQRqIAAgARCbAUEBIAIoAgggAigCBCIAG0EAIAIoAgwgABsQQiACQRBqJAALPAEBfyMAQdAAayIBJAACfyAALQBXQQJGBEAgASAAKAIAEC8gARDGAwwBCyAAELwDQYAICyABQdAAaiQAC88CAgJ/An4jAEHQAGsiBiQAIAZBAEE4/AsAIAYgAkE/cToASSAGIAJBwABJOgBIIAZCADcDOCAGIAFBAEc6AEogBiAFOgBLIAYgBDYCRCAGIAM2AkAgBkEQaiEFA0BBwAAgByAHQcAATRshAwJAAkACQAJAA0AgAyAHIgFGDQEgAUEBaiEHIAFBzIrCAGotAAAiAkUNAAsgAUE/cSEBIAJBB3EiBEEBayIDQQZJDQFCASABrYYhCAwCCyAAIAZB0AD8CgAAIAZB0ABqJAAPCyADIARBBEtrIgRBBU8NASAFIARBA3RqIgRCASABrYYiCCAEKQMAhTcDACAGIAJBCHFqIgEgASkDACAIhTcDACAGIAYpAyAgCEIAIANBBEYbhTcDICAGKQM4IQkLIAYgCSAIQgAgAkEQcRuEIgk3AzgMAQsLIARBBUGQ7sAAEJUBAAuSAwELfyMAQRBrIgUkACABKAJIIQcgASgCECABKAIIIAEoAkAhCCABKAIAIAEoAjghCSABKAIsIQYgASgCMCEEEL0BIgNBnNvAAEEEIAEoAhggASgCHBAxIANBoNvAAEEHIAEoAiAgASgCJBAxIAQEQCACIANBp9vAAEEGIAQgASgCNBAzCyAGBEAgASgCKCEEELsBIQ0gBUEANgIMIAUgDTYCCCAFIAI2AgQgBkEMbCEGA0AgBgRAIAVBBGogBEEEaigCACAEQQhqKAIAEDAgBkEMayEGIARBDGohBAwBCwsgBSgCCCEEIANBrdvAAEEKENcDIAQQ1gMLIAkEQCACIANBt9vAAEEFIAkgASgCPBAzCwRAIANBvNvAAEEEIAEoAgQQMgsgCARAIAIgA0HA28AAQQYgCCABKAJEEDMLBEAgA0HG28AAQQQgASgCDBAyCwRAIANBytvAAEEGIAEoAhQQMgsgBwRAIAIgA0HQ28AAQQUgByABKAJMEDMLIAAgAzYCBCAAQQA2AgAgBUEQaiQACyYBAn8jAEHQAGsiASQAIAEgABAvIAEQxgMgABCNASABQdAAaiQAC0gBAX8jAEEQayIBJAAgAUGBgoAINgIMIAEgACABQQxqEMQDIAEoAgQhACABKAIAQQFGBEAgABCTAUGACCEACyABQRBqJAAgAAs4AQF/A0AgAFAEQCABDwsgAUHMisIAaiAAejwAACAAQgF9IACDIQAgAUEBaiIBQYQgRw0AC0GEIAtaAQJ/IwBBEGsiAiQAIAJBBGpBAUHMisIAIAFBhCBLIgMbQQAgASADGxCbASACKAIIIQEgAEEAIAIoAgwgAigCBCIDGzYCBCAAQQEgASADGzYCACACQRBqJAAL7wEBAX8jAEHgAGsiAyQAIAMgABDIAyADQQhqIAMoAgAgAygCBEEBQYCEDCABQQN0Qfj//wdxdiABQQNPGyACQQBHEP0BAkAgAy0AXyIAQQJGBEAgAygCCBCNAQwBCyADQQhqELwDQb//wQAgADoAAEG+/8EAIAMtAF46AABBvP/BACADLwFcOwEAQbj/wQAgAygCWDYCAEGo/8EAIAP9AANI/QsDAEGY/8EAIAP9AAM4/QsDAEGI/8EAIAP9AAMo/QsDAEH4/sEAIAP9AAMY/QsDAEHo/sEAIAP9AAMI/QsDAAsgA0HgAGokACAAQQJHC5ABAQJ/IwBBwAFrIgYkACAGQdgAaiIHIAAgASACIAMgBEEARxDDAyAGQgQ3A7gBIAZCADcDsAEgBkKAgICAwAA3A6gBIAcQpQMgBxCoAyAHEKYDIAYgByAFQQBHEJwDIAYQwgMgBi0AV0ECRgRAIAYoAgAQjQELIAZBqAFqEIoBIAZBtAFqEIoBIAZBwAFqJAALGwEBbyAAIAEgAiADIAQgBRDKAyIAJQEgABBEC9wCAgN/An4jAEHAAWsiAiQAIAICfyABQcAHSSAAQb8HTXFFBEAgAkECOgCvAUGAqMAADAELIAJBtAFqIAAQ2gEgAkG6AWogARDaAUEAIQADQCACQdgAaiAAakKA/oOAgIDA/wA3AwAgAEEIaiIAQTBHDQALIAJBtQFqIQAgAkG7AWohAUEIIQMDQCACQdgAaiIEIANqIAAxAAAgATEAAEI4hoQ3AwAgAEEBaiEAIAFBAWohASADQQhqIgNBMEcNAAsgAiACKQOAATcDMCACIAL9AANY/QsDECACQoCAgICAgEA3AwggAkL//wM3AwAgAkEAOgBIIAIgAikDcCIFNwM4IAJBgAI7AUogAkKAgICAEDcDQCACIAUgAikDeCIGhDcDKCACIAYgAikDaIQ3AyAgBCACEJsDQYCowAAgBCACLQCvAUECRhsLQdgA/AoAACACELwDIAJBwAFqJAAL/gYDEX8JfgJ7IwBB4ABrIgIkAEG+/8EALQAAIQogAkEIakHo/sEAQdgA/AoAAEEBIQYCQAJAQbz/wQAvAQAiDkUNACABQQF2QQN0IQsgAkEYaiERIAAhBwNAIAtFDQFBgOABIAcoAgAiDEH//wFxIgMgA0GA4AFPGyEEIAxBD3ZBB3EhBSAHKAIEIQ8gAi0AXiIIQQFzIRACQCADQYAgTwRAIAJBCGogEEEBcSAEEKQDDAELIAIgAikDCCIUQgEgBK0iFYYiFkIBIARBBnYiDa0iE4aEIheFIBRCfiAViSIVgyAIQQFxIgMbNwMIIAIgAikDECIUIBWDIBQgF4UgAxs3AxAgAiAWQgBBBUEGIAIpAzAiFCACKQMoIhWDIhkgAikDOCIYhCATiEIChkIEgyAUIBWFIBOIQgGGQgKDhCIaIAIpAyAiGyAUIBmFhCAYhCATiEIBg4QiE6cgE0IGWhsgGkIGURsiCUEFRhsgGCAXQn+FIhODhDcDOCACIAlBBXQiEv0ABODsQCAW/RIiHP1OIBX9EiAU/R4BIBP9EiId/U79UP0LAyggAiAC/QADGCAb/R4BIB39TiAS/QAE0OxAIBz9Tv1QIhz9WwMgASACIBz9WwMYACACIAIpA1AgCUEKdEGABEEAIAMbckHwvsEAaiIDIA1BA3RqKQMAIAMgBEE/cUEDdGopAwCFhTcDUAsgBUEFTQRAQQYgBSAFQQZPGyIJIAVBA0trIgNBBU8NAyARIANBA3RqIgNCASAEQQZ2Ig1BB3EgBEE4cXIgDUE/cSAEQYDgAXFBgMABRhsiBK2GIhMgAykDAIU3AwAgAkEIakEIQQAgCEEBcSIDG2oiCCAIKQMAIBOFNwMAIAIgAikDKCATQgAgBUEERhuFNwMoIAIgAikDUEEAQcAAIAMbIARyQQN0IAlBCnRyKQPwvkGFNwNQCyAKQQFxIQQgCkEBcyEKIAdBCGohByACIA87AVwgAkEBIAxBEnZBD3F0Qf8Bca1CKEIQIAQbhjcDSCACIAxBFnZB/wFxrSAPQRB2rUI4hoQ3A0AgAiAQQQFxOgBeIAIgAigCWCIEIARBAEdrNgJYIAtBCGshCyACQQhqQej+wQAQqAIgBmohBiAOQQFrIg4NAAsLIAEEQCAAQQQQzwMLIAJB4ABqJAAgBg8LIANBBUGQ7sAAEJUBAAugAwEIfwJAIAAgARDQAyIFDQBBACEFQQggACAAQQhNGyIDIAFqIgIgA0kNACACQXBLDQAgAkEPakFwcSIDQYCAgGBLDQAgA2ciAkEbRwRAIANBf0EaIAJrdCICQX9zaiACcSIDQW9LDQELQfCqwgACfwJAQeiqwgAoAgAiBkUNACADQRBqIgRB8KrCACgCACIHaiICIARJDQI/ACACQYCAfEsNACAGQRB2IgRHDQAgAkH//wNqIgJBEHYgBGtAAEF/Rg0AIAJBgIB8cSIFIAdrQXBxIgIEfyACIAYgB2oiCGohCQJ/IAhBDGsoAgAiAigCACIDQQFxBEAgAiEEIAhBEGsMAQsgAkEIaigCACACQQxqKAIAIAMQ0wMgAigCBCEEIAILIgMgCSADaxDRAyADIAQ2AgQgAyAIa2oFQQALIAdqDAELIANB8P97Sw0BIANBj4AEaiICQRB2QAAiA0F/Rg0BIANBEHQiBkUEQAALIAYgAkGAgHxxIgUQ0QMLNgIAQeyqwgAgBTYCAEHoqsIAIAY2AgAgACABENADIQULIAULtQEBA38gAUEPTQR/IABBCGsFIABBBGsoAgALIgAoAgAiAUF+cSECIAAgAUFwcWoiAygCACIBQQFxRQRAIANBCGooAgAgA0EMaigCACABENMDIAMgAUFwcWohAyABIAJqIQILAkACQCAAKAIEIgFFDQAgASgCACIEQQFxDQAgAUEIaigCACABQQxqKAIAIAQQ0wMgAiAEaiECDAELIAAhAQsgASACNgIAIAEgAhDSAyADIAE2AgQL+gIBBn8CQEEIIAAgAEEITRsiAyABaiICIANJDQAgAkFwSw0AIAJBD2pBcHEiAkEaIAJnIgJreCIDQR9xIANBP0tqIgVBBXYgAmsiAkEbaiIDQR9LDQAgA0ECdCgC9MpCQX8gBXRxaCIEQSBPBEBBACEEQfTLwgAoAgBBfyACQRxqdHFoIgNBH0sNASADQQJ0KAL0ykJoIQQLIANBB3QgBEECdGoiBigC9KpCIgIoAgAhBSAGIAIoAggiBjYC9KpCIAJBCGohBwJAIAYEQCAGQQA2AgwMAQsgA0ECdCIGIAYoAvTKQkF+IAR3cSIENgL0ykIgBA0AQfTLwgBB9MvCACgCAEF+IAN3cTYCAAsgACAHakEBa0EAIABrcSIEIAEgAmtqQQ9qQXBxIgEgBUcEQCACIAVBcHFqIAEgAmoiAzYCBCADIAI2AgQgAyAFIAFrIgU2AgAgAyAFENIDCyACIAFBAXI2AgAgAEEQSQ0AIARBBGsgAjYCAAsgBAtLAQJ/IAAhAiABQSBPBH8gAEEANgIEIAAgAUEQayICNgIAIAAgAkFwcWoiAyAANgIEIANBEzYCACAAIAIQ0gMgACABagUgAgsgAGsLfQEDf0EbIAFnIgJrIgNBB3QgAUEaIAJreEEfcSICQQJ0ciIEKAL0qkIhASAEIAA2AvSqQiAAQQA2AgwgACABNgIIIAEEQCABIAA2AgwLQfTLwgBB9MvCACgCAEEBIAN0cjYCACADQQJ0IgAgACgC9MpCQQEgAnRyNgL0ykILfgEBfyAABEAgACABNgIMCyABBEAgASAANgIIDwtBGyACZyIDayIBQQd0IAJBGiADa3hBH3EiAkECdHIgADYC9KpCAkAgAA0AIAFBAnQiACAAKAL0ykJBfiACd3EiADYC9MpCIAANAEH0y8IAQfTLwgAoAgBBfiABd3E2AgALC5ECAQJ/IwBBIGsiAiQAIABBgOABIABBgOABSSIDGyEAAkACQAJAIANFBEBB6P7BABDqAVANAQwCC0Ho/sEAIAAQ5gFB/wFxQQZGDQELIAJBCGoiA0Ho/sEAIAAQowIgAUETa0FtTQRAQQEgAyACKAIQIgBBCEsiARshAwJAQQAgACABGyIAQYQgSw0AIABFDQBBzIrCACADIAD8CgAACwwCCyABQRRsLQC8u0EhACACIAJBCGoQKyACQRRqIAAgAigCACACKAIEEIsCIAIoAhghAQJAIAIoAhwiAEGEIEsNACAARQ0AQcyKwgAgASAA/AoAAAsgAigCFCABQQFBARBTDAELQQAhAAsgAkEgaiQAIAALCgBB6P7BABC8AwsaAQFvIAAlASABJQEgARBEIAIlASACEEQQCguPBQIGfwR+QYzMwgAtAABBAUcEQBDdAwtB+MvCACgCAEUEQEH4y8IAQX82AgBBgMzCACgCACIEIABxIQIgAK0iCkIZiEKBgoSIkKDAgAF+IQtB/MvCACgCACEFAkADQCACIAVqKQAAIgkgC4UiCEJ/hSAIQoGChIiQoMCAAX2DQoCBgoSIkKDAgH+DIghCAFIEQANAIAAgBSAIeqdBA3YgAmogBHFBdGxqIgNBDGsoAgBGBEAgA0EIaygCACABRg0ECyAIQgF9IAiDIghCAFINAAsLIAkgCUIBhoNCgIGChIiQoMCAf4NQBEAgAiAGQQhqIgZqIARxIQIMAQsLQYTMwgAoAgBFBEAQsQELIAAgARBCIQZB/MvCACgCACIDQYDMwgAoAgAiBSAAcSICaikAAEKAgYKEiJCgwIB/gyIIUARAQQghBANAIAIgBGohAiAEQQhqIQQgAyACIAVxIgJqKQAAQoCBgoSIkKDAgH+DIghQDQALCyADIAh6p0EDdiACaiAFcSICaiwAACIEQQBOBEAgAyADKQMAQoCBgoSIkKDAgH+DeqdBA3YiAmotAAAhBAsgAiADaiAKQhmIpyIHOgAAIAMgAkEIayAFcWpBCGogBzoAAEGEzMIAQYTMwgAoAgAgBEEBcWs2AgBBiMzCAEGIzMIAKAIAQQFqNgIAIAMgAkF0bGoiA0EEayAGNgIAIANBCGsgATYCACADQQxrIAA2AgALIANBBGsoAgAiAEGACE8gAEGECElxRQRAEEMiASAAJQEmASABIQALQfjLwgBB+MvCACgCAEEBajYCACAADwsjAEEQayIAJAAgACAAQQ9qrUKAgICAoAOENwMAQf+OwAAgAEH098EAEJYBAAt8AQF/IwBB0AFrIgUkACAFIAAgASACIAMgBEEARxDDAyAFQdQAaiIAQQBB/AD8CwAgBSAAQQAQhAJBASAAIAUoAswBIgBB+ABLIgEbIQICQEEAIAAgARsiAEGEIEsNACAARQ0AQcyKwgAgAiAA/AoAAAsgBUHQAWokACAAC80HARF/IwBB0AFrIgAkACAAQQA2AmAgAEIDNwJUIABBoOzAADYCUCAAQQc2AkwgAEGQ6sAANgJIIABBCDYCRCAAQeznwAA2AkAgAEEDNgI8IABB6OXAADYCOCAAQQM2AjQgAEGY5cAANgIwIABBAzYCLCAAQYDjwAA2AiggAEENNgIkIABBnOHAADYCICAAQQI2AhwgAEG038AANgIYIABBCDYCFCAAQgE3AgwgAEEYaiEDQQEhAQJAAn8CQANAIANBBGooAgAiBA0BIANBCGohAyABQQFqIgFBCUcNAAtBBAwBCyADKAIAIQIgACABNgIQIAAgAiAEQQR0IgRqNgJcIAAgAkEQajYCWCAAQfQAaiIGQQMgBEEQa0EEdiIEIARBA00bQQFqQQBBBEEEEFggACgCeCEEIAAoAnRBAUYNASAAKAJ8IgkgAjYCACAAQQE2AnAgACAJNgJsIAAgBDYCaCAGIABBDGpB3AD8CgAAIABBgAFqIQ0gACgCzAEhDCAAKAJ4IQMgACgCxAEhByAAKALAASEBIAAoAnQhDiAAKAJ8IghBA3QgAGpB+ABqIQ9BASEFIAAoAsgBIgshAgNAAkACfwJAAkACQAJAIAFFDQAgASAHRg0AIAEhBgwBCyAORQ0CIAMgCEYNAiANIANBA3RqIQEDQAJAIANBAWohAyABQQRqKAIAIgQNACABQQhqIQEgAyAIRw0BDAMLCyABKAIAIgYgBEEEdGohBwsgBkEQaiEBIAAoAmghCiACDAILIA8oAgAhByAIIQMLIAAoAmghCiACRQ0BIAIgDEYNAUEAIQEgAiEGIAJBEGoiCwsgBSAKRgRAIABB6ABqIAUgByABa0EEdkEAIAEbIAwgC2tBBHZBAWpBASALG2pBBEEEEFYgACgCbCEJCyAJIAVBAnRqIAY2AgAgACAFQQFqIgU2AnAhAgwBCwsgACgCbAshByAAQYGCgAg2AgwQuwEhBiAFBEAgByAFQQJ0aiEJQQAhBCAHIQUDQCAFKAIAIQIQuwEiCEEAIAIoAgAgAigCBBBCELwBIAhBAQJ/IAIoAggiAwRAIAIoAgwQuwEhASAAQQA2AnwgACABNgJ4QQN0IQEgACAAQQxqNgJ0A0AgAQRAIABB9ABqIAMoAgAgA0EEaigCABAwIAFBCGshASADQQhqIQMMAQsLIAAoAngMAQsgAigCDLgQQQsQvAEgBiAEIAgQvAEgBEEBaiEEIAVBBGoiBSAJRw0ACwsgCiAHQQRBBBBTIABB0AFqJAAgBg8LIAAoAnwhECAEEGQACxECAX8BbxDZAyIAJQEgABBECwcAQaj+wQALuAEBA38jAEEQayIBJAACQAJAAkBBpP7BAC0AACIDQQJPBEAgA0EDaw0BDAMLQaT+wQBBAjoAACAAKAIAIQIgAEEANgIAIAIEQCADQQFHDQJBjPrBAEHdAEG8+sEAEJYBAAtB8vHBAEHXAEHI78EAEJYBAAtBkO/BAEHxAEHY78EAEJYBAAsgAUEEaiACKAIAEQMAIAIgASgCDDYCCCACIAEpAgQ3AgBBpP7BAEEDOgAACyABQRBqJAAL2AICAX4GfyMAQRBrIgMkACADQeD4wQD9AAIA/QsDAAJAAkACQEGMzMIALQAAQQFrDgIAAgELQYzMwgBBAjoAAEGAzMIAKAIAIgRFDQBBiMzCACgCACIFBEBB/MvCACgCACIBQQhqIQIgASkDAEJ/hUKAgYKEiJCgwIB/gyEAA0AgAFAEQANAIAIiBkEIaiECIAFB4ABrIQEgBikDAEKAgYKEiJCgwIB/gyIAQoCBgoSIkKDAgH9RDQALIABCgIGChIiQoMCAf4UhAAsgASAAeqdBA3ZBdGxqQQRrKAIAEJMBIABCAX0gAIMhACAFQQFrIgUNAAsLIAQgBEEMbEETakF4cSICakF3Rg0AQfzLwgAoAgAgAmtBCBDPAwtB+MvCAEEANgIAQfzLwgAgA/0AAwD9CwIAQYzMwgBBAToAACADQRBqJAAPC0GE+MEAQf0AQcT4wQAQlgEAC4kBAQd/IwBBEGsiASQAIAAoAgAiAigCBCIDQQFxBEAgAigCACECIAEgA0EBdjYCBCABIAI2AgAgACgCCCIALQAIIQQgAC0ACSEFIAFBiPnBACAEEN8DAAsgAUGAgICAeDYCACABIAA2AgwgACgCCCIALQAIIQYgAC0ACSEHIAFBpPnBACAGEN8DAAv7AQECfyMAQRBrIgMkAEGczMIAQZzMwgAoAgAiBEEBajYCAAJAAkACQCAEQQBIDQACQEGUzMIALQAARQRAQZTMwgBBAToAAEGQzMIAQZDMwgAoAgBBAWo2AgBBmMzCACgCACIAQQBIDQIgACAAQQFqIgFMDQEjAEEQayIAJAAgAEEcNgIEIABB4PnBADYCACAAIACtQoCAgICQA4Q3AwhB/47AACAAQQhqQfz5wQAQlgEACyADQQhqIAAgASgCGBEBAAALQZjMwgAgAUEBazYCACABQQBMDQFBlMzCAEEAOgAAIAINAgsAC0Hs+sEAQc0AQZT7wQAQlgEACwALagECfyMAQRBrIgIkACACQQRqIgNBgOABIAAgAEGA4AFPGyABQQBHEKQCQQEgAyACKAIMIgBBCEsiARshAwJAQQAgACABGyIAQYQgSw0AIABFDQBBzIrCACADIAD8CgAACyACQRBqJAAgAAuIBgMHfwl+AntBgOABIABB//8BcSICIAJBgOABTxshAyAAQQ92QQdxIQVBvv/BAC0AACIEQQFzIQgCQCACQYAgTwRAQej+wQAgCCADEKQDDAELQej+wQBB6P7BACkDACIKQgEgA60iC4YiDEIBIANBBnYiBq0iCYaEIg2FIApCfiALiSILgyAEGzcDAEHw/sEAQfD+wQApAwAiCiALgyAKIA2FIAQbNwMAQZj/wQAgDEIAQQVBBkGQ/8EAKQMAIgpBiP/BACkDACILgyIPQZj/wQApAwAiDoQgCYhCAoZCBIMgCiALhSAJiEIBhkICg4QiEEGA/8EAKQMAIhEgCiAPhYQgDoQgCYhCAYOEIgmnIAlCBlobIBBCBlEbIgJBBUYbIA4gDUJ/hSIJg4Q3AwBBiP/BACACQQV0Igf9AATg7EAgDP0SIhL9TiAL/RIgCv0eASAJ/RIiE/1O/VD9CwMAQQBB+P7BAP0AAwAgEf0eASAT/U4gB/0ABNDsQCAS/U79UCIS/VsDgP9BAUEAIBL9WwP4/kEAQbD/wQBBsP/BACkDACACQQp0QYAEQQAgBBtyQfC+wQBqIgIgBkEDdGopAwAgAiADQT9xQQN0aikDAIWFNwMACwJAIAVBBU0EQEEGIAUgBUEGTxsiBiAFQQNLayICQQVPDQEgAkEDdCICQgEgA0EGdiIHQQdxIANBOHFyIAdBP3EgA0GA4AFxQYDAAUYbIgOthiIJIAIpA/j+QYU3A/j+QSAEQQN0IgIgAikD6P5BIAmFNwPo/kFBiP/BAEGI/8EAKQMAIAlCACAFQQRGG4U3AwBBsP/BAEGw/8EAKQMAQQBBwAAgBBsgA3JBA3QgBkEKdHIpA/C+QYU3AwALQb7/wQAgCDoAAEG8/8EAIAE7AQBBuP/BAEG4/8EAKAIAIgMgA0EAR2s2AgBBoP/BACAAQRZ2Qf8Bca0gAUEQdq1COIaENwMAQaj/wQBBASAAQRJ2QQ9xdEH/AXGtQihCECAEG4Y3AwAPCyACQQVBkO7AABCVAQALIQAgAARAIAAgAiADIAQgASgCEBE1AA8LIAQQkwEQhAQAC0sBAn8jAEEgayIFJAAgAQRAIAVBFGoiBiABIAMgBCACKAIQEQQAIAVBCGogBhBdIAAgBSkDCDcCACAFQSBqJAAPCyADEJMBEIQEAAshACAABEAgACACIAMgBCABKAIQEQQADwsgBBCTARCEBAALHQAgAARAIAAgAiABKAIQEQAADwsgAhCTARCEBAALIQAgAARAIAAgAiADIAQgASgCEBE3AA8LIAQQkwEQhAQAC10BAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAFKAIMIQEgACAFKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBUEQaiQADwsgBBCTASADEJMBEIQEAAtaAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEZACAGKAIMIQEgACAGKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBkEQaiQADwsgBRCTARCEBAALHwAgAARAIAAgAiADIAEoAhARAgAPCyACEJMBEIQEAAshACAABEAgACACIAMgBCABKAIQETkADwsgBBCTARCEBAALJgAgAARAIAAgAiADIAQgASgCEBEJAA8LIAQQkwEgAhCTARCEBAALJgAgAARAIAAgAiADIAQgASgCEBEJAA8LIAMQkwEgAhCTARCEBAALWgEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARGgAgBigCDCEBIAAgBigCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAZBEGokAA8LIAUQkwEQhAQAC3IBAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAAIAUoAggiAkECRiIBNgIIIAAgBSgCDCIDQQAgARs2AgQgAEEAIANBgAggAkEBcRsgARs2AgAgBUEQaiQADwsgBBCTASADEJMBEIQEAAshACAABEAgACACIAMgBCABKAIQETsADwsgBBCTARCEBAALawEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAUoAgwhASAAIAUoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIAVBEGokAA8LIAQQkwEgAxCTARCEBAALUgECfyMAQSBrIgYkACABBEAgBkEUaiIHIAEgAyAEIAUgAigCEBEHACAGQQhqIAcQXSAAIAYpAwg3AgAgBkEgaiQADwsgBRCTASADEJMBEIQEAAskACAABEAgACACIAMgASgCEBEFAA8LIAMQkwEgAhCTARCEBAALIQAgAARAIAAgAiADIAQgASgCEBE9AA8LIAQQkwEQhAQAC1oBAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQEQcAIAYoAgwhASAAIAYoAggiAjYCBCAAIAFBACACQQFxGzYCACAGQRBqJAAPCyAFEJMBEIQEAAttAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEHACAGKAIMIQEgACAGKAIIIgI2AgggACABQQAgAkEBcSICGzYCBCAAQQAgASACGzYCACAGQRBqJAAPCyAEEJMBIAMQkwEQhAQACyQAIAAEQCAAIAIgAyABKAIQEQIADwsgAxCTASACEJMBEIQEAAteAQF/IwBBEGsiBCQAIAEEQCAEQQhqIAEgAyACKAIQEQIAIAAgBC0ACCIBNgIIIAAgBCgCDEEAIAEbNgIEIABBACAELQAJIAEbNgIAIARBEGokAA8LIAMQkwEQhAQACysAIAAEQCAAIAIgAyAEIAEoAhARBAAPCyAEEJMBIAMQkwEgAhCTARCEBAALZgEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAUoAgwhASAAIAUoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIAVBEGokAA8LIAMQkwEQhAQACx8AIAAEQCAAIAIgAyABKAIQEQUADwsgAhCTARCEBAALWAEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAUoAgwhASAAIAUoAggiAjYCBCAAIAFBACACQQFxGzYCACAFQRBqJAAPCyADEJMBEIQEAAsmACAABEAgACACIAMgBCABKAIQEQQADwsgBBCTASACEJMBEIQEAAtWAQF/IwBBEGsiBCQAIAEEQCAEQQhqIAEgAyACKAIQEQIAIAQoAgwhASAAIAQoAggiAjYCBCAAIAFBACACQQFxGzYCACAEQRBqJAAPCyADEJMBEIQEAAtdAQF/IwBBEGsiAyQAIAEEQCADQQhqIAEgAigCEBEBACADKAIMIQEgACADKAIIIgI2AgggACABQQAgAkEBcSICGzYCBCAAQQAgASACGzYCACADQRBqJAAPCxCEBAALWgEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARGwAgBigCDCEBIAAgBigCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAZBEGokAA8LIAUQkwEQhAQACyEAIAAEQCAAIAIgAyAEIAEoAhARCQAPCyAEEJMBEIQEAAtgAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgACAFLQAIIgE2AgggACAFKAIMQQAgARs2AgQgAEEAIAUtAAkgARs2AgAgBUEQaiQADwsgAxCTARCEBAALLQAgAARAIAAgAiADIAQgBSABKAIQEQsADwsgBRCTASADEJMBIAIQkwEQhAQACyEAIAAEQCAAIAIgAyAEIAEoAhARPwAPCyAEEJMBEIQEAAsMAEGQ98EAQTIQDQALC875AU4AQYCAwAALgAT+/fv379+/fwL9+vbu3r5+BgX79OzcvHwCBfr07Ny8fA4NC/fo2Lh4Ag0K9ujYuHgGBQv06Ni4eAIFCvTo2Lh4Hh0bF+/QsHACHRoW7tCwcAYFGxTs0LBwAgUaFOzQsHAODQsX6NCwcAINChbo0LBwBgULFOjQsHACBQoU6NCwcD49Ozcv36BgAj06Ni7eoGAGBTs0LNygYAIFOjQs3KBgDg0LNyjYoGACDQo2KNigYAYFCzQo2KBgAgUKNCjYoGAeHRsXL9CgYAIdGhYu0KBgBgUbFCzQoGACBRoULNCgYA4NCxco0KBgAg0KFijQoGAGBQsUKNCgYAIFChQo0KBgfn17d29fv0ACfXp2bl6+QAYFe3RsXLxAAgV6dGxcvEAODQt3aFi4QAINCnZoWLhABgULdGhYuEACBQp0aFi4QB4dGxdvULBAAh0aFm5QsEAGBRsUbFCwQAIFGhRsULBADg0LF2hQsEACDQoWaFCwQAYFCxRoULBAAgUKFGhQsEA+PTs3L1+gQAI9OjYuXqBABgU7NCxcoEACBTo0LFygQA4NCzcoWKBAAg0KNihYoEAGBQs0KFigQAIFCjQoWKBAHh0bFy9QoEACHRoWLlCgQAYFGxQsUKBAAgUaFCxQoEAODQsXKFCgQAINChYoUKBABgULFChQoEACBQoUKFCgQABBr4TAAAskDQAcLDxMXGx8jJwAAAAAAAAAABIAAAAAAAAAABUAABEAEBQTAEHihMAACxEYAAAAAAAAAAAbAAAXABYaGQBBgIbAAAuCIsDAwMAAASPAwADADyBjYW5ub3QgY2FzdGxlIMDAAMABIMDAAAEswADAASfAASfAABZzbGljZSBpbmRleCBzdGFydHMgYXQgwA0gYnV0IGVuZHMgYXQgwAAYdGhlIGxhbmd1YWdlIG9wdGlvbiBpcyAnwCEnLCBidXQgdGhlIHBpZWNlIGxldHRlciBzdWdnZXN0cyDAACBpbmRleCBvdXQgb2YgYm91bmRzOiB0aGUgbGVuIGlzIMASIGJ1dCB0aGUgaW5kZXggaXMgwAAEdGhlIMACICfABScgaXMgwAAFcmFuayDABSBoYXMgwAAEdGhlIMAEIG9uIMAQIGNhbm5vdCBtb3ZlIHRvIMAAwBggaXMgdG8gbW92ZSwgYW5kIGhhcyBubyDACiB0aGF0IGNhbiDABCB0byDAAANubyDAASDABSBjYW4gwAQgdG8gwADACCBoYXMgbm8gwAArdGhlcmUgaXMgbm8gcmlnaHQgdG8gY2FwdHVyZSBlbiBwYXNzYW50IG9uIMAAHnRoZSBraW5nIHdvdWxkIGJlIGluIGNoZWNrIG9uIMAAwAggaGFzIG5vIMAEIG9uIMAABUxpbmUgwAksIGNvbHVtbiDAABJyYW5nZSBzdGFydCBpbmRleCDAIiBvdXQgb2YgcmFuZ2UgZm9yIHNsaWNlIG9mIGxlbmd0aCDAABByYW5nZSBlbmQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwADACCBoYXMgbm8gwBggdGhlcmUgdGhhdCBjb3VsZCByZWFjaCDAAD9UaGUgZ2FtZSBjb3VsZCBub3QgYmUgcmVhZCBiYWNrOiBpdCBoYXMgbW9yZSB0aGFuIHRoZSBsaW1pdCBvZiDAACpUaGUgbnVtYmVyIG9mIG5vZGVzIGlzIGFib3ZlIHRoZSBsaW1pdCBvZiDAACZUaGUgcGVyZnQgZGVwdGggaXMgYWJvdmUgdGhlIGxpbWl0IG9mIMAAwAogbGltaXQgb2YgwAArdGhlIGZ1bGxtb3ZlIG51bWJlciBpcyBvdXQgb2YgcmFuZ2UsIGFib3ZlIMAAKnRoZSBoYWxmbW92ZSBjbG9jayBpcyBvdXQgb2YgcmFuZ2UsIGFib3ZlIMAALm5vIGRvdWJsZSBzdGVwIGV4cGxhaW5zIHRoZSBlbiBwYXNzYW50IHNxdWFyZSDAAMAeIGhhcyBubyBjYXN0bGluZyByaWdodCBvbiB0aGUgwAAbdGhlIGtpbmdzIGFyZSBhZGphY2VudCwgb24gwAUgYW5kIMAAG2EgcGF3biBjYW5ub3QgcHJvbW90ZSB0byBhIMAAEWNhc3RsaW5nIHJpZ2h0cyAnwC4nIGhvbGQgaW4gQ2hlc3M5NjAgYnV0IG5vdCBpbiBzdGFuZGFyZCBjaGVzczogwADAAjogwAAhVGhlIHRhZ3MgY291bGQgbm90IGJlIHJlYWQgYmFjay4gwAAOSW52YWxpZCBFUEQ6ICfAAicgwABzcmMvb3V0Y29tZS93aW5uYWJpbGl0eS9ub3ZlbHR5LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvc2xpY2UvaW5kZXgucnMAc3JjL3Bnbi9jb21tZW50L3N5bnRheC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9mbXQucnMAc3JjL3Bnbi90b2tlbnMvZXh0ZW50cy5ycwBzcmMvcGduL3Rva2Vucy90YWdzLnJzAHNyYy9wZ24vd3JpdGUvdGFncy5ycwBzcmMvd2FzbS9jb21wYXQvbW92ZXMucnMAc3JjL3Bnbi93cml0ZS9saW5lcy5ycwBzcmMvcGduL3Rva2Vucy93b3Jkcy5ycwBzcmMvbm90YXRpb24vZmVuL2ZpZWxkcy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3lzL3RocmVhZF9sb2NhbC9ub190aHJlYWRzLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeXMvc3luYy9yd2xvY2svbm9fdGhyZWFkcy5ycwBzcmMvcGduL3Rva2Vucy9jdXJzb3IucnMAc3JjL3Bnbi90b2tlbnMvc2Nhbm5lci5ycwBzcmMvcGduL21vdmVzL2NoZWNrZXIucnMAc3JjL3Bnbi93cml0ZS9vcmRlci5ycwBzcmMvcGduL21vdmVzL2hlYWRlci5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3N0ci9wYXR0ZXJuLnJzAHNyYy9wZ24vY29tbWVudC9ldmFsdWF0aW9uLnJzAHNyYy9wZ24vdG9rZW5zL3BsYWluLnJzAHNyYy9vdXRjb21lL3dpbm5hYmlsaXR5L3NlZW4ucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5bmMvbGF6eV9sb2NrLnJzAGpzLXN5cy0wLjMuMTA3L3NyYy9mdXR1cmVzL2pzcGkucnMAc3JjL3dhc20vY29tcGF0L2hhc2gucnMAc3JjL291dGNvbWUvd2lubmFiaWxpdHkvc2VhcmNoLnJzAHNyYy9wZ24vZW5jb2RpbmcucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5bmMvb25jZS5ycwBzcmMvbm90YXRpb24vZmVuL2JvYXJkLnJzAHNyYy9ib2FyZC5ycwBzcmMvbm90YXRpb24vZmVuL2VwZC5ycwAvcnVzdC9kZXBzL2hhc2hicm93bi0wLjE2LjEvc3JjL3Jhdy9tb2QucnMAc3JjL3Bnbi9zZWN0aW9ucy9tb2QucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9hbGxvYy9zcmMvcmF3X3ZlYy9tb2QucnMAc3JjL25vdGF0aW9uL3R5cGVkLnJzAHNlcmRlLXdhc20tYmluZGdlbi0wLjYuNS9zcmMvbGliLnJzAMAFIGhhcyDABiBraW5ncwAldGhlIHRleHQgaXMgbG9uZ2VyIHRoYW4gdGhlIGxpbWl0IG9mIMAGIGJ5dGVzAANubyDAJSBwYXduIGNhbiBjYXB0dXJlIGJldHdlZW4gdGhlc2UgZmlsZXMAEnVuZXhwZWN0ZWQgZmllbGQgJ8ATJyBhZnRlciBhIHNlbWljb2xvbgAXdGhlIGNhc3RsaW5nIHJpZ2h0IGZvciDAFyBsYWNrcyBpdHMga2luZyBvciByb29rAAhwYXduIG9uIMAYLCB0aGUgZmlyc3Qgb3IgbGFzdCByYW5rAAlUaGUgdGFnICfAeCcgd291bGQgbm90IHJlYWQgYmFjayB0aGUgc2FtZS4gQSBuYW1lIGhhcyB1cCB0byAyNTUgbGV0dGVycywgZGlnaXRzIGFuZCB0aGUgc2lnbnMgXysjPTotLCBhbmQgYSB2YWx1ZSBoYXMgbm8gbGluZSBicmVhawAEdGhlIMAEIG9uIMAWIGlzIHBpbm5lZCB0byBpdHMga2luZwDADCBoYXMgbm8ga2luZwDAEiBpcyBpbiBjaGVjayBmcm9tIMAGLCBidXQgwAsgaXMgdG8gbW92ZQASZW4gcGFzc2FudCBzcXVhcmUgwBsgaXMgb24gdGhlIHdyb25nIHJhbmsgd2l0aCDACCB0byBtb3ZlABNlbiBwYXNzYW50IHNxdWFyZSAnwBEnIGlzIG5vdCBhIHNxdWFyZQARdW5leHBlY3RlZCB0ZXh0ICfAFicgYWZ0ZXIgdGhlIGxhc3QgZmllbGQADVRoZSB2YXJpYW50ICfAEicgaXMgbm90IHN1cHBvcnRlZAAJaXQgaXMgaW4gwCUgbm90YXRpb24sIGFuZCBvbmx5IGFsZ2VicmFpYyBpcyByZWFkABV0aGUgc2lkZSB0byBtb3ZlIGlzICfAEicsIGV4cGVjdGVkIHcgb3IgYgAHWyVldmFsIMABXQAOdGhlIGJvYXJkIGhhcyDADCwgZXhwZWN0ZWQgOADAAS4AAiAowAEpABRpbnNlcnRpb24gaW5kZXggKGlzIMAXKSBzaG91bGQgYmUgPD0gbGVuIChpcyDAASkAGXVua25vd24gY2FzdGxpbmcgbGV0dGVyICfAAScAwAcgbW92ZSAnwAEnABN0aGUgdW5rbm93biBwaWVjZSAnwAEnAMABJ8ABJwACWyXAASAAASDAAgoKAAAAAKQHEABPAAAA/AMAADMAAAA5ChAATwAAAM0BAAA3AAAAd2IAALgQEAABAAAAuRAQAAEAAABUaGUgbG9uZSBsZXR0ZXIgYmVmb3JlICBtYXkgYmUgYSBzaWduLCBvciB0aGUgcGllY2UgdGhhdCBtb3Zlc1RoZSBtb3ZlcyBzdGFydCBhZ2FpbiBhdCAnMS4nLCB3aXRoIG5vIHJlc3VsdCBiZWZvcmUgaXMgQmxhY2sncyBtb3ZlLCBidXQgdGhlIHZhcmlhdGlvbiByZXBsYWNlcyBvbmUgb2YgV2hpdGUnc1RoZSBwb3NpdGlvbiAgbXVzdCBzdGFuZCBpbiBhIEZFTiB0YWdVbnRlcm1pbmF0ZWQgdGFnIE1hbGZvcm1lZCB0YWcgIGlzIEhUTUwgbWFya3VwOiBjb3B5IHRoZSB0ZXh0IHRoYXQgdGhlIHBhZ2Ugc2hvd3MsIG5vdCBpdHMgc291cmNlOiBpdHMgcXVvdGVzIGFyZSBIVE1MIG1hcmt1cFRoZSBnbHlwaCAgaXMgbm90IG9uZSBvZiAkMCB0byAkMjU1Q29tbWVudHMgYXJlIG5lc3RlZCwgYW5kIGl0IGlzIHVuY2xlYXIgd2hpY2ggdGhpcyAgY2xvc2VzVGhlIGNvbW1lbnQgdGhhdCBvcGVucyBoZXJlIGlzIG5vdCBjbG9zZWRUaGUgY29tbWVudCB0aGF0IG9wZW5zIGhlcmUgaXMgbm90IGNsb3NlZCB3aXRoaW4gdGhlIGdhbWUnc2J5dGVUaGUgd29yZCBpcyBsb25nZXIgdGhhbiB0aGVUaGUgZ2FtZSBpcyBsb25nZXIgdGhhbiB0aGVUaGUgbW92ZXMgZ28gb24gYXQgLCBhZnRlciBhIHJlc3VsdCBvciBhIHN0cmF5ICcqJ1Jlc3VsdCpGRU5WYXJpYW50VGhlIGdhbWUgaGFzIHR3byBkaWZmZXJlbnQgVmFyaWFudCB0YWdzVGhlIGdhbWUgaGFzIHR3byBkaWZmZXJlbnQgRkVOIHRhZ3NUaGUgdGFnIGlzIGxvbmdlciB0aGFuIHRoZVRoZSBnYW1lIGhhcyBtb3JlIHRoYW4gdGhldGFnAAAAIQoQABcAAABzAAAAJAAAACEKEAAXAAAAcwAAAEAAAAAAAAAA//8AQY6owAAL4yD//wD/AAAAAP8AQgAAAAAAAEIsAAAAAAAALIkAAAAAAACJEAAAAAAAABCBAAAAAAAAgQAAAAAAAAAAfNY3bhmd18UAAAAAAAAAAD8gLSAqAAAAIQoQABcAAABhAAAAIwAAAFRoZSBnYW1lIHN0YXJ0cyBhdCAsIHNvIGl0IG1heSBiZSB0aGUgcmVzdCBvZiB0aGUgb25lIGJlZm9yZU5vIHZhcmlhdGlvbiBpcyBvcGVuIGZvciB0aGlzICB0byBjbG9zZVRoZSB2YXJpYXRpb24gaGFzIG5vIG1vdmUgYmVmb3JlIGl0IHRvIHJlcGxhY2VWYXJpYXRpb25zIGFyZSBuZXN0ZWQgZGVlcGVyIHRoYW4gdGhlbGV2ZWwA8QkQABgAAAD0AAAAOAAAAChUaGUgdmFyaWF0aW9uIHRoYXQgb3BlbnMgaGVyZSBpcyBub3QgY2xvc2VkVGhlIG1vdmUgbnVtYmVycyBhcmUgb3V0IG9mIG9yZGVyLCBhcyBvbiBhIHNjb3JlIHNoZWV0IGluIHR3byBjb2x1bW5zVGhlIHNpZGUgbGluZXMgaGF2ZSBtb3JlIHRoYW4gdGhlZmF1bHQxLTAwLTExLzItMS8y0xUQAAMAAADWFRAAAwAAANkVEAAHAAAATRMQAAEAAABDaGVzczk2MAAAAAAIAAAABAAAAEcAAABIAAAAMT8AAAAAAAAEAAAABAAAAEkAAABKAAAAY2hlc3M5NjAgZmlzY2hlcmFuZG9tIGZpc2NoZXJyYW5kb21jaGVzcyA5NjBmaXNjaGVyIHJhbmRvbUV2ZW50U2l0ZURhdGU/Pz8/Lj8/Lj8/Um91bmRXaGl0ZUJsYWNrbhYQAAUAAAAdFhAAAQAAAHMWEAAEAAAAHRYQAAEAAAB3FhAABAAAAHsWEAAKAAAAhRYQAAUAAAAdFhAAAQAAAIoWEAAFAAAAHRYQAAEAAACPFhAABQAAAB0WEAABAAAARxMQAAYAAABNExAAAQAAAFNldFVwAAAAiAgQABUAAAA2AAAAPgAAAIgIEAAVAAAAOwAAACoAAACICBAAFQAAAEAAAAAcAAAAAAAAAAwAAAAEAAAASwAAAEwAAACICBAAFQAAAEYAAAAfAAAAVGhlIEZFTiBhbmQgVmFyaWFudCB0YWdzIGRvIG5vdCBnaXZlIHRoZSBnYW1lJ3Mgc3RhcnQuIFRvIHN0YXJ0IGVsc2V3aGVyZSwgbWFrZSB0aGUgZ2FtZSBmcm9tIHRoYXQgcG9zaXRpb24iXQpuZXN0ZWQgdmFyaWF0aW9uAAC3CBAAFgAAAIQAAAAZAAAAIF0AALcIEAAWAAAAdwAAABYAAAC3CBAAFgAAAHsAAAAeAAAAtwgQABYAAABNAAAAJAAAACkuLi4uJAAACgoQABYAAAB6AAAAHwAAAAoKEAAWAAAAhwAAABsAAAAKChAAFgAAADUAAAA1AAAACgoQABYAAABFAAAAHwAAAAoKEAAWAAAAOwAAAB0AAAAKChAAFgAAAD4AAAAeAAAACgoQABYAAABWAAAAHgAAAAoKEAAWAAAAWAAAABoAAAAKChAAFgAAAFsAAAA3AAAAPQAAACIAAAAcIAAAHSAAAB4gAAAfIAAAqwAAALsAAAAzIAAAAv8AAAwwAAANMAAAJwAAABggAAAZIAAAGiAAADkgAAA6IAAAYAAAALQAAABbAAAAcQgQABYAAAAfAAAAFgAAACY6AACnChAAFwAAAIUAAAAWAAAAzggQABcAAACPAAAAHgAAAM4IEAAXAAAAmgAAABoAAADOCBAAFwAAAJ4AAABDAAAAzggQABcAAAClAAAAQwAAAM4IEAAXAAAArwAAADEAAADOCBAAFwAAAHkAAAA2AAAAvgkQABgAAAArAAAAFwAAAFcIEAAZAAAAGQAAABYAAABXCBAAGQAAAB8AAAANAAAAVwgQABkAAAArAAAAHgAAANcJEAAZAAAADgEAACAAAAA7AAAAAAAAAAEAAAAAAAAAAQAAANcJEAAZAAAA6gAAADcAAADXCRAAGQAAAKcAAAAaAAAAAAAAAAQAAAAEAAAATQAAAE4AAADXCRAAGQAAAFEAAAAZAAAAAAAAAAQAAAAEAAAATQAAAE4AAADvu78A1wkQABkAAADAAAAARwAAANcJEAAZAAAAwgAAAD0AAADXCRAAGQAAAAQBAAAgAAAAe2V2ZW50IHNpdGUgZGF0ZSByb3VuZCB3aGl0ZSBibGFjayByZXN1bHQgZmVuIHNldHVwIHZhcmlhbnQgYW5ub3RhdG9yIGVjbyBvcGVuaW5nIHdoaXRlZWxvIGJsYWNrZWxvIHRpbWVjb250cm9sZXZlbnQgZmVuIHZhcmlhbnQwIDEgMS8yIDAuNSAwLDUxMjM0NTY3OHBuYnJxay9ORJIAAAAiGxAAAQAAAMkAAAAjGxAAAQAAADAtME8tTzE6MCAxLS0wIDEtbyArOi0wOjEgMC0tMSBvLTEgLTorMS8yOjEvMiAxLzItLTEvMiAxLzIgMC41LTAuNSAwLjU6MC41IDAsNS0wLDUgMCw1OjAsNSAuNS0uNSA9LT0xLzItMDEvMjowIDAuNS0wIDAsNS0wMC0xLzIwOjEvMiAwLTAuNSAwLTAsNTEtMS8yMToxLzIgMS0wLjUgMS0wLDUxLzItMTEvMjoxIDAuNS0xIDAsNS0xMS0xMToxMDowIC06LSAtLy0AAADTFRAAAwAAAEIbEAAQAAAA1hUQAAMAAABSGxAAEAAAANkVEAAHAAAAYhsQAD4AAABNExAAAQAAAE0TEAABAAAAoBsQAAUAAAClGxAAEQAAALYbEAAFAAAAuxsQABEAAADMGxAABQAAANEbEAARAAAA4hsQAAUAAADnGxAAEQAAAPgbEAADAAAA+xsQAAMAAAA8GxAAAwAAAP4bEAALAAAAcGduIGNvZGUgcXVvdGUgc3BvaWxlcmIgaSB1IGNvbG9yIHNpemUgZm9udGVwIGUucCBjaCBjaGsgY2hlY2sgZGlzIGRibCBtYXRlIGNoZWNrbWF0ZT8/PyEhISE/IeKWoeKYkOKXuystLSstKy8twrErLz0rPeKpsi0tKy0rLS8r4oiTPS8rPSviqbE9L+KInj0vfj3iiJ7iiJ4vPX4vPeKvueKJiOKInuKZvn7iqIDiipnil4vil6/in7PihrvihpHihpItPuKHhuKHhOKugDw9PuKKleKogeKIhs6U4paz4oiH4pa94oyT4oml4omkUlJUTuKHlOKGlOKHl+KGl+Kfq+KfquKKpQAAAAEdEAACAAAABAAAAAMdEAACAAAABgAAAB0WEAABAAAAAgAAAAUdEAACAAAAAwAAAAcdEAACAAAABQAAAAkdEAABAAAAAQAAAAodEAADAAAABwAAAA0dEAADAAAABwAAABAdEAADAAAABwAAABMdEAADAAAAFAAAABYdEAACAAAAEgAAABgdEAADAAAAEAAAABsdEAACAAAAEAAAAB0dEAADAAAADgAAACAdEAACAAAADgAAACIdEAADAAAADgAAACUdEAADAAAAFQAAACgdEAACAAAAEwAAACodEAADAAAAEQAAAC0dEAADAAAAEQAAADAdEAADAAAADwAAADMdEAACAAAADwAAADUdEAADAAAADwAAADgdEAAFAAAALAAAAD0dEAADAAAALAAAAEAdEAAEAAAALAAAAEQdEAAFAAAALAAAAEkdEAADAAAALAAAAEwdEAADAAAALAAAALwYEAABAAAACgAAAE8dEAADAAAACgAAAFIdEAADAAAADQAAAFUdEAADAAAADQAAAFgdEAABAAAADQAAAFkdEAADAAAAFgAAAFwdEAADAAAAFgAAAF8dEAADAAAAGgAAAGIdEAADAAAAGgAAAGUdEAADAAAAIAAAAGgdEAADAAAAIAAAAGsdEAADAAAAJAAAAG4dEAADAAAAKAAAAHEdEAACAAAAKAAAAHMdEAADAAAAhAAAAHYdEAADAAAAhAAAAHkdEAADAAAAhAAAAHwdEAADAAAAhAAAAH8dEAADAAAAigAAAIIdEAADAAAAigAAAIUdEAADAAAAjAAAAIgdEAACAAAAjAAAAIodEAADAAAAjAAAAI0dEAADAAAAjQAAAJAdEAADAAAAjQAAAJMdEAADAAAAjgAAAJYdEAADAAAAjgAAAJkdEAADAAAAjwAAAJwdEAACAAAAkQAAAJ4dEAACAAAAkgAAACIbEAABAAAAkgAAAKAdEAADAAAA7wAAAKMdEAADAAAA7wAAAKYdEAADAAAA8AAAAKkdEAADAAAA8AAAAKwdEAADAAAA8gAAAK8dEAADAAAA8wAAALIdEAADAAAA9QAAACxldmFsAAAAiQoQAB0AAABUAAAAIAAAAC0mIzEyNTsmIzM4OwoKAAD0BxAAGQAAABsAAAAfAAAA9AcQABkAAAAcAAAAJgAAAPQHEAAZAAAAMAAAACYAAAD0BxAAGQAAAFUAAAAlAAAAR1JZQgABAgNjbGtlbXRjYWxjc2yOCxAAEwAAAFYAAAAtAAAArCCBABogkgEeICYgICAhIMYCMCBgATkgUgGNAH0BjwCQABggGSAcIB0gIiATIBQg3AIiIWEBOiBTAZ0AfgF4AVkMEAAXAAAAXwAAAC8AAABjaGVzc3N0YW5kYXJkIHN0ZCBub3JtYWwgY2xhc3NpYyBjbGFzc2ljYWwgb3J0aG9kb3ggcmVndWxhciBmaWRlIG5vbmUgZnJvbXBvc2l0aW9uIHBvc2l0aW9uIHNldHVwIHRoZW1hdGljIG9kZHMgaGFuZGljYXAgc2h1ZmZsZSBub2Nhc3RsZSBub2Nhc3RsaW5nIHdpbGQyIHdpbGQzIHdpbGQ0IHdpbGQ1IHdpbGQ4IHdpbGQ4YSBvcnRobyB0cmFkaXRpb25hbCBpbnRlcm5hdGlvbmFsIHdlc3Rlcm4gZGVmYXVsdCBjdXN0b21wb3NpdGlvbiB1bHRyYWJ1bGxldCBidWxsZXQgYmxpdHogcmFwaWQgbGlnaHRuaW5nIGRhaWx5IGNvcnJlc3BvbmRlbmNlIHVudGltZWRjaGVzczk2MCA5NjAgZmlzY2hlcmFuZG9tIGZpc2NoZXJyYW5kb20gZmlzY2hlciBmcmMgZGZyYyBkb3VibGVmaXNjaGVycmFuZG9tIGZpc2NoZXJhbmRvbTk2MCBmaXNjaGVycmFuZG9tOTYwIGZyZWVzdHlsZSBjaGVzczlseCB3aWxkZnIgZG91YmxlY2hlc3M5NjAgY2hlc3M5NjBmaXNjaGVycmFuZG9tIGZpc2NoZXJyYW5kb21jaGVzczk2MCBzY2hhY2g5NjAgZmlzY2hlcnNjaGFjaHgrIzEvMiJzdmFsaWRmZW5zZXR1cGZhdWx0c3JlcGFpcnMAAFQLEAAXAAAAIAAAABgAAABUCxAAFwAAACAAAABaAAAAAAEAAAABAgMEBQAAnggQABgAAABfAAAAFwAAAJ4IEAAYAAAAVgAAACAAAACeCBAAGAAAAFoAAAANAAAAnggQABgAAABXAAAAEQAAAC0tAACeCBAAGAAAALoAAAAKAEGAycAAC7EYAQAAAAAAAAAAAQAAAAAAAAEBAAAAAAAAAAABAAAAAAABAAEAAAAAAAABAQAAAAAAAQEBAAAAAAAAAAABAAAAAAEAAAEAAAAAAAEAAQAAAAABAQABAAAAAAAAAQEAAAAAAQABAQAAAAAAAQEBAAAAAAEBAQEAAAAAAAAAAAEAAAABAAAAAQAAAAABAAABAAAAAQEAAAEAAAAAAAEAAQAAAAEAAQABAAAAAAEBAAEAAAABAQEAAQAAAAAAAAEBAAAAAQAAAQEAAAAAAQABAQAAAAEBAAEBAAAAAAABAQEAAAABAAEBAQAAAAABAQEBAAAAAQEBAQEAAAAAAAAAAAEAAAEAAAAAAQAAAAEAAAABAAABAQAAAAEAAAAAAQAAAQAAAQABAAABAAAAAQEAAAEAAAEBAQAAAQAAAAAAAQABAAABAAABAAEAAAABAAEAAQAAAQEAAQABAAAAAAEBAAEAAAEAAQEAAQAAAAEBAQABAAABAQEBAAEAAAAAAAABAQAAAQAAAAEBAAAAAQAAAQEAAAEBAAABAQAAAAABAAEBAAABAAEAAQEAAAABAQABAQAAAQEBAAEBAAAAAAABAQEAAAEAAAEBAQAAAAEAAQEBAAABAQABAQEAAAAAAQEBAQAAAQABAQEBAAAAAQEBAQEAAAEBAQEBAQAAAAAAAAAAAQABAAAAAAABAAABAAAAAAEAAQEAAAAAAQAAAAEAAAABAAEAAQAAAAEAAAEBAAAAAQABAQEAAAABAAAAAAEAAAEAAQAAAQAAAQAAAQABAAABAAEBAAEAAAEAAAABAQAAAQABAAEBAAABAAABAQEAAAEAAQEBAQAAAQAAAAAAAQABAAEAAAABAAEAAAEAAAEAAQABAQAAAQABAAAAAQABAAEAAQABAAEAAQAAAQEAAQABAAEBAQABAAEAAAAAAQEAAQABAAABAQABAAABAAEBAAEAAQEAAQEAAQAAAAEBAQABAAEAAQEBAAEAAAEBAQEAAQABAQEBAQABAAAAAAAAAQEAAQAAAAABAQAAAQAAAAEBAAEBAAAAAQEAAAABAAABAQABAAEAAAEBAAABAQAAAQEAAQEBAAABAQAAAAABAAEBAAEAAAEAAQEAAAEAAQABAQABAQABAAEBAAAAAQEAAQEAAQABAQABAQAAAQEBAAEBAAEBAQEAAQEAAAAAAAEBAQABAAAAAQEBAAABAAABAQEAAQEAAAEBAQAAAAEAAQEBAAEAAQABAQEAAAEBAAEBAQABAQEAAQEBAAAAAAEBAQEAAQAAAQEBAQAAAQABAQEBAAEBAAEBAQEAAAABAQEBAQABAAEBAQEBAAABAQEBAQEAAQEBAQEBAQAAAAAAAAAAAQEAAAAAAAABAAEAAAAAAAEBAQAAAAAAAQAAAQAAAAABAQABAAAAAAEAAQEAAAAAAQEBAQAAAAABAAAAAQAAAAEBAAABAAAAAQABAAEAAAABAQEAAQAAAAEAAAEBAAAAAQEAAQEAAAABAAEBAQAAAAEBAQEBAAAAAQAAAAABAAABAQAAAAEAAAEAAQAAAQAAAQEBAAABAAABAAABAAEAAAEBAAEAAQAAAQABAQABAAABAQEBAAEAAAEAAAABAQAAAQEAAAEBAAABAAEAAQEAAAEBAQABAQAAAQAAAQEBAAABAQABAQEAAAEAAQEBAQAAAQEBAQEBAAABAAAAAAABAAEBAAAAAAEAAQABAAAAAQABAQEAAAABAAEAAAEAAAEAAQEAAQAAAQABAAEBAAABAAEBAQEAAAEAAQAAAAEAAQABAQAAAQABAAEAAQABAAEAAQEBAAEAAQABAAABAQABAAEBAAEBAAEAAQABAQEAAQABAQEBAQABAAEAAAAAAQEAAQEAAAABAQABAAEAAAEBAAEBAQAAAQEAAQAAAQABAQABAQABAAEBAAEAAQEAAQEAAQEBAQABAQABAAAAAQEBAAEBAAABAQEAAQABAAEBAQABAQEAAQEBAAEAAAEBAQEAAQEAAQEBAQABAAEBAQEBAAEBAQEBAQEAAQAAAAAAAAEBAQAAAAAAAQEAAQAAAAABAQEBAAAAAAEBAAABAAAAAQEBAAEAAAABAQABAQAAAAEBAQEBAAAAAQEAAAABAAABAQEAAAEAAAEBAAEAAQAAAQEBAQABAAABAQAAAQEAAAEBAQABAQAAAQEAAQEBAAABAQEBAQEAAAEBAAAAAAEAAQEBAAAAAQABAQABAAABAAEBAQEAAAEAAQEAAAEAAQABAQEAAQABAAEBAAEBAAEAAQEBAQEAAQABAQAAAAEBAAEBAQAAAQEAAQEAAQABAQABAQEBAAEBAAEBAAABAQEAAQEBAAEBAQABAQABAQEBAAEBAQEBAQEAAQEAAAAAAAEBAQEAAAAAAQEBAAEAAAABAQEBAQAAAAEBAQAAAQAAAQEBAQABAAABAQEAAQEAAAEBAQEBAQAAAQEBAAAAAQABAQEBAAABAAEBAQABAAEAAQEBAQEAAQABAQEAAAEBAAEBAQEAAQEAAQEBAAEBAQABAQEBAQEBAAEBAQAAAAABAQEBAQAAAAEBAQEAAQAAAQEBAQEBAAABAQEBAAABAAEBAQEBAAEAAQEBAQABAQABAQEBAQEBAAEBAQEAAAABAQEBAQEAAAEBAQEBAAEAAQEBAQEBAQABAQEBAQAAAQEBAQEBAQABAQEBAQEAAQEBAQEBAQEBAQEBAQEBdGV4dGJvYXJkdHVybmNhc3RsaW5nZW5QYXNzYW50aGFsZm1vdmVDbG9ja2Z1bGxtb3ZlTnVtYmVybm8tc3VjaC1waWVjZXdyb25nLXR1cm51bnJlYWNoYWJsZXBpbm5lZGtpbmctaW4tY2hlY2twcm9tb3Rpb24tbWlzc2luZ2ludmFsaWQtcHJvbW90aW9ubm8tZW4tcGFzc2FudG5vLWNhc3RsaW5nLXJpZ2h0Y2FzdGxpbmctYmxvY2tlZGNhc3RsaW5nLWluLWNoZWNrY2FzdGxpbmctdGhyb3VnaC1jaGVja251bGwtbW92ZXBucnFrAGYtEAABAAAAZy0QAAEAAAC5EBAAAQAAAGgtEAABAAAAaS0QAAEAAABqLRAAAQAAAGNvZGVtZXNzYWdlcmVhc29uY2FuZGlkYXRlc2ZpZWxkcmFua3NxdWFyZWxpbmVjb2x1bW50b2tlbmNvbG9ydHlwZXBpZWNlc2NoZXNzOTYwaW52YWxpZC1mZW5pbGxlZ2FsLXBvc2l0aW9uYW1iaWd1b3VzLWNhc3RsaW5ndW5yZWFkYWJsZS1tb3ZlYW1iaWd1b3VzLW1vdmVpbGxlZ2FsLW1vdmVpbnZhbGlkLXBnbnVuc3VwcG9ydGVkLXZhcmlhbnRsaW1pdC1leGNlZWRlZGludmFsaWQtYXJndW1lbnR2ZXJkaWN0Y2hlY2ttYXRlc3RhbGVtYXRlaW5zdWZmaWNpZW50LW1hdGVyaWFsZml2ZWZvbGQtcmVwZXRpdGlvbnNldmVudHktZml2ZS1tb3Zlc3RocmVlZm9sZC1yZXBldGl0aW9uZmlmdHktbW92ZXNkZWFkLXBvc2l0aW9udGltZW91dHRpbWVvdXQtZHJhd4UuEAAJAAAAji4QAAkAAACXLhAAFQAAAKwuEAATAAAAvy4QABIAAADRLhAAFAAAAOUuEAALAAAA8C4QAA0AAAD9LhAABwAAAAQvEAAMAAAAeWVzbm91bmtub3duAAAAAAQAAAAEAAAAUAAAAFEAAAAAAQIDBAAAAAAAAAAEAAAABAAAAFAAAABRAAAAVEVYVF9DQVBBQ0lUWU1BWF9NT1ZFUwAAnC8QAA0AAAAAAAAABBAAAKkvEAAJAAAAAAAAAMQCAABTTkFQU0hPVF9CWVRFU1NOQVBTSE9UX1JPTEVfUExBTkVTU05BUFNIT1RfQ09MT1JTU05BUFNIT1RfUElFQ0VfS0VZU05BUFNIT1RfUExJRVNTTkFQU0hPVF9IQUxGTU9WRVNTTkFQU0hPVF9DQVNUTElOR1NOQVBTSE9UX1BBU1NFRFNOQVBTSE9UX1RVUk5TTkFQU0hPVF9DSEVTUzk2MFNOQVBTSE9UX1NQQVJFTUFYX0ZVTExNT1ZFU01PVkVfTUFTSwAAANQvEAAOAAAAAAAAAEAAAADiLxAAFABBvOHAAAuZCfYvEAAPAAAAAAAAABgAAAAFMBAAEgAAAAAAAAAoAAAAFzAQAA4AAAAAAAAAMAAAACUwEAASAAAAAAAAADQAAAA3MBAAEQAAAAAAAAA2AAAASDAQAA8AAAAAAAAAOAAAAFcwEAANAAAAAAAAADkAAABkMBAAEQAAAAAAAAA6AAAAdTAQAA4AAAAAAAAAPAAAAIMwEAANAAAAAAAAAP/JmjuQMBAACQAAAAAAAAD/fwAAUk9MRVNDT0xPUlNOVUxMX01PVkVsMRAABQAAAGwtEAAGAAAAcTEQAAYAAAC8EBAAAgAAAHcxEAAJAAAAAAAAAABwAABMQU5HVUFHRVNlbmNzZGFubGV0ZmlmcmRlaHVpc2l0cGxwdHJvcnVlc3N2ZmlndXJpbmUAuTEQAAIAAAC7MRAAAgAAAL0xEAACAAAAvzEQAAIAAADBMRAAAgAAAMMxEAACAAAAxTEQAAIAAADHMRAAAgAAAMkxEAACAAAAyzEQAAIAAADNMRAAAgAAAGMvEAACAAAAzzEQAAIAAADRMRAAAgAAANMxEAACAAAA1TEQAAIAAADXMRAAAgAAANkxEAACAAAA2zEQAAgAAABTRVRVUF9CTEFDS1NFVFVQX0NBU1RMSU5HAAAAsDEQAAkAAADkMRAAEwAAAHwyEAALAAAAAAAAAAgAAACHMhAADgAAAAAAAAAQAAAAUkVBU09OU05PQk9EWURFRkFVTFRfTUFURV9OT0RFUwDIMhAABwAAABAvEAAKAAAAzzIQAAYAAAAAAAAAAgAAANUyEAASAAAAAAAAAEANAwBDT01QQVRfTk9fU1FVQVJFQ09NUEFUX05PX1JPTEVDT01QQVRfTE9OR0VTVF9NT1ZFQ09NUEFUX1NBTl9TTE9UQ09NUEFUX01PVkVfRkFDVFNDT01QQVRfTU9WRV9GTEFHU2NlbnBjcGctEAABAAAAejMQAAEAAAC5EBAAAQAAAHszEAABAAAAfDMQAAIAAAB+MxAAAgAAAGotEAABAAAAaS0QAAEAAAD0IBAAAQAAAENPTVBBVF9JTl9DSEVDS0NPTVBBVF9GSUZUWV9NT1ZFUwAAABgzEAAQAAAAAAAAAEAAAAAoMxAADgAAAAAAAAAGAAAANjMQABMAAAAAAAAAABAAAEkzEAAPAAAAAAAAAAgAAABYMxAAEQAAAAAAAAAJAAAAaTMQABEAAACAMxAACQAAAMgzEAAPAAAAAAAAABAAAADXMxAAEgAAAAAAAAAgAAAAVEFQRV9PUEVOVEFQRV9DTE9TRVRBUEVfQ09NTUVOVFRBUEVfTkFHVEFQRV9URVJNSU5BVE9SUEdOX0VOQ09ESU5HU3V0Zi0xNnV0Zi04dXRmLTE2bGV1dGYtMTZiZXdpbmRvd3MtMTI1MgAArzQQAAYAAAC1NBAABQAAALo0EAAIAAAAwjQQAAgAAADKNBAADAAAAFBHTl9MT05HRVNUX0dBTUVsNBAACQAAAAAAAAAAgAAAdTQQAAoAAAAAAAAAAYAAAH80EAAMAAAAAAAAAAKAAACLNBAACAAAAAAAAAAAgQAAkzQQAA8AQeDqwAALFaI0EAANAAAA2DQQAAUAAAAANRAAEABB/+rAAAvZAUBDT01NQU5EU0whEAADAAAATyEQAAMAAADdIBAABAAAAFIhEAADAAAAVSEQAAMAAABTSEFQRV9DT0xPUlNncmVlbnJlZHllbGxvd2JsdWUAALw1EAAFAAAAwTUQAAMAAADENRAABgAAAMo1EAAEAAAARVZBTFVBVElPTl9VTklUU3Bhd25zY2VudGlwYXducwAANhAABQAAAAU2EAAKAAAAgDUQAAgAAACINRAABQAAALA1EAAMAAAA0DUQAAQAAADwNRAAEAAAABA2EAACAAAA//////////8AQfjswAALCP//////////AEGg7cAACwj//////////wBByO3AAAsI//////////8AQeDtwAALEP////////////////////8AQZDuwAALmBAJDBAADAAAAJQAAAAJAAAAICAgKy0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLSsKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKICAgKy0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLSsKICAgICA/ICA/ICA/ICA/ICA/ICA/ICA/ICA/AAkMEAAMAAAA0gAAABQAAAAAEAAAFAAAAHRoZXJlIGFyZSBubyBraW5ncwAA//8AAP/JmjtJbnZhbGlkIEZFTklsbGVnYWwgcG9zaXRpb25wYXdua25pZ2h0YmlzaG9wcm9va3F1ZWVua2luZ1BOQlJRS3doaXRlYmxhY2thMWIxYzFkMWUxZjFnMWgxYTJiMmMyZDJlMmYyZzJoMmEzYjNjM2QzZTNmM2czaDNhNGI0YzRkNGU0ZjRnNGg0YTViNWM1ZDVlNWY1ZzVoNWE2YjZjNmQ2ZTZmNmc2aDZhN2I3YzdkN2U3ZjdnN2g3YThiOGM4ZDhlOGY4ZzhoOAAAAAACAwAAAAAAAAUHAAAAAAAACg4AAAAAAAAUHAAAAAAAACg4AAAAAAAAUHAAAAAAAACg4AAAAAAAAEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIAAAAAAAAHBQAAAAAAAA4KAAAAAAAAHBQAAAAAAAA4KAAAAAAAAHBQAAAAAAAA4KAAAAAAAADAQP///wcAAAAA////DwAAAAD///8fAAAAAP///z4AAAAA////fAAAAAD////4AAAAAP////AAAAAA////4AAAAAAPDw8PBwAAAB8fHx8PAAAAPz8/Px8AAAB/f39/PgAAAP7+/v58AAAA/Pz8/PgAAAD4+Pj48AAAAPDw8PDgAAAADw8PDw8HAAAfHx8fHw8AAD8/Pz8/HwAAf39/f38+AAD+/v7+/nwAAPz8/Pz8+AAA+Pj4+PjwAADw8PDw8OAAAAcPDw8PDwcADx8fHx8fDwAfPz8/Pz8fAD5/f39/fz4AfP7+/v7+fAD4/Pz8/Pz4APD4+Pj4+PAA4PDw8PDw4AAABw8PDw8PBwAPHx8fHx8PAB8/Pz8/Px8APn9/f39/PgB8/v7+/v58APj8/Pz8/PgA8Pj4+Pj48ADg8PDw8PDgAAAHDw8PDw8AAA8fHx8fHwAAHz8/Pz8/AAA+f39/f38AAHz+/v7+/gAA+Pz8/Pz8AADw+Pj4+PgAAODw8PDw8AAAAAcPDw8PAAAADx8fHx8AAAAfPz8/PwAAAD5/f39/AAAAfP7+/v4AAAD4/Pz8/AAAAPD4+Pj4AAAA4PDw8PAAAAAAB////wAAAAAP////AAAAAB////8AAAAAPv///wAAAAB8////AAAAAPj///8AAAAA8P///wAAAADg////AAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQABBqP/AAAu/DwIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAABAIAAAAAAAAIBQAAAAAAABEKAAAAAAAAIhQAAAAAAABEKAAAAAAAAIhQAAAAAAAAEKAAAAAAAAAgQAAAAAAABAAEAgAAAAAIAAgFAAAAABEAEQoAAAAAIgAiFAAAAABEAEQoAAAAAIgAiFAAAAAAEAAQoAAAAAAgACBAAAAAAAIEAAQCAAAABQgACAUAAAAKEQARCgAAABQiACIUAAAAKEQARCgAAABQiACIUAAAAKAQABCgAAAAQCAAIEAAAAAAAgQABAIAAAAFCAAIBQAAAAoRABEKAAAAFCIAIhQAAAAoRABEKAAAAFCIAIhQAAAAoBAAEKAAAABAIAAgQAAAAAACBAAEAgAAAAUIAAgFAAAAChEAEQoAAAAUIgAiFAAAAChEAEQoAAAAUIgAiFAAAACgEAAQoAAAAEAgACBAAAAAAAIEAAQCAAAABQgACAUAAAAKEQARCgAAABQiACIUAAAAKEQARCgAAABQiACIUAAAAKAQABCgAAAAQCAAIEAAAAAAAgQABAAAAAAFCAAIAAAAAAoRABEAAAAAFCIAIgAAAAAoRABEAAAAAFCIAIgAAAAAoBAAEAAAAABAIAAgAAAAAAACBAAAAAAAAAUIAAAAAAAAChEAAAAAAAAUIgAAAAAAAChEAAAAAAAAUIgAAAAAAACgEAAAAAAAAEAgAP4BAQEBAQEB/QICAgICAgL7BAQEBAQEBPcICAgICAgI7xAQEBAQEBDfICAgICAgIL9AQEBAQEBAf4CAgICAgIAB/gEBAQEBAQL9AgICAgICBPsEBAQEBAQI9wgICAgICBDvEBAQEBAQIN8gICAgICBAv0BAQEBAQIB/gICAgICAAQH+AQEBAQECAv0CAgICAgQE+wQEBAQECAj3CAgICAgQEO8QEBAQECAg3yAgICAgQEC/QEBAQECAgH+AgICAgAEBAf4BAQEBAgIC/QICAgIEBAT7BAQEBAgICPcICAgIEBAQ7xAQEBAgICDfICAgIEBAQL9AQEBAgICAf4CAgIABAQEB/gEBAQICAgL9AgICBAQEBPsEBAQICAgI9wgICBAQEBDvEBAQICAgIN8gICBAQEBAv0BAQICAgIB/gICAAQEBAQH+AQECAgICAv0CAgQEBAQE+wQECAgICAj3CAgQEBAQEO8QECAgICAg3yAgQEBAQEC/QECAgICAgH+AgAEBAQEBAf4BAgICAgIC/QIEBAQEBAT7BAgICAgICPcIEBAQEBAQ7xAgICAgICDfIEBAQEBAQL9AgICAgICAf4ABAQEBAQEB/gICAgICAgL9BAQEBAQEBPsICAgICAgI9xAQEBAQEBDvICAgICAgIN9AQEBAQEBAv4CAgICAgIB/AAIECBAgQIAABQgQIECAAAAKESBAgAAAABQiQYAAAAAAKESCAQAAAABQiAQCAQAAAKAQCAQCAQAAQCAQCAQCAQIAAgQIECBABQAFCBAgQIAKAAoRIECAABQAFCJBgAAAKAAoRIIBAABQAFCIBAIBAKAAoBAIBAIBQABAIBAIBAIEAgACBAgQIAgFAAUIECBAEQoAChEgQIAiFAAUIkGAAEQoAChEggEAiFAAUIgEAgEQoACgEAgEAiBAAEAgEAgECAQCAAIECBAQCAUABQgQICARCgAKESBAQSIUABQiQYCCRCgAKESCAQSIUABQiAQCCBCgAKAQCAQQIEAAQCAQCBAIBAIAAgQIIBAIBQAFCBBAIBEKAAoRIIBBIhQAFCJBAYJEKAAoRIICBIhQAFCIBAQIEKAAoBAICBAgQABAIBAgEAgEAgACBEAgEAgFAAUIgEAgEQoAChEAgEEiFAAUIgABgkQoAChEAQIEiFAAUIgCBAgQoACgEAQIECBAAEAgQCAQCAQCAAKAQCAQCAUABQCAQCARCgAKAACAQSIUABQAAAGCRCgAKAABAgSIUABQAQIECBCgAKACBAgQIEAAQIBAIBAIBAIAAIBAIBAIBQAAAIBAIBEKAAAAAIBBIhQAAAAAAYJEKAAAAAECBIhQAAABAgQIEKAAAQIECBAgQABBgI/BAAsBAQBBj4/BAAsQAQACBAgQIECAgEAgEAgEAgBBsY/BAAsQAQEBAQEBAQEBAQEBAQEAAgBBz4/BAAsTAgAECBAgQIAAAIBAIBAIBAAAAQBB7o/BAAsTAQAAAgICAgICAgICAgICAgIABABBj5DBAAsUBAAIECBAgAAAAACAQCAQCAAAAgEAQa2QwQALFAECAAAEBAQEBAQEBAQEBAQEBAAIAEHPkMEACzIIABAgQIAAAAAAAACAQCAQAAAEAgEAAAAAAAAAAAECBAAACAgICAgICAgICAgICAgAEABBj5HBAAsyEAAgQIAAAAAAAAAAAIBAIAAACAQCAQAAAAAAAAECBAgAABAQEBAQEBAQEBAQEBAQACAAQc+RwQALBCAAQIAAQd2RwQALJIBAAAAQCAQCAQAAAAABAgQIEAAAICAgICAgICAgICAgICAAQABBj5LBAAsDQACAAEGeksEACyOAAAAgEAgEAgEAAAECBAgQIAAAQEBAQEBAQEBAQEBAQEAAgABBz5LBAAsBgABB4ZLBAAshQCAQCAQCAQECBAgQIEAAAICAgICAgICAgICAgICAAAABAEGOk8EACxMBAAAAAgQIECBAQCAQCAQCAAACAEGvk8EACxMCAQABAQEBAQEBAQEBAQEAAQACAEHOk8EACxUCAAEABAgQIECAgEAgEAgEAAEEAAEAQe2TwQALFQEABAIAAgICAgICAgICAgICAAIABABBjpTBAAs0BAACAAgQIECAAACAQCAQCAACCAACAQAAAAAAAAAAAQIACAQABAQEBAQEBAQEBAQEAAQACABBzpTBAAs0CAAEABAgQIAAAAAAgEAgEAAEEAAEAgEAAAAAAAABAgQAEAgACAgICAgICAgICAgIAAgAEABBjpXBAAs0EAAIACBAgAAAAAAAAIBAIAAIIAAIBAIBAAAAAAECBAgAIBAAEBAQEBAQEBAQEBAQABAAIABBzpXBAAs0IAAQAECAAAAAAAAAAACAQAAQQAAQCAQCAQAAAQIECBAAQCAAICAgICAgICAgICAgACAAQABBjpbBAAsFQAAgAIAAQZ2WwQALJYAAIIAAIBAIBAIBAQIECBAgAIBAAEBAQEBAQEBAQEBAQABAAIAAQc6WwQALA4AAQABB35bBAAskQAAAQCAQCAQCAgQIECBAAACAAICAgICAgICAgICAgACAAAABAEGNl8EACxUBAAAAAAACBAgQICAQCAQCAAAABAIAQa6XwQALFQIEAQEAAQEBAQEBAQEBAQABAQAAAgBBzZfBAAs2AgAAAAEABAgQIEBAIBAIBAABAAgEAAEAAAAAAAAAAAEABAgCAgACAgICAgICAgICAAICAAAEAEGNmMEACzYEAAABAgAIECBAgIBAIBAIAAIBEAgAAgEAAAAAAAABAgAIEAQEAAQEBAQEBAQEBAQABAQAAAgAQc2YwQALNggAAAIEABAgQIAAAIBAIBAABAIgEAAEAgEAAAAAAQIEABAgCAgACAgICAgICAgICAAICAAAEABBjZnBAAs2EAAABAgAIECAAAAAAIBAIAAIBEAgAAgEAgEAAAECBAgAIEAQEAAQEBAQEBAQEBAQABAQAAAgAEHNmcEACzYgAAAIEABAgAAAAAAAAIBAABAIgEAAEAgEAgEBAgQIEABAgCAgACAgICAgICAgICAAICAAAEAAQY2awQALNkAAABAgAIAAAAAAAAAAAIAAIBAAgAAgEAgEAgIECBAgAIAAQEAAQEBAQEBAQEBAQABAQAAAgABBzZrBAAsFgAAAIEAAQd6awQALRUAgAAAAQCAQCAQECBAgQAAAAICAAICAgICAgICAgIAAgIAAAAABAAAAAAAAAAABAAAAAAAAAAIECBAQCAQCAAAAAAgEAgBBrZvBAAumAwIECAEBAQABAQEBAQEBAQABAQEAAAACAAAAAAAAAAACAAAAAAABAAQIECAgEAgEAAEAABAIBAABAAAAAAAAAQAECBACAgIAAgICAgICAgIAAgICAAAABAAAAAAAAAAABAAAAAABAgAIECBAQCAQCAACAQAgEAgAAgEAAAAAAQIACBAgBAQEAAQEBAQEBAQEAAQEBAAAAAgAAAAAAAAAAAgAAAABAgQAECBAgIBAIBAABAIBQCAQAAQCAQAAAQIEABAgQAgICAAICAgICAgICAAICAgAAAAQAAAAAAAAAAAQAAAAAgQIACBAgAAAgEAgAAgEAoBAIAAIBAIBAQIECAAgQIAQEBAAEBAQEBAQEBAAEBAQAAAAIAAAAAAAAAAAIAAAAAQIEABAgAAAAACAQAAQCAQAgEAAEAgEAgIECBAAQIAAICAgACAgICAgICAgACAgIAAAAEAAAAAAAAAAAEAAAAAIECAAgAAAAAAAAIAAIBAIAACAACAQCAQECBAgAIAAAEBAQABAQEBAQEBAQABAQEAAAACAAAAAAAAAAACAAAAAECBAAEHdnsEACy9AIBAAAAAAQCAQCAgQIEAAAAAAgICAAICAgICAgICAAICAgAAAAAABAAAAAAAAAQBBlZ/BAAv2AwIECAgEAgAAAAAAEAgEAgAAAAAAAAAAAgQIEAEBAQEAAQEBAQEBAAEBAQEAAAAAAgAAAAAAAAIAAAAAAAAAAQAECBAQCAQAAQAAACAQCAQAAQAAAAABAAQIECACAgICAAICAgICAgACAgICAAAAAAQAAAAAAAAEAAAAAAAAAQIACBAgIBAIAAIBAABAIBAIAAIBAAABAgAIECBABAQEBAAEBAQEBAQABAQEBAAAAAAIAAAAAAAACAAAAAAAAQIEABAgQEAgEAAEAgEAgEAgEAAEAgEBAgQAECBAgAgICAgACAgICAgIAAgICAgAAAAAEAAAAAAAABAAAAAAAQIECAAgQICAQCAACAQCAQCAQCAACAQCAgQIACBAgAAQEBAQABAQEBAQEAAQEBAQAAAAACAAAAAAAAAgAAAAAAIECBAAQIAAAIBAABAIBAIAAIBAABAIBAQIEABAgAAAICAgIAAgICAgICAAICAgIAAAAABAAAAAAAAAQAAAAAAECBAgAIAAAAAAgAAgEAgEAAAAgAAgEAgIECAAgAAAAEBAQEAAQEBAQEBAAEBAQEAAAAAAgAAAAAAAAIAAAAAACBAgQAAAAAAAAAAAQCAQCAAAAAAAQCAQECBAAAAAAACAgICAAICAgICAgACAgICAAAAAAAABAAAAAAEAQZajwQALNQIEBAIAAAAAAAAgEAgEAgAAAAAAAAIECBAgAQEBAQEAAQEBAQABAQEBAQAAAAAAAgAAAAACAEHUo8EAC7YDAQAECAgEAAEAAAAAQCAQCAQAAQAAAQAECBAgQAICAgICAAICAgIAAgICAgIAAAAAAAQAAAAABAAAAAAAAAAAAQIACBAQCAACAQAAAIBAIBAIAAIBAQIACBAgQIAEBAQEBAAEBAQEAAQEBAQEAAAAAAAIAAAAAAgAAAAAAAAAAQIEABAgIBAABAIBAAAAgEAgEAAEAgIEABAgQIAACAgICAgACAgICAAICAgICAAAAAAAEAAAAAAQAAAAAAAAAQIECAAgQEAgAAgEAgEAAACAQCAACAQECAAgQIAAABAQEBAQABAQEBAAEBAQEBAAAAAAACAAAAAAIAAAAAAAAQIECBAAQICAQAAQCAQCAQAAAIBAABAICBAAQIAAAAAgICAgIAAgICAgACAgICAgAAAAAABAAAAAAEAAAAAAAAIECBAgAIAAAIAAIBAIBAIAAAAAgAAgEBAgAIAAAAAAQEBAQEAAQEBAQABAQEBAQAAAAAAAgAAAAACAAAAAAAAECBAgQAAAAAAAAEAgEAgEAAAAAAAAQCAgQAAAAAAAAICAgICAAICAgIAAgICAgIAAAAAAAAABAAABAEGXp8EACzMCAgAAAAAAAABAIBAIBAIAAAAAAgQIECBAAQEBAQEBAAEBAAEBAQEBAQAAAAAAAAIAAAIAQdWnwQALNQEABAQAAQAAAAAAgEAgEAgEAAEBAAQIECBAgAICAgICAgACAgACAgICAgIAAAAAAAAEAAAEAEGUqMEACzYBAgAICAACAQAAAAAAgEAgEAgAAgIACBAgQIAABAQEBAQEAAQEAAQEBAQEBAAAAAAAAAgAAAgAQdOowQALtgIBAgQAEBAABAIBAAAAAACAQCAQAAQEABAgQIAAAAgICAgICAAICAAICAgICAgAAAAAAAAQAAAQAAAAAAAAAAABAgQIACAgAAgEAgEAAAAAAIBAIAAICAAgQIAAAAAQEBAQEBAAEBAAEBAQEBAQAAAAAAAAIAAAIAAAAAAAAAABAgQIEABAQAAQCAQCAQAAAAAAgEAAEBAAQIAAAAAAICAgICAgACAgACAgICAgIAAAAAAAAEAAAEAAAAAAAAABAgQIECAAgIAAIBAIBAIBAAAAAACAACAgAIAAAAAAAEBAQEBAQABAQABAQEBAQEAAAAAAAACAAACAAAAAAAAAAgQIECBAAAAAAEAgEAgEAgAAAAAAAABAQAAAAAAAAACAgICAgIAAgIAAgICAgICAAAAAAAAAAAEBAEGgq8EACymAQCAQCAQCAAACBAgQIECAAQEBAQEBAQAAAQEBAQEBAQAAAAAAAAACAgBB1qvBAAszAQAAAQAAAAAAAACAQCAQCAQAAAQIECBAgAACAgICAgICAAACAgICAgICAAAAAAAAAAQEAEGVrMEACzQBAgAAAgEAAAAAAAAAgEAgEAgAAAgQIECAAAAEBAQEBAQEAAAEBAQEBAQEAAAAAAAAAAgIAEHUrMEACzUBAgQAAAQCAQAAAAAAAACAQCAQAAAQIECAAAAACAgICAgICAAACAgICAgICAAAAAAAAAAQEABBk63BAAs2AQIECAAACAQCAQAAAAAAAACAQCAAACBAgAAAAAAQEBAQEBAQAAAQEBAQEBAQAAAAAAAAACAgAEHSrcEAC44BAQIECBAAABAIBAIBAAAAAAAAAIBAAABAgAAAAAAAICAgICAgIAAAICAgICAgIAAAAAAAAABAQAAAAAAAAAAAAQIECBAgAAAgEAgEAgEAAAAAAAAAgAAAgAAAAAAAAEBAQEBAQEAAAEBAQEBAQEAAAAAAAAAAgIAAAAAAAAAAAQIECBAgQAAAQCAQCAQCAQBB8K7BAAuqAYCAgICAgIAAAICAgICAgIC/ChAAHwAAAEAAAAAiAAAAvwoQAB8AAAAlAAAAGAAAAL8KEAAfAAAALwAAABYAAAC/ChAAHwAAAFYAAAAXAAAAvwoQAB8AAABMAAAAGQAAAL8KEAAfAAAAKQAAABMAAACAlpgAbAsQACEAAABnAAAAEwAAAIEHEAAiAAAAIQAAACUAAACBBxAAIgAAACMAAAAPAAAAAAAAAP//AEGmsMEAC8tA//8A/wAAAAD/AEIAAAAAAABCLAAAAAAAACyJAAAAAAAAiRAAAAAAAAAQAwUJEQYKEgwUGGFjZCBhY24gYWNzIGFtIGJtIGMwIGMxIGNjIGNlIGRtIGRyYXcgZWNvIGZtdm4gaG12YyBpZCBub29wIHBtIHB2IHJjIHJlc2lnbiBzbSBzdgAWDBAAFwAAADgAAAAXAAAAaXMgbm90IGFuIG9wY29kZRYMEAAXAAAARAAAAEMAAABuZWVkcyBvbmUgbnVtYmVyaXMgZ2l2ZW4gdHdpY2UAABYMEAAXAAAAPQAAADMAAABnb2VzIG9uIGFmdGVyIGl0cyBjbG9zaW5nIHF1b3RlaGFzIG5vIGNsb3NpbmcgcXVvdGVpcyBhIHNlY29uZCBwb3NpdGlvbmhhcyBhIHF1b3RlIHRoYXQgZG9lcyBub3Qgc3RhcnQgaXR0aGUgaW5wdXQgaXMgZW1wdHloYWxmbW92ZSBjbG9ja2Z1bGxtb3ZlIG51bWJlcm5lZ2F0aXZlbm90IGEgd2hvbGUgbnVtYmVydyBid2hpdGUgYmxhY2tmaWxlY3Jhenlob3VzZSBwb2NrZXRzIGFuZCBwcm9tb3Rpb24gbWFya3MgYXJlIG5vdCBzdXBwb3J0ZWTvCxAAGQAAAHcAAABVAAAAIHcgIGIgS1FSQk5Qa3FyYm5wAADmCBAAGgAAACUAAABLAAAAcGFzcyBjaGVzczk2MDogdHJ1ZSBvciBmYWxzZS14WDo9Ly0tIDAwMDAgejAgQEBAQCA8PiBudWxsIHBhc3MAAMIMEAAVAAAATgAAADcAAAB3aGl0ZSBpcyB0byBtb3ZlLCBidXQgdGhlIGRvdHMgbWFyayBhIG1vdmUgb2YgYmxhY2tPLU8tT3RoZSBjb2RlIGlzIG9mIHRoZSB3cm9uZyBraW5kIGZvciB0aGVzZSBzcXVhcmVzdGhlIGtpbmcgaXMgbGVmdCBpbiBjaGVja3F1ZWVuc2lkZWtpbmdzaWRlOiBhIHBpZWNlIGlzIGluIHRoZSB3YXkgd2hpbGUgdGhlIGtpbmcgaXMgaW4gY2hlY2s6IHRoZSBraW5nIHBhc3NlcyB0aHJvdWdoIG9yIGxhbmRzIGluIGNoZWNrbW92ZWFkdmFuY2VwaWVjZXRoZSBwcm9tb3Rpb24gcGllY2UgaXMgbWlzc2luZ3RoaXMgbW92ZSBpcyBub3QgYSBwcm9tb3Rpb25hIG51bGwgbW92ZSBpcyBub3QgYWxsb3dlZGEgbnVsbCBtb3ZlIGlzIG5vdCBhbGxvd2VkIGluIGNoZWNraXQgY291bGQgYmUgIG9yIEFtYmlndW91c0lsbGVnYWxVbnJlYWRhYmxlbnVtZXJpY2Rlc2NyaXB0aXZlUE5CUlFLdDEyMzQ1Njc4KCkvPSBVbnJlYWRhYmxlIG1vdmU6IHRoZSBpbnB1dCBpcyBlbXB0eVVucmVhZGFibGUgbW92ZWl0IGlzIG5vdCBhIG1vdmUgaW4gU0FOLCBVQ0kgb3IgbG9uZyBhbGdlYnJhaWMgbm90YXRpb25pdCBpcyBtb3JlIHRoYW4gb25lIG1vdmXQsNGB0LXRhUtDcNCg0L/QutC70YRhY2V40JrQodGA0YDQn9Ca0JvQpFAgTiBCIFIgUSBLUCBKIFMgViBEIEtCIFMgTCBUIEQgS08gUCBMIFQgRCBLUCBSIE8gViBMIEtQIFIgTCBUIEQgS1AgQyBGIFQgRCBSRyBIIEYgQiBWIEtQIFIgQiBIIEQgS1AgQyBBIFQgRCBSUCBTIEcgVyBIIEtQIEMgQiBUIEQgUlAgQyBOIFQgRCBS0J8g0Jog0KEg0Jsg0KQg0JrRgOKZmSDimZgg4pmXIOKZliDimZUg4pmUuTEQAAIAAAAAAAAA+1wQAAsAAAC7MRAAAgAAAAEAAAAGXRAACwAAAL0xEAACAAAAAgAAABFdEAALAAAAvzEQAAIAAAADAAAAHF0QAAsAAADBMRAAAgAAAAQAAAAnXRAACwAAAMMxEAACAAAABQAAADJdEAALAAAAxTEQAAIAAAAGAAAAPV0QAAsAAADHMRAAAgAAAAcAAAARXRAACwAAAMkxEAACAAAACAAAAEhdEAALAAAAyzEQAAIAAAAJAAAAU10QAAsAAADNMRAAAgAAAAoAAABeXRAACwAAAGMvEAACAAAACwAAABFdEAALAAAAzzEQAAIAAAAMAAAAaV0QAAsAAADRMRAAAgAAAA0AAAB0XRAACwAAANMxEAACAAAADgAAAH9dEAALAAAA1TEQAAIAAAAPAAAAil0QABMAAADXMRAAAgAAABAAAABeXRAACwAAANkxEAACAAAAEQAAABFdEAALAAAA2zEQAAgAAAASAAAAnV0QABcAAAAkbsIL2XPMcNc6DN81axriYmmAstiTOgChkLg8096ZHIlC3QreRTHPcvsUVXpC5NCDpLOfzCHGdwtVVkOsTaNnQW13M34kOZ3HpaoFgDn3Kkc1YiRQAdtE4mqnYj73FZyJDJxIZUSDdb8BMCA6rJAyeSIEYR+tuw/KYPvyj5A66BBcdVhddn4NLeCvziI4CBqww17i8NUFltUuOtFc/yHQMi5nSl3xvUCVY9VvFFUTAeXZ80Ygg7RdzBn3fy2LnyOhmrSFrqHRBXHJj26PhJ9nC+0fgP+7SXTwrbfDsc0Rfcy3HniecMeCbHgQlRyPIfPmu1Gv83gUM0OUIefljbNL/FD9vG6cZKoL1K9So5i9jReS14FLB9KH4Srp01HH8xm/mrFi8DCrtMR6BEKsAAV7XdgJGqgsRckAdaJNUWyqJEe0AXVCNJ9MQQiRPNePphSTvRxGg5sbpw+F8bCVi0gDQMCT/zQre2OUCtk9mrzRCTvdoTSDZnU1I1rEpJcrXnMLQL3xcHByGOcCv1nSrMsfVWWbzsKnENNEgl3+4D+YvySoVHRP0XSfNTC6uUrc61H6sJrbBcWCXEGyMDSK/vf83j26uSmnUzJ1MBsIaMN0jOczfBaHbLy5IE4CgyuP9H5/vVHD1AXVEUOidiyp/GhluKcyD/Sw4E1dfsMMRpPWli+faGPLQOJCYZaR4trcK21R2eQ2AguIQrYbF5hYSg9fiC/5efWQ+DmLOFZz9LXFk3gbI42dNdxjdq2Y6orKFuzHLajCAPlVU0JxmVqFn/sHXu2nqHpBk1A8f1qijcPLe9S29Ix2ivwZ2cDP3oB3emP3QQ7ueqRJgujR5wFVaa15dld9d/S6rBSVod7MvrZF8fxSFyDIKr/a9tPI+U3JwyTqEjnwJCluu9mAyZULbOIMxHy/vzLRnKQ5OST0Kmad6T9cFpF4reYn8U90uUDwNYVz2EBf+vSzVCvtfxIyLLFyRx9BezxNle6h6iSakKyFmvUhT/DZTKxwwnWgmT6duPmxB8m1suKzh7hIT8W45Waj8nw/zEaTSq69eyZHTcAgGekqnrTGAr+HWTh/I6w3IgnQFO34TvYH/07FPPCp3OiNiZy0TSYzFpztOAsLPSzys0sUAU20Xw456WgncbSl/luEiacfkTIQHrOM52S5rHSaBPvaNaD3gE/EODcLmtAEYwg6AoNG5nEhDPjvnOtjm1tCk4iJ9KxqUNYBp6PJr4EYRAZ1QAQIA2Wn9NucM5XT3/IgDPC8fZLv7IA24NH3MntDYjHnIHb9uXcbuX2l6KcFdQpjFW6ciLX3c5XOCQp1SoovmonsTEbPJLgF55xjOPV/74BV/6B5PJ1gd4R/yObtMT/JW/CBnnmMikLzjGtThnN7CGBMN9eXMoUy/3xjRqKg68AM5so/BJ413TWVRA6SzJCyFTsJ63C9HFkWGZKhc42qoeGfbENWgY87Y3BLrO+v913UmFchu2gXT/JCAPJFYnTr6PSAD5OhXtfP/xJn/3CqaHTWP2Ku/NjIS8hbLN3ZLc9UDRLtfhxfFgFUVP4iKZm5j+kAGMllA8FqjtaLgPYFdlsUaMTeAjP1rqPj7RsCVsXWA5ZTQ3rLHGlcm5aqVu7vktMyeKiuEX48eyyUZfYE0Moz1tLeZeUg9HCF8CE8Tql9jZMVtFBjy57lWbiRSoDt4DPzzxDdtwu+QNGuKFakT3KJHczFQSca8YD2SFaz2rfwaVAlLdSrKfeOo8WbvKL2CEMFL+9YKFzM9UIgryq+9be6EgRIQ/49Vkqv865/SVHkmuWvGUDo8d8DOFlS8OYsX+Z28PTzWn10JZY3ERXBgoYk0uW8T5k26D0kpJ0XkOA/s3BvBhwaZ5sY3sRNw1ckcbeaA1G0tB/DgD96wHxuSubF6W60hxzmq0KagbMgKlI6kwegIU+qmBV2b/Et/WizcRNKPHaghuACZ8ST9zGN6yoBjijXS8TBSypqM94jnweNs5L2C7Mmcxd6SmAsZGDrAz7nUEgbjjzl8UfEz5mNJmT1o1yw6HSUvMiC4ZrKWFX81Ev8pHZO/FiNF1Xn/j3ApLF9uWmWfMasxLe1+ftVhkvWgmr8F0TSxLZMaJzQbkUXKX3Jjn7pJCmd3wNnTkSnQn71R8We0srnRHbjePoFLzbpRJr+FWYzOMw1vQjOmhI66+UVk3XfBB6HGwaUEKBLeJ2fHd+dtXGItle6Oz/30d7urbfS+HPDO9hVoveB6wyMRPL016f/ENKM6FvZ5yhH//hSbzNxrBLD2klAp7X9N+S2G/aiszVqf7BcKk9ZeL+lvYDThyE6RWzg97kWTtUPikxIonuM46LZynim86J7Q959v7A5JESKv8FVr/yUpT9XgPb8GMNaSZ+4YwVMDZMAGpOH4EDBQrYuQan/jJ8WYTIFOcpo4nl10mfpHnpvW28H5WAdnaJb9raZ4xA4sfm1Sm1bCTKKA90JIbbKNbGvz59JJAupvcbCfKAloncx43BMY14+URIvaT/KwGFDW6QgS6SsQdl7gMUChnyPUok5Ybm+kqtSc39V/C76HZ1Iw3L1dfEvcpf+BxGlYBIdopsM7FeaJHrW8vfo6Y8gBKAguVhgDBFamFaKZZek2QxMWnH5yCP9Vq56iJ17hEwoyxm2vfur/gSDumAcZR4udDytBFnmMpaa4rlRO6GCG4gkSZfNRGduUHlq/G+1PRiwftNuxhW52Q6E1HNYbegRXm6sGTV+ZHj2xQzy0IjUhRshkNglZf652hU2t62GHRUNGfDA3E6lZaj7j/muZiXEkzEHAL7qr+eZWijfbQj/y0ivi/fr8WqbfyG6mxQafmJYMx55vSpu0SyWeZfw9e9j0+1uSjSMo+IMQafPua1KgBrexXgdQjB/kAdNA7PtZR9Q6aaPpOVKYjdO/wxwYa97lYoYMU6TJ2w6RaO8alMDldTgMsSJlQSOCLghv/7nrkP50zlhMz6OO2wu5U5G+m9PNiJCMdzObQ/WwI9Byg07llavE+WR3w71FpOfYEuRVRnvKDJONsABVlZ1gX6IOTm17EspMYWhqce6Urp7OXDERLO9zvPaVEnTZeIRdak/G7i0p/bWkxEGIrRNQzgcQIIVB/VP3L6L8RN60iTFFrGXQLwo6vLihXi5WURVEcNdCheZ+anG51czQm+Uh29u7ihZMkMzsChiNuTQJ+qJ3vcxXFYUlBGEFGH1ME/tkhI523PYvN4Xjh1O2XuUbqdkaPHZxzzmVu5T4HqUX19H+YI4ycjKgR+pW/WbOuQImD27H6HZyp/C7WMg0g+5sKCs2Fbys4RuUbSoMTCwr0gUh9U33TVOLlQFKwj26VlLJdcz+vrrgCJTDbWrVZLzNC1/5UyruVF1KSjWATVpv0nZfflYLMZqEsUZj09FzcveK8xOP+i7MOIZKH4rhNy4A3UALhSJusthUAodlLyjIYDNMg529ukvSXa8UuXHCclcpU2TVC+FVs9PBs/8B4GAZf8f1VSJCb/EVRnbDrcjnfYwZELeMMMKXKToQ+0VR42ggLfa5Neou+A88HS5cgXHGRRemC59tT/X8yy+7NnoUJflcHGx5C+Q5wV5qHsxEexFH4rsIb9/AFsEy7/KJRcHsuLVXJFOlm3WFvDLiys+rKAok+NEdL63RN68Tytb+LFjujnqPzVJakhTza8a0B2Fn3H9korKH/p6NSfYlXz8vV6zyJCpphiNwrnGBXDLzCZ/sUMsuds7opWW+LS1cKp/MJhKpTlM6W7z9s90saC3rUivKUeo29RoSnDZGrwYLhyLL69tluAtfqBDHlsdwblgM+PeaC2XZIQFwtA4jWKUWaWQq7bSwNsvp8Y1Qzxz0k0Pp5Sd2XV+K6dvN4MZ7WwkvDDwy6r8lxI7UDJ7SXd7lMscuN/tR4XLAgn335yZeSSbjkM5Gf7P15UtieMmloLxs/KRQuL6kgM0nHsULOJjHEooYNi2eMbnmmVQiIhzWG1zqJbS3IEJQKQJZZp4ZZ8vBely7Y/zn4xXMJlb7nnkze5JLc2O8uf+F+qBpXTAVu9KsXTX90RVDylv/JUBP3tXz8CyNTYVEqcMXrrbJlF/E7SvPmyVdno5qzEdoXRXPbQM9CE4CBuKYt83JeM4SnsDbh1tZBMBlanoQQCal6hN1xV1jwduwzvRENN68hIKXScTvh4uGp1/sVdRHBs2OtolDD2QIH3d3Af3aNA2M4M2iTOJeR80aM40X9CNFpCQq+Ul3FIyS5VD6eWYf7bCOLSSpFE4jtfcEL8ieES1esLbgqMs+GXbPJuETHsWlnh7tlCsjgSw0c6/vf6fNmCbEalFvwQJyHr/H+fuFxgX+xKsPandd5HaCK9Ex2Vuk6sMGzLp5QQd61m1uvLW+LNFe8PpyaqMItypw/8HZVpntrjz2oHWTt53xJ/Llu/Mjo03ZzaSJU3ZVthtMdu0sBXOGaNe3RIfdXM5B6WBJ7OehI6K9XlSKHFckuH+Dgx58UvAdIqTlDwVSNpNLFTAHGptJp3+xAhlgftAdJ8iSN8DhTITQKw85K57v9aPdPZuX9Y4SOqNMfMoIxUev5bySKMZhI8RtVdZSoPIcly0YDKnI6DXrm21z6vI65Tgk5mYDw3Bn+bKk1s1omjevotTrnn+TKQlFDfO/IQdnTa23y2rsdJRjNMs57nk1y8QIlW3llvKZW1UO6vYoGnd4nC/X7JRTWCerLdPVoqqc0gRlCuZHowaoL7ZAycKxKqm86R/rr5Ndou+qXBuuZkeQ0fvV+udXiyBmdIy7o+TOv6t9f2P2+YmnZ/sBMVWk0aMkNEIWzx2yFUA2Fn4amw/RaWjIJTDfH/OxfS9fiL7m1xc/NZ5nQOJtipeMFeL6I/elqs1jIyeoFNXMoM5OX76mcYXxuzQttbjV3We6iHq3/gKaIGkH3y25STnqYU3Hso5FmgN7Yv8HOrKQNFJhY3RNRPJnX7+0E7S9XNEY/Db5P6u1UQ6+WEXVdoQOUyOiVOaw24fGOhNc5eNoroisYAmq69byDHyiinVRwh00+6DeYnYDKahosFmweSjQpbkF54FCNy651S07SnDArbKBLdQI9DdnPsXw0wi6q+eXYO0Zr2B/G/il5shnTozCkxOHiaQ2xdlp8ziH7vtFoj6TVDXyInATaAfV7neJ5slJQPcHaq5HoCIRj/PQ7LKEFzQ9fQOK6QhXFK2OABo+qQrDvY2zuBzMYCTNesDNlp8JdZMnIqqrTJ9MQyvS0wgx4BajiVdiERNYp2Ii1X4YOaXRdH0w0GJ7GZ/NNQNtN+whe2Z5oQELXwg9nIkta5ZtLXnocLsRR3MUWRPq3RhPa5ydXZjKBpzAdELnqUJj5TLFgBtEZ9uLwXKyPks42ipYHUKCQvxb+Ddst3uq40GogYLwe9Y4IbZ+3h65cbXAug8poyrLjbzFgFklaEUkMNOYt0oCHzHahHmd75L11P79RCvVkSAxyFD3yrq6esweljuOZohAySZrxfvf3hJSAVS2Aww6aHvtLHkIuVFWzYaCZU5O5y0MUTxJtUKSdTCGJSvFvKoEiQFNcd8gx8A1WSnVx61dxjuWH/xgDuFohDTNi3nHT6ZVqZkzoCAWbO7BJ8Nz1kvJQA2EW0XjjzSbljk55IE2hu/GcYmUL3gIU75iPDaegk7boS+MNveFI309vU6ov9c+UP3s2EHcHE4Fvrk6ZErZ8pVO/W/MeXIZH3o0UrtYBIkIujScrkJbBAwyuUQVBm6f9hptWy82YR4KUqJze3fRwZ0RyI+8D9XYyOxkQ9W6chPeVcnUORWuR371Om5dBLZuOH8++JH7uuiCfuXzQzz8dlrTtZf11Pt73/2F2DDAm0um04I2yBNqqnBllOy2OhLtvC81cL3astwLjKi96R28Jhfm+YFCEeEv/MM+QYfJcOU6ZFlamE+AD7zryEEzaYluQDjZnww0b1hSA1+4ghRjb8gi4iLerUKJAd+KK9LYYf8MrT9b9DNAu8KbN9mBCwIocgyEwB35RWCz7aNpMO5m9MUXDA0liU4Jz35fcmUT89hWxJOrqKsaxsLLleIDEWPdVmDelB9WJ+VTfVF4GLpY7DR9d/Acu3oYJ9vMlWFl2R7uhSobSMNCP1YRT8Im/2QjJDF4oH+cm8QUtn3OToDdnlLoEx2MgHspHf65PoFpz5zZ2Hlw3v32LTZP7MD+fQhnm2ftp9BXnad76UeposIDNNbf6+/fzOUXVl6TesiSE4as39jG+hz/m/Kudg2vFf53bM4iOqe4tBkY59r2d+b3QgTHX2l5Xl+CPuz4uMw4ijjvkYJD+NZJRyqLk1v8vULctsJxhwmTXewlRE3WuxkP0QOJppkaM8SQcrF9bf68hPY7kEIOFcyDWajEPlzeCysWRcaZ3c4lkbo+Gk0+qsztpPPzfQOpvXAwIyyd0PNHvLKdYGbGQd3J1cdiw7ZuRFsUF8lGXpowjzY0UwxWkbGKUqXUCMWEvIt7eKWcv+VXGO1EehytjoAryI1gvZrWWLnUrDG7MY6o+uatt80keBtT5Q53qeDyL5HbAQhoTDER9BqZ0CroNvPsaViePCvM9hFfAvaFgqV75JQe44rBZzmOJP14zD+TEtaRfgMrZUx5gJrJ7/WuiSyF2tpwblb0szg0XCuuValiQze9jwhWlNeBlB0uHcn+mkRnO0er5TW7+14aA6lJpU9yW3tkWfwU/SX7tMDZ2nbDqsyp1cH58dTaDp98yBh7VyGMZB4YJJd+f5nnNz2FR8dKx9la1yWqDietvTMTBj/GZGqE0zycyhzPPTSgJpKeT1K+5wQ1h8ywlA1fkG4a+d3Hzd5V8Berpr6a3hHGgD/8wTNyoBEBiI1J+NKwc//i1CRn2CeGgZBf5oEm/7yqUO+tvyb2pd3HIreCKE1hwfmh5iPZjrHvx0HtLUzjaD7PTQOI31lrg9af+1DY1ywvPugiDpPvC1Ni0uHIcmo9jUuod4bKDXmyMZlwFNrjXoOJR1K437dUXY7TbDWLZ6zfH4nkF59xi0GIm8ELCYKLRNZtAuxmfHiZ/vdqT+v9xQZjrgJDjer7vNas+gQM7ly4qjs7Z5fruhKvBjH1CD8cBFgbVOBBoqBhfg0tZF4CZA/+HeB7G4Vpa1PcQ4ZY0k2sDm/krXBfa6TyFDDifKDs/hwLgSsYO6hh+VSm7SJ2ib/4y8V+xUsrmlvbmY++RlMVL5OVDtWJM+Q4qEF6BdR0n6dPLMkwfBye0IzR+d1dAm3GE2ACk/bHohtMONXy9u1bqPW50rIZHAVMlSNLYsmfx7eSebRLFX+7RyKMoraxySWx66jB5Q8ID7cfVSEY9JxUP2YCpmJ/O4WJvFPGgBCcTEU/ff2HPQyoxtbwDCGp1UVuDYmjQIJEl21/slGIZmctHMK7MySxF81JyidTg/LXUMpsOsZLIqEQ7fSWUYxvjNryfI+ln0uWrCYUfh0GPux0k1UD1qxNOHCc3ByA2HqmuUtqvbHL8LXoLqHJzU1C147tupTmGAIXO3Xzb2rsHeNrPXaBc8ep/TrjNTKSabEWCHsEEx6nnG/RqIq6dlXVf4JjZeuE/9JFZKvmQRzpDuQkltwS046Ck/BInJX/66vevlMNLZVYGlbBVsiYri0zdLd+5rAyl9r6Z+C6fjamMQyMV38/bUDdW/bgLMMMQ42eiFGu3/oSBG7bkauAiEN4KU6Gp5U+BomQsz9mqYHruqP578YwcQ41GvZLon0+dpFj13i2/MatO7e0rCwtPWEHC6o784qluk8Ra/KPm4ETJqUgZYSXfCEPEtzzoFHlr1fzoFA1C6cnjFekvMjLlKR9zL8+QB+F/Kz86ZjCsYrBlZyYa6/KyKAZz3M3YliSID8/Y5beMd9gKkrwDGH84r33aIp6mSrH1oGzSKTQtnkDPJEeMZYoJ2wGQC3MuPAJK3mz6a1AzAj9hfCxQG9htUrvClfiDdWXksJlIxtcrp+cpLjv/ClVgoGDeJOqHaU1ze/pLppEkyeQObesEXu7xfGC/n8pbCVHV1Ywpm24MuTeW0reiJP+mXVBCUpWOj51W8aR3E/oLXCAB5WtCICMFncEgfKQoYvzoiJLrs/cql8CLryR4MzhSeMDuVBobMbxibsnasdNg8V9JUlOJ1Bap/Jev4kyT2lZD18ev+f5C0U56l/hUhSMwwFU+Tq1TKcCi65u8R4IcTmBwvSkCTO8XEa5a910sO88XRAMzzI6CjnJEaIEjr4+5alPVfWn1ShgUnhNa98hqdfGwnt8y5umFZhbIj41R1/kV/m/8iIjA3SEMOyZM4d1zGQgYnfh7Vl8aDzLN05Y36lyR6Wsdvm9h5vbmUtdGltZSBpbml0aWFsaXphdGlvbiBtYXkgbm90IGJlIHBlcmZvcm1lZCByZWN1cnNpdmVseaILEABMAAAA4gAAADEAAACiCxAATAAAAOIAAAAUAAAAbWlkID4gbGVuTWFwIGtleSBpcyBub3QgYSBzdHJpbmcgYW5kIGNhbm5vdCBiZSBhbiBvYmplY3Qga2V5wAE6wyAAAGkCAAE6wyAAAGkCAADvv71jYXBhY2l0eSBvdmVyZmxvd3EMEABQAAAAHAAAAAUAAABSAAAADAAAAAQAAABTAAAAVAAAAFUAQfzwwQAL6QMBAAAAVgAAAGEgZm9ybWF0dGluZyB0cmFpdCBpbXBsZW1lbnRhdGlvbiByZXR1cm5lZCBhbiBlcnJvciB3aGVuIHRoZSB1bmRlcmx5aW5nIHN0cmVhbSBkaWQgbm90AAAOCBAASAAAAI8CAAAOAAAARXJyb3J9Y2FsbGVkIGBPcHRpb246OnVud3JhcCgpYCBvbiBhIGBOb25lYCB2YWx1ZTAwMDEwMjAzMDQwNTA2MDcwODA5MTAxMTEyMTMxNDE1MTYxNzE4MTkyMDIxMjIyMzI0MjUyNjI3MjgyOTMwMzEzMjMzMzQzNTM2MzczODM5NDA0MTQyNDM0NDQ1NDY0NzQ4NDk1MDUxNTI1MzU0NTU1NjU3NTg1OTYwNjE2MjYzNjQ2NTY2Njc2ODY5NzA3MTcyNzM3NDc1NzY3Nzc4Nzk4MDgxODI4Mzg0ODU4Njg3ODg4OTkwOTE5MjkzOTQ5NTk2OTc5ODk5AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQaf1wQALMwICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgMDAwMDAwMDAwMDAwMDAwMEBAQEBABB5fXBAAv+AmF0dGVtcHQgdG8gZGl2aWRlIGJ5IHplcm9hcmd1bWVudCBvZiBpbnRlZ2VyIGxvZ2FyaXRobSBtdXN0IGJlIHBvc2l0aXZlUmVmQ2VsbCBhbHJlYWR5IG11dGFibHkgYm9ycm93ZWRSZWZDZWxsIGFscmVhZHkgYm9ycm93ZWRIYXNoIHRhYmxlIGNhcGFjaXR5IG92ZXJmbG93LgwQACoAAAAlAAAAKAAAAGNsb3N1cmUgaW52b2tlZCByZWN1cnNpdmVseSBvciBhZnRlciBiZWluZyBkcm9wcGVkAABXAAAAWAAAAFkAAABaAAAAMQsQACIAAADIAAAALAAAADELEAAiAAAAuwAAACAAAADYDBAAIwAAADUAAAAOAAAAQXR0ZW1wdGVkIHRvIGluaXRpYWxpemUgdGhyZWFkLWxvY2FsIHdoaWxlIGl0IGlzIGJlaW5nIGRyb3BwZWQAAAEJEABeAAAAawAAAA0AAAAAAAAA//////////9YfBAAQfD4wQALoQVSAAAADAAAAAQAAABbAAAAXAAAAF0AAAAAAAAACAAAAAQAAABeAAAAXwAAAGAAAABhAAAAYgAAABAAAAAEAAAAYwAAAGQAAABlAAAAZgAAAG1dy9YsUOtjeEGmV3Ebi7krgVsBvYZR7Ay0wpzkyccEcndsb2NrIG92ZXJmbG93ZWQgcmVhZCBsb2Nrc2AJEABdAAAAFQAAACwAAABMYXp5TG9jayBpbnN0YW5jZSBoYXMgcHJldmlvdXNseSBiZWVuIHBvaXNvbmVkAADfChAAUQAAAJ4BAAAFAAAAAAAAAAgAAAAEAAAAZwAAAFIAAAAMAAAABAAAAGgAAAByd2xvY2sgaGFzIG5vdCBiZWVuIGxvY2tlZCBmb3IgcmVhZGluZwAAYAkQAF0AAAA+AAAACQAAAAsAAAAQAAAAEgAAAA8AAAAOAAAADAAAAAsAAAATAAAADgAAABAAAADsLRAA9y0QAAcuEAAZLhAAKC4QADYuEABCLhAATS4QAGAuEABuLhAADQAAAAoAAAALAAAABgAAAA0AAAARAAAAEQAAAA0AAAARAAAAEAAAABEAAAAWAAAACQAAALEsEAC+LBAAyCwQANMsEADZLBAA5iwQAPcsEAAILRAAFS0QACYtEAA2LRAARy0QAF0tEAB4LBAAfCwQAIEsEACFLBAAjSwQAJYsEACjLBAAAAAAAAQAAAAFAAAABAAAAAgAAAAJAAAADQAAAA4AAAAAAAAAAwAAAAMAAAAEAAAAAwAAAAMAAABMIRAATyEQAN0gEABSIRAAVSEQAB1bEAA0WxAAT1sQABcAAAAbAAAAKwAAAIUuEACOLhAAly4QAKwuEAC/LhAA0S4QAOUuEAAJAAAACQAAABUAAAATAAAAEgAAABQAAAALAEGY/sEACwFPAEHo/sEACwL//wBB9v7BAAtC//8A/wAAAAD/AEIAAAAAAABCLAAAAAAAACyJAAAAAAAAiRAAAAAAAAAQgQAAAAAAAIEAAAAAAAAAAHzWN24ZndfFAEHUqsIACwEEAEHgqsIACwVpAAAABA==";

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
