var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// virtual:#main
var main_exports = {};
__export(main_exports, {
  BISHOP: () => BISHOP,
  BLACK: () => BLACK,
  Chess: () => Chess,
  ChessError: () => ChessError,
  DEFAULT_POSITION: () => DEFAULT_POSITION,
  Game: () => Game,
  GameNode: () => GameNode,
  KING: () => KING2,
  KNIGHT: () => KNIGHT,
  MAX_MOVES: () => MAX_MOVES2,
  Move: () => Move,
  NULL_MOVE: () => NULL_MOVE2,
  PAWN: () => PAWN,
  Position: () => Position,
  QUEEN: () => QUEEN,
  ROOK: () => ROOK,
  SEVEN_TAG_ROSTER: () => SEVEN_TAG_ROSTER,
  SQUARES: () => SQUARES,
  WHITE: () => WHITE,
  backend: () => backend,
  inspectFen: () => inspectFen,
  makeFen: () => makeFen,
  moveFrom: () => moveFrom,
  movePromotion: () => movePromotion,
  moveTo: () => moveTo,
  parseEpd: () => parseEpd,
  parsePgn: () => parsePgn,
  readPgn: () => readPgn,
  validateFen: () => validateFen,
  xoroshiro128: () => xoroshiro128
});
module.exports = __toCommonJS(main_exports);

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
      __wbg_game_b98d03b785cde59a: function(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8) {
        arg0.game(arg1 >>> 0, arg2 >>> 0, arg3 >>> 0, arg4 >>> 0, arg5 === 0 ? void 0 : getStringFromWasm0(arg5, arg6), arg7 !== 0, arg8);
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
  function __wbg_finalize_init(instance2, module2) {
    wasmInstance = instance2;
    wasm = instance2.exports;
    wasmModule2 = module2;
    cachedFloat64ArrayMemory0 = null;
    cachedUint16ArrayMemory0 = null;
    cachedUint32ArrayMemory0 = null;
    cachedUint8ArrayMemory0 = null;
    wasm.__wbindgen_start();
    return wasm;
  }
  function initSync(module2) {
    if (wasm !== void 0) return wasm;
    if (module2 !== void 0) {
      if (Object.getPrototypeOf(module2) === Object.prototype) {
        ({ module: module2 } = module2);
      } else {
        console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
      }
    }
    const imports = __wbg_get_imports();
    if (false) {
      module2 = new WebAssembly.Module(module2);
    }
    const instance2 = new WebAssembly.Instance(module2, imports);
    return __wbg_finalize_init(instance2, module2);
  }
  return { initSync, calls: { attackers, board_bytes, bytes_address, can_mate, captured: captured2, captures, checkers, command_get, command_set, comments_in_pawns, comments_unit, compat_describe, compat_fen, compat_find, compat_hash, compat_lacks_material, compat_list, compat_names_chess960, compat_play, compat_put, compat_read_fen, compat_repeats, compat_set_rights, compat_status, compat_take_back, diagram, divide, drop_squares, en_passant, ending, epd_operations, explain_code, explain_fen, explain_squares, explain_text, fen, find_code, find_squares, find_text, gives_check, halfmoves, inspect_fen, is_check, is_checkmate, is_dead, is_promotion, is_simd, is_stalemate, legal_moves, load: load2, make, move_squares, moves_address, perft, pgn_close, pgn_feed, pgn_open, pgn_unfold, pgn_write, pin, polyglot_key, premove_targets, read_fen, read_setup, read_start, repetitions, san, save, setup_fen, shared_constants, snapshot_address, uci, unmake } };
}

// virtual:#embedded
var embedded_default = "AGFzbQEAAAAB0gNAYAJ/fwF/YAN/f38AYAJ/fwBgAX8AYAR/f39/AGADf39/AX9gBX9/f39/AGABfwF/YAABf2AEf39/fwF/YAZ/f39/f38AYAV/f39/fwF/YAAAYAJ/fwFvYAZ/f39/f38Bf2ACf38BfmADf39/AW9gAAFvYAF/AX5gB39/f39/f38AYAF/AW9gAn9/AXxgBX9/f39vAGADf39/AX5gBX9/fX9/AGAFf39+f38AYAV/f3x/fwBgAAJ/f2ABfAFvYAF8AX9gBH9/f38Cf39gBX9/f39/AW9gAm9vAX9gA29/bwBgAn9vAGAIf39/f39/f38Bf2AIf39/f39/f38Bb2AAAX5gBH9/fn8BfmADf35/AX5gA39+fwF/YAR+f39/AX9gAn5/AX9gA39/fgF/YAd/f39/f39/AX9gCW9/f39/f39/bwBgA29/fwBgCG9/f39/f39/AGABfgF/YAZ/f39/f38Bb2ADb29vAGABbwF/YAV/f35/fwF/YAR/fn9/AX9gBX9/fX9/AX9gBH99f38Bf2AGf39/fX9/AGAEf35/fwBgBn9/f35/fwBgBH99f38AYAV/f3x/fwF/YAR/fH9/AX9gBn9/f3x/fwBgBH98f38AAr0FDwwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDEAHAwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDIADQwuL2NvcmVfYmcuanMfX193YmluZGdlbl9pbml0X2V4dGVybnJlZl90YWJsZQAMDC4vY29yZV9iZy5qcxpfX3diZ19uZXdfMzdlYjQ1YWFmNWVlYjgyMAARDC4vY29yZV9iZy5qcxtfX3diZ19wdXNoX2M5ZjQ4OTNmYzIwOWY3NjgAIAwuL2NvcmVfYmcuanMaX193Ymdfc2V0X2QyZDMzYjUyNDU4ZTk4NGEAIQwuL2NvcmVfYmcuanMaX193YmdfbmV3X2NkNDM0ODI5MGFmYWU1ODYAEQwuL2NvcmVfYmcuanMhX193YmdfcGFyc2VGbG9hdF83YzYwZGRlZWZhZThkOGY2ABUMLi9jb3JlX2JnLmpzG19fd2JnX2dhbWVfYjk4ZDAzYjc4NWNkZTU5YQAtDC4vY29yZV9iZy5qcxtfX3diZ19wb29sX2E1MmM2MDg5NDE0Nzc5MWMALgwuL2NvcmVfYmcuanMfX193YmdfbW92ZXRleHRfYmYwMzgzOWEwODg1MzZiNgAvDC4vY29yZV9iZy5qcxpfX3diZ19zZXRfZTRiOWE4MzNkMjg4NzU5YQAyDC4vY29yZV9iZy5qcxxfX3diZ19FcnJvcl8yMDg0NDY4MDdkMGQxZTMwAA0MLi9jb3JlX2JnLmpzK19fd2JnX19fd2JpbmRnZW5faXNfc3RyaW5nX2ZjNDU2ZmVlNWQzMzE3ZGUAMwwuL2NvcmVfYmcuanMnX193YmdfX193YmluZGdlbl90aHJvd180Yzg4ZDhiZjI2NGZkOTg0AAID3QPbAwAAAgADAQQCAAAFBQUAAgAAAAAFBQkCAAACAgAAAAIGBAoTAgACAgACAgIHBwAdAAgDCQEADAIDAwMDAwMDAwMECgoGBgMBAgICAQEBDAMADAgADQcICAYeCx8FEAAACAUPCAkHBwECCAMIAwMCAgIDAwMDAwMDAwMDAwMDCQEBAwMEBAEHBxQHCAkADRQFEAUQDQcABQUHCAwADQgICAAICAgBCAMCAwMDFQgMAAUDCA0CIgYWCwYWIyQAJQcXAQQCAA4ABQUIEgcAAQIAJgEHEgQFAAkHAAUEAgICCQECAgIABgoEAgQCAQoOAAEEAQQEBAIAAgAEAQEEBAEKAQ8nKAkFBQQBAQEBBwAIAAEFBykBKisAAQIADwcHDwcBAAEEARMCBQAEBAEDAwEHAgQFBQsOCwcBBgQDAQECAgYGAQIBAQAABAAHBwYKBAQsBgkCBgAAAAABAQIBBwEBAQQBAQEACQEDAQMLBgIBAgEGAgEGAgECARcCABIAAQABAwMCAwoEBgcCAgQBCQEDAwAIAwECAgEEAAcKAQcHMAIFDjECAAACAAACAQAMAQALCBEIAwwDAQACNAYGBTYGOAQZCws6BhgGCgk8CgoEBAYGCQYGBAE+CwYOGgwECQJwAWtrbwCECAUDAQARBh8EfwFBgIDAAAt/AEGgq8IAC38AQfjMwgALfwFBgAgLB4cJUAZtZW1vcnkCAAlhdHRhY2tlcnMAXgtib2FyZF9ieXRlcwBfDWJ5dGVzX2FkZHJlc3MAYAhjYW5fbWF0ZQBiCGNhcHR1cmVkAGMIY2FwdHVyZXMAZAhjaGVja2VycwBlC2NvbW1hbmRfZ2V0AGcLY29tbWFuZF9zZXQAaRFjb21tZW50c19pbl9wYXducwBrDWNvbW1lbnRzX3VuaXQAbA9jb21wYXRfZGVzY3JpYmUAbQpjb21wYXRfZmVuAG4LY29tcGF0X2ZpbmQAbwtjb21wYXRfaGFzaABwFWNvbXBhdF9sYWNrc19tYXRlcmlhbABxC2NvbXBhdF9saXN0AHIVY29tcGF0X25hbWVzX2NoZXNzOTYwAHMLY29tcGF0X3BsYXkAdApjb21wYXRfcHV0AHUPY29tcGF0X3JlYWRfZmVuAHYOY29tcGF0X3JlcGVhdHMAdxFjb21wYXRfc2V0X3JpZ2h0cwB4DWNvbXBhdF9zdGF0dXMAeRBjb21wYXRfdGFrZV9iYWNrAHoHZGlhZ3JhbQCUAQZkaXZpZGUAlgEMZHJvcF9zcXVhcmVzAJcBCmVuX3Bhc3NhbnQAmAEGZW5kaW5nAJkBDmVwZF9vcGVyYXRpb25zAJsBDGV4cGxhaW5fY29kZQCcAQtleHBsYWluX2ZlbgCeAQ9leHBsYWluX3NxdWFyZXMAoAEMZXhwbGFpbl90ZXh0AKEBA2ZlbgCiAQlmaW5kX2NvZGUAowEMZmluZF9zcXVhcmVzAKQBCWZpbmRfdGV4dAClAQtnaXZlc19jaGVjawCmAQloYWxmbW92ZXMApwELaW5zcGVjdF9mZW4AqgEIaXNfY2hlY2sAqwEMaXNfY2hlY2ttYXRlAKwBB2lzX2RlYWQArQEMaXNfcHJvbW90aW9uAK4BB2lzX3NpbWQArwEMaXNfc3RhbGVtYXRlALABC2xlZ2FsX21vdmVzALoBBGxvYWQAuwEEbWFrZQC8AQxtb3ZlX3NxdWFyZXMAvgENbW92ZXNfYWRkcmVzcwC/AQVwZXJmdADAAQlwZ25fY2xvc2UAwgEIcGduX2ZlZWQAxAEIcGduX29wZW4AxQEKcGduX3VuZm9sZADHAQlwZ25fd3JpdGUAyQEDcGluAMoBDHBvbHlnbG90X2tleQDLAQ9wcmVtb3ZlX3RhcmdldHMAzAEIcmVhZF9mZW4ArgMKcmVhZF9zZXR1cACwAwpyZWFkX3N0YXJ0ALEDC3JlcGV0aXRpb25zALIDA3NhbgC5AwRzYXZlALoDCXNldHVwX2ZlbgC9AxBzaGFyZWRfY29uc3RhbnRzAL8DEHNuYXBzaG90X2FkZHJlc3MAwAMDdWNpAMUDBnVubWFrZQDGAw9fX2Fib3J0X2hhbmRsZXIDARVfX2luc3RhbmNlX3Rlcm1pbmF0ZWQDAhVfX3diaW5kZ2VuX2V4dGVybnJlZnMBARFfX3diaW5kZ2VuX21hbGxvYwBDD19fd2JpbmRnZW5fZnJlZQBCEF9fd2JpbmRnZW5fc3RhcnQAAgmxAQEAQQELajwXEiD1ATs6D9gC1wInKiwBKxwAuQGlAyawAusBzgLNAhASHx7KA9cD3wPmA94D1QPfA+UD2APlA9AD5QPaA8sDxwPnA8gD1gPkA9QDzwPZA84DyQPZA8kD0gPdA80D2QPMA+ADyQPoA9sD4gPhA9AD0QPKA9wD0wPjA37/AnyCA338AuAC4AJ7owOjA48BGxgZIbUBtwG4AbYBGxgaNjk4N5ABMzU0MhEWRAwBTgquqwzbAyQAIAEoAgAgACgCACgCACIAKAIEIAAoAgggASgCBCgCDBEFAAsUACAAKAIAIAEgACgCBCgCDBEAAAsRACAAQYD6wQD9AAIA/QsCAAsQACABIAAoAgAgACgCBBAiC2cBBX8jAEEQayIBJAAgAUEEaiAAKAIAIgIgACgCBEEIIAJBAXQiAiACQQhNGyICEBUgASgCBEEBRgRAIAEoAgggASgCDCEFEF0ACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALgwEBA38jAEEQayIDJAAgAiABIAJqIgFLBEBBABBdAAsgA0EEaiAAKAIAIgIgACgCBEEIIAEgAkEBdCICIAEgAksbIgEgAUEITRsiARAVIAMoAgRBAUYEQCADKAIIIAMoAgwhBRBdAAsgAygCCCECIAAgATYCACAAIAI2AgQgA0EQaiQAC2YBAX8CfyADQQBIBEBBASEBQQQMAQsCfwJ/IAEEQCACIAFBASADEEEMAQtBASADELMDCyIERQRAIABBATYCBEEBDAELIAAgBDYCBEEACyEBIAMhBEEICyAAaiAENgIAIAAgATYCAAsRACAAQZD6wQD9AAIA/QsCAAsQACABIAAoAgQgACgCCBAiC4gCAQZ/IAAoAggiBCECAn9BASABQYABSQ0AGkECIAFBgBBJDQAaQQNBBCABQYCABEkbCyIGIAAoAgAgBGtLBH8gACAEIAYQFCAAKAIIBSACCyAAKAIEaiECAkAgAUGAAU8EQCABQT9xQYB/ciEFIAFBBnYhAyABQYAQSQRAIAIgBToAASACIANBwAFyOgAADAILIAFBDHYhByADQT9xQYB/ciEDIAFB//8DTQRAIAIgBToAAiACIAM6AAEgAiAHQeABcjoAAAwCCyACIAU6AAMgAiADOgACIAIgB0E/cUGAf3I6AAEgAiABQRJ2QXByOgAADAELIAIgAToAAAsgACAEIAZqNgIIQQALEAAgAEGc8cEAIAEgAhCMAQsQACAAQbD5wQAgASACEIwBC1QBAX8CQAJAIAAoAgAgACgCCCIDayACSQRAIAAgAyACEBQgACgCCCEDDAELIAJFDQELIAJFDQAgACgCBCADaiABIAL8CgAACyAAIAIgA2o2AghBAAv6AQEDfyMAQRBrIgIkACAAKAIAIQACfyABLQALQRhxRQRAIAEoAgAgACABKAIEKAIQEQAADAELIAJBADYCDCABIAJBDGoCfyAAQYABTwRAIABBP3FBgH9yIQMgAEEGdiEBIABBgBBJBEAgAiADOgANIAIgAUHAAXI6AAxBAgwCCyAAQQx2IQQgAUE/cUGAf3IhASAAQf//A00EQCACIAM6AA4gAiABOgANIAIgBEHgAXI6AAxBAwwCCyACIAM6AA8gAiABOgAOIAIgBEE/cUGAf3I6AA0gAiAAQRJ2QXByOgAMQQQMAQsgAiAAOgAMQQELECILIAJBEGokAAuaAwENfyMAQRBrIgYkAAJAIAEtACUNACABKAIEIQcCQCABKAIQIgggASgCCCIMSw0AIAggASgCDCICSQ0AIAFBFGoiDSABLQAYIgVqQQFrLQAAIQogBUEFSSEOA0AgAiAHaiELAkACQAJ/IAggAmsiBEEHTQRAQQAhA0EAIARFDQEaA0BBASAKIAMgC2otAABGDQIaIAQgA0EBaiIDRw0ACyAEIQNBAAwBCyAGQQhqIAogCyAEEJIBIAYoAgwhAyAGKAIIC0EBRgRAIAEgAiADakEBaiICNgIMIAIgBUkNAiACIAxLDQIgDkUNASAHIAIgBWsiA2ogDSAFEL0BDQIgASgCHCEEIAEgAjYCHCAEIAdqIQkgAyAEayEDDAULIAEgCDYCDAwDC0EAIAVBBEG8ocAAEJEBAAsgAiAITQ0ACwsgAUEBOgAlAkAgAS0AJEEBRgRAIAEoAiAhAiABKAIcIQEMAQsgASgCICICIAEoAhwiAUYNAQsgASAHaiEJIAIgAWshAwsgACADNgIEIAAgCTYCACAGQRBqJAALDQAgAUHs9sEAQSAQIgsNACABQYz3wQBBGBAiCxkAIAEoAgAgASgCBCAAKAIAIAAoAgQQjAELGQAgASgCAEGs8sEAQQUgASgCBCgCDBEFAAvRBwEKfwJAAkAgACgCCCIKQYCAgMABcUUNAAJAAkACQAJAIApBgICAgAFxBEAgAC8BDiIIDQFBACECDAILIAJBEE8EQCACIAEgAUEDakF8cSIJayIGaiIIQQNxIQUgASAJRwRAIAEhBANAIAcgBCwAAEG/f0pqIQcgBEEBaiEEIAZBAWoiBg0ACwsgBQRAIAkgCEH8////B3FqIQQDQCADIAQsAABBv39KaiEDIARBAWohBCAFQQFrIgUNAAsLIAhBAnYhBiADIAdqIQcDQCAJIQggBkUNBUHAASAGIAZBwAFPGyILQQNxIQUCQCALQQJ0IglB8AdxIgNFBEBBACEDDAELIAMgCGohDEEAIQMgCCEEA0AgAyAEKAIAIgNBf3NBB3YgA0EGdnJBgYKECHFqIARBBGooAgAiA0F/c0EHdiADQQZ2ckGBgoQIcWogBEEIaigCACIDQX9zQQd2IANBBnZyQYGChAhxaiAEQQxqKAIAIgNBf3NBB3YgA0EGdnJBgYKECHFqIQMgBEEQaiIEIAxHDQALCyAGIAtrIQYgCCAJaiEJIANBCHZB/4H8B3EgA0H/gfwHcWpBgYAEbEEQdiAHaiEHIAVFDQALIAVBAnQhBSAIIAtB/AFxQQJ0aiEEQQAhAwNAIAMgBCgCACIDQX9zQQd2IANBBnZyQYGChAhxaiEDIARBBGohBCAFQQRrIgUNAAsgA0EIdkH/gfwHcSADQf+B/AdxakGBgARsQRB2IAdqIQcMBAsgAkUNAyABIQQgAiEDA0AgByAELAAAQb9/SmohByAEQQFqIQQgA0EBayIDDQALDAMLIAEgAmohBkEAIQIgASEDIAghBQNAIAMiBCAGRg0CAn8gBEEBaiAELAAAIgNBAE4NABogBEECaiADQWBJDQAaIARBBEEDIANBb0sbagsiAyAEayACaiECIAVBAWsiBQ0ACwtBACEFCyAIIAVrIQcLIAcgAC8BDCIDTw0AIAMgB2shCEEAIQRBACEGAkACQAJAIApBHXZBA3FBAWsOAgABAgsgCCEGDAELIAhB/v8DcUEBdiEGCyAKQf///wBxIQkgACgCBCEFIAAoAgAhAANAIARB//8DcSAGQf//A3FJBEBBASEDIARBAWohBCAAIAkgBSgCEBEAAEUNAQwDCwtBASEDIAAgASACIAUoAgwRBQANASAIIAZrQf//A3EhAUEAIQQDQCABIARB//8DcU0EQEEADwsgBEEBaiEEIAAgCSAFKAIQEQAARQ0ACwwBCyAAKAIAIAEgAiAAKAIEKAIMEQUAIQMLIAML3gMCCH8BfkErQYCAxAAgACgCCCIDQYCAgAFxIgQbIQkgA0GAgIAEcUEXdiEKAkAgBEEVdiACaiIEIAAvAQwiB0kEQAJAAkAgA0GAgIAIcUUEQCAHIARrIQdBACEEAkACQAJAIANBHXZBA3FBAWsOAwABAAILIAchBAwBCyAHQf7/A3FBAXYhBAsgA0H///8AcSEIIAAoAgQhBiAAKAIAIQADQCAFQf//A3EgBEH//wNxTw0CQQEhAyAFQQFqIQUgACAIIAYoAhARAABFDQALDAQLIAAgACkCCCILp0GAgID/eXFBsICAgAJyNgIIQQEhAyAAKAIAIgYgACgCBCIIIAkgChAkDQMgByAEa0H//wNxIQQDQCAFQf//A3EgBE8NAiAFQQFqIQUgBkEwIAgoAhARAABFDQALDAMLQQEhAyAAIAYgCSAKECQNAiAAIAEgAiAGKAIMEQUADQIgByAEa0H//wNxIQFBACEFA0AgASAFQf//A3FNBEBBAA8LIAVBAWohBSAAIAggBigCEBEAAEUNAAsMAgsgBiABIAIgCCgCDBEFAA0BIAAgCzcCCEEADwtBASEDIAAoAgAiBCAAKAIEIgAgCSAKECQNACAEIAEgAiAAKAIMEQUAIQMLIAMLOAACQCACQYCAxABGDQAgACACIAEoAhARAABFDQBBAQ8LIANFBEBBAA8LIAAgA0EAIAEoAgwRBQAL9wMBB38gASgCBCIFBEAgASgCACEEA0ACQCADQQFqIQICfyACIAMgBGotAAAiB8AiCEEATg0AGgJAAkACQAJAAkACQAJAAkACQAJAAkAgBy0ApfRBQQJrDgMAAQIMC0GpocAAIAIgBGogAiAFTxssAABBQE4NCyADQQJqDAoLQamhwAAgAiAEaiACIAVPGywAACEGIAdB4AFrDg4BAwMDAwMDAwMDAwMDAgMLQamhwAAgAiAEaiACIAVPGywAACEGIAdB8AFrDgUEAwMDBQMLIAZBYHFBoH9HDQgMBgsgBkGff0oNBwwFCyAIQR9qQf8BcUEMTwRAIAhBfnFBbkcNByAGQUBODQcMBQsgBkFATg0GDAQLIAhBD2pB/wFxQQJLDQUgBkFATg0FDAILIAZB8ABqQf8BcUEwTw0EDAELIAZBj39KDQMLQamhwAAgBCADQQJqIgJqIAIgBU8bLAAAQb9/Sg0CQamhwAAgBCADQQNqIgJqIAIgBU8bLAAAQb9/Sg0CIANBBGoMAQtBqaHAACAEIANBAmoiAmogAiAFTxssAABBQE4NASADQQNqCyIDIgIgBUkNAQsLIAAgAzYCBCAAIAQ2AgAgASAFIAJrNgIEIAEgAiAEajYCACAAIAIgA2s2AgwgACADIARqNgIIDwsgAEEANgIAC50FAgd/AX4jAEFAaiICJAAgAkECIAAoAgAiA0ECayADQQJJGyIEQQJ0IgNB9P3BAGooAgA2AhwgAiADQYj+wQBqKAIANgIYIAJBAzYCJCACIAJBGGo2AiBBASEDAkAgASgCACIFIAEoAgQiBkGcocAAIAJBIGoQjAENAAJAAkACQAJAIARBAmsOAwACAgELIAAgARAnRQ0CDAMLIAJC/////w8gACkDCCIJIAlC/////w9aG6ciAUGQHG42AgQgAiABQTxuIgRBPHA2AgwgAiABIARBPGxrNgIYIAJBATYCNCACQQE2AiwgAkEBNgIkIAIgAkEYajYCMCACIAJBDGo2AiggAiACQQRqNgIgIAUgBkHk8MEAIAJBIGoiARCMAQ0CIAAoAhAiAEHAhD1JDQEgASAAQcCEPW5B6AcQsQIgBSACKAIkIgAgAigCKCAGKAIMEQUAIAIoAiAgAEEBQQEQTw0CDAELIAAoAgwiA0UNACAAKAIIIgEgA0EDbGohByAEQQNHIQhBACEAA0AgAiAAQQBHNgIIIAJB6MHAAEEBIAAbNgIEQQEhA0EAIQQgCEUEQEECIQQgAUECai0AAEEBdEH+AHFBpPLAAGohAwsgAiAENgIQIAIgAzYCDCACIAEtAAAtANDCQDYCFEEBIQMgAUEBai0AACEEIAJBAjYCHCACIARBAXRB/gBxQaTywABqNgIYIAJBAzYCPCACQQM2AjQgAkEQNgIsIAJBAzYCJCACIAJBDGo2AjggAiACQRhqNgIwIAIgAkEUajYCKCACIAJBBGo2AiAgBSAGQYCGwAAgAkEgahCMAQ0CIABBAWshACABQQNqIgEgB0cNAAsLIAVBgbDAAEEBIAYoAgwRBQAhAwsgAkFAayQAIAMLtgMDBH8CfgF8IwBBMGsiAiQAQQEhBQJAAkAgACgCAEEBRgRAIAIgACgCBCIDQR92NgIIIAJBgMLAAEEBIANBAEgbNgIEIAIgAyADQR91IgRzIARrNgIQIAJBATYCJCACQQM2AhwgAiACQRBqNgIgIAIgAkEEajYCGCABKAIAIgMgASgCBCIBQYWGwAAgAkEYahCMAUUNAQwCCyACQX8gACsDCCIImUQAAAAAAIjDQKJEAAAAAAAA4D+g/AciBkKQzgCAIgenIAZC///////hCVYbNgIAIAJBBGoiBCAGIAdCkM4Afn2nQZDOABCxAiACIAZCAFIgCEQAAAAAAAAAAGNxIgM2AhQgAkGAwsAAQQEgAxs2AhAgAkECNgIsIAJBATYCJCACQQM2AhwgAiAENgIoIAIgAjYCICACIAJBEGo2AhggASgCACIDIAEoAgQiAUGBhsAAIAJBGGoQjAEgAigCBCACKAIIQQFBARBPDQELQQAhBSAAKAIQQQFHDQAgAiAAKAIUNgIEIAJBATYCHCACIAJBBGo2AhggAyABQaSGwAAgAkEYahCMASEFCyACQTBqJAAgBQv0MAMQfwt+AnsjAEHwAmsiAyQAAkACQAJAAn8CQAJAAn8CQAJAAkACQCAAKAIAIgICfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0ALCIFQQFrQQAgBUEBSxtBAWsOAgEbAAsgA0E4aiABQTD8CgAAIAMtAEgiAA4DAgIEAQsgACgCCCEMIAAoAgQhDiACLQCgBEUEQCACELkCCyACKAKoBARAIANBCDoASCADQQA2AkQgA0KBgICAEDcCPCADQcyqwAA2AjggAyACKAKcBDYCZCADIAL9AAKMBP0LAlQgAkHNqsAAQSsgA0E4ahDAAhC9AgsgAiACKAL8AzYCkAMgA0H4AWogAkGcA2pB5AD8CgAAIAJCADcD+AMgAkECOgD0AyACQQI6AMwDIAJBADYCpAMgAkKAgICAwAA3ApwDAkAgAy0AqAIiB0ECRwRAIAMtANACIglBAkcNAQsgAygC/AEhBQwZCyADQewAaiACQagDakEk/AoAACADIAItAM8DOgBqIAMgAi8AzQM7AWggA0GoAWogAkHQA2pBJPwKAAAgAyACLQD3AzoAkgEgAyACLwD1AzsBkAEgAygC2AIhASADKALUAiEEIAMoAoACIgAgAygC+AFGBEAgA0H4AWoQSQsgAygC/AEiBSAAQQN0aiIGIAE2AgQgBiAENgIAQQEhCiAAQQFqIgRFDRUgBEEDdCEIIAUoAgAhBiAABEAgBUEIaiEAIAhBCGtBA3YhAQNAIAYgACgCACIKIAYgCkkbIQYgAEEIaiEAIAFBAWsiAQ0ACwsgBSAIaiEPQQAhASAFIQADQCABIABBBGooAgBqIAAoAgBrQQFqIQEgAEEIaiEAIARBAWsiBA0AC0EAIQACQCABQQBIDQBBASEKQQAgAUUiBA0VGkEBIQBBASABELMDIgpFDQAgBA0UIApBACAB/AsADBQLIAAQXQALIABBDEYNASACLQCgBEUEQCACELkCCyACKAKoBCEFAkACQAJAIABBCGsOAgABAgsgBUUNEiACIAVBAWoiBUF/IAUbNgKoBAwTCyAFBEAgAiAFQQFrNgKoBAwTCyACLQCYAQ0SIAJBvKnAAEEeIAFB2qnAAEEJEMMCEL0CDBILIAUNESAAQQpGDQMgAEEDRw0RIAMoAkwiBUUNESACLQCZAUEBcQ0RIAMoAlAhBCACLQCiAkEHRw0PIAItAJgBQQFxDQ8gAigCnAMgAkGgA2ooAgBBBEEIEE8gAkIANwP4AyACQQI6APQDIAJBAjoAzAMgAkEANgKkAyACQoCAgIDAADcCnAMgBUECSQ0PIARFDQ8gBSACKAKQA2tBAUsNDyACQaABahDEAg0PIAJBgKnAAEETIAFBk6nAAEEpEMMCEL0CDA8LIAItALQEDRggAigC6AEiACACKAIIIgVPDQMgAigCDCIFIAMoAkQiByADKAI8IgtqSQ0EIAJBoAFqIAMoAkAhBSADKAI4IQkgAiAAQQFqNgLoAUEAIQACQCALQQZHDQAgCTUAACAJQQRqMwAAQiCGhELSys2rx40dUg0AIANBGGogBSAHEOcCIAMoAhgiBEUNACAEQQAgBCADKAIcIggQ5AIbIQALIAkgCyAAIAUgABsgCCAHIAAbEMYCIAtBA0cNCUEAIQADQCAAQQNHBEAgACAJaiEEIABB4qbAAGohBiAAQQFqIQBBIEEAIAQtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXFBIEEAIAYtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXFGDQEMCwsLIAdFDQdBACAHayEGIAUhAAJAA0AgAC0AAEEJayIEQRdNQQBBASAEdEGbgIAEcRtFBEBBACEIQQAgBmshBCAGQQFqIQYgBSAHakEBayEKA0AgCCAKai0AAEEJayIMQRdLDQNBASAMdEGbgIAEcUUNAyAGIAhGIAhBAWshCEUNAAsMCgtBASEIIABBAWohACAGQQFqIgYNAAtBACEGDAkLQQAhCiAEIAhqIgZBAEgNBUEBIQpBASAGELMDIghFDQUgBkUNCCAIIAAgBvwKAAAMCAsgAiACLQC0BCADLQBJIgBBDnFBCkZyOgC0BCADIAA6ANABIAMgAjYCgAIgAyADQThqNgL8ASADIANB0AFqNgL4ASACLQCYAQ0XAkAgAi0AmQFBAUYEQCAAQQVrDgcZAQcHBwEHAQsgAEELSw0AQQEgAHRBgBdxDQYLIAItAKAEQQNGBEAgAkGABGogARDMAgwYCyACIANB+AFqELwCIANBOGoQuwIMFwsgAi0AoAQNDiACQRBqIAMoAjggAygCPBDJAgwWCyACIAMpAkw3AqwEDA0LQdCnwABBGiAFQeqnwABBAyABEMICDAkLQbanwABBGiAFQe+lwABBBCABEMICDAgLIAoQXQALIAIgA0H4AWoQvAIQvQIMEQtBACEGQQEhCAsgAikCpAEhEiACIAY2AqgBIAIoAqQBIQwgAiAINgKkASACKAKgASEKIAIgBjYCoAEgAiAB/QACHP0LAqwBIAIgASgCLDYCvAEgCkGAgICAeEYNACASQiCIpyEOAn8gB0UEQCAFIQBBAAwBC0EAIAdrIQYgBSAHaiEEIAUhAAJAA0AgAC0AAEEJayIIQRdNQQBBASAIdEGbgIAEcRtFBEAgBkEBaiEEIAUgB2pBAWshD0EAIQgDQCAIIA9qLQAAQQlrIg1BF0sNA0EBIA10QZuAgARxRQ0DIAQgCEYgCEEBayEIRQ0AC0EADAMLIABBAWohACAGQQFqIgYNAAsgBCEAQQAMAQsgCCAGawsgDkcNASASpyAAIA4QvQEgCiAMQQFBARBPDQILIAtBB0cNDkEAIQADQCAAQQdGDQMgACAJaiEEIABB5abAAGohBiAAQQFqIQBBIEEAIAQtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXFBIEEAIAYtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXFGDQALDA4LIAogDEEBQQEQTwtBk6fAAEEjIAEQwAIMAQsCQAJAIAdFDQBBACAHayEEIAUhAAJAA0AgAC0AAEEJayIJQRdNQQBBASAJdEGbgIAEcRtFBEBBACEGQQAgBGshCSAEQQFqIQQgBSAHakEBayEIA0AgBiAIai0AAEEJayIKQRdLDQNBASAKdEGbgIAEcUUNAyAEIAZGIAZBAWshBkUNAAsMAwtBASEGIABBAWohACAEQQFqIgQNAAtBACEEDAILQQAhCAJAIAYgCWoiBEEASA0AQQEhCEEBIAQQswMiBkUNACAERQ0CIAYgACAE/AoAAAwCCyAIEF0AC0EAIQRBASEGCyACKQLEASESIAIgBDYCyAEgAigCxAEhCSACIAY2AsQBIAIoAsABIQAgAiAENgLAASACIAH9AAIc/QsCzAEgAiABKAIsNgLcASAAQYCAgIB4Rg0LIBKnIBJCIIinEPICIQQgBSAHEPICIAAgCUEBQQEQT0H/AXEgBEH/AXFGDQtB7KbAAEEnIAEQwAILEL0CDAoLIARBAk8NAQJAIAIoAvwDIgQEQCAFIARrQQJJDQEgAigC+AMhCSACKAKkAyIHIAIoApwDRgRAIAJBnANqEEkLIAIoAqADIAdBA3RqIgYgBDYCBCAGIAk2AgAgAiAHQQFqNgKkAyACIAIoApQBNgLcAyACIAIoAnw2AtgDIAIgAigCiAE2AtQDIAIgBTYC0AMgAiAB/QACHP0LAuADIAIgASgCLDYC8AMgAiACLQCYAToA9AMgA0HQAWoiBCACQagDaiIHQSj8CgAAIANB+AFqIgkgAkHQA2pBKPwKAAAgA0GoAWoiBiAJIAQgAy0A9AFBAkYbQSj8CgAAIAcgBkEo/AoAAAsgAiAFNgL4AwsgAiAFNgL8AwwBCyACQQE2AqgEIAIgAf0AAhz9CwKMBCACIAEoAiw2ApwECwJAAkACQAJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCACLQCgBEEBaw4EAQAPEBwLIAJBAToAoAQgAi0AuAQhBCACLQChBCEFIAMgAykCODcCgAIgA0EBNgL8ASADIAU6AKgBIAMgA0GoAWo2AvgBIANB0AFqIANB+AFqQQIQVSADKALUASEFIABBBEYEQCADQRBqIAJBqAJqIgAgBSADKALYASIHIARBABCMAiADLwEQDQIgA0EIaiAAIAUgB0EHQQAQjAIgAy8BCA0CCyADKALQASAFQQFBARBPIANBOGohAQsgAkGoAmohBSACQYgCaiEJIAJBgAFqIQcgAkEQaiEAIAIoApQDIAIoAogBIgYgAigCmANGcSEEIAEtABBBAmsOCQEEBQcGCQIDChoLQeChwABBFyABQfehwABBJxDDAiEAIAMoAtABIAVBAUEBEE8MEQsgACABKAIAIAEoAgQQyQIMGAsCQCACKAKoBCIGIAIoAgQiBE0EQCACLQCiAiIEQQdGDQEgAi8BoAIhCCACKQOYAiEYIAIpA5ACIRkgAi8BiAIhACADQfgBaiAJQfgA/AoAACACKAKIAyIJIAIoAoADRgRAIwBBEGsiASQAIAFBCGogAkGAA2oiBiAGKAIAQQFBCEH4ABBRIAEoAggiBkGBgICAeEcEQCABKAIMGiAGEF0ACyABQRBqJAALIAIoAoQDIAlB+ABsaiADQfgBakH4APwKAAAgAiAJQQFqNgKIAyACLQD+AiIBQQFzIQkCQCAAQYAgTwRAIAUgCSAAEI0DDAELIAIgAikDqAIiE0IBIACtIhSGIhVCASAAQQZ2IgqtIhKGhCIWhSATQn4gFIkiFIMgARs3A6gCIAIgAikDsAIiEyAUgyATIBaFIAEbNwOwAiACIBVCAEEFQQYgAikD0AIiEyACKQPIAiIUgyIaIAIpA9gCIheEIBKIQgKGQgSDIBMgFIUgEohCAYZCAoOEIhsgAikDwAIiHCATIBqFhCAXhCASiEIBg4QiEqcgEkIGWhsgG0IGURsiBkEFRhsgFyAWQn+FIhKDhDcD2AIgAiAGQQV0Igv9AASg7UAgFf0SIh39TiAU/RIgE/0eASAS/RIiHv1O/VD9CwPIAiACIAL9AAO4AiAc/R4BIB79TiAL/QAEkO1AIB39Tv1QIh39WwPAAgEgAiAd/VsDuAIAIAIgAikD8AIgBkEKdEGABEEAIAEbckGwv8EAaiIGIApBA3RqKQMAIAYgAEE/cUEDdGopAwCFhTcD8AILIARBBkcEQCAEIARBA0trIgZBBU8NECACIAZBA3RqIgZCASAAQQZ2IgpBB3EgAEE4cXIgCkE/cSAAQYDgA3FBgMABRhsiAK2GIhIgBikDuAKFNwO4AiAFIAFBA3RqIgUgBSkDACAShTcDACACIAIpA8gCIBJCACAEQQRGG4U3A8gCIAIgAikD8AJBAEHAACABGyAAckEDdCAEQQp0cikDsL9BhTcD8AILIAIgCToA/gIgAiAIOwH8AiACIBg3A+gCIAIgGTcD4AIgAkEHOgCiAiACIAIoAvgCIgAgAEEAR2s2AvgCIAIoAogBIgAgAigCgAFGBEAgBxBICyACKAKEASAAQQF0akGAgAI7AQAgAiAAQQFqNgKIAQwZCyACQZGqwABBJSAEQbaqwABBBSABEMICEL0CDBgLIABB46nAAEEuIAEQwAIgARDKAiACIAY2AqQEIAJBAzsBoAQMFwsgCRDIAiACKAKIASIAIAIoAoABRgRAIAcQSAsgAigChAEgAEEBdGpBgYACOwEAIAIgAEEBajYCiAEMFgsgBCABKAIYRXENDCACIAY2ApgDIAJBATYClAMgAigCqARFDQYgAi0AogJBB0cNFUEAIQACQCACQf4Cai0AAA0AIAEtABBBA0cNACABKAIYQQJJDQBBAUEAIAFB0qLAAEE7EMMCIQALIAAMBwsgA0H4AWogBSABIAItALgEEL4CIAMvAfgBDQkgAv0AA+ACIR0gAi8B/AIhASAFIAMvAfoBIgAQigMhBSACIAE7AaACIAIgHf0LA5ACIAIgADsBiAIgAiAFOgCiAiACKAKIASIBIAIoAoABRgRAIAcQSAsgAigChAEgAUEBdGogADsBACACIAFBAWo2AogBDBQLIAUQ4AFCAFINAQsgACABLQAREMsCDBILIAAgAS0AEhDLAgwRCyAEDQcgASgCBARAIAIgASgCAC0AADoAoQQgAkECOgCgBCAAIAEtABEQywIMEQtBAEEAQbyqwAAQjQEACyACKAKoBEUNDyABKAIUIQUgASgCGCIBQQFHBEAgACAFIAEQyQIMEAsgBS0AAEEqRg0PIAAgBUEBEMkCDA8LIAJB+AJqKAIAIQUgAkHgAGooAgAhBEEAIQACQCACQf4Cai0AAA0AIAUgBEEBak0NACABLQAsQQFxRQ0AIAEtABBBA0cNACABKAIUQQFHDQAgASgCGEUNAEGeosAAQTQgARDAAiEACyAACyIADQUMDQsgAigCqAQgAigCpARPBEAgAkGABGogARDMAgwNCyACKAKIBCEBIAJBADYCiAQgAigCgAQgAigChAQhACACQoCAgIAQNwOABCACQRBqIAAgARDJAgJAIAItAKAEQQNHDQAgAi0AoQRBAXFFDQAgAkGIAmoQyAIgAigCiAEiASACKAKAAUYEQCACQYABahBICyACKAKEASABQQF0akGBgAI7AQAgAiABQQFqNgKIAQsgAkEBOgCgBCAAQQFBARBPDAwLIABBBEcNCyACQQU6AKAEIANB+AFqIAJBqAJqIAEgAi0AuAQQvgIgAy8B+AFBAUcNCwsgAygC/AEhAAwCCyAGQQVB0O7AABCNAQALIAUgASACLQC4BBC/AiEACyACIAAgA0E4ahC7AgwHCyABCyEIQQAgBmshDSAFIQQDQCAEKAIEIgsgBCgCACIATwRAIAsgAGshASAAIA1qIQADQCABBEAgACAITw0FIAAgCmoiEC0AACAQQQE6AAAgAUEBayEBIABBAWohAEUNAQwFCwsgCyAGayIAIAhPDQMgACAKaiIALQAAIABBAToAAA0DCyAEQQhqIgQgD0cNAAsLIAggCkEBQQEQT0H4qsAAIQFBxQAMAQsgCCAKQQFBARBPIAMoAtQCQQFHDQEgAygC2AJBAkkNASADQewAaiADQagBakEk/AoAACADIAMtAJIBOgBqIAMgAy8BkAE7AWhBnqLAACEBIAkhB0E0CyEJIANB0AFqIANB7ABqQST8CgAAIAMgAy8BaDsA9QEgAyADLQBqOgD3ASADIAc6APQBIAdBAXENACADKALUASIAIAIoAogBTQRAIAIgADYCiAELIAMoAtgBIgAgAigCfE0EQCACIAA2AnwLAkAgAygC3AEiACACQYwBaiIEKAIIIgdLDQAgBCAANgIIIAAgB0YNACAHIABrIQcgBCgCBCAAQQJ0aiEAA0AgACgCABCEASAAQQRqIQAgB0EBayIHDQALCyADQQE2AqQBIAMgA0HQAWo2AqABIANBlAFqQZWgwAAgA0GgAWoQWkETIAEgCRDUASADKAKYASIBIAMoApwBIAMoAugBIAMoAuwBEMECIQcgAigClAEiACACKAKMAUYEQCAEEEwLIAIoApABIABBAnRqIAc2AgAgAkEBOgCYASACIABBAWo2ApQBIAMoApQBIAFBAUEBEE8LIAJBEGohByADKAL4ASAFQQRBCBBPAkAgAigCrAQiBEUNACACKAKwBCEFAkAgAi0A4gFBEHFFDQAgAigCgAIiAEUNACAAQQN0IQEgAigC/AEhACACQfQBaiEJIAJB8AFqIQYDQAJAAkAgACgCAEHS6tEzRw0AIANBMGogBigCACAJKAIAIABBBGooAgAQxwIgAygCNEEGRw0AIAMoAjAiCCgAAEHSys2rB3MgCEEEai8AAEHs6AFzckUNAQsgAEEIaiEAIAFBCGsiAQ0BDAILCyADQShqIAJB8AFqKAIAIAJB9AFqKAIAIAAoAgRBB2oQxwIgAygCKCEAAkACQCADKAIsIgEOAgIAAQsgAC0AAEE/Rg0BCyAFQQFGBEAgBC0AAEEqRg0CCyABIAVGBEAgACAEIAUQvQFFDQILIANBIGogACABEOcCAkAgAygCICIARQ0AIAMoAiQgBUcNACAAIAQgBRC9AUUNAgsgByAEIAUQyQIMAQsgAkGgAWpB26bAAEEGIAQgBRDGAgtBACEAA0AgACACaiIBQewBaiIFKAIAIQQgBSABQegAaiIBKAIANgIAIAEgBDYCACAAQQRqIgBBDEcNAAsgDiAHIAwoAhARAgALIAIQugILIANB8AJqJAAL1QgCB38BfiMAQdAAayIDJAAgACgCACECIAMgACgCDDYCDCADIAApAgQ3AgQCQAJAAkACQAJAAkAgAS0AECIEQQJrDgIBAgALIAIoAiBFDQQMAwsgAigCICIARQ0DDAELIAIoAiAiAEUNAiABKAIUDQELIABBwABHDQELIAIoAiAhBiACQQA2AiAgAikCGCEJIAJCgICAgMAANwIYIAMgBjYCGCADIAk3AxACQAJAAkAgBgRAIAMoAhQhACAEQQRGBEAgASgCACABKAIEENQCIQUgAC0AIEEDRgRAIAVFDQUgACgCFCEFAkAgACgCJCIHQQFGIAAoAihBAU1xRQRAIAIoAiwiCEUNByAHIAhrQQJJDQEgBSACKAI0a0EBTQ0BDAcLIAUgAigCNEcNBiACKAIsDQYgAi0APEEBcQ0GCyACQQM6ADggAi0AP0EBRw0FIAAoAgghBSAAKAIEIQcgA0GMGDsBMCADQgE3AiggAyAFNgIkIAMgBzYCICADIAD9AAIM/QsCPCADIAAoAhw2AkwgA0EEaiADQSBqECgMBQsgBQ0EIAEtACxBAXFFDQQMAwsgAC0AIEEDRw0BDAMLQQBBAEG0w8AAEI0BAAsCQAJAIARBDU0EQEEBIAR0QYfQAHENAyAEQQRGDQEgBEEMRg0CCyACQSRqIAEQ0wJFDQMMAgsgAS0ALEEBRw0CDAELIAEtABEiBUEKSw0BQQEgBXRBkwhxRQ0BCyAAQQE2AiggAEHhpsAANgIkIABBCjoAIAsgAEEgaiEAIAZBLGwhBiADQTxqIQUgA0EwaiEHA0AgByAAKAIINgIIIAcgACkCADcCACAFIABBFGsiCP0AAgD9CwIAIAUgCCgCEDYCECADQgE3AiggAyAAQRxrKQIANwIgIAIgA0EgaiADQQRqENICIABBLGohACAGQSxrIgYNAAsgA0EQahCCAQsCQAJAAkACQAJAAkACQCACLQA4QQJrDgMBAQACCyAEQQNHDQEgAigCKA0BDAILIARBBGtBA08NACABKAIEIgAgAigCFEcNACABKAIAIAIoAhAgABC9AQ0AIAItADtBAXFFDQELIAIoAiBFDQELQQAhBiABKAIEIgBBAEgNAgJ/IABFBEBBASEFQQAMAQsgASgCACEEQQEhBkEBIAAQswMiBUUNAyAABEAgBSAEIAD8CgAACyAACyEHIAIoAiAiBiACKAIYRgRAIwBBEGsiBCQAIARBCGogAkEYaiIIIAgoAgBBAUEEQSwQUSAEKAIIIghBgYCAgHhHBEAgBCgCDBogCBBdAAsgBEEQaiQACyACKAIcIAZBLGxqIgQgADYCCCAEIAU2AgQgBCAHNgIAIAQgAUEcaiIA/QACAP0LAgwgBCAAKAIQNgIcIAQgAUEQaiIAKQIANwIgIAQgACgCCDYCKCACIAZBAWo2AiAMAQsgAiABIANBBGoQ0gILIANB0ABqJAAPCyAGEF0ACxgAIAFBn/LAAEGa8sAAIAAtAAAbQQUQIguXAQEBfyMAQTBrIgIkACAALQAAIQAgAkEENgIsIAJBBTYCJCACQQQ2AhwgAkEGNgIUIAJBBjYCDCACQQQ2AgQgAkGQ8sAANgIoIAJBi/LAADYCICACQYfywAA2AhggAkGB8sAANgIQIAJB+/HAADYCCCACQffxwAA2AgAgASACIABBA3RqIgAoAgAgACgCBBAiIAJBMGokAAsaACABIAAtAABBAXRB/gBxQaTywABqQQIQIgv/AgESfyABLQAxIgJBDWtBBSACQQxLIgQbQQJ0QfwHcSEDIAEoAhghBSAERQRAIAJBAnQiAigC6PxBIQcgAigCtPxBIQgLIAMoAoz8QSEEIAMoAuT7QSEDIAEoAgghCSABKAIEIQogAS0AMEECdCICKAK8/UEhCyACKAKc/UEhDCABLQAvIQ0gAS0ALiEOIAEtAC0hDyABLQAsIRAgASgCFCERIAEoAhAhEgJAIAVBgICAgHhGBEBBACECDAELIAEoAiAhEyABKAIcIQIgASgCKCEFIAEoAiQhAUEBIQYLIAAgCDYCNCAAIAc2AjAgACAJNgIkIAAgCjYCICAAIAM2AhwgACAENgIYIAAgCzYCPCAAIAw2AjggACARNgIsIAAgEjYCKCAAQQI2AkQgACAQNgIAIAAgEzYCTCAAIAI2AkggACAFNgIUIAAgBjYCECAAIAE2AgwgACAGNgIIIAAgDzYCBCAAIA1BAXRB/gBxQaTywABqQQAgDkEBcRs2AkALGAAgAyAEED4hAyAAIAEgAhC8AyADELsDCxcAIAO4ED0hAyAAIAEgAhC8AyADELsDCy4AAn8gBARAIAQgBRA+DAELQYEIQYAIIAAtAAAbCyEEIAEgAiADELwDIAQQuwMLpAEBBH8jAEEQayIHJAAQsQEhCAJAAkAgBgRAIAZB0ABsIQlBACEGA0AgB0EIaiAFIAEQqQMgBygCDCEKIAcoAghBAXENAiAIIAYgChCyASAGQQFqIQYgBUHQAGohBSAJQdAAayIJDQALCyACIAMgBBC8AyAIELsDQQAhBQwBC0EBIQUgCEGECEkNACAIEEALIAAgCjYCBCAAIAU2AgAgB0EQaiQACwkAIABBADYCAAtLACAAKAIAQYCAgIB4RwRAIAEoAgAgACgCBCAAKAIIIAEoAgQoAgwRBQAPCyABKAIAIAEoAgQgACgCDCgCACIAKAIAIAAoAgQQjAELkgECAn8BfiMAQSBrIgIkACABKAIAQYCAgIB4RgRAIAEoAgwhAyACQQA2AhwgAkKAgICAEDcCFCACQRRqQbD5wQAgAygCACIDKAIAIAMoAgQQjAEaIAIgAigCHCIDNgIQIAIgAikCFCIENwMIIAEgAzYCCCABIAQ3AgALIABBnPvBADYCBCAAIAE2AgAgAkEgaiQAC+wBAgJ/AX4jAEEwayICJAAgASgCAEGAgICAeEYEQCABKAIMIQMgAkEANgIsIAJCgICAgBA3AiQgAkEkakGw+cEAIAMoAgAiAygCACADKAIEEIwBGiACIAIoAiwiAzYCICACIAIpAiQiBDcDGCABIAM2AgggASAENwIACyABKAIIIQMgAUEANgIIIAEpAgAhBCABQoCAgIAQNwIAIAIgAzYCECACIAQ3AwhBBEEMELMDIgFFBEBB4MzCAEEBOgAAAAsgASACKAIQNgIIIAEgAikDCDcCACAAQZz7wQA2AgQgACABNgIAIAJBMGokAAscACABKAIAIAAoAgAgACgCBCABKAIEKAIMEQUACwwAIAAgASkCADcDAAsTACAAQYz7wQA2AgQgACABNgIAC0kBAn8gASgCBCECIAEoAgAhA0EEQQgQswMiAUUEQEHgzMIAQQE6AAAACyABIAI2AgQgASADNgIAIABBjPvBADYCBCAAIAE2AgALEgAgAEEIdCAAQYD+A3FBCHZyCwQAIAALgwIBB38jAEEQayIDJABBCiECIAAoAgAiBCEAIARB6AdPBEADQCADQQZqIAJqIgVBBGsgACIGIABBkM4AbiIAQZDOAGxrIgdB//8DcUHkAG4iCEEBdC8A3fJBOwAAIAVBAmsgByAIQeQAbGtB//8DcUEBdC8A3fJBOwAAIAJBBGshAiAGQf+s4gRLDQALCyAAQQlLBEAgAkECayICIANBBmpqIAAgAEH//wNxQeQAbiIAQeQAbGtB//8DcUEBdC8A3fJBOwAAC0EAIAQgABtFBEAgAkEBayICIANBBmpqIABBAXQtAN7yQToAAAsgASADQQZqIAJqQQogAmsQIyADQRBqJAALFgIBbwF/IAAQACEBED8iAiABJgEgAgsWAQFvIAAgARABIQIQPyIAIAImASAAC/UCAQV/IwBBEGsiAyQAAkBB5MzCACgCAA0AQeTMwgBBfzYCAEHwzMIAKAIAIgFB7MzCACgCACIARgRAIAEhAAJAIAFB6MzCACgCACICRw0A0G9BgAEgASABQYABTRsiAvwPASIAQX9GDQICQEH0zMIAKAIAIgRFBEBB9MzCACAANgIADAELIAEgBGogAEcNAwtB6MzCACgCACIEQezMwgAoAgAiAGsgAk8EQCAEIQIMAQsgAiAAIAJqIgJLDQIgA0EEaiAEQaSrwgAoAgAgAkEEQQQQUCADKAIEQQFGDQJBpKvCACADKAIINgIAQejMwgAgAjYCAEHszMIAKAIAIQALIAAgAk8NAUGkq8IAKAIAIABBAnRqIAFBAWo2AgBB7MzCACAAQQFqIgA2AgALIAAgAU0NAEHwzMIAQaSrwgAoAgAgAUECdGooAgA2AgBB5MzCAEHkzMIAKAIAQQFqNgIAQfTMwgAoAgAgA0EQaiQAIAFqDwsAC3ABAX8CQCAAQYQITwRAIADQbyYBQeTMwgAoAgANASAAQfTMwgAoAgAiAUkNASAAIAFrIgBB7MzCACgCAE8NAUGkq8IAKAIAIABBAnRqQfDMwgAoAgA2AgBB8MzCACAANgIAQeTMwgBBADYCAAsPCwALMgEBfyACIAMQswMiBARAIAMgASABIANLGyIBBEAgBCAAIAH8CgAACyAAIAIQtAMLIAQLDgAgAQRAIAAgAhC0AwsLOgEBfwJAIAFpQQFHDQAgAUEAIABBgICAgHggAWtNGyICRQ0AIAAEQCACIAAQswMiAUUNAQsgAQ8LAAsCAAuNAQEDfyABKAIAQYCAgIB4RwRAIAAgASgCCDYCCCAAIAEpAgA3AgAPCwJAIAEoAggiAkEASA0AAn8gAkUEQEEBIQFBAAwBCyABKAIEIQRBASEDQQEgAhCzAyIBRQ0BIAIEQCABIAQgAvwKAAALIAILIQMgACACNgIIIAAgATYCBCAAIAM2AgAPCyADEF0AC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEBQQMQUSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQXQALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEgEFEgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEF0ACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQJBAhBRIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBdAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQQgQUSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQXQALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEMEFEgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEF0ACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQhBCBBRIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBdAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQQQQUSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQXQALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEQEFEgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEF0ACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBFBBRIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBdAAsgAUEQaiQAC1wBAX8jAEEQayIEJAACfyAARQRAQQAhACAEQQxqDAELIAQgAjYCDCAAIANsIQAgBEEIagsgADYCAAJAIAQoAgwiAEUNACAEKAIIRQ0AIAEgABC0AwsgBEEQaiQAC+cBAgN/AX4jAEEQayIHJABBASEIQQQhBgJAAkAgBa0gA61+IglCIIinDQAgCaciA0GAgICAeCAEa0sNAAJ/IAFFBEBBACEGIAdBDGoMAQsgByAENgIMIAEgBWwhBiAHQQhqCyAGNgIAAkACQAJ/AkAgBygCDARAIAcoAggiAUUEQCADDQIgBAwDCyACIAEgBCADEEEMAgsgAw0AIAQhBgwCCyAEIAMQswMLIgYNACAAIAQ2AgQMAQsgACAGNgIEQQAhCAtBCCEGDAELQQAhAwsgACAGaiADNgIAIAAgCDYCACAHQRBqJAALpgEBAX8jAEEQayIGJAACf0EAIAMgAiADaiICSw0AGiAGQQRqIAEoAgAiAyABKAIEIAIgA0EBdCIDIAIgA0sbIgJBCEEEIAVBAUYbIgMgAiADSxsiAyAEIAUQUCAGKAIEQQFGBEAgBigCDCECIAYoAggMAQsgBigCCCECIAEgAzYCACABIAI2AgRBgYCAgHgLIQMgACACNgIEIAAgAzYCACAGQRBqJAALQgECfyMAQRBrIgUkACAFQQhqIAAgASACIAMgBBBRIAUoAggiAEGBgICAeEcEQCAFKAIMIQYgABBdAAsgBUEQaiQAC7MBAQR/IwBBEGsiBiQAAn8gASgCACIFRQRAIAZBDGohB0EADAELIAYgAzYCDCABKAIEIQggBkEIaiEHIAQgBWwLIQUgByAFNgIAAkAgBigCDCIFBEAgBigCCCEHAkAgAkUEQCAHRQ0BIAggBRC0AwwBCyAIIAcgBSACIARsIgQQQSIDRQ0CCyABIAI2AgAgASADNgIEC0GBgICAeCEFCyAAIAQ2AgQgACAFNgIAIAZBEGokAAtgAQN/AkAgACgCDCIBRQ0AIABBEGooAgAiAigCACIDBEAgASADEQMACyACKAIERQ0AIAEgAigCCBC0AwsCQCAAQX9GDQAgACAAKAIEQQFrIgE2AgQgAQ0AIABBBBC0AwsLmAIBBX8jAEEQayIEJAAgAUEEaiEDIAIhBgNAIAMoAgAgBWohBSADQQhqIQMgBkEBayIGDQALQQAhAwJAIAVBAEgNAEEAIQZBASEHIAUEQEEBIQNBASAFELMDIgdFDQEgBSEDCyABIAJBA3RqIQUgBEEANgIMIAQgBzYCCCAEIAM2AgQDQCABKAIAIQMCQAJAIAFBBGooAgAiAiAEKAIEIAZrSwRAIARBBGogBiACQQFBARBSIAQoAgghByAEKAIMIQYMAQsgAkUNAQsgAkUNACAGIAdqIAMgAvwKAAALIAQgAiAGaiIGNgIMIAFBCGoiASAFRw0ACyAAIAQoAgw2AgggACAEKQIENwIAIARBEGokAA8LIAMQXQALVQEBfyAAKAIAIAAoAggiAmtBAk0EQCAAIAJBA0EIQQgQUiAAKAIIIQILIAAgAkEDajYCCCAAKAIEIAJBA3RqIgAgASkDADcDACAAIAH9AAMI/QsDCAtqAQN/IwBBEGsiAiQAAkAgACABKAIIIgMgASgCAEkEfyACQQhqIAEgA0EIQQgQUyACKAIIIgNBgYCAgHhHDQEgASgCCAUgAws2AgQgACABKAIENgIAIAJBEGokAA8LIAIoAgwhBCADEF0AC2oBA38jAEEQayICJAACQCAAIAEoAggiAyABKAIASQR/IAJBCGogASADQQRBBBBTIAIoAggiA0GBgICAeEcNASABKAIIBSADCzYCBCAAIAEoAgQ2AgAgAkEQaiQADwsgAigCDCEEIAMQXQALqAEBAn8gAkECdCEDAn8CQAJAAkAgAQRAIAJFDQNBBCADELMDIgFFDQEgASEEIAJBAUcEfyADQQRrIgQEQCABQf8BIAT8CwALIAEgBGoFIAQLQX82AgAMAgsgAkUNAkEEIAMQswMiAQRAIANFDQIgAUEAIAP8CwAMAgtBBBBdAAtBBBBdAAsgAgwBC0EEIQFBAAshBCAAIAI2AgggACABNgIEIAAgBDYCAAtjAQF/QQEhAwJAIAJBAXEEQCACQQF2IgIEf0EBIAIQswMiA0UNAiACBEAgAyABIAL8CgAACyACBUEACyEBIAAgAjYCCCAAIAM2AgQgACABNgIADwsgACABIAIQWw8LQQEQXQALuQMBBn8jAEEQayIFJAACQAJAAkACQAJAAkACQCACQQFxBEAgAkEBdiEDDAELIAEtAAAiA0UNASABIQQDQCAEQQFqIQQCQCADwEEASARAIANB/wFxQYABRgRAIAYgBC8AACIDaiEGIAMgBGpBAmohBAwCCyAEIANBA3FBCHgiCEEFdEGAgICABHEgCEEHdHJBHXZqIANBAXZBAnFqIANBAnZBAnFqIQQgBkUgB3IhBwwBCyAEIANB/wFxIgNqIQQgAyAGaiEGCyAELQAAIgMNAAtBACEDIAcgBkEQSXENACAGQQF0IgNBAEgNBAsgAw0BC0EBIQRBACEDDAELQQEgAxCzAyIERQ0CCyAFQQA2AgggBSAENgIEIAUgAzYCACAFQZzxwQAgASACEIwBRQ0CIwBBIGsiACQAIABB1gA2AgQgAEHE8cEANgIAIABBtPHBADYCDCAAIAVBD2o2AgggACAAQQhqrUKAgICAkAOENwMYIAAgAK1CgICAgKADhDcDEEHCjsAAIABBEGpBnPLBABCOAQALEFwAC0EBEF0ACyAAIAUoAgg2AgggACAFKQIANwIAIAVBEGokAAsSAEH78MEAQSNBjPHBABCOAQALFQAgAARAQeDMwgBBAToAAAALEFwACxcAQaj/wQAgAEE/cSABQQBHEM0BEKwDC+cBAgd+AX9BsP/BACkDACICQaj/wQApAwCEIQNB0P/BACkDACIAQcj/wQApAwAiAYUhBCAAIAGDIgFB2P/BACkDACIFhCEGQcD/wQApAwAgACABhYQgBYQhAUGMi8IAIQdCACEAA0AgByABIACIp0H/AXFBA3QpA4DJQCADIACIp0H/AXFBA3QpA4DJQHwgBCAAiKdB/wFxQQN0KQOAyUBCAYZ8IAYgAIinQf8BcUEDdCkDgMlAQgKGfCACIACIp0H/AXFBA3QpA4DJQEIDhnw3AAAgB0EIaiEHIABCCHwiAELAAFINAAsLBwBBjIvCAAuOBAIGfwJ+IwBBIGsiAiQAAkACQAJAAn8gAUGBreIETwRAIAJBATYCDCACQaCwwQA2AgggAkEUaiIAQamLwAAgAkEIahBaQRUgABDTAQwBCyACQQhqIABBAEcgARCdAiACKAIIIgRBgoCAgHhHDQEgAigCDAsQqgMhAwwBC0Hr3sAAIQFBAiEAQYCAgIB4IQYCQAJAAkAgBEH/////B2sgBEEfdXFBAWsOAgIBAAtBACEAIAIpAgwiCEL//////////z9WDQMgCEIgiCIJpyIFQQJ0IgFB/P///wdLDQMgAigCDCEHAn8gAUUEQEEEIQNBAAwBC0EEIQBBBCABELMDIgNFDQQgBQshBiAJQgBSBEAgCKchASADIQADQCAAIAEvAQA2AgAgAUECaiEBIABBBGohACAFQQFrIgUNAAsLIAQgB0ECQQIQTyADrSAIQoCAgIDw////P4OEIQhB6N7AACEBQQMhAAwBC0Ht3sAAIQFBByEACxCzASIDQYbdwABBByABIAAQLiAGQYCAgIB4Rg0AIAinIQQQsQEhByAIQiCIIghCAFIEQCAIp0ECdCEFQQAhASAEIQADQCAHIAEgACgCALgQPRCyASABQQFqIQEgAEEEaiEAIAVBBGsiBQ0ACwsgA0HO28AAQQQQvAMgBxC7AyAGIARBBEEEEE8LIAJBIGokACADDwsgABBdAAsSAQFvIAAgARBhIgAlASAAEEALTgEBfyAAQYDgASAAQYDgAUkiARshAAJAAkAgAUUEQEGo/8EAEOABUA0BDAILQaj/wQAgABDcAUH/AXFBBkYNAQsgABDfAUH/AXEPC0F/CxkAQYCAwgBBqP/BAEEBEN4BQYiLwgAoAgALDQBBqP/BABDgARCsAwunDwMTfwF+AXwjAEGQAWsiBSQAIAVBEGoiBiACNgIEIAYgATYCACAFKAIQIQ4gBSgCFCEPIAUgAzYCJCAFQQA2AjAgBUKAgICAgAE3AiggBSAEQQFGOgBEIAVBEjYCQCAFIA82AjwgBSAONgI4IAUgBUEkajYCNCAFQfAAaiEQIAVBOGohFANAIAVByABqIBQQswICQAJAAn8CQAJAAkAgBSgCSARAIAUoAmQhByAFKAJgIQYgBSgCWCEBAkAgBSgCXCIRQQNrDgIAAggLAn8CQAJAAkACQCABLQAAQeMAaw4DAAwBDAsgAS0AASICQeEARg0CIAJB7ABGDQEgAkHzAEcNCyABLQACQewARw0LQQEhDUEADAMLIAEtAAFB7QBHDQogAS0AAkH0AEcNCiAFQegAaiAGIAcQrQIgBSgCcCIGQYCU69wDRg0KIAUoAiQiAUEETQ0FIAYhCQwKCyABLQACQesARw0JIAVB6ABqIAYgBxCtAiAFKAJwIgZBgJTr3ANGDQkgBSgCJCIBQQRNDQUgBiEJDAkLIAEtAAJB7ABHDQhBACENQQELIRJBACEKIAVBADYCjAEgBUKAgICAEDcChAFBASETA0ACQCAHRQ0AIAYgB2ohCANAIAYhA0EAIQICQAJAA0AgAiADai0AACIBQSFJDQEgAUEiRg0BIAFBLEYNAUEBIQEgAyACQQFqIgJqIAhHDQALIAMhBiAHIQIMAQsgAyACQQFqIgFqIQYgByABayEHQQAhAQsCQAJAAn8CQAJAIAJBA2sOAwADAQMLIBINAiADLQABIgshDCADLQACIggMAQsgEkUNASADLQAEIQggAy0AAyELIAMtAAEhDCADLQACCyEVIAMtAAAhAyAQQYCCiBg2AgBBACECA0AgAyACIBBqLQAAIhYtANDCQEcEQCACQQFqIgJBBEcNAQwCCwsgDEHhAGsiAiAVQTFrIgNyQf8BcUEHSw0AIAtB4QBrIgsgCEExayIIckH/AXFBB00NAQsgAQ0CIAYgB2ohCCAHDQEMAgsLIAUoAoQBIApGBEAgBUGEAWoQRiAFKAKIASETCyATIApBA2xqIgwgCEETdCALQRB0ciADQQN0IAJyQf8BcUEIdHIgFnIiAjsAACAMQQJqIAJBEHY6AAAgBSAKQQFqIgo2AowBIAFFDQELCyAFKAKEASEDIAUpAogBIhinIQEgBSgCJCICQQRLDQVBBkEFIA0bIQggAkEDdEHE68AAaiECQQAhB0HhwsAAQd7CwAAgDRsMBAsgBSAFKQIoNwMYIAUgBSgCMDYCICAPBEAgDkEBELQDCyAFQQhqIAVBGGoQVyAAIAUpAwg3AgAgBUGQAWokAA8LIAEtAABB5QBHDQUgAS0AAUH2AEcNBSABLQACQeEARw0FIAEtAANB7ABHDQUgBUHoAGogBiAHEK8CIAUoAmgiBkECRg0FIAUoAnAhAiAFKAJ0IgkEf0F/QQEgAi0AAEEtRhsFQQELIQMgBSgCeCEBIAUoAmwhFwJ/IAUtAHxBAXFFBEACQCAFLQB+QQFxBEAgBS0AfUEBcUUNAQsgBUHoAGogAiAJEJMBQQEgBSgCbCAFKAJoIgEbQQAgBSgCcCABGxAHIRlBAAwCCwJAAnwgBEEBRgRAIAFBgPoBa0GABkkNAiADQf////8HIAEgAUH/////B08bbLdEAAAAAAAAWUCjDAELIANB/////wcgASABQf////8HTxtstwshGUEADAILIANB/////wdB//8BIAFrIgEgAUEBdmsiASABQf////8HTxtsIQNBAQwBCyADQf////8HIAEgAUH/////B08bbCEDQQELIQggBSgCJCIBQQRLBEAgBiEJDAYLIAFBA3RBxOvAAGohAiAZvSIYpyEBQQEhByAGIQlB6cHAAAwCC0EDIQggAUEDdEHE68AAaiECIAUpA2giGKchAUEAIQcgBiEJQdvCwAAMAQsgAUEDdEHE68AAaiECIAUpA2giGKchAUEAIQdBAiEIIAYhCUHYwsAACyEGIBEgAigCBEYEQCACKAIAIAYgERC9AUUNAgsgCEEFSQ0CCyADIAFBAUEDEE8MAQsCQAJAAkBBAiAIQQJrIAcbQQJrDgMAAgIBCyAFIBe4RAAAAAAAAPC/IAlBAXEbOQNYIAUgA7cgGL8gCEEBcSIBGzkDUCAFRAAAAAAAAPA/RAAAAAAAAAAAIAEbOQNIIAVBKGogBUHIAGoQVgwCCyAYukQAAAAAAECPQKIgCUHAhD1uuKAhGSAFKAIwIgEgBSgCKEYEQCAFQShqEEsLIAUoAiwgAUEDdGogGTkDACAFIAFBAWo2AjAMAQsgGKchBgJAIBhCIIgiGFANACAGIBinQQNsaiEIIAYhAgNAIAItAAAiAUEERg0BIAJBA2ogBSACLwABIgJBCHZBP3E2AowBIAUgAkE/cTYCiAEgBSABNgKEASAFQYQBaiECQQAhAQNAIAVByABqIAFqIAIoAgC4OQMAIAJBBGohAiABQQhqIgFBGEcNAAsgBSAFKQNYNwN4IAUgBf0AA0j9CwNoIAVBKGogBUHoAGoQViICIAhHDQALCyADIAZBAUEDEE8MAAsACyoBAX8jAEEQayIEJAAgBCAAIAEgAiADEGYgBCgCACAEKAIEIARBEGokAAuyCQMJfwF+AXwjAEHwAGsiBSQAIAVBGGoiBiABNgIEIAYgADYCACAFKAIcIQggBSgCGCEJIAUgBDYCSCAFIAM2AkQgBSAENgJAIAVBEGogBUFAaxBXQQAhBCAFKAIUIQYgBSgCECEDIAJBBE0EQCACQQN0IgIoAsjrQCEBIAIoAsTrQCEECyAFQSBqIAkgCCAEQQEgBBsiByABQQAgBBsiC0EBQRMQsgIgBSgCJCEBIAUgBSgCKCICNgIwIAUgATYCLCAFQQA2AjwgBUKAgICAEDcCNCACBEADQCAFQQhqIAVBLGoQ+gIgBUE0aiICIAUoAgggBSgCDEECELYCIAUoAjwiASAFKAI0RgRAIAIQEwsgBSgCOCABakEAOgAAIAUgAUEBajYCPCAFKAIwDQALC0EAIQEgBUEANgJIIAVCgICAgBA3AkAgBkEDTwRAIAMgBkEDbkEYbGohDEEBIQJBASEKIAMhBANAIAQrAwD8A0EDcS0A1MJAIARBCGorAwD8A0E/cUEIdHIgBEEQaisDAPwDQT9xQRB0ciEAIAUoAkAgAkEBa0YEQCAFQUBrEEYgBSgCRCEKCyABIApqIg0gADsAACANQQJqIABBEHY6AAAgAUEDaiEBIAUgAjYCSCACQQFqIQIgBEEYaiIEIAxHDQALCwJ/AkACfwJAAkACQAJAAkACQCALQQNrDgIAAQQLIAcvAAAiAkHj2AFzIAdBAmoiBC0AAEHrAHNyRQ0CIAJB5doBcyAELQAAQfQAc3INASAGQQFHDQMgAysDAPwHIg4gDkLoB4AiDkLoB359p0HAhD1sIQRBAwwFCyAGQQNHDQIgBygAAEHl7IXjBkcNAiADKwMQIg9EAAAAAAAAAABmIQQgD/wDIQEgAysDCCIP/AIhACAPvSEOIAMrAwBEAAAAAAAAAABiDAQLAn8gBy8AACIAQePCAXMgB0ECaiIELQAAQewAc3IEQCAGRQ0DIABB4+YBcyAELQAAQewAc3INA0EGDAELIAZFDQJBBQshAiAFKAJAIQAgBSkCRCEODAQLIAZBAUYNAQsgBSgCQCAFKAJEQQFBAxBPIAUoAjghBCAFKAI8DAMLIAMrAwD8ByIOIA5C6AeAIg5C6Ad+fadBwIQ9bCEEQQILIQIgBSgCQCAFKAJEQQFBAxBPCyAFIAE2AlQgBSAENgJQIAUgDjcDSCAFIAA2AkQgBSACNgJAIAVBFDYCbCAFIAVBQGs2AmggBUHcAGpB/47AACAFQegAahBbIAUoAmAhBAJAAkAgBSgCZCIBIAUoAjQiACAFKAI8IgJrSwRAIAVBNGogAiABQQFBARBSIAUoAjQhACAFKAI8IQIMAQsgAUUNAQsgAUUNACAFKAI4IAJqIAQgAfwKAAALIAUgASACaiIBNgI8IAUoAlwgBEEBQQEQTyAAIAFGBEAgBUE0ahATCyAFKAI4IgQgAWpBADoAACAFKAJAQQVPBEAgBSgCRCAFKAJIQQFBAxBPCyABQQFqCyEAIAQgABCmAyAFKAI0IARBAUEBEE8gBSgCICAFKAIkQQFBARBPIAYEQCADQQgQtAMLIAgEQCAJQQEQtAMLIAVB8ABqJAALGAEBbyAAIAEgAiADIAQQaCIAJQEgABBAC4YBAQJ/IwBBIGsiAyQAIAMgATYCBCADIAA2AgAgAygCBCEAIAMoAgAhASADIAJBAUY6ABsgAyADQRtqNgIcIANBDGogASAAQenBwABBBCADQRxqQRUQsgIgAygCECICIAMoAhQQpgMgAygCDCACQQFBARBPIAAEQCABQQEQtAMLIANBIGokAAsUAQFvIAAgASACEGoiACUBIAAQQAtUAQJ/IwBBEGsiAiQAIAJBCGoiAyABNgIEIAMgADYCACACKAIIIgEgAigCDCIDEK4CQf8BcSEAIAMEQCABQQEQtAMLIAJBEGokAEF/IAAgAEECRhsL4AcCDn8FfiMAQbADayIDJAAgA0EEaiIFQaj/wQBBgOABIAAgAEGA4AFPGyIGEJcCQQJBACADKAIMIgIgAkEISyIIGyAAQf/fAUsiBBsiAkEJaiEJAkACQCACQfwfSQRAIAIEQEGVi8IAQezIwABBASAFIAgbIAQbIAL8CgAACyADQRBqIgRBqP/BACAGEIsDIANB6ABqIgUgBBD3ASADLQBnIQIgA0G4AWoiBEEAQfwA/AsAIAUgBCACEPgBQQAgAygCsAIiAiACQfgASyICGyIMIAlqIghBhSBPDQEgDARAIAlBjIvCAGpBASAEIAIbIAz8CgAAC0H+/8EALQAAIQ0CQCAAQf/fAUsEQEEIIQdBOCEKQQUhC0EGIQBBBiECQTghDgwBC0EGIQAgA0Go/8EAIAZBBnYiAkEHcSIFIAZBOHEiB3IgAkE/cSICIAZBgOABcSIKQYDAAUYbEM4BQQVBBkHQ/8EAKQMAIhBByP/BACkDACIRgyITQdj/wQApAwAiFIQgBq0iEohCAoZCBIMgECARhSASiEIBhkICg4QiEUHA/8EAKQMAIBAgE4WEIBSEIBKIQgGDhCIQpyAQQgZaGyARQgZRGyELQQEhBCACIAJBBkECIAUgBkEHcUsiDxsgB3JB///BAC0AAEEBcRsgCkGAoAFHGyEOQQZBBiADLQABIgUgAy0AACICIA1GGyACQQJGGyECIAZBP3EhCkEDIQcCQAJAAkACQAJAAkACQCAGQYDgA3FBDHZBAWsOBgMAAQIFBwQLQQIhBAwCC0EDIQQMAQtBBCEEC0EEQQUgAkH/AXFBBkYbIQcgBCEADAMLIAJB/wFxQQZGDQFBASEHIAUhAgwCC0EGQQcgDxshBwwBCyALBH9BAAVBACELQQJBACAGQQN2QQdxIAZBCXZBB3FrIgIgAkEfdSICcyACa0ECRhsLIQdBBiECC0GUi8IAIAw6AABBk4vCACAJOgAAQZKLwgAgBzoAAEGRi8IAIAA6AABBkIvCACACOgAAQY+LwgAgCzoAAEGOi8IAIA46AABBjYvCACAKOgAAQYyLwgAgDToAAAJAIAFFBEAgCCEADAELIANBEGoiAUGo/8EAEPcBQf//wQAtAAAhACADQbQCaiIFQQBB/AD8CwAgASAFIAAQ+AFBACADKAKsAyIAIABB+ABLIgIbIgEgCGoiAEGFIE8NAyABRQ0AIAhBjIvCAGpBASAFIAIbIAH8CgAACyADQbADaiQAIAAPC0EJIAlBhCBB8MjAABCRAQALIAkgCEGEIEHwyMAAEJEBAAsgCCAAQYQgQfDIwAAQkQEAC34BBH8jAEHQAWsiASQAIAFBqP/BABD3AUH//8EALQAAIQIgAUHUAGoiAEEAQfwA/AsAIAEgACACEPgBQQEgACABKALMASIAQfgASyICGyEDAkBBACAAIAIbIgBBhCBLDQAgAEUNAEGMi8IAIAMgAPwKAAALIAFB0AFqJAAgAAu2AQEDfyMAQSBrIgMkACADQRBqIgUgAEE/cSIEIAFBP3EiAUEGIAIgAkEGTxsQiQIgA0EIakGo/8EAIAVBABCKAgJAAkAgAy8BCEEBcQRAIAMvAQohAgwBCyADQaj/wQAgASAESxDaAUF/IQAgAy8BAEEBcUUNASADLwECIgJBP3EgBEcNAUGo/8EAIAIQ3AFB/wFxQQZGDQELIAJB//8DcUF/IAIgARCeAxshAAsgA0EgaiQAIAALvgQCCX4KfyMAQSBrIg0kAEHk/sEALQAAQQNHBEAgDUHY/sEANgIQIA1BEGoQwQMLQf7/wQAtAAAhDxCfA0GIDGoiDEHg/sEAKAIAIg5JBEAgDkGYDEsEQEHc/sEAKAIAIhAgDEEDdGopAwAgECkDwGEgDUGAAjsBDEIAIA8bhSEEQdD/wQApAwAiAkHI/8EAKQMAIgODIQUgAyACQn+FgyEGIAIgA0J/hYMhB0G4/8EAKQMAIQNBwP/BACkDACEIQdj/wQApAwAhCSANQRhqIREgDUEMaiESQQAhDgNAIAsgEmotAAAhC0EAIQwgEUGoyMAALwEAOwEEIBFBpMjAACgCADYCAEEGQQAgCxshEyALQQN0KQOo/0EhCgNAIAkhAgJAAkACQAJAAkACQCAMIBFqLQAAIgtBAWsOBQECAwQFAAsgAyECDAQLIAghAgwDCyAGIQIMAgsgByECDAELIAUhAgsgAiAKgyICQgBSBEAgECALIBNqQQp0aiELA0AgCyACeqciFEEBdEHwAHEgFEEHcXJB8ABzQQN0aikDACAEhSEEIAJCAX0gAoMiAkIAUg0ACwsgDEEBaiIMQQZHDQALQQEhCyAOQQEhDkUNAAsCQCAAQT9LDQAgAUUEQCAPQQFzQQl0IABBA3RqKQOo+0AgD0EDdCkDqP9BgyADg1ANAQsgECAAQQdxQQN0aikDgGAgBIUhBAsgDUEgaiQAIAQPC0GYDCAOQZDIwAAQjQEACyAMIA5BgMjAABCNAQAL5gECBX8CfiMAQRBrIgIkACACQYACOwEMQdj/wQApAwAhBSACQQxqIQMCQAJAAkACQANAIAAgA2otAABBA3QpA6j/QSAFg0IAUgRAQQEhACABQQEhAUUNAQwCCwtB0P/BACkDACEFQcj/wQApAwAhBkEBIQBBsP/BACkDAEGo/8EAKQMAhHunIgFBAmsOAgMBAgsQmwIhAAwCC0HA/8EAKQMAe0IBUQ0BCyAGIAVCf4WDIgVC1dTW0trK6qqqf4NQIAVCqqupraW1ldXVAINQciAFe6dBAmogAUZxIQALIAJBEGokACAAC+4HAgt/A34jAEGgFmsiBiQAQn8hDwJAIAJBBUsNAEHY/8EAKQMAIQ9B0P/BACkDACEQQcj/wQApAwAhEQJAAkACQAJAAkAgAkEBaw4FAQIDBAUAC0G4/8EAKQMAIQ8MBAtBwP/BACkDACEPDAMLIBEgEEJ/hYMhDwwCCyAQIBFCf4WDIQ8MAQsgECARgyEPC0GAgMIAIQhBgIDCAEGo/8EAQQAQ3gEgBkEEakEAQZAW/AsAAkBBiIvCACgCACICRQ0AIAFBP3EhDCAPQn9CASAArYYgAEHAAE8bgyEPIAJBAXRBgIDCAGohDUG4/8EAKQMAIRADQAJAIA9CASAILwEAIgKthiIRg1ANACABQT9NBEAgAiAMEJ4DRQ0BCyACQQZ2IgVBB3EhAAJ/IAJBDHYiDkEFRwRAIAVBA3ZBB3EiCSACQT9xQQN2IgprIQcgACACQQdxIgVrIQsCfyAAIAVGBEBBACAQIBGDQgBSDQEaC0LljoGcEiAAIAVIIAAgBUprQQRqrSAJIApKIAkgCkhrrUIDfnxCAoaIp0EGdEHAB3ELIAJBCnRyQYBAcyAHIAcgCyAHIAtsQQBIGyAAIAVGGyIAIABBH3UiAHMgAGtBA3RyIA5yDAELIAAgAkEHcUtBf3MLQRB0IAJyIQcCQAJAIARFDQAgBiAEQQJ0aiECIARBxQVJIQkgBCEAAkADQCAAQQFrIQUgCUUNASAHIAIoAgAiCk8EQCAAQcQFRw0EQcQFQcQFQczIwAAQjQEACyAAQcQFRwRAIAJBBGogCjYCACACQQRrIQIgBSIARQ0DDAELC0HEBUHEBUHcyMAAEI0BAAsgBUHEBUG8yMAAEI0BAAtBACEACyAGQQRqIABBAnRqIAc2AgAgBEEBaiEECyAIQQJqIgggDUcNAAsCQAJAIARBxQVJBEAgA0UEQCAEDQIMAwsgBEUNAkGABCAEIARBgARPGyEFQQAhAQNAIAZBlBZqQaj/wQBBgOABIAZBBGogAUECdGovAQAiACAAQYDgAU8bEJcCIAFBA3RBjIvCAGohAwJAQQAgBigCnBYiACAAQQhLIgIbIgBFBEBCACEPDAELQQEgBkGUFmogAhtBAWshCEIAIQ8gACECA0AgAiAIajEAACAPQgiGhCEPIAJBAWsiAg0ACwsgAyAPNwIAIAMgADoAByAFIAFBAWoiAUcNAAsMAwtBACAEQcQFQazIwAAQkQEACyAGQQRqIQJBjIvCACEAIAQhAQNAIABBgOABIAIvAQAiAyADQYDgAU8bOwEAIABBAmohACACQQRqIQIgAUEBayIBDQALDAELQQAhBAsgBkGgFmokACAEC0MBAX8jAEEQayIBJAAgAUEIaiAAEK0DIAEoAgggASgCDBDyAiEAIAFBEGokAEH///8HIABB/wFxIgBBA0YgAEEERhsLYgEBfyAAQYDgASAAQYDgAUkiARshAAJAAkAgAUUEQEGo/8EAEOABUA0BDAILQaj/wQAgABDcAUH/AXFBBkYNAQtBqP/BACAAEIoDGkGo/8EAEKADQej/wQApAwB6pw8LQX8LegECfyMAQaABayIDJAAgA0HQAGoiBEGo/8EAEPcBIAMgBEE4/AoAACADQQA6AEggAyAD/QADiAH9CwM4IAMgAy8BmgE7AUogAEE/TQRAIAMgAEECIAFBAEcgAkEFSxtBBiACIAJBBk8bEM8BCyADEJ0DIANBoAFqJAALpgICBn8CfiMAQcABayICJAAgAkEIaiAAEK0DIAJB2ABqIgQgAigCCCACKAIMQQFBA0ECIAEbIAFB////B0YbEPYBIAJBIGogBEE4/AoAACACIAIpA5gBNwMQIAIgAigAnwE2ABcgAikDkAEhCCACLQCjASEDIAIoAqQBIQUgAkGoAWoiBhCBASACQbQBaiIHEIEBAkAgAUH///8HRw0AIANBAXFFDQAgAiAAEK0DIAQgAigCACACKAIEQQIQ9gEgAikDkAEhCSAGEIEBIAcQgQEgCCAJUiEDCyACQdgAaiIAIAJBIGpBOPwKAAAgAiAINwOQASACIAU2AqQBIAIgAzoAowEgAiACKQMQNwOYASACIAIoABc2AJ8BIAAQnQMgAkHAAWokAAuiAgICfwV+IwBB4ABrIgAkACAAQYD/wQD9AAMA/QsDCCAAQZz/wQAvAQA7AVwgAEGY/8EAKAIANgJYIABBkP/BACkDADcDUCAAQaL/wQAtAABBAEc6AF8gAEGh/8EALQAAIgFBAEc6AF4gAEH4/sEAKQMAIgNB6P7BACkDACICgzcDOCAAQaD/wQAxAABCEEIoIAEbhjcDSCAAIANB8P7BACkDACIFhCIEIAJCf4UiBoM3AyggACADIAaDIAIgBYOENwMwIAAgAiAEQn+FgzcDICAAQZ7/wQAvAQAiAUEIdq1COIYgAUH/AXGthDcDQCAAQYj/wQApAwBBgP/BACkDAIQgAiAEhEJ/hYM3AxhBqP/BACAAQQhqEJwCIABB4ABqJAALlQMCCH8IfiMAQZABayIBJABB6P/BACkDACELIAFBQGsiAkGo/8EAEPcBIAFBCGogAkE4/AoAACABLQCLASEFIAEoAoQBIQYgASgCgAEhByABLQCKASEIIAFBADYCUCABQoCCgICQoMAANwJIQdD/wQApAwBByP/BACkDAEJ/hYMhDCABQckAaiECQeD/wQApAwAhDUHY/8EAKQMAIQ4DQAJAQoCAgICAgICAf0L/ASACQQFrLQAAIgQbIg8gDoMgBEEDdCkDqP9BIhCDIglQDQAgACADdkEBcUUNACAMQgAgAi0AACIErUIBg30gCUIBfSAJQn+Fg4WDIA+DIBCDIglQDQAgCkIBIAl5Qn+FIAl6IARBAXEbIAkgDYMiCnogClAbhoQhCgsgAkECaiECIANBAWoiA0EERw0ACyABQUBrIgAgAUEIakE4/AoAACABIAU6AIsBIAEgCDoAigEgASALejwAiQEgASALQgBSOgCIASABIAY2AoQBIAEgBzYCgAEgASAKNwN4IAAQnQMgAUGQAWokAAs9AgF/AX5BqP/BABDgASEBQfz/wQAvAQBB5ABPBEBBAEEgQaj/wQAQmQIbIQALEJ8DIABBAEEQIAFQG3JyC5sEAwV/BX4BeyMAQeABayIBJAAgAUHQAGoiAkGo/8EAQYDgASAAIABBgOABTxsQiwMgAUEYaiACQTj8CgAAIAFBgP/BAP0AAwD9CwOoASABQfj+wQApAwAiB0Ho/sEAKQMAIgaDNwPYASABIAdB8P7BACkDACIJhCIIIAZCf4UiCoM3A8gBIAEgByAKgyAGIAmDhDcD0AEgASAGIAhCf4WDNwPAASABQYj/wQApAwBBgP/BACkDAIQgBiAIhEJ/hYM3A7gBQn8hBgNAAkAgAUEQakGo/8EAIAZ6pyIAEM4BIAEtABEhBCABQQhqIAFBGGogABDOASAGQgF9IAaDIQYgAS0ACCECAkACQAJAIAEtABAiA0ECRiIFDQAgAkECRg0AIAIgA0cNAiAEIAEtAAlGDQEMAgsgA0ECRw0BIAJBAkcNAQsgBkIAUg0CDAELAkAgBQ0AIARBBUcNACABKQPYASABQagBaiICIANBA3RqKQMAgyIHUA0AIAIgB3qnQQIgARDPAQsgAUGo/8EAIAAQzgEgAUGoAWogACABLQAAIAEtAAEQzwEgBkIAUg0BCwtB6P/BACkDACEGIAFB0ABqIgJBqP/BABD3ASAB/QADiAEhCyABLwGaASEAIAIgAUGoAWpBOPwKAAAgASAGejwAmQEgASAGQgBSOgCYASABIAA7AZoBIAEgC/0LA4gBIAIQnQMgAUHgAWokAAuKAQICfgJ/QQhByOEAELMDIgQEQEKewIuI2+ys4jEhAkKP26vunOf6w6F/IQEDQCADIARqIAJCBX5CB4lCCX43AwAgASAChSIBQhCGIAJCGImFIAGFIQIgAUIliSEBIANBCGoiA0HI4QBHDQALIABBmQw2AgggACAENgIEIABBmQw2AgAPC0EIEF0AC+EBAQN/IwBB0ABrIgIkACAAKAIAIQAgAkHEAGogASgCXCABKAJgEJMBIAJBADsBQCACQQA2AjggAkEANgIwIAJBADYCKCACQQA2AhwgAkEAIAIoAkwgAigCRCIDGyIBNgI8IAIgATYCLCACIAE2AiQgAkEBOgA0IAJBASACKAJIIAMbNgIgIAJBEGogAkEcaiIDEB0CQCACKAIQRQ0AIAJBCGogAxAdIAIoAggiAUUNACACIAEgAigCDBCAAyACKAIEIQEgAigCACEECyAAIAE2AgQgACAENgIAIAJB0ABqJAALCQAgACABEPwCCyIBAX8gACgCACABKAKEAQR/QQAFIAEgACgCBBCIAws6AAALTAEDfyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgASgCACABQQRqKAIAQQFBARBPIAFBDGohASADQQFrIgMNAAsLIAAoAgAgAkEEQQwQTws9AQN/IAAoAgQhAiAAKAIIIgMEQCACIQEDQCABEH8gAUEMaiEBIANBAWsiAw0ACwsgACgCACACQQRBDBBPC0EBA38gACgCBCECIAAoAggiAwRAIAIhAQNAIAEoAgAQhAEgAUEEaiEBIANBAWsiAw0ACwsgACgCACACQQRBBBBPC0wBA38gACgCBCECIAAoAggiAwRAIAIhAQNAIAEoAgAgAUEEaigCAEEBQQEQTyABQSxqIQEgA0EBayIDDQALCyAAKAIAIAJBBEEsEE8LHwAgACgCAEGAgICAeEcEQCAAEIABDwsgACgCBBCEAQtGAQF/IAAoAgAgAEEEaigCAEEBQQEQTyAAQQxqEH8gACgCGCIBQYCAgIB4RwRAIAEgAEEcaigCAEEBQQEQTwsgAEEEELQDCyIAIAAoAgAgACgCBEEBQQEQTyAAKAIMIAAoAhBBAUEBEE8LOwAgACgCWCAAKAJcQQFBARBPIAAoAmQgACgCaEEBQQEQTyAAKAJwIAAoAnRBAkECEE8gAEH8AGoQgQELjAEBAX8gAEEQahCGASAAKALsASAAKALwAUEBQQEQTyAAKAL4ASAAKAL8AUEEQQgQTyAAKAKgASIBQYCAgIB4RwRAIAEgACgCpAFBAUEBEE8LIAAoAsABIgFBgICAgHhHBEAgASAAKALEAUEBQQEQTwsgACgCgAMgACgChANBCEH4ABBPIABBlANqEIgBCyIAIAAoAgggACgCDEEEQQgQTyAAKAJsIAAoAnBBAUEBEE8LKgAgACgCACAAKAIEQQFBARBPIAAoAgwgACgCEEEBQQEQTyAAQRhqEIIBC1wBA38gACgCECAAKAIUQQFBARBPIAAoAiAhAiAAKAIkIgMEQCACIQEDQCABKAIAIAFBBGooAgBBAUEBEE8gAUEgaiEBIANBAWsiAw0ACwsgACgCHCACQQRBIBBPCw8AIABBhAhPBEAgABBACwv7AwEIfyMAQRBrIgYkAAJ/AkAgA0EBcUUEQCACLQAAIgUNAUEADAILIAAgAiADQQF2IAEoAgwRBQAMAQsgASgCDCEKA0AgAkEBaiEEAkACQAJAAkAgBcBBAEgEQCAFQf8BcSIIQYABRg0BIAhBwAFHDQMgBiABNgIEIAYgADYCACAGQqCAgIAGNwIIIAMgB0EDdGoiAigCACAGIAIoAgQRAABFDQJBAQwGCyAAIAQgBUH/AXEiAiAKEQUARQRAIAIgBGohAgwEC0EBDAULIAAgAkEDaiIEIAIvAAEiAiAKEQUARQRAIAIgBGohAgwDC0EBDAQLIAdBAWohByAEIQIMAQtBoICAgAYhCyAFQQFxBEAgAigAASELIAJBBWohBAtBACEIAn8gBUECcUUEQEEAIQkgBAwBCyAELwAAIQkgBEECagshAiAFQQRxBH8gAi8AACEIIAJBAmoFIAILIQQgBUEIcQR/IAQvAAAhByAEQQJqBSAECyECIAVBEHEEQCADIAlBA3RqLwEEIQkLIAYgBUEgcQR/IAMgCEEDdGovAQQFIAgLOwEOIAYgCTsBDCAGIAs2AgggBiABNgIEIAYgADYCAEEBIAMgB0EDdGoiBCgCACAGIAQoAgQRAAANAhogB0EBaiEHCyACLQAAIgUNAAtBAAsgBkEQaiQAC08BAX8jAEEgayIDJAAgAyABNgIMIAMgADYCCCADIANBCGqtQoCAgIAQhDcDGCADIANBDGqtQoCAgIAQhDcDEEGWh8AAIANBEGogAhCOAQALYQIBfwF+IwBBIGsiAyQAIAMgATYCECADIAA2AgwgA0EBOwEcIAMgAjYCGCADIANBDGo2AhQjAEEQayIAJAAgA0EUaiIBKQIAIQQgACABNgIMIAAgBDcCBCAAQQRqEMMDAAsUACAAKAIABEAgACgCBEEBELQDCwsXACAAKAIAQQBKBEAgACgCBEEBELQDCwuUAgEBfyMAQSBrIgQkAAJAAkACQCAAIAJNBEAgASACSw0BIAAgAU0NAiAEIAA2AgggBCABNgIMIAQgBEEMaq1CgICAgBCENwMYIAQgBEEIaq1CgICAgBCENwMQQbCGwAAgBEEQaiADEI4BAAsgBCAANgIIIAQgAjYCDCAEIARBDGqtQoCAgIAQhDcDGCAEIARBCGqtQoCAgIAQhDcDEEHRicAAIARBEGogAxCOAQALIAQgATYCCCAEIAI2AgwgBCAEQQxqrUKAgICAEIQ3AxgMAQsgBCABNgIIIAQgAjYCDCAEIARBDGqtQoCAgIAQhDcDGAsgBCAEQQhqrUKAgICAEIQ3AxBBiorAACAEQRBqIAMQjgEAC6MCAQV/AkACQAJAIAIgAkEDakF8cSIERwRAIAQgAmshBUEAIQQgAUH/AXEhB0EBIQYDQCACIARqLQAAIAdGDQQgBSAEQQFqIgRHDQALIAUgA0EIayIGSw0CDAELIANBCGshBgsgAUH/AXFBgYKECGwhBANAQYCChAggAiAFaiIHKAIAIARzIghrIAhyQYCChAggB0EEaigCACAEcyIHayAHcnFBgIGChHhxQYCBgoR4Rw0BIAVBCGoiBSAGTQ0ACwsCQCADIAVGDQAgAyAFayEDIAIgBWohAkEAIQQgAUH/AXEhAQNAIAEgAiAEai0AAEcEQCAEQQFqIgQgA0cNAQwCCwsgBCAFaiEEQQEhBgwBC0EAIQYLIAAgBDYCBCAAIAY2AgALrAUCBn8BfgJAIAJFDQAgAkEHayIDQQAgAiADTxshByABQQNqQXxxIAFrIQhBACEDA0ACQAJAAkAgASADai0AACIFwCIGQQBOBEAgCCADa0EDcQ0BIAMgB08NAgNAIAEgA2oiBEEEaigCACAEKAIAckGAgYKEeHENAyADQQhqIgMgB0kNAAsMAgtCgICAgJAgIQkCQAJAAkACQAJAAkACQAJAAkAgBS0ApfRBQQJrDgMAAQIHCyADQQFqIgQgAkkNAkIAIQkMBgsgA0EBaiIEIAJJDQJCACEJDAULIANBAWoiBCACSQ0CQgAhCQwECyABIARqLAAAQb9/Sg0DDAQLIAEgBGosAAAhBAJAAkACQCAFQeABaw4OAAICAgICAgICAgICAgECCyAEQWBxQaB/Rg0DDAQLIARBn39KDQMMAgsgBkEfakH/AXFBDE8EQCAGQX5xQW5HDQMgBEFASA0CDAMLIARBQEgNAQwCCyABIARqLAAAIQQCQAJAAkACQCAFQfABaw4FAQAAAAIACyAGQQ9qQf8BcUECSw0EIARBQEgNAgwECyAEQfAAakH/AXFBMEkNAQwDCyAEQY9/Sg0CCyACIANBAmoiBE0EQEIAIQkMAgsgASAEaiwAAEG/f0oEQEKAgICAkMAAIQkMAgtCACEJIANBA2oiBCACTw0BIAEgBGosAABBQEgNAkKAgICAkOAAIQkMAQtCACEJIANBAmoiBCACTw0AIAEgBGosAABBv39MDQFCgICAgJDAACEJCyAAIAkgA62ENwIEIABBATYCAA8LIARBAWohAwwCCyADQQFqIQMMAQsgAiADTQ0AA0AgASADaiwAAEEASA0BIAIgA0EBaiIDRw0ACwwCCyACIANLDQALCyAAIAI2AgggACABNgIEIABBADYCAAubAwIGfwF+IwBBEGsiBCQAAkBBAUHHAhCzAyICBEAgAkHg7sAAQccC/AoAAEEHQQAgABshBgNAIAJBCCABIAZza0EebEEBckH/AXFqIAFBMWo6AABBByABayABIAAbIgVBA2xB/wFxQbECaiEDIAVB/wFxQQhPDQIgAiADaiABQeEAajoAACABQf8BcSABQQFqIQFBB0kNAAtBsP/BACkDAEGo/8EAKQMAhCIHQgBSBEADQCAEQaj/wQAgB3qnIgEQzgEgB0IBfSAHgyEHQS4hAyAELQAAIgVBAkcEQCAELQABLQCU8kAgBUEFdHIhAwsgAiABQQdxIgVBB3MgBSAAG0EDbGpBCCABQQN2IAZza0EebEH+AXFqIAM6AAUgB0IAUg0ACwtBxwIhASAEQQRqIAJBxwIQkwEgBCgCBEEBRgRAQccCIAJBAUEBEE9BASECQQAhAQsCQCABQYQgSw0AIAFFDQBBjIvCACACIAH8CgAACyABIAJBAUEBEE8gBEEQaiQAIAEPC0EBEF0ACyADQccCQajxwAAQjQEAC+kDAQl/IwBB8AtrIgYkAAJAIAAQrAIiAwRAIAMQqgMhAAwBC0EIIQVBCCEHAkACQAJAIABFDQAgBkEANgKUCyAGQQxqQaj/wQBBABDeASAGKAKUCyIDQQR0IQECQCADQf////8ASw0AIAFB+P///wdLDQACQCABRQRADAELQQghBCADIQhBCCABELMDIgdFDQELIANFDQEgAEEBayECIAZBDGohASAHIQAgAyEFA0AgBkGYC2oiCUGo/8EAIAEvAQAiBBCLAyAAQQhqIAkgAhCoAjcDACAAIAQ7AQAgAUECaiEBIABBEGohACAFQQFrIgUNAAsgA0EEdCEAQQAhASADQf///z9LDQJBCCEBQQggABCzAyIFRQ0CIAchASAFIQIgAyEEA0AgAiABLwEAOwEAIAJBCGogAUEIaikDALo5AwAgAUEQaiEBIAJBEGohAiAEQQFrIgQNAAsgACAFaiEJELEBIQBBACECIAUhAQNAELEBIgRBACABLwEAuBA9ELIBIARBASABQQhqKwMAED0QsgEgACACIAQQsgEgAkEBaiECIAFBEGoiASAJRw0ACyADIQIMAwsgBBBdAAsQsQEhAAwBCyABEF0ACyACIAVBCEEQEE8gCCAHQQhBEBBPCyAGQfALaiQAIAALEQEBbyAAEJUBIgAlASAAEEALFgBBgOABIAAgAEGA4AFPGxDXARCsAws2AQN/IwBBEGsiACQAIABBCGpBqP/BABCHAyAALQAJIAAtAAghAiAAQRBqJABBP3FBwAAgAhsL0wQBBn8jAEEQayIGJABBAiEFIANBAU0EQCADLQCgyEAhBQsCfwJAAn8CQAJAAkBBqP/BABDYAUUEQEGo/8EAEOABQgBSDQFBAiEEDAMLEJsCRQ0BQQMhBAwCC0H+/8EALQAAQX9zQQFxIQRBACEDQQAMAgtBBCEEIABBBEsNAEH8/8EALwEAIgdBlQFLBEBBBSEEDAELAkAgAkUNACAGQYACOwEMIAZBDGohAkEAIQMDQCACIANqLQAAEJ8CIggEQCADQQFHIANBAWohAw0BCwsgCEUNAEEAIQNBAQwCCwJAIAFFDQAgAEECSwRAQQYhBAwCCyAHQeQASQ0AQaj/wQAQmQINAEEHIQQMAQsgBUH/AXFBAkYNAiAGQQRqIAVBf3NBAXEiBEGgjQYQnQIgBigCBCIAQYCAgIB4RiEBQQAhAyAAQQBOBEAgACAGKAIIQQJBAhBPC0EDQQIgARsMAQsgBEEBayEDQQALIQAgA0ECdCIBQbj+wQBqIQggAUGc/sEAaiEJQQAhBUGwfyEDA0AgA0Hs3sAAaigCACEHQQ0hAkH43cAAIQECQAJAAkACQCAAQQFrDgMDAAECC0EHIQJBhd7AACEBDAILQQwhAkGM3sAAIQEMAQsgCCgCACECIAkoAgAhAQsCQCACIAdGBEAgA0Ho3sAAaigCACABIAcQvQFFDQELIAVBAWohBSADQQhqIgNFDQIMAQsLQQIhAyAFQQJ0AkACQAJAIAAOAwACAQILIARBAUsNAQsgBEEBcSEDCyADagwBC0F/CyAGQRBqJAALtQQBCH8jAEGwAmsiAiQAIAIgABCtAyACKAIEIQAgAigCACEFIAJByAFqIgNBAEHEAPwLACACQgQ3A6gCIAJCADcDoAIgAkKAgICAwAA3A5gCIAJBADsBkgIgAkEAOgCQAiACQQE2AowCIAJBADYCFCACQoCAgIDAADcCDCACIAJBDGoiCTYCGCADIAUgAEEBQYCEDCABQQN0Qfj//wdxdiABQQNPGyACQRhqIgFBFhDzASABIANBABCFAyACQaQCaiACQZgCaiACKAIYIQMCQCACLQBvIghBAkYEQCAJEIMBQYCAgIB4IQEMAQsgAkH0AGogAkEYakEEckHTAPwKAABBgICAgHghASACKAIQIQQgAigCDCIFQYCAgIB4RgRAIAQhAwwBCyACKAIUIQAgAkEYaiACQfQAakHTAPwKAAAgBSEBCxCBARCBAQJAIAFBgICAgHhGBEAgAxCqAyEGDAELIAIgAzYCyAEgAkHIAWpBBHIgAkEYakHTAPwKAAAgAiAANgKoAiACIAE2AqACIAIgCDoAnwIgAiAENgKkAhCxASEGIAAEQCAEIABBDGxqIQVBACEHA0AgBCgCCEEMbCEAIAQoAgQhARCxASEIQQAhAwNAIAAEQCAIIAMgASgCBCABKAIIED4QsgEgAEEMayEAIANBAWohAyABQQxqIQEMAQsLIAYgByAIELIBIAdBAWohByAEQQxqIgQgBUcNAAsLIAJBoAJqEIABCyACQbACaiQAIAYLEwEBbyAAIAEQmgEiACUBIAAQQAsgAQFvQYDgASAAIABBgOABTxsQ5QEQqgMiACUBIAAQQAtmAQF/IwBB4ABrIgMkACADIAAQrQMgA0EIaiIAIAMoAgAgAygCBEEBQYCEDCABQQN0Qfj//wdxdiABQQNPGyACQQBHEPIBIAAQpwMgAy0AX0ECRgRAIAMoAggQhAELIANB4ABqJAALFQEBbyAAIAEgAhCdASIAJQEgABBAC8MBAQJ/IwBBQGoiAyQAIAMgAUE/cSIBOgAPIAMgAEE/cSIAOgAOIANBEGoiBCAAIAFBBiACIAJBBk8bEIkCIANBCGpBqP/BACAEQQAQigIgAy8BCEEBcQR/QYAIBSADQQ02AjwgA0ENNgI0IAMgA0EPajYCOCADIANBDmo2AjAgA0EkakGhhsAAIANBMGoQWyADKAIoIgAgAygCLEGo/8EAIANBEGoQ4wEQ5wEgAygCJCAAQQFBARBPEKoDCyADQUBrJAALFQEBbyAAIAEgAhCfASIAJQEgABBAC08CAX8BbyMAQRBrIgIkACACQQhqIAAQrQMgAigCCCACKAIMIAFBEk0EfyABQRRsLQD8u0EFQQALEJMCEKoDIQAgAkEQaiQAIAAlASAAEEALhQEBA38jAEHQAWsiASQAIAFBBGoiAkEAQfwA/AsAIAFBgAFqIgNBqP/BABD3ASADIAJBAUECIABBAUYbQQAgABsQ+AFBASACIAEoAnwiAEH4AEsiAhshAwJAQQAgACACGyIAQYQgSw0AIABFDQBBjIvCACADIAD8CgAACyABQdABaiQAIAALVQEBfyAAQYDgASAAQYDgAUkiABshAgJAAkAgAEUEQEF/IQAgAUUNAkGo/8EAEOABUA0BDAILQX8hAEGo/8EAIAIQ3AFB/wFxQQZGDQELIAIhAAsgAAtXAQJ/IwBBIGsiAyQAIANBEGoiBCAAQT9xIAFBP3FBBiACIAJBBk8bEIkCIANBCGpBqP/BACAEQQAQigIgAy8BCCEAIAMvAQogA0EgaiQAQX8gAEEBcRsL7y4DDX4Dewp/IwBBoAFrIhMkACATQTBqIAAQrQMgEygCNCEWIAJBEk0EQCACQRRsLQD8u0EhGAsgEygCMCEZAkACQAJAAkAgFkEBa0EGSw0AIBhBEmtB/wFxQe8BTw0AIBNCADcDkAEgFgRAIBNBkAFqIBkgFvwKAAALIBMtAJABIQIgE0HY/8EAKQMAIgY3A2ggE0HQ/8EAKQMAIgs3A2AgE0HI/8EAKQMAIgw3A1ggE0HA/8EAKQMAIgk3A1AgE0G4/8EAKQMAIg43A0ggE0Gw/8EAKQMAIgU3A0AgE0Go/8EAKQMAIgc3AzggE0Hg/8EAKQMANwNwIBNB6P/BACkDACIINwN4IBNB8P/BACkDADcDgAEgE0H4/8EAKAIANgKIASATQfz/wQAvAQA7AYwBIBNB/v/BAC0AACIAOgCOASATQf//wQAtAAA6AI8BAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAkHhAGsiF0H/AXFBCE8EQCACQcsAaw4IBAYGAQYGAwIFCyACrSATMQCRAUIIhoQgEzMBlgFCMIYgEzUBkgFCEIaEhCIDIBYgAyAWQQN0QThqrYinQSNrQfcBcUVrIhRBOGythiIDQjiIp0ExayIaIANCMIinIhtB4QBrIhxyQf8BcUEHSw0QIBRBA0sgA0KAgICAgOA/g0KAgICAgIAeUXEiFSACIBtB/wFxRkYNECAUIBVrIBVBAnJHDRBCgYKEiJCgwIABIBethiAFIAcgABsiDQJ+QgEgGkEDdEE4cSAcciICrUL/AYMiA4YiBCAIIAUgB4QiCoSDUARAQoACIAOGIARCCIggABsiAyAKQn+FQoCAgICA4D9CgID8ByAAG4ODIg9CCIYgD0IIiCAAGyADhAwBCyAAQQFzQQl0IAJB/wFxQQN0aikDqPtACyAOg4NCACAEIA2DUBuDIgMgA0IBfYNCAFIEQCATQThqQQAgAyACEN0BIQMLIAN7QgFSDRAgA3ohDyAGIA2DIgNCAFIEQCAJIAN6IgmnIhVBA3QiFCkDqINBgyAAQQl0IBRqKQOo+0AgDoOEIBQpA6jzQCAGg4QhAyAKQgEgD4ZCAUEAQQhBOCAAGyAEIAiDUBsgAmoiF62GhEJ/hYMgBIQhBkJ+IBdBP3GtiSAHIAUgABuDIgUgDCAUKQOoi0GDg0IAUgRAIBVBBnQiF/0ABOCPQSIRIAb9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIQ/U4gF/0ABMCPQSIS/dEBIBD9USAR/U4gF/0ABNCPQSIRIBD9TiAS/dEBIBD9USAR/U79UCIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAyDIAOEIQMLIAsgFCkDqIdBgyAFg0IAUgR+IAMgBiAJQjiDIgOIp0ECdEH4A3EgFUEHcXIxAICAQCADhiAVQQZ0IhT9AATwj0EiECAG/RIgEP0NAAECAwQFBgcHBgUEAwIBACIR/U4gFP0ABMCPQf3RASAR/VEgEP1OIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAuDhAUgAwsgBYNCAFINEQsgBEL/AUKAgICAgICAgH8gABuDQgBSDRAgD6cgAkH/AXFBBnRyIQIgBCAIg1ANESATQThqIAJBgMABciICEIoDGgwRCyATMwGWAUIwhiATNQGSAUIQhoQgEy0AkQEiAq1C/wGDQgiGhELOAIQiAyAWIAMgFkEDdEE4aq2Ip0Eja0H3AXFFayIUQThsrYYiBEI4iKdBMWsiFSAEQjCIp0HhAGsiF3JB/wFxQQdLDQ9CfyEDAkAgFCAUQQNLIARCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CDwAQCyACQeEAayIUQf8BcUEISQ0FQgAhAyACQTFrIgJB/wFxQQhPDQ5C/wEgAkEDdK1C+AGDhiEDDA4LIBMzAZYBQjCGIBM1AZIBQhCGhCATLQCRASICrUL/AYNCCIaEQtIAhCIDIBYgAyAWQQN0QThqrYinQSNrQfcBcUVrIhRBOGythiIEQjiIp0ExayIVIARCMIinQeEAayIXckH/AXFBB0sNDkJ/IQMCQCAUIBRBA0sgBEKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIMAA8LIAJB4QBrIhRB/wFxQQhJDQVCACEDIAJBMWsiAkH/AXFBCE8NC0L/ASACQQN0rUL4AYOGIQMMCwsgEzMBlgFCMIYgEzUBkgFCEIaEIBMtAJEBIgKtQv8Bg0IIhoRC0QCEIgMgFiADIBZBA3RBOGqtiKdBI2tB9wFxRWsiFEE4bK2GIgRCOIinQTFrIhUgBEIwiKdB4QBrIhdyQf8BcUEHSw0NQn8hAwJAIBQgFEEDSyAEQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgoADgsgAkHhAGsiFEH/AXFBCEkNBUIAIQMgAkExayICQf8BcUEITw0JQv8BIAJBA3StQvgBg4YhAwwJCyATMwGWAUIwhiATNQGSAUIQhoQgEy0AkQEiAq1C/wGDQgiGhELLAIQiAyAWIAMgFkEDdEE4aq2Ip0Eja0H3AXFFayIUQThsrYYiBEI4iKdBMWsiFSAEQjCIp0HhAGsiF3JB/wFxQQdLDQxCfyEDAkAgFCAUQQNLIARCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CCAANCyACQeEAayIUQf8BcUEISQ0FQgAhAyACQTFrIgJB/wFxQQhPDQdC/wEgAkEDdK1C+AGDhiEDDAcLIAJBwgBGDQkLAkACQCAWQQNrDgMADAEMCyACQc8ARw0LIBMtAJEBQS1HDQsgEy0AkgEhAgwFCyACQc8ARw0KIBMtAJEBQS1HDQogEy0AkgFBzwBHDQogEy0AkwFBLUcNCiATLQCUASECDAQLQoGChIiQoMCAASAUrYYhAwwIC0KBgoSIkKDAgAEgFK2GIQMMBQtCgYKEiJCgwIABIBSthiEDDAMLQoGChIiQoMCAASAUrYYhAwwBCyATQShqIBNBOGoiACAWQQNGENoBIBMvAShBAXFFDQUgAkH/AXFBzwBHDQUgACATLwEqIgIQ3AFB/wFxQQZGDQUgACACEIoDGgwGCyAVQQN0QThxIBdyIhRB/wFxIgJBA3QpA6jzQCAGgyINIAUgByAAGyIEg0IAQgEgFK2GIgggBINQGyADgyIDIANCAX2DQgBSBEAgE0E4akEFIAMgFBDdASEDCyADe0IBUg0EIAN6IQogBCAGg0IAUgRAIAUgB4RCfiAKiYMgCIQhBiACQQN0IhUgAEEJdGopA6j7QCAOgyAVKQOog0EgCYOEIA2EIQMgCEJ/hSAHIAUgABuDIgUgDCAVKQOoi0GDg0IAUgRAIAJBBnQiAP0ABOCPQSIRIAb9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIQ/U4gAP0ABMCPQSIS/dEBIBD9USAR/U4gAP0ABNCPQSIRIBD9TiAS/dEBIBD9USAR/U79UCIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAyDIAOEIQMLIAsgFSkDqIdBgyAFg0IAUgR+IAMgBiACQThxrSIDiKdBAnRB+ANxIAJBB3FyMQCAgEAgA4YgAkEGdCIA/QAE8I9BIhAgBv0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEf1OIAD9AATAj0H90QEgEf1RIBD9TiIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCALg4QFIAMLIAWDQgBSDQULIAqnIBRB/wFxQQZ0ciECDAULIAMgBSAHIAAbIgQgDCAVQQN0QThxIBdyIgJB/wFxQQZ0IhT9AATwj0EiEiAFIAeEIgj9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIQ/U4gFP0ABMCPQSIR/dEBIBD9USAS/U4iEiASIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAIIAJBOHGtIgOIp0ECdEH4A3EgAkEHcXIxAICAQCADhoQgFP0ABOCPQSISIBD9TiAR/dEBIBD9USAS/U4gFP0ABNCPQSISIBD9TiAR/dEBIBD9USAS/U79UCIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIMgC4ODQgBCASACrYYiCiAEg1AbgyIDIANCAX2DQgBSBEAgE0E4akEEIAMgAhDdASEDCyADe0IBUg0DIAN6IQ0gBCAGgyIDQgBSBEAgCSADeiIJpyIVQQN0IhQpA6iDQYMgAEEJdCAUaikDqPtAIA6DhCAUKQOo80AgBoOEIQMgCEJ+IA2JgyAKhCEGIApCf4UgByAFIAAbgyIFIAwgFCkDqItBg4NCAFIEQCAVQQZ0IgD9AATgj0EiESAG/RIgEP0NAAECAwQFBgcHBgUEAwIBACIQ/U4gAP0ABMCPQSIS/dEBIBD9USAR/U4gAP0ABNCPQSIRIBD9TiAS/dEBIBD9USAR/U79UCIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAyDIAOEIQMLIAsgFCkDqIdBgyAFg0IAUgR+IAMgBiAJQjiDIgOIp0ECdEH4A3EgFUEHcXIxAICAQCADhiAVQQZ0IgD9AATwj0EiECAG/RIgEP0NAAECAwQFBgcHBgUEAwIBACIR/U4gAP0ABMCPQf3RASAR/VEgEP1OIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAuDhAUgAwsgBYNCAFINBAsgDacgAkH/AXFBBnRyIQIMBAsgAyAFIAcgABsiBCAVQQN0QThxIBdyIgJB/wFxQQZ0IhT9AATwj0EiECAFIAeEIgj9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhH9TiAU/QAEwI9B/dEBIBH9USAQ/U4iECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAIIAJBOHGtIgOIp0ECdEH4A3EgAkEHcXIxAICAQCADhoQgDEJ/hYMgC4ODQgBCASACrYYiCiAEg1AbgyIDIANCAX2DQgBSBEAgE0E4akEDIAMgAhDdASEDCyADe0IBUg0CIAN6IQ0gBCAGgyIDQgBSBEAgCSADeiIJpyIVQQN0IhQpA6iDQYMgAEEJdCAUaikDqPtAIA6DhCAUKQOo80AgBoOEIQMgCEJ+IA2JgyAKhCEGIApCf4UgByAFIAAbgyIFIAwgFCkDqItBg4NCAFIEQCAVQQZ0IgD9AATgj0EiESAG/RIgEP0NAAECAwQFBgcHBgUEAwIBACIQ/U4gAP0ABMCPQSIS/dEBIBD9USAR/U4gAP0ABNCPQSIRIBD9TiAS/dEBIBD9USAR/U79UCIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAyDIAOEIQMLIAsgFCkDqIdBgyAFg0IAUgR+IAMgBiAJQjiDIgOIp0ECdEH4A3EgFUEHcXIxAICAQCADhiAVQQZ0IgD9AATwj0EiECAG/RIgEP0NAAECAwQFBgcHBgUEAwIBACIR/U4gAP0ABMCPQf3RASAR/VEgEP1OIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAuDhAUgAwsgBYNCAFINAwsgDacgAkH/AXFBBnRyIQIMAwsgEzMBlgFCMIYgEzUBkgFCEIaEIBMtAJEBIgKtQv8Bg0IIhoRCwgCEIgMgFiADIBZBA3RBOGqtiKdBI2tB9wFxRWsiFEE4bK2GIgRCOIinQTFrIhUgBEIwiKdB4QBrIhdyQf8BcUEHSw0BQn8hAwJAAkAgFCAUQQNLIARCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQADCyACQeEAayIUQf8BcUEITwRAQgAhAyACQTFrIgJB/wFxQQhPDQFC/wEgAkEDdK1C+AGDhiEDDAELQoGChIiQoMCAASAUrYYhAwsgBSAHIAAbIgQgC0J/hSAVQQN0QThxIBdyIhRB/wFxQQZ0IgL9AATgj0EiESAFIAeEIg39Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIQ/U4gAv0ABMCPQSIS/dEBIBD9USAR/U4gAv0ABNCPQSIRIBD9TiAS/dEBIBD9USAR/U79UCIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AgyAMg4NCAEIBIBSthiIIIASDUBsgA4MiAyADQgF9g0IAUgRAIBNBOGpBAiADIBQQ3QEhAwsgA3tCAVINASADeiEKIAQgBoMiA0IAUgRAIAkgA3oiCaciFUEDdCICKQOog0GDIABBCXQgAmopA6j7QCAOg4QgAikDqPNAIAaDhCEDIA1CfiAKiYMgCIQhBiAIQn+FIAcgBSAAG4MiBSAMIAIpA6iLQYODQgBSBEAgFUEGdCIA/QAE4I9BIhEgBv0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEP1OIAD9AATAj0EiEv3RASAQ/VEgEf1OIAD9AATQj0EiESAQ/U4gEv3RASAQ/VEgEf1O/VAiECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAMgyADhCEDCyALIAIpA6iHQYMgBYNCAFIEfiADIAYgCUI4gyIDiKdBAnRB+ANxIBVBB3FyMQCAgEAgA4YgFUEGdCIA/QAE8I9BIhAgBv0SIBD9DQABAgMEBQYHBwYFBAMCAQAiEf1OIAD9AATAj0H90QEgEf1RIBD9TiIQIBAgEP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCALg4QFIAMLIAWDQgBSDQILIAqnIBRB/wFxQQZ0ciECDAILIAUgByAAGyIEIAkgFUEDdEE4cSAXciIUQf8BcUEDdCkDqINBg4NCAEIBIBSthiIIIASDUBsgA4MiAyADQgF9g0IAUgRAIBNBOGpBASADIBQQ3QEhAwsgA3tCAVINACADeiEKIAQgBoMiA0IAUgRAIAUgB4RCfiAKiYMgCIQhBCAJIAN6IgmnIhVBA3QiAikDqINBgyAAQQl0IAJqKQOo+0AgDoOEIAIpA6jzQCAGg4QhAyAIQn+FIAcgBSAAG4MiBSAMIAIpA6iLQYODQgBSBEAgFUEGdCIA/QAE4I9BIhEgBP0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhD9TiAA/QAEwI9BIhL90QEgEP1RIBH9TiAA/QAE0I9BIhEgEP1OIBL90QEgEP1RIBH9Tv1QIhAgECAQ/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDIMgA4QhAwsgCyACKQOoh0GDIAWDQgBSBH4gAyAEIAlCOIMiA4inQQJ0QfgDcSAVQQdxcjEAgIBAIAOGIBVBBnQiAP0ABPCPQSIQIAT9EiAQ/Q0AAQIDBAUGBwcGBQQDAgEAIhH9TiAA/QAEwI9B/dEBIBH9USAQ/U4iECAQIBD9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgC4OEBSADCyAFg0IAUg0BCyAKpyAUQf8BcUEGdHIhAgwBCyATQSBqQaj/wQAgGSAWIBggAUEARxCMAiATLwEgQQFxRQ0BIBMvASIhAgsgAkH//wNxIQIMAQtBfyECIBZBgCBLDQAgE0GQAWogGSAWEJsDIBNBGGpB/v/BAC0AACATKAKUASIVIBMoApgBEJQCAn8CQCATKAIYIgBFDQAgE0EQaiAAIBMoAhwiAhCVAiATIAI2AkggEyAANgJEIBMgEykDEDcCTCATQcQAaiEXQQAhAEEAIQIDQAJAIBcgAkEDdGoiFCgCACECAkAgFiAUKAIEIhRGBEAgAiAZIBYQvQFFDQELIBNBCGpBqP/BACACIBQgGCABQQBHEIwCIBMvAQhBAXENAQtBASECIABBASEARQ0BDAILCyATLwEKDAELQX8LIQIgEygCkAEgFUEBQQEQTwsgE0GgAWokACACC3QBAn8jAEHgAGsiAiQAIABBgOABIABBgOABSSIBGyEAAn8CQAJAIAFFBEBBqP/BABDgAVANAQwCC0Go/8EAIAAQ3AFB/wFxQQZGDQELIAJBCGoiAUGo/8EAIAAQiwMgARDgAUIAUgwBC0F/CyACQeAAaiQACwoAQfz/wQAvAQALuQsCEH8CfiMAQSBrIgckAAJAAkBByMzCACgCACIJQQFqIgEEQAJAQcDMwgAoAgAiBCAEQQFqIgBBA3YiAkEHbCAEQQhJGyIKQQF2IAFJBEACfyAKQQFqIgAgASAAIAFLGyIBQQ9PBEAgAUH/////AUsNBkF/IAFBA3RBB25BAWtndkEBagwBC0EEIAFBCHFBCGogAUEESRsLIgGtQgx+IhBCIIinDQQgEKciAkF4Sw0EIAFBCGoiACACQQdqQXhxIgNqIgIgAEkNBCACQfj///8HSw0EQQggAhCzAyICRQ0DIAIgA2ohBCAABEAgBEH/ASAA/AsACyAHQQA2AhwgByABQQFrIgY2AhQgByAENgIQIAdBCDYCDCAHIAYgAUEDdkEHbCABQQlJGyIKNgIYIAkEQEG8zMIAKAIAIgIpAwBCf4VCgIGChIiQoMCAf4MhEEEAIQEgCSEAIAIhCANAIBBQBEADQCABQQhqIQEgCEEIaiIIKQMAQoCBgoSIkKDAgH+DIhBCgIGChIiQoMCAf1ENAAsgEEKAgYKEiJCgwIB/hSEQCyAEIAYgAiAQeqdBA3YgAWoiC0F0bGoiA0EMaygCACIFIANBCGsoAgAgBRsiDHEiA2opAABCgIGChIiQoMCAf4MiEVAEQEEIIQUDQCADIAVqIQMgBUEIaiEFIAQgAyAGcSIDaikAAEKAgYKEiJCgwIB/gyIRUA0ACwsgEEIBfSAQgyEQIAQgEXqnQQN2IANqIAZxIgNqLAAAQQBOBEAgBCkDAEKAgYKEiJCgwIB/g3qnQQN2IQMLIAMgBGogDEEZdiIFOgAAIAQgA0EIayAGcWpBCGogBToAACAEIANBdGxqQQxrIgMgAiALQXRsakEMayIFKAAINgAIIAMgBSkAADcAACAAQQFrIgANAAsLIAdBEGohACAHIAk2AhwgByAKIAlrNgIYQQAhAQNAIAFBvMzCAGoiAigCACEDIAIgACABaiICKAIANgIAIAIgAzYCACABQQRqIgFBEEcNAAsgBygCFCIBRQ0BIAEgAUEMbEETakF4cSIAakF3Rg0BIAcoAhAgAGtBCBC0AwwBCyAABEAgAiAAQQdxQQBHaiEDQbzMwgAoAgAiAiEBA0AgASABKQMAIhBCf4VCB4hCgYKEiJCgwIABgyAQQv/+/fv379+//wCEfDcDACABQQhqIQEgA0EBayIDDQALAkAgAEEITwRAIAAgAmogAikAADcAAAwBCyAARQ0AIAJBCGogAiAA/AoAAAsgAiEBQQAhAwNAIAMiCEEBaiEDAkAgAiAIaiILLQAAQYABRw0AIAIgA0F0bGohDCACIAhBdGxqIgBBCGshDiAAQQxrIQ8CQANAIA8oAgAiACAOKAIAIAAbIg0gBHEiBiEAIAIgBmopAABCgIGChIiQoMCAf4MiEFAEQEEIIQUDQCAAIAVqIQAgBUEIaiEFIAIgACAEcSIAaikAAEKAgYKEiJCgwIB/gyIQUA0ACwsgAiAQeqdBA3YgAGogBHEiAGosAABBAE4EQCACKQMAQoCBgoSIkKDAgH+DeqdBA3YhAAsgACAGayAIIAZrcyAEcUEITwRAIAAgAmoiBS0AACAFIA1BGXYiBToAACACIABBCGsgBHFqQQhqIAU6AAAgAiAAQXRsaiEFQf8BRg0CQXQhAANAIAAgAWoiBigAACENIAYgACAFaiIGKAAANgAAIAYgDTYAACAAQQRqIgANAAsMAQsLIAsgDUEZdiIAOgAAIAIgCEEIayAEcWpBCGogADoAAAwBCyALQf8BOgAAIAIgCEEIayAEcWpBCGpB/wE6AAAgBUEMayIAIAwoAAg2AAggACAMKQAANwAACyABQQxrIQEgBCAIRw0ACwtBxMzCACAKIAlrNgIACyAHQSBqJAAPCwwBC0HgzMIAQQE6AAAAC0Gk98EAQTlBwPfBABCOAQALxA0DFX8IfgFvIwBB4ANrIgIkACACQRhqIAAQrQMgAkEgaiIAIAIoAhggAigCHEEBQYCEDCABQQN0Qfj//wdxdiABQQNPGxD2ASACQYgBaiAAQQAQhQMCfwJAAkAgAi0A3wFBAkYEQCACKAKIARCEAQwBCyACQYgCaiACQYgBakHYAPwKAAAgAi0A3wJBAkcNAQsgAkEANgKIAUGDCAwBCyACQYgBaiIBIAJBiAJqEPcBIAJB5AJqIgBBAEH8APwLACABIABBABD4ASACQYwBaiIDIABB/AD8CgAAIAIoAoQCIQEgAkEBNgKIASAAQQEgAyABQfgASyIAG0EAIAEgABsQkwFBASACKALoAiACKALkAiIAGyEFQQAgAigC7AIgABshDEGCCAshDiACLQBqIQ8CQAJAAkACQAJAIAIpA1giF1AEQEEEIQdBACEBDAELQQQhDUEEQSAQswMiB0UNASAHQQI2AgRBASEBIAcgF3qnQQF0QaTywABqNgIAIAJBATYC7AIgAiAHNgLoAiACQQQ2AuQCIBdCAX0gF4MiF1ANAEEMIQADQCACKALkAiABRgRAIAJB5AJqIAFBAUEEQQgQUiACKALoAiEHCyAAIAdqIgNBAjYCACADQQRrIBd6p0EBdEGk8sAAajYCACACIAFBAWoiATYC7AIgAEEIaiEAIBdCAX0gF4MiF0IAUg0ACyACKALoAiEHIAIoAuQCIQ0LIAIoAngiCEHQAGwhAyAIQZmz5gxLDQMgAi0AaSEQIAItAGghESACKAJ0IQAgAi0AayESIAIoAmQhEyACKAJgIRQCQCADRQRAQQQhCgwBC0EEIQQgCCEVQQQgAxCzAyIKRQ0ECyAIBEAgCiEDIAghBANAIAJB5AJqIgkgACgCABAtIAMgCUHQAPwKAAAgAEEEaiEAIANB0ABqIQMgBEEBayIEDQALCyACKAKEASIJQdAAbCEDQQAhBCAJQZmz5gxLDQEgAigCgAEhAAJAIANFBEBBBCELDAELQQQhBCAJIRZBBCADELMDIgtFDQILIAkEQCALIQMgCSEEA0AgAkHkAmoiBiAAKAIAEC0gAyAGQdAA/AoAACAAQQRqIQAgA0HQAGohAyAEQQFrIgQNAAsLIAIpA1AhGiACKQNIIRggAikDQCEZIAIpAzghHCACKQMoIRsgAikDICEXIAJBgYKACDYC5AIQswEiBkHkx8AAQQUQvAMgDhC7AyAFBEAgBSAMED4hACAGQenHwABBAxC8AyAAELsDCxCzASEEELMBIQACQAJAIBcgG4QiF0IAUgRAIBggGYUhHSAYIBmDIhkgGoQhHiAcIBggGYWEIBqEIRoDQCAXeiIYp0EBdEGk8sAAakECED4hAxCzASIFQd3bwABBBUHMocAAQc2hwAAgGyAYiEIBg1AbQQEQLiAFQeLbwABBBEEFQQYgHiAYiEIChkIEgyAdIBiIQgGGQgKDhCIZIBogGIhCAYOEIhinIBhCBlobIBlCBlEbQQN0KAL02kBBARAuIAMlARANRQRAQQFBMxCzAyIIRQ0HIAhBsfDBAEEz/AoAACAIQTMQDCEfED8iASAfJgFBMyAIQQFBARBPIANBhAhPBEAgAxBACyAFQYQITwRAIAUQQAsgAEGECE8EQCAAEEALIARBhAhJDQMgBBBADAMLIAAgAyAFELsDIBdCAX0gF4MiF0IAUg0ACwsgEEEBdEH+AHFBpPLAAGpBACARGyEMIARB5tvAAEEGELwDIAAQuwMgBEGJ2cAAQQRBzaHAAEHMocAAIA9BAXEbQQEQLiABQQN0IQBBACEDELEBIQUgByEBA0AgAARAIAUgAyABKAIAIAEoAgQQPhCyASAAQQhrIQAgA0EBaiEDIAFBCGohAQwBCwsgBEGN2cAAQQgQvAMgBRC7AyACQeQCaiIAIARBldnAAEEJIAxBAhAwIARBntnAAEENIBQQLyAEQavZwABBDiATEC8gBEHs28AAQQgQvANBgghBgwggEkEBcRsQuwMgBkHsx8AAQQUQvAMgBBC7AyACQRBqIAAgBkHxx8AAQQYgCiAIEDEgAigCEEEBRgRAIAIoAhQhAQwBCyACQQhqIAJB5AJqIAZB98fAAEEHIAsgCRAxIAIoAghBAUcNASACKAIMIQELIAZBhAhPBEAgBhBAC0GACCEGIAFBhAhJDQAgARBACyANIAdBBEEIEE8gFSAKQQRB0AAQTyAWIAtBBEHQABBPIAJB8ABqEIEBIAJB/ABqEIEBIAJB4ANqJAAgBg8LQQQQXQALIAQQXQALQQEQXQALIAQQXQALEwEBbyAAIAEQqQEiACUBIAAQQAsNAEGo/8EAEOABQgBSCwoAQaj/wQAQmQILRgEFfyMAQRBrIgEkACABQYACOwEMIAFBDGohAgNAIAAgAmotAAAQnwIiAwRAIABBAUcgAEEBaiEADQELCyABQRBqJAAgAwskAEGo/8EAIABBP3EgAUE/cUEGdHJBgIABchDcAUH/AXFBBkcLBABBAQscAQF/Qaj/wQAQ4AFQBH9BqP/BABDYAQVBAQtFCxQCAW8BfxADIQAQPyIBIAAmASABCxQBAW8gACUBIAEgAiUBIAIQQBAFCxQCAW8BfxAGIQAQPyIBIAAmASABC44BAQF/AkACQAJAAkACQAJAIAAtABRBAWsOAwECAQALIABBCGooAgBB/////wdPDQMgACgCDA0CCw8LIABBAzoAFA8LIAAgACgCAEEBaiIBNgIAIAFFDQEgAEEBOgAUAAsjAEEQayIAJAAgACAAQQ9qrUKAgICAwAOENwMAQf+OwAAgAEGk+MEAEI4BAAsACzABAX8gAUEIayICIAIoAgBBAWoiAjYCACACRQRAAAsgACABNgIEIABBhPjBADYCAAsiAQF/IABBCGsiACAAKAIAQQFrIgE2AgAgAUUEQCAAEFQLCycBAX8gAEEIayIAELQBIAAgACgCAEEBayIBNgIAIAFFBEAgABBUCwsKACAAQQhrELQBCwgAIAAgARAHCxkAQYCAwgBBqP/BAEEAEN4BQYiLwgAoAgALsAICB34Bf0Go/8EAQYD/wQApAwAiAzcDAEGw/8EAQYj/wQApAwAiBDcDAEH8/8EAQZz/wQAvAQA7AQBB+P/BAEGY/8EAKAIANgIAQfD/wQBBkP/BACkDADcDAEH//8EAQaL/wQAtAABBAEc6AABB/v/BAEGh/8EALQAAIgdBAEc6AABB2P/BAEH4/sEAKQMAIgFB6P7BACkDACIAgzcDAEHo/8EAQaD/wQAxAABCEEIoIAcbhjcDAEHI/8EAIAFB8P7BACkDACIFhCICIABCf4UiBoM3AwBB0P/BACABIAaDIAAgBYOENwMAQcD/wQAgACACQn+FgzcDAEHg/8EAQZ7/wQAvAQAiB0EIdq1COIYgB0H/AXGthDcDAEG4/8EAIAMgBIQgACAChEJ/hYM3AwALoggDCX8LfgJ7IwBBEGsiBSQAAkACQEGo/8EAIABBgOABIABBgOABSSICGyIGENwBQf8BcSIDQQZHBEBB/P/BAC8BACEBQej/wQApAwAhEUHg/8EAKQMAIQ8gAEGAIE8EQEGo/8EAIAYQigNB/wFxIQIMAgtBBiECQbj/wQApAwAiE0IBIAathiISgyEMQgEgBkEGdiIKrSIQhiINQf7/wQAtAAAiB0EBc0EBcSIEQQN0KQOo/0GDQgBSBEBBBUEGQdD/wQApAwAiC0HI/8EAKQMAIg6DIhRB2P/BACkDACIVhCAQiEIChkIEgyALIA6FIBCIQgGGQgKDhCIOQcD/wQApAwAgCyAUhYQgFYQgEIhCAYOEIgunIAtCBlobIA5CBlEbIQILIAZBP3EhCUEAIQBB/v/BACAEOgAAQfj/wQBB+P/BACgCAEEBaiIEQX8gBBs2AgACfyAMQgBSBEAgA0EKdCEEQQAMAQtB//8DIAFB//8DcUEBaiIAIABB//8DTxtBACACQQZGGyEAIANBCnQiBAshCEH8/8EAIAA7AQBB8P/BAEHw/8EAKQMAIAhBAEGABCAHQQFxIgAbIgdqIAlBA3RqKQOwv0GFIApBA3QiCCAEIAdqaikDsL9BhSILNwMAIAJBBkcEQEHw/8EAIAJBCnRBgARBACAAG3IgCGopA7C/QSALhTcDAAtBqP/BAEGo/8EAKQMAIgwgDUJ/hSIOgyAMIA0gEoQiC4UgABs3AwBBsP/BAEGw/8EAKQMAIgwgC4UgDCAOgyAAGzcDAEHY/8EAIAtCf4UiDEHY/8EAKQMAgyANQgAgA0EFRiIEG4Q3AwBB6P/BAEIAQoACIBCGIA1CCIggABsgEkIIiEKAAiAJrYYgABuDIAMbNwMAQbj/wQBBwP/BACAT/RL9VwMAASAM/RIiFv1OIANBBXQiA/0ABJDtQCAN/RIiF/1O/VD9CwMAQcj/wQBByP/BAP0AAwAgFv1OIAP9AASg7UAgF/1O/VD9CwMAQeD/wQAgD0KAgICAgICAgH9C/wEgABtCACAEGyALhEJ/hYM3AwAMAQsCQCACRQRAQX8hACABRQ0DQaj/wQAQ4AFQDQEMAwtBfyEAQaj/wQAgBhDcAUH/AXFBBkYNAgtB/P/BAC8BACEBQej/wQApAwAhEUHg/8EAKQMAIQ9BqP/BACAGEIoDQf8BcSECCyAFIA9CMIinQYD+A3EgD6dB/wFxcjsBBkEAIQAgBUEMaiEDA0AgAyAFQQZqIABqLQAANgIAIAVBCGohAyAAQQFqIgBBAkcNAAtBpP/BACABQf//A3EgBSgCCEEQdHI2AgBBByACIAJBBkYbQQ90IBFCEIggEUIoiISnQYACcmhBEnRyIAUoAgxBFnRyIAZyIQALIAVBEGokACAAC0MBA38CQCACRQ0AA0AgAC0AACIEIAEtAAAiBUYEQCAAQQFqIQAgAUEBaiEBIAJBAWsiAg0BDAILCyAEIAVrIQMLIAML+QICBn8DfiMAQRBrIgMkAEGA4AEgACAAQYDgAU8bIgBBBnYiAUEHcSEEIABBOHEhAkH+/8EALQAAIQUgABDfAUH/AXEiBkEGRwRAIAIgBHIgAUE/cSAAQYDgAXFBgMABRhutQiiGIQcLAn8CQAJAAkAgAEGA4ANxQQx2QQVrDgMBAAIACyABQT9xIQEgB0KAgICAEEIAIAZBBkcbhCEIQgEhByAAQT9xDAILQQZBAiAEIABBB3FLIgQbIAJyIQFBBUEDIAQbIAJyrUI4hkKAgICAgIDAAIQhCEIBIQcgAEE/cQwBC0HY/8EAKQMAIAVBA3QpA6j/QYMiCUIAUq0hByAJeqciAQshACADIACtQgiGIAiEIAGtQhiGIAdCEIaEIAeEhDcDACADIQBBACEBA0AgA0EMaiICIAFqIABBAWotAABBP3FBwAAgAC0AABs6AAAgAEECaiEAIAFBAWoiAUEERw0AC0GMi8IAIAIoAAA2AAAgA0EQaiQACwcAQYCAwgALTAIBfwFvAn8gABCsAiECAkACfiABRQRAIAINAkGo/8EAIAAQqwIMAQsgAg0BQaj/wQAgABCoAgu6ED0MAQsgAhCqAwsiACUBIAAQQAvpAQEBfyMAQZAGayICJAAgAiABNgIIAkACQCAAQZirwgAoAgBPDQBBlKvCACgCACAAQQJ0aiIBKAIAIQAgAUEANgIAIABFDQBBAUGAgAEQswMiAUUNASACQQA2AhQgAiABNgIQIAJBgIABNgIMIAIgAkEIajYCGCACIAJBDGo2AhwgAkEgaiIBIABB8AX8CgAAIAEgAkEcakGY38AAEM8CIABBCBC0AyACKAIUIgAEQCACKAIYKAIAIAIoAhAgABChAyACQQA2AhQLIAIoAgwgAigCEEEBQQEQTwsgAkGQBmokAA8LQQEQXQALKgEBfyMDQQFrIgIkAyACIAEmASAAIAIQwQEgAtBvQQH8EQEgAkEBaiQDC5gCAQZ/IwBBIGsiBSQAIAUgAjYCBCAFIAE2AgAgBSgCBCEBIAUoAgAhAiAFIAQ2AggCQAJAIABBmKvCACgCAE8NAEGUq8IAKAIAIABBAnRqKAIAIgBFDQBBAUGAgAEQswMiBEUNASAFQQA2AhQgBSAENgIQIAVBgIABNgIMIAUgBUEIajYCGCAFIAVBDGo2AhwgACEGIAIhByABIQggBUEcaiEJQYTfwAAhCiADBEAgBiAHIAggCSAKEM4CBSAGIAcgCCAJIAoQzQILIAUoAhQiAARAIAUoAhgoAgAgBSgCECAAEKEDIAVBADYCFAsgBSgCDCAFKAIQQQFBARBPCyABBEAgAkEBELQDCyAFQSBqJAAPC0EBEF0ACzABAX8jA0EBayIFJAMgBSAEJgEgACABIAIgAyAFEMMBIAXQb0EB/BEBIAVBAWokAwvUAwEGfyMAQaAGayIFJAAgAkEETQRAIAItAKzfQCEJCyAFQQhqIAMgBBCkA0GUq8IAKAIAIQYCQAJAAn8CQEGYq8IAKAIAIgcEQCAHQQJ0IQogBiECA0AgAigCAEUNAiAIQQFqIQggAkEEaiECIApBBGsiCg0ACwtBkKvCACgCACICIAdGBH8jAEEQayIGJAAgBkEIakGQq8IAIAJBAUEEQQQQUSAGKAIIIgJBgYCAgHhHBEAgBigCDBogAhBdAAsgBkEQaiQAQZSrwgAoAgAFIAYLIAdBAnQiBmpBADYCAEGYq8IAIAdBAWoiAjYCAEF/IQggAkUNAiAHIQhBlKvCACgCACAGagwBCyAGIAhBAnRqCyECIAUgCToAmAYgBSAAQQBHOgCZBiAFIAX9AAII/QsDiAYgBUEYaiAFQYgGahDQAiAFIAFBEk0EfyABQRRsLQD8u0EFQQALOgCYBUEIQfAFELMDIgBFDQEgACAFQRhqQfAF/AoAACACKAIAIgEEQCABQYgFahCFASABQaQFahCKASABEIkBIAFByABqEIcBIAFBCBC0AwsgAiAANgIACyAEBEAgA0EEELQDCyAFQaAGaiQAIAgPC0HgzMIAQQE6AAAAC4EFAwp/AXwBfiMAQdADayIFJAAgBUEIaiIGIAM2AgQgBiACNgIAIAVBEGogACABIAUoAggiCiAFKAIMIgsQ+QIgBUGgAmpBqP/BAEHYAPwKAAAgBUH4AmpBqP/BAEHYAPwKAAAgAUEDdCEGQQAhAgJAIAFB/////wFLDQAgBkH4////B0sNAAJAIAZFBEBBCCEIQQAhAwwBC0EIIQIgASEDQQggBhCzAyIIRQ0BCyAFQShqIAVBoAJqQbAB/AoAACAFQQA2AugBIAVCgICAgIABNwPgASAFQQA6ANgBIAVBADYC/AEgBSAINgL4ASAFIAM2AvQBIAUoAhQiBiAFKAIYIg1BAXRqIQ4gBUGEAmohDCAGIQMDQCADIA5HBEAgBUGAAmogBUEoaiADLwEAEPsCIANBAmohAyAFKAKAAkEBRw0BIAUgDCgCCCIHNgKYAiAFIAwpAgA3A5ACRAAAAAAAAAAAIQ8gB0EJa0F4TwRAQgAhECAFQZACaiECA0AgAjEAACAQQgeGhCEQIAJBAWohAiAHQQFrIgcNAAsgELkhDwsgBSgC9AEgCUYEQCAFQfQBahBLIAUoAvgBIQgLIAggCUEDdGogDzkDACAFIAlBAWoiCTYC/AEMAQsLIAUoAvgBIQIgBSgCICEDIAUoAiQhCEF/IAogCxCuAkH/AXEiByAHQQJGGyEHIAQlASAGIA0gAiAJIAMgCCAHEAogBSgC9AEgAkEIQQgQTyAFKALgASAFKALkAUEIQbgBEE8gBSgCECAFKAIUQQJBAhBPIAUoAhwgA0EBQQEQTyALBEAgCkEBELQDCyABBEAgAEECELQDCyAFQdADaiQADwsgAhBdAAswAQF/IwNBAWsiBSQDIAUgBCYBIAAgASACIAMgBRDGASAF0G9BAfwRASAFQQFqJAMLnT0CHn8CfiMAQeAGayIIJAAgCEHYAGoiCiABNgIEIAogADYCACAIKAJcISMgCCgCWCEkIAhB0ABqIgAgBTYCBCAAIAQ2AgAgCCgCVCEVIAgoAlAhIEGACCEBAkAgB0EHTwRAIAYoAgAhASAGKAIYIgBBEk0EQCAAQRRsLQD8u0EhHQsgBigCFCEaIAYoAhAhGyAGKAIMIRIgBigCCCENIAYoAgQhHCAIQcgDaiAGQRxqIAdBB2sQpAMgCCkC0AMhJyAIKALMAyElIAgoAsgDISECQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAIAFFBEBBACEBAn8gA0UEQEECIQBBAAwBC0ECIANBAXQiBBCzAyIARQ0DIAQEQCAAIAIgBPwKAAALIAMLIQUgFUEASA0DAn8gFUUEQEEBIQRBAAwBC0EBIQFBASAVELMDIgRFDQQgFQRAIAQgICAV/AoAAAsgFQshASAIIBU2AnggCCAENgJ0IAggATYCcCAIIAM2AmwgCCAANgJoIAggBTYCZAwBCyAIQeQAaiACIAMgICAVEPkCC0EAIQAgCEEANgKEASAIQoCAgIDAADcCfCAIQbAFaiAkICMQkwEgCEEAOwHsAyAIQQA2AuQDIAhBADYC3AMgCEEANgLUAyAIQQA2AsgDIAhBACAIKAK4BSAIKAKwBSIBGyIENgLoAyAIIAQ2AtgDIAggBDYC0AMgCEEBOgDgAyAIQQEgCCgCtAUgARs2AswDQQQhDkEMIQUDQAJAIAhByABqIAhByANqIgEQHSAIKAJIIglFDQAgCCgCTCEKIAhBQGsgARAdIAgoAkAiBEUNACAIKAJEIQEgCCgCfCAARgRAIAhB/ABqEE0gCCgCgAEhDgsgBSAOaiILIAE2AgAgC0EEayAENgIAIAtBCGsgCjYCACALQQxrIAk2AgAgCCAAQQFqIgA2AoQBIAVBEGohBQwBCwtBAiETIA1BAU0EQCANLQCgyEAhEwsgCCgCgAEhCiAIKAJ4IRYgCCgCdCEUIAgoAnAhHiAIKAJsIRkgCCgCaCERIAgoAmQhD0EAIQUgCEEANgKIASAAQfj///8ASw0OIABBB2oiAUEEdCINQfz///8HSw0OQQAhBEEEIQkgDQRAQQQhBSABIQxBBCANELMDIglFDQ8LIAggCTYClAUgCCAMNgKQBSAJQaStwABB8AD8CgAAIAhCBzcCxAIgCEHlpsAANgLAAiAIQgU3ArQCIAhBlK7AADYCsAIgCEIDNwKkAiAIQeKmwAA2AqACIAhBBzYCmAVBACAARQ0DGiAKIABBBHRqIQ0DQCAKIgBBEGohCiAAKAIMIRcgACgCCCEYIAAoAgQhCSAAKAIAIQRBACEMAkACQANAIAkgCEGgAmogDGoiDigCBEYEQCAOKAIAIQAgCSEBIAQhBQNAIAFFDQMgBS0AACEQIAAtAAAhCyAFQQFqIQUgAUEBayEBIABBAWohACALQSBBACALQcEAa0H/AXFBGkkbckH/AXEgEEEgQQAgEEHBAGtB/wFxQRpJG3JB/wFxRg0ACwsgDEEQaiIMQTBHDQALIAhBkAVqIAQgCSAYIBcQ/gIMAQsgDiAXNgIMIA4gGDYCCAsgCiANRw0ACwwCC0ECEF0ACyABEF0ACyAIKALIAiEEIAgoAqwCIQUgCCgCqAILIgxFIAVFciIQRQ0AIAQNAEH//8EALQAARQ0BDAMLIAhB0AJqIgtBqP/BABD3ASAIQcgDaiINQQBB/AD8CwAgCyANQQAQ+AEgCEGwBWoiACANQfwA/AoAAEH//8EALQAAIQogC0EBIAAgCCgCqAYiAUH4AEsiABtBACABIAAbEJMBIAggBEGQrMAAQQEgChsgBBs2AuADIAhBBzYC3AMgCEHlpsAANgLYAyAIQQM2AswDIAhB4qbAADYCyAMgCCAIKALMAiIJQQhBACAKGyAEGzYC5AMgCEEAIAgoAtgCIAgoAtACIgAbIAUgEBs2AtQDIAhBASAIKALUAiAAGyAMIBAbNgLQAyAIQQA6AKwDIAhBoAVqIA1BAhCDAyAIKAKoBSEAIAgoAqQFIQEgCEKAiICAgIDAADcC2AIgCEKAgICIgIABNwLQAiAIQaj/wQA2ArwDIAggCEGsA2o2ArgDIAEgACALIAhBuANqQZiswAAQgQMgCCgCoAUgAUEBQQEQTyAILQCsA0UNByAKDQEgEEUNBQtBqP/BAEGQqMAAEIgDRQ0DAn9BACAIKAK4AiIARQ0AGkEAIAgoArwCQQFHDQAaIABBACAALQAAQTBGGwshACAIQQE2ArwCIAggADYCuAIgCEEANgKoAgwGCyAERQ0AIAQgCUHErMAAQSMQmgMNASAJQQlGBEBBACEAA0AgAEEJRg0DIAAgBGohASAAQeeswABqIQogAEEBaiEAQSBBACABLQAAIgFBwQBrQf8BcUEaSRsgAXJB/wFxQSBBACAKLQAAIgFBwQBrQf8BcUEaSRsgAXJB/wFxRg0ACwsgCUEORw0AQQAhAANAIABBDkYNAiAAIARqIQEgAEHwrMAAaiEKIABBAWohAEEgQQAgAS0AACIBQcEAa0H/AXFBGkkbIAFyQf8BcUEgQQAgCi0AACIBQcEAa0H/AXFBGkkbIAFyQf8BcUYNAAsLIAhBCDYCzAIgCEGQrMAANgLIAgsgEEUNAQsgCEEBNgK8AiAIQayswAA2ArgCDAELIAhBATYCvAIgCEGsrMAANgK4AiAIQThqQaj/wQAQhwMgCEEAQej/wQApAwAiJnqnQRh0QYCABHIgJlAbIgEgCC0AOCIAIAgtADlBCHRycjYC2AIgAUEQdiEEIAhB2AJqIQlBACELQQAhAQNAIAkgAUEBdGotAAEhCiAIQcgDaiIBQaj/wQAQ9wEgCEGwBWogAUE4/AoAACAIIAo6APkFIAggADoA+AUgCCAI/QADgAT9CwPoBSAIIAgvAZIEOwH6BUEBIQFBACEAA0AgCEHIA2oiCkEAQfwA/AsAIAhBsAVqIAogARD4ASAFQQAgCCgCwAQiASABQfgASyIBG0cEQCAAQQFxQQIhAUEBIQBFDQFBASEBIAtBAXEgBCEAQQEhC0UNAgwDCyAAQQEgCEHIA2ogARsgDCAFEL0BIg1FckECIQFBASEAQQFxRQ0ACyALQX9zQQEhCyAEIQBBASEBIA1BAEdxDQALIA1FDQELIAhBsAVqIgBBqP/BABD3ASAIQcgDaiIBQQBB/AD8CwAgACABQQEQ+AEgCEEBNgKIASAIQYwBaiIAIAFB/AD8CgAAIAhB0AJqQQEgACAIKAKEAiIBQfgASyIAG0EAIAEgABsQkwEgCEEAIAgoAtgCIAgoAtACIgAbNgKsAiAIQQEgCCgC1AIgABs2AqgCCyAIQdADaiAIQaACakEw/AoAAEEAIQADQCAIQcgDaiAAaiIFQQhqKAIAIgQEQCAFQRBqKAIAIgEEQCAIQZAFaiAEIAVBDGooAgAgASAFQRRqKAIAEP4CCyAAQRBqIgBBMEcNAQsLAn8CQAJAIAgoApgFIgBBBksEQCAIQTBqIAgoApQFIgooAmgiBSAKKAJsIgQQgANBACEJIAgoAjQhACAIKAIwIQECQAJAAkAgBA4CAQACCyAFLQAAQT9HDQELQeGmwAAhCQsgCCAAQQEgARsiDDYCpAUgCCABIAkgARsiATYCoAUgAUUEQCAIIAQ2ArwFIAggBTYCuAUgCEEGNgK0BSAIQdumwAA2ArAFIAhB0AJqIAhBsAVqQQEQgwMgCCgC2AIhCSAIKALUAiEAIAhCgIiAgICAwAA3AtADIAhCgICAiICAATcCyAMgCCAIQaAFajYCuAMgACAJIAhByANqIAhBuANqQbCswAAQgQMgCCgC0AIgAEEBQQEQTyAIKAKkBSEMIAgoAqAFIQELIAogDCAEIAEbNgJsIAogASAFIAEbNgJoIAggCCkCkAU3A4gCIAggCCgCmAUiADYCkAIgCEGUAmogCCgCjAIgABCDAyAIKAKcAiEYIAgoApgCIQUgCCAlNgLMAyAIICE2AsgDIAggJzcC0AMgCEEAQaj/wQAgHBs2AqACIAgoApACIgAgJ6dLDQIgGCAnQiCIp0sNAiAARQ0BIAgoAowCIg4gAEEEdGohBANAIA4iACgCBCIKQQFrQR9LDQMgAEEQaiEOIAAoAgwhCSAAKAIIIQwgACgCACENQQAhAQNAIAEgCkcEQCABIA1qIAFBAWohAS0AAEHfAXFB2wBrQf8BcUHmAU8NAQwFCwsDQCAJBEAgDC0AACIAQf8Aa0H/AXFBoQFJDQUgAEEiRg0FIAlBAWshCSAMQQFqIQwgAEHcAEcNAQwFCwsCQAJAAkAgCkEDaw4FAAICAgECCyANLwAAQcaKAXMgDUECai0AAEHOAHNyRQ0FDAELIA0oAABB1sLJywZzIA1BA2ooAABB6cK5owdzckUNBAsgBCAORw0ACwwBC0EGIABBnK7AABCNAQALQQAMAQsgCEEANgLQAiAIIAhBoAJqNgK4BSAIIAhBiAJqNgK0BSAIIAhB0AJqNgKwBSAFIBggCEHIA2ogCEGwBWpBzK7AABCBAyAIKALQAgshFyAIIAgoApwCNgLYAiAIIAgpApQCNwPQAiAIQgA3AtwCIAhCADcA4QICQAJAIBJFDQAgG0UNACAaRQ0AIA8hHCARIQ0gHiEQIBQhEgwBC0ECIQ0gE0ECRgRAIBQgFhCuAkH/AXEhEwsgCEIBNwLYAyAIQgA3AtADIAhCgICAgCA3AsgDIAggFjYCtAUgCCAUNgKwBQJ/IBlFBEBBACEWQQAhEEEAIRlBACEcQQEMAQsgGUEBdCEMIAhB1ANqIQpBACEFIBEhAANAIAAvAQAiDUGAgAJGQQAhBCANQYKAAkYEQCAIQShqIAhBsAVqEPoCIAgoAiwhCSAIKAIoIQQLIAVqIQUCQCAbRSANQf+BAktxDQAgBUUgGkEAR3JFDQAgBEUgEkEAR3JFDQAgCCgC0AMiASAIKALIA0YEQCAIQcgDahBICyAIKALMAyABQQF0aiANOwEAIAggAUEBajYC0AMgBEUNAAJAAkAgCCgC1AMiDiAIKALcAyILayAJSQRAIAogCyAJQQFBARBSIAgoAtQDIQ4gCCgC3AMhCwwBCyAJRQ0BCyAJRQ0AIAgoAtgDIAtqIAQgCfwKAAALIAggCSALaiIBNgLcAyABIA5GBEAgChATCyAIKALYAyABakEAOgAAIAggAUEBajYC3AMLIABBAmohACAFIA1BgYACRmshBSAMQQJrIgwNAAsgCCgC3AMhFiAIKALUAyEQIAgoAtADIRkgCCgCzAMhDSAIKALIAyEcIAgoAtgDCyESIA8gEUECQQIQTyAeIBRBAUEBEE8LAkAgE0ECRg0AIBMgEiAWEK4CQf8BcUYNACAIIBM6AKACIAggCEGgAmo2ArAFIAhByANqIBIgFkHpwcAAQQQgCEGwBWpBFRCyAiAQIBJBAUEBEE8gCCgC0AMhFiAIKALMAyESIAgoAsgDIRALIAhBsAVqIgBBqP/BAEHYAPwKAAAgCEGIBmpBqP/BAEHYAPwKAAAgCEHIA2ogAEGwAfwKAAAgCEEANgKIBSAIQoCAgICAATcDgAUgCEEAOgD4BCAIIBY2AqgDIAggEjYCpAMgCEEANgK0AyAIQoCAgIAQNwKsAyAZQQF0ISJBASERAkAgGUUNACANICJqIRMgCEGkBWohGiAIQZQFaiEbIA0hCgNAQQEhCQNAIAgtAJ4EIQsgCCgCmAQhACAIQZAFaiAIQcgDaiAKLwEAIgQQ+wIgCkECaiEBAkACQAJAAkACQAJAAkACQAJAIAgoApAFQQFGBEAgCCAbKAIINgLAAyAIIBspAgA3A7gDIAtFIAlyQQFxDQEMCAsgBEGCgAJGDQMgBEGAgAJrDgIBAgQLIAhCADcBpgIgCEIANwOgAiAIQaACakH+k+vcAyAAQQF2IgAgAEH+k+vcA08bQQFqEJcDIAggCCkDqAI3A6gFIAggCCkDoAIiJjcDoAUgCEHQAmoiBUEBIBogJqciBEEKSyIAG0EAIAQgABsQ9AIgBUG2sMAAQbWwwAAgC0EBcSIAG0EDQQEgABsQ9gIMBgsgCEHQAmpBzKrAAEEBEPQCIAhBAToA6AIgCCgCiAUiACAfIAAgH0sbIR8MAwsgCCgC5AJBzQBNBEAgCEHQAmpBtLDAAEEBEPYCDAMLIAhB0AJqQbSwwABBARD0AgwCC0EAIQAgCEEANgK0AyAIKAKsA0EBTQRAIAhBrANqQQBBAkEBQQEQUiAIKAKwAyERIAgoArQDIQALIAAgEWpB+8AAOwAAIAggAEECajYCtAMgCEEgaiAIQaQDahD6AiAIQawDaiAIKAIgIAgoAiRBABC2AiAIKAK0AyIAQQJGBEAgCCgCsAMiES8AAEH7wABGDQULIApBAmohCiAIKAKsAyAAa0EBTQRAIAhBrANqIABBAkEBQQEQUiAIKAK0AyEACyAIKAKwAyIRIABqQaD6ATsAAEECIQQgCCAAQQJqIgw2ArQDIBEhCwNAIAxBAWshBSALQQFqIQACfwJAAkAgCy0AACIBQQpHBEAgAUEgRg0BAkACQCAEIAxNBEAgDEEEaiEeIAQgC2ohBSAMIARrIQ8DQCAPQQJJDQYgBS8AAEHbygBHDQYgD0ECayIURQ0GIAVBAmohBCAeIA9rIQBBACEBA0ACQAJAIAEgBGoiDi0AACIJQd8ARg0AIAlBOmtB/wFxQfUBSw0AIAlB3wFxQdsAa0H/AXFB5gFJDQELIABBAWohACAUIAFBAWoiAUcNAQwICwsgDi0AAEEgRw0GIBQgAUF/c2oiBEUNBiABIA9rQQNqIQ8gASAFakEDaiEUQQAhCQJAA0AgCSAUai0AACIFQSFJDQECQCAFQdsAaw4DAgACAAsgDyAJQQFqIglqDQALIAQhCQsgAUEJa0F4SQ0GIAlFDQZBACEBQQAhBQNAIAUgASAUai0AACIPQe8BS2ogD8BBv39KaiEFIAkgAUEBaiIBRw0ACyAEIAlGDQYgBUE9a0FESQ0GIA5BAWogCWoiAS0AAEHdAEcNBiABQQFqIQVBACEPIAQgCUF/c2oiAUUNACABIQ8gBS0AAEEgRw0ACyABIAxLDQEgDCABayIORQ0FIAsgDmohASAOQdAASQ0CIAAgCWohCUEAIQBBACEFA0AgBSAAIAtqLQAAIgRB7wFLaiAEwEG/f0pqIQUgCSAAQQFqIgBHDQALIAVB0ABJDQIgASEFAkADQEEAIQADQCAAIAtqLQAAQSBHBEAgCyAAQQFqIgBqIAVHDQEMAwsLIAhB0AJqIAsgABD0AiALIA5qIQUgCyAAQQFqIgBqIQsgDiAAayIODQALQQAhDgsMAgtBAkEBQQFB8K/AABCRAQALQajwwQBBE0GksMAAEI4BAAsgCEHQAmogCyAOEPQCQQAhBCABIQsgDwwDCyAIQdACahD1AgsgACELIAUMAQtBACEBAkADQCABIAtqLQAAQSFJDQEgDCABQQFqIgFHDQALIAwhAQsgCEHQAmogCyABEPQCIAEgC2ohC0EAIQQgDCABawsiDA0ACwwCCyAIQdACaiIAQbmwwABBARD0AiAIQgA3AaYCIAhCADcDoAIgCEGgAmogBEGA/gFqQf//A3EQlwMgCCAIKQOoAjcDqAUgCCAIKQOgAiImNwOgBSAAQQEgGiAmpyIEQQpLIgAbQQAgBCAAGxD2AgsgASEKCyAKIBNHDQMMBAsCQCAdRQRAIAhB0AJqQQEgCEG4A2ogCCgCwAMiBEEISyIAG0EAIAQgABsQ9AIMAQsgCEGgAmoiBUEBIAhBuANqIAgoAsADIgRBCEsiABtBACAEIAAbEJMBIAUgHUEBIAgoAqQCIAgoAqACIgAbQQAgCCgCqAIgABsQ/wEgCEHQAmogCCgCpAIiACAIKAKoAhD0AiAIKAKgAiAAQQFBARBPC0EAIQkLIAEiCiATRw0ACwsLIAgoAqwDIBFBAUEBEE8gCCgCgAUgCCgChAVBCEG4ARBPIAhBGGogCCgCjAIgCCgCkAIQ/QIgCEHQAmogCCgCGCAIKAIcEPQCIAggCCgC6AI2AuADIAggCCkD4AI3A9gDIAggCP0AA9AC/QsDyAMgCEHIA2oiABD1AiAAEPUCIAggCCgC0AMiATYCwAMgCCAIKQPIAzcDuAMgASAhSwRAIAEgGE8EQCAIIBg2AsADIBghAQsgCEGwBWoiAEGo/8EAQdgA/AoAACAIQYgGakGo/8EAQdgA/AoAACAIQcgDaiAAQbAB/AoAAEEAIQAgCEEANgKIBSAIQoCAgICAATcDgAUgCEEAOgD4BCAIIBY2ArADIAggEjYCrAMgGQR/IAhBlAVqIQwgCEGkBWohESANIQADQCAIQZAFaiAIQcgDaiAALwEAIgUQ+wICQAJAAkACQCAIKAKQBUEBRgRAIAggDCgCCDYCqAUgCCAMKQIANwOgBSAIKAK8AyEJIAFFDQIgASAJakEBayIERQ0CIAQtAAAiBUEKayIEQR9LDQFBASAEdEGBgICAfHFFDQEMAwsgCCgCuAMhBAJAAkACQAJAAkAgBUGAgAJrDgMCAQAECyABIARGBEAgCEG4A2oQEwsgCCgCvAMgAWpB+wA6AAAgCCABQQFqNgLAAyAIQRBqIAhBrANqEPoCIAhBuANqIgEgCCgCECAIKAIUQQAQtgIgCCgCwAMiBCAIKAK4A0YEQCABEBMLIAgoArwDIARqQf0AOgAAIAggBEEBaiIBNgLAAwwHCyABIARGBEAgCEG4A2oQEwsgCCgCvAMgAWpBKToAAAwBCyABIARGBEAgCEG4A2oQEwsgCCgCvAMgAWpBKDoAAAsgCCABQQFqIgE2AsADDAQLIAEgBEYEQCAIQbgDahATIAgoArgDIQQLIAgoArwDIgsgAWpBJDoAACAIIAFBAWoiCTYCwAMgCEIANwGmAiAIQgA3A6ACIAhBoAJqIAVBgP4BakH//wNxEJcDIAggCCkDqAI3A6gFIAggCCkDoAIiJjcDoAUCQAJAQQAgJqciASABQQpLIgEbIgUgBCAJa0sEQCAIQbgDaiAJIAVBAUEBEFIgCCgCvAMhCyAIKALAAyEJDAELIAVFDQELIAVFDQAgCSALakEBIBEgARsgBfwKAAALIAggBSAJaiIBNgLAAwwDCyAFQf0ARg0BCyAIKAK4AyABRgRAIAhBuANqEBMgCCgCvAMhCQsgASAJakEgOgAAIAggAUEBaiIBNgLAAwsgCEGgAmoiCkEBIAhBoAVqIAgoAqgFIgVBCEsiBBtBACAFIAQbEJMBIAogHUEBIAgoAqQCIAgoAqACIgQbQQAgCCgCqAIgBBsQ/wEgCCgCpAIhBAJAAkAgCCgCqAIiBSAIKAK4AyABa0sEQCAIQbgDaiABIAVBAUEBEFIgCCgCvAMhCSAIKALAAyEBDAELIAVFDQELIAUEQCABIAlqIAQgBfwKAAALIAgoAqQCIQQgCCgCwAMhAQsgCCABIAVqIgE2AsADIAgoAqACIARBAUEBEE8LIABBAmohACAiQQJrIiINAAsgCCgCgAUhACAIKAKEBQVBCAshBCAAIARBCEG4ARBPIAhBCGogCCgCjAIgCCgCkAIQ/QIgCCAIKQMINwKgAiAIQQM2ArQFIAggCEGgAmo2ArAFIAhByANqQaOhwAAgCEGwBWoQWyAIKALMAyEAAkACQCAIKALQAyIEIAgoArgDIAFrSwRAIAhBuANqIAEgBEEBQQEQUiAIKALAAyEBDAELIARFDQELIARFDQAgCCgCvAMgAWogACAE/AoAAAsgCCABIARqIgE2AsADIAgoAsgDIABBAUEBEE8LAkAgFwRAIAgoArwDIQkMAQsgCCgCvAMhCQJAIAEEQCAJQQFrIQUgASEAA0AgACAFai0AAEEJayIEQRdLDQJBASAEdEGbgIAEcUUNAiAAQQFrIgANAAsLQQAhAAsgACAhQe+lwABBBBDzAiIXDQAgHyAlQd6vwABBEBDzAiEXCyAIKAK4AyEAIAhByANqIAkgARCTAQJAIAgoAsgDRQ0AIABBgICAgHhGBEAgCSEAIAEhCSAIKALMAyEBDAELIAAgCUEBQQEQT0EAIQBBASEJQQAhAQsgHCANQQJBAhBPIBAgEkEBQQEQTyAIKAKIAiAIKAKMAkEEQRAQTwJAAkACQCAXBEAgACAJQQFBARBPDAELIABBgICAgHhHDQEgCSEXCyAXEKoDIQEMAQsgCSABED4hASAAIAlBAUEBEE8LIAgoAnwgCCgCgAFBBEEQEE8LIAcEQCAGQQQQtAMLIBUEQCAgQQEQtAMLIAMEQCACQQIQtAMLICMEQCAkQQEQtAMLIAhB4AZqJAAgAQ8LIAUQXQALHwEBbyAAIAEgAiADIAQgBSAGIAcQyAEiACUBIAAQQAvoAwIGfgV/IwBBIGsiCSQAIABBAEdBA3QpA6j/QSIHQdj/wQApAwCDIgJQIgsEfkIABSAJQQhqQaj/wQAgAEEARyACeqciCBDhASAJKQMYIAkpAxCECyAARUEDdCkDqP9BgyECAkAgAQRAQn8gCK2GIQYgCEEDdCIAQaiHwQBqIQogAEGoi8EAaiEMA0AgAlAEQEEAIQAMAwsgC0UEQAJ+AkAgDCkDACIDQgEgAnoiBYYiBINCAFIEf0Goi8EABSAKKQMAIgMgBINQDQFBqIfBAAsgBadBA3RqKQMAIAODDAELQgALIQMgASADQn8gBYYgBoWDIASEIAeDQgBSayEBCyACQgF9IAKDIQIgAQ0ACwtBACEAIAJQDQBCfyAIrYYhBiAIQQN0IgFBqIfBAGohCCABQaiLwQBqIQoDQAJAIAtFBEACfgJAIAopAwAiA0IBIAJ6IgWGIgSDQgBSBH9BqIvBAAUgCCkDACIDIASDUA0BQaiHwQALIAWnQQN0aikDACADgwwBC0IAC0J/IAWGIAaFgyAEhCIDIAeDIgRCAFINAQsgAkIBfSACgyICQgBSDQEMAgsLIAMQrAMiAEGCIE0EQCAAIAU8AI2LQiAAIAR6PACMi0ILIABBAmohAAsgCUEgaiQAIAALCgBBqP/BABCJAwuwBAMCfgJ7A38jAEEQayIGJAAgBkEIakGo/8EAIABBP3EiBRDOAQJAIAYtAAgiB0ECRg0AAkACQAJAAkACQAJAIAYtAAlBAWsOBQABAgMFBAsgBUEDdCkDqINBIQEMBQsgBUEGdCIA/QAE4I9BIAD9AATQj0H9UCAA/QAEwI9B/cEB/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACEBDAQLIABBB3ExAICAQCAAQThxrYYgBUEGdCIA/QAE8I9BIAD9AATAj0H9wQH9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCEBDAMLIABBB3ExAICAQCAAQThxrYYgBUEGdCIA/QAE4I9BIAD9AATQj0H9UCAA/QAEwI9B/cEBIgP9TiIEIAQgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAA/QAE8I9BIAP9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCEBDAILQgEgBa0iAYZCCIhCgAIgAYYgB0EBcSIAGyIBQoCAgICA4D9CgID8ByAAG4MiAkIIiCACQgiGIAAbIABBCXQgBUEDdHIpA6j7QIQgAYQhAQwBCyAFQQN0KQOo80AhAUHg/8EAKQMAQoCAgICAgICAf0L/ASAHQQFxG4MiAlANACAFQYCgAXIhAANAIAJ6p0EGdCAAchDXASABhCEBIAJCAX0gAoMiAkIAUg0ACwsgARCsAyAGQRBqJAALqgMDA3sEfgF/IAApAxggAUH/AXEiAUEDdCIKKQOog0GDIAApAxAgAkEBc0EJdCAKaikDqPtAg4QgACkDMCAKKQOo80CDhCEGIAApAwggACkDAIQhByAAKQMgIgggACACQQN0aikDACIJIAopA6iLQYODQgBSBEAgAUEGdCIC/QAE4I9BIgQgB/0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgP9TiAC/QAEwI9BIgX90QEgA/1RIAT9TiAC/QAE0I9BIgQgA/1OIAX90QEgA/1RIAT9Tv1QIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCIMgBoQhBgsgACkDKCIIIAopA6iHQSAJg4NCAFIEfiAGIAcgAUE4ca0iBoinQQJ0QfgDcSABQQdxcjEAgIBAIAaGIAFBBnQiAP0ABPCPQSIDIAf9EiAD/Q0AAQIDBAUGBwcGBQQDAgEAIgT9TiAA/QAEwI9B/dEBIAT9USAD/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgCIOEBSAGCyAJgwuQAQEFfiAAQQIgASkDCCIEIAKtQv8BgyIDiKdBAXEgASkDACAEhCADiEIBg1AbOgAAIABBBUEGIAEpAygiBCABKQMgIgWDIgYgASkDMCIHhCADiEIChkIEgyAEIAWFIAOIQgGGQgKDhCIFIAEpAxggBCAGhYQgB4QgA4hCAYOEIgOnIANCBlobIAVCBlEbOgABC5MCAgR/AX4jAEEgayIEJAAgBEEIaiAAIAEQzgEgBC0ACCEFIAQtAAkhBiAEQQM6AB4gBEEDOgAcIAQgBSADQRh0IAJB/wFxQRB0ciAGQQh0cnI2AhggAEEQaiEFQgEgAa2GIQggBEEYaiEGQQAhAQJAA0ACQCABQQFqIQIgBiABQQF0aiIBLQAAIgdBAkYEQEEBIQEgAkECRg0BDAILIAEtAAEiASABQQNLayIDQQVPDQIgBSADQQN0aiIDIAMpAwAgCIU3AwAgACAAKQMgIAhCACABQQRGG4U3AyAgACAHQQN0aiIBIAEpAwAgCIU3AwBBASEBIAJBAkcNAQsLIARBIGokAA8LIANBBUHQ7sAAEI0BAAuCAwEHf0ECIAFBAXRBBnF0QQEgAUEBdkEGcXRyIgdB/wFHBEAgB0F/cyECQQEgAUEEdkEGcHQhAwNAIAJBACACa3FBACADQQFxGyAFciEFIANB/gFxQQF2IQMgAkEBayACcSICQf8BcQ0ACwsgBSAHciIIQf8BcUH/AUcEQCAIQX9zIQIgAUHgAG5BCnAtAJCxQSEDA0AgAkEAIAJrcUEAIANBAXEbIARyIQQgA0H+AXFBAXYhAyACQQFrIAJxIgJB/wFxDQALC0EAIQEgBCAIciICQf8BcUH/AUcEQEEFIQEgAkF/cyICIQMDQCADQQAgA2txQQAgAUEBcRsgBnIhBiABQf4BcUEBdiEBIANBAWsgA3EiA0H/AXENAAtBAiEDQQAhAQNAIAJBACACa3FBACADQQFxGyABciEBIANB/gFxQQF2IQMgAkEBayACcSICQf8BcQ0ACwsgACABOgAFIAAgBToABCAAIAY6AAMgACAHOgACIAAgBDoAASAAQQA6AAALugICAX8JfiMAQRBrIgIkAEI4QgAgARshBSAAKQMoIgMgACkDICIEgyEGIAQgA0J/hYMhByADIARCf4WDIQQgACABQQN0aikDACEIIAApAxAhCSAAKQMYIQogACkDMCELQQAhAANAIAshAwJAAkACQAJAAkACQCAAQaTIwABqLQAAQQFrDgUBAgMEBQALIAkhAwwECyAKIQMMAwsgByEDDAILIAQhAwwBCyAGIQMLIAJBCmogAGogAyAIgyAFiDwAACAAQQFqIgBBBkcNAAsgAiACLwAOOwEIIAIgAigACjYCBEEAIQEDQAJAIAEiAEHAB0YEQEHAByEADAELIAJBCmogABDQASAAQQFqIQEgAigACyACKAAFcyACQQ9qLQAAIAJBCWotAABzcg0BCwsgAkEQaiQAIABBwAdJC5gBAQN/IwBBEGsiBiQAQQEhBwJAAkAgBUEBcQRAIAVBAXYiBQRAQQEgBRCzAyIHRQ0DIAUEQCAHIAQgBfwKAAALIAUhCAsgBiAFNgIMIAYgBzYCCCAGIAg2AgQMAQsgBkEEaiAEIAUQWwsgACAGQQRqENMBIgAgAzoALyAAIAI6AC4gACABOgAwIAZBEGokACAADwtBARBdAAtqAQF/QQRBNBCzAyICRQRAQeDMwgBBAToAAAALIAIgADoAMSACQQc6ADAgAkEAOgAuIAJBADoALCACQoCAgICAgICAgH83AhQgAkKAgICAwAA3AgwgAiABKAIINgIIIAIgASkCADcCACACC7EBAQJ/AkACQCACQQBIDQACfyACRQRAQQEhA0EADAELQQEhBEEBIAIQswMiA0UNASACBEAgAyABIAL8CgAACyACCyEEQQRBNBCzAyIBRQ0BIAEgADoAMSABQQc6ADAgAUEAOgAuIAFBADoALCABQoCAgICAgICAgH83AhQgAUKAgICAwAA3AgwgASACNgIIIAEgAzYCBCABIAQ2AgAgAQ8LIAQQXQALQeDMwgBBAToAAAALewEBfyMAQTBrIgMkACADIAI2AhAgAyABNgIMIANBAjYCLCADIAA2AiggA0EENgIkIAMgA0EMajYCICADQRRqQcKOwAAgA0EgahBbIAAoAgAgAEEEaigCAEEBQQEQTyAAIAMoAhw2AgggACADKQIUNwIAIANBMGokACAACz8BAn8jAEEgayIAJAAgAEEBNgIcIABBuPHAADYCGCAAQQxqIgFBoZrAACAAQRhqEFtBFSABENMBIABBIGokAAtYAQF/IABBwP8DcUEGdiEBAkAgAEGA4AFxQYCgAUYEQEH//8EALQAAQQFxRQ0BC0IBIAGthg8LQgEgAEE4cUEGQQIgAUEHcSAAQQdxSxtyrYZCASABrYaEC58BAQN/IwBBoBtrIgEkAANAIAFBmBtqIAJqQYDgATsBACACQQJqIgJBCEcNAAsgAUIANwOQGyABIAEpA5gbNwOIGyABQQhqIAAQ2wECQCABKAKQGyIDRQRAQQAhAAwBC0EAIQAgAUEIaiECA0AgACACKQMAe6dqIQAgAkEYaiECIANBAWsiAw0ACwsgASgClBshAiABQaAbaiQAIAAgAmoLvQICBH8EfiMAQSBrIgIkACACIAAgAUHA/wNxQQZ2IgVBB3EgAUEHcUsiBBDaAUEIIQMCQCACLwEARQ0AIAIvAQIgAUH//wNxRw0AIAJBCGogACAALQBWIgMgAUE/cSIBEOEBIAIpAwhCAFIEQEEKIQMMAQsgACkDCCAAKQMAhEIBIAGthiIGQgEgBa2GIglCAUE4QQAgAxsiAUEFQQMgBBtyrYYiB0IBfSAJQgF9hYQgB4QgBkIBIAFBBkECIAQbcq2GIgdCAX0gBkIBfYWEIAeEIgeEhSAJhYNCAFIEQEEJIQMMAQsgA0EBcyEBIAchBgNAIAhCAEIBIAZ6IgiGIAAgCKcgARDNAVAbhCEIIAZCAX0gBoMiBkIAUg0AC0ENQQsgAikDGCAJgyAHIAiDhFAbIQMLIAJBIGokACADC5cBAgR+An8CQCABIAEtAFYiCEEDdGopAwAiBSABKQMwgyIEQoCAgICAgICAf0L/ASAIGyIGgyIDUA0AIAEpAyggASkDOEIAIAKtfSADQgF9IANCf4WDhYMgASkDIEJ/hYODIAWDIAaDIgNQDQAgBFANACAEeqcgA3qnQQZ0ckGAoAFyIQFBASEHCyAAIAE7AQIgACAHOwEAC+QcAwl/Gn4EeyMAQUBqIgckACAAQQA2AowbIAEpAwgiIyABKQMAIiSEIhb9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACEmIAEgAS0AViIFQQN0aikDACIUQn+FIRggASkDECIbIBSDIRECQAJAAkACfwJAAkACQAJAIAEpAzAiHiAUgyINUARAIAEpAxghHAwBCyABIAVBAXNBA3RqKQMAIg8gASkDGCIcIA16Ih+nIgZBA3QiAykDqINBgyAFQQl0IANqKQOo+0AgG4OEIAMpA6jzQCIdIB6DhIMhFSABKQMgIiEgD4MiGSADKQOoi0EiDYMiC0IAUgRAQn8gH4YhEwNAIAt6IQwgC0IBfSALgyELIAynQQN0KQOoi0FCfyAMhiAThYMgDYMiDiAWgyIQIBBCAX2DUARAQgEgDIYiDEIAIBBQGyAVhCEVIAwgEoQgDoQhEgsgC0IAUg0ACwsCQCABKQMoIiIgD4MiDiAGQQN0KQOoh0EiEIMiC1AEQAwBC0J/IB+GISADQCALeiEMIAtCAX0gC4MhCyAMp0EDdCkDqIdBQn8gDIYgIIWDIBCDIhogFoMiEyATQgF9g1AEQEIBIAyGIgxCACATUBsgFYQhFSAMIBeEIBqEIRcLIAtCAFINAAsLIBggHYMhDCASIBeEISACfwJAAkAgFUIAUg0AQoCAgICAgICAf0L/ASAFGyITIAEpAziDIgtQDQAgCyAWIAZBOHGtIguIp0ECdEH4A3EgBkEHcXIxAICAQCALhoMiHVANACAMIBNC/oCAgICAgID+AIOEIRNBASEDDAELQgAhHSAMIRNBACIDIAxQDQEaCyAPIBuDIgtC//79+/fv37//AIMiGkIJhiALQv79+/fv37//foMiC0IHhoQgGkIHiCALQgmIhCAFGyELIAZBBnT9AATAj0ECQCAGQQN0KQOo90AgHCAehIMgD4NQDQAgDyAegyIaQgBSBEAgGnqnQQN0KQOo80AgC4QhCwsgDyAcgyIPUA0AA0AgD3qnQQN0KQOog0EgC4QhCyAPQgF9IA+DIg9CAFINAAsLICb9USElIBlCAFIEQANAIBl6pyICQQN0KQOoi0EgE4NCAFIEQCACQQZ0IgL9AATgj0EiJyAl/U4gAv0ABMCPQSIo/dEBICX9USAn/U4gAv0ABNCPQSInICX9TiAo/dEBICX9USAn/U79UCInICcgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAuEIQsLIBlCAX0gGYMiDyEZIA9CAFINAAsLQgEgH4YhDyAOQgBSBEAgDyAWhSEZA0AgDnoiGqciAkEDdCkDqIdBIBODQgBSBEAgCyAZIBpCOIMiC4inQQJ0QfgDcSACQQdxcjEAgIBAIAuGIAJBBnQiAv0ABPCPQSInICX9TiAC/QAEwI9B/dEBICX9USAn/U4iJyAnICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISEIQsLIA5CAX0gDoMiDkIAUg0ACwsgAEEFOgAUIABBADYCECAAIA83AwggACAMIAtCf4WDIgw3AwAgDEIAUgJAIANFDQACQCAdIA9CAX0iE4MiDFANAEIBQThBACAFGyIDQQNyrYYiDiAMQgF9IA5CAX2FhEIBIANBAnKthiIOIBMgDkIBfYWEIA+EIg6EIAxCf4WDIA+FIBaDQgBSDQAgCyAOgyAMIBeDhEIAUg0AQQEhBCAAQQE2AowbIAAgDHqnQQZ0IAZyQYCgAXI7AYAbCyAdQgAgD32DIgxQDQBCAUE4QQAgBRsiA0EFcq2GIg4gDEIBfSAOQgF9hYRCASADQQZyrYYiDiATIA5CAX2FhCAPhCIThCAMQn+FgyAPhSAWg0IAUg0AIAsgE4MgDCAXg4RCAFINACAAIARBAWo2AowbIAAgBEEBdGogDHqnQQZ0IAZyQYCgAXI7AYAbCwshAyAUICCDIQwgFUIAUg0BIAxCAFINAgsgESINIRIMBQsgFSAVQgF9g0IAUg0FIAwgFIUhFEIAIQtCASAVeiIRhiISIA2DUA0BQaiLwQAMAgsgFCAhgyASgyILQgBSBEAgISAigyENA0AgA0GPAU0EQCAAIANBGGxqIgJBADYCECACQgEgC3oiDIYiEDcDCCACQQJBBCANIBCDUBs6ABQgAiAMp0EGdCIC/QAE0I9BIiUgJv1OIAL9AATAj0EiJ/3RASAm/VEgJf1OIAL9AATgj0EiJSAm/U4gJ/3RASAm/VEgJf1O/VAiJSAlICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACASgyIMNwMAIAMgDEIAUmohAwsgC0IBfSALgyIMIQsgDEIAUg0ACwsgFCAigyAXgyILQgBSBEAgISAigyEMA0AgA0GPAU0EQCAAIANBGGxqIgJBADYCECACQgEgC3oiDYYiEDcDCCACQQNBBCAMIBCDUBs6ABQgAiANpyICQQZ0IgT9AATwj0EiJSAm/U4gBP0ABMCPQf3RASAm/VEgJf1OIiUgJSAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgFiANQjiDIg2Ip0ECdEH4A3EgAkEHcXIxAICAQCANhoQgF4MiDTcDACADIA1CAFJqIQMLIAtCAX0gC4MiDSELIA1CAFINAAsLIBQgIEJ/hYMiFCAbgyIMIBEgEoMiECASQgeGIBJCCYggBRuDhCENIBJCCYYgEkIHiCAFGyAQgyAMhCESIAxCgYKEiJCgwIABIAatQgeDhiARg4QhEQwDCyAQIBKDUA0BIBAhDUGoh8EACyARp0EDdGopAwAgDYMhCwsgC0J/IBGGQn8gH4aFgyAVhCEYIBQgG4MiDSESIA0hEQsgFCAcgyILQgBSBEADQCADQY8BTQRAIAAgA0EYbGoiAkEBOgAUIAJBADYCECACQgEgC3oiDIY3AwggAiAMp0EDdCkDqINBIBiDIgw3AwAgAyAMQgBSaiEDCyALQgF9IAuDIgwhCyAMQgBSDQALCyABKQMoIQwgASkDICITIBSDIgtCAFIEQCAMIBODIRADQCADQY8BTQRAIAAgA0EYbGoiAkEANgIQIAJCASALeiIOhiIVNwMIIAJBAkEEIBAgFYNQGzoAFCACIA6nQQZ0IgL9AATQj0EiJSAm/U4gAv0ABMCPQSIn/dEBICb9USAl/U4gAv0ABOCPQSIlICb9TiAn/dEBICb9USAl/U79UCIlICUgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBiDIg43AwAgAyAOQgBSaiEDCyALQgF9IAuDIgtCAFINAAsLIAwgFIMiC0IAUgRAIAwgE4MhFANAIANBjwFNBEAgACADQRhsaiICQQA2AhAgAkIBIAt6IhCGIg43AwggAkEDQQQgDiAUg1AbOgAUIAIgEKciAkEGdCIG/QAE8I9BIiUgJv1OIAb9AATAj0H90QEgJv1RICX9TiIlICUgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBYgEEI4gyIQiKdBAnRB+ANxIAJBB3FyMQCAgEAgEIaEIBiDIhA3AwAgAyAQQgBSaiEDCyALQgF9IAuDIhAhCyAQQgBSDQALC0F4QQggBRshBkL/AUKAgICAgICAgH8gBRsiECABIAVBAXNBA3RqKQMAIBiDIgsgEkL+/fv379+//36DIhJCCYggEkIHhiAFGyISgyIOIBZCf4UiFCARQgiIIBFC+P///w9CCCAFGyIVhiAFG4MiFiAYgyIPhCALIA1C//79+/fv37//AIMiDUIHiCANQgmGIAUbIheDIg2Eg0IAUgRAIAdBgYSMIDYCECAPIBCDIhFCAFIhCCAHQRBqIQlBACECA0AgA0GPAU0EQCAAIANBGGxqIgQgAiAJai0AADoAFCAEIAY2AhAgBEIANwMIIAQgETcDACADIAhqIQMLIAJBAWoiAkEERw0ACyAHQYGEjCA2AhAgBkEBayEIIA4gEIMiEUIAUiEJIAdBEGohCkEAIQIDQCADQY8BTQRAIAAgA0EYbGoiBCACIApqLQAAOgAUIAQgCDYCECAEQgA3AwggBCARNwMAIAMgCWohAwsgAkEBaiICQQRHDQALIAdBgYSMIDYCECAGQQFyIQggDSAQgyIRQgBSIQkgB0EQaiEKQQAhAgNAIANBjwFNBEAgACADQRhsaiIEIAIgCmotAAA6ABQgBCAINgIQIARCADcDCCAEIBE3AwAgAyAJaiEDCyACQQFqIgJBBEcNAAsgDSAQQn+FIhGDIQ0gDyARgyEPIA4gEYMhDgsCQCADQY8BSw0AIAAgA0EYbGoiAkEAOgAUIAIgBjYCECACQgA3AwggAiAPNwMAIAMgD0IAUmohAkGQASEDIAJBjwFLDQAgACACQRhsaiIEQQA6ABQgBCAGQQF0NgIQIARCADcDCCAEIBZCgICAgIDgP0KAgPwHIAUbgyIRQgiIIBEgFYYgBRsgFIMgGIMiETcDACACIBFCAFJqIgRBjwFLDQAgACAEQRhsaiICQQA6ABQgAiAGQQFrNgIQIAJCADcDCCACIA43AwAgBCAOQgBSaiICQY8BSw0AIAAgAkEYbGoiA0EAOgAUIAMgBkEBcjYCECADQgA3AwggAyANNwMAIAIgDUIAUmohAwsgASkDQCASIBeEgyINUA0AIAcgHjcDOCAHIAw3AzAgByATNwMoIAcgHDcDICAHIBs3AxggByAjNwMQIAcgJDcDCCAHQQhqIAUgDXqnIgEQhgMiC1ANACAAQYAbaiEFIAFBBnRBgMABciEBIAAoAowbIQIDQCACQQNNBEAgBSACQQF0aiALeqcgAXI7AQAgACAAKAKMG0EBaiICNgKMGwsgC0IBfSALgyINIQsgDUIAUg0ACwsgACADNgKIGyAHQUBrJAALiAwDA3sJfgd/IAFB//8DcSIRQQx2IhJBBUcEQCARQQZ2IhNBP3EhDiAAKQMIIAApAwCEIQcgAa0iBUI/gyEMIAAtAFYhEAJ+AkACQAJAAkACQAJAQQVBBiAAKQMoIgkgACkDICIKgyIGIAApAzAiC4QgBYhCAoZCBIMgCSAKhSAFiEIBhkICg4QiCCAAKQMYIg0gBiAJhYQgC4QgBYhCAYOEIgWnIAVCBlobIAhCBlEbIhFBAWsOBQECAwQFAAsCfkIBIA6tIgWGIgYgACkDQCAHhINQBEBCgAIgBYYgBkIIiCAQGyIFIAdCf4VCgICAgIDgP0KAgPwHIBAbg4MiBkIIhiAGQgiIIBAbIAWEDAELIBBBAXNBCXQgDkEDdHIpA6j7QAsgACkDEIMMBQsgDkEDdCkDqINBIA2DDAQLIAlCf4UgDkEGdCIP/QAE4I9BIgMgB/0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgL9TiAP/QAEwI9BIgT90QEgAv1RIAP9TiAP/QAE0I9BIgMgAv1OIAT90QEgAv1RIAP9Tv1QIgIgAiAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCDIAqDDAMLIAcgDkE4ca0iBYinQQJ0QfgDcSAOQQdxcjEAgIBAIAWGIA5BBnQiD/0ABPCPQSICIAf9EiAC/Q0AAQIDBAUGBwcGBQQDAgEAIgP9TiAP/QAEwI9B/dEBIAP9USAC/U4iAiACIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgCkJ/hYMgCYMMAgsgByAOQThxrSIFiKdBAnRB+ANxIA5BB3FyMQCAgEAgBYYgDkEGdCIP/QAE8I9BIgQgB/0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgL9TiAP/QAEwI9BIgP90QEgAv1RIAT9TiIEIAQgAv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAP/QAE4I9BIgQgAv1OIAP90QEgAv1RIAT9TiAP/QAE0I9BIgQgAv1OIAP90QEgAv1RIAT9Tv1QIgIgAiAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAaDDAELIA5BA3QpA6jzQCALgwshBUEGIQ8CQEIBIAyGIgwgACAQQQN0aikDACIGIAWDQgAgBkIBIA6thiIFg1Abg1ANAAJ/An8gEkEBayISQQNNBEAgEQ0DQv8BQoCAgICAgICAfyAQGyAFg1ANAyABQf8fcSASQQFqQQx0cgwBCwJAIBFFBEBC/wFCgICAgICAgIB/IBAbIAWDQgBSDQQgACkDQCAFg0IAUg0BCyABQf8fcSESIBFFDAILIAFB/x9xQYDAAXILIRJBAQshFCASQf//A3EgAUH//wNxRw0AIAYgC4MiBkIAUgRAIA4gBnqnIBFBBUYbIgFBA3QiDikDqINBIA2DIAApAxAgEEEJdCAOaikDqPtAg4QgDikDqPNAIAuDhCEIIAcgDAJ+IAUgFEUNABogBSAAKQNAIAWDUA0AGkIBQQhBOCAQGyATaq2GCyIGhEJ/hYMgBYQhBSAAIBBBAXNBA3RqKQMAIAZCf4WDIgYgCiAOKQOoi0GDg0IAUgRAIAFBBnQiAP0ABOCPQSIDIAX9EiAC/Q0AAQIDBAUGBwcGBQQDAgEAIgL9TiAA/QAEwI9BIgT90QEgAv1RIAP9TiAA/QAE0I9BIgMgAv1OIAT90QEgAv1RIAP9Tv1QIgIgAiAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCoMgCIQhCAsgCSAOKQOoh0GDIAaDQgBSBH4gBSABQThxrSIHiKdBAnRB+ANxIAFBB3FyMQCAgEAgB4YgAUEGdCIA/QAE8I9BIgIgBf0SIAL9DQABAgMEBQYHBwYFBAMCAQAiA/1OIAD9AATAj0H90QEgA/1RIAL9TiICIAIgAv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAJgyAIhAUgCAsgBoNCAFINAQsgESEPCyAPDwtBBUEGIAAgARDZAUH/AXFBDUYbC6ELAwN7EH4HfyAAKQMIIAApAwCEIQggAC0AViEYAkACQAJAAkACQAJAAkAgAUH/AXFBAWsOBQECAwQFAAsgA0E/cSEXAn5CASADrSIHhiIJIAApA0AgCISDUARAQoACIAeGIAlCCIggGBsiByAIQn+FQoCAgICA4D9CgID8ByAYG4ODIglCCIYgCUIIiCAYGyAHhAwBCyAYQQFzQQl0IBdBA3RyKQOo+0ALIAApAxCDIQcMBQsgACkDGCADQT9xIhdBA3QpA6iDQYMhBwwECyAAKQMgIAApAyhCf4WDIANBBnRBwB9xIhf9AATgj0EiBSAI/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiBP1OIBf9AATAj0EiBv3RASAE/VEgBf1OIBf9AATQj0EiBSAE/U4gBv3RASAE/VEgBf1O/VAiBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIMhByADQT9xIRcMAwsgACkDKCAAKQMgQn+FgyAIIANBOHGtIgeIp0ECdEH4A3EgA0EHcXIxAICAQCAHhiADQQZ0QcAfcSIX/QAE8I9BIgQgCP0SIAT9DQABAgMEBQYHBwYFBAMCAQAiBf1OIBf9AATAj0H90QEgBf1RIAT9TiIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIMhByADQT9xIRcMAgsgACkDKCAAKQMggyAIIANBOHGtIgeIp0ECdEH4A3EgA0EHcXIxAICAQCAHhiADQQZ0QcAfcSIX/QAE8I9BIgYgCP0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgT9TiAX/QAEwI9BIgX90QEgBP1RIAb9TiIGIAYgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAX/QAE4I9BIgYgBP1OIAX90QEgBP1RIAb9TiAX/QAE0I9BIgYgBP1OIAX90QEgBP1RIAb9Tv1QIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEgyEHIANBP3EhFwwBCyAAKQMwIANBP3EiF0EDdCkDqPNAgyEHC0IAIQkgByAAIBhBA3RqKQMAIgeDQgAgB0IBIBethiIKg1AbIAKDIgJCAFIEQCADIAApAzAiESAHgyISeqcgAUH/AXEiAUEFRhsiF0EHcUGAgEBrIRkgCiAKQgFBCEE4IBgbIANqrYYgACkDQCAKg1AbIAEbIhNCf4UhFCAXQT9xIgFBA3QiA0Goh8EAaiEaIAFBBnRBwI/BAGohASADQaiLwQBqIRsgA0Go88AAaiEcIANBqIPBAGohHSAYQQl0IANyQaj7wABqIQMgF0E4ca0hDCAAIBhBAXNBA3RqIRggACkDKCENIAApAyAhDiAAKQMYIRUgACkDECEWA0AgAkIAIAJ9gyEPIAJCAX0gAoMhAgJAIBJCAFIEQCAcKQMAIBGDIBUgHSkDAIMgFiADKQMAg4SEIQcgCCAPIBOEQn+FgyAKhCELIBgpAwAgFIMiECAbKQMAgyAOg0IAUgRAIAH9AAQgIgUgC/0SIAT9DQABAgMEBQYHBwYFBAMCAQAiBP1OIAH9AAQAIgb90QEgBP1RIAX9TiAB/QAEECIFIAT9TiAG/dEBIAT9USAF/U79UCIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIA6DIAeEIQcLIBopAwAgEIMgDYNCAFIEfiAZIAsgDIinQQJ0QfgDcWoxAAAgDIYgAf0ABDAiBCAL/RIgBP0NAAECAwQFBgcHBgUEAwIBACIF/U4gAf0ABAD90QEgBf1RIAT9TiIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCANgyAHhAUgBwsgEINCAFINAQsgCSAPhCEJCyACQgBSDQALCyAJC9YfAxx+CH8EeyMAQUBqIiIkACABLQBWISFCfyEKIAIEQCABICFBAXNBA3RqKQMAIQoLIAEgIUEDdGopAwAiDEJ/hSETIAEpAxAiFyAMgyEHIAEpAwgiHSABKQMAIh6EIhH9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACEoAkACQAJAAn8CQAJAAkACQCABKQMwIhkgDIMiBFAEQCABKQMYIRgMAQsgASAhQQFzQQN0aikDACIVIAEpAxgiGCAEeiIapyIjQQN0IiApA6iDQYMgIUEJdCAgaikDqPtAIBeDhCAgKQOo80AiDSAZg4SDIQsgASkDICIbIBWDIgUgICkDqItBIhaDIgNCAFIEQEJ/IBqGIQkDQCADeiEEIANCAX0gA4MhAyAEp0EDdCkDqItBQn8gBIYgCYWDIBaDIgYgEYMiCCAIQgF9g1AEQEIBIASGIgRCACAIUBsgC4QhCyAEIA6EIAaEIQ4LIANCAFINAAsLAkAgASkDKCIcIBWDIhAgI0EDdCkDqIdBIgaDIgNQBEAMAQtCfyAahiEIA0AgA3ohBCADQgF9IAODIQMgBKdBA3QpA6iHQUJ/IASGIAiFgyAGgyIJIBGDIg8gD0IBfYNQBEBCASAEhiIEQgAgD1AbIAuEIQsgBCAShCAJhCESCyADQgBSDQALCyANIBODIQkgDiAShCEPAn8CfgJAIAtCAFINAEKAgICAgICAgH9C/wEgIRsiCCABKQM4gyIEUA0AIAQgESAjQThxrSIEiKdBAnRB+ANxICNBB3FyMQCAgEAgBIaDIhRQDQBBASEfIAkgCEL+gICAgICAgP4Ag4QMAQtCACEUQQAgCVANARogCQshBCAVIBeDIghC//79+/fv37//AIMiDUIJhiAIQv79+/fv37//foMiCEIHhoQgDUIHiCAIQgmIhCAhGyEDICNBBnT9AATAj0ECQCAjQQN0KQOo90AgGCAZhIMgFYNQDQAgFSAZgyIIQgBSBEAgCHqnQQN0KQOo80AgA4QhAwsgFSAYgyIIUA0AA0AgCHqnQQN0KQOog0EgA4QhAyAIQgF9IAiDIghCAFINAAsLICj9USEpIAVCAFIEQANAIAV6pyIgQQN0KQOoi0EgBINCAFIEQCAgQQZ0IiD9AATgj0EiJyAp/U4gIP0ABMCPQSIq/dEBICn9USAn/U4gIP0ABNCPQSInICn9TiAq/dEBICn9USAn/U79UCInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAOEIQMLIAVCAX0gBYMiBUIAUg0ACwtCASAahiENIBBCAFIEQCANIBGFIQgDQCAQeiIFpyIgQQN0KQOoh0EgBINCAFIEQCAIIAVCOIMiBYinQQJ0QfgDcSAgQQdxcjEAgIBAIAWGICBBBnQiIP0ABPCPQSInICn9TiAg/QAEwI9B/dEBICn9USAn/U4iJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgA4QhAwsgEEIBfSAQgyIFIRAgBUIAUg0ACwtBACEgIAogA0J/hYMgCYMiCEIAUgRAA0AgIEHDBU0EQCAAICBBAXRqIAh6p0EGdCAjcjsBACAgQQFqISALIAhCAX0gCIMiBCEIIARCAFINAAsLAkAgH0UNAAJAIBQgDUIBfSIJgyIFUA0AQgFBOEEAICEbIh9BA3KthiIEIAVCAX0gBEIBfYWEQgEgH0ECcq2GIgQgCSAEQgF9hYQgDYQiBIQgBUJ/hYMgDYUgEYNCAFINACADIASDIAUgEoOEQgBSDQAgAg0AICBBwwVLDQAgACAgQQF0aiAFeqdBBnQgI3JBgKABcjsBACAgQQFqISALIBRCACANfYMiBVANAEIBQThBACAhGyIfQQVyrYYiBCAFQgF9IARCAX2FhEIBIB9BBnKthiIEIAkgBEIBfYWEIA2EIgSEIAVCf4WDIA2FIBGDQgBSDQAgAyAEgyAFIBKDhEIAUg0AIAINACAgQcMFSw0AIAAgIEEBdGogBXqnQQZ0ICNyQYCgAXI7AQAgIEEBagwBCyAgCyEfIAwgD4MhBCALQgBSDQEgBEIAUg0CCyAHIgQhCwwFCyALIAtCAX2DQgBSDQUgBCAMhSEMQgAhA0IBIAt6IgeGIgQgFoNQDQFBqIvBAAwCCyAMIBuDIA6DIgVCAFIEQCAKIA6DIQYDQCAFeiAFQgF9IAWDIQWnIgJBBnQiIP0ABOCPQSInICj9TiAg/QAEwI9BIir90QEgKP1RICf9TiAg/QAE0I9BIicgKP1OICr90QEgKP1RICf9Tv1QIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgBoMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCACcjsBACAfQQFqIR8LIANCAX0gA4MiBCEDIARCAFINAAsLIAVCAFINAAsLIAwgHIMgEoMiBUIAUgRAIAogEoMhBgNAIAV6IQQgBUIBfSAFgyEFIASnIiBBBnQiAv0ABPCPQSInICj9TiAC/QAEwI9B/dEBICj9USAn/U4iJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACARIARCOIMiBIinQQJ0QfgDcSAgQQdxcjEAgIBAIASGhCAGgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0ICByOwEAIB9BAWohHwsgA0IBfSADgyIEIQMgBEIAUg0ACwsgBUIAUg0ACwsgDCAPQn+FgyIMIBeDIgkgByAOgyIGIA5CB4YgDkIJiCAhG4OEIQQgDkIJhiAOQgeIICEbIAaDIAmEIQsgCUKBgoSIkKDAgAEgI61CB4OGIAeDhCEHDAMLIAQgBoNQDQEgBiEWQaiHwQALIAenQQN0aikDACAWgyEDCyADQn8gB4ZCfyAahoWDIAuEIRMgDCAXgyIEIQsgBCEHCyAMIBiDIgVCAFIEQCAKIBODIQkDQCAFIAUiBkIBfYMhBSAGeqciAkEDdCkDqINBIAmDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgAnI7AQAgH0EBaiEfCyADQgF9IAODIgYhAyAGQgBSDQALCyAFQgBSDQALCyABKQMgIhsgDIMiBUIAUgRAIAogE4MhCQNAIAV6IAVCAX0gBYMhBaciAkEGdCIg/QAE4I9BIicgKP1OICD9AATAj0EiKv3RASAo/VEgJ/1OICD9AATQj0EiJyAo/U4gKv3RASAo/VEgJ/1O/VAiJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAJgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0IAJyOwEAIB9BAWohHwsgA0IBfSADgyIGIQMgBkIAUg0ACwsgBUIAUg0ACwsgASkDKCIcIAyDIgVCAFIEQCAKIBODIQkDQCAFeiEGIAVCAX0gBYMhBSAGpyIgQQZ0IgL9AATwj0EiJyAo/U4gAv0ABMCPQf3RASAo/VEgJ/1OIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgESAGQjiDIgaIp0ECdEH4A3EgIEEHcXIxAICAQCAGhoQgCYMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCAgcjsBACAfQQFqIR8LIANCAX0gA4MiBiEDIAZCAFINAAsLIAVCAFINAAsLIBFCf4UiDSAHQgiIIAdC+P///w9CCCAhGyIHhiAhG4MiCUKAgICAgOA/QoCA/AcgIRuDIgggB4YhBUF4QQggIRshJkL/AUKAgICAgICAgH8gIRsiFCABICFBAXNBA3RqKQMAIBODIgYgC0L+/fv379+//36DIgdCCYggB0IHhiAhGyIWgyIPIAkgE4MiEIQgBiAEQv/+/fv379+//wCDIgRCB4ggBEIJhiAhGyIJgyIEhINCAFIEQCAiQYGEjCA2AhBBCEE4ICEbISUgECAUgyEGICJBEGohIwNAQv+BgICAgICAfyAKICMgJGotAAAiAhsgBoMiA0IAUgRAIAIgAkEFayACQQVJG0EMdCEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgJWpBP3FyICByOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgJEEBaiIkQQRHDQALICJBgYSMIDYCEEEJQTkgIRshJSAPIBSDIQYgIkEQaiEjQQAhJANAQv+AgICAgICA/wAgCiAjICRqLQAAIgIbIAaDIgNCAFIEQCACIAJBBWsgAkEFSRtBDHQhIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICVqQT9xciAgcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLICRBAWoiJEEERw0ACyAiQYGEjCA2AhAgBCAUgyEGICZBf3MhJSAiQRBqISNBACEkA0BC/oGAgICAgIB+IAogIyAkai0AACICGyAGgyIDQgBSBEAgAiACQQVrIAJBBUkbQQx0ISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAlakE/cXIgIHI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAkQQFqIiRBBEcNAAsgBCAUQn+FIgeDIQQgByAQgyEQIAcgD4MhDwsgCiAQgyIDQgBSBEBBCEE4ICEbISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAgakE/cXI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAIQgiIIAUgIRsgDYMgCoMgE4MiA0IAUgRAQRBBMCAhGyEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgIGpBP3FyOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgCiAPgyIDQgBSBEBBCUE5ICEbISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAgakE/cXI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAEIAqDIgNCAFIEQCAmQX9zISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAgakE/cXI7AQAgH0EBaiEfCyADQgF9IAODIgQhAyAEQgBSDQALCyABKQNAIAkgFoSDIgRQDQAgIiAZNwM4ICIgHDcDMCAiIBs3AyggIiAYNwMgICIgFzcDGCAiIB03AxAgIiAeNwMIICJBCGogISAEeqciARCGAyIDUA0AIAFBBnRBgMABciEBA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyABcjsBACAfQQFqIR8LIANCAX0gA4MiBCEDIARCAFINAAsLIAAgHzYCiAsgIkFAayQAC8ABAgV+An8Cf0EGIABB//8DcSIGQYDgAUYNABpBBkH+/8EALQAAQQFzQQN0KQOo/0EgBkEGdiIHQQdxIABBOHFyIAdBP3EgBkH/vwFLG60iAYhCAYNQDQAaQQVBBkHQ/8EAKQMAIgNByP/BACkDACICgyIEQdj/wQApAwAiBYQgAYhCAoZCBIMgAiADhSABiEIBhkICg4QiAkHA/8EAKQMAIAMgBIWEIAWEIAGIQgGDhCIBpyABQgZaGyACQgZRGwsLMwIBfwF+IAApAzAgACAALQBWIgFBA3RqKQMAgyICUARAQgAPCyAAIAJ6pyABQQFzEM0BC/QCAgt+AX8gASACQQFzQQN0aikDACIGIAEpAxggA0H/AXFBA3QiDykDqINBgyABKQMQIAJBCXQgD2opA6j7QIOEIAEpAzAgDykDqPNAg4SDIQcgASkDCCABKQMAhCENAkAgDykDqItBIgsgASkDICAGg4MiBFAEQAwBC0J/IAOthiEMA0AgBHohBSAEQgF9IASDIQQgBadBA3QpA6iLQUJ/IAWGIAyFgyALgyIOIA2DIgogCkIBfYNQBEBCASAFhiIFQgAgClAbIAeEIQcgBSAJhCAOhCEJCyAEQgBSDQALCyAPKQOoh0EiCiABKQMoIAaDgyIEQgBSBEBCfyADrYYhCwNAIAR6IQUgBEIBfSAEgyEEIAWnQQN0KQOoh0FCfyAFhiALhYMgCoMiDCANgyIGIAZCAX2DUARAQgEgBYYiBUIAIAZQGyAHhCEHIAUgCIQgDIQhCAsgBEIAUg0ACwsgACAINwMQIAAgCTcDCCAAIAc3AwAL8AQBCn8jAEEwayIDJABBAUEMELMDIgQEQCADQQA2AhQgBEHJuMEAKAAANgAIIARBwbjBACkAADcAACADQQw2AgggAyAENgIEIANBDDYCACADQoCAgIDAADcCDCACBEAgAkEBdCELQQQhDEEMIQIDQCADQRhqIAAgAS8BABCXAkEEQQAgCBsiBCADKAIAIAJrSwRAIAMgAiAEQQFBARBSIAMoAgghAgsgCARAIAMoAgQgAmpBoN7JgwI2AAALIAMgAiAEaiICNgIIIANBJGpBASADQRhqIAMoAiAiBUEISyIEG0EAIAUgBBsQkwEgAygCKCEGAkACQEEAIAMoAiwgAygCJCIKGyIEIAMoAgAgAmtLBEAgAyACIARBAUEBEFIgAygCCCECDAELIARFDQELIAQEQCADKAIEIAJqQQEgBiAKGyAE/AoAAAsgAygCICEFCyADIAIgBGoiAjYCCEEAIQYgA0EkakEBIANBGGogBUEISyIEG0EAIAUgBBsQkwECfwJAQQAgAygCLCADKAIkIgUbIgRBAE4EQCAERQRAQQEhB0EADAMLIAMoAighCkEBIQZBASAEELMDIgcNASAEIQcLIAYQXQALIAQEQCAHQQEgCiAFGyAE/AoAAAsgBAshBiABQQJqIQEgAygCDCAJRgRAIANBDGoQSiADKAIQIQwLIAggDGoiBSAGNgIAIAVBCGogBDYCACAFQQRqIAc2AgAgAyAJQQFqIgk2AhQgCEEMaiEIIAtBAmsiCw0ACwtBESADENMBIgBBDGoQfyAAIAMoAhQ2AhQgACADKQIMNwIMIANBMGokACAADwtBARBdAAvQBwIJfwp+IwBBQGoiAiQAAkACQAJAAkACQEECIAEtAAsiBEECayAEQQJJG0H/AXFBAWsOAwABAgMLIAIgACABLQAAIgEQ2gEgACACLwEAIAIvAQIgARDkASEBDAMLIAAgARDmASEBDAILIAJBEGogACABLwEAIAFBAmotAABBEHRyIgQQjQIgAigCGCIBQQFNBEACfwJAAn8CQCABRQ0AIAIoAhQiAy0ACyIBQQJGDQAgAygCDCEHIAMtAAohBCADLQAIIQUgAykDACEMIAMtAAkMAQsgACkDCCAAKQMAhCILQn+FQoCAgICA4D9CgID8ByAALQBWIgEbgyEQIAApA0AgC4QhESABQQFzQQl0Qaj7wABqIQNCgYKEiJCgwIABIARBCHZBB3GthiEMQoGChIiQoMCAASAEQRB2QQdxrYYhCyAAIAFBA3RqKQMAIhIgACkDEIMhEwNAIAtQDQICfkIBIAt6Ig2GIg8gEYNQBEAgEEKAAiANhiAPQgiIIAEbIg6DIhRCCIYgFEIIiCABGyAOhAwBCyADIA2nQQN0aikDAAsgC0IBfSALgyELIBODQgAgDyASg1AbIAyDUA0ACyANpyEFQQAhAUEACyEGIAIgBzYCNCACIAE6ADMgAiAEOgAyIAIgBjoAMSACIAU6ADAgAiAMNwMoIAAgAkEoahDmAQwBCyACIAE6AD8gAkEMNgIgIAIgAkE/ajYCHCACQShqIgBB0JrAACACQRxqEFtBAiAAENMBCyEBIAIoAhAgAigCFEEIQRAQTwwCCyACQQA2AiQgAkKAgICAIDcCHEL/AUKAgICAgICAgH8gAC0AVhshCyABQQR0IQcgAigCFCEGIAIoAhBBACEEQQAhAQNAIAQgBmoiA0ELai0AACIJQQJHBEAgA0EIai0AACEFIANBCWotAAAhCiADKQMAIQwgAiADQQxqLQAAOgA0IAIgCUEBcToAMyACIAo6ADEgAiAFOgAwIAIgDDcDKCACQQZBBCALIAWtiEIBg1AbOgAyIAJBCGogACACQShqQQAQigIgAi8BCiEFIAIvAQgiAyACKAIcIAFrSwRAIAJBHGogASADQQJBAhBSIAIoAiQhAQsgA0EBcQRAIAIoAiAgAUEBdGogBTsBACABQQFqIQELIAIgATYCJCAHIARBEGoiBEcNAQsLIAZBCEEQEE8gACACKAIgIgAgARDiASEBIAIoAhwgAEECQQIQTwwBCyAAEOABQgBSBEBBDEGeuMEAQSMQ1AEhAQwBC0EMQYS4wQBBGhDUASEBCyACQUBrJAAgAQvFAgEBfyMAQUBqIgQkAAJAAkACQAJAIAFBAXEEQCAAIAIQ2QEiAUH/AXFBDUcNAQsgBCAALQBWOgALQQghASAEQQhBCSADGzYCECAEQdW2wQBBzLbBACADGzYCDAwBCyAEIAAtAFY6AAsgBEEIQQkgAxs2AhAgBEHVtsEAQcy2wQAgAxs2AgwgAUEJayIAQf8BcUEDSQ0BCyAEQQM2AjQgBEEMNgIsIAQgBEEMajYCMCAEIARBC2o2AiggBEEcaiIAQZmNwAAgBEEoahBbDAELIAQgAEECdEH8B3EiACgC6P1BNgIYIAQgACgC3P1BNgIUIARBAzYCPCAEQQM2AjQgBEEMNgIsIAQgBEEUajYCOCAEIARBDGo2AjAgBCAEQQtqNgIoIARBHGoiAEGKhsAAIARBKGoQWwsgASAAENMBIARBQGskAAvoAgIEfwF+IwBBQGoiASQAIAFBADoAGyABQgEgAK2GNwMQIAFBBjoAGSABIABB//8DcSICQQZ2IgNBP3E6ABggAUEGQoaCiJjAACACQQx2IgRBA3StiKcgAkGAoAFPGzoAGgJ/AkAgAkGA4AFHBEAgAUEIakGo/8EAIAFBEGpBABCKAiABLwEIDQECQAJAIARBBUcNAEHY/8EAKQMAQf7/wQAtAABBA3QpA6j/QYMiBVANACAFeqcgAEE/cUYNAQtBqP/BACABQRBqEOMBDAMLQaj/wQBBASAAIANBB3EgAEEHcUsQ5AEMAgsgAUECOgArQaj/wQAgAUEgahDjAQwBC0ECQYS2wQBBLxDUAQshAiABQTRqIgMgAEH//8EALQAAEJgCIAFBIGpBASADIAEoAjwiAEEISyIDG0EAIAAgAxsQkwFBASABKAIkIAEoAiAiABtBACABKAIoIAAbIAIQ5wEgAUFAayQAC50WAwh/CH4DeyMAQdABayICJAAgAS0ACCEEIAIgACABKQMAIgsgAS0ACSIJEJACQf8BcSIHOgATIAIgBDoAFAJAAkAgACABEI4CIgpQBEAgAkEIaiAAIAEQiAIgAi8BCEEBcUUNASAAQQEgAi8BCiIAIABBBnZBB3EgAEEHcUsQ5AEhAwwCCyACQQA2AqgBIAJCgICAgCA3AqABIARBP3FBBnQiByABLQAKIgVBDHRyIQlCASAErYYiDEL/AUKAgICAgICAgH8gAC0AVhuDIQ0gACkDKCILIAApAyAiDoUhDyAHQYDAAXIhBiAAKQNAIAyDIQwgCyAOgyIOIAApAzAiEIQhESAAKQMYIAsgDoWEIBCEIQ4gBUEBa0EESSEIA0ACfwJAAn8CQAJAAkACQCAPIAp6IguIQgGGQgKDIA4gC4hCAYOEIBEgC4hCAoZCBIOEUARAIA1CAFINASAFQQZGDQIMBgsgBUEGRw0FDAILIAhFDQQgC6cgCXIMAwsgDEIAUg0BCyAHIAuncgwBCyALpyAGcgshBEEBDAELQQALIgEgAigCoAEgA2tLBEAgAkGgAWogAyABQQJBAhBSIAIoAqgBIQMLIApCAX0gCoMhCiABBEAgAigCpAEgA0EBdGogBDsBACADQQFqIQMLIAIgAzYCqAEgCkIAUg0ACwJ/IAMEQCAAIAIoAqQBIAMQ4gEMAQsCQAJAAkAgBQ4HAgEBAQECAAELQQVByrfBAEEeENQBDAILQQZB6LfBAEEcENQBDAELIAIgBToAhAEgAkEPNgKYASACIAJBhAFqNgKUASACQRhqIgBB4I3AACACQZQBahBbQQYgABDTAQshAyACKAKgASACKAKkAUECQQIQTwwBCyAAKQMIIAApAwCEIQogAC0AViEDAkACQAJAAn4CQAJAAkACQAJAAkAgB0EBaw4FAQIDBAUACyAEQT9xIQUCfkIBIAStIgyGIg0gACkDQCAKhINQBEBCgAIgDIYgDUIIiCADGyIMIApCf4VCgICAgIDgP0KAgPwHIAMbg4MiCkIIhiAKQgiIIAMbIAyEDAELIANBAXNBCXQgBUEDdHIpA6j7QAsgACkDEIMMBQsgACkDGCAEQT9xIgVBA3QpA6iDQYMMBAsgACkDICAAKQMoQn+FgyAEQT9xIgVBBnQiBv0ABOCPQSIUIAr9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIS/U4gBv0ABMCPQSIT/dEBIBL9USAU/U4gBv0ABNCPQSIUIBL9TiAT/dEBIBL9USAU/U79UCISIBIgEv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AgwwDCyAAKQMoIAApAyBCf4WDIAogBEE4ca0iDIinQQJ0QfgDcSAEQQdxcjEAgIBAIAyGIARBP3EiBUEGdCIG/QAE8I9BIhIgCv0SIBL9DQABAgMEBQYHBwYFBAMCAQAiFP1OIAb9AATAj0H90QEgFP1RIBL9TiISIBIgEv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIMMAgsgACkDKCAAKQMggyAKIARBOHGtIgyIp0ECdEH4A3EgBEEHcXIxAICAQCAMhiAEQT9xIgVBBnQiBv0ABPCPQSITIAr9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIS/U4gBv0ABMCPQSIU/dEBIBL9USAT/U4iEyATIBL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgBv0ABOCPQSITIBL9TiAU/dEBIBL9USAT/U4gBv0ABNCPQSITIBL9TiAU/dEBIBL9USAT/U79UCISIBIgEv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIMMAQsgACkDMCAEQT9xIgVBA3QpA6jzQIMLIAAgA0EDdGopAwAiCoNCACAKIAWtiEIBg1AbIAuDIgpCAFIEQCAHQQVGDQEgABDgAUIAUg0CIAIgCno8AJQBIAJBDTYCJCACQQ82AhwgAiACQZQBajYCICACIAJBE2o2AhggAkGgAWoiAEGAncAAIAJBGGoQWkEDIAAQ0wEhAwwECyACIAc6ABUgAiAEOgAWIAIgAzoAFyAAIAsgCRCPAiEMIAJBGGoiCCAAQTj8CgAAIAJCADcDWCACIANBAXMiBjoAbiACIAApAzg3A1AgAiAAKQNINwNgIAIgACgCUDYCaCACIAAvAVQ7AWwgAiAALQBXOgBvAn4gC3siCkIBUQRAIAggCyAJEI8CDAELIAJBGGogARCOAgshDQJ/IAcEQEEEIQFBurfBAAwBC0EHQQQgC0KBgoSIkKDAgAEgBK1CB4OGUSIIGyEBQb63wQBBurfBACAIGwshCCACIAE2AnQgAiAINgJwIAcNAiAGQQl0IAVBA3RyKQOo+0AgDINQDQIgACkDECAAIAZBA3RqKQMAQgFBCEE4IAMbIARqrYaDg1ANAiAEQQN2QQdxQQJBBSADG0cNAiACQQ02ApgBIAIgAkEWajYClAEgAkGgAWoiAEHdiMAAIAJBlAFqEFtBByAAENMBIQMMAwsgAkENNgKkASACIAJBFGo2AqABIAJBGGoiAEGLicAAIAJBoAFqEFpBBCAAENMBIQMMAgtBBEGztsEAQRkQ1AEhAwwBCwJAAkAgDVAEQCALeqchACAMUA0BIApCAVINAiACIAA6AJMBIAJBDTYCtAEgAkENNgKsASACQQ82AqQBIAIgAkEWajYCsAEgAiACQZMBajYCqAEgAiACQRVqNgKgASACQZQBaiIAQe6HwAAgAkGgAWoQW0ECIAAQ0wEhAwwDCyAKQgFRBEAgAkEMNgKYASACIAJBF2o2ApQBIAJBoAFqIgBBz53AACACQZQBahBbQQEgABDTASEDDAMLIAJBDTYCvAEgAkEDNgK0ASACQQ82AqwBIAJBDDYCpAEgAiACQRZqNgK4ASACIAJB8ABqNgKwASACIAJBFWo2AqgBIAIgAkEXajYCoAEgAkH4AGoiAEGNiMAAIAJBoAFqEFtBASAAENMBIQMMAgsCfyAJQQZGBEBBBSEBQcW3wQAMAQsgAkEENgLMASACQQU2AsQBIAJBBDYCvAEgAkEGNgK0ASACQQY2AqwBIAJBBDYCpAEgAkGQ8sAANgLIASACQYvywAA2AsABIAJBh/LAADYCuAEgAkGB8sAANgKwASACQfvxwAA2AqgBIAJB9/HAADYCoAEgAkGgAWogCUEDdGoiBCgCBCEBIAQoAgALIQQgAiABNgKYASACIAQ2ApQBAkAgCkIBUQRAIAIgADoAkwEgAkENNgK0ASACQQM2AqwBIAJBDDYCpAEgAiACQZMBajYCsAEgAiACQZQBajYCqAEgAiACQRdqNgKgASACQYQBakGsicAAIAJBoAFqEFsMAQsgC0J/UgRAIAJBDTYCtAEgAkEDNgKsASACQQw2AqQBIAIgAkEWajYCsAEgAiACQZQBajYCqAEgAiACQRdqNgKgASACQYQBakHBisAAIAJBoAFqEFsMAQsgAkEDNgKsASACQQw2AqQBIAIgAkGUAWo2AqgBIAIgAkEXajYCoAEgAkGEAWpB0YjAACACQaABahBbC0EAIAJBhAFqENMBIQMMAQsgAkENNgK8ASACQQM2ArQBIAJBDzYCrAEgAkEMNgKkASACIAJBFmo2ArgBIAIgAkHwAGo2ArABIAIgAkEVajYCqAEgAiACQRdqNgKgASACQZQBaiIAQbuIwAAgAkGgAWoQW0ECIAAQ0wEhAwsgAkHQAWokACADC6gBAQJ/IwBBIGsiAyQAIAMgATYCBCADIAA2AgBBCiEBQeG4wQAhAAJAAkACQEEFIAItADEiBEENayAEQQxNG0H/AXFBBGsOAgABAgtBCSEBQdG4wQAhAAwBC0EHIQFB2rjBACEACyADIAE2AgwgAyAANgIIIANBAzYCHCADQQM2AhQgAyADNgIYIAMgA0EIajYCECACQfCgwAAgA0EQahDVASADQSBqJAALrQEBAX8jAEEgayIEJAAgBCADNgIIIAQgAjYCBCABQQhJBEAgBEEIIAFrIgI2AgwgBEEENgIcIARBATYCFCAEIARBBGo2AhggBCAEQQxqNgIQQQ1BAUEAIARB34fAACAEQRBqENIBIgEgAjoALSABQQE6ACwgACgCWCICIAAoAlBGBEAgAEHQAGoQTAsgACACQQFqNgJYIAAoAlQgAkECdGogATYCAAsgBEEgaiQAC6MDAgh/BH4jAEGwAWsiAiQAIAJBAEGAAfwLAAJAAkAgASgCBCIFRQ0AIAEoAgAhAwJAA0AgAy0AACIHLQCAhEAiCEUEQCAEQcAARw0DIAZBB0cNAyACKQNoQoGChIiQoMAAUg0DIAdBIUkNAiAHQd8ARg0CIAdBO0YNAgwDCyACIAhBD3FBA3RqIgkgCSkDAEIBIARBP3FBOHOthoQ3AwAgA0EBaiEDIAYgB0EvRmohBiAEIAhBBHZqIQQgBUEBayIFDQALIARBwABHDQEgBkEHRw0BQQAhBSACKQNoQoGChIiQoMAAUg0BCyABIAU2AgQgASADNgIAQQAhAyACQYABakEAQTD8CwADQCACQYABaiADaiACIANqIgFBMGopAwAiDCABKQMAIg2ENwMAIAogDYQhCiALIAyEIQsgA0EIaiIDQTBHDQALIAAgAikDqAE3AzAgACAC/QADgAH9CwMQIAAgCzcDCCAAIAo3AwAgACACKQOgASIKIAIpA5gBhDcDKCAAIAogAikDkAGENwMgDAELIAAgARDqAQsgAkGwAWokAAvDBwINfwF+IwBBIGsiBCQAIABB0ABqIQggAEEQaiEOA0AgASgCACEKQQAhCwJAAkACQAJAAkACQCABKAIEIglFDQAgCi0AACICQSFJDQAgAkE7RyIDIAJB3wBHcSELIAJBL0YNACACQd8ARg0AIAMNAQsgBUEIRwRAIARBDGoiAyAFQYy0wQBBBBCYAyAEQQI2AhwgBCADNgIYIAAgB0GGoMAAIARBGGoQ6AEgBCgCDCAEKAIQQQFBARBPCyAHQQFqIQcgC0UNAkEAIQUgAkH/AXEtAICEQCILDQEgCUUNBSAKLQAAIQIMBAsgAi0AgIRAIgtFDQMLQQEhDEEAIQZBACENAkACQAJ/AkACQAJAAkACQCACQSByQf8BcSIDQesAaw4IAwcHBgcEAgEACyADQeIARw0GQQIMBAtBAwwDC0EEIQxBASEGQX8hDQwDC0EFIQxBfyENDAILQQALIQwLIAUgB3JBB0sNACAMIA1qIgNBBU8NAiAOIANBA3RqIgNCASAHQQN0QThxIAVyQThzrYYiDyADKQMAhTcDACAAIAJBAnZBCHFqIgIgAikDACAPhTcDACAAIAApAyAgD0IAIAYbhTcDIAsgBSALQQR2aiEFIAlFDQMgASAJQQFrNgIEIAEgCkEBajYCAAwDCyAHQQhHBEAgBEEMaiIAIAdBxNvAAEEEEJgDIARBAjYCHCAEIAA2AhhBDUEBQQAgAkH3n8AAIARBGGoQ0gEhASAIKAIIIgIgCCgCAEYEQCAIEEwLIAgoAgQhAwJAIAJFDQAgAkECdCIARQ0AIANBBGogAyAA/AoAAAsgAyABNgIAIAggAkEBajYCCCAEKAIMIAQoAhBBAUEBEE8LIARBIGokAA8LIANBBUHQ7sAAEI0BAAsgASAJQQFrIgM2AgQgASAKQQFqIgY2AgACQAJAIAJB/wFxIgJB2wBHBEAgAkH+AEYNAUEAIQICQCADRQ0AA0AgAiAGaiwAAEG/f0oNASADIAJBAWoiAkcNAAsgAyECCyABIAMgAms2AgQgASACIAZqNgIAIAJBAWohBiACIAlPDQIgBEEMaiIDIAogBhCZAyAEQQI2AhwgBCADNgIYIAAgB0H9oMAAIARBGGoQ6AEgBCgCDCAEKAIQQQFBARBPIAVBAWohBQwDCyABEJwDC0EUQQFBACACQZC0wQBB8QAQ0gEhAyAAKAJYIgIgACgCUEYEQCAIEEwLIAAgAkEBajYCWCAAKAJUIAJBAnRqIAM2AgAMAQsLQQAgBiAJQci0wQAQkQEAC48HAQt/IwBBQGoiAiQAIAJBADYCJCACQoCAgIDAADcCHEEEIQUCfwNAAkAgAkEQaiABEO8BAkACQAJAAkACQAJAIAIoAhAiBARAIAIoAhQiCEUNAQJAIAQtAABB3wFxQcEAa0H/AXFBGkkEQEEAIQMDQCADIAhGDQIgAyAEaiADQQFqIQMtAAAiBkEwayAGQd8ARg0AQf8BcUEKSQ0AIAZB3wFxQcEAa0H/AXFBGkkNAAsLIAQgCEH8scEAQRAQ7AEhBQwICyAJBEAgCUEMbCEHIAVBBGohAwNAIANBBGooAgBFDQQgCCADKAIAIgUoAghGBEAgBSgCBCAEIAgQvQFFDQcLIANBDGohAyAHQQxrIgcNAAsLQQRBDBCzAyIGRQ0DIAJBNGogBCAIEO0BIAIoAjghBSACKAI0IgNBgICAgHhGBEAgBkEEELQDDAgLIAYgAigCPDYCCCAGIAU2AgQgBiADNgIAIAIgBjYCLEEBIQMgAkEBNgIoQRQhBwJ/A0ACQCACIAM2AjAgAkEIaiABEPABIAIoAggiBUUNACACQTRqIAUgAigCDBDtASACKAI4IgogAigCNCILQYCAgIB4Rg0CGiACKAI8IQwgAigCKCADRgRAIAJBKGoQSiACKAIsIQYLIAYgB2oiBSAMNgIAIAVBBGsgCjYCACAFQQhrIAs2AgAgB0EMaiEHIANBAWohAwwBCwsgCEEERw0HAkACQAJAIAQtAABB5gBrDgMBCgAKCyAELQABQe0ARw0JIAQtAAJB9gBHDQkgBC0AA0HjAEcNCQwBCyAELQABQe0ARw0IIAQtAAJB9gBHDQggBC0AA0HuAEcNCAsgA0UNBiADQQJGBEAgAigCLCIDKAIUQQFHDQggAygCEC0AAEEtRw0ICyAEQQRBnLLBAEEQEOwBCyEFIAJBKGoQfwwHCyACKAIcDAgLQQBBAEHsscEAEI0BAAtBAEEAQbyywQAQjQEAC0HgzMIAQQE6AAAACyAEIAhBrLLBAEEOEOwBIQUMAgtBAUEAQQBBjLLBABCRAQALIAIoAiQiAyACKAIcRgRAIAJBHGoQSgsgAigCICIFIANBDGxqIgQgAikCKDcCACAEIAIoAjA2AgggAiADQQFqIgk2AiQMAQsLIAJBHGoQgAFBgICAgHgLIQEgACgCACIAEIMBIAAgCTYCCCAAIAU2AgQgACABNgIAIAJBQGskAAt0AQF/IwBBMGsiBCQAIAQgAzYCECAEIAI2AgwgBEEUaiICIAAgARCZAyAEQQM2AiwgBEECNgIkIAQgBEEMajYCKCAEIAI2AiBBDUEAQQAgBEHsjsAAIARBIGoQ0gEgBCgCFCAEKAIYQQFBARBPIARBMGokAAutCQELfyMAQSBrIgUkACAFQRRqIAEgAhCTAUEBIAUoAhggBSgCFCIEGyEIAkACQEEAIAUoAhwgBBsiB0UNACAILQAAQSJHDQBBACEEIAVBADYCHCAFQoCAgIAQNwIUQQEhAyAHQQFHBEAgByAIaiEMIAhBAWohBEEAIQdBASELA0ACQAJ/IAQsAAAiA0EATgRAIANB/wFxIQMgBEEBagwBCyAELQABQT9xIQYgA0EfcSEIIANBX00EQCAIQQZ0IAZyIQMgBEECagwBCyAELQACQT9xIAZBBnRyIQYgA0FwSQRAIAYgCEEMdHIhAyAEQQNqDAELIAhBEnRBgIDwAHEgBC0AA0E/cSAGQQZ0cnIiA0GAgMQARg0BIARBBGoLIQQgBQJ/AkACQAJAAkAgA0HcAEcEQCADQSJGDQFBASEJQQEhCCADQYABSQ0EQQIhCEEAIQkgA0GAEEkNBEEDQQQgA0GAgARJGyEIDAQLIAQgDEcNAUEBIQhBASEJDAMLIAQgDEYNASABIAJBzLLBAEEfEOwBIQEgAEGAgICAeDYCACAAIAE2AgQgBSgCFCALQQFBARBPDAgLIAQtAAAiBkHcAEcEQEEBIQlBASEIIAZBIkcNAgsgByAFKAIUIgNGBEAgBUEUaiAHQQFBAUEBEFIgBSgCFCEDIAUoAhwhBwsgByEIIARBAWohBCADIAdGBH8gBUEUaiADQQFBAUEBEFIgBSgCHAUgCAsgBSgCGCILaiAGOgAAIAdBAWoMAgsgACAFKAIcNgIIIAAgBSkCFDcCAAwGCyAHIQYgBSgCFCAHayAISQRAIAVBFGogByAIQQFBARBSIAUoAhghCyAFKAIcIQYLIAYgC2ohBgJAIAlFBEAgA0E/cUGAf3IhCSADQQZ2IQogA0GAEEkEQCAGIAk6AAEgBiAKQcABcjoAAAwCCyADQQx2IQ0gCkE/cUGAf3IhCiADQf//A00EQCAGIAk6AAIgBiAKOgABIAYgDUHgAXI6AAAMAgsgBiAJOgADIAYgCjoAAiAGIA1BP3FBgH9yOgABIAYgA0ESdkFwcjoAAAwBCyAGIAM6AAALIAcgCGoLIgc2AhwgBCAMRw0BCwsgBSgCGCEDIAUoAhQhBAsgASACQeuywQBBFBDsASEBIABBgICAgHg2AgAgACABNgIEIAQgA0EBQQEQTwwBCwJAAkACQAJAIAJBB00EQCACRQ0CIAEhBCACIQMDQCAELQAAQSJGDQQgBEEBaiEEIANBAWsiAw0ACwwBCyAFQQhqQSIgASACEJIBIAUoAghBAUYNAgtBACEEQQAhAwNAIAMgASAEai0AAEEvRmohAyACIARBAWoiBEcNAAsgA0EHRw0AIAEgAkH/ssEAQRQQ7AEhASAAQYCAgIB4NgIAIAAgATYCBAwDC0EAIQQgB0EASA0BAn8gB0UEQEEBIQNBAAwBC0EBIQRBASAHELMDIgNFDQIgBwRAIAMgCCAH/AoAAAsgBwshBCAAIAc2AgggACADNgIEIAAgBDYCAAwCCyABIAJBk7PBAEEiEOwBIQEgAEGAgICAeDYCACAAIAE2AgQMAQsgBBBdAAsgBUEgaiQAC6gBAQV/IAEoAgAhBgJAIAEoAgQiBEUNAANAIAIgBmotAAAiBUEhTyAFQd8AR3ENASAEIAJBAWoiAkcNAAsgBCECCyACIAZqIQUCQCAEIAJrIgRFDQADQCADIAVqLQAAIgJBIUkNASACQTtGDQEgAkHfAEYNASAEIANBAWoiA0cNAAsgBCEDCyABIAQgA2s2AgQgASADIAVqNgIAIAAgAzYCBCAAIAU2AgALwgEBBX8jAEEQayICJAACQCABLQAJQQFHDQADQCACQQhqIAEQ8AEgAigCCEUNASABLQAJQQFxDQALCyABKAIAIQUCQCABKAIEIgRFDQADQAJAIAMgBWotAAAiBkEhSQ0AIAZB3wBGDQAgBkE7Rw0CCyAEIANBAWoiA0cNAAsgBCEDCyABQQE6AAkgASAEIANrNgIEIAEgAyAFajYCACACIAEQ8AEgAigCBCEBIAAgAigCADYCACAAIAE2AgQgAkEQaiQAC5ICAQd/IAEoAgAhBQJ/AkAgASgCBCIEBEAgAS0ACCEIA0AgAiAFaiIHLQAAIgNBIU8gA0HfAEYgCHFFcQ0CIAQgAkEBaiICRw0ACwtBACECIAFBADYCBCABIAQgBWo2AgBBAAwBCyAEIAJrIQRBACECQQAhBQJAA0ACQCACIAdqLQAAIQYgBUEBcSIDRQRAIAZBO0YNASAGQSFJDQEgBkHfAEYgCHENAQsgAkUgBSAGQSJGGyEFQQFBAkEBIAMbIAZB3ABHGyACaiIDIQIgAyAESQ0BDAILCyACIQMLIAEgBCAEIAMgAyAESxsiAms2AgQgASACIAdqNgIAIAdBACADGwshASAAIAI2AgQgACABNgIAC5MCAQR/IwBBIGsiAiQAAkACQCABRQ0AA0AgACADaiIELQAAIgVBIU8gBUHfAEdxRQRAIANBAWoiAyABRw0BDAILCyACIAEgA2siAzYCHCACIAQ2AhhBACEAIAQtAABB3wFxQcEAa0H/AXFBGUsNAQJAIANBB00EQEEBIQADQCAELQAAQTtGDQQgBEEBaiEEIANBAWsiAw0ACwwBCyACQRBqQTsgBCADEJIBQQEhACACKAIQQQFGDQILIAJBCGogAkEYahDuASACKAIIIAIoAgxBmrHBAEHRABCaAwRADAILIAIgAkEYahDuAUEAIQAgAigCBEUNASACKAIALQAAQSJGIQAMAQtBACEACyACQSBqJAAgAAt9AQF/IwBB8ABrIgUkACAFQQBBxAD8CwAgBUIENwNgIAVCADcDWCAFQoCAgIDAADcDUCAFQQA7AUogBUEAOgBIIAVBATYCRCAFIAEgAiADIAVB7wBqQQUQ8wEgACAFIAQQhQMgBUHQAGoQgQEgBUHcAGoQgQEgBUHwAGokAAvGJQIUfwd+IwBBoAFrIgYkAAJAAkACQCACQYAgTQRAAkAgAkEDTQRAIAFBAWshCCACIQcDQCAHRQ0CIAcgCGogB0EBayEHLAAAQQBODQALDAMLIAEoAABBgIGChHhxDQJBBCABQQNqQXxxIgggAWsgASAIRhsiByACQQRrIghJBEADQCABIAdqKAIAQYCBgoR4cQ0EIAdBBGoiByAISQ0ACwsgASAIaigAAEGAgYKEeHENAgtBgICAgHghEQwCCxDWASICQQA6ADAgACgCWCIBIAAoAlBGBEAgAEHQAGoQTAsgACABQQFqNgJYIAAoAlQgAUECdGogAjYCAAwCCyAGQQA2AmQgBkKAgICAEDcCXCABQQJrIRhBACEMA0ACQCAMIQ0CfwJAIAIgCkkNAANAIAEgCmohDgJ/IAIgCmsiCEEHTQRAQQAhB0EAIAhFDQEaA0BBASAHIA5qLQAAQSJGDQIaIAggB0EBaiIHRw0ACyAIIQdBAAwBCyAGQcgAakEiIA4gCBCSASAGKAJMIQcgBigCSAtBAUcEQCACIQoMAgsgByAKaiIIQQFqIQoCQCACIAhNDQAgByAOai0AAEEiRw0AQQAhFSAKIgwMAwsgAiAKTw0ACwsgAiANRg0BQQEhFSANIQwgAgshDiABIA1qIRAgDiANayELAkACQCAJIA0gDkdxRQRAIAYoAlwhDyAGKAJkIQgMAQsgBigCXCEPIAYoAmQhCCABIA5qQQFrLQAAQSJHDQAgDyAIayALSQRAIAZB3ABqIAggC0EBQQEQUiAGKAJkIQgLIAsEQCAGKAJgIAhqIBAgC/wKAAALIAYgCCALajYCZCAQIAtBAWsiCGotAABBIkcEQEEBIQkMAgsgDiAYaiEHA0ACQCALQQFGBEBBACELDAELIAtBAWshCyAHLQAAIAdBAWshB0HcAEYNAQsLIAggC2shCQwBCyAGQegAaiAQIAsQmwMgBigCbCERIAYoAnAiB0ECdiAHQQNxQQBHaiIJIA8gCGtLBEAgBkHcAGogCCAJQQFBARBSCwJAIAdFDQAgByARaiEZIBEhCANAAn8gCCwAACIHQQBOBEAgB0H/AXEhByAIQQFqDAELIAgtAAFBP3EhCSAHQR9xIQ8gB0FfTQRAIA9BBnQgCXIhByAIQQJqDAELIAgtAAJBP3EgCUEGdHIhCSAHQXBJBEAgCSAPQQx0ciEHIAhBA2oMAQsgD0ESdEGAgPAAcSAILQADQT9xIAlBBnRyciIHQYCAxABGDQIgCEEEagshCCAGKAJkIhYhCQJ/IAdB1MwAayIPQQtNBEAgDy0A3rRBIQcLQQEgB0GAAUkiEg0AGkECIAdBgBBJDQAaQQNBBCAHQYCABEkbCyIPIAYoAlwgFmtLBH8gBkHcAGogFiAPQQFBARBSIAYoAmQFIAkLIAYoAmBqIQkCQCASRQRAIAdBP3FBgH9yIRIgB0EGdiETIAdBgBBJBEAgCSASOgABIAkgE0HAAXI6AAAMAgsgB0EMdiEXIBNBP3FBgH9yIRMgB0H//wNNBEAgCSASOgACIAkgEzoAASAJIBdB4AFyOgAADAILIAkgEjoAAyAJIBM6AAIgCSAXQT9xQYB/cjoAASAJIAdBEnZBcHI6AAAMAQsgCSAHOgAACyAGIA8gFmo2AmQgCCAZRw0ACwsgBigCaCARQQFBARBPAkACQCALQQdNBEBBACEHIA0gDkYNAQNAIBAtAABBL0YNAyAQQQFqIRAgC0EBayILDQALDAELIAZBQGtBLyAQIAsQkgEgBigCQEEBRiEHCyAHIBRyQQFxDQBBACEJQQAhFAwBC0EBIRRBACEJIAYoAmQiCEECSQ0AIAYoAmAgCGoiCEEBay0AAEEiRw0AIAhBAmstAAAiCEEgRyAIQQlHcQ0AQQEhCQsgFUUNAQsLIAIgBigCZCAGKAJcIhFBgICAgHhGIggbIQIgASAGKAJgIhUgCBshAQtBACELQQAhBwJAIAJFDQADQAJAIAEgB2otAAAiCEEhSQ0AIAhB3wBGDQAgCEEiRg0AIAhB4ABGDQAgCEEnRw0CCyACIAdBAWoiB0cNAAsgAiEHCyABIAdqIQkCQAJAAkACQAJAAkACQAJAIAIgB2siDkUNACACQQJrIgIgB2shCiABIAJqIQwgDiEIA0ACQAJAIAkgCCICQQFrIghqLQAAIg1BIUkNACANQd8ARg0AIA1BIkYNACANQeAARg0AIA1BJ0cNAQsgCkEBayEKIAxBAWshDCAIDQEMAgsLQQEhCyACQQFNDQACQCANQd0ARw0AIAktAABB2wBHDQAgCUEBaiELQQAhD0EAIQgCQCACQQJrIg1FDQADQCAIIAtqLQAAQSBLDQEgCiAIQQFqIghHDQALIA0hCAsgCCALaiELAkAgDSAIayINRQ0AIAogCGshEANAIAsgD2otAABB3wFxQdsAa0H/AXFB5gFJDQEgECAPQQFqIg9HDQALIA0hDwsgCyAPQenHwABBAxCaA0UNACALIA9qIQ4CQCANIA9rIgFFBEBBACEHDAELIAogCCAPamshDUEAIQcDQAJAIAcgDmotAAAiCkEhSQ0AIApB3wBGDQAgCkEiRg0AIApB4ABGDQAgCkEnRw0CCyANIAdBAWoiB0cNAAsgASEHCyABIAdGDQggByAOaiEJIAcgD2ogCGpBAmohCANAAkACQCAMLQAAIgFBIUkNACABQd8ARg0AIAFBIkYNACABQeAARg0AIAFBJ0cNAQsgDEEBayEMIAIgCEEBaiIIRw0BDAoLCyACIAhrIQoMAgsgAiELCwJAIAsgDk8NACABIAdqIgFBAWshAkEAIQxBACEKA0ACQCAJIAxqLQAAQSJHDQAgDCEIA0ACQCAIIgdFBEBBACEHDAELIAdBAWshCCACIAdqLQAAQdwARg0BCwsgDCAHa0EBcQ0AIAogCyAMS2ohCgsgDEEBaiIMIA5HDQALIApBAXFFDQAgAUEBayECQQAhCgNAIAoiASAORg0EIAFBAWohCgJAIAEgCWotAABBIkcNACABIQgDQAJAIAgiB0UEQEEAIQcMAQsgB0EBayEIIAIgB2otAABB3ABGDQELCyABIAtJDQAgASAHa0EBcUUNAwsgCiAORw0ACwsgBiALNgJYIAYgCTYCVCALRQ0GDAELIAYgCjYCWCAGIAk2AlQLIAAgBkHUAGoQ6QFBACEHQQAhDiAGKAJYBEAgBigCVC0AAEHfAEYhDgsgBkE4aiAGQdQAahDuASAGKAI4IQECQCAGKAI8IgIOAgMAAgsgAS0AAEHCAGsiB0H/AXFBNk8NAUKBgICBkICAECAHrUL/AYMiGoinQQFxRQ0BQoGAgIAQIBqIpyEHDAILQQAgDiAOQey0wQAQkQEACyABIAJBgbTBAEELEJoDRQRAIAZB6ABqIgggASACEJkDIAZBAjYCYCAGIAg2AlwgAEECQcCfwAAgBkHcAGoQkwMgBigCaCAGKAJsQQFBARBPDAILIAEgAkGa8sAAQQUQmgNBAXMhBwsgACAHQQFxOgBKCyAAKAJYIAZBMGogBkHUAGoQ7gFBACEIIAYoAjAhCwJAIAYoAjQiEEUEQEEAIQ1BACECQQAhAQwBCyAAKQMoIAApAyBCf4WDIR4gACkDMCEfQQAhD0EAIQFBACECQQAhDQNAAkBBASEKQQchDAJAAkACf0EAIgdBAEEgIAsgD2oiEiwAACIJQdsAa0H/AXFB5gFJIhQbIAlyIhNB/wFxIhdB6wBGDQAaIBdB8QBHBEAgE0HhAGsiDEH/AXFBCE8NAkEAIQpBAQwBC0EAIQxBACEKQQALIQcgDEE4QQAgFBtyIglB/wFxIhIgCSAAIBRBA3RqKQMAIhsgH4MiGnqnIBpQGyITQf8BcUsgCiAHGyEKIBpCgICAgICAgIB/Qv8BIBQbIiCDIhpQBH5CAAUgHkIAIAqtfSAaQgF9IBpCf4WDhYMgIIMgG4MLQgEgCa2GIhtCfyAHG4MhGiAKBH8gGnmnQT9zBSAaeqcLIQkCfyAaUCIKBEAgGyEaIAEhDEEBDAELIAkgEkcEQEIBIAmthiEaQQEhDEEBDAELIAEgE0EHcUEERyAMQQFrQf8BcUEGSXIiCXIhDCAbIRogCSANcgshDSAMIAEgBxshASAaIByEIRwgGyAdhCEdIAIgCnIhAgwBCyAJQS1HDQELIBAgD0EBaiIPRw0BDAILCyAGQegAaiIMIBIgCyAJQQBOIgcbQQEgECAHGxCZAyAGQQI2AmAgBiAMNgJcIABBA0HSoMAAIAZB3ABqEJMDIAYoAmggBigCbEEBQQEQTwsCQAJAAkAgA0H/AXFBAmsOAgIAAQtBASEIDAELQQEhCCABQQFxDQBBACEHA0AgACAHaikDACAHQdiwwQBqKQMAUiIBRQRAIAdBCEcgB0EIaiEHDQELC0EAIQggAQ0AIAApAxBCgP6DgICAwP8AUg0AIAYgACkDMCIbIAApAxggACkDKCIaIAApAyAiHoMiHyAahYSEIiA3A2ggBiAaIB6FIho3A3AgIELTgYCAgICAgFOFIBsgH4RCmICAgICAgIAYhYQgGkKlgYCAgICAgKV/hYRQDQAgBkGAAjsBcCAGQfAAaiEBQQAhBwNAIAAgASAHai0AABDRASIIRQ0BIAdBAUcgB0EBaiEHDQALCwJAIA1BAXFFDQAgA0H/AXFBAEcgCHIgAnJBAXENACAAKAJYDQAgBkHcAGoiASALIBAQmQMgBkEcNgKcASAGQfy0wQA2ApgBIAZBAzYCdCAGQQI2AmwgBiAGQZgBajYCcCAGIAE2AmhBD0EDQQAgB0H+jcAAIAZB6ABqENIBIQEgAEHQAGoiAigCAEUEQCACEEwLIABBATYCWCAAKAJUIAE2AgAgBigCXCAGKAJgQQFBARBPCyAAIAg6AEsgACAcIB0gCBs3AzggBkEoaiAGQdQAahDuASAGKAIoIQECQAJAIAYoAiwiAkECRgRAQSBBACABLQAAIgNBwQBrQf8BcUEaSRsgA3JB4QBrIgMgAS0AAUExayIIckH/AXFBCEkNAQtBACEHA0AgAiAHRg0CIAEgB2ogB0EBaiEHLQAAQS1GDQALIAZB6ABqIgMgASACEJkDIAZBAjYCYCAGIAM2AlwgAEEEQZiewAAgBkHcAGoQkwMgBigCaCAGKAJsQQFBARBPDAELIABBAToASCAAIAMgCEEDdHI6AEkLIAZBhQw7AXAgBkHwAGohAUEAIQdBACEIA0AgASAHai0AACECIAYoAlQgBigCWBDxAUUEQCAGQSBqIAZB1ABqEO4BIAAgAiAGKAIgIAYoAiQQ9AELQQEhByAIQQFxQQEhCEUNAAsgBigCVCECQQAhBwJAIAYoAlgiAUUNAANAIAIgB2otAAAiA0EhTyADQd8AR3ENASABIAdBAWoiB0cNAAsgASEHCyAGIAEgB2siDDYCWCAGIAIgB2oiAzYCVAJAAkAgAyAMEPEBDQAgASAHRg0BIAMtAABBO0YNACAGQegAaiIBIAMgDBCZAyAGQQI2AmAgBiABNgJcIABBAEHAnsAAIAZB3ABqEJMDIAYoAmggBigCbEEBQQEQTwwBCyAGQQA6AGUgBiAOOgBkIAYgDDYCYCAGIAM2AlwDQCAGQRhqIAZB3ABqEO8BAn8CQAJAIAYoAhgiAQRAAkAgASAGKAIcIgJB/rPBAEEDEJoDDQAgAkEHTQRAIAJFDQZBACEHA0AgASAHai0AAEEvRg0CIAIgB0EBaiIHRw0ACyACQQRHDQYgAS0AAEHmAGsOAwQGAwYLIAZBEGpBLyABIAIQkgEgBigCEEEBRw0FCyAGQegAaiIIIAEgAhCZAyAGQQI2ApwBIAYgCDYCmAEgAEEAQfyawAAgBkGYAWoQkwMgBigCaCAGKAJsQQFBARBPCyAGQQA6AHEgBiAOOgBwIAYgDDYCbCAGIAM2AmggBCAGQegAaiAFEQIADAQLIAEtAAFB7QBHDQIgAS0AAkH2AEcNAiABLQADQeMARw0CQQUMAQsgAS0AAUHtAEcNASABLQACQfYARw0BIAEtAANB7gBHDQFBBgshASAGQQhqIAZB3ABqEPABIAYoAggiAkEBIAIbIQoCQCAGKAIMQQAgAhsiDUUNACAKLQAAQStHDQAgDUEBayICRQ0AIAIhCCAKQQFqIgshBwNAIActAABBMGtB/wFxQQlLDQEgB0EBaiEHIAhBAWsiCA0ACyAAIAEgCyACEPQBDAELIAAgASAKIA0Q9AEMAAsACyARQYCAgIB4RwRAIBEgFUEBQQEQTwsNASAAEI4DIAAQkQMMAQsgAEEAQbWzwQBBJRCTAyARQYCAgIB4Rg0AIBEgFUEBQQEQTwsgABCPAyAGQaABaiQAC+oCAgR/AX4jAEFAaiIEJAAgBEEOQQ8gAUH/AXFBBUYiBRs2AhAgBEHHs8EAQdWzwQAgBRs2AgwCQCADRQ0AIABBwABBxAAgBRtqIQZBACEFAkADQCACIAVqLQAAQTBrIgdB/wFxQQlLDQFC/////w8gCEIKfiAHrUL/AYN8IgggCEL/////D1obIQggAyAFQQFqIgVHDQALIAYgCD4CAAwBCwJ/AkAgA0EBRwRAIAItAABBLUcNAUEIQRIgAi0AAUEwa0H/AXFBCkkiBhshBUHks8EAQeyzwQAgBhsMAgsgAi0AAEEtRg0CC0ESIQVB7LPBAAshBiAEIAU2AhggBCAGNgIUIARBHGoiBSACIAMQmQMgBEEDNgI8IARBAjYCNCAEQQM2AiwgBCAEQRRqNgI4IAQgBTYCMCAEIARBDGo2AiggACABQc2HwAAgBEEoahCTAyAEKAIcIAQoAiBBAUEBEE8LIARBQGskAAsCAAttAQF/IwBB8ABrIgQkACAEQQBBxAD8CwAgBEIENwNgIARCADcDWCAEQoCAgIDAADcDUCAEQQA7AUogBEEAOgBIIARBATYCRCAEIAEgAiADIARB7wBqQQUQ8wEgACAEQegA/AoAACAEQfAAaiQAC8ABAgR/BHsjAEEQayICJAAgAf0AAzAhBiAB/QADACEHIAH9AAMQIQggAf0AAyAhCSABLQBWIQMgAkEIaiABEIcDIAItAAghBCACLQAJIQUgACADOgBKIAAgCf0LAyAgACAI/QsDECAAIAf9CwMAIAAgBToASSAAIAQ6AEggACAG/QsDMCAAIAEtAFc6AEsgACABLwFUNgJAIABB/pPr3AMgASgCUEEBdiIAIABB/pPr3ANPG0EBajYCRCACQRBqJAALxQkCDH8NfiMAQRBrIgYkACAAKQMgIhIgACkDKCIUhSEVIAApAwgiFiAAKQMAhCEXIBIgFIMiESAAKQMwIhiEIRMgACkDGCARIBSFhCAYhCEZIAEoAnghA0IIIRADQAJAQv8BIBBCAX0iEEIDhoYgF4MiEVAEQEEAIQUMAQtBACEFA0AgESIPQgF9IA+DIREgD3oiD6dBB3EhBAJAIANB9wBLDQAgASADaiAEIAVrQTBqOgAAIAEgASgCeCAEIAVB/wFxR2oiAzYCeCADQfcASw0AIAEgA2pBBUEGIBMgD4hCAoZCBIMgFSAPiEIBhkICg4QiGiAZIA+IQgGDhCIbpyAbQgZaGyAaQgZRGy0AlPJAQQBBICAWIA+IQgGDUBtyOgAAIAEgASgCeEEBaiIDNgJ4CyAEQQFqIQUgEUIAUg0ACwsCQCADQfcASw0AIAEgA2pBOCAFazoAACABIAEoAnggBUEISWoiAzYCeCADQfcASw0AIAEgA2pBLzoAACABIAEoAnggEEIAUmoiAzYCeAsgEEIAUg0AC0HetMEAQdu0wQAgAC0ASiIEGyEFQdu0wQBB2LTBACAEGyEEA0AgA0H3AE0EQCABIANqIAQtAAA6AAAgASABKAJ4QQFqIgM2AngLIARBAWoiBCAFRw0ACyAGQYACOwEIIANBACADQfgATRshCyASQn+FIRUgACkDOCEWIAZBCGohDCAALQBLIAJB/wFxIg1BAEdyQQFxIQ5BACEEA0BCgICAgICAgIB/Qv8BIAwgBCICai0AACIIGyIPIBaDIhFCAFIEQCAAIAhBA3RqKQMAIhAgDyAYg4MiEkIBfSASQn+FgyEXQQQgECAYgyITeqdBB3EgE1AbQQQgDhshBSAQIBWDIA+DIBSDIRMgEXkhEANAIBCnQT9zIglBB3EhBAJ/AkACQAJAAkAgDUEBaw4CAQIACyAFQQRHDQEgBEEHa0F6Tw0BQQVBBCAEIAVLGyEHDAILQgAgF0J/QgAgBCAFSyIHG4UgE4MgElAbIQ8CfyAHRQRAIA96pyEKQQQMAQsgD3mnQT9zIQpBBQshByAPUA0AIAogCUH/AXFGDQELIARBwQBqDAELIActAJTyQAshBCADQfcATQRAIAEgA2pBIEEAIARBwQBrQf8BcUEaSRtBACAIGyAEcjoAACABIAEoAnhBAWoiAzYCeAtCASAJrYYiECARhSEPIBAgEVEgD3khECAPIRFFDQALC0EBIQQgAkEBcUUNAAsCQCADQfcASw0AIAEgA2pBLToAACABIAEoAnggAyALRmoiAzYCeCADQfcASw0AIAEgA2pBIDoAACABIAEoAnhBAWoiAzYCeAtBAkEBIAAtAEgiAhshBSAALQBJQQF0Qf4AcUGk8sAAakGAwsAAIAIbIQQDQCADQfcATQRAIAEgA2ogBC0AADoAACABIAEoAnhBAWoiAzYCeAsgBEEBaiEEIAVBAWsiBQ0ACyAGIAApA0A3AgggBkEIaiEAQQAhA0EAIQQDQCAAIANBAnRqKAIAIQIgASgCeCIDQfcATQRAIAEgA2pBIDoAACABIAEoAnhBAWo2AngLIAEgAhCWA0EBIQMgBEEBcUEBIQRFDQALIAZBEGokAAvSBwIYfwF+IwBB8ABrIgYkACAGQRBqIAIgAyAEEIACAkACQAJAAkAgBi0AGyIMQQZGDQAgAiADIAYtABkgDBCRAg0AIAMhCSACIQcDQCAJRQ0CIAlBAWshCSAHLQAAIAdBAWohB0HBAGtB/wFxQRlLDQALC0EAIQggBkEANgIsIAZCgICAgBA3AiQgBkHgAGogAiADEP4BIAYoAmAiCSAGKAJkIg1GDQEgBi0AaCEPIAxBAXEhECAMQQZGIRFBAiAMQQJrIAxBAkkbIhJB/wFxIRMgBikDECIep0H/AXEhFCAGLQAZIRUgBi0AGCEWIAYtABohFyAGLQAcIRggBi0AESEZIAYtABIhGiAGLQAQIRtBASEOA0AgCSEHA0ACQCAHQRRqIQkgB0EIai0AACILQRJHIAtBD0YgD3FFcQ0AIA0gCSIHRw0BDAQLCyAGQTBqIAIgAyALEIACAkACQCARRQRAIAIgAyALEJICIRxBACEHAkAgBi0AOyIKQQZGIh0NAEECIApBAmsgCkECSRsgEkcNAAJAAkACQCATQQFrDgMAAQIGCyAGLQAwIBRGIQcMAgsgFSAGLQA5Rw0BIAYpAzAgHlINASAGLQA4IBZHDQEgFyAGLQA6Rw0BIAogEHFFBEAgCiAMckEBcUUhBwwCCyAGLQA8IBhGIQcMAQsgBi0AMSAZRw0AIAYtADIgGkcNACAbIAYtADBGIQcLIAcgHHINAiAdDQIMAQsgBi0AO0EGRg0BCwJAIAVFDQAgBkEIaiABIAZBMGoiB0EAEIoCIAYvAQgNACABIAcQ4wEiBy0AMSAHEIQBQRFHDQELIAZBBEEAIAgbNgJUIAZBzbjBAEEBIAgbNgJQIAYgC0EUbCkC9LtBNwJYIAZBAzYCbCAGQQM2AmQgBiAGQdgAajYCaCAGIAZB0ABqNgJgIAZBxABqQZWhwAAgBkHgAGoQWyAGKAJEIAYoAkghCwJAAkAgBigCTCIHIAYoAiQgCGtLBEAgBkEkaiAIIAdBAUEBEFIgBigCKCEOIAYoAiwhCAwBCyAHRQ0BCyAHBEAgCCAOaiALIAf8CgAACyAGKAIsIQgLIAYgByAIaiIINgIsIAtBAUEBEE8LIAkgDUcNAAsMAQsgAEGAgICAeDYCAAwBCyAGIARB/wFxQRRsKQL0u0E3AkQCQCAIRQRAIABBgICAgHg2AgAMAQsgBkECNgJsIAZBAzYCZCAGIAZBJGo2AmggBiAGQcQAajYCYCAAQdiGwAAgBkHgAGoQWwsgBigCJCAGKAIoQQFBARBPCyAGQfAAaiQAC4QNAQd/IwBB4ABrIgYkAAJAAkACQAJAAkACQCACRQRAIAZBEGogAUEAEJkDDAELIAEgAmohCAJ/AkADQCABIAdqIgktAABBCWsiCkEXTUEAQQEgCnRBm4CABHEbRQRAIAEgAmpBAWshCkEAIQgDQCAIIApqLQAAQQlrIgFBF0sNA0EBIAF0QZuAgARxRQ0DIAhBAWsiCCACaiAHRw0AC0EADAMLIAIgB0EBaiIHRw0ACyAIIQlBAAwBCyACIAdrIAhqCyEHIAZBEGogCSAHEJkDIAJBgCBLDQELIAYoAhgiDARAAkAgBEUEQEEBIQJBACEIQQAhASADIgkhBwwBC0EAIARrIQggAyAEaiEJIAMhBwJAA0AgBy0AAEEJayIBQRdNQQBBASABdEGbgIAEcRtFBEBBACECQQAgCGshCiAIQQFqIQggAyAEakEBayEJA0AgAiAJai0AAEEJayIBQRdLDQNBASABdEGbgIAEcUUNAyACIAhGIAJBAWshAkUNAAtBASECQQAhCCAHIQlBACEBDAMLQQEhAiAHQQFqIQcgCEEBaiIIDQALQQAhCEEAIQEgCSEHDAELIAIgCmohAUEAIQgCQANAIAcgCGotAABBIUkNAUEBIQIgASAIQQFqIghHDQALIAEhCCAHIQkMAQsgByAIQQFqIgJqIQkgASACayEBQQAhAgsgBigCFCEKIAZBCGogACAHIAggBUEAEIwCAkAgBi8BCEUNAANAIAJBAXENASAJIQgCQCABRQRAQQEhAkEAIQFBACEHDAELQQAhBwJAA0AgByAIai0AAEEhSQ0BQQEhAiABIAdBAWoiB0cNAAsgCCEJIAEhBwwBCyAIIAdBAWoiAmohCSABIAJrIQFBACECCyAIIAcQ+wFFDQALQRBB+rnBAEEYENQBIQkMBQsgBkEcaiAAIAMgBCAFQQEQ+QEgBkE4aiADIAQgBRCAAiAGLQBDQQZHBEAgBiAG/QADOP0LAyggACAGQShqEOMBIQkCQAJAAkAgAyAEIAYtADEgBi0AMxCRAkUEQCAGKAIcIgBBgICAgHhGDQkgCS0AMUERRw0BIAAgBigCIEEBQQEQTwwJCyAERQ0CIAMhByAEIQgDQCAHLQAAIgJBCWsiAUEXSw0CQQEgAXRBm4CABHFFDQIgB0EBaiEHIAhBAWsiCA0ACwwCCyAGIAYpAiA3AkwgBiAANgJIIAZBAjYCXCAGIAZByABqNgJYIAZBOGpBmaDAACAGQdgAahBbIAYoAjwhAAJAAkAgBigCQCIBIAkoAgAgCSgCCCIIa0sEQCAJIAggAUEBQQEQUiAJKAIIIQgMAQsgAUUNAQsgAQRAIAkoAgQgCGogACAB/AoAAAsgCSgCCCEICyAJIAEgCGo2AgggBigCOCAAQQFBARBPIAYoAkggBigCTEEBQQEQTwwHCyACQcEAa0H/AXFBCEkhCwsgBigCHEGAgICAeEcEQCAGIAYoAiQ2AlAgBiAGKQIcNwNIDAULIAZBOGogACADIAQgBUEAEPkBIAYoAjgiAUGAgICAeEYNAyAGKAI8IQACQCALBEAgCS0AMUEDSQ0BCyABIABBAUEBEE8gBkGAgICAeDYCSAwFCyAGIAYoAkA2AlAgBiAGKQI4NwNIDAQLIAYgAyAEEPwBIAYoAgAiAQRAIAYoAgQhACAGIAE2AkggBiAANgJMIAZBAzYCLCAGIAZByABqNgIoIAZBOGoiAEGOn8AAIAZBKGoQW0EQIAAQ0wEhCSAGKAIcIgBBgICAgHhGDQUgACAGKAIgQQFBARBPDAULAkAgBigCHEGAgICAeEcEQCAGIAYoAiQ2AkAgBiAGKQIcNwM4DAELIAZBOGogACADIAQgBUEAEPkBCyAGKAI4QYCAgIB4RwRAQRAgBkE4ahDTASEJDAULQRBBw7nBAEE3ENQBIQkMBAtBEEGRucEAQSMQ1AEhBwwECxDWASEHIAZBDzYCTCAGQbS5wQA2AkggBkECNgJEIAYgBzYCQCAGQQM2AjwgBiAGQcgAajYCOCAGQShqQcKOwAAgBkE4ahBbIAcoAgAgB0EEaigCAEEBQQEQTyAHIAYoAjA2AgggByAGKQIoNwIADAMLIAZBgICAgHg2AkgLIAYoAkhBgICAgHhGDQBBECAGQcgAahDTASAJEIQBIQkLIAogDCAJEOcBIQcLIAYoAhAgBigCFEEBQQEQTyAGQeAAaiQAIAcLrwEBA38jAEEgayIDJAAgA0EIaiAAIAEQ/AECQAJAIAMoAggiAkUNACADKAIMQQtHDQAgAikAAELkys2bpq6auPQAhSACQQNqKQAAQuPkpYPHrpq75QCFhEIAUg0AQQEhBAwBC0EIIQIDQCACQYQDRgRAQQAhBAwCCyADQRBqIAAgASACQfS7wQBqLQAAEIACIAJBFGohAkEBIQQgAy0AG0EBSw0ACwsgA0EgaiQAIAQL+wQBCH8jAEEgayIFJAACQCACRQRAQQAhAgwBCyABIAJqA0AgAS0AAEEJayIEQRdLDQFBASAEdEGbgIAEcUUNASABQQFqIQEgAkEBayICDQALQQAhAiEBCyAFQRhqIAEgAhCHAiAFKAIYIQQCQCAFKAIcIgNBfnFBBEYEQCADIQEgBCECA0AgAUUEQEEHIQlB67jBACEGDAMLIAFBAWshASACLQAAIAJBAWohAkExa0H/AXFBCEkNAAsLQQshCQJAIANFDQBBACEBAkADQCABIARqLQAAIgJBLUYNASACQdgARg0BIAJB+ABGDQEgAyABQQFqIgFHDQALIAMhAQsgAUUNACABIARqIQdBACEGQQAhAgNAAkAgAiAEai0AACIIQQlrIgpBF0sNAEEBIAp0QZuAgARxRQ0AIAEgAkEBaiICRw0BDAMLCyAIQcIAayICQRBLDQFBASACdEGBpAdxRQ0BQQAhAgNAIAEgAkcEQCAFQRBqIAIgBGotAABB/bjBAEEUEJIBIAJBAWohAiAFKAIQQQFGDQEMAgsLIAEgA0YiCARAQQchCQwCCyADIAFBf3NqIgRFDQFBACAHQQFqIgIgCBshByABIANrQQFqIQEDQAJAIAItAAAiA0EJayIIQRdLDQBBASAIdEGbgIAEcUUNACACQQFqIQIgAUEBaiIBDQEMAwsLIANBwgBrIgFBEEsNAUEBIAF0QYGkB3FFDQEDQCAERQRAQfK4wQAhBgwDCyAFQQhqIActAABB/bjBAEEUEJIBIARBAWshBCAHQQFqIQcgBSgCCEEBRg0ACwwBC0EAIQYLIAAgCTYCBCAAIAY2AgAgBUEgaiQAC/cFAQx/IwBBMGshBQJAIANFDQAgAiADQQFrIgZqLQAAIglBMGtB/wFxQQpJDQACQCADQQNJDQAgCUHsAGoiB0H/AXFBDE8NACACIANqQQJrLQAAQZkBRw0AIAIgA0EDayIEai0AAEHiAUcNACAAIAQ2AgggACACNgIEIABBqcjAACAHQf8BcSIAIABBBmsgAEEGSRtrLQAAOgAADwsCQCABQRJrQf8BcUHvAU8EQCAFQoCAgIDgADcCDCAFQQA6ACwgBUIANwIcIAVBpMjAACgCADYCFCAFQajIwAAvAQA7ARggBSABQf8BcUEUbCIBKAKEvEEiCzYCKCAFIAEoAoC8QSIMNgIkIAIgA2ohDSAFQRRqIQ5BACEJA0AgCSIBQQFqIQkgASAOai0AACEPIAshBiAMIQQgCiEIAkADQCAEIQcgCEEBcQ0BAn8gBkUEQEEAIQZBASEKQQEhCEEAIQEgBwwBC0EAIQECQANAIAEgB2otAABBCWsiBEEXTUEAQQEgBHRBm4CABHEbDQFBASEIIAYgAUEBaiIBRw0AC0EBIQogBiEBIAcMAQtBACEIIAYgAUEBaiIEayILIQYgBCAHaiIMCyEEIAFFDQALIAUgCjoALCAFIAs2AiggBSAMNgIkIAEgA00EQCADIAFrIQZBACABayEBA0AgAUUNBSABIA1qIQQgBy0AACEIIAFBAWohASAHQQFqIQdBIEEAIAQtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXEgCEEgQQAgCEHBAGtB/wFxQRpJG3JB/wFxRg0ACwsgCUEGRw0BCwsgAEEGOgAADwtBASEBAkACQAJAAkACQAJAAkAgCUEgciIDQesAaw4IAgQEBgQDAQUACyADQeIARw0DQQIhAQwFC0EEIQEMBAtBBSEBDAMLQQAhAQwCCyAAQQY6AAAPC0EDIQELIAAgBjYCCCAAIAI2AgQgACABOgAADwsgACAGNgIIIAAgAjYCBCAAIA86AAAPCyAAQQY6AAALvAEBAn8CQCACQQNNBEAgAUEBayEBA0AgAkUEQEEBIQMMAwsgASACaiACQQFrIQIsAABBAE4NAAtBACEDDAELIAEoAABBgIGChHhxDQBBBCABQQNqQXxxIgQgAWsgASAERhsiBCACQQRrIgJJBEADQCABIARqKAIAQYCBgoR4cQ0CIARBBGoiBCACSQ0ACwsgASACaigAAEGAgYKEeHFFIQMLIAAgAzoACCAAQfC+wQA2AgQgAEH0u8EANgIAC/AFAQp/IwBBEGsiBCQAIARBADYCDCAEQoCAgIAQNwIEIAMEQCACIANqIQ0gAUH/AXFBFGxB9LvBAGohC0EBIQwDQEEBIQogBAJ/AkACQAJAAkACQAJAAkACQAJAAkAgAiwAACIDQSByQf8BcSIBQesAaw4IAwcHBAcFAgEACyABQeIARw0GQQIhCgwDC0EDIQoMAgtBBCEKDAELQQUhCgsgA0HBAGtB/wFxQRpPDQIgCygCECEFIAsoAgwhBkEAIQgDQCAFIQkDQCAIIQEDQCABQQFxDQYgCUUEQEEAIQlBASEIDAILQQAhAwJAAkADQCADIAZqLQAAQQlrIgFBF01BAEEBIAF0QZuAgARxGw0BIAkgA0EBaiIDRw0AC0EBIQgMAQsgBiADQQFqIgVqIQZBACEBIAkgBWsiBSEJIANFDQELCwsgCkEBayIKDQALDAELIANBwQBrQf8BcUEZSw0BIAsoAhAhBSALKAIMIQZBACEICwNAIAYhASAIDQICQCAFRQRAQQEhCEEAIQVBACEDDAELQQAhAwJAA0AgASADai0AAEEJayIGQRdNQQBBASAGdEGbgIAEcRsNAUEBIQggBSADQQFqIgNHDQALIAEhBiAFIQMMAQsgASADQQFqIglqIQYgBSAJayEFQQAhCAsgA0UNAAsMAgtBAUECIANBAE4iBRsiBiAEKAIEIAciAWtLBH8gBEEEaiABIAZBAUEBEFIgBCgCCCEMIAQoAgwFIAELIAxqIgEgBQR/IAMFIAEgA0G/AXE6AAEgA0HAAXFBBnZBQHILOgAAIAYgB2oMAgtBACEBCwJAAkAgA0EAIAEbIgMgBCgCBCAHa0sEQCAEQQRqIAcgA0EBQQEQUiAEKAIIIQwgBCgCDCEHDAELIANFDQELIANFDQAgByAMaiABQQEgARsgA/wKAAALIAMgB2oLIgc2AgwgAkEBaiICIA1HDQALCyAAIAQoAgw2AgggACAEKQIENwIAIARBEGokAAvDCAEJfyMAQTBrIgUkAAJAAkAgAkGAIE0EQAJAIAJFDQADQCABIARqLQAAQSBLDQEgAiAEQQFqIgRHDQALIAIhBAsgBUEIaiABIARqIAIgBGsQhwIgBSgCDCEJIAUoAgghCiADQf8BcUEPRgRAIAVBJGogCiAJEJMBIAUoAiQEQCAAQQY6AAsMBAsgBSgCLCEBIAUoAighAiAFQQA2AiwgBUKAgICAEDcCJAJAIAFFDQAgASACaiEMIAVBJGpBACABQQJ2IAFBA3FBAEdqQQFBARBSA0ACfyACLAAAIgFBAE4EQCABQf8BcSEHIAJBAWoMAQsgAi0AAUE/cSEEIAFBH3EhAyABQV9NBEAgA0EGdCAEciEHIAJBAmoMAQsgAi0AAkE/cSAEQQZ0ciEEIAFBcEkEQCAEIANBDHRyIQcgAkEDagwBCyADQRJ0QYCA8ABxIAItAANBP3EgBEEGdHJyIgdBgIDEAEYNAiACQQRqCyECQQAhA0EAIQQCQANAAkAgBEEVRg0AIAQtAJK6QSEGAn8gBEEIa0EDTwRAIARBk7rBAGotAABBP3EgBkEfcUEGdHIhBiAEQQJqDAELIARBAWoLIQQgA0EURg0AIANBp7rBAGotAAAhAQJ/IANBBE8EQCADQai6wQBqLQAAQT9xIAFBH3FBBnRyIQEgA0ECagwBCyADQQFqCyEDIAYgB0cNAQwCCwsgByEBCyAFKAIsIgchBgJ/QQEgAUGAAUkiCA0AGkECIAFBgBBJDQAaQQNBBCABQYCABEkbCyIEIAUoAiQgB2tLBH8gBUEkaiAHIARBAUEBEFIgBSgCLAUgBgsgBSgCKGohAwJAIAhFBEAgAUE/cUGAf3IhBiABQQZ2IQggAUGAEEkEQCADIAY6AAEgAyAIQcABcjoAAAwCCyABQQx2IQsgCEE/cUGAf3IhCCABQf//A00EQCADIAY6AAIgAyAIOgABIAMgC0HgAXI6AAAMAgsgAyAGOgADIAMgCDoAAiADIAtBP3FBgH9yOgABIAMgAUESdkFwcjoAAAwBCyADIAE6AAALIAUgBCAHajYCLCACIAxHDQALCyAFKAIkIAVBEGogBSgCKCICIAUoAixBDxCGAiACQQFBARBPDAILIAVBEGogCiAJIAMQhgIMAQsgAEEGOgALDAELIAUtABtBBkcEQCAAIAX9AAMQ/QsDAAwBC0ECIQYCQCAKIAlBnrXBAEEcEJoDDQBBBiEGIAlFDQAgCSAKakEAIQRBACEDA0ACQAJAAkAgBCAKai0AACIBQc4ATQRAIAFBLWsOBAMFBQECCyABQc8ARg0AIAFB7wBHDQQLIANBAWohAwwBCyABQSBHDQILIAkgBEEBaiIERw0ACyADQX5xQQJHDQAgCi0AAEEtRg0AQQFrLQAAQS1GDQAgACADQQJGOgAAQQMhBgsgACAGOgALCyAFQTBqJAALjQEBBH8CQCABKAIEIgRFDQAgBCABKAIAIgdqQQFrLQAAIQYDQCAGIAItAABGBEAgB0ECayECA0ACQCAEQQFGBEBBACEDDAELIAIgBGogBEEBayIDIQQtAABBIUkNAQsLIAEgAzYCBEEBIQUMAgsgAkEBaiECIANBAWsiAw0ACwsgACAGOgABIAAgBToAAAuRAQEEfwJ/QQAgASgCBCICRQ0AGkEAQSBBACACIAEoAgAiA2pBAWstAAAiBUHBAGtB/wFxQRpJGyAFckHhAGtB/wFxQQdLDQAaIANBAmshBANAAkAgAkEBRgRAQQAhAgwBCyACIARqIAJBAWshAi0AAEEhSQ0BCwsgASACNgIEQQELIQQgACAFOgABIAAgBDoAAAuQAQECfyMAQSBrIgIkACACQRhqIABBtLDAAEEBEIECIAItABghAyAAIAEQhQJB/wFxIQECQAJAIANFBEBBBiEDIAFBBkcNAQwCCyACQRBqIABBzKrAAEEBEIECQQchAyABQQZGDQEgAi0AEEEBcUUNAQsgAkEIaiAAQZy1wQBBAhCBAiABIQMLIAJBIGokACADC3cBBH8CQCABKAIEIgJFDQAgAiABKAIAIgRqQQFrLQAAQTFrIgVB/wFxQQdLDQAgBEECayEDA0ACQCACQQFGBEBBACECDAELIAIgA2ogAkEBayECLQAAQSFJDQELCyABIAI2AgRBASEDCyAAIAU6AAEgACADOgAAC4EBAQR/IwBBEGsiAiQAIAJBBGogASAAKAIAIAAoAgQQ/QEgAi0ABCIEQQZHBEAgAigCDEEBaiEBIAIoAgghAwNAAkAgAUEBRgRAQQAhAQwBCyABIANqIAFBAWshAUECay0AAEEhSQ0BCwsgACABNgIEIAAgAzYCAAsgAkEQaiQAIAQL1goCEX8BfiMAQUBqIgQkAAJAAkACfwJAIAJBBEkNACABLQADIAEtAAIhBiABLQABIAEtAAAhCkEGIQgCQAJAIAJBBGsOAgEAAgsgAS0ABCIJQeIAayILQRBLDQFBASALdEGBoAZxRQ0BAkACQAJAAkACQAJAAkAgCUEgciIJQesAaw4IBQcHAQcGBAMACyAJQeIARg0BDAYLQQEhCAwFC0ECIQgMBAtBAyEIDAMLQQQhCAwCC0EFIQgMAQtBACEIC0ExayIHIApB4QBrIgpyQf8BcUEHSw0AQTFrIgUgBkHhAGsiBnJB/wFxQQdLDQAgBUEDdCAGciECQgEgB0EDdCAKaq2GIRVBBiEFQQAMAQsgBCACNgIwIAQgATYCLCAEQSxqIgciBSADEIMCQf8BcSIIQQdGDQEgBEEoaiAFQbGywABBARCBAiAELQAoIREgBEEgaiAFEIQCIAQtACBFDQEgBC0AISESIARBGGogBRCCAiAELQAYRQ0BQSBBACAELQAZIgZBwQBrIg1B/wFxQRpJGyAGciIOQeEAayIKQf8BcUEHSw0BIARBEGogBUGYtcEAQQQQgQIgBC0AESEMIAQtABAhBSAEQQhqIAcQhAIgBC0ACSETIAQtAAghBwJ/AkACQCAEKAIwQQFHDQAgBCgCLCIJLQAAIg9ByQBrQf8BcUH4AUkNACANQf8BcUEaSSAHcQ0AQQEhCyAEQTRqIAMgCUEBEP0BIAQtADRBBkcNAQsgBCAEQSxqEIICIAQtAABFBEBBACELDAELQQAhC0EgQQAgBC0AASIJQcEAa0H/AXFBGkkbIAlyQeEAayIQQf8BcUEISQwBC0EACyEJIARBLGogAxCFAiEUIAcgCXJBf3MgBXEgDEEtRnEgBkHCAEZxDQEgBCgCMA0BIAUgDEEtR3EgEUEBcXIhDEKBgoSIkKDAgAEgEK1CB4OGQn8gCRtC/wEgE0EDdK2GQn8gB0EBcRuDIRUCQAJAIBRB/wFxIgZBBkcEQEEAIQUgDCAJIAZBAEdyckUNASAGIQUMAgsgCQRAQQYhBSAHQQFxDQJBACEFIBBB/wFxIApB/wFxRw0CIwBBEGsiBiQAIAYgDjoADyAGIAMgBkEPakEBEP0BIAYtAAAhByAGQRBqJAAgB0EGRyAHQQBHcUUNAgwECyAHIAUgDHJyQQFxDQNCgYKEiJCgwIABIAqthiEVQQAhBQwBCyAVQoGChIiQoMCAASAKrYaDIRULIAogEkEDdEE4cXIhAgJAIAsEQEEgQQAgD0HBAGtB/wFxQRpJGyAPciIDQeEAayIBQf8BcUEISQ0BC0EADAELIANB/wFxIA5B/wFxRyANQf8BcUEaSXELIQMgACABOgAMIAAgAzoACyAAIAg6AAogACAFOgAJIAAgAjoACCAAIBU3AwAMAQsCQAJAAkACQCACQQJNBEBBBiEIIAJBAkcNBCABLQAAIgVB4QBrQf8BcUEHSw0EDAELIAEtAAAiBUHhAGtB/wFxQQdLDQIgAS0AAiIIQeEAa0H/AXFBB0sNAEF9IQZBAyEHIAEtAAEiCkH4AEYNASAKQTpGDQELIAEtAAEiCEHhAGtB/wFxQQhPDQFBfiEGQQIhBwsgBCACIAZqNgI4IAQgASAHajYCNCAEQTRqIAMQgwJB/wFxIgFBB0YNACAEKAI4DQAgBUH/AXEgCGsiAiACQR91IgJzIAJrQQFHDQAgACAIQRB0IAVB4QBrQf8BcUEIdHIgAXJBgICEA2siATsBACAAQQJqIAFBEHY6AABBBSEIDAELQQYhCAsgACAIOgALCyAEQUBrJAALvQMBBH8CQCACBEAgAUEBayEEA0ACQCACIARqLQAAIgNBIUkNAAJAIANBIWsOAwEEAQALIANBP0YNACADQStHDQMLIAJBAWsiAg0ACwtBACECCyACQQFqIQMCQANAIANBAUYNASABIANqIANBAWshA0ECay0AACIEQSFJDQAgBEEuRg0ACyADQQFGDQAgBEHoAEcNACABIANBAmsiA2otAABB4wBHDQAgAwRAA0ACQCADIgJBAWsiAyABai0AACIEQSFJDQACQCAEQSFrDgMBBAEACyAEQT9GDQAgBEErRw0DCyADDQALC0EAIQILIAIhAwJAA0AgA0UNASADQQFrIgMgAWotAAAiBEEhSQ0AIARBLkYNAAsgBEEgckHwAEcNACABQQFrIQYDQCADRQ0BIAMgBmogA0EBayIEIQMtAAAiBUEhSQ0AIAVBLkYNAAsgBUEgckHlAEcNACADBEAgASADakEBayEDIAQhAgNAAkAgAy0AACIEQSFJDQACQCAEQSFrDgMBBAEACyAEQT9GDQAgBEErRw0DCyADQQFrIQMgAkEBayICDQALC0EAIQILIAAgAjYCBCAAIAE2AgALuwICAn8EfgJAAkAgASABLQBWIgNBA3RqKQMAIgYgASkDMIMiBVANAEIBIAV6IgeGIgUgAikDAFINACABIAUgAi0ACRCQAkH/AXFBBUcNACACLQAKQQZHDQAgBUKAgICAgICAgH9C/wEgAxsiCINQDQBCASACLQAIIgOthiIFIAiDUA0AIAenIQQgAS0AVyECAkAgASkDKCABKQMgQn+FgyAGgyAFg0IAUgRAQQEhASACQQFxDQFBACECIANBB3FBAWtBBk8NAQsgAkEBcQ0BIARBB3FBBEcNAUEAIQECQCADQQdxQQJrDgUAAwMDAAMLIANBOHFBB0EAIAMgBEsbckEGdCAEckGAoAFyIQJBASEBDAILIANBP3FBBnQgBHJBgKABciECDAELQQAhAQsgACACOwECIAAgATsBAAvNAQIFfgF/QQYhCQJAIANB/wFxQQZGBEAgAa1C/wGDIQQMAQtB0P/BACkDACIFQcj/wQApAwAiBoMiB0HY/8EAKQMAIgiEIAGtQv8BgyIEiEIChkIEgyAFIAaFIASIQgGGQgKDhEHA/8EAKQMAIAUgB4WEIAiEIASIQgGDhEIAUg0AQQYgA0IBIAKthkL/AUKAgICAgICAgH9B/v/BAC0AABuDUBshCQsgAEEAOgALIAAgCToACiAAQQY6AAkgACACOgAIIABCASAEhjcDAAuXAgECfyMAQSBrIgQkAAJAAn8CQAJAAkACQAJAQQIgAi0ACyIFQQJrIAVBAkkbQf8BcUEBaw4DAQMCAAtBACECIAMEQCABEOABUCECC0GA4AEhBQwFCyAEIAEgAi0AABDaASAELwEAQQFxRQRAQQAhAgwFCyABIAQvAQIiBRDcAUH/AXFBBkchAgwECyAEQRRqIAEgAi8BACACQQJqLQAAQRB0chCNAiAEKAIYIQMgBCgCHEEBRg0BQQAMAgsgBEEIaiABIAIQiwIgBC8BCiEFIAQvAQghAgwCCyAEQRBqIAEgAxCLAiAELwESIQUgBC8BEAshAiAEKAIUIANBCEEQEE8LIAAgAjsBACAAIAU7AQIgBEEgaiQAC+QCAgV+BX8jAEEQayIJJAACQCABIAIQjgIiAyADQgF9g0IAUg0AIANCAFIEQCACLQAKIQogAi0ACCEMAkACQCABKQMoIgQgASkDICIFgyIGIAEpAzAiB4QgA3oiA4hCAoZCBIMgBCAFhSADiEIBhkICg4QgASkDGCAEIAaFhCAHhCADiEIBg4RQBEAgDEE/cSELQgEgDK2GIgRC/wFCgICAgICAgIB/IAEtAFYbg0IAUg0CIApBBkcNBCABKQNAIASDUA0BIAOnIAtBBnRyQYDAAXIhAkEBIQgMBAsgCkEGRw0DIAxBP3EhCwsgA6cgC0EGdHIhAkEBIQgMAgsgCkEBa0H/AXFBBE8NASADpyALQQZ0ciAKQQx0ciECQQEhCAwBCyAJQQhqIAEgAhCIAiAJLwEIQQFxRQ0AIAEgCS8BCiICENwBQf8BcUEGRyEICyAAIAI7AQIgACAIOwEAIAlBEGokAAuDAwIGfwF+IwBBMGsiBiQAIAZBIGogAiADIAQQgAICQAJAIAYtACsiB0EGRg0AIAYgBigAJzYAFyAGIAYpAyA3AxAgBiAGKAIsNgIcIAYgBzoAGyAGQQhqIAEgBkEQaiAFEIoCQQEhBSAGLwEIQQFxRQ0AIAYvAQohCCACIAMgBi0AGSAHEJECRQ0BQQEhByAEQRJrQf8BcUHvAU8EQCACIAMgBBCSAiEHCyAGQSBqIAIgAxD+ASAGKAIgIgQgBigCJCIJRg0BIAYtACghCkJ+IAitiSEMIAdBf3MhBwNAAkAgByAEQQhqLQAAIgVBAEdxDQAgBUESRg0AIAVBD0YgCnENACAGQSBqIgsgAiADIAUQgAIgBi0AKyIFQQZGDQAgBUEBSw0AIAYtAClBAWtB/wFxQQRLDQAgBi0AKkEGRw0AIAEgCxCOAiAMg1ANAEEAIQUMAwsgBEEUaiIEIAlHDQALQQEhBQwBC0EAIQULIAAgCDsBAiAAIAU7AQAgBkEwaiQAC6YEAgV/BH4jAEFAaiIDJABC/wFCgICAgICAgIB/IAEtAFYbIQpCgYKEiJCgwIABIAJBCHZBB3GthiELQoGChIiQoMCAASACQRB2QQdxrYYhCCACQf8BcUEGRiEEAkACQAJAA0AgA0EAOgA7IANBADoAOSADIAs3AzAgAyAIeiIJPAA4IAhCAX0gCIMhCCADIAI6ADogBEUgCiAJiEIBg1BxRQRAIAEgA0EwahCOAkIAUg0CCyAIQgBSDQALIABBADYCCCAAQoCAgICAATcCAAwBCyADIAMoADc2ABcgAyADKQMwNwMQQQhBwAAQswMiBEUNASAEIAMoABc2AAcgBCADKQMQNwMAIARBADoACyADQQE2AgwgAyAENgIIIANBBDYCBAJAIAhQDQAgAkH/AXFBBkYhB0EBIQUDQCADQQA6ADsgA0EAOgA5IAMgCzcDMCADIAh6Igk8ADggCEIBfSAIgyEIIAMgAjoAOgJAIAdFIAogCYhCAYNQcUUEQCABIANBMGoQjgJCAFINAQsgCEIAUg0BDAILIAMgAygANzYAJyADIAMpAzA3AyAgAygCBCAFRgRAIANBBGogBUEBQQhBEBBSIAMoAgghBAsgBCAFQQR0aiIGIAMoACc2AAcgBiADKQMgNwMAIAZBADoACyADIAVBAWoiBTYCDCAIQgBSDQALCyAAIAMoAgw2AgggACADKQIENwIACyADQUBrJAAPC0EIEF0AC1gCAX4BfyAAIAAgASkDACICIAEtAAkQkAJB/wFxIAIgAS0ACCIDEN0BIQIgAS0AC0EBRgR+IABBAEKBgoSIkKDAgAEgATEADEIHg4YgAxDdASAChAUgAgsLjgEBA35CfyEDAkAgAkH/AXEiAkEGRg0AIAApAzAhAyAAKQMoIQQgACkDICEFAkACQAJAAkACQCACQQFrDgUBAgMEBQALIAApAxAhAwwECyAAKQMYIQMMAwsgBSAEQn+FgyEDDAILIAQgBUJ/hYMhAwwBCyAEIAWDIQMLIAAgAC0AVkEDdGopAwAgA4MgAYMLjQECBH4Bf0EGIQcgAUIAUgR/QQVBBiAAKQMoIgQgACkDICIDgyIFIAApAzAiBoQgAXoiAYhCAoZCBIMgAyAEhSABiEIBhkICg4QiAyAAKQMYIAQgBYWEIAaEIAGIQgGDhCIBpyABQgZaGyADQgZRGwVBBgsgAiACQf8BcUEGRhsiAEEAIABB/wFxQQZHGwuyAQEEfwJAAkACQCABRQ0AIAAhBSABIQQDQAJAIAUtAAAiBkEJayIHQRdLDQBBASAHdEGbgIAEcUUNACAFQQFqIQUgBEEBayIEDQEMAgsLQQAhBCAGQeEAa0H/AXFBCEkNAQsgA0H/AXFBAUsNASACQf8BcSICQQZHBEAgAkUPCwNAIAFFDQIgAUEBayEBQQEhBCAALQAAIABBAWohAEHhAGtB/wFxQRlLDQALCyAEDwtBAAuDAQEEfyMAQRBrIgMkAAJAIAFFDQADQAJAIAAtAAAiBUEJayIGQRdLDQBBASAGdEGbgIAEcUUNACAAQQFqIQAgAUEBayIBDQEMAgsLIAVBwQBrQf8BcUEHSw0AIAMgBToADyADIAIgA0EPakEBEP0BIAMtAABBBkYhBAsgA0EQaiQAIAQLjwMBBX8jAEEwayIDJAACQCABQYAgTQRAIANBGGogACABEJsDIANBEGpB/v/BAC0AACADKAIcIgcgAygCIBCUAgJAIAMoAhAiBQRAIANBCGogBSADKAIUEJUCQaj/wQAgACABIAMoAgggAygCDCACEPoBIQIMAQsCQCABRQRAIAAhAgwBC0EAIAFrIQYgACABaiEFIAAhAgJAA0AgAi0AAEEJayIEQRdNQQBBASAEdEGbgIAEcRtFBEAgBkEBaiEFIAAgAWpBAWshAEEAIQQDQCAAIARqLQAAQQlrIgFBF0sNA0EBIAF0QZuAgARxRQ0DIAQgBUYgBEEBayEERQ0AC0EAIQQMAwsgAkEBaiECIAZBAWoiBg0AC0EAIQQgBSECDAELIAQgBmshBAsgA0EkaiACIAQQmQMgAygCKCIAIAMoAixBAUHMtcEAQTMQ1AEQ5wEhAiADKAIkIABBAUEBEE8LIAMoAhggB0EBQQEQTwwBC0Go/8EAIAAgASAAIAEgAhD6ASECCyADQTBqJAAgAgvJBAEGfwJAIANFBEBBACEDDAELQQAgA2shBiACIANqIQQgAiEFAkADQCAFLQAAQQlrIghBF01BAEEBIAh0QZuAgARxG0UEQEEAIAZrIQQgBkEBaiEGIAIgA2pBAWshAgNAIAIgB2otAABBCWsiA0EXSw0DQQEgA3RBm4CABHFFDQMgBiAHRiAHQQFrIQdFDQALQQAhAyAFIQJBACEEDAMLIAVBAWohBSAGQQFqIgYNAAtBACEDIAQhAkEAIQQMAQsgBCAHaiEDQQAhBANAIAQgBWotAABBOmtB/wFxQfYBSQRAIAUhAgwCCyADIARBAWoiBEcNAAsgBSECIAMhBAsCQAJAIAMgBGsiCEUNACACIARqIQVBACEGAkADQCAFIAZqLQAAIgdBLkcgB0EgR3ENASAIIAZBAWoiBkcNAAsgCCEGCyAGRQ0AIAggBmshCEEAIAZrIQcDQAJAIAUtAABBCWsiCUEXTUEAQQEgCXRBm4CABHEbRQRAQQAhBUEAIAdrIQkgB0EBaiEHIAQgBmogAmpBAWshBgNAIAUgBmotAABBCWsiBEEXSw0CQQEgBHRBm4CABHFFDQIgBSAHRiAFQQFrIQVFDQALDAMLIAVBAWohBSAHQQFqIgcNAQwCCwsCQCAFIAlqQQFGDQAgAUH/AXENACAIRQ0AQQAhAgwCCwJAAkAgAyADIAhrIgFNBEAgCEUNAQwCCyABIAJqLAAAQUBIDQELIAEgAmohAgwCC0EAIQIMAQsgAyEICyAAIAg2AgQgACACNgIAC78HAQV/IAIhBAJAAkACQAJAA0BBACEGAkAgBEUNACABIARqIQQDQAJAIAQiBUEBayIELAAAIgNBAEgEQCADQT9xAn8gBUECayIELQAAIgfAIgNBQE4EQCAHQR9xDAELIANBP3ECfyAFQQNrIgQtAAAiB8AiA0FATgRAIAdBD3EMAQsgA0E/cSAFQQRrIgQtAABBB3FBBnRyC0EGdHILQQZ0ciEDCwJAAkAgA0H9AEwEQCADQSBrIgdBH0sNAUEBIAd0QYvwg8B6cUUNAQwCCyADQf4ARg0BIANBsQFGDQEgA0GUB0YNAQsgA0GQwwBrQfAISQ0AIANBwM8Aa0G/CEsNAQsgASAERw0BDAILCyAFIAFrIQYLIAEgBmohByAGIQMCQAJAA0BBACEEIANFDQEgA0EBayIDIAFqIgUtAABB+wFxQSBHDQALIANFDQAgAyAGTwRAIAYhBCADIAZGDQEMAgsgAyEEIAUsAABBQEgNAwsgASAEaiEDAkACQAJAAkACQAJAIAYgBGsiBUECaw4FAAEEAgMECyADLQAAQSBHDQQgAy0AASIFQcQARg0GIAVBzgBGDQYMBAsgAy0AAEEgRw0DIAMtAAFB1ABHDQMgAy0AAkHOAEYNBQwDCyADLQAAQSBHDQIgAy0AAUHtAEcNAiADLQACQeEARw0CIAMtAANB9ABHDQIgAy0ABEHlAEYNBAwCCyADLQAAQSBHDQEgAy0AAUHjAEcNASADLQACQegARw0BIAMtAANB5QBHDQEgAy0ABEHjAEcNASADLQAFQesARg0DDAELIAVBAU0NAQsCQCAHQQFrLQAAQc4ARw0AIAdBAmstAABBIWsiBUEeSw0AQQEgBXRBgYiAgARxRQ0AA0AgBkUEQEEAIQQMBAsgASAGaiIEQQFrIgUsAAAiA0EASARAIANBP3ECfyAEQQJrIgUtAAAiB8AiA0FATgRAIAdBH3EMAQsgA0E/cQJ/IARBA2siBS0AACIHwCIDQUBOBEAgB0EPcQwBCyADQT9xIARBBGsiBS0AAEEHcUEGdHILQQZ0cgtBBnRyIQMLIAYhBCAFIAFrIQYgA0HOAEYNAAsMAgsgAy0AAEEkRw0AIANBAWohAyAEQX9zIAZqIQUDQCADLQAAQTBrQf8BcUEJSw0BIANBAWohAyAFQQFrIgUNAAsMAQsLIAZFDQELIAIgBkkNAiACIAZrQQFHDQEgBy0AAEEtRw0BCyACIQYLIAAgBjYCBCAAIAE2AgAPCyAGIAIgAkG8tcEAEJEBAAvCKgMIfxJ+A3sjAEEQayIFJAAgBUEANgIIIAVCADcDAAJAAkACQAJAAkACQAJAAkACQAJAIAJBgOADcUEMdiIGDgcAAAAAAAEAAgsgAkE/cSEJIAKtIg5CP4MhDEEFQQYgASkDKCIYIAEpAyAiGYMiCyABKQMwIhOEIg8gDohCAoZCBIMgGCAZhSIXIA6IQgGGQgKDhCINIAEpAxgiGiALIBiFhCAThCIbIA6IQgGDhCIRpyARQgZaGyANQgZRG0EBaw4FAwQFBgcCC0HLtsAAQf+1wQAgAkEGdkEHcSACQQdxSyIGGyEDQQNBBSAGGyEGA0AgBEEHTQRAIAQgBWogAy0AADoAACAFIAUoAghBAWoiBDYCCAsgA0EBaiEDIAZBAWsiBg0ACyABIAIQigMaDAcLA0AgBEEHTQRAIAQgBWpBLToAACAFIAUoAghBAWoiBDYCCAsgA0EBcUEBIQNFDQALIAEgAhCKAxoMBgsgBSACQQdxQeEAajoAACAFIAEpAwgiDSABKQMAIhGEIAJBBnYiBEEHcSIIIAJBOHFyIARBP3EiByACQYDgA3FBgMABRhutiKdBAXEiBHJB+AA6AAAgBSAEQQF0IgNyIgQgCEHhAGo6AAAgBCAHQQN2QTFqOgABIAUgA0ECaiIENgIIIAZBAWtBA00EQCAEIAVyQT06AAAgAyAFciAGLQCU8kA6AAMgBSADQQRyIgQ2AggLIAJB//8DcUGAIE8EQCABIAIQigMaDAYLIAEpAxAiEEIBIAyGIhKDIRVCASAHrSILhiIOIAEgAS0AViIDQQFzQQFxIgZBA3RqKQMAg1AEf0EGBUEFQQYgDyALiEIChkIEgyAXIAuIQgGGQgKDhCIPIBsgC4hCAYOEIhenIBdCBlobIA9CBlEbCyECIAEgBjoAViABIAEoAlBBAWoiBkF/IAYbNgJQQQAhBiABIBVQBH9B//8DIAEvAVRBAWoiBiAGQf//A08bQQAgAkEGRhsFQQALOwFUIAFBsL/BAEGww8EAIANBAXEiAxsiBiAHQQN0aikDACABKQNIIAYgCUEDdGopAwCFhSIPNwNIIAJBBkcEQCABQcAAQQAgAxsgB3JBA3QgAkEKdHIpA7C/QSAPhTcDSAsgASATIA4gEoQiD0J/hSIXgzcDMCABQoACIAuGIA5CCIggAxsgEkIIiEKAAiAMhiADG4M3A0AgASANIA+FIA0gDkJ/hSILgyADGzcDCCABIAsgEYMgDyARhSADGzcDACABIAEpAzggF4M3AzggASAZ/RIgGP0eASAX/RIiHf1O/QsDICABIBD9EiAa/R4BIB39TiAO/RL9DP//////////AAAAAAAAAAD9Tv1Q/QsDEAwFCyAFQc4AOgAAIAJBBnYiBEEHcSIDIAJBOHEiBnIgBEE/cSIHIAJBgOADcUGAwAFGG60hECABKQMIIhEgASkDACIShCEVQgAhC0J+IAyJIAEgAS0AViIIQQN0aikDACIUIAdBA3QpA6iDQSAag4NCACAUQgEgBK0iFoYiDYNQG4MiFEIAUgRAIAFBASAUIAcQ3QEhCwsgBSACQQdxQeEAajoAASAFQQFBAiALQv8BIAathkJ/IAsgDkIHg4hCgYKEiJCgwIABg0IAUiIEG4NQGyIGciAJQQN2QTFqOgAAIAUgBCAGaiIEckH4ADoAACAFIAQgFSAQiKdBAXFqIgQ2AgggBCAFaiADQeEAajoAACAFIAUoAghBAWoiBDYCCCAEQQdNBEAgBCAFaiAHQQN2QTFqOgAAIAUgBSgCCEEBaiIENgIICyACQf//A3FBgCBPBEAgASACEIoDGgwFCyABKQMQIg5CASAMhiIMgyEQIAEgCEEBcyIDQQN0aikDACANg1AEf0EGBUEFQQYgDyAWQj+DIguIQgKGQgSDIBcgC4hCAYZCAoOEIg8gGyALiEIBg4QiC6cgC0IGWhsgD0IGURsLIQIgASADOgBWIAEgASgCUEEBaiIDQX8gAxs2AlBBACEDQQAhBiABIBBQBH9BgAghBkH//wMgAS8BVEEBaiIDIANB//8DTxtBACACQQZGGwVBAAs7AVQgAUEAQYAEIAgbIgMgB0EDdHIpA7DHQSABKQNIIAMgBmogCUEDdGopA7C/QYWFIgs3A0ggAkEGRwRAIAFBwABBACAIGyAHckEDdCACQQp0cikDsL9BIAuFNwNICyABQgA3A0AgASATIAwgDYQiC0J/hSIMgzcDMCABIAsgEYUgESANQn+FIhODIAgbNwMIIAEgEiATgyALIBKFIAgbNwMAIAEgASkDOCAMgzcDOCABIBn9EiAY/R4BIAz9EiId/U79CwMgIAEgDv0SIBr9HgEgHf1OIA39Ev0MAAAAAAAAAAD///////////1O/VD9CwMQDAQLIAVBwgA6AAAgAkEGdiIEQQdxIgYgAkE4cSIKciAEQT9xIgcgAkGA4ANxQYDAAUYbrSEQQgAhC0J+IAyJIAEgAS0AViIIQQN0aikDACIVIBhCf4UgB0EGdCID/QAE4I9BIh8gASkDCCIRIAEpAwAiEoQiFP0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIh39TiAD/QAEwI9BIh790QEgHf1RIB/9TiAD/QAE0I9BIh8gHf1OIB790QEgHf1RIB/9Tv1QIh0gHSAd/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCDIBmDg0IAIBVCASAErSIWhiINg1AbgyIVQgBSBEAgAUECIBUgBxDdASELCyAFIAJBB3FB4QBqOgABIAVBAUECIAtC/wEgCq2GQn8gCyAOQgeDiEKBgoSIkKDAgAGDQgBSIgQbg1AbIgNyIAlBA3ZBMWo6AAAgBSADIARqIgRyQfgAOgAAIAUgBCAUIBCIp0EBcWoiBDYCCCAEIAVqIAZB4QBqOgAAIAUgBSgCCEEBaiIENgIIIARBB00EQCAEIAVqIAdBA3ZBMWo6AAAgBSAFKAIIQQFqIgQ2AggLIAJB//8DcUGAIE8EQCABIAIQigMaDAQLIAEpAxAiDkIBIAyGIgyDIRAgASAIQQFzIgNBA3RqKQMAIA2DUAR/QQYFQQVBBiAPIBZCP4MiC4hCAoZCBIMgFyALiEIBhkICg4QiDyAbIAuIQgGDhCILpyALQgZaGyAPQgZRGwshAiABIAM6AFYgASABKAJQQQFqIgNBfyADGzYCUEEAIQNBACEGIAEgEFAEf0GAECEGQf//AyABLwFUQQFqIgMgA0H//wNPG0EAIAJBBkYbBUEACzsBVCABQQBBgAQgCBsiAyAHQQN0cikDsM9BIAEpA0ggAyAGaiAJQQN0aikDsL9BhYUiCzcDSCACQQZHBEAgAUHAAEEAIAgbIAdyQQN0IAJBCnRyKQOwv0EgC4U3A0gLIAFCADcDQCABIBMgDCANhCILQn+FIgyDNwMwIAEgCyARhSARIA1Cf4UiE4MgCBs3AwggASASIBODIAsgEoUgCBs3AwAgASABKQM4IAyDNwM4IAEgDv0SIBr9HgEgDP0SIh39Tv0LAxAgASAZ/RIgGP0eASAd/U4gDf0S/Qz//////////wAAAAAAAAAA/U79UP0LAyAMAwsgBUHSADoAACACQQZ2IgRBB3EiAyACQThxIgZyIARBP3EiByACQYDgA3FBgMABRhutIRVCACELQn4gDIkgASABLQBWIghBA3RqKQMAIhQgB0EGdCIK/QAE8I9BIh0gASkDCCIRIAEpAwAiEoQiEP0SIB39DQABAgMEBQYHBwYFBAMCAQAiH/1OIAr9AATAj0H90QEgH/1RIB39TiIdIB0gHf0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBAgBEE4ca0iDYinQQJ0QfgDcSADcjEAgIBAIA2GhCAZQn+FgyAYg4NCACAUQgEgBK0iFoYiDYNQG4MiFEIAUgRAIAFBAyAUIAcQ3QEhCwsgBSACQQdxQeEAajoAASAFQQFBAiALQv8BIAathkJ/IAsgDkIHg4hCgYKEiJCgwIABg0IAUiIEG4NQGyIGciAJQQN2QTFqOgAAIAUgBCAGaiIEckH4ADoAACAFIAQgECAViKdBAXFqIgQ2AgggBCAFaiADQeEAajoAACAFIAUoAghBAWoiBDYCCCAEQQdNBEAgBCAFaiAHQQN2QTFqOgAAIAUgBSgCCEEBaiIENgIICyACQf//A3FBgCBPBEAgASACEIoDGgwDCyABKQMQIg5CASAMhiIMgyEQIAEgCEEBcyIDQQN0aikDACANg1AEf0EGBUEFQQYgDyAWQj+DIguIQgKGQgSDIBcgC4hCAYZCAoOEIg8gGyALiEIBg4QiC6cgC0IGWhsgD0IGURsLIQIgASADOgBWIAEgASgCUEEBaiIDQX8gAxs2AlBBACEDQQAhBiABIBBQBH9BgBghBkH//wMgAS8BVEEBaiIDIANB//8DTxtBACACQQZGGwVBAAs7AVQgAUEAQYAEIAgbIgMgB0EDdHIpA7DXQSABKQNIIAMgBmogCUEDdGopA7C/QYWFIgs3A0ggAkEGRwRAIAFBwABBACAIGyAHckEDdCACQQp0cikDsL9BIAuFNwNICyABQgA3A0AgASATIAwgDYQiC0J/hSIMgzcDMCABIAsgEYUgESANQn+FIhODIAgbNwMIIAEgEiATgyALIBKFIAgbNwMAIAEgASkDOCAMgzcDOCABIA79EiAa/R4BIAz9EiId/U79CwMQIAEgGf0SIBj9HgEgHf1OIA39Ev0MAAAAAAAAAAD///////////1O/VD9CwMgDAILIAVB0QA6AAAgAkEGdiIEQQdxIgYgAkE4cSIKciAEQT9xIgcgAkGA4ANxQYDAAUYbrSEVQgAhDUJ+IAyJIAEgAS0AViIIQQN0aikDACIUIAsgB0EGdCID/QAE8I9BIh4gASkDCCIRIAEpAwAiEoQiEP0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIh39TiAD/QAEwI9BIh/90QEgHf1RIB79TiIeIB4gHf0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBAgBEE4ca0iFoinQQJ0QfgDcSAGcjEAgIBAIBaGhCAD/QAE4I9BIh4gHf1OIB/90QEgHf1RIB79TiAD/QAE0I9BIh4gHf1OIB/90QEgHf1RIB79Tv1QIh0gHSAd/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEg4NCACAUQgEgBK0iFoYiC4NQG4MiFEIAUgRAIAFBBCAUIAcQ3QEhDQsgBSACQQdxQeEAajoAASAFQQFBAiANQv8BIAqthkJ/IA0gDkIHg4hCgYKEiJCgwIABg0IAUiIEG4NQGyIDciAJQQN2QTFqOgAAIAUgAyAEaiIEckH4ADoAACAFIAQgECAViKdBAXFqIgQ2AgggBCAFaiAGQeEAajoAACAFIAUoAghBAWoiBDYCCCAEQQdNBEAgBCAFaiAHQQN2QTFqOgAAIAUgBSgCCEEBaiIENgIICyACQf//A3FBgCBPBEAgASACEIoDGgwCCyABKQMQIg1CASAMhiIOgyEQIAEgCEEBcyIDQQN0aikDACALg1AEf0EGBUEFQQYgDyAWQj+DIgyIQgKGQgSDIBcgDIhCAYZCAoOEIg8gGyAMiEIBg4QiDKcgDEIGWhsgD0IGURsLIQIgASADOgBWIAEgASgCUEEBaiIDQX8gAxs2AlBBACEDQQAhBiABIBBQBH9BgCAhBkH//wMgAS8BVEEBaiIDIANB//8DTxtBACACQQZGGwVBAAs7AVQgAUEAQYAEIAgbIgMgB0EDdHIpA7DfQSABKQNIIAMgBmogCUEDdGopA7C/QYWFIgw3A0ggAkEGRwRAIAFBwABBACAIGyAHckEDdCACQQp0cikDsL9BIAyFNwNICyABQgA3A0AgASATIAsgDoQiDEJ/hSIOgzcDMCABIAwgEYUgESALQn+FIhODIAgbNwMIIAEgEiATgyAMIBKFIAgbNwMAIAEgASkDOCAOgzcDOCABIA39EiAa/R4BIA79EiId/U79CwMQIAEgGf0SIBj9HgEgHf1OIAv9Ev1Q/QsDIAwBCyAFQcsAOgAAIAJBBnYiBEEHcSIDIAJBOHEiBnIgBEE/cSIIIAJBgOADcUGAwAFGG60hECABKQMIIhEgASkDACIShCEVQgAhC0J+IAyJIhQgASABLQBWIgdBA3RqKQMAIhYgCEEDdCkDqPNAIBODg0IAIBZCASAErSIchiINg1AbgyIWQgBSBEAgAUEFIBYgCBDdASELCyAFIAJBB3FB4QBqOgABIAVBAUECIAtC/wEgBq2GQn8gCyAOQgeDiEKBgoSIkKDAgAGDQgBSIgQbg1AbIgZyIAlBA3ZBMWo6AAAgBSAEIAZqIgRyQfgAOgAAIAUgBCAVIBCIp0EBcWoiBDYCCCAEIAVqIANB4QBqOgAAIAUgBSgCCEEBaiIENgIIIARBB00EQCAEIAVqIAhBA3ZBMWo6AAAgBSAFKAIIQQFqIgQ2AggLIAJB//8DcUGAIE8EQCABIAIQigMaDAELIAEpAxAiDkIBIAyGIgyDIRAgASAHQQFzIgNBA3RqKQMAIA2DUAR/QQYFQQVBBiAPIBxCP4MiC4hCAoZCBIMgFyALiEIBhkICg4QiDyAbIAuIQgGDhCILpyALQgZaGyAPQgZRGwshAiABIAM6AFYgASABKAJQQQFqIgNBfyADGzYCUEEAIQNBACEGIAEgEFAEf0GAKCEGQf//AyABLwFUQQFqIgMgA0H//wNPG0EAIAJBBkYbBUEACzsBVCABQQBBgAQgBxsiAyAIQQN0cikDsOdBIAEpA0ggAyAGaiAJQQN0aikDsL9BhYUiCzcDSCACQQZHBEAgAUHAAEEAIAcbIAhyQQN0IAJBCnRyKQOwv0EgC4U3A0gLIAFCADcDQCABIBMgFIMgDYQ3AzAgASARIAwgDYQiC4UgESANQn+FIgyDIAcbNwMIIAEgDCASgyALIBKFIAcbNwMAIAEgGf0SIBj9HgEgC0J/hf0SIh39Tv0LAyAgASAO/RIgGv0eASAd/U79CwMQIAEgASkDOEKAgICAgICAgH9C/wEgBxsgC4RCf4WDNwM4CwJAIAEQ4AFQDQAgARDYASEBIARBB0sNACAEIAVqQStBIyABGzoAACAFIAUoAghBAWo2AggLIAAgBSgCCDYCCCAAIAUpAwA3AgAgBUEQaiQAC44BAQF/IwBB4ABrIgMkACADIAEpAzA3AzggAyAB/QADIP0LAyggAyAB/QADEP0LAxggAyAB/QADAP0LAwggAyAB/QADOP0LA0AgAyABKQNINwNQIAMgASgCUDYCWCADIAEvAVQ7AVwgAyABLQBWOgBeIAMgAS0AVzoAXyAAIANBCGogAhCWAiADQeAAaiQAC8QCAQV/IwBBEGsiA0EANgIIIANCADcDAAJAIAFB//8DcSIFQYDgAUYEQEEEIQEDQCAEQQdNBEAgAyAEakEwOgAAIAMgAygCCEEBaiIENgIICyABQQFrIgENAAsMAQsgAyABQQdxIgZB4QBqOgAAIAMgAUEDdkEHcUExaiIHOgABIAVBBnYiBEEHcSEBIAMCfyAFQQx2IgVBBUcEQCADQQQ2AgggAyABQeEAajoAAiADIARBA3ZBB3FBMWo6AAMgBUEBa0EDSw0CIANBIEEAIAUtAJTyQCIBQcEAa0H/AXFBGkkbIAFyOgAEQQUMAQsgAgRAIAMgAUHhAGo6AAIgAyAEQQN2QQdxQTFqOgADQQQMAQsgAyAHOgADIANB5wBB4wAgASAGSxs6AAJBBAs2AggLIAAgAygCCDYCCCAAIAMpAwA3AgALFAAgABDgAVAEQEEADwsgABDYAUULzwECBn4Bf0EBIQgCQCAAIAFBA3RqKQMAIAApAzAiBUJ/hYMiAiAAKQMgIgYgACkDKCIHQn+FgyIDIAApAxgiBIRCf4WDQgBSDQACQAJAIAIgBINQBEAgA0LV1NbS2srqqqp/g0IAUg0BIAJCAFINAkEADwsgAiACQgF9g0IAUg0CIAAgAUEBc0EDdGopAwAgBiAHgyAFhEJ/hYNCAFIPCyACQgBSIQggAlANASADQqqrqa2ltZXV1QCDQgBSDQELIAApAxAgBIRCAFIhCAsgCAtPAQV/IwBBEGsiASQAIAFBgAI7AQwgAUEMaiECA0BBqP/BACAAIAJqLQAAEJoCIgNFBEAgAEEBRyAAQQFqIQANAQsLIAFBEGokACADQQFzC+QBAQV/IwBBEGsiBCQAAkAgACkDSCABKQNIUg0AIAAtAFYgAS0AVkcNACAAKQM4IAEpAzhSDQBBECECA0AgACACaikDACABIAJqKQMAUiIFRQRAIAJBMEcgAkEIaiECDQELCyAFDQBBACECA0AgACACaikDACABIAJqKQMAUiIFRQRAIAJBCEcgAkEIaiECDQELC0EAIQMgBQ0AIARBCGogABCHAyAELQAJIQIgBC0ACCAEIAEQhwMgBC0AACEABEAgACACIAQtAAFGcSEDDAELIABBAXMhAwsgBEEQaiQAIANBAXELhAsBCX8jAEGwAWsiAyQAAkACQAJAAkACQAJAAkAgARCfAkUEQCABQf7/wQAtAABHBEBBqP/BABCZAg0HC0EIQdgAELMDIgQEQCAEQaj/wQBB2AD8CgAAIANBADYCeCADQoCAgIDAADcCcCADQgQ3AmggA0IBNwJgIAMgBDYCXCADQQE2AlggA0HYAGoiBEGAAhCmAiADQQRqIgUgBEEk/AoAACADQShqQQBBgIACEFkgA0EANgJEIANCADcCPCADQoCAgIDAADcCNCADIAE6AEggA0HMAGogBUEAEKUCIAMoAkwNAyADKAJAIgEgAygCPCIFTw0CIANBEGohCSADKAI4IQQDQCAEIAFBDGwiCGoiBygCCCIGRQRAIAVBAWshBSAEIAhqIQQDQCABIAVGDQUgAUEBaiEBIARBFGogBEEMaiIHIQQoAgAiBkUNAAsLIAMgATYCQCAHIAZBAWsiATYCCCACIAMoAkRNBEAgAEGBgICAeDYCAAwGCwJAAkAgBygCBCABQQN0aiIFKAIAIgYgAygCDCIBSQRAIANB2ABqIAMoAggiCCAGQdgAbGoiBCAFLwEEIgoQiwNBASEHAkAgAy8BrAFFDQAgAykDkAEgBCkDOFINACAEKQNAQgBSDQAgBBDgAUIAUiEHCyADQQRqIgUgA0HYAGoQpwIiBCADKAIkIgtPDQECQCADKAIgIARBAnRqIgQoAgBBf0cNACAEIAE2AgAgAygCBCABRgR/IwBBEGsiBCQAIARBCGogBSAFKAIAQQFBCEHYABBRIAQoAggiBUGBgICAeEcEQCAEKAIMGiAFEF0ACyAEQRBqJAAgAygCCAUgCAsgAUHYAGxqIANB2ABqQdgA/AoAACADIAFBAWoiBTYCDCADKAIYIgQgAygCEEYEQCAJEEkgAygCDCEFCyADKAIUIARBA3RqIgggCjsBBCAIIAY2AgAgAyAEQQFqNgIYIAMoAiQiBCAFQQF0SQRAIANBBGogBEEBdBCmAgsgAygCRCEEAkAgB0UEQCADIARBBGo2AkQMAQsgAyAEQQhqNgJEIANB2ABqIAMtAEgQpAINAQsgA0HMAGogA0EEaiABEKUCIAMoAkwNCAwDCyADQQA2AkwMAgsgBiABQdCvwQAQjQEACyAEIAtB4K/BABCNAQALIAMoAjghBCADKAJAIgEgAygCPCIFSQ0ACwwCC0HgzMIAQQE6AAAACyAAQYCAgIB4NgIADAYLIABBgICAgHg2AgAMAQsgAy8BVCECIAMoAlAhAUECQQIQswMiBUUNASAFIAI7AQAgA0EBNgJgIAMgBTYCXCADQQE2AlgCQCABRQ0AQQAhBiADKAIUIQcgAygCGCECQQEhBANAIAFBAWsiASACTw0EIAcgAUEDdGoiAS8BBCEJIAEoAgAhASADKAJYIARGBEAgA0HYAGoQSCADKAJcIQULIAUgBmpBAmogCTsBACADIARBAWoiBDYCYCAGQQJqIQYgAQ0ACyAEQQF2IgdFDQAgAygCXCIBIAZqIQQDQCABLwEAIQIgASAELwEAOwEAIAQgAjsBACAEQQJrIQQgAUECaiEBIAdBAWsiBw0ACwsgACADKAJgNgIIIAAgAykCWDcCAAsgAygCBCADKAIIQQhB2AAQTyADKAIQIAMoAhRBBEEIEE8gAygCHCADKAIgQQRBBBBPIAMoAiggAygCLEEEQQQQTyADKAI4IQAgAygCPCIEBEAgACEBA0AgASgCACABQQRqKAIAQQRBCBBPIAFBDGohASAEQQFrIgQNAAsLIAMoAjQgAEEEQQwQTwwDC0HgzMIAQQE6AAAACyABIAJBwK/BABCNAQALIABBADYCCCAAQoCAgIAgNwIACyADQbABaiQAC4ECAgV/An4jAEHwC2siAyQAIANBADYClAsgA0EMaiAAQQAQ3gECQAJAAkAgAygClAsiBEUEQCAALQBWIAFHDQEMAgsgAkECIAQgBEECTRsiBm4hByACIAZJDQIgBEEBdCECIAApA0AhCCAAKQM4IQkgA0EMaiEEA0AgA0GYC2ogACAELwEAEIsDAkACQAJAIAMvAewLRQ0AIAMpA9ALIAlSDQAgCEIAUg0AIAAQ4AFQDQELIANBmAtqIAEQpAINAQsgA0GYC2ogASAHEJ4CRQ0ECyAEQQJqIQQgAkECayICDQALDAELIAAQmQJBAXMhBQwBC0EBIQULIANB8AtqJAAgBQslAQF/QQEhAUGo/8EAIAAQpAIEf0EBBUGo/8EAIABBgCAQngILC5oBAgN/AX4gAFAEf0EABSABQQdxIQUgAUEDdkEHcSEGQQAhASAAIQcDQCABIAd6pyIBQQN2IAZrIgQgBEEfdSIEcyAEayIEIAFBB3EgBWsiASABQR91IgFzIAFrIgEgASAESRsiASACayIEQQAgASAETxtqIQEgB0IBfSAHgyIHQgBSDQALIAEgA2wLQQEgAHsiAKcgAEIBWBtuC6QDAgR/B34CQCABIAJBA3RqKQMAIAEpAxAiCkIIhiAKQgiIIAIbQn+FgyAKgyIHUARAQQAhAQwBCyAHQgF9IAeDIQkCQCAHeiILpyIDQQN0KQOoi0EiB0IBQQBBOCACGyIEIANBB3FyIgKtIgyGIg2DQgBSBH9BqIvBAAUgA0EDdCkDqIdBIgcgDYNQDQFBqIfBAAsgAkEDdGopAwAgB4MhCAtBASEBQn8gDIZCfyALhoUgCIMgCoN7p0EDdCADQQN2IARBA3YiBWsiAiACQR91IgJzIAJrQQF0aiECIAlQDQADQCAJeiEHIAlCAX0gCYMhCQJ+AkBCASAHpyIDQQdxIARyIgatIguGIgwgA0EDdCIBKQOoi0EiCINCAFIEf0Goi8EABSABKQOoh0EiCCAMg1ANAUGoh8EACyAGQQN0aikDACAIgwwBC0IACyEIQQEhASACQn8gC4ZCfyAHhoUgCIMgCoN7p0EDdCADQQN2IAVrIgMgA0EfdSIDcyADa0EBdGoiAyACIANJGyECIAlCAFINAAsLIAAgAjYCBCAAIAE2AgALtwEBBH8CQCAAUARAQQAhAQwBCyABQQN2QQdxIgUgAHqnIgJBA3ZrIgMgA0EfdSIDcyADayABQQdxIgMgAkEHcWsiASABQR91IgFzIAFraiEBIABCAX0gAIMiAFANAANAIAFB/wFxIgEgBSAAeqciAkEDdmsiBCAEQR91IgRzIARrIAMgAkEHcWsiAiACQR91IgJzIAJraiICIAEgAkkbIQEgAEIBfSAAgyIAQgBSDQALCyABQf8BcQtiAQF/AkAgAkKV+Kn6l7fem55/fkIxiKciAyABSQRAIAAgA0ECdGoiACAAKAIAQQFqIgA2AgAgAEUNASAAZ0Efcw8LIAMgAUG0sMEAEI0BAAtBvvbBAEHdAEHEsMEAEI4BAAvoFAIffhF/IwBBsAprIiMkAEEBISECQCAAKQMwIgggACABQQFzQQN0aikDAIMiBVANAEEAISEgACAALQBWIiRBA3RqKQMAIAiDUA0AIAAgJEEBc0EDdGopAwAgCIMiAlANACAAIAJ6pyAkEM0BQgBSDQAgACABEJoCRQRAQQEhISABICRGDQEgABCZAkEBcyEhDAELICNBgAI7AdgFIAApAwggACkDAIQiAkIIiCEJIAJCCIYhByAAKQMQIQMgI0HYBWohJANAIAcgCSAiICRqLQAAIiEbIQQDQCAEIgIgAiACQgiGIAJCCIggIRuEIgRSDQALICJBf3NBASEiIAAgIUEDdGopAwAgAkJ/hYMgA4MiAlBxDQALQQAhISACQgBSDQAgI0EIaiAAEIcDICMtAAgNACAFeqchKiAjQaAFaiEmICNBgAI7ARAgI0GABmohJEEAISIgI0HQBWohIQNAICFCADcDGCAhQn83AxAgIf0MAAAAAAAAAAAAAAAAAAAAAP0LAyAgISAAICNBEGoiJyAiai0AAEEDdGopAwAiAjcDACAhIAIgA4M3AwggJCEhICJBAWoiIkECRw0ACyAjQZAEaiIoICNB0AVqQeAA/AoAACAnQQBBgAT8CwAgACkDKCICIAApAyAiA4UhFyACIAODIgMgCIQhGCAAKQMYIAIgA4WEIAiEIRkgI0HYBWohKyAAKQM4IRogI0HoBGohLCAjQbgEaiEtICNB2ARqIS4gI0GoBGohLwNAICNB8ARqIChB4AD8CgAAICNBgAI7AdgFQQAhJEEAISEDQAJAIAAgISArai0AACIhQQN0aikDACINUARAQgAhDkIAIQ9CACEKQgAhEEIAIQtCACEMDAELICMpA5AEICMpA8AEhCITQn+FIRQgLSAsICEbKQMAIRsgLyAuICEbKQMAIRUgCCANgyICUEKAgICAgICAgH9C/wEgIUEBcSIiGyAagyIJUHIhMEL/AUKAgICAgICAgH8gIhshHEIBIAJ6IhGGIR1CfyARhiEeIBGnIiVBB3EhMSAlQThxISkgI0GgBGogI0HQBGogIhspAwBCf4UhByAjQZgEaiAjQcgEaiAiGykDACAThEJ/hSEfQgAhC0IAIRBCACEKQgAhD0IAIQxCACEOA0AgDXoiBqchIiAHIQUCQAJAAkACfwJAQQVBBiAYIAaIQgKGQgSDIBcgBohCAYZCAoOEIgIgGSAGiEIBg4QiA6cgA0IGWhsgAkIGURsiJUEFRwRAQn8hBSAlRQ0BC0IBIAaGIhYhAyAwRQRAQgAhBCAJIQIDQCACeiEDIAJCAX0gAoMhAkIBQQZBAiADp0EHcSAxSyInGyApcq2GIhJCfyADhiAehYRCAUEFQQMgJxsgKXKthiIghEIBIAOGIB2EQn+FgyATg1AEQCAgQgAgAyAGURsgEkIAIAYgEVEbhCAEhCEECyACQgBSDQALIAQgFoQhAwsgBSAUgyESA0AgAyICIBICfgJAAkACQAJAAkAgJUEBaw4FAQIDBAQACyACQv/+/fv379+//wCDIgNCB4ggAkL+/fv379+//36DIgRCCYiEIANCCYYgBEIHhoQgIRsMBAsgAkIIhiACQgiIhCIDQgKGQvz58+fPn7/+fIMgA0ICiEK//vz58+fPnz+DhCACQgGGQv79+/fv37//foMgAkIBiEL//v379+/fv/8Ag4QiA0IQhoQgA0IQiIQMAwsgAkIBhkL+/fv379+//36DIAJCAYhC//79+/fv37//AIOEIgNCCIggA0IIhoQMAgsgAkIBhkL+/fv379+//36DIAJCAYhC//79+/fv37//AIMgAkIIhiACQgiIhISEDAELIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDhCIDIAKEIgRCCIggBEIIhoQgA4QLIgSDIAKEIgNSDQALICNBEGogIkEDdGogAjcDACAEIAWDIAyEIQxBACAlQQVHDQEaIAJCACACIBZRIiIbIAuEIQsgBEIAICIbIAqEIQoMBAtCASAGhiECA0AgAiIEIAIgAkIIiCACQgiGICEbIB+DhCICUg0ACyAEQv/+/fv379+//wCDIgJCB4ggBEL+/fv379+//36DIgNCCYiEIAJCCYYgA0IHhoQgIRsgFYMhAwNAIAMiAiACIAJCCIggAkIIhiAhGyAUgyACQv/+/fv379+//wCDIgNCB4ggAkL+/fv379+//36DIgVCCYiEIANCCYYgBUIHhoQgIRsgFYOEhCIDUg0ACyACIASEIgIgHINCAFINASAjQRBqICJBA3RqIAI3AwAgAkL//v379+/fv/8AgyIDQgeIIAJC/v379+/fv/9+gyIEQgmIhCADQgmGIARCB4aEICEbIgQgDIQhDEEBCyAEIA6EIQ4gAiAPhCEPIAIgG4NCAFINAiACQgAgAkIBIAaGIgNRIiUbIAuEIQsgBEIAICUbIAqEIQoNAQwCC0EAISEMBgsgA0IAIAJCgYKEiJCgwIABIAZCB4OGQn+Fg1AbIBCEIRALIA1CAX0gDYMiDUIAUg0ACwsgI0EQaiIiQbAEQYAEICEbaiALNwMAQbgEQYgEICEbICJqIBA3AwBBwARBkAQgIRsgImogCjcDAEHIBEGYBCAhGyAiaiAPNwMAQdAEQaAEICEbICJqIA43AwBB2ARBqAQgIRsgImogDDcDAEEBISEgJEEBISRFDQALQQAhIiAjQfAEaiEhA0AgKCAiQTBsaiIkKQMAICEpAwBSDQEgJCkDCCAhKQMIUg0BICQpAxAgISkDEFINASAkKQMYICEpAxhSDQEgJCkDICAhKQMgUg0BICJBf3MgISkDKEEBISIgJiEhICQpAyhRIiRxDQALICRFDQALICNB0AVqIiQgI0EQakHgBPwKAABB0ARBoAQgARsgJGopAwAiAiAqQQN0ICRqKQMAgyIJQgBSBEAgACABQQFzQQN0aikDACAIQn+FgyEDIAJCf4UhCiAAIAFBA3RqKQMAIAiDIgh6p0EDdCAkaiEAA0BCACEEIAl6IgenQQN0KQOo80AiAiAKgyEFAkAgCEIAUgR+IAApAwAFQgALIAJCASAHhoRCf4WDIgdQDQBBACEhQQAhIiADQgBSBEAgAyECA0AgI0HQBWogAnqnQQN0aikDACAFgyIGIASEIQQgIiAGQgBSaiEiIAJCAX0gAoMiAkIAUg0ACwsgBCAFUg0AICIgBXunTw0DCyAJQgF9IAmDIQkgByAFQgGGQv79+/fv37//foMgBUIBiEL//v379+/fv/8Ag4QiAiAFhCIEQgiGIARCCIiEIAKEgyEHA0AgB0IAUgRAIAUgB3qnQQN0KQOo80BCf4WDIQZBACEhQgAhBEEAISIgA0IAUgRAIAMhAgNAICNB0AVqIAJ6p0EDdGopAwAgBoMiCyAEhCEEICIgC0IAUmohIiACQgF9IAKDIgJCAFINAAsLIAdCAX0gB4MhByAEIAZSDQEgIiAGe6dJDQEMBAsLIAlCAFINAAsLQQEhIQsgI0GwCmokACAhC54QAw5/EH4DeyMAQdAWayIEJAACQAJAIAEoAggiAyACSwRAIAEoAgQhAyAEQQA2ArAWIARBqAtqIgYgAyACQdgAbGoiDEEAEN4BIARBHGoiCSAGQYwL/AoAACABIAQoAqQLIgMgASgCQGo2AkAgA0UNASADQQF0IAlqIQ0gAUEwaiELIARBwBZqIQ4DQCAEQagLaiIDIAwgCS8BACIKEIsDAkAgBC0A/gsiByABLQBEIgVGDQAgAxCZAkUNACAAIAo7AQggACACNgIEIABBATYCAAwECwJAAkACfwJ/AkAgASAEQagLahCnAiIDIAEoAiAiBkkEQCABKAIcIANBAnRqKAIAQX9HDQQgBCkD2AsiFSAEKQOoCyIRIAQpA7ALIhQgBRsiF4MiE1AEQCAEKQPQCyEUQQAMBAsgE3oiGachBiAEKQO4CyIaIBQgESAFGyIYgyITQv/+/fv379+//wCDIhJCB4ggE0L+/fv379+//36DIhNCCYiEIBJCCYYgE0IHhoQgBRshFgJAIBggGkJ/hYMiE1AEQCAEKQPQCyEUDAELIBEgFIRCfiAZiYMiG/0SICH9DQABAgMEBQYHBwYFBAMCAQAhISAEKQPQCyIUIAQpA8gLIhGFIRwgBUEJdEGo+8AAaiEIIBEgFIMiESAVhCEdIAQpA8ALIBEgFIWEIBWEIR4gEyERA0AgEXohEiARQgF9IBGDIREgEqchAwJ+AkACQAJAAkACQAJAQQVBBiAdIBKIQgKGQgSDIBwgEohCAYZCAoOEIh8gHiASiEIBg4QiIKcgIEIGWhsgH0IGURtBAWsOBQECAwQFAAsgCCADQQN0aikDAAwFCyADQQN0KQOog0EMBAsgA0EGdCID/QAE4I9BIiIgIf1OIAP9AATAj0EiI/3RASAh/VEgIv1OIAP9AATQj0EiIiAh/U4gI/3RASAh/VEgIv1O/VAiIiAiICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAAwDCyAbIBJCOIMiEoinQQJ0QfgDcSADQQdxcjEAgIBAIBKGIANBBnQiA/0ABPCPQSIiICH9TiAD/QAEwI9B/dEBICH9USAi/U4iIiAiICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQMAgsgGyASQjiDIhKIp0ECdEH4A3EgA0EHcXIxAICAQCAShiADQQZ0IgP9AATwj0EiIyAh/U4gA/0ABMCPQSIi/dEBICH9USAj/U4iIyAjICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgA/0ABOCPQSIjICH9TiAi/dEBICH9USAj/U4gA/0ABNCPQSIjICH9TiAi/dEBICH9USAj/U79UCIiICIgIf0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhAwBCyADQQN0KQOo80ALIBaEIRYgEUIAUg0ACwsgEyAVgyAGQQJBCxCgAkEFQQAgFkJ/hSAZiKdBAXEbaiATIBVCf4WDIAZBAkEDEKACaiAGQQN0KQOo80AgFiAXhEJ/hYN7p0EDbGohCCAXIBpCASAGrYaEQn+FgyERIBQgGINCAFINASAEQRBqIARBqAtqIAUQoQIgBCgCEEEBcQRAIAQoAhQgEXunQQF0akKBgYCAgICAgIF/IAYQogJBA2xqQR5qDAMLIAVBAXMhDyAEKQPACyERIAQpA8gLIRMgBEKqq6mtpbWV1dUANwPIFiAEQtXU1tLayuqqqn83A8AWIBMgFEJ/hYMhEkEAIQVBACEDAn4CQANAIBIgDiAFQQN0aikDACIXQn+FgyARhCIWIBiDQgBSBEBBASEFIANBAXFBASEDRQ0BDAILCyAXQoGBgICAgICAgX+DDAELIBQgE0J/hYMgEYQgEoQhFkKBgYCAgICAgIF/CyESAn8gFiAYQn+FgyIRUARAIARBCGogBEGoC2ogDxChAiAEKAIMQQ9qQQ8gBCgCCEEBcRsMAQsgESAGQQFBAxCgAgsgEiAGEKICQQlsakEoagwCCyADIAZBkLDBABCNAQALQoGBgICAgICAgX8gBhCiAkEDbCARe6dBC2xqCyAIagshBSABKAIoIgMgASgCLCIGIAdBCkEGIBQgBCkDyAsiE4MiEiAVhCAKQQZ2IgetIhGIQgKGQgSDIBMgFIUgEYhCAYZCAoOEIhMgBCkDwAsgEiAUhYQgFYQgEYhCAYOEIhGnIBFCBlobQQF0IBNCBlEbIAVBCnQgB0E/cUEEdHJycq0QowIhCAJAIAMgBiAVEKMCIAVqIgUgCEEGbGoiByABKAI4IgNJDQAgAyAHQQFqIgZPBEAgASAGNgI4IAMgBkYNASABKAI0IAhByABsIAVBDGxqakEQaiEFIAcgA2tBAWohAwNAIAVBBGsoAgAgBSgCAEEEQQgQTyAFQQxqIQUgA0EBaiIDDQALIAYhAwwBCyAGIANrIgYgCygCACADa0sEQCALIAMgBkEEQQwQUiABKAI4IQMLIAEoAjQgA0EMbGohBQNAIAVCgICAgMAANwIAIAVBCGpBADYCACAFQQxqIQUgA0EBaiEDIAZBAWsiBg0ACyABIAM2AjgLIAMgB00NASABKAI0IAdBDGxqIgMoAggiBiADKAIARgRAIAMQSQsgAygCBCAGQQN0aiIFIAo7AQQgBSACNgIAIAMgBkEBajYCCCABIAcgASgCPCIDIAMgB0sbNgI8CyAJQQJqIgkgDUcNAQwDCwsgByADQaSwwQAQjQEACyACIANB0K/BABCNAQALIABBADYCAAsgBEHQFmokAAulAQEGfyMAQRBrIgIkACACQQRqQX8gARBZIAAoAhggACgCHEEEQQQQTyAAIAIoAgw2AiAgACACKQIENwIYAkAgACgCCCIGBEAgACgCHCEHIAAoAiAhBCAAKAIEIQEDQCAAIAEQpwIiBSAETw0CIAcgBUECdGogAzYCACABQdgAaiEBIAYgA0EBaiIDRw0ACwsgAkEQaiQADwsgBSAEQfCvwQAQjQEAC44BAQV/IAAoAiAiA0EBayIEIAEQiQOncSECAkACQCADBEAgACgCBCEFIAAoAgghAyAAKAIcIQYDQCAGIAJBAnRqKAIAIgBBf0YNAyAAIANPDQIgBSAAQdgAbGogARCcAg0DIAJBAWogBHEhAgwACwALIAJBAEGAsMEAEI0BAAsgACADQdCvwQAQjQEACyACC8IBAgF+BH8jAEHwC2siAyQAQgEhAgJAAkACQAJAIAEOAwMBAgALIANBADYClAsgA0EMaiAAQQAQ3gEgAygClAsiBEUEQEIAIQIMAwsgAUEBayEFQgAhAiADQQxqIQEDQCADQZgLaiIGIAAgAS8BABCLAyABQQJqIQEgBiAFEKgCIAJ8IQIgBEEBayIEDQALDAILIAAQ2AGtIQIMAQsgAC0AVkUEQCAAEKkCrSECDAELIAAQqgKtIQILIANB8AtqJAAgAgukFwMifgl7CX8jAEHwG2siLSQAA0AgLUGYG2ogLGpBgOABOwEAICxBAmoiLEEIRw0ACyAtQgA3A5AbIC0gLSkDmBs3A4gbIC1BCGogABDbASAtKAKUGyIuQQVrQXxPBEAgLUGIG2ohLANAIC1BmBtqIi8gACAsLwEAEIsDICxBAmohLCAvENgBIDBqITAgLkEBayIuDQALCyAtKAKQGyIsBEAgLUEIaiIvICxBGGxqITMgADEAP0I4hiEdIAApAwghGyAAKQMAIR4gACkDMCEfIAD9AAMgIScgAP0AAxAhKANAIC8tABQiMkEFdCIA/QAEoO1AISkgAP0ABJDtQCEqIC8pAwghICAvKQMAIQEgLygCECI0rSEhA0AgHyABIhxCACABfYMiDyAhikIAIDQbICCEIiIgD4QiA0J/hSIQgyIBIA9CACAyQQVGG4QhFSAbIA9Cf4WDIgkgAyAehSIKhCIL/RIgJP0NAAECAwQFBgcHBgUEAwIBACEkICogD/0SIiP9TiAQ/RIiJSAo/U79UCIm/R0AIhIgCYMhBCApICP9TiAlICf9Tv1QIiP9HQEhFiAj/R0AIRcgJv0dASETIAlCf4UhDAJAAkACfgJAAn8CQAJAAkACQCABIBuDIgNQBEBBACEsDAELIAN6IhinIjFBA3QiACkDqINBIBODIAApA6j/QCASg4QgACkDqPNAIhQgFYOEIAqDIQdCACENAkAgACkDqItBIg4gCiAXgyIDgyIBUARAQgAhCAwBC0J/IBiGIRFCACEIA0AgAXohAiABQgF9IAGDIQEgAqdBA3QpA6iLQUJ/IAKGIBGFgyAOgyIGIAuDIgUgBUIBfYNQBEBCASAChiICQgAgBVAbIAeEIQcgAiAIhCAGhCEICyABQgBSDQALCyAAKQOoh0EiESAKIBaDIgaDIgFCAFIEQEJ/IBiGIRkDQCABeiECIAFCAX0gAYMhASACp0EDdCkDqIdBQn8gAoYgGYWDIBGDIhogC4MiBSAFQgF9g1AEQEIBIAKGIgJCACAFUBsgB4QhByACIA2EIBqEIQ0LIAFCAFINAAsLIAwgFIMhBSAIIA2EIRkCfwJ+AkAgECAdgyIBUA0AIAdCAFINACABIAsgMUE4ca0iAYinQQJ0QfgDcSAxQQdxcjEAgIBAIAGGgyIUUA0AQQEhLCAFQoCAgICAgICA/gCEDAELQgAhFEEAIiwgBVANARogBQshECAKIBKDIgFCCYZCgPz79+/fv/9+gyABQgeGQoD+/fv379+//wCDhCEBIDFBBnT9AATAj0ECQCAAKQOo90AgEyAVhIMgCoNQDQAgCiAVgyICQgBSBEAgAnqnQQN0KQOo80AgAYQhAQsgCiATgyICUA0AA0AgAnqnQQN0KQOog0EgAYQhASACQgF9IAKDIgJCAFINAAsLICT9USEjIANCAFIEQANAIAN6pyIAQQN0KQOoi0EgEINCAFIEQCAAQQZ0IgD9AATgj0EiJSAj/U4gAP0ABMCPQSIm/dEBICP9USAl/U4gAP0ABNCPQSIlICP9TiAm/dEBICP9USAl/U79UCIlICUgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAGEIQELIANCAX0gA4MiA0IAUg0ACwtCASAYhiEDIAZCAFIEQCADIAuFIQIDQCAGeiIapyIAQQN0KQOoh0EgEINCAFIEQCABIAIgGkI4gyIBiKdBAnRB+ANxIABBB3FyMQCAgEAgAYYgAEEGdCIA/QAE8I9BIiUgI/1OIAD9AATAj0H90QEgI/1RICX9TiIlICUgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIQhAQsgBkIBfSAGgyIGQgBSDQALCyAFIAFCf4WDe6chLgJAICxFDQACQCAUIANCAX0iBYMiAlANACAFQv//////////e4NC//////////8HhSADhCIQIAJCAX1C//////////9zg0L//////////wuFhCACQn+FgyADhSALg0IAUg0AIAEgEIMgAiANg4RQIC5qIS4LIBRCACADfYMiAlANACADIAVC//////////+/f4NC////////////AIUgA4QiAyACQgF9Qv//////////n3+DQv//////////P4WEIAJCf4WDhSALg0IAUg0AIC4gASADgyACIA2DhFBqDAELIC4LISwgCSAZgyEDIAdCAFINASADQgBSDQILIAQiAyEGIAkhAgwGCyAHIAdCAX2DQgBSDQYgAyAJhSECQgEgB3oiBIYiAyAOg1ANAUGoi8EADAILIAkgF4MgCIMiAUIAUgRAA0AgLCABeqdBBnQiAP0ABOCPQSIjICT9TiAA/QAEwI9BIiX90QEgJP1RICP9TiAA/QAE0I9BIiMgJP1OICX90QEgJP1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCIN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAkgFoMgDYMiAUIAUgRAA0AgLCABeiIDpyIAQQZ0Ii79AATwj0EiIyAk/U4gLv0ABMCPQf3RASAk/VEgI/1OIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCyADQjiDIgOIp0ECdEH4A3EgAEEHcXIxAICAQCADhoQgDYN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAkgGUJ/hYMiAiASgyIBIAQgCIMiDiAIQgeGg4QhAyABIAhCCYYgDoOEIQYgAUKBgoSIkKDAgAEgMa1CB4OGIASDhCEEDAQLIAMgEYNQDQEgESEOQaiHwQALIASnQQN0aikDACAOgwwBC0IAC0J/IASGQn8gGIaFgyAHhCEMIAIgEoMiAyEGIAMhBAsgAiATgyIBQgBSBEADQCAsIAF6p0EDdCkDqINBIAyDe6dqISwgAUIBfSABgyIBQgBSDQALC0EAIQBBACEuIAIgF4MiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAIiMhJQNAIAF6p0EGdCIu/QAE4I9BIiYgJP1OIC79AATAj0EiK/3RASAk/VEgJv1OICX9UCElIC79AATQj0EiJiAk/U4gK/3RASAk/VEgJv1OICP9UCEjIAFCAX0gAYMiAUIAUg0ACyAjIAz9EiAk/Q0AAQIDBAUGBwcGBQQDAgEAIiP9TiIm/R0Ae6cgJv0dAXunaiAlICP9TiIj/R0Be6dqICP9HQB7p2oFQQALICxqIS4gC0J/hSIOIARCCIiDIgRCCIghBSACIBaDIgFCAFIEf/0MAAAAAAAAAAAAAAAAAAAAACEjQQAhLANAIAF6IgKnIgBBBnQiMf0ABPCPQSIlICT9TiAx/QAEwI9B/dEBICT9USAl/U4gI/1QISMgLCALIAJCOIMiAoinQQJ0QfgDcSAAQQdxcjEAgIBAIAKGIAyDe6dqISwgAUIBfSABgyIBQgBSDQALICwgIyAM/RIgJP0NAAECAwQFBgcHBgUEAwIBAP1OIiT9HQF7p2ogJP0dAHunagVBAAsgLmohLCAKIAyDIgIgBkIJiEL//v379+/fP4MiEYMiASAEIAyDIgSEIAIgA0IHiEL+/fv379+//wCDIgODIgKEQv8Bg0IAUgR+ICwgAkL+AYN7pyABQv8Ag3unIARC/wGDe6dqakECdGohLCACQoD8+/fv37//AIMhAiABQoD+/fv3798/gyEBIARCgP7///////8AgwUgBAt7pyABe6cgAnunICwgBSAOgyAMg0KAgICA8B+De6dqampqISwgAyARhEIAICJCCIYgD0IIiIMgMhuDIgNQDQAgLSAVNwPIGyAtIBY3A8AbIC0gFzcDuBsgLSATNwOwGyAtIBI3A6gbIC0gCTcDoBsgLSAKNwOYGyAsIC1BmBtqQQEgA3qnEIYDe6dqISwLIA8gHIUhASAsIDBqITAgDyAcUg0ACyAvQRhqIi8gM0cNAAsLIC1B8BtqJAAgMAv3FgMifgl7CX8jAEHwG2siLiQAA0AgLkGYG2ogLGpBgOABOwEAICxBAmoiLEEIRw0ACyAuQgA3A5AbIC4gLikDmBs3A4gbIC5BCGogABDbASAuKAKUGyItQQVrQXxPBEAgLkGIG2ohLANAIC5BmBtqIi8gACAsLwEAEIsDICxBAmohLCAvENgBIDBqITAgLUEBayItDQALCyAuKAKQGyItBEAgLkEIaiIvIC1BGGxqITMgADEAOCEdIAApAwghHiAAKQMAIRsgACkDMCEfIAD9AAMgISggAP0AAxAhKQNAIC8tABQiMkEFdCIA/QAEoO1AISogAP0ABJDtQCErIC8pAwghICAvKQMAIQEgLygCECI0rSEhA0AgHyABIhxCACABfYMiEiAhikIAIDQbICCEIiIgEoQiBkJ/hSIHgyICIBJCACAyQQVGG4QhFyAGIB6FIgsgGyASQn+FgyIMhCIN/RIgJP0NAAECAwQFBgcHBgUEAwIBACEkICsgEv0SIiX9TiAH/RIiIyAp/U79UCIm/R0AIhUgDIMhBiAqICX9TiAjICj9Tv1QIiP9HQEhGCAj/R0AIRkgJv0dASEWIAxCf4UhDgJAAkACfgJAAn8CQAJAAkACQCACIBuDIgJQBEBBACEsDAELIAJ6IhqnIjFBA3QiACkDqINBIBaDIAApA6j7QCAVg4QgACkDqPNAIg8gF4OEIAuDIQhCACEQAkAgACkDqItBIhMgCyAZgyICgyIBUARAQgAhCQwBC0J/IBqGIQVCACEJA0AgAXohAyABQgF9IAGDIQEgA6dBA3QpA6iLQUJ/IAOGIAWFgyATgyIKIA2DIgQgBEIBfYNQBEBCASADhiIDQgAgBFAbIAiEIQggAyAJhCAKhCEJCyABQgBSDQALCyAAKQOoh0EiCiALIBiDIhGDIgFCAFIEQEJ/IBqGIQQDQCABeiEDIAFCAX0gAYMhASADp0EDdCkDqIdBQn8gA4YgBIWDIAqDIgUgDYMiFCAUQgF9g1AEQEIBIAOGIgNCACAUUBsgCIQhCCADIBCEIAWEIRALIAFCAFINAAsLIA4gD4MhBSAJIBCEIQ8CfwJ+AkAgByAdgyIDUA0AIAhCAFINACADIA0gMUE4ca0iA4inQQJ0QfgDcSAxQQdxcjEAgIBAIAOGgyIUUA0AQQEhLCAFQv4AhAwBC0IAIRRBACIsIAVQDQEaIAULIQMgCyAVgyIEQgeIQv79+/fv37//AIMgBEIJiEL//v379+/fP4OEIQEgMUEGdP0ABMCPQQJAIAApA6j3QCAWIBeEgyALg1ANACALIBeDIgRCAFIEQCAEeqdBA3QpA6jzQCABhCEBCyALIBaDIgRQDQADQCAEeqdBA3QpA6iDQSABhCEBIARCAX0gBIMiBEIAUg0ACwsgJP1RISUgAkIAUgRAA0AgAnqnIgBBA3QpA6iLQSADg0IAUgRAIABBBnQiAP0ABOCPQSIjICX9TiAA/QAEwI9BIib90QEgJf1RICP9TiAA/QAE0I9BIiMgJf1OICb90QEgJf1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgAYQhAQsgAkIBfSACgyICQgBSDQALC0IBIBqGIQcgEUIAUgRAIAcgDYUhBANAIBF6IgKnIgBBA3QpA6iHQSADg0IAUgRAIAQgAkI4gyICiKdBAnRB+ANxIABBB3FyMQCAgEAgAoYgAEEGdCIA/QAE8I9BIiMgJf1OIAD9AATAj0H90QEgJf1RICP9TiIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCABhCEBCyARQgF9IBGDIgIhESACQgBSDQALCyAFIAFCf4WDe6chLQJAICxFDQACQCAUIAdCAX0iA4MiBVANACADQnuDQgeFIAeEIgIgBUIBfUJzg0ILhYQgBUJ/hYMgB4UgDYNCAFINACABIAKDIAUgEIOEUCAtaiEtCyAUQgAgB32DIgVQDQAgA0K/f4NC/wCFIAeEIgIgBUIBfUKff4NCP4WEIAVCf4WDIAeFIA2DQgBSDQAgLSABIAKDIAUgEIOEUGoMAQsgLQshLCAMIA+DIQIgCEIAUg0BIAJCAFINAgsgBiICIREgDCEEDAYLIAggCEIBfYNCAFINBiACIAyFIQRCASAIeiIDhiIGIBODUA0BQaiLwQAMAgsgDCAZgyAJgyIBQgBSBEADQCAsIAF6p0EGdCIA/QAE4I9BIiMgJP1OIAD9AATAj0EiJv3RASAk/VEgI/1OIAD9AATQj0EiIyAk/U4gJv3RASAk/VEgI/1O/VAiIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAJg3unaiEsIAFCAX0gAYMiAUIAUg0ACwsgDCAYgyAQgyIBQgBSBEADQCAsIAF6IgKnIi1BBnQiAP0ABPCPQSIjICT9TiAA/QAEwI9B/dEBICT9USAj/U4iIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACANIAJCOIMiAoinQQJ0QfgDcSAtQQdxcjEAgIBAIAKGhCAQg3unaiEsIAFCAX0gAYMiAUIAUg0ACwsgDCAPQn+FgyIEIBWDIgogBiAJgyIDIAlCCYiDhCECIAogCUIHiCADg4QhESAKQoGChIiQoMCAASAxrUIHg4YgBoOEIQYMBAsgBiAKg1ANASAKIRNBqIfBAAsgA6dBA3RqKQMAIBODDAELQgALQn8gA4ZCfyAahoWDIAiEIQ4gBCAVgyICIREgAiEGCyAEIBaDIgFCAFIEQANAICwgAXqnQQN0KQOog0EgDoN7p2ohLCABQgF9IAGDIgFCAFINAAsLQQAhAEEAIS0gBCAZgyIBQgBSBH/9DAAAAAAAAAAAAAAAAAAAAAAiJyElA0AgAXqnQQZ0Ii39AATgj0EiIyAk/U4gLf0ABMCPQSIm/dEBICT9USAj/U4gJf1QISUgLf0ABNCPQSIjICT9TiAm/dEBICT9USAj/U4gJ/1QIScgAUIBfSABgyIBQgBSDQALICcgDv0SICT9DQABAgMEBQYHBwYFBAMCAQAiJv1OIiP9HQB7pyAj/R0Be6dqICUgJv1OIiP9HQF7p2ogI/0dAHunagVBAAsgLGohMSANQn+FIhMgBkIIhoMiBkIIhiEFIAQgGIMiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAISdBACEsA0AgAXoiA6ciLUEGdCIA/QAE8I9BIiMgJP1OIAD9AATAj0H90QEgJP1RICP9TiAn/VAhJyAsIA0gA0I4gyIDiKdBAnRB+ANxIC1BB3FyMQCAgEAgA4YgDoN7p2ohLCABQgF9IAGDIgFCAFINAAsgLCAnIA79EiAk/Q0AAQIDBAUGBwcGBQQDAgEA/U4iJP0dAXunaiAk/R0Ae6dqBUEACyAxaiEsIAsgDoMiCiARQgeGQoD+/fv379+//wCDIgODIgEgBiAOgyIPhCAKIAJCCYZCgPz79+/fv/9+gyIGgyIEhEKAgICAgICAgAFaBEAgLCAEQoCAgICAgICAfoN7pyABQoCAgICAgICA/wCDe6cgD0KAgICAgICAgH+De6dqakECdGohLCABQoD+/fv3798/gyEBIA9CgP7///////8AgyEPIARCgPz79+/fv/8AgyEECyAPe6cgAXunIAR7pyAsIAUgE4MgDoNCgICA+A+De6dqampqISwgAyAGhEIAIBJCCIYgIkIIiIMgMhuDIgZQDQAgLiAXNwPIGyAuIBg3A8AbIC4gGTcDuBsgLiAWNwOwGyAuIBU3A6gbIC4gCzcDoBsgLiAMNwOYGyAsIC5BmBtqQQAgBnqnEIYDe6dqISwLIBIgHIUhASAsIDBqITAgEiAcUg0ACyAvQRhqIi8gM0cNAAsLIC5B8BtqJAAgMAviCAMOfxR+BHsjAEHwG2siAiQAQgEhEwJAAkACQAJAIAEOAgMAAQtBACEBA0AgAkGYG2ogAWpBgOABOwEAIAFBAmoiAUEIRw0ACyACQgA3A4gbIAIgAikDmBs3A4AbIAIgABDbAUEAIAIoAowbIgEgAUEESyIBGyIFBEBBAiACQYAbaiABGyEBIAVBAXQhBANAIAJBmBtqIgMgACABLwEAEIsDIAIgAzYClBsgAUECaiEBIARBAmsiBA0ACwsgBa0hEyACKAKIGyIBRQ0CIAIgAUEYbGohB0KAgICAgICAgH9C/wEgAC0AViIDGyEZIAApAwAiFiAAKQMIIhcgAxshGkH//wMgAC8BVEEBaiIBIAFB//8DTxshCEGww8EAQbC/wQAgAxshCUGwv8EAQbDDwQAgAxshBiADQQFzIQogACkDKCIRIAApAyAiEoUhGyAAKAJQQQFqIgFBfyABGyELIBEgEoMiFCAAKQMwIhiEIRwgACkDECId/RIgACkDGCIQ/R4BISQgEv0SIBH9HgEhJSAQIBEgFIWEIBiEIR4gAC0AVyEMIAApA0ghHyAAKQM4ISAgAiEBDAELIAJBADYCiAsgAiAAQQAQ3gEgAigCiAsiBEUEQEIAIRMMAgsgAUEBayEFQgAhEyACIQEDQCACQZgbaiIDIAAgAS8BABCLAyABQQJqIQEgAyAFEKsCIBN8IRMgBEEBayIEDQALDAELA0AgASkDCCEhIAEpAwAhEiABKAIQIg2tISIDQCAdIBJCACASfYMiESAiikIAIA0bICGEIhSDIRUgFHqnQT9xIQ4gEnoiEKdBP3FBA3QiDyAGIAEtABQiBEEKdGpqKQMAIAYCfwJAAn8CQAJAIBEgGoNCAFIEQEEFQQYgHCAQiEIChkIEgyAbIBCIQgGGQgKDhCIjIB4gEIhCAYOEIhCnIBBCBlobICNCBlEbIQBBACEFIBVQDQEMBAsgFVANAUEAIQVBBiEADAMLIABBBkYNAEEADAELQQYhACAICyEFIAQMAQtBAAtBCnRqIA5BA3RqKQMAIB+FhSEQIABBBkcEQCAJIABBCnRqIA9qKQMAIBCFIRALIAIgDDoA7xsgAiAKOgDuGyACIAU7AewbIAIgCzYC6BsgAiAQNwPgGyACIBcgESAUhCIQhSAXIBFCf4UiFYMgAxs3A6AbIAIgFSAWgyAQIBaFIAMbNwOYGyACQgAgFEIIiCAUQgiGIAMbIBFCCIYgEUIIiCADG4MgBBs3A9gbIAIgGCAQQn+FIhSDIBFCACAEQQVGIgAbhDcDyBsgAiAgIBlCACAAGyAQhEJ/hYM3A9AbIAIgBEEFdCIA/QAEoO1AIBH9EiIm/U4gJSAU/RIiJ/1O/VD9CwO4GyACIAD9AASQ7UAgJv1OICcgJP1O/VD9CwOoGyACIAJBmBtqNgKUGyATQgF8IRMgESASUSARIBKFIRJFDQALIAFBGGoiASAHRw0ACwsgAkHwG2okACATC0sBAn8jAEEgayIBJAAgAEEVTwRAIAFBATYCHCABQbzxwAA2AhggAUEMaiIAQdaLwAAgAUEYahBaQRUgABDTASECCyABQSBqJAAgAguZBAIHfwR+QYCU69wDIQcCQCACRQ0AIAEgAmohBEECIQYCfgJAA0BBACEDAkADQCABIANqLQAAQTprQf8BcUH2AUkNASABIANBAWoiA2ogBEcNAAsgAiEDCyADRQ0DIAIgA2shCCABIANqIQVCACEKQQAhBANAIAEgBGotAABBMGsiCUH/AXFBCUsNBEL/////DyAKQgp+IAmtQv8Bg3wiCiAKQv////8PWhshCiADIARBAWoiBEcNAAsgCiALQjx+fCELAkAgBkEERgRAIAIgA0YNAyAFLQAAIQMMAQsgAiADRg0CIAUtAAAiA0E6Rw0AIAEgAmohBCAGQQFqIQYgBUEBaiEBIAhBAWsiAg0BDAQLCyADQf8BcUEuRw0CIAhBAWsiAUUNAiAFQQFqIQRBACEDAkADQCADIARqLQAAQTprQf8BcUH2AUkNASABIANBAWoiA0cNAAsgASEDCyADRQ0CQgAhCkEAIQICQCADQQFGBEAMAQsgBS0AAkEwa61C/wGDQgp+IQwgA0EDSQ0AIAUtAANBMGshAiADQQNGDQAgBS0ABEE1a0H/AXFB+wFJrSEKCyABIANHDQIgBC0AAEEwa61C/wGDQuQAfgwBC0EAIQJCACEKQgALIQ0gACANIAtC6Ad+fCAMfCACrUL/AYN8IAp8IgpC6AeAIgs3AwAgCiALQugHfn2nQcCEPWwhBwsgACAHNgIIC/MCAQd/IwBB0ABrIgIkACACIAE2AhQgAiAANgIQAkACQAJAIAFBB00EQEECIQMgAUUNAwNAIAAtAABBLEYNAiAAQQFqIQAgAUEBayIBDQALDAMLIAJBCGpBLCAAIAEQkgEgAigCCEEBRw0BC0EAIQNBACEBQQAhAANAIAJBGGogAkEQahCzAgJAIAIoAhgEQCACKAIoIQQCQCACKAIsQQNrDgICAAMLIAQoAABB5eyF4wZHDQIgAkE4aiACKAIwIAIoAjQQrwIgAigCOEECRg0CIAMgAi0ATiACLQBNIgRBAXNxIAItAExBAXNxIgVBAXEiByACKAJIIgggBkkgBUF/cyADcSADIAdxG0EBcSIFGyEDIAYgCCAFGyEGIAAgBHIhAAwCCyADQQFxRQ0CIABBf3MgBkETS3EgAXJBAXEhAwwDCyABIAQvAAAgBEECai0AAEEQdHJB5ezBA0ZyIQEMAAsAC0ECIQMLIAJB0ABqJAAgAwvaBwILfwF+AkACQCACRQ0AAn8gAS0AACIIQSNHBEAgASEKIAgMAQsgAkEBayICRQ0BIAFBAWohCiABLQABCyEDIAohBCACIQcCQAJAIANB/wFxQStrDgMAAQABCyACQQFrIgdFDQEgCkEBaiEECyACIApqIQNBACEBAkADQCABIARqLQAAQTprQf8BcUH2AUkNASAEIAFBAWoiAWogA0cNAAsgByEBCyAHIAFrIQYgASAEaiEFAn8CQAJ/An8CQAJAAkAgAQRAIAQhAwNAIAMtAABBMGsiCUH/AXFBCk8NAkL/////DyAOQgp+IAmtQv8Bg3wiDiAOQv////8PWhshDiADQQFqIQMgAUEBayIBDQALIA6nIQtBASEDIAhBI0cNAkEBIQlBAAwEC0EAIQMgCEEjRwRADAILQQEhCUEADAMLQQAhAyAIQSNGDQELIAZFBEBBACEJQQAhCEEADAULIAUtAABBLkcEQEEAIQhBACEJIAQgB2oMAwsgBUEBaiEFIAZBAWshBkEAIQlBAQwBC0EBIQlBAAshCCAGRQ0BIAUgBmoLIQQgAyEHQQAhAQJAA0AgASAFai0AAEE6a0H/AXFB9gFJDQEgBSABQQFqIgFqIARHDQALIAYhAQsgASAFaiEFIAchAyAGIAFrIgQgAUUNARoMAwtBAAshBEEBIQcgAw0BCyAAQQI2AgAPCyACIARrIQYCQCACIARPBEBBACEBAkAgBEUNAANAIAEgBWotAABBIkcNASAEIAFBAWoiAUcNAAsgBCEBCwJAIAACfyABIARGBEAgC0EAIAcbIQRBACEFQQAMAQsCQCABIAVqIgItAAAiDEEsaw4EAAQEAAQLIAJBAWohBUEAIQMCQCAEIAFBf3NqIgJFDQADQCADIAVqLQAAIg1BIU8gDUEiR3ENASACIANBAWoiA0cNAAsgAiEDCyACIANrIgJFDQEgAyAFaiEFIANBf3MgBGogAWshA0EAIQECQANAIAEgBWotAABBOmtB/wFxQfYBSQ0BIAMgAUEBaiIBRw0ACyACIQELIAFFDQFCACEOQQAhBANAIAQgBWotAABBMGsiA0H/AXFBCUsNAkL/////DyAOQgp+IAOtQv8Bg3wiDiAOQv////8PWhshDiABIARBAWoiBEcNAAsgASACRw0DIAtBACAHGyEEIA6nIQNBASEFIAxBLEYLOgAWIAAgCDoAFSAAIAk6ABQgACAENgIQIAAgBjYCDCAAIAo2AgggACADNgIEIAAgBTYCAA8LIABBAjYCAA8LQQAgBiACQfDBwAAQkQEACyAAQQI2AgAL3AICA38BfCMAQSBrIgQkACAEIAIgAxCvAgJAAkACQCAEKAIAIgVBAkYNACAELQAWQQFxRQ0AIAQtABVBAXENAEEBIQMgBC0AFEEBcUUNAQsgAEGAgICAeDYCAAwBCyABKAIALQAAIQEgBCgCDARAQX9BASAEKAIILQAAQS1GGyEDCyAEKAIQIQIgBCgCBCEGAn8CQAJ8IAFBAXEEQCACQYD6AWtBgAZJDQIgA0H/////ByACIAJB/////wdPG2y3RAAAAAAAAFlAowwBCyADQf////8HIAIgAkH/////B08bbLcLIQdBAAwBCyADQf////8HQf//ASACayICIAJBAXZrIgIgAkH/////B08bbCECQQELIQEgBCAGNgIUIAQgBTYCECAEIAc5AwggBCACNgIEIAQgATYCACAEQQs2AhwgBCAENgIYIABB65/AACAEQRhqEFsLIARBIGokAAuCAgEIfyMAQRBrIgMkAAJAQQFBARCzAyIFBEAgBUEuOgAAIANBATYCDCADIAU2AgggA0EBNgIEQQEhBANAIAJBCkkNAiAEIQZBAUECIAEgAkEKbiICbiIJQTBqwCIHQQBOIgobIgggAygCBCAEa0sEfyADQQRqIAQgCEEBQQEQUiADKAIIIQUgAygCDAUgBgsgBWoiBiAKBH8gBwUgBiAHQb8BcToAASAHQcABcUEGdkFAcgs6AAAgAyAEIAhqIgQ2AgwgASACIAlsayIBDQALIAAgAygCDDYCCCAAIAMpAgQ3AgAgA0EQaiQADwtBARBdAAtBpfbBAEEzQcDCwAAQjgEAC4gEAQd/IwBBQGoiByQAIAcgAjYCBCAHIAE2AgBBACEBIAdBADYCECAHQoCAgIAQNwIIQQEhCANAIAdBFGogBxCzAgJAAkAgBygCFCIJBEAgBygCICEKIAcoAhwhDSAHKAIYIQIgBCAHKAIoRgRAIAcoAjAhCyAHKAIsIQwgBygCJCADIAQQvQFFDQILIAdBgICAgHg2AjQMAgsgBygCACEDAkACQCAHKAIEIgIgBygCCCABa0sEQCAHQQhqIAEgAkEBQQEQUiAHKAIQIQEMAQsgAkUNAQsgAkUNACAHKAIMIAFqIAMgAvwKAAALIAAgBykCCDcCACAAIAEgAmo2AgggB0FAayQADwsgB0E0aiAFIAwgCyAGEQQACwJAAkAgBygCCCILIAFrIAJJBEAgB0EIaiABIAJBAUEBEFIgBygCDCEIIAcoAhAhAQwBCyACRQ0BCyACBEAgASAIaiAJIAL8CgAACyAHKAIIIQsgBygCECEBCyAHIAEgAmoiATYCECAHKAI4IQkCQAJAIAogBygCPCAHKAI0IgxBgICAgHhGIgobIgIgCyABa0sEQCAHQQhqIAEgAkEBQQEQUiAHKAIQIQEMAQsgAkUNAQsgBygCDCEIIAJFDQAgASAIaiANIAkgChsgAvwKAAALIAcgASACaiIBNgIQIAoNACAMIAlBAUEBEE8MAAsAC8MFARB/IAEoAgQiCyEIIAEoAgAiESEMAkACQAJAA0BBACECAkAgCCIDRQ0AA0AgAiAMai0AAEHbAEYNASADIAJBAWoiAkcNAAsgAyECCyACIANGBEAgAEEANgIADwsgAiAMaiINQQFqIgVBACACIANHGyEMIAMgAmsiCUEBayIIRQ0AIA1BAmohDyANLQABQSVHDQAgCUECayIHRQ0AQQAhBgNAAkACQCAGIA9qIgotAAAiBEHfAEYNACAEQTprQf8BcUH1AUsNACAEQd8BcUHbAGtB/wFxQeYBSQ0BCyAFQQFqIQUgBkEBaiIGIAdHDQEMAgsLIAcgBmshDiAGRQ0AIAotAABBIEsNACAGQQFqIAhGDQAgAiADayAGakECaiEDQQAhBEEAIQIDQAJAIAIgBCAKaiIQLQAAIgdBIkZqIQICQAJAAkACQCAHQdsAaw4DAAIAAQsgAkGAAUsNAyACQQFxDQIMAwsgB0UNAgsgAkGAAUsNAQsgAyAEQQFqIgRqDQEMAgsLIAQgDksNAUEAIQMCQCAERQ0AA0AgAyAKai0AACICQSFPIAJBIkdxDQEgBCADQQFqIgNHDQALIAQhAwsgBCAFaiECIAMgCmohByAEIANrQQFqIQUDQAJAIAVBAUYEQEEAIQUMAQsgBUEBayEFIAItAAAhAyACQQFrIQIgA0EhSQ0BIANBIkYNAQsLIAQgDkYNACAQLQAAQd0ARw0ACyALIAlrIQggCSALSw0BIAkgDiAEQX9zaiICayEDIAIgCUsNAiABIAI2AgQgASAQQQFqNgIAIAAgBTYCHCAAIAc2AhggACAGNgIUIAAgDzYCECAAIAM2AgwgACANNgIIIAAgCDYCBCAAIBE2AgAPC0Go8MEAQRNBsMLAABCOAQALQQAgCCALQZDCwAAQkQEAC0EAIAMgCUGgwsAAEJEBAAuEBAIEfgJ/AkAgAUEISQ0AIAFBB2ohCCACQf8Ac61C/wGDQoGChIiQoMCAAX4hBUGAfyACa61C/wGDQoGChIiQoMCAAX4hBiAAIQIDQCACKQAAIgRC//79+/fv37//AIMiA0KDhoyYsODAgQN8IANCgoSIkKDAgIECfCAEhEJ/hYMgA0LatOnSpcuWrdoAfCADQtmy5cqVq9as2QB8IASEQn+Fg4QgAyAGfCADIAV8IASEQn+FgyADQuDAgYOGjJiw4AB8IANC3779+vXr16/fAHwgBIQiBEJ/hYOEIgMgBIRCf4WEIANCCIggA4OEQoCBgoSIkKDAgH+DekL4AINCwABSDQEgAkEHaiECIAhBB2siCEEOSg0ACyAAIAFqQQhrIgFFDQAgASkAACIEQv/+/fv379+//wCDIgNCg4aMmLDgwIEDfCADQoKEiJCgwICBAnwgBIRCf4WDIANC2rTp0qXLlq3aAHwgA0LZsuXKlavWrNkAfCAEhEJ/hYOEIAMgBnwgAyAFfCAEhEJ/hYMgA0LgwIGDhoyYsOAAfCADQt++/fr169ev3wB8IASEIgVCf4WDhCIDIAWEQn+FhCADQgiIIAODhEKAgYKEiJCgwIB/g3pC+ACDQsAAUg0AIAAtAABBIUkNACAEQoCAgICAgICAf4NCgICAgICAgIAgUiEHCyAHC1kBAn8CQCABQQRJDQADQCAAKAAAQaPm4NkDRgRAIABBBGohACABQQdKIAFBBGshAQ0BCwsgAUEFSQ0AIAAoAABBo+LIqQNzIABBBGotAABBO3NyRSECCyACC50GAQV/AkAgASACQSAQtAJFBEACQCACRQ0AA0AgASAEai0AAEEgSw0BIAIgBEEBaiIERw0ACyACIQQLIAIgBGsiAkUNASABIARqIQEgA0H/AXEhCANAIAJBAWshBiABQQFqIQUCQAJAAkACQAJAAkACQCAIQQFrDgICAAELIAEtAAAhBAwCCyABLQAAIgRBJkcEQCAEQf0ARw0CQYHCwAAhAUEGIQQMBQsgBSAGELUCRQ0CQYfCwAAhAUEFIQQMBAsCQCACQQVNBEAgAS0AACEEIAJBBUcNAiAEQf8BcUEmRw0CIAUtAABBI0cNAwwBCyABLQAAIgRBJkcNAUEBIQQgBS0AAEEjRw0EIAEtAAJBMUcNACABLQADQTJHDQAgAS0ABEE1Rw0AIAEtAAVBO0cNACACQQZrIQYgAUEGaiEFQbHywQAhAQwECyABLQACQTNHDQEgAS0AA0E4Rw0BIAEtAARBO0cNASABQQVqIgMgAkEFayICELUCRQ0BQbCywAAhAUEBIQQgAiEGIAMhBQwDCyAEQf8BcUEhSQ0BC0EBIQQMAQtBACEEAkADQCABIARqLQAAQSBLDQEgAiAEQQFqIgRHDQALIAIhBAsgAiAEayIGRQ0DQQAhAwJAAkAgBARAQQAhAgNAIAMgASACai0AACIFQQ1GIAVBCkZyaiEDIAQgAkEBaiICRw0ACyAEQQFHDQELQQAhBwwBCyAEQQFqIQVBACEHIAEhAgNAIAcgAi8AAEGNFEZqIQcgAkEBaiECIAVBAWsiBUECSw0ACwsgASAEaiEFQYzCwABBgLDAACADIAdrQQFLIgIbIQFBAkEBIAIbIQQLIAAoAgAgACgCCCICayAESQRAIAAgAiAEQQFBARBSIAAoAgghAgsgBARAIAAoAgQgAmogASAE/AoAAAsgACACIARqNgIIIAUhASAGIgINAAsMAQsCQAJAIAAoAgAgACgCCCIEayACSQRAIAAgBCACQQFBARBSIAAoAgghBAwBCyACRQ0BCyACRQ0AIAAoAgQgBGogASAC/AoAAAsgACACIARqNgIICwvdBAEIfyMAQTBrIgQkACAEIAM2AgggBCACNgIEIARBIGogBEEEahAlAkACQAJAAkACQAJ/IAQoAiAiBgRAIAQoAiQiBSAEKAIsRQ0BGgJAIANFBEBBASEHDAELQQEgAxCzAyIHRQ0HCyAEQQA2AhQgBCAHNgIQIAQgAzYCDAJAAkAgAyAFSQRAIARBDGpBACAFEBQgBCgCDCEJIAQoAhAhByAEKAIUIQgMAQsgAyEJIAVFDQELIAVFDQAgByAIaiAGIAX8CgAACyAEIAUgCGoiBTYCFCAJIAVrQQJNBEAgBEEMaiAFQQMQFCAEKAIUIQUgBCgCECEHCyAFIAdqIgZB+vDBAC0AACIJOgACIAZB+PDBAC8AACIIOwAAIAQgBUEDaiIFNgIUIAQgBCkCBDcCGANAIARBIGogBEEYahAlIAQoAiAiCkUNAyAEKAIsAkACQCAEKAIkIgYgBCgCDCAFa0sEQCAEQQxqIAUgBhAUIAQoAhAhByAEKAIUIQUMAQsgBkUNAQsgBkUNACAFIAdqIAogBvwKAAALIAQgBSAGaiIFNgIURQ0AIAQoAgwgBWtBAk0EQCAEQQxqIAVBAxAUIAQoAhQhBSAEKAIQIQcLIAUgB2oiBiAJOgACIAYgCDsAACAEIAVBA2oiBTYCFAwACwALQQEhBkEACyEFQYCAgIB4IQgMAQsgAUH/AXFFIAQoAgwiCEGAgICAeEdxDQEgByEGCyAAIAU2AgggACAGNgIEIAAgCDYCAAwBCyAAIAIgAxC4AiAIIAdBAUEBEE8LIARBMGokAA8LQQEQXQAL8wIBB38jAEEQayIDJAAgA0EANgIMIANCgICAgBA3AgQgAgRAIANBBGpBACACQQFBARBSA0ACQAJ/AkACQCABLQAAIgVBgAFrIgRBIE8EQCADKAIMIQgMAQsgAygCDCEIIARBAXQvAfTCQCIEQYCwv39zQYCQvH9JDQEgBCEFC0EBIQYgBUGAAUkEQEEBIQcMAwtBAkEDIAVBgBBJGwwBC0ECCyEHQQAhBgsgAygCBCAIIgRrIAdJBH8gA0EEaiAEIAdBAUEBEFIgAygCDAUgBAsgAygCCGohBAJAIAZFBEAgBUEGdiEGIAVBP3FBgH9yIQkgBUGAEEkEQCAEIAk6AAEgBCAGQcABcjoAAAwCCyAEIAk6AAIgBCAGQT9xQYABcjoAASAEIAVBDHZB4AFyOgAADAELIAQgBToAAAsgAyAHIAhqNgIMIAFBAWohASACQQFrIgINAAsLIAAgAygCDDYCCCAAIAMpAgQ3AgAgA0EQaiQAC98EAgZ/A34jAEGwAWsiASQAQQEhAgJAAn8CQCAAAn8CQCAAKALAAUGAgICAeEcEQCAAKALEASIDIAAoAsgBIgQQ8gIiAkH/AXFBBEYNAQsCQCAAQaABaiIDKAIAQYCAgIB4RwRAIAMQxAINAQsgAUEMakGUqMAAQTT8CgAAIAJB/wFxQQNGIQNC/Kzf8Zaj5+tFIQdCgYGAgICAgICBfyEJQf//AyECQQAMBAsgAUGcAWogACgCpAEiBCAAKAKoASIFEJMBIAFBQGtBASABKAKgASABKAKcASIDG0EAIAEoAqQBIAMbIAJBABDyASABKAJAIQIgAS0AlwEiA0ECRw0CIAIgBCAFIAAoArQBIAAoArgBEMECDAELIAFBQGsiAiADIAQQmQMgAUECNgKsASABIAI2AqgBIAFBnAFqIgJB657AACABQagBahBbIAEoAkAgASgCREEBQQEQT0EUIAIQ0wEgAyAEIAAoAtQBIAAoAtgBEMECCxC9AgwCCyABQQxqIAFBQGtBBHJBNPwKAAAgAS0AlgEhBiABLwGUASEFIAEpA4gBIQcgASkDgAEhCCABKQN4IQkgASgCkAELIQQgACACNgIQIABBFGogAUEMakE0/AoAACAAIAM6AGcgACAGOgBmIAAgBTsBZCAAIAQ2AmAgACAHNwNYIAAgCDcDUCAAIAk3A0gLIABBBzoAogIgAEGoAmogAEEQakHYAPwKAAAgAEEANgKIAyAAAn9BBSAALQCYAQ0AGkEBIAAtAJkBQQFHDQAaQQVBBCAAKAL0ARsLOgCgBCABQbABaiQAC+gCAQJ/IABBADYCiAEgAEEANgJ8IAAoApQBIQEgAEEANgKUASABBEAgACgCkAEhAgNAIAIoAgAQhAEgAkEEaiECIAFBAWsiAQ0ACwsgAEEQakGQqMAAQdgA/AoAACAAQQA2AoACIABBADYC9AEgAEEAOgCYASAAQQA2AugBIABCADcD4AEgACgCoAEiAUGAgICAeEcEQCABIAAoAqQBQQFBARBPCyAAQYCAgIB4NgKgASAAKALAASIBQYCAgIB4RwRAIAEgACgCxAFBAUEBEE8LIABBgICAgHg2AsABIABBlANqEIgBIABBADoAtAQgAEKAgICAEDcDgAQgAEIANwP4AyAAQQI6APQDIABBAjoAzAMgAEEANgKkAyAAQoCAgIDAADcCnAMgAEEANgKUAyAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDoAQgAP0MAAAAAAAAAAAAAAAAAAAAAP0LA4gEIABCADcAlQQLTgACQCAAKAKoBARAIAAtAJkBQQFxRQ0BCyAAIAEQvQIPCyAAQRBqIAEgAhDKAiAAQYMCOwGgBCAAIAAoAqgENgKkBCAAQYAEaiACEMwCC8sCAQJ/IwBBMGsiASQAIAAoAgAtAAAhAiABIAAoAgRBMPwKAAAgACgCCCgCACEAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAIAJBAWsODAEAAgMEBQYHCAkJCgALQcOjwABBDiABQQFBABDDAgwKC0Gyo8AAQREgAUEBQQAQwwIMCQtBAUEAIAFB0aPAAEHCABDDAgwIC0HDo8AAQQ4gAUGTpMAAQRwQwwIMBwtBr6TAAEEKIAFBuaTAAEEZEMMCDAYLQdKkwABBMiABQYSlwABBBxDDAgwFC0GLpcAAQSkgARDAAgwEC0G0pcAAQTsgAEHvpcAAQQQgARDCAgwDC0HzpcAAQRtBgIAQQe+lwABBBCABEMICDAILQY6mwABBGyAAQe+lwABBBCABEMICDAELQammwABBEyABQbymwABBHxDDAgsgAUEwaiQAC2cBAX8CQCAALQCYAUUEQCAAKAKUASICIAAoAowBRgRAIABBjAFqEEwLIABBAToAmAEgACACQQFqNgKUASAAKAKQASACQQJ0aiABNgIADAELIAEQhAELIAAtAKAEBEAgAEEFOgCgBAsLYwECfyMAQRBrIgQkAEEBIQUgBEEIaiABIAIoAgAgAigCBCADQQEQjAICQCAELwEIQQFxBEAgACAELwEKOwECQQAhBQwBCyAAIAEgAiADEL8CNgIECyAAIAU7AQAgBEEQaiQAC00BAn8gASgCACIDIAEoAgQiBBDjAkUEQCAAIAMgBCADIAQgAhD6ASADIAQgASgCJCABKAIoEMECDwtBjaPAAEENIAFBmqPAAEEYEMMCCyIAQRMgACABENQBIAIoAgAgAigCBCACKAIkIAIoAigQwQILqgEBAn8jAEEgayIFJAAgBSAENgIMIAUgAzYCCCAFQQE2AhwgBUEBNgIUIAUgBUEMajYCGCAFIAVBCGo2AhAgAEG+icAAIAVBEGoiBhDVASEAIAYgASACEJkDIAAoAhgiAUGAgICAeEcEQCABIABBHGooAgBBAUEBEE8LIABBGGoiASAFKAIYNgIIIAEgBSkCEDcCACAAIAQ2AiggACADNgIkIAVBIGokACAAC48BAQF/IwBBMGsiBiQAIAYgATYCBCAGIAA2AgAgBkEUaiIAIAIgAyAEEJgDIAZBAjYCLCAGQQM2AiQgBiAANgIoIAYgBjYCICAGQQhqIgBB/4vAACAGQSBqEFsgBigCFCAGKAIYQQFBARBPQRUgABDTASAFKAIAIAUoAgQgBSgCJCAFKAIoEMECIAZBMGokAAuwAQEBfyMAQUBqIgUkACAFIAE2AgQgBSAANgIAIAUgBDYCDCAFIAM2AgggBUEcaiIAIAIoAgAgAigCBBCZAyAFQQM2AjwgBUECNgI0IAVBAzYCLCAFIAVBCGo2AjggBSAANgIwIAUgBTYCKCAFQRBqQaiGwAAgBUEoahBbIAUoAhwgBSgCIEEBQQEQTyAFKAIUIgAgBSgCGCACEMACIAUoAhAgAEEBQQEQTyAFQUBrJAALNwECfwJAIAAoAgBBgICAgHhGDQAgACgCCCICRQ0AIAAoAgQgAkHoqMAAQQUQmgNBAXMhAQsgAQuUBgIGfwF+IwBBIGsiBiQAIAEoAgAhBCABKAIEIgNBAk8EQCAELQAAIAMgBGpBAWstAABBEHQgA0EYdHJyIAQgA0EBdmotAABBCHRyIQULIAAoAlQhCCAAKAJgIgcgACgCWEYEQCAAQdgAahBJCyAAIAdBAWo2AmAgACgCXCAHQQN0aiIHIAg2AgQgByAFNgIAIABBzABqIQUgACAAKQNAQgEgA0ECTwR+IAQtAAAgAyAEakEBay0AAEEQdCADQRh0cnIgBCADQQF2ai0AAEEIdHJBsfPd8XlsQRp2rQVCAAuGhDcDQCAAAn8CQCADQSBNBEAgASgCDEEfSw0BCwJAAkAgACgCTCAAKAJUIgFrIANJBEAgBSABIANBAUEBEFIgACgCVCEBDAELIANFDQELIANFDQAgACgCUCABaiAEIAP8CgAACyABIANqDAELIAYgASgCCCIB/QAAEP0LAxAgBiAB/QAAAP0LAwAgACgCVCIBIANqIQMgACgCTCABa0EfTQRAIAUgAUEgQQFBARBSIAAoAlQhAQsgACgCUCABaiIEIAb9AAMA/QsAACAEIAb9AAMQ/QsAECADIAFBIGoiASABIANLGwsiAzYCVCAAKAJMIANGBEAgBRATCyAAIANBAWoiATYCVCAAKAJQIgQgA2pBADoAACAAAn8gAigCBCIDQSFJIAIoAgxBIE9xRQRAIAIoAgAhAgJAAkAgBSgCACABayADSQRAIAUgASADQQFBARBSIAAoAlAhBCAAKAJUIQEMAQsgA0UNAQsgA0UNACABIARqIAIgA/wKAAALIAEgA2oMAQsgBiACKAIIIgL9AAAA/QsDACAGIAL9AAAQ/QsDECABIANqIQIgBSgCACABa0EfTQRAIAUgAUEgQQFBARBSIAAoAlAhBCAAKAJUIQELIAEgBGoiAyAG/QADEP0LABAgAyAG/QADAP0LAAAgAiABQSBqIgEgASACSxsLIgM2AlQgACgCTCADRgR/IAUQEyAAKAJQBSAECyADakEAOgAAIAAgA0EBajYCVCAGQSBqJAALogQBCH8jAEFAaiIFJAAgAkECTwRAIAEtAAAgASACakEBay0AAEEQdCACQRh0ciABIAJBAXZqLQAAQQh0cnIhCgsCQAJAAkAgACkDQCAKQbHz3fF5bEEadq2IQgGDUA0AIAAoAmAiC0UNACALQQN0IQcgACgCVCEIIAAoAlAhCSAAKAJcIgwhBgNAAkAgBigCACAKRw0AIAVBEGogCSAIIAZBBGooAgAQxwIgBSgCFCACRw0AIAUoAhAgASACEL0BRQ0DCyAGQQhqIQYgB0EIayIHDQALCyAFIAI2AjwgBSABNgI4IAUgAjYCNCAFIAE2AjAgBSAENgIkIAUgAzYCICAFIAQ2AhwgBSADNgIYIAAgBUEwaiAFQRhqEMUCDAELIAVBCGogCSAIIAIgBigCBGpBAWoiARDHAiABIAhNBEAgBSgCDCIHIAFqIgIgCE0EQCAFIAM2AiAgBSABNgIcIAUgCTYCGCAFIAggAms2AiwgBSACIAlqNgIoIAUgBDYCJCAFQTBqIAVBGGpBAxBVIABBzABqIgAoAgAgCUEBQQEQTyAAIAUoAjg2AgggACAFKQIwNwIAIAxBBGohBiAEIAdrIQAgC0EDdCEHA0AgB0UNAyACIAYoAgAiAUkEQCAGIAAgAWo2AgALIAdBCGshByAGQQhqIQYMAAsACyACIAggCEGAqMAAEJEBAAtBACABIAhB8KfAABCRAQALIAVBQGskAAtgAQF/IAIgA08EQCABIANqIQRBACEBAkAgAiADayICRQ0AA0AgASAEai0AAEUNASACIAFBAWoiAUcNAAsgAiEBCyAAIAE2AgQgACAENgIADwsgAyACIAJB8KjAABCRAQALmwEBA38jAEHwAmsiASQAAn8gACgCgAEiAkUEQCABQQI6APcBIAFB+AFqDAELIAAgAkEBayICNgKAASABQYABaiIDIAAoAnwgAkH4AGxqQfgA/AoAACABQfgBaiADIAEtAPcBQQJGGwshAiABQfgBaiAAQfgA/AoAACABQQhqIgMgAkH4APwKAAAgACADQfgA/AoAACABQfACaiQAC7wCAQN/AkAgAkUNACAALQCJAUEBcQ0AIAAtAIgBQQFxDQAgAEHkAGohBCAAKAJsIQMCQCACQSBHBEAgBCgCACADayACSQRAIAQgAyACQQFBARBSIAAoAmwhAwsgACgCaCEFIAIEQCADIAVqIAEgAvwKAAALIAIgA2ohAgwBCyADQSBqIQIgBCgCACADa0EfTQRAIAQgA0EgQQFBARBSIAIgACgCbCIDQSBqIgUgAiAFSRshAgsgACgCaCIFIANqIgMgAf0AAAD9CwAAIAMgAf0AABD9CwAQCyAAIAI2AmwgACgCZCACRgR/IAQQEyAAKAJoBSAFCyACakEAOgAAIAAgAkEBajYCbCAAKAJ4IgEgACgCcEYEQCAAQfAAahBICyAAIAFBAWo2AnggACgCdCABQQF0akGCgAI7AQALC5IBAQJ/IABB/ABqIQMgACgChAEiBEGACE8EQCAEQYAIRgRAQb2rwABBIUGACEHeq8AAQQUgAhDCAiECIAMoAgBBgAhGBEAgAxBMCyAAQYEINgKEASAAKAKAASACNgKAIAsgARCEAQ8LIAMoAgAgBEYEQCADEEwLIAAgBEEBajYChAEgACgCgAEgBEECdGogATYCAAs/AQF/IAAoAngiAiAAKAJwRgRAIABB8ABqEEgLIAAgAkEBajYCeCAAKAJ0IAJBAXRqIAFB/wFxQYCCAnI7AQALoAIBBX8gASgCACEGAkACQAJAIAEoAgQiAkUNACAGLQAAQSFrIgNBHksNAEEBIAN0QYGCgIAEcUUNACABLQAQQQJGDQAgAEEIaiEEIAIgACgCACAAKAIIIgFrTQ0BIAAgASACQQFBARBSIAAoAgghAQwBCyAAQQhqIQQCQAJAIAAoAggiA0UNACAAKAIEIgUgA2pBAWsiAUUNACABLQAAQShGDQAgACgCACADRgRAIAAQEyAAKAIEIQULIAQgA0EBaiIBNgIAIAMgBWpBIDoAAAwBCyADIQELIAAoAgAgAWsgAkkEQCAAIAEgAkEBQQEQUiAAKAIIIQEMAQsgAkUNAQsgAkUNACAAKAIEIAFqIAYgAvwKAAALIAQgASACajYCAAuUCwESfyMAQTBrIgYkACAGIAQ2AhQgBiADNgIQIAYgADYCCCAGIABByABqNgIMIAIEQCAAQZQFaiEPIABBiAVqIRAgAEGkBWohFQNAQYCABCACIAJBgIAETxshCgJAIAAtAKAFQQFGBEAgCiEFIAEhBAwBCyAAKAKIBSAAKAKQBSIEayAKSQRAIBAgBCAKQQFBARBSIAAoApAFIQQLIAoEQCAAKAKMBSAEaiABIAr8CgAACyAAIAAoApAFIApqIgU2ApAFAkAgAC0AoAUiBARAIAAoAowFIQsMAQsgBUECSQRAQQEhBEEAIQUMAgsgACgCjAUiCy0AASEDAkACQAJAIAstAAAiBwRAIAdB/wFGBEBBAUECIANBAmpB/QFxGyEEDAQLIAMNAUECIQQMAwsgAw0BQQEhBAwCC0EBIQQgB0H+AUcNASADQf8BRw0BC0EDIQQLIAAgBDoAoAULIABCATcCjAUgACgCiAUhESAAQQA2AogFAkACQAJAAkAgBEECaw4DAQECAAsgACgClAUgACgCmAVBAUEBEE8gACAFNgKcBSAAIAs2ApgFIAAgETYClAUgCyEEDAMLQQAhBwJAIAVBfnEiA0H+////B0sNACAFQQF2IQgCQCADRQRAQQAhEkECIQwMAQtBAiEHQQIgAyIJELMDIgxFDQFBBkEHIARBAkYbIQdBACEEIAghAwNAIAQgDGogBCALai8AACAHEQcAOwEAIARBAmohBCADQQFrIgMNAAsgCCISIAwgCEEBdGpBAmsvAQBBgPgDcUGAsANGayEICyAIQQF0IgQgBU0EQCAFIARrIgcgACgCiAUgACgCkAUiA2tLBEAgECADIAdBAUEBEFIgACgCkAUhAwsgACAEIAVHBH8gBwRAIAAoAowFIANqIAQgC2ogB/wKAAALIAAoApAFBSADCyAHajYCkAUgBkEANgIsIAZCgICAgBA3AiQgCEEBcSAIQQF2aiIDBEAgBkEkakEAIANBAUEBEFILIAQgDGohE0EAIQ4gDCEHA0ACQAJAAkACQCAOQQFxBEAgFiEFDAELIAcgE0YNASAHLwEAIQUgB0ECaiEHCwJ/AkAgBUGA8ANxQYCwA0YEQEH9/wMhBEEAIQkCQCAFQf//A3FB/7cDSw0AIAcgE0YNACAHQQJqIQMgBy8BACIIQYBAa0H//wNxQYD4A0kEQCADIQcgCCEWQQEhCQwBCyAIQf8HcSAFQf8HcUEKdHJBgIAEaiEEIAMhBwsgBigCLCEDDAELIAYoAiwhAyAFQf//A3EiBEGAAUkEQEEAIQ5BASEIQQEMAgtBAiEIQQAhDkEAIgkgBUH//wNxQYAQSQ0BGgsgCSEOQQNBBCAEQYCABEkbIQhBAAsgBigCJCADIgVrIAhJBH8gBkEkaiAFIAhBAUEBEFIgBigCLAUgBQsgBigCKGohBQ0BIARBP3FBgH9yIQkgBEEGdiENIARBgBBJBEAgBSAJOgABIAUgDUHAAXI6AAAMAwsgBEEMdiEUIA1BP3FBgH9yIQ0gBEH//wNNBEAgBSAJOgACIAUgDToAASAFIBRB4AFyOgAADAMLIAUgCToAAyAFIA06AAIgBSAUQT9xQYB/cjoAASAFIARBEnZBcHI6AAAMAgsgBiAGKAIsNgIgIAYgBikCJDcDGCASIAxBAkECEE8gDCEJDAYLIAUgBDoAAAsgBiADIAhqNgIsDAALAAsgBCAFIAVB5MLAABCRAQALIAcQXQALIAZBGGogCyAFELgCCyAAKAKUBSAAKAKYBUEBQQEQTyAPIAYoAiA2AgggDyAGKQMYNwIAIAAoApwFIQUgACgCmAUhBCARIAtBAUEBEE8LIAEgCmohASAVIAQgBSAGQQhqENwCIAIgCmsiAg0ACwsgBkEwaiQAC20BAX8jAEEQayIFJAAgBSAENgIMIAUgAzYCCCAFIAA2AgAgBSAAQcgAajYCBCACBEAgAEGkBWohAwNAIAMgAUGAgAQgAiACQYCABE8bIgAgBRDcAiAAIAFqIQEgAiAAayICDQALCyAFQRBqJAALuAIBA38jAEHwAGsiAyQAIAMgAjYCECADIAE2AgwgAyAANgIEIAMgAEHIAGoiBDYCCCADQRRqIABBpAVqQcwA/AoAACAAKAKQBSECAn8gAC0AoAUEQCACBEBBAyECQfjwwQAMAgtBACECCyAAKAKMBQshBSADQQA2AlQgA0EBOgBcAkACQCADKAIkIAMoAiwiAWsgAkkEQCADQSRqIAEgAkEBQQEQUiADKAIsIQEMAQsgAkUNAQsgAkUNACADKAIoIAFqIAUgAvwKAAALIAMgASACajYCLCADQRRqIgFB6LTAAEEBIANBBGoiAhDbAiADQQ06AGAgAyACNgJsIAEgA0HgAGpBAUEAQQAgA0HsAGpB7LTAABDdAhogARCKASAAQYgFahCFASAAEIkBIAQQhwEgA0HwAGokAAuuBwEHfyMAQeAHayICJAAgAS0AESEGIAEoAgAhAyABLQAQIQQgAkEJakGQqMAAQdgA/AoAACACQQA6ALwHIAL9DAAAAAAAAAAAAAAAAAAAAAD9CwKsByACQQA6ANgHIAJCgIiAgICAwAA3A6gDIAJCgICAiICAATcDoAMgAkGwA2oiB0GQqMAAQdgA/AoAACACQYCAgIB4NgLgBCACQYCAgIB4NgLABCACQQA7AbgEIAJCBDcDsAQgAkIANwOoBCACQoCAgIAgNwOgBCACQgE3A5gEIAJCADcDkAQgAkKAgICAEDcDiAQgAv0MAAAAAAAAAAAAAAAAAAAAAP0LA4AFIAJBBzoAwgUgAkEANgKgBSACQoCAgIDAADcDmAUgAkIBNwOQBSACQcMFaiACQQRqIgVB3QD8CgAAIAJBADoA1AcgAkEANgKoByACQoCAgIAQNwOgByACQgA3A5gHIAJBAjoAlAcgAkECOgDsBiACQQA2AsQGIAJCgICAgMAANwK8BiACQQA2AqgGIAJCgICAgIABNwOgBiACQgA3A7AGIAL9DAAAAAAAAAAAAAAAAAAAAAD9CwPAByACQbgCaiACQcAEakHoAPwKAAAgAkGoAWoiCCACQagFakGIAfwKAAAgBSACQbQGakGkAfwKAAAgBxCGASAAQgQ3AsQFIABCADcCvAUgAEKAgICAEDcCtAUgAEEANgKsBSAAQQA2AqQFIAAgBDoAoAUgAEIBNwOYBSAAQgA3A5AFIABCgICAgBA3A4gFIABB8LPAAP0AAgD9CwLMBSAAIAQ6AO0FIABBADoA7AUgAEGAgICABCADIANBgICAgARPGyIDNgLoBSAAQQA2AuQFIABBADoA3AUgAEKAgICAEDcDACAAQgA3AwggAEIBNwMQIABCgICAgMAANwMYIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwMwIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwMgIAAgAzYCQCAAIAM2AkggAEEBOgBEIAAgASkCBDcCTCAAIAEoAgw2AlQgAEHYAGpBkKjAAEHYAPwKAAAgACAGOgDhASAAQQA6AOABIABCBDcD2AEgAEIANwPQASAAQoCAgIAgNwPIASAAQgE3A8ABIABCADcDuAEgAEKAgICAEDcDsAEgAEHiAWogAkGyAmpB7gD8CgAAIABB0AJqIAhBiAH8CgAAIABBADYC2AMgAEHcA2ogBUGkAfwKAAAgAEEAOgCABSACQeAHaiQAC/YDAQV/IwBBQGoiAyQAIAEtABAhBiAALQA4IQQCQAJAAkACQCABKAIEIgUgACgCCEYEQCABKAIAIAAoAgQgBRC9AUUNAQsgBA4DAgEDAQsCQCAGQQFGDQAgBEECRw0AIAAtADpBAXENAwsgBEUNAQsgA0EDQQIgBEEBRiAALQBEIgQgACgCME9xIgcbOgA8IAIgA0EQahAoIABCADcCJCAAIAQgB3E6AEQgAP0MAAAAAAAAAAAAAAAAAAAAAP0LAiwgAEEANgI8IABBADYCFAtBACECIABBADYCCCABKAIAIQQCQAJAIAAoAgAgBUkEQCAAQQAgBUEBQQEQUiAAKAIIIQIMAQsgBUUNAQsgBUUNACAAKAIEIAJqIAQgBfwKAAALIABBAjoAOCAAIAIgBWo2AgggACAGQQFGOgA6CwJAIAVBBkcNACABKAIAIgI1AAAgAkEEajMAAEIghoRC0srNq8eNHVINACADQQhqIAEoAggiAiABKAIMIgEQ5wICQAJAIAMoAggNACABQQFHBEAgA0EQaiACIAEQ6QIMAgsgAi0AAEE/Rg0AIANBEGogAkEBEOkCDAELIANBADYCGCADQoCAgIAQNwIQCyAAKAIMIAAoAhBBAUEBEE8gACADKAIYNgIUIAAgAykCEDcCDAsgA0FAayQAC/kPAQd/IwBBQGoiAyQAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AECIJDg4GAQgAAAAAAAAAAAIDBAALIAEtABEhBAwGCyABLQAsIQcCQAJAAkACQCABKAIAIgUgASgCBCIEQf+1wABBERCaA0UEQCAAKAIIIARGBEAgBSAAKAIEIAQQvQFFIQYLIAAtADhBAWsOBAMJAQMCCyAALQA4QQNHDQggB0EBcQ0IDAMLIAYgB3FFDQIMBwsgBg0GIAUgBEGRtcAAQe4AEJoDDQYMAQsgBg0FIAdBAXFFDQAgBSAEQZG1wABB7gAQmgMNBQsgA0EBNgI0IANBgbDAADYCMCADQQE2AiQgA0GAsMAANgIgIAMgBDYCHCADIAU2AhggA0EBNgIUIANBnLLAADYCECADIAEpAgg3AiggA0EEaiADQRBqIgZBBRBVIANBjAQ7ASAgA0IBNwIYIAMgAygCDDYCFCADIAMoAggiBDYCECADIAH9AAIc/QsCLCADIAEoAiw2AjwgACAGIAIQ0gIgAygCBCAEQQFBARBPDAcLAkACQCAALQA4QQFrDgMACAEICyAALQA9QQFHDQcgAC0APkEBcQ0HIANBA0ECIAAtAEQiBCAAKAIwTyIGGzoAPCACIANBEGoQKCAAQSRqIgFCADcCACAAIAQgBnE6AEQgAf0MAAAAAAAAAAAAAAAAAAAAAP0LAgggAUEANgIYIABBADYCFAwHCyAAKAIoDQYgASgCJCEBIABBADoAPyAAIAE2AjQgAEEEOgA4DAYLIAEtABEiBEEKSw0DQQEgBHRBkwhxDQIgBEECRg0BIARBA0cNA0EDIQQgAC0AOEECRw0DDAQLAkACQCAALQBERQRAIAAtADgiAUUNASABQQFHDQIgACgCMA0CDAELIAAtADkhASAALQA4IgQEQCAEQQFHDQIgACgCMEEBSw0CIAFBAXFFDQEMAgsgAUEBcQ0BCyAAKAIsRQ0FCyADQQI6ADwgAiADQRBqECgMBAtBAiEEIAAtADhBAkcNAQwCCyAAIAEgAhDRAgwBCyAALQA4IQUgACgCNCEIIAEoAiQhBwJ/AkACQAJAAkACQAJAAkAgAAJ/AkAgAAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAEEkaiIGIAEQ0wJFBEAgBUEERw0IQQMhBSAAKAIoDQ0gCUEEaw4JAgMJCQQBBQkGCQsgA0EDQQIgBUEBRiAALQBEIgUgACgCME9xIggbOgA8IAIgA0EQahAoIAAgBSAIcToARAwKCyAAQQQ6ADhBAAwOCyAHIAhHDQYgACgCLA0EDAYLIAAtAD8NBSAAQQM6ADgMFQsgAC0APw0EIABBAzoAOEEBDAkLIAAtAD8NAyAAQQM6ADgMCwsgBEEHa0H/AXFBAUsNAkEEIQUgAEEEOgA4DAsLIAEoAgAiBSABKAIEIggQ1AJFDQEgAC0AP0EBRgRAIANBjBg7ASAgA0IBNwIYIAMgCDYCFCADIAU2AhAgAyABQRxqIgT9AAIA/QsCLCADIAQoAhA2AjwgAiADQRBqECgLIABBAToAPCAAQQM6ADgMEQsgBQ4DAwQBBAsgA0ECOgA8IAIgA0EQahAoIABBADoARAwBC0EDIQUMAgsgBkEANgIYIAZCADcCECAG/QwAAAAAAAAAAAAAAAAAAAAA/QsCACAAQQA2AhQLQQEhBQsgACAFOgA4AkACQCAJQQRrDgkADQ0NAQMFDQYNCyAAQQE6ADwgBUEBRw0MIAAoAjAiBkECSQ0GDAwLIAAoAihBAWoiBEF/IAQbCzYCKAwKCyAAKAIoIgQgBEEAR2sLNgIoDAgLAkAgBUEDRg0AIAAoAjANACAAKAIsRQ0ICyAAQQE6AD8gACAHNgI0IABBBDoAOAwHCyAEQf8BcSIEQQtNQQBBASAEdEGAF3EbDQEgBUEBRw0GIAAoAjAiBkECTw0GCyABKAIAIQUgASgCBCIEQQJGBEAgBS0AACIHQcEASQ0DIAAtADtBAXENAyAHQcgASw0DIAAtAD1BAXFFDQMMBAsgBEEDSw0BDAILIAVBAUsNBCAAQQM6ADgMBAsgBS0AAEE5a0H/AXFB+AFJDQAgAC0AO0EBcUUNAQsgBSAEENQCDAELQQALIQcgACAFIAQQ4wIgAC0APnIiCDoAPgJAIAdFDQAgAC0APUEBRgRAIAggAC0AO3FBAXFFDQELIABBAzoAOAsgACAGIAdqNgIwA0ACQCAEIgZFDQAgBS0AACIHQTBrQf8BcUEKSQ0AIARBAWshBCAFQQFqIQUgB0FfcUHBAGtB/wFxQRpPDQELCyAAIAAtAD0gBkEAR3I6AD0LAkAgAC0AOUEBRgRAIAAoAiQhBQwBCyAAQQE6ADkgACABKAIcIgU2AiQLAkAgACgCQCABKAIgIgQgBWtPDQAgA0GMFjsBICADQgE3AhggAyAB/QACHP0LAiwgAyABKAIsNgI8IAMgASkCADcCECACIANBEGoQKCAAIAQ2AiQgAC0AOEEBSw0AIABBAzoAOAsCQAJAAkAgCUECaw4CAgEACyAAQQA6ADsMAQsgASgCGCEGIAEoAhQhBCAAQQE6ADsCQCAALQA4QQNHBEAgBkUNAiAERQ0CIAAoAihFDQEMAgsgBEUNASAAKAIoDQEgBkEARyAEIAAoAixrQQNJckUNAQsgACAENgIsCyACIAEQKAsgA0FAayQAC3gBAX8CQAJAAn8CQAJAAkAgAC0AFEEBaw4EAgUAAQULIAAoAgQNBCAAKAIIQQFLDAILIAEtACwNAgwDCyAALQAaQQFzC0EBcUUNASABLQAsQQFxRQ0BCyABLQAQQQNHDQAgASgCFEEBRw0AIAEoAhhBAkkhAgsgAgvLAwEHfyMAQRBrIgYkAAJAAkACQANAIAEgAkYEQCABQQNJDQIgAC8AAEHP2gBzIABBAmotAABBzwBzcg0CDAMLIAAgAmotAAAiA0Exa0EITwRAIAJBAWohAiADQfgARw0BCwsgAUEDTwRAIAAvAABBz9oAcyAAQQJqLQAAQc8Ac3JFDQILIAAgARD7AQ0BCyAGQQhqIAAgARD8ASAGKAIIDQADQCAAIQRBACEDQQEhB0EAIQICQCABRQ0AAkADQAJAIAIgBGosAAAiAEEASA0AIABBOmtB/wFxQfUBSw0AIABB3wBxQdsAa0H/AXFB5gFJDQILIAEgAkEBaiICRw0ACyAEIQAgASIDIQIMAQsgBCACQQFqIgNqIQAgASADayEDQQAhBwsgAyEBQQAhAwJ/A0AgAiADRgRAQQAgAkEDSQ0CGiAELwAAQc/aAHMgBEECai0AAEHPAHNyRQwCCyADIARqLQAAIghBMWtBCE8EQCADQQFqIQMgCEH4AEcNAQsLAkAgAkEDSQ0AIAQvAABBz9oAcyAEQQJqLQAAQc8Ac3INAEEBDAELIAQgAhD7AQsgBWohBSAHRQ0ACwwBC0EBIQULIAZBEGokACAFC6ACAQp/IAMEQEEAIANrIQxBACACayENIAJBAWohCiAAKAIEIQZBfyEEIAIhCCAAKAIAIgkhCwNAAkACQAJAAkAgBCANaiIHBEAgASAEaiEFIAhBAU0EQCAHQX9GDQMgBUEBai0AACEHDAILIAVBAWotAAAiB0ENRw0BIAVBAmotAABBCkcNAyAAIAQgCWpBAmo2AgAMBAsgA0EBayIAIAogACAKSRsgAiACQbyzwAAQkQEACyAHQQprDgQBAAABAAsgACAEIAlqQQJqNgIADAELIABBAToADCAAIAQgCWpBAmoiBTYCCCAAIAZBAWoiBkF/IAYbIgY2AgQgACAFNgIACyALQQFqIQsgCEEBayEIIAwgBEEBaiIEakF/Rw0ACwsLpAEBA38CQCABQQJJDQAgACABaiICQQFrLQAAQTtHDQACQCACQQJrLQAAIgJBI0YNACACQTBrQf8BcUEKSQ0AIAJB3wFxQcEAa0H/AXFBGUsNAQsgAEEDayECA0AgAUECRg0BIAEgAmotAAAiAEEwayABQQFrIQEgAEEjRg0AQf8BcUEKSQ0AIABB3wFxQcEAa0H/AXFBGkkNAAsgAEEmRiEDCyADC2gBAX9BASEBAkAgAEH/AXEiAEEhSQ0AQQAhAQJAIABB2gBNBEAgAEEkayIAQRhLDQJBASAAdEHxgIAMcQ0BDAILAkAgAEH7AGsOAwECAQALIABB4ABGDQAgAEHbAEcNAQtBASEBCyABCxMAIABB/wFxIgBBCkYgAEENRnILqwIBBn8CQAJAIAIgA0EBaiIFSQ0AIAIgBWsiBkUNACACQQJrIQpBASEJA0ACQCABIAUiB2oiCC0AACIFQQprDgQDAAADAAsCQAJAAkAgBUHcAEYgBkEBR3FFBEAgByEGIAVBIkcNAgJAIAIgA0ECaiIISQ0AIAIgCEYNACAKIANrIQMgASAIaiEGQQAhBQNAIAUgBmotAABBIEsNAyADIAVBAWoiBUcNAAsLIAchBiAEDQIMBQsgCC0AASIFQdwARwRAIAchBiAFQSJHDQILIANBAmohBgwBCyAHIQYgASAFIAhqIgNqLQAAQd0ARg0BCyACIAZBAWoiBUkNAiAGIQMgAiAFayIGRQ0CDAELCyADQQFqIQcMAQtBACEJCyAAIAc2AgQgACAJNgIAC/yqAQMffw9+A3sjAEHgAGsiEiQAIAMoAgAhCwJ/QQAgBCgCFA0AGkEAIAQtADhBBnFBAkcNABogBCgCQCIGIAQoAiQgC2tqIglBACAGIAlPGyIGIAIgAiAGSxsLIR4gEiADLwANOwEsIBIgAy0ADzoALiAFQRBqISIgBUH0AGohHyAFQagCaiEQIAVBgAFqISAgBUGgAWohIyADQQ1qISEgCyAeaiEWIBJByABqIRogAy0ADCEPIAMoAgghFyADKAIEIRQgBUGgBGohGyAFQdACaiEZIAVBwAJqIRUgBUEMaiEkIB4hESABIQ0DQAJAIBEiHUUEQEEAIQYMAQsgHSEJA0ACQCANLQAAQdsARw0AIAlBEUgNACAJQQFrIQggDUEBaiEKQQAhBwNAIAcgCmr9AAAAITUgGkG0ssAAKAIANgIAIBpBuLLAAC0AADoABCASQQU2AkQgNf0Mv7+/v7+/v7+/v7+/v7+/v/1u/Qw6Ojo6Ojo6Ojo6Ojo6Ojo6/SYhNEEAIQsDQCA0IDUgCyAaav0HAAD9JP1OITQgC0EBaiILQQVHDQALIDT9ZEF/c2giC0EQTwRAIAggB0EQaiIHSQ0CIAggB2tBEE8NAQwCCwsgCCAHIAtyIhFJDQAgCCARayILQQJJDQAgCiARaiIcLQAAQSBHDQAgHC0AAUEiRw0AIAtBAmsiDEEQSQ0AIBxBAmohDkEAIQYDQCAGIA5q/QAAACE1IBpBorgBOwEAIBJBAjYCRCA1/Qzg4ODg4ODg4ODg4ODg4ODg/W79DF9fX19fX19fX19fX19fX1/9JiE0QQAhCwNAIDQgNSALIBpq/QcAAP0k/U4hNCALQQFqIgtBAkcNAAsgNP1kQX9zaCILQRBPBEAgDCAGQRBqIgZJDQIgDCAGa0EQSQ0CDAELCyAMIAYgC3IiC0kNACAMIAtrIhhBAkkNACALIA5qIhMtAABBIkcNACATLQABQd0ARw0AIAdB/wFLDQAgEUUNACAEKAIIIBFGBEAgCiAEKAIEIBEQvQFFDQELAkACQAJAIBFBBkcEQCAELQA4IQcMAQsgBC0AOCEHIAo1AAAgCkEEajMAAEIghoRC0srNq8eNHVENAQsgB0H/AXFBAkcNAgwBCyAHQf8BcUECRw0BIA4gCxDkAkUNAQsgEiAMNgJMIBIgDjYCSCASIAs2AkQgEiAONgJAIBIgCq0gCK1CIIaENwI4IBIgETYCNCASIAo2AjAgBS0AmAENACAFKALoASIGIAVBCGooAgBPDQAgJCgCACALIBFqSQ0AIBFBA0YEQEEAIQsDQCALQQNGDQIgCiALaiEIIAtB4qbAAGohByALQQFqIQtBIEEAIAgtAAAiCEHBAGtB/wFxQRpJGyAIckH/AXFBIEEAIActAAAiCEHBAGtB/wFxQRpJGyAIckH/AXFGDQALCyARQQdGBEBBACELA0AgC0EHRg0CIAogC2ohCCALQeWmwABqIQcgC0EBaiELQSBBACAILQAAIghBwQBrQf8BcUEaSRsgCHJB/wFxQSBBACAHLQAAIghBwQBrQf8BcUEaSRsgCHJB/wFxRg0ACwtBACEIIBFBAk8EQCAKLQAAIBxBAWstAABBEHQgEUEYdHJyIAogEUEBdmotAABBCHRyIQgLAkAgBSkD4AEgCEGx893xeWxBGnatiEIBg1ANACAFKAKAAiILRQ0AIAtBA3QhByAFKAL8ASELA0ACQCALKAIAIAhHDQAgEkEgaiAFKALwASAFKAL0ASALQQRqKAIAEMcCIBIoAiQgEUcNACASKAIgIAogERC9AUUNAwsgC0EIaiELIAdBCGsiBw0ACwsgE0ECaiENIAUgBkEBajYC6AEgIyASQTBqIBJBQGsQxQJBACEGIBhBAmsiCUUEQEEAIQ8MAwsCQAJ/IA0tAAAiC0EKRgRAQQMhB0F9DAELIAtBIEYEQCAYQQNrIQkgE0EDaiENQQAhDwwCC0EAIQ8gCUEBRg0BIAtBDUcNASATLQADQQpHDQFBBCEHQXwLIQsgByATaiENQQEhDyAUQQFqIglBfyAJGyEUIBYgCyAYaiIJayEXCyAJDQEMAgsLIAkhBgsCQAJAAkACQAJAAkACQAJAA0BBACEMAkACQAJ/AkACQAJAAkACQAJAIAZBBEkNAAJAAkAgDS0AAEEwayIJQf8BcSIHQQlLDQAgBgJ/QQIgDS0AASILQS5GDQAaIAtBMGsiEUH/AXFBCk8NASANLQACIghBLkYEQCAJQQpsIBFqQf8BcSEHQQMMAQsgCEEwa0H/AXEiCUEJSw0BIA0tAANBLkcNASAJIAtBCmxBIGpB/gFxaiAHQeQAbGohB0EECyIJayILRQ0AQQEhEQJAIAkgDWoiCi0AACIJQSFJDQAgCUHfAXFBwQBrQf8BcUEaSQ0AIAtBAUYNASAJQS5HDQEgCi0AAUEuRw0BIAtBAmsiC0UNAUEAIREgCkECaiIKLQAAIglBIUkNACAJQd8BcUHBAGtB/wFxQRlLDQELIBEgB0ECSXENACAHRQ0AIAQtADhBA0cNAAJAIBstAAAiCUEBRwRAIAlB/wFxQQVHDQIgBS0AmQFBAUcNAgwBCwJAIBEEQCAFKAKoBA0BIAUtAKICQQdGDQMgBSgC/AMiCUUNAyAHIAlrQQFLDQMgBSAHNgL8AwwBCyAFLQD+AkUNAiAFLQCiAkEHRg0CCyAFQQE2ApQDIAUgBSgCiAE2ApgDCyAEKAIoRQRAIAQgBzYCLAtBASEPAkAgCi0AACIGQQpGBEBBfyEHQQEhCAwBCyAGQSBGBEAgC0EBayELIApBAWohDUEAIQ8MAwsCQCALQQFGDQAgBkENRw0AIAotAAFBCkcNAEF+IQdBAiEIDAELQQAhDyAKIQ0MAgsgCCAKaiENIBRBAWoiBkF/IAYbIRQgFiAHIAtqIgtrIRcMAQsgBiELCwJAIAtBCEkiBg0AIA0tAABBwABNBEBBACANIAYbIQwMDAsgDSkAACIlQv/+/fv379+//wCDQt++/fr169ev3wB8ICWEQn+FQoCBgoSIkKDAgH+DeiImp0EDdiIRRQ0CICZCwABaDQIgBC0AOEEDRw0CAkAgGy0AACIGQQFHBEAgBkH/AXFBBUcNBEEAIQcDQCAHIBFGDQIgByANaiAHQQFqIQctAAAiBkEwayAGQStGDQBB/wFxQQpJDQAgBkHfAXFBwQBrQf8BcUEaSQ0ACwwCCyAFLQC4BEESa0H/AXFB7gFLDQMCQAJAAkACQAJAAkACQAJAICWnIgZB4QBrIgdB/wFxQQhPBEAgJUIIiKchCSAGQf8BcSIIQcsAaw4IBAYGAQYGAwIFCyAlIBEgJSAmQjh8QjiDiKdBI2tB9wFxRWsiCUE4bK2GIiVCOIinQTFrIgogJUIwiKciDkHhAGsiE3JB/wFxQQdLDQsgCUEDSyAlQoCAgICA4D+DQoCAgICAgB5RcSIIIAZB/wFxIA5B/wFxRkYNCyAJIAhrIAhBAnJHDQtCgYKEiJCgwIABIAethiAQIAUtAP4CIglBA3RqKQMAIikCfkIBIApBA3RBOHEgE3IiBq1C/wGDIiyGIiYgBSkD6AIiJyAFKQOwAiIoIAUpA6gCIjCEIi6Eg1AEQEKAAiAshiAmQgiIIAkbIiUgLkJ/hUKAgICAgOA/QoCA/AcgCRuDgyIrQgiGICtCCIggCRsgJYQMAQsgCUEBc0EJdCAGQf8BcUEDdGopA6j7QAsgBSkDuAIiKoODQgAgJiApg1AbgyIlICVCAX2DQgBSBEAgEEEAICUgBhDdASElCyAle0IBUg0LICV6ISsgKSAFKQPYAiItgyIlQgBSBEAgBSkDwAIgJXoiL6ciB0EDdCIIKQOog0GDICogCUEJdCAIaikDqPtAg4QgCCkDqPNAIC2DhCElIC5CASArhkIBIAZBAEEIQTggCRsgJiAng1AbaiIKrYaEQn+FgyAmhCEpIAUpA8gCIjEgECAJQQFzQQN0aikDAEJ+IApBP3GtiYMiLiAIKQOoi0GDg0IAUgRAIAdBBnQiCv0ABOCPQSI1ICn9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAK/QAEwI9BIjb90QEgNP1RIDX9TiAK/QAE0I9BIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgMYMgJYQhJQsgBSkD0AIiMSAIKQOoh0EgLoODQgBSBH4gJSApIC9COIMiL4inQQJ0QfgDcSAHQQdxcjEAgIBAIC+GIAdBBnQiCP0ABPCPQSI0ICn9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAI/QAEwI9B/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgMYOEBSAlCyAug0IAUg0MC0L/AUKAgICAgICAgH8gCRsgJoNCAFINCyArpyIHIAZB/wFxIg9BBnRyIQYCfwJAICYgJ4NQBEAgKkIBICuGIimDIS4gECAJQQFzIgxBA3RqKQMAICaDQgBSDQFBBgwCCyAFLwH8AiEKIAUpA+ACISUgECAGQYDAAXIiBhCKA0H/AXEhCAwJC0EFQQYgBSkD0AIiJSAFKQPIAiIvgyIxIC2EICyIQgKGQgSDICUgL4UgLIhCAYZCAoOEIi8gBSkDwAIgJSAxhYQgLYQgLIhCAYOEIiWnICVCBlobIC9CBlEbCyEIIAUvAfwCIQogBSkD4AIhJSAFIAw6AP4CIAUgBSgC+AJBAWoiDEF/IAwbNgL4AiAFQf//AyAKQf//A3FBAWoiDCAMQf//A08bQQAgCEEGRiIMG0EAIC5QGzsB/AIgBUGwv8EAQbDDwQAgCRsiDiAPQQN0Ig9qKQMAIAUpA/ACIA4gB0EDdGopAwCFhSIuNwPwAiAMRQRAIAUgCEEKdEGABEEAIAkbciAPaikDsL9BIC6FNwPwAgsgBSAtICYgKYQiLkJ/hSIvgzcD2AIgBUKAAiAshiAmQgiIIAkbIClCCIhCgAIgK4YgCRuDNwPoAiAFICggLoUgKCAmQn+FIiyDIAkbNwOwAiAFICwgMIMgLiAwhSAJGzcDqAIgBSAlIC+DNwPgAiAFIBkgBf1dA8gC/VcDAAEgL/0SIjT9Tv0LA8gCIAUgFSAq/RL9VwMAASA0/U4gJv0S/Qz//////////wAAAAAAAAAA/U79UP0LA7gCDAcLICVCgH6DQs4AhCIlIBEgJSAmQjh8QjiDiKdBI2tB9wFxRWsiBkE4bK2GIiVCOIinQTFrIgggJUIwiKdB4QBrIgdyQf8BcUEHSw0KQn8hJgJAAkAgBiAGQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAMCwJAIAlB4QBrIgZB/wFxQQhPBEAgCUExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgBq2GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAmIBAgBS0A/gIiCUEDdGopAwAiJyAFKQPAAiIrIAhBA3RBOHEgB3IiBkH/AXEiDkEDdCIHKQOog0GDg0IAICdCASAGrUL/AYMiLYYiLINQG4MiJSAlQgF9g0IAUgRAIBBBASAlIAYQ3QEhJQsgJXtCAVINCiAleiEqAkAgBSkD2AIiJiAngyInUARAIAUpA7gCISkMAQsgBSkDsAIgBSkDqAKEQn4gKomDICyEISUgKyAneiIwpyIIQQN0IgYpA6iDQYMgBSkDuAIiKSAJQQl0IAZqKQOo+0CDhCAGKQOo80AgJoOEIScgBSkDyAIiLiAQIAlBAXNBA3RqKQMAICxCf4WDIiggBikDqItBg4NCAFIEQCAIQQZ0Igr9AATgj0EiNSAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gCv0ABMCPQSI2/dEBIDT9USA1/U4gCv0ABNCPQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIC6DICeEIScLIAUpA9ACIi4gBikDqIdBICiDg0IAUgR+ICcgJSAwQjiDIjCIp0ECdEH4A3EgCEEHcXIxAICAQCAwhiAIQQZ0Igb9AATwj0EiNCAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABMCPQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIC6DhAUgJwsgKINCAFINCwtBBiEIIBAgCUEBcyIPQQN0aikDACAsg0IAUgRAQQVBBiAFKQPQAiIlIAUpA8gCIieDIiggJoQgLYhCAoZCBIMgJSAnhSAtiEIBhkICg4QiJyArICUgKIWEICaEIC2IQgGDhCIlpyAlQgZaGyAnQgZRGyEICyAqpyEGIAUvAfwCIQogBSkD6AIhJyAFKQPgAiElIAUgDzoA/gIgBSAFKAL4AkEBaiIPQX8gDxs2AvgCQQAhDyAFAn9BAEIBICqGIi0gKYNCAFINABpBgAghD0EAIAhBBkcNABpB//8DIApB//8DcUEBaiIMIAxB//8DTxsLOwH8AiAFQQBBgAQgCRsiDCAHaikDsMdBIAUpA/ACIAwgD2ogBkEDdGopA7C/QYWFIio3A/ACIAhBBkcEQCAFIAhBCnRBgARBACAJG3IgB2opA7C/QSAqhTcD8AILIA5BBnQgBnIhBiAFQgA3A+gCIAUgJiAsIC2EIi1Cf4UiKoM3A9gCIAUgBSkDqAIiJiAsQn+FIiiDICYgLYUgCRs3A6gCIAUgLSAFKQOwAiImhSAmICiDIAkbNwOwAiAFICUgKoM3A+ACIAUgGSAF/V0DyAL9VwMAASAq/RIiNP1O/QsDyAIgBSAp/RIgK/0eASA0/U4gLP0S/QwAAAAAAAAAAP///////////U79UP0LA7gCDAYLICVCgH6DQtIAhCIlIBEgJSAmQjh8QjiDiKdBI2tB9wFxRWsiBkE4bK2GIiVCOIinQTFrIgggJUIwiKdB4QBrIgdyQf8BcUEHSw0JQn8hJgJAAkAgBiAGQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQALCwJAIAlB4QBrIgZB/wFxQQhPBEAgCUExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgBq2GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAmIBAgBS0A/gIiCUEDdGopAwAiKiAFKQPQAiIsIAhBA3RBOHEgB3IiBkH/AXEiB0EGdCII/QAE8I9BIjQgBSkDsAIiMCAFKQOoAiIuhCIo/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gCP0ABMCPQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgKCAGQThxrSIliKdBAnRB+ANxIAZBB3FyMQCAgEAgJYaEIAUpA8gCIi1Cf4WDg4NCACAqQgEgBq1C/wGDIieGIiuDUBuDIiUgJUIBfYNCAFIEQCAQQQMgJSAGEN0BISULICV7QgFSDQlCASAleiIxhiEpAkAgKiAFKQPYAiIqgyIlUARAIAUpA7gCISYMAQsgBSkDwAIgJXoiMqciCEEDdCIGKQOog0GDIAUpA7gCIiYgCUEJdCAGaikDqPtAg4QgBikDqPNAICqDhCElICggKUJ/hYMgK4QhKCAQIAlBAXNBA3RqKQMAICtCf4WDIi8gBikDqItBgyAtg0IAUgRAIAhBBnQiCv0ABOCPQSI1ICj9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAK/QAEwI9BIjb90QEgNP1RIDX9TiAK/QAE0I9BIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgLYMgJYQhJQsgBikDqIdBIC+DICyDQgBSBH4gJSAoIDJCOIMiMoinQQJ0QfgDcSAIQQdxcjEAgIBAIDKGIAhBBnQiBv0ABPCPQSI0ICj9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAG/QAEwI9B/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgLIOEBSAlCyAvg0IAUg0KC0EGIQggECAJQQFzIgZBA3RqKQMAICuDQgBSBEBBBUEGICwgLYMiJSAqhCAniEIChkIEgyAsIC2FICeIQgGGQgKDhCIoIAUpA8ACICUgLIWEICqEICeIQgGDhCIlpyAlQgZaGyAoQgZRGyEICyAxpyEPIAUvAfwCIQogBSkD6AIhJyAFKQPgAiElIAUgBjoA/gIgBSAFKAL4AkEBaiIGQX8gBhs2AvgCQQAhBiAFAn9BACAmICmDQgBSDQAaQYAYIQZBACAIQQZHDQAaQf//AyAKQf//A3FBAWoiDCAMQf//A08bCzsB/AIgBUEAQYAEIAkbIgwgB0EDdCIOaikDsNdBIAUpA/ACIAYgDGogD0EDdGopA7C/QYWFIig3A/ACIAhBBkcEQCAFIAhBCnRBgARBACAJG3IgDmopA7C/QSAohTcD8AILIAdBBnQgD3IhBiAFQgA3A+gCIAUgKiApICuEIilCf4UiKIM3A9gCIAUgKSAwhSAwICtCf4UiKoMgCRs3A7ACIAUgKiAugyApIC6FIAkbNwOoAiAFICUgKIM3A+ACIAUgFSAm/RL9VwMAASAo/RIiNP1O/QsDuAIgBSAt/RIgLP0eASA0/U4gK/0S/QwAAAAAAAAAAP///////////U79UP0LA8gCDAULICVCgH6DQtEAhCIlIBEgJSAmQjh8QjiDiKdBI2tB9wFxRWsiBkE4bK2GIiVCOIinQTFrIgggJUIwiKdB4QBrIgdyQf8BcUEHSw0IQn8hJgJAAkAgBiAGQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAKCwJAIAlB4QBrIgZB/wFxQQhPBEAgCUExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgBq2GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAmIBAgBS0A/gIiCUEDdGopAwAiKiAFKQPQAiIrIAUpA8gCIi2DIjAgCEEDdEE4cSAHciIGQf8BcSIHQQZ0Igj9AATwj0EiNiAFKQOwAiIuIAUpA6gCIi+EIij9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAI/QAEwI9BIjX90QEgNP1RIDb9TiI2IDYgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICggBkE4ca0iJYinQQJ0QfgDcSAGQQdxcjEAgIBAICWGhCAI/QAE4I9BIjYgNP1OIDX90QEgNP1RIDb9TiAI/QAE0I9BIjYgNP1OIDX90QEgNP1RIDb9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEg4NCACAqQgEgBq1C/wGDIieGIiyDUBuDIiUgJUIBfYNCAFIEQCAQQQQgJSAGEN0BISULICV7QgFSDQhCASAleiIyhiEpAkAgKiAFKQPYAiIqgyIlUARAIAUpA7gCISYMAQsgBSkDwAIgJXoiM6ciCEEDdCIGKQOog0GDIAUpA7gCIiYgCUEJdCAGaikDqPtAg4QgBikDqPNAICqDhCElICggKUJ/hYMgLIQhKCAQIAlBAXNBA3RqKQMAICxCf4WDIjEgBikDqItBgyAtg0IAUgRAIAhBBnQiCv0ABOCPQSI1ICj9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAK/QAEwI9BIjb90QEgNP1RIDX9TiAK/QAE0I9BIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgLYMgJYQhJQsgBikDqIdBIDGDICuDQgBSBH4gJSAoIDNCOIMiM4inQQJ0QfgDcSAIQQdxcjEAgIBAIDOGIAhBBnQiBv0ABPCPQSI0ICj9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAG/QAEwI9B/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgK4OEBSAlCyAxg0IAUg0JC0EGIQggECAJQQFzIgZBA3RqKQMAICyDQgBSBEBBBUEGICogMIQgJ4hCAoZCBIMgKyAthSAniEIBhkICg4QiJSAFKQPAAiArIDCFhCAqhCAniEIBg4QiJ6cgJ0IGWhsgJUIGURshCAsgMqchDyAFLwH8AiEKIAUpA+gCIScgBSkD4AIhJSAFIAY6AP4CIAUgBSgC+AJBAWoiBkF/IAYbNgL4AkEAIQYgBQJ/QQAgJiApg0IAUg0AGkGAICEGQQAgCEEGRw0AGkH//wMgCkH//wNxQQFqIgwgDEH//wNPGws7AfwCIAVBAEGABCAJGyIMIAdBA3QiDmopA7DfQSAFKQPwAiAGIAxqIA9BA3RqKQOwv0GFhSIoNwPwAiAIQQZHBEAgBSAIQQp0QYAEQQAgCRtyIA5qKQOwv0EgKIU3A/ACCyAHQQZ0IA9yIQYgBUIANwPoAiAFICogKSAshCIpQn+FIiiDNwPYAiAFICkgLoUgLiAsQn+FIiqDIAkbNwOwAiAFICogL4MgKSAvhSAJGzcDqAIgBSAlICiDNwPgAiAFIBUgJv0S/VcDAAEgKP0SIjT9Tv0LA7gCIAUgLf0SICv9HgEgNP1OICz9Ev1Q/QsDyAIMBAsgJUKAfoNCywCEIiUgESAlICZCOHxCOIOIp0Eja0H3AXFFayIGQThsrYYiJUI4iKdBMWsiCCAlQjCIp0HhAGsiB3JB/wFxQQdLDQdCfyEmAkACQCAGIAZBA0sgJUKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIBAAkLAkAgCUHhAGsiBkH/AXFBCE8EQCAJQTFrIgZB/wFxQQhJDQFCACEmDAILQoGChIiQoMCAASAGrYYhJgwBC0L/ASAGQQN0rUL4AYOGISYLICYgBSkD2AIiLSAIQQN0QThxIAdyIghB/wFxIgdBA3QiBikDqPNAgyIpIBAgBS0A/gIiCUEDdGopAwAiLINCACAsQgEgCK1C/wGDIieGIiuDUBuDIiUgJUIBfYNCAFIEQCAQQQUgJSAIEN0BISULICV7QgFSDQcgJXohKgJAICwgLYNQBEAgBSkDuAIhLAwBCyAFKQOwAiAFKQOoAoRCfiAqiYMgK4QhJSApIAUpA7gCIiwgCUEJdCAGaikDqPtAgyAFKQPAAiAGKQOog0GDhIQhJiAFKQPIAiIoIBAgCUEBc0EDdGopAwAgK0J/hYMiKSAGKQOoi0GDg0IAUgRAIAdBBnQiCP0ABOCPQSI1ICX9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAI/QAEwI9BIjb90QEgNP1RIDX9TiAI/QAE0I9BIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgKIMgJoQhJgsgBSkD0AIiKCAGKQOoh0EgKYODQgBSBH4gJiAoICUgB0E4ca0iKIinQQJ0QfgDcSAHQQdxcjEAgIBAICiGIAdBBnQiCP0ABPCPQSI0ICX9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAI/QAEwI9B/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDhAUgJgsgKYNCAFINCAtBBiEIIBAgCUEBcyIPQQN0aikDACArg0IAUgRAQQVBBiAFKQPQAiIlIAUpA8gCIiaDIikgLYQgJ4hCAoZCBIMgJSAmhSAniEIBhkICg4QiJiAFKQPAAiAlICmFhCAthCAniEIBg4QiJacgJUIGWhsgJkIGURshCAsgKqchDCAFLwH8AiEKIAUpA+gCIScgBSkD4AIhJSAFIA86AP4CIAUgBSgC+AJBAWoiD0F/IA8bNgL4AkEAIQ8gBQJ/QQBCASAqhiImICyDQgBSDQAaQYAoIQ9BACAIQQZHDQAaQf//AyAKQf//A3FBAWoiDiAOQf//A08bCzsB/AIgBUEAQYAEIAkbIg4gBmopA7DnQSAFKQPwAiAOIA9qIAxBA3RqKQOwv0GFhSIqNwPwAiAIQQZHBEAgBSAIQQp0QYAEQQAgCRtyIAZqKQOwv0EgKoU3A/ACCyAHQQZ0IAxyIQYgBUIANwPoAiAFIC0gJkJ/hYMgK4Q3A9gCIAUgBSkDqAIiLSArQn+FIiqDIC0gJiArhCImhSAJGzcDqAIgBSAFKQOwAiIrICaFICogK4MgCRs3A7ACIAUgFSAs/RL9VwMAASAmQn+F/RIiNP1O/QsDuAIgBSAZIAX9XQPIAv1XAwABIDT9Tv0LA8gCIAUgJUKAgICAgICAgH9C/wEgCRsgJoRCf4WDNwPgAgwDCyAIQcIARg0BCyAlQhCIpyEHQQAhBgJAAkACQCARQQNrDgMAAgECCyAIQc8ARiAJQf8BcUEtRnEgB0H/AXFBzwBGcSEGDAELIAhBzwBHDQAgCUH/AXFBLUcNACAHQf8BcUHPAEcNACAlQoCAgPgPg0KAgIDoAlINACAlQoCAgIDwH4NCgICAgPAJUSEGCyASQRhqIBAgEUEDRhDaASASLwEYQQFxRQ0FIAZFDQUgECASLwEaIgYQ3AFB/wFxQQZGDQUgBS8B/AIhCiAFKQPoAiEnIAUpA+ACISUgECAGEIoDQf8BcSEIDAELICVCgH6DQsIAhCIlIBEgJSAmQjh8QjiDiKdBI2tB9wFxRWsiBkE4bK2GIiVCOIinQTFrIgggJUIwiKdB4QBrIgdyQf8BcUEHSw0EQn8hJgJAAkAgBiAGQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAGCwJAIAlB4QBrIgZB/wFxQQhPBEAgCUExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgBq2GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAmIBAgBS0A/gIiCUEDdGopAwAiKiAFKQPIAiItIAUpA9ACIixCf4UgCEEDdEE4cSAHciIGQf8BcSIHQQZ0Igj9AATgj0EiNSAFKQOwAiIwIAUpA6gCIi6EIij9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAI/QAEwI9BIjb90QEgNP1RIDX9TiAI/QAE0I9BIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCDg4NCACAqQgEgBq1C/wGDIieGIiuDUBuDIiUgJUIBfYNCAFIEQCAQQQIgJSAGEN0BISULICV7QgFSDQRCASAleiIxhiEpAkAgKiAFKQPYAiIqgyIlUARAIAUpA7gCISYMAQsgBSkDwAIgJXoiMqciCEEDdCIGKQOog0GDIAUpA7gCIiYgCUEJdCAGaikDqPtAg4QgBikDqPNAICqDhCElICggKUJ/hYMgK4QhKCAQIAlBAXNBA3RqKQMAICtCf4WDIi8gBikDqItBgyAtg0IAUgRAIAhBBnQiCv0ABOCPQSI1ICj9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAK/QAEwI9BIjb90QEgNP1RIDX9TiAK/QAE0I9BIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgLYMgJYQhJQsgBikDqIdBIC+DICyDQgBSBH4gJSAoIDJCOIMiMoinQQJ0QfgDcSAIQQdxcjEAgIBAIDKGIAhBBnQiBv0ABPCPQSI0ICj9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAG/QAEwI9B/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgLIOEBSAlCyAvg0IAUg0FC0EGIQggECAJQQFzIgZBA3RqKQMAICuDQgBSBEBBBUEGICwgLYMiJSAqhCAniEIChkIEgyAsIC2FICeIQgGGQgKDhCIoIAUpA8ACICUgLIWEICqEICeIQgGDhCIlpyAlQgZaGyAoQgZRGyEICyAxpyEPIAUvAfwCIQogBSkD6AIhJyAFKQPgAiElIAUgBjoA/gIgBSAFKAL4AkEBaiIGQX8gBhs2AvgCQQAhBiAFAn9BACAmICmDQgBSDQAaQYAQIQZBACAIQQZHDQAaQf//AyAKQf//A3FBAWoiDCAMQf//A08bCzsB/AIgBUEAQYAEIAkbIgwgB0EDdCIOaikDsM9BIAUpA/ACIAYgDGogD0EDdGopA7C/QYWFIig3A/ACIAhBBkcEQCAFIAhBCnRBgARBACAJG3IgDmopA7C/QSAohTcD8AILIAdBBnQgD3IhBiAFQgA3A+gCIAUgKiApICuEIilCf4UiKIM3A9gCIAUgKSAwhSAwICtCf4UiKoMgCRs3A7ACIAUgKiAugyApIC6FIAkbNwOoAiAFICUgKIM3A+ACIAUgFSAm/RL9VwMAASAo/RIiNP1O/QsDuAIgBSAt/RIgLP0eASA0/U4gK/0S/Qz//////////wAAAAAAAAAA/U79UP0LA8gCCyAFIAg6AKICIAUgCjsBoAIgBSAnNwOYAiAFICU3A5ACIAUgBjsBiAIgBSgCiAEiCSAFKAKAAUYEQCAgEEgLIAUoAoQBIAlBAXRqIAY7AQAgBSAJQQFqNgKIAQsgDSARaiENIARBAToAPEEAIQ9BACEGIAsgEWsiC0UNCkEBIQ8CQCANLQAAIgZBCkYEQEF/IQdBASEIDAELIAZBIEYEQCALQQFrIQZBASEMIA1BAWohDUEAIQ8MAwtBASEMAkAgC0EBRg0AIAZBDUcNACANLQABQQpHBEBBACEPDAULQX4hB0ECIQgMAQtBACEPDAELIAggDWohDSAUQQFqIgZBfyAGGyEUIBYgByALaiIGayEXQQEhDAwBCyALIQYLIAZBAU0NASAGIQsLIA0tAABB+wBGDQEgCyEGDAYLIAYNAQwECyANLQABQSBHBEAgCyEGDAILIA1BAmohCiALIgZBAmsMAgtBASEGIA0tAABB+wBHDQMLIA1BAWohCiAGQQFrCyIOQRBJDQEgDkEQayEHQQAhCwNAIAogC2r9AAAA/Qzg4ODg4ODg4ODg4ODg4ODg/W79DFtbW1tbW1tbW1tbW1tbW1v9Jv1kQX9zaCIJQRBPBEAgDiALQRBqIgtJDQMgB0EQSSAHQRBrIQdFDQEMAwsLIAkgC3IiCyAOSw0BIAsgDkYNASAKIAtqIgctAABB/QBHDQEgC0UNASAKIAsiCUEBayIRai0AAEEgRgRAIBEiCUUNAgsgCi0AAEEgRg0BIAkgCmpBAWsiEUUNASARLQAAQSBGDQEgBC0AOEEDRw0BAkAgGy0AACIRQQFHBEAgEUH/AXFBBUcNAwwBCyAFLQCZAQ0AIAUtAJgBQQFxDQAgBQJ/IAlBIUkgDkEgT3FFBEAgBSgCdCAFKAJ8IghrIAlJBEAgHyAIIAlBAUEBEFIgBSgCfCEICyAJBEAgBSgCeCAIaiAKIAn8CgAACyAFKAJ8IAlqDAELIBIgCv0AABD9CwNQIBIgCv0AAAD9CwNAIAUoAnwiCCAJaiEGIAUoAnQgCGtBH00EQCAfIAhBIEEBQQEQUiAFKAJ8IQgLIAUoAnggCGoiCSAS/QADUP0LABAgCSAS/QADQP0LAAAgBiAIQSBqIgkgBiAJSRsLIgY2AnwgBSgCdCAGRgRAIB8QEwsgBSgCeCAGakEAOgAAIAUgBkEBajYCfCAFKAKIASIGIAUoAoABRgRAICAQSAsgBSgChAEgBkEBdGpBgoACOwEAIAUgBkEBajYCiAELIAdBAWohDSAOIAtBf3NqIgZFBEBBACEPDAELAn8gDS0AACILQQpGBEBBAiEIQX8MAQsgC0EgRgRAIAZBAWshBiAHQQJqIQ1BACEPDAMLQQAhDyAGQQFGDQIgC0ENRw0CIActAAJBCkcNAkEDIQhBfgshCyAHIAhqIQ1BASEPIBRBAWoiCUF/IAkbIRQgFiAGIAtqIgZrIRcMAQtBACEGCyAMDQALIAZBCEkiCwRAIAYhCwwCC0EAIA0gCxshDCAGIQsLIA0tAAAiB0HBAEkNASANKQAAIiWnIQcgJUL//v379+/fv/8Ag0Lfvv369evXr98AfCAlhEJ/hUKAgYKEiJCgwIB/g3oiJadBA3YiBkUNASAlQj9WDQEgBiANaiEJIAsgBmshESAGIQgCQANAIAhBAWsiByANai0AACIKQT9HIApBIUdxDQEgByIIDQALQQAhCAsgBiAISQ0AIAYgCGsiBkUNACASIAY2AkQgEiAIIAxqNgJAIBJBEGogEkFAaxDoAiASLQAQRQ0AIBIoAkQNACAELQA4QQNHDQAgEi0AESEcAkAgGy0AACIGQQFHBEAgBkH/AXFBBUcNAiAIIQcDQCAHRQ0CIAdBAWshByAMLQAAIgZBMGsgDEEBaiEMIAZBK0YNAEH/AXFBCkkNACAGQd8BcUHBAGtB/wFxQRpJDQALDAILIAUtALgEQRJrQf8BcUHuAUsNAQJAAkACQAJAAkACQAJAAkAgDS0AACIHQeEAayIMQf8BcUEITwRAIAdBywBrDggEBgYBBgYDAgULIAetIA0xAAFCCIaEIA1BBmozAABCMIYgDTUAAkIQhoSEIiUgCCAlIAhBA3RBOGqtiKdBI2tB9wFxRWsiBkE4bK2GIiVCOIinQTFrIg4gJUIwiKciE0HhAGsiGHJB/wFxQQdLDQkgBkEDSyAlQoCAgICA4D+DQoCAgICAgB5RcSIKIAcgE0H/AXFGRg0JIAYgCmsgCkECckcNCUKBgoSIkKDAgAEgDK2GIBAgBS0A/gIiB0EDdGopAwAiKQJ+QgEgDkEDdEE4cSAYciIGrUL/AYMiLIYiJiAFKQPoAiInIAUpA7ACIiggBSkDqAIiMIQiLoSDUARAQoACICyGICZCCIggBxsiJSAuQn+FQoCAgICA4D9CgID8ByAHG4ODIitCCIYgK0IIiCAHGyAlhAwBCyAHQQFzQQl0IAZB/wFxQQN0aikDqPtACyAFKQO4AiIqg4NCACAmICmDUBuDIiUgJUIBfYNCAFIEQCAQQQAgJSAGEN0BISULICV7QgFSDQkgJXohKyApIAUpA9gCIi2DIiVCAFIEQCAFKQPAAiAleiIvpyIMQQN0IgopA6iDQYMgB0EJdCAKaikDqPtAICqDhCAKKQOo80AgLYOEISUgLkJ+IAZBAEEIQTggBxsgJiAng1Abaq2JIi5CfiAriYODICaEISkgBSkDyAIiMSAQIAdBAXNBA3RqKQMAIC6DIi4gCikDqItBg4NCAFIEQCAMQQZ0Ig79AATgj0EiNSAp/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gDv0ABMCPQSI2/dEBIDT9USA1/U4gDv0ABNCPQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIDGDICWEISULIAUpA9ACIjEgCikDqIdBIC6Dg0IAUgR+ICUgKSAvQjiDIi+Ip0ECdEH4A3EgDEEHcXIxAICAQCAvhiAMQQZ0Igr9AATwj0EiNCAp/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gCv0ABMCPQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIDGDhAUgJQsgLoNCAFINCgtC/wFCgICAgICAgIB/IAcbICaDQgBSDQkgK6ciDyAGQf8BcSIOQQZ0ciEKAn8CQCAmICeDUARAQgEgK4YiKSAqgyEuIBAgB0EBcyITQQN0aikDACAmg0IAUg0BQQYMAgsgBS8B/AIhDCAFKQPgAiElIBAgCkGAwAFyIgoQigNB/wFxIQYMCQtBBUEGIAUpA9ACIiUgBSkDyAIiL4MiMSAthCAsiEIChkIEgyAlIC+FICyIQgGGQgKDhCIvIAUpA8ACICUgMYWEIC2EICyIQgGDhCIlpyAlQgZaGyAvQgZRGwshBiAFLwH8AiEMIAUpA+ACISUgBSATOgD+AiAFIAUoAvgCQQFqIhNBfyATGzYC+AIgBSAuUAR/Qf//AyAMQf//A3FBAWoiEyATQf//A08bQQAgBkEGRhsFQQALOwH8AiAFQbC/wQBBsMPBACAHGyITIA5BA3QiDmopAwAgBSkD8AIgEyAPQQN0aikDAIWFIi43A/ACIAZBBkcEQCAFIAZBCnRBgARBACAHG3IgDmopA7C/QSAuhTcD8AILIAUgLSAmICmEIi5Cf4UiL4M3A9gCIAUgKUIIiEKAAiArhiAHG0KAAiAshiAmQgiIIAcbgzcD6AIgBSAoIC6FICggJkJ/hSIsgyAHGzcDsAIgBSAsIDCDIC4gMIUgBxs3A6gCIAUgJSAvgzcD4AIgBSAZIAX9XQPIAv1XAwABIC/9EiI0/U79CwPIAiAFIBUgKv0S/VcDAAEgNP1OICb9Ev0M//////////8AAAAAAAAAAP1O/VD9CwO4AgwHCyANQQZqMwAAQjCGIA01AAJCEIaEIA0tAAEiBq1C/wGDQgiGhELOAIQiJSAIICUgCEEDdEE4aq2Ip0Eja0H3AXFFayIHQThsrYYiJUI4iKdBMWsiCiAlQjCIp0HhAGsiDHJB/wFxQQdLDQhCfyEmAkACQCAHIAdBA0sgJUKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIBAAoLAkAgBkHhAGsiB0H/AXFBCE8EQCAGQTFrIgZB/wFxQQhJDQFCACEmDAILQoGChIiQoMCAASAHrYYhJgwBC0L/ASAGQQN0rUL4AYOGISYLIAUpA7ACISogBSkDqAIhKSAmIBAgBS0A/gIiDkEDdGopAwAiJyAFKQPAAiIoIApBA3RBOHEgDHIiBkH/AXEiGEEDdCITKQOog0GDg0IAICdCASAGrUL/AYMiMIYiLINQG4MiJSAlQgF9g0IAUgRAIBBBASAlIAYQ3QEhJQsgJXtCAVINCCAleiEuAkAgBSkD2AIiLSAngyImUARAIBAgDkEBcyIHQQN0aikDACEmIAUpA7gCISsMAQsgKSAqhEJ+IC6JgyAshCElICZ6IjGnIgpBA3QiBikDqINBICiDIAUpA7gCIisgDkEJdCAGaikDqPtAg4QgBikDqPNAIC2DhCEnIAUpA8gCIjIgECAOQQFzIgdBA3RqKQMAIiYgLEJ/hYMiLyAGKQOoi0GDg0IAUgRAIApBBnQiDP0ABOCPQSI1ICX9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAM/QAEwI9BIjb90QEgNP1RIDX9TiAM/QAE0I9BIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgMoMgJ4QhJwsgBSkD0AIiMiAGKQOoh0EgL4ODQgBSBH4gJyAlIDFCOIMiMYinQQJ0QfgDcSAKQQdxcjEAgIBAIDGGIApBBnQiBv0ABPCPQSI0ICX9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAG/QAEwI9B/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgMoOEBSAnCyAvg0IAUg0JC0EGIQYgJiAsg0IAUgRAQQVBBiAFKQPQAiIlIAUpA8gCIiaDIicgLYQgMIhCAoZCBIMgJSAmhSAwiEIBhkICg4QiJiAoICUgJ4WEIC2EIDCIQgGDhCIlpyAlQgZaGyAmQgZRGyEGCyAFLwH8AiEMIAUpA+gCIScgBSkD4AIhJSAFIAc6AP4CIAUgBSgC+AJBAWoiB0F/IAcbNgL4AkEAIQ8gBUIBIC6GIiYgK4NQBH9BgAghD0H//wMgDEH//wNxQQFqIgcgB0H//wNPG0EAIAZBBkYbBUEACzsB/AIgBUEAQYAEIA4bIgcgE2opA7DHQSAFKQPwAiAHIA9qIC6nIgdBA3RqKQOwv0GFhSIwNwPwAiAGQQZHBEAgBSAGQQp0QYAEQQAgDhtyIBNqKQOwv0EgMIU3A/ACCyAYQQZ0IAdyIQogBUIANwPoAiAFIC0gJiAshCImQn+FIjCDNwPYAiAFICYgKoUgKiAsQn+FIi2DIA4bNwOwAiAFICkgLYMgJiAphSAOGzcDqAIgBSAlIDCDNwPgAiAFIBkgBf1dA8gC/VcDAAEgMP0SIjT9Tv0LA8gCIAUgK/0SICj9HgEgNP1OICz9Ev0MAAAAAAAAAAD///////////1O/VD9CwO4AgwGCyANQQZqMwAAQjCGIA01AAJCEIaEIA0tAAEiBq1C/wGDQgiGhELSAIQiJSAIICUgCEEDdEE4aq2Ip0Eja0H3AXFFayIHQThsrYYiJUI4iKdBMWsiCiAlQjCIp0HhAGsiDHJB/wFxQQdLDQdCfyEmAkACQCAHIAdBA0sgJUKAgICAgOA/g0KAgICAgIAeUXFrQQNrDgIBAAkLAkAgBkHhAGsiB0H/AXFBCE8EQCAGQTFrIgZB/wFxQQhJDQFCACEmDAILQoGChIiQoMCAASAHrYYhJgwBC0L/ASAGQQN0rUL4AYOGISYLICYgECAFLQD+AiIOQQN0aikDACInIAUpA9ACIisgCkEDdEE4cSAMciIGQf8BcSITQQZ0Igf9AATwj0EiNCAFKQOwAiIuIAUpA6gCIi+EIjH9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAH/QAEwI9B/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAxIAZBOHGtIiWIp0ECdEH4A3EgBkEHcXIxAICAQCAlhoQgBSkDyAIiKkJ/hYODg0IAICdCASAGrUL/AYMiKIYiLYNQG4MiJSAlQgF9g0IAUgRAIBBBAyAlIAYQ3QEhJQsgJXtCAVINByAleiEwAkAgBSkD2AIiKSAngyIlUARAIBAgDkEBcyIHQQN0aikDACEmIAUpA7gCISwMAQsgBSkDwAIgJXoiMqciCkEDdCIGKQOog0GDIAUpA7gCIiwgDkEJdCAGaikDqPtAg4QgBikDqPNAICmDhCEnIDFCfiAwiYMgLYQhJSAQIA5BAXMiB0EDdGopAwAiJiAtQn+FgyIxICogBikDqItBg4NCAFIEQCAKQQZ0Igz9AATgj0EiNSAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gDP0ABMCPQSI2/dEBIDT9USA1/U4gDP0ABNCPQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AICqDICeEIScLICsgBikDqIdBgyAxg0IAUgR+ICcgJSAyQjiDIjKIp0ECdEH4A3EgCkEHcXIxAICAQCAyhiAKQQZ0Igb9AATwj0EiNCAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABMCPQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEICuDhAUgJwsgMYNCAFINCAtBBiEGICYgLYNCAFIEQEEFQQYgBSkDwAIgKiArgyIlICuFhCAphCAoiEIBgyAqICuFICiIQgGGQgKDhCAlICmEICiIQgKGQgSDhCIlpyAlQgZaGyAlQgVWGyEGCyAFLwH8AiEMIAUpA+gCIScgBSkD4AIhJSAFIAc6AP4CIAUgBSgC+AJBAWoiB0F/IAcbNgL4AkEAIQ9BACEHQgEgMIYiJiAsg1AEQEH//wMgDEH//wNxQQFqIgcgB0H//wNPG0EAIAZBBkYbIQ9BgBghBwsgBSAPOwH8AiAFQQBBgAQgDhsiCiATQQN0Ig9qKQOw10EgBSkD8AIgByAKaiAwpyIHQQN0aikDsL9BhYUiKDcD8AIgBkEGRwRAIAUgBkEKdEGABEEAIA4bciAPaikDsL9BICiFNwPwAgsgE0EGdCAHciEKIAVCADcD6AIgBSApICYgLYQiJkJ/hSIogzcD2AIgBSAmIC6FIC4gLUJ/hSIpgyAOGzcDsAIgBSApIC+DICYgL4UgDhs3A6gCIAUgJSAogzcD4AIgBSAVICz9Ev1XAwABICj9EiI0/U79CwO4AiAFICr9EiAr/R4BIDT9TiAt/RL9DAAAAAAAAAAA///////////9Tv1Q/QsDyAIMBQsgDUEGajMAAEIwhiANNQACQhCGhCANLQABIgatQv8Bg0IIhoRC0QCEIiUgCCAlIAhBA3RBOGqtiKdBI2tB9wFxRWsiB0E4bK2GIiVCOIinQTFrIgogJUIwiKdB4QBrIgxyQf8BcUEHSw0GQn8hJgJAAkAgByAHQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAICwJAIAZB4QBrIgdB/wFxQQhPBEAgBkExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgB62GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAmIBAgBS0A/gIiDkEDdGopAwAiJyAFKQPQAiIrIAUpA8gCIi2DIjAgCkEDdEE4cSAMciIGQf8BcSITQQZ0Igf9AATwj0EiNiAFKQOwAiIuIAUpA6gCIi+EIjH9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAH/QAEwI9BIjX90QEgNP1RIDb9TiI2IDYgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIDEgBkE4ca0iJYinQQJ0QfgDcSAGQQdxcjEAgIBAICWGhCAH/QAE4I9BIjYgNP1OIDX90QEgNP1RIDb9TiAH/QAE0I9BIjYgNP1OIDX90QEgNP1RIDb9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEg4NCACAnQgEgBq1C/wGDIimGIiyDUBuDIiUgJUIBfYNCAFIEQCAQQQQgJSAGEN0BISULICV7QgFSDQYgJXohKAJAIAUpA9gCIiogJ4MiJVAEQCAQIA5BAXMiB0EDdGopAwAhMSAFKQO4AiEmDAELIAUpA8ACICV6IjOnIgpBA3QiBikDqINBgyAFKQO4AiImIA5BCXQgBmopA6j7QIOEIAYpA6jzQCAqg4QhJyAxQn4gKImDICyEISUgECAOQQFzIgdBA3RqKQMAIjEgLEJ/hYMiMiAtIAYpA6iLQYODQgBSBEAgCkEGdCIM/QAE4I9BIjUgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNP1OIAz9AATAj0EiNv3RASA0/VEgNf1OIAz9AATQj0EiNSA0/U4gNv3RASA0/VEgNf1O/VAiNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAtgyAnhCEnCyArIAYpA6iHQYMgMoNCAFIEfiAnICUgM0I4gyIziKdBAnRB+ANxIApBB3FyMQCAgEAgM4YgCkEGdCIG/QAE8I9BIjQgJf0SIDT9DQABAgMEBQYHBwYFBAMCAQAiNf1OIAb9AATAj0H90QEgNf1RIDT9TiI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCArg4QFICcLIDKDQgBSDQcLQQYhBiAsIDGDQgBSBEBBBUEGICogMIQgKYhCAoZCBIMgBSkDwAIgKyAwhYQgKoQgKYhCAYMgKyAthSApiEIBhkICg4SEIiWnICVCBlobICVCBVYbIQYLIAUvAfwCIQwgBSkD6AIhJyAFKQPgAiElIAUgBzoA/gIgBSAFKAL4AkEBaiIHQX8gBxs2AvgCQQAhD0EAIQdCASAohiIpICaDUARAQf//AyAMQf//A3FBAWoiByAHQf//A08bQQAgBkEGRhshD0GAICEHCyAFIA87AfwCIAVBAEGABCAOGyIKIBNBA3QiD2opA7DfQSAFKQPwAiAHIApqICinIgdBA3RqKQOwv0GFhSIoNwPwAiAGQQZHBEAgBSAGQQp0QYAEQQAgDhtyIA9qKQOwv0EgKIU3A/ACCyATQQZ0IAdyIQogBUIANwPoAiAFICogKSAshCIpQn+FIiiDNwPYAiAFICkgLoUgLiAsQn+FIiqDIA4bNwOwAiAFICogL4MgKSAvhSAOGzcDqAIgBSAlICiDNwPgAiAFIBUgJv0S/VcDAAEgKP0SIjT9Tv0LA7gCIAUgLf0SICv9HgEgNP1OICz9Ev1Q/QsDyAIMBAsgDUEGajMAAEIwhiANNQACQhCGhCANLQABIgatQv8Bg0IIhoRCywCEIiUgCCAlIAhBA3RBOGqtiKdBI2tB9wFxRWsiB0E4bK2GIiVCOIinQTFrIgogJUIwiKdB4QBrIgxyQf8BcUEHSw0FQn8hJgJAAkAgByAHQQNLICVCgICAgIDgP4NCgICAgICAHlFxa0EDaw4CAQAHCwJAIAZB4QBrIgdB/wFxQQhPBEAgBkExayIGQf8BcUEISQ0BQgAhJgwCC0KBgoSIkKDAgAEgB62GISYMAQtC/wEgBkEDdK1C+AGDhiEmCyAFKQOwAiEpIAUpA6gCISggJiAQIAUtAP4CIg5BA3RqKQMAIiwgBSkD2AIiKiAKQQN0QThxIAxyIgZB/wFxIhNBA3QiCikDqPNAgyIrg0IAICxCASAGrUL/AYMiJ4YiLYNQG4MiJSAlQgF9g0IAUgRAIBBBBSAlIAYQ3QEhJQsgJXtCAVINBSAleiEwAkAgKiAsg1AEQCAQIA5BAXMiB0EDdGopAwAhKyAFKQO4AiEsDAELICggKYRCfiAwiYMgLYQhJSArIAUpA7gCIiwgDkEJdCAKaikDqPtAgyAFKQPAAiAKKQOog0GDhIQhJiAFKQPIAiIvIBAgDkEBcyIHQQN0aikDACIrIC1Cf4WDIi4gCikDqItBg4NCAFIEQCATQQZ0Igb9AATgj0EiNSAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gBv0ABMCPQSI2/dEBIDT9USA1/U4gBv0ABNCPQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIC+DICaEISYLIAUpA9ACIi8gCikDqIdBIC6Dg0IAUgR+ICYgLyAlIBNBOHGtIi+Ip0ECdEH4A3EgE0EHcXIxAICAQCAvhiATQQZ0Igb9AATwj0EiNCAl/RIgNP0NAAECAwQFBgcHBgUEAwIBACI1/U4gBv0ABMCPQf3RASA1/VEgNP1OIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEg4QFICYLIC6DQgBSDQYLQQYhBiArIC2DQgBSBEBBBUEGIAUpA9ACIiUgBSkDyAIiJoMiKyAqhCAniEIChkIEgyAlICaFICeIQgGGQgKDhCImIAUpA8ACICUgK4WEICqEICeIQgGDhCIlpyAlQgZaGyAmQgZRGyEGCyAFLwH8AiEMIAUpA+gCIScgBSkD4AIhJSAFIAc6AP4CIAUgBSgC+AJBAWoiB0F/IAcbNgL4AkEAIQ8gBUIBIDCGIiYgLINQBH9BgCghD0H//wMgDEH//wNxQQFqIgcgB0H//wNPG0EAIAZBBkYbBUEACzsB/AIgBUEAQYAEIA4bIgcgCmopA7DnQSAFKQPwAiAHIA9qIDCnIgdBA3RqKQOwv0GFhSIrNwPwAiAGQQZHBEAgBSAGQQp0QYAEQQAgDhtyIApqKQOwv0EgK4U3A/ACCyATQQZ0IAdyIQogBUIANwPoAiAFICogJkJ/hYMgLYQ3A9gCIAUgKSAmIC2EIiaFICkgLUJ/hSIrgyAOGzcDsAIgBSAoICuDICYgKIUgDhs3A6gCIAUgFSAs/RL9VwMAASAmQn+F/RIiNP1O/QsDuAIgBSAZIAX9XQPIAv1XAwABIDT9Tv0LA8gCIAUgJSAmQoCAgICAgICAf0L/ASAOG4RCf4WDNwPgAgwDCyAHQcIARg0BC0EAIQYCQAJ/AkACQCAIQQNrDgMAAwEDCyAHQc8ARw0CIA0tAAFBLUcNAkECDAELIAdBzwBHDQEgDS0AAUEtRw0BIA0tAAJBzwBHDQEgDS0AA0EtRw0BQQQLIA1qLQAAQc8ARiEGCyASQQhqIBAgCEEDRhDaASASLwEIQQFxRQ0DIAZFDQMgECASLwEKIgoQ3AFB/wFxQQZGDQMgBS8B/AIhDCAFKQPoAiEnIAUpA+ACISUgECAKEIoDQf8BcSEGDAELIA1BBmozAABCMIYgDTUAAkIQhoQgDS0AASIGrUL/AYNCCIaEQsIAhCIlIAggJSAIQQN0QThqrYinQSNrQfcBcUVrIgdBOGythiIlQjiIp0ExayIKICVCMIinQeEAayIMckH/AXFBB0sNAkJ/ISYCQAJAIAcgB0EDSyAlQoCAgICA4D+DQoCAgICAgB5RcWtBA2sOAgEABAsCQCAGQeEAayIHQf8BcUEITwRAIAZBMWsiBkH/AXFBCEkNAUIAISYMAgtCgYKEiJCgwIABIAethiEmDAELQv8BIAZBA3StQvgBg4YhJgsgJiAQIAUtAP4CIg5BA3RqKQMAIicgBSkDyAIiKiAFKQPQAiIrQn+FIApBA3RBOHEgDHIiBkH/AXEiE0EGdCIH/QAE4I9BIjUgBSkDsAIiLiAFKQOoAiIvhCIx/RIgNP0NAAECAwQFBgcHBgUEAwIBACI0/U4gB/0ABMCPQSI2/dEBIDT9USA1/U4gB/0ABNCPQSI1IDT9TiA2/dEBIDT9USA1/U79UCI0IDQgNP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0Ag4ODQgAgJ0IBIAatQv8BgyIohiItg1AbgyIlICVCAX2DQgBSBEAgEEECICUgBhDdASElCyAle0IBUg0CICV6ITACQCAFKQPYAiIpICeDIiVQBEAgECAOQQFzIgdBA3RqKQMAISYgBSkDuAIhLAwBCyAFKQPAAiAleiIypyIKQQN0IgYpA6iDQYMgBSkDuAIiLCAOQQl0IAZqKQOo+0CDhCAGKQOo80AgKYOEIScgMUJ+IDCJgyAthCElIBAgDkEBcyIHQQN0aikDACImIC1Cf4WDIjEgKiAGKQOoi0GDg0IAUgRAIApBBnQiDP0ABOCPQSI1ICX9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjT9TiAM/QAEwI9BIjb90QEgNP1RIDX9TiAM/QAE0I9BIjUgNP1OIDb90QEgNP1RIDX9Tv1QIjQgNCA0/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgKoMgJ4QhJwsgKyAGKQOoh0GDIDGDQgBSBH4gJyAlIDJCOIMiMoinQQJ0QfgDcSAKQQdxcjEAgIBAIDKGIApBBnQiBv0ABPCPQSI0ICX9EiA0/Q0AAQIDBAUGBwcGBQQDAgEAIjX9TiAG/QAEwI9B/dEBIDX9USA0/U4iNCA0IDT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgK4OEBSAnCyAxg0IAUg0DC0EGIQYgJiAtg0IAUgRAQQVBBiAFKQPAAiAqICuDIiUgK4WEICmEICiIQgGDICogK4UgKIhCAYZCAoOEICUgKYQgKIhCAoZCBIOEIiWnICVCBlobICVCBVYbIQYLIAUvAfwCIQwgBSkD6AIhJyAFKQPgAiElIAUgBzoA/gIgBSAFKAL4AkEBaiIHQX8gBxs2AvgCQQAhD0EAIQdCASAwhiImICyDUARAQf//AyAMQf//A3FBAWoiByAHQf//A08bQQAgBkEGRhshD0GAECEHCyAFIA87AfwCIAVBAEGABCAOGyIKIBNBA3QiD2opA7DPQSAFKQPwAiAHIApqIDCnIgdBA3RqKQOwv0GFhSIoNwPwAiAGQQZHBEAgBSAGQQp0QYAEQQAgDhtyIA9qKQOwv0EgKIU3A/ACCyATQQZ0IAdyIQogBUIANwPoAiAFICkgJiAthCImQn+FIiiDNwPYAiAFICYgLoUgLiAtQn+FIimDIA4bNwOwAiAFICkgL4MgJiAvhSAOGzcDqAIgBSAlICiDNwPgAiAFIBUgLP0S/VcDAAEgKP0SIjT9Tv0LA7gCIAUgKv0SICv9HgEgNP1OIC39Ev0M//////////8AAAAAAAAAAP1O/VD9CwPIAgsgBSAGOgCiAiAFIAw7AaACIAUgJzcDmAIgBSAlNwOQAiAFIAo7AYgCIAUoAogBIgYgBSgCgAFGBEAgIBBICyAFKAKEASAGQQF0aiAKOwEAIAUgBkEBajYCiAELIAggDWohDSAEQQE6ADwCQCALIAhrIgtFBEBBACEPQQAhCwwBC0EBIQ8CQCANLQAAIgZBCkYEQEF/IQdBASEIDAELAkAgBkEgRgRAIAtBAWshCyANQQFqIQ0MAQsgC0EBRg0AIAZBDUcNACANLQABQQpHDQBBfiEHQQIhCAwBC0EAIQ8MAQsgCCANaiENIBRBAWoiBkF/IAYbIRQgFiAHIAtqIgtrIRcLIAQtADhBA0cNAAJAIBstAAAiBkEBRwRAIAZB/wFxQQVGDQEMAgsgIiAcEMsCCyARRQRAQQAhD0EAIREMBQtBASEPAkAgCS0AACIHQQpGBEBBfyELQQEhBwwBCyAHQSBGBEAgEUEBayELIAlBAWohDUEAIQ8MAgsCQCARQQFGDQAgB0ENRw0AIAktAAFBCkcEQEENIQdBACEPDAULQX4hC0ECIQcMAQsgCSENIBEhC0EAIQ8MAgsgByAJaiENIBRBAWoiBkF/IAYbIRQgFiALIBFqIgtrIRcLIAtFBEBBACERDAYLIA0tAAAhBwsgB0H/AXEiBkEKRgRAQX8hB0EBIQgMBAsgBkEgRg0BIAshESANIQkLIBFBAUYNASAHQf8BcUENRw0BIAktAAFBCkcNAUF+IQdBAiEIIBEhCyAJIQ0MAgsgC0EBayERIA1BAWohDQwCCyAJIQ0MAQsgCCANaiENQQEhDyAUQQFqIgZBfyAGGyEUIBYgByALaiIRayEXCyARIB1HDQALIAMgDzoADCADIBc2AgggAyAUNgIEICEgEi8BLDsAACAhIBItAC46AAIgAyAWIB1rNgIAIB4gHWsiAyACSwRAIAMgAiACQbyywAAQkQEACyAAIAIgA2s2AgQgACABIANqNgIAIBJB4ABqJAALiwIBA38jAEEQayIGJAACQAJAAkAgACgCECAAKAIYIgRrIAJJBEAgAEEQaiAEIAJBAUEBEFIgACgCGCEEDAELIAJFDQELIAAoAhQhBSACBEAgBCAFaiABIAL8CgAACyAAIAIgBGoiATYCGCABIAAoAkBJDQAgAEIBNwIUIAAoAhAhBCAAQQA2AhAgBkEIaiAAIAUgASADEOECIAEgBigCDCICayEDIAEgAkkNAQJAIAEgAkYNACACRSIBDQAgAQ0AIAUgAyAFaiAC/AoAAAsgACgCECAAKAIUQQFBARBPIAAgAjYCGCAAIAU2AhQgACAENgIQCyAGQRBqJAAPC0EAIAMgAUGsocAAEJEBAAvqAQEDfyMAQRBrIgUkACAAIAFBgAIgAiACQYACTxsiBCADENsCAkACQCAAKAIYIgYgBE0gAkGAAktxRQRAIAAgASAEaiACIARrIAMQ2wIMAQsgBUEIaiAAIAEgBCAGayIEaiACIARrIAMQ4QJBACECIAUoAgwiAUEASA0BAn8gAUUEQEEBIQNBAAwBCyAFKAIIIQRBASECQQEgARCzAyIDRQ0CIAEEQCADIAQgAfwKAAALIAELIQIgACgCECAAKAIUQQFBARBPIAAgATYCGCAAIAM2AhQgACACNgIQCyAFQRBqJAAPCyACEF0AC68BAQV/IwBBMGsiByQAIAAoAiwhCSAAKAIwIQogACgCKCEIIAAtADQhCyAAQRxqIAUgBhDxAiAHQgE3AgggByADNgIEIAcgAjYCACAHIAs6ACwgByAIIAprQQFqNgIoIAcgCTYCJCAHIAQgCGoiAjYCICAHIAg2AhwgByABKQIANwIQIAcgASgCCDYCGCAFIAcgBigCEBECACAAQQA6ADQgACACNgIoIAdBMGokACAEC+UDAQl/IwBBQGoiBSQAIAAtADQhCyAAKAIsIQogACgCMCEHIAAoAighCSAFQRBqIgYgAC0ASSABIAIQtwIgCSAHayAFQQRqIAYQRSAFKAIIIQcCQCAFKAIMIgJFBEBBACECDAELQQAhAQNAIAEgB2oiBi0AAEUEQCAGQSA6AAALIAIgAUEBaiIBRw0ACyAAKAIAQQFHDQAgACgCBCAKRw0AQQAhBgNAIAcgCGoiDS0AACEBAkAgBkUEQCABQQpGIAFBDUZyIQYMAQsCQCABQT5GBEBBICEBIA1BIDoAAAwBCyABQQpGIAFBDUZyIQYgAUEKaw4EAQAAAQALIAFBIUkhBgsgAiAIQQFqIghHDQALCyADIAlqIQNBAWohBgJAAkACQANAIAIiAUUNASABQQFrIgIgB2otAABBIUkNAAtBACECA0AgAiAHaiIILQAAQSBLDQIgASACQQFqIgJHDQALCyAAQRxqIARBoLTAABDxAgwBCyAAQRxqIARBoLTAABDxAiAFIAs6ADwgBSAGNgI4IAUgCjYCNCAFIAM2AjAgBSAJNgIsIAVBAjoAICAFQgE3AhggBSABIAJrNgIUIAUgCDYCECAEKAIAIAVBEGoQKQsgBSgCBCAHQQFBARBPIAVBQGskAAulAwEEfyMAQRBrIgYkACAAQShqIAEgAiADENUCIABBADoANCACIANPBEAgAUEBayEEIAMhAgJ/A0BBACACRQ0BGiACIARqIQUgAkEBayECAkAgBS0AAEEKaw4EAAEBAAELCyACQQFqCyICIAFqIQQCQAJAIAMgAmsiB0EDTQRAIAIgA2shAiABIANqQQFrIQUDQCACRQ0DIAJBAWohAiAFLAAAIAVBAWshBUEATg0ACwwBCyAEKAAAQYCBgoR4cQ0AQQQgBEEDakF8cSIBIARrIAEgBEYbIgIgB0EEayIBSQRAA0AgAiAEaigCAEGAgYKEeHENAiACQQRqIgIgAUkNAAsLIAEgBGooAABBgIGChHhxRQ0BCyAGQQRqIAAtAEkgBCAHELcCIAYoAgghAUEAIQUgBigCDCIEBEAgASECA0AgBSACLAAAQb9/SmohBSACQQFqIQIgBEEBayIEDQALCyAAIAAoAjAgByAFa2o2AjAgBigCBCIAQYCAgIB4Rg0AIAAgAUEBQQEQTwsgBkEQaiQAIAMPC0EAIAMgAkGQtMAAEJEBAAsLACAAKAIAIAEQKQubQwIffwJ7IwBBsAFrIgUkACABQRxqIRsgAUEoaiEiIAVByABqIR8CQANAAkAgAS0AOA0AIAEoAiQNACAFQTBqIAIgAyAiIAQoAgAgBCgCBBDaAiAFKAI0IQMgBSgCMCECCyAFIAQ2AjwCQAJAAkACQCADDgIFAAELIAItAABBDUcNAUEBIQMMBAsgA0EDTw0BCyACQcS0wAAgAxC9AUUNAgsCQAJAAkACfwJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQA4QQFrDgICAQALIAItAAAiB0EhSQ0IIAEoAigiDSABKAIwIghrQQFqIQ8gB0E6TQRAIAdBJWsOBgQQEAwLBxALAkAgB0HfAE0EQCABLQA0IREgASgCLCEQIAdBO2sOBA4REQYBCyAHQfsAaw4DDhAIBgsgB0HbAEcNDyABLQBIIAMgASgCREEBaiIIS3IhDAJAAkAgCEUNACACQQFqIQkCQCAIIAMgAyAISxsiDkERSQ0AIA5BAWshCEEAIQcDQCAHIAlq/QAAACElIB9BtLLAACgCADYCACAfQbiywAAtAAA6AAQgBUEFNgJEICX9DL+/v7+/v7+/v7+/v7+/v7/9bv0MOjo6Ojo6Ojo6Ojo6Ojo6Ov0mISRBACEGA0AgJCAlIAYgH2r9BwAA/ST9TiEkIAZBAWoiBkEFRw0ACyAk/WRBf3NoIgZBEE8EQCAIIAdBEGoiB0kNAiAIIAdrQRBPDQEMAgsLIAggBiAHciIKSQ0AIAggCmsiBkECSQ0AIAkgCmoiCC0AAEEgRw0AIAgtAAFBIkcNACAGQQJrIgtBEEkNACAIQQJqIRJBACEIA0AgCCASav0AAAAhJSAfQaK4ATsBACAFQQI2AkQgJf0M4ODg4ODg4ODg4ODg4ODg4P1u/QxfX19fX19fX19fX19fX19f/SYhJEEAIQYDQCAkICUgBiAfav0HAAD9JP1OISQgBkEBaiIGQQJHDQALICT9ZEF/c2giBkEQTwRAIAsgCEEQaiIISQ0CIAsgCGtBEE8NAQwCCwsgCyAGIAhyIghJDQAgCyAIayIGQQJJDQAgCCASaiILLQAAQSJHDQAgCy0AAUHdAEcNACAHQf8BSw0AIAoNAgtBACEGQQAhBwNAAkACQAJ/AkACQAJAAkACQAJAAkAgAiAGai0AACIIQdsAaw4DAQkDAAsCQCAIQQprDgQCCQkCAAsgCEEiRw0IIAVBIGogAiAOIAYgDEEBcRDZAiAFKAIkIQYgBSgCIAwGCyAHQQFqIQcMBwtBgAQgDiAOQYAETxsiEEEBayILRQ0DQQEhByAJIQogCyEIA0AgAiAHaiINLQAAQSBNBEAgCkEBaiEKIAhBAWshCCAQIAdBAWoiB0cNAQwFCwsgByAQayEPIAsgB0EBayIHayAHIAlqIRFBACEHA0ACQCAHIA1qLQAAIglBIUkNACAJQSJGDQAgCUHdAEYNACAPIAdBAWoiB2oNAQwFCwsgByAKaiEJIAggB2shCCAHayEKIAcgEWohC0EAIQcDQCAHIAlqLQAAQSBLDQIgB0EBaiIHIAhHDQALDAMLIAdBAUYNASAHQQFrIQcMBQsgByALai0AAEEiRw0DIAVBKGogAiAOIBAgCmsgB2ogDEEBcRDZAiAFKAIsIQYgBSgCKAwCCyAGQQFqIQYMAgsgDkH/A0sgDHJBAXELQQFxRQ0DCyAbIAVBPGpBoLTAABDxAgJAAkACQAJAAkAgAyAGTwRAIAVBQGsiCCABLQBJIAIgBhC3AiAFQZgBaiAIEEUgBSgCnAEhDiAFKAKgASIIBEAgDiEHIAghCgNAIActAABFBEAgB0EgOgAACyAHQQFqIQcgCkEBayIKDQALCyABKAIoIhcgBmohECAXIAEoAjBrQQFqIRYgASgCLCEYIAEtADQhFANAIAgiCkUNAiAIQQFrIgggDmotAAAiB0EhSQ0ACyAFQRhqIA5BAWoiESAKQQJrIhMgCCAHQd0ARiAIQQBHcSIZGxDrAiAFKAIcIQcgBSgCGCENIBlFDQJBACEIQQAhCSAHBEAgB0EBayESIA1BAWpBACANLQAAQS9GGyEJCyAJIA0gCRshDAJAIBIgByAJGyIJRQ0AA0AgCCAMai0AAEHfAXFB2wBrQf8BcUHmAUkNASAJIAhBAWoiCEcNAAsgCSEICwJAAkACQCAJIAhrIgsEQCAIIAxqIQ9BACEJAkADQCAJIA9qLQAAIhJBIU8EQCASQd8BcUHbAGtB/wFxQeYBSQ0CCyALIAlBAWoiCUcNAAsgCyEJCyAMIAhBuLnAAEEWEJoDDQEgDCAIQc65wABBFRCaA0UNAyAJIAtHDQIMAwsgDCAIQbi5wABBFhCaAw0HIAwgCEHOucAAQRUQmgNFDQIMBwsgCSALRg0BCyAJIA9qLQAAQT1GDQULIBNBAUcNAiARLQAAIghBxABHIAhBI0dxDQIgBSAUOgBsIAUgFjYCaCAFIBg2AmQgBSAQNgJgIAUgFzYCXCAFQYWSAzsBUCAFQgE3AkggBSAKNgJEIAUgDjYCQCAFKAI8IAVBQGsQKQwDC0EAIAYgA0GAtMAAEJEBAAtBAUEAQQBBoLLAABCRAQALQQAhC0EAIQgCQCAHRQ0AA0AgCCANai0AABDqAkUNASAHIAhBAWoiCEcNAAsgByEICyAFQRBqIAggDWogByAIayITEOsCIAVBpAFqIAUoAhAiGiAFKAIUIhEQkwECQCAFKAKkAQ0AIAUoAqwBIQcgBSgCqAEhCSAFQUBrQdCxwABBLPwKAAAgBSAHIAlqIhU2AnggBSAHNgJwIAUgCTYCbCAHBEBBACEPA0AgBSAJQQFqIgs2AnQCQCAJLQAAIhLAQQBODQAgBSAJQQJqIgs2AnQgCS0AAUE/cSEMIBJBH3EhByASQd8BTQRAIAdBBnQgDHIhEgwBCyAFIAlBA2oiCzYCdCAJLQACQT9xIAxBBnRyIQwgEkHwAUkEQCAMIAdBDHRyIRIMAQsgBSAJQQRqIgs2AnQgB0ESdEGAgPAAcSAJLQADQT9xIAxBBnRyciESCyAFIAsgCWsgD2oiDzYCfEEAIQkCQANAIAlBLEYNASAFQUBrIAlqIAlBBGohCSgCACASRw0AC0EBIQsMAwsgFSALIglHDQALC0EAIQsLIAhBAWshB0EAIQkCf0EAIBFFDQAaQQAgGi0AAEEmRw0AGiAaIBEQ1gILIRIgB0H/AUkCQCAIRQ0AIAcgDWotAABBOkcNACANQQAgDSAHQZG1wABB7gAQmgMbIQkLIBlxIQwgByAIIAkbIRwgCSANIAkbIR5BACEjAkAgCyAScg0AIBFFDQAgESATTw0AAkAgHiAcQZG1wABB7gAQmgMNACAcRQ0BIB4tAABBwQBrQf8BcUEZSw0BIBxBAWshCSAeQQFqIRMDQCAJRQ0BIAlBAWshCSATLQAAIBNBAWohE0HfAXFBwQBrQf8BcUEaSQ0ACwwBC0EBISMLAkAgDEUNACAFQUBrIBogERCTAQJAIAUoAkANACAFKAJIIhNFDQACfyAFKAJEIgcsAAAiCUEATgRAIAlB/wFxIRUgB0EBagwBCyAHLQABQT9xIQ8gCUEfcSEMIAlBX00EQCAMQQZ0IA9yIRUgB0ECagwBCyAHLQACQT9xIA9BBnRyIQ8gCUFwSQRAIA8gDEEMdHIhFSAHQQNqDAELIAxBEnRBgIDwAHEgBy0AA0E/cSAPQQZ0cnIiFUGAgMQARg0BIAdBBGoLIQwgDCAHIBNqIgdGDQAgB0EBayIPLAAAIhNBAEgEQCATQT9xAn8gB0ECayIPLQAAIgnAIh1BQE4EQCAJQR9xDAELIB1BP3ECfyAHQQNrIg8tAAAiCcAiHUG/f0oEQCAJQQ9xDAELIB1BP3EgB0EEayIPLQAAQQdxQQZ0cgtBBnRyC0EGdHIiE0GAgMQARg0BCyAFIBM2AkQgBSAVNgJAIA8gDGshD0EAIQkCfwJAA0AgCUEEaiEHIAVBQGsgCWooAgAhE0FUIQkCQANAIAlFDQEgCUH8scAAaiAJQQRqIQkoAgAgE0cNAAsgByIJQQhHDQEMAgsLQQAhCQNAIAlBBGogBUFAayAJaigCACETQWAhCQNAQQAgCUUNAxogCUGcssAAaiAJQQRqIQkoAgAgE0cNAAsiCUEIRw0ACwtBAQsgFUGrAUYEQCAFQQhqIAwgDxDrAiAFKAIMIQ8gBSgCCCEMC0UNACAFQaQBaiAMIA8Q7AIgBSgCpAEiCUGAgICAeEYNACAFKAKoASEHIAUoAqwBIQogBSAUOgBsIAUgFjYCaCAFIBg2AmQgBSAQNgJgIAUgFzYCXEEAIRQgBUEAOgBQIAUgCjYCTCAFIAc2AkggBSAINgJEIAUgDTYCQCAFKAI8IAVBQGsQKSAJIAdBAUEBEE8MBAsgI0UNACAFQaQBaiAaIBEQ7AIgBSgCpAEiB0GAgICAeEYNACAFKAKoASEIIAUoAqwBIQkgBSAUOgBsIAUgFjYCaCAFIBg2AmQgBSAQNgJgIAUgFzYCXCAFQQE6AFAgBSAJNgJMIAUgCDYCSCAFIBw2AkQgBSAeNgJAIAUoAjwgBUFAaxApIAcgCEEBQQEQTwwBCwJ/AkACQAJAAkAgGQRAAkAgCEUEQEEAIQkMAQtBACEJA0AgCSANai0AAEHfAXFB2wBrQf8BcUHmAUkNASAIIAlBAWoiCUcNAAsgCCEJCyANIAlB/7XAAEEREJoDIQggEkUNAQwEC0EAIQkCQCAIRQ0AA0AgCSANai0AAEHfAXFB2wBrQf8BcUHmAUkNASAIIAlBAWoiCUcNAAsgCCEJCyANIAlB/7XAAEEREJoDIQggEg0DIAsgEUUgCHJyDQEMAgsgCCALckEBRw0BCyAZRQwCC0ECDAELQQQLIQggBSAUOgBsIAUgFjYCaCAFIBg2AmQgBSAQNgJgIAUgFzYCXCAFIAg6AFEgBUEMOgBQIAVCATcCSCAFIAo2AkQgBSAONgJAIAUoAjwgBUFAaxApC0EAIRQMAQsgDCAIQbi5wABBFhCaA0UNACAFIBQ6AGwgBSAWNgJoIAUgGDYCZCAFIBA2AmAgBSAXNgJcIAVBCzoAUCAFQgE3AkggBSAKNgJEIAUgDjYCQCAFKAI8IAVBQGsQKQsgASACIAMgBhDfAiEGIAEgFEEBcToANCAFKAKYASAOQQFBARBPDBkLIA4gBkEBaiIGRw0ACwsgDEEBcUUNGiAFQYwUOwFAQQAhBiABIAVBQGtBnLLAAEEBQQAgBUE8akGgtMAAEN0CGgwPCyAbIAVBPGpBoLTAABDxAiAFIBE6AGwgBSAPNgJoIAUgEDYCZCAFQQA6AFAgBSAINgJMIAUgEjYCSCAFIAo2AkQgBSAJNgJAIAUgDTYCXCAFIA4gBmtBAmoiBiANaiIINgJgIAUoAjwgBUFAaxApIAFBADoANCABIAg2AigMFQsgAi0AACIIQf0ARgRAQQEhBgwCCwJAIAhB2wBGBEAgASgCKCABKAIwaw0BIAEtADlBAXENAUEAIQYMAwtBASEGIAhBIE0NEAsgAUECOgA4IAEgCEHdAEY6ADkMBwsgASgCPCEIQQAhBgNAIAIgBmotAAAgCBEHAA0BIAMgBkEBaiIGRw0ACyADIQYMDgsgAUEAOgA4DA0LIA9BAUcNCyABQQk2AjwgAUEBOgA4QQAhBgwSC0EBIQYgASAQIAEoAgQgEUEBcSIIGzYCBCABQQEgASgCACAIGzYCAAwLCyAHQeAARw0JC0HAACADIANBwABPGyEIIAEtAEggA0HAAEtyIRBBACEGAkADQCACIAZqLQAAIAdHDQEgCCAGQQFqIgZHDQALIAghBgsgAiAGaiEJQQAhCgJAIAggBmsiCEUNACAHQeAARyELA0AgCw0BIAkgCmotAABBX3FB2wBrQf8BcUHmAUkNASAIIApBAWoiCkcNAAsgCCEKCyAIIApHIgggEHJBAXFFDRICQAJAIAZBAWsOAgELAAsgCAR/IApBACAJIApqLQAAQSFJGwVBAAshByAFQQs6AEAgASAFQUBrQQFBACAGIAdqIAVBPGpBoLTAABDdAiEGDA8LIAdBKkcNCUEBIQYgBUEBNgJIIAVB4abAADYCRCAFQQo6AEAgASAFQUBrQeGmwABBAUEBIAVBPGpBoLTAABDdAhoMDgsgASgCCEEBRw0AIAEoAgwgDWtBAEoNAQtBASEGDAcLIAVBjAw7AUBBASEGIAEgBUFAa0Gx8sEAQQFBASAFQTxqQaC0wAAQ3QIaDAsLIAVBCToAQEEBIQYgASAFQUBrQbSwwABBAUEBIAVBPGpBoLTAABDdAhoMCgsgBUEIOgBAQQEhBiABIAVBQGtBzKrAAEEBQQEgBUE8akGgtMAAEN0CGgwJCyABLQBIIQkCQAJAIAEoAkRBAWoiCEUNACAIIAMgAyAISxsiBkEBRg0AIAZBAWshCiACQQFqIQdBACEGA0ACQAJAIAYgB2otAABBCmsOBAABAQABCyAGQQFqIQggAyAGTQ0DIAEgByAGIAggBUE8ahDeAiABIAIgAyAIEN8CIQYMDAsgCiAGQQFqIgZHDQALCyADIAhLIAlyQQFxRQ0NIAVBjBY7AUBBACEGIAEgBUFAa0Hss8AAQQFBACAFQTxqQaC0wAAQ3QIaDAILQQEgCCADQdyzwAAQkQEACyABKAJEIg4gAyADIA5LIggbIQYgCCABLQBIIg9yIRICQAJAAkAgDkUNAEEAIQwgASgCCEEBcyABKAIMIA1rQQBMckEBcyERIAYhCkEAIQhBACEJQQAhBwJ/A0ACQAJAAkACQAJAAkACQAJAAkAgAiAHaiILLQAAIhdB+wBrDgMAAQIBCyAIQQFqIQgMBwsgCkECTQ0GIAtBAWotAABB2wBHDQYgC0ECai0AAEHBAGtB/wFxQRlLDQYgF0EKaw4EAQYGAgYLIAdBAWohCyARIAhBAUZyDQNBASEJIBAgCyAMGyEQIAhBAWshCEEBIQwMBQsgCQ0BDAMLIAlFDQILQQEMBAsgCyEQDAYLQQAhCQsgB0EBaiEHIApBAWsiCg0ACyAGIQcgEgsgDEUNAA0BCyASRQ0NIAVBDDoAQCAFQQhBByADIA4gD2pLGzoAQSABIAVBQGtBkLXAAEEBQQAgBUE8akGgtMAAEN0CGiAGIQcgAQJ/A0BBACAHRQ0BGiAHQQFrIgcgAmotAAAiCEEhSQ0ACyAIQd0ARgs6ADkgAUECOgA4ICIgAiADIAYQ1QIMCgsgAUEBNgIIIAEgByANajYCDAsgAyAQQQJrIghLBEAgASACQQFqIAggECAFQTxqEN4CIAEgAiADIBAQ3wIhBgwIC0EBIBBBAWsgA0GAtcAAEJEBAAsgAUEJNgI8IAFBAToAOAwHCwJAIANBA08EQCACLwAAQe/3AnMgAkECai0AAEG/AXNyRQ0BIAdBMUcNAyACLQABQS5HDQMgAi0AAkEgSw0DQQMhCkECIQZBASELQQEMBAtBAiEIIANBAkcNCiABLQBIDAULQQMhBiABIAhBA2o2AjALICIgAiADIAYQ1QIMBAsgA0EDRg0BAn8CQAJAIAdBMGsOAgEABAsgAi0AASIIQS1HBEAgA0EISQ0EIAhBL0cNBCACLQACQTJHDQQgAi0AA0EtRw0EIAItAARBMUcNBCACLQAFQS9HDQQgAi0ABkEyRw0EIAItAAdBIU8NBEEKIQpB6avAACELQQchBkEHDAMLIAItAAJBMEcNAyACLQADQSFPDQNB46vAACELQQoMAQsgAi0AAUEtRw0CIAItAAJBMUcNAiACLQADQSFPDQJB5qvAACELQQoLIQpBAyEGQQMLIQggAyAGSQRAQQAgBiADQcyywAAQkQEACyABKAIkDQAgBSAINgKIASAFIAs2AoQBIAUgCjoAgAEgASAFQYABaiACIAYgBiAFQTxqQaC0wAAQ3QIhBgwCC0GBgBAgAyADQYGAEE8bIQggAS0ASCADQYGAEEtyCyEQAkACQAJ/AkACQAJAAn8CQCAHQTxHDQACQCACLQABIgZBIUYNACAGQS9GDQAgBkHfAXFBwQBrQf8BcUEZSw0BCyACQQFqIQcgA0GABCADQYAESSIJG0EBayEKQQAhBgNAAkACQAJAIAYgB2otAAAiC0EKaw4EAQICAQALIAtBPGsOAwABAAELIAggBkEBaiIHSwRAIAIgB2otAABBPkcNAyAGQQJqIQZBACEHQQEMBAsgByAIQcyzwAAQjQEACyAKIAZBAWoiBkcNAAsgCQ0MCyAIQQNrIQcgCEECayEKQQEhBgNAIAIgBmotAAAQ1wJFBEAgB0EBayEHIApBAWshCiAIIAZBAWoiBkcNAQwICwsCQCACIAZBAWsiDmoiCS0AAUEoRw0AIAktAABBMWsiCUEMSw0AQQEgCXRBgSFxRQ0AIA5BAmoiDSAIRg0HQQAhFCACIA1qIgkhCwNAIAstAAAQ1wJFBEAgB0EBayEHIBRBAWohFCALQQFqIQsgCkEBayIKDQEMCQsLAkACQAJAAkACQCAOIBRqQQNqIgsgDWtBAmsOBAABAwIFCyAJLQABQSlHDQQgCS0AAEHfAXFBwQBrQf8BcUEaSQ0DDAQLIAktAABB0AFHDQMgCS0AAkEpRw0DDAILIAktAABB0AFHDQIgCS0AAkHRAUcNAiAJLQAEQSlGDQEMAgsgCS0AAEHiAUcNASAJLQABQZkBRw0BIAktAANBKUcNAQsgCCALRg0HIAIgC2ohBkEAIQoDQCAGLQAAENcCRQRAIApBAWohCiAGQQFqIQYgB0EBayIHDQEMCQsLIAogC2ohBgsgAyAGTQ0BIAIgBkEBahDWAiIHCyAGIAdqIhkgA0sNASAFQYwBaiABLQBJIAIgGRC3AiABKAIoIhEgASgCMGtBAWohCyABLQA0IRggASgCLCEaIAUoApQBIQ4gBSgCkAEhDSAFKAKMASEcBEAgGyAFQTxqQaC0wAAQ8QIgBSAYOgBsIAUgCzYCaCAFIBo2AmQgBUGMBjsBUCAFQgE3AkggBSAONgJEIAUgDTYCQCAFIBE2AlwgBSARIBlqNgJgIAUoAjwgBUFAaxApDAULAkACQAJAIA5BAksEQCANLwAAQf78AXMgDUECai0AAEH+AHNyRQ0DIA5BA0sNAQsgDUEBayEIIA4hBgNAIAZFDQIgBiAIaiAGQQFrIQYsAABBAE4NAAsMBQsgDSgAAEGAgYKEeHENBEEEIA1BA2pBfHEiCCANayAIIA1GGyIGIA5BBGsiCEkEQANAIAYgDWooAgBBgIGChHhxDQYgBkEEaiIGIAhJDQALCyAIIA1qKAAAQYCBgoR4cQ0ECyAFQYCAgIB4NgKYASANDAQLIAVBCzoAQCABIAVBQGtBAUEAQQAgBUE8akGgtMAAEN0CGgwEC0EAIAYgA0HItMAAEJEBAAtBACAZIANB2LTAABCRAQALIAVBmAFqIA0gDhCbAyANIAUoApgBQYCAgIB4Rg0AGiAFKAKgASEOIAUoApwBCyEIQQAhEwJAIA5BA0kNACAILwAAQbDYAHMgCEECai0AAEE1c3JFBEBBASETDAELIA5BA0YNACAIIA5qQQRrKAAAQa3gsKkDRiETCwNAAkAgDkUNACAIIQxBACEHAkADQAJAAkACQCAHIAxqLQAAIghBLEcEQCAIQSBrDgMCAwIBCyATRQ0BDAILIAhB3wBHDQELIAwgB0EBaiIGaiEIIA4gBmshDkEAIQkMAgtBASEJIA4gB0EBaiIHRw0ACyAMIQggDiEHCyAMRQ0AAkAgB0UEQCALIRcgESEPDAELQQAhBkEAIQoDQCAKIAYgDGosAABBv39KaiEKIAcgBkEBaiIGRw0ACyAKIAtqIRcgByARaiEPAkAgASgCJCIWBEAgASgCICEQQQAhBiAFQQA2AqwBIAVCgICAgBA3AqQBIBBBCGohCiAWQQV0IRRBASESA0AgCkEEaygCACEeAkACQCAKKAIAIhUgBSgCpAEgBmtLBEAgBUGkAWogBiAVQQFBARBSIAUoAqgBIRIgBSgCrAEhBgwBCyAVRQ0BCyAVBEAgBiASaiAeIBX8CgAACyAFKAKsASEGCyAFIAYgFWoiBjYCrAEgCkEgaiEKIBRBIGsiFA0ACyAFKAKkASAGayAHSQRAIAVBpAFqIAYgB0EBQQEQUiAFKAKsASEGCyAFKAKoASEKIAdFIhRFBEAgBiAKaiAMIAf8CgAACyAFIAYgB2oiBjYCrAECQAJAIAogBhDlAkUEQCAFIAogBhDmAiAFKAIAIhRFDQIgBSgCBCEHIAUgDzYCYCAFIBQ2AlQgBUEKOgBQIAVCATcCSCAFIAY2AkQgBSAKNgJAIAUgEC0AHDoAbCAFIBApAhQ3AmQgBSAQKAIMNgJcIAUgBzYCWCAFKAI8IAVBQGsQKSABQQA2AiQDQCAQKAIAIBBBBGooAgBBAUEBEE8gEEEgaiEQIBZBAWsiFg0ACwwBC0EAIQYCQCAHQQBOBEBBASEGQQEgBxCzAyIgDQEgByEgCyAGEF0ACyAURQRAICAgDCAH/AoAAAsgGygCACAWRgRAIBsQRwsgASgCICAWQQV0aiIGIBg6ABwgBiALNgIYIAYgGjYCFCAGIA82AhAgBiARNgIMIAYgBzYCCCAGICA2AgQgBiAHNgIAIAEgFkEBajYCJAsgBSgCpAEgCkEBQQEQTwwCCyAbIAVBPGpBoLTAABDxAiAFKAKkASAKQQFBARBPCyAMIAcQ5QJFBEAgBSAYOgBYIAUgCzYCVCAFIBo2AlAgBSAPNgJMIAUgETYCSCAFQaC0wAA2AkQgBSAFQTxqNgJAIAVBQGsgDCAHEO8CDAELQQAhBgJAIAdBAE4EQEEBIQZBASAHELMDIiENASAHISELIAYQXQALIAcEQCAhIAwgB/wKAAALIAEoAiQiCiABKAIcRgRAIBsQRwsgASgCICAKQQV0aiIGIBg6ABwgBiALNgIYIAYgGjYCFCAGIA82AhAgBiARNgIMIAYgBzYCCCAGICE2AgQgBiAHNgIAIAEgCkEBajYCJAtBACEYCyAXQQFqIQsgD0EBaiERIAlFDQELCyAFKAKYASIIQYCAgIB4Rg0AIAggBSgCnAFBAUEBEE8LIAEgAiADIBkQ3wIhBiAcQYCAgIB4Rg0BIBwgDUEBQQEQTwwBCyAQQQFxRQ0EIAVBjBI7AUBBASEGIAEgBUFAa0EBQQBBACAFQTxqQaC0wAAQ3QIaIAFBCjYCPCABQQE6ADggASABKAIoQQFqNgIoCyADIAZJDQELIAIgBmohAiADIAZrIQMMAQsLIAYgAyADQbS0wAAQkQEACyABIANBgAhrIgFBACABIANNG0EBdiADajYCQCAAIAM2AgQgACACNgIAIAVBsAFqJAALhAEBAn8jAEEQayICJAAgAiABNgIMIAIgADYCCAJ/A0ACQCABRQRAQRAhAQNAIAIoAgwEQCACIAJBCGoQ6AIgAi0AAEUNAwsgAUEBayIBDQALIAIoAgxFDAMLIAFBAWshASAALQAAIABBAWohAEEwa0H/AXFBCk8NAQsLQQALIAJBEGokAAvsAgEHfyMAQRBrIgUkACAAIAFqIQgCQANAIAEgAkcEQCAFQQhqQSBBACAAIAJqLQAAIgRBwQBrQf8BcUEaSRsgBHJBn7bAAEEPEJIBIAJBAWohAiAFKAIIQQFGDQEMAgsLAkAgAUUNACAAIQQgASEHA0BBACECAkADQCACIARqLQAAQS9HBEBBASEDIAQgAkEBaiICaiAIRw0BDAILCyAEIAdqIQhBACEDIAYgAkEAR2ohBiAEIAJBAWoiAmohBCAHIAJrIgcNAQsLIAMgBmpBCEcNACABQStHBEBBASEDDAILIAApAABC8tyJi7fNmLfyAIUgAEEQaikAAELw3uD5gueLnC+FhCAAQRtqKQAAQtCgwYKFipSoL4WEIAApAAhCr+DBg4eOnLjwAIUgAEEYaikAAEK43sCChYqUqNAAhYQgAEEjaikAAELSnImKtcmQp9IAhYSEQgBSIQMMAQtBACEDCyAFQRBqJAAgAwurAQEBfwJAAkACQAJAIAFBAWsOBwIDAAMDAwEDCwJAAkAgAC0AAEEwaw4CAQAECyAALQABQS1HDQMgAC0AAkEwRiECDAMLIAAtAAFBLUcNAiAALQACQTFGDwsgAC0AAEExRw0BIAAtAAFBL0cNASAALQACQTJHDQEgAC0AA0EtRw0BIAAtAARBMUcNASAALQAFQS9HDQEgAC0ABkEyRg8LIAAtAABBKkYPCyACC3EBA38CQCABRQ0AIAAgAUEBayIDai0AACIEQTpHIARBLUdxRQRAIAMhAQsCQAJAAkAgAUEBaw4DAAMBAwsgAC0AAEH+AXFBMEcNAgwBCyAALQACQTJrDgQAAQEAAQsgACABQZC2wABBDxCaAyECCyACC64CAQN/AkADQCACIANGDQEgASADaiADQQFqIQMtAABBKmsiBEEQSw0AQQEgBHRBqYAEcUUNAAsCQCACQQNHBEAgAkEDSQ0BIAEvAABBz9oAcyABQQJqLQAAQc8Ac3INAQwCCyABLwAAIgQgAUECaiIDLQAAQRB0ckGw2sABRg0BIARBz9oAcyADLQAAQc8Ac3JFDQELQeB+IQMDQCACIANBvLnAAGooAgBGBEAgA0G4ucAAaigCACIFIAEgAhC9AUUNAgsgA0EQaiIDDQALQQAhBUEAIQQDQCAEIgNBoAFGDQEgA0EQaiEEIAEgAiADQaC4wABqKAIAIANBpLjAAGooAgAQmgNFDQALIANBmLjAAGoiASgCBCECIAEoAgAhBQsgACACNgIEIAAgBTYCAAt8AQJ/IwBBIGsiAyQAIANBCGogASACEOYCAkAgAygCCCIEBEAgAygCDCECDAELIANBFGogASACEOkCIAMgAygCGCIBIAMoAhwQ5gIgAygCBCECIAMoAgAhBCADKAIUIAFBAUEBEE8LIAAgBDYCACAAIAI2AgQgA0EgaiQAC7IBAQZ/AkAgASgCBCIERQ0AIAEoAgAiBS0AACIGQfsAa0H/AXFB5QFLDQACQANAAkAgAkHIu8AAaigCACIDRQ0AIAJBxLvAAGooAgAiBy0AACAGRw0AIAMgBEsNACAFIAcgAxC9AUUNAgsgAkEMaiICQaQGRw0AC0EAIQIMAQsgASAEIANrNgIEIAEgAyAFajYCACACQcy7wABqLQAAIQNBASECCyAAIAM6AAEgACACOgAAC+YBAQV/IwBBEGsiAyQAIANBBGoiBCABIAIQkwFBACECIARBASADKAIIIAMoAgQiARtBACADKAIMIAEbEJsDIAMoAgghBSADKAIEIQcCQCADKAIMIgFFDQADQCACQQFqIQQgAiAFaiIGLQAAQSBGBEAgASAETQ0CIAJBf3MgAWohBCAGQQFqIQEDQCABLQAAIgZBIEcEQCACIAVqIAY6AAAgAkEBaiECCyABQQFqIQEgBEEBayIEDQALDAILIAQiAiABRw0ACyABIQILIAAgAjYCCCAAIAU2AgQgACAHNgIAIANBEGokAAtQAAJ/QQEgAEEwa0H/AXFBCkkNABpBASAAQV9xQcEAa0H/AXFBGkkNABpBACAAQSNrIgBB/wFxQTxLDQAaQoGKgKSAgICAECAArYinC0EBcQu7AQEDfwJAIAIEQANAAkACQCABLQAAIgNBIU8EQCACQQFGIgQNASADQcIBRw0BIAEtAAFBoAFHDQEgAkECayECIAFBAmohAQwCCyACQQFrIQIgAUEBaiEBDAELIAEgAkEBayIDai0AACIFQSFJBEAgAyECDAELAkAgBA0AIAVBoAFHDQAgAiIDQQJrIgIgAWotAABBwgFHDQQMAQsgAiEDDAMLIAINAAsLQQAhAwsgACADNgIEIAAgATYCAAvoAgEHfyMAQRBrIgMkACADQoCAgIAQNwIEQQEhBwJAA0ACQCADIAQ2AgwCQAJAAkAgAkEBTQRAIAJFDQEgAS0AACEFDAILIAEtAAAiBUHcAEcNAQJAIAEtAAEiBUEiRg0AIAVB3ABGDQAgAUEBaiEBIAJBAWshAkHcACEFDAMLIAJBAmshAiABQQJqIQEMAgsgACADKAIMNgIIIAAgAykCBDcCAAwECyACQQFrIQIgAUEBaiEBIAVBIkcNAEEiIQUgBEECSQ0AIAQgB2oiBkEBay0AAEEgRw0AIAZBAmstAAAQ6gJFDQAgB0EDayEJIAQhBgNAIAZBAkYNASAGIAlqIAZBAWshBi0AACIIEOoCDQALIAhB2wBGDQELIAMoAgQgBEYEQCADQQRqEBMgAygCCCEHCyAEIAdqIAU6AAAgBEEBaiEEDAELCyAAQYCAgIB4NgIAIAMoAgQgB0EBQQEQTwsgA0EQaiQAC4kJAQd/IwBBMGsiBCQAAkACQAJAAkACQCABIAIQ4gJFBEAgAkUNBCABQQFrIQggAiEDAkADQCADQQFrIQYgAyAIai0AACIFQT9HIAVBIUdxDQEgBiIDDQALQQAhCAwFC0EBIQggA0ECSQ0EIAVBzgBHBEAgAyEIDAULIAEgA0ECayIIai0AACIFQSFrIgdBHk0NAQwCCyAAIAEgAhDwAgwEC0EBIAd0QYGIgIAEcQ0BCyAFQc8ARg0AIAVB1ABGDQEgAyEIIAVBMmtB/wFxQQVLDQELIAYhCAsgBEEkaiABIAgQkwFBASAEKAIoIAQoAiQiAxsiCEEAIAQoAiwgAxtqIQYCQAJAAkACQANAIAYiBSAIRgRAQQAhBQwCCyAFQQFrIgYsAAAiA0EASARAIANBP3ECfyAFQQJrIgYtAAAiB8AiCUFATgRAIAdBH3EMAQsgCUE/cQJ/IAVBA2siBi0AACIHwCIDQUBOBEAgB0EPcQwBCyADQT9xIAVBBGsiBi0AAEEHcUEGdHILQQZ0cgtBBnRyIQMLAkAgA0Ewa0EKSQ0AIANB3///AHFBwQBrQRpJDQAgA0EpRg0AIANBkAhrQcAASQ0AIANB1MwAa0ELSw0BCwsgBSAIayIFIAJLDQELIAEgBWohBkEAIQMCQCACIAVrIgdFDQADQCADIAZqLQAAQS5HDQEgByADQQFqIgNHDQALIAchAwsgAyAGaiEGIAcgA2siB0UNAQNAIAYtAABBCHJBK0cNAyAGIAcQ4gINAyAGQQFqIQYgB0EBayIHDQALDAELIAUgAiACQdyywAAQkQEAC0EAIQcLIAQgBzYCGCAEIAY2AhQCQAJAAkACQAJAAkAgBiAHEOICRQRAQQAhBQJAIAJFDQAgAUEBayEIIAIhAwNAIAMgCGotAAAiBkE/RyAGQSFHcUUEQCADQQFrIgMNAQwCCwsgAiADSQ0CIAMhBQsgBCACIAVrIgc2AhggBCABIAVqIgY2AhQgASEICwJAIAVFDQBBACEDAkADQCADIAVHBEAgAyAIaiADQQFqIQMtAABBMGtB/wFxQQpPDQEMAgsLIAggBUHjucAAQSoQmgMNAQsCQAJAIAIgBU0EQCAEQQQ6ACQMAQsgASAFai0AACAEQQQ6ACRBLkYNAQsgAiAHayEFIAIgB0kNAyABIQgLIAAgBEEkaiAIIAUQ7gILIAdFBEBBACEDDAYLIAYtAABBK0cNBCAGQQFqIgEgB0EBayICEOICRQ0EIAQgAjYCICAEIAE2AhwgBEEQaiAEQRRqEOgCIAQtABEhASAELQAQIARBCGogBEEcahDoAkUEQCAEKAIYIQMMBAsgBCgCGCEDIAQtAAhBAXFFDQMgBCAELQAJOgAmIAQgAToAJSAEQQY6ACQgByADayEBIAMgB0sNAiAAIARBJGogBiABEO4CDAMLIAMgAiACQeyywAAQkQEAC0EAIAUgAkH8ssAAEJEBAAtBACABIAdBjLPAABCRAQALIAQoAhQhBgwBCyAHIQMLIAAgBiADEPACCyAEQTBqJAAL3QEBCn8jAEEwayIEJAAgACgCBCEKIAAoAgAgAC0AGCEMIAAoAhQhByAAKAIQIQ0gACgCCCEIIAMEQCACIQYgAyEJA0AgBSAGLAAAQb9/SmohBSAGQQFqIQYgCUEBayIJDQALCyAAQQA6ABggBCAHNgIoIAAgBSAHajYCFCAEIAg2AhwgBCADNgIEIAAgAyAIaiIANgIIIARCATcCCCAEIAI2AgAgBCAMOgAsIAQgDTYCJCAEIAEpAgA3AhAgBCABKAIINgIYIAQgADYCICAEIAooAhARAgAgBEEwaiQAC/UKAgh/An4jAEEwayIEJAAgBCACNgIgIAQgATYCHAJAIAJFBEAMAQsgAiEDA0AgBCgCHCwAAEEATg0BIARBGGogBEEcahDoAiAEKAIgIQMgBC0AGEUNASADDQALCwJAAkAgAiADTQ0AIAEgAhDiAg0AIAEgAiADayIHEOICRQ0AIAAoAhQhAiAAKAIIIQkDQCAFIAEgBmosAABBv39KaiEFIAcgBkEBaiIGRw0ACyAAQQA6ABggACACIAVqNgIUIAAgByAJajYCCCAAIAQoAhwgAxDvAiAAIAEgBxDwAgwBCyACQQFqIQMDQAJAIANBAUYEQEEAIQUMAQsgASADaiADQQFrIgUhA0ECay0AAEEuRg0BCwsgBEEQaiABIAUQ5gICQAJAIAQoAhANAEEAIQMgASEGAkACQAJAAkAgAkUNAAJAA0AgASADai0AAEE6a0H/AXFB9gFJDQEgAiADQQFqIgNHDQALIAIhAwsgAiADayEHIAEgA2ohBgJAIAMEQEEAIQUCQANAIAEgBWotAABBMGsiCkH/AXFBCk8NAUL/////DyALQgp+IAqtQv8Bg3wiCyALQv////8PWhshCyADIAVBAWoiBUcNAAsgC6chCQsgBw0DIANFDQEgAS0AAEEwRw0CQQAhBwwECyAHDQILQQAhAwsgBEEIaiABIAMQ/AEgBCgCCEUNAkEAIQcMAQsgBkEBakEAIAYtAABB3ABGGyEIIAdBAWshAwsgAyAHIAgbIgNFDQEgCCAGIAgbIQZBACEFAkADQCAFIAZqLQAAQS5HDQEgAyAFQQFqIgVHDQALIAMhBQsgBUUNASAFIAZqIQYCQCADIAVrIgMEQEEAIQcCQANAIAYgB2otAAAiCEEuRwRAIAhBOmtB/wFxQfYBSQ0CCyADIAdBAWoiB0cNAAsgAyEHCyAHBEAgBiAHaiIIIAYgCEEBay0AAEEuRiIIGyEGIAMgB0EAIAgbayEDCyAEIAU2AiwgBCAJNgIoIARBAzoAJCACIANrIQUgAiADTwRAIAUhAgwCC0EAIAUgAkGss8AAEJEBAAsgBCAFNgIsIAQgCTYCKCAEQQM6ACRBACEDCyAAIARBJGogASACEO4CDAILQQAhAyAEQQA2AiwgBCAJNgIoIARBAzoAJCAAIARBJGogASACEO4CDAELIAIhAyABIQYLIAQgBgJ/A0BBACADIgJFDQEaIAJBAWsiAyAGai0AAEEuRg0ACyADQQFqCyIFEOYCAkACQCAEKAIAIgFFBEBBACEDA0AgBSADQbi2wABqKAIARgRAIANBtLbAAGooAgAgBiAFEL0BRQ0DCyADQQxqIgNBGEcNAAsCQCAFBEAgBi0AAEEkRg0BCyAAIAYgBRDtAgwECyAFQQFrIgFFDQJBASEDAn8DQCADQQFrIAMgBmotAABBOmtB/wFxQfYBSQ0BGiACIANBAWoiA0cNAAsgAQsiAkUNAiABIAJrIQcgBkEBaiACaiEJQgAhC0EAIQMDQCADIAZqQQFqLQAAQTBrIghB/wFxQQlLDQNC/////w8gC0IKfiAIrUL/AYN8IgwgDEL/////D1obIQsgAiADQQFqIgNHDQALIAxCgAJaDQIgASACRwRAIAktAABB3wFxQcEAa0H/AXFBGUsNAwsgBEEFOgAkIAQgCzwAJSAAIARBJGogBiAFIAdrEO4CIAAgCSAHEO0CDAMLIAQoAgQhAiAEIAE2AiggBEEKOgAkIAQgAjYCLCAAIARBJGogBiAFEO4CDAILIARBBzoAJCAEIANBsLbAAGotAAA6ACUgACAEQSRqIAYgBRDuAgwBCyAEQYwKOwEkIAAgBEEkaiAGIAUQ7gILIARBMGokAAuTAQEDfyMAQSBrIgMkACADIAI2AhAgAyABNgIMAkADQAJAIANBCGogA0EMahDoAiADLQAIRQ0AIAMtAAkhBCADQQU6ABQgAyAEOgAVIAIgAygCECIEayEFIAIgBEkNAiAAIANBFGogASAFEO4CIAMoAgwhASAEIQIMAQsLIANBIGokAA8LQQAgBSACQZyzwAAQkQEAC7cBAQZ/IwBBIGsiBCQAIAAoAggiBgRAIAZBBXQhByAAKAIEIgVBCGohAyAEQQxqIQgDQCAIIANBFGooAgA2AhAgCCADQQRq/QACAP0LAgAgBCACNgIIIAQgATYCBCAEQQRqIANBBGsoAgAgAygCABDvAiADQSBqIQMgB0EgayIHDQALIABBADYCCANAIAUoAgAgBUEEaigCAEEBQQEQTyAFQSBqIQUgBkEBayIGDQALCyAEQSBqJAAL5AIBBH8CfwJAIAFFBEBBACEBQQEhAwwBC0EBIAEQswMiAwRAIAEEQCADIAAgAfwKAAALQQAhAAJAA0ACQCAAIANqLAAAIgJBAEgNACACQTBrQf8BcUEKSQ0AIAJB3wBxQcEAa0H/AXFBGkkNACAAQQFqIgIgAU8NAiAAQX9zIAFqIQUgAiADaiECA0ACQAJAIAIsAAAiBEEASA0AIARBMGtB/wFxQQpJDQAgBEHfAHFBwQBrQf8BcUEZSw0BCyAAIANqIAQ6AAAgAEEBaiEACyACQQFqIQIgBUEBayIFDQALDAILIAEgAEEBaiIARw0ACyABIQALAkACQCAAQQVJBEAgACECDAELIAMgAEEFayICakEFQcTDwABBBRCaA0UNAQsgAiIARQ0CCyADIABBycPAAEG5AhCaAw0BQQNBBCADIABBgsbAAEHaARCaAxsMAgtBARBdAAtBAQsgASADQQFBARBPC2MBAn8jAEEgayIEJAAgACABSwRAIARBDGoiACABIAIgAxCYAyAEQQI2AhwgBCAANgIYIARB54rAACAEQRhqEFogBCgCDCAEKAIQQQFBARBPQRUgBBDTASEFCyAEQSBqJAAgBQtqAQJ/IAAtABggAEEAOgAYRQRAIAAQ9wIgACgCCCEEAkAgACgCDEUEQCAEIQMMAQsgACgCACAERgRAIAAQEwsgACAEQQFqIgM2AgggACgCBCAEakEgOgAACyAAIAM2AhALIAAgASACEPYCCzsBAX8gABD3AiAAKAIIIgEgACgCAEYEQCAAEBMLIABBADYCDCAAIAFBAWo2AgggACgCBCABakEKOgAAC5QBAQR/AkACfyAAKAIAIAAoAggiA2sgAkkEQCAAIAMgAkEBQQEQUiAAKAIIIQMgACgCBAwBCyACRQ0BIAAoAgQLIQYgACgCFCEEA0AgAyAGaiABLQAAIgU6AAAgBCAFQe8BS2ogBcBBv39KaiEEIAFBAWohASADQQFqIQMgAkEBayICDQALIAAgBDYCFAsgACADNgIIC5ICAQV/IAAoAhQhBCAAQQA2AhQCQAJAIARFDQACQCAAKAIMIgFFBEAgACgCCCEBIAAoAhAhAwwBCyAAIAEgBGpBAWoiATYCDCABQdAASQ0BIAAoAhAiA0EBayICIAAoAggiAUkEQCAAKAIEIAJqQQo6AAAMAQsgAiABQYSwwAAQjQEACyAAIAQ2AgwgASADTQ0BIAAoAgQiAiADai0AACIFQSVHIAVB2wBHcQ0AIAAoAgAgAUYEQCAAEBMgACgCBCECIAAoAgwhBAsgAiADaiECIAEgA2siAwRAIAJBAWogAiAD/AoAAAsgACAEQQFqNgIMIAAgAUEBajYCCCACQSA6AAALDwsgAyABQZSwwAAQjQEAC40CAQZ/IAAoAhQiBiABSwRAIAAoAhAgAUEUbGogAkH/AXEiCEECdGooAgAiByAAKAIIIgVJBEAgACgCBCICIAdBDGxqIgkoAgQhCiAJIAU2AgQgACgCACAFRgRAIAAQSiAAKAIUIQYgACgCBCECCyAAIAVBAWo2AgggAiAFQQxsaiICIAM7AQggAiAKNgIEIAIgBDYCACABIAZJBEAgCEECdCECIAAoAhAgAUEUbGohAANAAkAgAkEQRwRAIAAgAmoiASgCACAHRw0BIAEgBTYCAAwBCyAFDwsgAkEEaiECDAALAAsgASAGQYyxwAAQjQEACyAHIAVB3LDAABCNAQALIAEgBkH8sMAAEI0BAAvVDAEMfyMAQdAAayIGJAAgAkEBdCEIAkACQAJAAkACQAJAAkACQANAIAUgCEcEQCABIAVqIAVBAmohBS8BAEGAgAJHDQEMAgsLIAJBAk8EQCACQQFqIQogASEFA0AgBUECaiEHIAUvAQBBgoACRgRAIAcvAQBB/4ECSw0DCyAHIQUgCkEBayIKQQNPDQALCyAEBEAgAyAEQQAQtAJFDQELQQEhBUEAIQcCQAJAAn8gAkUEQEECIQpBAAwBC0ECIAJBAXQiCBCzAyIKRQ0BIAgEQCAKIAEgCPwKAAALIAILIQEgBARAQQEgBBCzAyIFRQ0CIAQEQCAFIAMgBPwKAAALIAQhBwsgACAENgIUIAAgBTYCECAAIAc2AgwgACACNgIIIAAgCjYCBCAAIAE2AgAMAwtBAhBdAAtBARBdAAsgAkGp1arVAEsEQEEAIQoMBwsCQCACQQFqIghBDGwiB0UEQEEEIQVBACEIDAELQQQhCkEEIAcQswMiBUUNBwsgBUEAOwEIIAVCADcCACAGQgQ3AiAgBiAFNgIUIAYgCDYCECAGQgE3AhggBkEcaiIPEE4gBigCICIF/QwAAAAAAAAAAAAAAAAAAAAA/QsCACAFQQA2AhAgBkEBNgIkIAYgBDYCLCAGIAM2AiggAgRAIAEgAkEBdCIKaiEQQQAhB0EAIQgDQCAIIQwgBigCJCINQQFrIQkgCyIFQQFqIQsCQAJAAkACQAJAAkACQAJAAkAgAS8BACIIQYCAAmsOAwECAAMLIAZBEGogCUEAQQIgBxtBgoACIAQgBigCLGsQ+AIaIAZBCGogBkEoahD6AgwGCyACIAVNDQJBAiEFA0BBASEIIAUgCkYNByABIAVqIAVBAmohBS8BACIOQYKAAk8NAAsgDsFBAEgNBiANRQ0DIAYoAiAgCUEUbGooAhAhCCAGQYGAAjsBNCAGIA47ATIgBkGAgAI7ATAgBkEwaiEFQQAhBwNAIAZBQGsgB2ogBkEQaiAIQQMgBS8BAEEAEPgCNgIAIAVBAmohBSAHQQRqIgdBDEcNAAsgBigCRCEHIAYoAkAhDSAGKAIkIgkgBigCHEYEQCAPEE4LIAYoAiAgCUEUbGoiBSAINgIQIAUgBzYCDCAFIAc2AgggBSAHNgIEIAUgDTYCAEEBIQcgBiAJQQFqNgIkDAULQQAhCCAMQQFxDQVBASAJIAlBAU0bIgUgDUsNBSAGIAU2AiQMBQsCQCAIQf+BAk0EQCAHQQAhB0UNAQwFCyAGQRBqIAlBASAIQQAQ+AIaDAQLQQAhBSAGQRBqIAlBAyAIQQAQ+AIhBwNAIAZBQGsgBWogBzYCACAFQQRqIgVBEEcNAAsgBiAG/QACQP0LAzAgCSAGKAIkIgVPDQIgBigCICAJQRRsaiIFIAb9AAMw/QsCACAFIAk2AhBBACEHDAMLIAsgAiACQbywwAAQkQEACyAJQQBB7LDAABCNAQALIAkgBUHMsMAAEI0BAAsgDCEICyAKQQJrIQogAUECaiIBIBBHDQALIAYoAiAhBQsgBigCFCEIIAYoAhAgBigCGCECIAYoAhwgBUEEQRQQT0EAIQUCQCACRQRAQQIhAUEAIQcMAQtBAiACIgdBAXQiCxCzAyIBRQ0CCwJAIARFBEBBASELDAELQQEgBCIFELMDIgtFDQMLIAZBADYCJCAGIAs2AiAgBiAFNgIcIAZBADYCGCAGIAE2AhQgBiAHNgIQIAJFDQMgCCgCBCIFBEAgBkEcaiEHA0AgAiAFTQ0GIAggBUEMbGoiAS8BCCELIAYoAhgiBSAGKAIQRgRAIAZBEGoQSAsgBigCFCAFQQF0aiALOwEAIAYgBUEBajYCGCABLwEIQYKAAkYEQCAEIAEoAgAiBUkNCCAGIAQgBWs2AkQgBiADIAVqNgJAIAYgBkFAaxD6AiAHIAYoAgAgBigCBEEBELYCIAYoAiQiBSAGKAIcRgRAIAcQEwsgBigCICAFakEAOgAAIAYgBUEBajYCJAsgASgCBCIFDQALCyAAIAYpAiA3AhAgACAG/QACEP0LAgAgCEEEQQwQTwsgBkHQAGokAA8LQQIQXQALQQEQXQALQQBBAEGcscAAEI0BAAsgBSACQayxwAAQjQEACyAFIAQgBEG8scAAEJEBAAsgChBdAAttAQN/IAEoAgAhBAJAIAEoAgQiA0UNAANAIAIgBGotAABFDQEgAyACQQFqIgJHDQALIAMhAgsgAUEAIAMgAkF/c2ogAiADRiIDGzYCBCABQQEgAiAEakEBaiADGzYCACAAIAI2AgQgACAENgIAC6kDAQR/IwBBwAFrIgQkAAJAAkACQAJAIAJB//8DcSIDQYCAAmsOAgABAgsgBEEIaiABQbgB/AoAACABKALAASIDIAEoArgBRgRAIwBBEGsiAiQAIAJBCGogAUG4AWoiBSAFKAIAQQFBCEG4ARBRIAIoAggiBUGBgICAeEcEQCACKAIMGiAFEF0ACyACQRBqJAALIAEoArwBIANBuAFsaiAEQQhqQbgB/AoAACABIANBAWo2AsABIAEgAUHYAGpB2AD8CgAAIAFBADoAsAEMAgsgASgCwAEiAkUNASABIAJBAWsiAjYCwAEgASgCvAEgAkG4AWxqIgItALABIgNBAkYNASABIAJBsAH8CgAAIAEgAzoAsAEgASACKACxATYAsQEgASACKAC0ATYAtAEMAQsgA0GA4AFLDQBBASEGIAFBAToAsAEgASABKQNQNwOoASABIAH9AANA/QsDmAEgASAB/QADMP0LA4gBIAEgAf0AAyD9CwN4IAEgAf0AAxD9CwNoIAEgAf0AAwD9CwNYIABBBGogASACEJYCCyAAIAY2AgAgBEHAAWokAAv8BAEMfyMAQeAAayICJAAgACgCACIHKAIARQRAIAAoAgQhAyAAKAIIKAIAIQgCfwJAIAEoAoQBIgtFDQAgASgCgAEiACgCAC0AMUEVRw0AIAIgADYCQCACQQg2AlggAiACQUBrNgJUIAJBGGoiAEHIjsAAIAJB1ABqEFpBFSAAENMBDAELIAJB1ABqIAEoAlwgASgCYBCTASACQQA7ATwgAkEANgI0IAJBADYCLCACQQA2AiQgAkEANgIYIAJBACACKAJcIAIoAlQiBBsiADYCOCACIAA2AiggAiAANgIgIAJBAToAMCACQQEgAigCWCAEGzYCHAJAIAMoAggiAARAIABBBHQhBCADKAIEIQADQCAAQQxqKAIAIQkgAEEIaigCACEMIABBBGooAgAhCiAAKAIAIQMgAkEQaiACQRhqIgUQHQJAAkAgAigCECINRQ0AIAIoAhQgAkEIaiAFEB0gAigCCCIFRQ0AIANFDQQgCkcNBCACKAIMIA0gAyAKEL0BDQQgCUcNBCAFIAwgCRC9AUUNAQwECyADDQMLIABBEGohACAEQRBrIgQNAAsLAkAgCARAIAsNASABIAgQiANFDQELQQAMAgtBAUHrABCzAyIABEAgAEHwrsAAQesA/AoAACACQesANgJcIAIgADYCWCACQesANgJUQRYgAkHUAGoQ0wEMAgtBARBdAAsgAkHUAGoiASAAKAIAIAAoAgQQmQMgAkECNgJQIAIgATYCTCACQUBrIgBB+5vAACACQcwAahBbIAIoAlQgAigCWEEBQQEQT0EWIAAQ0wELIQAgBygCACIBBEAgARCEAQsgByAANgIACyACQeAAaiQAC2IBAX8jAEEQayIDJAAgAkEGTQRAQQYgAkHgrsAAEI0BAAsgA0EIaiABKAJoIAEoAmwQgAMgAygCDCECIAAgAygCCCIBQeGmwAAgARs2AgAgACACQQEgARs2AgQgA0EQaiQAC5sEAQd/AkAgACgCCCIIQQZLBEAgCEEHayEJIAAoAgQiCkHwAGohCwJAAn8CQANAIAIgBiAKaiIHQQRqKAIARgRAIAcoAgAgASACEL0BRQ0CCyAFQQFqIQUgBkEQaiIGQfAARw0AC0EAIQYCQAJAAkAgCEEHaw4CAAIBCyAIIQVBAAwDCwNAIAlBAXYiByAGaiIFIAYgCyAFQQR0aiIFKAIAIAEgBSgCBCIGIAIgAiAGSxsQvQEiBSAGIAJrIAUbQQBIGyEGIAkgB2siCUEBSw0ACwsgCyAGQQR0aiIFKAIAIAEgBSgCBCIHIAIgAiAHSxsQvQEiBSAHIAJrIAUbQR92IAZqQQdqIQULAkAgBSAITw0AIAogBUEEdGoiBygCBCACRw0AIAcoAgAgASACEL0BRQ0CCyAFIAhLDQMgBSAISQshByAAKAIAIAhGBH8gABBNIAAoAgQFIAoLIAVBBHRqIQYCQCAHRQ0AIAggBWtBBHQiBUUNACAGQRBqIAYgBfwKAAALIAYgBDYCDCAGIAM2AgggBiACNgIEIAYgATYCACAAIAhBAWo2AggPCyAHIAQ2AgwgByADNgIIDwtBqPDBAEETQayuwAAQjgEACyMAQSBrIgAkACAAIAg2AgwgACAFNgIIIAAgAEEMaq1CgICAgBCENwMYIAAgAEEIaq1CgICAgBCENwMQQaCgwAAgAEEQakG8rsAAEI4BAAskAQF/IAEoAoQBRQRAIAEgACgCBBCIAyECCyAAKAIAIAI6AAALgAEBA38jAEEwayIDJAAgA0GArMAA/QACAP0LAiAgA0Hwq8AA/QACAP0LAhACQANAIAIgA0EIaiAFaiIEQQxqKAIARgRAIARBCGooAgAiBCABIAIQvQFFDQILIAVBCGoiBUEgRw0AC0EAIQQLIAAgAjYCBCAAIAQ2AgAgA0EwaiQAC1kBAX8jAEHgC2siBSQAIAVBADsBgAYgBSAC/QACAP0LA/AFIAUgBUHwBWoiAhDQAiAFIAAgASADIAQQzQIgAiAFQfAF/AoAACACIAMgBBDPAiAFQeALaiQAC98BAQN/IwBB0ABrIgIkACACQcQAaiABKAJcIAEoAmAQkwEgAkEAOwFAIAJBADYCOCACQQA2AjAgAkEANgIoIAJBADYCHCACQQAgAigCTCACKAJEIgMbIgE2AjwgAiABNgIsIAIgATYCJCACQQE6ADQgAkEBIAIoAkggAxs2AiAgAkEQaiACQRxqIgMQHQJAIAIoAhBFDQAgAkEIaiADEB0gAigCCCIBRQ0AIAIgASACKAIMEIADIAIoAgQhASACKAIAIQQLIAAoAgAiACABNgIEIAAgBDYCACACQdAAaiQAC9sEAQh/IwBBEGsiAyQAQQFBgBAQswMiBQRAIANBADYCDCADIAU2AgggA0GAEDYCBAJAIAJFDQAgASACQQR0aiEIQd2vwAAtAAAhCUHbr8AALwAAIQoDQCADKAIEIARGBH8gA0EEahATIAMoAggFIAULIARqQdsAOgAAIAMgBEEBaiICNgIMIAEoAgAhBgJAAkAgASgCBCIEIAMoAgQiBSACa0sEQCADQQRqIAIgBEEBQQEQUiADKAIEIQUgAygCDCECDAELIARFDQELIARFDQAgAygCCCACaiAGIAT8CgAACyADIAIgBGoiBDYCDCAFIARrQQFNBEAgA0EEaiAEQQJBAUEBEFIgAygCDCEECyADKAIIIgUgBGpBoMQAOwAAIAMgBEECaiIENgIMIAEoAgwiBgRAIAEoAgghAgNAIAItAAAiB0EiRyAHQdwAR3FFBEAgAygCBCAERgR/IANBBGoQEyADKAIIBSAFCyAEakHcADoAACADIARBAWoiBDYCDAsgAygCBCAERgRAIANBBGoQEwsgAkEBaiECIAMoAggiBSAEaiAHOgAAIAMgBEEBaiIENgIMIAZBAWsiBg0ACwsgAygCBCAEa0ECTQRAIANBBGogBEEDQQFBARBSIAMoAgghBSADKAIMIQQLIAQgBWoiAiAJOgACIAIgCjsAACADIARBA2oiBDYCDCABQRBqIgEgCEcNAAsgBCADKAIERw0AIANBBGoQEyADKAIIIQULIAQgBWpBCjoAACAAIARBAWo2AgggACADKQIENwIAIANBEGokAA8LQQEQXQALgQMCDX4EfyABKQMoIgQgASkDICIFgyEKIAUgBEJ/hYMhCyAEIAVCf4WDIQwgAS0ASSEQIAEtAEghESABKQM4IQ0gASkDCCEGIAEpAwAhDiABKQMwIQcgASkDGCEIIAEpAxAhCQNAIAchAgJAAkACQAJAAkACQCAPQQFrDgUBAgMEBQALIAkhAgwECyAIIQIMAwsgCyECDAILIAwhAgwBCyAKIQILIAJCAFIEQCAPQQp0QbC/wQBqIRIDQCADIBJBgARBACAGIAJ6IgOIQgGDUBtqIAOnQQN0aikDAIUhAyACQgF9IAKDIgJCAFINAAsLIA9BAWoiD0EGRw0ACyAAIAM3A0ggACANNwM4IAAgBzcDMCAAIAQ3AyggACAFNwMgIAAgCDcDGCAAIAk3AxAgACAGNwMIIAAgDjcDACAAIAEtAEs6AFcgACABLQBKIg86AFYgACABKAJAOwFUIABCASAQrYZCACARQQFxGzcDQCAAIA8gASgCREEBdHJBAms2AlALSgEBfyABKAJUIAEoAmBBACABKAJkIgMbQQAgAhtBACADGyABKAJYGyICBEAgAhCVAyEBIABBAjoAVyAAIAE2AgAPCyAAIAEQhAMLyQQDA3sPfgR/IAApAxAiByAAIAFBA3RqKQMAIgYgAUEBcyIXQQl0IAJB/wFxQQN0aikDqPtAg4MhCAJAIAYgACkDMCIGgyILUA0AIAhQDQAgACkDGCALeiIJpyIWQQN0IhUpA6iDQYMgAUEJdCAVaikDqPtAIAeDhCAVKQOo80AgBoOEIQsgAkEHcSEYIAlCOIMhDCAAKQMIIAApAwCEIQ1CASACrYYhDiAWQQdxQYCAQGshAiAWQQZ0QcCPwQBqIQEgACkDKCIPIBUpA6iHQYMhECAAKQMgIhEgFSkDqItBgyESIAAgF0EDdGopAwAhEyAIIQcDQCANQgEgB3oiBqdBOHEgGHKtIgqGQgEgBoYiFIRCf4WDIA6EIQkgCyEGIBNCfiAKiYMiCiASg0IAUgRAIAH9AAQgIgQgCf0SIAP9DQABAgMEBQYHBwYFBAMCAQAiA/1OIAH9AAQAIgX90QEgA/1RIAT9TiAB/QAEECIEIAP9TiAF/dEBIAP9USAE/U79UCIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBGDIAaEIQYLIAdCAX0gB4MhByAIQgAgFCAKIBCDQgBSBH4gAiAJIAyIp0ECdEH4A3FqMQAAIAyGIAH9AAQwIgMgCf0SIAP9DQABAgMEBQYHBwYFBAMCAQAiBP1OIAH9AAQA/dEBIAT9USAD/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgD4MgBoQFIAYLIAqDUBuFIQggB0IAUg0ACwsgCAs3AgF+AX8gASkDQCICUAR/QQAFIAEgAS0AViACeqciAxCGA0IAUgshASAAIAM6AAEgACABOgAAC6wCAQV/IwBBEGsiAyQAAkAgACkDSCABKQNIUg0AQRAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQTBHIAJBCGohAg0BCwsgBQ0AQQAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQQhHIAJBCGohAg0BCwtBACEEIAUNACAALQBWIAEtAFZHDQAgACkDOCABKQM4Ug0AIANBCGogABCHAyADLQAJIQUgAy0ACCEGIAMgARCHAyADLQAAIQICQCAGBEAgAiAFIAMtAAFGcQ0BDAILIAJBAXENAQsgAC8BVCABLwFURw0AQf6T69wDIAAoAlBBAXYiACAAQf6T69wDTxtB/pPr3AMgASgCUEEBdiIAIABB/pPr3ANPG0YhBAsgA0EQaiQAIAQLzAECBH4CfyAAKQNIQgBCiYqe+arViet4IAAtAFYiBRuFIQEgACkDOCICQgBSBEAgACkDMCEDA0AgAUECQQAgAnoiAUIHViIGGyADIAAgBkEDdGopAwCDIgRCAFIgBHogAVZxckEDdCkDsO9BhSEBIAJCAX0gAoMiAkIAUg0ACwsCQCAAKQNAIgJQDQAgACkDECAAIAVBA3RqKQMAIAVBAXNBCXQgAnqnIgBBA3RqKQOo+0CDg1ANACAAQQdxQQN0KQPwvkEgAYUhAQsgAQuFBgMKfgd/AnsgAUE/cSENIAAtAFYhDgJ/IAFB//8DcUGAIE8EQCABQYDgA3FBDHZBAWsiDEEETwRAIAAgARCMA0H/AXEPCyANrSEGIAxBAWoMAQtBBUEGIAApAygiAyAAKQMgIgSDIgIgACkDMCIIhCANrSIGiEIChkIEgyADIASFIAaIQgGGQgKDhCIEIAApAxggAiADhYQgCIQgBohCAYOEIgOnIANCBlobIARCBlEbCyEMIAApAxAiCUIBIAaGIgiDIQVCASABQQZ2QT9xIhCtIgSGIgMgACAOQQFzQQFxIgFBA3RqKQMAg1AEf0EGBUEFQQYgACkDKCICIAApAyAiB4MiCiAAKQMwIguEIASIQgKGQgSDIAIgB4UgBIhCAYZCAoOEIgcgACkDGCACIAqFhCALhCAEiEIBg4QiAqcgAkIGWhsgB0IGURsLIQ8gACABOgBWIAAgACgCUEEBaiIBQX8gARs2AlAgAAJ/IAVQBEAgDEEKdCIRIRJB//8DIAAvAVRBAWoiASABQf//A08bQQAgD0EGRhsMAQsgDEEKdCERQQALOwFUIAAgEUEAQYAEIA5BAXEiARsiDmogEEEDdGopA7C/QSAAKQNIIA4gEmogDUEDdGopA7C/QYWFIgI3A0ggD0EGRwRAIABBwABBACABGyAQckEDdCAPQQp0cikDsL9BIAKFNwNICyAAIAApAwAiBSADQn+FIgeDIAUgAyAIhCIChSABGzcDACAAIAApAwgiBSAChSAFIAeDIAEbNwMIIAAgAkJ/hSIFIAApAzCDIANCACAMQQVGIg0bhDcDMCAAQgBCgAIgBIYgA0IIiCABGyAIQgiIQoACIAaGIAEbgyAMGzcDQCAAIABBGGogCf0S/VcDAAEgBf0SIhP9TiAMQQV0Igz9AASQ7UAgA/0SIhT9Tv1Q/QsDECAAIAD9AAMgIBP9TiAM/QAEoO1AIBT9Tv1Q/QsDICAAIAApAzhCgICAgICAgIB/Qv8BIAEbQgAgDRsgAoRCf4WDNwM4IA8LmgEBAX8jAEHgAGsiAyQAIAMgASkDMDcDOCADIAH9AAMg/QsDKCADIAH9AAMQ/QsDGCADIAH9AAMA/QsDCCADIAH9AAM4/QsDQCADIAEpA0g3A1AgAyABKAJQNgJYIAMgAS8BVDsBXCADIAEtAFY6AF4gAyABLQBXOgBfIANBCGoiASACEIoDGiAAIAFB2AD8CgAAIANB4ABqJAALhQICBX8BfiAAQgA3A0AgACAALQBWIgNBAXMiBDoAViAAIAAoAlBBAWoiAkF/IAIbNgJQIABB//8DIAAvAVRBAWoiAiACQf//A08bOwFUIAAgAyABEI0DQQYhAgJAAkACQCABQYDgA3EiBUEMdkEFaw4CAAECCyAAIAApAzhC//////////8AQoB+IAMbgzcDOEEGDwtBACECIABBADsBVCAAQgEgAUEGdiIGQQdxIAFBOHFyIAZBP3EgBUGAwAFGGyIBrYYiByAAKQMQhTcDECAAIARBA3RqIgQgBCkDACAHhTcDACAAIAApA0hBwABBACADGyABckEDdCkDsL9BhTcDSAsgAguwBAIGfwJ+IAJBP3EhBCACQf//A3EiA0EGdiIIQT9xIQUCQAJAAkACQAJAAkACQAJAIANBDHYiA0EBaw4GBwABAgMFBAtBAiEDDAULQQMhAwwEC0EEIQNBASEHQX8hBgwECyAAQgEgAkE4cSIDQQZBAiAIQQdxIAJBB3FLIgIbciIGrYZCASAErYaFIgkgACkDMIU3AzAgAEIBQQVBAyACGyADciICrYZCASAFrYaFIgogACkDKIU3AyggACABQQN0aiIDIAMpAwAgCYUgCoU3AwAgAEEAQYAEIAEbIgFBsNfBAGoiAyAFQQN0aikDACADIAJBA3RqKQMAhSAAKQNIIAFBsOfBAGoiACAGQQN0aikDACAAIARBA3RqKQMAhYWFNwNICw8LIABCASAFrYZCASAErYaFIgkgACkDEIU3AxAgACABQQN0aiICIAIpAwAgCYU3AwAgACAAKQNIQbC/wQBBsMPBACABGyIAIAVBA3RqKQMAIAAgBEEDdGopAwCFhTcDSA8LCyAAQgEgBK2GIgkgACkDEIU3AxAgACABQQN0aiICIAIpAwAgCYUiCjcDACAAIAApA0hBsL/BAEGww8EAIAEbIgEgBEEDdGopAwCFNwNIIABBEGogBkEDdGogA0EDdGoiBEIBIAWthiIJIAQpAwCFNwMAIAIgCSAKhTcDACAAIAApAyAgCUIAIAcbhTcDICAAIAApA0ggASADQQp0aiAFQQN0aikDAIU3A0gL1gMDBH8FfgF7IwBB4ABrIgEkACAAQQAQkAMgAC0ASiECIAApAwAhBiAAKQMIIQkgACkDECEFIAD9AAMYIQogACkDKCEHIAEgACkDMCIINwM4IAEgBzcDMCABIAr9CwMgIAEgBTcDGCABIAk3AxAgASAGNwMIIAEgAjoAQiAFQv+BgICAgICAf4MiBUIAUgRAA0AgASAFeiIHPABDIAFBDTYCTCABIAFBwwBqNgJIIABBAUEBIAenQdebwAAgAUHIAGoQkgMgBUIBfSAFgyIFQgBSDQALCwJAIAYgCSACQQFxIgQbIAiDIgVQDQAgASAFeqciAzoARCAIIANBA3QpA6jzQIMgAUEIaiADIAQQzQEiBYMiBkIAUgRAIAEgBnoiBjwARSABQQ02AlQgAUENNgJMIAEgAUHEAGo2AlAgASABQcUAajYCSCAAQQFBASAGp0G7jcAAIAFByABqEJIDCyAFIAhCf4WDIgVQDQAgASAFejwARiABIAJBAXNBAXE6AEcgAUEMNgJcIAFBDTYCVCABQQw2AkwgASABQcIAajYCWCABIAFBxgBqNgJQIAEgAUHHAGo2AkggAEECQQEgA0GzncAAIAFByABqEJIDCyABQeAAaiQAC6oBAQJ/IwBBEGsiASQAIAAoAkBBgIAETwRAIABB//8DNgJAIAFBATYCDCABQdTxwAA2AgggAEEFQQAgAEG7jMAAIAFBCGoQkgMLIAAoAkQiAkGAlOvcA08EQCABQQE2AgwgAUHY8cAANgIIIABBBkEAIABBjYzAACABQQhqEJIDIAAoAkQhAgsgAEH/k+vcAyACIAJB/5Pr3ANPG0EBIAIbNgJEIAFBEGokAAuIAgIEfwV+IwBBMGsiAiQAIAApAwghByAAKQMAIQgCQCABRSAAKQMwIglQcUUEQCACQYACOwEUIAJBFGohBANAIAIgAyIFIARqLQAAIgM6ABsCQCAHIAggAxsgCYMiBnsiCkIBWARAIAENASAGQgBSDQEgAkEMNgIkIAIgAkEbajYCICAAQQFBACADQaSdwAAgAkEgahCSAwwBCyACIAo+AhwgAkEBNgIsIAJBDDYCJCACIAJBHGo2AiggAiACQRtqNgIgIABBAUEBIAZ5p0E/c0GRmsAAIAJBIGoQkgMLQQEhAyAFQQFxRQ0ACwwBCyAAQQFBAEEAQcDxwABBJRCSAwsgAkEwaiQAC4kFAgd/CX4jAEEgayIBJAACQCAAKQM4IgpQDQAgAC0ASyABQYACOwEIIAApAyggACkDIEJ/hYMhDiABQRhqIQUgAUEIaiEGIAApAzAhD0EBcSEHA0ACQCACQQFqIQQgACACIAZqLQAAIgJBA3RqKQMAIgsgD4MiCVAEQEEBIQIgBEECRg0BDAILIAFBATsBGCAJQoCAgICAgICAf0L/ASACGyIMgyINQgF9IA1Cf4WDIRAgCyAOgyAMgyELIAl6QgeDIQxBACECA0BCACAQQgAgAiIDIAVqLQAAIgKtfYUgC4MgDVAbIAqDIQkgAgR/IAl5p0E/cwUgCXqnCyECAkAgCVANACAHRQRAIAxCBFINASACQQdxQQdrQXlLDQELQgEgAq2GIAiEIQgLQQEhAiADQQFxRQ0ACyAEQQJHDQELCyAAIAg3AzggCiAIQn+FgyIIUA0AA0AgASAIeiIJPAAAIAFBDTYCFCABIAE2AhAgAEEDIAmnQaWbwAAgAUEQahCUAyAIQgF9IAiDIghCAFINAAsLAkAgAC0ASEEBRw0AIAEgAC0ASSICOgAPIAApAxAhCiAAKQMAIQggACkDCCEJIAEgAC0ASiIDOgAAAkAgAkEDdkEHcUECQQUgAxtGBEAgCCAJIAMbIAqDQQhBOCADGyACaq2IQgGDUA0BQgFBOEEIIAMbIAJqrYZCASACrYaEIAggCYSDQgBSDQEMAgsgAUEMNgIcIAFBDTYCFCABIAE2AhggASABQQ9qNgIQIABBBEEBIAJB3Z3AACABQRBqEJIDDAELIABBADoASCABQQ02AhQgASABQQ9qNgIQIABBBCACQeiMwAAgAUEQahCUAwsgAUEgaiQAC0UAQQ4gASACIAMgBCAFENIBIQIgACgCWCIBIAAoAlBGBEAgAEHQAGoQTAsgACABQQFqNgJYIAAoAlQgAUECdGogAjYCAAtFAEENIAFBACAAIAIgAxDSASECIAAoAlgiASAAKAJQRgRAIABB0ABqEEwLIAAgAUEBajYCWCAAKAJUIAFBAnRqIAI2AgALRQBBDiABQQEgAiADIAQQ0gEhAiAAKAJkIgEgACgCXEYEQCAAQdwAahBMCyAAIAFBAWo2AmQgACgCYCABQQJ0aiACNgIAC5oBAQN/IwBBMGsiASQAIAEgADYCCCABQRBBCyAAKAIAIgAtADEiAkEORiIDGzYCECABQefxwABB3PHAACADGzYCDCABQQg2AiwgAUEDNgIkIAEgAUEIajYCKCABIAFBDGo2AiAgAUEUaiIDQcKOwAAgAUEgahBbIAIgAxDTASICIAAtADA6ADAgAiAAKAIsNgIsIAFBMGokACACC0EBAX8gAUEJSwRAIAAgAUEKbhCWAwsgACgCeCICQfcATQRAIAAgAmogAUEKcEEwcjoAACAAIAAoAnhBAWo2AngLCz0BAX8gAUEJSwRAIAAgAUEKbhCXAwsgACgCACICQQlNBEAgACACQQFqNgIAIAAgAmogAUEKcEEwcjoABAsLhQEBAX8jAEEwayIEJAAgBCADNgIMIAQgAjYCCCAEIAE2AgQgBCABQQFHIgE2AhQgBEHjx8AAQQEgARs2AhAgBEEDNgIsIARBAzYCJCAEQQE2AhwgBCAEQRBqNgIoIAQgBEEIajYCICAEIARBBGo2AhggAEGehsAAIARBGGoQWyAEQTBqJAALuwUBCn8jAEEwayIDJAAgAyACNgIgIAMgATYCHCADQQxqIANBHGoQJSADQoCAgIAQNwIkIANBADYCLCADKAIMIgFBASABGyICIAMoAhBBACABGyIBaiEJAkAgAUUNAEFYIQpBASELA0ACQAJAAkAgAiwAACIBQQBIBEAgAi0AAUE/cSEFIAFBH3EhBCABQV9LDQEgBEEGdCAFciEBIAJBAmohAgwCCyACQQFqIQIgAUH/AXEhAUEBIQdBASEFDAILIAItAAJBP3EgBUEGdHIhBSABQXBJBEAgBSAEQQx0ciEBIAJBA2ohAgwBCyACLQADIQEgAkEEaiECIARBEnRBgIDwAHEgAUE/cSAFQQZ0cnIiAUGAgMQARg0DC0EBIQUgAUGAAUkEQEEBIQcMAQtBAiEFQQAhByABQYAQSQ0AQQNBBCABQYCABEkbIQULIAMoAiQgBiIEayAFSQRAIANBJGogBCAFQQFBARBSIAMoAighCyADKAIsIQQLIAQgC2ohBAJAIAdFBEAgAUE/cUGAf3IhByABQQZ2IQggAUGAEEkEQCAEIAc6AAEgBCAIQcABcjoAAAwCCyABQQx2IQwgCEE/cUGAf3IhCCABQf//A00EQCAEIAc6AAIgBCAIOgABIAQgDEHgAXI6AAAMAgsgBCAHOgADIAQgCDoAAiAEIAxBP3FBgH9yOgABIAQgAUESdkFwcjoAAAwBCyAEIAE6AAALIAMgBSAGaiIGNgIsIApBAWoiCkUNASACIAlHDQALIAkhAgtBAEEDIAIgCUYiBhsiASADKAIkIAMoAiwiAmtLBEAgA0EkaiACIAFBAUEBEFIgAygCLCECCyAGRQRAIAMoAiggAmoiBkGu3AA7AAAgBkEuOgACCyAAIAMpAiQ3AgAgACABIAJqIgA2AgggAyAANgIsIANBMGokAAvkAQEGfyACIQYDQEEAIQVBASEHQQAhBAJAIANFDQACQANAIAIgBGotAABBIEYNASADIARBAWoiBEcNAAsgAiEGIAMiBSEEDAELIAIgBEEBaiIFaiEGIAMgBWshBUEAIQcLIAEgBEYEQCABIQQgACEDA0AgBEUEQEEBDwsgAy0AACEIIAItAAAhCSADQQFqIQMgBEEBayEEIAJBAWohAiAJQSBBACAJQcEAa0H/AXFBGkkbckH/AXEgCEEgQQAgCEHBAGtB/wFxQRpJG3JB/wFxRg0ACwsgBSEDIAYhAiAHRQ0AC0EAC8UIAQl/IwBBEGsiBSQAAkACQCACQQBIDQAgAkUEQCAFQQA2AgwgBUKAgICAEDcCBAwCC0EBIQRBASACELMDIghFDQAgBUEANgIMIAUgCDYCCCAFIAI2AgQgASACaiELA0ACfyABLAAAIgJBAE4EQCACQf8BcSECIAFBAWoMAQsgAS0AAUE/cSEEIAJBH3EhAyACQV9NBEAgA0EGdCAEciECIAFBAmoMAQsgAS0AAkE/cSAEQQZ0ciEEIAJBcEkEQCAEIANBDHRyIQIgAUEDagwBCyADQRJ0QYCA8ABxIAEtAANBP3EgBEEGdHJyIQIgAUEEagshAUEBIQRBgLDAACEDAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAJBxsAATARAIAJB/yxMBEAgAkG6AUwEQCACQYUBRg0TIAJBoAFGDRMgAkGrAUcNBAwSCyACQbsBaw4DEQMHAgsCQCACQaDAAGsOBwQFAwMDAwYACwJAIAJBucAAaw4EEREDCAALIAJBgC1HDQIMEQsgAkH/3wBMBEACQCACQcfAAGsOAwkKCwALIAJB38AAa0ECSQ0RIAJBksQARw0CDA8LIAJB/v0DTARAIAJBjvwDa0ECSQ0LIAJBgOAARw0CDBELIAJB//0DRg0QIAJBjf4DRg0OIAJBgIDEAEcNAQwUCyACQdcBRg0KCyACQfD//wBxQYDAAEYNDiACQfj//wBxIgdBqMAARg0OIAJBkMAAa0EGSQ0MIAdBmMAARg0NIAJBgAFJIgdFDQpBAQwLC0Hdx8AAIQMMDQtB3sfAACEDDAwLQQMhBEG2sMAAIQMMCwtBAyEEQd/HwAAhAwwKC0ECIQRBkbrAACEDDAkLQQIhBEGNusAAIQMMCAtBAiEEQY+6wAAhAwwHC0ECIQRBk7rAACEDDAYLQQAhBAwGC0Hcx8AAIQMMBAtBAiACQYAQSQ0AGkEDQQQgAkGAgARJGwsiBCAFKAIEIAYiA2tLBEAgBUEEaiADIARBAUEBEFIgBSgCCCEIIAUoAgwhAwsgAyAIaiEDAkAgB0UEQCACQT9xQYB/ciEHIAJBBnYhCSACQYAQSQRAIAMgBzoAASADIAlBwAFyOgAADAILIAJBDHYhCiAJQT9xQYB/ciEJIAJB//8DTQRAIAMgBzoAAiADIAk6AAEgAyAKQeABcjoAAAwCCyADIAc6AAMgAyAJOgACIAMgCkE/cUGAf3I6AAEgAyACQRJ2QXByOgAADAELIAMgAjoAAAsMAwtBgMLAACEDDAELQeLHwAAhAwsgBSgCBCAGayAESQRAIAVBBGogBiAEQQFBARBSIAUoAgwhBgsgBSgCCCEIIARFDQAgBiAIaiADIAT8CgAACyAFIAQgBmoiBjYCDCABIAtHDQALDAELIAQQXQALIAAgBSgCDDYCCCAAIAUpAgQ3AgAgBUEQaiQAC1YBBH8gACgCACEDAkAgACgCBCICRQ0AA0AgASADai0AACIEQSFJDQEgBEHfAEYNASACIAFBAWoiAUcNAAsgAiEBCyAAIAIgAWs2AgQgACABIANqNgIAC8oBAQJ/IwBBwAFrIgEkAAJAIAAtAEhBAUcNACAALQBJQQN2QQdxQQJBBSAALQBKG0YNACAAQQA6AEgLIAFB2ABqIgIgAEHQAPwKAAAgAUIENwO4ASABQgA3A7ABIAFCgICAgMAANwOoASACQQEQkAMgAhCRAyACEI8DIAEgAkEAEIUDIAFBqAFqEIEBIAFBtAFqEIEBAkAgAS0AV0ECRgRAIAEoAgAQhAEMAQtBqP/BACABQdgA/AoAAAtBqP/BABCgAyABQcABaiQAC6kBAQJ/AkACQAJAIABBgOADcUGAoAFHBEAgAUH/AXEgAEEGdkE/cUYNAQwDCyAAQQdxIQJB///BAC0AAEEBRgR/IABBBnZBP3EFIABBOHFBBkECIABBBnZBB3EgAksbcgsgAUH/AXFHDQELQQEPCyACIAFBB3FrIgMgA0EfdSIDcyADa0ECSQ0AIAFB/wFxIABBOHFBBkECIABBBnZBB3EgAksbckYPC0EAC20CAX8DfkHg/8EAKQMAIgFCAFIEQEHY/8EAKQMAIQMDQCAAQQFBAkEAIAF6IgJCB1YiABsgAqdBB3FBBCAAQQN0KQOo/0EgA4MiAnqnQQdxIAJQG0lydHIhACABQgF9IAGDIgFCAFINAAsLIAALiwICCH4FfyAAKQM4IQEgACkDGCEEIAApA0ghBSAAKAJQIQkgAC8BVCEKIAApA0AhAiAALwFWIQsgAEEAEJoCIQwgAEEBEJoCIQ1B+P7BACAAKQMoIgMgACkDICIGgyIHIAApAzAiCIQ3AwBB8P7BACADIAaFNwMAQaH/wQAgCzsAAEGg/8EAIAJCEIggAkIoiIQ8AABBnP/BACAKOwEAQZj/wQAgCTYCAEGQ/8EAIAU3AwBBgP/BACAA/QADAP0LAwBB6P7BACAIIAQgAyAHhYSENwMAQaP/wQAgDEECQQAgDRtyOgAAQZ7/wQAgAUIwiKdBgP4DcSABp0H/AXFyOwEAQaT/wQBBADYCAAsMACAAJQEgASACEAkLxQcDDn8BfgFvIwBB0AJrIgMkAAJAIAAoAggiBiABKAJsIgsgASgCYCIJIAEoAngiDEEBdCIIamoiD2pBgYABSQ0AIAZFBEBBACEGDAELIAAoAgwoAgAgACgCBCAGEKEDQQAhBiAAQQA2AggLIAYgCGohDQJAAkAgDEUEQCAAIA02AgggACgCBCEKIA0hAgwBCyANIQIgBiEEIAAoAgAgBmsgCEkEQCAAIAYgCEEBQQEQUiAAKAIIIgQgCGohAgsgACgCBCIKIARqIQ4gCEEBayIEBEAgDkEAIAT8CwALIAAgAjYCCCAEIA5qQQA6AAAgAiAGSQ0BCyAMIAIgBmtBAXYiBCAEIAxLGyIEBEAgBiAKaiEFIAEoAnQhBwNAIAUgBy8BADsAACAHQQJqIQcgBUECaiEFIARBAWsiBA0ACwsgASgCXCEEAkACQCAAKAIAIgcgAmsgCUkEQCAAIAIgCUEBQQEQUiAAKAIEIQogACgCCCECDAELIAlFDQELIAkEQCACIApqIAQgCfwKAAALIAAoAgAhByAAKAIIIQILIAAgAiAJaiIFNgIIIAEoAmghAgJAAkAgByAFayALSQRAIAAgBSALQQFBARBSIAAoAgghBQwBCyALRQ0BCyALRQ0AIAAoAgQgBWogAiAL/AoAAAsgACAFIAtqIgg2AgggAUGQqMAAEIgDIQIgAS0AVyEKIAMCfyACBEBBACAKRQ0BGgsgASkDQCEQIAMgARD3ASADQYABaiICIANBOPwKAAAgAyAQejwAyQEgAyAQQgBSOgDIASADIAP9AAM4/QsDuAEgAyADLwFKOwHKASADQdQBaiIEQQBB/AD8CwAgAiAEQQAQ+AEgA0EEaiAEQfwA/AoAAEEBCyIMNgIAAkAgASgChAEiAkUEQEGACCEBDAELIAJBAnQhBCABKAKAASEFELEBIQEDQCADQdQBaiICIAUoAgAQLSACEKsDIgchAiABJQEgAiUBEAQaIAdBhAhPBEAgBxBACyAFQQRqIQUgBEEEayIEDQALCyAAKAIMQQAhBSAMBEAgA0HUAWpBASADQQRqIAMoAnwiBEH4AEsiAhtBACAEIAIbEJMBQQEgAygC2AEgAygC1AEiAhshBUEAIAMoAtwBIAIbIQcLKAIAJQEgBiANIAkgDWogCCAFIAdBACAFGyAKIAElASABEEAQCCAPQQFxBEAgACgCACAIRgRAIAAQEwsgACAIQQFqNgIIIAAoAgQgCGpBADoAAAsgA0HQAmokAA8LIAYgAiACQfTewAAQkQEACwwAIAAoAgAgARCiAwuqAQEEf0GAgAQhBkGACCEDAkACQAJAIAJFBEBBgICACCEEDAELQYCAgAggASgCACIEIARBAEgbIQQgAkEBRw0BC0GACCEFDAELQYAIIAEoAgQiBSAFQQBIGyEFIAJBA0kNAEGACCABKAIIIgMgA0EASBshAyACQQNGDQBBgIAEIAEoAgwiASABQQBIGyEGCyAAIAY2AgwgACADNgIIIAAgBTYCBCAAIAQ2AgALFAAgAEEANgIIIABCgICAgBA3AgALOwEBfyMAQRBrIgIkACACQQRqIAAgARCTAUEBIAIoAgggAigCBCIAG0EAIAIoAgwgABsQPiACQRBqJAALPAEBfyMAQdAAayIBJAACfyAALQBXQQJGBEAgASAAKAIAEC0gARCrAwwBCyAAEKADQYAICyABQdAAaiQAC88CAgJ/An4jAEHQAGsiBiQAIAZBAEE4/AsAIAYgAkE/cToASSAGIAJBwABJOgBIIAZCADcDOCAGIAFBAEc6AEogBiAFOgBLIAYgBDYCRCAGIAM2AkAgBkEQaiEFA0BBwAAgByAHQcAATRshAwJAAkACQAJAA0AgAyAHIgFGDQEgAUEBaiEHIAFBjIvCAGotAAAiAkUNAAsgAUE/cSEBIAJBB3EiBEEBayIDQQZJDQFCASABrYYhCAwCCyAAIAZB0AD8CgAAIAZB0ABqJAAPCyADIARBBEtrIgRBBU8NASAFIARBA3RqIgRCASABrYYiCCAEKQMAhTcDACAGIAJBCHFqIgEgASkDACAIhTcDACAGIAYpAyAgCEIAIANBBEYbhTcDICAGKQM4IQkLIAYgCSAIQgAgAkEQcRuEIgk3AzgMAQsLIARBBUHQ7sAAEI0BAAvpAgELfyABKAJIIQcgASgCECABKAIIIAEoAkAhCCABKAIAIAEoAjghCSABKAIsIQQgASgCMCEFELMBIgNBpNvAAEEEIAEoAhggASgCHBAuIANBqNvAAEEHIAEoAiAgASgCJBAuIAUEQCACIANBr9vAAEEGIAUgASgCNBAwCyAEBEAgBEEMbCEFIAEoAighBBCxASEKA0AgBQRAIAogBiAEKAIEIAQoAggQPhCyASAFQQxrIQUgBkEBaiEGIARBDGohBAwBCwsgA0G128AAQQoQvAMgChC7AwsgCQRAIAIgA0G/28AAQQUgCSABKAI8EDALBEAgA0HE28AAQQQgASgCBBAvCyAIBEAgAiADQcjbwABBBiAIIAEoAkQQMAsEQCADQc7bwABBBCABKAIMEC8LBEAgA0HS28AAQQYgASgCFBAvCyAHBEAgAiADQdjbwABBBSAHIAEoAkwQMAsgACADNgIEIABBADYCAAsmAQJ/IwBB0ABrIgEkACABIAAQLSABEKsDIAAQhAEgAUHQAGokAAtYAQJ/IwBBEGsiASQAIAFBgYKACDYCDCABIAAgAUEMahCpAyABKAIEIQACQCABKAIAQQFHBEAgACECDAELQYAIIQIgAEGECEkNACAAEEALIAFBEGokACACCzgBAX8DQCAAUARAIAEPCyABQYyLwgBqIAB6PAAAIABCAX0gAIMhACABQQFqIgFBhCBHDQALQYQgC1oBAn8jAEEQayICJAAgAkEEakEBQYyLwgAgAUGEIEsiAxtBACABIAMbEJMBIAIoAgghASAAQQAgAigCDCACKAIEIgMbNgIEIABBASABIAMbNgIAIAJBEGokAAvvAQEBfyMAQeAAayIDJAAgAyAAEK0DIANBCGogAygCACADKAIEQQFBgIQMIAFBA3RB+P//B3F2IAFBA08bIAJBAEcQ8gECQCADLQBfIgBBAkYEQCADKAIIEIQBDAELIANBCGoQoANB///BACAAOgAAQf7/wQAgAy0AXjoAAEH8/8EAIAMvAVw7AQBB+P/BACADKAJYNgIAQej/wQAgA/0AA0j9CwMAQdj/wQAgA/0AAzj9CwMAQcj/wQAgA/0AAyj9CwMAQbj/wQAgA/0AAxj9CwMAQaj/wQAgA/0AAwj9CwMACyADQeAAaiQAIABBAkcLkAEBAn8jAEHAAWsiBiQAIAZB2ABqIgcgACABIAIgAyAEQQBHEKgDIAZCBDcDuAEgBkIANwOwASAGQoCAgIDAADcDqAEgBxCOAyAHEJEDIAcQjwMgBiAHIAVBAEcQhQMgBhCnAyAGLQBXQQJGBEAgBigCABCEAQsgBkGoAWoQgQEgBkG0AWoQgQEgBkHAAWokAAsbAQFvIAAgASACIAMgBCAFEK8DIgAlASAAEEAL3AICA38CfiMAQcABayICJAAgAgJ/IAFBwAdJIABBvwdNcUUEQCACQQI6AK8BQZCowAAMAQsgAkG0AWogABDQASACQboBaiABENABQQAhAANAIAJB2ABqIABqQoD+g4CAgMD/ADcDACAAQQhqIgBBMEcNAAsgAkG1AWohACACQbsBaiEBQQghAwNAIAJB2ABqIgQgA2ogADEAACABMQAAQjiGhDcDACAAQQFqIQAgAUEBaiEBIANBCGoiA0EwRw0ACyACIAIpA4ABNwMwIAIgAv0AA1j9CwMQIAJCgICAgICAQDcDCCACQv//AzcDACACQQA6AEggAiACKQNwIgU3AzggAkGAAjsBSiACQoCAgIAQNwNAIAIgBSACKQN4IgaENwMoIAIgBiACKQNohDcDICAEIAIQhANBkKjAACAEIAItAK8BQQJGGwtB2AD8CgAAIAIQoAMgAkHAAWokAAv+BgMRfwl+AnsjAEHgAGsiAiQAQf7/wQAtAAAhCiACQQhqQaj/wQBB2AD8CgAAQQEhBgJAAkBB/P/BAC8BACIORQ0AIAFBAXZBA3QhCyACQRhqIREgACEHA0AgC0UNAUGA4AEgBygCACIMQf//AXEiAyADQYDgAU8bIQQgDEEPdkEHcSEFIAcoAgQhDyACLQBeIghBAXMhEAJAIANBgCBPBEAgAkEIaiAQQQFxIAQQjQMMAQsgAiACKQMIIhRCASAErSIVhiIWQgEgBEEGdiINrSIThoQiF4UgFEJ+IBWJIhWDIAhBAXEiAxs3AwggAiACKQMQIhQgFYMgFCAXhSADGzcDECACIBZCAEEFQQYgAikDMCIUIAIpAygiFYMiGSACKQM4IhiEIBOIQgKGQgSDIBQgFYUgE4hCAYZCAoOEIhogAikDICIbIBQgGYWEIBiEIBOIQgGDhCITpyATQgZaGyAaQgZRGyIJQQVGGyAYIBdCf4UiE4OENwM4IAIgCUEFdCIS/QAEoO1AIBb9EiIc/U4gFf0SIBT9HgEgE/0SIh39Tv1Q/QsDKCACIAL9AAMYIBv9HgEgHf1OIBL9AASQ7UAgHP1O/VAiHP1bAyABIAIgHP1bAxgAIAIgAikDUCAJQQp0QYAEQQAgAxtyQbC/wQBqIgMgDUEDdGopAwAgAyAEQT9xQQN0aikDAIWFNwNQCyAFQQVNBEBBBiAFIAVBBk8bIgkgBUEDS2siA0EFTw0DIBEgA0EDdGoiA0IBIARBBnYiDUEHcSAEQThxciANQT9xIARBgOABcUGAwAFGGyIErYYiEyADKQMAhTcDACACQQhqQQhBACAIQQFxIgMbaiIIIAgpAwAgE4U3AwAgAiACKQMoIBNCACAFQQRGG4U3AyggAiACKQNQQQBBwAAgAxsgBHJBA3QgCUEKdHIpA7C/QYU3A1ALIApBAXEhBCAKQQFzIQogB0EIaiEHIAIgDzsBXCACQQEgDEESdkEPcXRB/wFxrUIoQhAgBBuGNwNIIAIgDEEWdkH/AXGtIA9BEHatQjiGhDcDQCACIBBBAXE6AF4gAiACKAJYIgQgBEEAR2s2AlggC0EIayELIAJBCGpBqP/BABCcAiAGaiEGIA5BAWsiDg0ACwsgAQRAIABBBBC0AwsgAkHgAGokACAGDwsgA0EFQdDuwAAQjQEAC6ADAQh/AkAgACABELUDIgUNAEEAIQVBCCAAIABBCE0bIgMgAWoiAiADSQ0AIAJBcEsNACACQQ9qQXBxIgNBgICAYEsNACADZyICQRtHBEAgA0F/QRogAmt0IgJBf3NqIAJxIgNBb0sNAQtBsKvCAAJ/AkBBqKvCACgCACIGRQ0AIANBEGoiBEGwq8IAKAIAIgdqIgIgBEkNAj8AIAJBgIB8Sw0AIAZBEHYiBEcNACACQf//A2oiAkEQdiAEa0AAQX9GDQAgAkGAgHxxIgUgB2tBcHEiAgR/IAIgBiAHaiIIaiEJAn8gCEEMaygCACICKAIAIgNBAXEEQCACIQQgCEEQawwBCyACQQhqKAIAIAJBDGooAgAgAxC4AyACKAIEIQQgAgsiAyAJIANrELYDIAMgBDYCBCADIAhragVBAAsgB2oMAQsgA0Hw/3tLDQEgA0GPgARqIgJBEHZAACIDQX9GDQEgA0EQdCIGRQRAAAsgBiACQYCAfHEiBRC2Aws2AgBBrKvCACAFNgIAQairwgAgBjYCACAAIAEQtQMhBQsgBQu1AQEDfyABQQ9NBH8gAEEIawUgAEEEaygCAAsiACgCACIBQX5xIQIgACABQXBxaiIDKAIAIgFBAXFFBEAgA0EIaigCACADQQxqKAIAIAEQuAMgAyABQXBxaiEDIAEgAmohAgsCQAJAIAAoAgQiAUUNACABKAIAIgRBAXENACABQQhqKAIAIAFBDGooAgAgBBC4AyACIARqIQIMAQsgACEBCyABIAI2AgAgASACELcDIAMgATYCBAv6AgEGfwJAQQggACAAQQhNGyIDIAFqIgIgA0kNACACQXBLDQAgAkEPakFwcSICQRogAmciAmt4IgNBH3EgA0E/S2oiBUEFdiACayICQRtqIgNBH0sNACADQQJ0KAK0y0JBfyAFdHFoIgRBIE8EQEEAIQRBtMzCACgCAEF/IAJBHGp0cWgiA0EfSw0BIANBAnQoArTLQmghBAsgA0EHdCAEQQJ0aiIGKAK0q0IiAigCACEFIAYgAigCCCIGNgK0q0IgAkEIaiEHAkAgBgRAIAZBADYCDAwBCyADQQJ0IgYgBigCtMtCQX4gBHdxIgQ2ArTLQiAEDQBBtMzCAEG0zMIAKAIAQX4gA3dxNgIACyAAIAdqQQFrQQAgAGtxIgQgASACa2pBD2pBcHEiASAFRwRAIAIgBUFwcWogASACaiIDNgIEIAMgAjYCBCADIAUgAWsiBTYCACADIAUQtwMLIAIgAUEBcjYCACAAQRBJDQAgBEEEayACNgIACyAEC0sBAn8gACECIAFBIE8EfyAAQQA2AgQgACABQRBrIgI2AgAgACACQXBxaiIDIAA2AgQgA0ETNgIAIAAgAhC3AyAAIAFqBSACCyAAawt9AQN/QRsgAWciAmsiA0EHdCABQRogAmt4QR9xIgJBAnRyIgQoArSrQiEBIAQgADYCtKtCIABBADYCDCAAIAE2AgggAQRAIAEgADYCDAtBtMzCAEG0zMIAKAIAQQEgA3RyNgIAIANBAnQiACAAKAK0y0JBASACdHI2ArTLQgt+AQF/IAAEQCAAIAE2AgwLIAEEQCABIAA2AggPC0EbIAJnIgNrIgFBB3QgAkEaIANreEEfcSICQQJ0ciAANgK0q0ICQCAADQAgAUECdCIAIAAoArTLQkF+IAJ3cSIANgK0y0IgAA0AQbTMwgBBtMzCACgCAEF+IAF3cTYCAAsLmgIBA38jAEEgayICJAAgAEGA4AEgAEGA4AFJIgMbIQACQAJAAkAgA0UEQEGo/8EAEOABUA0BDAILQaj/wQAgABDcAUH/AXFBBkYNAQsgAkEIakGo/8EAIAAQlwIgAUETa0FtTQRAQYyLwgAgAikDCDcCACACKAIQIgBBACAAQQhNGyEADAILIAJBFGoiAEEBIAJBCGogAigCECIDQQhLIgQbQQAgAyAEGxCTASAAIAFBFGwtAPy7QUEBIAIoAhggAigCFCIAG0EAIAIoAhwgABsQ/wEgAigCGCEBAkAgAigCHCIAQYQgSw0AIABFDQBBjIvCACABIAD8CgAACyACKAIUIAFBAUEBEE8MAQtBACEACyACQSBqJAAgAAsKAEGo/8EAEKADCxoBAW8gACUBIAElASABEEAgAiUBIAIQQBALC48FAgZ/BH5BzMzCAC0AAEEBRwRAEMIDC0G4zMIAKAIARQRAQbjMwgBBfzYCAEHAzMIAKAIAIgQgAHEhAiAArSIKQhmIQoGChIiQoMCAAX4hC0G8zMIAKAIAIQUCQANAIAIgBWopAAAiCSALhSIIQn+FIAhCgYKEiJCgwIABfYNCgIGChIiQoMCAf4MiCEIAUgRAA0AgACAFIAh6p0EDdiACaiAEcUF0bGoiA0EMaygCAEYEQCADQQhrKAIAIAFGDQQLIAhCAX0gCIMiCEIAUg0ACwsgCSAJQgGGg0KAgYKEiJCgwIB/g1AEQCACIAZBCGoiBmogBHEhAgwBCwtBxMzCACgCAEUEQBCoAQsgACABED4hBkG8zMIAKAIAIgNBwMzCACgCACIFIABxIgJqKQAAQoCBgoSIkKDAgH+DIghQBEBBCCEEA0AgAiAEaiECIARBCGohBCADIAIgBXEiAmopAABCgIGChIiQoMCAf4MiCFANAAsLIAMgCHqnQQN2IAJqIAVxIgJqLAAAIgRBAE4EQCADIAMpAwBCgIGChIiQoMCAf4N6p0EDdiICai0AACEECyACIANqIApCGYinIgc6AAAgAyACQQhrIAVxakEIaiAHOgAAQcTMwgBBxMzCACgCACAEQQFxazYCAEHIzMIAQcjMwgAoAgBBAWo2AgAgAyACQXRsaiIDQQRrIAY2AgAgA0EIayABNgIAIANBDGsgADYCAAsgA0EEaygCACIAQYAITyAAQYQISXFFBEAQPyIBIAAlASYBIAEhAAtBuMzCAEG4zMIAKAIAQQFqNgIAIAAPCyMAQRBrIgAkACAAIABBD2qtQoCAgICwA4Q3AwBB/47AACAAQbT4wQAQjgEAC3wBAX8jAEHQAWsiBSQAIAUgACABIAIgAyAEQQBHEKgDIAVB1ABqIgBBAEH8APwLACAFIABBABD4AUEBIAAgBSgCzAEiAEH4AEsiARshAgJAQQAgACABGyIAQYQgSw0AIABFDQBBjIvCACACIAD8CgAACyAFQdABaiQAIAALmwcBEH8jAEHQAWsiACQAIABBADYCYCAAQgM3AlQgAEHc7MAANgJQIABBBzYCTCAAQczqwAA2AkggAEEINgJEIABBqOjAADYCQCAAQQM2AjwgAEGk5sAANgI4IABBAzYCNCAAQdTlwAA2AjAgAEEDNgIsIABBvOPAADYCKCAAQQ42AiQgAEHI4cAANgIgIABBAjYCHCAAQcjfwAA2AhggAEEINgIUIABCATcCDCAAQRhqIQNBASEBAkACfwJAA0AgA0EEaigCACICDQEgA0EIaiEDIAFBAWoiAUEJRw0AC0EEDAELIAMoAgAhBCAAIAE2AhAgACAEIAJBBHQiAmo2AlwgACAEQRBqNgJYQQRBAyACQRBrQQR2IgIgAkEDTRtBAWoiAkECdCIGELMDIgdFDQEgByAENgIAIABBATYCcCAAIAc2AmwgACACNgJoIABB9ABqIABBDGpB3AD8CgAAIABBgAFqIQ0gACgCzAEhDCAAKAJ4IQMgACgCxAEhCCAAKALAASEBIAAoAnQhDiAAKAJ8IglBA3QgAGpB+ABqIQ9BASEFIAAoAsgBIgohBANAAkACfwJAAkACQAJAIAFFDQAgASAIRg0AIAEhBgwBCyAORQ0CIAMgCUYNAiANIANBA3RqIQEDQAJAIANBAWohAyABQQRqKAIAIgINACABQQhqIQEgAyAJRw0BDAMLCyABKAIAIgYgAkEEdGohCAsgBkEQaiEBIAAoAmghCyAEDAILIA8oAgAhCCAJIQMLIAAoAmghCyAERQ0BIAQgDEYNAUEAIQEgBCEGIARBEGoiCgsgBSALRgRAIABB6ABqIAUgCCABa0EEdkEAIAEbIAwgCmtBBHZBAWpBASAKG2pBBEEEEFIgACgCbCEHCyAHIAVBAnRqIAY2AgAgACAFQQFqIgU2AnAhBAwBCwsgACgCbAshBhCxASEHIAUEQCAGIAVBAnRqIQpBACEFIAYhBANAIAQoAgAhAhCxASIIQQAgAigCACACKAIEED4QsgEgAigCDCEBAkAgAigCCCIDBEAgAUEDdCEBQQAhCRCxASECA0AgAUUNAiACIAkgAygCACADKAIEED4QsgEgAUEIayEBIAlBAWohCSADQQhqIQMMAAsACyABuBA9IQILIAhBASACELIBIAcgBSAIELIBIAVBAWohBSAEQQRqIgQgCkcNAAsLIAsgBkEEQQQQTyAAQdABaiQAIAcPC0EEEF0ACxECAX8BbxC+AyIAJQEgABBACwcAQej+wQALuAEBA38jAEEQayIBJAACQAJAAkBB5P7BAC0AACIDQQJPBEAgA0EDaw0BDAMLQeT+wQBBAjoAACAAKAIAIQIgAEEANgIAIAIEQCADQQFHDQJBzPrBAEHdAEH8+sEAEI4BAAtBsvLBAEHXAEGI8MEAEI4BAAtB0O/BAEHxAEGY8MEAEI4BAAsgAUEEaiACKAIAEQMAIAIgASgCDDYCCCACIAEpAgQ3AgBB5P7BAEEDOgAACyABQRBqJAAL4gICAX4GfyMAQRBrIgMkACADQaD5wQD9AAIA/QsDAAJAAkACQEHMzMIALQAAQQFrDgIAAgELQczMwgBBAjoAAEHAzMIAKAIAIgVFDQBByMzCACgCACIGBEBBvMzCACgCACIBQQhqIQIgASkDAEJ/hUKAgYKEiJCgwIB/gyEAA0AgAFAEQANAIAIiBEEIaiECIAFB4ABrIQEgBCkDAEKAgYKEiJCgwIB/gyIAQoCBgoSIkKDAgH9RDQALIABCgIGChIiQoMCAf4UhAAsgASAAeqdBA3ZBdGxqQQRrKAIAIgRBhAhPBEAgBBBACyAAQgF9IACDIQAgBkEBayIGDQALCyAFIAVBDGxBE2pBeHEiAmpBd0YNAEG8zMIAKAIAIAJrQQgQtAMLQbjMwgBBADYCAEG8zMIAIAP9AAMA/QsCAEHMzMIAQQE6AAAgA0EQaiQADwtBxPjBAEH9AEGE+cEAEI4BAAuJAQEHfyMAQRBrIgEkACAAKAIAIgIoAgQiA0EBcQRAIAIoAgAhAiABIANBAXY2AgQgASACNgIAIAAoAggiAC0ACCEEIAAtAAkhBSABQcj5wQAgBBDEAwALIAFBgICAgHg2AgAgASAANgIMIAAoAggiAC0ACCEGIAAtAAkhByABQeT5wQAgBhDEAwAL+wEBAn8jAEEQayIDJABB3MzCAEHczMIAKAIAIgRBAWo2AgACQAJAAkAgBEEASA0AAkBB1MzCAC0AAEUEQEHUzMIAQQE6AABB0MzCAEHQzMIAKAIAQQFqNgIAQdjMwgAoAgAiAEEASA0CIAAgAEEBaiIBTA0BIwBBEGsiACQAIABBHDYCBCAAQaD6wQA2AgAgACAArUKAgICAoAOENwMIQf+OwAAgAEEIakG8+sEAEI4BAAsgA0EIaiAAIAEoAhgRAgAAC0HYzMIAIAFBAWs2AgAgAUEATA0BQdTMwgBBADoAACACDQILAAtBrPvBAEHNAEHU+8EAEI4BAAsAC0oBAX8jAEEQayICJAAgAkGA4AEgACAAQYDgAU8bIAFBAEcQmAJBjIvCACACKQMANwIAIAIoAgghACACQRBqJAAgAEEAIABBCE0bC4gGAwd/CX4Ce0GA4AEgAEH//wFxIgIgAkGA4AFPGyEDIABBD3ZBB3EhBUH+/8EALQAAIgRBAXMhCAJAIAJBgCBPBEBBqP/BACAIIAMQjQMMAQtBqP/BAEGo/8EAKQMAIgpCASADrSILhiIMQgEgA0EGdiIGrSIJhoQiDYUgCkJ+IAuJIguDIAQbNwMAQbD/wQBBsP/BACkDACIKIAuDIAogDYUgBBs3AwBB2P/BACAMQgBBBUEGQdD/wQApAwAiCkHI/8EAKQMAIguDIg9B2P/BACkDACIOhCAJiEIChkIEgyAKIAuFIAmIQgGGQgKDhCIQQcD/wQApAwAiESAKIA+FhCAOhCAJiEIBg4QiCacgCUIGWhsgEEIGURsiAkEFRhsgDiANQn+FIgmDhDcDAEHI/8EAIAJBBXQiB/0ABKDtQCAM/RIiEv1OIAv9EiAK/R4BIAn9EiIT/U79UP0LAwBBAEG4/8EA/QADACAR/R4BIBP9TiAH/QAEkO1AIBL9Tv1QIhL9WwPA/0EBQQAgEv1bA7j/QQBB8P/BAEHw/8EAKQMAIAJBCnRBgARBACAEG3JBsL/BAGoiAiAGQQN0aikDACACIANBP3FBA3RqKQMAhYU3AwALAkAgBUEFTQRAQQYgBSAFQQZPGyIGIAVBA0trIgJBBU8NASACQQN0IgJCASADQQZ2IgdBB3EgA0E4cXIgB0E/cSADQYDgAXFBgMABRhsiA62GIgkgAikDuP9BhTcDuP9BIARBA3QiAiACKQOo/0EgCYU3A6j/QUHI/8EAQcj/wQApAwAgCUIAIAVBBEYbhTcDAEHw/8EAQfD/wQApAwBBAEHAACAEGyADckEDdCAGQQp0cikDsL9BhTcDAAtB/v/BACAIOgAAQfz/wQAgATsBAEH4/8EAQfj/wQAoAgAiAyADQQBHazYCAEHg/8EAIABBFnZB/wFxrSABQRB2rUI4hoQ3AwBB6P/BAEEBIABBEnZBD3F0Qf8Bca1CKEIQIAQbhjcDAA8LIAJBBUHQ7sAAEI0BAAshACAABEAgACACIAMgBCABKAIQETUADwsgBBCLARDpAwALSwECfyMAQSBrIgUkACABBEAgBUEUaiIGIAEgAyAEIAIoAhARBAAgBUEIaiAGEFggACAFKQMINwIAIAVBIGokAA8LIAMQiwEQ6QMACyEAIAAEQCAAIAIgAyAEIAEoAhARBAAPCyAEEIsBEOkDAAsdACAABEAgACACIAEoAhARAAAPCyACEIsBEOkDAAshACAABEAgACACIAMgBCABKAIQETcADwsgBBCLARDpAwALXQEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAUoAgwhASAAIAUoAggiAjYCBCAAIAFBACACQQFxGzYCACAFQRBqJAAPCyAEEIsBIAMQiwEQ6QMAC1oBAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQERgAIAYoAgwhASAAIAYoAggiAjYCBCAAIAFBACACQQFxGzYCACAGQRBqJAAPCyAFEIsBEOkDAAsfACAABEAgACACIAMgASgCEBEBAA8LIAIQiwEQ6QMACyEAIAAEQCAAIAIgAyAEIAEoAhAROQAPCyAEEIsBEOkDAAsmACAABEAgACACIAMgBCABKAIQEQkADwsgBBCLASACEIsBEOkDAAsmACAABEAgACACIAMgBCABKAIQEQkADwsgAxCLASACEIsBEOkDAAtaAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEZACAGKAIMIQEgACAGKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBkEQaiQADwsgBRCLARDpAwALcgEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAAgBSgCCCICQQJGIgE2AgggACAFKAIMIgNBACABGzYCBCAAQQAgA0GACCACQQFxGyABGzYCACAFQRBqJAAPCyAEEIsBIAMQiwEQ6QMACyEAIAAEQCAAIAIgAyAEIAEoAhAROwAPCyAEEIsBEOkDAAtrAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgBSgCDCEBIAAgBSgCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgBUEQaiQADwsgBBCLASADEIsBEOkDAAtSAQJ/IwBBIGsiBiQAIAEEQCAGQRRqIgcgASADIAQgBSACKAIQEQYAIAZBCGogBxBYIAAgBikDCDcCACAGQSBqJAAPCyAFEIsBIAMQiwEQ6QMACyQAIAAEQCAAIAIgAyABKAIQEQUADwsgAxCLASACEIsBEOkDAAshACAABEAgACACIAMgBCABKAIQET0ADwsgBBCLARDpAwALWgEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARBgAgBigCDCEBIAAgBigCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAZBEGokAA8LIAUQiwEQ6QMAC20BAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQEQYAIAYoAgwhASAAIAYoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIAZBEGokAA8LIAQQiwEgAxCLARDpAwALJAAgAARAIAAgAiADIAEoAhARAQAPCyADEIsBIAIQiwEQ6QMAC14BAX8jAEEQayIEJAAgAQRAIARBCGogASADIAIoAhARAQAgACAELQAIIgE2AgggACAEKAIMQQAgARs2AgQgAEEAIAQtAAkgARs2AgAgBEEQaiQADwsgAxCLARDpAwALKwAgAARAIAAgAiADIAQgASgCEBEEAA8LIAQQiwEgAxCLASACEIsBEOkDAAtmAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgBSgCDCEBIAAgBSgCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgBUEQaiQADwsgAxCLARDpAwALHwAgAARAIAAgAiADIAEoAhARBQAPCyACEIsBEOkDAAtYAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgBSgCDCEBIAAgBSgCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAVBEGokAA8LIAMQiwEQ6QMACyYAIAAEQCAAIAIgAyAEIAEoAhARBAAPCyAEEIsBIAIQiwEQ6QMAC1YBAX8jAEEQayIEJAAgAQRAIARBCGogASADIAIoAhARAQAgBCgCDCEBIAAgBCgCCCICNgIEIAAgAUEAIAJBAXEbNgIAIARBEGokAA8LIAMQiwEQ6QMAC10BAX8jAEEQayIDJAAgAQRAIANBCGogASACKAIQEQIAIAMoAgwhASAAIAMoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIANBEGokAA8LEOkDAAtaAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEaACAGKAIMIQEgACAGKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBkEQaiQADwsgBRCLARDpAwALIQAgAARAIAAgAiADIAQgASgCEBEJAA8LIAQQiwEQ6QMAC2ABAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAAIAUtAAgiATYCCCAAIAUoAgxBACABGzYCBCAAQQAgBS0ACSABGzYCACAFQRBqJAAPCyADEIsBEOkDAAstACAABEAgACACIAMgBCAFIAEoAhARCwAPCyAFEIsBIAMQiwEgAhCLARDpAwALIQAgAARAIAAgAiADIAQgASgCEBE/AA8LIAQQiwEQ6QMACwwAQdD3wQBBMhAOAAsLkvoBTgBBgIDAAAuABP79+/fv379/Av369u7evn4GBfv07Ny8fAIF+vTs3Lx8Dg0L9+jYuHgCDQr26Ni4eAYFC/To2Lh4AgUK9OjYuHgeHRsX79CwcAIdGhbu0LBwBgUbFOzQsHACBRoU7NCwcA4NCxfo0LBwAg0KFujQsHAGBQsU6NCwcAIFChTo0LBwPj07Ny/foGACPTo2Lt6gYAYFOzQs3KBgAgU6NCzcoGAODQs3KNigYAINCjYo2KBgBgULNCjYoGACBQo0KNigYB4dGxcv0KBgAh0aFi7QoGAGBRsULNCgYAIFGhQs0KBgDg0LFyjQoGACDQoWKNCgYAYFCxQo0KBgAgUKFCjQoGB+fXt3b1+/QAJ9enZuXr5ABgV7dGxcvEACBXp0bFy8QA4NC3doWLhAAg0KdmhYuEAGBQt0aFi4QAIFCnRoWLhAHh0bF29QsEACHRoWblCwQAYFGxRsULBAAgUaFGxQsEAODQsXaFCwQAINChZoULBABgULFGhQsEACBQoUaFCwQD49OzcvX6BAAj06Ni5eoEAGBTs0LFygQAIFOjQsXKBADg0LNyhYoEACDQo2KFigQAYFCzQoWKBAAgUKNChYoEAeHRsXL1CgQAIdGhYuUKBABgUbFCxQoEACBRoULFCgQA4NCxcoUKBAAg0KFihQoEAGBQsUKFCgQAIFChQoUKBAAEGvhMAACyQNABwsPExcbHyMnAAAAAAAAAAAEgAAAAAAAAAAFQAAEQAQFBMAQeKEwAALERgAAAAAAAAAABsAABcAFhoZAEGAhsAAC5IiwMDAwAABI8DAAMAPIGNhbm5vdCBjYXN0bGUgwMAAwAEgwMAAASzAAMABJ8ABJ8AAFnNsaWNlIGluZGV4IHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAABh0aGUgbGFuZ3VhZ2Ugb3B0aW9uIGlzICfAIScsIGJ1dCB0aGUgcGllY2UgbGV0dGVyIHN1Z2dlc3RzIMAAIGluZGV4IG91dCBvZiBib3VuZHM6IHRoZSBsZW4gaXMgwBIgYnV0IHRoZSBpbmRleCBpcyDAAAR0aGUgwAIgJ8AFJyBpcyDAAAVyYW5rIMAFIGhhcyDAAAR0aGUgwAQgb24gwBAgY2Fubm90IG1vdmUgdG8gwADAGCBpcyB0byBtb3ZlLCBhbmQgaGFzIG5vIMAKIHRoYXQgY2FuIMAEIHRvIMAAA25vIMABIMAFIGNhbiDABCB0byDAAMAIIGhhcyBubyDAACt0aGVyZSBpcyBubyByaWdodCB0byBjYXB0dXJlIGVuIHBhc3NhbnQgb24gwAAedGhlIGtpbmcgd291bGQgYmUgaW4gY2hlY2sgb24gwADACCBoYXMgbm8gwAQgb24gwAAFTGluZSDACSwgY29sdW1uIMAAEnJhbmdlIHN0YXJ0IGluZGV4IMAiIG91dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAEHJhbmdlIGVuZCBpbmRleCDAIiBvdXQgb2YgcmFuZ2UgZm9yIHNsaWNlIG9mIGxlbmd0aCDAAMAIIGhhcyBubyDAGCB0aGVyZSB0aGF0IGNvdWxkIHJlYWNoIMAAP1RoZSBnYW1lIGNvdWxkIG5vdCBiZSByZWFkIGJhY2s6IGl0IGhhcyBtb3JlIHRoYW4gdGhlIGxpbWl0IG9mIMAAKlRoZSBudW1iZXIgb2Ygbm9kZXMgaXMgYWJvdmUgdGhlIGxpbWl0IG9mIMAAJlRoZSBwZXJmdCBkZXB0aCBpcyBhYm92ZSB0aGUgbGltaXQgb2YgwADACiBsaW1pdCBvZiDAACt0aGUgZnVsbG1vdmUgbnVtYmVyIGlzIG91dCBvZiByYW5nZSwgYWJvdmUgwAAqdGhlIGhhbGZtb3ZlIGNsb2NrIGlzIG91dCBvZiByYW5nZSwgYWJvdmUgwAAubm8gZG91YmxlIHN0ZXAgZXhwbGFpbnMgdGhlIGVuIHBhc3NhbnQgc3F1YXJlIMAAwB4gaGFzIG5vIGNhc3RsaW5nIHJpZ2h0IG9uIHRoZSDAABt0aGUga2luZ3MgYXJlIGFkamFjZW50LCBvbiDABSBhbmQgwAAbYSBwYXduIGNhbm5vdCBwcm9tb3RlIHRvIGEgwAARY2FzdGxpbmcgcmlnaHRzICfALicgaG9sZCBpbiBDaGVzczk2MCBidXQgbm90IGluIHN0YW5kYXJkIGNoZXNzOiDAAMACOiDAACFUaGUgdGFncyBjb3VsZCBub3QgYmUgcmVhZCBiYWNrLiDAAA5JbnZhbGlkIEVQRDogJ8ACJyDAAHNyYy9vdXRjb21lL3dpbm5hYmlsaXR5L25vdmVsdHkucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9zbGljZS9pbmRleC5ycwBzcmMvcGduL2NvbW1lbnQvc3ludGF4LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL2ZtdC5ycwBzcmMvcGduL3Rva2Vucy9leHRlbnRzLnJzAHNyYy9wZ24vdG9rZW5zL3RhZ3MucnMAc3JjL3Bnbi93cml0ZS90YWdzLnJzAHNyYy93YXNtL2NvbXBhdC9tb3Zlcy5ycwBzcmMvcGduL3dyaXRlL2xpbmVzLnJzAHNyYy9wZ24vdG9rZW5zL3dvcmRzLnJzAHNyYy9ub3RhdGlvbi9mZW4vZmllbGRzLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeXMvdGhyZWFkX2xvY2FsL25vX3RocmVhZHMucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5cy9zeW5jL3J3bG9jay9ub190aHJlYWRzLnJzAHNyYy9wZ24vdG9rZW5zL2N1cnNvci5ycwBzcmMvcGduL3Rva2Vucy9zY2FubmVyLnJzAHNyYy9wZ24vbW92ZXMvY2hlY2tlci5ycwBzcmMvcGduL3dyaXRlL29yZGVyLnJzAHNyYy9wZ24vbW92ZXMvaGVhZGVyLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvc3RyL3BhdHRlcm4ucnMAc3JjL3Bnbi9jb21tZW50L2V2YWx1YXRpb24ucnMAc3JjL3Bnbi90b2tlbnMvcGxhaW4ucnMAc3JjL291dGNvbWUvd2lubmFiaWxpdHkvc2Vlbi5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3luYy9sYXp5X2xvY2sucnMAanMtc3lzLTAuMy4xMDcvc3JjL2Z1dHVyZXMvanNwaS5ycwBzcmMvd2FzbS9jb21wYXQvaGFzaC5ycwBzcmMvb3V0Y29tZS93aW5uYWJpbGl0eS9zZWFyY2gucnMAc3JjL3Bnbi9lbmNvZGluZy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3luYy9vbmNlLnJzAHNyYy9ub3RhdGlvbi9mZW4vYm9hcmQucnMAc3JjL2JvYXJkLnJzAHNyYy9ub3RhdGlvbi9mZW4vZXBkLnJzAC9ydXN0L2RlcHMvaGFzaGJyb3duLTAuMTYuMS9zcmMvcmF3L21vZC5ycwBzcmMvcGduL3NlY3Rpb25zL21vZC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9yYXdfdmVjL21vZC5ycwBzcmMvbm90YXRpb24vdHlwZWQucnMAc3JjL3dhc20vcGduX3JlYWQucnMAc2VyZGUtd2FzbS1iaW5kZ2VuLTAuNi41L3NyYy9saWIucnMAwAUgaGFzIMAGIGtpbmdzACV0aGUgdGV4dCBpcyBsb25nZXIgdGhhbiB0aGUgbGltaXQgb2YgwAYgYnl0ZXMAA25vIMAlIHBhd24gY2FuIGNhcHR1cmUgYmV0d2VlbiB0aGVzZSBmaWxlcwASdW5leHBlY3RlZCBmaWVsZCAnwBMnIGFmdGVyIGEgc2VtaWNvbG9uABd0aGUgY2FzdGxpbmcgcmlnaHQgZm9yIMAXIGxhY2tzIGl0cyBraW5nIG9yIHJvb2sACHBhd24gb24gwBgsIHRoZSBmaXJzdCBvciBsYXN0IHJhbmsACVRoZSB0YWcgJ8B4JyB3b3VsZCBub3QgcmVhZCBiYWNrIHRoZSBzYW1lLiBBIG5hbWUgaGFzIHVwIHRvIDI1NSBsZXR0ZXJzLCBkaWdpdHMgYW5kIHRoZSBzaWducyBfKyM9Oi0sIGFuZCBhIHZhbHVlIGhhcyBubyBsaW5lIGJyZWFrAAR0aGUgwAQgb24gwBYgaXMgcGlubmVkIHRvIGl0cyBraW5nAMAMIGhhcyBubyBraW5nAMASIGlzIGluIGNoZWNrIGZyb20gwAYsIGJ1dCDACyBpcyB0byBtb3ZlABJlbiBwYXNzYW50IHNxdWFyZSDAGyBpcyBvbiB0aGUgd3JvbmcgcmFuayB3aXRoIMAIIHRvIG1vdmUAE2VuIHBhc3NhbnQgc3F1YXJlICfAEScgaXMgbm90IGEgc3F1YXJlABF1bmV4cGVjdGVkIHRleHQgJ8AWJyBhZnRlciB0aGUgbGFzdCBmaWVsZAANVGhlIHZhcmlhbnQgJ8ASJyBpcyBub3Qgc3VwcG9ydGVkAAlpdCBpcyBpbiDAJSBub3RhdGlvbiwgYW5kIG9ubHkgYWxnZWJyYWljIGlzIHJlYWQAFXRoZSBzaWRlIHRvIG1vdmUgaXMgJ8ASJywgZXhwZWN0ZWQgdyBvciBiAAdbJWV2YWwgwAFdAA50aGUgYm9hcmQgaGFzIMAMLCBleHBlY3RlZCA4AMABLgACICjAASkAFGluc2VydGlvbiBpbmRleCAoaXMgwBcpIHNob3VsZCBiZSA8PSBsZW4gKGlzIMABKQAZdW5rbm93biBjYXN0bGluZyBsZXR0ZXIgJ8ABJwDAByBtb3ZlICfAAScAE3RoZSB1bmtub3duIHBpZWNlICfAAScAwAEnwAEnAAJbJcABIAABIMACCgoAAACkBxAATwAAAPwDAAAzAAAAOQoQAE8AAADNAQAANwAAAHdiAADMEBAAAQAAAM0QEAABAAAAVGhlIGxvbmUgbGV0dGVyIGJlZm9yZSAgbWF5IGJlIGEgc2lnbiwgb3IgdGhlIHBpZWNlIHRoYXQgbW92ZXNUaGUgbW92ZXMgc3RhcnQgYWdhaW4gYXQgJzEuJywgd2l0aCBubyByZXN1bHQgYmVmb3JlIGlzIEJsYWNrJ3MgbW92ZSwgYnV0IHRoZSB2YXJpYXRpb24gcmVwbGFjZXMgb25lIG9mIFdoaXRlJ3NUaGUgcG9zaXRpb24gIG11c3Qgc3RhbmQgaW4gYSBGRU4gdGFnVW50ZXJtaW5hdGVkIHRhZyBNYWxmb3JtZWQgdGFnICBpcyBIVE1MIG1hcmt1cDogY29weSB0aGUgdGV4dCB0aGF0IHRoZSBwYWdlIHNob3dzLCBub3QgaXRzIHNvdXJjZTogaXRzIHF1b3RlcyBhcmUgSFRNTCBtYXJrdXBUaGUgZ2x5cGggIGlzIG5vdCBvbmUgb2YgJDAgdG8gJDI1NUNvbW1lbnRzIGFyZSBuZXN0ZWQsIGFuZCBpdCBpcyB1bmNsZWFyIHdoaWNoIHRoaXMgIGNsb3Nlc1RoZSBjb21tZW50IHRoYXQgb3BlbnMgaGVyZSBpcyBub3QgY2xvc2VkVGhlIGNvbW1lbnQgdGhhdCBvcGVucyBoZXJlIGlzIG5vdCBjbG9zZWQgd2l0aGluIHRoZSBnYW1lJ3NieXRlVGhlIHdvcmQgaXMgbG9uZ2VyIHRoYW4gdGhlVGhlIGdhbWUgaXMgbG9uZ2VyIHRoYW4gdGhlVGhlIG1vdmVzIGdvIG9uIGF0ICwgYWZ0ZXIgYSByZXN1bHQgb3IgYSBzdHJheSAnKidSZXN1bHQqRkVOVmFyaWFudFRoZSBnYW1lIGhhcyB0d28gZGlmZmVyZW50IFZhcmlhbnQgdGFnc1RoZSBnYW1lIGhhcyB0d28gZGlmZmVyZW50IEZFTiB0YWdzVGhlIHRhZyBpcyBsb25nZXIgdGhhbiB0aGVUaGUgZ2FtZSBoYXMgbW9yZSB0aGFuIHRoZXRhZwAAACEKEAAXAAAAcwAAACQAAAAhChAAFwAAAHMAAABAAAAA//8AQZ6owAAL3yD//wD/AAAAAP8AQgAAAAAAAEIsAAAAAAAALIkAAAAAAACJEAAAAAAAABCBAAAAAAAAgQAAAAAAAAAAfNY3bhmd18UAAAAAAAAAAD8gLSAqAAAAIQoQABcAAABhAAAAIwAAAFRoZSBnYW1lIHN0YXJ0cyBhdCAsIHNvIGl0IG1heSBiZSB0aGUgcmVzdCBvZiB0aGUgb25lIGJlZm9yZU5vIHZhcmlhdGlvbiBpcyBvcGVuIGZvciB0aGlzICB0byBjbG9zZVRoZSB2YXJpYXRpb24gaGFzIG5vIG1vdmUgYmVmb3JlIGl0IHRvIHJlcGxhY2VWYXJpYXRpb25zIGFyZSBuZXN0ZWQgZGVlcGVyIHRoYW4gdGhlbGV2ZWwA8QkQABgAAAD+AAAAOAAAAChUaGUgdmFyaWF0aW9uIHRoYXQgb3BlbnMgaGVyZSBpcyBub3QgY2xvc2VkVGhlIG1vdmUgbnVtYmVycyBhcmUgb3V0IG9mIG9yZGVyLCBhcyBvbiBhIHNjb3JlIHNoZWV0IGluIHR3byBjb2x1bW5zVGhlIHNpZGUgbGluZXMgaGF2ZSBtb3JlIHRoYW4gdGhlZmF1bHQxLTAwLTExLzItMS8y4xUQAAMAAADmFRAAAwAAAOkVEAAHAAAAYRMQAAEAAABDaGVzczk2MAAAAAAIAAAABAAAAEgAAABJAAAAMT8AAAAAAAAEAAAABAAAAEoAAABLAAAAY2hlc3M5NjAgZmlzY2hlcmFuZG9tIGZpc2NoZXJyYW5kb21jaGVzcyA5NjBmaXNjaGVyIHJhbmRvbUV2ZW50U2l0ZURhdGU/Pz8/Lj8/Lj8/Um91bmRXaGl0ZUJsYWNrfhYQAAUAAAAtFhAAAQAAAIMWEAAEAAAALRYQAAEAAACHFhAABAAAAIsWEAAKAAAAlRYQAAUAAAAtFhAAAQAAAJoWEAAFAAAALRYQAAEAAACfFhAABQAAAC0WEAABAAAAWxMQAAYAAABhExAAAQAAAFNldFVwAAAAiAgQABUAAAA2AAAAPgAAAIgIEAAVAAAAOwAAACoAAACICBAAFQAAAEAAAAAcAAAAAAAAAAwAAAAEAAAATAAAAE0AAACICBAAFQAAAEYAAAAfAAAAVGhlIEZFTiBhbmQgVmFyaWFudCB0YWdzIGRvIG5vdCBnaXZlIHRoZSBnYW1lJ3Mgc3RhcnQuIFRvIHN0YXJ0IGVsc2V3aGVyZSwgbWFrZSB0aGUgZ2FtZSBmcm9tIHRoYXQgcG9zaXRpb24iXQpuZXN0ZWQgdmFyaWF0aW9uAAC3CBAAFgAAAIQAAAAZAAAAIF0AALcIEAAWAAAAdwAAABYAAAC3CBAAFgAAAHsAAAAeAAAAtwgQABYAAABNAAAAJAAAACkuLi4uJAAACgoQABYAAAB/AAAAHwAAAAoKEAAWAAAAjAAAABsAAAAKChAAFgAAADUAAAA1AAAACgoQABYAAABFAAAAHwAAAAoKEAAWAAAAOwAAAB0AAAAKChAAFgAAAD4AAAAeAAAACgoQABYAAABVAAAAHgAAAAoKEAAWAAAAVwAAABoAAAAKChAAFgAAAFoAAAA3AAAAPQAAACIAAAAcIAAAHSAAAB4gAAAfIAAAqwAAALsAAAAzIAAAAv8AAAwwAAANMAAAJwAAABggAAAZIAAAGiAAADkgAAA6IAAAYAAAALQAAABbAAAAcQgQABYAAAAfAAAAFgAAACY6AABbXF1eYAAAAKcKEAAXAAAAHQAAABkAAACnChAAFwAAAJ0AAAAWAAAAzggQABcAAACPAAAAHgAAAM4IEAAXAAAAmgAAABoAAADOCBAAFwAAAJ4AAABDAAAAzggQABcAAAClAAAAQwAAAM4IEAAXAAAArwAAADEAAADOCBAAFwAAAHkAAAA2AAAAvgkQABgAAAArAAAAFwAAAFcIEAAZAAAAKwAAAB4AAADXCRAAGQAAABsBAAAgAAAAOwAAAAAAAAABAAAAAAAAAAEAAADXCRAAGQAAAPcAAAA3AAAA1wkQABkAAAC0AAAAGgAAAAAAAAAEAAAABAAAAE4AAABPAAAA1wkQABkAAABiAAAAGQAAAO+7vwDXCRAAGQAAAM0AAABHAAAA1wkQABkAAADPAAAAPQAAAAoAAAAAAAAABAAAAAQAAABOAAAATwAAANcJEAAZAAAAEQEAACAAAAB7ZXZlbnQgc2l0ZSBkYXRlIHJvdW5kIHdoaXRlIGJsYWNrIHJlc3VsdCBmZW4gc2V0dXAgdmFyaWFudCBhbm5vdGF0b3IgZWNvIG9wZW5pbmcgd2hpdGVlbG8gYmxhY2tlbG8gdGltZWNvbnRyb2xldmVudCBmZW4gdmFyaWFudDAgMSAxLzIgMC41IDAsNTEyMzQ1Njc4cG5icnFrL05EkgAAAC4bEAABAAAAyQAAAC8bEAABAAAAMC0wTy1PMTowIDEtLTAgMS1vICs6LTA6MSAwLS0xIG8tMSAtOisxLzI6MS8yIDEvMi0tMS8yIDEvMiAwLjUtMC41IDAuNTowLjUgMCw1LTAsNSAwLDU6MCw1IC41LS41ID0tPTEvMi0wMS8yOjAgMC41LTAgMCw1LTAwLTEvMjA6MS8yIDAtMC41IDAtMCw1MS0xLzIxOjEvMiAxLTAuNSAxLTAsNTEvMi0xMS8yOjEgMC41LTEgMCw1LTExLTExOjEwOjAgLTotIC0vLQAAAOMVEAADAAAAThsQABAAAADmFRAAAwAAAF4bEAAQAAAA6RUQAAcAAABuGxAAPgAAAGETEAABAAAAYRMQAAEAAACsGxAABQAAALEbEAARAAAAwhsQAAUAAADHGxAAEQAAANgbEAAFAAAA3RsQABEAAADuGxAABQAAAPMbEAARAAAABBwQAAMAAAAHHBAAAwAAAEgbEAADAAAAChwQAAsAAABwZ24gY29kZSBxdW90ZSBzcG9pbGVyYiBpIHUgY29sb3Igc2l6ZSBmb250ZXAgZS5wIGNoIGNoayBjaGVjayBkaXMgZGJsIG1hdGUgY2hlY2ttYXRlPz8/ISEhIT8h4pah4piQ4pe7Ky0tKy0rLy3CsSsvPSs94qmyLS0rLSstLyviiJM9Lys9K+KpsT0v4oiePS9+PeKInuKIni89fi894q+54omI4oie4pm+fuKogOKKmeKXi+KXr+Kfs+KGu+KGkeKGki0+4oeG4oeE4q6APD0+4oqV4qiB4oiGzpTilrPiiIfilr3ijJPiiaXiiaRSUlRO4oeU4oaU4oeX4oaX4p+r4p+q4oqlAAAADR0QAAIAAAAEAAAADx0QAAIAAAAGAAAALRYQAAEAAAACAAAAER0QAAIAAAADAAAAEx0QAAIAAAAFAAAAFR0QAAEAAAABAAAAFh0QAAMAAAAHAAAAGR0QAAMAAAAHAAAAHB0QAAMAAAAHAAAAHx0QAAMAAAAUAAAAIh0QAAIAAAASAAAAJB0QAAMAAAAQAAAAJx0QAAIAAAAQAAAAKR0QAAMAAAAOAAAALB0QAAIAAAAOAAAALh0QAAMAAAAOAAAAMR0QAAMAAAAVAAAANB0QAAIAAAATAAAANh0QAAMAAAARAAAAOR0QAAMAAAARAAAAPB0QAAMAAAAPAAAAPx0QAAIAAAAPAAAAQR0QAAMAAAAPAAAARB0QAAUAAAAsAAAASR0QAAMAAAAsAAAATB0QAAQAAAAsAAAAUB0QAAUAAAAsAAAAVR0QAAMAAAAsAAAAWB0QAAMAAAAsAAAAzBgQAAEAAAAKAAAAWx0QAAMAAAAKAAAAXh0QAAMAAAANAAAAYR0QAAMAAAANAAAAZB0QAAEAAAANAAAAZR0QAAMAAAAWAAAAaB0QAAMAAAAWAAAAax0QAAMAAAAaAAAAbh0QAAMAAAAaAAAAcR0QAAMAAAAgAAAAdB0QAAMAAAAgAAAAdx0QAAMAAAAkAAAAeh0QAAMAAAAoAAAAfR0QAAIAAAAoAAAAfx0QAAMAAACEAAAAgh0QAAMAAACEAAAAhR0QAAMAAACEAAAAiB0QAAMAAACEAAAAix0QAAMAAACKAAAAjh0QAAMAAACKAAAAkR0QAAMAAACMAAAAlB0QAAIAAACMAAAAlh0QAAMAAACMAAAAmR0QAAMAAACNAAAAnB0QAAMAAACNAAAAnx0QAAMAAACOAAAAoh0QAAMAAACOAAAApR0QAAMAAACPAAAAqB0QAAIAAACRAAAAqh0QAAIAAACSAAAALhsQAAEAAACSAAAArB0QAAMAAADvAAAArx0QAAMAAADvAAAAsh0QAAMAAADwAAAAtR0QAAMAAADwAAAAuB0QAAMAAADyAAAAux0QAAMAAADzAAAAvh0QAAMAAAD1AAAALGV2YWwAAACJChAAHQAAAFQAAAAgAAAALSYjMTI1OyYjMzg7CgoAAPQHEAAZAAAAGwAAAB8AAAD0BxAAGQAAABwAAAAmAAAA9AcQABkAAAAwAAAAJgAAAPQHEAAZAAAAVQAAACUAAABHUllCAAECA2Nsa2VtdGNhbGNzbI4LEAATAAAAVgAAAC0AAACsIIEAGiCSAR4gJiAgICEgxgIwIGABOSBSAY0AfQGPAJAAGCAZIBwgHSAiIBMgFCDcAiIhYQE6IFMBnQB+AXgBWQwQABcAAABkAAAALwAAAGNoZXNzc3RhbmRhcmQgc3RkIG5vcm1hbCBjbGFzc2ljIGNsYXNzaWNhbCBvcnRob2RveCByZWd1bGFyIGZpZGUgbm9uZSBmcm9tcG9zaXRpb24gcG9zaXRpb24gc2V0dXAgdGhlbWF0aWMgb2RkcyBoYW5kaWNhcCBzaHVmZmxlIG5vY2FzdGxlIG5vY2FzdGxpbmcgd2lsZDIgd2lsZDMgd2lsZDQgd2lsZDUgd2lsZDggd2lsZDhhIG9ydGhvIHRyYWRpdGlvbmFsIGludGVybmF0aW9uYWwgd2VzdGVybiBkZWZhdWx0IGN1c3RvbXBvc2l0aW9uIHVsdHJhYnVsbGV0IGJ1bGxldCBibGl0eiByYXBpZCBsaWdodG5pbmcgZGFpbHkgY29ycmVzcG9uZGVuY2UgdW50aW1lZGNoZXNzOTYwIDk2MCBmaXNjaGVyYW5kb20gZmlzY2hlcnJhbmRvbSBmaXNjaGVyIGZyYyBkZnJjIGRvdWJsZWZpc2NoZXJyYW5kb20gZmlzY2hlcmFuZG9tOTYwIGZpc2NoZXJyYW5kb205NjAgZnJlZXN0eWxlIGNoZXNzOWx4IHdpbGRmciBkb3VibGVjaGVzczk2MCBjaGVzczk2MGZpc2NoZXJyYW5kb20gZmlzY2hlcnJhbmRvbWNoZXNzOTYwIHNjaGFjaDk2MCBmaXNjaGVyc2NoYWNoeCsjMS8yInN2YWxpZGZlbnNldHVwZmF1bHRzcmVwYWlycwAAVAsQABcAAAAgAAAAGAAAAFQLEAAXAAAAIAAAAFoAAAAAAQAAAAECAwQFAACeCBAAGAAAAF8AAAAXAAAAnggQABgAAABWAAAAIAAAAJ4IEAAYAAAAWgAAAA0AAACeCBAAGAAAAFcAAAARAAAALS0AAJ4IEAAYAAAAugAAAAoAQYjJwAAL1RgBAAAAAAAAAAABAAAAAAAAAQEAAAAAAAAAAAEAAAAAAAEAAQAAAAAAAAEBAAAAAAABAQEAAAAAAAAAAAEAAAAAAQAAAQAAAAAAAQABAAAAAAEBAAEAAAAAAAABAQAAAAABAAEBAAAAAAABAQEAAAAAAQEBAQAAAAAAAAAAAQAAAAEAAAABAAAAAAEAAAEAAAABAQAAAQAAAAAAAQABAAAAAQABAAEAAAAAAQEAAQAAAAEBAQABAAAAAAAAAQEAAAABAAABAQAAAAABAAEBAAAAAQEAAQEAAAAAAAEBAQAAAAEAAQEBAAAAAAEBAQEAAAABAQEBAQAAAAAAAAAAAQAAAQAAAAABAAAAAQAAAAEAAAEBAAAAAQAAAAABAAABAAABAAEAAAEAAAABAQAAAQAAAQEBAAABAAAAAAABAAEAAAEAAAEAAQAAAAEAAQABAAABAQABAAEAAAAAAQEAAQAAAQABAQABAAAAAQEBAAEAAAEBAQEAAQAAAAAAAAEBAAABAAAAAQEAAAABAAABAQAAAQEAAAEBAAAAAAEAAQEAAAEAAQABAQAAAAEBAAEBAAABAQEAAQEAAAAAAAEBAQAAAQAAAQEBAAAAAQABAQEAAAEBAAEBAQAAAAABAQEBAAABAAEBAQEAAAABAQEBAQAAAQEBAQEBAAAAAAAAAAABAAEAAAAAAAEAAAEAAAAAAQABAQAAAAABAAAAAQAAAAEAAQABAAAAAQAAAQEAAAABAAEBAQAAAAEAAAAAAQAAAQABAAABAAABAAABAAEAAAEAAQEAAQAAAQAAAAEBAAABAAEAAQEAAAEAAAEBAQAAAQABAQEBAAABAAAAAAABAAEAAQAAAAEAAQAAAQAAAQABAAEBAAABAAEAAAABAAEAAQABAAEAAQABAAABAQABAAEAAQEBAAEAAQAAAAABAQABAAEAAAEBAAEAAAEAAQEAAQABAQABAQABAAAAAQEBAAEAAQABAQEAAQAAAQEBAQABAAEBAQEBAAEAAAAAAAABAQABAAAAAAEBAAABAAAAAQEAAQEAAAABAQAAAAEAAAEBAAEAAQAAAQEAAAEBAAABAQABAQEAAAEBAAAAAAEAAQEAAQAAAQABAQAAAQABAAEBAAEBAAEAAQEAAAABAQABAQABAAEBAAEBAAABAQEAAQEAAQEBAQABAQAAAAAAAQEBAAEAAAABAQEAAAEAAAEBAQABAQAAAQEBAAAAAQABAQEAAQABAAEBAQAAAQEAAQEBAAEBAQABAQEAAAAAAQEBAQABAAABAQEBAAABAAEBAQEAAQEAAQEBAQAAAAEBAQEBAAEAAQEBAQEAAAEBAQEBAQABAQEBAQEBAAAAAAAAAAABAQAAAAAAAAEAAQAAAAAAAQEBAAAAAAABAAABAAAAAAEBAAEAAAAAAQABAQAAAAABAQEBAAAAAAEAAAABAAAAAQEAAAEAAAABAAEAAQAAAAEBAQABAAAAAQAAAQEAAAABAQABAQAAAAEAAQEBAAAAAQEBAQEAAAABAAAAAAEAAAEBAAAAAQAAAQABAAABAAABAQEAAAEAAAEAAAEAAQAAAQEAAQABAAABAAEBAAEAAAEBAQEAAQAAAQAAAAEBAAABAQAAAQEAAAEAAQABAQAAAQEBAAEBAAABAAABAQEAAAEBAAEBAQAAAQABAQEBAAABAQEBAQEAAAEAAAAAAAEAAQEAAAAAAQABAAEAAAABAAEBAQAAAAEAAQAAAQAAAQABAQABAAABAAEAAQEAAAEAAQEBAQAAAQABAAAAAQABAAEBAAABAAEAAQABAAEAAQABAQEAAQABAAEAAAEBAAEAAQEAAQEAAQABAAEBAQABAAEBAQEBAAEAAQAAAAABAQABAQAAAAEBAAEAAQAAAQEAAQEBAAABAQABAAABAAEBAAEBAAEAAQEAAQABAQABAQABAQEBAAEBAAEAAAABAQEAAQEAAAEBAQABAAEAAQEBAAEBAQABAQEAAQAAAQEBAQABAQABAQEBAAEAAQEBAQEAAQEBAQEBAQABAAAAAAAAAQEBAAAAAAABAQABAAAAAAEBAQEAAAAAAQEAAAEAAAABAQEAAQAAAAEBAAEBAAAAAQEBAQEAAAABAQAAAAEAAAEBAQAAAQAAAQEAAQABAAABAQEBAAEAAAEBAAABAQAAAQEBAAEBAAABAQABAQEAAAEBAQEBAQAAAQEAAAAAAQABAQEAAAABAAEBAAEAAAEAAQEBAQAAAQABAQAAAQABAAEBAQABAAEAAQEAAQEAAQABAQEBAQABAAEBAAAAAQEAAQEBAAABAQABAQABAAEBAAEBAQEAAQEAAQEAAAEBAQABAQEAAQEBAAEBAAEBAQEAAQEBAQEBAQABAQAAAAAAAQEBAQAAAAABAQEAAQAAAAEBAQEBAAAAAQEBAAABAAABAQEBAAEAAAEBAQABAQAAAQEBAQEBAAABAQEAAAABAAEBAQEAAAEAAQEBAAEAAQABAQEBAQABAAEBAQAAAQEAAQEBAQABAQABAQEAAQEBAAEBAQEBAQEAAQEBAAAAAAEBAQEBAAAAAQEBAQABAAABAQEBAQEAAAEBAQEAAAEAAQEBAQEAAQABAQEBAAEBAAEBAQEBAQEAAQEBAQAAAAEBAQEBAQAAAQEBAQEAAQABAQEBAQEBAAEBAQEBAAABAQEBAQEBAAEBAQEBAQABAQEBAQEBAQEBAQEBAQF0ZXh0Ym9hcmR0dXJuY2FzdGxpbmdlblBhc3NhbnRoYWxmbW92ZUNsb2NrZnVsbG1vdmVOdW1iZXJuby1zdWNoLXBpZWNld3JvbmctdHVybnVucmVhY2hhYmxlcGlubmVka2luZy1pbi1jaGVja3Byb21vdGlvbi1taXNzaW5naW52YWxpZC1wcm9tb3Rpb25uby1lbi1wYXNzYW50bm8tY2FzdGxpbmctcmlnaHRjYXN0bGluZy1ibG9ja2VkY2FzdGxpbmctaW4tY2hlY2tjYXN0bGluZy10aHJvdWdoLWNoZWNrbnVsbC1tb3ZlcG5ycWsAbi0QAAEAAABvLRAAAQAAAM0QEAABAAAAcC0QAAEAAABxLRAAAQAAAHItEAABAAAAY29kZW1lc3NhZ2VyZWFzb25jYW5kaWRhdGVzZmllbGRyYW5rc3F1YXJlbGluZWNvbHVtbnRva2VuY29sb3J0eXBlcGllY2VzY2hlc3M5NjBpbnZhbGlkLWZlbmlsbGVnYWwtcG9zaXRpb25hbWJpZ3VvdXMtY2FzdGxpbmd1bnJlYWRhYmxlLW1vdmVhbWJpZ3VvdXMtbW92ZWlsbGVnYWwtbW92ZWludmFsaWQtcGdudW5zdXBwb3J0ZWQtdmFyaWFudGxpbWl0LWV4Y2VlZGVkaW52YWxpZC1hcmd1bWVudHZlcmRpY3RjaGVja21hdGVzdGFsZW1hdGVpbnN1ZmZpY2llbnQtbWF0ZXJpYWxmaXZlZm9sZC1yZXBldGl0aW9uc2V2ZW50eS1maXZlLW1vdmVzdGhyZWVmb2xkLXJlcGV0aXRpb25maWZ0eS1tb3Zlc2RlYWQtcG9zaXRpb250aW1lb3V0dGltZW91dC1kcmF3jS4QAAkAAACWLhAACQAAAJ8uEAAVAAAAtC4QABMAAADHLhAAEgAAANkuEAAUAAAA7S4QAAsAAAD4LhAADQAAAAUvEAAHAAAADC8QAAwAAAB5ZXNub3Vua25vd27YDBAAFAAAAE0AAAAoAAAAAAAAAAQAAAAEAAAAUQAAAFIAAAAAAAAABAAAAAQAAABRAAAAUgAAAAABAgMEVEVYVF9DQVBBQ0lUWU1BWF9NT1ZFUwCxLxAADQAAAAAAAAAEEAAAvi8QAAkAAAAAAAAAxAIAAFNOQVBTSE9UX0JZVEVTU05BUFNIT1RfUk9MRV9QTEFORVNTTkFQU0hPVF9DT0xPUlNTTkFQU0hPVF9QSUVDRV9LRVlTTkFQU0hPVF9QTElFU1NOQVBTSE9UX0hBTEZNT1ZFU1NOQVBTSE9UX0NBU1RMSU5HU05BUFNIT1RfUEFTU0VEU05BUFNIT1RfVFVSTlNOQVBTSE9UX0NIRVNTOTYwU05BUFNIT1RfTUFUSU5HX01BVEVSSUFMU05BUFNIT1RfU1BBUkVNQVhfRlVMTE1PVkVTTU9WRV9NQVNLAAAA6C8QAA4AAAAAAAAAQAAAAPYvEAAUAEHo4cAAC6kJCjAQAA8AAAAAAAAAGAAAABkwEAASAAAAAAAAACgAAAArMBAADgAAAAAAAAAwAAAAOTAQABIAAAAAAAAANAAAAEswEAARAAAAAAAAADYAAABcMBAADwAAAAAAAAA4AAAAazAQAA0AAAAAAAAAOQAAAHgwEAARAAAAAAAAADoAAACJMBAAGAAAAAAAAAA7AAAAoTAQAA4AAAAAAAAAPAAAAK8wEAANAAAAAAAAAP/Jmju8MBAACQAAAAAAAAD/fwAAUk9MRVNDT0xPUlNOVUxMX01PVkWoMRAABQAAAHQtEAAGAAAArTEQAAYAAADQEBAAAgAAALMxEAAJAAAAAAAAAABwAABMQU5HVUFHRVNlbmNzZGFubGV0ZmlmcmRlaHVpc2l0cGxwdHJvcnVlc3N2ZmlndXJpbmUA9TEQAAIAAAD3MRAAAgAAAPkxEAACAAAA+zEQAAIAAAD9MRAAAgAAAP8xEAACAAAAATIQAAIAAAADMhAAAgAAAAUyEAACAAAABzIQAAIAAAAJMhAAAgAAAGsvEAACAAAACzIQAAIAAAANMhAAAgAAAA8yEAACAAAAETIQAAIAAAATMhAAAgAAABUyEAACAAAAFzIQAAgAAABTRVRVUF9CTEFDS1NFVFVQX0NBU1RMSU5HAAAA7DEQAAkAAAAgMhAAEwAAALgyEAALAAAAAAAAAAgAAADDMhAADgAAAAAAAAAQAAAAUkVBU09OU05PQk9EWURFRkFVTFRfTUFURV9OT0RFUwAEMxAABwAAABgvEAAKAAAACzMQAAYAAAAAAAAAAgAAABEzEAASAAAAAAAAAKCGAQBDT01QQVRfTk9fU1FVQVJFQ09NUEFUX05PX1JPTEVDT01QQVRfTE9OR0VTVF9NT1ZFQ09NUEFUX1NBTl9TTE9UQ09NUEFUX01PVkVfRkFDVFNDT01QQVRfTU9WRV9GTEFHU2NlbnBjcG8tEAABAAAAtjMQAAEAAADNEBAAAQAAALczEAABAAAAuDMQAAIAAAC6MxAAAgAAAHItEAABAAAAcS0QAAEAAAAAIRAAAQAAAENPTVBBVF9JTl9DSEVDS0NPTVBBVF9GSUZUWV9NT1ZFUwAAAFQzEAAQAAAAAAAAAEAAAABkMxAADgAAAAAAAAAGAAAAcjMQABMAAAAAAAAAABAAAIUzEAAPAAAAAAAAAAgAAACUMxAAEQAAAAAAAAAJAAAApTMQABEAAAC8MxAACQAAAAQ0EAAPAAAAAAAAABAAAAATNBAAEgAAAAAAAAAgAAAAVEFQRV9PUEVOVEFQRV9DTE9TRVRBUEVfQ09NTUVOVFRBUEVfTkFHVEFQRV9URVJNSU5BVE9SUEdOX0VOQ09ESU5HU3V0Zi0xNnV0Zi04dXRmLTE2bGV1dGYtMTZiZXdpbmRvd3MtMTI1MgAA6zQQAAYAAADxNBAABQAAAPY0EAAIAAAA/jQQAAgAAAAGNRAADAAAAFBHTl9MT05HRVNUX0dBTUWoNBAACQAAAAAAAAAAgAAAsTQQAAoAAAAAAAAAAYAAALs0EAAMAAAAAAAAAAKAAADHNBAACAAAAAAAAAAAgQAAzzQQAA8AQZzrwAALFd40EAANAAAAFDUQAAUAAAA8NRAAEABBu+vAAAvdAUBDT01NQU5EU1ghEAADAAAAWyEQAAMAAADpIBAABAAAAF4hEAADAAAAYSEQAAMAAABTSEFQRV9DT0xPUlNncmVlbnJlZHllbGxvd2JsdWUAAPg1EAAFAAAA/TUQAAMAAAAANhAABgAAAAY2EAAEAAAARVZBTFVBVElPTl9VTklUU3Bhd25zY2VudGlwYXducwA8NhAABQAAAEE2EAAKAAAAvDUQAAgAAADENRAABQAAAOw1EAAMAAAADDYQAAQAAAAsNhAAEAAAAEw2EAACAAAAAAAAAP//////////AEG47cAACwj//////////wBB4O3AAAsI//////////8AQYjuwAALCP//////////AEGg7sAACxD/////////////////////AEHQ7sAAC5gQCQwQAAwAAACUAAAACQAAACAgICstLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0rCiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiA/IHwgLiAgLiAgLiAgLiAgLiAgLiAgLiAgLiB8CiAgICstLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0rCiAgICAgPyAgPyAgPyAgPyAgPyAgPyAgPyAgPwAJDBAADAAAANIAAAAUAAAAABAAABQAAAB0aGVyZSBhcmUgbm8ga2luZ3MAAP//AAD/yZo7SW52YWxpZCBGRU5JbGxlZ2FsIHBvc2l0aW9ucGF3bmtuaWdodGJpc2hvcHJvb2txdWVlbmtpbmdQTkJSUUt3aGl0ZWJsYWNrYTFiMWMxZDFlMWYxZzFoMWEyYjJjMmQyZTJmMmcyaDJhM2IzYzNkM2UzZjNnM2gzYTRiNGM0ZDRlNGY0ZzRoNGE1YjVjNWQ1ZTVmNWc1aDVhNmI2YzZkNmU2ZjZnNmg2YTdiN2M3ZDdlN2Y3ZzdoN2E4YjhjOGQ4ZThmOGc4aDgAAAAAAgMAAAAAAAAFBwAAAAAAAAoOAAAAAAAAFBwAAAAAAAAoOAAAAAAAAFBwAAAAAAAAoOAAAAAAAABAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAAAAAAAABwUAAAAAAAAOCgAAAAAAABwUAAAAAAAAOCgAAAAAAABwUAAAAAAAAOCgAAAAAAAAwED///8HAAAAAP///w8AAAAA////HwAAAAD///8+AAAAAP///3wAAAAA////+AAAAAD////wAAAAAP///+AAAAAADw8PDwcAAAAfHx8fDwAAAD8/Pz8fAAAAf39/fz4AAAD+/v7+fAAAAPz8/Pz4AAAA+Pj4+PAAAADw8PDw4AAAAA8PDw8PBwAAHx8fHx8PAAA/Pz8/Px8AAH9/f39/PgAA/v7+/v58AAD8/Pz8/PgAAPj4+Pj48AAA8PDw8PDgAAAHDw8PDw8HAA8fHx8fHw8AHz8/Pz8/HwA+f39/f38+AHz+/v7+/nwA+Pz8/Pz8+ADw+Pj4+PjwAODw8PDw8OAAAAcPDw8PDwcADx8fHx8fDwAfPz8/Pz8fAD5/f39/fz4AfP7+/v7+fAD4/Pz8/Pz4APD4+Pj4+PAA4PDw8PDw4AAABw8PDw8PAAAPHx8fHx8AAB8/Pz8/PwAAPn9/f39/AAB8/v7+/v4AAPj8/Pz8/AAA8Pj4+Pj4AADg8PDw8PAAAAAHDw8PDwAAAA8fHx8fAAAAHz8/Pz8AAAA+f39/fwAAAHz+/v7+AAAA+Pz8/PwAAADw+Pj4+AAAAODw8PDwAAAAAAf///8AAAAAD////wAAAAAf////AAAAAD7///8AAAAAfP///wAAAAD4////AAAAAPD///8AAAAA4P///wACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAQej/wAALvw8CAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAQCAAAAAAAACAUAAAAAAAARCgAAAAAAACIUAAAAAAAARCgAAAAAAACIUAAAAAAAABCgAAAAAAAAIEAAAAAAAAQABAIAAAAACAAIBQAAAAARABEKAAAAACIAIhQAAAAARABEKAAAAACIAIhQAAAAABAAEKAAAAAAIAAgQAAAAAACBAAEAgAAAAUIAAgFAAAAChEAEQoAAAAUIgAiFAAAAChEAEQoAAAAUIgAiFAAAACgEAAQoAAAAEAgACBAAAAAAAIEAAQCAAAABQgACAUAAAAKEQARCgAAABQiACIUAAAAKEQARCgAAABQiACIUAAAAKAQABCgAAAAQCAAIEAAAAAAAgQABAIAAAAFCAAIBQAAAAoRABEKAAAAFCIAIhQAAAAoRABEKAAAAFCIAIhQAAAAoBAAEKAAAABAIAAgQAAAAAACBAAEAgAAAAUIAAgFAAAAChEAEQoAAAAUIgAiFAAAAChEAEQoAAAAUIgAiFAAAACgEAAQoAAAAEAgACBAAAAAAAIEAAQAAAAABQgACAAAAAAKEQARAAAAABQiACIAAAAAKEQARAAAAABQiACIAAAAAKAQABAAAAAAQCAAIAAAAAAAAgQAAAAAAAAFCAAAAAAAAAoRAAAAAAAAFCIAAAAAAAAoRAAAAAAAAFCIAAAAAAAAoBAAAAAAAABAIAD+AQEBAQEBAf0CAgICAgIC+wQEBAQEBAT3CAgICAgICO8QEBAQEBAQ3yAgICAgICC/QEBAQEBAQH+AgICAgICAAf4BAQEBAQEC/QICAgICAgT7BAQEBAQECPcICAgICAgQ7xAQEBAQECDfICAgICAgQL9AQEBAQECAf4CAgICAgAEB/gEBAQEBAgL9AgICAgIEBPsEBAQEBAgI9wgICAgIEBDvEBAQEBAgIN8gICAgIEBAv0BAQEBAgIB/gICAgIABAQH+AQEBAQICAv0CAgICBAQE+wQEBAQICAj3CAgICBAQEO8QEBAQICAg3yAgICBAQEC/QEBAQICAgH+AgICAAQEBAf4BAQECAgIC/QICAgQEBAT7BAQECAgICPcICAgQEBAQ7xAQECAgICDfICAgQEBAQL9AQECAgICAf4CAgAEBAQEB/gEBAgICAgL9AgIEBAQEBPsEBAgICAgI9wgIEBAQEBDvEBAgICAgIN8gIEBAQEBAv0BAgICAgIB/gIABAQEBAQH+AQICAgICAv0CBAQEBAQE+wQICAgICAj3CBAQEBAQEO8QICAgICAg3yBAQEBAQEC/QICAgICAgH+AAQEBAQEBAf4CAgICAgIC/QQEBAQEBAT7CAgICAgICPcQEBAQEBAQ7yAgICAgICDfQEBAQEBAQL+AgICAgICAfwACBAgQIECAAAUIECBAgAAAChEgQIAAAAAUIkGAAAAAAChEggEAAAAAUIgEAgEAAACgEAgEAgEAAEAgEAgEAgECAAIECBAgQAUABQgQIECACgAKESBAgAAUABQiQYAAACgAKESCAQAAUABQiAQCAQCgAKAQCAQCAUAAQCAQCAQCBAIAAgQIECAIBQAFCBAgQBEKAAoRIECAIhQAFCJBgABEKAAoRIIBAIhQAFCIBAIBEKAAoBAIBAIgQABAIBAIBAgEAgACBAgQEAgFAAUIECAgEQoAChEgQEEiFAAUIkGAgkQoAChEggEEiFAAUIgEAggQoACgEAgEECBAAEAgEAgQCAQCAAIECCAQCAUABQgQQCARCgAKESCAQSIUABQiQQGCRCgAKESCAgSIUABQiAQECBCgAKAQCAgQIEAAQCAQIBAIBAIAAgRAIBAIBQAFCIBAIBEKAAoRAIBBIhQAFCIAAYJEKAAoRAECBIhQAFCIAgQIEKAAoBAECBAgQABAIEAgEAgEAgACgEAgEAgFAAUAgEAgEQoACgAAgEEiFAAUAAABgkQoACgAAQIEiFAAUAECBAgQoACgAgQIECBAAECAQCAQCAQCAACAQCAQCAUAAACAQCARCgAAAACAQSIUAAAAAAGCRCgAAAABAgSIUAAAAQIECBCgAAECBAgQIEAAQcCPwQALAQEAQc+PwQALEAEAAgQIECBAgIBAIBAIBAIAQfGPwQALEAEBAQEBAQEBAQEBAQEBAAIAQY+QwQALEwIABAgQIECAAACAQCAQCAQAAAEAQa6QwQALEwEAAAICAgICAgICAgICAgICAAQAQc+QwQALFAQACBAgQIAAAAAAgEAgEAgAAAIBAEHtkMEACxQBAgAABAQEBAQEBAQEBAQEBAQACABBj5HBAAsyCAAQIECAAAAAAAAAgEAgEAAABAIBAAAAAAAAAAABAgQAAAgICAgICAgICAgICAgIABAAQc+RwQALMhAAIECAAAAAAAAAAACAQCAAAAgEAgEAAAAAAAABAgQIAAAQEBAQEBAQEBAQEBAQEAAgAEGPksEACwQgAECAAEGdksEACySAQAAAEAgEAgEAAAAAAQIECBAAACAgICAgICAgICAgICAgAEAAQc+SwQALA0AAgABB3pLBAAsjgAAAIBAIBAIBAAABAgQIECAAAEBAQEBAQEBAQEBAQEBAAIAAQY+TwQALAYAAQaGTwQALIUAgEAgEAgEBAgQIECBAAACAgICAgICAgICAgICAgAAAAQBBzpPBAAsTAQAAAAIECBAgQEAgEAgEAgAAAgBB75PBAAsTAgEAAQEBAQEBAQEBAQEBAAEAAgBBjpTBAAsVAgABAAQIECBAgIBAIBAIBAABBAABAEGtlMEACxUBAAQCAAICAgICAgICAgICAgACAAQAQc6UwQALNAQAAgAIECBAgAAAgEAgEAgAAggAAgEAAAAAAAAAAAECAAgEAAQEBAQEBAQEBAQEBAAEAAgAQY6VwQALNAgABAAQIECAAAAAAIBAIBAABBAABAIBAAAAAAAAAQIEABAIAAgICAgICAgICAgICAAIABAAQc6VwQALNBAACAAgQIAAAAAAAACAQCAACCAACAQCAQAAAAABAgQIACAQABAQEBAQEBAQEBAQEAAQACAAQY6WwQALNCAAEABAgAAAAAAAAAAAgEAAEEAAEAgEAgEAAAECBAgQAEAgACAgICAgICAgICAgIAAgAEAAQc6WwQALBUAAIACAAEHdlsEACyWAACCAACAQCAQCAQECBAgQIACAQABAQEBAQEBAQEBAQEAAQACAAEGOl8EACwOAAEAAQZ+XwQALJEAAAEAgEAgEAgIECBAgQAAAgACAgICAgICAgICAgIAAgAAAAQBBzZfBAAsVAQAAAAAAAgQIECAgEAgEAgAAAAQCAEHul8EACxUCBAEBAAEBAQEBAQEBAQEAAQEAAAIAQY2YwQALNgIAAAABAAQIECBAQCAQCAQAAQAIBAABAAAAAAAAAAABAAQIAgIAAgICAgICAgICAgACAgAABABBzZjBAAs2BAAAAQIACBAgQICAQCAQCAACARAIAAIBAAAAAAAAAQIACBAEBAAEBAQEBAQEBAQEAAQEAAAIAEGNmcEACzYIAAACBAAQIECAAACAQCAQAAQCIBAABAIBAAAAAAECBAAQIAgIAAgICAgICAgICAgACAgAABAAQc2ZwQALNhAAAAQIACBAgAAAAACAQCAACARAIAAIBAIBAAABAgQIACBAEBAAEBAQEBAQEBAQEAAQEAAAIABBjZrBAAs2IAAACBAAQIAAAAAAAACAQAAQCIBAABAIBAIBAQIECBAAQIAgIAAgICAgICAgICAgACAgAABAAEHNmsEACzZAAAAQIACAAAAAAAAAAACAACAQAIAAIBAIBAICBAgQIACAAEBAAEBAQEBAQEBAQEAAQEAAAIAAQY2bwQALBYAAACBAAEGem8EAC0VAIAAAAEAgEAgEBAgQIEAAAACAgACAgICAgICAgICAAICAAAAAAQAAAAAAAAAAAQAAAAAAAAACBAgQEAgEAgAAAAAIBAIAQe2bwQALpgMCBAgBAQEAAQEBAQEBAQEAAQEBAAAAAgAAAAAAAAAAAgAAAAAAAQAECBAgIBAIBAABAAAQCAQAAQAAAAAAAAEABAgQAgICAAICAgICAgICAAICAgAAAAQAAAAAAAAAAAQAAAAAAQIACBAgQEAgEAgAAgEAIBAIAAIBAAAAAAECAAgQIAQEBAAEBAQEBAQEBAAEBAQAAAAIAAAAAAAAAAAIAAAAAQIEABAgQICAQCAQAAQCAUAgEAAEAgEAAAECBAAQIEAICAgACAgICAgICAgACAgIAAAAEAAAAAAAAAAAEAAAAAIECAAgQIAAAIBAIAAIBAKAQCAACAQCAQECBAgAIECAEBAQABAQEBAQEBAQABAQEAAAACAAAAAAAAAAACAAAAAECBAAQIAAAAAAgEAAEAgEAIBAABAIBAICBAgQAECAACAgIAAgICAgICAgIAAgICAAAABAAAAAAAAAAABAAAAACBAgAIAAAAAAAACAACAQCAAAgAAgEAgEBAgQIACAAABAQEAAQEBAQEBAQEAAQEBAAAAAgAAAAAAAAAAAgAAAABAgQABBnZ/BAAsvQCAQAAAAAEAgEAgIECBAAAAAAICAgACAgICAgICAgACAgIAAAAAAAQAAAAAAAAEAQdWfwQAL9gMCBAgIBAIAAAAAABAIBAIAAAAAAAAAAAIECBABAQEBAAEBAQEBAQABAQEBAAAAAAIAAAAAAAACAAAAAAAAAAEABAgQEAgEAAEAAAAgEAgEAAEAAAAAAQAECBAgAgICAgACAgICAgIAAgICAgAAAAAEAAAAAAAABAAAAAAAAAECAAgQICAQCAACAQAAQCAQCAACAQAAAQIACBAgQAQEBAQABAQEBAQEAAQEBAQAAAAACAAAAAAAAAgAAAAAAAECBAAQIEBAIBAABAIBAIBAIBAABAIBAQIEABAgQIAICAgIAAgICAgICAAICAgIAAAAABAAAAAAAAAQAAAAAAECBAgAIECAgEAgAAgEAgEAgEAgAAgEAgIECAAgQIAAEBAQEAAQEBAQEBAAEBAQEAAAAAAgAAAAAAAAIAAAAAACBAgQAECAAACAQAAQCAQCAACAQAAQCAQECBAAQIAAACAgICAAICAgICAgACAgICAAAAAAQAAAAAAAAEAAAAAABAgQIACAAAAAAIAAIBAIBAAAAIAAIBAICBAgAIAAAABAQEBAAEBAQEBAQABAQEBAAAAAAIAAAAAAAACAAAAAAAgQIEAAAAAAAAAAAEAgEAgAAAAAAEAgEBAgQAAAAAAAgICAgACAgICAgIAAgICAgAAAAAAAAQAAAAABAEHWo8EACzUCBAQCAAAAAAAAIBAIBAIAAAAAAAACBAgQIAEBAQEBAAEBAQEAAQEBAQEAAAAAAAIAAAAAAgBBlKTBAAu2AwEABAgIBAABAAAAAEAgEAgEAAEAAAEABAgQIEACAgICAgACAgICAAICAgICAAAAAAAEAAAAAAQAAAAAAAAAAAECAAgQEAgAAgEAAACAQCAQCAACAQECAAgQIECABAQEBAQABAQEBAAEBAQEBAAAAAAACAAAAAAIAAAAAAAAAAECBAAQICAQAAQCAQAAAIBAIBAABAICBAAQIECAAAgICAgIAAgICAgACAgICAgAAAAAABAAAAAAEAAAAAAAAAECBAgAIEBAIAAIBAIBAAAAgEAgAAgEBAgAIECAAAAQEBAQEAAQEBAQABAQEBAQAAAAAAAgAAAAACAAAAAAAAECBAgQAECAgEAAEAgEAgEAAACAQAAQCAgQAECAAAAAICAgICAAICAgIAAgICAgIAAAAAAAQAAAAABAAAAAAAACBAgQIACAAACAACAQCAQCAAAAAIAAIBAQIACAAAAAAEBAQEBAAEBAQEAAQEBAQEAAAAAAAIAAAAAAgAAAAAAABAgQIEAAAAAAAABAIBAIBAAAAAAAAEAgIEAAAAAAAACAgICAgACAgICAAICAgICAAAAAAAAAAQAAAQBB16fBAAszAgIAAAAAAAAAQCAQCAQCAAAAAAIECBAgQAEBAQEBAQABAQABAQEBAQEAAAAAAAACAAACAEGVqMEACzUBAAQEAAEAAAAAAIBAIBAIBAABAQAECBAgQIACAgICAgIAAgIAAgICAgICAAAAAAAABAAABABB1KjBAAs2AQIACAgAAgEAAAAAAIBAIBAIAAICAAgQIECAAAQEBAQEBAAEBAAEBAQEBAQAAAAAAAAIAAAIAEGTqcEAC7YCAQIEABAQAAQCAQAAAAAAgEAgEAAEBAAQIECAAAAICAgICAgACAgACAgICAgIAAAAAAAAEAAAEAAAAAAAAAAAAQIECAAgIAAIBAIBAAAAAACAQCAACAgAIECAAAAAEBAQEBAQABAQABAQEBAQEAAAAAAAACAAACAAAAAAAAAAAQIECBAAQEAAEAgEAgEAAAAAAIBAABAQAECAAAAAACAgICAgIAAgIAAgICAgICAAAAAAAABAAABAAAAAAAAAAQIECBAgAICAACAQCAQCAQAAAAAAgAAgIACAAAAAAABAQEBAQEAAQEAAQEBAQEBAAAAAAAAAgAAAgAAAAAAAAAIECBAgQAAAAABAIBAIBAIAAAAAAAAAQEAAAAAAAAAAgICAgICAAICAAICAgICAgAAAAAAAAAABAQBB4KvBAAspgEAgEAgEAgAAAgQIECBAgAEBAQEBAQEAAAEBAQEBAQEAAAAAAAAAAgIAQZaswQALMwEAAAEAAAAAAAAAgEAgEAgEAAAECBAgQIAAAgICAgICAgAAAgICAgICAgAAAAAAAAAEBABB1azBAAs0AQIAAAIBAAAAAAAAAIBAIBAIAAAIECBAgAAABAQEBAQEBAAABAQEBAQEBAAAAAAAAAAICABBlK3BAAs1AQIEAAAEAgEAAAAAAAAAgEAgEAAAECBAgAAAAAgICAgICAgAAAgICAgICAgAAAAAAAAAEBAAQdOtwQALNgECBAgAAAgEAgEAAAAAAAAAgEAgAAAgQIAAAAAAEBAQEBAQEAAAEBAQEBAQEAAAAAAAAAAgIABBkq7BAAuOAQECBAgQAAAQCAQCAQAAAAAAAACAQAAAQIAAAAAAACAgICAgICAAACAgICAgICAAAAAAAAAAQEAAAAAAAAAAAAECBAgQIAAAIBAIBAIBAAAAAAAAAIAAAIAAAAAAAABAQEBAQEBAAABAQEBAQEBAAAAAAAAAAICAAAAAAAAAAAECBAgQIEAAAEAgEAgEAgEAQbCvwQALqgGAgICAgICAAACAgICAgICAvwoQAB8AAABAAAAAIgAAAL8KEAAfAAAAJQAAABgAAAC/ChAAHwAAAC8AAAAWAAAAvwoQAB8AAABWAAAAFwAAAL8KEAAfAAAATAAAABkAAAC/ChAAHwAAACkAAAATAAAAgJaYAGwLEAAhAAAAZwAAABMAAACBBxAAIgAAACEAAAAlAAAAgQcQACIAAAAjAAAADwAAAAAAAAD//wBB5rDBAAvLQP//AP8AAAAA/wBCAAAAAAAAQiwAAAAAAAAsiQAAAAAAAIkQAAAAAAAAEAMFCREGChIMFBhhY2QgYWNuIGFjcyBhbSBibSBjMCBjMSBjYyBjZSBkbSBkcmF3IGVjbyBmbXZuIGhtdmMgaWQgbm9vcCBwbSBwdiByYyByZXNpZ24gc20gc3YAFgwQABcAAAA4AAAAFwAAAGlzIG5vdCBhbiBvcGNvZGUWDBAAFwAAAEQAAABDAAAAbmVlZHMgb25lIG51bWJlcmlzIGdpdmVuIHR3aWNlAAAWDBAAFwAAAD0AAAAzAAAAZ29lcyBvbiBhZnRlciBpdHMgY2xvc2luZyBxdW90ZWhhcyBubyBjbG9zaW5nIHF1b3RlaXMgYSBzZWNvbmQgcG9zaXRpb25oYXMgYSBxdW90ZSB0aGF0IGRvZXMgbm90IHN0YXJ0IGl0dGhlIGlucHV0IGlzIGVtcHR5aGFsZm1vdmUgY2xvY2tmdWxsbW92ZSBudW1iZXJuZWdhdGl2ZW5vdCBhIHdob2xlIG51bWJlcncgYndoaXRlIGJsYWNrZmlsZWNyYXp5aG91c2UgcG9ja2V0cyBhbmQgcHJvbW90aW9uIG1hcmtzIGFyZSBub3Qgc3VwcG9ydGVk7wsQABkAAAB3AAAAVQAAACB3ICBiIEtRUkJOUGtxcmJucAAA5ggQABoAAAAlAAAASwAAAHBhc3MgY2hlc3M5NjA6IHRydWUgb3IgZmFsc2UteFg6PS8tLSAwMDAwIHowIEBAQEAgPD4gbnVsbCBwYXNzAADCDBAAFQAAAE4AAAA3AAAAd2hpdGUgaXMgdG8gbW92ZSwgYnV0IHRoZSBkb3RzIG1hcmsgYSBtb3ZlIG9mIGJsYWNrTy1PLU90aGUgY29kZSBpcyBvZiB0aGUgd3Jvbmcga2luZCBmb3IgdGhlc2Ugc3F1YXJlc3RoZSBraW5nIGlzIGxlZnQgaW4gY2hlY2txdWVlbnNpZGVraW5nc2lkZTogYSBwaWVjZSBpcyBpbiB0aGUgd2F5IHdoaWxlIHRoZSBraW5nIGlzIGluIGNoZWNrOiB0aGUga2luZyBwYXNzZXMgdGhyb3VnaCBvciBsYW5kcyBpbiBjaGVja21vdmVhZHZhbmNlcGllY2V0aGUgcHJvbW90aW9uIHBpZWNlIGlzIG1pc3Npbmd0aGlzIG1vdmUgaXMgbm90IGEgcHJvbW90aW9uYSBudWxsIG1vdmUgaXMgbm90IGFsbG93ZWRhIG51bGwgbW92ZSBpcyBub3QgYWxsb3dlZCBpbiBjaGVja2l0IGNvdWxkIGJlICBvciBBbWJpZ3VvdXNJbGxlZ2FsVW5yZWFkYWJsZW51bWVyaWNkZXNjcmlwdGl2ZVBOQlJRS3QxMjM0NTY3OCgpLz0gVW5yZWFkYWJsZSBtb3ZlOiB0aGUgaW5wdXQgaXMgZW1wdHlVbnJlYWRhYmxlIG1vdmVpdCBpcyBub3QgYSBtb3ZlIGluIFNBTiwgVUNJIG9yIGxvbmcgYWxnZWJyYWljIG5vdGF0aW9uaXQgaXMgbW9yZSB0aGFuIG9uZSBtb3Zl0LDRgdC10YVLQ3DQoNC/0LrQu9GEYWNleNCa0KHRgNGA0J/QmtCb0KRQIE4gQiBSIFEgS1AgSiBTIFYgRCBLQiBTIEwgVCBEIEtPIFAgTCBUIEQgS1AgUiBPIFYgTCBLUCBSIEwgVCBEIEtQIEMgRiBUIEQgUkcgSCBGIEIgViBLUCBSIEIgSCBEIEtQIEMgQSBUIEQgUlAgUyBHIFcgSCBLUCBDIEIgVCBEIFJQIEMgTiBUIEQgUtCfINCaINChINCbINCkINCa0YDimZkg4pmYIOKZlyDimZYg4pmVIOKZlPUxEAACAAAAAAAAADtdEAALAAAA9zEQAAIAAAABAAAARl0QAAsAAAD5MRAAAgAAAAIAAABRXRAACwAAAPsxEAACAAAAAwAAAFxdEAALAAAA/TEQAAIAAAAEAAAAZ10QAAsAAAD/MRAAAgAAAAUAAAByXRAACwAAAAEyEAACAAAABgAAAH1dEAALAAAAAzIQAAIAAAAHAAAAUV0QAAsAAAAFMhAAAgAAAAgAAACIXRAACwAAAAcyEAACAAAACQAAAJNdEAALAAAACTIQAAIAAAAKAAAAnl0QAAsAAABrLxAAAgAAAAsAAABRXRAACwAAAAsyEAACAAAADAAAAKldEAALAAAADTIQAAIAAAANAAAAtF0QAAsAAAAPMhAAAgAAAA4AAAC/XRAACwAAABEyEAACAAAADwAAAMpdEAATAAAAEzIQAAIAAAAQAAAAnl0QAAsAAAAVMhAAAgAAABEAAABRXRAACwAAABcyEAAIAAAAEgAAAN1dEAAXAAAAJG7CC9lzzHDXOgzfNWsa4mJpgLLYkzoAoZC4PNPemRyJQt0K3kUxz3L7FFV6QuTQg6Szn8whxncLVVZDrE2jZ0FtdzN+JDmdx6WqBYA59ypHNWIkUAHbROJqp2I+9xWciQycSGVEg3W/ATAgOqyQMnkiBGEfrbsPymD78o+QOugQXHVYXXZ+DS3gr84iOAgasMNe4vDVBZbVLjrRXP8h0DIuZ0pd8b1AlWPVbxRVEwHl2fNGIIO0XcwZ938ti58joZq0ha6h0QVxyY9uj4SfZwvtH4D/u0l08K23w7HNEX3Mtx54nnDHgmx4EJUcjyHz5rtRr/N4FDNDlCHn5Y2zS/xQ/bxunGSqC9SvUqOYvY0XkteBSwfSh+Eq6dNRx/MZv5qxYvAwq7TEegRCrAAFe13YCRqoLEXJAHWiTVFsqiRHtAF1QjSfTEEIkTzXj6YUk70cRoObG6cPhfGwlYtIA0DAk/80K3tjlArZPZq80Qk73aE0g2Z1NSNaxKSXK15zC0C98XBwchjnAr9Z0qzLH1Vlm87CpxDTRIJd/uA/mL8kqFR0T9F0nzUwurlK3OtR+rCa2wXFglxBsjA0iv73/N49urkpp1MydTAbCGjDdIznM3wWh2y8uSBOAoMrj/R+f71Rw9QF1RFDonYsqfxoZbinMg/0sOBNXX7DDEaT1pYvn2hjy0DiQmGWkeLa3CttUdnkNgILiEK2GxeYWEoPX4gv+Xn1kPg5izhWc/S1xZN4GyONnTXcY3atmOqKyhbsxy2owgD5VVNCcZlahZ/7B17tp6h6QZNQPH9aoo3Dy3vUtvSMdor8GdnAz96Ad3pj90EO7nqkSYLo0ecBVWmteXZXfXf0uqwUlaHezL62RfH8UhcgyCq/2vbTyPlNycMk6hI58CQpbrvZgMmVC2ziDMR8v78y0ZykOTkk9Cpmnek/XBaReK3mJ/FPdLlA8DWFc9hAX/r0s1Qr7X8SMiyxckcfQXs8TZXuoeokmpCshZr1IU/w2UyscMJ1oJk+nbj5sQfJtbLis4e4SE/FuOVmo/J8P8xGk0quvXsmR03AIBnpKp60xgK/h1k4fyOsNyIJ0BTt+E72B/9OxTzwqdzojYmctE0mMxac7TgLCz0s8rNLFAFNtF8OOeloJ3G0pf5bhImnH5EyEB6zjOdkuax0mgT72jWg94BPxDg3C5rQBGMIOgKDRuZxIQz475zrY5tbQpOIifSsalDWAaejya+BGEQGdUAECANlp/TbnDOV09/yIAzwvH2S7+yANuDR9zJ7Q2Ix5yB2/bl3G7l9peinBXUKYxVunIi193OVzgkKdUqKL5qJ7ExGzyS4BeecYzj1f++AVf+geTydYHeEf8jm7TE/yVvwgZ55jIpC84xrU4ZzewhgTDfXlzKFMv98Y0aioOvADObKPwSeNd01lUQOksyQshU7CetwvRxZFhmSoXONqqHhn2xDVoGPO2NwS6zvr/dd1JhXIbtoF0/yQgDyRWJ06+j0gA+ToV7Xz/8SZ/9wqmh01j9irvzYyEvIWyzd2S3PVA0S7X4cXxYBVFT+IimZuY/pABjJZQPBao7Wi4D2BXZbFGjE3gIz9a6j4+0bAlbF1gOWU0N6yxxpXJuWqlbu75LTMniorhF+PHsslGX2BNDKM9bS3mXlIPRwhfAhPE6pfY2TFbRQY8ue5Vm4kUqA7eAz888Q3bcLvkDRrihWpE9yiR3MxUEnGvGA9khWs9q38GlQJS3Uqyn3jqPFm7yi9ghDBS/vWChczPVCIK8qvvW3uhIESEP+PVZKr/Ouf0lR5JrlrxlA6PHfAzhZUvDmLF/mdvD081p9dCWWNxEVwYKGJNLlvE+ZNug9JKSdF5DgP7NwbwYcGmebGN7ETcNXJHG3mgNRtLQfw4A/esB8bkrmxelutIcc5qtCmoGzICpSOpMHoCFPqpgVdm/xLf1os3ETSjx2oIbgAmfEk/cxjesqAY4o10vEwUsqajPeI58HjbOS9guzJnMXekpgLGRg6wM+51BIG4485fFHxM+ZjSZk9aNcsOh0lLzIguGaylhV/NRL/KR2TvxYjRdV5/49wKSxfblplnzGrMS3tfn7VYZL1oJq/BdE0sS2TGic0G5FFyl9yY5+6SQpnd8DZ05Ep0J+9UfFntLK50R243j6BS826USa/hVmMzjMNb0IzpoSOuvlFZN13wQehxsGlBCgS3idnx3fnbVxiLZXujs/99He7q230vhzwzvYVaL3gesMjETy9Nen/xDSjOhb2ecoR//4Um8zcawSw9pJQKe1/Tfkthv2orM1an+wXCpPWXi/pb2A04chOkVs4Pe5Fk7VD4pMSKJ7jOOi2cp4pvOie0Pefb+wOSREir/BVa/8lKU/V4D2/BjDWkmfuGMFTA2TABqTh+BAwUK2LkGp/4yfFmEyBTnKaOJ5ddJn6R56b1tvB+VgHZ2iW/a2meMQOLH5tUptWwkyigPdCSG2yjWxr8+fSSQLqb3GwnygJaJ3MeNwTGNePlESL2k/ysBhQ1ukIEukrEHZe4DFAoZ8j1KJOWG5vpKrUnN/Vfwu+h2dSMNy9XXxL3KX/gcRpWASHaKbDOxXmiR61vL36OmPIASgILlYYAwRWphWimWXpNkMTFpx+cgj/Vaueoide4RMKMsZtr37q/4Eg7pgHGUeLnQ8rQRZ5jKWmuK5UTuhghuIJEmXzURnblB5avxvtT0YsH7TbsYVudkOhNRzWG3oEV5urBk1fmR49sUM8tCI1IUbIZDYJWX+udoVNrethh0VDRnwwNxOpWWo+4/5rmYlxJMxBwC+6q/nmVoo320I/8tIr4v36/Fqm38hupsUGn5iWDMeeb0qbtEslnmX8PXvY9Ptbko0jKPiDEGnz7mtSoAa3sV4HUIwf5AHTQOz7WUfUOmmj6TlSmI3Tv8McGGve5WKGDFOkydsOkWjvGpTA5XU4DLEiZUEjgi4Ib/+565D+dM5YTM+jjtsLuVORvpvTzYiQjHczm0P1sCPQcoNO5ZWrxPlkd8O9RaTn2BLkVUZ7ygyTjbAAVZWdYF+iDk5texLKTGFoanHulK6ezlwxESzvc7z2lRJ02XiEXWpPxu4tKf21pMRBiK0TUM4HECCFQf1T9y+i/ETetIkxRaxl0C8KOry4oV4uVlEVRHDXQoXmfmpxudXM0JvlIdvbu4oWTJDM7AoYjbk0Cfqid73MVxWFJQRhBRh9TBP7ZISOdtz2LzeF44dTtl7lG6nZGjx2cc85lbuU+B6lF9fR/mCOMnIyoEfqVv1mzrkCJg9ux+h2cqfwu1jINIPubCgrNhW8rOEblG0qDEwsK9IFIfVN901Ti5UBSsI9ulZSyXXM/r664AiUw21q1WS8zQtf+VMq7lRdSko1gE1ab9J2X35WCzGahLFGY9PRc3L3ivMTj/ouzDiGSh+K4TcuAN1AC4UibrLYVAKHZS8oyGAzTIOdvbpL0l2vFLlxwnJXKVNk1QvhVbPTwbP/AeBgGX/H9VUiQm/xFUZ2w63I532MGRC3jDDClyk6EPtFUeNoIC32uTXqLvgPPB0uXIFxxkUXpgufbU/1/MsvuzZ6FCX5XBxseQvkOcFeah7MRHsRR+K7CG/fwBbBMu/yiUXB7Li1VyRTpZt1hbwy4srPqygKJPjRHS+t0TevE8rW/ixY7o56j81SWpIU82vGtAdhZ9x/ZKKyh/6ejUn2JV8/L1es8iQqaYYjcK5xgVwy8wmf7FDLLnbO6KVlvi0tXCqfzCYSqU5TOlu8/bPdLGgt61IrylHqNvUaEpw2Rq8GC4ciy+vbZbgLX6gQx5bHcG5YDPj3mgtl2SEBcLQOI1ilFmlkKu20sDbL6fGNUM8c9JND6eUndl1fiunbzeDGe1sJLww8Muq/JcSO1Aye0l3e5TLHLjf7UeFywIJ99+cmXkkm45DORn+z9eVLYnjJpaC8bPykULi+pIDNJx7FCziYxxKKGDYtnjG55plUIiIc1htc6iW0tyBCUCkCWWaeGWfLwXpcu2P85+MVzCZW+555M3uSS3NjvLn/hfqgaV0wFbvSrF01/dEVQ8pb/yVAT97V8/AsjU2FRKnDF662yZRfxO0rz5slXZ6OasxHaF0Vz20DPQhOAgbimLfNyXjOEp7A24dbWQTAZWp6EEAmpeoTdcVdY8HbsM70RDTevISCl0nE74eLhqdf7FXURwbNjraJQw9kCB93dwH92jQNjODNokziXkfNGjONF/QjRaQkKvlJdxSMkuVQ+nlmH+2wji0kqRROI7X3BC/InhEtXrC24KjLPhl2zybhEx7FpZ4e7ZQrI4EsNHOv73+nzZgmxGpRb8ECch6/x/n7hcYF/sSrD2p3XeR2givRMdlbpOrDBsy6eUEHetZtbry1vizRXvD6cmqjCLcqcP/B2VaZ7a489qB1k7ed8Sfy5bvzI6NN2c2kiVN2VbYbTHbtLAVzhmjXt0SH3VzOQelgSeznoSOivV5UihxXJLh/g4MefFLwHSKk5Q8FUjaTSxUwBxqbSad/sQIZYH7QHSfIkjfA4UyE0CsPOSue7/Wj3T2bl/WOEjqjTHzKCMVHr+W8kijGYSPEbVXWUqDyHJctGAypyOg165ttc+ryOuU4JOZmA8NwZ/mypNbNaJo3r6LU655/kykJRQ3zvyEHZ02tt8tq7HSUYzTLOe55NcvECJVt5ZbymVtVDur2KBp3eJwv1+yUU1gnqy3T1aKqnNIEZQrmR6MGqC+2QMnCsSqpvOkf66+TXaLvqlwbrmZHkNH71frnV4sgZnSMu6Pkzr+rfX9j9vmJp2f7ATFVpNGjJDRCFs8dshVANhZ+GpsP0WloyCUw3x/zsX0vX4i+5tcXPzWeZ0DibYqXjBXi+iP3parNYyMnqBTVzKDOTl++pnGF8bs0LbW41d1nuoh6t/4CmiBpB98tuUk56mFNx7KORZoDe2L/BzqykDRSYWN0TUTyZ1+/tBO0vVzRGPw2+T+rtVEOvlhF1XaEDlMjolTmsNuHxjoTXOXjaK6IrGAJquvW8gx8oop1UcIdNPug3mJ2AymoaLBZsHko0KW5BeeBQjcuudUtO0pwwK2ygS3UCPQ3Zz7F8NMIuqvnl2DtGa9gfxv4pebIZ06MwpMTh4mkNsXZafM4h+77RaI+k1Q18iJwE2gH1e53iebJSUD3B2quR6AiEY/z0OyyhBc0PX0DiukIVxStjgAaPqkKw72Ns7gczGAkzXrAzZafCXWTJyKqq0yfTEMr0tMIMeAWo4lXYhETWKdiItV+GDml0XR9MNBiexmfzTUDbTfsIXtmeaEBC18IPZyJLWuWbS156HC7EUdzFFkT6t0YT2ucnV2YygacwHRC56lCY+UyxYAbRGfbi8Fysj5LONoqWB1CgkL8W/g3bLd7quNBqIGC8HvWOCG2ft4euXG1wLoPKaMqy428xYBZJWhFJDDTmLdKAh8x2oR5ne+S9dT+/UQr1ZEgMchQ98q6unrMHpY7jmaIQMkma8X7394SUgFUtgMMOmh77Sx5CLlRVs2GgmVOTuctDFE8SbVCknUwhiUrxbyqBIkBTXHfIMfANVkp1cetXcY7lh/8YA7haIQ0zYt5x0+mVamZM6AgFmzuwSfDc9ZLyUANhFtF4480m5Y5OeSBNobvxnGJlC94CFO+Yjw2noJO26EvjDb3hSN9Pb1OqL/XPlD97NhB3BxOBb65OmRK2fKVTv1vzHlyGR96NFK7WASJCLo0nK5CWwQMMrlEFQZun/YabVsvNmEeClKic3t30cGdEciPvA/V2MjsZEPVunIT3lXJ1DkVrkd+9TpuXQS2bjh/PviR+7rogn7l80M8/HZa07WX9dT7e9/9hdgwwJtLptOCNsgTaqpwZZTstjoS7bwvNXC92rLcC4yovekdvCYX5vmBQhHhL/zDPkGHyXDlOmRZWphPgA+868hBM2mJbkA42Z8MNG9YUgNfuIIUY2/IIuIi3q1CiQHfiivS2GH/DK0/W/QzQLvCmzfZgQsCKHIMhMAd+UVgs+2jaTDuZvTFFwwNJYlOCc9+X3JlE/PYVsSTq6irGsbCy5XiAxFj3VZg3pQfViflU31ReBi6WOw0fXfwHLt6GCfbzJVhZdke7oUqG0jDQj9WEU/CJv9kIyQxeKB/nJvEFLZ9zk6A3Z5S6BMdjIB7KR3+uT6Bac+c2dh5cN799i02T+zA/n0IZ5tn7afQV52ne+lHqaLCAzTW3+vv38zlF1Zek3rIkhOGrN/Yxvoc/5vyrnYNrxX+d2zOIjqnuLQZGOfa9nfm90IEx19peV5fgj7s+LjMOIo475GCQ/jWSUcqi5Nb/L1C3LbCcYcJk13sJURN1rsZD9EDiaaZGjPEkHKxfW3+vIT2O5BCDhXMg1moxD5c3gsrFkXGmd3OJZG6PhpNPqrM7aTz830Dqb1wMCMsndDzR7yynWBmxkHdydXHYsO2bkRbFBfJRl6aMI82NFMMVpGxilKl1AjFhLyLe3ilnL/lVxjtRHocrY6AK8iNYL2a1li51KwxuzGOqPrmrbfNJHgbU+UOd6ng8i+R2wEIaEwxEfQamdAq6Dbz7GlYnjwrzPYRXwL2hYKle+SUHuOKwWc5jiT9eMw/kxLWkX4DK2VMeYCaye/1rokshdracG5W9LM4NFwrrlWpYkM3vY8IVpTXgZQdLh3J/ppEZztHq+U1u/teGgOpSaVPclt7ZFn8FP0l+7TA2dp2w6rMqdXB+fHU2g6ffMgYe1chjGQeGCSXfn+Z5zc9hUfHSsfZWtclqg4nrb0zEwY/xmRqhNM8nMoczz00oCaSnk9SvucENYfMsJQNX5BuGvndx83eVfAXq6a+mt4RxoA//MEzcqARAYiNSfjSsHP/4tQkZ9gnhoGQX+aBJv+8qlDvrb8m9qXdxyK3gihNYcH5oeYj2Y6x78dB7S1M42g+z00DiN9Za4PWn/tQ2NcsLz7oIg6T7wtTYtLhyHJqPY1LqHeGyg15sjGZcBTa416DiUdSuN+3VF2O02w1i2es3x+J5BefcYtBiJvBCwmCi0TWbQLsZnx4mf73ak/r/cUGY64CQ43q+7zWrPoEDO5cuKo7O2eX67oSrwYx9Qg/HARYG1TgQaKgYX4NLWReAmQP/h3gexuFaWtT3EOGWNJNrA5v5K1wX2uk8hQw4nyg7P4cC4ErGDuoYflUpu0idom/+MvFfsVLK5pb25mPvkZTFS+TlQ7ViTPkOKhBegXUdJ+nTyzJMHwcntCM0fndXQJtxhNgApP2x6IbTDjV8vbtW6j1udKyGRwFTJUjS2LJn8e3knm0SxV/u0cijKK2scklseuoweUPCA+3H1UhGPScVD9mAqZifzuFibxTxoAQnExFP339hz0MqMbW8AwhqdVFbg2Jo0CCRJdtf7JRiGZnLRzCuzMksRfNSconU4Py11DKbDrGSyKhEO30llGMb4za8nyPpZ9LlqwmFH4dBj7sdJNVA9asTThwnNwcgNh6prlLar2xy/C16C6hyc1NQteO7bqU5hgCFzt1829q7B3jaz12gXPHqf064zUykmmxFgh7BBMep5xv0aiKunZV1X+CY2XrhP/SRWSr5kEc6Q7kJJbcEtOOgpPwSJyV/+ur3r5TDS2VWBpWwVbImK4tM3S3fuawMpfa+mfgun42pjEMjFd/P21A3Vv24CzDDEONnohRrt/6EgRu25GrgIhDeClOhqeVPgaJkLM/ZqmB67qj+e/GMHEONRr2S6J9PnaRY9d4tvzGrTu3tKwsLT1hBwuqO/OKpbpPEWvyj5uBEyalIGWEl3whDxLc86BR5a9X86BQNQunJ4xXpLzIy5Skfcy/PkAfhfys/OmYwrGKwZWcmGuvysigGc9zN2JYkiA/P2OW3jHfYCpK8Axh/OK992iKepkqx9aBs0ik0LZ5AzyRHjGWKCdsBkAtzLjwCSt5s+mtQMwI/YXwsUBvYbVK7wpX4g3Vl5LCZSMbXK6fnKS47/wpVYKBg3iTqh2lNc3v6S6aRJMnkDm3rBF7u8Xxgv5/KWwlR1dWMKZtuDLk3ltK3oiT/pl1QQlKVjo+dVvGkdxP6C1wgAeVrQiAjBZ3BIHykKGL86IiS67P3KpfAi68keDM4UnjA7lQaGzG8Ym7J2rHTYPFfSVJTidQWqfyXr+JMk9pWQ9fHr/n+QtFOepf4VIUjMMBVPk6tUynAouubvEeCHE5gcL0pAkzvFxGuWvddLDvPF0QDM8yOgo5yRGiBI6+PuWpT1X1p9UoYFJ4TWvfIanXxsJ7fMubphWYWyI+NUdf5Ff5v/IiIwN0hDDsmTOHdcxkIGJ34e1ZfGg8yzdOWN+pckelrHb5vYeb25lLXRpbWUgaW5pdGlhbGl6YXRpb24gbWF5IG5vdCBiZSBwZXJmb3JtZWQgcmVjdXJzaXZlbHmiCxAATAAAAOIAAAAxAAAAogsQAEwAAADiAAAAFAAAAG1pZCA+IGxlbk1hcCBrZXkgaXMgbm90IGEgc3RyaW5nIGFuZCBjYW5ub3QgYmUgYW4gb2JqZWN0IGtlecABOsMgAABpAgABOsMgAABpAgAA77+9Y2FwYWNpdHkgb3ZlcmZsb3dxDBAAUAAAABwAAAAFAAAAUwAAAAwAAAAEAAAAVAAAAFUAAABWAEG88cEAC+kDAQAAAFcAAABhIGZvcm1hdHRpbmcgdHJhaXQgaW1wbGVtZW50YXRpb24gcmV0dXJuZWQgYW4gZXJyb3Igd2hlbiB0aGUgdW5kZXJseWluZyBzdHJlYW0gZGlkIG5vdAAADggQAEgAAACPAgAADgAAAEVycm9yfWNhbGxlZCBgT3B0aW9uOjp1bndyYXAoKWAgb24gYSBgTm9uZWAgdmFsdWUwMDAxMDIwMzA0MDUwNjA3MDgwOTEwMTExMjEzMTQxNTE2MTcxODE5MjAyMTIyMjMyNDI1MjYyNzI4MjkzMDMxMzIzMzM0MzUzNjM3MzgzOTQwNDE0MjQzNDQ0NTQ2NDc0ODQ5NTA1MTUyNTM1NDU1NTY1NzU4NTk2MDYxNjI2MzY0NjU2NjY3Njg2OTcwNzE3MjczNzQ3NTc2Nzc3ODc5ODA4MTgyODM4NDg1ODY4Nzg4ODk5MDkxOTI5Mzk0OTU5Njk3OTg5OQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAEHn9cEACzMCAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIDAwMDAwMDAwMDAwMDAwMDBAQEBAQAQaX2wQAL/gJhdHRlbXB0IHRvIGRpdmlkZSBieSB6ZXJvYXJndW1lbnQgb2YgaW50ZWdlciBsb2dhcml0aG0gbXVzdCBiZSBwb3NpdGl2ZVJlZkNlbGwgYWxyZWFkeSBtdXRhYmx5IGJvcnJvd2VkUmVmQ2VsbCBhbHJlYWR5IGJvcnJvd2VkSGFzaCB0YWJsZSBjYXBhY2l0eSBvdmVyZmxvdy4MEAAqAAAAJQAAACgAAABjbG9zdXJlIGludm9rZWQgcmVjdXJzaXZlbHkgb3IgYWZ0ZXIgYmVpbmcgZHJvcHBlZAAAWAAAAFkAAABaAAAAWwAAADELEAAiAAAAyAAAACwAAAAxCxAAIgAAALsAAAAgAAAA7QwQACMAAAA1AAAADgAAAEF0dGVtcHRlZCB0byBpbml0aWFsaXplIHRocmVhZC1sb2NhbCB3aGlsZSBpdCBpcyBiZWluZyBkcm9wcGVkAAABCRAAXgAAAGsAAAANAAAAAAAAAP//////////mHwQAEGw+cEAC6EFUwAAAAwAAAAEAAAAXAAAAF0AAABeAAAAAAAAAAgAAAAEAAAAXwAAAGAAAABhAAAAYgAAAGMAAAAQAAAABAAAAGQAAABlAAAAZgAAAGcAAABtXcvWLFDrY3hBpldxG4u5K4FbAb2GUewMtMKc5MnHBHJ3bG9jayBvdmVyZmxvd2VkIHJlYWQgbG9ja3NgCRAAXQAAABUAAAAsAAAATGF6eUxvY2sgaW5zdGFuY2UgaGFzIHByZXZpb3VzbHkgYmVlbiBwb2lzb25lZAAA3woQAFEAAACeAQAABQAAAAAAAAAIAAAABAAAAGgAAABTAAAADAAAAAQAAABpAAAAcndsb2NrIGhhcyBub3QgYmVlbiBsb2NrZWQgZm9yIHJlYWRpbmcAAGAJEABdAAAAPgAAAAkAAAALAAAAEAAAABIAAAAPAAAADgAAAAwAAAALAAAAEwAAAA4AAAAQAAAA9C0QAP8tEAAPLhAAIS4QADAuEAA+LhAASi4QAFUuEABoLhAAdi4QAA0AAAAKAAAACwAAAAYAAAANAAAAEQAAABEAAAANAAAAEQAAABAAAAARAAAAFgAAAAkAAAC5LBAAxiwQANAsEADbLBAA4SwQAO4sEAD/LBAAEC0QAB0tEAAuLRAAPi0QAE8tEABlLRAAgCwQAIQsEACJLBAAjSwQAJUsEACeLBAAqywQAAAAAAAEAAAABQAAAAQAAAAIAAAACQAAAA0AAAAOAAAAAAAAAF1bEAB0WxAAj1sQABcAAAAbAAAAKwAAAAMAAAADAAAABAAAAAMAAAADAAAAWCEQAFshEADpIBAAXiEQAGEhEACNLhAAli4QAJ8uEAC0LhAAxy4QANkuEADtLhAACQAAAAkAAAAVAAAAEwAAABIAAAAUAAAACwBB2P7BAAsBUABBqP/BAAsC//8AQbb/wQALQv//AP8AAAAA/wBCAAAAAAAAQiwAAAAAAAAsiQAAAAAAAIkQAAAAAAAAEIEAAAAAAACBAAAAAAAAAAB81jduGZ3XxQBBlKvCAAsBBABBoKvCAAsFagAAAAQ=";

// virtual:#location
function scalarUrl() {
  return new URL("./scalar.wasm", `file://${__filename.replace(/[%#?]/g, encodeURIComponent)}`);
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
  constructor(module2) {
    /** The cell of the game that the working position belongs to. */
    this.tenant = void 0;
    /** The first bytes of the buffer, by length. Making a view takes as long as decoding it. */
    this.prefixes = [];
    /** Up to this length a loop beats the encoder, whose call is cheaper in Node than in a browser. */
    this.longestLoop = "process" in globalThis ? 16 : 100;
    const { initSync, calls } = createBindings(Decoder);
    this.memory = initSync({ module: module2 }).memory;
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
function start(module2) {
  current = new Instance(module2);
  compiled = module2;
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
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  BISHOP,
  BLACK,
  Chess,
  ChessError,
  DEFAULT_POSITION,
  Game,
  GameNode,
  KING,
  KNIGHT,
  MAX_MOVES,
  Move,
  NULL_MOVE,
  PAWN,
  Position,
  QUEEN,
  ROOK,
  SEVEN_TAG_ROSTER,
  SQUARES,
  WHITE,
  backend,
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
});
