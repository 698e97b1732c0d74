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
      __wbg_game_22f18f2568111597: function(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8, arg9) {
        arg0.game(arg1 >>> 0, arg2 >>> 0, arg3 >>> 0, arg4 >>> 0, arg5 >>> 0, arg6 === 0 ? void 0 : getStringFromWasm0(arg6, arg7), arg8 !== 0, arg9);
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
      __wbg_pool_0528924537f84e68: function(arg0, arg1, arg2, arg3, arg4) {
        arg0.pool(getArrayU16FromWasm0(arg1, arg2), getArrayU8FromWasm0(arg3, arg4));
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
var embedded_default = "AGFzbQEAAAAB5ANBYAJ/fwF/YAJ/fwBgA39/fwBgAX8AYAR/f39/AGADf39/AX9gBX9/f39/AGABfwF/YAABf2AEf39/fwF/YAZ/f39/f38AYAV/f39/fwF/YAAAYAJ/fwFvYAZ/f39/f38Bf2ACf38BfmADf39/AW9gAAFvYAF/AX5gB39/f39/f38AYAF/AW9gAn9/AXxgBX9/f39vAGADf39/AX5gBX9/fX9/AGAFf39+f38AYAV/f3x/fwBgAAJ/f2ABfAFvYAF8AX9gBH9/f38Cf39gBX9/f39/AW9gAm9vAX9gA29/bwBgAn9vAGAIf39/f39/f38Bf2AIf39/f39/f38Bb2AAAX5gBH9/fn8BfmADf35/AX5gA39+fwF/YAR+f39/AX9gAn5/AX9gA39/fgF/YAd/f39/f39/AX9gCm9/f39/f39/f28AYAVvf39/fwBgCm9/f39/f39/f38AYAp/f39/f39/f39/AGABfgF/YAZ/f39/f38Bb2ADb29vAGABbwF/YAV/f35/fwF/YAR/fn9/AX9gBX9/fX9/AX9gBH99f38Bf2AGf39/fX9/AGAEf35/fwBgBn9/f35/fwBgBH99f38AYAV/f3x/fwF/YAR/fH9/AX9gBn9/f3x/fwBgBH98f38AAr0FDwwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDEAHAwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDIADQwuL2NvcmVfYmcuanMfX193YmluZGdlbl9pbml0X2V4dGVybnJlZl90YWJsZQAMDC4vY29yZV9iZy5qcxpfX3diZ19uZXdfMzdlYjQ1YWFmNWVlYjgyMAARDC4vY29yZV9iZy5qcxtfX3diZ19wdXNoX2M5ZjQ4OTNmYzIwOWY3NjgAIAwuL2NvcmVfYmcuanMaX193Ymdfc2V0X2QyZDMzYjUyNDU4ZTk4NGEAIQwuL2NvcmVfYmcuanMaX193YmdfbmV3X2NkNDM0ODI5MGFmYWU1ODYAEQwuL2NvcmVfYmcuanMhX193YmdfcGFyc2VGbG9hdF83YzYwZGRlZWZhZThkOGY2ABUMLi9jb3JlX2JnLmpzG19fd2JnX2dhbWVfMjJmMThmMjU2ODExMTU5NwAtDC4vY29yZV9iZy5qcxtfX3diZ19wb29sXzA1Mjg5MjQ1MzdmODRlNjgALgwuL2NvcmVfYmcuanMfX193YmdfbW92ZXRleHRfNGNmNzU1ZTMyOGMxOWRkYwAvDC4vY29yZV9iZy5qcxpfX3diZ19zZXRfZTRiOWE4MzNkMjg4NzU5YQAzDC4vY29yZV9iZy5qcxxfX3diZ19FcnJvcl8yMDg0NDY4MDdkMGQxZTMwAA0MLi9jb3JlX2JnLmpzK19fd2JnX19fd2JpbmRnZW5faXNfc3RyaW5nX2ZjNDU2ZmVlNWQzMzE3ZGUANAwuL2NvcmVfYmcuanMnX193YmdfX193YmluZGdlbl90aHJvd180Yzg4ZDhiZjI2NGZkOTg0AAED3wPdAwAAAQADAgQBAAAFBQUAAQAAAAAFBQkBAAABAQAAAAEGBAoTAQABAQABAQEHBwAdAAgDCQIADAEDAwMDAwMDAwMECgoGBgMCAQEBAgICDAMADAgADQcICAYeCx8FEAAACAUPCAkHBwIBCAMIAwMBAQEDAwMDAwMDAwMDAwMDCQICAwMEBAIHBxQHCAkADRQFEAUQDQcABQUHCAwADQgICAAICAgCCAMBAwMDFQgMAAUDCA0BIgYWCwYWIyQAJQcXAgQBAA4ABQUIEgcAAgEAJgIHEgQFAAkHAAUEAQEBCQIBAQEABgoEAQQBAgoOAAIEAgQBBAQBAAEABAICBAQCCgIPJygJBQUEAgIAAgcACAACBQcpAiorAAIBAA8HBw8HAgACBAITAQUABAQCAwMCBwEEBQULDgsHBgQBAgIBAQYGAgECAgAABAAHBwYKBAQsBgkBBgAAAAACAgECBwICAgQCAgIACQIDAgMLBgEBAgYBAgYBAgECFwEAEgACAAIDAwEDCgQGBwEBBAIJAgMDAAgDBgEBAjACBAAHCgIHBzEBBQ4yAQAAAQAAAQIADAIACwgRCAcDDAMCAAE1BgYFNwY5BBkLCzsGGAYKCT0KCgQEBgYJBgYEAj8LBg4aDAQJAnABa2tvAIQIBQMBABEGHwR/AUGAgMAAC38AQaCswgALfwBB+M3CAAt/AUGACAsHlwlRBm1lbW9yeQIACWF0dGFja2VycwBeC2JvYXJkX2J5dGVzAF8NYnl0ZXNfYWRkcmVzcwBgCGNhbl9tYXRlAGIIY2FwdHVyZWQAYwhjYXB0dXJlcwBkCGNoZWNrZXJzAGULY29tbWFuZF9nZXQAZwtjb21tYW5kX3NldABpEWNvbW1lbnRzX2luX3Bhd25zAGsNY29tbWVudHNfdW5pdABsD2NvbXBhdF9kZXNjcmliZQBtCmNvbXBhdF9mZW4Abgtjb21wYXRfZmluZABvC2NvbXBhdF9oYXNoAHAVY29tcGF0X2xhY2tzX21hdGVyaWFsAHELY29tcGF0X2xpc3QAchVjb21wYXRfbmFtZXNfY2hlc3M5NjAAcwtjb21wYXRfcGxheQB0CmNvbXBhdF9wdXQAdQ9jb21wYXRfcmVhZF9mZW4Adg5jb21wYXRfcmVwZWF0cwB3EWNvbXBhdF9zZXRfcmlnaHRzAHgNY29tcGF0X3N0YXR1cwB5EGNvbXBhdF90YWtlX2JhY2sAegdkaWFncmFtAJQBBmRpdmlkZQCWAQxkcm9wX3NxdWFyZXMAlwEKZW5fcGFzc2FudACYAQZlbmRpbmcAmQEOZXBkX29wZXJhdGlvbnMAmwEMZXhwbGFpbl9jb2RlAJwBC2V4cGxhaW5fZmVuAJ4BD2V4cGxhaW5fc3F1YXJlcwCgAQxleHBsYWluX3RleHQAoQEDZmVuAKIBCWZpbmRfY29kZQCjAQxmaW5kX3NxdWFyZXMApAEJZmluZF90ZXh0AKUBC2dpdmVzX2NoZWNrAKYBCWhhbGZtb3ZlcwCnAQtpbnNwZWN0X2ZlbgCqAQhpc19jaGVjawCrAQxpc19jaGVja21hdGUArAEHaXNfZGVhZACtAQxpc19wcm9tb3Rpb24ArgEHaXNfc2ltZACvAQxpc19zdGFsZW1hdGUAsAELbGVnYWxfbW92ZXMAugEEbG9hZAC7AQRtYWtlALwBDG1vdmVfc3F1YXJlcwC+AQ1tb3Zlc19hZGRyZXNzAL8BBXBlcmZ0AMABCXBnbl9jbG9zZQDCAQhwZ25fZmVlZADEAQhwZ25fb3BlbgDFAQpwZ25fdW5mb2xkAMcBCXBnbl93cml0ZQDJAQNwaW4AygEMcG9seWdsb3Rfa2V5AMsBD3ByZW1vdmVfdGFyZ2V0cwDMAQhyZWFkX2ZlbgCvAwpyZWFkX3NldHVwALEDCnJlYWRfc3RhcnQAsgMLcmVwZXRpdGlvbnMAswMDc2FuALoDBHNhdmUAuwMJc2V0dXBfZmVuAL4DEHNoYXJlZF9jb25zdGFudHMAwAMQc25hcHNob3RfYWRkcmVzcwDBAwxzcGVsbF9uYW1pbmcAwgMDdWNpAMcDBnVubWFrZQDIAw9fX2Fib3J0X2hhbmRsZXIDARVfX2luc3RhbmNlX3Rlcm1pbmF0ZWQDAhVfX3diaW5kZ2VuX2V4dGVybnJlZnMBARFfX3diaW5kZ2VuX21hbGxvYwBDD19fd2JpbmRnZW5fZnJlZQBCEF9fd2JpbmRnZW5fc3RhcnQAAgmxAQEAQQELajwXEiD1ATs6D9gC1wInKiwBKxwAuQGmAyaxAusBzgLNAhASHx7MA9kD4QPoA+AD1wPhA+cD2gPnA9ID5wPcA80DyQPpA8oD2APmA9YD0QPbA9ADywPbA8sD1APfA88D2wPOA+IDywPqA90D5APjA9ID0wPMA94D1QPlA37+AnyBA337AuAC4AJ7ogOiA48BGxgZIbUBtwG4AbYBGxgaNjk4N5ABMzU0MhEWRAwBTgqjhgzdAyQAIAEoAgAgACgCACgCACIAKAIEIAAoAgggASgCBCgCDBEFAAsUACAAKAIAIAEgACgCBCgCDBEAAAsRACAAQYD7wQD9AAIA/QsCAAsQACABIAAoAgAgACgCBBAiC2cBBX8jAEEQayIBJAAgAUEEaiAAKAIAIgIgACgCBEEIIAJBAXQiAiACQQhNGyICEBUgASgCBEEBRgRAIAEoAgggASgCDCEFEF0ACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALgwEBA38jAEEQayIDJAAgAiABIAJqIgFLBEBBABBdAAsgA0EEaiAAKAIAIgIgACgCBEEIIAEgAkEBdCICIAEgAksbIgEgAUEITRsiARAVIAMoAgRBAUYEQCADKAIIIAMoAgwhBRBdAAsgAygCCCECIAAgATYCACAAIAI2AgQgA0EQaiQAC2YBAX8CfyADQQBIBEBBASEBQQQMAQsCfwJ/IAEEQCACIAFBASADEEEMAQtBASADELQDCyIERQRAIABBATYCBEEBDAELIAAgBDYCBEEACyEBIAMhBEEICyAAaiAENgIAIAAgATYCAAsRACAAQZD7wQD9AAIA/QsCAAsQACABIAAoAgQgACgCCBAiC4gCAQZ/IAAoAggiBCECAn9BASABQYABSQ0AGkECIAFBgBBJDQAaQQNBBCABQYCABEkbCyIGIAAoAgAgBGtLBH8gACAEIAYQFCAAKAIIBSACCyAAKAIEaiECAkAgAUGAAU8EQCABQT9xQYB/ciEFIAFBBnYhAyABQYAQSQRAIAIgBToAASACIANBwAFyOgAADAILIAFBDHYhByADQT9xQYB/ciEDIAFB//8DTQRAIAIgBToAAiACIAM6AAEgAiAHQeABcjoAAAwCCyACIAU6AAMgAiADOgACIAIgB0E/cUGAf3I6AAEgAiABQRJ2QXByOgAADAELIAIgAToAAAsgACAEIAZqNgIIQQALEAAgAEGc8sEAIAEgAhCMAQsQACAAQbD6wQAgASACEIwBC1QBAX8CQAJAIAAoAgAgACgCCCIDayACSQRAIAAgAyACEBQgACgCCCEDDAELIAJFDQELIAJFDQAgACgCBCADaiABIAL8CgAACyAAIAIgA2o2AghBAAv6AQEDfyMAQRBrIgIkACAAKAIAIQACfyABLQALQRhxRQRAIAEoAgAgACABKAIEKAIQEQAADAELIAJBADYCDCABIAJBDGoCfyAAQYABTwRAIABBP3FBgH9yIQMgAEEGdiEBIABBgBBJBEAgAiADOgANIAIgAUHAAXI6AAxBAgwCCyAAQQx2IQQgAUE/cUGAf3IhASAAQf//A00EQCACIAM6AA4gAiABOgANIAIgBEHgAXI6AAxBAwwCCyACIAM6AA8gAiABOgAOIAIgBEE/cUGAf3I6AA0gAiAAQRJ2QXByOgAMQQQMAQsgAiAAOgAMQQELECILIAJBEGokAAuaAwENfyMAQRBrIgYkAAJAIAEtACUNACABKAIEIQcCQCABKAIQIgggASgCCCIMSw0AIAggASgCDCICSQ0AIAFBFGoiDSABLQAYIgVqQQFrLQAAIQogBUEFSSEOA0AgAiAHaiELAkACQAJ/IAggAmsiBEEHTQRAQQAhA0EAIARFDQEaA0BBASAKIAMgC2otAABGDQIaIAQgA0EBaiIDRw0ACyAEIQNBAAwBCyAGQQhqIAogCyAEEJIBIAYoAgwhAyAGKAIIC0EBRgRAIAEgAiADakEBaiICNgIMIAIgBUkNAiACIAxLDQIgDkUNASAHIAIgBWsiA2ogDSAFEL0BDQIgASgCHCEEIAEgAjYCHCAEIAdqIQkgAyAEayEDDAULIAEgCDYCDAwDC0EAIAVBBEHsocAAEJEBAAsgAiAITQ0ACwsgAUEBOgAlAkAgAS0AJEEBRgRAIAEoAiAhAiABKAIcIQEMAQsgASgCICICIAEoAhwiAUYNAQsgASAHaiEJIAIgAWshAwsgACADNgIEIAAgCTYCACAGQRBqJAALDQAgAUHs98EAQSAQIgsNACABQYz4wQBBGBAiCxkAIAEoAgAgASgCBCAAKAIAIAAoAgQQjAELGQAgASgCAEGs88EAQQUgASgCBCgCDBEFAAvRBwEKfwJAAkAgACgCCCIKQYCAgMABcUUNAAJAAkACQAJAIApBgICAgAFxBEAgAC8BDiIIDQFBACECDAILIAJBEE8EQCACIAEgAUEDakF8cSIJayIGaiIIQQNxIQUgASAJRwRAIAEhBANAIAcgBCwAAEG/f0pqIQcgBEEBaiEEIAZBAWoiBg0ACwsgBQRAIAkgCEH8////B3FqIQQDQCADIAQsAABBv39KaiEDIARBAWohBCAFQQFrIgUNAAsLIAhBAnYhBiADIAdqIQcDQCAJIQggBkUNBUHAASAGIAZBwAFPGyILQQNxIQUCQCALQQJ0IglB8AdxIgNFBEBBACEDDAELIAMgCGohDEEAIQMgCCEEA0AgAyAEKAIAIgNBf3NBB3YgA0EGdnJBgYKECHFqIARBBGooAgAiA0F/c0EHdiADQQZ2ckGBgoQIcWogBEEIaigCACIDQX9zQQd2IANBBnZyQYGChAhxaiAEQQxqKAIAIgNBf3NBB3YgA0EGdnJBgYKECHFqIQMgBEEQaiIEIAxHDQALCyAGIAtrIQYgCCAJaiEJIANBCHZB/4H8B3EgA0H/gfwHcWpBgYAEbEEQdiAHaiEHIAVFDQALIAVBAnQhBSAIIAtB/AFxQQJ0aiEEQQAhAwNAIAMgBCgCACIDQX9zQQd2IANBBnZyQYGChAhxaiEDIARBBGohBCAFQQRrIgUNAAsgA0EIdkH/gfwHcSADQf+B/AdxakGBgARsQRB2IAdqIQcMBAsgAkUNAyABIQQgAiEDA0AgByAELAAAQb9/SmohByAEQQFqIQQgA0EBayIDDQALDAMLIAEgAmohBkEAIQIgASEDIAghBQNAIAMiBCAGRg0CAn8gBEEBaiAELAAAIgNBAE4NABogBEECaiADQWBJDQAaIARBBEEDIANBb0sbagsiAyAEayACaiECIAVBAWsiBQ0ACwtBACEFCyAIIAVrIQcLIAcgAC8BDCIDTw0AIAMgB2shCEEAIQRBACEGAkACQAJAIApBHXZBA3FBAWsOAgABAgsgCCEGDAELIAhB/v8DcUEBdiEGCyAKQf///wBxIQkgACgCBCEFIAAoAgAhAANAIARB//8DcSAGQf//A3FJBEBBASEDIARBAWohBCAAIAkgBSgCEBEAAEUNAQwDCwtBASEDIAAgASACIAUoAgwRBQANASAIIAZrQf//A3EhAUEAIQQDQCABIARB//8DcU0EQEEADwsgBEEBaiEEIAAgCSAFKAIQEQAARQ0ACwwBCyAAKAIAIAEgAiAAKAIEKAIMEQUAIQMLIAML3gMCCH8BfkErQYCAxAAgACgCCCIDQYCAgAFxIgQbIQkgA0GAgIAEcUEXdiEKAkAgBEEVdiACaiIEIAAvAQwiB0kEQAJAAkAgA0GAgIAIcUUEQCAHIARrIQdBACEEAkACQAJAIANBHXZBA3FBAWsOAwABAAILIAchBAwBCyAHQf7/A3FBAXYhBAsgA0H///8AcSEIIAAoAgQhBiAAKAIAIQADQCAFQf//A3EgBEH//wNxTw0CQQEhAyAFQQFqIQUgACAIIAYoAhARAABFDQALDAQLIAAgACkCCCILp0GAgID/eXFBsICAgAJyNgIIQQEhAyAAKAIAIgYgACgCBCIIIAkgChAkDQMgByAEa0H//wNxIQQDQCAFQf//A3EgBE8NAiAFQQFqIQUgBkEwIAgoAhARAABFDQALDAMLQQEhAyAAIAYgCSAKECQNAiAAIAEgAiAGKAIMEQUADQIgByAEa0H//wNxIQFBACEFA0AgASAFQf//A3FNBEBBAA8LIAVBAWohBSAAIAggBigCEBEAAEUNAAsMAgsgBiABIAIgCCgCDBEFAA0BIAAgCzcCCEEADwtBASEDIAAoAgAiBCAAKAIEIgAgCSAKECQNACAEIAEgAiAAKAIMEQUAIQMLIAMLOAACQCACQYCAxABGDQAgACACIAEoAhARAABFDQBBAQ8LIANFBEBBAA8LIAAgA0EAIAEoAgwRBQAL9wMBB38gASgCBCIFBEAgASgCACEEA0ACQCADQQFqIQICfyACIAMgBGotAAAiB8AiCEEATg0AGgJAAkACQAJAAkACQAJAAkACQAJAAkAgBy0ApfVBQQJrDgMAAQIMC0HYocAAIAIgBGogAiAFTxssAABBQE4NCyADQQJqDAoLQdihwAAgAiAEaiACIAVPGywAACEGIAdB4AFrDg4BAwMDAwMDAwMDAwMDAgMLQdihwAAgAiAEaiACIAVPGywAACEGIAdB8AFrDgUEAwMDBQMLIAZBYHFBoH9HDQgMBgsgBkGff0oNBwwFCyAIQR9qQf8BcUEMTwRAIAhBfnFBbkcNByAGQUBODQcMBQsgBkFATg0GDAQLIAhBD2pB/wFxQQJLDQUgBkFATg0FDAILIAZB8ABqQf8BcUEwTw0EDAELIAZBj39KDQMLQdihwAAgBCADQQJqIgJqIAIgBU8bLAAAQb9/Sg0CQdihwAAgBCADQQNqIgJqIAIgBU8bLAAAQb9/Sg0CIANBBGoMAQtB2KHAACAEIANBAmoiAmogAiAFTxssAABBQE4NASADQQNqCyIDIgIgBUkNAQsLIAAgAzYCBCAAIAQ2AgAgASAFIAJrNgIEIAEgAiAEajYCACAAIAIgA2s2AgwgACADIARqNgIIDwsgAEEANgIAC50FAgd/AX4jAEFAaiICJAAgAkECIAAoAgAiA0ECayADQQJJGyIEQQJ0IgNB9P7BAGooAgA2AhwgAiADQYj/wQBqKAIANgIYIAJBAzYCJCACIAJBGGo2AiBBASEDAkAgASgCACIFIAEoAgQiBkHLocAAIAJBIGoQjAENAAJAAkACQAJAIARBAmsOAwACAgELIAAgARAnRQ0CDAMLIAJC/////w8gACkDCCIJIAlC/////w9aG6ciAUGQHG42AgQgAiABQTxuIgRBPHA2AgwgAiABIARBPGxrNgIYIAJBATYCNCACQQE2AiwgAkEBNgIkIAIgAkEYajYCMCACIAJBDGo2AiggAiACQQRqNgIgIAUgBkHk8cEAIAJBIGoiARCMAQ0CIAAoAhAiAEHAhD1JDQEgASAAQcCEPW5B6AcQsgIgBSACKAIkIgAgAigCKCAGKAIMEQUAIAIoAiAgAEEBQQEQTw0CDAELIAAoAgwiA0UNACAAKAIIIgEgA0EDbGohByAEQQNHIQhBACEAA0AgAiAAQQBHNgIIIAJBvMLAAEEBIAAbNgIEQQEhA0EAIQQgCEUEQEECIQQgAUECai0AAEEBdEH+AHFBtPPAAGohAwsgAiAENgIQIAIgAzYCDCACIAEtAAAtAKTDQDYCFEEBIQMgAUEBai0AACEEIAJBAjYCHCACIARBAXRB/gBxQbTzwABqNgIYIAJBAzYCPCACQQM2AjQgAkEQNgIsIAJBAzYCJCACIAJBDGo2AjggAiACQRhqNgIwIAIgAkEUajYCKCACIAJBBGo2AiAgBSAGQYCGwAAgAkEgahCMAQ0CIABBAWshACABQQNqIgEgB0cNAAsLIAVBwbDAAEEBIAYoAgwRBQAhAwsgAkFAayQAIAMLtgMDBH8CfgF8IwBBMGsiAiQAQQEhBQJAAkAgACgCAEEBRgRAIAIgACgCBCIDQR92NgIIIAJB1MLAAEEBIANBAEgbNgIEIAIgAyADQR91IgRzIARrNgIQIAJBATYCJCACQQM2AhwgAiACQRBqNgIgIAIgAkEEajYCGCABKAIAIgMgASgCBCIBQYWGwAAgAkEYahCMAUUNAQwCCyACQX8gACsDCCIImUQAAAAAAIjDQKJEAAAAAAAA4D+g/AciBkKQzgCAIgenIAZC///////hCVYbNgIAIAJBBGoiBCAGIAdCkM4Afn2nQZDOABCyAiACIAZCAFIgCEQAAAAAAAAAAGNxIgM2AhQgAkHUwsAAQQEgAxs2AhAgAkECNgIsIAJBATYCJCACQQM2AhwgAiAENgIoIAIgAjYCICACIAJBEGo2AhggASgCACIDIAEoAgQiAUGBhsAAIAJBGGoQjAEgAigCBCACKAIIQQFBARBPDQELQQAhBSAAKAIQQQFHDQAgAiAAKAIUNgIEIAJBATYCHCACIAJBBGo2AhggAyABQaSGwAAgAkEYahCMASEFCyACQTBqJAAgBQvaLAMQfwF+BXsjAEGwA2siAyQAAkACQAJAAn8CQAJAAn8CQAJAAkACQCAAKAIAIgICfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0ALCIFQQFrQQAgBUEBSxtBAWsOAgEbAAsgA0EwaiABQTD8CgAAIAMtAEAiAA4DAgIEAQsgACgCCCELIAAoAgQhDiACLQDoBEUEQCACELoCCyACKALwBARAIANBCDoAQCADQQA2AjwgA0KBgICAEDcCNCADQYyrwAA2AjAgAyACKALkBDYCXCADIAL9AALUBP0LAkwgAkGNq8AAQSsgA0EwahDBAhC+AgsgAiACKALEBDYC2AMgA0HwAWogAkHkA2pB5AD8CgAAIAJCADcDwAQgAkECOgC8BCACQQI6AJQEIAJBADYC7AMgAkKAgICAwAA3AuQDAkAgAy0AoAIiCEECRwRAIAMtAMgCIglBAkcNAQsgAygC9AEhBQwZCyADQeQAaiACQfADakEk/AoAACADIAItAJcEOgBiIAMgAi8AlQQ7AWAgA0GgAWogAkGYBGpBJPwKAAAgAyACLQC/BDoAigEgAyACLwC9BDsBiAEgAygC0AIhASADKALMAiEEIAMoAvgBIgAgAygC8AFGBEAgA0HwAWoQSQsgAygC9AEiBSAAQQN0aiIGIAE2AgQgBiAENgIAQQEhCiAAQQFqIgRFDRUgBEEDdCEHIAUoAgAhBiAABEAgBUEIaiEAIAdBCGtBA3YhAQNAIAYgACgCACIKIAYgCkkbIQYgAEEIaiEAIAFBAWsiAQ0ACwsgBSAHaiEPQQAhASAFIQADQCABIABBBGooAgBqIAAoAgBrQQFqIQEgAEEIaiEAIARBAWsiBA0AC0EAIQACQCABQQBIDQBBASEKQQAgAUUiBA0VGkEBIQBBASABELQDIgpFDQAgBA0UIApBACAB/AsADBQLIAAQXQALIABBDEYNASACLQDoBEUEQCACELoCCyACKALwBCEFAkACQAJAIABBCGsOAgABAgsgBUUNEiACIAVBAWoiBUF/IAUbNgLwBAwTCyAFBEAgAiAFQQFrNgLwBAwTCyACLQCYAQ0SIAJB/KnAAEEeIAFBmqrAAEEJEMQCEL4CDBILIAUNESAAQQpGDQMgAEEDRw0RIAMoAkQiBUUNESACLQCZAUEBcQ0RIAMoAkghBCACLQDYAg0PIAItAJgBQQFxDQ8gAigC5AMgAkHoA2ooAgBBBEEIEE8gAkIANwPABCACQQI6ALwEIAJBAjoAlAQgAkEANgLsAyACQoCAgIDAADcC5AMgBUECSQ0PIARFDQ8gBSACKALYA2tBAUsNDyACQfACahDFAg0PIAJBwKnAAEETIAFB06nAAEEpEMQCEL4CDA8LIAItAPwEDRggAigCuAMiACACKAIIIgVPDQMgAigCDCIFIAMoAjwiCCADKAI0IgxqSQ0EIAJB8AJqIAMoAjghBSADKAIwIQkgAiAAQQFqNgK4A0EAIQACQCAMQQZHDQAgCTUAACAJQQRqMwAAQiCGhELSys2rx40dUg0AIANBEGogBSAIEOcCIAMoAhAiBEUNACAEQQAgBCADKAIUIgcQ5AIbIQALIAkgDCAAIAUgABsgByAIIAAbEMYCIAxBA0cNCUEAIQADQCAAQQNHBEAgACAJaiEEIABBoqfAAGohBiAAQQFqIQBBIEEAIAQtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXFBIEEAIAYtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXFGDQEMCwsLIAhFDQdBACAIayEGIAUhAAJAA0AgAC0AAEEJayIEQRdNQQBBASAEdEGbgIAEcRtFBEBBACEHQQAgBmshBCAGQQFqIQYgBSAIakEBayEKA0AgByAKai0AAEEJayILQRdLDQNBASALdEGbgIAEcUUNAyAGIAdGIAdBAWshB0UNAAsMCgtBASEHIABBAWohACAGQQFqIgYNAAtBACEGDAkLQQAhCiAEIAdqIgZBAEgNBUEBIQpBASAGELQDIgdFDQUgBkUNCCAHIAAgBvwKAAAMCAsgAiACLQD8BCADLQBBIgBBDnFBCkZyOgD8BCADIAA6AMgBIAMgAjYC+AEgAyADQTBqNgL0ASADIANByAFqNgLwASACLQCYAQ0XAkAgAi0AmQFBAUYEQCAAQQVrDgcZAQcHBwEHAQsgAEELSw0AQQEgAHRBgBdxDQYLIAItAOgEQQNGBEAgAkHIBGogARDMAgwYCyACIANB8AFqEL0CIANBMGoQvAIMFwsgAi0A6AQNDiACQRBqIAMoAjAgAygCNBDJAgwWCyACIAMpAkQ3AvQEDA0LQZCowABBGiAFQaqowABBAyABEMMCDAkLQfanwABBGiAFQa+mwABBBCABEMMCDAgLIAoQXQALIAIgA0HwAWoQvQIQvgIMEQtBACEGQQEhBwsgAikC9AIhEiACIAY2AvgCIAIoAvQCIQsgAiAHNgL0AiACKALwAiEKIAIgBjYC8AIgAiAB/QACHP0LAvwCIAIgASgCLDYCjAMgCkGAgICAeEYNACASQiCIpyEOAn8gCEUEQCAFIQBBAAwBC0EAIAhrIQYgBSAIaiEEIAUhAAJAA0AgAC0AAEEJayIHQRdNQQBBASAHdEGbgIAEcRtFBEAgBkEBaiEEIAUgCGpBAWshD0EAIQcDQCAHIA9qLQAAQQlrIg1BF0sNA0EBIA10QZuAgARxRQ0DIAQgB0YgB0EBayEHRQ0AC0EADAMLIABBAWohACAGQQFqIgYNAAsgBCEAQQAMAQsgByAGawsgDkcNASASpyAAIA4QvQEgCiALQQFBARBPDQILIAxBB0cNDkEAIQADQCAAQQdGDQMgACAJaiEEIABBpafAAGohBiAAQQFqIQBBIEEAIAQtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXFBIEEAIAYtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXFGDQALDA4LIAogC0EBQQEQTwtB06fAAEEjIAEQwQIMAQsCQAJAIAhFDQBBACAIayEEIAUhAAJAA0AgAC0AAEEJayIJQRdNQQBBASAJdEGbgIAEcRtFBEBBACEGQQAgBGshCSAEQQFqIQQgBSAIakEBayEHA0AgBiAHai0AAEEJayIKQRdLDQNBASAKdEGbgIAEcUUNAyAEIAZGIAZBAWshBkUNAAsMAwtBASEGIABBAWohACAEQQFqIgQNAAtBACEEDAILQQAhBwJAIAYgCWoiBEEASA0AQQEhB0EBIAQQtAMiBkUNACAERQ0CIAYgACAE/AoAAAwCCyAHEF0AC0EAIQRBASEGCyACKQKUAyESIAIgBDYCmAMgAigClAMhCSACIAY2ApQDIAIoApADIQAgAiAENgKQAyACIAH9AAIc/QsCnAMgAiABKAIsNgKsAyAAQYCAgIB4Rg0LIBKnIBJCIIinEPICIQQgBSAIEPICIAAgCUEBQQEQT0H/AXEgBEH/AXFGDQtBrKfAAEEnIAEQwQILEL4CDAoLIARBAk8NAQJAIAIoAsQEIgQEQCAFIARrQQJJDQEgAigCwAQhCSACKALsAyIIIAIoAuQDRgRAIAJB5ANqEEkLIAIoAugDIAhBA3RqIgYgBDYCBCAGIAk2AgAgAiAIQQFqNgLsAyACIAIoApQBNgKkBCACIAIoAnw2AqAEIAIgAigCiAE2ApwEIAIgBTYCmAQgAiAB/QACHP0LAqgEIAIgASgCLDYCuAQgAiACLQCYAToAvAQgA0HIAWoiBCACQfADaiIIQSj8CgAAIANB8AFqIgkgAkGYBGpBKPwKAAAgA0GgAWoiBiAJIAQgAy0A7AFBAkYbQSj8CgAAIAggBkEo/AoAAAsgAiAFNgLABAsgAiAFNgLEBAwBCyACQQE2AvAEIAIgAf0AAhz9CwLUBCACIAEoAiw2AuQECwJAAkACQAJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCACLQDoBEEBaw4EAQAPEBwLIAJBAToA6AQgAi0AgAUhBCACLQDpBCEFIAMgAykCMDcC+AEgA0EBNgL0ASADIAU6AKABIAMgA0GgAWo2AvABIANByAFqIANB8AFqQQIQVSADKALMASEFIABBBEYEQCADQQhqIAJBoAFqIgAgBSADKALQASIIIARBABCNAiADLwEIDQIgAyAAIAUgCEEHQQAQjQIgAy8BAA0CCyADKALIASAFQQFBARBPIANBMGohAQsgAkGgAWohBCACQYABaiEIIAJBEGohACACKALcAyACKAKIASIFIAIoAuADRnEhCSABLQAQQQJrDgkBBAUHBgkCAwoaC0GgosAAQRcgAUG3osAAQScQxAIhACADKALIASAFQQFBARBPDBELIAAgASgCACABKAIEEMkCDBgLAkAgAigC8AQiCSACKAIEIgZNBEAgAi0A2AJBAUcNASACKALQAiIAIAVLDQ8gAigChAEhCQJAIAAgBUYNACACQfgBaiEGIAVBAXQgAEEBdCIBa0ECayEAIAEgCWohAQNAIAEvAQAiB0GA4AFNBEAgAi8B1gIhCiACIAc7AdYCIAIvAdQCIAJBATsB1AJBAUYEQCAGIAoQiQMaCwsgAEUNASABQQJqIQEgAEECayEADAALAAsgAv0AA/gBIRMgAv0AA4gCIRQgAv0AA5gCIRUgAv0AA6gCIRYgAv0AA7gCIRcgAikDyAIhEiADQfABaiAEQcAB/AoAACACQQA6ANgCIAJBADsB1AIgAiAFQQFqIgQ2AtACIAIgEjcD8AEgAiAX/QsD4AEgAiAW/QsD0AEgAiAV/QsDwAEgAiAU/QsDsAEgAiAT/QsDoAEgAigC6AIiASACKALgAkYEQCMAQRBrIgAkACAAQQhqIAJB4AJqIgYgBigCAEEBQQhBwAEQUSAAKAIIIgZBgYCAgHhHBEAgACgCDBogBhBdAAsgAEEQaiQACyACKALkAiABQcABbGogA0HwAWpBwAH8CgAAIAIgAUEBajYC6AIgAigCgAEgBUYEfyAIEEggAigChAEFIAkLIAVBAXRqQYCAAjsBACACIAQ2AogBDBkLIAJB0arAAEElIAZB9qrAAEEFIAEQwwIQvgIMGAsgAEGjqsAAQS4gARDBAiABEMoCIAIgCTYC7AQgAkEDOwHoBAwXCyAEIAgQyAIMFgsgCSABKAIYRXENDCACIAU2AuADIAJBATYC3AMgAigC8ARFDQYgAi0A2AINFUEAIQACQCACQfYBai0AAA0AIAEtABBBA0cNACABKAIYQQJJDQBBAUEAIAFBkqPAAEE7EMQCIQALIAAMBwsgA0HwAWogBCABIAItAIAFEL8CIAMvAfABDQkgBCADLwHyASIBEIkDGiACQQE6ANgCIAIoAogBIgAgAigCgAFGBEAgCBBICyACKAKEASAAQQF0aiABOwEAIAIgAEEBajYCiAEMFAsgBBDgAUIAUg0BCyAAIAEtABEQywIMEgsgACABLQASEMsCDBELIAkNByABKAIEBEAgAiABKAIALQAAOgDpBCACQQI6AOgEIAAgAS0AERDLAgwRC0EAQQBB/KrAABCNAQALIAIoAvAERQ0PIAEoAhQhBSABKAIYIgFBAUcEQCAAIAUgARDJAgwQCyAFLQAAQSpGDQ8gACAFQQEQyQIMDwsgAkHwAWooAgAhBSACQeAAaigCACEEQQAhAAJAIAJB9gFqLQAADQAgBSAEQQFqTQ0AIAEtACxBAXFFDQAgAS0AEEEDRw0AIAEoAhRBAUcNACABKAIYRQ0AQd6iwABBNCABEMECIQALIAALIgANBQwNCyACKALwBCACKALsBE8EQCACQcgEaiABEMwCDA0LIAIoAtAEIQEgAkEANgLQBCACKALIBCACKALMBCEAIAJCgICAgBA3A8gEIAJBEGogACABEMkCAkAgAi0A6ARBA0cNACACLQDpBEEBcUUNACACQaABaiACQYABahDIAgsgAkEBOgDoBCAAQQFBARBPDAwLIABBBEcNCyACQQU6AOgEIANB8AFqIAJBoAFqIAEgAi0AgAUQvwIgAy8B8AFBAUcNCwsgAygC9AEhAAwCCyAAIAUgBUGQosAAEJEBAAsgBCABIAItAIAFEMACIQALIAIgACADQTBqELwCDAcLIAELIQdBACAGayENIAUhBANAIAQoAgQiDCAEKAIAIgBPBEAgDCAAayEBIAAgDWohAANAIAEEQCAAIAdPDQUgACAKaiIQLQAAIBBBAToAACABQQFrIQEgAEEBaiEARQ0BDAULCyAMIAZrIgAgB08NAyAAIApqIgAtAAAgAEEBOgAADQMLIARBCGoiBCAPRw0ACwsgByAKQQFBARBPQbirwAAhAUHFAAwBCyAHIApBAUEBEE8gAygCzAJBAUcNASADKALQAkECSQ0BIANB5ABqIANBoAFqQST8CgAAIAMgAy0AigE6AGIgAyADLwGIATsBYEHeosAAIQEgCSEIQTQLIQkgA0HIAWogA0HkAGpBJPwKAAAgAyADLwFgOwDtASADIAMtAGI6AO8BIAMgCDoA7AEgCEEBcQ0AIAMoAswBIgAgAigCiAFNBEAgAiAANgKIAQsgAygC0AEiACACKAJ8TQRAIAIgADYCfAsCQCADKALUASIAIAJBjAFqIgQoAggiCEsNACAEIAA2AgggACAIRg0AIAggAGshCCAEKAIEIABBAnRqIQADQCAAKAIAEIQBIABBBGohACAIQQFrIggNAAsLIANBATYCnAEgAyADQcgBajYCmAEgA0GMAWpBxKDAACADQZgBahBaQRMgASAJENQBIAMoApABIgEgAygClAEgAygC4AEgAygC5AEQwgIhCCACKAKUASIAIAIoAowBRgRAIAQQSwsgAigCkAEgAEECdGogCDYCACACQQE6AJgBIAIgAEEBajYClAEgAygCjAEgAUEBQQEQTwsgAkEQaiEIIAMoAvABIAVBBEEIEE8CQCACKAL0BCIERQ0AIAIoAvgEIQUCQCACLQCyA0EQcUUNACACKALQAyIARQ0AIABBA3QhASACKALMAyEAIAJBxANqIQkgAkHAA2ohBgNAAkACQCAAKAIAQdLq0TNHDQAgA0EoaiAGKAIAIAkoAgAgAEEEaigCABDHAiADKAIsQQZHDQAgAygCKCIHKAAAQdLKzasHcyAHQQRqLwAAQezoAXNyRQ0BCyAAQQhqIQAgAUEIayIBDQEMAgsLIANBIGogAkHAA2ooAgAgAkHEA2ooAgAgACgCBEEHahDHAiADKAIgIQACQAJAIAMoAiQiAQ4CAgABCyAALQAAQT9GDQELIAVBAUYEQCAELQAAQSpGDQILIAEgBUYEQCAAIAQgBRC9AUUNAgsgA0EYaiAAIAEQ5wICQCADKAIYIgBFDQAgAygCHCAFRw0AIAAgBCAFEL0BRQ0CCyAIIAQgBRDJAgwBCyACQfACakGbp8AAQQYgBCAFEMYCC0EAIQADQCAAIAJqIgFBvANqIgUoAgAhBCAFIAFB6ABqIgEoAgA2AgAgASAENgIAIABBBGoiAEEMRw0ACyAOIAggCygCEBEBAAsgAhC7AgsgA0GwA2okAAvVCAIHfwF+IwBB0ABrIgMkACAAKAIAIQIgAyAAKAIMNgIMIAMgACkCBDcCBAJAAkACQAJAAkACQCABLQAQIgRBAmsOAgECAAsgAigCIEUNBAwDCyACKAIgIgBFDQMMAQsgAigCICIARQ0CIAEoAhQNAQsgAEHAAEcNAQsgAigCICEGIAJBADYCICACKQIYIQkgAkKAgICAwAA3AhggAyAGNgIYIAMgCTcDEAJAAkACQCAGBEAgAygCFCEAIARBBEYEQCABKAIAIAEoAgQQ1AIhBSAALQAgQQNGBEAgBUUNBSAAKAIUIQUCQCAAKAIkIgdBAUYgACgCKEEBTXFFBEAgAigCLCIIRQ0HIAcgCGtBAkkNASAFIAIoAjRrQQFNDQEMBwsgBSACKAI0Rw0GIAIoAiwNBiACLQA8QQFxDQYLIAJBAzoAOCACLQA/QQFHDQUgACgCCCEFIAAoAgQhByADQYwYOwEwIANCATcCKCADIAU2AiQgAyAHNgIgIAMgAP0AAgz9CwI8IAMgACgCHDYCTCADQQRqIANBIGoQKAwFCyAFDQQgAS0ALEEBcUUNBAwDCyAALQAgQQNHDQEMAwtBAEEAQYjEwAAQjQEACwJAAkAgBEENTQRAQQEgBHRBh9AAcQ0DIARBBEYNASAEQQxGDQILIAJBJGogARDTAkUNAwwCCyABLQAsQQFHDQIMAQsgAS0AESIFQQpLDQFBASAFdEGTCHFFDQELIABBATYCKCAAQaGnwAA2AiQgAEEKOgAgCyAAQSBqIQAgBkEsbCEGIANBPGohBSADQTBqIQcDQCAHIAAoAgg2AgggByAAKQIANwIAIAUgAEEUayII/QACAP0LAgAgBSAIKAIQNgIQIANCATcCKCADIABBHGspAgA3AiAgAiADQSBqIANBBGoQ0gIgAEEsaiEAIAZBLGsiBg0ACyADQRBqEIIBCwJAAkACQAJAAkACQAJAIAItADhBAmsOAwEBAAILIARBA0cNASACKAIoDQEMAgsgBEEEa0EDTw0AIAEoAgQiACACKAIURw0AIAEoAgAgAigCECAAEL0BDQAgAi0AO0EBcUUNAQsgAigCIEUNAQtBACEGIAEoAgQiAEEASA0CAn8gAEUEQEEBIQVBAAwBCyABKAIAIQRBASEGQQEgABC0AyIFRQ0DIAAEQCAFIAQgAPwKAAALIAALIQcgAigCICIGIAIoAhhGBEAjAEEQayIEJAAgBEEIaiACQRhqIgggCCgCAEEBQQRBLBBRIAQoAggiCEGBgICAeEcEQCAEKAIMGiAIEF0ACyAEQRBqJAALIAIoAhwgBkEsbGoiBCAANgIIIAQgBTYCBCAEIAc2AgAgBCABQRxqIgD9AAIA/QsCDCAEIAAoAhA2AhwgBCABQRBqIgApAgA3AiAgBCAAKAIINgIoIAIgBkEBajYCIAwBCyACIAEgA0EEahDSAgsgA0HQAGokAA8LIAYQXQALGAAgAUGv88AAQarzwAAgAC0AABtBBRAiC5cBAQF/IwBBMGsiAiQAIAAtAAAhACACQQQ2AiwgAkEFNgIkIAJBBDYCHCACQQY2AhQgAkEGNgIMIAJBBDYCBCACQaDzwAA2AiggAkGb88AANgIgIAJBl/PAADYCGCACQZHzwAA2AhAgAkGL88AANgIIIAJBh/PAADYCACABIAIgAEEDdGoiACgCACAAKAIEECIgAkEwaiQACxoAIAEgAC0AAEEBdEH+AHFBtPPAAGpBAhAiC/8CARJ/IAEtADEiAkENa0EFIAJBDEsiBBtBAnRB/AdxIQMgASgCGCEFIARFBEAgAkECdCICKALo/UEhByACKAK0/UEhCAsgAygCjP1BIQQgAygC5PxBIQMgASgCCCEJIAEoAgQhCiABLQAwQQJ0IgIoArz+QSELIAIoApz+QSEMIAEtAC8hDSABLQAuIQ4gAS0ALSEPIAEtACwhECABKAIUIREgASgCECESAkAgBUGAgICAeEYEQEEAIQIMAQsgASgCICETIAEoAhwhAiABKAIoIQUgASgCJCEBQQEhBgsgACAINgI0IAAgBzYCMCAAIAk2AiQgACAKNgIgIAAgAzYCHCAAIAQ2AhggACALNgI8IAAgDDYCOCAAIBE2AiwgACASNgIoIABBAjYCRCAAIBA2AgAgACATNgJMIAAgAjYCSCAAIAU2AhQgACAGNgIQIAAgATYCDCAAIAY2AgggACAPNgIEIAAgDUEBdEH+AHFBtPPAAGpBACAOQQFxGzYCQAsYACADIAQQPiEDIAAgASACEL0DIAMQvAMLFwAgA7gQPSEDIAAgASACEL0DIAMQvAMLLgACfyAEBEAgBCAFED4MAQtBgQhBgAggAC0AABsLIQQgASACIAMQvQMgBBC8AwukAQEEfyMAQRBrIgckABCxASEIAkACQCAGBEAgBkHQAGwhCUEAIQYDQCAHQQhqIAUgARCqAyAHKAIMIQogBygCCEEBcQ0CIAggBiAKELIBIAZBAWohBiAFQdAAaiEFIAlB0ABrIgkNAAsLIAIgAyAEEL0DIAgQvANBACEFDAELQQEhBSAIQYQISQ0AIAgQQAsgACAKNgIEIAAgBTYCACAHQRBqJAALCQAgAEEANgIAC0sAIAAoAgBBgICAgHhHBEAgASgCACAAKAIEIAAoAgggASgCBCgCDBEFAA8LIAEoAgAgASgCBCAAKAIMKAIAIgAoAgAgACgCBBCMAQuSAQICfwF+IwBBIGsiAiQAIAEoAgBBgICAgHhGBEAgASgCDCEDIAJBADYCHCACQoCAgIAQNwIUIAJBFGpBsPrBACADKAIAIgMoAgAgAygCBBCMARogAiACKAIcIgM2AhAgAiACKQIUIgQ3AwggASADNgIIIAEgBDcCAAsgAEGc/MEANgIEIAAgATYCACACQSBqJAAL7AECAn8BfiMAQTBrIgIkACABKAIAQYCAgIB4RgRAIAEoAgwhAyACQQA2AiwgAkKAgICAEDcCJCACQSRqQbD6wQAgAygCACIDKAIAIAMoAgQQjAEaIAIgAigCLCIDNgIgIAIgAikCJCIENwMYIAEgAzYCCCABIAQ3AgALIAEoAgghAyABQQA2AgggASkCACEEIAFCgICAgBA3AgAgAiADNgIQIAIgBDcDCEEEQQwQtAMiAUUEQEHgzcIAQQE6AAAACyABIAIoAhA2AgggASACKQMINwIAIABBnPzBADYCBCAAIAE2AgAgAkEwaiQACxwAIAEoAgAgACgCACAAKAIEIAEoAgQoAgwRBQALDAAgACABKQIANwMACxMAIABBjPzBADYCBCAAIAE2AgALSQECfyABKAIEIQIgASgCACEDQQRBCBC0AyIBRQRAQeDNwgBBAToAAAALIAEgAjYCBCABIAM2AgAgAEGM/MEANgIEIAAgATYCAAsSACAAQQh0IABBgP4DcUEIdnILBAAgAAuDAgEHfyMAQRBrIgMkAEEKIQIgACgCACIEIQAgBEHoB08EQANAIANBBmogAmoiBUEEayAAIgYgAEGQzgBuIgBBkM4AbGsiB0H//wNxQeQAbiIIQQF0LwDd80E7AAAgBUECayAHIAhB5ABsa0H//wNxQQF0LwDd80E7AAAgAkEEayECIAZB/6ziBEsNAAsLIABBCUsEQCACQQJrIgIgA0EGamogACAAQf//A3FB5ABuIgBB5ABsa0H//wNxQQF0LwDd80E7AAALQQAgBCAAG0UEQCACQQFrIgIgA0EGamogAEEBdC0A3vNBOgAACyABIANBBmogAmpBCiACaxAjIANBEGokAAsWAgFvAX8gABAAIQEQPyICIAEmASACCxYBAW8gACABEAEhAhA/IgAgAiYBIAAL9QIBBX8jAEEQayIDJAACQEHkzcIAKAIADQBB5M3CAEF/NgIAQfDNwgAoAgAiAUHszcIAKAIAIgBGBEAgASEAAkAgAUHozcIAKAIAIgJHDQDQb0GAASABIAFBgAFNGyIC/A8BIgBBf0YNAgJAQfTNwgAoAgAiBEUEQEH0zcIAIAA2AgAMAQsgASAEaiAARw0DC0HozcIAKAIAIgRB7M3CACgCACIAayACTwRAIAQhAgwBCyACIAAgAmoiAksNAiADQQRqIARBpKzCACgCACACQQRBBBBQIAMoAgRBAUYNAkGkrMIAIAMoAgg2AgBB6M3CACACNgIAQezNwgAoAgAhAAsgACACTw0BQaSswgAoAgAgAEECdGogAUEBajYCAEHszcIAIABBAWoiADYCAAsgACABTQ0AQfDNwgBBpKzCACgCACABQQJ0aigCADYCAEHkzcIAQeTNwgAoAgBBAWo2AgBB9M3CACgCACADQRBqJAAgAWoPCwALcAEBfwJAIABBhAhPBEAgANBvJgFB5M3CACgCAA0BIABB9M3CACgCACIBSQ0BIAAgAWsiAEHszcIAKAIATw0BQaSswgAoAgAgAEECdGpB8M3CACgCADYCAEHwzcIAIAA2AgBB5M3CAEEANgIACw8LAAsyAQF/IAIgAxC0AyIEBEAgAyABIAEgA0sbIgEEQCAEIAAgAfwKAAALIAAgAhC1AwsgBAsOACABBEAgACACELUDCws6AQF/AkAgAWlBAUcNACABQQAgAEGAgICAeCABa00bIgJFDQAgAARAIAIgABC0AyIBRQ0BCyABDwsACwIAC40BAQN/IAEoAgBBgICAgHhHBEAgACABKAIINgIIIAAgASkCADcCAA8LAkAgASgCCCICQQBIDQACfyACRQRAQQEhAUEADAELIAEoAgQhBEEBIQNBASACELQDIgFFDQEgAgRAIAEgBCAC/AoAAAsgAgshAyAAIAI2AgggACABNgIEIAAgAzYCAA8LIAMQXQALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQFBAxBRIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBdAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQSAQUSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQXQALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBAkECEFEgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEF0ACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBCBBRIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBdAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQQwQUSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQXQALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEEEFEgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEF0ACyABQRBqJAALRgECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQhBuAEQUSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQXQALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEQEFEgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEF0ACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBFBBRIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBdAAsgAUEQaiQAC1wBAX8jAEEQayIEJAACfyAARQRAQQAhACAEQQxqDAELIAQgAjYCDCAAIANsIQAgBEEIagsgADYCAAJAIAQoAgwiAEUNACAEKAIIRQ0AIAEgABC1AwsgBEEQaiQAC+cBAgN/AX4jAEEQayIHJABBASEIQQQhBgJAAkAgBa0gA61+IglCIIinDQAgCaciA0GAgICAeCAEa0sNAAJ/IAFFBEBBACEGIAdBDGoMAQsgByAENgIMIAEgBWwhBiAHQQhqCyAGNgIAAkACQAJ/AkAgBygCDARAIAcoAggiAUUEQCADDQIgBAwDCyACIAEgBCADEEEMAgsgAw0AIAQhBgwCCyAEIAMQtAMLIgYNACAAIAQ2AgQMAQsgACAGNgIEQQAhCAtBCCEGDAELQQAhAwsgACAGaiADNgIAIAAgCDYCACAHQRBqJAALpgEBAX8jAEEQayIGJAACf0EAIAMgAiADaiICSw0AGiAGQQRqIAEoAgAiAyABKAIEIAIgA0EBdCIDIAIgA0sbIgJBCEEEIAVBAUYbIgMgAiADSxsiAyAEIAUQUCAGKAIEQQFGBEAgBigCDCECIAYoAggMAQsgBigCCCECIAEgAzYCACABIAI2AgRBgYCAgHgLIQMgACACNgIEIAAgAzYCACAGQRBqJAALQgECfyMAQRBrIgUkACAFQQhqIAAgASACIAMgBBBRIAUoAggiAEGBgICAeEcEQCAFKAIMIQYgABBdAAsgBUEQaiQAC7MBAQR/IwBBEGsiBiQAAn8gASgCACIFRQRAIAZBDGohB0EADAELIAYgAzYCDCABKAIEIQggBkEIaiEHIAQgBWwLIQUgByAFNgIAAkAgBigCDCIFBEAgBigCCCEHAkAgAkUEQCAHRQ0BIAggBRC1AwwBCyAIIAcgBSACIARsIgQQQSIDRQ0CCyABIAI2AgAgASADNgIEC0GBgICAeCEFCyAAIAQ2AgQgACAFNgIAIAZBEGokAAtgAQN/AkAgACgCDCIBRQ0AIABBEGooAgAiAigCACIDBEAgASADEQMACyACKAIERQ0AIAEgAigCCBC1AwsCQCAAQX9GDQAgACAAKAIEQQFrIgE2AgQgAQ0AIABBBBC1AwsLmAIBBX8jAEEQayIEJAAgAUEEaiEDIAIhBgNAIAMoAgAgBWohBSADQQhqIQMgBkEBayIGDQALQQAhAwJAIAVBAEgNAEEAIQZBASEHIAUEQEEBIQNBASAFELQDIgdFDQEgBSEDCyABIAJBA3RqIQUgBEEANgIMIAQgBzYCCCAEIAM2AgQDQCABKAIAIQMCQAJAIAFBBGooAgAiAiAEKAIEIAZrSwRAIARBBGogBiACQQFBARBSIAQoAgghByAEKAIMIQYMAQsgAkUNAQsgAkUNACAGIAdqIAMgAvwKAAALIAQgAiAGaiIGNgIMIAFBCGoiASAFRw0ACyAAIAQoAgw2AgggACAEKQIENwIAIARBEGokAA8LIAMQXQALVQEBfyAAKAIAIAAoAggiAmtBAk0EQCAAIAJBA0EIQQgQUiAAKAIIIQILIAAgAkEDajYCCCAAKAIEIAJBA3RqIgAgASkDADcDACAAIAH9AAMI/QsDCAtqAQN/IwBBEGsiAiQAAkAgACABKAIIIgMgASgCAEkEfyACQQhqIAEgA0EIQQgQUyACKAIIIgNBgYCAgHhHDQEgASgCCAUgAws2AgQgACABKAIENgIAIAJBEGokAA8LIAIoAgwhBCADEF0AC2oBA38jAEEQayICJAACQCAAIAEoAggiAyABKAIASQR/IAJBCGogASADQQRBBBBTIAIoAggiA0GBgICAeEcNASABKAIIBSADCzYCBCAAIAEoAgQ2AgAgAkEQaiQADwsgAigCDCEEIAMQXQALqAEBAn8gAkECdCEDAn8CQAJAAkAgAQRAIAJFDQNBBCADELQDIgFFDQEgASEEIAJBAUcEfyADQQRrIgQEQCABQf8BIAT8CwALIAEgBGoFIAQLQX82AgAMAgsgAkUNAkEEIAMQtAMiAQRAIANFDQIgAUEAIAP8CwAMAgtBBBBdAAtBBBBdAAsgAgwBC0EEIQFBAAshBCAAIAI2AgggACABNgIEIAAgBDYCAAtjAQF/QQEhAwJAIAJBAXEEQCACQQF2IgIEf0EBIAIQtAMiA0UNAiACBEAgAyABIAL8CgAACyACBUEACyEBIAAgAjYCCCAAIAM2AgQgACABNgIADwsgACABIAIQWw8LQQEQXQALuQMBBn8jAEEQayIFJAACQAJAAkACQAJAAkACQCACQQFxBEAgAkEBdiEDDAELIAEtAAAiA0UNASABIQQDQCAEQQFqIQQCQCADwEEASARAIANB/wFxQYABRgRAIAYgBC8AACIDaiEGIAMgBGpBAmohBAwCCyAEIANBA3FBCHgiCEEFdEGAgICABHEgCEEHdHJBHXZqIANBAXZBAnFqIANBAnZBAnFqIQQgBkUgB3IhBwwBCyAEIANB/wFxIgNqIQQgAyAGaiEGCyAELQAAIgMNAAtBACEDIAcgBkEQSXENACAGQQF0IgNBAEgNBAsgAw0BC0EBIQRBACEDDAELQQEgAxC0AyIERQ0CCyAFQQA2AgggBSAENgIEIAUgAzYCACAFQZzywQAgASACEIwBRQ0CIwBBIGsiACQAIABB1gA2AgQgAEHE8sEANgIAIABBtPLBADYCDCAAIAVBD2o2AgggACAAQQhqrUKAgICAkAOENwMYIAAgAK1CgICAgKADhDcDEEHCjsAAIABBEGpBnPPBABCOAQALEFwAC0EBEF0ACyAAIAUoAgg2AgggACAFKQIANwIAIAVBEGokAAsSAEH78cEAQSNBjPLBABCOAQALFQAgAARAQeDNwgBBAToAAAALEFwACxcAQaiAwgAgAEE/cSABQQBHEM0BEK0DC80BAgV+AX9B2IDCACkDACIAQdCAwgApAwAiAYQhA0HIgMIAKQMAIgJBuIDCACkDAIQhBEHAgMIAKQMAIAIgAUJ/hYOEIACEIQFBsIDCACkDACECQYyMwgAhBUIAIQADQCAFIAQgAIinQf8BcUEDdCkD6MlAIAEgAIinQf8BcUEDdCkD6MlAQgGGfCADIACIp0H/AXFBA3QpA+jJQEIChnwgAiAAiKdB/wFxQQN0KQPoyUBCA4Z8NwAAIAVBCGohBSAAQgh8IgBCwABSDQALCwcAQYyMwgALjgQCBn8CfiMAQSBrIgIkAAJAAkACQAJ/IAFBga3iBE8EQCACQQE2AgwgAkGgscEANgIIIAJBFGoiAEGpi8AAIAJBCGoQWkEVIAAQ0wEMAQsgAkEIaiAAQQBHIAEQngIgAigCCCIEQYKAgIB4Rw0BIAIoAgwLEKsDIQMMAQtB09/AACEBQQIhAEGAgICAeCEGAkACQAJAIARB/////wdrIARBH3VxQQFrDgICAQALQQAhACACKQIMIghC//////////8/Vg0DIAhCIIgiCaciBUECdCIBQfz///8HSw0DIAIoAgwhBwJ/IAFFBEBBBCEDQQAMAQtBBCEAQQQgARC0AyIDRQ0EIAULIQYgCUIAUgRAIAinIQEgAyEAA0AgACABLwEANgIAIAFBAmohASAAQQRqIQAgBUEBayIFDQALCyAEIAdBAkECEE8gA60gCEKAgICA8P///z+DhCEIQdDfwAAhAUEDIQAMAQtB1d/AACEBQQchAAsQswEiA0Hu3cAAQQcgASAAEC4gBkGAgICAeEYNACAIpyEEELEBIQcgCEIgiCIIQgBSBEAgCKdBAnQhBUEAIQEgBCEAA0AgByABIAAoAgC4ED0QsgEgAUEBaiEBIABBBGohACAFQQRrIgUNAAsLIANBttzAAEEEEL0DIAcQvAMgBiAEQQRBBBBPCyACQSBqJAAgAw8LIAAQXQALEgEBbyAAIAEQYSIAJQEgABBAC04BAX8gAEGA4AEgAEGA4AFJIgEbIQACQAJAIAFFBEBBqIDCABDgAVANAQwCC0GogMIAIAAQ3AFB/wFxQQZGDQELIAAQ3wFB/wFxDwtBfwsZAEGAgcIAQaiAwgBBARDeAUGIjMIAKAIACw0AQaiAwgAQ4AEQrQML5Q8DE38BfgF8IwBBkAFrIgUkACAFQRBqIgYgAjYCBCAGIAE2AgAgBSgCECEOIAUoAhQhDyAFIAM2AiQgBUEANgIwIAVCgICAgIABNwIoIAUgBEEBRjoARCAFQRI2AkAgBSAPNgI8IAUgDjYCOCAFIAVBJGo2AjQgBUHwAGohECAFQThqIRQDQCAFQcgAaiAUELQCAkACQAJ/AkACQAJAIAUoAkgEQCAFKAJkIQcgBSgCYCEGIAUoAlghAQJAIAUoAlwiEUEDaw4CAAIICwJ/AkACQAJAAkAgAS0AAEHjAGsOAwAMAQwLIAEtAAEiAkHhAEYNAiACQewARg0BIAJB8wBHDQsgAS0AAkHsAEcNC0EBIQ1BAAwDCyABLQABQe0ARw0KIAEtAAJB9ABHDQogBUHoAGogBiAHEK4CIAUoAnAiBkGAlOvcA0YNCiAFKAIkIgFBBE0NBSAGIQkMCgsgAS0AAkHrAEcNCSAFQegAaiAGIAcQrgIgBSgCcCIGQYCU69wDRg0JIAUoAiQiAUEETQ0FIAYhCQwJCyABLQACQewARw0IQQAhDUEBCyESQQAhCiAFQQA2AowBIAVCgICAgBA3AoQBQQEhEwNAAkAgB0UNACAGIAdqIQgDQCAGIQNBACECAkACQANAIAIgA2otAAAiAUEhSQ0BIAFBIkYNASABQSxGDQFBASEBIAMgAkEBaiICaiAIRw0ACyADIQYgByECDAELIAMgAkEBaiIBaiEGIAcgAWshB0EAIQELAkACQAJ/AkACQCACQQNrDgMAAwEDCyASDQIgAy0AASILIQwgAy0AAiIIDAELIBJFDQEgAy0ABCEIIAMtAAMhCyADLQABIQwgAy0AAgshFSADLQAAIQMgEEGAgogYNgIAQQAhAgNAIAMgAiAQai0AACIWLQCkw0BHBEAgAkEBaiICQQRHDQEMAgsLIAxB4QBrIgIgFUExayIDckH/AXFBB0sNACALQeEAayILIAhBMWsiCHJB/wFxQQdNDQELIAENAiAGIAdqIQggBw0BDAILCyAFKAKEASAKRgRAIAVBhAFqEEYgBSgCiAEhEwsgEyAKQQNsaiIMIAhBE3QgC0EQdHIgA0EDdCACckH/AXFBCHRyIBZyIgI7AAAgDEECaiACQRB2OgAAIAUgCkEBaiIKNgKMASABRQ0BCwsgBSgChAEhAyAFKQKIASIYpyEBIAUoAiQiAkEESw0FQQZBBSANGyEIIAJBA3RB2OzAAGohAkEAIQdBtcPAAEGyw8AAIA0bDAQLIAUgBSkCKDcDGCAFIAUoAjA2AiAgDwRAIA5BARC1AwsgBUEIaiAFQRhqEFcgACAFKQMINwIAIAVBkAFqJAAPCyABLQAAQeUARw0FIAEtAAFB9gBHDQUgAS0AAkHhAEcNBSABLQADQewARw0FIAVB6ABqIAYgBxCwAiAFKAJoIgZBAkYNBSAFKAJwIQIgBSgCdCIJBH9Bf0EBIAItAABBLUYbBUEBCyEDIAUoAnghASAFKAJsIRcCfyAFLQB8QQFxRQRAAkAgBS0AfkEBcQRAIAUtAH1BAXFFDQELIAVB6ABqIAIgCRCTAUEBIAUoAmwgBSgCaCIBG0EAIAUoAnAgARsQByEZQQAMAgsCQAJ8IARBAUYEQCABQYD6AWtBgAZJDQIgA0H/////ByABIAFB/////wdPG2y3RAAAAAAAAFlAowwBCyADQf////8HIAEgAUH/////B08bbLcLIRlBAAwCCyADQf////8HQf//ASABayIBIAFBAXZrIgEgAUH/////B08bbCEDQQEMAQsgA0H/////ByABIAFB/////wdPG2whA0EBCyEIIAUoAiQiAUEESwRAIAYhCQwGCyABQQN0QdjswABqIQIgGb0iGKchAUEBIQcgBiEJQb3CwAAMAgtBAyEIIAFBA3RB2OzAAGohAiAFKQNoIhinIQFBACEHIAYhCUGvw8AADAELIAFBA3RB2OzAAGohAiAFKQNoIhinIQFBACEHQQIhCCAGIQlBrMPAAAshBiARIAIoAgRGBEAgAigCACAGIBEQvQFFDQILIAhBBUkNAgsgAyABQQFBAxBPDAELAkACQAJAQQIgCEECayAHG0ECaw4DAAICAQsgBSAXuEQAAAAAAADwvyAJQQFxGzkDWCAFIAO3IBi/IAhBAXEiARs5A1AgBUQAAAAAAADwP0QAAAAAAAAAACABGzkDSCAFQShqIAVByABqEFYMAgsgGLpEAAAAAABAj0CiIAlBwIQ9brigIRkgBSgCMCICIAUoAihGBEAjAEEQayIBJAAgAUEIaiAFQShqIgYgBigCAEEBQQhBCBBRIAEoAggiBkGBgICAeEcEQCABKAIMGiAGEF0ACyABQRBqJAALIAUoAiwgAkEDdGogGTkDACAFIAJBAWo2AjAMAQsgGKchBgJAIBhCIIgiGFANACAGIBinQQNsaiEIIAYhAgNAIAItAAAiAUEERg0BIAJBA2ogBSACLwABIgJBCHZBP3E2AowBIAUgAkE/cTYCiAEgBSABNgKEASAFQYQBaiECQQAhAQNAIAVByABqIAFqIAIoAgC4OQMAIAJBBGohAiABQQhqIgFBGEcNAAsgBSAFKQNYNwN4IAUgBf0AA0j9CwNoIAVBKGogBUHoAGoQViICIAhHDQALCyADIAZBAUEDEE8MAAsACyoBAX8jAEEQayIEJAAgBCAAIAEgAiADEGYgBCgCACAEKAIEIARBEGokAAuyCQMJfwF+AXwjAEHwAGsiBSQAIAVBGGoiBiABNgIEIAYgADYCACAFKAIcIQggBSgCGCEJIAUgBDYCSCAFIAM2AkQgBSAENgJAIAVBEGogBUFAaxBXQQAhBCAFKAIUIQYgBSgCECEDIAJBBE0EQCACQQN0IgIoAtzsQCEBIAIoAtjsQCEECyAFQSBqIAkgCCAEQQEgBBsiByABQQAgBBsiC0EBQRMQswIgBSgCJCEBIAUgBSgCKCICNgIwIAUgATYCLCAFQQA2AjwgBUKAgICAEDcCNCACBEADQCAFQQhqIAVBLGoQ+gIgBUE0aiICIAUoAgggBSgCDEECELcCIAUoAjwiASAFKAI0RgRAIAIQEwsgBSgCOCABakEAOgAAIAUgAUEBajYCPCAFKAIwDQALC0EAIQEgBUEANgJIIAVCgICAgBA3AkAgBkEDTwRAIAMgBkEDbkEYbGohDEEBIQJBASEKIAMhBANAIAQrAwD8A0EDcS0AqMNAIARBCGorAwD8A0E/cUEIdHIgBEEQaisDAPwDQT9xQRB0ciEAIAUoAkAgAkEBa0YEQCAFQUBrEEYgBSgCRCEKCyABIApqIg0gADsAACANQQJqIABBEHY6AAAgAUEDaiEBIAUgAjYCSCACQQFqIQIgBEEYaiIEIAxHDQALCwJ/AkACfwJAAkACQAJAAkACQCALQQNrDgIAAQQLIAcvAAAiAkHj2AFzIAdBAmoiBC0AAEHrAHNyRQ0CIAJB5doBcyAELQAAQfQAc3INASAGQQFHDQMgAysDAPwHIg4gDkLoB4AiDkLoB359p0HAhD1sIQRBAwwFCyAGQQNHDQIgBygAAEHl7IXjBkcNAiADKwMQIg9EAAAAAAAAAABmIQQgD/wDIQEgAysDCCIP/AIhACAPvSEOIAMrAwBEAAAAAAAAAABiDAQLAn8gBy8AACIAQePCAXMgB0ECaiIELQAAQewAc3IEQCAGRQ0DIABB4+YBcyAELQAAQewAc3INA0EGDAELIAZFDQJBBQshAiAFKAJAIQAgBSkCRCEODAQLIAZBAUYNAQsgBSgCQCAFKAJEQQFBAxBPIAUoAjghBCAFKAI8DAMLIAMrAwD8ByIOIA5C6AeAIg5C6Ad+fadBwIQ9bCEEQQILIQIgBSgCQCAFKAJEQQFBAxBPCyAFIAE2AlQgBSAENgJQIAUgDjcDSCAFIAA2AkQgBSACNgJAIAVBFDYCbCAFIAVBQGs2AmggBUHcAGpB/47AACAFQegAahBbIAUoAmAhBAJAAkAgBSgCZCIBIAUoAjQiACAFKAI8IgJrSwRAIAVBNGogAiABQQFBARBSIAUoAjQhACAFKAI8IQIMAQsgAUUNAQsgAUUNACAFKAI4IAJqIAQgAfwKAAALIAUgASACaiIBNgI8IAUoAlwgBEEBQQEQTyAAIAFGBEAgBUE0ahATCyAFKAI4IgQgAWpBADoAACAFKAJAQQVPBEAgBSgCRCAFKAJIQQFBAxBPCyABQQFqCyEAIAQgABCnAyAFKAI0IARBAUEBEE8gBSgCICAFKAIkQQFBARBPIAYEQCADQQgQtQMLIAgEQCAJQQEQtQMLIAVB8ABqJAALGAEBbyAAIAEgAiADIAQQaCIAJQEgABBAC4YBAQJ/IwBBIGsiAyQAIAMgATYCBCADIAA2AgAgAygCBCEAIAMoAgAhASADIAJBAUY6ABsgAyADQRtqNgIcIANBDGogASAAQb3CwABBBCADQRxqQRUQswIgAygCECICIAMoAhQQpwMgAygCDCACQQFBARBPIAAEQCABQQEQtQMLIANBIGokAAsUAQFvIAAgASACEGoiACUBIAAQQAtUAQJ/IwBBEGsiAiQAIAJBCGoiAyABNgIEIAMgADYCACACKAIIIgEgAigCDCIDEK8CQf8BcSEAIAMEQCABQQEQtQMLIAJBEGokAEF/IAAgAEECRhsL4AcCDn8FfiMAQbADayIDJAAgA0EEaiIFQaiAwgBBgOABIAAgAEGA4AFPGyIGEJcCQQJBACADKAIMIgIgAkEISyIIGyAAQf/fAUsiBBsiAkEJaiEJAkACQCACQfwfSQRAIAIEQEGVjMIAQdDJwABBASAFIAgbIAQbIAL8CgAACyADQRBqIgRBqIDCACAGEIoDIANB6ABqIgUgBBD3ASADLQBnIQIgA0G4AWoiBEEAQfwA/AsAIAUgBCACEPgBQQAgAygCsAIiAiACQfgASyICGyIMIAlqIghBhSBPDQEgDARAIAlBjIzCAGpBASAEIAIbIAz8CgAAC0H+gMIALQAAIQ0CQCAAQf/fAUsEQEEIIQdBOCEKQQUhC0EGIQBBBiECQTghDgwBC0EGIQAgA0GogMIAIAZBBnYiAkEHcSIFIAZBOHEiB3IgAkE/cSICIAZBgOABcSIKQYDAAUYbEM4BQQVBBkHQgMIAKQMAIhBByIDCACkDACIRgyITQdiAwgApAwAiFIQgBq0iEohCAoZCBIMgECARhSASiEIBhkICg4QiEUHAgMIAKQMAIBAgE4WEIBSEIBKIQgGDhCIQpyAQQgZaGyARQgZRGyELQQEhBCACIAJBBkECIAUgBkEHcUsiDxsgB3JB/4DCAC0AAEEBcRsgCkGAoAFHGyEOQQZBBiADLQABIgUgAy0AACICIA1GGyACQQJGGyECIAZBP3EhCkEDIQcCQAJAAkACQAJAAkACQCAGQYDgA3FBDHZBAWsOBgMAAQIFBwQLQQIhBAwCC0EDIQQMAQtBBCEEC0EEQQUgAkH/AXFBBkYbIQcgBCEADAMLIAJB/wFxQQZGDQFBASEHIAUhAgwCC0EGQQcgDxshBwwBCyALBH9BAAVBACELQQJBACAGQQN2QQdxIAZBCXZBB3FrIgIgAkEfdSICcyACa0ECRhsLIQdBBiECC0GUjMIAIAw6AABBk4zCACAJOgAAQZKMwgAgBzoAAEGRjMIAIAA6AABBkIzCACACOgAAQY+MwgAgCzoAAEGOjMIAIA46AABBjYzCACAKOgAAQYyMwgAgDToAAAJAIAFFBEAgCCEADAELIANBEGoiAUGogMIAEPcBQf+AwgAtAAAhACADQbQCaiIFQQBB/AD8CwAgASAFIAAQ+AFBACADKAKsAyIAIABB+ABLIgIbIgEgCGoiAEGFIE8NAyABRQ0AIAhBjIzCAGpBASAFIAIbIAH8CgAACyADQbADaiQAIAAPC0EJIAlBhCBB1MnAABCRAQALIAkgCEGEIEHUycAAEJEBAAsgCCAAQYQgQdTJwAAQkQEAC34BBH8jAEHQAWsiASQAIAFBqIDCABD3AUH/gMIALQAAIQIgAUHUAGoiAEEAQfwA/AsAIAEgACACEPgBQQEgACABKALMASIAQfgASyICGyEDAkBBACAAIAIbIgBBhCBLDQAgAEUNAEGMjMIAIAMgAPwKAAALIAFB0AFqJAAgAAu2AQEDfyMAQSBrIgMkACADQRBqIgUgAEE/cSIEIAFBP3EiAUEGIAIgAkEGTxsQigIgA0EIakGogMIAIAVBABCLAgJAAkAgAy8BCEEBcQRAIAMvAQohAgwBCyADQaiAwgAgASAESxDaAUF/IQAgAy8BAEEBcUUNASADLwECIgJBP3EgBEcNAUGogMIAIAIQ3AFB/wFxQQZGDQELIAJB//8DcUF/IAIgARCdAxshAAsgA0EgaiQAIAALvgQCCX4KfyMAQSBrIg0kAEHk/8EALQAAQQNHBEAgDUHY/8EANgIQIA1BEGoQwwMLQf6AwgAtAAAhDxCeA0GIDGoiDEHg/8EAKAIAIg5JBEAgDkGYDEsEQEHc/8EAKAIAIhAgDEEDdGopAwAgECkDwGEgDUGAAjsBDEIAIA8bhSEEQdCAwgApAwAiAkHIgMIAKQMAIgODIQUgAyACQn+FgyEGIAIgA0J/hYMhB0G4gMIAKQMAIQNBwIDCACkDACEIQdiAwgApAwAhCSANQRhqIREgDUEMaiESQQAhDgNAIAsgEmotAAAhC0EAIQwgEUGMycAALwEAOwEEIBFBiMnAACgCADYCAEEGQQAgCxshEyALQQN0KQOogEIhCgNAIAkhAgJAAkACQAJAAkACQCAMIBFqLQAAIgtBAWsOBQECAwQFAAsgAyECDAQLIAghAgwDCyAGIQIMAgsgByECDAELIAUhAgsgAiAKgyICQgBSBEAgECALIBNqQQp0aiELA0AgCyACeqciFEEBdEHwAHEgFEEHcXJB8ABzQQN0aikDACAEhSEEIAJCAX0gAoMiAkIAUg0ACwsgDEEBaiIMQQZHDQALQQEhCyAOQQEhDkUNAAsCQCAAQT9LDQAgAUUEQCAPQQFzQQl0IABBA3RqKQO4/EAgD0EDdCkDqIBCgyADg1ANAQsgECAAQQdxQQN0aikDgGAgBIUhBAsgDUEgaiQAIAQPC0GYDCAOQfTIwAAQjQEACyAMIA5B5MjAABCNAQAL5gECBX8CfiMAQRBrIgIkACACQYACOwEMQdiAwgApAwAhBSACQQxqIQMCQAJAAkACQANAIAAgA2otAABBA3QpA6iAQiAFg0IAUgRAQQEhACABQQEhAUUNAQwCCwtB0IDCACkDACEFQciAwgApAwAhBkEBIQBBsIDCACkDAEGogMIAKQMAhHunIgFBAmsOAgMBAgsQnAIhAAwCC0HAgMIAKQMAe0IBUQ0BCyAGIAVCf4WDIgVC1dTW0trK6qqqf4NQIAVCqqupraW1ldXVAINQciAFe6dBAmogAUZxIQALIAJBEGokACAAC+4HAgt/A34jAEGgFmsiBiQAQn8hDwJAIAJBBUsNAEHYgMIAKQMAIQ9B0IDCACkDACEQQciAwgApAwAhEQJAAkACQAJAAkAgAkEBaw4FAQIDBAUAC0G4gMIAKQMAIQ8MBAtBwIDCACkDACEPDAMLIBEgEEJ/hYMhDwwCCyAQIBFCf4WDIQ8MAQsgECARgyEPC0GAgcIAIQhBgIHCAEGogMIAQQAQ3gEgBkEEakEAQZAW/AsAAkBBiIzCACgCACICRQ0AIAFBP3EhDCAPQn9CASAArYYgAEHAAE8bgyEPIAJBAXRBgIHCAGohDUG4gMIAKQMAIRADQAJAIA9CASAILwEAIgKthiIRg1ANACABQT9NBEAgAiAMEJ0DRQ0BCyACQQZ2IgVBB3EhAAJ/IAJBDHYiDkEFRwRAIAVBA3ZBB3EiCSACQT9xQQN2IgprIQcgACACQQdxIgVrIQsCfyAAIAVGBEBBACAQIBGDQgBSDQEaC0LljoGcEiAAIAVIIAAgBUprQQRqrSAJIApKIAkgCkhrrUIDfnxCAoaIp0EGdEHAB3ELIAJBCnRyQYBAcyAHIAcgCyAHIAtsQQBIGyAAIAVGGyIAIABBH3UiAHMgAGtBA3RyIA5yDAELIAAgAkEHcUtBf3MLQRB0IAJyIQcCQAJAIARFDQAgBiAEQQJ0aiECIARBxQVJIQkgBCEAAkADQCAAQQFrIQUgCUUNASAHIAIoAgAiCk8EQCAAQcQFRw0EQcQFQcQFQbDJwAAQjQEACyAAQcQFRwRAIAJBBGogCjYCACACQQRrIQIgBSIARQ0DDAELC0HEBUHEBUHAycAAEI0BAAsgBUHEBUGgycAAEI0BAAtBACEACyAGQQRqIABBAnRqIAc2AgAgBEEBaiEECyAIQQJqIgggDUcNAAsCQAJAIARBxQVJBEAgA0UEQCAEDQIMAwsgBEUNAkGABCAEIARBgARPGyEFQQAhAQNAIAZBlBZqQaiAwgBBgOABIAZBBGogAUECdGovAQAiACAAQYDgAU8bEJcCIAFBA3RBjIzCAGohAwJAQQAgBigCnBYiACAAQQhLIgIbIgBFBEBCACEPDAELQQEgBkGUFmogAhtBAWshCEIAIQ8gACECA0AgAiAIajEAACAPQgiGhCEPIAJBAWsiAg0ACwsgAyAPNwIAIAMgADoAByAFIAFBAWoiAUcNAAsMAwtBACAEQcQFQZDJwAAQkQEACyAGQQRqIQJBjIzCACEAIAQhAQNAIABBgOABIAIvAQAiAyADQYDgAU8bOwEAIABBAmohACACQQRqIQIgAUEBayIBDQALDAELQQAhBAsgBkGgFmokACAEC0MBAX8jAEEQayIBJAAgAUEIaiAAEK4DIAEoAgggASgCDBDyAiEAIAFBEGokAEH///8HIABB/wFxIgBBA0YgAEEERhsLYgEBfyAAQYDgASAAQYDgAUkiARshAAJAAkAgAUUEQEGogMIAEOABUA0BDAILQaiAwgAgABDcAUH/AXFBBkYNAQtBqIDCACAAEIkDGkGogMIAEJ8DQeiAwgApAwB6pw8LQX8LegECfyMAQaABayIDJAAgA0HQAGoiBEGogMIAEPcBIAMgBEE4/AoAACADQQA6AEggAyAD/QADiAH9CwM4IAMgAy8BmgE7AUogAEE/TQRAIAMgAEECIAFBAEcgAkEFSxtBBiACIAJBBk8bEM8BCyADEJwDIANBoAFqJAALpgICBn8CfiMAQcABayICJAAgAkEIaiAAEK4DIAJB2ABqIgQgAigCCCACKAIMQQFBA0ECIAEbIAFB////B0YbEPYBIAJBIGogBEE4/AoAACACIAIpA5gBNwMQIAIgAigAnwE2ABcgAikDkAEhCCACLQCjASEDIAIoAqQBIQUgAkGoAWoiBhCBASACQbQBaiIHEIEBAkAgAUH///8HRw0AIANBAXFFDQAgAiAAEK4DIAQgAigCACACKAIEQQIQ9gEgAikDkAEhCSAGEIEBIAcQgQEgCCAJUiEDCyACQdgAaiIAIAJBIGpBOPwKAAAgAiAINwOQASACIAU2AqQBIAIgAzoAowEgAiACKQMQNwOYASACIAIoABc2AJ8BIAAQnAMgAkHAAWokAAuiAgICfwV+IwBB4ABrIgAkACAAQYCAwgD9AAMA/QsDCCAAQZyAwgAvAQA7AVwgAEGYgMIAKAIANgJYIABBkIDCACkDADcDUCAAQaKAwgAtAABBAEc6AF8gAEGhgMIALQAAIgFBAEc6AF4gAEH4/8EAKQMAIgNB6P/BACkDACICgzcDOCAAQaCAwgAxAABCEEIoIAEbhjcDSCAAIANB8P/BACkDACIFhCIEIAJCf4UiBoM3AyggACADIAaDIAIgBYOENwMwIAAgAiAEQn+FgzcDICAAQZ6AwgAvAQAiAUEIdq1COIYgAUH/AXGthDcDQCAAQYiAwgApAwBBgIDCACkDAIQgAiAEhEJ/hYM3AxhBqIDCACAAQQhqEJ0CIABB4ABqJAALlQMCCH8IfiMAQZABayIBJABB6IDCACkDACELIAFBQGsiAkGogMIAEPcBIAFBCGogAkE4/AoAACABLQCLASEFIAEoAoQBIQYgASgCgAEhByABLQCKASEIIAFBADYCUCABQoCCgICQoMAANwJIQdCAwgApAwBByIDCACkDAEJ/hYMhDCABQckAaiECQeCAwgApAwAhDUHYgMIAKQMAIQ4DQAJAQoCAgICAgICAf0L/ASACQQFrLQAAIgQbIg8gDoMgBEEDdCkDqIBCIhCDIglQDQAgACADdkEBcUUNACAMQgAgAi0AACIErUIBg30gCUIBfSAJQn+Fg4WDIA+DIBCDIglQDQAgCkIBIAl5Qn+FIAl6IARBAXEbIAkgDYMiCnogClAbhoQhCgsgAkECaiECIANBAWoiA0EERw0ACyABQUBrIgAgAUEIakE4/AoAACABIAU6AIsBIAEgCDoAigEgASALejwAiQEgASALQgBSOgCIASABIAY2AoQBIAEgBzYCgAEgASAKNwN4IAAQnAMgAUGQAWokAAs9AgF/AX5BqIDCABDgASEBQfyAwgAvAQBB5ABPBEBBAEEgQaiAwgAQmgIbIQALEJ4DIABBAEEQIAFQG3JyC5sEAwV/BX4BeyMAQeABayIBJAAgAUHQAGoiAkGogMIAQYDgASAAIABBgOABTxsQigMgAUEYaiACQTj8CgAAIAFBgIDCAP0AAwD9CwOoASABQfj/wQApAwAiB0Ho/8EAKQMAIgaDNwPYASABIAdB8P/BACkDACIJhCIIIAZCf4UiCoM3A8gBIAEgByAKgyAGIAmDhDcD0AEgASAGIAhCf4WDNwPAASABQYiAwgApAwBBgIDCACkDAIQgBiAIhEJ/hYM3A7gBQn8hBgNAAkAgAUEQakGogMIAIAZ6pyIAEM4BIAEtABEhBCABQQhqIAFBGGogABDOASAGQgF9IAaDIQYgAS0ACCECAkACQAJAIAEtABAiA0ECRiIFDQAgAkECRg0AIAIgA0cNAiAEIAEtAAlGDQEMAgsgA0ECRw0BIAJBAkcNAQsgBkIAUg0CDAELAkAgBQ0AIARBBUcNACABKQPYASABQagBaiICIANBA3RqKQMAgyIHUA0AIAIgB3qnQQIgARDPAQsgAUGogMIAIAAQzgEgAUGoAWogACABLQAAIAEtAAEQzwEgBkIAUg0BCwtB6IDCACkDACEGIAFB0ABqIgJBqIDCABD3ASAB/QADiAEhCyABLwGaASEAIAIgAUGoAWpBOPwKAAAgASAGejwAmQEgASAGQgBSOgCYASABIAA7AZoBIAEgC/0LA4gBIAIQnAMgAUHgAWokAAuKAQICfgJ/QQhByOEAELQDIgQEQEKewIuI2+ys4jEhAkKP26vunOf6w6F/IQEDQCADIARqIAJCBX5CB4lCCX43AwAgASAChSIBQhCGIAJCGImFIAGFIQIgAUIliSEBIANBCGoiA0HI4QBHDQALIABBmQw2AgggACAENgIEIABBmQw2AgAPC0EIEF0AC+EBAQN/IwBB0ABrIgIkACAAKAIAIQAgAkHEAGogASgCXCABKAJgEJMBIAJBADsBQCACQQA2AjggAkEANgIwIAJBADYCKCACQQA2AhwgAkEAIAIoAkwgAigCRCIDGyIBNgI8IAIgATYCLCACIAE2AiQgAkEBOgA0IAJBASACKAJIIAMbNgIgIAJBEGogAkEcaiIDEB0CQCACKAIQRQ0AIAJBCGogAxAdIAIoAggiAUUNACACIAEgAigCDBD/AiACKAIEIQEgAigCACEECyAAIAE2AgQgACAENgIAIAJB0ABqJAALCQAgACABEPsCCyIBAX8gACgCACABKAKEAQR/QQAFIAEgACgCBBCHAws6AAALTAEDfyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgASgCACABQQRqKAIAQQFBARBPIAFBDGohASADQQFrIgMNAAsLIAAoAgAgAkEEQQwQTws9AQN/IAAoAgQhAiAAKAIIIgMEQCACIQEDQCABEH8gAUEMaiEBIANBAWsiAw0ACwsgACgCACACQQRBDBBPC0EBA38gACgCBCECIAAoAggiAwRAIAIhAQNAIAEoAgAQhAEgAUEEaiEBIANBAWsiAw0ACwsgACgCACACQQRBBBBPC0wBA38gACgCBCECIAAoAggiAwRAIAIhAQNAIAEoAgAgAUEEaigCAEEBQQEQTyABQSxqIQEgA0EBayIDDQALCyAAKAIAIAJBBEEsEE8LHwAgACgCAEGAgICAeEcEQCAAEIABDwsgACgCBBCEAQtGAQF/IAAoAgAgAEEEaigCAEEBQQEQTyAAQQxqEH8gACgCGCIBQYCAgIB4RwRAIAEgAEEcaigCAEEBQQEQTwsgAEEEELUDCyIAIAAoAgAgACgCBEEBQQEQTyAAKAIMIAAoAhBBAUEBEE8LOwAgACgCWCAAKAJcQQFBARBPIAAoAmQgACgCaEEBQQEQTyAAKAJwIAAoAnRBAkECEE8gAEH8AGoQgQELjAEBAX8gAEEQahCGASAAKAK8AyAAKALAA0EBQQEQTyAAKALIAyAAKALMA0EEQQgQTyAAKALwAiIBQYCAgIB4RwRAIAEgACgC9AJBAUEBEE8LIAAoApADIgFBgICAgHhHBEAgASAAKAKUA0EBQQEQTwsgACgC4AIgACgC5AJBCEHAARBPIABB3ANqEIgBCyIAIAAoAgggACgCDEEEQQgQTyAAKAJsIAAoAnBBAUEBEE8LKgAgACgCACAAKAIEQQFBARBPIAAoAgwgACgCEEEBQQEQTyAAQRhqEIIBC1wBA38gACgCECAAKAIUQQFBARBPIAAoAiAhAiAAKAIkIgMEQCACIQEDQCABKAIAIAFBBGooAgBBAUEBEE8gAUEgaiEBIANBAWsiAw0ACwsgACgCHCACQQRBIBBPCw8AIABBhAhPBEAgABBACwv7AwEIfyMAQRBrIgYkAAJ/AkAgA0EBcUUEQCACLQAAIgUNAUEADAILIAAgAiADQQF2IAEoAgwRBQAMAQsgASgCDCEKA0AgAkEBaiEEAkACQAJAAkAgBcBBAEgEQCAFQf8BcSIIQYABRg0BIAhBwAFHDQMgBiABNgIEIAYgADYCACAGQqCAgIAGNwIIIAMgB0EDdGoiAigCACAGIAIoAgQRAABFDQJBAQwGCyAAIAQgBUH/AXEiAiAKEQUARQRAIAIgBGohAgwEC0EBDAULIAAgAkEDaiIEIAIvAAEiAiAKEQUARQRAIAIgBGohAgwDC0EBDAQLIAdBAWohByAEIQIMAQtBoICAgAYhCyAFQQFxBEAgAigAASELIAJBBWohBAtBACEIAn8gBUECcUUEQEEAIQkgBAwBCyAELwAAIQkgBEECagshAiAFQQRxBH8gAi8AACEIIAJBAmoFIAILIQQgBUEIcQR/IAQvAAAhByAEQQJqBSAECyECIAVBEHEEQCADIAlBA3RqLwEEIQkLIAYgBUEgcQR/IAMgCEEDdGovAQQFIAgLOwEOIAYgCTsBDCAGIAs2AgggBiABNgIEIAYgADYCAEEBIAMgB0EDdGoiBCgCACAGIAQoAgQRAAANAhogB0EBaiEHCyACLQAAIgUNAAtBAAsgBkEQaiQAC08BAX8jAEEgayIDJAAgAyABNgIMIAMgADYCCCADIANBCGqtQoCAgIAQhDcDGCADIANBDGqtQoCAgIAQhDcDEEGWh8AAIANBEGogAhCOAQALYQIBfwF+IwBBIGsiAyQAIAMgATYCECADIAA2AgwgA0EBOwEcIAMgAjYCGCADIANBDGo2AhQjAEEQayIAJAAgA0EUaiIBKQIAIQQgACABNgIMIAAgBDcCBCAAQQRqEMUDAAsUACAAKAIABEAgACgCBEEBELUDCwsXACAAKAIAQQBKBEAgACgCBEEBELUDCwuUAgEBfyMAQSBrIgQkAAJAAkACQCAAIAJNBEAgASACSw0BIAAgAU0NAiAEIAA2AgggBCABNgIMIAQgBEEMaq1CgICAgBCENwMYIAQgBEEIaq1CgICAgBCENwMQQbCGwAAgBEEQaiADEI4BAAsgBCAANgIIIAQgAjYCDCAEIARBDGqtQoCAgIAQhDcDGCAEIARBCGqtQoCAgIAQhDcDEEHRicAAIARBEGogAxCOAQALIAQgATYCCCAEIAI2AgwgBCAEQQxqrUKAgICAEIQ3AxgMAQsgBCABNgIIIAQgAjYCDCAEIARBDGqtQoCAgIAQhDcDGAsgBCAEQQhqrUKAgICAEIQ3AxBBiorAACAEQRBqIAMQjgEAC6MCAQV/AkACQAJAIAIgAkEDakF8cSIERwRAIAQgAmshBUEAIQQgAUH/AXEhB0EBIQYDQCACIARqLQAAIAdGDQQgBSAEQQFqIgRHDQALIAUgA0EIayIGSw0CDAELIANBCGshBgsgAUH/AXFBgYKECGwhBANAQYCChAggAiAFaiIHKAIAIARzIghrIAhyQYCChAggB0EEaigCACAEcyIHayAHcnFBgIGChHhxQYCBgoR4Rw0BIAVBCGoiBSAGTQ0ACwsCQCADIAVGDQAgAyAFayEDIAIgBWohAkEAIQQgAUH/AXEhAQNAIAEgAiAEai0AAEcEQCAEQQFqIgQgA0cNAQwCCwsgBCAFaiEEQQEhBgwBC0EAIQYLIAAgBDYCBCAAIAY2AgALrAUCBn8BfgJAIAJFDQAgAkEHayIDQQAgAiADTxshByABQQNqQXxxIAFrIQhBACEDA0ACQAJAAkAgASADai0AACIFwCIGQQBOBEAgCCADa0EDcQ0BIAMgB08NAgNAIAEgA2oiBEEEaigCACAEKAIAckGAgYKEeHENAyADQQhqIgMgB0kNAAsMAgtCgICAgJAgIQkCQAJAAkACQAJAAkACQAJAAkAgBS0ApfVBQQJrDgMAAQIHCyADQQFqIgQgAkkNAkIAIQkMBgsgA0EBaiIEIAJJDQJCACEJDAULIANBAWoiBCACSQ0CQgAhCQwECyABIARqLAAAQb9/Sg0DDAQLIAEgBGosAAAhBAJAAkACQCAFQeABaw4OAAICAgICAgICAgICAgECCyAEQWBxQaB/Rg0DDAQLIARBn39KDQMMAgsgBkEfakH/AXFBDE8EQCAGQX5xQW5HDQMgBEFASA0CDAMLIARBQEgNAQwCCyABIARqLAAAIQQCQAJAAkACQCAFQfABaw4FAQAAAAIACyAGQQ9qQf8BcUECSw0EIARBQEgNAgwECyAEQfAAakH/AXFBMEkNAQwDCyAEQY9/Sg0CCyACIANBAmoiBE0EQEIAIQkMAgsgASAEaiwAAEG/f0oEQEKAgICAkMAAIQkMAgtCACEJIANBA2oiBCACTw0BIAEgBGosAABBQEgNAkKAgICAkOAAIQkMAQtCACEJIANBAmoiBCACTw0AIAEgBGosAABBv39MDQFCgICAgJDAACEJCyAAIAkgA62ENwIEIABBATYCAA8LIARBAWohAwwCCyADQQFqIQMMAQsgAiADTQ0AA0AgASADaiwAAEEASA0BIAIgA0EBaiIDRw0ACwwCCyACIANLDQALCyAAIAI2AgggACABNgIEIABBADYCAAubAwIGfwF+IwBBEGsiBCQAAkBBAUHHAhC0AyICBEAgAkHw78AAQccC/AoAAEEHQQAgABshBgNAIAJBCCABIAZza0EebEEBckH/AXFqIAFBMWo6AABBByABayABIAAbIgVBA2xB/wFxQbECaiEDIAVB/wFxQQhPDQIgAiADaiABQeEAajoAACABQf8BcSABQQFqIQFBB0kNAAtBsIDCACkDAEGogMIAKQMAhCIHQgBSBEADQCAEQaiAwgAgB3qnIgEQzgEgB0IBfSAHgyEHQS4hAyAELQAAIgVBAkcEQCAELQABLQCk80AgBUEFdHIhAwsgAiABQQdxIgVBB3MgBSAAG0EDbGpBCCABQQN2IAZza0EebEH+AXFqIAM6AAUgB0IAUg0ACwtBxwIhASAEQQRqIAJBxwIQkwEgBCgCBEEBRgRAQccCIAJBAUEBEE9BASECQQAhAQsCQCABQYQgSw0AIAFFDQBBjIzCACACIAH8CgAACyABIAJBAUEBEE8gBEEQaiQAIAEPC0EBEF0ACyADQccCQbjywAAQjQEAC+kDAQl/IwBB8AtrIgYkAAJAIAAQrQIiAwRAIAMQqwMhAAwBC0EIIQVBCCEHAkACQAJAIABFDQAgBkEANgKUCyAGQQxqQaiAwgBBABDeASAGKAKUCyIDQQR0IQECQCADQf////8ASw0AIAFB+P///wdLDQACQCABRQRADAELQQghBCADIQhBCCABELQDIgdFDQELIANFDQEgAEEBayECIAZBDGohASAHIQAgAyEFA0AgBkGYC2oiCUGogMIAIAEvAQAiBBCKAyAAQQhqIAkgAhCpAjcDACAAIAQ7AQAgAUECaiEBIABBEGohACAFQQFrIgUNAAsgA0EEdCEAQQAhASADQf///z9LDQJBCCEBQQggABC0AyIFRQ0CIAchASAFIQIgAyEEA0AgAiABLwEAOwEAIAJBCGogAUEIaikDALo5AwAgAUEQaiEBIAJBEGohAiAEQQFrIgQNAAsgACAFaiEJELEBIQBBACECIAUhAQNAELEBIgRBACABLwEAuBA9ELIBIARBASABQQhqKwMAED0QsgEgACACIAQQsgEgAkEBaiECIAFBEGoiASAJRw0ACyADIQIMAwsgBBBdAAsQsQEhAAwBCyABEF0ACyACIAVBCEEQEE8gCCAHQQhBEBBPCyAGQfALaiQAIAALEQEBbyAAEJUBIgAlASAAEEALFgBBgOABIAAgAEGA4AFPGxDXARCtAws2AQN/IwBBEGsiACQAIABBCGpBqIDCABCGAyAALQAJIAAtAAghAiAAQRBqJABBP3FBwAAgAhsL0wQBBn8jAEEQayIGJABBAiEFIANBAU0EQCADLQCEyUAhBQsCfwJAAn8CQAJAAkBBqIDCABDYAUUEQEGogMIAEOABQgBSDQFBAiEEDAMLEJwCRQ0BQQMhBAwCC0H+gMIALQAAQX9zQQFxIQRBACEDQQAMAgtBBCEEIABBBEsNAEH8gMIALwEAIgdBlQFLBEBBBSEEDAELAkAgAkUNACAGQYACOwEMIAZBDGohAkEAIQMDQCACIANqLQAAEKACIggEQCADQQFHIANBAWohAw0BCwsgCEUNAEEAIQNBAQwCCwJAIAFFDQAgAEECSwRAQQYhBAwCCyAHQeQASQ0AQaiAwgAQmgINAEEHIQQMAQsgBUH/AXFBAkYNAiAGQQRqIAVBf3NBAXEiBEGgjQYQngIgBigCBCIAQYCAgIB4RiEBQQAhAyAAQQBOBEAgACAGKAIIQQJBAhBPC0EDQQIgARsMAQsgBEEBayEDQQALIQAgA0ECdCIBQbj/wQBqIQggAUGc/8EAaiEJQQAhBUGwfyEDA0AgA0HU38AAaigCACEHQQ0hAkHg3sAAIQECQAJAAkACQCAAQQFrDgMDAAECC0EHIQJB7d7AACEBDAILQQwhAkH03sAAIQEMAQsgCCgCACECIAkoAgAhAQsCQCACIAdGBEAgA0HQ38AAaigCACABIAcQvQFFDQELIAVBAWohBSADQQhqIgNFDQIMAQsLQQIhAyAFQQJ0AkACQAJAIAAOAwACAQILIARBAUsNAQsgBEEBcSEDCyADagwBC0F/CyAGQRBqJAALtQQBCH8jAEGwAmsiAiQAIAIgABCuAyACKAIEIQAgAigCACEFIAJByAFqIgNBAEHEAPwLACACQgQ3A6gCIAJCADcDoAIgAkKAgICAwAA3A5gCIAJBADsBkgIgAkEAOgCQAiACQQE2AowCIAJBADYCFCACQoCAgIDAADcCDCACIAJBDGoiCTYCGCADIAUgAEEBQYCEDCABQQN0Qfj//wdxdiABQQNPGyACQRhqIgFBFhDzASABIANBABCEAyACQaQCaiACQZgCaiACKAIYIQMCQCACLQBvIghBAkYEQCAJEIMBQYCAgIB4IQEMAQsgAkH0AGogAkEYakEEckHTAPwKAABBgICAgHghASACKAIQIQQgAigCDCIFQYCAgIB4RgRAIAQhAwwBCyACKAIUIQAgAkEYaiACQfQAakHTAPwKAAAgBSEBCxCBARCBAQJAIAFBgICAgHhGBEAgAxCrAyEGDAELIAIgAzYCyAEgAkHIAWpBBHIgAkEYakHTAPwKAAAgAiAANgKoAiACIAE2AqACIAIgCDoAnwIgAiAENgKkAhCxASEGIAAEQCAEIABBDGxqIQVBACEHA0AgBCgCCEEMbCEAIAQoAgQhARCxASEIQQAhAwNAIAAEQCAIIAMgASgCBCABKAIIED4QsgEgAEEMayEAIANBAWohAyABQQxqIQEMAQsLIAYgByAIELIBIAdBAWohByAEQQxqIgQgBUcNAAsLIAJBoAJqEIABCyACQbACaiQAIAYLEwEBbyAAIAEQmgEiACUBIAAQQAsgAQFvQYDgASAAIABBgOABTxsQ5QEQqwMiACUBIAAQQAtmAQF/IwBB4ABrIgMkACADIAAQrgMgA0EIaiIAIAMoAgAgAygCBEEBQYCEDCABQQN0Qfj//wdxdiABQQNPGyACQQBHEPIBIAAQqAMgAy0AX0ECRgRAIAMoAggQhAELIANB4ABqJAALFQEBbyAAIAEgAhCdASIAJQEgABBAC8MBAQJ/IwBBQGoiAyQAIAMgAUE/cSIBOgAPIAMgAEE/cSIAOgAOIANBEGoiBCAAIAFBBiACIAJBBk8bEIoCIANBCGpBqIDCACAEQQAQiwIgAy8BCEEBcQR/QYAIBSADQQ02AjwgA0ENNgI0IAMgA0EPajYCOCADIANBDmo2AjAgA0EkakGhhsAAIANBMGoQWyADKAIoIgAgAygCLEGogMIAIANBEGoQ4wEQ5wEgAygCJCAAQQFBARBPEKsDCyADQUBrJAALFQEBbyAAIAEgAhCfASIAJQEgABBAC08CAX8BbyMAQRBrIgIkACACQQhqIAAQrgMgAigCCCACKAIMIAFBEk0EfyABQRRsLQD8vEEFQQALEJQCEKsDIQAgAkEQaiQAIAAlASAAEEALhQEBA38jAEHQAWsiASQAIAFBBGoiAkEAQfwA/AsAIAFBgAFqIgNBqIDCABD3ASADIAJBAUECIABBAUYbQQAgABsQ+AFBASACIAEoAnwiAEH4AEsiAhshAwJAQQAgACACGyIAQYQgSw0AIABFDQBBjIzCACADIAD8CgAACyABQdABaiQAIAALVQEBfyAAQYDgASAAQYDgAUkiABshAgJAAkAgAEUEQEF/IQAgAUUNAkGogMIAEOABUA0BDAILQX8hAEGogMIAIAIQ3AFB/wFxQQZGDQELIAIhAAsgAAtXAQJ/IwBBIGsiAyQAIANBEGoiBCAAQT9xIAFBP3FBBiACIAJBBk8bEIoCIANBCGpBqIDCACAEQQAQiwIgAy8BCCEAIAMvAQogA0EgaiQAQX8gAEEBcRsL7y4DDX4Dewp/IwBBoAFrIhMkACATQTBqIAAQrgMgEygCNCEWIAJBEk0EQCACQRRsLQD8vEEhGAsgEygCMCEZAkACQAJAAkAgFkEBa0EGSw0AIBhBEmtB/wFxQe8BTw0AIBNCADcDkAEgFgRAIBNBkAFqIBkgFvwKAAALIBMtAJABIQIgE0H/gMIALQAAOgCPASATQf6AwgAtAAAiADoAjgEgE0H8gMIALwEAOwGMASATQfiAwgAoAgA2AogBIBNB8IDCACkDADcDgAEgE0HogMIAKQMAIgc3A3ggE0HggMIAKQMANwNwIBNB2IDCACkDACIGNwNoIBNB0IDCACkDACILNwNgIBNByIDCACkDACIMNwNYIBNBwIDCACkDACIJNwNQIBNBuIDCACkDACIONwNIIBNBsIDCACkDACIFNwNAIBNBqIDCACkDACIINwM4AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAkHhAGsiF0H/AXFBCE8EQCACQcsAaw4IBAYGAQYGAwIFCyACrSATMQCRAUIIhoQgEzMBlgFCMIYgEzUBkgFCEIaEhCIDIBYgAyAWQQN0QThqrYinQSNrQfcBcUVrIhRBOGythiIDQjiIp0ExayIaIANCMIinIhtB4QBrIhxyQf8BcUEHSw0QIBRBA0sgA0KAgICAgOA/g0KAgICAgIAeUXEiFSACIBtB/wFxRkYNECAUIBVrIBVBAnJHDRBCgYKEiJCgwIABIBethiAFIAggABsiDQJ+QgEgGkEDdEE4cSAcciICrUL/AYMiA4YiBCAHIAUgCIQiCoSDUARAQoACIAOGIARCCIggABsiAyAKQn+FQoCAgICA4D9CgID8ByAAG4ODIg9CCIYgD0IIiCAAGyADhAwBCyAAQQFzQQl0IAJB/wFxQQN0aikDuPxACyAOg4NCACAEIA2DUBuDIgMgA0IBfYNCAFIEQCATQThqQQAgAyACEN0BIQMLIAN7QgFSDRAgA3ohDyAGIA2DIgNCAFIEQCAJIAN6IgmnIhVBA3QiFCkDuIRBgyAAQQl0IBRqKQO4/EAgDoOEIBQpA7j0QCAGg4QhAyAKQgEgD4ZCAUEAQQhBOCAAGyAEIAeDUBsgAmoiF62GhEJ/hYMgBIQhBkJ+IBdBP3GtiSAIIAUgABuDIgUgDCAUKQO4jEGDg0IAUgRAIBVBBnQiF/0ABOCQQSIRIAb9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIQ/U4gF/0ABMCQQSIS/dEBIBD9USAR/U4gF/0ABNCQQSIRIBD9TiAS/dEBIBD9USAR/U79UCIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAyDIAOEIQMLIAsgFCkDuIhBgyAFg0IAUgR+IAMgBiAJQjiDIgOIp0ECdEH4A3EgFUEHcXIxAICAQCADhiAVQQZ0IhT9AATwkEEiECAG/RIgEP0NAAECAwQFBgcHBgUEAwIBACIR/U4gFP0ABMCQQf3RASAR/VEgEP1OIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAuDhAUgAwsgBYNCAFINEQsgBEL/AUKAgICAgICAgH8gABuDQgBSDRAgD6cgAkH/AXFBBnRyIQIgBCAHg1ANESATQThqIAJBgMABciICEIkDGgwRCyATMwGWAUIwhiATNQGSAUIQhoQgEy0AkQEiAq1C/wGDQgiGhELOAIQiAyAWIAMgFkEDdEE4aq2Ip0Eja0H3AXFFayIUQThsrYYiBEI4iKdBMWsiFSAEQjCIp0HhAGsiF3JB/wFxQQdLDQ9CfyEDAkAgFCAUQQNLIARCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CDwAQCyACQeEAayIUQf8BcUEISQ0FQgAhAyACQTFrIgJB/wFxQQhPDQ5C/wEgAkEDdK1C+AGDhiEDDA4LIBMzAZYBQjCGIBM1AZIBQhCGhCATLQCRASICrUL/AYNCCIaEQtIAhCIDIBYgAyAWQQN0QThqrYinQSNrQfcBcUVrIhRBOGythiIEQjiIp0ExayIVIARCMIinQeEAayIXckH/AXFBB0sNDkJ/IQMCQCAUIBRBA0sgBEKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIMAA8LIAJB4QBrIhRB/wFxQQhJDQVCACEDIAJBMWsiAkH/AXFBCE8NC0L/ASACQQN0rUL4AYOGIQMMCwsgEzMBlgFCMIYgEzUBkgFCEIaEIBMtAJEBIgKtQv8Bg0IIhoRC0QCEIgMgFiADIBZBA3RBOGqtiKdBI2tB9wFxRWsiFEE4bK2GIgRCOIinQTFrIhUgBEIwiKdB4QBrIhdyQf8BcUEHSw0NQn8hAwJAIBQgFEEDSyAEQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgoADgsgAkHhAGsiFEH/AXFBCEkNBUIAIQMgAkExayICQf8BcUEITw0JQv8BIAJBA3StQvgBg4YhAwwJCyATMwGWAUIwhiATNQGSAUIQhoQgEy0AkQEiAq1C/wGDQgiGhELLAIQiAyAWIAMgFkEDdEE4aq2Ip0Eja0H3AXFFayIUQThsrYYiBEI4iKdBMWsiFSAEQjCIp0HhAGsiF3JB/wFxQQdLDQxCfyEDAkAgFCAUQQNLIARCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CCAANCyACQeEAayIUQf8BcUEISQ0FQgAhAyACQTFrIgJB/wFxQQhPDQdC/wEgAkEDdK1C+AGDhiEDDAcLIAJBwgBGDQkLAkACQCAWQQNrDgMADAEMCyACQc8ARw0LIBMtAJEBQS1HDQsgEy0AkgEhAgwFCyACQc8ARw0KIBMtAJEBQS1HDQogEy0AkgFBzwBHDQogEy0AkwFBLUcNCiATLQCUASECDAQLQoGChIiQoMCAASAUrYYhAwwIC0KBgoSIkKDAgAEgFK2GIQMMBQtCgYKEiJCgwIABIBSthiEDDAMLQoGChIiQoMCAASAUrYYhAwwBCyATQShqIBNBOGoiACAWQQNGENoBIBMvAShBAXFFDQUgAkH/AXFBzwBHDQUgACATLwEqIgIQ3AFB/wFxQQZGDQUgACACEIkDGgwGCyAVQQN0QThxIBdyIhRB/wFxIgJBA3QpA7j0QCAGgyINIAUgCCAAGyIEg0IAQgEgFK2GIgcgBINQGyADgyIDIANCAX2DQgBSBEAgE0E4akEFIAMgFBDdASEDCyADe0IBUg0EIAN6IQogBCAGg0IAUgRAIAUgCIRCfiAKiYMgB4QhBiACQQN0IhUgAEEJdGopA7j8QCAOgyAVKQO4hEEgCYOEIA2EIQMgB0J/hSAIIAUgABuDIgUgDCAVKQO4jEGDg0IAUgRAIAJBBnQiAP0ABOCQQSIRIAb9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIQ/U4gAP0ABMCQQSIS/dEBIBD9USAR/U4gAP0ABNCQQSIRIBD9TiAS/dEBIBD9USAR/U79UCIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAyDIAOEIQMLIAsgFSkDuIhBgyAFg0IAUgR+IAMgBiACQThxrSIDiKdBAnRB+ANxIAJBB3FyMQCAgEAgA4YgAkEGdCIA/QAE8JBBIhAgBv0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEf1OIAD9AATAkEH90QEgEf1RIBD9TiIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCALg4QFIAMLIAWDQgBSDQULIAqnIBRB/wFxQQZ0ciECDAULIAMgBSAIIAAbIgQgDCAVQQN0QThxIBdyIgJB/wFxQQZ0IhT9AATwkEEiEiAFIAiEIgf9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIQ/U4gFP0ABMCQQSIR/dEBIBD9USAS/U4iEiASIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAHIAJBOHGtIgOIp0ECdEH4A3EgAkEHcXIxAICAQCADhoQgFP0ABOCQQSISIBD9TiAR/dEBIBD9USAS/U4gFP0ABNCQQSISIBD9TiAR/dEBIBD9USAS/U79UCIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIMgC4ODQgBCASACrYYiCiAEg1AbgyIDIANCAX2DQgBSBEAgE0E4akEEIAMgAhDdASEDCyADe0IBUg0DIAN6IQ0gBCAGgyIDQgBSBEAgCSADeiIJpyIVQQN0IhQpA7iEQYMgAEEJdCAUaikDuPxAIA6DhCAUKQO49EAgBoOEIQMgB0J+IA2JgyAKhCEGIApCf4UgCCAFIAAbgyIFIAwgFCkDuIxBg4NCAFIEQCAVQQZ0IgD9AATgkEEiESAG/RIgEP0NAAECAwQFBgcHBgUEAwIBACIQ/U4gAP0ABMCQQSIS/dEBIBD9USAR/U4gAP0ABNCQQSIRIBD9TiAS/dEBIBD9USAR/U79UCIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAyDIAOEIQMLIAsgFCkDuIhBgyAFg0IAUgR+IAMgBiAJQjiDIgOIp0ECdEH4A3EgFUEHcXIxAICAQCADhiAVQQZ0IgD9AATwkEEiECAG/RIgEP0NAAECAwQFBgcHBgUEAwIBACIR/U4gAP0ABMCQQf3RASAR/VEgEP1OIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAuDhAUgAwsgBYNCAFINBAsgDacgAkH/AXFBBnRyIQIMBAsgAyAFIAggABsiBCAVQQN0QThxIBdyIgJB/wFxQQZ0IhT9AATwkEEiECAFIAiEIgf9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhH9TiAU/QAEwJBB/dEBIBH9USAQ/U4iECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAHIAJBOHGtIgOIp0ECdEH4A3EgAkEHcXIxAICAQCADhoQgDEJ/hYMgC4ODQgBCASACrYYiCiAEg1AbgyIDIANCAX2DQgBSBEAgE0E4akEDIAMgAhDdASEDCyADe0IBUg0CIAN6IQ0gBCAGgyIDQgBSBEAgCSADeiIJpyIVQQN0IhQpA7iEQYMgAEEJdCAUaikDuPxAIA6DhCAUKQO49EAgBoOEIQMgB0J+IA2JgyAKhCEGIApCf4UgCCAFIAAbgyIFIAwgFCkDuIxBg4NCAFIEQCAVQQZ0IgD9AATgkEEiESAG/RIgEP0NAAECAwQFBgcHBgUEAwIBACIQ/U4gAP0ABMCQQSIS/dEBIBD9USAR/U4gAP0ABNCQQSIRIBD9TiAS/dEBIBD9USAR/U79UCIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAyDIAOEIQMLIAsgFCkDuIhBgyAFg0IAUgR+IAMgBiAJQjiDIgOIp0ECdEH4A3EgFUEHcXIxAICAQCADhiAVQQZ0IgD9AATwkEEiECAG/RIgEP0NAAECAwQFBgcHBgUEAwIBACIR/U4gAP0ABMCQQf3RASAR/VEgEP1OIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAuDhAUgAwsgBYNCAFINAwsgDacgAkH/AXFBBnRyIQIMAwsgEzMBlgFCMIYgEzUBkgFCEIaEIBMtAJEBIgKtQv8Bg0IIhoRCwgCEIgMgFiADIBZBA3RBOGqtiKdBI2tB9wFxRWsiFEE4bK2GIgRCOIinQTFrIhUgBEIwiKdB4QBrIhdyQf8BcUEHSw0BQn8hAwJAAkAgFCAUQQNLIARCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQADCyACQeEAayIUQf8BcUEITwRAQgAhAyACQTFrIgJB/wFxQQhPDQFC/wEgAkEDdK1C+AGDhiEDDAELQoGChIiQoMCAASAUrYYhAwsgBSAIIAAbIgQgC0J/hSAVQQN0QThxIBdyIhRB/wFxQQZ0IgL9AATgkEEiESAFIAiEIg39Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIQ/U4gAv0ABMCQQSIS/dEBIBD9USAR/U4gAv0ABNCQQSIRIBD9TiAS/dEBIBD9USAR/U79UCIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AgyAMg4NCAEIBIBSthiIHIASDUBsgA4MiAyADQgF9g0IAUgRAIBNBOGpBAiADIBQQ3QEhAwsgA3tCAVINASADeiEKIAQgBoMiA0IAUgRAIAkgA3oiCaciFUEDdCICKQO4hEGDIABBCXQgAmopA7j8QCAOg4QgAikDuPRAIAaDhCEDIA1CfiAKiYMgB4QhBiAHQn+FIAggBSAAG4MiBSAMIAIpA7iMQYODQgBSBEAgFUEGdCIA/QAE4JBBIhEgBv0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEP1OIAD9AATAkEEiEv3RASAQ/VEgEf1OIAD9AATQkEEiESAQ/U4gEv3RASAQ/VEgEf1O/VAiECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAMgyADhCEDCyALIAIpA7iIQYMgBYNCAFIEfiADIAYgCUI4gyIDiKdBAnRB+ANxIBVBB3FyMQCAgEAgA4YgFUEGdCIA/QAE8JBBIhAgBv0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEf1OIAD9AATAkEH90QEgEf1RIBD9TiIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCALg4QFIAMLIAWDQgBSDQILIAqnIBRB/wFxQQZ0ciECDAILIAUgCCAAGyIEIAkgFUEDdEE4cSAXciIUQf8BcUEDdCkDuIRBg4NCAEIBIBSthiIHIASDUBsgA4MiAyADQgF9g0IAUgRAIBNBOGpBASADIBQQ3QEhAwsgA3tCAVINACADeiEKIAQgBoMiA0IAUgRAIAUgCIRCfiAKiYMgB4QhBCAJIAN6IgmnIhVBA3QiAikDuIRBgyAAQQl0IAJqKQO4/EAgDoOEIAIpA7j0QCAGg4QhAyAHQn+FIAggBSAAG4MiBSAMIAIpA7iMQYODQgBSBEAgFUEGdCIA/QAE4JBBIhEgBP0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhD9TiAA/QAEwJBBIhL90QEgEP1RIBH9TiAA/QAE0JBBIhEgEP1OIBL90QEgEP1RIBH9Tv1QIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDIMgA4QhAwsgCyACKQO4iEGDIAWDQgBSBH4gAyAEIAlCOIMiA4inQQJ0QfgDcSAVQQdxcjEAgIBAIAOGIBVBBnQiAP0ABPCQQSIQIAT9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhH9TiAA/QAEwJBB/dEBIBH9USAQ/U4iECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgC4OEBSADCyAFg0IAUg0BCyAKpyAUQf8BcUEGdHIhAgwBCyATQSBqQaiAwgAgGSAWIBggAUEARxCNAiATLwEgQQFxRQ0BIBMvASIhAgsgAkH//wNxIQIMAQtBfyECIBZBgCBLDQAgE0GQAWogGSAWEJoDIBNBGGpB/oDCAC0AACATKAKUASIVIBMoApgBEJUCAn8CQCATKAIYIgBFDQAgE0EQaiAAIBMoAhwiAhCWAiATIAI2AkggEyAANgJEIBMgEykDEDcCTCATQcQAaiEXQQAhAEEAIQIDQAJAIBcgAkEDdGoiFCgCACECAkAgFiAUKAIEIhRGBEAgAiAZIBYQvQFFDQELIBNBCGpBqIDCACACIBQgGCABQQBHEI0CIBMvAQhBAXENAQtBASECIABBASEARQ0BDAILCyATLwEKDAELQX8LIQIgEygCkAEgFUEBQQEQTwsgE0GgAWokACACC3QBAn8jAEHgAGsiAiQAIABBgOABIABBgOABSSIBGyEAAn8CQAJAIAFFBEBBqIDCABDgAVANAQwCC0GogMIAIAAQ3AFB/wFxQQZGDQELIAJBCGoiAUGogMIAIAAQigMgARDgAUIAUgwBC0F/CyACQeAAaiQACwoAQfyAwgAvAQALuQsCEH8CfiMAQSBrIgckAAJAAkBByM3CACgCACIJQQFqIgEEQAJAQcDNwgAoAgAiBCAEQQFqIgBBA3YiAkEHbCAEQQhJGyIKQQF2IAFJBEACfyAKQQFqIgAgASAAIAFLGyIBQQ9PBEAgAUH/////AUsNBkF/IAFBA3RBB25BAWtndkEBagwBC0EEIAFBCHFBCGogAUEESRsLIgGtQgx+IhBCIIinDQQgEKciAkF4Sw0EIAFBCGoiACACQQdqQXhxIgNqIgIgAEkNBCACQfj///8HSw0EQQggAhC0AyICRQ0DIAIgA2ohBCAABEAgBEH/ASAA/AsACyAHQQA2AhwgByABQQFrIgY2AhQgByAENgIQIAdBCDYCDCAHIAYgAUEDdkEHbCABQQlJGyIKNgIYIAkEQEG8zcIAKAIAIgIpAwBCf4VCgIGChIiQoMCAf4MhEEEAIQEgCSEAIAIhCANAIBBQBEADQCABQQhqIQEgCEEIaiIIKQMAQoCBgoSIkKDAgH+DIhBCgIGChIiQoMCAf1ENAAsgEEKAgYKEiJCgwIB/hSEQCyAEIAYgAiAQeqdBA3YgAWoiC0F0bGoiA0EMaygCACIFIANBCGsoAgAgBRsiDHEiA2opAABCgIGChIiQoMCAf4MiEVAEQEEIIQUDQCADIAVqIQMgBUEIaiEFIAQgAyAGcSIDaikAAEKAgYKEiJCgwIB/gyIRUA0ACwsgEEIBfSAQgyEQIAQgEXqnQQN2IANqIAZxIgNqLAAAQQBOBEAgBCkDAEKAgYKEiJCgwIB/g3qnQQN2IQMLIAMgBGogDEEZdiIFOgAAIAQgA0EIayAGcWpBCGogBToAACAEIANBdGxqQQxrIgMgAiALQXRsakEMayIFKAAINgAIIAMgBSkAADcAACAAQQFrIgANAAsLIAdBEGohACAHIAk2AhwgByAKIAlrNgIYQQAhAQNAIAFBvM3CAGoiAigCACEDIAIgACABaiICKAIANgIAIAIgAzYCACABQQRqIgFBEEcNAAsgBygCFCIBRQ0BIAEgAUEMbEETakF4cSIAakF3Rg0BIAcoAhAgAGtBCBC1AwwBCyAABEAgAiAAQQdxQQBHaiEDQbzNwgAoAgAiAiEBA0AgASABKQMAIhBCf4VCB4hCgYKEiJCgwIABgyAQQv/+/fv379+//wCEfDcDACABQQhqIQEgA0EBayIDDQALAkAgAEEITwRAIAAgAmogAikAADcAAAwBCyAARQ0AIAJBCGogAiAA/AoAAAsgAiEBQQAhAwNAIAMiCEEBaiEDAkAgAiAIaiILLQAAQYABRw0AIAIgA0F0bGohDCACIAhBdGxqIgBBCGshDiAAQQxrIQ8CQANAIA8oAgAiACAOKAIAIAAbIg0gBHEiBiEAIAIgBmopAABCgIGChIiQoMCAf4MiEFAEQEEIIQUDQCAAIAVqIQAgBUEIaiEFIAIgACAEcSIAaikAAEKAgYKEiJCgwIB/gyIQUA0ACwsgAiAQeqdBA3YgAGogBHEiAGosAABBAE4EQCACKQMAQoCBgoSIkKDAgH+DeqdBA3YhAAsgACAGayAIIAZrcyAEcUEITwRAIAAgAmoiBS0AACAFIA1BGXYiBToAACACIABBCGsgBHFqQQhqIAU6AAAgAiAAQXRsaiEFQf8BRg0CQXQhAANAIAAgAWoiBigAACENIAYgACAFaiIGKAAANgAAIAYgDTYAACAAQQRqIgANAAsMAQsLIAsgDUEZdiIAOgAAIAIgCEEIayAEcWpBCGogADoAAAwBCyALQf8BOgAAIAIgCEEIayAEcWpBCGpB/wE6AAAgBUEMayIAIAwoAAg2AAggACAMKQAANwAACyABQQxrIQEgBCAIRw0ACwtBxM3CACAKIAlrNgIACyAHQSBqJAAPCwwBC0HgzcIAQQE6AAAAC0Gk+MEAQTlBwPjBABCOAQALxA0DFX8IfgFvIwBB4ANrIgIkACACQRhqIAAQrgMgAkEgaiIAIAIoAhggAigCHEEBQYCEDCABQQN0Qfj//wdxdiABQQNPGxD2ASACQYgBaiAAQQAQhAMCfwJAAkAgAi0A3wFBAkYEQCACKAKIARCEAQwBCyACQYgCaiACQYgBakHYAPwKAAAgAi0A3wJBAkcNAQsgAkEANgKIAUGDCAwBCyACQYgBaiIBIAJBiAJqEPcBIAJB5AJqIgBBAEH8APwLACABIABBABD4ASACQYwBaiIDIABB/AD8CgAAIAIoAoQCIQEgAkEBNgKIASAAQQEgAyABQfgASyIAG0EAIAEgABsQkwFBASACKALoAiACKALkAiIAGyEFQQAgAigC7AIgABshDEGCCAshDiACLQBqIQ8CQAJAAkACQAJAIAIpA1giF1AEQEEEIQdBACEBDAELQQQhDUEEQSAQtAMiB0UNASAHQQI2AgRBASEBIAcgF3qnQQF0QbTzwABqNgIAIAJBATYC7AIgAiAHNgLoAiACQQQ2AuQCIBdCAX0gF4MiF1ANAEEMIQADQCACKALkAiABRgRAIAJB5AJqIAFBAUEEQQgQUiACKALoAiEHCyAAIAdqIgNBAjYCACADQQRrIBd6p0EBdEG088AAajYCACACIAFBAWoiATYC7AIgAEEIaiEAIBdCAX0gF4MiF0IAUg0ACyACKALoAiEHIAIoAuQCIQ0LIAIoAngiCEHQAGwhAyAIQZmz5gxLDQMgAi0AaSEQIAItAGghESACKAJ0IQAgAi0AayESIAIoAmQhEyACKAJgIRQCQCADRQRAQQQhCgwBC0EEIQQgCCEVQQQgAxC0AyIKRQ0ECyAIBEAgCiEDIAghBANAIAJB5AJqIgkgACgCABAtIAMgCUHQAPwKAAAgAEEEaiEAIANB0ABqIQMgBEEBayIEDQALCyACKAKEASIJQdAAbCEDQQAhBCAJQZmz5gxLDQEgAigCgAEhAAJAIANFBEBBBCELDAELQQQhBCAJIRZBBCADELQDIgtFDQILIAkEQCALIQMgCSEEA0AgAkHkAmoiBiAAKAIAEC0gAyAGQdAA/AoAACAAQQRqIQAgA0HQAGohAyAEQQFrIgQNAAsLIAIpA1AhGiACKQNIIRggAikDQCEZIAIpAzghHCACKQMoIRsgAikDICEXIAJBgYKACDYC5AIQswEiBkHIyMAAQQUQvQMgDhC8AyAFBEAgBSAMED4hACAGQc3IwABBAxC9AyAAELwDCxCzASEEELMBIQACQAJAIBcgG4QiF0IAUgRAIBggGYUhHSAYIBmDIhkgGoQhHiAcIBggGYWEIBqEIRoDQCAXeiIYp0EBdEG088AAakECED4hAxCzASIFQcXcwABBBUH8ocAAQf2hwAAgGyAYiEIBg1AbQQEQLiAFQcrcwABBBEEFQQYgHiAYiEIChkIEgyAdIBiIQgGGQgKDhCIZIBogGIhCAYOEIhinIBhCBlobIBlCBlEbQQN0KALc20BBARAuIAMlARANRQRAQQFBMxC0AyIIRQ0HIAhBsfHBAEEz/AoAACAIQTMQDCEfED8iASAfJgFBMyAIQQFBARBPIANBhAhPBEAgAxBACyAFQYQITwRAIAUQQAsgAEGECE8EQCAAEEALIARBhAhJDQMgBBBADAMLIAAgAyAFELwDIBdCAX0gF4MiF0IAUg0ACwsgEEEBdEH+AHFBtPPAAGpBACARGyEMIARBztzAAEEGEL0DIAAQvAMgBEHx2cAAQQRB/aHAAEH8ocAAIA9BAXEbQQEQLiABQQN0IQBBACEDELEBIQUgByEBA0AgAARAIAUgAyABKAIAIAEoAgQQPhCyASAAQQhrIQAgA0EBaiEDIAFBCGohAQwBCwsgBEH12cAAQQgQvQMgBRC8AyACQeQCaiIAIARB/dnAAEEJIAxBAhAwIARBhtrAAEENIBQQLyAEQZPawABBDiATEC8gBEHU3MAAQQgQvQNBgghBgwggEkEBcRsQvAMgBkHQyMAAQQUQvQMgBBC8AyACQRBqIAAgBkHVyMAAQQYgCiAIEDEgAigCEEEBRgRAIAIoAhQhAQwBCyACQQhqIAJB5AJqIAZB28jAAEEHIAsgCRAxIAIoAghBAUcNASACKAIMIQELIAZBhAhPBEAgBhBAC0GACCEGIAFBhAhJDQAgARBACyANIAdBBEEIEE8gFSAKQQRB0AAQTyAWIAtBBEHQABBPIAJB8ABqEIEBIAJB/ABqEIEBIAJB4ANqJAAgBg8LQQQQXQALIAQQXQALQQEQXQALIAQQXQALEwEBbyAAIAEQqQEiACUBIAAQQAsNAEGogMIAEOABQgBSCwoAQaiAwgAQmgILRgEFfyMAQRBrIgEkACABQYACOwEMIAFBDGohAgNAIAAgAmotAAAQoAIiAwRAIABBAUcgAEEBaiEADQELCyABQRBqJAAgAwskAEGogMIAIABBP3EgAUE/cUEGdHJBgIABchDcAUH/AXFBBkcLBABBAQscAQF/QaiAwgAQ4AFQBH9BqIDCABDYAQVBAQtFCxQCAW8BfxADIQAQPyIBIAAmASABCxQBAW8gACUBIAEgAiUBIAIQQBAFCxQCAW8BfxAGIQAQPyIBIAAmASABC44BAQF/AkACQAJAAkACQAJAIAAtABRBAWsOAwECAQALIABBCGooAgBB/////wdPDQMgACgCDA0CCw8LIABBAzoAFA8LIAAgACgCAEEBaiIBNgIAIAFFDQEgAEEBOgAUAAsjAEEQayIAJAAgACAAQQ9qrUKAgICAwAOENwMAQf+OwAAgAEGk+cEAEI4BAAsACzABAX8gAUEIayICIAIoAgBBAWoiAjYCACACRQRAAAsgACABNgIEIABBhPnBADYCAAsiAQF/IABBCGsiACAAKAIAQQFrIgE2AgAgAUUEQCAAEFQLCycBAX8gAEEIayIAELQBIAAgACgCAEEBayIBNgIAIAFFBEAgABBUCwsKACAAQQhrELQBCwgAIAAgARAHCxkAQYCBwgBBqIDCAEEAEN4BQYiMwgAoAgALsAICB34Bf0GogMIAQYCAwgApAwAiAzcDAEGwgMIAQYiAwgApAwAiBDcDAEH8gMIAQZyAwgAvAQA7AQBB+IDCAEGYgMIAKAIANgIAQfCAwgBBkIDCACkDADcDAEH/gMIAQaKAwgAtAABBAEc6AABB/oDCAEGhgMIALQAAIgdBAEc6AABB2IDCAEH4/8EAKQMAIgFB6P/BACkDACIAgzcDAEHogMIAQaCAwgAxAABCEEIoIAcbhjcDAEHIgMIAIAFB8P/BACkDACIFhCICIABCf4UiBoM3AwBB0IDCACABIAaDIAAgBYOENwMAQcCAwgAgACACQn+FgzcDAEHggMIAQZ6AwgAvAQAiB0EIdq1COIYgB0H/AXGthDcDAEG4gMIAIAMgBIQgACAChEJ/hYM3AwALtAgDCX8LfgJ7IwBBEGsiBSQAAkACQEGogMIAIABBgOABIABBgOABSSICGyIGENwBQf8BcSIDQQZHBEBB/IDCAC8BACEBQeiAwgApAwAhEUHggMIAKQMAIQ8gAEGAIE8EQEGogMIAIAYQiQNB/wFxIQIMAgtBBiECQbiAwgApAwAiE0IBIAathiISgyEMIAZBP3EhCAJAAn8CQAJAQgEgBkEGdiIJrSIQhiINQf6AwgAtAAAiB0EBcyIKQQFxQQN0KQOogEKDQgBSBEBBACEAQQVBBkHQgMIAKQMAIgtByIDCACkDACIOgyIUQdiAwgApAwAiFYQgEIhCAoZCBIMgCyAOhSAQiEIBhkICg4QiDkHAgMIAKQMAIAsgFIWEIBWEIBCIQgGDhCILpyALQgZaGyAOQgZRGyECIAxQDQEMBAtBACEAIAxQDQEMAwtBACACQQZHDQEaC0EGIQJB//8DIAFB//8DcUEBaiIAIABB//8DTxsLIQAgA0EKdCEEC0H8gMIAIAA7AQBB8IDCAEHwgMIAKQMAIARBAEGABCAHQQFxIgAbIgdqIAhBA3RqKQOwwEGFIAlBA3QiBCADQQp0IAdyaikDsMBBhSIMNwMAIAJBBkcEQEHwgMIAIAJBCnRBgARBACAAG3IgBGopA7DAQSAMhTcDAAtB/oDCACAKQQFxOgAAQfiAwgBB+IDCACgCAEEBaiIEQX8gBBs2AgBBqIDCAEGogMIAKQMAIgsgDUJ/hSIOgyALIA0gEoQiDIUgABs3AwBBsIDCAEGwgMIAKQMAIgsgDIUgCyAOgyAAGzcDAEHYgMIAIAxCf4UiC0HYgMIAKQMAgyANQgAgA0EFRiIEG4Q3AwBB6IDCAEIAQoACIBCGIA1CCIggABsgEkIIiEKAAiAIrYYgABuDIAMbNwMAQbiAwgBBwIDCACAT/RL9VwMAASAL/RIiFv1OIANBBXQiA/0ABKDuQCAN/RIiF/1O/VD9CwMAQciAwgBByIDCAP0AAwAgFv1OIAP9AASw7kAgF/1O/VD9CwMAQeCAwgAgD0KAgICAgICAgH9C/wEgABtCACAEGyAMhEJ/hYM3AwAMAQsCQCACRQRAQX8hACABRQ0DQaiAwgAQ4AFQDQEMAwtBfyEAQaiAwgAgBhDcAUH/AXFBBkYNAgtB/IDCAC8BACEBQeiAwgApAwAhEUHggMIAKQMAIQ9BqIDCACAGEIkDQf8BcSECCyAFIA9CMIinQYD+A3EgD6dB/wFxcjsBBkEAIQAgBUEMaiEDA0AgAyAFQQZqIABqLQAANgIAIAVBCGohAyAAQQFqIgBBAkcNAAtBpIDCACABQf//A3EgBSgCCEEQdHI2AgBBByACIAJBBkYbQQ90IBFCEIggEUIoiISnQYACcmhBEnRyIAUoAgxBFnRyIAZyIQALIAVBEGokACAAC0MBA38CQCACRQ0AA0AgAC0AACIEIAEtAAAiBUYEQCAAQQFqIQAgAUEBaiEBIAJBAWsiAg0BDAILCyAEIAVrIQMLIAML+QICBn8DfiMAQRBrIgMkAEGA4AEgACAAQYDgAU8bIgBBBnYiAUEHcSEEIABBOHEhAkH+gMIALQAAIQUgABDfAUH/AXEiBkEGRwRAIAIgBHIgAUE/cSAAQYDgAXFBgMABRhutQiiGIQcLAn8CQAJAAkAgAEGA4ANxQQx2QQVrDgMBAAIACyABQT9xIQEgB0KAgICAEEIAIAZBBkcbhCEIQgEhByAAQT9xDAILQQZBAiAEIABBB3FLIgQbIAJyIQFBBUEDIAQbIAJyrUI4hkKAgICAgIDAAIQhCEIBIQcgAEE/cQwBC0HYgMIAKQMAIAVBA3QpA6iAQoMiCUIAUq0hByAJeqciAQshACADIACtQgiGIAiEIAGtQhiGIAdCEIaEIAeEhDcDACADIQBBACEBA0AgA0EMaiICIAFqIABBAWotAABBP3FBwAAgAC0AABs6AAAgAEECaiEAIAFBAWoiAUEERw0AC0GMjMIAIAIoAAA2AAAgA0EQaiQACwcAQYCBwgALTAIBfwFvAn8gABCtAiECAkACfiABRQRAIAINAkGogMIAIAAQrAIMAQsgAg0BQaiAwgAgABCpAgu6ED0MAQsgAhCrAwsiACUBIAAQQAu5AgECfyMAQeAGayICJAAgAiABNgIEAkACQAJAIABBmKzCACgCAE8NAEGUrMIAKAIAIABBAnRqIgEoAgAhACABQQA2AgAgAEUNAEECQYCAARC0AyIBRQ0BQQFBgIABELQDIgNFDQIgAkEANgIcIAIgAzYCGCACQoCAgICAgBA3AhAgAiABNgIMIAJBgMAANgIIIAIgAkEEajYCICACIAJBCGo2AiQgAkEoaiIBIABBuAb8CgAAIAEgAkEkakHw38AAEM8CIABBCBC1AyACKAIcIgAgAigCECIBcgRAIAIoAiAoAgAgAigCDCABIAIoAhggABCgAyACQQA2AhwgAkEANgIQCyACKAIIIAIoAgxBAkECEE8gAigCFCACKAIYQQFBARBPCyACQeAGaiQADwtBAhBdAAtBARBdAAsqAQF/IwNBAWsiAiQDIAIgASYBIAAgAhDBASAC0G9BAfwRASACQQFqJAML6AIBB38jAEEwayIFJAAgBSACNgIEIAUgATYCACAFKAIEIQEgBSgCACECIAUgBDYCDAJAAkACQCAAQZiswgAoAgBPDQBBlKzCACgCACAAQQJ0aigCACIARQ0AQQJBgIABELQDIgRFDQFBAUGAgAEQtAMiBkUNAiAFQQA2AiQgBSAGNgIgIAVCgICAgICAEDcCGCAFIAQ2AhQgBUGAwAA2AhAgBSAFQQxqNgIoIAUgBUEQajYCLCAAIQcgAiEIIAEhCSAFQSxqIQpB3N/AACELIAMEQCAHIAggCSAKIAsQzgIFIAcgCCAJIAogCxDNAgsgBSgCJCIAIAUoAhgiA3IEQCAFKAIoKAIAIAUoAhQgAyAFKAIgIAAQoAMgBUEANgIkIAVBADYCGAsgBSgCECAFKAIUQQJBAhBPIAUoAhwgBSgCIEEBQQEQTwsgAQRAIAJBARC1AwsgBUEwaiQADwtBAhBdAAtBARBdAAswAQF/IwNBAWsiBSQDIAUgBCYBIAAgASACIAMgBRDDASAF0G9BAfwRASAFQQFqJAML0QMBBn8jAEHgBmsiBSQAIAJBBE0EQCACLQCE4EAhCQsgBSADIAQQowNBlKzCACgCACEGAkACQAJ/AkBBmKzCACgCACIHBEAgB0ECdCEKIAYhAgNAIAIoAgBFDQIgCEEBaiEIIAJBBGohAiAKQQRrIgoNAAsLQZCswgAoAgAiAiAHRgR/IwBBEGsiBiQAIAZBCGpBkKzCACACQQFBBEEEEFEgBigCCCICQYGAgIB4RwRAIAYoAgwaIAIQXQALIAZBEGokAEGUrMIAKAIABSAGCyAHQQJ0IgZqQQA2AgBBmKzCACAHQQFqIgI2AgBBfyEIIAJFDQIgByEIQZSswgAoAgAgBmoMAQsgBiAIQQJ0agshAiAFIAk6ANgGIAUgAEEARzoA2QYgBSAF/QACAP0LA8gGIAVBEGogBUHIBmoQ0AIgBSABQRJNBH8gAUEUbC0A/LxBBUEACzoA2AVBCEG4BhC0AyIARQ0BIAAgBUEQakG4BvwKAAAgAigCACIBBEAgAUHQBWoQhQEgAUHsBWoQigEgARCJASABQcgAahCHASABQQgQtQMLIAIgADYCAAsgBARAIANBBBC1AwsgBUHgBmokACAIDwtB4M3CAEEBOgAAAAvzBgILfwF+IwBBIGsiBSQAIAUgAzYCBCAFIAI2AgAgBSgCACEJAkACQCAFKAIEIgogCkEPbiICQQ9saw0AAkACQAJAAn4gCkEOTQRAIAVBADYCECAFQoCAgIAgNwIIQQIhBiAFKQIMDAELQQIgAkEBdBC0AyIIRQ0CIAVBADYCECAFIAg2AgwgBSACNgIIIAkgAkEPbGohBkEBIQIgCSEDA0AgAygAAEHbyozjBnMgA0EEai8AAEHrwABzcg0CIANBB2otAABBOkcNAiADQQpqLQAAQTpHDQIgA0ENai0AAEHdAEcNAiADQQ5qLQAADQIgA0EGai0AAEEwa0H/AXEiC0EDSw0CIANBCGotAABBMGsiDEH/AXFBBUsNAiADQQlqLQAAQTBrIg1B/wFxQQlLDQIgA0ELai0AAEEwayIOQf8BcUEFSw0CIANBDGotAABBMGsiD0H/AXFBCUsNAiAFKAIIIAJBAWtGBEAgBUEIahBIIAUoAgwhCAsgByAIaiALQZAcbCAOQQpsIA9qQf8BcWogDEEKbCANakH/AXFBPGxqOwEAIAdBAmohByAFIAI2AhAgAkEBaiECIANBD2oiAyAGRw0ACyAFKAIIIghBgICAgHhGDQQgBSgCDCEGIAUpAgwLIRAgAUEBdCECQQAhAwNAIAIgA0cEQCAAIANqIANBAmohAy8BAEGAgAJHDQEMBAsLIAFBAk8EQCABQQFqIQcgACEDA0AgA0ECaiECIAMvAQBBgoACRgRAIAIvAQBB/4ECSw0FCyACIQMgB0EBayIHQQNPDQALCyAFQQhqIAAgARClAyAEIAAgASAFKAIMIgIgBSgCECAJIAogEKcgEEIgiKdBfxCkAyAFKAIIIAJBBEEEEE8gCCAGQQJBAhBPDAQLIAUoAgggBSgCDEECQQIQTwwCC0ECEF0ACyAIIAZBAkECEE8LIAVBCGoiAyAAIAEgCSAKEPkCIAUoAgggBSgCFCAFKAIcIQYgBSgCGCECIAMgBSgCDCIDIAUoAhAiCxClAyAEIAMgCyAFKAIMIgQgBSgCECACIAZBAkEAQX8gCSAKEK8CQf8BcSIGIAZBAkYbEKQDIAUoAgggBEEEQQQQTyACQQFBARBPIANBAkECEE8LIAoEQCAJQQEQtQMLIAEEQCAAQQIQtQMLIAVBIGokAAswAQF/IwNBAWsiBSQDIAUgBCYBIAAgASACIAMgBRDGASAF0G9BAfwRASAFQQFqJAML10kCI38KfiMAQdAGayIIJAAgCEHQAGoiCSABNgIEIAkgADYCACAIKAJUISIgCCgCUCEjIAhByABqIgAgBTYCBCAAIAQ2AgAgCCgCTCEUIAgoAkghIEGACCEBAkAgB0EHTwRAIAYoAgAhACAGKAIYIgFBEk0EQCABQRRsLQD8vEEhHgsgBigCFCESIAYoAhAhFyAGKAIMIRsgBigCCCEJIAYoAgQhHCAIQcADaiAGQRxqIAdBB2sQowMgCCkCyAMhKyAIKALEAyEkIAgoAsADISECQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAIABFBEBBACEBAn8gA0UEQEECIQBBAAwBC0ECIANBAXQiBBC0AyIARQ0DIAQEQCAAIAIgBPwKAAALIAMLIQUgFEEASA0DAn8gFEUEQEEBIQRBAAwBC0EBIQFBASAUELQDIgRFDQQgFARAIAQgICAU/AoAAAsgFAshASAIIBQ2AnAgCCAENgJsIAggATYCaCAIIAM2AmQgCCAANgJgIAggBTYCXAwBCyAIQdwAaiACIAMgICAUEPkCC0EAIQAgCEEANgJ8IAhCgICAgMAANwJ0IAhBmAVqICMgIhCTASAIQQA7AeQDIAhBADYC3AMgCEEANgLUAyAIQQA2AswDIAhBADYCwAMgCEEAIAgoAqAFIAgoApgFIgQbIgE2AuADIAggATYC0AMgCCABNgLIAyAIQQE6ANgDIAhBASAIKAKcBSAEGzYCxANBBCENQQwhBQNAAkAgCEFAayAIQcADaiIBEB0gCCgCQCIERQ0AIAgoAkQhDCAIQThqIAEQHSAIKAI4IgpFDQAgCCgCPCEPIAgoAnQgAEYEQCAIQfQAahBNIAgoAnghDQsgBSANaiIBIA82AgAgAUEEayAKNgIAIAFBCGsgDDYCACABQQxrIAQ2AgAgCCAAQQFqIgA2AnwgBUEQaiEFDAELC0ECIRAgCUEBTQRAIAktAITJQCEQCyAIKAJ4IQwgCCgCcCEVIAgoAmwhESAIKAJoIRggCCgCZCETIAgoAmAhDiAIKAJcIRpBACEFIAhBADYCgAEgAEH4////AEsNDiAAQQdqIgFBBHQiCkH8////B0sNDkEAIQRBBCEJIAoEQEEEIQUgASELQQQgChC0AyIJRQ0PCyAIIAk2ArQDIAggCzYCsAMgCUHkrcAAQfAA/AoAACAIQgc3ArwCIAhBpafAADYCuAIgCEIFNwKsAiAIQdSuwAA2AqgCIAhCAzcCnAIgCEGip8AANgKYAiAIQQc2ArgDQQAgAEUNAxogDCAAQQR0aiEfA0AgDCIAQRBqIQwgACgCDCEPIAAoAgghDSAAKAIEIQQgACgCACEJQQAhCwJAAkADQCAEIAhBmAJqIAtqIgooAgRGBEAgCigCACEAIAQhASAJIQUDQCABRQ0DIAUtAAAhFiAALQAAIRkgBUEBaiEFIAFBAWshASAAQQFqIQAgGUEgQQAgGUHBAGtB/wFxQRpJG3JB/wFxIBZBIEEAIBZBwQBrQf8BcUEaSRtyQf8BcUYNAAsLIAtBEGoiC0EwRw0ACyAIQbADaiAJIAQgDSAPEP0CDAELIAogDzYCDCAKIA02AggLIAwgH0cNAAsMAgtBAhBdAAsgARBdAAsgCCgCwAIhBCAIKAKkAiEFIAgoAqACCyIPRSAFRXIiAUUNACAEDQBB/4DCAC0AAEUNAQwDCyAIQcgCaiIAQaiAwgAQ9wEgCEHAA2oiCUEAQfwA/AsAIAAgCUEAEPgBIAhBmAVqIgogCUH8APwKAABB/4DCAC0AACEMIABBASAKIAgoApAGIgpB+ABLIgsbQQAgCiALGxCTASAIIARB0KzAAEEBIAwbIAQbNgLYAyAIQQc2AtQDIAhBpafAADYC0AMgCEEDNgLEAyAIQaKnwAA2AsADIAggCCgCxAIiCkEIQQAgDBsgBBs2AtwDIAhBACAIKALQAiAIKALIAiILGyAFIAEbNgLMAyAIQQEgCCgCzAIgCxsgDyABGzYCyAMgCEEAOgCMAiAIQYgFaiAJQQIQggMgCCgCkAUhCyAIKAKMBSEJIAhCgIiAgICAwAA3AtACIAhCgICAiICAATcCyAIgCEGogMIANgKoAyAIIAhBjAJqNgKkAyAJIAsgACAIQaQDakHYrMAAEIADIAgoAogFIAlBAUEBEE8gCC0AjAJFDQcgDA0BIAFFDQULQaiAwgBB0KjAABCHA0UNAwJ/QQAgCCgCsAIiAEUNABpBACAIKAK0AkEBRw0AGiAAQQAgAC0AAEEwRhsLIQAgCEEBNgK0AiAIIAA2ArACIAhBADYCoAIMBgsgBEUNACAEIApBhK3AAEEjEJkDDQEgCkEJRgRAQQAhAANAIABBCUYNAyAAIARqIQkgAEGnrcAAaiEMIABBAWohAEEgQQAgCS0AACIJQcEAa0H/AXFBGkkbIAlyQf8BcUEgQQAgDC0AACIJQcEAa0H/AXFBGkkbIAlyQf8BcUYNAAsLIApBDkcNAEEAIQADQCAAQQ5GDQIgACAEaiEJIABBsK3AAGohDCAAQQFqIQBBIEEAIAktAAAiCUHBAGtB/wFxQRpJGyAJckH/AXFBIEEAIAwtAAAiCUHBAGtB/wFxQRpJGyAJckH/AXFGDQALCyAIQQg2AsQCIAhB0KzAADYCwAILIAFFDQELIAhBATYCtAIgCEHsrMAANgKwAgwBCyAIQQE2ArQCIAhB7KzAADYCsAIgCEEwakGogMIAEIYDIAhBAEHogMIAKQMAIix6p0EYdEGAgARyICxQGyIBIAgtADAiACAILQAxQQh0cnI2AtACIAFBEHYhBCAIQdACaiEMQQAhCkEAIQEDQCAMIAFBAXRqLQABIQEgCEHAA2oiCUGogMIAEPcBIAhBmAVqIAlBOPwKAAAgCCABOgDhBSAIIAA6AOAFIAggCP0AA/gD/QsD0AUgCCAILwGKBDsB4gVBASEBQQAhAANAIAhBwANqIglBAEH8APwLACAIQZgFaiAJIAEQ+AEgBUEAIAgoArgEIgEgAUH4AEsiARtHBEAgAEEBcUECIQFBASEARQ0BQQEhASAKQQFxIAQhAEEBIQpFDQIMAwsgAEEBIAhBwANqIAEbIA8gBRC9ASIJRXJBAiEBQQEhAEEBcUUNAAsgCkF/c0EBIQogBCEAQQEhASAJQQBHcQ0ACyAJRQ0BCyAIQZgFaiIBQaiAwgAQ9wEgCEHAA2oiAEEAQfwA/AsAIAEgAEEBEPgBIAhBATYCgAEgCEGEAWoiASAAQfwA/AoAACAIQcgCakEBIAEgCCgC/AEiAEH4AEsiARtBACAAIAEbEJMBIAhBACAIKALQAiAIKALIAiIAGzYCpAIgCEEBIAgoAswCIAAbNgKgAgsgCEHIA2ogCEGYAmpBMPwKAABBACEAA0AgCEHAA2ogAGoiAUEIaigCACIEBEAgAUEQaigCACIFBEAgCEGwA2ogBCABQQxqKAIAIAUgAUEUaigCABD9AgsgAEEQaiIAQTBHDQELCwJ/AkACQCAIKAK4AyIAQQZLBEAgCEEoaiAIKAK0AyIAKAJoIgQgACgCbCIFEP8CQQAhCSAIKAIsIQwgCCgCKCEBAkACQAJAIAUOAgEAAgsgBC0AAEE/Rw0BC0Ghp8AAIQkLIAggDEEBIAEbIgs2AowFIAggASAJIAEbIgE2AogFIAFFBEAgCCAFNgKkBSAIIAQ2AqAFIAhBBjYCnAUgCEGbp8AANgKYBSAIQcgCaiAIQZgFakEBEIIDIAgoAtACIQkgCCgCzAIhASAIQoCIgICAgMAANwLIAyAIQoCAgIiAgAE3AsADIAggCEGIBWo2AqQDIAEgCSAIQcADaiAIQaQDakHwrMAAEIADIAgoAsgCIAFBAUEBEE8gCCgCjAUhCyAIKAKIBSEBCyAAIAsgBSABGzYCbCAAIAEgBCABGzYCaCAIIAgpArADNwOAAiAIIAgoArgDIgA2AogCIAhBjAJqIAgoAoQCIAAQggMgCCgClAIhGSAIKAKQAiEFIAggJDYCxAMgCCAhNgLAAyAIICs3AsgDIAhBAEGogMIAIBwbNgKYAiAIKAKIAiIAICunSw0CIBkgK0IgiKdLDQIgAEUNASAIKAKEAiINIABBBHRqIQwDQCANIgAoAgQiBEEBa0EfSw0DIABBEGohDSAAKAIMIQkgACgCCCELIAAoAgAhAEEAIQEDQCABIARHBEAgACABaiABQQFqIQEtAABB3wFxQdsAa0H/AXFB5gFPDQEMBQsLA0AgCQRAIAstAAAiAUH/AGtB/wFxQaEBSQ0FIAFBIkYNBSAJQQFrIQkgC0EBaiELIAFB3ABHDQEMBQsLAkACQAJAIARBA2sOBQACAgIBAgsgAC8AAEHGigFzIABBAmotAABBzgBzckUNBQwBCyAAKAAAQdbCycsGcyAAQQNqKAAAQenCuaMHc3JFDQQLIAwgDUcNAAsMAQtBBiAAQdyuwAAQjQEAC0EADAELIAhBADYCyAIgCCAIQZgCajYCoAUgCCAIQYACajYCnAUgCCAIQcgCajYCmAUgBSAZIAhBwANqIAhBmAVqQYyvwAAQgAMgCCgCyAILIRYgCCAIKAKUAjYC0AIgCCAIKQKMAjcDyAIgCEIANwLUAiAIQgA3ANkCAkACQCAbRQ0AIBdFDQAgEkUNACAaIRsgDiEPIBghFyARIRIMAQtBAiEPIBBBAkYEQCARIBUQrwJB/wFxIRALIAhCATcC0AMgCEIANwLIAyAIQoCAgIAgNwLAAyAIIBU2ApwFIAggETYCmAUCfyATRQRAQQAhFUEAIRdBACETQQAhG0EBDAELIBNBAXQhCyAIQcwDaiEMQQAhBSAOIQADQCAALwEAIgFBgIACRiEKQQAhBCABQYKAAkYEQCAIQSBqIAhBmAVqEPoCIAgoAiQhCSAIKAIgIQQLIAUgCmohBQJAIBdFIAFB/4ECS3ENACAFRSASQQBHckUNACAERSAbQQBHckUNACAIKALIAyIKIAgoAsADRgRAIAhBwANqEEgLIAgoAsQDIApBAXRqIAE7AQAgCCAKQQFqNgLIAyAERQ0AAkACQCAIKALMAyINIAgoAtQDIgprIAlJBEAgDCAKIAlBAUEBEFIgCCgCzAMhDSAIKALUAyEKDAELIAlFDQELIAlFDQAgCCgC0AMgCmogBCAJ/AoAAAsgCCAJIApqIgQ2AtQDIAQgDUYEQCAMEBMLIAgoAtADIARqQQA6AAAgCCAEQQFqNgLUAwsgAEECaiEAIAUgAUGBgAJGayEFIAtBAmsiCw0ACyAIKALUAyEVIAgoAswDIRcgCCgCyAMhEyAIKALEAyEPIAgoAsADIRsgCCgC0AMLIRIgGiAOQQJBAhBPIBggEUEBQQEQTwsCQCAQQQJGDQAgECASIBUQrwJB/wFxRg0AIAggEDoAmAIgCCAIQZgCajYCmAUgCEHAA2ogEiAVQb3CwABBBCAIQZgFakEVELMCIBcgEkEBQQEQTyAIKALIAyEVIAgoAsQDIRIgCCgCwAMhFwtBACEaQaiAwgApAwAhK0GwgMIAKQMAISxBuIDCACkDACEtQcCAwgApAwAhLkHIgMIAKQMAIS9B0IDCACkDACEwQdiAwgApAwAhMUHggMIAKQMAITJB6IDCACkDACEzQfCAwgApAwAhNEH4gMIAKAIAIQBB/IDCAC8BACEBQf6AwgAtAAAhBEH/gMIALQAAIQUgCEEANgKABSAIQoCAgICAATcD+AQgCEEAOgDwBCAIIAU6AO8EIAggBDoA7gQgCCABOwHsBCAIIAA2AugEIAggNDcD4AQgCCAzNwPYBCAIIDI3A9AEIAggMTcDyAQgCCAwNwPABCAIIC83A7gEIAggLjcDsAQgCCAtNwOoBCAIICw3A6AEIAggKzcDmAQgCCAFOgCXBCAIIAQ6AJYEIAggATsBlAQgCCAANgKQBCAIIDQ3A4gEIAggMzcDgAQgCCAyNwP4AyAIIDE3A/ADIAggMDcD6AMgCCAvNwPgAyAIIC43A9gDIAggLTcD0AMgCCAsNwPIAyAIICs3A8ADIAggFTYCoAMgCCASNgKcAyAIQQA2AqwDIAhCgICAgBA3AqQDIBNBAXQhEEEBIRECQCATRQ0AIA8gEGohHyAIQfgEaiEnIAhB8QRqISUgCEGYBGohKCAQQQJrISkgCEGcAmohJiAIQYwFaiEcQQAhGCAPIQwDQCApIBhBAXRrIQlBASELIAwhAQJAAkADQAJAAkACQAJAIBMgGEEBaiIYTwRAIAFBAmohDAJAAkACQCABLwEAIgRBgIACayIADgIAAQILIAhBmAVqIAhBwANqQbgB/AoAACAIKAKABSIAIAgoAvgERgRAICcQTAsgCCgC/AQgAEG4AWxqIAhBmAVqQbgB/AoAACAIIABBAWo2AoAFIAhBwANqIChB2AD8CgAAIAhBADoA8AQMCAsgCCgCgAUiAEUNBSAIIABBAWsiADYCgAUgCCgC/AQgAEG4AWxqIgAtALABIgFBAkYNBSAIIAAoALQBNgCbAiAIIAAoALEBNgKYAiAIQcADaiAAQbAB/AoAACAlIAgoApgCNgAAICUgCCgAmwI2AAMgCCABOgDwBAwFCwJAAkAgBEGA4AFNBEBB/pPr3AMgCCgCkAQiDkEBdiIAIABB/pPr3ANPG0EBaiENIAgtAJYEIQUgDyAYQQF0aiEAIAhBAToA8AQgCSEBAkACQAJAA0AgAUUNASABQQJrIQEgAC8BACEKIABBAmohACAKQYGAAksNAAsgCkGA4AFJDQELIAggCC0AlwQ6AO8EIAggBToA7gQgCCAILwGUBDsB7AQgCCAONgLoBCAIIAj9AAOABP0LA9gEIAggCP0AA/AD/QsDyAQgCCAI/QAD4AP9CwO4BCAIIAj9AAPQA/0LA6gEIAggCP0AA8AD/QsDmAQgCEHAA2oiACAEEJgCIgFBgAhxRQ0BIAEgAUGAgIACciAAENgBGyEBDAELIAhBwANqIAQQmAIhAQsgHCABEIACIAggHCgCCDYCuAMgCCAcKQIANwOwAyAFRSALckEBcQ0BDAULIARBgoACRg0BIAAOAggGAwsgCEIANwGeBSAIQgA3A5gFIAhBmAVqIA0QlgMgCCAIKQOgBTcDoAIgCCAIKQOYBSIrNwOYAiAIQcgCaiIAQQEgJiArpyIBQQpLIgQbQQAgASAEGxD0AiAAQYmxwABBiLHAACAFQQFxIgAbQQNBASAAGxD2AgwDC0EAIQEgCEEANgKsAyAIKAKkA0EBTQRAIAhBpANqQQBBAkEBQQEQUiAIKAKoAyERIAgoAqwDIQELIAEgEWpB+8AAOwAAIAggAUECajYCrAMgCEEYaiAIQZwDahD6AiAIQaQDaiAIKAIYIAgoAhxBABC3AiAIKAKsAyIBQQJGBEAgCCgCqAMiES8AAEH7wABGDQQLIAgoAqQDIAFrQQFNBEAgCEGkA2ogAUECQQFBARBSIAgoAqwDIQELIAgoAqgDIhEgAWpBoPoBOwAAQQIhBCAIIAFBAmoiCzYCrAMgESEKA0AgC0EBayEBIApBAWohAAJ/AkACQCAKLQAAIgVBCkcEQCAFQSBGDQECQAJAIAQgC00EQCALQQRqISogBCAKaiEFIAsgBGshDgNAIA5BAkkNBiAFLwAAQdvKAEcNBiAOQQJrIgRFDQYgBUECaiEdICogDmshAEEAIQEDQAJAAkAgASAdaiINLQAAIglB3wBGDQAgCUE6a0H/AXFB9QFLDQAgCUHfAXFB2wBrQf8BcUHmAUkNAQsgAEEBaiEAIAQgAUEBaiIBRw0BDAgLCyANLQAAQSBHDQYgBCABQX9zaiIERQ0GIAEgDmtBA2ohHSABIAVqQQNqIQ5BACEJAkADQCAJIA5qLQAAIgVBIUkNAQJAIAVB2wBrDgMCAAIACyAdIAlBAWoiCWoNAAsgBCEJCyABQQlrQXhJDQYgCUUNBkEAIQFBACEFA0AgBSABIA5qLQAAIh1B7wFLaiAdwEG/f0pqIQUgCSABQQFqIgFHDQALIAQgCUYNBiAFQT1rQURJDQYgDUEBaiAJaiIBLQAAQd0ARw0GIAFBAWohBUEAIQ4gBCAJQX9zaiIBRQ0AIAEhDiAFLQAAQSBHDQALIAEgC0sNASALIAFrIg1FDQUgCiANaiEBIA1B0ABJDQIgACAJaiEEQQAhAEEAIQUDQCAFIAAgCmotAAAiCUHvAUtqIAnAQb9/SmohBSAEIABBAWoiAEcNAAsgBUHQAEkNAiABIQUCQANAQQAhAANAIAAgCmotAABBIEcEQCAKIABBAWoiAGogBUcNAQwDCwsgCEHIAmogCiAAEPQCIAogDWohBSAKIABBAWoiAGohCiANIABrIg0NAAtBACENCwwCC0ECQQFBAUGwsMAAEJEBAAtBqPHBAEETQeSwwAAQjgEACyAIQcgCaiAKIA0Q9AJBACEEIAEhCiAODAMLIAhByAJqEPUCCyAAIQogAQwBC0EAIQECQANAIAEgCmotAABBIUkNASALIAFBAWoiAUcNAAsgCyEBCyAIQcgCaiAKIAEQ9AIgASAKaiEKQQAhBCALIAFrCyILDQALDAcLIBggEyATQfiwwAAQkQEACyAIQcgCaiIAQYyxwABBARD0AiAIQgA3AZ4FIAhCADcDmAUgCEGYBWogBEGA/gFqQf//A3EQlgMgCCAIKQOgBTcDoAIgCCAIKQOYBSIrNwOYAiAAQQEgJiArpyIAQQpLIgEbQQAgACABGxD2AgwFCwJAIB5FBEAgCEHIAmpBASAIQbADaiAIKAK4AyIAQQhLIgEbQQAgACABGxD0AgwBCyAIQZgFaiIAQQEgCEGwA2ogCCgCuAMiAUEISyIEG0EAIAEgBBsQkwEgACAeQQEgCCgCnAUgCCgCmAUiABtBACAIKAKgBSAAGxD/ASAIQcgCaiAIKAKcBSIAIAgoAqAFEPQCIAgoApgFIABBAUEBEE8LQQAhCwsgCUECayEJIB8gDCIBRw0BDAULCyAIKALcAkHNAE0EQCAIQcgCakH0sMAAQQEQ9gIMAgsgCEHIAmpB9LDAAEEBEPQCDAELIAhByAJqQYyrwABBARD0AiAIQQE6AOACIAgoAoAFIgAgGiAAIBpLGyEaCyAMIB9HDQALCyAIKAKkAyARQQFBARBPIAgoAvgEIAgoAvwEQQhBuAEQTyAIQRBqIAgoAoQCIAgoAogCEPwCIAhByAJqIAgoAhAgCCgCFBD0AiAIIAgoAuACNgLYAyAIIAgpA9gCNwPQAyAIIAj9AAPIAv0LA8ADIAhBwANqIgAQ9QIgABD1AiAIIAgoAsgDIgE2ArgDIAggCCkDwAM3A7ADIAEgIUsEQCABIBlPBEAgCCAZNgK4AyAZIQELQQAhC0GogMIAKQMAIStBsIDCACkDACEsQbiAwgApAwAhLUHAgMIAKQMAIS5ByIDCACkDACEvQdCAwgApAwAhMEHYgMIAKQMAITFB4IDCACkDACEyQeiAwgApAwAhM0HwgMIAKQMAITRB+IDCACgCACEAQfyAwgAvAQAhBEH+gMIALQAAIQVB/4DCAC0AACEJIAhBADYCgAUgCEKAgICAgAE3A/gEIAhBADoA8AQgCCAJOgDvBCAIIAU6AO4EIAggBDsB7AQgCCAANgLoBCAIIDQ3A+AEIAggMzcD2AQgCCAyNwPQBCAIIDE3A8gEIAggMDcDwAQgCCAvNwO4BCAIIC43A7AEIAggLTcDqAQgCCAsNwOgBCAIICs3A5gEIAggCToAlwQgCCAFOgCWBCAIIAQ7AZQEIAggADYCkAQgCCA0NwOIBCAIIDM3A4AEIAggMjcD+AMgCCAxNwPwAyAIIDA3A+gDIAggLzcD4AMgCCAuNwPYAyAIIC03A9ADIAggLDcDyAMgCCArNwPAAyAIIBU2AqgDIAggEjYCpAMgEwR/IAhB+ARqIQsgCEHxBGohDCAIQZgEaiENIAhBnAJqIREgCEGMBWohCSAPIQADQAJAAkACQAJAAkACQAJAIAAvAQAiBUGAgAJrIgQOAgABAgsgCEGYBWogCEHAA2pBuAH8CgAAIAgoAoAFIgQgCCgC+ARGBEAgCxBMCyAIKAL8BCAEQbgBbGogCEGYBWpBuAH8CgAAIAggBEEBajYCgAUgCEHAA2ogDUHYAPwKAAAgCEEAOgDwBCAIQQA2AogFDAMLAkAgCCgCgAUiBEUNACAIIARBAWsiBDYCgAUgCCgC/AQgBEG4AWxqIgQtALABIgVBAkYNACAIIAQoALQBNgCbAiAIIAQoALEBNgKYAiAIQcADaiAEQbAB/AoAACAMIAgoApgCNgAAIAwgCCgAmwI2AAMgCCAFOgDwBAsgCEEANgKIBQwBCwJAAkACQCAFQYDgAU0EQCAIQQE6APAEIAggCCkDkAQ3A+gEIAggCP0AA4AE/QsD2AQgCCAI/QAD8AP9CwPIBCAIIAj9AAPgA/0LA7gEIAggCP0AA9AD/QsDqAQgCCAI/QADwAP9CwOYBCAJIAhBwANqIgogBRCYAiIEQYAIcQR/IAQgBEGAgIACciAKENgBGwUgBAsQgAIgCEEBNgKIBSAIIAkoAgg2AqACIAggCSkCADcDmAIgCCgCtAMhCiABRQ0CIAEgCmpBAWsiBEUNAiAELQAAIgRBCmsiBUEfSw0BQQEgBXRBgYCAgHxxRQ0BDAMLIAhBADYCiAUCQAJAIAQOAwYFAAELIAgoArADIAFGBEAgCEGwA2oQEwsgCCgCtAMgAWpB+wA6AAAgCCABQQFqNgK4AyAIQQhqIAhBpANqEPoCIAhBsANqIgQgCCgCCCAIKAIMQQAQtwIgCCgCuAMiASAIKAKwA0YEQCAEEBMLIAgoArQDIAFqQf0AOgAAIAggAUEBaiIBNgK4AwwHCyAIKAKwAyIKIAFGBEAgCEGwA2oQEyAIKAKwAyEKCyAIKAK0AyIOIAFqQSQ6AAAgCCABQQFqIgQ2ArgDIAhCADcBngUgCEIANwOYBSAIQZgFaiAFQYD+AWpB//8DcRCWAyAIIAgpA6AFNwOgAiAIIAgpA5gFIis3A5gCAkACQEEAICunIgEgAUEKSyIFGyIBIAogBGtLBEAgCEGwA2ogBCABQQFBARBSIAgoArQDIQ4gCCgCuAMhBAwBCyABRQ0BCyABRQ0AIAQgDmpBASARIAUbIAH8CgAACyAIIAEgBGoiATYCuAMMBgsgBEH9AEYNAQsgCCgCsAMgAUYEQCAIQbADahATIAgoArQDIQoLIAEgCmpBIDoAACAIIAFBAWoiATYCuAMLIAhBmAVqIgRBASAIQZgCaiAIKAKgAiIFQQhLIg4bQQAgBSAOGxCTASAEIB5BASAIKAKcBSAIKAKYBSIEG0EAIAgoAqAFIAQbEP8BIAgoApwFIQQCQAJAIAgoAqAFIgUgCCgCsAMgAWtLBEAgCEGwA2ogASAFQQFBARBSIAgoArQDIQogCCgCuAMhAQwBCyAFRQ0BCyAFBEAgASAKaiAEIAX8CgAACyAIKAKcBSEEIAgoArgDIQELIAggASAFaiIBNgK4AyAIKAKYBSAEQQFBARBPDAMLIAgoArADIAFGBEAgCEGwA2oQEwsgCCgCtAMgAWpBKToAAAwBCyAIKAKwAyABRgRAIAhBsANqEBMLIAgoArQDIAFqQSg6AAALIAggAUEBaiIBNgK4AwsgAEECaiEAIBBBAmsiEA0ACyAIKAL4BCELIAgoAvwEBUEICyEAIAsgAEEIQbgBEE8gCCAIKAKEAiAIKAKIAhD8AiAIIAgpAwA3ApgCIAhBAzYCnAUgCCAIQZgCajYCmAUgCEHAA2pB0qHAACAIQZgFahBbIAgoAsQDIQQCQAJAIAgoAsgDIgAgCCgCsAMgAWtLBEAgCEGwA2ogASAAQQFBARBSIAgoArgDIQEMAQsgAEUNAQsgAEUNACAIKAK0AyABaiAEIAD8CgAACyAIIAAgAWoiATYCuAMgCCgCwAMgBEEBQQEQTwsCQCAWBEAgCCgCtAMhCQwBCyAIKAK0AyEJAkAgAQRAIAlBAWshBCABIQADQCAAIARqLQAAQQlrIgVBF0sNAkEBIAV0QZuAgARxRQ0CIABBAWsiAA0ACwtBACEACyAAICFBr6bAAEEEEPMCIhYNACAaICRBnrDAAEEQEPMCIRYLIAgoArADIQAgCEHAA2ogCSABEJMBAkAgCCgCwANFDQAgAEGAgICAeEYEQCAJIQAgASEJIAgoAsQDIQEMAQsgACAJQQFBARBPQQAhAEEBIQlBACEBCyAbIA9BAkECEE8gFyASQQFBARBPIAgoAoACIAgoAoQCQQRBEBBPAkACQAJAIBYEQCAAIAlBAUEBEE8MAQsgAEGAgICAeEcNASAJIRYLIBYQqwMhAQwBCyAJIAEQPiEBIAAgCUEBQQEQTwsgCCgCdCAIKAJ4QQRBEBBPCyAHBEAgBkEEELUDCyAUBEAgIEEBELUDCyADBEAgAkECELUDCyAiBEAgI0EBELUDCyAIQdAGaiQAIAEPCyAFEF0ACx8BAW8gACABIAIgAyAEIAUgBiAHEMgBIgAlASAAEEAL6AMCBn4FfyMAQSBrIgkkACAAQQBHQQN0KQOogEIiB0HYgMIAKQMAgyICUCILBH5CAAUgCUEIakGogMIAIABBAEcgAnqnIggQ4QEgCSkDGCAJKQMQhAsgAEVBA3QpA6iAQoMhAgJAIAEEQEJ/IAithiEGIAhBA3QiAEG4iMEAaiEKIABBuIzBAGohDANAIAJQBEBBACEADAMLIAtFBEACfgJAIAwpAwAiA0IBIAJ6IgWGIgSDQgBSBH9BuIzBAAUgCikDACIDIASDUA0BQbiIwQALIAWnQQN0aikDACADgwwBC0IACyEDIAEgA0J/IAWGIAaFgyAEhCAHg0IAUmshAQsgAkIBfSACgyECIAENAAsLQQAhACACUA0AQn8gCK2GIQYgCEEDdCIBQbiIwQBqIQggAUG4jMEAaiEKA0ACQCALRQRAAn4CQCAKKQMAIgNCASACeiIFhiIEg0IAUgR/QbiMwQAFIAgpAwAiAyAEg1ANAUG4iMEACyAFp0EDdGopAwAgA4MMAQtCAAtCfyAFhiAGhYMgBIQiAyAHgyIEQgBSDQELIAJCAX0gAoMiAkIAUg0BDAILCyADEK0DIgBBgiBNBEAgACAFPACNjEIgACAEejwAjIxCCyAAQQJqIQALIAlBIGokACAACwoAQaiAwgAQiAMLsAQDAn4CewN/IwBBEGsiBiQAIAZBCGpBqIDCACAAQT9xIgUQzgECQCAGLQAIIgdBAkYNAAJAAkACQAJAAkACQCAGLQAJQQFrDgUAAQIDBQQLIAVBA3QpA7iEQSEBDAULIAVBBnQiAP0ABOCQQSAA/QAE0JBB/VAgAP0ABMCQQf3BAf1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAhAQwECyAAQQdxMQCAgEAgAEE4ca2GIAVBBnQiAP0ABPCQQSAA/QAEwJBB/cEB/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQhAQwDCyAAQQdxMQCAgEAgAEE4ca2GIAVBBnQiAP0ABOCQQSAA/QAE0JBB/VAgAP0ABMCQQf3BASID/U4iBCAEIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgAP0ABPCQQSAD/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQhAQwCC0IBIAWtIgGGQgiIQoACIAGGIAdBAXEiABsiAUKAgICAgOA/QoCA/AcgABuDIgJCCIggAkIIhiAAGyAAQQl0IAVBA3RyKQO4/ECEIAGEIQEMAQsgBUEDdCkDuPRAIQFB4IDCACkDAEKAgICAgICAgH9C/wEgB0EBcRuDIgJQDQAgBUGAoAFyIQADQCACeqdBBnQgAHIQ1wEgAYQhASACQgF9IAKDIgJCAFINAAsLIAEQrQMgBkEQaiQAC6oDAwN7BH4BfyAAKQMYIAFB/wFxIgFBA3QiCikDuIRBgyAAKQMQIAJBAXNBCXQgCmopA7j8QIOEIAApAzAgCikDuPRAg4QhBiAAKQMIIAApAwCEIQcgACkDICIIIAAgAkEDdGopAwAiCSAKKQO4jEGDg0IAUgRAIAFBBnQiAv0ABOCQQSIEIAf9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACID/U4gAv0ABMCQQSIF/dEBIAP9USAE/U4gAv0ABNCQQSIEIAP9TiAF/dEBIAP9USAE/U79UCIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAiDIAaEIQYLIAApAygiCCAKKQO4iEEgCYODQgBSBH4gBiAHIAFBOHGtIgaIp0ECdEH4A3EgAUEHcXIxAICAQCAGhiABQQZ0IgD9AATwkEEiAyAH/RIgA/0NAAECAwQFBgcHBgUEAwIBACIE/U4gAP0ABMCQQf3RASAE/VEgA/1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAiDhAUgBgsgCYMLkAEBBX4gAEECIAEpAwgiBCACrUL/AYMiA4inQQFxIAEpAwAgBIQgA4hCAYNQGzoAACAAQQVBBiABKQMoIgQgASkDICIFgyIGIAEpAzAiB4QgA4hCAoZCBIMgBCAFhSADiEIBhkICg4QiBSABKQMYIAQgBoWEIAeEIAOIQgGDhCIDpyADQgZaGyAFQgZRGzoAAQuTAgIEfwF+IwBBIGsiBCQAIARBCGogACABEM4BIAQtAAghBSAELQAJIQYgBEEDOgAeIARBAzoAHCAEIAUgA0EYdCACQf8BcUEQdHIgBkEIdHJyNgIYIABBEGohBUIBIAGthiEIIARBGGohBkEAIQECQANAAkAgAUEBaiECIAYgAUEBdGoiAS0AACIHQQJGBEBBASEBIAJBAkYNAQwCCyABLQABIgEgAUEDS2siA0EFTw0CIAUgA0EDdGoiAyADKQMAIAiFNwMAIAAgACkDICAIQgAgAUEERhuFNwMgIAAgB0EDdGoiASABKQMAIAiFNwMAQQEhASACQQJHDQELCyAEQSBqJAAPCyADQQVB4O/AABCNAQALggMBB39BAiABQQF0QQZxdEEBIAFBAXZBBnF0ciIHQf8BRwRAIAdBf3MhAkEBIAFBBHZBBnB0IQMDQCACQQAgAmtxQQAgA0EBcRsgBXIhBSADQf4BcUEBdiEDIAJBAWsgAnEiAkH/AXENAAsLIAUgB3IiCEH/AXFB/wFHBEAgCEF/cyECIAFB4ABuQQpwLQCQskEhAwNAIAJBACACa3FBACADQQFxGyAEciEEIANB/gFxQQF2IQMgAkEBayACcSICQf8BcQ0ACwtBACEBIAQgCHIiAkH/AXFB/wFHBEBBBSEBIAJBf3MiAiEDA0AgA0EAIANrcUEAIAFBAXEbIAZyIQYgAUH+AXFBAXYhASADQQFrIANxIgNB/wFxDQALQQIhA0EAIQEDQCACQQAgAmtxQQAgA0EBcRsgAXIhASADQf4BcUEBdiEDIAJBAWsgAnEiAkH/AXENAAsLIAAgAToABSAAIAU6AAQgACAGOgADIAAgBzoAAiAAIAQ6AAEgAEEAOgAAC7oCAgF/CX4jAEEQayICJABCOEIAIAEbIQUgACkDKCIDIAApAyAiBIMhBiAEIANCf4WDIQcgAyAEQn+FgyEEIAAgAUEDdGopAwAhCCAAKQMQIQkgACkDGCEKIAApAzAhC0EAIQADQCALIQMCQAJAAkACQAJAAkAgAEGIycAAai0AAEEBaw4FAQIDBAUACyAJIQMMBAsgCiEDDAMLIAchAwwCCyAEIQMMAQsgBiEDCyACQQpqIABqIAMgCIMgBYg8AAAgAEEBaiIAQQZHDQALIAIgAi8ADjsBCCACIAIoAAo2AgRBACEBA0ACQCABIgBBwAdGBEBBwAchAAwBCyACQQpqIAAQ0AEgAEEBaiEBIAIoAAsgAigABXMgAkEPai0AACACQQlqLQAAc3INAQsLIAJBEGokACAAQcAHSQuYAQEDfyMAQRBrIgYkAEEBIQcCQAJAIAVBAXEEQCAFQQF2IgUEQEEBIAUQtAMiB0UNAyAFBEAgByAEIAX8CgAACyAFIQgLIAYgBTYCDCAGIAc2AgggBiAINgIEDAELIAZBBGogBCAFEFsLIAAgBkEEahDTASIAIAM6AC8gACACOgAuIAAgAToAMCAGQRBqJAAgAA8LQQEQXQALagEBf0EEQTQQtAMiAkUEQEHgzcIAQQE6AAAACyACIAA6ADEgAkEHOgAwIAJBADoALiACQQA6ACwgAkKAgICAgICAgIB/NwIUIAJCgICAgMAANwIMIAIgASgCCDYCCCACIAEpAgA3AgAgAguxAQECfwJAAkAgAkEASA0AAn8gAkUEQEEBIQNBAAwBC0EBIQRBASACELQDIgNFDQEgAgRAIAMgASAC/AoAAAsgAgshBEEEQTQQtAMiAUUNASABIAA6ADEgAUEHOgAwIAFBADoALiABQQA6ACwgAUKAgICAgICAgIB/NwIUIAFCgICAgMAANwIMIAEgAjYCCCABIAM2AgQgASAENgIAIAEPCyAEEF0AC0HgzcIAQQE6AAAAC3sBAX8jAEEwayIDJAAgAyACNgIQIAMgATYCDCADQQI2AiwgAyAANgIoIANBBDYCJCADIANBDGo2AiAgA0EUakHCjsAAIANBIGoQWyAAKAIAIABBBGooAgBBAUEBEE8gACADKAIcNgIIIAAgAykCFDcCACADQTBqJAAgAAs/AQJ/IwBBIGsiACQAIABBATYCHCAAQcjywAA2AhggAEEMaiIBQdCawAAgAEEYahBbQRUgARDTASAAQSBqJAALWAEBfyAAQcD/A3FBBnYhAQJAIABBgOABcUGAoAFGBEBB/4DCAC0AAEEBcUUNAQtCASABrYYPC0IBIABBOHFBBkECIAFBB3EgAEEHcUsbcq2GQgEgAa2GhAufAQEDfyMAQaAbayIBJAADQCABQZgbaiACakGA4AE7AQAgAkECaiICQQhHDQALIAFCADcDkBsgASABKQOYGzcDiBsgAUEIaiAAENsBAkAgASgCkBsiA0UEQEEAIQAMAQtBACEAIAFBCGohAgNAIAAgAikDAHunaiEAIAJBGGohAiADQQFrIgMNAAsLIAEoApQbIQIgAUGgG2okACAAIAJqC70CAgR/BH4jAEEgayICJAAgAiAAIAFBwP8DcUEGdiIFQQdxIAFBB3FLIgQQ2gFBCCEDAkAgAi8BAEUNACACLwECIAFB//8DcUcNACACQQhqIAAgAC0AViIDIAFBP3EiARDhASACKQMIQgBSBEBBCiEDDAELIAApAwggACkDAIRCASABrYYiBkIBIAWthiIJQgFBOEEAIAMbIgFBBUEDIAQbcq2GIgdCAX0gCUIBfYWEIAeEIAZCASABQQZBAiAEG3KthiIHQgF9IAZCAX2FhCAHhCIHhIUgCYWDQgBSBEBBCSEDDAELIANBAXMhASAHIQYDQCAIQgBCASAGeiIIhiAAIAinIAEQzQFQG4QhCCAGQgF9IAaDIgZCAFINAAtBDUELIAIpAxggCYMgByAIg4RQGyEDCyACQSBqJAAgAwuXAQIEfgJ/AkAgASABLQBWIghBA3RqKQMAIgUgASkDMIMiBEKAgICAgICAgH9C/wEgCBsiBoMiA1ANACABKQMoIAEpAzhCACACrX0gA0IBfSADQn+Fg4WDIAEpAyBCf4WDgyAFgyAGgyIDUA0AIARQDQAgBHqnIAN6p0EGdHJBgKABciEBQQEhBwsgACABOwECIAAgBzsBAAvkHAMJfxp+BHsjAEFAaiIHJAAgAEEANgKMGyABKQMIIiMgASkDACIkhCIW/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAhJiABIAEtAFYiBUEDdGopAwAiFEJ/hSEYIAEpAxAiGyAUgyERAkACQAJAAn8CQAJAAkACQCABKQMwIh4gFIMiDVAEQCABKQMYIRwMAQsgASAFQQFzQQN0aikDACIPIAEpAxgiHCANeiIfpyIGQQN0IgMpA7iEQYMgBUEJdCADaikDuPxAIBuDhCADKQO49EAiHSAeg4SDIRUgASkDICIhIA+DIhkgAykDuIxBIg2DIgtCAFIEQEJ/IB+GIRMDQCALeiEMIAtCAX0gC4MhCyAMp0EDdCkDuIxBQn8gDIYgE4WDIA2DIg4gFoMiECAQQgF9g1AEQEIBIAyGIgxCACAQUBsgFYQhFSAMIBKEIA6EIRILIAtCAFINAAsLAkAgASkDKCIiIA+DIg4gBkEDdCkDuIhBIhCDIgtQBEAMAQtCfyAfhiEgA0AgC3ohDCALQgF9IAuDIQsgDKdBA3QpA7iIQUJ/IAyGICCFgyAQgyIaIBaDIhMgE0IBfYNQBEBCASAMhiIMQgAgE1AbIBWEIRUgDCAXhCAahCEXCyALQgBSDQALCyAYIB2DIQwgEiAXhCEgAn8CQAJAIBVCAFINAEKAgICAgICAgH9C/wEgBRsiEyABKQM4gyILUA0AIAsgFiAGQThxrSILiKdBAnRB+ANxIAZBB3FyMQCAgEAgC4aDIh1QDQAgDCATQv6AgICAgICA/gCDhCETQQEhAwwBC0IAIR0gDCETQQAiAyAMUA0BGgsgDyAbgyILQv/+/fv379+//wCDIhpCCYYgC0L+/fv379+//36DIgtCB4aEIBpCB4ggC0IJiIQgBRshCyAGQQZ0/QAEwJBBAkAgBkEDdCkDuPhAIBwgHoSDIA+DUA0AIA8gHoMiGkIAUgRAIBp6p0EDdCkDuPRAIAuEIQsLIA8gHIMiD1ANAANAIA96p0EDdCkDuIRBIAuEIQsgD0IBfSAPgyIPQgBSDQALCyAm/VEhJSAZQgBSBEADQCAZeqciAkEDdCkDuIxBIBODQgBSBEAgAkEGdCIC/QAE4JBBIicgJf1OIAL9AATAkEEiKP3RASAl/VEgJ/1OIAL9AATQkEEiJyAl/U4gKP3RASAl/VEgJ/1O/VAiJyAnICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACALhCELCyAZQgF9IBmDIg8hGSAPQgBSDQALC0IBIB+GIQ8gDkIAUgRAIA8gFoUhGQNAIA56IhqnIgJBA3QpA7iIQSATg0IAUgRAIAsgGSAaQjiDIguIp0ECdEH4A3EgAkEHcXIxAICAQCALhiACQQZ0IgL9AATwkEEiJyAl/U4gAv0ABMCQQf3RASAl/VEgJ/1OIicgJyAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEhCELCyAOQgF9IA6DIg5CAFINAAsLIABBBToAFCAAQQA2AhAgACAPNwMIIAAgDCALQn+FgyIMNwMAIAxCAFICQCADRQ0AAkAgHSAPQgF9IhODIgxQDQBCAUE4QQAgBRsiA0EDcq2GIg4gDEIBfSAOQgF9hYRCASADQQJyrYYiDiATIA5CAX2FhCAPhCIOhCAMQn+FgyAPhSAWg0IAUg0AIAsgDoMgDCAXg4RCAFINAEEBIQQgAEEBNgKMGyAAIAx6p0EGdCAGckGAoAFyOwGAGwsgHUIAIA99gyIMUA0AQgFBOEEAIAUbIgNBBXKthiIOIAxCAX0gDkIBfYWEQgEgA0EGcq2GIg4gEyAOQgF9hYQgD4QiE4QgDEJ/hYMgD4UgFoNCAFINACALIBODIAwgF4OEQgBSDQAgACAEQQFqNgKMGyAAIARBAXRqIAx6p0EGdCAGckGAoAFyOwGAGwsLIQMgFCAggyEMIBVCAFINASAMQgBSDQILIBEiDSESDAULIBUgFUIBfYNCAFINBSAMIBSFIRRCACELQgEgFXoiEYYiEiANg1ANAUG4jMEADAILIBQgIYMgEoMiC0IAUgRAICEgIoMhDQNAIANBjwFNBEAgACADQRhsaiICQQA2AhAgAkIBIAt6IgyGIhA3AwggAkECQQQgDSAQg1AbOgAUIAIgDKdBBnQiAv0ABNCQQSIlICb9TiAC/QAEwJBBIif90QEgJv1RICX9TiAC/QAE4JBBIiUgJv1OICf90QEgJv1RICX9Tv1QIiUgJSAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgEoMiDDcDACADIAxCAFJqIQMLIAtCAX0gC4MiDCELIAxCAFINAAsLIBQgIoMgF4MiC0IAUgRAICEgIoMhDANAIANBjwFNBEAgACADQRhsaiICQQA2AhAgAkIBIAt6Ig2GIhA3AwggAkEDQQQgDCAQg1AbOgAUIAIgDaciAkEGdCIE/QAE8JBBIiUgJv1OIAT9AATAkEH90QEgJv1RICX9TiIlICUgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBYgDUI4gyINiKdBAnRB+ANxIAJBB3FyMQCAgEAgDYaEIBeDIg03AwAgAyANQgBSaiEDCyALQgF9IAuDIg0hCyANQgBSDQALCyAUICBCf4WDIhQgG4MiDCARIBKDIhAgEkIHhiASQgmIIAUbg4QhDSASQgmGIBJCB4ggBRsgEIMgDIQhEiAMQoGChIiQoMCAASAGrUIHg4YgEYOEIREMAwsgECASg1ANASAQIQ1BuIjBAAsgEadBA3RqKQMAIA2DIQsLIAtCfyARhkJ/IB+GhYMgFYQhGCAUIBuDIg0hEiANIRELIBQgHIMiC0IAUgRAA0AgA0GPAU0EQCAAIANBGGxqIgJBAToAFCACQQA2AhAgAkIBIAt6IgyGNwMIIAIgDKdBA3QpA7iEQSAYgyIMNwMAIAMgDEIAUmohAwsgC0IBfSALgyIMIQsgDEIAUg0ACwsgASkDKCEMIAEpAyAiEyAUgyILQgBSBEAgDCATgyEQA0AgA0GPAU0EQCAAIANBGGxqIgJBADYCECACQgEgC3oiDoYiFTcDCCACQQJBBCAQIBWDUBs6ABQgAiAOp0EGdCIC/QAE0JBBIiUgJv1OIAL9AATAkEEiJ/3RASAm/VEgJf1OIAL9AATgkEEiJSAm/U4gJ/3RASAm/VEgJf1O/VAiJSAlICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAYgyIONwMAIAMgDkIAUmohAwsgC0IBfSALgyILQgBSDQALCyAMIBSDIgtCAFIEQCAMIBODIRQDQCADQY8BTQRAIAAgA0EYbGoiAkEANgIQIAJCASALeiIQhiIONwMIIAJBA0EEIA4gFINQGzoAFCACIBCnIgJBBnQiBv0ABPCQQSIlICb9TiAG/QAEwJBB/dEBICb9USAl/U4iJSAlICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAWIBBCOIMiEIinQQJ0QfgDcSACQQdxcjEAgIBAIBCGhCAYgyIQNwMAIAMgEEIAUmohAwsgC0IBfSALgyIQIQsgEEIAUg0ACwtBeEEIIAUbIQZC/wFCgICAgICAgIB/IAUbIhAgASAFQQFzQQN0aikDACAYgyILIBJC/v379+/fv/9+gyISQgmIIBJCB4YgBRsiEoMiDiAWQn+FIhQgEUIIiCARQvj///8PQgggBRsiFYYgBRuDIhYgGIMiD4QgCyANQv/+/fv379+//wCDIg1CB4ggDUIJhiAFGyIXgyINhINCAFIEQCAHQYGEjCA2AhAgDyAQgyIRQgBSIQggB0EQaiEJQQAhAgNAIANBjwFNBEAgACADQRhsaiIEIAIgCWotAAA6ABQgBCAGNgIQIARCADcDCCAEIBE3AwAgAyAIaiEDCyACQQFqIgJBBEcNAAsgB0GBhIwgNgIQIAZBAWshCCAOIBCDIhFCAFIhCSAHQRBqIQpBACECA0AgA0GPAU0EQCAAIANBGGxqIgQgAiAKai0AADoAFCAEIAg2AhAgBEIANwMIIAQgETcDACADIAlqIQMLIAJBAWoiAkEERw0ACyAHQYGEjCA2AhAgBkEBciEIIA0gEIMiEUIAUiEJIAdBEGohCkEAIQIDQCADQY8BTQRAIAAgA0EYbGoiBCACIApqLQAAOgAUIAQgCDYCECAEQgA3AwggBCARNwMAIAMgCWohAwsgAkEBaiICQQRHDQALIA0gEEJ/hSIRgyENIA8gEYMhDyAOIBGDIQ4LAkAgA0GPAUsNACAAIANBGGxqIgJBADoAFCACIAY2AhAgAkIANwMIIAIgDzcDACADIA9CAFJqIQJBkAEhAyACQY8BSw0AIAAgAkEYbGoiBEEAOgAUIAQgBkEBdDYCECAEQgA3AwggBCAWQoCAgICA4D9CgID8ByAFG4MiEUIIiCARIBWGIAUbIBSDIBiDIhE3AwAgAiARQgBSaiIEQY8BSw0AIAAgBEEYbGoiAkEAOgAUIAIgBkEBazYCECACQgA3AwggAiAONwMAIAQgDkIAUmoiAkGPAUsNACAAIAJBGGxqIgNBADoAFCADIAZBAXI2AhAgA0IANwMIIAMgDTcDACACIA1CAFJqIQMLIAEpA0AgEiAXhIMiDVANACAHIB43AzggByAMNwMwIAcgEzcDKCAHIBw3AyAgByAbNwMYIAcgIzcDECAHICQ3AwggB0EIaiAFIA16pyIBEIUDIgtQDQAgAEGAG2ohBSABQQZ0QYDAAXIhASAAKAKMGyECA0AgAkEDTQRAIAUgAkEBdGogC3qnIAFyOwEAIAAgACgCjBtBAWoiAjYCjBsLIAtCAX0gC4MiDSELIA1CAFINAAsLIAAgAzYCiBsgB0FAayQAC4gMAwN7CX4HfyABQf//A3EiEUEMdiISQQVHBEAgEUEGdiITQT9xIQ4gACkDCCAAKQMAhCEHIAGtIgVCP4MhDCAALQBWIRACfgJAAkACQAJAAkACQEEFQQYgACkDKCIJIAApAyAiCoMiBiAAKQMwIguEIAWIQgKGQgSDIAkgCoUgBYhCAYZCAoOEIgggACkDGCINIAYgCYWEIAuEIAWIQgGDhCIFpyAFQgZaGyAIQgZRGyIRQQFrDgUBAgMEBQALAn5CASAOrSIFhiIGIAApA0AgB4SDUARAQoACIAWGIAZCCIggEBsiBSAHQn+FQoCAgICA4D9CgID8ByAQG4ODIgZCCIYgBkIIiCAQGyAFhAwBCyAQQQFzQQl0IA5BA3RyKQO4/EALIAApAxCDDAULIA5BA3QpA7iEQSANgwwECyAJQn+FIA5BBnQiD/0ABOCQQSIDIAf9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIC/U4gD/0ABMCQQSIE/dEBIAL9USAD/U4gD/0ABNCQQSIDIAL9TiAE/dEBIAL9USAD/U79UCICIAIgAv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AgyAKgwwDCyAHIA5BOHGtIgWIp0ECdEH4A3EgDkEHcXIxAICAQCAFhiAOQQZ0Ig/9AATwkEEiAiAH/RIgAv0NAAECAwQFBgcHBgUEAwIBACID/U4gD/0ABMCQQf3RASAD/VEgAv1OIgIgAiAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIApCf4WDIAmDDAILIAcgDkE4ca0iBYinQQJ0QfgDcSAOQQdxcjEAgIBAIAWGIA5BBnQiD/0ABPCQQSIEIAf9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIC/U4gD/0ABMCQQSID/dEBIAL9USAE/U4iBCAEIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgD/0ABOCQQSIEIAL9TiAD/dEBIAL9USAE/U4gD/0ABNCQQSIEIAL9TiAD/dEBIAL9USAE/U79UCICIAIgAv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAGgwwBCyAOQQN0KQO49EAgC4MLIQVBBiEPAkBCASAMhiIMIAAgEEEDdGopAwAiBiAFg0IAIAZCASAOrYYiBYNQG4NQDQACfwJ/IBJBAWsiEkEDTQRAIBENA0L/AUKAgICAgICAgH8gEBsgBYNQDQMgAUH/H3EgEkEBakEMdHIMAQsCQCARRQRAQv8BQoCAgICAgICAfyAQGyAFg0IAUg0EIAApA0AgBYNCAFINAQsgAUH/H3EhEiARRQwCCyABQf8fcUGAwAFyCyESQQELIRQgEkH//wNxIAFB//8DcUcNACAGIAuDIgZCAFIEQCAOIAZ6pyARQQVGGyIBQQN0Ig4pA7iEQSANgyAAKQMQIBBBCXQgDmopA7j8QIOEIA4pA7j0QCALg4QhCCAHIAwCfiAFIBRFDQAaIAUgACkDQCAFg1ANABpCAUEIQTggEBsgE2qthgsiBoRCf4WDIAWEIQUgACAQQQFzQQN0aikDACAGQn+FgyIGIAogDikDuIxBg4NCAFIEQCABQQZ0IgD9AATgkEEiAyAF/RIgAv0NAAECAwQFBgcHBgUEAwIBACIC/U4gAP0ABMCQQSIE/dEBIAL9USAD/U4gAP0ABNCQQSIDIAL9TiAE/dEBIAL9USAD/U79UCICIAIgAv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAqDIAiEIQgLIAkgDikDuIhBgyAGg0IAUgR+IAUgAUE4ca0iB4inQQJ0QfgDcSABQQdxcjEAgIBAIAeGIAFBBnQiAP0ABPCQQSICIAX9EiAC/Q0AAQIDBAUGBwcGBQQDAgEAIgP9TiAA/QAEwJBB/dEBIAP9USAC/U4iAiACIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgCYMgCIQFIAgLIAaDQgBSDQELIBEhDwsgDw8LQQVBBiAAIAEQ2QFB/wFxQQ1GGwuhCwMDexB+B38gACkDCCAAKQMAhCEIIAAtAFYhGAJAAkACQAJAAkACQAJAIAFB/wFxQQFrDgUBAgMEBQALIANBP3EhFwJ+QgEgA60iB4YiCSAAKQNAIAiEg1AEQEKAAiAHhiAJQgiIIBgbIgcgCEJ/hUKAgICAgOA/QoCA/AcgGBuDgyIJQgiGIAlCCIggGBsgB4QMAQsgGEEBc0EJdCAXQQN0cikDuPxACyAAKQMQgyEHDAULIAApAxggA0E/cSIXQQN0KQO4hEGDIQcMBAsgACkDICAAKQMoQn+FgyADQQZ0QcAfcSIX/QAE4JBBIgUgCP0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgT9TiAX/QAEwJBBIgb90QEgBP1RIAX9TiAX/QAE0JBBIgUgBP1OIAb90QEgBP1RIAX9Tv1QIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCDIQcgA0E/cSEXDAMLIAApAyggACkDIEJ/hYMgCCADQThxrSIHiKdBAnRB+ANxIANBB3FyMQCAgEAgB4YgA0EGdEHAH3EiF/0ABPCQQSIEIAj9EiAE/Q0AAQIDBAUGBwcGBQQDAgEAIgX9TiAX/QAEwJBB/dEBIAX9USAE/U4iBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDIQcgA0E/cSEXDAILIAApAyggACkDIIMgCCADQThxrSIHiKdBAnRB+ANxIANBB3FyMQCAgEAgB4YgA0EGdEHAH3EiF/0ABPCQQSIGIAj9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIE/U4gF/0ABMCQQSIF/dEBIAT9USAG/U4iBiAGIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgF/0ABOCQQSIGIAT9TiAF/dEBIAT9USAG/U4gF/0ABNCQQSIGIAT9TiAF/dEBIAT9USAG/U79UCIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIMhByADQT9xIRcMAQsgACkDMCADQT9xIhdBA3QpA7j0QIMhBwtCACEJIAcgACAYQQN0aikDACIHg0IAIAdCASAXrYYiCoNQGyACgyICQgBSBEAgAyAAKQMwIhEgB4MiEnqnIAFB/wFxIgFBBUYbIhdBB3FBgIBAayEZIAogCkIBQQhBOCAYGyADaq2GIAApA0AgCoNQGyABGyITQn+FIRQgF0E/cSIBQQN0IgNBuIjBAGohGiABQQZ0QcCQwQBqIQEgA0G4jMEAaiEbIANBuPTAAGohHCADQbiEwQBqIR0gGEEJdCADckG4/MAAaiEDIBdBOHGtIQwgACAYQQFzQQN0aiEYIAApAyghDSAAKQMgIQ4gACkDGCEVIAApAxAhFgNAIAJCACACfYMhDyACQgF9IAKDIQICQCASQgBSBEAgHCkDACARgyAVIB0pAwCDIBYgAykDAIOEhCEHIAggDyAThEJ/hYMgCoQhCyAYKQMAIBSDIhAgGykDAIMgDoNCAFIEQCAB/QAEICIFIAv9EiAE/Q0AAQIDBAUGBwcGBQQDAgEAIgT9TiAB/QAEACIG/dEBIAT9USAF/U4gAf0ABBAiBSAE/U4gBv3RASAE/VEgBf1O/VAiBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAOgyAHhCEHCyAaKQMAIBCDIA2DQgBSBH4gGSALIAyIp0ECdEH4A3FqMQAAIAyGIAH9AAQwIgQgC/0SIAT9DQABAgMEBQYHBwYFBAMCAQAiBf1OIAH9AAQA/dEBIAX9USAE/U4iBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgDYMgB4QFIAcLIBCDQgBSDQELIAkgD4QhCQsgAkIAUg0ACwsgCQvWHwMcfgh/BHsjAEFAaiIiJAAgAS0AViEhQn8hCiACBEAgASAhQQFzQQN0aikDACEKCyABICFBA3RqKQMAIgxCf4UhEyABKQMQIhcgDIMhByABKQMIIh0gASkDACIehCIR/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAhKAJAAkACQAJ/AkACQAJAAkAgASkDMCIZIAyDIgRQBEAgASkDGCEYDAELIAEgIUEBc0EDdGopAwAiFSABKQMYIhggBHoiGqciI0EDdCIgKQO4hEGDICFBCXQgIGopA7j8QCAXg4QgICkDuPRAIg0gGYOEgyELIAEpAyAiGyAVgyIFICApA7iMQSIWgyIDQgBSBEBCfyAahiEJA0AgA3ohBCADQgF9IAODIQMgBKdBA3QpA7iMQUJ/IASGIAmFgyAWgyIGIBGDIgggCEIBfYNQBEBCASAEhiIEQgAgCFAbIAuEIQsgBCAOhCAGhCEOCyADQgBSDQALCwJAIAEpAygiHCAVgyIQICNBA3QpA7iIQSIGgyIDUARADAELQn8gGoYhCANAIAN6IQQgA0IBfSADgyEDIASnQQN0KQO4iEFCfyAEhiAIhYMgBoMiCSARgyIPIA9CAX2DUARAQgEgBIYiBEIAIA9QGyALhCELIAQgEoQgCYQhEgsgA0IAUg0ACwsgDSATgyEJIA4gEoQhDwJ/An4CQCALQgBSDQBCgICAgICAgIB/Qv8BICEbIgggASkDOIMiBFANACAEIBEgI0E4ca0iBIinQQJ0QfgDcSAjQQdxcjEAgIBAIASGgyIUUA0AQQEhHyAJIAhC/oCAgICAgID+AIOEDAELQgAhFEEAIAlQDQEaIAkLIQQgFSAXgyIIQv/+/fv379+//wCDIg1CCYYgCEL+/fv379+//36DIghCB4aEIA1CB4ggCEIJiIQgIRshAyAjQQZ0/QAEwJBBAkAgI0EDdCkDuPhAIBggGYSDIBWDUA0AIBUgGYMiCEIAUgRAIAh6p0EDdCkDuPRAIAOEIQMLIBUgGIMiCFANAANAIAh6p0EDdCkDuIRBIAOEIQMgCEIBfSAIgyIIQgBSDQALCyAo/VEhKSAFQgBSBEADQCAFeqciIEEDdCkDuIxBIASDQgBSBEAgIEEGdCIg/QAE4JBBIicgKf1OICD9AATAkEEiKv3RASAp/VEgJ/1OICD9AATQkEEiJyAp/U4gKv3RASAp/VEgJ/1O/VAiJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACADhCEDCyAFQgF9IAWDIgVCAFINAAsLQgEgGoYhDSAQQgBSBEAgDSARhSEIA0AgEHoiBaciIEEDdCkDuIhBIASDQgBSBEAgCCAFQjiDIgWIp0ECdEH4A3EgIEEHcXIxAICAQCAFhiAgQQZ0IiD9AATwkEEiJyAp/U4gIP0ABMCQQf3RASAp/VEgJ/1OIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAOEIQMLIBBCAX0gEIMiBSEQIAVCAFINAAsLQQAhICAKIANCf4WDIAmDIghCAFIEQANAICBBwwVNBEAgACAgQQF0aiAIeqdBBnQgI3I7AQAgIEEBaiEgCyAIQgF9IAiDIgQhCCAEQgBSDQALCwJAIB9FDQACQCAUIA1CAX0iCYMiBVANAEIBQThBACAhGyIfQQNyrYYiBCAFQgF9IARCAX2FhEIBIB9BAnKthiIEIAkgBEIBfYWEIA2EIgSEIAVCf4WDIA2FIBGDQgBSDQAgAyAEgyAFIBKDhEIAUg0AIAINACAgQcMFSw0AIAAgIEEBdGogBXqnQQZ0ICNyQYCgAXI7AQAgIEEBaiEgCyAUQgAgDX2DIgVQDQBCAUE4QQAgIRsiH0EFcq2GIgQgBUIBfSAEQgF9hYRCASAfQQZyrYYiBCAJIARCAX2FhCANhCIEhCAFQn+FgyANhSARg0IAUg0AIAMgBIMgBSASg4RCAFINACACDQAgIEHDBUsNACAAICBBAXRqIAV6p0EGdCAjckGAoAFyOwEAICBBAWoMAQsgIAshHyAMIA+DIQQgC0IAUg0BIARCAFINAgsgByIEIQsMBQsgCyALQgF9g0IAUg0FIAQgDIUhDEIAIQNCASALeiIHhiIEIBaDUA0BQbiMwQAMAgsgDCAbgyAOgyIFQgBSBEAgCiAOgyEGA0AgBXogBUIBfSAFgyEFpyICQQZ0IiD9AATgkEEiJyAo/U4gIP0ABMCQQSIq/dEBICj9USAn/U4gIP0ABNCQQSInICj9TiAq/dEBICj9USAn/U79UCInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAaDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgAnI7AQAgH0EBaiEfCyADQgF9IAODIgQhAyAEQgBSDQALCyAFQgBSDQALCyAMIByDIBKDIgVCAFIEQCAKIBKDIQYDQCAFeiEEIAVCAX0gBYMhBSAEpyIgQQZ0IgL9AATwkEEiJyAo/U4gAv0ABMCQQf3RASAo/VEgJ/1OIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgESAEQjiDIgSIp0ECdEH4A3EgIEEHcXIxAICAQCAEhoQgBoMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCAgcjsBACAfQQFqIR8LIANCAX0gA4MiBCEDIARCAFINAAsLIAVCAFINAAsLIAwgD0J/hYMiDCAXgyIJIAcgDoMiBiAOQgeGIA5CCYggIRuDhCEEIA5CCYYgDkIHiCAhGyAGgyAJhCELIAlCgYKEiJCgwIABICOtQgeDhiAHg4QhBwwDCyAEIAaDUA0BIAYhFkG4iMEACyAHp0EDdGopAwAgFoMhAwsgA0J/IAeGQn8gGoaFgyALhCETIAwgF4MiBCELIAQhBwsgDCAYgyIFQgBSBEAgCiATgyEJA0AgBSAFIgZCAX2DIQUgBnqnIgJBA3QpA7iEQSAJgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0IAJyOwEAIB9BAWohHwsgA0IBfSADgyIGIQMgBkIAUg0ACwsgBUIAUg0ACwsgASkDICIbIAyDIgVCAFIEQCAKIBODIQkDQCAFeiAFQgF9IAWDIQWnIgJBBnQiIP0ABOCQQSInICj9TiAg/QAEwJBBIir90QEgKP1RICf9TiAg/QAE0JBBIicgKP1OICr90QEgKP1RICf9Tv1QIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCYMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCACcjsBACAfQQFqIR8LIANCAX0gA4MiBiEDIAZCAFINAAsLIAVCAFINAAsLIAEpAygiHCAMgyIFQgBSBEAgCiATgyEJA0AgBXohBiAFQgF9IAWDIQUgBqciIEEGdCIC/QAE8JBBIicgKP1OIAL9AATAkEH90QEgKP1RICf9TiInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBEgBkI4gyIGiKdBAnRB+ANxICBBB3FyMQCAgEAgBoaEIAmDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgIHI7AQAgH0EBaiEfCyADQgF9IAODIgYhAyAGQgBSDQALCyAFQgBSDQALCyARQn+FIg0gB0IIiCAHQvj///8PQgggIRsiB4YgIRuDIglCgICAgIDgP0KAgPwHICEbgyIIIAeGIQVBeEEIICEbISZC/wFCgICAgICAgIB/ICEbIhQgASAhQQFzQQN0aikDACATgyIGIAtC/v379+/fv/9+gyIHQgmIIAdCB4YgIRsiFoMiDyAJIBODIhCEIAYgBEL//v379+/fv/8AgyIEQgeIIARCCYYgIRsiCYMiBISDQgBSBEAgIkGBhIwgNgIQQQhBOCAhGyElIBAgFIMhBiAiQRBqISMDQEL/gYCAgICAgH8gCiAjICRqLQAAIgIbIAaDIgNCAFIEQCACIAJBBWsgAkEFSRtBDHQhIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICVqQT9xciAgcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLICRBAWoiJEEERw0ACyAiQYGEjCA2AhBBCUE5ICEbISUgDyAUgyEGICJBEGohI0EAISQDQEL/gICAgICAgP8AIAogIyAkai0AACICGyAGgyIDQgBSBEAgAiACQQVrIAJBBUkbQQx0ISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAlakE/cXIgIHI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAkQQFqIiRBBEcNAAsgIkGBhIwgNgIQIAQgFIMhBiAmQX9zISUgIkEQaiEjQQAhJANAQv6BgICAgICAfiAKICMgJGotAAAiAhsgBoMiA0IAUgRAIAIgAkEFayACQQVJG0EMdCEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgJWpBP3FyICByOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgJEEBaiIkQQRHDQALIAQgFEJ/hSIHgyEEIAcgEIMhECAHIA+DIQ8LIAogEIMiA0IAUgRAQQhBOCAhGyEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgIGpBP3FyOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgCEIIiCAFICEbIA2DIAqDIBODIgNCAFIEQEEQQTAgIRshIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICBqQT9xcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLIAogD4MiA0IAUgRAQQlBOSAhGyEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgIGpBP3FyOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgBCAKgyIDQgBSBEAgJkF/cyEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgIGpBP3FyOwEAIB9BAWohHwsgA0IBfSADgyIEIQMgBEIAUg0ACwsgASkDQCAJIBaEgyIEUA0AICIgGTcDOCAiIBw3AzAgIiAbNwMoICIgGDcDICAiIBc3AxggIiAdNwMQICIgHjcDCCAiQQhqICEgBHqnIgEQhQMiA1ANACABQQZ0QYDAAXIhAQNAIB9BwwVNBEAgACAfQQF0aiADeqcgAXI7AQAgH0EBaiEfCyADQgF9IAODIgQhAyAEQgBSDQALCyAAIB82AogLICJBQGskAAvAAQIFfgJ/An9BBiAAQf//A3EiBkGA4AFGDQAaQQZB/oDCAC0AAEEBc0EDdCkDqIBCIAZBBnYiB0EHcSAAQThxciAHQT9xIAZB/78BSxutIgGIQgGDUA0AGkEFQQZB0IDCACkDACIDQciAwgApAwAiAoMiBEHYgMIAKQMAIgWEIAGIQgKGQgSDIAIgA4UgAYhCAYZCAoOEIgJBwIDCACkDACADIASFhCAFhCABiEIBg4QiAacgAUIGWhsgAkIGURsLCzMCAX8BfiAAKQMwIAAgAC0AViIBQQN0aikDAIMiAlAEQEIADwsgACACeqcgAUEBcxDNAQv0AgILfgF/IAEgAkEBc0EDdGopAwAiBiABKQMYIANB/wFxQQN0Ig8pA7iEQYMgASkDECACQQl0IA9qKQO4/ECDhCABKQMwIA8pA7j0QIOEgyEHIAEpAwggASkDAIQhDQJAIA8pA7iMQSILIAEpAyAgBoODIgRQBEAMAQtCfyADrYYhDANAIAR6IQUgBEIBfSAEgyEEIAWnQQN0KQO4jEFCfyAFhiAMhYMgC4MiDiANgyIKIApCAX2DUARAQgEgBYYiBUIAIApQGyAHhCEHIAUgCYQgDoQhCQsgBEIAUg0ACwsgDykDuIhBIgogASkDKCAGg4MiBEIAUgRAQn8gA62GIQsDQCAEeiEFIARCAX0gBIMhBCAFp0EDdCkDuIhBQn8gBYYgC4WDIAqDIgwgDYMiBiAGQgF9g1AEQEIBIAWGIgVCACAGUBsgB4QhByAFIAiEIAyEIQgLIARCAFINAAsLIAAgCDcDECAAIAk3AwggACAHNwMAC/AEAQp/IwBBMGsiAyQAQQFBDBC0AyIEBEAgA0EANgIUIARBybnBACgAADYACCAEQcG5wQApAAA3AAAgA0EMNgIIIAMgBDYCBCADQQw2AgAgA0KAgICAwAA3AgwgAgRAIAJBAXQhC0EEIQxBDCECA0AgA0EYaiAAIAEvAQAQlwJBBEEAIAgbIgQgAygCACACa0sEQCADIAIgBEEBQQEQUiADKAIIIQILIAgEQCADKAIEIAJqQaDeyYMCNgAACyADIAIgBGoiAjYCCCADQSRqQQEgA0EYaiADKAIgIgVBCEsiBBtBACAFIAQbEJMBIAMoAighBgJAAkBBACADKAIsIAMoAiQiChsiBCADKAIAIAJrSwRAIAMgAiAEQQFBARBSIAMoAgghAgwBCyAERQ0BCyAEBEAgAygCBCACakEBIAYgChsgBPwKAAALIAMoAiAhBQsgAyACIARqIgI2AghBACEGIANBJGpBASADQRhqIAVBCEsiBBtBACAFIAQbEJMBAn8CQEEAIAMoAiwgAygCJCIFGyIEQQBOBEAgBEUEQEEBIQdBAAwDCyADKAIoIQpBASEGQQEgBBC0AyIHDQEgBCEHCyAGEF0ACyAEBEAgB0EBIAogBRsgBPwKAAALIAQLIQYgAUECaiEBIAMoAgwgCUYEQCADQQxqEEogAygCECEMCyAIIAxqIgUgBjYCACAFQQhqIAQ2AgAgBUEEaiAHNgIAIAMgCUEBaiIJNgIUIAhBDGohCCALQQJrIgsNAAsLQREgAxDTASIAQQxqEH8gACADKAIUNgIUIAAgAykCDDcCDCADQTBqJAAgAA8LQQEQXQAL0AcCCX8KfiMAQUBqIgIkAAJAAkACQAJAAkBBAiABLQALIgRBAmsgBEECSRtB/wFxQQFrDgMAAQIDCyACIAAgAS0AACIBENoBIAAgAi8BACACLwECIAEQ5AEhAQwDCyAAIAEQ5gEhAQwCCyACQRBqIAAgAS8BACABQQJqLQAAQRB0ciIEEI4CIAIoAhgiAUEBTQRAAn8CQAJ/AkAgAUUNACACKAIUIgMtAAsiAUECRg0AIAMoAgwhByADLQAKIQQgAy0ACCEFIAMpAwAhDCADLQAJDAELIAApAwggACkDAIQiC0J/hUKAgICAgOA/QoCA/AcgAC0AViIBG4MhECAAKQNAIAuEIREgAUEBc0EJdEG4/MAAaiEDQoGChIiQoMCAASAEQQh2QQdxrYYhDEKBgoSIkKDAgAEgBEEQdkEHca2GIQsgACABQQN0aikDACISIAApAxCDIRMDQCALUA0CAn5CASALeiINhiIPIBGDUARAIBBCgAIgDYYgD0IIiCABGyIOgyIUQgiGIBRCCIggARsgDoQMAQsgAyANp0EDdGopAwALIAtCAX0gC4MhCyATg0IAIA8gEoNQGyAMg1ANAAsgDachBUEAIQFBAAshBiACIAc2AjQgAiABOgAzIAIgBDoAMiACIAY6ADEgAiAFOgAwIAIgDDcDKCAAIAJBKGoQ5gEMAQsgAiABOgA/IAJBDDYCICACIAJBP2o2AhwgAkEoaiIAQf+awAAgAkEcahBbQQIgABDTAQshASACKAIQIAIoAhRBCEEQEE8MAgsgAkEANgIkIAJCgICAgCA3AhxC/wFCgICAgICAgIB/IAAtAFYbIQsgAUEEdCEHIAIoAhQhBiACKAIQQQAhBEEAIQEDQCAEIAZqIgNBC2otAAAiCUECRwRAIANBCGotAAAhBSADQQlqLQAAIQogAykDACEMIAIgA0EMai0AADoANCACIAlBAXE6ADMgAiAKOgAxIAIgBToAMCACIAw3AyggAkEGQQQgCyAFrYhCAYNQGzoAMiACQQhqIAAgAkEoakEAEIsCIAIvAQohBSACLwEIIgMgAigCHCABa0sEQCACQRxqIAEgA0ECQQIQUiACKAIkIQELIANBAXEEQCACKAIgIAFBAXRqIAU7AQAgAUEBaiEBCyACIAE2AiQgByAEQRBqIgRHDQELCyAGQQhBEBBPIAAgAigCICIAIAEQ4gEhASACKAIcIABBAkECEE8MAQsgABDgAUIAUgRAQQxBnrnBAEEjENQBIQEMAQtBDEGEucEAQRoQ1AEhAQsgAkFAayQAIAELxQIBAX8jAEFAaiIEJAACQAJAAkACQCABQQFxBEAgACACENkBIgFB/wFxQQ1HDQELIAQgAC0AVjoAC0EIIQEgBEEIQQkgAxs2AhAgBEHVt8EAQcy3wQAgAxs2AgwMAQsgBCAALQBWOgALIARBCEEJIAMbNgIQIARB1bfBAEHMt8EAIAMbNgIMIAFBCWsiAEH/AXFBA0kNAQsgBEEDNgI0IARBDDYCLCAEIARBDGo2AjAgBCAEQQtqNgIoIARBHGoiAEGZjcAAIARBKGoQWwwBCyAEIABBAnRB/AdxIgAoAuj+QTYCGCAEIAAoAtz+QTYCFCAEQQM2AjwgBEEDNgI0IARBDDYCLCAEIARBFGo2AjggBCAEQQxqNgIwIAQgBEELajYCKCAEQRxqIgBBiobAACAEQShqEFsLIAEgABDTASAEQUBrJAAL6AICBH8BfiMAQUBqIgEkACABQQA6ABsgAUIBIACthjcDECABQQY6ABkgASAAQf//A3EiAkEGdiIDQT9xOgAYIAFBBkKGgoiYwAAgAkEMdiIEQQN0rYinIAJBgKABTxs6ABoCfwJAIAJBgOABRwRAIAFBCGpBqIDCACABQRBqQQAQiwIgAS8BCA0BAkACQCAEQQVHDQBB2IDCACkDAEH+gMIALQAAQQN0KQOogEKDIgVQDQAgBXqnIABBP3FGDQELQaiAwgAgAUEQahDjAQwDC0GogMIAQQEgACADQQdxIABBB3FLEOQBDAILIAFBAjoAK0GogMIAIAFBIGoQ4wEMAQtBAkGEt8EAQS8Q1AELIQIgAUE0aiIDIABB/4DCAC0AABCZAiABQSBqQQEgAyABKAI8IgBBCEsiAxtBACAAIAMbEJMBQQEgASgCJCABKAIgIgAbQQAgASgCKCAAGyACEOcBIAFBQGskAAudFgMIfwh+A3sjAEHQAWsiAiQAIAEtAAghBCACIAAgASkDACILIAEtAAkiCRCRAkH/AXEiBzoAEyACIAQ6ABQCQAJAIAAgARCPAiIKUARAIAJBCGogACABEIkCIAIvAQhBAXFFDQEgAEEBIAIvAQoiACAAQQZ2QQdxIABBB3FLEOQBIQMMAgsgAkEANgKoASACQoCAgIAgNwKgASAEQT9xQQZ0IgcgAS0ACiIFQQx0ciEJQgEgBK2GIgxC/wFCgICAgICAgIB/IAAtAFYbgyENIAApAygiCyAAKQMgIg6FIQ8gB0GAwAFyIQYgACkDQCAMgyEMIAsgDoMiDiAAKQMwIhCEIREgACkDGCALIA6FhCAQhCEOIAVBAWtBBEkhCANAAn8CQAJ/AkACQAJAAkAgDyAKeiILiEIBhkICgyAOIAuIQgGDhCARIAuIQgKGQgSDhFAEQCANQgBSDQEgBUEGRg0CDAYLIAVBBkcNBQwCCyAIRQ0EIAunIAlyDAMLIAxCAFINAQsgByALp3IMAQsgC6cgBnILIQRBAQwBC0EACyIBIAIoAqABIANrSwRAIAJBoAFqIAMgAUECQQIQUiACKAKoASEDCyAKQgF9IAqDIQogAQRAIAIoAqQBIANBAXRqIAQ7AQAgA0EBaiEDCyACIAM2AqgBIApCAFINAAsCfyADBEAgACACKAKkASADEOIBDAELAkACQAJAIAUOBwIBAQEBAgABC0EFQcq4wQBBHhDUAQwCC0EGQei4wQBBHBDUAQwBCyACIAU6AIQBIAJBDzYCmAEgAiACQYQBajYClAEgAkEYaiIAQeCNwAAgAkGUAWoQW0EGIAAQ0wELIQMgAigCoAEgAigCpAFBAkECEE8MAQsgACkDCCAAKQMAhCEKIAAtAFYhAwJAAkACQAJ+AkACQAJAAkACQAJAIAdBAWsOBQECAwQFAAsgBEE/cSEFAn5CASAErSIMhiINIAApA0AgCoSDUARAQoACIAyGIA1CCIggAxsiDCAKQn+FQoCAgICA4D9CgID8ByADG4ODIgpCCIYgCkIIiCADGyAMhAwBCyADQQFzQQl0IAVBA3RyKQO4/EALIAApAxCDDAULIAApAxggBEE/cSIFQQN0KQO4hEGDDAQLIAApAyAgACkDKEJ/hYMgBEE/cSIFQQZ0Igb9AATgkEEiFCAK/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiEv1OIAb9AATAkEEiE/3RASAS/VEgFP1OIAb9AATQkEEiFCAS/U4gE/3RASAS/VEgFP1O/VAiEiASIBL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIMMAwsgACkDKCAAKQMgQn+FgyAKIARBOHGtIgyIp0ECdEH4A3EgBEEHcXIxAICAQCAMhiAEQT9xIgVBBnQiBv0ABPCQQSISIAr9EiAS/Q0AAQIDBAUGBwcGBQQDAgEAIhT9TiAG/QAEwJBB/dEBIBT9USAS/U4iEiASIBL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDDAILIAApAyggACkDIIMgCiAEQThxrSIMiKdBAnRB+ANxIARBB3FyMQCAgEAgDIYgBEE/cSIFQQZ0Igb9AATwkEEiEyAK/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiEv1OIAb9AATAkEEiFP3RASAS/VEgE/1OIhMgEyAS/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAb9AATgkEEiEyAS/U4gFP3RASAS/VEgE/1OIAb9AATQkEEiEyAS/U4gFP3RASAS/VEgE/1O/VAiEiASIBL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDDAELIAApAzAgBEE/cSIFQQN0KQO49ECDCyAAIANBA3RqKQMAIgqDQgAgCiAFrYhCAYNQGyALgyIKQgBSBEAgB0EFRg0BIAAQ4AFCAFINAiACIAp6PACUASACQQ02AiQgAkEPNgIcIAIgAkGUAWo2AiAgAiACQRNqNgIYIAJBoAFqIgBBr53AACACQRhqEFpBAyAAENMBIQMMBAsgAiAHOgAVIAIgBDoAFiACIAM6ABcgACALIAkQkAIhDCACQRhqIgggAEE4/AoAACACQgA3A1ggAiADQQFzIgY6AG4gAiAAKQM4NwNQIAIgACkDSDcDYCACIAAoAlA2AmggAiAALwFUOwFsIAIgAC0AVzoAbwJ+IAt7IgpCAVEEQCAIIAsgCRCQAgwBCyACQRhqIAEQjwILIQ0CfyAHBEBBBCEBQbq4wQAMAQtBB0EEIAtCgYKEiJCgwIABIAStQgeDhlEiCBshAUG+uMEAQbq4wQAgCBsLIQggAiABNgJ0IAIgCDYCcCAHDQIgBkEJdCAFQQN0cikDuPxAIAyDUA0CIAApAxAgACAGQQN0aikDAEIBQQhBOCADGyAEaq2Gg4NQDQIgBEEDdkEHcUECQQUgAxtHDQIgAkENNgKYASACIAJBFmo2ApQBIAJBoAFqIgBB3YjAACACQZQBahBbQQcgABDTASEDDAMLIAJBDTYCpAEgAiACQRRqNgKgASACQRhqIgBBi4nAACACQaABahBaQQQgABDTASEDDAILQQRBs7fBAEEZENQBIQMMAQsCQAJAIA1QBEAgC3qnIQAgDFANASAKQgFSDQIgAiAAOgCTASACQQ02ArQBIAJBDTYCrAEgAkEPNgKkASACIAJBFmo2ArABIAIgAkGTAWo2AqgBIAIgAkEVajYCoAEgAkGUAWoiAEHuh8AAIAJBoAFqEFtBAiAAENMBIQMMAwsgCkIBUQRAIAJBDDYCmAEgAiACQRdqNgKUASACQaABaiIAQf6dwAAgAkGUAWoQW0EBIAAQ0wEhAwwDCyACQQ02ArwBIAJBAzYCtAEgAkEPNgKsASACQQw2AqQBIAIgAkEWajYCuAEgAiACQfAAajYCsAEgAiACQRVqNgKoASACIAJBF2o2AqABIAJB+ABqIgBBjYjAACACQaABahBbQQEgABDTASEDDAILAn8gCUEGRgRAQQUhAUHFuMEADAELIAJBBDYCzAEgAkEFNgLEASACQQQ2ArwBIAJBBjYCtAEgAkEGNgKsASACQQQ2AqQBIAJBoPPAADYCyAEgAkGb88AANgLAASACQZfzwAA2ArgBIAJBkfPAADYCsAEgAkGL88AANgKoASACQYfzwAA2AqABIAJBoAFqIAlBA3RqIgQoAgQhASAEKAIACyEEIAIgATYCmAEgAiAENgKUAQJAIApCAVEEQCACIAA6AJMBIAJBDTYCtAEgAkEDNgKsASACQQw2AqQBIAIgAkGTAWo2ArABIAIgAkGUAWo2AqgBIAIgAkEXajYCoAEgAkGEAWpBrInAACACQaABahBbDAELIAtCf1IEQCACQQ02ArQBIAJBAzYCrAEgAkEMNgKkASACIAJBFmo2ArABIAIgAkGUAWo2AqgBIAIgAkEXajYCoAEgAkGEAWpBwYrAACACQaABahBbDAELIAJBAzYCrAEgAkEMNgKkASACIAJBlAFqNgKoASACIAJBF2o2AqABIAJBhAFqQdGIwAAgAkGgAWoQWwtBACACQYQBahDTASEDDAELIAJBDTYCvAEgAkEDNgK0ASACQQ82AqwBIAJBDDYCpAEgAiACQRZqNgK4ASACIAJB8ABqNgKwASACIAJBFWo2AqgBIAIgAkEXajYCoAEgAkGUAWoiAEG7iMAAIAJBoAFqEFtBAiAAENMBIQMLIAJB0AFqJAAgAwuoAQECfyMAQSBrIgMkACADIAE2AgQgAyAANgIAQQohAUHhucEAIQACQAJAAkBBBSACLQAxIgRBDWsgBEEMTRtB/wFxQQRrDgIAAQILQQkhAUHRucEAIQAMAQtBByEBQdq5wQAhAAsgAyABNgIMIAMgADYCCCADQQM2AhwgA0EDNgIUIAMgAzYCGCADIANBCGo2AhAgAkGfocAAIANBEGoQ1QEgA0EgaiQAC60BAQF/IwBBIGsiBCQAIAQgAzYCCCAEIAI2AgQgAUEISQRAIARBCCABayICNgIMIARBBDYCHCAEQQE2AhQgBCAEQQRqNgIYIAQgBEEMajYCEEENQQFBACAEQd+HwAAgBEEQahDSASIBIAI6AC0gAUEBOgAsIAAoAlgiAiAAKAJQRgRAIABB0ABqEEsLIAAgAkEBajYCWCAAKAJUIAJBAnRqIAE2AgALIARBIGokAAujAwIIfwR+IwBBsAFrIgIkACACQQBBgAH8CwACQAJAIAEoAgQiBUUNACABKAIAIQMCQANAIAMtAAAiBy0AgIRAIghFBEAgBEHAAEcNAyAGQQdHDQMgAikDaEKBgoSIkKDAAFINAyAHQSFJDQIgB0HfAEYNAiAHQTtGDQIMAwsgAiAIQQ9xQQN0aiIJIAkpAwBCASAEQT9xQThzrYaENwMAIANBAWohAyAGIAdBL0ZqIQYgBCAIQQR2aiEEIAVBAWsiBQ0ACyAEQcAARw0BIAZBB0cNAUEAIQUgAikDaEKBgoSIkKDAAFINAQsgASAFNgIEIAEgAzYCAEEAIQMgAkGAAWpBAEEw/AsAA0AgAkGAAWogA2ogAiADaiIBQTBqKQMAIgwgASkDACINhDcDACAKIA2EIQogCyAMhCELIANBCGoiA0EwRw0ACyAAIAIpA6gBNwMwIAAgAv0AA4AB/QsDECAAIAs3AwggACAKNwMAIAAgAikDoAEiCiACKQOYAYQ3AyggACAKIAIpA5ABhDcDIAwBCyAAIAEQ6gELIAJBsAFqJAALwwcCDX8BfiMAQSBrIgQkACAAQdAAaiEIIABBEGohDgNAIAEoAgAhCkEAIQsCQAJAAkACQAJAAkAgASgCBCIJRQ0AIAotAAAiAkEhSQ0AIAJBO0ciAyACQd8AR3EhCyACQS9GDQAgAkHfAEYNACADDQELIAVBCEcEQCAEQQxqIgMgBUGMtcEAQQQQlwMgBEECNgIcIAQgAzYCGCAAIAdBtaDAACAEQRhqEOgBIAQoAgwgBCgCEEEBQQEQTwsgB0EBaiEHIAtFDQJBACEFIAJB/wFxLQCAhEAiCw0BIAlFDQUgCi0AACECDAQLIAItAICEQCILRQ0DC0EBIQxBACEGQQAhDQJAAkACfwJAAkACQAJAAkAgAkEgckH/AXEiA0HrAGsOCAMHBwYHBAIBAAsgA0HiAEcNBkECDAQLQQMMAwtBBCEMQQEhBkF/IQ0MAwtBBSEMQX8hDQwCC0EACyEMCyAFIAdyQQdLDQAgDCANaiIDQQVPDQIgDiADQQN0aiIDQgEgB0EDdEE4cSAFckE4c62GIg8gAykDAIU3AwAgACACQQJ2QQhxaiICIAIpAwAgD4U3AwAgACAAKQMgIA9CACAGG4U3AyALIAUgC0EEdmohBSAJRQ0DIAEgCUEBazYCBCABIApBAWo2AgAMAwsgB0EIRwRAIARBDGoiACAHQazcwABBBBCXAyAEQQI2AhwgBCAANgIYQQ1BAUEAIAJBpqDAACAEQRhqENIBIQEgCCgCCCICIAgoAgBGBEAgCBBLCyAIKAIEIQMCQCACRQ0AIAJBAnQiAEUNACADQQRqIAMgAPwKAAALIAMgATYCACAIIAJBAWo2AgggBCgCDCAEKAIQQQFBARBPCyAEQSBqJAAPCyADQQVB4O/AABCNAQALIAEgCUEBayIDNgIEIAEgCkEBaiIGNgIAAkACQCACQf8BcSICQdsARwRAIAJB/gBGDQFBACECAkAgA0UNAANAIAIgBmosAABBv39KDQEgAyACQQFqIgJHDQALIAMhAgsgASADIAJrNgIEIAEgAiAGajYCACACQQFqIQYgAiAJTw0CIARBDGoiAyAKIAYQmAMgBEECNgIcIAQgAzYCGCAAIAdBrKHAACAEQRhqEOgBIAQoAgwgBCgCEEEBQQEQTyAFQQFqIQUMAwsgARCbAwtBFEEBQQAgAkGQtcEAQfEAENIBIQMgACgCWCICIAAoAlBGBEAgCBBLCyAAIAJBAWo2AlggACgCVCACQQJ0aiADNgIADAELC0EAIAYgCUHItcEAEJEBAAuPBwELfyMAQUBqIgIkACACQQA2AiQgAkKAgICAwAA3AhxBBCEFAn8DQAJAIAJBEGogARDvAQJAAkACQAJAAkACQCACKAIQIgQEQCACKAIUIghFDQECQCAELQAAQd8BcUHBAGtB/wFxQRpJBEBBACEDA0AgAyAIRg0CIAMgBGogA0EBaiEDLQAAIgZBMGsgBkHfAEYNAEH/AXFBCkkNACAGQd8BcUHBAGtB/wFxQRpJDQALCyAEIAhB/LLBAEEQEOwBIQUMCAsgCQRAIAlBDGwhByAFQQRqIQMDQCADQQRqKAIARQ0EIAggAygCACIFKAIIRgRAIAUoAgQgBCAIEL0BRQ0HCyADQQxqIQMgB0EMayIHDQALC0EEQQwQtAMiBkUNAyACQTRqIAQgCBDtASACKAI4IQUgAigCNCIDQYCAgIB4RgRAIAZBBBC1AwwICyAGIAIoAjw2AgggBiAFNgIEIAYgAzYCACACIAY2AixBASEDIAJBATYCKEEUIQcCfwNAAkAgAiADNgIwIAJBCGogARDwASACKAIIIgVFDQAgAkE0aiAFIAIoAgwQ7QEgAigCOCIKIAIoAjQiC0GAgICAeEYNAhogAigCPCEMIAIoAiggA0YEQCACQShqEEogAigCLCEGCyAGIAdqIgUgDDYCACAFQQRrIAo2AgAgBUEIayALNgIAIAdBDGohByADQQFqIQMMAQsLIAhBBEcNBwJAAkACQCAELQAAQeYAaw4DAQoACgsgBC0AAUHtAEcNCSAELQACQfYARw0JIAQtAANB4wBHDQkMAQsgBC0AAUHtAEcNCCAELQACQfYARw0IIAQtAANB7gBHDQgLIANFDQYgA0ECRgRAIAIoAiwiAygCFEEBRw0IIAMoAhAtAABBLUcNCAsgBEEEQZyzwQBBEBDsAQshBSACQShqEH8MBwsgAigCHAwIC0EAQQBB7LLBABCNAQALQQBBAEG8s8EAEI0BAAtB4M3CAEEBOgAAAAsgBCAIQayzwQBBDhDsASEFDAILQQFBAEEAQYyzwQAQkQEACyACKAIkIgMgAigCHEYEQCACQRxqEEoLIAIoAiAiBSADQQxsaiIEIAIpAig3AgAgBCACKAIwNgIIIAIgA0EBaiIJNgIkDAELCyACQRxqEIABQYCAgIB4CyEBIAAoAgAiABCDASAAIAk2AgggACAFNgIEIAAgATYCACACQUBrJAALdAEBfyMAQTBrIgQkACAEIAM2AhAgBCACNgIMIARBFGoiAiAAIAEQmAMgBEEDNgIsIARBAjYCJCAEIARBDGo2AiggBCACNgIgQQ1BAEEAIARB7I7AACAEQSBqENIBIAQoAhQgBCgCGEEBQQEQTyAEQTBqJAALrQkBC38jAEEgayIFJAAgBUEUaiABIAIQkwFBASAFKAIYIAUoAhQiBBshCAJAAkBBACAFKAIcIAQbIgdFDQAgCC0AAEEiRw0AQQAhBCAFQQA2AhwgBUKAgICAEDcCFEEBIQMgB0EBRwRAIAcgCGohDCAIQQFqIQRBACEHQQEhCwNAAkACfyAELAAAIgNBAE4EQCADQf8BcSEDIARBAWoMAQsgBC0AAUE/cSEGIANBH3EhCCADQV9NBEAgCEEGdCAGciEDIARBAmoMAQsgBC0AAkE/cSAGQQZ0ciEGIANBcEkEQCAGIAhBDHRyIQMgBEEDagwBCyAIQRJ0QYCA8ABxIAQtAANBP3EgBkEGdHJyIgNBgIDEAEYNASAEQQRqCyEEIAUCfwJAAkACQAJAIANB3ABHBEAgA0EiRg0BQQEhCUEBIQggA0GAAUkNBEECIQhBACEJIANBgBBJDQRBA0EEIANBgIAESRshCAwECyAEIAxHDQFBASEIQQEhCQwDCyAEIAxGDQEgASACQcyzwQBBHxDsASEBIABBgICAgHg2AgAgACABNgIEIAUoAhQgC0EBQQEQTwwICyAELQAAIgZB3ABHBEBBASEJQQEhCCAGQSJHDQILIAcgBSgCFCIDRgRAIAVBFGogB0EBQQFBARBSIAUoAhQhAyAFKAIcIQcLIAchCCAEQQFqIQQgAyAHRgR/IAVBFGogA0EBQQFBARBSIAUoAhwFIAgLIAUoAhgiC2ogBjoAACAHQQFqDAILIAAgBSgCHDYCCCAAIAUpAhQ3AgAMBgsgByEGIAUoAhQgB2sgCEkEQCAFQRRqIAcgCEEBQQEQUiAFKAIYIQsgBSgCHCEGCyAGIAtqIQYCQCAJRQRAIANBP3FBgH9yIQkgA0EGdiEKIANBgBBJBEAgBiAJOgABIAYgCkHAAXI6AAAMAgsgA0EMdiENIApBP3FBgH9yIQogA0H//wNNBEAgBiAJOgACIAYgCjoAASAGIA1B4AFyOgAADAILIAYgCToAAyAGIAo6AAIgBiANQT9xQYB/cjoAASAGIANBEnZBcHI6AAAMAQsgBiADOgAACyAHIAhqCyIHNgIcIAQgDEcNAQsLIAUoAhghAyAFKAIUIQQLIAEgAkHrs8EAQRQQ7AEhASAAQYCAgIB4NgIAIAAgATYCBCAEIANBAUEBEE8MAQsCQAJAAkACQCACQQdNBEAgAkUNAiABIQQgAiEDA0AgBC0AAEEiRg0EIARBAWohBCADQQFrIgMNAAsMAQsgBUEIakEiIAEgAhCSASAFKAIIQQFGDQILQQAhBEEAIQMDQCADIAEgBGotAABBL0ZqIQMgAiAEQQFqIgRHDQALIANBB0cNACABIAJB/7PBAEEUEOwBIQEgAEGAgICAeDYCACAAIAE2AgQMAwtBACEEIAdBAEgNAQJ/IAdFBEBBASEDQQAMAQtBASEEQQEgBxC0AyIDRQ0CIAcEQCADIAggB/wKAAALIAcLIQQgACAHNgIIIAAgAzYCBCAAIAQ2AgAMAgsgASACQZO0wQBBIhDsASEBIABBgICAgHg2AgAgACABNgIEDAELIAQQXQALIAVBIGokAAuoAQEFfyABKAIAIQYCQCABKAIEIgRFDQADQCACIAZqLQAAIgVBIU8gBUHfAEdxDQEgBCACQQFqIgJHDQALIAQhAgsgAiAGaiEFAkAgBCACayIERQ0AA0AgAyAFai0AACICQSFJDQEgAkE7Rg0BIAJB3wBGDQEgBCADQQFqIgNHDQALIAQhAwsgASAEIANrNgIEIAEgAyAFajYCACAAIAM2AgQgACAFNgIAC8IBAQV/IwBBEGsiAiQAAkAgAS0ACUEBRw0AA0AgAkEIaiABEPABIAIoAghFDQEgAS0ACUEBcQ0ACwsgASgCACEFAkAgASgCBCIERQ0AA0ACQCADIAVqLQAAIgZBIUkNACAGQd8ARg0AIAZBO0cNAgsgBCADQQFqIgNHDQALIAQhAwsgAUEBOgAJIAEgBCADazYCBCABIAMgBWo2AgAgAiABEPABIAIoAgQhASAAIAIoAgA2AgAgACABNgIEIAJBEGokAAuSAgEHfyABKAIAIQUCfwJAIAEoAgQiBARAIAEtAAghCANAIAIgBWoiBy0AACIDQSFPIANB3wBGIAhxRXENAiAEIAJBAWoiAkcNAAsLQQAhAiABQQA2AgQgASAEIAVqNgIAQQAMAQsgBCACayEEQQAhAkEAIQUCQANAAkAgAiAHai0AACEGIAVBAXEiA0UEQCAGQTtGDQEgBkEhSQ0BIAZB3wBGIAhxDQELIAJFIAUgBkEiRhshBUEBQQJBASADGyAGQdwARxsgAmoiAyECIAMgBEkNAQwCCwsgAiEDCyABIAQgBCADIAMgBEsbIgJrNgIEIAEgAiAHajYCACAHQQAgAxsLIQEgACACNgIEIAAgATYCAAuTAgEEfyMAQSBrIgIkAAJAAkAgAUUNAANAIAAgA2oiBC0AACIFQSFPIAVB3wBHcUUEQCADQQFqIgMgAUcNAQwCCwsgAiABIANrIgM2AhwgAiAENgIYQQAhACAELQAAQd8BcUHBAGtB/wFxQRlLDQECQCADQQdNBEBBASEAA0AgBC0AAEE7Rg0EIARBAWohBCADQQFrIgMNAAsMAQsgAkEQakE7IAQgAxCSAUEBIQAgAigCEEEBRg0CCyACQQhqIAJBGGoQ7gEgAigCCCACKAIMQZqywQBB0QAQmQMEQAwCCyACIAJBGGoQ7gFBACEAIAIoAgRFDQEgAigCAC0AAEEiRiEADAELQQAhAAsgAkEgaiQAIAALfQEBfyMAQfAAayIFJAAgBUEAQcQA/AsAIAVCBDcDYCAFQgA3A1ggBUKAgICAwAA3A1AgBUEAOwFKIAVBADoASCAFQQE2AkQgBSABIAIgAyAFQe8AakEFEPMBIAAgBSAEEIQDIAVB0ABqEIEBIAVB3ABqEIEBIAVB8ABqJAALxiUCFH8HfiMAQaABayIGJAACQAJAAkAgAkGAIE0EQAJAIAJBA00EQCABQQFrIQggAiEHA0AgB0UNAiAHIAhqIAdBAWshBywAAEEATg0ACwwDCyABKAAAQYCBgoR4cQ0CQQQgAUEDakF8cSIIIAFrIAEgCEYbIgcgAkEEayIISQRAA0AgASAHaigCAEGAgYKEeHENBCAHQQRqIgcgCEkNAAsLIAEgCGooAABBgIGChHhxDQILQYCAgIB4IREMAgsQ1gEiAkEAOgAwIAAoAlgiASAAKAJQRgRAIABB0ABqEEsLIAAgAUEBajYCWCAAKAJUIAFBAnRqIAI2AgAMAgsgBkEANgJkIAZCgICAgBA3AlwgAUECayEYQQAhDANAAkAgDCENAn8CQCACIApJDQADQCABIApqIQ4CfyACIAprIghBB00EQEEAIQdBACAIRQ0BGgNAQQEgByAOai0AAEEiRg0CGiAIIAdBAWoiB0cNAAsgCCEHQQAMAQsgBkHIAGpBIiAOIAgQkgEgBigCTCEHIAYoAkgLQQFHBEAgAiEKDAILIAcgCmoiCEEBaiEKAkAgAiAITQ0AIAcgDmotAABBIkcNAEEAIRUgCiIMDAMLIAIgCk8NAAsLIAIgDUYNAUEBIRUgDSEMIAILIQ4gASANaiEQIA4gDWshCwJAAkAgCSANIA5HcUUEQCAGKAJcIQ8gBigCZCEIDAELIAYoAlwhDyAGKAJkIQggASAOakEBay0AAEEiRw0AIA8gCGsgC0kEQCAGQdwAaiAIIAtBAUEBEFIgBigCZCEICyALBEAgBigCYCAIaiAQIAv8CgAACyAGIAggC2o2AmQgECALQQFrIghqLQAAQSJHBEBBASEJDAILIA4gGGohBwNAAkAgC0EBRgRAQQAhCwwBCyALQQFrIQsgBy0AACAHQQFrIQdB3ABGDQELCyAIIAtrIQkMAQsgBkHoAGogECALEJoDIAYoAmwhESAGKAJwIgdBAnYgB0EDcUEAR2oiCSAPIAhrSwRAIAZB3ABqIAggCUEBQQEQUgsCQCAHRQ0AIAcgEWohGSARIQgDQAJ/IAgsAAAiB0EATgRAIAdB/wFxIQcgCEEBagwBCyAILQABQT9xIQkgB0EfcSEPIAdBX00EQCAPQQZ0IAlyIQcgCEECagwBCyAILQACQT9xIAlBBnRyIQkgB0FwSQRAIAkgD0EMdHIhByAIQQNqDAELIA9BEnRBgIDwAHEgCC0AA0E/cSAJQQZ0cnIiB0GAgMQARg0CIAhBBGoLIQggBigCZCIWIQkCfyAHQdTMAGsiD0ELTQRAIA8tAN61QSEHC0EBIAdBgAFJIhINABpBAiAHQYAQSQ0AGkEDQQQgB0GAgARJGwsiDyAGKAJcIBZrSwR/IAZB3ABqIBYgD0EBQQEQUiAGKAJkBSAJCyAGKAJgaiEJAkAgEkUEQCAHQT9xQYB/ciESIAdBBnYhEyAHQYAQSQRAIAkgEjoAASAJIBNBwAFyOgAADAILIAdBDHYhFyATQT9xQYB/ciETIAdB//8DTQRAIAkgEjoAAiAJIBM6AAEgCSAXQeABcjoAAAwCCyAJIBI6AAMgCSATOgACIAkgF0E/cUGAf3I6AAEgCSAHQRJ2QXByOgAADAELIAkgBzoAAAsgBiAPIBZqNgJkIAggGUcNAAsLIAYoAmggEUEBQQEQTwJAAkAgC0EHTQRAQQAhByANIA5GDQEDQCAQLQAAQS9GDQMgEEEBaiEQIAtBAWsiCw0ACwwBCyAGQUBrQS8gECALEJIBIAYoAkBBAUYhBwsgByAUckEBcQ0AQQAhCUEAIRQMAQtBASEUQQAhCSAGKAJkIghBAkkNACAGKAJgIAhqIghBAWstAABBIkcNACAIQQJrLQAAIghBIEcgCEEJR3ENAEEBIQkLIBVFDQELCyACIAYoAmQgBigCXCIRQYCAgIB4RiIIGyECIAEgBigCYCIVIAgbIQELQQAhC0EAIQcCQCACRQ0AA0ACQCABIAdqLQAAIghBIUkNACAIQd8ARg0AIAhBIkYNACAIQeAARg0AIAhBJ0cNAgsgAiAHQQFqIgdHDQALIAIhBwsgASAHaiEJAkACQAJAAkACQAJAAkACQCACIAdrIg5FDQAgAkECayICIAdrIQogASACaiEMIA4hCANAAkACQCAJIAgiAkEBayIIai0AACINQSFJDQAgDUHfAEYNACANQSJGDQAgDUHgAEYNACANQSdHDQELIApBAWshCiAMQQFrIQwgCA0BDAILC0EBIQsgAkEBTQ0AAkAgDUHdAEcNACAJLQAAQdsARw0AIAlBAWohC0EAIQ9BACEIAkAgAkECayINRQ0AA0AgCCALai0AAEEgSw0BIAogCEEBaiIIRw0ACyANIQgLIAggC2ohCwJAIA0gCGsiDUUNACAKIAhrIRADQCALIA9qLQAAQd8BcUHbAGtB/wFxQeYBSQ0BIBAgD0EBaiIPRw0ACyANIQ8LIAsgD0HNyMAAQQMQmQNFDQAgCyAPaiEOAkAgDSAPayIBRQRAQQAhBwwBCyAKIAggD2prIQ1BACEHA0ACQCAHIA5qLQAAIgpBIUkNACAKQd8ARg0AIApBIkYNACAKQeAARg0AIApBJ0cNAgsgDSAHQQFqIgdHDQALIAEhBwsgASAHRg0IIAcgDmohCSAHIA9qIAhqQQJqIQgDQAJAAkAgDC0AACIBQSFJDQAgAUHfAEYNACABQSJGDQAgAUHgAEYNACABQSdHDQELIAxBAWshDCACIAhBAWoiCEcNAQwKCwsgAiAIayEKDAILIAIhCwsCQCALIA5PDQAgASAHaiIBQQFrIQJBACEMQQAhCgNAAkAgCSAMai0AAEEiRw0AIAwhCANAAkAgCCIHRQRAQQAhBwwBCyAHQQFrIQggAiAHai0AAEHcAEYNAQsLIAwgB2tBAXENACAKIAsgDEtqIQoLIAxBAWoiDCAORw0ACyAKQQFxRQ0AIAFBAWshAkEAIQoDQCAKIgEgDkYNBCABQQFqIQoCQCABIAlqLQAAQSJHDQAgASEIA0ACQCAIIgdFBEBBACEHDAELIAdBAWshCCACIAdqLQAAQdwARg0BCwsgASALSQ0AIAEgB2tBAXFFDQMLIAogDkcNAAsLIAYgCzYCWCAGIAk2AlQgC0UNBgwBCyAGIAo2AlggBiAJNgJUCyAAIAZB1ABqEOkBQQAhB0EAIQ4gBigCWARAIAYoAlQtAABB3wBGIQ4LIAZBOGogBkHUAGoQ7gEgBigCOCEBAkAgBigCPCICDgIDAAILIAEtAABBwgBrIgdB/wFxQTZPDQFCgYCAgZCAgBAgB61C/wGDIhqIp0EBcUUNAUKBgICAECAaiKchBwwCC0EAIA4gDkHstcEAEJEBAAsgASACQYG1wQBBCxCZA0UEQCAGQegAaiIIIAEgAhCYAyAGQQI2AmAgBiAINgJcIABBAkHvn8AAIAZB3ABqEJIDIAYoAmggBigCbEEBQQEQTwwCCyABIAJBqvPAAEEFEJkDQQFzIQcLIAAgB0EBcToASgsgACgCWCAGQTBqIAZB1ABqEO4BQQAhCCAGKAIwIQsCQCAGKAI0IhBFBEBBACENQQAhAkEAIQEMAQsgACkDKCAAKQMgQn+FgyEeIAApAzAhH0EAIQ9BACEBQQAhAkEAIQ0DQAJAQQEhCkEHIQwCQAJAAn9BACIHQQBBICALIA9qIhIsAAAiCUHbAGtB/wFxQeYBSSIUGyAJciITQf8BcSIXQesARg0AGiAXQfEARwRAIBNB4QBrIgxB/wFxQQhPDQJBACEKQQEMAQtBACEMQQAhCkEACyEHIAxBOEEAIBQbciIJQf8BcSISIAkgACAUQQN0aikDACIbIB+DIhp6pyAaUBsiE0H/AXFLIAogBxshCiAaQoCAgICAgICAf0L/ASAUGyIggyIaUAR+QgAFIB5CACAKrX0gGkIBfSAaQn+Fg4WDICCDIBuDC0IBIAmthiIbQn8gBxuDIRogCgR/IBp5p0E/cwUgGnqnCyEJAn8gGlAiCgRAIBshGiABIQxBAQwBCyAJIBJHBEBCASAJrYYhGkEBIQxBAQwBCyABIBNBB3FBBEcgDEEBa0H/AXFBBklyIglyIQwgGyEaIAkgDXILIQ0gDCABIAcbIQEgGiAchCEcIBsgHYQhHSACIApyIQIMAQsgCUEtRw0BCyAQIA9BAWoiD0cNAQwCCwsgBkHoAGoiDCASIAsgCUEATiIHG0EBIBAgBxsQmAMgBkECNgJgIAYgDDYCXCAAQQNBgaHAACAGQdwAahCSAyAGKAJoIAYoAmxBAUEBEE8LAkACQAJAIANB/wFxQQJrDgICAAELQQEhCAwBC0EBIQggAUEBcQ0AQQAhBwNAIAAgB2opAwAgB0HYscEAaikDAFIiAUUEQCAHQQhHIAdBCGohBw0BCwtBACEIIAENACAAKQMQQoD+g4CAgMD/AFINACAGIAApAzAiGyAAKQMYIAApAygiGiAAKQMgIh6DIh8gGoWEhCIgNwNoIAYgGiAehSIaNwNwICBC04GAgICAgIBThSAbIB+EQpiAgICAgICAGIWEIBpCpYGAgICAgIClf4WEUA0AIAZBgAI7AXAgBkHwAGohAUEAIQcDQCAAIAEgB2otAAAQ0QEiCEUNASAHQQFHIAdBAWohBw0ACwsCQCANQQFxRQ0AIANB/wFxQQBHIAhyIAJyQQFxDQAgACgCWA0AIAZB3ABqIgEgCyAQEJgDIAZBHDYCnAEgBkH8tcEANgKYASAGQQM2AnQgBkECNgJsIAYgBkGYAWo2AnAgBiABNgJoQQ9BA0EAIAdB/o3AACAGQegAahDSASEBIABB0ABqIgIoAgBFBEAgAhBLCyAAQQE2AlggACgCVCABNgIAIAYoAlwgBigCYEEBQQEQTwsgACAIOgBLIAAgHCAdIAgbNwM4IAZBKGogBkHUAGoQ7gEgBigCKCEBAkACQCAGKAIsIgJBAkYEQEEgQQAgAS0AACIDQcEAa0H/AXFBGkkbIANyQeEAayIDIAEtAAFBMWsiCHJB/wFxQQhJDQELQQAhBwNAIAIgB0YNAiABIAdqIAdBAWohBy0AAEEtRg0ACyAGQegAaiIDIAEgAhCYAyAGQQI2AmAgBiADNgJcIABBBEHHnsAAIAZB3ABqEJIDIAYoAmggBigCbEEBQQEQTwwBCyAAQQE6AEggACADIAhBA3RyOgBJCyAGQYUMOwFwIAZB8ABqIQFBACEHQQAhCANAIAEgB2otAAAhAiAGKAJUIAYoAlgQ8QFFBEAgBkEgaiAGQdQAahDuASAAIAIgBigCICAGKAIkEPQBC0EBIQcgCEEBcUEBIQhFDQALIAYoAlQhAkEAIQcCQCAGKAJYIgFFDQADQCACIAdqLQAAIgNBIU8gA0HfAEdxDQEgASAHQQFqIgdHDQALIAEhBwsgBiABIAdrIgw2AlggBiACIAdqIgM2AlQCQAJAIAMgDBDxAQ0AIAEgB0YNASADLQAAQTtGDQAgBkHoAGoiASADIAwQmAMgBkECNgJgIAYgATYCXCAAQQBB757AACAGQdwAahCSAyAGKAJoIAYoAmxBAUEBEE8MAQsgBkEAOgBlIAYgDjoAZCAGIAw2AmAgBiADNgJcA0AgBkEYaiAGQdwAahDvAQJ/AkACQCAGKAIYIgEEQAJAIAEgBigCHCICQf60wQBBAxCZAw0AIAJBB00EQCACRQ0GQQAhBwNAIAEgB2otAABBL0YNAiACIAdBAWoiB0cNAAsgAkEERw0GIAEtAABB5gBrDgMEBgMGCyAGQRBqQS8gASACEJIBIAYoAhBBAUcNBQsgBkHoAGoiCCABIAIQmAMgBkECNgKcASAGIAg2ApgBIABBAEGrm8AAIAZBmAFqEJIDIAYoAmggBigCbEEBQQEQTwsgBkEAOgBxIAYgDjoAcCAGIAw2AmwgBiADNgJoIAQgBkHoAGogBREBAAwECyABLQABQe0ARw0CIAEtAAJB9gBHDQIgAS0AA0HjAEcNAkEFDAELIAEtAAFB7QBHDQEgAS0AAkH2AEcNASABLQADQe4ARw0BQQYLIQEgBkEIaiAGQdwAahDwASAGKAIIIgJBASACGyEKAkAgBigCDEEAIAIbIg1FDQAgCi0AAEErRw0AIA1BAWsiAkUNACACIQggCkEBaiILIQcDQCAHLQAAQTBrQf8BcUEJSw0BIAdBAWohByAIQQFrIggNAAsgACABIAsgAhD0AQwBCyAAIAEgCiANEPQBDAALAAsgEUGAgICAeEcEQCARIBVBAUEBEE8LDQEgABCNAyAAEJADDAELIABBAEG1tMEAQSUQkgMgEUGAgICAeEYNACARIBVBAUEBEE8LIAAQjgMgBkGgAWokAAvqAgIEfwF+IwBBQGoiBCQAIARBDkEPIAFB/wFxQQVGIgUbNgIQIARBx7TBAEHVtMEAIAUbNgIMAkAgA0UNACAAQcAAQcQAIAUbaiEGQQAhBQJAA0AgAiAFai0AAEEwayIHQf8BcUEJSw0BQv////8PIAhCCn4gB61C/wGDfCIIIAhC/////w9aGyEIIAMgBUEBaiIFRw0ACyAGIAg+AgAMAQsCfwJAIANBAUcEQCACLQAAQS1HDQFBCEESIAItAAFBMGtB/wFxQQpJIgYbIQVB5LTBAEHstMEAIAYbDAILIAItAABBLUYNAgtBEiEFQey0wQALIQYgBCAFNgIYIAQgBjYCFCAEQRxqIgUgAiADEJgDIARBAzYCPCAEQQI2AjQgBEEDNgIsIAQgBEEUajYCOCAEIAU2AjAgBCAEQQxqNgIoIAAgAUHNh8AAIARBKGoQkgMgBCgCHCAEKAIgQQFBARBPCyAEQUBrJAALAgALbQEBfyMAQfAAayIEJAAgBEEAQcQA/AsAIARCBDcDYCAEQgA3A1ggBEKAgICAwAA3A1AgBEEAOwFKIARBADoASCAEQQE2AkQgBCABIAIgAyAEQe8AakEFEPMBIAAgBEHoAPwKAAAgBEHwAGokAAvAAQIEfwR7IwBBEGsiAiQAIAH9AAMwIQYgAf0AAwAhByAB/QADECEIIAH9AAMgIQkgAS0AViEDIAJBCGogARCGAyACLQAIIQQgAi0ACSEFIAAgAzoASiAAIAn9CwMgIAAgCP0LAxAgACAH/QsDACAAIAU6AEkgACAEOgBIIAAgBv0LAzAgACABLQBXOgBLIAAgAS8BVDYCQCAAQf6T69wDIAEoAlBBAXYiACAAQf6T69wDTxtBAWo2AkQgAkEQaiQAC8UJAgx/DX4jAEEQayIGJAAgACkDICISIAApAygiFIUhFSAAKQMIIhYgACkDAIQhFyASIBSDIhEgACkDMCIYhCETIAApAxggESAUhYQgGIQhGSABKAJ4IQNCCCEQA0ACQEL/ASAQQgF9IhBCA4aGIBeDIhFQBEBBACEFDAELQQAhBQNAIBEiD0IBfSAPgyERIA96Ig+nQQdxIQQCQCADQfcASw0AIAEgA2ogBCAFa0EwajoAACABIAEoAnggBCAFQf8BcUdqIgM2AnggA0H3AEsNACABIANqQQVBBiATIA+IQgKGQgSDIBUgD4hCAYZCAoOEIhogGSAPiEIBg4QiG6cgG0IGWhsgGkIGURstAKTzQEEAQSAgFiAPiEIBg1AbcjoAACABIAEoAnhBAWoiAzYCeAsgBEEBaiEFIBFCAFINAAsLAkAgA0H3AEsNACABIANqQTggBWs6AAAgASABKAJ4IAVBCElqIgM2AnggA0H3AEsNACABIANqQS86AAAgASABKAJ4IBBCAFJqIgM2AngLIBBCAFINAAtB3rXBAEHbtcEAIAAtAEoiBBshBUHbtcEAQdi1wQAgBBshBANAIANB9wBNBEAgASADaiAELQAAOgAAIAEgASgCeEEBaiIDNgJ4CyAEQQFqIgQgBUcNAAsgBkGAAjsBCCADQQAgA0H4AE0bIQsgEkJ/hSEVIAApAzghFiAGQQhqIQwgAC0ASyACQf8BcSINQQBHckEBcSEOQQAhBANAQoCAgICAgICAf0L/ASAMIAQiAmotAAAiCBsiDyAWgyIRQgBSBEAgACAIQQN0aikDACIQIA8gGIODIhJCAX0gEkJ/hYMhF0EEIBAgGIMiE3qnQQdxIBNQG0EEIA4bIQUgECAVgyAPgyAUgyETIBF5IRADQCAQp0E/cyIJQQdxIQQCfwJAAkACQAJAIA1BAWsOAgECAAsgBUEERw0BIARBB2tBek8NAUEFQQQgBCAFSxshBwwCC0IAIBdCf0IAIAQgBUsiBxuFIBODIBJQGyEPAn8gB0UEQCAPeqchCkEEDAELIA95p0E/cyEKQQULIQcgD1ANACAKIAlB/wFxRg0BCyAEQcEAagwBCyAHLQCk80ALIQQgA0H3AE0EQCABIANqQSBBACAEQcEAa0H/AXFBGkkbQQAgCBsgBHI6AAAgASABKAJ4QQFqIgM2AngLQgEgCa2GIhAgEYUhDyAQIBFRIA95IRAgDyERRQ0ACwtBASEEIAJBAXFFDQALAkAgA0H3AEsNACABIANqQS06AAAgASABKAJ4IAMgC0ZqIgM2AnggA0H3AEsNACABIANqQSA6AAAgASABKAJ4QQFqIgM2AngLQQJBASAALQBIIgIbIQUgAC0ASUEBdEH+AHFBtPPAAGpB1MLAACACGyEEA0AgA0H3AE0EQCABIANqIAQtAAA6AAAgASABKAJ4QQFqIgM2AngLIARBAWohBCAFQQFrIgUNAAsgBiAAKQNANwIIIAZBCGohAEEAIQNBACEEA0AgACADQQJ0aigCACECIAEoAngiA0H3AE0EQCABIANqQSA6AAAgASABKAJ4QQFqNgJ4CyABIAIQlQNBASEDIARBAXFBASEERQ0ACyAGQRBqJAAL0gcCGH8BfiMAQfAAayIGJAAgBkEQaiACIAMgBBCBAgJAAkACQAJAIAYtABsiDEEGRg0AIAIgAyAGLQAZIAwQkgINACADIQkgAiEHA0AgCUUNAiAJQQFrIQkgBy0AACAHQQFqIQdBwQBrQf8BcUEZSw0ACwtBACEIIAZBADYCLCAGQoCAgIAQNwIkIAZB4ABqIAIgAxD+ASAGKAJgIgkgBigCZCINRg0BIAYtAGghDyAMQQFxIRAgDEEGRiERQQIgDEECayAMQQJJGyISQf8BcSETIAYpAxAiHqdB/wFxIRQgBi0AGSEVIAYtABghFiAGLQAaIRcgBi0AHCEYIAYtABEhGSAGLQASIRogBi0AECEbQQEhDgNAIAkhBwNAAkAgB0EUaiEJIAdBCGotAAAiC0ESRyALQQ9GIA9xRXENACANIAkiB0cNAQwECwsgBkEwaiACIAMgCxCBAgJAAkAgEUUEQCACIAMgCxCTAiEcQQAhBwJAIAYtADsiCkEGRiIdDQBBAiAKQQJrIApBAkkbIBJHDQACQAJAAkAgE0EBaw4DAAECBgsgBi0AMCAURiEHDAILIBUgBi0AOUcNASAGKQMwIB5SDQEgBi0AOCAWRw0BIBcgBi0AOkcNASAKIBBxRQRAIAogDHJBAXFFIQcMAgsgBi0APCAYRiEHDAELIAYtADEgGUcNACAGLQAyIBpHDQAgGyAGLQAwRiEHCyAHIBxyDQIgHQ0CDAELIAYtADtBBkYNAQsCQCAFRQ0AIAZBCGogASAGQTBqIgdBABCLAiAGLwEIDQAgASAHEOMBIgctADEgBxCEAUERRw0BCyAGQQRBACAIGzYCVCAGQc25wQBBASAIGzYCUCAGIAtBFGwpAvS8QTcCWCAGQQM2AmwgBkEDNgJkIAYgBkHYAGo2AmggBiAGQdAAajYCYCAGQcQAakHEocAAIAZB4ABqEFsgBigCRCAGKAJIIQsCQAJAIAYoAkwiByAGKAIkIAhrSwRAIAZBJGogCCAHQQFBARBSIAYoAighDiAGKAIsIQgMAQsgB0UNAQsgBwRAIAggDmogCyAH/AoAAAsgBigCLCEICyAGIAcgCGoiCDYCLCALQQFBARBPCyAJIA1HDQALDAELIABBgICAgHg2AgAMAQsgBiAEQf8BcUEUbCkC9LxBNwJEAkAgCEUEQCAAQYCAgIB4NgIADAELIAZBAjYCbCAGQQM2AmQgBiAGQSRqNgJoIAYgBkHEAGo2AmAgAEHYhsAAIAZB4ABqEFsLIAYoAiQgBigCKEEBQQEQTwsgBkHwAGokAAuEDQEHfyMAQeAAayIGJAACQAJAAkACQAJAAkAgAkUEQCAGQRBqIAFBABCYAwwBCyABIAJqIQgCfwJAA0AgASAHaiIJLQAAQQlrIgpBF01BAEEBIAp0QZuAgARxG0UEQCABIAJqQQFrIQpBACEIA0AgCCAKai0AAEEJayIBQRdLDQNBASABdEGbgIAEcUUNAyAIQQFrIgggAmogB0cNAAtBAAwDCyACIAdBAWoiB0cNAAsgCCEJQQAMAQsgAiAHayAIagshByAGQRBqIAkgBxCYAyACQYAgSw0BCyAGKAIYIgwEQAJAIARFBEBBASECQQAhCEEAIQEgAyIJIQcMAQtBACAEayEIIAMgBGohCSADIQcCQANAIActAABBCWsiAUEXTUEAQQEgAXRBm4CABHEbRQRAQQAhAkEAIAhrIQogCEEBaiEIIAMgBGpBAWshCQNAIAIgCWotAABBCWsiAUEXSw0DQQEgAXRBm4CABHFFDQMgAiAIRiACQQFrIQJFDQALQQEhAkEAIQggByEJQQAhAQwDC0EBIQIgB0EBaiEHIAhBAWoiCA0AC0EAIQhBACEBIAkhBwwBCyACIApqIQFBACEIAkADQCAHIAhqLQAAQSFJDQFBASECIAEgCEEBaiIIRw0ACyABIQggByEJDAELIAcgCEEBaiICaiEJIAEgAmshAUEAIQILIAYoAhQhCiAGQQhqIAAgByAIIAVBABCNAgJAIAYvAQhFDQADQCACQQFxDQEgCSEIAkAgAUUEQEEBIQJBACEBQQAhBwwBC0EAIQcCQANAIAcgCGotAABBIUkNAUEBIQIgASAHQQFqIgdHDQALIAghCSABIQcMAQsgCCAHQQFqIgJqIQkgASACayEBQQAhAgsgCCAHEPsBRQ0AC0EQQfq6wQBBGBDUASEJDAULIAZBHGogACADIAQgBUEBEPkBIAZBOGogAyAEIAUQgQIgBi0AQ0EGRwRAIAYgBv0AAzj9CwMoIAAgBkEoahDjASEJAkACQAJAIAMgBCAGLQAxIAYtADMQkgJFBEAgBigCHCIAQYCAgIB4Rg0JIAktADFBEUcNASAAIAYoAiBBAUEBEE8MCQsgBEUNAiADIQcgBCEIA0AgBy0AACICQQlrIgFBF0sNAkEBIAF0QZuAgARxRQ0CIAdBAWohByAIQQFrIggNAAsMAgsgBiAGKQIgNwJMIAYgADYCSCAGQQI2AlwgBiAGQcgAajYCWCAGQThqQcigwAAgBkHYAGoQWyAGKAI8IQACQAJAIAYoAkAiASAJKAIAIAkoAggiCGtLBEAgCSAIIAFBAUEBEFIgCSgCCCEIDAELIAFFDQELIAEEQCAJKAIEIAhqIAAgAfwKAAALIAkoAgghCAsgCSABIAhqNgIIIAYoAjggAEEBQQEQTyAGKAJIIAYoAkxBAUEBEE8MBwsgAkHBAGtB/wFxQQhJIQsLIAYoAhxBgICAgHhHBEAgBiAGKAIkNgJQIAYgBikCHDcDSAwFCyAGQThqIAAgAyAEIAVBABD5ASAGKAI4IgFBgICAgHhGDQMgBigCPCEAAkAgCwRAIAktADFBA0kNAQsgASAAQQFBARBPIAZBgICAgHg2AkgMBQsgBiAGKAJANgJQIAYgBikCODcDSAwECyAGIAMgBBD8ASAGKAIAIgEEQCAGKAIEIQAgBiABNgJIIAYgADYCTCAGQQM2AiwgBiAGQcgAajYCKCAGQThqIgBBvZ/AACAGQShqEFtBECAAENMBIQkgBigCHCIAQYCAgIB4Rg0FIAAgBigCIEEBQQEQTwwFCwJAIAYoAhxBgICAgHhHBEAgBiAGKAIkNgJAIAYgBikCHDcDOAwBCyAGQThqIAAgAyAEIAVBABD5AQsgBigCOEGAgICAeEcEQEEQIAZBOGoQ0wEhCQwFC0EQQcO6wQBBNxDUASEJDAQLQRBBkbrBAEEjENQBIQcMBAsQ1gEhByAGQQ82AkwgBkG0usEANgJIIAZBAjYCRCAGIAc2AkAgBkEDNgI8IAYgBkHIAGo2AjggBkEoakHCjsAAIAZBOGoQWyAHKAIAIAdBBGooAgBBAUEBEE8gByAGKAIwNgIIIAcgBikCKDcCAAwDCyAGQYCAgIB4NgJICyAGKAJIQYCAgIB4Rg0AQRAgBkHIAGoQ0wEgCRCEASEJCyAKIAwgCRDnASEHCyAGKAIQIAYoAhRBAUEBEE8gBkHgAGokACAHC68BAQN/IwBBIGsiAyQAIANBCGogACABEPwBAkACQCADKAIIIgJFDQAgAygCDEELRw0AIAIpAABC5MrNm6aumrj0AIUgAkEDaikAAELj5KWDx66au+UAhYRCAFINAEEBIQQMAQtBCCECA0AgAkGEA0YEQEEAIQQMAgsgA0EQaiAAIAEgAkH0vMEAai0AABCBAiACQRRqIQJBASEEIAMtABtBAUsNAAsLIANBIGokACAEC/sEAQh/IwBBIGsiBSQAAkAgAkUEQEEAIQIMAQsgASACagNAIAEtAABBCWsiBEEXSw0BQQEgBHRBm4CABHFFDQEgAUEBaiEBIAJBAWsiAg0AC0EAIQIhAQsgBUEYaiABIAIQiAIgBSgCGCEEAkAgBSgCHCIDQX5xQQRGBEAgAyEBIAQhAgNAIAFFBEBBByEJQeu5wQAhBgwDCyABQQFrIQEgAi0AACACQQFqIQJBMWtB/wFxQQhJDQALC0ELIQkCQCADRQ0AQQAhAQJAA0AgASAEai0AACICQS1GDQEgAkHYAEYNASACQfgARg0BIAMgAUEBaiIBRw0ACyADIQELIAFFDQAgASAEaiEHQQAhBkEAIQIDQAJAIAIgBGotAAAiCEEJayIKQRdLDQBBASAKdEGbgIAEcUUNACABIAJBAWoiAkcNAQwDCwsgCEHCAGsiAkEQSw0BQQEgAnRBgaQHcUUNAUEAIQIDQCABIAJHBEAgBUEQaiACIARqLQAAQf25wQBBFBCSASACQQFqIQIgBSgCEEEBRg0BDAILCyABIANGIggEQEEHIQkMAgsgAyABQX9zaiIERQ0BQQAgB0EBaiICIAgbIQcgASADa0EBaiEBA0ACQCACLQAAIgNBCWsiCEEXSw0AQQEgCHRBm4CABHFFDQAgAkEBaiECIAFBAWoiAQ0BDAMLCyADQcIAayIBQRBLDQFBASABdEGBpAdxRQ0BA0AgBEUEQEHyucEAIQYMAwsgBUEIaiAHLQAAQf25wQBBFBCSASAEQQFrIQQgB0EBaiEHIAUoAghBAUYNAAsMAQtBACEGCyAAIAk2AgQgACAGNgIAIAVBIGokAAv3BQEMfyMAQTBrIQUCQCADRQ0AIAIgA0EBayIGai0AACIJQTBrQf8BcUEKSQ0AAkAgA0EDSQ0AIAlB7ABqIgdB/wFxQQxPDQAgAiADakECay0AAEGZAUcNACACIANBA2siBGotAABB4gFHDQAgACAENgIIIAAgAjYCBCAAQY3JwAAgB0H/AXEiACAAQQZrIABBBkkbay0AADoAAA8LAkAgAUESa0H/AXFB7wFPBEAgBUKAgICA4AA3AgwgBUEAOgAsIAVCADcCHCAFQYjJwAAoAgA2AhQgBUGMycAALwEAOwEYIAUgAUH/AXFBFGwiASgChL1BIgs2AiggBSABKAKAvUEiDDYCJCACIANqIQ0gBUEUaiEOQQAhCQNAIAkiAUEBaiEJIAEgDmotAAAhDyALIQYgDCEEIAohCAJAA0AgBCEHIAhBAXENAQJ/IAZFBEBBACEGQQEhCkEBIQhBACEBIAcMAQtBACEBAkADQCABIAdqLQAAQQlrIgRBF01BAEEBIAR0QZuAgARxGw0BQQEhCCAGIAFBAWoiAUcNAAtBASEKIAYhASAHDAELQQAhCCAGIAFBAWoiBGsiCyEGIAQgB2oiDAshBCABRQ0ACyAFIAo6ACwgBSALNgIoIAUgDDYCJCABIANNBEAgAyABayEGQQAgAWshAQNAIAFFDQUgASANaiEEIActAAAhCCABQQFqIQEgB0EBaiEHQSBBACAELQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxIAhBIEEAIAhBwQBrQf8BcUEaSRtyQf8BcUYNAAsLIAlBBkcNAQsLIABBBjoAAA8LQQEhAQJAAkACQAJAAkACQAJAIAlBIHIiA0HrAGsOCAIEBAYEAwEFAAsgA0HiAEcNA0ECIQEMBQtBBCEBDAQLQQUhAQwDC0EAIQEMAgsgAEEGOgAADwtBAyEBCyAAIAY2AgggACACNgIEIAAgAToAAA8LIAAgBjYCCCAAIAI2AgQgACAPOgAADwsgAEEGOgAAC7wBAQJ/AkAgAkEDTQRAIAFBAWshAQNAIAJFBEBBASEDDAMLIAEgAmogAkEBayECLAAAQQBODQALQQAhAwwBCyABKAAAQYCBgoR4cQ0AQQQgAUEDakF8cSIEIAFrIAEgBEYbIgQgAkEEayICSQRAA0AgASAEaigCAEGAgYKEeHENAiAEQQRqIgQgAkkNAAsLIAEgAmooAABBgIGChHhxRSEDCyAAIAM6AAggAEHwv8EANgIEIABB9LzBADYCAAvwBQEKfyMAQRBrIgQkACAEQQA2AgwgBEKAgICAEDcCBCADBEAgAiADaiENIAFB/wFxQRRsQfS8wQBqIQtBASEMA0BBASEKIAQCfwJAAkACQAJAAkACQAJAAkACQAJAIAIsAAAiA0EgckH/AXEiAUHrAGsOCAMHBwQHBQIBAAsgAUHiAEcNBkECIQoMAwtBAyEKDAILQQQhCgwBC0EFIQoLIANBwQBrQf8BcUEaTw0CIAsoAhAhBSALKAIMIQZBACEIA0AgBSEJA0AgCCEBA0AgAUEBcQ0GIAlFBEBBACEJQQEhCAwCC0EAIQMCQAJAA0AgAyAGai0AAEEJayIBQRdNQQBBASABdEGbgIAEcRsNASAJIANBAWoiA0cNAAtBASEIDAELIAYgA0EBaiIFaiEGQQAhASAJIAVrIgUhCSADRQ0BCwsLIApBAWsiCg0ACwwBCyADQcEAa0H/AXFBGUsNASALKAIQIQUgCygCDCEGQQAhCAsDQCAGIQEgCA0CAkAgBUUEQEEBIQhBACEFQQAhAwwBC0EAIQMCQANAIAEgA2otAABBCWsiBkEXTUEAQQEgBnRBm4CABHEbDQFBASEIIAUgA0EBaiIDRw0ACyABIQYgBSEDDAELIAEgA0EBaiIJaiEGIAUgCWshBUEAIQgLIANFDQALDAILQQFBAiADQQBOIgUbIgYgBCgCBCAHIgFrSwR/IARBBGogASAGQQFBARBSIAQoAgghDCAEKAIMBSABCyAMaiIBIAUEfyADBSABIANBvwFxOgABIANBwAFxQQZ2QUByCzoAACAGIAdqDAILQQAhAQsCQAJAIANBACABGyIDIAQoAgQgB2tLBEAgBEEEaiAHIANBAUEBEFIgBCgCCCEMIAQoAgwhBwwBCyADRQ0BCyADRQ0AIAcgDGogAUEBIAEbIAP8CgAACyADIAdqCyIHNgIMIAJBAWoiAiANRw0ACwsgACAEKAIMNgIIIAAgBCkCBDcCACAEQRBqJAALhAQBBH8jAEEQayICQQA2AgggAkIANwMAAkACQCABQf8DcSIDQf8CTQRAIAIgA0EGdiIFLQCk80A6AAAgAiAFQQBHIgNyIAFBC3ZBD3EiBEHgAHI6AAAgAiAEQQBHIANqIgNyIAFBD3ZBD3EiBEEwcjoAACACIAMgBEEAR2oiA3JB+AA6AAAgAiADIAFBCXZBAXFqIgM2AgggAiADaiABQQdxQeEAajoAACACIAIoAghBAWoiAzYCCCADQQdNBEAgAiADaiABQQN2QQdxQTFqOgAAIAIgAigCCEEBaiIDNgIICyABQRN2QQdxIgRBBmtBe0kNASADQQdLDQEgBQ0BIAIgA2pBPToAACACIAIoAghBAWoiAzYCCCADQQdLDQIgAiADakEGIAQgBEEGTxstAKTzQDoAACACIAIoAghBAWoiAzYCCAwBC0HQycAAIQVBAiEEAkACQAJAIANBgANrDgIAAQILQZ+3wAAhBUEDIQQMAQtB/7bBACEFQQUhBAtBACEDA0AgA0EHTQRAIAIgA2ogBS0AADoAACACIAIoAghBAWoiAzYCCAsgBUEBaiEFIARBAWsiBA0ACwsgA0EHSw0AIAIgA2pBI0ErIAFBgICAfnFBgICAAkYbOgAAIAIgAigCCCABQQp2QQFxajYCCAsgACACKAIINgIIIAAgAikDADcCAAvDCAEJfyMAQTBrIgUkAAJAAkAgAkGAIE0EQAJAIAJFDQADQCABIARqLQAAQSBLDQEgAiAEQQFqIgRHDQALIAIhBAsgBUEIaiABIARqIAIgBGsQiAIgBSgCDCEJIAUoAgghCiADQf8BcUEPRgRAIAVBJGogCiAJEJMBIAUoAiQEQCAAQQY6AAsMBAsgBSgCLCEBIAUoAighAiAFQQA2AiwgBUKAgICAEDcCJAJAIAFFDQAgASACaiEMIAVBJGpBACABQQJ2IAFBA3FBAEdqQQFBARBSA0ACfyACLAAAIgFBAE4EQCABQf8BcSEHIAJBAWoMAQsgAi0AAUE/cSEEIAFBH3EhAyABQV9NBEAgA0EGdCAEciEHIAJBAmoMAQsgAi0AAkE/cSAEQQZ0ciEEIAFBcEkEQCAEIANBDHRyIQcgAkEDagwBCyADQRJ0QYCA8ABxIAItAANBP3EgBEEGdHJyIgdBgIDEAEYNAiACQQRqCyECQQAhA0EAIQQCQANAAkAgBEEVRg0AIAQtAJK7QSEGAn8gBEEIa0EDTwRAIARBk7vBAGotAABBP3EgBkEfcUEGdHIhBiAEQQJqDAELIARBAWoLIQQgA0EURg0AIANBp7vBAGotAAAhAQJ/IANBBE8EQCADQai7wQBqLQAAQT9xIAFBH3FBBnRyIQEgA0ECagwBCyADQQFqCyEDIAYgB0cNAQwCCwsgByEBCyAFKAIsIgchBgJ/QQEgAUGAAUkiCA0AGkECIAFBgBBJDQAaQQNBBCABQYCABEkbCyIEIAUoAiQgB2tLBH8gBUEkaiAHIARBAUEBEFIgBSgCLAUgBgsgBSgCKGohAwJAIAhFBEAgAUE/cUGAf3IhBiABQQZ2IQggAUGAEEkEQCADIAY6AAEgAyAIQcABcjoAAAwCCyABQQx2IQsgCEE/cUGAf3IhCCABQf//A00EQCADIAY6AAIgAyAIOgABIAMgC0HgAXI6AAAMAgsgAyAGOgADIAMgCDoAAiADIAtBP3FBgH9yOgABIAMgAUESdkFwcjoAAAwBCyADIAE6AAALIAUgBCAHajYCLCACIAxHDQALCyAFKAIkIAVBEGogBSgCKCICIAUoAixBDxCHAiACQQFBARBPDAILIAVBEGogCiAJIAMQhwIMAQsgAEEGOgALDAELIAUtABtBBkcEQCAAIAX9AAMQ/QsDAAwBC0ECIQYCQCAKIAlBnrbBAEEcEJkDDQBBBiEGIAlFDQAgCSAKakEAIQRBACEDA0ACQAJAAkAgBCAKai0AACIBQc4ATQRAIAFBLWsOBAMFBQECCyABQc8ARg0AIAFB7wBHDQQLIANBAWohAwwBCyABQSBHDQILIAkgBEEBaiIERw0ACyADQX5xQQJHDQAgCi0AAEEtRg0AQQFrLQAAQS1GDQAgACADQQJGOgAAQQMhBgsgACAGOgALCyAFQTBqJAALjQEBBH8CQCABKAIEIgRFDQAgBCABKAIAIgdqQQFrLQAAIQYDQCAGIAItAABGBEAgB0ECayECA0ACQCAEQQFGBEBBACEDDAELIAIgBGogBEEBayIDIQQtAABBIUkNAQsLIAEgAzYCBEEBIQUMAgsgAkEBaiECIANBAWsiAw0ACwsgACAGOgABIAAgBToAAAuRAQEEfwJ/QQAgASgCBCICRQ0AGkEAQSBBACACIAEoAgAiA2pBAWstAAAiBUHBAGtB/wFxQRpJGyAFckHhAGtB/wFxQQdLDQAaIANBAmshBANAAkAgAkEBRgRAQQAhAgwBCyACIARqIAJBAWshAi0AAEEhSQ0BCwsgASACNgIEQQELIQQgACAFOgABIAAgBDoAAAuQAQECfyMAQSBrIgIkACACQRhqIABB9LDAAEEBEIICIAItABghAyAAIAEQhgJB/wFxIQECQAJAIANFBEBBBiEDIAFBBkcNAQwCCyACQRBqIABBjKvAAEEBEIICQQchAyABQQZGDQEgAi0AEEEBcUUNAQsgAkEIaiAAQZy2wQBBAhCCAiABIQMLIAJBIGokACADC3cBBH8CQCABKAIEIgJFDQAgAiABKAIAIgRqQQFrLQAAQTFrIgVB/wFxQQdLDQAgBEECayEDA0ACQCACQQFGBEBBACECDAELIAIgA2ogAkEBayECLQAAQSFJDQELCyABIAI2AgRBASEDCyAAIAU6AAEgACADOgAAC4EBAQR/IwBBEGsiAiQAIAJBBGogASAAKAIAIAAoAgQQ/QEgAi0ABCIEQQZHBEAgAigCDEEBaiEBIAIoAgghAwNAAkAgAUEBRgRAQQAhAQwBCyABIANqIAFBAWshAUECay0AAEEhSQ0BCwsgACABNgIEIAAgAzYCAAsgAkEQaiQAIAQL1goCEX8BfiMAQUBqIgQkAAJAAkACfwJAIAJBBEkNACABLQADIAEtAAIhBiABLQABIAEtAAAhCkEGIQgCQAJAIAJBBGsOAgEAAgsgAS0ABCIJQeIAayILQRBLDQFBASALdEGBoAZxRQ0BAkACQAJAAkACQAJAAkAgCUEgciIJQesAaw4IBQcHAQcGBAMACyAJQeIARg0BDAYLQQEhCAwFC0ECIQgMBAtBAyEIDAMLQQQhCAwCC0EFIQgMAQtBACEIC0ExayIHIApB4QBrIgpyQf8BcUEHSw0AQTFrIgUgBkHhAGsiBnJB/wFxQQdLDQAgBUEDdCAGciECQgEgB0EDdCAKaq2GIRVBBiEFQQAMAQsgBCACNgIwIAQgATYCLCAEQSxqIgciBSADEIQCQf8BcSIIQQdGDQEgBEEoaiAFQYWzwABBARCCAiAELQAoIREgBEEgaiAFEIUCIAQtACBFDQEgBC0AISESIARBGGogBRCDAiAELQAYRQ0BQSBBACAELQAZIgZBwQBrIg1B/wFxQRpJGyAGciIOQeEAayIKQf8BcUEHSw0BIARBEGogBUGYtsEAQQQQggIgBC0AESEMIAQtABAhBSAEQQhqIAcQhQIgBC0ACSETIAQtAAghBwJ/AkACQCAEKAIwQQFHDQAgBCgCLCIJLQAAIg9ByQBrQf8BcUH4AUkNACANQf8BcUEaSSAHcQ0AQQEhCyAEQTRqIAMgCUEBEP0BIAQtADRBBkcNAQsgBCAEQSxqEIMCIAQtAABFBEBBACELDAELQQAhC0EgQQAgBC0AASIJQcEAa0H/AXFBGkkbIAlyQeEAayIQQf8BcUEISQwBC0EACyEJIARBLGogAxCGAiEUIAcgCXJBf3MgBXEgDEEtRnEgBkHCAEZxDQEgBCgCMA0BIAUgDEEtR3EgEUEBcXIhDEKBgoSIkKDAgAEgEK1CB4OGQn8gCRtC/wEgE0EDdK2GQn8gB0EBcRuDIRUCQAJAIBRB/wFxIgZBBkcEQEEAIQUgDCAJIAZBAEdyckUNASAGIQUMAgsgCQRAQQYhBSAHQQFxDQJBACEFIBBB/wFxIApB/wFxRw0CIwBBEGsiBiQAIAYgDjoADyAGIAMgBkEPakEBEP0BIAYtAAAhByAGQRBqJAAgB0EGRyAHQQBHcUUNAgwECyAHIAUgDHJyQQFxDQNCgYKEiJCgwIABIAqthiEVQQAhBQwBCyAVQoGChIiQoMCAASAKrYaDIRULIAogEkEDdEE4cXIhAgJAIAsEQEEgQQAgD0HBAGtB/wFxQRpJGyAPciIDQeEAayIBQf8BcUEISQ0BC0EADAELIANB/wFxIA5B/wFxRyANQf8BcUEaSXELIQMgACABOgAMIAAgAzoACyAAIAg6AAogACAFOgAJIAAgAjoACCAAIBU3AwAMAQsCQAJAAkACQCACQQJNBEBBBiEIIAJBAkcNBCABLQAAIgVB4QBrQf8BcUEHSw0EDAELIAEtAAAiBUHhAGtB/wFxQQdLDQIgAS0AAiIIQeEAa0H/AXFBB0sNAEF9IQZBAyEHIAEtAAEiCkH4AEYNASAKQTpGDQELIAEtAAEiCEHhAGtB/wFxQQhPDQFBfiEGQQIhBwsgBCACIAZqNgI4IAQgASAHajYCNCAEQTRqIAMQhAJB/wFxIgFBB0YNACAEKAI4DQAgBUH/AXEgCGsiAiACQR91IgJzIAJrQQFHDQAgACAIQRB0IAVB4QBrQf8BcUEIdHIgAXJBgICEA2siATsBACAAQQJqIAFBEHY6AABBBSEIDAELQQYhCAsgACAIOgALCyAEQUBrJAALvQMBBH8CQCACBEAgAUEBayEEA0ACQCACIARqLQAAIgNBIUkNAAJAIANBIWsOAwEEAQALIANBP0YNACADQStHDQMLIAJBAWsiAg0ACwtBACECCyACQQFqIQMCQANAIANBAUYNASABIANqIANBAWshA0ECay0AACIEQSFJDQAgBEEuRg0ACyADQQFGDQAgBEHoAEcNACABIANBAmsiA2otAABB4wBHDQAgAwRAA0ACQCADIgJBAWsiAyABai0AACIEQSFJDQACQCAEQSFrDgMBBAEACyAEQT9GDQAgBEErRw0DCyADDQALC0EAIQILIAIhAwJAA0AgA0UNASADQQFrIgMgAWotAAAiBEEhSQ0AIARBLkYNAAsgBEEgckHwAEcNACABQQFrIQYDQCADRQ0BIAMgBmogA0EBayIEIQMtAAAiBUEhSQ0AIAVBLkYNAAsgBUEgckHlAEcNACADBEAgASADakEBayEDIAQhAgNAAkAgAy0AACIEQSFJDQACQCAEQSFrDgMBBAEACyAEQT9GDQAgBEErRw0DCyADQQFrIQMgAkEBayICDQALC0EAIQILIAAgAjYCBCAAIAE2AgALuwICAn8EfgJAAkAgASABLQBWIgNBA3RqKQMAIgYgASkDMIMiBVANAEIBIAV6IgeGIgUgAikDAFINACABIAUgAi0ACRCRAkH/AXFBBUcNACACLQAKQQZHDQAgBUKAgICAgICAgH9C/wEgAxsiCINQDQBCASACLQAIIgOthiIFIAiDUA0AIAenIQQgAS0AVyECAkAgASkDKCABKQMgQn+FgyAGgyAFg0IAUgRAQQEhASACQQFxDQFBACECIANBB3FBAWtBBk8NAQsgAkEBcQ0BIARBB3FBBEcNAUEAIQECQCADQQdxQQJrDgUAAwMDAAMLIANBOHFBB0EAIAMgBEsbckEGdCAEckGAoAFyIQJBASEBDAILIANBP3FBBnQgBHJBgKABciECDAELQQAhAQsgACACOwECIAAgATsBAAvNAQIFfgF/QQYhCQJAIANB/wFxQQZGBEAgAa1C/wGDIQQMAQtB0IDCACkDACIFQciAwgApAwAiBoMiB0HYgMIAKQMAIgiEIAGtQv8BgyIEiEIChkIEgyAFIAaFIASIQgGGQgKDhEHAgMIAKQMAIAUgB4WEIAiEIASIQgGDhEIAUg0AQQYgA0IBIAKthkL/AUKAgICAgICAgH9B/oDCAC0AABuDUBshCQsgAEEAOgALIAAgCToACiAAQQY6AAkgACACOgAIIABCASAEhjcDAAuXAgECfyMAQSBrIgQkAAJAAn8CQAJAAkACQAJAQQIgAi0ACyIFQQJrIAVBAkkbQf8BcUEBaw4DAQMCAAtBACECIAMEQCABEOABUCECC0GA4AEhBQwFCyAEIAEgAi0AABDaASAELwEAQQFxRQRAQQAhAgwFCyABIAQvAQIiBRDcAUH/AXFBBkchAgwECyAEQRRqIAEgAi8BACACQQJqLQAAQRB0chCOAiAEKAIYIQMgBCgCHEEBRg0BQQAMAgsgBEEIaiABIAIQjAIgBC8BCiEFIAQvAQghAgwCCyAEQRBqIAEgAxCMAiAELwESIQUgBC8BEAshAiAEKAIUIANBCEEQEE8LIAAgAjsBACAAIAU7AQIgBEEgaiQAC+QCAgV+BX8jAEEQayIJJAACQCABIAIQjwIiAyADQgF9g0IAUg0AIANCAFIEQCACLQAKIQogAi0ACCEMAkACQCABKQMoIgQgASkDICIFgyIGIAEpAzAiB4QgA3oiA4hCAoZCBIMgBCAFhSADiEIBhkICg4QgASkDGCAEIAaFhCAHhCADiEIBg4RQBEAgDEE/cSELQgEgDK2GIgRC/wFCgICAgICAgIB/IAEtAFYbg0IAUg0CIApBBkcNBCABKQNAIASDUA0BIAOnIAtBBnRyQYDAAXIhAkEBIQgMBAsgCkEGRw0DIAxBP3EhCwsgA6cgC0EGdHIhAkEBIQgMAgsgCkEBa0H/AXFBBE8NASADpyALQQZ0ciAKQQx0ciECQQEhCAwBCyAJQQhqIAEgAhCJAiAJLwEIQQFxRQ0AIAEgCS8BCiICENwBQf8BcUEGRyEICyAAIAI7AQIgACAIOwEAIAlBEGokAAuDAwIGfwF+IwBBMGsiBiQAIAZBIGogAiADIAQQgQICQAJAIAYtACsiB0EGRg0AIAYgBigAJzYAFyAGIAYpAyA3AxAgBiAGKAIsNgIcIAYgBzoAGyAGQQhqIAEgBkEQaiAFEIsCQQEhBSAGLwEIQQFxRQ0AIAYvAQohCCACIAMgBi0AGSAHEJICRQ0BQQEhByAEQRJrQf8BcUHvAU8EQCACIAMgBBCTAiEHCyAGQSBqIAIgAxD+ASAGKAIgIgQgBigCJCIJRg0BIAYtACghCkJ+IAitiSEMIAdBf3MhBwNAAkAgByAEQQhqLQAAIgVBAEdxDQAgBUESRg0AIAVBD0YgCnENACAGQSBqIgsgAiADIAUQgQIgBi0AKyIFQQZGDQAgBUEBSw0AIAYtAClBAWtB/wFxQQRLDQAgBi0AKkEGRw0AIAEgCxCPAiAMg1ANAEEAIQUMAwsgBEEUaiIEIAlHDQALQQEhBQwBC0EAIQULIAAgCDsBAiAAIAU7AQAgBkEwaiQAC6YEAgV/BH4jAEFAaiIDJABC/wFCgICAgICAgIB/IAEtAFYbIQpCgYKEiJCgwIABIAJBCHZBB3GthiELQoGChIiQoMCAASACQRB2QQdxrYYhCCACQf8BcUEGRiEEAkACQAJAA0AgA0EAOgA7IANBADoAOSADIAs3AzAgAyAIeiIJPAA4IAhCAX0gCIMhCCADIAI6ADogBEUgCiAJiEIBg1BxRQRAIAEgA0EwahCPAkIAUg0CCyAIQgBSDQALIABBADYCCCAAQoCAgICAATcCAAwBCyADIAMoADc2ABcgAyADKQMwNwMQQQhBwAAQtAMiBEUNASAEIAMoABc2AAcgBCADKQMQNwMAIARBADoACyADQQE2AgwgAyAENgIIIANBBDYCBAJAIAhQDQAgAkH/AXFBBkYhB0EBIQUDQCADQQA6ADsgA0EAOgA5IAMgCzcDMCADIAh6Igk8ADggCEIBfSAIgyEIIAMgAjoAOgJAIAdFIAogCYhCAYNQcUUEQCABIANBMGoQjwJCAFINAQsgCEIAUg0BDAILIAMgAygANzYAJyADIAMpAzA3AyAgAygCBCAFRgRAIANBBGogBUEBQQhBEBBSIAMoAgghBAsgBCAFQQR0aiIGIAMoACc2AAcgBiADKQMgNwMAIAZBADoACyADIAVBAWoiBTYCDCAIQgBSDQALCyAAIAMoAgw2AgggACADKQIENwIACyADQUBrJAAPC0EIEF0AC1gCAX4BfyAAIAAgASkDACICIAEtAAkQkQJB/wFxIAIgAS0ACCIDEN0BIQIgAS0AC0EBRgR+IABBAEKBgoSIkKDAgAEgATEADEIHg4YgAxDdASAChAUgAgsLjgEBA35CfyEDAkAgAkH/AXEiAkEGRg0AIAApAzAhAyAAKQMoIQQgACkDICEFAkACQAJAAkACQCACQQFrDgUBAgMEBQALIAApAxAhAwwECyAAKQMYIQMMAwsgBSAEQn+FgyEDDAILIAQgBUJ/hYMhAwwBCyAEIAWDIQMLIAAgAC0AVkEDdGopAwAgA4MgAYMLjQECBH4Bf0EGIQcgAUIAUgR/QQVBBiAAKQMoIgQgACkDICIDgyIFIAApAzAiBoQgAXoiAYhCAoZCBIMgAyAEhSABiEIBhkICg4QiAyAAKQMYIAQgBYWEIAaEIAGIQgGDhCIBpyABQgZaGyADQgZRGwVBBgsgAiACQf8BcUEGRhsiAEEAIABB/wFxQQZHGwuyAQEEfwJAAkACQCABRQ0AIAAhBSABIQQDQAJAIAUtAAAiBkEJayIHQRdLDQBBASAHdEGbgIAEcUUNACAFQQFqIQUgBEEBayIEDQEMAgsLQQAhBCAGQeEAa0H/AXFBCEkNAQsgA0H/AXFBAUsNASACQf8BcSICQQZHBEAgAkUPCwNAIAFFDQIgAUEBayEBQQEhBCAALQAAIABBAWohAEHhAGtB/wFxQRlLDQALCyAEDwtBAAuDAQEEfyMAQRBrIgMkAAJAIAFFDQADQAJAIAAtAAAiBUEJayIGQRdLDQBBASAGdEGbgIAEcUUNACAAQQFqIQAgAUEBayIBDQEMAgsLIAVBwQBrQf8BcUEHSw0AIAMgBToADyADIAIgA0EPakEBEP0BIAMtAABBBkYhBAsgA0EQaiQAIAQLjwMBBX8jAEEwayIDJAACQCABQYAgTQRAIANBGGogACABEJoDIANBEGpB/oDCAC0AACADKAIcIgcgAygCIBCVAgJAIAMoAhAiBQRAIANBCGogBSADKAIUEJYCQaiAwgAgACABIAMoAgggAygCDCACEPoBIQIMAQsCQCABRQRAIAAhAgwBC0EAIAFrIQYgACABaiEFIAAhAgJAA0AgAi0AAEEJayIEQRdNQQBBASAEdEGbgIAEcRtFBEAgBkEBaiEFIAAgAWpBAWshAEEAIQQDQCAAIARqLQAAQQlrIgFBF0sNA0EBIAF0QZuAgARxRQ0DIAQgBUYgBEEBayEERQ0AC0EAIQQMAwsgAkEBaiECIAZBAWoiBg0AC0EAIQQgBSECDAELIAQgBmshBAsgA0EkaiACIAQQmAMgAygCKCIAIAMoAixBAUHMtsEAQTMQ1AEQ5wEhAiADKAIkIABBAUEBEE8LIAMoAhggB0EBQQEQTwwBC0GogMIAIAAgASAAIAEgAhD6ASECCyADQTBqJAAgAgvJBAEGfwJAIANFBEBBACEDDAELQQAgA2shBiACIANqIQQgAiEFAkADQCAFLQAAQQlrIghBF01BAEEBIAh0QZuAgARxG0UEQEEAIAZrIQQgBkEBaiEGIAIgA2pBAWshAgNAIAIgB2otAABBCWsiA0EXSw0DQQEgA3RBm4CABHFFDQMgBiAHRiAHQQFrIQdFDQALQQAhAyAFIQJBACEEDAMLIAVBAWohBSAGQQFqIgYNAAtBACEDIAQhAkEAIQQMAQsgBCAHaiEDQQAhBANAIAQgBWotAABBOmtB/wFxQfYBSQRAIAUhAgwCCyADIARBAWoiBEcNAAsgBSECIAMhBAsCQAJAIAMgBGsiCEUNACACIARqIQVBACEGAkADQCAFIAZqLQAAIgdBLkcgB0EgR3ENASAIIAZBAWoiBkcNAAsgCCEGCyAGRQ0AIAggBmshCEEAIAZrIQcDQAJAIAUtAABBCWsiCUEXTUEAQQEgCXRBm4CABHEbRQRAQQAhBUEAIAdrIQkgB0EBaiEHIAQgBmogAmpBAWshBgNAIAUgBmotAABBCWsiBEEXSw0CQQEgBHRBm4CABHFFDQIgBSAHRiAFQQFrIQVFDQALDAMLIAVBAWohBSAHQQFqIgcNAQwCCwsCQCAFIAlqQQFGDQAgAUH/AXENACAIRQ0AQQAhAgwCCwJAAkAgAyADIAhrIgFNBEAgCEUNAQwCCyABIAJqLAAAQUBIDQELIAEgAmohAgwCC0EAIQIMAQsgAyEICyAAIAg2AgQgACACNgIAC78HAQV/IAIhBAJAAkACQAJAA0BBACEGAkAgBEUNACABIARqIQQDQAJAIAQiBUEBayIELAAAIgNBAEgEQCADQT9xAn8gBUECayIELQAAIgfAIgNBQE4EQCAHQR9xDAELIANBP3ECfyAFQQNrIgQtAAAiB8AiA0FATgRAIAdBD3EMAQsgA0E/cSAFQQRrIgQtAABBB3FBBnRyC0EGdHILQQZ0ciEDCwJAAkAgA0H9AEwEQCADQSBrIgdBH0sNAUEBIAd0QYvwg8B6cUUNAQwCCyADQf4ARg0BIANBsQFGDQEgA0GUB0YNAQsgA0GQwwBrQfAISQ0AIANBwM8Aa0G/CEsNAQsgASAERw0BDAILCyAFIAFrIQYLIAEgBmohByAGIQMCQAJAA0BBACEEIANFDQEgA0EBayIDIAFqIgUtAABB+wFxQSBHDQALIANFDQAgAyAGTwRAIAYhBCADIAZGDQEMAgsgAyEEIAUsAABBQEgNAwsgASAEaiEDAkACQAJAAkACQAJAIAYgBGsiBUECaw4FAAEEAgMECyADLQAAQSBHDQQgAy0AASIFQcQARg0GIAVBzgBGDQYMBAsgAy0AAEEgRw0DIAMtAAFB1ABHDQMgAy0AAkHOAEYNBQwDCyADLQAAQSBHDQIgAy0AAUHtAEcNAiADLQACQeEARw0CIAMtAANB9ABHDQIgAy0ABEHlAEYNBAwCCyADLQAAQSBHDQEgAy0AAUHjAEcNASADLQACQegARw0BIAMtAANB5QBHDQEgAy0ABEHjAEcNASADLQAFQesARg0DDAELIAVBAU0NAQsCQCAHQQFrLQAAQc4ARw0AIAdBAmstAABBIWsiBUEeSw0AQQEgBXRBgYiAgARxRQ0AA0AgBkUEQEEAIQQMBAsgASAGaiIEQQFrIgUsAAAiA0EASARAIANBP3ECfyAEQQJrIgUtAAAiB8AiA0FATgRAIAdBH3EMAQsgA0E/cQJ/IARBA2siBS0AACIHwCIDQUBOBEAgB0EPcQwBCyADQT9xIARBBGsiBS0AAEEHcUEGdHILQQZ0cgtBBnRyIQMLIAYhBCAFIAFrIQYgA0HOAEYNAAsMAgsgAy0AAEEkRw0AIANBAWohAyAEQX9zIAZqIQUDQCADLQAAQTBrQf8BcUEJSw0BIANBAWohAyAFQQFrIgUNAAsMAQsLIAZFDQELIAIgBkkNAiACIAZrQQFHDQEgBy0AAEEtRw0BCyACIQYLIAAgBjYCBCAAIAE2AgAPCyAGIAIgAkG8tsEAEJEBAAuJAQEBfyMAQeAAayIDJAAgAyABKQNQNwNYIAMgAf0AA0D9CwNIIAMgAf0AAzD9CwM4IAMgAf0AAyD9CwMoIAMgAf0AAxD9CwMYIAMgAf0AAwD9CwMIIAAgA0EIaiIAIAIQmAIiAUGACHEEfyABIAFBgICAAnIgABDYARsFIAELEIACIANB4ABqJAAL0wYDDX4IfwJ7AkACQAJAAkAgAUGA4ANxIg9BDHYiFg4HAAAAAAABAAILQQVBBiAAKQMoIgggACkDICIJgyIDIAApAzAiCoQiAiABrSIEiEIChkIEgyAIIAmFIgUgBIhCAYZCAoOEIgYgACkDGCILIAMgCIWEIAqEIgcgBIhCAYOEIgOnIANCBlobIAZCBlEbIRAgACkDCCIGIAApAwAiDIQiA0IBIAFBOHEiEyABQQZ2IhFBB3FyIBFBP3EiESAPQYDAAUYbrYaDIQ0CfyAQRSANQgBScSADIAAgAC0AViIPQQN0aikDACAFQn9CACAFQgEgBIYiA4NQG4VCfiAEiYODIAJCf0IAIAIgA4NQG4WDIAdCf0IAIAMgB4NQG4WDgyICIBFBA3QiEikDuIxBIAmDIBIpA7iEQSALg4QgEikDuIhBIAiDhINQDQAaIAAgECACIBEQ3QEiAiAEQgeDiEKBgoSIkKDAgAGDUARAIAJCAFIMAQtBASEVIAIgE62IQv8Bg0IAUgshEiABQT9xIRMCQCABQf//A3FBgCBPBEAgACABEIkDGgwBCyAAIA9BAXM6AFYgACAAKAJQQQFqIhRBfyAUGzYCUCAAIAZCASARrSIHhiICIAOEIgWFIAZCfiAHiSIOgyAPGzcDCCAAIAwgDoMgBSAMhSAPGzcDACAAIAogBUJ/hSIGgyACQgAgEEEFRiIUG4Q3AzAgAEIAQoACIAeGIAJCCIggDxsgA0IIiEKAAiAEhiAPG4MgEBs3A0AgACAAKQM4QoCAgICAgICAf0L/ASAPG0IAIBQbIAWEQn+FgzcDOCAAIAD9AAMQIAv9HgEgBv0SIhf9TiAQQQV0Ig/9AASg7kAgAv0SIhj9Tv1Q/QsDECAAIA/9AASw7kAgGP1OIAn9EiAI/R4BIBf9Tv1Q/QsDIAsgEEEGdEGABEEAIA1CAFIbciABQQdxQQt0QYAQakEAIBIbciATQQx0QYCADnFBgIACakEAIBUbciARciEBIBZBAWsiEEEDSw0CIBBBE3RBgIAgaiABciEBDAILIAAgARCJAxpBgANBgQMgAUEGdkEHcSABQQdxSxshAQwBCyAAIAEQiQMaQYIDIQELQQBBgAggABDgAVAbIAFyC8QCAQV/IwBBEGsiA0EANgIIIANCADcDAAJAIAFB//8DcSIFQYDgAUYEQEEEIQEDQCAEQQdNBEAgAyAEakEwOgAAIAMgAygCCEEBaiIENgIICyABQQFrIgENAAsMAQsgAyABQQdxIgZB4QBqOgAAIAMgAUEDdkEHcUExaiIHOgABIAVBBnYiBEEHcSEBIAMCfyAFQQx2IgVBBUcEQCADQQQ2AgggAyABQeEAajoAAiADIARBA3ZBB3FBMWo6AAMgBUEBa0EDSw0CIANBIEEAIAUtAKTzQCIBQcEAa0H/AXFBGkkbIAFyOgAEQQUMAQsgAgRAIAMgAUHhAGo6AAIgAyAEQQN2QQdxQTFqOgADQQQMAQsgAyAHOgADIANB5wBB4wAgASAGSxs6AAJBBAs2AggLIAAgAygCCDYCCCAAIAMpAwA3AgALFAAgABDgAVAEQEEADwsgABDYAUULzwECBn4Bf0EBIQgCQCAAIAFBA3RqKQMAIAApAzAiBUJ/hYMiAiAAKQMgIgYgACkDKCIHQn+FgyIDIAApAxgiBIRCf4WDQgBSDQACQAJAIAIgBINQBEAgA0LV1NbS2srqqqp/g0IAUg0BIAJCAFINAkEADwsgAiACQgF9g0IAUg0CIAAgAUEBc0EDdGopAwAgBiAHgyAFhEJ/hYNCAFIPCyACQgBSIQggAlANASADQqqrqa2ltZXV1QCDQgBSDQELIAApAxAgBIRCAFIhCAsgCAtPAQV/IwBBEGsiASQAIAFBgAI7AQwgAUEMaiECA0BBqIDCACAAIAJqLQAAEJsCIgNFBEAgAEEBRyAAQQFqIQANAQsLIAFBEGokACADQQFzC+QBAQV/IwBBEGsiBCQAAkAgACkDSCABKQNIUg0AIAAtAFYgAS0AVkcNACAAKQM4IAEpAzhSDQBBECECA0AgACACaikDACABIAJqKQMAUiIFRQRAIAJBMEcgAkEIaiECDQELCyAFDQBBACECA0AgACACaikDACABIAJqKQMAUiIFRQRAIAJBCEcgAkEIaiECDQELC0EAIQMgBQ0AIARBCGogABCGAyAELQAJIQIgBC0ACCAEIAEQhgMgBC0AACEABEAgACACIAQtAAFGcSEDDAELIABBAXMhAwsgBEEQaiQAIANBAXELhAsBCX8jAEGwAWsiAyQAAkACQAJAAkACQAJAAkAgARCgAkUEQCABQf6AwgAtAABHBEBBqIDCABCaAg0HC0EIQdgAELQDIgQEQCAEQaiAwgBB2AD8CgAAIANBADYCeCADQoCAgIDAADcCcCADQgQ3AmggA0IBNwJgIAMgBDYCXCADQQE2AlggA0HYAGoiBEGAAhCnAiADQQRqIgUgBEEk/AoAACADQShqQQBBgIACEFkgA0EANgJEIANCADcCPCADQoCAgIDAADcCNCADIAE6AEggA0HMAGogBUEAEKYCIAMoAkwNAyADKAJAIgEgAygCPCIFTw0CIANBEGohCSADKAI4IQQDQCAEIAFBDGwiCGoiBygCCCIGRQRAIAVBAWshBSAEIAhqIQQDQCABIAVGDQUgAUEBaiEBIARBFGogBEEMaiIHIQQoAgAiBkUNAAsLIAMgATYCQCAHIAZBAWsiATYCCCACIAMoAkRNBEAgAEGBgICAeDYCAAwGCwJAAkAgBygCBCABQQN0aiIFKAIAIgYgAygCDCIBSQRAIANB2ABqIAMoAggiCCAGQdgAbGoiBCAFLwEEIgoQigNBASEHAkAgAy8BrAFFDQAgAykDkAEgBCkDOFINACAEKQNAQgBSDQAgBBDgAUIAUiEHCyADQQRqIgUgA0HYAGoQqAIiBCADKAIkIgtPDQECQCADKAIgIARBAnRqIgQoAgBBf0cNACAEIAE2AgAgAygCBCABRgR/IwBBEGsiBCQAIARBCGogBSAFKAIAQQFBCEHYABBRIAQoAggiBUGBgICAeEcEQCAEKAIMGiAFEF0ACyAEQRBqJAAgAygCCAUgCAsgAUHYAGxqIANB2ABqQdgA/AoAACADIAFBAWoiBTYCDCADKAIYIgQgAygCEEYEQCAJEEkgAygCDCEFCyADKAIUIARBA3RqIgggCjsBBCAIIAY2AgAgAyAEQQFqNgIYIAMoAiQiBCAFQQF0SQRAIANBBGogBEEBdBCnAgsgAygCRCEEAkAgB0UEQCADIARBBGo2AkQMAQsgAyAEQQhqNgJEIANB2ABqIAMtAEgQpQINAQsgA0HMAGogA0EEaiABEKYCIAMoAkwNCAwDCyADQQA2AkwMAgsgBiABQdCwwQAQjQEACyAEIAtB4LDBABCNAQALIAMoAjghBCADKAJAIgEgAygCPCIFSQ0ACwwCC0HgzcIAQQE6AAAACyAAQYCAgIB4NgIADAYLIABBgICAgHg2AgAMAQsgAy8BVCECIAMoAlAhAUECQQIQtAMiBUUNASAFIAI7AQAgA0EBNgJgIAMgBTYCXCADQQE2AlgCQCABRQ0AQQAhBiADKAIUIQcgAygCGCECQQEhBANAIAFBAWsiASACTw0EIAcgAUEDdGoiAS8BBCEJIAEoAgAhASADKAJYIARGBEAgA0HYAGoQSCADKAJcIQULIAUgBmpBAmogCTsBACADIARBAWoiBDYCYCAGQQJqIQYgAQ0ACyAEQQF2IgdFDQAgAygCXCIBIAZqIQQDQCABLwEAIQIgASAELwEAOwEAIAQgAjsBACAEQQJrIQQgAUECaiEBIAdBAWsiBw0ACwsgACADKAJgNgIIIAAgAykCWDcCAAsgAygCBCADKAIIQQhB2AAQTyADKAIQIAMoAhRBBEEIEE8gAygCHCADKAIgQQRBBBBPIAMoAiggAygCLEEEQQQQTyADKAI4IQAgAygCPCIEBEAgACEBA0AgASgCACABQQRqKAIAQQRBCBBPIAFBDGohASAEQQFrIgQNAAsLIAMoAjQgAEEEQQwQTwwDC0HgzcIAQQE6AAAACyABIAJBwLDBABCNAQALIABBADYCCCAAQoCAgIAgNwIACyADQbABaiQAC4ECAgV/An4jAEHwC2siAyQAIANBADYClAsgA0EMaiAAQQAQ3gECQAJAAkAgAygClAsiBEUEQCAALQBWIAFHDQEMAgsgAkECIAQgBEECTRsiBm4hByACIAZJDQIgBEEBdCECIAApA0AhCCAAKQM4IQkgA0EMaiEEA0AgA0GYC2ogACAELwEAEIoDAkACQAJAIAMvAewLRQ0AIAMpA9ALIAlSDQAgCEIAUg0AIAAQ4AFQDQELIANBmAtqIAEQpQINAQsgA0GYC2ogASAHEJ8CRQ0ECyAEQQJqIQQgAkECayICDQALDAELIAAQmgJBAXMhBQwBC0EBIQULIANB8AtqJAAgBQslAQF/QQEhAUGogMIAIAAQpQIEf0EBBUGogMIAIABBgCAQnwILC5oBAgN/AX4gAFAEf0EABSABQQdxIQUgAUEDdkEHcSEGQQAhASAAIQcDQCABIAd6pyIBQQN2IAZrIgQgBEEfdSIEcyAEayIEIAFBB3EgBWsiASABQR91IgFzIAFrIgEgASAESRsiASACayIEQQAgASAETxtqIQEgB0IBfSAHgyIHQgBSDQALIAEgA2wLQQEgAHsiAKcgAEIBWBtuC6QDAgR/B34CQCABIAJBA3RqKQMAIAEpAxAiCkIIhiAKQgiIIAIbQn+FgyAKgyIHUARAQQAhAQwBCyAHQgF9IAeDIQkCQCAHeiILpyIDQQN0KQO4jEEiB0IBQQBBOCACGyIEIANBB3FyIgKtIgyGIg2DQgBSBH9BuIzBAAUgA0EDdCkDuIhBIgcgDYNQDQFBuIjBAAsgAkEDdGopAwAgB4MhCAtBASEBQn8gDIZCfyALhoUgCIMgCoN7p0EDdCADQQN2IARBA3YiBWsiAiACQR91IgJzIAJrQQF0aiECIAlQDQADQCAJeiEHIAlCAX0gCYMhCQJ+AkBCASAHpyIDQQdxIARyIgatIguGIgwgA0EDdCIBKQO4jEEiCINCAFIEf0G4jMEABSABKQO4iEEiCCAMg1ANAUG4iMEACyAGQQN0aikDACAIgwwBC0IACyEIQQEhASACQn8gC4ZCfyAHhoUgCIMgCoN7p0EDdCADQQN2IAVrIgMgA0EfdSIDcyADa0EBdGoiAyACIANJGyECIAlCAFINAAsLIAAgAjYCBCAAIAE2AgALtwEBBH8CQCAAUARAQQAhAQwBCyABQQN2QQdxIgUgAHqnIgJBA3ZrIgMgA0EfdSIDcyADayABQQdxIgMgAkEHcWsiASABQR91IgFzIAFraiEBIABCAX0gAIMiAFANAANAIAFB/wFxIgEgBSAAeqciAkEDdmsiBCAEQR91IgRzIARrIAMgAkEHcWsiAiACQR91IgJzIAJraiICIAEgAkkbIQEgAEIBfSAAgyIAQgBSDQALCyABQf8BcQtiAQF/AkAgAkKV+Kn6l7fem55/fkIxiKciAyABSQRAIAAgA0ECdGoiACAAKAIAQQFqIgA2AgAgAEUNASAAZ0Efcw8LIAMgAUG0scEAEI0BAAtBvvfBAEHdAEHEscEAEI4BAAvoFAIffhF/IwBBsAprIiMkAEEBISECQCAAKQMwIgggACABQQFzQQN0aikDAIMiBVANAEEAISEgACAALQBWIiRBA3RqKQMAIAiDUA0AIAAgJEEBc0EDdGopAwAgCIMiAlANACAAIAJ6pyAkEM0BQgBSDQAgACABEJsCRQRAQQEhISABICRGDQEgABCaAkEBcyEhDAELICNBgAI7AdgFIAApAwggACkDAIQiAkIIiCEJIAJCCIYhByAAKQMQIQMgI0HYBWohJANAIAcgCSAiICRqLQAAIiEbIQQDQCAEIgIgAiACQgiGIAJCCIggIRuEIgRSDQALICJBf3NBASEiIAAgIUEDdGopAwAgAkJ/hYMgA4MiAlBxDQALQQAhISACQgBSDQAgI0EIaiAAEIYDICMtAAgNACAFeqchKiAjQaAFaiEmICNBgAI7ARAgI0GABmohJEEAISIgI0HQBWohIQNAICFCADcDGCAhQn83AxAgIf0MAAAAAAAAAAAAAAAAAAAAAP0LAyAgISAAICNBEGoiJyAiai0AAEEDdGopAwAiAjcDACAhIAIgA4M3AwggJCEhICJBAWoiIkECRw0ACyAjQZAEaiIoICNB0AVqQeAA/AoAACAnQQBBgAT8CwAgACkDKCICIAApAyAiA4UhFyACIAODIgMgCIQhGCAAKQMYIAIgA4WEIAiEIRkgI0HYBWohKyAAKQM4IRogI0HoBGohLCAjQbgEaiEtICNB2ARqIS4gI0GoBGohLwNAICNB8ARqIChB4AD8CgAAICNBgAI7AdgFQQAhJEEAISEDQAJAIAAgISArai0AACIhQQN0aikDACINUARAQgAhDkIAIQ9CACEKQgAhEEIAIQtCACEMDAELICMpA5AEICMpA8AEhCITQn+FIRQgLSAsICEbKQMAIRsgLyAuICEbKQMAIRUgCCANgyICUEKAgICAgICAgH9C/wEgIUEBcSIiGyAagyIJUHIhMEL/AUKAgICAgICAgH8gIhshHEIBIAJ6IhGGIR1CfyARhiEeIBGnIiVBB3EhMSAlQThxISkgI0GgBGogI0HQBGogIhspAwBCf4UhByAjQZgEaiAjQcgEaiAiGykDACAThEJ/hSEfQgAhC0IAIRBCACEKQgAhD0IAIQxCACEOA0AgDXoiBqchIiAHIQUCQAJAAkACfwJAQQVBBiAYIAaIQgKGQgSDIBcgBohCAYZCAoOEIgIgGSAGiEIBg4QiA6cgA0IGWhsgAkIGURsiJUEFRwRAQn8hBSAlRQ0BC0IBIAaGIhYhAyAwRQRAQgAhBCAJIQIDQCACeiEDIAJCAX0gAoMhAkIBQQZBAiADp0EHcSAxSyInGyApcq2GIhJCfyADhiAehYRCAUEFQQMgJxsgKXKthiIghEIBIAOGIB2EQn+FgyATg1AEQCAgQgAgAyAGURsgEkIAIAYgEVEbhCAEhCEECyACQgBSDQALIAQgFoQhAwsgBSAUgyESA0AgAyICIBICfgJAAkACQAJAAkAgJUEBaw4FAQIDBAQACyACQv/+/fv379+//wCDIgNCB4ggAkL+/fv379+//36DIgRCCYiEIANCCYYgBEIHhoQgIRsMBAsgAkIIhiACQgiIhCIDQgKGQvz58+fPn7/+fIMgA0ICiEK//vz58+fPnz+DhCACQgGGQv79+/fv37//foMgAkIBiEL//v379+/fv/8Ag4QiA0IQhoQgA0IQiIQMAwsgAkIBhkL+/fv379+//36DIAJCAYhC//79+/fv37//AIOEIgNCCIggA0IIhoQMAgsgAkIBhkL+/fv379+//36DIAJCAYhC//79+/fv37//AIMgAkIIhiACQgiIhISEDAELIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDhCIDIAKEIgRCCIggBEIIhoQgA4QLIgSDIAKEIgNSDQALICNBEGogIkEDdGogAjcDACAEIAWDIAyEIQxBACAlQQVHDQEaIAJCACACIBZRIiIbIAuEIQsgBEIAICIbIAqEIQoMBAtCASAGhiECA0AgAiIEIAIgAkIIiCACQgiGICEbIB+DhCICUg0ACyAEQv/+/fv379+//wCDIgJCB4ggBEL+/fv379+//36DIgNCCYiEIAJCCYYgA0IHhoQgIRsgFYMhAwNAIAMiAiACIAJCCIggAkIIhiAhGyAUgyACQv/+/fv379+//wCDIgNCB4ggAkL+/fv379+//36DIgVCCYiEIANCCYYgBUIHhoQgIRsgFYOEhCIDUg0ACyACIASEIgIgHINCAFINASAjQRBqICJBA3RqIAI3AwAgAkL//v379+/fv/8AgyIDQgeIIAJC/v379+/fv/9+gyIEQgmIhCADQgmGIARCB4aEICEbIgQgDIQhDEEBCyAEIA6EIQ4gAiAPhCEPIAIgG4NCAFINAiACQgAgAkIBIAaGIgNRIiUbIAuEIQsgBEIAICUbIAqEIQoNAQwCC0EAISEMBgsgA0IAIAJCgYKEiJCgwIABIAZCB4OGQn+Fg1AbIBCEIRALIA1CAX0gDYMiDUIAUg0ACwsgI0EQaiIiQbAEQYAEICEbaiALNwMAQbgEQYgEICEbICJqIBA3AwBBwARBkAQgIRsgImogCjcDAEHIBEGYBCAhGyAiaiAPNwMAQdAEQaAEICEbICJqIA43AwBB2ARBqAQgIRsgImogDDcDAEEBISEgJEEBISRFDQALQQAhIiAjQfAEaiEhA0AgKCAiQTBsaiIkKQMAICEpAwBSDQEgJCkDCCAhKQMIUg0BICQpAxAgISkDEFINASAkKQMYICEpAxhSDQEgJCkDICAhKQMgUg0BICJBf3MgISkDKEEBISIgJiEhICQpAyhRIiRxDQALICRFDQALICNB0AVqIiQgI0EQakHgBPwKAABB0ARBoAQgARsgJGopAwAiAiAqQQN0ICRqKQMAgyIJQgBSBEAgACABQQFzQQN0aikDACAIQn+FgyEDIAJCf4UhCiAAIAFBA3RqKQMAIAiDIgh6p0EDdCAkaiEAA0BCACEEIAl6IgenQQN0KQO49EAiAiAKgyEFAkAgCEIAUgR+IAApAwAFQgALIAJCASAHhoRCf4WDIgdQDQBBACEhQQAhIiADQgBSBEAgAyECA0AgI0HQBWogAnqnQQN0aikDACAFgyIGIASEIQQgIiAGQgBSaiEiIAJCAX0gAoMiAkIAUg0ACwsgBCAFUg0AICIgBXunTw0DCyAJQgF9IAmDIQkgByAFQgGGQv79+/fv37//foMgBUIBiEL//v379+/fv/8Ag4QiAiAFhCIEQgiGIARCCIiEIAKEgyEHA0AgB0IAUgRAIAUgB3qnQQN0KQO49EBCf4WDIQZBACEhQgAhBEEAISIgA0IAUgRAIAMhAgNAICNB0AVqIAJ6p0EDdGopAwAgBoMiCyAEhCEEICIgC0IAUmohIiACQgF9IAKDIgJCAFINAAsLIAdCAX0gB4MhByAEIAZSDQEgIiAGe6dJDQEMBAsLIAlCAFINAAsLQQEhIQsgI0GwCmokACAhC54QAw5/EH4DeyMAQdAWayIEJAACQAJAIAEoAggiAyACSwRAIAEoAgQhAyAEQQA2ArAWIARBqAtqIgYgAyACQdgAbGoiDEEAEN4BIARBHGoiCSAGQYwL/AoAACABIAQoAqQLIgMgASgCQGo2AkAgA0UNASADQQF0IAlqIQ0gAUEwaiELIARBwBZqIQ4DQCAEQagLaiIDIAwgCS8BACIKEIoDAkAgBC0A/gsiByABLQBEIgVGDQAgAxCaAkUNACAAIAo7AQggACACNgIEIABBATYCAAwECwJAAkACfwJ/AkAgASAEQagLahCoAiIDIAEoAiAiBkkEQCABKAIcIANBAnRqKAIAQX9HDQQgBCkD2AsiFSAEKQOoCyIRIAQpA7ALIhQgBRsiF4MiE1AEQCAEKQPQCyEUQQAMBAsgE3oiGachBiAEKQO4CyIaIBQgESAFGyIYgyITQv/+/fv379+//wCDIhJCB4ggE0L+/fv379+//36DIhNCCYiEIBJCCYYgE0IHhoQgBRshFgJAIBggGkJ/hYMiE1AEQCAEKQPQCyEUDAELIBEgFIRCfiAZiYMiG/0SICH9DQABAgMEBQYHBwYFBAMCAQAhISAEKQPQCyIUIAQpA8gLIhGFIRwgBUEJdEG4/MAAaiEIIBEgFIMiESAVhCEdIAQpA8ALIBEgFIWEIBWEIR4gEyERA0AgEXohEiARQgF9IBGDIREgEqchAwJ+AkACQAJAAkACQAJAQQVBBiAdIBKIQgKGQgSDIBwgEohCAYZCAoOEIh8gHiASiEIBg4QiIKcgIEIGWhsgH0IGURtBAWsOBQECAwQFAAsgCCADQQN0aikDAAwFCyADQQN0KQO4hEEMBAsgA0EGdCID/QAE4JBBIiIgIf1OIAP9AATAkEEiI/3RASAh/VEgIv1OIAP9AATQkEEiIiAh/U4gI/3RASAh/VEgIv1O/VAiIiAiICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAAwDCyAbIBJCOIMiEoinQQJ0QfgDcSADQQdxcjEAgIBAIBKGIANBBnQiA/0ABPCQQSIiICH9TiAD/QAEwJBB/dEBICH9USAi/U4iIiAiICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQMAgsgGyASQjiDIhKIp0ECdEH4A3EgA0EHcXIxAICAQCAShiADQQZ0IgP9AATwkEEiIyAh/U4gA/0ABMCQQSIi/dEBICH9USAj/U4iIyAjICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgA/0ABOCQQSIjICH9TiAi/dEBICH9USAj/U4gA/0ABNCQQSIjICH9TiAi/dEBICH9USAj/U79UCIiICIgIf0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhAwBCyADQQN0KQO49EALIBaEIRYgEUIAUg0ACwsgEyAVgyAGQQJBCxChAkEFQQAgFkJ/hSAZiKdBAXEbaiATIBVCf4WDIAZBAkEDEKECaiAGQQN0KQO49EAgFiAXhEJ/hYN7p0EDbGohCCAXIBpCASAGrYaEQn+FgyERIBQgGINCAFINASAEQRBqIARBqAtqIAUQogIgBCgCEEEBcQRAIAQoAhQgEXunQQF0akKBgYCAgICAgIF/IAYQowJBA2xqQR5qDAMLIAVBAXMhDyAEKQPACyERIAQpA8gLIRMgBEKqq6mtpbWV1dUANwPIFiAEQtXU1tLayuqqqn83A8AWIBMgFEJ/hYMhEkEAIQVBACEDAn4CQANAIBIgDiAFQQN0aikDACIXQn+FgyARhCIWIBiDQgBSBEBBASEFIANBAXFBASEDRQ0BDAILCyAXQoGBgICAgICAgX+DDAELIBQgE0J/hYMgEYQgEoQhFkKBgYCAgICAgIF/CyESAn8gFiAYQn+FgyIRUARAIARBCGogBEGoC2ogDxCiAiAEKAIMQQ9qQQ8gBCgCCEEBcRsMAQsgESAGQQFBAxChAgsgEiAGEKMCQQlsakEoagwCCyADIAZBkLHBABCNAQALQoGBgICAgICAgX8gBhCjAkEDbCARe6dBC2xqCyAIagshBSABKAIoIgMgASgCLCIGIAdBCkEGIBQgBCkDyAsiE4MiEiAVhCAKQQZ2IgetIhGIQgKGQgSDIBMgFIUgEYhCAYZCAoOEIhMgBCkDwAsgEiAUhYQgFYQgEYhCAYOEIhGnIBFCBlobQQF0IBNCBlEbIAVBCnQgB0E/cUEEdHJycq0QpAIhCAJAIAMgBiAVEKQCIAVqIgUgCEEGbGoiByABKAI4IgNJDQAgAyAHQQFqIgZPBEAgASAGNgI4IAMgBkYNASABKAI0IAhByABsIAVBDGxqakEQaiEFIAcgA2tBAWohAwNAIAVBBGsoAgAgBSgCAEEEQQgQTyAFQQxqIQUgA0EBaiIDDQALIAYhAwwBCyAGIANrIgYgCygCACADa0sEQCALIAMgBkEEQQwQUiABKAI4IQMLIAEoAjQgA0EMbGohBQNAIAVCgICAgMAANwIAIAVBCGpBADYCACAFQQxqIQUgA0EBaiEDIAZBAWsiBg0ACyABIAM2AjgLIAMgB00NASABKAI0IAdBDGxqIgMoAggiBiADKAIARgRAIAMQSQsgAygCBCAGQQN0aiIFIAo7AQQgBSACNgIAIAMgBkEBajYCCCABIAcgASgCPCIDIAMgB0sbNgI8CyAJQQJqIgkgDUcNAQwDCwsgByADQaSxwQAQjQEACyACIANB0LDBABCNAQALIABBADYCAAsgBEHQFmokAAulAQEGfyMAQRBrIgIkACACQQRqQX8gARBZIAAoAhggACgCHEEEQQQQTyAAIAIoAgw2AiAgACACKQIENwIYAkAgACgCCCIGBEAgACgCHCEHIAAoAiAhBCAAKAIEIQEDQCAAIAEQqAIiBSAETw0CIAcgBUECdGogAzYCACABQdgAaiEBIAYgA0EBaiIDRw0ACwsgAkEQaiQADwsgBSAEQfCwwQAQjQEAC44BAQV/IAAoAiAiA0EBayIEIAEQiAOncSECAkACQCADBEAgACgCBCEFIAAoAgghAyAAKAIcIQYDQCAGIAJBAnRqKAIAIgBBf0YNAyAAIANPDQIgBSAAQdgAbGogARCdAg0DIAJBAWogBHEhAgwACwALIAJBAEGAscEAEI0BAAsgACADQdCwwQAQjQEACyACC8IBAgF+BH8jAEHwC2siAyQAQgEhAgJAAkACQAJAIAEOAwMBAgALIANBADYClAsgA0EMaiAAQQAQ3gEgAygClAsiBEUEQEIAIQIMAwsgAUEBayEFQgAhAiADQQxqIQEDQCADQZgLaiIGIAAgAS8BABCKAyABQQJqIQEgBiAFEKkCIAJ8IQIgBEEBayIEDQALDAILIAAQ2AGtIQIMAQsgAC0AVkUEQCAAEKoCrSECDAELIAAQqwKtIQILIANB8AtqJAAgAgukFwMifgl7CX8jAEHwG2siLSQAA0AgLUGYG2ogLGpBgOABOwEAICxBAmoiLEEIRw0ACyAtQgA3A5AbIC0gLSkDmBs3A4gbIC1BCGogABDbASAtKAKUGyIuQQVrQXxPBEAgLUGIG2ohLANAIC1BmBtqIi8gACAsLwEAEIoDICxBAmohLCAvENgBIDBqITAgLkEBayIuDQALCyAtKAKQGyIsBEAgLUEIaiIvICxBGGxqITMgADEAP0I4hiEdIAApAwghGyAAKQMAIR4gACkDMCEfIAD9AAMgIScgAP0AAxAhKANAIC8tABQiMkEFdCIA/QAEsO5AISkgAP0ABKDuQCEqIC8pAwghICAvKQMAIQEgLygCECI0rSEhA0AgHyABIhxCACABfYMiDyAhikIAIDQbICCEIiIgD4QiA0J/hSIQgyIBIA9CACAyQQVGG4QhFSAbIA9Cf4WDIgkgAyAehSIKhCIL/RIgJP0NAAECAwQFBgcHBgUEAwIBACEkICogD/0SIiP9TiAQ/RIiJSAo/U79UCIm/R0AIhIgCYMhBCApICP9TiAlICf9Tv1QIiP9HQEhFiAj/R0AIRcgJv0dASETIAlCf4UhDAJAAkACfgJAAn8CQAJAAkACQCABIBuDIgNQBEBBACEsDAELIAN6IhinIjFBA3QiACkDuIRBIBODIAApA7iAQSASg4QgACkDuPRAIhQgFYOEIAqDIQdCACENAkAgACkDuIxBIg4gCiAXgyIDgyIBUARAQgAhCAwBC0J/IBiGIRFCACEIA0AgAXohAiABQgF9IAGDIQEgAqdBA3QpA7iMQUJ/IAKGIBGFgyAOgyIGIAuDIgUgBUIBfYNQBEBCASAChiICQgAgBVAbIAeEIQcgAiAIhCAGhCEICyABQgBSDQALCyAAKQO4iEEiESAKIBaDIgaDIgFCAFIEQEJ/IBiGIRkDQCABeiECIAFCAX0gAYMhASACp0EDdCkDuIhBQn8gAoYgGYWDIBGDIhogC4MiBSAFQgF9g1AEQEIBIAKGIgJCACAFUBsgB4QhByACIA2EIBqEIQ0LIAFCAFINAAsLIAwgFIMhBSAIIA2EIRkCfwJ+AkAgECAdgyIBUA0AIAdCAFINACABIAsgMUE4ca0iAYinQQJ0QfgDcSAxQQdxcjEAgIBAIAGGgyIUUA0AQQEhLCAFQoCAgICAgICA/gCEDAELQgAhFEEAIiwgBVANARogBQshECAKIBKDIgFCCYZCgPz79+/fv/9+gyABQgeGQoD+/fv379+//wCDhCEBIDFBBnT9AATAkEECQCAAKQO4+EAgEyAVhIMgCoNQDQAgCiAVgyICQgBSBEAgAnqnQQN0KQO49EAgAYQhAQsgCiATgyICUA0AA0AgAnqnQQN0KQO4hEEgAYQhASACQgF9IAKDIgJCAFINAAsLICT9USEjIANCAFIEQANAIAN6pyIAQQN0KQO4jEEgEINCAFIEQCAAQQZ0IgD9AATgkEEiJSAj/U4gAP0ABMCQQSIm/dEBICP9USAl/U4gAP0ABNCQQSIlICP9TiAm/dEBICP9USAl/U79UCIlICUgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAGEIQELIANCAX0gA4MiA0IAUg0ACwtCASAYhiEDIAZCAFIEQCADIAuFIQIDQCAGeiIapyIAQQN0KQO4iEEgEINCAFIEQCABIAIgGkI4gyIBiKdBAnRB+ANxIABBB3FyMQCAgEAgAYYgAEEGdCIA/QAE8JBBIiUgI/1OIAD9AATAkEH90QEgI/1RICX9TiIlICUgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIQhAQsgBkIBfSAGgyIGQgBSDQALCyAFIAFCf4WDe6chLgJAICxFDQACQCAUIANCAX0iBYMiAlANACAFQv//////////e4NC//////////8HhSADhCIQIAJCAX1C//////////9zg0L//////////wuFhCACQn+FgyADhSALg0IAUg0AIAEgEIMgAiANg4RQIC5qIS4LIBRCACADfYMiAlANACADIAVC//////////+/f4NC////////////AIUgA4QiAyACQgF9Qv//////////n3+DQv//////////P4WEIAJCf4WDhSALg0IAUg0AIC4gASADgyACIA2DhFBqDAELIC4LISwgCSAZgyEDIAdCAFINASADQgBSDQILIAQiAyEGIAkhAgwGCyAHIAdCAX2DQgBSDQYgAyAJhSECQgEgB3oiBIYiAyAOg1ANAUG4jMEADAILIAkgF4MgCIMiAUIAUgRAA0AgLCABeqdBBnQiAP0ABOCQQSIjICT9TiAA/QAEwJBBIiX90QEgJP1RICP9TiAA/QAE0JBBIiMgJP1OICX90QEgJP1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCIN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAkgFoMgDYMiAUIAUgRAA0AgLCABeiIDpyIAQQZ0Ii79AATwkEEiIyAk/U4gLv0ABMCQQf3RASAk/VEgI/1OIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCyADQjiDIgOIp0ECdEH4A3EgAEEHcXIxAICAQCADhoQgDYN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAkgGUJ/hYMiAiASgyIBIAQgCIMiDiAIQgeGg4QhAyABIAhCCYYgDoOEIQYgAUKBgoSIkKDAgAEgMa1CB4OGIASDhCEEDAQLIAMgEYNQDQEgESEOQbiIwQALIASnQQN0aikDACAOgwwBC0IAC0J/IASGQn8gGIaFgyAHhCEMIAIgEoMiAyEGIAMhBAsgAiATgyIBQgBSBEADQCAsIAF6p0EDdCkDuIRBIAyDe6dqISwgAUIBfSABgyIBQgBSDQALC0EAIQBBACEuIAIgF4MiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAIiMhJQNAIAF6p0EGdCIu/QAE4JBBIiYgJP1OIC79AATAkEEiK/3RASAk/VEgJv1OICX9UCElIC79AATQkEEiJiAk/U4gK/3RASAk/VEgJv1OICP9UCEjIAFCAX0gAYMiAUIAUg0ACyAjIAz9EiAk/Q0AAQIDBAUGBwcGBQQDAgEAIiP9TiIm/R0Ae6cgJv0dAXunaiAlICP9TiIj/R0Be6dqICP9HQB7p2oFQQALICxqIS4gC0J/hSIOIARCCIiDIgRCCIghBSACIBaDIgFCAFIEf/0MAAAAAAAAAAAAAAAAAAAAACEjQQAhLANAIAF6IgKnIgBBBnQiMf0ABPCQQSIlICT9TiAx/QAEwJBB/dEBICT9USAl/U4gI/1QISMgLCALIAJCOIMiAoinQQJ0QfgDcSAAQQdxcjEAgIBAIAKGIAyDe6dqISwgAUIBfSABgyIBQgBSDQALICwgIyAM/RIgJP0NAAECAwQFBgcHBgUEAwIBAP1OIiT9HQF7p2ogJP0dAHunagVBAAsgLmohLCAKIAyDIgIgBkIJiEL//v379+/fP4MiEYMiASAEIAyDIgSEIAIgA0IHiEL+/fv379+//wCDIgODIgKEQv8Bg0IAUgR+ICwgAkL+AYN7pyABQv8Ag3unIARC/wGDe6dqakECdGohLCACQoD8+/fv37//AIMhAiABQoD+/fv3798/gyEBIARCgP7///////8AgwUgBAt7pyABe6cgAnunICwgBSAOgyAMg0KAgICA8B+De6dqampqISwgAyARhEIAICJCCIYgD0IIiIMgMhuDIgNQDQAgLSAVNwPIGyAtIBY3A8AbIC0gFzcDuBsgLSATNwOwGyAtIBI3A6gbIC0gCTcDoBsgLSAKNwOYGyAsIC1BmBtqQQEgA3qnEIUDe6dqISwLIA8gHIUhASAsIDBqITAgDyAcUg0ACyAvQRhqIi8gM0cNAAsLIC1B8BtqJAAgMAv3FgMifgl7CX8jAEHwG2siLiQAA0AgLkGYG2ogLGpBgOABOwEAICxBAmoiLEEIRw0ACyAuQgA3A5AbIC4gLikDmBs3A4gbIC5BCGogABDbASAuKAKUGyItQQVrQXxPBEAgLkGIG2ohLANAIC5BmBtqIi8gACAsLwEAEIoDICxBAmohLCAvENgBIDBqITAgLUEBayItDQALCyAuKAKQGyItBEAgLkEIaiIvIC1BGGxqITMgADEAOCEdIAApAwghHiAAKQMAIRsgACkDMCEfIAD9AAMgISggAP0AAxAhKQNAIC8tABQiMkEFdCIA/QAEsO5AISogAP0ABKDuQCErIC8pAwghICAvKQMAIQEgLygCECI0rSEhA0AgHyABIhxCACABfYMiEiAhikIAIDQbICCEIiIgEoQiBkJ/hSIHgyICIBJCACAyQQVGG4QhFyAGIB6FIgsgGyASQn+FgyIMhCIN/RIgJP0NAAECAwQFBgcHBgUEAwIBACEkICsgEv0SIiX9TiAH/RIiIyAp/U79UCIm/R0AIhUgDIMhBiAqICX9TiAjICj9Tv1QIiP9HQEhGCAj/R0AIRkgJv0dASEWIAxCf4UhDgJAAkACfgJAAn8CQAJAAkACQCACIBuDIgJQBEBBACEsDAELIAJ6IhqnIjFBA3QiACkDuIRBIBaDIAApA7j8QCAVg4QgACkDuPRAIg8gF4OEIAuDIQhCACEQAkAgACkDuIxBIhMgCyAZgyICgyIBUARAQgAhCQwBC0J/IBqGIQVCACEJA0AgAXohAyABQgF9IAGDIQEgA6dBA3QpA7iMQUJ/IAOGIAWFgyATgyIKIA2DIgQgBEIBfYNQBEBCASADhiIDQgAgBFAbIAiEIQggAyAJhCAKhCEJCyABQgBSDQALCyAAKQO4iEEiCiALIBiDIhGDIgFCAFIEQEJ/IBqGIQQDQCABeiEDIAFCAX0gAYMhASADp0EDdCkDuIhBQn8gA4YgBIWDIAqDIgUgDYMiFCAUQgF9g1AEQEIBIAOGIgNCACAUUBsgCIQhCCADIBCEIAWEIRALIAFCAFINAAsLIA4gD4MhBSAJIBCEIQ8CfwJ+AkAgByAdgyIDUA0AIAhCAFINACADIA0gMUE4ca0iA4inQQJ0QfgDcSAxQQdxcjEAgIBAIAOGgyIUUA0AQQEhLCAFQv4AhAwBC0IAIRRBACIsIAVQDQEaIAULIQMgCyAVgyIEQgeIQv79+/fv37//AIMgBEIJiEL//v379+/fP4OEIQEgMUEGdP0ABMCQQQJAIAApA7j4QCAWIBeEgyALg1ANACALIBeDIgRCAFIEQCAEeqdBA3QpA7j0QCABhCEBCyALIBaDIgRQDQADQCAEeqdBA3QpA7iEQSABhCEBIARCAX0gBIMiBEIAUg0ACwsgJP1RISUgAkIAUgRAA0AgAnqnIgBBA3QpA7iMQSADg0IAUgRAIABBBnQiAP0ABOCQQSIjICX9TiAA/QAEwJBBIib90QEgJf1RICP9TiAA/QAE0JBBIiMgJf1OICb90QEgJf1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgAYQhAQsgAkIBfSACgyICQgBSDQALC0IBIBqGIQcgEUIAUgRAIAcgDYUhBANAIBF6IgKnIgBBA3QpA7iIQSADg0IAUgRAIAQgAkI4gyICiKdBAnRB+ANxIABBB3FyMQCAgEAgAoYgAEEGdCIA/QAE8JBBIiMgJf1OIAD9AATAkEH90QEgJf1RICP9TiIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCABhCEBCyARQgF9IBGDIgIhESACQgBSDQALCyAFIAFCf4WDe6chLQJAICxFDQACQCAUIAdCAX0iA4MiBVANACADQnuDQgeFIAeEIgIgBUIBfUJzg0ILhYQgBUJ/hYMgB4UgDYNCAFINACABIAKDIAUgEIOEUCAtaiEtCyAUQgAgB32DIgVQDQAgA0K/f4NC/wCFIAeEIgIgBUIBfUKff4NCP4WEIAVCf4WDIAeFIA2DQgBSDQAgLSABIAKDIAUgEIOEUGoMAQsgLQshLCAMIA+DIQIgCEIAUg0BIAJCAFINAgsgBiICIREgDCEEDAYLIAggCEIBfYNCAFINBiACIAyFIQRCASAIeiIDhiIGIBODUA0BQbiMwQAMAgsgDCAZgyAJgyIBQgBSBEADQCAsIAF6p0EGdCIA/QAE4JBBIiMgJP1OIAD9AATAkEEiJv3RASAk/VEgI/1OIAD9AATQkEEiIyAk/U4gJv3RASAk/VEgI/1O/VAiIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAJg3unaiEsIAFCAX0gAYMiAUIAUg0ACwsgDCAYgyAQgyIBQgBSBEADQCAsIAF6IgKnIi1BBnQiAP0ABPCQQSIjICT9TiAA/QAEwJBB/dEBICT9USAj/U4iIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACANIAJCOIMiAoinQQJ0QfgDcSAtQQdxcjEAgIBAIAKGhCAQg3unaiEsIAFCAX0gAYMiAUIAUg0ACwsgDCAPQn+FgyIEIBWDIgogBiAJgyIDIAlCCYiDhCECIAogCUIHiCADg4QhESAKQoGChIiQoMCAASAxrUIHg4YgBoOEIQYMBAsgBiAKg1ANASAKIRNBuIjBAAsgA6dBA3RqKQMAIBODDAELQgALQn8gA4ZCfyAahoWDIAiEIQ4gBCAVgyICIREgAiEGCyAEIBaDIgFCAFIEQANAICwgAXqnQQN0KQO4hEEgDoN7p2ohLCABQgF9IAGDIgFCAFINAAsLQQAhAEEAIS0gBCAZgyIBQgBSBH/9DAAAAAAAAAAAAAAAAAAAAAAiJyElA0AgAXqnQQZ0Ii39AATgkEEiIyAk/U4gLf0ABMCQQSIm/dEBICT9USAj/U4gJf1QISUgLf0ABNCQQSIjICT9TiAm/dEBICT9USAj/U4gJ/1QIScgAUIBfSABgyIBQgBSDQALICcgDv0SICT9DQABAgMEBQYHBwYFBAMCAQAiJv1OIiP9HQB7pyAj/R0Be6dqICUgJv1OIiP9HQF7p2ogI/0dAHunagVBAAsgLGohMSANQn+FIhMgBkIIhoMiBkIIhiEFIAQgGIMiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAISdBACEsA0AgAXoiA6ciLUEGdCIA/QAE8JBBIiMgJP1OIAD9AATAkEH90QEgJP1RICP9TiAn/VAhJyAsIA0gA0I4gyIDiKdBAnRB+ANxIC1BB3FyMQCAgEAgA4YgDoN7p2ohLCABQgF9IAGDIgFCAFINAAsgLCAnIA79EiAk/Q0AAQIDBAUGBwcGBQQDAgEA/U4iJP0dAXunaiAk/R0Ae6dqBUEACyAxaiEsIAsgDoMiCiARQgeGQoD+/fv379+//wCDIgODIgEgBiAOgyIPhCAKIAJCCYZCgPz79+/fv/9+gyIGgyIEhEKAgICAgICAgAFaBEAgLCAEQoCAgICAgICAfoN7pyABQoCAgICAgICA/wCDe6cgD0KAgICAgICAgH+De6dqakECdGohLCABQoD+/fv3798/gyEBIA9CgP7///////8AgyEPIARCgPz79+/fv/8AgyEECyAPe6cgAXunIAR7pyAsIAUgE4MgDoNCgICA+A+De6dqampqISwgAyAGhEIAIBJCCIYgIkIIiIMgMhuDIgZQDQAgLiAXNwPIGyAuIBg3A8AbIC4gGTcDuBsgLiAWNwOwGyAuIBU3A6gbIC4gCzcDoBsgLiAMNwOYGyAsIC5BmBtqQQAgBnqnEIUDe6dqISwLIBIgHIUhASAsIDBqITAgEiAcUg0ACyAvQRhqIi8gM0cNAAsLIC5B8BtqJAAgMAviCAMOfxR+BHsjAEHwG2siAiQAQgEhEwJAAkACQAJAIAEOAgMAAQtBACEBA0AgAkGYG2ogAWpBgOABOwEAIAFBAmoiAUEIRw0ACyACQgA3A4gbIAIgAikDmBs3A4AbIAIgABDbAUEAIAIoAowbIgEgAUEESyIBGyIFBEBBAiACQYAbaiABGyEBIAVBAXQhBANAIAJBmBtqIgMgACABLwEAEIoDIAIgAzYClBsgAUECaiEBIARBAmsiBA0ACwsgBa0hEyACKAKIGyIBRQ0CIAIgAUEYbGohB0KAgICAgICAgH9C/wEgAC0AViIDGyEZIAApAwAiFiAAKQMIIhcgAxshGkH//wMgAC8BVEEBaiIBIAFB//8DTxshCEGwxMEAQbDAwQAgAxshCUGwwMEAQbDEwQAgAxshBiAAKQMoIhEgACkDICIShSEbIANBAXMhCiARIBKDIhQgACkDMCIYhCEcIAAoAlBBAWoiAUF/IAEbIQsgACkDECId/RIgACkDGCIQ/R4BISQgEv0SIBH9HgEhJSAQIBEgFIWEIBiEIR4gAC0AVyEMIAApA0ghHyAAKQM4ISAgAiEBDAELIAJBADYCiAsgAiAAQQAQ3gEgAigCiAsiBEUEQEIAIRMMAgsgAUEBayEFQgAhEyACIQEDQCACQZgbaiIDIAAgAS8BABCKAyABQQJqIQEgAyAFEKwCIBN8IRMgBEEBayIEDQALDAELA0AgASkDCCEhIAEpAwAhEiABKAIQIg2tISIDQCAdIBJCACASfYMiESAiikIAIA0bICGEIhSDIRUgFHqnQT9xIQ4gEnoiEKdBP3FBA3QiDyAGIAEtABQiBEEKdGpqKQMAIAYCfwJAAn8CQAJAIBEgGoNCAFIEQEEFQQYgHCAQiEIChkIEgyAbIBCIQgGGQgKDhCIjIB4gEIhCAYOEIhCnIBBCBlobICNCBlEbIQBBACEFIBVQDQEMBAsgFVANAUEAIQVBBiEADAMLIABBBkYNAEEADAELQQYhACAICyEFIAQMAQtBAAtBCnRqIA5BA3RqKQMAIB+FhSEQIABBBkcEQCAJIABBCnRqIA9qKQMAIBCFIRALIAIgDDoA7xsgAiAKOgDuGyACIAU7AewbIAIgCzYC6BsgAiAQNwPgGyACIBcgESAUhCIQhSAXIBFCf4UiFYMgAxs3A6AbIAIgFSAWgyAQIBaFIAMbNwOYGyACQgAgFEIIiCAUQgiGIAMbIBFCCIYgEUIIiCADG4MgBBs3A9gbIAIgGCAQQn+FIhSDIBFCACAEQQVGIgAbhDcDyBsgAiAgIBlCACAAGyAQhEJ/hYM3A9AbIAIgBEEFdCIA/QAEsO5AIBH9EiIm/U4gJSAU/RIiJ/1O/VD9CwO4GyACIAD9AASg7kAgJv1OICcgJP1O/VD9CwOoGyACIAJBmBtqNgKUGyATQgF8IRMgESASUSARIBKFIRJFDQALIAFBGGoiASAHRw0ACwsgAkHwG2okACATC0sBAn8jAEEgayIBJAAgAEEVTwRAIAFBATYCHCABQczywAA2AhggAUEMaiIAQdaLwAAgAUEYahBaQRUgABDTASECCyABQSBqJAAgAguZBAIHfwR+QYCU69wDIQcCQCACRQ0AIAEgAmohBEECIQYCfgJAA0BBACEDAkADQCABIANqLQAAQTprQf8BcUH2AUkNASABIANBAWoiA2ogBEcNAAsgAiEDCyADRQ0DIAIgA2shCCABIANqIQVCACEKQQAhBANAIAEgBGotAABBMGsiCUH/AXFBCUsNBEL/////DyAKQgp+IAmtQv8Bg3wiCiAKQv////8PWhshCiADIARBAWoiBEcNAAsgCiALQjx+fCELAkAgBkEERgRAIAIgA0YNAyAFLQAAIQMMAQsgAiADRg0CIAUtAAAiA0E6Rw0AIAEgAmohBCAGQQFqIQYgBUEBaiEBIAhBAWsiAg0BDAQLCyADQf8BcUEuRw0CIAhBAWsiAUUNAiAFQQFqIQRBACEDAkADQCADIARqLQAAQTprQf8BcUH2AUkNASABIANBAWoiA0cNAAsgASEDCyADRQ0CQgAhCkEAIQICQCADQQFGBEAMAQsgBS0AAkEwa61C/wGDQgp+IQwgA0EDSQ0AIAUtAANBMGshAiADQQNGDQAgBS0ABEE1a0H/AXFB+wFJrSEKCyABIANHDQIgBC0AAEEwa61C/wGDQuQAfgwBC0EAIQJCACEKQgALIQ0gACANIAtC6Ad+fCAMfCACrUL/AYN8IAp8IgpC6AeAIgs3AwAgCiALQugHfn2nQcCEPWwhBwsgACAHNgIIC/MCAQd/IwBB0ABrIgIkACACIAE2AhQgAiAANgIQAkACQAJAIAFBB00EQEECIQMgAUUNAwNAIAAtAABBLEYNAiAAQQFqIQAgAUEBayIBDQALDAMLIAJBCGpBLCAAIAEQkgEgAigCCEEBRw0BC0EAIQNBACEBQQAhAANAIAJBGGogAkEQahC0AgJAIAIoAhgEQCACKAIoIQQCQCACKAIsQQNrDgICAAMLIAQoAABB5eyF4wZHDQIgAkE4aiACKAIwIAIoAjQQsAIgAigCOEECRg0CIAMgAi0ATiACLQBNIgRBAXNxIAItAExBAXNxIgVBAXEiByACKAJIIgggBkkgBUF/cyADcSADIAdxG0EBcSIFGyEDIAYgCCAFGyEGIAAgBHIhAAwCCyADQQFxRQ0CIABBf3MgBkETS3EgAXJBAXEhAwwDCyABIAQvAAAgBEECai0AAEEQdHJB5ezBA0ZyIQEMAAsAC0ECIQMLIAJB0ABqJAAgAwvaBwILfwF+AkACQCACRQ0AAn8gAS0AACIIQSNHBEAgASEKIAgMAQsgAkEBayICRQ0BIAFBAWohCiABLQABCyEDIAohBCACIQcCQAJAIANB/wFxQStrDgMAAQABCyACQQFrIgdFDQEgCkEBaiEECyACIApqIQNBACEBAkADQCABIARqLQAAQTprQf8BcUH2AUkNASAEIAFBAWoiAWogA0cNAAsgByEBCyAHIAFrIQYgASAEaiEFAn8CQAJ/An8CQAJAAkAgAQRAIAQhAwNAIAMtAABBMGsiCUH/AXFBCk8NAkL/////DyAOQgp+IAmtQv8Bg3wiDiAOQv////8PWhshDiADQQFqIQMgAUEBayIBDQALIA6nIQtBASEDIAhBI0cNAkEBIQlBAAwEC0EAIQMgCEEjRwRADAILQQEhCUEADAMLQQAhAyAIQSNGDQELIAZFBEBBACEJQQAhCEEADAULIAUtAABBLkcEQEEAIQhBACEJIAQgB2oMAwsgBUEBaiEFIAZBAWshBkEAIQlBAQwBC0EBIQlBAAshCCAGRQ0BIAUgBmoLIQQgAyEHQQAhAQJAA0AgASAFai0AAEE6a0H/AXFB9gFJDQEgBSABQQFqIgFqIARHDQALIAYhAQsgASAFaiEFIAchAyAGIAFrIgQgAUUNARoMAwtBAAshBEEBIQcgAw0BCyAAQQI2AgAPCyACIARrIQYCQCACIARPBEBBACEBAkAgBEUNAANAIAEgBWotAABBIkcNASAEIAFBAWoiAUcNAAsgBCEBCwJAIAACfyABIARGBEAgC0EAIAcbIQRBACEFQQAMAQsCQCABIAVqIgItAAAiDEEsaw4EAAQEAAQLIAJBAWohBUEAIQMCQCAEIAFBf3NqIgJFDQADQCADIAVqLQAAIg1BIU8gDUEiR3ENASACIANBAWoiA0cNAAsgAiEDCyACIANrIgJFDQEgAyAFaiEFIANBf3MgBGogAWshA0EAIQECQANAIAEgBWotAABBOmtB/wFxQfYBSQ0BIAMgAUEBaiIBRw0ACyACIQELIAFFDQFCACEOQQAhBANAIAQgBWotAABBMGsiA0H/AXFBCUsNAkL/////DyAOQgp+IAOtQv8Bg3wiDiAOQv////8PWhshDiABIARBAWoiBEcNAAsgASACRw0DIAtBACAHGyEEIA6nIQNBASEFIAxBLEYLOgAWIAAgCDoAFSAAIAk6ABQgACAENgIQIAAgBjYCDCAAIAo2AgggACADNgIEIAAgBTYCAA8LIABBAjYCAA8LQQAgBiACQcTCwAAQkQEACyAAQQI2AgAL3AICA38BfCMAQSBrIgQkACAEIAIgAxCwAgJAAkACQCAEKAIAIgVBAkYNACAELQAWQQFxRQ0AIAQtABVBAXENAEEBIQMgBC0AFEEBcUUNAQsgAEGAgICAeDYCAAwBCyABKAIALQAAIQEgBCgCDARAQX9BASAEKAIILQAAQS1GGyEDCyAEKAIQIQIgBCgCBCEGAn8CQAJ8IAFBAXEEQCACQYD6AWtBgAZJDQIgA0H/////ByACIAJB/////wdPG2y3RAAAAAAAAFlAowwBCyADQf////8HIAIgAkH/////B08bbLcLIQdBAAwBCyADQf////8HQf//ASACayICIAJBAXZrIgIgAkH/////B08bbCECQQELIQEgBCAGNgIUIAQgBTYCECAEIAc5AwggBCACNgIEIAQgATYCACAEQQs2AhwgBCAENgIYIABBmqDAACAEQRhqEFsLIARBIGokAAuCAgEIfyMAQRBrIgMkAAJAQQFBARC0AyIFBEAgBUEuOgAAIANBATYCDCADIAU2AgggA0EBNgIEQQEhBANAIAJBCkkNAiAEIQZBAUECIAEgAkEKbiICbiIJQTBqwCIHQQBOIgobIgggAygCBCAEa0sEfyADQQRqIAQgCEEBQQEQUiADKAIIIQUgAygCDAUgBgsgBWoiBiAKBH8gBwUgBiAHQb8BcToAASAHQcABcUEGdkFAcgs6AAAgAyAEIAhqIgQ2AgwgASACIAlsayIBDQALIAAgAygCDDYCCCAAIAMpAgQ3AgAgA0EQaiQADwtBARBdAAtBpffBAEEzQZTDwAAQjgEAC4gEAQd/IwBBQGoiByQAIAcgAjYCBCAHIAE2AgBBACEBIAdBADYCECAHQoCAgIAQNwIIQQEhCANAIAdBFGogBxC0AgJAAkAgBygCFCIJBEAgBygCICEKIAcoAhwhDSAHKAIYIQIgBCAHKAIoRgRAIAcoAjAhCyAHKAIsIQwgBygCJCADIAQQvQFFDQILIAdBgICAgHg2AjQMAgsgBygCACEDAkACQCAHKAIEIgIgBygCCCABa0sEQCAHQQhqIAEgAkEBQQEQUiAHKAIQIQEMAQsgAkUNAQsgAkUNACAHKAIMIAFqIAMgAvwKAAALIAAgBykCCDcCACAAIAEgAmo2AgggB0FAayQADwsgB0E0aiAFIAwgCyAGEQQACwJAAkAgBygCCCILIAFrIAJJBEAgB0EIaiABIAJBAUEBEFIgBygCDCEIIAcoAhAhAQwBCyACRQ0BCyACBEAgASAIaiAJIAL8CgAACyAHKAIIIQsgBygCECEBCyAHIAEgAmoiATYCECAHKAI4IQkCQAJAIAogBygCPCAHKAI0IgxBgICAgHhGIgobIgIgCyABa0sEQCAHQQhqIAEgAkEBQQEQUiAHKAIQIQEMAQsgAkUNAQsgBygCDCEIIAJFDQAgASAIaiANIAkgChsgAvwKAAALIAcgASACaiIBNgIQIAoNACAMIAlBAUEBEE8MAAsAC8MFARB/IAEoAgQiCyEIIAEoAgAiESEMAkACQAJAA0BBACECAkAgCCIDRQ0AA0AgAiAMai0AAEHbAEYNASADIAJBAWoiAkcNAAsgAyECCyACIANGBEAgAEEANgIADwsgAiAMaiINQQFqIgVBACACIANHGyEMIAMgAmsiCUEBayIIRQ0AIA1BAmohDyANLQABQSVHDQAgCUECayIHRQ0AQQAhBgNAAkACQCAGIA9qIgotAAAiBEHfAEYNACAEQTprQf8BcUH1AUsNACAEQd8BcUHbAGtB/wFxQeYBSQ0BCyAFQQFqIQUgBkEBaiIGIAdHDQEMAgsLIAcgBmshDiAGRQ0AIAotAABBIEsNACAGQQFqIAhGDQAgAiADayAGakECaiEDQQAhBEEAIQIDQAJAIAIgBCAKaiIQLQAAIgdBIkZqIQICQAJAAkACQCAHQdsAaw4DAAIAAQsgAkGAAUsNAyACQQFxDQIMAwsgB0UNAgsgAkGAAUsNAQsgAyAEQQFqIgRqDQEMAgsLIAQgDksNAUEAIQMCQCAERQ0AA0AgAyAKai0AACICQSFPIAJBIkdxDQEgBCADQQFqIgNHDQALIAQhAwsgBCAFaiECIAMgCmohByAEIANrQQFqIQUDQAJAIAVBAUYEQEEAIQUMAQsgBUEBayEFIAItAAAhAyACQQFrIQIgA0EhSQ0BIANBIkYNAQsLIAQgDkYNACAQLQAAQd0ARw0ACyALIAlrIQggCSALSw0BIAkgDiAEQX9zaiICayEDIAIgCUsNAiABIAI2AgQgASAQQQFqNgIAIAAgBTYCHCAAIAc2AhggACAGNgIUIAAgDzYCECAAIAM2AgwgACANNgIIIAAgCDYCBCAAIBE2AgAPC0Go8cEAQRNBhMPAABCOAQALQQAgCCALQeTCwAAQkQEAC0EAIAMgCUH0wsAAEJEBAAuEBAIEfgJ/AkAgAUEISQ0AIAFBB2ohCCACQf8Ac61C/wGDQoGChIiQoMCAAX4hBUGAfyACa61C/wGDQoGChIiQoMCAAX4hBiAAIQIDQCACKQAAIgRC//79+/fv37//AIMiA0KDhoyYsODAgQN8IANCgoSIkKDAgIECfCAEhEJ/hYMgA0LatOnSpcuWrdoAfCADQtmy5cqVq9as2QB8IASEQn+Fg4QgAyAGfCADIAV8IASEQn+FgyADQuDAgYOGjJiw4AB8IANC3779+vXr16/fAHwgBIQiBEJ/hYOEIgMgBIRCf4WEIANCCIggA4OEQoCBgoSIkKDAgH+DekL4AINCwABSDQEgAkEHaiECIAhBB2siCEEOSg0ACyAAIAFqQQhrIgFFDQAgASkAACIEQv/+/fv379+//wCDIgNCg4aMmLDgwIEDfCADQoKEiJCgwICBAnwgBIRCf4WDIANC2rTp0qXLlq3aAHwgA0LZsuXKlavWrNkAfCAEhEJ/hYOEIAMgBnwgAyAFfCAEhEJ/hYMgA0LgwIGDhoyYsOAAfCADQt++/fr169ev3wB8IASEIgVCf4WDhCIDIAWEQn+FhCADQgiIIAODhEKAgYKEiJCgwIB/g3pC+ACDQsAAUg0AIAAtAABBIUkNACAEQoCAgICAgICAf4NCgICAgICAgIAgUiEHCyAHC1kBAn8CQCABQQRJDQADQCAAKAAAQaPm4NkDRgRAIABBBGohACABQQdKIAFBBGshAQ0BCwsgAUEFSQ0AIAAoAABBo+LIqQNzIABBBGotAABBO3NyRSECCyACC50GAQV/AkAgASACQSAQtQJFBEACQCACRQ0AA0AgASAEai0AAEEgSw0BIAIgBEEBaiIERw0ACyACIQQLIAIgBGsiAkUNASABIARqIQEgA0H/AXEhCANAIAJBAWshBiABQQFqIQUCQAJAAkACQAJAAkACQCAIQQFrDgICAAELIAEtAAAhBAwCCyABLQAAIgRBJkcEQCAEQf0ARw0CQdXCwAAhAUEGIQQMBQsgBSAGELYCRQ0CQdvCwAAhAUEFIQQMBAsCQCACQQVNBEAgAS0AACEEIAJBBUcNAiAEQf8BcUEmRw0CIAUtAABBI0cNAwwBCyABLQAAIgRBJkcNAUEBIQQgBS0AAEEjRw0EIAEtAAJBMUcNACABLQADQTJHDQAgAS0ABEE1Rw0AIAEtAAVBO0cNACACQQZrIQYgAUEGaiEFQbHzwQAhAQwECyABLQACQTNHDQEgAS0AA0E4Rw0BIAEtAARBO0cNASABQQVqIgMgAkEFayICELYCRQ0BQYSzwAAhAUEBIQQgAiEGIAMhBQwDCyAEQf8BcUEhSQ0BC0EBIQQMAQtBACEEAkADQCABIARqLQAAQSBLDQEgAiAEQQFqIgRHDQALIAIhBAsgAiAEayIGRQ0DQQAhAwJAAkAgBARAQQAhAgNAIAMgASACai0AACIFQQ1GIAVBCkZyaiEDIAQgAkEBaiICRw0ACyAEQQFHDQELQQAhBwwBCyAEQQFqIQVBACEHIAEhAgNAIAcgAi8AAEGNFEZqIQcgAkEBaiECIAVBAWsiBUECSw0ACwsgASAEaiEFQeDCwABBwLDAACADIAdrQQFLIgIbIQFBAkEBIAIbIQQLIAAoAgAgACgCCCICayAESQRAIAAgAiAEQQFBARBSIAAoAgghAgsgBARAIAAoAgQgAmogASAE/AoAAAsgACACIARqNgIIIAUhASAGIgINAAsMAQsCQAJAIAAoAgAgACgCCCIEayACSQRAIAAgBCACQQFBARBSIAAoAgghBAwBCyACRQ0BCyACRQ0AIAAoAgQgBGogASAC/AoAAAsgACACIARqNgIICwvdBAEIfyMAQTBrIgQkACAEIAM2AgggBCACNgIEIARBIGogBEEEahAlAkACQAJAAkACQAJ/IAQoAiAiBgRAIAQoAiQiBSAEKAIsRQ0BGgJAIANFBEBBASEHDAELQQEgAxC0AyIHRQ0HCyAEQQA2AhQgBCAHNgIQIAQgAzYCDAJAAkAgAyAFSQRAIARBDGpBACAFEBQgBCgCDCEJIAQoAhAhByAEKAIUIQgMAQsgAyEJIAVFDQELIAVFDQAgByAIaiAGIAX8CgAACyAEIAUgCGoiBTYCFCAJIAVrQQJNBEAgBEEMaiAFQQMQFCAEKAIUIQUgBCgCECEHCyAFIAdqIgZB+vHBAC0AACIJOgACIAZB+PHBAC8AACIIOwAAIAQgBUEDaiIFNgIUIAQgBCkCBDcCGANAIARBIGogBEEYahAlIAQoAiAiCkUNAyAEKAIsAkACQCAEKAIkIgYgBCgCDCAFa0sEQCAEQQxqIAUgBhAUIAQoAhAhByAEKAIUIQUMAQsgBkUNAQsgBkUNACAFIAdqIAogBvwKAAALIAQgBSAGaiIFNgIURQ0AIAQoAgwgBWtBAk0EQCAEQQxqIAVBAxAUIAQoAhQhBSAEKAIQIQcLIAUgB2oiBiAJOgACIAYgCDsAACAEIAVBA2oiBTYCFAwACwALQQEhBkEACyEFQYCAgIB4IQgMAQsgAUH/AXFFIAQoAgwiCEGAgICAeEdxDQEgByEGCyAAIAU2AgggACAGNgIEIAAgCDYCAAwBCyAAIAIgAxC5AiAIIAdBAUEBEE8LIARBMGokAA8LQQEQXQAL8wIBB38jAEEQayIDJAAgA0EANgIMIANCgICAgBA3AgQgAgRAIANBBGpBACACQQFBARBSA0ACQAJ/AkACQCABLQAAIgVBgAFrIgRBIE8EQCADKAIMIQgMAQsgAygCDCEIIARBAXQvAcjDQCIEQYCwv39zQYCQvH9JDQEgBCEFC0EBIQYgBUGAAUkEQEEBIQcMAwtBAkEDIAVBgBBJGwwBC0ECCyEHQQAhBgsgAygCBCAIIgRrIAdJBH8gA0EEaiAEIAdBAUEBEFIgAygCDAUgBAsgAygCCGohBAJAIAZFBEAgBUEGdiEGIAVBP3FBgH9yIQkgBUGAEEkEQCAEIAk6AAEgBCAGQcABcjoAAAwCCyAEIAk6AAIgBCAGQT9xQYABcjoAASAEIAVBDHZB4AFyOgAADAELIAQgBToAAAsgAyAHIAhqNgIMIAFBAWohASACQQFrIgINAAsLIAAgAygCDDYCCCAAIAMpAgQ3AgAgA0EQaiQAC5UHAgZ/B34jAEGwAWsiASQAQQEhAgJAAn8CQCAAAn8CQCAAKAKQA0GAgICAeEcEQCAAKAKUAyIDIAAoApgDIgQQ8gIiAkH/AXFBBEYNAQsCQCAAQfACaiIDKAIAQYCAgIB4RwRAIAMQxQINAQsgAUEMakHUqMAAQTT8CgAAIAJB/wFxQQNGIQJC/Kzf8Zaj5+tFIQdCgYGAgICAgICBfyEJQf//AyEGQQAhBEEADAQLIAFBnAFqIAAoAvQCIgMgACgC+AIiBBCTASABQUBrQQEgASgCoAEgASgCnAEiBRtBACABKAKkASAFGyACQQAQ8gEgASgCQCEGIAEtAJcBIgJBAkcNAiAGIAMgBCAAKAKEAyAAKAKIAxDCAgwBCyABQUBrIgIgAyAEEJgDIAFBAjYCrAEgASACNgKoASABQZwBaiICQZqfwAAgAUGoAWoQWyABKAJAIAEoAkRBAUEBEE9BFCACENMBIAMgBCAAKAKkAyAAKAKoAxDCAgsQvgIgAC0AZyECIAAtAGYhBSAALwFkIQQgACgCYCEDIAApA1ghByAAKQNQIQggACkDSCEJDAILIAFBDGogAUFAa0EEckE0/AoAACABLQCWASEFIAEvAZQBIQQgASkDiAEhByABKQOAASEIIAEpA3ghCSABKAKQAQshAyAAIAY2AhAgAEEUaiABQQxqQTT8CgAAIAAgAjoAZyAAIAU6AGYgACAEOwFkIAAgAzYCYCAAIAc3A1ggACAINwNQIAAgCTcDSAsgAEEANgLoAiAAQQA6ANgCIABBADsB1AIgAEEANgLQAiAAIAI6AM8CIAAgBToAzgIgACAEOwHMAiAAIAM2AsgCIAAgBzcDwAIgACAINwO4AiAAIAk3A7ACIAAgAjoA9wEgACAFOgD2ASAAIAQ7AfQBIAAgAzYC8AEgACAHNwPoASAAIAg3A+ABIAAgCTcD2AEgACAAKQNAIgc3A6gCIAAgACkDOCIINwOgAiAAIAApAzAiCTcDmAIgACAAKQMoIgo3A5ACIAAgACkDICILNwOIAiAAIAApAxgiDDcDgAIgACAAKQMQIg03A/gBIAAgBzcD0AEgACAINwPIASAAIAk3A8ABIAAgCjcDuAEgACALNwOwASAAIAw3A6gBIAAgDTcDoAEgAAJ/QQUgAC0AmAENABpBASAALQCZAUEBRw0AGkEFQQQgACgCxAMbCzoA6AQgAUGwAWokAAvoAgECfyAAQQA2AogBIABBADYCfCAAKAKUASEBIABBADYClAEgAQRAIAAoApABIQIDQCACKAIAEIQBIAJBBGohAiABQQFrIgENAAsLIABBEGpB0KjAAEHYAPwKAAAgAEEANgLQAyAAQQA2AsQDIABBADoAmAEgAEEANgK4AyAAQgA3A7ADIAAoAvACIgFBgICAgHhHBEAgASAAKAL0AkEBQQEQTwsgAEGAgICAeDYC8AIgACgCkAMiAUGAgICAeEcEQCABIAAoApQDQQFBARBPCyAAQYCAgIB4NgKQAyAAQdwDahCIASAAQQA6APwEIABCgICAgBA3A8gEIABCADcDwAQgAEECOgC8BCAAQQI6AJQEIABBADYC7AMgAEKAgICAwAA3AuQDIABBADYC3AMgAP0MAAAAAAAAAAAAAAAAAAAAAP0LA+gEIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwPQBCAAQgA3AN0EC04AAkAgACgC8AQEQCAALQCZAUEBcUUNAQsgACABEL4CDwsgAEEQaiABIAIQygIgAEGDAjsB6AQgACAAKALwBDYC7AQgAEHIBGogAhDMAgvLAgECfyMAQTBrIgEkACAAKAIALQAAIQIgASAAKAIEQTD8CgAAIAAoAggoAgAhAAJ/AkACQAJAAkACQAJAAkACQAJAAkACQCACQQFrDgwBAAIDBAUGBwgJCQoAC0GDpMAAQQ4gAUEBQQAQxAIMCgtB8qPAAEERIAFBAUEAEMQCDAkLQQFBACABQZGkwABBwgAQxAIMCAtBg6TAAEEOIAFB06TAAEEcEMQCDAcLQe+kwABBCiABQfmkwABBGRDEAgwGC0GSpcAAQTIgAUHEpcAAQQcQxAIMBQtBy6XAAEEpIAEQwQIMBAtB9KXAAEE7IABBr6bAAEEEIAEQwwIMAwtBs6bAAEEbQYCAEEGvpsAAQQQgARDDAgwCC0HOpsAAQRsgAEGvpsAAQQQgARDDAgwBC0HppsAAQRMgAUH8psAAQR8QxAILIAFBMGokAAtnAQF/AkAgAC0AmAFFBEAgACgClAEiAiAAKAKMAUYEQCAAQYwBahBLCyAAQQE6AJgBIAAgAkEBajYClAEgACgCkAEgAkECdGogATYCAAwBCyABEIQBCyAALQDoBARAIABBBToA6AQLC2MBAn8jAEEQayIEJABBASEFIARBCGogASACKAIAIAIoAgQgA0EBEI0CAkAgBC8BCEEBcQRAIAAgBC8BCjsBAkEAIQUMAQsgACABIAIgAxDAAjYCBAsgACAFOwEAIARBEGokAAtNAQJ/IAEoAgAiAyABKAIEIgQQ4wJFBEAgACADIAQgAyAEIAIQ+gEgAyAEIAEoAiQgASgCKBDCAg8LQc2jwABBDSABQdqjwABBGBDEAgsiAEETIAAgARDUASACKAIAIAIoAgQgAigCJCACKAIoEMICC6oBAQJ/IwBBIGsiBSQAIAUgBDYCDCAFIAM2AgggBUEBNgIcIAVBATYCFCAFIAVBDGo2AhggBSAFQQhqNgIQIABBvonAACAFQRBqIgYQ1QEhACAGIAEgAhCYAyAAKAIYIgFBgICAgHhHBEAgASAAQRxqKAIAQQFBARBPCyAAQRhqIgEgBSgCGDYCCCABIAUpAhA3AgAgACAENgIoIAAgAzYCJCAFQSBqJAAgAAuPAQEBfyMAQTBrIgYkACAGIAE2AgQgBiAANgIAIAZBFGoiACACIAMgBBCXAyAGQQI2AiwgBkEDNgIkIAYgADYCKCAGIAY2AiAgBkEIaiIAQf+LwAAgBkEgahBbIAYoAhQgBigCGEEBQQEQT0EVIAAQ0wEgBSgCACAFKAIEIAUoAiQgBSgCKBDCAiAGQTBqJAALsAEBAX8jAEFAaiIFJAAgBSABNgIEIAUgADYCACAFIAQ2AgwgBSADNgIIIAVBHGoiACACKAIAIAIoAgQQmAMgBUEDNgI8IAVBAjYCNCAFQQM2AiwgBSAFQQhqNgI4IAUgADYCMCAFIAU2AiggBUEQakGohsAAIAVBKGoQWyAFKAIcIAUoAiBBAUEBEE8gBSgCFCIAIAUoAhggAhDBAiAFKAIQIABBAUEBEE8gBUFAayQACzcBAn8CQCAAKAIAQYCAgIB4Rg0AIAAoAggiAkUNACAAKAIEIAJBqKnAAEEFEJkDQQFzIQELIAELsAgCCH8BfiMAQUBqIggkACACQQJPBEAgAS0AACABIAJqQQFrLQAAQRB0IAJBGHRyIAEgAkEBdmotAABBCHRyciEKCwJAAkACQAJAAkAgACkDQCINIApBsfPd8XlsQRp2rYhCAYNQDQAgACgCYCILRQ0AIAtBA3QhBSAAKAJUIQcgACgCUCEJIAAoAlwiDCEGA0ACQCAGKAIAIApHDQAgCEEQaiAJIAcgBkEEaigCABDHAiAIKAIUIAJHDQAgCCgCECABIAIQvQFFDQMLIAZBCGohBiAFQQhrIgUNAAsLQQAhBiACQQJPBEAgAS0AACABIAJqQQFrLQAAQRB0IAJBGHRyIAEgAkEBdmotAABBCHRyciEGCyAAQgEgBkGx893xeWxBGnathiANhDcDQCAAKAJUIQkgACgCYCIFIAAoAlhGBEAgAEHYAGoQSQsgAEHMAGohByAAIAVBAWo2AmAgACgCXCAFQQN0aiIFIAk2AgQgBSAGNgIAIAAoAlQhBSACQSBGDQEgBygCACAFayACSQRAIAcgBSACQQFBARBSIAAoAlQhBQsCQCACRSIGDQAgBg0AIAAoAlAgBWogASAC/AoAAAsgAiAFaiEGDAILIAhBCGogCSAHIAIgBigCBGpBAWoiARDHAiABIAdNBEAgCCgCDCIFIAFqIgIgB00EQCAIIAM2AjAgCCABNgIsIAggCTYCKCAIIAcgAms2AjwgCCACIAlqNgI4IAggBDYCNCAIQRxqIAhBKGpBAxBVIABBzABqIgAoAgAgCUEBQQEQTyAAIAgoAiQ2AgggACAIKQIcNwIAIAxBBGohBiAEIAVrIQAgC0EDdCEFA0AgBUUNBSACIAYoAgAiAUkEQCAGIAAgAWo2AgALIAVBCGshBSAGQQhqIQYMAAsACyACIAcgB0HAqMAAEJEBAAtBACABIAdBsKjAABCRAQALIAVBIGohBiAHKAIAIAVrQR9NBEAgByAFQSBBAUEBEFIgBiAAKAJUIgVBIGoiAiACIAZLGyEGCyAAKAJQIAVqIgIgAf0AAAD9CwAAIAIgAf0AABD9CwAQCyAAIAY2AlQgACgCTCAGRgRAIAcQEwsgACAGQQFqIgU2AlQgACgCUCICIAZqQQA6AAAgAAJ/IARBIEcEQCAHKAIAIAVrIARJBEAgByAFIARBAUEBEFIgACgCVCEFCwJAIARFIgENACABDQAgACgCUCAFaiADIAT8CgAACyAEIAVqDAELIAcoAgAgBWtBH00EfyAHIAVBIEEBQQEQUiAAKAJUIQUgACgCUAUgAgsgBWoiASAD/QAAEP0LABAgASAD/QAAAP0LAAAgBkEhaiIBIAVBIGoiAiABIAJJGwsiBjYCVCAAKAJMIAZGBEAgBxATCyAAIAZBAWo2AlQgACgCUCAGakEAOgAACyAIQUBrJAALYAEBfyACIANPBEAgASADaiEEQQAhAQJAIAIgA2siAkUNAANAIAEgBGotAABFDQEgAiABQQFqIgFHDQALIAIhAQsgACABNgIEIAAgBDYCAA8LIAMgAiACQbCpwAAQkQEAC54BAQJ/IAEoAggiAiABKAIARgRAIAEQSAsgASACQQFqIgM2AgggASgCBCACQQF0akGBgAI7AQACQCAAKALIASIBRQ0AIAAgAUEBayIBNgLIASAAKALEASABQcABbGoiAS8BtAEiAkECRg0AIAAgAUGwAfwKAAAgACACOwG0ASAAIAM2ArABIAAgASkBtgE3AbYBIAAgAS8BvgE7Ab4BCwu8AgEDfwJAIAJFDQAgAC0AiQFBAXENACAALQCIAUEBcQ0AIABB5ABqIQQgACgCbCEDAkAgAkEgRwRAIAQoAgAgA2sgAkkEQCAEIAMgAkEBQQEQUiAAKAJsIQMLIAAoAmghBSACBEAgAyAFaiABIAL8CgAACyACIANqIQIMAQsgA0EgaiECIAQoAgAgA2tBH00EQCAEIANBIEEBQQEQUiACIAAoAmwiA0EgaiIFIAIgBUkbIQILIAAoAmgiBSADaiIDIAH9AAAA/QsAACADIAH9AAAQ/QsAEAsgACACNgJsIAAoAmQgAkYEfyAEEBMgACgCaAUgBQsgAmpBADoAACAAIAJBAWo2AmwgACgCeCIBIAAoAnBGBEAgAEHwAGoQSAsgACABQQFqNgJ4IAAoAnQgAUEBdGpBgoACOwEACwuSAQECfyAAQfwAaiEDIAAoAoQBIgRBgAhPBEAgBEGACEYEQEH9q8AAQSFBgAhBnqzAAEEFIAIQwwIhAiADKAIAQYAIRgRAIAMQSwsgAEGBCDYChAEgACgCgAEgAjYCgCALIAEQhAEPCyADKAIAIARGBEAgAxBLCyAAIARBAWo2AoQBIAAoAoABIARBAnRqIAE2AgALPwEBfyAAKAJ4IgIgACgCcEYEQCAAQfAAahBICyAAIAJBAWo2AnggACgCdCACQQF0aiABQf8BcUGAggJyOwEAC6ACAQV/IAEoAgAhBgJAAkACQCABKAIEIgJFDQAgBi0AAEEhayIDQR5LDQBBASADdEGBgoCABHFFDQAgAS0AEEECRg0AIABBCGohBCACIAAoAgAgACgCCCIBa00NASAAIAEgAkEBQQEQUiAAKAIIIQEMAQsgAEEIaiEEAkACQCAAKAIIIgNFDQAgACgCBCIFIANqQQFrIgFFDQAgAS0AAEEoRg0AIAAoAgAgA0YEQCAAEBMgACgCBCEFCyAEIANBAWoiATYCACADIAVqQSA6AAAMAQsgAyEBCyAAKAIAIAFrIAJJBEAgACABIAJBAUEBEFIgACgCCCEBDAELIAJFDQELIAJFDQAgACgCBCABaiAGIAL8CgAACyAEIAEgAmo2AgALlAsBEn8jAEEwayIGJAAgBiAENgIUIAYgAzYCECAGIAA2AgggBiAAQcgAajYCDCACBEAgAEHcBWohDyAAQdAFaiEQIABB7AVqIRUDQEGAgAQgAiACQYCABE8bIQoCQCAALQDoBUEBRgRAIAohBSABIQQMAQsgACgC0AUgACgC2AUiBGsgCkkEQCAQIAQgCkEBQQEQUiAAKALYBSEECyAKBEAgACgC1AUgBGogASAK/AoAAAsgACAAKALYBSAKaiIFNgLYBQJAIAAtAOgFIgQEQCAAKALUBSELDAELIAVBAkkEQEEBIQRBACEFDAILIAAoAtQFIgstAAEhAwJAAkACQCALLQAAIgcEQCAHQf8BRgRAQQFBAiADQQJqQf0BcRshBAwECyADDQFBAiEEDAMLIAMNAUEBIQQMAgtBASEEIAdB/gFHDQEgA0H/AUcNAQtBAyEECyAAIAQ6AOgFCyAAQgE3AtQFIAAoAtAFIREgAEEANgLQBQJAAkACQAJAIARBAmsOAwEBAgALIAAoAtwFIAAoAuAFQQFBARBPIAAgBTYC5AUgACALNgLgBSAAIBE2AtwFIAshBAwDC0EAIQcCQCAFQX5xIgNB/v///wdLDQAgBUEBdiEIAkAgA0UEQEEAIRJBAiEMDAELQQIhB0ECIAMiCRC0AyIMRQ0BQQZBByAEQQJGGyEHQQAhBCAIIQMDQCAEIAxqIAQgC2ovAAAgBxEHADsBACAEQQJqIQQgA0EBayIDDQALIAgiEiAMIAhBAXRqQQJrLwEAQYD4A3FBgLADRmshCAsgCEEBdCIEIAVNBEAgBSAEayIHIAAoAtAFIAAoAtgFIgNrSwRAIBAgAyAHQQFBARBSIAAoAtgFIQMLIAAgBCAFRwR/IAcEQCAAKALUBSADaiAEIAtqIAf8CgAACyAAKALYBQUgAwsgB2o2AtgFIAZBADYCLCAGQoCAgIAQNwIkIAhBAXEgCEEBdmoiAwRAIAZBJGpBACADQQFBARBSCyAEIAxqIRNBACEOIAwhBwNAAkACQAJAAkAgDkEBcQRAIBYhBQwBCyAHIBNGDQEgBy8BACEFIAdBAmohBwsCfwJAIAVBgPADcUGAsANGBEBB/f8DIQRBACEJAkAgBUH//wNxQf+3A0sNACAHIBNGDQAgB0ECaiEDIAcvAQAiCEGAQGtB//8DcUGA+ANJBEAgAyEHIAghFkEBIQkMAQsgCEH/B3EgBUH/B3FBCnRyQYCABGohBCADIQcLIAYoAiwhAwwBCyAGKAIsIQMgBUH//wNxIgRBgAFJBEBBACEOQQEhCEEBDAILQQIhCEEAIQ5BACIJIAVB//8DcUGAEEkNARoLIAkhDkEDQQQgBEGAgARJGyEIQQALIAYoAiQgAyIFayAISQR/IAZBJGogBSAIQQFBARBSIAYoAiwFIAULIAYoAihqIQUNASAEQT9xQYB/ciEJIARBBnYhDSAEQYAQSQRAIAUgCToAASAFIA1BwAFyOgAADAMLIARBDHYhFCANQT9xQYB/ciENIARB//8DTQRAIAUgCToAAiAFIA06AAEgBSAUQeABcjoAAAwDCyAFIAk6AAMgBSANOgACIAUgFEE/cUGAf3I6AAEgBSAEQRJ2QXByOgAADAILIAYgBigCLDYCICAGIAYpAiQ3AxggEiAMQQJBAhBPIAwhCQwGCyAFIAQ6AAALIAYgAyAIajYCLAwACwALIAQgBSAFQbjDwAAQkQEACyAHEF0ACyAGQRhqIAsgBRC5AgsgACgC3AUgACgC4AVBAUEBEE8gDyAGKAIgNgIIIA8gBikDGDcCACAAKALkBSEFIAAoAuAFIQQgESALQQFBARBPCyABIApqIQEgFSAEIAUgBkEIahDcAiACIAprIgINAAsLIAZBMGokAAttAQF/IwBBEGsiBSQAIAUgBDYCDCAFIAM2AgggBSAANgIAIAUgAEHIAGo2AgQgAgRAIABB7AVqIQMDQCADIAFBgIAEIAIgAkGAgARPGyIAIAUQ3AIgACABaiEBIAIgAGsiAg0ACwsgBUEQaiQAC7gCAQN/IwBB8ABrIgMkACADIAI2AhAgAyABNgIMIAMgADYCBCADIABByABqIgQ2AgggA0EUaiAAQewFakHMAPwKAAAgACgC2AUhAgJ/IAAtAOgFBEAgAgRAQQMhAkH48cEADAILQQAhAgsgACgC1AULIQUgA0EANgJUIANBAToAXAJAAkAgAygCJCADKAIsIgFrIAJJBEAgA0EkaiABIAJBAUEBEFIgAygCLCEBDAELIAJFDQELIAJFDQAgAygCKCABaiAFIAL8CgAACyADIAEgAmo2AiwgA0EUaiIBQby1wABBASADQQRqIgIQ2wIgA0ENOgBgIAMgAjYCbCABIANB4ABqQQFBAEEAIANB7ABqQcC1wAAQ3QIaIAEQigEgAEHQBWoQhQEgABCJASAEEIcBIANB8ABqJAALzQcBCH8jAEHwCGsiAiQAIAEtABEhByABKAIAIQMgAS0AECEFIAJBkAJqIgZB0KjAAEHYAPwKAAAgAkHoAmpB0KjAAEHYAPwKAAAgAkEAOgDMCCAC/QwAAAAAAAAAAAAAAAAAAAAA/QsCvAggAkEAOgDoCCACQoCIgICAgMAANwPwAyACQoCAgIiAgAE3A+gDIAJB+ANqIghB0KjAAEHYAPwKAAAgAkGAgICAeDYC+AYgAkGAgICAeDYC2AYgAkEAOwGABSACQgQ3A/gEIAJCADcD8AQgAkKAgICAIDcD6AQgAkIBNwPgBCACQgA3A9gEIAJCgICAgBA3A9AEIAL9DAAAAAAAAAAAAAAAAAAAAAD9CwOYByACQQA2ArgHIAJCgICAgMAANwOwByACQgE3A6gHIAJBiAVqIgQgBkGwAfwKAAAgAkEAOgDkCCACQQA2ArgIIAJCgICAgBA3A7AIIAJCADcDqAggAkECOgCkCCACQQI6APwHIAJBADYC1AcgAkKAgICAwAA3AswHIAJBADYC0AYgAkKAgICAgAE3A8gGIAJBADoAwAYgAkEAOwG8BiACQQA2ArgGIAL9DAAAAAAAAAAAAAAAAAAAAAD9CwPQCCACQgA3A8AHIAJBqAFqIgkgAkHYBmpB6AD8CgAAIAJBlgJqIARB0AH8CgAAIAJBBGoiBCACQcQHakGkAfwKAAAgCBCGASAAQgQ3AowGIABCADcChAYgAEKAgICAEDcC/AUgAEEANgL0BSAAQQA2AuwFIAAgBToA6AUgAEIBNwPgBSAAQgA3A9gFIABCgICAgBA3A9AFIABBxLTAAP0AAgD9CwKUBiAAIAU6ALUGIABBADoAtAYgAEGAgICABCADIANBgICAgARPGyIDNgKwBiAAQQA2AqwGIABBADoApAYgAEKAgICAEDcDACAAQgA3AwggAEIBNwMQIABCgICAgMAANwMYIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwMwIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwMgIAAgAzYCQCAAIAM2AkggAEEBOgBEIAAgASkCBDcCTCAAIAEoAgw2AlQgAEHYAGpB0KjAAEHYAPwKAAAgACAHOgDhASAAQQA6AOABIABCBDcD2AEgAEIANwPQASAAQoCAgIAgNwPIASAAQgE3A8ABIABCADcDuAEgAEKAgICAEDcDsAEgAEHiAWogBkHWAfwKAAAgAEG4A2ogCUHoAPwKAAAgAEEANgKgBCAAQaQEaiAEQaQB/AoAACAAQQA6AMgFIAJB8AhqJAAL9gMBBX8jAEFAaiIDJAAgAS0AECEGIAAtADghBAJAAkACQAJAIAEoAgQiBSAAKAIIRgRAIAEoAgAgACgCBCAFEL0BRQ0BCyAEDgMCAQMBCwJAIAZBAUYNACAEQQJHDQAgAC0AOkEBcQ0DCyAERQ0BCyADQQNBAiAEQQFGIAAtAEQiBCAAKAIwT3EiBxs6ADwgAiADQRBqECggAEIANwIkIAAgBCAHcToARCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsCLCAAQQA2AjwgAEEANgIUC0EAIQIgAEEANgIIIAEoAgAhBAJAAkAgACgCACAFSQRAIABBACAFQQFBARBSIAAoAgghAgwBCyAFRQ0BCyAFRQ0AIAAoAgQgAmogBCAF/AoAAAsgAEECOgA4IAAgAiAFajYCCCAAIAZBAUY6ADoLAkAgBUEGRw0AIAEoAgAiAjUAACACQQRqMwAAQiCGhELSys2rx40dUg0AIANBCGogASgCCCICIAEoAgwiARDnAgJAAkAgAygCCA0AIAFBAUcEQCADQRBqIAIgARDpAgwCCyACLQAAQT9GDQAgA0EQaiACQQEQ6QIMAQsgA0EANgIYIANCgICAgBA3AhALIAAoAgwgACgCEEEBQQEQTyAAIAMoAhg2AhQgACADKQIQNwIMCyADQUBrJAAL+Q8BB38jAEFAaiIDJAACQAJAAkACQAJAAkACQAJAAkACQCABLQAQIgkODgYBCAAAAAAAAAAAAgMEAAsgAS0AESEEDAYLIAEtACwhBwJAAkACQAJAIAEoAgAiBSABKAIEIgRB07bAAEEREJkDRQRAIAAoAgggBEYEQCAFIAAoAgQgBBC9AUUhBgsgAC0AOEEBaw4EAwkBAwILIAAtADhBA0cNCCAHQQFxDQgMAwsgBiAHcUUNAgwHCyAGDQYgBSAEQeW1wABB7gAQmQMNBgwBCyAGDQUgB0EBcUUNACAFIARB5bXAAEHuABCZAw0FCyADQQE2AjQgA0HBsMAANgIwIANBATYCJCADQcCwwAA2AiAgAyAENgIcIAMgBTYCGCADQQE2AhQgA0HwssAANgIQIAMgASkCCDcCKCADQQRqIANBEGoiBkEFEFUgA0GMBDsBICADQgE3AhggAyADKAIMNgIUIAMgAygCCCIENgIQIAMgAf0AAhz9CwIsIAMgASgCLDYCPCAAIAYgAhDSAiADKAIEIARBAUEBEE8MBwsCQAJAIAAtADhBAWsOAwAIAQgLIAAtAD1BAUcNByAALQA+QQFxDQcgA0EDQQIgAC0ARCIEIAAoAjBPIgYbOgA8IAIgA0EQahAoIABBJGoiAUIANwIAIAAgBCAGcToARCAB/QwAAAAAAAAAAAAAAAAAAAAA/QsCCCABQQA2AhggAEEANgIUDAcLIAAoAigNBiABKAIkIQEgAEEAOgA/IAAgATYCNCAAQQQ6ADgMBgsgAS0AESIEQQpLDQNBASAEdEGTCHENAiAEQQJGDQEgBEEDRw0DQQMhBCAALQA4QQJHDQMMBAsCQAJAIAAtAERFBEAgAC0AOCIBRQ0BIAFBAUcNAiAAKAIwDQIMAQsgAC0AOSEBIAAtADgiBARAIARBAUcNAiAAKAIwQQFLDQIgAUEBcUUNAQwCCyABQQFxDQELIAAoAixFDQULIANBAjoAPCACIANBEGoQKAwEC0ECIQQgAC0AOEECRw0BDAILIAAgASACENECDAELIAAtADghBSAAKAI0IQggASgCJCEHAn8CQAJAAkACQAJAAkACQCAAAn8CQCAAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAAQSRqIgYgARDTAkUEQCAFQQRHDQhBAyEFIAAoAigNDSAJQQRrDgkCAwkJBAEFCQYJCyADQQNBAiAFQQFGIAAtAEQiBSAAKAIwT3EiCBs6ADwgAiADQRBqECggACAFIAhxOgBEDAoLIABBBDoAOEEADA4LIAcgCEcNBiAAKAIsDQQMBgsgAC0APw0FIABBAzoAOAwVCyAALQA/DQQgAEEDOgA4QQEMCQsgAC0APw0DIABBAzoAOAwLCyAEQQdrQf8BcUEBSw0CQQQhBSAAQQQ6ADgMCwsgASgCACIFIAEoAgQiCBDUAkUNASAALQA/QQFGBEAgA0GMGDsBICADQgE3AhggAyAINgIUIAMgBTYCECADIAFBHGoiBP0AAgD9CwIsIAMgBCgCEDYCPCACIANBEGoQKAsgAEEBOgA8IABBAzoAOAwRCyAFDgMDBAEECyADQQI6ADwgAiADQRBqECggAEEAOgBEDAELQQMhBQwCCyAGQQA2AhggBkIANwIQIAb9DAAAAAAAAAAAAAAAAAAAAAD9CwIAIABBADYCFAtBASEFCyAAIAU6ADgCQAJAIAlBBGsOCQANDQ0BAwUNBg0LIABBAToAPCAFQQFHDQwgACgCMCIGQQJJDQYMDAsgACgCKEEBaiIEQX8gBBsLNgIoDAoLIAAoAigiBCAEQQBHaws2AigMCAsCQCAFQQNGDQAgACgCMA0AIAAoAixFDQgLIABBAToAPyAAIAc2AjQgAEEEOgA4DAcLIARB/wFxIgRBC01BAEEBIAR0QYAXcRsNASAFQQFHDQYgACgCMCIGQQJPDQYLIAEoAgAhBSABKAIEIgRBAkYEQCAFLQAAIgdBwQBJDQMgAC0AO0EBcQ0DIAdByABLDQMgAC0APUEBcUUNAwwECyAEQQNLDQEMAgsgBUEBSw0EIABBAzoAOAwECyAFLQAAQTlrQf8BcUH4AUkNACAALQA7QQFxRQ0BCyAFIAQQ1AIMAQtBAAshByAAIAUgBBDjAiAALQA+ciIIOgA+AkAgB0UNACAALQA9QQFGBEAgCCAALQA7cUEBcUUNAQsgAEEDOgA4CyAAIAYgB2o2AjADQAJAIAQiBkUNACAFLQAAIgdBMGtB/wFxQQpJDQAgBEEBayEEIAVBAWohBSAHQV9xQcEAa0H/AXFBGk8NAQsLIAAgAC0APSAGQQBHcjoAPQsCQCAALQA5QQFGBEAgACgCJCEFDAELIABBAToAOSAAIAEoAhwiBTYCJAsCQCAAKAJAIAEoAiAiBCAFa08NACADQYwWOwEgIANCATcCGCADIAH9AAIc/QsCLCADIAEoAiw2AjwgAyABKQIANwIQIAIgA0EQahAoIAAgBDYCJCAALQA4QQFLDQAgAEEDOgA4CwJAAkACQCAJQQJrDgICAQALIABBADoAOwwBCyABKAIYIQYgASgCFCEEIABBAToAOwJAIAAtADhBA0cEQCAGRQ0CIARFDQIgACgCKEUNAQwCCyAERQ0BIAAoAigNASAGQQBHIAQgACgCLGtBA0lyRQ0BCyAAIAQ2AiwLIAIgARAoCyADQUBrJAALeAEBfwJAAkACfwJAAkACQCAALQAUQQFrDgQCBQABBQsgACgCBA0EIAAoAghBAUsMAgsgAS0ALA0CDAMLIAAtABpBAXMLQQFxRQ0BIAEtACxBAXFFDQELIAEtABBBA0cNACABKAIUQQFHDQAgASgCGEECSSECCyACC8sDAQd/IwBBEGsiBiQAAkACQAJAA0AgASACRgRAIAFBA0kNAiAALwAAQc/aAHMgAEECai0AAEHPAHNyDQIMAwsgACACai0AACIDQTFrQQhPBEAgAkEBaiECIANB+ABHDQELCyABQQNPBEAgAC8AAEHP2gBzIABBAmotAABBzwBzckUNAgsgACABEPsBDQELIAZBCGogACABEPwBIAYoAggNAANAIAAhBEEAIQNBASEHQQAhAgJAIAFFDQACQANAAkAgAiAEaiwAACIAQQBIDQAgAEE6a0H/AXFB9QFLDQAgAEHfAHFB2wBrQf8BcUHmAUkNAgsgASACQQFqIgJHDQALIAQhACABIgMhAgwBCyAEIAJBAWoiA2ohACABIANrIQNBACEHCyADIQFBACEDAn8DQCACIANGBEBBACACQQNJDQIaIAQvAABBz9oAcyAEQQJqLQAAQc8Ac3JFDAILIAMgBGotAAAiCEExa0EITwRAIANBAWohAyAIQfgARw0BCwsCQCACQQNJDQAgBC8AAEHP2gBzIARBAmotAABBzwBzcg0AQQEMAQsgBCACEPsBCyAFaiEFIAdFDQALDAELQQEhBQsgBkEQaiQAIAULoAIBCn8gAwRAQQAgA2shDEEAIAJrIQ0gAkEBaiEKIAAoAgQhBkF/IQQgAiEIIAAoAgAiCSELA0ACQAJAAkACQCAEIA1qIgcEQCABIARqIQUgCEEBTQRAIAdBf0YNAyAFQQFqLQAAIQcMAgsgBUEBai0AACIHQQ1HDQEgBUECai0AAEEKRw0DIAAgBCAJakECajYCAAwECyADQQFrIgAgCiAAIApJGyACIAJBkLTAABCRAQALIAdBCmsOBAEAAAEACyAAIAQgCWpBAmo2AgAMAQsgAEEBOgAMIAAgBCAJakECaiIFNgIIIAAgBkEBaiIGQX8gBhsiBjYCBCAAIAU2AgALIAtBAWohCyAIQQFrIQggDCAEQQFqIgRqQX9HDQALCwukAQEDfwJAIAFBAkkNACAAIAFqIgJBAWstAABBO0cNAAJAIAJBAmstAAAiAkEjRg0AIAJBMGtB/wFxQQpJDQAgAkHfAXFBwQBrQf8BcUEZSw0BCyAAQQNrIQIDQCABQQJGDQEgASACai0AACIAQTBrIAFBAWshASAAQSNGDQBB/wFxQQpJDQAgAEHfAXFBwQBrQf8BcUEaSQ0ACyAAQSZGIQMLIAMLaAEBf0EBIQECQCAAQf8BcSIAQSFJDQBBACEBAkAgAEHaAE0EQCAAQSRrIgBBGEsNAkEBIAB0QfGAgAxxDQEMAgsCQCAAQfsAaw4DAQIBAAsgAEHgAEYNACAAQdsARw0BC0EBIQELIAELEwAgAEH/AXEiAEEKRiAAQQ1GcgurAgEGfwJAAkAgAiADQQFqIgVJDQAgAiAFayIGRQ0AIAJBAmshCkEBIQkDQAJAIAEgBSIHaiIILQAAIgVBCmsOBAMAAAMACwJAAkACQCAFQdwARiAGQQFHcUUEQCAHIQYgBUEiRw0CAkAgAiADQQJqIghJDQAgAiAIRg0AIAogA2shAyABIAhqIQZBACEFA0AgBSAGai0AAEEgSw0DIAMgBUEBaiIFRw0ACwsgByEGIAQNAgwFCyAILQABIgVB3ABHBEAgByEGIAVBIkcNAgsgA0ECaiEGDAELIAchBiABIAUgCGoiA2otAABB3QBGDQELIAIgBkEBaiIFSQ0CIAYhAyACIAVrIgZFDQIMAQsLIANBAWohBwwBC0EAIQkLIAAgBzYCBCAAIAk2AgAL15MBAyN/D34DeyMAQdAAayIRJAAgAygCACEJAn9BACAEKAIUDQAaQQAgBC0AOEEGcUECRw0AGiAEKAJAIgYgBCgCJCAJa2oiCEEAIAYgCE8bIgYgAiACIAZLGwshHSARIAMvAA07ASwgESADLQAPOgAuIAVBEGohJCAFQfQAaiEeIAVBgAFqIR8gBUGgAWohDyAFQbwDaiEVIAVByANqISUgA0ENaiEhIAkgHWohFiARQThqIRogAy0ADCESIAMoAgghFyADKAIEIRQgBUHoBGohGyAFQcgBaiEiIAVBuAFqISMgBUEMaiEmIB0hDSABIQwDQAJAIA0iHEUEQEEAIQYMAQsgHCEIA0ACQCAMLQAAQdsARw0AIAhBEUgNACAIQQFrIRAgDEEBaiEKQQAhBwNAIAcgCmr9AAAAITkgGkGIs8AAKAIANgIAIBpBjLPAAC0AADoABCARQQU2AjQgOf0Mv7+/v7+/v7+/v7+/v7+/v/1u/Qw6Ojo6Ojo6Ojo6Ojo6Ojo6/SYhOEEAIQkDQCA4IDkgCSAaav0HAAD9JP1OITggCUEBaiIJQQVHDQALIDj9ZEF/c2giCUEQTwRAIBAgB0EQaiIHSQ0CIBAgB2tBEEkNAgwBCwsgECAHIAlyIg1JDQAgECANayIJQQJJDQAgCiANaiIZLQAAQSBHDQAgGS0AAUEiRw0AIAlBAmsiE0EQSQ0AIBlBAmohDkEAIQYDQCAGIA5q/QAAACE5IBpBorgBOwEAIBFBAjYCNCA5/Qzg4ODg4ODg4ODg4ODg4ODg/W79DF9fX19fX19fX19fX19fX1/9JiE4QQAhCQNAIDggOSAJIBpq/QcAAP0k/U4hOCAJQQFqIglBAkcNAAsgOP1kQX9zaCIJQRBPBEAgEyAGQRBqIgZJDQIgEyAGa0EQSQ0CDAELCyATIAYgCXIiC0kNACATIAtrIiBBAkkNACALIA5qIhgtAABBIkcNACAYLQABQd0ARw0AIAdB/wFLDQAgDUUNACAEKAIIIA1GBEAgCiAEKAIEIA0QvQFFDQELAkACQAJAIA1BBkcEQCAELQA4IQkMAQsgBC0AOCEJIAo1AAAgCkEEajMAAEIghoRC0srNq8eNHVENAQsgCUH/AXFBAkcNAgwBCyAJQf8BcUECRw0BIA4gCxDkAkUNAQsgBS0AmAENACAFKAK4AyInIAVBCGooAgBPDQAgJigCACALIA1qSQ0AIA1BA0YEQEEAIQkDQCAJQQNGDQIgCSAMaiEGIAlBoqfAAGohByAJQQFqIQlBIEEAIAZBAWotAAAiBkHBAGtB/wFxQRpJGyAGckH/AXFBIEEAIActAAAiBkHBAGtB/wFxQRpJGyAGckH/AXFGDQALCyANQQdGBEBBACEJA0AgCUEHRg0CIAkgDGohBiAJQaWnwABqIQcgCUEBaiEJQSBBACAGQQFqLQAAIgZBwQBrQf8BcUEaSRsgBnJB/wFxQSBBACAHLQAAIgZBwQBrQf8BcUEaSRsgBnJB/wFxRg0ACwtBACEGIA1BAkkiKEUEQCAKLQAAIBlBAWstAABBEHQgDUEYdHJyIAogDUEBdmotAABBCHRyIQYLAkAgBSkDsAMiKSAGQbHz3fF5bEEadq2IQgGDUA0AIAUoAtADIglFDQAgCUEDdCEHIAUoAswDIQkDQAJAIAkoAgAgBkcNACARQSBqIAUoAsADIAUoAsQDIAlBBGooAgAQxwIgESgCJCANRw0AIBEoAiAgCiANEL0BRQ0DCyAJQQhqIQkgB0EIayIHDQALCyAFICdBAWo2ArgDQQAhCSAoRQRAIAotAAAgGUEBay0AAEEQdCANQRh0cnIgCiANQQF2ai0AAEEIdHIhCQsgBUIBIAlBsfPd8XlsQRp2rYYgKYQ3A7ADIAUoAsQDIQggBSgC0AMiBiAFKALIA0YEQCAlEEkLIAUgBkEBajYC0AMgBSgCzAMgBkEDdGoiBiAINgIEIAYgCTYCACAFAn8gDUEgTSAQQR9LcUUEQCAFKAK8AyAFKALEAyIJayANSQRAIBUgCSANQQFBARBSIAUoAsQDIQkLIA0EQCAFKALAAyAJaiAKIA38CgAACyAJIA1qDAELIBEgCv0AABD9CwNAIBEgCv0AAAD9CwMwIAUoAsQDIgkgDWohBiAFKAK8AyAJa0EfTQRAIBUgCUEgQQFBARBSIAUoAsQDIQkLIAUoAsADIAlqIgggEf0AAzD9CwAAIAggEf0AA0D9CwAQIAYgCUEgaiIJIAYgCUkbCyIJNgLEAyAFKAK8AyAJRgRAIBUQEwsgBSAJQQFqIgc2AsQDIAUoAsADIAlqQQA6AAAgIEECayEIIAUCfyALQSBNIBNBH0txRQRAAkACQCAVKAIAIAdrIAtJBEAgFSAHIAtBAUEBEFIgBSgCxAMhBwwBCyALRQ0BCyALRQ0AIAUoAsADIAdqIA4gC/wKAAALIAcgC2oMAQsgESAO/QAAEP0LA0AgESAO/QAAAP0LAzAgByALaiEJIBUoAgAgB2tBH00EQCAVIAdBIEEBQQEQUiAFKALEAyEHCyAFKALAAyAHaiIGIBH9AAMw/QsAACAGIBH9AANA/QsAECAJIAdBIGoiBiAGIAlLGwsiCTYCxAMgBSgCvAMgCUYEQCAVEBMLIBhBAmohDCAFIAlBAWo2AsQDQQAhBiAFKALAAyAJakEAOgAAIAhFBEBBACESDAMLAkACfyAMLQAAIglBCkYEQEEDIQdBfQwBCyAJQSBGBEAgIEEDayEIIBhBA2ohDEEAIRIMAgtBACESIAhBAUYNASAJQQ1HDQEgGC0AA0EKRw0BQQQhB0F8CyEJIAcgGGohDEEBIRIgFEEBaiIIQX8gCBshFCAWIAkgIGoiCGshFwsgCA0BDAILCyAIIQYLAkACQAJAAkACQAJAAkACQANAQQAhDgJAAkACfwJAAkACQAJAAkACQCAGQQRJDQACQAJAIAwtAABBMGsiCEH/AXEiB0EJSw0AIAYCf0ECIAwtAAEiCUEuRg0AGiAJQTBrIg1B/wFxQQpPDQEgDC0AAiIKQS5GBEAgCEEKbCANakH/AXEhB0EDDAELIApBMGtB/wFxIghBCUsNASAMLQADQS5HDQEgCCAJQQpsQSBqQf4BcWogB0HkAGxqIQdBBAsiCGsiCUUNAEEBIQ0CQCAIIAxqIgstAAAiCEEhSQ0AIAhB3wFxQcEAa0H/AXFBGkkNACAJQQFGDQEgCEEuRw0BIAstAAFBLkcNASAJQQJrIglFDQFBACENIAtBAmoiCy0AACIIQSFJDQAgCEHfAXFBwQBrQf8BcUEZSw0BCyANIAdBAklxDQAgB0UNACAELQA4QQNHDQACQCAbLQAAIghBAUcEQCAIQf8BcUEFRw0CIAUtAJkBQQFHDQIMAQsCQCANBEAgBSgC8AQNASAFLQDYAkEBRw0DIAUoAsQEIghFDQMgByAIa0EBSw0DIAUgBzYCxAQMAQsgBS0A9gFFDQIgBS0A2AJBAUcNAgsgBUEBNgLcAyAFIAUoAogBNgLgAwsgBCgCKEUEQCAEIAc2AiwLQQEhEgJAIAstAAAiBkEKRgRAQX8hB0EBIQoMAQsgBkEgRgRAIAlBAWshCSALQQFqIQxBACESDAMLAkAgCUEBRg0AIAZBDUcNACALLQABQQpHDQBBfiEHQQIhCgwBC0EAIRIgCyEMDAILIAogC2ohDCAUQQFqIgZBfyAGGyEUIBYgByAJaiIJayEXDAELIAYhCQsCQCAJQQhJIgYNACAMLQAAQcAATQRAQQAgDCAGGyEODAwLIAwpAAAiKUL//v379+/fv/8Ag0Lfvv369evXr98AfCAphEJ/hUKAgYKEiJCgwIB/g3oiKqdBA3YiDUUNAiAqQsAAWg0CIAQtADhBA0cNAgJAIBstAAAiBkEBRwRAIAZB/wFxQQVHDQRBACEHA0AgByANRg0CIAcgDGogB0EBaiEHLQAAIgZBMGsgBkErRg0AQf8BcUEKSQ0AIAZB3wFxQcEAa0H/AXFBGkkNAAsMAgsgBS0AgAVBEmtB/wFxQe4BSw0DAkACQAJAAkACQAJAAkACQCAppyIGQeEAayIHQf8BcUEITwRAIClCCIinIQggBkH/AXEiCkHLAGsOCAQGBgEGBgMCBQsgKSANICkgKkI4fEI4g4inQSNrQfcBcUVrIghBOGythiIpQjiIp0ExayILIClCMIinIhBB4QBrIhNyQf8BcUEHSw0LIAhBA0sgKUKAgICAgOA/g0KAgICAgIAeUXEiCiAGQf8BcSAQQf8BcUZGDQsgCCAKayAKQQJyRw0LQoGChIiQoMCAASAHrYYgDyAFLQD2ASIGQQN0aikDACIuAn5CASALQQN0QThxIBNyIgitQv8BgyIshiIqIAUpA+ABIi8gBSkDqAEiMiAFKQOgASIwhCIrhINQBEBCgAIgLIYgKkIIiCAGGyIpICtCf4VCgICAgIDgP0KAgPwHIAYbg4MiLUIIhiAtQgiIIAYbICmEDAELIAZBAXNBCXQgCEH/AXFBA3RqKQO4/EALIAUpA7ABIjGDg0IAICogLoNQG4MiKSApQgF9g0IAUgRAIA9BACApIAgQ3QEhKQsgKXtCAVINCyApeiEtIC4gBSkD0AEiNIMiKUIAUgRAIAUpA7gBICl6IjOnIgdBA3QiCikDuIRBgyAGQQl0IApqKQO4/EAgMYOEIAopA7j0QCA0g4QhKSArQn4gCEEAQQhBOCAGGyAqIC+DUBtqrYkiK0J+IC2Jg4MgKoQhLiAFKQPAASI1IA8gBkEBc0EDdGopAwAgK4MiKyAKKQO4jEGDg0IAUgRAIAdBBnQiC/0ABOCQQSI5IC79EiA4/Q0AAQIDBAUGBwcGBQQDAgEAIjj9TiAL/QAEwJBBIjr90QEgOP1RIDn9TiAL/QAE0JBBIjkgOP1OIDr90QEgOP1RIDn9Tv1QIjggOCA4/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgNYMgKYQhKQsgBSkDyAEiNSAKKQO4iEEgK4ODQgBSBH4gKSAuIDNCOIMiM4inQQJ0QfgDcSAHQQdxcjEAgIBAIDOGIAdBBnQiCv0ABPCQQSI4IC79EiA4/Q0AAQIDBAUGBwcGBQQDAgEAIjn9TiAK/QAEwJBB/dEBIDn9USA4/U4iOCA4IDj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgNYOEBSApCyArg0IAUg0MC0L/AUKAgICAgICAgH8gBhsgKoNCAFINCyAtpyAIQf8BcUEGdHIhCiAqIC+DUARAIAUgBkEBczoA9gEgBSAFKALwAUEBaiIIQX8gCBs2AvABIAUgNEIBIC2GIi8gKoQiKUJ/hSIugzcD0AEgBSAvQgiIQoACIC2GIAYbQoACICyGICpCCIggBhuDNwPgASAFICkgMoUgMiAqQn+FIi2DIAYbNwOoASAFIC0gMIMgKSAwhSAGGzcDoAEgBSAFKQPYASAugzcD2AEgBSAiIAX9XQPAAf1XAwABIC79EiI4/U79CwPAASAFICMgMf0S/VcDAAEgOP1OICr9Ev0M//////////8AAAAAAAAAAP1O/VD9CwOwAQwICyAPIApBgMABciIKEIkDGgwHCyApQoB+g0LOAIQiKSANICkgKkI4fEI4g4inQSNrQfcBcUVrIgZBOGythiIqQjiIp0ExayIKICpCMIinQeEAayIHckH/AXFBB0sNCkJ/ISkCQAJAIAYgBkEDSyAqQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEADAsCQCAIQeEAayIGQf8BcUEITwRAIAhBMWsiBkH/AXFBCEkNAUIAISkMAgtCgYKEiJCgwIABIAathiEpDAELQv8BIAZBA3StQvgBg4YhKQsgBSkDqAEhLyAFKQOgASEyIA8gBS0A9gEiBkEDdGopAwAiKiAFKQO4ASI0IApBA3RBOHEgB3IiCEH/AXEiEEEDdCkDuIRBg4NCACAqQgEgCK2GIi6DUBsgKYMiKSApQgF9g0IAUgRAIA9BASApIAgQ3QEhKQsgKXtCAVINCiApeiEwIC5Cf4UhKwJAIAUpA9ABIjMgKoMiKVAEQCAGQQFzIQggBSkDyAEhLCAFKQPAASEpIAUpA7ABIS0MAQsgLyAyhEJ+IDCJgyAuhCExICl6IjanIgdBA3QiCikDuIRBIDSDIAUpA7ABIi0gBkEJdCAKaikDuPxAg4QgCikDuPRAIDODhCEqIAUpA8ABIikgDyAGQQFzIghBA3RqKQMAICuDIjUgCikDuIxBg4NCAFIEQCAHQQZ0Igv9AATgkEEiOSAx/RIgOP0NAAECAwQFBgcHBgUEAwIBACI4/U4gC/0ABMCQQSI6/dEBIDj9USA5/U4gC/0ABNCQQSI5IDj9TiA6/dEBIDj9USA5/U79UCI4IDggOP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICmDICqEISoLIAUpA8gBIiwgCikDuIhBIDWDg0IAUgR+ICogMSA2QjiDIjaIp0ECdEH4A3EgB0EHcXIxAICAQCA2hiAHQQZ0Igr9AATwkEEiOCAx/RIgOP0NAAECAwQFBgcHBgUEAwIBACI5/U4gCv0ABMCQQf3RASA5/VEgOP1OIjggOCA4/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEICyDhAUgKgsgNYNCAFINCwsgBSAIOgD2ASAFQgA3A+ABIAUgBSgC8AFBAWoiCEF/IAgbNgLwASAFIDNCASAwhiAuhCIqQn+FIjGDNwPQASAFICogL4UgKyAvgyAGGzcDqAEgBSArIDKDICogMoUgBhs3A6ABIAUgBSkD2AEgMYM3A9gBIAUgKf0SICz9HgEgMf0SIjj9Tv0LA8ABIAUgLf0SIDT9HgEgOP1OIC79Ev0MAAAAAAAAAAD///////////1O/VD9CwOwASAwpyAQQQZ0ciEKDAYLIClCgH6DQtIAhCIpIA0gKSAqQjh8QjiDiKdBI2tB9wFxRWsiBkE4bK2GIipCOIinQTFrIgogKkIwiKdB4QBrIgdyQf8BcUEHSw0JQn8hKQJAAkAgBiAGQQNLICpCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQALCwJAIAhB4QBrIgZB/wFxQQhPBEAgCEExayIGQf8BcUEISQ0BQgAhKQwCC0KBgoSIkKDAgAEgBq2GISkMAQtC/wEgBkEDdK1C+AGDhiEpCyApIA8gBS0A9gEiBkEDdGopAwAiKiAFKQPIASIvIApBA3RBOHEgB3IiCEH/AXFBBnQiB/0ABPCQQSI4IAUpA6gBIjEgBSkDoAEiNIQiK/0SIDj9DQABAgMEBQYHBwYFBAMCAQAiOf1OIAf9AATAkEH90QEgOf1RIDj9TiI4IDggOP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICsgCEE4ca0iLYinQQJ0QfgDcSAIQQdxcjEAgIBAIC2GhCAFKQPAASIyQn+Fg4ODQgAgKkIBIAithiIsg1AbgyIpIClCAX2DQgBSBEAgD0EDICkgCBDdASEpCyApe0IBUg0JICl6ITACQCAFKQPQASIzICqDIilQBEAgLEJ/hSEqIAUpA7gBIS4gBSkDsAEhLQwBCyAFKQO4ASIuICl6IjanIgpBA3QiCCkDuIRBgyAFKQOwASItIAZBCXQgCGopA7j8QIOEIAgpA7j0QCAzg4QhKSArQn4gMImDICyEISsgLEJ/hSIqIA8gBkEBc0EDdGopAwCDIjUgCCkDuIxBgyAyg0IAUgRAIApBBnQiC/0ABOCQQSI5ICv9EiA4/Q0AAQIDBAUGBwcGBQQDAgEAIjj9TiAL/QAEwJBBIjr90QEgOP1RIDn9TiAL/QAE0JBBIjkgOP1OIDr90QEgOP1RIDn9Tv1QIjggOCA4/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgMoMgKYQhKQsgCCkDuIhBIDWDIC+DQgBSBH4gKSArIDZCOIMiNoinQQJ0QfgDcSAKQQdxcjEAgIBAIDaGIApBBnQiCP0ABPCQQSI4ICv9EiA4/Q0AAQIDBAUGBwcGBQQDAgEAIjn9TiAI/QAEwJBB/dEBIDn9USA4/U4iOCA4IDj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgL4OEBSApCyA1g0IAUg0KCyAFQgA3A+ABIAUgBkEBczoA9gEgBSAFKALwAUEBaiIIQX8gCBs2AvABIAUgM0IBIDCGICyEIilCf4UiK4M3A9ABIAUgKSAxhSAqIDGDIAYbNwOoASAFICogNIMgKSA0hSAGGzcDoAEgBSAFKQPYASArgzcD2AEgBSAt/RIgLv0eASAr/RIiOP1O/QsDsAEgBSAy/RIgL/0eASA4/U4gLP0S/QwAAAAAAAAAAP///////////U79UP0LA8ABIAcgMKdyIQoMBQsgKUKAfoNC0QCEIikgDSApICpCOHxCOIOIp0Eja0H3AXFFayIGQThsrYYiKkI4iKdBMWsiCiAqQjCIp0HhAGsiB3JB/wFxQQdLDQhCfyEpAkACQCAGIAZBA0sgKkKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIBAAoLAkAgCEHhAGsiBkH/AXFBCE8EQCAIQTFrIgZB/wFxQQhJDQFCACEpDAILQoGChIiQoMCAASAGrYYhKQwBC0L/ASAGQQN0rUL4AYOGISkLICkgDyAFLQD2ASIGQQN0aikDACIqIAUpA8gBIi8gBSkDwAEiMiAKQQN0QThxIAdyIghB/wFxQQZ0Igr9AATwkEEiOiAFKQOoASIxIAUpA6ABIjSEIiv9EiA4/Q0AAQIDBAUGBwcGBQQDAgEAIjj9TiAK/QAEwJBBIjn90QEgOP1RIDr9TiI6IDogOP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICsgCEE4ca0iLYinQQJ0QfgDcSAIQQdxcjEAgIBAIC2GhCAK/QAE4JBBIjogOP1OIDn90QEgOP1RIDr9TiAK/QAE0JBBIjogOP1OIDn90QEgOP1RIDr9Tv1QIjggOCA4/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEg4ODQgAgKkIBIAithiIsg1AbgyIpIClCAX2DQgBSBEAgD0EEICkgCBDdASEpCyApe0IBUg0IICl6ITACQCAFKQPQASIzICqDIilQBEAgLEJ/hSEqIAUpA7gBIS4gBSkDsAEhLQwBCyAFKQO4ASIuICl6IjanIgdBA3QiCCkDuIRBgyAFKQOwASItIAZBCXQgCGopA7j8QIOEIAgpA7j0QCAzg4QhKSArQn4gMImDICyEISsgLEJ/hSIqIA8gBkEBc0EDdGopAwCDIjUgCCkDuIxBgyAyg0IAUgRAIAdBBnQiC/0ABOCQQSI5ICv9EiA4/Q0AAQIDBAUGBwcGBQQDAgEAIjj9TiAL/QAEwJBBIjr90QEgOP1RIDn9TiAL/QAE0JBBIjkgOP1OIDr90QEgOP1RIDn9Tv1QIjggOCA4/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgMoMgKYQhKQsgCCkDuIhBIDWDIC+DQgBSBH4gKSArIDZCOIMiNoinQQJ0QfgDcSAHQQdxcjEAgIBAIDaGIAdBBnQiCP0ABPCQQSI4ICv9EiA4/Q0AAQIDBAUGBwcGBQQDAgEAIjn9TiAI/QAEwJBB/dEBIDn9USA4/U4iOCA4IDj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgL4OEBSApCyA1g0IAUg0JCyAFQgA3A+ABIAUgBkEBczoA9gEgBSAFKALwAUEBaiIIQX8gCBs2AvABIAUgM0IBIDCGICyEIilCf4UiK4M3A9ABIAUgKSAxhSAqIDGDIAYbNwOoASAFICogNIMgKSA0hSAGGzcDoAEgBSAFKQPYASArgzcD2AEgBSAt/RIgLv0eASAr/RIiOP1O/QsDsAEgBSAy/RIgL/0eASA4/U4gLP0S/VD9CwPAASAKIDCnciEKDAQLIClCgH6DQssAhCIpIA0gKSAqQjh8QjiDiKdBI2tB9wFxRWsiBkE4bK2GIipCOIinQTFrIgogKkIwiKdB4QBrIgdyQf8BcUEHSw0HQn8hKQJAAkAgBiAGQQNLICpCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAJCwJAIAhB4QBrIgZB/wFxQQhPBEAgCEExayIGQf8BcUEISQ0BQgAhKQwCC0KBgoSIkKDAgAEgBq2GISkMAQtC/wEgBkEDdK1C+AGDhiEpCyAFKQPQASI1IApBA3RBOHEgB3IiB0H/AXEiCEEDdCIKKQO49ECDIiwgDyAFLQD2ASIGQQN0aikDACIqg0IAICpCASAHrYYiMINQGyApgyIpIClCAX2DQgBSBEAgD0EFICkgBxDdASEpCyApe0IBUg0HICl6ISkgMEJ/hSErAkAgKiA1g1AEQEJ+ICmJIS4gBSkDqAEhMSAFKQOgASEvIAUpA8gBITQgBSkDwAEhLCAFKQO4ASEtIAUpA7ABITIMAQtCfiApiSIuIAUpA6gBIjEgBSkDoAEiL4SDIDCEITMgLCAFKQOwASIyIAZBCXQgCmopA7j8QIMgBSkDuAEiLSAKKQO4hEGDhIQhKiAFKQPAASIsIA8gBkEBc0EDdGopAwAgK4MiNiAKKQO4jEGDg0IAUgRAIAhBBnQiB/0ABOCQQSI5IDP9EiA4/Q0AAQIDBAUGBwcGBQQDAgEAIjj9TiAH/QAEwJBBIjr90QEgOP1RIDn9TiAH/QAE0JBBIjkgOP1OIDr90QEgOP1RIDn9Tv1QIjggOCA4/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgLIMgKoQhKgsgBSkDyAEiNCAKKQO4iEEgNoODQgBSBH4gKiAzIAhBOHGtIjeIp0ECdEH4A3EgCEEHcXIxAICAQCA3hiAIQQZ0Igr9AATwkEEiOCAz/RIgOP0NAAECAwQFBgcHBgUEAwIBACI5/U4gCv0ABMCQQf3RASA5/VEgOP1OIjggOCA4/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIDSDhAUgKgsgNoNCAFINCAsgBUIANwPgASAFIAZBAXM6APYBIAUgLiA1gyAwhDcD0AEgBSAFKALwAUEBaiIKQX8gChs2AvABIAUgMUIBICmGIDCEIiqFICsgMYMgBhs3A6gBIAUgKyAvgyAqIC+FIAYbNwOgASAFICz9EiA0/R4BICpCf4X9EiI4/U79CwPAASAFIDL9EiAt/R4BIDj9Tv0LA7ABIAUgBSkD2AFCgICAgICAgIB/Qv8BIAYbICqEQn+FgzcD2AEgKacgCEEGdHIhCgwDCyAKQcIARg0BCyApQhCIpyEHQQAhBgJAAkACQCANQQNrDgMAAgECCyAKQc8ARiAIQf8BcUEtRnEgB0H/AXFBzwBGcSEGDAELIApBzwBHDQAgCEH/AXFBLUcNACAHQf8BcUHPAEcNACApQoCAgPgPg0KAgIDoAlINACApQoCAgIDwH4NCgICAgPAJUSEGCyARQRhqIA8gDUEDRhDaASARLwEYQQFxRQ0FIAZFDQUgDyARLwEaIgoQ3AFB/wFxQQZGDQUgDyAKEIkDGgwBCyApQoB+g0LCAIQiKSANICkgKkI4fEI4g4inQSNrQfcBcUVrIgZBOGythiIqQjiIp0ExayIKICpCMIinQeEAayIHckH/AXFBB0sNBEJ/ISkCQAJAIAYgBkEDSyAqQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEABgsCQCAIQeEAayIGQf8BcUEITwRAIAhBMWsiBkH/AXFBCEkNAUIAISkMAgtCgYKEiJCgwIABIAathiEpDAELQv8BIAZBA3StQvgBg4YhKQsgDyAFLQD2ASIGQQN0aikDACIqIAUpA8ABIi8gBSkDyAEiMkJ/hSAKQQN0QThxIAdyIghB/wFxQQZ0Igr9AATgkEEiOSAFKQOoASIxIAUpA6ABIjSEIiv9EiA4/Q0AAQIDBAUGBwcGBQQDAgEAIjj9TiAK/QAEwJBBIjr90QEgOP1RIDn9TiAK/QAE0JBBIjkgOP1OIDr90QEgOP1RIDn9Tv1QIjggOCA4/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCDg4NCACAqQgEgCK2GIiyDUBsgKYMiKSApQgF9g0IAUgRAIA9BAiApIAgQ3QEhKQsgKXtCAVINBCApeiEwAkAgBSkD0AEiMyAqgyIpUARAICxCf4UhKiAFKQO4ASEuIAUpA7ABIS0MAQsgBSkDuAEiLiApeiI2pyIHQQN0IggpA7iEQYMgBSkDsAEiLSAGQQl0IAhqKQO4/ECDhCAIKQO49EAgM4OEISkgK0J+IDCJgyAshCErICxCf4UiKiAPIAZBAXNBA3RqKQMAgyI1IAgpA7iMQYMgL4NCAFIEQCAHQQZ0Igv9AATgkEEiOSAr/RIgOP0NAAECAwQFBgcHBgUEAwIBACI4/U4gC/0ABMCQQSI6/dEBIDj9USA5/U4gC/0ABNCQQSI5IDj9TiA6/dEBIDj9USA5/U79UCI4IDggOP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIC+DICmEISkLIAgpA7iIQSA1gyAyg0IAUgR+ICkgKyA2QjiDIjaIp0ECdEH4A3EgB0EHcXIxAICAQCA2hiAHQQZ0Igj9AATwkEEiOCAr/RIgOP0NAAECAwQFBgcHBgUEAwIBACI5/U4gCP0ABMCQQf3RASA5/VEgOP1OIjggOCA4/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIDKDhAUgKQsgNYNCAFINBQsgBUIANwPgASAFIAZBAXM6APYBIAUgBSgC8AFBAWoiCEF/IAgbNgLwASAFIDNCASAwhiAshCIpQn+FIiuDNwPQASAFICkgMYUgKiAxgyAGGzcDqAEgBSAqIDSDICkgNIUgBhs3A6ABIAUgBSkD2AEgK4M3A9gBIAUgLf0SIC79HgEgK/0SIjj9Tv0LA7ABIAUgL/0SIDL9HgEgOP1OICz9Ev0M//////////8AAAAAAAAAAP1O/VD9CwPAASAKIDCnciEKCyAFQQE6ANgCIAUoAogBIgYgBSgCgAFGBEAgHxBICyAFKAKEASAGQQF0aiAKOwEAIAUgBkEBajYCiAELIAwgDWohDCAEQQE6ADxBACESQQAhBiAJIA1rIglFDQpBASESAkAgDC0AACIGQQpGBEBBfyEHQQEhCgwBCyAGQSBGBEAgCUEBayEGQQEhDiAMQQFqIQxBACESDAMLQQEhDgJAIAlBAUYNACAGQQ1HDQAgDC0AAUEKRwRAQQAhEgwFC0F+IQdBAiEKDAELQQAhEgwBCyAKIAxqIQwgFEEBaiIGQX8gBhshFCAWIAcgCWoiBmshF0EBIQ4MAQsgCSEGCyAGQQFNDQEgBiEJCyAMLQAAQfsARg0BIAkhBgwGCyAGDQEMBAsgDC0AAUEgRwRAIAkhBgwCCyAMQQJqIQsgCSIGQQJrDAILQQEhBiAMLQAAQfsARw0DCyAMQQFqIQsgBkEBawsiEEEQSQ0BIBBBEGshB0EAIQkDQCAJIAtq/QAAAP0M4ODg4ODg4ODg4ODg4ODg4P1u/QxbW1tbW1tbW1tbW1tbW1tb/Sb9ZEF/c2giCEEQTwRAIBAgCUEQaiIJSQ0DIAdBEEkgB0EQayEHRQ0BDAMLCyAIIAlyIgkgEEsNASAJIBBGDQEgCSALaiIHLQAAQf0ARw0BIAlFDQEgCyAJIghBAWsiDWotAABBIEYEQCANIghFDQILIAstAABBIEYNASAIIAtqQQFrIg1FDQEgDS0AAEEgRg0BIAQtADhBA0cNAQJAIBstAAAiDUEBRwRAIA1B/wFxQQVHDQMMAQsgBS0AmQENACAFLQCYAUEBcQ0AIAUCfyAIQSFJIBBBIE9xRQRAIAUoAnQgBSgCfCIKayAISQRAIB4gCiAIQQFBARBSIAUoAnwhCgsgCARAIAUoAnggCmogCyAI/AoAAAsgBSgCfCAIagwBCyARIAv9AAAQ/QsDQCARIAv9AAAA/QsDMCAFKAJ8IgogCGohBiAFKAJ0IAprQR9NBEAgHiAKQSBBAUEBEFIgBSgCfCEKCyAFKAJ4IApqIgggEf0AA0D9CwAQIAggEf0AAzD9CwAAIAYgCkEgaiIIIAYgCEkbCyIGNgJ8IAUoAnQgBkYEQCAeEBMLIAUoAnggBmpBADoAACAFIAZBAWo2AnwgBSgCiAEiBiAFKAKAAUYEQCAfEEgLIAUoAoQBIAZBAXRqQYKAAjsBACAFIAZBAWo2AogBCyAHQQFqIQwgECAJQX9zaiIGRQRAQQAhEgwBCwJ/IAwtAAAiCUEKRgRAQQIhCkF/DAELIAlBIEYEQCAGQQFrIQYgB0ECaiEMQQAhEgwDC0EAIRIgBkEBRg0CIAlBDUcNAiAHLQACQQpHDQJBAyEKQX4LIQkgByAKaiEMQQEhEiAUQQFqIghBfyAIGyEUIBYgBiAJaiIGayEXDAELQQAhBgsgDg0ACyAGQQhJIgkEQCAGIQkMAgtBACAMIAkbIQ4gBiEJCyAMLQAAIgdBwQBJDQEgDCkAACIppyEHIClC//79+/fv37//AINC3779+vXr16/fAHwgKYRCf4VCgIGChIiQoMCAf4N6IimnQQN2IgZFDQEgKUI/Vg0BIAYgDGohCCAJIAZrIQ0gBiEKAkADQCAKQQFrIgcgDGotAAAiC0E/RyALQSFHcQ0BIAciCg0AC0EAIQoLIAYgCkkNACAGIAprIgZFDQAgESAGNgI0IBEgCiAOajYCMCARQRBqIBFBMGoQ6AIgES0AEEUNACARKAI0DQAgBC0AOEEDRw0AIBEtABEhGAJAIBstAAAiBkEBRwRAIAZB/wFxQQVHDQIgCiEHA0AgB0UNAiAHQQFrIQcgDi0AACIGQTBrIA5BAWohDiAGQStGDQBB/wFxQQpJDQAgBkHfAXFBwQBrQf8BcUEaSQ0ACwwCCyAFLQCABUESa0H/AXFB7gFLDQECQAJAAkACQAJAAkACQAJAIAwtAAAiB0HhAGsiDkH/AXFBCE8EQCAHQcsAaw4IBAYGAQYGAwIFCyAHrSAMMQABQgiGhCAMQQZqMwAAQjCGIAw1AAJCEIaEhCIpIAogKSAKQQN0QThqrYinQSNrQfcBcUVrIgZBOGythiIpQjiIp0ExayIQIClCMIinIhNB4QBrIhlyQf8BcUEHSw0JIAZBA0sgKUKAgICAgOA/g0KAgICAgIAeUXEiCyAHIBNB/wFxRkYNCSAGIAtrIAtBAnJHDQlCgYKEiJCgwIABIA6thiAPIAUtAPYBIgdBA3RqKQMAIi4CfkIBIBBBA3RBOHEgGXIiBq1C/wGDIiyGIiogBSkD4AEiLyAFKQOoASIyIAUpA6ABIjCEIiuEg1AEQEKAAiAshiAqQgiIIAcbIikgK0J/hUKAgICAgOA/QoCA/AcgBxuDgyItQgiGIC1CCIggBxsgKYQMAQsgB0EBc0EJdCAGQf8BcUEDdGopA7j8QAsgBSkDsAEiMYODQgAgKiAug1AbgyIpIClCAX2DQgBSBEAgD0EAICkgBhDdASEpCyApe0IBUg0JICl6IS0gLiAFKQPQASI0gyIpQgBSBEAgBSkDuAEgKXoiM6ciDkEDdCILKQO4hEGDIAdBCXQgC2opA7j8QCAxg4QgCykDuPRAIDSDhCEpICtCfiAGQQBBCEE4IAcbICogL4NQG2qtiSIrQn4gLYmDgyAqhCEuIAUpA8ABIjUgDyAHQQFzQQN0aikDACArgyIrIAspA7iMQYODQgBSBEAgDkEGdCIQ/QAE4JBBIjkgLv0SIDj9DQABAgMEBQYHBwYFBAMCAQAiOP1OIBD9AATAkEEiOv3RASA4/VEgOf1OIBD9AATQkEEiOSA4/U4gOv3RASA4/VEgOf1O/VAiOCA4IDj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACA1gyAphCEpCyAFKQPIASI1IAspA7iIQSArg4NCAFIEfiApIC4gM0I4gyIziKdBAnRB+ANxIA5BB3FyMQCAgEAgM4YgDkEGdCIL/QAE8JBBIjggLv0SIDj9DQABAgMEBQYHBwYFBAMCAQAiOf1OIAv9AATAkEH90QEgOf1RIDj9TiI4IDggOP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCA1g4QFICkLICuDQgBSDQoLQv8BQoCAgICAgICAfyAHGyAqg0IAUg0JIC2nIAZB/wFxQQZ0ciEGICogL4NQBEAgBSAHQQFzOgD2ASAFIAUoAvABQQFqIgtBfyALGzYC8AEgBSA0QgEgLYYiLyAqhCIpQn+FIi6DNwPQASAFIC9CCIhCgAIgLYYgBxtCgAIgLIYgKkIIiCAHG4M3A+ABIAUgKSAyhSAyICpCf4UiLYMgBxs3A6gBIAUgLSAwgyApIDCFIAcbNwOgASAFIAUpA9gBIC6DNwPYASAFICIgBf1dA8AB/VcDAAEgLv0SIjj9Tv0LA8ABIAUgIyAx/RL9VwMAASA4/U4gKv0S/Qz//////////wAAAAAAAAAA/U79UP0LA7ABDAgLIA8gBkGAwAFyIgYQiQMaDAcLIAxBBmozAABCMIYgDDUAAkIQhoQgDC0AASIGrUL/AYNCCIaEQs4AhCIpIAogKSAKQQN0QThqrYinQSNrQfcBcUVrIgdBOGythiIqQjiIp0ExayILICpCMIinQeEAayIOckH/AXFBB0sNCEJ/ISkCQAJAIAcgB0EDSyAqQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEACgsCQCAGQeEAayIHQf8BcUEITwRAIAZBMWsiBkH/AXFBCEkNAUIAISkMAgtCgYKEiJCgwIABIAethiEpDAELQv8BIAZBA3StQvgBg4YhKQsgBSkDqAEhLyAFKQOgASEyIA8gBS0A9gEiB0EDdGopAwAiKiAFKQO4ASI0IAtBA3RBOHEgDnIiBkH/AXEiE0EDdCkDuIRBg4NCACAqQgEgBq2GIi6DUBsgKYMiKSApQgF9g0IAUgRAIA9BASApIAYQ3QEhKQsgKXtCAVINCCApeiEwIC5Cf4UhKwJAIAUpA9ABIjMgKoMiKVAEQCAHQQFzIQYgBSkDyAEhLCAFKQPAASEpIAUpA7ABIS0MAQsgLyAyhEJ+IDCJgyAuhCExICl6IjanIg5BA3QiCykDuIRBIDSDIAUpA7ABIi0gB0EJdCALaikDuPxAg4QgCykDuPRAIDODhCEqIAUpA8ABIikgDyAHQQFzIgZBA3RqKQMAICuDIjUgCykDuIxBg4NCAFIEQCAOQQZ0IhD9AATgkEEiOSAx/RIgOP0NAAECAwQFBgcHBgUEAwIBACI4/U4gEP0ABMCQQSI6/dEBIDj9USA5/U4gEP0ABNCQQSI5IDj9TiA6/dEBIDj9USA5/U79UCI4IDggOP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICmDICqEISoLIAUpA8gBIiwgCykDuIhBIDWDg0IAUgR+ICogMSA2QjiDIjaIp0ECdEH4A3EgDkEHcXIxAICAQCA2hiAOQQZ0Igv9AATwkEEiOCAx/RIgOP0NAAECAwQFBgcHBgUEAwIBACI5/U4gC/0ABMCQQf3RASA5/VEgOP1OIjggOCA4/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEICyDhAUgKgsgNYNCAFINCQsgBSAGOgD2ASAFQgA3A+ABIAUgBSgC8AFBAWoiBkF/IAYbNgLwASAFIDNCASAwhiAuhCIqQn+FIjGDNwPQASAFICogL4UgKyAvgyAHGzcDqAEgBSArIDKDICogMoUgBxs3A6ABIAUgBSkD2AEgMYM3A9gBIAUgKf0SICz9HgEgMf0SIjj9Tv0LA8ABIAUgLf0SIDT9HgEgOP1OIC79Ev0MAAAAAAAAAAD///////////1O/VD9CwOwASAwpyATQQZ0ciEGDAYLIAxBBmozAABCMIYgDDUAAkIQhoQgDC0AASIGrUL/AYNCCIaEQtIAhCIpIAogKSAKQQN0QThqrYinQSNrQfcBcUVrIgdBOGythiIqQjiIp0ExayILICpCMIinQeEAayIOckH/AXFBB0sNB0J/ISkCQAJAIAcgB0EDSyAqQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEACQsCQCAGQeEAayIHQf8BcUEITwRAIAZBMWsiBkH/AXFBCEkNAUIAISkMAgtCgYKEiJCgwIABIAethiEpDAELQv8BIAZBA3StQvgBg4YhKQsgKSAPIAUtAPYBIgdBA3RqKQMAIiogBSkDyAEiLyALQQN0QThxIA5yIgZB/wFxQQZ0IhD9AATwkEEiOCAFKQOoASIxIAUpA6ABIjSEIiv9EiA4/Q0AAQIDBAUGBwcGBQQDAgEAIjn9TiAQ/QAEwJBB/dEBIDn9USA4/U4iOCA4IDj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACArIAZBOHGtIi2Ip0ECdEH4A3EgBkEHcXIxAICAQCAthoQgBSkDwAEiMkJ/hYODg0IAICpCASAGrYYiLINQG4MiKSApQgF9g0IAUgRAIA9BAyApIAYQ3QEhKQsgKXtCAVINByApeiEpICxCf4UhMAJAIAUpA9ABIjMgKoMiKlAEQCAHQQFzIQYgBSkDuAEhLiAFKQOwASEtDAELIAUpA7gBIi4gKnoiNqciDkEDdCILKQO4hEGDIAUpA7ABIi0gB0EJdCALaikDuPxAg4QgCykDuPRAIDODhCEqICtCfiApiYMgLIQhKyAPIAdBAXMiBkEDdGopAwAgMIMiNSAyIAspA7iMQYODQgBSBEAgDkEGdCIT/QAE4JBBIjkgK/0SIDj9DQABAgMEBQYHBwYFBAMCAQAiOP1OIBP9AATAkEEiOv3RASA4/VEgOf1OIBP9AATQkEEiOSA4/U4gOv3RASA4/VEgOf1O/VAiOCA4IDj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAygyAqhCEqCyAvIAspA7iIQYMgNYNCAFIEfiAqICsgNkI4gyI2iKdBAnRB+ANxIA5BB3FyMQCAgEAgNoYgDkEGdCIL/QAE8JBBIjggK/0SIDj9DQABAgMEBQYHBwYFBAMCAQAiOf1OIAv9AATAkEH90QEgOf1RIDj9TiI4IDggOP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAvg4QFICoLIDWDQgBSDQgLIAUgBjoA9gEgBUIANwPgASAFIAUoAvABQQFqIgZBfyAGGzYC8AEgBSAzQgEgKYYgLIQiKkJ/hSIrgzcD0AEgBSAqIDGFIDAgMYMgBxs3A6gBIAUgMCA0gyAqIDSFIAcbNwOgASAFIAUpA9gBICuDNwPYASAFIC39EiAu/R4BICv9EiI4/U79CwOwASAFIDggMv0SIC/9HgH9TiAs/RL9DAAAAAAAAAAA///////////9Tv1Q/QsDwAEgECApp3IhBgwFCyAMQQZqMwAAQjCGIAw1AAJCEIaEIAwtAAEiBq1C/wGDQgiGhELRAIQiKSAKICkgCkEDdEE4aq2Ip0Eja0H3AXFFayIHQThsrYYiKkI4iKdBMWsiCyAqQjCIp0HhAGsiDnJB/wFxQQdLDQZCfyEpAkACQCAHIAdBA0sgKkKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIBAAgLAkAgBkHhAGsiB0H/AXFBCE8EQCAGQTFrIgZB/wFxQQhJDQFCACEpDAILQoGChIiQoMCAASAHrYYhKQwBC0L/ASAGQQN0rUL4AYOGISkLICkgDyAFLQD2ASIHQQN0aikDACIqIAUpA8gBIi8gBSkDwAEiMiALQQN0QThxIA5yIgZB/wFxQQZ0Igv9AATwkEEiOiAFKQOoASIxIAUpA6ABIjSEIiv9EiA4/Q0AAQIDBAUGBwcGBQQDAgEAIjj9TiAL/QAEwJBBIjn90QEgOP1RIDr9TiI6IDogOP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICsgBkE4ca0iLYinQQJ0QfgDcSAGQQdxcjEAgIBAIC2GhCAL/QAE4JBBIjogOP1OIDn90QEgOP1RIDr9TiAL/QAE0JBBIjogOP1OIDn90QEgOP1RIDr9Tv1QIjggOCA4/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEg4ODQgAgKkIBIAathiIsg1AbgyIpIClCAX2DQgBSBEAgD0EEICkgBhDdASEpCyApe0IBUg0GICl6ISkgLEJ/hSEwAkAgBSkD0AEiMyAqgyIqUARAIAdBAXMhBiAFKQO4ASEuIAUpA7ABIS0MAQsgBSkDuAEiLiAqeiI2pyIQQQN0Ig4pA7iEQYMgBSkDsAEiLSAHQQl0IA5qKQO4/ECDhCAOKQO49EAgM4OEISogK0J+ICmJgyAshCErIA8gB0EBcyIGQQN0aikDACAwgyI1IDIgDikDuIxBg4NCAFIEQCAQQQZ0IhP9AATgkEEiOSAr/RIgOP0NAAECAwQFBgcHBgUEAwIBACI4/U4gE/0ABMCQQSI6/dEBIDj9USA5/U4gE/0ABNCQQSI5IDj9TiA6/dEBIDj9USA5/U79UCI4IDggOP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIDKDICqEISoLIC8gDikDuIhBgyA1g0IAUgR+ICogKyA2QjiDIjaIp0ECdEH4A3EgEEEHcXIxAICAQCA2hiAQQQZ0Ig79AATwkEEiOCAr/RIgOP0NAAECAwQFBgcHBgUEAwIBACI5/U4gDv0ABMCQQf3RASA5/VEgOP1OIjggOCA4/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIC+DhAUgKgsgNYNCAFINBwsgBSAGOgD2ASAFQgA3A+ABIAUgBSgC8AFBAWoiBkF/IAYbNgLwASAFIDNCASAphiAshCIqQn+FIiuDNwPQASAFICogMYUgMCAxgyAHGzcDqAEgBSAwIDSDICogNIUgBxs3A6ABIAUgBSkD2AEgK4M3A9gBIAUgLf0SIC79HgEgK/0SIjj9Tv0LA7ABIAUgOCAy/RIgL/0eAf1OICz9Ev1Q/QsDwAEgCyApp3IhBgwECyAMQQZqMwAAQjCGIAw1AAJCEIaEIAwtAAEiBq1C/wGDQgiGhELLAIQiKSAKICkgCkEDdEE4aq2Ip0Eja0H3AXFFayIHQThsrYYiKkI4iKdBMWsiCyAqQjCIp0HhAGsiDnJB/wFxQQdLDQVCfyEpAkACQCAHIAdBA0sgKkKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIBAAcLAkAgBkHhAGsiB0H/AXFBCE8EQCAGQTFrIgZB/wFxQQhJDQFCACEpDAILQoGChIiQoMCAASAHrYYhKQwBC0L/ASAGQQN0rUL4AYOGISkLIAUpA6gBITEgBSkDoAEhNCAPIAUtAPYBIgdBA3RqKQMAIiogBSkD0AEiNSALQQN0QThxIA5yIgZB/wFxIgtBA3QiDikDuPRAgyIsg0IAICpCASAGrYYiMINQGyApgyIpIClCAX2DQgBSBEAgD0EFICkgBhDdASEpCyApe0IBUg0FICl6ISsCQCAqIDWDUARAQn4gK4khLiAwQn+FISogB0EBcyEGIAUpA8gBIS8gBSkDwAEhLCAFKQO4ASEtIAUpA7ABITIMAQtCfiAriSIuIDEgNISDIDCEITMgLCAFKQOwASIyIAdBCXQgDmopA7j8QIMgBSkDuAEiLSAOKQO4hEGDhIQhKSAFKQPAASIsIDBCf4UiKiAPIAdBAXMiBkEDdGopAwCDIjYgDikDuIxBg4NCAFIEQCALQQZ0IhD9AATgkEEiOSAz/RIgOP0NAAECAwQFBgcHBgUEAwIBACI4/U4gEP0ABMCQQSI6/dEBIDj9USA5/U4gEP0ABNCQQSI5IDj9TiA6/dEBIDj9USA5/U79UCI4IDggOP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICyDICmEISkLIAUpA8gBIi8gDikDuIhBIDaDg0IAUgR+ICkgMyALQThxrSI3iKdBAnRB+ANxIAtBB3FyMQCAgEAgN4YgC0EGdCIO/QAE8JBBIjggM/0SIDj9DQABAgMEBQYHBwYFBAMCAQAiOf1OIA79AATAkEH90QEgOf1RIDj9TiI4IDggOP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAvg4QFICkLIDaDQgBSDQYLIAUgBjoA9gEgBUIANwPgASAFIC4gNYMgMIQ3A9ABIAUgBSgC8AFBAWoiBkF/IAYbNgLwASAFQgEgK4YgMIQiKSAxhSAqIDGDIAcbNwOoASAFICogNIMgKSA0hSAHGzcDoAEgBSAs/RIgL/0eASApQn+F/RIiOP1O/QsDwAEgBSAy/RIgLf0eASA4/U79CwOwASAFIAUpA9gBIClCgICAgICAgIB/Qv8BIAcbhEJ/hYM3A9gBICunIAtBBnRyIQYMAwsgB0HCAEYNAQtBACEGAkACfwJAAkAgCkEDaw4DAAMBAwsgB0HPAEcNAiAMLQABQS1HDQJBAgwBCyAHQc8ARw0BIAwtAAFBLUcNASAMLQACQc8ARw0BIAwtAANBLUcNAUEECyAMai0AAEHPAEYhBgsgEUEIaiAPIApBA0YQ2gEgES8BCEEBcUUNAyAGRQ0DIA8gES8BCiIGENwBQf8BcUEGRg0DIA8gBhCJAxoMAQsgDEEGajMAAEIwhiAMNQACQhCGhCAMLQABIgatQv8Bg0IIhoRCwgCEIikgCiApIApBA3RBOGqtiKdBI2tB9wFxRWsiB0E4bK2GIipCOIinQTFrIgsgKkIwiKdB4QBrIg5yQf8BcUEHSw0CQn8hKQJAAkAgByAHQQNLICpCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAECwJAIAZB4QBrIgdB/wFxQQhPBEAgBkExayIGQf8BcUEISQ0BQgAhKQwCC0KBgoSIkKDAgAEgB62GISkMAQtC/wEgBkEDdK1C+AGDhiEpCyAPIAUtAPYBIgdBA3RqKQMAIiogBSkDwAEiLyAFKQPIASIyQn+FIAtBA3RBOHEgDnIiBkH/AXFBBnQiDv0ABOCQQSI5IAUpA6gBIjEgBSkDoAEiNIQiK/0SIDj9DQABAgMEBQYHBwYFBAMCAQAiOP1OIA79AATAkEEiOv3RASA4/VEgOf1OIA79AATQkEEiOSA4/U4gOv3RASA4/VEgOf1O/VAiOCA4IDj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIODg0IAICpCASAGrYYiLINQGyApgyIpIClCAX2DQgBSBEAgD0ECICkgBhDdASEpCyApe0IBUg0CICl6ISkgLEJ/hSEwAkAgBSkD0AEiMyAqgyIqUARAIAdBAXMhBiAFKQO4ASEuIAUpA7ABIS0MAQsgBSkDuAEiLiAqeiI2pyIQQQN0IgspA7iEQYMgBSkDsAEiLSAHQQl0IAtqKQO4/ECDhCALKQO49EAgM4OEISogK0J+ICmJgyAshCErIA8gB0EBcyIGQQN0aikDACAwgyI1IC8gCykDuIxBg4NCAFIEQCAQQQZ0IhP9AATgkEEiOSAr/RIgOP0NAAECAwQFBgcHBgUEAwIBACI4/U4gE/0ABMCQQSI6/dEBIDj9USA5/U4gE/0ABNCQQSI5IDj9TiA6/dEBIDj9USA5/U79UCI4IDggOP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIC+DICqEISoLIDIgCykDuIhBgyA1g0IAUgR+ICogKyA2QjiDIjaIp0ECdEH4A3EgEEEHcXIxAICAQCA2hiAQQQZ0Igv9AATwkEEiOCAr/RIgOP0NAAECAwQFBgcHBgUEAwIBACI5/U4gC/0ABMCQQf3RASA5/VEgOP1OIjggOCA4/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIDKDhAUgKgsgNYNCAFINAwsgBSAGOgD2ASAFQgA3A+ABIAUgBSgC8AFBAWoiBkF/IAYbNgLwASAFIDNCASAphiAshCIqQn+FIiuDNwPQASAFICogMYUgMCAxgyAHGzcDqAEgBSAwIDSDICogNIUgBxs3A6ABIAUgBSkD2AEgK4M3A9gBIAUgLf0SIC79HgEgK/0SIjj9Tv0LA7ABIAUgOCAv/RIgMv0eAf1OICz9Ev0M//////////8AAAAAAAAAAP1O/VD9CwPAASAOICmnciEGCyAFQQE6ANgCIAUoAogBIgcgBSgCgAFGBEAgHxBICyAFKAKEASAHQQF0aiAGOwEAIAUgB0EBajYCiAELIAogDGohDCAEQQE6ADwCQCAJIAprIglFBEBBACESQQAhCQwBC0EBIRICQCAMLQAAIgZBCkYEQEF/IQdBASEKDAELAkAgBkEgRgRAIAlBAWshCSAMQQFqIQwMAQsgCUEBRg0AIAZBDUcNACAMLQABQQpHDQBBfiEHQQIhCgwBC0EAIRIMAQsgCiAMaiEMIBRBAWoiBkF/IAYbIRQgFiAHIAlqIglrIRcLIAQtADhBA0cNAAJAIBstAAAiBkEBRwRAIAZB/wFxQQVGDQEMAgsgJCAYEMsCCyANRQRAQQAhEkEAIQ0MBQtBASESAkAgCC0AACIHQQpGBEBBfyEJQQEhBwwBCyAHQSBGBEAgDUEBayEJIAhBAWohDEEAIRIMAgsCQCANQQFGDQAgB0ENRw0AIAgtAAFBCkcEQEENIQdBACESDAULQX4hCUECIQcMAQsgCCEMIA0hCUEAIRIMAgsgByAIaiEMIBRBAWoiBkF/IAYbIRQgFiAJIA1qIglrIRcLIAlFBEBBACENDAYLIAwtAAAhBwsgB0H/AXEiBkEKRgRAQX8hB0EBIQoMBAsgBkEgRg0BIAkhDSAMIQgLIA1BAUYNASAHQf8BcUENRw0BIAgtAAFBCkcNAUF+IQdBAiEKIA0hCSAIIQwMAgsgCUEBayENIAxBAWohDAwCCyAIIQwMAQsgCiAMaiEMQQEhEiAUQQFqIgZBfyAGGyEUIBYgByAJaiINayEXCyANIBxHDQALIAMgEjoADCADIBc2AgggAyAUNgIEICEgES8BLDsAACAhIBEtAC46AAIgAyAWIBxrNgIAIB0gHGsiAyACSwRAIAMgAiACQZCzwAAQkQEACyAAIAIgA2s2AgQgACABIANqNgIAIBFB0ABqJAALiwIBA38jAEEQayIGJAACQAJAAkAgACgCECAAKAIYIgRrIAJJBEAgAEEQaiAEIAJBAUEBEFIgACgCGCEEDAELIAJFDQELIAAoAhQhBSACBEAgBCAFaiABIAL8CgAACyAAIAIgBGoiATYCGCABIAAoAkBJDQAgAEIBNwIUIAAoAhAhBCAAQQA2AhAgBkEIaiAAIAUgASADEOECIAEgBigCDCICayEDIAEgAkkNAQJAIAEgAkYNACACRSIBDQAgAQ0AIAUgAyAFaiAC/AoAAAsgACgCECAAKAIUQQFBARBPIAAgAjYCGCAAIAU2AhQgACAENgIQCyAGQRBqJAAPC0EAIAMgAUHcocAAEJEBAAvqAQEDfyMAQRBrIgUkACAAIAFBgAIgAiACQYACTxsiBCADENsCAkACQCAAKAIYIgYgBE0gAkGAAktxRQRAIAAgASAEaiACIARrIAMQ2wIMAQsgBUEIaiAAIAEgBCAGayIEaiACIARrIAMQ4QJBACECIAUoAgwiAUEASA0BAn8gAUUEQEEBIQNBAAwBCyAFKAIIIQRBASECQQEgARC0AyIDRQ0CIAEEQCADIAQgAfwKAAALIAELIQIgACgCECAAKAIUQQFBARBPIAAgATYCGCAAIAM2AhQgACACNgIQCyAFQRBqJAAPCyACEF0AC68BAQV/IwBBMGsiByQAIAAoAiwhCSAAKAIwIQogACgCKCEIIAAtADQhCyAAQRxqIAUgBhDxAiAHQgE3AgggByADNgIEIAcgAjYCACAHIAs6ACwgByAIIAprQQFqNgIoIAcgCTYCJCAHIAQgCGoiAjYCICAHIAg2AhwgByABKQIANwIQIAcgASgCCDYCGCAFIAcgBigCEBEBACAAQQA6ADQgACACNgIoIAdBMGokACAEC+UDAQl/IwBBQGoiBSQAIAAtADQhCyAAKAIsIQogACgCMCEHIAAoAighCSAFQRBqIgYgAC0ASSABIAIQuAIgCSAHayAFQQRqIAYQRSAFKAIIIQcCQCAFKAIMIgJFBEBBACECDAELQQAhAQNAIAEgB2oiBi0AAEUEQCAGQSA6AAALIAIgAUEBaiIBRw0ACyAAKAIAQQFHDQAgACgCBCAKRw0AQQAhBgNAIAcgCGoiDS0AACEBAkAgBkUEQCABQQpGIAFBDUZyIQYMAQsCQCABQT5GBEBBICEBIA1BIDoAAAwBCyABQQpGIAFBDUZyIQYgAUEKaw4EAQAAAQALIAFBIUkhBgsgAiAIQQFqIghHDQALCyADIAlqIQNBAWohBgJAAkACQANAIAIiAUUNASABQQFrIgIgB2otAABBIUkNAAtBACECA0AgAiAHaiIILQAAQSBLDQIgASACQQFqIgJHDQALCyAAQRxqIARB9LTAABDxAgwBCyAAQRxqIARB9LTAABDxAiAFIAs6ADwgBSAGNgI4IAUgCjYCNCAFIAM2AjAgBSAJNgIsIAVBAjoAICAFQgE3AhggBSABIAJrNgIUIAUgCDYCECAEKAIAIAVBEGoQKQsgBSgCBCAHQQFBARBPIAVBQGskAAulAwEEfyMAQRBrIgYkACAAQShqIAEgAiADENUCIABBADoANCACIANPBEAgAUEBayEEIAMhAgJ/A0BBACACRQ0BGiACIARqIQUgAkEBayECAkAgBS0AAEEKaw4EAAEBAAELCyACQQFqCyICIAFqIQQCQAJAIAMgAmsiB0EDTQRAIAIgA2shAiABIANqQQFrIQUDQCACRQ0DIAJBAWohAiAFLAAAIAVBAWshBUEATg0ACwwBCyAEKAAAQYCBgoR4cQ0AQQQgBEEDakF8cSIBIARrIAEgBEYbIgIgB0EEayIBSQRAA0AgAiAEaigCAEGAgYKEeHENAiACQQRqIgIgAUkNAAsLIAEgBGooAABBgIGChHhxRQ0BCyAGQQRqIAAtAEkgBCAHELgCIAYoAgghAUEAIQUgBigCDCIEBEAgASECA0AgBSACLAAAQb9/SmohBSACQQFqIQIgBEEBayIEDQALCyAAIAAoAjAgByAFa2o2AjAgBigCBCIAQYCAgIB4Rg0AIAAgAUEBQQEQTwsgBkEQaiQAIAMPC0EAIAMgAkHktMAAEJEBAAsLACAAKAIAIAEQKQubQwIffwJ7IwBBsAFrIgUkACABQRxqIRsgAUEoaiEiIAVByABqIR8CQANAAkAgAS0AOA0AIAEoAiQNACAFQTBqIAIgAyAiIAQoAgAgBCgCBBDaAiAFKAI0IQMgBSgCMCECCyAFIAQ2AjwCQAJAAkACQCADDgIFAAELIAItAABBDUcNAUEBIQMMBAsgA0EDTw0BCyACQZi1wAAgAxC9AUUNAgsCQAJAAkACfwJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQA4QQFrDgICAQALIAItAAAiB0EhSQ0IIAEoAigiDSABKAIwIghrQQFqIQ8gB0E6TQRAIAdBJWsOBgQQEAwLBxALAkAgB0HfAE0EQCABLQA0IREgASgCLCEQIAdBO2sOBA4REQYBCyAHQfsAaw4DDhAIBgsgB0HbAEcNDyABLQBIIAMgASgCREEBaiIIS3IhDAJAAkAgCEUNACACQQFqIQkCQCAIIAMgAyAISxsiDkERSQ0AIA5BAWshCEEAIQcDQCAHIAlq/QAAACElIB9BiLPAACgCADYCACAfQYyzwAAtAAA6AAQgBUEFNgJEICX9DL+/v7+/v7+/v7+/v7+/v7/9bv0MOjo6Ojo6Ojo6Ojo6Ojo6Ov0mISRBACEGA0AgJCAlIAYgH2r9BwAA/ST9TiEkIAZBAWoiBkEFRw0ACyAk/WRBf3NoIgZBEE8EQCAIIAdBEGoiB0kNAiAIIAdrQRBPDQEMAgsLIAggBiAHciIKSQ0AIAggCmsiBkECSQ0AIAkgCmoiCC0AAEEgRw0AIAgtAAFBIkcNACAGQQJrIgtBEEkNACAIQQJqIRJBACEIA0AgCCASav0AAAAhJSAfQaK4ATsBACAFQQI2AkQgJf0M4ODg4ODg4ODg4ODg4ODg4P1u/QxfX19fX19fX19fX19fX19f/SYhJEEAIQYDQCAkICUgBiAfav0HAAD9JP1OISQgBkEBaiIGQQJHDQALICT9ZEF/c2giBkEQTwRAIAsgCEEQaiIISQ0CIAsgCGtBEE8NAQwCCwsgCyAGIAhyIghJDQAgCyAIayIGQQJJDQAgCCASaiILLQAAQSJHDQAgCy0AAUHdAEcNACAHQf8BSw0AIAoNAgtBACEGQQAhBwNAAkACQAJ/AkACQAJAAkACQAJAAkAgAiAGai0AACIIQdsAaw4DAQkDAAsCQCAIQQprDgQCCQkCAAsgCEEiRw0IIAVBIGogAiAOIAYgDEEBcRDZAiAFKAIkIQYgBSgCIAwGCyAHQQFqIQcMBwtBgAQgDiAOQYAETxsiEEEBayILRQ0DQQEhByAJIQogCyEIA0AgAiAHaiINLQAAQSBNBEAgCkEBaiEKIAhBAWshCCAQIAdBAWoiB0cNAQwFCwsgByAQayEPIAsgB0EBayIHayAHIAlqIRFBACEHA0ACQCAHIA1qLQAAIglBIUkNACAJQSJGDQAgCUHdAEYNACAPIAdBAWoiB2oNAQwFCwsgByAKaiEJIAggB2shCCAHayEKIAcgEWohC0EAIQcDQCAHIAlqLQAAQSBLDQIgB0EBaiIHIAhHDQALDAMLIAdBAUYNASAHQQFrIQcMBQsgByALai0AAEEiRw0DIAVBKGogAiAOIBAgCmsgB2ogDEEBcRDZAiAFKAIsIQYgBSgCKAwCCyAGQQFqIQYMAgsgDkH/A0sgDHJBAXELQQFxRQ0DCyAbIAVBPGpB9LTAABDxAgJAAkACQAJAAkAgAyAGTwRAIAVBQGsiCCABLQBJIAIgBhC4AiAFQZgBaiAIEEUgBSgCnAEhDiAFKAKgASIIBEAgDiEHIAghCgNAIActAABFBEAgB0EgOgAACyAHQQFqIQcgCkEBayIKDQALCyABKAIoIhcgBmohECAXIAEoAjBrQQFqIRYgASgCLCEYIAEtADQhFANAIAgiCkUNAiAIQQFrIgggDmotAAAiB0EhSQ0ACyAFQRhqIA5BAWoiESAKQQJrIhMgCCAHQd0ARiAIQQBHcSIZGxDrAiAFKAIcIQcgBSgCGCENIBlFDQJBACEIQQAhCSAHBEAgB0EBayESIA1BAWpBACANLQAAQS9GGyEJCyAJIA0gCRshDAJAIBIgByAJGyIJRQ0AA0AgCCAMai0AAEHfAXFB2wBrQf8BcUHmAUkNASAJIAhBAWoiCEcNAAsgCSEICwJAAkACQCAJIAhrIgsEQCAIIAxqIQ9BACEJAkADQCAJIA9qLQAAIhJBIU8EQCASQd8BcUHbAGtB/wFxQeYBSQ0CCyALIAlBAWoiCUcNAAsgCyEJCyAMIAhBjLrAAEEWEJkDDQEgDCAIQaK6wABBFRCZA0UNAyAJIAtHDQIMAwsgDCAIQYy6wABBFhCZAw0HIAwgCEGiusAAQRUQmQNFDQIMBwsgCSALRg0BCyAJIA9qLQAAQT1GDQULIBNBAUcNAiARLQAAIghBxABHIAhBI0dxDQIgBSAUOgBsIAUgFjYCaCAFIBg2AmQgBSAQNgJgIAUgFzYCXCAFQYWSAzsBUCAFQgE3AkggBSAKNgJEIAUgDjYCQCAFKAI8IAVBQGsQKQwDC0EAIAYgA0HUtMAAEJEBAAtBAUEAQQBB9LLAABCRAQALQQAhC0EAIQgCQCAHRQ0AA0AgCCANai0AABDqAkUNASAHIAhBAWoiCEcNAAsgByEICyAFQRBqIAggDWogByAIayITEOsCIAVBpAFqIAUoAhAiGiAFKAIUIhEQkwECQCAFKAKkAQ0AIAUoAqwBIQcgBSgCqAEhCSAFQUBrQaSywABBLPwKAAAgBSAHIAlqIhU2AnggBSAHNgJwIAUgCTYCbCAHBEBBACEPA0AgBSAJQQFqIgs2AnQCQCAJLQAAIhLAQQBODQAgBSAJQQJqIgs2AnQgCS0AAUE/cSEMIBJBH3EhByASQd8BTQRAIAdBBnQgDHIhEgwBCyAFIAlBA2oiCzYCdCAJLQACQT9xIAxBBnRyIQwgEkHwAUkEQCAMIAdBDHRyIRIMAQsgBSAJQQRqIgs2AnQgB0ESdEGAgPAAcSAJLQADQT9xIAxBBnRyciESCyAFIAsgCWsgD2oiDzYCfEEAIQkCQANAIAlBLEYNASAFQUBrIAlqIAlBBGohCSgCACASRw0AC0EBIQsMAwsgFSALIglHDQALC0EAIQsLIAhBAWshB0EAIQkCf0EAIBFFDQAaQQAgGi0AAEEmRw0AGiAaIBEQ1gILIRIgB0H/AUkCQCAIRQ0AIAcgDWotAABBOkcNACANQQAgDSAHQeW1wABB7gAQmQMbIQkLIBlxIQwgByAIIAkbIRwgCSANIAkbIR5BACEjAkAgCyAScg0AIBFFDQAgESATTw0AAkAgHiAcQeW1wABB7gAQmQMNACAcRQ0BIB4tAABBwQBrQf8BcUEZSw0BIBxBAWshCSAeQQFqIRMDQCAJRQ0BIAlBAWshCSATLQAAIBNBAWohE0HfAXFBwQBrQf8BcUEaSQ0ACwwBC0EBISMLAkAgDEUNACAFQUBrIBogERCTAQJAIAUoAkANACAFKAJIIhNFDQACfyAFKAJEIgcsAAAiCUEATgRAIAlB/wFxIRUgB0EBagwBCyAHLQABQT9xIQ8gCUEfcSEMIAlBX00EQCAMQQZ0IA9yIRUgB0ECagwBCyAHLQACQT9xIA9BBnRyIQ8gCUFwSQRAIA8gDEEMdHIhFSAHQQNqDAELIAxBEnRBgIDwAHEgBy0AA0E/cSAPQQZ0cnIiFUGAgMQARg0BIAdBBGoLIQwgDCAHIBNqIgdGDQAgB0EBayIPLAAAIhNBAEgEQCATQT9xAn8gB0ECayIPLQAAIgnAIh1BQE4EQCAJQR9xDAELIB1BP3ECfyAHQQNrIg8tAAAiCcAiHUG/f0oEQCAJQQ9xDAELIB1BP3EgB0EEayIPLQAAQQdxQQZ0cgtBBnRyC0EGdHIiE0GAgMQARg0BCyAFIBM2AkQgBSAVNgJAIA8gDGshD0EAIQkCfwJAA0AgCUEEaiEHIAVBQGsgCWooAgAhE0FUIQkCQANAIAlFDQEgCUHQssAAaiAJQQRqIQkoAgAgE0cNAAsgByIJQQhHDQEMAgsLQQAhCQNAIAlBBGogBUFAayAJaigCACETQWAhCQNAQQAgCUUNAxogCUHwssAAaiAJQQRqIQkoAgAgE0cNAAsiCUEIRw0ACwtBAQsgFUGrAUYEQCAFQQhqIAwgDxDrAiAFKAIMIQ8gBSgCCCEMC0UNACAFQaQBaiAMIA8Q7AIgBSgCpAEiCUGAgICAeEYNACAFKAKoASEHIAUoAqwBIQogBSAUOgBsIAUgFjYCaCAFIBg2AmQgBSAQNgJgIAUgFzYCXEEAIRQgBUEAOgBQIAUgCjYCTCAFIAc2AkggBSAINgJEIAUgDTYCQCAFKAI8IAVBQGsQKSAJIAdBAUEBEE8MBAsgI0UNACAFQaQBaiAaIBEQ7AIgBSgCpAEiB0GAgICAeEYNACAFKAKoASEIIAUoAqwBIQkgBSAUOgBsIAUgFjYCaCAFIBg2AmQgBSAQNgJgIAUgFzYCXCAFQQE6AFAgBSAJNgJMIAUgCDYCSCAFIBw2AkQgBSAeNgJAIAUoAjwgBUFAaxApIAcgCEEBQQEQTwwBCwJ/AkACQAJAAkAgGQRAAkAgCEUEQEEAIQkMAQtBACEJA0AgCSANai0AAEHfAXFB2wBrQf8BcUHmAUkNASAIIAlBAWoiCUcNAAsgCCEJCyANIAlB07bAAEEREJkDIQggEkUNAQwEC0EAIQkCQCAIRQ0AA0AgCSANai0AAEHfAXFB2wBrQf8BcUHmAUkNASAIIAlBAWoiCUcNAAsgCCEJCyANIAlB07bAAEEREJkDIQggEg0DIAsgEUUgCHJyDQEMAgsgCCALckEBRw0BCyAZRQwCC0ECDAELQQQLIQggBSAUOgBsIAUgFjYCaCAFIBg2AmQgBSAQNgJgIAUgFzYCXCAFIAg6AFEgBUEMOgBQIAVCATcCSCAFIAo2AkQgBSAONgJAIAUoAjwgBUFAaxApC0EAIRQMAQsgDCAIQYy6wABBFhCZA0UNACAFIBQ6AGwgBSAWNgJoIAUgGDYCZCAFIBA2AmAgBSAXNgJcIAVBCzoAUCAFQgE3AkggBSAKNgJEIAUgDjYCQCAFKAI8IAVBQGsQKQsgASACIAMgBhDfAiEGIAEgFEEBcToANCAFKAKYASAOQQFBARBPDBkLIA4gBkEBaiIGRw0ACwsgDEEBcUUNGiAFQYwUOwFAQQAhBiABIAVBQGtB8LLAAEEBQQAgBUE8akH0tMAAEN0CGgwPCyAbIAVBPGpB9LTAABDxAiAFIBE6AGwgBSAPNgJoIAUgEDYCZCAFQQA6AFAgBSAINgJMIAUgEjYCSCAFIAo2AkQgBSAJNgJAIAUgDTYCXCAFIA4gBmtBAmoiBiANaiIINgJgIAUoAjwgBUFAaxApIAFBADoANCABIAg2AigMFQsgAi0AACIIQf0ARgRAQQEhBgwCCwJAIAhB2wBGBEAgASgCKCABKAIwaw0BIAEtADlBAXENAUEAIQYMAwtBASEGIAhBIE0NEAsgAUECOgA4IAEgCEHdAEY6ADkMBwsgASgCPCEIQQAhBgNAIAIgBmotAAAgCBEHAA0BIAMgBkEBaiIGRw0ACyADIQYMDgsgAUEAOgA4DA0LIA9BAUcNCyABQQk2AjwgAUEBOgA4QQAhBgwSC0EBIQYgASAQIAEoAgQgEUEBcSIIGzYCBCABQQEgASgCACAIGzYCAAwLCyAHQeAARw0JC0HAACADIANBwABPGyEIIAEtAEggA0HAAEtyIRBBACEGAkADQCACIAZqLQAAIAdHDQEgCCAGQQFqIgZHDQALIAghBgsgAiAGaiEJQQAhCgJAIAggBmsiCEUNACAHQeAARyELA0AgCw0BIAkgCmotAABBX3FB2wBrQf8BcUHmAUkNASAIIApBAWoiCkcNAAsgCCEKCyAIIApHIgggEHJBAXFFDRICQAJAIAZBAWsOAgELAAsgCAR/IApBACAJIApqLQAAQSFJGwVBAAshByAFQQs6AEAgASAFQUBrQQFBACAGIAdqIAVBPGpB9LTAABDdAiEGDA8LIAdBKkcNCUEBIQYgBUEBNgJIIAVBoafAADYCRCAFQQo6AEAgASAFQUBrQaGnwABBAUEBIAVBPGpB9LTAABDdAhoMDgsgASgCCEEBRw0AIAEoAgwgDWtBAEoNAQtBASEGDAcLIAVBjAw7AUBBASEGIAEgBUFAa0Gx88EAQQFBASAFQTxqQfS0wAAQ3QIaDAsLIAVBCToAQEEBIQYgASAFQUBrQfSwwABBAUEBIAVBPGpB9LTAABDdAhoMCgsgBUEIOgBAQQEhBiABIAVBQGtBjKvAAEEBQQEgBUE8akH0tMAAEN0CGgwJCyABLQBIIQkCQAJAIAEoAkRBAWoiCEUNACAIIAMgAyAISxsiBkEBRg0AIAZBAWshCiACQQFqIQdBACEGA0ACQAJAIAYgB2otAABBCmsOBAABAQABCyAGQQFqIQggAyAGTQ0DIAEgByAGIAggBUE8ahDeAiABIAIgAyAIEN8CIQYMDAsgCiAGQQFqIgZHDQALCyADIAhLIAlyQQFxRQ0NIAVBjBY7AUBBACEGIAEgBUFAa0HAtMAAQQFBACAFQTxqQfS0wAAQ3QIaDAILQQEgCCADQbC0wAAQkQEACyABKAJEIg4gAyADIA5LIggbIQYgCCABLQBIIg9yIRICQAJAAkAgDkUNAEEAIQwgASgCCEEBcyABKAIMIA1rQQBMckEBcyERIAYhCkEAIQhBACEJQQAhBwJ/A0ACQAJAAkACQAJAAkACQAJAAkAgAiAHaiILLQAAIhdB+wBrDgMAAQIBCyAIQQFqIQgMBwsgCkECTQ0GIAtBAWotAABB2wBHDQYgC0ECai0AAEHBAGtB/wFxQRlLDQYgF0EKaw4EAQYGAgYLIAdBAWohCyARIAhBAUZyDQNBASEJIBAgCyAMGyEQIAhBAWshCEEBIQwMBQsgCQ0BDAMLIAlFDQILQQEMBAsgCyEQDAYLQQAhCQsgB0EBaiEHIApBAWsiCg0ACyAGIQcgEgsgDEUNAA0BCyASRQ0NIAVBDDoAQCAFQQhBByADIA4gD2pLGzoAQSABIAVBQGtB5LXAAEEBQQAgBUE8akH0tMAAEN0CGiAGIQcgAQJ/A0BBACAHRQ0BGiAHQQFrIgcgAmotAAAiCEEhSQ0ACyAIQd0ARgs6ADkgAUECOgA4ICIgAiADIAYQ1QIMCgsgAUEBNgIIIAEgByANajYCDAsgAyAQQQJrIghLBEAgASACQQFqIAggECAFQTxqEN4CIAEgAiADIBAQ3wIhBgwIC0EBIBBBAWsgA0HUtcAAEJEBAAsgAUEJNgI8IAFBAToAOAwHCwJAIANBA08EQCACLwAAQe/3AnMgAkECai0AAEG/AXNyRQ0BIAdBMUcNAyACLQABQS5HDQMgAi0AAkEgSw0DQQMhCkECIQZBASELQQEMBAtBAiEIIANBAkcNCiABLQBIDAULQQMhBiABIAhBA2o2AjALICIgAiADIAYQ1QIMBAsgA0EDRg0BAn8CQAJAIAdBMGsOAgEABAsgAi0AASIIQS1HBEAgA0EISQ0EIAhBL0cNBCACLQACQTJHDQQgAi0AA0EtRw0EIAItAARBMUcNBCACLQAFQS9HDQQgAi0ABkEyRw0EIAItAAdBIU8NBEEKIQpBqazAACELQQchBkEHDAMLIAItAAJBMEcNAyACLQADQSFPDQNBo6zAACELQQoMAQsgAi0AAUEtRw0CIAItAAJBMUcNAiACLQADQSFPDQJBpqzAACELQQoLIQpBAyEGQQMLIQggAyAGSQRAQQAgBiADQaCzwAAQkQEACyABKAIkDQAgBSAINgKIASAFIAs2AoQBIAUgCjoAgAEgASAFQYABaiACIAYgBiAFQTxqQfS0wAAQ3QIhBgwCC0GBgBAgAyADQYGAEE8bIQggAS0ASCADQYGAEEtyCyEQAkACQAJ/AkACQAJAAn8CQCAHQTxHDQACQCACLQABIgZBIUYNACAGQS9GDQAgBkHfAXFBwQBrQf8BcUEZSw0BCyACQQFqIQcgA0GABCADQYAESSIJG0EBayEKQQAhBgNAAkACQAJAIAYgB2otAAAiC0EKaw4EAQICAQALIAtBPGsOAwABAAELIAggBkEBaiIHSwRAIAIgB2otAABBPkcNAyAGQQJqIQZBACEHQQEMBAsgByAIQaC0wAAQjQEACyAKIAZBAWoiBkcNAAsgCQ0MCyAIQQNrIQcgCEECayEKQQEhBgNAIAIgBmotAAAQ1wJFBEAgB0EBayEHIApBAWshCiAIIAZBAWoiBkcNAQwICwsCQCACIAZBAWsiDmoiCS0AAUEoRw0AIAktAABBMWsiCUEMSw0AQQEgCXRBgSFxRQ0AIA5BAmoiDSAIRg0HQQAhFCACIA1qIgkhCwNAIAstAAAQ1wJFBEAgB0EBayEHIBRBAWohFCALQQFqIQsgCkEBayIKDQEMCQsLAkACQAJAAkACQCAOIBRqQQNqIgsgDWtBAmsOBAABAwIFCyAJLQABQSlHDQQgCS0AAEHfAXFBwQBrQf8BcUEaSQ0DDAQLIAktAABB0AFHDQMgCS0AAkEpRw0DDAILIAktAABB0AFHDQIgCS0AAkHRAUcNAiAJLQAEQSlGDQEMAgsgCS0AAEHiAUcNASAJLQABQZkBRw0BIAktAANBKUcNAQsgCCALRg0HIAIgC2ohBkEAIQoDQCAGLQAAENcCRQRAIApBAWohCiAGQQFqIQYgB0EBayIHDQEMCQsLIAogC2ohBgsgAyAGTQ0BIAIgBkEBahDWAiIHCyAGIAdqIhkgA0sNASAFQYwBaiABLQBJIAIgGRC4AiABKAIoIhEgASgCMGtBAWohCyABLQA0IRggASgCLCEaIAUoApQBIQ4gBSgCkAEhDSAFKAKMASEcBEAgGyAFQTxqQfS0wAAQ8QIgBSAYOgBsIAUgCzYCaCAFIBo2AmQgBUGMBjsBUCAFQgE3AkggBSAONgJEIAUgDTYCQCAFIBE2AlwgBSARIBlqNgJgIAUoAjwgBUFAaxApDAULAkACQAJAIA5BAksEQCANLwAAQf78AXMgDUECai0AAEH+AHNyRQ0DIA5BA0sNAQsgDUEBayEIIA4hBgNAIAZFDQIgBiAIaiAGQQFrIQYsAABBAE4NAAsMBQsgDSgAAEGAgYKEeHENBEEEIA1BA2pBfHEiCCANayAIIA1GGyIGIA5BBGsiCEkEQANAIAYgDWooAgBBgIGChHhxDQYgBkEEaiIGIAhJDQALCyAIIA1qKAAAQYCBgoR4cQ0ECyAFQYCAgIB4NgKYASANDAQLIAVBCzoAQCABIAVBQGtBAUEAQQAgBUE8akH0tMAAEN0CGgwEC0EAIAYgA0GctcAAEJEBAAtBACAZIANBrLXAABCRAQALIAVBmAFqIA0gDhCaAyANIAUoApgBQYCAgIB4Rg0AGiAFKAKgASEOIAUoApwBCyEIQQAhEwJAIA5BA0kNACAILwAAQbDYAHMgCEECai0AAEE1c3JFBEBBASETDAELIA5BA0YNACAIIA5qQQRrKAAAQa3gsKkDRiETCwNAAkAgDkUNACAIIQxBACEHAkADQAJAAkACQCAHIAxqLQAAIghBLEcEQCAIQSBrDgMCAwIBCyATRQ0BDAILIAhB3wBHDQELIAwgB0EBaiIGaiEIIA4gBmshDkEAIQkMAgtBASEJIA4gB0EBaiIHRw0ACyAMIQggDiEHCyAMRQ0AAkAgB0UEQCALIRcgESEPDAELQQAhBkEAIQoDQCAKIAYgDGosAABBv39KaiEKIAcgBkEBaiIGRw0ACyAKIAtqIRcgByARaiEPAkAgASgCJCIWBEAgASgCICEQQQAhBiAFQQA2AqwBIAVCgICAgBA3AqQBIBBBCGohCiAWQQV0IRRBASESA0AgCkEEaygCACEeAkACQCAKKAIAIhUgBSgCpAEgBmtLBEAgBUGkAWogBiAVQQFBARBSIAUoAqgBIRIgBSgCrAEhBgwBCyAVRQ0BCyAVBEAgBiASaiAeIBX8CgAACyAFKAKsASEGCyAFIAYgFWoiBjYCrAEgCkEgaiEKIBRBIGsiFA0ACyAFKAKkASAGayAHSQRAIAVBpAFqIAYgB0EBQQEQUiAFKAKsASEGCyAFKAKoASEKIAdFIhRFBEAgBiAKaiAMIAf8CgAACyAFIAYgB2oiBjYCrAECQAJAIAogBhDlAkUEQCAFIAogBhDmAiAFKAIAIhRFDQIgBSgCBCEHIAUgDzYCYCAFIBQ2AlQgBUEKOgBQIAVCATcCSCAFIAY2AkQgBSAKNgJAIAUgEC0AHDoAbCAFIBApAhQ3AmQgBSAQKAIMNgJcIAUgBzYCWCAFKAI8IAVBQGsQKSABQQA2AiQDQCAQKAIAIBBBBGooAgBBAUEBEE8gEEEgaiEQIBZBAWsiFg0ACwwBC0EAIQYCQCAHQQBOBEBBASEGQQEgBxC0AyIgDQEgByEgCyAGEF0ACyAURQRAICAgDCAH/AoAAAsgGygCACAWRgRAIBsQRwsgASgCICAWQQV0aiIGIBg6ABwgBiALNgIYIAYgGjYCFCAGIA82AhAgBiARNgIMIAYgBzYCCCAGICA2AgQgBiAHNgIAIAEgFkEBajYCJAsgBSgCpAEgCkEBQQEQTwwCCyAbIAVBPGpB9LTAABDxAiAFKAKkASAKQQFBARBPCyAMIAcQ5QJFBEAgBSAYOgBYIAUgCzYCVCAFIBo2AlAgBSAPNgJMIAUgETYCSCAFQfS0wAA2AkQgBSAFQTxqNgJAIAVBQGsgDCAHEO8CDAELQQAhBgJAIAdBAE4EQEEBIQZBASAHELQDIiENASAHISELIAYQXQALIAcEQCAhIAwgB/wKAAALIAEoAiQiCiABKAIcRgRAIBsQRwsgASgCICAKQQV0aiIGIBg6ABwgBiALNgIYIAYgGjYCFCAGIA82AhAgBiARNgIMIAYgBzYCCCAGICE2AgQgBiAHNgIAIAEgCkEBajYCJAtBACEYCyAXQQFqIQsgD0EBaiERIAlFDQELCyAFKAKYASIIQYCAgIB4Rg0AIAggBSgCnAFBAUEBEE8LIAEgAiADIBkQ3wIhBiAcQYCAgIB4Rg0BIBwgDUEBQQEQTwwBCyAQQQFxRQ0EIAVBjBI7AUBBASEGIAEgBUFAa0EBQQBBACAFQTxqQfS0wAAQ3QIaIAFBCjYCPCABQQE6ADggASABKAIoQQFqNgIoCyADIAZJDQELIAIgBmohAiADIAZrIQMMAQsLIAYgAyADQYi1wAAQkQEACyABIANBgAhrIgFBACABIANNG0EBdiADajYCQCAAIAM2AgQgACACNgIAIAVBsAFqJAALhAEBAn8jAEEQayICJAAgAiABNgIMIAIgADYCCAJ/A0ACQCABRQRAQRAhAQNAIAIoAgwEQCACIAJBCGoQ6AIgAi0AAEUNAwsgAUEBayIBDQALIAIoAgxFDAMLIAFBAWshASAALQAAIABBAWohAEEwa0H/AXFBCk8NAQsLQQALIAJBEGokAAvsAgEHfyMAQRBrIgUkACAAIAFqIQgCQANAIAEgAkcEQCAFQQhqQSBBACAAIAJqLQAAIgRBwQBrQf8BcUEaSRsgBHJB87bAAEEPEJIBIAJBAWohAiAFKAIIQQFGDQEMAgsLAkAgAUUNACAAIQQgASEHA0BBACECAkADQCACIARqLQAAQS9HBEBBASEDIAQgAkEBaiICaiAIRw0BDAILCyAEIAdqIQhBACEDIAYgAkEAR2ohBiAEIAJBAWoiAmohBCAHIAJrIgcNAQsLIAMgBmpBCEcNACABQStHBEBBASEDDAILIAApAABC8tyJi7fNmLfyAIUgAEEQaikAAELw3uD5gueLnC+FhCAAQRtqKQAAQtCgwYKFipSoL4WEIAApAAhCr+DBg4eOnLjwAIUgAEEYaikAAEK43sCChYqUqNAAhYQgAEEjaikAAELSnImKtcmQp9IAhYSEQgBSIQMMAQtBACEDCyAFQRBqJAAgAwurAQEBfwJAAkACQAJAIAFBAWsOBwIDAAMDAwEDCwJAAkAgAC0AAEEwaw4CAQAECyAALQABQS1HDQMgAC0AAkEwRiECDAMLIAAtAAFBLUcNAiAALQACQTFGDwsgAC0AAEExRw0BIAAtAAFBL0cNASAALQACQTJHDQEgAC0AA0EtRw0BIAAtAARBMUcNASAALQAFQS9HDQEgAC0ABkEyRg8LIAAtAABBKkYPCyACC3EBA38CQCABRQ0AIAAgAUEBayIDai0AACIEQTpHIARBLUdxRQRAIAMhAQsCQAJAAkAgAUEBaw4DAAMBAwsgAC0AAEH+AXFBMEcNAgwBCyAALQACQTJrDgQAAQEAAQsgACABQeS2wABBDxCZAyECCyACC64CAQN/AkADQCACIANGDQEgASADaiADQQFqIQMtAABBKmsiBEEQSw0AQQEgBHRBqYAEcUUNAAsCQCACQQNHBEAgAkEDSQ0BIAEvAABBz9oAcyABQQJqLQAAQc8Ac3INAQwCCyABLwAAIgQgAUECaiIDLQAAQRB0ckGw2sABRg0BIARBz9oAcyADLQAAQc8Ac3JFDQELQeB+IQMDQCACIANBkLrAAGooAgBGBEAgA0GMusAAaigCACIFIAEgAhC9AUUNAgsgA0EQaiIDDQALQQAhBUEAIQQDQCAEIgNBoAFGDQEgA0EQaiEEIAEgAiADQfS4wABqKAIAIANB+LjAAGooAgAQmQNFDQALIANB7LjAAGoiASgCBCECIAEoAgAhBQsgACACNgIEIAAgBTYCAAt8AQJ/IwBBIGsiAyQAIANBCGogASACEOYCAkAgAygCCCIEBEAgAygCDCECDAELIANBFGogASACEOkCIAMgAygCGCIBIAMoAhwQ5gIgAygCBCECIAMoAgAhBCADKAIUIAFBAUEBEE8LIAAgBDYCACAAIAI2AgQgA0EgaiQAC7IBAQZ/AkAgASgCBCIERQ0AIAEoAgAiBS0AACIGQfsAa0H/AXFB5QFLDQACQANAAkAgAkGcvMAAaigCACIDRQ0AIAJBmLzAAGooAgAiBy0AACAGRw0AIAMgBEsNACAFIAcgAxC9AUUNAgsgAkEMaiICQaQGRw0AC0EAIQIMAQsgASAEIANrNgIEIAEgAyAFajYCACACQaC8wABqLQAAIQNBASECCyAAIAM6AAEgACACOgAAC+YBAQV/IwBBEGsiAyQAIANBBGoiBCABIAIQkwFBACECIARBASADKAIIIAMoAgQiARtBACADKAIMIAEbEJoDIAMoAgghBSADKAIEIQcCQCADKAIMIgFFDQADQCACQQFqIQQgAiAFaiIGLQAAQSBGBEAgASAETQ0CIAJBf3MgAWohBCAGQQFqIQEDQCABLQAAIgZBIEcEQCACIAVqIAY6AAAgAkEBaiECCyABQQFqIQEgBEEBayIEDQALDAILIAQiAiABRw0ACyABIQILIAAgAjYCCCAAIAU2AgQgACAHNgIAIANBEGokAAtQAAJ/QQEgAEEwa0H/AXFBCkkNABpBASAAQV9xQcEAa0H/AXFBGkkNABpBACAAQSNrIgBB/wFxQTxLDQAaQoGKgKSAgICAECAArYinC0EBcQu7AQEDfwJAIAIEQANAAkACQCABLQAAIgNBIU8EQCACQQFGIgQNASADQcIBRw0BIAEtAAFBoAFHDQEgAkECayECIAFBAmohAQwCCyACQQFrIQIgAUEBaiEBDAELIAEgAkEBayIDai0AACIFQSFJBEAgAyECDAELAkAgBA0AIAVBoAFHDQAgAiIDQQJrIgIgAWotAABBwgFHDQQMAQsgAiEDDAMLIAINAAsLQQAhAwsgACADNgIEIAAgATYCAAvoAgEHfyMAQRBrIgMkACADQoCAgIAQNwIEQQEhBwJAA0ACQCADIAQ2AgwCQAJAAkAgAkEBTQRAIAJFDQEgAS0AACEFDAILIAEtAAAiBUHcAEcNAQJAIAEtAAEiBUEiRg0AIAVB3ABGDQAgAUEBaiEBIAJBAWshAkHcACEFDAMLIAJBAmshAiABQQJqIQEMAgsgACADKAIMNgIIIAAgAykCBDcCAAwECyACQQFrIQIgAUEBaiEBIAVBIkcNAEEiIQUgBEECSQ0AIAQgB2oiBkEBay0AAEEgRw0AIAZBAmstAAAQ6gJFDQAgB0EDayEJIAQhBgNAIAZBAkYNASAGIAlqIAZBAWshBi0AACIIEOoCDQALIAhB2wBGDQELIAMoAgQgBEYEQCADQQRqEBMgAygCCCEHCyAEIAdqIAU6AAAgBEEBaiEEDAELCyAAQYCAgIB4NgIAIAMoAgQgB0EBQQEQTwsgA0EQaiQAC4kJAQd/IwBBMGsiBCQAAkACQAJAAkACQCABIAIQ4gJFBEAgAkUNBCABQQFrIQggAiEDAkADQCADQQFrIQYgAyAIai0AACIFQT9HIAVBIUdxDQEgBiIDDQALQQAhCAwFC0EBIQggA0ECSQ0EIAVBzgBHBEAgAyEIDAULIAEgA0ECayIIai0AACIFQSFrIgdBHk0NAQwCCyAAIAEgAhDwAgwEC0EBIAd0QYGIgIAEcQ0BCyAFQc8ARg0AIAVB1ABGDQEgAyEIIAVBMmtB/wFxQQVLDQELIAYhCAsgBEEkaiABIAgQkwFBASAEKAIoIAQoAiQiAxsiCEEAIAQoAiwgAxtqIQYCQAJAAkACQANAIAYiBSAIRgRAQQAhBQwCCyAFQQFrIgYsAAAiA0EASARAIANBP3ECfyAFQQJrIgYtAAAiB8AiCUFATgRAIAdBH3EMAQsgCUE/cQJ/IAVBA2siBi0AACIHwCIDQUBOBEAgB0EPcQwBCyADQT9xIAVBBGsiBi0AAEEHcUEGdHILQQZ0cgtBBnRyIQMLAkAgA0Ewa0EKSQ0AIANB3///AHFBwQBrQRpJDQAgA0EpRg0AIANBkAhrQcAASQ0AIANB1MwAa0ELSw0BCwsgBSAIayIFIAJLDQELIAEgBWohBkEAIQMCQCACIAVrIgdFDQADQCADIAZqLQAAQS5HDQEgByADQQFqIgNHDQALIAchAwsgAyAGaiEGIAcgA2siB0UNAQNAIAYtAABBCHJBK0cNAyAGIAcQ4gINAyAGQQFqIQYgB0EBayIHDQALDAELIAUgAiACQbCzwAAQkQEAC0EAIQcLIAQgBzYCGCAEIAY2AhQCQAJAAkACQAJAAkAgBiAHEOICRQRAQQAhBQJAIAJFDQAgAUEBayEIIAIhAwNAIAMgCGotAAAiBkE/RyAGQSFHcUUEQCADQQFrIgMNAQwCCwsgAiADSQ0CIAMhBQsgBCACIAVrIgc2AhggBCABIAVqIgY2AhQgASEICwJAIAVFDQBBACEDAkADQCADIAVHBEAgAyAIaiADQQFqIQMtAABBMGtB/wFxQQpPDQEMAgsLIAggBUG3usAAQSoQmQMNAQsCQAJAIAIgBU0EQCAEQQQ6ACQMAQsgASAFai0AACAEQQQ6ACRBLkYNAQsgAiAHayEFIAIgB0kNAyABIQgLIAAgBEEkaiAIIAUQ7gILIAdFBEBBACEDDAYLIAYtAABBK0cNBCAGQQFqIgEgB0EBayICEOICRQ0EIAQgAjYCICAEIAE2AhwgBEEQaiAEQRRqEOgCIAQtABEhASAELQAQIARBCGogBEEcahDoAkUEQCAEKAIYIQMMBAsgBCgCGCEDIAQtAAhBAXFFDQMgBCAELQAJOgAmIAQgAToAJSAEQQY6ACQgByADayEBIAMgB0sNAiAAIARBJGogBiABEO4CDAMLIAMgAiACQcCzwAAQkQEAC0EAIAUgAkHQs8AAEJEBAAtBACABIAdB4LPAABCRAQALIAQoAhQhBgwBCyAHIQMLIAAgBiADEPACCyAEQTBqJAAL3QEBCn8jAEEwayIEJAAgACgCBCEKIAAoAgAgAC0AGCEMIAAoAhQhByAAKAIQIQ0gACgCCCEIIAMEQCACIQYgAyEJA0AgBSAGLAAAQb9/SmohBSAGQQFqIQYgCUEBayIJDQALCyAAQQA6ABggBCAHNgIoIAAgBSAHajYCFCAEIAg2AhwgBCADNgIEIAAgAyAIaiIANgIIIARCATcCCCAEIAI2AgAgBCAMOgAsIAQgDTYCJCAEIAEpAgA3AhAgBCABKAIINgIYIAQgADYCICAEIAooAhARAQAgBEEwaiQAC/UKAgh/An4jAEEwayIEJAAgBCACNgIgIAQgATYCHAJAIAJFBEAMAQsgAiEDA0AgBCgCHCwAAEEATg0BIARBGGogBEEcahDoAiAEKAIgIQMgBC0AGEUNASADDQALCwJAAkAgAiADTQ0AIAEgAhDiAg0AIAEgAiADayIHEOICRQ0AIAAoAhQhAiAAKAIIIQkDQCAFIAEgBmosAABBv39KaiEFIAcgBkEBaiIGRw0ACyAAQQA6ABggACACIAVqNgIUIAAgByAJajYCCCAAIAQoAhwgAxDvAiAAIAEgBxDwAgwBCyACQQFqIQMDQAJAIANBAUYEQEEAIQUMAQsgASADaiADQQFrIgUhA0ECay0AAEEuRg0BCwsgBEEQaiABIAUQ5gICQAJAIAQoAhANAEEAIQMgASEGAkACQAJAAkAgAkUNAAJAA0AgASADai0AAEE6a0H/AXFB9gFJDQEgAiADQQFqIgNHDQALIAIhAwsgAiADayEHIAEgA2ohBgJAIAMEQEEAIQUCQANAIAEgBWotAABBMGsiCkH/AXFBCk8NAUL/////DyALQgp+IAqtQv8Bg3wiCyALQv////8PWhshCyADIAVBAWoiBUcNAAsgC6chCQsgBw0DIANFDQEgAS0AAEEwRw0CQQAhBwwECyAHDQILQQAhAwsgBEEIaiABIAMQ/AEgBCgCCEUNAkEAIQcMAQsgBkEBakEAIAYtAABB3ABGGyEIIAdBAWshAwsgAyAHIAgbIgNFDQEgCCAGIAgbIQZBACEFAkADQCAFIAZqLQAAQS5HDQEgAyAFQQFqIgVHDQALIAMhBQsgBUUNASAFIAZqIQYCQCADIAVrIgMEQEEAIQcCQANAIAYgB2otAAAiCEEuRwRAIAhBOmtB/wFxQfYBSQ0CCyADIAdBAWoiB0cNAAsgAyEHCyAHBEAgBiAHaiIIIAYgCEEBay0AAEEuRiIIGyEGIAMgB0EAIAgbayEDCyAEIAU2AiwgBCAJNgIoIARBAzoAJCACIANrIQUgAiADTwRAIAUhAgwCC0EAIAUgAkGAtMAAEJEBAAsgBCAFNgIsIAQgCTYCKCAEQQM6ACRBACEDCyAAIARBJGogASACEO4CDAILQQAhAyAEQQA2AiwgBCAJNgIoIARBAzoAJCAAIARBJGogASACEO4CDAELIAIhAyABIQYLIAQgBgJ/A0BBACADIgJFDQEaIAJBAWsiAyAGai0AAEEuRg0ACyADQQFqCyIFEOYCAkACQCAEKAIAIgFFBEBBACEDA0AgBSADQYy3wABqKAIARgRAIANBiLfAAGooAgAgBiAFEL0BRQ0DCyADQQxqIgNBGEcNAAsCQCAFBEAgBi0AAEEkRg0BCyAAIAYgBRDtAgwECyAFQQFrIgFFDQJBASEDAn8DQCADQQFrIAMgBmotAABBOmtB/wFxQfYBSQ0BGiACIANBAWoiA0cNAAsgAQsiAkUNAiABIAJrIQcgBkEBaiACaiEJQgAhC0EAIQMDQCADIAZqQQFqLQAAQTBrIghB/wFxQQlLDQNC/////w8gC0IKfiAIrUL/AYN8IgwgDEL/////D1obIQsgAiADQQFqIgNHDQALIAxCgAJaDQIgASACRwRAIAktAABB3wFxQcEAa0H/AXFBGUsNAwsgBEEFOgAkIAQgCzwAJSAAIARBJGogBiAFIAdrEO4CIAAgCSAHEO0CDAMLIAQoAgQhAiAEIAE2AiggBEEKOgAkIAQgAjYCLCAAIARBJGogBiAFEO4CDAILIARBBzoAJCAEIANBhLfAAGotAAA6ACUgACAEQSRqIAYgBRDuAgwBCyAEQYwKOwEkIAAgBEEkaiAGIAUQ7gILIARBMGokAAuTAQEDfyMAQSBrIgMkACADIAI2AhAgAyABNgIMAkADQAJAIANBCGogA0EMahDoAiADLQAIRQ0AIAMtAAkhBCADQQU6ABQgAyAEOgAVIAIgAygCECIEayEFIAIgBEkNAiAAIANBFGogASAFEO4CIAMoAgwhASAEIQIMAQsLIANBIGokAA8LQQAgBSACQfCzwAAQkQEAC7cBAQZ/IwBBIGsiBCQAIAAoAggiBgRAIAZBBXQhByAAKAIEIgVBCGohAyAEQQxqIQgDQCAIIANBFGooAgA2AhAgCCADQQRq/QACAP0LAgAgBCACNgIIIAQgATYCBCAEQQRqIANBBGsoAgAgAygCABDvAiADQSBqIQMgB0EgayIHDQALIABBADYCCANAIAUoAgAgBUEEaigCAEEBQQEQTyAFQSBqIQUgBkEBayIGDQALCyAEQSBqJAAL5AIBBH8CfwJAIAFFBEBBACEBQQEhAwwBC0EBIAEQtAMiAwRAIAEEQCADIAAgAfwKAAALQQAhAAJAA0ACQCAAIANqLAAAIgJBAEgNACACQTBrQf8BcUEKSQ0AIAJB3wBxQcEAa0H/AXFBGkkNACAAQQFqIgIgAU8NAiAAQX9zIAFqIQUgAiADaiECA0ACQAJAIAIsAAAiBEEASA0AIARBMGtB/wFxQQpJDQAgBEHfAHFBwQBrQf8BcUEZSw0BCyAAIANqIAQ6AAAgAEEBaiEACyACQQFqIQIgBUEBayIFDQALDAILIAEgAEEBaiIARw0ACyABIQALAkACQCAAQQVJBEAgACECDAELIAMgAEEFayICakEFQZjEwABBBRCZA0UNAQsgAiIARQ0CCyADIABBncTAAEG5AhCZAw0BQQNBBCADIABB1sbAAEHaARCZAxsMAgtBARBdAAtBAQsgASADQQFBARBPC2MBAn8jAEEgayIEJAAgACABSwRAIARBDGoiACABIAIgAxCXAyAEQQI2AhwgBCAANgIYIARB54rAACAEQRhqEFogBCgCDCAEKAIQQQFBARBPQRUgBBDTASEFCyAEQSBqJAAgBQtqAQJ/IAAtABggAEEAOgAYRQRAIAAQ9wIgACgCCCEEAkAgACgCDEUEQCAEIQMMAQsgACgCACAERgRAIAAQEwsgACAEQQFqIgM2AgggACgCBCAEakEgOgAACyAAIAM2AhALIAAgASACEPYCCzsBAX8gABD3AiAAKAIIIgEgACgCAEYEQCAAEBMLIABBADYCDCAAIAFBAWo2AgggACgCBCABakEKOgAAC5QBAQR/AkACfyAAKAIAIAAoAggiA2sgAkkEQCAAIAMgAkEBQQEQUiAAKAIIIQMgACgCBAwBCyACRQ0BIAAoAgQLIQYgACgCFCEEA0AgAyAGaiABLQAAIgU6AAAgBCAFQe8BS2ogBcBBv39KaiEEIAFBAWohASADQQFqIQMgAkEBayICDQALIAAgBDYCFAsgACADNgIIC5ICAQV/IAAoAhQhBCAAQQA2AhQCQAJAIARFDQACQCAAKAIMIgFFBEAgACgCCCEBIAAoAhAhAwwBCyAAIAEgBGpBAWoiATYCDCABQdAASQ0BIAAoAhAiA0EBayICIAAoAggiAUkEQCAAKAIEIAJqQQo6AAAMAQsgAiABQcSwwAAQjQEACyAAIAQ2AgwgASADTQ0BIAAoAgQiAiADai0AACIFQSVHIAVB2wBHcQ0AIAAoAgAgAUYEQCAAEBMgACgCBCECIAAoAgwhBAsgAiADaiECIAEgA2siAwRAIAJBAWogAiAD/AoAAAsgACAEQQFqNgIMIAAgAUEBajYCCCACQSA6AAALDwsgAyABQdSwwAAQjQEAC40CAQZ/IAAoAhQiBiABSwRAIAAoAhAgAUEUbGogAkH/AXEiCEECdGooAgAiByAAKAIIIgVJBEAgACgCBCICIAdBDGxqIgkoAgQhCiAJIAU2AgQgACgCACAFRgRAIAAQSiAAKAIUIQYgACgCBCECCyAAIAVBAWo2AgggAiAFQQxsaiICIAM7AQggAiAKNgIEIAIgBDYCACABIAZJBEAgCEECdCECIAAoAhAgAUEUbGohAANAAkAgAkEQRwRAIAAgAmoiASgCACAHRw0BIAEgBTYCAAwBCyAFDwsgAkEEaiECDAALAAsgASAGQeCxwAAQjQEACyAHIAVBsLHAABCNAQALIAEgBkHQscAAEI0BAAvVDAEMfyMAQdAAayIGJAAgAkEBdCEIAkACQAJAAkACQAJAAkACQANAIAUgCEcEQCABIAVqIAVBAmohBS8BAEGAgAJHDQEMAgsLIAJBAk8EQCACQQFqIQogASEFA0AgBUECaiEHIAUvAQBBgoACRgRAIAcvAQBB/4ECSw0DCyAHIQUgCkEBayIKQQNPDQALCyAEBEAgAyAEQQAQtQJFDQELQQEhBUEAIQcCQAJAAn8gAkUEQEECIQpBAAwBC0ECIAJBAXQiCBC0AyIKRQ0BIAgEQCAKIAEgCPwKAAALIAILIQEgBARAQQEgBBC0AyIFRQ0CIAQEQCAFIAMgBPwKAAALIAQhBwsgACAENgIUIAAgBTYCECAAIAc2AgwgACACNgIIIAAgCjYCBCAAIAE2AgAMAwtBAhBdAAtBARBdAAsgAkGp1arVAEsEQEEAIQoMBwsCQCACQQFqIghBDGwiB0UEQEEEIQVBACEIDAELQQQhCkEEIAcQtAMiBUUNBwsgBUEAOwEIIAVCADcCACAGQgQ3AiAgBiAFNgIUIAYgCDYCECAGQgE3AhggBkEcaiIPEE4gBigCICIF/QwAAAAAAAAAAAAAAAAAAAAA/QsCACAFQQA2AhAgBkEBNgIkIAYgBDYCLCAGIAM2AiggAgRAIAEgAkEBdCIKaiEQQQAhB0EAIQgDQCAIIQwgBigCJCINQQFrIQkgCyIFQQFqIQsCQAJAAkACQAJAAkACQAJAAkAgAS8BACIIQYCAAmsOAwECAAMLIAZBEGogCUEAQQIgBxtBgoACIAQgBigCLGsQ+AIaIAZBCGogBkEoahD6AgwGCyACIAVNDQJBAiEFA0BBASEIIAUgCkYNByABIAVqIAVBAmohBS8BACIOQYKAAk8NAAsgDsFBAEgNBiANRQ0DIAYoAiAgCUEUbGooAhAhCCAGQYGAAjsBNCAGIA47ATIgBkGAgAI7ATAgBkEwaiEFQQAhBwNAIAZBQGsgB2ogBkEQaiAIQQMgBS8BAEEAEPgCNgIAIAVBAmohBSAHQQRqIgdBDEcNAAsgBigCRCEHIAYoAkAhDSAGKAIkIgkgBigCHEYEQCAPEE4LIAYoAiAgCUEUbGoiBSAINgIQIAUgBzYCDCAFIAc2AgggBSAHNgIEIAUgDTYCAEEBIQcgBiAJQQFqNgIkDAULQQAhCCAMQQFxDQVBASAJIAlBAU0bIgUgDUsNBSAGIAU2AiQMBQsCQCAIQf+BAk0EQCAHQQAhB0UNAQwFCyAGQRBqIAlBASAIQQAQ+AIaDAQLQQAhBSAGQRBqIAlBAyAIQQAQ+AIhBwNAIAZBQGsgBWogBzYCACAFQQRqIgVBEEcNAAsgBiAG/QACQP0LAzAgCSAGKAIkIgVPDQIgBigCICAJQRRsaiIFIAb9AAMw/QsCACAFIAk2AhBBACEHDAMLIAsgAiACQZCxwAAQkQEACyAJQQBBwLHAABCNAQALIAkgBUGgscAAEI0BAAsgDCEICyAKQQJrIQogAUECaiIBIBBHDQALIAYoAiAhBQsgBigCFCEIIAYoAhAgBigCGCECIAYoAhwgBUEEQRQQT0EAIQUCQCACRQRAQQIhAUEAIQcMAQtBAiACIgdBAXQiCxC0AyIBRQ0CCwJAIARFBEBBASELDAELQQEgBCIFELQDIgtFDQMLIAZBADYCJCAGIAs2AiAgBiAFNgIcIAZBADYCGCAGIAE2AhQgBiAHNgIQIAJFDQMgCCgCBCIFBEAgBkEcaiEHA0AgAiAFTQ0GIAggBUEMbGoiAS8BCCELIAYoAhgiBSAGKAIQRgRAIAZBEGoQSAsgBigCFCAFQQF0aiALOwEAIAYgBUEBajYCGCABLwEIQYKAAkYEQCAEIAEoAgAiBUkNCCAGIAQgBWs2AkQgBiADIAVqNgJAIAYgBkFAaxD6AiAHIAYoAgAgBigCBEEBELcCIAYoAiQiBSAGKAIcRgRAIAcQEwsgBigCICAFakEAOgAAIAYgBUEBajYCJAsgASgCBCIFDQALCyAAIAYpAiA3AhAgACAG/QACEP0LAgAgCEEEQQwQTwsgBkHQAGokAA8LQQIQXQALQQEQXQALQQBBAEHwscAAEI0BAAsgBSACQYCywAAQjQEACyAFIAQgBEGQssAAEJEBAAsgChBdAAttAQN/IAEoAgAhBAJAIAEoAgQiA0UNAANAIAIgBGotAABFDQEgAyACQQFqIgJHDQALIAMhAgsgAUEAIAMgAkF/c2ogAiADRiIDGzYCBCABQQEgAiAEakEBaiADGzYCACAAIAI2AgQgACAENgIAC/wEAQx/IwBB4ABrIgIkACAAKAIAIgcoAgBFBEAgACgCBCEDIAAoAggoAgAhCAJ/AkAgASgChAEiC0UNACABKAKAASIAKAIALQAxQRVHDQAgAiAANgJAIAJBCDYCWCACIAJBQGs2AlQgAkEYaiIAQciOwAAgAkHUAGoQWkEVIAAQ0wEMAQsgAkHUAGogASgCXCABKAJgEJMBIAJBADsBPCACQQA2AjQgAkEANgIsIAJBADYCJCACQQA2AhggAkEAIAIoAlwgAigCVCIEGyIANgI4IAIgADYCKCACIAA2AiAgAkEBOgAwIAJBASACKAJYIAQbNgIcAkAgAygCCCIABEAgAEEEdCEEIAMoAgQhAANAIABBDGooAgAhCSAAQQhqKAIAIQwgAEEEaigCACEKIAAoAgAhAyACQRBqIAJBGGoiBRAdAkACQCACKAIQIg1FDQAgAigCFCACQQhqIAUQHSACKAIIIgVFDQAgA0UNBCAKRw0EIAIoAgwgDSADIAoQvQENBCAJRw0EIAUgDCAJEL0BRQ0BDAQLIAMNAwsgAEEQaiEAIARBEGsiBA0ACwsCQCAIBEAgCw0BIAEgCBCHA0UNAQtBAAwCC0EBQesAELQDIgAEQCAAQbCvwABB6wD8CgAAIAJB6wA2AlwgAiAANgJYIAJB6wA2AlRBFiACQdQAahDTAQwCC0EBEF0ACyACQdQAaiIBIAAoAgAgACgCBBCYAyACQQI2AlAgAiABNgJMIAJBQGsiAEGqnMAAIAJBzABqEFsgAigCVCACKAJYQQFBARBPQRYgABDTAQshACAHKAIAIgEEQCABEIQBCyAHIAA2AgALIAJB4ABqJAALYgEBfyMAQRBrIgMkACACQQZNBEBBBiACQaCvwAAQjQEACyADQQhqIAEoAmggASgCbBD/AiADKAIMIQIgACADKAIIIgFBoafAACABGzYCACAAIAJBASABGzYCBCADQRBqJAALmwQBB38CQCAAKAIIIghBBksEQCAIQQdrIQkgACgCBCIKQfAAaiELAkACfwJAA0AgAiAGIApqIgdBBGooAgBGBEAgBygCACABIAIQvQFFDQILIAVBAWohBSAGQRBqIgZB8ABHDQALQQAhBgJAAkACQCAIQQdrDgIAAgELIAghBUEADAMLA0AgCUEBdiIHIAZqIgUgBiALIAVBBHRqIgUoAgAgASAFKAIEIgYgAiACIAZLGxC9ASIFIAYgAmsgBRtBAEgbIQYgCSAHayIJQQFLDQALCyALIAZBBHRqIgUoAgAgASAFKAIEIgcgAiACIAdLGxC9ASIFIAcgAmsgBRtBH3YgBmpBB2ohBQsCQCAFIAhPDQAgCiAFQQR0aiIHKAIEIAJHDQAgBygCACABIAIQvQFFDQILIAUgCEsNAyAFIAhJCyEHIAAoAgAgCEYEfyAAEE0gACgCBAUgCgsgBUEEdGohBgJAIAdFDQAgCCAFa0EEdCIFRQ0AIAZBEGogBiAF/AoAAAsgBiAENgIMIAYgAzYCCCAGIAI2AgQgBiABNgIAIAAgCEEBajYCCA8LIAcgBDYCDCAHIAM2AggPC0Go8cEAQRNB7K7AABCOAQALIwBBIGsiACQAIAAgCDYCDCAAIAU2AgggACAAQQxqrUKAgICAEIQ3AxggACAAQQhqrUKAgICAEIQ3AxBBz6DAACAAQRBqQfyuwAAQjgEACyQBAX8gASgChAFFBEAgASAAKAIEEIcDIQILIAAoAgAgAjoAAAuAAQEDfyMAQTBrIgMkACADQcCswAD9AAIA/QsCICADQbCswAD9AAIA/QsCEAJAA0AgAiADQQhqIAVqIgRBDGooAgBGBEAgBEEIaigCACIEIAEgAhC9AUUNAgsgBUEIaiIFQSBHDQALQQAhBAsgACACNgIEIAAgBDYCACADQTBqJAALWQEBfyMAQfAMayIFJAAgBUEAOwHIBiAFIAL9AAIA/QsDuAYgBSAFQbgGaiICENACIAUgACABIAMgBBDNAiACIAVBuAb8CgAAIAIgAyAEEM8CIAVB8AxqJAAL3wEBA38jAEHQAGsiAiQAIAJBxABqIAEoAlwgASgCYBCTASACQQA7AUAgAkEANgI4IAJBADYCMCACQQA2AiggAkEANgIcIAJBACACKAJMIAIoAkQiAxsiATYCPCACIAE2AiwgAiABNgIkIAJBAToANCACQQEgAigCSCADGzYCICACQRBqIAJBHGoiAxAdAkAgAigCEEUNACACQQhqIAMQHSACKAIIIgFFDQAgAiABIAIoAgwQ/wIgAigCBCEBIAIoAgAhBAsgACgCACIAIAE2AgQgACAENgIAIAJB0ABqJAAL2wQBCH8jAEEQayIDJABBAUGAEBC0AyIFBEAgA0EANgIMIAMgBTYCCCADQYAQNgIEAkAgAkUNACABIAJBBHRqIQhBnbDAAC0AACEJQZuwwAAvAAAhCgNAIAMoAgQgBEYEfyADQQRqEBMgAygCCAUgBQsgBGpB2wA6AAAgAyAEQQFqIgI2AgwgASgCACEGAkACQCABKAIEIgQgAygCBCIFIAJrSwRAIANBBGogAiAEQQFBARBSIAMoAgQhBSADKAIMIQIMAQsgBEUNAQsgBEUNACADKAIIIAJqIAYgBPwKAAALIAMgAiAEaiIENgIMIAUgBGtBAU0EQCADQQRqIARBAkEBQQEQUiADKAIMIQQLIAMoAggiBSAEakGgxAA7AAAgAyAEQQJqIgQ2AgwgASgCDCIGBEAgASgCCCECA0AgAi0AACIHQSJHIAdB3ABHcUUEQCADKAIEIARGBH8gA0EEahATIAMoAggFIAULIARqQdwAOgAAIAMgBEEBaiIENgIMCyADKAIEIARGBEAgA0EEahATCyACQQFqIQIgAygCCCIFIARqIAc6AAAgAyAEQQFqIgQ2AgwgBkEBayIGDQALCyADKAIEIARrQQJNBEAgA0EEaiAEQQNBAUEBEFIgAygCCCEFIAMoAgwhBAsgBCAFaiICIAk6AAIgAiAKOwAAIAMgBEEDaiIENgIMIAFBEGoiASAIRw0ACyAEIAMoAgRHDQAgA0EEahATIAMoAgghBQsgBCAFakEKOgAAIAAgBEEBajYCCCAAIAMpAgQ3AgAgA0EQaiQADwtBARBdAAuBAwINfgR/IAEpAygiBCABKQMgIgWDIQogBSAEQn+FgyELIAQgBUJ/hYMhDCABLQBJIRAgAS0ASCERIAEpAzghDSABKQMIIQYgASkDACEOIAEpAzAhByABKQMYIQggASkDECEJA0AgByECAkACQAJAAkACQAJAIA9BAWsOBQECAwQFAAsgCSECDAQLIAghAgwDCyALIQIMAgsgDCECDAELIAohAgsgAkIAUgRAIA9BCnRBsMDBAGohEgNAIAMgEkGABEEAIAYgAnoiA4hCAYNQG2ogA6dBA3RqKQMAhSEDIAJCAX0gAoMiAkIAUg0ACwsgD0EBaiIPQQZHDQALIAAgAzcDSCAAIA03AzggACAHNwMwIAAgBDcDKCAAIAU3AyAgACAINwMYIAAgCTcDECAAIAY3AwggACAONwMAIAAgAS0ASzoAVyAAIAEtAEoiDzoAViAAIAEoAkA7AVQgAEIBIBCthkIAIBFBAXEbNwNAIAAgDyABKAJEQQF0ckECazYCUAtKAQF/IAEoAlQgASgCYEEAIAEoAmQiAxtBACACG0EAIAMbIAEoAlgbIgIEQCACEJQDIQEgAEECOgBXIAAgATYCAA8LIAAgARCDAwvJBAMDew9+BH8gACkDECIHIAAgAUEDdGopAwAiBiABQQFzIhdBCXQgAkH/AXFBA3RqKQO4/ECDgyEIAkAgBiAAKQMwIgaDIgtQDQAgCFANACAAKQMYIAt6IgmnIhZBA3QiFSkDuIRBgyABQQl0IBVqKQO4/EAgB4OEIBUpA7j0QCAGg4QhCyACQQdxIRggCUI4gyEMIAApAwggACkDAIQhDUIBIAKthiEOIBZBB3FBgIBAayECIBZBBnRBwJDBAGohASAAKQMoIg8gFSkDuIhBgyEQIAApAyAiESAVKQO4jEGDIRIgACAXQQN0aikDACETIAghBwNAIA1CASAHeiIGp0E4cSAYcq0iCoZCASAGhiIUhEJ/hYMgDoQhCSALIQYgE0J+IAqJgyIKIBKDQgBSBEAgAf0ABCAiBCAJ/RIgA/0NAAECAwQFBgcHBgUEAwIBACID/U4gAf0ABAAiBf3RASAD/VEgBP1OIAH9AAQQIgQgA/1OIAX90QEgA/1RIAT9Tv1QIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgEYMgBoQhBgsgB0IBfSAHgyEHIAhCACAUIAogEINCAFIEfiACIAkgDIinQQJ0QfgDcWoxAAAgDIYgAf0ABDAiAyAJ/RIgA/0NAAECAwQFBgcHBgUEAwIBACIE/U4gAf0ABAD90QEgBP1RIAP9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAPgyAGhAUgBgsgCoNQG4UhCCAHQgBSDQALCyAICzcCAX4BfyABKQNAIgJQBH9BAAUgASABLQBWIAJ6pyIDEIUDQgBSCyEBIAAgAzoAASAAIAE6AAALrAIBBX8jAEEQayIDJAACQCAAKQNIIAEpA0hSDQBBECECA0AgACACaikDACABIAJqKQMAUiIFRQRAIAJBMEcgAkEIaiECDQELCyAFDQBBACECA0AgACACaikDACABIAJqKQMAUiIFRQRAIAJBCEcgAkEIaiECDQELC0EAIQQgBQ0AIAAtAFYgAS0AVkcNACAAKQM4IAEpAzhSDQAgA0EIaiAAEIYDIAMtAAkhBSADLQAIIQYgAyABEIYDIAMtAAAhAgJAIAYEQCACIAUgAy0AAUZxDQEMAgsgAkEBcQ0BCyAALwFUIAEvAVRHDQBB/pPr3AMgACgCUEEBdiIAIABB/pPr3ANPG0H+k+vcAyABKAJQQQF2IgAgAEH+k+vcA08bRiEECyADQRBqJAAgBAvMAQIEfgJ/IAApA0hCAEKJip75qtWJ63ggAC0AViIFG4UhASAAKQM4IgJCAFIEQCAAKQMwIQMDQCABQQJBACACeiIBQgdWIgYbIAMgACAGQQN0aikDAIMiBEIAUiAEeiABVnFyQQN0KQOw8EGFIQEgAkIBfSACgyICQgBSDQALCwJAIAApA0AiAlANACAAKQMQIAAgBUEDdGopAwAgBUEBc0EJdCACeqciAEEDdGopA7j8QIODUA0AIABBB3FBA3QpA/C/QSABhSEBCyABC7AGAwp+CH8CeyABQT9xIQ0gAC0AViEPAn8gAUH//wNxQYAgTwRAIAFBgOADcUEMdkEBayIMQQRPBEAgACABEIsDQf8BcQ8LIA2tIQYgDEEBagwBC0EFQQYgACkDKCICIAApAyAiBYMiAyAAKQMwIgiEIA2tIgaIQgKGQgSDIAIgBYUgBohCAYZCAoOEIgUgACkDGCACIAOFhCAIhCAGiEIBg4QiAqcgAkIGWhsgBUIGURsLIQwgACkDECIJQgEgBoYiCIMhAwJ/AkACQAJAQgEgAUEGdkE/cSIQrSIFhiICIAAgD0EBcyISQQFxQQN0aikDAINCAFIEQEEFQQYgACkDKCIEIAApAyAiB4MiCiAAKQMwIguEIAWIQgKGQgSDIAQgB4UgBYhCAYZCAoOEIgcgACkDGCAEIAqFhCALhCAFiEIBg4QiBKcgBEIGWhsgB0IGURshDiADQgBSDQNBACEBIA5BBkYNAQwCC0EGIQ4gA0IAUg0CC0H//wMgAC8BVEEBaiIBIAFB//8DTxshAUEGIQ4LIAAgATsBVCAMQQp0IhEMAQsgAEEAOwFUIAxBCnQhEUEACyETIAAgEUEAQYAEIA9BAXEiARsiD2ogEEEDdGopA7DAQSAAKQNIIA8gE2ogDUEDdGopA7DAQYWFIgM3A0ggDkEGRwRAIABBwABBACABGyAQckEDdCAOQQp0cikDsMBBIAOFNwNICyAAIBJBAXE6AFYgACAAKAJQQQFqIg1BfyANGzYCUCAAIAApAwAiBCACQn+FIgeDIAQgAiAIhCIDhSABGzcDACAAIAApAwgiBCADhSAEIAeDIAEbNwMIIAAgA0J/hSIEIAApAzCDIAJCACAMQQVGIg0bhDcDMCAAQgBCgAIgBYYgAkIIiCABGyAIQgiIQoACIAaGIAEbgyAMGzcDQCAAIABBGGogCf0S/VcDAAEgBP0SIhT9TiAMQQV0Igz9AASg7kAgAv0SIhX9Tv1Q/QsDECAAIAD9AAMgIBT9TiAM/QAEsO5AIBX9Tv1Q/QsDICAAIAApAzhCgICAgICAgIB/Qv8BIAEbQgAgDRsgA4RCf4WDNwM4IA4LmgEBAX8jAEHgAGsiAyQAIAMgASkDMDcDOCADIAH9AAMg/QsDKCADIAH9AAMQ/QsDGCADIAH9AAMA/QsDCCADIAH9AAM4/QsDQCADIAEpA0g3A1AgAyABKAJQNgJYIAMgAS8BVDsBXCADIAEtAFY6AF4gAyABLQBXOgBfIANBCGoiASACEIkDGiAAIAFB2AD8CgAAIANB4ABqJAALhQICBX8BfiAAQgA3A0AgACAALQBWIgNBAXMiBDoAViAAIAAoAlBBAWoiAkF/IAIbNgJQIABB//8DIAAvAVRBAWoiAiACQf//A08bOwFUIAAgAyABEIwDQQYhAgJAAkACQCABQYDgA3EiBUEMdkEFaw4CAAECCyAAIAApAzhC//////////8AQoB+IAMbgzcDOEEGDwtBACECIABBADsBVCAAQgEgAUEGdiIGQQdxIAFBOHFyIAZBP3EgBUGAwAFGGyIBrYYiByAAKQMQhTcDECAAIARBA3RqIgQgBCkDACAHhTcDACAAIAApA0hBwABBACADGyABckEDdCkDsMBBhTcDSAsgAguwBAIGfwJ+IAJBP3EhBCACQf//A3EiA0EGdiIIQT9xIQUCQAJAAkACQAJAAkACQAJAIANBDHYiA0EBaw4GBwABAgMFBAtBAiEDDAULQQMhAwwEC0EEIQNBASEHQX8hBgwECyAAQgEgAkE4cSIDQQZBAiAIQQdxIAJBB3FLIgIbciIGrYZCASAErYaFIgkgACkDMIU3AzAgAEIBQQVBAyACGyADciICrYZCASAFrYaFIgogACkDKIU3AyggACABQQN0aiIDIAMpAwAgCYUgCoU3AwAgAEEAQYAEIAEbIgFBsNjBAGoiAyAFQQN0aikDACADIAJBA3RqKQMAhSAAKQNIIAFBsOjBAGoiACAGQQN0aikDACAAIARBA3RqKQMAhYWFNwNICw8LIABCASAFrYZCASAErYaFIgkgACkDEIU3AxAgACABQQN0aiICIAIpAwAgCYU3AwAgACAAKQNIQbDAwQBBsMTBACABGyIAIAVBA3RqKQMAIAAgBEEDdGopAwCFhTcDSA8LCyAAQgEgBK2GIgkgACkDEIU3AxAgACABQQN0aiICIAIpAwAgCYUiCjcDACAAIAApA0hBsMDBAEGwxMEAIAEbIgEgBEEDdGopAwCFNwNIIABBEGogBkEDdGogA0EDdGoiBEIBIAWthiIJIAQpAwCFNwMAIAIgCSAKhTcDACAAIAApAyAgCUIAIAcbhTcDICAAIAApA0ggASADQQp0aiAFQQN0aikDAIU3A0gL1gMDBH8FfgF7IwBB4ABrIgEkACAAQQAQjwMgAC0ASiECIAApAwAhBiAAKQMIIQkgACkDECEFIAD9AAMYIQogACkDKCEHIAEgACkDMCIINwM4IAEgBzcDMCABIAr9CwMgIAEgBTcDGCABIAk3AxAgASAGNwMIIAEgAjoAQiAFQv+BgICAgICAf4MiBUIAUgRAA0AgASAFeiIHPABDIAFBDTYCTCABIAFBwwBqNgJIIABBAUEBIAenQYacwAAgAUHIAGoQkQMgBUIBfSAFgyIFQgBSDQALCwJAIAYgCSACQQFxIgQbIAiDIgVQDQAgASAFeqciAzoARCAIIANBA3QpA7j0QIMgAUEIaiADIAQQzQEiBYMiBkIAUgRAIAEgBnoiBjwARSABQQ02AlQgAUENNgJMIAEgAUHEAGo2AlAgASABQcUAajYCSCAAQQFBASAGp0G7jcAAIAFByABqEJEDCyAFIAhCf4WDIgVQDQAgASAFejwARiABIAJBAXNBAXE6AEcgAUEMNgJcIAFBDTYCVCABQQw2AkwgASABQcIAajYCWCABIAFBxgBqNgJQIAEgAUHHAGo2AkggAEECQQEgA0HincAAIAFByABqEJEDCyABQeAAaiQAC6oBAQJ/IwBBEGsiASQAIAAoAkBBgIAETwRAIABB//8DNgJAIAFBATYCDCABQeTywAA2AgggAEEFQQAgAEG7jMAAIAFBCGoQkQMLIAAoAkQiAkGAlOvcA08EQCABQQE2AgwgAUHo8sAANgIIIABBBkEAIABBjYzAACABQQhqEJEDIAAoAkQhAgsgAEH/k+vcAyACIAJB/5Pr3ANPG0EBIAIbNgJEIAFBEGokAAuIAgIEfwV+IwBBMGsiAiQAIAApAwghByAAKQMAIQgCQCABRSAAKQMwIglQcUUEQCACQYACOwEUIAJBFGohBANAIAIgAyIFIARqLQAAIgM6ABsCQCAHIAggAxsgCYMiBnsiCkIBWARAIAENASAGQgBSDQEgAkEMNgIkIAIgAkEbajYCICAAQQFBACADQdOdwAAgAkEgahCRAwwBCyACIAo+AhwgAkEBNgIsIAJBDDYCJCACIAJBHGo2AiggAiACQRtqNgIgIABBAUEBIAZ5p0E/c0HAmsAAIAJBIGoQkQMLQQEhAyAFQQFxRQ0ACwwBCyAAQQFBAEEAQdDywABBJRCRAwsgAkEwaiQAC4kFAgd/CX4jAEEgayIBJAACQCAAKQM4IgpQDQAgAC0ASyABQYACOwEIIAApAyggACkDIEJ/hYMhDiABQRhqIQUgAUEIaiEGIAApAzAhD0EBcSEHA0ACQCACQQFqIQQgACACIAZqLQAAIgJBA3RqKQMAIgsgD4MiCVAEQEEBIQIgBEECRg0BDAILIAFBATsBGCAJQoCAgICAgICAf0L/ASACGyIMgyINQgF9IA1Cf4WDIRAgCyAOgyAMgyELIAl6QgeDIQxBACECA0BCACAQQgAgAiIDIAVqLQAAIgKtfYUgC4MgDVAbIAqDIQkgAgR/IAl5p0E/cwUgCXqnCyECAkAgCVANACAHRQRAIAxCBFINASACQQdxQQdrQXlLDQELQgEgAq2GIAiEIQgLQQEhAiADQQFxRQ0ACyAEQQJHDQELCyAAIAg3AzggCiAIQn+FgyIIUA0AA0AgASAIeiIJPAAAIAFBDTYCFCABIAE2AhAgAEEDIAmnQdSbwAAgAUEQahCTAyAIQgF9IAiDIghCAFINAAsLAkAgAC0ASEEBRw0AIAEgAC0ASSICOgAPIAApAxAhCiAAKQMAIQggACkDCCEJIAEgAC0ASiIDOgAAAkAgAkEDdkEHcUECQQUgAxtGBEAgCCAJIAMbIAqDQQhBOCADGyACaq2IQgGDUA0BQgFBOEEIIAMbIAJqrYZCASACrYaEIAggCYSDQgBSDQEMAgsgAUEMNgIcIAFBDTYCFCABIAE2AhggASABQQ9qNgIQIABBBEEBIAJBjJ7AACABQRBqEJEDDAELIABBADoASCABQQ02AhQgASABQQ9qNgIQIABBBCACQeiMwAAgAUEQahCTAwsgAUEgaiQAC0UAQQ4gASACIAMgBCAFENIBIQIgACgCWCIBIAAoAlBGBEAgAEHQAGoQSwsgACABQQFqNgJYIAAoAlQgAUECdGogAjYCAAtFAEENIAFBACAAIAIgAxDSASECIAAoAlgiASAAKAJQRgRAIABB0ABqEEsLIAAgAUEBajYCWCAAKAJUIAFBAnRqIAI2AgALRQBBDiABQQEgAiADIAQQ0gEhAiAAKAJkIgEgACgCXEYEQCAAQdwAahBLCyAAIAFBAWo2AmQgACgCYCABQQJ0aiACNgIAC5oBAQN/IwBBMGsiASQAIAEgADYCCCABQRBBCyAAKAIAIgAtADEiAkEORiIDGzYCECABQffywABB7PLAACADGzYCDCABQQg2AiwgAUEDNgIkIAEgAUEIajYCKCABIAFBDGo2AiAgAUEUaiIDQcKOwAAgAUEgahBbIAIgAxDTASICIAAtADA6ADAgAiAAKAIsNgIsIAFBMGokACACC0EBAX8gAUEJSwRAIAAgAUEKbhCVAwsgACgCeCICQfcATQRAIAAgAmogAUEKcEEwcjoAACAAIAAoAnhBAWo2AngLCz0BAX8gAUEJSwRAIAAgAUEKbhCWAwsgACgCACICQQlNBEAgACACQQFqNgIAIAAgAmogAUEKcEEwcjoABAsLhQEBAX8jAEEwayIEJAAgBCADNgIMIAQgAjYCCCAEIAE2AgQgBCABQQFHIgE2AhQgBEG3yMAAQQEgARs2AhAgBEEDNgIsIARBAzYCJCAEQQE2AhwgBCAEQRBqNgIoIAQgBEEIajYCICAEIARBBGo2AhggAEGehsAAIARBGGoQWyAEQTBqJAALuwUBCn8jAEEwayIDJAAgAyACNgIgIAMgATYCHCADQQxqIANBHGoQJSADQoCAgIAQNwIkIANBADYCLCADKAIMIgFBASABGyICIAMoAhBBACABGyIBaiEJAkAgAUUNAEFYIQpBASELA0ACQAJAAkAgAiwAACIBQQBIBEAgAi0AAUE/cSEFIAFBH3EhBCABQV9LDQEgBEEGdCAFciEBIAJBAmohAgwCCyACQQFqIQIgAUH/AXEhAUEBIQdBASEFDAILIAItAAJBP3EgBUEGdHIhBSABQXBJBEAgBSAEQQx0ciEBIAJBA2ohAgwBCyACLQADIQEgAkEEaiECIARBEnRBgIDwAHEgAUE/cSAFQQZ0cnIiAUGAgMQARg0DC0EBIQUgAUGAAUkEQEEBIQcMAQtBAiEFQQAhByABQYAQSQ0AQQNBBCABQYCABEkbIQULIAMoAiQgBiIEayAFSQRAIANBJGogBCAFQQFBARBSIAMoAighCyADKAIsIQQLIAQgC2ohBAJAIAdFBEAgAUE/cUGAf3IhByABQQZ2IQggAUGAEEkEQCAEIAc6AAEgBCAIQcABcjoAAAwCCyABQQx2IQwgCEE/cUGAf3IhCCABQf//A00EQCAEIAc6AAIgBCAIOgABIAQgDEHgAXI6AAAMAgsgBCAHOgADIAQgCDoAAiAEIAxBP3FBgH9yOgABIAQgAUESdkFwcjoAAAwBCyAEIAE6AAALIAMgBSAGaiIGNgIsIApBAWoiCkUNASACIAlHDQALIAkhAgtBAEEDIAIgCUYiBhsiASADKAIkIAMoAiwiAmtLBEAgA0EkaiACIAFBAUEBEFIgAygCLCECCyAGRQRAIAMoAiggAmoiBkGu3AA7AAAgBkEuOgACCyAAIAMpAiQ3AgAgACABIAJqIgA2AgggAyAANgIsIANBMGokAAvkAQEGfyACIQYDQEEAIQVBASEHQQAhBAJAIANFDQACQANAIAIgBGotAABBIEYNASADIARBAWoiBEcNAAsgAiEGIAMiBSEEDAELIAIgBEEBaiIFaiEGIAMgBWshBUEAIQcLIAEgBEYEQCABIQQgACEDA0AgBEUEQEEBDwsgAy0AACEIIAItAAAhCSADQQFqIQMgBEEBayEEIAJBAWohAiAJQSBBACAJQcEAa0H/AXFBGkkbckH/AXEgCEEgQQAgCEHBAGtB/wFxQRpJG3JB/wFxRg0ACwsgBSEDIAYhAiAHRQ0AC0EAC8UIAQl/IwBBEGsiBSQAAkACQCACQQBIDQAgAkUEQCAFQQA2AgwgBUKAgICAEDcCBAwCC0EBIQRBASACELQDIghFDQAgBUEANgIMIAUgCDYCCCAFIAI2AgQgASACaiELA0ACfyABLAAAIgJBAE4EQCACQf8BcSECIAFBAWoMAQsgAS0AAUE/cSEEIAJBH3EhAyACQV9NBEAgA0EGdCAEciECIAFBAmoMAQsgAS0AAkE/cSAEQQZ0ciEEIAJBcEkEQCAEIANBDHRyIQIgAUEDagwBCyADQRJ0QYCA8ABxIAEtAANBP3EgBEEGdHJyIQIgAUEEagshAUEBIQRBwLDAACEDAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAJBxsAATARAIAJB/yxMBEAgAkG6AUwEQCACQYUBRg0TIAJBoAFGDRMgAkGrAUcNBAwSCyACQbsBaw4DEQMHAgsCQCACQaDAAGsOBwQFAwMDAwYACwJAIAJBucAAaw4EEREDCAALIAJBgC1HDQIMEQsgAkH/3wBMBEACQCACQcfAAGsOAwkKCwALIAJB38AAa0ECSQ0RIAJBksQARw0CDA8LIAJB/v0DTARAIAJBjvwDa0ECSQ0LIAJBgOAARw0CDBELIAJB//0DRg0QIAJBjf4DRg0OIAJBgIDEAEcNAQwUCyACQdcBRg0KCyACQfD//wBxQYDAAEYNDiACQfj//wBxIgdBqMAARg0OIAJBkMAAa0EGSQ0MIAdBmMAARg0NIAJBgAFJIgdFDQpBAQwLC0GxyMAAIQMMDQtBssjAACEDDAwLQQMhBEGJscAAIQMMCwtBAyEEQbPIwAAhAwwKC0ECIQRB5brAACEDDAkLQQIhBEHhusAAIQMMCAtBAiEEQeO6wAAhAwwHC0ECIQRB57rAACEDDAYLQQAhBAwGC0GwyMAAIQMMBAtBAiACQYAQSQ0AGkEDQQQgAkGAgARJGwsiBCAFKAIEIAYiA2tLBEAgBUEEaiADIARBAUEBEFIgBSgCCCEIIAUoAgwhAwsgAyAIaiEDAkAgB0UEQCACQT9xQYB/ciEHIAJBBnYhCSACQYAQSQRAIAMgBzoAASADIAlBwAFyOgAADAILIAJBDHYhCiAJQT9xQYB/ciEJIAJB//8DTQRAIAMgBzoAAiADIAk6AAEgAyAKQeABcjoAAAwCCyADIAc6AAMgAyAJOgACIAMgCkE/cUGAf3I6AAEgAyACQRJ2QXByOgAADAELIAMgAjoAAAsMAwtB1MLAACEDDAELQbbIwAAhAwsgBSgCBCAGayAESQRAIAVBBGogBiAEQQFBARBSIAUoAgwhBgsgBSgCCCEIIARFDQAgBiAIaiADIAT8CgAACyAFIAQgBmoiBjYCDCABIAtHDQALDAELIAQQXQALIAAgBSgCDDYCCCAAIAUpAgQ3AgAgBUEQaiQAC1YBBH8gACgCACEDAkAgACgCBCICRQ0AA0AgASADai0AACIEQSFJDQEgBEHfAEYNASACIAFBAWoiAUcNAAsgAiEBCyAAIAIgAWs2AgQgACABIANqNgIAC8oBAQJ/IwBBwAFrIgEkAAJAIAAtAEhBAUcNACAALQBJQQN2QQdxQQJBBSAALQBKG0YNACAAQQA6AEgLIAFB2ABqIgIgAEHQAPwKAAAgAUIENwO4ASABQgA3A7ABIAFCgICAgMAANwOoASACQQEQjwMgAhCQAyACEI4DIAEgAkEAEIQDIAFBqAFqEIEBIAFBtAFqEIEBAkAgAS0AV0ECRgRAIAEoAgAQhAEMAQtBqIDCACABQdgA/AoAAAtBqIDCABCfAyABQcABaiQAC6kBAQJ/AkACQAJAIABBgOADcUGAoAFHBEAgAUH/AXEgAEEGdkE/cUYNAQwDCyAAQQdxIQJB/4DCAC0AAEEBRgR/IABBBnZBP3EFIABBOHFBBkECIABBBnZBB3EgAksbcgsgAUH/AXFHDQELQQEPCyACIAFBB3FrIgMgA0EfdSIDcyADa0ECSQ0AIAFB/wFxIABBOHFBBkECIABBBnZBB3EgAksbckYPC0EAC20CAX8DfkHggMIAKQMAIgFCAFIEQEHYgMIAKQMAIQMDQCAAQQFBAkEAIAF6IgJCB1YiABsgAqdBB3FBBCAAQQN0KQOogEIgA4MiAnqnQQdxIAJQG0lydHIhACABQgF9IAGDIgFCAFINAAsLIAALiwICCH4FfyAAKQM4IQEgACkDGCEEIAApA0ghBSAAKAJQIQkgAC8BVCEKIAApA0AhAiAALwFWIQsgAEEAEJsCIQwgAEEBEJsCIQ1B+P/BACAAKQMoIgMgACkDICIGgyIHIAApAzAiCIQ3AwBB8P/BACADIAaFNwMAQaGAwgAgCzsAAEGggMIAIAJCEIggAkIoiIQ8AABBnIDCACAKOwEAQZiAwgAgCTYCAEGQgMIAIAU3AwBBgIDCACAA/QADAP0LAwBB6P/BACAIIAQgAyAHhYSENwMAQaOAwgAgDEECQQAgDRtyOgAAQZ6AwgAgAUIwiKdBgP4DcSABp0H/AXFyOwEAQaSAwgBBADYCAAsQACAAJQEgASACIAMgBBAJC60GAw1/AX4BbyMAQdACayIDJAACQCABKAJsIgggASgCYCIJIAEoAngiCkEBdCINIAAoAhQiBiAAKAIIIgVBAXRqampqQYGAAUkNACAFIAZyRQ0AIAAoAhgoAgAgACgCBCAFIAAoAhAgBhCgA0EAIQYgAEEANgIUIABBADYCCEEAIQULIAFB0KjAABCHAyECIAEtAFchDiADAn8gAgRAQQAgDkUNARoLIAEpA0AhDyADIAEQ9wEgA0GAAWoiByADQTj8CgAAIAMgD3o8AMkBIAMgD0IAUjoAyAEgAyAD/QADOP0LA7gBIAMgAy8BSjsBygEgA0HUAWoiAkEAQfwA/AsAIAcgAkEAEPgBIANBBGogAkH8APwKAABBAQsiDDYCAAJAIAEoAoQBIgJFBEBBgAghCwwBCyACQQJ0IQcgASgCgAEhAhCxASELA0AgA0HUAWoiBCACKAIAEC0gBBCsAyEEIAslASAEJQEQBBogBEGECE8EQCAEEEALIAJBBGohAiAHQQRrIgcNAAsLIAAoAhhBACECIAwEQCADQdQBakEBIANBBGogAygCfCICQfgASyIEG0EAIAIgBBsQkwFBASADKALYASADKALUASIEGyECQQAgAygC3AEgBBshBAsoAgAlASAFIAUgCmoiByAGIAYgCWoiDCAIIAxqIAIgBEEAIAIbIA4gCyUBIAsQQBAIIAEoAnQhAgJAAkAgACgCACAFayAKSQRAIAAgBSAKQQJBAhBSIAAoAggiBSAKaiEHIAAoAhQhBgwBCyAKRQ0BCyANRQ0AIAAoAgQgBUEBdGogAiAN/AoAAAsgACAHNgIIIABBDGohBSABKAJcIQICQAJAIAAoAgwiBCAGayAJSQRAIAUgBiAJQQFBARBSIAAoAgwhBCAAKAIUIQYMAQsgCUUNAQsgCUUNACAAKAIQIAZqIAIgCfwKAAALIAAgBiAJaiICNgIUIAEoAmghAQJAAkAgBCACayAISQRAIAUgAiAIQQFBARBSIAAoAhQhAgwBCyAIRQ0BCyAIRQ0AIAAoAhAgAmogASAI/AoAAAsgACACIAhqNgIUIANB0AJqJAALDAAgACgCACABEKEDC6oBAQR/QYCABCEGQYAIIQMCQAJAAkAgAkUEQEGAgIAIIQQMAQtBgICACCABKAIAIgQgBEEASBshBCACQQFHDQELQYAIIQUMAQtBgAggASgCBCIFIAVBAEgbIQUgAkEDSQ0AQYAIIAEoAggiAyADQQBIGyEDIAJBA0YNAEGAgAQgASgCDCIBIAFBAEgbIQYLIAAgBjYCDCAAIAM2AgggACAFNgIEIAAgBDYCAAsaACAAJQEgASACIAMgBCAFIAYgByAIIAkQCgv8CAIMfwp+IwBBoANrIgMkAAJAIAJB/////wFLDQBB/4DCAC0AACEHQf6AwgAtAAAhBUH8gMIALwEAIQhB+IDCACgCACELQfCAwgApAwAhD0HogMIAKQMAIRBB4IDCACkDACERQbCAwgApAwAhEkGogMIAKQMAIRNB2IDCACkDACEUQdCAwgApAwAhFUHIgMIAKQMAIRZBwIDCACkDACEXQbiAwgApAwAhGAJAIAJFBEBBBCEMDAELQQQhBCACIQlBBCACQQJ0Ig0QtAMiDEUNAQsgA0EANgLIASADQoCAgICAATcDwAEgA0EAOgC4ASADIAc6ALcBIAMgBToAtgEgAyAIOwG0ASADIAs2ArABIAMgDzcDqAEgAyAQNwOgASADIBE3A5gBIAMgFDcDkAEgAyAVNwOIASADIBY3A4ABIAMgFzcDeCADIBg3A3AgAyASNwNoIAMgEzcDYCADIAc6AF8gAyAFOgBeIAMgCDsBXCADIAs2AlggAyAPNwNQIAMgEDcDSCADIBE3A0AgAyAUNwM4IAMgFTcDMCADIBY3AyggAyAXNwMgIAMgGDcDGCADIBI3AxAgAyATNwMIIANBADYC3AEgAyAMNgLYASADIAk2AtQBQQghBCACBEAgASACQQF0IgdqIQsgA0HAAWohDSADQbkBaiEIIANB4ABqIQ5BACEEAkADQAJAIARBAWohCSACIARGDQACQAJAAkACQCABLwEAIgVBgIACaw4CAAECCyADQeABaiADQQhqQbgB/AoAACADKALIASIEIAMoAsABRgRAIA0QTAsgAygCxAEgBEG4AWxqIANB4AFqQbgB/AoAACADIARBAWo2AsgBIANBCGogDkHYAPwKAAAgA0EAOgC4AQwCCyADKALIASIERQ0BIAMgBEEBayIENgLIASADKALEASAEQbgBbGoiBC0AsAEiBUECRg0BIAMgBCgAtAE2AJsDIAMgBCgAsQE2ApgDIANBCGogBEGwAfwKAAAgCCADKAKYAzYAACAIIAMoAJsDNgADIAMgBToAuAEMAQsgBUGA4AFLDQAgA0EBOgC4AUECIQQCQAJAAkADQCAEIAdGDQEgASAEaiAEQQJqIQQvAQAiCkGBgAJLDQALIApBgOABSQ0BCyADIAMpA1g3A7ABIAMgA/0AA0j9CwOgASADIAP9AAM4/QsDkAEgAyAD/QADKP0LA4ABIAMgA/0AAxj9CwNwIAMgA/0AAwj9CwNgIANBCGoiCiAFEJgCIgRBgAhxRQ0BIAQgBEGAgIACciAKENgBGyEEDAELIANBCGogBRCYAiEECyADKALUASAGRgRAIANB1AFqEEsgAygC2AEhDAsgDCAGQQJ0aiAENgIAIAMgBkEBaiIGNgLcAQsgB0ECayEHIAkhBCALIAFBAmoiAUcNAQwCCwsgCSACIAJBuMjAABCRAQALIAMoAsABIQYgAygCxAEhBAsgACADKALcATYCCCAAIAMpAtQBNwIAIAYgBEEIQbgBEE8gA0GgA2okAA8LIAQQXQALFAAgAEEANgIIIABCgICAgBA3AgALOwEBfyMAQRBrIgIkACACQQRqIAAgARCTAUEBIAIoAgggAigCBCIAG0EAIAIoAgwgABsQPiACQRBqJAALPAEBfyMAQdAAayIBJAACfyAALQBXQQJGBEAgASAAKAIAEC0gARCsAwwBCyAAEJ8DQYAICyABQdAAaiQAC88CAgJ/An4jAEHQAGsiBiQAIAZBAEE4/AsAIAYgAkE/cToASSAGIAJBwABJOgBIIAZCADcDOCAGIAFBAEc6AEogBiAFOgBLIAYgBDYCRCAGIAM2AkAgBkEQaiEFA0BBwAAgByAHQcAATRshAwJAAkACQAJAA0AgAyAHIgFGDQEgAUEBaiEHIAFBjIzCAGotAAAiAkUNAAsgAUE/cSEBIAJBB3EiBEEBayIDQQZJDQFCASABrYYhCAwCCyAAIAZB0AD8CgAAIAZB0ABqJAAPCyADIARBBEtrIgRBBU8NASAFIARBA3RqIgRCASABrYYiCCAEKQMAhTcDACAGIAJBCHFqIgEgASkDACAIhTcDACAGIAYpAyAgCEIAIANBBEYbhTcDICAGKQM4IQkLIAYgCSAIQgAgAkEQcRuEIgk3AzgMAQsLIARBBUHg78AAEI0BAAvpAgELfyABKAJIIQcgASgCECABKAIIIAEoAkAhCCABKAIAIAEoAjghCSABKAIsIQQgASgCMCEFELMBIgNBjNzAAEEEIAEoAhggASgCHBAuIANBkNzAAEEHIAEoAiAgASgCJBAuIAUEQCACIANBl9zAAEEGIAUgASgCNBAwCyAEBEAgBEEMbCEFIAEoAighBBCxASEKA0AgBQRAIAogBiAEKAIEIAQoAggQPhCyASAFQQxrIQUgBkEBaiEGIARBDGohBAwBCwsgA0Gd3MAAQQoQvQMgChC8AwsgCQRAIAIgA0Gn3MAAQQUgCSABKAI8EDALBEAgA0Gs3MAAQQQgASgCBBAvCyAIBEAgAiADQbDcwABBBiAIIAEoAkQQMAsEQCADQbbcwABBBCABKAIMEC8LBEAgA0G63MAAQQYgASgCFBAvCyAHBEAgAiADQcDcwABBBSAHIAEoAkwQMAsgACADNgIEIABBADYCAAsmAQJ/IwBB0ABrIgEkACABIAAQLSABEKwDIAAQhAEgAUHQAGokAAtYAQJ/IwBBEGsiASQAIAFBgYKACDYCDCABIAAgAUEMahCqAyABKAIEIQACQCABKAIAQQFHBEAgACECDAELQYAIIQIgAEGECEkNACAAEEALIAFBEGokACACCzgBAX8DQCAAUARAIAEPCyABQYyMwgBqIAB6PAAAIABCAX0gAIMhACABQQFqIgFBhCBHDQALQYQgC1oBAn8jAEEQayICJAAgAkEEakEBQYyMwgAgAUGEIEsiAxtBACABIAMbEJMBIAIoAgghASAAQQAgAigCDCACKAIEIgMbNgIEIABBASABIAMbNgIAIAJBEGokAAvvAQEBfyMAQeAAayIDJAAgAyAAEK4DIANBCGogAygCACADKAIEQQFBgIQMIAFBA3RB+P//B3F2IAFBA08bIAJBAEcQ8gECQCADLQBfIgBBAkYEQCADKAIIEIQBDAELIANBCGoQnwNB/4DCACAAOgAAQf6AwgAgAy0AXjoAAEH8gMIAIAMvAVw7AQBB+IDCACADKAJYNgIAQeiAwgAgA/0AA0j9CwMAQdiAwgAgA/0AAzj9CwMAQciAwgAgA/0AAyj9CwMAQbiAwgAgA/0AAxj9CwMAQaiAwgAgA/0AAwj9CwMACyADQeAAaiQAIABBAkcLkAEBAn8jAEHAAWsiBiQAIAZB2ABqIgcgACABIAIgAyAEQQBHEKkDIAZCBDcDuAEgBkIANwOwASAGQoCAgIDAADcDqAEgBxCNAyAHEJADIAcQjgMgBiAHIAVBAEcQhAMgBhCoAyAGLQBXQQJGBEAgBigCABCEAQsgBkGoAWoQgQEgBkG0AWoQgQEgBkHAAWokAAsbAQFvIAAgASACIAMgBCAFELADIgAlASAAEEAL3AICA38CfiMAQcABayICJAAgAgJ/IAFBwAdJIABBvwdNcUUEQCACQQI6AK8BQdCowAAMAQsgAkG0AWogABDQASACQboBaiABENABQQAhAANAIAJB2ABqIABqQoD+g4CAgMD/ADcDACAAQQhqIgBBMEcNAAsgAkG1AWohACACQbsBaiEBQQghAwNAIAJB2ABqIgQgA2ogADEAACABMQAAQjiGhDcDACAAQQFqIQAgAUEBaiEBIANBCGoiA0EwRw0ACyACIAIpA4ABNwMwIAIgAv0AA1j9CwMQIAJCgICAgICAQDcDCCACQv//AzcDACACQQA6AEggAiACKQNwIgU3AzggAkGAAjsBSiACQoCAgIAQNwNAIAIgBSACKQN4IgaENwMoIAIgBiACKQNohDcDICAEIAIQgwNB0KjAACAEIAItAK8BQQJGGwtB2AD8CgAAIAIQnwMgAkHAAWokAAv+BgMRfwl+AnsjAEHgAGsiAiQAQf6AwgAtAAAhCiACQQhqQaiAwgBB2AD8CgAAQQEhBgJAAkBB/IDCAC8BACIORQ0AIAFBAXZBA3QhCyACQRhqIREgACEHA0AgC0UNAUGA4AEgBygCACIMQf//AXEiAyADQYDgAU8bIQQgDEEPdkEHcSEFIAcoAgQhDyACLQBeIghBAXMhEAJAIANBgCBPBEAgAkEIaiAQQQFxIAQQjAMMAQsgAiACKQMIIhRCASAErSIVhiIWQgEgBEEGdiINrSIThoQiF4UgFEJ+IBWJIhWDIAhBAXEiAxs3AwggAiACKQMQIhQgFYMgFCAXhSADGzcDECACIBZCAEEFQQYgAikDMCIUIAIpAygiFYMiGSACKQM4IhiEIBOIQgKGQgSDIBQgFYUgE4hCAYZCAoOEIhogAikDICIbIBQgGYWEIBiEIBOIQgGDhCITpyATQgZaGyAaQgZRGyIJQQVGGyAYIBdCf4UiE4OENwM4IAIgCUEFdCIS/QAEsO5AIBb9EiIc/U4gFf0SIBT9HgEgE/0SIh39Tv1Q/QsDKCACIAL9AAMYIBv9HgEgHf1OIBL9AASg7kAgHP1O/VAiHP1bAyABIAIgHP1bAxgAIAIgAikDUCAJQQp0QYAEQQAgAxtyQbDAwQBqIgMgDUEDdGopAwAgAyAEQT9xQQN0aikDAIWFNwNQCyAFQQVNBEBBBiAFIAVBBk8bIgkgBUEDS2siA0EFTw0DIBEgA0EDdGoiA0IBIARBBnYiDUEHcSAEQThxciANQT9xIARBgOABcUGAwAFGGyIErYYiEyADKQMAhTcDACACQQhqQQhBACAIQQFxIgMbaiIIIAgpAwAgE4U3AwAgAiACKQMoIBNCACAFQQRGG4U3AyggAiACKQNQQQBBwAAgAxsgBHJBA3QgCUEKdHIpA7DAQYU3A1ALIApBAXEhBCAKQQFzIQogB0EIaiEHIAIgDzsBXCACQQEgDEESdkEPcXRB/wFxrUIoQhAgBBuGNwNIIAIgDEEWdkH/AXGtIA9BEHatQjiGhDcDQCACIBBBAXE6AF4gAiACKAJYIgQgBEEAR2s2AlggC0EIayELIAJBCGpBqIDCABCdAiAGaiEGIA5BAWsiDg0ACwsgAQRAIABBBBC1AwsgAkHgAGokACAGDwsgA0EFQeDvwAAQjQEAC6ADAQh/AkAgACABELYDIgUNAEEAIQVBCCAAIABBCE0bIgMgAWoiAiADSQ0AIAJBcEsNACACQQ9qQXBxIgNBgICAYEsNACADZyICQRtHBEAgA0F/QRogAmt0IgJBf3NqIAJxIgNBb0sNAQtBsKzCAAJ/AkBBqKzCACgCACIGRQ0AIANBEGoiBEGwrMIAKAIAIgdqIgIgBEkNAj8AIAJBgIB8Sw0AIAZBEHYiBEcNACACQf//A2oiAkEQdiAEa0AAQX9GDQAgAkGAgHxxIgUgB2tBcHEiAgR/IAIgBiAHaiIIaiEJAn8gCEEMaygCACICKAIAIgNBAXEEQCACIQQgCEEQawwBCyACQQhqKAIAIAJBDGooAgAgAxC5AyACKAIEIQQgAgsiAyAJIANrELcDIAMgBDYCBCADIAhragVBAAsgB2oMAQsgA0Hw/3tLDQEgA0GPgARqIgJBEHZAACIDQX9GDQEgA0EQdCIGRQRAAAsgBiACQYCAfHEiBRC3Aws2AgBBrKzCACAFNgIAQaiswgAgBjYCACAAIAEQtgMhBQsgBQu1AQEDfyABQQ9NBH8gAEEIawUgAEEEaygCAAsiACgCACIBQX5xIQIgACABQXBxaiIDKAIAIgFBAXFFBEAgA0EIaigCACADQQxqKAIAIAEQuQMgAyABQXBxaiEDIAEgAmohAgsCQAJAIAAoAgQiAUUNACABKAIAIgRBAXENACABQQhqKAIAIAFBDGooAgAgBBC5AyACIARqIQIMAQsgACEBCyABIAI2AgAgASACELgDIAMgATYCBAv6AgEGfwJAQQggACAAQQhNGyIDIAFqIgIgA0kNACACQXBLDQAgAkEPakFwcSICQRogAmciAmt4IgNBH3EgA0E/S2oiBUEFdiACayICQRtqIgNBH0sNACADQQJ0KAK0zEJBfyAFdHFoIgRBIE8EQEEAIQRBtM3CACgCAEF/IAJBHGp0cWgiA0EfSw0BIANBAnQoArTMQmghBAsgA0EHdCAEQQJ0aiIGKAK0rEIiAigCACEFIAYgAigCCCIGNgK0rEIgAkEIaiEHAkAgBgRAIAZBADYCDAwBCyADQQJ0IgYgBigCtMxCQX4gBHdxIgQ2ArTMQiAEDQBBtM3CAEG0zcIAKAIAQX4gA3dxNgIACyAAIAdqQQFrQQAgAGtxIgQgASACa2pBD2pBcHEiASAFRwRAIAIgBUFwcWogASACaiIDNgIEIAMgAjYCBCADIAUgAWsiBTYCACADIAUQuAMLIAIgAUEBcjYCACAAQRBJDQAgBEEEayACNgIACyAEC0sBAn8gACECIAFBIE8EfyAAQQA2AgQgACABQRBrIgI2AgAgACACQXBxaiIDIAA2AgQgA0ETNgIAIAAgAhC4AyAAIAFqBSACCyAAawt9AQN/QRsgAWciAmsiA0EHdCABQRogAmt4QR9xIgJBAnRyIgQoArSsQiEBIAQgADYCtKxCIABBADYCDCAAIAE2AgggAQRAIAEgADYCDAtBtM3CAEG0zcIAKAIAQQEgA3RyNgIAIANBAnQiACAAKAK0zEJBASACdHI2ArTMQgt+AQF/IAAEQCAAIAE2AgwLIAEEQCABIAA2AggPC0EbIAJnIgNrIgFBB3QgAkEaIANreEEfcSICQQJ0ciAANgK0rEICQCAADQAgAUECdCIAIAAoArTMQkF+IAJ3cSIANgK0zEIgAA0AQbTNwgBBtM3CACgCAEF+IAF3cTYCAAsLmgIBA38jAEEgayICJAAgAEGA4AEgAEGA4AFJIgMbIQACQAJAAkAgA0UEQEGogMIAEOABUA0BDAILQaiAwgAgABDcAUH/AXFBBkYNAQsgAkEIakGogMIAIAAQlwIgAUETa0FtTQRAQYyMwgAgAikDCDcCACACKAIQIgBBACAAQQhNGyEADAILIAJBFGoiAEEBIAJBCGogAigCECIDQQhLIgQbQQAgAyAEGxCTASAAIAFBFGwtAPy8QUEBIAIoAhggAigCFCIAG0EAIAIoAhwgABsQ/wEgAigCGCEBAkAgAigCHCIAQYQgSw0AIABFDQBBjIzCACABIAD8CgAACyACKAIUIAFBAUEBEE8MAQtBACEACyACQSBqJAAgAAsKAEGogMIAEJ8DCxoBAW8gACUBIAElASABEEAgAiUBIAIQQBALC48FAgZ/BH5BzM3CAC0AAEEBRwRAEMQDC0G4zcIAKAIARQRAQbjNwgBBfzYCAEHAzcIAKAIAIgQgAHEhAiAArSIKQhmIQoGChIiQoMCAAX4hC0G8zcIAKAIAIQUCQANAIAIgBWopAAAiCSALhSIIQn+FIAhCgYKEiJCgwIABfYNCgIGChIiQoMCAf4MiCEIAUgRAA0AgACAFIAh6p0EDdiACaiAEcUF0bGoiA0EMaygCAEYEQCADQQhrKAIAIAFGDQQLIAhCAX0gCIMiCEIAUg0ACwsgCSAJQgGGg0KAgYKEiJCgwIB/g1AEQCACIAZBCGoiBmogBHEhAgwBCwtBxM3CACgCAEUEQBCoAQsgACABED4hBkG8zcIAKAIAIgNBwM3CACgCACIFIABxIgJqKQAAQoCBgoSIkKDAgH+DIghQBEBBCCEEA0AgAiAEaiECIARBCGohBCADIAIgBXEiAmopAABCgIGChIiQoMCAf4MiCFANAAsLIAMgCHqnQQN2IAJqIAVxIgJqLAAAIgRBAE4EQCADIAMpAwBCgIGChIiQoMCAf4N6p0EDdiICai0AACEECyACIANqIApCGYinIgc6AAAgAyACQQhrIAVxakEIaiAHOgAAQcTNwgBBxM3CACgCACAEQQFxazYCAEHIzcIAQcjNwgAoAgBBAWo2AgAgAyACQXRsaiIDQQRrIAY2AgAgA0EIayABNgIAIANBDGsgADYCAAsgA0EEaygCACIAQYAITyAAQYQISXFFBEAQPyIBIAAlASYBIAEhAAtBuM3CAEG4zcIAKAIAQQFqNgIAIAAPCyMAQRBrIgAkACAAIABBD2qtQoCAgICwA4Q3AwBB/47AACAAQbT5wQAQjgEAC3wBAX8jAEHQAWsiBSQAIAUgACABIAIgAyAEQQBHEKkDIAVB1ABqIgBBAEH8APwLACAFIABBABD4AUEBIAAgBSgCzAEiAEH4AEsiARshAgJAQQAgACABGyIAQYQgSw0AIABFDQBBjIzCACACIAD8CgAACyAFQdABaiQAIAALrgcBEH8jAEHgAWsiACQAIABBADYCaCAAQgM3AlwgAEHw7cAANgJYIABBAjYCVCAAQbDswAA2AlAgAEEHNgJMIABBpOvAADYCSCAAQQg2AkQgAEGA6cAANgJAIABBAzYCPCAAQfzmwAA2AjggAEEDNgI0IABBrObAADYCMCAAQQM2AiwgAEGU5MAANgIoIABBDjYCJCAAQaDiwAA2AiAgAEECNgIcIABBoODAADYCGCAAQQk2AhQgAEIBNwIMIABBGGohA0EBIQECQAJ/AkADQCADQQRqKAIAIgINASADQQhqIQMgAUEBaiIBQQpHDQALQQQMAQsgAygCACEEIAAgATYCECAAIAQgAkEEdCICajYCZCAAIARBEGo2AmBBBEEDIAJBEGtBBHYiAiACQQNNG0EBaiICQQJ0IgYQtAMiB0UNASAHIAQ2AgAgAEEBNgJ4IAAgBzYCdCAAIAI2AnAgAEH8AGogAEEMakHkAPwKAAAgAEGIAWohDSAAKALcASEMIAAoAoABIQMgACgC1AEhCCAAKALQASEBIAAoAnwhDiAAKAKEASIJQQN0IABqQYABaiEPQQEhBSAAKALYASIKIQQDQAJAAn8CQAJAAkACQCABRQ0AIAEgCEYNACABIQYMAQsgDkUNAiADIAlGDQIgDSADQQN0aiEBA0ACQCADQQFqIQMgAUEEaigCACICDQAgAUEIaiEBIAMgCUcNAQwDCwsgASgCACIGIAJBBHRqIQgLIAZBEGohASAAKAJwIQsgBAwCCyAPKAIAIQggCSEDCyAAKAJwIQsgBEUNASAEIAxGDQFBACEBIAQhBiAEQRBqIgoLIAUgC0YEQCAAQfAAaiAFIAggAWtBBHZBACABGyAMIAprQQR2QQFqQQEgChtqQQRBBBBSIAAoAnQhBwsgByAFQQJ0aiAGNgIAIAAgBUEBaiIFNgJ4IQQMAQsLIAAoAnQLIQYQsQEhByAFBEAgBiAFQQJ0aiEKQQAhBSAGIQQDQCAEKAIAIQIQsQEiCEEAIAIoAgAgAigCBBA+ELIBIAIoAgwhAQJAIAIoAggiAwRAIAFBA3QhAUEAIQkQsQEhAgNAIAFFDQIgAiAJIAMoAgAgAygCBBA+ELIBIAFBCGshASAJQQFqIQkgA0EIaiEDDAALAAsgAbgQPSECCyAIQQEgAhCyASAHIAUgCBCyASAFQQFqIQUgBEEEaiIEIApHDQALCyALIAZBBEEEEE8gAEHgAWokACAHDwtBBBBdAAsRAgF/AW8QvwMiACUBIAAQQAsHAEHo/8EACzkBAX8jAEEQayIBJAAgASAAEIACQYyMwgAgASkDADcCACABKAIIIQAgAUEQaiQAIABBACAAQQhNGwu4AQEDfyMAQRBrIgEkAAJAAkACQEHk/8EALQAAIgNBAk8EQCADQQNrDQEMAwtB5P/BAEECOgAAIAAoAgAhAiAAQQA2AgAgAgRAIANBAUcNAkHM+8EAQd0AQfz7wQAQjgEAC0Gy88EAQdcAQYjxwQAQjgEAC0HQ8MEAQfEAQZjxwQAQjgEACyABQQRqIAIoAgARAwAgAiABKAIMNgIIIAIgASkCBDcCAEHk/8EAQQM6AAALIAFBEGokAAviAgIBfgZ/IwBBEGsiAyQAIANBoPrBAP0AAgD9CwMAAkACQAJAQczNwgAtAABBAWsOAgACAQtBzM3CAEECOgAAQcDNwgAoAgAiBUUNAEHIzcIAKAIAIgYEQEG8zcIAKAIAIgFBCGohAiABKQMAQn+FQoCBgoSIkKDAgH+DIQADQCAAUARAA0AgAiIEQQhqIQIgAUHgAGshASAEKQMAQoCBgoSIkKDAgH+DIgBCgIGChIiQoMCAf1ENAAsgAEKAgYKEiJCgwIB/hSEACyABIAB6p0EDdkF0bGpBBGsoAgAiBEGECE8EQCAEEEALIABCAX0gAIMhACAGQQFrIgYNAAsLIAUgBUEMbEETakF4cSICakF3Rg0AQbzNwgAoAgAgAmtBCBC1AwtBuM3CAEEANgIAQbzNwgAgA/0AAwD9CwIAQczNwgBBAToAACADQRBqJAAPC0HE+cEAQf0AQYT6wQAQjgEAC4kBAQd/IwBBEGsiASQAIAAoAgAiAigCBCIDQQFxBEAgAigCACECIAEgA0EBdjYCBCABIAI2AgAgACgCCCIALQAIIQQgAC0ACSEFIAFByPrBACAEEMYDAAsgAUGAgICAeDYCACABIAA2AgwgACgCCCIALQAIIQYgAC0ACSEHIAFB5PrBACAGEMYDAAv7AQECfyMAQRBrIgMkAEHczcIAQdzNwgAoAgAiBEEBajYCAAJAAkACQCAEQQBIDQACQEHUzcIALQAARQRAQdTNwgBBAToAAEHQzcIAQdDNwgAoAgBBAWo2AgBB2M3CACgCACIAQQBIDQIgACAAQQFqIgFMDQEjAEEQayIAJAAgAEEcNgIEIABBoPvBADYCACAAIACtQoCAgICgA4Q3AwhB/47AACAAQQhqQbz7wQAQjgEACyADQQhqIAAgASgCGBEBAAALQdjNwgAgAUEBazYCACABQQBMDQFB1M3CAEEAOgAAIAINAgsAC0Gs/MEAQc0AQdT8wQAQjgEACwALSgEBfyMAQRBrIgIkACACQYDgASAAIABBgOABTxsgAUEARxCZAkGMjMIAIAIpAwA3AgAgAigCCCEAIAJBEGokACAAQQAgAEEITRsLiAYDB38JfgJ7QYDgASAAQf//AXEiAiACQYDgAU8bIQMgAEEPdkEHcSEFQf6AwgAtAAAiBEEBcyEIAkAgAkGAIE8EQEGogMIAIAggAxCMAwwBC0GogMIAQaiAwgApAwAiCkIBIAOtIguGIgxCASADQQZ2IgatIgmGhCINhSAKQn4gC4kiC4MgBBs3AwBBsIDCAEGwgMIAKQMAIgogC4MgCiANhSAEGzcDAEHYgMIAIAxCAEEFQQZB0IDCACkDACIKQciAwgApAwAiC4MiD0HYgMIAKQMAIg6EIAmIQgKGQgSDIAogC4UgCYhCAYZCAoOEIhBBwIDCACkDACIRIAogD4WEIA6EIAmIQgGDhCIJpyAJQgZaGyAQQgZRGyICQQVGGyAOIA1Cf4UiCYOENwMAQciAwgAgAkEFdCIH/QAEsO5AIAz9EiIS/U4gC/0SIAr9HgEgCf0SIhP9Tv1Q/QsDAEEAQbiAwgD9AAMAIBH9HgEgE/1OIAf9AASg7kAgEv1O/VAiEv1bA8CAQgFBACAS/VsDuIBCAEHwgMIAQfCAwgApAwAgAkEKdEGABEEAIAQbckGwwMEAaiICIAZBA3RqKQMAIAIgA0E/cUEDdGopAwCFhTcDAAsCQCAFQQVNBEBBBiAFIAVBBk8bIgYgBUEDS2siAkEFTw0BIAJBA3QiAkIBIANBBnYiB0EHcSADQThxciAHQT9xIANBgOABcUGAwAFGGyIDrYYiCSACKQO4gEKFNwO4gEIgBEEDdCICIAIpA6iAQiAJhTcDqIBCQciAwgBByIDCACkDACAJQgAgBUEERhuFNwMAQfCAwgBB8IDCACkDAEEAQcAAIAQbIANyQQN0IAZBCnRyKQOwwEGFNwMAC0H+gMIAIAg6AABB/IDCACABOwEAQfiAwgBB+IDCACgCACIDIANBAEdrNgIAQeCAwgAgAEEWdkH/AXGtIAFBEHatQjiGhDcDAEHogMIAQQEgAEESdkEPcXRB/wFxrUIoQhAgBBuGNwMADwsgAkEFQeDvwAAQjQEACyEAIAAEQCAAIAIgAyAEIAEoAhARNgAPCyAEEIsBEOsDAAtLAQJ/IwBBIGsiBSQAIAEEQCAFQRRqIgYgASADIAQgAigCEBEEACAFQQhqIAYQWCAAIAUpAwg3AgAgBUEgaiQADwsgAxCLARDrAwALIQAgAARAIAAgAiADIAQgASgCEBEEAA8LIAQQiwEQ6wMACx0AIAAEQCAAIAIgASgCEBEAAA8LIAIQiwEQ6wMACyEAIAAEQCAAIAIgAyAEIAEoAhAROAAPCyAEEIsBEOsDAAtdAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgBSgCDCEBIAAgBSgCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAVBEGokAA8LIAQQiwEgAxCLARDrAwALWgEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARGAAgBigCDCEBIAAgBigCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAZBEGokAA8LIAUQiwEQ6wMACx8AIAAEQCAAIAIgAyABKAIQEQIADwsgAhCLARDrAwALIQAgAARAIAAgAiADIAQgASgCEBE6AA8LIAQQiwEQ6wMACyYAIAAEQCAAIAIgAyAEIAEoAhARCQAPCyAEEIsBIAIQiwEQ6wMACyYAIAAEQCAAIAIgAyAEIAEoAhARCQAPCyADEIsBIAIQiwEQ6wMAC1oBAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQERkAIAYoAgwhASAAIAYoAggiAjYCBCAAIAFBACACQQFxGzYCACAGQRBqJAAPCyAFEIsBEOsDAAtyAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgACAFKAIIIgJBAkYiATYCCCAAIAUoAgwiA0EAIAEbNgIEIABBACADQYAIIAJBAXEbIAEbNgIAIAVBEGokAA8LIAQQiwEgAxCLARDrAwALIQAgAARAIAAgAiADIAQgASgCEBE8AA8LIAQQiwEQ6wMAC2sBAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAFKAIMIQEgACAFKAIIIgI2AgggACABQQAgAkEBcSICGzYCBCAAQQAgASACGzYCACAFQRBqJAAPCyAEEIsBIAMQiwEQ6wMAC1IBAn8jAEEgayIGJAAgAQRAIAZBFGoiByABIAMgBCAFIAIoAhARBgAgBkEIaiAHEFggACAGKQMINwIAIAZBIGokAA8LIAUQiwEgAxCLARDrAwALJAAgAARAIAAgAiADIAEoAhARBQAPCyADEIsBIAIQiwEQ6wMACyEAIAAEQCAAIAIgAyAEIAEoAhARPgAPCyAEEIsBEOsDAAtaAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEGACAGKAIMIQEgACAGKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBkEQaiQADwsgBRCLARDrAwALbQEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARBgAgBigCDCEBIAAgBigCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgBkEQaiQADwsgBBCLASADEIsBEOsDAAskACAABEAgACACIAMgASgCEBECAA8LIAMQiwEgAhCLARDrAwALXgEBfyMAQRBrIgQkACABBEAgBEEIaiABIAMgAigCEBECACAAIAQtAAgiATYCCCAAIAQoAgxBACABGzYCBCAAQQAgBC0ACSABGzYCACAEQRBqJAAPCyADEIsBEOsDAAsrACAABEAgACACIAMgBCABKAIQEQQADwsgBBCLASADEIsBIAIQiwEQ6wMAC2YBAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAFKAIMIQEgACAFKAIIIgI2AgggACABQQAgAkEBcSICGzYCBCAAQQAgASACGzYCACAFQRBqJAAPCyADEIsBEOsDAAsfACAABEAgACACIAMgASgCEBEFAA8LIAIQiwEQ6wMAC1gBAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAFKAIMIQEgACAFKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBUEQaiQADwsgAxCLARDrAwALJgAgAARAIAAgAiADIAQgASgCEBEEAA8LIAQQiwEgAhCLARDrAwALVgEBfyMAQRBrIgQkACABBEAgBEEIaiABIAMgAigCEBECACAEKAIMIQEgACAEKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBEEQaiQADwsgAxCLARDrAwALXQEBfyMAQRBrIgMkACABBEAgA0EIaiABIAIoAhARAQAgAygCDCEBIAAgAygCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgA0EQaiQADwsQ6wMAC1oBAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQERoAIAYoAgwhASAAIAYoAggiAjYCBCAAIAFBACACQQFxGzYCACAGQRBqJAAPCyAFEIsBEOsDAAshACAABEAgACACIAMgBCABKAIQEQkADwsgBBCLARDrAwALYAEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAAgBS0ACCIBNgIIIAAgBSgCDEEAIAEbNgIEIABBACAFLQAJIAEbNgIAIAVBEGokAA8LIAMQiwEQ6wMACy0AIAAEQCAAIAIgAyAEIAUgASgCEBELAA8LIAUQiwEgAxCLASACEIsBEOsDAAshACAABEAgACACIAMgBCABKAIQEUAADwsgBBCLARDrAwALDABB0PjBAEEyEA4ACwue+wFOAEGAgMAAC4AE/v379+/fv38C/fr27t6+fgYF+/Ts3Lx8AgX69OzcvHwODQv36Ni4eAINCvbo2Lh4BgUL9OjYuHgCBQr06Ni4eB4dGxfv0LBwAh0aFu7QsHAGBRsU7NCwcAIFGhTs0LBwDg0LF+jQsHACDQoW6NCwcAYFCxTo0LBwAgUKFOjQsHA+PTs3L9+gYAI9OjYu3qBgBgU7NCzcoGACBTo0LNygYA4NCzco2KBgAg0KNijYoGAGBQs0KNigYAIFCjQo2KBgHh0bFy/QoGACHRoWLtCgYAYFGxQs0KBgAgUaFCzQoGAODQsXKNCgYAINChYo0KBgBgULFCjQoGACBQoUKNCgYH59e3dvX79AAn16dm5evkAGBXt0bFy8QAIFenRsXLxADg0Ld2hYuEACDQp2aFi4QAYFC3RoWLhAAgUKdGhYuEAeHRsXb1CwQAIdGhZuULBABgUbFGxQsEACBRoUbFCwQA4NCxdoULBAAg0KFmhQsEAGBQsUaFCwQAIFChRoULBAPj07Ny9foEACPTo2Ll6gQAYFOzQsXKBAAgU6NCxcoEAODQs3KFigQAINCjYoWKBABgULNChYoEACBQo0KFigQB4dGxcvUKBAAh0aFi5QoEAGBRsULFCgQAIFGhQsUKBADg0LFyhQoEACDQoWKFCgQAYFCxQoUKBAAgUKFChQoEAAQa+EwAALJA0AHCw8TFxsfIycAAAAAAAAAAASAAAAAAAAAAAVAAARABAUEwBB4oTAAAsRGAAAAAAAAAAAGwAAFwAWGhkAQYCGwAAL0iLAwMDAAAEjwMAAwA8gY2Fubm90IGNhc3RsZSDAwADAASDAwAABLMAAwAEnwAEnwAAWc2xpY2UgaW5kZXggc3RhcnRzIGF0IMANIGJ1dCBlbmRzIGF0IMAAGHRoZSBsYW5ndWFnZSBvcHRpb24gaXMgJ8AhJywgYnV0IHRoZSBwaWVjZSBsZXR0ZXIgc3VnZ2VzdHMgwAAgaW5kZXggb3V0IG9mIGJvdW5kczogdGhlIGxlbiBpcyDAEiBidXQgdGhlIGluZGV4IGlzIMAABHRoZSDAAiAnwAUnIGlzIMAABXJhbmsgwAUgaGFzIMAABHRoZSDABCBvbiDAECBjYW5ub3QgbW92ZSB0byDAAMAYIGlzIHRvIG1vdmUsIGFuZCBoYXMgbm8gwAogdGhhdCBjYW4gwAQgdG8gwAADbm8gwAEgwAUgY2FuIMAEIHRvIMAAwAggaGFzIG5vIMAAK3RoZXJlIGlzIG5vIHJpZ2h0IHRvIGNhcHR1cmUgZW4gcGFzc2FudCBvbiDAAB50aGUga2luZyB3b3VsZCBiZSBpbiBjaGVjayBvbiDAAMAIIGhhcyBubyDABCBvbiDAAAVMaW5lIMAJLCBjb2x1bW4gwAAScmFuZ2Ugc3RhcnQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwAAQcmFuZ2UgZW5kIGluZGV4IMAiIG91dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAwAggaGFzIG5vIMAYIHRoZXJlIHRoYXQgY291bGQgcmVhY2ggwAA/VGhlIGdhbWUgY291bGQgbm90IGJlIHJlYWQgYmFjazogaXQgaGFzIG1vcmUgdGhhbiB0aGUgbGltaXQgb2YgwAAqVGhlIG51bWJlciBvZiBub2RlcyBpcyBhYm92ZSB0aGUgbGltaXQgb2YgwAAmVGhlIHBlcmZ0IGRlcHRoIGlzIGFib3ZlIHRoZSBsaW1pdCBvZiDAAMAKIGxpbWl0IG9mIMAAK3RoZSBmdWxsbW92ZSBudW1iZXIgaXMgb3V0IG9mIHJhbmdlLCBhYm92ZSDAACp0aGUgaGFsZm1vdmUgY2xvY2sgaXMgb3V0IG9mIHJhbmdlLCBhYm92ZSDAAC5ubyBkb3VibGUgc3RlcCBleHBsYWlucyB0aGUgZW4gcGFzc2FudCBzcXVhcmUgwADAHiBoYXMgbm8gY2FzdGxpbmcgcmlnaHQgb24gdGhlIMAAG3RoZSBraW5ncyBhcmUgYWRqYWNlbnQsIG9uIMAFIGFuZCDAABthIHBhd24gY2Fubm90IHByb21vdGUgdG8gYSDAABFjYXN0bGluZyByaWdodHMgJ8AuJyBob2xkIGluIENoZXNzOTYwIGJ1dCBub3QgaW4gc3RhbmRhcmQgY2hlc3M6IMAAwAI6IMAAIVRoZSB0YWdzIGNvdWxkIG5vdCBiZSByZWFkIGJhY2suIMAADkludmFsaWQgRVBEOiAnwAInIMAAc3JjL291dGNvbWUvd2lubmFiaWxpdHkvbm92ZWx0eS5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3NsaWNlL2luZGV4LnJzAHNyYy9wZ24vY29tbWVudC9zeW50YXgucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9hbGxvYy9zcmMvZm10LnJzAHNyYy9wZ24vdG9rZW5zL2V4dGVudHMucnMAc3JjL3Bnbi90b2tlbnMvdGFncy5ycwBzcmMvcGduL3dyaXRlL3RhZ3MucnMAc3JjL3dhc20vY29tcGF0L21vdmVzLnJzAHNyYy9wZ24vd3JpdGUvbW92ZXMucnMAc3JjL3Bnbi93cml0ZS9saW5lcy5ycwBzcmMvcGduL3Rva2Vucy93b3Jkcy5ycwBzcmMvbm90YXRpb24vZmVuL2ZpZWxkcy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3lzL3RocmVhZF9sb2NhbC9ub190aHJlYWRzLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeXMvc3luYy9yd2xvY2svbm9fdGhyZWFkcy5ycwBzcmMvcGduL3Rva2Vucy9jdXJzb3IucnMAc3JjL3Bnbi90b2tlbnMvc2Nhbm5lci5ycwBzcmMvcGduL21vdmVzL2NoZWNrZXIucnMAc3JjL3Bnbi93cml0ZS9vcmRlci5ycwBzcmMvcGduL21vdmVzL2hlYWRlci5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3N0ci9wYXR0ZXJuLnJzAHNyYy9wZ24vY29tbWVudC9ldmFsdWF0aW9uLnJzAHNyYy9wZ24vdG9rZW5zL3BsYWluLnJzAHNyYy9vdXRjb21lL3dpbm5hYmlsaXR5L3NlZW4ucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5bmMvbGF6eV9sb2NrLnJzAGpzLXN5cy0wLjMuMTA3L3NyYy9mdXR1cmVzL2pzcGkucnMAc3JjL3dhc20vY29tcGF0L2hhc2gucnMAc3JjL291dGNvbWUvd2lubmFiaWxpdHkvc2VhcmNoLnJzAHNyYy9wZ24vZW5jb2RpbmcucnMAc3JjL3Bnbi9tb3Zlcy9saW5lLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeW5jL29uY2UucnMAc3JjL25vdGF0aW9uL2Zlbi9ib2FyZC5ycwBzcmMvYm9hcmQucnMAc3JjL25vdGF0aW9uL2Zlbi9lcGQucnMAL3J1c3QvZGVwcy9oYXNoYnJvd24tMC4xNi4xL3NyYy9yYXcvbW9kLnJzAHNyYy9wZ24vc2VjdGlvbnMvbW9kLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL3Jhd192ZWMvbW9kLnJzAHNyYy93YXNtL3Bnbl91bmZvbGQucnMAc3JjL25vdGF0aW9uL3R5cGVkLnJzAHNlcmRlLXdhc20tYmluZGdlbi0wLjYuNS9zcmMvbGliLnJzAMAFIGhhcyDABiBraW5ncwAldGhlIHRleHQgaXMgbG9uZ2VyIHRoYW4gdGhlIGxpbWl0IG9mIMAGIGJ5dGVzAANubyDAJSBwYXduIGNhbiBjYXB0dXJlIGJldHdlZW4gdGhlc2UgZmlsZXMAEnVuZXhwZWN0ZWQgZmllbGQgJ8ATJyBhZnRlciBhIHNlbWljb2xvbgAXdGhlIGNhc3RsaW5nIHJpZ2h0IGZvciDAFyBsYWNrcyBpdHMga2luZyBvciByb29rAAhwYXduIG9uIMAYLCB0aGUgZmlyc3Qgb3IgbGFzdCByYW5rAAlUaGUgdGFnICfAeCcgd291bGQgbm90IHJlYWQgYmFjayB0aGUgc2FtZS4gQSBuYW1lIGhhcyB1cCB0byAyNTUgbGV0dGVycywgZGlnaXRzIGFuZCB0aGUgc2lnbnMgXysjPTotLCBhbmQgYSB2YWx1ZSBoYXMgbm8gbGluZSBicmVhawAEdGhlIMAEIG9uIMAWIGlzIHBpbm5lZCB0byBpdHMga2luZwDADCBoYXMgbm8ga2luZwDAEiBpcyBpbiBjaGVjayBmcm9tIMAGLCBidXQgwAsgaXMgdG8gbW92ZQASZW4gcGFzc2FudCBzcXVhcmUgwBsgaXMgb24gdGhlIHdyb25nIHJhbmsgd2l0aCDACCB0byBtb3ZlABNlbiBwYXNzYW50IHNxdWFyZSAnwBEnIGlzIG5vdCBhIHNxdWFyZQARdW5leHBlY3RlZCB0ZXh0ICfAFicgYWZ0ZXIgdGhlIGxhc3QgZmllbGQADVRoZSB2YXJpYW50ICfAEicgaXMgbm90IHN1cHBvcnRlZAAJaXQgaXMgaW4gwCUgbm90YXRpb24sIGFuZCBvbmx5IGFsZ2VicmFpYyBpcyByZWFkABV0aGUgc2lkZSB0byBtb3ZlIGlzICfAEicsIGV4cGVjdGVkIHcgb3IgYgAHWyVldmFsIMABXQAOdGhlIGJvYXJkIGhhcyDADCwgZXhwZWN0ZWQgOADAAS4AAiAowAEpABRpbnNlcnRpb24gaW5kZXggKGlzIMAXKSBzaG91bGQgYmUgPD0gbGVuIChpcyDAASkAGXVua25vd24gY2FzdGxpbmcgbGV0dGVyICfAAScAwAcgbW92ZSAnwAEnABN0aGUgdW5rbm93biBwaWVjZSAnwAEnAMABJ8ABJwACWyXAASAAASDAAgoKAAAAAKQHEABPAAAA/AMAADMAAABQChAATwAAAM0BAAA3AAAAd2IAAPwQEAABAAAA/RAQAAEAAAC5CxAAFQAAAB0AAAAXAAAAVGhlIGxvbmUgbGV0dGVyIGJlZm9yZSAgbWF5IGJlIGEgc2lnbiwgb3IgdGhlIHBpZWNlIHRoYXQgbW92ZXNUaGUgbW92ZXMgc3RhcnQgYWdhaW4gYXQgJzEuJywgd2l0aCBubyByZXN1bHQgYmVmb3JlIGlzIEJsYWNrJ3MgbW92ZSwgYnV0IHRoZSB2YXJpYXRpb24gcmVwbGFjZXMgb25lIG9mIFdoaXRlJ3NUaGUgcG9zaXRpb24gIG11c3Qgc3RhbmQgaW4gYSBGRU4gdGFnVW50ZXJtaW5hdGVkIHRhZyBNYWxmb3JtZWQgdGFnICBpcyBIVE1MIG1hcmt1cDogY29weSB0aGUgdGV4dCB0aGF0IHRoZSBwYWdlIHNob3dzLCBub3QgaXRzIHNvdXJjZTogaXRzIHF1b3RlcyBhcmUgSFRNTCBtYXJrdXBUaGUgZ2x5cGggIGlzIG5vdCBvbmUgb2YgJDAgdG8gJDI1NUNvbW1lbnRzIGFyZSBuZXN0ZWQsIGFuZCBpdCBpcyB1bmNsZWFyIHdoaWNoIHRoaXMgIGNsb3Nlc1RoZSBjb21tZW50IHRoYXQgb3BlbnMgaGVyZSBpcyBub3QgY2xvc2VkVGhlIGNvbW1lbnQgdGhhdCBvcGVucyBoZXJlIGlzIG5vdCBjbG9zZWQgd2l0aGluIHRoZSBnYW1lJ3NieXRlVGhlIHdvcmQgaXMgbG9uZ2VyIHRoYW4gdGhlVGhlIGdhbWUgaXMgbG9uZ2VyIHRoYW4gdGhlVGhlIG1vdmVzIGdvIG9uIGF0ICwgYWZ0ZXIgYSByZXN1bHQgb3IgYSBzdHJheSAnKidSZXN1bHQqRkVOVmFyaWFudFRoZSBnYW1lIGhhcyB0d28gZGlmZmVyZW50IFZhcmlhbnQgdGFnc1RoZSBnYW1lIGhhcyB0d28gZGlmZmVyZW50IEZFTiB0YWdzVGhlIHRhZyBpcyBsb25nZXIgdGhhbiB0aGVUaGUgZ2FtZSBoYXMgbW9yZSB0aGFuIHRoZXRhZwAAADgKEAAXAAAAcwAAACQAAAA4ChAAFwAAAHMAAABAAAAA//8AQd6owAALgyH//wD/AAAAAP8AQgAAAAAAAEIsAAAAAAAALIkAAAAAAACJEAAAAAAAABCBAAAAAAAAgQAAAAAAAAAAfNY3bhmd18UAAAAAAAAAAD8gLSAqAAAAOAoQABcAAABhAAAAIwAAAFRoZSBnYW1lIHN0YXJ0cyBhdCAsIHNvIGl0IG1heSBiZSB0aGUgcmVzdCBvZiB0aGUgb25lIGJlZm9yZU5vIHZhcmlhdGlvbiBpcyBvcGVuIGZvciB0aGlzICB0byBjbG9zZVRoZSB2YXJpYXRpb24gaGFzIG5vIG1vdmUgYmVmb3JlIGl0IHRvIHJlcGxhY2VWYXJpYXRpb25zIGFyZSBuZXN0ZWQgZGVlcGVyIHRoYW4gdGhlbGV2ZWwACAoQABgAAAD8AAAAOAAAAChUaGUgdmFyaWF0aW9uIHRoYXQgb3BlbnMgaGVyZSBpcyBub3QgY2xvc2VkVGhlIG1vdmUgbnVtYmVycyBhcmUgb3V0IG9mIG9yZGVyLCBhcyBvbiBhIHNjb3JlIHNoZWV0IGluIHR3byBjb2x1bW5zVGhlIHNpZGUgbGluZXMgaGF2ZSBtb3JlIHRoYW4gdGhlZmF1bHQxLTAwLTExLzItMS8yIxYQAAMAAAAmFhAAAwAAACkWEAAHAAAAoRMQAAEAAABDaGVzczk2MAAAAAAIAAAABAAAAEgAAABJAAAAMT8AAAAAAAAEAAAABAAAAEoAAABLAAAAY2hlc3M5NjAgZmlzY2hlcmFuZG9tIGZpc2NoZXJyYW5kb21jaGVzcyA5NjBmaXNjaGVyIHJhbmRvbUV2ZW50U2l0ZURhdGU/Pz8/Lj8/Lj8/Um91bmRXaGl0ZUJsYWNrvhYQAAUAAABtFhAAAQAAAMMWEAAEAAAAbRYQAAEAAADHFhAABAAAAMsWEAAKAAAA1RYQAAUAAABtFhAAAQAAANoWEAAFAAAAbRYQAAEAAADfFhAABQAAAG0WEAABAAAAmxMQAAYAAAChExAAAQAAAFNldFVwAAAAiAgQABUAAAA2AAAAPgAAAIgIEAAVAAAAOwAAACoAAACICBAAFQAAAEAAAAAcAAAAAAAAAAwAAAAEAAAATAAAAE0AAACICBAAFQAAAEYAAAAfAAAAVGhlIEZFTiBhbmQgVmFyaWFudCB0YWdzIGRvIG5vdCBnaXZlIHRoZSBnYW1lJ3Mgc3RhcnQuIFRvIHN0YXJ0IGVsc2V3aGVyZSwgbWFrZSB0aGUgZ2FtZSBmcm9tIHRoYXQgcG9zaXRpb24iXQpuZXN0ZWQgdmFyaWF0aW9uAADOCBAAFgAAAIQAAAAZAAAAIF0AAM4IEAAWAAAAdwAAABYAAADOCBAAFgAAAHsAAAAeAAAAzggQABYAAABNAAAAJAAAACkAAAC3CBAAFgAAADoAAAA9AAAALi4uLiQAAAAhChAAFgAAAH8AAAAfAAAAIQoQABYAAACMAAAAGwAAACEKEAAWAAAANQAAADUAAAAhChAAFgAAAEUAAAAfAAAAIQoQABYAAAA7AAAAHQAAACEKEAAWAAAAPgAAAB4AAAAhChAAFgAAAFUAAAAeAAAAIQoQABYAAABXAAAAGgAAACEKEAAWAAAAWgAAADcAAAA9AAAAIgAAABwgAAAdIAAAHiAAAB8gAACrAAAAuwAAADMgAAAC/wAADDAAAA0wAAAnAAAAGCAAABkgAAAaIAAAOSAAADogAABgAAAAtAAAAFsAAABxCBAAFgAAAB8AAAAWAAAAJjoAAFtcXV5gAAAAvgoQABcAAAAdAAAAGQAAAL4KEAAXAAAAnQAAABYAAADlCBAAFwAAAI8AAAAeAAAA5QgQABcAAACaAAAAGgAAAOUIEAAXAAAAngAAAEMAAADlCBAAFwAAAKUAAABDAAAA5QgQABcAAACvAAAAMQAAAOUIEAAXAAAAeQAAADYAAADVCRAAGAAAACsAAAAXAAAAVwgQABkAAAArAAAAHgAAAO4JEAAZAAAAGwEAACAAAAA7AAAAAAAAAAEAAAAAAAAAAQAAAO4JEAAZAAAA9wAAADcAAADuCRAAGQAAALQAAAAaAAAAAAAAAAQAAAAEAAAATgAAAE8AAADuCRAAGQAAAGIAAAAZAAAA77u/AO4JEAAZAAAAzQAAAEcAAADuCRAAGQAAAM8AAAA9AAAACgAAAAAAAAAEAAAABAAAAE4AAABPAAAA7gkQABkAAAARAQAAIAAAAHtldmVudCBzaXRlIGRhdGUgcm91bmQgd2hpdGUgYmxhY2sgcmVzdWx0IGZlbiBzZXR1cCB2YXJpYW50IGFubm90YXRvciBlY28gb3BlbmluZyB3aGl0ZWVsbyBibGFja2VsbyB0aW1lY29udHJvbGV2ZW50IGZlbiB2YXJpYW50MCAxIDEvMiAwLjUgMCw1MTIzNDU2NzhwbmJycWsvTkSSAAAAghsQAAEAAADJAAAAgxsQAAEAAAAwLTBPLU8xOjAgMS0tMCAxLW8gKzotMDoxIDAtLTEgby0xIC06KzEvMjoxLzIgMS8yLS0xLzIgMS8yIDAuNS0wLjUgMC41OjAuNSAwLDUtMCw1IDAsNTowLDUgLjUtLjUgPS09MS8yLTAxLzI6MCAwLjUtMCAwLDUtMDAtMS8yMDoxLzIgMC0wLjUgMC0wLDUxLTEvMjE6MS8yIDEtMC41IDEtMCw1MS8yLTExLzI6MSAwLjUtMSAwLDUtMTEtMTE6MTA6MCAtOi0gLS8tAAAAIxYQAAMAAACiGxAAEAAAACYWEAADAAAAshsQABAAAAApFhAABwAAAMIbEAA+AAAAoRMQAAEAAAChExAAAQAAAAAcEAAFAAAABRwQABEAAAAWHBAABQAAABscEAARAAAALBwQAAUAAAAxHBAAEQAAAEIcEAAFAAAARxwQABEAAABYHBAAAwAAAFscEAADAAAAnBsQAAMAAABeHBAACwAAAHBnbiBjb2RlIHF1b3RlIHNwb2lsZXJiIGkgdSBjb2xvciBzaXplIGZvbnRlcCBlLnAgY2ggY2hrIGNoZWNrIGRpcyBkYmwgbWF0ZSBjaGVja21hdGU/Pz8hISEhPyHilqHimJDil7srLS0rLSsvLcKxKy89Kz3iqbItLSstKy0vK+KIkz0vKz0r4qmxPS/iiJ49L3494oie4oieLz1+Lz3ir7niiYjiiJ7imb5+4qiA4oqZ4peL4pev4p+z4oa74oaR4oaSLT7ih4bih4TiroA8PT7iipXiqIHiiIbOlOKWs+KIh+KWveKMk+KJpeKJpFJSVE7ih5TihpTih5fihpfin6vin6riiqUAAABhHRAAAgAAAAQAAABjHRAAAgAAAAYAAABtFhAAAQAAAAIAAABlHRAAAgAAAAMAAABnHRAAAgAAAAUAAABpHRAAAQAAAAEAAABqHRAAAwAAAAcAAABtHRAAAwAAAAcAAABwHRAAAwAAAAcAAABzHRAAAwAAABQAAAB2HRAAAgAAABIAAAB4HRAAAwAAABAAAAB7HRAAAgAAABAAAAB9HRAAAwAAAA4AAACAHRAAAgAAAA4AAACCHRAAAwAAAA4AAACFHRAAAwAAABUAAACIHRAAAgAAABMAAACKHRAAAwAAABEAAACNHRAAAwAAABEAAACQHRAAAwAAAA8AAACTHRAAAgAAAA8AAACVHRAAAwAAAA8AAACYHRAABQAAACwAAACdHRAAAwAAACwAAACgHRAABAAAACwAAACkHRAABQAAACwAAACpHRAAAwAAACwAAACsHRAAAwAAACwAAAAgGRAAAQAAAAoAAACvHRAAAwAAAAoAAACyHRAAAwAAAA0AAAC1HRAAAwAAAA0AAAC4HRAAAQAAAA0AAAC5HRAAAwAAABYAAAC8HRAAAwAAABYAAAC/HRAAAwAAABoAAADCHRAAAwAAABoAAADFHRAAAwAAACAAAADIHRAAAwAAACAAAADLHRAAAwAAACQAAADOHRAAAwAAACgAAADRHRAAAgAAACgAAADTHRAAAwAAAIQAAADWHRAAAwAAAIQAAADZHRAAAwAAAIQAAADcHRAAAwAAAIQAAADfHRAAAwAAAIoAAADiHRAAAwAAAIoAAADlHRAAAwAAAIwAAADoHRAAAgAAAIwAAADqHRAAAwAAAIwAAADtHRAAAwAAAI0AAADwHRAAAwAAAI0AAADzHRAAAwAAAI4AAAD2HRAAAwAAAI4AAAD5HRAAAwAAAI8AAAD8HRAAAgAAAJEAAAD+HRAAAgAAAJIAAACCGxAAAQAAAJIAAAAAHhAAAwAAAO8AAAADHhAAAwAAAO8AAAAGHhAAAwAAAPAAAAAJHhAAAwAAAPAAAAAMHhAAAwAAAPIAAAAPHhAAAwAAAPMAAAASHhAAAwAAAPUAAAAsZXZhbAAAAKAKEAAdAAAAVAAAACAAAAAtJiMxMjU7JiMzODsKCgAA9AcQABkAAAAbAAAAHwAAAPQHEAAZAAAAHAAAACYAAAD0BxAAGQAAADAAAAAmAAAA9AcQABkAAABVAAAAJQAAAEdSWUIAAQIDY2xrZW10Y2FsY3NspQsQABMAAABWAAAALQAAAKwggQAaIJIBHiAmICAgISDGAjAgYAE5IFIBjQB9AY8AkAAYIBkgHCAdICIgEyAUINwCIiFhATogUwGdAH4BeAGGDBAAFwAAAGQAAAAvAAAAY2hlc3NzdGFuZGFyZCBzdGQgbm9ybWFsIGNsYXNzaWMgY2xhc3NpY2FsIG9ydGhvZG94IHJlZ3VsYXIgZmlkZSBub25lIGZyb21wb3NpdGlvbiBwb3NpdGlvbiBzZXR1cCB0aGVtYXRpYyBvZGRzIGhhbmRpY2FwIHNodWZmbGUgbm9jYXN0bGUgbm9jYXN0bGluZyB3aWxkMiB3aWxkMyB3aWxkNCB3aWxkNSB3aWxkOCB3aWxkOGEgb3J0aG8gdHJhZGl0aW9uYWwgaW50ZXJuYXRpb25hbCB3ZXN0ZXJuIGRlZmF1bHQgY3VzdG9tcG9zaXRpb24gdWx0cmFidWxsZXQgYnVsbGV0IGJsaXR6IHJhcGlkIGxpZ2h0bmluZyBkYWlseSBjb3JyZXNwb25kZW5jZSB1bnRpbWVkY2hlc3M5NjAgOTYwIGZpc2NoZXJhbmRvbSBmaXNjaGVycmFuZG9tIGZpc2NoZXIgZnJjIGRmcmMgZG91YmxlZmlzY2hlcnJhbmRvbSBmaXNjaGVyYW5kb205NjAgZmlzY2hlcnJhbmRvbTk2MCBmcmVlc3R5bGUgY2hlc3M5bHggd2lsZGZyIGRvdWJsZWNoZXNzOTYwIGNoZXNzOTYwZmlzY2hlcnJhbmRvbSBmaXNjaGVycmFuZG9tY2hlc3M5NjAgc2NoYWNoOTYwIGZpc2NoZXJzY2hhY2h4KyMxLzIic+8MEAAWAAAAPgAAAD8AAAB2YWxpZGZlbnNldHVwZmF1bHRzcmVwYWlycwAAawsQABcAAAAgAAAAGAAAAGsLEAAXAAAAIAAAAFoAAAAAAQAAAAECAwQFAACeCBAAGAAAAF8AAAAXAAAAnggQABgAAABWAAAAIAAAAJ4IEAAYAAAAWgAAAA0AAACeCBAAGAAAAFcAAAARAAAALS0AAJ4IEAAYAAAAugAAAAoAQfDJwAALxRgBAAAAAAAAAAABAAAAAAAAAQEAAAAAAAAAAAEAAAAAAAEAAQAAAAAAAAEBAAAAAAABAQEAAAAAAAAAAAEAAAAAAQAAAQAAAAAAAQABAAAAAAEBAAEAAAAAAAABAQAAAAABAAEBAAAAAAABAQEAAAAAAQEBAQAAAAAAAAAAAQAAAAEAAAABAAAAAAEAAAEAAAABAQAAAQAAAAAAAQABAAAAAQABAAEAAAAAAQEAAQAAAAEBAQABAAAAAAAAAQEAAAABAAABAQAAAAABAAEBAAAAAQEAAQEAAAAAAAEBAQAAAAEAAQEBAAAAAAEBAQEAAAABAQEBAQAAAAAAAAAAAQAAAQAAAAABAAAAAQAAAAEAAAEBAAAAAQAAAAABAAABAAABAAEAAAEAAAABAQAAAQAAAQEBAAABAAAAAAABAAEAAAEAAAEAAQAAAAEAAQABAAABAQABAAEAAAAAAQEAAQAAAQABAQABAAAAAQEBAAEAAAEBAQEAAQAAAAAAAAEBAAABAAAAAQEAAAABAAABAQAAAQEAAAEBAAAAAAEAAQEAAAEAAQABAQAAAAEBAAEBAAABAQEAAQEAAAAAAAEBAQAAAQAAAQEBAAAAAQABAQEAAAEBAAEBAQAAAAABAQEBAAABAAEBAQEAAAABAQEBAQAAAQEBAQEBAAAAAAAAAAABAAEAAAAAAAEAAAEAAAAAAQABAQAAAAABAAAAAQAAAAEAAQABAAAAAQAAAQEAAAABAAEBAQAAAAEAAAAAAQAAAQABAAABAAABAAABAAEAAAEAAQEAAQAAAQAAAAEBAAABAAEAAQEAAAEAAAEBAQAAAQABAQEBAAABAAAAAAABAAEAAQAAAAEAAQAAAQAAAQABAAEBAAABAAEAAAABAAEAAQABAAEAAQABAAABAQABAAEAAQEBAAEAAQAAAAABAQABAAEAAAEBAAEAAAEAAQEAAQABAQABAQABAAAAAQEBAAEAAQABAQEAAQAAAQEBAQABAAEBAQEBAAEAAAAAAAABAQABAAAAAAEBAAABAAAAAQEAAQEAAAABAQAAAAEAAAEBAAEAAQAAAQEAAAEBAAABAQABAQEAAAEBAAAAAAEAAQEAAQAAAQABAQAAAQABAAEBAAEBAAEAAQEAAAABAQABAQABAAEBAAEBAAABAQEAAQEAAQEBAQABAQAAAAAAAQEBAAEAAAABAQEAAAEAAAEBAQABAQAAAQEBAAAAAQABAQEAAQABAAEBAQAAAQEAAQEBAAEBAQABAQEAAAAAAQEBAQABAAABAQEBAAABAAEBAQEAAQEAAQEBAQAAAAEBAQEBAAEAAQEBAQEAAAEBAQEBAQABAQEBAQEBAAAAAAAAAAABAQAAAAAAAAEAAQAAAAAAAQEBAAAAAAABAAABAAAAAAEBAAEAAAAAAQABAQAAAAABAQEBAAAAAAEAAAABAAAAAQEAAAEAAAABAAEAAQAAAAEBAQABAAAAAQAAAQEAAAABAQABAQAAAAEAAQEBAAAAAQEBAQEAAAABAAAAAAEAAAEBAAAAAQAAAQABAAABAAABAQEAAAEAAAEAAAEAAQAAAQEAAQABAAABAAEBAAEAAAEBAQEAAQAAAQAAAAEBAAABAQAAAQEAAAEAAQABAQAAAQEBAAEBAAABAAABAQEAAAEBAAEBAQAAAQABAQEBAAABAQEBAQEAAAEAAAAAAAEAAQEAAAAAAQABAAEAAAABAAEBAQAAAAEAAQAAAQAAAQABAQABAAABAAEAAQEAAAEAAQEBAQAAAQABAAAAAQABAAEBAAABAAEAAQABAAEAAQABAQEAAQABAAEAAAEBAAEAAQEAAQEAAQABAAEBAQABAAEBAQEBAAEAAQAAAAABAQABAQAAAAEBAAEAAQAAAQEAAQEBAAABAQABAAABAAEBAAEBAAEAAQEAAQABAQABAQABAQEBAAEBAAEAAAABAQEAAQEAAAEBAQABAAEAAQEBAAEBAQABAQEAAQAAAQEBAQABAQABAQEBAAEAAQEBAQEAAQEBAQEBAQABAAAAAAAAAQEBAAAAAAABAQABAAAAAAEBAQEAAAAAAQEAAAEAAAABAQEAAQAAAAEBAAEBAAAAAQEBAQEAAAABAQAAAAEAAAEBAQAAAQAAAQEAAQABAAABAQEBAAEAAAEBAAABAQAAAQEBAAEBAAABAQABAQEAAAEBAQEBAQAAAQEAAAAAAQABAQEAAAABAAEBAAEAAAEAAQEBAQAAAQABAQAAAQABAAEBAQABAAEAAQEAAQEAAQABAQEBAQABAAEBAAAAAQEAAQEBAAABAQABAQABAAEBAAEBAQEAAQEAAQEAAAEBAQABAQEAAQEBAAEBAAEBAQEAAQEBAQEBAQABAQAAAAAAAQEBAQAAAAABAQEAAQAAAAEBAQEBAAAAAQEBAAABAAABAQEBAAEAAAEBAQABAQAAAQEBAQEBAAABAQEAAAABAAEBAQEAAAEAAQEBAAEAAQABAQEBAQABAAEBAQAAAQEAAQEBAQABAQABAQEAAQEBAAEBAQEBAQEAAQEBAAAAAAEBAQEBAAAAAQEBAQABAAABAQEBAQEAAAEBAQEAAAEAAQEBAQEAAQABAQEBAAEBAAEBAQEBAQEAAQEBAQAAAAEBAQEBAQAAAQEBAQEAAQABAQEBAQEBAAEBAQEBAAABAQEBAQEBAAEBAQEBAQABAQEBAQEBAQEBAQEBAQF0ZXh0Ym9hcmR0dXJuY2FzdGxpbmdlblBhc3NhbnRoYWxmbW92ZUNsb2NrZnVsbG1vdmVOdW1iZXJuby1zdWNoLXBpZWNld3JvbmctdHVybnVucmVhY2hhYmxlcGlubmVka2luZy1pbi1jaGVja3Byb21vdGlvbi1taXNzaW5naW52YWxpZC1wcm9tb3Rpb25uby1lbi1wYXNzYW50bm8tY2FzdGxpbmctcmlnaHRjYXN0bGluZy1ibG9ja2VkY2FzdGxpbmctaW4tY2hlY2tjYXN0bGluZy10aHJvdWdoLWNoZWNrbnVsbC1tb3ZlcG5ycWsA1i0QAAEAAADXLRAAAQAAAP0QEAABAAAA2C0QAAEAAADZLRAAAQAAANotEAABAAAAY29kZW1lc3NhZ2VyZWFzb25jYW5kaWRhdGVzZmllbGRyYW5rc3F1YXJlbGluZWNvbHVtbnRva2VuY29sb3J0eXBlcGllY2VzY2hlc3M5NjBpbnZhbGlkLWZlbmlsbGVnYWwtcG9zaXRpb25hbWJpZ3VvdXMtY2FzdGxpbmd1bnJlYWRhYmxlLW1vdmVhbWJpZ3VvdXMtbW92ZWlsbGVnYWwtbW92ZWludmFsaWQtcGdudW5zdXBwb3J0ZWQtdmFyaWFudGxpbWl0LWV4Y2VlZGVkaW52YWxpZC1hcmd1bWVudHZlcmRpY3RjaGVja21hdGVzdGFsZW1hdGVpbnN1ZmZpY2llbnQtbWF0ZXJpYWxmaXZlZm9sZC1yZXBldGl0aW9uc2V2ZW50eS1maXZlLW1vdmVzdGhyZWVmb2xkLXJlcGV0aXRpb25maWZ0eS1tb3Zlc2RlYWQtcG9zaXRpb250aW1lb3V0dGltZW91dC1kcmF39S4QAAkAAAD+LhAACQAAAAcvEAAVAAAAHC8QABMAAAAvLxAAEgAAAEEvEAAUAAAAVS8QAAsAAABgLxAADQAAAG0vEAAHAAAAdC8QAAwAAAB5ZXNub3Vua25vd24AAAAABAAAAAQAAABRAAAAUgAAAAAAAAAEAAAABAAAAFEAAABSAAAAAAECAwRURVhUX0NBUEFDSVRZTUFYX01PVkVTAAkwEAANAAAAAAAAAAQQAAAWMBAACQAAAAAAAADEAgAAU05BUFNIT1RfQllURVNTTkFQU0hPVF9ST0xFX1BMQU5FU1NOQVBTSE9UX0NPTE9SU1NOQVBTSE9UX1BJRUNFX0tFWVNOQVBTSE9UX1BMSUVTU05BUFNIT1RfSEFMRk1PVkVTU05BUFNIT1RfQ0FTVExJTkdTTkFQU0hPVF9QQVNTRURTTkFQU0hPVF9UVVJOU05BUFNIT1RfQ0hFU1M5NjBTTkFQU0hPVF9NQVRJTkdfTUFURVJJQUxTTkFQU0hPVF9TUEFSRU1BWF9GVUxMTU9WRVNNT1ZFX01BU0sAAABAMBAADgAAAAAAAABAAAAATjAQABQAQcDiwAALqQliMBAADwAAAAAAAAAYAAAAcTAQABIAAAAAAAAAKAAAAIMwEAAOAAAAAAAAADAAAACRMBAAEgAAAAAAAAA0AAAAozAQABEAAAAAAAAANgAAALQwEAAPAAAAAAAAADgAAADDMBAADQAAAAAAAAA5AAAA0DAQABEAAAAAAAAAOgAAAOEwEAAYAAAAAAAAADsAAAD5MBAADgAAAAAAAAA8AAAABzEQAA0AAAAAAAAA/8maOxQxEAAJAAAAAAAAAP9/AABST0xFU0NPTE9SU05VTExfTU9WRQAyEAAFAAAA3C0QAAYAAAAFMhAABgAAAAAREAACAAAACzIQAAkAAAAAAAAAAHAAAExBTkdVQUdFU2VuY3NkYW5sZXRmaWZyZGVodWlzaXRwbHB0cm9ydWVzc3ZmaWd1cmluZQBNMhAAAgAAAE8yEAACAAAAUTIQAAIAAABTMhAAAgAAAFUyEAACAAAAVzIQAAIAAABZMhAAAgAAAFsyEAACAAAAXTIQAAIAAABfMhAAAgAAAGEyEAACAAAA0y8QAAIAAABjMhAAAgAAAGUyEAACAAAAZzIQAAIAAABpMhAAAgAAAGsyEAACAAAAbTIQAAIAAABvMhAACAAAAFNFVFVQX0JMQUNLU0VUVVBfQ0FTVExJTkcAAABEMhAACQAAAHgyEAATAAAAEDMQAAsAAAAAAAAACAAAABszEAAOAAAAAAAAABAAAABSRUFTT05TTk9CT0RZREVGQVVMVF9NQVRFX05PREVTAFwzEAAHAAAAgC8QAAoAAABjMxAABgAAAAAAAAACAAAAaTMQABIAAAAAAAAAoIYBAENPTVBBVF9OT19TUVVBUkVDT01QQVRfTk9fUk9MRUNPTVBBVF9MT05HRVNUX01PVkVDT01QQVRfU0FOX1NMT1RDT01QQVRfTU9WRV9GQUNUU0NPTVBBVF9NT1ZFX0ZMQUdTY2VucGNw1y0QAAEAAAAONBAAAQAAAP0QEAABAAAADzQQAAEAAAAQNBAAAgAAABI0EAACAAAA2i0QAAEAAADZLRAAAQAAAFQhEAABAAAAQ09NUEFUX0lOX0NIRUNLQ09NUEFUX0ZJRlRZX01PVkVTAAAArDMQABAAAAAAAAAAQAAAALwzEAAOAAAAAAAAAAYAAADKMxAAEwAAAAAAAAAAEAAA3TMQAA8AAAAAAAAACAAAAOwzEAARAAAAAAAAAAkAAAD9MxAAEQAAABQ0EAAJAAAAXDQQAA8AAAAAAAAAEAAAAGs0EAASAAAAAAAAACAAAABUQVBFX09QRU5UQVBFX0NMT1NFVEFQRV9DT01NRU5UVEFQRV9OQUdUQVBFX1RFUk1JTkFUT1JQR05fRU5DT0RJTkdTdXRmLTE2dXRmLTh1dGYtMTZsZXV0Zi0xNmJld2luZG93cy0xMjUyAABDNRAABgAAAEk1EAAFAAAATjUQAAgAAABWNRAACAAAAF41EAAMAAAAUEdOX0xPTkdFU1RfR0FNRQA1EAAJAAAAAAAAAACAAAAJNRAACgAAAAAAAAABgAAAEzUQAAwAAAAAAAAAAoAAAB81EAAIAAAAAAAAAACBAAAnNRAADwBB9OvAAAsVNjUQAA0AAABsNRAABQAAAJQ1EAAQAEGT7MAAC5UCQENPTU1PTl9OQU1JTkdTQ09NTU9OX0NMT0NLUwAUNhAADgAAAAAAAAAASAAAIjYQAA0AAAAAAAAAQDgAAENPTU1BTkRTrCEQAAMAAACvIRAAAwAAAD0hEAAEAAAAsiEQAAMAAAC1IRAAAwAAAFNIQVBFX0NPTE9SU2dyZWVucmVkeWVsbG93Ymx1ZQAAjDYQAAUAAACRNhAAAwAAAJQ2EAAGAAAAmjYQAAQAAABFVkFMVUFUSU9OX1VOSVRTcGF3bnNjZW50aXBhd25zANA2EAAFAAAA1TYQAAoAAABQNhAACAAAAFg2EAAFAAAAgDYQAAwAAACgNhAABAAAAMA2EAAQAAAA4DYQAAIAAAD//////////wBByO7AAAsI//////////8AQfDuwAALCP//////////AEGY78AACwj//////////wBBsO/AAAsQ/////////////////////wBB4O/AAAuYEDYMEAAMAAAAnQAAAAkAAAAgICArLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tKwogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogPyB8IC4gIC4gIC4gIC4gIC4gIC4gIC4gIC4gfAogICArLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tKwogICAgID8gID8gID8gID8gID8gID8gID8gID8ANgwQAAwAAADiAAAAFAAAAAAQAAAUAAAAdGhlcmUgYXJlIG5vIGtpbmdzAAD//wAA/8maO0ludmFsaWQgRkVOSWxsZWdhbCBwb3NpdGlvbnBhd25rbmlnaHRiaXNob3Byb29rcXVlZW5raW5nUE5CUlFLd2hpdGVibGFja2ExYjFjMWQxZTFmMWcxaDFhMmIyYzJkMmUyZjJnMmgyYTNiM2MzZDNlM2YzZzNoM2E0YjRjNGQ0ZTRmNGc0aDRhNWI1YzVkNWU1ZjVnNWg1YTZiNmM2ZDZlNmY2ZzZoNmE3YjdjN2Q3ZTdmN2c3aDdhOGI4YzhkOGU4ZjhnOGg4AAAAAAIDAAAAAAAABQcAAAAAAAAKDgAAAAAAABQcAAAAAAAAKDgAAAAAAABQcAAAAAAAAKDgAAAAAAAAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgAAAAAAAAcFAAAAAAAADgoAAAAAAAAcFAAAAAAAADgoAAAAAAAAcFAAAAAAAADgoAAAAAAAAMBA////BwAAAAD///8PAAAAAP///x8AAAAA////PgAAAAD///98AAAAAP////gAAAAA////8AAAAAD////gAAAAAA8PDw8HAAAAHx8fHw8AAAA/Pz8/HwAAAH9/f38+AAAA/v7+/nwAAAD8/Pz8+AAAAPj4+PjwAAAA8PDw8OAAAAAPDw8PDwcAAB8fHx8fDwAAPz8/Pz8fAAB/f39/fz4AAP7+/v7+fAAA/Pz8/Pz4AAD4+Pj4+PAAAPDw8PDw4AAABw8PDw8PBwAPHx8fHx8PAB8/Pz8/Px8APn9/f39/PgB8/v7+/v58APj8/Pz8/PgA8Pj4+Pj48ADg8PDw8PDgAAAHDw8PDw8HAA8fHx8fHw8AHz8/Pz8/HwA+f39/f38+AHz+/v7+/nwA+Pz8/Pz8+ADw+Pj4+PjwAODw8PDw8OAAAAcPDw8PDwAADx8fHx8fAAAfPz8/Pz8AAD5/f39/fwAAfP7+/v7+AAD4/Pz8/PwAAPD4+Pj4+AAA4PDw8PDwAAAABw8PDw8AAAAPHx8fHwAAAB8/Pz8/AAAAPn9/f38AAAB8/v7+/gAAAPj8/Pz8AAAA8Pj4+PgAAADg8PDw8AAAAAAH////AAAAAA////8AAAAAH////wAAAAA+////AAAAAHz///8AAAAA+P///wAAAADw////AAAAAOD///8AAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAEH4gMEAC78PAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAEAgAAAAAAAAgFAAAAAAAAEQoAAAAAAAAiFAAAAAAAAEQoAAAAAAAAiFAAAAAAAAAQoAAAAAAAACBAAAAAAAAEAAQCAAAAAAgACAUAAAAAEQARCgAAAAAiACIUAAAAAEQARCgAAAAAiACIUAAAAAAQABCgAAAAACAAIEAAAAAAAgQABAIAAAAFCAAIBQAAAAoRABEKAAAAFCIAIhQAAAAoRABEKAAAAFCIAIhQAAAAoBAAEKAAAABAIAAgQAAAAAACBAAEAgAAAAUIAAgFAAAAChEAEQoAAAAUIgAiFAAAAChEAEQoAAAAUIgAiFAAAACgEAAQoAAAAEAgACBAAAAAAAIEAAQCAAAABQgACAUAAAAKEQARCgAAABQiACIUAAAAKEQARCgAAABQiACIUAAAAKAQABCgAAAAQCAAIEAAAAAAAgQABAIAAAAFCAAIBQAAAAoRABEKAAAAFCIAIhQAAAAoRABEKAAAAFCIAIhQAAAAoBAAEKAAAABAIAAgQAAAAAACBAAEAAAAAAUIAAgAAAAAChEAEQAAAAAUIgAiAAAAAChEAEQAAAAAUIgAiAAAAACgEAAQAAAAAEAgACAAAAAAAAIEAAAAAAAABQgAAAAAAAAKEQAAAAAAABQiAAAAAAAAKEQAAAAAAABQiAAAAAAAAKAQAAAAAAAAQCAA/gEBAQEBAQH9AgICAgICAvsEBAQEBAQE9wgICAgICAjvEBAQEBAQEN8gICAgICAgv0BAQEBAQEB/gICAgICAgAH+AQEBAQEBAv0CAgICAgIE+wQEBAQEBAj3CAgICAgIEO8QEBAQEBAg3yAgICAgIEC/QEBAQEBAgH+AgICAgIABAf4BAQEBAQIC/QICAgICBAT7BAQEBAQICPcICAgICBAQ7xAQEBAQICDfICAgICBAQL9AQEBAQICAf4CAgICAAQEB/gEBAQECAgL9AgICAgQEBPsEBAQECAgI9wgICAgQEBDvEBAQECAgIN8gICAgQEBAv0BAQECAgIB/gICAgAEBAQH+AQEBAgICAv0CAgIEBAQE+wQEBAgICAj3CAgIEBAQEO8QEBAgICAg3yAgIEBAQEC/QEBAgICAgH+AgIABAQEBAf4BAQICAgIC/QICBAQEBAT7BAQICAgICPcICBAQEBAQ7xAQICAgICDfICBAQEBAQL9AQICAgICAf4CAAQEBAQEB/gECAgICAgL9AgQEBAQEBPsECAgICAgI9wgQEBAQEBDvECAgICAgIN8gQEBAQEBAv0CAgICAgIB/gAEBAQEBAQH+AgICAgICAv0EBAQEBAQE+wgICAgICAj3EBAQEBAQEO8gICAgICAg30BAQEBAQEC/gICAgICAgH8AAgQIECBAgAAFCBAgQIAAAAoRIECAAAAAFCJBgAAAAAAoRIIBAAAAAFCIBAIBAAAAoBAIBAIBAABAIBAIBAIBAgACBAgQIEAFAAUIECBAgAoAChEgQIAAFAAUIkGAAAAoAChEggEAAFAAUIgEAgEAoACgEAgEAgFAAEAgEAgEAgQCAAIECBAgCAUABQgQIEARCgAKESBAgCIUABQiQYAARCgAKESCAQCIUABQiAQCARCgAKAQCAQCIEAAQCAQCAQIBAIAAgQIEBAIBQAFCBAgIBEKAAoRIEBBIhQAFCJBgIJEKAAoRIIBBIhQAFCIBAIIEKAAoBAIBBAgQABAIBAIEAgEAgACBAggEAgFAAUIEEAgEQoAChEggEEiFAAUIkEBgkQoAChEggIEiFAAUIgEBAgQoACgEAgIECBAAEAgECAQCAQCAAIEQCAQCAUABQiAQCARCgAKEQCAQSIUABQiAAGCRCgAKEQBAgSIUABQiAIECBCgAKAQBAgQIEAAQCBAIBAIBAIAAoBAIBAIBQAFAIBAIBEKAAoAAIBBIhQAFAAAAYJEKAAoAAECBIhQAFABAgQIEKAAoAIECBAgQABAgEAgEAgEAgAAgEAgEAgFAAAAgEAgEQoAAAAAgEEiFAAAAAABgkQoAAAAAQIEiFAAAAECBAgQoAABAgQIECBAAEHAkMEACwEBAEHPkMEACxABAAIECBAgQICAQCAQCAQCAEHxkMEACxABAQEBAQEBAQEBAQEBAQACAEGPkcEACxMCAAQIECBAgAAAgEAgEAgEAAABAEGukcEACxMBAAACAgICAgICAgICAgICAgAEAEHPkcEACxQEAAgQIECAAAAAAIBAIBAIAAACAQBB7ZHBAAsUAQIAAAQEBAQEBAQEBAQEBAQEAAgAQY+SwQALMggAECBAgAAAAAAAAIBAIBAAAAQCAQAAAAAAAAAAAQIEAAAICAgICAgICAgICAgICAAQAEHPksEACzIQACBAgAAAAAAAAAAAgEAgAAAIBAIBAAAAAAAAAQIECAAAEBAQEBAQEBAQEBAQEBAAIABBj5PBAAsEIABAgABBnZPBAAskgEAAABAIBAIBAAAAAAECBAgQAAAgICAgICAgICAgICAgIABAAEHPk8EACwNAAIAAQd6TwQALI4AAACAQCAQCAQAAAQIECBAgAABAQEBAQEBAQEBAQEBAQACAAEGPlMEACwGAAEGhlMEACyFAIBAIBAIBAQIECBAgQAAAgICAgICAgICAgICAgIAAAAEAQc6UwQALEwEAAAACBAgQIEBAIBAIBAIAAAIAQe+UwQALEwIBAAEBAQEBAQEBAQEBAQABAAIAQY6VwQALFQIAAQAECBAgQICAQCAQCAQAAQQAAQBBrZXBAAsVAQAEAgACAgICAgICAgICAgIAAgAEAEHOlcEACzQEAAIACBAgQIAAAIBAIBAIAAIIAAIBAAAAAAAAAAABAgAIBAAEBAQEBAQEBAQEBAQABAAIAEGOlsEACzQIAAQAECBAgAAAAACAQCAQAAQQAAQCAQAAAAAAAAECBAAQCAAICAgICAgICAgICAgACAAQAEHOlsEACzQQAAgAIECAAAAAAAAAgEAgAAggAAgEAgEAAAAAAQIECAAgEAAQEBAQEBAQEBAQEBAAEAAgAEGOl8EACzQgABAAQIAAAAAAAAAAAIBAABBAABAIBAIBAAABAgQIEABAIAAgICAgICAgICAgICAAIABAAEHOl8EACwVAACAAgABB3ZfBAAslgAAggAAgEAgEAgEBAgQIECAAgEAAQEBAQEBAQEBAQEBAAEAAgABBjpjBAAsDgABAAEGfmMEACyRAAABAIBAIBAICBAgQIEAAAIAAgICAgICAgICAgICAAIAAAAEAQc2YwQALFQEAAAAAAAIECBAgIBAIBAIAAAAEAgBB7pjBAAsVAgQBAQABAQEBAQEBAQEBAAEBAAACAEGNmcEACzYCAAAAAQAECBAgQEAgEAgEAAEACAQAAQAAAAAAAAAAAQAECAICAAICAgICAgICAgIAAgIAAAQAQc2ZwQALNgQAAAECAAgQIECAgEAgEAgAAgEQCAACAQAAAAAAAAECAAgQBAQABAQEBAQEBAQEBAAEBAAACABBjZrBAAs2CAAAAgQAECBAgAAAgEAgEAAEAiAQAAQCAQAAAAABAgQAECAICAAICAgICAgICAgIAAgIAAAQAEHNmsEACzYQAAAECAAgQIAAAAAAgEAgAAgEQCAACAQCAQAAAQIECAAgQBAQABAQEBAQEBAQEBAAEBAAACAAQY2bwQALNiAAAAgQAECAAAAAAAAAgEAAEAiAQAAQCAQCAQECBAgQAECAICAAICAgICAgICAgIAAgIAAAQABBzZvBAAs2QAAAECAAgAAAAAAAAAAAgAAgEACAACAQCAQCAgQIECAAgABAQABAQEBAQEBAQEBAAEBAAACAAEGNnMEACwWAAAAgQABBnpzBAAtFQCAAAABAIBAIBAQIECBAAAAAgIAAgICAgICAgICAgACAgAAAAAEAAAAAAAAAAAEAAAAAAAAAAgQIEBAIBAIAAAAACAQCAEHtnMEAC6YDAgQIAQEBAAEBAQEBAQEBAAEBAQAAAAIAAAAAAAAAAAIAAAAAAAEABAgQICAQCAQAAQAAEAgEAAEAAAAAAAABAAQIEAICAgACAgICAgICAgACAgIAAAAEAAAAAAAAAAAEAAAAAAECAAgQIEBAIBAIAAIBACAQCAACAQAAAAABAgAIECAEBAQABAQEBAQEBAQABAQEAAAACAAAAAAAAAAACAAAAAECBAAQIECAgEAgEAAEAgFAIBAABAIBAAABAgQAECBACAgIAAgICAgICAgIAAgICAAAABAAAAAAAAAAABAAAAACBAgAIECAAACAQCAACAQCgEAgAAgEAgEBAgQIACBAgBAQEAAQEBAQEBAQEAAQEBAAAAAgAAAAAAAAAAAgAAAABAgQAECAAAAAAIBAABAIBACAQAAQCAQCAgQIEABAgAAgICAAICAgICAgICAAICAgAAAAQAAAAAAAAAAAQAAAAAgQIACAAAAAAAAAgAAgEAgAAIAAIBAIBAQIECAAgAAAQEBAAEBAQEBAQEBAAEBAQAAAAIAAAAAAAAAAAIAAAAAQIEAAQZ2gwQALL0AgEAAAAABAIBAICBAgQAAAAACAgIAAgICAgICAgIAAgICAAAAAAAEAAAAAAAABAEHVoMEAC/YDAgQICAQCAAAAAAAQCAQCAAAAAAAAAAACBAgQAQEBAQABAQEBAQEAAQEBAQAAAAACAAAAAAAAAgAAAAAAAAABAAQIEBAIBAABAAAAIBAIBAABAAAAAAEABAgQIAICAgIAAgICAgICAAICAgIAAAAABAAAAAAAAAQAAAAAAAABAgAIECAgEAgAAgEAAEAgEAgAAgEAAAECAAgQIEAEBAQEAAQEBAQEBAAEBAQEAAAAAAgAAAAAAAAIAAAAAAABAgQAECBAQCAQAAQCAQCAQCAQAAQCAQECBAAQIECACAgICAAICAgICAgACAgICAAAAAAQAAAAAAAAEAAAAAABAgQIACBAgIBAIAAIBAIBAIBAIAAIBAICBAgAIECAABAQEBAAEBAQEBAQABAQEBAAAAAAIAAAAAAAACAAAAAAAgQIEABAgAAAgEAAEAgEAgAAgEAAEAgEBAgQAECAAAAgICAgACAgICAgIAAgICAgAAAAAEAAAAAAAABAAAAAAAQIECAAgAAAAACAACAQCAQAAACAACAQCAgQIACAAAAAQEBAQABAQEBAQEAAQEBAQAAAAACAAAAAAAAAgAAAAAAIECBAAAAAAAAAAABAIBAIAAAAAABAIBAQIEAAAAAAAICAgIAAgICAgICAAICAgIAAAAAAAAEAAAAAAQBB1qTBAAs1AgQEAgAAAAAAACAQCAQCAAAAAAAAAgQIECABAQEBAQABAQEBAAEBAQEBAAAAAAACAAAAAAIAQZSlwQALtgMBAAQICAQAAQAAAABAIBAIBAABAAABAAQIECBAAgICAgIAAgICAgACAgICAgAAAAAABAAAAAAEAAAAAAAAAAABAgAIEBAIAAIBAAAAgEAgEAgAAgEBAgAIECBAgAQEBAQEAAQEBAQABAQEBAQAAAAAAAgAAAAACAAAAAAAAAABAgQAECAgEAAEAgEAAACAQCAQAAQCAgQAECBAgAAICAgICAAICAgIAAgICAgIAAAAAAAQAAAAABAAAAAAAAABAgQIACBAQCAACAQCAQAAAIBAIAAIBAQIACBAgAAAEBAQEBAAEBAQEAAQEBAQEAAAAAAAIAAAAAAgAAAAAAABAgQIEABAgIBAABAIBAIBAAAAgEAAEAgIEABAgAAAACAgICAgACAgICAAICAgICAAAAAAAEAAAAAAQAAAAAAAAgQIECAAgAAAgAAgEAgEAgAAAACAACAQECAAgAAAAABAQEBAQABAQEBAAEBAQEBAAAAAAACAAAAAAIAAAAAAAAQIECBAAAAAAAAAQCAQCAQAAAAAAABAICBAAAAAAAAAgICAgIAAgICAgACAgICAgAAAAAAAAAEAAAEAQdeowQALMwICAAAAAAAAAEAgEAgEAgAAAAACBAgQIEABAQEBAQEAAQEAAQEBAQEBAAAAAAAAAgAAAgBBlanBAAs1AQAEBAABAAAAAACAQCAQCAQAAQEABAgQIECAAgICAgICAAICAAICAgICAgAAAAAAAAQAAAQAQdSpwQALNgECAAgIAAIBAAAAAACAQCAQCAACAgAIECBAgAAEBAQEBAQABAQABAQEBAQEAAAAAAAACAAACABBk6rBAAu2AgECBAAQEAAEAgEAAAAAAIBAIBAABAQAECBAgAAACAgICAgIAAgIAAgICAgICAAAAAAAABAAABAAAAAAAAAAAAECBAgAICAACAQCAQAAAAAAgEAgAAgIACBAgAAAABAQEBAQEAAQEAAQEBAQEBAAAAAAAAAgAAAgAAAAAAAAAAECBAgQAEBAABAIBAIBAAAAAACAQAAQEABAgAAAAAAgICAgICAAICAAICAgICAgAAAAAAAAQAAAQAAAAAAAAAECBAgQIACAgAAgEAgEAgEAAAAAAIAAICAAgAAAAAAAQEBAQEBAAEBAAEBAQEBAQAAAAAAAAIAAAIAAAAAAAAACBAgQIEAAAAAAQCAQCAQCAAAAAAAAAEBAAAAAAAAAAICAgICAgACAgACAgICAgIAAAAAAAAAAAQEAQeCswQALKYBAIBAIBAIAAAIECBAgQIABAQEBAQEBAAABAQEBAQEBAAAAAAAAAAICAEGWrcEACzMBAAABAAAAAAAAAIBAIBAIBAAABAgQIECAAAICAgICAgIAAAICAgICAgIAAAAAAAAABAQAQdWtwQALNAECAAACAQAAAAAAAACAQCAQCAAACBAgQIAAAAQEBAQEBAQAAAQEBAQEBAQAAAAAAAAACAgAQZSuwQALNQECBAAABAIBAAAAAAAAAIBAIBAAABAgQIAAAAAICAgICAgIAAAICAgICAgIAAAAAAAAABAQAEHTrsEACzYBAgQIAAAIBAIBAAAAAAAAAIBAIAAAIECAAAAAABAQEBAQEBAAABAQEBAQEBAAAAAAAAAAICAAQZKvwQALjgEBAgQIEAAAEAgEAgEAAAAAAAAAgEAAAECAAAAAAAAgICAgICAgAAAgICAgICAgAAAAAAAAAEBAAAAAAAAAAAABAgQIECAAACAQCAQCAQAAAAAAAACAAACAAAAAAAAAQEBAQEBAQAAAQEBAQEBAQAAAAAAAAACAgAAAAAAAAAABAgQIECBAAABAIBAIBAIBAEGwsMEAC6oBgICAgICAgAAAgICAgICAgNYKEAAfAAAAQAAAACIAAADWChAAHwAAACUAAAAYAAAA1goQAB8AAAAvAAAAFgAAANYKEAAfAAAAVgAAABcAAADWChAAHwAAAEwAAAAZAAAA1goQAB8AAAApAAAAEwAAAICWmACDCxAAIQAAAGcAAAATAAAAgQcQACIAAAAhAAAAJQAAAIEHEAAiAAAAIwAAAA8AAAAAAAAA//8AQeaxwQALy0D//wD/AAAAAP8AQgAAAAAAAEIsAAAAAAAALIkAAAAAAACJEAAAAAAAABADBQkRBgoSDBQYYWNkIGFjbiBhY3MgYW0gYm0gYzAgYzEgY2MgY2UgZG0gZHJhdyBlY28gZm12biBobXZjIGlkIG5vb3AgcG0gcHYgcmMgcmVzaWduIHNtIHN2AEMMEAAXAAAAOAAAABcAAABpcyBub3QgYW4gb3Bjb2RlQwwQABcAAABEAAAAQwAAAG5lZWRzIG9uZSBudW1iZXJpcyBnaXZlbiB0d2ljZQAAQwwQABcAAAA9AAAAMwAAAGdvZXMgb24gYWZ0ZXIgaXRzIGNsb3NpbmcgcXVvdGVoYXMgbm8gY2xvc2luZyBxdW90ZWlzIGEgc2Vjb25kIHBvc2l0aW9uaGFzIGEgcXVvdGUgdGhhdCBkb2VzIG5vdCBzdGFydCBpdHRoZSBpbnB1dCBpcyBlbXB0eWhhbGZtb3ZlIGNsb2NrZnVsbG1vdmUgbnVtYmVybmVnYXRpdmVub3QgYSB3aG9sZSBudW1iZXJ3IGJ3aGl0ZSBibGFja2ZpbGVjcmF6eWhvdXNlIHBvY2tldHMgYW5kIHByb21vdGlvbiBtYXJrcyBhcmUgbm90IHN1cHBvcnRlZBwMEAAZAAAAdwAAAFUAAAAgdyAgYiBLUVJCTlBrcXJibnAAAP0IEAAaAAAAJQAAAEsAAABwYXNzIGNoZXNzOTYwOiB0cnVlIG9yIGZhbHNlLXhYOj0vLS0gMDAwMCB6MCBAQEBAIDw+IG51bGwgcGFzcwAABg0QABUAAABOAAAANwAAAHdoaXRlIGlzIHRvIG1vdmUsIGJ1dCB0aGUgZG90cyBtYXJrIGEgbW92ZSBvZiBibGFja08tTy1PdGhlIGNvZGUgaXMgb2YgdGhlIHdyb25nIGtpbmQgZm9yIHRoZXNlIHNxdWFyZXN0aGUga2luZyBpcyBsZWZ0IGluIGNoZWNrcXVlZW5zaWRla2luZ3NpZGU6IGEgcGllY2UgaXMgaW4gdGhlIHdheSB3aGlsZSB0aGUga2luZyBpcyBpbiBjaGVjazogdGhlIGtpbmcgcGFzc2VzIHRocm91Z2ggb3IgbGFuZHMgaW4gY2hlY2ttb3ZlYWR2YW5jZXBpZWNldGhlIHByb21vdGlvbiBwaWVjZSBpcyBtaXNzaW5ndGhpcyBtb3ZlIGlzIG5vdCBhIHByb21vdGlvbmEgbnVsbCBtb3ZlIGlzIG5vdCBhbGxvd2VkYSBudWxsIG1vdmUgaXMgbm90IGFsbG93ZWQgaW4gY2hlY2tpdCBjb3VsZCBiZSAgb3IgQW1iaWd1b3VzSWxsZWdhbFVucmVhZGFibGVudW1lcmljZGVzY3JpcHRpdmVQTkJSUUt0MTIzNDU2NzgoKS89IFVucmVhZGFibGUgbW92ZTogdGhlIGlucHV0IGlzIGVtcHR5VW5yZWFkYWJsZSBtb3ZlaXQgaXMgbm90IGEgbW92ZSBpbiBTQU4sIFVDSSBvciBsb25nIGFsZ2VicmFpYyBub3RhdGlvbml0IGlzIG1vcmUgdGhhbiBvbmUgbW92ZdCw0YHQtdGFS0Nw0KDQv9C60LvRhGFjZXjQmtCh0YDRgNCf0JrQm9CkUCBOIEIgUiBRIEtQIEogUyBWIEQgS0IgUyBMIFQgRCBLTyBQIEwgVCBEIEtQIFIgTyBWIEwgS1AgUiBMIFQgRCBLUCBDIEYgVCBEIFJHIEggRiBCIFYgS1AgUiBCIEggRCBLUCBDIEEgVCBEIFJQIFMgRyBXIEggS1AgQyBCIFQgRCBSUCBDIE4gVCBEIFLQnyDQmiDQoSDQmyDQpCDQmtGA4pmZIOKZmCDimZcg4pmWIOKZlSDimZRNMhAAAgAAAAAAAAC7XRAACwAAAE8yEAACAAAAAQAAAMZdEAALAAAAUTIQAAIAAAACAAAA0V0QAAsAAABTMhAAAgAAAAMAAADcXRAACwAAAFUyEAACAAAABAAAAOddEAALAAAAVzIQAAIAAAAFAAAA8l0QAAsAAABZMhAAAgAAAAYAAAD9XRAACwAAAFsyEAACAAAABwAAANFdEAALAAAAXTIQAAIAAAAIAAAACF4QAAsAAABfMhAAAgAAAAkAAAATXhAACwAAAGEyEAACAAAACgAAAB5eEAALAAAA0y8QAAIAAAALAAAA0V0QAAsAAABjMhAAAgAAAAwAAAApXhAACwAAAGUyEAACAAAADQAAADReEAALAAAAZzIQAAIAAAAOAAAAP14QAAsAAABpMhAAAgAAAA8AAABKXhAAEwAAAGsyEAACAAAAEAAAAB5eEAALAAAAbTIQAAIAAAARAAAA0V0QAAsAAABvMhAACAAAABIAAABdXhAAFwAAACRuwgvZc8xw1zoM3zVrGuJiaYCy2JM6AKGQuDzT3pkciULdCt5FMc9y+xRVekLk0IOks5/MIcZ3C1VWQ6xNo2dBbXczfiQ5ncelqgWAOfcqRzViJFAB20TiaqdiPvcVnIkMnEhlRIN1vwEwIDqskDJ5IgRhH627D8pg+/KPkDroEFx1WF12fg0t4K/OIjgIGrDDXuLw1QWW1S460Vz/IdAyLmdKXfG9QJVj1W8UVRMB5dnzRiCDtF3MGfd/LYufI6GatIWuodEFccmPbo+En2cL7R+A/7tJdPCtt8OxzRF9zLceeJ5wx4JseBCVHI8h8+a7Ua/zeBQzQ5Qh5+WNs0v8UP28bpxkqgvUr1KjmL2NF5LXgUsH0ofhKunTUcfzGb+asWLwMKu0xHoEQqwABXtd2AkaqCxFyQB1ok1RbKokR7QBdUI0n0xBCJE814+mFJO9HEaDmxunD4XxsJWLSANAwJP/NCt7Y5QK2T2avNEJO92hNINmdTUjWsSklytecwtAvfFwcHIY5wK/WdKsyx9VZZvOwqcQ00SCXf7gP5i/JKhUdE/RdJ81MLq5StzrUfqwmtsFxYJcQbIwNIr+9/zePbq5KadTMnUwGwhow3SM5zN8FodsvLkgTgKDK4/0fn+9UcPUBdURQ6J2LKn8aGW4pzIP9LDgTV1+wwxGk9aWL59oY8tA4kJhlpHi2twrbVHZ5DYCC4hCthsXmFhKD1+IL/l59ZD4OYs4VnP0tcWTeBsjjZ013GN2rZjqisoW7MctqMIA+VVTQnGZWoWf+wde7aeoekGTUDx/WqKNw8t71Lb0jHaK/BnZwM/egHd6Y/dBDu56pEmC6NHnAVVprXl2V3139LqsFJWh3sy+tkXx/FIXIMgqv9r208j5TcnDJOoSOfAkKW672YDJlQts4gzEfL+/MtGcpDk5JPQqZp3pP1wWkXit5ifxT3S5QPA1hXPYQF/69LNUK+1/EjIssXJHH0F7PE2V7qHqJJqQrIWa9SFP8NlMrHDCdaCZPp24+bEHybWy4rOHuEhPxbjlZqPyfD/MRpNKrr17JkdNwCAZ6SqetMYCv4dZOH8jrDciCdAU7fhO9gf/TsU88Knc6I2JnLRNJjMWnO04Cws9LPKzSxQBTbRfDjnpaCdxtKX+W4SJpx+RMhAes4znZLmsdJoE+9o1oPeAT8Q4Nwua0ARjCDoCg0bmcSEM+O+c62ObW0KTiIn0rGpQ1gGno8mvgRhEBnVABAgDZaf025wzldPf8iAM8Lx9ku/sgDbg0fcye0NiMecgdv25dxu5faXopwV1CmMVbpyItfdzlc4JCnVKii+aiexMRs8kuAXnnGM49X/vgFX/oHk8nWB3hH/I5u0xP8lb8IGeeYyKQvOMa1OGc3sIYEw315cyhTL/fGNGoqDrwAzmyj8EnjXdNZVEDpLMkLIVOwnrcL0cWRYZkqFzjaqh4Z9sQ1aBjztjcEus76/3XdSYVyG7aBdP8kIA8kVidOvo9IAPk6Fe18//Emf/cKpodNY/Yq782MhLyFss3dktz1QNEu1+HF8WAVRU/iIpmbmP6QAYyWUDwWqO1ouA9gV2WxRoxN4CM/Wuo+PtGwJWxdYDllNDesscaVyblqpW7u+S0zJ4qK4Rfjx7LJRl9gTQyjPW0t5l5SD0cIXwITxOqX2NkxW0UGPLnuVZuJFKgO3gM/PPEN23C75A0a4oVqRPcokdzMVBJxrxgPZIVrPat/BpUCUt1Ksp946jxZu8ovYIQwUv71goXMz1QiCvKr71t7oSBEhD/j1WSq/zrn9JUeSa5a8ZQOjx3wM4WVLw5ixf5nbw9PNafXQlljcRFcGChiTS5bxPmTboPSSknReQ4D+zcG8GHBpnmxjexE3DVyRxt5oDUbS0H8OAP3rAfG5K5sXpbrSHHOarQpqBsyAqUjqTB6AhT6qYFXZv8S39aLNxE0o8dqCG4AJnxJP3MY3rKgGOKNdLxMFLKmoz3iOfB42zkvYLsyZzF3pKYCxkYOsDPudQSBuOPOXxR8TPmY0mZPWjXLDodJS8yILhmspYVfzUS/ykdk78WI0XVef+PcCksX25aZZ8xqzEt7X5+1WGS9aCavwXRNLEtkxonNBuRRcpfcmOfukkKZ3fA2dORKdCfvVHxZ7SyudEduN4+gUvNulEmv4VZjM4zDW9CM6aEjrr5RWTdd8EHocbBpQQoEt4nZ8d3521cYi2V7o7P/fR3u6tt9L4c8M72FWi94HrDIxE8vTXp/8Q0ozoW9nnKEf/+FJvM3GsEsPaSUCntf035LYb9qKzNWp/sFwqT1l4v6W9gNOHITpFbOD3uRZO1Q+KTEiie4zjotnKeKbzontD3n2/sDkkRIq/wVWv/JSlP1eA9vwYw1pJn7hjBUwNkwAak4fgQMFCti5Bqf+MnxZhMgU5ymjieXXSZ+keem9bbwflYB2dolv2tpnjEDix+bVKbVsJMooD3Qkhtso1sa/Pn0kkC6m9xsJ8oCWidzHjcExjXj5REi9pP8rAYUNbpCBLpKxB2XuAxQKGfI9SiTlhub6Sq1Jzf1X8LvodnUjDcvV18S9yl/4HEaVgEh2imwzsV5oketby9+jpjyAEoCC5WGAMEVqYVopll6TZDExacfnII/1WrnqInXuETCjLGba9+6v+BIO6YBxlHi50PK0EWeYylpriuVE7oYIbiCRJl81EZ25QeWr8b7U9GLB+027GFbnZDoTUc1ht6BFebqwZNX5kePbFDPLQiNSFGyGQ2CVl/rnaFTa3rYYdFQ0Z8MDcTqVlqPuP+a5mJcSTMQcAvuqv55laKN9tCP/LSK+L9+vxapt/IbqbFBp+YlgzHnm9Km7RLJZ5l/D172PT7W5KNIyj4gxBp8+5rUqAGt7FeB1CMH+QB00Ds+1lH1Dppo+k5UpiN07/DHBhr3uVihgxTpMnbDpFo7xqUwOV1OAyxImVBI4IuCG//ueuQ/nTOWEzPo47bC7lTkb6b082IkIx3M5tD9bAj0HKDTuWVq8T5ZHfDvUWk59gS5FVGe8oMk42wAFWVnWBfog5ObXsSykxhaGpx7pSuns5cMREs73O89pUSdNl4hF1qT8buLSn9taTEQYitE1DOBxAghUH9U/cvovxE3rSJMUWsZdAvCjq8uKFeLlZRFURw10KF5n5qcbnVzNCb5SHb27uKFkyQzOwKGI25NAn6one9zFcVhSUEYQUYfUwT+2SEjnbc9i83heOHU7Ze5Rup2Ro8dnHPOZW7lPgepRfX0f5gjjJyMqBH6lb9Zs65AiYPbsfodnKn8LtYyDSD7mwoKzYVvKzhG5RtKgxMLCvSBSH1TfdNU4uVAUrCPbpWUsl1zP6+uuAIlMNtatVkvM0LX/lTKu5UXUpKNYBNWm/Sdl9+VgsxmoSxRmPT0XNy94rzE4/6Lsw4hkofiuE3LgDdQAuFIm6y2FQCh2UvKMhgM0yDnb26S9JdrxS5ccJyVylTZNUL4VWz08Gz/wHgYBl/x/VVIkJv8RVGdsOtyOd9jBkQt4wwwpcpOhD7RVHjaCAt9rk16i74DzwdLlyBccZFF6YLn21P9fzLL7s2ehQl+VwcbHkL5DnBXmoezER7EUfiuwhv38AWwTLv8olFwey4tVckU6WbdYW8MuLKz6soCiT40R0vrdE3rxPK1v4sWO6Oeo/NUlqSFPNrxrQHYWfcf2Sisof+no1J9iVfPy9XrPIkKmmGI3CucYFcMvMJn+xQyy52zuilZb4tLVwqn8wmEqlOUzpbvP2z3SxoLetSK8pR6jb1GhKcNkavBguHIsvr22W4C1+oEMeWx3BuWAz495oLZdkhAXC0DiNYpRZpZCrttLA2y+nxjVDPHPSTQ+nlJ3ZdX4rp283gxntbCS8MPDLqvyXEjtQMntJd3uUyxy43+1HhcsCCfffnJl5JJuOQzkZ/s/XlS2J4yaWgvGz8pFC4vqSAzScexQs4mMcSihg2LZ4xueaZVCIiHNYbXOoltLcgQlApAllmnhlny8F6XLtj/OfjFcwmVvueeTN7kktzY7y5/4X6oGldMBW70qxdNf3RFUPKW/8lQE/e1fPwLI1NhUSpwxeutsmUX8TtK8+bJV2ejmrMR2hdFc9tAz0ITgIG4pi3zcl4zhKewNuHW1kEwGVqehBAJqXqE3XFXWPB27DO9EQ03ryEgpdJxO+Hi4anX+xV1EcGzY62iUMPZAgfd3cB/do0DYzgzaJM4l5HzRozjRf0I0WkJCr5SXcUjJLlUPp5Zh/tsI4tJKkUTiO19wQvyJ4RLV6wtuCoyz4Zds8m4RMexaWeHu2UKyOBLDRzr+9/p82YJsRqUW/BAnIev8f5+4XGBf7Eqw9qd13kdoIr0THZW6TqwwbMunlBB3rWbW68tb4s0V7w+nJqowi3KnD/wdlWme2uPPagdZO3nfEn8uW78yOjTdnNpIlTdlW2G0x27SwFc4Zo17dEh91czkHpYEns56Ejor1eVIocVyS4f4ODHnxS8B0ipOUPBVI2k0sVMAcam0mnf7ECGWB+0B0nyJI3wOFMhNArDzkrnu/1o909m5f1jhI6o0x8ygjFR6/lvJIoxmEjxG1V1lKg8hyXLRgMqcjoNeubbXPq8jrlOCTmZgPDcGf5sqTWzWiaN6+i1Ouef5MpCUUN878hB2dNrbfLaux0lGM0yznueTXLxAiVbeWW8plbVQ7q9igad3icL9fslFNYJ6st09WiqpzSBGUK5kejBqgvtkDJwrEqqbzpH+uvk12i76pcG65mR5DR+9X651eLIGZ0jLuj5M6/q31/Y/b5iadn+wExVaTRoyQ0QhbPHbIVQDYWfhqbD9FpaMglMN8f87F9L1+IvubXFz81nmdA4m2Kl4wV4voj96WqzWMjJ6gU1cygzk5fvqZxhfG7NC21uNXdZ7qIerf+ApogaQffLblJOephTceyjkWaA3ti/wc6spA0UmFjdE1E8mdfv7QTtL1c0Rj8Nvk/q7VRDr5YRdV2hA5TI6JU5rDbh8Y6E1zl42iuiKxgCarr1vIMfKKKdVHCHTT7oN5idgMpqGiwWbB5KNCluQXngUI3LrnVLTtKcMCtsoEt1Aj0N2c+xfDTCLqr55dg7RmvYH8b+KXmyGdOjMKTE4eJpDbF2WnzOIfu+0WiPpNUNfIicBNoB9Xud4nmyUlA9wdqrkegIhGP89DssoQXND19A4rpCFcUrY4AGj6pCsO9jbO4HMxgJM16wM2Wnwl1kyciqqtMn0xDK9LTCDHgFqOJV2IRE1inYiLVfhg5pdF0fTDQYnsZn801A2037CF7ZnmhAQtfCD2ciS1rlm0teehwuxFHcxRZE+rdGE9rnJ1dmMoGnMB0QuepQmPlMsWAG0Rn24vBcrI+SzjaKlgdQoJC/Fv4N2y3e6rjQaiBgvB71jghtn7eHrlxtcC6DymjKsuNvMWAWSVoRSQw05i3SgIfMdqEeZ3vkvXU/v1EK9WRIDHIUPfKurp6zB6WO45miEDJJmvF+9/eElIBVLYDDDpoe+0seQi5UVbNhoJlTk7nLQxRPEm1QpJ1MIYlK8W8qgSJAU1x3yDHwDVZKdXHrV3GO5Yf/GAO4WiENM2LecdPplWpmTOgIBZs7sEnw3PWS8lADYRbReOPNJuWOTnkgTaG78ZxiZQveAhTvmI8Np6CTtuhL4w294UjfT29Tqi/1z5Q/ezYQdwcTgW+uTpkStnylU79b8x5chkfejRSu1gEiQi6NJyuQlsEDDK5RBUGbp/2Gm1bLzZhHgpSonN7d9HBnRHIj7wP1djI7GRD1bpyE95VydQ5Fa5HfvU6bl0Etm44fz74kfu66IJ+5fNDPPx2WtO1l/XU+3vf/YXYMMCbS6bTgjbIE2qqcGWU7LY6Eu28LzVwvdqy3AuMqL3pHbwmF+b5gUIR4S/8wz5Bh8lw5TpkWVqYT4APvOvIQTNpiW5AONmfDDRvWFIDX7iCFGNvyCLiIt6tQokB34or0thh/wytP1v0M0C7wps32YELAihyDITAHflFYLPto2kw7mb0xRcMDSWJTgnPfl9yZRPz2FbEk6uoqxrGwsuV4gMRY91WYN6UH1Yn5VN9UXgYuljsNH138By7ehgn28yVYWXZHu6FKhtIw0I/VhFPwib/ZCMkMXigf5ybxBS2fc5OgN2eUugTHYyAeykd/rk+gWnPnNnYeXDe/fYtNk/swP59CGebZ+2n0Fedp3vpR6miwgM01t/r79/M5RdWXpN6yJIThqzf2Mb6HP+b8q52Da8V/ndsziI6p7i0GRjn2vZ35vdCBMdfaXleX4I+7Pi4zDiKOO+RgkP41klHKouTW/y9Qty2wnGHCZNd7CVETda7GQ/RA4mmmRozxJBysX1t/ryE9juQQg4VzINZqMQ+XN4LKxZFxpndziWRuj4aTT6qzO2k8/N9A6m9cDAjLJ3Q80e8sp1gZsZB3cnVx2LDtm5EWxQXyUZemjCPNjRTDFaRsYpSpdQIxYS8i3t4pZy/5VcY7UR6HK2OgCvIjWC9mtZYudSsMbsxjqj65q23zSR4G1PlDnep4PIvkdsBCGhMMRH0GpnQKug28+xpWJ48K8z2EV8C9oWCpXvklB7jisFnOY4k/XjMP5MS1pF+AytlTHmAmsnv9a6JLIXa2nBuVvSzODRcK65VqWJDN72PCFaU14GUHS4dyf6aRGc7R6vlNbv7XhoDqUmlT3Jbe2RZ/BT9Jfu0wNnadsOqzKnVwfnx1NoOn3zIGHtXIYxkHhgkl35/mec3PYVHx0rH2VrXJaoOJ629MxMGP8ZkaoTTPJzKHM89NKAmkp5PUr7nBDWHzLCUDV+Qbhr53cfN3lXwF6umvpreEcaAP/zBM3KgEQGIjUn40rBz/+LUJGfYJ4aBkF/mgSb/vKpQ762/Jval3ccit4IoTWHB+aHmI9mOse/HQe0tTONoPs9NA4jfWWuD1p/7UNjXLC8+6CIOk+8LU2LS4chyaj2NS6h3hsoNebIxmXAU2uNeg4lHUrjft1RdjtNsNYtnrN8fieQXn3GLQYibwQsJgotE1m0C7GZ8eJn+92pP6/3FBmOuAkON6vu81qz6BAzuXLiqOztnl+u6Eq8GMfUIPxwEWBtU4EGioGF+DS1kXgJkD/4d4HsbhWlrU9xDhljSTawOb+StcF9rpPIUMOJ8oOz+HAuBKxg7qGH5VKbtInaJv/jLxX7FSyuaW9uZj75GUxUvk5UO1Ykz5DioQXoF1HSfp08syTB8HJ7QjNH53V0CbcYTYAKT9seiG0w41fL27Vuo9bnSshkcBUyVI0tiyZ/Ht5J5tEsVf7tHIoyitrHJJbHrqMHlDwgPtx9VIRj0nFQ/ZgKmYn87hYm8U8aAEJxMRT99/Yc9DKjG1vAMIanVRW4NiaNAgkSXbX+yUYhmZy0cwrszJLEXzUnKJ1OD8tdQymw6xksioRDt9JZRjG+M2vJ8j6WfS5asJhR+HQY+7HSTVQPWrE04cJzcHIDYeqa5S2q9scvwteguocnNTULXju26lOYYAhc7dfNvauwd42s9doFzx6n9OuM1MpJpsRYIewQTHqecb9Goirp2VdV/gmNl64T/0kVkq+ZBHOkO5CSW3BLTjoKT8Eiclf/rq96+Uw0tlVgaVsFWyJiuLTN0t37msDKX2vpn4Lp+NqYxDIxXfz9tQN1b9uAswwxDjZ6IUa7f+hIEbtuRq4CIQ3gpToanlT4GiZCzP2apgeu6o/nvxjBxDjUa9kuifT52kWPXeLb8xq07t7SsLC09YQcLqjvziqW6TxFr8o+bgRMmpSBlhJd8IQ8S3POgUeWvV/OgUDULpyeMV6S8yMuUpH3Mvz5AH4X8rPzpmMKxisGVnJhrr8rIoBnPczdiWJIgPz9jlt4x32AqSvAMYfzivfdoinqZKsfWgbNIpNC2eQM8kR4xlignbAZALcy48AkrebPprUDMCP2F8LFAb2G1Su8KV+IN1ZeSwmUjG1yun5ykuO/8KVWCgYN4k6odpTXN7+kumkSTJ5A5t6wRe7vF8YL+fylsJUdXVjCmbbgy5N5bSt6Ik/6ZdUEJSlY6PnVbxpHcT+gtcIAHla0IgIwWdwSB8pChi/OiIkuuz9yqXwIuvJHgzOFJ4wO5UGhsxvGJuydqx02DxX0lSU4nUFqn8l6/iTJPaVkPXx6/5/kLRTnqX+FSFIzDAVT5OrVMpwKLrm7xHghxOYHC9KQJM7xcRrlr3XSw7zxdEAzPMjoKOckRogSOvj7lqU9V9afVKGBSeE1r3yGp18bCe3zLm6YVmFsiPjVHX+RX+b/yIiMDdIQw7Jkzh3XMZCBid+HtWXxoPMs3TljfqXJHpax2+b2Hm9uZS10aW1lIGluaXRpYWxpemF0aW9uIG1heSBub3QgYmUgcGVyZm9ybWVkIHJlY3Vyc2l2ZWx5zwsQAEwAAADiAAAAMQAAAM8LEABMAAAA4gAAABQAAABtaWQgPiBsZW5NYXAga2V5IGlzIG5vdCBhIHN0cmluZyBhbmQgY2Fubm90IGJlIGFuIG9iamVjdCBrZXnAATrDIAAAaQIAATrDIAAAaQIAAO+/vWNhcGFjaXR5IG92ZXJmbG93ngwQAFAAAAAcAAAABQAAAFMAAAAMAAAABAAAAFQAAABVAAAAVgBBvPLBAAvpAwEAAABXAAAAYSBmb3JtYXR0aW5nIHRyYWl0IGltcGxlbWVudGF0aW9uIHJldHVybmVkIGFuIGVycm9yIHdoZW4gdGhlIHVuZGVybHlpbmcgc3RyZWFtIGRpZCBub3QAAA4IEABIAAAAjwIAAA4AAABFcnJvcn1jYWxsZWQgYE9wdGlvbjo6dW53cmFwKClgIG9uIGEgYE5vbmVgIHZhbHVlMDAwMTAyMDMwNDA1MDYwNzA4MDkxMDExMTIxMzE0MTUxNjE3MTgxOTIwMjEyMjIzMjQyNTI2MjcyODI5MzAzMTMyMzMzNDM1MzYzNzM4Mzk0MDQxNDI0MzQ0NDU0NjQ3NDg0OTUwNTE1MjUzNTQ1NTU2NTc1ODU5NjA2MTYyNjM2NDY1NjY2NzY4Njk3MDcxNzI3Mzc0NzU3Njc3Nzg3OTgwODE4MjgzODQ4NTg2ODc4ODg5OTA5MTkyOTM5NDk1OTY5Nzk4OTkBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBB5/bBAAszAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAwMDAwMDAwMDAwMDAwMDAwQEBAQEAEGl98EAC/4CYXR0ZW1wdCB0byBkaXZpZGUgYnkgemVyb2FyZ3VtZW50IG9mIGludGVnZXIgbG9nYXJpdGhtIG11c3QgYmUgcG9zaXRpdmVSZWZDZWxsIGFscmVhZHkgbXV0YWJseSBib3Jyb3dlZFJlZkNlbGwgYWxyZWFkeSBib3Jyb3dlZEhhc2ggdGFibGUgY2FwYWNpdHkgb3ZlcmZsb3dbDBAAKgAAACUAAAAoAAAAY2xvc3VyZSBpbnZva2VkIHJlY3Vyc2l2ZWx5IG9yIGFmdGVyIGJlaW5nIGRyb3BwZWQAAFgAAABZAAAAWgAAAFsAAABICxAAIgAAAMgAAAAsAAAASAsQACIAAAC7AAAAIAAAABwNEAAjAAAANQAAAA4AAABBdHRlbXB0ZWQgdG8gaW5pdGlhbGl6ZSB0aHJlYWQtbG9jYWwgd2hpbGUgaXQgaXMgYmVpbmcgZHJvcHBlZAAAGAkQAF4AAABrAAAADQAAAAAAAAD//////////xh9EABBsPrBAAuhBVMAAAAMAAAABAAAAFwAAABdAAAAXgAAAAAAAAAIAAAABAAAAF8AAABgAAAAYQAAAGIAAABjAAAAEAAAAAQAAABkAAAAZQAAAGYAAABnAAAAbV3L1ixQ62N4QaZXcRuLuSuBWwG9hlHsDLTCnOTJxwRyd2xvY2sgb3ZlcmZsb3dlZCByZWFkIGxvY2tzdwkQAF0AAAAVAAAALAAAAExhenlMb2NrIGluc3RhbmNlIGhhcyBwcmV2aW91c2x5IGJlZW4gcG9pc29uZWQAAPYKEABRAAAAngEAAAUAAAAAAAAACAAAAAQAAABoAAAAUwAAAAwAAAAEAAAAaQAAAHJ3bG9jayBoYXMgbm90IGJlZW4gbG9ja2VkIGZvciByZWFkaW5nAAB3CRAAXQAAAD4AAAAJAAAACwAAABAAAAASAAAADwAAAA4AAAAMAAAACwAAABMAAAAOAAAAEAAAAFwuEABnLhAAdy4QAIkuEACYLhAApi4QALIuEAC9LhAA0C4QAN4uEAANAAAACgAAAAsAAAAGAAAADQAAABEAAAARAAAADQAAABEAAAAQAAAAEQAAABYAAAAJAAAAIS0QAC4tEAA4LRAAQy0QAEktEABWLRAAZy0QAHgtEACFLRAAli0QAKYtEAC3LRAAzS0QAOgsEADsLBAA8SwQAPUsEAD9LBAABi0QABMtEAAAAAAABAAAAAUAAAAEAAAACAAAAAkAAAANAAAADgAAAAAAAADdWxAA9FsQAA9cEAAXAAAAGwAAACsAAAADAAAAAwAAAAQAAAADAAAAAwAAAKwhEACvIRAAPSEQALIhEAC1IRAA9S4QAP4uEAAHLxAAHC8QAC8vEABBLxAAVS8QAAkAAAAJAAAAFQAAABMAAAASAAAAFAAAAAsAQdj/wQALAVAAQaiAwgALAv//AEG2gMIAC0L//wD/AAAAAP8AQgAAAAAAAEIsAAAAAAAALIkAAAAAAACJEAAAAAAAABCBAAAAAAAAgQAAAAAAAAAAfNY3bhmd18UAQZSswgALAQQAQaCswgALBWoAAAAE";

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
  /** `expectedMoves` only saves `nodes` from growing in steps. */
  constructor(start2, unit, expectedMoves) {
    /** The number of those but the root. */
    this.moveCount = -1;
    this.nextId = 0;
    /** For a game that was read without a unit: the one that its comments suggested at some version. */
    this.guess = void 0;
    this.checkpoints = void 0;
    this.start = start2;
    this.nodes = new Array(expectedMoves + 1);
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
    this._id = tree.nextId++;
    tree.nodes[this._id] = isInGame ? this : void 0;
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
    this.length = tape.length;
    this.next();
  }
  next() {
    const entry = this.upcoming;
    this.upcoming = this.index < this.length ? this.tape[this.index++] : END;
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
function emptyTree(game, start2, unit, expectedMoves = 0) {
  const tree = new Tree(start2, unit, expectedMoves);
  new GameNode(game, tree);
  return tree;
}
function buildTree(game, start2, record2) {
  const { tape, comments } = record2;
  checkTapeSize(tape);
  if (tape.length === 0) return emptyTree(game, start2, NO_UNIT);
  let tree;
  enterSnapshot(start2).calls.pgn_unfold(tape, comments, {
    movetext(entries, namings, texts, clocks2, unit) {
      tree = emptyTree(game, start2, unit, namings.length);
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
    this.tapes = NO_ENTRIES;
    this.texts = NO_BYTES;
  }
  fill(tapes, texts) {
    const buffer = new ArrayBuffer(tapes.byteLength + texts.byteLength);
    this.tapes = new Uint16Array(buffer, 0, tapes.length);
    this.texts = new Uint8Array(buffer, tapes.byteLength);
    this.tapes.set(tapes);
    this.texts.set(texts);
  }
};
var PooledRecord = class {
  constructor(pool, tapeStart, tapeEnd, tagsStart, tagsEnd, commentsEnd, fen, chess960, tagsOnly, errors) {
    this.pool = pool;
    this.tapeStart = tapeStart;
    this.tapeEnd = tapeEnd;
    this.tagsStart = tagsStart;
    this.tagsEnd = tagsEnd;
    this.commentsEnd = commentsEnd;
    this.fen = fen;
    this.chess960 = chess960;
    this.tagsOnly = tagsOnly;
    this.errors = errors;
  }
  get tape() {
    return this.pool.tapes.subarray(this.tapeStart, this.tapeEnd);
  }
  get tags() {
    return decode(this.pool.texts.subarray(this.tagsStart, this.tagsEnd));
  }
  get comments() {
    return this.pool.texts.subarray(this.tagsEnd, this.commentsEnd);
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
  game(tapeStart, tapeEnd, tagsStart, tagsEnd, commentsEnd, fen, chess960, errors) {
    const faults = errors?.slice() ?? NO_ERRORS;
    this.records.push(
      new PooledRecord(
        this.nextPool,
        tapeStart,
        tapeEnd,
        tagsStart,
        tagsEnd,
        commentsEnd,
        fen,
        chess960,
        this.tagsOnly,
        faults
      )
    );
  }
  /** Called by wasm, with views of the parts of the games since the last such call. */
  pool(tapes, texts) {
    this.nextPool.fill(tapes, texts);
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
