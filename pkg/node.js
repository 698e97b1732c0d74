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
      __wbg_game_3abc435df6a198ce: function(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7) {
        arg0.game(arg1 >>> 0, arg2 >>> 0, arg3 >>> 0, arg4 === 0 ? void 0 : getStringFromWasm0(arg4, arg5), arg6 !== 0, arg7);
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
  return { initSync, calls: { attackers, board_bytes, bytes_address, can_mate, captured: captured2, captures, checkers, command_get, command_set, comments_in_pawns, comments_unit, compat_describe, compat_fen, compat_find, compat_hash, compat_lacks_material, compat_list, compat_names_chess960, compat_play, compat_put, compat_read_fen, compat_repeats, compat_set_rights, compat_status, compat_take_back, diagram, divide, drop_squares, en_passant, ending, epd_operations, explain_code, explain_fen, explain_squares, explain_text, fen, find_code, find_squares, find_text, gives_check, halfmoves, inspect_fen, is_check, is_checkmate, is_dead, is_promotion, is_simd, is_stalemate, legal_moves, load: load2, make, move_squares, moves_address, perft, pgn_close, pgn_feed, pgn_open, pgn_unfold, pgn_write, pin, polyglot_key, premove_targets, read_fen, read_setup, read_start, repetitions, san, save, setup_fen, shared_constants, snapshot_address, uci, unmake } };
}

// virtual:#embedded
var embedded_default = "AGFzbQEAAAAB0QNAYAJ/fwF/YAN/f38AYAJ/fwBgAX8AYAR/f39/AGADf39/AX9gBX9/f39/AGABfwF/YAABf2AEf39/fwF/YAZ/f39/f38AYAV/f39/fwF/YAAAYAJ/fwFvYAZ/f39/f38Bf2ACf38BfmADf39/AW9gAAFvYAF/AX5gB39/f39/f38AYAF/AW9gAn9/AXxgBX9/f39vAGADf39/AX5gBX9/fX9/AGAFf39+f38AYAV/f3x/fwBgAAJ/f2ABfAFvYAF8AX9gBH9/f38Cf39gBX9/f39/AW9gAm9vAX9gA29/bwBgAn9vAGAIf39/f39/f38Bf2AIf39/f39/f38Bb2AAAX5gBH9/fn8BfmADf35/AX5gA39+fwF/YAR+f39/AX9gAn5/AX9gA39/fgF/YAd/f39/f39/AX9gCG9/f39/f39vAGADb39/AGAIb39/f39/f38AYAF+AX9gBn9/f39/fwFvYANvb28AYAFvAX9gBX9/fn9/AX9gBH9+f38Bf2AFf399f38Bf2AEf31/fwF/YAZ/f399f38AYAR/fn9/AGAGf39/fn9/AGAEf31/fwBgBX9/fH9/AX9gBH98f38Bf2AGf39/fH9/AGAEf3x/fwACvQUPDC4vY29yZV9iZy5qcyNfX3diaW5kZ2VuX2dlbmVyaWNfMDAwMDAwMDAwMDAwMDAwMQAcDC4vY29yZV9iZy5qcyNfX3diaW5kZ2VuX2dlbmVyaWNfMDAwMDAwMDAwMDAwMDAwMgANDC4vY29yZV9iZy5qcx9fX3diaW5kZ2VuX2luaXRfZXh0ZXJucmVmX3RhYmxlAAwMLi9jb3JlX2JnLmpzGl9fd2JnX25ld18zN2ViNDVhYWY1ZWViODIwABEMLi9jb3JlX2JnLmpzG19fd2JnX3B1c2hfYzlmNDg5M2ZjMjA5Zjc2OAAgDC4vY29yZV9iZy5qcxpfX3diZ19zZXRfZDJkMzNiNTI0NThlOTg0YQAhDC4vY29yZV9iZy5qcxpfX3diZ19uZXdfY2Q0MzQ4MjkwYWZhZTU4NgARDC4vY29yZV9iZy5qcyFfX3diZ19wYXJzZUZsb2F0XzdjNjBkZGVlZmFlOGQ4ZjYAFQwuL2NvcmVfYmcuanMbX193YmdfZ2FtZV8zYWJjNDM1ZGY2YTE5OGNlAC0MLi9jb3JlX2JnLmpzG19fd2JnX3Bvb2xfYTUyYzYwODk0MTQ3NzkxYwAuDC4vY29yZV9iZy5qcx9fX3diZ19tb3ZldGV4dF9iZjAzODM5YTA4ODUzNmI2AC8MLi9jb3JlX2JnLmpzGl9fd2JnX3NldF9lNGI5YTgzM2QyODg3NTlhADIMLi9jb3JlX2JnLmpzHF9fd2JnX0Vycm9yXzIwODQ0NjgwN2QwZDFlMzAADQwuL2NvcmVfYmcuanMrX193YmdfX193YmluZGdlbl9pc19zdHJpbmdfZmM0NTZmZWU1ZDMzMTdkZQAzDC4vY29yZV9iZy5qcydfX3diZ19fX3diaW5kZ2VuX3Rocm93XzRjODhkOGJmMjY0ZmQ5ODQAAgPdA9sDAAACAAMBBAIAAAUFBQACAAAAAAUFCQIAAAICAAAAAgYEChMCAAICAAICAgcHAB0ACAMJAQAMAgMDAwMDAwMDAwQKCgYGAwECAgIBAQEMAwAMCAANBwgIBh4LHwUQAAAIBQ8ICQcHAQIIAwgDAwICAgMDAwMDAwMDAwMDAwMJAQEDAwQEAQcHFAcICQANFAUQBRANBwAFBQcIDAANCAgIAAgICAEIAwIDAwMVCAwABQMIDQIiBhYLBhYjJAAlBxcBBAIADgAFBQgSBwABAgAmAQcSBAUACQcABQQCAgIJAQICAgAGCgQCBAIBCg4AAQQBBAQEAgACAAQBAQQEAQoBDycoCQUFBAEBAQEHAAgAAQUHKQEqKwABAgAPBwcPBwEAAQQBEwIFAAQEAQMDAQcCBAUFCw4LBwEGBAMBAQICBgYBAgEBAAAEAAcHBgoEBCwGCQIGAAAAAAEBAgEHAQEBBAEBAQAJAQMBAwsGAgECAQYCAQYCAQIBFwIAEgABAAEDAwIDCgQGBwICBAEJAQMDAAgDAQICAQQABwoBBwcwAgUOMQIAAAIAAAIBAAwBAAsIEQgDDAMBAAI0BgYFNgY4BBkLCzoGGAYKCTwKCgQEBgYJBgYEAT4LBg4aDAQJAnABa2tvAIQIBQMBABEGHwR/AUGAgMAAC38AQaCrwgALfwBB+MzCAAt/AUGACAsHhwlQBm1lbW9yeQIACWF0dGFja2VycwBeC2JvYXJkX2J5dGVzAF8NYnl0ZXNfYWRkcmVzcwBgCGNhbl9tYXRlAGIIY2FwdHVyZWQAYwhjYXB0dXJlcwBkCGNoZWNrZXJzAGULY29tbWFuZF9nZXQAZwtjb21tYW5kX3NldABpEWNvbW1lbnRzX2luX3Bhd25zAGsNY29tbWVudHNfdW5pdABsD2NvbXBhdF9kZXNjcmliZQBtCmNvbXBhdF9mZW4Abgtjb21wYXRfZmluZABvC2NvbXBhdF9oYXNoAHAVY29tcGF0X2xhY2tzX21hdGVyaWFsAHELY29tcGF0X2xpc3QAchVjb21wYXRfbmFtZXNfY2hlc3M5NjAAcwtjb21wYXRfcGxheQB0CmNvbXBhdF9wdXQAdQ9jb21wYXRfcmVhZF9mZW4Adg5jb21wYXRfcmVwZWF0cwB3EWNvbXBhdF9zZXRfcmlnaHRzAHgNY29tcGF0X3N0YXR1cwB5EGNvbXBhdF90YWtlX2JhY2sAegdkaWFncmFtAJQBBmRpdmlkZQCWAQxkcm9wX3NxdWFyZXMAlwEKZW5fcGFzc2FudACYAQZlbmRpbmcAmQEOZXBkX29wZXJhdGlvbnMAmwEMZXhwbGFpbl9jb2RlAJwBC2V4cGxhaW5fZmVuAJ4BD2V4cGxhaW5fc3F1YXJlcwCgAQxleHBsYWluX3RleHQAoQEDZmVuAKIBCWZpbmRfY29kZQCjAQxmaW5kX3NxdWFyZXMApAEJZmluZF90ZXh0AKUBC2dpdmVzX2NoZWNrAKYBCWhhbGZtb3ZlcwCnAQtpbnNwZWN0X2ZlbgCqAQhpc19jaGVjawCrAQxpc19jaGVja21hdGUArAEHaXNfZGVhZACtAQxpc19wcm9tb3Rpb24ArgEHaXNfc2ltZACvAQxpc19zdGFsZW1hdGUAsAELbGVnYWxfbW92ZXMAugEEbG9hZAC7AQRtYWtlALwBDG1vdmVfc3F1YXJlcwC+AQ1tb3Zlc19hZGRyZXNzAL8BBXBlcmZ0AMABCXBnbl9jbG9zZQDCAQhwZ25fZmVlZADEAQhwZ25fb3BlbgDFAQpwZ25fdW5mb2xkAMcBCXBnbl93cml0ZQDJAQNwaW4AygEMcG9seWdsb3Rfa2V5AMsBD3ByZW1vdmVfdGFyZ2V0cwDMAQhyZWFkX2ZlbgCuAwpyZWFkX3NldHVwALADCnJlYWRfc3RhcnQAsQMLcmVwZXRpdGlvbnMAsgMDc2FuALkDBHNhdmUAugMJc2V0dXBfZmVuAL0DEHNoYXJlZF9jb25zdGFudHMAvwMQc25hcHNob3RfYWRkcmVzcwDAAwN1Y2kAxQMGdW5tYWtlAMYDD19fYWJvcnRfaGFuZGxlcgMBFV9faW5zdGFuY2VfdGVybWluYXRlZAMCFV9fd2JpbmRnZW5fZXh0ZXJucmVmcwEBEV9fd2JpbmRnZW5fbWFsbG9jAEMPX193YmluZGdlbl9mcmVlAEIQX193YmluZGdlbl9zdGFydAACCbEBAQBBAQtqPBcSIPUBOzoP2ALXAicqLAErHAC5AaUDJrAC6wHOAs0CEBIfHsoD1wPfA+YD3gPVA98D5QPYA+UD0APlA9oDywPHA+cDyAPWA+QD1APPA9kDzgPJA9kDyQPSA90DzQPZA8wD4APJA+gD2wPiA+ED0APRA8oD3APTA+MDfv8CfIIDffwC4ALgAnujA6MDjwEbGBkhtQG3AbgBtgEbGBo2OTg3kAEzNTQyERZEDAFOCourDNsDJAAgASgCACAAKAIAKAIAIgAoAgQgACgCCCABKAIEKAIMEQUACxQAIAAoAgAgASAAKAIEKAIMEQAACxEAIABBgPrBAP0AAgD9CwIACxAAIAEgACgCACAAKAIEECILZwEFfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQggAkEBdCICIAJBCE0bIgIQFSABKAIEQQFGBEAgASgCCCABKAIMIQUQXQALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAuDAQEDfyMAQRBrIgMkACACIAEgAmoiAUsEQEEAEF0ACyADQQRqIAAoAgAiAiAAKAIEQQggASACQQF0IgIgASACSxsiASABQQhNGyIBEBUgAygCBEEBRgRAIAMoAgggAygCDCEFEF0ACyADKAIIIQIgACABNgIAIAAgAjYCBCADQRBqJAALZgEBfwJ/IANBAEgEQEEBIQFBBAwBCwJ/An8gAQRAIAIgAUEBIAMQQQwBC0EBIAMQswMLIgRFBEAgAEEBNgIEQQEMAQsgACAENgIEQQALIQEgAyEEQQgLIABqIAQ2AgAgACABNgIACxEAIABBkPrBAP0AAgD9CwIACxAAIAEgACgCBCAAKAIIECILiAIBBn8gACgCCCIEIQICf0EBIAFBgAFJDQAaQQIgAUGAEEkNABpBA0EEIAFBgIAESRsLIgYgACgCACAEa0sEfyAAIAQgBhAUIAAoAggFIAILIAAoAgRqIQICQCABQYABTwRAIAFBP3FBgH9yIQUgAUEGdiEDIAFBgBBJBEAgAiAFOgABIAIgA0HAAXI6AAAMAgsgAUEMdiEHIANBP3FBgH9yIQMgAUH//wNNBEAgAiAFOgACIAIgAzoAASACIAdB4AFyOgAADAILIAIgBToAAyACIAM6AAIgAiAHQT9xQYB/cjoAASACIAFBEnZBcHI6AAAMAQsgAiABOgAACyAAIAQgBmo2AghBAAsQACAAQZzxwQAgASACEIwBCxAAIABBsPnBACABIAIQjAELVAEBfwJAAkAgACgCACAAKAIIIgNrIAJJBEAgACADIAIQFCAAKAIIIQMMAQsgAkUNAQsgAkUNACAAKAIEIANqIAEgAvwKAAALIAAgAiADajYCCEEAC/oBAQN/IwBBEGsiAiQAIAAoAgAhAAJ/IAEtAAtBGHFFBEAgASgCACAAIAEoAgQoAhARAAAMAQsgAkEANgIMIAEgAkEMagJ/IABBgAFPBEAgAEE/cUGAf3IhAyAAQQZ2IQEgAEGAEEkEQCACIAM6AA0gAiABQcABcjoADEECDAILIABBDHYhBCABQT9xQYB/ciEBIABB//8DTQRAIAIgAzoADiACIAE6AA0gAiAEQeABcjoADEEDDAILIAIgAzoADyACIAE6AA4gAiAEQT9xQYB/cjoADSACIABBEnZBcHI6AAxBBAwBCyACIAA6AAxBAQsQIgsgAkEQaiQAC5oDAQ1/IwBBEGsiBiQAAkAgAS0AJQ0AIAEoAgQhBwJAIAEoAhAiCCABKAIIIgxLDQAgCCABKAIMIgJJDQAgAUEUaiINIAEtABgiBWpBAWstAAAhCiAFQQVJIQ4DQCACIAdqIQsCQAJAAn8gCCACayIEQQdNBEBBACEDQQAgBEUNARoDQEEBIAogAyALai0AAEYNAhogBCADQQFqIgNHDQALIAQhA0EADAELIAZBCGogCiALIAQQkgEgBigCDCEDIAYoAggLQQFGBEAgASACIANqQQFqIgI2AgwgAiAFSQ0CIAIgDEsNAiAORQ0BIAcgAiAFayIDaiANIAUQvQENAiABKAIcIQQgASACNgIcIAQgB2ohCSADIARrIQMMBQsgASAINgIMDAMLQQAgBUEEQbyhwAAQkQEACyACIAhNDQALCyABQQE6ACUCQCABLQAkQQFGBEAgASgCICECIAEoAhwhAQwBCyABKAIgIgIgASgCHCIBRg0BCyABIAdqIQkgAiABayEDCyAAIAM2AgQgACAJNgIAIAZBEGokAAsNACABQez2wQBBIBAiCw0AIAFBjPfBAEEYECILGQAgASgCACABKAIEIAAoAgAgACgCBBCMAQsZACABKAIAQazywQBBBSABKAIEKAIMEQUAC9EHAQp/AkACQCAAKAIIIgpBgICAwAFxRQ0AAkACQAJAAkAgCkGAgICAAXEEQCAALwEOIggNAUEAIQIMAgsgAkEQTwRAIAIgASABQQNqQXxxIglrIgZqIghBA3EhBSABIAlHBEAgASEEA0AgByAELAAAQb9/SmohByAEQQFqIQQgBkEBaiIGDQALCyAFBEAgCSAIQfz///8HcWohBANAIAMgBCwAAEG/f0pqIQMgBEEBaiEEIAVBAWsiBQ0ACwsgCEECdiEGIAMgB2ohBwNAIAkhCCAGRQ0FQcABIAYgBkHAAU8bIgtBA3EhBQJAIAtBAnQiCUHwB3EiA0UEQEEAIQMMAQsgAyAIaiEMQQAhAyAIIQQDQCADIAQoAgAiA0F/c0EHdiADQQZ2ckGBgoQIcWogBEEEaigCACIDQX9zQQd2IANBBnZyQYGChAhxaiAEQQhqKAIAIgNBf3NBB3YgA0EGdnJBgYKECHFqIARBDGooAgAiA0F/c0EHdiADQQZ2ckGBgoQIcWohAyAEQRBqIgQgDEcNAAsLIAYgC2shBiAIIAlqIQkgA0EIdkH/gfwHcSADQf+B/AdxakGBgARsQRB2IAdqIQcgBUUNAAsgBUECdCEFIAggC0H8AXFBAnRqIQRBACEDA0AgAyAEKAIAIgNBf3NBB3YgA0EGdnJBgYKECHFqIQMgBEEEaiEEIAVBBGsiBQ0ACyADQQh2Qf+B/AdxIANB/4H8B3FqQYGABGxBEHYgB2ohBwwECyACRQ0DIAEhBCACIQMDQCAHIAQsAABBv39KaiEHIARBAWohBCADQQFrIgMNAAsMAwsgASACaiEGQQAhAiABIQMgCCEFA0AgAyIEIAZGDQICfyAEQQFqIAQsAAAiA0EATg0AGiAEQQJqIANBYEkNABogBEEEQQMgA0FvSxtqCyIDIARrIAJqIQIgBUEBayIFDQALC0EAIQULIAggBWshBwsgByAALwEMIgNPDQAgAyAHayEIQQAhBEEAIQYCQAJAAkAgCkEddkEDcUEBaw4CAAECCyAIIQYMAQsgCEH+/wNxQQF2IQYLIApB////AHEhCSAAKAIEIQUgACgCACEAA0AgBEH//wNxIAZB//8DcUkEQEEBIQMgBEEBaiEEIAAgCSAFKAIQEQAARQ0BDAMLC0EBIQMgACABIAIgBSgCDBEFAA0BIAggBmtB//8DcSEBQQAhBANAIAEgBEH//wNxTQRAQQAPCyAEQQFqIQQgACAJIAUoAhARAABFDQALDAELIAAoAgAgASACIAAoAgQoAgwRBQAhAwsgAwveAwIIfwF+QStBgIDEACAAKAIIIgNBgICAAXEiBBshCSADQYCAgARxQRd2IQoCQCAEQRV2IAJqIgQgAC8BDCIHSQRAAkACQCADQYCAgAhxRQRAIAcgBGshB0EAIQQCQAJAAkAgA0EddkEDcUEBaw4DAAEAAgsgByEEDAELIAdB/v8DcUEBdiEECyADQf///wBxIQggACgCBCEGIAAoAgAhAANAIAVB//8DcSAEQf//A3FPDQJBASEDIAVBAWohBSAAIAggBigCEBEAAEUNAAsMBAsgACAAKQIIIgunQYCAgP95cUGwgICAAnI2AghBASEDIAAoAgAiBiAAKAIEIgggCSAKECQNAyAHIARrQf//A3EhBANAIAVB//8DcSAETw0CIAVBAWohBSAGQTAgCCgCEBEAAEUNAAsMAwtBASEDIAAgBiAJIAoQJA0CIAAgASACIAYoAgwRBQANAiAHIARrQf//A3EhAUEAIQUDQCABIAVB//8DcU0EQEEADwsgBUEBaiEFIAAgCCAGKAIQEQAARQ0ACwwCCyAGIAEgAiAIKAIMEQUADQEgACALNwIIQQAPC0EBIQMgACgCACIEIAAoAgQiACAJIAoQJA0AIAQgASACIAAoAgwRBQAhAwsgAws4AAJAIAJBgIDEAEYNACAAIAIgASgCEBEAAEUNAEEBDwsgA0UEQEEADwsgACADQQAgASgCDBEFAAv3AwEHfyABKAIEIgUEQCABKAIAIQQDQAJAIANBAWohAgJ/IAIgAyAEai0AACIHwCIIQQBODQAaAkACQAJAAkACQAJAAkACQAJAAkACQCAHLQCl9EFBAmsOAwABAgwLQamhwAAgAiAEaiACIAVPGywAAEFATg0LIANBAmoMCgtBqaHAACACIARqIAIgBU8bLAAAIQYgB0HgAWsODgEDAwMDAwMDAwMDAwMCAwtBqaHAACACIARqIAIgBU8bLAAAIQYgB0HwAWsOBQQDAwMFAwsgBkFgcUGgf0cNCAwGCyAGQZ9/Sg0HDAULIAhBH2pB/wFxQQxPBEAgCEF+cUFuRw0HIAZBQE4NBwwFCyAGQUBODQYMBAsgCEEPakH/AXFBAksNBSAGQUBODQUMAgsgBkHwAGpB/wFxQTBPDQQMAQsgBkGPf0oNAwtBqaHAACAEIANBAmoiAmogAiAFTxssAABBv39KDQJBqaHAACAEIANBA2oiAmogAiAFTxssAABBv39KDQIgA0EEagwBC0GpocAAIAQgA0ECaiICaiACIAVPGywAAEFATg0BIANBA2oLIgMiAiAFSQ0BCwsgACADNgIEIAAgBDYCACABIAUgAms2AgQgASACIARqNgIAIAAgAiADazYCDCAAIAMgBGo2AggPCyAAQQA2AgALnQUCB38BfiMAQUBqIgIkACACQQIgACgCACIDQQJrIANBAkkbIgRBAnQiA0H0/cEAaigCADYCHCACIANBiP7BAGooAgA2AhggAkEDNgIkIAIgAkEYajYCIEEBIQMCQCABKAIAIgUgASgCBCIGQZyhwAAgAkEgahCMAQ0AAkACQAJAAkAgBEECaw4DAAICAQsgACABECdFDQIMAwsgAkL/////DyAAKQMIIgkgCUL/////D1obpyIBQZAcbjYCBCACIAFBPG4iBEE8cDYCDCACIAEgBEE8bGs2AhggAkEBNgI0IAJBATYCLCACQQE2AiQgAiACQRhqNgIwIAIgAkEMajYCKCACIAJBBGo2AiAgBSAGQeTwwQAgAkEgaiIBEIwBDQIgACgCECIAQcCEPUkNASABIABBwIQ9bkHoBxCxAiAFIAIoAiQiACACKAIoIAYoAgwRBQAgAigCICAAQQFBARBPDQIMAQsgACgCDCIDRQ0AIAAoAggiASADQQNsaiEHIARBA0chCEEAIQADQCACIABBAEc2AgggAkHowcAAQQEgABs2AgRBASEDQQAhBCAIRQRAQQIhBCABQQJqLQAAQQF0Qf4AcUGk8sAAaiEDCyACIAQ2AhAgAiADNgIMIAIgAS0AAC0A0MJANgIUQQEhAyABQQFqLQAAIQQgAkECNgIcIAIgBEEBdEH+AHFBpPLAAGo2AhggAkEDNgI8IAJBAzYCNCACQRA2AiwgAkEDNgIkIAIgAkEMajYCOCACIAJBGGo2AjAgAiACQRRqNgIoIAIgAkEEajYCICAFIAZBgIbAACACQSBqEIwBDQIgAEEBayEAIAFBA2oiASAHRw0ACwsgBUGBsMAAQQEgBigCDBEFACEDCyACQUBrJAAgAwu2AwMEfwJ+AXwjAEEwayICJABBASEFAkACQCAAKAIAQQFGBEAgAiAAKAIEIgNBH3Y2AgggAkGAwsAAQQEgA0EASBs2AgQgAiADIANBH3UiBHMgBGs2AhAgAkEBNgIkIAJBAzYCHCACIAJBEGo2AiAgAiACQQRqNgIYIAEoAgAiAyABKAIEIgFBhYbAACACQRhqEIwBRQ0BDAILIAJBfyAAKwMIIgiZRAAAAAAAiMNAokQAAAAAAADgP6D8ByIGQpDOAIAiB6cgBkL//////+EJVhs2AgAgAkEEaiIEIAYgB0KQzgB+fadBkM4AELECIAIgBkIAUiAIRAAAAAAAAAAAY3EiAzYCFCACQYDCwABBASADGzYCECACQQI2AiwgAkEBNgIkIAJBAzYCHCACIAQ2AiggAiACNgIgIAIgAkEQajYCGCABKAIAIgMgASgCBCIBQYGGwAAgAkEYahCMASACKAIEIAIoAghBAUEBEE8NAQtBACEFIAAoAhBBAUcNACACIAAoAhQ2AgQgAkEBNgIcIAIgAkEEajYCGCADIAFBpIbAACACQRhqEIwBIQULIAJBMGokACAFC/QwAxB/C34CeyMAQfACayIDJAACQAJAAkACfwJAAkACfwJAAkACQAJAIAAoAgAiAgJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQAsIgVBAWtBACAFQQFLG0EBaw4CARsACyADQThqIAFBMPwKAAAgAy0ASCIADgMCAgQBCyAAKAIIIQwgACgCBCEOIAItAKAERQRAIAIQuQILIAIoAqgEBEAgA0EIOgBIIANBADYCRCADQoGAgIAQNwI8IANBzKrAADYCOCADIAIoApwENgJkIAMgAv0AAowE/QsCVCACQc2qwABBKyADQThqEMACEL0CCyACIAIoAvwDNgKQAyADQfgBaiACQZwDakHkAPwKAAAgAkIANwP4AyACQQI6APQDIAJBAjoAzAMgAkEANgKkAyACQoCAgIDAADcCnAMCQCADLQCoAiIHQQJHBEAgAy0A0AIiCUECRw0BCyADKAL8ASEFDBkLIANB7ABqIAJBqANqQST8CgAAIAMgAi0AzwM6AGogAyACLwDNAzsBaCADQagBaiACQdADakEk/AoAACADIAItAPcDOgCSASADIAIvAPUDOwGQASADKALYAiEBIAMoAtQCIQQgAygCgAIiACADKAL4AUYEQCADQfgBahBJCyADKAL8ASIFIABBA3RqIgYgATYCBCAGIAQ2AgBBASEKIABBAWoiBEUNFSAEQQN0IQggBSgCACEGIAAEQCAFQQhqIQAgCEEIa0EDdiEBA0AgBiAAKAIAIgogBiAKSRshBiAAQQhqIQAgAUEBayIBDQALCyAFIAhqIQ9BACEBIAUhAANAIAEgAEEEaigCAGogACgCAGtBAWohASAAQQhqIQAgBEEBayIEDQALQQAhAAJAIAFBAEgNAEEBIQpBACABRSIEDRUaQQEhAEEBIAEQswMiCkUNACAEDRQgCkEAIAH8CwAMFAsgABBdAAsgAEEMRg0BIAItAKAERQRAIAIQuQILIAIoAqgEIQUCQAJAAkAgAEEIaw4CAAECCyAFRQ0SIAIgBUEBaiIFQX8gBRs2AqgEDBMLIAUEQCACIAVBAWs2AqgEDBMLIAItAJgBDRIgAkG8qcAAQR4gAUHaqcAAQQkQwwIQvQIMEgsgBQ0RIABBCkYNAyAAQQNHDREgAygCTCIFRQ0RIAItAJkBQQFxDREgAygCUCEEIAItAKICQQdHDQ8gAi0AmAFBAXENDyACKAKcAyACQaADaigCAEEEQQgQTyACQgA3A/gDIAJBAjoA9AMgAkECOgDMAyACQQA2AqQDIAJCgICAgMAANwKcAyAFQQJJDQ8gBEUNDyAFIAIoApADa0EBSw0PIAJBoAFqEMQCDQ8gAkGAqcAAQRMgAUGTqcAAQSkQwwIQvQIMDwsgAi0AtAQNGCACKALoASIAIAIoAggiBU8NAyACKAIMIgUgAygCRCIHIAMoAjwiC2pJDQQgAkGgAWogAygCQCEFIAMoAjghCSACIABBAWo2AugBQQAhAAJAIAtBBkcNACAJNQAAIAlBBGozAABCIIaEQtLKzavHjR1SDQAgA0EYaiAFIAcQ5wIgAygCGCIERQ0AIARBACAEIAMoAhwiCBDkAhshAAsgCSALIAAgBSAAGyAIIAcgABsQxgIgC0EDRw0JQQAhAANAIABBA0cEQCAAIAlqIQQgAEHipsAAaiEGIABBAWohAEEgQQAgBC0AACIEQcEAa0H/AXFBGkkbIARyQf8BcUEgQQAgBi0AACIEQcEAa0H/AXFBGkkbIARyQf8BcUYNAQwLCwsgB0UNB0EAIAdrIQYgBSEAAkADQCAALQAAQQlrIgRBF01BAEEBIAR0QZuAgARxG0UEQEEAIQhBACAGayEEIAZBAWohBiAFIAdqQQFrIQoDQCAIIApqLQAAQQlrIgxBF0sNA0EBIAx0QZuAgARxRQ0DIAYgCEYgCEEBayEIRQ0ACwwKC0EBIQggAEEBaiEAIAZBAWoiBg0AC0EAIQYMCQtBACEKIAQgCGoiBkEASA0FQQEhCkEBIAYQswMiCEUNBSAGRQ0IIAggACAG/AoAAAwICyACIAItALQEIAMtAEkiAEEOcUEKRnI6ALQEIAMgADoA0AEgAyACNgKAAiADIANBOGo2AvwBIAMgA0HQAWo2AvgBIAItAJgBDRcCQCACLQCZAUEBRgRAIABBBWsOBxkBBwcHAQcBCyAAQQtLDQBBASAAdEGAF3ENBgsgAi0AoARBA0YEQCACQYAEaiABEMwCDBgLIAIgA0H4AWoQvAIgA0E4ahC7AgwXCyACLQCgBA0OIAJBEGogAygCOCADKAI8EMkCDBYLIAIgAykCTDcCrAQMDQtB0KfAAEEaIAVB6qfAAEEDIAEQwgIMCQtBtqfAAEEaIAVB76XAAEEEIAEQwgIMCAsgChBdAAsgAiADQfgBahC8AhC9AgwRC0EAIQZBASEICyACKQKkASESIAIgBjYCqAEgAigCpAEhDCACIAg2AqQBIAIoAqABIQogAiAGNgKgASACIAH9AAIc/QsCrAEgAiABKAIsNgK8ASAKQYCAgIB4Rg0AIBJCIIinIQ4CfyAHRQRAIAUhAEEADAELQQAgB2shBiAFIAdqIQQgBSEAAkADQCAALQAAQQlrIghBF01BAEEBIAh0QZuAgARxG0UEQCAGQQFqIQQgBSAHakEBayEPQQAhCANAIAggD2otAABBCWsiDUEXSw0DQQEgDXRBm4CABHFFDQMgBCAIRiAIQQFrIQhFDQALQQAMAwsgAEEBaiEAIAZBAWoiBg0ACyAEIQBBAAwBCyAIIAZrCyAORw0BIBKnIAAgDhC9ASAKIAxBAUEBEE8NAgsgC0EHRw0OQQAhAANAIABBB0YNAyAAIAlqIQQgAEHlpsAAaiEGIABBAWohAEEgQQAgBC0AACIEQcEAa0H/AXFBGkkbIARyQf8BcUEgQQAgBi0AACIEQcEAa0H/AXFBGkkbIARyQf8BcUYNAAsMDgsgCiAMQQFBARBPC0GTp8AAQSMgARDAAgwBCwJAAkAgB0UNAEEAIAdrIQQgBSEAAkADQCAALQAAQQlrIglBF01BAEEBIAl0QZuAgARxG0UEQEEAIQZBACAEayEJIARBAWohBCAFIAdqQQFrIQgDQCAGIAhqLQAAQQlrIgpBF0sNA0EBIAp0QZuAgARxRQ0DIAQgBkYgBkEBayEGRQ0ACwwDC0EBIQYgAEEBaiEAIARBAWoiBA0AC0EAIQQMAgtBACEIAkAgBiAJaiIEQQBIDQBBASEIQQEgBBCzAyIGRQ0AIARFDQIgBiAAIAT8CgAADAILIAgQXQALQQAhBEEBIQYLIAIpAsQBIRIgAiAENgLIASACKALEASEJIAIgBjYCxAEgAigCwAEhACACIAQ2AsABIAIgAf0AAhz9CwLMASACIAEoAiw2AtwBIABBgICAgHhGDQsgEqcgEkIgiKcQ8gIhBCAFIAcQ8gIgACAJQQFBARBPQf8BcSAEQf8BcUYNC0HspsAAQScgARDAAgsQvQIMCgsgBEECTw0BAkAgAigC/AMiBARAIAUgBGtBAkkNASACKAL4AyEJIAIoAqQDIgcgAigCnANGBEAgAkGcA2oQSQsgAigCoAMgB0EDdGoiBiAENgIEIAYgCTYCACACIAdBAWo2AqQDIAIgAigClAE2AtwDIAIgAigCfDYC2AMgAiACKAKIATYC1AMgAiAFNgLQAyACIAH9AAIc/QsC4AMgAiABKAIsNgLwAyACIAItAJgBOgD0AyADQdABaiIEIAJBqANqIgdBKPwKAAAgA0H4AWoiCSACQdADakEo/AoAACADQagBaiIGIAkgBCADLQD0AUECRhtBKPwKAAAgByAGQSj8CgAACyACIAU2AvgDCyACIAU2AvwDDAELIAJBATYCqAQgAiAB/QACHP0LAowEIAIgASgCLDYCnAQLAkACQAJAAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAItAKAEQQFrDgQBAA8QHAsgAkEBOgCgBCACLQC4BCEEIAItAKEEIQUgAyADKQI4NwKAAiADQQE2AvwBIAMgBToAqAEgAyADQagBajYC+AEgA0HQAWogA0H4AWpBAhBVIAMoAtQBIQUgAEEERgRAIANBEGogAkGoAmoiACAFIAMoAtgBIgcgBEEAEIwCIAMvARANAiADQQhqIAAgBSAHQQdBABCMAiADLwEIDQILIAMoAtABIAVBAUEBEE8gA0E4aiEBCyACQagCaiEFIAJBiAJqIQkgAkGAAWohByACQRBqIQAgAigClAMgAigCiAEiBiACKAKYA0ZxIQQgAS0AEEECaw4JAQQFBwYJAgMKGgtB4KHAAEEXIAFB96HAAEEnEMMCIQAgAygC0AEgBUEBQQEQTwwRCyAAIAEoAgAgASgCBBDJAgwYCwJAIAIoAqgEIgYgAigCBCIETQRAIAItAKICIgRBB0YNASACLwGgAiEIIAIpA5gCIRggAikDkAIhGSACLwGIAiEAIANB+AFqIAlB+AD8CgAAIAIoAogDIgkgAigCgANGBEAjAEEQayIBJAAgAUEIaiACQYADaiIGIAYoAgBBAUEIQfgAEFEgASgCCCIGQYGAgIB4RwRAIAEoAgwaIAYQXQALIAFBEGokAAsgAigChAMgCUH4AGxqIANB+AFqQfgA/AoAACACIAlBAWo2AogDIAItAP4CIgFBAXMhCQJAIABBgCBPBEAgBSAJIAAQjQMMAQsgAiACKQOoAiITQgEgAK0iFIYiFUIBIABBBnYiCq0iEoaEIhaFIBNCfiAUiSIUgyABGzcDqAIgAiACKQOwAiITIBSDIBMgFoUgARs3A7ACIAIgFUIAQQVBBiACKQPQAiITIAIpA8gCIhSDIhogAikD2AIiF4QgEohCAoZCBIMgEyAUhSASiEIBhkICg4QiGyACKQPAAiIcIBMgGoWEIBeEIBKIQgGDhCISpyASQgZaGyAbQgZRGyIGQQVGGyAXIBZCf4UiEoOENwPYAiACIAZBBXQiC/0ABKDtQCAV/RIiHf1OIBT9EiAT/R4BIBL9EiIe/U79UP0LA8gCIAIgAv0AA7gCIBz9HgEgHv1OIAv9AASQ7UAgHf1O/VAiHf1bA8ACASACIB39WwO4AgAgAiACKQPwAiAGQQp0QYAEQQAgARtyQbC/wQBqIgYgCkEDdGopAwAgBiAAQT9xQQN0aikDAIWFNwPwAgsgBEEGRwRAIAQgBEEDS2siBkEFTw0QIAIgBkEDdGoiBkIBIABBBnYiCkEHcSAAQThxciAKQT9xIABBgOADcUGAwAFGGyIArYYiEiAGKQO4AoU3A7gCIAUgAUEDdGoiBSAFKQMAIBKFNwMAIAIgAikDyAIgEkIAIARBBEYbhTcDyAIgAiACKQPwAkEAQcAAIAEbIAByQQN0IARBCnRyKQOwv0GFNwPwAgsgAiAJOgD+AiACIAg7AfwCIAIgGDcD6AIgAiAZNwPgAiACQQc6AKICIAIgAigC+AIiACAAQQBHazYC+AIgAigCiAEiACACKAKAAUYEQCAHEEgLIAIoAoQBIABBAXRqQYCAAjsBACACIABBAWo2AogBDBkLIAJBkarAAEElIARBtqrAAEEFIAEQwgIQvQIMGAsgAEHjqcAAQS4gARDAAiABEMoCIAIgBjYCpAQgAkEDOwGgBAwXCyAJEMgCIAIoAogBIgAgAigCgAFGBEAgBxBICyACKAKEASAAQQF0akGBgAI7AQAgAiAAQQFqNgKIAQwWCyAEIAEoAhhFcQ0MIAIgBjYCmAMgAkEBNgKUAyACKAKoBEUNBiACLQCiAkEHRw0VQQAhAAJAIAJB/gJqLQAADQAgAS0AEEEDRw0AIAEoAhhBAkkNAEEBQQAgAUHSosAAQTsQwwIhAAsgAAwHCyADQfgBaiAFIAEgAi0AuAQQvgIgAy8B+AENCSAC/QAD4AIhHSACLwH8AiEBIAUgAy8B+gEiABCKAyEFIAIgATsBoAIgAiAd/QsDkAIgAiAAOwGIAiACIAU6AKICIAIoAogBIgEgAigCgAFGBEAgBxBICyACKAKEASABQQF0aiAAOwEAIAIgAUEBajYCiAEMFAsgBRDgAUIAUg0BCyAAIAEtABEQywIMEgsgACABLQASEMsCDBELIAQNByABKAIEBEAgAiABKAIALQAAOgChBCACQQI6AKAEIAAgAS0AERDLAgwRC0EAQQBBvKrAABCNAQALIAIoAqgERQ0PIAEoAhQhBSABKAIYIgFBAUcEQCAAIAUgARDJAgwQCyAFLQAAQSpGDQ8gACAFQQEQyQIMDwsgAkH4AmooAgAhBSACQeAAaigCACEEQQAhAAJAIAJB/gJqLQAADQAgBSAEQQFqTQ0AIAEtACxBAXFFDQAgAS0AEEEDRw0AIAEoAhRBAUcNACABKAIYRQ0AQZ6iwABBNCABEMACIQALIAALIgANBQwNCyACKAKoBCACKAKkBE8EQCACQYAEaiABEMwCDA0LIAIoAogEIQEgAkEANgKIBCACKAKABCACKAKEBCEAIAJCgICAgBA3A4AEIAJBEGogACABEMkCAkAgAi0AoARBA0cNACACLQChBEEBcUUNACACQYgCahDIAiACKAKIASIBIAIoAoABRgRAIAJBgAFqEEgLIAIoAoQBIAFBAXRqQYGAAjsBACACIAFBAWo2AogBCyACQQE6AKAEIABBAUEBEE8MDAsgAEEERw0LIAJBBToAoAQgA0H4AWogAkGoAmogASACLQC4BBC+AiADLwH4AUEBRw0LCyADKAL8ASEADAILIAZBBUHQ7sAAEI0BAAsgBSABIAItALgEEL8CIQALIAIgACADQThqELsCDAcLIAELIQhBACAGayENIAUhBANAIAQoAgQiCyAEKAIAIgBPBEAgCyAAayEBIAAgDWohAANAIAEEQCAAIAhPDQUgACAKaiIQLQAAIBBBAToAACABQQFrIQEgAEEBaiEARQ0BDAULCyALIAZrIgAgCE8NAyAAIApqIgAtAAAgAEEBOgAADQMLIARBCGoiBCAPRw0ACwsgCCAKQQFBARBPQfiqwAAhAUHFAAwBCyAIIApBAUEBEE8gAygC1AJBAUcNASADKALYAkECSQ0BIANB7ABqIANBqAFqQST8CgAAIAMgAy0AkgE6AGogAyADLwGQATsBaEGeosAAIQEgCSEHQTQLIQkgA0HQAWogA0HsAGpBJPwKAAAgAyADLwFoOwD1ASADIAMtAGo6APcBIAMgBzoA9AEgB0EBcQ0AIAMoAtQBIgAgAigCiAFNBEAgAiAANgKIAQsgAygC2AEiACACKAJ8TQRAIAIgADYCfAsCQCADKALcASIAIAJBjAFqIgQoAggiB0sNACAEIAA2AgggACAHRg0AIAcgAGshByAEKAIEIABBAnRqIQADQCAAKAIAEIQBIABBBGohACAHQQFrIgcNAAsLIANBATYCpAEgAyADQdABajYCoAEgA0GUAWpBlaDAACADQaABahBaQRMgASAJENQBIAMoApgBIgEgAygCnAEgAygC6AEgAygC7AEQwQIhByACKAKUASIAIAIoAowBRgRAIAQQTAsgAigCkAEgAEECdGogBzYCACACQQE6AJgBIAIgAEEBajYClAEgAygClAEgAUEBQQEQTwsgAkEQaiEHIAMoAvgBIAVBBEEIEE8CQCACKAKsBCIERQ0AIAIoArAEIQUCQCACLQDiAUEQcUUNACACKAKAAiIARQ0AIABBA3QhASACKAL8ASEAIAJB9AFqIQkgAkHwAWohBgNAAkACQCAAKAIAQdLq0TNHDQAgA0EwaiAGKAIAIAkoAgAgAEEEaigCABDHAiADKAI0QQZHDQAgAygCMCIIKAAAQdLKzasHcyAIQQRqLwAAQezoAXNyRQ0BCyAAQQhqIQAgAUEIayIBDQEMAgsLIANBKGogAkHwAWooAgAgAkH0AWooAgAgACgCBEEHahDHAiADKAIoIQACQAJAIAMoAiwiAQ4CAgABCyAALQAAQT9GDQELIAVBAUYEQCAELQAAQSpGDQILIAEgBUYEQCAAIAQgBRC9AUUNAgsgA0EgaiAAIAEQ5wICQCADKAIgIgBFDQAgAygCJCAFRw0AIAAgBCAFEL0BRQ0CCyAHIAQgBRDJAgwBCyACQaABakHbpsAAQQYgBCAFEMYCC0EAIQADQCAAIAJqIgFB7AFqIgUoAgAhBCAFIAFB6ABqIgEoAgA2AgAgASAENgIAIABBBGoiAEEMRw0ACyAOIAcgDCgCEBECAAsgAhC6AgsgA0HwAmokAAvVCAIHfwF+IwBB0ABrIgMkACAAKAIAIQIgAyAAKAIMNgIMIAMgACkCBDcCBAJAAkACQAJAAkACQCABLQAQIgRBAmsOAgECAAsgAigCIEUNBAwDCyACKAIgIgBFDQMMAQsgAigCICIARQ0CIAEoAhQNAQsgAEHAAEcNAQsgAigCICEGIAJBADYCICACKQIYIQkgAkKAgICAwAA3AhggAyAGNgIYIAMgCTcDEAJAAkACQCAGBEAgAygCFCEAIARBBEYEQCABKAIAIAEoAgQQ1AIhBSAALQAgQQNGBEAgBUUNBSAAKAIUIQUCQCAAKAIkIgdBAUYgACgCKEEBTXFFBEAgAigCLCIIRQ0HIAcgCGtBAkkNASAFIAIoAjRrQQFNDQEMBwsgBSACKAI0Rw0GIAIoAiwNBiACLQA8QQFxDQYLIAJBAzoAOCACLQA/QQFHDQUgACgCCCEFIAAoAgQhByADQYwYOwEwIANCATcCKCADIAU2AiQgAyAHNgIgIAMgAP0AAgz9CwI8IAMgACgCHDYCTCADQQRqIANBIGoQKAwFCyAFDQQgAS0ALEEBcUUNBAwDCyAALQAgQQNHDQEMAwtBAEEAQbTDwAAQjQEACwJAAkAgBEENTQRAQQEgBHRBh9AAcQ0DIARBBEYNASAEQQxGDQILIAJBJGogARDTAkUNAwwCCyABLQAsQQFHDQIMAQsgAS0AESIFQQpLDQFBASAFdEGTCHFFDQELIABBATYCKCAAQeGmwAA2AiQgAEEKOgAgCyAAQSBqIQAgBkEsbCEGIANBPGohBSADQTBqIQcDQCAHIAAoAgg2AgggByAAKQIANwIAIAUgAEEUayII/QACAP0LAgAgBSAIKAIQNgIQIANCATcCKCADIABBHGspAgA3AiAgAiADQSBqIANBBGoQ0gIgAEEsaiEAIAZBLGsiBg0ACyADQRBqEIIBCwJAAkACQAJAAkACQAJAIAItADhBAmsOAwEBAAILIARBA0cNASACKAIoDQEMAgsgBEEEa0EDTw0AIAEoAgQiACACKAIURw0AIAEoAgAgAigCECAAEL0BDQAgAi0AO0EBcUUNAQsgAigCIEUNAQtBACEGIAEoAgQiAEEASA0CAn8gAEUEQEEBIQVBAAwBCyABKAIAIQRBASEGQQEgABCzAyIFRQ0DIAAEQCAFIAQgAPwKAAALIAALIQcgAigCICIGIAIoAhhGBEAjAEEQayIEJAAgBEEIaiACQRhqIgggCCgCAEEBQQRBLBBRIAQoAggiCEGBgICAeEcEQCAEKAIMGiAIEF0ACyAEQRBqJAALIAIoAhwgBkEsbGoiBCAANgIIIAQgBTYCBCAEIAc2AgAgBCABQRxqIgD9AAIA/QsCDCAEIAAoAhA2AhwgBCABQRBqIgApAgA3AiAgBCAAKAIINgIoIAIgBkEBajYCIAwBCyACIAEgA0EEahDSAgsgA0HQAGokAA8LIAYQXQALGAAgAUGf8sAAQZrywAAgAC0AABtBBRAiC5cBAQF/IwBBMGsiAiQAIAAtAAAhACACQQQ2AiwgAkEFNgIkIAJBBDYCHCACQQY2AhQgAkEGNgIMIAJBBDYCBCACQZDywAA2AiggAkGL8sAANgIgIAJBh/LAADYCGCACQYHywAA2AhAgAkH78cAANgIIIAJB9/HAADYCACABIAIgAEEDdGoiACgCACAAKAIEECIgAkEwaiQACxoAIAEgAC0AAEEBdEH+AHFBpPLAAGpBAhAiC/8CARJ/IAEtADEiAkENa0EFIAJBDEsiBBtBAnRB/AdxIQMgASgCGCEFIARFBEAgAkECdCICKALo/EEhByACKAK0/EEhCAsgAygCjPxBIQQgAygC5PtBIQMgASgCCCEJIAEoAgQhCiABLQAwQQJ0IgIoArz9QSELIAIoApz9QSEMIAEtAC8hDSABLQAuIQ4gAS0ALSEPIAEtACwhECABKAIUIREgASgCECESAkAgBUGAgICAeEYEQEEAIQIMAQsgASgCICETIAEoAhwhAiABKAIoIQUgASgCJCEBQQEhBgsgACAINgI0IAAgBzYCMCAAIAk2AiQgACAKNgIgIAAgAzYCHCAAIAQ2AhggACALNgI8IAAgDDYCOCAAIBE2AiwgACASNgIoIABBAjYCRCAAIBA2AgAgACATNgJMIAAgAjYCSCAAIAU2AhQgACAGNgIQIAAgATYCDCAAIAY2AgggACAPNgIEIAAgDUEBdEH+AHFBpPLAAGpBACAOQQFxGzYCQAsYACADIAQQPiEDIAAgASACELwDIAMQuwMLFwAgA7gQPSEDIAAgASACELwDIAMQuwMLLgACfyAEBEAgBCAFED4MAQtBgQhBgAggAC0AABsLIQQgASACIAMQvAMgBBC7AwukAQEEfyMAQRBrIgckABCxASEIAkACQCAGBEAgBkHQAGwhCUEAIQYDQCAHQQhqIAUgARCpAyAHKAIMIQogBygCCEEBcQ0CIAggBiAKELIBIAZBAWohBiAFQdAAaiEFIAlB0ABrIgkNAAsLIAIgAyAEELwDIAgQuwNBACEFDAELQQEhBSAIQYQISQ0AIAgQQAsgACAKNgIEIAAgBTYCACAHQRBqJAALCQAgAEEANgIAC0sAIAAoAgBBgICAgHhHBEAgASgCACAAKAIEIAAoAgggASgCBCgCDBEFAA8LIAEoAgAgASgCBCAAKAIMKAIAIgAoAgAgACgCBBCMAQuSAQICfwF+IwBBIGsiAiQAIAEoAgBBgICAgHhGBEAgASgCDCEDIAJBADYCHCACQoCAgIAQNwIUIAJBFGpBsPnBACADKAIAIgMoAgAgAygCBBCMARogAiACKAIcIgM2AhAgAiACKQIUIgQ3AwggASADNgIIIAEgBDcCAAsgAEGc+8EANgIEIAAgATYCACACQSBqJAAL7AECAn8BfiMAQTBrIgIkACABKAIAQYCAgIB4RgRAIAEoAgwhAyACQQA2AiwgAkKAgICAEDcCJCACQSRqQbD5wQAgAygCACIDKAIAIAMoAgQQjAEaIAIgAigCLCIDNgIgIAIgAikCJCIENwMYIAEgAzYCCCABIAQ3AgALIAEoAgghAyABQQA2AgggASkCACEEIAFCgICAgBA3AgAgAiADNgIQIAIgBDcDCEEEQQwQswMiAUUEQEHgzMIAQQE6AAAACyABIAIoAhA2AgggASACKQMINwIAIABBnPvBADYCBCAAIAE2AgAgAkEwaiQACxwAIAEoAgAgACgCACAAKAIEIAEoAgQoAgwRBQALDAAgACABKQIANwMACxMAIABBjPvBADYCBCAAIAE2AgALSQECfyABKAIEIQIgASgCACEDQQRBCBCzAyIBRQRAQeDMwgBBAToAAAALIAEgAjYCBCABIAM2AgAgAEGM+8EANgIEIAAgATYCAAsSACAAQQh0IABBgP4DcUEIdnILBAAgAAuDAgEHfyMAQRBrIgMkAEEKIQIgACgCACIEIQAgBEHoB08EQANAIANBBmogAmoiBUEEayAAIgYgAEGQzgBuIgBBkM4AbGsiB0H//wNxQeQAbiIIQQF0LwDd8kE7AAAgBUECayAHIAhB5ABsa0H//wNxQQF0LwDd8kE7AAAgAkEEayECIAZB/6ziBEsNAAsLIABBCUsEQCACQQJrIgIgA0EGamogACAAQf//A3FB5ABuIgBB5ABsa0H//wNxQQF0LwDd8kE7AAALQQAgBCAAG0UEQCACQQFrIgIgA0EGamogAEEBdC0A3vJBOgAACyABIANBBmogAmpBCiACaxAjIANBEGokAAsWAgFvAX8gABAAIQEQPyICIAEmASACCxYBAW8gACABEAEhAhA/IgAgAiYBIAAL9QIBBX8jAEEQayIDJAACQEHkzMIAKAIADQBB5MzCAEF/NgIAQfDMwgAoAgAiAUHszMIAKAIAIgBGBEAgASEAAkAgAUHozMIAKAIAIgJHDQDQb0GAASABIAFBgAFNGyIC/A8BIgBBf0YNAgJAQfTMwgAoAgAiBEUEQEH0zMIAIAA2AgAMAQsgASAEaiAARw0DC0HozMIAKAIAIgRB7MzCACgCACIAayACTwRAIAQhAgwBCyACIAAgAmoiAksNAiADQQRqIARBpKvCACgCACACQQRBBBBQIAMoAgRBAUYNAkGkq8IAIAMoAgg2AgBB6MzCACACNgIAQezMwgAoAgAhAAsgACACTw0BQaSrwgAoAgAgAEECdGogAUEBajYCAEHszMIAIABBAWoiADYCAAsgACABTQ0AQfDMwgBBpKvCACgCACABQQJ0aigCADYCAEHkzMIAQeTMwgAoAgBBAWo2AgBB9MzCACgCACADQRBqJAAgAWoPCwALcAEBfwJAIABBhAhPBEAgANBvJgFB5MzCACgCAA0BIABB9MzCACgCACIBSQ0BIAAgAWsiAEHszMIAKAIATw0BQaSrwgAoAgAgAEECdGpB8MzCACgCADYCAEHwzMIAIAA2AgBB5MzCAEEANgIACw8LAAsyAQF/IAIgAxCzAyIEBEAgAyABIAEgA0sbIgEEQCAEIAAgAfwKAAALIAAgAhC0AwsgBAsOACABBEAgACACELQDCws6AQF/AkAgAWlBAUcNACABQQAgAEGAgICAeCABa00bIgJFDQAgAARAIAIgABCzAyIBRQ0BCyABDwsACwIAC40BAQN/IAEoAgBBgICAgHhHBEAgACABKAIINgIIIAAgASkCADcCAA8LAkAgASgCCCICQQBIDQACfyACRQRAQQEhAUEADAELIAEoAgQhBEEBIQNBASACELMDIgFFDQEgAgRAIAEgBCAC/AoAAAsgAgshAyAAIAI2AgggACABNgIEIAAgAzYCAA8LIAMQXQALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQFBAxBRIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBdAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQSAQUSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQXQALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBAkECEFEgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEF0ACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBCBBRIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBdAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQQwQUSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQXQALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBCEEIEFEgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEF0ACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBBBBRIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBdAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQRAQUSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQXQALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEUEFEgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEF0ACyABQRBqJAALXAEBfyMAQRBrIgQkAAJ/IABFBEBBACEAIARBDGoMAQsgBCACNgIMIAAgA2whACAEQQhqCyAANgIAAkAgBCgCDCIARQ0AIAQoAghFDQAgASAAELQDCyAEQRBqJAAL5wECA38BfiMAQRBrIgckAEEBIQhBBCEGAkACQCAFrSADrX4iCUIgiKcNACAJpyIDQYCAgIB4IARrSw0AAn8gAUUEQEEAIQYgB0EMagwBCyAHIAQ2AgwgASAFbCEGIAdBCGoLIAY2AgACQAJAAn8CQCAHKAIMBEAgBygCCCIBRQRAIAMNAiAEDAMLIAIgASAEIAMQQQwCCyADDQAgBCEGDAILIAQgAxCzAwsiBg0AIAAgBDYCBAwBCyAAIAY2AgRBACEIC0EIIQYMAQtBACEDCyAAIAZqIAM2AgAgACAINgIAIAdBEGokAAumAQEBfyMAQRBrIgYkAAJ/QQAgAyACIANqIgJLDQAaIAZBBGogASgCACIDIAEoAgQgAiADQQF0IgMgAiADSxsiAkEIQQQgBUEBRhsiAyACIANLGyIDIAQgBRBQIAYoAgRBAUYEQCAGKAIMIQIgBigCCAwBCyAGKAIIIQIgASADNgIAIAEgAjYCBEGBgICAeAshAyAAIAI2AgQgACADNgIAIAZBEGokAAtCAQJ/IwBBEGsiBSQAIAVBCGogACABIAIgAyAEEFEgBSgCCCIAQYGAgIB4RwRAIAUoAgwhBiAAEF0ACyAFQRBqJAALswEBBH8jAEEQayIGJAACfyABKAIAIgVFBEAgBkEMaiEHQQAMAQsgBiADNgIMIAEoAgQhCCAGQQhqIQcgBCAFbAshBSAHIAU2AgACQCAGKAIMIgUEQCAGKAIIIQcCQCACRQRAIAdFDQEgCCAFELQDDAELIAggByAFIAIgBGwiBBBBIgNFDQILIAEgAjYCACABIAM2AgQLQYGAgIB4IQULIAAgBDYCBCAAIAU2AgAgBkEQaiQAC2ABA38CQCAAKAIMIgFFDQAgAEEQaigCACICKAIAIgMEQCABIAMRAwALIAIoAgRFDQAgASACKAIIELQDCwJAIABBf0YNACAAIAAoAgRBAWsiATYCBCABDQAgAEEEELQDCwuYAgEFfyMAQRBrIgQkACABQQRqIQMgAiEGA0AgAygCACAFaiEFIANBCGohAyAGQQFrIgYNAAtBACEDAkAgBUEASA0AQQAhBkEBIQcgBQRAQQEhA0EBIAUQswMiB0UNASAFIQMLIAEgAkEDdGohBSAEQQA2AgwgBCAHNgIIIAQgAzYCBANAIAEoAgAhAwJAAkAgAUEEaigCACICIAQoAgQgBmtLBEAgBEEEaiAGIAJBAUEBEFIgBCgCCCEHIAQoAgwhBgwBCyACRQ0BCyACRQ0AIAYgB2ogAyAC/AoAAAsgBCACIAZqIgY2AgwgAUEIaiIBIAVHDQALIAAgBCgCDDYCCCAAIAQpAgQ3AgAgBEEQaiQADwsgAxBdAAtVAQF/IAAoAgAgACgCCCICa0ECTQRAIAAgAkEDQQhBCBBSIAAoAgghAgsgACACQQNqNgIIIAAoAgQgAkEDdGoiACABKQMANwMAIAAgAf0AAwj9CwMIC2oBA38jAEEQayICJAACQCAAIAEoAggiAyABKAIASQR/IAJBCGogASADQQhBCBBTIAIoAggiA0GBgICAeEcNASABKAIIBSADCzYCBCAAIAEoAgQ2AgAgAkEQaiQADwsgAigCDCEEIAMQXQALagEDfyMAQRBrIgIkAAJAIAAgASgCCCIDIAEoAgBJBH8gAkEIaiABIANBBEEEEFMgAigCCCIDQYGAgIB4Rw0BIAEoAggFIAMLNgIEIAAgASgCBDYCACACQRBqJAAPCyACKAIMIQQgAxBdAAuoAQECfyACQQJ0IQMCfwJAAkACQCABBEAgAkUNA0EEIAMQswMiAUUNASABIQQgAkEBRwR/IANBBGsiBARAIAFB/wEgBPwLAAsgASAEagUgBAtBfzYCAAwCCyACRQ0CQQQgAxCzAyIBBEAgA0UNAiABQQAgA/wLAAwCC0EEEF0AC0EEEF0ACyACDAELQQQhAUEACyEEIAAgAjYCCCAAIAE2AgQgACAENgIAC2MBAX9BASEDAkAgAkEBcQRAIAJBAXYiAgR/QQEgAhCzAyIDRQ0CIAIEQCADIAEgAvwKAAALIAIFQQALIQEgACACNgIIIAAgAzYCBCAAIAE2AgAPCyAAIAEgAhBbDwtBARBdAAu5AwEGfyMAQRBrIgUkAAJAAkACQAJAAkACQAJAIAJBAXEEQCACQQF2IQMMAQsgAS0AACIDRQ0BIAEhBANAIARBAWohBAJAIAPAQQBIBEAgA0H/AXFBgAFGBEAgBiAELwAAIgNqIQYgAyAEakECaiEEDAILIAQgA0EDcUEIeCIIQQV0QYCAgIAEcSAIQQd0ckEddmogA0EBdkECcWogA0ECdkECcWohBCAGRSAHciEHDAELIAQgA0H/AXEiA2ohBCADIAZqIQYLIAQtAAAiAw0AC0EAIQMgByAGQRBJcQ0AIAZBAXQiA0EASA0ECyADDQELQQEhBEEAIQMMAQtBASADELMDIgRFDQILIAVBADYCCCAFIAQ2AgQgBSADNgIAIAVBnPHBACABIAIQjAFFDQIjAEEgayIAJAAgAEHWADYCBCAAQcTxwQA2AgAgAEG08cEANgIMIAAgBUEPajYCCCAAIABBCGqtQoCAgICQA4Q3AxggACAArUKAgICAoAOENwMQQcKOwAAgAEEQakGc8sEAEI4BAAsQXAALQQEQXQALIAAgBSgCCDYCCCAAIAUpAgA3AgAgBUEQaiQACxIAQfvwwQBBI0GM8cEAEI4BAAsVACAABEBB4MzCAEEBOgAAAAsQXAALFwBBqP/BACAAQT9xIAFBAEcQzQEQrAML5wECB34Bf0Gw/8EAKQMAIgJBqP/BACkDAIQhA0HQ/8EAKQMAIgBByP/BACkDACIBhSEEIAAgAYMiAUHY/8EAKQMAIgWEIQZBwP/BACkDACAAIAGFhCAFhCEBQYyLwgAhB0IAIQADQCAHIAEgAIinQf8BcUEDdCkDgMlAIAMgAIinQf8BcUEDdCkDgMlAfCAEIACIp0H/AXFBA3QpA4DJQEIBhnwgBiAAiKdB/wFxQQN0KQOAyUBCAoZ8IAIgAIinQf8BcUEDdCkDgMlAQgOGfDcAACAHQQhqIQcgAEIIfCIAQsAAUg0ACwsHAEGMi8IAC44EAgZ/An4jAEEgayICJAACQAJAAkACfyABQYGt4gRPBEAgAkEBNgIMIAJBoLDBADYCCCACQRRqIgBBqYvAACACQQhqEFpBFSAAENMBDAELIAJBCGogAEEARyABEJ0CIAIoAggiBEGCgICAeEcNASACKAIMCxCqAyEDDAELQevewAAhAUECIQBBgICAgHghBgJAAkACQCAEQf////8HayAEQR91cUEBaw4CAgEAC0EAIQAgAikCDCIIQv//////////P1YNAyAIQiCIIgmnIgVBAnQiAUH8////B0sNAyACKAIMIQcCfyABRQRAQQQhA0EADAELQQQhAEEEIAEQswMiA0UNBCAFCyEGIAlCAFIEQCAIpyEBIAMhAANAIAAgAS8BADYCACABQQJqIQEgAEEEaiEAIAVBAWsiBQ0ACwsgBCAHQQJBAhBPIAOtIAhCgICAgPD///8/g4QhCEHo3sAAIQFBAyEADAELQe3ewAAhAUEHIQALELMBIgNBht3AAEEHIAEgABAuIAZBgICAgHhGDQAgCKchBBCxASEHIAhCIIgiCEIAUgRAIAinQQJ0IQVBACEBIAQhAANAIAcgASAAKAIAuBA9ELIBIAFBAWohASAAQQRqIQAgBUEEayIFDQALCyADQc7bwABBBBC8AyAHELsDIAYgBEEEQQQQTwsgAkEgaiQAIAMPCyAAEF0ACxIBAW8gACABEGEiACUBIAAQQAtOAQF/IABBgOABIABBgOABSSIBGyEAAkACQCABRQRAQaj/wQAQ4AFQDQEMAgtBqP/BACAAENwBQf8BcUEGRg0BCyAAEN8BQf8BcQ8LQX8LGQBBgIDCAEGo/8EAQQEQ3gFBiIvCACgCAAsNAEGo/8EAEOABEKwDC6cPAxN/AX4BfCMAQZABayIFJAAgBUEQaiIGIAI2AgQgBiABNgIAIAUoAhAhDiAFKAIUIQ8gBSADNgIkIAVBADYCMCAFQoCAgICAATcCKCAFIARBAUY6AEQgBUESNgJAIAUgDzYCPCAFIA42AjggBSAFQSRqNgI0IAVB8ABqIRAgBUE4aiEUA0AgBUHIAGogFBCzAgJAAkACfwJAAkACQCAFKAJIBEAgBSgCZCEHIAUoAmAhBiAFKAJYIQECQCAFKAJcIhFBA2sOAgACCAsCfwJAAkACQAJAIAEtAABB4wBrDgMADAEMCyABLQABIgJB4QBGDQIgAkHsAEYNASACQfMARw0LIAEtAAJB7ABHDQtBASENQQAMAwsgAS0AAUHtAEcNCiABLQACQfQARw0KIAVB6ABqIAYgBxCtAiAFKAJwIgZBgJTr3ANGDQogBSgCJCIBQQRNDQUgBiEJDAoLIAEtAAJB6wBHDQkgBUHoAGogBiAHEK0CIAUoAnAiBkGAlOvcA0YNCSAFKAIkIgFBBE0NBSAGIQkMCQsgAS0AAkHsAEcNCEEAIQ1BAQshEkEAIQogBUEANgKMASAFQoCAgIAQNwKEAUEBIRMDQAJAIAdFDQAgBiAHaiEIA0AgBiEDQQAhAgJAAkADQCACIANqLQAAIgFBIUkNASABQSJGDQEgAUEsRg0BQQEhASADIAJBAWoiAmogCEcNAAsgAyEGIAchAgwBCyADIAJBAWoiAWohBiAHIAFrIQdBACEBCwJAAkACfwJAAkAgAkEDaw4DAAMBAwsgEg0CIAMtAAEiCyEMIAMtAAIiCAwBCyASRQ0BIAMtAAQhCCADLQADIQsgAy0AASEMIAMtAAILIRUgAy0AACEDIBBBgIKIGDYCAEEAIQIDQCADIAIgEGotAAAiFi0A0MJARwRAIAJBAWoiAkEERw0BDAILCyAMQeEAayICIBVBMWsiA3JB/wFxQQdLDQAgC0HhAGsiCyAIQTFrIghyQf8BcUEHTQ0BCyABDQIgBiAHaiEIIAcNAQwCCwsgBSgChAEgCkYEQCAFQYQBahBGIAUoAogBIRMLIBMgCkEDbGoiDCAIQRN0IAtBEHRyIANBA3QgAnJB/wFxQQh0ciAWciICOwAAIAxBAmogAkEQdjoAACAFIApBAWoiCjYCjAEgAUUNAQsLIAUoAoQBIQMgBSkCiAEiGKchASAFKAIkIgJBBEsNBUEGQQUgDRshCCACQQN0QcTrwABqIQJBACEHQeHCwABB3sLAACANGwwECyAFIAUpAig3AxggBSAFKAIwNgIgIA8EQCAOQQEQtAMLIAVBCGogBUEYahBXIAAgBSkDCDcCACAFQZABaiQADwsgAS0AAEHlAEcNBSABLQABQfYARw0FIAEtAAJB4QBHDQUgAS0AA0HsAEcNBSAFQegAaiAGIAcQrwIgBSgCaCIGQQJGDQUgBSgCcCECIAUoAnQiCQR/QX9BASACLQAAQS1GGwVBAQshAyAFKAJ4IQEgBSgCbCEXAn8gBS0AfEEBcUUEQAJAIAUtAH5BAXEEQCAFLQB9QQFxRQ0BCyAFQegAaiACIAkQkwFBASAFKAJsIAUoAmgiARtBACAFKAJwIAEbEAchGUEADAILAkACfCAEQQFGBEAgAUGA+gFrQYAGSQ0CIANB/////wcgASABQf////8HTxtst0QAAAAAAABZQKMMAQsgA0H/////ByABIAFB/////wdPG2y3CyEZQQAMAgsgA0H/////B0H//wEgAWsiASABQQF2ayIBIAFB/////wdPG2whA0EBDAELIANB/////wcgASABQf////8HTxtsIQNBAQshCCAFKAIkIgFBBEsEQCAGIQkMBgsgAUEDdEHE68AAaiECIBm9IhinIQFBASEHIAYhCUHpwcAADAILQQMhCCABQQN0QcTrwABqIQIgBSkDaCIYpyEBQQAhByAGIQlB28LAAAwBCyABQQN0QcTrwABqIQIgBSkDaCIYpyEBQQAhB0ECIQggBiEJQdjCwAALIQYgESACKAIERgRAIAIoAgAgBiAREL0BRQ0CCyAIQQVJDQILIAMgAUEBQQMQTwwBCwJAAkACQEECIAhBAmsgBxtBAmsOAwACAgELIAUgF7hEAAAAAAAA8L8gCUEBcRs5A1ggBSADtyAYvyAIQQFxIgEbOQNQIAVEAAAAAAAA8D9EAAAAAAAAAAAgARs5A0ggBUEoaiAFQcgAahBWDAILIBi6RAAAAAAAQI9AoiAJQcCEPW64oCEZIAUoAjAiASAFKAIoRgRAIAVBKGoQSwsgBSgCLCABQQN0aiAZOQMAIAUgAUEBajYCMAwBCyAYpyEGAkAgGEIgiCIYUA0AIAYgGKdBA2xqIQggBiECA0AgAi0AACIBQQRGDQEgAkEDaiAFIAIvAAEiAkEIdkE/cTYCjAEgBSACQT9xNgKIASAFIAE2AoQBIAVBhAFqIQJBACEBA0AgBUHIAGogAWogAigCALg5AwAgAkEEaiECIAFBCGoiAUEYRw0ACyAFIAUpA1g3A3ggBSAF/QADSP0LA2ggBUEoaiAFQegAahBWIgIgCEcNAAsLIAMgBkEBQQMQTwwACwALKgEBfyMAQRBrIgQkACAEIAAgASACIAMQZiAEKAIAIAQoAgQgBEEQaiQAC7IJAwl/AX4BfCMAQfAAayIFJAAgBUEYaiIGIAE2AgQgBiAANgIAIAUoAhwhCCAFKAIYIQkgBSAENgJIIAUgAzYCRCAFIAQ2AkAgBUEQaiAFQUBrEFdBACEEIAUoAhQhBiAFKAIQIQMgAkEETQRAIAJBA3QiAigCyOtAIQEgAigCxOtAIQQLIAVBIGogCSAIIARBASAEGyIHIAFBACAEGyILQQFBExCyAiAFKAIkIQEgBSAFKAIoIgI2AjAgBSABNgIsIAVBADYCPCAFQoCAgIAQNwI0IAIEQANAIAVBCGogBUEsahD6AiAFQTRqIgIgBSgCCCAFKAIMQQIQtgIgBSgCPCIBIAUoAjRGBEAgAhATCyAFKAI4IAFqQQA6AAAgBSABQQFqNgI8IAUoAjANAAsLQQAhASAFQQA2AkggBUKAgICAEDcCQCAGQQNPBEAgAyAGQQNuQRhsaiEMQQEhAkEBIQogAyEEA0AgBCsDAPwDQQNxLQDUwkAgBEEIaisDAPwDQT9xQQh0ciAEQRBqKwMA/ANBP3FBEHRyIQAgBSgCQCACQQFrRgRAIAVBQGsQRiAFKAJEIQoLIAEgCmoiDSAAOwAAIA1BAmogAEEQdjoAACABQQNqIQEgBSACNgJIIAJBAWohAiAEQRhqIgQgDEcNAAsLAn8CQAJ/AkACQAJAAkACQAJAIAtBA2sOAgABBAsgBy8AACICQePYAXMgB0ECaiIELQAAQesAc3JFDQIgAkHl2gFzIAQtAABB9ABzcg0BIAZBAUcNAyADKwMA/AciDiAOQugHgCIOQugHfn2nQcCEPWwhBEEDDAULIAZBA0cNAiAHKAAAQeXsheMGRw0CIAMrAxAiD0QAAAAAAAAAAGYhBCAP/AMhASADKwMIIg/8AiEAIA+9IQ4gAysDAEQAAAAAAAAAAGIMBAsCfyAHLwAAIgBB48IBcyAHQQJqIgQtAABB7ABzcgRAIAZFDQMgAEHj5gFzIAQtAABB7ABzcg0DQQYMAQsgBkUNAkEFCyECIAUoAkAhACAFKQJEIQ4MBAsgBkEBRg0BCyAFKAJAIAUoAkRBAUEDEE8gBSgCOCEEIAUoAjwMAwsgAysDAPwHIg4gDkLoB4AiDkLoB359p0HAhD1sIQRBAgshAiAFKAJAIAUoAkRBAUEDEE8LIAUgATYCVCAFIAQ2AlAgBSAONwNIIAUgADYCRCAFIAI2AkAgBUEUNgJsIAUgBUFAazYCaCAFQdwAakH/jsAAIAVB6ABqEFsgBSgCYCEEAkACQCAFKAJkIgEgBSgCNCIAIAUoAjwiAmtLBEAgBUE0aiACIAFBAUEBEFIgBSgCNCEAIAUoAjwhAgwBCyABRQ0BCyABRQ0AIAUoAjggAmogBCAB/AoAAAsgBSABIAJqIgE2AjwgBSgCXCAEQQFBARBPIAAgAUYEQCAFQTRqEBMLIAUoAjgiBCABakEAOgAAIAUoAkBBBU8EQCAFKAJEIAUoAkhBAUEDEE8LIAFBAWoLIQAgBCAAEKYDIAUoAjQgBEEBQQEQTyAFKAIgIAUoAiRBAUEBEE8gBgRAIANBCBC0AwsgCARAIAlBARC0AwsgBUHwAGokAAsYAQFvIAAgASACIAMgBBBoIgAlASAAEEALhgEBAn8jAEEgayIDJAAgAyABNgIEIAMgADYCACADKAIEIQAgAygCACEBIAMgAkEBRjoAGyADIANBG2o2AhwgA0EMaiABIABB6cHAAEEEIANBHGpBFRCyAiADKAIQIgIgAygCFBCmAyADKAIMIAJBAUEBEE8gAARAIAFBARC0AwsgA0EgaiQACxQBAW8gACABIAIQaiIAJQEgABBAC1QBAn8jAEEQayICJAAgAkEIaiIDIAE2AgQgAyAANgIAIAIoAggiASACKAIMIgMQrgJB/wFxIQAgAwRAIAFBARC0AwsgAkEQaiQAQX8gACAAQQJGGwvgBwIOfwV+IwBBsANrIgMkACADQQRqIgVBqP/BAEGA4AEgACAAQYDgAU8bIgYQlwJBAkEAIAMoAgwiAiACQQhLIggbIABB/98BSyIEGyICQQlqIQkCQAJAIAJB/B9JBEAgAgRAQZWLwgBB7MjAAEEBIAUgCBsgBBsgAvwKAAALIANBEGoiBEGo/8EAIAYQiwMgA0HoAGoiBSAEEPcBIAMtAGchAiADQbgBaiIEQQBB/AD8CwAgBSAEIAIQ+AFBACADKAKwAiICIAJB+ABLIgIbIgwgCWoiCEGFIE8NASAMBEAgCUGMi8IAakEBIAQgAhsgDPwKAAALQf7/wQAtAAAhDQJAIABB/98BSwRAQQghB0E4IQpBBSELQQYhAEEGIQJBOCEODAELQQYhACADQaj/wQAgBkEGdiICQQdxIgUgBkE4cSIHciACQT9xIgIgBkGA4AFxIgpBgMABRhsQzgFBBUEGQdD/wQApAwAiEEHI/8EAKQMAIhGDIhNB2P/BACkDACIUhCAGrSISiEIChkIEgyAQIBGFIBKIQgGGQgKDhCIRQcD/wQApAwAgECAThYQgFIQgEohCAYOEIhCnIBBCBlobIBFCBlEbIQtBASEEIAIgAkEGQQIgBSAGQQdxSyIPGyAHckH//8EALQAAQQFxGyAKQYCgAUcbIQ5BBkEGIAMtAAEiBSADLQAAIgIgDUYbIAJBAkYbIQIgBkE/cSEKQQMhBwJAAkACQAJAAkACQAJAIAZBgOADcUEMdkEBaw4GAwABAgUHBAtBAiEEDAILQQMhBAwBC0EEIQQLQQRBBSACQf8BcUEGRhshByAEIQAMAwsgAkH/AXFBBkYNAUEBIQcgBSECDAILQQZBByAPGyEHDAELIAsEf0EABUEAIQtBAkEAIAZBA3ZBB3EgBkEJdkEHcWsiAiACQR91IgJzIAJrQQJGGwshB0EGIQILQZSLwgAgDDoAAEGTi8IAIAk6AABBkovCACAHOgAAQZGLwgAgADoAAEGQi8IAIAI6AABBj4vCACALOgAAQY6LwgAgDjoAAEGNi8IAIAo6AABBjIvCACANOgAAAkAgAUUEQCAIIQAMAQsgA0EQaiIBQaj/wQAQ9wFB///BAC0AACEAIANBtAJqIgVBAEH8APwLACABIAUgABD4AUEAIAMoAqwDIgAgAEH4AEsiAhsiASAIaiIAQYUgTw0DIAFFDQAgCEGMi8IAakEBIAUgAhsgAfwKAAALIANBsANqJAAgAA8LQQkgCUGEIEHwyMAAEJEBAAsgCSAIQYQgQfDIwAAQkQEACyAIIABBhCBB8MjAABCRAQALfgEEfyMAQdABayIBJAAgAUGo/8EAEPcBQf//wQAtAAAhAiABQdQAaiIAQQBB/AD8CwAgASAAIAIQ+AFBASAAIAEoAswBIgBB+ABLIgIbIQMCQEEAIAAgAhsiAEGEIEsNACAARQ0AQYyLwgAgAyAA/AoAAAsgAUHQAWokACAAC7YBAQN/IwBBIGsiAyQAIANBEGoiBSAAQT9xIgQgAUE/cSIBQQYgAiACQQZPGxCJAiADQQhqQaj/wQAgBUEAEIoCAkACQCADLwEIQQFxBEAgAy8BCiECDAELIANBqP/BACABIARLENoBQX8hACADLwEAQQFxRQ0BIAMvAQIiAkE/cSAERw0BQaj/wQAgAhDcAUH/AXFBBkYNAQsgAkH//wNxQX8gAiABEJ4DGyEACyADQSBqJAAgAAu+BAIJfgp/IwBBIGsiDSQAQeT+wQAtAABBA0cEQCANQdj+wQA2AhAgDUEQahDBAwtB/v/BAC0AACEPEJ8DQYgMaiIMQeD+wQAoAgAiDkkEQCAOQZgMSwRAQdz+wQAoAgAiECAMQQN0aikDACAQKQPAYSANQYACOwEMQgAgDxuFIQRB0P/BACkDACICQcj/wQApAwAiA4MhBSADIAJCf4WDIQYgAiADQn+FgyEHQbj/wQApAwAhA0HA/8EAKQMAIQhB2P/BACkDACEJIA1BGGohESANQQxqIRJBACEOA0AgCyASai0AACELQQAhDCARQajIwAAvAQA7AQQgEUGkyMAAKAIANgIAQQZBACALGyETIAtBA3QpA6j/QSEKA0AgCSECAkACQAJAAkACQAJAIAwgEWotAAAiC0EBaw4FAQIDBAUACyADIQIMBAsgCCECDAMLIAYhAgwCCyAHIQIMAQsgBSECCyACIAqDIgJCAFIEQCAQIAsgE2pBCnRqIQsDQCALIAJ6pyIUQQF0QfAAcSAUQQdxckHwAHNBA3RqKQMAIASFIQQgAkIBfSACgyICQgBSDQALCyAMQQFqIgxBBkcNAAtBASELIA5BASEORQ0ACwJAIABBP0sNACABRQRAIA9BAXNBCXQgAEEDdGopA6j7QCAPQQN0KQOo/0GDIAODUA0BCyAQIABBB3FBA3RqKQOAYCAEhSEECyANQSBqJAAgBA8LQZgMIA5BkMjAABCNAQALIAwgDkGAyMAAEI0BAAvmAQIFfwJ+IwBBEGsiAiQAIAJBgAI7AQxB2P/BACkDACEFIAJBDGohAwJAAkACQAJAA0AgACADai0AAEEDdCkDqP9BIAWDQgBSBEBBASEAIAFBASEBRQ0BDAILC0HQ/8EAKQMAIQVByP/BACkDACEGQQEhAEGw/8EAKQMAQaj/wQApAwCEe6ciAUECaw4CAwECCxCbAiEADAILQcD/wQApAwB7QgFRDQELIAYgBUJ/hYMiBULV1NbS2srqqqp/g1AgBUKqq6mtpbWV1dUAg1ByIAV7p0ECaiABRnEhAAsgAkEQaiQAIAAL7gcCC38DfiMAQaAWayIGJABCfyEPAkAgAkEFSw0AQdj/wQApAwAhD0HQ/8EAKQMAIRBByP/BACkDACERAkACQAJAAkACQCACQQFrDgUBAgMEBQALQbj/wQApAwAhDwwEC0HA/8EAKQMAIQ8MAwsgESAQQn+FgyEPDAILIBAgEUJ/hYMhDwwBCyAQIBGDIQ8LQYCAwgAhCEGAgMIAQaj/wQBBABDeASAGQQRqQQBBkBb8CwACQEGIi8IAKAIAIgJFDQAgAUE/cSEMIA9Cf0IBIACthiAAQcAATxuDIQ8gAkEBdEGAgMIAaiENQbj/wQApAwAhEANAAkAgD0IBIAgvAQAiAq2GIhGDUA0AIAFBP00EQCACIAwQngNFDQELIAJBBnYiBUEHcSEAAn8gAkEMdiIOQQVHBEAgBUEDdkEHcSIJIAJBP3FBA3YiCmshByAAIAJBB3EiBWshCwJ/IAAgBUYEQEEAIBAgEYNCAFINARoLQuWOgZwSIAAgBUggACAFSmtBBGqtIAkgCkogCSAKSGutQgN+fEIChoinQQZ0QcAHcQsgAkEKdHJBgEBzIAcgByALIAcgC2xBAEgbIAAgBUYbIgAgAEEfdSIAcyAAa0EDdHIgDnIMAQsgACACQQdxS0F/cwtBEHQgAnIhBwJAAkAgBEUNACAGIARBAnRqIQIgBEHFBUkhCSAEIQACQANAIABBAWshBSAJRQ0BIAcgAigCACIKTwRAIABBxAVHDQRBxAVBxAVBzMjAABCNAQALIABBxAVHBEAgAkEEaiAKNgIAIAJBBGshAiAFIgBFDQMMAQsLQcQFQcQFQdzIwAAQjQEACyAFQcQFQbzIwAAQjQEAC0EAIQALIAZBBGogAEECdGogBzYCACAEQQFqIQQLIAhBAmoiCCANRw0ACwJAAkAgBEHFBUkEQCADRQRAIAQNAgwDCyAERQ0CQYAEIAQgBEGABE8bIQVBACEBA0AgBkGUFmpBqP/BAEGA4AEgBkEEaiABQQJ0ai8BACIAIABBgOABTxsQlwIgAUEDdEGMi8IAaiEDAkBBACAGKAKcFiIAIABBCEsiAhsiAEUEQEIAIQ8MAQtBASAGQZQWaiACG0EBayEIQgAhDyAAIQIDQCACIAhqMQAAIA9CCIaEIQ8gAkEBayICDQALCyADIA83AgAgAyAAOgAHIAUgAUEBaiIBRw0ACwwDC0EAIARBxAVBrMjAABCRAQALIAZBBGohAkGMi8IAIQAgBCEBA0AgAEGA4AEgAi8BACIDIANBgOABTxs7AQAgAEECaiEAIAJBBGohAiABQQFrIgENAAsMAQtBACEECyAGQaAWaiQAIAQLQwEBfyMAQRBrIgEkACABQQhqIAAQrQMgASgCCCABKAIMEPICIQAgAUEQaiQAQf///wcgAEH/AXEiAEEDRiAAQQRGGwtiAQF/IABBgOABIABBgOABSSIBGyEAAkACQCABRQRAQaj/wQAQ4AFQDQEMAgtBqP/BACAAENwBQf8BcUEGRg0BC0Go/8EAIAAQigMaQaj/wQAQoANB6P/BACkDAHqnDwtBfwt6AQJ/IwBBoAFrIgMkACADQdAAaiIEQaj/wQAQ9wEgAyAEQTj8CgAAIANBADoASCADIAP9AAOIAf0LAzggAyADLwGaATsBSiAAQT9NBEAgAyAAQQIgAUEARyACQQVLG0EGIAIgAkEGTxsQzwELIAMQnQMgA0GgAWokAAumAgIGfwJ+IwBBwAFrIgIkACACQQhqIAAQrQMgAkHYAGoiBCACKAIIIAIoAgxBAUEDQQIgARsgAUH///8HRhsQ9gEgAkEgaiAEQTj8CgAAIAIgAikDmAE3AxAgAiACKACfATYAFyACKQOQASEIIAItAKMBIQMgAigCpAEhBSACQagBaiIGEIEBIAJBtAFqIgcQgQECQCABQf///wdHDQAgA0EBcUUNACACIAAQrQMgBCACKAIAIAIoAgRBAhD2ASACKQOQASEJIAYQgQEgBxCBASAIIAlSIQMLIAJB2ABqIgAgAkEgakE4/AoAACACIAg3A5ABIAIgBTYCpAEgAiADOgCjASACIAIpAxA3A5gBIAIgAigAFzYAnwEgABCdAyACQcABaiQAC6ICAgJ/BX4jAEHgAGsiACQAIABBgP/BAP0AAwD9CwMIIABBnP/BAC8BADsBXCAAQZj/wQAoAgA2AlggAEGQ/8EAKQMANwNQIABBov/BAC0AAEEARzoAXyAAQaH/wQAtAAAiAUEARzoAXiAAQfj+wQApAwAiA0Ho/sEAKQMAIgKDNwM4IABBoP/BADEAAEIQQiggARuGNwNIIAAgA0Hw/sEAKQMAIgWEIgQgAkJ/hSIGgzcDKCAAIAMgBoMgAiAFg4Q3AzAgACACIARCf4WDNwMgIABBnv/BAC8BACIBQQh2rUI4hiABQf8Bca2ENwNAIABBiP/BACkDAEGA/8EAKQMAhCACIASEQn+FgzcDGEGo/8EAIABBCGoQnAIgAEHgAGokAAuVAwIIfwh+IwBBkAFrIgEkAEHo/8EAKQMAIQsgAUFAayICQaj/wQAQ9wEgAUEIaiACQTj8CgAAIAEtAIsBIQUgASgChAEhBiABKAKAASEHIAEtAIoBIQggAUEANgJQIAFCgIKAgJCgwAA3AkhB0P/BACkDAEHI/8EAKQMAQn+FgyEMIAFByQBqIQJB4P/BACkDACENQdj/wQApAwAhDgNAAkBCgICAgICAgIB/Qv8BIAJBAWstAAAiBBsiDyAOgyAEQQN0KQOo/0EiEIMiCVANACAAIAN2QQFxRQ0AIAxCACACLQAAIgStQgGDfSAJQgF9IAlCf4WDhYMgD4MgEIMiCVANACAKQgEgCXlCf4UgCXogBEEBcRsgCSANgyIKeiAKUBuGhCEKCyACQQJqIQIgA0EBaiIDQQRHDQALIAFBQGsiACABQQhqQTj8CgAAIAEgBToAiwEgASAIOgCKASABIAt6PACJASABIAtCAFI6AIgBIAEgBjYChAEgASAHNgKAASABIAo3A3ggABCdAyABQZABaiQACz0CAX8BfkGo/8EAEOABIQFB/P/BAC8BAEHkAE8EQEEAQSBBqP/BABCZAhshAAsQnwMgAEEAQRAgAVAbcnILmwQDBX8FfgF7IwBB4AFrIgEkACABQdAAaiICQaj/wQBBgOABIAAgAEGA4AFPGxCLAyABQRhqIAJBOPwKAAAgAUGA/8EA/QADAP0LA6gBIAFB+P7BACkDACIHQej+wQApAwAiBoM3A9gBIAEgB0Hw/sEAKQMAIgmEIgggBkJ/hSIKgzcDyAEgASAHIAqDIAYgCYOENwPQASABIAYgCEJ/hYM3A8ABIAFBiP/BACkDAEGA/8EAKQMAhCAGIAiEQn+FgzcDuAFCfyEGA0ACQCABQRBqQaj/wQAgBnqnIgAQzgEgAS0AESEEIAFBCGogAUEYaiAAEM4BIAZCAX0gBoMhBiABLQAIIQICQAJAAkAgAS0AECIDQQJGIgUNACACQQJGDQAgAiADRw0CIAQgAS0ACUYNAQwCCyADQQJHDQEgAkECRw0BCyAGQgBSDQIMAQsCQCAFDQAgBEEFRw0AIAEpA9gBIAFBqAFqIgIgA0EDdGopAwCDIgdQDQAgAiAHeqdBAiABEM8BCyABQaj/wQAgABDOASABQagBaiAAIAEtAAAgAS0AARDPASAGQgBSDQELC0Ho/8EAKQMAIQYgAUHQAGoiAkGo/8EAEPcBIAH9AAOIASELIAEvAZoBIQAgAiABQagBakE4/AoAACABIAZ6PACZASABIAZCAFI6AJgBIAEgADsBmgEgASAL/QsDiAEgAhCdAyABQeABaiQAC4oBAgJ+An9BCEHI4QAQswMiBARAQp7Ai4jb7KziMSECQo/bq+6c5/rDoX8hAQNAIAMgBGogAkIFfkIHiUIJfjcDACABIAKFIgFCEIYgAkIYiYUgAYUhAiABQiWJIQEgA0EIaiIDQcjhAEcNAAsgAEGZDDYCCCAAIAQ2AgQgAEGZDDYCAA8LQQgQXQAL4QEBA38jAEHQAGsiAiQAIAAoAgAhACACQcQAaiABKAJcIAEoAmAQkwEgAkEAOwFAIAJBADYCOCACQQA2AjAgAkEANgIoIAJBADYCHCACQQAgAigCTCACKAJEIgMbIgE2AjwgAiABNgIsIAIgATYCJCACQQE6ADQgAkEBIAIoAkggAxs2AiAgAkEQaiACQRxqIgMQHQJAIAIoAhBFDQAgAkEIaiADEB0gAigCCCIBRQ0AIAIgASACKAIMEIADIAIoAgQhASACKAIAIQQLIAAgATYCBCAAIAQ2AgAgAkHQAGokAAsJACAAIAEQ/AILIgEBfyAAKAIAIAEoAoQBBH9BAAUgASAAKAIEEIgDCzoAAAtMAQN/IAAoAgQhAiAAKAIIIgMEQCACIQEDQCABKAIAIAFBBGooAgBBAUEBEE8gAUEMaiEBIANBAWsiAw0ACwsgACgCACACQQRBDBBPCz0BA38gACgCBCECIAAoAggiAwRAIAIhAQNAIAEQfyABQQxqIQEgA0EBayIDDQALCyAAKAIAIAJBBEEMEE8LQQEDfyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgASgCABCEASABQQRqIQEgA0EBayIDDQALCyAAKAIAIAJBBEEEEE8LTAEDfyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgASgCACABQQRqKAIAQQFBARBPIAFBLGohASADQQFrIgMNAAsLIAAoAgAgAkEEQSwQTwsfACAAKAIAQYCAgIB4RwRAIAAQgAEPCyAAKAIEEIQBC0YBAX8gACgCACAAQQRqKAIAQQFBARBPIABBDGoQfyAAKAIYIgFBgICAgHhHBEAgASAAQRxqKAIAQQFBARBPCyAAQQQQtAMLIgAgACgCACAAKAIEQQFBARBPIAAoAgwgACgCEEEBQQEQTws7ACAAKAJYIAAoAlxBAUEBEE8gACgCZCAAKAJoQQFBARBPIAAoAnAgACgCdEECQQIQTyAAQfwAahCBAQuMAQEBfyAAQRBqEIYBIAAoAuwBIAAoAvABQQFBARBPIAAoAvgBIAAoAvwBQQRBCBBPIAAoAqABIgFBgICAgHhHBEAgASAAKAKkAUEBQQEQTwsgACgCwAEiAUGAgICAeEcEQCABIAAoAsQBQQFBARBPCyAAKAKAAyAAKAKEA0EIQfgAEE8gAEGUA2oQiAELIgAgACgCCCAAKAIMQQRBCBBPIAAoAmwgACgCcEEBQQEQTwsqACAAKAIAIAAoAgRBAUEBEE8gACgCDCAAKAIQQQFBARBPIABBGGoQggELXAEDfyAAKAIQIAAoAhRBAUEBEE8gACgCICECIAAoAiQiAwRAIAIhAQNAIAEoAgAgAUEEaigCAEEBQQEQTyABQSBqIQEgA0EBayIDDQALCyAAKAIcIAJBBEEgEE8LDwAgAEGECE8EQCAAEEALC/sDAQh/IwBBEGsiBiQAAn8CQCADQQFxRQRAIAItAAAiBQ0BQQAMAgsgACACIANBAXYgASgCDBEFAAwBCyABKAIMIQoDQCACQQFqIQQCQAJAAkACQCAFwEEASARAIAVB/wFxIghBgAFGDQEgCEHAAUcNAyAGIAE2AgQgBiAANgIAIAZCoICAgAY3AgggAyAHQQN0aiICKAIAIAYgAigCBBEAAEUNAkEBDAYLIAAgBCAFQf8BcSICIAoRBQBFBEAgAiAEaiECDAQLQQEMBQsgACACQQNqIgQgAi8AASICIAoRBQBFBEAgAiAEaiECDAMLQQEMBAsgB0EBaiEHIAQhAgwBC0GggICABiELIAVBAXEEQCACKAABIQsgAkEFaiEEC0EAIQgCfyAFQQJxRQRAQQAhCSAEDAELIAQvAAAhCSAEQQJqCyECIAVBBHEEfyACLwAAIQggAkECagUgAgshBCAFQQhxBH8gBC8AACEHIARBAmoFIAQLIQIgBUEQcQRAIAMgCUEDdGovAQQhCQsgBiAFQSBxBH8gAyAIQQN0ai8BBAUgCAs7AQ4gBiAJOwEMIAYgCzYCCCAGIAE2AgQgBiAANgIAQQEgAyAHQQN0aiIEKAIAIAYgBCgCBBEAAA0CGiAHQQFqIQcLIAItAAAiBQ0AC0EACyAGQRBqJAALTwEBfyMAQSBrIgMkACADIAE2AgwgAyAANgIIIAMgA0EIaq1CgICAgBCENwMYIAMgA0EMaq1CgICAgBCENwMQQZaHwAAgA0EQaiACEI4BAAthAgF/AX4jAEEgayIDJAAgAyABNgIQIAMgADYCDCADQQE7ARwgAyACNgIYIAMgA0EMajYCFCMAQRBrIgAkACADQRRqIgEpAgAhBCAAIAE2AgwgACAENwIEIABBBGoQwwMACxQAIAAoAgAEQCAAKAIEQQEQtAMLCxcAIAAoAgBBAEoEQCAAKAIEQQEQtAMLC5QCAQF/IwBBIGsiBCQAAkACQAJAIAAgAk0EQCABIAJLDQEgACABTQ0CIAQgADYCCCAEIAE2AgwgBCAEQQxqrUKAgICAEIQ3AxggBCAEQQhqrUKAgICAEIQ3AxBBsIbAACAEQRBqIAMQjgEACyAEIAA2AgggBCACNgIMIAQgBEEMaq1CgICAgBCENwMYIAQgBEEIaq1CgICAgBCENwMQQdGJwAAgBEEQaiADEI4BAAsgBCABNgIIIAQgAjYCDCAEIARBDGqtQoCAgIAQhDcDGAwBCyAEIAE2AgggBCACNgIMIAQgBEEMaq1CgICAgBCENwMYCyAEIARBCGqtQoCAgIAQhDcDEEGKisAAIARBEGogAxCOAQALowIBBX8CQAJAAkAgAiACQQNqQXxxIgRHBEAgBCACayEFQQAhBCABQf8BcSEHQQEhBgNAIAIgBGotAAAgB0YNBCAFIARBAWoiBEcNAAsgBSADQQhrIgZLDQIMAQsgA0EIayEGCyABQf8BcUGBgoQIbCEEA0BBgIKECCACIAVqIgcoAgAgBHMiCGsgCHJBgIKECCAHQQRqKAIAIARzIgdrIAdycUGAgYKEeHFBgIGChHhHDQEgBUEIaiIFIAZNDQALCwJAIAMgBUYNACADIAVrIQMgAiAFaiECQQAhBCABQf8BcSEBA0AgASACIARqLQAARwRAIARBAWoiBCADRw0BDAILCyAEIAVqIQRBASEGDAELQQAhBgsgACAENgIEIAAgBjYCAAusBQIGfwF+AkAgAkUNACACQQdrIgNBACACIANPGyEHIAFBA2pBfHEgAWshCEEAIQMDQAJAAkACQCABIANqLQAAIgXAIgZBAE4EQCAIIANrQQNxDQEgAyAHTw0CA0AgASADaiIEQQRqKAIAIAQoAgByQYCBgoR4cQ0DIANBCGoiAyAHSQ0ACwwCC0KAgICAkCAhCQJAAkACQAJAAkACQAJAAkACQCAFLQCl9EFBAmsOAwABAgcLIANBAWoiBCACSQ0CQgAhCQwGCyADQQFqIgQgAkkNAkIAIQkMBQsgA0EBaiIEIAJJDQJCACEJDAQLIAEgBGosAABBv39KDQMMBAsgASAEaiwAACEEAkACQAJAIAVB4AFrDg4AAgICAgICAgICAgICAQILIARBYHFBoH9GDQMMBAsgBEGff0oNAwwCCyAGQR9qQf8BcUEMTwRAIAZBfnFBbkcNAyAEQUBIDQIMAwsgBEFASA0BDAILIAEgBGosAAAhBAJAAkACQAJAIAVB8AFrDgUBAAAAAgALIAZBD2pB/wFxQQJLDQQgBEFASA0CDAQLIARB8ABqQf8BcUEwSQ0BDAMLIARBj39KDQILIAIgA0ECaiIETQRAQgAhCQwCCyABIARqLAAAQb9/SgRAQoCAgICQwAAhCQwCC0IAIQkgA0EDaiIEIAJPDQEgASAEaiwAAEFASA0CQoCAgICQ4AAhCQwBC0IAIQkgA0ECaiIEIAJPDQAgASAEaiwAAEG/f0wNAUKAgICAkMAAIQkLIAAgCSADrYQ3AgQgAEEBNgIADwsgBEEBaiEDDAILIANBAWohAwwBCyACIANNDQADQCABIANqLAAAQQBIDQEgAiADQQFqIgNHDQALDAILIAIgA0sNAAsLIAAgAjYCCCAAIAE2AgQgAEEANgIAC5sDAgZ/AX4jAEEQayIEJAACQEEBQccCELMDIgIEQCACQeDuwABBxwL8CgAAQQdBACAAGyEGA0AgAkEIIAEgBnNrQR5sQQFyQf8BcWogAUExajoAAEEHIAFrIAEgABsiBUEDbEH/AXFBsQJqIQMgBUH/AXFBCE8NAiACIANqIAFB4QBqOgAAIAFB/wFxIAFBAWohAUEHSQ0AC0Gw/8EAKQMAQaj/wQApAwCEIgdCAFIEQANAIARBqP/BACAHeqciARDOASAHQgF9IAeDIQdBLiEDIAQtAAAiBUECRwRAIAQtAAEtAJTyQCAFQQV0ciEDCyACIAFBB3EiBUEHcyAFIAAbQQNsakEIIAFBA3YgBnNrQR5sQf4BcWogAzoABSAHQgBSDQALC0HHAiEBIARBBGogAkHHAhCTASAEKAIEQQFGBEBBxwIgAkEBQQEQT0EBIQJBACEBCwJAIAFBhCBLDQAgAUUNAEGMi8IAIAIgAfwKAAALIAEgAkEBQQEQTyAEQRBqJAAgAQ8LQQEQXQALIANBxwJBqPHAABCNAQAL6QMBCX8jAEHwC2siBiQAAkAgABCsAiIDBEAgAxCqAyEADAELQQghBUEIIQcCQAJAAkAgAEUNACAGQQA2ApQLIAZBDGpBqP/BAEEAEN4BIAYoApQLIgNBBHQhAQJAIANB/////wBLDQAgAUH4////B0sNAAJAIAFFBEAMAQtBCCEEIAMhCEEIIAEQswMiB0UNAQsgA0UNASAAQQFrIQIgBkEMaiEBIAchACADIQUDQCAGQZgLaiIJQaj/wQAgAS8BACIEEIsDIABBCGogCSACEKgCNwMAIAAgBDsBACABQQJqIQEgAEEQaiEAIAVBAWsiBQ0ACyADQQR0IQBBACEBIANB////P0sNAkEIIQFBCCAAELMDIgVFDQIgByEBIAUhAiADIQQDQCACIAEvAQA7AQAgAkEIaiABQQhqKQMAujkDACABQRBqIQEgAkEQaiECIARBAWsiBA0ACyAAIAVqIQkQsQEhAEEAIQIgBSEBA0AQsQEiBEEAIAEvAQC4ED0QsgEgBEEBIAFBCGorAwAQPRCyASAAIAIgBBCyASACQQFqIQIgAUEQaiIBIAlHDQALIAMhAgwDCyAEEF0ACxCxASEADAELIAEQXQALIAIgBUEIQRAQTyAIIAdBCEEQEE8LIAZB8AtqJAAgAAsRAQFvIAAQlQEiACUBIAAQQAsWAEGA4AEgACAAQYDgAU8bENcBEKwDCzYBA38jAEEQayIAJAAgAEEIakGo/8EAEIcDIAAtAAkgAC0ACCECIABBEGokAEE/cUHAACACGwvTBAEGfyMAQRBrIgYkAEECIQUgA0EBTQRAIAMtAKDIQCEFCwJ/AkACfwJAAkACQEGo/8EAENgBRQRAQaj/wQAQ4AFCAFINAUECIQQMAwsQmwJFDQFBAyEEDAILQf7/wQAtAABBf3NBAXEhBEEAIQNBAAwCC0EEIQQgAEEESw0AQfz/wQAvAQAiB0GVAUsEQEEFIQQMAQsCQCACRQ0AIAZBgAI7AQwgBkEMaiECQQAhAwNAIAIgA2otAAAQnwIiCARAIANBAUcgA0EBaiEDDQELCyAIRQ0AQQAhA0EBDAILAkAgAUUNACAAQQJLBEBBBiEEDAILIAdB5ABJDQBBqP/BABCZAg0AQQchBAwBCyAFQf8BcUECRg0CIAZBBGogBUF/c0EBcSIEQaCNBhCdAiAGKAIEIgBBgICAgHhGIQFBACEDIABBAE4EQCAAIAYoAghBAkECEE8LQQNBAiABGwwBCyAEQQFrIQNBAAshACADQQJ0IgFBuP7BAGohCCABQZz+wQBqIQlBACEFQbB/IQMDQCADQezewABqKAIAIQdBDSECQfjdwAAhAQJAAkACQAJAIABBAWsOAwMAAQILQQchAkGF3sAAIQEMAgtBDCECQYzewAAhAQwBCyAIKAIAIQIgCSgCACEBCwJAIAIgB0YEQCADQejewABqKAIAIAEgBxC9AUUNAQsgBUEBaiEFIANBCGoiA0UNAgwBCwtBAiEDIAVBAnQCQAJAAkAgAA4DAAIBAgsgBEEBSw0BCyAEQQFxIQMLIANqDAELQX8LIAZBEGokAAu1BAEIfyMAQbACayICJAAgAiAAEK0DIAIoAgQhACACKAIAIQUgAkHIAWoiA0EAQcQA/AsAIAJCBDcDqAIgAkIANwOgAiACQoCAgIDAADcDmAIgAkEAOwGSAiACQQA6AJACIAJBATYCjAIgAkEANgIUIAJCgICAgMAANwIMIAIgAkEMaiIJNgIYIAMgBSAAQQFBgIQMIAFBA3RB+P//B3F2IAFBA08bIAJBGGoiAUEWEPMBIAEgA0EAEIUDIAJBpAJqIAJBmAJqIAIoAhghAwJAIAItAG8iCEECRgRAIAkQgwFBgICAgHghAQwBCyACQfQAaiACQRhqQQRyQdMA/AoAAEGAgICAeCEBIAIoAhAhBCACKAIMIgVBgICAgHhGBEAgBCEDDAELIAIoAhQhACACQRhqIAJB9ABqQdMA/AoAACAFIQELEIEBEIEBAkAgAUGAgICAeEYEQCADEKoDIQYMAQsgAiADNgLIASACQcgBakEEciACQRhqQdMA/AoAACACIAA2AqgCIAIgATYCoAIgAiAIOgCfAiACIAQ2AqQCELEBIQYgAARAIAQgAEEMbGohBUEAIQcDQCAEKAIIQQxsIQAgBCgCBCEBELEBIQhBACEDA0AgAARAIAggAyABKAIEIAEoAggQPhCyASAAQQxrIQAgA0EBaiEDIAFBDGohAQwBCwsgBiAHIAgQsgEgB0EBaiEHIARBDGoiBCAFRw0ACwsgAkGgAmoQgAELIAJBsAJqJAAgBgsTAQFvIAAgARCaASIAJQEgABBACyABAW9BgOABIAAgAEGA4AFPGxDlARCqAyIAJQEgABBAC2YBAX8jAEHgAGsiAyQAIAMgABCtAyADQQhqIgAgAygCACADKAIEQQFBgIQMIAFBA3RB+P//B3F2IAFBA08bIAJBAEcQ8gEgABCnAyADLQBfQQJGBEAgAygCCBCEAQsgA0HgAGokAAsVAQFvIAAgASACEJ0BIgAlASAAEEALwwEBAn8jAEFAaiIDJAAgAyABQT9xIgE6AA8gAyAAQT9xIgA6AA4gA0EQaiIEIAAgAUEGIAIgAkEGTxsQiQIgA0EIakGo/8EAIARBABCKAiADLwEIQQFxBH9BgAgFIANBDTYCPCADQQ02AjQgAyADQQ9qNgI4IAMgA0EOajYCMCADQSRqQaGGwAAgA0EwahBbIAMoAigiACADKAIsQaj/wQAgA0EQahDjARDnASADKAIkIABBAUEBEE8QqgMLIANBQGskAAsVAQFvIAAgASACEJ8BIgAlASAAEEALTwIBfwFvIwBBEGsiAiQAIAJBCGogABCtAyACKAIIIAIoAgwgAUESTQR/IAFBFGwtAPy7QQVBAAsQkwIQqgMhACACQRBqJAAgACUBIAAQQAuFAQEDfyMAQdABayIBJAAgAUEEaiICQQBB/AD8CwAgAUGAAWoiA0Go/8EAEPcBIAMgAkEBQQIgAEEBRhtBACAAGxD4AUEBIAIgASgCfCIAQfgASyICGyEDAkBBACAAIAIbIgBBhCBLDQAgAEUNAEGMi8IAIAMgAPwKAAALIAFB0AFqJAAgAAtVAQF/IABBgOABIABBgOABSSIAGyECAkACQCAARQRAQX8hACABRQ0CQaj/wQAQ4AFQDQEMAgtBfyEAQaj/wQAgAhDcAUH/AXFBBkYNAQsgAiEACyAAC1cBAn8jAEEgayIDJAAgA0EQaiIEIABBP3EgAUE/cUEGIAIgAkEGTxsQiQIgA0EIakGo/8EAIARBABCKAiADLwEIIQAgAy8BCiADQSBqJABBfyAAQQFxGwvvLgMNfgN7Cn8jAEGgAWsiEyQAIBNBMGogABCtAyATKAI0IRYgAkESTQRAIAJBFGwtAPy7QSEYCyATKAIwIRkCQAJAAkACQCAWQQFrQQZLDQAgGEESa0H/AXFB7wFPDQAgE0IANwOQASAWBEAgE0GQAWogGSAW/AoAAAsgEy0AkAEhAiATQdj/wQApAwAiBjcDaCATQdD/wQApAwAiCzcDYCATQcj/wQApAwAiDDcDWCATQcD/wQApAwAiCTcDUCATQbj/wQApAwAiDjcDSCATQbD/wQApAwAiBTcDQCATQaj/wQApAwAiBzcDOCATQeD/wQApAwA3A3AgE0Ho/8EAKQMAIgg3A3ggE0Hw/8EAKQMANwOAASATQfj/wQAoAgA2AogBIBNB/P/BAC8BADsBjAEgE0H+/8EALQAAIgA6AI4BIBNB///BAC0AADoAjwECQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCACQeEAayIXQf8BcUEITwRAIAJBywBrDggEBgYBBgYDAgULIAKtIBMxAJEBQgiGhCATMwGWAUIwhiATNQGSAUIQhoSEIgMgFiADIBZBA3RBOGqtiKdBI2tB9wFxRWsiFEE4bK2GIgNCOIinQTFrIhogA0IwiKciG0HhAGsiHHJB/wFxQQdLDRAgFEEDSyADQoCAgICA4D+DQoCAgICAgB5RcSIVIAIgG0H/AXFGRg0QIBQgFWsgFUECckcNEEKBgoSIkKDAgAEgF62GIAUgByAAGyINAn5CASAaQQN0QThxIBxyIgKtQv8BgyIDhiIEIAggBSAHhCIKhINQBEBCgAIgA4YgBEIIiCAAGyIDIApCf4VCgICAgIDgP0KAgPwHIAAbg4MiD0IIhiAPQgiIIAAbIAOEDAELIABBAXNBCXQgAkH/AXFBA3RqKQOo+0ALIA6Dg0IAIAQgDYNQG4MiAyADQgF9g0IAUgRAIBNBOGpBACADIAIQ3QEhAwsgA3tCAVINECADeiEPIAYgDYMiA0IAUgRAIAkgA3oiCaciFUEDdCIUKQOog0GDIABBCXQgFGopA6j7QCAOg4QgFCkDqPNAIAaDhCEDIApCASAPhkIBQQBBCEE4IAAbIAQgCINQGyACaiIXrYaEQn+FgyAEhCEGQn4gF0E/ca2JIAcgBSAAG4MiBSAMIBQpA6iLQYODQgBSBEAgFUEGdCIX/QAE4I9BIhEgBv0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhD9TiAX/QAEwI9BIhL90QEgEP1RIBH9TiAX/QAE0I9BIhEgEP1OIBL90QEgEP1RIBH9Tv1QIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDIMgA4QhAwsgCyAUKQOoh0GDIAWDQgBSBH4gAyAGIAlCOIMiA4inQQJ0QfgDcSAVQQdxcjEAgIBAIAOGIBVBBnQiFP0ABPCPQSIQIAb9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhH9TiAU/QAEwI9B/dEBIBH9USAQ/U4iECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgC4OEBSADCyAFg0IAUg0RCyAEQv8BQoCAgICAgICAfyAAG4NCAFINECAPpyACQf8BcUEGdHIhAiAEIAiDUA0RIBNBOGogAkGAwAFyIgIQigMaDBELIBMzAZYBQjCGIBM1AZIBQhCGhCATLQCRASICrUL/AYNCCIaEQs4AhCIDIBYgAyAWQQN0QThqrYinQSNrQfcBcUVrIhRBOGythiIEQjiIp0ExayIVIARCMIinQeEAayIXckH/AXFBB0sND0J/IQMCQCAUIBRBA0sgBEKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIPABALIAJB4QBrIhRB/wFxQQhJDQVCACEDIAJBMWsiAkH/AXFBCE8NDkL/ASACQQN0rUL4AYOGIQMMDgsgEzMBlgFCMIYgEzUBkgFCEIaEIBMtAJEBIgKtQv8Bg0IIhoRC0gCEIgMgFiADIBZBA3RBOGqtiKdBI2tB9wFxRWsiFEE4bK2GIgRCOIinQTFrIhUgBEIwiKdB4QBrIhdyQf8BcUEHSw0OQn8hAwJAIBQgFEEDSyAEQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgwADwsgAkHhAGsiFEH/AXFBCEkNBUIAIQMgAkExayICQf8BcUEITw0LQv8BIAJBA3StQvgBg4YhAwwLCyATMwGWAUIwhiATNQGSAUIQhoQgEy0AkQEiAq1C/wGDQgiGhELRAIQiAyAWIAMgFkEDdEE4aq2Ip0Eja0H3AXFFayIUQThsrYYiBEI4iKdBMWsiFSAEQjCIp0HhAGsiF3JB/wFxQQdLDQ1CfyEDAkAgFCAUQQNLIARCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CCgAOCyACQeEAayIUQf8BcUEISQ0FQgAhAyACQTFrIgJB/wFxQQhPDQlC/wEgAkEDdK1C+AGDhiEDDAkLIBMzAZYBQjCGIBM1AZIBQhCGhCATLQCRASICrUL/AYNCCIaEQssAhCIDIBYgAyAWQQN0QThqrYinQSNrQfcBcUVrIhRBOGythiIEQjiIp0ExayIVIARCMIinQeEAayIXckH/AXFBB0sNDEJ/IQMCQCAUIBRBA0sgBEKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIIAA0LIAJB4QBrIhRB/wFxQQhJDQVCACEDIAJBMWsiAkH/AXFBCE8NB0L/ASACQQN0rUL4AYOGIQMMBwsgAkHCAEYNCQsCQAJAIBZBA2sOAwAMAQwLIAJBzwBHDQsgEy0AkQFBLUcNCyATLQCSASECDAULIAJBzwBHDQogEy0AkQFBLUcNCiATLQCSAUHPAEcNCiATLQCTAUEtRw0KIBMtAJQBIQIMBAtCgYKEiJCgwIABIBSthiEDDAgLQoGChIiQoMCAASAUrYYhAwwFC0KBgoSIkKDAgAEgFK2GIQMMAwtCgYKEiJCgwIABIBSthiEDDAELIBNBKGogE0E4aiIAIBZBA0YQ2gEgEy8BKEEBcUUNBSACQf8BcUHPAEcNBSAAIBMvASoiAhDcAUH/AXFBBkYNBSAAIAIQigMaDAYLIBVBA3RBOHEgF3IiFEH/AXEiAkEDdCkDqPNAIAaDIg0gBSAHIAAbIgSDQgBCASAUrYYiCCAEg1AbIAODIgMgA0IBfYNCAFIEQCATQThqQQUgAyAUEN0BIQMLIAN7QgFSDQQgA3ohCiAEIAaDQgBSBEAgBSAHhEJ+IAqJgyAIhCEGIAJBA3QiFSAAQQl0aikDqPtAIA6DIBUpA6iDQSAJg4QgDYQhAyAIQn+FIAcgBSAAG4MiBSAMIBUpA6iLQYODQgBSBEAgAkEGdCIA/QAE4I9BIhEgBv0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhD9TiAA/QAEwI9BIhL90QEgEP1RIBH9TiAA/QAE0I9BIhEgEP1OIBL90QEgEP1RIBH9Tv1QIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDIMgA4QhAwsgCyAVKQOoh0GDIAWDQgBSBH4gAyAGIAJBOHGtIgOIp0ECdEH4A3EgAkEHcXIxAICAQCADhiACQQZ0IgD9AATwj0EiECAG/RIgEP0NAAECAwQFBgcHBgUEAwIBACIR/U4gAP0ABMCPQf3RASAR/VEgEP1OIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAuDhAUgAwsgBYNCAFINBQsgCqcgFEH/AXFBBnRyIQIMBQsgAyAFIAcgABsiBCAMIBVBA3RBOHEgF3IiAkH/AXFBBnQiFP0ABPCPQSISIAUgB4QiCP0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhD9TiAU/QAEwI9BIhH90QEgEP1RIBL9TiISIBIgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAggAkE4ca0iA4inQQJ0QfgDcSACQQdxcjEAgIBAIAOGhCAU/QAE4I9BIhIgEP1OIBH90QEgEP1RIBL9TiAU/QAE0I9BIhIgEP1OIBH90QEgEP1RIBL9Tv1QIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEgyALg4NCAEIBIAKthiIKIASDUBuDIgMgA0IBfYNCAFIEQCATQThqQQQgAyACEN0BIQMLIAN7QgFSDQMgA3ohDSAEIAaDIgNCAFIEQCAJIAN6IgmnIhVBA3QiFCkDqINBgyAAQQl0IBRqKQOo+0AgDoOEIBQpA6jzQCAGg4QhAyAIQn4gDYmDIAqEIQYgCkJ/hSAHIAUgABuDIgUgDCAUKQOoi0GDg0IAUgRAIBVBBnQiAP0ABOCPQSIRIAb9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhD9TiAA/QAEwI9BIhL90QEgEP1RIBH9TiAA/QAE0I9BIhEgEP1OIBL90QEgEP1RIBH9Tv1QIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDIMgA4QhAwsgCyAUKQOoh0GDIAWDQgBSBH4gAyAGIAlCOIMiA4inQQJ0QfgDcSAVQQdxcjEAgIBAIAOGIBVBBnQiAP0ABPCPQSIQIAb9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhH9TiAA/QAEwI9B/dEBIBH9USAQ/U4iECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgC4OEBSADCyAFg0IAUg0ECyANpyACQf8BcUEGdHIhAgwECyADIAUgByAAGyIEIBVBA3RBOHEgF3IiAkH/AXFBBnQiFP0ABPCPQSIQIAUgB4QiCP0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEf1OIBT9AATAj0H90QEgEf1RIBD9TiIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAggAkE4ca0iA4inQQJ0QfgDcSACQQdxcjEAgIBAIAOGhCAMQn+FgyALg4NCAEIBIAKthiIKIASDUBuDIgMgA0IBfYNCAFIEQCATQThqQQMgAyACEN0BIQMLIAN7QgFSDQIgA3ohDSAEIAaDIgNCAFIEQCAJIAN6IgmnIhVBA3QiFCkDqINBgyAAQQl0IBRqKQOo+0AgDoOEIBQpA6jzQCAGg4QhAyAIQn4gDYmDIAqEIQYgCkJ/hSAHIAUgABuDIgUgDCAUKQOoi0GDg0IAUgRAIBVBBnQiAP0ABOCPQSIRIAb9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhD9TiAA/QAEwI9BIhL90QEgEP1RIBH9TiAA/QAE0I9BIhEgEP1OIBL90QEgEP1RIBH9Tv1QIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDIMgA4QhAwsgCyAUKQOoh0GDIAWDQgBSBH4gAyAGIAlCOIMiA4inQQJ0QfgDcSAVQQdxcjEAgIBAIAOGIBVBBnQiAP0ABPCPQSIQIAb9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhH9TiAA/QAEwI9B/dEBIBH9USAQ/U4iECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgC4OEBSADCyAFg0IAUg0DCyANpyACQf8BcUEGdHIhAgwDCyATMwGWAUIwhiATNQGSAUIQhoQgEy0AkQEiAq1C/wGDQgiGhELCAIQiAyAWIAMgFkEDdEE4aq2Ip0Eja0H3AXFFayIUQThsrYYiBEI4iKdBMWsiFSAEQjCIp0HhAGsiF3JB/wFxQQdLDQFCfyEDAkACQCAUIBRBA0sgBEKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIBAAMLIAJB4QBrIhRB/wFxQQhPBEBCACEDIAJBMWsiAkH/AXFBCE8NAUL/ASACQQN0rUL4AYOGIQMMAQtCgYKEiJCgwIABIBSthiEDCyAFIAcgABsiBCALQn+FIBVBA3RBOHEgF3IiFEH/AXFBBnQiAv0ABOCPQSIRIAUgB4QiDf0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhD9TiAC/QAEwI9BIhL90QEgEP1RIBH9TiAC/QAE0I9BIhEgEP1OIBL90QEgEP1RIBH9Tv1QIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCDIAyDg0IAQgEgFK2GIgggBINQGyADgyIDIANCAX2DQgBSBEAgE0E4akECIAMgFBDdASEDCyADe0IBUg0BIAN6IQogBCAGgyIDQgBSBEAgCSADeiIJpyIVQQN0IgIpA6iDQYMgAEEJdCACaikDqPtAIA6DhCACKQOo80AgBoOEIQMgDUJ+IAqJgyAIhCEGIAhCf4UgByAFIAAbgyIFIAwgAikDqItBg4NCAFIEQCAVQQZ0IgD9AATgj0EiESAG/RIgEP0NAAECAwQFBgcHBgUEAwIBACIQ/U4gAP0ABMCPQSIS/dEBIBD9USAR/U4gAP0ABNCPQSIRIBD9TiAS/dEBIBD9USAR/U79UCIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAyDIAOEIQMLIAsgAikDqIdBgyAFg0IAUgR+IAMgBiAJQjiDIgOIp0ECdEH4A3EgFUEHcXIxAICAQCADhiAVQQZ0IgD9AATwj0EiECAG/RIgEP0NAAECAwQFBgcHBgUEAwIBACIR/U4gAP0ABMCPQf3RASAR/VEgEP1OIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAuDhAUgAwsgBYNCAFINAgsgCqcgFEH/AXFBBnRyIQIMAgsgBSAHIAAbIgQgCSAVQQN0QThxIBdyIhRB/wFxQQN0KQOog0GDg0IAQgEgFK2GIgggBINQGyADgyIDIANCAX2DQgBSBEAgE0E4akEBIAMgFBDdASEDCyADe0IBUg0AIAN6IQogBCAGgyIDQgBSBEAgBSAHhEJ+IAqJgyAIhCEEIAkgA3oiCaciFUEDdCICKQOog0GDIABBCXQgAmopA6j7QCAOg4QgAikDqPNAIAaDhCEDIAhCf4UgByAFIAAbgyIFIAwgAikDqItBg4NCAFIEQCAVQQZ0IgD9AATgj0EiESAE/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiEP1OIAD9AATAj0EiEv3RASAQ/VEgEf1OIAD9AATQj0EiESAQ/U4gEv3RASAQ/VEgEf1O/VAiECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAMgyADhCEDCyALIAIpA6iHQYMgBYNCAFIEfiADIAQgCUI4gyIDiKdBAnRB+ANxIBVBB3FyMQCAgEAgA4YgFUEGdCIA/QAE8I9BIhAgBP0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEf1OIAD9AATAj0H90QEgEf1RIBD9TiIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCALg4QFIAMLIAWDQgBSDQELIAqnIBRB/wFxQQZ0ciECDAELIBNBIGpBqP/BACAZIBYgGCABQQBHEIwCIBMvASBBAXFFDQEgEy8BIiECCyACQf//A3EhAgwBC0F/IQIgFkGAIEsNACATQZABaiAZIBYQmwMgE0EYakH+/8EALQAAIBMoApQBIhUgEygCmAEQlAICfwJAIBMoAhgiAEUNACATQRBqIAAgEygCHCICEJUCIBMgAjYCSCATIAA2AkQgEyATKQMQNwJMIBNBxABqIRdBACEAQQAhAgNAAkAgFyACQQN0aiIUKAIAIQICQCAWIBQoAgQiFEYEQCACIBkgFhC9AUUNAQsgE0EIakGo/8EAIAIgFCAYIAFBAEcQjAIgEy8BCEEBcQ0BC0EBIQIgAEEBIQBFDQEMAgsLIBMvAQoMAQtBfwshAiATKAKQASAVQQFBARBPCyATQaABaiQAIAILdAECfyMAQeAAayICJAAgAEGA4AEgAEGA4AFJIgEbIQACfwJAAkAgAUUEQEGo/8EAEOABUA0BDAILQaj/wQAgABDcAUH/AXFBBkYNAQsgAkEIaiIBQaj/wQAgABCLAyABEOABQgBSDAELQX8LIAJB4ABqJAALCgBB/P/BAC8BAAu5CwIQfwJ+IwBBIGsiByQAAkACQEHIzMIAKAIAIglBAWoiAQRAAkBBwMzCACgCACIEIARBAWoiAEEDdiICQQdsIARBCEkbIgpBAXYgAUkEQAJ/IApBAWoiACABIAAgAUsbIgFBD08EQCABQf////8BSw0GQX8gAUEDdEEHbkEBa2d2QQFqDAELQQQgAUEIcUEIaiABQQRJGwsiAa1CDH4iEEIgiKcNBCAQpyICQXhLDQQgAUEIaiIAIAJBB2pBeHEiA2oiAiAASQ0EIAJB+P///wdLDQRBCCACELMDIgJFDQMgAiADaiEEIAAEQCAEQf8BIAD8CwALIAdBADYCHCAHIAFBAWsiBjYCFCAHIAQ2AhAgB0EINgIMIAcgBiABQQN2QQdsIAFBCUkbIgo2AhggCQRAQbzMwgAoAgAiAikDAEJ/hUKAgYKEiJCgwIB/gyEQQQAhASAJIQAgAiEIA0AgEFAEQANAIAFBCGohASAIQQhqIggpAwBCgIGChIiQoMCAf4MiEEKAgYKEiJCgwIB/UQ0ACyAQQoCBgoSIkKDAgH+FIRALIAQgBiACIBB6p0EDdiABaiILQXRsaiIDQQxrKAIAIgUgA0EIaygCACAFGyIMcSIDaikAAEKAgYKEiJCgwIB/gyIRUARAQQghBQNAIAMgBWohAyAFQQhqIQUgBCADIAZxIgNqKQAAQoCBgoSIkKDAgH+DIhFQDQALCyAQQgF9IBCDIRAgBCAReqdBA3YgA2ogBnEiA2osAABBAE4EQCAEKQMAQoCBgoSIkKDAgH+DeqdBA3YhAwsgAyAEaiAMQRl2IgU6AAAgBCADQQhrIAZxakEIaiAFOgAAIAQgA0F0bGpBDGsiAyACIAtBdGxqQQxrIgUoAAg2AAggAyAFKQAANwAAIABBAWsiAA0ACwsgB0EQaiEAIAcgCTYCHCAHIAogCWs2AhhBACEBA0AgAUG8zMIAaiICKAIAIQMgAiAAIAFqIgIoAgA2AgAgAiADNgIAIAFBBGoiAUEQRw0ACyAHKAIUIgFFDQEgASABQQxsQRNqQXhxIgBqQXdGDQEgBygCECAAa0EIELQDDAELIAAEQCACIABBB3FBAEdqIQNBvMzCACgCACICIQEDQCABIAEpAwAiEEJ/hUIHiEKBgoSIkKDAgAGDIBBC//79+/fv37//AIR8NwMAIAFBCGohASADQQFrIgMNAAsCQCAAQQhPBEAgACACaiACKQAANwAADAELIABFDQAgAkEIaiACIAD8CgAACyACIQFBACEDA0AgAyIIQQFqIQMCQCACIAhqIgstAABBgAFHDQAgAiADQXRsaiEMIAIgCEF0bGoiAEEIayEOIABBDGshDwJAA0AgDygCACIAIA4oAgAgABsiDSAEcSIGIQAgAiAGaikAAEKAgYKEiJCgwIB/gyIQUARAQQghBQNAIAAgBWohACAFQQhqIQUgAiAAIARxIgBqKQAAQoCBgoSIkKDAgH+DIhBQDQALCyACIBB6p0EDdiAAaiAEcSIAaiwAAEEATgRAIAIpAwBCgIGChIiQoMCAf4N6p0EDdiEACyAAIAZrIAggBmtzIARxQQhPBEAgACACaiIFLQAAIAUgDUEZdiIFOgAAIAIgAEEIayAEcWpBCGogBToAACACIABBdGxqIQVB/wFGDQJBdCEAA0AgACABaiIGKAAAIQ0gBiAAIAVqIgYoAAA2AAAgBiANNgAAIABBBGoiAA0ACwwBCwsgCyANQRl2IgA6AAAgAiAIQQhrIARxakEIaiAAOgAADAELIAtB/wE6AAAgAiAIQQhrIARxakEIakH/AToAACAFQQxrIgAgDCgACDYACCAAIAwpAAA3AAALIAFBDGshASAEIAhHDQALC0HEzMIAIAogCWs2AgALIAdBIGokAA8LDAELQeDMwgBBAToAAAALQaT3wQBBOUHA98EAEI4BAAvEDQMVfwh+AW8jAEHgA2siAiQAIAJBGGogABCtAyACQSBqIgAgAigCGCACKAIcQQFBgIQMIAFBA3RB+P//B3F2IAFBA08bEPYBIAJBiAFqIABBABCFAwJ/AkACQCACLQDfAUECRgRAIAIoAogBEIQBDAELIAJBiAJqIAJBiAFqQdgA/AoAACACLQDfAkECRw0BCyACQQA2AogBQYMIDAELIAJBiAFqIgEgAkGIAmoQ9wEgAkHkAmoiAEEAQfwA/AsAIAEgAEEAEPgBIAJBjAFqIgMgAEH8APwKAAAgAigChAIhASACQQE2AogBIABBASADIAFB+ABLIgAbQQAgASAAGxCTAUEBIAIoAugCIAIoAuQCIgAbIQVBACACKALsAiAAGyEMQYIICyEOIAItAGohDwJAAkACQAJAAkAgAikDWCIXUARAQQQhB0EAIQEMAQtBBCENQQRBIBCzAyIHRQ0BIAdBAjYCBEEBIQEgByAXeqdBAXRBpPLAAGo2AgAgAkEBNgLsAiACIAc2AugCIAJBBDYC5AIgF0IBfSAXgyIXUA0AQQwhAANAIAIoAuQCIAFGBEAgAkHkAmogAUEBQQRBCBBSIAIoAugCIQcLIAAgB2oiA0ECNgIAIANBBGsgF3qnQQF0QaTywABqNgIAIAIgAUEBaiIBNgLsAiAAQQhqIQAgF0IBfSAXgyIXQgBSDQALIAIoAugCIQcgAigC5AIhDQsgAigCeCIIQdAAbCEDIAhBmbPmDEsNAyACLQBpIRAgAi0AaCERIAIoAnQhACACLQBrIRIgAigCZCETIAIoAmAhFAJAIANFBEBBBCEKDAELQQQhBCAIIRVBBCADELMDIgpFDQQLIAgEQCAKIQMgCCEEA0AgAkHkAmoiCSAAKAIAEC0gAyAJQdAA/AoAACAAQQRqIQAgA0HQAGohAyAEQQFrIgQNAAsLIAIoAoQBIglB0ABsIQNBACEEIAlBmbPmDEsNASACKAKAASEAAkAgA0UEQEEEIQsMAQtBBCEEIAkhFkEEIAMQswMiC0UNAgsgCQRAIAshAyAJIQQDQCACQeQCaiIGIAAoAgAQLSADIAZB0AD8CgAAIABBBGohACADQdAAaiEDIARBAWsiBA0ACwsgAikDUCEaIAIpA0ghGCACKQNAIRkgAikDOCEcIAIpAyghGyACKQMgIRcgAkGBgoAINgLkAhCzASIGQeTHwABBBRC8AyAOELsDIAUEQCAFIAwQPiEAIAZB6cfAAEEDELwDIAAQuwMLELMBIQQQswEhAAJAAkAgFyAbhCIXQgBSBEAgGCAZhSEdIBggGYMiGSAahCEeIBwgGCAZhYQgGoQhGgNAIBd6IhinQQF0QaTywABqQQIQPiEDELMBIgVB3dvAAEEFQcyhwABBzaHAACAbIBiIQgGDUBtBARAuIAVB4tvAAEEEQQVBBiAeIBiIQgKGQgSDIB0gGIhCAYZCAoOEIhkgGiAYiEIBg4QiGKcgGEIGWhsgGUIGURtBA3QoAvTaQEEBEC4gAyUBEA1FBEBBAUEzELMDIghFDQcgCEGx8MEAQTP8CgAAIAhBMxAMIR8QPyIBIB8mAUEzIAhBAUEBEE8gA0GECE8EQCADEEALIAVBhAhPBEAgBRBACyAAQYQITwRAIAAQQAsgBEGECEkNAyAEEEAMAwsgACADIAUQuwMgF0IBfSAXgyIXQgBSDQALCyAQQQF0Qf4AcUGk8sAAakEAIBEbIQwgBEHm28AAQQYQvAMgABC7AyAEQYnZwABBBEHNocAAQcyhwAAgD0EBcRtBARAuIAFBA3QhAEEAIQMQsQEhBSAHIQEDQCAABEAgBSADIAEoAgAgASgCBBA+ELIBIABBCGshACADQQFqIQMgAUEIaiEBDAELCyAEQY3ZwABBCBC8AyAFELsDIAJB5AJqIgAgBEGV2cAAQQkgDEECEDAgBEGe2cAAQQ0gFBAvIARBq9nAAEEOIBMQLyAEQezbwABBCBC8A0GCCEGDCCASQQFxGxC7AyAGQezHwABBBRC8AyAEELsDIAJBEGogACAGQfHHwABBBiAKIAgQMSACKAIQQQFGBEAgAigCFCEBDAELIAJBCGogAkHkAmogBkH3x8AAQQcgCyAJEDEgAigCCEEBRw0BIAIoAgwhAQsgBkGECE8EQCAGEEALQYAIIQYgAUGECEkNACABEEALIA0gB0EEQQgQTyAVIApBBEHQABBPIBYgC0EEQdAAEE8gAkHwAGoQgQEgAkH8AGoQgQEgAkHgA2okACAGDwtBBBBdAAsgBBBdAAtBARBdAAsgBBBdAAsTAQFvIAAgARCpASIAJQEgABBACw0AQaj/wQAQ4AFCAFILCgBBqP/BABCZAgtGAQV/IwBBEGsiASQAIAFBgAI7AQwgAUEMaiECA0AgACACai0AABCfAiIDBEAgAEEBRyAAQQFqIQANAQsLIAFBEGokACADCyQAQaj/wQAgAEE/cSABQT9xQQZ0ckGAgAFyENwBQf8BcUEGRwsEAEEBCxwBAX9BqP/BABDgAVAEf0Go/8EAENgBBUEBC0ULFAIBbwF/EAMhABA/IgEgACYBIAELFAEBbyAAJQEgASACJQEgAhBAEAULFAIBbwF/EAYhABA/IgEgACYBIAELjgEBAX8CQAJAAkACQAJAAkAgAC0AFEEBaw4DAQIBAAsgAEEIaigCAEH/////B08NAyAAKAIMDQILDwsgAEEDOgAUDwsgACAAKAIAQQFqIgE2AgAgAUUNASAAQQE6ABQACyMAQRBrIgAkACAAIABBD2qtQoCAgIDAA4Q3AwBB/47AACAAQaT4wQAQjgEACwALMAEBfyABQQhrIgIgAigCAEEBaiICNgIAIAJFBEAACyAAIAE2AgQgAEGE+MEANgIACyIBAX8gAEEIayIAIAAoAgBBAWsiATYCACABRQRAIAAQVAsLJwEBfyAAQQhrIgAQtAEgACAAKAIAQQFrIgE2AgAgAUUEQCAAEFQLCwoAIABBCGsQtAELCAAgACABEAcLGQBBgIDCAEGo/8EAQQAQ3gFBiIvCACgCAAuwAgIHfgF/Qaj/wQBBgP/BACkDACIDNwMAQbD/wQBBiP/BACkDACIENwMAQfz/wQBBnP/BAC8BADsBAEH4/8EAQZj/wQAoAgA2AgBB8P/BAEGQ/8EAKQMANwMAQf//wQBBov/BAC0AAEEARzoAAEH+/8EAQaH/wQAtAAAiB0EARzoAAEHY/8EAQfj+wQApAwAiAUHo/sEAKQMAIgCDNwMAQej/wQBBoP/BADEAAEIQQiggBxuGNwMAQcj/wQAgAUHw/sEAKQMAIgWEIgIgAEJ/hSIGgzcDAEHQ/8EAIAEgBoMgACAFg4Q3AwBBwP/BACAAIAJCf4WDNwMAQeD/wQBBnv/BAC8BACIHQQh2rUI4hiAHQf8Bca2ENwMAQbj/wQAgAyAEhCAAIAKEQn+FgzcDAAuiCAMJfwt+AnsjAEEQayIFJAACQAJAQaj/wQAgAEGA4AEgAEGA4AFJIgIbIgYQ3AFB/wFxIgNBBkcEQEH8/8EALwEAIQFB6P/BACkDACERQeD/wQApAwAhDyAAQYAgTwRAQaj/wQAgBhCKA0H/AXEhAgwCC0EGIQJBuP/BACkDACITQgEgBq2GIhKDIQxCASAGQQZ2IgqtIhCGIg1B/v/BAC0AACIHQQFzQQFxIgRBA3QpA6j/QYNCAFIEQEEFQQZB0P/BACkDACILQcj/wQApAwAiDoMiFEHY/8EAKQMAIhWEIBCIQgKGQgSDIAsgDoUgEIhCAYZCAoOEIg5BwP/BACkDACALIBSFhCAVhCAQiEIBg4QiC6cgC0IGWhsgDkIGURshAgsgBkE/cSEJQQAhAEH+/8EAIAQ6AABB+P/BAEH4/8EAKAIAQQFqIgRBfyAEGzYCAAJ/IAxCAFIEQCADQQp0IQRBAAwBC0H//wMgAUH//wNxQQFqIgAgAEH//wNPG0EAIAJBBkYbIQAgA0EKdCIECyEIQfz/wQAgADsBAEHw/8EAQfD/wQApAwAgCEEAQYAEIAdBAXEiABsiB2ogCUEDdGopA7C/QYUgCkEDdCIIIAQgB2pqKQOwv0GFIgs3AwAgAkEGRwRAQfD/wQAgAkEKdEGABEEAIAAbciAIaikDsL9BIAuFNwMAC0Go/8EAQaj/wQApAwAiDCANQn+FIg6DIAwgDSAShCILhSAAGzcDAEGw/8EAQbD/wQApAwAiDCALhSAMIA6DIAAbNwMAQdj/wQAgC0J/hSIMQdj/wQApAwCDIA1CACADQQVGIgQbhDcDAEHo/8EAQgBCgAIgEIYgDUIIiCAAGyASQgiIQoACIAmthiAAG4MgAxs3AwBBuP/BAEHA/8EAIBP9Ev1XAwABIAz9EiIW/U4gA0EFdCID/QAEkO1AIA39EiIX/U79UP0LAwBByP/BAEHI/8EA/QADACAW/U4gA/0ABKDtQCAX/U79UP0LAwBB4P/BACAPQoCAgICAgICAf0L/ASAAG0IAIAQbIAuEQn+FgzcDAAwBCwJAIAJFBEBBfyEAIAFFDQNBqP/BABDgAVANAQwDC0F/IQBBqP/BACAGENwBQf8BcUEGRg0CC0H8/8EALwEAIQFB6P/BACkDACERQeD/wQApAwAhD0Go/8EAIAYQigNB/wFxIQILIAUgD0IwiKdBgP4DcSAPp0H/AXFyOwEGQQAhACAFQQxqIQMDQCADIAVBBmogAGotAAA2AgAgBUEIaiEDIABBAWoiAEECRw0AC0Gk/8EAIAFB//8DcSAFKAIIQRB0cjYCAEEHIAIgAkEGRhtBD3QgEUIQiCARQiiIhKdBgAJyaEESdHIgBSgCDEEWdHIgBnIhAAsgBUEQaiQAIAALQwEDfwJAIAJFDQADQCAALQAAIgQgAS0AACIFRgRAIABBAWohACABQQFqIQEgAkEBayICDQEMAgsLIAQgBWshAwsgAwv5AgIGfwN+IwBBEGsiAyQAQYDgASAAIABBgOABTxsiAEEGdiIBQQdxIQQgAEE4cSECQf7/wQAtAAAhBSAAEN8BQf8BcSIGQQZHBEAgAiAEciABQT9xIABBgOABcUGAwAFGG61CKIYhBwsCfwJAAkACQCAAQYDgA3FBDHZBBWsOAwEAAgALIAFBP3EhASAHQoCAgIAQQgAgBkEGRxuEIQhCASEHIABBP3EMAgtBBkECIAQgAEEHcUsiBBsgAnIhAUEFQQMgBBsgAnKtQjiGQoCAgICAgMAAhCEIQgEhByAAQT9xDAELQdj/wQApAwAgBUEDdCkDqP9BgyIJQgBSrSEHIAl6pyIBCyEAIAMgAK1CCIYgCIQgAa1CGIYgB0IQhoQgB4SENwMAIAMhAEEAIQEDQCADQQxqIgIgAWogAEEBai0AAEE/cUHAACAALQAAGzoAACAAQQJqIQAgAUEBaiIBQQRHDQALQYyLwgAgAigAADYAACADQRBqJAALBwBBgIDCAAtMAgF/AW8CfyAAEKwCIQICQAJ+IAFFBEAgAg0CQaj/wQAgABCrAgwBCyACDQFBqP/BACAAEKgCC7oQPQwBCyACEKoDCyIAJQEgABBAC+kBAQF/IwBBkAZrIgIkACACIAE2AggCQAJAIABBmKvCACgCAE8NAEGUq8IAKAIAIABBAnRqIgEoAgAhACABQQA2AgAgAEUNAEEBQYCAARCzAyIBRQ0BIAJBADYCFCACIAE2AhAgAkGAgAE2AgwgAiACQQhqNgIYIAIgAkEMajYCHCACQSBqIgEgAEHwBfwKAAAgASACQRxqQZjfwAAQzwIgAEEIELQDIAIoAhQiAARAIAIoAhgoAgAgAigCECAAEKEDIAJBADYCFAsgAigCDCACKAIQQQFBARBPCyACQZAGaiQADwtBARBdAAsqAQF/IwNBAWsiAiQDIAIgASYBIAAgAhDBASAC0G9BAfwRASACQQFqJAMLmAIBBn8jAEEgayIFJAAgBSACNgIEIAUgATYCACAFKAIEIQEgBSgCACECIAUgBDYCCAJAAkAgAEGYq8IAKAIATw0AQZSrwgAoAgAgAEECdGooAgAiAEUNAEEBQYCAARCzAyIERQ0BIAVBADYCFCAFIAQ2AhAgBUGAgAE2AgwgBSAFQQhqNgIYIAUgBUEMajYCHCAAIQYgAiEHIAEhCCAFQRxqIQlBhN/AACEKIAMEQCAGIAcgCCAJIAoQzgIFIAYgByAIIAkgChDNAgsgBSgCFCIABEAgBSgCGCgCACAFKAIQIAAQoQMgBUEANgIUCyAFKAIMIAUoAhBBAUEBEE8LIAEEQCACQQEQtAMLIAVBIGokAA8LQQEQXQALMAEBfyMDQQFrIgUkAyAFIAQmASAAIAEgAiADIAUQwwEgBdBvQQH8EQEgBUEBaiQDC9QDAQZ/IwBBoAZrIgUkACACQQRNBEAgAi0ArN9AIQkLIAVBCGogAyAEEKQDQZSrwgAoAgAhBgJAAkACfwJAQZirwgAoAgAiBwRAIAdBAnQhCiAGIQIDQCACKAIARQ0CIAhBAWohCCACQQRqIQIgCkEEayIKDQALC0GQq8IAKAIAIgIgB0YEfyMAQRBrIgYkACAGQQhqQZCrwgAgAkEBQQRBBBBRIAYoAggiAkGBgICAeEcEQCAGKAIMGiACEF0ACyAGQRBqJABBlKvCACgCAAUgBgsgB0ECdCIGakEANgIAQZirwgAgB0EBaiICNgIAQX8hCCACRQ0CIAchCEGUq8IAKAIAIAZqDAELIAYgCEECdGoLIQIgBSAJOgCYBiAFIABBAEc6AJkGIAUgBf0AAgj9CwOIBiAFQRhqIAVBiAZqENACIAUgAUESTQR/IAFBFGwtAPy7QQVBAAs6AJgFQQhB8AUQswMiAEUNASAAIAVBGGpB8AX8CgAAIAIoAgAiAQRAIAFBiAVqEIUBIAFBpAVqEIoBIAEQiQEgAUHIAGoQhwEgAUEIELQDCyACIAA2AgALIAQEQCADQQQQtAMLIAVBoAZqJAAgCA8LQeDMwgBBAToAAAALgQUDCn8BfAF+IwBB0ANrIgUkACAFQQhqIgYgAzYCBCAGIAI2AgAgBUEQaiAAIAEgBSgCCCIKIAUoAgwiCxD5AiAFQaACakGo/8EAQdgA/AoAACAFQfgCakGo/8EAQdgA/AoAACABQQN0IQZBACECAkAgAUH/////AUsNACAGQfj///8HSw0AAkAgBkUEQEEIIQhBACEDDAELQQghAiABIQNBCCAGELMDIghFDQELIAVBKGogBUGgAmpBsAH8CgAAIAVBADYC6AEgBUKAgICAgAE3A+ABIAVBADoA2AEgBUEANgL8ASAFIAg2AvgBIAUgAzYC9AEgBSgCFCIGIAUoAhgiDUEBdGohDiAFQYQCaiEMIAYhAwNAIAMgDkcEQCAFQYACaiAFQShqIAMvAQAQ+wIgA0ECaiEDIAUoAoACQQFHDQEgBSAMKAIIIgc2ApgCIAUgDCkCADcDkAJEAAAAAAAAAAAhDyAHQQlrQXhPBEBCACEQIAVBkAJqIQIDQCACMQAAIBBCB4aEIRAgAkEBaiECIAdBAWsiBw0ACyAQuSEPCyAFKAL0ASAJRgRAIAVB9AFqEEsgBSgC+AEhCAsgCCAJQQN0aiAPOQMAIAUgCUEBaiIJNgL8AQwBCwsgBSgC+AEhAiAFKAIgIQMgBSgCJCEIQX8gCiALEK4CQf8BcSIHIAdBAkYbIQcgBCUBIAYgDSACIAkgAyAIIAcQCiAFKAL0ASACQQhBCBBPIAUoAuABIAUoAuQBQQhBuAEQTyAFKAIQIAUoAhRBAkECEE8gBSgCHCADQQFBARBPIAsEQCAKQQEQtAMLIAEEQCAAQQIQtAMLIAVB0ANqJAAPCyACEF0ACzABAX8jA0EBayIFJAMgBSAEJgEgACABIAIgAyAFEMYBIAXQb0EB/BEBIAVBAWokAwudPQIefwJ+IwBB4AZrIggkACAIQdgAaiIKIAE2AgQgCiAANgIAIAgoAlwhIyAIKAJYISQgCEHQAGoiACAFNgIEIAAgBDYCACAIKAJUIRUgCCgCUCEgQYAIIQECQCAHQQdPBEAgBigCACEBIAYoAhgiAEESTQRAIABBFGwtAPy7QSEdCyAGKAIUIRogBigCECEbIAYoAgwhEiAGKAIIIQ0gBigCBCEcIAhByANqIAZBHGogB0EHaxCkAyAIKQLQAyEnIAgoAswDISUgCCgCyAMhIQJAAkACQAJAAkACQAJAAkACQAJ/AkACQAJAAkAgAUUEQEEAIQECfyADRQRAQQIhAEEADAELQQIgA0EBdCIEELMDIgBFDQMgBARAIAAgAiAE/AoAAAsgAwshBSAVQQBIDQMCfyAVRQRAQQEhBEEADAELQQEhAUEBIBUQswMiBEUNBCAVBEAgBCAgIBX8CgAACyAVCyEBIAggFTYCeCAIIAQ2AnQgCCABNgJwIAggAzYCbCAIIAA2AmggCCAFNgJkDAELIAhB5ABqIAIgAyAgIBUQ+QILQQAhACAIQQA2AoQBIAhCgICAgMAANwJ8IAhBsAVqICQgIxCTASAIQQA7AewDIAhBADYC5AMgCEEANgLcAyAIQQA2AtQDIAhBADYCyAMgCEEAIAgoArgFIAgoArAFIgEbIgQ2AugDIAggBDYC2AMgCCAENgLQAyAIQQE6AOADIAhBASAIKAK0BSABGzYCzANBBCEOQQwhBQNAAkAgCEHIAGogCEHIA2oiARAdIAgoAkgiCUUNACAIKAJMIQogCEFAayABEB0gCCgCQCIERQ0AIAgoAkQhASAIKAJ8IABGBEAgCEH8AGoQTSAIKAKAASEOCyAFIA5qIgsgATYCACALQQRrIAQ2AgAgC0EIayAKNgIAIAtBDGsgCTYCACAIIABBAWoiADYChAEgBUEQaiEFDAELC0ECIRMgDUEBTQRAIA0tAKDIQCETCyAIKAKAASEKIAgoAnghFiAIKAJ0IRQgCCgCcCEeIAgoAmwhGSAIKAJoIREgCCgCZCEPQQAhBSAIQQA2AogBIABB+P///wBLDQ4gAEEHaiIBQQR0Ig1B/P///wdLDQ5BACEEQQQhCSANBEBBBCEFIAEhDEEEIA0QswMiCUUNDwsgCCAJNgKUBSAIIAw2ApAFIAlBpK3AAEHwAPwKAAAgCEIHNwLEAiAIQeWmwAA2AsACIAhCBTcCtAIgCEGUrsAANgKwAiAIQgM3AqQCIAhB4qbAADYCoAIgCEEHNgKYBUEAIABFDQMaIAogAEEEdGohDQNAIAoiAEEQaiEKIAAoAgwhFyAAKAIIIRggACgCBCEJIAAoAgAhBEEAIQwCQAJAA0AgCSAIQaACaiAMaiIOKAIERgRAIA4oAgAhACAJIQEgBCEFA0AgAUUNAyAFLQAAIRAgAC0AACELIAVBAWohBSABQQFrIQEgAEEBaiEAIAtBIEEAIAtBwQBrQf8BcUEaSRtyQf8BcSAQQSBBACAQQcEAa0H/AXFBGkkbckH/AXFGDQALCyAMQRBqIgxBMEcNAAsgCEGQBWogBCAJIBggFxD+AgwBCyAOIBc2AgwgDiAYNgIICyAKIA1HDQALDAILQQIQXQALIAEQXQALIAgoAsgCIQQgCCgCrAIhBSAIKAKoAgsiDEUgBUVyIhBFDQAgBA0AQf//wQAtAABFDQEMAwsgCEHQAmoiC0Go/8EAEPcBIAhByANqIg1BAEH8APwLACALIA1BABD4ASAIQbAFaiIAIA1B/AD8CgAAQf//wQAtAAAhCiALQQEgACAIKAKoBiIBQfgASyIAG0EAIAEgABsQkwEgCCAEQZCswABBASAKGyAEGzYC4AMgCEEHNgLcAyAIQeWmwAA2AtgDIAhBAzYCzAMgCEHipsAANgLIAyAIIAgoAswCIglBCEEAIAobIAQbNgLkAyAIQQAgCCgC2AIgCCgC0AIiABsgBSAQGzYC1AMgCEEBIAgoAtQCIAAbIAwgEBs2AtADIAhBADoArAMgCEGgBWogDUECEIMDIAgoAqgFIQAgCCgCpAUhASAIQoCIgICAgMAANwLYAiAIQoCAgIiAgAE3AtACIAhBqP/BADYCvAMgCCAIQawDajYCuAMgASAAIAsgCEG4A2pBmKzAABCBAyAIKAKgBSABQQFBARBPIAgtAKwDRQ0HIAoNASAQRQ0FC0Go/8EAQZCowAAQiANFDQMCf0EAIAgoArgCIgBFDQAaQQAgCCgCvAJBAUcNABogAEEAIAAtAABBMEYbCyEAIAhBATYCvAIgCCAANgK4AiAIQQA2AqgCDAYLIARFDQAgBCAJQcSswABBIxCaAw0BIAlBCUYEQEEAIQADQCAAQQlGDQMgACAEaiEBIABB56zAAGohCiAAQQFqIQBBIEEAIAEtAAAiAUHBAGtB/wFxQRpJGyABckH/AXFBIEEAIAotAAAiAUHBAGtB/wFxQRpJGyABckH/AXFGDQALCyAJQQ5HDQBBACEAA0AgAEEORg0CIAAgBGohASAAQfCswABqIQogAEEBaiEAQSBBACABLQAAIgFBwQBrQf8BcUEaSRsgAXJB/wFxQSBBACAKLQAAIgFBwQBrQf8BcUEaSRsgAXJB/wFxRg0ACwsgCEEINgLMAiAIQZCswAA2AsgCCyAQRQ0BCyAIQQE2ArwCIAhBrKzAADYCuAIMAQsgCEEBNgK8AiAIQayswAA2ArgCIAhBOGpBqP/BABCHAyAIQQBB6P/BACkDACImeqdBGHRBgIAEciAmUBsiASAILQA4IgAgCC0AOUEIdHJyNgLYAiABQRB2IQQgCEHYAmohCUEAIQtBACEBA0AgCSABQQF0ai0AASEKIAhByANqIgFBqP/BABD3ASAIQbAFaiABQTj8CgAAIAggCjoA+QUgCCAAOgD4BSAIIAj9AAOABP0LA+gFIAggCC8BkgQ7AfoFQQEhAUEAIQADQCAIQcgDaiIKQQBB/AD8CwAgCEGwBWogCiABEPgBIAVBACAIKALABCIBIAFB+ABLIgEbRwRAIABBAXFBAiEBQQEhAEUNAUEBIQEgC0EBcSAEIQBBASELRQ0CDAMLIABBASAIQcgDaiABGyAMIAUQvQEiDUVyQQIhAUEBIQBBAXFFDQALIAtBf3NBASELIAQhAEEBIQEgDUEAR3ENAAsgDUUNAQsgCEGwBWoiAEGo/8EAEPcBIAhByANqIgFBAEH8APwLACAAIAFBARD4ASAIQQE2AogBIAhBjAFqIgAgAUH8APwKAAAgCEHQAmpBASAAIAgoAoQCIgFB+ABLIgAbQQAgASAAGxCTASAIQQAgCCgC2AIgCCgC0AIiABs2AqwCIAhBASAIKALUAiAAGzYCqAILIAhB0ANqIAhBoAJqQTD8CgAAQQAhAANAIAhByANqIABqIgVBCGooAgAiBARAIAVBEGooAgAiAQRAIAhBkAVqIAQgBUEMaigCACABIAVBFGooAgAQ/gILIABBEGoiAEEwRw0BCwsCfwJAAkAgCCgCmAUiAEEGSwRAIAhBMGogCCgClAUiCigCaCIFIAooAmwiBBCAA0EAIQkgCCgCNCEAIAgoAjAhAQJAAkACQCAEDgIBAAILIAUtAABBP0cNAQtB4abAACEJCyAIIABBASABGyIMNgKkBSAIIAEgCSABGyIBNgKgBSABRQRAIAggBDYCvAUgCCAFNgK4BSAIQQY2ArQFIAhB26bAADYCsAUgCEHQAmogCEGwBWpBARCDAyAIKALYAiEJIAgoAtQCIQAgCEKAiICAgIDAADcC0AMgCEKAgICIgIABNwLIAyAIIAhBoAVqNgK4AyAAIAkgCEHIA2ogCEG4A2pBsKzAABCBAyAIKALQAiAAQQFBARBPIAgoAqQFIQwgCCgCoAUhAQsgCiAMIAQgARs2AmwgCiABIAUgARs2AmggCCAIKQKQBTcDiAIgCCAIKAKYBSIANgKQAiAIQZQCaiAIKAKMAiAAEIMDIAgoApwCIRggCCgCmAIhBSAIICU2AswDIAggITYCyAMgCCAnNwLQAyAIQQBBqP/BACAcGzYCoAIgCCgCkAIiACAnp0sNAiAYICdCIIinSw0CIABFDQEgCCgCjAIiDiAAQQR0aiEEA0AgDiIAKAIEIgpBAWtBH0sNAyAAQRBqIQ4gACgCDCEJIAAoAgghDCAAKAIAIQ1BACEBA0AgASAKRwRAIAEgDWogAUEBaiEBLQAAQd8BcUHbAGtB/wFxQeYBTw0BDAULCwNAIAkEQCAMLQAAIgBB/wBrQf8BcUGhAUkNBSAAQSJGDQUgCUEBayEJIAxBAWohDCAAQdwARw0BDAULCwJAAkACQCAKQQNrDgUAAgICAQILIA0vAABBxooBcyANQQJqLQAAQc4Ac3JFDQUMAQsgDSgAAEHWwsnLBnMgDUEDaigAAEHpwrmjB3NyRQ0ECyAEIA5HDQALDAELQQYgAEGcrsAAEI0BAAtBAAwBCyAIQQA2AtACIAggCEGgAmo2ArgFIAggCEGIAmo2ArQFIAggCEHQAmo2ArAFIAUgGCAIQcgDaiAIQbAFakHMrsAAEIEDIAgoAtACCyEXIAggCCgCnAI2AtgCIAggCCkClAI3A9ACIAhCADcC3AIgCEIANwDhAgJAAkAgEkUNACAbRQ0AIBpFDQAgDyEcIBEhDSAeIRAgFCESDAELQQIhDSATQQJGBEAgFCAWEK4CQf8BcSETCyAIQgE3AtgDIAhCADcC0AMgCEKAgICAIDcCyAMgCCAWNgK0BSAIIBQ2ArAFAn8gGUUEQEEAIRZBACEQQQAhGUEAIRxBAQwBCyAZQQF0IQwgCEHUA2ohCkEAIQUgESEAA0AgAC8BACINQYCAAkZBACEEIA1BgoACRgRAIAhBKGogCEGwBWoQ+gIgCCgCLCEJIAgoAighBAsgBWohBQJAIBtFIA1B/4ECS3ENACAFRSAaQQBHckUNACAERSASQQBHckUNACAIKALQAyIBIAgoAsgDRgRAIAhByANqEEgLIAgoAswDIAFBAXRqIA07AQAgCCABQQFqNgLQAyAERQ0AAkACQCAIKALUAyIOIAgoAtwDIgtrIAlJBEAgCiALIAlBAUEBEFIgCCgC1AMhDiAIKALcAyELDAELIAlFDQELIAlFDQAgCCgC2AMgC2ogBCAJ/AoAAAsgCCAJIAtqIgE2AtwDIAEgDkYEQCAKEBMLIAgoAtgDIAFqQQA6AAAgCCABQQFqNgLcAwsgAEECaiEAIAUgDUGBgAJGayEFIAxBAmsiDA0ACyAIKALcAyEWIAgoAtQDIRAgCCgC0AMhGSAIKALMAyENIAgoAsgDIRwgCCgC2AMLIRIgDyARQQJBAhBPIB4gFEEBQQEQTwsCQCATQQJGDQAgEyASIBYQrgJB/wFxRg0AIAggEzoAoAIgCCAIQaACajYCsAUgCEHIA2ogEiAWQenBwABBBCAIQbAFakEVELICIBAgEkEBQQEQTyAIKALQAyEWIAgoAswDIRIgCCgCyAMhEAsgCEGwBWoiAEGo/8EAQdgA/AoAACAIQYgGakGo/8EAQdgA/AoAACAIQcgDaiAAQbAB/AoAACAIQQA2AogFIAhCgICAgIABNwOABSAIQQA6APgEIAggFjYCqAMgCCASNgKkAyAIQQA2ArQDIAhCgICAgBA3AqwDIBlBAXQhIkEBIRECQCAZRQ0AIA0gImohEyAIQaQFaiEaIAhBlAVqIRsgDSEKA0BBASEJA0AgCC0AngQhCyAIKAKYBCEAIAhBkAVqIAhByANqIAovAQAiBBD7AiAKQQJqIQECQAJAAkACQAJAAkACQAJAAkAgCCgCkAVBAUYEQCAIIBsoAgg2AsADIAggGykCADcDuAMgC0UgCXJBAXENAQwICyAEQYKAAkYNAyAEQYCAAmsOAgECBAsgCEIANwGmAiAIQgA3A6ACIAhBoAJqQf6T69wDIABBAXYiACAAQf6T69wDTxtBAWoQlwMgCCAIKQOoAjcDqAUgCCAIKQOgAiImNwOgBSAIQdACaiIFQQEgGiAmpyIEQQpLIgAbQQAgBCAAGxD0AiAFQbawwABBtbDAACALQQFxIgAbQQNBASAAGxD2AgwGCyAIQdACakHMqsAAQQEQ9AIgCEEBOgDoAiAIKAKIBSIAIB8gACAfSxshHwwDCyAIKALkAkHNAE0EQCAIQdACakG0sMAAQQEQ9gIMAwsgCEHQAmpBtLDAAEEBEPQCDAILQQAhACAIQQA2ArQDIAgoAqwDQQFNBEAgCEGsA2pBAEECQQFBARBSIAgoArADIREgCCgCtAMhAAsgACARakH7wAA7AAAgCCAAQQJqNgK0AyAIQSBqIAhBpANqEPoCIAhBrANqIAgoAiAgCCgCJEEAELYCIAgoArQDIgBBAkYEQCAIKAKwAyIRLwAAQfvAAEYNBQsgCkECaiEKIAgoAqwDIABrQQFNBEAgCEGsA2ogAEECQQFBARBSIAgoArQDIQALIAgoArADIhEgAGpBoPoBOwAAQQIhBCAIIABBAmoiDDYCtAMgESELA0AgDEEBayEFIAtBAWohAAJ/AkACQCALLQAAIgFBCkcEQCABQSBGDQECQAJAIAQgDE0EQCAMQQRqIR4gBCALaiEFIAwgBGshDwNAIA9BAkkNBiAFLwAAQdvKAEcNBiAPQQJrIhRFDQYgBUECaiEEIB4gD2shAEEAIQEDQAJAAkAgASAEaiIOLQAAIglB3wBGDQAgCUE6a0H/AXFB9QFLDQAgCUHfAXFB2wBrQf8BcUHmAUkNAQsgAEEBaiEAIBQgAUEBaiIBRw0BDAgLCyAOLQAAQSBHDQYgFCABQX9zaiIERQ0GIAEgD2tBA2ohDyABIAVqQQNqIRRBACEJAkADQCAJIBRqLQAAIgVBIUkNAQJAIAVB2wBrDgMCAAIACyAPIAlBAWoiCWoNAAsgBCEJCyABQQlrQXhJDQYgCUUNBkEAIQFBACEFA0AgBSABIBRqLQAAIg9B7wFLaiAPwEG/f0pqIQUgCSABQQFqIgFHDQALIAQgCUYNBiAFQT1rQURJDQYgDkEBaiAJaiIBLQAAQd0ARw0GIAFBAWohBUEAIQ8gBCAJQX9zaiIBRQ0AIAEhDyAFLQAAQSBHDQALIAEgDEsNASAMIAFrIg5FDQUgCyAOaiEBIA5B0ABJDQIgACAJaiEJQQAhAEEAIQUDQCAFIAAgC2otAAAiBEHvAUtqIATAQb9/SmohBSAJIABBAWoiAEcNAAsgBUHQAEkNAiABIQUCQANAQQAhAANAIAAgC2otAABBIEcEQCALIABBAWoiAGogBUcNAQwDCwsgCEHQAmogCyAAEPQCIAsgDmohBSALIABBAWoiAGohCyAOIABrIg4NAAtBACEOCwwCC0ECQQFBAUHwr8AAEJEBAAtBqPDBAEETQaSwwAAQjgEACyAIQdACaiALIA4Q9AJBACEEIAEhCyAPDAMLIAhB0AJqEPUCCyAAIQsgBQwBC0EAIQECQANAIAEgC2otAABBIUkNASAMIAFBAWoiAUcNAAsgDCEBCyAIQdACaiALIAEQ9AIgASALaiELQQAhBCAMIAFrCyIMDQALDAILIAhB0AJqIgBBubDAAEEBEPQCIAhCADcBpgIgCEIANwOgAiAIQaACaiAEQYD+AWpB//8DcRCXAyAIIAgpA6gCNwOoBSAIIAgpA6ACIiY3A6AFIABBASAaICanIgRBCksiABtBACAEIAAbEPYCCyABIQoLIAogE0cNAwwECwJAIB1FBEAgCEHQAmpBASAIQbgDaiAIKALAAyIEQQhLIgAbQQAgBCAAGxD0AgwBCyAIQaACaiIFQQEgCEG4A2ogCCgCwAMiBEEISyIAG0EAIAQgABsQkwEgBSAdQQEgCCgCpAIgCCgCoAIiABtBACAIKAKoAiAAGxD/ASAIQdACaiAIKAKkAiIAIAgoAqgCEPQCIAgoAqACIABBAUEBEE8LQQAhCQsgASIKIBNHDQALCwsgCCgCrAMgEUEBQQEQTyAIKAKABSAIKAKEBUEIQbgBEE8gCEEYaiAIKAKMAiAIKAKQAhD9AiAIQdACaiAIKAIYIAgoAhwQ9AIgCCAIKALoAjYC4AMgCCAIKQPgAjcD2AMgCCAI/QAD0AL9CwPIAyAIQcgDaiIAEPUCIAAQ9QIgCCAIKALQAyIBNgLAAyAIIAgpA8gDNwO4AyABICFLBEAgASAYTwRAIAggGDYCwAMgGCEBCyAIQbAFaiIAQaj/wQBB2AD8CgAAIAhBiAZqQaj/wQBB2AD8CgAAIAhByANqIABBsAH8CgAAQQAhACAIQQA2AogFIAhCgICAgIABNwOABSAIQQA6APgEIAggFjYCsAMgCCASNgKsAyAZBH8gCEGUBWohDCAIQaQFaiERIA0hAANAIAhBkAVqIAhByANqIAAvAQAiBRD7AgJAAkACQAJAIAgoApAFQQFGBEAgCCAMKAIINgKoBSAIIAwpAgA3A6AFIAgoArwDIQkgAUUNAiABIAlqQQFrIgRFDQIgBC0AACIFQQprIgRBH0sNAUEBIAR0QYGAgIB8cUUNAQwDCyAIKAK4AyEEAkACQAJAAkACQCAFQYCAAmsOAwIBAAQLIAEgBEYEQCAIQbgDahATCyAIKAK8AyABakH7ADoAACAIIAFBAWo2AsADIAhBEGogCEGsA2oQ+gIgCEG4A2oiASAIKAIQIAgoAhRBABC2AiAIKALAAyIEIAgoArgDRgRAIAEQEwsgCCgCvAMgBGpB/QA6AAAgCCAEQQFqIgE2AsADDAcLIAEgBEYEQCAIQbgDahATCyAIKAK8AyABakEpOgAADAELIAEgBEYEQCAIQbgDahATCyAIKAK8AyABakEoOgAACyAIIAFBAWoiATYCwAMMBAsgASAERgRAIAhBuANqEBMgCCgCuAMhBAsgCCgCvAMiCyABakEkOgAAIAggAUEBaiIJNgLAAyAIQgA3AaYCIAhCADcDoAIgCEGgAmogBUGA/gFqQf//A3EQlwMgCCAIKQOoAjcDqAUgCCAIKQOgAiImNwOgBQJAAkBBACAmpyIBIAFBCksiARsiBSAEIAlrSwRAIAhBuANqIAkgBUEBQQEQUiAIKAK8AyELIAgoAsADIQkMAQsgBUUNAQsgBUUNACAJIAtqQQEgESABGyAF/AoAAAsgCCAFIAlqIgE2AsADDAMLIAVB/QBGDQELIAgoArgDIAFGBEAgCEG4A2oQEyAIKAK8AyEJCyABIAlqQSA6AAAgCCABQQFqIgE2AsADCyAIQaACaiIKQQEgCEGgBWogCCgCqAUiBUEISyIEG0EAIAUgBBsQkwEgCiAdQQEgCCgCpAIgCCgCoAIiBBtBACAIKAKoAiAEGxD/ASAIKAKkAiEEAkACQCAIKAKoAiIFIAgoArgDIAFrSwRAIAhBuANqIAEgBUEBQQEQUiAIKAK8AyEJIAgoAsADIQEMAQsgBUUNAQsgBQRAIAEgCWogBCAF/AoAAAsgCCgCpAIhBCAIKALAAyEBCyAIIAEgBWoiATYCwAMgCCgCoAIgBEEBQQEQTwsgAEECaiEAICJBAmsiIg0ACyAIKAKABSEAIAgoAoQFBUEICyEEIAAgBEEIQbgBEE8gCEEIaiAIKAKMAiAIKAKQAhD9AiAIIAgpAwg3AqACIAhBAzYCtAUgCCAIQaACajYCsAUgCEHIA2pBo6HAACAIQbAFahBbIAgoAswDIQACQAJAIAgoAtADIgQgCCgCuAMgAWtLBEAgCEG4A2ogASAEQQFBARBSIAgoAsADIQEMAQsgBEUNAQsgBEUNACAIKAK8AyABaiAAIAT8CgAACyAIIAEgBGoiATYCwAMgCCgCyAMgAEEBQQEQTwsCQCAXBEAgCCgCvAMhCQwBCyAIKAK8AyEJAkAgAQRAIAlBAWshBSABIQADQCAAIAVqLQAAQQlrIgRBF0sNAkEBIAR0QZuAgARxRQ0CIABBAWsiAA0ACwtBACEACyAAICFB76XAAEEEEPMCIhcNACAfICVB3q/AAEEQEPMCIRcLIAgoArgDIQAgCEHIA2ogCSABEJMBAkAgCCgCyANFDQAgAEGAgICAeEYEQCAJIQAgASEJIAgoAswDIQEMAQsgACAJQQFBARBPQQAhAEEBIQlBACEBCyAcIA1BAkECEE8gECASQQFBARBPIAgoAogCIAgoAowCQQRBEBBPAkACQAJAIBcEQCAAIAlBAUEBEE8MAQsgAEGAgICAeEcNASAJIRcLIBcQqgMhAQwBCyAJIAEQPiEBIAAgCUEBQQEQTwsgCCgCfCAIKAKAAUEEQRAQTwsgBwRAIAZBBBC0AwsgFQRAICBBARC0AwsgAwRAIAJBAhC0AwsgIwRAICRBARC0AwsgCEHgBmokACABDwsgBRBdAAsfAQFvIAAgASACIAMgBCAFIAYgBxDIASIAJQEgABBAC+gDAgZ+BX8jAEEgayIJJAAgAEEAR0EDdCkDqP9BIgdB2P/BACkDAIMiAlAiCwR+QgAFIAlBCGpBqP/BACAAQQBHIAJ6pyIIEOEBIAkpAxggCSkDEIQLIABFQQN0KQOo/0GDIQICQCABBEBCfyAIrYYhBiAIQQN0IgBBqIfBAGohCiAAQaiLwQBqIQwDQCACUARAQQAhAAwDCyALRQRAAn4CQCAMKQMAIgNCASACeiIFhiIEg0IAUgR/QaiLwQAFIAopAwAiAyAEg1ANAUGoh8EACyAFp0EDdGopAwAgA4MMAQtCAAshAyABIANCfyAFhiAGhYMgBIQgB4NCAFJrIQELIAJCAX0gAoMhAiABDQALC0EAIQAgAlANAEJ/IAithiEGIAhBA3QiAUGoh8EAaiEIIAFBqIvBAGohCgNAAkAgC0UEQAJ+AkAgCikDACIDQgEgAnoiBYYiBINCAFIEf0Goi8EABSAIKQMAIgMgBINQDQFBqIfBAAsgBadBA3RqKQMAIAODDAELQgALQn8gBYYgBoWDIASEIgMgB4MiBEIAUg0BCyACQgF9IAKDIgJCAFINAQwCCwsgAxCsAyIAQYIgTQRAIAAgBTwAjYtCIAAgBHo8AIyLQgsgAEECaiEACyAJQSBqJAAgAAsKAEGo/8EAEIkDC7AEAwJ+AnsDfyMAQRBrIgYkACAGQQhqQaj/wQAgAEE/cSIFEM4BAkAgBi0ACCIHQQJGDQACQAJAAkACQAJAAkAgBi0ACUEBaw4FAAECAwUECyAFQQN0KQOog0EhAQwFCyAFQQZ0IgD9AATgj0EgAP0ABNCPQf1QIAD9AATAj0H9wQH9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIQEMBAsgAEEHcTEAgIBAIABBOHGthiAFQQZ0IgD9AATwj0EgAP0ABMCPQf3BAf1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIQEMAwsgAEEHcTEAgIBAIABBOHGthiAFQQZ0IgD9AATgj0EgAP0ABNCPQf1QIAD9AATAj0H9wQEiA/1OIgQgBCAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAD9AATwj0EgA/1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIQEMAgtCASAFrSIBhkIIiEKAAiABhiAHQQFxIgAbIgFCgICAgIDgP0KAgPwHIAAbgyICQgiIIAJCCIYgABsgAEEJdCAFQQN0cikDqPtAhCABhCEBDAELIAVBA3QpA6jzQCEBQeD/wQApAwBCgICAgICAgIB/Qv8BIAdBAXEbgyICUA0AIAVBgKABciEAA0AgAnqnQQZ0IAByENcBIAGEIQEgAkIBfSACgyICQgBSDQALCyABEKwDIAZBEGokAAuqAwMDewR+AX8gACkDGCABQf8BcSIBQQN0IgopA6iDQYMgACkDECACQQFzQQl0IApqKQOo+0CDhCAAKQMwIAopA6jzQIOEIQYgACkDCCAAKQMAhCEHIAApAyAiCCAAIAJBA3RqKQMAIgkgCikDqItBg4NCAFIEQCABQQZ0IgL9AATgj0EiBCAH/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiA/1OIAL9AATAj0EiBf3RASAD/VEgBP1OIAL9AATQj0EiBCAD/U4gBf3RASAD/VEgBP1O/VAiAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAIgyAGhCEGCyAAKQMoIgggCikDqIdBIAmDg0IAUgR+IAYgByABQThxrSIGiKdBAnRB+ANxIAFBB3FyMQCAgEAgBoYgAUEGdCIA/QAE8I9BIgMgB/0SIAP9DQABAgMEBQYHBwYFBAMCAQAiBP1OIAD9AATAj0H90QEgBP1RIAP9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAIg4QFIAYLIAmDC5ABAQV+IABBAiABKQMIIgQgAq1C/wGDIgOIp0EBcSABKQMAIASEIAOIQgGDUBs6AAAgAEEFQQYgASkDKCIEIAEpAyAiBYMiBiABKQMwIgeEIAOIQgKGQgSDIAQgBYUgA4hCAYZCAoOEIgUgASkDGCAEIAaFhCAHhCADiEIBg4QiA6cgA0IGWhsgBUIGURs6AAELkwICBH8BfiMAQSBrIgQkACAEQQhqIAAgARDOASAELQAIIQUgBC0ACSEGIARBAzoAHiAEQQM6ABwgBCAFIANBGHQgAkH/AXFBEHRyIAZBCHRycjYCGCAAQRBqIQVCASABrYYhCCAEQRhqIQZBACEBAkADQAJAIAFBAWohAiAGIAFBAXRqIgEtAAAiB0ECRgRAQQEhASACQQJGDQEMAgsgAS0AASIBIAFBA0trIgNBBU8NAiAFIANBA3RqIgMgAykDACAIhTcDACAAIAApAyAgCEIAIAFBBEYbhTcDICAAIAdBA3RqIgEgASkDACAIhTcDAEEBIQEgAkECRw0BCwsgBEEgaiQADwsgA0EFQdDuwAAQjQEAC4IDAQd/QQIgAUEBdEEGcXRBASABQQF2QQZxdHIiB0H/AUcEQCAHQX9zIQJBASABQQR2QQZwdCEDA0AgAkEAIAJrcUEAIANBAXEbIAVyIQUgA0H+AXFBAXYhAyACQQFrIAJxIgJB/wFxDQALCyAFIAdyIghB/wFxQf8BRwRAIAhBf3MhAiABQeAAbkEKcC0AkLFBIQMDQCACQQAgAmtxQQAgA0EBcRsgBHIhBCADQf4BcUEBdiEDIAJBAWsgAnEiAkH/AXENAAsLQQAhASAEIAhyIgJB/wFxQf8BRwRAQQUhASACQX9zIgIhAwNAIANBACADa3FBACABQQFxGyAGciEGIAFB/gFxQQF2IQEgA0EBayADcSIDQf8BcQ0AC0ECIQNBACEBA0AgAkEAIAJrcUEAIANBAXEbIAFyIQEgA0H+AXFBAXYhAyACQQFrIAJxIgJB/wFxDQALCyAAIAE6AAUgACAFOgAEIAAgBjoAAyAAIAc6AAIgACAEOgABIABBADoAAAu6AgIBfwl+IwBBEGsiAiQAQjhCACABGyEFIAApAygiAyAAKQMgIgSDIQYgBCADQn+FgyEHIAMgBEJ/hYMhBCAAIAFBA3RqKQMAIQggACkDECEJIAApAxghCiAAKQMwIQtBACEAA0AgCyEDAkACQAJAAkACQAJAIABBpMjAAGotAABBAWsOBQECAwQFAAsgCSEDDAQLIAohAwwDCyAHIQMMAgsgBCEDDAELIAYhAwsgAkEKaiAAaiADIAiDIAWIPAAAIABBAWoiAEEGRw0ACyACIAIvAA47AQggAiACKAAKNgIEQQAhAQNAAkAgASIAQcAHRgRAQcAHIQAMAQsgAkEKaiAAENABIABBAWohASACKAALIAIoAAVzIAJBD2otAAAgAkEJai0AAHNyDQELCyACQRBqJAAgAEHAB0kLmAEBA38jAEEQayIGJABBASEHAkACQCAFQQFxBEAgBUEBdiIFBEBBASAFELMDIgdFDQMgBQRAIAcgBCAF/AoAAAsgBSEICyAGIAU2AgwgBiAHNgIIIAYgCDYCBAwBCyAGQQRqIAQgBRBbCyAAIAZBBGoQ0wEiACADOgAvIAAgAjoALiAAIAE6ADAgBkEQaiQAIAAPC0EBEF0AC2oBAX9BBEE0ELMDIgJFBEBB4MzCAEEBOgAAAAsgAiAAOgAxIAJBBzoAMCACQQA6AC4gAkEAOgAsIAJCgICAgICAgICAfzcCFCACQoCAgIDAADcCDCACIAEoAgg2AgggAiABKQIANwIAIAILsQEBAn8CQAJAIAJBAEgNAAJ/IAJFBEBBASEDQQAMAQtBASEEQQEgAhCzAyIDRQ0BIAIEQCADIAEgAvwKAAALIAILIQRBBEE0ELMDIgFFDQEgASAAOgAxIAFBBzoAMCABQQA6AC4gAUEAOgAsIAFCgICAgICAgICAfzcCFCABQoCAgIDAADcCDCABIAI2AgggASADNgIEIAEgBDYCACABDwsgBBBdAAtB4MzCAEEBOgAAAAt7AQF/IwBBMGsiAyQAIAMgAjYCECADIAE2AgwgA0ECNgIsIAMgADYCKCADQQQ2AiQgAyADQQxqNgIgIANBFGpBwo7AACADQSBqEFsgACgCACAAQQRqKAIAQQFBARBPIAAgAygCHDYCCCAAIAMpAhQ3AgAgA0EwaiQAIAALPwECfyMAQSBrIgAkACAAQQE2AhwgAEG48cAANgIYIABBDGoiAUGhmsAAIABBGGoQW0EVIAEQ0wEgAEEgaiQAC1gBAX8gAEHA/wNxQQZ2IQECQCAAQYDgAXFBgKABRgRAQf//wQAtAABBAXFFDQELQgEgAa2GDwtCASAAQThxQQZBAiABQQdxIABBB3FLG3KthkIBIAGthoQLnwEBA38jAEGgG2siASQAA0AgAUGYG2ogAmpBgOABOwEAIAJBAmoiAkEIRw0ACyABQgA3A5AbIAEgASkDmBs3A4gbIAFBCGogABDbAQJAIAEoApAbIgNFBEBBACEADAELQQAhACABQQhqIQIDQCAAIAIpAwB7p2ohACACQRhqIQIgA0EBayIDDQALCyABKAKUGyECIAFBoBtqJAAgACACagu9AgIEfwR+IwBBIGsiAiQAIAIgACABQcD/A3FBBnYiBUEHcSABQQdxSyIEENoBQQghAwJAIAIvAQBFDQAgAi8BAiABQf//A3FHDQAgAkEIaiAAIAAtAFYiAyABQT9xIgEQ4QEgAikDCEIAUgRAQQohAwwBCyAAKQMIIAApAwCEQgEgAa2GIgZCASAFrYYiCUIBQThBACADGyIBQQVBAyAEG3KthiIHQgF9IAlCAX2FhCAHhCAGQgEgAUEGQQIgBBtyrYYiB0IBfSAGQgF9hYQgB4QiB4SFIAmFg0IAUgRAQQkhAwwBCyADQQFzIQEgByEGA0AgCEIAQgEgBnoiCIYgACAIpyABEM0BUBuEIQggBkIBfSAGgyIGQgBSDQALQQ1BCyACKQMYIAmDIAcgCIOEUBshAwsgAkEgaiQAIAMLlwECBH4CfwJAIAEgAS0AViIIQQN0aikDACIFIAEpAzCDIgRCgICAgICAgIB/Qv8BIAgbIgaDIgNQDQAgASkDKCABKQM4QgAgAq19IANCAX0gA0J/hYOFgyABKQMgQn+Fg4MgBYMgBoMiA1ANACAEUA0AIAR6pyADeqdBBnRyQYCgAXIhAUEBIQcLIAAgATsBAiAAIAc7AQAL5BwDCX8afgR7IwBBQGoiByQAIABBADYCjBsgASkDCCIjIAEpAwAiJIQiFv0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAISYgASABLQBWIgVBA3RqKQMAIhRCf4UhGCABKQMQIhsgFIMhEQJAAkACQAJ/AkACQAJAAkAgASkDMCIeIBSDIg1QBEAgASkDGCEcDAELIAEgBUEBc0EDdGopAwAiDyABKQMYIhwgDXoiH6ciBkEDdCIDKQOog0GDIAVBCXQgA2opA6j7QCAbg4QgAykDqPNAIh0gHoOEgyEVIAEpAyAiISAPgyIZIAMpA6iLQSINgyILQgBSBEBCfyAfhiETA0AgC3ohDCALQgF9IAuDIQsgDKdBA3QpA6iLQUJ/IAyGIBOFgyANgyIOIBaDIhAgEEIBfYNQBEBCASAMhiIMQgAgEFAbIBWEIRUgDCAShCAOhCESCyALQgBSDQALCwJAIAEpAygiIiAPgyIOIAZBA3QpA6iHQSIQgyILUARADAELQn8gH4YhIANAIAt6IQwgC0IBfSALgyELIAynQQN0KQOoh0FCfyAMhiAghYMgEIMiGiAWgyITIBNCAX2DUARAQgEgDIYiDEIAIBNQGyAVhCEVIAwgF4QgGoQhFwsgC0IAUg0ACwsgGCAdgyEMIBIgF4QhIAJ/AkACQCAVQgBSDQBCgICAgICAgIB/Qv8BIAUbIhMgASkDOIMiC1ANACALIBYgBkE4ca0iC4inQQJ0QfgDcSAGQQdxcjEAgIBAIAuGgyIdUA0AIAwgE0L+gICAgICAgP4Ag4QhE0EBIQMMAQtCACEdIAwhE0EAIgMgDFANARoLIA8gG4MiC0L//v379+/fv/8AgyIaQgmGIAtC/v379+/fv/9+gyILQgeGhCAaQgeIIAtCCYiEIAUbIQsgBkEGdP0ABMCPQQJAIAZBA3QpA6j3QCAcIB6EgyAPg1ANACAPIB6DIhpCAFIEQCAaeqdBA3QpA6jzQCALhCELCyAPIByDIg9QDQADQCAPeqdBA3QpA6iDQSALhCELIA9CAX0gD4MiD0IAUg0ACwsgJv1RISUgGUIAUgRAA0AgGXqnIgJBA3QpA6iLQSATg0IAUgRAIAJBBnQiAv0ABOCPQSInICX9TiAC/QAEwI9BIij90QEgJf1RICf9TiAC/QAE0I9BIicgJf1OICj90QEgJf1RICf9Tv1QIicgJyAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgC4QhCwsgGUIBfSAZgyIPIRkgD0IAUg0ACwtCASAfhiEPIA5CAFIEQCAPIBaFIRkDQCAOeiIapyICQQN0KQOoh0EgE4NCAFIEQCALIBkgGkI4gyILiKdBAnRB+ANxIAJBB3FyMQCAgEAgC4YgAkEGdCIC/QAE8I9BIicgJf1OIAL9AATAj0H90QEgJf1RICf9TiInICcgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIQhCwsgDkIBfSAOgyIOQgBSDQALCyAAQQU6ABQgAEEANgIQIAAgDzcDCCAAIAwgC0J/hYMiDDcDACAMQgBSAkAgA0UNAAJAIB0gD0IBfSITgyIMUA0AQgFBOEEAIAUbIgNBA3KthiIOIAxCAX0gDkIBfYWEQgEgA0ECcq2GIg4gEyAOQgF9hYQgD4QiDoQgDEJ/hYMgD4UgFoNCAFINACALIA6DIAwgF4OEQgBSDQBBASEEIABBATYCjBsgACAMeqdBBnQgBnJBgKABcjsBgBsLIB1CACAPfYMiDFANAEIBQThBACAFGyIDQQVyrYYiDiAMQgF9IA5CAX2FhEIBIANBBnKthiIOIBMgDkIBfYWEIA+EIhOEIAxCf4WDIA+FIBaDQgBSDQAgCyATgyAMIBeDhEIAUg0AIAAgBEEBajYCjBsgACAEQQF0aiAMeqdBBnQgBnJBgKABcjsBgBsLCyEDIBQgIIMhDCAVQgBSDQEgDEIAUg0CCyARIg0hEgwFCyAVIBVCAX2DQgBSDQUgDCAUhSEUQgAhC0IBIBV6IhGGIhIgDYNQDQFBqIvBAAwCCyAUICGDIBKDIgtCAFIEQCAhICKDIQ0DQCADQY8BTQRAIAAgA0EYbGoiAkEANgIQIAJCASALeiIMhiIQNwMIIAJBAkEEIA0gEINQGzoAFCACIAynQQZ0IgL9AATQj0EiJSAm/U4gAv0ABMCPQSIn/dEBICb9USAl/U4gAv0ABOCPQSIlICb9TiAn/dEBICb9USAl/U79UCIlICUgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBKDIgw3AwAgAyAMQgBSaiEDCyALQgF9IAuDIgwhCyAMQgBSDQALCyAUICKDIBeDIgtCAFIEQCAhICKDIQwDQCADQY8BTQRAIAAgA0EYbGoiAkEANgIQIAJCASALeiINhiIQNwMIIAJBA0EEIAwgEINQGzoAFCACIA2nIgJBBnQiBP0ABPCPQSIlICb9TiAE/QAEwI9B/dEBICb9USAl/U4iJSAlICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAWIA1COIMiDYinQQJ0QfgDcSACQQdxcjEAgIBAIA2GhCAXgyINNwMAIAMgDUIAUmohAwsgC0IBfSALgyINIQsgDUIAUg0ACwsgFCAgQn+FgyIUIBuDIgwgESASgyIQIBJCB4YgEkIJiCAFG4OEIQ0gEkIJhiASQgeIIAUbIBCDIAyEIRIgDEKBgoSIkKDAgAEgBq1CB4OGIBGDhCERDAMLIBAgEoNQDQEgECENQaiHwQALIBGnQQN0aikDACANgyELCyALQn8gEYZCfyAfhoWDIBWEIRggFCAbgyINIRIgDSERCyAUIByDIgtCAFIEQANAIANBjwFNBEAgACADQRhsaiICQQE6ABQgAkEANgIQIAJCASALeiIMhjcDCCACIAynQQN0KQOog0EgGIMiDDcDACADIAxCAFJqIQMLIAtCAX0gC4MiDCELIAxCAFINAAsLIAEpAyghDCABKQMgIhMgFIMiC0IAUgRAIAwgE4MhEANAIANBjwFNBEAgACADQRhsaiICQQA2AhAgAkIBIAt6Ig6GIhU3AwggAkECQQQgECAVg1AbOgAUIAIgDqdBBnQiAv0ABNCPQSIlICb9TiAC/QAEwI9BIif90QEgJv1RICX9TiAC/QAE4I9BIiUgJv1OICf90QEgJv1RICX9Tv1QIiUgJSAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgGIMiDjcDACADIA5CAFJqIQMLIAtCAX0gC4MiC0IAUg0ACwsgDCAUgyILQgBSBEAgDCATgyEUA0AgA0GPAU0EQCAAIANBGGxqIgJBADYCECACQgEgC3oiEIYiDjcDCCACQQNBBCAOIBSDUBs6ABQgAiAQpyICQQZ0Igb9AATwj0EiJSAm/U4gBv0ABMCPQf3RASAm/VEgJf1OIiUgJSAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgFiAQQjiDIhCIp0ECdEH4A3EgAkEHcXIxAICAQCAQhoQgGIMiEDcDACADIBBCAFJqIQMLIAtCAX0gC4MiECELIBBCAFINAAsLQXhBCCAFGyEGQv8BQoCAgICAgICAfyAFGyIQIAEgBUEBc0EDdGopAwAgGIMiCyASQv79+/fv37//foMiEkIJiCASQgeGIAUbIhKDIg4gFkJ/hSIUIBFCCIggEUL4////D0IIIAUbIhWGIAUbgyIWIBiDIg+EIAsgDUL//v379+/fv/8AgyINQgeIIA1CCYYgBRsiF4MiDYSDQgBSBEAgB0GBhIwgNgIQIA8gEIMiEUIAUiEIIAdBEGohCUEAIQIDQCADQY8BTQRAIAAgA0EYbGoiBCACIAlqLQAAOgAUIAQgBjYCECAEQgA3AwggBCARNwMAIAMgCGohAwsgAkEBaiICQQRHDQALIAdBgYSMIDYCECAGQQFrIQggDiAQgyIRQgBSIQkgB0EQaiEKQQAhAgNAIANBjwFNBEAgACADQRhsaiIEIAIgCmotAAA6ABQgBCAINgIQIARCADcDCCAEIBE3AwAgAyAJaiEDCyACQQFqIgJBBEcNAAsgB0GBhIwgNgIQIAZBAXIhCCANIBCDIhFCAFIhCSAHQRBqIQpBACECA0AgA0GPAU0EQCAAIANBGGxqIgQgAiAKai0AADoAFCAEIAg2AhAgBEIANwMIIAQgETcDACADIAlqIQMLIAJBAWoiAkEERw0ACyANIBBCf4UiEYMhDSAPIBGDIQ8gDiARgyEOCwJAIANBjwFLDQAgACADQRhsaiICQQA6ABQgAiAGNgIQIAJCADcDCCACIA83AwAgAyAPQgBSaiECQZABIQMgAkGPAUsNACAAIAJBGGxqIgRBADoAFCAEIAZBAXQ2AhAgBEIANwMIIAQgFkKAgICAgOA/QoCA/AcgBRuDIhFCCIggESAVhiAFGyAUgyAYgyIRNwMAIAIgEUIAUmoiBEGPAUsNACAAIARBGGxqIgJBADoAFCACIAZBAWs2AhAgAkIANwMIIAIgDjcDACAEIA5CAFJqIgJBjwFLDQAgACACQRhsaiIDQQA6ABQgAyAGQQFyNgIQIANCADcDCCADIA03AwAgAiANQgBSaiEDCyABKQNAIBIgF4SDIg1QDQAgByAeNwM4IAcgDDcDMCAHIBM3AyggByAcNwMgIAcgGzcDGCAHICM3AxAgByAkNwMIIAdBCGogBSANeqciARCGAyILUA0AIABBgBtqIQUgAUEGdEGAwAFyIQEgACgCjBshAgNAIAJBA00EQCAFIAJBAXRqIAt6pyABcjsBACAAIAAoAowbQQFqIgI2AowbCyALQgF9IAuDIg0hCyANQgBSDQALCyAAIAM2AogbIAdBQGskAAuIDAMDewl+B38gAUH//wNxIhFBDHYiEkEFRwRAIBFBBnYiE0E/cSEOIAApAwggACkDAIQhByABrSIFQj+DIQwgAC0AViEQAn4CQAJAAkACQAJAAkBBBUEGIAApAygiCSAAKQMgIgqDIgYgACkDMCILhCAFiEIChkIEgyAJIAqFIAWIQgGGQgKDhCIIIAApAxgiDSAGIAmFhCALhCAFiEIBg4QiBacgBUIGWhsgCEIGURsiEUEBaw4FAQIDBAUACwJ+QgEgDq0iBYYiBiAAKQNAIAeEg1AEQEKAAiAFhiAGQgiIIBAbIgUgB0J/hUKAgICAgOA/QoCA/AcgEBuDgyIGQgiGIAZCCIggEBsgBYQMAQsgEEEBc0EJdCAOQQN0cikDqPtACyAAKQMQgwwFCyAOQQN0KQOog0EgDYMMBAsgCUJ/hSAOQQZ0Ig/9AATgj0EiAyAH/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiAv1OIA/9AATAj0EiBP3RASAC/VEgA/1OIA/9AATQj0EiAyAC/U4gBP3RASAC/VEgA/1O/VAiAiACIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIMgCoMMAwsgByAOQThxrSIFiKdBAnRB+ANxIA5BB3FyMQCAgEAgBYYgDkEGdCIP/QAE8I9BIgIgB/0SIAL9DQABAgMEBQYHBwYFBAMCAQAiA/1OIA/9AATAj0H90QEgA/1RIAL9TiICIAIgAv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAKQn+FgyAJgwwCCyAHIA5BOHGtIgWIp0ECdEH4A3EgDkEHcXIxAICAQCAFhiAOQQZ0Ig/9AATwj0EiBCAH/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiAv1OIA/9AATAj0EiA/3RASAC/VEgBP1OIgQgBCAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIA/9AATgj0EiBCAC/U4gA/3RASAC/VEgBP1OIA/9AATQj0EiBCAC/U4gA/3RASAC/VEgBP1O/VAiAiACIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgBoMMAQsgDkEDdCkDqPNAIAuDCyEFQQYhDwJAQgEgDIYiDCAAIBBBA3RqKQMAIgYgBYNCACAGQgEgDq2GIgWDUBuDUA0AAn8CfyASQQFrIhJBA00EQCARDQNC/wFCgICAgICAgIB/IBAbIAWDUA0DIAFB/x9xIBJBAWpBDHRyDAELAkAgEUUEQEL/AUKAgICAgICAgH8gEBsgBYNCAFINBCAAKQNAIAWDQgBSDQELIAFB/x9xIRIgEUUMAgsgAUH/H3FBgMABcgshEkEBCyEUIBJB//8DcSABQf//A3FHDQAgBiALgyIGQgBSBEAgDiAGeqcgEUEFRhsiAUEDdCIOKQOog0EgDYMgACkDECAQQQl0IA5qKQOo+0CDhCAOKQOo80AgC4OEIQggByAMAn4gBSAURQ0AGiAFIAApA0AgBYNQDQAaQgFBCEE4IBAbIBNqrYYLIgaEQn+FgyAFhCEFIAAgEEEBc0EDdGopAwAgBkJ/hYMiBiAKIA4pA6iLQYODQgBSBEAgAUEGdCIA/QAE4I9BIgMgBf0SIAL9DQABAgMEBQYHBwYFBAMCAQAiAv1OIAD9AATAj0EiBP3RASAC/VEgA/1OIAD9AATQj0EiAyAC/U4gBP3RASAC/VEgA/1O/VAiAiACIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAKgyAIhCEICyAJIA4pA6iHQYMgBoNCAFIEfiAFIAFBOHGtIgeIp0ECdEH4A3EgAUEHcXIxAICAQCAHhiABQQZ0IgD9AATwj0EiAiAF/RIgAv0NAAECAwQFBgcHBgUEAwIBACID/U4gAP0ABMCPQf3RASAD/VEgAv1OIgIgAiAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAmDIAiEBSAICyAGg0IAUg0BCyARIQ8LIA8PC0EFQQYgACABENkBQf8BcUENRhsLoQsDA3sQfgd/IAApAwggACkDAIQhCCAALQBWIRgCQAJAAkACQAJAAkACQCABQf8BcUEBaw4FAQIDBAUACyADQT9xIRcCfkIBIAOtIgeGIgkgACkDQCAIhINQBEBCgAIgB4YgCUIIiCAYGyIHIAhCf4VCgICAgIDgP0KAgPwHIBgbg4MiCUIIhiAJQgiIIBgbIAeEDAELIBhBAXNBCXQgF0EDdHIpA6j7QAsgACkDEIMhBwwFCyAAKQMYIANBP3EiF0EDdCkDqINBgyEHDAQLIAApAyAgACkDKEJ/hYMgA0EGdEHAH3EiF/0ABOCPQSIFIAj9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIE/U4gF/0ABMCPQSIG/dEBIAT9USAF/U4gF/0ABNCPQSIFIAT9TiAG/dEBIAT9USAF/U79UCIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AgyEHIANBP3EhFwwDCyAAKQMoIAApAyBCf4WDIAggA0E4ca0iB4inQQJ0QfgDcSADQQdxcjEAgIBAIAeGIANBBnRBwB9xIhf9AATwj0EiBCAI/RIgBP0NAAECAwQFBgcHBgUEAwIBACIF/U4gF/0ABMCPQf3RASAF/VEgBP1OIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEgyEHIANBP3EhFwwCCyAAKQMoIAApAyCDIAggA0E4ca0iB4inQQJ0QfgDcSADQQdxcjEAgIBAIAeGIANBBnRBwB9xIhf9AATwj0EiBiAI/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiBP1OIBf9AATAj0EiBf3RASAE/VEgBv1OIgYgBiAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIBf9AATgj0EiBiAE/U4gBf3RASAE/VEgBv1OIBf9AATQj0EiBiAE/U4gBf3RASAE/VEgBv1O/VAiBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDIQcgA0E/cSEXDAELIAApAzAgA0E/cSIXQQN0KQOo80CDIQcLQgAhCSAHIAAgGEEDdGopAwAiB4NCACAHQgEgF62GIgqDUBsgAoMiAkIAUgRAIAMgACkDMCIRIAeDIhJ6pyABQf8BcSIBQQVGGyIXQQdxQYCAQGshGSAKIApCAUEIQTggGBsgA2qthiAAKQNAIAqDUBsgARsiE0J/hSEUIBdBP3EiAUEDdCIDQaiHwQBqIRogAUEGdEHAj8EAaiEBIANBqIvBAGohGyADQajzwABqIRwgA0Gog8EAaiEdIBhBCXQgA3JBqPvAAGohAyAXQThxrSEMIAAgGEEBc0EDdGohGCAAKQMoIQ0gACkDICEOIAApAxghFSAAKQMQIRYDQCACQgAgAn2DIQ8gAkIBfSACgyECAkAgEkIAUgRAIBwpAwAgEYMgFSAdKQMAgyAWIAMpAwCDhIQhByAIIA8gE4RCf4WDIAqEIQsgGCkDACAUgyIQIBspAwCDIA6DQgBSBEAgAf0ABCAiBSAL/RIgBP0NAAECAwQFBgcHBgUEAwIBACIE/U4gAf0ABAAiBv3RASAE/VEgBf1OIAH9AAQQIgUgBP1OIAb90QEgBP1RIAX9Tv1QIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDoMgB4QhBwsgGikDACAQgyANg0IAUgR+IBkgCyAMiKdBAnRB+ANxajEAACAMhiAB/QAEMCIEIAv9EiAE/Q0AAQIDBAUGBwcGBQQDAgEAIgX9TiAB/QAEAP3RASAF/VEgBP1OIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIA2DIAeEBSAHCyAQg0IAUg0BCyAJIA+EIQkLIAJCAFINAAsLIAkL1h8DHH4IfwR7IwBBQGoiIiQAIAEtAFYhIUJ/IQogAgRAIAEgIUEBc0EDdGopAwAhCgsgASAhQQN0aikDACIMQn+FIRMgASkDECIXIAyDIQcgASkDCCIdIAEpAwAiHoQiEf0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAISgCQAJAAkACfwJAAkACQAJAIAEpAzAiGSAMgyIEUARAIAEpAxghGAwBCyABICFBAXNBA3RqKQMAIhUgASkDGCIYIAR6IhqnIiNBA3QiICkDqINBgyAhQQl0ICBqKQOo+0AgF4OEICApA6jzQCINIBmDhIMhCyABKQMgIhsgFYMiBSAgKQOoi0EiFoMiA0IAUgRAQn8gGoYhCQNAIAN6IQQgA0IBfSADgyEDIASnQQN0KQOoi0FCfyAEhiAJhYMgFoMiBiARgyIIIAhCAX2DUARAQgEgBIYiBEIAIAhQGyALhCELIAQgDoQgBoQhDgsgA0IAUg0ACwsCQCABKQMoIhwgFYMiECAjQQN0KQOoh0EiBoMiA1AEQAwBC0J/IBqGIQgDQCADeiEEIANCAX0gA4MhAyAEp0EDdCkDqIdBQn8gBIYgCIWDIAaDIgkgEYMiDyAPQgF9g1AEQEIBIASGIgRCACAPUBsgC4QhCyAEIBKEIAmEIRILIANCAFINAAsLIA0gE4MhCSAOIBKEIQ8CfwJ+AkAgC0IAUg0AQoCAgICAgICAf0L/ASAhGyIIIAEpAziDIgRQDQAgBCARICNBOHGtIgSIp0ECdEH4A3EgI0EHcXIxAICAQCAEhoMiFFANAEEBIR8gCSAIQv6AgICAgICA/gCDhAwBC0IAIRRBACAJUA0BGiAJCyEEIBUgF4MiCEL//v379+/fv/8AgyINQgmGIAhC/v379+/fv/9+gyIIQgeGhCANQgeIIAhCCYiEICEbIQMgI0EGdP0ABMCPQQJAICNBA3QpA6j3QCAYIBmEgyAVg1ANACAVIBmDIghCAFIEQCAIeqdBA3QpA6jzQCADhCEDCyAVIBiDIghQDQADQCAIeqdBA3QpA6iDQSADhCEDIAhCAX0gCIMiCEIAUg0ACwsgKP1RISkgBUIAUgRAA0AgBXqnIiBBA3QpA6iLQSAEg0IAUgRAICBBBnQiIP0ABOCPQSInICn9TiAg/QAEwI9BIir90QEgKf1RICf9TiAg/QAE0I9BIicgKf1OICr90QEgKf1RICf9Tv1QIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgA4QhAwsgBUIBfSAFgyIFQgBSDQALC0IBIBqGIQ0gEEIAUgRAIA0gEYUhCANAIBB6IgWnIiBBA3QpA6iHQSAEg0IAUgRAIAggBUI4gyIFiKdBAnRB+ANxICBBB3FyMQCAgEAgBYYgIEEGdCIg/QAE8I9BIicgKf1OICD9AATAj0H90QEgKf1RICf9TiInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCADhCEDCyAQQgF9IBCDIgUhECAFQgBSDQALC0EAISAgCiADQn+FgyAJgyIIQgBSBEADQCAgQcMFTQRAIAAgIEEBdGogCHqnQQZ0ICNyOwEAICBBAWohIAsgCEIBfSAIgyIEIQggBEIAUg0ACwsCQCAfRQ0AAkAgFCANQgF9IgmDIgVQDQBCAUE4QQAgIRsiH0EDcq2GIgQgBUIBfSAEQgF9hYRCASAfQQJyrYYiBCAJIARCAX2FhCANhCIEhCAFQn+FgyANhSARg0IAUg0AIAMgBIMgBSASg4RCAFINACACDQAgIEHDBUsNACAAICBBAXRqIAV6p0EGdCAjckGAoAFyOwEAICBBAWohIAsgFEIAIA19gyIFUA0AQgFBOEEAICEbIh9BBXKthiIEIAVCAX0gBEIBfYWEQgEgH0EGcq2GIgQgCSAEQgF9hYQgDYQiBIQgBUJ/hYMgDYUgEYNCAFINACADIASDIAUgEoOEQgBSDQAgAg0AICBBwwVLDQAgACAgQQF0aiAFeqdBBnQgI3JBgKABcjsBACAgQQFqDAELICALIR8gDCAPgyEEIAtCAFINASAEQgBSDQILIAciBCELDAULIAsgC0IBfYNCAFINBSAEIAyFIQxCACEDQgEgC3oiB4YiBCAWg1ANAUGoi8EADAILIAwgG4MgDoMiBUIAUgRAIAogDoMhBgNAIAV6IAVCAX0gBYMhBaciAkEGdCIg/QAE4I9BIicgKP1OICD9AATAj0EiKv3RASAo/VEgJ/1OICD9AATQj0EiJyAo/U4gKv3RASAo/VEgJ/1O/VAiJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAGgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0IAJyOwEAIB9BAWohHwsgA0IBfSADgyIEIQMgBEIAUg0ACwsgBUIAUg0ACwsgDCAcgyASgyIFQgBSBEAgCiASgyEGA0AgBXohBCAFQgF9IAWDIQUgBKciIEEGdCIC/QAE8I9BIicgKP1OIAL9AATAj0H90QEgKP1RICf9TiInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBEgBEI4gyIEiKdBAnRB+ANxICBBB3FyMQCAgEAgBIaEIAaDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgIHI7AQAgH0EBaiEfCyADQgF9IAODIgQhAyAEQgBSDQALCyAFQgBSDQALCyAMIA9Cf4WDIgwgF4MiCSAHIA6DIgYgDkIHhiAOQgmIICEbg4QhBCAOQgmGIA5CB4ggIRsgBoMgCYQhCyAJQoGChIiQoMCAASAjrUIHg4YgB4OEIQcMAwsgBCAGg1ANASAGIRZBqIfBAAsgB6dBA3RqKQMAIBaDIQMLIANCfyAHhkJ/IBqGhYMgC4QhEyAMIBeDIgQhCyAEIQcLIAwgGIMiBUIAUgRAIAogE4MhCQNAIAUgBSIGQgF9gyEFIAZ6pyICQQN0KQOog0EgCYMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCACcjsBACAfQQFqIR8LIANCAX0gA4MiBiEDIAZCAFINAAsLIAVCAFINAAsLIAEpAyAiGyAMgyIFQgBSBEAgCiATgyEJA0AgBXogBUIBfSAFgyEFpyICQQZ0IiD9AATgj0EiJyAo/U4gIP0ABMCPQSIq/dEBICj9USAn/U4gIP0ABNCPQSInICj9TiAq/dEBICj9USAn/U79UCInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAmDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgAnI7AQAgH0EBaiEfCyADQgF9IAODIgYhAyAGQgBSDQALCyAFQgBSDQALCyABKQMoIhwgDIMiBUIAUgRAIAogE4MhCQNAIAV6IQYgBUIBfSAFgyEFIAanIiBBBnQiAv0ABPCPQSInICj9TiAC/QAEwI9B/dEBICj9USAn/U4iJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACARIAZCOIMiBoinQQJ0QfgDcSAgQQdxcjEAgIBAIAaGhCAJgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0ICByOwEAIB9BAWohHwsgA0IBfSADgyIGIQMgBkIAUg0ACwsgBUIAUg0ACwsgEUJ/hSINIAdCCIggB0L4////D0IIICEbIgeGICEbgyIJQoCAgICA4D9CgID8ByAhG4MiCCAHhiEFQXhBCCAhGyEmQv8BQoCAgICAgICAfyAhGyIUIAEgIUEBc0EDdGopAwAgE4MiBiALQv79+/fv37//foMiB0IJiCAHQgeGICEbIhaDIg8gCSATgyIQhCAGIARC//79+/fv37//AIMiBEIHiCAEQgmGICEbIgmDIgSEg0IAUgRAICJBgYSMIDYCEEEIQTggIRshJSAQIBSDIQYgIkEQaiEjA0BC/4GAgICAgIB/IAogIyAkai0AACICGyAGgyIDQgBSBEAgAiACQQVrIAJBBUkbQQx0ISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAlakE/cXIgIHI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAkQQFqIiRBBEcNAAsgIkGBhIwgNgIQQQlBOSAhGyElIA8gFIMhBiAiQRBqISNBACEkA0BC/4CAgICAgID/ACAKICMgJGotAAAiAhsgBoMiA0IAUgRAIAIgAkEFayACQQVJG0EMdCEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgJWpBP3FyICByOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgJEEBaiIkQQRHDQALICJBgYSMIDYCECAEIBSDIQYgJkF/cyElICJBEGohI0EAISQDQEL+gYCAgICAgH4gCiAjICRqLQAAIgIbIAaDIgNCAFIEQCACIAJBBWsgAkEFSRtBDHQhIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICVqQT9xciAgcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLICRBAWoiJEEERw0ACyAEIBRCf4UiB4MhBCAHIBCDIRAgByAPgyEPCyAKIBCDIgNCAFIEQEEIQTggIRshIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICBqQT9xcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLIAhCCIggBSAhGyANgyAKgyATgyIDQgBSBEBBEEEwICEbISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAgakE/cXI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAKIA+DIgNCAFIEQEEJQTkgIRshIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICBqQT9xcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLIAQgCoMiA0IAUgRAICZBf3MhIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICBqQT9xcjsBACAfQQFqIR8LIANCAX0gA4MiBCEDIARCAFINAAsLIAEpA0AgCSAWhIMiBFANACAiIBk3AzggIiAcNwMwICIgGzcDKCAiIBg3AyAgIiAXNwMYICIgHTcDECAiIB43AwggIkEIaiAhIAR6pyIBEIYDIgNQDQAgAUEGdEGAwAFyIQEDQCAfQcMFTQRAIAAgH0EBdGogA3qnIAFyOwEAIB9BAWohHwsgA0IBfSADgyIEIQMgBEIAUg0ACwsgACAfNgKICyAiQUBrJAALwAECBX4CfwJ/QQYgAEH//wNxIgZBgOABRg0AGkEGQf7/wQAtAABBAXNBA3QpA6j/QSAGQQZ2IgdBB3EgAEE4cXIgB0E/cSAGQf+/AUsbrSIBiEIBg1ANABpBBUEGQdD/wQApAwAiA0HI/8EAKQMAIgKDIgRB2P/BACkDACIFhCABiEIChkIEgyACIAOFIAGIQgGGQgKDhCICQcD/wQApAwAgAyAEhYQgBYQgAYhCAYOEIgGnIAFCBlobIAJCBlEbCwszAgF/AX4gACkDMCAAIAAtAFYiAUEDdGopAwCDIgJQBEBCAA8LIAAgAnqnIAFBAXMQzQEL9AICC34BfyABIAJBAXNBA3RqKQMAIgYgASkDGCADQf8BcUEDdCIPKQOog0GDIAEpAxAgAkEJdCAPaikDqPtAg4QgASkDMCAPKQOo80CDhIMhByABKQMIIAEpAwCEIQ0CQCAPKQOoi0EiCyABKQMgIAaDgyIEUARADAELQn8gA62GIQwDQCAEeiEFIARCAX0gBIMhBCAFp0EDdCkDqItBQn8gBYYgDIWDIAuDIg4gDYMiCiAKQgF9g1AEQEIBIAWGIgVCACAKUBsgB4QhByAFIAmEIA6EIQkLIARCAFINAAsLIA8pA6iHQSIKIAEpAyggBoODIgRCAFIEQEJ/IAOthiELA0AgBHohBSAEQgF9IASDIQQgBadBA3QpA6iHQUJ/IAWGIAuFgyAKgyIMIA2DIgYgBkIBfYNQBEBCASAFhiIFQgAgBlAbIAeEIQcgBSAIhCAMhCEICyAEQgBSDQALCyAAIAg3AxAgACAJNwMIIAAgBzcDAAvwBAEKfyMAQTBrIgMkAEEBQQwQswMiBARAIANBADYCFCAEQcm4wQAoAAA2AAggBEHBuMEAKQAANwAAIANBDDYCCCADIAQ2AgQgA0EMNgIAIANCgICAgMAANwIMIAIEQCACQQF0IQtBBCEMQQwhAgNAIANBGGogACABLwEAEJcCQQRBACAIGyIEIAMoAgAgAmtLBEAgAyACIARBAUEBEFIgAygCCCECCyAIBEAgAygCBCACakGg3smDAjYAAAsgAyACIARqIgI2AgggA0EkakEBIANBGGogAygCICIFQQhLIgQbQQAgBSAEGxCTASADKAIoIQYCQAJAQQAgAygCLCADKAIkIgobIgQgAygCACACa0sEQCADIAIgBEEBQQEQUiADKAIIIQIMAQsgBEUNAQsgBARAIAMoAgQgAmpBASAGIAobIAT8CgAACyADKAIgIQULIAMgAiAEaiICNgIIQQAhBiADQSRqQQEgA0EYaiAFQQhLIgQbQQAgBSAEGxCTAQJ/AkBBACADKAIsIAMoAiQiBRsiBEEATgRAIARFBEBBASEHQQAMAwsgAygCKCEKQQEhBkEBIAQQswMiBw0BIAQhBwsgBhBdAAsgBARAIAdBASAKIAUbIAT8CgAACyAECyEGIAFBAmohASADKAIMIAlGBEAgA0EMahBKIAMoAhAhDAsgCCAMaiIFIAY2AgAgBUEIaiAENgIAIAVBBGogBzYCACADIAlBAWoiCTYCFCAIQQxqIQggC0ECayILDQALC0ERIAMQ0wEiAEEMahB/IAAgAygCFDYCFCAAIAMpAgw3AgwgA0EwaiQAIAAPC0EBEF0AC9AHAgl/Cn4jAEFAaiICJAACQAJAAkACQAJAQQIgAS0ACyIEQQJrIARBAkkbQf8BcUEBaw4DAAECAwsgAiAAIAEtAAAiARDaASAAIAIvAQAgAi8BAiABEOQBIQEMAwsgACABEOYBIQEMAgsgAkEQaiAAIAEvAQAgAUECai0AAEEQdHIiBBCNAiACKAIYIgFBAU0EQAJ/AkACfwJAIAFFDQAgAigCFCIDLQALIgFBAkYNACADKAIMIQcgAy0ACiEEIAMtAAghBSADKQMAIQwgAy0ACQwBCyAAKQMIIAApAwCEIgtCf4VCgICAgIDgP0KAgPwHIAAtAFYiARuDIRAgACkDQCALhCERIAFBAXNBCXRBqPvAAGohA0KBgoSIkKDAgAEgBEEIdkEHca2GIQxCgYKEiJCgwIABIARBEHZBB3GthiELIAAgAUEDdGopAwAiEiAAKQMQgyETA0AgC1ANAgJ+QgEgC3oiDYYiDyARg1AEQCAQQoACIA2GIA9CCIggARsiDoMiFEIIhiAUQgiIIAEbIA6EDAELIAMgDadBA3RqKQMACyALQgF9IAuDIQsgE4NCACAPIBKDUBsgDINQDQALIA2nIQVBACEBQQALIQYgAiAHNgI0IAIgAToAMyACIAQ6ADIgAiAGOgAxIAIgBToAMCACIAw3AyggACACQShqEOYBDAELIAIgAToAPyACQQw2AiAgAiACQT9qNgIcIAJBKGoiAEHQmsAAIAJBHGoQW0ECIAAQ0wELIQEgAigCECACKAIUQQhBEBBPDAILIAJBADYCJCACQoCAgIAgNwIcQv8BQoCAgICAgICAfyAALQBWGyELIAFBBHQhByACKAIUIQYgAigCEEEAIQRBACEBA0AgBCAGaiIDQQtqLQAAIglBAkcEQCADQQhqLQAAIQUgA0EJai0AACEKIAMpAwAhDCACIANBDGotAAA6ADQgAiAJQQFxOgAzIAIgCjoAMSACIAU6ADAgAiAMNwMoIAJBBkEEIAsgBa2IQgGDUBs6ADIgAkEIaiAAIAJBKGpBABCKAiACLwEKIQUgAi8BCCIDIAIoAhwgAWtLBEAgAkEcaiABIANBAkECEFIgAigCJCEBCyADQQFxBEAgAigCICABQQF0aiAFOwEAIAFBAWohAQsgAiABNgIkIAcgBEEQaiIERw0BCwsgBkEIQRAQTyAAIAIoAiAiACABEOIBIQEgAigCHCAAQQJBAhBPDAELIAAQ4AFCAFIEQEEMQZ64wQBBIxDUASEBDAELQQxBhLjBAEEaENQBIQELIAJBQGskACABC8UCAQF/IwBBQGoiBCQAAkACQAJAAkAgAUEBcQRAIAAgAhDZASIBQf8BcUENRw0BCyAEIAAtAFY6AAtBCCEBIARBCEEJIAMbNgIQIARB1bbBAEHMtsEAIAMbNgIMDAELIAQgAC0AVjoACyAEQQhBCSADGzYCECAEQdW2wQBBzLbBACADGzYCDCABQQlrIgBB/wFxQQNJDQELIARBAzYCNCAEQQw2AiwgBCAEQQxqNgIwIAQgBEELajYCKCAEQRxqIgBBmY3AACAEQShqEFsMAQsgBCAAQQJ0QfwHcSIAKALo/UE2AhggBCAAKALc/UE2AhQgBEEDNgI8IARBAzYCNCAEQQw2AiwgBCAEQRRqNgI4IAQgBEEMajYCMCAEIARBC2o2AiggBEEcaiIAQYqGwAAgBEEoahBbCyABIAAQ0wEgBEFAayQAC+gCAgR/AX4jAEFAaiIBJAAgAUEAOgAbIAFCASAArYY3AxAgAUEGOgAZIAEgAEH//wNxIgJBBnYiA0E/cToAGCABQQZChoKImMAAIAJBDHYiBEEDdK2IpyACQYCgAU8bOgAaAn8CQCACQYDgAUcEQCABQQhqQaj/wQAgAUEQakEAEIoCIAEvAQgNAQJAAkAgBEEFRw0AQdj/wQApAwBB/v/BAC0AAEEDdCkDqP9BgyIFUA0AIAV6pyAAQT9xRg0BC0Go/8EAIAFBEGoQ4wEMAwtBqP/BAEEBIAAgA0EHcSAAQQdxSxDkAQwCCyABQQI6ACtBqP/BACABQSBqEOMBDAELQQJBhLbBAEEvENQBCyECIAFBNGoiAyAAQf//wQAtAAAQmAIgAUEgakEBIAMgASgCPCIAQQhLIgMbQQAgACADGxCTAUEBIAEoAiQgASgCICIAG0EAIAEoAiggABsgAhDnASABQUBrJAALnRYDCH8IfgN7IwBB0AFrIgIkACABLQAIIQQgAiAAIAEpAwAiCyABLQAJIgkQkAJB/wFxIgc6ABMgAiAEOgAUAkACQCAAIAEQjgIiClAEQCACQQhqIAAgARCIAiACLwEIQQFxRQ0BIABBASACLwEKIgAgAEEGdkEHcSAAQQdxSxDkASEDDAILIAJBADYCqAEgAkKAgICAIDcCoAEgBEE/cUEGdCIHIAEtAAoiBUEMdHIhCUIBIASthiIMQv8BQoCAgICAgICAfyAALQBWG4MhDSAAKQMoIgsgACkDICIOhSEPIAdBgMABciEGIAApA0AgDIMhDCALIA6DIg4gACkDMCIQhCERIAApAxggCyAOhYQgEIQhDiAFQQFrQQRJIQgDQAJ/AkACfwJAAkACQAJAIA8gCnoiC4hCAYZCAoMgDiALiEIBg4QgESALiEIChkIEg4RQBEAgDUIAUg0BIAVBBkYNAgwGCyAFQQZHDQUMAgsgCEUNBCALpyAJcgwDCyAMQgBSDQELIAcgC6dyDAELIAunIAZyCyEEQQEMAQtBAAsiASACKAKgASADa0sEQCACQaABaiADIAFBAkECEFIgAigCqAEhAwsgCkIBfSAKgyEKIAEEQCACKAKkASADQQF0aiAEOwEAIANBAWohAwsgAiADNgKoASAKQgBSDQALAn8gAwRAIAAgAigCpAEgAxDiAQwBCwJAAkACQCAFDgcCAQEBAQIAAQtBBUHKt8EAQR4Q1AEMAgtBBkHot8EAQRwQ1AEMAQsgAiAFOgCEASACQQ82ApgBIAIgAkGEAWo2ApQBIAJBGGoiAEHgjcAAIAJBlAFqEFtBBiAAENMBCyEDIAIoAqABIAIoAqQBQQJBAhBPDAELIAApAwggACkDAIQhCiAALQBWIQMCQAJAAkACfgJAAkACQAJAAkACQCAHQQFrDgUBAgMEBQALIARBP3EhBQJ+QgEgBK0iDIYiDSAAKQNAIAqEg1AEQEKAAiAMhiANQgiIIAMbIgwgCkJ/hUKAgICAgOA/QoCA/AcgAxuDgyIKQgiGIApCCIggAxsgDIQMAQsgA0EBc0EJdCAFQQN0cikDqPtACyAAKQMQgwwFCyAAKQMYIARBP3EiBUEDdCkDqINBgwwECyAAKQMgIAApAyhCf4WDIARBP3EiBUEGdCIG/QAE4I9BIhQgCv0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhL9TiAG/QAEwI9BIhP90QEgEv1RIBT9TiAG/QAE0I9BIhQgEv1OIBP90QEgEv1RIBT9Tv1QIhIgEiAS/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCDDAMLIAApAyggACkDIEJ/hYMgCiAEQThxrSIMiKdBAnRB+ANxIARBB3FyMQCAgEAgDIYgBEE/cSIFQQZ0Igb9AATwj0EiEiAK/RIgEv0NAAECAwQFBgcHBgUEAwIBACIU/U4gBv0ABMCPQf3RASAU/VEgEv1OIhIgEiAS/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEgwwCCyAAKQMoIAApAyCDIAogBEE4ca0iDIinQQJ0QfgDcSAEQQdxcjEAgIBAIAyGIARBP3EiBUEGdCIG/QAE8I9BIhMgCv0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhL9TiAG/QAEwI9BIhT90QEgEv1RIBP9TiITIBMgEv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAG/QAE4I9BIhMgEv1OIBT90QEgEv1RIBP9TiAG/QAE0I9BIhMgEv1OIBT90QEgEv1RIBP9Tv1QIhIgEiAS/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEgwwBCyAAKQMwIARBP3EiBUEDdCkDqPNAgwsgACADQQN0aikDACIKg0IAIAogBa2IQgGDUBsgC4MiCkIAUgRAIAdBBUYNASAAEOABQgBSDQIgAiAKejwAlAEgAkENNgIkIAJBDzYCHCACIAJBlAFqNgIgIAIgAkETajYCGCACQaABaiIAQYCdwAAgAkEYahBaQQMgABDTASEDDAQLIAIgBzoAFSACIAQ6ABYgAiADOgAXIAAgCyAJEI8CIQwgAkEYaiIIIABBOPwKAAAgAkIANwNYIAIgA0EBcyIGOgBuIAIgACkDODcDUCACIAApA0g3A2AgAiAAKAJQNgJoIAIgAC8BVDsBbCACIAAtAFc6AG8CfiALeyIKQgFRBEAgCCALIAkQjwIMAQsgAkEYaiABEI4CCyENAn8gBwRAQQQhAUG6t8EADAELQQdBBCALQoGChIiQoMCAASAErUIHg4ZRIggbIQFBvrfBAEG6t8EAIAgbCyEIIAIgATYCdCACIAg2AnAgBw0CIAZBCXQgBUEDdHIpA6j7QCAMg1ANAiAAKQMQIAAgBkEDdGopAwBCAUEIQTggAxsgBGqthoODUA0CIARBA3ZBB3FBAkEFIAMbRw0CIAJBDTYCmAEgAiACQRZqNgKUASACQaABaiIAQd2IwAAgAkGUAWoQW0EHIAAQ0wEhAwwDCyACQQ02AqQBIAIgAkEUajYCoAEgAkEYaiIAQYuJwAAgAkGgAWoQWkEEIAAQ0wEhAwwCC0EEQbO2wQBBGRDUASEDDAELAkACQCANUARAIAt6pyEAIAxQDQEgCkIBUg0CIAIgADoAkwEgAkENNgK0ASACQQ02AqwBIAJBDzYCpAEgAiACQRZqNgKwASACIAJBkwFqNgKoASACIAJBFWo2AqABIAJBlAFqIgBB7ofAACACQaABahBbQQIgABDTASEDDAMLIApCAVEEQCACQQw2ApgBIAIgAkEXajYClAEgAkGgAWoiAEHPncAAIAJBlAFqEFtBASAAENMBIQMMAwsgAkENNgK8ASACQQM2ArQBIAJBDzYCrAEgAkEMNgKkASACIAJBFmo2ArgBIAIgAkHwAGo2ArABIAIgAkEVajYCqAEgAiACQRdqNgKgASACQfgAaiIAQY2IwAAgAkGgAWoQW0EBIAAQ0wEhAwwCCwJ/IAlBBkYEQEEFIQFBxbfBAAwBCyACQQQ2AswBIAJBBTYCxAEgAkEENgK8ASACQQY2ArQBIAJBBjYCrAEgAkEENgKkASACQZDywAA2AsgBIAJBi/LAADYCwAEgAkGH8sAANgK4ASACQYHywAA2ArABIAJB+/HAADYCqAEgAkH38cAANgKgASACQaABaiAJQQN0aiIEKAIEIQEgBCgCAAshBCACIAE2ApgBIAIgBDYClAECQCAKQgFRBEAgAiAAOgCTASACQQ02ArQBIAJBAzYCrAEgAkEMNgKkASACIAJBkwFqNgKwASACIAJBlAFqNgKoASACIAJBF2o2AqABIAJBhAFqQayJwAAgAkGgAWoQWwwBCyALQn9SBEAgAkENNgK0ASACQQM2AqwBIAJBDDYCpAEgAiACQRZqNgKwASACIAJBlAFqNgKoASACIAJBF2o2AqABIAJBhAFqQcGKwAAgAkGgAWoQWwwBCyACQQM2AqwBIAJBDDYCpAEgAiACQZQBajYCqAEgAiACQRdqNgKgASACQYQBakHRiMAAIAJBoAFqEFsLQQAgAkGEAWoQ0wEhAwwBCyACQQ02ArwBIAJBAzYCtAEgAkEPNgKsASACQQw2AqQBIAIgAkEWajYCuAEgAiACQfAAajYCsAEgAiACQRVqNgKoASACIAJBF2o2AqABIAJBlAFqIgBBu4jAACACQaABahBbQQIgABDTASEDCyACQdABaiQAIAMLqAEBAn8jAEEgayIDJAAgAyABNgIEIAMgADYCAEEKIQFB4bjBACEAAkACQAJAQQUgAi0AMSIEQQ1rIARBDE0bQf8BcUEEaw4CAAECC0EJIQFB0bjBACEADAELQQchAUHauMEAIQALIAMgATYCDCADIAA2AgggA0EDNgIcIANBAzYCFCADIAM2AhggAyADQQhqNgIQIAJB8KDAACADQRBqENUBIANBIGokAAutAQEBfyMAQSBrIgQkACAEIAM2AgggBCACNgIEIAFBCEkEQCAEQQggAWsiAjYCDCAEQQQ2AhwgBEEBNgIUIAQgBEEEajYCGCAEIARBDGo2AhBBDUEBQQAgBEHfh8AAIARBEGoQ0gEiASACOgAtIAFBAToALCAAKAJYIgIgACgCUEYEQCAAQdAAahBMCyAAIAJBAWo2AlggACgCVCACQQJ0aiABNgIACyAEQSBqJAALowMCCH8EfiMAQbABayICJAAgAkEAQYAB/AsAAkACQCABKAIEIgVFDQAgASgCACEDAkADQCADLQAAIgctAICEQCIIRQRAIARBwABHDQMgBkEHRw0DIAIpA2hCgYKEiJCgwABSDQMgB0EhSQ0CIAdB3wBGDQIgB0E7Rg0CDAMLIAIgCEEPcUEDdGoiCSAJKQMAQgEgBEE/cUE4c62GhDcDACADQQFqIQMgBiAHQS9GaiEGIAQgCEEEdmohBCAFQQFrIgUNAAsgBEHAAEcNASAGQQdHDQFBACEFIAIpA2hCgYKEiJCgwABSDQELIAEgBTYCBCABIAM2AgBBACEDIAJBgAFqQQBBMPwLAANAIAJBgAFqIANqIAIgA2oiAUEwaikDACIMIAEpAwAiDYQ3AwAgCiANhCEKIAsgDIQhCyADQQhqIgNBMEcNAAsgACACKQOoATcDMCAAIAL9AAOAAf0LAxAgACALNwMIIAAgCjcDACAAIAIpA6ABIgogAikDmAGENwMoIAAgCiACKQOQAYQ3AyAMAQsgACABEOoBCyACQbABaiQAC8MHAg1/AX4jAEEgayIEJAAgAEHQAGohCCAAQRBqIQ4DQCABKAIAIQpBACELAkACQAJAAkACQAJAIAEoAgQiCUUNACAKLQAAIgJBIUkNACACQTtHIgMgAkHfAEdxIQsgAkEvRg0AIAJB3wBGDQAgAw0BCyAFQQhHBEAgBEEMaiIDIAVBjLTBAEEEEJgDIARBAjYCHCAEIAM2AhggACAHQYagwAAgBEEYahDoASAEKAIMIAQoAhBBAUEBEE8LIAdBAWohByALRQ0CQQAhBSACQf8BcS0AgIRAIgsNASAJRQ0FIAotAAAhAgwECyACLQCAhEAiC0UNAwtBASEMQQAhBkEAIQ0CQAJAAn8CQAJAAkACQAJAIAJBIHJB/wFxIgNB6wBrDggDBwcGBwQCAQALIANB4gBHDQZBAgwEC0EDDAMLQQQhDEEBIQZBfyENDAMLQQUhDEF/IQ0MAgtBAAshDAsgBSAHckEHSw0AIAwgDWoiA0EFTw0CIA4gA0EDdGoiA0IBIAdBA3RBOHEgBXJBOHOthiIPIAMpAwCFNwMAIAAgAkECdkEIcWoiAiACKQMAIA+FNwMAIAAgACkDICAPQgAgBhuFNwMgCyAFIAtBBHZqIQUgCUUNAyABIAlBAWs2AgQgASAKQQFqNgIADAMLIAdBCEcEQCAEQQxqIgAgB0HE28AAQQQQmAMgBEECNgIcIAQgADYCGEENQQFBACACQfefwAAgBEEYahDSASEBIAgoAggiAiAIKAIARgRAIAgQTAsgCCgCBCEDAkAgAkUNACACQQJ0IgBFDQAgA0EEaiADIAD8CgAACyADIAE2AgAgCCACQQFqNgIIIAQoAgwgBCgCEEEBQQEQTwsgBEEgaiQADwsgA0EFQdDuwAAQjQEACyABIAlBAWsiAzYCBCABIApBAWoiBjYCAAJAAkAgAkH/AXEiAkHbAEcEQCACQf4ARg0BQQAhAgJAIANFDQADQCACIAZqLAAAQb9/Sg0BIAMgAkEBaiICRw0ACyADIQILIAEgAyACazYCBCABIAIgBmo2AgAgAkEBaiEGIAIgCU8NAiAEQQxqIgMgCiAGEJkDIARBAjYCHCAEIAM2AhggACAHQf2gwAAgBEEYahDoASAEKAIMIAQoAhBBAUEBEE8gBUEBaiEFDAMLIAEQnAMLQRRBAUEAIAJBkLTBAEHxABDSASEDIAAoAlgiAiAAKAJQRgRAIAgQTAsgACACQQFqNgJYIAAoAlQgAkECdGogAzYCAAwBCwtBACAGIAlByLTBABCRAQALjwcBC38jAEFAaiICJAAgAkEANgIkIAJCgICAgMAANwIcQQQhBQJ/A0ACQCACQRBqIAEQ7wECQAJAAkACQAJAAkAgAigCECIEBEAgAigCFCIIRQ0BAkAgBC0AAEHfAXFBwQBrQf8BcUEaSQRAQQAhAwNAIAMgCEYNAiADIARqIANBAWohAy0AACIGQTBrIAZB3wBGDQBB/wFxQQpJDQAgBkHfAXFBwQBrQf8BcUEaSQ0ACwsgBCAIQfyxwQBBEBDsASEFDAgLIAkEQCAJQQxsIQcgBUEEaiEDA0AgA0EEaigCAEUNBCAIIAMoAgAiBSgCCEYEQCAFKAIEIAQgCBC9AUUNBwsgA0EMaiEDIAdBDGsiBw0ACwtBBEEMELMDIgZFDQMgAkE0aiAEIAgQ7QEgAigCOCEFIAIoAjQiA0GAgICAeEYEQCAGQQQQtAMMCAsgBiACKAI8NgIIIAYgBTYCBCAGIAM2AgAgAiAGNgIsQQEhAyACQQE2AihBFCEHAn8DQAJAIAIgAzYCMCACQQhqIAEQ8AEgAigCCCIFRQ0AIAJBNGogBSACKAIMEO0BIAIoAjgiCiACKAI0IgtBgICAgHhGDQIaIAIoAjwhDCACKAIoIANGBEAgAkEoahBKIAIoAiwhBgsgBiAHaiIFIAw2AgAgBUEEayAKNgIAIAVBCGsgCzYCACAHQQxqIQcgA0EBaiEDDAELCyAIQQRHDQcCQAJAAkAgBC0AAEHmAGsOAwEKAAoLIAQtAAFB7QBHDQkgBC0AAkH2AEcNCSAELQADQeMARw0JDAELIAQtAAFB7QBHDQggBC0AAkH2AEcNCCAELQADQe4ARw0ICyADRQ0GIANBAkYEQCACKAIsIgMoAhRBAUcNCCADKAIQLQAAQS1HDQgLIARBBEGcssEAQRAQ7AELIQUgAkEoahB/DAcLIAIoAhwMCAtBAEEAQeyxwQAQjQEAC0EAQQBBvLLBABCNAQALQeDMwgBBAToAAAALIAQgCEGsssEAQQ4Q7AEhBQwCC0EBQQBBAEGMssEAEJEBAAsgAigCJCIDIAIoAhxGBEAgAkEcahBKCyACKAIgIgUgA0EMbGoiBCACKQIoNwIAIAQgAigCMDYCCCACIANBAWoiCTYCJAwBCwsgAkEcahCAAUGAgICAeAshASAAKAIAIgAQgwEgACAJNgIIIAAgBTYCBCAAIAE2AgAgAkFAayQAC3QBAX8jAEEwayIEJAAgBCADNgIQIAQgAjYCDCAEQRRqIgIgACABEJkDIARBAzYCLCAEQQI2AiQgBCAEQQxqNgIoIAQgAjYCIEENQQBBACAEQeyOwAAgBEEgahDSASAEKAIUIAQoAhhBAUEBEE8gBEEwaiQAC60JAQt/IwBBIGsiBSQAIAVBFGogASACEJMBQQEgBSgCGCAFKAIUIgQbIQgCQAJAQQAgBSgCHCAEGyIHRQ0AIAgtAABBIkcNAEEAIQQgBUEANgIcIAVCgICAgBA3AhRBASEDIAdBAUcEQCAHIAhqIQwgCEEBaiEEQQAhB0EBIQsDQAJAAn8gBCwAACIDQQBOBEAgA0H/AXEhAyAEQQFqDAELIAQtAAFBP3EhBiADQR9xIQggA0FfTQRAIAhBBnQgBnIhAyAEQQJqDAELIAQtAAJBP3EgBkEGdHIhBiADQXBJBEAgBiAIQQx0ciEDIARBA2oMAQsgCEESdEGAgPAAcSAELQADQT9xIAZBBnRyciIDQYCAxABGDQEgBEEEagshBCAFAn8CQAJAAkACQCADQdwARwRAIANBIkYNAUEBIQlBASEIIANBgAFJDQRBAiEIQQAhCSADQYAQSQ0EQQNBBCADQYCABEkbIQgMBAsgBCAMRw0BQQEhCEEBIQkMAwsgBCAMRg0BIAEgAkHMssEAQR8Q7AEhASAAQYCAgIB4NgIAIAAgATYCBCAFKAIUIAtBAUEBEE8MCAsgBC0AACIGQdwARwRAQQEhCUEBIQggBkEiRw0CCyAHIAUoAhQiA0YEQCAFQRRqIAdBAUEBQQEQUiAFKAIUIQMgBSgCHCEHCyAHIQggBEEBaiEEIAMgB0YEfyAFQRRqIANBAUEBQQEQUiAFKAIcBSAICyAFKAIYIgtqIAY6AAAgB0EBagwCCyAAIAUoAhw2AgggACAFKQIUNwIADAYLIAchBiAFKAIUIAdrIAhJBEAgBUEUaiAHIAhBAUEBEFIgBSgCGCELIAUoAhwhBgsgBiALaiEGAkAgCUUEQCADQT9xQYB/ciEJIANBBnYhCiADQYAQSQRAIAYgCToAASAGIApBwAFyOgAADAILIANBDHYhDSAKQT9xQYB/ciEKIANB//8DTQRAIAYgCToAAiAGIAo6AAEgBiANQeABcjoAAAwCCyAGIAk6AAMgBiAKOgACIAYgDUE/cUGAf3I6AAEgBiADQRJ2QXByOgAADAELIAYgAzoAAAsgByAIagsiBzYCHCAEIAxHDQELCyAFKAIYIQMgBSgCFCEECyABIAJB67LBAEEUEOwBIQEgAEGAgICAeDYCACAAIAE2AgQgBCADQQFBARBPDAELAkACQAJAAkAgAkEHTQRAIAJFDQIgASEEIAIhAwNAIAQtAABBIkYNBCAEQQFqIQQgA0EBayIDDQALDAELIAVBCGpBIiABIAIQkgEgBSgCCEEBRg0CC0EAIQRBACEDA0AgAyABIARqLQAAQS9GaiEDIAIgBEEBaiIERw0ACyADQQdHDQAgASACQf+ywQBBFBDsASEBIABBgICAgHg2AgAgACABNgIEDAMLQQAhBCAHQQBIDQECfyAHRQRAQQEhA0EADAELQQEhBEEBIAcQswMiA0UNAiAHBEAgAyAIIAf8CgAACyAHCyEEIAAgBzYCCCAAIAM2AgQgACAENgIADAILIAEgAkGTs8EAQSIQ7AEhASAAQYCAgIB4NgIAIAAgATYCBAwBCyAEEF0ACyAFQSBqJAALqAEBBX8gASgCACEGAkAgASgCBCIERQ0AA0AgAiAGai0AACIFQSFPIAVB3wBHcQ0BIAQgAkEBaiICRw0ACyAEIQILIAIgBmohBQJAIAQgAmsiBEUNAANAIAMgBWotAAAiAkEhSQ0BIAJBO0YNASACQd8ARg0BIAQgA0EBaiIDRw0ACyAEIQMLIAEgBCADazYCBCABIAMgBWo2AgAgACADNgIEIAAgBTYCAAvCAQEFfyMAQRBrIgIkAAJAIAEtAAlBAUcNAANAIAJBCGogARDwASACKAIIRQ0BIAEtAAlBAXENAAsLIAEoAgAhBQJAIAEoAgQiBEUNAANAAkAgAyAFai0AACIGQSFJDQAgBkHfAEYNACAGQTtHDQILIAQgA0EBaiIDRw0ACyAEIQMLIAFBAToACSABIAQgA2s2AgQgASADIAVqNgIAIAIgARDwASACKAIEIQEgACACKAIANgIAIAAgATYCBCACQRBqJAALkgIBB38gASgCACEFAn8CQCABKAIEIgQEQCABLQAIIQgDQCACIAVqIgctAAAiA0EhTyADQd8ARiAIcUVxDQIgBCACQQFqIgJHDQALC0EAIQIgAUEANgIEIAEgBCAFajYCAEEADAELIAQgAmshBEEAIQJBACEFAkADQAJAIAIgB2otAAAhBiAFQQFxIgNFBEAgBkE7Rg0BIAZBIUkNASAGQd8ARiAIcQ0BCyACRSAFIAZBIkYbIQVBAUECQQEgAxsgBkHcAEcbIAJqIgMhAiADIARJDQEMAgsLIAIhAwsgASAEIAQgAyADIARLGyICazYCBCABIAIgB2o2AgAgB0EAIAMbCyEBIAAgAjYCBCAAIAE2AgALkwIBBH8jAEEgayICJAACQAJAIAFFDQADQCAAIANqIgQtAAAiBUEhTyAFQd8AR3FFBEAgA0EBaiIDIAFHDQEMAgsLIAIgASADayIDNgIcIAIgBDYCGEEAIQAgBC0AAEHfAXFBwQBrQf8BcUEZSw0BAkAgA0EHTQRAQQEhAANAIAQtAABBO0YNBCAEQQFqIQQgA0EBayIDDQALDAELIAJBEGpBOyAEIAMQkgFBASEAIAIoAhBBAUYNAgsgAkEIaiACQRhqEO4BIAIoAgggAigCDEGascEAQdEAEJoDBEAMAgsgAiACQRhqEO4BQQAhACACKAIERQ0BIAIoAgAtAABBIkYhAAwBC0EAIQALIAJBIGokACAAC30BAX8jAEHwAGsiBSQAIAVBAEHEAPwLACAFQgQ3A2AgBUIANwNYIAVCgICAgMAANwNQIAVBADsBSiAFQQA6AEggBUEBNgJEIAUgASACIAMgBUHvAGpBBRDzASAAIAUgBBCFAyAFQdAAahCBASAFQdwAahCBASAFQfAAaiQAC8YlAhR/B34jAEGgAWsiBiQAAkACQAJAIAJBgCBNBEACQCACQQNNBEAgAUEBayEIIAIhBwNAIAdFDQIgByAIaiAHQQFrIQcsAABBAE4NAAsMAwsgASgAAEGAgYKEeHENAkEEIAFBA2pBfHEiCCABayABIAhGGyIHIAJBBGsiCEkEQANAIAEgB2ooAgBBgIGChHhxDQQgB0EEaiIHIAhJDQALCyABIAhqKAAAQYCBgoR4cQ0CC0GAgICAeCERDAILENYBIgJBADoAMCAAKAJYIgEgACgCUEYEQCAAQdAAahBMCyAAIAFBAWo2AlggACgCVCABQQJ0aiACNgIADAILIAZBADYCZCAGQoCAgIAQNwJcIAFBAmshGEEAIQwDQAJAIAwhDQJ/AkAgAiAKSQ0AA0AgASAKaiEOAn8gAiAKayIIQQdNBEBBACEHQQAgCEUNARoDQEEBIAcgDmotAABBIkYNAhogCCAHQQFqIgdHDQALIAghB0EADAELIAZByABqQSIgDiAIEJIBIAYoAkwhByAGKAJIC0EBRwRAIAIhCgwCCyAHIApqIghBAWohCgJAIAIgCE0NACAHIA5qLQAAQSJHDQBBACEVIAoiDAwDCyACIApPDQALCyACIA1GDQFBASEVIA0hDCACCyEOIAEgDWohECAOIA1rIQsCQAJAIAkgDSAOR3FFBEAgBigCXCEPIAYoAmQhCAwBCyAGKAJcIQ8gBigCZCEIIAEgDmpBAWstAABBIkcNACAPIAhrIAtJBEAgBkHcAGogCCALQQFBARBSIAYoAmQhCAsgCwRAIAYoAmAgCGogECAL/AoAAAsgBiAIIAtqNgJkIBAgC0EBayIIai0AAEEiRwRAQQEhCQwCCyAOIBhqIQcDQAJAIAtBAUYEQEEAIQsMAQsgC0EBayELIActAAAgB0EBayEHQdwARg0BCwsgCCALayEJDAELIAZB6ABqIBAgCxCbAyAGKAJsIREgBigCcCIHQQJ2IAdBA3FBAEdqIgkgDyAIa0sEQCAGQdwAaiAIIAlBAUEBEFILAkAgB0UNACAHIBFqIRkgESEIA0ACfyAILAAAIgdBAE4EQCAHQf8BcSEHIAhBAWoMAQsgCC0AAUE/cSEJIAdBH3EhDyAHQV9NBEAgD0EGdCAJciEHIAhBAmoMAQsgCC0AAkE/cSAJQQZ0ciEJIAdBcEkEQCAJIA9BDHRyIQcgCEEDagwBCyAPQRJ0QYCA8ABxIAgtAANBP3EgCUEGdHJyIgdBgIDEAEYNAiAIQQRqCyEIIAYoAmQiFiEJAn8gB0HUzABrIg9BC00EQCAPLQDetEEhBwtBASAHQYABSSISDQAaQQIgB0GAEEkNABpBA0EEIAdBgIAESRsLIg8gBigCXCAWa0sEfyAGQdwAaiAWIA9BAUEBEFIgBigCZAUgCQsgBigCYGohCQJAIBJFBEAgB0E/cUGAf3IhEiAHQQZ2IRMgB0GAEEkEQCAJIBI6AAEgCSATQcABcjoAAAwCCyAHQQx2IRcgE0E/cUGAf3IhEyAHQf//A00EQCAJIBI6AAIgCSATOgABIAkgF0HgAXI6AAAMAgsgCSASOgADIAkgEzoAAiAJIBdBP3FBgH9yOgABIAkgB0ESdkFwcjoAAAwBCyAJIAc6AAALIAYgDyAWajYCZCAIIBlHDQALCyAGKAJoIBFBAUEBEE8CQAJAIAtBB00EQEEAIQcgDSAORg0BA0AgEC0AAEEvRg0DIBBBAWohECALQQFrIgsNAAsMAQsgBkFAa0EvIBAgCxCSASAGKAJAQQFGIQcLIAcgFHJBAXENAEEAIQlBACEUDAELQQEhFEEAIQkgBigCZCIIQQJJDQAgBigCYCAIaiIIQQFrLQAAQSJHDQAgCEECay0AACIIQSBHIAhBCUdxDQBBASEJCyAVRQ0BCwsgAiAGKAJkIAYoAlwiEUGAgICAeEYiCBshAiABIAYoAmAiFSAIGyEBC0EAIQtBACEHAkAgAkUNAANAAkAgASAHai0AACIIQSFJDQAgCEHfAEYNACAIQSJGDQAgCEHgAEYNACAIQSdHDQILIAIgB0EBaiIHRw0ACyACIQcLIAEgB2ohCQJAAkACQAJAAkACQAJAAkAgAiAHayIORQ0AIAJBAmsiAiAHayEKIAEgAmohDCAOIQgDQAJAAkAgCSAIIgJBAWsiCGotAAAiDUEhSQ0AIA1B3wBGDQAgDUEiRg0AIA1B4ABGDQAgDUEnRw0BCyAKQQFrIQogDEEBayEMIAgNAQwCCwtBASELIAJBAU0NAAJAIA1B3QBHDQAgCS0AAEHbAEcNACAJQQFqIQtBACEPQQAhCAJAIAJBAmsiDUUNAANAIAggC2otAABBIEsNASAKIAhBAWoiCEcNAAsgDSEICyAIIAtqIQsCQCANIAhrIg1FDQAgCiAIayEQA0AgCyAPai0AAEHfAXFB2wBrQf8BcUHmAUkNASAQIA9BAWoiD0cNAAsgDSEPCyALIA9B6cfAAEEDEJoDRQ0AIAsgD2ohDgJAIA0gD2siAUUEQEEAIQcMAQsgCiAIIA9qayENQQAhBwNAAkAgByAOai0AACIKQSFJDQAgCkHfAEYNACAKQSJGDQAgCkHgAEYNACAKQSdHDQILIA0gB0EBaiIHRw0ACyABIQcLIAEgB0YNCCAHIA5qIQkgByAPaiAIakECaiEIA0ACQAJAIAwtAAAiAUEhSQ0AIAFB3wBGDQAgAUEiRg0AIAFB4ABGDQAgAUEnRw0BCyAMQQFrIQwgAiAIQQFqIghHDQEMCgsLIAIgCGshCgwCCyACIQsLAkAgCyAOTw0AIAEgB2oiAUEBayECQQAhDEEAIQoDQAJAIAkgDGotAABBIkcNACAMIQgDQAJAIAgiB0UEQEEAIQcMAQsgB0EBayEIIAIgB2otAABB3ABGDQELCyAMIAdrQQFxDQAgCiALIAxLaiEKCyAMQQFqIgwgDkcNAAsgCkEBcUUNACABQQFrIQJBACEKA0AgCiIBIA5GDQQgAUEBaiEKAkAgASAJai0AAEEiRw0AIAEhCANAAkAgCCIHRQRAQQAhBwwBCyAHQQFrIQggAiAHai0AAEHcAEYNAQsLIAEgC0kNACABIAdrQQFxRQ0DCyAKIA5HDQALCyAGIAs2AlggBiAJNgJUIAtFDQYMAQsgBiAKNgJYIAYgCTYCVAsgACAGQdQAahDpAUEAIQdBACEOIAYoAlgEQCAGKAJULQAAQd8ARiEOCyAGQThqIAZB1ABqEO4BIAYoAjghAQJAIAYoAjwiAg4CAwACCyABLQAAQcIAayIHQf8BcUE2Tw0BQoGAgIGQgIAQIAetQv8BgyIaiKdBAXFFDQFCgYCAgBAgGoinIQcMAgtBACAOIA5B7LTBABCRAQALIAEgAkGBtMEAQQsQmgNFBEAgBkHoAGoiCCABIAIQmQMgBkECNgJgIAYgCDYCXCAAQQJBwJ/AACAGQdwAahCTAyAGKAJoIAYoAmxBAUEBEE8MAgsgASACQZrywABBBRCaA0EBcyEHCyAAIAdBAXE6AEoLIAAoAlggBkEwaiAGQdQAahDuAUEAIQggBigCMCELAkAgBigCNCIQRQRAQQAhDUEAIQJBACEBDAELIAApAyggACkDIEJ/hYMhHiAAKQMwIR9BACEPQQAhAUEAIQJBACENA0ACQEEBIQpBByEMAkACQAJ/QQAiB0EAQSAgCyAPaiISLAAAIglB2wBrQf8BcUHmAUkiFBsgCXIiE0H/AXEiF0HrAEYNABogF0HxAEcEQCATQeEAayIMQf8BcUEITw0CQQAhCkEBDAELQQAhDEEAIQpBAAshByAMQThBACAUG3IiCUH/AXEiEiAJIAAgFEEDdGopAwAiGyAfgyIaeqcgGlAbIhNB/wFxSyAKIAcbIQogGkKAgICAgICAgH9C/wEgFBsiIIMiGlAEfkIABSAeQgAgCq19IBpCAX0gGkJ/hYOFgyAggyAbgwtCASAJrYYiG0J/IAcbgyEaIAoEfyAaeadBP3MFIBp6pwshCQJ/IBpQIgoEQCAbIRogASEMQQEMAQsgCSASRwRAQgEgCa2GIRpBASEMQQEMAQsgASATQQdxQQRHIAxBAWtB/wFxQQZJciIJciEMIBshGiAJIA1yCyENIAwgASAHGyEBIBogHIQhHCAbIB2EIR0gAiAKciECDAELIAlBLUcNAQsgECAPQQFqIg9HDQEMAgsLIAZB6ABqIgwgEiALIAlBAE4iBxtBASAQIAcbEJkDIAZBAjYCYCAGIAw2AlwgAEEDQdKgwAAgBkHcAGoQkwMgBigCaCAGKAJsQQFBARBPCwJAAkACQCADQf8BcUECaw4CAgABC0EBIQgMAQtBASEIIAFBAXENAEEAIQcDQCAAIAdqKQMAIAdB2LDBAGopAwBSIgFFBEAgB0EIRyAHQQhqIQcNAQsLQQAhCCABDQAgACkDEEKA/oOAgIDA/wBSDQAgBiAAKQMwIhsgACkDGCAAKQMoIhogACkDICIegyIfIBqFhIQiIDcDaCAGIBogHoUiGjcDcCAgQtOBgICAgICAU4UgGyAfhEKYgICAgICAgBiFhCAaQqWBgICAgICApX+FhFANACAGQYACOwFwIAZB8ABqIQFBACEHA0AgACABIAdqLQAAENEBIghFDQEgB0EBRyAHQQFqIQcNAAsLAkAgDUEBcUUNACADQf8BcUEARyAIciACckEBcQ0AIAAoAlgNACAGQdwAaiIBIAsgEBCZAyAGQRw2ApwBIAZB/LTBADYCmAEgBkEDNgJ0IAZBAjYCbCAGIAZBmAFqNgJwIAYgATYCaEEPQQNBACAHQf6NwAAgBkHoAGoQ0gEhASAAQdAAaiICKAIARQRAIAIQTAsgAEEBNgJYIAAoAlQgATYCACAGKAJcIAYoAmBBAUEBEE8LIAAgCDoASyAAIBwgHSAIGzcDOCAGQShqIAZB1ABqEO4BIAYoAighAQJAAkAgBigCLCICQQJGBEBBIEEAIAEtAAAiA0HBAGtB/wFxQRpJGyADckHhAGsiAyABLQABQTFrIghyQf8BcUEISQ0BC0EAIQcDQCACIAdGDQIgASAHaiAHQQFqIQctAABBLUYNAAsgBkHoAGoiAyABIAIQmQMgBkECNgJgIAYgAzYCXCAAQQRBmJ7AACAGQdwAahCTAyAGKAJoIAYoAmxBAUEBEE8MAQsgAEEBOgBIIAAgAyAIQQN0cjoASQsgBkGFDDsBcCAGQfAAaiEBQQAhB0EAIQgDQCABIAdqLQAAIQIgBigCVCAGKAJYEPEBRQRAIAZBIGogBkHUAGoQ7gEgACACIAYoAiAgBigCJBD0AQtBASEHIAhBAXFBASEIRQ0ACyAGKAJUIQJBACEHAkAgBigCWCIBRQ0AA0AgAiAHai0AACIDQSFPIANB3wBHcQ0BIAEgB0EBaiIHRw0ACyABIQcLIAYgASAHayIMNgJYIAYgAiAHaiIDNgJUAkACQCADIAwQ8QENACABIAdGDQEgAy0AAEE7Rg0AIAZB6ABqIgEgAyAMEJkDIAZBAjYCYCAGIAE2AlwgAEEAQcCewAAgBkHcAGoQkwMgBigCaCAGKAJsQQFBARBPDAELIAZBADoAZSAGIA46AGQgBiAMNgJgIAYgAzYCXANAIAZBGGogBkHcAGoQ7wECfwJAAkAgBigCGCIBBEACQCABIAYoAhwiAkH+s8EAQQMQmgMNACACQQdNBEAgAkUNBkEAIQcDQCABIAdqLQAAQS9GDQIgAiAHQQFqIgdHDQALIAJBBEcNBiABLQAAQeYAaw4DBAYDBgsgBkEQakEvIAEgAhCSASAGKAIQQQFHDQULIAZB6ABqIgggASACEJkDIAZBAjYCnAEgBiAINgKYASAAQQBB/JrAACAGQZgBahCTAyAGKAJoIAYoAmxBAUEBEE8LIAZBADoAcSAGIA46AHAgBiAMNgJsIAYgAzYCaCAEIAZB6ABqIAURAgAMBAsgAS0AAUHtAEcNAiABLQACQfYARw0CIAEtAANB4wBHDQJBBQwBCyABLQABQe0ARw0BIAEtAAJB9gBHDQEgAS0AA0HuAEcNAUEGCyEBIAZBCGogBkHcAGoQ8AEgBigCCCICQQEgAhshCgJAIAYoAgxBACACGyINRQ0AIAotAABBK0cNACANQQFrIgJFDQAgAiEIIApBAWoiCyEHA0AgBy0AAEEwa0H/AXFBCUsNASAHQQFqIQcgCEEBayIIDQALIAAgASALIAIQ9AEMAQsgACABIAogDRD0AQwACwALIBFBgICAgHhHBEAgESAVQQFBARBPCw0BIAAQjgMgABCRAwwBCyAAQQBBtbPBAEElEJMDIBFBgICAgHhGDQAgESAVQQFBARBPCyAAEI8DIAZBoAFqJAAL6gICBH8BfiMAQUBqIgQkACAEQQ5BDyABQf8BcUEFRiIFGzYCECAEQcezwQBB1bPBACAFGzYCDAJAIANFDQAgAEHAAEHEACAFG2ohBkEAIQUCQANAIAIgBWotAABBMGsiB0H/AXFBCUsNAUL/////DyAIQgp+IAetQv8Bg3wiCCAIQv////8PWhshCCADIAVBAWoiBUcNAAsgBiAIPgIADAELAn8CQCADQQFHBEAgAi0AAEEtRw0BQQhBEiACLQABQTBrQf8BcUEKSSIGGyEFQeSzwQBB7LPBACAGGwwCCyACLQAAQS1GDQILQRIhBUHss8EACyEGIAQgBTYCGCAEIAY2AhQgBEEcaiIFIAIgAxCZAyAEQQM2AjwgBEECNgI0IARBAzYCLCAEIARBFGo2AjggBCAFNgIwIAQgBEEMajYCKCAAIAFBzYfAACAEQShqEJMDIAQoAhwgBCgCIEEBQQEQTwsgBEFAayQACwIAC20BAX8jAEHwAGsiBCQAIARBAEHEAPwLACAEQgQ3A2AgBEIANwNYIARCgICAgMAANwNQIARBADsBSiAEQQA6AEggBEEBNgJEIAQgASACIAMgBEHvAGpBBRDzASAAIARB6AD8CgAAIARB8ABqJAALwAECBH8EeyMAQRBrIgIkACAB/QADMCEGIAH9AAMAIQcgAf0AAxAhCCAB/QADICEJIAEtAFYhAyACQQhqIAEQhwMgAi0ACCEEIAItAAkhBSAAIAM6AEogACAJ/QsDICAAIAj9CwMQIAAgB/0LAwAgACAFOgBJIAAgBDoASCAAIAb9CwMwIAAgAS0AVzoASyAAIAEvAVQ2AkAgAEH+k+vcAyABKAJQQQF2IgAgAEH+k+vcA08bQQFqNgJEIAJBEGokAAvFCQIMfw1+IwBBEGsiBiQAIAApAyAiEiAAKQMoIhSFIRUgACkDCCIWIAApAwCEIRcgEiAUgyIRIAApAzAiGIQhEyAAKQMYIBEgFIWEIBiEIRkgASgCeCEDQgghEANAAkBC/wEgEEIBfSIQQgOGhiAXgyIRUARAQQAhBQwBC0EAIQUDQCARIg9CAX0gD4MhESAPeiIPp0EHcSEEAkAgA0H3AEsNACABIANqIAQgBWtBMGo6AAAgASABKAJ4IAQgBUH/AXFHaiIDNgJ4IANB9wBLDQAgASADakEFQQYgEyAPiEIChkIEgyAVIA+IQgGGQgKDhCIaIBkgD4hCAYOEIhunIBtCBlobIBpCBlEbLQCU8kBBAEEgIBYgD4hCAYNQG3I6AAAgASABKAJ4QQFqIgM2AngLIARBAWohBSARQgBSDQALCwJAIANB9wBLDQAgASADakE4IAVrOgAAIAEgASgCeCAFQQhJaiIDNgJ4IANB9wBLDQAgASADakEvOgAAIAEgASgCeCAQQgBSaiIDNgJ4CyAQQgBSDQALQd60wQBB27TBACAALQBKIgQbIQVB27TBAEHYtMEAIAQbIQQDQCADQfcATQRAIAEgA2ogBC0AADoAACABIAEoAnhBAWoiAzYCeAsgBEEBaiIEIAVHDQALIAZBgAI7AQggA0EAIANB+ABNGyELIBJCf4UhFSAAKQM4IRYgBkEIaiEMIAAtAEsgAkH/AXEiDUEAR3JBAXEhDkEAIQQDQEKAgICAgICAgH9C/wEgDCAEIgJqLQAAIggbIg8gFoMiEUIAUgRAIAAgCEEDdGopAwAiECAPIBiDgyISQgF9IBJCf4WDIRdBBCAQIBiDIhN6p0EHcSATUBtBBCAOGyEFIBAgFYMgD4MgFIMhEyAReSEQA0AgEKdBP3MiCUEHcSEEAn8CQAJAAkACQCANQQFrDgIBAgALIAVBBEcNASAEQQdrQXpPDQFBBUEEIAQgBUsbIQcMAgtCACAXQn9CACAEIAVLIgcbhSATgyASUBshDwJ/IAdFBEAgD3qnIQpBBAwBCyAPeadBP3MhCkEFCyEHIA9QDQAgCiAJQf8BcUYNAQsgBEHBAGoMAQsgBy0AlPJACyEEIANB9wBNBEAgASADakEgQQAgBEHBAGtB/wFxQRpJG0EAIAgbIARyOgAAIAEgASgCeEEBaiIDNgJ4C0IBIAmthiIQIBGFIQ8gECARUSAPeSEQIA8hEUUNAAsLQQEhBCACQQFxRQ0ACwJAIANB9wBLDQAgASADakEtOgAAIAEgASgCeCADIAtGaiIDNgJ4IANB9wBLDQAgASADakEgOgAAIAEgASgCeEEBaiIDNgJ4C0ECQQEgAC0ASCICGyEFIAAtAElBAXRB/gBxQaTywABqQYDCwAAgAhshBANAIANB9wBNBEAgASADaiAELQAAOgAAIAEgASgCeEEBaiIDNgJ4CyAEQQFqIQQgBUEBayIFDQALIAYgACkDQDcCCCAGQQhqIQBBACEDQQAhBANAIAAgA0ECdGooAgAhAiABKAJ4IgNB9wBNBEAgASADakEgOgAAIAEgASgCeEEBajYCeAsgASACEJYDQQEhAyAEQQFxQQEhBEUNAAsgBkEQaiQAC9IHAhh/AX4jAEHwAGsiBiQAIAZBEGogAiADIAQQgAICQAJAAkACQCAGLQAbIgxBBkYNACACIAMgBi0AGSAMEJECDQAgAyEJIAIhBwNAIAlFDQIgCUEBayEJIActAAAgB0EBaiEHQcEAa0H/AXFBGUsNAAsLQQAhCCAGQQA2AiwgBkKAgICAEDcCJCAGQeAAaiACIAMQ/gEgBigCYCIJIAYoAmQiDUYNASAGLQBoIQ8gDEEBcSEQIAxBBkYhEUECIAxBAmsgDEECSRsiEkH/AXEhEyAGKQMQIh6nQf8BcSEUIAYtABkhFSAGLQAYIRYgBi0AGiEXIAYtABwhGCAGLQARIRkgBi0AEiEaIAYtABAhG0EBIQ4DQCAJIQcDQAJAIAdBFGohCSAHQQhqLQAAIgtBEkcgC0EPRiAPcUVxDQAgDSAJIgdHDQEMBAsLIAZBMGogAiADIAsQgAICQAJAIBFFBEAgAiADIAsQkgIhHEEAIQcCQCAGLQA7IgpBBkYiHQ0AQQIgCkECayAKQQJJGyASRw0AAkACQAJAIBNBAWsOAwABAgYLIAYtADAgFEYhBwwCCyAVIAYtADlHDQEgBikDMCAeUg0BIAYtADggFkcNASAXIAYtADpHDQEgCiAQcUUEQCAKIAxyQQFxRSEHDAILIAYtADwgGEYhBwwBCyAGLQAxIBlHDQAgBi0AMiAaRw0AIBsgBi0AMEYhBwsgByAccg0CIB0NAgwBCyAGLQA7QQZGDQELAkAgBUUNACAGQQhqIAEgBkEwaiIHQQAQigIgBi8BCA0AIAEgBxDjASIHLQAxIAcQhAFBEUcNAQsgBkEEQQAgCBs2AlQgBkHNuMEAQQEgCBs2AlAgBiALQRRsKQL0u0E3AlggBkEDNgJsIAZBAzYCZCAGIAZB2ABqNgJoIAYgBkHQAGo2AmAgBkHEAGpBlaHAACAGQeAAahBbIAYoAkQgBigCSCELAkACQCAGKAJMIgcgBigCJCAIa0sEQCAGQSRqIAggB0EBQQEQUiAGKAIoIQ4gBigCLCEIDAELIAdFDQELIAcEQCAIIA5qIAsgB/wKAAALIAYoAiwhCAsgBiAHIAhqIgg2AiwgC0EBQQEQTwsgCSANRw0ACwwBCyAAQYCAgIB4NgIADAELIAYgBEH/AXFBFGwpAvS7QTcCRAJAIAhFBEAgAEGAgICAeDYCAAwBCyAGQQI2AmwgBkEDNgJkIAYgBkEkajYCaCAGIAZBxABqNgJgIABB2IbAACAGQeAAahBbCyAGKAIkIAYoAihBAUEBEE8LIAZB8ABqJAALhA0BB38jAEHgAGsiBiQAAkACQAJAAkACQAJAIAJFBEAgBkEQaiABQQAQmQMMAQsgASACaiEIAn8CQANAIAEgB2oiCS0AAEEJayIKQRdNQQBBASAKdEGbgIAEcRtFBEAgASACakEBayEKQQAhCANAIAggCmotAABBCWsiAUEXSw0DQQEgAXRBm4CABHFFDQMgCEEBayIIIAJqIAdHDQALQQAMAwsgAiAHQQFqIgdHDQALIAghCUEADAELIAIgB2sgCGoLIQcgBkEQaiAJIAcQmQMgAkGAIEsNAQsgBigCGCIMBEACQCAERQRAQQEhAkEAIQhBACEBIAMiCSEHDAELQQAgBGshCCADIARqIQkgAyEHAkADQCAHLQAAQQlrIgFBF01BAEEBIAF0QZuAgARxG0UEQEEAIQJBACAIayEKIAhBAWohCCADIARqQQFrIQkDQCACIAlqLQAAQQlrIgFBF0sNA0EBIAF0QZuAgARxRQ0DIAIgCEYgAkEBayECRQ0AC0EBIQJBACEIIAchCUEAIQEMAwtBASECIAdBAWohByAIQQFqIggNAAtBACEIQQAhASAJIQcMAQsgAiAKaiEBQQAhCAJAA0AgByAIai0AAEEhSQ0BQQEhAiABIAhBAWoiCEcNAAsgASEIIAchCQwBCyAHIAhBAWoiAmohCSABIAJrIQFBACECCyAGKAIUIQogBkEIaiAAIAcgCCAFQQAQjAICQCAGLwEIRQ0AA0AgAkEBcQ0BIAkhCAJAIAFFBEBBASECQQAhAUEAIQcMAQtBACEHAkADQCAHIAhqLQAAQSFJDQFBASECIAEgB0EBaiIHRw0ACyAIIQkgASEHDAELIAggB0EBaiICaiEJIAEgAmshAUEAIQILIAggBxD7AUUNAAtBEEH6ucEAQRgQ1AEhCQwFCyAGQRxqIAAgAyAEIAVBARD5ASAGQThqIAMgBCAFEIACIAYtAENBBkcEQCAGIAb9AAM4/QsDKCAAIAZBKGoQ4wEhCQJAAkACQCADIAQgBi0AMSAGLQAzEJECRQRAIAYoAhwiAEGAgICAeEYNCSAJLQAxQRFHDQEgACAGKAIgQQFBARBPDAkLIARFDQIgAyEHIAQhCANAIActAAAiAkEJayIBQRdLDQJBASABdEGbgIAEcUUNAiAHQQFqIQcgCEEBayIIDQALDAILIAYgBikCIDcCTCAGIAA2AkggBkECNgJcIAYgBkHIAGo2AlggBkE4akGZoMAAIAZB2ABqEFsgBigCPCEAAkACQCAGKAJAIgEgCSgCACAJKAIIIghrSwRAIAkgCCABQQFBARBSIAkoAgghCAwBCyABRQ0BCyABBEAgCSgCBCAIaiAAIAH8CgAACyAJKAIIIQgLIAkgASAIajYCCCAGKAI4IABBAUEBEE8gBigCSCAGKAJMQQFBARBPDAcLIAJBwQBrQf8BcUEISSELCyAGKAIcQYCAgIB4RwRAIAYgBigCJDYCUCAGIAYpAhw3A0gMBQsgBkE4aiAAIAMgBCAFQQAQ+QEgBigCOCIBQYCAgIB4Rg0DIAYoAjwhAAJAIAsEQCAJLQAxQQNJDQELIAEgAEEBQQEQTyAGQYCAgIB4NgJIDAULIAYgBigCQDYCUCAGIAYpAjg3A0gMBAsgBiADIAQQ/AEgBigCACIBBEAgBigCBCEAIAYgATYCSCAGIAA2AkwgBkEDNgIsIAYgBkHIAGo2AiggBkE4aiIAQY6fwAAgBkEoahBbQRAgABDTASEJIAYoAhwiAEGAgICAeEYNBSAAIAYoAiBBAUEBEE8MBQsCQCAGKAIcQYCAgIB4RwRAIAYgBigCJDYCQCAGIAYpAhw3AzgMAQsgBkE4aiAAIAMgBCAFQQAQ+QELIAYoAjhBgICAgHhHBEBBECAGQThqENMBIQkMBQtBEEHDucEAQTcQ1AEhCQwEC0EQQZG5wQBBIxDUASEHDAQLENYBIQcgBkEPNgJMIAZBtLnBADYCSCAGQQI2AkQgBiAHNgJAIAZBAzYCPCAGIAZByABqNgI4IAZBKGpBwo7AACAGQThqEFsgBygCACAHQQRqKAIAQQFBARBPIAcgBigCMDYCCCAHIAYpAig3AgAMAwsgBkGAgICAeDYCSAsgBigCSEGAgICAeEYNAEEQIAZByABqENMBIAkQhAEhCQsgCiAMIAkQ5wEhBwsgBigCECAGKAIUQQFBARBPIAZB4ABqJAAgBwuvAQEDfyMAQSBrIgMkACADQQhqIAAgARD8AQJAAkAgAygCCCICRQ0AIAMoAgxBC0cNACACKQAAQuTKzZumrpq49ACFIAJBA2opAABC4+Slg8eumrvlAIWEQgBSDQBBASEEDAELQQghAgNAIAJBhANGBEBBACEEDAILIANBEGogACABIAJB9LvBAGotAAAQgAIgAkEUaiECQQEhBCADLQAbQQFLDQALCyADQSBqJAAgBAv7BAEIfyMAQSBrIgUkAAJAIAJFBEBBACECDAELIAEgAmoDQCABLQAAQQlrIgRBF0sNAUEBIAR0QZuAgARxRQ0BIAFBAWohASACQQFrIgINAAtBACECIQELIAVBGGogASACEIcCIAUoAhghBAJAIAUoAhwiA0F+cUEERgRAIAMhASAEIQIDQCABRQRAQQchCUHruMEAIQYMAwsgAUEBayEBIAItAAAgAkEBaiECQTFrQf8BcUEISQ0ACwtBCyEJAkAgA0UNAEEAIQECQANAIAEgBGotAAAiAkEtRg0BIAJB2ABGDQEgAkH4AEYNASADIAFBAWoiAUcNAAsgAyEBCyABRQ0AIAEgBGohB0EAIQZBACECA0ACQCACIARqLQAAIghBCWsiCkEXSw0AQQEgCnRBm4CABHFFDQAgASACQQFqIgJHDQEMAwsLIAhBwgBrIgJBEEsNAUEBIAJ0QYGkB3FFDQFBACECA0AgASACRwRAIAVBEGogAiAEai0AAEH9uMEAQRQQkgEgAkEBaiECIAUoAhBBAUYNAQwCCwsgASADRiIIBEBBByEJDAILIAMgAUF/c2oiBEUNAUEAIAdBAWoiAiAIGyEHIAEgA2tBAWohAQNAAkAgAi0AACIDQQlrIghBF0sNAEEBIAh0QZuAgARxRQ0AIAJBAWohAiABQQFqIgENAQwDCwsgA0HCAGsiAUEQSw0BQQEgAXRBgaQHcUUNAQNAIARFBEBB8rjBACEGDAMLIAVBCGogBy0AAEH9uMEAQRQQkgEgBEEBayEEIAdBAWohByAFKAIIQQFGDQALDAELQQAhBgsgACAJNgIEIAAgBjYCACAFQSBqJAAL9wUBDH8jAEEwayEFAkAgA0UNACACIANBAWsiBmotAAAiCUEwa0H/AXFBCkkNAAJAIANBA0kNACAJQewAaiIHQf8BcUEMTw0AIAIgA2pBAmstAABBmQFHDQAgAiADQQNrIgRqLQAAQeIBRw0AIAAgBDYCCCAAIAI2AgQgAEGpyMAAIAdB/wFxIgAgAEEGayAAQQZJG2stAAA6AAAPCwJAIAFBEmtB/wFxQe8BTwRAIAVCgICAgOAANwIMIAVBADoALCAFQgA3AhwgBUGkyMAAKAIANgIUIAVBqMjAAC8BADsBGCAFIAFB/wFxQRRsIgEoAoS8QSILNgIoIAUgASgCgLxBIgw2AiQgAiADaiENIAVBFGohDkEAIQkDQCAJIgFBAWohCSABIA5qLQAAIQ8gCyEGIAwhBCAKIQgCQANAIAQhByAIQQFxDQECfyAGRQRAQQAhBkEBIQpBASEIQQAhASAHDAELQQAhAQJAA0AgASAHai0AAEEJayIEQRdNQQBBASAEdEGbgIAEcRsNAUEBIQggBiABQQFqIgFHDQALQQEhCiAGIQEgBwwBC0EAIQggBiABQQFqIgRrIgshBiAEIAdqIgwLIQQgAUUNAAsgBSAKOgAsIAUgCzYCKCAFIAw2AiQgASADTQRAIAMgAWshBkEAIAFrIQEDQCABRQ0FIAEgDWohBCAHLQAAIQggAUEBaiEBIAdBAWohB0EgQQAgBC0AACIEQcEAa0H/AXFBGkkbIARyQf8BcSAIQSBBACAIQcEAa0H/AXFBGkkbckH/AXFGDQALCyAJQQZHDQELCyAAQQY6AAAPC0EBIQECQAJAAkACQAJAAkACQCAJQSByIgNB6wBrDggCBAQGBAMBBQALIANB4gBHDQNBAiEBDAULQQQhAQwEC0EFIQEMAwtBACEBDAILIABBBjoAAA8LQQMhAQsgACAGNgIIIAAgAjYCBCAAIAE6AAAPCyAAIAY2AgggACACNgIEIAAgDzoAAA8LIABBBjoAAAu8AQECfwJAIAJBA00EQCABQQFrIQEDQCACRQRAQQEhAwwDCyABIAJqIAJBAWshAiwAAEEATg0AC0EAIQMMAQsgASgAAEGAgYKEeHENAEEEIAFBA2pBfHEiBCABayABIARGGyIEIAJBBGsiAkkEQANAIAEgBGooAgBBgIGChHhxDQIgBEEEaiIEIAJJDQALCyABIAJqKAAAQYCBgoR4cUUhAwsgACADOgAIIABB8L7BADYCBCAAQfS7wQA2AgAL8AUBCn8jAEEQayIEJAAgBEEANgIMIARCgICAgBA3AgQgAwRAIAIgA2ohDSABQf8BcUEUbEH0u8EAaiELQQEhDANAQQEhCiAEAn8CQAJAAkACQAJAAkACQAJAAkACQCACLAAAIgNBIHJB/wFxIgFB6wBrDggDBwcEBwUCAQALIAFB4gBHDQZBAiEKDAMLQQMhCgwCC0EEIQoMAQtBBSEKCyADQcEAa0H/AXFBGk8NAiALKAIQIQUgCygCDCEGQQAhCANAIAUhCQNAIAghAQNAIAFBAXENBiAJRQRAQQAhCUEBIQgMAgtBACEDAkACQANAIAMgBmotAABBCWsiAUEXTUEAQQEgAXRBm4CABHEbDQEgCSADQQFqIgNHDQALQQEhCAwBCyAGIANBAWoiBWohBkEAIQEgCSAFayIFIQkgA0UNAQsLCyAKQQFrIgoNAAsMAQsgA0HBAGtB/wFxQRlLDQEgCygCECEFIAsoAgwhBkEAIQgLA0AgBiEBIAgNAgJAIAVFBEBBASEIQQAhBUEAIQMMAQtBACEDAkADQCABIANqLQAAQQlrIgZBF01BAEEBIAZ0QZuAgARxGw0BQQEhCCAFIANBAWoiA0cNAAsgASEGIAUhAwwBCyABIANBAWoiCWohBiAFIAlrIQVBACEICyADRQ0ACwwCC0EBQQIgA0EATiIFGyIGIAQoAgQgByIBa0sEfyAEQQRqIAEgBkEBQQEQUiAEKAIIIQwgBCgCDAUgAQsgDGoiASAFBH8gAwUgASADQb8BcToAASADQcABcUEGdkFAcgs6AAAgBiAHagwCC0EAIQELAkACQCADQQAgARsiAyAEKAIEIAdrSwRAIARBBGogByADQQFBARBSIAQoAgghDCAEKAIMIQcMAQsgA0UNAQsgA0UNACAHIAxqIAFBASABGyAD/AoAAAsgAyAHagsiBzYCDCACQQFqIgIgDUcNAAsLIAAgBCgCDDYCCCAAIAQpAgQ3AgAgBEEQaiQAC8MIAQl/IwBBMGsiBSQAAkACQCACQYAgTQRAAkAgAkUNAANAIAEgBGotAABBIEsNASACIARBAWoiBEcNAAsgAiEECyAFQQhqIAEgBGogAiAEaxCHAiAFKAIMIQkgBSgCCCEKIANB/wFxQQ9GBEAgBUEkaiAKIAkQkwEgBSgCJARAIABBBjoACwwECyAFKAIsIQEgBSgCKCECIAVBADYCLCAFQoCAgIAQNwIkAkAgAUUNACABIAJqIQwgBUEkakEAIAFBAnYgAUEDcUEAR2pBAUEBEFIDQAJ/IAIsAAAiAUEATgRAIAFB/wFxIQcgAkEBagwBCyACLQABQT9xIQQgAUEfcSEDIAFBX00EQCADQQZ0IARyIQcgAkECagwBCyACLQACQT9xIARBBnRyIQQgAUFwSQRAIAQgA0EMdHIhByACQQNqDAELIANBEnRBgIDwAHEgAi0AA0E/cSAEQQZ0cnIiB0GAgMQARg0CIAJBBGoLIQJBACEDQQAhBAJAA0ACQCAEQRVGDQAgBC0AkrpBIQYCfyAEQQhrQQNPBEAgBEGTusEAai0AAEE/cSAGQR9xQQZ0ciEGIARBAmoMAQsgBEEBagshBCADQRRGDQAgA0GnusEAai0AACEBAn8gA0EETwRAIANBqLrBAGotAABBP3EgAUEfcUEGdHIhASADQQJqDAELIANBAWoLIQMgBiAHRw0BDAILCyAHIQELIAUoAiwiByEGAn9BASABQYABSSIIDQAaQQIgAUGAEEkNABpBA0EEIAFBgIAESRsLIgQgBSgCJCAHa0sEfyAFQSRqIAcgBEEBQQEQUiAFKAIsBSAGCyAFKAIoaiEDAkAgCEUEQCABQT9xQYB/ciEGIAFBBnYhCCABQYAQSQRAIAMgBjoAASADIAhBwAFyOgAADAILIAFBDHYhCyAIQT9xQYB/ciEIIAFB//8DTQRAIAMgBjoAAiADIAg6AAEgAyALQeABcjoAAAwCCyADIAY6AAMgAyAIOgACIAMgC0E/cUGAf3I6AAEgAyABQRJ2QXByOgAADAELIAMgAToAAAsgBSAEIAdqNgIsIAIgDEcNAAsLIAUoAiQgBUEQaiAFKAIoIgIgBSgCLEEPEIYCIAJBAUEBEE8MAgsgBUEQaiAKIAkgAxCGAgwBCyAAQQY6AAsMAQsgBS0AG0EGRwRAIAAgBf0AAxD9CwMADAELQQIhBgJAIAogCUGetcEAQRwQmgMNAEEGIQYgCUUNACAJIApqQQAhBEEAIQMDQAJAAkACQCAEIApqLQAAIgFBzgBNBEAgAUEtaw4EAwUFAQILIAFBzwBGDQAgAUHvAEcNBAsgA0EBaiEDDAELIAFBIEcNAgsgCSAEQQFqIgRHDQALIANBfnFBAkcNACAKLQAAQS1GDQBBAWstAABBLUYNACAAIANBAkY6AABBAyEGCyAAIAY6AAsLIAVBMGokAAuNAQEEfwJAIAEoAgQiBEUNACAEIAEoAgAiB2pBAWstAAAhBgNAIAYgAi0AAEYEQCAHQQJrIQIDQAJAIARBAUYEQEEAIQMMAQsgAiAEaiAEQQFrIgMhBC0AAEEhSQ0BCwsgASADNgIEQQEhBQwCCyACQQFqIQIgA0EBayIDDQALCyAAIAY6AAEgACAFOgAAC5EBAQR/An9BACABKAIEIgJFDQAaQQBBIEEAIAIgASgCACIDakEBay0AACIFQcEAa0H/AXFBGkkbIAVyQeEAa0H/AXFBB0sNABogA0ECayEEA0ACQCACQQFGBEBBACECDAELIAIgBGogAkEBayECLQAAQSFJDQELCyABIAI2AgRBAQshBCAAIAU6AAEgACAEOgAAC5ABAQJ/IwBBIGsiAiQAIAJBGGogAEG0sMAAQQEQgQIgAi0AGCEDIAAgARCFAkH/AXEhAQJAAkAgA0UEQEEGIQMgAUEGRw0BDAILIAJBEGogAEHMqsAAQQEQgQJBByEDIAFBBkYNASACLQAQQQFxRQ0BCyACQQhqIABBnLXBAEECEIECIAEhAwsgAkEgaiQAIAMLdwEEfwJAIAEoAgQiAkUNACACIAEoAgAiBGpBAWstAABBMWsiBUH/AXFBB0sNACAEQQJrIQMDQAJAIAJBAUYEQEEAIQIMAQsgAiADaiACQQFrIQItAABBIUkNAQsLIAEgAjYCBEEBIQMLIAAgBToAASAAIAM6AAALgQEBBH8jAEEQayICJAAgAkEEaiABIAAoAgAgACgCBBD9ASACLQAEIgRBBkcEQCACKAIMQQFqIQEgAigCCCEDA0ACQCABQQFGBEBBACEBDAELIAEgA2ogAUEBayEBQQJrLQAAQSFJDQELCyAAIAE2AgQgACADNgIACyACQRBqJAAgBAvWCgIRfwF+IwBBQGoiBCQAAkACQAJ/AkAgAkEESQ0AIAEtAAMgAS0AAiEGIAEtAAEgAS0AACEKQQYhCAJAAkAgAkEEaw4CAQACCyABLQAEIglB4gBrIgtBEEsNAUEBIAt0QYGgBnFFDQECQAJAAkACQAJAAkACQCAJQSByIglB6wBrDggFBwcBBwYEAwALIAlB4gBGDQEMBgtBASEIDAULQQIhCAwEC0EDIQgMAwtBBCEIDAILQQUhCAwBC0EAIQgLQTFrIgcgCkHhAGsiCnJB/wFxQQdLDQBBMWsiBSAGQeEAayIGckH/AXFBB0sNACAFQQN0IAZyIQJCASAHQQN0IApqrYYhFUEGIQVBAAwBCyAEIAI2AjAgBCABNgIsIARBLGoiByIFIAMQgwJB/wFxIghBB0YNASAEQShqIAVBsbLAAEEBEIECIAQtACghESAEQSBqIAUQhAIgBC0AIEUNASAELQAhIRIgBEEYaiAFEIICIAQtABhFDQFBIEEAIAQtABkiBkHBAGsiDUH/AXFBGkkbIAZyIg5B4QBrIgpB/wFxQQdLDQEgBEEQaiAFQZi1wQBBBBCBAiAELQARIQwgBC0AECEFIARBCGogBxCEAiAELQAJIRMgBC0ACCEHAn8CQAJAIAQoAjBBAUcNACAEKAIsIgktAAAiD0HJAGtB/wFxQfgBSQ0AIA1B/wFxQRpJIAdxDQBBASELIARBNGogAyAJQQEQ/QEgBC0ANEEGRw0BCyAEIARBLGoQggIgBC0AAEUEQEEAIQsMAQtBACELQSBBACAELQABIglBwQBrQf8BcUEaSRsgCXJB4QBrIhBB/wFxQQhJDAELQQALIQkgBEEsaiADEIUCIRQgByAJckF/cyAFcSAMQS1GcSAGQcIARnENASAEKAIwDQEgBSAMQS1HcSARQQFxciEMQoGChIiQoMCAASAQrUIHg4ZCfyAJG0L/ASATQQN0rYZCfyAHQQFxG4MhFQJAAkAgFEH/AXEiBkEGRwRAQQAhBSAMIAkgBkEAR3JyRQ0BIAYhBQwCCyAJBEBBBiEFIAdBAXENAkEAIQUgEEH/AXEgCkH/AXFHDQIjAEEQayIGJAAgBiAOOgAPIAYgAyAGQQ9qQQEQ/QEgBi0AACEHIAZBEGokACAHQQZHIAdBAEdxRQ0CDAQLIAcgBSAMcnJBAXENA0KBgoSIkKDAgAEgCq2GIRVBACEFDAELIBVCgYKEiJCgwIABIAqthoMhFQsgCiASQQN0QThxciECAkAgCwRAQSBBACAPQcEAa0H/AXFBGkkbIA9yIgNB4QBrIgFB/wFxQQhJDQELQQAMAQsgA0H/AXEgDkH/AXFHIA1B/wFxQRpJcQshAyAAIAE6AAwgACADOgALIAAgCDoACiAAIAU6AAkgACACOgAIIAAgFTcDAAwBCwJAAkACQAJAIAJBAk0EQEEGIQggAkECRw0EIAEtAAAiBUHhAGtB/wFxQQdLDQQMAQsgAS0AACIFQeEAa0H/AXFBB0sNAiABLQACIghB4QBrQf8BcUEHSw0AQX0hBkEDIQcgAS0AASIKQfgARg0BIApBOkYNAQsgAS0AASIIQeEAa0H/AXFBCE8NAUF+IQZBAiEHCyAEIAIgBmo2AjggBCABIAdqNgI0IARBNGogAxCDAkH/AXEiAUEHRg0AIAQoAjgNACAFQf8BcSAIayICIAJBH3UiAnMgAmtBAUcNACAAIAhBEHQgBUHhAGtB/wFxQQh0ciABckGAgIQDayIBOwEAIABBAmogAUEQdjoAAEEFIQgMAQtBBiEICyAAIAg6AAsLIARBQGskAAu9AwEEfwJAIAIEQCABQQFrIQQDQAJAIAIgBGotAAAiA0EhSQ0AAkAgA0Ehaw4DAQQBAAsgA0E/Rg0AIANBK0cNAwsgAkEBayICDQALC0EAIQILIAJBAWohAwJAA0AgA0EBRg0BIAEgA2ogA0EBayEDQQJrLQAAIgRBIUkNACAEQS5GDQALIANBAUYNACAEQegARw0AIAEgA0ECayIDai0AAEHjAEcNACADBEADQAJAIAMiAkEBayIDIAFqLQAAIgRBIUkNAAJAIARBIWsOAwEEAQALIARBP0YNACAEQStHDQMLIAMNAAsLQQAhAgsgAiEDAkADQCADRQ0BIANBAWsiAyABai0AACIEQSFJDQAgBEEuRg0ACyAEQSByQfAARw0AIAFBAWshBgNAIANFDQEgAyAGaiADQQFrIgQhAy0AACIFQSFJDQAgBUEuRg0ACyAFQSByQeUARw0AIAMEQCABIANqQQFrIQMgBCECA0ACQCADLQAAIgRBIUkNAAJAIARBIWsOAwEEAQALIARBP0YNACAEQStHDQMLIANBAWshAyACQQFrIgINAAsLQQAhAgsgACACNgIEIAAgATYCAAu7AgICfwR+AkACQCABIAEtAFYiA0EDdGopAwAiBiABKQMwgyIFUA0AQgEgBXoiB4YiBSACKQMAUg0AIAEgBSACLQAJEJACQf8BcUEFRw0AIAItAApBBkcNACAFQoCAgICAgICAf0L/ASADGyIIg1ANAEIBIAItAAgiA62GIgUgCINQDQAgB6chBCABLQBXIQICQCABKQMoIAEpAyBCf4WDIAaDIAWDQgBSBEBBASEBIAJBAXENAUEAIQIgA0EHcUEBa0EGTw0BCyACQQFxDQEgBEEHcUEERw0BQQAhAQJAIANBB3FBAmsOBQADAwMAAwsgA0E4cUEHQQAgAyAESxtyQQZ0IARyQYCgAXIhAkEBIQEMAgsgA0E/cUEGdCAEckGAoAFyIQIMAQtBACEBCyAAIAI7AQIgACABOwEAC80BAgV+AX9BBiEJAkAgA0H/AXFBBkYEQCABrUL/AYMhBAwBC0HQ/8EAKQMAIgVByP/BACkDACIGgyIHQdj/wQApAwAiCIQgAa1C/wGDIgSIQgKGQgSDIAUgBoUgBIhCAYZCAoOEQcD/wQApAwAgBSAHhYQgCIQgBIhCAYOEQgBSDQBBBiADQgEgAq2GQv8BQoCAgICAgICAf0H+/8EALQAAG4NQGyEJCyAAQQA6AAsgACAJOgAKIABBBjoACSAAIAI6AAggAEIBIASGNwMAC5cCAQJ/IwBBIGsiBCQAAkACfwJAAkACQAJAAkBBAiACLQALIgVBAmsgBUECSRtB/wFxQQFrDgMBAwIAC0EAIQIgAwRAIAEQ4AFQIQILQYDgASEFDAULIAQgASACLQAAENoBIAQvAQBBAXFFBEBBACECDAULIAEgBC8BAiIFENwBQf8BcUEGRyECDAQLIARBFGogASACLwEAIAJBAmotAABBEHRyEI0CIAQoAhghAyAEKAIcQQFGDQFBAAwCCyAEQQhqIAEgAhCLAiAELwEKIQUgBC8BCCECDAILIARBEGogASADEIsCIAQvARIhBSAELwEQCyECIAQoAhQgA0EIQRAQTwsgACACOwEAIAAgBTsBAiAEQSBqJAAL5AICBX4FfyMAQRBrIgkkAAJAIAEgAhCOAiIDIANCAX2DQgBSDQAgA0IAUgRAIAItAAohCiACLQAIIQwCQAJAIAEpAygiBCABKQMgIgWDIgYgASkDMCIHhCADeiIDiEIChkIEgyAEIAWFIAOIQgGGQgKDhCABKQMYIAQgBoWEIAeEIAOIQgGDhFAEQCAMQT9xIQtCASAMrYYiBEL/AUKAgICAgICAgH8gAS0AVhuDQgBSDQIgCkEGRw0EIAEpA0AgBINQDQEgA6cgC0EGdHJBgMABciECQQEhCAwECyAKQQZHDQMgDEE/cSELCyADpyALQQZ0ciECQQEhCAwCCyAKQQFrQf8BcUEETw0BIAOnIAtBBnRyIApBDHRyIQJBASEIDAELIAlBCGogASACEIgCIAkvAQhBAXFFDQAgASAJLwEKIgIQ3AFB/wFxQQZHIQgLIAAgAjsBAiAAIAg7AQAgCUEQaiQAC4MDAgZ/AX4jAEEwayIGJAAgBkEgaiACIAMgBBCAAgJAAkAgBi0AKyIHQQZGDQAgBiAGKAAnNgAXIAYgBikDIDcDECAGIAYoAiw2AhwgBiAHOgAbIAZBCGogASAGQRBqIAUQigJBASEFIAYvAQhBAXFFDQAgBi8BCiEIIAIgAyAGLQAZIAcQkQJFDQFBASEHIARBEmtB/wFxQe8BTwRAIAIgAyAEEJICIQcLIAZBIGogAiADEP4BIAYoAiAiBCAGKAIkIglGDQEgBi0AKCEKQn4gCK2JIQwgB0F/cyEHA0ACQCAHIARBCGotAAAiBUEAR3ENACAFQRJGDQAgBUEPRiAKcQ0AIAZBIGoiCyACIAMgBRCAAiAGLQArIgVBBkYNACAFQQFLDQAgBi0AKUEBa0H/AXFBBEsNACAGLQAqQQZHDQAgASALEI4CIAyDUA0AQQAhBQwDCyAEQRRqIgQgCUcNAAtBASEFDAELQQAhBQsgACAIOwECIAAgBTsBACAGQTBqJAALpgQCBX8EfiMAQUBqIgMkAEL/AUKAgICAgICAgH8gAS0AVhshCkKBgoSIkKDAgAEgAkEIdkEHca2GIQtCgYKEiJCgwIABIAJBEHZBB3GthiEIIAJB/wFxQQZGIQQCQAJAAkADQCADQQA6ADsgA0EAOgA5IAMgCzcDMCADIAh6Igk8ADggCEIBfSAIgyEIIAMgAjoAOiAERSAKIAmIQgGDUHFFBEAgASADQTBqEI4CQgBSDQILIAhCAFINAAsgAEEANgIIIABCgICAgIABNwIADAELIAMgAygANzYAFyADIAMpAzA3AxBBCEHAABCzAyIERQ0BIAQgAygAFzYAByAEIAMpAxA3AwAgBEEAOgALIANBATYCDCADIAQ2AgggA0EENgIEAkAgCFANACACQf8BcUEGRiEHQQEhBQNAIANBADoAOyADQQA6ADkgAyALNwMwIAMgCHoiCTwAOCAIQgF9IAiDIQggAyACOgA6AkAgB0UgCiAJiEIBg1BxRQRAIAEgA0EwahCOAkIAUg0BCyAIQgBSDQEMAgsgAyADKAA3NgAnIAMgAykDMDcDICADKAIEIAVGBEAgA0EEaiAFQQFBCEEQEFIgAygCCCEECyAEIAVBBHRqIgYgAygAJzYAByAGIAMpAyA3AwAgBkEAOgALIAMgBUEBaiIFNgIMIAhCAFINAAsLIAAgAygCDDYCCCAAIAMpAgQ3AgALIANBQGskAA8LQQgQXQALWAIBfgF/IAAgACABKQMAIgIgAS0ACRCQAkH/AXEgAiABLQAIIgMQ3QEhAiABLQALQQFGBH4gAEEAQoGChIiQoMCAASABMQAMQgeDhiADEN0BIAKEBSACCwuOAQEDfkJ/IQMCQCACQf8BcSICQQZGDQAgACkDMCEDIAApAyghBCAAKQMgIQUCQAJAAkACQAJAIAJBAWsOBQECAwQFAAsgACkDECEDDAQLIAApAxghAwwDCyAFIARCf4WDIQMMAgsgBCAFQn+FgyEDDAELIAQgBYMhAwsgACAALQBWQQN0aikDACADgyABgwuNAQIEfgF/QQYhByABQgBSBH9BBUEGIAApAygiBCAAKQMgIgODIgUgACkDMCIGhCABeiIBiEIChkIEgyADIASFIAGIQgGGQgKDhCIDIAApAxggBCAFhYQgBoQgAYhCAYOEIgGnIAFCBlobIANCBlEbBUEGCyACIAJB/wFxQQZGGyIAQQAgAEH/AXFBBkcbC7IBAQR/AkACQAJAIAFFDQAgACEFIAEhBANAAkAgBS0AACIGQQlrIgdBF0sNAEEBIAd0QZuAgARxRQ0AIAVBAWohBSAEQQFrIgQNAQwCCwtBACEEIAZB4QBrQf8BcUEISQ0BCyADQf8BcUEBSw0BIAJB/wFxIgJBBkcEQCACRQ8LA0AgAUUNAiABQQFrIQFBASEEIAAtAAAgAEEBaiEAQeEAa0H/AXFBGUsNAAsLIAQPC0EAC4MBAQR/IwBBEGsiAyQAAkAgAUUNAANAAkAgAC0AACIFQQlrIgZBF0sNAEEBIAZ0QZuAgARxRQ0AIABBAWohACABQQFrIgENAQwCCwsgBUHBAGtB/wFxQQdLDQAgAyAFOgAPIAMgAiADQQ9qQQEQ/QEgAy0AAEEGRiEECyADQRBqJAAgBAuPAwEFfyMAQTBrIgMkAAJAIAFBgCBNBEAgA0EYaiAAIAEQmwMgA0EQakH+/8EALQAAIAMoAhwiByADKAIgEJQCAkAgAygCECIFBEAgA0EIaiAFIAMoAhQQlQJBqP/BACAAIAEgAygCCCADKAIMIAIQ+gEhAgwBCwJAIAFFBEAgACECDAELQQAgAWshBiAAIAFqIQUgACECAkADQCACLQAAQQlrIgRBF01BAEEBIAR0QZuAgARxG0UEQCAGQQFqIQUgACABakEBayEAQQAhBANAIAAgBGotAABBCWsiAUEXSw0DQQEgAXRBm4CABHFFDQMgBCAFRiAEQQFrIQRFDQALQQAhBAwDCyACQQFqIQIgBkEBaiIGDQALQQAhBCAFIQIMAQsgBCAGayEECyADQSRqIAIgBBCZAyADKAIoIgAgAygCLEEBQcy1wQBBMxDUARDnASECIAMoAiQgAEEBQQEQTwsgAygCGCAHQQFBARBPDAELQaj/wQAgACABIAAgASACEPoBIQILIANBMGokACACC8kEAQZ/AkAgA0UEQEEAIQMMAQtBACADayEGIAIgA2ohBCACIQUCQANAIAUtAABBCWsiCEEXTUEAQQEgCHRBm4CABHEbRQRAQQAgBmshBCAGQQFqIQYgAiADakEBayECA0AgAiAHai0AAEEJayIDQRdLDQNBASADdEGbgIAEcUUNAyAGIAdGIAdBAWshB0UNAAtBACEDIAUhAkEAIQQMAwsgBUEBaiEFIAZBAWoiBg0AC0EAIQMgBCECQQAhBAwBCyAEIAdqIQNBACEEA0AgBCAFai0AAEE6a0H/AXFB9gFJBEAgBSECDAILIAMgBEEBaiIERw0ACyAFIQIgAyEECwJAAkAgAyAEayIIRQ0AIAIgBGohBUEAIQYCQANAIAUgBmotAAAiB0EuRyAHQSBHcQ0BIAggBkEBaiIGRw0ACyAIIQYLIAZFDQAgCCAGayEIQQAgBmshBwNAAkAgBS0AAEEJayIJQRdNQQBBASAJdEGbgIAEcRtFBEBBACEFQQAgB2shCSAHQQFqIQcgBCAGaiACakEBayEGA0AgBSAGai0AAEEJayIEQRdLDQJBASAEdEGbgIAEcUUNAiAFIAdGIAVBAWshBUUNAAsMAwsgBUEBaiEFIAdBAWoiBw0BDAILCwJAIAUgCWpBAUYNACABQf8BcQ0AIAhFDQBBACECDAILAkACQCADIAMgCGsiAU0EQCAIRQ0BDAILIAEgAmosAABBQEgNAQsgASACaiECDAILQQAhAgwBCyADIQgLIAAgCDYCBCAAIAI2AgALvwcBBX8gAiEEAkACQAJAAkADQEEAIQYCQCAERQ0AIAEgBGohBANAAkAgBCIFQQFrIgQsAAAiA0EASARAIANBP3ECfyAFQQJrIgQtAAAiB8AiA0FATgRAIAdBH3EMAQsgA0E/cQJ/IAVBA2siBC0AACIHwCIDQUBOBEAgB0EPcQwBCyADQT9xIAVBBGsiBC0AAEEHcUEGdHILQQZ0cgtBBnRyIQMLAkACQCADQf0ATARAIANBIGsiB0EfSw0BQQEgB3RBi/CDwHpxRQ0BDAILIANB/gBGDQEgA0GxAUYNASADQZQHRg0BCyADQZDDAGtB8AhJDQAgA0HAzwBrQb8ISw0BCyABIARHDQEMAgsLIAUgAWshBgsgASAGaiEHIAYhAwJAAkADQEEAIQQgA0UNASADQQFrIgMgAWoiBS0AAEH7AXFBIEcNAAsgA0UNACADIAZPBEAgBiEEIAMgBkYNAQwCCyADIQQgBSwAAEFASA0DCyABIARqIQMCQAJAAkACQAJAAkAgBiAEayIFQQJrDgUAAQQCAwQLIAMtAABBIEcNBCADLQABIgVBxABGDQYgBUHOAEYNBgwECyADLQAAQSBHDQMgAy0AAUHUAEcNAyADLQACQc4ARg0FDAMLIAMtAABBIEcNAiADLQABQe0ARw0CIAMtAAJB4QBHDQIgAy0AA0H0AEcNAiADLQAEQeUARg0EDAILIAMtAABBIEcNASADLQABQeMARw0BIAMtAAJB6ABHDQEgAy0AA0HlAEcNASADLQAEQeMARw0BIAMtAAVB6wBGDQMMAQsgBUEBTQ0BCwJAIAdBAWstAABBzgBHDQAgB0ECay0AAEEhayIFQR5LDQBBASAFdEGBiICABHFFDQADQCAGRQRAQQAhBAwECyABIAZqIgRBAWsiBSwAACIDQQBIBEAgA0E/cQJ/IARBAmsiBS0AACIHwCIDQUBOBEAgB0EfcQwBCyADQT9xAn8gBEEDayIFLQAAIgfAIgNBQE4EQCAHQQ9xDAELIANBP3EgBEEEayIFLQAAQQdxQQZ0cgtBBnRyC0EGdHIhAwsgBiEEIAUgAWshBiADQc4ARg0ACwwCCyADLQAAQSRHDQAgA0EBaiEDIARBf3MgBmohBQNAIAMtAABBMGtB/wFxQQlLDQEgA0EBaiEDIAVBAWsiBQ0ACwwBCwsgBkUNAQsgAiAGSQ0CIAIgBmtBAUcNASAHLQAAQS1HDQELIAIhBgsgACAGNgIEIAAgATYCAA8LIAYgAiACQby1wQAQkQEAC6MqAwh/En4DeyMAQRBrIgUkACAFQQA2AgggBUIANwMAAkACQAJAAkACQAJAAkAgAkGA4ANxQQx2IgNBBU8gA0EGR3FFBEAgAkE/cSEJIAKtIg5CP4MhDEEFQQYgASkDKCIYIAEpAyAiGYMiCyABKQMwIhOEIg8gDohCAoZCBIMgGCAZhSIXIA6IQgGGQgKDhCINIAEpAxgiGiALIBiFhCAThCIbIA6IQgGDhCIRpyARQgZaGyANQgZRG0EBaw4FAgMEBQYBCwJ/IAJB//8DcUGA4AFGBEBB7MjAACEGQQIMAQtBy7bAAEH/tcEAIAJBBnZBB3EgAkEHcUsiBBshBkEDQQUgBBsLIQNBACEEA0AgBEEHTQRAIAQgBWogBi0AADoAACAFIAUoAghBAWoiBDYCCAsgBkEBaiEGIANBAWsiAw0ACyABIAIQigMaDAYLIAUgAkEHcUHhAGo6AAAgBSABKQMIIg0gASkDACIRhCACQQZ2IgRBB3EiCCACQThxciAEQT9xIgYgAkGA4ANxQYDAAUYbrYinQQFxIgRyQfgAOgAAIAUgBEEBdCIHciIEIAhB4QBqOgAAIAQgBkEDdkExajoAASAFIAdBAmoiBDYCCCADQQFrQQNNBEAgBCAFckE9OgAAIAUgB3IgAy0AlPJAOgADIAUgB0EEciIENgIICyACQf//A3FBgCBPBEAgASACEIoDGgwGCyABKQMQIhBCASAMhiISgyEVQgEgBq0iC4YiDiABIAEtAFYiB0EBc0EBcSIDQQN0aikDAINQBH9BBgVBBUEGIA8gC4hCAoZCBIMgFyALiEIBhkICg4QiDyAbIAuIQgGDhCIXpyAXQgZaGyAPQgZRGwshAiABIAM6AFYgASABKAJQQQFqIgNBfyADGzYCUEEAIQMgASAVUAR/Qf//AyABLwFUQQFqIgMgA0H//wNPG0EAIAJBBkYbBUEACzsBVCABQbC/wQBBsMPBACAHQQFxIgMbIgcgBkEDdGopAwAgASkDSCAHIAlBA3RqKQMAhYUiDzcDSCACQQZHBEAgAUHAAEEAIAMbIAZyQQN0IAJBCnRyKQOwv0EgD4U3A0gLIAEgEyAOIBKEIg9Cf4UiF4M3AzAgAUKAAiALhiAOQgiIIAMbIBJCCIhCgAIgDIYgAxuDNwNAIAEgDSAPhSANIA5Cf4UiC4MgAxs3AwggASALIBGDIA8gEYUgAxs3AwAgASABKQM4IBeDNwM4IAEgGf0SIBj9HgEgF/0SIh39Tv0LAyAgASAQ/RIgGv0eASAd/U4gDv0S/Qz//////////wAAAAAAAAAA/U79UP0LAxAMBQsgBUHOADoAACACQQZ2IgRBB3EiAyACQThxIgZyIARBP3EiByACQYDgA3FBgMABRhutIRAgASkDCCIRIAEpAwAiEoQhFUIAIQtCfiAMiSABIAEtAFYiCEEDdGopAwAiFCAHQQN0KQOog0EgGoODQgAgFEIBIAStIhaGIg2DUBuDIhRCAFIEQCABQQEgFCAHEN0BIQsLIAUgAkEHcUHhAGo6AAEgBUEBQQIgC0L/ASAGrYZCfyALIA5CB4OIQoGChIiQoMCAAYNCAFIiBBuDUBsiBnIgCUEDdkExajoAACAFIAQgBmoiBHJB+AA6AAAgBSAEIBUgEIinQQFxaiIENgIIIAQgBWogA0HhAGo6AAAgBSAFKAIIQQFqIgQ2AgggBEEHTQRAIAQgBWogB0EDdkExajoAACAFIAUoAghBAWoiBDYCCAsgAkH//wNxQYAgTwRAIAEgAhCKAxoMBQsgASkDECIOQgEgDIYiDIMhECABIAhBAXMiA0EDdGopAwAgDYNQBH9BBgVBBUEGIA8gFkI/gyILiEIChkIEgyAXIAuIQgGGQgKDhCIPIBsgC4hCAYOEIgunIAtCBlobIA9CBlEbCyECIAEgAzoAViABIAEoAlBBAWoiA0F/IAMbNgJQQQAhA0EAIQYgASAQUAR/QYAIIQZB//8DIAEvAVRBAWoiAyADQf//A08bQQAgAkEGRhsFQQALOwFUIAFBAEGABCAIGyIDIAdBA3RyKQOwx0EgASkDSCADIAZqIAlBA3RqKQOwv0GFhSILNwNIIAJBBkcEQCABQcAAQQAgCBsgB3JBA3QgAkEKdHIpA7C/QSALhTcDSAsgAUIANwNAIAEgEyAMIA2EIgtCf4UiDIM3AzAgASALIBGFIBEgDUJ/hSITgyAIGzcDCCABIBIgE4MgCyAShSAIGzcDACABIAEpAzggDIM3AzggASAZ/RIgGP0eASAM/RIiHf1O/QsDICABIA79EiAa/R4BIB39TiAN/RL9DAAAAAAAAAAA///////////9Tv1Q/QsDEAwECyAFQcIAOgAAIAJBBnYiBEEHcSIGIAJBOHEiCnIgBEE/cSIHIAJBgOADcUGAwAFGG60hEEIAIQtCfiAMiSABIAEtAFYiCEEDdGopAwAiFSAYQn+FIAdBBnQiA/0ABOCPQSIfIAEpAwgiESABKQMAIhKEIhT9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACId/U4gA/0ABMCPQSIe/dEBIB39USAf/U4gA/0ABNCPQSIfIB39TiAe/dEBIB39USAf/U79UCIdIB0gHf0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AgyAZg4NCACAVQgEgBK0iFoYiDYNQG4MiFUIAUgRAIAFBAiAVIAcQ3QEhCwsgBSACQQdxQeEAajoAASAFQQFBAiALQv8BIAqthkJ/IAsgDkIHg4hCgYKEiJCgwIABg0IAUiIEG4NQGyIDciAJQQN2QTFqOgAAIAUgAyAEaiIEckH4ADoAACAFIAQgFCAQiKdBAXFqIgQ2AgggBCAFaiAGQeEAajoAACAFIAUoAghBAWoiBDYCCCAEQQdNBEAgBCAFaiAHQQN2QTFqOgAAIAUgBSgCCEEBaiIENgIICyACQf//A3FBgCBPBEAgASACEIoDGgwECyABKQMQIg5CASAMhiIMgyEQIAEgCEEBcyIDQQN0aikDACANg1AEf0EGBUEFQQYgDyAWQj+DIguIQgKGQgSDIBcgC4hCAYZCAoOEIg8gGyALiEIBg4QiC6cgC0IGWhsgD0IGURsLIQIgASADOgBWIAEgASgCUEEBaiIDQX8gAxs2AlBBACEDQQAhBiABIBBQBH9BgBAhBkH//wMgAS8BVEEBaiIDIANB//8DTxtBACACQQZGGwVBAAs7AVQgAUEAQYAEIAgbIgMgB0EDdHIpA7DPQSABKQNIIAMgBmogCUEDdGopA7C/QYWFIgs3A0ggAkEGRwRAIAFBwABBACAIGyAHckEDdCACQQp0cikDsL9BIAuFNwNICyABQgA3A0AgASATIAwgDYQiC0J/hSIMgzcDMCABIAsgEYUgESANQn+FIhODIAgbNwMIIAEgEiATgyALIBKFIAgbNwMAIAEgASkDOCAMgzcDOCABIA79EiAa/R4BIAz9EiId/U79CwMQIAEgGf0SIBj9HgEgHf1OIA39Ev0M//////////8AAAAAAAAAAP1O/VD9CwMgDAMLIAVB0gA6AAAgAkEGdiIEQQdxIgMgAkE4cSIGciAEQT9xIgcgAkGA4ANxQYDAAUYbrSEVQgAhC0J+IAyJIAEgAS0AViIIQQN0aikDACIUIAdBBnQiCv0ABPCPQSIdIAEpAwgiESABKQMAIhKEIhD9EiAd/Q0AAQIDBAUGBwcGBQQDAgEAIh/9TiAK/QAEwI9B/dEBIB/9USAd/U4iHSAdIB39DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAQIARBOHGtIg2Ip0ECdEH4A3EgA3IxAICAQCANhoQgGUJ/hYMgGIODQgAgFEIBIAStIhaGIg2DUBuDIhRCAFIEQCABQQMgFCAHEN0BIQsLIAUgAkEHcUHhAGo6AAEgBUEBQQIgC0L/ASAGrYZCfyALIA5CB4OIQoGChIiQoMCAAYNCAFIiBBuDUBsiBnIgCUEDdkExajoAACAFIAQgBmoiBHJB+AA6AAAgBSAEIBAgFYinQQFxaiIENgIIIAQgBWogA0HhAGo6AAAgBSAFKAIIQQFqIgQ2AgggBEEHTQRAIAQgBWogB0EDdkExajoAACAFIAUoAghBAWoiBDYCCAsgAkH//wNxQYAgTwRAIAEgAhCKAxoMAwsgASkDECIOQgEgDIYiDIMhECABIAhBAXMiA0EDdGopAwAgDYNQBH9BBgVBBUEGIA8gFkI/gyILiEIChkIEgyAXIAuIQgGGQgKDhCIPIBsgC4hCAYOEIgunIAtCBlobIA9CBlEbCyECIAEgAzoAViABIAEoAlBBAWoiA0F/IAMbNgJQQQAhA0EAIQYgASAQUAR/QYAYIQZB//8DIAEvAVRBAWoiAyADQf//A08bQQAgAkEGRhsFQQALOwFUIAFBAEGABCAIGyIDIAdBA3RyKQOw10EgASkDSCADIAZqIAlBA3RqKQOwv0GFhSILNwNIIAJBBkcEQCABQcAAQQAgCBsgB3JBA3QgAkEKdHIpA7C/QSALhTcDSAsgAUIANwNAIAEgEyAMIA2EIgtCf4UiDIM3AzAgASALIBGFIBEgDUJ/hSITgyAIGzcDCCABIBIgE4MgCyAShSAIGzcDACABIAEpAzggDIM3AzggASAO/RIgGv0eASAM/RIiHf1O/QsDECABIBn9EiAY/R4BIB39TiAN/RL9DAAAAAAAAAAA///////////9Tv1Q/QsDIAwCCyAFQdEAOgAAIAJBBnYiBEEHcSIGIAJBOHEiCnIgBEE/cSIHIAJBgOADcUGAwAFGG60hFUIAIQ1CfiAMiSABIAEtAFYiCEEDdGopAwAiFCALIAdBBnQiA/0ABPCPQSIeIAEpAwgiESABKQMAIhKEIhD9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACId/U4gA/0ABMCPQSIf/dEBIB39USAe/U4iHiAeIB39DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAQIARBOHGtIhaIp0ECdEH4A3EgBnIxAICAQCAWhoQgA/0ABOCPQSIeIB39TiAf/dEBIB39USAe/U4gA/0ABNCPQSIeIB39TiAf/dEBIB39USAe/U79UCIdIB0gHf0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIODQgAgFEIBIAStIhaGIguDUBuDIhRCAFIEQCABQQQgFCAHEN0BIQ0LIAUgAkEHcUHhAGo6AAEgBUEBQQIgDUL/ASAKrYZCfyANIA5CB4OIQoGChIiQoMCAAYNCAFIiBBuDUBsiA3IgCUEDdkExajoAACAFIAMgBGoiBHJB+AA6AAAgBSAEIBAgFYinQQFxaiIENgIIIAQgBWogBkHhAGo6AAAgBSAFKAIIQQFqIgQ2AgggBEEHTQRAIAQgBWogB0EDdkExajoAACAFIAUoAghBAWoiBDYCCAsgAkH//wNxQYAgTwRAIAEgAhCKAxoMAgsgASkDECINQgEgDIYiDoMhECABIAhBAXMiA0EDdGopAwAgC4NQBH9BBgVBBUEGIA8gFkI/gyIMiEIChkIEgyAXIAyIQgGGQgKDhCIPIBsgDIhCAYOEIgynIAxCBlobIA9CBlEbCyECIAEgAzoAViABIAEoAlBBAWoiA0F/IAMbNgJQQQAhA0EAIQYgASAQUAR/QYAgIQZB//8DIAEvAVRBAWoiAyADQf//A08bQQAgAkEGRhsFQQALOwFUIAFBAEGABCAIGyIDIAdBA3RyKQOw30EgASkDSCADIAZqIAlBA3RqKQOwv0GFhSIMNwNIIAJBBkcEQCABQcAAQQAgCBsgB3JBA3QgAkEKdHIpA7C/QSAMhTcDSAsgAUIANwNAIAEgEyALIA6EIgxCf4UiDoM3AzAgASAMIBGFIBEgC0J/hSITgyAIGzcDCCABIBIgE4MgDCAShSAIGzcDACABIAEpAzggDoM3AzggASAN/RIgGv0eASAO/RIiHf1O/QsDECABIBn9EiAY/R4BIB39TiAL/RL9UP0LAyAMAQsgBUHLADoAACACQQZ2IgRBB3EiAyACQThxIgZyIARBP3EiCCACQYDgA3FBgMABRhutIRAgASkDCCIRIAEpAwAiEoQhFUIAIQtCfiAMiSIUIAEgAS0AViIHQQN0aikDACIWIAhBA3QpA6jzQCATg4NCACAWQgEgBK0iHIYiDYNQG4MiFkIAUgRAIAFBBSAWIAgQ3QEhCwsgBSACQQdxQeEAajoAASAFQQFBAiALQv8BIAathkJ/IAsgDkIHg4hCgYKEiJCgwIABg0IAUiIEG4NQGyIGciAJQQN2QTFqOgAAIAUgBCAGaiIEckH4ADoAACAFIAQgFSAQiKdBAXFqIgQ2AgggBCAFaiADQeEAajoAACAFIAUoAghBAWoiBDYCCCAEQQdNBEAgBCAFaiAIQQN2QTFqOgAAIAUgBSgCCEEBaiIENgIICyACQf//A3FBgCBPBEAgASACEIoDGgwBCyABKQMQIg5CASAMhiIMgyEQIAEgB0EBcyIDQQN0aikDACANg1AEf0EGBUEFQQYgDyAcQj+DIguIQgKGQgSDIBcgC4hCAYZCAoOEIg8gGyALiEIBg4QiC6cgC0IGWhsgD0IGURsLIQIgASADOgBWIAEgASgCUEEBaiIDQX8gAxs2AlBBACEDQQAhBiABIBBQBH9BgCghBkH//wMgAS8BVEEBaiIDIANB//8DTxtBACACQQZGGwVBAAs7AVQgAUEAQYAEIAcbIgMgCEEDdHIpA7DnQSABKQNIIAMgBmogCUEDdGopA7C/QYWFIgs3A0ggAkEGRwRAIAFBwABBACAHGyAIckEDdCACQQp0cikDsL9BIAuFNwNICyABQgA3A0AgASATIBSDIA2ENwMwIAEgESAMIA2EIguFIBEgDUJ/hSIMgyAHGzcDCCABIAwgEoMgCyAShSAHGzcDACABIBn9EiAY/R4BIAtCf4X9EiId/U79CwMgIAEgDv0SIBr9HgEgHf1O/QsDECABIAEpAzhCgICAgICAgIB/Qv8BIAcbIAuEQn+FgzcDOAsCQCABEOABUA0AIAEQ2AEhASAEQQdLDQAgBCAFakErQSMgARs6AAAgBSAFKAIIQQFqNgIICyAAIAUoAgg2AgggACAFKQMANwIAIAVBEGokAAuOAQEBfyMAQeAAayIDJAAgAyABKQMwNwM4IAMgAf0AAyD9CwMoIAMgAf0AAxD9CwMYIAMgAf0AAwD9CwMIIAMgAf0AAzj9CwNAIAMgASkDSDcDUCADIAEoAlA2AlggAyABLwFUOwFcIAMgAS0AVjoAXiADIAEtAFc6AF8gACADQQhqIAIQlgIgA0HgAGokAAvEAgEFfyMAQRBrIgNBADYCCCADQgA3AwACQCABQf//A3EiBUGA4AFGBEBBBCEBA0AgBEEHTQRAIAMgBGpBMDoAACADIAMoAghBAWoiBDYCCAsgAUEBayIBDQALDAELIAMgAUEHcSIGQeEAajoAACADIAFBA3ZBB3FBMWoiBzoAASAFQQZ2IgRBB3EhASADAn8gBUEMdiIFQQVHBEAgA0EENgIIIAMgAUHhAGo6AAIgAyAEQQN2QQdxQTFqOgADIAVBAWtBA0sNAiADQSBBACAFLQCU8kAiAUHBAGtB/wFxQRpJGyABcjoABEEFDAELIAIEQCADIAFB4QBqOgACIAMgBEEDdkEHcUExajoAA0EEDAELIAMgBzoAAyADQecAQeMAIAEgBksbOgACQQQLNgIICyAAIAMoAgg2AgggACADKQMANwIACxQAIAAQ4AFQBEBBAA8LIAAQ2AFFC88BAgZ+AX9BASEIAkAgACABQQN0aikDACAAKQMwIgVCf4WDIgIgACkDICIGIAApAygiB0J/hYMiAyAAKQMYIgSEQn+Fg0IAUg0AAkACQCACIASDUARAIANC1dTW0trK6qqqf4NCAFINASACQgBSDQJBAA8LIAIgAkIBfYNCAFINAiAAIAFBAXNBA3RqKQMAIAYgB4MgBYRCf4WDQgBSDwsgAkIAUiEIIAJQDQEgA0Kqq6mtpbWV1dUAg0IAUg0BCyAAKQMQIASEQgBSIQgLIAgLTwEFfyMAQRBrIgEkACABQYACOwEMIAFBDGohAgNAQaj/wQAgACACai0AABCaAiIDRQRAIABBAUcgAEEBaiEADQELCyABQRBqJAAgA0EBcwvkAQEFfyMAQRBrIgQkAAJAIAApA0ggASkDSFINACAALQBWIAEtAFZHDQAgACkDOCABKQM4Ug0AQRAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQTBHIAJBCGohAg0BCwsgBQ0AQQAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQQhHIAJBCGohAg0BCwtBACEDIAUNACAEQQhqIAAQhwMgBC0ACSECIAQtAAggBCABEIcDIAQtAAAhAARAIAAgAiAELQABRnEhAwwBCyAAQQFzIQMLIARBEGokACADQQFxC4QLAQl/IwBBsAFrIgMkAAJAAkACQAJAAkACQAJAIAEQnwJFBEAgAUH+/8EALQAARwRAQaj/wQAQmQINBwtBCEHYABCzAyIEBEAgBEGo/8EAQdgA/AoAACADQQA2AnggA0KAgICAwAA3AnAgA0IENwJoIANCATcCYCADIAQ2AlwgA0EBNgJYIANB2ABqIgRBgAIQpgIgA0EEaiIFIARBJPwKAAAgA0EoakEAQYCAAhBZIANBADYCRCADQgA3AjwgA0KAgICAwAA3AjQgAyABOgBIIANBzABqIAVBABClAiADKAJMDQMgAygCQCIBIAMoAjwiBU8NAiADQRBqIQkgAygCOCEEA0AgBCABQQxsIghqIgcoAggiBkUEQCAFQQFrIQUgBCAIaiEEA0AgASAFRg0FIAFBAWohASAEQRRqIARBDGoiByEEKAIAIgZFDQALCyADIAE2AkAgByAGQQFrIgE2AgggAiADKAJETQRAIABBgYCAgHg2AgAMBgsCQAJAIAcoAgQgAUEDdGoiBSgCACIGIAMoAgwiAUkEQCADQdgAaiADKAIIIgggBkHYAGxqIgQgBS8BBCIKEIsDQQEhBwJAIAMvAawBRQ0AIAMpA5ABIAQpAzhSDQAgBCkDQEIAUg0AIAQQ4AFCAFIhBwsgA0EEaiIFIANB2ABqEKcCIgQgAygCJCILTw0BAkAgAygCICAEQQJ0aiIEKAIAQX9HDQAgBCABNgIAIAMoAgQgAUYEfyMAQRBrIgQkACAEQQhqIAUgBSgCAEEBQQhB2AAQUSAEKAIIIgVBgYCAgHhHBEAgBCgCDBogBRBdAAsgBEEQaiQAIAMoAggFIAgLIAFB2ABsaiADQdgAakHYAPwKAAAgAyABQQFqIgU2AgwgAygCGCIEIAMoAhBGBEAgCRBJIAMoAgwhBQsgAygCFCAEQQN0aiIIIAo7AQQgCCAGNgIAIAMgBEEBajYCGCADKAIkIgQgBUEBdEkEQCADQQRqIARBAXQQpgILIAMoAkQhBAJAIAdFBEAgAyAEQQRqNgJEDAELIAMgBEEIajYCRCADQdgAaiADLQBIEKQCDQELIANBzABqIANBBGogARClAiADKAJMDQgMAwsgA0EANgJMDAILIAYgAUHQr8EAEI0BAAsgBCALQeCvwQAQjQEACyADKAI4IQQgAygCQCIBIAMoAjwiBUkNAAsMAgtB4MzCAEEBOgAAAAsgAEGAgICAeDYCAAwGCyAAQYCAgIB4NgIADAELIAMvAVQhAiADKAJQIQFBAkECELMDIgVFDQEgBSACOwEAIANBATYCYCADIAU2AlwgA0EBNgJYAkAgAUUNAEEAIQYgAygCFCEHIAMoAhghAkEBIQQDQCABQQFrIgEgAk8NBCAHIAFBA3RqIgEvAQQhCSABKAIAIQEgAygCWCAERgRAIANB2ABqEEggAygCXCEFCyAFIAZqQQJqIAk7AQAgAyAEQQFqIgQ2AmAgBkECaiEGIAENAAsgBEEBdiIHRQ0AIAMoAlwiASAGaiEEA0AgAS8BACECIAEgBC8BADsBACAEIAI7AQAgBEECayEEIAFBAmohASAHQQFrIgcNAAsLIAAgAygCYDYCCCAAIAMpAlg3AgALIAMoAgQgAygCCEEIQdgAEE8gAygCECADKAIUQQRBCBBPIAMoAhwgAygCIEEEQQQQTyADKAIoIAMoAixBBEEEEE8gAygCOCEAIAMoAjwiBARAIAAhAQNAIAEoAgAgAUEEaigCAEEEQQgQTyABQQxqIQEgBEEBayIEDQALCyADKAI0IABBBEEMEE8MAwtB4MzCAEEBOgAAAAsgASACQcCvwQAQjQEACyAAQQA2AgggAEKAgICAIDcCAAsgA0GwAWokAAuBAgIFfwJ+IwBB8AtrIgMkACADQQA2ApQLIANBDGogAEEAEN4BAkACQAJAIAMoApQLIgRFBEAgAC0AViABRw0BDAILIAJBAiAEIARBAk0bIgZuIQcgAiAGSQ0CIARBAXQhAiAAKQNAIQggACkDOCEJIANBDGohBANAIANBmAtqIAAgBC8BABCLAwJAAkACQCADLwHsC0UNACADKQPQCyAJUg0AIAhCAFINACAAEOABUA0BCyADQZgLaiABEKQCDQELIANBmAtqIAEgBxCeAkUNBAsgBEECaiEEIAJBAmsiAg0ACwwBCyAAEJkCQQFzIQUMAQtBASEFCyADQfALaiQAIAULJQEBf0EBIQFBqP/BACAAEKQCBH9BAQVBqP/BACAAQYAgEJ4CCwuaAQIDfwF+IABQBH9BAAUgAUEHcSEFIAFBA3ZBB3EhBkEAIQEgACEHA0AgASAHeqciAUEDdiAGayIEIARBH3UiBHMgBGsiBCABQQdxIAVrIgEgAUEfdSIBcyABayIBIAEgBEkbIgEgAmsiBEEAIAEgBE8baiEBIAdCAX0gB4MiB0IAUg0ACyABIANsC0EBIAB7IgCnIABCAVgbbgukAwIEfwd+AkAgASACQQN0aikDACABKQMQIgpCCIYgCkIIiCACG0J/hYMgCoMiB1AEQEEAIQEMAQsgB0IBfSAHgyEJAkAgB3oiC6ciA0EDdCkDqItBIgdCAUEAQTggAhsiBCADQQdxciICrSIMhiINg0IAUgR/QaiLwQAFIANBA3QpA6iHQSIHIA2DUA0BQaiHwQALIAJBA3RqKQMAIAeDIQgLQQEhAUJ/IAyGQn8gC4aFIAiDIAqDe6dBA3QgA0EDdiAEQQN2IgVrIgIgAkEfdSICcyACa0EBdGohAiAJUA0AA0AgCXohByAJQgF9IAmDIQkCfgJAQgEgB6ciA0EHcSAEciIGrSILhiIMIANBA3QiASkDqItBIgiDQgBSBH9BqIvBAAUgASkDqIdBIgggDINQDQFBqIfBAAsgBkEDdGopAwAgCIMMAQtCAAshCEEBIQEgAkJ/IAuGQn8gB4aFIAiDIAqDe6dBA3QgA0EDdiAFayIDIANBH3UiA3MgA2tBAXRqIgMgAiADSRshAiAJQgBSDQALCyAAIAI2AgQgACABNgIAC7cBAQR/AkAgAFAEQEEAIQEMAQsgAUEDdkEHcSIFIAB6pyICQQN2ayIDIANBH3UiA3MgA2sgAUEHcSIDIAJBB3FrIgEgAUEfdSIBcyABa2ohASAAQgF9IACDIgBQDQADQCABQf8BcSIBIAUgAHqnIgJBA3ZrIgQgBEEfdSIEcyAEayADIAJBB3FrIgIgAkEfdSICcyACa2oiAiABIAJJGyEBIABCAX0gAIMiAEIAUg0ACwsgAUH/AXELYgEBfwJAIAJClfip+pe33puef35CMYinIgMgAUkEQCAAIANBAnRqIgAgACgCAEEBaiIANgIAIABFDQEgAGdBH3MPCyADIAFBtLDBABCNAQALQb72wQBB3QBBxLDBABCOAQAL6BQCH34RfyMAQbAKayIjJABBASEhAkAgACkDMCIIIAAgAUEBc0EDdGopAwCDIgVQDQBBACEhIAAgAC0AViIkQQN0aikDACAIg1ANACAAICRBAXNBA3RqKQMAIAiDIgJQDQAgACACeqcgJBDNAUIAUg0AIAAgARCaAkUEQEEBISEgASAkRg0BIAAQmQJBAXMhIQwBCyAjQYACOwHYBSAAKQMIIAApAwCEIgJCCIghCSACQgiGIQcgACkDECEDICNB2AVqISQDQCAHIAkgIiAkai0AACIhGyEEA0AgBCICIAIgAkIIhiACQgiIICEbhCIEUg0ACyAiQX9zQQEhIiAAICFBA3RqKQMAIAJCf4WDIAODIgJQcQ0AC0EAISEgAkIAUg0AICNBCGogABCHAyAjLQAIDQAgBXqnISogI0GgBWohJiAjQYACOwEQICNBgAZqISRBACEiICNB0AVqISEDQCAhQgA3AxggIUJ/NwMQICH9DAAAAAAAAAAAAAAAAAAAAAD9CwMgICEgACAjQRBqIicgImotAABBA3RqKQMAIgI3AwAgISACIAODNwMIICQhISAiQQFqIiJBAkcNAAsgI0GQBGoiKCAjQdAFakHgAPwKAAAgJ0EAQYAE/AsAIAApAygiAiAAKQMgIgOFIRcgAiADgyIDIAiEIRggACkDGCACIAOFhCAIhCEZICNB2AVqISsgACkDOCEaICNB6ARqISwgI0G4BGohLSAjQdgEaiEuICNBqARqIS8DQCAjQfAEaiAoQeAA/AoAACAjQYACOwHYBUEAISRBACEhA0ACQCAAICEgK2otAAAiIUEDdGopAwAiDVAEQEIAIQ5CACEPQgAhCkIAIRBCACELQgAhDAwBCyAjKQOQBCAjKQPABIQiE0J/hSEUIC0gLCAhGykDACEbIC8gLiAhGykDACEVIAggDYMiAlBCgICAgICAgIB/Qv8BICFBAXEiIhsgGoMiCVByITBC/wFCgICAgICAgIB/ICIbIRxCASACeiIRhiEdQn8gEYYhHiARpyIlQQdxITEgJUE4cSEpICNBoARqICNB0ARqICIbKQMAQn+FIQcgI0GYBGogI0HIBGogIhspAwAgE4RCf4UhH0IAIQtCACEQQgAhCkIAIQ9CACEMQgAhDgNAIA16IganISIgByEFAkACQAJAAn8CQEEFQQYgGCAGiEIChkIEgyAXIAaIQgGGQgKDhCICIBkgBohCAYOEIgOnIANCBlobIAJCBlEbIiVBBUcEQEJ/IQUgJUUNAQtCASAGhiIWIQMgMEUEQEIAIQQgCSECA0AgAnohAyACQgF9IAKDIQJCAUEGQQIgA6dBB3EgMUsiJxsgKXKthiISQn8gA4YgHoWEQgFBBUEDICcbIClyrYYiIIRCASADhiAdhEJ/hYMgE4NQBEAgIEIAIAMgBlEbIBJCACAGIBFRG4QgBIQhBAsgAkIAUg0ACyAEIBaEIQMLIAUgFIMhEgNAIAMiAiASAn4CQAJAAkACQAJAICVBAWsOBQECAwQEAAsgAkL//v379+/fv/8AgyIDQgeIIAJC/v379+/fv/9+gyIEQgmIhCADQgmGIARCB4aEICEbDAQLIAJCCIYgAkIIiIQiA0IChkL8+fPnz5+//nyDIANCAohCv/78+fPnz58/g4QgAkIBhkL+/fv379+//36DIAJCAYhC//79+/fv37//AIOEIgNCEIaEIANCEIiEDAMLIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDhCIDQgiIIANCCIaEDAILIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDIAJCCIYgAkIIiISEhAwBCyACQgGGQv79+/fv37//foMgAkIBiEL//v379+/fv/8Ag4QiAyAChCIEQgiIIARCCIaEIAOECyIEgyAChCIDUg0ACyAjQRBqICJBA3RqIAI3AwAgBCAFgyAMhCEMQQAgJUEFRw0BGiACQgAgAiAWUSIiGyALhCELIARCACAiGyAKhCEKDAQLQgEgBoYhAgNAIAIiBCACIAJCCIggAkIIhiAhGyAfg4QiAlINAAsgBEL//v379+/fv/8AgyICQgeIIARC/v379+/fv/9+gyIDQgmIhCACQgmGIANCB4aEICEbIBWDIQMDQCADIgIgAiACQgiIIAJCCIYgIRsgFIMgAkL//v379+/fv/8AgyIDQgeIIAJC/v379+/fv/9+gyIFQgmIhCADQgmGIAVCB4aEICEbIBWDhIQiA1INAAsgAiAEhCICIByDQgBSDQEgI0EQaiAiQQN0aiACNwMAIAJC//79+/fv37//AIMiA0IHiCACQv79+/fv37//foMiBEIJiIQgA0IJhiAEQgeGhCAhGyIEIAyEIQxBAQsgBCAOhCEOIAIgD4QhDyACIBuDQgBSDQIgAkIAIAJCASAGhiIDUSIlGyALhCELIARCACAlGyAKhCEKDQEMAgtBACEhDAYLIANCACACQoGChIiQoMCAASAGQgeDhkJ/hYNQGyAQhCEQCyANQgF9IA2DIg1CAFINAAsLICNBEGoiIkGwBEGABCAhG2ogCzcDAEG4BEGIBCAhGyAiaiAQNwMAQcAEQZAEICEbICJqIAo3AwBByARBmAQgIRsgImogDzcDAEHQBEGgBCAhGyAiaiAONwMAQdgEQagEICEbICJqIAw3AwBBASEhICRBASEkRQ0AC0EAISIgI0HwBGohIQNAICggIkEwbGoiJCkDACAhKQMAUg0BICQpAwggISkDCFINASAkKQMQICEpAxBSDQEgJCkDGCAhKQMYUg0BICQpAyAgISkDIFINASAiQX9zICEpAyhBASEiICYhISAkKQMoUSIkcQ0ACyAkRQ0ACyAjQdAFaiIkICNBEGpB4AT8CgAAQdAEQaAEIAEbICRqKQMAIgIgKkEDdCAkaikDAIMiCUIAUgRAIAAgAUEBc0EDdGopAwAgCEJ/hYMhAyACQn+FIQogACABQQN0aikDACAIgyIIeqdBA3QgJGohAANAQgAhBCAJeiIHp0EDdCkDqPNAIgIgCoMhBQJAIAhCAFIEfiAAKQMABUIACyACQgEgB4aEQn+FgyIHUA0AQQAhIUEAISIgA0IAUgRAIAMhAgNAICNB0AVqIAJ6p0EDdGopAwAgBYMiBiAEhCEEICIgBkIAUmohIiACQgF9IAKDIgJCAFINAAsLIAQgBVINACAiIAV7p08NAwsgCUIBfSAJgyEJIAcgBUIBhkL+/fv379+//36DIAVCAYhC//79+/fv37//AIOEIgIgBYQiBEIIhiAEQgiIhCAChIMhBwNAIAdCAFIEQCAFIAd6p0EDdCkDqPNAQn+FgyEGQQAhIUIAIQRBACEiIANCAFIEQCADIQIDQCAjQdAFaiACeqdBA3RqKQMAIAaDIgsgBIQhBCAiIAtCAFJqISIgAkIBfSACgyICQgBSDQALCyAHQgF9IAeDIQcgBCAGUg0BICIgBnunSQ0BDAQLCyAJQgBSDQALC0EBISELICNBsApqJAAgIQueEAMOfxB+A3sjAEHQFmsiBCQAAkACQCABKAIIIgMgAksEQCABKAIEIQMgBEEANgKwFiAEQagLaiIGIAMgAkHYAGxqIgxBABDeASAEQRxqIgkgBkGMC/wKAAAgASAEKAKkCyIDIAEoAkBqNgJAIANFDQEgA0EBdCAJaiENIAFBMGohCyAEQcAWaiEOA0AgBEGoC2oiAyAMIAkvAQAiChCLAwJAIAQtAP4LIgcgAS0ARCIFRg0AIAMQmQJFDQAgACAKOwEIIAAgAjYCBCAAQQE2AgAMBAsCQAJAAn8CfwJAIAEgBEGoC2oQpwIiAyABKAIgIgZJBEAgASgCHCADQQJ0aigCAEF/Rw0EIAQpA9gLIhUgBCkDqAsiESAEKQOwCyIUIAUbIheDIhNQBEAgBCkD0AshFEEADAQLIBN6IhmnIQYgBCkDuAsiGiAUIBEgBRsiGIMiE0L//v379+/fv/8AgyISQgeIIBNC/v379+/fv/9+gyITQgmIhCASQgmGIBNCB4aEIAUbIRYCQCAYIBpCf4WDIhNQBEAgBCkD0AshFAwBCyARIBSEQn4gGYmDIhv9EiAh/Q0AAQIDBAUGBwcGBQQDAgEAISEgBCkD0AsiFCAEKQPICyIRhSEcIAVBCXRBqPvAAGohCCARIBSDIhEgFYQhHSAEKQPACyARIBSFhCAVhCEeIBMhEQNAIBF6IRIgEUIBfSARgyERIBKnIQMCfgJAAkACQAJAAkACQEEFQQYgHSASiEIChkIEgyAcIBKIQgGGQgKDhCIfIB4gEohCAYOEIiCnICBCBlobIB9CBlEbQQFrDgUBAgMEBQALIAggA0EDdGopAwAMBQsgA0EDdCkDqINBDAQLIANBBnQiA/0ABOCPQSIiICH9TiAD/QAEwI9BIiP90QEgIf1RICL9TiAD/QAE0I9BIiIgIf1OICP90QEgIf1RICL9Tv1QIiIgIiAh/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAMAwsgGyASQjiDIhKIp0ECdEH4A3EgA0EHcXIxAICAQCAShiADQQZ0IgP9AATwj0EiIiAh/U4gA/0ABMCPQf3RASAh/VEgIv1OIiIgIiAh/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEDAILIBsgEkI4gyISiKdBAnRB+ANxIANBB3FyMQCAgEAgEoYgA0EGdCID/QAE8I9BIiMgIf1OIAP9AATAj0EiIv3RASAh/VEgI/1OIiMgIyAh/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAP9AATgj0EiIyAh/U4gIv3RASAh/VEgI/1OIAP9AATQj0EiIyAh/U4gIv3RASAh/VEgI/1O/VAiIiAiICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQMAQsgA0EDdCkDqPNACyAWhCEWIBFCAFINAAsLIBMgFYMgBkECQQsQoAJBBUEAIBZCf4UgGYinQQFxG2ogEyAVQn+FgyAGQQJBAxCgAmogBkEDdCkDqPNAIBYgF4RCf4WDe6dBA2xqIQggFyAaQgEgBq2GhEJ/hYMhESAUIBiDQgBSDQEgBEEQaiAEQagLaiAFEKECIAQoAhBBAXEEQCAEKAIUIBF7p0EBdGpCgYGAgICAgICBfyAGEKICQQNsakEeagwDCyAFQQFzIQ8gBCkDwAshESAEKQPICyETIARCqqupraW1ldXVADcDyBYgBELV1NbS2srqqqp/NwPAFiATIBRCf4WDIRJBACEFQQAhAwJ+AkADQCASIA4gBUEDdGopAwAiF0J/hYMgEYQiFiAYg0IAUgRAQQEhBSADQQFxQQEhA0UNAQwCCwsgF0KBgYCAgICAgIF/gwwBCyAUIBNCf4WDIBGEIBKEIRZCgYGAgICAgICBfwshEgJ/IBYgGEJ/hYMiEVAEQCAEQQhqIARBqAtqIA8QoQIgBCgCDEEPakEPIAQoAghBAXEbDAELIBEgBkEBQQMQoAILIBIgBhCiAkEJbGpBKGoMAgsgAyAGQZCwwQAQjQEAC0KBgYCAgICAgIF/IAYQogJBA2wgEXunQQtsagsgCGoLIQUgASgCKCIDIAEoAiwiBiAHQQpBBiAUIAQpA8gLIhODIhIgFYQgCkEGdiIHrSIRiEIChkIEgyATIBSFIBGIQgGGQgKDhCITIAQpA8ALIBIgFIWEIBWEIBGIQgGDhCIRpyARQgZaG0EBdCATQgZRGyAFQQp0IAdBP3FBBHRycnKtEKMCIQgCQCADIAYgFRCjAiAFaiIFIAhBBmxqIgcgASgCOCIDSQ0AIAMgB0EBaiIGTwRAIAEgBjYCOCADIAZGDQEgASgCNCAIQcgAbCAFQQxsampBEGohBSAHIANrQQFqIQMDQCAFQQRrKAIAIAUoAgBBBEEIEE8gBUEMaiEFIANBAWoiAw0ACyAGIQMMAQsgBiADayIGIAsoAgAgA2tLBEAgCyADIAZBBEEMEFIgASgCOCEDCyABKAI0IANBDGxqIQUDQCAFQoCAgIDAADcCACAFQQhqQQA2AgAgBUEMaiEFIANBAWohAyAGQQFrIgYNAAsgASADNgI4CyADIAdNDQEgASgCNCAHQQxsaiIDKAIIIgYgAygCAEYEQCADEEkLIAMoAgQgBkEDdGoiBSAKOwEEIAUgAjYCACADIAZBAWo2AgggASAHIAEoAjwiAyADIAdLGzYCPAsgCUECaiIJIA1HDQEMAwsLIAcgA0GksMEAEI0BAAsgAiADQdCvwQAQjQEACyAAQQA2AgALIARB0BZqJAALpQEBBn8jAEEQayICJAAgAkEEakF/IAEQWSAAKAIYIAAoAhxBBEEEEE8gACACKAIMNgIgIAAgAikCBDcCGAJAIAAoAggiBgRAIAAoAhwhByAAKAIgIQQgACgCBCEBA0AgACABEKcCIgUgBE8NAiAHIAVBAnRqIAM2AgAgAUHYAGohASAGIANBAWoiA0cNAAsLIAJBEGokAA8LIAUgBEHwr8EAEI0BAAuOAQEFfyAAKAIgIgNBAWsiBCABEIkDp3EhAgJAAkAgAwRAIAAoAgQhBSAAKAIIIQMgACgCHCEGA0AgBiACQQJ0aigCACIAQX9GDQMgACADTw0CIAUgAEHYAGxqIAEQnAINAyACQQFqIARxIQIMAAsACyACQQBBgLDBABCNAQALIAAgA0HQr8EAEI0BAAsgAgvCAQIBfgR/IwBB8AtrIgMkAEIBIQICQAJAAkACQCABDgMDAQIACyADQQA2ApQLIANBDGogAEEAEN4BIAMoApQLIgRFBEBCACECDAMLIAFBAWshBUIAIQIgA0EMaiEBA0AgA0GYC2oiBiAAIAEvAQAQiwMgAUECaiEBIAYgBRCoAiACfCECIARBAWsiBA0ACwwCCyAAENgBrSECDAELIAAtAFZFBEAgABCpAq0hAgwBCyAAEKoCrSECCyADQfALaiQAIAILpBcDIn4Jewl/IwBB8BtrIi0kAANAIC1BmBtqICxqQYDgATsBACAsQQJqIixBCEcNAAsgLUIANwOQGyAtIC0pA5gbNwOIGyAtQQhqIAAQ2wEgLSgClBsiLkEFa0F8TwRAIC1BiBtqISwDQCAtQZgbaiIvIAAgLC8BABCLAyAsQQJqISwgLxDYASAwaiEwIC5BAWsiLg0ACwsgLSgCkBsiLARAIC1BCGoiLyAsQRhsaiEzIAAxAD9COIYhHSAAKQMIIRsgACkDACEeIAApAzAhHyAA/QADICEnIAD9AAMQISgDQCAvLQAUIjJBBXQiAP0ABKDtQCEpIAD9AASQ7UAhKiAvKQMIISAgLykDACEBIC8oAhAiNK0hIQNAIB8gASIcQgAgAX2DIg8gIYpCACA0GyAghCIiIA+EIgNCf4UiEIMiASAPQgAgMkEFRhuEIRUgGyAPQn+FgyIJIAMgHoUiCoQiC/0SICT9DQABAgMEBQYHBwYFBAMCAQAhJCAqIA/9EiIj/U4gEP0SIiUgKP1O/VAiJv0dACISIAmDIQQgKSAj/U4gJSAn/U79UCIj/R0BIRYgI/0dACEXICb9HQEhEyAJQn+FIQwCQAJAAn4CQAJ/AkACQAJAAkAgASAbgyIDUARAQQAhLAwBCyADeiIYpyIxQQN0IgApA6iDQSATgyAAKQOo/0AgEoOEIAApA6jzQCIUIBWDhCAKgyEHQgAhDQJAIAApA6iLQSIOIAogF4MiA4MiAVAEQEIAIQgMAQtCfyAYhiERQgAhCANAIAF6IQIgAUIBfSABgyEBIAKnQQN0KQOoi0FCfyAChiARhYMgDoMiBiALgyIFIAVCAX2DUARAQgEgAoYiAkIAIAVQGyAHhCEHIAIgCIQgBoQhCAsgAUIAUg0ACwsgACkDqIdBIhEgCiAWgyIGgyIBQgBSBEBCfyAYhiEZA0AgAXohAiABQgF9IAGDIQEgAqdBA3QpA6iHQUJ/IAKGIBmFgyARgyIaIAuDIgUgBUIBfYNQBEBCASAChiICQgAgBVAbIAeEIQcgAiANhCAahCENCyABQgBSDQALCyAMIBSDIQUgCCANhCEZAn8CfgJAIBAgHYMiAVANACAHQgBSDQAgASALIDFBOHGtIgGIp0ECdEH4A3EgMUEHcXIxAICAQCABhoMiFFANAEEBISwgBUKAgICAgICAgP4AhAwBC0IAIRRBACIsIAVQDQEaIAULIRAgCiASgyIBQgmGQoD8+/fv37//foMgAUIHhkKA/v379+/fv/8Ag4QhASAxQQZ0/QAEwI9BAkAgACkDqPdAIBMgFYSDIAqDUA0AIAogFYMiAkIAUgRAIAJ6p0EDdCkDqPNAIAGEIQELIAogE4MiAlANAANAIAJ6p0EDdCkDqINBIAGEIQEgAkIBfSACgyICQgBSDQALCyAk/VEhIyADQgBSBEADQCADeqciAEEDdCkDqItBIBCDQgBSBEAgAEEGdCIA/QAE4I9BIiUgI/1OIAD9AATAj0EiJv3RASAj/VEgJf1OIAD9AATQj0EiJSAj/U4gJv3RASAj/VEgJf1O/VAiJSAlICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACABhCEBCyADQgF9IAODIgNCAFINAAsLQgEgGIYhAyAGQgBSBEAgAyALhSECA0AgBnoiGqciAEEDdCkDqIdBIBCDQgBSBEAgASACIBpCOIMiAYinQQJ0QfgDcSAAQQdxcjEAgIBAIAGGIABBBnQiAP0ABPCPQSIlICP9TiAA/QAEwI9B/dEBICP9USAl/U4iJSAlICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISEIQELIAZCAX0gBoMiBkIAUg0ACwsgBSABQn+Fg3unIS4CQCAsRQ0AAkAgFCADQgF9IgWDIgJQDQAgBUL//////////3uDQv//////////B4UgA4QiECACQgF9Qv//////////c4NC//////////8LhYQgAkJ/hYMgA4UgC4NCAFINACABIBCDIAIgDYOEUCAuaiEuCyAUQgAgA32DIgJQDQAgAyAFQv//////////v3+DQv///////////wCFIAOEIgMgAkIBfUL//////////59/g0L//////////z+FhCACQn+Fg4UgC4NCAFINACAuIAEgA4MgAiANg4RQagwBCyAuCyEsIAkgGYMhAyAHQgBSDQEgA0IAUg0CCyAEIgMhBiAJIQIMBgsgByAHQgF9g0IAUg0GIAMgCYUhAkIBIAd6IgSGIgMgDoNQDQFBqIvBAAwCCyAJIBeDIAiDIgFCAFIEQANAICwgAXqnQQZ0IgD9AATgj0EiIyAk/U4gAP0ABMCPQSIl/dEBICT9USAj/U4gAP0ABNCPQSIjICT9TiAl/dEBICT9USAj/U79UCIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAiDe6dqISwgAUIBfSABgyIBQgBSDQALCyAJIBaDIA2DIgFCAFIEQANAICwgAXoiA6ciAEEGdCIu/QAE8I9BIiMgJP1OIC79AATAj0H90QEgJP1RICP9TiIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAsgA0I4gyIDiKdBAnRB+ANxIABBB3FyMQCAgEAgA4aEIA2De6dqISwgAUIBfSABgyIBQgBSDQALCyAJIBlCf4WDIgIgEoMiASAEIAiDIg4gCEIHhoOEIQMgASAIQgmGIA6DhCEGIAFCgYKEiJCgwIABIDGtQgeDhiAEg4QhBAwECyADIBGDUA0BIBEhDkGoh8EACyAEp0EDdGopAwAgDoMMAQtCAAtCfyAEhkJ/IBiGhYMgB4QhDCACIBKDIgMhBiADIQQLIAIgE4MiAUIAUgRAA0AgLCABeqdBA3QpA6iDQSAMg3unaiEsIAFCAX0gAYMiAUIAUg0ACwtBACEAQQAhLiACIBeDIgFCAFIEf/0MAAAAAAAAAAAAAAAAAAAAACIjISUDQCABeqdBBnQiLv0ABOCPQSImICT9TiAu/QAEwI9BIiv90QEgJP1RICb9TiAl/VAhJSAu/QAE0I9BIiYgJP1OICv90QEgJP1RICb9TiAj/VAhIyABQgF9IAGDIgFCAFINAAsgIyAM/RIgJP0NAAECAwQFBgcHBgUEAwIBACIj/U4iJv0dAHunICb9HQF7p2ogJSAj/U4iI/0dAXunaiAj/R0Ae6dqBUEACyAsaiEuIAtCf4UiDiAEQgiIgyIEQgiIIQUgAiAWgyIBQgBSBH/9DAAAAAAAAAAAAAAAAAAAAAAhI0EAISwDQCABeiICpyIAQQZ0IjH9AATwj0EiJSAk/U4gMf0ABMCPQf3RASAk/VEgJf1OICP9UCEjICwgCyACQjiDIgKIp0ECdEH4A3EgAEEHcXIxAICAQCAChiAMg3unaiEsIAFCAX0gAYMiAUIAUg0ACyAsICMgDP0SICT9DQABAgMEBQYHBwYFBAMCAQD9TiIk/R0Be6dqICT9HQB7p2oFQQALIC5qISwgCiAMgyICIAZCCYhC//79+/fv3z+DIhGDIgEgBCAMgyIEhCACIANCB4hC/v379+/fv/8AgyIDgyIChEL/AYNCAFIEfiAsIAJC/gGDe6cgAUL/AIN7pyAEQv8Bg3unampBAnRqISwgAkKA/Pv379+//wCDIQIgAUKA/v379+/fP4MhASAEQoD+////////AIMFIAQLe6cgAXunIAJ7pyAsIAUgDoMgDINCgICAgPAfg3unampqaiEsIAMgEYRCACAiQgiGIA9CCIiDIDIbgyIDUA0AIC0gFTcDyBsgLSAWNwPAGyAtIBc3A7gbIC0gEzcDsBsgLSASNwOoGyAtIAk3A6AbIC0gCjcDmBsgLCAtQZgbakEBIAN6pxCGA3unaiEsCyAPIByFIQEgLCAwaiEwIA8gHFINAAsgL0EYaiIvIDNHDQALCyAtQfAbaiQAIDAL9xYDIn4Jewl/IwBB8BtrIi4kAANAIC5BmBtqICxqQYDgATsBACAsQQJqIixBCEcNAAsgLkIANwOQGyAuIC4pA5gbNwOIGyAuQQhqIAAQ2wEgLigClBsiLUEFa0F8TwRAIC5BiBtqISwDQCAuQZgbaiIvIAAgLC8BABCLAyAsQQJqISwgLxDYASAwaiEwIC1BAWsiLQ0ACwsgLigCkBsiLQRAIC5BCGoiLyAtQRhsaiEzIAAxADghHSAAKQMIIR4gACkDACEbIAApAzAhHyAA/QADICEoIAD9AAMQISkDQCAvLQAUIjJBBXQiAP0ABKDtQCEqIAD9AASQ7UAhKyAvKQMIISAgLykDACEBIC8oAhAiNK0hIQNAIB8gASIcQgAgAX2DIhIgIYpCACA0GyAghCIiIBKEIgZCf4UiB4MiAiASQgAgMkEFRhuEIRcgBiAehSILIBsgEkJ/hYMiDIQiDf0SICT9DQABAgMEBQYHBwYFBAMCAQAhJCArIBL9EiIl/U4gB/0SIiMgKf1O/VAiJv0dACIVIAyDIQYgKiAl/U4gIyAo/U79UCIj/R0BIRggI/0dACEZICb9HQEhFiAMQn+FIQ4CQAJAAn4CQAJ/AkACQAJAAkAgAiAbgyICUARAQQAhLAwBCyACeiIapyIxQQN0IgApA6iDQSAWgyAAKQOo+0AgFYOEIAApA6jzQCIPIBeDhCALgyEIQgAhEAJAIAApA6iLQSITIAsgGYMiAoMiAVAEQEIAIQkMAQtCfyAahiEFQgAhCQNAIAF6IQMgAUIBfSABgyEBIAOnQQN0KQOoi0FCfyADhiAFhYMgE4MiCiANgyIEIARCAX2DUARAQgEgA4YiA0IAIARQGyAIhCEIIAMgCYQgCoQhCQsgAUIAUg0ACwsgACkDqIdBIgogCyAYgyIRgyIBQgBSBEBCfyAahiEEA0AgAXohAyABQgF9IAGDIQEgA6dBA3QpA6iHQUJ/IAOGIASFgyAKgyIFIA2DIhQgFEIBfYNQBEBCASADhiIDQgAgFFAbIAiEIQggAyAQhCAFhCEQCyABQgBSDQALCyAOIA+DIQUgCSAQhCEPAn8CfgJAIAcgHYMiA1ANACAIQgBSDQAgAyANIDFBOHGtIgOIp0ECdEH4A3EgMUEHcXIxAICAQCADhoMiFFANAEEBISwgBUL+AIQMAQtCACEUQQAiLCAFUA0BGiAFCyEDIAsgFYMiBEIHiEL+/fv379+//wCDIARCCYhC//79+/fv3z+DhCEBIDFBBnT9AATAj0ECQCAAKQOo90AgFiAXhIMgC4NQDQAgCyAXgyIEQgBSBEAgBHqnQQN0KQOo80AgAYQhAQsgCyAWgyIEUA0AA0AgBHqnQQN0KQOog0EgAYQhASAEQgF9IASDIgRCAFINAAsLICT9USElIAJCAFIEQANAIAJ6pyIAQQN0KQOoi0EgA4NCAFIEQCAAQQZ0IgD9AATgj0EiIyAl/U4gAP0ABMCPQSIm/dEBICX9USAj/U4gAP0ABNCPQSIjICX9TiAm/dEBICX9USAj/U79UCIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAGEIQELIAJCAX0gAoMiAkIAUg0ACwtCASAahiEHIBFCAFIEQCAHIA2FIQQDQCAReiICpyIAQQN0KQOoh0EgA4NCAFIEQCAEIAJCOIMiAoinQQJ0QfgDcSAAQQdxcjEAgIBAIAKGIABBBnQiAP0ABPCPQSIjICX9TiAA/QAEwI9B/dEBICX9USAj/U4iIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgAYQhAQsgEUIBfSARgyICIREgAkIAUg0ACwsgBSABQn+Fg3unIS0CQCAsRQ0AAkAgFCAHQgF9IgODIgVQDQAgA0J7g0IHhSAHhCICIAVCAX1Cc4NCC4WEIAVCf4WDIAeFIA2DQgBSDQAgASACgyAFIBCDhFAgLWohLQsgFEIAIAd9gyIFUA0AIANCv3+DQv8AhSAHhCICIAVCAX1Cn3+DQj+FhCAFQn+FgyAHhSANg0IAUg0AIC0gASACgyAFIBCDhFBqDAELIC0LISwgDCAPgyECIAhCAFINASACQgBSDQILIAYiAiERIAwhBAwGCyAIIAhCAX2DQgBSDQYgAiAMhSEEQgEgCHoiA4YiBiATg1ANAUGoi8EADAILIAwgGYMgCYMiAUIAUgRAA0AgLCABeqdBBnQiAP0ABOCPQSIjICT9TiAA/QAEwI9BIib90QEgJP1RICP9TiAA/QAE0I9BIiMgJP1OICb90QEgJP1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCYN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAwgGIMgEIMiAUIAUgRAA0AgLCABeiICpyItQQZ0IgD9AATwj0EiIyAk/U4gAP0ABMCPQf3RASAk/VEgI/1OIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDSACQjiDIgKIp0ECdEH4A3EgLUEHcXIxAICAQCAChoQgEIN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAwgD0J/hYMiBCAVgyIKIAYgCYMiAyAJQgmIg4QhAiAKIAlCB4ggA4OEIREgCkKBgoSIkKDAgAEgMa1CB4OGIAaDhCEGDAQLIAYgCoNQDQEgCiETQaiHwQALIAOnQQN0aikDACATgwwBC0IAC0J/IAOGQn8gGoaFgyAIhCEOIAQgFYMiAiERIAIhBgsgBCAWgyIBQgBSBEADQCAsIAF6p0EDdCkDqINBIA6De6dqISwgAUIBfSABgyIBQgBSDQALC0EAIQBBACEtIAQgGYMiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAIichJQNAIAF6p0EGdCIt/QAE4I9BIiMgJP1OIC39AATAj0EiJv3RASAk/VEgI/1OICX9UCElIC39AATQj0EiIyAk/U4gJv3RASAk/VEgI/1OICf9UCEnIAFCAX0gAYMiAUIAUg0ACyAnIA79EiAk/Q0AAQIDBAUGBwcGBQQDAgEAIib9TiIj/R0Ae6cgI/0dAXunaiAlICb9TiIj/R0Be6dqICP9HQB7p2oFQQALICxqITEgDUJ/hSITIAZCCIaDIgZCCIYhBSAEIBiDIgFCAFIEf/0MAAAAAAAAAAAAAAAAAAAAACEnQQAhLANAIAF6IgOnIi1BBnQiAP0ABPCPQSIjICT9TiAA/QAEwI9B/dEBICT9USAj/U4gJ/1QIScgLCANIANCOIMiA4inQQJ0QfgDcSAtQQdxcjEAgIBAIAOGIA6De6dqISwgAUIBfSABgyIBQgBSDQALICwgJyAO/RIgJP0NAAECAwQFBgcHBgUEAwIBAP1OIiT9HQF7p2ogJP0dAHunagVBAAsgMWohLCALIA6DIgogEUIHhkKA/v379+/fv/8AgyIDgyIBIAYgDoMiD4QgCiACQgmGQoD8+/fv37//foMiBoMiBIRCgICAgICAgIABWgRAICwgBEKAgICAgICAgH6De6cgAUKAgICAgICAgP8Ag3unIA9CgICAgICAgIB/g3unampBAnRqISwgAUKA/v379+/fP4MhASAPQoD+////////AIMhDyAEQoD8+/fv37//AIMhBAsgD3unIAF7pyAEe6cgLCAFIBODIA6DQoCAgPgPg3unampqaiEsIAMgBoRCACASQgiGICJCCIiDIDIbgyIGUA0AIC4gFzcDyBsgLiAYNwPAGyAuIBk3A7gbIC4gFjcDsBsgLiAVNwOoGyAuIAs3A6AbIC4gDDcDmBsgLCAuQZgbakEAIAZ6pxCGA3unaiEsCyASIByFIQEgLCAwaiEwIBIgHFINAAsgL0EYaiIvIDNHDQALCyAuQfAbaiQAIDAL4ggDDn8UfgR7IwBB8BtrIgIkAEIBIRMCQAJAAkACQCABDgIDAAELQQAhAQNAIAJBmBtqIAFqQYDgATsBACABQQJqIgFBCEcNAAsgAkIANwOIGyACIAIpA5gbNwOAGyACIAAQ2wFBACACKAKMGyIBIAFBBEsiARsiBQRAQQIgAkGAG2ogARshASAFQQF0IQQDQCACQZgbaiIDIAAgAS8BABCLAyACIAM2ApQbIAFBAmohASAEQQJrIgQNAAsLIAWtIRMgAigCiBsiAUUNAiACIAFBGGxqIQdCgICAgICAgIB/Qv8BIAAtAFYiAxshGSAAKQMAIhYgACkDCCIXIAMbIRpB//8DIAAvAVRBAWoiASABQf//A08bIQhBsMPBAEGwv8EAIAMbIQlBsL/BAEGww8EAIAMbIQYgA0EBcyEKIAApAygiESAAKQMgIhKFIRsgACgCUEEBaiIBQX8gARshCyARIBKDIhQgACkDMCIYhCEcIAApAxAiHf0SIAApAxgiEP0eASEkIBL9EiAR/R4BISUgECARIBSFhCAYhCEeIAAtAFchDCAAKQNIIR8gACkDOCEgIAIhAQwBCyACQQA2AogLIAIgAEEAEN4BIAIoAogLIgRFBEBCACETDAILIAFBAWshBUIAIRMgAiEBA0AgAkGYG2oiAyAAIAEvAQAQiwMgAUECaiEBIAMgBRCrAiATfCETIARBAWsiBA0ACwwBCwNAIAEpAwghISABKQMAIRIgASgCECINrSEiA0AgHSASQgAgEn2DIhEgIopCACANGyAhhCIUgyEVIBR6p0E/cSEOIBJ6IhCnQT9xQQN0Ig8gBiABLQAUIgRBCnRqaikDACAGAn8CQAJ/AkACQCARIBqDQgBSBEBBBUEGIBwgEIhCAoZCBIMgGyAQiEIBhkICg4QiIyAeIBCIQgGDhCIQpyAQQgZaGyAjQgZRGyEAQQAhBSAVUA0BDAQLIBVQDQFBACEFQQYhAAwDCyAAQQZGDQBBAAwBC0EGIQAgCAshBSAEDAELQQALQQp0aiAOQQN0aikDACAfhYUhECAAQQZHBEAgCSAAQQp0aiAPaikDACAQhSEQCyACIAw6AO8bIAIgCjoA7hsgAiAFOwHsGyACIAs2AugbIAIgEDcD4BsgAiAXIBEgFIQiEIUgFyARQn+FIhWDIAMbNwOgGyACIBUgFoMgECAWhSADGzcDmBsgAkIAIBRCCIggFEIIhiADGyARQgiGIBFCCIggAxuDIAQbNwPYGyACIBggEEJ/hSIUgyARQgAgBEEFRiIAG4Q3A8gbIAIgICAZQgAgABsgEIRCf4WDNwPQGyACIARBBXQiAP0ABKDtQCAR/RIiJv1OICUgFP0SIif9Tv1Q/QsDuBsgAiAA/QAEkO1AICb9TiAnICT9Tv1Q/QsDqBsgAiACQZgbajYClBsgE0IBfCETIBEgElEgESAShSESRQ0ACyABQRhqIgEgB0cNAAsLIAJB8BtqJAAgEwtLAQJ/IwBBIGsiASQAIABBFU8EQCABQQE2AhwgAUG88cAANgIYIAFBDGoiAEHWi8AAIAFBGGoQWkEVIAAQ0wEhAgsgAUEgaiQAIAILmQQCB38EfkGAlOvcAyEHAkAgAkUNACABIAJqIQRBAiEGAn4CQANAQQAhAwJAA0AgASADai0AAEE6a0H/AXFB9gFJDQEgASADQQFqIgNqIARHDQALIAIhAwsgA0UNAyACIANrIQggASADaiEFQgAhCkEAIQQDQCABIARqLQAAQTBrIglB/wFxQQlLDQRC/////w8gCkIKfiAJrUL/AYN8IgogCkL/////D1obIQogAyAEQQFqIgRHDQALIAogC0I8fnwhCwJAIAZBBEYEQCACIANGDQMgBS0AACEDDAELIAIgA0YNAiAFLQAAIgNBOkcNACABIAJqIQQgBkEBaiEGIAVBAWohASAIQQFrIgINAQwECwsgA0H/AXFBLkcNAiAIQQFrIgFFDQIgBUEBaiEEQQAhAwJAA0AgAyAEai0AAEE6a0H/AXFB9gFJDQEgASADQQFqIgNHDQALIAEhAwsgA0UNAkIAIQpBACECAkAgA0EBRgRADAELIAUtAAJBMGutQv8Bg0IKfiEMIANBA0kNACAFLQADQTBrIQIgA0EDRg0AIAUtAARBNWtB/wFxQfsBSa0hCgsgASADRw0CIAQtAABBMGutQv8Bg0LkAH4MAQtBACECQgAhCkIACyENIAAgDSALQugHfnwgDHwgAq1C/wGDfCAKfCIKQugHgCILNwMAIAogC0LoB359p0HAhD1sIQcLIAAgBzYCCAvzAgEHfyMAQdAAayICJAAgAiABNgIUIAIgADYCEAJAAkACQCABQQdNBEBBAiEDIAFFDQMDQCAALQAAQSxGDQIgAEEBaiEAIAFBAWsiAQ0ACwwDCyACQQhqQSwgACABEJIBIAIoAghBAUcNAQtBACEDQQAhAUEAIQADQCACQRhqIAJBEGoQswICQCACKAIYBEAgAigCKCEEAkAgAigCLEEDaw4CAgADCyAEKAAAQeXsheMGRw0CIAJBOGogAigCMCACKAI0EK8CIAIoAjhBAkYNAiADIAItAE4gAi0ATSIEQQFzcSACLQBMQQFzcSIFQQFxIgcgAigCSCIIIAZJIAVBf3MgA3EgAyAHcRtBAXEiBRshAyAGIAggBRshBiAAIARyIQAMAgsgA0EBcUUNAiAAQX9zIAZBE0txIAFyQQFxIQMMAwsgASAELwAAIARBAmotAABBEHRyQeXswQNGciEBDAALAAtBAiEDCyACQdAAaiQAIAML2gcCC38BfgJAAkAgAkUNAAJ/IAEtAAAiCEEjRwRAIAEhCiAIDAELIAJBAWsiAkUNASABQQFqIQogAS0AAQshAyAKIQQgAiEHAkACQCADQf8BcUEraw4DAAEAAQsgAkEBayIHRQ0BIApBAWohBAsgAiAKaiEDQQAhAQJAA0AgASAEai0AAEE6a0H/AXFB9gFJDQEgBCABQQFqIgFqIANHDQALIAchAQsgByABayEGIAEgBGohBQJ/AkACfwJ/AkACQAJAIAEEQCAEIQMDQCADLQAAQTBrIglB/wFxQQpPDQJC/////w8gDkIKfiAJrUL/AYN8Ig4gDkL/////D1obIQ4gA0EBaiEDIAFBAWsiAQ0ACyAOpyELQQEhAyAIQSNHDQJBASEJQQAMBAtBACEDIAhBI0cEQAwCC0EBIQlBAAwDC0EAIQMgCEEjRg0BCyAGRQRAQQAhCUEAIQhBAAwFCyAFLQAAQS5HBEBBACEIQQAhCSAEIAdqDAMLIAVBAWohBSAGQQFrIQZBACEJQQEMAQtBASEJQQALIQggBkUNASAFIAZqCyEEIAMhB0EAIQECQANAIAEgBWotAABBOmtB/wFxQfYBSQ0BIAUgAUEBaiIBaiAERw0ACyAGIQELIAEgBWohBSAHIQMgBiABayIEIAFFDQEaDAMLQQALIQRBASEHIAMNAQsgAEECNgIADwsgAiAEayEGAkAgAiAETwRAQQAhAQJAIARFDQADQCABIAVqLQAAQSJHDQEgBCABQQFqIgFHDQALIAQhAQsCQCAAAn8gASAERgRAIAtBACAHGyEEQQAhBUEADAELAkAgASAFaiICLQAAIgxBLGsOBAAEBAAECyACQQFqIQVBACEDAkAgBCABQX9zaiICRQ0AA0AgAyAFai0AACINQSFPIA1BIkdxDQEgAiADQQFqIgNHDQALIAIhAwsgAiADayICRQ0BIAMgBWohBSADQX9zIARqIAFrIQNBACEBAkADQCABIAVqLQAAQTprQf8BcUH2AUkNASADIAFBAWoiAUcNAAsgAiEBCyABRQ0BQgAhDkEAIQQDQCAEIAVqLQAAQTBrIgNB/wFxQQlLDQJC/////w8gDkIKfiADrUL/AYN8Ig4gDkL/////D1obIQ4gASAEQQFqIgRHDQALIAEgAkcNAyALQQAgBxshBCAOpyEDQQEhBSAMQSxGCzoAFiAAIAg6ABUgACAJOgAUIAAgBDYCECAAIAY2AgwgACAKNgIIIAAgAzYCBCAAIAU2AgAPCyAAQQI2AgAPC0EAIAYgAkHwwcAAEJEBAAsgAEECNgIAC9wCAgN/AXwjAEEgayIEJAAgBCACIAMQrwICQAJAAkAgBCgCACIFQQJGDQAgBC0AFkEBcUUNACAELQAVQQFxDQBBASEDIAQtABRBAXFFDQELIABBgICAgHg2AgAMAQsgASgCAC0AACEBIAQoAgwEQEF/QQEgBCgCCC0AAEEtRhshAwsgBCgCECECIAQoAgQhBgJ/AkACfCABQQFxBEAgAkGA+gFrQYAGSQ0CIANB/////wcgAiACQf////8HTxtst0QAAAAAAABZQKMMAQsgA0H/////ByACIAJB/////wdPG2y3CyEHQQAMAQsgA0H/////B0H//wEgAmsiAiACQQF2ayICIAJB/////wdPG2whAkEBCyEBIAQgBjYCFCAEIAU2AhAgBCAHOQMIIAQgAjYCBCAEIAE2AgAgBEELNgIcIAQgBDYCGCAAQeufwAAgBEEYahBbCyAEQSBqJAALggIBCH8jAEEQayIDJAACQEEBQQEQswMiBQRAIAVBLjoAACADQQE2AgwgAyAFNgIIIANBATYCBEEBIQQDQCACQQpJDQIgBCEGQQFBAiABIAJBCm4iAm4iCUEwasAiB0EATiIKGyIIIAMoAgQgBGtLBH8gA0EEaiAEIAhBAUEBEFIgAygCCCEFIAMoAgwFIAYLIAVqIgYgCgR/IAcFIAYgB0G/AXE6AAEgB0HAAXFBBnZBQHILOgAAIAMgBCAIaiIENgIMIAEgAiAJbGsiAQ0ACyAAIAMoAgw2AgggACADKQIENwIAIANBEGokAA8LQQEQXQALQaX2wQBBM0HAwsAAEI4BAAuIBAEHfyMAQUBqIgckACAHIAI2AgQgByABNgIAQQAhASAHQQA2AhAgB0KAgICAEDcCCEEBIQgDQCAHQRRqIAcQswICQAJAIAcoAhQiCQRAIAcoAiAhCiAHKAIcIQ0gBygCGCECIAQgBygCKEYEQCAHKAIwIQsgBygCLCEMIAcoAiQgAyAEEL0BRQ0CCyAHQYCAgIB4NgI0DAILIAcoAgAhAwJAAkAgBygCBCICIAcoAgggAWtLBEAgB0EIaiABIAJBAUEBEFIgBygCECEBDAELIAJFDQELIAJFDQAgBygCDCABaiADIAL8CgAACyAAIAcpAgg3AgAgACABIAJqNgIIIAdBQGskAA8LIAdBNGogBSAMIAsgBhEEAAsCQAJAIAcoAggiCyABayACSQRAIAdBCGogASACQQFBARBSIAcoAgwhCCAHKAIQIQEMAQsgAkUNAQsgAgRAIAEgCGogCSAC/AoAAAsgBygCCCELIAcoAhAhAQsgByABIAJqIgE2AhAgBygCOCEJAkACQCAKIAcoAjwgBygCNCIMQYCAgIB4RiIKGyICIAsgAWtLBEAgB0EIaiABIAJBAUEBEFIgBygCECEBDAELIAJFDQELIAcoAgwhCCACRQ0AIAEgCGogDSAJIAobIAL8CgAACyAHIAEgAmoiATYCECAKDQAgDCAJQQFBARBPDAALAAvDBQEQfyABKAIEIgshCCABKAIAIhEhDAJAAkACQANAQQAhAgJAIAgiA0UNAANAIAIgDGotAABB2wBGDQEgAyACQQFqIgJHDQALIAMhAgsgAiADRgRAIABBADYCAA8LIAIgDGoiDUEBaiIFQQAgAiADRxshDCADIAJrIglBAWsiCEUNACANQQJqIQ8gDS0AAUElRw0AIAlBAmsiB0UNAEEAIQYDQAJAAkAgBiAPaiIKLQAAIgRB3wBGDQAgBEE6a0H/AXFB9QFLDQAgBEHfAXFB2wBrQf8BcUHmAUkNAQsgBUEBaiEFIAZBAWoiBiAHRw0BDAILCyAHIAZrIQ4gBkUNACAKLQAAQSBLDQAgBkEBaiAIRg0AIAIgA2sgBmpBAmohA0EAIQRBACECA0ACQCACIAQgCmoiEC0AACIHQSJGaiECAkACQAJAAkAgB0HbAGsOAwACAAELIAJBgAFLDQMgAkEBcQ0CDAMLIAdFDQILIAJBgAFLDQELIAMgBEEBaiIEag0BDAILCyAEIA5LDQFBACEDAkAgBEUNAANAIAMgCmotAAAiAkEhTyACQSJHcQ0BIAQgA0EBaiIDRw0ACyAEIQMLIAQgBWohAiADIApqIQcgBCADa0EBaiEFA0ACQCAFQQFGBEBBACEFDAELIAVBAWshBSACLQAAIQMgAkEBayECIANBIUkNASADQSJGDQELCyAEIA5GDQAgEC0AAEHdAEcNAAsgCyAJayEIIAkgC0sNASAJIA4gBEF/c2oiAmshAyACIAlLDQIgASACNgIEIAEgEEEBajYCACAAIAU2AhwgACAHNgIYIAAgBjYCFCAAIA82AhAgACADNgIMIAAgDTYCCCAAIAg2AgQgACARNgIADwtBqPDBAEETQbDCwAAQjgEAC0EAIAggC0GQwsAAEJEBAAtBACADIAlBoMLAABCRAQALhAQCBH4CfwJAIAFBCEkNACABQQdqIQggAkH/AHOtQv8Bg0KBgoSIkKDAgAF+IQVBgH8gAmutQv8Bg0KBgoSIkKDAgAF+IQYgACECA0AgAikAACIEQv/+/fv379+//wCDIgNCg4aMmLDgwIEDfCADQoKEiJCgwICBAnwgBIRCf4WDIANC2rTp0qXLlq3aAHwgA0LZsuXKlavWrNkAfCAEhEJ/hYOEIAMgBnwgAyAFfCAEhEJ/hYMgA0LgwIGDhoyYsOAAfCADQt++/fr169ev3wB8IASEIgRCf4WDhCIDIASEQn+FhCADQgiIIAODhEKAgYKEiJCgwIB/g3pC+ACDQsAAUg0BIAJBB2ohAiAIQQdrIghBDkoNAAsgACABakEIayIBRQ0AIAEpAAAiBEL//v379+/fv/8AgyIDQoOGjJiw4MCBA3wgA0KChIiQoMCAgQJ8IASEQn+FgyADQtq06dKly5at2gB8IANC2bLlypWr1qzZAHwgBIRCf4WDhCADIAZ8IAMgBXwgBIRCf4WDIANC4MCBg4aMmLDgAHwgA0Lfvv369evXr98AfCAEhCIFQn+Fg4QiAyAFhEJ/hYQgA0IIiCADg4RCgIGChIiQoMCAf4N6QvgAg0LAAFINACAALQAAQSFJDQAgBEKAgICAgICAgH+DQoCAgICAgICAIFIhBwsgBwtZAQJ/AkAgAUEESQ0AA0AgACgAAEGj5uDZA0YEQCAAQQRqIQAgAUEHSiABQQRrIQENAQsLIAFBBUkNACAAKAAAQaPiyKkDcyAAQQRqLQAAQTtzckUhAgsgAgudBgEFfwJAIAEgAkEgELQCRQRAAkAgAkUNAANAIAEgBGotAABBIEsNASACIARBAWoiBEcNAAsgAiEECyACIARrIgJFDQEgASAEaiEBIANB/wFxIQgDQCACQQFrIQYgAUEBaiEFAkACQAJAAkACQAJAAkAgCEEBaw4CAgABCyABLQAAIQQMAgsgAS0AACIEQSZHBEAgBEH9AEcNAkGBwsAAIQFBBiEEDAULIAUgBhC1AkUNAkGHwsAAIQFBBSEEDAQLAkAgAkEFTQRAIAEtAAAhBCACQQVHDQIgBEH/AXFBJkcNAiAFLQAAQSNHDQMMAQsgAS0AACIEQSZHDQFBASEEIAUtAABBI0cNBCABLQACQTFHDQAgAS0AA0EyRw0AIAEtAARBNUcNACABLQAFQTtHDQAgAkEGayEGIAFBBmohBUGx8sEAIQEMBAsgAS0AAkEzRw0BIAEtAANBOEcNASABLQAEQTtHDQEgAUEFaiIDIAJBBWsiAhC1AkUNAUGwssAAIQFBASEEIAIhBiADIQUMAwsgBEH/AXFBIUkNAQtBASEEDAELQQAhBAJAA0AgASAEai0AAEEgSw0BIAIgBEEBaiIERw0ACyACIQQLIAIgBGsiBkUNA0EAIQMCQAJAIAQEQEEAIQIDQCADIAEgAmotAAAiBUENRiAFQQpGcmohAyAEIAJBAWoiAkcNAAsgBEEBRw0BC0EAIQcMAQsgBEEBaiEFQQAhByABIQIDQCAHIAIvAABBjRRGaiEHIAJBAWohAiAFQQFrIgVBAksNAAsLIAEgBGohBUGMwsAAQYCwwAAgAyAHa0EBSyICGyEBQQJBASACGyEECyAAKAIAIAAoAggiAmsgBEkEQCAAIAIgBEEBQQEQUiAAKAIIIQILIAQEQCAAKAIEIAJqIAEgBPwKAAALIAAgAiAEajYCCCAFIQEgBiICDQALDAELAkACQCAAKAIAIAAoAggiBGsgAkkEQCAAIAQgAkEBQQEQUiAAKAIIIQQMAQsgAkUNAQsgAkUNACAAKAIEIARqIAEgAvwKAAALIAAgAiAEajYCCAsL3QQBCH8jAEEwayIEJAAgBCADNgIIIAQgAjYCBCAEQSBqIARBBGoQJQJAAkACQAJAAkACfyAEKAIgIgYEQCAEKAIkIgUgBCgCLEUNARoCQCADRQRAQQEhBwwBC0EBIAMQswMiB0UNBwsgBEEANgIUIAQgBzYCECAEIAM2AgwCQAJAIAMgBUkEQCAEQQxqQQAgBRAUIAQoAgwhCSAEKAIQIQcgBCgCFCEIDAELIAMhCSAFRQ0BCyAFRQ0AIAcgCGogBiAF/AoAAAsgBCAFIAhqIgU2AhQgCSAFa0ECTQRAIARBDGogBUEDEBQgBCgCFCEFIAQoAhAhBwsgBSAHaiIGQfrwwQAtAAAiCToAAiAGQfjwwQAvAAAiCDsAACAEIAVBA2oiBTYCFCAEIAQpAgQ3AhgDQCAEQSBqIARBGGoQJSAEKAIgIgpFDQMgBCgCLAJAAkAgBCgCJCIGIAQoAgwgBWtLBEAgBEEMaiAFIAYQFCAEKAIQIQcgBCgCFCEFDAELIAZFDQELIAZFDQAgBSAHaiAKIAb8CgAACyAEIAUgBmoiBTYCFEUNACAEKAIMIAVrQQJNBEAgBEEMaiAFQQMQFCAEKAIUIQUgBCgCECEHCyAFIAdqIgYgCToAAiAGIAg7AAAgBCAFQQNqIgU2AhQMAAsAC0EBIQZBAAshBUGAgICAeCEIDAELIAFB/wFxRSAEKAIMIghBgICAgHhHcQ0BIAchBgsgACAFNgIIIAAgBjYCBCAAIAg2AgAMAQsgACACIAMQuAIgCCAHQQFBARBPCyAEQTBqJAAPC0EBEF0AC/MCAQd/IwBBEGsiAyQAIANBADYCDCADQoCAgIAQNwIEIAIEQCADQQRqQQAgAkEBQQEQUgNAAkACfwJAAkAgAS0AACIFQYABayIEQSBPBEAgAygCDCEIDAELIAMoAgwhCCAEQQF0LwH0wkAiBEGAsL9/c0GAkLx/SQ0BIAQhBQtBASEGIAVBgAFJBEBBASEHDAMLQQJBAyAFQYAQSRsMAQtBAgshB0EAIQYLIAMoAgQgCCIEayAHSQR/IANBBGogBCAHQQFBARBSIAMoAgwFIAQLIAMoAghqIQQCQCAGRQRAIAVBBnYhBiAFQT9xQYB/ciEJIAVBgBBJBEAgBCAJOgABIAQgBkHAAXI6AAAMAgsgBCAJOgACIAQgBkE/cUGAAXI6AAEgBCAFQQx2QeABcjoAAAwBCyAEIAU6AAALIAMgByAIajYCDCABQQFqIQEgAkEBayICDQALCyAAIAMoAgw2AgggACADKQIENwIAIANBEGokAAvfBAIGfwN+IwBBsAFrIgEkAEEBIQICQAJ/AkAgAAJ/AkAgACgCwAFBgICAgHhHBEAgACgCxAEiAyAAKALIASIEEPICIgJB/wFxQQRGDQELAkAgAEGgAWoiAygCAEGAgICAeEcEQCADEMQCDQELIAFBDGpBlKjAAEE0/AoAACACQf8BcUEDRiEDQvys3/GWo+frRSEHQoGBgICAgICAgX8hCUH//wMhAkEADAQLIAFBnAFqIAAoAqQBIgQgACgCqAEiBRCTASABQUBrQQEgASgCoAEgASgCnAEiAxtBACABKAKkASADGyACQQAQ8gEgASgCQCECIAEtAJcBIgNBAkcNAiACIAQgBSAAKAK0ASAAKAK4ARDBAgwBCyABQUBrIgIgAyAEEJkDIAFBAjYCrAEgASACNgKoASABQZwBaiICQeuewAAgAUGoAWoQWyABKAJAIAEoAkRBAUEBEE9BFCACENMBIAMgBCAAKALUASAAKALYARDBAgsQvQIMAgsgAUEMaiABQUBrQQRyQTT8CgAAIAEtAJYBIQYgAS8BlAEhBSABKQOIASEHIAEpA4ABIQggASkDeCEJIAEoApABCyEEIAAgAjYCECAAQRRqIAFBDGpBNPwKAAAgACADOgBnIAAgBjoAZiAAIAU7AWQgACAENgJgIAAgBzcDWCAAIAg3A1AgACAJNwNICyAAQQc6AKICIABBqAJqIABBEGpB2AD8CgAAIABBADYCiAMgAAJ/QQUgAC0AmAENABpBASAALQCZAUEBRw0AGkEFQQQgACgC9AEbCzoAoAQgAUGwAWokAAvoAgECfyAAQQA2AogBIABBADYCfCAAKAKUASEBIABBADYClAEgAQRAIAAoApABIQIDQCACKAIAEIQBIAJBBGohAiABQQFrIgENAAsLIABBEGpBkKjAAEHYAPwKAAAgAEEANgKAAiAAQQA2AvQBIABBADoAmAEgAEEANgLoASAAQgA3A+ABIAAoAqABIgFBgICAgHhHBEAgASAAKAKkAUEBQQEQTwsgAEGAgICAeDYCoAEgACgCwAEiAUGAgICAeEcEQCABIAAoAsQBQQFBARBPCyAAQYCAgIB4NgLAASAAQZQDahCIASAAQQA6ALQEIABCgICAgBA3A4AEIABCADcD+AMgAEECOgD0AyAAQQI6AMwDIABBADYCpAMgAEKAgICAwAA3ApwDIABBADYClAMgAP0MAAAAAAAAAAAAAAAAAAAAAP0LA6AEIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwOIBCAAQgA3AJUEC04AAkAgACgCqAQEQCAALQCZAUEBcUUNAQsgACABEL0CDwsgAEEQaiABIAIQygIgAEGDAjsBoAQgACAAKAKoBDYCpAQgAEGABGogAhDMAgvLAgECfyMAQTBrIgEkACAAKAIALQAAIQIgASAAKAIEQTD8CgAAIAAoAggoAgAhAAJ/AkACQAJAAkACQAJAAkACQAJAAkACQCACQQFrDgwBAAIDBAUGBwgJCQoAC0HDo8AAQQ4gAUEBQQAQwwIMCgtBsqPAAEERIAFBAUEAEMMCDAkLQQFBACABQdGjwABBwgAQwwIMCAtBw6PAAEEOIAFBk6TAAEEcEMMCDAcLQa+kwABBCiABQbmkwABBGRDDAgwGC0HSpMAAQTIgAUGEpcAAQQcQwwIMBQtBi6XAAEEpIAEQwAIMBAtBtKXAAEE7IABB76XAAEEEIAEQwgIMAwtB86XAAEEbQYCAEEHvpcAAQQQgARDCAgwCC0GOpsAAQRsgAEHvpcAAQQQgARDCAgwBC0GppsAAQRMgAUG8psAAQR8QwwILIAFBMGokAAtnAQF/AkAgAC0AmAFFBEAgACgClAEiAiAAKAKMAUYEQCAAQYwBahBMCyAAQQE6AJgBIAAgAkEBajYClAEgACgCkAEgAkECdGogATYCAAwBCyABEIQBCyAALQCgBARAIABBBToAoAQLC2MBAn8jAEEQayIEJABBASEFIARBCGogASACKAIAIAIoAgQgA0EBEIwCAkAgBC8BCEEBcQRAIAAgBC8BCjsBAkEAIQUMAQsgACABIAIgAxC/AjYCBAsgACAFOwEAIARBEGokAAtNAQJ/IAEoAgAiAyABKAIEIgQQ4wJFBEAgACADIAQgAyAEIAIQ+gEgAyAEIAEoAiQgASgCKBDBAg8LQY2jwABBDSABQZqjwABBGBDDAgsiAEETIAAgARDUASACKAIAIAIoAgQgAigCJCACKAIoEMECC6oBAQJ/IwBBIGsiBSQAIAUgBDYCDCAFIAM2AgggBUEBNgIcIAVBATYCFCAFIAVBDGo2AhggBSAFQQhqNgIQIABBvonAACAFQRBqIgYQ1QEhACAGIAEgAhCZAyAAKAIYIgFBgICAgHhHBEAgASAAQRxqKAIAQQFBARBPCyAAQRhqIgEgBSgCGDYCCCABIAUpAhA3AgAgACAENgIoIAAgAzYCJCAFQSBqJAAgAAuPAQEBfyMAQTBrIgYkACAGIAE2AgQgBiAANgIAIAZBFGoiACACIAMgBBCYAyAGQQI2AiwgBkEDNgIkIAYgADYCKCAGIAY2AiAgBkEIaiIAQf+LwAAgBkEgahBbIAYoAhQgBigCGEEBQQEQT0EVIAAQ0wEgBSgCACAFKAIEIAUoAiQgBSgCKBDBAiAGQTBqJAALsAEBAX8jAEFAaiIFJAAgBSABNgIEIAUgADYCACAFIAQ2AgwgBSADNgIIIAVBHGoiACACKAIAIAIoAgQQmQMgBUEDNgI8IAVBAjYCNCAFQQM2AiwgBSAFQQhqNgI4IAUgADYCMCAFIAU2AiggBUEQakGohsAAIAVBKGoQWyAFKAIcIAUoAiBBAUEBEE8gBSgCFCIAIAUoAhggAhDAAiAFKAIQIABBAUEBEE8gBUFAayQACzcBAn8CQCAAKAIAQYCAgIB4Rg0AIAAoAggiAkUNACAAKAIEIAJB6KjAAEEFEJoDQQFzIQELIAELlAYCBn8BfiMAQSBrIgYkACABKAIAIQQgASgCBCIDQQJPBEAgBC0AACADIARqQQFrLQAAQRB0IANBGHRyciAEIANBAXZqLQAAQQh0ciEFCyAAKAJUIQggACgCYCIHIAAoAlhGBEAgAEHYAGoQSQsgACAHQQFqNgJgIAAoAlwgB0EDdGoiByAINgIEIAcgBTYCACAAQcwAaiEFIAAgACkDQEIBIANBAk8EfiAELQAAIAMgBGpBAWstAABBEHQgA0EYdHJyIAQgA0EBdmotAABBCHRyQbHz3fF5bEEadq0FQgALhoQ3A0AgAAJ/AkAgA0EgTQRAIAEoAgxBH0sNAQsCQAJAIAAoAkwgACgCVCIBayADSQRAIAUgASADQQFBARBSIAAoAlQhAQwBCyADRQ0BCyADRQ0AIAAoAlAgAWogBCAD/AoAAAsgASADagwBCyAGIAEoAggiAf0AABD9CwMQIAYgAf0AAAD9CwMAIAAoAlQiASADaiEDIAAoAkwgAWtBH00EQCAFIAFBIEEBQQEQUiAAKAJUIQELIAAoAlAgAWoiBCAG/QADAP0LAAAgBCAG/QADEP0LABAgAyABQSBqIgEgASADSxsLIgM2AlQgACgCTCADRgRAIAUQEwsgACADQQFqIgE2AlQgACgCUCIEIANqQQA6AAAgAAJ/IAIoAgQiA0EhSSACKAIMQSBPcUUEQCACKAIAIQICQAJAIAUoAgAgAWsgA0kEQCAFIAEgA0EBQQEQUiAAKAJQIQQgACgCVCEBDAELIANFDQELIANFDQAgASAEaiACIAP8CgAACyABIANqDAELIAYgAigCCCIC/QAAAP0LAwAgBiAC/QAAEP0LAxAgASADaiECIAUoAgAgAWtBH00EQCAFIAFBIEEBQQEQUiAAKAJQIQQgACgCVCEBCyABIARqIgMgBv0AAxD9CwAQIAMgBv0AAwD9CwAAIAIgAUEgaiIBIAEgAksbCyIDNgJUIAAoAkwgA0YEfyAFEBMgACgCUAUgBAsgA2pBADoAACAAIANBAWo2AlQgBkEgaiQAC6IEAQh/IwBBQGoiBSQAIAJBAk8EQCABLQAAIAEgAmpBAWstAABBEHQgAkEYdHIgASACQQF2ai0AAEEIdHJyIQoLAkACQAJAIAApA0AgCkGx893xeWxBGnatiEIBg1ANACAAKAJgIgtFDQAgC0EDdCEHIAAoAlQhCCAAKAJQIQkgACgCXCIMIQYDQAJAIAYoAgAgCkcNACAFQRBqIAkgCCAGQQRqKAIAEMcCIAUoAhQgAkcNACAFKAIQIAEgAhC9AUUNAwsgBkEIaiEGIAdBCGsiBw0ACwsgBSACNgI8IAUgATYCOCAFIAI2AjQgBSABNgIwIAUgBDYCJCAFIAM2AiAgBSAENgIcIAUgAzYCGCAAIAVBMGogBUEYahDFAgwBCyAFQQhqIAkgCCACIAYoAgRqQQFqIgEQxwIgASAITQRAIAUoAgwiByABaiICIAhNBEAgBSADNgIgIAUgATYCHCAFIAk2AhggBSAIIAJrNgIsIAUgAiAJajYCKCAFIAQ2AiQgBUEwaiAFQRhqQQMQVSAAQcwAaiIAKAIAIAlBAUEBEE8gACAFKAI4NgIIIAAgBSkCMDcCACAMQQRqIQYgBCAHayEAIAtBA3QhBwNAIAdFDQMgAiAGKAIAIgFJBEAgBiAAIAFqNgIACyAHQQhrIQcgBkEIaiEGDAALAAsgAiAIIAhBgKjAABCRAQALQQAgASAIQfCnwAAQkQEACyAFQUBrJAALYAEBfyACIANPBEAgASADaiEEQQAhAQJAIAIgA2siAkUNAANAIAEgBGotAABFDQEgAiABQQFqIgFHDQALIAIhAQsgACABNgIEIAAgBDYCAA8LIAMgAiACQfCowAAQkQEAC5sBAQN/IwBB8AJrIgEkAAJ/IAAoAoABIgJFBEAgAUECOgD3ASABQfgBagwBCyAAIAJBAWsiAjYCgAEgAUGAAWoiAyAAKAJ8IAJB+ABsakH4APwKAAAgAUH4AWogAyABLQD3AUECRhsLIQIgAUH4AWogAEH4APwKAAAgAUEIaiIDIAJB+AD8CgAAIAAgA0H4APwKAAAgAUHwAmokAAu8AgEDfwJAIAJFDQAgAC0AiQFBAXENACAALQCIAUEBcQ0AIABB5ABqIQQgACgCbCEDAkAgAkEgRwRAIAQoAgAgA2sgAkkEQCAEIAMgAkEBQQEQUiAAKAJsIQMLIAAoAmghBSACBEAgAyAFaiABIAL8CgAACyACIANqIQIMAQsgA0EgaiECIAQoAgAgA2tBH00EQCAEIANBIEEBQQEQUiACIAAoAmwiA0EgaiIFIAIgBUkbIQILIAAoAmgiBSADaiIDIAH9AAAA/QsAACADIAH9AAAQ/QsAEAsgACACNgJsIAAoAmQgAkYEfyAEEBMgACgCaAUgBQsgAmpBADoAACAAIAJBAWo2AmwgACgCeCIBIAAoAnBGBEAgAEHwAGoQSAsgACABQQFqNgJ4IAAoAnQgAUEBdGpBgoACOwEACwuSAQECfyAAQfwAaiEDIAAoAoQBIgRBgAhPBEAgBEGACEYEQEG9q8AAQSFBgAhB3qvAAEEFIAIQwgIhAiADKAIAQYAIRgRAIAMQTAsgAEGBCDYChAEgACgCgAEgAjYCgCALIAEQhAEPCyADKAIAIARGBEAgAxBMCyAAIARBAWo2AoQBIAAoAoABIARBAnRqIAE2AgALPwEBfyAAKAJ4IgIgACgCcEYEQCAAQfAAahBICyAAIAJBAWo2AnggACgCdCACQQF0aiABQf8BcUGAggJyOwEAC6ACAQV/IAEoAgAhBgJAAkACQCABKAIEIgJFDQAgBi0AAEEhayIDQR5LDQBBASADdEGBgoCABHFFDQAgAS0AEEECRg0AIABBCGohBCACIAAoAgAgACgCCCIBa00NASAAIAEgAkEBQQEQUiAAKAIIIQEMAQsgAEEIaiEEAkACQCAAKAIIIgNFDQAgACgCBCIFIANqQQFrIgFFDQAgAS0AAEEoRg0AIAAoAgAgA0YEQCAAEBMgACgCBCEFCyAEIANBAWoiATYCACADIAVqQSA6AAAMAQsgAyEBCyAAKAIAIAFrIAJJBEAgACABIAJBAUEBEFIgACgCCCEBDAELIAJFDQELIAJFDQAgACgCBCABaiAGIAL8CgAACyAEIAEgAmo2AgALlAsBEn8jAEEwayIGJAAgBiAENgIUIAYgAzYCECAGIAA2AgggBiAAQcgAajYCDCACBEAgAEGUBWohDyAAQYgFaiEQIABBpAVqIRUDQEGAgAQgAiACQYCABE8bIQoCQCAALQCgBUEBRgRAIAohBSABIQQMAQsgACgCiAUgACgCkAUiBGsgCkkEQCAQIAQgCkEBQQEQUiAAKAKQBSEECyAKBEAgACgCjAUgBGogASAK/AoAAAsgACAAKAKQBSAKaiIFNgKQBQJAIAAtAKAFIgQEQCAAKAKMBSELDAELIAVBAkkEQEEBIQRBACEFDAILIAAoAowFIgstAAEhAwJAAkACQCALLQAAIgcEQCAHQf8BRgRAQQFBAiADQQJqQf0BcRshBAwECyADDQFBAiEEDAMLIAMNAUEBIQQMAgtBASEEIAdB/gFHDQEgA0H/AUcNAQtBAyEECyAAIAQ6AKAFCyAAQgE3AowFIAAoAogFIREgAEEANgKIBQJAAkACQAJAIARBAmsOAwEBAgALIAAoApQFIAAoApgFQQFBARBPIAAgBTYCnAUgACALNgKYBSAAIBE2ApQFIAshBAwDC0EAIQcCQCAFQX5xIgNB/v///wdLDQAgBUEBdiEIAkAgA0UEQEEAIRJBAiEMDAELQQIhB0ECIAMiCRCzAyIMRQ0BQQZBByAEQQJGGyEHQQAhBCAIIQMDQCAEIAxqIAQgC2ovAAAgBxEHADsBACAEQQJqIQQgA0EBayIDDQALIAgiEiAMIAhBAXRqQQJrLwEAQYD4A3FBgLADRmshCAsgCEEBdCIEIAVNBEAgBSAEayIHIAAoAogFIAAoApAFIgNrSwRAIBAgAyAHQQFBARBSIAAoApAFIQMLIAAgBCAFRwR/IAcEQCAAKAKMBSADaiAEIAtqIAf8CgAACyAAKAKQBQUgAwsgB2o2ApAFIAZBADYCLCAGQoCAgIAQNwIkIAhBAXEgCEEBdmoiAwRAIAZBJGpBACADQQFBARBSCyAEIAxqIRNBACEOIAwhBwNAAkACQAJAAkAgDkEBcQRAIBYhBQwBCyAHIBNGDQEgBy8BACEFIAdBAmohBwsCfwJAIAVBgPADcUGAsANGBEBB/f8DIQRBACEJAkAgBUH//wNxQf+3A0sNACAHIBNGDQAgB0ECaiEDIAcvAQAiCEGAQGtB//8DcUGA+ANJBEAgAyEHIAghFkEBIQkMAQsgCEH/B3EgBUH/B3FBCnRyQYCABGohBCADIQcLIAYoAiwhAwwBCyAGKAIsIQMgBUH//wNxIgRBgAFJBEBBACEOQQEhCEEBDAILQQIhCEEAIQ5BACIJIAVB//8DcUGAEEkNARoLIAkhDkEDQQQgBEGAgARJGyEIQQALIAYoAiQgAyIFayAISQR/IAZBJGogBSAIQQFBARBSIAYoAiwFIAULIAYoAihqIQUNASAEQT9xQYB/ciEJIARBBnYhDSAEQYAQSQRAIAUgCToAASAFIA1BwAFyOgAADAMLIARBDHYhFCANQT9xQYB/ciENIARB//8DTQRAIAUgCToAAiAFIA06AAEgBSAUQeABcjoAAAwDCyAFIAk6AAMgBSANOgACIAUgFEE/cUGAf3I6AAEgBSAEQRJ2QXByOgAADAILIAYgBigCLDYCICAGIAYpAiQ3AxggEiAMQQJBAhBPIAwhCQwGCyAFIAQ6AAALIAYgAyAIajYCLAwACwALIAQgBSAFQeTCwAAQkQEACyAHEF0ACyAGQRhqIAsgBRC4AgsgACgClAUgACgCmAVBAUEBEE8gDyAGKAIgNgIIIA8gBikDGDcCACAAKAKcBSEFIAAoApgFIQQgESALQQFBARBPCyABIApqIQEgFSAEIAUgBkEIahDcAiACIAprIgINAAsLIAZBMGokAAttAQF/IwBBEGsiBSQAIAUgBDYCDCAFIAM2AgggBSAANgIAIAUgAEHIAGo2AgQgAgRAIABBpAVqIQMDQCADIAFBgIAEIAIgAkGAgARPGyIAIAUQ3AIgACABaiEBIAIgAGsiAg0ACwsgBUEQaiQAC7gCAQN/IwBB8ABrIgMkACADIAI2AhAgAyABNgIMIAMgADYCBCADIABByABqIgQ2AgggA0EUaiAAQaQFakHMAPwKAAAgACgCkAUhAgJ/IAAtAKAFBEAgAgRAQQMhAkH48MEADAILQQAhAgsgACgCjAULIQUgA0EANgJUIANBAToAXAJAAkAgAygCJCADKAIsIgFrIAJJBEAgA0EkaiABIAJBAUEBEFIgAygCLCEBDAELIAJFDQELIAJFDQAgAygCKCABaiAFIAL8CgAACyADIAEgAmo2AiwgA0EUaiIBQei0wABBASADQQRqIgIQ2wIgA0ENOgBgIAMgAjYCbCABIANB4ABqQQFBAEEAIANB7ABqQey0wAAQ3QIaIAEQigEgAEGIBWoQhQEgABCJASAEEIcBIANB8ABqJAALrgcBB38jAEHgB2siAiQAIAEtABEhBiABKAIAIQMgAS0AECEEIAJBCWpBkKjAAEHYAPwKAAAgAkEAOgC8ByAC/QwAAAAAAAAAAAAAAAAAAAAA/QsCrAcgAkEAOgDYByACQoCIgICAgMAANwOoAyACQoCAgIiAgAE3A6ADIAJBsANqIgdBkKjAAEHYAPwKAAAgAkGAgICAeDYC4AQgAkGAgICAeDYCwAQgAkEAOwG4BCACQgQ3A7AEIAJCADcDqAQgAkKAgICAIDcDoAQgAkIBNwOYBCACQgA3A5AEIAJCgICAgBA3A4gEIAL9DAAAAAAAAAAAAAAAAAAAAAD9CwOABSACQQc6AMIFIAJBADYCoAUgAkKAgICAwAA3A5gFIAJCATcDkAUgAkHDBWogAkEEaiIFQd0A/AoAACACQQA6ANQHIAJBADYCqAcgAkKAgICAEDcDoAcgAkIANwOYByACQQI6AJQHIAJBAjoA7AYgAkEANgLEBiACQoCAgIDAADcCvAYgAkEANgKoBiACQoCAgICAATcDoAYgAkIANwOwBiAC/QwAAAAAAAAAAAAAAAAAAAAA/QsDwAcgAkG4AmogAkHABGpB6AD8CgAAIAJBqAFqIgggAkGoBWpBiAH8CgAAIAUgAkG0BmpBpAH8CgAAIAcQhgEgAEIENwLEBSAAQgA3ArwFIABCgICAgBA3ArQFIABBADYCrAUgAEEANgKkBSAAIAQ6AKAFIABCATcDmAUgAEIANwOQBSAAQoCAgIAQNwOIBSAAQfCzwAD9AAIA/QsCzAUgACAEOgDtBSAAQQA6AOwFIABBgICAgAQgAyADQYCAgIAETxsiAzYC6AUgAEEANgLkBSAAQQA6ANwFIABCgICAgBA3AwAgAEIANwMIIABCATcDECAAQoCAgIDAADcDGCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDMCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDICAAIAM2AkAgACADNgJIIABBAToARCAAIAEpAgQ3AkwgACABKAIMNgJUIABB2ABqQZCowABB2AD8CgAAIAAgBjoA4QEgAEEAOgDgASAAQgQ3A9gBIABCADcD0AEgAEKAgICAIDcDyAEgAEIBNwPAASAAQgA3A7gBIABCgICAgBA3A7ABIABB4gFqIAJBsgJqQe4A/AoAACAAQdACaiAIQYgB/AoAACAAQQA2AtgDIABB3ANqIAVBpAH8CgAAIABBADoAgAUgAkHgB2okAAv2AwEFfyMAQUBqIgMkACABLQAQIQYgAC0AOCEEAkACQAJAAkAgASgCBCIFIAAoAghGBEAgASgCACAAKAIEIAUQvQFFDQELIAQOAwIBAwELAkAgBkEBRg0AIARBAkcNACAALQA6QQFxDQMLIARFDQELIANBA0ECIARBAUYgAC0ARCIEIAAoAjBPcSIHGzoAPCACIANBEGoQKCAAQgA3AiQgACAEIAdxOgBEIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwIsIABBADYCPCAAQQA2AhQLQQAhAiAAQQA2AgggASgCACEEAkACQCAAKAIAIAVJBEAgAEEAIAVBAUEBEFIgACgCCCECDAELIAVFDQELIAVFDQAgACgCBCACaiAEIAX8CgAACyAAQQI6ADggACACIAVqNgIIIAAgBkEBRjoAOgsCQCAFQQZHDQAgASgCACICNQAAIAJBBGozAABCIIaEQtLKzavHjR1SDQAgA0EIaiABKAIIIgIgASgCDCIBEOcCAkACQCADKAIIDQAgAUEBRwRAIANBEGogAiABEOkCDAILIAItAABBP0YNACADQRBqIAJBARDpAgwBCyADQQA2AhggA0KAgICAEDcCEAsgACgCDCAAKAIQQQFBARBPIAAgAygCGDYCFCAAIAMpAhA3AgwLIANBQGskAAv5DwEHfyMAQUBqIgMkAAJAAkACQAJAAkACQAJAAkACQAJAIAEtABAiCQ4OBgEIAAAAAAAAAAACAwQACyABLQARIQQMBgsgAS0ALCEHAkACQAJAAkAgASgCACIFIAEoAgQiBEH/tcAAQREQmgNFBEAgACgCCCAERgRAIAUgACgCBCAEEL0BRSEGCyAALQA4QQFrDgQDCQEDAgsgAC0AOEEDRw0IIAdBAXENCAwDCyAGIAdxRQ0CDAcLIAYNBiAFIARBkbXAAEHuABCaAw0GDAELIAYNBSAHQQFxRQ0AIAUgBEGRtcAAQe4AEJoDDQULIANBATYCNCADQYGwwAA2AjAgA0EBNgIkIANBgLDAADYCICADIAQ2AhwgAyAFNgIYIANBATYCFCADQZyywAA2AhAgAyABKQIINwIoIANBBGogA0EQaiIGQQUQVSADQYwEOwEgIANCATcCGCADIAMoAgw2AhQgAyADKAIIIgQ2AhAgAyAB/QACHP0LAiwgAyABKAIsNgI8IAAgBiACENICIAMoAgQgBEEBQQEQTwwHCwJAAkAgAC0AOEEBaw4DAAgBCAsgAC0APUEBRw0HIAAtAD5BAXENByADQQNBAiAALQBEIgQgACgCME8iBhs6ADwgAiADQRBqECggAEEkaiIBQgA3AgAgACAEIAZxOgBEIAH9DAAAAAAAAAAAAAAAAAAAAAD9CwIIIAFBADYCGCAAQQA2AhQMBwsgACgCKA0GIAEoAiQhASAAQQA6AD8gACABNgI0IABBBDoAOAwGCyABLQARIgRBCksNA0EBIAR0QZMIcQ0CIARBAkYNASAEQQNHDQNBAyEEIAAtADhBAkcNAwwECwJAAkAgAC0AREUEQCAALQA4IgFFDQEgAUEBRw0CIAAoAjANAgwBCyAALQA5IQEgAC0AOCIEBEAgBEEBRw0CIAAoAjBBAUsNAiABQQFxRQ0BDAILIAFBAXENAQsgACgCLEUNBQsgA0ECOgA8IAIgA0EQahAoDAQLQQIhBCAALQA4QQJHDQEMAgsgACABIAIQ0QIMAQsgAC0AOCEFIAAoAjQhCCABKAIkIQcCfwJAAkACQAJAAkACQAJAIAACfwJAIAACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIABBJGoiBiABENMCRQRAIAVBBEcNCEEDIQUgACgCKA0NIAlBBGsOCQIDCQkEAQUJBgkLIANBA0ECIAVBAUYgAC0ARCIFIAAoAjBPcSIIGzoAPCACIANBEGoQKCAAIAUgCHE6AEQMCgsgAEEEOgA4QQAMDgsgByAIRw0GIAAoAiwNBAwGCyAALQA/DQUgAEEDOgA4DBULIAAtAD8NBCAAQQM6ADhBAQwJCyAALQA/DQMgAEEDOgA4DAsLIARBB2tB/wFxQQFLDQJBBCEFIABBBDoAOAwLCyABKAIAIgUgASgCBCIIENQCRQ0BIAAtAD9BAUYEQCADQYwYOwEgIANCATcCGCADIAg2AhQgAyAFNgIQIAMgAUEcaiIE/QACAP0LAiwgAyAEKAIQNgI8IAIgA0EQahAoCyAAQQE6ADwgAEEDOgA4DBELIAUOAwMEAQQLIANBAjoAPCACIANBEGoQKCAAQQA6AEQMAQtBAyEFDAILIAZBADYCGCAGQgA3AhAgBv0MAAAAAAAAAAAAAAAAAAAAAP0LAgAgAEEANgIUC0EBIQULIAAgBToAOAJAAkAgCUEEaw4JAA0NDQEDBQ0GDQsgAEEBOgA8IAVBAUcNDCAAKAIwIgZBAkkNBgwMCyAAKAIoQQFqIgRBfyAEGws2AigMCgsgACgCKCIEIARBAEdrCzYCKAwICwJAIAVBA0YNACAAKAIwDQAgACgCLEUNCAsgAEEBOgA/IAAgBzYCNCAAQQQ6ADgMBwsgBEH/AXEiBEELTUEAQQEgBHRBgBdxGw0BIAVBAUcNBiAAKAIwIgZBAk8NBgsgASgCACEFIAEoAgQiBEECRgRAIAUtAAAiB0HBAEkNAyAALQA7QQFxDQMgB0HIAEsNAyAALQA9QQFxRQ0DDAQLIARBA0sNAQwCCyAFQQFLDQQgAEEDOgA4DAQLIAUtAABBOWtB/wFxQfgBSQ0AIAAtADtBAXFFDQELIAUgBBDUAgwBC0EACyEHIAAgBSAEEOMCIAAtAD5yIgg6AD4CQCAHRQ0AIAAtAD1BAUYEQCAIIAAtADtxQQFxRQ0BCyAAQQM6ADgLIAAgBiAHajYCMANAAkAgBCIGRQ0AIAUtAAAiB0Ewa0H/AXFBCkkNACAEQQFrIQQgBUEBaiEFIAdBX3FBwQBrQf8BcUEaTw0BCwsgACAALQA9IAZBAEdyOgA9CwJAIAAtADlBAUYEQCAAKAIkIQUMAQsgAEEBOgA5IAAgASgCHCIFNgIkCwJAIAAoAkAgASgCICIEIAVrTw0AIANBjBY7ASAgA0IBNwIYIAMgAf0AAhz9CwIsIAMgASgCLDYCPCADIAEpAgA3AhAgAiADQRBqECggACAENgIkIAAtADhBAUsNACAAQQM6ADgLAkACQAJAIAlBAmsOAgIBAAsgAEEAOgA7DAELIAEoAhghBiABKAIUIQQgAEEBOgA7AkAgAC0AOEEDRwRAIAZFDQIgBEUNAiAAKAIoRQ0BDAILIARFDQEgACgCKA0BIAZBAEcgBCAAKAIsa0EDSXJFDQELIAAgBDYCLAsgAiABECgLIANBQGskAAt4AQF/AkACQAJ/AkACQAJAIAAtABRBAWsOBAIFAAEFCyAAKAIEDQQgACgCCEEBSwwCCyABLQAsDQIMAwsgAC0AGkEBcwtBAXFFDQEgAS0ALEEBcUUNAQsgAS0AEEEDRw0AIAEoAhRBAUcNACABKAIYQQJJIQILIAILywMBB38jAEEQayIGJAACQAJAAkADQCABIAJGBEAgAUEDSQ0CIAAvAABBz9oAcyAAQQJqLQAAQc8Ac3INAgwDCyAAIAJqLQAAIgNBMWtBCE8EQCACQQFqIQIgA0H4AEcNAQsLIAFBA08EQCAALwAAQc/aAHMgAEECai0AAEHPAHNyRQ0CCyAAIAEQ+wENAQsgBkEIaiAAIAEQ/AEgBigCCA0AA0AgACEEQQAhA0EBIQdBACECAkAgAUUNAAJAA0ACQCACIARqLAAAIgBBAEgNACAAQTprQf8BcUH1AUsNACAAQd8AcUHbAGtB/wFxQeYBSQ0CCyABIAJBAWoiAkcNAAsgBCEAIAEiAyECDAELIAQgAkEBaiIDaiEAIAEgA2shA0EAIQcLIAMhAUEAIQMCfwNAIAIgA0YEQEEAIAJBA0kNAhogBC8AAEHP2gBzIARBAmotAABBzwBzckUMAgsgAyAEai0AACIIQTFrQQhPBEAgA0EBaiEDIAhB+ABHDQELCwJAIAJBA0kNACAELwAAQc/aAHMgBEECai0AAEHPAHNyDQBBAQwBCyAEIAIQ+wELIAVqIQUgB0UNAAsMAQtBASEFCyAGQRBqJAAgBQugAgEKfyADBEBBACADayEMQQAgAmshDSACQQFqIQogACgCBCEGQX8hBCACIQggACgCACIJIQsDQAJAAkACQAJAIAQgDWoiBwRAIAEgBGohBSAIQQFNBEAgB0F/Rg0DIAVBAWotAAAhBwwCCyAFQQFqLQAAIgdBDUcNASAFQQJqLQAAQQpHDQMgACAEIAlqQQJqNgIADAQLIANBAWsiACAKIAAgCkkbIAIgAkG8s8AAEJEBAAsgB0EKaw4EAQAAAQALIAAgBCAJakECajYCAAwBCyAAQQE6AAwgACAEIAlqQQJqIgU2AgggACAGQQFqIgZBfyAGGyIGNgIEIAAgBTYCAAsgC0EBaiELIAhBAWshCCAMIARBAWoiBGpBf0cNAAsLC6QBAQN/AkAgAUECSQ0AIAAgAWoiAkEBay0AAEE7Rw0AAkAgAkECay0AACICQSNGDQAgAkEwa0H/AXFBCkkNACACQd8BcUHBAGtB/wFxQRlLDQELIABBA2shAgNAIAFBAkYNASABIAJqLQAAIgBBMGsgAUEBayEBIABBI0YNAEH/AXFBCkkNACAAQd8BcUHBAGtB/wFxQRpJDQALIABBJkYhAwsgAwtoAQF/QQEhAQJAIABB/wFxIgBBIUkNAEEAIQECQCAAQdoATQRAIABBJGsiAEEYSw0CQQEgAHRB8YCADHENAQwCCwJAIABB+wBrDgMBAgEACyAAQeAARg0AIABB2wBHDQELQQEhAQsgAQsTACAAQf8BcSIAQQpGIABBDUZyC6sCAQZ/AkACQCACIANBAWoiBUkNACACIAVrIgZFDQAgAkECayEKQQEhCQNAAkAgASAFIgdqIggtAAAiBUEKaw4EAwAAAwALAkACQAJAIAVB3ABGIAZBAUdxRQRAIAchBiAFQSJHDQICQCACIANBAmoiCEkNACACIAhGDQAgCiADayEDIAEgCGohBkEAIQUDQCAFIAZqLQAAQSBLDQMgAyAFQQFqIgVHDQALCyAHIQYgBA0CDAULIAgtAAEiBUHcAEcEQCAHIQYgBUEiRw0CCyADQQJqIQYMAQsgByEGIAEgBSAIaiIDai0AAEHdAEYNAQsgAiAGQQFqIgVJDQIgBiEDIAIgBWsiBkUNAgwBCwsgA0EBaiEHDAELQQAhCQsgACAHNgIEIAAgCTYCAAv8qgEDH38PfgN7IwBB4ABrIhIkACADKAIAIQsCf0EAIAQoAhQNABpBACAELQA4QQZxQQJHDQAaIAQoAkAiBiAEKAIkIAtraiIJQQAgBiAJTxsiBiACIAIgBksbCyEeIBIgAy8ADTsBLCASIAMtAA86AC4gBUEQaiEiIAVB9ABqIR8gBUGoAmohECAFQYABaiEgIAVBoAFqISMgA0ENaiEhIAsgHmohFiASQcgAaiEaIAMtAAwhDyADKAIIIRcgAygCBCEUIAVBoARqIRsgBUHQAmohGSAFQcACaiEVIAVBDGohJCAeIREgASENA0ACQCARIh1FBEBBACEGDAELIB0hCQNAAkAgDS0AAEHbAEcNACAJQRFIDQAgCUEBayEIIA1BAWohCkEAIQcDQCAHIApq/QAAACE1IBpBtLLAACgCADYCACAaQbiywAAtAAA6AAQgEkEFNgJEIDX9DL+/v7+/v7+/v7+/v7+/v7/9bv0MOjo6Ojo6Ojo6Ojo6Ojo6Ov0mITRBACELA0AgNCA1IAsgGmr9BwAA/ST9TiE0IAtBAWoiC0EFRw0ACyA0/WRBf3NoIgtBEE8EQCAIIAdBEGoiB0kNAiAIIAdrQRBPDQEMAgsLIAggByALciIRSQ0AIAggEWsiC0ECSQ0AIAogEWoiHC0AAEEgRw0AIBwtAAFBIkcNACALQQJrIgxBEEkNACAcQQJqIQ5BACEGA0AgBiAOav0AAAAhNSAaQaK4ATsBACASQQI2AkQgNf0M4ODg4ODg4ODg4ODg4ODg4P1u/QxfX19fX19fX19fX19fX19f/SYhNEEAIQsDQCA0IDUgCyAaav0HAAD9JP1OITQgC0EBaiILQQJHDQALIDT9ZEF/c2giC0EQTwRAIAwgBkEQaiIGSQ0CIAwgBmtBEEkNAgwBCwsgDCAGIAtyIgtJDQAgDCALayIYQQJJDQAgCyAOaiITLQAAQSJHDQAgEy0AAUHdAEcNACAHQf8BSw0AIBFFDQAgBCgCCCARRgRAIAogBCgCBCAREL0BRQ0BCwJAAkACQCARQQZHBEAgBC0AOCEHDAELIAQtADghByAKNQAAIApBBGozAABCIIaEQtLKzavHjR1RDQELIAdB/wFxQQJHDQIMAQsgB0H/AXFBAkcNASAOIAsQ5AJFDQELIBIgDDYCTCASIA42AkggEiALNgJEIBIgDjYCQCASIAqtIAitQiCGhDcCOCASIBE2AjQgEiAKNgIwIAUtAJgBDQAgBSgC6AEiBiAFQQhqKAIATw0AICQoAgAgCyARakkNACARQQNGBEBBACELA0AgC0EDRg0CIAogC2ohCCALQeKmwABqIQcgC0EBaiELQSBBACAILQAAIghBwQBrQf8BcUEaSRsgCHJB/wFxQSBBACAHLQAAIghBwQBrQf8BcUEaSRsgCHJB/wFxRg0ACwsgEUEHRgRAQQAhCwNAIAtBB0YNAiAKIAtqIQggC0HlpsAAaiEHIAtBAWohC0EgQQAgCC0AACIIQcEAa0H/AXFBGkkbIAhyQf8BcUEgQQAgBy0AACIIQcEAa0H/AXFBGkkbIAhyQf8BcUYNAAsLQQAhCCARQQJPBEAgCi0AACAcQQFrLQAAQRB0IBFBGHRyciAKIBFBAXZqLQAAQQh0ciEICwJAIAUpA+ABIAhBsfPd8XlsQRp2rYhCAYNQDQAgBSgCgAIiC0UNACALQQN0IQcgBSgC/AEhCwNAAkAgCygCACAIRw0AIBJBIGogBSgC8AEgBSgC9AEgC0EEaigCABDHAiASKAIkIBFHDQAgEigCICAKIBEQvQFFDQMLIAtBCGohCyAHQQhrIgcNAAsLIBNBAmohDSAFIAZBAWo2AugBICMgEkEwaiASQUBrEMUCQQAhBiAYQQJrIglFBEBBACEPDAMLAkACfyANLQAAIgtBCkYEQEEDIQdBfQwBCyALQSBGBEAgGEEDayEJIBNBA2ohDUEAIQ8MAgtBACEPIAlBAUYNASALQQ1HDQEgEy0AA0EKRw0BQQQhB0F8CyELIAcgE2ohDUEBIQ8gFEEBaiIJQX8gCRshFCAWIAsgGGoiCWshFwsgCQ0BDAILCyAJIQYLAkACQAJAAkACQAJAAkACQANAQQAhDAJAAkACfwJAAkACQAJAAkACQCAGQQRJDQACQAJAIA0tAABBMGsiCUH/AXEiB0EJSw0AIAYCf0ECIA0tAAEiC0EuRg0AGiALQTBrIhFB/wFxQQpPDQEgDS0AAiIIQS5GBEAgCUEKbCARakH/AXEhB0EDDAELIAhBMGtB/wFxIglBCUsNASANLQADQS5HDQEgCSALQQpsQSBqQf4BcWogB0HkAGxqIQdBBAsiCWsiC0UNAEEBIRECQCAJIA1qIgotAAAiCUEhSQ0AIAlB3wFxQcEAa0H/AXFBGkkNACALQQFGDQEgCUEuRw0BIAotAAFBLkcNASALQQJrIgtFDQFBACERIApBAmoiCi0AACIJQSFJDQAgCUHfAXFBwQBrQf8BcUEZSw0BCyARIAdBAklxDQAgB0UNACAELQA4QQNHDQACQCAbLQAAIglBAUcEQCAJQf8BcUEFRw0CIAUtAJkBQQFHDQIMAQsCQCARBEAgBSgCqAQNASAFLQCiAkEHRg0DIAUoAvwDIglFDQMgByAJa0EBSw0DIAUgBzYC/AMMAQsgBS0A/gJFDQIgBS0AogJBB0YNAgsgBUEBNgKUAyAFIAUoAogBNgKYAwsgBCgCKEUEQCAEIAc2AiwLQQEhDwJAIAotAAAiBkEKRgRAQX8hB0EBIQgMAQsgBkEgRgRAIAtBAWshCyAKQQFqIQ1BACEPDAMLAkAgC0EBRg0AIAZBDUcNACAKLQABQQpHDQBBfiEHQQIhCAwBC0EAIQ8gCiENDAILIAggCmohDSAUQQFqIgZBfyAGGyEUIBYgByALaiILayEXDAELIAYhCwsCQCALQQhJIgYNACANLQAAQcAATQRAQQAgDSAGGyEMDAwLIA0pAAAiJUL//v379+/fv/8Ag0Lfvv369evXr98AfCAlhEJ/hUKAgYKEiJCgwIB/g3oiJqdBA3YiEUUNAiAmQsAAWg0CIAQtADhBA0cNAgJAIBstAAAiBkEBRwRAIAZB/wFxQQVHDQRBACEHA0AgByARRg0CIAcgDWogB0EBaiEHLQAAIgZBMGsgBkErRg0AQf8BcUEKSQ0AIAZB3wFxQcEAa0H/AXFBGkkNAAsMAgsgBS0AuARBEmtB/wFxQe4BSw0DAkACQAJAAkACQAJAAkACQCAlpyIGQeEAayIHQf8BcUEITwRAICVCCIinIQkgBkH/AXEiCEHLAGsOCAQGBgEGBgMCBQsgJSARICUgJkI4fEI4g4inQSNrQfcBcUVrIglBOGythiIlQjiIp0ExayIKICVCMIinIg5B4QBrIhNyQf8BcUEHSw0LIAlBA0sgJUKAgICAgOA/g0KAgICAgIAeUXEiCCAGQf8BcSAOQf8BcUZGDQsgCSAIayAIQQJyRw0LQoGChIiQoMCAASAHrYYgECAFLQD+AiIJQQN0aikDACIpAn5CASAKQQN0QThxIBNyIgatQv8BgyIshiImIAUpA+gCIicgBSkDsAIiKCAFKQOoAiIwhCIuhINQBEBCgAIgLIYgJkIIiCAJGyIlIC5Cf4VCgICAgIDgP0KAgPwHIAkbg4MiK0IIhiArQgiIIAkbICWEDAELIAlBAXNBCXQgBkH/AXFBA3RqKQOo+0ALIAUpA7gCIiqDg0IAICYgKYNQG4MiJSAlQgF9g0IAUgRAIBBBACAlIAYQ3QEhJQsgJXtCAVINCyAleiErICkgBSkD2AIiLYMiJUIAUgRAIAUpA8ACICV6Ii+nIgdBA3QiCCkDqINBgyAqIAlBCXQgCGopA6j7QIOEIAgpA6jzQCAtg4QhJSAuQgEgK4ZCASAGQQBBCEE4IAkbICYgJ4NQG2oiCq2GhEJ/hYMgJoQhKSAFKQPIAiIxIBAgCUEBc0EDdGopAwBCfiAKQT9xrYmDIi4gCCkDqItBg4NCAFIEQCAHQQZ0Igr9AATgj0EiNSAp/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCv0ABMCPQSI2/dEBIDT9USA1/U4gCv0ABNCPQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIDGDICWEISULIAUpA9ACIjEgCCkDqIdBIC6Dg0IAUgR+ICUgKSAvQjiDIi+Ip0ECdEH4A3EgB0EHcXIxAICAQCAvhiAHQQZ0Igj9AATwj0EiNCAp/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gCP0ABMCPQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIDGDhAUgJQsgLoNCAFINDAtC/wFCgICAgICAgIB/IAkbICaDQgBSDQsgK6ciByAGQf8BcSIPQQZ0ciEGAn8CQCAmICeDUARAICpCASArhiIpgyEuIBAgCUEBcyIMQQN0aikDACAmg0IAUg0BQQYMAgsgBS8B/AIhCiAFKQPgAiElIBAgBkGAwAFyIgYQigNB/wFxIQgMCQtBBUEGIAUpA9ACIiUgBSkDyAIiL4MiMSAthCAsiEIChkIEgyAlIC+FICyIQgGGQgKDhCIvIAUpA8ACICUgMYWEIC2EICyIQgGDhCIlpyAlQgZaGyAvQgZRGwshCCAFLwH8AiEKIAUpA+ACISUgBSAMOgD+AiAFIAUoAvgCQQFqIgxBfyAMGzYC+AIgBUH//wMgCkH//wNxQQFqIgwgDEH//wNPG0EAIAhBBkYiDBtBACAuUBs7AfwCIAVBsL/BAEGww8EAIAkbIg4gD0EDdCIPaikDACAFKQPwAiAOIAdBA3RqKQMAhYUiLjcD8AIgDEUEQCAFIAhBCnRBgARBACAJG3IgD2opA7C/QSAuhTcD8AILIAUgLSAmICmEIi5Cf4UiL4M3A9gCIAVCgAIgLIYgJkIIiCAJGyApQgiIQoACICuGIAkbgzcD6AIgBSAoIC6FICggJkJ/hSIsgyAJGzcDsAIgBSAsIDCDIC4gMIUgCRs3A6gCIAUgJSAvgzcD4AIgBSAZIAX9XQPIAv1XAwABIC/9EiI0/U79CwPIAiAFIBUgKv0S/VcDAAEgNP1OICb9Ev0M//////////8AAAAAAAAAAP1O/VD9CwO4AgwHCyAlQoB+g0LOAIQiJSARICUgJkI4fEI4g4inQSNrQfcBcUVrIgZBOGythiIlQjiIp0ExayIIICVCMIinQeEAayIHckH/AXFBB0sNCkJ/ISYCQAJAIAYgBkEDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEADAsCQCAJQeEAayIGQf8BcUEITwRAIAlBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAathiEmDAELQv8BIAZBA3StQvgBg4YhJgsgJiAQIAUtAP4CIglBA3RqKQMAIicgBSkDwAIiKyAIQQN0QThxIAdyIgZB/wFxIg5BA3QiBykDqINBg4NCACAnQgEgBq1C/wGDIi2GIiyDUBuDIiUgJUIBfYNCAFIEQCAQQQEgJSAGEN0BISULICV7QgFSDQogJXohKgJAIAUpA9gCIiYgJ4MiJ1AEQCAFKQO4AiEpDAELIAUpA7ACIAUpA6gChEJ+ICqJgyAshCElICsgJ3oiMKciCEEDdCIGKQOog0GDIAUpA7gCIikgCUEJdCAGaikDqPtAg4QgBikDqPNAICaDhCEnIAUpA8gCIi4gECAJQQFzQQN0aikDACAsQn+FgyIoIAYpA6iLQYODQgBSBEAgCEEGdCIK/QAE4I9BIjUgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNP1OIAr9AATAj0EiNv3RASA0/VEgNf1OIAr9AATQj0EiNSA0/U4gNv3RASA0/VEgNf1O/VAiNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAugyAnhCEnCyAFKQPQAiIuIAYpA6iHQSAog4NCAFIEfiAnICUgMEI4gyIwiKdBAnRB+ANxIAhBB3FyMQCAgEAgMIYgCEEGdCIG/QAE8I9BIjQgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNf1OIAb9AATAj0H90QEgNf1RIDT9TiI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAug4QFICcLICiDQgBSDQsLQQYhCCAQIAlBAXMiD0EDdGopAwAgLINCAFIEQEEFQQYgBSkD0AIiJSAFKQPIAiIngyIoICaEIC2IQgKGQgSDICUgJ4UgLYhCAYZCAoOEIicgKyAlICiFhCAmhCAtiEIBg4QiJacgJUIGWhsgJ0IGURshCAsgKqchBiAFLwH8AiEKIAUpA+gCIScgBSkD4AIhJSAFIA86AP4CIAUgBSgC+AJBAWoiD0F/IA8bNgL4AkEAIQ8gBQJ/QQBCASAqhiItICmDQgBSDQAaQYAIIQ9BACAIQQZHDQAaQf//AyAKQf//A3FBAWoiDCAMQf//A08bCzsB/AIgBUEAQYAEIAkbIgwgB2opA7DHQSAFKQPwAiAMIA9qIAZBA3RqKQOwv0GFhSIqNwPwAiAIQQZHBEAgBSAIQQp0QYAEQQAgCRtyIAdqKQOwv0EgKoU3A/ACCyAOQQZ0IAZyIQYgBUIANwPoAiAFICYgLCAthCItQn+FIiqDNwPYAiAFIAUpA6gCIiYgLEJ/hSIogyAmIC2FIAkbNwOoAiAFIC0gBSkDsAIiJoUgJiAogyAJGzcDsAIgBSAlICqDNwPgAiAFIBkgBf1dA8gC/VcDAAEgKv0SIjT9Tv0LA8gCIAUgKf0SICv9HgEgNP1OICz9Ev0MAAAAAAAAAAD///////////1O/VD9CwO4AgwGCyAlQoB+g0LSAIQiJSARICUgJkI4fEI4g4inQSNrQfcBcUVrIgZBOGythiIlQjiIp0ExayIIICVCMIinQeEAayIHckH/AXFBB0sNCUJ/ISYCQAJAIAYgBkEDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEACwsCQCAJQeEAayIGQf8BcUEITwRAIAlBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAathiEmDAELQv8BIAZBA3StQvgBg4YhJgsgJiAQIAUtAP4CIglBA3RqKQMAIiogBSkD0AIiLCAIQQN0QThxIAdyIgZB/wFxIgdBBnQiCP0ABPCPQSI0IAUpA7ACIjAgBSkDqAIiLoQiKP0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNf1OIAj9AATAj0H90QEgNf1RIDT9TiI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICggBkE4ca0iJYinQQJ0QfgDcSAGQQdxcjEAgIBAICWGhCAFKQPIAiItQn+Fg4ODQgAgKkIBIAatQv8BgyInhiIrg1AbgyIlICVCAX2DQgBSBEAgEEEDICUgBhDdASElCyAle0IBUg0JQgEgJXoiMYYhKQJAICogBSkD2AIiKoMiJVAEQCAFKQO4AiEmDAELIAUpA8ACICV6IjKnIghBA3QiBikDqINBgyAFKQO4AiImIAlBCXQgBmopA6j7QIOEIAYpA6jzQCAqg4QhJSAoIClCf4WDICuEISggECAJQQFzQQN0aikDACArQn+FgyIvIAYpA6iLQYMgLYNCAFIEQCAIQQZ0Igr9AATgj0EiNSAo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCv0ABMCPQSI2/dEBIDT9USA1/U4gCv0ABNCPQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIC2DICWEISULIAYpA6iHQSAvgyAsg0IAUgR+ICUgKCAyQjiDIjKIp0ECdEH4A3EgCEEHcXIxAICAQCAyhiAIQQZ0Igb9AATwj0EiNCAo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABMCPQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEICyDhAUgJQsgL4NCAFINCgtBBiEIIBAgCUEBcyIGQQN0aikDACArg0IAUgRAQQVBBiAsIC2DIiUgKoQgJ4hCAoZCBIMgLCAthSAniEIBhkICg4QiKCAFKQPAAiAlICyFhCAqhCAniEIBg4QiJacgJUIGWhsgKEIGURshCAsgMachDyAFLwH8AiEKIAUpA+gCIScgBSkD4AIhJSAFIAY6AP4CIAUgBSgC+AJBAWoiBkF/IAYbNgL4AkEAIQYgBQJ/QQAgJiApg0IAUg0AGkGAGCEGQQAgCEEGRw0AGkH//wMgCkH//wNxQQFqIgwgDEH//wNPGws7AfwCIAVBAEGABCAJGyIMIAdBA3QiDmopA7DXQSAFKQPwAiAGIAxqIA9BA3RqKQOwv0GFhSIoNwPwAiAIQQZHBEAgBSAIQQp0QYAEQQAgCRtyIA5qKQOwv0EgKIU3A/ACCyAHQQZ0IA9yIQYgBUIANwPoAiAFICogKSArhCIpQn+FIiiDNwPYAiAFICkgMIUgMCArQn+FIiqDIAkbNwOwAiAFICogLoMgKSAuhSAJGzcDqAIgBSAlICiDNwPgAiAFIBUgJv0S/VcDAAEgKP0SIjT9Tv0LA7gCIAUgLf0SICz9HgEgNP1OICv9Ev0MAAAAAAAAAAD///////////1O/VD9CwPIAgwFCyAlQoB+g0LRAIQiJSARICUgJkI4fEI4g4inQSNrQfcBcUVrIgZBOGythiIlQjiIp0ExayIIICVCMIinQeEAayIHckH/AXFBB0sNCEJ/ISYCQAJAIAYgBkEDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEACgsCQCAJQeEAayIGQf8BcUEITwRAIAlBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAathiEmDAELQv8BIAZBA3StQvgBg4YhJgsgJiAQIAUtAP4CIglBA3RqKQMAIiogBSkD0AIiKyAFKQPIAiItgyIwIAhBA3RBOHEgB3IiBkH/AXEiB0EGdCII/QAE8I9BIjYgBSkDsAIiLiAFKQOoAiIvhCIo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCP0ABMCPQSI1/dEBIDT9USA2/U4iNiA2IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAoIAZBOHGtIiWIp0ECdEH4A3EgBkEHcXIxAICAQCAlhoQgCP0ABOCPQSI2IDT9TiA1/dEBIDT9USA2/U4gCP0ABNCPQSI2IDT9TiA1/dEBIDT9USA2/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIODQgAgKkIBIAatQv8BgyInhiIsg1AbgyIlICVCAX2DQgBSBEAgEEEEICUgBhDdASElCyAle0IBUg0IQgEgJXoiMoYhKQJAICogBSkD2AIiKoMiJVAEQCAFKQO4AiEmDAELIAUpA8ACICV6IjOnIghBA3QiBikDqINBgyAFKQO4AiImIAlBCXQgBmopA6j7QIOEIAYpA6jzQCAqg4QhJSAoIClCf4WDICyEISggECAJQQFzQQN0aikDACAsQn+FgyIxIAYpA6iLQYMgLYNCAFIEQCAIQQZ0Igr9AATgj0EiNSAo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCv0ABMCPQSI2/dEBIDT9USA1/U4gCv0ABNCPQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIC2DICWEISULIAYpA6iHQSAxgyArg0IAUgR+ICUgKCAzQjiDIjOIp0ECdEH4A3EgCEEHcXIxAICAQCAzhiAIQQZ0Igb9AATwj0EiNCAo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABMCPQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEICuDhAUgJQsgMYNCAFINCQtBBiEIIBAgCUEBcyIGQQN0aikDACAsg0IAUgRAQQVBBiAqIDCEICeIQgKGQgSDICsgLYUgJ4hCAYZCAoOEIiUgBSkDwAIgKyAwhYQgKoQgJ4hCAYOEIienICdCBlobICVCBlEbIQgLIDKnIQ8gBS8B/AIhCiAFKQPoAiEnIAUpA+ACISUgBSAGOgD+AiAFIAUoAvgCQQFqIgZBfyAGGzYC+AJBACEGIAUCf0EAICYgKYNCAFINABpBgCAhBkEAIAhBBkcNABpB//8DIApB//8DcUEBaiIMIAxB//8DTxsLOwH8AiAFQQBBgAQgCRsiDCAHQQN0Ig5qKQOw30EgBSkD8AIgBiAMaiAPQQN0aikDsL9BhYUiKDcD8AIgCEEGRwRAIAUgCEEKdEGABEEAIAkbciAOaikDsL9BICiFNwPwAgsgB0EGdCAPciEGIAVCADcD6AIgBSAqICkgLIQiKUJ/hSIogzcD2AIgBSApIC6FIC4gLEJ/hSIqgyAJGzcDsAIgBSAqIC+DICkgL4UgCRs3A6gCIAUgJSAogzcD4AIgBSAVICb9Ev1XAwABICj9EiI0/U79CwO4AiAFIC39EiAr/R4BIDT9TiAs/RL9UP0LA8gCDAQLICVCgH6DQssAhCIlIBEgJSAmQjh8QjiDiKdBI2tB9wFxRWsiBkE4bK2GIiVCOIinQTFrIgggJUIwiKdB4QBrIgdyQf8BcUEHSw0HQn8hJgJAAkAgBiAGQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAJCwJAIAlB4QBrIgZB/wFxQQhPBEAgCUExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgBq2GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAmIAUpA9gCIi0gCEEDdEE4cSAHciIIQf8BcSIHQQN0IgYpA6jzQIMiKSAQIAUtAP4CIglBA3RqKQMAIiyDQgAgLEIBIAitQv8BgyInhiIrg1AbgyIlICVCAX2DQgBSBEAgEEEFICUgCBDdASElCyAle0IBUg0HICV6ISoCQCAsIC2DUARAIAUpA7gCISwMAQsgBSkDsAIgBSkDqAKEQn4gKomDICuEISUgKSAFKQO4AiIsIAlBCXQgBmopA6j7QIMgBSkDwAIgBikDqINBg4SEISYgBSkDyAIiKCAQIAlBAXNBA3RqKQMAICtCf4WDIikgBikDqItBg4NCAFIEQCAHQQZ0Igj9AATgj0EiNSAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCP0ABMCPQSI2/dEBIDT9USA1/U4gCP0ABNCPQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICiDICaEISYLIAUpA9ACIiggBikDqIdBICmDg0IAUgR+ICYgKCAlIAdBOHGtIiiIp0ECdEH4A3EgB0EHcXIxAICAQCAohiAHQQZ0Igj9AATwj0EiNCAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gCP0ABMCPQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEg4QFICYLICmDQgBSDQgLQQYhCCAQIAlBAXMiD0EDdGopAwAgK4NCAFIEQEEFQQYgBSkD0AIiJSAFKQPIAiImgyIpIC2EICeIQgKGQgSDICUgJoUgJ4hCAYZCAoOEIiYgBSkDwAIgJSAphYQgLYQgJ4hCAYOEIiWnICVCBlobICZCBlEbIQgLICqnIQwgBS8B/AIhCiAFKQPoAiEnIAUpA+ACISUgBSAPOgD+AiAFIAUoAvgCQQFqIg9BfyAPGzYC+AJBACEPIAUCf0EAQgEgKoYiJiAsg0IAUg0AGkGAKCEPQQAgCEEGRw0AGkH//wMgCkH//wNxQQFqIg4gDkH//wNPGws7AfwCIAVBAEGABCAJGyIOIAZqKQOw50EgBSkD8AIgDiAPaiAMQQN0aikDsL9BhYUiKjcD8AIgCEEGRwRAIAUgCEEKdEGABEEAIAkbciAGaikDsL9BICqFNwPwAgsgB0EGdCAMciEGIAVCADcD6AIgBSAtICZCf4WDICuENwPYAiAFIAUpA6gCIi0gK0J/hSIqgyAtICYgK4QiJoUgCRs3A6gCIAUgBSkDsAIiKyAmhSAqICuDIAkbNwOwAiAFIBUgLP0S/VcDAAEgJkJ/hf0SIjT9Tv0LA7gCIAUgGSAF/V0DyAL9VwMAASA0/U79CwPIAiAFICVCgICAgICAgIB/Qv8BIAkbICaEQn+FgzcD4AIMAwsgCEHCAEYNAQsgJUIQiKchB0EAIQYCQAJAAkAgEUEDaw4DAAIBAgsgCEHPAEYgCUH/AXFBLUZxIAdB/wFxQc8ARnEhBgwBCyAIQc8ARw0AIAlB/wFxQS1HDQAgB0H/AXFBzwBHDQAgJUKAgID4D4NCgICA6AJSDQAgJUKAgICA8B+DQoCAgIDwCVEhBgsgEkEYaiAQIBFBA0YQ2gEgEi8BGEEBcUUNBSAGRQ0FIBAgEi8BGiIGENwBQf8BcUEGRg0FIAUvAfwCIQogBSkD6AIhJyAFKQPgAiElIBAgBhCKA0H/AXEhCAwBCyAlQoB+g0LCAIQiJSARICUgJkI4fEI4g4inQSNrQfcBcUVrIgZBOGythiIlQjiIp0ExayIIICVCMIinQeEAayIHckH/AXFBB0sNBEJ/ISYCQAJAIAYgBkEDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEABgsCQCAJQeEAayIGQf8BcUEITwRAIAlBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAathiEmDAELQv8BIAZBA3StQvgBg4YhJgsgJiAQIAUtAP4CIglBA3RqKQMAIiogBSkDyAIiLSAFKQPQAiIsQn+FIAhBA3RBOHEgB3IiBkH/AXEiB0EGdCII/QAE4I9BIjUgBSkDsAIiMCAFKQOoAiIuhCIo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCP0ABMCPQSI2/dEBIDT9USA1/U4gCP0ABNCPQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0Ag4ODQgAgKkIBIAatQv8BgyInhiIrg1AbgyIlICVCAX2DQgBSBEAgEEECICUgBhDdASElCyAle0IBUg0EQgEgJXoiMYYhKQJAICogBSkD2AIiKoMiJVAEQCAFKQO4AiEmDAELIAUpA8ACICV6IjKnIghBA3QiBikDqINBgyAFKQO4AiImIAlBCXQgBmopA6j7QIOEIAYpA6jzQCAqg4QhJSAoIClCf4WDICuEISggECAJQQFzQQN0aikDACArQn+FgyIvIAYpA6iLQYMgLYNCAFIEQCAIQQZ0Igr9AATgj0EiNSAo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCv0ABMCPQSI2/dEBIDT9USA1/U4gCv0ABNCPQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIC2DICWEISULIAYpA6iHQSAvgyAsg0IAUgR+ICUgKCAyQjiDIjKIp0ECdEH4A3EgCEEHcXIxAICAQCAyhiAIQQZ0Igb9AATwj0EiNCAo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABMCPQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEICyDhAUgJQsgL4NCAFINBQtBBiEIIBAgCUEBcyIGQQN0aikDACArg0IAUgRAQQVBBiAsIC2DIiUgKoQgJ4hCAoZCBIMgLCAthSAniEIBhkICg4QiKCAFKQPAAiAlICyFhCAqhCAniEIBg4QiJacgJUIGWhsgKEIGURshCAsgMachDyAFLwH8AiEKIAUpA+gCIScgBSkD4AIhJSAFIAY6AP4CIAUgBSgC+AJBAWoiBkF/IAYbNgL4AkEAIQYgBQJ/QQAgJiApg0IAUg0AGkGAECEGQQAgCEEGRw0AGkH//wMgCkH//wNxQQFqIgwgDEH//wNPGws7AfwCIAVBAEGABCAJGyIMIAdBA3QiDmopA7DPQSAFKQPwAiAGIAxqIA9BA3RqKQOwv0GFhSIoNwPwAiAIQQZHBEAgBSAIQQp0QYAEQQAgCRtyIA5qKQOwv0EgKIU3A/ACCyAHQQZ0IA9yIQYgBUIANwPoAiAFICogKSArhCIpQn+FIiiDNwPYAiAFICkgMIUgMCArQn+FIiqDIAkbNwOwAiAFICogLoMgKSAuhSAJGzcDqAIgBSAlICiDNwPgAiAFIBUgJv0S/VcDAAEgKP0SIjT9Tv0LA7gCIAUgLf0SICz9HgEgNP1OICv9Ev0M//////////8AAAAAAAAAAP1O/VD9CwPIAgsgBSAIOgCiAiAFIAo7AaACIAUgJzcDmAIgBSAlNwOQAiAFIAY7AYgCIAUoAogBIgkgBSgCgAFGBEAgIBBICyAFKAKEASAJQQF0aiAGOwEAIAUgCUEBajYCiAELIA0gEWohDSAEQQE6ADxBACEPQQAhBiALIBFrIgtFDQpBASEPAkAgDS0AACIGQQpGBEBBfyEHQQEhCAwBCyAGQSBGBEAgC0EBayEGQQEhDCANQQFqIQ1BACEPDAMLQQEhDAJAIAtBAUYNACAGQQ1HDQAgDS0AAUEKRwRAQQAhDwwFC0F+IQdBAiEIDAELQQAhDwwBCyAIIA1qIQ0gFEEBaiIGQX8gBhshFCAWIAcgC2oiBmshF0EBIQwMAQsgCyEGCyAGQQFNDQEgBiELCyANLQAAQfsARg0BIAshBgwGCyAGDQEMBAsgDS0AAUEgRwRAIAshBgwCCyANQQJqIQogCyIGQQJrDAILQQEhBiANLQAAQfsARw0DCyANQQFqIQogBkEBawsiDkEQSQ0BIA5BEGshB0EAIQsDQCAKIAtq/QAAAP0M4ODg4ODg4ODg4ODg4ODg4P1u/QxbW1tbW1tbW1tbW1tbW1tb/Sb9ZEF/c2giCUEQTwRAIA4gC0EQaiILSQ0DIAdBEEkgB0EQayEHRQ0BDAMLCyAJIAtyIgsgDksNASALIA5GDQEgCiALaiIHLQAAQf0ARw0BIAtFDQEgCiALIglBAWsiEWotAABBIEYEQCARIglFDQILIAotAABBIEYNASAJIApqQQFrIhFFDQEgES0AAEEgRg0BIAQtADhBA0cNAQJAIBstAAAiEUEBRwRAIBFB/wFxQQVHDQMMAQsgBS0AmQENACAFLQCYAUEBcQ0AIAUCfyAJQSFJIA5BIE9xRQRAIAUoAnQgBSgCfCIIayAJSQRAIB8gCCAJQQFBARBSIAUoAnwhCAsgCQRAIAUoAnggCGogCiAJ/AoAAAsgBSgCfCAJagwBCyASIAr9AAAQ/QsDUCASIAr9AAAA/QsDQCAFKAJ8IgggCWohBiAFKAJ0IAhrQR9NBEAgHyAIQSBBAUEBEFIgBSgCfCEICyAFKAJ4IAhqIgkgEv0AA1D9CwAQIAkgEv0AA0D9CwAAIAYgCEEgaiIJIAYgCUkbCyIGNgJ8IAUoAnQgBkYEQCAfEBMLIAUoAnggBmpBADoAACAFIAZBAWo2AnwgBSgCiAEiBiAFKAKAAUYEQCAgEEgLIAUoAoQBIAZBAXRqQYKAAjsBACAFIAZBAWo2AogBCyAHQQFqIQ0gDiALQX9zaiIGRQRAQQAhDwwBCwJ/IA0tAAAiC0EKRgRAQQIhCEF/DAELIAtBIEYEQCAGQQFrIQYgB0ECaiENQQAhDwwDC0EAIQ8gBkEBRg0CIAtBDUcNAiAHLQACQQpHDQJBAyEIQX4LIQsgByAIaiENQQEhDyAUQQFqIglBfyAJGyEUIBYgBiALaiIGayEXDAELQQAhBgsgDA0ACyAGQQhJIgsEQCAGIQsMAgtBACANIAsbIQwgBiELCyANLQAAIgdBwQBJDQEgDSkAACIlpyEHICVC//79+/fv37//AINC3779+vXr16/fAHwgJYRCf4VCgIGChIiQoMCAf4N6IiWnQQN2IgZFDQEgJUI/Vg0BIAYgDWohCSALIAZrIREgBiEIAkADQCAIQQFrIgcgDWotAAAiCkE/RyAKQSFHcQ0BIAciCA0AC0EAIQgLIAYgCEkNACAGIAhrIgZFDQAgEiAGNgJEIBIgCCAMajYCQCASQRBqIBJBQGsQ6AIgEi0AEEUNACASKAJEDQAgBC0AOEEDRw0AIBItABEhHAJAIBstAAAiBkEBRwRAIAZB/wFxQQVHDQIgCCEHA0AgB0UNAiAHQQFrIQcgDC0AACIGQTBrIAxBAWohDCAGQStGDQBB/wFxQQpJDQAgBkHfAXFBwQBrQf8BcUEaSQ0ACwwCCyAFLQC4BEESa0H/AXFB7gFLDQECQAJAAkACQAJAAkACQAJAIA0tAAAiB0HhAGsiDEH/AXFBCE8EQCAHQcsAaw4IBAYGAQYGAwIFCyAHrSANMQABQgiGhCANQQZqMwAAQjCGIA01AAJCEIaEhCIlIAggJSAIQQN0QThqrYinQSNrQfcBcUVrIgZBOGythiIlQjiIp0ExayIOICVCMIinIhNB4QBrIhhyQf8BcUEHSw0JIAZBA0sgJUKAgICAgOA/g0KAgICAgIAeUXEiCiAHIBNB/wFxRkYNCSAGIAprIApBAnJHDQlCgYKEiJCgwIABIAythiAQIAUtAP4CIgdBA3RqKQMAIikCfkIBIA5BA3RBOHEgGHIiBq1C/wGDIiyGIiYgBSkD6AIiJyAFKQOwAiIoIAUpA6gCIjCEIi6Eg1AEQEKAAiAshiAmQgiIIAcbIiUgLkJ/hUKAgICAgOA/QoCA/AcgBxuDgyIrQgiGICtCCIggBxsgJYQMAQsgB0EBc0EJdCAGQf8BcUEDdGopA6j7QAsgBSkDuAIiKoODQgAgJiApg1AbgyIlICVCAX2DQgBSBEAgEEEAICUgBhDdASElCyAle0IBUg0JICV6ISsgKSAFKQPYAiItgyIlQgBSBEAgBSkDwAIgJXoiL6ciDEEDdCIKKQOog0GDIAdBCXQgCmopA6j7QCAqg4QgCikDqPNAIC2DhCElIC5CfiAGQQBBCEE4IAcbICYgJ4NQG2qtiSIuQn4gK4mDgyAmhCEpIAUpA8gCIjEgECAHQQFzQQN0aikDACAugyIuIAopA6iLQYODQgBSBEAgDEEGdCIO/QAE4I9BIjUgKf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNP1OIA79AATAj0EiNv3RASA0/VEgNf1OIA79AATQj0EiNSA0/U4gNv3RASA0/VEgNf1O/VAiNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAxgyAlhCElCyAFKQPQAiIxIAopA6iHQSAug4NCAFIEfiAlICkgL0I4gyIviKdBAnRB+ANxIAxBB3FyMQCAgEAgL4YgDEEGdCIK/QAE8I9BIjQgKf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNf1OIAr9AATAj0H90QEgNf1RIDT9TiI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAxg4QFICULIC6DQgBSDQoLQv8BQoCAgICAgICAfyAHGyAmg0IAUg0JICunIg8gBkH/AXEiDkEGdHIhCgJ/AkAgJiAng1AEQEIBICuGIikgKoMhLiAQIAdBAXMiE0EDdGopAwAgJoNCAFINAUEGDAILIAUvAfwCIQwgBSkD4AIhJSAQIApBgMABciIKEIoDQf8BcSEGDAkLQQVBBiAFKQPQAiIlIAUpA8gCIi+DIjEgLYQgLIhCAoZCBIMgJSAvhSAsiEIBhkICg4QiLyAFKQPAAiAlIDGFhCAthCAsiEIBg4QiJacgJUIGWhsgL0IGURsLIQYgBS8B/AIhDCAFKQPgAiElIAUgEzoA/gIgBSAFKAL4AkEBaiITQX8gExs2AvgCIAUgLlAEf0H//wMgDEH//wNxQQFqIhMgE0H//wNPG0EAIAZBBkYbBUEACzsB/AIgBUGwv8EAQbDDwQAgBxsiEyAOQQN0Ig5qKQMAIAUpA/ACIBMgD0EDdGopAwCFhSIuNwPwAiAGQQZHBEAgBSAGQQp0QYAEQQAgBxtyIA5qKQOwv0EgLoU3A/ACCyAFIC0gJiAphCIuQn+FIi+DNwPYAiAFIClCCIhCgAIgK4YgBxtCgAIgLIYgJkIIiCAHG4M3A+gCIAUgKCAuhSAoICZCf4UiLIMgBxs3A7ACIAUgLCAwgyAuIDCFIAcbNwOoAiAFICUgL4M3A+ACIAUgGSAF/V0DyAL9VwMAASAv/RIiNP1O/QsDyAIgBSAVICr9Ev1XAwABIDT9TiAm/RL9DP//////////AAAAAAAAAAD9Tv1Q/QsDuAIMBwsgDUEGajMAAEIwhiANNQACQhCGhCANLQABIgatQv8Bg0IIhoRCzgCEIiUgCCAlIAhBA3RBOGqtiKdBI2tB9wFxRWsiB0E4bK2GIiVCOIinQTFrIgogJUIwiKdB4QBrIgxyQf8BcUEHSw0IQn8hJgJAAkAgByAHQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAKCwJAIAZB4QBrIgdB/wFxQQhPBEAgBkExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgB62GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAFKQOwAiEqIAUpA6gCISkgJiAQIAUtAP4CIg5BA3RqKQMAIicgBSkDwAIiKCAKQQN0QThxIAxyIgZB/wFxIhhBA3QiEykDqINBg4NCACAnQgEgBq1C/wGDIjCGIiyDUBuDIiUgJUIBfYNCAFIEQCAQQQEgJSAGEN0BISULICV7QgFSDQggJXohLgJAIAUpA9gCIi0gJ4MiJlAEQCAQIA5BAXMiB0EDdGopAwAhJiAFKQO4AiErDAELICkgKoRCfiAuiYMgLIQhJSAmeiIxpyIKQQN0IgYpA6iDQSAogyAFKQO4AiIrIA5BCXQgBmopA6j7QIOEIAYpA6jzQCAtg4QhJyAFKQPIAiIyIBAgDkEBcyIHQQN0aikDACImICxCf4WDIi8gBikDqItBg4NCAFIEQCAKQQZ0Igz9AATgj0EiNSAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gDP0ABMCPQSI2/dEBIDT9USA1/U4gDP0ABNCPQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIDKDICeEIScLIAUpA9ACIjIgBikDqIdBIC+Dg0IAUgR+ICcgJSAxQjiDIjGIp0ECdEH4A3EgCkEHcXIxAICAQCAxhiAKQQZ0Igb9AATwj0EiNCAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABMCPQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIDKDhAUgJwsgL4NCAFINCQtBBiEGICYgLINCAFIEQEEFQQYgBSkD0AIiJSAFKQPIAiImgyInIC2EIDCIQgKGQgSDICUgJoUgMIhCAYZCAoOEIiYgKCAlICeFhCAthCAwiEIBg4QiJacgJUIGWhsgJkIGURshBgsgBS8B/AIhDCAFKQPoAiEnIAUpA+ACISUgBSAHOgD+AiAFIAUoAvgCQQFqIgdBfyAHGzYC+AJBACEPIAVCASAuhiImICuDUAR/QYAIIQ9B//8DIAxB//8DcUEBaiIHIAdB//8DTxtBACAGQQZGGwVBAAs7AfwCIAVBAEGABCAOGyIHIBNqKQOwx0EgBSkD8AIgByAPaiAupyIHQQN0aikDsL9BhYUiMDcD8AIgBkEGRwRAIAUgBkEKdEGABEEAIA4bciATaikDsL9BIDCFNwPwAgsgGEEGdCAHciEKIAVCADcD6AIgBSAtICYgLIQiJkJ/hSIwgzcD2AIgBSAmICqFICogLEJ/hSItgyAOGzcDsAIgBSApIC2DICYgKYUgDhs3A6gCIAUgJSAwgzcD4AIgBSAZIAX9XQPIAv1XAwABIDD9EiI0/U79CwPIAiAFICv9EiAo/R4BIDT9TiAs/RL9DAAAAAAAAAAA///////////9Tv1Q/QsDuAIMBgsgDUEGajMAAEIwhiANNQACQhCGhCANLQABIgatQv8Bg0IIhoRC0gCEIiUgCCAlIAhBA3RBOGqtiKdBI2tB9wFxRWsiB0E4bK2GIiVCOIinQTFrIgogJUIwiKdB4QBrIgxyQf8BcUEHSw0HQn8hJgJAAkAgByAHQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAJCwJAIAZB4QBrIgdB/wFxQQhPBEAgBkExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgB62GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAmIBAgBS0A/gIiDkEDdGopAwAiJyAFKQPQAiIrIApBA3RBOHEgDHIiBkH/AXEiE0EGdCIH/QAE8I9BIjQgBSkDsAIiLiAFKQOoAiIvhCIx/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gB/0ABMCPQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgMSAGQThxrSIliKdBAnRB+ANxIAZBB3FyMQCAgEAgJYaEIAUpA8gCIipCf4WDg4NCACAnQgEgBq1C/wGDIiiGIi2DUBuDIiUgJUIBfYNCAFIEQCAQQQMgJSAGEN0BISULICV7QgFSDQcgJXohMAJAIAUpA9gCIikgJ4MiJVAEQCAQIA5BAXMiB0EDdGopAwAhJiAFKQO4AiEsDAELIAUpA8ACICV6IjKnIgpBA3QiBikDqINBgyAFKQO4AiIsIA5BCXQgBmopA6j7QIOEIAYpA6jzQCApg4QhJyAxQn4gMImDIC2EISUgECAOQQFzIgdBA3RqKQMAIiYgLUJ/hYMiMSAqIAYpA6iLQYODQgBSBEAgCkEGdCIM/QAE4I9BIjUgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNP1OIAz9AATAj0EiNv3RASA0/VEgNf1OIAz9AATQj0EiNSA0/U4gNv3RASA0/VEgNf1O/VAiNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAqgyAnhCEnCyArIAYpA6iHQYMgMYNCAFIEfiAnICUgMkI4gyIyiKdBAnRB+ANxIApBB3FyMQCAgEAgMoYgCkEGdCIG/QAE8I9BIjQgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNf1OIAb9AATAj0H90QEgNf1RIDT9TiI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCArg4QFICcLIDGDQgBSDQgLQQYhBiAmIC2DQgBSBEBBBUEGIAUpA8ACICogK4MiJSArhYQgKYQgKIhCAYMgKiArhSAoiEIBhkICg4QgJSAphCAoiEIChkIEg4QiJacgJUIGWhsgJUIFVhshBgsgBS8B/AIhDCAFKQPoAiEnIAUpA+ACISUgBSAHOgD+AiAFIAUoAvgCQQFqIgdBfyAHGzYC+AJBACEPQQAhB0IBIDCGIiYgLINQBEBB//8DIAxB//8DcUEBaiIHIAdB//8DTxtBACAGQQZGGyEPQYAYIQcLIAUgDzsB/AIgBUEAQYAEIA4bIgogE0EDdCIPaikDsNdBIAUpA/ACIAcgCmogMKciB0EDdGopA7C/QYWFIig3A/ACIAZBBkcEQCAFIAZBCnRBgARBACAOG3IgD2opA7C/QSAohTcD8AILIBNBBnQgB3IhCiAFQgA3A+gCIAUgKSAmIC2EIiZCf4UiKIM3A9gCIAUgJiAuhSAuIC1Cf4UiKYMgDhs3A7ACIAUgKSAvgyAmIC+FIA4bNwOoAiAFICUgKIM3A+ACIAUgFSAs/RL9VwMAASAo/RIiNP1O/QsDuAIgBSAq/RIgK/0eASA0/U4gLf0S/QwAAAAAAAAAAP///////////U79UP0LA8gCDAULIA1BBmozAABCMIYgDTUAAkIQhoQgDS0AASIGrUL/AYNCCIaEQtEAhCIlIAggJSAIQQN0QThqrYinQSNrQfcBcUVrIgdBOGythiIlQjiIp0ExayIKICVCMIinQeEAayIMckH/AXFBB0sNBkJ/ISYCQAJAIAcgB0EDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEACAsCQCAGQeEAayIHQf8BcUEITwRAIAZBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAethiEmDAELQv8BIAZBA3StQvgBg4YhJgsgJiAQIAUtAP4CIg5BA3RqKQMAIicgBSkD0AIiKyAFKQPIAiItgyIwIApBA3RBOHEgDHIiBkH/AXEiE0EGdCIH/QAE8I9BIjYgBSkDsAIiLiAFKQOoAiIvhCIx/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gB/0ABMCPQSI1/dEBIDT9USA2/U4iNiA2IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAxIAZBOHGtIiWIp0ECdEH4A3EgBkEHcXIxAICAQCAlhoQgB/0ABOCPQSI2IDT9TiA1/dEBIDT9USA2/U4gB/0ABNCPQSI2IDT9TiA1/dEBIDT9USA2/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIODQgAgJ0IBIAatQv8BgyIphiIsg1AbgyIlICVCAX2DQgBSBEAgEEEEICUgBhDdASElCyAle0IBUg0GICV6ISgCQCAFKQPYAiIqICeDIiVQBEAgECAOQQFzIgdBA3RqKQMAITEgBSkDuAIhJgwBCyAFKQPAAiAleiIzpyIKQQN0IgYpA6iDQYMgBSkDuAIiJiAOQQl0IAZqKQOo+0CDhCAGKQOo80AgKoOEIScgMUJ+ICiJgyAshCElIBAgDkEBcyIHQQN0aikDACIxICxCf4WDIjIgLSAGKQOoi0GDg0IAUgRAIApBBnQiDP0ABOCPQSI1ICX9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAM/QAEwI9BIjb90QEgNP1RIDX9TiAM/QAE0I9BIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgLYMgJ4QhJwsgKyAGKQOoh0GDIDKDQgBSBH4gJyAlIDNCOIMiM4inQQJ0QfgDcSAKQQdxcjEAgIBAIDOGIApBBnQiBv0ABPCPQSI0ICX9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAG/QAEwI9B/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgK4OEBSAnCyAyg0IAUg0HC0EGIQYgLCAxg0IAUgRAQQVBBiAqIDCEICmIQgKGQgSDIAUpA8ACICsgMIWEICqEICmIQgGDICsgLYUgKYhCAYZCAoOEhCIlpyAlQgZaGyAlQgVWGyEGCyAFLwH8AiEMIAUpA+gCIScgBSkD4AIhJSAFIAc6AP4CIAUgBSgC+AJBAWoiB0F/IAcbNgL4AkEAIQ9BACEHQgEgKIYiKSAmg1AEQEH//wMgDEH//wNxQQFqIgcgB0H//wNPG0EAIAZBBkYbIQ9BgCAhBwsgBSAPOwH8AiAFQQBBgAQgDhsiCiATQQN0Ig9qKQOw30EgBSkD8AIgByAKaiAopyIHQQN0aikDsL9BhYUiKDcD8AIgBkEGRwRAIAUgBkEKdEGABEEAIA4bciAPaikDsL9BICiFNwPwAgsgE0EGdCAHciEKIAVCADcD6AIgBSAqICkgLIQiKUJ/hSIogzcD2AIgBSApIC6FIC4gLEJ/hSIqgyAOGzcDsAIgBSAqIC+DICkgL4UgDhs3A6gCIAUgJSAogzcD4AIgBSAVICb9Ev1XAwABICj9EiI0/U79CwO4AiAFIC39EiAr/R4BIDT9TiAs/RL9UP0LA8gCDAQLIA1BBmozAABCMIYgDTUAAkIQhoQgDS0AASIGrUL/AYNCCIaEQssAhCIlIAggJSAIQQN0QThqrYinQSNrQfcBcUVrIgdBOGythiIlQjiIp0ExayIKICVCMIinQeEAayIMckH/AXFBB0sNBUJ/ISYCQAJAIAcgB0EDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEABwsCQCAGQeEAayIHQf8BcUEITwRAIAZBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAethiEmDAELQv8BIAZBA3StQvgBg4YhJgsgBSkDsAIhKSAFKQOoAiEoICYgECAFLQD+AiIOQQN0aikDACIsIAUpA9gCIiogCkEDdEE4cSAMciIGQf8BcSITQQN0IgopA6jzQIMiK4NCACAsQgEgBq1C/wGDIieGIi2DUBuDIiUgJUIBfYNCAFIEQCAQQQUgJSAGEN0BISULICV7QgFSDQUgJXohMAJAICogLINQBEAgECAOQQFzIgdBA3RqKQMAISsgBSkDuAIhLAwBCyAoICmEQn4gMImDIC2EISUgKyAFKQO4AiIsIA5BCXQgCmopA6j7QIMgBSkDwAIgCikDqINBg4SEISYgBSkDyAIiLyAQIA5BAXMiB0EDdGopAwAiKyAtQn+FgyIuIAopA6iLQYODQgBSBEAgE0EGdCIG/QAE4I9BIjUgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNP1OIAb9AATAj0EiNv3RASA0/VEgNf1OIAb9AATQj0EiNSA0/U4gNv3RASA0/VEgNf1O/VAiNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAvgyAmhCEmCyAFKQPQAiIvIAopA6iHQSAug4NCAFIEfiAmIC8gJSATQThxrSIviKdBAnRB+ANxIBNBB3FyMQCAgEAgL4YgE0EGdCIG/QAE8I9BIjQgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNf1OIAb9AATAj0H90QEgNf1RIDT9TiI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIOEBSAmCyAug0IAUg0GC0EGIQYgKyAtg0IAUgRAQQVBBiAFKQPQAiIlIAUpA8gCIiaDIisgKoQgJ4hCAoZCBIMgJSAmhSAniEIBhkICg4QiJiAFKQPAAiAlICuFhCAqhCAniEIBg4QiJacgJUIGWhsgJkIGURshBgsgBS8B/AIhDCAFKQPoAiEnIAUpA+ACISUgBSAHOgD+AiAFIAUoAvgCQQFqIgdBfyAHGzYC+AJBACEPIAVCASAwhiImICyDUAR/QYAoIQ9B//8DIAxB//8DcUEBaiIHIAdB//8DTxtBACAGQQZGGwVBAAs7AfwCIAVBAEGABCAOGyIHIApqKQOw50EgBSkD8AIgByAPaiAwpyIHQQN0aikDsL9BhYUiKzcD8AIgBkEGRwRAIAUgBkEKdEGABEEAIA4bciAKaikDsL9BICuFNwPwAgsgE0EGdCAHciEKIAVCADcD6AIgBSAqICZCf4WDIC2ENwPYAiAFICkgJiAthCImhSApIC1Cf4UiK4MgDhs3A7ACIAUgKCArgyAmICiFIA4bNwOoAiAFIBUgLP0S/VcDAAEgJkJ/hf0SIjT9Tv0LA7gCIAUgGSAF/V0DyAL9VwMAASA0/U79CwPIAiAFICUgJkKAgICAgICAgH9C/wEgDhuEQn+FgzcD4AIMAwsgB0HCAEYNAQtBACEGAkACfwJAAkAgCEEDaw4DAAMBAwsgB0HPAEcNAiANLQABQS1HDQJBAgwBCyAHQc8ARw0BIA0tAAFBLUcNASANLQACQc8ARw0BIA0tAANBLUcNAUEECyANai0AAEHPAEYhBgsgEkEIaiAQIAhBA0YQ2gEgEi8BCEEBcUUNAyAGRQ0DIBAgEi8BCiIKENwBQf8BcUEGRg0DIAUvAfwCIQwgBSkD6AIhJyAFKQPgAiElIBAgChCKA0H/AXEhBgwBCyANQQZqMwAAQjCGIA01AAJCEIaEIA0tAAEiBq1C/wGDQgiGhELCAIQiJSAIICUgCEEDdEE4aq2Ip0Eja0H3AXFFayIHQThsrYYiJUI4iKdBMWsiCiAlQjCIp0HhAGsiDHJB/wFxQQdLDQJCfyEmAkACQCAHIAdBA0sgJUKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIBAAQLAkAgBkHhAGsiB0H/AXFBCE8EQCAGQTFrIgZB/wFxQQhJDQFCACEmDAILQoGChIiQoMCAASAHrYYhJgwBC0L/ASAGQQN0rUL4AYOGISYLICYgECAFLQD+AiIOQQN0aikDACInIAUpA8gCIiogBSkD0AIiK0J/hSAKQQN0QThxIAxyIgZB/wFxIhNBBnQiB/0ABOCPQSI1IAUpA7ACIi4gBSkDqAIiL4QiMf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNP1OIAf9AATAj0EiNv3RASA0/VEgNf1OIAf9AATQj0EiNSA0/U4gNv3RASA0/VEgNf1O/VAiNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIODg0IAICdCASAGrUL/AYMiKIYiLYNQG4MiJSAlQgF9g0IAUgRAIBBBAiAlIAYQ3QEhJQsgJXtCAVINAiAleiEwAkAgBSkD2AIiKSAngyIlUARAIBAgDkEBcyIHQQN0aikDACEmIAUpA7gCISwMAQsgBSkDwAIgJXoiMqciCkEDdCIGKQOog0GDIAUpA7gCIiwgDkEJdCAGaikDqPtAg4QgBikDqPNAICmDhCEnIDFCfiAwiYMgLYQhJSAQIA5BAXMiB0EDdGopAwAiJiAtQn+FgyIxICogBikDqItBg4NCAFIEQCAKQQZ0Igz9AATgj0EiNSAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gDP0ABMCPQSI2/dEBIDT9USA1/U4gDP0ABNCPQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICqDICeEIScLICsgBikDqIdBgyAxg0IAUgR+ICcgJSAyQjiDIjKIp0ECdEH4A3EgCkEHcXIxAICAQCAyhiAKQQZ0Igb9AATwj0EiNCAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABMCPQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEICuDhAUgJwsgMYNCAFINAwtBBiEGICYgLYNCAFIEQEEFQQYgBSkDwAIgKiArgyIlICuFhCAphCAoiEIBgyAqICuFICiIQgGGQgKDhCAlICmEICiIQgKGQgSDhCIlpyAlQgZaGyAlQgVWGyEGCyAFLwH8AiEMIAUpA+gCIScgBSkD4AIhJSAFIAc6AP4CIAUgBSgC+AJBAWoiB0F/IAcbNgL4AkEAIQ9BACEHQgEgMIYiJiAsg1AEQEH//wMgDEH//wNxQQFqIgcgB0H//wNPG0EAIAZBBkYbIQ9BgBAhBwsgBSAPOwH8AiAFQQBBgAQgDhsiCiATQQN0Ig9qKQOwz0EgBSkD8AIgByAKaiAwpyIHQQN0aikDsL9BhYUiKDcD8AIgBkEGRwRAIAUgBkEKdEGABEEAIA4bciAPaikDsL9BICiFNwPwAgsgE0EGdCAHciEKIAVCADcD6AIgBSApICYgLYQiJkJ/hSIogzcD2AIgBSAmIC6FIC4gLUJ/hSIpgyAOGzcDsAIgBSApIC+DICYgL4UgDhs3A6gCIAUgJSAogzcD4AIgBSAVICz9Ev1XAwABICj9EiI0/U79CwO4AiAFICr9EiAr/R4BIDT9TiAt/RL9DP//////////AAAAAAAAAAD9Tv1Q/QsDyAILIAUgBjoAogIgBSAMOwGgAiAFICc3A5gCIAUgJTcDkAIgBSAKOwGIAiAFKAKIASIGIAUoAoABRgRAICAQSAsgBSgChAEgBkEBdGogCjsBACAFIAZBAWo2AogBCyAIIA1qIQ0gBEEBOgA8AkAgCyAIayILRQRAQQAhD0EAIQsMAQtBASEPAkAgDS0AACIGQQpGBEBBfyEHQQEhCAwBCwJAIAZBIEYEQCALQQFrIQsgDUEBaiENDAELIAtBAUYNACAGQQ1HDQAgDS0AAUEKRw0AQX4hB0ECIQgMAQtBACEPDAELIAggDWohDSAUQQFqIgZBfyAGGyEUIBYgByALaiILayEXCyAELQA4QQNHDQACQCAbLQAAIgZBAUcEQCAGQf8BcUEFRg0BDAILICIgHBDLAgsgEUUEQEEAIQ9BACERDAULQQEhDwJAIAktAAAiB0EKRgRAQX8hC0EBIQcMAQsgB0EgRgRAIBFBAWshCyAJQQFqIQ1BACEPDAILAkAgEUEBRg0AIAdBDUcNACAJLQABQQpHBEBBDSEHQQAhDwwFC0F+IQtBAiEHDAELIAkhDSARIQtBACEPDAILIAcgCWohDSAUQQFqIgZBfyAGGyEUIBYgCyARaiILayEXCyALRQRAQQAhEQwGCyANLQAAIQcLIAdB/wFxIgZBCkYEQEF/IQdBASEIDAQLIAZBIEYNASALIREgDSEJCyARQQFGDQEgB0H/AXFBDUcNASAJLQABQQpHDQFBfiEHQQIhCCARIQsgCSENDAILIAtBAWshESANQQFqIQ0MAgsgCSENDAELIAggDWohDUEBIQ8gFEEBaiIGQX8gBhshFCAWIAcgC2oiEWshFwsgESAdRw0ACyADIA86AAwgAyAXNgIIIAMgFDYCBCAhIBIvASw7AAAgISASLQAuOgACIAMgFiAdazYCACAeIB1rIgMgAksEQCADIAIgAkG8ssAAEJEBAAsgACACIANrNgIEIAAgASADajYCACASQeAAaiQAC4sCAQN/IwBBEGsiBiQAAkACQAJAIAAoAhAgACgCGCIEayACSQRAIABBEGogBCACQQFBARBSIAAoAhghBAwBCyACRQ0BCyAAKAIUIQUgAgRAIAQgBWogASAC/AoAAAsgACACIARqIgE2AhggASAAKAJASQ0AIABCATcCFCAAKAIQIQQgAEEANgIQIAZBCGogACAFIAEgAxDhAiABIAYoAgwiAmshAyABIAJJDQECQCABIAJGDQAgAkUiAQ0AIAENACAFIAMgBWogAvwKAAALIAAoAhAgACgCFEEBQQEQTyAAIAI2AhggACAFNgIUIAAgBDYCEAsgBkEQaiQADwtBACADIAFBrKHAABCRAQAL6gEBA38jAEEQayIFJAAgACABQYACIAIgAkGAAk8bIgQgAxDbAgJAAkAgACgCGCIGIARNIAJBgAJLcUUEQCAAIAEgBGogAiAEayADENsCDAELIAVBCGogACABIAQgBmsiBGogAiAEayADEOECQQAhAiAFKAIMIgFBAEgNAQJ/IAFFBEBBASEDQQAMAQsgBSgCCCEEQQEhAkEBIAEQswMiA0UNAiABBEAgAyAEIAH8CgAACyABCyECIAAoAhAgACgCFEEBQQEQTyAAIAE2AhggACADNgIUIAAgAjYCEAsgBUEQaiQADwsgAhBdAAuvAQEFfyMAQTBrIgckACAAKAIsIQkgACgCMCEKIAAoAighCCAALQA0IQsgAEEcaiAFIAYQ8QIgB0IBNwIIIAcgAzYCBCAHIAI2AgAgByALOgAsIAcgCCAKa0EBajYCKCAHIAk2AiQgByAEIAhqIgI2AiAgByAINgIcIAcgASkCADcCECAHIAEoAgg2AhggBSAHIAYoAhARAgAgAEEAOgA0IAAgAjYCKCAHQTBqJAAgBAvlAwEJfyMAQUBqIgUkACAALQA0IQsgACgCLCEKIAAoAjAhByAAKAIoIQkgBUEQaiIGIAAtAEkgASACELcCIAkgB2sgBUEEaiAGEEUgBSgCCCEHAkAgBSgCDCICRQRAQQAhAgwBC0EAIQEDQCABIAdqIgYtAABFBEAgBkEgOgAACyACIAFBAWoiAUcNAAsgACgCAEEBRw0AIAAoAgQgCkcNAEEAIQYDQCAHIAhqIg0tAAAhAQJAIAZFBEAgAUEKRiABQQ1GciEGDAELAkAgAUE+RgRAQSAhASANQSA6AAAMAQsgAUEKRiABQQ1GciEGIAFBCmsOBAEAAAEACyABQSFJIQYLIAIgCEEBaiIIRw0ACwsgAyAJaiEDQQFqIQYCQAJAAkADQCACIgFFDQEgAUEBayICIAdqLQAAQSFJDQALQQAhAgNAIAIgB2oiCC0AAEEgSw0CIAEgAkEBaiICRw0ACwsgAEEcaiAEQaC0wAAQ8QIMAQsgAEEcaiAEQaC0wAAQ8QIgBSALOgA8IAUgBjYCOCAFIAo2AjQgBSADNgIwIAUgCTYCLCAFQQI6ACAgBUIBNwIYIAUgASACazYCFCAFIAg2AhAgBCgCACAFQRBqECkLIAUoAgQgB0EBQQEQTyAFQUBrJAALpQMBBH8jAEEQayIGJAAgAEEoaiABIAIgAxDVAiAAQQA6ADQgAiADTwRAIAFBAWshBCADIQICfwNAQQAgAkUNARogAiAEaiEFIAJBAWshAgJAIAUtAABBCmsOBAABAQABCwsgAkEBagsiAiABaiEEAkACQCADIAJrIgdBA00EQCACIANrIQIgASADakEBayEFA0AgAkUNAyACQQFqIQIgBSwAACAFQQFrIQVBAE4NAAsMAQsgBCgAAEGAgYKEeHENAEEEIARBA2pBfHEiASAEayABIARGGyICIAdBBGsiAUkEQANAIAIgBGooAgBBgIGChHhxDQIgAkEEaiICIAFJDQALCyABIARqKAAAQYCBgoR4cUUNAQsgBkEEaiAALQBJIAQgBxC3AiAGKAIIIQFBACEFIAYoAgwiBARAIAEhAgNAIAUgAiwAAEG/f0pqIQUgAkEBaiECIARBAWsiBA0ACwsgACAAKAIwIAcgBWtqNgIwIAYoAgQiAEGAgICAeEYNACAAIAFBAUEBEE8LIAZBEGokACADDwtBACADIAJBkLTAABCRAQALCwAgACgCACABECkLm0MCH38CeyMAQbABayIFJAAgAUEcaiEbIAFBKGohIiAFQcgAaiEfAkADQAJAIAEtADgNACABKAIkDQAgBUEwaiACIAMgIiAEKAIAIAQoAgQQ2gIgBSgCNCEDIAUoAjAhAgsgBSAENgI8AkACQAJAAkAgAw4CBQABCyACLQAAQQ1HDQFBASEDDAQLIANBA08NAQsgAkHEtMAAIAMQvQFFDQILAkACQAJAAn8CQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AOEEBaw4CAgEACyACLQAAIgdBIUkNCCABKAIoIg0gASgCMCIIa0EBaiEPIAdBOk0EQCAHQSVrDgYEEBAMCwcQCwJAIAdB3wBNBEAgAS0ANCERIAEoAiwhECAHQTtrDgQOEREGAQsgB0H7AGsOAw4QCAYLIAdB2wBHDQ8gAS0ASCADIAEoAkRBAWoiCEtyIQwCQAJAIAhFDQAgAkEBaiEJAkAgCCADIAMgCEsbIg5BEUkNACAOQQFrIQhBACEHA0AgByAJav0AAAAhJSAfQbSywAAoAgA2AgAgH0G4ssAALQAAOgAEIAVBBTYCRCAl/Qy/v7+/v7+/v7+/v7+/v7+//W79DDo6Ojo6Ojo6Ojo6Ojo6Ojr9JiEkQQAhBgNAICQgJSAGIB9q/QcAAP0k/U4hJCAGQQFqIgZBBUcNAAsgJP1kQX9zaCIGQRBPBEAgCCAHQRBqIgdJDQIgCCAHa0EQTw0BDAILCyAIIAYgB3IiCkkNACAIIAprIgZBAkkNACAJIApqIggtAABBIEcNACAILQABQSJHDQAgBkECayILQRBJDQAgCEECaiESQQAhCANAIAggEmr9AAAAISUgH0GiuAE7AQAgBUECNgJEICX9DODg4ODg4ODg4ODg4ODg4OD9bv0MX19fX19fX19fX19fX19fX/0mISRBACEGA0AgJCAlIAYgH2r9BwAA/ST9TiEkIAZBAWoiBkECRw0ACyAk/WRBf3NoIgZBEE8EQCALIAhBEGoiCEkNAiALIAhrQRBPDQEMAgsLIAsgBiAIciIISQ0AIAsgCGsiBkECSQ0AIAggEmoiCy0AAEEiRw0AIAstAAFB3QBHDQAgB0H/AUsNACAKDQILQQAhBkEAIQcDQAJAAkACfwJAAkACQAJAAkACQAJAIAIgBmotAAAiCEHbAGsOAwEJAwALAkAgCEEKaw4EAgkJAgALIAhBIkcNCCAFQSBqIAIgDiAGIAxBAXEQ2QIgBSgCJCEGIAUoAiAMBgsgB0EBaiEHDAcLQYAEIA4gDkGABE8bIhBBAWsiC0UNA0EBIQcgCSEKIAshCANAIAIgB2oiDS0AAEEgTQRAIApBAWohCiAIQQFrIQggECAHQQFqIgdHDQEMBQsLIAcgEGshDyALIAdBAWsiB2sgByAJaiERQQAhBwNAAkAgByANai0AACIJQSFJDQAgCUEiRg0AIAlB3QBGDQAgDyAHQQFqIgdqDQEMBQsLIAcgCmohCSAIIAdrIQggB2shCiAHIBFqIQtBACEHA0AgByAJai0AAEEgSw0CIAdBAWoiByAIRw0ACwwDCyAHQQFGDQEgB0EBayEHDAULIAcgC2otAABBIkcNAyAFQShqIAIgDiAQIAprIAdqIAxBAXEQ2QIgBSgCLCEGIAUoAigMAgsgBkEBaiEGDAILIA5B/wNLIAxyQQFxC0EBcUUNAwsgGyAFQTxqQaC0wAAQ8QICQAJAAkACQAJAIAMgBk8EQCAFQUBrIgggAS0ASSACIAYQtwIgBUGYAWogCBBFIAUoApwBIQ4gBSgCoAEiCARAIA4hByAIIQoDQCAHLQAARQRAIAdBIDoAAAsgB0EBaiEHIApBAWsiCg0ACwsgASgCKCIXIAZqIRAgFyABKAIwa0EBaiEWIAEoAiwhGCABLQA0IRQDQCAIIgpFDQIgCEEBayIIIA5qLQAAIgdBIUkNAAsgBUEYaiAOQQFqIhEgCkECayITIAggB0HdAEYgCEEAR3EiGRsQ6wIgBSgCHCEHIAUoAhghDSAZRQ0CQQAhCEEAIQkgBwRAIAdBAWshEiANQQFqQQAgDS0AAEEvRhshCQsgCSANIAkbIQwCQCASIAcgCRsiCUUNAANAIAggDGotAABB3wFxQdsAa0H/AXFB5gFJDQEgCSAIQQFqIghHDQALIAkhCAsCQAJAAkAgCSAIayILBEAgCCAMaiEPQQAhCQJAA0AgCSAPai0AACISQSFPBEAgEkHfAXFB2wBrQf8BcUHmAUkNAgsgCyAJQQFqIglHDQALIAshCQsgDCAIQbi5wABBFhCaAw0BIAwgCEHOucAAQRUQmgNFDQMgCSALRw0CDAMLIAwgCEG4ucAAQRYQmgMNByAMIAhBzrnAAEEVEJoDRQ0CDAcLIAkgC0YNAQsgCSAPai0AAEE9Rg0FCyATQQFHDQIgES0AACIIQcQARyAIQSNHcQ0CIAUgFDoAbCAFIBY2AmggBSAYNgJkIAUgEDYCYCAFIBc2AlwgBUGFkgM7AVAgBUIBNwJIIAUgCjYCRCAFIA42AkAgBSgCPCAFQUBrECkMAwtBACAGIANBgLTAABCRAQALQQFBAEEAQaCywAAQkQEAC0EAIQtBACEIAkAgB0UNAANAIAggDWotAAAQ6gJFDQEgByAIQQFqIghHDQALIAchCAsgBUEQaiAIIA1qIAcgCGsiExDrAiAFQaQBaiAFKAIQIhogBSgCFCIREJMBAkAgBSgCpAENACAFKAKsASEHIAUoAqgBIQkgBUFAa0HQscAAQSz8CgAAIAUgByAJaiIVNgJ4IAUgBzYCcCAFIAk2AmwgBwRAQQAhDwNAIAUgCUEBaiILNgJ0AkAgCS0AACISwEEATg0AIAUgCUECaiILNgJ0IAktAAFBP3EhDCASQR9xIQcgEkHfAU0EQCAHQQZ0IAxyIRIMAQsgBSAJQQNqIgs2AnQgCS0AAkE/cSAMQQZ0ciEMIBJB8AFJBEAgDCAHQQx0ciESDAELIAUgCUEEaiILNgJ0IAdBEnRBgIDwAHEgCS0AA0E/cSAMQQZ0cnIhEgsgBSALIAlrIA9qIg82AnxBACEJAkADQCAJQSxGDQEgBUFAayAJaiAJQQRqIQkoAgAgEkcNAAtBASELDAMLIBUgCyIJRw0ACwtBACELCyAIQQFrIQdBACEJAn9BACARRQ0AGkEAIBotAABBJkcNABogGiARENYCCyESIAdB/wFJAkAgCEUNACAHIA1qLQAAQTpHDQAgDUEAIA0gB0GRtcAAQe4AEJoDGyEJCyAZcSEMIAcgCCAJGyEcIAkgDSAJGyEeQQAhIwJAIAsgEnINACARRQ0AIBEgE08NAAJAIB4gHEGRtcAAQe4AEJoDDQAgHEUNASAeLQAAQcEAa0H/AXFBGUsNASAcQQFrIQkgHkEBaiETA0AgCUUNASAJQQFrIQkgEy0AACATQQFqIRNB3wFxQcEAa0H/AXFBGkkNAAsMAQtBASEjCwJAIAxFDQAgBUFAayAaIBEQkwECQCAFKAJADQAgBSgCSCITRQ0AAn8gBSgCRCIHLAAAIglBAE4EQCAJQf8BcSEVIAdBAWoMAQsgBy0AAUE/cSEPIAlBH3EhDCAJQV9NBEAgDEEGdCAPciEVIAdBAmoMAQsgBy0AAkE/cSAPQQZ0ciEPIAlBcEkEQCAPIAxBDHRyIRUgB0EDagwBCyAMQRJ0QYCA8ABxIActAANBP3EgD0EGdHJyIhVBgIDEAEYNASAHQQRqCyEMIAwgByATaiIHRg0AIAdBAWsiDywAACITQQBIBEAgE0E/cQJ/IAdBAmsiDy0AACIJwCIdQUBOBEAgCUEfcQwBCyAdQT9xAn8gB0EDayIPLQAAIgnAIh1Bv39KBEAgCUEPcQwBCyAdQT9xIAdBBGsiDy0AAEEHcUEGdHILQQZ0cgtBBnRyIhNBgIDEAEYNAQsgBSATNgJEIAUgFTYCQCAPIAxrIQ9BACEJAn8CQANAIAlBBGohByAFQUBrIAlqKAIAIRNBVCEJAkADQCAJRQ0BIAlB/LHAAGogCUEEaiEJKAIAIBNHDQALIAciCUEIRw0BDAILC0EAIQkDQCAJQQRqIAVBQGsgCWooAgAhE0FgIQkDQEEAIAlFDQMaIAlBnLLAAGogCUEEaiEJKAIAIBNHDQALIglBCEcNAAsLQQELIBVBqwFGBEAgBUEIaiAMIA8Q6wIgBSgCDCEPIAUoAgghDAtFDQAgBUGkAWogDCAPEOwCIAUoAqQBIglBgICAgHhGDQAgBSgCqAEhByAFKAKsASEKIAUgFDoAbCAFIBY2AmggBSAYNgJkIAUgEDYCYCAFIBc2AlxBACEUIAVBADoAUCAFIAo2AkwgBSAHNgJIIAUgCDYCRCAFIA02AkAgBSgCPCAFQUBrECkgCSAHQQFBARBPDAQLICNFDQAgBUGkAWogGiAREOwCIAUoAqQBIgdBgICAgHhGDQAgBSgCqAEhCCAFKAKsASEJIAUgFDoAbCAFIBY2AmggBSAYNgJkIAUgEDYCYCAFIBc2AlwgBUEBOgBQIAUgCTYCTCAFIAg2AkggBSAcNgJEIAUgHjYCQCAFKAI8IAVBQGsQKSAHIAhBAUEBEE8MAQsCfwJAAkACQAJAIBkEQAJAIAhFBEBBACEJDAELQQAhCQNAIAkgDWotAABB3wFxQdsAa0H/AXFB5gFJDQEgCCAJQQFqIglHDQALIAghCQsgDSAJQf+1wABBERCaAyEIIBJFDQEMBAtBACEJAkAgCEUNAANAIAkgDWotAABB3wFxQdsAa0H/AXFB5gFJDQEgCCAJQQFqIglHDQALIAghCQsgDSAJQf+1wABBERCaAyEIIBINAyALIBFFIAhycg0BDAILIAggC3JBAUcNAQsgGUUMAgtBAgwBC0EECyEIIAUgFDoAbCAFIBY2AmggBSAYNgJkIAUgEDYCYCAFIBc2AlwgBSAIOgBRIAVBDDoAUCAFQgE3AkggBSAKNgJEIAUgDjYCQCAFKAI8IAVBQGsQKQtBACEUDAELIAwgCEG4ucAAQRYQmgNFDQAgBSAUOgBsIAUgFjYCaCAFIBg2AmQgBSAQNgJgIAUgFzYCXCAFQQs6AFAgBUIBNwJIIAUgCjYCRCAFIA42AkAgBSgCPCAFQUBrECkLIAEgAiADIAYQ3wIhBiABIBRBAXE6ADQgBSgCmAEgDkEBQQEQTwwZCyAOIAZBAWoiBkcNAAsLIAxBAXFFDRogBUGMFDsBQEEAIQYgASAFQUBrQZyywABBAUEAIAVBPGpBoLTAABDdAhoMDwsgGyAFQTxqQaC0wAAQ8QIgBSAROgBsIAUgDzYCaCAFIBA2AmQgBUEAOgBQIAUgCDYCTCAFIBI2AkggBSAKNgJEIAUgCTYCQCAFIA02AlwgBSAOIAZrQQJqIgYgDWoiCDYCYCAFKAI8IAVBQGsQKSABQQA6ADQgASAINgIoDBULIAItAAAiCEH9AEYEQEEBIQYMAgsCQCAIQdsARgRAIAEoAiggASgCMGsNASABLQA5QQFxDQFBACEGDAMLQQEhBiAIQSBNDRALIAFBAjoAOCABIAhB3QBGOgA5DAcLIAEoAjwhCEEAIQYDQCACIAZqLQAAIAgRBwANASADIAZBAWoiBkcNAAsgAyEGDA4LIAFBADoAOAwNCyAPQQFHDQsgAUEJNgI8IAFBAToAOEEAIQYMEgtBASEGIAEgECABKAIEIBFBAXEiCBs2AgQgAUEBIAEoAgAgCBs2AgAMCwsgB0HgAEcNCQtBwAAgAyADQcAATxshCCABLQBIIANBwABLciEQQQAhBgJAA0AgAiAGai0AACAHRw0BIAggBkEBaiIGRw0ACyAIIQYLIAIgBmohCUEAIQoCQCAIIAZrIghFDQAgB0HgAEchCwNAIAsNASAJIApqLQAAQV9xQdsAa0H/AXFB5gFJDQEgCCAKQQFqIgpHDQALIAghCgsgCCAKRyIIIBByQQFxRQ0SAkACQCAGQQFrDgIBCwALIAgEfyAKQQAgCSAKai0AAEEhSRsFQQALIQcgBUELOgBAIAEgBUFAa0EBQQAgBiAHaiAFQTxqQaC0wAAQ3QIhBgwPCyAHQSpHDQlBASEGIAVBATYCSCAFQeGmwAA2AkQgBUEKOgBAIAEgBUFAa0HhpsAAQQFBASAFQTxqQaC0wAAQ3QIaDA4LIAEoAghBAUcNACABKAIMIA1rQQBKDQELQQEhBgwHCyAFQYwMOwFAQQEhBiABIAVBQGtBsfLBAEEBQQEgBUE8akGgtMAAEN0CGgwLCyAFQQk6AEBBASEGIAEgBUFAa0G0sMAAQQFBASAFQTxqQaC0wAAQ3QIaDAoLIAVBCDoAQEEBIQYgASAFQUBrQcyqwABBAUEBIAVBPGpBoLTAABDdAhoMCQsgAS0ASCEJAkACQCABKAJEQQFqIghFDQAgCCADIAMgCEsbIgZBAUYNACAGQQFrIQogAkEBaiEHQQAhBgNAAkACQCAGIAdqLQAAQQprDgQAAQEAAQsgBkEBaiEIIAMgBk0NAyABIAcgBiAIIAVBPGoQ3gIgASACIAMgCBDfAiEGDAwLIAogBkEBaiIGRw0ACwsgAyAISyAJckEBcUUNDSAFQYwWOwFAQQAhBiABIAVBQGtB7LPAAEEBQQAgBUE8akGgtMAAEN0CGgwCC0EBIAggA0Hcs8AAEJEBAAsgASgCRCIOIAMgAyAOSyIIGyEGIAggAS0ASCIPciESAkACQAJAIA5FDQBBACEMIAEoAghBAXMgASgCDCANa0EATHJBAXMhESAGIQpBACEIQQAhCUEAIQcCfwNAAkACQAJAAkACQAJAAkACQAJAIAIgB2oiCy0AACIXQfsAaw4DAAECAQsgCEEBaiEIDAcLIApBAk0NBiALQQFqLQAAQdsARw0GIAtBAmotAABBwQBrQf8BcUEZSw0GIBdBCmsOBAEGBgIGCyAHQQFqIQsgESAIQQFGcg0DQQEhCSAQIAsgDBshECAIQQFrIQhBASEMDAULIAkNAQwDCyAJRQ0CC0EBDAQLIAshEAwGC0EAIQkLIAdBAWohByAKQQFrIgoNAAsgBiEHIBILIAxFDQANAQsgEkUNDSAFQQw6AEAgBUEIQQcgAyAOIA9qSxs6AEEgASAFQUBrQZC1wABBAUEAIAVBPGpBoLTAABDdAhogBiEHIAECfwNAQQAgB0UNARogB0EBayIHIAJqLQAAIghBIUkNAAsgCEHdAEYLOgA5IAFBAjoAOCAiIAIgAyAGENUCDAoLIAFBATYCCCABIAcgDWo2AgwLIAMgEEECayIISwRAIAEgAkEBaiAIIBAgBUE8ahDeAiABIAIgAyAQEN8CIQYMCAtBASAQQQFrIANBgLXAABCRAQALIAFBCTYCPCABQQE6ADgMBwsCQCADQQNPBEAgAi8AAEHv9wJzIAJBAmotAABBvwFzckUNASAHQTFHDQMgAi0AAUEuRw0DIAItAAJBIEsNA0EDIQpBAiEGQQEhC0EBDAQLQQIhCCADQQJHDQogAS0ASAwFC0EDIQYgASAIQQNqNgIwCyAiIAIgAyAGENUCDAQLIANBA0YNAQJ/AkACQCAHQTBrDgIBAAQLIAItAAEiCEEtRwRAIANBCEkNBCAIQS9HDQQgAi0AAkEyRw0EIAItAANBLUcNBCACLQAEQTFHDQQgAi0ABUEvRw0EIAItAAZBMkcNBCACLQAHQSFPDQRBCiEKQemrwAAhC0EHIQZBBwwDCyACLQACQTBHDQMgAi0AA0EhTw0DQeOrwAAhC0EKDAELIAItAAFBLUcNAiACLQACQTFHDQIgAi0AA0EhTw0CQearwAAhC0EKCyEKQQMhBkEDCyEIIAMgBkkEQEEAIAYgA0HMssAAEJEBAAsgASgCJA0AIAUgCDYCiAEgBSALNgKEASAFIAo6AIABIAEgBUGAAWogAiAGIAYgBUE8akGgtMAAEN0CIQYMAgtBgYAQIAMgA0GBgBBPGyEIIAEtAEggA0GBgBBLcgshEAJAAkACfwJAAkACQAJ/AkAgB0E8Rw0AAkAgAi0AASIGQSFGDQAgBkEvRg0AIAZB3wFxQcEAa0H/AXFBGUsNAQsgAkEBaiEHIANBgAQgA0GABEkiCRtBAWshCkEAIQYDQAJAAkACQCAGIAdqLQAAIgtBCmsOBAECAgEACyALQTxrDgMAAQABCyAIIAZBAWoiB0sEQCACIAdqLQAAQT5HDQMgBkECaiEGQQAhB0EBDAQLIAcgCEHMs8AAEI0BAAsgCiAGQQFqIgZHDQALIAkNDAsgCEEDayEHIAhBAmshCkEBIQYDQCACIAZqLQAAENcCRQRAIAdBAWshByAKQQFrIQogCCAGQQFqIgZHDQEMCAsLAkAgAiAGQQFrIg5qIgktAAFBKEcNACAJLQAAQTFrIglBDEsNAEEBIAl0QYEhcUUNACAOQQJqIg0gCEYNB0EAIRQgAiANaiIJIQsDQCALLQAAENcCRQRAIAdBAWshByAUQQFqIRQgC0EBaiELIApBAWsiCg0BDAkLCwJAAkACQAJAAkAgDiAUakEDaiILIA1rQQJrDgQAAQMCBQsgCS0AAUEpRw0EIAktAABB3wFxQcEAa0H/AXFBGkkNAwwECyAJLQAAQdABRw0DIAktAAJBKUcNAwwCCyAJLQAAQdABRw0CIAktAAJB0QFHDQIgCS0ABEEpRg0BDAILIAktAABB4gFHDQEgCS0AAUGZAUcNASAJLQADQSlHDQELIAggC0YNByACIAtqIQZBACEKA0AgBi0AABDXAkUEQCAKQQFqIQogBkEBaiEGIAdBAWsiBw0BDAkLCyAKIAtqIQYLIAMgBk0NASACIAZBAWoQ1gIiBwsgBiAHaiIZIANLDQEgBUGMAWogAS0ASSACIBkQtwIgASgCKCIRIAEoAjBrQQFqIQsgAS0ANCEYIAEoAiwhGiAFKAKUASEOIAUoApABIQ0gBSgCjAEhHARAIBsgBUE8akGgtMAAEPECIAUgGDoAbCAFIAs2AmggBSAaNgJkIAVBjAY7AVAgBUIBNwJIIAUgDjYCRCAFIA02AkAgBSARNgJcIAUgESAZajYCYCAFKAI8IAVBQGsQKQwFCwJAAkACQCAOQQJLBEAgDS8AAEH+/AFzIA1BAmotAABB/gBzckUNAyAOQQNLDQELIA1BAWshCCAOIQYDQCAGRQ0CIAYgCGogBkEBayEGLAAAQQBODQALDAULIA0oAABBgIGChHhxDQRBBCANQQNqQXxxIgggDWsgCCANRhsiBiAOQQRrIghJBEADQCAGIA1qKAIAQYCBgoR4cQ0GIAZBBGoiBiAISQ0ACwsgCCANaigAAEGAgYKEeHENBAsgBUGAgICAeDYCmAEgDQwECyAFQQs6AEAgASAFQUBrQQFBAEEAIAVBPGpBoLTAABDdAhoMBAtBACAGIANByLTAABCRAQALQQAgGSADQdi0wAAQkQEACyAFQZgBaiANIA4QmwMgDSAFKAKYAUGAgICAeEYNABogBSgCoAEhDiAFKAKcAQshCEEAIRMCQCAOQQNJDQAgCC8AAEGw2ABzIAhBAmotAABBNXNyRQRAQQEhEwwBCyAOQQNGDQAgCCAOakEEaygAAEGt4LCpA0YhEwsDQAJAIA5FDQAgCCEMQQAhBwJAA0ACQAJAAkAgByAMai0AACIIQSxHBEAgCEEgaw4DAgMCAQsgE0UNAQwCCyAIQd8ARw0BCyAMIAdBAWoiBmohCCAOIAZrIQ5BACEJDAILQQEhCSAOIAdBAWoiB0cNAAsgDCEIIA4hBwsgDEUNAAJAIAdFBEAgCyEXIBEhDwwBC0EAIQZBACEKA0AgCiAGIAxqLAAAQb9/SmohCiAHIAZBAWoiBkcNAAsgCiALaiEXIAcgEWohDwJAIAEoAiQiFgRAIAEoAiAhEEEAIQYgBUEANgKsASAFQoCAgIAQNwKkASAQQQhqIQogFkEFdCEUQQEhEgNAIApBBGsoAgAhHgJAAkAgCigCACIVIAUoAqQBIAZrSwRAIAVBpAFqIAYgFUEBQQEQUiAFKAKoASESIAUoAqwBIQYMAQsgFUUNAQsgFQRAIAYgEmogHiAV/AoAAAsgBSgCrAEhBgsgBSAGIBVqIgY2AqwBIApBIGohCiAUQSBrIhQNAAsgBSgCpAEgBmsgB0kEQCAFQaQBaiAGIAdBAUEBEFIgBSgCrAEhBgsgBSgCqAEhCiAHRSIURQRAIAYgCmogDCAH/AoAAAsgBSAGIAdqIgY2AqwBAkACQCAKIAYQ5QJFBEAgBSAKIAYQ5gIgBSgCACIURQ0CIAUoAgQhByAFIA82AmAgBSAUNgJUIAVBCjoAUCAFQgE3AkggBSAGNgJEIAUgCjYCQCAFIBAtABw6AGwgBSAQKQIUNwJkIAUgECgCDDYCXCAFIAc2AlggBSgCPCAFQUBrECkgAUEANgIkA0AgECgCACAQQQRqKAIAQQFBARBPIBBBIGohECAWQQFrIhYNAAsMAQtBACEGAkAgB0EATgRAQQEhBkEBIAcQswMiIA0BIAchIAsgBhBdAAsgFEUEQCAgIAwgB/wKAAALIBsoAgAgFkYEQCAbEEcLIAEoAiAgFkEFdGoiBiAYOgAcIAYgCzYCGCAGIBo2AhQgBiAPNgIQIAYgETYCDCAGIAc2AgggBiAgNgIEIAYgBzYCACABIBZBAWo2AiQLIAUoAqQBIApBAUEBEE8MAgsgGyAFQTxqQaC0wAAQ8QIgBSgCpAEgCkEBQQEQTwsgDCAHEOUCRQRAIAUgGDoAWCAFIAs2AlQgBSAaNgJQIAUgDzYCTCAFIBE2AkggBUGgtMAANgJEIAUgBUE8ajYCQCAFQUBrIAwgBxDvAgwBC0EAIQYCQCAHQQBOBEBBASEGQQEgBxCzAyIhDQEgByEhCyAGEF0ACyAHBEAgISAMIAf8CgAACyABKAIkIgogASgCHEYEQCAbEEcLIAEoAiAgCkEFdGoiBiAYOgAcIAYgCzYCGCAGIBo2AhQgBiAPNgIQIAYgETYCDCAGIAc2AgggBiAhNgIEIAYgBzYCACABIApBAWo2AiQLQQAhGAsgF0EBaiELIA9BAWohESAJRQ0BCwsgBSgCmAEiCEGAgICAeEYNACAIIAUoApwBQQFBARBPCyABIAIgAyAZEN8CIQYgHEGAgICAeEYNASAcIA1BAUEBEE8MAQsgEEEBcUUNBCAFQYwSOwFAQQEhBiABIAVBQGtBAUEAQQAgBUE8akGgtMAAEN0CGiABQQo2AjwgAUEBOgA4IAEgASgCKEEBajYCKAsgAyAGSQ0BCyACIAZqIQIgAyAGayEDDAELCyAGIAMgA0G0tMAAEJEBAAsgASADQYAIayIBQQAgASADTRtBAXYgA2o2AkAgACADNgIEIAAgAjYCACAFQbABaiQAC4QBAQJ/IwBBEGsiAiQAIAIgATYCDCACIAA2AggCfwNAAkAgAUUEQEEQIQEDQCACKAIMBEAgAiACQQhqEOgCIAItAABFDQMLIAFBAWsiAQ0ACyACKAIMRQwDCyABQQFrIQEgAC0AACAAQQFqIQBBMGtB/wFxQQpPDQELC0EACyACQRBqJAAL7AIBB38jAEEQayIFJAAgACABaiEIAkADQCABIAJHBEAgBUEIakEgQQAgACACai0AACIEQcEAa0H/AXFBGkkbIARyQZ+2wABBDxCSASACQQFqIQIgBSgCCEEBRg0BDAILCwJAIAFFDQAgACEEIAEhBwNAQQAhAgJAA0AgAiAEai0AAEEvRwRAQQEhAyAEIAJBAWoiAmogCEcNAQwCCwsgBCAHaiEIQQAhAyAGIAJBAEdqIQYgBCACQQFqIgJqIQQgByACayIHDQELCyADIAZqQQhHDQAgAUErRwRAQQEhAwwCCyAAKQAAQvLciYu3zZi38gCFIABBEGopAABC8N7g+YLni5wvhYQgAEEbaikAAELQoMGChYqUqC+FhCAAKQAIQq/gwYOHjpy48ACFIABBGGopAABCuN7AgoWKlKjQAIWEIABBI2opAABC0pyJirXJkKfSAIWEhEIAUiEDDAELQQAhAwsgBUEQaiQAIAMLqwEBAX8CQAJAAkACQCABQQFrDgcCAwADAwMBAwsCQAJAIAAtAABBMGsOAgEABAsgAC0AAUEtRw0DIAAtAAJBMEYhAgwDCyAALQABQS1HDQIgAC0AAkExRg8LIAAtAABBMUcNASAALQABQS9HDQEgAC0AAkEyRw0BIAAtAANBLUcNASAALQAEQTFHDQEgAC0ABUEvRw0BIAAtAAZBMkYPCyAALQAAQSpGDwsgAgtxAQN/AkAgAUUNACAAIAFBAWsiA2otAAAiBEE6RyAEQS1HcUUEQCADIQELAkACQAJAIAFBAWsOAwADAQMLIAAtAABB/gFxQTBHDQIMAQsgAC0AAkEyaw4EAAEBAAELIAAgAUGQtsAAQQ8QmgMhAgsgAguuAgEDfwJAA0AgAiADRg0BIAEgA2ogA0EBaiEDLQAAQSprIgRBEEsNAEEBIAR0QamABHFFDQALAkAgAkEDRwRAIAJBA0kNASABLwAAQc/aAHMgAUECai0AAEHPAHNyDQEMAgsgAS8AACIEIAFBAmoiAy0AAEEQdHJBsNrAAUYNASAEQc/aAHMgAy0AAEHPAHNyRQ0BC0HgfiEDA0AgAiADQby5wABqKAIARgRAIANBuLnAAGooAgAiBSABIAIQvQFFDQILIANBEGoiAw0AC0EAIQVBACEEA0AgBCIDQaABRg0BIANBEGohBCABIAIgA0GguMAAaigCACADQaS4wABqKAIAEJoDRQ0ACyADQZi4wABqIgEoAgQhAiABKAIAIQULIAAgAjYCBCAAIAU2AgALfAECfyMAQSBrIgMkACADQQhqIAEgAhDmAgJAIAMoAggiBARAIAMoAgwhAgwBCyADQRRqIAEgAhDpAiADIAMoAhgiASADKAIcEOYCIAMoAgQhAiADKAIAIQQgAygCFCABQQFBARBPCyAAIAQ2AgAgACACNgIEIANBIGokAAuyAQEGfwJAIAEoAgQiBEUNACABKAIAIgUtAAAiBkH7AGtB/wFxQeUBSw0AAkADQAJAIAJByLvAAGooAgAiA0UNACACQcS7wABqKAIAIgctAAAgBkcNACADIARLDQAgBSAHIAMQvQFFDQILIAJBDGoiAkGkBkcNAAtBACECDAELIAEgBCADazYCBCABIAMgBWo2AgAgAkHMu8AAai0AACEDQQEhAgsgACADOgABIAAgAjoAAAvmAQEFfyMAQRBrIgMkACADQQRqIgQgASACEJMBQQAhAiAEQQEgAygCCCADKAIEIgEbQQAgAygCDCABGxCbAyADKAIIIQUgAygCBCEHAkAgAygCDCIBRQ0AA0AgAkEBaiEEIAIgBWoiBi0AAEEgRgRAIAEgBE0NAiACQX9zIAFqIQQgBkEBaiEBA0AgAS0AACIGQSBHBEAgAiAFaiAGOgAAIAJBAWohAgsgAUEBaiEBIARBAWsiBA0ACwwCCyAEIgIgAUcNAAsgASECCyAAIAI2AgggACAFNgIEIAAgBzYCACADQRBqJAALUAACf0EBIABBMGtB/wFxQQpJDQAaQQEgAEFfcUHBAGtB/wFxQRpJDQAaQQAgAEEjayIAQf8BcUE8Sw0AGkKBioCkgICAgBAgAK2IpwtBAXELuwEBA38CQCACBEADQAJAAkAgAS0AACIDQSFPBEAgAkEBRiIEDQEgA0HCAUcNASABLQABQaABRw0BIAJBAmshAiABQQJqIQEMAgsgAkEBayECIAFBAWohAQwBCyABIAJBAWsiA2otAAAiBUEhSQRAIAMhAgwBCwJAIAQNACAFQaABRw0AIAIiA0ECayICIAFqLQAAQcIBRw0EDAELIAIhAwwDCyACDQALC0EAIQMLIAAgAzYCBCAAIAE2AgAL6AIBB38jAEEQayIDJAAgA0KAgICAEDcCBEEBIQcCQANAAkAgAyAENgIMAkACQAJAIAJBAU0EQCACRQ0BIAEtAAAhBQwCCyABLQAAIgVB3ABHDQECQCABLQABIgVBIkYNACAFQdwARg0AIAFBAWohASACQQFrIQJB3AAhBQwDCyACQQJrIQIgAUECaiEBDAILIAAgAygCDDYCCCAAIAMpAgQ3AgAMBAsgAkEBayECIAFBAWohASAFQSJHDQBBIiEFIARBAkkNACAEIAdqIgZBAWstAABBIEcNACAGQQJrLQAAEOoCRQ0AIAdBA2shCSAEIQYDQCAGQQJGDQEgBiAJaiAGQQFrIQYtAAAiCBDqAg0ACyAIQdsARg0BCyADKAIEIARGBEAgA0EEahATIAMoAgghBwsgBCAHaiAFOgAAIARBAWohBAwBCwsgAEGAgICAeDYCACADKAIEIAdBAUEBEE8LIANBEGokAAuJCQEHfyMAQTBrIgQkAAJAAkACQAJAAkAgASACEOICRQRAIAJFDQQgAUEBayEIIAIhAwJAA0AgA0EBayEGIAMgCGotAAAiBUE/RyAFQSFHcQ0BIAYiAw0AC0EAIQgMBQtBASEIIANBAkkNBCAFQc4ARwRAIAMhCAwFCyABIANBAmsiCGotAAAiBUEhayIHQR5NDQEMAgsgACABIAIQ8AIMBAtBASAHdEGBiICABHENAQsgBUHPAEYNACAFQdQARg0BIAMhCCAFQTJrQf8BcUEFSw0BCyAGIQgLIARBJGogASAIEJMBQQEgBCgCKCAEKAIkIgMbIghBACAEKAIsIAMbaiEGAkACQAJAAkADQCAGIgUgCEYEQEEAIQUMAgsgBUEBayIGLAAAIgNBAEgEQCADQT9xAn8gBUECayIGLQAAIgfAIglBQE4EQCAHQR9xDAELIAlBP3ECfyAFQQNrIgYtAAAiB8AiA0FATgRAIAdBD3EMAQsgA0E/cSAFQQRrIgYtAABBB3FBBnRyC0EGdHILQQZ0ciEDCwJAIANBMGtBCkkNACADQd///wBxQcEAa0EaSQ0AIANBKUYNACADQZAIa0HAAEkNACADQdTMAGtBC0sNAQsLIAUgCGsiBSACSw0BCyABIAVqIQZBACEDAkAgAiAFayIHRQ0AA0AgAyAGai0AAEEuRw0BIAcgA0EBaiIDRw0ACyAHIQMLIAMgBmohBiAHIANrIgdFDQEDQCAGLQAAQQhyQStHDQMgBiAHEOICDQMgBkEBaiEGIAdBAWsiBw0ACwwBCyAFIAIgAkHcssAAEJEBAAtBACEHCyAEIAc2AhggBCAGNgIUAkACQAJAAkACQAJAIAYgBxDiAkUEQEEAIQUCQCACRQ0AIAFBAWshCCACIQMDQCADIAhqLQAAIgZBP0cgBkEhR3FFBEAgA0EBayIDDQEMAgsLIAIgA0kNAiADIQULIAQgAiAFayIHNgIYIAQgASAFaiIGNgIUIAEhCAsCQCAFRQ0AQQAhAwJAA0AgAyAFRwRAIAMgCGogA0EBaiEDLQAAQTBrQf8BcUEKTw0BDAILCyAIIAVB47nAAEEqEJoDDQELAkACQCACIAVNBEAgBEEEOgAkDAELIAEgBWotAAAgBEEEOgAkQS5GDQELIAIgB2shBSACIAdJDQMgASEICyAAIARBJGogCCAFEO4CCyAHRQRAQQAhAwwGCyAGLQAAQStHDQQgBkEBaiIBIAdBAWsiAhDiAkUNBCAEIAI2AiAgBCABNgIcIARBEGogBEEUahDoAiAELQARIQEgBC0AECAEQQhqIARBHGoQ6AJFBEAgBCgCGCEDDAQLIAQoAhghAyAELQAIQQFxRQ0DIAQgBC0ACToAJiAEIAE6ACUgBEEGOgAkIAcgA2shASADIAdLDQIgACAEQSRqIAYgARDuAgwDCyADIAIgAkHsssAAEJEBAAtBACAFIAJB/LLAABCRAQALQQAgASAHQYyzwAAQkQEACyAEKAIUIQYMAQsgByEDCyAAIAYgAxDwAgsgBEEwaiQAC90BAQp/IwBBMGsiBCQAIAAoAgQhCiAAKAIAIAAtABghDCAAKAIUIQcgACgCECENIAAoAgghCCADBEAgAiEGIAMhCQNAIAUgBiwAAEG/f0pqIQUgBkEBaiEGIAlBAWsiCQ0ACwsgAEEAOgAYIAQgBzYCKCAAIAUgB2o2AhQgBCAINgIcIAQgAzYCBCAAIAMgCGoiADYCCCAEQgE3AgggBCACNgIAIAQgDDoALCAEIA02AiQgBCABKQIANwIQIAQgASgCCDYCGCAEIAA2AiAgBCAKKAIQEQIAIARBMGokAAv1CgIIfwJ+IwBBMGsiBCQAIAQgAjYCICAEIAE2AhwCQCACRQRADAELIAIhAwNAIAQoAhwsAABBAE4NASAEQRhqIARBHGoQ6AIgBCgCICEDIAQtABhFDQEgAw0ACwsCQAJAIAIgA00NACABIAIQ4gINACABIAIgA2siBxDiAkUNACAAKAIUIQIgACgCCCEJA0AgBSABIAZqLAAAQb9/SmohBSAHIAZBAWoiBkcNAAsgAEEAOgAYIAAgAiAFajYCFCAAIAcgCWo2AgggACAEKAIcIAMQ7wIgACABIAcQ8AIMAQsgAkEBaiEDA0ACQCADQQFGBEBBACEFDAELIAEgA2ogA0EBayIFIQNBAmstAABBLkYNAQsLIARBEGogASAFEOYCAkACQCAEKAIQDQBBACEDIAEhBgJAAkACQAJAIAJFDQACQANAIAEgA2otAABBOmtB/wFxQfYBSQ0BIAIgA0EBaiIDRw0ACyACIQMLIAIgA2shByABIANqIQYCQCADBEBBACEFAkADQCABIAVqLQAAQTBrIgpB/wFxQQpPDQFC/////w8gC0IKfiAKrUL/AYN8IgsgC0L/////D1obIQsgAyAFQQFqIgVHDQALIAunIQkLIAcNAyADRQ0BIAEtAABBMEcNAkEAIQcMBAsgBw0CC0EAIQMLIARBCGogASADEPwBIAQoAghFDQJBACEHDAELIAZBAWpBACAGLQAAQdwARhshCCAHQQFrIQMLIAMgByAIGyIDRQ0BIAggBiAIGyEGQQAhBQJAA0AgBSAGai0AAEEuRw0BIAMgBUEBaiIFRw0ACyADIQULIAVFDQEgBSAGaiEGAkAgAyAFayIDBEBBACEHAkADQCAGIAdqLQAAIghBLkcEQCAIQTprQf8BcUH2AUkNAgsgAyAHQQFqIgdHDQALIAMhBwsgBwRAIAYgB2oiCCAGIAhBAWstAABBLkYiCBshBiADIAdBACAIG2shAwsgBCAFNgIsIAQgCTYCKCAEQQM6ACQgAiADayEFIAIgA08EQCAFIQIMAgtBACAFIAJBrLPAABCRAQALIAQgBTYCLCAEIAk2AiggBEEDOgAkQQAhAwsgACAEQSRqIAEgAhDuAgwCC0EAIQMgBEEANgIsIAQgCTYCKCAEQQM6ACQgACAEQSRqIAEgAhDuAgwBCyACIQMgASEGCyAEIAYCfwNAQQAgAyICRQ0BGiACQQFrIgMgBmotAABBLkYNAAsgA0EBagsiBRDmAgJAAkAgBCgCACIBRQRAQQAhAwNAIAUgA0G4tsAAaigCAEYEQCADQbS2wABqKAIAIAYgBRC9AUUNAwsgA0EMaiIDQRhHDQALAkAgBQRAIAYtAABBJEYNAQsgACAGIAUQ7QIMBAsgBUEBayIBRQ0CQQEhAwJ/A0AgA0EBayADIAZqLQAAQTprQf8BcUH2AUkNARogAiADQQFqIgNHDQALIAELIgJFDQIgASACayEHIAZBAWogAmohCUIAIQtBACEDA0AgAyAGakEBai0AAEEwayIIQf8BcUEJSw0DQv////8PIAtCCn4gCK1C/wGDfCIMIAxC/////w9aGyELIAIgA0EBaiIDRw0ACyAMQoACWg0CIAEgAkcEQCAJLQAAQd8BcUHBAGtB/wFxQRlLDQMLIARBBToAJCAEIAs8ACUgACAEQSRqIAYgBSAHaxDuAiAAIAkgBxDtAgwDCyAEKAIEIQIgBCABNgIoIARBCjoAJCAEIAI2AiwgACAEQSRqIAYgBRDuAgwCCyAEQQc6ACQgBCADQbC2wABqLQAAOgAlIAAgBEEkaiAGIAUQ7gIMAQsgBEGMCjsBJCAAIARBJGogBiAFEO4CCyAEQTBqJAALkwEBA38jAEEgayIDJAAgAyACNgIQIAMgATYCDAJAA0ACQCADQQhqIANBDGoQ6AIgAy0ACEUNACADLQAJIQQgA0EFOgAUIAMgBDoAFSACIAMoAhAiBGshBSACIARJDQIgACADQRRqIAEgBRDuAiADKAIMIQEgBCECDAELCyADQSBqJAAPC0EAIAUgAkGcs8AAEJEBAAu3AQEGfyMAQSBrIgQkACAAKAIIIgYEQCAGQQV0IQcgACgCBCIFQQhqIQMgBEEMaiEIA0AgCCADQRRqKAIANgIQIAggA0EEav0AAgD9CwIAIAQgAjYCCCAEIAE2AgQgBEEEaiADQQRrKAIAIAMoAgAQ7wIgA0EgaiEDIAdBIGsiBw0ACyAAQQA2AggDQCAFKAIAIAVBBGooAgBBAUEBEE8gBUEgaiEFIAZBAWsiBg0ACwsgBEEgaiQAC+QCAQR/An8CQCABRQRAQQAhAUEBIQMMAQtBASABELMDIgMEQCABBEAgAyAAIAH8CgAAC0EAIQACQANAAkAgACADaiwAACICQQBIDQAgAkEwa0H/AXFBCkkNACACQd8AcUHBAGtB/wFxQRpJDQAgAEEBaiICIAFPDQIgAEF/cyABaiEFIAIgA2ohAgNAAkACQCACLAAAIgRBAEgNACAEQTBrQf8BcUEKSQ0AIARB3wBxQcEAa0H/AXFBGUsNAQsgACADaiAEOgAAIABBAWohAAsgAkEBaiECIAVBAWsiBQ0ACwwCCyABIABBAWoiAEcNAAsgASEACwJAAkAgAEEFSQRAIAAhAgwBCyADIABBBWsiAmpBBUHEw8AAQQUQmgNFDQELIAIiAEUNAgsgAyAAQcnDwABBuQIQmgMNAUEDQQQgAyAAQYLGwABB2gEQmgMbDAILQQEQXQALQQELIAEgA0EBQQEQTwtjAQJ/IwBBIGsiBCQAIAAgAUsEQCAEQQxqIgAgASACIAMQmAMgBEECNgIcIAQgADYCGCAEQeeKwAAgBEEYahBaIAQoAgwgBCgCEEEBQQEQT0EVIAQQ0wEhBQsgBEEgaiQAIAULagECfyAALQAYIABBADoAGEUEQCAAEPcCIAAoAgghBAJAIAAoAgxFBEAgBCEDDAELIAAoAgAgBEYEQCAAEBMLIAAgBEEBaiIDNgIIIAAoAgQgBGpBIDoAAAsgACADNgIQCyAAIAEgAhD2Ags7AQF/IAAQ9wIgACgCCCIBIAAoAgBGBEAgABATCyAAQQA2AgwgACABQQFqNgIIIAAoAgQgAWpBCjoAAAuUAQEEfwJAAn8gACgCACAAKAIIIgNrIAJJBEAgACADIAJBAUEBEFIgACgCCCEDIAAoAgQMAQsgAkUNASAAKAIECyEGIAAoAhQhBANAIAMgBmogAS0AACIFOgAAIAQgBUHvAUtqIAXAQb9/SmohBCABQQFqIQEgA0EBaiEDIAJBAWsiAg0ACyAAIAQ2AhQLIAAgAzYCCAuSAgEFfyAAKAIUIQQgAEEANgIUAkACQCAERQ0AAkAgACgCDCIBRQRAIAAoAgghASAAKAIQIQMMAQsgACABIARqQQFqIgE2AgwgAUHQAEkNASAAKAIQIgNBAWsiAiAAKAIIIgFJBEAgACgCBCACakEKOgAADAELIAIgAUGEsMAAEI0BAAsgACAENgIMIAEgA00NASAAKAIEIgIgA2otAAAiBUElRyAFQdsAR3ENACAAKAIAIAFGBEAgABATIAAoAgQhAiAAKAIMIQQLIAIgA2ohAiABIANrIgMEQCACQQFqIAIgA/wKAAALIAAgBEEBajYCDCAAIAFBAWo2AgggAkEgOgAACw8LIAMgAUGUsMAAEI0BAAuNAgEGfyAAKAIUIgYgAUsEQCAAKAIQIAFBFGxqIAJB/wFxIghBAnRqKAIAIgcgACgCCCIFSQRAIAAoAgQiAiAHQQxsaiIJKAIEIQogCSAFNgIEIAAoAgAgBUYEQCAAEEogACgCFCEGIAAoAgQhAgsgACAFQQFqNgIIIAIgBUEMbGoiAiADOwEIIAIgCjYCBCACIAQ2AgAgASAGSQRAIAhBAnQhAiAAKAIQIAFBFGxqIQADQAJAIAJBEEcEQCAAIAJqIgEoAgAgB0cNASABIAU2AgAMAQsgBQ8LIAJBBGohAgwACwALIAEgBkGMscAAEI0BAAsgByAFQdywwAAQjQEACyABIAZB/LDAABCNAQAL1QwBDH8jAEHQAGsiBiQAIAJBAXQhCAJAAkACQAJAAkACQAJAAkADQCAFIAhHBEAgASAFaiAFQQJqIQUvAQBBgIACRw0BDAILCyACQQJPBEAgAkEBaiEKIAEhBQNAIAVBAmohByAFLwEAQYKAAkYEQCAHLwEAQf+BAksNAwsgByEFIApBAWsiCkEDTw0ACwsgBARAIAMgBEEAELQCRQ0BC0EBIQVBACEHAkACQAJ/IAJFBEBBAiEKQQAMAQtBAiACQQF0IggQswMiCkUNASAIBEAgCiABIAj8CgAACyACCyEBIAQEQEEBIAQQswMiBUUNAiAEBEAgBSADIAT8CgAACyAEIQcLIAAgBDYCFCAAIAU2AhAgACAHNgIMIAAgAjYCCCAAIAo2AgQgACABNgIADAMLQQIQXQALQQEQXQALIAJBqdWq1QBLBEBBACEKDAcLAkAgAkEBaiIIQQxsIgdFBEBBBCEFQQAhCAwBC0EEIQpBBCAHELMDIgVFDQcLIAVBADsBCCAFQgA3AgAgBkIENwIgIAYgBTYCFCAGIAg2AhAgBkIBNwIYIAZBHGoiDxBOIAYoAiAiBf0MAAAAAAAAAAAAAAAAAAAAAP0LAgAgBUEANgIQIAZBATYCJCAGIAQ2AiwgBiADNgIoIAIEQCABIAJBAXQiCmohEEEAIQdBACEIA0AgCCEMIAYoAiQiDUEBayEJIAsiBUEBaiELAkACQAJAAkACQAJAAkACQAJAIAEvAQAiCEGAgAJrDgMBAgADCyAGQRBqIAlBAEECIAcbQYKAAiAEIAYoAixrEPgCGiAGQQhqIAZBKGoQ+gIMBgsgAiAFTQ0CQQIhBQNAQQEhCCAFIApGDQcgASAFaiAFQQJqIQUvAQAiDkGCgAJPDQALIA7BQQBIDQYgDUUNAyAGKAIgIAlBFGxqKAIQIQggBkGBgAI7ATQgBiAOOwEyIAZBgIACOwEwIAZBMGohBUEAIQcDQCAGQUBrIAdqIAZBEGogCEEDIAUvAQBBABD4AjYCACAFQQJqIQUgB0EEaiIHQQxHDQALIAYoAkQhByAGKAJAIQ0gBigCJCIJIAYoAhxGBEAgDxBOCyAGKAIgIAlBFGxqIgUgCDYCECAFIAc2AgwgBSAHNgIIIAUgBzYCBCAFIA02AgBBASEHIAYgCUEBajYCJAwFC0EAIQggDEEBcQ0FQQEgCSAJQQFNGyIFIA1LDQUgBiAFNgIkDAULAkAgCEH/gQJNBEAgB0EAIQdFDQEMBQsgBkEQaiAJQQEgCEEAEPgCGgwEC0EAIQUgBkEQaiAJQQMgCEEAEPgCIQcDQCAGQUBrIAVqIAc2AgAgBUEEaiIFQRBHDQALIAYgBv0AAkD9CwMwIAkgBigCJCIFTw0CIAYoAiAgCUEUbGoiBSAG/QADMP0LAgAgBSAJNgIQQQAhBwwDCyALIAIgAkG8sMAAEJEBAAsgCUEAQeywwAAQjQEACyAJIAVBzLDAABCNAQALIAwhCAsgCkECayEKIAFBAmoiASAQRw0ACyAGKAIgIQULIAYoAhQhCCAGKAIQIAYoAhghAiAGKAIcIAVBBEEUEE9BACEFAkAgAkUEQEECIQFBACEHDAELQQIgAiIHQQF0IgsQswMiAUUNAgsCQCAERQRAQQEhCwwBC0EBIAQiBRCzAyILRQ0DCyAGQQA2AiQgBiALNgIgIAYgBTYCHCAGQQA2AhggBiABNgIUIAYgBzYCECACRQ0DIAgoAgQiBQRAIAZBHGohBwNAIAIgBU0NBiAIIAVBDGxqIgEvAQghCyAGKAIYIgUgBigCEEYEQCAGQRBqEEgLIAYoAhQgBUEBdGogCzsBACAGIAVBAWo2AhggAS8BCEGCgAJGBEAgBCABKAIAIgVJDQggBiAEIAVrNgJEIAYgAyAFajYCQCAGIAZBQGsQ+gIgByAGKAIAIAYoAgRBARC2AiAGKAIkIgUgBigCHEYEQCAHEBMLIAYoAiAgBWpBADoAACAGIAVBAWo2AiQLIAEoAgQiBQ0ACwsgACAGKQIgNwIQIAAgBv0AAhD9CwIAIAhBBEEMEE8LIAZB0ABqJAAPC0ECEF0AC0EBEF0AC0EAQQBBnLHAABCNAQALIAUgAkGsscAAEI0BAAsgBSAEIARBvLHAABCRAQALIAoQXQALbQEDfyABKAIAIQQCQCABKAIEIgNFDQADQCACIARqLQAARQ0BIAMgAkEBaiICRw0ACyADIQILIAFBACADIAJBf3NqIAIgA0YiAxs2AgQgAUEBIAIgBGpBAWogAxs2AgAgACACNgIEIAAgBDYCAAupAwEEfyMAQcABayIEJAACQAJAAkACQCACQf//A3EiA0GAgAJrDgIAAQILIARBCGogAUG4AfwKAAAgASgCwAEiAyABKAK4AUYEQCMAQRBrIgIkACACQQhqIAFBuAFqIgUgBSgCAEEBQQhBuAEQUSACKAIIIgVBgYCAgHhHBEAgAigCDBogBRBdAAsgAkEQaiQACyABKAK8ASADQbgBbGogBEEIakG4AfwKAAAgASADQQFqNgLAASABIAFB2ABqQdgA/AoAACABQQA6ALABDAILIAEoAsABIgJFDQEgASACQQFrIgI2AsABIAEoArwBIAJBuAFsaiICLQCwASIDQQJGDQEgASACQbAB/AoAACABIAM6ALABIAEgAigAsQE2ALEBIAEgAigAtAE2ALQBDAELIANBgOABSw0AQQEhBiABQQE6ALABIAEgASkDUDcDqAEgASAB/QADQP0LA5gBIAEgAf0AAzD9CwOIASABIAH9AAMg/QsDeCABIAH9AAMQ/QsDaCABIAH9AAMA/QsDWCAAQQRqIAEgAhCWAgsgACAGNgIAIARBwAFqJAAL/AQBDH8jAEHgAGsiAiQAIAAoAgAiBygCAEUEQCAAKAIEIQMgACgCCCgCACEIAn8CQCABKAKEASILRQ0AIAEoAoABIgAoAgAtADFBFUcNACACIAA2AkAgAkEINgJYIAIgAkFAazYCVCACQRhqIgBByI7AACACQdQAahBaQRUgABDTAQwBCyACQdQAaiABKAJcIAEoAmAQkwEgAkEAOwE8IAJBADYCNCACQQA2AiwgAkEANgIkIAJBADYCGCACQQAgAigCXCACKAJUIgQbIgA2AjggAiAANgIoIAIgADYCICACQQE6ADAgAkEBIAIoAlggBBs2AhwCQCADKAIIIgAEQCAAQQR0IQQgAygCBCEAA0AgAEEMaigCACEJIABBCGooAgAhDCAAQQRqKAIAIQogACgCACEDIAJBEGogAkEYaiIFEB0CQAJAIAIoAhAiDUUNACACKAIUIAJBCGogBRAdIAIoAggiBUUNACADRQ0EIApHDQQgAigCDCANIAMgChC9AQ0EIAlHDQQgBSAMIAkQvQFFDQEMBAsgAw0DCyAAQRBqIQAgBEEQayIEDQALCwJAIAgEQCALDQEgASAIEIgDRQ0BC0EADAILQQFB6wAQswMiAARAIABB8K7AAEHrAPwKAAAgAkHrADYCXCACIAA2AlggAkHrADYCVEEWIAJB1ABqENMBDAILQQEQXQALIAJB1ABqIgEgACgCACAAKAIEEJkDIAJBAjYCUCACIAE2AkwgAkFAayIAQfubwAAgAkHMAGoQWyACKAJUIAIoAlhBAUEBEE9BFiAAENMBCyEAIAcoAgAiAQRAIAEQhAELIAcgADYCAAsgAkHgAGokAAtiAQF/IwBBEGsiAyQAIAJBBk0EQEEGIAJB4K7AABCNAQALIANBCGogASgCaCABKAJsEIADIAMoAgwhAiAAIAMoAggiAUHhpsAAIAEbNgIAIAAgAkEBIAEbNgIEIANBEGokAAubBAEHfwJAIAAoAggiCEEGSwRAIAhBB2shCSAAKAIEIgpB8ABqIQsCQAJ/AkADQCACIAYgCmoiB0EEaigCAEYEQCAHKAIAIAEgAhC9AUUNAgsgBUEBaiEFIAZBEGoiBkHwAEcNAAtBACEGAkACQAJAIAhBB2sOAgACAQsgCCEFQQAMAwsDQCAJQQF2IgcgBmoiBSAGIAsgBUEEdGoiBSgCACABIAUoAgQiBiACIAIgBksbEL0BIgUgBiACayAFG0EASBshBiAJIAdrIglBAUsNAAsLIAsgBkEEdGoiBSgCACABIAUoAgQiByACIAIgB0sbEL0BIgUgByACayAFG0EfdiAGakEHaiEFCwJAIAUgCE8NACAKIAVBBHRqIgcoAgQgAkcNACAHKAIAIAEgAhC9AUUNAgsgBSAISw0DIAUgCEkLIQcgACgCACAIRgR/IAAQTSAAKAIEBSAKCyAFQQR0aiEGAkAgB0UNACAIIAVrQQR0IgVFDQAgBkEQaiAGIAX8CgAACyAGIAQ2AgwgBiADNgIIIAYgAjYCBCAGIAE2AgAgACAIQQFqNgIIDwsgByAENgIMIAcgAzYCCA8LQajwwQBBE0GsrsAAEI4BAAsjAEEgayIAJAAgACAINgIMIAAgBTYCCCAAIABBDGqtQoCAgIAQhDcDGCAAIABBCGqtQoCAgIAQhDcDEEGgoMAAIABBEGpBvK7AABCOAQALJAEBfyABKAKEAUUEQCABIAAoAgQQiAMhAgsgACgCACACOgAAC4ABAQN/IwBBMGsiAyQAIANBgKzAAP0AAgD9CwIgIANB8KvAAP0AAgD9CwIQAkADQCACIANBCGogBWoiBEEMaigCAEYEQCAEQQhqKAIAIgQgASACEL0BRQ0CCyAFQQhqIgVBIEcNAAtBACEECyAAIAI2AgQgACAENgIAIANBMGokAAtZAQF/IwBB4AtrIgUkACAFQQA7AYAGIAUgAv0AAgD9CwPwBSAFIAVB8AVqIgIQ0AIgBSAAIAEgAyAEEM0CIAIgBUHwBfwKAAAgAiADIAQQzwIgBUHgC2okAAvfAQEDfyMAQdAAayICJAAgAkHEAGogASgCXCABKAJgEJMBIAJBADsBQCACQQA2AjggAkEANgIwIAJBADYCKCACQQA2AhwgAkEAIAIoAkwgAigCRCIDGyIBNgI8IAIgATYCLCACIAE2AiQgAkEBOgA0IAJBASACKAJIIAMbNgIgIAJBEGogAkEcaiIDEB0CQCACKAIQRQ0AIAJBCGogAxAdIAIoAggiAUUNACACIAEgAigCDBCAAyACKAIEIQEgAigCACEECyAAKAIAIgAgATYCBCAAIAQ2AgAgAkHQAGokAAvbBAEIfyMAQRBrIgMkAEEBQYAQELMDIgUEQCADQQA2AgwgAyAFNgIIIANBgBA2AgQCQCACRQ0AIAEgAkEEdGohCEHdr8AALQAAIQlB26/AAC8AACEKA0AgAygCBCAERgR/IANBBGoQEyADKAIIBSAFCyAEakHbADoAACADIARBAWoiAjYCDCABKAIAIQYCQAJAIAEoAgQiBCADKAIEIgUgAmtLBEAgA0EEaiACIARBAUEBEFIgAygCBCEFIAMoAgwhAgwBCyAERQ0BCyAERQ0AIAMoAgggAmogBiAE/AoAAAsgAyACIARqIgQ2AgwgBSAEa0EBTQRAIANBBGogBEECQQFBARBSIAMoAgwhBAsgAygCCCIFIARqQaDEADsAACADIARBAmoiBDYCDCABKAIMIgYEQCABKAIIIQIDQCACLQAAIgdBIkcgB0HcAEdxRQRAIAMoAgQgBEYEfyADQQRqEBMgAygCCAUgBQsgBGpB3AA6AAAgAyAEQQFqIgQ2AgwLIAMoAgQgBEYEQCADQQRqEBMLIAJBAWohAiADKAIIIgUgBGogBzoAACADIARBAWoiBDYCDCAGQQFrIgYNAAsLIAMoAgQgBGtBAk0EQCADQQRqIARBA0EBQQEQUiADKAIIIQUgAygCDCEECyAEIAVqIgIgCToAAiACIAo7AAAgAyAEQQNqIgQ2AgwgAUEQaiIBIAhHDQALIAQgAygCBEcNACADQQRqEBMgAygCCCEFCyAEIAVqQQo6AAAgACAEQQFqNgIIIAAgAykCBDcCACADQRBqJAAPC0EBEF0AC4EDAg1+BH8gASkDKCIEIAEpAyAiBYMhCiAFIARCf4WDIQsgBCAFQn+FgyEMIAEtAEkhECABLQBIIREgASkDOCENIAEpAwghBiABKQMAIQ4gASkDMCEHIAEpAxghCCABKQMQIQkDQCAHIQICQAJAAkACQAJAAkAgD0EBaw4FAQIDBAUACyAJIQIMBAsgCCECDAMLIAshAgwCCyAMIQIMAQsgCiECCyACQgBSBEAgD0EKdEGwv8EAaiESA0AgAyASQYAEQQAgBiACeiIDiEIBg1AbaiADp0EDdGopAwCFIQMgAkIBfSACgyICQgBSDQALCyAPQQFqIg9BBkcNAAsgACADNwNIIAAgDTcDOCAAIAc3AzAgACAENwMoIAAgBTcDICAAIAg3AxggACAJNwMQIAAgBjcDCCAAIA43AwAgACABLQBLOgBXIAAgAS0ASiIPOgBWIAAgASgCQDsBVCAAQgEgEK2GQgAgEUEBcRs3A0AgACAPIAEoAkRBAXRyQQJrNgJQC0oBAX8gASgCVCABKAJgQQAgASgCZCIDG0EAIAIbQQAgAxsgASgCWBsiAgRAIAIQlQMhASAAQQI6AFcgACABNgIADwsgACABEIQDC8kEAwN7D34EfyAAKQMQIgcgACABQQN0aikDACIGIAFBAXMiF0EJdCACQf8BcUEDdGopA6j7QIODIQgCQCAGIAApAzAiBoMiC1ANACAIUA0AIAApAxggC3oiCaciFkEDdCIVKQOog0GDIAFBCXQgFWopA6j7QCAHg4QgFSkDqPNAIAaDhCELIAJBB3EhGCAJQjiDIQwgACkDCCAAKQMAhCENQgEgAq2GIQ4gFkEHcUGAgEBrIQIgFkEGdEHAj8EAaiEBIAApAygiDyAVKQOoh0GDIRAgACkDICIRIBUpA6iLQYMhEiAAIBdBA3RqKQMAIRMgCCEHA0AgDUIBIAd6IganQThxIBhyrSIKhkIBIAaGIhSEQn+FgyAOhCEJIAshBiATQn4gComDIgogEoNCAFIEQCAB/QAEICIEIAn9EiAD/Q0AAQIDBAUGBwcGBQQDAgEAIgP9TiAB/QAEACIF/dEBIAP9USAE/U4gAf0ABBAiBCAD/U4gBf3RASAD/VEgBP1O/VAiAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACARgyAGhCEGCyAHQgF9IAeDIQcgCEIAIBQgCiAQg0IAUgR+IAIgCSAMiKdBAnRB+ANxajEAACAMhiAB/QAEMCIDIAn9EiAD/Q0AAQIDBAUGBwcGBQQDAgEAIgT9TiAB/QAEAP3RASAE/VEgA/1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIA+DIAaEBSAGCyAKg1AbhSEIIAdCAFINAAsLIAgLNwIBfgF/IAEpA0AiAlAEf0EABSABIAEtAFYgAnqnIgMQhgNCAFILIQEgACADOgABIAAgAToAAAusAgEFfyMAQRBrIgMkAAJAIAApA0ggASkDSFINAEEQIQIDQCAAIAJqKQMAIAEgAmopAwBSIgVFBEAgAkEwRyACQQhqIQINAQsLIAUNAEEAIQIDQCAAIAJqKQMAIAEgAmopAwBSIgVFBEAgAkEIRyACQQhqIQINAQsLQQAhBCAFDQAgAC0AViABLQBWRw0AIAApAzggASkDOFINACADQQhqIAAQhwMgAy0ACSEFIAMtAAghBiADIAEQhwMgAy0AACECAkAgBgRAIAIgBSADLQABRnENAQwCCyACQQFxDQELIAAvAVQgAS8BVEcNAEH+k+vcAyAAKAJQQQF2IgAgAEH+k+vcA08bQf6T69wDIAEoAlBBAXYiACAAQf6T69wDTxtGIQQLIANBEGokACAEC8wBAgR+An8gACkDSEIAQomKnvmq1YnreCAALQBWIgUbhSEBIAApAzgiAkIAUgRAIAApAzAhAwNAIAFBAkEAIAJ6IgFCB1YiBhsgAyAAIAZBA3RqKQMAgyIEQgBSIAR6IAFWcXJBA3QpA7DvQYUhASACQgF9IAKDIgJCAFINAAsLAkAgACkDQCICUA0AIAApAxAgACAFQQN0aikDACAFQQFzQQl0IAJ6pyIAQQN0aikDqPtAg4NQDQAgAEEHcUEDdCkD8L5BIAGFIQELIAELhQYDCn4HfwJ7IAFBP3EhDSAALQBWIQ4CfyABQf//A3FBgCBPBEAgAUGA4ANxQQx2QQFrIgxBBE8EQCAAIAEQjANB/wFxDwsgDa0hBiAMQQFqDAELQQVBBiAAKQMoIgMgACkDICIEgyICIAApAzAiCIQgDa0iBohCAoZCBIMgAyAEhSAGiEIBhkICg4QiBCAAKQMYIAIgA4WEIAiEIAaIQgGDhCIDpyADQgZaGyAEQgZRGwshDCAAKQMQIglCASAGhiIIgyEFQgEgAUEGdkE/cSIQrSIEhiIDIAAgDkEBc0EBcSIBQQN0aikDAINQBH9BBgVBBUEGIAApAygiAiAAKQMgIgeDIgogACkDMCILhCAEiEIChkIEgyACIAeFIASIQgGGQgKDhCIHIAApAxggAiAKhYQgC4QgBIhCAYOEIgKnIAJCBlobIAdCBlEbCyEPIAAgAToAViAAIAAoAlBBAWoiAUF/IAEbNgJQIAACfyAFUARAIAxBCnQiESESQf//AyAALwFUQQFqIgEgAUH//wNPG0EAIA9BBkYbDAELIAxBCnQhEUEACzsBVCAAIBFBAEGABCAOQQFxIgEbIg5qIBBBA3RqKQOwv0EgACkDSCAOIBJqIA1BA3RqKQOwv0GFhSICNwNIIA9BBkcEQCAAQcAAQQAgARsgEHJBA3QgD0EKdHIpA7C/QSAChTcDSAsgACAAKQMAIgUgA0J/hSIHgyAFIAMgCIQiAoUgARs3AwAgACAAKQMIIgUgAoUgBSAHgyABGzcDCCAAIAJCf4UiBSAAKQMwgyADQgAgDEEFRiING4Q3AzAgAEIAQoACIASGIANCCIggARsgCEIIiEKAAiAGhiABG4MgDBs3A0AgACAAQRhqIAn9Ev1XAwABIAX9EiIT/U4gDEEFdCIM/QAEkO1AIAP9EiIU/U79UP0LAxAgACAA/QADICAT/U4gDP0ABKDtQCAU/U79UP0LAyAgACAAKQM4QoCAgICAgICAf0L/ASABG0IAIA0bIAKEQn+FgzcDOCAPC5oBAQF/IwBB4ABrIgMkACADIAEpAzA3AzggAyAB/QADIP0LAyggAyAB/QADEP0LAxggAyAB/QADAP0LAwggAyAB/QADOP0LA0AgAyABKQNINwNQIAMgASgCUDYCWCADIAEvAVQ7AVwgAyABLQBWOgBeIAMgAS0AVzoAXyADQQhqIgEgAhCKAxogACABQdgA/AoAACADQeAAaiQAC4UCAgV/AX4gAEIANwNAIAAgAC0AViIDQQFzIgQ6AFYgACAAKAJQQQFqIgJBfyACGzYCUCAAQf//AyAALwFUQQFqIgIgAkH//wNPGzsBVCAAIAMgARCNA0EGIQICQAJAAkAgAUGA4ANxIgVBDHZBBWsOAgABAgsgACAAKQM4Qv//////////AEKAfiADG4M3AzhBBg8LQQAhAiAAQQA7AVQgAEIBIAFBBnYiBkEHcSABQThxciAGQT9xIAVBgMABRhsiAa2GIgcgACkDEIU3AxAgACAEQQN0aiIEIAQpAwAgB4U3AwAgACAAKQNIQcAAQQAgAxsgAXJBA3QpA7C/QYU3A0gLIAILsAQCBn8CfiACQT9xIQQgAkH//wNxIgNBBnYiCEE/cSEFAkACQAJAAkACQAJAAkACQCADQQx2IgNBAWsOBgcAAQIDBQQLQQIhAwwFC0EDIQMMBAtBBCEDQQEhB0F/IQYMBAsgAEIBIAJBOHEiA0EGQQIgCEEHcSACQQdxSyICG3IiBq2GQgEgBK2GhSIJIAApAzCFNwMwIABCAUEFQQMgAhsgA3IiAq2GQgEgBa2GhSIKIAApAyiFNwMoIAAgAUEDdGoiAyADKQMAIAmFIAqFNwMAIABBAEGABCABGyIBQbDXwQBqIgMgBUEDdGopAwAgAyACQQN0aikDAIUgACkDSCABQbDnwQBqIgAgBkEDdGopAwAgACAEQQN0aikDAIWFhTcDSAsPCyAAQgEgBa2GQgEgBK2GhSIJIAApAxCFNwMQIAAgAUEDdGoiAiACKQMAIAmFNwMAIAAgACkDSEGwv8EAQbDDwQAgARsiACAFQQN0aikDACAAIARBA3RqKQMAhYU3A0gPCwsgAEIBIASthiIJIAApAxCFNwMQIAAgAUEDdGoiAiACKQMAIAmFIgo3AwAgACAAKQNIQbC/wQBBsMPBACABGyIBIARBA3RqKQMAhTcDSCAAQRBqIAZBA3RqIANBA3RqIgRCASAFrYYiCSAEKQMAhTcDACACIAkgCoU3AwAgACAAKQMgIAlCACAHG4U3AyAgACAAKQNIIAEgA0EKdGogBUEDdGopAwCFNwNIC9YDAwR/BX4BeyMAQeAAayIBJAAgAEEAEJADIAAtAEohAiAAKQMAIQYgACkDCCEJIAApAxAhBSAA/QADGCEKIAApAyghByABIAApAzAiCDcDOCABIAc3AzAgASAK/QsDICABIAU3AxggASAJNwMQIAEgBjcDCCABIAI6AEIgBUL/gYCAgICAgH+DIgVCAFIEQANAIAEgBXoiBzwAQyABQQ02AkwgASABQcMAajYCSCAAQQFBASAHp0HXm8AAIAFByABqEJIDIAVCAX0gBYMiBUIAUg0ACwsCQCAGIAkgAkEBcSIEGyAIgyIFUA0AIAEgBXqnIgM6AEQgCCADQQN0KQOo80CDIAFBCGogAyAEEM0BIgWDIgZCAFIEQCABIAZ6IgY8AEUgAUENNgJUIAFBDTYCTCABIAFBxABqNgJQIAEgAUHFAGo2AkggAEEBQQEgBqdBu43AACABQcgAahCSAwsgBSAIQn+FgyIFUA0AIAEgBXo8AEYgASACQQFzQQFxOgBHIAFBDDYCXCABQQ02AlQgAUEMNgJMIAEgAUHCAGo2AlggASABQcYAajYCUCABIAFBxwBqNgJIIABBAkEBIANBs53AACABQcgAahCSAwsgAUHgAGokAAuqAQECfyMAQRBrIgEkACAAKAJAQYCABE8EQCAAQf//AzYCQCABQQE2AgwgAUHU8cAANgIIIABBBUEAIABBu4zAACABQQhqEJIDCyAAKAJEIgJBgJTr3ANPBEAgAUEBNgIMIAFB2PHAADYCCCAAQQZBACAAQY2MwAAgAUEIahCSAyAAKAJEIQILIABB/5Pr3AMgAiACQf+T69wDTxtBASACGzYCRCABQRBqJAALiAICBH8FfiMAQTBrIgIkACAAKQMIIQcgACkDACEIAkAgAUUgACkDMCIJUHFFBEAgAkGAAjsBFCACQRRqIQQDQCACIAMiBSAEai0AACIDOgAbAkAgByAIIAMbIAmDIgZ7IgpCAVgEQCABDQEgBkIAUg0BIAJBDDYCJCACIAJBG2o2AiAgAEEBQQAgA0GkncAAIAJBIGoQkgMMAQsgAiAKPgIcIAJBATYCLCACQQw2AiQgAiACQRxqNgIoIAIgAkEbajYCICAAQQFBASAGeadBP3NBkZrAACACQSBqEJIDC0EBIQMgBUEBcUUNAAsMAQsgAEEBQQBBAEHA8cAAQSUQkgMLIAJBMGokAAuJBQIHfwl+IwBBIGsiASQAAkAgACkDOCIKUA0AIAAtAEsgAUGAAjsBCCAAKQMoIAApAyBCf4WDIQ4gAUEYaiEFIAFBCGohBiAAKQMwIQ9BAXEhBwNAAkAgAkEBaiEEIAAgAiAGai0AACICQQN0aikDACILIA+DIglQBEBBASECIARBAkYNAQwCCyABQQE7ARggCUKAgICAgICAgH9C/wEgAhsiDIMiDUIBfSANQn+FgyEQIAsgDoMgDIMhCyAJekIHgyEMQQAhAgNAQgAgEEIAIAIiAyAFai0AACICrX2FIAuDIA1QGyAKgyEJIAIEfyAJeadBP3MFIAl6pwshAgJAIAlQDQAgB0UEQCAMQgRSDQEgAkEHcUEHa0F5Sw0BC0IBIAKthiAIhCEIC0EBIQIgA0EBcUUNAAsgBEECRw0BCwsgACAINwM4IAogCEJ/hYMiCFANAANAIAEgCHoiCTwAACABQQ02AhQgASABNgIQIABBAyAJp0Glm8AAIAFBEGoQlAMgCEIBfSAIgyIIQgBSDQALCwJAIAAtAEhBAUcNACABIAAtAEkiAjoADyAAKQMQIQogACkDACEIIAApAwghCSABIAAtAEoiAzoAAAJAIAJBA3ZBB3FBAkEFIAMbRgRAIAggCSADGyAKg0EIQTggAxsgAmqtiEIBg1ANAUIBQThBCCADGyACaq2GQgEgAq2GhCAIIAmEg0IAUg0BDAILIAFBDDYCHCABQQ02AhQgASABNgIYIAEgAUEPajYCECAAQQRBASACQd2dwAAgAUEQahCSAwwBCyAAQQA6AEggAUENNgIUIAEgAUEPajYCECAAQQQgAkHojMAAIAFBEGoQlAMLIAFBIGokAAtFAEEOIAEgAiADIAQgBRDSASECIAAoAlgiASAAKAJQRgRAIABB0ABqEEwLIAAgAUEBajYCWCAAKAJUIAFBAnRqIAI2AgALRQBBDSABQQAgACACIAMQ0gEhAiAAKAJYIgEgACgCUEYEQCAAQdAAahBMCyAAIAFBAWo2AlggACgCVCABQQJ0aiACNgIAC0UAQQ4gAUEBIAIgAyAEENIBIQIgACgCZCIBIAAoAlxGBEAgAEHcAGoQTAsgACABQQFqNgJkIAAoAmAgAUECdGogAjYCAAuaAQEDfyMAQTBrIgEkACABIAA2AgggAUEQQQsgACgCACIALQAxIgJBDkYiAxs2AhAgAUHn8cAAQdzxwAAgAxs2AgwgAUEINgIsIAFBAzYCJCABIAFBCGo2AiggASABQQxqNgIgIAFBFGoiA0HCjsAAIAFBIGoQWyACIAMQ0wEiAiAALQAwOgAwIAIgACgCLDYCLCABQTBqJAAgAgtBAQF/IAFBCUsEQCAAIAFBCm4QlgMLIAAoAngiAkH3AE0EQCAAIAJqIAFBCnBBMHI6AAAgACAAKAJ4QQFqNgJ4Cws9AQF/IAFBCUsEQCAAIAFBCm4QlwMLIAAoAgAiAkEJTQRAIAAgAkEBajYCACAAIAJqIAFBCnBBMHI6AAQLC4UBAQF/IwBBMGsiBCQAIAQgAzYCDCAEIAI2AgggBCABNgIEIAQgAUEBRyIBNgIUIARB48fAAEEBIAEbNgIQIARBAzYCLCAEQQM2AiQgBEEBNgIcIAQgBEEQajYCKCAEIARBCGo2AiAgBCAEQQRqNgIYIABBnobAACAEQRhqEFsgBEEwaiQAC7sFAQp/IwBBMGsiAyQAIAMgAjYCICADIAE2AhwgA0EMaiADQRxqECUgA0KAgICAEDcCJCADQQA2AiwgAygCDCIBQQEgARsiAiADKAIQQQAgARsiAWohCQJAIAFFDQBBWCEKQQEhCwNAAkACQAJAIAIsAAAiAUEASARAIAItAAFBP3EhBSABQR9xIQQgAUFfSw0BIARBBnQgBXIhASACQQJqIQIMAgsgAkEBaiECIAFB/wFxIQFBASEHQQEhBQwCCyACLQACQT9xIAVBBnRyIQUgAUFwSQRAIAUgBEEMdHIhASACQQNqIQIMAQsgAi0AAyEBIAJBBGohAiAEQRJ0QYCA8ABxIAFBP3EgBUEGdHJyIgFBgIDEAEYNAwtBASEFIAFBgAFJBEBBASEHDAELQQIhBUEAIQcgAUGAEEkNAEEDQQQgAUGAgARJGyEFCyADKAIkIAYiBGsgBUkEQCADQSRqIAQgBUEBQQEQUiADKAIoIQsgAygCLCEECyAEIAtqIQQCQCAHRQRAIAFBP3FBgH9yIQcgAUEGdiEIIAFBgBBJBEAgBCAHOgABIAQgCEHAAXI6AAAMAgsgAUEMdiEMIAhBP3FBgH9yIQggAUH//wNNBEAgBCAHOgACIAQgCDoAASAEIAxB4AFyOgAADAILIAQgBzoAAyAEIAg6AAIgBCAMQT9xQYB/cjoAASAEIAFBEnZBcHI6AAAMAQsgBCABOgAACyADIAUgBmoiBjYCLCAKQQFqIgpFDQEgAiAJRw0ACyAJIQILQQBBAyACIAlGIgYbIgEgAygCJCADKAIsIgJrSwRAIANBJGogAiABQQFBARBSIAMoAiwhAgsgBkUEQCADKAIoIAJqIgZBrtwAOwAAIAZBLjoAAgsgACADKQIkNwIAIAAgASACaiIANgIIIAMgADYCLCADQTBqJAAL5AEBBn8gAiEGA0BBACEFQQEhB0EAIQQCQCADRQ0AAkADQCACIARqLQAAQSBGDQEgAyAEQQFqIgRHDQALIAIhBiADIgUhBAwBCyACIARBAWoiBWohBiADIAVrIQVBACEHCyABIARGBEAgASEEIAAhAwNAIARFBEBBAQ8LIAMtAAAhCCACLQAAIQkgA0EBaiEDIARBAWshBCACQQFqIQIgCUEgQQAgCUHBAGtB/wFxQRpJG3JB/wFxIAhBIEEAIAhBwQBrQf8BcUEaSRtyQf8BcUYNAAsLIAUhAyAGIQIgB0UNAAtBAAvFCAEJfyMAQRBrIgUkAAJAAkAgAkEASA0AIAJFBEAgBUEANgIMIAVCgICAgBA3AgQMAgtBASEEQQEgAhCzAyIIRQ0AIAVBADYCDCAFIAg2AgggBSACNgIEIAEgAmohCwNAAn8gASwAACICQQBOBEAgAkH/AXEhAiABQQFqDAELIAEtAAFBP3EhBCACQR9xIQMgAkFfTQRAIANBBnQgBHIhAiABQQJqDAELIAEtAAJBP3EgBEEGdHIhBCACQXBJBEAgBCADQQx0ciECIAFBA2oMAQsgA0ESdEGAgPAAcSABLQADQT9xIARBBnRyciECIAFBBGoLIQFBASEEQYCwwAAhAwJAAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCACQcbAAEwEQCACQf8sTARAIAJBugFMBEAgAkGFAUYNEyACQaABRg0TIAJBqwFHDQQMEgsgAkG7AWsOAxEDBwILAkAgAkGgwABrDgcEBQMDAwMGAAsCQCACQbnAAGsOBBERAwgACyACQYAtRw0CDBELIAJB/98ATARAAkAgAkHHwABrDgMJCgsACyACQd/AAGtBAkkNESACQZLEAEcNAgwPCyACQf79A0wEQCACQY78A2tBAkkNCyACQYDgAEcNAgwRCyACQf/9A0YNECACQY3+A0YNDiACQYCAxABHDQEMFAsgAkHXAUYNCgsgAkHw//8AcUGAwABGDQ4gAkH4//8AcSIHQajAAEYNDiACQZDAAGtBBkkNDCAHQZjAAEYNDSACQYABSSIHRQ0KQQEMCwtB3cfAACEDDA0LQd7HwAAhAwwMC0EDIQRBtrDAACEDDAsLQQMhBEHfx8AAIQMMCgtBAiEEQZG6wAAhAwwJC0ECIQRBjbrAACEDDAgLQQIhBEGPusAAIQMMBwtBAiEEQZO6wAAhAwwGC0EAIQQMBgtB3MfAACEDDAQLQQIgAkGAEEkNABpBA0EEIAJBgIAESRsLIgQgBSgCBCAGIgNrSwRAIAVBBGogAyAEQQFBARBSIAUoAgghCCAFKAIMIQMLIAMgCGohAwJAIAdFBEAgAkE/cUGAf3IhByACQQZ2IQkgAkGAEEkEQCADIAc6AAEgAyAJQcABcjoAAAwCCyACQQx2IQogCUE/cUGAf3IhCSACQf//A00EQCADIAc6AAIgAyAJOgABIAMgCkHgAXI6AAAMAgsgAyAHOgADIAMgCToAAiADIApBP3FBgH9yOgABIAMgAkESdkFwcjoAAAwBCyADIAI6AAALDAMLQYDCwAAhAwwBC0Hix8AAIQMLIAUoAgQgBmsgBEkEQCAFQQRqIAYgBEEBQQEQUiAFKAIMIQYLIAUoAgghCCAERQ0AIAYgCGogAyAE/AoAAAsgBSAEIAZqIgY2AgwgASALRw0ACwwBCyAEEF0ACyAAIAUoAgw2AgggACAFKQIENwIAIAVBEGokAAtWAQR/IAAoAgAhAwJAIAAoAgQiAkUNAANAIAEgA2otAAAiBEEhSQ0BIARB3wBGDQEgAiABQQFqIgFHDQALIAIhAQsgACACIAFrNgIEIAAgASADajYCAAvKAQECfyMAQcABayIBJAACQCAALQBIQQFHDQAgAC0ASUEDdkEHcUECQQUgAC0AShtGDQAgAEEAOgBICyABQdgAaiICIABB0AD8CgAAIAFCBDcDuAEgAUIANwOwASABQoCAgIDAADcDqAEgAkEBEJADIAIQkQMgAhCPAyABIAJBABCFAyABQagBahCBASABQbQBahCBAQJAIAEtAFdBAkYEQCABKAIAEIQBDAELQaj/wQAgAUHYAPwKAAALQaj/wQAQoAMgAUHAAWokAAupAQECfwJAAkACQCAAQYDgA3FBgKABRwRAIAFB/wFxIABBBnZBP3FGDQEMAwsgAEEHcSECQf//wQAtAABBAUYEfyAAQQZ2QT9xBSAAQThxQQZBAiAAQQZ2QQdxIAJLG3ILIAFB/wFxRw0BC0EBDwsgAiABQQdxayIDIANBH3UiA3MgA2tBAkkNACABQf8BcSAAQThxQQZBAiAAQQZ2QQdxIAJLG3JGDwtBAAttAgF/A35B4P/BACkDACIBQgBSBEBB2P/BACkDACEDA0AgAEEBQQJBACABeiICQgdWIgAbIAKnQQdxQQQgAEEDdCkDqP9BIAODIgJ6p0EHcSACUBtJcnRyIQAgAUIBfSABgyIBQgBSDQALCyAAC4sCAgh+BX8gACkDOCEBIAApAxghBCAAKQNIIQUgACgCUCEJIAAvAVQhCiAAKQNAIQIgAC8BViELIABBABCaAiEMIABBARCaAiENQfj+wQAgACkDKCIDIAApAyAiBoMiByAAKQMwIgiENwMAQfD+wQAgAyAGhTcDAEGh/8EAIAs7AABBoP/BACACQhCIIAJCKIiEPAAAQZz/wQAgCjsBAEGY/8EAIAk2AgBBkP/BACAFNwMAQYD/wQAgAP0AAwD9CwMAQej+wQAgCCAEIAMgB4WEhDcDAEGj/8EAIAxBAkEAIA0bcjoAAEGe/8EAIAFCMIinQYD+A3EgAadB/wFxcjsBAEGk/8EAQQA2AgALDAAgACUBIAEgAhAJC8EHAwt/AX4BbyMAQdACayIFJAACQCAAKAIIIgIgASgCbCIHIAEoAmAiCCABKAJ4IgtBAXQiBmpqIgxqQYGAAUkNACACRQRAQQAhAgwBCyAAKAIMKAIAIAAoAgQgAhChA0EAIQIgAEEANgIICyACIAZqIQoCQAJAIAtFBEAgACAKNgIIIAAoAgQhCSAKIQQMAQsgCiEEIAIhAyAAKAIAIAJrIAZJBEAgACACIAZBAUEBEFIgACgCCCIDIAZqIQQLIAAoAgQiCSADaiEDIAZBAWsiBgRAIANBACAG/AsACyAAIAQ2AgggAyAGakEAOgAAIAIgBEsNAQsgCyAEIAJrQQF2IgMgAyALSxsiBgRAIAIgCWohAiABKAJ0IQMDQCACIAMvAQA7AAAgA0ECaiEDIAJBAmohAiAGQQFrIgYNAAsLIAEoAlwhAgJAAkAgACgCACIDIARrIAhJBEAgACAEIAhBAUEBEFIgACgCBCEJIAAoAgghBAwBCyAIRQ0BCyAIBEAgBCAJaiACIAj8CgAACyAAKAIAIQMgACgCCCEECyAAIAQgCGoiAjYCCCABKAJoIQQCQAJAIAMgAmsgB0kEQCAAIAIgB0EBQQEQUiAAKAIIIQIMAQsgB0UNAQsgB0UNACAAKAIEIAJqIAQgB/wKAAALIAAgAiAHaiIENgIIIAFBkKjAABCIAyECIAEtAFchByAFAn8gAgRAQQAgB0UNARoLIAEpA0AhDSAFIAEQ9wEgBUGAAWoiBiAFQTj8CgAAIAUgDXo8AMkBIAUgDUIAUjoAyAEgBSAF/QADOP0LA7gBIAUgBS8BSjsBygEgBUHUAWoiAkEAQfwA/AsAIAYgAkEAEPgBIAVBBGogAkH8APwKAABBAQsiCTYCAAJAIAEoAoQBIgJFBEBBgAghAQwBCyACQQJ0IQYgASgCgAEhAhCxASEBA0AgBUHUAWoiAyACKAIAEC0gAxCrAyEDIAElASADJQEQBBogA0GECE8EQCADEEALIAJBBGohAiAGQQRrIgYNAAsLIAAoAgxBACECIAkEQCAFQdQBakEBIAVBBGogBSgCfCICQfgASyIDG0EAIAIgAxsQkwFBASAFKALYASAFKALUASIDGyECQQAgBSgC3AEgAxshAwsoAgAlASAKIAggCmogBCACIANBACACGyAHIAElASABEEAQCCAMQQFxBEAgACgCACAERgRAIAAQEwsgACAEQQFqNgIIIAAoAgQgBGpBADoAAAsgBUHQAmokAA8LIAIgBCAEQfTewAAQkQEACwwAIAAoAgAgARCiAwuqAQEEf0GAgAQhBkGACCEDAkACQAJAIAJFBEBBgICACCEEDAELQYCAgAggASgCACIEIARBAEgbIQQgAkEBRw0BC0GACCEFDAELQYAIIAEoAgQiBSAFQQBIGyEFIAJBA0kNAEGACCABKAIIIgMgA0EASBshAyACQQNGDQBBgIAEIAEoAgwiASABQQBIGyEGCyAAIAY2AgwgACADNgIIIAAgBTYCBCAAIAQ2AgALFAAgAEEANgIIIABCgICAgBA3AgALOwEBfyMAQRBrIgIkACACQQRqIAAgARCTAUEBIAIoAgggAigCBCIAG0EAIAIoAgwgABsQPiACQRBqJAALPAEBfyMAQdAAayIBJAACfyAALQBXQQJGBEAgASAAKAIAEC0gARCrAwwBCyAAEKADQYAICyABQdAAaiQAC88CAgJ/An4jAEHQAGsiBiQAIAZBAEE4/AsAIAYgAkE/cToASSAGIAJBwABJOgBIIAZCADcDOCAGIAFBAEc6AEogBiAFOgBLIAYgBDYCRCAGIAM2AkAgBkEQaiEFA0BBwAAgByAHQcAATRshAwJAAkACQAJAA0AgAyAHIgFGDQEgAUEBaiEHIAFBjIvCAGotAAAiAkUNAAsgAUE/cSEBIAJBB3EiBEEBayIDQQZJDQFCASABrYYhCAwCCyAAIAZB0AD8CgAAIAZB0ABqJAAPCyADIARBBEtrIgRBBU8NASAFIARBA3RqIgRCASABrYYiCCAEKQMAhTcDACAGIAJBCHFqIgEgASkDACAIhTcDACAGIAYpAyAgCEIAIANBBEYbhTcDICAGKQM4IQkLIAYgCSAIQgAgAkEQcRuEIgk3AzgMAQsLIARBBUHQ7sAAEI0BAAvpAgELfyABKAJIIQcgASgCECABKAIIIAEoAkAhCCABKAIAIAEoAjghCSABKAIsIQQgASgCMCEFELMBIgNBpNvAAEEEIAEoAhggASgCHBAuIANBqNvAAEEHIAEoAiAgASgCJBAuIAUEQCACIANBr9vAAEEGIAUgASgCNBAwCyAEBEAgBEEMbCEFIAEoAighBBCxASEKA0AgBQRAIAogBiAEKAIEIAQoAggQPhCyASAFQQxrIQUgBkEBaiEGIARBDGohBAwBCwsgA0G128AAQQoQvAMgChC7AwsgCQRAIAIgA0G/28AAQQUgCSABKAI8EDALBEAgA0HE28AAQQQgASgCBBAvCyAIBEAgAiADQcjbwABBBiAIIAEoAkQQMAsEQCADQc7bwABBBCABKAIMEC8LBEAgA0HS28AAQQYgASgCFBAvCyAHBEAgAiADQdjbwABBBSAHIAEoAkwQMAsgACADNgIEIABBADYCAAsmAQJ/IwBB0ABrIgEkACABIAAQLSABEKsDIAAQhAEgAUHQAGokAAtYAQJ/IwBBEGsiASQAIAFBgYKACDYCDCABIAAgAUEMahCpAyABKAIEIQACQCABKAIAQQFHBEAgACECDAELQYAIIQIgAEGECEkNACAAEEALIAFBEGokACACCzgBAX8DQCAAUARAIAEPCyABQYyLwgBqIAB6PAAAIABCAX0gAIMhACABQQFqIgFBhCBHDQALQYQgC1oBAn8jAEEQayICJAAgAkEEakEBQYyLwgAgAUGEIEsiAxtBACABIAMbEJMBIAIoAgghASAAQQAgAigCDCACKAIEIgMbNgIEIABBASABIAMbNgIAIAJBEGokAAvvAQEBfyMAQeAAayIDJAAgAyAAEK0DIANBCGogAygCACADKAIEQQFBgIQMIAFBA3RB+P//B3F2IAFBA08bIAJBAEcQ8gECQCADLQBfIgBBAkYEQCADKAIIEIQBDAELIANBCGoQoANB///BACAAOgAAQf7/wQAgAy0AXjoAAEH8/8EAIAMvAVw7AQBB+P/BACADKAJYNgIAQej/wQAgA/0AA0j9CwMAQdj/wQAgA/0AAzj9CwMAQcj/wQAgA/0AAyj9CwMAQbj/wQAgA/0AAxj9CwMAQaj/wQAgA/0AAwj9CwMACyADQeAAaiQAIABBAkcLkAEBAn8jAEHAAWsiBiQAIAZB2ABqIgcgACABIAIgAyAEQQBHEKgDIAZCBDcDuAEgBkIANwOwASAGQoCAgIDAADcDqAEgBxCOAyAHEJEDIAcQjwMgBiAHIAVBAEcQhQMgBhCnAyAGLQBXQQJGBEAgBigCABCEAQsgBkGoAWoQgQEgBkG0AWoQgQEgBkHAAWokAAsbAQFvIAAgASACIAMgBCAFEK8DIgAlASAAEEAL3AICA38CfiMAQcABayICJAAgAgJ/IAFBwAdJIABBvwdNcUUEQCACQQI6AK8BQZCowAAMAQsgAkG0AWogABDQASACQboBaiABENABQQAhAANAIAJB2ABqIABqQoD+g4CAgMD/ADcDACAAQQhqIgBBMEcNAAsgAkG1AWohACACQbsBaiEBQQghAwNAIAJB2ABqIgQgA2ogADEAACABMQAAQjiGhDcDACAAQQFqIQAgAUEBaiEBIANBCGoiA0EwRw0ACyACIAIpA4ABNwMwIAIgAv0AA1j9CwMQIAJCgICAgICAQDcDCCACQv//AzcDACACQQA6AEggAiACKQNwIgU3AzggAkGAAjsBSiACQoCAgIAQNwNAIAIgBSACKQN4IgaENwMoIAIgBiACKQNohDcDICAEIAIQhANBkKjAACAEIAItAK8BQQJGGwtB2AD8CgAAIAIQoAMgAkHAAWokAAv+BgMRfwl+AnsjAEHgAGsiAiQAQf7/wQAtAAAhCiACQQhqQaj/wQBB2AD8CgAAQQEhBgJAAkBB/P/BAC8BACIORQ0AIAFBAXZBA3QhCyACQRhqIREgACEHA0AgC0UNAUGA4AEgBygCACIMQf//AXEiAyADQYDgAU8bIQQgDEEPdkEHcSEFIAcoAgQhDyACLQBeIghBAXMhEAJAIANBgCBPBEAgAkEIaiAQQQFxIAQQjQMMAQsgAiACKQMIIhRCASAErSIVhiIWQgEgBEEGdiINrSIThoQiF4UgFEJ+IBWJIhWDIAhBAXEiAxs3AwggAiACKQMQIhQgFYMgFCAXhSADGzcDECACIBZCAEEFQQYgAikDMCIUIAIpAygiFYMiGSACKQM4IhiEIBOIQgKGQgSDIBQgFYUgE4hCAYZCAoOEIhogAikDICIbIBQgGYWEIBiEIBOIQgGDhCITpyATQgZaGyAaQgZRGyIJQQVGGyAYIBdCf4UiE4OENwM4IAIgCUEFdCIS/QAEoO1AIBb9EiIc/U4gFf0SIBT9HgEgE/0SIh39Tv1Q/QsDKCACIAL9AAMYIBv9HgEgHf1OIBL9AASQ7UAgHP1O/VAiHP1bAyABIAIgHP1bAxgAIAIgAikDUCAJQQp0QYAEQQAgAxtyQbC/wQBqIgMgDUEDdGopAwAgAyAEQT9xQQN0aikDAIWFNwNQCyAFQQVNBEBBBiAFIAVBBk8bIgkgBUEDS2siA0EFTw0DIBEgA0EDdGoiA0IBIARBBnYiDUEHcSAEQThxciANQT9xIARBgOABcUGAwAFGGyIErYYiEyADKQMAhTcDACACQQhqQQhBACAIQQFxIgMbaiIIIAgpAwAgE4U3AwAgAiACKQMoIBNCACAFQQRGG4U3AyggAiACKQNQQQBBwAAgAxsgBHJBA3QgCUEKdHIpA7C/QYU3A1ALIApBAXEhBCAKQQFzIQogB0EIaiEHIAIgDzsBXCACQQEgDEESdkEPcXRB/wFxrUIoQhAgBBuGNwNIIAIgDEEWdkH/AXGtIA9BEHatQjiGhDcDQCACIBBBAXE6AF4gAiACKAJYIgQgBEEAR2s2AlggC0EIayELIAJBCGpBqP/BABCcAiAGaiEGIA5BAWsiDg0ACwsgAQRAIABBBBC0AwsgAkHgAGokACAGDwsgA0EFQdDuwAAQjQEAC6ADAQh/AkAgACABELUDIgUNAEEAIQVBCCAAIABBCE0bIgMgAWoiAiADSQ0AIAJBcEsNACACQQ9qQXBxIgNBgICAYEsNACADZyICQRtHBEAgA0F/QRogAmt0IgJBf3NqIAJxIgNBb0sNAQtBsKvCAAJ/AkBBqKvCACgCACIGRQ0AIANBEGoiBEGwq8IAKAIAIgdqIgIgBEkNAj8AIAJBgIB8Sw0AIAZBEHYiBEcNACACQf//A2oiAkEQdiAEa0AAQX9GDQAgAkGAgHxxIgUgB2tBcHEiAgR/IAIgBiAHaiIIaiEJAn8gCEEMaygCACICKAIAIgNBAXEEQCACIQQgCEEQawwBCyACQQhqKAIAIAJBDGooAgAgAxC4AyACKAIEIQQgAgsiAyAJIANrELYDIAMgBDYCBCADIAhragVBAAsgB2oMAQsgA0Hw/3tLDQEgA0GPgARqIgJBEHZAACIDQX9GDQEgA0EQdCIGRQRAAAsgBiACQYCAfHEiBRC2Aws2AgBBrKvCACAFNgIAQairwgAgBjYCACAAIAEQtQMhBQsgBQu1AQEDfyABQQ9NBH8gAEEIawUgAEEEaygCAAsiACgCACIBQX5xIQIgACABQXBxaiIDKAIAIgFBAXFFBEAgA0EIaigCACADQQxqKAIAIAEQuAMgAyABQXBxaiEDIAEgAmohAgsCQAJAIAAoAgQiAUUNACABKAIAIgRBAXENACABQQhqKAIAIAFBDGooAgAgBBC4AyACIARqIQIMAQsgACEBCyABIAI2AgAgASACELcDIAMgATYCBAv6AgEGfwJAQQggACAAQQhNGyIDIAFqIgIgA0kNACACQXBLDQAgAkEPakFwcSICQRogAmciAmt4IgNBH3EgA0E/S2oiBUEFdiACayICQRtqIgNBH0sNACADQQJ0KAK0y0JBfyAFdHFoIgRBIE8EQEEAIQRBtMzCACgCAEF/IAJBHGp0cWgiA0EfSw0BIANBAnQoArTLQmghBAsgA0EHdCAEQQJ0aiIGKAK0q0IiAigCACEFIAYgAigCCCIGNgK0q0IgAkEIaiEHAkAgBgRAIAZBADYCDAwBCyADQQJ0IgYgBigCtMtCQX4gBHdxIgQ2ArTLQiAEDQBBtMzCAEG0zMIAKAIAQX4gA3dxNgIACyAAIAdqQQFrQQAgAGtxIgQgASACa2pBD2pBcHEiASAFRwRAIAIgBUFwcWogASACaiIDNgIEIAMgAjYCBCADIAUgAWsiBTYCACADIAUQtwMLIAIgAUEBcjYCACAAQRBJDQAgBEEEayACNgIACyAEC0sBAn8gACECIAFBIE8EfyAAQQA2AgQgACABQRBrIgI2AgAgACACQXBxaiIDIAA2AgQgA0ETNgIAIAAgAhC3AyAAIAFqBSACCyAAawt9AQN/QRsgAWciAmsiA0EHdCABQRogAmt4QR9xIgJBAnRyIgQoArSrQiEBIAQgADYCtKtCIABBADYCDCAAIAE2AgggAQRAIAEgADYCDAtBtMzCAEG0zMIAKAIAQQEgA3RyNgIAIANBAnQiACAAKAK0y0JBASACdHI2ArTLQgt+AQF/IAAEQCAAIAE2AgwLIAEEQCABIAA2AggPC0EbIAJnIgNrIgFBB3QgAkEaIANreEEfcSICQQJ0ciAANgK0q0ICQCAADQAgAUECdCIAIAAoArTLQkF+IAJ3cSIANgK0y0IgAA0AQbTMwgBBtMzCACgCAEF+IAF3cTYCAAsLmgIBA38jAEEgayICJAAgAEGA4AEgAEGA4AFJIgMbIQACQAJAAkAgA0UEQEGo/8EAEOABUA0BDAILQaj/wQAgABDcAUH/AXFBBkYNAQsgAkEIakGo/8EAIAAQlwIgAUETa0FtTQRAQYyLwgAgAikDCDcCACACKAIQIgBBACAAQQhNGyEADAILIAJBFGoiAEEBIAJBCGogAigCECIDQQhLIgQbQQAgAyAEGxCTASAAIAFBFGwtAPy7QUEBIAIoAhggAigCFCIAG0EAIAIoAhwgABsQ/wEgAigCGCEBAkAgAigCHCIAQYQgSw0AIABFDQBBjIvCACABIAD8CgAACyACKAIUIAFBAUEBEE8MAQtBACEACyACQSBqJAAgAAsKAEGo/8EAEKADCxoBAW8gACUBIAElASABEEAgAiUBIAIQQBALC48FAgZ/BH5BzMzCAC0AAEEBRwRAEMIDC0G4zMIAKAIARQRAQbjMwgBBfzYCAEHAzMIAKAIAIgQgAHEhAiAArSIKQhmIQoGChIiQoMCAAX4hC0G8zMIAKAIAIQUCQANAIAIgBWopAAAiCSALhSIIQn+FIAhCgYKEiJCgwIABfYNCgIGChIiQoMCAf4MiCEIAUgRAA0AgACAFIAh6p0EDdiACaiAEcUF0bGoiA0EMaygCAEYEQCADQQhrKAIAIAFGDQQLIAhCAX0gCIMiCEIAUg0ACwsgCSAJQgGGg0KAgYKEiJCgwIB/g1AEQCACIAZBCGoiBmogBHEhAgwBCwtBxMzCACgCAEUEQBCoAQsgACABED4hBkG8zMIAKAIAIgNBwMzCACgCACIFIABxIgJqKQAAQoCBgoSIkKDAgH+DIghQBEBBCCEEA0AgAiAEaiECIARBCGohBCADIAIgBXEiAmopAABCgIGChIiQoMCAf4MiCFANAAsLIAMgCHqnQQN2IAJqIAVxIgJqLAAAIgRBAE4EQCADIAMpAwBCgIGChIiQoMCAf4N6p0EDdiICai0AACEECyACIANqIApCGYinIgc6AAAgAyACQQhrIAVxakEIaiAHOgAAQcTMwgBBxMzCACgCACAEQQFxazYCAEHIzMIAQcjMwgAoAgBBAWo2AgAgAyACQXRsaiIDQQRrIAY2AgAgA0EIayABNgIAIANBDGsgADYCAAsgA0EEaygCACIAQYAITyAAQYQISXFFBEAQPyIBIAAlASYBIAEhAAtBuMzCAEG4zMIAKAIAQQFqNgIAIAAPCyMAQRBrIgAkACAAIABBD2qtQoCAgICwA4Q3AwBB/47AACAAQbT4wQAQjgEAC3wBAX8jAEHQAWsiBSQAIAUgACABIAIgAyAEQQBHEKgDIAVB1ABqIgBBAEH8APwLACAFIABBABD4AUEBIAAgBSgCzAEiAEH4AEsiARshAgJAQQAgACABGyIAQYQgSw0AIABFDQBBjIvCACACIAD8CgAACyAFQdABaiQAIAALmwcBEH8jAEHQAWsiACQAIABBADYCYCAAQgM3AlQgAEHc7MAANgJQIABBBzYCTCAAQczqwAA2AkggAEEINgJEIABBqOjAADYCQCAAQQM2AjwgAEGk5sAANgI4IABBAzYCNCAAQdTlwAA2AjAgAEEDNgIsIABBvOPAADYCKCAAQQ42AiQgAEHI4cAANgIgIABBAjYCHCAAQcjfwAA2AhggAEEINgIUIABCATcCDCAAQRhqIQNBASEBAkACfwJAA0AgA0EEaigCACICDQEgA0EIaiEDIAFBAWoiAUEJRw0AC0EEDAELIAMoAgAhBCAAIAE2AhAgACAEIAJBBHQiAmo2AlwgACAEQRBqNgJYQQRBAyACQRBrQQR2IgIgAkEDTRtBAWoiAkECdCIGELMDIgdFDQEgByAENgIAIABBATYCcCAAIAc2AmwgACACNgJoIABB9ABqIABBDGpB3AD8CgAAIABBgAFqIQ0gACgCzAEhDCAAKAJ4IQMgACgCxAEhCCAAKALAASEBIAAoAnQhDiAAKAJ8IglBA3QgAGpB+ABqIQ9BASEFIAAoAsgBIgohBANAAkACfwJAAkACQAJAIAFFDQAgASAIRg0AIAEhBgwBCyAORQ0CIAMgCUYNAiANIANBA3RqIQEDQAJAIANBAWohAyABQQRqKAIAIgINACABQQhqIQEgAyAJRw0BDAMLCyABKAIAIgYgAkEEdGohCAsgBkEQaiEBIAAoAmghCyAEDAILIA8oAgAhCCAJIQMLIAAoAmghCyAERQ0BIAQgDEYNAUEAIQEgBCEGIARBEGoiCgsgBSALRgRAIABB6ABqIAUgCCABa0EEdkEAIAEbIAwgCmtBBHZBAWpBASAKG2pBBEEEEFIgACgCbCEHCyAHIAVBAnRqIAY2AgAgACAFQQFqIgU2AnAhBAwBCwsgACgCbAshBhCxASEHIAUEQCAGIAVBAnRqIQpBACEFIAYhBANAIAQoAgAhAhCxASIIQQAgAigCACACKAIEED4QsgEgAigCDCEBAkAgAigCCCIDBEAgAUEDdCEBQQAhCRCxASECA0AgAUUNAiACIAkgAygCACADKAIEED4QsgEgAUEIayEBIAlBAWohCSADQQhqIQMMAAsACyABuBA9IQILIAhBASACELIBIAcgBSAIELIBIAVBAWohBSAEQQRqIgQgCkcNAAsLIAsgBkEEQQQQTyAAQdABaiQAIAcPC0EEEF0ACxECAX8BbxC+AyIAJQEgABBACwcAQej+wQALuAEBA38jAEEQayIBJAACQAJAAkBB5P7BAC0AACIDQQJPBEAgA0EDaw0BDAMLQeT+wQBBAjoAACAAKAIAIQIgAEEANgIAIAIEQCADQQFHDQJBzPrBAEHdAEH8+sEAEI4BAAtBsvLBAEHXAEGI8MEAEI4BAAtB0O/BAEHxAEGY8MEAEI4BAAsgAUEEaiACKAIAEQMAIAIgASgCDDYCCCACIAEpAgQ3AgBB5P7BAEEDOgAACyABQRBqJAAL4gICAX4GfyMAQRBrIgMkACADQaD5wQD9AAIA/QsDAAJAAkACQEHMzMIALQAAQQFrDgIAAgELQczMwgBBAjoAAEHAzMIAKAIAIgVFDQBByMzCACgCACIGBEBBvMzCACgCACIBQQhqIQIgASkDAEJ/hUKAgYKEiJCgwIB/gyEAA0AgAFAEQANAIAIiBEEIaiECIAFB4ABrIQEgBCkDAEKAgYKEiJCgwIB/gyIAQoCBgoSIkKDAgH9RDQALIABCgIGChIiQoMCAf4UhAAsgASAAeqdBA3ZBdGxqQQRrKAIAIgRBhAhPBEAgBBBACyAAQgF9IACDIQAgBkEBayIGDQALCyAFIAVBDGxBE2pBeHEiAmpBd0YNAEG8zMIAKAIAIAJrQQgQtAMLQbjMwgBBADYCAEG8zMIAIAP9AAMA/QsCAEHMzMIAQQE6AAAgA0EQaiQADwtBxPjBAEH9AEGE+cEAEI4BAAuJAQEHfyMAQRBrIgEkACAAKAIAIgIoAgQiA0EBcQRAIAIoAgAhAiABIANBAXY2AgQgASACNgIAIAAoAggiAC0ACCEEIAAtAAkhBSABQcj5wQAgBBDEAwALIAFBgICAgHg2AgAgASAANgIMIAAoAggiAC0ACCEGIAAtAAkhByABQeT5wQAgBhDEAwAL+wEBAn8jAEEQayIDJABB3MzCAEHczMIAKAIAIgRBAWo2AgACQAJAAkAgBEEASA0AAkBB1MzCAC0AAEUEQEHUzMIAQQE6AABB0MzCAEHQzMIAKAIAQQFqNgIAQdjMwgAoAgAiAEEASA0CIAAgAEEBaiIBTA0BIwBBEGsiACQAIABBHDYCBCAAQaD6wQA2AgAgACAArUKAgICAoAOENwMIQf+OwAAgAEEIakG8+sEAEI4BAAsgA0EIaiAAIAEoAhgRAgAAC0HYzMIAIAFBAWs2AgAgAUEATA0BQdTMwgBBADoAACACDQILAAtBrPvBAEHNAEHU+8EAEI4BAAsAC0oBAX8jAEEQayICJAAgAkGA4AEgACAAQYDgAU8bIAFBAEcQmAJBjIvCACACKQMANwIAIAIoAgghACACQRBqJAAgAEEAIABBCE0bC4gGAwd/CX4Ce0GA4AEgAEH//wFxIgIgAkGA4AFPGyEDIABBD3ZBB3EhBUH+/8EALQAAIgRBAXMhCAJAIAJBgCBPBEBBqP/BACAIIAMQjQMMAQtBqP/BAEGo/8EAKQMAIgpCASADrSILhiIMQgEgA0EGdiIGrSIJhoQiDYUgCkJ+IAuJIguDIAQbNwMAQbD/wQBBsP/BACkDACIKIAuDIAogDYUgBBs3AwBB2P/BACAMQgBBBUEGQdD/wQApAwAiCkHI/8EAKQMAIguDIg9B2P/BACkDACIOhCAJiEIChkIEgyAKIAuFIAmIQgGGQgKDhCIQQcD/wQApAwAiESAKIA+FhCAOhCAJiEIBg4QiCacgCUIGWhsgEEIGURsiAkEFRhsgDiANQn+FIgmDhDcDAEHI/8EAIAJBBXQiB/0ABKDtQCAM/RIiEv1OIAv9EiAK/R4BIAn9EiIT/U79UP0LAwBBAEG4/8EA/QADACAR/R4BIBP9TiAH/QAEkO1AIBL9Tv1QIhL9WwPA/0EBQQAgEv1bA7j/QQBB8P/BAEHw/8EAKQMAIAJBCnRBgARBACAEG3JBsL/BAGoiAiAGQQN0aikDACACIANBP3FBA3RqKQMAhYU3AwALAkAgBUEFTQRAQQYgBSAFQQZPGyIGIAVBA0trIgJBBU8NASACQQN0IgJCASADQQZ2IgdBB3EgA0E4cXIgB0E/cSADQYDgAXFBgMABRhsiA62GIgkgAikDuP9BhTcDuP9BIARBA3QiAiACKQOo/0EgCYU3A6j/QUHI/8EAQcj/wQApAwAgCUIAIAVBBEYbhTcDAEHw/8EAQfD/wQApAwBBAEHAACAEGyADckEDdCAGQQp0cikDsL9BhTcDAAtB/v/BACAIOgAAQfz/wQAgATsBAEH4/8EAQfj/wQAoAgAiAyADQQBHazYCAEHg/8EAIABBFnZB/wFxrSABQRB2rUI4hoQ3AwBB6P/BAEEBIABBEnZBD3F0Qf8Bca1CKEIQIAQbhjcDAA8LIAJBBUHQ7sAAEI0BAAshACAABEAgACACIAMgBCABKAIQETUADwsgBBCLARDpAwALSwECfyMAQSBrIgUkACABBEAgBUEUaiIGIAEgAyAEIAIoAhARBAAgBUEIaiAGEFggACAFKQMINwIAIAVBIGokAA8LIAMQiwEQ6QMACyEAIAAEQCAAIAIgAyAEIAEoAhARBAAPCyAEEIsBEOkDAAsdACAABEAgACACIAEoAhARAAAPCyACEIsBEOkDAAshACAABEAgACACIAMgBCABKAIQETcADwsgBBCLARDpAwALXQEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAUoAgwhASAAIAUoAggiAjYCBCAAIAFBACACQQFxGzYCACAFQRBqJAAPCyAEEIsBIAMQiwEQ6QMAC1oBAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQERgAIAYoAgwhASAAIAYoAggiAjYCBCAAIAFBACACQQFxGzYCACAGQRBqJAAPCyAFEIsBEOkDAAsfACAABEAgACACIAMgASgCEBEBAA8LIAIQiwEQ6QMACyEAIAAEQCAAIAIgAyAEIAEoAhAROQAPCyAEEIsBEOkDAAsmACAABEAgACACIAMgBCABKAIQEQkADwsgBBCLASACEIsBEOkDAAsmACAABEAgACACIAMgBCABKAIQEQkADwsgAxCLASACEIsBEOkDAAtaAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEZACAGKAIMIQEgACAGKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBkEQaiQADwsgBRCLARDpAwALcgEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAAgBSgCCCICQQJGIgE2AgggACAFKAIMIgNBACABGzYCBCAAQQAgA0GACCACQQFxGyABGzYCACAFQRBqJAAPCyAEEIsBIAMQiwEQ6QMACyEAIAAEQCAAIAIgAyAEIAEoAhAROwAPCyAEEIsBEOkDAAtrAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgBSgCDCEBIAAgBSgCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgBUEQaiQADwsgBBCLASADEIsBEOkDAAtSAQJ/IwBBIGsiBiQAIAEEQCAGQRRqIgcgASADIAQgBSACKAIQEQYAIAZBCGogBxBYIAAgBikDCDcCACAGQSBqJAAPCyAFEIsBIAMQiwEQ6QMACyQAIAAEQCAAIAIgAyABKAIQEQUADwsgAxCLASACEIsBEOkDAAshACAABEAgACACIAMgBCABKAIQET0ADwsgBBCLARDpAwALWgEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARBgAgBigCDCEBIAAgBigCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAZBEGokAA8LIAUQiwEQ6QMAC20BAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQEQYAIAYoAgwhASAAIAYoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIAZBEGokAA8LIAQQiwEgAxCLARDpAwALJAAgAARAIAAgAiADIAEoAhARAQAPCyADEIsBIAIQiwEQ6QMAC14BAX8jAEEQayIEJAAgAQRAIARBCGogASADIAIoAhARAQAgACAELQAIIgE2AgggACAEKAIMQQAgARs2AgQgAEEAIAQtAAkgARs2AgAgBEEQaiQADwsgAxCLARDpAwALKwAgAARAIAAgAiADIAQgASgCEBEEAA8LIAQQiwEgAxCLASACEIsBEOkDAAtmAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgBSgCDCEBIAAgBSgCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgBUEQaiQADwsgAxCLARDpAwALHwAgAARAIAAgAiADIAEoAhARBQAPCyACEIsBEOkDAAtYAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgBSgCDCEBIAAgBSgCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAVBEGokAA8LIAMQiwEQ6QMACyYAIAAEQCAAIAIgAyAEIAEoAhARBAAPCyAEEIsBIAIQiwEQ6QMAC1YBAX8jAEEQayIEJAAgAQRAIARBCGogASADIAIoAhARAQAgBCgCDCEBIAAgBCgCCCICNgIEIAAgAUEAIAJBAXEbNgIAIARBEGokAA8LIAMQiwEQ6QMAC10BAX8jAEEQayIDJAAgAQRAIANBCGogASACKAIQEQIAIAMoAgwhASAAIAMoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIANBEGokAA8LEOkDAAtaAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEaACAGKAIMIQEgACAGKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBkEQaiQADwsgBRCLARDpAwALIQAgAARAIAAgAiADIAQgASgCEBEJAA8LIAQQiwEQ6QMAC2ABAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAAIAUtAAgiATYCCCAAIAUoAgxBACABGzYCBCAAQQAgBS0ACSABGzYCACAFQRBqJAAPCyADEIsBEOkDAAstACAABEAgACACIAMgBCAFIAEoAhARCwAPCyAFEIsBIAMQiwEgAhCLARDpAwALIQAgAARAIAAgAiADIAQgASgCEBE/AA8LIAQQiwEQ6QMACwwAQdD3wQBBMhAOAAsLkvoBTgBBgIDAAAuABP79+/fv379/Av369u7evn4GBfv07Ny8fAIF+vTs3Lx8Dg0L9+jYuHgCDQr26Ni4eAYFC/To2Lh4AgUK9OjYuHgeHRsX79CwcAIdGhbu0LBwBgUbFOzQsHACBRoU7NCwcA4NCxfo0LBwAg0KFujQsHAGBQsU6NCwcAIFChTo0LBwPj07Ny/foGACPTo2Lt6gYAYFOzQs3KBgAgU6NCzcoGAODQs3KNigYAINCjYo2KBgBgULNCjYoGACBQo0KNigYB4dGxcv0KBgAh0aFi7QoGAGBRsULNCgYAIFGhQs0KBgDg0LFyjQoGACDQoWKNCgYAYFCxQo0KBgAgUKFCjQoGB+fXt3b1+/QAJ9enZuXr5ABgV7dGxcvEACBXp0bFy8QA4NC3doWLhAAg0KdmhYuEAGBQt0aFi4QAIFCnRoWLhAHh0bF29QsEACHRoWblCwQAYFGxRsULBAAgUaFGxQsEAODQsXaFCwQAINChZoULBABgULFGhQsEACBQoUaFCwQD49OzcvX6BAAj06Ni5eoEAGBTs0LFygQAIFOjQsXKBADg0LNyhYoEACDQo2KFigQAYFCzQoWKBAAgUKNChYoEAeHRsXL1CgQAIdGhYuUKBABgUbFCxQoEACBRoULFCgQA4NCxcoUKBAAg0KFihQoEAGBQsUKFCgQAIFChQoUKBAAEGvhMAACyQNABwsPExcbHyMnAAAAAAAAAAAEgAAAAAAAAAAFQAAEQAQFBMAQeKEwAALERgAAAAAAAAAABsAABcAFhoZAEGAhsAAC5IiwMDAwAABI8DAAMAPIGNhbm5vdCBjYXN0bGUgwMAAwAEgwMAAASzAAMABJ8ABJ8AAFnNsaWNlIGluZGV4IHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAABh0aGUgbGFuZ3VhZ2Ugb3B0aW9uIGlzICfAIScsIGJ1dCB0aGUgcGllY2UgbGV0dGVyIHN1Z2dlc3RzIMAAIGluZGV4IG91dCBvZiBib3VuZHM6IHRoZSBsZW4gaXMgwBIgYnV0IHRoZSBpbmRleCBpcyDAAAR0aGUgwAIgJ8AFJyBpcyDAAAVyYW5rIMAFIGhhcyDAAAR0aGUgwAQgb24gwBAgY2Fubm90IG1vdmUgdG8gwADAGCBpcyB0byBtb3ZlLCBhbmQgaGFzIG5vIMAKIHRoYXQgY2FuIMAEIHRvIMAAA25vIMABIMAFIGNhbiDABCB0byDAAMAIIGhhcyBubyDAACt0aGVyZSBpcyBubyByaWdodCB0byBjYXB0dXJlIGVuIHBhc3NhbnQgb24gwAAedGhlIGtpbmcgd291bGQgYmUgaW4gY2hlY2sgb24gwADACCBoYXMgbm8gwAQgb24gwAAFTGluZSDACSwgY29sdW1uIMAAEnJhbmdlIHN0YXJ0IGluZGV4IMAiIG91dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAEHJhbmdlIGVuZCBpbmRleCDAIiBvdXQgb2YgcmFuZ2UgZm9yIHNsaWNlIG9mIGxlbmd0aCDAAMAIIGhhcyBubyDAGCB0aGVyZSB0aGF0IGNvdWxkIHJlYWNoIMAAP1RoZSBnYW1lIGNvdWxkIG5vdCBiZSByZWFkIGJhY2s6IGl0IGhhcyBtb3JlIHRoYW4gdGhlIGxpbWl0IG9mIMAAKlRoZSBudW1iZXIgb2Ygbm9kZXMgaXMgYWJvdmUgdGhlIGxpbWl0IG9mIMAAJlRoZSBwZXJmdCBkZXB0aCBpcyBhYm92ZSB0aGUgbGltaXQgb2YgwADACiBsaW1pdCBvZiDAACt0aGUgZnVsbG1vdmUgbnVtYmVyIGlzIG91dCBvZiByYW5nZSwgYWJvdmUgwAAqdGhlIGhhbGZtb3ZlIGNsb2NrIGlzIG91dCBvZiByYW5nZSwgYWJvdmUgwAAubm8gZG91YmxlIHN0ZXAgZXhwbGFpbnMgdGhlIGVuIHBhc3NhbnQgc3F1YXJlIMAAwB4gaGFzIG5vIGNhc3RsaW5nIHJpZ2h0IG9uIHRoZSDAABt0aGUga2luZ3MgYXJlIGFkamFjZW50LCBvbiDABSBhbmQgwAAbYSBwYXduIGNhbm5vdCBwcm9tb3RlIHRvIGEgwAARY2FzdGxpbmcgcmlnaHRzICfALicgaG9sZCBpbiBDaGVzczk2MCBidXQgbm90IGluIHN0YW5kYXJkIGNoZXNzOiDAAMACOiDAACFUaGUgdGFncyBjb3VsZCBub3QgYmUgcmVhZCBiYWNrLiDAAA5JbnZhbGlkIEVQRDogJ8ACJyDAAHNyYy9vdXRjb21lL3dpbm5hYmlsaXR5L25vdmVsdHkucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9zbGljZS9pbmRleC5ycwBzcmMvcGduL2NvbW1lbnQvc3ludGF4LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL2ZtdC5ycwBzcmMvcGduL3Rva2Vucy9leHRlbnRzLnJzAHNyYy9wZ24vdG9rZW5zL3RhZ3MucnMAc3JjL3Bnbi93cml0ZS90YWdzLnJzAHNyYy93YXNtL2NvbXBhdC9tb3Zlcy5ycwBzcmMvcGduL3dyaXRlL2xpbmVzLnJzAHNyYy9wZ24vdG9rZW5zL3dvcmRzLnJzAHNyYy9ub3RhdGlvbi9mZW4vZmllbGRzLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeXMvdGhyZWFkX2xvY2FsL25vX3RocmVhZHMucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5cy9zeW5jL3J3bG9jay9ub190aHJlYWRzLnJzAHNyYy9wZ24vdG9rZW5zL2N1cnNvci5ycwBzcmMvcGduL3Rva2Vucy9zY2FubmVyLnJzAHNyYy9wZ24vbW92ZXMvY2hlY2tlci5ycwBzcmMvcGduL3dyaXRlL29yZGVyLnJzAHNyYy9wZ24vbW92ZXMvaGVhZGVyLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvc3RyL3BhdHRlcm4ucnMAc3JjL3Bnbi9jb21tZW50L2V2YWx1YXRpb24ucnMAc3JjL3Bnbi90b2tlbnMvcGxhaW4ucnMAc3JjL291dGNvbWUvd2lubmFiaWxpdHkvc2Vlbi5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3luYy9sYXp5X2xvY2sucnMAanMtc3lzLTAuMy4xMDcvc3JjL2Z1dHVyZXMvanNwaS5ycwBzcmMvd2FzbS9jb21wYXQvaGFzaC5ycwBzcmMvb3V0Y29tZS93aW5uYWJpbGl0eS9zZWFyY2gucnMAc3JjL3Bnbi9lbmNvZGluZy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3luYy9vbmNlLnJzAHNyYy9ub3RhdGlvbi9mZW4vYm9hcmQucnMAc3JjL2JvYXJkLnJzAHNyYy9ub3RhdGlvbi9mZW4vZXBkLnJzAC9ydXN0L2RlcHMvaGFzaGJyb3duLTAuMTYuMS9zcmMvcmF3L21vZC5ycwBzcmMvcGduL3NlY3Rpb25zL21vZC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9yYXdfdmVjL21vZC5ycwBzcmMvbm90YXRpb24vdHlwZWQucnMAc3JjL3dhc20vcGduX3JlYWQucnMAc2VyZGUtd2FzbS1iaW5kZ2VuLTAuNi41L3NyYy9saWIucnMAwAUgaGFzIMAGIGtpbmdzACV0aGUgdGV4dCBpcyBsb25nZXIgdGhhbiB0aGUgbGltaXQgb2YgwAYgYnl0ZXMAA25vIMAlIHBhd24gY2FuIGNhcHR1cmUgYmV0d2VlbiB0aGVzZSBmaWxlcwASdW5leHBlY3RlZCBmaWVsZCAnwBMnIGFmdGVyIGEgc2VtaWNvbG9uABd0aGUgY2FzdGxpbmcgcmlnaHQgZm9yIMAXIGxhY2tzIGl0cyBraW5nIG9yIHJvb2sACHBhd24gb24gwBgsIHRoZSBmaXJzdCBvciBsYXN0IHJhbmsACVRoZSB0YWcgJ8B4JyB3b3VsZCBub3QgcmVhZCBiYWNrIHRoZSBzYW1lLiBBIG5hbWUgaGFzIHVwIHRvIDI1NSBsZXR0ZXJzLCBkaWdpdHMgYW5kIHRoZSBzaWducyBfKyM9Oi0sIGFuZCBhIHZhbHVlIGhhcyBubyBsaW5lIGJyZWFrAAR0aGUgwAQgb24gwBYgaXMgcGlubmVkIHRvIGl0cyBraW5nAMAMIGhhcyBubyBraW5nAMASIGlzIGluIGNoZWNrIGZyb20gwAYsIGJ1dCDACyBpcyB0byBtb3ZlABJlbiBwYXNzYW50IHNxdWFyZSDAGyBpcyBvbiB0aGUgd3JvbmcgcmFuayB3aXRoIMAIIHRvIG1vdmUAE2VuIHBhc3NhbnQgc3F1YXJlICfAEScgaXMgbm90IGEgc3F1YXJlABF1bmV4cGVjdGVkIHRleHQgJ8AWJyBhZnRlciB0aGUgbGFzdCBmaWVsZAANVGhlIHZhcmlhbnQgJ8ASJyBpcyBub3Qgc3VwcG9ydGVkAAlpdCBpcyBpbiDAJSBub3RhdGlvbiwgYW5kIG9ubHkgYWxnZWJyYWljIGlzIHJlYWQAFXRoZSBzaWRlIHRvIG1vdmUgaXMgJ8ASJywgZXhwZWN0ZWQgdyBvciBiAAdbJWV2YWwgwAFdAA50aGUgYm9hcmQgaGFzIMAMLCBleHBlY3RlZCA4AMABLgACICjAASkAFGluc2VydGlvbiBpbmRleCAoaXMgwBcpIHNob3VsZCBiZSA8PSBsZW4gKGlzIMABKQAZdW5rbm93biBjYXN0bGluZyBsZXR0ZXIgJ8ABJwDAByBtb3ZlICfAAScAE3RoZSB1bmtub3duIHBpZWNlICfAAScAwAEnwAEnAAJbJcABIAABIMACCgoAAACkBxAATwAAAPwDAAAzAAAAOQoQAE8AAADNAQAANwAAAHdiAADMEBAAAQAAAM0QEAABAAAAVGhlIGxvbmUgbGV0dGVyIGJlZm9yZSAgbWF5IGJlIGEgc2lnbiwgb3IgdGhlIHBpZWNlIHRoYXQgbW92ZXNUaGUgbW92ZXMgc3RhcnQgYWdhaW4gYXQgJzEuJywgd2l0aCBubyByZXN1bHQgYmVmb3JlIGlzIEJsYWNrJ3MgbW92ZSwgYnV0IHRoZSB2YXJpYXRpb24gcmVwbGFjZXMgb25lIG9mIFdoaXRlJ3NUaGUgcG9zaXRpb24gIG11c3Qgc3RhbmQgaW4gYSBGRU4gdGFnVW50ZXJtaW5hdGVkIHRhZyBNYWxmb3JtZWQgdGFnICBpcyBIVE1MIG1hcmt1cDogY29weSB0aGUgdGV4dCB0aGF0IHRoZSBwYWdlIHNob3dzLCBub3QgaXRzIHNvdXJjZTogaXRzIHF1b3RlcyBhcmUgSFRNTCBtYXJrdXBUaGUgZ2x5cGggIGlzIG5vdCBvbmUgb2YgJDAgdG8gJDI1NUNvbW1lbnRzIGFyZSBuZXN0ZWQsIGFuZCBpdCBpcyB1bmNsZWFyIHdoaWNoIHRoaXMgIGNsb3Nlc1RoZSBjb21tZW50IHRoYXQgb3BlbnMgaGVyZSBpcyBub3QgY2xvc2VkVGhlIGNvbW1lbnQgdGhhdCBvcGVucyBoZXJlIGlzIG5vdCBjbG9zZWQgd2l0aGluIHRoZSBnYW1lJ3NieXRlVGhlIHdvcmQgaXMgbG9uZ2VyIHRoYW4gdGhlVGhlIGdhbWUgaXMgbG9uZ2VyIHRoYW4gdGhlVGhlIG1vdmVzIGdvIG9uIGF0ICwgYWZ0ZXIgYSByZXN1bHQgb3IgYSBzdHJheSAnKidSZXN1bHQqRkVOVmFyaWFudFRoZSBnYW1lIGhhcyB0d28gZGlmZmVyZW50IFZhcmlhbnQgdGFnc1RoZSBnYW1lIGhhcyB0d28gZGlmZmVyZW50IEZFTiB0YWdzVGhlIHRhZyBpcyBsb25nZXIgdGhhbiB0aGVUaGUgZ2FtZSBoYXMgbW9yZSB0aGFuIHRoZXRhZwAAACEKEAAXAAAAcwAAACQAAAAhChAAFwAAAHMAAABAAAAA//8AQZ6owAAL3yD//wD/AAAAAP8AQgAAAAAAAEIsAAAAAAAALIkAAAAAAACJEAAAAAAAABCBAAAAAAAAgQAAAAAAAAAAfNY3bhmd18UAAAAAAAAAAD8gLSAqAAAAIQoQABcAAABhAAAAIwAAAFRoZSBnYW1lIHN0YXJ0cyBhdCAsIHNvIGl0IG1heSBiZSB0aGUgcmVzdCBvZiB0aGUgb25lIGJlZm9yZU5vIHZhcmlhdGlvbiBpcyBvcGVuIGZvciB0aGlzICB0byBjbG9zZVRoZSB2YXJpYXRpb24gaGFzIG5vIG1vdmUgYmVmb3JlIGl0IHRvIHJlcGxhY2VWYXJpYXRpb25zIGFyZSBuZXN0ZWQgZGVlcGVyIHRoYW4gdGhlbGV2ZWwA8QkQABgAAAD+AAAAOAAAAChUaGUgdmFyaWF0aW9uIHRoYXQgb3BlbnMgaGVyZSBpcyBub3QgY2xvc2VkVGhlIG1vdmUgbnVtYmVycyBhcmUgb3V0IG9mIG9yZGVyLCBhcyBvbiBhIHNjb3JlIHNoZWV0IGluIHR3byBjb2x1bW5zVGhlIHNpZGUgbGluZXMgaGF2ZSBtb3JlIHRoYW4gdGhlZmF1bHQxLTAwLTExLzItMS8y4xUQAAMAAADmFRAAAwAAAOkVEAAHAAAAYRMQAAEAAABDaGVzczk2MAAAAAAIAAAABAAAAEgAAABJAAAAMT8AAAAAAAAEAAAABAAAAEoAAABLAAAAY2hlc3M5NjAgZmlzY2hlcmFuZG9tIGZpc2NoZXJyYW5kb21jaGVzcyA5NjBmaXNjaGVyIHJhbmRvbUV2ZW50U2l0ZURhdGU/Pz8/Lj8/Lj8/Um91bmRXaGl0ZUJsYWNrfhYQAAUAAAAtFhAAAQAAAIMWEAAEAAAALRYQAAEAAACHFhAABAAAAIsWEAAKAAAAlRYQAAUAAAAtFhAAAQAAAJoWEAAFAAAALRYQAAEAAACfFhAABQAAAC0WEAABAAAAWxMQAAYAAABhExAAAQAAAFNldFVwAAAAiAgQABUAAAA2AAAAPgAAAIgIEAAVAAAAOwAAACoAAACICBAAFQAAAEAAAAAcAAAAAAAAAAwAAAAEAAAATAAAAE0AAACICBAAFQAAAEYAAAAfAAAAVGhlIEZFTiBhbmQgVmFyaWFudCB0YWdzIGRvIG5vdCBnaXZlIHRoZSBnYW1lJ3Mgc3RhcnQuIFRvIHN0YXJ0IGVsc2V3aGVyZSwgbWFrZSB0aGUgZ2FtZSBmcm9tIHRoYXQgcG9zaXRpb24iXQpuZXN0ZWQgdmFyaWF0aW9uAAC3CBAAFgAAAIQAAAAZAAAAIF0AALcIEAAWAAAAdwAAABYAAAC3CBAAFgAAAHsAAAAeAAAAtwgQABYAAABNAAAAJAAAACkuLi4uJAAACgoQABYAAAB/AAAAHwAAAAoKEAAWAAAAjAAAABsAAAAKChAAFgAAADUAAAA1AAAACgoQABYAAABFAAAAHwAAAAoKEAAWAAAAOwAAAB0AAAAKChAAFgAAAD4AAAAeAAAACgoQABYAAABVAAAAHgAAAAoKEAAWAAAAVwAAABoAAAAKChAAFgAAAFoAAAA3AAAAPQAAACIAAAAcIAAAHSAAAB4gAAAfIAAAqwAAALsAAAAzIAAAAv8AAAwwAAANMAAAJwAAABggAAAZIAAAGiAAADkgAAA6IAAAYAAAALQAAABbAAAAcQgQABYAAAAfAAAAFgAAACY6AABbXF1eYAAAAKcKEAAXAAAAHQAAABkAAACnChAAFwAAAJ0AAAAWAAAAzggQABcAAACPAAAAHgAAAM4IEAAXAAAAmgAAABoAAADOCBAAFwAAAJ4AAABDAAAAzggQABcAAAClAAAAQwAAAM4IEAAXAAAArwAAADEAAADOCBAAFwAAAHkAAAA2AAAAvgkQABgAAAArAAAAFwAAAFcIEAAZAAAAKwAAAB4AAADXCRAAGQAAABsBAAAgAAAAOwAAAAAAAAABAAAAAAAAAAEAAADXCRAAGQAAAPcAAAA3AAAA1wkQABkAAAC0AAAAGgAAAAAAAAAEAAAABAAAAE4AAABPAAAA1wkQABkAAABiAAAAGQAAAO+7vwDXCRAAGQAAAM0AAABHAAAA1wkQABkAAADPAAAAPQAAAAoAAAAAAAAABAAAAAQAAABOAAAATwAAANcJEAAZAAAAEQEAACAAAAB7ZXZlbnQgc2l0ZSBkYXRlIHJvdW5kIHdoaXRlIGJsYWNrIHJlc3VsdCBmZW4gc2V0dXAgdmFyaWFudCBhbm5vdGF0b3IgZWNvIG9wZW5pbmcgd2hpdGVlbG8gYmxhY2tlbG8gdGltZWNvbnRyb2xldmVudCBmZW4gdmFyaWFudDAgMSAxLzIgMC41IDAsNTEyMzQ1Njc4cG5icnFrL05EkgAAAC4bEAABAAAAyQAAAC8bEAABAAAAMC0wTy1PMTowIDEtLTAgMS1vICs6LTA6MSAwLS0xIG8tMSAtOisxLzI6MS8yIDEvMi0tMS8yIDEvMiAwLjUtMC41IDAuNTowLjUgMCw1LTAsNSAwLDU6MCw1IC41LS41ID0tPTEvMi0wMS8yOjAgMC41LTAgMCw1LTAwLTEvMjA6MS8yIDAtMC41IDAtMCw1MS0xLzIxOjEvMiAxLTAuNSAxLTAsNTEvMi0xMS8yOjEgMC41LTEgMCw1LTExLTExOjEwOjAgLTotIC0vLQAAAOMVEAADAAAAThsQABAAAADmFRAAAwAAAF4bEAAQAAAA6RUQAAcAAABuGxAAPgAAAGETEAABAAAAYRMQAAEAAACsGxAABQAAALEbEAARAAAAwhsQAAUAAADHGxAAEQAAANgbEAAFAAAA3RsQABEAAADuGxAABQAAAPMbEAARAAAABBwQAAMAAAAHHBAAAwAAAEgbEAADAAAAChwQAAsAAABwZ24gY29kZSBxdW90ZSBzcG9pbGVyYiBpIHUgY29sb3Igc2l6ZSBmb250ZXAgZS5wIGNoIGNoayBjaGVjayBkaXMgZGJsIG1hdGUgY2hlY2ttYXRlPz8/ISEhIT8h4pah4piQ4pe7Ky0tKy0rLy3CsSsvPSs94qmyLS0rLSstLyviiJM9Lys9K+KpsT0v4oiePS9+PeKInuKIni89fi894q+54omI4oie4pm+fuKogOKKmeKXi+KXr+Kfs+KGu+KGkeKGki0+4oeG4oeE4q6APD0+4oqV4qiB4oiGzpTilrPiiIfilr3ijJPiiaXiiaRSUlRO4oeU4oaU4oeX4oaX4p+r4p+q4oqlAAAADR0QAAIAAAAEAAAADx0QAAIAAAAGAAAALRYQAAEAAAACAAAAER0QAAIAAAADAAAAEx0QAAIAAAAFAAAAFR0QAAEAAAABAAAAFh0QAAMAAAAHAAAAGR0QAAMAAAAHAAAAHB0QAAMAAAAHAAAAHx0QAAMAAAAUAAAAIh0QAAIAAAASAAAAJB0QAAMAAAAQAAAAJx0QAAIAAAAQAAAAKR0QAAMAAAAOAAAALB0QAAIAAAAOAAAALh0QAAMAAAAOAAAAMR0QAAMAAAAVAAAANB0QAAIAAAATAAAANh0QAAMAAAARAAAAOR0QAAMAAAARAAAAPB0QAAMAAAAPAAAAPx0QAAIAAAAPAAAAQR0QAAMAAAAPAAAARB0QAAUAAAAsAAAASR0QAAMAAAAsAAAATB0QAAQAAAAsAAAAUB0QAAUAAAAsAAAAVR0QAAMAAAAsAAAAWB0QAAMAAAAsAAAAzBgQAAEAAAAKAAAAWx0QAAMAAAAKAAAAXh0QAAMAAAANAAAAYR0QAAMAAAANAAAAZB0QAAEAAAANAAAAZR0QAAMAAAAWAAAAaB0QAAMAAAAWAAAAax0QAAMAAAAaAAAAbh0QAAMAAAAaAAAAcR0QAAMAAAAgAAAAdB0QAAMAAAAgAAAAdx0QAAMAAAAkAAAAeh0QAAMAAAAoAAAAfR0QAAIAAAAoAAAAfx0QAAMAAACEAAAAgh0QAAMAAACEAAAAhR0QAAMAAACEAAAAiB0QAAMAAACEAAAAix0QAAMAAACKAAAAjh0QAAMAAACKAAAAkR0QAAMAAACMAAAAlB0QAAIAAACMAAAAlh0QAAMAAACMAAAAmR0QAAMAAACNAAAAnB0QAAMAAACNAAAAnx0QAAMAAACOAAAAoh0QAAMAAACOAAAApR0QAAMAAACPAAAAqB0QAAIAAACRAAAAqh0QAAIAAACSAAAALhsQAAEAAACSAAAArB0QAAMAAADvAAAArx0QAAMAAADvAAAAsh0QAAMAAADwAAAAtR0QAAMAAADwAAAAuB0QAAMAAADyAAAAux0QAAMAAADzAAAAvh0QAAMAAAD1AAAALGV2YWwAAACJChAAHQAAAFQAAAAgAAAALSYjMTI1OyYjMzg7CgoAAPQHEAAZAAAAGwAAAB8AAAD0BxAAGQAAABwAAAAmAAAA9AcQABkAAAAwAAAAJgAAAPQHEAAZAAAAVQAAACUAAABHUllCAAECA2Nsa2VtdGNhbGNzbI4LEAATAAAAVgAAAC0AAACsIIEAGiCSAR4gJiAgICEgxgIwIGABOSBSAY0AfQGPAJAAGCAZIBwgHSAiIBMgFCDcAiIhYQE6IFMBnQB+AXgBWQwQABcAAABkAAAALwAAAGNoZXNzc3RhbmRhcmQgc3RkIG5vcm1hbCBjbGFzc2ljIGNsYXNzaWNhbCBvcnRob2RveCByZWd1bGFyIGZpZGUgbm9uZSBmcm9tcG9zaXRpb24gcG9zaXRpb24gc2V0dXAgdGhlbWF0aWMgb2RkcyBoYW5kaWNhcCBzaHVmZmxlIG5vY2FzdGxlIG5vY2FzdGxpbmcgd2lsZDIgd2lsZDMgd2lsZDQgd2lsZDUgd2lsZDggd2lsZDhhIG9ydGhvIHRyYWRpdGlvbmFsIGludGVybmF0aW9uYWwgd2VzdGVybiBkZWZhdWx0IGN1c3RvbXBvc2l0aW9uIHVsdHJhYnVsbGV0IGJ1bGxldCBibGl0eiByYXBpZCBsaWdodG5pbmcgZGFpbHkgY29ycmVzcG9uZGVuY2UgdW50aW1lZGNoZXNzOTYwIDk2MCBmaXNjaGVyYW5kb20gZmlzY2hlcnJhbmRvbSBmaXNjaGVyIGZyYyBkZnJjIGRvdWJsZWZpc2NoZXJyYW5kb20gZmlzY2hlcmFuZG9tOTYwIGZpc2NoZXJyYW5kb205NjAgZnJlZXN0eWxlIGNoZXNzOWx4IHdpbGRmciBkb3VibGVjaGVzczk2MCBjaGVzczk2MGZpc2NoZXJyYW5kb20gZmlzY2hlcnJhbmRvbWNoZXNzOTYwIHNjaGFjaDk2MCBmaXNjaGVyc2NoYWNoeCsjMS8yInN2YWxpZGZlbnNldHVwZmF1bHRzcmVwYWlycwAAVAsQABcAAAAgAAAAGAAAAFQLEAAXAAAAIAAAAFoAAAAAAQAAAAECAwQFAACeCBAAGAAAAF8AAAAXAAAAnggQABgAAABWAAAAIAAAAJ4IEAAYAAAAWgAAAA0AAACeCBAAGAAAAFcAAAARAAAALS0AAJ4IEAAYAAAAugAAAAoAQYjJwAAL1RgBAAAAAAAAAAABAAAAAAAAAQEAAAAAAAAAAAEAAAAAAAEAAQAAAAAAAAEBAAAAAAABAQEAAAAAAAAAAAEAAAAAAQAAAQAAAAAAAQABAAAAAAEBAAEAAAAAAAABAQAAAAABAAEBAAAAAAABAQEAAAAAAQEBAQAAAAAAAAAAAQAAAAEAAAABAAAAAAEAAAEAAAABAQAAAQAAAAAAAQABAAAAAQABAAEAAAAAAQEAAQAAAAEBAQABAAAAAAAAAQEAAAABAAABAQAAAAABAAEBAAAAAQEAAQEAAAAAAAEBAQAAAAEAAQEBAAAAAAEBAQEAAAABAQEBAQAAAAAAAAAAAQAAAQAAAAABAAAAAQAAAAEAAAEBAAAAAQAAAAABAAABAAABAAEAAAEAAAABAQAAAQAAAQEBAAABAAAAAAABAAEAAAEAAAEAAQAAAAEAAQABAAABAQABAAEAAAAAAQEAAQAAAQABAQABAAAAAQEBAAEAAAEBAQEAAQAAAAAAAAEBAAABAAAAAQEAAAABAAABAQAAAQEAAAEBAAAAAAEAAQEAAAEAAQABAQAAAAEBAAEBAAABAQEAAQEAAAAAAAEBAQAAAQAAAQEBAAAAAQABAQEAAAEBAAEBAQAAAAABAQEBAAABAAEBAQEAAAABAQEBAQAAAQEBAQEBAAAAAAAAAAABAAEAAAAAAAEAAAEAAAAAAQABAQAAAAABAAAAAQAAAAEAAQABAAAAAQAAAQEAAAABAAEBAQAAAAEAAAAAAQAAAQABAAABAAABAAABAAEAAAEAAQEAAQAAAQAAAAEBAAABAAEAAQEAAAEAAAEBAQAAAQABAQEBAAABAAAAAAABAAEAAQAAAAEAAQAAAQAAAQABAAEBAAABAAEAAAABAAEAAQABAAEAAQABAAABAQABAAEAAQEBAAEAAQAAAAABAQABAAEAAAEBAAEAAAEAAQEAAQABAQABAQABAAAAAQEBAAEAAQABAQEAAQAAAQEBAQABAAEBAQEBAAEAAAAAAAABAQABAAAAAAEBAAABAAAAAQEAAQEAAAABAQAAAAEAAAEBAAEAAQAAAQEAAAEBAAABAQABAQEAAAEBAAAAAAEAAQEAAQAAAQABAQAAAQABAAEBAAEBAAEAAQEAAAABAQABAQABAAEBAAEBAAABAQEAAQEAAQEBAQABAQAAAAAAAQEBAAEAAAABAQEAAAEAAAEBAQABAQAAAQEBAAAAAQABAQEAAQABAAEBAQAAAQEAAQEBAAEBAQABAQEAAAAAAQEBAQABAAABAQEBAAABAAEBAQEAAQEAAQEBAQAAAAEBAQEBAAEAAQEBAQEAAAEBAQEBAQABAQEBAQEBAAAAAAAAAAABAQAAAAAAAAEAAQAAAAAAAQEBAAAAAAABAAABAAAAAAEBAAEAAAAAAQABAQAAAAABAQEBAAAAAAEAAAABAAAAAQEAAAEAAAABAAEAAQAAAAEBAQABAAAAAQAAAQEAAAABAQABAQAAAAEAAQEBAAAAAQEBAQEAAAABAAAAAAEAAAEBAAAAAQAAAQABAAABAAABAQEAAAEAAAEAAAEAAQAAAQEAAQABAAABAAEBAAEAAAEBAQEAAQAAAQAAAAEBAAABAQAAAQEAAAEAAQABAQAAAQEBAAEBAAABAAABAQEAAAEBAAEBAQAAAQABAQEBAAABAQEBAQEAAAEAAAAAAAEAAQEAAAAAAQABAAEAAAABAAEBAQAAAAEAAQAAAQAAAQABAQABAAABAAEAAQEAAAEAAQEBAQAAAQABAAAAAQABAAEBAAABAAEAAQABAAEAAQABAQEAAQABAAEAAAEBAAEAAQEAAQEAAQABAAEBAQABAAEBAQEBAAEAAQAAAAABAQABAQAAAAEBAAEAAQAAAQEAAQEBAAABAQABAAABAAEBAAEBAAEAAQEAAQABAQABAQABAQEBAAEBAAEAAAABAQEAAQEAAAEBAQABAAEAAQEBAAEBAQABAQEAAQAAAQEBAQABAQABAQEBAAEAAQEBAQEAAQEBAQEBAQABAAAAAAAAAQEBAAAAAAABAQABAAAAAAEBAQEAAAAAAQEAAAEAAAABAQEAAQAAAAEBAAEBAAAAAQEBAQEAAAABAQAAAAEAAAEBAQAAAQAAAQEAAQABAAABAQEBAAEAAAEBAAABAQAAAQEBAAEBAAABAQABAQEAAAEBAQEBAQAAAQEAAAAAAQABAQEAAAABAAEBAAEAAAEAAQEBAQAAAQABAQAAAQABAAEBAQABAAEAAQEAAQEAAQABAQEBAQABAAEBAAAAAQEAAQEBAAABAQABAQABAAEBAAEBAQEAAQEAAQEAAAEBAQABAQEAAQEBAAEBAAEBAQEAAQEBAQEBAQABAQAAAAAAAQEBAQAAAAABAQEAAQAAAAEBAQEBAAAAAQEBAAABAAABAQEBAAEAAAEBAQABAQAAAQEBAQEBAAABAQEAAAABAAEBAQEAAAEAAQEBAAEAAQABAQEBAQABAAEBAQAAAQEAAQEBAQABAQABAQEAAQEBAAEBAQEBAQEAAQEBAAAAAAEBAQEBAAAAAQEBAQABAAABAQEBAQEAAAEBAQEAAAEAAQEBAQEAAQABAQEBAAEBAAEBAQEBAQEAAQEBAQAAAAEBAQEBAQAAAQEBAQEAAQABAQEBAQEBAAEBAQEBAAABAQEBAQEBAAEBAQEBAQABAQEBAQEBAQEBAQEBAQF0ZXh0Ym9hcmR0dXJuY2FzdGxpbmdlblBhc3NhbnRoYWxmbW92ZUNsb2NrZnVsbG1vdmVOdW1iZXJuby1zdWNoLXBpZWNld3JvbmctdHVybnVucmVhY2hhYmxlcGlubmVka2luZy1pbi1jaGVja3Byb21vdGlvbi1taXNzaW5naW52YWxpZC1wcm9tb3Rpb25uby1lbi1wYXNzYW50bm8tY2FzdGxpbmctcmlnaHRjYXN0bGluZy1ibG9ja2VkY2FzdGxpbmctaW4tY2hlY2tjYXN0bGluZy10aHJvdWdoLWNoZWNrbnVsbC1tb3ZlcG5ycWsAbi0QAAEAAABvLRAAAQAAAM0QEAABAAAAcC0QAAEAAABxLRAAAQAAAHItEAABAAAAY29kZW1lc3NhZ2VyZWFzb25jYW5kaWRhdGVzZmllbGRyYW5rc3F1YXJlbGluZWNvbHVtbnRva2VuY29sb3J0eXBlcGllY2VzY2hlc3M5NjBpbnZhbGlkLWZlbmlsbGVnYWwtcG9zaXRpb25hbWJpZ3VvdXMtY2FzdGxpbmd1bnJlYWRhYmxlLW1vdmVhbWJpZ3VvdXMtbW92ZWlsbGVnYWwtbW92ZWludmFsaWQtcGdudW5zdXBwb3J0ZWQtdmFyaWFudGxpbWl0LWV4Y2VlZGVkaW52YWxpZC1hcmd1bWVudHZlcmRpY3RjaGVja21hdGVzdGFsZW1hdGVpbnN1ZmZpY2llbnQtbWF0ZXJpYWxmaXZlZm9sZC1yZXBldGl0aW9uc2V2ZW50eS1maXZlLW1vdmVzdGhyZWVmb2xkLXJlcGV0aXRpb25maWZ0eS1tb3Zlc2RlYWQtcG9zaXRpb250aW1lb3V0dGltZW91dC1kcmF3jS4QAAkAAACWLhAACQAAAJ8uEAAVAAAAtC4QABMAAADHLhAAEgAAANkuEAAUAAAA7S4QAAsAAAD4LhAADQAAAAUvEAAHAAAADC8QAAwAAAB5ZXNub3Vua25vd27YDBAAFAAAAEwAAAAoAAAAAAAAAAQAAAAEAAAAUQAAAFIAAAAAAAAABAAAAAQAAABRAAAAUgAAAAABAgMEVEVYVF9DQVBBQ0lUWU1BWF9NT1ZFUwCxLxAADQAAAAAAAAAEEAAAvi8QAAkAAAAAAAAAxAIAAFNOQVBTSE9UX0JZVEVTU05BUFNIT1RfUk9MRV9QTEFORVNTTkFQU0hPVF9DT0xPUlNTTkFQU0hPVF9QSUVDRV9LRVlTTkFQU0hPVF9QTElFU1NOQVBTSE9UX0hBTEZNT1ZFU1NOQVBTSE9UX0NBU1RMSU5HU05BUFNIT1RfUEFTU0VEU05BUFNIT1RfVFVSTlNOQVBTSE9UX0NIRVNTOTYwU05BUFNIT1RfTUFUSU5HX01BVEVSSUFMU05BUFNIT1RfU1BBUkVNQVhfRlVMTE1PVkVTTU9WRV9NQVNLAAAA6C8QAA4AAAAAAAAAQAAAAPYvEAAUAEHo4cAAC6kJCjAQAA8AAAAAAAAAGAAAABkwEAASAAAAAAAAACgAAAArMBAADgAAAAAAAAAwAAAAOTAQABIAAAAAAAAANAAAAEswEAARAAAAAAAAADYAAABcMBAADwAAAAAAAAA4AAAAazAQAA0AAAAAAAAAOQAAAHgwEAARAAAAAAAAADoAAACJMBAAGAAAAAAAAAA7AAAAoTAQAA4AAAAAAAAAPAAAAK8wEAANAAAAAAAAAP/Jmju8MBAACQAAAAAAAAD/fwAAUk9MRVNDT0xPUlNOVUxMX01PVkWoMRAABQAAAHQtEAAGAAAArTEQAAYAAADQEBAAAgAAALMxEAAJAAAAAAAAAABwAABMQU5HVUFHRVNlbmNzZGFubGV0ZmlmcmRlaHVpc2l0cGxwdHJvcnVlc3N2ZmlndXJpbmUA9TEQAAIAAAD3MRAAAgAAAPkxEAACAAAA+zEQAAIAAAD9MRAAAgAAAP8xEAACAAAAATIQAAIAAAADMhAAAgAAAAUyEAACAAAABzIQAAIAAAAJMhAAAgAAAGsvEAACAAAACzIQAAIAAAANMhAAAgAAAA8yEAACAAAAETIQAAIAAAATMhAAAgAAABUyEAACAAAAFzIQAAgAAABTRVRVUF9CTEFDS1NFVFVQX0NBU1RMSU5HAAAA7DEQAAkAAAAgMhAAEwAAALgyEAALAAAAAAAAAAgAAADDMhAADgAAAAAAAAAQAAAAUkVBU09OU05PQk9EWURFRkFVTFRfTUFURV9OT0RFUwAEMxAABwAAABgvEAAKAAAACzMQAAYAAAAAAAAAAgAAABEzEAASAAAAAAAAAKCGAQBDT01QQVRfTk9fU1FVQVJFQ09NUEFUX05PX1JPTEVDT01QQVRfTE9OR0VTVF9NT1ZFQ09NUEFUX1NBTl9TTE9UQ09NUEFUX01PVkVfRkFDVFNDT01QQVRfTU9WRV9GTEFHU2NlbnBjcG8tEAABAAAAtjMQAAEAAADNEBAAAQAAALczEAABAAAAuDMQAAIAAAC6MxAAAgAAAHItEAABAAAAcS0QAAEAAAAAIRAAAQAAAENPTVBBVF9JTl9DSEVDS0NPTVBBVF9GSUZUWV9NT1ZFUwAAAFQzEAAQAAAAAAAAAEAAAABkMxAADgAAAAAAAAAGAAAAcjMQABMAAAAAAAAAABAAAIUzEAAPAAAAAAAAAAgAAACUMxAAEQAAAAAAAAAJAAAApTMQABEAAAC8MxAACQAAAAQ0EAAPAAAAAAAAABAAAAATNBAAEgAAAAAAAAAgAAAAVEFQRV9PUEVOVEFQRV9DTE9TRVRBUEVfQ09NTUVOVFRBUEVfTkFHVEFQRV9URVJNSU5BVE9SUEdOX0VOQ09ESU5HU3V0Zi0xNnV0Zi04dXRmLTE2bGV1dGYtMTZiZXdpbmRvd3MtMTI1MgAA6zQQAAYAAADxNBAABQAAAPY0EAAIAAAA/jQQAAgAAAAGNRAADAAAAFBHTl9MT05HRVNUX0dBTUWoNBAACQAAAAAAAAAAgAAAsTQQAAoAAAAAAAAAAYAAALs0EAAMAAAAAAAAAAKAAADHNBAACAAAAAAAAAAAgQAAzzQQAA8AQZzrwAALFd40EAANAAAAFDUQAAUAAAA8NRAAEABBu+vAAAvdAUBDT01NQU5EU1ghEAADAAAAWyEQAAMAAADpIBAABAAAAF4hEAADAAAAYSEQAAMAAABTSEFQRV9DT0xPUlNncmVlbnJlZHllbGxvd2JsdWUAAPg1EAAFAAAA/TUQAAMAAAAANhAABgAAAAY2EAAEAAAARVZBTFVBVElPTl9VTklUU3Bhd25zY2VudGlwYXducwA8NhAABQAAAEE2EAAKAAAAvDUQAAgAAADENRAABQAAAOw1EAAMAAAADDYQAAQAAAAsNhAAEAAAAEw2EAACAAAAAAAAAP//////////AEG47cAACwj//////////wBB4O3AAAsI//////////8AQYjuwAALCP//////////AEGg7sAACxD/////////////////////AEHQ7sAAC5gQCQwQAAwAAACUAAAACQAAACAgICstLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0rCiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiAgICstLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0rCiAgICAgPyAgPyAgPyAgPyAgPyAgPyAgPyAgPwAJDBAADAAAANIAAAAUAAAAABAAABQAAAB0aGVyZSBhcmUgbm8ga2luZ3MAAP//AAD/yZo7SW52YWxpZCBGRU5JbGxlZ2FsIHBvc2l0aW9ucGF3bmtuaWdodGJpc2hvcHJvb2txdWVlbmtpbmdQTkJSUUt3aGl0ZWJsYWNrYTFiMWMxZDFlMWYxZzFoMWEyYjJjMmQyZTJmMmcyaDJhM2IzYzNkM2UzZjNnM2gzYTRiNGM0ZDRlNGY0ZzRoNGE1YjVjNWQ1ZTVmNWc1aDVhNmI2YzZkNmU2ZjZnNmg2YTdiN2M3ZDdlN2Y3ZzdoN2E4YjhjOGQ4ZThmOGc4aDgAAAAAAgMAAAAAAAAFBwAAAAAAAAoOAAAAAAAAFBwAAAAAAAAoOAAAAAAAAFBwAAAAAAAAoOAAAAAAAABAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAAAAAAAABwUAAAAAAAAOCgAAAAAAABwUAAAAAAAAOCgAAAAAAABwUAAAAAAAAOCgAAAAAAAAwED///8HAAAAAP///w8AAAAA////HwAAAAD///8+AAAAAP///3wAAAAA////+AAAAAD////wAAAAAP///+AAAAAADw8PDwcAAAAfHx8fDwAAAD8/Pz8fAAAAf39/fz4AAAD+/v7+fAAAAPz8/Pz4AAAA+Pj4+PAAAADw8PDw4AAAAA8PDw8PBwAAHx8fHx8PAAA/Pz8/Px8AAH9/f39/PgAA/v7+/v58AAD8/Pz8/PgAAPj4+Pj48AAA8PDw8PDgAAAHDw8PDw8HAA8fHx8fHw8AHz8/Pz8/HwA+f39/f38+AHz+/v7+/nwA+Pz8/Pz8+ADw+Pj4+PjwAODw8PDw8OAAAAcPDw8PDwcADx8fHx8fDwAfPz8/Pz8fAD5/f39/fz4AfP7+/v7+fAD4/Pz8/Pz4APD4+Pj4+PAA4PDw8PDw4AAABw8PDw8PAAAPHx8fHx8AAB8/Pz8/PwAAPn9/f39/AAB8/v7+/v4AAPj8/Pz8/AAA8Pj4+Pj4AADg8PDw8PAAAAAHDw8PDwAAAA8fHx8fAAAAHz8/Pz8AAAA+f39/fwAAAHz+/v7+AAAA+Pz8/PwAAADw+Pj4+AAAAODw8PDwAAAAAAf///8AAAAAD////wAAAAAf////AAAAAD7///8AAAAAfP///wAAAAD4////AAAAAPD///8AAAAA4P///wACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAQej/wAALvw8CAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAQCAAAAAAAACAUAAAAAAAARCgAAAAAAACIUAAAAAAAARCgAAAAAAACIUAAAAAAAABCgAAAAAAAAIEAAAAAAAAQABAIAAAAACAAIBQAAAAARABEKAAAAACIAIhQAAAAARABEKAAAAACIAIhQAAAAABAAEKAAAAAAIAAgQAAAAAACBAAEAgAAAAUIAAgFAAAAChEAEQoAAAAUIgAiFAAAAChEAEQoAAAAUIgAiFAAAACgEAAQoAAAAEAgACBAAAAAAAIEAAQCAAAABQgACAUAAAAKEQARCgAAABQiACIUAAAAKEQARCgAAABQiACIUAAAAKAQABCgAAAAQCAAIEAAAAAAAgQABAIAAAAFCAAIBQAAAAoRABEKAAAAFCIAIhQAAAAoRABEKAAAAFCIAIhQAAAAoBAAEKAAAABAIAAgQAAAAAACBAAEAgAAAAUIAAgFAAAAChEAEQoAAAAUIgAiFAAAAChEAEQoAAAAUIgAiFAAAACgEAAQoAAAAEAgACBAAAAAAAIEAAQAAAAABQgACAAAAAAKEQARAAAAABQiACIAAAAAKEQARAAAAABQiACIAAAAAKAQABAAAAAAQCAAIAAAAAAAAgQAAAAAAAAFCAAAAAAAAAoRAAAAAAAAFCIAAAAAAAAoRAAAAAAAAFCIAAAAAAAAoBAAAAAAAABAIAD+AQEBAQEBAf0CAgICAgIC+wQEBAQEBAT3CAgICAgICO8QEBAQEBAQ3yAgICAgICC/QEBAQEBAQH+AgICAgICAAf4BAQEBAQEC/QICAgICAgT7BAQEBAQECPcICAgICAgQ7xAQEBAQECDfICAgICAgQL9AQEBAQECAf4CAgICAgAEB/gEBAQEBAgL9AgICAgIEBPsEBAQEBAgI9wgICAgIEBDvEBAQEBAgIN8gICAgIEBAv0BAQEBAgIB/gICAgIABAQH+AQEBAQICAv0CAgICBAQE+wQEBAQICAj3CAgICBAQEO8QEBAQICAg3yAgICBAQEC/QEBAQICAgH+AgICAAQEBAf4BAQECAgIC/QICAgQEBAT7BAQECAgICPcICAgQEBAQ7xAQECAgICDfICAgQEBAQL9AQECAgICAf4CAgAEBAQEB/gEBAgICAgL9AgIEBAQEBPsEBAgICAgI9wgIEBAQEBDvEBAgICAgIN8gIEBAQEBAv0BAgICAgIB/gIABAQEBAQH+AQICAgICAv0CBAQEBAQE+wQICAgICAj3CBAQEBAQEO8QICAgICAg3yBAQEBAQEC/QICAgICAgH+AAQEBAQEBAf4CAgICAgIC/QQEBAQEBAT7CAgICAgICPcQEBAQEBAQ7yAgICAgICDfQEBAQEBAQL+AgICAgICAfwACBAgQIECAAAUIECBAgAAAChEgQIAAAAAUIkGAAAAAAChEggEAAAAAUIgEAgEAAACgEAgEAgEAAEAgEAgEAgECAAIECBAgQAUABQgQIECACgAKESBAgAAUABQiQYAAACgAKESCAQAAUABQiAQCAQCgAKAQCAQCAUAAQCAQCAQCBAIAAgQIECAIBQAFCBAgQBEKAAoRIECAIhQAFCJBgABEKAAoRIIBAIhQAFCIBAIBEKAAoBAIBAIgQABAIBAIBAgEAgACBAgQEAgFAAUIECAgEQoAChEgQEEiFAAUIkGAgkQoAChEggEEiFAAUIgEAggQoACgEAgEECBAAEAgEAgQCAQCAAIECCAQCAUABQgQQCARCgAKESCAQSIUABQiQQGCRCgAKESCAgSIUABQiAQECBCgAKAQCAgQIEAAQCAQIBAIBAIAAgRAIBAIBQAFCIBAIBEKAAoRAIBBIhQAFCIAAYJEKAAoRAECBIhQAFCIAgQIEKAAoBAECBAgQABAIEAgEAgEAgACgEAgEAgFAAUAgEAgEQoACgAAgEEiFAAUAAABgkQoACgAAQIEiFAAUAECBAgQoACgAgQIECBAAECAQCAQCAQCAACAQCAQCAUAAACAQCARCgAAAACAQSIUAAAAAAGCRCgAAAABAgSIUAAAAQIECBCgAAECBAgQIEAAQcCPwQALAQEAQc+PwQALEAEAAgQIECBAgIBAIBAIBAIAQfGPwQALEAEBAQEBAQEBAQEBAQEBAAIAQY+QwQALEwIABAgQIECAAACAQCAQCAQAAAEAQa6QwQALEwEAAAICAgICAgICAgICAgICAAQAQc+QwQALFAQACBAgQIAAAAAAgEAgEAgAAAIBAEHtkMEACxQBAgAABAQEBAQEBAQEBAQEBAQACABBj5HBAAsyCAAQIECAAAAAAAAAgEAgEAAABAIBAAAAAAAAAAABAgQAAAgICAgICAgICAgICAgIABAAQc+RwQALMhAAIECAAAAAAAAAAACAQCAAAAgEAgEAAAAAAAABAgQIAAAQEBAQEBAQEBAQEBAQEAAgAEGPksEACwQgAECAAEGdksEACySAQAAAEAgEAgEAAAAAAQIECBAAACAgICAgICAgICAgICAgAEAAQc+SwQALA0AAgABB3pLBAAsjgAAAIBAIBAIBAAABAgQIECAAAEBAQEBAQEBAQEBAQEBAAIAAQY+TwQALAYAAQaGTwQALIUAgEAgEAgEBAgQIECBAAACAgICAgICAgICAgICAgAAAAQBBzpPBAAsTAQAAAAIECBAgQEAgEAgEAgAAAgBB75PBAAsTAgEAAQEBAQEBAQEBAQEBAAEAAgBBjpTBAAsVAgABAAQIECBAgIBAIBAIBAABBAABAEGtlMEACxUBAAQCAAICAgICAgICAgICAgACAAQAQc6UwQALNAQAAgAIECBAgAAAgEAgEAgAAggAAgEAAAAAAAAAAAECAAgEAAQEBAQEBAQEBAQEBAAEAAgAQY6VwQALNAgABAAQIECAAAAAAIBAIBAABBAABAIBAAAAAAAAAQIEABAIAAgICAgICAgICAgICAAIABAAQc6VwQALNBAACAAgQIAAAAAAAACAQCAACCAACAQCAQAAAAABAgQIACAQABAQEBAQEBAQEBAQEAAQACAAQY6WwQALNCAAEABAgAAAAAAAAAAAgEAAEEAAEAgEAgEAAAECBAgQAEAgACAgICAgICAgICAgIAAgAEAAQc6WwQALBUAAIACAAEHdlsEACyWAACCAACAQCAQCAQECBAgQIACAQABAQEBAQEBAQEBAQEAAQACAAEGOl8EACwOAAEAAQZ+XwQALJEAAAEAgEAgEAgIECBAgQAAAgACAgICAgICAgICAgIAAgAAAAQBBzZfBAAsVAQAAAAAAAgQIECAgEAgEAgAAAAQCAEHul8EACxUCBAEBAAEBAQEBAQEBAQEAAQEAAAIAQY2YwQALNgIAAAABAAQIECBAQCAQCAQAAQAIBAABAAAAAAAAAAABAAQIAgIAAgICAgICAgICAgACAgAABABBzZjBAAs2BAAAAQIACBAgQICAQCAQCAACARAIAAIBAAAAAAAAAQIACBAEBAAEBAQEBAQEBAQEAAQEAAAIAEGNmcEACzYIAAACBAAQIECAAACAQCAQAAQCIBAABAIBAAAAAAECBAAQIAgIAAgICAgICAgICAgACAgAABAAQc2ZwQALNhAAAAQIACBAgAAAAACAQCAACARAIAAIBAIBAAABAgQIACBAEBAAEBAQEBAQEBAQEAAQEAAAIABBjZrBAAs2IAAACBAAQIAAAAAAAACAQAAQCIBAABAIBAIBAQIECBAAQIAgIAAgICAgICAgICAgACAgAABAAEHNmsEACzZAAAAQIACAAAAAAAAAAACAACAQAIAAIBAIBAICBAgQIACAAEBAAEBAQEBAQEBAQEAAQEAAAIAAQY2bwQALBYAAACBAAEGem8EAC0VAIAAAAEAgEAgEBAgQIEAAAACAgACAgICAgICAgICAAICAAAAAAQAAAAAAAAAAAQAAAAAAAAACBAgQEAgEAgAAAAAIBAIAQe2bwQALpgMCBAgBAQEAAQEBAQEBAQEAAQEBAAAAAgAAAAAAAAAAAgAAAAAAAQAECBAgIBAIBAABAAAQCAQAAQAAAAAAAAEABAgQAgICAAICAgICAgICAAICAgAAAAQAAAAAAAAAAAQAAAAAAQIACBAgQEAgEAgAAgEAIBAIAAIBAAAAAAECAAgQIAQEBAAEBAQEBAQEBAAEBAQAAAAIAAAAAAAAAAAIAAAAAQIEABAgQICAQCAQAAQCAUAgEAAEAgEAAAECBAAQIEAICAgACAgICAgICAgACAgIAAAAEAAAAAAAAAAAEAAAAAIECAAgQIAAAIBAIAAIBAKAQCAACAQCAQECBAgAIECAEBAQABAQEBAQEBAQABAQEAAAACAAAAAAAAAAACAAAAAECBAAQIAAAAAAgEAAEAgEAIBAABAIBAICBAgQAECAACAgIAAgICAgICAgIAAgICAAAABAAAAAAAAAAABAAAAACBAgAIAAAAAAAACAACAQCAAAgAAgEAgEBAgQIACAAABAQEAAQEBAQEBAQEAAQEBAAAAAgAAAAAAAAAAAgAAAABAgQABBnZ/BAAsvQCAQAAAAAEAgEAgIECBAAAAAAICAgACAgICAgICAgACAgIAAAAAAAQAAAAAAAAEAQdWfwQAL9gMCBAgIBAIAAAAAABAIBAIAAAAAAAAAAAIECBABAQEBAAEBAQEBAQABAQEBAAAAAAIAAAAAAAACAAAAAAAAAAEABAgQEAgEAAEAAAAgEAgEAAEAAAAAAQAECBAgAgICAgACAgICAgIAAgICAgAAAAAEAAAAAAAABAAAAAAAAAECAAgQICAQCAACAQAAQCAQCAACAQAAAQIACBAgQAQEBAQABAQEBAQEAAQEBAQAAAAACAAAAAAAAAgAAAAAAAECBAAQIEBAIBAABAIBAIBAIBAABAIBAQIEABAgQIAICAgIAAgICAgICAAICAgIAAAAABAAAAAAAAAQAAAAAAECBAgAIECAgEAgAAgEAgEAgEAgAAgEAgIECAAgQIAAEBAQEAAQEBAQEBAAEBAQEAAAAAAgAAAAAAAAIAAAAAACBAgQAECAAACAQAAQCAQCAACAQAAQCAQECBAAQIAAACAgICAAICAgICAgACAgICAAAAAAQAAAAAAAAEAAAAAABAgQIACAAAAAAIAAIBAIBAAAAIAAIBAICBAgAIAAAABAQEBAAEBAQEBAQABAQEBAAAAAAIAAAAAAAACAAAAAAAgQIEAAAAAAAAAAAEAgEAgAAAAAAEAgEBAgQAAAAAAAgICAgACAgICAgIAAgICAgAAAAAAAAQAAAAABAEHWo8EACzUCBAQCAAAAAAAAIBAIBAIAAAAAAAACBAgQIAEBAQEBAAEBAQEAAQEBAQEAAAAAAAIAAAAAAgBBlKTBAAu2AwEABAgIBAABAAAAAEAgEAgEAAEAAAEABAgQIEACAgICAgACAgICAAICAgICAAAAAAAEAAAAAAQAAAAAAAAAAAECAAgQEAgAAgEAAACAQCAQCAACAQECAAgQIECABAQEBAQABAQEBAAEBAQEBAAAAAAACAAAAAAIAAAAAAAAAAECBAAQICAQAAQCAQAAAIBAIBAABAICBAAQIECAAAgICAgIAAgICAgACAgICAgAAAAAABAAAAAAEAAAAAAAAAECBAgAIEBAIAAIBAIBAAAAgEAgAAgEBAgAIECAAAAQEBAQEAAQEBAQABAQEBAQAAAAAAAgAAAAACAAAAAAAAECBAgQAECAgEAAEAgEAgEAAACAQAAQCAgQAECAAAAAICAgICAAICAgIAAgICAgIAAAAAAAQAAAAABAAAAAAAACBAgQIACAAACAACAQCAQCAAAAAIAAIBAQIACAAAAAAEBAQEBAAEBAQEAAQEBAQEAAAAAAAIAAAAAAgAAAAAAABAgQIEAAAAAAAABAIBAIBAAAAAAAAEAgIEAAAAAAAACAgICAgACAgICAAICAgICAAAAAAAAAAQAAAQBB16fBAAszAgIAAAAAAAAAQCAQCAQCAAAAAAIECBAgQAEBAQEBAQABAQABAQEBAQEAAAAAAAACAAACAEGVqMEACzUBAAQEAAEAAAAAAIBAIBAIBAABAQAECBAgQIACAgICAgIAAgIAAgICAgICAAAAAAAABAAABABB1KjBAAs2AQIACAgAAgEAAAAAAIBAIBAIAAICAAgQIECAAAQEBAQEBAAEBAAEBAQEBAQAAAAAAAAIAAAIAEGTqcEAC7YCAQIEABAQAAQCAQAAAAAAgEAgEAAEBAAQIECAAAAICAgICAgACAgACAgICAgIAAAAAAAAEAAAEAAAAAAAAAAAAQIECAAgIAAIBAIBAAAAAACAQCAACAgAIECAAAAAEBAQEBAQABAQABAQEBAQEAAAAAAAACAAACAAAAAAAAAAAQIECBAAQEAAEAgEAgEAAAAAAIBAABAQAECAAAAAACAgICAgIAAgIAAgICAgICAAAAAAAABAAABAAAAAAAAAAQIECBAgAICAACAQCAQCAQAAAAAAgAAgIACAAAAAAABAQEBAQEAAQEAAQEBAQEBAAAAAAAAAgAAAgAAAAAAAAAIECBAgQAAAAABAIBAIBAIAAAAAAAAAQEAAAAAAAAAAgICAgICAAICAAICAgICAgAAAAAAAAAABAQBB4KvBAAspgEAgEAgEAgAAAgQIECBAgAEBAQEBAQEAAAEBAQEBAQEAAAAAAAAAAgIAQZaswQALMwEAAAEAAAAAAAAAgEAgEAgEAAAECBAgQIAAAgICAgICAgAAAgICAgICAgAAAAAAAAAEBABB1azBAAs0AQIAAAIBAAAAAAAAAIBAIBAIAAAIECBAgAAABAQEBAQEBAAABAQEBAQEBAAAAAAAAAAICABBlK3BAAs1AQIEAAAEAgEAAAAAAAAAgEAgEAAAECBAgAAAAAgICAgICAgAAAgICAgICAgAAAAAAAAAEBAAQdOtwQALNgECBAgAAAgEAgEAAAAAAAAAgEAgAAAgQIAAAAAAEBAQEBAQEAAAEBAQEBAQEAAAAAAAAAAgIABBkq7BAAuOAQECBAgQAAAQCAQCAQAAAAAAAACAQAAAQIAAAAAAACAgICAgICAAACAgICAgICAAAAAAAAAAQEAAAAAAAAAAAAECBAgQIAAAIBAIBAIBAAAAAAAAAIAAAIAAAAAAAABAQEBAQEBAAABAQEBAQEBAAAAAAAAAAICAAAAAAAAAAAECBAgQIEAAAEAgEAgEAgEAQbCvwQALqgGAgICAgICAAACAgICAgICAvwoQAB8AAABAAAAAIgAAAL8KEAAfAAAAJQAAABgAAAC/ChAAHwAAAC8AAAAWAAAAvwoQAB8AAABWAAAAFwAAAL8KEAAfAAAATAAAABkAAAC/ChAAHwAAACkAAAATAAAAgJaYAGwLEAAhAAAAZwAAABMAAACBBxAAIgAAACEAAAAlAAAAgQcQACIAAAAjAAAADwAAAAAAAAD//wBB5rDBAAvLQP//AP8AAAAA/wBCAAAAAAAAQiwAAAAAAAAsiQAAAAAAAIkQAAAAAAAAEAMFCREGChIMFBhhY2QgYWNuIGFjcyBhbSBibSBjMCBjMSBjYyBjZSBkbSBkcmF3IGVjbyBmbXZuIGhtdmMgaWQgbm9vcCBwbSBwdiByYyByZXNpZ24gc20gc3YAFgwQABcAAAA4AAAAFwAAAGlzIG5vdCBhbiBvcGNvZGUWDBAAFwAAAEQAAABDAAAAbmVlZHMgb25lIG51bWJlcmlzIGdpdmVuIHR3aWNlAAAWDBAAFwAAAD0AAAAzAAAAZ29lcyBvbiBhZnRlciBpdHMgY2xvc2luZyBxdW90ZWhhcyBubyBjbG9zaW5nIHF1b3RlaXMgYSBzZWNvbmQgcG9zaXRpb25oYXMgYSBxdW90ZSB0aGF0IGRvZXMgbm90IHN0YXJ0IGl0dGhlIGlucHV0IGlzIGVtcHR5aGFsZm1vdmUgY2xvY2tmdWxsbW92ZSBudW1iZXJuZWdhdGl2ZW5vdCBhIHdob2xlIG51bWJlcncgYndoaXRlIGJsYWNrZmlsZWNyYXp5aG91c2UgcG9ja2V0cyBhbmQgcHJvbW90aW9uIG1hcmtzIGFyZSBub3Qgc3VwcG9ydGVk7wsQABkAAAB3AAAAVQAAACB3ICBiIEtRUkJOUGtxcmJucAAA5ggQABoAAAAlAAAASwAAAHBhc3MgY2hlc3M5NjA6IHRydWUgb3IgZmFsc2UteFg6PS8tLSAwMDAwIHowIEBAQEAgPD4gbnVsbCBwYXNzAADCDBAAFQAAAE4AAAA3AAAAd2hpdGUgaXMgdG8gbW92ZSwgYnV0IHRoZSBkb3RzIG1hcmsgYSBtb3ZlIG9mIGJsYWNrTy1PLU90aGUgY29kZSBpcyBvZiB0aGUgd3Jvbmcga2luZCBmb3IgdGhlc2Ugc3F1YXJlc3RoZSBraW5nIGlzIGxlZnQgaW4gY2hlY2txdWVlbnNpZGVraW5nc2lkZTogYSBwaWVjZSBpcyBpbiB0aGUgd2F5IHdoaWxlIHRoZSBraW5nIGlzIGluIGNoZWNrOiB0aGUga2luZyBwYXNzZXMgdGhyb3VnaCBvciBsYW5kcyBpbiBjaGVja21vdmVhZHZhbmNlcGllY2V0aGUgcHJvbW90aW9uIHBpZWNlIGlzIG1pc3Npbmd0aGlzIG1vdmUgaXMgbm90IGEgcHJvbW90aW9uYSBudWxsIG1vdmUgaXMgbm90IGFsbG93ZWRhIG51bGwgbW92ZSBpcyBub3QgYWxsb3dlZCBpbiBjaGVja2l0IGNvdWxkIGJlICBvciBBbWJpZ3VvdXNJbGxlZ2FsVW5yZWFkYWJsZW51bWVyaWNkZXNjcmlwdGl2ZVBOQlJRS3QxMjM0NTY3OCgpLz0gVW5yZWFkYWJsZSBtb3ZlOiB0aGUgaW5wdXQgaXMgZW1wdHlVbnJlYWRhYmxlIG1vdmVpdCBpcyBub3QgYSBtb3ZlIGluIFNBTiwgVUNJIG9yIGxvbmcgYWxnZWJyYWljIG5vdGF0aW9uaXQgaXMgbW9yZSB0aGFuIG9uZSBtb3Zl0LDRgdC10YVLQ3DQoNC/0LrQu9GEYWNleNCa0KHRgNGA0J/QmtCb0KRQIE4gQiBSIFEgS1AgSiBTIFYgRCBLQiBTIEwgVCBEIEtPIFAgTCBUIEQgS1AgUiBPIFYgTCBLUCBSIEwgVCBEIEtQIEMgRiBUIEQgUkcgSCBGIEIgViBLUCBSIEIgSCBEIEtQIEMgQSBUIEQgUlAgUyBHIFcgSCBLUCBDIEIgVCBEIFJQIEMgTiBUIEQgUtCfINCaINChINCbINCkINCa0YDimZkg4pmYIOKZlyDimZYg4pmVIOKZlPUxEAACAAAAAAAAADtdEAALAAAA9zEQAAIAAAABAAAARl0QAAsAAAD5MRAAAgAAAAIAAABRXRAACwAAAPsxEAACAAAAAwAAAFxdEAALAAAA/TEQAAIAAAAEAAAAZ10QAAsAAAD/MRAAAgAAAAUAAAByXRAACwAAAAEyEAACAAAABgAAAH1dEAALAAAAAzIQAAIAAAAHAAAAUV0QAAsAAAAFMhAAAgAAAAgAAACIXRAACwAAAAcyEAACAAAACQAAAJNdEAALAAAACTIQAAIAAAAKAAAAnl0QAAsAAABrLxAAAgAAAAsAAABRXRAACwAAAAsyEAACAAAADAAAAKldEAALAAAADTIQAAIAAAANAAAAtF0QAAsAAAAPMhAAAgAAAA4AAAC/XRAACwAAABEyEAACAAAADwAAAMpdEAATAAAAEzIQAAIAAAAQAAAAnl0QAAsAAAAVMhAAAgAAABEAAABRXRAACwAAABcyEAAIAAAAEgAAAN1dEAAXAAAAJG7CC9lzzHDXOgzfNWsa4mJpgLLYkzoAoZC4PNPemRyJQt0K3kUxz3L7FFV6QuTQg6Szn8whxncLVVZDrE2jZ0FtdzN+JDmdx6WqBYA59ypHNWIkUAHbROJqp2I+9xWciQycSGVEg3W/ATAgOqyQMnkiBGEfrbsPymD78o+QOugQXHVYXXZ+DS3gr84iOAgasMNe4vDVBZbVLjrRXP8h0DIuZ0pd8b1AlWPVbxRVEwHl2fNGIIO0XcwZ938ti58joZq0ha6h0QVxyY9uj4SfZwvtH4D/u0l08K23w7HNEX3Mtx54nnDHgmx4EJUcjyHz5rtRr/N4FDNDlCHn5Y2zS/xQ/bxunGSqC9SvUqOYvY0XkteBSwfSh+Eq6dNRx/MZv5qxYvAwq7TEegRCrAAFe13YCRqoLEXJAHWiTVFsqiRHtAF1QjSfTEEIkTzXj6YUk70cRoObG6cPhfGwlYtIA0DAk/80K3tjlArZPZq80Qk73aE0g2Z1NSNaxKSXK15zC0C98XBwchjnAr9Z0qzLH1Vlm87CpxDTRIJd/uA/mL8kqFR0T9F0nzUwurlK3OtR+rCa2wXFglxBsjA0iv73/N49urkpp1MydTAbCGjDdIznM3wWh2y8uSBOAoMrj/R+f71Rw9QF1RFDonYsqfxoZbinMg/0sOBNXX7DDEaT1pYvn2hjy0DiQmGWkeLa3CttUdnkNgILiEK2GxeYWEoPX4gv+Xn1kPg5izhWc/S1xZN4GyONnTXcY3atmOqKyhbsxy2owgD5VVNCcZlahZ/7B17tp6h6QZNQPH9aoo3Dy3vUtvSMdor8GdnAz96Ad3pj90EO7nqkSYLo0ecBVWmteXZXfXf0uqwUlaHezL62RfH8UhcgyCq/2vbTyPlNycMk6hI58CQpbrvZgMmVC2ziDMR8v78y0ZykOTkk9Cpmnek/XBaReK3mJ/FPdLlA8DWFc9hAX/r0s1Qr7X8SMiyxckcfQXs8TZXuoeokmpCshZr1IU/w2UyscMJ1oJk+nbj5sQfJtbLis4e4SE/FuOVmo/J8P8xGk0quvXsmR03AIBnpKp60xgK/h1k4fyOsNyIJ0BTt+E72B/9OxTzwqdzojYmctE0mMxac7TgLCz0s8rNLFAFNtF8OOeloJ3G0pf5bhImnH5EyEB6zjOdkuax0mgT72jWg94BPxDg3C5rQBGMIOgKDRuZxIQz475zrY5tbQpOIifSsalDWAaejya+BGEQGdUAECANlp/TbnDOV09/yIAzwvH2S7+yANuDR9zJ7Q2Ix5yB2/bl3G7l9peinBXUKYxVunIi193OVzgkKdUqKL5qJ7ExGzyS4BeecYzj1f++AVf+geTydYHeEf8jm7TE/yVvwgZ55jIpC84xrU4ZzewhgTDfXlzKFMv98Y0aioOvADObKPwSeNd01lUQOksyQshU7CetwvRxZFhmSoXONqqHhn2xDVoGPO2NwS6zvr/dd1JhXIbtoF0/yQgDyRWJ06+j0gA+ToV7Xz/8SZ/9wqmh01j9irvzYyEvIWyzd2S3PVA0S7X4cXxYBVFT+IimZuY/pABjJZQPBao7Wi4D2BXZbFGjE3gIz9a6j4+0bAlbF1gOWU0N6yxxpXJuWqlbu75LTMniorhF+PHsslGX2BNDKM9bS3mXlIPRwhfAhPE6pfY2TFbRQY8ue5Vm4kUqA7eAz888Q3bcLvkDRrihWpE9yiR3MxUEnGvGA9khWs9q38GlQJS3Uqyn3jqPFm7yi9ghDBS/vWChczPVCIK8qvvW3uhIESEP+PVZKr/Ouf0lR5JrlrxlA6PHfAzhZUvDmLF/mdvD081p9dCWWNxEVwYKGJNLlvE+ZNug9JKSdF5DgP7NwbwYcGmebGN7ETcNXJHG3mgNRtLQfw4A/esB8bkrmxelutIcc5qtCmoGzICpSOpMHoCFPqpgVdm/xLf1os3ETSjx2oIbgAmfEk/cxjesqAY4o10vEwUsqajPeI58HjbOS9guzJnMXekpgLGRg6wM+51BIG4485fFHxM+ZjSZk9aNcsOh0lLzIguGaylhV/NRL/KR2TvxYjRdV5/49wKSxfblplnzGrMS3tfn7VYZL1oJq/BdE0sS2TGic0G5FFyl9yY5+6SQpnd8DZ05Ep0J+9UfFntLK50R243j6BS826USa/hVmMzjMNb0IzpoSOuvlFZN13wQehxsGlBCgS3idnx3fnbVxiLZXujs/99He7q230vhzwzvYVaL3gesMjETy9Nen/xDSjOhb2ecoR//4Um8zcawSw9pJQKe1/Tfkthv2orM1an+wXCpPWXi/pb2A04chOkVs4Pe5Fk7VD4pMSKJ7jOOi2cp4pvOie0Pefb+wOSREir/BVa/8lKU/V4D2/BjDWkmfuGMFTA2TABqTh+BAwUK2LkGp/4yfFmEyBTnKaOJ5ddJn6R56b1tvB+VgHZ2iW/a2meMQOLH5tUptWwkyigPdCSG2yjWxr8+fSSQLqb3GwnygJaJ3MeNwTGNePlESL2k/ysBhQ1ukIEukrEHZe4DFAoZ8j1KJOWG5vpKrUnN/Vfwu+h2dSMNy9XXxL3KX/gcRpWASHaKbDOxXmiR61vL36OmPIASgILlYYAwRWphWimWXpNkMTFpx+cgj/Vaueoide4RMKMsZtr37q/4Eg7pgHGUeLnQ8rQRZ5jKWmuK5UTuhghuIJEmXzURnblB5avxvtT0YsH7TbsYVudkOhNRzWG3oEV5urBk1fmR49sUM8tCI1IUbIZDYJWX+udoVNrethh0VDRnwwNxOpWWo+4/5rmYlxJMxBwC+6q/nmVoo320I/8tIr4v36/Fqm38hupsUGn5iWDMeeb0qbtEslnmX8PXvY9Ptbko0jKPiDEGnz7mtSoAa3sV4HUIwf5AHTQOz7WUfUOmmj6TlSmI3Tv8McGGve5WKGDFOkydsOkWjvGpTA5XU4DLEiZUEjgi4Ib/+565D+dM5YTM+jjtsLuVORvpvTzYiQjHczm0P1sCPQcoNO5ZWrxPlkd8O9RaTn2BLkVUZ7ygyTjbAAVZWdYF+iDk5texLKTGFoanHulK6ezlwxESzvc7z2lRJ02XiEXWpPxu4tKf21pMRBiK0TUM4HECCFQf1T9y+i/ETetIkxRaxl0C8KOry4oV4uVlEVRHDXQoXmfmpxudXM0JvlIdvbu4oWTJDM7AoYjbk0Cfqid73MVxWFJQRhBRh9TBP7ZISOdtz2LzeF44dTtl7lG6nZGjx2cc85lbuU+B6lF9fR/mCOMnIyoEfqVv1mzrkCJg9ux+h2cqfwu1jINIPubCgrNhW8rOEblG0qDEwsK9IFIfVN901Ti5UBSsI9ulZSyXXM/r664AiUw21q1WS8zQtf+VMq7lRdSko1gE1ab9J2X35WCzGahLFGY9PRc3L3ivMTj/ouzDiGSh+K4TcuAN1AC4UibrLYVAKHZS8oyGAzTIOdvbpL0l2vFLlxwnJXKVNk1QvhVbPTwbP/AeBgGX/H9VUiQm/xFUZ2w63I532MGRC3jDDClyk6EPtFUeNoIC32uTXqLvgPPB0uXIFxxkUXpgufbU/1/MsvuzZ6FCX5XBxseQvkOcFeah7MRHsRR+K7CG/fwBbBMu/yiUXB7Li1VyRTpZt1hbwy4srPqygKJPjRHS+t0TevE8rW/ixY7o56j81SWpIU82vGtAdhZ9x/ZKKyh/6ejUn2JV8/L1es8iQqaYYjcK5xgVwy8wmf7FDLLnbO6KVlvi0tXCqfzCYSqU5TOlu8/bPdLGgt61IrylHqNvUaEpw2Rq8GC4ciy+vbZbgLX6gQx5bHcG5YDPj3mgtl2SEBcLQOI1ilFmlkKu20sDbL6fGNUM8c9JND6eUndl1fiunbzeDGe1sJLww8Muq/JcSO1Aye0l3e5TLHLjf7UeFywIJ99+cmXkkm45DORn+z9eVLYnjJpaC8bPykULi+pIDNJx7FCziYxxKKGDYtnjG55plUIiIc1htc6iW0tyBCUCkCWWaeGWfLwXpcu2P85+MVzCZW+555M3uSS3NjvLn/hfqgaV0wFbvSrF01/dEVQ8pb/yVAT97V8/AsjU2FRKnDF662yZRfxO0rz5slXZ6OasxHaF0Vz20DPQhOAgbimLfNyXjOEp7A24dbWQTAZWp6EEAmpeoTdcVdY8HbsM70RDTevISCl0nE74eLhqdf7FXURwbNjraJQw9kCB93dwH92jQNjODNokziXkfNGjONF/QjRaQkKvlJdxSMkuVQ+nlmH+2wji0kqRROI7X3BC/InhEtXrC24KjLPhl2zybhEx7FpZ4e7ZQrI4EsNHOv73+nzZgmxGpRb8ECch6/x/n7hcYF/sSrD2p3XeR2givRMdlbpOrDBsy6eUEHetZtbry1vizRXvD6cmqjCLcqcP/B2VaZ7a489qB1k7ed8Sfy5bvzI6NN2c2kiVN2VbYbTHbtLAVzhmjXt0SH3VzOQelgSeznoSOivV5UihxXJLh/g4MefFLwHSKk5Q8FUjaTSxUwBxqbSad/sQIZYH7QHSfIkjfA4UyE0CsPOSue7/Wj3T2bl/WOEjqjTHzKCMVHr+W8kijGYSPEbVXWUqDyHJctGAypyOg165ttc+ryOuU4JOZmA8NwZ/mypNbNaJo3r6LU655/kykJRQ3zvyEHZ02tt8tq7HSUYzTLOe55NcvECJVt5ZbymVtVDur2KBp3eJwv1+yUU1gnqy3T1aKqnNIEZQrmR6MGqC+2QMnCsSqpvOkf66+TXaLvqlwbrmZHkNH71frnV4sgZnSMu6Pkzr+rfX9j9vmJp2f7ATFVpNGjJDRCFs8dshVANhZ+GpsP0WloyCUw3x/zsX0vX4i+5tcXPzWeZ0DibYqXjBXi+iP3parNYyMnqBTVzKDOTl++pnGF8bs0LbW41d1nuoh6t/4CmiBpB98tuUk56mFNx7KORZoDe2L/BzqykDRSYWN0TUTyZ1+/tBO0vVzRGPw2+T+rtVEOvlhF1XaEDlMjolTmsNuHxjoTXOXjaK6IrGAJquvW8gx8oop1UcIdNPug3mJ2AymoaLBZsHko0KW5BeeBQjcuudUtO0pwwK2ygS3UCPQ3Zz7F8NMIuqvnl2DtGa9gfxv4pebIZ06MwpMTh4mkNsXZafM4h+77RaI+k1Q18iJwE2gH1e53iebJSUD3B2quR6AiEY/z0OyyhBc0PX0DiukIVxStjgAaPqkKw72Ns7gczGAkzXrAzZafCXWTJyKqq0yfTEMr0tMIMeAWo4lXYhETWKdiItV+GDml0XR9MNBiexmfzTUDbTfsIXtmeaEBC18IPZyJLWuWbS156HC7EUdzFFkT6t0YT2ucnV2YygacwHRC56lCY+UyxYAbRGfbi8Fysj5LONoqWB1CgkL8W/g3bLd7quNBqIGC8HvWOCG2ft4euXG1wLoPKaMqy428xYBZJWhFJDDTmLdKAh8x2oR5ne+S9dT+/UQr1ZEgMchQ98q6unrMHpY7jmaIQMkma8X7394SUgFUtgMMOmh77Sx5CLlRVs2GgmVOTuctDFE8SbVCknUwhiUrxbyqBIkBTXHfIMfANVkp1cetXcY7lh/8YA7haIQ0zYt5x0+mVamZM6AgFmzuwSfDc9ZLyUANhFtF4480m5Y5OeSBNobvxnGJlC94CFO+Yjw2noJO26EvjDb3hSN9Pb1OqL/XPlD97NhB3BxOBb65OmRK2fKVTv1vzHlyGR96NFK7WASJCLo0nK5CWwQMMrlEFQZun/YabVsvNmEeClKic3t30cGdEciPvA/V2MjsZEPVunIT3lXJ1DkVrkd+9TpuXQS2bjh/PviR+7rogn7l80M8/HZa07WX9dT7e9/9hdgwwJtLptOCNsgTaqpwZZTstjoS7bwvNXC92rLcC4yovekdvCYX5vmBQhHhL/zDPkGHyXDlOmRZWphPgA+868hBM2mJbkA42Z8MNG9YUgNfuIIUY2/IIuIi3q1CiQHfiivS2GH/DK0/W/QzQLvCmzfZgQsCKHIMhMAd+UVgs+2jaTDuZvTFFwwNJYlOCc9+X3JlE/PYVsSTq6irGsbCy5XiAxFj3VZg3pQfViflU31ReBi6WOw0fXfwHLt6GCfbzJVhZdke7oUqG0jDQj9WEU/CJv9kIyQxeKB/nJvEFLZ9zk6A3Z5S6BMdjIB7KR3+uT6Bac+c2dh5cN799i02T+zA/n0IZ5tn7afQV52ne+lHqaLCAzTW3+vv38zlF1Zek3rIkhOGrN/Yxvoc/5vyrnYNrxX+d2zOIjqnuLQZGOfa9nfm90IEx19peV5fgj7s+LjMOIo475GCQ/jWSUcqi5Nb/L1C3LbCcYcJk13sJURN1rsZD9EDiaaZGjPEkHKxfW3+vIT2O5BCDhXMg1moxD5c3gsrFkXGmd3OJZG6PhpNPqrM7aTz830Dqb1wMCMsndDzR7yynWBmxkHdydXHYsO2bkRbFBfJRl6aMI82NFMMVpGxilKl1AjFhLyLe3ilnL/lVxjtRHocrY6AK8iNYL2a1li51KwxuzGOqPrmrbfNJHgbU+UOd6ng8i+R2wEIaEwxEfQamdAq6Dbz7GlYnjwrzPYRXwL2hYKle+SUHuOKwWc5jiT9eMw/kxLWkX4DK2VMeYCaye/1rokshdracG5W9LM4NFwrrlWpYkM3vY8IVpTXgZQdLh3J/ppEZztHq+U1u/teGgOpSaVPclt7ZFn8FP0l+7TA2dp2w6rMqdXB+fHU2g6ffMgYe1chjGQeGCSXfn+Z5zc9hUfHSsfZWtclqg4nrb0zEwY/xmRqhNM8nMoczz00oCaSnk9SvucENYfMsJQNX5BuGvndx83eVfAXq6a+mt4RxoA//MEzcqARAYiNSfjSsHP/4tQkZ9gnhoGQX+aBJv+8qlDvrb8m9qXdxyK3gihNYcH5oeYj2Y6x78dB7S1M42g+z00DiN9Za4PWn/tQ2NcsLz7oIg6T7wtTYtLhyHJqPY1LqHeGyg15sjGZcBTa416DiUdSuN+3VF2O02w1i2es3x+J5BefcYtBiJvBCwmCi0TWbQLsZnx4mf73ak/r/cUGY64CQ43q+7zWrPoEDO5cuKo7O2eX67oSrwYx9Qg/HARYG1TgQaKgYX4NLWReAmQP/h3gexuFaWtT3EOGWNJNrA5v5K1wX2uk8hQw4nyg7P4cC4ErGDuoYflUpu0idom/+MvFfsVLK5pb25mPvkZTFS+TlQ7ViTPkOKhBegXUdJ+nTyzJMHwcntCM0fndXQJtxhNgApP2x6IbTDjV8vbtW6j1udKyGRwFTJUjS2LJn8e3knm0SxV/u0cijKK2scklseuoweUPCA+3H1UhGPScVD9mAqZifzuFibxTxoAQnExFP339hz0MqMbW8AwhqdVFbg2Jo0CCRJdtf7JRiGZnLRzCuzMksRfNSconU4Py11DKbDrGSyKhEO30llGMb4za8nyPpZ9LlqwmFH4dBj7sdJNVA9asTThwnNwcgNh6prlLar2xy/C16C6hyc1NQteO7bqU5hgCFzt1829q7B3jaz12gXPHqf064zUykmmxFgh7BBMep5xv0aiKunZV1X+CY2XrhP/SRWSr5kEc6Q7kJJbcEtOOgpPwSJyV/+ur3r5TDS2VWBpWwVbImK4tM3S3fuawMpfa+mfgun42pjEMjFd/P21A3Vv24CzDDEONnohRrt/6EgRu25GrgIhDeClOhqeVPgaJkLM/ZqmB67qj+e/GMHEONRr2S6J9PnaRY9d4tvzGrTu3tKwsLT1hBwuqO/OKpbpPEWvyj5uBEyalIGWEl3whDxLc86BR5a9X86BQNQunJ4xXpLzIy5Skfcy/PkAfhfys/OmYwrGKwZWcmGuvysigGc9zN2JYkiA/P2OW3jHfYCpK8Axh/OK992iKepkqx9aBs0ik0LZ5AzyRHjGWKCdsBkAtzLjwCSt5s+mtQMwI/YXwsUBvYbVK7wpX4g3Vl5LCZSMbXK6fnKS47/wpVYKBg3iTqh2lNc3v6S6aRJMnkDm3rBF7u8Xxgv5/KWwlR1dWMKZtuDLk3ltK3oiT/pl1QQlKVjo+dVvGkdxP6C1wgAeVrQiAjBZ3BIHykKGL86IiS67P3KpfAi68keDM4UnjA7lQaGzG8Ym7J2rHTYPFfSVJTidQWqfyXr+JMk9pWQ9fHr/n+QtFOepf4VIUjMMBVPk6tUynAouubvEeCHE5gcL0pAkzvFxGuWvddLDvPF0QDM8yOgo5yRGiBI6+PuWpT1X1p9UoYFJ4TWvfIanXxsJ7fMubphWYWyI+NUdf5Ff5v/IiIwN0hDDsmTOHdcxkIGJ34e1ZfGg8yzdOWN+pckelrHb5vYeb25lLXRpbWUgaW5pdGlhbGl6YXRpb24gbWF5IG5vdCBiZSBwZXJmb3JtZWQgcmVjdXJzaXZlbHmiCxAATAAAAOIAAAAxAAAAogsQAEwAAADiAAAAFAAAAG1pZCA+IGxlbk1hcCBrZXkgaXMgbm90IGEgc3RyaW5nIGFuZCBjYW5ub3QgYmUgYW4gb2JqZWN0IGtlecABOsMgAABpAgABOsMgAABpAgAA77+9Y2FwYWNpdHkgb3ZlcmZsb3dxDBAAUAAAABwAAAAFAAAAUwAAAAwAAAAEAAAAVAAAAFUAAABWAEG88cEAC+kDAQAAAFcAAABhIGZvcm1hdHRpbmcgdHJhaXQgaW1wbGVtZW50YXRpb24gcmV0dXJuZWQgYW4gZXJyb3Igd2hlbiB0aGUgdW5kZXJseWluZyBzdHJlYW0gZGlkIG5vdAAADggQAEgAAACPAgAADgAAAEVycm9yfWNhbGxlZCBgT3B0aW9uOjp1bndyYXAoKWAgb24gYSBgTm9uZWAgdmFsdWUwMDAxMDIwMzA0MDUwNjA3MDgwOTEwMTExMjEzMTQxNTE2MTcxODE5MjAyMTIyMjMyNDI1MjYyNzI4MjkzMDMxMzIzMzM0MzUzNjM3MzgzOTQwNDE0MjQzNDQ0NTQ2NDc0ODQ5NTA1MTUyNTM1NDU1NTY1NzU4NTk2MDYxNjI2MzY0NjU2NjY3Njg2OTcwNzE3MjczNzQ3NTc2Nzc3ODc5ODA4MTgyODM4NDg1ODY4Nzg4ODk5MDkxOTI5Mzk0OTU5Njk3OTg5OQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAEHn9cEACzMCAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIDAwMDAwMDAwMDAwMDAwMDBAQEBAQAQaX2wQAL/gJhdHRlbXB0IHRvIGRpdmlkZSBieSB6ZXJvYXJndW1lbnQgb2YgaW50ZWdlciBsb2dhcml0aG0gbXVzdCBiZSBwb3NpdGl2ZVJlZkNlbGwgYWxyZWFkeSBtdXRhYmx5IGJvcnJvd2VkUmVmQ2VsbCBhbHJlYWR5IGJvcnJvd2VkSGFzaCB0YWJsZSBjYXBhY2l0eSBvdmVyZmxvdy4MEAAqAAAAJQAAACgAAABjbG9zdXJlIGludm9rZWQgcmVjdXJzaXZlbHkgb3IgYWZ0ZXIgYmVpbmcgZHJvcHBlZAAAWAAAAFkAAABaAAAAWwAAADELEAAiAAAAyAAAACwAAAAxCxAAIgAAALsAAAAgAAAA7QwQACMAAAA1AAAADgAAAEF0dGVtcHRlZCB0byBpbml0aWFsaXplIHRocmVhZC1sb2NhbCB3aGlsZSBpdCBpcyBiZWluZyBkcm9wcGVkAAABCRAAXgAAAGsAAAANAAAAAAAAAP//////////mHwQAEGw+cEAC6EFUwAAAAwAAAAEAAAAXAAAAF0AAABeAAAAAAAAAAgAAAAEAAAAXwAAAGAAAABhAAAAYgAAAGMAAAAQAAAABAAAAGQAAABlAAAAZgAAAGcAAABtXcvWLFDrY3hBpldxG4u5K4FbAb2GUewMtMKc5MnHBHJ3bG9jayBvdmVyZmxvd2VkIHJlYWQgbG9ja3NgCRAAXQAAABUAAAAsAAAATGF6eUxvY2sgaW5zdGFuY2UgaGFzIHByZXZpb3VzbHkgYmVlbiBwb2lzb25lZAAA3woQAFEAAACeAQAABQAAAAAAAAAIAAAABAAAAGgAAABTAAAADAAAAAQAAABpAAAAcndsb2NrIGhhcyBub3QgYmVlbiBsb2NrZWQgZm9yIHJlYWRpbmcAAGAJEABdAAAAPgAAAAkAAAALAAAAEAAAABIAAAAPAAAADgAAAAwAAAALAAAAEwAAAA4AAAAQAAAA9C0QAP8tEAAPLhAAIS4QADAuEAA+LhAASi4QAFUuEABoLhAAdi4QAA0AAAAKAAAACwAAAAYAAAANAAAAEQAAABEAAAANAAAAEQAAABAAAAARAAAAFgAAAAkAAAC5LBAAxiwQANAsEADbLBAA4SwQAO4sEAD/LBAAEC0QAB0tEAAuLRAAPi0QAE8tEABlLRAAgCwQAIQsEACJLBAAjSwQAJUsEACeLBAAqywQAAAAAAAEAAAABQAAAAQAAAAIAAAACQAAAA0AAAAOAAAAAAAAAF1bEAB0WxAAj1sQABcAAAAbAAAAKwAAAAMAAAADAAAABAAAAAMAAAADAAAAWCEQAFshEADpIBAAXiEQAGEhEACNLhAAli4QAJ8uEAC0LhAAxy4QANkuEADtLhAACQAAAAkAAAAVAAAAEwAAABIAAAAUAAAACwBB2P7BAAsBUABBqP/BAAsC//8AQbb/wQALQv//AP8AAAAA/wBCAAAAAAAAQiwAAAAAAAAsiQAAAAAAAIkQAAAAAAAAEIEAAAAAAACBAAAAAAAAAAB81jduGZ3XxQBBlKvCAAsBBABBoKvCAAsFagAAAAQ=";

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
    let nags;
    for (; this.tape[this.index] >= NAG; this.index++)
      nags = appended(nags ?? NONE, this.tape[this.index] - NAG);
    return nags ?? arrayWith();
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
    movetext(entries, sans, texts, unit) {
      tree.unit = unit;
      const cursor = new TapeCursor(entries, texts.length > 0 ? splitComments(decode(texts)) : []);
      addNodes(game, tree, cursor, sans);
    }
  });
  return tree;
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
function addNodes(game, tree, cursor, sans) {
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
      const child = new GameNode(game, tree, node, entry, unpackSan(sans[moveCount++]), lists);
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
    /** Where the next game starts. */
    this.used = 0;
  }
  fill(view) {
    this.bytes = new Uint8Array(view);
    this.entries = new Uint16Array(this.bytes.buffer);
  }
};
var PooledRecord = class {
  /** The next game in `pool`. */
  constructor(pool, tapeEnd, tagsEnd, commentsEnd, fen, chess960, tagsOnly, errors) {
    this.pool = pool;
    this.tapeEnd = tapeEnd;
    this.tagsEnd = tagsEnd;
    this.commentsEnd = commentsEnd;
    this.fen = fen;
    this.chess960 = chess960;
    this.tagsOnly = tagsOnly;
    this.errors = errors;
    this.tapeStart = pool.used;
    pool.used = commentsEnd + (commentsEnd & 1);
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
  game(tapeEnd, tagsEnd, commentsEnd, fen, chess960, errors) {
    const faults = errors?.slice() ?? NO_ERRORS;
    this.records.push(
      new PooledRecord(this.nextPool, tapeEnd, tagsEnd, commentsEnd, fen, chess960, this.tagsOnly, faults)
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
