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
var embedded_default = "AGFzbQEAAAAB1QNAYAJ/fwF/YAJ/fwBgA39/fwBgAX8AYAR/f39/AGADf39/AX9gAX8Bf2AFf39/f38AYAABf2AEf39/fwF/YAZ/f39/f38AYAV/f39/fwF/YAAAYAJ/fwFvYAZ/f39/f38Bf2ACf38BfmACf38BfGADf39/AW9gAAFvYAF/AX5gB39/f39/f38AYAF/AW9gBX9/f39vAGADf39/AX5gA39+fwF/YAV/f31/fwBgBX9/fn9/AGAFf398f38AYAACf39gAXwBb2ABfAF/YAR/f39/An9/YAV/f39/fwFvYAJvbwF/YANvf28AYAJ/bwBgCH9/f39/f39/AX9gCH9/f39/f39/AW9gAAF+YAR/f35/AX5gA39+fwF+YAR+f39/AX9gAn5/AX9gA39/fgF/YAN/fn4Bf2AHf39/f39/fwF/YAtvf39/f39/f39/bwBgCG9/f39/f39/AGABfgF/YAZ/f39/f38Bb2ADb29vAGABbwF/YAV/f35/fwF/YAR/fn9/AX9gBX9/fX9/AX9gBH99f38Bf2AGf39/fX9/AGAEf35/fwBgBn9/f35/fwBgBH99f38AYAV/f3x/fwF/YAR/fH9/AX9gBn9/f3x/fwBgBH98f38AApIFDgwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDEAHQwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDIADQwuL2NvcmVfYmcuanMfX193YmluZGdlbl9pbml0X2V4dGVybnJlZl90YWJsZQAMDC4vY29yZV9iZy5qcxpfX3diZ19uZXdfMzdlYjQ1YWFmNWVlYjgyMAASDC4vY29yZV9iZy5qcxtfX3diZ19wdXNoX2M5ZjQ4OTNmYzIwOWY3NjgAIQwuL2NvcmVfYmcuanMaX193Ymdfc2V0X2QyZDMzYjUyNDU4ZTk4NGEAIgwuL2NvcmVfYmcuanMaX193YmdfbmV3X2NkNDM0ODI5MGFmYWU1ODYAEgwuL2NvcmVfYmcuanMhX193YmdfcGFyc2VGbG9hdF83YzYwZGRlZWZhZThkOGY2ABAMLi9jb3JlX2JnLmpzG19fd2JnX2dhbWVfNWU0Y2U2OTUwMzhjY2YwZAAuDC4vY29yZV9iZy5qcx9fX3diZ19tb3ZldGV4dF9iZjAzODM5YTA4ODUzNmI2AC8MLi9jb3JlX2JnLmpzGl9fd2JnX3NldF9lNGI5YTgzM2QyODg3NTlhADIMLi9jb3JlX2JnLmpzHF9fd2JnX0Vycm9yXzIwODQ0NjgwN2QwZDFlMzAADQwuL2NvcmVfYmcuanMrX193YmdfX193YmluZGdlbl9pc19zdHJpbmdfZmM0NTZmZWU1ZDMzMTdkZQAzDC4vY29yZV9iZy5qcydfX3diZ19fX3diaW5kZ2VuX3Rocm93XzRjODhkOGJmMjY0ZmQ5ODQAAQP4A/YDAAABAAIDAgQBAAAFBQUAAQAAAAAFBQkBAAABAQEBAAAAAQIHBAoEFAEAAQEAAQEBBgYAHgAIAwkCAAwBAwMDAwMDAwMDBAoKBwcHAwIBAQEBAQICAgwDAAwIAA0GCAgHHwsgBREAAAgFDwgJBgYCAQgDCAMQAwEBAQMDAwMDAwMDAwMDAwMJAgIDAwQEAgYGFQYICQANFQURBRENBgAFBQYIBgwADQgICAgACAgIAggDAQMDAxAIDAAFAwgNASMHFgsHFiQlACYGFwIEAQAOAAUFCBMGAAIBACcCBhMEBQAJBgAFBAEBAQkCAAEBAQAHCgQBBAEBAgoOAAIEAgQEBAEAAQAEAgIEBAIKAg8oGAkFBQQCBAICBgAIAAgCBQYpAiorLBgAAgEADwYGDwYBAgAEAgQEAhQBAQAEBAIDAwIGAQAEBQULDgsEBgcEAwkCAgEBBwIBAgECBwIAAAQABgQGBwotBwkJAQAAAAICAQIGAgIEAgQCAgIACQIDAgMACwcBAgECBwECBwECAQIXAQATAAIAAgIDAwEDCgQHBgEBBAIJAgMBAwMGBQgBAwECAQQABgoCBgYwAQUOMQEAAAEAAAECAAwCAAsIEggDDAMCAAE0BwcFNgc4BBoLCzoHGQcKCTwKCgQEBwcJBwcEAj4LBw4bDAQJAnABampvAIQIBQMBABEGHwR/AUGAgMAAC38AQeCowgALfwBBuMrCAAt/AUGACAsHvAlSBm1lbW9yeQIACWF0dGFja2VycwBlC2JvYXJkX2J5dGVzAGYNYnl0ZXNfYWRkcmVzcwBnCGNhbl9tYXRlAGkIY2FwdHVyZWQAaghjYXB0dXJlcwBrCGNoZWNrZXJzAGwLY29tbWFuZF9nZXQAbgtjb21tYW5kX3NldABwEWNvbW1lbnRzX2luX3Bhd25zAHINY29tbWVudHNfdW5pdABzD2NvbXBhdF9kZXNjcmliZQB0CmNvbXBhdF9mZW4AdQtjb21wYXRfZmluZAB2C2NvbXBhdF9oYXNoAHcVY29tcGF0X2xhY2tzX21hdGVyaWFsAHgLY29tcGF0X2xpc3QAeRVjb21wYXRfbmFtZXNfY2hlc3M5NjAAegtjb21wYXRfcGxheQB7CmNvbXBhdF9wdXQAfA9jb21wYXRfcmVhZF9mZW4AfQ5jb21wYXRfcmVwZWF0cwB+EWNvbXBhdF9zZXRfcmlnaHRzAH8NY29tcGF0X3N0YXR1cwCAARBjb21wYXRfdGFrZV9iYWNrAIEBB2RpYWdyYW0AnAEGZGl2aWRlAJ4BDGRyb3Bfc3F1YXJlcwCfAQplbl9wYXNzYW50AKABBmVuZGluZwChAQ5lcGRfb3BlcmF0aW9ucwCjAQxleHBsYWluX2NvZGUApAELZXhwbGFpbl9mZW4ApgEPZXhwbGFpbl9zcXVhcmVzAKgBDGV4cGxhaW5fdGV4dACpAQNmZW4AqgEJZmluZF9jb2RlAKsBDGZpbmRfc3F1YXJlcwCsAQlmaW5kX3RleHQArQELZ2l2ZXNfY2hlY2sArgEJaGFsZm1vdmVzAK8BE2hhc19tYXRpbmdfbWF0ZXJpYWwAsAELaW5zcGVjdF9mZW4AswEIaXNfY2hlY2sAtAEMaXNfY2hlY2ttYXRlALUBB2lzX2RlYWQAtgEYaXNfaW5zdWZmaWNpZW50X21hdGVyaWFsALcBDGlzX3Byb21vdGlvbgC4AQdpc19zaW1kALkBDGlzX3N0YWxlbWF0ZQC6AQtsZWdhbF9tb3ZlcwDEAQRsb2FkAMUBBG1ha2UAxgEMbW92ZV9zcXVhcmVzAMgBDW1vdmVzX2FkZHJlc3MAyQEFcGVyZnQAygEJcGduX2Nsb3NlAMwBCHBnbl9mZWVkAM4BCHBnbl9vcGVuAM8BCnBnbl91bmZvbGQA0QEJcGduX3dyaXRlANMBA3BpbgDUAQxwb2x5Z2xvdF9rZXkA1QEPcHJlbW92ZV90YXJnZXRzANYBCHJlYWRfZmVuAMgDCnJlYWRfc2V0dXAAygMKcmVhZF9zdGFydADLAwtyZXBldGl0aW9ucwDMAwNzYW4A0wMEc2F2ZQDUAwlzZXR1cF9mZW4A1wMQc2hhcmVkX2NvbnN0YW50cwDZAxBzbmFwc2hvdF9hZGRyZXNzANoDA3VjaQDfAwZ1bm1ha2UA4AMPX19hYm9ydF9oYW5kbGVyAwEVX19pbnN0YW5jZV90ZXJtaW5hdGVkAwIVX193YmluZGdlbl9leHRlcm5yZWZzAQERX193YmluZGdlbl9tYWxsb2MARw9fX3diaW5kZ2VuX2ZyZWUARhBfX3diaW5kZ2VuX3N0YXJ0AAIJswEBAEEBC2lAFxEggAI/Pg7vAu0CwQKCAScsLgEtHADDAb8DJvUBDxEfHuQD8QP5A4AE+APvA/kD/wPyA/8D6gP/A/QD5QPhA4EE4gPwA/4D7gPpA/MD6APjA/MD4wPsA/cD5wPzA+YD+gPjA4IE9QP8A/sD6gPrA+QD9gPtA/0DhgGVA4QBmAOFAZID9gL2AoMBvgO+A5cBGxgZIb8BwQHCAcABGxgaOj08O5gBNzk4NhAWSAwBTwrvnAr2AyQAIAEoAgAgACgCACgCACIAKAIEIAAoAgggASgCBCgCDBEFAAsUACAAKAIAIAEgACgCBCgCDBEAAAsRACAAQcD3wQD9AAIA/QsCAAsQACABIAAoAgAgACgCBBAiCz8BAn8gACACIAFrIgMQXyAAKAIIIQQCQCABIAJGDQAgA0UNACAAKAIEIARqIAEgA/wKAAALIAAgAyAEajYCCAtnAQV/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBCCACQQF0IgIgAkEITRsiAhAVIAEoAgRBAUYEQCABKAIIIAEoAgwhBRBkAAsgASgCCCEDIAAgAjYCACAAIAM2AgQgAUEQaiQAC4MBAQN/IwBBEGsiAyQAIAIgASACaiIBSwRAQQAQZAALIANBBGogACgCACICIAAoAgRBCCABIAJBAXQiAiABIAJLGyIBIAFBCE0bIgEQFSADKAIEQQFGBEAgAygCCCADKAIMIQUQZAALIAMoAgghAiAAIAE2AgAgACACNgIEIANBEGokAAtmAQF/An8gA0EASARAQQEhAUEEDAELAn8CfyABBEAgAiABQQEgAxBFDAELQQEgAxDNAwsiBEUEQCAAQQE2AgRBAQwBCyAAIAQ2AgRBAAshASADIQRBCAsgAGogBDYCACAAIAE2AgALEQAgAEHQ98EA/QACAP0LAgALEAAgASAAKAIEIAAoAggQIguIAgEGfyAAKAIIIgQhAgJ/QQEgAUGAAUkNABpBAiABQYAQSQ0AGkEDQQQgAUGAgARJGwsiBiAAKAIAIARrSwR/IAAgBCAGEBQgACgCCAUgAgsgACgCBGohAgJAIAFBgAFPBEAgAUE/cUGAf3IhBSABQQZ2IQMgAUGAEEkEQCACIAU6AAEgAiADQcABcjoAAAwCCyABQQx2IQcgA0E/cUGAf3IhAyABQf//A00EQCACIAU6AAIgAiADOgABIAIgB0HgAXI6AAAMAgsgAiAFOgADIAIgAzoAAiACIAdBP3FBgH9yOgABIAIgAUESdkFwcjoAAAwBCyACIAE6AAALIAAgBCAGajYCCEEACxAAIABB3O7BACABIAIQlAELEAAgAEHw9sEAIAEgAhCUAQtUAQF/AkACQCAAKAIAIAAoAggiA2sgAkkEQCAAIAMgAhAUIAAoAgghAwwBCyACRQ0BCyACRQ0AIAAoAgQgA2ogASAC/AoAAAsgACACIANqNgIIQQAL+gEBA38jAEEQayICJAAgACgCACEAAn8gAS0AC0EYcUUEQCABKAIAIAAgASgCBCgCEBEAAAwBCyACQQA2AgwgASACQQxqAn8gAEGAAU8EQCAAQT9xQYB/ciEDIABBBnYhASAAQYAQSQRAIAIgAzoADSACIAFBwAFyOgAMQQIMAgsgAEEMdiEEIAFBP3FBgH9yIQEgAEH//wNNBEAgAiADOgAOIAIgAToADSACIARB4AFyOgAMQQMMAgsgAiADOgAPIAIgAToADiACIARBP3FBgH9yOgANIAIgAEESdkFwcjoADEEEDAELIAIgADoADEEBCxAiCyACQRBqJAALmgMBDX8jAEEQayIGJAACQCABLQAlDQAgASgCBCEHAkAgASgCECIIIAEoAggiDEsNACAIIAEoAgwiAkkNACABQRRqIg0gAS0AGCIFakEBay0AACEKIAVBBUkhDgNAIAIgB2ohCwJAAkACfyAIIAJrIgRBB00EQEEAIQNBACAERQ0BGgNAQQEgCiADIAtqLQAARg0CGiAEIANBAWoiA0cNAAsgBCEDQQAMAQsgBkEIaiAKIAsgBBCaASAGKAIMIQMgBigCCAtBAUYEQCABIAIgA2pBAWoiAjYCDCACIAVJDQIgAiAMSw0CIA5FDQEgByACIAVrIgNqIA0gBRDHAQ0CIAEoAhwhBCABIAI2AhwgBCAHaiEJIAMgBGshAwwFCyABIAg2AgwMAwtBACAFQQRBkKHAABCZAQALIAIgCE0NAAsLIAFBAToAJQJAIAEtACRBAUYEQCABKAIgIQIgASgCHCEBDAELIAEoAiAiAiABKAIcIgFGDQELIAEgB2ohCSACIAFrIQMLIAAgAzYCBCAAIAk2AgAgBkEQaiQACw0AIAFBrPTBAEEgECILDQAgAUHM9MEAQRgQIgsZACABKAIAIAEoAgQgACgCACAAKAIEEJQBCxkAIAEoAgBB7O/BAEEFIAEoAgQoAgwRBQAL0QcBCn8CQAJAIAAoAggiCkGAgIDAAXFFDQACQAJAAkACQCAKQYCAgIABcQRAIAAvAQ4iCA0BQQAhAgwCCyACQRBPBEAgAiABIAFBA2pBfHEiCWsiBmoiCEEDcSEFIAEgCUcEQCABIQQDQCAHIAQsAABBv39KaiEHIARBAWohBCAGQQFqIgYNAAsLIAUEQCAJIAhB/P///wdxaiEEA0AgAyAELAAAQb9/SmohAyAEQQFqIQQgBUEBayIFDQALCyAIQQJ2IQYgAyAHaiEHA0AgCSEIIAZFDQVBwAEgBiAGQcABTxsiC0EDcSEFAkAgC0ECdCIJQfAHcSIDRQRAQQAhAwwBCyADIAhqIQxBACEDIAghBANAIAMgBCgCACIDQX9zQQd2IANBBnZyQYGChAhxaiAEQQRqKAIAIgNBf3NBB3YgA0EGdnJBgYKECHFqIARBCGooAgAiA0F/c0EHdiADQQZ2ckGBgoQIcWogBEEMaigCACIDQX9zQQd2IANBBnZyQYGChAhxaiEDIARBEGoiBCAMRw0ACwsgBiALayEGIAggCWohCSADQQh2Qf+B/AdxIANB/4H8B3FqQYGABGxBEHYgB2ohByAFRQ0ACyAFQQJ0IQUgCCALQfwBcUECdGohBEEAIQMDQCADIAQoAgAiA0F/c0EHdiADQQZ2ckGBgoQIcWohAyAEQQRqIQQgBUEEayIFDQALIANBCHZB/4H8B3EgA0H/gfwHcWpBgYAEbEEQdiAHaiEHDAQLIAJFDQMgASEEIAIhAwNAIAcgBCwAAEG/f0pqIQcgBEEBaiEEIANBAWsiAw0ACwwDCyABIAJqIQZBACECIAEhAyAIIQUDQCADIgQgBkYNAgJ/IARBAWogBCwAACIDQQBODQAaIARBAmogA0FgSQ0AGiAEQQRBAyADQW9LG2oLIgMgBGsgAmohAiAFQQFrIgUNAAsLQQAhBQsgCCAFayEHCyAHIAAvAQwiA08NACADIAdrIQhBACEEQQAhBgJAAkACQCAKQR12QQNxQQFrDgIAAQILIAghBgwBCyAIQf7/A3FBAXYhBgsgCkH///8AcSEJIAAoAgQhBSAAKAIAIQADQCAEQf//A3EgBkH//wNxSQRAQQEhAyAEQQFqIQQgACAJIAUoAhARAABFDQEMAwsLQQEhAyAAIAEgAiAFKAIMEQUADQEgCCAGa0H//wNxIQFBACEEA0AgASAEQf//A3FNBEBBAA8LIARBAWohBCAAIAkgBSgCEBEAAEUNAAsMAQsgACgCACABIAIgACgCBCgCDBEFACEDCyADC94DAgh/AX5BK0GAgMQAIAAoAggiA0GAgIABcSIEGyEJIANBgICABHFBF3YhCgJAIARBFXYgAmoiBCAALwEMIgdJBEACQAJAIANBgICACHFFBEAgByAEayEHQQAhBAJAAkACQCADQR12QQNxQQFrDgMAAQACCyAHIQQMAQsgB0H+/wNxQQF2IQQLIANB////AHEhCCAAKAIEIQYgACgCACEAA0AgBUH//wNxIARB//8DcU8NAkEBIQMgBUEBaiEFIAAgCCAGKAIQEQAARQ0ACwwECyAAIAApAggiC6dBgICA/3lxQbCAgIACcjYCCEEBIQMgACgCACIGIAAoAgQiCCAJIAoQJA0DIAcgBGtB//8DcSEEA0AgBUH//wNxIARPDQIgBUEBaiEFIAZBMCAIKAIQEQAARQ0ACwwDC0EBIQMgACAGIAkgChAkDQIgACABIAIgBigCDBEFAA0CIAcgBGtB//8DcSEBQQAhBQNAIAEgBUH//wNxTQRAQQAPCyAFQQFqIQUgACAIIAYoAhARAABFDQALDAILIAYgASACIAgoAgwRBQANASAAIAs3AghBAA8LQQEhAyAAKAIAIgQgACgCBCIAIAkgChAkDQAgBCABIAIgACgCDBEFACEDCyADCzgAAkAgAkGAgMQARg0AIAAgAiABKAIQEQAARQ0AQQEPCyADRQRAQQAPCyAAIANBACABKAIMEQUAC/cDAQd/IAEoAgQiBQRAIAEoAgAhBANAAkAgA0EBaiECAn8gAiADIARqLQAAIgfAIghBAE4NABoCQAJAAkACQAJAAkACQAJAAkACQAJAIActAOXxQUECaw4DAAECDAtB/KDAACACIARqIAIgBU8bLAAAQUBODQsgA0ECagwKC0H8oMAAIAIgBGogAiAFTxssAAAhBiAHQeABaw4OAQMDAwMDAwMDAwMDAwIDC0H8oMAAIAIgBGogAiAFTxssAAAhBiAHQfABaw4FBAMDAwUDCyAGQWBxQaB/Rw0IDAYLIAZBn39KDQcMBQsgCEEfakH/AXFBDE8EQCAIQX5xQW5HDQcgBkFATg0HDAULIAZBQE4NBgwECyAIQQ9qQf8BcUECSw0FIAZBQE4NBQwCCyAGQfAAakH/AXFBME8NBAwBCyAGQY9/Sg0DC0H8oMAAIAQgA0ECaiICaiACIAVPGywAAEG/f0oNAkH8oMAAIAQgA0EDaiICaiACIAVPGywAAEG/f0oNAiADQQRqDAELQfygwAAgBCADQQJqIgJqIAIgBU8bLAAAQUBODQEgA0EDagsiAyICIAVJDQELCyAAIAM2AgQgACAENgIAIAEgBSACazYCBCABIAIgBGo2AgAgACACIANrNgIMIAAgAyAEajYCCA8LIABBADYCAAuOBQIHfwF+IwBB0ABrIgIkACACQQhqIAAoAgAiAxC8AiACIAIpAwg3AiggAkEDNgI0IAIgAkEoajYCMEEBIQQCQCABKAIAIgUgASgCBCIGQe+gwAAgAkEwahCUAQ0AAkACQAJAAkBBAiADQQJrIANBAkkbIgNBAmsOAwACAgELIAAgARAnRQ0CDAMLIAJC/////w8gACkDCCIJIAlC/////w9aG6ciAUGQHG42AhQgAiABQTxuIgNBPHA2AhwgAiABIANBPGxrNgIoIAJBATYCRCACQQE2AjwgAkEBNgI0IAIgAkEoajYCQCACIAJBHGo2AjggAiACQRRqNgIwIAUgBkGk7sEAIAJBMGoiARCUAQ0CIAAoAhAiAEHAhD1JDQEgASAAQcCEPW5B6AcQwwIgBSACKAI0IgAgAigCOCAGKAIMEQUAIAIoAjAgAEEBQQEQUw0CDAELIAAoAgwiBEUNACAAKAIIIgEgBEEDbGohByADQQNHIQhBACEAA0AgAiAAQQBHNgIYIAJBqMDAAEEBIAAbNgIUQQEhBEEAIQMgCEUEQEECIQMgAUECai0AAEEBdEH+AHFB5O/AAGohBAsgAiADNgIgIAIgBDYCHCACIAEtAAAtAJDBQDYCJEEBIQQgAUEBai0AACEDIAJBAjYCLCACIANBAXRB/gBxQeTvwABqNgIoIAJBAzYCTCACQQM2AkQgAkESNgI8IAJBAzYCNCACIAJBHGo2AkggAiACQShqNgJAIAIgAkEkajYCOCACIAJBFGo2AjAgBSAGQYCGwAAgAkEwahCUAQ0CIABBAWshACABQQNqIgEgB0cNAAsLIAVBsa/AAEEBIAYoAgwRBQAhBAsgAkHQAGokACAEC7YDAwR/An4BfCMAQTBrIgIkAEEBIQUCQAJAIAAoAgBBAUYEQCACIAAoAgQiA0EfdjYCCCACQcDAwABBASADQQBIGzYCBCACIAMgA0EfdSIEcyAEazYCECACQQE2AiQgAkEDNgIcIAIgAkEQajYCICACIAJBBGo2AhggASgCACIDIAEoAgQiAUGFhsAAIAJBGGoQlAFFDQEMAgsgAkF/IAArAwgiCJlEAAAAAACIw0CiRAAAAAAAAOA/oPwHIgZCkM4AgCIHpyAGQv//////4QlWGzYCACACQQRqIgQgBiAHQpDOAH59p0GQzgAQwwIgAiAGQgBSIAhEAAAAAAAAAABjcSIDNgIUIAJBwMDAAEEBIAMbNgIQIAJBAjYCLCACQQE2AiQgAkEDNgIcIAIgBDYCKCACIAI2AiAgAiACQRBqNgIYIAEoAgAiAyABKAIEIgFBgYbAACACQRhqEJQBIAIoAgQgAigCCEEBQQEQUw0BC0EAIQUgACgCEEEBRw0AIAIgACgCFDYCBCACQQE2AhwgAiACQQRqNgIYIAMgAUGkhsAAIAJBGGoQlAEhBQsgAkEwaiQAIAULsCsDEX8BfgF7IwBB8AJrIgMkACAAKAIAIQICQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQAsIgZBAWtBACAGQQFLG0EBaw4CARQACyADQThqIAFBMPwKAAAgAy0ASCILDgMCAgQBCyAAKAIIIQogACgCBCEMIAItAKAERQRAIAIQywILIAIoAqgEBEAgA0EIOgBIIANBADYCRCADQoGAgIAQNwI8IANB/KnAADYCOCADIAIoApwENgJkIAMgAv0AAowE/QsCVCACQf2pwABBKyADQThqENMCEM8CCyACIAIoAvwDNgKQAyADQfgBaiACQZwDakHkAPwKAAAgAkIANwP4AyACQQI6APQDIAJBAjoAzAMgAkEANgKkAyACQoCAgIDAADcCnAMCQCADLQCoAiIHQQJHBEAgAy0A0AIiBEECRw0BCyADKAL8ASEGDBILIANB7ABqIAJBqANqQST8CgAAIAMgAi0AzwM6AGogAyACLwDNAzsBaCADQagBaiACQdADakEk/AoAACADIAItAPcDOgCSASADIAIvAPUDOwGQASADKALYAiEFIAMoAtQCIQEgAygCgAIiCCADKAL4AUYEQCADQfgBahBNCyADKAL8ASIGIAhBA3RqIgAgBTYCBCAAIAE2AgAgCEEBaiIFQQN0IQtBACEBIAUEQCAGKAIAIQkgCARAIAZBCGohACALQQhrQQN2IQEDQCAJIAAoAgAiCCAIIAlLGyEJIABBCGohACABQQFrIgENAAsLQQAhASAGIQAgBSEIA0AgASAAQQRqKAIAaiAAKAIAa0EBaiEBIABBCGohACAIQQFrIggNAAsLIANB0AFqIAFBAUEBQQEQWCADKALUASERIAMoAtABQQFGDQQgAygC2AEhDyAFBEAgBiALaiENQQAgCWshDiAGIQUDQCAFKAIEIhIgBSgCACIATwRAIBIgAGshCCAAIA5qIQADQCAIBEAgACABTw0UIAAgD2oiEC0AACAQQQE6AAAgCEEBayEIIABBAWohAEUNAQwUCwsgEiAJayIAIAFPDRIgACAPaiIILQAAIAhBAToAAA0SCyAFQQhqIgUgDUcNAAsLIBEgD0EBQQEQU0GoqsAAIQFBxQAMEAsgC0EMRg0BIAItAKAERQRAIAIQywILIAIoAqgEIQACQAJAAkAgC0EIaw4CAAECCyAARQ0OIAIgAEEBaiIAQX8gABs2AqgEDA8LIAAEQCACIABBAWs2AqgEDA8LIAItAJgBDQ4gAkHsqMAAQR4gAUGKqcAAQQkQ1gIQzwIMDgsgAA0NIAtBCkYNBCALQQNHDQ0gAygCTCIHRQ0NIAItAJkBQQFxDQ0gAygCUCEAIAItAKICQQdHDQsgAi0AmAFBAXENCyACKAKcAyACQaADaigCAEEEQQgQUyACQgA3A/gDIAJBAjoA9AMgAkECOgDMAyACQQA2AqQDIAJCgICAgMAANwKcAyAHQQJJDQsgAEUNCyAHIAIoApADa0EBSw0LIAJBoAFqENgCDQsgAkGwqMAAQRMgAUHDqMAAQSkQ1gIQzwIMCwsgAi0AtAQNESACKALoASIFIAIoAggiAE8NBCACKAIMIgAgAygCRCIKIAMoAjwiDWpJDQUgAkGgAWogAygCQCEGIAMoAjghDCACIAVBAWo2AugBQQAhAAJAIA1BBkcNACAMNQAAIAxBBGozAABCIIaEQtLKzavHjR1SDQAgA0EYaiAGIAoQ+wIgAygCGCIFRQ0AIAVBACAFIAMoAhwiCBD4AhshAAsgDCANIAAgBiAAGyAIIAogABsQ2QICQAJAAkACQCANQQNHDQBBACEAA0AgAEEDRwRAIAAgDGohBCAAQZGmwABqIQUgAEEBaiEAQSBBACAELQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxQSBBACAFLQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxRg0BDAILCyAGIQAgA0H4AWoCf0EAIApFDQAaQQAgCmshCSAAIApqIQQCQANAIAAtAABBCWsiBUEXTUEAQQEgBXRBm4CABHEbRQRAIAlBAWohByAGIApqQQFrIQVBACEIA0AgBSAIai0AAEEJayIEQRdLDQNBASAEdEGbgIAEcUUNAyAHIAhGIAhBAWshCEUNAAtBAAwDCyAAQQFqIQAgCUEBaiIJDQALIAQhAEEADAELIAggCWsLIghBAEEBQQEQWCADKAL8ASEHIAMoAvgBQQFGDQogAygCgAIhBQJAIAhFIgQNACAEDQAgBSAAIAj8CgAACyACKQKkASETIAIgCDYCqAEgAigCpAEhECACIAU2AqQBIAIoAqABIQ4gAiAHNgKgASACIAH9AAIc/QsCrAEgAiABKAIsNgK8ASAOQYCAgIB4Rg0AIBNCIIinIQsCfyAKRQRAIAYhAEEADAELQQAgCmshCSAGIApqIQQgBiEAAkADQCAALQAAQQlrIgVBF01BAEEBIAV0QZuAgARxG0UEQCAJQQFqIQcgBiAKakEBayEFQQAhCANAIAUgCGotAABBCWsiBEEXSw0DQQEgBHRBm4CABHFFDQMgByAIRiAIQQFrIQhFDQALQQAMAwsgAEEBaiEAIAlBAWoiCQ0ACyAEIQBBAAwBCyAIIAlrCyALRw0BIBOnIAAgCxDHASAOIBBBAUEBEFMNAgsgDUEHRw0UQQAhAANAIABBB0YNAyAAIAxqIQQgAEGUpsAAaiEFIABBAWohAEEgQQAgBC0AACIEQcEAa0H/AXFBGkkbIARyQf8BcUEgQQAgBS0AACIEQcEAa0H/AXFBGkkbIARyQf8BcUYNAAsMFAsgDiAQQQFBARBTC0HCpsAAQSMgARDTAiEADAoLIAYhACADQfgBagJ/QQAgCkUNABpBACAKayEIIAAgCmohBAJAA0AgAC0AAEEJayIFQRdNQQBBASAFdEGbgIAEcRtFBEAgCEEBaiEHIAYgCmpBAWshBUEAIQkDQCAFIAlqLQAAQQlrIgRBF0sNA0EBIAR0QZuAgARxRQ0DIAcgCUYgCUEBayEJRQ0AC0EADAMLIABBAWohACAIQQFqIggNAAsgBCEAQQAMAQsgCSAIawsiBUEAQQFBARBYIAMoAvwBIQggAygC+AFBAUYNByADKAKAAiEHAkAgBUUiBA0AIAQNACAHIAAgBfwKAAALIAIpAsQBIRMgAiAFNgLIASACKALEASEFIAIgBzYCxAEgAigCwAEhByACIAg2AsABIAIgAf0AAhz9CwLMASACIAEoAiw2AtwBIAdBgICAgHhGDREgE6cgE0IgiKcQhwMhBCAGIAoQhwMgByAFQQFBARBTQf8BcSAEQf8BcUYNEUGbpsAAQScgARDTAiEADAkLIAIgAi0AtAQgAy0ASSIAQQ5xQQpGcjoAtAQgAyAAOgDQASADIAI2AoACIAMgA0E4ajYC/AEgAyADQdABajYC+AEgAi0AmAENEAJAIAItAJkBQQFGBEAgAEEFaw4HEgEJCQkBCQELIABBC0sNAEEBIAB0QYAXcQ0ICyACLQCgBEEDRgRAIAJBgARqIAEQ4AIMEQsgAiADQfgBahDOAiADQThqEM0CDBALIAItAKAEDQogAkEQaiADKAI4IAMoAjwQ3QIMDwsgAygC2AEaIBEQZAALIAIgAykCTDcCrAQMCAtB/6bAAEEaIABBmafAAEEDIAEQ1QIhAAwEC0HlpsAAQRogAEGepcAAQQQgARDVAiEADAMLIAMoAoACGiAHEGQACyADKAKAAhogCBBkAAsgAiADQfgBahDOAhDPAgwICyACIAAQzwIMBwsgAEECTw0BAkAgAigC/AMiBQRAIAcgBWtBAkkNASACKAL4AyEGIAIoAqQDIgQgAigCnANGBEAgAkGcA2oQTQsgAigCoAMgBEEDdGoiACAFNgIEIAAgBjYCACACIARBAWo2AqQDIAIgAigClAE2AtwDIAIgAigCfDYC2AMgAiACKAKIATYC1AMgAiAHNgLQAyACIAH9AAIc/QsC4AMgAiABKAIsNgLwAyACIAItAJgBOgD0AyADQdABaiIFIAJBqANqIgRBKPwKAAAgA0H4AWoiBiACQdADakEo/AoAACADQagBaiIAIAYgBSADLQD0AUECRhtBKPwKAAAgBCAAQSj8CgAACyACIAc2AvgDCyACIAc2AvwDDAELIAJBATYCqAQgAiAB/QACHP0LAowEIAIgASgCLDYCnAQLAkACQAJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCACLQCgBEEBaw4EAQAPEBgLIAJBAToAoAQgAi0AuAQhBCACLQChBCEAIAMgAykCODcCgAIgA0EBNgL8ASADIAA6AKgBIAMgA0GoAWo2AvgBIANB0AFqIANB+AFqQQIQWiADKALUASEFIAtBBEYEQCADQRBqIAJBqAJqIgYgBSADKALYASIAIARBABCYAiADLwEQDQIgA0EIaiAGIAUgAEEHQQAQmAIgAy8BCA0CCyADKALQASAFQQFBARBTIANBOGohAQsgAkGoAmohByACQYgCaiEEIAJBgAFqIQUgAkEQaiEIIAIoApQDIAIoAogBIgAgAigCmANGcSEGIAEtABBBAmsOCQEEBQcGCQIDChYLQbShwABBFyABQcuhwABBJxDWAiEAIAMoAtABIAVBAUEBEFMMEAsgCCABKAIAIAEoAgQQ3QIMFAsCQCACKAKoBCIGIAIoAgQiAE0EQCACLQCiAkEHRg0BIAMgAikDkAI3A9ABIAMgAv0AA5gC/QsD2AEgAi8BiAIhASADQfgBaiAEQfgA/AoAACACKAKIAyIGIAIoAoADRgRAIwBBEGsiBCQAIARBCGogAkGAA2oiACAAKAIAQQFBCEH4ABBVIAQoAggiAEGBgICAeEcEQCAEKAIMGiAAEGQACyAEQRBqJAALIAIoAoQDIAZB+ABsaiADQfgBakH4APwKAAAgAiAGQQFqNgKIAyAHIAEgA0HQAWoQpAMgAkEHOgCiAiACKAKIASIAIAIoAoABRgRAIAUQTAsgAigChAEgAEEBdGpBgIACOwEAIAIgAEEBajYCiAEMFQsgAkHBqcAAQSUgAEHmqcAAQQUgARDVAhDPAgwUCyAIQZOpwABBLiABENMCIAEQ3gIgAiAGNgKkBCACQQM7AaAEDBMLIAQQ2wIgAigCiAEiACACKAKAAUYEQCAFEEwLIAIoAoQBIABBAXRqQYGAAjsBACACIABBAWo2AogBDBILIAYgASgCGEVxDQsgAiAANgKYAyACQQE2ApQDIAIoAqgERQ0GIAItAKICQQdHDRFBACEAAkAgAkH+AmotAAANACABLQAQQQNHDQAgASgCGEECSQ0AQQFBACABQaaiwABBOxDWAiEACyAADAcLIANB+AFqIAcgASACLQC4BBDRAiADLwH4AQ0JIAL9AAPgAiEUIAIvAfwCIQEgByADLwH6ASIGEKADIQAgAiABOwGgAiACIBT9CwOQAiACIAY7AYgCIAIgADoAogIgAigCiAEiACACKAKAAUYEQCAFEEwLIAIoAoQBIABBAXRqIAY7AQAgAiAAQQFqNgKIAQwQCyAHEOoBQgBSDQELIAggAS0AERDfAgwOCyAIIAEtABIQ3wIMDQsgBg0GIAEoAgQEQCACQQI6AKAEIAIgASgCAC0AADoAoQQgCCABLQAREN8CDA0LQQBBAEHsqcAAEJUBAAsgAigCqARFDQsgASgCFCEGIAEoAhgiAEEBRwRAIAggBiAAEN0CDAwLIAYtAABBKkYNCyAIIAZBARDdAgwLCyACQfgCaigCACEGIAJB4ABqKAIAIQBBACEEAkAgAkH+AmotAAANACAGIABBAWpNDQAgAS0ALEEBcUUNACABLQAQQQNHDQAgASgCFEEBRw0AIAEoAhhFDQBB8qHAAEE0IAEQ0wIhBAsgBAsiAA0EDAkLIAIoAqgEIAIoAqQETwRAIAJBgARqIAEQ4AIMCQsgAigCiAQhASACQQA2AogEIAIoAoAEIAIoAoQEIQYgAkKAgICAEDcDgAQgAkEQaiAGIAEQ3QICQCACLQCgBEEDRw0AIAItAKEEQQFxRQ0AIAJBiAJqENsCIAIoAogBIgEgAigCgAFGBEAgAkGAAWoQTAsgAigChAEgAUEBdGpBgYACOwEAIAIgAUEBajYCiAELIAJBAToAoAQgBkEBQQEQUwwICyALQQRHDQcgAkEFOgCgBCADQfgBaiACQagCaiABIAItALgEENECIAMvAfgBQQFHDQcLIAMoAvwBIQAMAQsgByABIAItALgEENICIQALIAIgACADQThqEM0CDAQLIBEgD0EBQQEQUyADKALUAkEBRw0BIAMoAtgCQQJJDQEgA0HsAGogA0GoAWpBJPwKAAAgAyADLQCSAToAaiADIAMvAZABOwFoQfKhwAAhASAEIQdBNAshBSADQdABaiADQewAakEk/AoAACADIAMvAWg7APUBIAMgAy0AajoA9wEgAyAHOgD0ASAHQQFxDQAgAygC1AEiACACKAKIAU0EQCACIAA2AogBCyADKALYASIAIAIoAnxNBEAgAiAANgJ8CwJAIAMoAtwBIgcgAkGMAWoiBCgCCCIASw0AIAQgBzYCCCAAIAdGDQAgACAHayEAIAQoAgQgB0ECdGohBwNAIAcoAgAQjQEgB0EEaiEHIABBAWsiAA0ACwsgA0EBNgKkASADIANB0AFqNgKgASADQZQBakHon8AAIANBoAFqEGFBEyABIAUQ3gEgAygCmAEiASADKAKcASADKALoASADKALsARDUAiEAIAIoApQBIgUgAigCjAFGBEAgBBBQCyACKAKQASAFQQJ0aiAANgIAIAJBAToAmAEgAiAFQQFqNgKUASADKAKUASABQQFBARBTCyACQRBqIQUgAygC+AEgBkEEQQgQUwJAIAIoAqwEIgRFDQAgAigCsAQhByADQTBqIAJBoAFqIgBBiqbAAEEGENcCAkAgAygCMEEBRw0AIANBKGogAkHwAWooAgAgAkH0AWooAgAgAygCNBDaAiADKAIoIQYCQAJAIAMoAiwiAQ4CAgABCyAGLQAAQT9GDQELIAdBAUYEQCAELQAAQSpGDQILIAEgB0YEQCAGIAQgBxDHAUUNAgsgA0EgaiAGIAEQ+wICQCADKAIgIgBFDQAgAygCJCAHRw0AIAAgBCAHEMcBRQ0CCyAFIAQgBxDdAgwBCyAAQYqmwABBBiAEIAcQ2QILQQAhAANAIAAgAmoiBEHsAWoiASgCACEGIAEgBEHoAGoiASgCADYCACABIAY2AgAgAEEEaiIAQQxHDQALIAwgBSAKKAIQEQEACyACEMwCCyADQfACaiQAC7QIAgd/AX4jAEHQAGsiAyQAIAAoAgAhAiADIAAoAgw2AgwgAyAAKQIENwIEAkACQAJAAkACQAJAIAEtABAiBUECaw4CAQIACyACKAIgRQ0EDAMLIAIoAiAiAEUNAwwBCyACKAIgIgBFDQIgASgCFA0BCyAAQcAARw0BCyACKAIgIQcgAkEANgIgIAIpAhghCSACQoCAgIDAADcCGCADIAc2AhggAyAJNwMQAkACQAJAIAcEQCADKAIUIQAgBUEERgRAIAEoAgAgASgCBBDqAiEEIAAtACBBA0YEQCAERQ0FIAAoAhQhBAJAIAAoAiQiBkEBRiAAKAIoQQFNcUUEQCACKAIsIghFDQcgBiAIa0ECSQ0BIAQgAigCNGtBAU0NAQwHCyAEIAIoAjRHDQYgAigCLA0GIAItADxBAXENBgsgACgCCCEEIAAoAgQhBiADIAAoAhw2AjAgAyAA/QACDP0LAyAgAiAGIAQgA0EgaiADQQRqEOcCDAULIAQNBCABLQAsQQFxRQ0EDAMLIAAtACBBA0cNAQwDC0EAQQBB9MHAABCVAQALAkACQCAFQQ1NBEBBASAFdEGH0ABxDQMgBUEERg0BIAVBDEYNAgsgAkEkaiABEOkCRQ0DDAILIAEtACxBAUcNAgwBCyABLQARIgRBCksNAUEBIAR0QZMIcUUNAQsgAEEBNgIoIABBkKbAADYCJCAAQQo6ACALIABBIGohACAHQSxsIQcgA0E8aiEEIANBMGohBgNAIAYgACgCCDYCCCAGIAApAgA3AgAgBCAAQRRrIgj9AAIA/QsCACAEIAgoAhA2AhAgA0IBNwIoIAMgAEEcaykCADcCICACIANBIGogA0EEahDoAiAAQSxqIQAgB0EsayIHDQALIANBEGoQiwELAkACQAJAAkACQAJAAkAgAi0AOEECaw4DAQEAAgsgBUEDRw0BIAIoAigNAQwCCyAFQQRrQQNPDQAgASgCBCIAIAIoAhRHDQAgASgCACACKAIQIAAQxwENACACLQA7QQFxRQ0BCyACKAIgRQ0BCyABKAIAIQAgA0EgaiABKAIEIgVBAEEBQQEQWCADKAIkIQcgAygCIEEBRg0CIAMoAighBAJAIAVFIgYNACAGDQAgBCAAIAX8CgAACyACKAIgIgYgAigCGEYEQCMAQRBrIgAkACAAQQhqIAJBGGoiCCAIKAIAQQFBBEEsEFUgACgCCCIIQYGAgIB4RwRAIAAoAgwaIAgQZAALIABBEGokAAsgAigCHCAGQSxsaiIAIAU2AgggACAENgIEIAAgBzYCACAAIAFBHGoiBf0AAgD9CwIMIAAgBSgCEDYCHCAAIAFBEGoiASkCADcCICAAIAEoAgg2AiggAiAGQQFqNgIgDAELIAIgASADQQRqEOgCCyADQdAAaiQADwsgAygCKBogBxBkAAtcAQJ/IwBBEGsiAiQAIAJBBGpBASABIAEoAngiAUH4AEsiAxtBACABIAMbEJsBIAIoAgghASAAQQAgAigCDCACKAIEIgMbNgIEIABBASABIAMbNgIAIAJBEGokAAtbAQJ/IwBBEGsiAiQAIAJBBGpBASABIAEoAggiAUEISyIDG0EAIAEgAxsQmwEgAigCCCEBIABBACACKAIMIAIoAgQiAxs2AgQgAEEBIAEgAxs2AgAgAkEQaiQACxgAIAFB3+/AAEHa78AAIAAtAAAbQQUQIgsvAQF/IwBBEGsiAiQAIAJBCGogAC0AABC0AyABIAIoAgggAigCDBAiIAJBEGokAAsaACABIAAtAABBAXRB/gBxQeTvwABqQQIQIgv/AgESfyABLQAxIgJBDWtBBSACQQxLIgQbQQJ0QfwHcSEDIAEoAhghBSAERQRAIAJBAnQiAigCqPpBIQcgAigC9PlBIQgLIAMoAsz5QSEEIAMoAqT5QSEDIAEoAgghCSABKAIEIQogAS0AMEECdCICKAL8+kEhCyACKALc+kEhDCABLQAvIQ0gAS0ALiEOIAEtAC0hDyABLQAsIRAgASgCFCERIAEoAhAhEgJAIAVBgICAgHhGBEBBACECDAELIAEoAiAhEyABKAIcIQIgASgCKCEFIAEoAiQhAUEBIQYLIAAgCDYCNCAAIAc2AjAgACAJNgIkIAAgCjYCICAAIAM2AhwgACAENgIYIAAgCzYCPCAAIAw2AjggACARNgIsIAAgEjYCKCAAQQI2AkQgACAQNgIAIAAgEzYCTCAAIAI2AkggACAFNgIUIAAgBjYCECAAIAE2AgwgACAGNgIIIAAgDzYCBCAAIA1BAXRB/gBxQeTvwABqQQAgDkEBcRs2AkALKQEBfyAAKAIIIQMgASACEEIhASAAKAIEIAMgARC8ASAAIANBAWo2AggLGAAgAyAEEEIhAyAAIAEgAhDWAyADENUDCxcAIAO4EEEhAyAAIAEgAhDWAyADENUDCy4AAn8gBARAIAQgBRBCDAELQYEIQYAIIAAtAAAbCyEEIAEgAiADENYDIAQQ1QMLGgAgACABIAIQ1gNBgghBgwggA0EBcRsQ1QMLmwEBBH8jAEEQayIHJAAQuwEhCAJ/AkAgBgRAIAZB0ABsIQlBACEGA0AgB0EIaiAFIAEQwwMgBygCDCEKIAcoAghBAXENAiAIIAYgChC8ASAGQQFqIQYgBUHQAGohBSAJQdAAayIJDQALCyACIAMgBBDWAyAIENUDQQAMAQsgCBCTAUEBCyEFIAAgCjYCBCAAIAU2AgAgB0EQaiQACwkAIABBADYCAAtLACAAKAIAQYCAgIB4RwRAIAEoAgAgACgCBCAAKAIIIAEoAgQoAgwRBQAPCyABKAIAIAEoAgQgACgCDCgCACIAKAIAIAAoAgQQlAELkgECAn8BfiMAQSBrIgIkACABKAIAQYCAgIB4RgRAIAEoAgwhAyACQQA2AhwgAkKAgICAEDcCFCACQRRqQfD2wQAgAygCACIDKAIAIAMoAgQQlAEaIAIgAigCHCIDNgIQIAIgAikCFCIENwMIIAEgAzYCCCABIAQ3AgALIABB3PjBADYCBCAAIAE2AgAgAkEgaiQAC+wBAgJ/AX4jAEEwayICJAAgASgCAEGAgICAeEYEQCABKAIMIQMgAkEANgIsIAJCgICAgBA3AiQgAkEkakHw9sEAIAMoAgAiAygCACADKAIEEJQBGiACIAIoAiwiAzYCICACIAIpAiQiBDcDGCABIAM2AgggASAENwIACyABKAIIIQMgAUEANgIIIAEpAgAhBCABQoCAgIAQNwIAIAIgAzYCECACIAQ3AwhBBEEMEM0DIgFFBEBBoMrCAEEBOgAAAAsgASACKAIQNgIIIAEgAikDCDcCACAAQdz4wQA2AgQgACABNgIAIAJBMGokAAscACABKAIAIAAoAgAgACgCBCABKAIEKAIMEQUACwwAIAAgASkCADcDAAsTACAAQcz4wQA2AgQgACABNgIAC0kBAn8gASgCBCECIAEoAgAhA0EEQQgQzQMiAUUEQEGgysIAQQE6AAAACyABIAI2AgQgASADNgIAIABBzPjBADYCBCAAIAE2AgALEgAgAEEIdCAAQYD+A3FBCHZyCwQAIAALgwIBB38jAEEQayIDJABBCiECIAAoAgAiBCEAIARB6AdPBEADQCADQQZqIAJqIgVBBGsgACIGIABBkM4AbiIAQZDOAGxrIgdB//8DcUHkAG4iCEEBdC8AnfBBOwAAIAVBAmsgByAIQeQAbGtB//8DcUEBdC8AnfBBOwAAIAJBBGshAiAGQf+s4gRLDQALCyAAQQlLBEAgAkECayICIANBBmpqIAAgAEH//wNxQeQAbiIAQeQAbGtB//8DcUEBdC8AnfBBOwAAC0EAIAQgABtFBEAgAkEBayICIANBBmpqIABBAXQtAJ7wQToAAAsgASADQQZqIAJqQQogAmsQIyADQRBqJAALFgIBbwF/IAAQACEBEEMiAiABJgEgAgsWAQFvIAAgARABIQIQQyIAIAImASAAC9sCAQV/IwBBEGsiAyQAAkBBpMrCACgCAA0AQaTKwgBBfzYCAEGwysIAKAIAIgFBrMrCACgCACIARgRAIAEhAEGoysIAKAIAIgIgAUYEQNBvQYABIAEgAUGAAU0bIgD8DwEiAkF/Rg0CAkBBtMrCACgCACIERQRAQbTKwgAgAjYCAAwBCyABIARqIAJHDQMLIABBqMrCACgCACICIAFrSwRAIANBBGogAkHkqMIAKAIAIAAgAWoiAkEEQQQQVCADKAIEDQNB5KjCACADKAIINgIAQajKwgAgAjYCAAtBrMrCACgCACEACyAAIAJPDQFB5KjCACgCACAAQQJ0aiABQQFqNgIAQazKwgAgAEEBaiIANgIACyAAIAFNDQBBsMrCAEHkqMIAKAIAIAFBAnRqKAIANgIAQaTKwgBBpMrCACgCAEEBajYCAEG0ysIAKAIAIANBEGokACABag8LAAtwAQF/AkAgAEGECE8EQCAA0G8mAUGkysIAKAIADQEgAEG0ysIAKAIAIgFJDQEgACABayIAQazKwgAoAgBPDQFB5KjCACgCACAAQQJ0akGwysIAKAIANgIAQbDKwgAgADYCAEGkysIAQQA2AgALDwsACzIBAX8gAiADEM0DIgQEQCADIAEgASADSxsiAQRAIAQgACAB/AoAAAsgACACEM4DCyAECw4AIAEEQCAAIAIQzgMLCzoBAX8CQCABaUEBRw0AIAFBACAAQYCAgIB4IAFrTRsiAkUNACAABEAgAiAAEM0DIgFFDQELIAEPCwALAgALrAEBBn8jAEEQayICJAACQAJAIAEoAgBBgICAgHhHBEAgACABKAIINgIIIAAgASkCADcCAAwBCyABKAIEIQUgAkEEaiABKAIIIgFBAEEBQQEQWCACKAIIIQMgAigCBEEBRg0BIAIoAgwhBAJAIAFFIgYNACAGDQAgBCAFIAH8CgAACyAAIAE2AgggACAENgIEIAAgAzYCAAsgAkEQaiQADwsgAigCDCEHIAMQZAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQFBAxBVIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBkAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQSAQVSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQZAALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBAkECEFUgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEGQACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBCBBVIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBkAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQQwQVSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQZAALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBCEEIEFUgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEGQACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBBBBVIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBkAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQRAQVSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQZAALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEUEFUgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEGQACyABQRBqJAALXAEBfyMAQRBrIgQkAAJ/IABFBEBBACEAIARBDGoMAQsgBCACNgIMIAAgA2whACAEQQhqCyAANgIAAkAgBCgCDCIARQ0AIAQoAghFDQAgASAAEM4DCyAEQRBqJAAL5wECA38BfiMAQRBrIgckAEEBIQhBBCEGAkACQCAFrSADrX4iCUIgiKcNACAJpyIDQYCAgIB4IARrSw0AAn8gAUUEQEEAIQYgB0EMagwBCyAHIAQ2AgwgASAFbCEGIAdBCGoLIAY2AgACQAJAAn8CQCAHKAIMBEAgBygCCCIBRQRAIAMNAiAEDAMLIAIgASAEIAMQRQwCCyADDQAgBCEGDAILIAQgAxDNAwsiBg0AIAAgBDYCBAwBCyAAIAY2AgRBACEIC0EIIQYMAQtBACEDCyAAIAZqIAM2AgAgACAINgIAIAdBEGokAAumAQEBfyMAQRBrIgYkAAJ/QQAgAyACIANqIgJLDQAaIAZBBGogASgCACIDIAEoAgQgAiADQQF0IgMgAiADSxsiAkEIQQQgBUEBRhsiAyACIANLGyIDIAQgBRBUIAYoAgRBAUYEQCAGKAIMIQIgBigCCAwBCyAGKAIIIQIgASADNgIAIAEgAjYCBEGBgICAeAshAyAAIAI2AgQgACADNgIAIAZBEGokAAtCAQJ/IwBBEGsiBSQAIAVBCGogACABIAIgAyAEEFUgBSgCCCIAQYGAgIB4RwRAIAUoAgwhBiAAEGQACyAFQRBqJAALswEBBH8jAEEQayIGJAACfyABKAIAIgVFBEAgBkEMaiEHQQAMAQsgBiADNgIMIAEoAgQhCCAGQQhqIQcgBCAFbAshBSAHIAU2AgACQCAGKAIMIgUEQCAGKAIIIQcCQCACRQRAIAdFDQEgCCAFEM4DDAELIAggByAFIAIgBGwiBBBFIgNFDQILIAEgAjYCACABIAM2AgQLQYGAgIB4IQULIAAgBDYCBCAAIAU2AgAgBkEQaiQAC6YBAgF/AX4gAAJ/AkACQAJAIAStIAGtfiIGQiCIpw0AIAanIgRBgICAgHggA2tLDQAgBA0BIAAgAzYCCCAAQQA2AgRBAAwDCyAAQQA2AgQMAQsgAyAEEM0DIQUCQAJAIAJFBEAgBQ0BDAILIAVFDQEgBEUNACAFQQAgBPwLAAsgACAFNgIIIAAgATYCBEEADAILIAAgBDYCCCAAIAM2AgQLQQELNgIAC10BA38gACgCDCIBBEAgAEEQaigCACICKAIAIgMEQCABIAMRAwALIAIoAgQEQCABIAIoAggQzgMLCwJAIABBf0YNACAAIAAoAgRBAWsiATYCBCABDQAgAEEEEM4DCwvIAQEFfyMAQSBrIgMkACABQQRqIQUgAiEEA0AgBSgCACAGaiEGIAVBCGohBSAEQQFrIgQNAAsgA0EUaiAGQQBBAUEBEFggAygCGCEEIAMoAhRBAUcEQCABIAJBA3RqIQIgA0EANgIQIAMgAygCHDYCDCADIAQ2AggDQCADQQhqIAEoAgAiBCAEIAFBBGooAgBqEBIgAUEIaiIBIAJHDQALIAAgAygCEDYCCCAAIAMpAgg3AgAgA0EgaiQADwsgAygCHCEHIAQQZAALVQEBfyAAKAIAIAAoAggiAmtBAk0EQCAAIAJBA0EIQQgQViAAKAIIIQILIAAgAkEDajYCCCAAKAIEIAJBA3RqIgAgASkDADcDACAAIAH9AAMI/QsDCAtqAQN/IwBBEGsiAiQAAkAgACABKAIIIgMgASgCAEkEfyACQQhqIAEgA0EIQQgQVyACKAIIIgNBgYCAgHhHDQEgASgCCAUgAws2AgQgACABKAIENgIAIAJBEGokAA8LIAIoAgwhBCADEGQAC2oBA38jAEEQayICJAACQCAAIAEoAggiAyABKAIASQR/IAJBCGogASADQQRBBBBXIAIoAggiA0GBgICAeEcNASABKAIIBSADCzYCBCAAIAEoAgQ2AgAgAkEQaiQADwsgAigCDCEEIAMQZAALIwEBfyAAKAIAIAAoAggiAmsgAUkEQCAAIAIgAUEEQQQQVgsLIwEBfyAAKAIAIAAoAggiAmsgAUkEQCAAIAIgAUEBQQEQVgsLsgIBBn8jAEEgayIDJAACQAJAAkAgAQRAIANBFGogAkEAQQRBBBBYIAMoAhghASADKAIUQQFGDQIgA0EANgIQIAMgAygCHDYCDCADIAE2AgggA0EIaiACEF4gAygCDCIFIAMoAhAiAUECdGohBAJAAkAgAkECTwRAIAJBAnRBBGsiBgRAIARB/wEgBvwLAAsgASACaiICQQFrIQEgBSACQQJ0akEEayEEDAELIAJFDQELIARBfzYCACABQQFqIQELIAAgAykCCDcCACAAIAE2AggMAQsgA0EUaiACQQFBBEEEEFggAygCGCEBIAMoAhRBAUYNAiADKAIcIQQgACACNgIIIAAgBDYCBCAAIAE2AgALIANBIGokAA8LIAMoAhwhByABEGQACyADKAIcIQggARBkAAuSAQEFfyMAQRBrIgMkAAJAAkAgAkEBcQRAIANBBGogAkEBdiICQQBBAUEBEFggAygCCCEEIAMoAgRBAUYNAiADKAIMIQUCQCACRSIGDQAgBg0AIAUgASAC/AoAAAsgACACNgIIIAAgBTYCBCAAIAQ2AgAMAQsgACABIAIQYgsgA0EQaiQADwsgAygCDCEHIAQQZAALuQMBBn8jAEEQayIFJAACQAJAAkACQAJAAkACQCACQQFxBEAgAkEBdiEDDAELIAEtAAAiA0UNASABIQQDQCAEQQFqIQQCQCADwEEASARAIANB/wFxQYABRgRAIAYgBC8AACIDaiEGIAMgBGpBAmohBAwCCyAEIANBA3FBCHgiCEEFdEGAgICABHEgCEEHdHJBHXZqIANBAXZBAnFqIANBAnZBAnFqIQQgBkUgB3IhBwwBCyAEIANB/wFxIgNqIQQgAyAGaiEGCyAELQAAIgMNAAtBACEDIAcgBkEQSXENACAGQQF0IgNBAEgNBAsgAw0BC0EBIQRBACEDDAELQQEgAxDNAyIERQ0CCyAFQQA2AgggBSAENgIEIAUgAzYCACAFQdzuwQAgASACEJQBRQ0CIwBBIGsiACQAIABB1gA2AgQgAEGE78EANgIAIABB9O7BADYCDCAAIAVBD2o2AgggACAAQQhqrUKAgICAgAOENwMYIAAgAK1CgICAgJADhDcDEEHCjsAAIABBEGpB3O/BABCWAQALEGMAC0EBEGQACyAAIAUoAgg2AgggACAFKQIANwIAIAVBEGokAAsSAEG77sEAQSNBzO7BABCWAQALFQAgAARAQaDKwgBBAToAAAALEGMACxcAQej8wQAgAEE/cSABQQBHENcBEMYDC+cBAgd+AX9B8PzBACkDACICQej8wQApAwCEIQNBkP3BACkDACIAQYj9wQApAwAiAYUhBCAAIAGDIgFBmP3BACkDACIFhCEGQYD9wQApAwAgACABhYQgBYQhAUHMiMIAIQdCACEAA0AgByABIACIp0H/AXFBA3QpA/DGQCADIACIp0H/AXFBA3QpA/DGQHwgBCAAiKdB/wFxQQN0KQPwxkBCAYZ8IAYgAIinQf8BcUEDdCkD8MZAQgKGfCACIACIp0H/AXFBA3QpA/DGQEIDhnw3AAAgB0EIaiEHIABCCHwiAELAAFINAAsLBwBBzIjCAAumBAIHfwJ+IwBBMGsiAiQAAkACQAJAAn8gAUGBreIETwRAIAJBATYCHCACQeCtwQA2AhggAkEkaiIAQamLwAAgAkEYahBhQRUgABDdAQwBCyACQQxqIABBAEcgARCqAiACKAIMIgNBgoCAgHhHDQEgAigCEAsQxAMhAwwBC0Hb3MAAIQFBAiEAQYCAgIB4IQUCQAJAAkAgA0H/////B2sgA0EfdXFBAWsOAgIBAAsgAigCECEGIAJBJGogAikCECIJQiCIIgqnIgRBAEEEQQQQWCACKAIoIQAgAigCJEEBRg0DIAJBADYCICACIAIoAiw2AhwgAiAANgIYIAJBGGogBBBeIAIoAiAhACACIApCAFIEfyAJpyEBIAAgBGogAigCHCAAQQJ0aiEAA0AgACABLwEANgIAIAFBAmohASAAQQRqIQAgBEEBayIEDQALBSAACzYCICACKAIYIQUgAikCHCEJIAMgBkECQQIQU0HY3MAAIQFBAyEADAELQd3cwAAhAUEHIQALEL0BIgNB9trAAEEHIAEgABAxIAVBgICAgHhGDQAgCachBxC7ASEGIAlCIIgiCUIAUgRAIAmnQQJ0IQRBACEBIAchAANAIAYgASAAKAIAuBBBELwBIAFBAWohASAAQQRqIQAgBEEEayIEDQALCyADQb7ZwABBBBDWAyAGENUDIAUgB0EEQQQQUwsgAkEwaiQAIAMPCyACKAIsIQggABBkAAsSAQFvIAAgARBoIgAlASAAEEQLSAEBfyAAQYDgASAAQYDgAUkiARshAAJAAkAgAUUEQEHo/MEAEOoBUA0BDAILQej8wQAgABDmAUUNAQsgABDpAUH/AXEPC0F/CxkAQcD9wQBB6PzBAEEBEOgBQciIwgAoAgALDQBB6PzBABDqARDGAwv8DAITfwF+IwBBsAFrIgUkACAFQRBqIgYgAjYCBCAGIAE2AgAgBSgCECENIAUoAhQhDiAFIAM2AiQgBUEANgIwIAVCgICAgIABNwIoIAUgBEEBRiIUOgBEIAVBFDYCQCAFIA42AjwgBSANNgI4IAUgBUEkajYCNCAFQaABaiEPIAVB6ABqQQRyIRAgBUGEAWohESAFQZwBaiESIAVBOGohFQNAIAVByABqIBUQxQICQAJAIAUCfwJAAkACQCAFKAJIBEAgBSgCZCEHIAUoAmAhBiAFKAJYIQECQCAFKAJcQQNrDgIAAggLAkAgAS0AAEHjAGsOAwAIAwgLAn8gAS0AASICQeEARwRAIAJB7ABGDQUgAkHzAEcNCSABLQACQewARw0JQQAhDEEGDAELIAEtAAJB7ABHDQhBASEMQQULIQhBACEJIAVBADYCiAEgBUKAgICAEDcCgAFBASETA0ACQCAHRQ0AIAYgB2ohBANAIAYhA0EAIQICQAJAA0AgAiADai0AACIBQSFJDQEgAUEiRg0BIAFBLEYNAUEBIQEgAyACQQFqIgJqIARHDQALIAMhBiAHIQIMAQsgAyACQQFqIgFqIQYgByABayEHQQAhAQsCQAJAAn8CQAJAIAJBA2sOAwADAQMLIAwNAiADLQABIgohCyADLQACIgQMAQsgDEUNASADLQAEIQQgAy0AAyEKIAMtAAEhCyADLQACCyEWIAMtAAAhAyAPQYCCiBg2AgBBACECA0AgAyACIA9qLQAAIhctAJDBQEcEQCACQQFqIgJBBEcNAQwCCwsgC0HhAGsiAiAWQTFrIgNyQf8BcUEHSw0AIApB4QBrIgogBEExayIEckH/AXFBB00NAQsgAQ0CIAYgB2ohBCAHDQEMAgsLIAUoAoABIAlGBEAgBUGAAWoQSiAFKAKEASETCyATIAlBA2xqIgsgBEETdCAKQRB0ciADQQN0IAJyQf8BcUEIdHIgF3IiAjsAACALQQJqIAJBEHY6AAAgBSAJQQFqIgk2AogBIAFFDQELCyAQIAUoAogBNgIIIBAgBSkCgAE3AgAgBSAINgJoDAYLIAUgBSkCKDcDGCAFIAUoAjA2AiAgDgRAIA1BARDOAwsgBSAFQRhqEFwgACAFKQMANwIAIAVBsAFqJAAPCyABLQAAQeUARw0FIAEtAAFB9gBHDQUgAS0AAkHhAEcNBSABLQADQewARw0FIAVBmAFqIAYgBxDAAiAFKAKYASIBQQJGDQUgESASKAIQNgIQIBEgEv0AAgD9CwIAIAUgATYCgAEgBUHoAGogBUGAAWogFEEUEL8CIAUoAmghCAwDCyABLQABQe0ARw0EIAEtAAJB9ABHDQQgBUGYAWogBiAHEL0CQQcgBSgCoAEiAUGAlOvcA0YNARogBSkDmAEhGCAFIAE2AnggBSAYNwNwQQMMAQsgAS0AAkHrAEcNAyAFQZgBaiAGIAcQvQJBByAFKAKgASIBQYCU69wDRg0AGiAFKQOYASEYIAUgATYCeCAFIBg3A3BBAgsiCDYCaAsgCEEHRg0BCyAFKAIkIQEgBUEIaiAIELwCAkACQCABQQRLDQAgBSgCDCICIAFBA3RBgOnAAGoiASgCBEcNACABKAIAIAUoAgggAhDHAUUNAQsgBUHoAGoQjgEMAQsgBSgCeCEBIAUpA3AhGCAFKAJsIQYCQAJAAkBBAiAIQQJrIAhBAkkbQQJrDgMAAgIBCyAFIAUoAny4RAAAAAAAAPC/IAFBAXEbOQNYIAUgBrcgGL8gCEEBcSIBGzkDUCAFRAAAAAAAAPA/RAAAAAAAAAAAIAEbOQNIIAVBKGogBUHIAGoQWwwCCyAFKAIwIgIgBSgCKEYEQCAFQShqEE8LIAUoAiwgAkEDdGogGLpEAAAAAABAj0CiIAFBwIQ9brigOQMAIAUgAkEBajYCMAwBCyAYpyEDAkAgGEIgiCIYUA0AIAMgGKdBA2xqIQcgAyECA0AgAi0AACIBQQRGDQEgAkEDaiAFIAIvAAEiAkEIdkE/cTYCiAEgBSACQT9xNgKEASAFIAE2AoABIAVBgAFqIQJBACEBA0AgBUHIAGogAWogAigCALg5AwAgAkEEaiECIAFBCGoiAUEYRw0ACyAFIAUpA1g3A6gBIAUgBf0AA0j9CwOYASAFQShqIAVBmAFqEFsiAiAHRw0ACwsgBiADQQFBAxBTDAALAAsqAQF/IwBBEGsiBCQAIAQgACABIAIgAxBtIAQoAgAgBCgCBCAEQRBqJAAL0AgDCX8BfgF8IwBB8ABrIgUkACAFQRhqIgYgATYCBCAGIAA2AgAgBSgCHCEIIAUoAhghCSAFIAQ2AkggBSADNgJEIAUgBDYCQCAFQRBqIAVBQGsQXEEAIQQgBSgCFCEGIAUoAhAhAyACQQRNBEAgAkEDdCICKAKE6UAhASACKAKA6UAhBAsgBUEgaiAJIAggBEEBIAQbIgcgAUEAIAQbIgtBAUEVEMQCIAUoAiQhASAFIAUoAigiAjYCMCAFIAE2AiwgBUEANgI8IAVCgICAgBA3AjQgAgRAA0AgBUEIaiAFQSxqEJADIAVBNGoiAiAFKAIIIAUoAgxBAhDIAiAFKAI8IgEgBSgCNEYEQCACEBMLIAUoAjggAWpBADoAACAFIAFBAWo2AjwgBSgCMA0ACwtBACEBIAVBADYCSCAFQoCAgIAQNwJAIAZBA08EQCADIAZBA25BGGxqIQxBASECQQEhCiADIQQDQCAEKwMA/ANBA3EtAJTBQCAEQQhqKwMA/ANBP3FBCHRyIARBEGorAwD8A0E/cUEQdHIhACAFKAJAIAJBAWtGBEAgBUFAaxBKIAUoAkQhCgsgASAKaiINIAA7AAAgDUECaiAAQRB2OgAAIAFBA2ohASAFIAI2AkggAkEBaiECIARBGGoiBCAMRw0ACwsCfwJAAn8CQAJAAkACQAJAAkAgC0EDaw4CAAEECyAHLwAAIgJB49gBcyAHQQJqIgQtAABB6wBzckUNAiACQeXaAXMgBC0AAEH0AHNyDQEgBkEBRw0DIAMrAwD8ByIOIA5C6AeAIg5C6Ad+fadBwIQ9bCEEQQMMBQsgBkEDRw0CIAcoAABB5eyF4wZHDQIgAysDECIPRAAAAAAAAAAAZiEEIA/8AyEBIAMrAwgiD/wCIQAgD70hDiADKwMARAAAAAAAAAAAYgwECwJ/IAcvAAAiAEHjwgFzIAdBAmoiBC0AAEHsAHNyBEAgBkUNAyAAQePmAXMgBC0AAEHsAHNyDQNBBgwBCyAGRQ0CQQULIQIgBSgCQCEAIAUpAkQhDgwECyAGQQFGDQELIAUoAkAgBSgCREEBQQMQUyAFKAI4IQQgBSgCPAwDCyADKwMA/AciDiAOQugHgCIOQugHfn2nQcCEPWwhBEECCyECIAUoAkAgBSgCREEBQQMQUwsgBSABNgJUIAUgBDYCUCAFIA43A0ggBSAANgJEIAUgAjYCQCAFQRY2AmwgBSAFQUBrNgJoIAVB3ABqQf+OwAAgBUHoAGoQYiAFQTRqIgEgBSgCYCIAIAAgBSgCZGoQEiAFKAJcIABBAUEBEFMgBSgCPCIAIAUoAjRGBEAgARATCyAFKAI4IgQgAGpBADoAACAFQUBrEI4BIABBAWoLIQAgBCAAEMADIAUoAjQgBEEBQQEQUyAFKAIgIAUoAiRBAUEBEFMgBgRAIANBCBDOAwsgCARAIAlBARDOAwsgBUHwAGokAAsYAQFvIAAgASACIAMgBBBvIgAlASAAEEQLagECfyMAQSBrIgMkACADQQhqIgQgATYCBCAEIAA2AgAgA0EUaiADKAIIIgAgAygCDCIBIAJBAUYQwgIgAygCGCICIAMoAhwQwAMgAygCFCACQQFBARBTIAEEQCAAQQEQzgMLIANBIGokAAsUAQFvIAAgASACEHEiACUBIAAQRAtUAQJ/IwBBEGsiAiQAIAJBCGoiAyABNgIEIAMgADYCACACKAIIIgEgAigCDCIDEL4CQf8BcSEAIAMEQCABQQEQzgMLIAJBEGokAEF/IAAgAEECRhsL8gUCDX8FfiMAQfABayIDJAAgA0EMaiICQej8wQBBgOABIAAgAEGA4AFPGyIEEKMCQQghB0EBIQhBCUHcxsAAQQEgAiADKAIUIgVBCEsiBhsgAEH/3wFLIgIbQQJBACAFIAYbIAIbELgDIQogA0EYaiIAQej8wQAgBBChA0EGIQUgA0H0AGoiBiAAELoDIApBASAGIAMoAuwBIgBB+ABLIgYbQQAgACAGGxC4AyEAQb79wQAtAAAhCwJAIAIEQEE4IQxBBSEJQQYhAkE4IQ0MAQsgA0EIakHo/MEAIARBBnYiBUEHcSIOIARBOHFyIAVBP3EgBEGA4AFxQYDAAUYbENgBQQYhBUEFQQZBkP3BACkDACIPQYj9wQApAwAiEIMiEkGY/cEAKQMAIhOEIAStIhGIQgKGQgSDIA8gEIUgEYhCAYZCAoOEIhBBgP3BACkDACAPIBKFhCAThCARiEIBg4QiD6cgD0IGWhsgEEIGURshCUEGQQYgAy0ACSIGIAMtAAgiAiALRhsgAkECRhshAiAEQT9xIQwgBBC3A0H/AXEhDUEDIQcCQAJAAkACQAJAAkACQCAEQYDgA3FBDHZBAWsOBgMAAQIFBwQLQQIhCAwCC0EDIQgMAQtBBCEIC0EEQQUgAkH/AXFBBkYbIQcgCCEFDAMLIAJB/wFxQQZGDQFBASEHIAYhAgwCC0EGQQcgDiAEQQdxSxshBwwBCyAJBH9BAAVBACEJQQJBACAEQQN2QQdxIARBCXZBB3FrIgIgAkEfdSICcyACa0ECRhsLIQdBBiECC0HTiMIAIAo6AABB0ojCACAHOgAAQdGIwgAgBToAAEHQiMIAIAI6AABBz4jCACAJOgAAQc6IwgAgDToAAEHNiMIAIAw6AABBzIjCACALOgAAQdSIwgAgACAKazoAACABBEAgA0H0AGoiAUHo/MEAELoDIABBASABIAMoAuwBIgBB+ABLIgEbQQAgACABGxC4AyEACyADQfABaiQAIAALXwEEfyMAQYABayIBJAAgAUEEaiIAQej8wQAQugNBASAAIAEoAnwiAEH4AEsiAhshAwJAQQAgACACGyIAQYQgSw0AIABFDQBBzIjCACADIAD8CgAACyABQYABaiQAIAALbgECfyMAQSBrIgMkACADQRBqIgQgAEE/cSABQT9xIgBBBiACIAJBBk8bEJUCIANBCGpB6PzBACAEQQAQlgJBfyECIAMvAQhBAXEEQEF/IAMvAQoiASABELcDQf8BcSAARxshAgsgA0EgaiQAIAILvgQCCX4KfyMAQSBrIg0kAEGk/MEALQAAQQNHBEAgDUGY/MEANgIQIA1BEGoQ2wMLQb79wQAtAAAhDxC5A0GIDGoiDEGg/MEAKAIAIg5JBEAgDkGYDEsEQEGc/MEAKAIAIhAgDEEDdGopAwAgECkDwGEgDUGAAjsBDEIAIA8bhSEEQZD9wQApAwAiAkGI/cEAKQMAIgODIQUgAyACQn+FgyEGIAIgA0J/hYMhB0H4/MEAKQMAIQNBgP3BACkDACEIQZj9wQApAwAhCSANQRhqIREgDUEMaiESQQAhDgNAIAsgEmotAAAhC0EAIQwgEUGYxsAALwEAOwEEIBFBlMbAACgCADYCAEEGQQAgCxshEyALQQN0KQPo/EEhCgNAIAkhAgJAAkACQAJAAkACQCAMIBFqLQAAIgtBAWsOBQECAwQFAAsgAyECDAQLIAghAgwDCyAGIQIMAgsgByECDAELIAUhAgsgAiAKgyICQgBSBEAgECALIBNqQQp0aiELA0AgCyACeqciFEEBdEHwAHEgFEEHcXJB8ABzQQN0aikDACAEhSEEIAJCAX0gAoMiAkIAUg0ACwsgDEEBaiIMQQZHDQALQQEhCyAOQQEhDkUNAAsCQCAAQT9LDQAgAUUEQCAPQQFzQQl0IABBA3RqKQPo+EAgD0EDdCkD6PxBgyADg1ANAQsgECAAQQdxQQN0aikDgGAgBIUhBAsgDUEgaiQAIAQPC0GYDCAOQYDGwAAQlQEACyAMIA5B8MXAABCVAQAL5gECBX8CfiMAQRBrIgIkACACQYACOwEMQZj9wQApAwAhBSACQQxqIQMCQAJAAkACQANAIAAgA2otAABBA3QpA+j8QSAFg0IAUgRAQQEhACABQQEhAUUNAQwCCwtBkP3BACkDACEFQYj9wQApAwAhBkEBIQBB8PzBACkDAEHo/MEAKQMAhHunIgFBAmsOAgMBAgsQpwIhAAwCC0GA/cEAKQMAe0IBUQ0BCyAGIAVCf4WDIgVC1dTW0trK6qqqf4NQIAVCqqupraW1ldXVAINQciAFe6dBAmogAUZxIQALIAJBEGokACAAC/IHAgt/A34jAEGgFmsiBiQAQn8hDwJAIAJBBUsNAEGY/cEAKQMAIQ9BkP3BACkDACEQQYj9wQApAwAhEQJAAkACQAJAAkAgAkEBaw4FAQIDBAUAC0H4/MEAKQMAIQ8MBAtBgP3BACkDACEPDAMLIBEgEEJ/hYMhDwwCCyAQIBFCf4WDIQ8MAQsgECARgyEPC0HA/cEAIQhBwP3BAEHo/MEAQQAQ6AEgBkEEakEAQZAW/AsAAkBByIjCACgCACICRQ0AIAFBP3EhDCAPQn9CASAArYYgAEHAAE8bgyEPIAJBAXRBwP3BAGohDUH4/MEAKQMAIRADQAJAIA9CASAILwEAIgKthiIRg1ANACABQT9NBEAgDCACELcDQf8BcUcNAQsgAkEGdiIFQQdxIQACfyACQQx2Ig5BBUcEQCAFQQN2QQdxIgkgAkE/cUEDdiIKayEHIAAgAkEHcSIFayELAn8gACAFRgRAQQAgECARg0IAUg0BGgtC5Y6BnBIgACAFSCAAIAVKa0EEaq0gCSAKSiAJIApIa61CA358QgKGiKdBBnRBwAdxCyACQQp0ckGAQHMgByAHIAsgByALbEEASBsgACAFRhsiACAAQR91IgBzIABrQQN0ciAOcgwBCyAAIAJBB3FLQX9zC0EQdCACciEHAkACQCAERQ0AIAYgBEECdGohAiAEQcUFSSEJIAQhAAJAA0AgAEEBayEFIAlFDQEgByACKAIAIgpPBEAgAEHEBUcNBEHEBUHEBUG8xsAAEJUBAAsgAEHEBUcEQCACQQRqIAo2AgAgAkEEayECIAUiAEUNAwwBCwtBxAVBxAVBzMbAABCVAQALIAVBxAVBrMbAABCVAQALQQAhAAsgBkEEaiAAQQJ0aiAHNgIAIARBAWohBAsgCEECaiIIIA1HDQALAkACQCAEQcUFSQRAIANFBEAgBA0CDAMLIARFDQJBgAQgBCAEQYAETxshBUEAIQEDQCAGQZQWakHo/MEAQYDgASAGQQRqIAFBAnRqLwEAIgAgAEGA4AFPGxCjAiABQQN0QcyIwgBqIQMCQEEAIAYoApwWIgAgAEEISyICGyIARQRAQgAhDwwBC0EBIAZBlBZqIAIbQQFrIQhCACEPIAAhAgNAIAIgCGoxAAAgD0IIhoQhDyACQQFrIgINAAsLIAMgDzcCACADIAA6AAcgBSABQQFqIgFHDQALDAMLQQAgBEHEBUGcxsAAEJkBAAsgBkEEaiECQcyIwgAhACAEIQEDQCAAQYDgASACLwEAIgMgA0GA4AFPGzsBACAAQQJqIQAgAkEEaiECIAFBAWsiAQ0ACwwBC0EAIQQLIAZBoBZqJAAgBAtDAQF/IwBBEGsiASQAIAFBCGogABDHAyABKAIIIAEoAgwQhwMhACABQRBqJABB////ByAAQf8BcSIAQQNGIABBBEYbC1wBAX8gAEGA4AEgAEGA4AFJIgEbIQACQAJAIAFFBEBB6PzBABDqAVANAQwCC0Ho/MEAIAAQ5gFFDQELQej8wQAgABCgAxpB6PzBABC7A0Go/cEAKQMAeqcPC0F/C3oBAn8jAEGgAWsiAyQAIANB0ABqIgRB6PzBABCDAiADIARBOPwKAAAgA0EAOgBIIAMgA/0AA4gB/QsDOCADIAMvAZoBOwFKIABBP00EQCADIABBAiABQQBHIAJBBUsbQQYgAiACQQZPGxDZAQsgAxC2AyADQaABaiQAC6YCAgZ/An4jAEHAAWsiAiQAIAJBCGogABDHAyACQdgAaiIEIAIoAgggAigCDEEBQQNBAiABGyABQf///wdGGxCBAiACQSBqIARBOPwKAAAgAiACKQOYATcDECACIAIoAJ8BNgAXIAIpA5ABIQggAi0AowEhAyACKAKkASEFIAJBqAFqIgYQigEgAkG0AWoiBxCKAQJAIAFB////B0cNACADQQFxRQ0AIAIgABDHAyAEIAIoAgAgAigCBEECEIECIAIpA5ABIQkgBhCKASAHEIoBIAggCVIhAwsgAkHYAGoiACACQSBqQTj8CgAAIAIgCDcDkAEgAiAFNgKkASACIAM6AKMBIAIgAikDEDcDmAEgAiACKAAXNgCfASAAELYDIAJBwAFqJAALogICAn8FfiMAQeAAayIAJAAgAEHA/MEA/QADAP0LAwggAEHc/MEALwEAOwFcIABB2PzBACgCADYCWCAAQdD8wQApAwA3A1AgAEHi/MEALwEAQQBHOgBfIABB4fzBAC0AACIBQQBHOgBeIABBuPzBACkDACIDQaj8wQApAwAiAoM3AzggAEHg/MEAMQAAQhBCKCABG4Y3A0ggACADQbD8wQApAwAiBYQiBCACQn+FIgaDNwMoIAAgAyAGgyACIAWDhDcDMCAAIAIgBEJ/hYM3AyAgAEHe/MEALwEAIgFBCHatQjiGIAFB/wFxrYQ3A0AgAEHI/MEAKQMAQcD8wQApAwCEIAIgBIRCf4WDNwMYQej8wQAgAEEIahCoAiAAQeAAaiQAC5IDAgp/B34jAEGQAWsiASQAIAFBQGsiAhC1AyABQQhqIAJBOPwKAAAgAS0AiwEhBSABKAKEASEGIAEoAoABIQcgAS0AiQEhCCABLQCIASEJIAEtAIoBIQogAUEANgJQIAFCgIKAgJCgwAA3AkhBkP3BACkDAEGI/cEAKQMAQn+FgyENIAFByQBqIQJBoP3BACkDACEOQZj9wQApAwAhDwNAAkBCgICAgICAgIB/Qv8BIAJBAWstAAAiBBsiECAPgyAEQQN0KQPo/EEiEYMiC1ANACAAIAN2QQFxRQ0AIA1CACACLQAAIgStQgGDfSALQgF9IAtCf4WDhYMgEIMgEYMiC1ANACAMQgEgC3lCf4UgC3ogBEEBcRsgCyAOgyIMeiAMUBuGhCEMCyACQQJqIQIgA0EBaiIDQQRHDQALIAFBQGsiACABQQhqQTj8CgAAIAEgBToAiwEgASAKOgCKASABIAg6AIkBIAEgCToAiAEgASAGNgKEASABIAc2AoABIAEgDDcDeCAAELYDIAFBkAFqJAALPQIBfwF+Qej8wQAQ6gEhAUG8/cEALwEAQeQATwRAQQBBIEHo/MEAEKUCGyEACxC5AyAAQQBBECABUBtycgvyAwIFfwV+IwBBsAJrIgEkACABQdAAaiICQej8wQBBgOABIAAgAEGA4AFPGxChAyABQRhqIAJBOPwKAAAgAUHA/MEA/QADAP0LA6gBIAFBuPzBACkDACIHQaj8wQApAwAiBoM3A9gBIAEgB0Gw/MEAKQMAIgmEIgggBkJ/hSIKgzcDyAEgASAHIAqDIAYgCYOENwPQASABIAYgCEJ/hYM3A8ABIAFByPzBACkDAEHA/MEAKQMAhCAGIAiEQn+FgzcDuAFCfyEGA0ACQCABQRBqQej8wQAgBnqnIgAQ2AEgAS0AESEEIAFBCGogAUEYaiAAENgBIAZCAX0gBoMhBiABLQAIIQICQAJAAkAgAS0AECIDQQJGIgUNACACQQJGDQAgAiADRw0CIAQgAS0ACUYNAQwCCyADQQJHDQEgAkECRw0BCyAGQgBSDQIMAQsCQCAFDQAgBEEFRw0AIAEpA9gBIAFBqAFqIgIgA0EDdGopAwCDIgdQDQAgAiAHeqdBAiABENkBCyABQej8wQAgABDYASABQagBaiAAIAEtAAAgAS0AARDZASAGQgBSDQELCyABQdAAahC1AyABQeABaiIAIAFBqAFqQTj8CgAAIAEgAf0AA4gB/QsDmAIgASABKAKYATYCqAIgABC2AyABQbACaiQACwsARAAAAAAAAAAAC4oBAgJ+An9BCEHI4QAQzQMiBARAQp7Ai4jb7KziMSECQo/bq+6c5/rDoX8hAQNAIAMgBGogAkIFfkIHiUIJfjcDACABIAKFIgFCEIYgAkIYiYUgAYUhAiABQiWJIQEgA0EIaiIDQcjhAEcNAAsgAEGZDDYCCCAAIAQ2AgQgAEGZDDYCAA8LQQgQZAAL4QEBA38jAEHQAGsiAiQAIAAoAgAhACACQcQAaiABKAJcIAEoAmAQmwEgAkEAOwFAIAJBADYCOCACQQA2AjAgAkEANgIoIAJBADYCHCACQQAgAigCTCACKAJEIgMbIgE2AjwgAiABNgIsIAIgATYCJCACQQE6ADQgAkEBIAIoAkggAxs2AiAgAkEQaiACQRxqIgMQHQJAIAIoAhBFDQAgAkEIaiADEB0gAigCCCIBRQ0AIAIgASACKAIMEJYDIAIoAgQhASACKAIAIQQLIAAgATYCBCAAIAQ2AgAgAkHQAGokAAsJACAAIAEQkgMLIgEBfyAAKAIAIAEoAoQBBH9BAAUgASAAKAIEEJ4DCzoAAAsdAQF/IAAgACgCAEEBayIBNgIAIAFFBEAgABBZCwtMAQN/IAAoAgQhAiAAKAIIIgMEQCACIQEDQCABKAIAIAFBBGooAgBBAUEBEFMgAUEMaiEBIANBAWsiAw0ACwsgACgCACACQQRBDBBTCz4BA38gACgCBCECIAAoAggiAwRAIAIhAQNAIAEQiAEgAUEMaiEBIANBAWsiAw0ACwsgACgCACACQQRBDBBTC0EBA38gACgCBCECIAAoAggiAwRAIAIhAQNAIAEoAgAQjQEgAUEEaiEBIANBAWsiAw0ACwsgACgCACACQQRBBBBTC0wBA38gACgCBCECIAAoAggiAwRAIAIhAQNAIAEoAgAgAUEEaigCAEEBQQEQUyABQSxqIQEgA0EBayIDDQALCyAAKAIAIAJBBEEsEFMLHwAgACgCAEGAgICAeEcEQCAAEIkBDwsgACgCBBCNAQtHAQF/IAAoAgAgAEEEaigCAEEBQQEQUyAAQQxqEIgBIAAoAhgiAUGAgICAeEcEQCABIABBHGooAgBBAUEBEFMLIABBBBDOAwsdACAAKAIAQQVPBEAgACgCBCAAKAIIQQFBAxBTCws7ACAAKAJYIAAoAlxBAUEBEFMgACgCZCAAKAJoQQFBARBTIAAoAnAgACgCdEECQQIQUyAAQfwAahCKAQsiACAAKAIIIAAoAgxBBEEIEFMgACgCbCAAKAJwQQFBARBTC7YCAQN/IAAoAogFIAAoAowFQQFBARBTIAAoApQFIAAoApgFQQFBARBTIAAoArQFIAAoArgFQQFBARBTIAAoAsQFIQEgACgCyAUiAwRAIAEhAgNAIAIoAgAgAkEEaigCAEEBQQEQUyACQSBqIQIgA0EBayIDDQALCyAAKALABSABQQRBIBBTIAAoAgAgACgCBEEBQQEQUyAAKAIMIAAoAhBBAUEBEFMgAEEYahCLASAAQdgAahCPASAAKAK0AiAAKAK4AkEBQQEQUyAAKALAAiAAKALEAkEEQQgQUyAAKALoASIBQYCAgIB4RwRAIAEgACgC7AFBAUEBEFMLIAAoAogCIgFBgICAgHhHBEAgASAAKAKMAkEBQQEQUwsgACgCyAMgACgCzANBCEH4ABBTIABB3ANqEJABCyIAIAAoAgAgACgCBEECQQIQUyAAKAIMIAAoAhBBAUEBEFMLDwAgAEGECE8EQCAAEEQLC/sDAQh/IwBBEGsiBiQAAn8CQCADQQFxRQRAIAItAAAiBQ0BQQAMAgsgACACIANBAXYgASgCDBEFAAwBCyABKAIMIQoDQCACQQFqIQQCQAJAAkACQCAFwEEASARAIAVB/wFxIghBgAFGDQEgCEHAAUcNAyAGIAE2AgQgBiAANgIAIAZCoICAgAY3AgggAyAHQQN0aiICKAIAIAYgAigCBBEAAEUNAkEBDAYLIAAgBCAFQf8BcSICIAoRBQBFBEAgAiAEaiECDAQLQQEMBQsgACACQQNqIgQgAi8AASICIAoRBQBFBEAgAiAEaiECDAMLQQEMBAsgB0EBaiEHIAQhAgwBC0GggICABiELIAVBAXEEQCACKAABIQsgAkEFaiEEC0EAIQgCfyAFQQJxRQRAQQAhCSAEDAELIAQvAAAhCSAEQQJqCyECIAVBBHEEfyACLwAAIQggAkECagUgAgshBCAFQQhxBH8gBC8AACEHIARBAmoFIAQLIQIgBUEQcQRAIAMgCUEDdGovAQQhCQsgBiAFQSBxBH8gAyAIQQN0ai8BBAUgCAs7AQ4gBiAJOwEMIAYgCzYCCCAGIAE2AgQgBiAANgIAQQEgAyAHQQN0aiIEKAIAIAYgBCgCBBEAAA0CGiAHQQFqIQcLIAItAAAiBQ0AC0EACyAGQRBqJAALTwEBfyMAQSBrIgMkACADIAE2AgwgAyAANgIIIAMgA0EIaq1CgICAgBCENwMYIAMgA0EMaq1CgICAgBCENwMQQZaHwAAgA0EQaiACEJYBAAthAgF/AX4jAEEgayIDJAAgAyABNgIQIAMgADYCDCADQQE7ARwgAyACNgIYIAMgA0EMajYCFCMAQRBrIgAkACADQRRqIgEpAgAhBCAAIAE2AgwgACAENwIEIABBBGoQ3QMACxQAIAAoAgAEQCAAKAIEQQEQzgMLCxcAIAAoAgBBAEoEQCAAKAIEQQEQzgMLC5QCAQF/IwBBIGsiBCQAAkACQAJAIAAgAk0EQCABIAJLDQEgACABTQ0CIAQgADYCCCAEIAE2AgwgBCAEQQxqrUKAgICAEIQ3AxggBCAEQQhqrUKAgICAEIQ3AxBBsIbAACAEQRBqIAMQlgEACyAEIAA2AgggBCACNgIMIAQgBEEMaq1CgICAgBCENwMYIAQgBEEIaq1CgICAgBCENwMQQdGJwAAgBEEQaiADEJYBAAsgBCABNgIIIAQgAjYCDCAEIARBDGqtQoCAgIAQhDcDGAwBCyAEIAE2AgggBCACNgIMIAQgBEEMaq1CgICAgBCENwMYCyAEIARBCGqtQoCAgIAQhDcDEEGKisAAIARBEGogAxCWAQALowIBBX8CQAJAAkAgAiACQQNqQXxxIgRHBEAgBCACayEFQQAhBCABQf8BcSEHQQEhBgNAIAIgBGotAAAgB0YNBCAFIARBAWoiBEcNAAsgBSADQQhrIgZLDQIMAQsgA0EIayEGCyABQf8BcUGBgoQIbCEEA0BBgIKECCACIAVqIgcoAgAgBHMiCGsgCHJBgIKECCAHQQRqKAIAIARzIgdrIAdycUGAgYKEeHFBgIGChHhHDQEgBUEIaiIFIAZNDQALCwJAIAMgBUYNACADIAVrIQMgAiAFaiECQQAhBCABQf8BcSEBA0AgASACIARqLQAARwRAIARBAWoiBCADRw0BDAILCyAEIAVqIQRBASEGDAELQQAhBgsgACAENgIEIAAgBjYCAAusBQIGfwF+AkAgAkUNACACQQdrIgNBACACIANPGyEHIAFBA2pBfHEgAWshCEEAIQMDQAJAAkACQCABIANqLQAAIgXAIgZBAE4EQCAIIANrQQNxDQEgAyAHTw0CA0AgASADaiIEQQRqKAIAIAQoAgByQYCBgoR4cQ0DIANBCGoiAyAHSQ0ACwwCC0KAgICAkCAhCQJAAkACQAJAAkACQAJAAkACQCAFLQDl8UFBAmsOAwABAgcLIANBAWoiBCACSQ0CQgAhCQwGCyADQQFqIgQgAkkNAkIAIQkMBQsgA0EBaiIEIAJJDQJCACEJDAQLIAEgBGosAABBv39KDQMMBAsgASAEaiwAACEEAkACQAJAIAVB4AFrDg4AAgICAgICAgICAgICAQILIARBYHFBoH9GDQMMBAsgBEGff0oNAwwCCyAGQR9qQf8BcUEMTwRAIAZBfnFBbkcNAyAEQUBIDQIMAwsgBEFASA0BDAILIAEgBGosAAAhBAJAAkACQAJAIAVB8AFrDgUBAAAAAgALIAZBD2pB/wFxQQJLDQQgBEFASA0CDAQLIARB8ABqQf8BcUEwSQ0BDAMLIARBj39KDQILIAIgA0ECaiIETQRAQgAhCQwCCyABIARqLAAAQb9/SgRAQoCAgICQwAAhCQwCC0IAIQkgA0EDaiIEIAJPDQEgASAEaiwAAEFASA0CQoCAgICQ4AAhCQwBC0IAIQkgA0ECaiIEIAJPDQAgASAEaiwAAEG/f0wNAUKAgICAkMAAIQkLIAAgCSADrYQ3AgQgAEEBNgIADwsgBEEBaiEDDAILIANBAWohAwwBCyACIANNDQADQCABIANqLAAAQQBIDQEgAiADQQFqIgNHDQALDAILIAIgA0sNAAsLIAAgAjYCCCAAIAE2AgQgAEEANgIAC5sDAgZ/AX4jAEEQayIEJAACQEEBQccCEM0DIgIEQCACQaDswABBxwL8CgAAQQdBACAAGyEGA0AgAkEIIAEgBnNrQR5sQQFyQf8BcWogAUExajoAAEEHIAFrIAEgABsiBUEDbEH/AXFBsQJqIQMgBUH/AXFBCE8NAiACIANqIAFB4QBqOgAAIAFB/wFxIAFBAWohAUEHSQ0AC0Hw/MEAKQMAQej8wQApAwCEIgdCAFIEQANAIARB6PzBACAHeqciARDYASAHQgF9IAeDIQdBLiEDIAQtAAAiBUECRwRAIAQtAAEtANTvQCAFQQV0ciEDCyACIAFBB3EiBUEHcyAFIAAbQQNsakEIIAFBA3YgBnNrQR5sQf4BcWogAzoABSAHQgBSDQALC0HHAiEBIARBBGogAkHHAhCbASAEKAIEQQFGBEBBxwIgAkEBQQEQU0EBIQJBACEBCwJAIAFBhCBLDQAgAUUNAEHMiMIAIAIgAfwKAAALIAEgAkEBQQEQUyAEQRBqJAAgAQ8LQQEQZAALIANBxwJB6O7AABCVAQAL7gMBC38jAEHwC2siASQAAkACQAJAIAAQuwIiBUUEQCAARQRAQQghBQwDCyABQQA2ApQLIAFBDGoiAkHo/MEAQQAQ6AEgAUGYC2ogASgClAsiA0EAQQhBEBBYIAEoApwLIQcgASgCmAtBAUYNASABKAKgCyEFIAMEQCAAQQFrIQYgBSEAIAMhBANAIAFBmAtqIglB6PzBACACLwEAIggQoQMgAEEIaiAJIAYQtwI3AwAgACAIOwEAIAJBAmohAiAAQRBqIQAgBEEBayIEDQALCyAHQYCAgIB4Rw0CCyAFEMQDIQQMAgsgASgCoAshCiAHEGQACyABQQxqIANBAEEIQRAQWCABKAIQIQgCQAJAIAEoAgxBAUcEQCABKAIUIQYgA0UNASADQQR0IAUhACAGIQIDQCACIAAvAQA7AQAgAkEIaiAAQQhqKQMAujkDACAAQRBqIQAgAkEQaiECIANBAWsiAw0ACyAGaiEJELsBIQRBACECIAYhAANAELsBIgNBACAALwEAuBBBELwBIANBASAAQQhqKwMAEEEQvAEgBCACIAMQvAEgAkEBaiECIABBEGoiACAJRw0ACwwCCyABKAIUIQsgCBBkAAsQuwEhBAsgCCAGQQhBEBBTIAcgBUEIQRAQUwsgAUHwC2okACAECxEBAW8gABCdASIAJQEgABBECxYAQYDgASAAIABBgOABTxsQ4QEQxgMLNgEDfyMAQRBrIgAkACAAQQhqQej8wQAQnQMgAC0ACSAALQAIIQIgAEEQaiQAQT9xQcAAIAIbC6AEAQZ/IwBBEGsiBiQAQQIhBSADQQFNBEAgAy0AkMZAIQULAn8CQAJ/AkACQAJAQej8wQAQ4gFFBEBB6PzBABDqAUIAUg0BQQIhBAwDCxCnAkUNAUEDIQQMAgtBvv3BAC0AAEF/c0EBcSEEQQAhA0EADAILQQQhBCAAQQRLDQBBvP3BAC8BACIDQZUBSwRAQQUhBAwBCwJAIAJFDQAQqQJFDQBBACEDQQEMAgsCQCABRQ0AIABBAksEQEEGIQQMAgsgA0HkAEkNAEHo/MEAEKUCDQBBByEEDAELIAVB/wFxQQJGDQIgBkEEaiAFQX9zQQFxIgRBwJoMEKoCIAYoAgQiAEGAgICAeEYhAUEAIQMgAEEATgRAIAAgBigCCEECQQIQUwtBA0ECIAEbDAELIARBAWshA0EACyEAIANBAnQiAUH4+8EAaiEIIAFB3PvBAGohCUEAIQFBsH8hAwNAIANB3NzAAGooAgAhB0ENIQVB6NvAACECAkACQAJAAkAgAEEBaw4DAwABAgtBByEFQfXbwAAhAgwCC0EMIQVB/NvAACECDAELIAgoAgAhBSAJKAIAIQILAkAgBSAHRgRAIANB2NzAAGooAgAgAiAHEMcBRQ0BCyABQQFqIQEgA0EIaiIDRQ0CDAELC0ECIQMgAUECdAJAAkACQCAADgMAAgECCyAEQQFLDQELIARBAXEhAwsgA2oMAQtBfwsgBkEQaiQAC9QEAQd/IwBBsAJrIgIkACACIAAQxwMgAigCBCEAIAIoAgAhBCACQcgBaiIDQQBBxAD8CwAgAkIENwOoAiACQgA3A6ACIAJCgICAgMAANwOYAiACQQA7AZICIAJBADoAkAIgAkEBNgKMAiACQQA2AhQgAkKAgICAwAA3AgwgAiACQQxqIgU2AhggAyAEIABBAUGAhAwgAUEDdEH4//8HcXYgAUEDTxsgAkEYaiIBQRcQ/gEgASADQQAQmwMgAkGkAmogAkGYAmogAigCGCEDAkAgAi0AbyIHQQJGBEAgBRCMAUGAgICAeCEBDAELIAJB9ABqIAJBGGpBBHJB0wD8CgAAQYCAgIB4IQEgAigCECEEIAIoAgwiBUGAgICAeEYEQCAEIQMMAQsgAigCFCEAIAJBGGogAkH0AGpB0wD8CgAAIAUhAQsQigEQigECQCABQYCAgIB4RgRAIAMQxAMhBgwBCyACIAM2AsgBIAJByAFqQQRyIAJBGGpB0wD8CgAAIAIgADYCqAIgAiABNgKgAiACIAc6AJ8CIAIgBDYCpAIgAkGBgoAINgIMELsBIQYgAARAIAQgAEEMbGohB0EAIQMDQCAEKAIEIQEgBCgCCBC7ASEAIAJBADYCfCACIAA2AnhBDGwhACACIAJBDGo2AnQDQCAABEAgAkH0AGogAUEEaigCACABQQhqKAIAEDAgAEEMayEAIAFBDGohAQwBCwsgBiADIAIoAngQvAEgA0EBaiEDIARBDGoiBCAHRw0ACwsgAkGgAmoQiQELIAJBsAJqJAAgBgsTAQFvIAAgARCiASIAJQEgABBECyABAW9BgOABIAAgAEGA4AFPGxDvARDEAyIAJQEgABBEC2YBAX8jAEHgAGsiAyQAIAMgABDHAyADQQhqIgAgAygCACADKAIEQQFBgIQMIAFBA3RB+P//B3F2IAFBA08bIAJBAEcQ/QEgABDBAyADLQBfQQJGBEAgAygCCBCNAQsgA0HgAGokAAsVAQFvIAAgASACEKUBIgAlASAAEEQLwwEBAn8jAEFAaiIDJAAgAyABQT9xIgE6AA8gAyAAQT9xIgA6AA4gA0EQaiIEIAAgAUEGIAIgAkEGTxsQlQIgA0EIakHo/MEAIARBABCWAiADLwEIQQFxBH9BgAgFIANBDzYCPCADQQ82AjQgAyADQQ9qNgI4IAMgA0EOajYCMCADQSRqQaGGwAAgA0EwahBiIAMoAigiACADKAIsQej8wQAgA0EQahDtARDxASADKAIkIABBAUEBEFMQxAMLIANBQGskAAsVAQFvIAAgASACEKcBIgAlASAAEEQLTwIBfwFvIwBBEGsiAiQAIAJBCGogABDHAyACKAIIIAIoAgwgAUESTQR/IAFBFGwtALy5QQVBAAsQnwIQxAMhACACQRBqJAAgACUBIAAQRAuFAQEDfyMAQdABayIBJAAgAUEEaiICQQBB/AD8CwAgAUGAAWoiA0Ho/MEAEIMCIAMgAkEBQQIgAEEBRhtBACAAGxCEAkEBIAIgASgCfCIAQfgASyICGyEDAkBBACAAIAIbIgBBhCBLDQAgAEUNAEHMiMIAIAMgAPwKAAALIAFB0AFqJAAgAAtPAQF/IABBgOABIABBgOABSSIAGyECAkACQCAARQRAQX8hACABRQ0CQej8wQAQ6gFQDQEMAgtBfyEAQej8wQAgAhDmAUUNAQsgAiEACyAAC1cBAn8jAEEgayIDJAAgA0EQaiIEIABBP3EgAUE/cUEGIAIgAkEGTxsQlQIgA0EIakHo/MEAIARBABCWAiADLwEIIQAgAy8BCiADQSBqJABBfyAAQQFxGwuVCAILfwJ+IwBB4ABrIgMkACADQShqIAAQxwMgAygCLCEEIAJBEk0EQCACQRRsLQC8uUEhBwsgAygCKCEJAkACfwJAAkACQCAEQQFrQQZLDQAgB0ESa0H/AXFB7wFPDQAgA0IANwNAIAQEQCADQUBrIAkgBPwKAAALIAM1AUIhDiADMwFGIQ8gAy0AQSEFAkAgAy0AQCICQeEAayIIQf8BcUEISQRAQQAhAAwBC0EBIQACQAJAAkACQAJAAkAgAkHLAGsOCAUBAQYBAQQDAAsgAkHCAEYNAQsgA0EgakHo/MEAQQEQ5AEgBEEDRw0FIAMvASBBAXFFDQUgAy8BQEHP2gBzIAMtAEJBzwBzcg0FQej8wQAgAy8BIiICEOYBRQ0FDAYLQQIhAAwDC0EDIQAMAgtBBCEADAELQQUhAAsgAq0gBa1C/wGDQgiGhCAPQjCGIA5CEIaEhCIOIAQgDiAEQQN0QThqrYhC/wGDQitRayIGQThsrYYiDkI4iKdBMWsiCyAOQjCIpyIMQeEAayINckH/AXFBB0sNACAGIAZBA0sgDkKAgICAgOA/g0KAgICAgIAeUXEiBmshCgJAIAhB/wFxQQdNBEAgBiACIAxB/wFxRkYNAiAKIAZBAnJHDQJCgYKEiJCgwIABIAithiEODAELQn8hDgJAIApBA2sOAgEAAgsCQCAFQeEAayICQf8BcUEITwRAIAVBMWsiAkH/AXFBCEkNAUIAIQ4MAgtCgYKEiJCgwIABIAKthiEODAELQv8BIAJBA3StQvgBg4YhDgtB6PzBACAAIA4gC0EDdEE4cSANciIAEOcBIg57QgFSDQAgDnohDgJAIAhB/wFxQQdNBEBCASAArYYiD0L/AUKAgICAgICAgH9Bvv3BAC0AABuDQgBSDQJBqP3BACkDACAPg0IAUg0BCyAOpyAAQf8BcUEGdHIhAgwCCyAOpyAAQf8AcUEGdHJBgMABciECDAELIANBGGpB6PzBACAJIAQgByABQQBHEJgCIAMvARhBAXEEQCADLwEaIQIMAQtBfyECIARBgCBLDQMgA0E0aiAJIAQQsgMgA0EQakG+/cEALQAAIAMoAjgiCCADKAI8EKACIAMoAhAiAEUNASADQQhqIAAgAygCFCICEKECIAMgAjYCUCADIAA2AkwgAyADKQMINwJUIANBzABqIQZBACEAQQAhAgNAAkAgBiACQQN0aiIFKAIAIQICQCAEIAUoAgQiBUYEQCACIAkgBBDHAUUNAQsgA0Ho/MEAIAIgBSAHIAFBAEcQmAIgAy8BAEEBcQ0BC0EBIQIgAEEBIQBFDQEMAwsLIAMvAQIMAgsgAkH//wNxIQIMAgtBfwshAiADKAI0IAhBAUEBEFMLIANB4ABqJAAgAgtuAQJ/IwBB4ABrIgIkACAAQYDgASAAQYDgAUkiARshAAJ/AkACQCABRQRAQej8wQAQ6gFQDQEMAgtB6PzBACAAEOYBRQ0BCyACQQhqIgFB6PzBACAAEKEDIAEQ6gFCAFIMAQtBfwsgAkHgAGokAAsKAEG8/cEALwEACw8AQej8wQAgAEEARxCmAgu5CwIQfwJ+IwBBIGsiByQAAkACQEGIysIAKAIAIglBAWoiAQRAAkBBgMrCACgCACIEIARBAWoiAEEDdiICQQdsIARBCEkbIgpBAXYgAUkEQAJ/IApBAWoiACABIAAgAUsbIgFBD08EQCABQf////8BSw0GQX8gAUEDdEEHbkEBa2d2QQFqDAELQQQgAUEIcUEIaiABQQRJGwsiAa1CDH4iEEIgiKcNBCAQpyICQXhLDQQgAUEIaiIAIAJBB2pBeHEiA2oiAiAASQ0EIAJB+P///wdLDQRBCCACEM0DIgJFDQMgAiADaiEEIAAEQCAEQf8BIAD8CwALIAdBADYCHCAHIAFBAWsiBjYCFCAHIAQ2AhAgB0EINgIMIAcgBiABQQN2QQdsIAFBCUkbIgo2AhggCQRAQfzJwgAoAgAiAikDAEJ/hUKAgYKEiJCgwIB/gyEQQQAhASAJIQAgAiEIA0AgEFAEQANAIAFBCGohASAIQQhqIggpAwBCgIGChIiQoMCAf4MiEEKAgYKEiJCgwIB/UQ0ACyAQQoCBgoSIkKDAgH+FIRALIAQgBiACIBB6p0EDdiABaiILQXRsaiIDQQxrKAIAIgUgA0EIaygCACAFGyIMcSIDaikAAEKAgYKEiJCgwIB/gyIRUARAQQghBQNAIAMgBWohAyAFQQhqIQUgBCADIAZxIgNqKQAAQoCBgoSIkKDAgH+DIhFQDQALCyAQQgF9IBCDIRAgBCAReqdBA3YgA2ogBnEiA2osAABBAE4EQCAEKQMAQoCBgoSIkKDAgH+DeqdBA3YhAwsgAyAEaiAMQRl2IgU6AAAgBCADQQhrIAZxakEIaiAFOgAAIAQgA0F0bGpBDGsiAyACIAtBdGxqQQxrIgUoAAg2AAggAyAFKQAANwAAIABBAWsiAA0ACwsgB0EQaiEAIAcgCTYCHCAHIAogCWs2AhhBACEBA0AgAUH8ycIAaiICKAIAIQMgAiAAIAFqIgIoAgA2AgAgAiADNgIAIAFBBGoiAUEQRw0ACyAHKAIUIgFFDQEgASABQQxsQRNqQXhxIgBqQXdGDQEgBygCECAAa0EIEM4DDAELIAAEQCACIABBB3FBAEdqIQNB/MnCACgCACICIQEDQCABIAEpAwAiEEJ/hUIHiEKBgoSIkKDAgAGDIBBC//79+/fv37//AIR8NwMAIAFBCGohASADQQFrIgMNAAsCQCAAQQhPBEAgACACaiACKQAANwAADAELIABFDQAgAkEIaiACIAD8CgAACyACIQFBACEDA0AgAyIIQQFqIQMCQCACIAhqIgstAABBgAFHDQAgAiADQXRsaiEMIAIgCEF0bGoiAEEIayEOIABBDGshDwJAA0AgDygCACIAIA4oAgAgABsiDSAEcSIGIQAgAiAGaikAAEKAgYKEiJCgwIB/gyIQUARAQQghBQNAIAAgBWohACAFQQhqIQUgAiAAIARxIgBqKQAAQoCBgoSIkKDAgH+DIhBQDQALCyACIBB6p0EDdiAAaiAEcSIAaiwAAEEATgRAIAIpAwBCgIGChIiQoMCAf4N6p0EDdiEACyAAIAZrIAggBmtzIARxQQhPBEAgACACaiIFLQAAIAUgDUEZdiIFOgAAIAIgAEEIayAEcWpBCGogBToAACACIABBdGxqIQVB/wFGDQJBdCEAA0AgACABaiIGKAAAIQ0gBiAAIAVqIgYoAAA2AAAgBiANNgAAIABBBGoiAA0ACwwBCwsgCyANQRl2IgA6AAAgAiAIQQhrIARxakEIaiAAOgAADAELIAtB/wE6AAAgAiAIQQhrIARxakEIakH/AToAACAFQQxrIgAgDCgACDYACCAAIAwpAAA3AAALIAFBDGshASAEIAhHDQALC0GEysIAIAogCWs2AgALIAdBIGokAA8LDAELQaDKwgBBAToAAAALQeT0wQBBOUGA9cEAEJYBAAu7DAMVfwh+AW8jAEHwAmsiAiQAIAJBIGogABDHAyACQShqIgAgAigCICACKAIkQQFBgIQMIAFBA3RB+P//B3F2IAFBA08bEIECIAJBkAFqIABBABCbAwJ/AkACQCACLQDnAUECRgRAIAIoApABEI0BDAELIAJBkAJqIAJBkAFqQdgA/AoAACACLQDnAkECRw0BCyACQQA2ApABQQAMAQsgAkGUAWoiACACQZACahCCAkEBIQ8gAkEBNgKQASACQRhqIAAQKiACKAIcIRAgAigCGAshByACLQByIRFBBCEEAkACQAJAAkACQCACKQNgIhdQDQBBBCEMQQRBIBDNAyIERQ0BIARBAjYCBEEBIQUgBCAXeqdBAXRB5O/AAGo2AgAgAkEBNgKYAiACIAQ2ApQCIAJBBDYCkAIgF0IBfSAXgyIXUA0AQQwhAQNAIAIoApACIAVGBEAgAkGQAmogBUEBQQRBCBBWIAIoApQCIQQLIAEgBGoiAEECNgIAIABBBGsgF3qnQQF0QeTvwABqNgIAIAIgBUEBaiIFNgKYAiABQQhqIQEgF0IBfSAXgyIXQgBSDQALIAIoApQCIQQgAigCkAIhDAsgAigCaCESIAIoAmwhEyACLQBzIRQgAigCfCEBIAItAHAhFSACLQBxIRYgAkGQAmogAigCgAEiCEEAQQRB0AAQWCACKAKUAiENIAIoApACQQFGDQEgAigCmAIhCiAIBEAgCiEAIAghAwNAIAJBkAJqIgkgASgCABAvIAAgCUHQAPwKAAAgAUEEaiEBIABB0ABqIQAgA0EBayIDDQALCyACKAKIASEBIAJBkAJqIAIoAowBIglBAEEEQdAAEFggAigClAIhDiACKAKQAkEBRg0CIAIoApgCIQsgCQRAIAshACAJIQMDQCACQZACaiIGIAEoAgAQLyAAIAZB0AD8CgAAIAFBBGohASAAQdAAaiEAIANBAWsiAw0ACwsgAikDWCEaIAIpA1AhGCACKQNIIRkgAikDQCEcIAIpAzAhGyACKQMoIRcgAkGBgoAINgLsAhC9ASIGQdPFwABBBSAPEDQgBwRAIAJB7AJqIAZB2MXAAEEDIAcgEBAzCxC9ASEDEL0BIQACQAJAIBcgG4QiF0IAUgRAIBggGYUhHSAYIBmDIhkgGoQhHiAcIBggGYWEIBqEIRoDQCAXeiIYp0EBdEHk78AAakECEEIhARC9ASIHQc3ZwABBBUGgocAAQaGhwAAgGyAYiEIBg1AbQQEQMSAHQdLZwABBBEEFQQYgHiAYiEIChkIEgyAdIBiIQgGGQgKDhCIZIBogGIhCAYOEIhinIBhCBlobIBlCBlEbQQN0KALk2EBBARAxIAElARAMRQRAQQFBMxDNAyIIRQ0IIAhB8e3BAEEz/AoAACAIQTMQCyEfEEMiCSAfJgEgCSEFQTMgCEEBQQEQUyABEJMBIAcQkwEgABCTASADEJMBDAMLIAAgASAHENUDIBdCAX0gF4MiF0IAUg0ACwsgFkEBdEH+AHFB5O/AAGpBACAVGyEHIANB1tnAAEEGENYDIAAQ1QMgA0H51sAAQQRBoaHAAEGgocAAIBFBAXEbQQEQMRC7ASEAIAJBADYCmAIgAiAANgKUAiAFQQN0IQAgAiACQewCajYCkAIgBCEBA0AgAARAIAJBkAJqIAEoAgAgAUEEaigCABAwIABBCGshACABQQhqIQEMAQsLIAIoApQCIQAgA0H91sAAQQgQ1gMgABDVAyACQewCaiIAIANBhdfAAEEJIAdBAhAzIANBjtfAAEENIBIQMiADQZvXwABBDiATEDIgA0Hc2cAAQQggFBA0IAZB28XAAEEFENYDIAMQ1QMgAkEQaiAAIAZB4MXAAEEGIAogCBA1IAIoAhBBAUYEQCACKAIUIQUMAQsgAkEIaiACQewCaiAGQebFwABBByALIAkQNSACKAIIQQFHDQEgAigCDCEFCyAGEJMBIAUQkwFBgAghBgsgDCAEQQRBCBBTIA0gCkEEQdAAEFMgDiALQQRB0AAQUyACQfgAahCKASACQYQBahCKASACQfACaiQAIAYPC0EEEGQACyACKAKYAhogDRBkAAsgAigCmAIaIA4QZAALQQEQZAALEwEBbyAAIAEQsgEiACUBIAAQRAsNAEHo/MEAEOoBQgBSCwoAQej8wQAQpQILBQAQqQILBQAQpwILHQBB6PzBACAAQT9xIAFBP3FBBnRyQYCAAXIQ5gELBABBAQscAQF/Qej8wQAQ6gFQBH9B6PzBABDiAQVBAQtFCxQCAW8BfxADIQAQQyIBIAAmASABCxQBAW8gACUBIAEgAiUBIAIQRBAFCxQCAW8BfxAGIQAQQyIBIAAmASABC44BAQF/AkACQAJAAkACQAJAIAAtABRBAWsOAwECAQALIABBCGooAgBB/////wdPDQMgACgCDA0CCw8LIABBAzoAFA8LIAAgACgCAEEBaiIBNgIAIAFFDQEgAEEBOgAUAAsjAEEQayIAJAAgACAAQQ9qrUKAgICAsAOENwMAQf+OwAAgAEHk9cEAEJYBAAsACzABAX8gAUEIayICIAIoAgBBAWoiAjYCACACRQRAAAsgACABNgIEIABBxPXBADYCAAsKACAAQQhrEIcBCxEAIABBCGsiABC+ASAAEIcBCwoAIABBCGsQvgELCAAgACABEAcLGQBBwP3BAEHo/MEAQQAQ6AFByIjCACgCAAuwAgIHfgF/Qej8wQBBwPzBACkDACIDNwMAQfD8wQBByPzBACkDACIENwMAQbz9wQBB3PzBAC8BADsBAEG4/cEAQdj8wQAoAgA2AgBBsP3BAEHQ/MEAKQMANwMAQb/9wQBB4vzBAC8BAEEARzoAAEG+/cEAQeH8wQAtAAAiB0EARzoAAEGY/cEAQbj8wQApAwAiAUGo/MEAKQMAIgCDNwMAQaj9wQBB4PzBADEAAEIQQiggBxuGNwMAQYj9wQAgAUGw/MEAKQMAIgWEIgIgAEJ/hSIGgzcDAEGQ/cEAIAEgBoMgACAFg4Q3AwBBgP3BACAAIAJCf4WDNwMAQaD9wQBB3vzBAC8BACIHQQh2rUI4hiAHQf8Bca2ENwMAQfj8wQAgAyAEhCAAIAKEQn+FgzcDAAuXAgIEfwJ+IwBBEGsiAiQAIABBgOABIABBgOABSSIAGyEDAkACQCAARQRAQX8hACABRQ0CQej8wQAQ6gFQDQEMAgtBfyEAQej8wQAgAxDmAUUNAQtBACEAQaD9wQApAwAhBkG8/cEALwEAIQVBqP3BACkDACEHQej8wQAgAxCgAyACIAZCMIinQYD+A3EgBqdB/wFxcjsBBkH/AXEhASACQQxqIQQDQCAEIAJBBmogAGotAAA2AgAgAkEIaiEEIABBAWoiAEECRw0AC0Hk/MEAIAIoAghBEHQgBXI2AgBBByABIAFBBkYbQQ90IAdCEIggB0IoiISnQYACcmhBEnRyIAIoAgxBFnRyIANyIQALIAJBEGokACAAC0MBA38CQCACRQ0AA0AgAC0AACIEIAEtAAAiBUYEQCAAQQFqIQAgAUEBaiEBIAJBAWsiAg0BDAILCyAEIAVrIQMLIAML+QICBn8DfiMAQRBrIgMkAEGA4AEgACAAQYDgAU8bIgBBBnYiAUEHcSEEIABBOHEhAkG+/cEALQAAIQUgABDpAUH/AXEiBkEGRwRAIAIgBHIgAUE/cSAAQYDgAXFBgMABRhutQiiGIQcLAn8CQAJAAkAgAEGA4ANxQQx2QQVrDgMBAAIACyABQT9xIQEgB0KAgICAEEIAIAZBBkcbhCEIQgEhByAAQT9xDAILQQZBAiAEIABBB3FLIgQbIAJyIQFBBUEDIAQbIAJyrUI4hkKAgICAgIDAAIQhCEIBIQcgAEE/cQwBC0GY/cEAKQMAIAVBA3QpA+j8QYMiCUIAUq0hByAJeqciAQshACADIACtQgiGIAiEIAGtQhiGIAdCEIaEIAeEhDcDACADIQBBACEBA0AgA0EMaiICIAFqIABBAWotAABBP3FBwAAgAC0AABs6AAAgAEECaiEAIAFBAWoiAUEERw0AC0HMiMIAIAIoAAA2AAAgA0EQaiQACwcAQcD9wQALTAIBfwFvAn8gABC7AiECAkACfiABRQRAIAINAkHo/MEAIAAQugIMAQsgAg0BQej8wQAgABC3Agu6EEEMAQsgAhDEAwsiACUBIAAQRAuAAQEBfyMAQYAGayICJAAgAiABNgIEAkAgAEHYqMIAKAIATw0AQdSowgAoAgAgAEECdGoiASgCACEAIAFBADYCACAARQ0AIAJBCGoiASAAQfAF/AoAACACIAJBBGo2AvwFIAEgAkH8BWpBgN3AABDiAiAAQQgQzgMLIAJBgAZqJAALKgEBfyMDQQFrIgIkAyACIAEmASAAIAIQywEgAtBvQQH8EQEgAkEBaiQDC9kBAQN/IwBBEGsiBSQAIAUgAjYCBCAFIAE2AgAgBSgCBCEBIAUoAgAhBiAFIAQ2AggCQCAAQdiowgAoAgBPDQBB1KjCACgCACAAQQJ0aigCACIERQ0AIAUgBUEIajYCDCADRQRAIAQgBiABIAVBDGpB5NzAABDhAgwBCyABRQ0AIARBtAVqIQMgASEAIAYhAgNAIAMgAiACQYCABCAAIABBgIAETxsiB2oiAhASIAQgBUEMakHk3MAAEOQCIAAgB2siAA0ACwsgAQRAIAZBARDOAwsgBUEQaiQACzABAX8jA0EBayIFJAMgBSAEJgEgACABIAIgAyAFEM0BIAXQb0EB/BEBIAVBAWokAwu5AwEGfyMAQaAGayIFJAAgAkEETQRAIAItAPjcQCEJCyAFQQhqIAMgBBC9A0HUqMIAKAIAIQYCQAJAAn8CQEHYqMIAKAIAIgcEQCAHQQJ0IQogBiECA0AgAigCAEUNAiAIQQFqIQggAkEEaiECIApBBGsiCg0ACwtB0KjCACgCACICIAdGBH8jAEEQayIGJAAgBkEIakHQqMIAIAJBAUEEQQQQVSAGKAIIIgJBgYCAgHhHBEAgBigCDBogAhBkAAsgBkEQaiQAQdSowgAoAgAFIAYLIAdBAnQiBmpBADYCAEHYqMIAIAdBAWoiAjYCAEF/IQggAkUNAiAHIQhB1KjCACgCACAGagwBCyAGIAhBAnRqCyECIAUgCToAmAYgBSAAQQBHOgCZBiAFIAX9AAII/QsDiAYgBUEYaiAFQYgGahDjAiAFIAFBEk0EfyABQRRsLQC8uUEFQQALOgCYBUEIQfAFEM0DIgFFDQEgASAFQRhqQfAF/AoAACACKAIAIgAEQCAAEJEBIABBCBDOAwsgAiABNgIACyAEBEAgA0EEEM4DCyAFQaAGaiQAIAgPC0GgysIAQQE6AAAAC8wEAwp/AXwBfiMAQdADayIFJAAgBUEIaiIHIAM2AgQgByACNgIAIAVBEGogACABIAUoAggiCiAFKAIMIgsQjwMgBUGgAmoiA0Ho/MEAQdgA/AoAACAFQfgCakHo/MEAQdgA/AoAACAFQShqIgcgAUEAQQhBCBBYIAUoAiwhAiAFKAIoQQFHBEAgBSgCMCEIIAcgA0GwAfwKAAAgBUEANgLoASAFQoCAgICAATcD4AEgBUEAOgDYASAFQQA2AvwBIAUgCDYC+AEgBSACNgL0ASAFKAIUIgcgBSgCGCINQQF0aiEOIAVBhAJqIQwgByEDA0AgAyAORwRAIAVBgAJqIAVBKGogAy8BABCRAyADQQJqIQMgBSgCgAJBAUcNASAFIAwoAggiBjYCmAIgBSAMKQIANwOQAkQAAAAAAAAAACEPIAZBCWtBeE8EQEIAIRAgBUGQAmohAgNAIAIxAAAgEEIHhoQhECACQQFqIQIgBkEBayIGDQALIBC5IQ8LIAUoAvQBIAlGBEAgBUH0AWoQTyAFKAL4ASEICyAIIAlBA3RqIA85AwAgBSAJQQFqIgk2AvwBDAELCyAFKAL4ASECIAUoAiAhAyAFKAIkIQhBfyAKIAsQvgJB/wFxIgYgBkECRhshBiAEJQEgByANIAIgCSADIAggBhAJIAUoAvQBIAJBCEEIEFMgBSgC4AEgBSgC5AFBCEG4ARBTIAVBEGoQkgEgCwRAIApBARDOAwsgAQRAIABBAhDOAwsgBUHQA2okAA8LIAUoAjAaIAIQZAALMAEBfyMDQQFrIgUkAyAFIAQmASAAIAEgAiADIAUQ0AEgBdBvQQH8EQEgBUEBaiQDC/M3Ahp/An4jAEHwBmsiCCQAIAhB+ABqIgogATYCBCAKIAA2AgAgCCgCfCEcIAgoAnghHSAIQfAAaiIAIAU2AgQgACAENgIAIAgoAnQhFSAIKAJwIRlBgAghAQJAIAdBB08EQCAGKAIAIQAgBigCGCIBQRJNBEAgAUEUbC0AvLlBIRgLIAYoAhQhEyAGKAIQIREgBigCDCEUIAYoAgghBCAGKAIEIRcgCEHIA2oiASAGQRxqIAdBB2sQvQMgCCkC0AMhIiAIKALMAyEeIAgoAsgDIRoCQAJAAkACQAJAAkACQAJAAkACfwJAAkACQCAARQRAIAEgA0EAQQJBAhBYIAgoAswDIQAgCCgCyANBAUYNAiAIKALQAyEBAkAgA0UNACADQQF0IgVFDQAgASACIAX8CgAACyAIQcgDaiAVQQBBAUEBEFggCCgCzAMhBSAIKALIA0EBRg0PIAgoAtADIQoCQCAVRSIJDQAgCQ0AIAogGSAV/AoAAAsgCCAVNgKYASAIIAo2ApQBIAggBTYCkAEgCCADNgKMASAIIAE2AogBIAggADYChAEMAQsgCEGEAWogAiADIBkgFRCPAwtBACEAIAhBADYCpAEgCEKAgICAwAA3ApwBIAhBsAVqIB0gHBCbASAIQQA7AewDIAhBADYC5AMgCEEANgLcAyAIQQA2AtQDIAhBADYCyAMgCEEAIAgoArgFIAgoArAFIgUbIgE2AugDIAggATYC2AMgCCABNgLQAyAIQQE6AOADIAhBASAIKAK0BSAFGzYCzANBBCEMQQwhBQNAAkAgCEHoAGogCEHIA2oiARAdIAgoAmgiCkUNACAIKAJsIQkgCEHgAGogARAdIAgoAmAiDUUNACAIKAJkIQ4gCCgCnAEgAEYEQCAIQZwBahBRIAgoAqABIQwLIAUgDGoiASAONgIAIAFBBGsgDTYCACABQQhrIAk2AgAgAUEMayAKNgIAIAggAEEBaiIANgKkASAFQRBqIQUMAQsLQQIhDSAEQQFNBEAgBC0AkMZAIQ0LIAgoAqABIQogCCAIKQKUATcDuAEgCCAI/QAChAH9CwOoAUEAIQEgCEEANgLAASAIQcgDaiAAQQdqQQBBBEEQEFggCCgCzAMhBSAIKALIA0EBRg0NIAggCCgC0AMiBDYCpAUgCCAFNgKgBSAEQdSswABB8AD8CgAAIAhCBzcClAMgCEGUpsAANgKQAyAIQgU3AoQDIAhBxK3AADYCgAMgCEIDNwL0AiAIQZGmwAA2AvACIAhBBzYCqAVBACAARQ0CGiAKIABBBHRqIRYDQCAKIgBBEGohCiAAKAIMIQ4gACgCCCEPIAAoAgQhBCAAKAIAIQlBACELAkACQANAIAQgCEHwAmogC2oiDCgCBEYEQCAMKAIAIQAgBCEBIAkhBQNAIAFFDQMgBS0AACEQIAAtAAAhEiAFQQFqIQUgAUEBayEBIABBAWohACASQSBBACASQcEAa0H/AXFBGkkbckH/AXEgEEEgQQAgEEHBAGtB/wFxQRpJG3JB/wFxRg0ACwsgC0EQaiILQTBHDQALIAhBoAVqIAkgBCAPIA4QlAMMAQsgDCAONgIMIAwgDzYCCAsgCiAWRw0ACwwBCyAIKALQAxogABBkAAsgCCgCmAMhASAIKAL8AiEFIAgoAvgCCyIMRSAFRXIiAEUNACABDQBBv/3BAC0AAEUNAQwDCyAIQcgDaiIKQej8wQAQggJBv/3BAC0AACEEIAhB2ABqIAoQKiAIIAFBwKvAAEEBIAQbIAEbNgLIBSAIQQc2AsQFIAhBlKbAADYCwAUgCEEDNgK0BSAIQZGmwAA2ArAFIAggCCgCnAMiCkEIQQAgBBsgARs2AswFIAggCCgCXCAFIAAbNgK8BSAIIAgoAlggDCAAGzYCuAUgCEEAOgC4AyAIQeAGaiAIQbAFakECEJkDIAgoAugGIQ4gCCgC5AYhCSAIQoCIgICAgMAANwLgAiAIQoCAgIiAgAE3AtgCIAhB6PzBADYClAUgCCAIQbgDajYCkAUgCSAOIAhB2AJqIAhBkAVqQcirwAAQlwMgCCgC4AYgCUEBQQEQUyAILQC4A0UNByAEDQEgAEUNBQtB6PzBAEHAp8AAEJ4DRQ0DAn9BACAIKAKIAyIARQ0AGkEAIAgoAowDQQFHDQAaIABBACAALQAAQTBGGwshACAIQQE2AowDIAggADYCiAMgCEEANgL4AgwGCyABRQ0AIAEgCkH0q8AAQSMQsQMNASAKQQlGBEBBACEEA0AgBEEJRg0DIAEgBGohCSAEQZeswABqIQ4gBEEBaiEEQSBBACAJLQAAIglBwQBrQf8BcUEaSRsgCXJB/wFxQSBBACAOLQAAIglBwQBrQf8BcUEaSRsgCXJB/wFxRg0ACwsgCkEORw0AQQAhBANAIARBDkYNAiABIARqIQogBEGgrMAAaiEJIARBAWohBEEgQQAgCi0AACIKQcEAa0H/AXFBGkkbIApyQf8BcUEgQQAgCS0AACIKQcEAa0H/AXFBGkkbIApyQf8BcUYNAAsLIAhBCDYCnAMgCEHAq8AANgKYAwsgAEUNAQsgCEEBNgKMAyAIQdyrwAA2AogDDAELIAhBATYCjAMgCEHcq8AANgKIAyAIQdAAakHo/MEAEJ0DIAhBAEGo/cEAKQMAIiN6p0EYdEGAgARyICNQGyIBIAgtAFAiACAILQBRQQh0cnI2AuACIAFBEHYhBCAIQeACaiEOQQAhCkEAIQEDQCAOIAFBAXRqLQABIQEgCEHIA2oiCUHo/MEAEIMCIAhBsAVqIAlBOPwKAAAgCCABOgD5BSAIIAA6APgFIAggCP0AA4AE/QsD6AUgCCAILwGSBDsB+gVBASEAQQAhAQNAIAhByANqIglBAEH8APwLACAIQbAFaiAJIAAQhAIgBUEAIAgoAsAEIgAgAEH4AEsiABtHBEAgAUEBcUECIQBBASEBRQ0BIAogBCEAQQEhCkUNAgwDCyABQQEgCEHIA2ogABsgDCAFEMcBIglFckECIQBBASEBQQFxRQ0ACyAKQX9zQQEhCiAEIQAgCUEAR3ENAAsgCUUNAQsgCEGwBWoiAUHo/MEAEIMCIAhByANqIgBBAEH8APwLACABIABBARCEAiAIQQE2AsABIAhBxAFqIgEgAEH8APwKAAAgCEHIAGogARAqIAggCCkDSDcC+AILIAhB0ANqIAhB8AJqQTD8CgAAQQAhAANAIAhByANqIABqIgFBCGooAgAiBARAIAFBEGooAgAiBQRAIAhBoAVqIAQgAUEMaigCACAFIAFBFGooAgAQlAMLIABBEGoiAEEwRw0BCwsCfwJAAkAgCCgCqAUiAEEGSwRAIAhBQGsgCCgCpAUiACgCaCIEIAAoAmwiBRCWA0EAIQkgCCgCRCEKIAgoAkAhAQJAAkACQCAFDgIBAAILIAQtAABBP0cNAQtBkKbAACEJCyAIIApBASABGyILNgLkBiAIIAEgCSABGyIBNgLgBiABRQRAIAggBTYCvAUgCCAENgK4BSAIQQY2ArQFIAhBiqbAADYCsAUgCEHYAmogCEGwBWpBARCZAyAIKALgAiEKIAgoAtwCIQEgCEKAiICAgIDAADcC0AMgCEKAgICIgIABNwLIAyAIIAhB4AZqNgKQBSABIAogCEHIA2ogCEGQBWpB4KvAABCXAyAIKALYAiABQQFBARBTIAgoAuQGIQsgCCgC4AYhAQsgACALIAUgARs2AmwgACABIAQgARs2AmggCCAIKQKgBTcDwAIgCCAIKAKoBSIANgLIAiAIQcwCaiAIKALEAiAAEJkDIAgoAtQCIRYgCCgC0AIhBSAIIB42AswDIAggGjYCyAMgCCAiNwLQAyAIQQBB6PzBACAXGzYC2AIgCCgCyAIiACAip0sNAiAWICJCIIinSw0CIABFDQEgCCgCxAIiDCAAQQR0aiEKA0AgDCIAKAIEIgRBAWtBH0sNAyAAQRBqIQwgACgCDCEJIAAoAgghCyAAKAIAIQBBACEBA0AgASAERwRAIAAgAWogAUEBaiEBLQAAQd8BcUHbAGtB/wFxQeYBTw0BDAULCwNAIAkEQCALLQAAIgFB/wBrQf8BcUGhAUkNBSABQSJGDQUgCUEBayEJIAtBAWohCyABQdwARw0BDAULCwJAAkACQCAEQQNrDgUAAgICAQILIAAvAABBxooBcyAAQQJqLQAAQc4Ac3JFDQUMAQsgACgAAEHWwsnLBnMgAEEDaigAAEHpwrmjB3NyRQ0ECyAKIAxHDQALDAELQQYgAEHMrcAAEJUBAAtBAAwBCyAIQQA2AvACIAggCEHYAmo2ArgFIAggCEHAAmo2ArQFIAggCEHwAmo2ArAFIAUgFiAIQcgDaiAIQbAFakH8rcAAEJcDIAgoAvACCyEOIAggCCgC1AI2AvgCIAggCCkCzAI3A/ACIAhCADcC/AIgCEIANwCBAyAIKAK8ASEQIAgoArgBIQ8gCCgCsAEhEiAIKAKsASEMAkACQCAURQ0AIBFFDQAgE0UNACAIKAK0ASEBIAgoAqgBIQAMAQsgDUECRgRAIA8gEBC+AkH/AXEhDQsgCEIBNwLYAyAIQgA3AtADIAhCgICAgCA3AsgDIAggEDYCtAUgCCAPNgKwBSASBEAgEkEBdCEEIAhB1ANqIQpBACEFA0AgDC8BACIBQYCAAkYhCUEAIQAgAUGCgAJGBEAgCEE4aiAIQbAFahCQAyAIKAI8IQsgCCgCOCEACyAFIAlqIQUCQCARRSABQf+BAktxDQAgBUUgE0EAR3JFDQAgAEUgFEEAR3JFDQAgCCgC0AMiCSAIKALIA0YEQCAIQcgDahBMCyAIKALMAyAJQQF0aiABOwEAIAggCUEBajYC0AMgAEUNACAKIAAgACALahASIAgoAtwDIgAgCCgC1ANGBEAgChATCyAIKALYAyAAakEAOgAAIAggAEEBajYC3AMLIAxBAmohDCAFIAFBgYACRmshBSAEQQJrIgQNAAsLIAgoAtwDIRAgCCgC2AMhDyAIKALUAyEBIAgoAtADIRIgCCgCzAMhDCAIKALIAyEAIAhBqAFqEJIBCwJAIA1BAkYNACANIA8gEBC+AkH/AXFGDQAgCEHIA2ogDyAQIA1BAXEQwgIgASAPQQFBARBTIAgoAtADIRAgCCgCzAMhDyAIKALIAyEBCyAIIBA2AuwCIAggDzYC6AIgCCABNgLkAiAIIBI2AuACIAggADYC2AIgCCAMNgLcAiAIQbAFaiIAQej8wQBB2AD8CgAAIAhBiAZqQej8wQBB2AD8CgAAIAhByANqIABBsAH8CgAAQQAhFCAIQQA2AogFIAhCgICAgIABNwOABSAIQQA6APgEIAggEDYCqAMgCCAPNgKkAyAIQQA2ArQDIAhCgICAgBA3AqwDIBJBAXQhF0EBIRMCQCASRQ0AIAwgF2ohHyAIQaQFaiEgIAhBlAVqISEgDCEKA0BBASEJA0AgCC0AngQhBCAIKAKYBCEFIAhBkAVqIAhByANqIAovAQAiARCRAyAKQQJqIQACQAJAAkACQAJAAkACQAJAAkAgCCgCkAVBAUYEQCAIICEoAgg2AsADIAggISkCADcDuAMgBEUgCXJBAXENAQwICyABQYKAAkYNAyABQYCAAmsOAgECBAsgCEIANwHmBiAIQgA3A+AGIAhB4AZqQf6T69wDIAVBAXYiASABQf6T69wDTxtBAWoQrgMgCCAIKQPoBjcDqAUgCCAIKQPgBiIiNwOgBSAIQfACaiIBQQEgICAipyIFQQpLIgobQQAgBSAKGxCJAyABQeavwABB5a/AACAEQQFxIgEbQQNBASABGxCLAwwGCyAIQfACakH8qcAAQQEQiQMgCEEBOgCIAyAIKAKIBSIBIBQgASAUSxshFAwDCyAIKAKEA0HNAE0EQCAIQfACakHkr8AAQQEQiwMMAwsgCEHwAmpB5K/AAEEBEIkDDAILIAhBADYCtAMgCEGsA2oiAUECEF8gCCgCtAMiBCAIKAKwA2pB+8AAOwAAIAggBEECajYCtAMgCEEwaiAIQaQDahCQAyABIAgoAjAgCCgCNEEAEMgCIAgoArQDQQJGBEAgCCgCsAMiEy8AAEH7wABGDQULIApBAmohCkECIQsgCEGsA2pBAhBfIAgoArADIhMgCCgCtAMiAGpBoPoBOwAAIAggAEECaiIENgK0AyATIQUDQCAEQQFrIQEgBUEBaiEAAn8CQAJAIAUtAAAiCUEKRwRAIAlBIEYNAQJAAkAgBCALTwRAIAUgC2ohESAEIAtrIQ0DQCANQQJJDQYgES8AAEHbygBHDQYgDUECayIARQ0GIBFBAmohG0EAIQEDQAJAAkAgASAbaiILLQAAIglB3wBGDQAgCUE6a0H/AXFB9QFLDQAgCUHfAXFB2wBrQf8BcUHmAUkNAQsgACABQQFqIgFHDQEMCAsLIAstAABBIEcNBgJAIAAgAUF/c2oiCUUEQEEAIQAMAQsgASANa0EDaiENIAEgEWpBA2ohEUEAIQADQCAAIBFqLQAAIhtBIUkNAQJAIBtB2wBrDgMCAAIACyANIABBAWoiAGoNAAsgCSEACyALQQFqIQ1BASELIAFBAWtBB00EQCANIAAQjQNBPWtBREkhCwsgACAJRg0GIAsgACANaiIBLQAAQd0AR3INBiABQQFqIRFBACENIAkgAEF/c2oiAEUNACAAIQ0gES0AAEEgRw0ACyAAIARLDQEgBCAAayIJRQ0FIAUgCWohASAJQdAASQ0CIAUgCRCNA0HQAEkNAiABIQQCQANAQQAhAANAIAAgBWotAABBIEcEQCAFIABBAWoiAGogBEcNAQwDCwsgCEHwAmogBSAAEIkDIAUgCWohBCAFIABBAWoiAGohBSAJIABrIgkNAAtBACEJCwwCC0ECQQFBAUGgr8AAEJkBAAtB6O3BAEETQdSvwAAQlgEACyAIQfACaiAFIAkQiQNBACELIAEhBSANDAMLIAhB8AJqEIoDCyAAIQUgAQwBC0EAIQECQANAIAEgBWotAABBIUkNASAEIAFBAWoiAUcNAAsgBCEBCyAIQfACaiAFIAEQiQMgASAFaiEFQQAhCyAEIAFrCyIEDQALDAILIAhB8AJqIgRB6a/AAEEBEIkDIAhCADcB5gYgCEIANwPgBiAIQeAGaiABQYD+AWpB//8DcRCuAyAIIAgpA+gGNwOoBSAIIAgpA+AGIiI3A6AFIARBASAgICKnIgFBCksiBBtBACABIAQbEIsDCyAAIQoLIAogH0cNAwwECwJAIBhFBEAgCEHwAmpBASAIQbgDaiAIKALAAyIBQQhLIgQbQQAgASAEGxCJAwwBCyAIQShqIAhBuANqECsgCEHgBmogGCAIKAIoIAgoAiwQiwIgCEHwAmogCCgC5AYiASAIKALoBhCJAyAIKALgBiABQQFBARBTC0EAIQkLIAAiCiAfRw0ACwsLIAgoAqwDIBNBAUEBEFMgCCgCgAUgCCgChAVBCEG4ARBTIAhBIGogCCgCxAIgCCgCyAIQkwMgCEHwAmogCCgCICAIKAIkEIkDIAggCCgCiAM2AuADIAggCCkDgAM3A9gDIAggCP0AA/AC/QsDyAMgCEHIA2oiABCKAyAAEIoDIAggCCgC0AMiADYCwAMgCCAIKQPIAzcDuAMgACAaSwRAIAAgFk8EQCAIIBY2AsADCyAIQbAFaiIAQej8wQBB2AD8CgAAIAhBiAZqQej8wQBB2AD8CgAAIAhByANqIABBsAH8CgAAQQAhASAIQQA2AogFIAhCgICAgIABNwOABSAIQQA6APgEIAggEDYCsAMgCCAPNgKsA0EIIQAgEgRAIAhBlAVqIQQgCEGkBWohCgNAIAhBkAVqIAhByANqIAwvAQAiBRCRAwJAAkACQAJAAkACQAJAAkACQCAIKAKQBUEBRgRAIAggBCgCCDYCqAUgCCAEKQIANwOgBSAIKAK8AyEBIAgoAsADIgBFDQcgACABakEBayIFRQ0HIAUtAAAiBUEKayIJQR9NDQEMBgsgCCgCuAMhASAIKALAAyEAIAVBgIACaw4DAwIBBAtBASAJdEGBgICAfHFFDQQMBgsgACABRgRAIAhBuANqEBMLIAgoArwDIABqQfsAOgAAIAggAEEBajYCwAMgCEEYaiAIQawDahCQAyAIQbgDaiIBIAgoAhggCCgCHEEAEMgCIAgoAsADIgAgCCgCuANGBEAgARATCyAIKAK8AyAAakH9ADoAACAIIABBAWo2AsADDAYLIAAgAUYEQCAIQbgDahATCyAIKAK8AyAAakEpOgAAIAggAEEBajYCwAMMBQsgACABRgRAIAhBuANqEBMLIAgoArwDIABqQSg6AAAgCCAAQQFqNgLAAwwECyAAIAFGBEAgCEG4A2oQEwsgCCgCvAMgAGpBJDoAACAIIABBAWo2AsADIAhCADcB5gYgCEIANwPgBiAIQeAGaiAFQYD+AWpB//8DcRCuAyAIIAgpA+gGNwOoBSAIIAgpA+AGIiI3A6AFIAhBuANqQQEgCiAipyIAQQpLIgEbIgUgBUEAIAAgARtqEBIMAwsgBUH9AEYNAQsgCCgCuAMgAEYEfyAIQbgDahATIAgoArwDBSABCyAAakEgOgAAIAggAEEBajYCwAMLIAhBEGogCEGgBWoQKyAIQeAGaiAYIAgoAhAgCCgCFBCLAiAIQbgDaiAIKALkBiIAIAAgCCgC6AZqEBIgCCgC4AYgAEEBQQEQUwsgDEECaiEMIBdBAmsiFw0ACyAIKAKABSEBIAgoAoQFIQALIAEgAEEIQbgBEFMgCEEIaiAIKALEAiAIKALIAhCTAyAIIAgpAwg3AuAGIAhBAzYCtAUgCCAIQeAGajYCsAUgCEHIA2pB9qDAACAIQbAFahBiIAhBuANqIAgoAswDIgAgACAIKALQA2oQEiAIKALIAyAAQQFBARBTCwJAIA4EQCAIKALAAyEJIAgoArwDIQQMAQsgCCgCvAMhBAJAIAgoAsADIgkEQCAEQQFrIQAgCSEBA0AgACABai0AAEEJayIFQRdLDQJBASAFdEGbgIAEcUUNAiABQQFrIgENAAsLQQAhAQsgASAaQZ6lwABBBBCIAyIODQAgFCAeQY6vwABBEBCIAyEOCyAIKAK4AyEAIAhByANqIAQgCRCbAQJAIAgoAsgDRQ0AIABBgICAgHhGBEAgBCEAIAkhBCAIKALMAyEJDAELIAAgBEEBQQEQU0EAIQBBASEEQQAhCQsgCEHYAmoQkgEgCCgCwAIgCCgCxAJBBEEQEFMCQAJAAkAgDgRAIAAgBEEBQQEQUwwBCyAAQYCAgIB4Rw0BIAQhDgsgDhDEAyEBDAELIAQgCRBCIQEgACAEQQFBARBTCyAIKAKcASAIKAKgAUEEQRAQUwsgBwRAIAZBBBDOAwsgFQRAIBlBARDOAwsgAwRAIAJBAhDOAwsgHARAIB1BARDOAwsgCEHwBmokACABDwsgCCgC0AMaIAUQZAALHwEBbyAAIAEgAiADIAQgBSAGIAcQ0gEiACUBIAAQRAvoAwIGfgV/IwBBIGsiCSQAIABBAEdBA3QpA+j8QSIHQZj9wQApAwCDIgJQIgsEfkIABSAJQQhqQej8wQAgAEEARyACeqciCBDrASAJKQMYIAkpAxCECyAARUEDdCkD6PxBgyECAkAgAQRAQn8gCK2GIQYgCEEDdCIAQeiEwQBqIQogAEHoiMEAaiEMA0AgAlAEQEEAIQAMAwsgC0UEQAJ+AkAgDCkDACIDQgEgAnoiBYYiBINCAFIEf0HoiMEABSAKKQMAIgMgBINQDQFB6ITBAAsgBadBA3RqKQMAIAODDAELQgALIQMgASADQn8gBYYgBoWDIASEIAeDQgBSayEBCyACQgF9IAKDIQIgAQ0ACwtBACEAIAJQDQBCfyAIrYYhBiAIQQN0IgFB6ITBAGohCCABQeiIwQBqIQoDQAJAIAtFBEACfgJAIAopAwAiA0IBIAJ6IgWGIgSDQgBSBH9B6IjBAAUgCCkDACIDIASDUA0BQeiEwQALIAWnQQN0aikDACADgwwBC0IAC0J/IAWGIAaFgyAEhCIDIAeDIgRCAFINAQsgAkIBfSACgyICQgBSDQEMAgsLIAMQxgMiAEGCIE0EQCAAIAU8AM2IQiAAIAR6PADMiEILIABBAmohAAsgCUEgaiQAIAALCgBB6PzBABCfAwuwBAMCfgJ7A38jAEEQayIGJAAgBkEIakHo/MEAIABBP3EiBRDYAQJAIAYtAAgiB0ECRg0AAkACQAJAAkACQAJAIAYtAAlBAWsOBQABAgMFBAsgBUEDdCkD6IBBIQEMBQsgBUEGdCIA/QAEoI1BIAD9AASQjUH9UCAA/QAEgI1B/cEB/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACEBDAQLIABBB3ExAICAQCAAQThxrYYgBUEGdCIA/QAEsI1BIAD9AASAjUH9wQH9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCEBDAMLIABBB3ExAICAQCAAQThxrYYgBUEGdCIA/QAEoI1BIAD9AASQjUH9UCAA/QAEgI1B/cEBIgP9TiIEIAQgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAA/QAEsI1BIAP9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCEBDAILQgEgBa0iAYZCCIhCgAIgAYYgB0EBcSIAGyIBQoCAgICA4D9CgID8ByAAG4MiAkIIiCACQgiGIAAbIABBCXQgBUEDdHIpA+j4QIQgAYQhAQwBCyAFQQN0KQPo8EAhAUGg/cEAKQMAQoCAgICAgICAf0L/ASAHQQFxG4MiAlANACAFQYCgAXIhAANAIAJ6p0EGdCAAchDhASABhCEBIAJCAX0gAoMiAkIAUg0ACwsgARDGAyAGQRBqJAALqgMDA3sEfgF/IAApAxggAUH/AXEiAUEDdCIKKQPogEGDIAApAxAgAkEBc0EJdCAKaikD6PhAg4QgACkDMCAKKQPo8ECDhCEGIAApAwggACkDAIQhByAAKQMgIgggACACQQN0aikDACIJIAopA+iIQYODQgBSBEAgAUEGdCIC/QAEoI1BIgQgB/0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgP9TiAC/QAEgI1BIgX90QEgA/1RIAT9TiAC/QAEkI1BIgQgA/1OIAX90QEgA/1RIAT9Tv1QIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCIMgBoQhBgsgACkDKCIIIAopA+iEQSAJg4NCAFIEfiAGIAcgAUE4ca0iBoinQQJ0QfgDcSABQQdxcjEAgIBAIAaGIAFBBnQiAP0ABLCNQSIDIAf9EiAD/Q0AAQIDBAUGBwcGBQQDAgEAIgT9TiAA/QAEgI1B/dEBIAT9USAD/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgCIOEBSAGCyAJgwuQAQEFfiAAQQIgASkDCCIEIAKtQv8BgyIDiKdBAXEgASkDACAEhCADiEIBg1AbOgAAIABBBUEGIAEpAygiBCABKQMgIgWDIgYgASkDMCIHhCADiEIChkIEgyAEIAWFIAOIQgGGQgKDhCIFIAEpAxggBCAGhYQgB4QgA4hCAYOEIgOnIANCBlobIAVCBlEbOgABC5MCAgR/AX4jAEEgayIEJAAgBEEIaiAAIAEQ2AEgBC0ACCEFIAQtAAkhBiAEQQM6AB4gBEEDOgAcIAQgBSADQRh0IAJB/wFxQRB0ciAGQQh0cnI2AhggAEEQaiEFQgEgAa2GIQggBEEYaiEGQQAhAQJAA0ACQCABQQFqIQIgBiABQQF0aiIBLQAAIgdBAkYEQEEBIQEgAkECRg0BDAILIAEtAAEiASABQQNLayIDQQVPDQIgBSADQQN0aiIDIAMpAwAgCIU3AwAgACAAKQMgIAhCACABQQRGG4U3AyAgACAHQQN0aiIBIAEpAwAgCIU3AwBBASEBIAJBAkcNAQsLIARBIGokAA8LIANBBUGQ7MAAEJUBAAuCAwEHf0ECIAFBAXRBBnF0QQEgAUEBdkEGcXRyIgdB/wFHBEAgB0F/cyECQQEgAUEEdkEGcHQhAwNAIAJBACACa3FBACADQQFxGyAFciEFIANB/gFxQQF2IQMgAkEBayACcSICQf8BcQ0ACwsgBSAHciIIQf8BcUH/AUcEQCAIQX9zIQIgAUHgAG5BCnAtANCuQSEDA0AgAkEAIAJrcUEAIANBAXEbIARyIQQgA0H+AXFBAXYhAyACQQFrIAJxIgJB/wFxDQALC0EAIQEgBCAIciICQf8BcUH/AUcEQEEFIQEgAkF/cyICIQMDQCADQQAgA2txQQAgAUEBcRsgBnIhBiABQf4BcUEBdiEBIANBAWsgA3EiA0H/AXENAAtBAiEDQQAhAQNAIAJBACACa3FBACADQQFxGyABciEBIANB/gFxQQF2IQMgAkEBayACcSICQf8BcQ0ACwsgACABOgAFIAAgBToABCAAIAY6AAMgACAHOgACIAAgBDoAASAAQQA6AAALugICAX8JfiMAQRBrIgIkAEI4QgAgARshBSAAKQMoIgMgACkDICIEgyEGIAQgA0J/hYMhByADIARCf4WDIQQgACABQQN0aikDACEIIAApAxAhCSAAKQMYIQogACkDMCELQQAhAANAIAshAwJAAkACQAJAAkACQCAAQZTGwABqLQAAQQFrDgUBAgMEBQALIAkhAwwECyAKIQMMAwsgByEDDAILIAQhAwwBCyAGIQMLIAJBCmogAGogAyAIgyAFiDwAACAAQQFqIgBBBkcNAAsgAiACLwAOOwEIIAIgAigACjYCBEEAIQEDQAJAIAEiAEHAB0YEQEHAByEADAELIAJBCmogABDaASAAQQFqIQEgAigACyACKAAFcyACQQ9qLQAAIAJBCWotAABzcg0BCwsgAkEQaiQAIABBwAdJC7YBAQV/IwBBEGsiBiQAAkACQCAFQQFxBEAgBkEEaiAFQQF2IgVBAEEBQQEQWCAGKAIIIQcgBigCBEEBRg0CIAYoAgwhCAJAIAVFIgkNACAJDQAgCCAEIAX8CgAACyAGIAU2AgwgBiAINgIIIAYgBzYCBAwBCyAGQQRqIAQgBRBiCyAAIAZBBGoQ3QEiACADOgAvIAAgAjoALiAAIAE6ADAgBkEQaiQAIAAPCyAGKAIMIQogBxBkAAtqAQF/QQRBNBDNAyICRQRAQaDKwgBBAToAAAALIAIgADoAMSACQQc6ADAgAkEAOgAuIAJBADoALCACQoCAgICAgICAgH83AhQgAkKAgICAwAA3AgwgAiABKAIINgIIIAIgASkCADcCACACC8kBAQR/IwBBEGsiAyQAIANBBGogAkEAQQFBARBYIAMoAgghBAJAIAMoAgRBAUcEQCADKAIMIQUCQCACRSIGDQAgBg0AIAUgASAC/AoAAAtBBEE0EM0DIgFFDQEgASAAOgAxIAFBBzoAMCABQQA6AC4gAUEAOgAsIAFCgICAgICAgICAfzcCFCABQoCAgIDAADcCDCABIAI2AgggASAFNgIEIAEgBDYCACADQRBqJAAgAQ8LIAMoAgwaIAQQZAALQaDKwgBBAToAAAALewEBfyMAQTBrIgMkACADIAI2AhAgAyABNgIMIANBAjYCLCADIAA2AiggA0EENgIkIAMgA0EMajYCICADQRRqQcKOwAAgA0EgahBiIAAoAgAgAEEEaigCAEEBQQEQUyAAIAMoAhw2AgggACADKQIUNwIAIANBMGokACAACz8BAn8jAEEgayIAJAAgAEEBNgIcIABB+O7AADYCGCAAQQxqIgFB9JnAACAAQRhqEGJBFSABEN0BIABBIGokAAtYAQF/IABBwP8DcUEGdiEBAkAgAEGA4AFxQYCgAUYEQEG//cEALQAAQQFxRQ0BC0IBIAGthg8LQgEgAEE4cUEGQQIgAUEHcSAAQQdxSxtyrYZCASABrYaEC58BAQN/IwBBoBtrIgEkAANAIAFBmBtqIAJqQYDgATsBACACQQJqIgJBCEcNAAsgAUIANwOQGyABIAEpA5gbNwOIGyABQQhqIAAQ5QECQCABKAKQGyIDRQRAQQAhAAwBC0EAIQAgAUEIaiECA0AgACACKQMAe6dqIQAgAkEYaiECIANBAWsiAw0ACwsgASgClBshAiABQaAbaiQAIAAgAmoLvQICBH8EfiMAQSBrIgIkACACIAAgAUHA/wNxQQZ2IgVBB3EgAUEHcUsiBBDkAUEIIQMCQCACLwEARQ0AIAIvAQIgAUH//wNxRw0AIAJBCGogACAALQBWIgMgAUE/cSIBEOsBIAIpAwhCAFIEQEEKIQMMAQsgACkDCCAAKQMAhEIBIAGthiIGQgEgBa2GIglCAUE4QQAgAxsiAUEFQQMgBBtyrYYiB0IBfSAJQgF9hYQgB4QgBkIBIAFBBkECIAQbcq2GIgdCAX0gBkIBfYWEIAeEIgeEhSAJhYNCAFIEQEEJIQMMAQsgA0EBcyEBIAchBgNAIAhCAEIBIAZ6IgiGIAAgCKcgARDXAVAbhCEIIAZCAX0gBoMiBkIAUg0AC0ENQQsgAikDGCAJgyAHIAiDhFAbIQMLIAJBIGokACADC5cBAgR+An8CQCABIAEtAFYiCEEDdGopAwAiBSABKQMwgyIEQoCAgICAgICAf0L/ASAIGyIGgyIDUA0AIAEpAyggASkDOEIAIAKtfSADQgF9IANCf4WDhYMgASkDIEJ/hYODIAWDIAaDIgNQDQAgBFANACAEeqcgA3qnQQZ0ckGAoAFyIQFBASEHCyAAIAE7AQIgACAHOwEAC+QcAwl/Gn4EeyMAQUBqIgckACAAQQA2AowbIAEpAwgiIyABKQMAIiSEIhb9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACEmIAEgAS0AViIFQQN0aikDACIUQn+FIRggASkDECIbIBSDIRECQAJAAkACfwJAAkACQAJAIAEpAzAiHiAUgyINUARAIAEpAxghHAwBCyABIAVBAXNBA3RqKQMAIg8gASkDGCIcIA16Ih+nIgZBA3QiAykD6IBBgyAFQQl0IANqKQPo+EAgG4OEIAMpA+jwQCIdIB6DhIMhFSABKQMgIiEgD4MiGSADKQPoiEEiDYMiC0IAUgRAQn8gH4YhEwNAIAt6IQwgC0IBfSALgyELIAynQQN0KQPoiEFCfyAMhiAThYMgDYMiDiAWgyIQIBBCAX2DUARAQgEgDIYiDEIAIBBQGyAVhCEVIAwgEoQgDoQhEgsgC0IAUg0ACwsCQCABKQMoIiIgD4MiDiAGQQN0KQPohEEiEIMiC1AEQAwBC0J/IB+GISADQCALeiEMIAtCAX0gC4MhCyAMp0EDdCkD6IRBQn8gDIYgIIWDIBCDIhogFoMiEyATQgF9g1AEQEIBIAyGIgxCACATUBsgFYQhFSAMIBeEIBqEIRcLIAtCAFINAAsLIBggHYMhDCASIBeEISACfwJAAkAgFUIAUg0AQoCAgICAgICAf0L/ASAFGyITIAEpAziDIgtQDQAgCyAWIAZBOHGtIguIp0ECdEH4A3EgBkEHcXIxAICAQCALhoMiHVANACAMIBNC/oCAgICAgID+AIOEIRNBASEDDAELQgAhHSAMIRNBACIDIAxQDQEaCyAPIBuDIgtC//79+/fv37//AIMiGkIJhiALQv79+/fv37//foMiC0IHhoQgGkIHiCALQgmIhCAFGyELIAZBBnT9AASAjUECQCAGQQN0KQPo9EAgHCAehIMgD4NQDQAgDyAegyIaQgBSBEAgGnqnQQN0KQPo8EAgC4QhCwsgDyAcgyIPUA0AA0AgD3qnQQN0KQPogEEgC4QhCyAPQgF9IA+DIg9CAFINAAsLICb9USElIBlCAFIEQANAIBl6pyICQQN0KQPoiEEgE4NCAFIEQCACQQZ0IgL9AASgjUEiJyAl/U4gAv0ABICNQSIo/dEBICX9USAn/U4gAv0ABJCNQSInICX9TiAo/dEBICX9USAn/U79UCInICcgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAuEIQsLIBlCAX0gGYMiDyEZIA9CAFINAAsLQgEgH4YhDyAOQgBSBEAgDyAWhSEZA0AgDnoiGqciAkEDdCkD6IRBIBODQgBSBEAgCyAZIBpCOIMiC4inQQJ0QfgDcSACQQdxcjEAgIBAIAuGIAJBBnQiAv0ABLCNQSInICX9TiAC/QAEgI1B/dEBICX9USAn/U4iJyAnICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISEIQsLIA5CAX0gDoMiDkIAUg0ACwsgAEEFOgAUIABBADYCECAAIA83AwggACAMIAtCf4WDIgw3AwAgDEIAUgJAIANFDQACQCAdIA9CAX0iE4MiDFANAEIBQThBACAFGyIDQQNyrYYiDiAMQgF9IA5CAX2FhEIBIANBAnKthiIOIBMgDkIBfYWEIA+EIg6EIAxCf4WDIA+FIBaDQgBSDQAgCyAOgyAMIBeDhEIAUg0AQQEhBCAAQQE2AowbIAAgDHqnQQZ0IAZyQYCgAXI7AYAbCyAdQgAgD32DIgxQDQBCAUE4QQAgBRsiA0EFcq2GIg4gDEIBfSAOQgF9hYRCASADQQZyrYYiDiATIA5CAX2FhCAPhCIThCAMQn+FgyAPhSAWg0IAUg0AIAsgE4MgDCAXg4RCAFINACAAIARBAWo2AowbIAAgBEEBdGogDHqnQQZ0IAZyQYCgAXI7AYAbCwshAyAUICCDIQwgFUIAUg0BIAxCAFINAgsgESINIRIMBQsgFSAVQgF9g0IAUg0FIAwgFIUhFEIAIQtCASAVeiIRhiISIA2DUA0BQeiIwQAMAgsgFCAhgyASgyILQgBSBEAgISAigyENA0AgA0GPAU0EQCAAIANBGGxqIgJBADYCECACQgEgC3oiDIYiEDcDCCACQQJBBCANIBCDUBs6ABQgAiAMp0EGdCIC/QAEkI1BIiUgJv1OIAL9AASAjUEiJ/3RASAm/VEgJf1OIAL9AASgjUEiJSAm/U4gJ/3RASAm/VEgJf1O/VAiJSAlICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACASgyIMNwMAIAMgDEIAUmohAwsgC0IBfSALgyIMIQsgDEIAUg0ACwsgFCAigyAXgyILQgBSBEAgISAigyEMA0AgA0GPAU0EQCAAIANBGGxqIgJBADYCECACQgEgC3oiDYYiEDcDCCACQQNBBCAMIBCDUBs6ABQgAiANpyICQQZ0IgT9AASwjUEiJSAm/U4gBP0ABICNQf3RASAm/VEgJf1OIiUgJSAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgFiANQjiDIg2Ip0ECdEH4A3EgAkEHcXIxAICAQCANhoQgF4MiDTcDACADIA1CAFJqIQMLIAtCAX0gC4MiDSELIA1CAFINAAsLIBQgIEJ/hYMiFCAbgyIMIBEgEoMiECASQgeGIBJCCYggBRuDhCENIBJCCYYgEkIHiCAFGyAQgyAMhCESIAxCgYKEiJCgwIABIAatQgeDhiARg4QhEQwDCyAQIBKDUA0BIBAhDUHohMEACyARp0EDdGopAwAgDYMhCwsgC0J/IBGGQn8gH4aFgyAVhCEYIBQgG4MiDSESIA0hEQsgFCAcgyILQgBSBEADQCADQY8BTQRAIAAgA0EYbGoiAkEBOgAUIAJBADYCECACQgEgC3oiDIY3AwggAiAMp0EDdCkD6IBBIBiDIgw3AwAgAyAMQgBSaiEDCyALQgF9IAuDIgwhCyAMQgBSDQALCyABKQMoIQwgASkDICITIBSDIgtCAFIEQCAMIBODIRADQCADQY8BTQRAIAAgA0EYbGoiAkEANgIQIAJCASALeiIOhiIVNwMIIAJBAkEEIBAgFYNQGzoAFCACIA6nQQZ0IgL9AASQjUEiJSAm/U4gAv0ABICNQSIn/dEBICb9USAl/U4gAv0ABKCNQSIlICb9TiAn/dEBICb9USAl/U79UCIlICUgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBiDIg43AwAgAyAOQgBSaiEDCyALQgF9IAuDIgtCAFINAAsLIAwgFIMiC0IAUgRAIAwgE4MhFANAIANBjwFNBEAgACADQRhsaiICQQA2AhAgAkIBIAt6IhCGIg43AwggAkEDQQQgDiAUg1AbOgAUIAIgEKciAkEGdCIG/QAEsI1BIiUgJv1OIAb9AASAjUH90QEgJv1RICX9TiIlICUgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBYgEEI4gyIQiKdBAnRB+ANxIAJBB3FyMQCAgEAgEIaEIBiDIhA3AwAgAyAQQgBSaiEDCyALQgF9IAuDIhAhCyAQQgBSDQALC0F4QQggBRshBkL/AUKAgICAgICAgH8gBRsiECABIAVBAXNBA3RqKQMAIBiDIgsgEkL+/fv379+//36DIhJCCYggEkIHhiAFGyISgyIOIBZCf4UiFCARQgiIIBFC+P///w9CCCAFGyIVhiAFG4MiFiAYgyIPhCALIA1C//79+/fv37//AIMiDUIHiCANQgmGIAUbIheDIg2Eg0IAUgRAIAdBgYSMIDYCECAPIBCDIhFCAFIhCCAHQRBqIQlBACECA0AgA0GPAU0EQCAAIANBGGxqIgQgAiAJai0AADoAFCAEIAY2AhAgBEIANwMIIAQgETcDACADIAhqIQMLIAJBAWoiAkEERw0ACyAHQYGEjCA2AhAgBkEBayEIIA4gEIMiEUIAUiEJIAdBEGohCkEAIQIDQCADQY8BTQRAIAAgA0EYbGoiBCACIApqLQAAOgAUIAQgCDYCECAEQgA3AwggBCARNwMAIAMgCWohAwsgAkEBaiICQQRHDQALIAdBgYSMIDYCECAGQQFyIQggDSAQgyIRQgBSIQkgB0EQaiEKQQAhAgNAIANBjwFNBEAgACADQRhsaiIEIAIgCmotAAA6ABQgBCAINgIQIARCADcDCCAEIBE3AwAgAyAJaiEDCyACQQFqIgJBBEcNAAsgDSAQQn+FIhGDIQ0gDyARgyEPIA4gEYMhDgsCQCADQY8BSw0AIAAgA0EYbGoiAkEAOgAUIAIgBjYCECACQgA3AwggAiAPNwMAIAMgD0IAUmohAkGQASEDIAJBjwFLDQAgACACQRhsaiIEQQA6ABQgBCAGQQF0NgIQIARCADcDCCAEIBZCgICAgIDgP0KAgPwHIAUbgyIRQgiIIBEgFYYgBRsgFIMgGIMiETcDACACIBFCAFJqIgRBjwFLDQAgACAEQRhsaiICQQA6ABQgAiAGQQFrNgIQIAJCADcDCCACIA43AwAgBCAOQgBSaiICQY8BSw0AIAAgAkEYbGoiA0EAOgAUIAMgBkEBcjYCECADQgA3AwggAyANNwMAIAIgDUIAUmohAwsgASkDQCASIBeEgyINUA0AIAcgHjcDOCAHIAw3AzAgByATNwMoIAcgHDcDICAHIBs3AxggByAjNwMQIAcgJDcDCCAHQQhqIAUgDXqnIgEQnAMiC1ANACAAQYAbaiEFIAFBBnRBgMABciEBIAAoAowbIQIDQCACQQNNBEAgBSACQQF0aiALeqcgAXI7AQAgACAAKAKMG0EBaiICNgKMGwsgC0IBfSALgyINIQsgDUIAUg0ACwsgACADNgKIGyAHQUBrJAALzQICA38FfgJAAkAgAUGA4ANxQQx2IgJBBUcEQCABQQZ2QT9xIQRBBUEGIAApAygiBSAAKQMgIgaDIgggACkDMCIJhCABrSIHiEIChkIEgyAFIAaFIAeIQgGGQgKDhCIGIAApAxggBSAIhYQgCYQgB4hCAYOEIgWnIAVCBlobIAZCBlEbIQMCQAJAAkACfyACQQFrIgJBA00EQCADDQcgAkEBagwBCyADDQFBBgshAkIBIASthiIFQv8BQoCAgICAgICAfyAALQBWG4NCAFINASACQQZHDQUgACkDQCAFg0IAUg0CCyABQf8fcSECDAMLIAJBBU8NAyABQf8fcSACQQx0ciECDAILIAFB/x9xQYDAAXIhAgwBCyAAIAEQ4wFB/wFxQQ1GDwsgAkH//wNxIAFB//8DcUcNACAAIANCASAHhiAEEOcBQgBSDwtBAAv2CwMDewJ/Dn4gACkDCCAAKQMAhCEPAkACQAJAAkACQAJAIAAgAC0AViIIQQN0aikDACIRQgEgA60iCYYiEINQBEAgA0E/cSEHAkACQAJAAkACQAJAIAFB/wFxQQFrDgUCAwQFAAELIAdBA3QpA+jwQCELIAApAyghDCAAKQMgIQ0gACkDMCIOIQoMCwsCfgJAIA8gEINQBEAgACkDQCAQg1ANAQsgCEEBc0EJdCAHQQN0cikD6PhADAELQoACIAmGIBBCCIggCBsiCiAPQn+FQoCAgICA4D9CgID8ByAIG4ODIglCCIYgCUIIiCAIGyAKhAshCyAAKQMwIQ4gACkDKCEMIAApAyAhDQwJCyAHQQN0KQPogEEhCyAAKQMwIQ4gACkDKCEMIAApAyAhDQwHCyAHQQZ0Igf9AASgjUEiBSAP/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiBv1OIAf9AASAjUEiBP3RASAG/VEgBf1OIAf9AASQjUEiBSAG/U4gBP3RASAG/VEgBf1O/VAiBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACELIAApAzAhDiAAKQMoIQwgACkDICENDAULIA8gA0E4ca0iCYinQQJ0QfgDcSADQQdxcjEAgIBAIAmGIAdBBnQiB/0ABLCNQSIEIA/9EiAE/Q0AAQIDBAUGBwcGBQQDAgEAIgX9TiAH/QAEgI1B/dEBIAX9USAE/U4iBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQhCyAAKQMwIQ4gACkDKCEMIAApAyAhDQwDCyAPIANBOHGtIgmIp0ECdEH4A3EgA0EHcXIxAICAQCAJhiAHQQZ0Igf9AASwjUEiBSAP/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiBv1OIAf9AASAjUEiBP3RASAG/VEgBf1OIgUgBSAG/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAf9AASgjUEiBSAG/U4gBP3RASAG/VEgBf1OIAf9AASQjUEiBSAG/U4gBP3RASAG/VEgBf1O/VAiBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQhCyAAKQMwIQ4gACkDKCEMIAApAyAhDQwBCyAAKQMoIQwgACkDICENIAApAzAiDiEKIAFB/wFxQQFrDgUDAgEABQQLIAwgDYMhCgwECyAMIA1Cf4WDIQoMAwsgDSAMQn+FgyEKDAILIAApAxghCgwBCyAAKQMQIQoLIAIgC4MgCoMgEYMhCyAOIBGDIgJCAFIEQAJ/IAMiByABQf8BcSIBDQAaIAcgACkDQCAQg1ANABpBCEE4IAgbIAdqCyEHIAtQBEBCAA8LIAAgCEEBc0EDdGopAwBCfiAHrSIJiYMiEyAMIAMgAnqnIAFBBUYbIgNBP3EiAUEDdCIHKQPohEGDgyEVIA0gBykD6IhBgyATgyEWIAcpA+jwQCAOgyAAKQMYIAcpA+iAQYMgACkDECAIQQl0IAdyKQPo+ECDhIQhAiADQQdxQYCAQGshAEIBIAmGIQ4gAUEGdEGAjcEAaiEBIANBOHGtIRQgCyEJA0AgDyAJQgAgCX2DIhEgDoRCf4WDIBCEIRIgAiEKIBZCAFIEQCAB/QAEICIFIBL9EiAE/Q0AAQIDBAUGBwcGBQQDAgEAIgb9TiAB/QAEACIE/dEBIAb9USAF/U4gAf0ABBAiBSAG/U4gBP3RASAG/VEgBf1O/VAiBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACANgyAKhCEKCyAJQgF9IAmDIQkgC0IAIBEgFUIAUgR+IAAgEiAUiKdBAnRB+ANxajEAACAUhiAB/QAEMCIEIBL9EiAE/Q0AAQIDBAUGBwcGBQQDAgEAIgX9TiAB/QAEAP3RASAF/VEgBP1OIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAyDIAqEBSAKCyATg1AbhSELIAlCAFINAAsLIAsL1h8DHH4IfwR7IwBBQGoiIiQAIAEtAFYhIUJ/IQogAgRAIAEgIUEBc0EDdGopAwAhCgsgASAhQQN0aikDACIMQn+FIRMgASkDECIXIAyDIQcgASkDCCIdIAEpAwAiHoQiEf0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAISgCQAJAAkACfwJAAkACQAJAIAEpAzAiGSAMgyIEUARAIAEpAxghGAwBCyABICFBAXNBA3RqKQMAIhUgASkDGCIYIAR6IhqnIiNBA3QiICkD6IBBgyAhQQl0ICBqKQPo+EAgF4OEICApA+jwQCINIBmDhIMhCyABKQMgIhsgFYMiBSAgKQPoiEEiFoMiA0IAUgRAQn8gGoYhCQNAIAN6IQQgA0IBfSADgyEDIASnQQN0KQPoiEFCfyAEhiAJhYMgFoMiBiARgyIIIAhCAX2DUARAQgEgBIYiBEIAIAhQGyALhCELIAQgDoQgBoQhDgsgA0IAUg0ACwsCQCABKQMoIhwgFYMiECAjQQN0KQPohEEiBoMiA1AEQAwBC0J/IBqGIQgDQCADeiEEIANCAX0gA4MhAyAEp0EDdCkD6IRBQn8gBIYgCIWDIAaDIgkgEYMiDyAPQgF9g1AEQEIBIASGIgRCACAPUBsgC4QhCyAEIBKEIAmEIRILIANCAFINAAsLIA0gE4MhCSAOIBKEIQ8CfwJ+AkAgC0IAUg0AQoCAgICAgICAf0L/ASAhGyIIIAEpAziDIgRQDQAgBCARICNBOHGtIgSIp0ECdEH4A3EgI0EHcXIxAICAQCAEhoMiFFANAEEBIR8gCSAIQv6AgICAgICA/gCDhAwBC0IAIRRBACAJUA0BGiAJCyEEIBUgF4MiCEL//v379+/fv/8AgyINQgmGIAhC/v379+/fv/9+gyIIQgeGhCANQgeIIAhCCYiEICEbIQMgI0EGdP0ABICNQQJAICNBA3QpA+j0QCAYIBmEgyAVg1ANACAVIBmDIghCAFIEQCAIeqdBA3QpA+jwQCADhCEDCyAVIBiDIghQDQADQCAIeqdBA3QpA+iAQSADhCEDIAhCAX0gCIMiCEIAUg0ACwsgKP1RISkgBUIAUgRAA0AgBXqnIiBBA3QpA+iIQSAEg0IAUgRAICBBBnQiIP0ABKCNQSInICn9TiAg/QAEgI1BIir90QEgKf1RICf9TiAg/QAEkI1BIicgKf1OICr90QEgKf1RICf9Tv1QIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgA4QhAwsgBUIBfSAFgyIFQgBSDQALC0IBIBqGIQ0gEEIAUgRAIA0gEYUhCANAIBB6IgWnIiBBA3QpA+iEQSAEg0IAUgRAIAggBUI4gyIFiKdBAnRB+ANxICBBB3FyMQCAgEAgBYYgIEEGdCIg/QAEsI1BIicgKf1OICD9AASAjUH90QEgKf1RICf9TiInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCADhCEDCyAQQgF9IBCDIgUhECAFQgBSDQALC0EAISAgCiADQn+FgyAJgyIIQgBSBEADQCAgQcMFTQRAIAAgIEEBdGogCHqnQQZ0ICNyOwEAICBBAWohIAsgCEIBfSAIgyIEIQggBEIAUg0ACwsCQCAfRQ0AAkAgFCANQgF9IgmDIgVQDQBCAUE4QQAgIRsiH0EDcq2GIgQgBUIBfSAEQgF9hYRCASAfQQJyrYYiBCAJIARCAX2FhCANhCIEhCAFQn+FgyANhSARg0IAUg0AIAMgBIMgBSASg4RCAFINACACDQAgIEHDBUsNACAAICBBAXRqIAV6p0EGdCAjckGAoAFyOwEAICBBAWohIAsgFEIAIA19gyIFUA0AQgFBOEEAICEbIh9BBXKthiIEIAVCAX0gBEIBfYWEQgEgH0EGcq2GIgQgCSAEQgF9hYQgDYQiBIQgBUJ/hYMgDYUgEYNCAFINACADIASDIAUgEoOEQgBSDQAgAg0AICBBwwVLDQAgACAgQQF0aiAFeqdBBnQgI3JBgKABcjsBACAgQQFqDAELICALIR8gDCAPgyEEIAtCAFINASAEQgBSDQILIAciBCELDAULIAsgC0IBfYNCAFINBSAEIAyFIQxCACEDQgEgC3oiB4YiBCAWg1ANAUHoiMEADAILIAwgG4MgDoMiBUIAUgRAIAogDoMhBgNAIAV6IAVCAX0gBYMhBaciAkEGdCIg/QAEoI1BIicgKP1OICD9AASAjUEiKv3RASAo/VEgJ/1OICD9AASQjUEiJyAo/U4gKv3RASAo/VEgJ/1O/VAiJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAGgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0IAJyOwEAIB9BAWohHwsgA0IBfSADgyIEIQMgBEIAUg0ACwsgBUIAUg0ACwsgDCAcgyASgyIFQgBSBEAgCiASgyEGA0AgBXohBCAFQgF9IAWDIQUgBKciIEEGdCIC/QAEsI1BIicgKP1OIAL9AASAjUH90QEgKP1RICf9TiInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBEgBEI4gyIEiKdBAnRB+ANxICBBB3FyMQCAgEAgBIaEIAaDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgIHI7AQAgH0EBaiEfCyADQgF9IAODIgQhAyAEQgBSDQALCyAFQgBSDQALCyAMIA9Cf4WDIgwgF4MiCSAHIA6DIgYgDkIHhiAOQgmIICEbg4QhBCAOQgmGIA5CB4ggIRsgBoMgCYQhCyAJQoGChIiQoMCAASAjrUIHg4YgB4OEIQcMAwsgBCAGg1ANASAGIRZB6ITBAAsgB6dBA3RqKQMAIBaDIQMLIANCfyAHhkJ/IBqGhYMgC4QhEyAMIBeDIgQhCyAEIQcLIAwgGIMiBUIAUgRAIAogE4MhCQNAIAUgBSIGQgF9gyEFIAZ6pyICQQN0KQPogEEgCYMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCACcjsBACAfQQFqIR8LIANCAX0gA4MiBiEDIAZCAFINAAsLIAVCAFINAAsLIAEpAyAiGyAMgyIFQgBSBEAgCiATgyEJA0AgBXogBUIBfSAFgyEFpyICQQZ0IiD9AASgjUEiJyAo/U4gIP0ABICNQSIq/dEBICj9USAn/U4gIP0ABJCNQSInICj9TiAq/dEBICj9USAn/U79UCInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAmDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgAnI7AQAgH0EBaiEfCyADQgF9IAODIgYhAyAGQgBSDQALCyAFQgBSDQALCyABKQMoIhwgDIMiBUIAUgRAIAogE4MhCQNAIAV6IQYgBUIBfSAFgyEFIAanIiBBBnQiAv0ABLCNQSInICj9TiAC/QAEgI1B/dEBICj9USAn/U4iJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACARIAZCOIMiBoinQQJ0QfgDcSAgQQdxcjEAgIBAIAaGhCAJgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0ICByOwEAIB9BAWohHwsgA0IBfSADgyIGIQMgBkIAUg0ACwsgBUIAUg0ACwsgEUJ/hSINIAdCCIggB0L4////D0IIICEbIgeGICEbgyIJQoCAgICA4D9CgID8ByAhG4MiCCAHhiEFQXhBCCAhGyEmQv8BQoCAgICAgICAfyAhGyIUIAEgIUEBc0EDdGopAwAgE4MiBiALQv79+/fv37//foMiB0IJiCAHQgeGICEbIhaDIg8gCSATgyIQhCAGIARC//79+/fv37//AIMiBEIHiCAEQgmGICEbIgmDIgSEg0IAUgRAICJBgYSMIDYCEEEIQTggIRshJSAQIBSDIQYgIkEQaiEjA0BC/4GAgICAgIB/IAogIyAkai0AACICGyAGgyIDQgBSBEAgAiACQQVrIAJBBUkbQQx0ISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAlakE/cXIgIHI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAkQQFqIiRBBEcNAAsgIkGBhIwgNgIQQQlBOSAhGyElIA8gFIMhBiAiQRBqISNBACEkA0BC/4CAgICAgID/ACAKICMgJGotAAAiAhsgBoMiA0IAUgRAIAIgAkEFayACQQVJG0EMdCEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgJWpBP3FyICByOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgJEEBaiIkQQRHDQALICJBgYSMIDYCECAEIBSDIQYgJkF/cyElICJBEGohI0EAISQDQEL+gYCAgICAgH4gCiAjICRqLQAAIgIbIAaDIgNCAFIEQCACIAJBBWsgAkEFSRtBDHQhIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICVqQT9xciAgcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLICRBAWoiJEEERw0ACyAEIBRCf4UiB4MhBCAHIBCDIRAgByAPgyEPCyAKIBCDIgNCAFIEQEEIQTggIRshIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICBqQT9xcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLIAhCCIggBSAhGyANgyAKgyATgyIDQgBSBEBBEEEwICEbISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAgakE/cXI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAKIA+DIgNCAFIEQEEJQTkgIRshIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICBqQT9xcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLIAQgCoMiA0IAUgRAICZBf3MhIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICBqQT9xcjsBACAfQQFqIR8LIANCAX0gA4MiBCEDIARCAFINAAsLIAEpA0AgCSAWhIMiBFANACAiIBk3AzggIiAcNwMwICIgGzcDKCAiIBg3AyAgIiAXNwMYICIgHTcDECAiIB43AwggIkEIaiAhIAR6pyIBEJwDIgNQDQAgAUEGdEGAwAFyIQEDQCAfQcMFTQRAIAAgH0EBdGogA3qnIAFyOwEAIB9BAWohHwsgA0IBfSADgyIEIQMgBEIAUg0ACwsgACAfNgKICyAiQUBrJAALwAECBX4CfwJ/QQYgAEH//wNxIgZBgOABRg0AGkEGQb79wQAtAABBAXNBA3QpA+j8QSAGQQZ2IgdBB3EgAEE4cXIgB0E/cSAGQf+/AUsbrSIBiEIBg1ANABpBBUEGQZD9wQApAwAiA0GI/cEAKQMAIgKDIgRBmP3BACkDACIFhCABiEIChkIEgyACIAOFIAGIQgGGQgKDhCICQYD9wQApAwAgAyAEhYQgBYQgAYhCAYOEIgGnIAFCBlobIAJCBlEbCwszAgF/AX4gACkDMCAAIAAtAFYiAUEDdGopAwCDIgJQBEBCAA8LIAAgAnqnIAFBAXMQ1wEL9AICC34BfyABIAJBAXNBA3RqKQMAIgYgASkDGCADQf8BcUEDdCIPKQPogEGDIAEpAxAgAkEJdCAPaikD6PhAg4QgASkDMCAPKQPo8ECDhIMhByABKQMIIAEpAwCEIQ0CQCAPKQPoiEEiCyABKQMgIAaDgyIEUARADAELQn8gA62GIQwDQCAEeiEFIARCAX0gBIMhBCAFp0EDdCkD6IhBQn8gBYYgDIWDIAuDIg4gDYMiCiAKQgF9g1AEQEIBIAWGIgVCACAKUBsgB4QhByAFIAmEIA6EIQkLIARCAFINAAsLIA8pA+iEQSIKIAEpAyggBoODIgRCAFIEQEJ/IAOthiELA0AgBHohBSAEQgF9IASDIQQgBadBA3QpA+iEQUJ/IAWGIAuFgyAKgyIMIA2DIgYgBkIBfYNQBEBCASAFhiIFQgAgBlAbIAeEIQcgBSAIhCAMhCEICyAEQgBSDQALCyAAIAg3AxAgACAJNwMIIAAgBzcDAAv8AwEKfyMAQUBqIgMkAAJAQQFBDBDNAyIEBEAgA0EANgIkIARBibbBACgAADYACCAEQYG2wQApAAA3AAAgA0EMNgIYIAMgBDYCFCADQQw2AhAgA0KAgICAwAA3AhwgAgRAIAJBAXQhCUEAIQJBBCEKA0AgA0EoaiAAIAEvAQAQowIgA0EQakEEQQAgAhsiBRBfIAMoAhghBCACBEAgAygCFCAEakGg3smDAjYAAAsgAyAEIAVqNgIYIANBCGogA0EoahArIAMoAgghByADQRBqIAMoAgwiBBBfIAMoAhghBQJAIARFIgYNACAGDQAgAygCFCAFaiAHIAT8CgAACyADIAQgBWo2AhggAyADQShqECsgAygCACEGIANBNGogAygCBCIEQQBBAUEBEFggAygCOCEFIAMoAjRBAUYNAyADKAI8IQcCQCAERSILDQAgCw0AIAcgBiAE/AoAAAsgAUECaiEBIAMoAhwgCEYEQCADQRxqEE4gAygCICEKCyACIApqIgYgBTYCACAGQQhqIAQ2AgAgBkEEaiAHNgIAIAMgCEEBaiIINgIkIAJBDGohAiAJQQJrIgkNAAsLQREgA0EQahDdASIAQQxqEIgBIAAgAygCJDYCFCAAIAMpAhw3AgwgA0FAayQAIAAPC0EBEGQACyADKAI8IQwgBRBkAAvQBwIJfwl+IwBBQGoiAiQAAkACQAJAAkACQEECIAEtAAsiA0ECayADQQJJG0H/AXFBAWsOAwABAgMLIAIgACABLQAAIgEQ5AEgACACLwEAIAIvAQIgARDuASEBDAMLIAAgARDwASEBDAILIAJBEGogACABLwEAIAFBAmotAABBEHRyIgMQmQIgAigCGCIBQQFNBEACfwJAAn8CQCABRQ0AIAIoAhQiBC0ACyIBQQJGDQAgBCgCDCEHIAQtAAohAyAELQAIIQUgBCkDACEPIAQtAAkMAQsgACkDCCAAKQMAhCILQn+FQoCAgICA4D9CgID8ByAALQBWIgEbgyEQIAAgAUEDdGopAwAiEUKBgoSIkKDAgAEgA0EIdkEHca2GIg8gACkDEIODIRIgAUEBc0EJdEHo+MAAaiEEQoGChIiQoMCAASADQRB2QQdxrYYhDCALIAApA0CEIRMDQCAMUA0CAn5CAEIBIAx6Ig6GIg0gEYNCAFINABogDSATg0IAUgRAIAQgDqdBA3RqKQMADAELIBBCgAIgDoYgDUIIiCABGyILgyINQgiGIA1CCIggARsgC4QLIAxCAX0gDIMhDCASg1ANAAsgDqchBUEAIQFBAAshBiACIAc2AjQgAiABOgAzIAIgAzoAMiACIAY6ADEgAiAFOgAwIAIgDzcDKCAAIAJBKGoQ8AEMAQsgAiABOgA/IAJBDjYCICACIAJBP2o2AhwgAkEoaiIAQaOawAAgAkEcahBiQQIgABDdAQshASACKAIQIAIoAhRBCEEQEFMMAgsgAkEANgIkIAJCgICAgCA3AhxC/wFCgICAgICAgIB/IAAtAFYbIQwgAUEEdCEHIAIoAhQhBiACKAIQQQAhAwNAIAQgBmoiAUELai0AACIJQQJHBEAgAUEIai0AACEFIAFBCWotAAAhCiABKQMAIQsgAiABQQxqLQAAOgA0IAIgCUEBcToAMyACIAo6ADEgAiAFOgAwIAIgCzcDKCACQQZBBCAMIAWtiEIBg1AbOgAyIAJBCGogACACQShqQQAQlgIgAi8BCiEFIAIvAQgiASACKAIcIANrSwRAIAJBHGogAyABQQJBAhBWIAIoAiQhAwsgAUEBcQRAIAIoAiAgA0EBdGogBTsBACADQQFqIQMLIAIgAzYCJCAHIARBEGoiBEcNAQsLIAZBCEEQEFMgACACKAIgIgAgAxDsASEBIAIoAhwgAEECQQIQUwwBCyAAEOoBQgBSBEBBDEHetcEAQSMQ3gEhAQwBC0EMQcS1wQBBGhDeASEBCyACQUBrJAAgAQvFAgEBfyMAQUBqIgQkAAJAAkACQAJAIAFBAXEEQCAAIAIQ4wEiAUH/AXFBDUcNAQsgBCAALQBWOgALQQghASAEQQhBCSADGzYCECAEQZW0wQBBjLTBACADGzYCDAwBCyAEIAAtAFY6AAsgBEEIQQkgAxs2AhAgBEGVtMEAQYy0wQAgAxs2AgwgAUEJayIAQf8BcUEDSQ0BCyAEQQM2AjQgBEEONgIsIAQgBEEMajYCMCAEIARBC2o2AiggBEEcaiIAQZmNwAAgBEEoahBiDAELIAQgAEECdEH8B3EiACgC0PtBNgIYIAQgACgCxPtBNgIUIARBAzYCPCAEQQM2AjQgBEEONgIsIAQgBEEUajYCOCAEIARBDGo2AjAgBCAEQQtqNgIoIARBHGoiAEGKhsAAIARBKGoQYgsgASAAEN0BIARBQGskAAu/AgIEfwF+IwBBMGsiASQAIAFBADoAGyABQgEgAK2GNwMQIAFBBjoAGSABIABB//8DcSICQQZ2IgNBP3E6ABggAUEGQoaCiJjAACACQQx2IgRBA3StiKcgAkGAoAFPGzoAGgJ/AkAgAkGA4AFHBEAgAUEIakHo/MEAIAFBEGpBABCWAiABLwEIDQECQAJAIARBBUcNAEGY/cEAKQMAQb79wQAtAABBA3QpA+j8QYMiBVANACAFeqcgAEE/cUYNAQtB6PzBACABQRBqEO0BDAMLQej8wQBBASAAIANBB3EgAEEHcUsQ7gEMAgsgAUECOgArQej8wQAgAUEgahDtAQwBC0ECQcSzwQBBLxDeAQshAiABQSBqIgMgAEG//cEALQAAEKQCIAEgAxArIAEoAgAgASgCBCACEPEBIAFBMGokAAvtFQMIfwh+A3sjAEHAAWsiAiQAIAEtAAghBCACIAAgASkDACIMIAEtAAkiCRCcAkH/AXEiBzoAEyACIAQ6ABQCQAJAIAAgARCaAiIKUARAIAJBCGogACABEJQCIAIvAQhBAXFFDQEgAEEBIAIvAQoiACAAQQZ2QQdxIABBB3FLEO4BIQMMAgsgAkEANgKoASACQoCAgIAgNwKgASAEQT9xQQZ0IgcgAS0ACiIFQQx0ciEJQgEgBK2GIgtC/wFCgICAgICAgIB/IAAtAFYbgyEOIAApAygiDCAAKQMgIg2FIQ8gB0GAwAFyIQYgACkDQCALgyELIAwgDYMiDSAAKQMwIhCEIREgACkDGCAMIA2FhCAQhCENIAVBAWtBBEkhCANAAn8CQAJ/AkACQAJAAkAgDyAKeiIMiEIBhkICgyANIAyIQgGDhCARIAyIQgKGQgSDhFAEQCAOQgBSDQEgBUEGRg0CDAYLIAVBBkcNBQwCCyAIRQ0EIAynIAlyDAMLIAtCAFINAQsgByAMp3IMAQsgDKcgBnILIQRBAQwBC0EACyIBIAIoAqABIANrSwRAIAJBoAFqIAMgAUECQQIQViACKAKoASEDCyAKQgF9IAqDIQogAQRAIAIoAqQBIANBAXRqIAQ7AQAgA0EBaiEDCyACIAM2AqgBIApCAFINAAsCfyADBEAgACACKAKkASADEOwBDAELAkACQAJAIAUOBwIBAQEBAgABC0EFQYq1wQBBHhDeAQwCC0EGQai1wQBBHBDeAQwBCyACIAU6AIQBIAJBETYCmAEgAiACQYQBajYClAEgAkEYaiIAQeCNwAAgAkGUAWoQYkEGIAAQ3QELIQMgAigCoAEgAigCpAFBAkECEFMMAQtCACEKIARBP3EhBQJAAkACQAJAAkACQAJAAkACQAJAAkAgACAALQBWIgNBA3RqKQMAIhBCASAErSIPhiILg1AEQCAAKQMIIAApAwCEIQoCQAJAIAdBAWsOBQUHCQsAAQsgBUEDdCkD6PBAIQogACkDMCELDAwLIAogC4NQBEAgACkDQCALg1ANAgsgA0EBc0EJdCAFQQN0cikD6PhAIQoMAgsgACkDMCELIAApAyghDiAAKQMgIQ0gB0EBaw4FAwUHCQoBC0KAAiAPhiALQgiIIAMbIgsgCkJ/hUKAgICAgOA/QoCA/AcgAxuDgyIKQgiGIApCCIggAxsgC4QhCgsgACkDECELDAgLIAVBA3QpA+iAQSEKCyAAKQMYIQsMBgsgBUEGdCIG/QAEoI1BIhQgCv0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhL9TiAG/QAEgI1BIhP90QEgEv1RIBT9TiAG/QAEkI1BIhQgEv1OIBP90QEgEv1RIBT9Tv1QIhIgEiAS/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAhCiAAKQMoIQ4gACkDICENCyANIA5Cf4WDIQsMBAsgCiAEQThxrSILiKdBAnRB+ANxIARBB3FyMQCAgEAgC4YgBUEGdCIG/QAEsI1BIhIgCv0SIBL9DQABAgMEBQYHBwYFBAMCAQAiFP1OIAb9AASAjUH90QEgFP1RIBL9TiISIBIgEv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCEKIAApAyghDiAAKQMgIQ0LIA4gDUJ/hYMhCwwCCyAKIARBOHGtIguIp0ECdEH4A3EgBEEHcXIxAICAQCALhiAFQQZ0Igb9AASwjUEiEyAK/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiEv1OIAb9AASAjUEiFP3RASAS/VEgE/1OIhMgEyAS/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAb9AASgjUEiEyAS/U4gFP3RASAS/VEgE/1OIAb9AASQjUEiEyAS/U4gFP3RASAS/VEgE/1O/VAiEiASIBL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQhCiAAKQMoIQ4gACkDICENCyANIA6DIQsLAkACQAJAIAogC4MgEIMgDIMiCkIAUgRAIAdBBUYNASAAEOoBQgBSDQIgAiAKejwAlAEgAkEPNgIkIAJBETYCHCACIAJBlAFqNgIgIAIgAkETajYCGCACQaABaiIAQdOcwAAgAkEYahBhQQMgABDdASEDDAQLIAIgBzoAFSACIAQ6ABYgAiADOgAXIAAgDCAJEJsCIQsgAkEYaiIIIABBOPwKAAAgAkIANwNYIAIgA0EBcyIGOgBuIAIgACkDODcDUCACIAApA0g3A2AgAiAAKAJQNgJoIAIgAC8BVDsBbCACIAAtAFc6AG8CfiAMeyIKQgFRBEAgCCAMIAkQmwIMAQsgAkEYaiABEJoCCyEOAn8gBwRAQQQhAUH6tMEADAELQQdBBCAMQoGChIiQoMCAASAPQgeDhlEiCBshAUH+tMEAQfq0wQAgCBsLIQggAiABNgJ0IAIgCDYCcCAHDQIgBkEJdCAFQQN0cikD6PhAIAuDUA0CIAApAxAgACAGQQN0aikDAEIBQQhBOCADGyAEaq2Gg4NQDQIgBEEDdkEHcUECQQUgAxtHDQIgAkEPNgKYASACIAJBFmo2ApQBIAJBoAFqIgBB3YjAACACQZQBahBiQQcgABDdASEDDAMLIAJBDzYCpAEgAiACQRRqNgKgASACQRhqIgBBi4nAACACQaABahBhQQQgABDdASEDDAILQQRB87PBAEEZEN4BIQMMAQsCQAJAIA5QBEAgDHqnIQAgC1ANASAKQgFSDQIgAiAAOgCTASACQQ82ArQBIAJBDzYCrAEgAkERNgKkASACIAJBFmo2ArABIAIgAkGTAWo2AqgBIAIgAkEVajYCoAEgAkGUAWoiAEHuh8AAIAJBoAFqEGJBAiAAEN0BIQMMAwsgCkIBUQRAIAJBDjYCmAEgAiACQRdqNgKUASACQaABaiIAQaKdwAAgAkGUAWoQYkEBIAAQ3QEhAwwDCyACQQ82ArwBIAJBAzYCtAEgAkERNgKsASACQQ42AqQBIAIgAkEWajYCuAEgAiACQfAAajYCsAEgAiACQRVqNgKoASACIAJBF2o2AqABIAJB+ABqIgBBjYjAACACQaABahBiQQEgABDdASEDDAILIAICfyAJQQZGBEBBhbXBACEEQQUMAQsgAiAJELQDIAIoAgAhBCACKAIECzYCmAEgAiAENgKUAQJAIApCAVEEQCACIAA6AJMBIAJBDzYCtAEgAkEDNgKsASACQQ42AqQBIAIgAkGTAWo2ArABIAIgAkGUAWo2AqgBIAIgAkEXajYCoAEgAkGEAWpBrInAACACQaABahBiDAELIAxCf1IEQCACQQ82ArQBIAJBAzYCrAEgAkEONgKkASACIAJBFmo2ArABIAIgAkGUAWo2AqgBIAIgAkEXajYCoAEgAkGEAWpBwYrAACACQaABahBiDAELIAJBAzYCrAEgAkEONgKkASACIAJBlAFqNgKoASACIAJBF2o2AqABIAJBhAFqQdGIwAAgAkGgAWoQYgtBACACQYQBahDdASEDDAELIAJBDzYCvAEgAkEDNgK0ASACQRE2AqwBIAJBDjYCpAEgAiACQRZqNgK4ASACIAJB8ABqNgKwASACIAJBFWo2AqgBIAIgAkEXajYCoAEgAkGUAWoiAEG7iMAAIAJBoAFqEGJBAiAAEN0BIQMLIAJBwAFqJAAgAwuoAQECfyMAQSBrIgMkACADIAE2AgQgAyAANgIAQQohAUGhtsEAIQACQAJAAkBBBSACLQAxIgRBDWsgBEEMTRtB/wFxQQRrDgIAAQILQQkhAUGRtsEAIQAMAQtBByEBQZq2wQAhAAsgAyABNgIMIAMgADYCCCADQQM2AhwgA0EDNgIUIAMgAzYCGCADIANBCGo2AhAgAkHDoMAAIANBEGoQ3wEgA0EgaiQAC60BAQF/IwBBIGsiBCQAIAQgAzYCCCAEIAI2AgQgAUEISQRAIARBCCABayICNgIMIARBBDYCHCAEQQE2AhQgBCAEQQRqNgIYIAQgBEEMajYCEEENQQFBACAEQd+HwAAgBEEQahDcASIBIAI6AC0gAUEBOgAsIAAoAlgiAiAAKAJQRgRAIABB0ABqEFALIAAgAkEBajYCWCAAKAJUIAJBAnRqIAE2AgALIARBIGokAAujAwIIfwR+IwBBsAFrIgIkACACQQBBgAH8CwACQAJAIAEoAgQiBUUNACABKAIAIQMCQANAIAMtAAAiBy0AgIRAIghFBEAgBEHAAEcNAyAGQQdHDQMgAikDaEKBgoSIkKDAAFINAyAHQSFJDQIgB0HfAEYNAiAHQTtGDQIMAwsgAiAIQQ9xQQN0aiIJIAkpAwBCASAEQT9xQThzrYaENwMAIANBAWohAyAGIAdBL0ZqIQYgBCAIQQR2aiEEIAVBAWsiBQ0ACyAEQcAARw0BIAZBB0cNAUEAIQUgAikDaEKBgoSIkKDAAFINAQsgASAFNgIEIAEgAzYCAEEAIQMgAkGAAWpBAEEw/AsAA0AgAkGAAWogA2ogAiADaiIBQTBqKQMAIgwgASkDACINhDcDACAKIA2EIQogCyAMhCELIANBCGoiA0EwRw0ACyAAIAIpA6gBNwMwIAAgAv0AA4AB/QsDECAAIAs3AwggACAKNwMAIAAgAikDoAEiCiACKQOYAYQ3AyggACAKIAIpA5ABhDcDIAwBCyAAIAEQ9AELIAJBsAFqJAALwwcCDX8BfiMAQSBrIgQkACAAQdAAaiEIIABBEGohDgNAIAEoAgAhCkEAIQsCQAJAAkACQAJAAkAgASgCBCIJRQ0AIAotAAAiAkEhSQ0AIAJBO0ciAyACQd8AR3EhCyACQS9GDQAgAkHfAEYNACADDQELIAVBCEcEQCAEQQxqIgMgBUHMscEAQQQQrwMgBEECNgIcIAQgAzYCGCAAIAdB2Z/AACAEQRhqEPIBIAQoAgwgBCgCEEEBQQEQUwsgB0EBaiEHIAtFDQJBACEFIAJB/wFxLQCAhEAiCw0BIAlFDQUgCi0AACECDAQLIAItAICEQCILRQ0DC0EBIQxBACEGQQAhDQJAAkACfwJAAkACQAJAAkAgAkEgckH/AXEiA0HrAGsOCAMHBwYHBAIBAAsgA0HiAEcNBkECDAQLQQMMAwtBBCEMQQEhBkF/IQ0MAwtBBSEMQX8hDQwCC0EACyEMCyAFIAdyQQdLDQAgDCANaiIDQQVPDQIgDiADQQN0aiIDQgEgB0EDdEE4cSAFckE4c62GIg8gAykDAIU3AwAgACACQQJ2QQhxaiICIAIpAwAgD4U3AwAgACAAKQMgIA9CACAGG4U3AyALIAUgC0EEdmohBSAJRQ0DIAEgCUEBazYCBCABIApBAWo2AgAMAwsgB0EIRwRAIARBDGoiACAHQbTZwABBBBCvAyAEQQI2AhwgBCAANgIYQQ1BAUEAIAJByp/AACAEQRhqENwBIQEgCCgCCCICIAgoAgBGBEAgCBBQCyAIKAIEIQMCQCACRQ0AIAJBAnQiAEUNACADQQRqIAMgAPwKAAALIAMgATYCACAIIAJBAWo2AgggBCgCDCAEKAIQQQFBARBTCyAEQSBqJAAPCyADQQVBkOzAABCVAQALIAEgCUEBayIDNgIEIAEgCkEBaiIGNgIAAkACQCACQf8BcSICQdsARwRAIAJB/gBGDQFBACECAkAgA0UNAANAIAIgBmosAABBv39KDQEgAyACQQFqIgJHDQALIAMhAgsgASADIAJrNgIEIAEgAiAGajYCACACQQFqIQYgAiAJTw0CIARBDGoiAyAKIAYQsAMgBEECNgIcIAQgAzYCGCAAIAdB0KDAACAEQRhqEPIBIAQoAgwgBCgCEEEBQQEQUyAFQQFqIQUMAwsgARCzAwtBFEEBQQAgAkHQscEAQfEAENwBIQMgACgCWCICIAAoAlBGBEAgCBBQCyAAIAJBAWo2AlggACgCVCACQQJ0aiADNgIADAELC0EAIAYgCUGIssEAEJkBAAuQBwELfyMAQUBqIgIkACACQQA2AiQgAkKAgICAwAA3AhxBBCEFAn8DQAJAIAJBEGogARD6AQJAAkACQAJAAkACQCACKAIQIgQEQCACKAIUIghFDQECQCAELQAAQd8BcUHBAGtB/wFxQRpJBEBBACEDA0AgAyAIRg0CIAMgBGogA0EBaiEDLQAAIgZBMGsgBkHfAEYNAEH/AXFBCkkNACAGQd8BcUHBAGtB/wFxQRpJDQALCyAEIAhBvK/BAEEQEPYBIQUMCAsgCQRAIAlBDGwhByAFQQRqIQMDQCADQQRqKAIARQ0EIAggAygCACIFKAIIRgRAIAUoAgQgBCAIEMcBRQ0HCyADQQxqIQMgB0EMayIHDQALC0EEQQwQzQMiBkUNAyACQTRqIAQgCBD3ASACKAI4IQUgAigCNCIDQYCAgIB4RgRAIAZBBBDOAwwICyAGIAIoAjw2AgggBiAFNgIEIAYgAzYCACACIAY2AixBASEDIAJBATYCKEEUIQcCfwNAAkAgAiADNgIwIAJBCGogARD7ASACKAIIIgVFDQAgAkE0aiAFIAIoAgwQ9wEgAigCOCIKIAIoAjQiC0GAgICAeEYNAhogAigCPCEMIAIoAiggA0YEQCACQShqEE4gAigCLCEGCyAGIAdqIgUgDDYCACAFQQRrIAo2AgAgBUEIayALNgIAIAdBDGohByADQQFqIQMMAQsLIAhBBEcNBwJAAkACQCAELQAAQeYAaw4DAQoACgsgBC0AAUHtAEcNCSAELQACQfYARw0JIAQtAANB4wBHDQkMAQsgBC0AAUHtAEcNCCAELQACQfYARw0IIAQtAANB7gBHDQgLIANFDQYgA0ECRgRAIAIoAiwiAygCFEEBRw0IIAMoAhAtAABBLUcNCAsgBEEEQdyvwQBBEBD2AQshBSACQShqEIgBDAcLIAIoAhwMCAtBAEEAQayvwQAQlQEAC0EAQQBB/K/BABCVAQALQaDKwgBBAToAAAALIAQgCEHsr8EAQQ4Q9gEhBQwCC0EBQQBBAEHMr8EAEJkBAAsgAigCJCIDIAIoAhxGBEAgAkEcahBOCyACKAIgIgUgA0EMbGoiBCACKQIoNwIAIAQgAigCMDYCCCACIANBAWoiCTYCJAwBCwsgAkEcahCJAUGAgICAeAshASAAKAIAIgAQjAEgACAJNgIIIAAgBTYCBCAAIAE2AgAgAkFAayQAC3QBAX8jAEEwayIEJAAgBCADNgIQIAQgAjYCDCAEQRRqIgIgACABELADIARBAzYCLCAEQQI2AiQgBCAEQQxqNgIoIAQgAjYCIEENQQBBACAEQeyOwAAgBEEgahDcASAEKAIUIAQoAhhBAUEBEFMgBEEwaiQAC9MIAQx/IwBBIGsiBSQAIAVBFGogASACEJsBQQEgBSgCGCAFKAIUIgMbIQcCQAJAQQAgBSgCHCADGyIGRQ0AIActAABBIkcNAEEAIQMgBUEANgIcIAVCgICAgBA3AhRBASEJIAZBAUcEQCAGIAdqIQsgB0EBaiEDA0ACQAJ/IAMsAAAiBEEATgRAIARB/wFxIQQgA0EBagwBCyADLQABQT9xIQcgBEEfcSEGIARBX00EQCAGQQZ0IAdyIQQgA0ECagwBCyADLQACQT9xIAdBBnRyIQcgBEFwSQRAIAcgBkEMdHIhBCADQQNqDAELIAZBEnRBgIDwAHEgAy0AA0E/cSAHQQZ0cnIiBEGAgMQARg0BIANBBGoLIQMgBQJ/AkACQAJAAkAgBEHcAEcEQCAEQSJGDQFBASEIQQEhByAEQYABSQ0EQQIhB0EAIQggBEGAEEkNBEEDQQQgBEGAgARJGyEHDAQLIAMgC0cNAUEBIQdBASEIDAMLIAMgC0YNASABIAJBjLDBAEEfEPYBIQEgAEGAgICAeDYCACAAIAE2AgQgBSgCFCAJQQFBARBTDAgLIAMtAAAiBkHcAEcEQEEBIQhBASEHIAZBIkcNAgsgBUEUaiIHQQEQXyAFKAIcIAdBARBfIAUoAhgiCSAFKAIcaiAGOgAAIANBAWohA0EBagwCCyAAIAUoAhw2AgggACAFKQIUNwIADAYLIAVBFGogBxBfIAUoAhgiCSAFKAIcaiEGAkAgCEUEQCAEQT9xQYB/ciEIIARBBnYhCiAEQYAQSQRAIAYgCDoAASAGIApBwAFyOgAADAILIARBDHYhDSAKQT9xQYB/ciEKIARB//8DTQRAIAYgCDoAAiAGIAo6AAEgBiANQeABcjoAAAwCCyAGIAg6AAMgBiAKOgACIAYgDUE/cUGAf3I6AAEgBiAEQRJ2QXByOgAADAELIAYgBDoAAAsgByAMagsiDDYCHCADIAtHDQELCyAFKAIUIQMLIAEgAkGrsMEAQRQQ9gEhASAAQYCAgIB4NgIAIAAgATYCBCADIAlBAUEBEFMMAQsCQAJAAkACQCACQQdNBEAgAkUNAiABIQMgAiEEA0AgAy0AAEEiRg0EIANBAWohAyAEQQFrIgQNAAsMAQsgBUEIakEiIAEgAhCaASAFKAIIQQFGDQILQQAhA0EAIQQDQCAEIAEgA2otAABBL0ZqIQQgAiADQQFqIgNHDQALIARBB0cNACABIAJBv7DBAEEUEPYBIQEgAEGAgICAeDYCACAAIAE2AgQMAwsgBUEUaiAGQQBBAUEBEFggBSgCGCEBIAUoAhRBAUYNASAFKAIcIQICQCAGRSIDDQAgAw0AIAIgByAG/AoAAAsgACAGNgIIIAAgAjYCBCAAIAE2AgAMAgsgASACQdOwwQBBIhD2ASEBIABBgICAgHg2AgAgACABNgIEDAELIAUoAhwhDiABEGQACyAFQSBqJAALXwEDfwJAIAFFDQAgACABQQFrIgNqLQAAQSJHDQAgAEECayECA0ACQCABQQFGBEBBACEADAELIAEgAmogAUEBayIAIQEtAABB3ABGDQELCyADIABrQQFzIQILIAJBAXELqAEBBX8gASgCACEGAkAgASgCBCIERQ0AA0AgAiAGai0AACIFQSFPIAVB3wBHcQ0BIAQgAkEBaiICRw0ACyAEIQILIAIgBmohBQJAIAQgAmsiBEUNAANAIAMgBWotAAAiAkEhSQ0BIAJBO0YNASACQd8ARg0BIAQgA0EBaiIDRw0ACyAEIQMLIAEgBCADazYCBCABIAMgBWo2AgAgACADNgIEIAAgBTYCAAvCAQEFfyMAQRBrIgIkAAJAIAEtAAlBAUcNAANAIAJBCGogARD7ASACKAIIRQ0BIAEtAAlBAXENAAsLIAEoAgAhBQJAIAEoAgQiBEUNAANAAkAgAyAFai0AACIGQSFJDQAgBkHfAEYNACAGQTtHDQILIAQgA0EBaiIDRw0ACyAEIQMLIAFBAToACSABIAQgA2s2AgQgASADIAVqNgIAIAIgARD7ASACKAIEIQEgACACKAIANgIAIAAgATYCBCACQRBqJAALkgIBB38gASgCACEFAn8CQCABKAIEIgQEQCABLQAIIQgDQCACIAVqIgctAAAiA0EhTyADQd8ARiAIcUVxDQIgBCACQQFqIgJHDQALC0EAIQIgAUEANgIEIAEgBCAFajYCAEEADAELIAQgAmshBEEAIQJBACEFAkADQAJAIAIgB2otAAAhBiAFQQFxIgNFBEAgBkE7Rg0BIAZBIUkNASAGQd8ARiAIcQ0BCyACRSAFIAZBIkYbIQVBAUECQQEgAxsgBkHcAEcbIAJqIgMhAiADIARJDQEMAgsLIAIhAwsgASAEIAQgAyADIARLGyICazYCBCABIAIgB2o2AgAgB0EAIAMbCyEBIAAgAjYCBCAAIAE2AgALkwIBBH8jAEEgayICJAACQAJAIAFFDQADQCAAIANqIgQtAAAiBUEhTyAFQd8AR3FFBEAgA0EBaiIDIAFHDQEMAgsLIAIgASADayIDNgIcIAIgBDYCGEEAIQAgBC0AAEHfAXFBwQBrQf8BcUEZSw0BAkAgA0EHTQRAQQEhAANAIAQtAABBO0YNBCAEQQFqIQQgA0EBayIDDQALDAELIAJBEGpBOyAEIAMQmgFBASEAIAIoAhBBAUYNAgsgAkEIaiACQRhqEPkBIAIoAgggAigCDEHarsEAQdEAELEDBEAMAgsgAiACQRhqEPkBQQAhACACKAIERQ0BIAIoAgAtAABBIkYhAAwBC0EAIQALIAJBIGokACAAC30BAX8jAEHwAGsiBSQAIAVBAEHEAPwLACAFQgQ3A2AgBUIANwNYIAVCgICAgMAANwNQIAVBADsBSiAFQQA6AEggBUEBNgJEIAUgASACIAMgBUHvAGpBBRD+ASAAIAUgBBCbAyAFQdAAahCKASAFQdwAahCKASAFQfAAaiQAC5cjAhN/B34jAEGgAWsiBiQAAkACQAJAIAJBgCBNBEACQCACQQNNBEAgAUEBayEIIAIhBwNAIAdFDQIgByAIaiAHQQFrIQcsAABBAE4NAAsMAwsgASgAAEGAgYKEeHENAkEEIAFBA2pBfHEiCCABayABIAhGGyIHIAJBBGsiCEkEQANAIAEgB2ooAgBBgIGChHhxDQQgB0EEaiIHIAhJDQALCyABIAhqKAAAQYCBgoR4cQ0CC0GAgICAeCEPDAILEOABIgJBADoAMCAAKAJYIgEgACgCUEYEQCAAQdAAahBQCyAAIAFBAWo2AlggACgCVCABQQJ0aiACNgIADAILIAZBADYCZCAGQoCAgIAQNwJcQQAhCgNAAkAgCiEQAn8CQCACIAlJDQADQCABIAlqIQoCfyACIAlrIghBB00EQEEAIQdBACAIRQ0BGgNAQQEgByAKai0AAEEiRg0CGiAIIAdBAWoiB0cNAAsgCCEHQQAMAQsgBkHIAGpBIiAKIAgQmgEgBigCTCEHIAYoAkgLQQFHBEAgAiEJDAILIAcgCWoiCEEBaiEJAkAgAiAITQ0AIAcgCmotAABBIkcNAEEAIRYgCSIKDAMLIAIgCU8NAAsLIAIgEEYNAUEBIRYgECEKIAILIQ4gASAQaiEMIA4gEGshDQJAAkAgCyAOIBBHcUUNACABIA5qQQFrLQAAQSJHDQAgBkHcAGogDRBfIAYoAmQhCCANBEAgBigCYCAIaiAMIA38CgAACyAGIAggDWo2AmQgDCANEPgBQQFzIQsMAQsgBkHoAGogDCANELIDIAYoAmwhCyAGQdwAaiAGKAJwIghBAnYgCEEDcUEAR2oQXwJAIAhFDQAgCCALaiEXIAshCANAAn8gCCwAACIHQQBOBEAgB0H/AXEhByAIQQFqDAELIAgtAAFBP3EhDyAHQR9xIREgB0FfTQRAIBFBBnQgD3IhByAIQQJqDAELIAgtAAJBP3EgD0EGdHIhDyAHQXBJBEAgDyARQQx0ciEHIAhBA2oMAQsgEUESdEGAgPAAcSAILQADQT9xIA9BBnRyciIHQYCAxABGDQIgCEEEagshCCAGKAJkIRggBkHcAGoCfyAHQdTMAGsiEUELTQRAIBEtAJ6yQSEHC0EBIAdBgAFJIhQNABpBAiAHQYAQSQ0AGkEDQQQgB0GAgARJGwsiERBfIAYoAmAgBigCZGohDwJAIBRFBEAgB0E/cUGAf3IhFCAHQQZ2IRIgB0GAEEkEQCAPIBQ6AAEgDyASQcABcjoAAAwCCyAHQQx2IRUgEkE/cUGAf3IhEiAHQf//A00EQCAPIBQ6AAIgDyASOgABIA8gFUHgAXI6AAAMAgsgDyAUOgADIA8gEjoAAiAPIBVBP3FBgH9yOgABIA8gB0ESdkFwcjoAAAwBCyAPIAc6AAALIAYgESAYajYCZCAIIBdHDQALCyAGKAJoIAtBAUEBEFMCQAJAIA1BB00EQEEAIQcgDiAQRg0BA0AgDC0AAEEvRg0DIAxBAWohDCANQQFrIg0NAAsMAQsgBkFAa0EvIAwgDRCaASAGKAJAQQFGIQcLIAcgE3JBACELQQAhE0EBcUUNAQtBASETQQAhCyAGKAJkIghBAkkNACAGKAJgIAhqIghBAWstAABBIkcNACAIQQJrLQAAIghBIEcgCEEJR3ENAEEBIQsLIBZFDQELCyACIAYoAmQgBigCXCIPQYCAgIB4RiIIGyECIAEgBigCYCIWIAgbIQELQQAhCkEAIQcCQCACRQ0AA0ACQCABIAdqLQAAIghBIUkNACAIQd8ARg0AIAhBIkYNACAIQeAARg0AIAhBJ0cNAgsgAiAHQQFqIgdHDQALIAIhBwsgASAHaiEQAkACQAJAIAIgB2siCUUNACACQQJrIgggB2shCyABIAhqIQ0gCSEIA0ACQAJAIBAgCCIBQQFrIghqLQAAIg5BIUkNACAOQd8ARg0AIA5BIkYNACAOQeAARg0AIA5BJ0cNAQsgC0EBayELIA1BAWshDSACQQFrIQIgCA0BDAILC0EBIQogAUEBTQ0AAkAgDkHdAEcNACAQLQAAQdsARw0AIBBBAWohDkEAIQxBACEIAkAgAUECayIKRQ0AA0AgCCAOai0AAEEgSw0BIAsgCEEBaiIIRw0ACyAKIQgLIAggDmohEQJAIAogCGsiDkUNACALIAhrIQoDQCAMIBFqLQAAQd8BcUHbAGtB/wFxQeYBSQ0BIAogDEEBaiIMRw0ACyAOIQwLIAEhCiARIAxB2MXAAEEDELEDRQ0BIAwgEWohEAJAIA4gDGsiAUUEQEEAIQkMAQsgCyAIIAxqayEOQQAhCQNAAkAgCSAQai0AACIKQSFJDQAgCkHfAEYNACAKQSJGDQAgCkHgAEYNACAKQSdHDQILIA4gCUEBaiIJRw0ACyABIQkLIAEgCUYNAiAJIBBqIQogAiAIayECQX4gByAMaiAJamshCANAAkAgDS0AACIBQSFJDQAgAUHfAEYNACABQSJGDQAgAUEnRg0AIAFB4ABGDQAgBiACIAhqNgJYIAYgCjYCVAwFCyANQQFrIQ0gAiAIQQFrIghqDQALDAILIAEhCgsCQAJAIAkgCk0NAEEAIREgCSEIQQAhBwJAA0AgCEUNASARIAcgCkkgECAHQQFqIgcQ+AFxaiERIAhBAWshCCAHIAlHDQALIBFBAXFFDQFBACEHA0AgByAJRg0CIAcgCkkgECAHQQFqIgcQ+AEhAg0AIAJFDQALDAILQQAgCSAJQayywQAQmQEACyAKIQcLIAYgBzYCWCAGIBA2AlQgBw0BCyAAQQBB9bDBAEElEKoDIA9BgICAgHhGDQEgDyAWQQFBARBTDAELIAAgBkHUAGoQ8wFBACEHQQAhDiAGKAJYBEAgBigCVC0AAEHfAEYhDgsgBkE4aiAGQdQAahD5ASAGKAI4IQECQAJAAkACQCAGKAI8IgIOAgIAAQsgAS0AAEHCAGsiB0H/AXFBNk8NAEKBgICBkICAECAHrUL/AYMiGYinQQFxRQ0AQoGAgIAQIBmIpyEHDAELIAEgAkHBscEAQQsQsQNFBEAgBkHoAGoiCCABIAIQsAMgBkECNgJgIAYgCDYCXCAAQQJBk5/AACAGQdwAahCqAyAGKAJoIAYoAmxBAUEBEFMMAgsgASACQdrvwABBBRCxA0EBcyEHCyAAIAdBAXE6AEoLIAAoAlggBkEwaiAGQdQAahD5AUEAIQEgBigCMCEKAkAgBigCNCIQRQRAQQAhDEEAIQhBACELDAELIAApAyggACkDIEJ/hYMhHSAAKQMwIR5BACERQQAhC0EAIQhBACEMA0ACQEEAIQdBByENAkACQAJ/QQFBAEEgIAogEWoiEiwAACIJQdsAa0H/AXFB5gFJIhMbIAlyIhVB/wFxIhdB6wBGDQAaIBdB8QBHBEAgFUHhAGsiDUH/AXFBCE8NAkEBIQdBAAwBC0EAIQ1BAAshAiANQThBACATG3IiCUH/AXEiEiAJIAAgE0EDdGopAwAiGiAegyIZeqcgGVAbIhVB/wFxSyACIAcbIQIgGUKAgICAgICAgH9C/wEgExsiH4MiGVAEfkIABSAdQgAgAq19IBlCAX0gGUJ/hYOFgyAfgyAagwtCASAJrYYiGkJ/IAcbgyEZIAIEfyAZeadBP3MFIBl6pwshCQJ+IBlQIgIEQEEBIQwgCyENIBoMAQsgCSASRwRAQQEhDUEBIQxCASAJrYYMAQsgCyAVQQdxQQRHIA1BAWtB/wFxQQZJciIJciENIAkgDHIhDCAaCyANIAsgBxshCyAbhCEbIBogHIQhHCACIAhyIQgMAQsgCUEtRw0BCyAQIBFBAWoiEUcNAQwCCwsgBkHoAGoiAiASIAogCUEATiIHG0EBIBAgBxsQsAMgBkECNgJgIAYgAjYCXCAAQQNBpaDAACAGQdwAahCqAyAGKAJoIAYoAmxBAUEBEFMLAkACQAJAIANB/wFxQQJrDgICAAELQQEhAQwBC0EBIQEgC0EBcQ0AQQAhBwNAIAAgB2opAwAgB0GYrsEAaikDAFIiAkUEQCAHQQhHIAdBCGohBw0BCwtBACEBIAINACAAKQMQQoD+g4CAgMD/AFINACAGIAApAzAiGiAAKQMYIAApAygiGSAAKQMgIh2DIh4gGYWEhCIfNwNoIAYgGSAdhSIZNwNwIB9C04GAgICAgIBThSAaIB6EQpiAgICAgICAGIWEIBlCpYGAgICAgIClf4WEUA0AIAZBgAI7AXAgBkHwAGohAkEAIQcDQCAAIAIgB2otAAAQ2wEiAUUNASAHQQFHIAdBAWohBw0ACwsCQCAMQQFxRQ0AIANB/wFxQQBHIAFyIAhyQQFxDQAgACgCWA0AIAZB3ABqIgIgCiAQELADIAZBHDYCnAEgBkG8ssEANgKYASAGQQM2AnQgBkECNgJsIAYgBkGYAWo2AnAgBiACNgJoQQ9BA0EAIAdB/o3AACAGQegAahDcASECIABB0ABqIgMoAgBFBEAgAxBQCyAAQQE2AlggACgCVCACNgIAIAYoAlwgBigCYEEBQQEQUwsgACABOgBLIAAgGyAcIAEbNwM4IAZBKGogBkHUAGoQ+QEgBigCKCEBAkACQCAGKAIsIgJBAkYEQEEgQQAgAS0AACIDQcEAa0H/AXFBGkkbIANyQeEAayIDIAEtAAFBMWsiCHJB/wFxQQhJDQELQQAhBwNAIAIgB0YNAiABIAdqIAdBAWohBy0AAEEtRg0ACyAGQegAaiIDIAEgAhCwAyAGQQI2AmAgBiADNgJcIABBBEHrncAAIAZB3ABqEKoDIAYoAmggBigCbEEBQQEQUwwBCyAAQQE6AEggACADIAhBA3RyOgBJCyAGQYUMOwFwIAZB8ABqIQFBACEHQQAhCANAIAEgB2otAAAhAiAGKAJUIAYoAlgQ/AFFBEAgBkEgaiAGQdQAahD5ASAAIAIgBigCICAGKAIkEP8BC0EBIQcgCEEBcUEBIQhFDQALIAYoAlQhAkEAIQcCQCAGKAJYIgFFDQADQCACIAdqLQAAIgNBIU8gA0HfAEdxDQEgASAHQQFqIgdHDQALIAEhBwsgBiABIAdrIgo2AlggBiACIAdqIgM2AlQCQAJAIAMgChD8AQ0AIAEgB0YNASADLQAAQTtGDQAgBkHoAGoiASADIAoQsAMgBkECNgJgIAYgATYCXCAAQQBBk57AACAGQdwAahCqAyAGKAJoIAYoAmxBAUEBEFMMAQsgBkEAOgBlIAYgDjoAZCAGIAo2AmAgBiADNgJcA0AgBkEYaiAGQdwAahD6AQJ/AkACQCAGKAIYIgEEQAJAIAEgBigCHCICQb6xwQBBAxCxAw0AIAJBB00EQCACRQ0GQQAhBwNAIAEgB2otAABBL0YNAiACIAdBAWoiB0cNAAsgAkEERw0GIAEtAABB5gBrDgMEBgMGCyAGQRBqQS8gASACEJoBIAYoAhBBAUcNBQsgBkHoAGoiByABIAIQsAMgBkECNgKcASAGIAc2ApgBIABBAEHPmsAAIAZBmAFqEKoDIAYoAmggBigCbEEBQQEQUwsgBkEAOgBxIAYgDjoAcCAGIAo2AmwgBiADNgJoIAQgBkHoAGogBREBAAwECyABLQABQe0ARw0CIAEtAAJB9gBHDQIgAS0AA0HjAEcNAkEFDAELIAEtAAFB7QBHDQEgAS0AAkH2AEcNASABLQADQe4ARw0BQQYLIQsgBkEIaiAGQdwAahD7ASAGKAIIIgFBASABGyECAkAgBigCDEEAIAEbIglFDQAgAi0AAEErRw0AIAlBAWsiAUUNACABIQggAkEBaiIQIQcDQCAHLQAAQTBrQf8BcUEJSw0BIAdBAWohByAIQQFrIggNAAsgACALIBAgARD/AQwBCyAAIAsgAiAJEP8BDAALAAsgD0GAgICAeEcEQCAPIBZBAUEBEFMLDQAgABClAyAAEKgDCyAAEKYDIAZBoAFqJAAL6gICBH8BfiMAQUBqIgQkACAEQQ5BDyABQf8BcUEFRiIFGzYCECAEQYexwQBBlbHBACAFGzYCDAJAIANFDQAgAEHAAEHEACAFG2ohBkEAIQUCQANAIAIgBWotAABBMGsiB0H/AXFBCUsNAUL/////DyAIQgp+IAetQv8Bg3wiCCAIQv////8PWhshCCADIAVBAWoiBUcNAAsgBiAIPgIADAELAn8CQCADQQFHBEAgAi0AAEEtRw0BQQhBEiACLQABQTBrQf8BcUEKSSIGGyEFQaSxwQBBrLHBACAGGwwCCyACLQAAQS1GDQILQRIhBUGsscEACyEGIAQgBTYCGCAEIAY2AhQgBEEcaiIFIAIgAxCwAyAEQQM2AjwgBEECNgI0IARBAzYCLCAEIARBFGo2AjggBCAFNgIwIAQgBEEMajYCKCAAIAFBzYfAACAEQShqEKoDIAQoAhwgBCgCIEEBQQEQUwsgBEFAayQACwIAC20BAX8jAEHwAGsiBCQAIARBAEHEAPwLACAEQgQ3A2AgBEIANwNYIARCgICAgMAANwNQIARBADsBSiAEQQA6AEggBEEBNgJEIAQgASACIAMgBEHvAGpBBRD+ASAAIARB6AD8CgAAIARB8ABqJAALQQEBfyMAQdABayICJAAgAiABEIMCIAJB1ABqIgFBAEH8APwLACACIAFBABCEAiAAIAFB/AD8CgAAIAJB0AFqJAALwAECBH8EeyMAQRBrIgIkACAB/QADMCEGIAH9AAMAIQcgAf0AAxAhCCAB/QADICEJIAEtAFYhAyACQQhqIAEQnQMgAi0ACCEEIAItAAkhBSAAIAM6AEogACAJ/QsDICAAIAj9CwMQIAAgB/0LAwAgACAFOgBJIAAgBDoASCAAIAb9CwMwIAAgAS0AVzoASyAAIAEvAVQ2AkAgAEH+k+vcAyABKAJQQQF2IgAgAEH+k+vcA08bQQFqNgJEIAJBEGokAAvFCQIMfw1+IwBBEGsiBiQAIAApAyAiEiAAKQMoIhSFIRUgACkDCCIWIAApAwCEIRcgEiAUgyIRIAApAzAiGIQhEyAAKQMYIBEgFIWEIBiEIRkgASgCeCEDQgghEANAAkBC/wEgEEIBfSIQQgOGhiAXgyIRUARAQQAhBQwBC0EAIQUDQCARIg9CAX0gD4MhESAPeiIPp0EHcSEEAkAgA0H3AEsNACABIANqIAQgBWtBMGo6AAAgASABKAJ4IAQgBUH/AXFHaiIDNgJ4IANB9wBLDQAgASADakEFQQYgEyAPiEIChkIEgyAVIA+IQgGGQgKDhCIaIBkgD4hCAYOEIhunIBtCBlobIBpCBlEbLQDU70BBAEEgIBYgD4hCAYNQG3I6AAAgASABKAJ4QQFqIgM2AngLIARBAWohBSARQgBSDQALCwJAIANB9wBLDQAgASADakE4IAVrOgAAIAEgASgCeCAFQQhJaiIDNgJ4IANB9wBLDQAgASADakEvOgAAIAEgASgCeCAQQgBSaiIDNgJ4CyAQQgBSDQALQZ6ywQBBm7LBACAALQBKIgQbIQVBm7LBAEGYssEAIAQbIQQDQCADQfcATQRAIAEgA2ogBC0AADoAACABIAEoAnhBAWoiAzYCeAsgBEEBaiIEIAVHDQALIAZBgAI7AQggA0EAIANB+ABNGyELIBJCf4UhFSAAKQM4IRYgBkEIaiEMIAAtAEsgAkH/AXEiDUEAR3JBAXEhDkEAIQQDQEKAgICAgICAgH9C/wEgDCAEIgJqLQAAIggbIg8gFoMiEUIAUgRAIAAgCEEDdGopAwAiECAPIBiDgyISQgF9IBJCf4WDIRdBBCAQIBiDIhN6p0EHcSATUBtBBCAOGyEFIBAgFYMgD4MgFIMhEyAReSEQA0AgEKdBP3MiCUEHcSEEAn8CQAJAAkACQCANQQFrDgIBAgALIAVBBEcNASAEQQdrQXpPDQFBBUEEIAQgBUsbIQcMAgtCACAXQn9CACAEIAVLIgcbhSATgyASUBshDwJ/IAdFBEAgD3qnIQpBBAwBCyAPeadBP3MhCkEFCyEHIA9QDQAgCiAJQf8BcUYNAQsgBEHBAGoMAQsgBy0A1O9ACyEEIANB9wBNBEAgASADakEgQQAgBEHBAGtB/wFxQRpJG0EAIAgbIARyOgAAIAEgASgCeEEBaiIDNgJ4C0IBIAmthiIQIBGFIQ8gECARUSAPeSEQIA8hEUUNAAsLQQEhBCACQQFxRQ0ACwJAIANB9wBLDQAgASADakEtOgAAIAEgASgCeCADIAtGaiIDNgJ4IANB9wBLDQAgASADakEgOgAAIAEgASgCeEEBaiIDNgJ4C0ECQQEgAC0ASCICGyEFIAAtAElBAXRB/gBxQeTvwABqQcDAwAAgAhshBANAIANB9wBNBEAgASADaiAELQAAOgAAIAEgASgCeEEBaiIDNgJ4CyAEQQFqIQQgBUEBayIFDQALIAYgACkDQDcCCCAGQQhqIQBBACEDQQAhBANAIAAgA0ECdGooAgAhAiABKAJ4IgNB9wBNBEAgASADakEgOgAAIAEgASgCeEEBajYCeAsgASACEK0DQQEhAyAEQQFxQQEhBEUNAAsgBkEQaiQAC6sHAhd/AX4jAEHwAGsiBiQAIAZBEGogAiADIAQQjAICQAJAAkACQCAGLQAbIgxBBkYNACACIAMgBi0AGSAMEJ0CDQAgAyEJIAIhBwNAIAlFDQIgCUEBayEJIActAAAgB0EBaiEHQcEAa0H/AXFBGUsNAAsLQQAhCCAGQQA2AiwgBkKAgICAEDcCJCAGQeAAaiACIAMQigIgBigCYCIJIAYoAmQiDkYNASAGLQBoIQ8gDEEBcSEQIAxBBkYhEUECIAxBAmsgDEECSRsiEkH/AXEhEyAGKQMQIh2nQf8BcSEUIAYtABkhFSAGLQAYIRYgBi0AGiEXIAYtABwhGCAGLQARIRkgBi0AEiEaIAYtABAhGwNAIAkhBwNAAkAgB0EUaiEJIAdBCGotAAAiC0ESRyALQQ9GIA9xRXENACAOIAkiB0cNAQwECwsgBkEwaiACIAMgCxCMAgJAAkAgEUUEQCACIAMgCxCeAiENQQAhBwJAIAYtADsiCkEGRiIcDQBBAiAKQQJrIApBAkkbIBJHDQACQAJAAkAgE0EBaw4DAAECBgsgBi0AMCAURiEHDAILIBUgBi0AOUcNASAGKQMwIB1SDQEgBi0AOCAWRw0BIBcgBi0AOkcNASAKIBBxRQRAIAogDHJBAXFFIQcMAgsgBi0APCAYRiEHDAELIAYtADEgGUcNACAGLQAyIBpHDQAgGyAGLQAwRiEHCyAHIA1yDQIgHA0CDAELIAYtADtBBkYNAQsCQCAFRQ0AIAZBCGogASAGQTBqIgdBABCWAiAGLwEIDQAgASAHEO0BIgctADEgBxCNAUERRw0BCyAGQQRBACAIGzYCVCAGQY22wQBBASAIGzYCUCAGIAtBFGwpArS5QTcCWCAGQQM2AmwgBkEDNgJkIAYgBkHYAGo2AmggBiAGQdAAajYCYCAGQcQAakHooMAAIAZB4ABqEGIgBigCRCAGKAJIIQsgBkEkaiAGKAJMIgcQXyAGKAIsIQgCQCAHRSINDQAgDQ0AIAYoAiggCGogCyAH/AoAAAsgBiAHIAhqIgg2AiwgC0EBQQEQUwsgCSAORw0ACwwBCyAAQYCAgIB4NgIADAELIAYgBEH/AXFBFGwpArS5QTcCRAJAIAhFBEAgAEGAgICAeDYCAAwBCyAGQQI2AmwgBkEDNgJkIAYgBkEkajYCaCAGIAZBxABqNgJgIABB2IbAACAGQeAAahBiCyAGKAIkIAYoAihBAUEBEFMLIAZB8ABqJAAL4gwBB38jAEHgAGsiBiQAAkACQAJAAkACQAJAIAJFBEAgBkEQaiABQQAQsAMMAQsgASACaiEIAn8CQANAIAEgB2oiCS0AAEEJayIKQRdNQQBBASAKdEGbgIAEcRtFBEAgASACakEBayEKQQAhCANAIAggCmotAABBCWsiAUEXSw0DQQEgAXRBm4CABHFFDQMgCEEBayIIIAJqIAdHDQALQQAMAwsgAiAHQQFqIgdHDQALIAghCUEADAELIAIgB2sgCGoLIQcgBkEQaiAJIAcQsAMgAkGAIEsNAQsgBigCGCIMBEACQCAERQRAQQEhAkEAIQhBACEBIAMiCSEHDAELQQAgBGshCCADIARqIQkgAyEHAkADQCAHLQAAQQlrIgFBF01BAEEBIAF0QZuAgARxG0UEQEEAIQJBACAIayEKIAhBAWohCCADIARqQQFrIQkDQCACIAlqLQAAQQlrIgFBF0sNA0EBIAF0QZuAgARxRQ0DIAIgCEYgAkEBayECRQ0AC0EBIQJBACEIIAchCUEAIQEMAwtBASECIAdBAWohByAIQQFqIggNAAtBACEIQQAhASAJIQcMAQsgAiAKaiEBQQAhCAJAA0AgByAIai0AAEEhSQ0BQQEhAiABIAhBAWoiCEcNAAsgASEIIAchCQwBCyAHIAhBAWoiAmohCSABIAJrIQFBACECCyAGKAIUIQogBkEIaiAAIAcgCCAFQQAQmAICQCAGLwEIRQ0AA0AgAkEBcQ0BIAkhCAJAIAFFBEBBASECQQAhAUEAIQcMAQtBACEHAkADQCAHIAhqLQAAQSFJDQFBASECIAEgB0EBaiIHRw0ACyAIIQkgASEHDAELIAggB0EBaiICaiEJIAEgAmshAUEAIQILIAggBxCHAkUNAAtBEEG6t8EAQRgQ3gEhCQwFCyAGQRxqIAAgAyAEIAVBARCFAiAGQThqIAMgBCAFEIwCIAYtAENBBkcEQCAGIAb9AAM4/QsDKCAAIAZBKGoQ7QEhCQJAAkACQCADIAQgBi0AMSAGLQAzEJ0CRQRAIAYoAhwiAEGAgICAeEYNCSAJLQAxQRFHDQEgACAGKAIgQQFBARBTDAkLIARFDQIgAyEHIAQhCANAIActAAAiAkEJayIBQRdLDQJBASABdEGbgIAEcUUNAiAHQQFqIQcgCEEBayIIDQALDAILIAYgBikCIDcCTCAGIAA2AkggBkECNgJcIAYgBkHIAGo2AlggBkE4akHsn8AAIAZB2ABqEGIgBigCPCEAIAkgBigCQCIBEF8gCSgCCCEIIAkgAQR/IAEEQCAJKAIEIAhqIAAgAfwKAAALIAkoAggFIAgLIAFqNgIIIAYoAjggAEEBQQEQUyAGKAJIIAYoAkxBAUEBEFMMBwsgAkHBAGtB/wFxQQhJIQsLIAYoAhxBgICAgHhHBEAgBiAGKAIkNgJQIAYgBikCHDcDSAwFCyAGQThqIAAgAyAEIAVBABCFAiAGKAI4IgFBgICAgHhGDQMgBigCPCEAAkAgCwRAIAktADFBA0kNAQsgASAAQQFBARBTIAZBgICAgHg2AkgMBQsgBiAGKAJANgJQIAYgBikCODcDSAwECyAGIAMgBBCIAiAGKAIAIgEEQCAGKAIEIQAgBiABNgJIIAYgADYCTCAGQQM2AiwgBiAGQcgAajYCKCAGQThqIgBB4Z7AACAGQShqEGJBECAAEN0BIQkgBigCHCIAQYCAgIB4Rg0FIAAgBigCIEEBQQEQUwwFCwJAIAYoAhxBgICAgHhHBEAgBiAGKAIkNgJAIAYgBikCHDcDOAwBCyAGQThqIAAgAyAEIAVBABCFAgsgBigCOEGAgICAeEcEQEEQIAZBOGoQ3QEhCQwFC0EQQYO3wQBBNxDeASEJDAQLQRBB0bbBAEEjEN4BIQcMBAsQ4AEhByAGQQ82AkwgBkH0tsEANgJIIAZBAjYCRCAGIAc2AkAgBkEDNgI8IAYgBkHIAGo2AjggBkEoakHCjsAAIAZBOGoQYiAHKAIAIAdBBGooAgBBAUEBEFMgByAGKAIwNgIIIAcgBikCKDcCAAwDCyAGQYCAgIB4NgJICyAGKAJIQYCAgIB4Rg0AQRAgBkHIAGoQ3QEgCRCNASEJCyAKIAwgCRDxASEHCyAGKAIQIAYoAhRBAUEBEFMgBkHgAGokACAHC68BAQN/IwBBIGsiAyQAIANBCGogACABEIgCAkACQCADKAIIIgJFDQAgAygCDEELRw0AIAIpAABC5MrNm6aumrj0AIUgAkEDaikAAELj5KWDx66au+UAhYRCAFINAEEBIQQMAQtBCCECA0AgAkGEA0YEQEEAIQQMAgsgA0EQaiAAIAEgAkG0ucEAai0AABCMAiACQRRqIQJBASEEIAMtABtBAUsNAAsLIANBIGokACAEC/sEAQh/IwBBIGsiBSQAAkAgAkUEQEEAIQIMAQsgASACagNAIAEtAABBCWsiBEEXSw0BQQEgBHRBm4CABHFFDQEgAUEBaiEBIAJBAWsiAg0AC0EAIQIhAQsgBUEYaiABIAIQkwIgBSgCGCEEAkAgBSgCHCIDQX5xQQRGBEAgAyEBIAQhAgNAIAFFBEBBByEJQau2wQAhBgwDCyABQQFrIQEgAi0AACACQQFqIQJBMWtB/wFxQQhJDQALC0ELIQkCQCADRQ0AQQAhAQJAA0AgASAEai0AACICQS1GDQEgAkHYAEYNASACQfgARg0BIAMgAUEBaiIBRw0ACyADIQELIAFFDQAgASAEaiEHQQAhBkEAIQIDQAJAIAIgBGotAAAiCEEJayIKQRdLDQBBASAKdEGbgIAEcUUNACABIAJBAWoiAkcNAQwDCwsgCEHCAGsiAkEQSw0BQQEgAnRBgaQHcUUNAUEAIQIDQCABIAJHBEAgBUEQaiACIARqLQAAQb22wQBBFBCaASACQQFqIQIgBSgCEEEBRg0BDAILCyABIANGIggEQEEHIQkMAgsgAyABQX9zaiIERQ0BQQAgB0EBaiICIAgbIQcgASADa0EBaiEBA0ACQCACLQAAIgNBCWsiCEEXSw0AQQEgCHRBm4CABHFFDQAgAkEBaiECIAFBAWoiAQ0BDAMLCyADQcIAayIBQRBLDQFBASABdEGBpAdxRQ0BA0AgBEUEQEGytsEAIQYMAwsgBUEIaiAHLQAAQb22wQBBFBCaASAEQQFrIQQgB0EBaiEHIAUoAghBAUYNAAsMAQtBACEGCyAAIAk2AgQgACAGNgIAIAVBIGokAAv3BQEMfyMAQTBrIQUCQCADRQ0AIAIgA0EBayIGai0AACIJQTBrQf8BcUEKSQ0AAkAgA0EDSQ0AIAlB7ABqIgdB/wFxQQxPDQAgAiADakECay0AAEGZAUcNACACIANBA2siBGotAABB4gFHDQAgACAENgIIIAAgAjYCBCAAQZnGwAAgB0H/AXEiACAAQQZrIABBBkkbay0AADoAAA8LAkAgAUESa0H/AXFB7wFPBEAgBUKAgICA4AA3AgwgBUEAOgAsIAVCADcCHCAFQZTGwAAoAgA2AhQgBUGYxsAALwEAOwEYIAUgAUH/AXFBFGwiASgCxLlBIgs2AiggBSABKALAuUEiDDYCJCACIANqIQ0gBUEUaiEOQQAhCQNAIAkiAUEBaiEJIAEgDmotAAAhDyALIQYgDCEEIAohCAJAA0AgBCEHIAhBAXENAQJ/IAZFBEBBACEGQQEhCkEBIQhBACEBIAcMAQtBACEBAkADQCABIAdqLQAAQQlrIgRBF01BAEEBIAR0QZuAgARxGw0BQQEhCCAGIAFBAWoiAUcNAAtBASEKIAYhASAHDAELQQAhCCAGIAFBAWoiBGsiCyEGIAQgB2oiDAshBCABRQ0ACyAFIAo6ACwgBSALNgIoIAUgDDYCJCABIANNBEAgAyABayEGQQAgAWshAQNAIAFFDQUgASANaiEEIActAAAhCCABQQFqIQEgB0EBaiEHQSBBACAELQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxIAhBIEEAIAhBwQBrQf8BcUEaSRtyQf8BcUYNAAsLIAlBBkcNAQsLIABBBjoAAA8LQQEhAQJAAkACQAJAAkACQAJAIAlBIHIiA0HrAGsOCAIEBAYEAwEFAAsgA0HiAEcNA0ECIQEMBQtBBCEBDAQLQQUhAQwDC0EAIQEMAgsgAEEGOgAADwtBAyEBCyAAIAY2AgggACACNgIEIAAgAToAAA8LIAAgBjYCCCAAIAI2AgQgACAPOgAADwsgAEEGOgAAC7wBAQJ/AkAgAkEDTQRAIAFBAWshAQNAIAJFBEBBASEDDAMLIAEgAmogAkEBayECLAAAQQBODQALQQAhAwwBCyABKAAAQYCBgoR4cQ0AQQQgAUEDakF8cSIEIAFrIAEgBEYbIgQgAkEEayICSQRAA0AgASAEaigCAEGAgYKEeHENAiAEQQRqIgQgAkkNAAsLIAEgAmooAABBgIGChHhxRSEDCyAAIAM6AAggAEGwvMEANgIEIABBtLnBADYCAAu3BQEIfyMAQRBrIgYkACAGQQA2AgwgBkKAgICAEDcCBCADBEAgAiADaiELIAFB/wFxQRRsQbS5wQBqIQpBACEBA0BBASEJIAYCfwJAAkACQAJAAkACQAJAAkACQAJAIAIsAAAiA0EgckH/AXEiBEHrAGsOCAMHBwQHBQIBAAsgBEHiAEcNBkECIQkMAwtBAyEJDAILQQQhCQwBC0EFIQkLIANBwQBrQf8BcUEaTw0CIAooAhAhBSAKKAIMIQRBACEIA0AgBSEHA0AgCCEBA0AgAUEBcQ0GIAdFBEBBACEHQQEhCAwCC0EAIQMCQAJAA0AgAyAEai0AAEEJayIBQRdNQQBBASABdEGbgIAEcRsNASAHIANBAWoiA0cNAAtBASEIDAELIAQgA0EBaiIFaiEEQQAhASAHIAVrIgUhByADRQ0BCwsLIAlBAWsiCQ0ACwwBCyADQcEAa0H/AXFBGUsNASAKKAIQIQUgCigCDCEEQQAhCAsDQCAEIQEgCA0CAkAgBUUEQEEBIQhBACEFQQAhAwwBC0EAIQMCQANAIAEgA2otAABBCWsiBEEXTUEAQQEgBHRBm4CABHEbDQFBASEIIAUgA0EBaiIDRw0ACyABIQQgBSEDDAELIAEgA0EBaiIHaiEEIAUgB2shBUEAIQgLIANFDQALDAILIAZBBGpBAUECIANBAE4iBRsiBxBfIAYoAgggBigCDGoiBCAFBH8gAwUgBCADQb8BcToAASADQcABcUEGdkFAcgs6AAAgASAHagwCC0EAIQELIAZBBGogA0EAIAEbIgMQXyAGKAIMIQQCQCADRSIFDQAgBQ0AIAYoAgggBGogAUEBIAEbIAP8CgAACyADIARqCyIBNgIMIAJBAWoiAiALRw0ACwsgACAGKAIMNgIIIAAgBikCBDcCACAGQRBqJAALpAgBCX8jAEEwayIEJAACQAJAIAJBgCBNBEACQCACRQ0AA0AgASAFai0AAEEgSw0BIAIgBUEBaiIFRw0ACyACIQULIARBCGogASAFaiACIAVrEJMCIAQoAgwhCCAEKAIIIQkgA0H/AXFBD0YEQCAEQSRqIAkgCBCbASAEKAIkBEAgAEEGOgALDAQLIAQoAiwhASAEKAIoIQcgBEKAgICAEDcCJCAEQQA2AiwgBEEkaiABQQJ2IAFBA3FBAEdqEF8CQCABRQ0AIAEgB2ohCwNAAn8gBywAACIBQQBOBEAgAUH/AXEhBiAHQQFqDAELIActAAFBP3EhAyABQR9xIQIgAUFfTQRAIAJBBnQgA3IhBiAHQQJqDAELIActAAJBP3EgA0EGdHIhAyABQXBJBEAgAyACQQx0ciEGIAdBA2oMAQsgAkESdEGAgPAAcSAHLQADQT9xIANBBnRyciIGQYCAxABGDQIgB0EEagshB0EAIQJBACEFAkADQAJAIAVBFUYNACAFLQDSt0EhAQJ/IAVBCGtBA08EQCAFQdO3wQBqLQAAQT9xIAFBH3FBBnRyIQEgBUECagwBCyAFQQFqCyEFIAJBFEYNACACQee3wQBqLQAAIQMCfyACQQRPBEAgAkHot8EAai0AAEE/cSADQR9xQQZ0ciEDIAJBAmoMAQsgAkEBagshAiABIAZHDQEMAgsLIAYhAwsgBCgCLCEMIARBJGoCf0EBIANBgAFJIgINABpBAiADQYAQSQ0AGkEDQQQgA0GAgARJGwsiBRBfIAQoAiggBCgCLGohAQJAIAJFBEAgA0E/cUGAf3IhAiADQQZ2IQYgA0GAEEkEQCABIAI6AAEgASAGQcABcjoAAAwCCyADQQx2IQogBkE/cUGAf3IhBiADQf//A00EQCABIAI6AAIgASAGOgABIAEgCkHgAXI6AAAMAgsgASACOgADIAEgBjoAAiABIApBP3FBgH9yOgABIAEgA0ESdkFwcjoAAAwBCyABIAM6AAALIAQgBSAMajYCLCAHIAtHDQALCyAEKAIkIARBEGogBCgCKCICIAQoAixBDxCSAiACQQFBARBTDAILIARBEGogCSAIIAMQkgIMAQsgAEEGOgALDAELIAQtABtBBkcEQCAAIAT9AAMQ/QsDAAwBC0ECIQMCQCAJIAhB37LBAEEcELEDDQBBBiEDIAhFDQAgCCAJakEAIQVBACEBA0ACQAJAAkAgBSAJai0AACICQc4ATQRAIAJBLWsOBAMFBQECCyACQc8ARg0AIAJB7wBHDQQLIAFBAWohAQwBCyACQSBHDQILIAggBUEBaiIFRw0ACyABQX5xQQJHDQAgCS0AAEEtRg0AQQFrLQAAQS1GDQAgACABQQJGOgAAQQMhAwsgACADOgALCyAEQTBqJAALjQEBBH8CQCABKAIEIgRFDQAgBCABKAIAIgdqQQFrLQAAIQYDQCAGIAItAABGBEAgB0ECayECA0ACQCAEQQFGBEBBACEDDAELIAIgBGogBEEBayIDIQQtAABBIUkNAQsLIAEgAzYCBEEBIQUMAgsgAkEBaiECIANBAWsiAw0ACwsgACAGOgABIAAgBToAAAuRAQEEfwJ/QQAgASgCBCICRQ0AGkEAQSBBACACIAEoAgAiA2pBAWstAAAiBUHBAGtB/wFxQRpJGyAFckHhAGtB/wFxQQdLDQAaIANBAmshBANAAkAgAkEBRgRAQQAhAgwBCyACIARqIAJBAWshAi0AAEEhSQ0BCwsgASACNgIEQQELIQQgACAFOgABIAAgBDoAAAuQAQECfyMAQSBrIgIkACACQRhqIABB5K/AAEEBEI0CIAItABghAyAAIAEQkQJB/wFxIQECQAJAIANFBEBBBiEDIAFBBkcNAQwCCyACQRBqIABB/KnAAEEBEI0CQQchAyABQQZGDQEgAi0AEEEBcUUNAQsgAkEIaiAAQd2ywQBBAhCNAiABIQMLIAJBIGokACADC3cBBH8CQCABKAIEIgJFDQAgAiABKAIAIgRqQQFrLQAAQTFrIgVB/wFxQQdLDQAgBEECayEDA0ACQCACQQFGBEBBACECDAELIAIgA2ogAkEBayECLQAAQSFJDQELCyABIAI2AgRBASEDCyAAIAU6AAEgACADOgAAC4EBAQR/IwBBEGsiAiQAIAJBBGogASAAKAIAIAAoAgQQiQIgAi0ABCIEQQZHBEAgAigCDEEBaiEBIAIoAgghAwNAAkAgAUEBRgRAQQAhAQwBCyABIANqIAFBAWshAUECay0AAEEhSQ0BCwsgACABNgIEIAAgAzYCAAsgAkEQaiQAIAQL1goCEX8BfiMAQUBqIgQkAAJAAkACfwJAIAJBBEkNACABLQADIAEtAAIhBiABLQABIAEtAAAhCkEGIQgCQAJAIAJBBGsOAgEAAgsgAS0ABCIJQeIAayILQRBLDQFBASALdEGBoAZxRQ0BAkACQAJAAkACQAJAAkAgCUEgciIJQesAaw4IBQcHAQcGBAMACyAJQeIARg0BDAYLQQEhCAwFC0ECIQgMBAtBAyEIDAMLQQQhCAwCC0EFIQgMAQtBACEIC0ExayIHIApB4QBrIgpyQf8BcUEHSw0AQTFrIgUgBkHhAGsiBnJB/wFxQQdLDQAgBUEDdCAGciECQgEgB0EDdCAKaq2GIRVBBiEFQQAMAQsgBCACNgIwIAQgATYCLCAEQSxqIgciBSADEI8CQf8BcSIIQQdGDQEgBEEoaiAFQdiywQBBARCNAiAELQAoIREgBEEgaiAFEJACIAQtACBFDQEgBC0AISESIARBGGogBRCOAiAELQAYRQ0BQSBBACAELQAZIgZBwQBrIg1B/wFxQRpJGyAGciIOQeEAayIKQf8BcUEHSw0BIARBEGogBUHZssEAQQQQjQIgBC0AESEMIAQtABAhBSAEQQhqIAcQkAIgBC0ACSETIAQtAAghBwJ/AkACQCAEKAIwQQFHDQAgBCgCLCIJLQAAIg9ByQBrQf8BcUH4AUkNACANQf8BcUEaSSAHcQ0AQQEhCyAEQTRqIAMgCUEBEIkCIAQtADRBBkcNAQsgBCAEQSxqEI4CIAQtAABFBEBBACELDAELQQAhC0EgQQAgBC0AASIJQcEAa0H/AXFBGkkbIAlyQeEAayIQQf8BcUEISQwBC0EACyEJIARBLGogAxCRAiEUIAcgCXJBf3MgBXEgDEEtRnEgBkHCAEZxDQEgBCgCMA0BIAUgDEEtR3EgEUEBcXIhDEKBgoSIkKDAgAEgEK1CB4OGQn8gCRtC/wEgE0EDdK2GQn8gB0EBcRuDIRUCQAJAIBRB/wFxIgZBBkcEQEEAIQUgDCAJIAZBAEdyckUNASAGIQUMAgsgCQRAQQYhBSAHQQFxDQJBACEFIBBB/wFxIApB/wFxRw0CIwBBEGsiBiQAIAYgDjoADyAGIAMgBkEPakEBEIkCIAYtAAAhByAGQRBqJAAgB0EGRyAHQQBHcUUNAgwECyAHIAUgDHJyQQFxDQNCgYKEiJCgwIABIAqthiEVQQAhBQwBCyAVQoGChIiQoMCAASAKrYaDIRULIAogEkEDdEE4cXIhAgJAIAsEQEEgQQAgD0HBAGtB/wFxQRpJGyAPciIDQeEAayIBQf8BcUEISQ0BC0EADAELIANB/wFxIA5B/wFxRyANQf8BcUEaSXELIQMgACABOgAMIAAgAzoACyAAIAg6AAogACAFOgAJIAAgAjoACCAAIBU3AwAMAQsCQAJAAkACQCACQQJNBEBBBiEIIAJBAkcNBCABLQAAIgVB4QBrQf8BcUEHSw0EDAELIAEtAAAiBUHhAGtB/wFxQQdLDQIgAS0AAiIIQeEAa0H/AXFBB0sNAEF9IQZBAyEHIAEtAAEiCkH4AEYNASAKQTpGDQELIAEtAAEiCEHhAGtB/wFxQQhPDQFBfiEGQQIhBwsgBCACIAZqNgI4IAQgASAHajYCNCAEQTRqIAMQjwJB/wFxIgFBB0YNACAEKAI4DQAgBUH/AXEgCGsiAiACQR91IgJzIAJrQQFHDQAgACAIQRB0IAVB4QBrQf8BcUEIdHIgAXJBgICEA2siATsBACAAQQJqIAFBEHY6AABBBSEIDAELQQYhCAsgACAIOgALCyAEQUBrJAALvQMBBH8CQCACBEAgAUEBayEEA0ACQCACIARqLQAAIgNBIUkNAAJAIANBIWsOAwEEAQALIANBP0YNACADQStHDQMLIAJBAWsiAg0ACwtBACECCyACQQFqIQMCQANAIANBAUYNASABIANqIANBAWshA0ECay0AACIEQSFJDQAgBEEuRg0ACyADQQFGDQAgBEHoAEcNACABIANBAmsiA2otAABB4wBHDQAgAwRAA0ACQCADIgJBAWsiAyABai0AACIEQSFJDQACQCAEQSFrDgMBBAEACyAEQT9GDQAgBEErRw0DCyADDQALC0EAIQILIAIhAwJAA0AgA0UNASADQQFrIgMgAWotAAAiBEEhSQ0AIARBLkYNAAsgBEEgckHwAEcNACABQQFrIQYDQCADRQ0BIAMgBmogA0EBayIEIQMtAAAiBUEhSQ0AIAVBLkYNAAsgBUEgckHlAEcNACADBEAgASADakEBayEDIAQhAgNAAkAgAy0AACIEQSFJDQACQCAEQSFrDgMBBAEACyAEQT9GDQAgBEErRw0DCyADQQFrIQMgAkEBayICDQALC0EAIQILIAAgAjYCBCAAIAE2AgALuwICAn8EfgJAAkAgASABLQBWIgNBA3RqKQMAIgYgASkDMIMiBVANAEIBIAV6IgeGIgUgAikDAFINACABIAUgAi0ACRCcAkH/AXFBBUcNACACLQAKQQZHDQAgBUKAgICAgICAgH9C/wEgAxsiCINQDQBCASACLQAIIgOthiIFIAiDUA0AIAenIQQgAS0AVyECAkAgASkDKCABKQMgQn+FgyAGgyAFg0IAUgRAQQEhASACQQFxDQFBACECIANBB3FBAWtBBk8NAQsgAkEBcQ0BIARBB3FBBEcNAUEAIQECQCADQQdxQQJrDgUAAwMDAAMLIANBOHFBB0EAIAMgBEsbckEGdCAEckGAoAFyIQJBASEBDAILIANBP3FBBnQgBHJBgKABciECDAELQQAhAQsgACACOwECIAAgATsBAAvNAQIFfgF/QQYhCQJAIANB/wFxQQZGBEAgAa1C/wGDIQQMAQtBkP3BACkDACIFQYj9wQApAwAiBoMiB0GY/cEAKQMAIgiEIAGtQv8BgyIEiEIChkIEgyAFIAaFIASIQgGGQgKDhEGA/cEAKQMAIAUgB4WEIAiEIASIQgGDhEIAUg0AQQYgA0IBIAKthkL/AUKAgICAgICAgH9Bvv3BAC0AABuDUBshCQsgAEEAOgALIAAgCToACiAAQQY6AAkgACACOgAIIABCASAEhjcDAAuQAgECfyMAQSBrIgQkAAJAAn8CQAJAAkACQAJAQQIgAi0ACyIFQQJrIAVBAkkbQf8BcUEBaw4DAQMCAAtBACECIAMEQCABEOoBUCECC0GA4AEhBQwFCyAEIAEgAi0AABDkASAELwEAQQFxRQRAQQAhAgwFCyABIAQvAQIiBRDmASECDAQLIARBFGogASACLwEAIAJBAmotAABBEHRyEJkCIAQoAhghAyAEKAIcQQFGDQFBAAwCCyAEQQhqIAEgAhCXAiAELwEKIQUgBC8BCCECDAILIARBEGogASADEJcCIAQvARIhBSAELwEQCyECIAQoAhQgA0EIQRAQUwsgACACOwEAIAAgBTsBAiAEQSBqJAAL3QICBX4FfyMAQRBrIgkkAAJAIAEgAhCaAiIDIANCAX2DQgBSDQAgA0IAUgRAIAItAAohCiACLQAIIQwCQAJAIAEpAygiBCABKQMgIgWDIgYgASkDMCIHhCADeiIDiEIChkIEgyAEIAWFIAOIQgGGQgKDhCABKQMYIAQgBoWEIAeEIAOIQgGDhFAEQCAMQT9xIQtCASAMrYYiBEL/AUKAgICAgICAgH8gAS0AVhuDQgBSDQIgCkEGRw0EIAEpA0AgBINQDQEgA6cgC0EGdHJBgMABciECQQEhCAwECyAKQQZHDQMgDEE/cSELCyADpyALQQZ0ciECQQEhCAwCCyAKQQFrQf8BcUEETw0BIAOnIAtBBnRyIApBDHRyIQJBASEIDAELIAlBCGogASACEJQCIAkvAQhBAXFFDQAgASAJLwEKIgIQ5gEhCAsgACACOwECIAAgCDsBACAJQRBqJAALgwMCBn8BfiMAQTBrIgYkACAGQSBqIAIgAyAEEIwCAkACQCAGLQArIgdBBkYNACAGIAYoACc2ABcgBiAGKQMgNwMQIAYgBigCLDYCHCAGIAc6ABsgBkEIaiABIAZBEGogBRCWAkEBIQUgBi8BCEEBcUUNACAGLwEKIQggAiADIAYtABkgBxCdAkUNAUEBIQcgBEESa0H/AXFB7wFPBEAgAiADIAQQngIhBwsgBkEgaiACIAMQigIgBigCICIEIAYoAiQiCUYNASAGLQAoIQpCfiAIrYkhDCAHQX9zIQcDQAJAIAcgBEEIai0AACIFQQBHcQ0AIAVBEkYNACAFQQ9GIApxDQAgBkEgaiILIAIgAyAFEIwCIAYtACsiBUEGRg0AIAVBAUsNACAGLQApQQFrQf8BcUEESw0AIAYtACpBBkcNACABIAsQmgIgDINQDQBBACEFDAMLIARBFGoiBCAJRw0AC0EBIQUMAQtBACEFCyAAIAg7AQIgACAFOwEAIAZBMGokAAumBAIFfwR+IwBBQGoiAyQAQv8BQoCAgICAgICAfyABLQBWGyEKQoGChIiQoMCAASACQQh2QQdxrYYhC0KBgoSIkKDAgAEgAkEQdkEHca2GIQggAkH/AXFBBkYhBAJAAkACQANAIANBADoAOyADQQA6ADkgAyALNwMwIAMgCHoiCTwAOCAIQgF9IAiDIQggAyACOgA6IARFIAogCYhCAYNQcUUEQCABIANBMGoQmgJCAFINAgsgCEIAUg0ACyAAQQA2AgggAEKAgICAgAE3AgAMAQsgAyADKAA3NgAXIAMgAykDMDcDEEEIQcAAEM0DIgRFDQEgBCADKAAXNgAHIAQgAykDEDcDACAEQQA6AAsgA0EBNgIMIAMgBDYCCCADQQQ2AgQCQCAIUA0AIAJB/wFxQQZGIQdBASEFA0AgA0EAOgA7IANBADoAOSADIAs3AzAgAyAIeiIJPAA4IAhCAX0gCIMhCCADIAI6ADoCQCAHRSAKIAmIQgGDUHFFBEAgASADQTBqEJoCQgBSDQELIAhCAFINAQwCCyADIAMoADc2ACcgAyADKQMwNwMgIAMoAgQgBUYEQCADQQRqIAVBAUEIQRAQViADKAIIIQQLIAQgBUEEdGoiBiADKAAnNgAHIAYgAykDIDcDACAGQQA6AAsgAyAFQQFqIgU2AgwgCEIAUg0ACwsgACADKAIMNgIIIAAgAykCBDcCAAsgA0FAayQADwtBCBBkAAtYAgF+AX8gACAAIAEpAwAiAiABLQAJEJwCQf8BcSACIAEtAAgiAxDnASECIAEtAAtBAUYEfiAAQQBCgYKEiJCgwIABIAExAAxCB4OGIAMQ5wEgAoQFIAILC44BAQN+Qn8hAwJAIAJB/wFxIgJBBkYNACAAKQMwIQMgACkDKCEEIAApAyAhBQJAAkACQAJAAkAgAkEBaw4FAQIDBAUACyAAKQMQIQMMBAsgACkDGCEDDAMLIAUgBEJ/hYMhAwwCCyAEIAVCf4WDIQMMAQsgBCAFgyEDCyAAIAAtAFZBA3RqKQMAIAODIAGDC40BAgR+AX9BBiEHIAFCAFIEf0EFQQYgACkDKCIEIAApAyAiA4MiBSAAKQMwIgaEIAF6IgGIQgKGQgSDIAMgBIUgAYhCAYZCAoOEIgMgACkDGCAEIAWFhCAGhCABiEIBg4QiAacgAUIGWhsgA0IGURsFQQYLIAIgAkH/AXFBBkYbIgBBACAAQf8BcUEGRxsLsgEBBH8CQAJAAkAgAUUNACAAIQUgASEEA0ACQCAFLQAAIgZBCWsiB0EXSw0AQQEgB3RBm4CABHFFDQAgBUEBaiEFIARBAWsiBA0BDAILC0EAIQQgBkHhAGtB/wFxQQhJDQELIANB/wFxQQFLDQEgAkH/AXEiAkEGRwRAIAJFDwsDQCABRQ0CIAFBAWshAUEBIQQgAC0AACAAQQFqIQBB4QBrQf8BcUEZSw0ACwsgBA8LQQALgwEBBH8jAEEQayIDJAACQCABRQ0AA0ACQCAALQAAIgVBCWsiBkEXSw0AQQEgBnRBm4CABHFFDQAgAEEBaiEAIAFBAWsiAQ0BDAILCyAFQcEAa0H/AXFBB0sNACADIAU6AA8gAyACIANBD2pBARCJAiADLQAAQQZGIQQLIANBEGokACAEC48DAQV/IwBBMGsiAyQAAkAgAUGAIE0EQCADQRhqIAAgARCyAyADQRBqQb79wQAtAAAgAygCHCIHIAMoAiAQoAICQCADKAIQIgUEQCADQQhqIAUgAygCFBChAkHo/MEAIAAgASADKAIIIAMoAgwgAhCGAiECDAELAkAgAUUEQCAAIQIMAQtBACABayEGIAAgAWohBSAAIQICQANAIAItAABBCWsiBEEXTUEAQQEgBHRBm4CABHEbRQRAIAZBAWohBSAAIAFqQQFrIQBBACEEA0AgACAEai0AAEEJayIBQRdLDQNBASABdEGbgIAEcUUNAyAEIAVGIARBAWshBEUNAAtBACEEDAMLIAJBAWohAiAGQQFqIgYNAAtBACEEIAUhAgwBCyAEIAZrIQQLIANBJGogAiAEELADIAMoAigiACADKAIsQQFBjLPBAEEzEN4BEPEBIQIgAygCJCAAQQFBARBTCyADKAIYIAdBAUEBEFMMAQtB6PzBACAAIAEgACABIAIQhgIhAgsgA0EwaiQAIAILyQQBBn8CQCADRQRAQQAhAwwBC0EAIANrIQYgAiADaiEEIAIhBQJAA0AgBS0AAEEJayIIQRdNQQBBASAIdEGbgIAEcRtFBEBBACAGayEEIAZBAWohBiACIANqQQFrIQIDQCACIAdqLQAAQQlrIgNBF0sNA0EBIAN0QZuAgARxRQ0DIAYgB0YgB0EBayEHRQ0AC0EAIQMgBSECQQAhBAwDCyAFQQFqIQUgBkEBaiIGDQALQQAhAyAEIQJBACEEDAELIAQgB2ohA0EAIQQDQCAEIAVqLQAAQTprQf8BcUH2AUkEQCAFIQIMAgsgAyAEQQFqIgRHDQALIAUhAiADIQQLAkACQCADIARrIghFDQAgAiAEaiEFQQAhBgJAA0AgBSAGai0AACIHQS5HIAdBIEdxDQEgCCAGQQFqIgZHDQALIAghBgsgBkUNACAIIAZrIQhBACAGayEHA0ACQCAFLQAAQQlrIglBF01BAEEBIAl0QZuAgARxG0UEQEEAIQVBACAHayEJIAdBAWohByAEIAZqIAJqQQFrIQYDQCAFIAZqLQAAQQlrIgRBF0sNAkEBIAR0QZuAgARxRQ0CIAUgB0YgBUEBayEFRQ0ACwwDCyAFQQFqIQUgB0EBaiIHDQEMAgsLAkAgBSAJakEBRg0AIAFB/wFxDQAgCEUNAEEAIQIMAgsCQAJAIAMgAyAIayIBTQRAIAhFDQEMAgsgASACaiwAAEFASA0BCyABIAJqIQIMAgtBACECDAELIAMhCAsgACAINgIEIAAgAjYCAAu/BwEFfyACIQQCQAJAAkACQANAQQAhBgJAIARFDQAgASAEaiEEA0ACQCAEIgVBAWsiBCwAACIDQQBIBEAgA0E/cQJ/IAVBAmsiBC0AACIHwCIDQUBOBEAgB0EfcQwBCyADQT9xAn8gBUEDayIELQAAIgfAIgNBQE4EQCAHQQ9xDAELIANBP3EgBUEEayIELQAAQQdxQQZ0cgtBBnRyC0EGdHIhAwsCQAJAIANB/QBMBEAgA0EgayIHQR9LDQFBASAHdEGL8IPAenFFDQEMAgsgA0H+AEYNASADQbEBRg0BIANBlAdGDQELIANBkMMAa0HwCEkNACADQcDPAGtBvwhLDQELIAEgBEcNAQwCCwsgBSABayEGCyABIAZqIQcgBiEDAkACQANAQQAhBCADRQ0BIANBAWsiAyABaiIFLQAAQfsBcUEgRw0ACyADRQ0AIAMgBk8EQCAGIQQgAyAGRg0BDAILIAMhBCAFLAAAQUBIDQMLIAEgBGohAwJAAkACQAJAAkACQCAGIARrIgVBAmsOBQABBAIDBAsgAy0AAEEgRw0EIAMtAAEiBUHEAEYNBiAFQc4ARg0GDAQLIAMtAABBIEcNAyADLQABQdQARw0DIAMtAAJBzgBGDQUMAwsgAy0AAEEgRw0CIAMtAAFB7QBHDQIgAy0AAkHhAEcNAiADLQADQfQARw0CIAMtAARB5QBGDQQMAgsgAy0AAEEgRw0BIAMtAAFB4wBHDQEgAy0AAkHoAEcNASADLQADQeUARw0BIAMtAARB4wBHDQEgAy0ABUHrAEYNAwwBCyAFQQFNDQELAkAgB0EBay0AAEHOAEcNACAHQQJrLQAAQSFrIgVBHksNAEEBIAV0QYGIgIAEcUUNAANAIAZFBEBBACEEDAQLIAEgBmoiBEEBayIFLAAAIgNBAEgEQCADQT9xAn8gBEECayIFLQAAIgfAIgNBQE4EQCAHQR9xDAELIANBP3ECfyAEQQNrIgUtAAAiB8AiA0FATgRAIAdBD3EMAQsgA0E/cSAEQQRrIgUtAABBB3FBBnRyC0EGdHILQQZ0ciEDCyAGIQQgBSABayEGIANBzgBGDQALDAILIAMtAABBJEcNACADQQFqIQMgBEF/cyAGaiEFA0AgAy0AAEEwa0H/AXFBCUsNASADQQFqIQMgBUEBayIFDQALDAELCyAGRQ0BCyACIAZJDQIgAiAGa0EBRw0BIActAABBLUcNAQsgAiEGCyAAIAY2AgQgACABNgIADwsgBiACIAJB/LLBABCZAQALlgYCCH8GfiMAQRBrIgQkACAEQQA2AgggBEIANwMAAkACfwJAAkACQAJAIAJBgOADcSIGQQx2IgcOBwAAAAAAAQACCyABKQMIIAEpAwCEQgEgAkEGdiIFQQdxIgkgAkE4cSIKciAFQT9xIgggBkGAwAFGG62GgyEPIAJBP3EhC0EFQQYgASkDKCIMIAEpAyAiDoMiECABKQMwIhGEIAKtIg2IQgKGQgSDIAwgDoUgDYhCAYZCAoOEIg4gASkDGCAMIBCFhCARhCANiEIBg4QiDKcgDEIGWhsgDkIGURsiBUUEQCACQQdxIQJBACEFQQAhBiAPQgBSDAQLIAQgBS0A1O9AOgAAIAJBB3EhAiABIAVCfiANiSAIEOcBIgwgDUIHg4hCgYKEiJCgwIABg0IAUg0CQQAhBkEBIQUgDEIAUgwDC0HXtcAAQb+zwQAgAkEGdkEHcSACQQdxSyIBGyECQQNBBSABGyEBA0AgBUEHTQRAIAQgBWogAi0AADoAACAEIAQoAghBAWoiBTYCCAsgAkEBaiECIAFBAWsiAQ0ACwwDC0EAIQIDQCAFQQdNBEAgBCAFakEtOgAAIAQgBCgCCEEBaiIFNgIICyACQQFxQQEhAkUNAAsMAgtBASEFQQEhBiAMIAqtiEL/AYNCAFILIQEgBCAFciACQeEAajoAACAEIAEgBWoiAXIgC0EDdkExajoAACAEIAEgBmoiAXJB+AA6AAAgBCABIA9CAFJqIgE2AgggASAEaiAJQeEAajoAACAEIAQoAghBAWoiBTYCCCAFQQdNBEAgBCAFaiAIQQN2QTFqOgAAIAQgBCgCCEEBaiIFNgIICyAHQQFrQQRPDQAgBUEHSw0AIAQgBWpBPToAACAEIAQoAghBAWoiBTYCCCAFQQdLDQAgBCAFaiAHLQDU70A6AAAgBCAEKAIIQQFqIgU2AggLAkAgAxDqAVANACADEOIBIQEgBUEHSw0AIAQgBWpBK0EjIAEbOgAAIAQgBCgCCEEBajYCCAsgACAEKAIINgIIIAAgBCkDADcCACAEQRBqJAALLwECfyMAQeAAayIDJAAgA0EIaiIEIAEgAhChAyAAIAEgAiAEEKICIANB4ABqJAALxAIBBX8jAEEQayIDQQA2AgggA0IANwMAAkAgAUH//wNxIgVBgOABRgRAQQQhAQNAIARBB00EQCADIARqQTA6AAAgAyADKAIIQQFqIgQ2AggLIAFBAWsiAQ0ACwwBCyADIAFBB3EiBkHhAGo6AAAgAyABQQN2QQdxQTFqIgc6AAEgBUEGdiIEQQdxIQEgAwJ/IAVBDHYiBUEFRwRAIANBBDYCCCADIAFB4QBqOgACIAMgBEEDdkEHcUExajoAAyAFQQFrQQNLDQIgA0EgQQAgBS0A1O9AIgFBwQBrQf8BcUEaSRsgAXI6AARBBQwBCyACBEAgAyABQeEAajoAAiADIARBA3ZBB3FBMWo6AANBBAwBCyADIAc6AAMgA0HnAEHjACABIAZLGzoAAkEECzYCCAsgACADKAIINgIIIAAgAykDADcCAAsUACAAEOoBUARAQQAPCyAAEOIBRQvPAQIGfgF/QQEhCAJAIAAgAUEDdGopAwAgACkDMCIFQn+FgyICIAApAyAiBiAAKQMoIgdCf4WDIgMgACkDGCIEhEJ/hYNCAFINAAJAAkAgAiAEg1AEQCADQtXU1tLayuqqqn+DQgBSDQEgAkIAUg0CQQAPCyACIAJCAX2DQgBSDQIgACABQQFzQQN0aikDACAGIAeDIAWEQn+Fg0IAUg8LIAJCAFIhCCACUA0BIANCqqupraW1ldXVAINCAFINAQsgACkDECAEhEIAUiEICyAIC08BBX8jAEEQayIBJAAgAUGAAjsBDCABQQxqIQIDQEHo/MEAIAAgAmotAAAQpgIiA0UEQCAAQQFHIABBAWohAA0BCwsgAUEQaiQAIANBAXML5AEBBX8jAEEQayIEJAACQCAAKQNIIAEpA0hSDQAgAC0AViABLQBWRw0AIAApAzggASkDOFINAEEQIQIDQCAAIAJqKQMAIAEgAmopAwBSIgVFBEAgAkEwRyACQQhqIQINAQsLIAUNAEEAIQIDQCAAIAJqKQMAIAEgAmopAwBSIgVFBEAgAkEIRyACQQhqIQINAQsLQQAhAyAFDQAgBEEIaiAAEJ0DIAQtAAkhAiAELQAIIAQgARCdAyAELQAAIQAEQCAAIAIgBC0AAUZxIQMMAQsgAEEBcyEDCyAEQRBqJAAgA0EBcQtGAQV/IwBBEGsiASQAIAFBgAI7AQwgAUEMaiECA0AgACACai0AABCsAiIDBEAgAEEBRyAAQQFqIQANAQsLIAFBEGokACADC+MKAQl/IwBBsAFrIgMkAAJAAkACQAJAAkACQAJAIAEQrAJFBEAgAUG+/cEALQAARwRAQej8wQAQpQINBwtBCEHYABDNAyIEBEAgBEHo/MEAQdgA/AoAACADQQA2AnggA0KAgICAwAA3AnAgA0IENwJoIANCATcCYCADIAQ2AlwgA0EBNgJYIANB2ABqIgRBgAIQtQIgA0EEaiIFIARBJPwKAAAgA0EoakEAQYCAAhBgIANBADYCRCADQgA3AjwgA0KAgICAwAA3AjQgAyABOgBIIANBzABqIAVBABC0AiADKAJMDQMgAygCQCIBIAMoAjwiBU8NAiADQRBqIQggAygCOCEEA0AgBCABQQxsIglqIgYoAggiB0UEQCAFQQFrIQUgBCAJaiEEA0AgASAFRg0FIAFBAWohASAEQRRqIARBDGoiBiEEKAIAIgdFDQALCyADIAE2AkAgBiAHQQFrIgE2AgggAiADKAJETQRAIABBgYCAgHg2AgAMBgsCQAJAIAYoAgQgAUEDdGoiBCgCACIHIAMoAgwiAUkEQCADQdgAaiIGIAMoAggiCSAHQdgAbGoiBSAELwEEIgoQoQMgBSADKQOQASADLwGsARCyAiELIANBBGoiBSAGELYCIgQgAygCJCIGTw0BAkAgAygCICAEQQJ0aiIEKAIAQX9HDQAgBCABNgIAIAMoAgQgAUYEfyMAQRBrIgQkACAEQQhqIAUgBSgCAEEBQQhB2AAQVSAEKAIIIgVBgYCAgHhHBEAgBCgCDBogBRBkAAsgBEEQaiQAIAMoAggFIAkLIAFB2ABsaiADQdgAakHYAPwKAAAgAyABQQFqIgU2AgwgAygCGCIEIAMoAhBGBEAgCBBNIAMoAgwhBQsgAygCFCAEQQN0aiIGIAo7AQQgBiAHNgIAIAMgBEEBajYCGCADKAIkIgQgBUEBdEkEQCADQQRqIARBAXQQtQILIAMoAkQhBAJAIAtFBEAgAyAEQQRqNgJEDAELIAMgBEEIajYCRCADQdgAaiADLQBIELMCDQELIANBzABqIANBBGogARC0AiADKAJMDQgMAwsgA0EANgJMDAILIAcgAUGQrcEAEJUBAAsgBCAGQaCtwQAQlQEACyADKAI4IQQgAygCQCIBIAMoAjwiBUkNAAsMAgtBoMrCAEEBOgAAAAsgAEGAgICAeDYCAAwGCyAAQYCAgIB4NgIADAELIAMvAVQhAiADKAJQIQFBAkECEM0DIgVFDQEgBSACOwEAIANBATYCYCADIAU2AlwgA0EBNgJYAkAgAUUNAEEAIQcgAygCFCEGIAMoAhghAkEBIQQDQCABQQFrIgEgAk8NBCAGIAFBA3RqIgEvAQQhCCABKAIAIQEgAygCWCAERgRAIANB2ABqEEwgAygCXCEFCyAFIAdqQQJqIAg7AQAgAyAEQQFqIgQ2AmAgB0ECaiEHIAENAAsgBEEBdiIGRQ0AIAMoAlwiASAHaiEEA0AgAS8BACECIAEgBC8BADsBACAEIAI7AQAgBEECayEEIAFBAmohASAGQQFrIgYNAAsLIAAgAygCYDYCCCAAIAMpAlg3AgALIAMoAgQgAygCCEEIQdgAEFMgAygCECADKAIUQQRBCBBTIAMoAhwgAygCIEEEQQQQUyADKAIoIAMoAixBBEEEEFMgAygCOCEAIAMoAjwiBARAIAAhAQNAIAEoAgAgAUEEaigCAEEEQQgQUyABQQxqIQEgBEEBayIEDQALCyADKAI0IABBBEEMEFMMAwtBoMrCAEEBOgAAAAsgASACQYCtwQAQlQEACyAAQQA2AgggAEKAgICAIDcCAAsgA0GwAWokAAvaAQEFfyMAQfALayIDJAAgA0EANgKUCyADQQxqIABBABDoAQJAAkACQCADKAKUCyIERQRAIAAtAFYgAUcNAQwCCyACQQIgBCAEQQJNGyIGbiEHIAIgBkkNAiAEQQF0IQIgA0EMaiEEA0AgA0GYC2oiBiAAIAQvAQAQoQMCQCAAIAMpA9ALIAMvAewLELICBEAgBiABELMCDQELIANBmAtqIAEgBxCrAkUNBAsgBEECaiEEIAJBAmsiAg0ACwwBCyAAEKUCQQFzIQUMAQtBASEFCyADQfALaiQAIAULJQEBf0EBIQFB6PzBACAAELMCBH9BAQVB6PzBACAAQYAgEKsCCwuaAQIDfwF+IABQBH9BAAUgAUEHcSEFIAFBA3ZBB3EhBkEAIQEgACEHA0AgASAHeqciAUEDdiAGayIEIARBH3UiBHMgBGsiBCABQQdxIAVrIgEgAUEfdSIBcyABayIBIAEgBEkbIgEgAmsiBEEAIAEgBE8baiEBIAdCAX0gB4MiB0IAUg0ACyABIANsC0EBIAB7IgCnIABCAVgbbgukAwIEfwd+AkAgASACQQN0aikDACABKQMQIgpCCIYgCkIIiCACG0J/hYMgCoMiB1AEQEEAIQEMAQsgB0IBfSAHgyEJAkAgB3oiC6ciA0EDdCkD6IhBIgdCAUEAQTggAhsiBCADQQdxciICrSIMhiINg0IAUgR/QeiIwQAFIANBA3QpA+iEQSIHIA2DUA0BQeiEwQALIAJBA3RqKQMAIAeDIQgLQQEhAUJ/IAyGQn8gC4aFIAiDIAqDe6dBA3QgA0EDdiAEQQN2IgVrIgIgAkEfdSICcyACa0EBdGohAiAJUA0AA0AgCXohByAJQgF9IAmDIQkCfgJAQgEgB6ciA0EHcSAEciIGrSILhiIMIANBA3QiASkD6IhBIgiDQgBSBH9B6IjBAAUgASkD6IRBIgggDINQDQFB6ITBAAsgBkEDdGopAwAgCIMMAQtCAAshCEEBIQEgAkJ/IAuGQn8gB4aFIAiDIAqDe6dBA3QgA0EDdiAFayIDIANBH3UiA3MgA2tBAXRqIgMgAiADSRshAiAJQgBSDQALCyAAIAI2AgQgACABNgIAC7cBAQR/AkAgAFAEQEEAIQEMAQsgAUEDdkEHcSIFIAB6pyICQQN2ayIDIANBH3UiA3MgA2sgAUEHcSIDIAJBB3FrIgEgAUEfdSIBcyABa2ohASAAQgF9IACDIgBQDQADQCABQf8BcSIBIAUgAHqnIgJBA3ZrIgQgBEEfdSIEcyAEayADIAJBB3FrIgIgAkEfdSICcyACa2oiAiABIAJJGyEBIABCAX0gAIMiAEIAUg0ACwsgAUH/AXELYgEBfwJAIAJClfip+pe33puef35CMYinIgMgAUkEQCAAIANBAnRqIgAgACgCAEEBaiIANgIAIABFDQEgAGdBH3MPCyADIAFB9K3BABCVAQALQf7zwQBB3QBBhK7BABCWAQALUQIBfwJ+AkAgAVAEQAwBCwNAIAAgAXqnQQN0aikDACACgyIFIASEIQQgAyAFQgBSaiEDIAFCAX0gAYMiAUIAUg0ACwsgAyACe6dPIAIgBFFxCzUBAX9BASEDAkAgAkH//wNxRQ0AIAEgACkDOFINACAAKQNAQgBSDQAgABDqAUIAUiEDCyADC8sTAh9+EX8jAEGwCmsiIiQAQQEhIQJAIAApAzAiBiAAIAFBAXNBA3RqKQMAgyIFUA0AQQAhISAAIAAtAFYiJEEDdGopAwAgBoNQDQAgACAkQQFzQQN0aikDACAGgyICUA0AIAAgAnqnICQQ1wFCAFINACAAIAEQpgJFBEBBASEhIAEgJEYNASAAEKUCQQFzISEMAQsgIkGAAjsB2AUgACkDCCAAKQMAhCICQgiIIQggAkIIhiEMIAApAxAhAyAiQdgFaiEkA0AgDCAIICMgJGotAAAiIRshBANAIAQiAiACIAJCCIYgAkIIiCAhG4QiBFINAAsgI0F/c0EBISMgACAhQQN0aikDACACQn+FgyADgyICUHENAAtBACEhIAJCAFINACAiQQhqIAAQnQMgIi0ACA0AIAV6pyEpICJBoAVqISYgIkGAAjsBECAiQYAGaiEkQQAhIyAiQdAFaiEhA0AgIUIANwMYICFCfzcDECAh/QwAAAAAAAAAAAAAAAAAAAAA/QsDICAhIAAgIkEQaiIlICNqLQAAQQN0aikDACICNwMAICEgAiADgzcDCCAkISEgI0EBaiIjQQJHDQALICJBkARqIicgIkHQBWpB4AD8CgAAICVBAEGABPwLACAAKQMoIgIgACkDICIDhSEXIAIgA4MiAyAGhCEYIAApAxggAiADhYQgBoQhGSAiQdgFaiEqIAApAzghGiAiQegEaiErICJBuARqISwgIkHYBGohLSAiQagEaiEuAkACQANAICJB8ARqICdB4AD8CgAAICJBgAI7AdgFQQAhJEEAISEDQAJAIAAgISAqai0AACIhQQN0aikDACINUARAQgAhDkIAIQ9CACEJQgAhEEIAIQpCACELDAELICIpA5AEICIpA8AEhCITQn+FIRQgLCArICEbKQMAIRsgLiAtICEbKQMAIRUgBiANgyICUEKAgICAgICAgH9C/wEgIUEBcSIjGyAagyIIUHIhL0L/AUKAgICAgICAgH8gIxshHEIBIAJ6IhGGIR1CfyARhiEeIBGnIiVBB3EhMCAlQThxISggIkGgBGogIkHQBGogIxspAwBCf4UhDCAiQZgEaiAiQcgEaiAjGykDACAThEJ/hSEfQgAhCkIAIRBCACEJQgAhD0IAIQtCACEOA0AgDXoiB6chIyAMIQUCQAJ/AkBBBUEGIBggB4hCAoZCBIMgFyAHiEIBhkICg4QiAiAZIAeIQgGDhCIDpyADQgZaGyACQgZRGyIlQQVHBEBCfyEFICVFDQELQgEgB4YiFiEDIC9FBEBCACEEIAghAgNAIAJ6IQMgAkIBfSACgyECQgFBBkECIAOnQQdxIDBLIjEbIChyrYYiEkJ/IAOGIB6FhEIBQQVBAyAxGyAocq2GIiCEQgEgA4YgHYRCf4WDIBODUARAICBCACADIAdRGyASQgAgByARURuEIASEIQQLIAJCAFINAAsgBCAWhCEDCyAFIBSDIRIDQCADIgIgEgJ+AkACQAJAAkACQCAlQQFrDgUBAgMEBAALIAJC//79+/fv37//AIMiA0IHiCACQv79+/fv37//foMiBEIJiIQgA0IJhiAEQgeGhCAhGwwECyACQgiGIAJCCIiEIgNCAoZC/Pnz58+fv/58gyADQgKIQr/+/Pnz58+fP4OEIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDhCIDQhCGhCADQhCIhAwDCyACQgGGQv79+/fv37//foMgAkIBiEL//v379+/fv/8Ag4QiA0IIiCADQgiGhAwCCyACQgGGQv79+/fv37//foMgAkIBiEL//v379+/fv/8AgyACQgiGIAJCCIiEhIQMAQsgAkIBhkL+/fv379+//36DIAJCAYhC//79+/fv37//AIOEIgMgAoQiBEIIiCAEQgiGhCADhAsiBIMgAoQiA1INAAsgIkEQaiAjQQN0aiACNwMAIAQgBYMgC4QhC0EAICVBBUcNARogAkIAIAIgFlEiIxsgCoQhCiAEQgAgIxsgCYQhCQwCC0IBIAeGIQIDQCACIgQgAiACQgiIIAJCCIYgIRsgH4OEIgJSDQALIARC//79+/fv37//AIMiAkIHiCAEQv79+/fv37//foMiA0IJiIQgAkIJhiADQgeGhCAhGyAVgyEDA0AgAyICIAIgAkIIiCACQgiGICEbIBSDIAJC//79+/fv37//AIMiA0IHiCACQv79+/fv37//foMiBUIJiIQgA0IJhiAFQgeGhCAhGyAVg4SEIgNSDQALIAIgBIQiAiAcg0IAUg0GICJBEGogI0EDdGogAjcDACACQv/+/fv379+//wCDIgNCB4ggAkL+/fv379+//36DIgRCCYiEIANCCYYgBEIHhoQgIRsiBCALhCELQQELIAQgDoQhDiACIA+EIQ8gAiAbg0IAUg0AIAJCACACQgEgB4YiA1EiJRsgCoQhCiAEQgAgJRsgCYQhCUUNACADQgAgAkKBgoSIkKDAgAEgB0IHg4ZCf4WDUBsgEIQhEAsgDUIBfSANgyINQgBSDQALCyAiQRBqIiNBsARBgAQgIRtqIAo3AwBBuARBiAQgIRsgI2ogEDcDAEHABEGQBCAhGyAjaiAJNwMAQcgEQZgEICEbICNqIA83AwBB0ARBoAQgIRsgI2ogDjcDAEHYBEGoBCAhGyAjaiALNwMAQQEhISAkQQEhJEUNAAtBACEjICJB8ARqISEDQCAnICNBMGxqIiQpAwAgISkDAFINASAkKQMIICEpAwhSDQEgJCkDECAhKQMQUg0BICQpAxggISkDGFINASAkKQMgICEpAyBSDQEgI0F/cyAhKQMoQQEhIyAmISEgJCkDKFEiJHENAAsgJEUNAAsgIkHQBWoiISAiQRBqQeAE/AoAAEHQBEGgBCABGyAhaikDACICIClBA3QgIWopAwCDIgNQDQEgACABQQFzQQN0aikDACAGQn+FgyEIIAJCf4UhDCAAIAFBA3RqKQMAIAaDIgd6p0EDdCAhaiEAA0BCACEEIAN6IganQQN0KQPo8EAiAiAMgyEFIAdCAFIEfiAAKQMABUIACyACQgEgBoaEQn+FgyICQgBSBEAgIkHQBWogCCAFELECDQILIANCAX0gA4MhAyACIAVCAYZC/v379+/fv/9+gyAFQgGIQv/+/fv379+//wCDhCIEIAWEIgZCCIYgBkIIiIQgBISDIQIDQCACQgBSBEAgAnohBCACQgF9IAKDIQIgIkHQBWogCCAFIASnQQN0KQPo8EBCf4WDELECRQ0BDAMLCyADQgBSDQALDAELQQAhIQwBC0EBISELICJBsApqJAAgIQueEAMOfxB+A3sjAEHQFmsiBCQAAkACQCABKAIIIgMgAksEQCABKAIEIQMgBEEANgKwFiAEQagLaiIGIAMgAkHYAGxqIgxBABDoASAEQRxqIgkgBkGMC/wKAAAgASAEKAKkCyIDIAEoAkBqNgJAIANFDQEgA0EBdCAJaiENIAFBMGohCyAEQcAWaiEOA0AgBEGoC2oiAyAMIAkvAQAiChChAwJAIAQtAP4LIgcgAS0ARCIFRg0AIAMQpQJFDQAgACAKOwEIIAAgAjYCBCAAQQE2AgAMBAsCQAJAAn8CfwJAIAEgBEGoC2oQtgIiAyABKAIgIgZJBEAgASgCHCADQQJ0aigCAEF/Rw0EIAQpA9gLIhUgBCkDqAsiESAEKQOwCyIUIAUbIheDIhNQBEAgBCkD0AshFEEADAQLIBN6IhmnIQYgBCkDuAsiGiAUIBEgBRsiGIMiE0L//v379+/fv/8AgyISQgeIIBNC/v379+/fv/9+gyITQgmIhCASQgmGIBNCB4aEIAUbIRYCQCAYIBpCf4WDIhNQBEAgBCkD0AshFAwBCyARIBSEQn4gGYmDIhv9EiAh/Q0AAQIDBAUGBwcGBQQDAgEAISEgBCkD0AsiFCAEKQPICyIRhSEcIAVBCXRB6PjAAGohCCARIBSDIhEgFYQhHSAEKQPACyARIBSFhCAVhCEeIBMhEQNAIBF6IRIgEUIBfSARgyERIBKnIQMCfgJAAkACQAJAAkACQEEFQQYgHSASiEIChkIEgyAcIBKIQgGGQgKDhCIfIB4gEohCAYOEIiCnICBCBlobIB9CBlEbQQFrDgUBAgMEBQALIAggA0EDdGopAwAMBQsgA0EDdCkD6IBBDAQLIANBBnQiA/0ABKCNQSIiICH9TiAD/QAEgI1BIiP90QEgIf1RICL9TiAD/QAEkI1BIiIgIf1OICP90QEgIf1RICL9Tv1QIiIgIiAh/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAMAwsgGyASQjiDIhKIp0ECdEH4A3EgA0EHcXIxAICAQCAShiADQQZ0IgP9AASwjUEiIiAh/U4gA/0ABICNQf3RASAh/VEgIv1OIiIgIiAh/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEDAILIBsgEkI4gyISiKdBAnRB+ANxIANBB3FyMQCAgEAgEoYgA0EGdCID/QAEsI1BIiMgIf1OIAP9AASAjUEiIv3RASAh/VEgI/1OIiMgIyAh/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAP9AASgjUEiIyAh/U4gIv3RASAh/VEgI/1OIAP9AASQjUEiIyAh/U4gIv3RASAh/VEgI/1O/VAiIiAiICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQMAQsgA0EDdCkD6PBACyAWhCEWIBFCAFINAAsLIBMgFYMgBkECQQsQrQJBBUEAIBZCf4UgGYinQQFxG2ogEyAVQn+FgyAGQQJBAxCtAmogBkEDdCkD6PBAIBYgF4RCf4WDe6dBA2xqIQggFyAaQgEgBq2GhEJ/hYMhESAUIBiDQgBSDQEgBEEQaiAEQagLaiAFEK4CIAQoAhBBAXEEQCAEKAIUIBF7p0EBdGpCgYGAgICAgICBfyAGEK8CQQNsakEeagwDCyAFQQFzIQ8gBCkDwAshESAEKQPICyETIARCqqupraW1ldXVADcDyBYgBELV1NbS2srqqqp/NwPAFiATIBRCf4WDIRJBACEFQQAhAwJ+AkADQCASIA4gBUEDdGopAwAiF0J/hYMgEYQiFiAYg0IAUgRAQQEhBSADQQFxQQEhA0UNAQwCCwsgF0KBgYCAgICAgIF/gwwBCyAUIBNCf4WDIBGEIBKEIRZCgYGAgICAgICBfwshEgJ/IBYgGEJ/hYMiEVAEQCAEQQhqIARBqAtqIA8QrgIgBCgCDEEPakEPIAQoAghBAXEbDAELIBEgBkEBQQMQrQILIBIgBhCvAkEJbGpBKGoMAgsgAyAGQdCtwQAQlQEAC0KBgYCAgICAgIF/IAYQrwJBA2wgEXunQQtsagsgCGoLIQUgASgCKCIDIAEoAiwiBiAHQQpBBiAUIAQpA8gLIhODIhIgFYQgCkEGdiIHrSIRiEIChkIEgyATIBSFIBGIQgGGQgKDhCITIAQpA8ALIBIgFIWEIBWEIBGIQgGDhCIRpyARQgZaG0EBdCATQgZRGyAFQQp0IAdBP3FBBHRycnKtELACIQgCQCADIAYgFRCwAiAFaiIFIAhBBmxqIgcgASgCOCIDSQ0AIAMgB0EBaiIGTwRAIAEgBjYCOCADIAZGDQEgASgCNCAIQcgAbCAFQQxsampBEGohBSAHIANrQQFqIQMDQCAFQQRrKAIAIAUoAgBBBEEIEFMgBUEMaiEFIANBAWoiAw0ACyAGIQMMAQsgBiADayIGIAsoAgAgA2tLBEAgCyADIAZBBEEMEFYgASgCOCEDCyABKAI0IANBDGxqIQUDQCAFQoCAgIDAADcCACAFQQhqQQA2AgAgBUEMaiEFIANBAWohAyAGQQFrIgYNAAsgASADNgI4CyADIAdNDQEgASgCNCAHQQxsaiIDKAIIIgYgAygCAEYEQCADEE0LIAMoAgQgBkEDdGoiBSAKOwEEIAUgAjYCACADIAZBAWo2AgggASAHIAEoAjwiAyADIAdLGzYCPAsgCUECaiIJIA1HDQEMAwsLIAcgA0HkrcEAEJUBAAsgAiADQZCtwQAQlQEACyAAQQA2AgALIARB0BZqJAALpQEBBn8jAEEQayICJAAgAkEEakF/IAEQYCAAKAIYIAAoAhxBBEEEEFMgACACKAIMNgIgIAAgAikCBDcCGAJAIAAoAggiBgRAIAAoAhwhByAAKAIgIQQgACgCBCEBA0AgACABELYCIgUgBE8NAiAHIAVBAnRqIAM2AgAgAUHYAGohASAGIANBAWoiA0cNAAsLIAJBEGokAA8LIAUgBEGwrcEAEJUBAAuOAQEFfyAAKAIgIgNBAWsiBCABEJ8Dp3EhAgJAAkAgAwRAIAAoAgQhBSAAKAIIIQMgACgCHCEGA0AgBiACQQJ0aigCACIAQX9GDQMgACADTw0CIAUgAEHYAGxqIAEQqAINAyACQQFqIARxIQIMAAsACyACQQBBwK3BABCVAQALIAAgA0GQrcEAEJUBAAsgAgvCAQIBfgR/IwBB8AtrIgMkAEIBIQICQAJAAkACQCABDgMDAQIACyADQQA2ApQLIANBDGogAEEAEOgBIAMoApQLIgRFBEBCACECDAMLIAFBAWshBUIAIQIgA0EMaiEBA0AgA0GYC2oiBiAAIAEvAQAQoQMgAUECaiEBIAYgBRC3AiACfCECIARBAWsiBA0ACwwCCyAAEOIBrSECDAELIAAtAFZFBEAgABC4Aq0hAgwBCyAAELkCrSECCyADQfALaiQAIAILpBcDIn4Jewl/IwBB8BtrIi0kAANAIC1BmBtqICxqQYDgATsBACAsQQJqIixBCEcNAAsgLUIANwOQGyAtIC0pA5gbNwOIGyAtQQhqIAAQ5QEgLSgClBsiLkEFa0F8TwRAIC1BiBtqISwDQCAtQZgbaiIvIAAgLC8BABChAyAsQQJqISwgLxDiASAwaiEwIC5BAWsiLg0ACwsgLSgCkBsiLARAIC1BCGoiLyAsQRhsaiEzIAAxAD9COIYhHSAAKQMIIRsgACkDACEeIAApAzAhHyAA/QADICEnIAD9AAMQISgDQCAvLQAUIjJBBXQiAP0ABODqQCEpIAD9AATQ6kAhKiAvKQMIISAgLykDACEBIC8oAhAiNK0hIQNAIB8gASIcQgAgAX2DIg8gIYpCACA0GyAghCIiIA+EIgNCf4UiEIMiASAPQgAgMkEFRhuEIRUgGyAPQn+FgyIJIAMgHoUiCoQiC/0SICT9DQABAgMEBQYHBwYFBAMCAQAhJCAqIA/9EiIj/U4gEP0SIiUgKP1O/VAiJv0dACISIAmDIQQgKSAj/U4gJSAn/U79UCIj/R0BIRYgI/0dACEXICb9HQEhEyAJQn+FIQwCQAJAAn4CQAJ/AkACQAJAAkAgASAbgyIDUARAQQAhLAwBCyADeiIYpyIxQQN0IgApA+iAQSATgyAAKQPo/EAgEoOEIAApA+jwQCIUIBWDhCAKgyEHQgAhDQJAIAApA+iIQSIOIAogF4MiA4MiAVAEQEIAIQgMAQtCfyAYhiERQgAhCANAIAF6IQIgAUIBfSABgyEBIAKnQQN0KQPoiEFCfyAChiARhYMgDoMiBiALgyIFIAVCAX2DUARAQgEgAoYiAkIAIAVQGyAHhCEHIAIgCIQgBoQhCAsgAUIAUg0ACwsgACkD6IRBIhEgCiAWgyIGgyIBQgBSBEBCfyAYhiEZA0AgAXohAiABQgF9IAGDIQEgAqdBA3QpA+iEQUJ/IAKGIBmFgyARgyIaIAuDIgUgBUIBfYNQBEBCASAChiICQgAgBVAbIAeEIQcgAiANhCAahCENCyABQgBSDQALCyAMIBSDIQUgCCANhCEZAn8CfgJAIBAgHYMiAVANACAHQgBSDQAgASALIDFBOHGtIgGIp0ECdEH4A3EgMUEHcXIxAICAQCABhoMiFFANAEEBISwgBUKAgICAgICAgP4AhAwBC0IAIRRBACIsIAVQDQEaIAULIRAgCiASgyIBQgmGQoD8+/fv37//foMgAUIHhkKA/v379+/fv/8Ag4QhASAxQQZ0/QAEgI1BAkAgACkD6PRAIBMgFYSDIAqDUA0AIAogFYMiAkIAUgRAIAJ6p0EDdCkD6PBAIAGEIQELIAogE4MiAlANAANAIAJ6p0EDdCkD6IBBIAGEIQEgAkIBfSACgyICQgBSDQALCyAk/VEhIyADQgBSBEADQCADeqciAEEDdCkD6IhBIBCDQgBSBEAgAEEGdCIA/QAEoI1BIiUgI/1OIAD9AASAjUEiJv3RASAj/VEgJf1OIAD9AASQjUEiJSAj/U4gJv3RASAj/VEgJf1O/VAiJSAlICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACABhCEBCyADQgF9IAODIgNCAFINAAsLQgEgGIYhAyAGQgBSBEAgAyALhSECA0AgBnoiGqciAEEDdCkD6IRBIBCDQgBSBEAgASACIBpCOIMiAYinQQJ0QfgDcSAAQQdxcjEAgIBAIAGGIABBBnQiAP0ABLCNQSIlICP9TiAA/QAEgI1B/dEBICP9USAl/U4iJSAlICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISEIQELIAZCAX0gBoMiBkIAUg0ACwsgBSABQn+Fg3unIS4CQCAsRQ0AAkAgFCADQgF9IgWDIgJQDQAgBUL//////////3uDQv//////////B4UgA4QiECACQgF9Qv//////////c4NC//////////8LhYQgAkJ/hYMgA4UgC4NCAFINACABIBCDIAIgDYOEUCAuaiEuCyAUQgAgA32DIgJQDQAgAyAFQv//////////v3+DQv///////////wCFIAOEIgMgAkIBfUL//////////59/g0L//////////z+FhCACQn+Fg4UgC4NCAFINACAuIAEgA4MgAiANg4RQagwBCyAuCyEsIAkgGYMhAyAHQgBSDQEgA0IAUg0CCyAEIgMhBiAJIQIMBgsgByAHQgF9g0IAUg0GIAMgCYUhAkIBIAd6IgSGIgMgDoNQDQFB6IjBAAwCCyAJIBeDIAiDIgFCAFIEQANAICwgAXqnQQZ0IgD9AASgjUEiIyAk/U4gAP0ABICNQSIl/dEBICT9USAj/U4gAP0ABJCNQSIjICT9TiAl/dEBICT9USAj/U79UCIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAiDe6dqISwgAUIBfSABgyIBQgBSDQALCyAJIBaDIA2DIgFCAFIEQANAICwgAXoiA6ciAEEGdCIu/QAEsI1BIiMgJP1OIC79AASAjUH90QEgJP1RICP9TiIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAsgA0I4gyIDiKdBAnRB+ANxIABBB3FyMQCAgEAgA4aEIA2De6dqISwgAUIBfSABgyIBQgBSDQALCyAJIBlCf4WDIgIgEoMiASAEIAiDIg4gCEIHhoOEIQMgASAIQgmGIA6DhCEGIAFCgYKEiJCgwIABIDGtQgeDhiAEg4QhBAwECyADIBGDUA0BIBEhDkHohMEACyAEp0EDdGopAwAgDoMMAQtCAAtCfyAEhkJ/IBiGhYMgB4QhDCACIBKDIgMhBiADIQQLIAIgE4MiAUIAUgRAA0AgLCABeqdBA3QpA+iAQSAMg3unaiEsIAFCAX0gAYMiAUIAUg0ACwtBACEAQQAhLiACIBeDIgFCAFIEf/0MAAAAAAAAAAAAAAAAAAAAACIjISUDQCABeqdBBnQiLv0ABKCNQSImICT9TiAu/QAEgI1BIiv90QEgJP1RICb9TiAl/VAhJSAu/QAEkI1BIiYgJP1OICv90QEgJP1RICb9TiAj/VAhIyABQgF9IAGDIgFCAFINAAsgIyAM/RIgJP0NAAECAwQFBgcHBgUEAwIBACIj/U4iJv0dAHunICb9HQF7p2ogJSAj/U4iI/0dAXunaiAj/R0Ae6dqBUEACyAsaiEuIAtCf4UiDiAEQgiIgyIEQgiIIQUgAiAWgyIBQgBSBH/9DAAAAAAAAAAAAAAAAAAAAAAhI0EAISwDQCABeiICpyIAQQZ0IjH9AASwjUEiJSAk/U4gMf0ABICNQf3RASAk/VEgJf1OICP9UCEjICwgCyACQjiDIgKIp0ECdEH4A3EgAEEHcXIxAICAQCAChiAMg3unaiEsIAFCAX0gAYMiAUIAUg0ACyAsICMgDP0SICT9DQABAgMEBQYHBwYFBAMCAQD9TiIk/R0Be6dqICT9HQB7p2oFQQALIC5qISwgCiAMgyICIAZCCYhC//79+/fv3z+DIhGDIgEgBCAMgyIEhCACIANCB4hC/v379+/fv/8AgyIDgyIChEL/AYNCAFIEfiAsIAJC/gGDe6cgAUL/AIN7pyAEQv8Bg3unampBAnRqISwgAkKA/Pv379+//wCDIQIgAUKA/v379+/fP4MhASAEQoD+////////AIMFIAQLe6cgAXunIAJ7pyAsIAUgDoMgDINCgICAgPAfg3unampqaiEsIAMgEYRCACAiQgiGIA9CCIiDIDIbgyIDUA0AIC0gFTcDyBsgLSAWNwPAGyAtIBc3A7gbIC0gEzcDsBsgLSASNwOoGyAtIAk3A6AbIC0gCjcDmBsgLCAtQZgbakEBIAN6pxCcA3unaiEsCyAPIByFIQEgLCAwaiEwIA8gHFINAAsgL0EYaiIvIDNHDQALCyAtQfAbaiQAIDAL9xYDIn4Jewl/IwBB8BtrIi4kAANAIC5BmBtqICxqQYDgATsBACAsQQJqIixBCEcNAAsgLkIANwOQGyAuIC4pA5gbNwOIGyAuQQhqIAAQ5QEgLigClBsiLUEFa0F8TwRAIC5BiBtqISwDQCAuQZgbaiIvIAAgLC8BABChAyAsQQJqISwgLxDiASAwaiEwIC1BAWsiLQ0ACwsgLigCkBsiLQRAIC5BCGoiLyAtQRhsaiEzIAAxADghHSAAKQMIIR4gACkDACEbIAApAzAhHyAA/QADICEoIAD9AAMQISkDQCAvLQAUIjJBBXQiAP0ABODqQCEqIAD9AATQ6kAhKyAvKQMIISAgLykDACEBIC8oAhAiNK0hIQNAIB8gASIcQgAgAX2DIhIgIYpCACA0GyAghCIiIBKEIgZCf4UiB4MiAiASQgAgMkEFRhuEIRcgBiAehSILIBsgEkJ/hYMiDIQiDf0SICT9DQABAgMEBQYHBwYFBAMCAQAhJCArIBL9EiIl/U4gB/0SIiMgKf1O/VAiJv0dACIVIAyDIQYgKiAl/U4gIyAo/U79UCIj/R0BIRggI/0dACEZICb9HQEhFiAMQn+FIQ4CQAJAAn4CQAJ/AkACQAJAAkAgAiAbgyICUARAQQAhLAwBCyACeiIapyIxQQN0IgApA+iAQSAWgyAAKQPo+EAgFYOEIAApA+jwQCIPIBeDhCALgyEIQgAhEAJAIAApA+iIQSITIAsgGYMiAoMiAVAEQEIAIQkMAQtCfyAahiEFQgAhCQNAIAF6IQMgAUIBfSABgyEBIAOnQQN0KQPoiEFCfyADhiAFhYMgE4MiCiANgyIEIARCAX2DUARAQgEgA4YiA0IAIARQGyAIhCEIIAMgCYQgCoQhCQsgAUIAUg0ACwsgACkD6IRBIgogCyAYgyIRgyIBQgBSBEBCfyAahiEEA0AgAXohAyABQgF9IAGDIQEgA6dBA3QpA+iEQUJ/IAOGIASFgyAKgyIFIA2DIhQgFEIBfYNQBEBCASADhiIDQgAgFFAbIAiEIQggAyAQhCAFhCEQCyABQgBSDQALCyAOIA+DIQUgCSAQhCEPAn8CfgJAIAcgHYMiA1ANACAIQgBSDQAgAyANIDFBOHGtIgOIp0ECdEH4A3EgMUEHcXIxAICAQCADhoMiFFANAEEBISwgBUL+AIQMAQtCACEUQQAiLCAFUA0BGiAFCyEDIAsgFYMiBEIHiEL+/fv379+//wCDIARCCYhC//79+/fv3z+DhCEBIDFBBnT9AASAjUECQCAAKQPo9EAgFiAXhIMgC4NQDQAgCyAXgyIEQgBSBEAgBHqnQQN0KQPo8EAgAYQhAQsgCyAWgyIEUA0AA0AgBHqnQQN0KQPogEEgAYQhASAEQgF9IASDIgRCAFINAAsLICT9USElIAJCAFIEQANAIAJ6pyIAQQN0KQPoiEEgA4NCAFIEQCAAQQZ0IgD9AASgjUEiIyAl/U4gAP0ABICNQSIm/dEBICX9USAj/U4gAP0ABJCNQSIjICX9TiAm/dEBICX9USAj/U79UCIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAGEIQELIAJCAX0gAoMiAkIAUg0ACwtCASAahiEHIBFCAFIEQCAHIA2FIQQDQCAReiICpyIAQQN0KQPohEEgA4NCAFIEQCAEIAJCOIMiAoinQQJ0QfgDcSAAQQdxcjEAgIBAIAKGIABBBnQiAP0ABLCNQSIjICX9TiAA/QAEgI1B/dEBICX9USAj/U4iIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgAYQhAQsgEUIBfSARgyICIREgAkIAUg0ACwsgBSABQn+Fg3unIS0CQCAsRQ0AAkAgFCAHQgF9IgODIgVQDQAgA0J7g0IHhSAHhCICIAVCAX1Cc4NCC4WEIAVCf4WDIAeFIA2DQgBSDQAgASACgyAFIBCDhFAgLWohLQsgFEIAIAd9gyIFUA0AIANCv3+DQv8AhSAHhCICIAVCAX1Cn3+DQj+FhCAFQn+FgyAHhSANg0IAUg0AIC0gASACgyAFIBCDhFBqDAELIC0LISwgDCAPgyECIAhCAFINASACQgBSDQILIAYiAiERIAwhBAwGCyAIIAhCAX2DQgBSDQYgAiAMhSEEQgEgCHoiA4YiBiATg1ANAUHoiMEADAILIAwgGYMgCYMiAUIAUgRAA0AgLCABeqdBBnQiAP0ABKCNQSIjICT9TiAA/QAEgI1BIib90QEgJP1RICP9TiAA/QAEkI1BIiMgJP1OICb90QEgJP1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCYN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAwgGIMgEIMiAUIAUgRAA0AgLCABeiICpyItQQZ0IgD9AASwjUEiIyAk/U4gAP0ABICNQf3RASAk/VEgI/1OIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDSACQjiDIgKIp0ECdEH4A3EgLUEHcXIxAICAQCAChoQgEIN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAwgD0J/hYMiBCAVgyIKIAYgCYMiAyAJQgmIg4QhAiAKIAlCB4ggA4OEIREgCkKBgoSIkKDAgAEgMa1CB4OGIAaDhCEGDAQLIAYgCoNQDQEgCiETQeiEwQALIAOnQQN0aikDACATgwwBC0IAC0J/IAOGQn8gGoaFgyAIhCEOIAQgFYMiAiERIAIhBgsgBCAWgyIBQgBSBEADQCAsIAF6p0EDdCkD6IBBIA6De6dqISwgAUIBfSABgyIBQgBSDQALC0EAIQBBACEtIAQgGYMiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAIichJQNAIAF6p0EGdCIt/QAEoI1BIiMgJP1OIC39AASAjUEiJv3RASAk/VEgI/1OICX9UCElIC39AASQjUEiIyAk/U4gJv3RASAk/VEgI/1OICf9UCEnIAFCAX0gAYMiAUIAUg0ACyAnIA79EiAk/Q0AAQIDBAUGBwcGBQQDAgEAIib9TiIj/R0Ae6cgI/0dAXunaiAlICb9TiIj/R0Be6dqICP9HQB7p2oFQQALICxqITEgDUJ/hSITIAZCCIaDIgZCCIYhBSAEIBiDIgFCAFIEf/0MAAAAAAAAAAAAAAAAAAAAACEnQQAhLANAIAF6IgOnIi1BBnQiAP0ABLCNQSIjICT9TiAA/QAEgI1B/dEBICT9USAj/U4gJ/1QIScgLCANIANCOIMiA4inQQJ0QfgDcSAtQQdxcjEAgIBAIAOGIA6De6dqISwgAUIBfSABgyIBQgBSDQALICwgJyAO/RIgJP0NAAECAwQFBgcHBgUEAwIBAP1OIiT9HQF7p2ogJP0dAHunagVBAAsgMWohLCALIA6DIgogEUIHhkKA/v379+/fv/8AgyIDgyIBIAYgDoMiD4QgCiACQgmGQoD8+/fv37//foMiBoMiBIRCgICAgICAgIABWgRAICwgBEKAgICAgICAgH6De6cgAUKAgICAgICAgP8Ag3unIA9CgICAgICAgIB/g3unampBAnRqISwgAUKA/v379+/fP4MhASAPQoD+////////AIMhDyAEQoD8+/fv37//AIMhBAsgD3unIAF7pyAEe6cgLCAFIBODIA6DQoCAgPgPg3unampqaiEsIAMgBoRCACASQgiGICJCCIiDIDIbgyIGUA0AIC4gFzcDyBsgLiAYNwPAGyAuIBk3A7gbIC4gFjcDsBsgLiAVNwOoGyAuIAs3A6AbIC4gDDcDmBsgLCAuQZgbakEAIAZ6pxCcA3unaiEsCyASIByFIQEgLCAwaiEwIBIgHFINAAsgL0EYaiIvIDNHDQALCyAuQfAbaiQAIDAL4ggDDn8UfgR7IwBB8BtrIgIkAEIBIRMCQAJAAkACQCABDgIDAAELQQAhAQNAIAJBmBtqIAFqQYDgATsBACABQQJqIgFBCEcNAAsgAkIANwOIGyACIAIpA5gbNwOAGyACIAAQ5QFBACACKAKMGyIBIAFBBEsiARsiBQRAQQIgAkGAG2ogARshASAFQQF0IQQDQCACQZgbaiIDIAAgAS8BABChAyACIAM2ApQbIAFBAmohASAEQQJrIgQNAAsLIAWtIRMgAigCiBsiAUUNAiACIAFBGGxqIQdCgICAgICAgIB/Qv8BIAAtAFYiAxshGSAAKQMAIhYgACkDCCIXIAMbIRpB//8DIAAvAVRBAWoiASABQf//A08bIQhB8MDBAEHwvMEAIAMbIQlB8LzBAEHwwMEAIAMbIQYgA0EBcyEKIAApAygiESAAKQMgIhKFIRsgACgCUEEBaiIBQX8gARshCyARIBKDIhQgACkDMCIYhCEcIAApAxAiHf0SIAApAxgiEP0eASEkIBL9EiAR/R4BISUgECARIBSFhCAYhCEeIAAtAFchDCAAKQNIIR8gACkDOCEgIAIhAQwBCyACQQA2AogLIAIgAEEAEOgBIAIoAogLIgRFBEBCACETDAILIAFBAWshBUIAIRMgAiEBA0AgAkGYG2oiAyAAIAEvAQAQoQMgAUECaiEBIAMgBRC6AiATfCETIARBAWsiBA0ACwwBCwNAIAEpAwghISABKQMAIRIgASgCECINrSEiA0AgHSASQgAgEn2DIhEgIopCACANGyAhhCIUgyEVIBR6p0E/cSEOIBJ6IhCnQT9xQQN0Ig8gBiABLQAUIgRBCnRqaikDACAGAn8CQAJ/AkACQCARIBqDQgBSBEBBBUEGIBwgEIhCAoZCBIMgGyAQiEIBhkICg4QiIyAeIBCIQgGDhCIQpyAQQgZaGyAjQgZRGyEAQQAhBSAVUA0BDAQLIBVQDQFBACEFQQYhAAwDCyAAQQZGDQBBAAwBC0EGIQAgCAshBSAEDAELQQALQQp0aiAOQQN0aikDACAfhYUhECAAQQZHBEAgCSAAQQp0aiAPaikDACAQhSEQCyACIAw6AO8bIAIgCjoA7hsgAiAFOwHsGyACIAs2AugbIAIgEDcD4BsgAiAXIBEgFIQiEIUgFyARQn+FIhWDIAMbNwOgGyACIBUgFoMgECAWhSADGzcDmBsgAkIAIBRCCIggFEIIhiADGyARQgiGIBFCCIggAxuDIAQbNwPYGyACIBggEEJ/hSIUgyARQgAgBEEFRiIAG4Q3A8gbIAIgICAZQgAgABsgEIRCf4WDNwPQGyACIARBBXQiAP0ABODqQCAR/RIiJv1OICUgFP0SIif9Tv1Q/QsDuBsgAiAA/QAE0OpAICb9TiAnICT9Tv1Q/QsDqBsgAiACQZgbajYClBsgE0IBfCETIBEgElEgESAShSESRQ0ACyABQRhqIgEgB0cNAAsLIAJB8BtqJAAgEwtLAQJ/IwBBIGsiASQAIABBFU8EQCABQQE2AhwgAUH87sAANgIYIAFBDGoiAEHWi8AAIAFBGGoQYUEVIAAQ3QEhAgsgAUEgaiQAIAILMgAgAEECIAFBAmsgAUECSRtBAnQiAUGc+8EAaigCADYCBCAAIAFBsPvBAGooAgA2AgAL+QMCBX8EfiMAQSBrIgMkACADIAE2AhhBASEEAkACQAJAA0AgAyACNgIcIANBEGogA0EYahDGAkGAlOvcAyEGIAMoAhQiAUUNAyAEQQFqIQcgAygCECECQgAhCANAIAItAABBMGsiBUH/AXFBCUsNBEL/////DyAIQgp+IAWtQv8Bg3wiCCAIQv////8PWhshCCACQQFqIQIgAUEBayIBDQALIAggCUI8fnwhCSADKAIcIQICQCAEQQNGBEAgAkUNAyADKAIYIgEtAAAhBQwBCyACRQ0CIAMoAhgiAS0AACIFQTpHDQAgAyABQQFqNgIYIAJBAWshAiAHIQQMAQsLQgAhCEEAIQQCQAJAAkAgBUEuRwRADAELIAMgAkEBazYCHCADIAFBAWo2AhggA0EIaiADQRhqEMYCIAMoAgwiAUUNBSADKAIIIgItAABBMGutQv8Bg0LkAH4hCiABQQFHDQELDAELIAItAAFBMGutQv8Bg0IKfiELIAFBA0kNACACLQACQTBrIQQgAUEDRg0AIAItAANBNWtB/wFxQfsBSa0hCAsgAygCHA0CDAELQQAhBEIAIQgLIAAgCiAJQugHfnwgC3wgBK1C/wGDfCAIfCIIQugHgCIJNwMAIAggCULoB359p0HAhD1sIQYLIAAgBjYCCCADQSBqJAAL8wIBB38jAEHQAGsiAiQAIAIgATYCFCACIAA2AhACQAJAAkAgAUEHTQRAQQIhAyABRQ0DA0AgAC0AAEEsRg0CIABBAWohACABQQFrIgENAAsMAwsgAkEIakEsIAAgARCaASACKAIIQQFHDQELQQAhA0EAIQFBACEAA0AgAkEYaiACQRBqEMUCAkAgAigCGARAIAIoAighBAJAIAIoAixBA2sOAgIAAwsgBCgAAEHl7IXjBkcNAiACQThqIAIoAjAgAigCNBDAAiACKAI4QQJGDQIgAyACLQBOIAItAE0iBEEBc3EgAi0ATEEBc3EiBUEBcSIHIAIoAkgiCCAGSSAFQX9zIANxIAMgB3EbQQFxIgUbIQMgBiAIIAUbIQYgACAEciEADAILIANBAXFFDQIgAEF/cyAGQRNLcSABckEBcSEDDAMLIAEgBC8AACAEQQJqLQAAQRB0ckHl7MEDRnIhAQwACwALQQIhAwsgAkHQAGokACADC9ICAgV/AXwjAEEQayIFJAAgASgCCCEHIAEoAgwiCAR/QX9BASAHLQAAQS1GGwVBAQshBiABKAIQIQQCfwJAIAEtABRFBEAgAS0AFkEBRgRAIAEtABVBAXFFDQILIAVBBGogByAIEJsBQQEgBSgCCCAFKAIEIgQbQQAgBSgCDCAEGyADERAAIQlBAAwCC0H/////ByAEIARB/////wdPGyAGbCEEQQEMAQsCQCACRQRAQf////8HIAQgBEH/////B08bIAZstyEJDAELIARBgPoBa0GABk8EQEH/////ByAEIARB/////wdPGyAGbLdEAAAAAAAAWUCjIQkMAQtB/////wdB//8BIARrIgMgA0EBdmsiAyADQf////8HTxsgBmwhBEEBDAELQQALIQIgACAJOQMIIAAgBDYCBCAAIAI2AgAgACABKQIANwMQIAVBEGokAAvDBgIMfwF+IwBBIGsiBCQAIAQgAjYCHCAEIAE2AhgCQCACRQRAQQAhAgwBCwJ/IAEtAAAiA0EjRwRAIAMMAQsgBCACQQFrIgI2AhxBASEHIAQgAUEBaiIBNgIYIAJFBEBBACECDAILIAEtAAALIQUgA0EjRiEHAkAgBUH/AXFBK2sOAwABAAELIAQgAkEBazYCHCAEIAFBAWo2AhgLIARBEGogBEEYahDGAgJ/IAQoAhQiBgRAIAQoAhAhAyAGIQUDQEEAIAMtAABBMGsiCUH/AXFBCk8NAhpC/////w8gD0IKfiAJrUL/AYN8Ig8gD0L/////D1obIQ8gA0EBaiEDIAVBAWsiBQ0ACyAPpyEICyAGQQBHCyELAkAgBw0AIAQoAhwiA0UNACAEKAIYIgUtAABBLkcNACAEIANBAWs2AhxBASEMIAQgBUEBajYCGAsgBEEIaiAEQRhqEMYCAkACQAJAAkACfwJAIAQoAgxFIAtBf3NxRQRAIAIgBCgCHCIGayENIAIgBkkNBCAGRQRAQQAhAkEADAMLIAQoAhghBUEAIQNBACAGayECAkADQCADIAVqIgotAABBIkcNASACIANBAWoiA2oNAAtBACECQQAMAwsgCi0AACIOQSxrDgQBBQUBBQsgAEECNgIADAULIApBAWohCQJAIAYgA0F/c2oiAkUEQEEAIQMMAQsgAyAGayEGQQAhAwNAIAMgCmpBAWotAAAiBUEhTyAFQSJHcQ0BIAMgBmogA0EBaiEDQX5HDQALIAIhAwsgBCACIANrNgIcIAQgAyAJajYCGCAEIARBGGoQxgIgBCgCBCIFRQ0BIA5BLEYhAiAEKAIAIQNCACEPA0AgAy0AAEEwayIGQf8BcUEJSw0CQv////8PIA9CCn4gBq1C/wGDfCIPIA9C/////w9aGyEPIANBAWohAyAFQQFrIgUNAAsgBCgCHA0DIA+nIQNBAQshBSAAIAI6ABYgACAMOgAVIAAgBzoAFCAAIA02AgwgACABNgIIIAAgAzYCBCAAIAU2AgAgACAIQQAgCxs2AhAMAwsgAEECNgIADAILQQAgDSACQbDAwAAQmQEACyAAQQI2AgALIARBIGokAAvCAQEBfyMAQUBqIgQkACAEQSBqIAIgAxDAAgJAAkACQCAEKAIgIgJBAkYNACAELQA2QQFxRQ0AIAQtADVBAXENACAELQA0QQFxRQ0BCyAAQYCAgIB4NgIADAELIAQgBP0AAiT9CwIMIAQgBC0ANzoAHyAEQQE6AB4gBEEAOwEcIAQgAjYCCCAEQSBqIgIgBEEIaiABKAIALQAAQQwQvwIgBEENNgI8IAQgAjYCOCAAQb6fwAAgBEE4ahBiCyAEQUBrJAALPAEBfyMAQRBrIgQkACAEIAM6AAsgBCAEQQtqNgIMIAAgASACQanAwABBBCAEQQxqQQsQxAIgBEEQaiQAC+MBAQd/IwBBEGsiAyQAAkBBAUEBEM0DIgQEQCAEQS46AAAgA0EBNgIMIAMgBDYCCCADQQE2AgRBASEFA0AgAkEKSQ0CIANBBGpBAUECIAEgAkEKbiICbiIGQTBqwCIEQQBOIgcbIggQXyADKAIIIAMoAgxqIgkgBwR/IAQFIAkgBEG/AXE6AAEgBEHAAXFBBnZBQHILOgAAIAMgBSAIaiIFNgIMIAEgAiAGbGsiAQ0ACyAAIAMoAgw2AgggACADKQIENwIAIANBEGokAA8LQQEQZAALQeXzwQBBM0GAwcAAEJYBAAutAgEFfyMAQUBqIgckACAHIAI2AgQgByABNgIAIAdBADYCECAHQoCAgIAQNwIIA0ACQCAHQRRqIAcQxQIgBygCFCICRQ0AIAcoAiAhCyAHKAIcIQggBygCGCEJAn8CQCAEIAcoAihGBEAgBygCMCEBIAcoAiwhCiAHKAIkIAMgBBDHAUUNAQsgB0GAgICAeDYCNEGAgICAeAwBCyAHQTRqIAUgCiABIAYRBAAgBygCNAshASAHQQhqIgogAiACIAlqEBIgCiAIIAcoAjgiCCABQYCAgIB4RiICGyIJIAkgCyAHKAI8IAIbahASIAINASABIAhBAUEBEFMMAQsLIAdBCGogBygCACIBIAEgBygCBGoQEiAAIAcoAhA2AgggACAHKQIINwIAIAdBQGskAAvDBQEQfyABKAIEIgshCCABKAIAIhEhDAJAAkACQANAQQAhAgJAIAgiA0UNAANAIAIgDGotAABB2wBGDQEgAyACQQFqIgJHDQALIAMhAgsgAiADRgRAIABBADYCAA8LIAIgDGoiDUEBaiIFQQAgAiADRxshDCADIAJrIglBAWsiCEUNACANQQJqIQ8gDS0AAUElRw0AIAlBAmsiB0UNAEEAIQYDQAJAAkAgBiAPaiIKLQAAIgRB3wBGDQAgBEE6a0H/AXFB9QFLDQAgBEHfAXFB2wBrQf8BcUHmAUkNAQsgBUEBaiEFIAZBAWoiBiAHRw0BDAILCyAHIAZrIQ4gBkUNACAKLQAAQSBLDQAgBkEBaiAIRg0AIAIgA2sgBmpBAmohA0EAIQRBACECA0ACQCACIAQgCmoiEC0AACIHQSJGaiECAkACQAJAAkAgB0HbAGsOAwACAAELIAJBgAFLDQMgAkEBcQ0CDAMLIAdFDQILIAJBgAFLDQELIAMgBEEBaiIEag0BDAILCyAEIA5LDQFBACEDAkAgBEUNAANAIAMgCmotAAAiAkEhTyACQSJHcQ0BIAQgA0EBaiIDRw0ACyAEIQMLIAQgBWohAiADIApqIQcgBCADa0EBaiEFA0ACQCAFQQFGBEBBACEFDAELIAVBAWshBSACLQAAIQMgAkEBayECIANBIUkNASADQSJGDQELCyAEIA5GDQAgEC0AAEHdAEcNAAsgCyAJayEIIAkgC0sNASAJIA4gBEF/c2oiAmshAyACIAlLDQIgASACNgIEIAEgEEEBajYCACAAIAU2AhwgACAHNgIYIAAgBjYCFCAAIA82AhAgACADNgIMIAAgDTYCCCAAIAg2AgQgACARNgIADwtB6O3BAEETQfDAwAAQlgEAC0EAIAggC0HQwMAAEJkBAAtBACADIAlB4MDAABCZAQALYgEDfyABKAIAIQMCQCABKAIEIgRFDQADQCACIANqLQAAQTprQf8BcUH2AUkNASAEIAJBAWoiAkcNAAsgBCECCyABIAQgAms2AgQgASACIANqNgIAIAAgAjYCBCAAIAM2AgALWQECfwJAIAFBBEkNAANAIAAoAABBo+bg2QNGBEAgAEEEaiEAIAFBB0ogAUEEayEBDQELCyABQQVJDQAgACgAAEGj4sipA3MgAEEEai0AAEE7c3JFIQILIAIL6gUBBX8gASACaiEHQQEhBgJAAkACQANAIAIgBEcEQCABIARqLQAAIgVBIEkNAiAFQSZGDQIgBUH9AEYNAiAGIAVBIEYiBXEgBEEBaiEEIAUhBkUNAQwCCwsgBkEBcUUNAQtBACEEAkAgAkUNAANAIAEgBGotAABBIEsNASACIARBAWoiBEcNAAsgAiEECyACIARrIgVFDQEgASAEaiEEIANB/wFxIQgDQCAFIgNBAWshBSAEIgJBAWohBAJAAkACQAJAAkACQAJAIAhBAWsOAgIAAQsgAi0AACEBDAILIAItAAAiAUEmRwRAIAFB/QBHDQJBwcDAACECQQYhAQwFCyAEIAUQxwJFDQJBx8DAACECQQUhAQwECwJAIANBBU0EQCACLQAAIQEgA0EFRw0CIAFB/wFxQSZHDQIgBC0AAEEjRw0DDAELIAItAAAiAUEmRw0BQQEhASAELQAAQSNHDQQgAi0AAkExRw0AIAItAANBMkcNACACLQAEQTVHDQAgAi0ABUE7Rw0AIANBBmshBSACQQZqIQRB8e/BACECDAQLIAItAAJBM0cNASACLQADQThHDQEgAi0ABEE7Rw0BIAJBBWoiBiADQQVrIgMQxwJFDQFB2LHAACECQQEhASADIQUgBiEEDAMLIAFB/wFxQSFJDQELQQEhAQwBC0EAIQQCQANAIAIgBGotAABBIEsNASADIARBAWoiBEcNAAsgAyEECyADIARrIgVFDQNBACEBAkACQCAEBEBBACEDA0AgASACIANqLQAAIgZBDUYgBkEKRnJqIQEgBCADQQFqIgNHDQALIARBAUcNAQtBACEGDAELIARBAWohB0EAIQYgAiEDA0AgBiADLwAAQY0URmohBiADQQFqIQMgB0EBayIHQQJLDQALCyACIARqIQRBzMDAAEGwr8AAIAEgBmtBAUsiARshAkECQQEgARshAQsgACACIAEgAmoQEiAFDQALDAELIAAgASAHEBILC90EAQh/IwBBMGsiBCQAIAQgAzYCCCAEIAI2AgQgBEEgaiAEQQRqECUCQAJAAkACQAJAAn8gBCgCICIGBEAgBCgCJCIFIAQoAixFDQEaAkAgA0UEQEEBIQcMAQtBASADEM0DIgdFDQcLIARBADYCFCAEIAc2AhAgBCADNgIMAkACQCADIAVJBEAgBEEMakEAIAUQFCAEKAIMIQkgBCgCECEHIAQoAhQhCAwBCyADIQkgBUUNAQsgBUUNACAHIAhqIAYgBfwKAAALIAQgBSAIaiIFNgIUIAkgBWtBAk0EQCAEQQxqIAVBAxAUIAQoAhQhBSAEKAIQIQcLIAUgB2oiBkG67sEALQAAIgk6AAIgBkG47sEALwAAIgg7AAAgBCAFQQNqIgU2AhQgBCAEKQIENwIYA0AgBEEgaiAEQRhqECUgBCgCICIKRQ0DIAQoAiwCQAJAIAQoAiQiBiAEKAIMIAVrSwRAIARBDGogBSAGEBQgBCgCECEHIAQoAhQhBQwBCyAGRQ0BCyAGRQ0AIAUgB2ogCiAG/AoAAAsgBCAFIAZqIgU2AhRFDQAgBCgCDCAFa0ECTQRAIARBDGogBUEDEBQgBCgCFCEFIAQoAhAhBwsgBSAHaiIGIAk6AAIgBiAIOwAAIAQgBUEDaiIFNgIUDAALAAtBASEGQQALIQVBgICAgHghCAwBCyABQf8BcUUgBCgCDCIIQYCAgIB4R3ENASAHIQYLIAAgBTYCCCAAIAY2AgQgACAINgIADAELIAAgAiADEMoCIAggB0EBQQEQUwsgBEEwaiQADwtBARBkAAvUAgEHfyMAQRBrIgMkACADQQA2AgwgA0KAgICAEDcCBCADQQRqIAIQXyACBEADQAJAAn8CQAJAIAEtAAAiBUGAAWsiBEEgTwRAIAMoAgwhCAwBCyADKAIMIQggBEEBdC8BtMFAIgRBgLC/f3NBgJC8f0kNASAEIQULQQEhBiAFQYABSQRAQQEhBwwDC0ECQQMgBUGAEEkbDAELQQILIQdBACEGCyADQQRqIAcQXyADKAIIIAMoAgxqIQQCQCAGRQRAIAVBBnYhBiAFQT9xQYB/ciEJIAVBgBBJBEAgBCAJOgABIAQgBkHAAXI6AAAMAgsgBCAJOgACIAQgBkE/cUGAAXI6AAEgBCAFQQx2QeABcjoAAAwBCyAEIAU6AAALIAMgByAIajYCDCABQQFqIQEgAkEBayICDQALCyAAIAMoAgw2AgggACADKQIENwIAIANBEGokAAvfBAIGfwN+IwBBsAFrIgEkAEEBIQICQAJ/AkAgAAJ/AkAgACgCwAFBgICAgHhHBEAgACgCxAEiAyAAKALIASIEEIcDIgJB/wFxQQRGDQELAkAgAEGgAWoiAygCAEGAgICAeEcEQCADENgCDQELIAFBDGpBxKfAAEE0/AoAACACQf8BcUEDRiEDQvys3/GWo+frRSEHQoGBgICAgICAgX8hCUH//wMhAkEADAQLIAFBnAFqIAAoAqQBIgQgACgCqAEiBRCbASABQUBrQQEgASgCoAEgASgCnAEiAxtBACABKAKkASADGyACQQAQ/QEgASgCQCECIAEtAJcBIgNBAkcNAiACIAQgBSAAKAK0ASAAKAK4ARDUAgwBCyABQUBrIgIgAyAEELADIAFBAjYCrAEgASACNgKoASABQZwBaiICQb6ewAAgAUGoAWoQYiABKAJAIAEoAkRBAUEBEFNBFCACEN0BIAMgBCAAKALUASAAKALYARDUAgsQzwIMAgsgAUEMaiABQUBrQQRyQTT8CgAAIAEtAJYBIQYgAS8BlAEhBSABKQOIASEHIAEpA4ABIQggASkDeCEJIAEoApABCyEEIAAgAjYCECAAQRRqIAFBDGpBNPwKAAAgACADOgBnIAAgBjoAZiAAIAU7AWQgACAENgJgIAAgBzcDWCAAIAg3A1AgACAJNwNICyAAQQc6AKICIABBqAJqIABBEGpB2AD8CgAAIABBADYCiAMgAAJ/QQUgAC0AmAENABpBASAALQCZAUEBRw0AGkEFQQQgACgC9AEbCzoAoAQgAUGwAWokAAvoAgECfyAAQQA2AogBIABBADYCfCAAKAKUASEBIABBADYClAEgAQRAIAAoApABIQIDQCACKAIAEI0BIAJBBGohAiABQQFrIgENAAsLIABBEGpBwKfAAEHYAPwKAAAgAEEANgKAAiAAQQA2AvQBIABBADoAmAEgAEEANgLoASAAQgA3A+ABIAAoAqABIgFBgICAgHhHBEAgASAAKAKkAUEBQQEQUwsgAEGAgICAeDYCoAEgACgCwAEiAUGAgICAeEcEQCABIAAoAsQBQQFBARBTCyAAQYCAgIB4NgLAASAAQZQDahCQASAAQQA6ALQEIABCgICAgBA3A4AEIABCADcD+AMgAEECOgD0AyAAQQI6AMwDIABBADYCpAMgAEKAgICAwAA3ApwDIABBADYClAMgAP0MAAAAAAAAAAAAAAAAAAAAAP0LA6AEIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwOIBCAAQgA3AJUEC04AAkAgACgCqAQEQCAALQCZAUEBcUUNAQsgACABEM8CDwsgAEEQaiABIAIQ3gIgAEGDAjsBoAQgACAAKAKoBDYCpAQgAEGABGogAhDgAgvLAgECfyMAQTBrIgEkACAAKAIALQAAIQIgASAAKAIEQTD8CgAAIAAoAggoAgAhAAJ/AkACQAJAAkACQAJAAkACQAJAAkACQCACQQFrDgwBAAIDBAUGBwgJCQoAC0HyosAAQQ4gAUEBQQAQ1gIMCgtB4aLAAEERIAFBAUEAENYCDAkLQQFBACABQYCjwABBwgAQ1gIMCAtB8qLAAEEOIAFBwqPAAEEcENYCDAcLQd6jwABBCiABQeijwABBGRDWAgwGC0GBpMAAQTIgAUGzpMAAQQcQ1gIMBQtBuqTAAEEpIAEQ0wIMBAtB46TAAEE7IABBnqXAAEEEIAEQ1QIMAwtBoqXAAEEbQYCAEEGepcAAQQQgARDVAgwCC0G9pcAAQRsgAEGepcAAQQQgARDVAgwBC0HYpcAAQRMgAUHrpcAAQR8Q1gILIAFBMGokAAtnAQF/AkAgAC0AmAFFBEAgACgClAEiAiAAKAKMAUYEQCAAQYwBahBQCyAAQQE6AJgBIAAgAkEBajYClAEgACgCkAEgAkECdGogATYCAAwBCyABEI0BCyAALQCgBARAIABBBToAoAQLC0wBA38DQCABIgIEQCACQQFrIQEgAC0AACIDQTBrIABBAWohACADQStGDQFB/wFxQQpJDQEgA0HfAXFBwQBrQf8BcUEaSQ0BCwsgAkULYwECfyMAQRBrIgQkAEEBIQUgBEEIaiABIAIoAgAgAigCBCADQQEQmAICQCAELwEIQQFxBEAgACAELwEKOwECQQAhBQwBCyAAIAEgAiADENICNgIECyAAIAU7AQAgBEEQaiQACy4BAX8gACABKAIAIgAgASgCBCIDIAAgAyACEIYCIAAgAyABKAIkIAEoAigQ1AILIgBBEyAAIAEQ3gEgAigCACACKAIEIAIoAiQgAigCKBDUAguqAQECfyMAQSBrIgUkACAFIAQ2AgwgBSADNgIIIAVBATYCHCAFQQE2AhQgBSAFQQxqNgIYIAUgBUEIajYCECAAQb6JwAAgBUEQaiIGEN8BIQAgBiABIAIQsAMgACgCGCIBQYCAgIB4RwRAIAEgAEEcaigCAEEBQQEQUwsgAEEYaiIBIAUoAhg2AgggASAFKQIQNwIAIAAgBDYCKCAAIAM2AiQgBUEgaiQAIAALjwEBAX8jAEEwayIGJAAgBiABNgIEIAYgADYCACAGQRRqIgAgAiADIAQQrwMgBkECNgIsIAZBAzYCJCAGIAA2AiggBiAGNgIgIAZBCGoiAEH/i8AAIAZBIGoQYiAGKAIUIAYoAhhBAUEBEFNBFSAAEN0BIAUoAgAgBSgCBCAFKAIkIAUoAigQ1AIgBkEwaiQAC7ABAQF/IwBBQGoiBSQAIAUgATYCBCAFIAA2AgAgBSAENgIMIAUgAzYCCCAFQRxqIgAgAigCACACKAIEELADIAVBAzYCPCAFQQI2AjQgBUEDNgIsIAUgBUEIajYCOCAFIAA2AjAgBSAFNgIoIAVBEGpBqIbAACAFQShqEGIgBSgCHCAFKAIgQQFBARBTIAUoAhQiACAFKAIYIAIQ0wIgBSgCECAAQQFBARBTIAVBQGskAAv6AQEGfyMAQRBrIgUkACADQQJPBEAgAi0AACACIANqQQFrLQAAQRB0IANBGHRyIAIgA0EBdmotAABBCHRyciEGCwJAIAEpA0AgBkGx893xeWxBGnatiEIBg1ANACABKAJgIgRFDQAgBEEDdCEIIAEoAlwhBCABKAJUIQkgASgCUCEBAkADQAJAIAQoAgAgBkcNACAFQQhqIAEgCSAEQQRqKAIAENoCIAUoAgwgA0cNACAFKAIIIAIgAxDHAUUNAgsgBEEIaiEEIAhBCGsiCA0ACwwBC0EBIQcgAyAEKAIEakEBaiEECyAAIAQ2AgQgACAHNgIAIAVBEGokAAs3AQJ/AkAgACgCAEGAgICAeEYNACAAKAIIIgJFDQAgACgCBCACQZiowABBBRCxA0EBcyEBCyABC+sEAgR/AX4jAEFAaiIFJAAgBUEQaiAAIAEgAhDXAgJAIAUoAhBBAUYEQCAFQQhqIAAoAlAiByAAKAJUIgEgBSgCFCICENoCIAEgAk8EQCAFKAIMIgggAmoiBiABTQRAIAUgAzYCMCAFIAI2AiwgBSAHNgIoIAUgASAGazYCPCAFIAYgB2o2AjggBSAENgI0IAVBHGogBUEoakEDEFogACgCTCAHQQFBARBTIABBzABqIgEgBSgCJDYCCCABIAUpAhw3AgAgBCAIayEBIAAoAmBBA3QhAiAAKAJcQQRqIQADQCACRQ0EIAYgACgCACIDSQRAIAAgASADajYCAAsgAkEIayECIABBCGohAAwACwALIAYgASABQaynwAAQmQEAC0EAIAIgAUGcp8AAEJkBAAsgAkECTwRAIAEtAAAgASACakEBay0AAEEQdCACQRh0ciABIAJBAXZqLQAAQQh0cnIhBgsgACgCVCEIIAAoAmAiByAAKAJYRgRAIABB2ABqEE0LIAAgB0EBajYCYCAAKAJcIAdBA3RqIgcgCDYCBCAHIAY2AgAgACAAKQNAQgEgAkECTwR+IAEtAAAgASACakEBay0AAEEQdCACQRh0ciABIAJBAXZqLQAAQQh0cnJBsfPd8XlsQRp2rQVCAAuGhDcDQCAAQcwAaiIGIAEgASACahASIAAoAlQiASAAKAJMRgRAIAYQEwsgACABQQFqNgJUIAAoAlAgAWpBADoAACAGIAMgAyAEahASIAAoAlQiASAAKAJMRgRAIAYQEwsgACABQQFqNgJUIAAoAlAgAWpBADoAAAsgBUFAayQAC2ABAX8gAiADTwRAIAEgA2ohBEEAIQECQCACIANrIgJFDQADQCABIARqLQAARQ0BIAIgAUEBaiIBRw0ACyACIQELIAAgATYCBCAAIAQ2AgAPCyADIAIgAkGgqMAAEJkBAAubAQEDfyMAQfACayIBJAACfyAAKAKAASICRQRAIAFBAjoA9wEgAUH4AWoMAQsgACACQQFrIgI2AoABIAFBgAFqIgMgACgCfCACQfgAbGpB+AD8CgAAIAFB+AFqIAMgAS0A9wFBAkYbCyECIAFB+AFqIABB+AD8CgAAIAFBCGoiAyACQfgA/AoAACAAIANB+AD8CgAAIAFB8AJqJAALgwsDC34LfwJ7IwBBEGsiFiQAIAE1AAIhBCABQQZqMwAAIQcgAS0AASERIABBIGohEgJAAkACQAJAAkAgAS0AACIPQeEAayIYQf8BcUEISQ0AQQEhEAJAAkACQAJAAkACQCAPQcsAaw4IBQEBBgEBBAMACyAPQcIARg0BCyAWQQhqIBJBARDkASACQQNHDQggFi8BCEEBcUUNCCABLwAAQc/aAHMgAUECai0AAEHPAHNyDQggEiAWLwEKIg8Q5gFFDQggACkDYCEJDAULQQIhEAwDC0EDIRAMAgtBBCEQDAELQQUhEEEBIRcLIA+tIBGtQv8Bg0IIhoQgB0IwhiAEQhCGhIQiBCACIAQgAkEDdEE4aq2IQv8Bg0IrUWsiAUE4bK2GIgRCOIinQTFrIhQgBEIwiKciFUHhAGsiGXJB/wFxQQdLDQMgASABQQNLIARCgICAgIDgP4NCgICAgICAHlFxIgFrIQICQCAYQf8BcUEHTQRAIAEgDyAVQf8BcUZGDQUgAiABQQJyRw0FQoGChIiQoMCAASAYrYYhBAwBC0J/IQQCQCACQQNrDgIBAAULAkAgEUHhAGsiAUH/AXFBCE8EQCARQTFrIgFB/wFxQQhJDQFCACEEDAILQoGChIiQoMCAASABrYYhBAwBC0L/ASABQQN0rUL4AYOGIQQLIBIgECAEIBRBA3RBOHEgGXIiARDnASIEe0IBUg0DIAR6pyEPIBhB/wFxQQhPBEBCASABrUL/AYMiB4YhBCAALQB2IREgACkDYCEJDAILQgEgAa1C/wGDIgeGIgRC/wFCgICAgICAgIB/IAAtAHYiERuDQgBSDQMgACkDYCIJIASDUA0BIA9BP3EgAUH/AHFBBnRyQYDAAXIhDwsgAC8BdCETIAApA1ghBiASIA8QoANB/wFxIQIMAQsgACkDMCIMQgEgD60iDYYiC4MhCEEGIQIgEiARQQFzQQFxIhRBA3RqKQMAIASDQgBSBEBBBUEGIAApA0giBiAAKQNAIgWDIgogACkDUCIOhCAHiEIChkIEgyAFIAaFIAeIQgGGQgKDhCIFIAApAzggBiAKhYQgDoQgB4hCAYOEIganIAZCBlobIAVCBlEbIQILIAFB/wFxIRIgD0E/cSEPIAAvAXQhEyAAKQNYIQYgACAUOgB2IAAgACgCcEEBaiIBQX8gARs2AnAgAAJ/IAhCAFIEQCAQQQp0IRRBACEVQQAMAQsgEEEKdCIUIRVB//8DIBNBAWoiASABQf//A08bQQAgAkEGRhsLOwF0IAAgACkDaCAVQQBBgAQgEUEBcSIBGyIRaiAPQQN0aikD8LxBhSASQQN0IhUgESAUamopA/C8QYUiCDcDaCACQQZHBEAgACACQQp0QYAEQQAgARtyIBVqKQPwvEEgCIU3A2gLIBJBBnQgD3IhDyAAIAApAyAiBSAEQn+FIgqDIAUgBCALhCIIhSABGzcDICAAIAApAygiBSAIhSAFIAqDIAEbNwMoIAAgCEJ/hSIFIAApA1CDIARCACAXG4Q3A1AgACALQgiIQoACIA2GIAEbQoACIAeGIARCCIggARuDQgAgGEH/AXFBCEkbNwNgIAAgAEE4aiAM/RL9VwMAASAF/RIiGv1OIBBBBXQiEP0ABNDqQCAE/RIiG/1O/VD9CwMwIAAgAP0AA0AgGv1OIBD9AATg6kAgG/1O/VD9CwNAIAAgBkKAgICAgICAgH9C/wEgARtCACAXGyAIhEJ/hYM3A1gLIAAgAjoAGiAAIBM7ARggACAJNwMQIAAgBjcDCCAAIA87AQAgAygCCCIAIAMoAgBGBEAgAxBMC0EBIRMgAyAAQQFqNgIIIAMoAgQgAEEBdGogDzsBAAsgFkEQaiQAIBMLkgEBAX8CQCACRQ0AIAAtAIkBQQFxDQAgAC0AiAFBAXENACAAQeQAaiIDIAEgASACahASIAAoAmwiASAAKAJkRgRAIAMQEwsgACABQQFqNgJsIAAoAmggAWpBADoAACAAKAJ4IgEgACgCcEYEQCAAQfAAahBMCyAAIAFBAWo2AnggACgCdCABQQF0akGCgAI7AQALC5IBAQJ/IABB/ABqIQMgACgChAEiBEGACE8EQCAEQYAIRgRAQe2qwABBIUGACEGOq8AAQQUgAhDVAiECIAMoAgBBgAhGBEAgAxBQCyAAQYEINgKEASAAKAKAASACNgKAIAsgARCNAQ8LIAMoAgAgBEYEQCADEFALIAAgBEEBajYChAEgACgCgAEgBEECdGogATYCAAs/AQF/IAAoAngiAiAAKAJwRgRAIABB8ABqEEwLIAAgAkEBajYCeCAAKAJ0IAJBAXRqIAFB/wFxQYCCAnI7AQALngEBBH8gASgCACEDAkACQCABKAIEIgRFDQAgAy0AAEEhayICQR5LDQBBASACdEGBgoCABHFFDQAgAS0AEEECRw0BCyAAKAIIIgFFDQAgACgCBCICIAFqQQFrIgVFDQAgBS0AAEEoRg0AIAAoAgAgAUYEQCAAEBMgACgCBCECCyAAIAFBAWo2AgggASACakEgOgAACyAAIAMgAyAEahASC7sJARV/IwBBIGsiBiQAIAIEQCAAQbQFaiEXIABBlAVqIREgAEGIBWohEgNAIAEiBUGAgAQgAiACQYCABE8bIhNqIQECQCAALQCgBUEBRgRAIBMhCAwBCyASIAUgARASAkAgAC0AoAUiBQRAIAAoApAFIQggACgCjAUhDgwBCyAAKAKQBSIIQQJJBEBBASEFQQAhCAwCCyAAKAKMBSIOLQABIQcCQAJAAkAgDi0AACIMBEAgDEH/AUYEQEEBQQIgB0ECakH9AXEbIQUMBAsgBw0BQQIhBQwDCyAHDQFBASEFDAILQQEhBSAMQf4BRw0BIAdB/wFHDQELQQMhBQsgACAFOgCgBQsgAEIBNwKMBSAAKAKIBSEUIABBADYCiAUCQAJAAkACQCAFQQJrDgMBAQIACyAAKAKUBSAAKAKYBUEBQQEQUyAAIAg2ApwFIAAgDjYCmAUgACAUNgKUBSAOIQUMAwsgBkEUaiAIQQF2IgpBAEECQQIQWCAGKAIYIRUgBigCFEEBRwRAIAYoAhwhDyAIQQJPBEBBBkEHIAVBAkYbIQcgDiEFIA8hCyAKIQkDQCALIAUvAAAgBxEGADsBACAFQQJqIQUgC0ECaiELIAlBAWsiCQ0ACyAKIA8gCkEBdGpBAmsvAQBBgPgDcUGAsANGayEKCyAIIApBAXQiB08EQCASIAcgDmogCCAOahASQQAhDCAGQQA2AhwgBkKAgICAEDcCFCAGQRRqIApBAXEgCkEBdmoQXyAHIA9qIRYgDyEHA0ACQAJAAkACQCAMQQFxBEAgGCELDAELIAcgFkYNASAHLwEAIQsgB0ECaiEHCwJ/AkAgC0GA8ANxQYCwA0YEQEH9/wMhBUEAIQkCQCALQf//A3FB/7cDSw0AIAcgFkYNACAHQQJqIQwgBy8BACIKQYBAa0H//wNxQYD4A0kEQCAMIQcgCiEYQQEhCQwBCyAKQf8HcSALQf8HcUEKdHJBgIAEaiEFIAwhBwsgBigCHCEKDAELIAYoAhwhCiALQf//A3EiBUGAAUkEQEEAIQxBASEIQQEMAgtBAiEIQQAhDEEAIgkgC0H//wNxQYAQSQ0BGgsgCSEMQQNBBCAFQYCABEkbIQhBAAsgBkEUaiAIEF8gBigCGCAGKAIcaiENDQEgBUE/cUGAf3IhECAFQQZ2IQkgBUGAEEkEQCANIBA6AAEgDSAJQcABcjoAAAwDCyAFQQx2IQsgCUE/cUGAf3IhCSAFQf//A00EQCANIBA6AAIgDSAJOgABIA0gC0HgAXI6AAAMAwsgDSAQOgADIA0gCToAAiANIAtBP3FBgH9yOgABIA0gBUESdkFwcjoAAAwCCyAGIAYoAhw2AhAgBiAGKQIUNwMIIBUgD0ECQQIQUwwGCyANIAU6AAALIAYgCCAKajYCHAwACwALIAcgCCAIQaTBwAAQmQEACyAGKAIcIRkgFRBkAAsgBkEIaiAOIAgQygILIAAoApQFIAAoApgFQQFBARBTIBEgBigCEDYCCCARIAYpAwg3AgAgACgCnAUhCCAAKAKYBSEFIBQgDkEBQQEQUwsgFyAFIAUgCGoQEiAAIAMgBBDkAiACIBNrIgINAAsLIAZBIGokAAuGAQEDfyAAKAKQBSEDIABBtAVqIgQCfyAALQCgBQRAIAMEQEEDIQNBuO7BAAwCC0EAIQMLIAAoAowFCyIFIAMgBWoQEiAEQQEQXyAAKAK8BSIDIAAoArgFakEKOgAAIABBAToA7AUgACADQQFqNgK8BSAAQQA2AuQFIAAgASACEOQCIAAQkQELpAcBB38jAEHgB2siAiQAIAEtABEhBiABKAIAIQMgAS0AECEEIAJBCWpBwKfAAEHYAPwKAAAgAkEAOgC8ByAC/QwAAAAAAAAAAAAAAAAAAAAA/QsCrAcgAkEAOgDYByACQoCIgICAgMAANwOoAyACQoCAgIiAgAE3A6ADIAJBsANqIgdBwKfAAEHYAPwKAAAgAkGAgICAeDYC4AQgAkGAgICAeDYCwAQgAkEAOwG4BCACQgQ3A7AEIAJCADcDqAQgAkKAgICAIDcDoAQgAkIBNwOYBCACQgA3A5AEIAJCgICAgBA3A4gEIAL9DAAAAAAAAAAAAAAAAAAAAAD9CwOABSACQQc6AMIFIAJBADYCoAUgAkKAgICAwAA3A5gFIAJCATcDkAUgAkHDBWogAkEEaiIFQd0A/AoAACACQQA6ANQHIAJBADYCqAcgAkKAgICAEDcDoAcgAkIANwOYByACQQI6AJQHIAJBAjoA7AYgAkEANgLEBiACQoCAgIDAADcCvAYgAkEANgKoBiACQoCAgICAATcDoAYgAkIANwOwBiAC/QwAAAAAAAAAAAAAAAAAAAAA/QsDwAcgAkG4AmogAkHABGpB6AD8CgAAIAJBqAFqIgggAkGoBWpBiAH8CgAAIAUgAkG0BmpBpAH8CgAAIAcQjwEgAEIENwLEBSAAQgA3ArwFIABCgICAgBA3ArQFIABBADYCrAUgAEEANgKkBSAAIAQ6AKAFIABCATcDmAUgAEIANwOQBSAAQoCAgIAQNwOIBSAAQZCzwAD9AAIA/QsCzAUgACAEOgDtBSAAQQA6AOwFIABBgICAgAQgAyADQYCAgIAETxsiAzYC6AUgAEEANgLkBSAAQQA6ANwFIABCgICAgBA3AwAgAEIANwMIIABCATcDECAAQoCAgIDAADcDGCAAQgA3ADcgAEIANwMwIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwMgIAAgAzYCQCAAIAM2AkggAEEBOgBEIAAgASkCBDcCTCAAIAEoAgw2AlQgAEHYAGpBwKfAAEHYAPwKAAAgACAGOgDhASAAQQA6AOABIABCBDcD2AEgAEIANwPQASAAQoCAgIAgNwPIASAAQgE3A8ABIABCADcDuAEgAEKAgICAEDcDsAEgAEHiAWogAkGyAmpB7gD8CgAAIABB0AJqIAhBiAH8CgAAIABBADYC2AMgAEHcA2ogBUGkAfwKAAAgAEEAOgCABSACQeAHaiQAC/lAAh9/An4jAEHAAWsiAyQAIAMgAjYCXCADIAE2AlggAyAANgJQIAMgAEHIAGo2AlQCQAJAIAAoArwFIhwgACgC5AVJDQAgAEGkBWohEiAAQQA2ArwFIAAoArgFIR0gACgCtAUhHyAAQoCAgIAQNwK0BSAAQcAFaiEbIABBzAVqIR4gHSELIBwhAQJAAkADQAJAIAAtANwFDQAgACgCyAUNACADQcgAaiALIAEgHiADKAJQIAMoAlQQ8QIgAygCTCEBIAMoAkghCwsgAyADQdAAajYCYCABRQRAQQAhAgwDCwJAIAFBAUYEQEEBIQIgCy0AACIEQQ1GDQQgBEHvAUcNAQwECyABQQNPDQAgCy8AAEHv9wJHDQBBAiECDAMLAkACQAJAAkACQAJAAkACfwJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAC0A3AVBAWsOAgIBAAsgCy0AACIFQSFJDQggACgCzAUiDSAAKALUBSIEa0EBaiEKIAVBOk0EQCAFQSVrDgYEEBAMCwcQCwJAIAVB3wBNBEAgAC0A2AUhECAAKALQBSERIAVBO2sOBA4REQYBCyAFQfsAaw4DDhAIBgsgBUHbAEcNDyAALQDsBSABIAAoAugFQQFqIgJLciEPAkACQCACRQ0AIAtBAWohBwJAIAIgASABIAJLGyIMQQlJDQAgDEEBayEJIAtBA2ohBCAMQQtrIQ4gDEEJayEGQQAhBQNAQsCBg4aMmLDgQCAFIAdqKQAAIiJC3779+vXr16/fAIMiI30gI0KlypSp0qTJkiV8hCAihEKAgYKEiJCgwIB/g3oiIkLAAFoEQCAJIAVBCGoiBUkNAiAEQQhqIQQgDkEIayEOIAZBCEkhCCAGQQhrIQYgCEUNAQwCCwsgCSAip0EDdiIIIAVyIgJJDQAgCSACayIGQQJJDQAgAiAHaiIJLQAAQSBHDQAgCS0AAUEiRw0AIAZBAmsiBkEISQ0AIAlBAmohCSAEIAhqIRMgDiAIayEOQQAhBANAQp+//vz58+fPn38gBCATaikAACIjQv/+/fv379+//wCDIiJ9ICJCgYKEiJCgwIABfIQgIkKkyJChwoSJkiR8Qty58+bNm7fuXCAifYOEICJC3rz58uXLl6/eAHxCosWKlarUqNGifyAifYOEICOEQoCBgoSIkKDAgH+DeiIiQsAAWgRAIAYgBEEIaiIESQ0CIA5BCEkhCCAOQQhrIQ4gCEUNAQwCCwsgBiAip0EDdiAEciIESQ0AIAYgBGsiBkECSQ0AIAQgCWoiCC0AAEEiRw0AIAgtAAFB3QBHDQAgBUH/AUsNACACDQILQQAhAkEAIQUDQAJAAkACfwJAAkACQAJAAkACQAJAIAIgC2otAAAiBEHbAGsOAwEJAwALAkAgBEEKaw4EAgkJAgALIARBIkcNCCADQThqIAsgDCACIA9BAXEQ8AIgAygCPCECIAMoAjgMBgsgBUEBaiEFDAcLQYAEIAwgDEGABE8bIghBAWsiCUUNA0EBIQUgByEGIAkhBANAIAUgC2oiDS0AAEEgTQRAIAZBAWohBiAEQQFrIQQgCCAFQQFqIgVHDQEMBQsLIAUgCGshCiAJIAVBAWsiBWsgBSAHaiEQQQAhBQNAAkAgBSANai0AACIHQSFJDQAgB0EiRg0AIAdB3QBGDQAgCiAFQQFqIgVqDQEMBQsLIAUgBmohByAEIAVrIQQgBWshBiAFIBBqIQlBACEFA0AgBSAHai0AAEEgSw0CIAVBAWoiBSAERw0ACwwDCyAFQQFGDQEgBUEBayEFDAULIAUgCWotAABBIkcNAyADQUBrIAsgDCAIIAZrIAVqIA9BAXEQ8AIgAygCRCECIAMoAkAMAgsgAkEBaiECDAILIAxB/wNLIA9yQQFxC0EBcUUNAwsgGyADQeAAakHAs8AAEIYDAkACQAJAAkAgASACTwRAIANB5ABqIgQgAC0A7QUgCyACEMkCIANBqAFqIAQQSSADKAKsASEJIAMoArABIgcEQCAJIQUgByEGA0AgBS0AAEUEQCAFQSA6AAALIAVBAWohBSAGQQFrIgYNAAsLIAAoAswFIhQgAmohCCAUIAAoAtQFa0EBaiEYIAAoAtAFIRkgAC0A2AUhDgJAA0AgByIMRQ0BIAdBAWsiByAJai0AACIEQSFJDQALIANBMGogCUEBaiAMQQJrIAcgBEHdAEYgB0EAR3EiGhsQ/wIgAygCNCEFIAMoAjAhEQJAIBpFDQBBACEHQQAhBCAFBEAgBUEBayEPIBFBAWpBACARLQAAQS9GGyEECyAEIBEgBBshDQJAIA8gBSAEGyIERQ0AA0AgByANai0AAEHfAXFB2wBrQf8BcUHmAUkNASAEIAdBAWoiB0cNAAsgBCEHCwJAAkAgBCAHayIGBEAgByANaiEPQQAhBAJAA0AgBCAPai0AACIKQSFPBEAgCkHfAXFB2wBrQf8BcUHmAUkNAgsgBiAEQQFqIgRHDQALIAYhBAsgDSAHQai4wABBFhCxAw0BIA0gB0G+uMAAQRUQsQNFDQMgBCAGRw0CDAMLIA0gB0GouMAAQRYQsQMNByANIAdBvrjAAEEVELEDRQ0CDAcLIAQgBkYNAQsgBCAPai0AAEE9Rg0FC0EAIQ1BACEHAkAgBUUNAANAIAcgEWotAAAQ/gJFDQEgBSAHQQFqIgdHDQALIAUhBwsgA0EoaiAHIBFqIAUgB2siEBD/AiADQbQBaiADKAIoIhYgAygCLCIGEJsBIAdBAWshEyADKAK0AQ0DIAMoArwBIQUgAygCuAEhBCADQeQAakGAscAAQST8CgAAIAMgBCAFaiIXNgKUASADIAU2AowBIAMgBDYCiAEgBUUNAkEAIRUDQCADIARBAWoiDTYCkAECQCAELQAAIg/AQQBODQAgAyAEQQJqIg02ApABIAQtAAFBP3EhCiAPQR9xIQUgD0HfAU0EQCAFQQZ0IApyIQ8MAQsgAyAEQQNqIg02ApABIAQtAAJBP3EgCkEGdHIhCiAPQfABSQRAIAogBUEMdHIhDwwBCyADIARBBGoiDTYCkAEgBUESdEGAgPAAcSAELQADQT9xIApBBnRyciEPCyADIA0gBGsgFWoiFTYCmAFBACEEAkADQCAEQSRGDQEgA0HkAGogBGogBEEEaiEEKAIAIA9HDQALQQEhDQwFCyAXIA0iBEcNAAsMAgtBAUEAQQBByLHAABCZAQALQQAgAiABQaCzwAAQmQEAC0EAIQ0LQQAhFSATQf8BSSAacSEEAkAgDQJ/QQAgBkUNABpBACAWLQAAQSZHDQAaIBYgBhDsAgsiD3INACAGRQ0AIAYgEE8NAAJAIBEgB0GptMAAQe4AELEDDQAgB0UNASARLQAAQcEAa0H/AXFBGUsNASARQQFqIQoDQCATRQ0BIBNBAWshEyAKLQAAIApBAWohCkHfAXFBwQBrQf8BcUEaSQ0ACwwBC0EBIRULAkACQCAERQ0AIANB5ABqIBYgBhCbAQJAIAMoAmQNACADKAJsIhdFDQACfyADKAJoIgQsAAAiBUEATgRAIAVB/wFxIRAgBEEBagwBCyAELQABQT9xIRAgBUEfcSEKIAVBX00EQCAKQQZ0IBByIRAgBEECagwBCyAELQACQT9xIBBBBnRyIRAgBUFwSQRAIBAgCkEMdHIhECAEQQNqDAELIApBEnRBgIDwAHEgBC0AA0E/cSAQQQZ0cnIiEEGAgMQARg0BIARBBGoLIRMgEyAEIBdqIgRGDQAgBEEBayIXLAAAIgpBAEgEQCAKQT9xAn8gBEECayIXLQAAIgXAIgpBQE4EQCAFQR9xDAELIApBP3ECfyAEQQNrIhctAAAiBcAiCkG/f0oEQCAFQQ9xDAELIApBP3EgBEEEayIXLQAAQQdxQQZ0cgtBBnRyC0EGdHIiCkGAgMQARg0BCyADIAo2AmggAyAQNgJkQQAhBAJAA0AgBEEEaiEFIANB5ABqIARqKAIAIQpBXCEEAkADQCAERQ0BIARBpLHAAGogBEEEaiEEKAIAIApHDQALIAUiBEEIRw0BDAILC0EAIQQDQCAEQQRqIANB5ABqIARqKAIAIQpBYCEEA0AgBEUNAyAEQcSxwABqIARBBGohBCgCACAKRw0ACyIEQQhHDQALCyADQbQBaiATIBcgE2sQgAMgAygCtAEiBUGAgICAeEYNACADKAK4ASEEIAMoArwBIQYgAyAOOgCQASADIBg2AowBIAMgGTYCiAEgAyAINgKEASADIBQ2AoABQQAhDiADQQA6AHQgAyAGNgJwIAMgBDYCbCADIAc2AmggAyARNgJkIAMoAmAgA0HkAGoQKSAFIARBAUEBEFMMBAsgFUUNACADQbQBaiAWIAYQgAMgAygCtAEiBUGAgICAeEYNACADKAK4ASEEIAMoArwBIQYgAyAOOgCQASADIBg2AowBIAMgGTYCiAEgAyAINgKEASADIBQ2AoABIANBAToAdCADIAY2AnAgAyAENgJsIAMgBzYCaCADIBE2AmQgAygCYCADQeQAahApIAUgBEEBQQEQUwwBCwJ/AkACQAJAAkAgGgRAAkAgB0UEQEEAIQQMAQtBACEEA0AgBCARai0AAEHfAXFB2wBrQf8BcUHmAUkNASAHIARBAWoiBEcNAAsgByEECyARIARBl7XAAEERELEDIQQgD0UNAQwEC0EAIQQCQCAHRQ0AA0AgBCARai0AAEHfAXFB2wBrQf8BcUHmAUkNASAHIARBAWoiBEcNAAsgByEECyARIARBl7XAAEERELEDIQQgDw0DIA0gBkUgBHJyDQEMAgsgBCANckEBRw0BCyAaRQwCC0ECDAELQQQLIQcgAyAOOgCQASADIBg2AowBIAMgGTYCiAEgAyAINgKEASADIBQ2AoABIAMgBzoAdSADQQw6AHQgA0IBNwJsIAMgDDYCaCADIAk2AmQgAygCYCADQeQAahApC0EAIQ4MAQsgDSAHQai4wABBFhCxA0UNACADIA46AJABIAMgGDYCjAEgAyAZNgKIASADIAg2AoQBIAMgFDYCgAEgA0ELOgB0IANCATcCbCADIAw2AmggAyAJNgJkIAMoAmAgA0HkAGoQKQsgEiALIAEgAhD1AiECIAAgDkEBcToA2AUgAygCqAEgCUEBQQEQUwwfCyAMIAJBAWoiAkcNAAsLIA9BAXFFDSAgA0GMFDsBZEEAIQIgEiADQeQAakHEscAAQQFBACADQeAAakHAs8AAEPICGgwPCyADIBA6AJABIAMgCjYCjAEgAyARNgKIASADIAQ2AnAgAyAJNgJsIAMgAjYCaCADIAc2AmQgA0EAOgB0IAMgDTYCgAEgAyAMIA1qIAZrQQJqNgKEASASIANB5ABqIANB4ABqQcCzwAAQ9AIhAgwbCyALLQAAIgRB/QBGBEBBASECDAILAkAgBEHbAEYEQCAAKALMBSAAKALUBWsNASAALQDdBUEBcQ0BQQAhAgwDC0EBIQIgBEEgTQ0QCyAAQQI6ANwFIAAgBEHdAEY6AN0FDAcLIAAoAuAFIQRBACECA0AgAiALai0AACAEEQYADQEgASACQQFqIgJHDQALIAEhAgwOCyAAQQA6ANwFDA0LIApBAUcNCyAAQQk2AuAFIABBAToA3AVBACECDBgLQQEhAiAAIBEgACgCqAUgEEEBcSIEGzYCqAUgAEEBIAAoAqQFIAQbNgKkBQwLCyAFQeAARw0JC0HAACABIAFBwABPGyEEIAAtAOwFIAFBwABLciEIQQAhAgJAA0AgAiALai0AACAFRw0BIAQgAkEBaiICRw0ACyAEIQILIAIgC2ohB0EAIQYCQCAEIAJrIgRFDQAgBUHgAEchCQNAIAkNASAGIAdqLQAAQV9xQdsAa0H/AXFB5gFJDQEgBCAGQQFqIgZHDQALIAQhBgsgBCAGRyIEIAhyQQFxRQ0YAkACQCACQQFrDgIBCwALIAQEfyAGQQAgBiAHai0AAEEhSRsFQQALIQUgA0ELOgBkIBIgA0HkAGpBAUEAIAIgBWogA0HgAGpBwLPAABDyAiECDBULIAVBKkcNCSADQQE2AmwgA0GQpsAANgJoIANBCjoAZCASIANB5ABqQZCmwABBAUEBIANB4ABqQcCzwAAQ8gIhAgwUCyAAKAKsBUEBRw0AIAAoArAFIA1rQQBKDQELQQEhAgwHCyADQYwMOwFkIBIgA0HkAGpB8e/BAEEBQQEgA0HgAGpBwLPAABDyAiECDBELIANBCToAZCASIANB5ABqQeSvwABBAUEBIANB4ABqQcCzwAAQ8gIhAgwQCyADQQg6AGQgEiADQeQAakH8qcAAQQFBASADQeAAakHAs8AAEPICIQIMDwsgAC0A7AUhBQJAAkAgACgC6AVBAWoiBEUNACAEIAEgASAESxsiAkEBRg0AIAJBAWshBiALQQFqIQdBACECA0ACQAJAIAIgB2otAABBCmsOBAABAQABCyACQQFqIQQgASACTQ0DIBIgByACIAQgA0HgAGoQ8wIgEiALIAEgBBD1AiECDBILIAYgAkEBaiICRw0ACwsgASAESyAFckEBcUUNEyADQYwWOwFkQQAhAiASIANB5ABqQYyzwABBAUEAIANB4ABqQcCzwAAQ8gIaDAILQQEgBCABQfyywAAQmQEACyAAKALoBSIPIAEgASAPSyIEGyECIAQgAC0A7AUiCnIhCQJAAkACQCAPRQ0AQQAhFCAAKAKsBUEBcyAAKAKwBSANa0EATHJBAXMhECACIQZBACEHQQAhBEEAIQUCfwNAAkACQAJAAkACQAJAAkACQAJAIAUgC2oiDC0AACIRQfsAaw4DAAECAQsgB0EBaiEHDAcLIAZBAk0NBiAMQQFqLQAAQdsARw0GIAxBAmotAABBwQBrQf8BcUEZSw0GIBFBCmsOBAEGBgIGCyAFQQFqIQwgECAHQQFGcg0DQQEhBCAIIAwgFBshCCAHQQFrIQdBASEUDAULIAQNAQwDCyAERQ0CC0EBDAQLIAwhCAwGC0EAIQQLIAVBAWohBSAGQQFrIgYNAAsgAiEFIAkLIBRFDQANAQsgCUUNEyADQQw6AGQgA0EIQQcgASAKIA9qSxs6AGUgEiADQeQAakGotMAAQQFBACADQeAAakHAs8AAEPICGiACIQUgAAJ/A0BBACAFRQ0BGiAFQQFrIgUgC2otAAAiBEEhSQ0ACyAEQd0ARgs6AN0FIABBAjoA3AUgHiALIAEgAhDrAgwQCyAAQQE2AqwFIAAgBSANajYCsAULIAEgCEECayICSwRAIBIgC0EBaiACIAggA0HgAGoQ8wIgEiALIAEgCBD1AiECDA4LQQEgCEEBayABQZi0wAAQmQEACyAAQQk2AuAFIABBAToA3AUMDQsCQAJ/IAFBA08EQCALLwAAQe/3AnMgC0ECai0AAEG/AXNyRQ0CIAAtAOwFIAFBgYAQS3IhDkGBgBAgASABQYGAEE8bDAELQQEhAiABQQFGDRIgAC0A7AUhDkECCyEHIAVBPEcNAgJAIAstAAEiAkEhRg0AIAJBL0YNACACQd8BcUHBAGtB/wFxQRlLDQMLIAtBAWohBCABQYAEIAFBgARJIggbQQFrIQVBACECAkADQAJAAkACQCACIARqLQAAIgZBCmsOBAECAgEACyAGQTxrDgMAAQABCyAHIAJBAWoiBEsEQCAEIAtqLQAAQT5GDQMMBgsgBCAHQeyywAAQlQEACyAFIAJBAWoiAkcNAAsgCA0RDAMLIAJBAmohAkEAIQVBAQwDC0EDIQIgACAEQQNqNgLUBQsgHiALIAEgAhDrAgwKCyADQSBqIAsgB0EBEO4CIAMoAiBBAUcNCAJAAkAgAygCJCICQQFrIgQgB00EQCAHIARrQQJJDQIgAiALai0AAEEoRw0CIAQgC2otAABBMWsiBEEMSw0CQQEgBHRBgSFxRQ0CIANBGGogCyAHIAJBAWoiBhDuAiADKAIYQQFHDQsCQCAGIAcgAygCHCIFSwR/IAVBAWohBCACIAVNDQEgBAUgBQsgB0HcssAAEJkBAAsgBiALaiEGAkACQAJAAkAgBSACa0ECaw4EAAMCAQYLIAYtAAFBKUcNBSAGLQAAQd8BcUHBAGtB/wFxQRpJDQQMBQsgBi0AAEHQAUcNBCAGLQACQdEBRw0EIAYtAARBKUYNAwwECyAGLQAAQeIBRw0DIAYtAAFBmQFHDQMgBi0AA0EpRw0DDAILIAYtAABB0AFHDQIgBi0AAkEpRg0BDAILIAQgByAHQcyywAAQmQEACyADQRBqIAsgByAEEO4CIAMoAhBBAXFFDQkgAygCFCECCyABIAJNDQEgCyACQQFqEOwCIgULIAIgBWoiGCABSw0BIANBnAFqIAAtAO0FIAsgGBDJAiAAKALMBSIRIAAoAtQFa0EBaiEKIAAtANgFIQ0gACgC0AUhGSADKAKkASEIIAMoAqABIQkgAygCnAEhGgRAIBsgA0HgAGpBwLPAABCGAyADIA06AJABIAMgCjYCjAEgAyAZNgKIASADQYwGOwF0IANCATcCbCADIAg2AmggAyAJNgJkIAMgETYCgAEgAyARIBhqNgKEASADKAJgIANB5ABqECkMBQsCQAJAAkAgCEECSwRAIAkvAABB/vwBcyAJQQJqLQAAQf4Ac3JFDQMgCEEDSw0BCyAJQQFrIQQgCCECA0AgAkUNAiACIARqIAJBAWshAiwAAEEATg0ACwwFCyAJKAAAQYCBgoR4cQ0EQQQgCUEDakF8cSICIAlrIAIgCUYbIgIgCEEEayIESQRAA0AgAiAJaigCAEGAgYKEeHENBiACQQRqIgIgBEkNAAsLIAQgCWooAABBgIGChHhxDQQLQYCAgIB4IRAgA0GAgICAeDYCqAEgCQwECyADQQs6AGQgEiADQeQAakEBQQBBACADQeAAakHAs8AAEPICGgwEC0EAIAIgAUH4s8AAEJkBAAtBACAYIAFBiLTAABCZAQALIANBqAFqIAkgCBCyA0GAgICAeCEQIAkgAygCqAEiAkGAgICAeEYNABogAygCsAEhCCACIRAgAygCrAELIQdBACEEAkAgCEEDSQ0AIAcvAABBsNgAcyAHQQJqLQAAQTVzckUEQEEBIQQMAQsgCEEDRg0AIAcgCGpBBGsoAABBreCwqQNGIQQLA0ACQCAIRQ0AIAchDEEAIQUCQANAAkACQAJAIAUgDGotAAAiAkEsRwRAIAJBIGsOAwIDAgELIARFDQEMAgsgAkHfAEcNAQsgDCAFQQFqIgJqIQcgCCACayEIQQAhFAwCC0EBIRQgCCAFQQFqIgVHDQALIAwhByAIIQULIAxFDQACQCAFRQRAIBEhDyAKIRMMAQtBACECQQAhBgNAIAYgAiAMaiwAAEG/f0pqIQYgBSACQQFqIgJHDQALIAYgCmohEyAFIBFqIQ8CQCAAKALIBSIVBEAgACgCxAUhDiADQQA2ArwBIANCgICAgBA3ArQBIA5BCGohAiAVQQV0IQYDQCADQbQBaiIXIAJBBGsoAgAiFiAWIAIoAgBqEBIgAkEgaiECIAZBIGsiBg0ACyAXIAwgBSAMahASAkACQCADKAK4ASIGIAMoArwBIgIQ+QJFBEAgA0EIaiAGIAIQ+gIgAygCCCIWRQ0CIAMoAgwhBSADIA82AoQBIAMgFjYCeCADQQo6AHQgA0IBNwJsIAMgAjYCaCADIAY2AmQgAyAOLQAcOgCQASADIA4pAhQ3AogBIAMgDigCDDYCgAEgAyAFNgJ8IAMoAmAgA0HkAGoQKSAAQQA2AsgFA0AgDigCACAOQQRqKAIAQQFBARBTIA5BIGohDiAVQQFrIhUNAAsMAQsgA0HkAGogBUEAQQFBARBYIAMoAmghDiADKAJkQQFGDQggAygCbCEWIAUEQCAWIAwgBfwKAAALIBsoAgAgFUYEQCAbEEsLIAAoAsQFIBVBBXRqIgIgDToAHCACIAo2AhggAiAZNgIUIAIgDzYCECACIBE2AgwgAiAFNgIIIAIgFjYCBCACIA42AgAgACAVQQFqNgLIBQsgAygCtAEgBkEBQQEQUwwCCyAbIANB4ABqQcCzwAAQhgMgAygCtAEgBkEBQQEQUwsgDCAFEPkCRQRAIAMgDToAfCADIAo2AnggAyAZNgJ0IAMgDzYCcCADIBE2AmwgA0HAs8AANgJoIAMgA0HgAGo2AmQgA0HkAGogDCAFEIQDDAELIANB5ABqIAVBAEEBQQEQWCADKAJoIQYgAygCZEEBRg0GIAMoAmwhDiAFBEAgDiAMIAX8CgAACyAAKALIBSIMIAAoAsAFRgRAIBsQSwsgACgCxAUgDEEFdGoiAiANOgAcIAIgCjYCGCACIBk2AhQgAiAPNgIQIAIgETYCDCACIAU2AgggAiAONgIEIAIgBjYCACAAIAxBAWo2AsgFC0EAIQ0LIBNBAWohCiAPQQFqIREgFEUNAQsLIBBBgICAgHhGDQAgECADKAKsAUEBQQEQUwsgEiALIAEgGBD1AiECIBpBgICAgHhGDQMgGiAJQQFBARBTDAMLIAMoAmwhICAOEGQACyADKAJsISEgBhBkAAsgDkEBcUUNBCADQYwSOwFkQQEhAiASIANB5ABqQQFBAEEAIANB4ABqQcCzwAAQ8gIaIABBCjYC4AUgAEEBOgDcBSAAIAAoAswFQQFqNgLMBQsgASACSQ0BCyACIAtqIQsgASACayEBDAELCyACIAEgAUHUs8AAEJkBAAsgASECCyAAIAJBgAhrIgRBACACIARPG0EBdiACajYC5AUgHCACayEEIAIgHEsNAQJAIAFFDQAgAiAcRg0AIAJFDQAgHSAEIB1qIAL8CgAACyAAKAK0BSAAKAK4BUEBQQEQUyAAIAI2ArwFIAAgHTYCuAUgACAfNgK0BSAALQDsBUEBRw0AIANBDToAZCADIANB0ABqNgK0ASASIANB5ABqQQFBAEEAIANBtAFqQeSzwAAQ8gIaCyADQcABaiQADwtBACAEIBxBgKHAABCZAQALcwEDfyMAQTBrIgIkACACQQNBAiAALQA4QQFGIAAtAEQiAyAAKAIwT3EiBBs6ACwgASACECggAEIANwIkIAAgAyAEcToARCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsCLCAAQQA2ADsgAEEANgIUIAJBMGokAAuFAwEFfyMAQSBrIgMkACABLQAQIQYgAC0AOCEFAkACQAJAAkAgASgCBCIEIAAoAghGBEAgASgCACAAKAIEIAQQxwFFDQELIAUOAwIBAwELAkAgBkEBRg0AIAVBAkcNACAALQA6QQFxDQMLIAVFDQELIAAgAhDlAgsgAEEANgIIIAEoAgAhBSAAIAQQXyAAKAIIIQICQCAERSIHDQAgBw0AIAAoAgQgAmogBSAE/AoAAAsgAEECOgA4IAAgAiAEajYCCCAAIAZBAUY6ADoLAkAgBEEGRw0AIAEoAgAiAjUAACACQQRqMwAAQiCGhELSys2rx40dUg0AIANBCGogASgCCCICIAEoAgwiARD7AgJAAkAgAygCCA0AIAFBAUcEQCADQRRqIAIgARD9AgwCCyACLQAAQT9GDQAgA0EUaiACQQEQ/QIMAQsgA0EANgIcIANCgICAgBA3AhQLIAAoAgwgACgCEEEBQQEQUyAAIAMoAhw2AhQgACADKQIUNwIMCyADQSBqJAALXAEBfyMAQTBrIgUkACAAQQM6ADggAC0APgRAIAVBjBg7ARAgBUIBNwIIIAUgAjYCBCAFIAE2AgAgBSAD/QACAP0LAhwgBSADKAIQNgIsIAQgBRAoCyAFQTBqJAALyg0BCH8jAEFAaiIEJAACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtABAiCQ4OBwEJAAAAAAAAAAACAwQACyABLQARIQUMBwsgAS0ALCEHAkACQAJAAkAgASgCACIFIAEoAgQiA0GXtcAAQREQsQNFBEAgACgCCCADRgRAIAUgACgCBCADEMcBRSEGCyAALQA4QQFrDgQDCgEDAgsgAC0AOEEDRw0JIAdBAXENCQwDCyAGIAdxRQ0CDAgLIAYNByAFIANBqbTAAEHuABCxAw0HDAELIAYNBiAHQQFxRQ0AIAUgA0GptMAAQe4AELEDDQYLIARBATYCNCAEQbGvwAA2AjAgBEEBNgIkIARBsK/AADYCICAEIAM2AhwgBCAFNgIYIARBATYCFCAEQcSxwAA2AhAgBCABKQIINwIoIARBBGogBEEQaiIGQQUQWiAEQYwEOwEgIARCATcCGCAEIAQoAgw2AhQgBCAEKAIIIgM2AhAgBCAB/QACHP0LAiwgBCABKAIsNgI8IAAgBiACEOgCIAQoAgQgA0EBQQEQUwwICwJAAkAgAC0AOEEBaw4DAAkBCQsgAC0APUUNCCAAIAIQ5QIMCAsgACgCKA0HIAEoAiQhASAAQQA6AD4gACABNgI0IABBBDoAOAwHCyABLQARIgVBCksNBEEBIAV0QZMIcQ0DIAVBAkYNASAFQQNHDQRBAyEFIAAtADhBAkcNBAwFCwJAIAAtAERFBEAgAC0AOCIBRQ0BIAFBAUcNAyAAKAIwDQMMAQsgAC0AOSEBIAAtADgiAwRAIANBAUcNAyAAKAIwQQFLDQMgAUEBcUUNAQwDCyABQQFxDQILIAAoAiwNAQwFC0ECIQUgAC0AOEECRw0CDAMLIARBAjoAPCACIARBEGoQKAwDCyAAIAEgAhDmAgwBCyAAKAI0IQcgASgCJCEGAkACQAJAAkACQAJAAkACQAJAIAACfwJAAkACQAJAIABBJGogARDpAg0AIAAtADgiA0EERw0CQQMhAyAAKAIoDQMCQAJAAkACQAJAIAlBBGsOCQECBQUDBgQFAAULIAVBB2tB/wFxQQJJDQUMBAsgBiAHRw0DIAAoAixFDQMgASgCACIDIAEoAgQiBxDqAkUNAyAAIAMgByABQRxqIAIQ5wIMBAsgAC0APg0CIABBAzoAOAwQCyAALQA+DQEgAEEDOgA4QQEMBQsgAC0APg0AIABBAzoAOAwFCyAAIAIQ5QILIAAtADghAwsCQAJAIANB/wFxDgMBAgACC0EDIQMMAQtBASEDCyAAIAM6ADgCQAJAIAlBBGsOCQAMDAwBBwMMBAwLIABBAToAPCADQf8BcUEBRw0LIAAoAjAiBkECSQ0EDAsLIAAoAihBAWoiA0F/IAMbCzYCKAwJCwJAIANB/wFxQQNGDQAgACgCMA0AIAAoAixFDQkLIABBAToAPiAAIAY2AjQgAEEEOgA4DAgLIAVB/wFxIgZBC01BAEEBIAZ0QYAXcRsNASADQf8BcUEBRw0HIAAoAjAiBkECTw0HCyABKAIAIQUgASgCBCIDQQJGBEAgBS0AACIIQcEASQ0FQQEhByAALQA7QQFxDQUgCEHIAEsNBSAALQA9QQFxDQQMBQsgA0EDSw0CDAQLIANB/wFxQQFLDQUgAEEDOgA4DAULIAAgACgCKCIDIANBAEdrNgIoDAQLIAUtAABBOWtB/wFxQfgBSQ0BIAAtADtBAXENASAALQA9IQcLIABBPWohCkEAIQgMAQsgAEE9aiEKIAUgAxDqAiEIIAAtAD0hByAIRQ0AIAdBAXENACAAQQM6ADhBACEHCyAAIAYgCGo2AjADQAJAIAMiBkUNACAFLQAAIghBMGtB/wFxQQpJDQAgA0EBayEDIAVBAWohBSAIQV9xQcEAa0H/AXFBGk8NAQsLIAogByAGQQBHckEBcToAAAsCQCAALQA5QQFGBEAgACgCJCEFDAELIABBAToAOSAAIAEoAhwiBTYCJAsCQCAAKAJAIAEoAiAiAyAFa08NACAEQYwWOwEgIARCATcCGCAEIAH9AAIc/QsCLCAEIAEoAiw2AjwgBCABKQIANwIQIAIgBEEQahAoIAAgAzYCJCAALQA4QQFLDQAgAEEDOgA4CwJAAkACQCAJQQJrDgICAQALIABBADoAOwwBCyABKAIYIQYgASgCFCEDIABBAToAOwJAIAAtADhBA0cEQCAGRQ0CIANFDQIgACgCKEUNAQwCCyADRQ0BIAAoAigNASAGQQBHIAMgACgCLGtBA0lyRQ0BCyAAIAM2AiwLIAIgARAoCyAEQUBrJAALZAEBfwJAAkACQAJAIAAtABRBAWsOBAADAQADCyABLQAsDQEMAgsgACgCBA0BIAAoAghBAkkNASABLQAsQQFxRQ0BCyABLQAQQQNHDQAgASgCFEEBRw0AIAEoAhhBAkkhAgsgAgvLAwEHfyMAQRBrIgYkAAJAAkACQANAIAEgAkYEQCABQQNJDQIgAC8AAEHP2gBzIABBAmotAABBzwBzcg0CDAMLIAAgAmotAAAiA0Exa0EITwRAIAJBAWohAiADQfgARw0BCwsgAUEDTwRAIAAvAABBz9oAcyAAQQJqLQAAQc8Ac3JFDQILIAAgARCHAg0BCyAGQQhqIAAgARCIAiAGKAIIDQADQCAAIQRBACEDQQEhB0EAIQICQCABRQ0AAkADQAJAIAIgBGosAAAiAEEASA0AIABBOmtB/wFxQfUBSw0AIABB3wBxQdsAa0H/AXFB5gFJDQILIAEgAkEBaiICRw0ACyAEIQAgASIDIQIMAQsgBCACQQFqIgNqIQAgASADayEDQQAhBwsgAyEBQQAhAwJ/A0AgAiADRgRAQQAgAkEDSQ0CGiAELwAAQc/aAHMgBEECai0AAEHPAHNyRQwCCyADIARqLQAAIghBMWtBCE8EQCADQQFqIQMgCEH4AEcNAQsLAkAgAkEDSQ0AIAQvAABBz9oAcyAEQQJqLQAAQc8Ac3INAEEBDAELIAQgAhCHAgsgBWohBSAHRQ0ACwwBC0EBIQULIAZBEGokACAFC/kBAQh/IAMEQCACQQFqIQYgAkEBayELIAAoAgAiCEEBaiEHIAAoAgQhCQNAAkACQAJAAkAgBCAGRwRAIAEgBGohBSAEIAtPBEAgAiAERg0DIAUtAAAhCgwCCyAFLQAAIgpBDUcNASAFQQFqLQAAQQpHDQMgACAEIAdqNgIADAQLIANBAWsiACAGIAAgBkkbIAIgAkG8ssAAEJkBAAsgCkEKaw4EAQAAAQALIAAgBCAHajYCAAwBCyAAQQE6AAwgACAEIAdqIgU2AgggACAFNgIAIAAgCUEBaiIFQX8gBRsiCTYCBAsgCEEBaiEIIAMgBEEBaiIERw0ACwsLpAEBA38CQCABQQJJDQAgACABaiICQQFrLQAAQTtHDQACQCACQQJrLQAAIgJBI0YNACACQTBrQf8BcUEKSQ0AIAJB3wFxQcEAa0H/AXFBGUsNAQsgAEEDayECA0AgAUECRg0BIAEgAmotAAAiAEEwayABQQFrIQEgAEEjRg0AQf8BcUEKSQ0AIABB3wFxQcEAa0H/AXFBGkkNAAsgAEEmRiEDCyADC2gBAX9BASEBAkAgAEH/AXEiAEEhSQ0AQQAhAQJAIABB2gBNBEAgAEEkayIAQRhLDQJBASAAdEHxgIAMcQ0BDAILAkAgAEH7AGsOAwECAQALIABB4ABGDQAgAEHbAEcNAQtBASEBCyABC2EBAn8CQCACIANJDQAgAiADRg0AIAIgA2shBSABIANqIQFBACECAkADQCABIAJqLQAAEO0CDQEgBSACQQFqIgJHDQALDAELIAIgA2ohBUEBIQQLIAAgBTYCBCAAIAQ2AgALEwAgAEH/AXEiAEEKRiAAQQ1GcgurAgEGfwJAAkAgAiADQQFqIgVJDQAgAiAFayIGRQ0AIAJBAmshCkEBIQkDQAJAIAEgBSIHaiIILQAAIgVBCmsOBAMAAAMACwJAAkACQCAFQdwARiAGQQFHcUUEQCAHIQYgBUEiRw0CAkAgAiADQQJqIghJDQAgAiAIRg0AIAogA2shAyABIAhqIQZBACEFA0AgBSAGai0AAEEgSw0DIAMgBUEBaiIFRw0ACwsgByEGIAQNAgwFCyAILQABIgVB3ABHBEAgByEGIAVBIkcNAgsgA0ECaiEGDAELIAchBiABIAUgCGoiA2otAABB3QBGDQELIAIgBkEBaiIFSQ0CIAYhAyACIAVrIgZFDQIMAQsLIANBAWohBwwBC0EAIQkLIAAgBzYCBCAAIAk2AgALqCUCE38CfiAFQRBqIRIgBUGAAWohEyAFQYgCaiEUIAVBoAFqIRUgAygCACACaiIOQQJqIRYgAygCBCENIAVBDGohFwNAAkAgAiIRRQRAQQAhAgwBCyARIQwDQAJAIAEtAABB2wBHDQAgDEEJSA0AIAxBAWshCyABQQFqIQogAUEDaiEJIAxBC2shAiAMQQlrIQhBACEGA0BCwIGDhoyYsOBAIAEgBmpBAWopAAAiGULfvv369evXr98AgyIafSAaQqXKlKnSpMmSJXyEIBmEQoCBgoSIkKDAgH+DeiIZQsAAWgRAIAsgBkEIaiIGSQ0CIAlBCGohCSACQQhrIQIgCEEISSAIQQhrIQhFDQEMAgsLIAsgGadBA3YiCCAGciIHSQ0AIAsgB2siC0ECSQ0AIAcgCmoiEC0AAEEgRw0AIBAtAAFBIkcNACALQQJrIgtBCEkNACAQQQJqIRAgCCAJaiEJIAIgCGshAkEAIQgDQEKfv/78+fPnz59/IAggCWopAAAiGkL//v379+/fv/8AgyIZfSAZQoGChIiQoMCAAXyEIBlCpMiQocKEiZIkfELcufPmzZu37lwgGX2DhCAZQt68+fLly5ev3gB8QqLFipWq1KjRon8gGX2DhCAahEKAgYKEiJCgwIB/g3oiGULAAFoEQCALIAhBCGoiCEkNAiACQQhJIAJBCGshAkUNAQwCCwsgCyAZp0EDdiAIciICSQ0AIAsgAmsiC0ECSQ0AIAIgEGoiCS0AAEEiRw0AIAktAAFB3QBHDQAgBkH/AUsNACAHRQ0AIAQoAgggB0YEQCAKIAQoAgQgBxDHAUUNAQsCQAJAAkAgB0EGRwRAIAQtADghBgwBCyAELQA4IQYgCjUAACAKQQRqMwAAQiCGhELSys2rx40dUQ0BCyAGQf8BcUECRw0CDAELIAZB/wFxQQJHDQEgECACEPgCRQ0BCyAEKAIUDQAgBCgCQCAWIAsgBCgCJGprSQ0AIAUtAJgBDQAgBSgC6AEiCCAFQQhqKAIATw0AIBcoAgAgAiAHakkNACAHQQNGBEBBACEGA0AgBkEDRg0CIAEgBmohDyAGQZGmwABqIRggBkEBaiEGQSBBACAPQQFqLQAAIg9BwQBrQf8BcUEaSRsgD3JB/wFxQSBBACAYLQAAIg9BwQBrQf8BcUEaSRsgD3JB/wFxRg0ACwsgB0EHRgRAQQAhBgNAIAZBB0YNAiABIAZqIQcgBkGUpsAAaiEPIAZBAWohBkEgQQAgB0EBai0AACIHQcEAa0H/AXFBGkkbIAdyQf8BcUEgQQAgDy0AACIHQcEAa0H/AXFBGkkbIAdyQf8BcUYNAAtBByEHCyAJQQJqIQEgBSAIQQFqNgLoASAVIAogByAQIAIQ2QJBACECIANBADoADCALQQJrIgxFDQICQAJ/IAEtAAAiBkEKRgRAQQMhCEF9DAELIAZBIEYEQCALQQNrIQwgCUEDaiEBDAILIAxBAUYNASAGQQ1HDQEgCS0AA0EKRw0BQQQhCEF8CyEGIANBAToADCADIA4gBiALaiIMayIBNgIIIAMgDUEBaiIGQX8gBhsiDTYCBCADIAE2AgAgCCAJaiEBCyAMDQEMAgsLIAwhAgsCQAJAAkACQAJAA0ACQEEAIQwCQAJAAkACQAJAAkACQAJAAkAgAkEESQ0AAkAgAS0AAEEwayIKQf8BcSIGQQlLDQAgAgJ/QQIgAS0AASIHQS5GDQAaIAdBMGsiCUH/AXFBCk8NASABLQACIghBLkYEQCAKQQpsIAlqQf8BcSEGQQMMAQsgCEEwa0H/AXEiCkEJSw0BIAEtAANBLkcNASAKIAdBCmxBIGpB/gFxaiAGQeQAbGohBkEECyIIayIJRQ0AQQEhCwJAIAEgCGoiCi0AACIHQSFJDQAgB0HfAXFBwQBrQf8BcUEaSQ0AIAlBAUYNASAHQS5HDQEgCi0AAUEuRw0BIAlBAmsiCUUNAUEAIQsgCkECaiIKLQAAIgdBIUkNACAHQd8BcUHBAGtB/wFxQRlLDQELIAsgBkECSXENACAGRQ0AIAQtADhBA0cNACAEKAIUDQAgBCgCQCAOIAkgBCgCJGprSQ0AAkACQAJAIAUtAKAEQQFrDgUAAwMDAQMLAkAgCwRAIAUoAqgEDQEgBSgC/AMiB0UNBCAGIAdrQQFLDQQgBSAGNgL8AwwBCyAFLQD+AkUNAyAFLQCiAkEHRg0DCyAFQQE2ApQDIAUgBSgCiAE2ApgDDAELIAUtAJkBQQFHDQELIAQoAihFBEAgBCAGNgIsCyADQQA6AAwCQCAKLQAAIgFBCkYEQEF/IQZBASEIDAELIAFBIEYEQCAJQQFrIQIgCkEBaiEBDAILAkAgCUEBRg0AIAFBDUcNACAKLQABQQpHDQBBfiEGQQIhCAwBCyAJIQIgCiEBDAELIANBAToADCADIA4gBiAJaiICayIBNgIIIAMgDUEBaiIGQX8gBhsiDTYCBCADIAE2AgAgCCAKaiEBCyACQQhJDQAgAS0AACIIQcEASQ0NIAEpAAAiGUL//v379+/fv/8Ag0Lfvv369evXr98AfCAZhEJ/hUKAgYKEiJCgwIB/g3oiGadBA3YiB0UNASAZQsAAWg0BIAQtADhBA0cNASAEKAIUDQEgBCgCQCAOIAIgB2siBiAEKAIkamtJDQECQAJAAkAgBS0AoARBAWsOBQAEBAQBBAsgBS0AuARBEmtB/wFxQe4BSw0DIBQgASAHIBMQ3AJFDQMMAQsgASAHENACRQ0CCyABIAdqIQFBACECIANBADoADCAGRQ0PQQEhDAJAIAEtAAAiAkEKRgRAQX8hCEEBIQkMAQsgAkEgRgRAIAZBAWshAiABQQFqIQEMAgsCQCAGQQFGDQAgAkENRw0AIAEtAAEiCEEKRgRAQX4hCEECIQkMAgsgBiECIAEtAABB+wBHDQoMBAsgBiECDAELIANBAToADCADIA4gBiAIaiICayIGNgIIIAMgDUEBaiIHQX8gBxsiDTYCBCADIAY2AgAgASAJaiEBCyACQQFLDQAgAg0CQQAhAgwGCyABLQAAQfsARw0DIAEtAAEhCCACIQYLIAhB/wFxQSBHBEAgBiECDAILIAZBAmshCyABQQJqIQogBiECDAMLQQEhAiABLQAAQfsARw0DCyACQQFrIQsgAUEBaiEKDAELIAIhBiAMDQIMBQsgC0EISQ0AIAtBCGshCEEAIQYDQEKfv/78+fPnz59/IAYgCmopAAAiGUL//v379+/fv/8AgyIafSAaQoWKlKjQoMGCBXyEIBmEQoCBgoSIkKDAgH+DeiIZQsAAWgRAIAsgBkEIaiIGSQ0CIAhBCEkgCEEIayEIRQ0BDAILCyAZp0EDdiAGciIGIAtLDQAgBiALRg0AIAYgCmoiCC0AAEH9AEcNACAGRQ0AIAogBiIHQQFrIglqLQAAQSBGBEAgCSIHRQ0BCyAKLQAAQSBGDQAgByAKakEBayIJRQ0AIAktAABBIEYNACAELQA4QQNHDQAgBCgCFA0AIAQoAkAgDiALIAZBf3NqIgYgBCgCJGprSQ0AAkACQCAFLQCgBEEBaw4FAAICAgECCyASIAogBxDdAgsgCEEBaiEBQQAhAiADQQA6AAwgBkUNCAJAIAEtAAAiAkEKRgRAQX8hAkECIQEMAQsgAkEgRgRAIAZBAWshAiAIQQJqIQEMAgsCQCAGQQFGDQAgAkENRw0AIAgtAAJBCkcNAEF+IQJBAyEBDAELIAYhAiAMRQ0FDAILIANBAToADCADIA4gAiAGaiICayIGNgIIIAMgDUEBaiIHQX8gBxsiDTYCBCADIAY2AgAgASAIaiEBCyAMRQ0BC0EAIQwCQAJ/AkACQAJAAkACQCACQQRJDQACQCABLQAAQTBrIgpB/wFxIgZBCUsNACACAn9BAiABLQABIgdBLkYNABogB0EwayIJQf8BcUEKTw0BIAEtAAIiCEEuRgRAIApBCmwgCWpB/wFxIQZBAwwBCyAIQTBrQf8BcSIKQQlLDQEgAS0AA0EuRw0BIAogB0EKbEEgakH+AXFqIAZB5ABsaiEGQQQLIghrIglFDQBBASELAkAgASAIaiIKLQAAIgdBIUkNACAHQd8BcUHBAGtB/wFxQRpJDQAgCUEBRg0BIAdBLkcNASAKLQABQS5HDQEgCUECayIJRQ0BQQAhCyAKQQJqIgotAAAiB0EhSQ0AIAdB3wFxQcEAa0H/AXFBGUsNAQsgCyAGQQJJcQ0AIAZFDQAgBC0AOEEDRw0AIAQoAhQNACAEKAJAIA4gCSAEKAIkamtJDQACQAJAAkAgBS0AoARBAWsOBQADAwMBAwsCQCALBEAgBSgCqAQNASAFKAL8AyIHRQ0EIAYgB2tBAUsNBCAFIAY2AvwDDAELIAUtAP4CRQ0DIAUtAKICQQdGDQMLIAVBATYClAMgBSAFKAKIATYCmAMMAQsgBS0AmQFBAUcNAQsgBCgCKEUEQCAEIAY2AiwLIANBADoADAJAIAotAAAiAUEKRgRAQX8hBkEBIQgMAQsgAUEgRgRAIAlBAWshAiAKQQFqIQEMAgsCQCAJQQFGDQAgAUENRw0AIAotAAFBCkcNAEF+IQZBAiEIDAELIAkhAiAKIQEMAQsgA0EBOgAMIAMgDiAGIAlqIgJrIgE2AgggAyANQQFqIgZBfyAGGyINNgIEIAMgATYCACAIIApqIQELIAJBCEkNACABLQAAIghBwQBJDQsgASkAACIZQv/+/fv379+//wCDQt++/fr169ev3wB8IBmEQn+FQoCBgoSIkKDAgH+DeiIZp0EDdiIHRQ0BIBlCwABaDQEgBC0AOEEDRw0BIAQoAhQNASAEKAJAIA4gAiAHayIGIAQoAiRqa0kNAQJAAkACQCAFLQCgBEEBaw4FAAQEBAEECyAFLQC4BEESa0H/AXFB7gFLDQMgFCABIAcgExDcAkUNAwwBCyABIAcQ0AJFDQILIAEgB2ohAUEAIQIgA0EAOgAMIAZFDQhBASEMAkAgAS0AACICQQpGBEBBfyEIQQEhCQwBCyACQSBGBEAgBkEBayECIAFBAWohAQwCCwJAIAZBAUYNACACQQ1HDQAgAS0AASIIQQpGBEBBfiEIQQIhCQwCCyAGIQIgAS0AAEH7AEcNCgwECyAGIQIMAQsgA0EBOgAMIAMgDiAGIAhqIgJrIgY2AgggAyANQQFqIgdBfyAHGyINNgIEIAMgBjYCACABIAlqIQELIAJBAUsNACACDQJBACECDAULIAEtAABB+wBGBEAgAS0AASEIIAIhBgwBCyACIQYgDA0GDAcLIAhB/wFxQSBHBEAgBiECDAILIAZBAmshCyAGIQIgAUECagwCC0EBIQIgAS0AAEH7AEcNAgsgAkEBayELIAFBAWoLIQogC0EISQ0AIAtBCGshCEEAIQYDQEKfv/78+fPnz59/IAYgCmopAAAiGUL//v379+/fv/8AgyIafSAaQoWKlKjQoMGCBXyEIBmEQoCBgoSIkKDAgH+DeiIZQsAAWgRAIAsgBkEIaiIGSQ0CIAhBCEkgCEEIayEIRQ0BDAILCyAZp0EDdiAGciIGIAtLDQAgBiALRg0AIAYgCmoiCC0AAEH9AEcNACAGRQ0AIAogBiIHQQFrIglqLQAAQSBGBEAgCSIHRQ0BCyAKLQAAQSBGDQAgByAKakEBayIJRQ0AIAktAABBIEYNACAELQA4QQNHDQAgBCgCFA0AIAQoAkAgDiALIAZBf3NqIgYgBCgCJGprSQ0AAkACQCAFLQCgBEEBaw4FAAICAgECCyASIAogBxDdAgsgCEEBaiEBIANBADoADCAGRQRAQQAhAiAMDQMMCAsCQCABLQAAIgJBCkYEQEF/IQJBAiEBDAELIAJBIEYEQCAGQQFrIQIgCEECaiEBDAILAkAgBkEBRg0AIAJBDUcNACAILQACQQpHDQBBfiECQQMhAQwBCyAGIQIgDA0DDAQLIANBAToADCADIA4gAiAGaiICayIGNgIIIAMgDUEBaiIHQX8gBxsiDTYCBCADIAY2AgAgASAIaiEBCyAMDQELCyACRQ0BIAIhBgsgAS0AACEIDAILQQAhAgwCCyACIQYLAkAgCEH/AXEiAkEKRgRAQX8hCEEBIQkMAQsgAkEgRgRAIAZBAWshAiABQQFqIQEMAgsCQCAGQQFGDQAgAkENRw0AIAEtAAFBCkcNAEF+IQhBAiEJDAELIAYhAgwBCyADQQE6AAwgAyAOIAYgCGoiAmsiBjYCCCADIA1BAWoiB0F/IAcbIg02AgQgAyAGNgIAIAEgCWohAQsgAiARRw0ACyADIA4gEWs2AgAgACARNgIEIAAgATYCAAuCAQEBfyMAQTBrIgckACAHQgE3AgggByADNgIEIAcgAjYCACAHIAEpAgA3AhAgByABKAIINgIYIAcgAC0ANDoALCAHIAAoAiw2AiQgByAAKAIoIgE2AhwgByABIARqNgIgIAcgASAAKAIwa0EBajYCKCAAIAcgBSAGEPQCIAdBMGokAAvlAwEJfyMAQUBqIgUkACAALQA0IQsgACgCLCEKIAAoAjAhByAAKAIoIQkgBUEQaiIGIAAtAEkgASACEMkCIAkgB2sgBUEEaiAGEEkgBSgCCCEHAkAgBSgCDCICRQRAQQAhAgwBC0EAIQEDQCABIAdqIgYtAABFBEAgBkEgOgAACyACIAFBAWoiAUcNAAsgACgCAEEBRw0AIAAoAgQgCkcNAEEAIQYDQCAHIAhqIg0tAAAhAQJAIAZFBEAgAUEKRiABQQ1GciEGDAELAkAgAUE+RgRAQSAhASANQSA6AAAMAQsgAUEKRiABQQ1GciEGIAFBCmsOBAEAAAEACyABQSFJIQYLIAIgCEEBaiIIRw0ACwsgAyAJaiEDQQFqIQYCQAJAAkADQCACIgFFDQEgAUEBayICIAdqLQAAQSFJDQALQQAhAgNAIAIgB2oiCC0AAEEgSw0CIAEgAkEBaiICRw0ACwsgAEEcaiAEQcCzwAAQhgMMAQsgAEEcaiAEQcCzwAAQhgMgBSALOgA8IAUgBjYCOCAFIAo2AjQgBSADNgIwIAUgCTYCLCAFQQI6ACAgBUIBNwIYIAUgASACazYCFCAFIAg2AhAgBCgCACAFQRBqECkLIAUoAgQgB0EBQQEQUyAFQUBrJAALVQEBfyMAQTBrIgQkACAAQRxqIAIgAxCGAyAEIAFBMPwKAAAgAiAEIAMoAhARAQAgAEEAOgA0IAAgASgCICIANgIoIAEoAhwhASAEQTBqJAAgACABawulAwEEfyMAQRBrIgYkACAAQShqIAEgAiADEOsCIABBADoANCACIANPBEAgAUEBayEEIAMhAgJ/A0BBACACRQ0BGiACIARqIQUgAkEBayECAkAgBS0AAEEKaw4EAAEBAAELCyACQQFqCyICIAFqIQQCQAJAIAMgAmsiB0EDTQRAIAIgA2shAiABIANqQQFrIQUDQCACRQ0DIAJBAWohAiAFLAAAIAVBAWshBUEATg0ACwwBCyAEKAAAQYCBgoR4cQ0AQQQgBEEDakF8cSIBIARrIAEgBEYbIgIgB0EEayIBSQRAA0AgAiAEaigCAEGAgYKEeHENAiACQQRqIgIgAUkNAAsLIAEgBGooAABBgIGChHhxRQ0BCyAGQQRqIAAtAEkgBCAHEMkCIAYoAgghAUEAIQUgBigCDCIEBEAgASECA0AgBSACLAAAQb9/SmohBSACQQFqIQIgBEEBayIEDQALCyAAIAAoAjAgByAFa2o2AjAgBigCBCIAQYCAgIB4Rg0AIAAgAUEBQQEQUwsgBkEQaiQAIAMPC0EAIAMgAkGws8AAEJkBAAsLACAAKAIAIAEQKQtcAQF/IwBBEGsiAiQAIAIgATYCDCACIAA2AghBECEAAn8DQCABBH8gAiACQQhqEPwCQQAgAi0AAEUNAhogAigCDAVBAAshASAAQQFrIgANAAsgAUULIAJBEGokAAurAQEBfwJAAkACQAJAIAFBAWsOBwIDAAMDAwEDCwJAAkAgAC0AAEEwaw4CAQAECyAALQABQS1HDQMgAC0AAkEwRiECDAMLIAAtAAFBLUcNAiAALQACQTFGDwsgAC0AAEExRw0BIAAtAAFBL0cNASAALQACQTJHDQEgAC0AA0EtRw0BIAAtAARBMUcNASAALQAFQS9HDQEgAC0ABkEyRg8LIAAtAABBKkYPCyACC3EBA38CQCABRQ0AIAAgAUEBayIDai0AACIEQTpHIARBLUdxRQRAIAMhAQsCQAJAAkAgAUEBaw4DAAMBAwsgAC0AAEH+AXFBMEcNAgwBCyAALQACQTJrDgQAAQEAAQsgACABQai1wABBDxCxAyECCyACC64CAQN/AkADQCACIANGDQEgASADaiADQQFqIQMtAABBKmsiBEEQSw0AQQEgBHRBqYAEcUUNAAsCQCACQQNHBEAgAkEDSQ0BIAEvAABBz9oAcyABQQJqLQAAQc8Ac3INAQwCCyABLwAAIgQgAUECaiIDLQAAQRB0ckGw2sABRg0BIARBz9oAcyADLQAAQc8Ac3JFDQELQfB+IQMDQCACIANBrLjAAGooAgBGBEAgA0GouMAAaigCACIFIAEgAhDHAUUNAgsgA0EQaiIDDQALQQAhBUEAIQQDQCAEIgNBkAFGDQEgA0EQaiEEIAEgAiADQaC3wABqKAIAIANBpLfAAGooAgAQsQNFDQALIANBmLfAAGoiASgCBCECIAEoAgAhBQsgACACNgIEIAAgBTYCAAt8AQJ/IwBBIGsiAyQAIANBCGogASACEPoCAkAgAygCCCIEBEAgAygCDCECDAELIANBFGogASACEP0CIAMgAygCGCIBIAMoAhwQ+gIgAygCBCECIAMoAgAhBCADKAIUIAFBAUEBEFMLIAAgBDYCACAAIAI2AgQgA0EgaiQAC7IBAQZ/AkAgASgCBCIERQ0AIAEoAgAiBS0AACIGQfsAa0H/AXFB5QFLDQACQANAAkAgAkGsusAAaigCACIDRQ0AIAJBqLrAAGooAgAiBy0AACAGRw0AIAMgBEsNACAFIAcgAxDHAUUNAgsgAkEMaiICQYAGRw0AC0EAIQIMAQsgASAEIANrNgIEIAEgAyAFajYCACACQbC6wABqLQAAIQNBASECCyAAIAM6AAEgACACOgAAC+YBAQV/IwBBEGsiAyQAIANBBGoiBCABIAIQmwFBACECIARBASADKAIIIAMoAgQiARtBACADKAIMIAEbELIDIAMoAgghBSADKAIEIQcCQCADKAIMIgFFDQADQCACQQFqIQQgAiAFaiIGLQAAQSBGBEAgASAETQ0CIAJBf3MgAWohBCAGQQFqIQEDQCABLQAAIgZBIEcEQCACIAVqIAY6AAAgAkEBaiECCyABQQFqIQEgBEEBayIEDQALDAILIAQiAiABRw0ACyABIQILIAAgAjYCCCAAIAU2AgQgACAHNgIAIANBEGokAAtQAAJ/QQEgAEEwa0H/AXFBCkkNABpBASAAQV9xQcEAa0H/AXFBGkkNABpBACAAQSNrIgBB/wFxQTxLDQAaQoGKgKSAgICAECAArYinC0EBcQu7AQEDfwJAIAIEQANAAkACQCABLQAAIgNBIU8EQCACQQFGIgQNASADQcIBRw0BIAEtAAFBoAFHDQEgAkECayECIAFBAmohAQwCCyACQQFrIQIgAUEBaiEBDAELIAEgAkEBayIDai0AACIFQSFJBEAgAyECDAELAkAgBA0AIAVBoAFHDQAgAiIDQQJrIgIgAWotAABBwgFHDQQMAQsgAiEDDAMLIAINAAsLQQAhAwsgACADNgIEIAAgATYCAAvoAgEHfyMAQRBrIgMkACADQoCAgIAQNwIEQQEhBwJAA0ACQCADIAQ2AgwCQAJAAkAgAkEBTQRAIAJFDQEgAS0AACEFDAILIAEtAAAiBUHcAEcNAQJAIAEtAAEiBUEiRg0AIAVB3ABGDQAgAUEBaiEBIAJBAWshAkHcACEFDAMLIAJBAmshAiABQQJqIQEMAgsgACADKAIMNgIIIAAgAykCBDcCAAwECyACQQFrIQIgAUEBaiEBIAVBIkcNAEEiIQUgBEECSQ0AIAQgB2oiBkEBay0AAEEgRw0AIAZBAmstAAAQ/gJFDQAgB0EDayEJIAQhBgNAIAZBAkYNASAGIAlqIAZBAWshBi0AACIIEP4CDQALIAhB2wBGDQELIAMoAgQgBEYEQCADQQRqEBMgAygCCCEHCyAEIAdqIAU6AAAgBEEBaiEEDAELCyAAQYCAgIB4NgIAIAMoAgQgB0EBQQEQUwsgA0EQaiQAC34BAn8gACABKAIAIgQ2AgAgACABKAIINgIIIAAgASgCDCIFNgIMIAAgAS0AEDoAECAAIAMgBGoiBDYCBEEAIQAgAwRAA0AgACACLAAAQb9/SmohACACQQFqIQIgA0EBayIDDQALCyABQQA6ABAgASAENgIAIAEgACAFajYCDAugCAEGfyMAQTBrIgUkAAJAAkACQAJAAkAgASACEPcCRQRAIAIhAyACQQJJDQQgASACQQFrIgRqLQAAQc4ARw0EIAEgAkECayIDai0AACIHQSFrIgZBHk0NAQwCCyAAIAEgAhCFAwwEC0EBIAZ0QYGIgIAEcQ0BCyAHQc8ARg0AIAdB1ABGDQEgAiEDIAdBMmtB/wFxQQVLDQELIAQhAwsgBUEkaiABIAMQmwFBASAFKAIoIAUoAiQiAxsiB0EAIAUoAiwgAxtqIQQCQAJAAkACQANAIAQiCCAHRgRAQQAhBgwCCyAIQQFrIgQsAAAiA0EASARAIANBP3ECfyAIQQJrIgQtAAAiBsAiA0FATgRAIAZBH3EMAQsgA0E/cQJ/IAhBA2siBC0AACIGwCIDQUBOBEAgBkEPcQwBCyADQT9xIAhBBGsiBC0AAEEHcUEGdHILQQZ0cgtBBnRyIQMLAkAgA0Ewa0EKSQ0AIANB3///AHFBwQBrQRpJDQAgA0EpRg0AIANBkAhrQcAASQ0AIANB1MwAa0ELSw0BCwsgCCAHayIGIAJLDQELIAEgBmohA0EAIQQCQCACIAZrIghFDQADQCADIARqLQAAQS5HDQEgCCAEQQFqIgRHDQALIAghBAsgAyAEaiEDIAggBGsiBEUNAQNAIAMtAABBCHJBK0cNAyADIAQQ9wINAyADQQFqIQMgBEEBayIEDQALDAELIAYgAiACQdyxwAAQmQEAC0EAIQQLIAUgBDYCGCAFIAM2AhQCQAJAAkACQAJAAkAgAyAEEPcCRQRAQQAhBgJAIAJFDQAgAUEBayEEIAIhAwNAIAMgBGotAAAiB0E/RyAHQSFHcUUEQCADQQFrIgMNAQwCCwsgAiADSQ0CIAMhBgsgBSACIAZrIgQ2AhggBSABIAZqIgM2AhQgASEHCwJAIAZFDQAgByAGQdO4wABBKhCxAw0AAkACQCACIAZNBEAgBUEEOgAkDAELIAEgBmotAAAgBUEEOgAkQS5GDQELIAIgBGshBiACIARJDQMgASEHCyAAIAVBJGogByAGEIMDCyAERQRAQQAhAQwGCyADLQAAQStHDQQgA0EBaiIBIARBAWsiAhD3AkUNBCAFIAI2AiAgBSABNgIcIAVBEGogBUEUahD8AiAFLQARIQIgBS0AECAFQQhqIAVBHGoQ/AJFBEAgBSgCGCEBDAQLIAUoAhghASAFLQAIQQFxRQ0DIAUgBS0ACToAJiAFIAI6ACUgBUEGOgAkIAQgAWshAiABIARLDQIgACAFQSRqIAMgAhCDAwwDCyADIAIgAkHsscAAEJkBAAtBACAGIAJB/LHAABCZAQALQQAgAiAEQYyywAAQmQEACyAFKAIUIQMMAQsgBCEBCyAAIAMgARCFAwsgBUEwaiQAC2QBA38jAEEwayIEJAAgACgCACAAKAIEIQYgBEEcaiAAQQhqIAIgAxCBAyAEQgE3AgggBCADNgIEIAQgAjYCACAEIAEpAgA3AhAgBCABKAIINgIYIAQgBigCEBEBACAEQTBqJAALmwoCCH8CfiMAQUBqIgQkACAEIAI2AiggBCABNgIkAkAgAkUEQAwBCyACIQMDQCAEKAIkLAAAQQBODQEgBEEgaiAEQSRqEPwCIAQoAighAyAELQAgRQ0BIAMNAAsLAkACQCACIANNDQAgASACEPcCDQAgASACIANrIgYQ9wJFDQAgBEEsaiAAQQhqIAEgBhCBAyAAIAQoAiQgAxCEAyAAIAEgBhCFAwwBCyACQQFqIQMDQAJAIANBAUYEQEEAIQYMAQsgASADaiADQQFrIgYhA0ECay0AAEEuRg0BCwsgBEEYaiABIAYQ+gICQAJAIAQoAhgNAAJAIAJFBEBBACEFIAEhBgwBC0EAIQUCQANAIAEgBWotAABBOmtB/wFxQfYBSQ0BIAIgBUEBaiIFRw0ACyACIQULIAIgBWshCCABIAVqIQYCQAJAAkACQAJAAkAgBQRAQQAhAwJAA0AgASADai0AAEEwayIHQf8BcUEKTw0BQv////8PIAtCCn4gB61C/wGDfCILIAtC/////w9aGyELIAUgA0EBaiIDRw0ACyALpyEJCyAIDQEgBQ0CDAYLIAhFDQULQQAhBwJAA0AgBiAHai0AAEEuRw0BIAggB0EBaiIHRw0ACyAIIQcLIAdFDQYgBiAHaiEGIAggB2siA0UNAiACIAUgB2prIQhBACEFAkADQCAFIAZqLQAAIgpBLkcEQCAKQTprQf8BcUH2AUkNAgsgCCAFQQFqIgVHDQALIAMhBQsgBQRAIAUgBmoiCCAGIAhBAWstAABBLkYiCBshBiADIAVBACAIG2shAwsgBCAHNgI0IAQgCTYCMCAEQQM6ACwgAiADayEFIAIgA0kNASAFIQIMAwsgAS0AAEEwRg0FDAQLQQAgBSACQayywAAQmQEACyAEIAc2AjQgBCAJNgIwIARBAzoALEEAIQMLIAAgBEEsaiABIAIQgwMMAwtBACEFCyAEQRBqIAEgBRCIAiAEKAIQDQBBACEDIARBADYCNCAEIAk2AjAgBEEDOgAsIAAgBEEsaiABIAIQgwMMAQsgAiEDIAEhBgsgBEEIaiAGAn8DQEEAIAMiAkUNARogAkEBayIDIAZqLQAAQS5GDQALIANBAWoLIgEQ+gICQAJAIAQoAggiA0UEQEEAIQMDQCABIANBxLXAAGooAgBGBEAgA0HAtcAAaigCACAGIAEQxwFFDQMLIANBDGoiA0EYRw0ACwJAIAEEQCAGLQAAQSRGDQELIAAgBiABEIIDDAQLIAFBAWsiBUUNAkEBIQMCfwNAIANBAWsgAyAGai0AAEE6a0H/AXFB9gFJDQEaIAIgA0EBaiIDRw0ACyAFCyICRQ0CIAUgAmshByAGQQFqIAJqIQhCACELQQAhAwNAIAMgBmpBAWotAABBMGsiCUH/AXFBCUsNA0L/////DyALQgp+IAmtQv8Bg3wiDCAMQv////8PWhshCyACIANBAWoiA0cNAAsgDEKAAloNAiACIAVHBEAgCC0AAEHfAXFBwQBrQf8BcUEZSw0DCyAEQQU6ACwgBCALPAAtIAAgBEEsaiAGIAEgB2sQgwMgACAIIAcQggMMAwsgBCgCDCECIAQgAzYCMCAEQQo6ACwgBCACNgI0IAAgBEEsaiAGIAEQgwMMAgsgBEEHOgAsIAQgA0G8tcAAai0AADoALSAAIARBLGogBiABEIMDDAELIARBjAo7ASwgACAEQSxqIAYgARCDAwsgBEFAayQAC5MBAQN/IwBBIGsiAyQAIAMgAjYCECADIAE2AgwCQANAAkAgA0EIaiADQQxqEPwCIAMtAAhFDQAgAy0ACSEEIANBBToAFCADIAQ6ABUgAiADKAIQIgRrIQUgAiAESQ0CIAAgA0EUaiABIAUQgwMgAygCDCEBIAQhAgwBCwsgA0EgaiQADwtBACAFIAJBnLLAABCZAQALtwEBBn8jAEEgayIEJAAgACgCCCIGBEAgBkEFdCEHIAAoAgQiBUEIaiEDIARBDGohCANAIAggA0EUaigCADYCECAIIANBBGr9AAIA/QsCACAEIAI2AgggBCABNgIEIARBBGogA0EEaygCACADKAIAEIQDIANBIGohAyAHQSBrIgcNAAsgAEEANgIIA0AgBSgCACAFQQRqKAIAQQFBARBTIAVBIGohBSAGQQFrIgYNAAsLIARBIGokAAuWAwEGfyMAQRBrIgQkAEEBIQIgBEEEaiABQQBBAUEBEFggBCgCCCEFAkACQCAEKAIEQQFHBEAgBCgCDCEDIAFFDQIgAQRAIAMgACAB/AoAAAtBACECAkADQAJAIAIgA2osAAAiAEEASA0AIABBMGtB/wFxQQpJDQAgAEHfAHFBwQBrQf8BcUEaSQ0AIAJBAWoiACABTw0CIAJBf3MgAWohBiAAIANqIQADQAJAAkAgACwAACIBQQBIDQAgAUEwa0H/AXFBCkkNACABQd8AcUHBAGtB/wFxQRlLDQELIAIgA2ogAToAACACQQFqIQILIABBAWohACAGQQFrIgYNAAsMAgsgASACQQFqIgJHDQALIAEhAgsCQAJAIAJBBUkEQCACIQAMAQsgAyACQQVrIgBqQQVBhMLAAEEFELEDRQ0BCyAAIgJFDQILIAMgAkGJwsAAQegBELEDDQFBA0EEIAMgAkHxw8AAQdoBELEDGyECDAILIAQoAgwhByAFEGQAC0EBIQILIAUgA0EBQQEQUyAEQRBqJAAgAgtjAQJ/IwBBIGsiBCQAIAAgAUsEQCAEQQxqIgAgASACIAMQrwMgBEECNgIcIAQgADYCGCAEQeeKwAAgBEEYahBhIAQoAgwgBCgCEEEBQQEQU0EVIAQQ3QEhBQsgBEEgaiQAIAULagECfyAALQAYIABBADoAGEUEQCAAEIwDIAAoAgghBAJAIAAoAgxFBEAgBCEDDAELIAAoAgAgBEYEQCAAEBMLIAAgBEEBaiIDNgIIIAAoAgQgBGpBIDoAAAsgACADNgIQCyAAIAEgAhCLAws7AQF/IAAQjAMgACgCCCIBIAAoAgBGBEAgABATCyAAQQA2AgwgACABQQFqNgIIIAAoAgQgAWpBCjoAAAtuAQR/IAAgAhBfIAAoAgghAyACBEAgACgCBCEGIAAoAhQhBANAIAMgBmogAS0AACIFOgAAIAQgBUHvAUtqIAXAQb9/SmohBCABQQFqIQEgA0EBaiEDIAJBAWsiAg0ACyAAIAQ2AhQLIAAgAzYCCAuSAgEFfyAAKAIUIQQgAEEANgIUAkACQCAERQ0AAkAgACgCDCIBRQRAIAAoAgghASAAKAIQIQMMAQsgACABIARqQQFqIgE2AgwgAUHQAEkNASAAKAIQIgNBAWsiAiAAKAIIIgFJBEAgACgCBCACakEKOgAADAELIAIgAUG0r8AAEJUBAAsgACAENgIMIAEgA00NASAAKAIEIgIgA2otAAAiBUElRyAFQdsAR3ENACAAKAIAIAFGBEAgABATIAAoAgQhAiAAKAIMIQQLIAIgA2ohAiABIANrIgMEQCACQQFqIAIgA/wKAAALIAAgBEEBajYCDCAAIAFBAWo2AgggAkEgOgAACw8LIAMgAUHEr8AAEJUBAAs2AQJ/IAEEQANAIAIgAC0AACIDQe8BS2ogA8BBv39KaiECIABBAWohACABQQFrIgENAAsLIAILjQIBBn8gACgCFCIGIAFLBEAgACgCECABQRRsaiACQf8BcSIIQQJ0aigCACIHIAAoAggiBUkEQCAAKAIEIgIgB0EMbGoiCSgCBCEKIAkgBTYCBCAAKAIAIAVGBEAgABBOIAAoAhQhBiAAKAIEIQILIAAgBUEBajYCCCACIAVBDGxqIgIgAzsBCCACIAo2AgQgAiAENgIAIAEgBkkEQCAIQQJ0IQIgACgCECABQRRsaiEAA0ACQCACQRBHBEAgACACaiIBKAIAIAdHDQEgASAFNgIADAELIAUPCyACQQRqIQIMAAsACyABIAZBvLDAABCVAQALIAcgBUGMsMAAEJUBAAsgASAGQaywwAAQlQEAC8cLARB/IwBB0ABrIgUkACACQQF0IQYCQAJAAkADQCAGIAdGDQEgASAHaiAHQQJqIQcuAQBBAE4NAAsgBUEQaiACQQFqQQBBBEEMEFggBSgCFCEGIAUoAhBBAUcEQCAFKAIYIghBADsBCCAIQgA3AgAgBUIENwIgIAUgCDYCFCAFIAY2AhAgBUIBNwIYIAVBHGoiDxBSIAUoAiAiBv0MAAAAAAAAAAAAAAAAAAAAAP0LAgAgBkEANgIQIAVBATYCJCAFIAQ2AiwgBSADNgIoIAEgAkEBdCINaiEQQQAhBgNAIAYhCCAFKAIkIg5BAWshCiAMIgZBAWohDAJAAkACQAJAAkACQAJAAkACQCABLwEAIgtBgIACaw4DAQIAAwsgBUEQaiAKQQBBAiAJG0GCgAIgBCAFKAIsaxCOAxogBUEIaiAFQShqEJADDAYLIAIgBk0NAkECIQcDQEEBIQYgByANRg0HIAEgB2ogB0ECaiEHLwEAIgtBgoACTw0ACyALwUEASA0GIA5FDQMgBSgCICAKQRRsaigCECEKIAVBgYACOwE0IAUgCzsBMiAFQYCAAjsBMCAFQTBqIQdBACEGA0AgBUFAayAGaiAFQRBqIApBAyAHLwEAQQAQjgM2AgAgB0ECaiEHIAZBBGoiBkEMRw0ACyAFKAJEIQkgBSgCQCELIAUoAiQiByAFKAIcRgRAIA8QUgsgBSgCICAHQRRsaiIGIAo2AhAgBiAJNgIMIAYgCTYCCCAGIAk2AgQgBiALNgIAQQEhCSAFIAdBAWo2AiQMBQtBACEGIAhBAXENBUEBIAogCkEBTRsiCCAOSw0FIAUgCDYCJAwFCwJAIAtB/4ECTQRAIAlBACEJRQ0BDAULIAVBEGogCkEBIAtBABCOAxoMBAtBACEHIAVBEGogCkEDIAtBABCOAyEGA0AgBUFAayAHaiAGNgIAIAdBBGoiB0EQRw0ACyAFIAX9AAJA/QsDMCAKIAUoAiQiBk8NAiAFKAIgIApBFGxqIgYgBf0AAzD9CwIAIAYgCjYCEAwDCyAMIAIgAkHsr8AAEJkBAAsgCkEAQZywwAAQlQEACyAKIAZB/K/AABCVAQALIAghBgsgDUECayENIAFBAmoiASAQRw0ACyAFKAIUIQIgBSgCECEMIAUoAhghASAFKAIcIAUoAiBBBEEUEFMgBUEQaiABQQBBAkECEFggBSgCFCEGAkACQAJAAkAgBSgCEEEBRwRAIAUoAhghCSAFQUBrIARBAEEBQQEQWCAFKAJEIQggBSgCQEEBRg0BIAVBADYCJCAFIAUoAkg2AiAgBSAINgIcIAVBADYCGCAFIAk2AhQgBSAGNgIQIAFFDQIgAigCBCIHBEAgBUEcaiEJA0AgASAHTQ0FIAIgB0EMbGoiBi8BCCEHIAUoAhgiCCAFKAIQRgRAIAVBEGoQTAsgBSgCFCAIQQF0aiAHOwEAIAUgCEEBajYCGCAGLwEIQYKAAkYEQCAEIAYoAgAiCEkNByAFIAQgCGs2AkQgBSADIAhqNgJAIAUgBUFAaxCQAyAJIAUoAgAgBSgCBEEBEMgCIAUoAiQiCCAFKAIcRgRAIAkQEwsgBSgCICAIakEAOgAAIAUgCEEBajYCJAsgBigCBCIHDQALCyAAIAUpAiA3AhAgACAF/QACEP0LAgAgDCACQQRBDBBTDAcLIAUoAhghESAGEGQACyAFKAJIIRIgCBBkAAtBAEEAQcywwAAQlQEACyAHIAFB3LDAABCVAQALIAggBCAEQeywwAAQmQEACyAFKAIYIRMgBhBkAAsgBUEQaiACQQBBAkECEFggBSgCFCEDIAUoAhBBAUYNASAFKAIYIQQCQCACRQ0AIAJBAXQiBkUNACAEIAEgBvwKAAALIABBADYCFCAAQoCAgIAQNwIMIAAgAjYCCCAAIAQ2AgQgACADNgIACyAFQdAAaiQADwsgBSgCGCEUIAMQZAALbQEDfyABKAIAIQQCQCABKAIEIgNFDQADQCACIARqLQAARQ0BIAMgAkEBaiICRw0ACyADIQILIAFBACADIAJBf3NqIAIgA0YiAxs2AgQgAUEBIAIgBGpBAWogAxs2AgAgACACNgIEIAAgBDYCAAu3AwEEfyMAQcABayIEJAACQAJAAkACQCACQf//A3EiA0GAgAJrDgIAAQILIARBCGogAUG4AfwKAAAgASgCwAEiAyABKAK4AUYEQCMAQRBrIgIkACACQQhqIAFBuAFqIgUgBSgCAEEBQQhBuAEQVSACKAIIIgVBgYCAgHhHBEAgAigCDBogBRBkAAsgAkEQaiQACyABKAK8ASADQbgBbGogBEEIakG4AfwKAAAgASADQQFqNgLAASABIAFB2ABqQdgA/AoAACABQQA6ALABDAILIAEoAsABIgJFDQEgASACQQFrIgI2AsABIAEoArwBIAJBuAFsaiICLQCwASIDQQJGDQEgASACQbAB/AoAACABIAM6ALABIAEgAigAsQE2ALEBIAEgAigAtAE2ALQBDAELIANBgOABSw0AQQEhBiABQQE6ALABIAEgASkDUDcDqAEgASAB/QADQP0LA5gBIAEgAf0AAzD9CwOIASABIAH9AAMg/QsDeCABIAH9AAMQ/QsDaCABIAH9AAMA/QsDWCABIAIQoAMaIABBBGogAUHYAGogAiABEKICCyAAIAY2AgAgBEHAAWokAAv8BAEMfyMAQeAAayICJAAgACgCACIHKAIARQRAIAAoAgQhAyAAKAIIKAIAIQgCfwJAIAEoAoQBIgtFDQAgASgCgAEiACgCAC0AMUEVRw0AIAIgADYCQCACQQg2AlggAiACQUBrNgJUIAJBGGoiAEHIjsAAIAJB1ABqEGFBFSAAEN0BDAELIAJB1ABqIAEoAlwgASgCYBCbASACQQA7ATwgAkEANgI0IAJBADYCLCACQQA2AiQgAkEANgIYIAJBACACKAJcIAIoAlQiBBsiADYCOCACIAA2AiggAiAANgIgIAJBAToAMCACQQEgAigCWCAEGzYCHAJAIAMoAggiAARAIABBBHQhBCADKAIEIQADQCAAQQxqKAIAIQkgAEEIaigCACEMIABBBGooAgAhCiAAKAIAIQMgAkEQaiACQRhqIgUQHQJAAkAgAigCECINRQ0AIAIoAhQgAkEIaiAFEB0gAigCCCIFRQ0AIANFDQQgCkcNBCACKAIMIA0gAyAKEMcBDQQgCUcNBCAFIAwgCRDHAUUNAQwECyADDQMLIABBEGohACAEQRBrIgQNAAsLAkAgCARAIAsNASABIAgQngNFDQELQQAMAgtBAUHrABDNAyIABEAgAEGgrsAAQesA/AoAACACQesANgJcIAIgADYCWCACQesANgJUQRYgAkHUAGoQ3QEMAgtBARBkAAsgAkHUAGoiASAAKAIAIAAoAgQQsAMgAkECNgJQIAIgATYCTCACQUBrIgBBzpvAACACQcwAahBiIAIoAlQgAigCWEEBQQEQU0EWIAAQ3QELIQAgBygCACIBBEAgARCNAQsgByAANgIACyACQeAAaiQAC2IBAX8jAEEQayIDJAAgAkEGTQRAQQYgAkGQrsAAEJUBAAsgA0EIaiABKAJoIAEoAmwQlgMgAygCDCECIAAgAygCCCIBQZCmwAAgARs2AgAgACACQQEgARs2AgQgA0EQaiQAC5sEAQd/AkAgACgCCCIIQQZLBEAgCEEHayEJIAAoAgQiCkHwAGohCwJAAn8CQANAIAIgBiAKaiIHQQRqKAIARgRAIAcoAgAgASACEMcBRQ0CCyAFQQFqIQUgBkEQaiIGQfAARw0AC0EAIQYCQAJAAkAgCEEHaw4CAAIBCyAIIQVBAAwDCwNAIAlBAXYiByAGaiIFIAYgCyAFQQR0aiIFKAIAIAEgBSgCBCIGIAIgAiAGSxsQxwEiBSAGIAJrIAUbQQBIGyEGIAkgB2siCUEBSw0ACwsgCyAGQQR0aiIFKAIAIAEgBSgCBCIHIAIgAiAHSxsQxwEiBSAHIAJrIAUbQR92IAZqQQdqIQULAkAgBSAITw0AIAogBUEEdGoiBygCBCACRw0AIAcoAgAgASACEMcBRQ0CCyAFIAhLDQMgBSAISQshByAAKAIAIAhGBH8gABBRIAAoAgQFIAoLIAVBBHRqIQYCQCAHRQ0AIAggBWtBBHQiBUUNACAGQRBqIAYgBfwKAAALIAYgBDYCDCAGIAM2AgggBiACNgIEIAYgATYCACAAIAhBAWo2AggPCyAHIAQ2AgwgByADNgIIDwtB6O3BAEETQdytwAAQlgEACyMAQSBrIgAkACAAIAg2AgwgACAFNgIIIAAgAEEMaq1CgICAgBCENwMYIAAgAEEIaq1CgICAgBCENwMQQfOfwAAgAEEQakHsrcAAEJYBAAskAQF/IAEoAoQBRQRAIAEgACgCBBCeAyECCyAAKAIAIAI6AAALgAEBA38jAEEwayIDJAAgA0Gwq8AA/QACAP0LAiAgA0Ggq8AA/QACAP0LAhACQANAIAIgA0EIaiAFaiIEQQxqKAIARgRAIARBCGooAgAiBCABIAIQxwFFDQILIAVBCGoiBUEgRw0AC0EAIQQLIAAgAjYCBCAAIAQ2AgAgA0EwaiQAC1kBAX8jAEHgC2siBSQAIAVBADsBgAYgBSAC/QACAP0LA/AFIAUgBUHwBWoiAhDjAiAFIAAgASADIAQQ4QIgAiAFQfAF/AoAACACIAMgBBDiAiAFQeALaiQAC98BAQN/IwBB0ABrIgIkACACQcQAaiABKAJcIAEoAmAQmwEgAkEAOwFAIAJBADYCOCACQQA2AjAgAkEANgIoIAJBADYCHCACQQAgAigCTCACKAJEIgMbIgE2AjwgAiABNgIsIAIgATYCJCACQQE6ADQgAkEBIAIoAkggAxs2AiAgAkEQaiACQRxqIgMQHQJAIAIoAhBFDQAgAkEIaiADEB0gAigCCCIBRQ0AIAIgASACKAIMEJYDIAIoAgQhASACKAIAIQQLIAAoAgAiACABNgIEIAAgBDYCACACQdAAaiQAC9sDAQh/IwBBEGsiAyQAQQFBgBAQzQMiBQRAIANBADYCDCADIAU2AgggA0GAEDYCBAJAIAJFDQAgASACQQR0aiEIQYuvwAAvAAAhCUGNr8AALQAAIQoDQCADKAIEIARGBH8gA0EEahATIAMoAggFIAULIARqQdsAOgAAIAMgBEEBajYCDCADQQRqIgUgASgCACICIAIgASgCBGoQEiAFQQIQXyADKAIIIgIgAygCDCIEakGgxAA7AAAgAyAEQQJqIgQ2AgwgASgCDCIGBEAgASgCCCEFA0AgBS0AACIHQSJHIAdB3ABHcUUEQCADKAIEIARGBH8gA0EEahATIAMoAggFIAILIARqQdwAOgAAIAMgBEEBaiIENgIMCyADKAIEIARGBEAgA0EEahATCyAFQQFqIQUgAygCCCICIARqIAc6AAAgAyAEQQFqIgQ2AgwgBkEBayIGDQALCyADQQRqIgZBAxBfIAMoAggiBSADKAIMIgJqIgQgCTsAACAEIAo6AAIgAyACQQNqIgQ2AgwgAUEQaiIBIAhHDQALIAQgAygCBEcNACAGEBMgAygCCCEFCyAAIAMpAgQ3AgAgBCAFakEKOgAAIAAgBEEBajYCCCADQRBqJAAPC0EBEGQAC4EDAg1+BH8gASkDKCIEIAEpAyAiBYMhCiAFIARCf4WDIQsgBCAFQn+FgyEMIAEtAEkhECABLQBIIREgASkDOCENIAEpAwghBiABKQMAIQ4gASkDMCEHIAEpAxghCCABKQMQIQkDQCAHIQICQAJAAkACQAJAAkAgD0EBaw4FAQIDBAUACyAJIQIMBAsgCCECDAMLIAshAgwCCyAMIQIMAQsgCiECCyACQgBSBEAgD0EKdEHwvMEAaiESA0AgAyASQYAEQQAgBiACeiIDiEIBg1AbaiADp0EDdGopAwCFIQMgAkIBfSACgyICQgBSDQALCyAPQQFqIg9BBkcNAAsgACADNwNIIAAgDTcDOCAAIAc3AzAgACAENwMoIAAgBTcDICAAIAg3AxggACAJNwMQIAAgBjcDCCAAIA43AwAgACABLQBLOgBXIAAgAS0ASiIPOgBWIAAgASgCQDsBVCAAQgEgEK2GQgAgEUEBcRs3A0AgACAPIAEoAkRBAXRyQQJrNgJQC0oBAX8gASgCVCABKAJgQQAgASgCZCIDG0EAIAIbQQAgAxsgASgCWBsiAgRAIAIQrAMhASAAQQI6AFcgACABNgIADwsgACABEJoDC8kEAwN7D34EfyAAKQMQIgcgACABQQN0aikDACIGIAFBAXMiF0EJdCACQf8BcUEDdGopA+j4QIODIQgCQCAGIAApAzAiBoMiC1ANACAIUA0AIAApAxggC3oiCaciFkEDdCIVKQPogEGDIAFBCXQgFWopA+j4QCAHg4QgFSkD6PBAIAaDhCELIAJBB3EhGCAJQjiDIQwgACkDCCAAKQMAhCENQgEgAq2GIQ4gFkEHcUGAgEBrIQIgFkEGdEGAjcEAaiEBIAApAygiDyAVKQPohEGDIRAgACkDICIRIBUpA+iIQYMhEiAAIBdBA3RqKQMAIRMgCCEHA0AgDUIBIAd6IganQThxIBhyrSIKhkIBIAaGIhSEQn+FgyAOhCEJIAshBiATQn4gComDIgogEoNCAFIEQCAB/QAEICIEIAn9EiAD/Q0AAQIDBAUGBwcGBQQDAgEAIgP9TiAB/QAEACIF/dEBIAP9USAE/U4gAf0ABBAiBCAD/U4gBf3RASAD/VEgBP1O/VAiAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACARgyAGhCEGCyAHQgF9IAeDIQcgCEIAIBQgCiAQg0IAUgR+IAIgCSAMiKdBAnRB+ANxajEAACAMhiAB/QAEMCIDIAn9EiAD/Q0AAQIDBAUGBwcGBQQDAgEAIgT9TiAB/QAEAP3RASAE/VEgA/1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIA+DIAaEBSAGCyAKg1AbhSEIIAdCAFINAAsLIAgLNwIBfgF/IAEpA0AiAlAEf0EABSABIAEtAFYgAnqnIgMQnANCAFILIQEgACADOgABIAAgAToAAAusAgEFfyMAQRBrIgMkAAJAIAApA0ggASkDSFINAEEQIQIDQCAAIAJqKQMAIAEgAmopAwBSIgVFBEAgAkEwRyACQQhqIQINAQsLIAUNAEEAIQIDQCAAIAJqKQMAIAEgAmopAwBSIgVFBEAgAkEIRyACQQhqIQINAQsLQQAhBCAFDQAgAC0AViABLQBWRw0AIAApAzggASkDOFINACADQQhqIAAQnQMgAy0ACSEFIAMtAAghBiADIAEQnQMgAy0AACECAkAgBgRAIAIgBSADLQABRnENAQwCCyACQQFxDQELIAAvAVQgAS8BVEcNAEH+k+vcAyAAKAJQQQF2IgAgAEH+k+vcA08bQf6T69wDIAEoAlBBAXYiACAAQf6T69wDTxtGIQQLIANBEGokACAEC8wBAgR+An8gACkDSEIAQomKnvmq1YnreCAALQBWIgUbhSEBIAApAzgiAkIAUgRAIAApAzAhAwNAIAFBAkEAIAJ6IgFCB1YiBhsgAyAAIAZBA3RqKQMAgyIEQgBSIAR6IAFWcXJBA3QpA/DsQYUhASACQgF9IAKDIgJCAFINAAsLAkAgACkDQCICUA0AIAApAxAgACAFQQN0aikDACAFQQFzQQl0IAJ6pyIAQQN0aikD6PhAg4NQDQAgAEEHcUEDdCkDsLxBIAGFIQELIAELhQYDCn4HfwJ7IAFBP3EhDSAALQBWIQ4CfyABQf//A3FBgCBPBEAgAUGA4ANxQQx2QQFrIgxBBE8EQCAAIAEQogNB/wFxDwsgDa0hBiAMQQFqDAELQQVBBiAAKQMoIgMgACkDICIEgyICIAApAzAiCIQgDa0iBohCAoZCBIMgAyAEhSAGiEIBhkICg4QiBCAAKQMYIAIgA4WEIAiEIAaIQgGDhCIDpyADQgZaGyAEQgZRGwshDCAAKQMQIglCASAGhiIIgyEFQgEgAUEGdkE/cSIQrSIEhiIDIAAgDkEBc0EBcSIBQQN0aikDAINQBH9BBgVBBUEGIAApAygiAiAAKQMgIgeDIgogACkDMCILhCAEiEIChkIEgyACIAeFIASIQgGGQgKDhCIHIAApAxggAiAKhYQgC4QgBIhCAYOEIgKnIAJCBlobIAdCBlEbCyEPIAAgAToAViAAIAAoAlBBAWoiAUF/IAEbNgJQIAACfyAFUARAIAxBCnQiESESQf//AyAALwFUQQFqIgEgAUH//wNPG0EAIA9BBkYbDAELIAxBCnQhEUEACzsBVCAAIBFBAEGABCAOQQFxIgEbIg5qIBBBA3RqKQPwvEEgACkDSCAOIBJqIA1BA3RqKQPwvEGFhSICNwNIIA9BBkcEQCAAQcAAQQAgARsgEHJBA3QgD0EKdHIpA/C8QSAChTcDSAsgACAAKQMAIgUgA0J/hSIHgyAFIAMgCIQiAoUgARs3AwAgACAAKQMIIgUgAoUgBSAHgyABGzcDCCAAIAJCf4UiBSAAKQMwgyADQgAgDEEFRiING4Q3AzAgAEIAQoACIASGIANCCIggARsgCEIIiEKAAiAGhiABG4MgDBs3A0AgACAAQRhqIAn9Ev1XAwABIAX9EiIT/U4gDEEFdCIM/QAE0OpAIAP9EiIU/U79UP0LAxAgACAA/QADICAT/U4gDP0ABODqQCAU/U79UP0LAyAgACAAKQM4QoCAgICAgICAf0L/ASABG0IAIA0bIAKEQn+FgzcDOCAPC5oBAQF/IwBB4ABrIgMkACADIAEpAzA3AzggAyAB/QADIP0LAyggAyAB/QADEP0LAxggAyAB/QADAP0LAwggAyAB/QADOP0LA0AgAyABKQNINwNQIAMgASgCUDYCWCADIAEvAVQ7AVwgAyABLQBWOgBeIAMgAS0AVzoAXyADQQhqIgEgAhCgAxogACABQdgA/AoAACADQeAAaiQAC4UCAgV/AX4gAEIANwNAIAAgAC0AViIDQQFzIgQ6AFYgACAAKAJQQQFqIgJBfyACGzYCUCAAQf//AyAALwFUQQFqIgIgAkH//wNPGzsBVCAAIAMgARCjA0EGIQICQAJAAkAgAUGA4ANxIgVBDHZBBWsOAgABAgsgACAAKQM4Qv//////////AEKAfiADG4M3AzhBBg8LQQAhAiAAQQA7AVQgAEIBIAFBBnYiBkEHcSABQThxciAGQT9xIAVBgMABRhsiAa2GIgcgACkDEIU3AxAgACAEQQN0aiIEIAQpAwAgB4U3AwAgACAAKQNIQcAAQQAgAxsgAXJBA3QpA/C8QYU3A0gLIAILsAQCBn8CfiACQT9xIQQgAkH//wNxIgNBBnYiCEE/cSEFAkACQAJAAkACQAJAAkACQCADQQx2IgNBAWsOBgcAAQIDBQQLQQIhAwwFC0EDIQMMBAtBBCEDQQEhB0F/IQYMBAsgAEIBIAJBOHEiA0EGQQIgCEEHcSACQQdxSyICG3IiBq2GQgEgBK2GhSIJIAApAzCFNwMwIABCAUEFQQMgAhsgA3IiAq2GQgEgBa2GhSIKIAApAyiFNwMoIAAgAUEDdGoiAyADKQMAIAmFIAqFNwMAIABBAEGABCABGyIBQfDUwQBqIgMgBUEDdGopAwAgAyACQQN0aikDAIUgACkDSCABQfDkwQBqIgAgBkEDdGopAwAgACAEQQN0aikDAIWFhTcDSAsPCyAAQgEgBa2GQgEgBK2GhSIJIAApAxCFNwMQIAAgAUEDdGoiAiACKQMAIAmFNwMAIAAgACkDSEHwvMEAQfDAwQAgARsiACAFQQN0aikDACAAIARBA3RqKQMAhYU3A0gPCwsgAEIBIASthiIJIAApAxCFNwMQIAAgAUEDdGoiAiACKQMAIAmFIgo3AwAgACAAKQNIQfC8wQBB8MDBACABGyIBIARBA3RqKQMAhTcDSCAAQRBqIAZBA3RqIANBA3RqIgRCASAFrYYiCSAEKQMAhTcDACACIAkgCoU3AwAgACAAKQMgIAlCACAHG4U3AyAgACAAKQNIIAEgA0EKdGogBUEDdGopAwCFNwNIC58EAgV/BX4gAC0AViIFQQFzIQYCQAJAAkAgAUH//wNxQYAgTwRAIAAgBiABEKMDDAELQQVBBiAAKQMoIgkgACkDICIKgyILIAApAzAiDIQgAUEGdkH/B3EiB60iCIhCAoZCBIMgCSAKhSAIiEIBhkICg4QiCiAAKQMYIAkgC4WEIAyEIAiIQgGDhCIJpyAJQgZaGyAKQgZRGyIEIARBA0trIgNBBU8NASAAIANBA3RqIgNCASABrYZCASAIhoUiCCADKQMQhTcDECAAIAZBA3RqIgMgAykDACAIhTcDACAAIAApAyAgCEIAIARBBEYbhTcDICAAIAApA0ggBEEKdEGABEEAIAUbckHwvMEAaiIEIAFBP3FBA3RqKQMAIAQgB0EDdGopAwCFhTcDSAsgAi0AEiIEQQZHBEAgBCAEQQNLayIDQQVPDQIgACADQQN0aiIDQgEgAUEGdiIHQQdxIAFBOHFyIAdBP3EgAUGA4ANxQYDAAUYbIgGthiIIIAMpAxCFNwMQIAAgBUEDdGoiAyADKQMAIAiFNwMAIAAgACkDICAIQgAgBEEERhuFNwMgIAAgACkDSEEAQcAAIAUbIAFyQQN0IARBCnRyKQPwvEGFNwNICyAAIAY6AFYgACACLwEQOwFUIAAgAv0AAwD9CwM4IAAgACgCUCIAIABBAEdrNgJQDwsgA0EFQZDswAAQlQEACyADQQVBkOzAABCVAQAL1gMDBH8FfgF7IwBB4ABrIgEkACAAQQAQpwMgAC0ASiECIAApAwAhBiAAKQMIIQkgACkDECEFIAD9AAMYIQogACkDKCEHIAEgACkDMCIINwM4IAEgBzcDMCABIAr9CwMgIAEgBTcDGCABIAk3AxAgASAGNwMIIAEgAjoAQiAFQv+BgICAgICAf4MiBUIAUgRAA0AgASAFeiIHPABDIAFBDzYCTCABIAFBwwBqNgJIIABBAUEBIAenQaqbwAAgAUHIAGoQqQMgBUIBfSAFgyIFQgBSDQALCwJAIAYgCSACQQFxIgQbIAiDIgVQDQAgASAFeqciAzoARCAIIANBA3QpA+jwQIMgAUEIaiADIAQQ1wEiBYMiBkIAUgRAIAEgBnoiBjwARSABQQ82AlQgAUEPNgJMIAEgAUHEAGo2AlAgASABQcUAajYCSCAAQQFBASAGp0G7jcAAIAFByABqEKkDCyAFIAhCf4WDIgVQDQAgASAFejwARiABIAJBAXNBAXE6AEcgAUEONgJcIAFBDzYCVCABQQ42AkwgASABQcIAajYCWCABIAFBxgBqNgJQIAEgAUHHAGo2AkggAEECQQEgA0GGncAAIAFByABqEKkDCyABQeAAaiQAC6oBAQJ/IwBBEGsiASQAIAAoAkBBgIAETwRAIABB//8DNgJAIAFBATYCDCABQZTvwAA2AgggAEEFQQAgAEG7jMAAIAFBCGoQqQMLIAAoAkQiAkGAlOvcA08EQCABQQE2AgwgAUGY78AANgIIIABBBkEAIABBjYzAACABQQhqEKkDIAAoAkQhAgsgAEH/k+vcAyACIAJB/5Pr3ANPG0EBIAIbNgJEIAFBEGokAAuIAgIEfwV+IwBBMGsiAiQAIAApAwghByAAKQMAIQgCQCABRSAAKQMwIglQcUUEQCACQYACOwEUIAJBFGohBANAIAIgAyIFIARqLQAAIgM6ABsCQCAHIAggAxsgCYMiBnsiCkIBWARAIAENASAGQgBSDQEgAkEONgIkIAIgAkEbajYCICAAQQFBACADQfecwAAgAkEgahCpAwwBCyACIAo+AhwgAkEBNgIsIAJBDjYCJCACIAJBHGo2AiggAiACQRtqNgIgIABBAUEBIAZ5p0E/c0HkmcAAIAJBIGoQqQMLQQEhAyAFQQFxRQ0ACwwBCyAAQQFBAEEAQYDvwABBJRCpAwsgAkEwaiQAC4kFAgd/CX4jAEEgayIBJAACQCAAKQM4IgpQDQAgAC0ASyABQYACOwEIIAApAyggACkDIEJ/hYMhDiABQRhqIQUgAUEIaiEGIAApAzAhD0EBcSEHA0ACQCACQQFqIQQgACACIAZqLQAAIgJBA3RqKQMAIgsgD4MiCVAEQEEBIQIgBEECRg0BDAILIAFBATsBGCAJQoCAgICAgICAf0L/ASACGyIMgyINQgF9IA1Cf4WDIRAgCyAOgyAMgyELIAl6QgeDIQxBACECA0BCACAQQgAgAiIDIAVqLQAAIgKtfYUgC4MgDVAbIAqDIQkgAgR/IAl5p0E/cwUgCXqnCyECAkAgCVANACAHRQRAIAxCBFINASACQQdxQQdrQXlLDQELQgEgAq2GIAiEIQgLQQEhAiADQQFxRQ0ACyAEQQJHDQELCyAAIAg3AzggCiAIQn+FgyIIUA0AA0AgASAIeiIJPAAAIAFBDzYCFCABIAE2AhAgAEEDIAmnQfiawAAgAUEQahCrAyAIQgF9IAiDIghCAFINAAsLAkAgAC0ASEEBRw0AIAEgAC0ASSICOgAPIAApAxAhCiAAKQMAIQggACkDCCEJIAEgAC0ASiIDOgAAAkAgAkEDdkEHcUECQQUgAxtGBEAgCCAJIAMbIAqDQQhBOCADGyACaq2IQgGDUA0BQgFBOEEIIAMbIAJqrYZCASACrYaEIAggCYSDQgBSDQEMAgsgAUEONgIcIAFBDzYCFCABIAE2AhggASABQQ9qNgIQIABBBEEBIAJBsJ3AACABQRBqEKkDDAELIABBADoASCABQQ82AhQgASABQQ9qNgIQIABBBCACQeiMwAAgAUEQahCrAwsgAUEgaiQAC0UAQQ4gASACIAMgBCAFENwBIQIgACgCWCIBIAAoAlBGBEAgAEHQAGoQUAsgACABQQFqNgJYIAAoAlQgAUECdGogAjYCAAtFAEENIAFBACAAIAIgAxDcASECIAAoAlgiASAAKAJQRgRAIABB0ABqEFALIAAgAUEBajYCWCAAKAJUIAFBAnRqIAI2AgALRQBBDiABQQEgAiADIAQQ3AEhAiAAKAJkIgEgACgCXEYEQCAAQdwAahBQCyAAIAFBAWo2AmQgACgCYCABQQJ0aiACNgIAC5oBAQN/IwBBMGsiASQAIAEgADYCCCABQRBBCyAAKAIAIgAtADEiAkEORiIDGzYCECABQafvwABBnO/AACADGzYCDCABQQg2AiwgAUEDNgIkIAEgAUEIajYCKCABIAFBDGo2AiAgAUEUaiIDQcKOwAAgAUEgahBiIAIgAxDdASICIAAtADA6ADAgAiAAKAIsNgIsIAFBMGokACACC0EBAX8gAUEJSwRAIAAgAUEKbhCtAwsgACgCeCICQfcATQRAIAAgAmogAUEKcEEwcjoAACAAIAAoAnhBAWo2AngLCz0BAX8gAUEJSwRAIAAgAUEKbhCuAwsgACgCACICQQlNBEAgACACQQFqNgIAIAAgAmogAUEKcEEwcjoABAsLhQEBAX8jAEEwayIEJAAgBCADNgIMIAQgAjYCCCAEIAE2AgQgBCABQQFHIgE2AhQgBEHSxcAAQQEgARs2AhAgBEEDNgIsIARBAzYCJCAEQQE2AhwgBCAEQRBqNgIoIAQgBEEIajYCICAEIARBBGo2AhggAEGehsAAIARBGGoQYiAEQTBqJAALgAUBCX8jAEEwayIDJAAgAyACNgIgIAMgATYCHCADQQxqIANBHGoQJSADQoCAgIAQNwIkIANBADYCLCADKAIMIgFBASABGyICIAMoAhBBACABGyIBaiEHAkAgAUUNAEFYIQoDQAJAAkACQCACLAAAIgFBAEgEQCACLQABQT9xIQUgAUEfcSEEIAFBX0sNASAEQQZ0IAVyIQEgAkECaiECDAILIAJBAWohAiABQf8BcSEBQQEhBkEBIQUMAgsgAi0AAkE/cSAFQQZ0ciEFIAFBcEkEQCAFIARBDHRyIQEgAkEDaiECDAELIAItAAMhASACQQRqIQIgBEESdEGAgPAAcSABQT9xIAVBBnRyciIBQYCAxABGDQMLQQEhBSABQYABSQRAQQEhBgwBC0ECIQVBACEGIAFBgBBJDQBBA0EEIAFBgIAESRshBQsgA0EkaiAFEF8gAygCKCADKAIsaiEEAkAgBkUEQCABQT9xQYB/ciEGIAFBBnYhCCABQYAQSQRAIAQgBjoAASAEIAhBwAFyOgAADAILIAFBDHYhCyAIQT9xQYB/ciEIIAFB//8DTQRAIAQgBjoAAiAEIAg6AAEgBCALQeABcjoAAAwCCyAEIAY6AAMgBCAIOgACIAQgC0E/cUGAf3I6AAEgBCABQRJ2QXByOgAADAELIAQgAToAAAsgAyAFIAlqIgk2AiwgCkEBaiIKRQ0BIAIgB0cNAAsgByECCyADQSRqQQBBAyACIAdGIgIbIgcQXyADKAIsIQEgAkUEQCADKAIoIAFqIgJBrtwAOwAAIAJBLjoAAgsgACADKQIkNwIAIAAgASAHaiIANgIIIAMgADYCLCADQTBqJAAL5AEBBn8gAiEGA0BBACEFQQEhB0EAIQQCQCADRQ0AAkADQCACIARqLQAAQSBGDQEgAyAEQQFqIgRHDQALIAIhBiADIgUhBAwBCyACIARBAWoiBWohBiADIAVrIQVBACEHCyABIARGBEAgASEEIAAhAwNAIARFBEBBAQ8LIAMtAAAhCCACLQAAIQkgA0EBaiEDIARBAWshBCACQQFqIQIgCUEgQQAgCUHBAGtB/wFxQRpJG3JB/wFxIAhBIEEAIAhBwQBrQf8BcUEaSRtyQf8BcUYNAAsLIAUhAyAGIQIgB0UNAAtBAAujCAEJfyMAQSBrIgQkACAEQRRqIAJBAEEBQQEQWCAEKAIYIQUCQCAEKAIUQQFHBEAgBEEANgIQIAQgBCgCHDYCDCAEIAU2AgggAkUNASABIAJqIQoDQAJ/IAEsAAAiAkEATgRAIAJB/wFxIQIgAUEBagwBCyABLQABQT9xIQMgAkEfcSEFIAJBX00EQCAFQQZ0IANyIQIgAUECagwBCyABLQACQT9xIANBBnRyIQMgAkFwSQRAIAMgBUEMdHIhAiABQQNqDAELIAVBEnRBgIDwAHEgAS0AA0E/cSADQQZ0cnIhAiABQQRqCyEBQQEhBUGwr8AAIQMgBAJ/AkACQAJAAkAgBEEIagJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAkHGwABMBEAgAkH/LEwEQCACQboBTARAIAJBhQFGDRMgAkGgAUYNEyACQasBRw0EDBILIAJBuwFrDgMRAwcCCwJAIAJBoMAAaw4HBAUDAwMDBgALAkAgAkG5wABrDgQREQMIAAsgAkGALUcNAgwRCyACQf/fAEwEQAJAIAJBx8AAaw4DCQoLAAsgAkHfwABrQQJJDREgAkGSxABHDQIMDwsgAkH+/QNMBEAgAkGO/ANrQQJJDQsgAkGA4ABHDQIMEQsgAkH//QNGDRAgAkGN/gNGDQ4gAkGAgMQARw0BDBULIAJB1wFGDQoLIAJB8P//AHFBgMAARg0OIAJB+P//AHEiBkGowABGDQ4gAkGQwABrQQZJDQwgBkGYwABGDQ0gAkGAAUkiBkUNCkEBDAsLQczFwAAhAwwNC0HNxcAAIQMMDAtBAyEFQeavwAAhAwwLC0EDIQVBzsXAACEDDAoLQQIhBUGBucAAIQMMCQtBAiEFQf24wAAhAwwIC0ECIQVB/7jAACEDDAcLQQIhBUGDucAAIQMMBgtBACEFIARBCGpBABBfIAQoAhAhAgwGC0HLxcAAIQMMBAtBAiACQYAQSQ0AGkEDQQQgAkGAgARJGwsiBRBfIAQoAgwgBCgCEGohAwJAIAZFBEAgAkE/cUGAf3IhBiACQQZ2IQcgAkGAEEkEQCADIAY6AAEgAyAHQcABcjoAAAwCCyACQQx2IQkgB0E/cUGAf3IhByACQf//A00EQCADIAY6AAIgAyAHOgABIAMgCUHgAXI6AAAMAgsgAyAGOgADIAMgBzoAAiADIAlBP3FBgH9yOgABIAMgAkESdkFwcjoAAAwBCyADIAI6AAALIAUgCGoMBAtBwMDAACEDDAELQdHFwAAhAwsgBEEIaiAFEF8gBCgCECECIAVFDQAgBCgCDCACaiADIAX8CgAACyACIAVqCyIINgIQIAEgCkcNAAsMAQsgBCgCHCELIAUQZAALIAAgBCgCEDYCCCAAIAQpAgg3AgAgBEEgaiQAC1YBBH8gACgCACEDAkAgACgCBCICRQ0AA0AgASADai0AACIEQSFJDQEgBEHfAEYNASACIAFBAWoiAUcNAAsgAiEBCyAAIAIgAWs2AgQgACABIANqNgIAC4MBAQF/IwBBMGsiAkEENgIsIAJB0O/AADYCKCACQQU2AiQgAkHL78AANgIgIAJBBDYCHCACQcfvwAA2AhggAkEGNgIUIAJBwe/AADYCECACQQY2AgwgAkG778AANgIIIAJBBDYCBCACQbfvwAA2AgAgACACIAFB/wFxQQN0aikCADcDAAteAgF/AX4jAEHQAGsiASQAQaj9wQApAwAhAiABQej8wQAQgwIgACABQTj8CgAAIAAgAno8AEkgACACQgBSOgBIIAAgAf0AAzj9CwM4IAAgAS8BSjsBSiABQdAAaiQAC8oBAQJ/IwBBwAFrIgEkAAJAIAAtAEhBAUcNACAALQBJQQN2QQdxQQJBBSAALQBKG0YNACAAQQA6AEgLIAFB2ABqIgIgAEHQAPwKAAAgAUIENwO4ASABQgA3A7ABIAFCgICAgMAANwOoASACQQEQpwMgAhCoAyACEKYDIAEgAkEAEJsDIAFBqAFqEIoBIAFBtAFqEIoBAkAgAS0AV0ECRgRAIAEoAgAQjQEMAQtB6PzBACABQdgA/AoAAAtB6PzBABC7AyABQcABaiQAC0QAAkAgAEGA4ANxQYCgAUYEQEG//cEALQAAQQFxRQ0BCyAAQQZ2QT9xDwsgAEE4cUEGQQIgAEEGdkEHcSAAQQdxSxtyCzoBAX8gACACaiIDQYUgSQRAIAIEQCAAQcyIwgBqIAEgAvwKAAALIAMPCyAAIANBhCBB4MbAABCZAQALbQIBfwN+QaD9wQApAwAiAUIAUgRAQZj9wQApAwAhAwNAIABBAUECQQAgAXoiAkIHViIAGyACp0EHcUEEIABBA3QpA+j8QSADgyICeqdBB3EgAlAbSXJ0ciEAIAFCAX0gAYMiAUIAUg0ACwsgAAtIAQJ/IwBB0AFrIgIkACACIAEQgwIgAS0AVyEBIAJB1ABqIgNBAEH8APwLACACIAMgARCEAiAAIANB/AD8CgAAIAJB0AFqJAAL2gEBBH5BwPzBACAA/QADAP0LAwBB4vzBACAALQBXOwEAQeH8wQAgAC0AVjoAAEHc/MEAIAAvAVQ7AQBB2PzBACAAKAJQNgIAQdD8wQAgACkDSDcDAEGw/MEAIAApAygiASAAKQMgIgKFNwMAQbj8wQAgASACgyICIAApAzAiA4Q3AwBB4PzBACAAKQNAIgRCEIggBEIoiIQ8AABBqPzBACADIAApAxggASAChYSENwMAQd78wQAgACkDOCIBQjCIp0GA/gNxIAGnQf8BcXI7AQBB5PzBAEEANgIAC5EDAwt/AX4BbyMAQeACayICJAAgAUHAp8AAEJ4DIQMgAS0AVyEHIAICfyADBEBBACAHRQ0BGgsgASkDQCENIAJBEGoiAyABEIMCIAJBkAFqIgQgA0E4/AoAACACIA16PADZASACIA1CAFI6ANgBIAIgAv0AA0j9CwPIASACIAIvAVo7AdoBIAJB5AFqIgNBAEH8APwLACAEIANBABCEAiACQRRqIANB/AD8CgAAQQELIgg2AhACQCABKAKEASIDRQRAQYAIIQQMAQsgA0ECdCEGIAEoAoABIQMQuwEhBANAIAJB5AFqIgUgAygCABAvIAUQxQMhBSAEJQEgBSUBEAQaIAUQkwEgA0EEaiEDIAZBBGsiBg0ACwtBACEDIAEoAnQhBSABKAJ4IQkgASgCXCEKIAEoAmAhCyABKAJoIQwgASgCbCEBIAgEQCACQQhqIAJBFGoQKiACKAIMIQYgAigCCCEDCyAAJQEgBSAJIAogCyAMIAEgAyAGQQAgAxsgByAEJQEgBBBEEAggAkHgAmokAAuqAQEEf0GAgAQhBkGACCEDAkACQAJAIAJFBEBBgICACCEEDAELQYCAgAggASgCACIEIARBAEgbIQQgAkEBRw0BC0GACCEFDAELQYAIIAEoAgQiBSAFQQBIGyEFIAJBA0kNAEGACCABKAIIIgMgA0EASBshAyACQQNGDQBBgIAEIAEoAgwiASABQQBIGyEGCyAAIAY2AgwgACADNgIIIAAgBTYCBCAAIAQ2AgALDwAgACgCACgCACABELwDCxQAIABBADYCCCAAQoCAgIAQNwIACzsBAX8jAEEQayICJAAgAkEEaiAAIAEQmwFBASACKAIIIAIoAgQiABtBACACKAIMIAAbEEIgAkEQaiQACzwBAX8jAEHQAGsiASQAAn8gAC0AV0ECRgRAIAEgACgCABAvIAEQxQMMAQsgABC7A0GACAsgAUHQAGokAAvPAgICfwJ+IwBB0ABrIgYkACAGQQBBOPwLACAGIAJBP3E6AEkgBiACQcAASToASCAGQgA3AzggBiABQQBHOgBKIAYgBToASyAGIAQ2AkQgBiADNgJAIAZBEGohBQNAQcAAIAcgB0HAAE0bIQMCQAJAAkACQANAIAMgByIBRg0BIAFBAWohByABQcyIwgBqLQAAIgJFDQALIAFBP3EhASACQQdxIgRBAWsiA0EGSQ0BQgEgAa2GIQgMAgsgACAGQdAA/AoAACAGQdAAaiQADwsgAyAEQQRLayIEQQVPDQEgBSAEQQN0aiIEQgEgAa2GIgggBCkDAIU3AwAgBiACQQhxaiIBIAEpAwAgCIU3AwAgBiAGKQMgIAhCACADQQRGG4U3AyAgBikDOCEJCyAGIAkgCEIAIAJBEHEbhCIJNwM4DAELCyAEQQVBkOzAABCVAQALkgMBC38jAEEQayIFJAAgASgCSCEHIAEoAhAgASgCCCABKAJAIQggASgCACABKAI4IQkgASgCLCEGIAEoAjAhBBC9ASIDQZTZwABBBCABKAIYIAEoAhwQMSADQZjZwABBByABKAIgIAEoAiQQMSAEBEAgAiADQZ/ZwABBBiAEIAEoAjQQMwsgBgRAIAEoAighBBC7ASENIAVBADYCDCAFIA02AgggBSACNgIEIAZBDGwhBgNAIAYEQCAFQQRqIARBBGooAgAgBEEIaigCABAwIAZBDGshBiAEQQxqIQQMAQsLIAUoAgghBCADQaXZwABBChDWAyAEENUDCyAJBEAgAiADQa/ZwABBBSAJIAEoAjwQMwsEQCADQbTZwABBBCABKAIEEDILIAgEQCACIANBuNnAAEEGIAggASgCRBAzCwRAIANBvtnAAEEEIAEoAgwQMgsEQCADQcLZwABBBiABKAIUEDILIAcEQCACIANByNnAAEEFIAcgASgCTBAzCyAAIAM2AgQgAEEANgIAIAVBEGokAAsmAQJ/IwBB0ABrIgEkACABIAAQLyABEMUDIAAQjQEgAUHQAGokAAtIAQF/IwBBEGsiASQAIAFBgYKACDYCDCABIAAgAUEMahDDAyABKAIEIQAgASgCAEEBRgRAIAAQkwFBgAghAAsgAUEQaiQAIAALOAEBfwNAIABQBEAgAQ8LIAFBzIjCAGogAHo8AAAgAEIBfSAAgyEAIAFBAWoiAUGEIEcNAAtBhCALWgECfyMAQRBrIgIkACACQQRqQQFBzIjCACABQYQgSyIDG0EAIAEgAxsQmwEgAigCCCEBIABBACACKAIMIAIoAgQiAxs2AgQgAEEBIAEgAxs2AgAgAkEQaiQAC+8BAQF/IwBB4ABrIgMkACADIAAQxwMgA0EIaiADKAIAIAMoAgRBAUGAhAwgAUEDdEH4//8HcXYgAUEDTxsgAkEARxD9AQJAIAMtAF8iAEECRgRAIAMoAggQjQEMAQsgA0EIahC7A0G//cEAIAA6AABBvv3BACADLQBeOgAAQbz9wQAgAy8BXDsBAEG4/cEAIAMoAlg2AgBBqP3BACAD/QADSP0LAwBBmP3BACAD/QADOP0LAwBBiP3BACAD/QADKP0LAwBB+PzBACAD/QADGP0LAwBB6PzBACAD/QADCP0LAwALIANB4ABqJAAgAEECRwuQAQECfyMAQcABayIGJAAgBkHYAGoiByAAIAEgAiADIARBAEcQwgMgBkIENwO4ASAGQgA3A7ABIAZCgICAgMAANwOoASAHEKUDIAcQqAMgBxCmAyAGIAcgBUEARxCbAyAGEMEDIAYtAFdBAkYEQCAGKAIAEI0BCyAGQagBahCKASAGQbQBahCKASAGQcABaiQACxsBAW8gACABIAIgAyAEIAUQyQMiACUBIAAQRAvcAgIDfwJ+IwBBwAFrIgIkACACAn8gAUHAB0kgAEG/B01xRQRAIAJBAjoArwFBwKfAAAwBCyACQbQBaiAAENoBIAJBugFqIAEQ2gFBACEAA0AgAkHYAGogAGpCgP6DgICAwP8ANwMAIABBCGoiAEEwRw0ACyACQbUBaiEAIAJBuwFqIQFBCCEDA0AgAkHYAGoiBCADaiAAMQAAIAExAABCOIaENwMAIABBAWohACABQQFqIQEgA0EIaiIDQTBHDQALIAIgAikDgAE3AzAgAiAC/QADWP0LAxAgAkKAgICAgIBANwMIIAJC//8DNwMAIAJBADoASCACIAIpA3AiBTcDOCACQYACOwFKIAJCgICAgBA3A0AgAiAFIAIpA3giBoQ3AyggAiAGIAIpA2iENwMgIAQgAhCaA0HAp8AAIAQgAi0ArwFBAkYbC0HYAPwKAAAgAhC7AyACQcABaiQAC5QCAQl/IwBB8ABrIgIkAEG+/cEALQAAIQYgAkHo/MEAQdgA/AoAAEEBIQQCQEG8/cEALwEAIghFDQAgAUEBdkEDdCEHIAAhBQNAIAdFDQEgAiAFKAIEIgk7AWggAkEGIAUoAgAiA0EPdkEHcSIKIApBBk8bOgBqIAIgA0EWdkH/AXGtIAlBEHatQjiGhDcDWCACQQEgA0ESdkEPcXRB/wFxrUIoQhAgBkEBcRuGNwNgIAJBgOABIANB//8BcSIDIANBgOABTxsgAkHYAGoQpAMgB0EIayEHIAZBAXMhBiAFQQhqIQUgAkHo/MEAEKgCIARqIQQgCEEBayIIDQALCyABBEAgAEEEEM4DCyACQfAAaiQAIAQLoAMBCH8CQCAAIAEQzwMiBQ0AQQAhBUEIIAAgAEEITRsiAyABaiICIANJDQAgAkFwSw0AIAJBD2pBcHEiA0GAgIBgSw0AIANnIgJBG0cEQCADQX9BGiACa3QiAkF/c2ogAnEiA0FvSw0BC0HwqMIAAn8CQEHoqMIAKAIAIgZFDQAgA0EQaiIEQfCowgAoAgAiB2oiAiAESQ0CPwAgAkGAgHxLDQAgBkEQdiIERw0AIAJB//8DaiICQRB2IARrQABBf0YNACACQYCAfHEiBSAHa0FwcSICBH8gAiAGIAdqIghqIQkCfyAIQQxrKAIAIgIoAgAiA0EBcQRAIAIhBCAIQRBrDAELIAJBCGooAgAgAkEMaigCACADENIDIAIoAgQhBCACCyIDIAkgA2sQ0AMgAyAENgIEIAMgCGtqBUEACyAHagwBCyADQfD/e0sNASADQY+ABGoiAkEQdkAAIgNBf0YNASADQRB0IgZFBEAACyAGIAJBgIB8cSIFENADCzYCAEHsqMIAIAU2AgBB6KjCACAGNgIAIAAgARDPAyEFCyAFC7UBAQN/IAFBD00EfyAAQQhrBSAAQQRrKAIACyIAKAIAIgFBfnEhAiAAIAFBcHFqIgMoAgAiAUEBcUUEQCADQQhqKAIAIANBDGooAgAgARDSAyADIAFBcHFqIQMgASACaiECCwJAAkAgACgCBCIBRQ0AIAEoAgAiBEEBcQ0AIAFBCGooAgAgAUEMaigCACAEENIDIAIgBGohAgwBCyAAIQELIAEgAjYCACABIAIQ0QMgAyABNgIEC/oCAQZ/AkBBCCAAIABBCE0bIgMgAWoiAiADSQ0AIAJBcEsNACACQQ9qQXBxIgJBGiACZyICa3giA0EfcSADQT9LaiIFQQV2IAJrIgJBG2oiA0EfSw0AIANBAnQoAvTIQkF/IAV0cWgiBEEgTwRAQQAhBEH0ycIAKAIAQX8gAkEcanRxaCIDQR9LDQEgA0ECdCgC9MhCaCEECyADQQd0IARBAnRqIgYoAvSoQiICKAIAIQUgBiACKAIIIgY2AvSoQiACQQhqIQcCQCAGBEAgBkEANgIMDAELIANBAnQiBiAGKAL0yEJBfiAEd3EiBDYC9MhCIAQNAEH0ycIAQfTJwgAoAgBBfiADd3E2AgALIAAgB2pBAWtBACAAa3EiBCABIAJrakEPakFwcSIBIAVHBEAgAiAFQXBxaiABIAJqIgM2AgQgAyACNgIEIAMgBSABayIFNgIAIAMgBRDRAwsgAiABQQFyNgIAIABBEEkNACAEQQRrIAI2AgALIAQLSwECfyAAIQIgAUEgTwR/IABBADYCBCAAIAFBEGsiAjYCACAAIAJBcHFqIgMgADYCBCADQRM2AgAgACACENEDIAAgAWoFIAILIABrC30BA39BGyABZyICayIDQQd0IAFBGiACa3hBH3EiAkECdHIiBCgC9KhCIQEgBCAANgL0qEIgAEEANgIMIAAgATYCCCABBEAgASAANgIMC0H0ycIAQfTJwgAoAgBBASADdHI2AgAgA0ECdCIAIAAoAvTIQkEBIAJ0cjYC9MhCC34BAX8gAARAIAAgATYCDAsgAQRAIAEgADYCCA8LQRsgAmciA2siAUEHdCACQRogA2t4QR9xIgJBAnRyIAA2AvSoQgJAIAANACABQQJ0IgAgACgC9MhCQX4gAndxIgA2AvTIQiAADQBB9MnCAEH0ycIAKAIAQX4gAXdxNgIACwuLAgECfyMAQSBrIgIkACAAQYDgASAAQYDgAUkiAxshAAJAAkACQCADRQRAQej8wQAQ6gFQDQEMAgtB6PzBACAAEOYBRQ0BCyACQQhqIgNB6PzBACAAEKMCIAFBE2tBbU0EQEEBIAMgAigCECIAQQhLIgEbIQMCQEEAIAAgARsiAEGEIEsNACAARQ0AQcyIwgAgAyAA/AoAAAsMAgsgAUEUbC0AvLlBIQAgAiACQQhqECsgAkEUaiAAIAIoAgAgAigCBBCLAiACKAIYIQECQCACKAIcIgBBhCBLDQAgAEUNAEHMiMIAIAEgAPwKAAALIAIoAhQgAUEBQQEQUwwBC0EAIQALIAJBIGokACAACwoAQej8wQAQuwMLGgEBbyAAJQEgASUBIAEQRCACJQEgAhBEEAoLjwUCBn8EfkGMysIALQAAQQFHBEAQ3AMLQfjJwgAoAgBFBEBB+MnCAEF/NgIAQYDKwgAoAgAiBCAAcSECIACtIgpCGYhCgYKEiJCgwIABfiELQfzJwgAoAgAhBQJAA0AgAiAFaikAACIJIAuFIghCf4UgCEKBgoSIkKDAgAF9g0KAgYKEiJCgwIB/gyIIQgBSBEADQCAAIAUgCHqnQQN2IAJqIARxQXRsaiIDQQxrKAIARgRAIANBCGsoAgAgAUYNBAsgCEIBfSAIgyIIQgBSDQALCyAJIAlCAYaDQoCBgoSIkKDAgH+DUARAIAIgBkEIaiIGaiAEcSECDAELC0GEysIAKAIARQRAELEBCyAAIAEQQiEGQfzJwgAoAgAiA0GAysIAKAIAIgUgAHEiAmopAABCgIGChIiQoMCAf4MiCFAEQEEIIQQDQCACIARqIQIgBEEIaiEEIAMgAiAFcSICaikAAEKAgYKEiJCgwIB/gyIIUA0ACwsgAyAIeqdBA3YgAmogBXEiAmosAAAiBEEATgRAIAMgAykDAEKAgYKEiJCgwIB/g3qnQQN2IgJqLQAAIQQLIAIgA2ogCkIZiKciBzoAACADIAJBCGsgBXFqQQhqIAc6AABBhMrCAEGEysIAKAIAIARBAXFrNgIAQYjKwgBBiMrCACgCAEEBajYCACADIAJBdGxqIgNBBGsgBjYCACADQQhrIAE2AgAgA0EMayAANgIACyADQQRrKAIAIgBBgAhPIABBhAhJcUUEQBBDIgEgACUBJgEgASEAC0H4ycIAQfjJwgAoAgBBAWo2AgAgAA8LIwBBEGsiACQAIAAgAEEPaq1CgICAgKADhDcDAEH/jsAAIABB9PXBABCWAQALfAEBfyMAQdABayIFJAAgBSAAIAEgAiADIARBAEcQwgMgBUHUAGoiAEEAQfwA/AsAIAUgAEEAEIQCQQEgACAFKALMASIAQfgASyIBGyECAkBBACAAIAEbIgBBhCBLDQAgAEUNAEHMiMIAIAIgAPwKAAALIAVB0AFqJAAgAAvNBwERfyMAQdABayIAJAAgAEEANgJgIABCAzcCVCAAQZjqwAA2AlAgAEEHNgJMIABBiOjAADYCSCAAQQg2AkQgAEHk5cAANgJAIABBAzYCPCAAQeDjwAA2AjggAEEDNgI0IABBkOPAADYCMCAAQQM2AiwgAEH44MAANgIoIABBDTYCJCAAQZTfwAA2AiAgAEECNgIcIABBrN3AADYCGCAAQQg2AhQgAEIBNwIMIABBGGohA0EBIQECQAJ/AkADQCADQQRqKAIAIgQNASADQQhqIQMgAUEBaiIBQQlHDQALQQQMAQsgAygCACECIAAgATYCECAAIAIgBEEEdCIEajYCXCAAIAJBEGo2AlggAEH0AGoiBkEDIARBEGtBBHYiBCAEQQNNG0EBakEAQQRBBBBYIAAoAnghBCAAKAJ0QQFGDQEgACgCfCIJIAI2AgAgAEEBNgJwIAAgCTYCbCAAIAQ2AmggBiAAQQxqQdwA/AoAACAAQYABaiENIAAoAswBIQwgACgCeCEDIAAoAsQBIQcgACgCwAEhASAAKAJ0IQ4gACgCfCIIQQN0IABqQfgAaiEPQQEhBSAAKALIASILIQIDQAJAAn8CQAJAAkACQCABRQ0AIAEgB0YNACABIQYMAQsgDkUNAiADIAhGDQIgDSADQQN0aiEBA0ACQCADQQFqIQMgAUEEaigCACIEDQAgAUEIaiEBIAMgCEcNAQwDCwsgASgCACIGIARBBHRqIQcLIAZBEGohASAAKAJoIQogAgwCCyAPKAIAIQcgCCEDCyAAKAJoIQogAkUNASACIAxGDQFBACEBIAIhBiACQRBqIgsLIAUgCkYEQCAAQegAaiAFIAcgAWtBBHZBACABGyAMIAtrQQR2QQFqQQEgCxtqQQRBBBBWIAAoAmwhCQsgCSAFQQJ0aiAGNgIAIAAgBUEBaiIFNgJwIQIMAQsLIAAoAmwLIQcgAEGBgoAINgIMELsBIQYgBQRAIAcgBUECdGohCUEAIQQgByEFA0AgBSgCACECELsBIghBACACKAIAIAIoAgQQQhC8ASAIQQECfyACKAIIIgMEQCACKAIMELsBIQEgAEEANgJ8IAAgATYCeEEDdCEBIAAgAEEMajYCdANAIAEEQCAAQfQAaiADKAIAIANBBGooAgAQMCABQQhrIQEgA0EIaiEDDAELCyAAKAJ4DAELIAIoAgy4EEELELwBIAYgBCAIELwBIARBAWohBCAFQQRqIgUgCUcNAAsLIAogB0EEQQQQUyAAQdABaiQAIAYPCyAAKAJ8IRAgBBBkAAsRAgF/AW8Q2AMiACUBIAAQRAsHAEGo/MEAC7gBAQN/IwBBEGsiASQAAkACQAJAQaT8wQAtAAAiA0ECTwRAIANBA2sNAQwDC0Gk/MEAQQI6AAAgACgCACECIABBADYCACACBEAgA0EBRw0CQYz4wQBB3QBBvPjBABCWAQALQfLvwQBB1wBByO3BABCWAQALQZDtwQBB8QBB2O3BABCWAQALIAFBBGogAigCABEDACACIAEoAgw2AgggAiABKQIENwIAQaT8wQBBAzoAAAsgAUEQaiQAC9gCAgF+Bn8jAEEQayIDJAAgA0Hg9sEA/QACAP0LAwACQAJAAkBBjMrCAC0AAEEBaw4CAAIBC0GMysIAQQI6AABBgMrCACgCACIERQ0AQYjKwgAoAgAiBQRAQfzJwgAoAgAiAUEIaiECIAEpAwBCf4VCgIGChIiQoMCAf4MhAANAIABQBEADQCACIgZBCGohAiABQeAAayEBIAYpAwBCgIGChIiQoMCAf4MiAEKAgYKEiJCgwIB/UQ0ACyAAQoCBgoSIkKDAgH+FIQALIAEgAHqnQQN2QXRsakEEaygCABCTASAAQgF9IACDIQAgBUEBayIFDQALCyAEIARBDGxBE2pBeHEiAmpBd0YNAEH8ycIAKAIAIAJrQQgQzgMLQfjJwgBBADYCAEH8ycIAIAP9AAMA/QsCAEGMysIAQQE6AAAgA0EQaiQADwtBhPbBAEH9AEHE9sEAEJYBAAuJAQEHfyMAQRBrIgEkACAAKAIAIgIoAgQiA0EBcQRAIAIoAgAhAiABIANBAXY2AgQgASACNgIAIAAoAggiAC0ACCEEIAAtAAkhBSABQYj3wQAgBBDeAwALIAFBgICAgHg2AgAgASAANgIMIAAoAggiAC0ACCEGIAAtAAkhByABQaT3wQAgBhDeAwAL+wEBAn8jAEEQayIDJABBnMrCAEGcysIAKAIAIgRBAWo2AgACQAJAAkAgBEEASA0AAkBBlMrCAC0AAEUEQEGUysIAQQE6AABBkMrCAEGQysIAKAIAQQFqNgIAQZjKwgAoAgAiAEEASA0CIAAgAEEBaiIBTA0BIwBBEGsiACQAIABBHDYCBCAAQeD3wQA2AgAgACAArUKAgICAkAOENwMIQf+OwAAgAEEIakH898EAEJYBAAsgA0EIaiAAIAEoAhgRAQAAC0GYysIAIAFBAWs2AgAgAUEATA0BQZTKwgBBADoAACACDQILAAtB7PjBAEHNAEGU+cEAEJYBAAsAC2oBAn8jAEEQayICJAAgAkEEaiIDQYDgASAAIABBgOABTxsgAUEARxCkAkEBIAMgAigCDCIAQQhLIgEbIQMCQEEAIAAgARsiAEGEIEsNACAARQ0AQcyIwgAgAyAA/AoAAAsgAkEQaiQAIAALkAEBAn8jAEEgayICJAAgAkEGIABBD3ZBB3EiAyADQQZPGzoAGiACIAE7ARggAiAAQRZ2Qf8Bca0gAUEQdq1COIaENwMIIAJBASAAQRJ2QQ9xdEH/AXGtQihCEEG+/cEALQAAG4Y3AxBB6PzBAEGA4AEgAEH//wFxIgAgAEGA4AFPGyACQQhqEKQDIAJBIGokAAshACAABEAgACACIAMgBCABKAIQETUADwsgBBCTARCDBAALSwECfyMAQSBrIgUkACABBEAgBUEUaiIGIAEgAyAEIAIoAhARBAAgBUEIaiAGEF0gACAFKQMINwIAIAVBIGokAA8LIAMQkwEQgwQACyEAIAAEQCAAIAIgAyAEIAEoAhARBAAPCyAEEJMBEIMEAAsdACAABEAgACACIAEoAhARAAAPCyACEJMBEIMEAAshACAABEAgACACIAMgBCABKAIQETcADwsgBBCTARCDBAALXQEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAUoAgwhASAAIAUoAggiAjYCBCAAIAFBACACQQFxGzYCACAFQRBqJAAPCyAEEJMBIAMQkwEQgwQAC1oBAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQERkAIAYoAgwhASAAIAYoAggiAjYCBCAAIAFBACACQQFxGzYCACAGQRBqJAAPCyAFEJMBEIMEAAsfACAABEAgACACIAMgASgCEBECAA8LIAIQkwEQgwQACyEAIAAEQCAAIAIgAyAEIAEoAhAROQAPCyAEEJMBEIMEAAsmACAABEAgACACIAMgBCABKAIQEQkADwsgBBCTASACEJMBEIMEAAsmACAABEAgACACIAMgBCABKAIQEQkADwsgAxCTASACEJMBEIMEAAtaAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEaACAGKAIMIQEgACAGKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBkEQaiQADwsgBRCTARCDBAALcgEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAAgBSgCCCICQQJGIgE2AgggACAFKAIMIgNBACABGzYCBCAAQQAgA0GACCACQQFxGyABGzYCACAFQRBqJAAPCyAEEJMBIAMQkwEQgwQACyEAIAAEQCAAIAIgAyAEIAEoAhAROwAPCyAEEJMBEIMEAAtrAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgBSgCDCEBIAAgBSgCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgBUEQaiQADwsgBBCTASADEJMBEIMEAAtSAQJ/IwBBIGsiBiQAIAEEQCAGQRRqIgcgASADIAQgBSACKAIQEQcAIAZBCGogBxBdIAAgBikDCDcCACAGQSBqJAAPCyAFEJMBIAMQkwEQgwQACyQAIAAEQCAAIAIgAyABKAIQEQUADwsgAxCTASACEJMBEIMEAAshACAABEAgACACIAMgBCABKAIQET0ADwsgBBCTARCDBAALWgEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARBwAgBigCDCEBIAAgBigCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAZBEGokAA8LIAUQkwEQgwQAC20BAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQEQcAIAYoAgwhASAAIAYoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIAZBEGokAA8LIAQQkwEgAxCTARCDBAALJAAgAARAIAAgAiADIAEoAhARAgAPCyADEJMBIAIQkwEQgwQAC14BAX8jAEEQayIEJAAgAQRAIARBCGogASADIAIoAhARAgAgACAELQAIIgE2AgggACAEKAIMQQAgARs2AgQgAEEAIAQtAAkgARs2AgAgBEEQaiQADwsgAxCTARCDBAALKwAgAARAIAAgAiADIAQgASgCEBEEAA8LIAQQkwEgAxCTASACEJMBEIMEAAtmAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgBSgCDCEBIAAgBSgCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgBUEQaiQADwsgAxCTARCDBAALHwAgAARAIAAgAiADIAEoAhARBQAPCyACEJMBEIMEAAtYAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgBSgCDCEBIAAgBSgCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAVBEGokAA8LIAMQkwEQgwQACyYAIAAEQCAAIAIgAyAEIAEoAhARBAAPCyAEEJMBIAIQkwEQgwQAC1YBAX8jAEEQayIEJAAgAQRAIARBCGogASADIAIoAhARAgAgBCgCDCEBIAAgBCgCCCICNgIEIAAgAUEAIAJBAXEbNgIAIARBEGokAA8LIAMQkwEQgwQAC10BAX8jAEEQayIDJAAgAQRAIANBCGogASACKAIQEQEAIAMoAgwhASAAIAMoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIANBEGokAA8LEIMEAAtaAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEbACAGKAIMIQEgACAGKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBkEQaiQADwsgBRCTARCDBAALIQAgAARAIAAgAiADIAQgASgCEBEJAA8LIAQQkwEQgwQAC2ABAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAAIAUtAAgiATYCCCAAIAUoAgxBACABGzYCBCAAQQAgBS0ACSABGzYCACAFQRBqJAAPCyADEJMBEIMEAAstACAABEAgACACIAMgBCAFIAEoAhARCwAPCyAFEJMBIAMQkwEgAhCTARCDBAALIQAgAARAIAAgAiADIAQgASgCEBE/AA8LIAQQkwEQgwQACwwAQZD1wQBBMhANAAsLz/cBTwBBgIDAAAuABP79+/fv379/Av369u7evn4GBfv07Ny8fAIF+vTs3Lx8Dg0L9+jYuHgCDQr26Ni4eAYFC/To2Lh4AgUK9OjYuHgeHRsX79CwcAIdGhbu0LBwBgUbFOzQsHACBRoU7NCwcA4NCxfo0LBwAg0KFujQsHAGBQsU6NCwcAIFChTo0LBwPj07Ny/foGACPTo2Lt6gYAYFOzQs3KBgAgU6NCzcoGAODQs3KNigYAINCjYo2KBgBgULNCjYoGACBQo0KNigYB4dGxcv0KBgAh0aFi7QoGAGBRsULNCgYAIFGhQs0KBgDg0LFyjQoGACDQoWKNCgYAYFCxQo0KBgAgUKFCjQoGB+fXt3b1+/QAJ9enZuXr5ABgV7dGxcvEACBXp0bFy8QA4NC3doWLhAAg0KdmhYuEAGBQt0aFi4QAIFCnRoWLhAHh0bF29QsEACHRoWblCwQAYFGxRsULBAAgUaFGxQsEAODQsXaFCwQAINChZoULBABgULFGhQsEACBQoUaFCwQD49OzcvX6BAAj06Ni5eoEAGBTs0LFygQAIFOjQsXKBADg0LNyhYoEACDQo2KFigQAYFCzQoWKBAAgUKNChYoEAeHRsXL1CgQAIdGhYuUKBABgUbFCxQoEACBRoULFCgQA4NCxcoUKBAAg0KFihQoEAGBQsUKFCgQAIFChQoUKBAAEGvhMAACyQNABwsPExcbHyMnAAAAAAAAAAAEgAAAAAAAAAAFQAAEQAQFBMAQeKEwAALERgAAAAAAAAAABsAABcAFhoZAEGAhsAAC8IhwMDAwAABI8DAAMAPIGNhbm5vdCBjYXN0bGUgwMAAwAEgwMAAASzAAMABJ8ABJ8AAFnNsaWNlIGluZGV4IHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAABh0aGUgbGFuZ3VhZ2Ugb3B0aW9uIGlzICfAIScsIGJ1dCB0aGUgcGllY2UgbGV0dGVyIHN1Z2dlc3RzIMAAIGluZGV4IG91dCBvZiBib3VuZHM6IHRoZSBsZW4gaXMgwBIgYnV0IHRoZSBpbmRleCBpcyDAAAR0aGUgwAIgJ8AFJyBpcyDAAAVyYW5rIMAFIGhhcyDAAAR0aGUgwAQgb24gwBAgY2Fubm90IG1vdmUgdG8gwADAGCBpcyB0byBtb3ZlLCBhbmQgaGFzIG5vIMAKIHRoYXQgY2FuIMAEIHRvIMAAA25vIMABIMAFIGNhbiDABCB0byDAAMAIIGhhcyBubyDAACt0aGVyZSBpcyBubyByaWdodCB0byBjYXB0dXJlIGVuIHBhc3NhbnQgb24gwAAedGhlIGtpbmcgd291bGQgYmUgaW4gY2hlY2sgb24gwADACCBoYXMgbm8gwAQgb24gwAAFTGluZSDACSwgY29sdW1uIMAAEnJhbmdlIHN0YXJ0IGluZGV4IMAiIG91dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAEHJhbmdlIGVuZCBpbmRleCDAIiBvdXQgb2YgcmFuZ2UgZm9yIHNsaWNlIG9mIGxlbmd0aCDAAMAIIGhhcyBubyDAGCB0aGVyZSB0aGF0IGNvdWxkIHJlYWNoIMAAP1RoZSBnYW1lIGNvdWxkIG5vdCBiZSByZWFkIGJhY2s6IGl0IGhhcyBtb3JlIHRoYW4gdGhlIGxpbWl0IG9mIMAAKlRoZSBudW1iZXIgb2Ygbm9kZXMgaXMgYWJvdmUgdGhlIGxpbWl0IG9mIMAAJlRoZSBwZXJmdCBkZXB0aCBpcyBhYm92ZSB0aGUgbGltaXQgb2YgwADACiBsaW1pdCBvZiDAACt0aGUgZnVsbG1vdmUgbnVtYmVyIGlzIG91dCBvZiByYW5nZSwgYWJvdmUgwAAqdGhlIGhhbGZtb3ZlIGNsb2NrIGlzIG91dCBvZiByYW5nZSwgYWJvdmUgwAAubm8gZG91YmxlIHN0ZXAgZXhwbGFpbnMgdGhlIGVuIHBhc3NhbnQgc3F1YXJlIMAAwB4gaGFzIG5vIGNhc3RsaW5nIHJpZ2h0IG9uIHRoZSDAABt0aGUga2luZ3MgYXJlIGFkamFjZW50LCBvbiDABSBhbmQgwAAbYSBwYXduIGNhbm5vdCBwcm9tb3RlIHRvIGEgwAARY2FzdGxpbmcgcmlnaHRzICfALicgaG9sZCBpbiBDaGVzczk2MCBidXQgbm90IGluIHN0YW5kYXJkIGNoZXNzOiDAAMACOiDAACFUaGUgdGFncyBjb3VsZCBub3QgYmUgcmVhZCBiYWNrLiDAAA5JbnZhbGlkIEVQRDogJ8ACJyDAAHNyYy9vdXRjb21lL3dpbm5hYmlsaXR5L25vdmVsdHkucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9zbGljZS9pbmRleC5ycwBzcmMvcGduL2NvbW1lbnQvc3ludGF4LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL2ZtdC5ycwBzcmMvcGduL3Rva2Vucy9leHRlbnRzLnJzAHNyYy9wZ24vdG9rZW5zL3RhZ3MucnMAc3JjL3Bnbi93cml0ZS90YWdzLnJzAHNyYy93YXNtL2NvbXBhdC9tb3Zlcy5ycwBzcmMvcGduL3dyaXRlL2xpbmVzLnJzAHNyYy9wZ24vdG9rZW5zL3dvcmRzLnJzAHNyYy9ub3RhdGlvbi9mZW4vZmllbGRzLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeXMvdGhyZWFkX2xvY2FsL25vX3RocmVhZHMucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5cy9zeW5jL3J3bG9jay9ub190aHJlYWRzLnJzAHNyYy9wZ24vdG9rZW5zL2N1cnNvci5ycwBzcmMvcGduL3Rva2Vucy9zY2FubmVyLnJzAHNyYy9wZ24vbW92ZXMvY2hlY2tlci5ycwBzcmMvcGduL3dyaXRlL29yZGVyLnJzAHNyYy9wZ24vbW92ZXMvaGVhZGVyLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvc3RyL3BhdHRlcm4ucnMAc3JjL3Bnbi9jb21tZW50L2V2YWx1YXRpb24ucnMAc3JjL291dGNvbWUvd2lubmFiaWxpdHkvc2Vlbi5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3luYy9sYXp5X2xvY2sucnMAanMtc3lzLTAuMy4xMDcvc3JjL2Z1dHVyZXMvanNwaS5ycwBzcmMvd2FzbS9jb21wYXQvaGFzaC5ycwBzcmMvb3V0Y29tZS93aW5uYWJpbGl0eS9zZWFyY2gucnMAc3JjL3Bnbi9lbmNvZGluZy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3luYy9vbmNlLnJzAHNyYy9ub3RhdGlvbi9mZW4vYm9hcmQucnMAc3JjL2JvYXJkLnJzAHNyYy9ub3RhdGlvbi9mZW4vZXBkLnJzAC9ydXN0L2RlcHMvaGFzaGJyb3duLTAuMTYuMS9zcmMvcmF3L21vZC5ycwBzcmMvcGduL3NlY3Rpb25zL21vZC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9yYXdfdmVjL21vZC5ycwBzcmMvbm90YXRpb24vdHlwZWQucnMAc2VyZGUtd2FzbS1iaW5kZ2VuLTAuNi41L3NyYy9saWIucnMAwAUgaGFzIMAGIGtpbmdzACV0aGUgdGV4dCBpcyBsb25nZXIgdGhhbiB0aGUgbGltaXQgb2YgwAYgYnl0ZXMAA25vIMAlIHBhd24gY2FuIGNhcHR1cmUgYmV0d2VlbiB0aGVzZSBmaWxlcwASdW5leHBlY3RlZCBmaWVsZCAnwBMnIGFmdGVyIGEgc2VtaWNvbG9uABd0aGUgY2FzdGxpbmcgcmlnaHQgZm9yIMAXIGxhY2tzIGl0cyBraW5nIG9yIHJvb2sACHBhd24gb24gwBgsIHRoZSBmaXJzdCBvciBsYXN0IHJhbmsACVRoZSB0YWcgJ8B4JyB3b3VsZCBub3QgcmVhZCBiYWNrIHRoZSBzYW1lLiBBIG5hbWUgaGFzIHVwIHRvIDI1NSBsZXR0ZXJzLCBkaWdpdHMgYW5kIHRoZSBzaWducyBfKyM9Oi0sIGFuZCBhIHZhbHVlIGhhcyBubyBsaW5lIGJyZWFrAAR0aGUgwAQgb24gwBYgaXMgcGlubmVkIHRvIGl0cyBraW5nAMAMIGhhcyBubyBraW5nAMASIGlzIGluIGNoZWNrIGZyb20gwAYsIGJ1dCDACyBpcyB0byBtb3ZlABJlbiBwYXNzYW50IHNxdWFyZSDAGyBpcyBvbiB0aGUgd3JvbmcgcmFuayB3aXRoIMAIIHRvIG1vdmUAE2VuIHBhc3NhbnQgc3F1YXJlICfAEScgaXMgbm90IGEgc3F1YXJlABF1bmV4cGVjdGVkIHRleHQgJ8AWJyBhZnRlciB0aGUgbGFzdCBmaWVsZAANVGhlIHZhcmlhbnQgJ8ASJyBpcyBub3Qgc3VwcG9ydGVkAAlpdCBpcyBpbiDAJSBub3RhdGlvbiwgYW5kIG9ubHkgYWxnZWJyYWljIGlzIHJlYWQAFXRoZSBzaWRlIHRvIG1vdmUgaXMgJ8ASJywgZXhwZWN0ZWQgdyBvciBiAAdbJWV2YWwgwAFdAA50aGUgYm9hcmQgaGFzIMAMLCBleHBlY3RlZCA4AMABLgACICjAASkAFGluc2VydGlvbiBpbmRleCAoaXMgwBcpIHNob3VsZCBiZSA8PSBsZW4gKGlzIMABKQAZdW5rbm93biBjYXN0bGluZyBsZXR0ZXIgJ8ABJwDAByBtb3ZlICfAAScAE3RoZSB1bmtub3duIHBpZWNlICfAAScAwAEnwAEnAAJbJcABIAABIMACCgoAAAAApAcQAE8AAAD8AwAAMwAAADkKEABPAAAAzQEAADcAAAB3YgAAoBAQAAEAAAChEBAAAQAAAFRoZSBsb25lIGxldHRlciBiZWZvcmUgIG1heSBiZSBhIHNpZ24sIG9yIHRoZSBwaWVjZSB0aGF0IG1vdmVzVGhlIG1vdmVzIHN0YXJ0IGFnYWluIGF0ICcxLicsIHdpdGggbm8gcmVzdWx0IGJlZm9yZSBpcyBCbGFjaydzIG1vdmUsIGJ1dCB0aGUgdmFyaWF0aW9uIHJlcGxhY2VzIG9uZSBvZiBXaGl0ZSdzVW50ZXJtaW5hdGVkIHRhZyBNYWxmb3JtZWQgdGFnICBpcyBIVE1MIG1hcmt1cDogY29weSB0aGUgdGV4dCB0aGF0IHRoZSBwYWdlIHNob3dzLCBub3QgaXRzIHNvdXJjZTogaXRzIHF1b3RlcyBhcmUgSFRNTCBtYXJrdXBUaGUgZ2x5cGggIGlzIG5vdCBvbmUgb2YgJDAgdG8gJDI1NUNvbW1lbnRzIGFyZSBuZXN0ZWQsIGFuZCBpdCBpcyB1bmNsZWFyIHdoaWNoIHRoaXMgIGNsb3Nlc1RoZSBjb21tZW50IHRoYXQgb3BlbnMgaGVyZSBpcyBub3QgY2xvc2VkVGhlIGNvbW1lbnQgdGhhdCBvcGVucyBoZXJlIGlzIG5vdCBjbG9zZWQgd2l0aGluIHRoZSBnYW1lJ3NieXRlVGhlIHdvcmQgaXMgbG9uZ2VyIHRoYW4gdGhlVGhlIGdhbWUgaXMgbG9uZ2VyIHRoYW4gdGhlVGhlIG1vdmVzIGdvIG9uIGF0ICwgYWZ0ZXIgYSByZXN1bHQgb3IgYSBzdHJheSAnKidSZXN1bHQqRkVOVmFyaWFudFRoZSBnYW1lIGhhcyB0d28gZGlmZmVyZW50IFZhcmlhbnQgdGFnc1RoZSBnYW1lIGhhcyB0d28gZGlmZmVyZW50IEZFTiB0YWdzVGhlIHRhZyBpcyBsb25nZXIgdGhhbiB0aGVUaGUgZ2FtZSBoYXMgbW9yZSB0aGFuIHRoZXRhZyEKEAAXAAAAcwAAACQAAAAhChAAFwAAAHMAAABAAAAAAAAAAP//AEHOp8AAC58f//8A/wAAAAD/AEIAAAAAAABCLAAAAAAAACyJAAAAAAAAiRAAAAAAAAAQgQAAAAAAAIEAAAAAAAAAAHzWN24ZndfFAAAAAAAAAAA/IC0gKgAAACEKEAAXAAAAYQAAACMAAABUaGUgZ2FtZSBzdGFydHMgYXQgLCBzbyBpdCBtYXkgYmUgdGhlIHJlc3Qgb2YgdGhlIG9uZSBiZWZvcmVObyB2YXJpYXRpb24gaXMgb3BlbiBmb3IgdGhpcyAgdG8gY2xvc2VUaGUgdmFyaWF0aW9uIGhhcyBubyBtb3ZlIGJlZm9yZSBpdCB0byByZXBsYWNlVmFyaWF0aW9ucyBhcmUgbmVzdGVkIGRlZXBlciB0aGFuIHRoZWxldmVsAPEJEAAYAAAA9AAAADgAAAAoVGhlIHZhcmlhdGlvbiB0aGF0IG9wZW5zIGhlcmUgaXMgbm90IGNsb3NlZFRoZSBtb3ZlIG51bWJlcnMgYXJlIG91dCBvZiBvcmRlciwgYXMgb24gYSBzY29yZSBzaGVldCBpbiB0d28gY29sdW1uc1RoZSBzaWRlIGxpbmVzIGhhdmUgbW9yZSB0aGFuIHRoZWZhdWx0MS0wMC0xMS8yLTEvMpMVEAADAAAAlhUQAAMAAACZFRAABwAAABATEAABAAAAQ2hlc3M5NjAAAAAACAAAAAQAAABHAAAASAAAADE/AAAAAAAABAAAAAQAAABJAAAASgAAAGNoZXNzOTYwIGZpc2NoZXJhbmRvbSBmaXNjaGVycmFuZG9tY2hlc3MgOTYwZmlzY2hlciByYW5kb21FdmVudFNpdGVEYXRlPz8/Py4/Py4/P1JvdW5kV2hpdGVCbGFjay4WEAAFAAAA3RUQAAEAAAAzFhAABAAAAN0VEAABAAAANxYQAAQAAAA7FhAACgAAAEUWEAAFAAAA3RUQAAEAAABKFhAABQAAAN0VEAABAAAATxYQAAUAAADdFRAAAQAAAAoTEAAGAAAAEBMQAAEAAABTZXRVcAAAAIgIEAAVAAAANgAAAD4AAACICBAAFQAAADsAAAAqAAAAiAgQABUAAABAAAAAHAAAAAAAAAAMAAAABAAAAEsAAABMAAAAiAgQABUAAABGAAAAHwAAAFRoZSBGRU4gYW5kIFZhcmlhbnQgdGFncyBkbyBub3QgZ2l2ZSB0aGUgZ2FtZSdzIHN0YXJ0LiBUbyBzdGFydCBlbHNld2hlcmUsIG1ha2UgdGhlIGdhbWUgZnJvbSB0aGF0IHBvc2l0aW9uIl0KbmVzdGVkIHZhcmlhdGlvbgAAtwgQABYAAACEAAAAGQAAACBdAAC3CBAAFgAAAHcAAAAWAAAAtwgQABYAAAB7AAAAHgAAALcIEAAWAAAATQAAACQAAAApLi4uLiQAAAoKEAAWAAAAegAAAB8AAAAKChAAFgAAAIcAAAAbAAAACgoQABYAAAA1AAAANQAAAAoKEAAWAAAARQAAAB8AAAAKChAAFgAAADsAAAAdAAAACgoQABYAAAA+AAAAHgAAAAoKEAAWAAAAVgAAAB4AAAAKChAAFgAAAFgAAAAaAAAACgoQABYAAABbAAAANwAAAD0AAAAiAAAAHCAAAB0gAAAeIAAAHyAAAKsAAAC7AAAAMyAAAAL/AAAnAAAAGCAAABkgAAAaIAAAOSAAADogAABgAAAAtAAAAFsAAABxCBAAFgAAAB8AAAAWAAAAJgAAAM4IEAAXAAAAjQAAAB4AAADOCBAAFwAAAJgAAAAaAAAAzggQABcAAACcAAAAQwAAAM4IEAAXAAAAowAAAEMAAADOCBAAFwAAAK0AAAAxAAAAzggQABcAAAB3AAAANgAAAL4JEAAYAAAAKwAAABcAAABXCBAAGQAAABkAAAAWAAAAVwgQABkAAAAfAAAADQAAAFcIEAAZAAAAKwAAAB4AAADXCRAAGQAAAA0BAAAgAAAAOwAAAAAAAAABAAAAAAAAAAEAAADXCRAAGQAAAOkAAAA3AAAA1wkQABkAAACnAAAAGgAAAAAAAAAEAAAABAAAAE0AAABOAAAA1wkQABkAAABRAAAAGQAAAAAAAAAEAAAABAAAAE0AAABOAAAA1wkQABkAAAC9AAAARwAAANcJEAAZAAAAvwAAAD0AAADXCRAAGQAAAAMBAAAgAAAAe2V2ZW50IHNpdGUgZGF0ZSByb3VuZCB3aGl0ZSBibGFjayByZXN1bHQgZmVuIHNldHVwIHZhcmlhbnQgYW5ub3RhdG9yIGVjbyBvcGVuaW5nIHdoaXRlZWxvIGJsYWNrZWxvIHRpbWVjb250cm9sZXZlbnQgZmVuIHZhcmlhbnQwIDEgMS8yIDAuNSAwLDVORAAAAJIAAAC3GhAAAQAAAMkAAAC4GhAAAQAAADAtME8tTzE6MCAxLS0wIDEtbyArOi0wOjEgMC0tMSBvLTEgLTorMS8yOjEvMiAxLzItLTEvMiAxLzIgMC41LTAuNSAwLjU6MC41IDAsNS0wLDUgMCw1OjAsNSAuNS0uNSA9LT0xLzItMDEvMjowIDAuNS0wIDAsNS0wMC0xLzIwOjEvMiAwLTAuNSAwLTAsNTEtMS8yMToxLzIgMS0wLjUgMS0wLDUxLzItMTEvMjoxIDAuNS0xIDAsNS0xMDowIC06LQCTFRAAAwAAANoaEAAQAAAAlhUQAAMAAADqGhAAEAAAAJkVEAAHAAAA+hoQAD4AAAAQExAAAQAAABATEAABAAAAOBsQAAUAAAA9GxAAEQAAAE4bEAAFAAAAUxsQABEAAABkGxAABQAAAGkbEAARAAAAehsQAAUAAAB/GxAAEQAAANQaEAADAAAAkBsQAAcAAABwZ24gY29kZSBxdW90ZSBzcG9pbGVyYiBpIHUgY29sb3Igc2l6ZSBmb250ZXAgZS5wIGNoIGNoayBjaGVjayBkaXMgZGJsIG1hdGUgY2hlY2ttYXRlPz8/ISEhIT8h4pah4piQ4pe7Ky0tKy0rLy3CsSsvPSs94qmyLS0rLSstLyviiJM9Lys9K+KpsT0v4oiePS9+PeKInuKIni89fi894q+54oiefuKogOKKmeKXi+KXr+Kfs+KGu+KGkeKGki0+4oeG4oeEPD0+4oqV4qiB4oiGzpTilrPiiIfilr3ijJPiiaXiiaRSUlRO4oeU4oaU4oeX4oaX4p+r4p+q4oqlfRwQAAIAAAAEAAAAfxwQAAIAAAAGAAAA3RUQAAEAAAACAAAAgRwQAAIAAAADAAAAgxwQAAIAAAAFAAAAhRwQAAEAAAABAAAAhhwQAAMAAAAHAAAAiRwQAAMAAAAHAAAAjBwQAAMAAAAHAAAAjxwQAAMAAAAUAAAAkhwQAAIAAAASAAAAlBwQAAMAAAAQAAAAlxwQAAIAAAAQAAAAmRwQAAMAAAAOAAAAnBwQAAIAAAAOAAAAnhwQAAMAAAAOAAAAoRwQAAMAAAAVAAAApBwQAAIAAAATAAAAphwQAAMAAAARAAAAqRwQAAMAAAARAAAArBwQAAMAAAAPAAAArxwQAAIAAAAPAAAAsRwQAAMAAAAPAAAAtBwQAAUAAAAsAAAAuRwQAAMAAAAsAAAAvBwQAAQAAAAsAAAAwBwQAAUAAAAsAAAAxRwQAAMAAAAsAAAAyBwQAAMAAAAsAAAAfBgQAAEAAAAKAAAAyxwQAAMAAAANAAAAzhwQAAEAAAANAAAAzxwQAAMAAAAWAAAA0hwQAAMAAAAWAAAA1RwQAAMAAAAaAAAA2BwQAAMAAAAaAAAA2xwQAAMAAAAgAAAA3hwQAAMAAAAgAAAA4RwQAAMAAAAkAAAA5BwQAAMAAAAoAAAA5xwQAAIAAAAoAAAA6RwQAAMAAACEAAAA7BwQAAMAAACEAAAA7xwQAAMAAACEAAAA8hwQAAMAAACKAAAA9RwQAAMAAACKAAAA+BwQAAMAAACMAAAA+xwQAAIAAACMAAAA/RwQAAMAAACMAAAAAB0QAAMAAACNAAAAAx0QAAMAAACNAAAABh0QAAMAAACOAAAACR0QAAMAAACOAAAADB0QAAMAAACPAAAADx0QAAIAAACRAAAAER0QAAIAAACSAAAAtxoQAAEAAACSAAAAEx0QAAMAAADvAAAAFh0QAAMAAADvAAAAGR0QAAMAAADwAAAAHB0QAAMAAADwAAAAHx0QAAMAAADyAAAAIh0QAAMAAADzAAAAJR0QAAMAAAD1AAAALGV2YWwAAACJChAAHQAAAFQAAAAgAAAALSYjMTI1OyYjMzg7CgoAAPQHEAAZAAAAGwAAAB8AAAD0BxAAGQAAABwAAAAmAAAA9AcQABkAAAAwAAAAJgAAAPQHEAAZAAAAVQAAACUAAABHUllCAAECA2Nsa2VtdGNhbGNzbHYLEAATAAAAVgAAAC0AAACsIIEAGiCSAR4gJiAgICEgxgIwIGABOSBSAY0AfQGPAJAAGCAZIBwgHSAiIBMgFCDcAiIhYQE6IFMBnQB+AXgBQQwQABcAAABdAAAALwAAAGNoZXNzc3RhbmRhcmQgc3RkIG5vcm1hbCBjbGFzc2ljIGNsYXNzaWNhbCBvcnRob2RveCByZWd1bGFyIGZpZGUgbm9uZSBmcm9tcG9zaXRpb24gcG9zaXRpb24gc2V0dXAgdGhlbWF0aWMgb2RkcyBoYW5kaWNhcCBzaHVmZmxlIG5vY2FzdGxlIG5vY2FzdGxpbmcgd2lsZDIgd2lsZDMgd2lsZDQgd2lsZDUgd2lsZDggd2lsZDhhIGJ1bGxldCBibGl0eiByYXBpZCBsaWdodG5pbmcgY29ycmVzcG9uZGVuY2UgdW50aW1lZGNoZXNzOTYwIDk2MCBmaXNjaGVyYW5kb20gZmlzY2hlcnJhbmRvbSBmaXNjaGVyIGZyYyBkZnJjIGRvdWJsZWZpc2NoZXJyYW5kb20gZmlzY2hlcmFuZG9tOTYwIGZpc2NoZXJyYW5kb205NjAgZnJlZXN0eWxlIGNoZXNzOWx4IHdpbGRmciBkb3VibGVjaGVzczk2MCBjaGVzczk2MGZpc2NoZXJyYW5kb20gZmlzY2hlcnJhbmRvbWNoZXNzOTYwIHNjaGFjaDk2MCBmaXNjaGVyc2NoYWNoeCsjMS8yInN2YWxpZGZlbnNldHVwZmF1bHRzcmVwYWlycwAAADwLEAAXAAAAIAAAABgAAAA8CxAAFwAAACAAAABaAAAAAAEAAAABAgMEBQAAnggQABgAAABYAAAAFwAAAJ4IEAAYAAAATwAAACAAAACeCBAAGAAAAFMAAAANAAAAnggQABgAAABQAAAAEQAAAC0tAACeCBAAGAAAALAAAAAKAEH4xsAAC7EYAQAAAAAAAAAAAQAAAAAAAAEBAAAAAAAAAAABAAAAAAABAAEAAAAAAAABAQAAAAAAAQEBAAAAAAAAAAABAAAAAAEAAAEAAAAAAAEAAQAAAAABAQABAAAAAAAAAQEAAAAAAQABAQAAAAAAAQEBAAAAAAEBAQEAAAAAAAAAAAEAAAABAAAAAQAAAAABAAABAAAAAQEAAAEAAAAAAAEAAQAAAAEAAQABAAAAAAEBAAEAAAABAQEAAQAAAAAAAAEBAAAAAQAAAQEAAAAAAQABAQAAAAEBAAEBAAAAAAABAQEAAAABAAEBAQAAAAABAQEBAAAAAQEBAQEAAAAAAAAAAAEAAAEAAAAAAQAAAAEAAAABAAABAQAAAAEAAAAAAQAAAQAAAQABAAABAAAAAQEAAAEAAAEBAQAAAQAAAAAAAQABAAABAAABAAEAAAABAAEAAQAAAQEAAQABAAAAAAEBAAEAAAEAAQEAAQAAAAEBAQABAAABAQEBAAEAAAAAAAABAQAAAQAAAAEBAAAAAQAAAQEAAAEBAAABAQAAAAABAAEBAAABAAEAAQEAAAABAQABAQAAAQEBAAEBAAAAAAABAQEAAAEAAAEBAQAAAAEAAQEBAAABAQABAQEAAAAAAQEBAQAAAQABAQEBAAAAAQEBAQEAAAEBAQEBAQAAAAAAAAAAAQABAAAAAAABAAABAAAAAAEAAQEAAAAAAQAAAAEAAAABAAEAAQAAAAEAAAEBAAAAAQABAQEAAAABAAAAAAEAAAEAAQAAAQAAAQAAAQABAAABAAEBAAEAAAEAAAABAQAAAQABAAEBAAABAAABAQEAAAEAAQEBAQAAAQAAAAAAAQABAAEAAAABAAEAAAEAAAEAAQABAQAAAQABAAAAAQABAAEAAQABAAEAAQAAAQEAAQABAAEBAQABAAEAAAAAAQEAAQABAAABAQABAAABAAEBAAEAAQEAAQEAAQAAAAEBAQABAAEAAQEBAAEAAAEBAQEAAQABAQEBAQABAAAAAAAAAQEAAQAAAAABAQAAAQAAAAEBAAEBAAAAAQEAAAABAAABAQABAAEAAAEBAAABAQAAAQEAAQEBAAABAQAAAAABAAEBAAEAAAEAAQEAAAEAAQABAQABAQABAAEBAAAAAQEAAQEAAQABAQABAQAAAQEBAAEBAAEBAQEAAQEAAAAAAAEBAQABAAAAAQEBAAABAAABAQEAAQEAAAEBAQAAAAEAAQEBAAEAAQABAQEAAAEBAAEBAQABAQEAAQEBAAAAAAEBAQEAAQAAAQEBAQAAAQABAQEBAAEBAAEBAQEAAAABAQEBAQABAAEBAQEBAAABAQEBAQEAAQEBAQEBAQAAAAAAAAAAAQEAAAAAAAABAAEAAAAAAAEBAQAAAAAAAQAAAQAAAAABAQABAAAAAAEAAQEAAAAAAQEBAQAAAAABAAAAAQAAAAEBAAABAAAAAQABAAEAAAABAQEAAQAAAAEAAAEBAAAAAQEAAQEAAAABAAEBAQAAAAEBAQEBAAAAAQAAAAABAAABAQAAAAEAAAEAAQAAAQAAAQEBAAABAAABAAABAAEAAAEBAAEAAQAAAQABAQABAAABAQEBAAEAAAEAAAABAQAAAQEAAAEBAAABAAEAAQEAAAEBAQABAQAAAQAAAQEBAAABAQABAQEAAAEAAQEBAQAAAQEBAQEBAAABAAAAAAABAAEBAAAAAAEAAQABAAAAAQABAQEAAAABAAEAAAEAAAEAAQEAAQAAAQABAAEBAAABAAEBAQEAAAEAAQAAAAEAAQABAQAAAQABAAEAAQABAAEAAQEBAAEAAQABAAABAQABAAEBAAEBAAEAAQABAQEAAQABAQEBAQABAAEAAAAAAQEAAQEAAAABAQABAAEAAAEBAAEBAQAAAQEAAQAAAQABAQABAQABAAEBAAEAAQEAAQEAAQEBAQABAQABAAAAAQEBAAEBAAABAQEAAQABAAEBAQABAQEAAQEBAAEAAAEBAQEAAQEAAQEBAQABAAEBAQEBAAEBAQEBAQEAAQAAAAAAAAEBAQAAAAAAAQEAAQAAAAABAQEBAAAAAAEBAAABAAAAAQEBAAEAAAABAQABAQAAAAEBAQEBAAAAAQEAAAABAAABAQEAAAEAAAEBAAEAAQAAAQEBAQABAAABAQAAAQEAAAEBAQABAQAAAQEAAQEBAAABAQEBAQEAAAEBAAAAAAEAAQEBAAAAAQABAQABAAABAAEBAQEAAAEAAQEAAAEAAQABAQEAAQABAAEBAAEBAAEAAQEBAQEAAQABAQAAAAEBAAEBAQAAAQEAAQEAAQABAQABAQEBAAEBAAEBAAABAQEAAQEBAAEBAQABAQABAQEBAAEBAQEBAQEAAQEAAAAAAAEBAQEAAAAAAQEBAAEAAAABAQEBAQAAAAEBAQAAAQAAAQEBAQABAAABAQEAAQEAAAEBAQEBAQAAAQEBAAAAAQABAQEBAAABAAEBAQABAAEAAQEBAQEAAQABAQEAAAEBAAEBAQEAAQEAAQEBAAEBAQABAQEBAQEBAAEBAQAAAAABAQEBAQAAAAEBAQEAAQAAAQEBAQEBAAABAQEBAAABAAEBAQEBAAEAAQEBAQABAQABAQEBAQEBAAEBAQEAAAABAQEBAQEAAAEBAQEBAAEAAQEBAQEBAQABAQEBAQAAAQEBAQEBAQABAQEBAQEAAQEBAQEBAQEBAQEBAQEBdGV4dGJvYXJkdHVybmNhc3RsaW5nZW5QYXNzYW50aGFsZm1vdmVDbG9ja2Z1bGxtb3ZlTnVtYmVybm8tc3VjaC1waWVjZXdyb25nLXR1cm51bnJlYWNoYWJsZXBpbm5lZGtpbmctaW4tY2hlY2twcm9tb3Rpb24tbWlzc2luZ2ludmFsaWQtcHJvbW90aW9ubm8tZW4tcGFzc2FudG5vLWNhc3RsaW5nLXJpZ2h0Y2FzdGxpbmctYmxvY2tlZGNhc3RsaW5nLWluLWNoZWNrY2FzdGxpbmctdGhyb3VnaC1jaGVja251bGwtbW92ZXBucnFrAF4sEAABAAAAXywQAAEAAAChEBAAAQAAAGAsEAABAAAAYSwQAAEAAABiLBAAAQAAAGNvZGVtZXNzYWdlcmVhc29uY2FuZGlkYXRlc2ZpZWxkcmFua3NxdWFyZWxpbmVjb2x1bW50b2tlbmNvbG9ydHlwZXBpZWNlc2NoZXNzOTYwaW52YWxpZC1mZW5pbGxlZ2FsLXBvc2l0aW9uYW1iaWd1b3VzLWNhc3RsaW5ndW5yZWFkYWJsZS1tb3ZlYW1iaWd1b3VzLW1vdmVpbGxlZ2FsLW1vdmVpbnZhbGlkLXBnbnVuc3VwcG9ydGVkLXZhcmlhbnRsaW1pdC1leGNlZWRlZGludmFsaWQtYXJndW1lbnR2ZXJkaWN0Y2hlY2ttYXRlc3RhbGVtYXRlaW5zdWZmaWNpZW50LW1hdGVyaWFsZml2ZWZvbGQtcmVwZXRpdGlvbnNldmVudHktZml2ZS1tb3Zlc3RocmVlZm9sZC1yZXBldGl0aW9uZmlmdHktbW92ZXNkZWFkLXBvc2l0aW9udGltZW91dHRpbWVvdXQtZHJhd30tEAAJAAAAhi0QAAkAAACPLRAAFQAAAKQtEAATAAAAty0QABIAAADJLRAAFAAAAN0tEAALAAAA6C0QAA0AAAD1LRAABwAAAPwtEAAMAAAAeWVzbm91bmtub3duAAAAAAQAAAAEAAAAUAAAAFEAAAAAAQIDBAAAAAAAAAAEAAAABAAAAFAAAABRAAAAVEVYVF9DQVBBQ0lUWU1BWF9NT1ZFUwAAlC4QAA0AAAAAAAAABBAAAKEuEAAJAAAAAAAAAMQCAABTTkFQU0hPVF9CWVRFU1NOQVBTSE9UX1JPTEVfUExBTkVTU05BUFNIT1RfQ09MT1JTU05BUFNIT1RfUElFQ0VfS0VZU05BUFNIT1RfUExJRVNTTkFQU0hPVF9IQUxGTU9WRVNTTkFQU0hPVF9DQVNUTElOR1NOQVBTSE9UX1BBU1NFRFNOQVBTSE9UX1RVUk5TTkFQU0hPVF9DSEVTUzk2MFNOQVBTSE9UX1NQQVJFTUFYX0ZVTExNT1ZFU01PVkVfTUFTSwAAAMwuEAAOAAAAAAAAAEAAAADaLhAAFABBtN/AAAuZCe4uEAAPAAAAAAAAABgAAAD9LhAAEgAAAAAAAAAoAAAADy8QAA4AAAAAAAAAMAAAAB0vEAASAAAAAAAAADQAAAAvLxAAEQAAAAAAAAA2AAAAQC8QAA8AAAAAAAAAOAAAAE8vEAANAAAAAAAAADkAAABcLxAAEQAAAAAAAAA6AAAAbS8QAA4AAAAAAAAAPAAAAHsvEAANAAAAAAAAAP/JmjuILxAACQAAAAAAAAD/fwAAUk9MRVNDT0xPUlNOVUxMX01PVkVkMBAABQAAAGQsEAAGAAAAaTAQAAYAAACkEBAAAgAAAG8wEAAJAAAAAAAAAABwAABMQU5HVUFHRVNlbmNzZGFubGV0ZmlmcmRlaHVpc2l0cGxwdHJvcnVlc3N2ZmlndXJpbmUAsTAQAAIAAACzMBAAAgAAALUwEAACAAAAtzAQAAIAAAC5MBAAAgAAALswEAACAAAAvTAQAAIAAAC/MBAAAgAAAMEwEAACAAAAwzAQAAIAAADFMBAAAgAAAFsuEAACAAAAxzAQAAIAAADJMBAAAgAAAMswEAACAAAAzTAQAAIAAADPMBAAAgAAANEwEAACAAAA0zAQAAgAAABTRVRVUF9CTEFDS1NFVFVQX0NBU1RMSU5HAAAAqDAQAAkAAADcMBAAEwAAAHQxEAALAAAAAAAAAAgAAAB/MRAADgAAAAAAAAAQAAAAUkVBU09OU05PQk9EWURFRkFVTFRfTUFURV9OT0RFUwDAMRAABwAAAAguEAAKAAAAxzEQAAYAAAAAAAAAAgAAAM0xEAASAAAAAAAAAEANAwBDT01QQVRfTk9fU1FVQVJFQ09NUEFUX05PX1JPTEVDT01QQVRfTE9OR0VTVF9NT1ZFQ09NUEFUX1NBTl9TTE9UQ09NUEFUX01PVkVfRkFDVFNDT01QQVRfTU9WRV9GTEFHU2NlbnBjcF8sEAABAAAAcjIQAAEAAAChEBAAAQAAAHMyEAABAAAAdDIQAAIAAAB2MhAAAgAAAGIsEAABAAAAYSwQAAEAAABAIBAAAQAAAENPTVBBVF9JTl9DSEVDS0NPTVBBVF9GSUZUWV9NT1ZFUwAAABAyEAAQAAAAAAAAAEAAAAAgMhAADgAAAAAAAAAGAAAALjIQABMAAAAAAAAAABAAAEEyEAAPAAAAAAAAAAgAAABQMhAAEQAAAAAAAAAJAAAAYTIQABEAAAB4MhAACQAAAMAyEAAPAAAAAAAAABAAAADPMhAAEgAAAAAAAAAgAAAAVEFQRV9PUEVOVEFQRV9DTE9TRVRBUEVfQ09NTUVOVFRBUEVfTkFHVEFQRV9URVJNSU5BVE9SUEdOX0VOQ09ESU5HU3V0Zi0xNnV0Zi04dXRmLTE2bGV1dGYtMTZiZXdpbmRvd3MtMTI1MgAApzMQAAYAAACtMxAABQAAALIzEAAIAAAAujMQAAgAAADCMxAADAAAAFBHTl9MT05HRVNUX0dBTUVkMxAACQAAAAAAAAAAgAAAbTMQAAoAAAAAAAAAAYAAAHczEAAMAAAAAAAAAAKAAACDMxAACAAAAAAAAAAAgQAAizMQAA8AQdjowAALFZozEAANAAAA0DMQAAUAAAD4MxAAEABB9+jAAAvOAUBDT01NQU5EU5ggEAADAAAAmyAQAAMAAAApIBAABAAAAJ4gEAADAAAAoSAQAAMAAABTSEFQRV9DT0xPUlNncmVlbnJlZHllbGxvd2JsdWUAALQ0EAAFAAAAuTQQAAMAAAC8NBAABgAAAMI0EAAEAAAARVZBTFVBVElPTl9VTklUU3Bhd25zY2VudGlwYXducwD4NBAABQAAAP00EAAKAAAAeDQQAAgAAACANBAABQAAAKg0EAAMAAAAyDQQAAQAAADoNBAAEAAAAAg1EAACAEHQ6sAACwj//////////wBB+OrAAAsI//////////8AQaDrwAALCP//////////AEHI68AACwj//////////wBB4OvAAAsQ/////////////////////wBBkOzAAAuYEPELEAAMAAAAlAAAAAkAAAAgICArLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tKwogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogICArLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tKwogICAgID8gID8gID8gID8gID8gID8gID8gID8A8QsQAAwAAADSAAAAFAAAAAAQAAAUAAAAdGhlcmUgYXJlIG5vIGtpbmdzAAD//wAA/8maO0ludmFsaWQgRkVOSWxsZWdhbCBwb3NpdGlvbnBhd25rbmlnaHRiaXNob3Byb29rcXVlZW5raW5nUE5CUlFLd2hpdGVibGFja2ExYjFjMWQxZTFmMWcxaDFhMmIyYzJkMmUyZjJnMmgyYTNiM2MzZDNlM2YzZzNoM2E0YjRjNGQ0ZTRmNGc0aDRhNWI1YzVkNWU1ZjVnNWg1YTZiNmM2ZDZlNmY2ZzZoNmE3YjdjN2Q3ZTdmN2c3aDdhOGI4YzhkOGU4ZjhnOGg4AAAAAAIDAAAAAAAABQcAAAAAAAAKDgAAAAAAABQcAAAAAAAAKDgAAAAAAABQcAAAAAAAAKDgAAAAAAAAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgAAAAAAAAcFAAAAAAAADgoAAAAAAAAcFAAAAAAAADgoAAAAAAAAcFAAAAAAAADgoAAAAAAAAMBA////BwAAAAD///8PAAAAAP///x8AAAAA////PgAAAAD///98AAAAAP////gAAAAA////8AAAAAD////gAAAAAA8PDw8HAAAAHx8fHw8AAAA/Pz8/HwAAAH9/f38+AAAA/v7+/nwAAAD8/Pz8+AAAAPj4+PjwAAAA8PDw8OAAAAAPDw8PDwcAAB8fHx8fDwAAPz8/Pz8fAAB/f39/fz4AAP7+/v7+fAAA/Pz8/Pz4AAD4+Pj4+PAAAPDw8PDw4AAABw8PDw8PBwAPHx8fHx8PAB8/Pz8/Px8APn9/f39/PgB8/v7+/v58APj8/Pz8/PgA8Pj4+Pj48ADg8PDw8PDgAAAHDw8PDw8HAA8fHx8fHw8AHz8/Pz8/HwA+f39/f38+AHz+/v7+/nwA+Pz8/Pz8+ADw+Pj4+PjwAODw8PDw8OAAAAcPDw8PDwAADx8fHx8fAAAfPz8/Pz8AAD5/f39/fwAAfP7+/v7+AAD4/Pz8/PwAAPD4+Pj4+AAA4PDw8PDwAAAABw8PDw8AAAAPHx8fHwAAAB8/Pz8/AAAAPn9/f38AAAB8/v7+/gAAAPj8/Pz8AAAA8Pj4+PgAAADg8PDw8AAAAAAH////AAAAAA////8AAAAAH////wAAAAA+////AAAAAHz///8AAAAA+P///wAAAADw////AAAAAOD///8AAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAEGo/cAAC78PAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAEAgAAAAAAAAgFAAAAAAAAEQoAAAAAAAAiFAAAAAAAAEQoAAAAAAAAiFAAAAAAAAAQoAAAAAAAACBAAAAAAAAEAAQCAAAAAAgACAUAAAAAEQARCgAAAAAiACIUAAAAAEQARCgAAAAAiACIUAAAAAAQABCgAAAAACAAIEAAAAAAAgQABAIAAAAFCAAIBQAAAAoRABEKAAAAFCIAIhQAAAAoRABEKAAAAFCIAIhQAAAAoBAAEKAAAABAIAAgQAAAAAACBAAEAgAAAAUIAAgFAAAAChEAEQoAAAAUIgAiFAAAAChEAEQoAAAAUIgAiFAAAACgEAAQoAAAAEAgACBAAAAAAAIEAAQCAAAABQgACAUAAAAKEQARCgAAABQiACIUAAAAKEQARCgAAABQiACIUAAAAKAQABCgAAAAQCAAIEAAAAAAAgQABAIAAAAFCAAIBQAAAAoRABEKAAAAFCIAIhQAAAAoRABEKAAAAFCIAIhQAAAAoBAAEKAAAABAIAAgQAAAAAACBAAEAAAAAAUIAAgAAAAAChEAEQAAAAAUIgAiAAAAAChEAEQAAAAAUIgAiAAAAACgEAAQAAAAAEAgACAAAAAAAAIEAAAAAAAABQgAAAAAAAAKEQAAAAAAABQiAAAAAAAAKEQAAAAAAABQiAAAAAAAAKAQAAAAAAAAQCAA/gEBAQEBAQH9AgICAgICAvsEBAQEBAQE9wgICAgICAjvEBAQEBAQEN8gICAgICAgv0BAQEBAQEB/gICAgICAgAH+AQEBAQEBAv0CAgICAgIE+wQEBAQEBAj3CAgICAgIEO8QEBAQEBAg3yAgICAgIEC/QEBAQEBAgH+AgICAgIABAf4BAQEBAQIC/QICAgICBAT7BAQEBAQICPcICAgICBAQ7xAQEBAQICDfICAgICBAQL9AQEBAQICAf4CAgICAAQEB/gEBAQECAgL9AgICAgQEBPsEBAQECAgI9wgICAgQEBDvEBAQECAgIN8gICAgQEBAv0BAQECAgIB/gICAgAEBAQH+AQEBAgICAv0CAgIEBAQE+wQEBAgICAj3CAgIEBAQEO8QEBAgICAg3yAgIEBAQEC/QEBAgICAgH+AgIABAQEBAf4BAQICAgIC/QICBAQEBAT7BAQICAgICPcICBAQEBAQ7xAQICAgICDfICBAQEBAQL9AQICAgICAf4CAAQEBAQEB/gECAgICAgL9AgQEBAQEBPsECAgICAgI9wgQEBAQEBDvECAgICAgIN8gQEBAQEBAv0CAgICAgIB/gAEBAQEBAQH+AgICAgICAv0EBAQEBAQE+wgICAgICAj3EBAQEBAQEO8gICAgICAg30BAQEBAQEC/gICAgICAgH8AAgQIECBAgAAFCBAgQIAAAAoRIECAAAAAFCJBgAAAAAAoRIIBAAAAAFCIBAIBAAAAoBAIBAIBAABAIBAIBAIBAgACBAgQIEAFAAUIECBAgAoAChEgQIAAFAAUIkGAAAAoAChEggEAAFAAUIgEAgEAoACgEAgEAgFAAEAgEAgEAgQCAAIECBAgCAUABQgQIEARCgAKESBAgCIUABQiQYAARCgAKESCAQCIUABQiAQCARCgAKAQCAQCIEAAQCAQCAQIBAIAAgQIEBAIBQAFCBAgIBEKAAoRIEBBIhQAFCJBgIJEKAAoRIIBBIhQAFCIBAIIEKAAoBAIBBAgQABAIBAIEAgEAgACBAggEAgFAAUIEEAgEQoAChEggEEiFAAUIkEBgkQoAChEggIEiFAAUIgEBAgQoACgEAgIECBAAEAgECAQCAQCAAIEQCAQCAUABQiAQCARCgAKEQCAQSIUABQiAAGCRCgAKEQBAgSIUABQiAIECBCgAKAQBAgQIEAAQCBAIBAIBAIAAoBAIBAIBQAFAIBAIBEKAAoAAIBBIhQAFAAAAYJEKAAoAAECBIhQAFABAgQIEKAAoAIECBAgQABAgEAgEAgEAgAAgEAgEAgFAAAAgEAgEQoAAAAAgEEiFAAAAAABgkQoAAAAAQIEiFAAAAECBAgQoAABAgQIECBAAEGAjcEACwEBAEGPjcEACxABAAIECBAgQICAQCAQCAQCAEGxjcEACxABAQEBAQEBAQEBAQEBAQACAEHPjcEACxMCAAQIECBAgAAAgEAgEAgEAAABAEHujcEACxMBAAACAgICAgICAgICAgICAgAEAEGPjsEACxQEAAgQIECAAAAAAIBAIBAIAAACAQBBrY7BAAsUAQIAAAQEBAQEBAQEBAQEBAQEAAgAQc+OwQALMggAECBAgAAAAAAAAIBAIBAAAAQCAQAAAAAAAAAAAQIEAAAICAgICAgICAgICAgICAAQAEGPj8EACzIQACBAgAAAAAAAAAAAgEAgAAAIBAIBAAAAAAAAAQIECAAAEBAQEBAQEBAQEBAQEBAAIABBz4/BAAsEIABAgABB3Y/BAAskgEAAABAIBAIBAAAAAAECBAgQAAAgICAgICAgICAgICAgIABAAEGPkMEACwNAAIAAQZ6QwQALI4AAACAQCAQCAQAAAQIECBAgAABAQEBAQEBAQEBAQEBAQACAAEHPkMEACwGAAEHhkMEACyFAIBAIBAIBAQIECBAgQAAAgICAgICAgICAgICAgIAAAAEAQY6RwQALEwEAAAACBAgQIEBAIBAIBAIAAAIAQa+RwQALEwIBAAEBAQEBAQEBAQEBAQABAAIAQc6RwQALFQIAAQAECBAgQICAQCAQCAQAAQQAAQBB7ZHBAAsVAQAEAgACAgICAgICAgICAgIAAgAEAEGOksEACzQEAAIACBAgQIAAAIBAIBAIAAIIAAIBAAAAAAAAAAABAgAIBAAEBAQEBAQEBAQEBAQABAAIAEHOksEACzQIAAQAECBAgAAAAACAQCAQAAQQAAQCAQAAAAAAAAECBAAQCAAICAgICAgICAgICAgACAAQAEGOk8EACzQQAAgAIECAAAAAAAAAgEAgAAggAAgEAgEAAAAAAQIECAAgEAAQEBAQEBAQEBAQEBAAEAAgAEHOk8EACzQgABAAQIAAAAAAAAAAAIBAABBAABAIBAIBAAABAgQIEABAIAAgICAgICAgICAgICAAIABAAEGOlMEACwVAACAAgABBnZTBAAslgAAggAAgEAgEAgEBAgQIECAAgEAAQEBAQEBAQEBAQEBAAEAAgABBzpTBAAsDgABAAEHflMEACyRAAABAIBAIBAICBAgQIEAAAIAAgICAgICAgICAgICAAIAAAAEAQY2VwQALFQEAAAAAAAIECBAgIBAIBAIAAAAEAgBBrpXBAAsVAgQBAQABAQEBAQEBAQEBAAEBAAACAEHNlcEACzYCAAAAAQAECBAgQEAgEAgEAAEACAQAAQAAAAAAAAAAAQAECAICAAICAgICAgICAgIAAgIAAAQAQY2WwQALNgQAAAECAAgQIECAgEAgEAgAAgEQCAACAQAAAAAAAAECAAgQBAQABAQEBAQEBAQEBAAEBAAACABBzZbBAAs2CAAAAgQAECBAgAAAgEAgEAAEAiAQAAQCAQAAAAABAgQAECAICAAICAgICAgICAgIAAgIAAAQAEGNl8EACzYQAAAECAAgQIAAAAAAgEAgAAgEQCAACAQCAQAAAQIECAAgQBAQABAQEBAQEBAQEBAAEBAAACAAQc2XwQALNiAAAAgQAECAAAAAAAAAgEAAEAiAQAAQCAQCAQECBAgQAECAICAAICAgICAgICAgIAAgIAAAQABBjZjBAAs2QAAAECAAgAAAAAAAAAAAgAAgEACAACAQCAQCAgQIECAAgABAQABAQEBAQEBAQEBAAEBAAACAAEHNmMEACwWAAAAgQABB3pjBAAtFQCAAAABAIBAIBAQIECBAAAAAgIAAgICAgICAgICAgACAgAAAAAEAAAAAAAAAAAEAAAAAAAAAAgQIEBAIBAIAAAAACAQCAEGtmcEAC6YDAgQIAQEBAAEBAQEBAQEBAAEBAQAAAAIAAAAAAAAAAAIAAAAAAAEABAgQICAQCAQAAQAAEAgEAAEAAAAAAAABAAQIEAICAgACAgICAgICAgACAgIAAAAEAAAAAAAAAAAEAAAAAAECAAgQIEBAIBAIAAIBACAQCAACAQAAAAABAgAIECAEBAQABAQEBAQEBAQABAQEAAAACAAAAAAAAAAACAAAAAECBAAQIECAgEAgEAAEAgFAIBAABAIBAAABAgQAECBACAgIAAgICAgICAgIAAgICAAAABAAAAAAAAAAABAAAAACBAgAIECAAACAQCAACAQCgEAgAAgEAgEBAgQIACBAgBAQEAAQEBAQEBAQEAAQEBAAAAAgAAAAAAAAAAAgAAAABAgQAECAAAAAAIBAABAIBACAQAAQCAQCAgQIEABAgAAgICAAICAgICAgICAAICAgAAAAQAAAAAAAAAAAQAAAAAgQIACAAAAAAAAAgAAgEAgAAIAAIBAIBAQIECAAgAAAQEBAAEBAQEBAQEBAAEBAQAAAAIAAAAAAAAAAAIAAAAAQIEAAQd2cwQALL0AgEAAAAABAIBAICBAgQAAAAACAgIAAgICAgICAgIAAgICAAAAAAAEAAAAAAAABAEGVncEAC/YDAgQICAQCAAAAAAAQCAQCAAAAAAAAAAACBAgQAQEBAQABAQEBAQEAAQEBAQAAAAACAAAAAAAAAgAAAAAAAAABAAQIEBAIBAABAAAAIBAIBAABAAAAAAEABAgQIAICAgIAAgICAgICAAICAgIAAAAABAAAAAAAAAQAAAAAAAABAgAIECAgEAgAAgEAAEAgEAgAAgEAAAECAAgQIEAEBAQEAAQEBAQEBAAEBAQEAAAAAAgAAAAAAAAIAAAAAAABAgQAECBAQCAQAAQCAQCAQCAQAAQCAQECBAAQIECACAgICAAICAgICAgACAgICAAAAAAQAAAAAAAAEAAAAAABAgQIACBAgIBAIAAIBAIBAIBAIAAIBAICBAgAIECAABAQEBAAEBAQEBAQABAQEBAAAAAAIAAAAAAAACAAAAAAAgQIEABAgAAAgEAAEAgEAgAAgEAAEAgEBAgQAECAAAAgICAgACAgICAgIAAgICAgAAAAAEAAAAAAAABAAAAAAAQIECAAgAAAAACAACAQCAQAAACAACAQCAgQIACAAAAAQEBAQABAQEBAQEAAQEBAQAAAAACAAAAAAAAAgAAAAAAIECBAAAAAAAAAAABAIBAIAAAAAABAIBAQIEAAAAAAAICAgIAAgICAgICAAICAgIAAAAAAAAEAAAAAAQBBlqHBAAs1AgQEAgAAAAAAACAQCAQCAAAAAAAAAgQIECABAQEBAQABAQEBAAEBAQEBAAAAAAACAAAAAAIAQdShwQALtgMBAAQICAQAAQAAAABAIBAIBAABAAABAAQIECBAAgICAgIAAgICAgACAgICAgAAAAAABAAAAAAEAAAAAAAAAAABAgAIEBAIAAIBAAAAgEAgEAgAAgEBAgAIECBAgAQEBAQEAAQEBAQABAQEBAQAAAAAAAgAAAAACAAAAAAAAAABAgQAECAgEAAEAgEAAACAQCAQAAQCAgQAECBAgAAICAgICAAICAgIAAgICAgIAAAAAAAQAAAAABAAAAAAAAABAgQIACBAQCAACAQCAQAAAIBAIAAIBAQIACBAgAAAEBAQEBAAEBAQEAAQEBAQEAAAAAAAIAAAAAAgAAAAAAABAgQIEABAgIBAABAIBAIBAAAAgEAAEAgIEABAgAAAACAgICAgACAgICAAICAgICAAAAAAAEAAAAAAQAAAAAAAAgQIECAAgAAAgAAgEAgEAgAAAACAACAQECAAgAAAAABAQEBAQABAQEBAAEBAQEBAAAAAAACAAAAAAIAAAAAAAAQIECBAAAAAAAAAQCAQCAQAAAAAAABAICBAAAAAAAAAgICAgIAAgICAgACAgICAgAAAAAAAAAEAAAEAQZelwQALMwICAAAAAAAAAEAgEAgEAgAAAAACBAgQIEABAQEBAQEAAQEAAQEBAQEBAAAAAAAAAgAAAgBB1aXBAAs1AQAEBAABAAAAAACAQCAQCAQAAQEABAgQIECAAgICAgICAAICAAICAgICAgAAAAAAAAQAAAQAQZSmwQALNgECAAgIAAIBAAAAAACAQCAQCAACAgAIECBAgAAEBAQEBAQABAQABAQEBAQEAAAAAAAACAAACABB06bBAAu2AgECBAAQEAAEAgEAAAAAAIBAIBAABAQAECBAgAAACAgICAgIAAgIAAgICAgICAAAAAAAABAAABAAAAAAAAAAAAECBAgAICAACAQCAQAAAAAAgEAgAAgIACBAgAAAABAQEBAQEAAQEAAQEBAQEBAAAAAAAAAgAAAgAAAAAAAAAAECBAgQAEBAABAIBAIBAAAAAACAQAAQEABAgAAAAAAgICAgICAAICAAICAgICAgAAAAAAAAQAAAQAAAAAAAAAECBAgQIACAgAAgEAgEAgEAAAAAAIAAICAAgAAAAAAAQEBAQEBAAEBAAEBAQEBAQAAAAAAAAIAAAIAAAAAAAAACBAgQIEAAAAAAQCAQCAQCAAAAAAAAAEBAAAAAAAAAAICAgICAgACAgACAgICAgIAAAAAAAAAAAQEAQaCpwQALKYBAIBAIBAIAAAIECBAgQIABAQEBAQEBAAABAQEBAQEBAAAAAAAAAAICAEHWqcEACzMBAAABAAAAAAAAAIBAIBAIBAAABAgQIECAAAICAgICAgIAAAICAgICAgIAAAAAAAAABAQAQZWqwQALNAECAAACAQAAAAAAAACAQCAQCAAACBAgQIAAAAQEBAQEBAQAAAQEBAQEBAQAAAAAAAAACAgAQdSqwQALNQECBAAABAIBAAAAAAAAAIBAIBAAABAgQIAAAAAICAgICAgIAAAICAgICAgIAAAAAAAAABAQAEGTq8EACzYBAgQIAAAIBAIBAAAAAAAAAIBAIAAAIECAAAAAABAQEBAQEBAAABAQEBAQEBAAAAAAAAAAICAAQdKrwQALjgEBAgQIEAAAEAgEAgEAAAAAAAAAgEAAAECAAAAAAAAgICAgICAgAAAgICAgICAgAAAAAAAAAEBAAAAAAAAAAAABAgQIECAAACAQCAQCAQAAAAAAAACAAACAAAAAAAAAQEBAQEBAQAAAQEBAQEBAQAAAAAAAAACAgAAAAAAAAAABAgQIECBAAABAIBAIBAIBAEHwrMEAC6oBgICAgICAgAAAgICAgICAgKcKEAAfAAAAQAAAACIAAACnChAAHwAAACUAAAAYAAAApwoQAB8AAAAvAAAAFgAAAKcKEAAfAAAAVgAAABcAAACnChAAHwAAAEwAAAAZAAAApwoQAB8AAAApAAAAEwAAAICWmABUCxAAIQAAAGcAAAATAAAAgQcQACIAAAAhAAAAJQAAAIEHEAAiAAAAIwAAAA8AAAAAAAAA//8AQaauwQALy0D//wD/AAAAAP8AQgAAAAAAAEIsAAAAAAAALIkAAAAAAACJEAAAAAAAABADBQkRBgoSDBQYYWNkIGFjbiBhY3MgYW0gYm0gYzAgYzEgY2MgY2UgZG0gZHJhdyBlY28gZm12biBobXZjIGlkIG5vb3AgcG0gcHYgcmMgcmVzaWduIHNtIHN2AP4LEAAXAAAAOAAAABcAAABpcyBub3QgYW4gb3Bjb2Rl/gsQABcAAABEAAAAQwAAAG5lZWRzIG9uZSBudW1iZXJpcyBnaXZlbiB0d2ljZQAA/gsQABcAAAA9AAAAMwAAAGdvZXMgb24gYWZ0ZXIgaXRzIGNsb3NpbmcgcXVvdGVoYXMgbm8gY2xvc2luZyBxdW90ZWlzIGEgc2Vjb25kIHBvc2l0aW9uaGFzIGEgcXVvdGUgdGhhdCBkb2VzIG5vdCBzdGFydCBpdHRoZSBpbnB1dCBpcyBlbXB0eWhhbGZtb3ZlIGNsb2NrZnVsbG1vdmUgbnVtYmVybmVnYXRpdmVub3QgYSB3aG9sZSBudW1iZXJ3IGJ3aGl0ZSBibGFja2ZpbGVjcmF6eWhvdXNlIHBvY2tldHMgYW5kIHByb21vdGlvbiBtYXJrcyBhcmUgbm90IHN1cHBvcnRlZNcLEAAZAAAAdwAAAFUAAAAgdyAgYiBLUVJCTlBrcXJibnAAAOYIEAAaAAAAJQAAAEsAAABwYXNzIGNoZXNzOTYwOiB0cnVlIG9yIGZhbHNlOi14WDo9Ly0tIDAwMDAgejAgQEBAQCA8PiBudWxsIHBhc3MAqgwQABUAAABOAAAANwAAAHdoaXRlIGlzIHRvIG1vdmUsIGJ1dCB0aGUgZG90cyBtYXJrIGEgbW92ZSBvZiBibGFja08tTy1PdGhlIGNvZGUgaXMgb2YgdGhlIHdyb25nIGtpbmQgZm9yIHRoZXNlIHNxdWFyZXN0aGUga2luZyBpcyBsZWZ0IGluIGNoZWNrcXVlZW5zaWRla2luZ3NpZGU6IGEgcGllY2UgaXMgaW4gdGhlIHdheSB3aGlsZSB0aGUga2luZyBpcyBpbiBjaGVjazogdGhlIGtpbmcgcGFzc2VzIHRocm91Z2ggb3IgbGFuZHMgaW4gY2hlY2ttb3ZlYWR2YW5jZXBpZWNldGhlIHByb21vdGlvbiBwaWVjZSBpcyBtaXNzaW5ndGhpcyBtb3ZlIGlzIG5vdCBhIHByb21vdGlvbmEgbnVsbCBtb3ZlIGlzIG5vdCBhbGxvd2VkYSBudWxsIG1vdmUgaXMgbm90IGFsbG93ZWQgaW4gY2hlY2tpdCBjb3VsZCBiZSAgb3IgQW1iaWd1b3VzSWxsZWdhbFVucmVhZGFibGVudW1lcmljZGVzY3JpcHRpdmVQTkJSUUt0MTIzNDU2NzgoKS89IFVucmVhZGFibGUgbW92ZTogdGhlIGlucHV0IGlzIGVtcHR5VW5yZWFkYWJsZSBtb3ZlaXQgaXMgbm90IGEgbW92ZSBpbiBTQU4sIFVDSSBvciBsb25nIGFsZ2VicmFpYyBub3RhdGlvbml0IGlzIG1vcmUgdGhhbiBvbmUgbW92ZdCw0YHQtdGFS0Nw0KDQv9C60LvRhGFjZXjQmtCh0YDRgNCf0JrQm9CkUCBOIEIgUiBRIEtQIEogUyBWIEQgS0IgUyBMIFQgRCBLTyBQIEwgVCBEIEtQIFIgTyBWIEwgS1AgUiBMIFQgRCBLUCBDIEYgVCBEIFJHIEggRiBCIFYgS1AgUiBCIEggRCBLUCBDIEEgVCBEIFJQIFMgRyBXIEggS1AgQyBCIFQgRCBSUCBDIE4gVCBEIFLQnyDQmiDQoSDQmyDQpCDQmtGA4pmZIOKZmCDimZcg4pmWIOKZlSDimZSxMBAAAgAAAAAAAAD7WxAACwAAALMwEAACAAAAAQAAAAZcEAALAAAAtTAQAAIAAAACAAAAEVwQAAsAAAC3MBAAAgAAAAMAAAAcXBAACwAAALkwEAACAAAABAAAACdcEAALAAAAuzAQAAIAAAAFAAAAMlwQAAsAAAC9MBAAAgAAAAYAAAA9XBAACwAAAL8wEAACAAAABwAAABFcEAALAAAAwTAQAAIAAAAIAAAASFwQAAsAAADDMBAAAgAAAAkAAABTXBAACwAAAMUwEAACAAAACgAAAF5cEAALAAAAWy4QAAIAAAALAAAAEVwQAAsAAADHMBAAAgAAAAwAAABpXBAACwAAAMkwEAACAAAADQAAAHRcEAALAAAAyzAQAAIAAAAOAAAAf1wQAAsAAADNMBAAAgAAAA8AAACKXBAAEwAAAM8wEAACAAAAEAAAAF5cEAALAAAA0TAQAAIAAAARAAAAEVwQAAsAAADTMBAACAAAABIAAACdXBAAFwAAACRuwgvZc8xw1zoM3zVrGuJiaYCy2JM6AKGQuDzT3pkciULdCt5FMc9y+xRVekLk0IOks5/MIcZ3C1VWQ6xNo2dBbXczfiQ5ncelqgWAOfcqRzViJFAB20TiaqdiPvcVnIkMnEhlRIN1vwEwIDqskDJ5IgRhH627D8pg+/KPkDroEFx1WF12fg0t4K/OIjgIGrDDXuLw1QWW1S460Vz/IdAyLmdKXfG9QJVj1W8UVRMB5dnzRiCDtF3MGfd/LYufI6GatIWuodEFccmPbo+En2cL7R+A/7tJdPCtt8OxzRF9zLceeJ5wx4JseBCVHI8h8+a7Ua/zeBQzQ5Qh5+WNs0v8UP28bpxkqgvUr1KjmL2NF5LXgUsH0ofhKunTUcfzGb+asWLwMKu0xHoEQqwABXtd2AkaqCxFyQB1ok1RbKokR7QBdUI0n0xBCJE814+mFJO9HEaDmxunD4XxsJWLSANAwJP/NCt7Y5QK2T2avNEJO92hNINmdTUjWsSklytecwtAvfFwcHIY5wK/WdKsyx9VZZvOwqcQ00SCXf7gP5i/JKhUdE/RdJ81MLq5StzrUfqwmtsFxYJcQbIwNIr+9/zePbq5KadTMnUwGwhow3SM5zN8FodsvLkgTgKDK4/0fn+9UcPUBdURQ6J2LKn8aGW4pzIP9LDgTV1+wwxGk9aWL59oY8tA4kJhlpHi2twrbVHZ5DYCC4hCthsXmFhKD1+IL/l59ZD4OYs4VnP0tcWTeBsjjZ013GN2rZjqisoW7MctqMIA+VVTQnGZWoWf+wde7aeoekGTUDx/WqKNw8t71Lb0jHaK/BnZwM/egHd6Y/dBDu56pEmC6NHnAVVprXl2V3139LqsFJWh3sy+tkXx/FIXIMgqv9r208j5TcnDJOoSOfAkKW672YDJlQts4gzEfL+/MtGcpDk5JPQqZp3pP1wWkXit5ifxT3S5QPA1hXPYQF/69LNUK+1/EjIssXJHH0F7PE2V7qHqJJqQrIWa9SFP8NlMrHDCdaCZPp24+bEHybWy4rOHuEhPxbjlZqPyfD/MRpNKrr17JkdNwCAZ6SqetMYCv4dZOH8jrDciCdAU7fhO9gf/TsU88Knc6I2JnLRNJjMWnO04Cws9LPKzSxQBTbRfDjnpaCdxtKX+W4SJpx+RMhAes4znZLmsdJoE+9o1oPeAT8Q4Nwua0ARjCDoCg0bmcSEM+O+c62ObW0KTiIn0rGpQ1gGno8mvgRhEBnVABAgDZaf025wzldPf8iAM8Lx9ku/sgDbg0fcye0NiMecgdv25dxu5faXopwV1CmMVbpyItfdzlc4JCnVKii+aiexMRs8kuAXnnGM49X/vgFX/oHk8nWB3hH/I5u0xP8lb8IGeeYyKQvOMa1OGc3sIYEw315cyhTL/fGNGoqDrwAzmyj8EnjXdNZVEDpLMkLIVOwnrcL0cWRYZkqFzjaqh4Z9sQ1aBjztjcEus76/3XdSYVyG7aBdP8kIA8kVidOvo9IAPk6Fe18//Emf/cKpodNY/Yq782MhLyFss3dktz1QNEu1+HF8WAVRU/iIpmbmP6QAYyWUDwWqO1ouA9gV2WxRoxN4CM/Wuo+PtGwJWxdYDllNDesscaVyblqpW7u+S0zJ4qK4Rfjx7LJRl9gTQyjPW0t5l5SD0cIXwITxOqX2NkxW0UGPLnuVZuJFKgO3gM/PPEN23C75A0a4oVqRPcokdzMVBJxrxgPZIVrPat/BpUCUt1Ksp946jxZu8ovYIQwUv71goXMz1QiCvKr71t7oSBEhD/j1WSq/zrn9JUeSa5a8ZQOjx3wM4WVLw5ixf5nbw9PNafXQlljcRFcGChiTS5bxPmTboPSSknReQ4D+zcG8GHBpnmxjexE3DVyRxt5oDUbS0H8OAP3rAfG5K5sXpbrSHHOarQpqBsyAqUjqTB6AhT6qYFXZv8S39aLNxE0o8dqCG4AJnxJP3MY3rKgGOKNdLxMFLKmoz3iOfB42zkvYLsyZzF3pKYCxkYOsDPudQSBuOPOXxR8TPmY0mZPWjXLDodJS8yILhmspYVfzUS/ykdk78WI0XVef+PcCksX25aZZ8xqzEt7X5+1WGS9aCavwXRNLEtkxonNBuRRcpfcmOfukkKZ3fA2dORKdCfvVHxZ7SyudEduN4+gUvNulEmv4VZjM4zDW9CM6aEjrr5RWTdd8EHocbBpQQoEt4nZ8d3521cYi2V7o7P/fR3u6tt9L4c8M72FWi94HrDIxE8vTXp/8Q0ozoW9nnKEf/+FJvM3GsEsPaSUCntf035LYb9qKzNWp/sFwqT1l4v6W9gNOHITpFbOD3uRZO1Q+KTEiie4zjotnKeKbzontD3n2/sDkkRIq/wVWv/JSlP1eA9vwYw1pJn7hjBUwNkwAak4fgQMFCti5Bqf+MnxZhMgU5ymjieXXSZ+keem9bbwflYB2dolv2tpnjEDix+bVKbVsJMooD3Qkhtso1sa/Pn0kkC6m9xsJ8oCWidzHjcExjXj5REi9pP8rAYUNbpCBLpKxB2XuAxQKGfI9SiTlhub6Sq1Jzf1X8LvodnUjDcvV18S9yl/4HEaVgEh2imwzsV5oketby9+jpjyAEoCC5WGAMEVqYVopll6TZDExacfnII/1WrnqInXuETCjLGba9+6v+BIO6YBxlHi50PK0EWeYylpriuVE7oYIbiCRJl81EZ25QeWr8b7U9GLB+027GFbnZDoTUc1ht6BFebqwZNX5kePbFDPLQiNSFGyGQ2CVl/rnaFTa3rYYdFQ0Z8MDcTqVlqPuP+a5mJcSTMQcAvuqv55laKN9tCP/LSK+L9+vxapt/IbqbFBp+YlgzHnm9Km7RLJZ5l/D172PT7W5KNIyj4gxBp8+5rUqAGt7FeB1CMH+QB00Ds+1lH1Dppo+k5UpiN07/DHBhr3uVihgxTpMnbDpFo7xqUwOV1OAyxImVBI4IuCG//ueuQ/nTOWEzPo47bC7lTkb6b082IkIx3M5tD9bAj0HKDTuWVq8T5ZHfDvUWk59gS5FVGe8oMk42wAFWVnWBfog5ObXsSykxhaGpx7pSuns5cMREs73O89pUSdNl4hF1qT8buLSn9taTEQYitE1DOBxAghUH9U/cvovxE3rSJMUWsZdAvCjq8uKFeLlZRFURw10KF5n5qcbnVzNCb5SHb27uKFkyQzOwKGI25NAn6one9zFcVhSUEYQUYfUwT+2SEjnbc9i83heOHU7Ze5Rup2Ro8dnHPOZW7lPgepRfX0f5gjjJyMqBH6lb9Zs65AiYPbsfodnKn8LtYyDSD7mwoKzYVvKzhG5RtKgxMLCvSBSH1TfdNU4uVAUrCPbpWUsl1zP6+uuAIlMNtatVkvM0LX/lTKu5UXUpKNYBNWm/Sdl9+VgsxmoSxRmPT0XNy94rzE4/6Lsw4hkofiuE3LgDdQAuFIm6y2FQCh2UvKMhgM0yDnb26S9JdrxS5ccJyVylTZNUL4VWz08Gz/wHgYBl/x/VVIkJv8RVGdsOtyOd9jBkQt4wwwpcpOhD7RVHjaCAt9rk16i74DzwdLlyBccZFF6YLn21P9fzLL7s2ehQl+VwcbHkL5DnBXmoezER7EUfiuwhv38AWwTLv8olFwey4tVckU6WbdYW8MuLKz6soCiT40R0vrdE3rxPK1v4sWO6Oeo/NUlqSFPNrxrQHYWfcf2Sisof+no1J9iVfPy9XrPIkKmmGI3CucYFcMvMJn+xQyy52zuilZb4tLVwqn8wmEqlOUzpbvP2z3SxoLetSK8pR6jb1GhKcNkavBguHIsvr22W4C1+oEMeWx3BuWAz495oLZdkhAXC0DiNYpRZpZCrttLA2y+nxjVDPHPSTQ+nlJ3ZdX4rp283gxntbCS8MPDLqvyXEjtQMntJd3uUyxy43+1HhcsCCfffnJl5JJuOQzkZ/s/XlS2J4yaWgvGz8pFC4vqSAzScexQs4mMcSihg2LZ4xueaZVCIiHNYbXOoltLcgQlApAllmnhlny8F6XLtj/OfjFcwmVvueeTN7kktzY7y5/4X6oGldMBW70qxdNf3RFUPKW/8lQE/e1fPwLI1NhUSpwxeutsmUX8TtK8+bJV2ejmrMR2hdFc9tAz0ITgIG4pi3zcl4zhKewNuHW1kEwGVqehBAJqXqE3XFXWPB27DO9EQ03ryEgpdJxO+Hi4anX+xV1EcGzY62iUMPZAgfd3cB/do0DYzgzaJM4l5HzRozjRf0I0WkJCr5SXcUjJLlUPp5Zh/tsI4tJKkUTiO19wQvyJ4RLV6wtuCoyz4Zds8m4RMexaWeHu2UKyOBLDRzr+9/p82YJsRqUW/BAnIev8f5+4XGBf7Eqw9qd13kdoIr0THZW6TqwwbMunlBB3rWbW68tb4s0V7w+nJqowi3KnD/wdlWme2uPPagdZO3nfEn8uW78yOjTdnNpIlTdlW2G0x27SwFc4Zo17dEh91czkHpYEns56Ejor1eVIocVyS4f4ODHnxS8B0ipOUPBVI2k0sVMAcam0mnf7ECGWB+0B0nyJI3wOFMhNArDzkrnu/1o909m5f1jhI6o0x8ygjFR6/lvJIoxmEjxG1V1lKg8hyXLRgMqcjoNeubbXPq8jrlOCTmZgPDcGf5sqTWzWiaN6+i1Ouef5MpCUUN878hB2dNrbfLaux0lGM0yznueTXLxAiVbeWW8plbVQ7q9igad3icL9fslFNYJ6st09WiqpzSBGUK5kejBqgvtkDJwrEqqbzpH+uvk12i76pcG65mR5DR+9X651eLIGZ0jLuj5M6/q31/Y/b5iadn+wExVaTRoyQ0QhbPHbIVQDYWfhqbD9FpaMglMN8f87F9L1+IvubXFz81nmdA4m2Kl4wV4voj96WqzWMjJ6gU1cygzk5fvqZxhfG7NC21uNXdZ7qIerf+ApogaQffLblJOephTceyjkWaA3ti/wc6spA0UmFjdE1E8mdfv7QTtL1c0Rj8Nvk/q7VRDr5YRdV2hA5TI6JU5rDbh8Y6E1zl42iuiKxgCarr1vIMfKKKdVHCHTT7oN5idgMpqGiwWbB5KNCluQXngUI3LrnVLTtKcMCtsoEt1Aj0N2c+xfDTCLqr55dg7RmvYH8b+KXmyGdOjMKTE4eJpDbF2WnzOIfu+0WiPpNUNfIicBNoB9Xud4nmyUlA9wdqrkegIhGP89DssoQXND19A4rpCFcUrY4AGj6pCsO9jbO4HMxgJM16wM2Wnwl1kyciqqtMn0xDK9LTCDHgFqOJV2IRE1inYiLVfhg5pdF0fTDQYnsZn801A2037CF7ZnmhAQtfCD2ciS1rlm0teehwuxFHcxRZE+rdGE9rnJ1dmMoGnMB0QuepQmPlMsWAG0Rn24vBcrI+SzjaKlgdQoJC/Fv4N2y3e6rjQaiBgvB71jghtn7eHrlxtcC6DymjKsuNvMWAWSVoRSQw05i3SgIfMdqEeZ3vkvXU/v1EK9WRIDHIUPfKurp6zB6WO45miEDJJmvF+9/eElIBVLYDDDpoe+0seQi5UVbNhoJlTk7nLQxRPEm1QpJ1MIYlK8W8qgSJAU1x3yDHwDVZKdXHrV3GO5Yf/GAO4WiENM2LecdPplWpmTOgIBZs7sEnw3PWS8lADYRbReOPNJuWOTnkgTaG78ZxiZQveAhTvmI8Np6CTtuhL4w294UjfT29Tqi/1z5Q/ezYQdwcTgW+uTpkStnylU79b8x5chkfejRSu1gEiQi6NJyuQlsEDDK5RBUGbp/2Gm1bLzZhHgpSonN7d9HBnRHIj7wP1djI7GRD1bpyE95VydQ5Fa5HfvU6bl0Etm44fz74kfu66IJ+5fNDPPx2WtO1l/XU+3vf/YXYMMCbS6bTgjbIE2qqcGWU7LY6Eu28LzVwvdqy3AuMqL3pHbwmF+b5gUIR4S/8wz5Bh8lw5TpkWVqYT4APvOvIQTNpiW5AONmfDDRvWFIDX7iCFGNvyCLiIt6tQokB34or0thh/wytP1v0M0C7wps32YELAihyDITAHflFYLPto2kw7mb0xRcMDSWJTgnPfl9yZRPz2FbEk6uoqxrGwsuV4gMRY91WYN6UH1Yn5VN9UXgYuljsNH138By7ehgn28yVYWXZHu6FKhtIw0I/VhFPwib/ZCMkMXigf5ybxBS2fc5OgN2eUugTHYyAeykd/rk+gWnPnNnYeXDe/fYtNk/swP59CGebZ+2n0Fedp3vpR6miwgM01t/r79/M5RdWXpN6yJIThqzf2Mb6HP+b8q52Da8V/ndsziI6p7i0GRjn2vZ35vdCBMdfaXleX4I+7Pi4zDiKOO+RgkP41klHKouTW/y9Qty2wnGHCZNd7CVETda7GQ/RA4mmmRozxJBysX1t/ryE9juQQg4VzINZqMQ+XN4LKxZFxpndziWRuj4aTT6qzO2k8/N9A6m9cDAjLJ3Q80e8sp1gZsZB3cnVx2LDtm5EWxQXyUZemjCPNjRTDFaRsYpSpdQIxYS8i3t4pZy/5VcY7UR6HK2OgCvIjWC9mtZYudSsMbsxjqj65q23zSR4G1PlDnep4PIvkdsBCGhMMRH0GpnQKug28+xpWJ48K8z2EV8C9oWCpXvklB7jisFnOY4k/XjMP5MS1pF+AytlTHmAmsnv9a6JLIXa2nBuVvSzODRcK65VqWJDN72PCFaU14GUHS4dyf6aRGc7R6vlNbv7XhoDqUmlT3Jbe2RZ/BT9Jfu0wNnadsOqzKnVwfnx1NoOn3zIGHtXIYxkHhgkl35/mec3PYVHx0rH2VrXJaoOJ629MxMGP8ZkaoTTPJzKHM89NKAmkp5PUr7nBDWHzLCUDV+Qbhr53cfN3lXwF6umvpreEcaAP/zBM3KgEQGIjUn40rBz/+LUJGfYJ4aBkF/mgSb/vKpQ762/Jval3ccit4IoTWHB+aHmI9mOse/HQe0tTONoPs9NA4jfWWuD1p/7UNjXLC8+6CIOk+8LU2LS4chyaj2NS6h3hsoNebIxmXAU2uNeg4lHUrjft1RdjtNsNYtnrN8fieQXn3GLQYibwQsJgotE1m0C7GZ8eJn+92pP6/3FBmOuAkON6vu81qz6BAzuXLiqOztnl+u6Eq8GMfUIPxwEWBtU4EGioGF+DS1kXgJkD/4d4HsbhWlrU9xDhljSTawOb+StcF9rpPIUMOJ8oOz+HAuBKxg7qGH5VKbtInaJv/jLxX7FSyuaW9uZj75GUxUvk5UO1Ykz5DioQXoF1HSfp08syTB8HJ7QjNH53V0CbcYTYAKT9seiG0w41fL27Vuo9bnSshkcBUyVI0tiyZ/Ht5J5tEsVf7tHIoyitrHJJbHrqMHlDwgPtx9VIRj0nFQ/ZgKmYn87hYm8U8aAEJxMRT99/Yc9DKjG1vAMIanVRW4NiaNAgkSXbX+yUYhmZy0cwrszJLEXzUnKJ1OD8tdQymw6xksioRDt9JZRjG+M2vJ8j6WfS5asJhR+HQY+7HSTVQPWrE04cJzcHIDYeqa5S2q9scvwteguocnNTULXju26lOYYAhc7dfNvauwd42s9doFzx6n9OuM1MpJpsRYIewQTHqecb9Goirp2VdV/gmNl64T/0kVkq+ZBHOkO5CSW3BLTjoKT8Eiclf/rq96+Uw0tlVgaVsFWyJiuLTN0t37msDKX2vpn4Lp+NqYxDIxXfz9tQN1b9uAswwxDjZ6IUa7f+hIEbtuRq4CIQ3gpToanlT4GiZCzP2apgeu6o/nvxjBxDjUa9kuifT52kWPXeLb8xq07t7SsLC09YQcLqjvziqW6TxFr8o+bgRMmpSBlhJd8IQ8S3POgUeWvV/OgUDULpyeMV6S8yMuUpH3Mvz5AH4X8rPzpmMKxisGVnJhrr8rIoBnPczdiWJIgPz9jlt4x32AqSvAMYfzivfdoinqZKsfWgbNIpNC2eQM8kR4xlignbAZALcy48AkrebPprUDMCP2F8LFAb2G1Su8KV+IN1ZeSwmUjG1yun5ykuO/8KVWCgYN4k6odpTXN7+kumkSTJ5A5t6wRe7vF8YL+fylsJUdXVjCmbbgy5N5bSt6Ik/6ZdUEJSlY6PnVbxpHcT+gtcIAHla0IgIwWdwSB8pChi/OiIkuuz9yqXwIuvJHgzOFJ4wO5UGhsxvGJuydqx02DxX0lSU4nUFqn8l6/iTJPaVkPXx6/5/kLRTnqX+FSFIzDAVT5OrVMpwKLrm7xHghxOYHC9KQJM7xcRrlr3XSw7zxdEAzPMjoKOckRogSOvj7lqU9V9afVKGBSeE1r3yGp18bCe3zLm6YVmFsiPjVHX+RX+b/yIiMDdIQw7Jkzh3XMZCBid+HtWXxoPMs3TljfqXJHpax2+b2Hm9uZS10aW1lIGluaXRpYWxpemF0aW9uIG1heSBub3QgYmUgcGVyZm9ybWVkIHJlY3Vyc2l2ZWx5igsQAEwAAADiAAAAMQAAAIoLEABMAAAA4gAAABQAAABtaWQgPiBsZW5NYXAga2V5IGlzIG5vdCBhIHN0cmluZyBhbmQgY2Fubm90IGJlIGFuIG9iamVjdCBrZXnAATrDIAAAaQIAATrDIAAAaQIAAO+/vWNhcGFjaXR5IG92ZXJmbG93WQwQAFAAAAAcAAAABQAAAFIAAAAMAAAABAAAAFMAAABUAAAAVQBB/O7BAAvpAwEAAABWAAAAYSBmb3JtYXR0aW5nIHRyYWl0IGltcGxlbWVudGF0aW9uIHJldHVybmVkIGFuIGVycm9yIHdoZW4gdGhlIHVuZGVybHlpbmcgc3RyZWFtIGRpZCBub3QAAA4IEABIAAAAjwIAAA4AAABFcnJvcn1jYWxsZWQgYE9wdGlvbjo6dW53cmFwKClgIG9uIGEgYE5vbmVgIHZhbHVlMDAwMTAyMDMwNDA1MDYwNzA4MDkxMDExMTIxMzE0MTUxNjE3MTgxOTIwMjEyMjIzMjQyNTI2MjcyODI5MzAzMTMyMzMzNDM1MzYzNzM4Mzk0MDQxNDI0MzQ0NDU0NjQ3NDg0OTUwNTE1MjUzNTQ1NTU2NTc1ODU5NjA2MTYyNjM2NDY1NjY2NzY4Njk3MDcxNzI3Mzc0NzU3Njc3Nzg3OTgwODE4MjgzODQ4NTg2ODc4ODg5OTA5MTkyOTM5NDk1OTY5Nzk4OTkBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBBp/PBAAszAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAwMDAwMDAwMDAwMDAwMDAwQEBAQEAEHl88EAC/4CYXR0ZW1wdCB0byBkaXZpZGUgYnkgemVyb2FyZ3VtZW50IG9mIGludGVnZXIgbG9nYXJpdGhtIG11c3QgYmUgcG9zaXRpdmVSZWZDZWxsIGFscmVhZHkgbXV0YWJseSBib3Jyb3dlZFJlZkNlbGwgYWxyZWFkeSBib3Jyb3dlZEhhc2ggdGFibGUgY2FwYWNpdHkgb3ZlcmZsb3cWDBAAKgAAACUAAAAoAAAAY2xvc3VyZSBpbnZva2VkIHJlY3Vyc2l2ZWx5IG9yIGFmdGVyIGJlaW5nIGRyb3BwZWQAAFcAAABYAAAAWQAAAFoAAAAZCxAAIgAAAMgAAAAsAAAAGQsQACIAAAC7AAAAIAAAAMAMEAAjAAAANQAAAA4AAABBdHRlbXB0ZWQgdG8gaW5pdGlhbGl6ZSB0aHJlYWQtbG9jYWwgd2hpbGUgaXQgaXMgYmVpbmcgZHJvcHBlZAAAAQkQAF4AAABrAAAADQAAAAAAAAD//////////1h7EABB8PbBAAuhBVIAAAAMAAAABAAAAFsAAABcAAAAXQAAAAAAAAAIAAAABAAAAF4AAABfAAAAYAAAAGEAAABiAAAAEAAAAAQAAABjAAAAZAAAAGUAAABmAAAAbV3L1ixQ62N4QaZXcRuLuSuBWwG9hlHsDLTCnOTJxwRyd2xvY2sgb3ZlcmZsb3dlZCByZWFkIGxvY2tzYAkQAF0AAAAVAAAALAAAAExhenlMb2NrIGluc3RhbmNlIGhhcyBwcmV2aW91c2x5IGJlZW4gcG9pc29uZWQAAMcKEABRAAAAngEAAAUAAAAAAAAACAAAAAQAAABnAAAAUgAAAAwAAAAEAAAAaAAAAHJ3bG9jayBoYXMgbm90IGJlZW4gbG9ja2VkIGZvciByZWFkaW5nAABgCRAAXQAAAD4AAAAJAAAACwAAABAAAAASAAAADwAAAA4AAAAMAAAACwAAABMAAAAOAAAAEAAAAOQsEADvLBAA/ywQABEtEAAgLRAALi0QADotEABFLRAAWC0QAGYtEAANAAAACgAAAAsAAAAGAAAADQAAABEAAAARAAAADQAAABEAAAAQAAAAEQAAABYAAAAJAAAAqSsQALYrEADAKxAAyysQANErEADeKxAA7ysQAAAsEAANLBAAHiwQAC4sEAA/LBAAVSwQAHArEAB0KxAAeSsQAH0rEACFKxAAjisQAJsrEAAAAAAABAAAAAUAAAAEAAAACAAAAAkAAAANAAAADgAAAAAAAAADAAAAAwAAAAQAAAADAAAAAwAAAJggEACbIBAAKSAQAJ4gEAChIBAAHVoQADRaEABPWhAAFwAAABsAAAArAAAAfS0QAIYtEACPLRAApC0QALctEADJLRAA3S0QAAkAAAAJAAAAFQAAABMAAAASAAAAFAAAAAsAQZj8wQALAU8AQej8wQALAv//AEH2/MEAC0L//wD/AAAAAP8AQgAAAAAAAEIsAAAAAAAALIkAAAAAAACJEAAAAAAAABCBAAAAAAAAgQAAAAAAAAAAfNY3bhmd18UAQdSowgALAQQAQeCowgALBWkAAAAE";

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
