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
  return { initSync, calls: { attackers, board_bytes, bytes_address, can_mate, captured: captured2, captures, checkers, command_get, command_set, comments_in_pawns, comments_unit, compat_describe, compat_fen, compat_find, compat_hash, compat_lacks_material, compat_list, compat_names_chess960, compat_play, compat_put, compat_read_fen, compat_repeats, compat_set_rights, compat_status, compat_take_back, diagram, divide, drop_squares, en_passant, ending, epd_operations, explain_code, explain_fen, explain_squares, explain_text, fen, find_code, find_squares, find_text, gives_check, halfmoves, has_mating_material, inspect_fen, is_check, is_checkmate, is_dead, is_insufficient_material, is_promotion, is_simd, is_stalemate, legal_moves, load: load2, make, move_squares, moves_address, perft, pgn_close, pgn_feed, pgn_open, pgn_unfold, pgn_write, pin, polyglot_key, premove_targets, read_fen, read_setup, read_start, repetitions, san, save, setup_fen, shared_constants, snapshot_address, uci, unmake } };
}

// virtual:#embedded
var embedded_default = "AGFzbQEAAAAB1QNAYAJ/fwF/YAJ/fwBgA39/fwBgAX8AYAR/f39/AGADf39/AX9gAX8Bf2AFf39/f38AYAABf2AEf39/fwF/YAZ/f39/f38AYAV/f39/fwF/YAAAYAJ/fwFvYAZ/f39/f38Bf2ACf38BfmACf38BfGADf39/AW9gAAFvYAF/AX5gB39/f39/f38AYAF/AW9gBX9/f39vAGADf39/AX5gA39+fwF/YAV/f31/fwBgBX9/fn9/AGAFf398f38AYAACf39gAXwBb2ABfAF/YAR/f39/An9/YAV/f39/fwFvYAJvbwF/YANvf28AYAJ/bwBgCH9/f39/f39/AX9gCH9/f39/f39/AW9gAAF+YAR/f35/AX5gA39+fwF+YAR+f39/AX9gAn5/AX9gA39/fgF/YAN/fn4Bf2AHf39/f39/fwF/YAtvf39/f39/f39/bwBgCG9/f39/f39/AGABfgF/YAZ/f39/f38Bb2ADb29vAGABbwF/YAV/f35/fwF/YAR/fn9/AX9gBX9/fX9/AX9gBH99f38Bf2AGf39/fX9/AGAEf35/fwBgBn9/f35/fwBgBH99f38AYAV/f3x/fwF/YAR/fH9/AX9gBn9/f3x/fwBgBH98f38AApIFDgwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDEAHQwuL2NvcmVfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDIADQwuL2NvcmVfYmcuanMfX193YmluZGdlbl9pbml0X2V4dGVybnJlZl90YWJsZQAMDC4vY29yZV9iZy5qcxpfX3diZ19uZXdfMzdlYjQ1YWFmNWVlYjgyMAASDC4vY29yZV9iZy5qcxtfX3diZ19wdXNoX2M5ZjQ4OTNmYzIwOWY3NjgAIQwuL2NvcmVfYmcuanMaX193Ymdfc2V0X2QyZDMzYjUyNDU4ZTk4NGEAIgwuL2NvcmVfYmcuanMaX193YmdfbmV3X2NkNDM0ODI5MGFmYWU1ODYAEgwuL2NvcmVfYmcuanMhX193YmdfcGFyc2VGbG9hdF83YzYwZGRlZWZhZThkOGY2ABAMLi9jb3JlX2JnLmpzG19fd2JnX2dhbWVfNWU0Y2U2OTUwMzhjY2YwZAAuDC4vY29yZV9iZy5qcx9fX3diZ19tb3ZldGV4dF9iZjAzODM5YTA4ODUzNmI2AC8MLi9jb3JlX2JnLmpzGl9fd2JnX3NldF9lNGI5YTgzM2QyODg3NTlhADIMLi9jb3JlX2JnLmpzHF9fd2JnX0Vycm9yXzIwODQ0NjgwN2QwZDFlMzAADQwuL2NvcmVfYmcuanMrX193YmdfX193YmluZGdlbl9pc19zdHJpbmdfZmM0NTZmZWU1ZDMzMTdkZQAzDC4vY29yZV9iZy5qcydfX3diZ19fX3diaW5kZ2VuX3Rocm93XzRjODhkOGJmMjY0ZmQ5ODQAAQP6A/gDAAABAAIDAgQBAAAFBQUAAQAAAAAFBQkBAAABAQEBAAAAAQIHBAoEFAEAAQEAAQEBBgYAHgAIAwkCAAwBAwMDAwMDAwMDBAoKBwcHAwIBAQEBAQICAgwDAAwIAA0GCAgHHwsgBREAAAgFDwgJBgYCAQgDCAMQAwEBAQMDAwMDAwMDAwMDAwMJAgIDAwQEAgYGFQYICQANFQURBRENBgAFBQYIBgwADQgICAgACAgIAggDAQMDAxAIDAAFAwgNASMHFgsHFiQlACYGFwIEAQAOAAUFCBMGAAIBACcCBhMEBQAJBgAFBAEBAQkCAAEBAQAHCgQBBAEBAgoOAAIEAgQEBAEAAQAEAgIEBAIKAg8oGAkFBQQCBAICBgAIAAgCBQYpAiorLBgAAgEADwYGDwYBAgAEAgQEAhQBAQUABAQCAwMCBgEABAUFCw4LBgIHBAMJAgIBAQcCAQIBAgcCAAAEAAYEBgcKLQcJCQEAAAAAAgIBAgYCAgQCBAICAgAJAgMCAwALBwECAQIHAQIHAQIBAhcBABMAAgACAwMBAwoEBwYBAQQCCQIDAQMDAAYFCAEDAQIBBAAGCgIGBjABBQ4xAQAAAQAAAQIADAIACwgSCAMMAwIAATQHBwU2BzgEGgsLOgcZBwoJPAoKBAQHBwkHBwQCPgsHDhsMBAkCcAFqam8AhAgFAwEAEQYfBH8BQYCAwAALfwBB4KrCAAt/AEG4zMIAC38BQYAICwe8CVIGbWVtb3J5AgAJYXR0YWNrZXJzAGULYm9hcmRfYnl0ZXMAZg1ieXRlc19hZGRyZXNzAGcIY2FuX21hdGUAaQhjYXB0dXJlZABqCGNhcHR1cmVzAGsIY2hlY2tlcnMAbAtjb21tYW5kX2dldABuC2NvbW1hbmRfc2V0AHARY29tbWVudHNfaW5fcGF3bnMAcg1jb21tZW50c191bml0AHMPY29tcGF0X2Rlc2NyaWJlAHQKY29tcGF0X2ZlbgB1C2NvbXBhdF9maW5kAHYLY29tcGF0X2hhc2gAdxVjb21wYXRfbGFja3NfbWF0ZXJpYWwAeAtjb21wYXRfbGlzdAB5FWNvbXBhdF9uYW1lc19jaGVzczk2MAB6C2NvbXBhdF9wbGF5AHsKY29tcGF0X3B1dAB8D2NvbXBhdF9yZWFkX2ZlbgB9DmNvbXBhdF9yZXBlYXRzAH4RY29tcGF0X3NldF9yaWdodHMAfw1jb21wYXRfc3RhdHVzAIABEGNvbXBhdF90YWtlX2JhY2sAgQEHZGlhZ3JhbQCcAQZkaXZpZGUAngEMZHJvcF9zcXVhcmVzAJ8BCmVuX3Bhc3NhbnQAoAEGZW5kaW5nAKEBDmVwZF9vcGVyYXRpb25zAKMBDGV4cGxhaW5fY29kZQCkAQtleHBsYWluX2ZlbgCmAQ9leHBsYWluX3NxdWFyZXMAqAEMZXhwbGFpbl90ZXh0AKkBA2ZlbgCqAQlmaW5kX2NvZGUAqwEMZmluZF9zcXVhcmVzAKwBCWZpbmRfdGV4dACtAQtnaXZlc19jaGVjawCuAQloYWxmbW92ZXMArwETaGFzX21hdGluZ19tYXRlcmlhbACwAQtpbnNwZWN0X2ZlbgCzAQhpc19jaGVjawC0AQxpc19jaGVja21hdGUAtQEHaXNfZGVhZAC2ARhpc19pbnN1ZmZpY2llbnRfbWF0ZXJpYWwAtwEMaXNfcHJvbW90aW9uALgBB2lzX3NpbWQAuQEMaXNfc3RhbGVtYXRlALoBC2xlZ2FsX21vdmVzAMQBBGxvYWQAxQEEbWFrZQDGAQxtb3ZlX3NxdWFyZXMAyAENbW92ZXNfYWRkcmVzcwDJAQVwZXJmdADKAQlwZ25fY2xvc2UAzAEIcGduX2ZlZWQAzgEIcGduX29wZW4AzwEKcGduX3VuZm9sZADRAQlwZ25fd3JpdGUA0wEDcGluANQBDHBvbHlnbG90X2tleQDVAQ9wcmVtb3ZlX3RhcmdldHMA1gEIcmVhZF9mZW4AygMKcmVhZF9zZXR1cADMAwpyZWFkX3N0YXJ0AM0DC3JlcGV0aXRpb25zAM4DA3NhbgDVAwRzYXZlANYDCXNldHVwX2ZlbgDZAxBzaGFyZWRfY29uc3RhbnRzANsDEHNuYXBzaG90X2FkZHJlc3MA3AMDdWNpAOEDBnVubWFrZQDiAw9fX2Fib3J0X2hhbmRsZXIDARVfX2luc3RhbmNlX3Rlcm1pbmF0ZWQDAhVfX3diaW5kZ2VuX2V4dGVybnJlZnMBARFfX3diaW5kZ2VuX21hbGxvYwBHD19fd2JpbmRnZW5fZnJlZQBGEF9fd2JpbmRnZW5fc3RhcnQAAgmzAQEAQQELaUAXESCAAj8+DvAC7gLBAoIBJywuAS0cAMMBwQMm9QEPER8e5gPzA/sDggT6A/ED+wOBBPQDgQTsA4EE9gPnA+MDgwTkA/IDgATwA+sD9QPqA+UD9QPlA+4D+QPpA/UD6AP8A+UDhAT3A/4D/QPsA+0D5gP4A+8D/wOGAZcDhAGaA4UBlAP3AvcCgwHAA8ADlwEbGBkhvwHBAcIBwAEbGBo6PTw7mAE3OTg2EBZIDAFOCvnmCvgDJAAgASgCACAAKAIAKAIAIgAoAgQgACgCCCABKAIEKAIMEQUACxQAIAAoAgAgASAAKAIEKAIMEQAACxEAIABBwPnBAP0AAgD9CwIACxAAIAEgACgCACAAKAIEECILPwECfyAAIAIgAWsiAxBfIAAoAgghBAJAIAEgAkYNACADRQ0AIAAoAgQgBGogASAD/AoAAAsgACADIARqNgIIC2cBBX8jAEEQayIBJAAgAUEEaiAAKAIAIgIgACgCBEEIIAJBAXQiAiACQQhNGyICEBUgASgCBEEBRgRAIAEoAgggASgCDCEFEGQACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALgwEBA38jAEEQayIDJAAgAiABIAJqIgFLBEBBABBkAAsgA0EEaiAAKAIAIgIgACgCBEEIIAEgAkEBdCICIAEgAksbIgEgAUEITRsiARAVIAMoAgRBAUYEQCADKAIIIAMoAgwhBRBkAAsgAygCCCECIAAgATYCACAAIAI2AgQgA0EQaiQAC2YBAX8CfyADQQBIBEBBASEBQQQMAQsCfwJ/IAEEQCACIAFBASADEEUMAQtBASADEM8DCyIERQRAIABBATYCBEEBDAELIAAgBDYCBEEACyEBIAMhBEEICyAAaiAENgIAIAAgATYCAAsRACAAQdD5wQD9AAIA/QsCAAsQACABIAAoAgQgACgCCBAiC4gCAQZ/IAAoAggiBCECAn9BASABQYABSQ0AGkECIAFBgBBJDQAaQQNBBCABQYCABEkbCyIGIAAoAgAgBGtLBH8gACAEIAYQFCAAKAIIBSACCyAAKAIEaiECAkAgAUGAAU8EQCABQT9xQYB/ciEFIAFBBnYhAyABQYAQSQRAIAIgBToAASACIANBwAFyOgAADAILIAFBDHYhByADQT9xQYB/ciEDIAFB//8DTQRAIAIgBToAAiACIAM6AAEgAiAHQeABcjoAAAwCCyACIAU6AAMgAiADOgACIAIgB0E/cUGAf3I6AAEgAiABQRJ2QXByOgAADAELIAIgAToAAAsgACAEIAZqNgIIQQALEAAgAEHc8MEAIAEgAhCUAQsQACAAQfD4wQAgASACEJQBC1QBAX8CQAJAIAAoAgAgACgCCCIDayACSQRAIAAgAyACEBQgACgCCCEDDAELIAJFDQELIAJFDQAgACgCBCADaiABIAL8CgAACyAAIAIgA2o2AghBAAv6AQEDfyMAQRBrIgIkACAAKAIAIQACfyABLQALQRhxRQRAIAEoAgAgACABKAIEKAIQEQAADAELIAJBADYCDCABIAJBDGoCfyAAQYABTwRAIABBP3FBgH9yIQMgAEEGdiEBIABBgBBJBEAgAiADOgANIAIgAUHAAXI6AAxBAgwCCyAAQQx2IQQgAUE/cUGAf3IhASAAQf//A00EQCACIAM6AA4gAiABOgANIAIgBEHgAXI6AAxBAwwCCyACIAM6AA8gAiABOgAOIAIgBEE/cUGAf3I6AA0gAiAAQRJ2QXByOgAMQQQMAQsgAiAAOgAMQQELECILIAJBEGokAAuaAwENfyMAQRBrIgYkAAJAIAEtACUNACABKAIEIQcCQCABKAIQIgggASgCCCIMSw0AIAggASgCDCICSQ0AIAFBFGoiDSABLQAYIgVqQQFrLQAAIQogBUEFSSEOA0AgAiAHaiELAkACQAJ/IAggAmsiBEEHTQRAQQAhA0EAIARFDQEaA0BBASAKIAMgC2otAABGDQIaIAQgA0EBaiIDRw0ACyAEIQNBAAwBCyAGQQhqIAogCyAEEJoBIAYoAgwhAyAGKAIIC0EBRgRAIAEgAiADakEBaiICNgIMIAIgBUkNAiACIAxLDQIgDkUNASAHIAIgBWsiA2ogDSAFEMcBDQIgASgCHCEEIAEgAjYCHCAEIAdqIQkgAyAEayEDDAULIAEgCDYCDAwDC0EAIAVBBEGoocAAEJkBAAsgAiAITQ0ACwsgAUEBOgAlAkAgAS0AJEEBRgRAIAEoAiAhAiABKAIcIQEMAQsgASgCICICIAEoAhwiAUYNAQsgASAHaiEJIAIgAWshAwsgACADNgIEIAAgCTYCACAGQRBqJAALDQAgAUGs9sEAQSAQIgsNACABQcz2wQBBGBAiCxkAIAEoAgAgASgCBCAAKAIAIAAoAgQQlAELGQAgASgCAEHs8cEAQQUgASgCBCgCDBEFAAvRBwEKfwJAAkAgACgCCCIKQYCAgMABcUUNAAJAAkACQAJAIApBgICAgAFxBEAgAC8BDiIIDQFBACECDAILIAJBEE8EQCACIAEgAUEDakF8cSIJayIGaiIIQQNxIQUgASAJRwRAIAEhBANAIAcgBCwAAEG/f0pqIQcgBEEBaiEEIAZBAWoiBg0ACwsgBQRAIAkgCEH8////B3FqIQQDQCADIAQsAABBv39KaiEDIARBAWohBCAFQQFrIgUNAAsLIAhBAnYhBiADIAdqIQcDQCAJIQggBkUNBUHAASAGIAZBwAFPGyILQQNxIQUCQCALQQJ0IglB8AdxIgNFBEBBACEDDAELIAMgCGohDEEAIQMgCCEEA0AgAyAEKAIAIgNBf3NBB3YgA0EGdnJBgYKECHFqIARBBGooAgAiA0F/c0EHdiADQQZ2ckGBgoQIcWogBEEIaigCACIDQX9zQQd2IANBBnZyQYGChAhxaiAEQQxqKAIAIgNBf3NBB3YgA0EGdnJBgYKECHFqIQMgBEEQaiIEIAxHDQALCyAGIAtrIQYgCCAJaiEJIANBCHZB/4H8B3EgA0H/gfwHcWpBgYAEbEEQdiAHaiEHIAVFDQALIAVBAnQhBSAIIAtB/AFxQQJ0aiEEQQAhAwNAIAMgBCgCACIDQX9zQQd2IANBBnZyQYGChAhxaiEDIARBBGohBCAFQQRrIgUNAAsgA0EIdkH/gfwHcSADQf+B/AdxakGBgARsQRB2IAdqIQcMBAsgAkUNAyABIQQgAiEDA0AgByAELAAAQb9/SmohByAEQQFqIQQgA0EBayIDDQALDAMLIAEgAmohBkEAIQIgASEDIAghBQNAIAMiBCAGRg0CAn8gBEEBaiAELAAAIgNBAE4NABogBEECaiADQWBJDQAaIARBBEEDIANBb0sbagsiAyAEayACaiECIAVBAWsiBQ0ACwtBACEFCyAIIAVrIQcLIAcgAC8BDCIDTw0AIAMgB2shCEEAIQRBACEGAkACQAJAIApBHXZBA3FBAWsOAgABAgsgCCEGDAELIAhB/v8DcUEBdiEGCyAKQf///wBxIQkgACgCBCEFIAAoAgAhAANAIARB//8DcSAGQf//A3FJBEBBASEDIARBAWohBCAAIAkgBSgCEBEAAEUNAQwDCwtBASEDIAAgASACIAUoAgwRBQANASAIIAZrQf//A3EhAUEAIQQDQCABIARB//8DcU0EQEEADwsgBEEBaiEEIAAgCSAFKAIQEQAARQ0ACwwBCyAAKAIAIAEgAiAAKAIEKAIMEQUAIQMLIAML3gMCCH8BfkErQYCAxAAgACgCCCIDQYCAgAFxIgQbIQkgA0GAgIAEcUEXdiEKAkAgBEEVdiACaiIEIAAvAQwiB0kEQAJAAkAgA0GAgIAIcUUEQCAHIARrIQdBACEEAkACQAJAIANBHXZBA3FBAWsOAwABAAILIAchBAwBCyAHQf7/A3FBAXYhBAsgA0H///8AcSEIIAAoAgQhBiAAKAIAIQADQCAFQf//A3EgBEH//wNxTw0CQQEhAyAFQQFqIQUgACAIIAYoAhARAABFDQALDAQLIAAgACkCCCILp0GAgID/eXFBsICAgAJyNgIIQQEhAyAAKAIAIgYgACgCBCIIIAkgChAkDQMgByAEa0H//wNxIQQDQCAFQf//A3EgBE8NAiAFQQFqIQUgBkEwIAgoAhARAABFDQALDAMLQQEhAyAAIAYgCSAKECQNAiAAIAEgAiAGKAIMEQUADQIgByAEa0H//wNxIQFBACEFA0AgASAFQf//A3FNBEBBAA8LIAVBAWohBSAAIAggBigCEBEAAEUNAAsMAgsgBiABIAIgCCgCDBEFAA0BIAAgCzcCCEEADwtBASEDIAAoAgAiBCAAKAIEIgAgCSAKECQNACAEIAEgAiAAKAIMEQUAIQMLIAMLOAACQCACQYCAxABGDQAgACACIAEoAhARAABFDQBBAQ8LIANFBEBBAA8LIAAgA0EAIAEoAgwRBQAL9wMBB38gASgCBCIFBEAgASgCACEEA0ACQCADQQFqIQICfyACIAMgBGotAAAiB8AiCEEATg0AGgJAAkACQAJAAkACQAJAAkACQAJAAkAgBy0A5fNBQQJrDgMAAQIMC0GUocAAIAIgBGogAiAFTxssAABBQE4NCyADQQJqDAoLQZShwAAgAiAEaiACIAVPGywAACEGIAdB4AFrDg4BAwMDAwMDAwMDAwMDAgMLQZShwAAgAiAEaiACIAVPGywAACEGIAdB8AFrDgUEAwMDBQMLIAZBYHFBoH9HDQgMBgsgBkGff0oNBwwFCyAIQR9qQf8BcUEMTwRAIAhBfnFBbkcNByAGQUBODQcMBQsgBkFATg0GDAQLIAhBD2pB/wFxQQJLDQUgBkFATg0FDAILIAZB8ABqQf8BcUEwTw0EDAELIAZBj39KDQMLQZShwAAgBCADQQJqIgJqIAIgBU8bLAAAQb9/Sg0CQZShwAAgBCADQQNqIgJqIAIgBU8bLAAAQb9/Sg0CIANBBGoMAQtBlKHAACAEIANBAmoiAmogAiAFTxssAABBQE4NASADQQNqCyIDIgIgBUkNAQsLIAAgAzYCBCAAIAQ2AgAgASAFIAJrNgIEIAEgAiAEajYCACAAIAIgA2s2AgwgACADIARqNgIIDwsgAEEANgIAC44FAgd/AX4jAEHQAGsiAiQAIAJBCGogACgCACIDELwCIAIgAikDCDcCKCACQQM2AjQgAiACQShqNgIwQQEhBAJAIAEoAgAiBSABKAIEIgZBh6HAACACQTBqEJQBDQACQAJAAkACQEECIANBAmsgA0ECSRsiA0ECaw4DAAICAQsgACABECdFDQIMAwsgAkL/////DyAAKQMIIgkgCUL/////D1obpyIBQZAcbjYCFCACIAFBPG4iA0E8cDYCHCACIAEgA0E8bGs2AiggAkEBNgJEIAJBATYCPCACQQE2AjQgAiACQShqNgJAIAIgAkEcajYCOCACIAJBFGo2AjAgBSAGQaTwwQAgAkEwaiIBEJQBDQIgACgCECIAQcCEPUkNASABIABBwIQ9bkHoBxDDAiAFIAIoAjQiACACKAI4IAYoAgwRBQAgAigCMCAAQQFBARBTDQIMAQsgACgCDCIERQ0AIAAoAggiASAEQQNsaiEHIANBA0chCEEAIQADQCACIABBAEc2AhggAkHcwcAAQQEgABs2AhRBASEEQQAhAyAIRQRAQQIhAyABQQJqLQAAQQF0Qf4AcUHk8cAAaiEECyACIAM2AiAgAiAENgIcIAIgAS0AAC0AxMJANgIkQQEhBCABQQFqLQAAIQMgAkECNgIsIAIgA0EBdEH+AHFB5PHAAGo2AiggAkEDNgJMIAJBAzYCRCACQRI2AjwgAkEDNgI0IAIgAkEcajYCSCACIAJBKGo2AkAgAiACQSRqNgI4IAIgAkEUajYCMCAFIAZBgIbAACACQTBqEJQBDQIgAEEBayEAIAFBA2oiASAHRw0ACwsgBUHxr8AAQQEgBigCDBEFACEECyACQdAAaiQAIAQLtgMDBH8CfgF8IwBBMGsiAiQAQQEhBQJAAkAgACgCAEEBRgRAIAIgACgCBCIDQR92NgIIIAJB9MHAAEEBIANBAEgbNgIEIAIgAyADQR91IgRzIARrNgIQIAJBATYCJCACQQM2AhwgAiACQRBqNgIgIAIgAkEEajYCGCABKAIAIgMgASgCBCIBQYWGwAAgAkEYahCUAUUNAQwCCyACQX8gACsDCCIImUQAAAAAAIjDQKJEAAAAAAAA4D+g/AciBkKQzgCAIgenIAZC///////hCVYbNgIAIAJBBGoiBCAGIAdCkM4Afn2nQZDOABDDAiACIAZCAFIgCEQAAAAAAAAAAGNxIgM2AhQgAkH0wcAAQQEgAxs2AhAgAkECNgIsIAJBATYCJCACQQM2AhwgAiAENgIoIAIgAjYCICACIAJBEGo2AhggASgCACIDIAEoAgQiAUGBhsAAIAJBGGoQlAEgAigCBCACKAIIQQFBARBTDQELQQAhBSAAKAIQQQFHDQAgAiAAKAIUNgIEIAJBATYCHCACIAJBBGo2AhggAyABQaSGwAAgAkEYahCUASEFCyACQTBqJAAgBQukMQMRfwt+AnsjAEHwAmsiAyQAIAAoAgAhAgJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtACwiBkEBa0EAIAZBAUsbQQFrDgIBFAALIANBOGogAUEw/AoAACADLQBIIgkOAwICBAELIAAoAgghCyAAKAIEIQ4gAi0AoARFBEAgAhDMAgsgAigCqAQEQCADQQg6AEggA0EANgJEIANCgYCAgBA3AjwgA0G8qsAANgI4IAMgAigCnAQ2AmQgAyAC/QACjAT9CwJUIAJBvarAAEErIANBOGoQ1AIQ0AILIAIgAigC/AM2ApADIANB+AFqIAJBnANqQeQA/AoAACACQgA3A/gDIAJBAjoA9AMgAkECOgDMAyACQQA2AqQDIAJCgICAgMAANwKcAwJAIAMtAKgCIghBAkcEQCADLQDQAiIEQQJHDQELIAMoAvwBIQYMEgsgA0HsAGogAkGoA2pBJPwKAAAgAyACLQDPAzoAaiADIAIvAM0DOwFoIANBqAFqIAJB0ANqQST8CgAAIAMgAi0A9wM6AJIBIAMgAi8A9QM7AZABIAMoAtgCIQUgAygC1AIhASADKAKAAiIHIAMoAvgBRgRAIANB+AFqEE0LIAMoAvwBIgYgB0EDdGoiACAFNgIEIAAgATYCACAHQQFqIgVBA3QhCUEAIQEgBQRAIAYoAgAhCiAHBEAgBkEIaiEAIAlBCGtBA3YhAQNAIAogACgCACIHIAcgCksbIQogAEEIaiEAIAFBAWsiAQ0ACwtBACEBIAYhACAFIQcDQCABIABBBGooAgBqIAAoAgBrQQFqIQEgAEEIaiEAIAdBAWsiBw0ACwsgA0HQAWogAUEBQQFBARBYIAMoAtQBIREgAygC0AFBAUYNBCADKALYASEQIAUEQCAGIAlqIQ9BACAKayEMIAYhBQNAIAUoAgQiEiAFKAIAIgBPBEAgEiAAayEHIAAgDGohAANAIAcEQCAAIAFPDRQgACAQaiINLQAAIA1BAToAACAHQQFrIQcgAEEBaiEARQ0BDBQLCyASIAprIgAgAU8NEiAAIBBqIgctAAAgB0EBOgAADRILIAVBCGoiBSAPRw0ACwsgESAQQQFBARBTQeiqwAAhAUHFAAwQCyAJQQxGDQEgAi0AoARFBEAgAhDMAgsgAigCqAQhAAJAAkACQCAJQQhrDgIAAQILIABFDQ4gAiAAQQFqIgBBfyAAGzYCqAQMDwsgAARAIAIgAEEBazYCqAQMDwsgAi0AmAENDiACQaypwABBHiABQcqpwABBCRDXAhDQAgwOCyAADQ0gCUEKRg0EIAlBA0cNDSADKAJMIghFDQ0gAi0AmQFBAXENDSADKAJQIQAgAi0AogJBB0cNCyACLQCYAUEBcQ0LIAIoApwDIAJBoANqKAIAQQRBCBBTIAJCADcD+AMgAkECOgD0AyACQQI6AMwDIAJBADYCpAMgAkKAgICAwAA3ApwDIAhBAkkNCyAARQ0LIAggAigCkANrQQFLDQsgAkGgAWoQ2AINCyACQfCowABBEyABQYOpwABBKRDXAhDQAgwLCyACLQC0BA0RIAIoAugBIgUgAigCCCIATw0EIAIoAgwiACADKAJEIgsgAygCPCIPakkNBSACQaABaiADKAJAIQYgAygCOCEOIAIgBUEBajYC6AFBACEAAkAgD0EGRw0AIA41AAAgDkEEajMAAEIghoRC0srNq8eNHVINACADQRhqIAYgCxD9AiADKAIYIgVFDQAgBUEAIAUgAygCHCIHEPoCGyEACyAOIA8gACAGIAAbIAcgCyAAGxDaAgJAAkACQAJAIA9BA0cNAEEAIQADQCAAQQNHBEAgACAOaiEEIABBzqbAAGohBSAAQQFqIQBBIEEAIAQtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXFBIEEAIAUtAAAiBEHBAGtB/wFxQRpJGyAEckH/AXFGDQEMAgsLIAYhACADQfgBagJ/QQAgC0UNABpBACALayEKIAAgC2ohBAJAA0AgAC0AAEEJayIFQRdNQQBBASAFdEGbgIAEcRtFBEAgCkEBaiEIIAYgC2pBAWshBUEAIQcDQCAFIAdqLQAAQQlrIgRBF0sNA0EBIAR0QZuAgARxRQ0DIAcgCEYgB0EBayEHRQ0AC0EADAMLIABBAWohACAKQQFqIgoNAAsgBCEAQQAMAQsgByAKawsiB0EAQQFBARBYIAMoAvwBIQggAygC+AFBAUYNCiADKAKAAiEFAkAgB0UiBA0AIAQNACAFIAAgB/wKAAALIAIpAqQBIRMgAiAHNgKoASACKAKkASENIAIgBTYCpAEgAigCoAEhDCACIAg2AqABIAIgAf0AAhz9CwKsASACIAEoAiw2ArwBIAxBgICAgHhGDQAgE0IgiKchCQJ/IAtFBEAgBiEAQQAMAQtBACALayEKIAYgC2ohBCAGIQACQANAIAAtAABBCWsiBUEXTUEAQQEgBXRBm4CABHEbRQRAIApBAWohCCAGIAtqQQFrIQVBACEHA0AgBSAHai0AAEEJayIEQRdLDQNBASAEdEGbgIAEcUUNAyAHIAhGIAdBAWshB0UNAAtBAAwDCyAAQQFqIQAgCkEBaiIKDQALIAQhAEEADAELIAcgCmsLIAlHDQEgE6cgACAJEMcBIAwgDUEBQQEQUw0CCyAPQQdHDRRBACEAA0AgAEEHRg0DIAAgDmohBCAAQdGmwABqIQUgAEEBaiEAQSBBACAELQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxQSBBACAFLQAAIgRBwQBrQf8BcUEaSRsgBHJB/wFxRg0ACwwUCyAMIA1BAUEBEFMLQf+mwABBIyABENQCIQAMCgsgBiEAIANB+AFqAn9BACALRQ0AGkEAIAtrIQcgACALaiEEAkADQCAALQAAQQlrIgVBF01BAEEBIAV0QZuAgARxG0UEQCAHQQFqIQggBiALakEBayEFQQAhCgNAIAUgCmotAABBCWsiBEEXSw0DQQEgBHRBm4CABHFFDQMgCCAKRiAKQQFrIQpFDQALQQAMAwsgAEEBaiEAIAdBAWoiBw0ACyAEIQBBAAwBCyAKIAdrCyIFQQBBAUEBEFggAygC/AEhByADKAL4AUEBRg0HIAMoAoACIQgCQCAFRSIEDQAgBA0AIAggACAF/AoAAAsgAikCxAEhEyACIAU2AsgBIAIoAsQBIQUgAiAINgLEASACKALAASEIIAIgBzYCwAEgAiAB/QACHP0LAswBIAIgASgCLDYC3AEgCEGAgICAeEYNESATpyATQiCIpxCJAyEEIAYgCxCJAyAIIAVBAUEBEFNB/wFxIARB/wFxRg0RQdimwABBJyABENQCIQAMCQsgAiACLQC0BCADLQBJIgBBDnFBCkZyOgC0BCADIAA6ANABIAMgAjYCgAIgAyADQThqNgL8ASADIANB0AFqNgL4ASACLQCYAQ0QAkAgAi0AmQFBAUYEQCAAQQVrDgcSAQkJCQEJAQsgAEELSw0AQQEgAHRBgBdxDQgLIAItAKAEQQNGBEAgAkGABGogARDhAgwRCyACIANB+AFqEM8CIANBOGoQzgIMEAsgAi0AoAQNCiACQRBqIAMoAjggAygCPBDeAgwPCyADKALYARogERBkAAsgAiADKQJMNwKsBAwIC0G8p8AAQRogAEHWp8AAQQMgARDWAiEADAQLQaKnwABBGiAAQdulwABBBCABENYCIQAMAwsgAygCgAIaIAgQZAALIAMoAoACGiAHEGQACyACIANB+AFqEM8CENACDAgLIAIgABDQAgwHCyAAQQJPDQECQCACKAL8AyIFBEAgCCAFa0ECSQ0BIAIoAvgDIQYgAigCpAMiBCACKAKcA0YEQCACQZwDahBNCyACKAKgAyAEQQN0aiIAIAU2AgQgACAGNgIAIAIgBEEBajYCpAMgAiACKAKUATYC3AMgAiACKAJ8NgLYAyACIAIoAogBNgLUAyACIAg2AtADIAIgAf0AAhz9CwLgAyACIAEoAiw2AvADIAIgAi0AmAE6APQDIANB0AFqIgUgAkGoA2oiBEEo/AoAACADQfgBaiIGIAJB0ANqQSj8CgAAIANBqAFqIgAgBiAFIAMtAPQBQQJGG0Eo/AoAACAEIABBKPwKAAALIAIgCDYC+AMLIAIgCDYC/AMMAQsgAkEBNgKoBCACIAH9AAIc/QsCjAQgAiABKAIsNgKcBAsCQAJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAi0AoARBAWsOBAEADxAZCyACQQE6AKAEIAItALgEIQQgAi0AoQQhACADIAMpAjg3AoACIANBATYC/AEgAyAAOgCoASADIANBqAFqNgL4ASADQdABaiADQfgBakECEFogAygC1AEhBSAJQQRGBEAgA0EQaiACQagCaiIGIAUgAygC2AEiACAEQQAQmAIgAy8BEA0CIANBCGogBiAFIABBB0EAEJgCIAMvAQgNAgsgAygC0AEgBUEBQQEQUyADQThqIQELIAJBqAJqIQ0gAkGIAmohBSACQYABaiEIIAJBEGohBCACKAKUAyACKAKIASIAIAIoApgDRnEhBiABLQAQQQJrDgkBBAUHBgkCAwoXC0HMocAAQRcgAUHjocAAQScQ1wIhACADKALQASAFQQFBARBTDBELIAQgASgCACABKAIEEN4CDBULAkAgAigCqAQiBiACKAIEIgBNBEAgAi0AogIiCUEHRg0BIAIvAaACIQQgAikDmAIhGyACKQOQAiEcIAIvAYgCIQwgA0H4AWogBUH4APwKAAAgAigCiAMiASACKAKAA0YEQCMAQRBrIgYkACAGQQhqIAJBgANqIgAgACgCAEEBQQhB+AAQVSAGKAIIIgBBgYCAgHhHBEAgBigCDBogABBkAAsgBkEQaiQACyACKAKEAyABQfgAbGogA0H4AWpB+AD8CgAAIAIgAUEBajYCiAMgAi0A/gIiB0EBcyEFAkAgDEGAIE8EQCANIAUgDBClAwwBCyACIAIpA6gCIhRCASAMrSIThiIXQgEgDEEGdiIBrSIVhoQiGIUgFEJ+IBOJIhODIAcbNwOoAiACIBMgAikDsAIiE4MgEyAYhSAHGzcDsAIgAiAXQgBBBUEGIAIpA9ACIhYgAikDyAIiGYMiEyACKQPYAiIahCAViEIChkIEgyAWIBmFIBWIQgGGQgKDhCIdIAIpA8ACIhQgEyAWhYQgGoQgFYhCAYOEIhOnIBNCBlobIB1CBlEbIgZBBUYbIBogGEJ/hSITg4Q3A9gCIAIgBkEFdCIA/QAE4OxAIBf9EiIf/U4gGf0SIBb9HgEgE/0SIh79Tv1Q/QsDyAIgAiAC/QADuAIgFP0eASAe/U4gAP0ABNDsQCAf/U79UCIe/VsDwAIBIAIgHv1bA7gCACACIAIpA/ACIAZBCnRBgARBACAHG3JB8L7BAGoiACABQQN0aikDACAAIAxBP3FBA3RqKQMAhYU3A/ACCyAJQQZHBEAgCSAJQQNLayIAQQVPDRAgAiAAQQN0aiIGQgEgDEEGdiIAQQdxIAxBOHFyIABBP3EgDEGA4ANxQYDAAUYbIgGthiITIAYpA7gChTcDuAIgDSAHQQN0aiIAIAApAwAgE4U3AwAgAiACKQPIAiATQgAgCUEERhuFNwPIAiACIAIpA/ACQQBBwAAgBxsgAXJBA3QgCUEKdHIpA/C+QYU3A/ACCyACIAU6AP4CIAIgBDsB/AIgAiAbNwPoAiACIBw3A+ACIAJBBzoAogIgAiACKAL4AiIAIABBAEdrNgL4AiACKAKIASIAIAIoAoABRgRAIAgQTAsgAigChAEgAEEBdGpBgIACOwEAIAIgAEEBajYCiAEMFgsgAkGBqsAAQSUgAEGmqsAAQQUgARDWAhDQAgwVCyAEQdOpwABBLiABENQCIAEQ3wIgAiAGNgKkBCACQQM7AaAEDBQLIAUQ3AIgAigCiAEiACACKAKAAUYEQCAIEEwLIAIoAoQBIABBAXRqQYGAAjsBACACIABBAWo2AogBDBMLIAYgASgCGEVxDQwgAiAANgKYAyACQQE2ApQDIAIoAqgERQ0GIAItAKICQQdHDRJBACEAAkAgAkH+AmotAAANACABLQAQQQNHDQAgASgCGEECSQ0AQQFBACABQb6iwABBOxDXAiEACyAADAcLIANB+AFqIA0gASACLQC4BBDSAiADLwH4AQ0JIAL9AAPgAiEeIAIvAfwCIQEgDSADLwH6ASIGEKIDIQAgAiABOwGgAiACIB79CwOQAiACIAY7AYgCIAIgADoAogIgAigCiAEiACACKAKAAUYEQCAIEEwLIAIoAoQBIABBAXRqIAY7AQAgAiAAQQFqNgKIAQwRCyANEOoBQgBSDQELIAQgAS0AERDgAgwPCyAEIAEtABIQ4AIMDgsgBg0HIAEoAgQEQCACIAEoAgAtAAA6AKEEIAJBAjoAoAQgBCABLQAREOACDA4LQQBBAEGsqsAAEJUBAAsgAigCqARFDQwgASgCFCEGIAEoAhgiAEEBRwRAIAQgBiAAEN4CDA0LIAYtAABBKkYNDCAEIAZBARDeAgwMCyACQfgCaigCACEGIAJB4ABqKAIAIQBBACEEAkAgAkH+AmotAAANACAGIABBAWpNDQAgAS0ALEEBcUUNACABLQAQQQNHDQAgASgCFEEBRw0AIAEoAhhFDQBBiqLAAEE0IAEQ1AIhBAsgBAsiAA0FDAoLIAIoAqgEIAIoAqQETwRAIAJBgARqIAEQ4QIMCgsgAigCiAQhASACQQA2AogEIAIoAoAEIAIoAoQEIQYgAkKAgICAEDcDgAQgAkEQaiAGIAEQ3gICQCACLQCgBEEDRw0AIAItAKEEQQFxRQ0AIAJBiAJqENwCIAIoAogBIgEgAigCgAFGBEAgAkGAAWoQTAsgAigChAEgAUEBdGpBgYACOwEAIAIgAUEBajYCiAELIAJBAToAoAQgBkEBQQEQUwwJCyAJQQRHDQggAkEFOgCgBCADQfgBaiACQagCaiABIAItALgEENICIAMvAfgBQQFHDQgLIAMoAvwBIQAMAgsgAEEFQZDuwAAQlQEACyANIAEgAi0AuAQQ0wIhAAsgAiAAIANBOGoQzgIMBAsgESAQQQFBARBTIAMoAtQCQQFHDQEgAygC2AJBAkkNASADQewAaiADQagBakEk/AoAACADIAMtAJIBOgBqIAMgAy8BkAE7AWhBiqLAACEBIAQhCEE0CyEFIANB0AFqIANB7ABqQST8CgAAIAMgAy8BaDsA9QEgAyADLQBqOgD3ASADIAg6APQBIAhBAXENACADKALUASIAIAIoAogBTQRAIAIgADYCiAELIAMoAtgBIgAgAigCfE0EQCACIAA2AnwLAkAgAygC3AEiCCACQYwBaiIEKAIIIgBLDQAgBCAINgIIIAAgCEYNACAAIAhrIQAgBCgCBCAIQQJ0aiEIA0AgCCgCABCNASAIQQRqIQggAEEBayIADQALCyADQQE2AqQBIAMgA0HQAWo2AqABIANBlAFqQYCgwAAgA0GgAWoQYUETIAEgBRDeASADKAKYASIBIAMoApwBIAMoAugBIAMoAuwBENUCIQAgAigClAEiBSACKAKMAUYEQCAEEFALIAIoApABIAVBAnRqIAA2AgAgAkEBOgCYASACIAVBAWo2ApQBIAMoApQBIAFBAUEBEFMLIAJBEGohCCADKAL4ASAGQQRBCBBTAkAgAigCrAQiB0UNACACKAKwBCEJAkAgAi0A4gFBEHFFDQAgAigCgAIiAEUNACAAQQN0IQEgAigC/AEhACACQfQBaiEFIAJB8AFqIQQDQAJAAkAgACgCAEHS6tEzRw0AIANBMGogBCgCACAFKAIAIABBBGooAgAQ2wIgAygCNEEGRw0AIAMoAjAiBigAAEHSys2rB3MgBkEEai8AAEHs6AFzckUNAQsgAEEIaiEAIAFBCGsiAQ0BDAILCyADQShqIAJB8AFqKAIAIAJB9AFqKAIAIAAoAgRBB2oQ2wIgAygCKCEBAkACQCADKAIsIgAOAgIAAQsgAS0AAEE/Rg0BCyAJQQFGBEAgBy0AAEEqRg0CCyAAIAlGBEAgASAHIAkQxwFFDQILIANBIGogASAAEP0CAkAgAygCICIARQ0AIAMoAiQgCUcNACAAIAcgCRDHAUUNAgsgCCAHIAkQ3gIMAQsgAkGgAWpBx6bAAEEGIAcgCRDaAgtBACEAA0AgACACaiIEQewBaiIBKAIAIQYgASAEQegAaiIBKAIANgIAIAEgBjYCACAAQQRqIgBBDEcNAAsgDiAIIAsoAhARAQALIAIQzQILIANB8AJqJAALtAgCB38BfiMAQdAAayIDJAAgACgCACECIAMgACgCDDYCDCADIAApAgQ3AgQCQAJAAkACQAJAAkAgAS0AECIFQQJrDgIBAgALIAIoAiBFDQQMAwsgAigCICIARQ0DDAELIAIoAiAiAEUNAiABKAIUDQELIABBwABHDQELIAIoAiAhByACQQA2AiAgAikCGCEJIAJCgICAgMAANwIYIAMgBzYCGCADIAk3AxACQAJAAkAgBwRAIAMoAhQhACAFQQRGBEAgASgCACABKAIEEOsCIQQgAC0AIEEDRgRAIARFDQUgACgCFCEEAkAgACgCJCIGQQFGIAAoAihBAU1xRQRAIAIoAiwiCEUNByAGIAhrQQJJDQEgBCACKAI0a0EBTQ0BDAcLIAQgAigCNEcNBiACKAIsDQYgAi0APEEBcQ0GCyAAKAIIIQQgACgCBCEGIAMgACgCHDYCMCADIAD9AAIM/QsDICACIAYgBCADQSBqIANBBGoQ6AIMBQsgBA0EIAEtACxBAXFFDQQMAwsgAC0AIEEDRw0BDAMLQQBBAEGow8AAEJUBAAsCQAJAIAVBDU0EQEEBIAV0QYfQAHENAyAFQQRGDQEgBUEMRg0CCyACQSRqIAEQ6gJFDQMMAgsgAS0ALEEBRw0CDAELIAEtABEiBEEKSw0BQQEgBHRBkwhxRQ0BCyAAQQE2AiggAEHNpsAANgIkIABBCjoAIAsgAEEgaiEAIAdBLGwhByADQTxqIQQgA0EwaiEGA0AgBiAAKAIINgIIIAYgACkCADcCACAEIABBFGsiCP0AAgD9CwIAIAQgCCgCEDYCECADQgE3AiggAyAAQRxrKQIANwIgIAIgA0EgaiADQQRqEOkCIABBLGohACAHQSxrIgcNAAsgA0EQahCLAQsCQAJAAkACQAJAAkACQCACLQA4QQJrDgMBAQACCyAFQQNHDQEgAigCKA0BDAILIAVBBGtBA08NACABKAIEIgAgAigCFEcNACABKAIAIAIoAhAgABDHAQ0AIAItADtBAXFFDQELIAIoAiBFDQELIAEoAgAhACADQSBqIAEoAgQiBUEAQQFBARBYIAMoAiQhByADKAIgQQFGDQIgAygCKCEEAkAgBUUiBg0AIAYNACAEIAAgBfwKAAALIAIoAiAiBiACKAIYRgRAIwBBEGsiACQAIABBCGogAkEYaiIIIAgoAgBBAUEEQSwQVSAAKAIIIghBgYCAgHhHBEAgACgCDBogCBBkAAsgAEEQaiQACyACKAIcIAZBLGxqIgAgBTYCCCAAIAQ2AgQgACAHNgIAIAAgAUEcaiIF/QACAP0LAgwgACAFKAIQNgIcIAAgAUEQaiIBKQIANwIgIAAgASgCCDYCKCACIAZBAWo2AiAMAQsgAiABIANBBGoQ6QILIANB0ABqJAAPCyADKAIoGiAHEGQAC1wBAn8jAEEQayICJAAgAkEEakEBIAEgASgCeCIBQfgASyIDG0EAIAEgAxsQmwEgAigCCCEBIABBACACKAIMIAIoAgQiAxs2AgQgAEEBIAEgAxs2AgAgAkEQaiQAC1sBAn8jAEEQayICJAAgAkEEakEBIAEgASgCCCIBQQhLIgMbQQAgASADGxCbASACKAIIIQEgAEEAIAIoAgwgAigCBCIDGzYCBCAAQQEgASADGzYCACACQRBqJAALGAAgAUHf8cAAQdrxwAAgAC0AABtBBRAiCy8BAX8jAEEQayICJAAgAkEIaiAALQAAELUDIAEgAigCCCACKAIMECIgAkEQaiQACxoAIAEgAC0AAEEBdEH+AHFB5PHAAGpBAhAiC/8CARJ/IAEtADEiAkENa0EFIAJBDEsiBBtBAnRB/AdxIQMgASgCGCEFIARFBEAgAkECdCICKAKo/EEhByACKAL0+0EhCAsgAygCzPtBIQQgAygCpPtBIQMgASgCCCEJIAEoAgQhCiABLQAwQQJ0IgIoAvz8QSELIAIoAtz8QSEMIAEtAC8hDSABLQAuIQ4gAS0ALSEPIAEtACwhECABKAIUIREgASgCECESAkAgBUGAgICAeEYEQEEAIQIMAQsgASgCICETIAEoAhwhAiABKAIoIQUgASgCJCEBQQEhBgsgACAINgI0IAAgBzYCMCAAIAk2AiQgACAKNgIgIAAgAzYCHCAAIAQ2AhggACALNgI8IAAgDDYCOCAAIBE2AiwgACASNgIoIABBAjYCRCAAIBA2AgAgACATNgJMIAAgAjYCSCAAIAU2AhQgACAGNgIQIAAgATYCDCAAIAY2AgggACAPNgIEIAAgDUEBdEH+AHFB5PHAAGpBACAOQQFxGzYCQAspAQF/IAAoAgghAyABIAIQQiEBIAAoAgQgAyABELwBIAAgA0EBajYCCAsYACADIAQQQiEDIAAgASACENgDIAMQ1wMLFwAgA7gQQSEDIAAgASACENgDIAMQ1wMLLgACfyAEBEAgBCAFEEIMAQtBgQhBgAggAC0AABsLIQQgASACIAMQ2AMgBBDXAwsaACAAIAEgAhDYA0GCCEGDCCADQQFxGxDXAwubAQEEfyMAQRBrIgckABC7ASEIAn8CQCAGBEAgBkHQAGwhCUEAIQYDQCAHQQhqIAUgARDFAyAHKAIMIQogBygCCEEBcQ0CIAggBiAKELwBIAZBAWohBiAFQdAAaiEFIAlB0ABrIgkNAAsLIAIgAyAEENgDIAgQ1wNBAAwBCyAIEJMBQQELIQUgACAKNgIEIAAgBTYCACAHQRBqJAALCQAgAEEANgIAC0sAIAAoAgBBgICAgHhHBEAgASgCACAAKAIEIAAoAgggASgCBCgCDBEFAA8LIAEoAgAgASgCBCAAKAIMKAIAIgAoAgAgACgCBBCUAQuSAQICfwF+IwBBIGsiAiQAIAEoAgBBgICAgHhGBEAgASgCDCEDIAJBADYCHCACQoCAgIAQNwIUIAJBFGpB8PjBACADKAIAIgMoAgAgAygCBBCUARogAiACKAIcIgM2AhAgAiACKQIUIgQ3AwggASADNgIIIAEgBDcCAAsgAEHc+sEANgIEIAAgATYCACACQSBqJAAL7AECAn8BfiMAQTBrIgIkACABKAIAQYCAgIB4RgRAIAEoAgwhAyACQQA2AiwgAkKAgICAEDcCJCACQSRqQfD4wQAgAygCACIDKAIAIAMoAgQQlAEaIAIgAigCLCIDNgIgIAIgAikCJCIENwMYIAEgAzYCCCABIAQ3AgALIAEoAgghAyABQQA2AgggASkCACEEIAFCgICAgBA3AgAgAiADNgIQIAIgBDcDCEEEQQwQzwMiAUUEQEGgzMIAQQE6AAAACyABIAIoAhA2AgggASACKQMINwIAIABB3PrBADYCBCAAIAE2AgAgAkEwaiQACxwAIAEoAgAgACgCACAAKAIEIAEoAgQoAgwRBQALDAAgACABKQIANwMACxMAIABBzPrBADYCBCAAIAE2AgALSQECfyABKAIEIQIgASgCACEDQQRBCBDPAyIBRQRAQaDMwgBBAToAAAALIAEgAjYCBCABIAM2AgAgAEHM+sEANgIEIAAgATYCAAsSACAAQQh0IABBgP4DcUEIdnILBAAgAAuDAgEHfyMAQRBrIgMkAEEKIQIgACgCACIEIQAgBEHoB08EQANAIANBBmogAmoiBUEEayAAIgYgAEGQzgBuIgBBkM4AbGsiB0H//wNxQeQAbiIIQQF0LwCd8kE7AAAgBUECayAHIAhB5ABsa0H//wNxQQF0LwCd8kE7AAAgAkEEayECIAZB/6ziBEsNAAsLIABBCUsEQCACQQJrIgIgA0EGamogACAAQf//A3FB5ABuIgBB5ABsa0H//wNxQQF0LwCd8kE7AAALQQAgBCAAG0UEQCACQQFrIgIgA0EGamogAEEBdC0AnvJBOgAACyABIANBBmogAmpBCiACaxAjIANBEGokAAsWAgFvAX8gABAAIQEQQyICIAEmASACCxYBAW8gACABEAEhAhBDIgAgAiYBIAAL2wIBBX8jAEEQayIDJAACQEGkzMIAKAIADQBBpMzCAEF/NgIAQbDMwgAoAgAiAUGszMIAKAIAIgBGBEAgASEAQajMwgAoAgAiAiABRgRA0G9BgAEgASABQYABTRsiAPwPASICQX9GDQICQEG0zMIAKAIAIgRFBEBBtMzCACACNgIADAELIAEgBGogAkcNAwsgAEGozMIAKAIAIgIgAWtLBEAgA0EEaiACQeSqwgAoAgAgACABaiICQQRBBBBUIAMoAgQNA0HkqsIAIAMoAgg2AgBBqMzCACACNgIAC0GszMIAKAIAIQALIAAgAk8NAUHkqsIAKAIAIABBAnRqIAFBAWo2AgBBrMzCACAAQQFqIgA2AgALIAAgAU0NAEGwzMIAQeSqwgAoAgAgAUECdGooAgA2AgBBpMzCAEGkzMIAKAIAQQFqNgIAQbTMwgAoAgAgA0EQaiQAIAFqDwsAC3ABAX8CQCAAQYQITwRAIADQbyYBQaTMwgAoAgANASAAQbTMwgAoAgAiAUkNASAAIAFrIgBBrMzCACgCAE8NAUHkqsIAKAIAIABBAnRqQbDMwgAoAgA2AgBBsMzCACAANgIAQaTMwgBBADYCAAsPCwALMgEBfyACIAMQzwMiBARAIAMgASABIANLGyIBBEAgBCAAIAH8CgAACyAAIAIQ0AMLIAQLDgAgAQRAIAAgAhDQAwsLOgEBfwJAIAFpQQFHDQAgAUEAIABBgICAgHggAWtNGyICRQ0AIAAEQCACIAAQzwMiAUUNAQsgAQ8LAAsCAAusAQEGfyMAQRBrIgIkAAJAAkAgASgCAEGAgICAeEcEQCAAIAEoAgg2AgggACABKQIANwIADAELIAEoAgQhBSACQQRqIAEoAggiAUEAQQFBARBYIAIoAgghAyACKAIEQQFGDQEgAigCDCEEAkAgAUUiBg0AIAYNACAEIAUgAfwKAAALIAAgATYCCCAAIAQ2AgQgACADNgIACyACQRBqJAAPCyACKAIMIQcgAxBkAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBAUEDEFUgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEGQACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBIBBVIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBkAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUECQQIQVSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQZAALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEIEFUgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEGQACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBDBBVIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBkAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEIQQgQVSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQZAALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEEEFUgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEGQACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBEBBVIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBkAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQRQQVSABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQZAALIAFBEGokAAtcAQF/IwBBEGsiBCQAAn8gAEUEQEEAIQAgBEEMagwBCyAEIAI2AgwgACADbCEAIARBCGoLIAA2AgACQCAEKAIMIgBFDQAgBCgCCEUNACABIAAQ0AMLIARBEGokAAvnAQIDfwF+IwBBEGsiByQAQQEhCEEEIQYCQAJAIAWtIAOtfiIJQiCIpw0AIAmnIgNBgICAgHggBGtLDQACfyABRQRAQQAhBiAHQQxqDAELIAcgBDYCDCABIAVsIQYgB0EIagsgBjYCAAJAAkACfwJAIAcoAgwEQCAHKAIIIgFFBEAgAw0CIAQMAwsgAiABIAQgAxBFDAILIAMNACAEIQYMAgsgBCADEM8DCyIGDQAgACAENgIEDAELIAAgBjYCBEEAIQgLQQghBgwBC0EAIQMLIAAgBmogAzYCACAAIAg2AgAgB0EQaiQAC6YBAQF/IwBBEGsiBiQAAn9BACADIAIgA2oiAksNABogBkEEaiABKAIAIgMgASgCBCACIANBAXQiAyACIANLGyICQQhBBCAFQQFGGyIDIAIgA0sbIgMgBCAFEFQgBigCBEEBRgRAIAYoAgwhAiAGKAIIDAELIAYoAgghAiABIAM2AgAgASACNgIEQYGAgIB4CyEDIAAgAjYCBCAAIAM2AgAgBkEQaiQAC0IBAn8jAEEQayIFJAAgBUEIaiAAIAEgAiADIAQQVSAFKAIIIgBBgYCAgHhHBEAgBSgCDCEGIAAQZAALIAVBEGokAAuzAQEEfyMAQRBrIgYkAAJ/IAEoAgAiBUUEQCAGQQxqIQdBAAwBCyAGIAM2AgwgASgCBCEIIAZBCGohByAEIAVsCyEFIAcgBTYCAAJAIAYoAgwiBQRAIAYoAgghBwJAIAJFBEAgB0UNASAIIAUQ0AMMAQsgCCAHIAUgAiAEbCIEEEUiA0UNAgsgASACNgIAIAEgAzYCBAtBgYCAgHghBQsgACAENgIEIAAgBTYCACAGQRBqJAALpgECAX8BfiAAAn8CQAJAAkAgBK0gAa1+IgZCIIinDQAgBqciBEGAgICAeCADa0sNACAEDQEgACADNgIIIABBADYCBEEADAMLIABBADYCBAwBCyADIAQQzwMhBQJAAkAgAkUEQCAFDQEMAgsgBUUNASAERQ0AIAVBACAE/AsACyAAIAU2AgggACABNgIEQQAMAgsgACAENgIIIAAgAzYCBAtBAQs2AgALXQEDfyAAKAIMIgEEQCAAQRBqKAIAIgIoAgAiAwRAIAEgAxEDAAsgAigCBARAIAEgAigCCBDQAwsLAkAgAEF/Rg0AIAAgACgCBEEBayIBNgIEIAENACAAQQQQ0AMLC8gBAQV/IwBBIGsiAyQAIAFBBGohBSACIQQDQCAFKAIAIAZqIQYgBUEIaiEFIARBAWsiBA0ACyADQRRqIAZBAEEBQQEQWCADKAIYIQQgAygCFEEBRwRAIAEgAkEDdGohAiADQQA2AhAgAyADKAIcNgIMIAMgBDYCCANAIANBCGogASgCACIEIAQgAUEEaigCAGoQEiABQQhqIgEgAkcNAAsgACADKAIQNgIIIAAgAykCCDcCACADQSBqJAAPCyADKAIcIQcgBBBkAAtVAQF/IAAoAgAgACgCCCICa0ECTQRAIAAgAkEDQQhBCBBWIAAoAgghAgsgACACQQNqNgIIIAAoAgQgAkEDdGoiACABKQMANwMAIAAgAf0AAwj9CwMIC2oBA38jAEEQayICJAACQCAAIAEoAggiAyABKAIASQR/IAJBCGogASADQQhBCBBXIAIoAggiA0GBgICAeEcNASABKAIIBSADCzYCBCAAIAEoAgQ2AgAgAkEQaiQADwsgAigCDCEEIAMQZAALagEDfyMAQRBrIgIkAAJAIAAgASgCCCIDIAEoAgBJBH8gAkEIaiABIANBBEEEEFcgAigCCCIDQYGAgIB4Rw0BIAEoAggFIAMLNgIEIAAgASgCBDYCACACQRBqJAAPCyACKAIMIQQgAxBkAAsjAQF/IAAoAgAgACgCCCICayABSQRAIAAgAiABQQRBBBBWCwsjAQF/IAAoAgAgACgCCCICayABSQRAIAAgAiABQQFBARBWCwuyAgEGfyMAQSBrIgMkAAJAAkACQCABBEAgA0EUaiACQQBBBEEEEFggAygCGCEBIAMoAhRBAUYNAiADQQA2AhAgAyADKAIcNgIMIAMgATYCCCADQQhqIAIQXiADKAIMIgUgAygCECIBQQJ0aiEEAkACQCACQQJPBEAgAkECdEEEayIGBEAgBEH/ASAG/AsACyABIAJqIgJBAWshASAFIAJBAnRqQQRrIQQMAQsgAkUNAQsgBEF/NgIAIAFBAWohAQsgACADKQIINwIAIAAgATYCCAwBCyADQRRqIAJBAUEEQQQQWCADKAIYIQEgAygCFEEBRg0CIAMoAhwhBCAAIAI2AgggACAENgIEIAAgATYCAAsgA0EgaiQADwsgAygCHCEHIAEQZAALIAMoAhwhCCABEGQAC5IBAQV/IwBBEGsiAyQAAkACQCACQQFxBEAgA0EEaiACQQF2IgJBAEEBQQEQWCADKAIIIQQgAygCBEEBRg0CIAMoAgwhBQJAIAJFIgYNACAGDQAgBSABIAL8CgAACyAAIAI2AgggACAFNgIEIAAgBDYCAAwBCyAAIAEgAhBiCyADQRBqJAAPCyADKAIMIQcgBBBkAAu5AwEGfyMAQRBrIgUkAAJAAkACQAJAAkACQAJAIAJBAXEEQCACQQF2IQMMAQsgAS0AACIDRQ0BIAEhBANAIARBAWohBAJAIAPAQQBIBEAgA0H/AXFBgAFGBEAgBiAELwAAIgNqIQYgAyAEakECaiEEDAILIAQgA0EDcUEIeCIIQQV0QYCAgIAEcSAIQQd0ckEddmogA0EBdkECcWogA0ECdkECcWohBCAGRSAHciEHDAELIAQgA0H/AXEiA2ohBCADIAZqIQYLIAQtAAAiAw0AC0EAIQMgByAGQRBJcQ0AIAZBAXQiA0EASA0ECyADDQELQQEhBEEAIQMMAQtBASADEM8DIgRFDQILIAVBADYCCCAFIAQ2AgQgBSADNgIAIAVB3PDBACABIAIQlAFFDQIjAEEgayIAJAAgAEHWADYCBCAAQYTxwQA2AgAgAEH08MEANgIMIAAgBUEPajYCCCAAIABBCGqtQoCAgICAA4Q3AxggACAArUKAgICAkAOENwMQQcKOwAAgAEEQakHc8cEAEJYBAAsQYwALQQEQZAALIAAgBSgCCDYCCCAAIAUpAgA3AgAgBUEQaiQACxIAQbvwwQBBI0HM8MEAEJYBAAsVACAABEBBoMzCAEEBOgAAAAsQYwALFwBB6P7BACAAQT9xIAFBAEcQ1wEQyAML5wECB34Bf0Hw/sEAKQMAIgJB6P7BACkDAIQhA0GQ/8EAKQMAIgBBiP/BACkDACIBhSEEIAAgAYMiAUGY/8EAKQMAIgWEIQZBgP/BACkDACAAIAGFhCAFhCEBQcyKwgAhB0IAIQADQCAHIAEgAIinQf8BcUEDdCkD+MhAIAMgAIinQf8BcUEDdCkD+MhAfCAEIACIp0H/AXFBA3QpA/jIQEIBhnwgBiAAiKdB/wFxQQN0KQP4yEBCAoZ8IAIgAIinQf8BcUEDdCkD+MhAQgOGfDcAACAHQQhqIQcgAEIIfCIAQsAAUg0ACwsHAEHMisIAC6YEAgd/An4jAEEwayICJAACQAJAAkACfyABQYGt4gRPBEAgAkEBNgIcIAJB4K/BADYCGCACQSRqIgBBqYvAACACQRhqEGFBFSAAEN0BDAELIAJBDGogAEEARyABEKoCIAIoAgwiA0GCgICAeEcNASACKAIQCxDGAyEDDAELQePewAAhAUECIQBBgICAgHghBQJAAkACQCADQf////8HayADQR91cUEBaw4CAgEACyACKAIQIQYgAkEkaiACKQIQIglCIIgiCqciBEEAQQRBBBBYIAIoAighACACKAIkQQFGDQMgAkEANgIgIAIgAigCLDYCHCACIAA2AhggAkEYaiAEEF4gAigCICEAIAIgCkIAUgR/IAmnIQEgACAEaiACKAIcIABBAnRqIQADQCAAIAEvAQA2AgAgAUECaiEBIABBBGohACAEQQFrIgQNAAsFIAALNgIgIAIoAhghBSACKQIcIQkgAyAGQQJBAhBTQeDewAAhAUEDIQAMAQtB5d7AACEBQQchAAsQvQEiA0H+3MAAQQcgASAAEDEgBUGAgICAeEYNACAJpyEHELsBIQYgCUIgiCIJQgBSBEAgCadBAnQhBEEAIQEgByEAA0AgBiABIAAoAgC4EEEQvAEgAUEBaiEBIABBBGohACAEQQRrIgQNAAsLIANBxtvAAEEEENgDIAYQ1wMgBSAHQQRBBBBTCyACQTBqJAAgAw8LIAIoAiwhCCAAEGQACxIBAW8gACABEGgiACUBIAAQRAtOAQF/IABBgOABIABBgOABSSIBGyEAAkACQCABRQRAQej+wQAQ6gFQDQEMAgtB6P7BACAAEOYBQf8BcUEGRg0BCyAAEOkBQf8BcQ8LQX8LGQBBwP/BAEHo/sEAQQEQ6AFByIrCACgCAAsNAEHo/sEAEOoBEMgDC/wMAhN/AX4jAEGwAWsiBSQAIAVBEGoiBiACNgIEIAYgATYCACAFKAIQIQ0gBSgCFCEOIAUgAzYCJCAFQQA2AjAgBUKAgICAgAE3AiggBSAEQQFGIhQ6AEQgBUEUNgJAIAUgDjYCPCAFIA02AjggBSAFQSRqNgI0IAVBoAFqIQ8gBUHoAGpBBHIhECAFQYQBaiERIAVBnAFqIRIgBUE4aiEVA0AgBUHIAGogFRDFAgJAAkAgBQJ/AkACQAJAIAUoAkgEQCAFKAJkIQcgBSgCYCEGIAUoAlghAQJAIAUoAlxBA2sOAgACCAsCQCABLQAAQeMAaw4DAAgDCAsCfyABLQABIgJB4QBHBEAgAkHsAEYNBSACQfMARw0JIAEtAAJB7ABHDQlBACEMQQYMAQsgAS0AAkHsAEcNCEEBIQxBBQshCEEAIQkgBUEANgKIASAFQoCAgIAQNwKAAUEBIRMDQAJAIAdFDQAgBiAHaiEEA0AgBiEDQQAhAgJAAkADQCACIANqLQAAIgFBIUkNASABQSJGDQEgAUEsRg0BQQEhASADIAJBAWoiAmogBEcNAAsgAyEGIAchAgwBCyADIAJBAWoiAWohBiAHIAFrIQdBACEBCwJAAkACfwJAAkAgAkEDaw4DAAMBAwsgDA0CIAMtAAEiCiELIAMtAAIiBAwBCyAMRQ0BIAMtAAQhBCADLQADIQogAy0AASELIAMtAAILIRYgAy0AACEDIA9BgIKIGDYCAEEAIQIDQCADIAIgD2otAAAiFy0AxMJARwRAIAJBAWoiAkEERw0BDAILCyALQeEAayICIBZBMWsiA3JB/wFxQQdLDQAgCkHhAGsiCiAEQTFrIgRyQf8BcUEHTQ0BCyABDQIgBiAHaiEEIAcNAQwCCwsgBSgCgAEgCUYEQCAFQYABahBKIAUoAoQBIRMLIBMgCUEDbGoiCyAEQRN0IApBEHRyIANBA3QgAnJB/wFxQQh0ciAXciICOwAAIAtBAmogAkEQdjoAACAFIAlBAWoiCTYCiAEgAUUNAQsLIBAgBSgCiAE2AgggECAFKQKAATcCACAFIAg2AmgMBgsgBSAFKQIoNwMYIAUgBSgCMDYCICAOBEAgDUEBENADCyAFIAVBGGoQXCAAIAUpAwA3AgAgBUGwAWokAA8LIAEtAABB5QBHDQUgAS0AAUH2AEcNBSABLQACQeEARw0FIAEtAANB7ABHDQUgBUGYAWogBiAHEMACIAUoApgBIgFBAkYNBSARIBIoAhA2AhAgESAS/QACAP0LAgAgBSABNgKAASAFQegAaiAFQYABaiAUQRQQvwIgBSgCaCEIDAMLIAEtAAFB7QBHDQQgAS0AAkH0AEcNBCAFQZgBaiAGIAcQvQJBByAFKAKgASIBQYCU69wDRg0BGiAFKQOYASEYIAUgATYCeCAFIBg3A3BBAwwBCyABLQACQesARw0DIAVBmAFqIAYgBxC9AkEHIAUoAqABIgFBgJTr3ANGDQAaIAUpA5gBIRggBSABNgJ4IAUgGDcDcEECCyIINgJoCyAIQQdGDQELIAUoAiQhASAFQQhqIAgQvAICQAJAIAFBBEsNACAFKAIMIgIgAUEDdEGI68AAaiIBKAIERw0AIAEoAgAgBSgCCCACEMcBRQ0BCyAFQegAahCOAQwBCyAFKAJ4IQEgBSkDcCEYIAUoAmwhBgJAAkACQEECIAhBAmsgCEECSRtBAmsOAwACAgELIAUgBSgCfLhEAAAAAAAA8L8gAUEBcRs5A1ggBSAGtyAYvyAIQQFxIgEbOQNQIAVEAAAAAAAA8D9EAAAAAAAAAAAgARs5A0ggBUEoaiAFQcgAahBbDAILIAUoAjAiAiAFKAIoRgRAIAVBKGoQTwsgBSgCLCACQQN0aiAYukQAAAAAAECPQKIgAUHAhD1uuKA5AwAgBSACQQFqNgIwDAELIBinIQMCQCAYQiCIIhhQDQAgAyAYp0EDbGohByADIQIDQCACLQAAIgFBBEYNASACQQNqIAUgAi8AASICQQh2QT9xNgKIASAFIAJBP3E2AoQBIAUgATYCgAEgBUGAAWohAkEAIQEDQCAFQcgAaiABaiACKAIAuDkDACACQQRqIQIgAUEIaiIBQRhHDQALIAUgBSkDWDcDqAEgBSAF/QADSP0LA5gBIAVBKGogBUGYAWoQWyICIAdHDQALCyAGIANBAUEDEFMMAAsACyoBAX8jAEEQayIEJAAgBCAAIAEgAiADEG0gBCgCACAEKAIEIARBEGokAAvQCAMJfwF+AXwjAEHwAGsiBSQAIAVBGGoiBiABNgIEIAYgADYCACAFKAIcIQggBSgCGCEJIAUgBDYCSCAFIAM2AkQgBSAENgJAIAVBEGogBUFAaxBcQQAhBCAFKAIUIQYgBSgCECEDIAJBBE0EQCACQQN0IgIoAozrQCEBIAIoAojrQCEECyAFQSBqIAkgCCAEQQEgBBsiByABQQAgBBsiC0EBQRUQxAIgBSgCJCEBIAUgBSgCKCICNgIwIAUgATYCLCAFQQA2AjwgBUKAgICAEDcCNCACBEADQCAFQQhqIAVBLGoQkgMgBUE0aiICIAUoAgggBSgCDEECEMkCIAUoAjwiASAFKAI0RgRAIAIQEwsgBSgCOCABakEAOgAAIAUgAUEBajYCPCAFKAIwDQALC0EAIQEgBUEANgJIIAVCgICAgBA3AkAgBkEDTwRAIAMgBkEDbkEYbGohDEEBIQJBASEKIAMhBANAIAQrAwD8A0EDcS0AyMJAIARBCGorAwD8A0E/cUEIdHIgBEEQaisDAPwDQT9xQRB0ciEAIAUoAkAgAkEBa0YEQCAFQUBrEEogBSgCRCEKCyABIApqIg0gADsAACANQQJqIABBEHY6AAAgAUEDaiEBIAUgAjYCSCACQQFqIQIgBEEYaiIEIAxHDQALCwJ/AkACfwJAAkACQAJAAkACQCALQQNrDgIAAQQLIAcvAAAiAkHj2AFzIAdBAmoiBC0AAEHrAHNyRQ0CIAJB5doBcyAELQAAQfQAc3INASAGQQFHDQMgAysDAPwHIg4gDkLoB4AiDkLoB359p0HAhD1sIQRBAwwFCyAGQQNHDQIgBygAAEHl7IXjBkcNAiADKwMQIg9EAAAAAAAAAABmIQQgD/wDIQEgAysDCCIP/AIhACAPvSEOIAMrAwBEAAAAAAAAAABiDAQLAn8gBy8AACIAQePCAXMgB0ECaiIELQAAQewAc3IEQCAGRQ0DIABB4+YBcyAELQAAQewAc3INA0EGDAELIAZFDQJBBQshAiAFKAJAIQAgBSkCRCEODAQLIAZBAUYNAQsgBSgCQCAFKAJEQQFBAxBTIAUoAjghBCAFKAI8DAMLIAMrAwD8ByIOIA5C6AeAIg5C6Ad+fadBwIQ9bCEEQQILIQIgBSgCQCAFKAJEQQFBAxBTCyAFIAE2AlQgBSAENgJQIAUgDjcDSCAFIAA2AkQgBSACNgJAIAVBFjYCbCAFIAVBQGs2AmggBUHcAGpB/47AACAFQegAahBiIAVBNGoiASAFKAJgIgAgACAFKAJkahASIAUoAlwgAEEBQQEQUyAFKAI8IgAgBSgCNEYEQCABEBMLIAUoAjgiBCAAakEAOgAAIAVBQGsQjgEgAEEBagshACAEIAAQwgMgBSgCNCAEQQFBARBTIAUoAiAgBSgCJEEBQQEQUyAGBEAgA0EIENADCyAIBEAgCUEBENADCyAFQfAAaiQACxgBAW8gACABIAIgAyAEEG8iACUBIAAQRAtqAQJ/IwBBIGsiAyQAIANBCGoiBCABNgIEIAQgADYCACADQRRqIAMoAggiACADKAIMIgEgAkEBRhDCAiADKAIYIgIgAygCHBDCAyADKAIUIAJBAUEBEFMgAQRAIABBARDQAwsgA0EgaiQACxQBAW8gACABIAIQcSIAJQEgABBEC1QBAn8jAEEQayICJAAgAkEIaiIDIAE2AgQgAyAANgIAIAIoAggiASACKAIMIgMQvgJB/wFxIQAgAwRAIAFBARDQAwsgAkEQaiQAQX8gACAAQQJGGwvyBQINfwV+IwBB8AFrIgMkACADQQxqIgJB6P7BAEGA4AEgACAAQYDgAU8bIgQQowJBCCEHQQEhCEEJQeDIwABBASACIAMoAhQiBUEISyIGGyAAQf/fAUsiAhtBAkEAIAUgBhsgAhsQugMhCiADQRhqIgBB6P7BACAEEKMDQQYhBSADQfQAaiIGIAAQvAMgCkEBIAYgAygC7AEiAEH4AEsiBhtBACAAIAYbELoDIQBBvv/BAC0AACELAkAgAgRAQTghDEEFIQlBBiECQTghDQwBCyADQQhqQej+wQAgBEEGdiIFQQdxIg4gBEE4cXIgBUE/cSAEQYDgAXFBgMABRhsQ2AFBBiEFQQVBBkGQ/8EAKQMAIg9BiP/BACkDACIQgyISQZj/wQApAwAiE4QgBK0iEYhCAoZCBIMgDyAQhSARiEIBhkICg4QiEEGA/8EAKQMAIA8gEoWEIBOEIBGIQgGDhCIPpyAPQgZaGyAQQgZRGyEJQQZBBiADLQAJIgYgAy0ACCICIAtGGyACQQJGGyECIARBP3EhDCAEELkDQf8BcSENQQMhBwJAAkACQAJAAkACQAJAIARBgOADcUEMdkEBaw4GAwABAgUHBAtBAiEIDAILQQMhCAwBC0EEIQgLQQRBBSACQf8BcUEGRhshByAIIQUMAwsgAkH/AXFBBkYNAUEBIQcgBiECDAILQQZBByAOIARBB3FLGyEHDAELIAkEf0EABUEAIQlBAkEAIARBA3ZBB3EgBEEJdkEHcWsiAiACQR91IgJzIAJrQQJGGwshB0EGIQILQdOKwgAgCjoAAEHSisIAIAc6AABB0YrCACAFOgAAQdCKwgAgAjoAAEHPisIAIAk6AABBzorCACANOgAAQc2KwgAgDDoAAEHMisIAIAs6AABB1IrCACAAIAprOgAAIAEEQCADQfQAaiIBQej+wQAQvAMgAEEBIAEgAygC7AEiAEH4AEsiARtBACAAIAEbELoDIQALIANB8AFqJAAgAAtfAQR/IwBBgAFrIgEkACABQQRqIgBB6P7BABC8A0EBIAAgASgCfCIAQfgASyICGyEDAkBBACAAIAIbIgBBhCBLDQAgAEUNAEHMisIAIAMgAPwKAAALIAFBgAFqJAAgAAu2AQEDfyMAQSBrIgMkACADQRBqIgUgAEE/cSIEIAFBP3EiAUEGIAIgAkEGTxsQlQIgA0EIakHo/sEAIAVBABCWAgJAAkAgAy8BCEEBcQRAIAMvAQohAgwBCyADQej+wQAgASAESxDkAUF/IQAgAy8BAEEBcUUNASADLwECIgJBP3EgBEcNAUHo/sEAIAIQ5gFB/wFxQQZGDQELIAJB//8DcUF/IAIgARC4AxshAAsgA0EgaiQAIAALvgQCCX4KfyMAQSBrIg0kAEGk/sEALQAAQQNHBEAgDUGY/sEANgIQIA1BEGoQ3QMLQb7/wQAtAAAhDxC7A0GIDGoiDEGg/sEAKAIAIg5JBEAgDkGYDEsEQEGc/sEAKAIAIhAgDEEDdGopAwAgECkDwGEgDUGAAjsBDEIAIA8bhSEEQZD/wQApAwAiAkGI/8EAKQMAIgODIQUgAyACQn+FgyEGIAIgA0J/hYMhB0H4/sEAKQMAIQNBgP/BACkDACEIQZj/wQApAwAhCSANQRhqIREgDUEMaiESQQAhDgNAIAsgEmotAAAhC0EAIQwgEUGcyMAALwEAOwEEIBFBmMjAACgCADYCAEEGQQAgCxshEyALQQN0KQPo/kEhCgNAIAkhAgJAAkACQAJAAkACQCAMIBFqLQAAIgtBAWsOBQECAwQFAAsgAyECDAQLIAghAgwDCyAGIQIMAgsgByECDAELIAUhAgsgAiAKgyICQgBSBEAgECALIBNqQQp0aiELA0AgCyACeqciFEEBdEHwAHEgFEEHcXJB8ABzQQN0aikDACAEhSEEIAJCAX0gAoMiAkIAUg0ACwsgDEEBaiIMQQZHDQALQQEhCyAOQQEhDkUNAAsCQCAAQT9LDQAgAUUEQCAPQQFzQQl0IABBA3RqKQPo+kAgD0EDdCkD6P5BgyADg1ANAQsgECAAQQdxQQN0aikDgGAgBIUhBAsgDUEgaiQAIAQPC0GYDCAOQYTIwAAQlQEACyAMIA5B9MfAABCVAQAL5gECBX8CfiMAQRBrIgIkACACQYACOwEMQZj/wQApAwAhBSACQQxqIQMCQAJAAkACQANAIAAgA2otAABBA3QpA+j+QSAFg0IAUgRAQQEhACABQQEhAUUNAQwCCwtBkP/BACkDACEFQYj/wQApAwAhBkEBIQBB8P7BACkDAEHo/sEAKQMAhHunIgFBAmsOAgMBAgsQpwIhAAwCC0GA/8EAKQMAe0IBUQ0BCyAGIAVCf4WDIgVC1dTW0trK6qqqf4NQIAVCqqupraW1ldXVAINQciAFe6dBAmogAUZxIQALIAJBEGokACAAC+4HAgt/A34jAEGgFmsiBiQAQn8hDwJAIAJBBUsNAEGY/8EAKQMAIQ9BkP/BACkDACEQQYj/wQApAwAhEQJAAkACQAJAAkAgAkEBaw4FAQIDBAUAC0H4/sEAKQMAIQ8MBAtBgP/BACkDACEPDAMLIBEgEEJ/hYMhDwwCCyAQIBFCf4WDIQ8MAQsgECARgyEPC0HA/8EAIQhBwP/BAEHo/sEAQQAQ6AEgBkEEakEAQZAW/AsAAkBByIrCACgCACICRQ0AIAFBP3EhDCAPQn9CASAArYYgAEHAAE8bgyEPIAJBAXRBwP/BAGohDUH4/sEAKQMAIRADQAJAIA9CASAILwEAIgKthiIRg1ANACABQT9NBEAgAiAMELgDRQ0BCyACQQZ2IgVBB3EhAAJ/IAJBDHYiDkEFRwRAIAVBA3ZBB3EiCSACQT9xQQN2IgprIQcgACACQQdxIgVrIQsCfyAAIAVGBEBBACAQIBGDQgBSDQEaC0LljoGcEiAAIAVIIAAgBUprQQRqrSAJIApKIAkgCkhrrUIDfnxCAoaIp0EGdEHAB3ELIAJBCnRyQYBAcyAHIAcgCyAHIAtsQQBIGyAAIAVGGyIAIABBH3UiAHMgAGtBA3RyIA5yDAELIAAgAkEHcUtBf3MLQRB0IAJyIQcCQAJAIARFDQAgBiAEQQJ0aiECIARBxQVJIQkgBCEAAkADQCAAQQFrIQUgCUUNASAHIAIoAgAiCk8EQCAAQcQFRw0EQcQFQcQFQcDIwAAQlQEACyAAQcQFRwRAIAJBBGogCjYCACACQQRrIQIgBSIARQ0DDAELC0HEBUHEBUHQyMAAEJUBAAsgBUHEBUGwyMAAEJUBAAtBACEACyAGQQRqIABBAnRqIAc2AgAgBEEBaiEECyAIQQJqIgggDUcNAAsCQAJAIARBxQVJBEAgA0UEQCAEDQIMAwsgBEUNAkGABCAEIARBgARPGyEFQQAhAQNAIAZBlBZqQej+wQBBgOABIAZBBGogAUECdGovAQAiACAAQYDgAU8bEKMCIAFBA3RBzIrCAGohAwJAQQAgBigCnBYiACAAQQhLIgIbIgBFBEBCACEPDAELQQEgBkGUFmogAhtBAWshCEIAIQ8gACECA0AgAiAIajEAACAPQgiGhCEPIAJBAWsiAg0ACwsgAyAPNwIAIAMgADoAByAFIAFBAWoiAUcNAAsMAwtBACAEQcQFQaDIwAAQmQEACyAGQQRqIQJBzIrCACEAIAQhAQNAIABBgOABIAIvAQAiAyADQYDgAU8bOwEAIABBAmohACACQQRqIQIgAUEBayIBDQALDAELQQAhBAsgBkGgFmokACAEC0MBAX8jAEEQayIBJAAgAUEIaiAAEMkDIAEoAgggASgCDBCJAyEAIAFBEGokAEH///8HIABB/wFxIgBBA0YgAEEERhsLYgEBfyAAQYDgASAAQYDgAUkiARshAAJAAkAgAUUEQEHo/sEAEOoBUA0BDAILQej+wQAgABDmAUH/AXFBBkYNAQtB6P7BACAAEKIDGkHo/sEAEL0DQaj/wQApAwB6pw8LQX8LegECfyMAQaABayIDJAAgA0HQAGoiBEHo/sEAEIMCIAMgBEE4/AoAACADQQA6AEggAyAD/QADiAH9CwM4IAMgAy8BmgE7AUogAEE/TQRAIAMgAEECIAFBAEcgAkEFSxtBBiACIAJBBk8bENkBCyADELcDIANBoAFqJAALpgICBn8CfiMAQcABayICJAAgAkEIaiAAEMkDIAJB2ABqIgQgAigCCCACKAIMQQFBA0ECIAEbIAFB////B0YbEIECIAJBIGogBEE4/AoAACACIAIpA5gBNwMQIAIgAigAnwE2ABcgAikDkAEhCCACLQCjASEDIAIoAqQBIQUgAkGoAWoiBhCKASACQbQBaiIHEIoBAkAgAUH///8HRw0AIANBAXFFDQAgAiAAEMkDIAQgAigCACACKAIEQQIQgQIgAikDkAEhCSAGEIoBIAcQigEgCCAJUiEDCyACQdgAaiIAIAJBIGpBOPwKAAAgAiAINwOQASACIAU2AqQBIAIgAzoAowEgAiACKQMQNwOYASACIAIoABc2AJ8BIAAQtwMgAkHAAWokAAuiAgICfwV+IwBB4ABrIgAkACAAQcD+wQD9AAMA/QsDCCAAQdz+wQAvAQA7AVwgAEHY/sEAKAIANgJYIABB0P7BACkDADcDUCAAQeL+wQAvAQBBAEc6AF8gAEHh/sEALQAAIgFBAEc6AF4gAEG4/sEAKQMAIgNBqP7BACkDACICgzcDOCAAQeD+wQAxAABCEEIoIAEbhjcDSCAAIANBsP7BACkDACIFhCIEIAJCf4UiBoM3AyggACADIAaDIAIgBYOENwMwIAAgAiAEQn+FgzcDICAAQd7+wQAvAQAiAUEIdq1COIYgAUH/AXGthDcDQCAAQcj+wQApAwBBwP7BACkDAIQgAiAEhEJ/hYM3AxhB6P7BACAAQQhqEKgCIABB4ABqJAALkgMCCn8HfiMAQZABayIBJAAgAUFAayICELYDIAFBCGogAkE4/AoAACABLQCLASEFIAEoAoQBIQYgASgCgAEhByABLQCJASEIIAEtAIgBIQkgAS0AigEhCiABQQA2AlAgAUKAgoCAkKDAADcCSEGQ/8EAKQMAQYj/wQApAwBCf4WDIQ0gAUHJAGohAkGg/8EAKQMAIQ5BmP/BACkDACEPA0ACQEKAgICAgICAgH9C/wEgAkEBay0AACIEGyIQIA+DIARBA3QpA+j+QSIRgyILUA0AIAAgA3ZBAXFFDQAgDUIAIAItAAAiBK1CAYN9IAtCAX0gC0J/hYOFgyAQgyARgyILUA0AIAxCASALeUJ/hSALeiAEQQFxGyALIA6DIgx6IAxQG4aEIQwLIAJBAmohAiADQQFqIgNBBEcNAAsgAUFAayIAIAFBCGpBOPwKAAAgASAFOgCLASABIAo6AIoBIAEgCDoAiQEgASAJOgCIASABIAY2AoQBIAEgBzYCgAEgASAMNwN4IAAQtwMgAUGQAWokAAs9AgF/AX5B6P7BABDqASEBQbz/wQAvAQBB5ABPBEBBAEEgQej+wQAQpQIbIQALELsDIABBAEEQIAFQG3JyC/IDAgV/BX4jAEGwAmsiASQAIAFB0ABqIgJB6P7BAEGA4AEgACAAQYDgAU8bEKMDIAFBGGogAkE4/AoAACABQcD+wQD9AAMA/QsDqAEgAUG4/sEAKQMAIgdBqP7BACkDACIGgzcD2AEgASAHQbD+wQApAwAiCYQiCCAGQn+FIgqDNwPIASABIAcgCoMgBiAJg4Q3A9ABIAEgBiAIQn+FgzcDwAEgAUHI/sEAKQMAQcD+wQApAwCEIAYgCIRCf4WDNwO4AUJ/IQYDQAJAIAFBEGpB6P7BACAGeqciABDYASABLQARIQQgAUEIaiABQRhqIAAQ2AEgBkIBfSAGgyEGIAEtAAghAgJAAkACQCABLQAQIgNBAkYiBQ0AIAJBAkYNACACIANHDQIgBCABLQAJRg0BDAILIANBAkcNASACQQJHDQELIAZCAFINAgwBCwJAIAUNACAEQQVHDQAgASkD2AEgAUGoAWoiAiADQQN0aikDAIMiB1ANACACIAd6p0ECIAEQ2QELIAFB6P7BACAAENgBIAFBqAFqIAAgAS0AACABLQABENkBIAZCAFINAQsLIAFB0ABqELYDIAFB4AFqIgAgAUGoAWpBOPwKAAAgASAB/QADiAH9CwOYAiABIAEoApgBNgKoAiAAELcDIAFBsAJqJAALCwBEAAAAAAAAAAALigECAn4Cf0EIQcjhABDPAyIEBEBCnsCLiNvsrOIxIQJCj9ur7pzn+sOhfyEBA0AgAyAEaiACQgV+QgeJQgl+NwMAIAEgAoUiAUIQhiACQhiJhSABhSECIAFCJYkhASADQQhqIgNByOEARw0ACyAAQZkMNgIIIAAgBDYCBCAAQZkMNgIADwtBCBBkAAvhAQEDfyMAQdAAayICJAAgACgCACEAIAJBxABqIAEoAlwgASgCYBCbASACQQA7AUAgAkEANgI4IAJBADYCMCACQQA2AiggAkEANgIcIAJBACACKAJMIAIoAkQiAxsiATYCPCACIAE2AiwgAiABNgIkIAJBAToANCACQQEgAigCSCADGzYCICACQRBqIAJBHGoiAxAdAkAgAigCEEUNACACQQhqIAMQHSACKAIIIgFFDQAgAiABIAIoAgwQmAMgAigCBCEBIAIoAgAhBAsgACABNgIEIAAgBDYCACACQdAAaiQACwkAIAAgARCUAwsiAQF/IAAoAgAgASgChAEEf0EABSABIAAoAgQQoAMLOgAACx0BAX8gACAAKAIAQQFrIgE2AgAgAUUEQCAAEFkLC0wBA38gACgCBCECIAAoAggiAwRAIAIhAQNAIAEoAgAgAUEEaigCAEEBQQEQUyABQQxqIQEgA0EBayIDDQALCyAAKAIAIAJBBEEMEFMLPgEDfyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgARCIASABQQxqIQEgA0EBayIDDQALCyAAKAIAIAJBBEEMEFMLQQEDfyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgASgCABCNASABQQRqIQEgA0EBayIDDQALCyAAKAIAIAJBBEEEEFMLTAEDfyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgASgCACABQQRqKAIAQQFBARBTIAFBLGohASADQQFrIgMNAAsLIAAoAgAgAkEEQSwQUwsfACAAKAIAQYCAgIB4RwRAIAAQiQEPCyAAKAIEEI0BC0cBAX8gACgCACAAQQRqKAIAQQFBARBTIABBDGoQiAEgACgCGCIBQYCAgIB4RwRAIAEgAEEcaigCAEEBQQEQUwsgAEEEENADCx0AIAAoAgBBBU8EQCAAKAIEIAAoAghBAUEDEFMLCzsAIAAoAlggACgCXEEBQQEQUyAAKAJkIAAoAmhBAUEBEFMgACgCcCAAKAJ0QQJBAhBTIABB/ABqEIoBCyIAIAAoAgggACgCDEEEQQgQUyAAKAJsIAAoAnBBAUEBEFMLtgIBA38gACgCiAUgACgCjAVBAUEBEFMgACgClAUgACgCmAVBAUEBEFMgACgCtAUgACgCuAVBAUEBEFMgACgCxAUhASAAKALIBSIDBEAgASECA0AgAigCACACQQRqKAIAQQFBARBTIAJBIGohAiADQQFrIgMNAAsLIAAoAsAFIAFBBEEgEFMgACgCACAAKAIEQQFBARBTIAAoAgwgACgCEEEBQQEQUyAAQRhqEIsBIABB2ABqEI8BIAAoArQCIAAoArgCQQFBARBTIAAoAsACIAAoAsQCQQRBCBBTIAAoAugBIgFBgICAgHhHBEAgASAAKALsAUEBQQEQUwsgACgCiAIiAUGAgICAeEcEQCABIAAoAowCQQFBARBTCyAAKALIAyAAKALMA0EIQfgAEFMgAEHcA2oQkAELIgAgACgCACAAKAIEQQJBAhBTIAAoAgwgACgCEEEBQQEQUwsPACAAQYQITwRAIAAQRAsL+wMBCH8jAEEQayIGJAACfwJAIANBAXFFBEAgAi0AACIFDQFBAAwCCyAAIAIgA0EBdiABKAIMEQUADAELIAEoAgwhCgNAIAJBAWohBAJAAkACQAJAIAXAQQBIBEAgBUH/AXEiCEGAAUYNASAIQcABRw0DIAYgATYCBCAGIAA2AgAgBkKggICABjcCCCADIAdBA3RqIgIoAgAgBiACKAIEEQAARQ0CQQEMBgsgACAEIAVB/wFxIgIgChEFAEUEQCACIARqIQIMBAtBAQwFCyAAIAJBA2oiBCACLwABIgIgChEFAEUEQCACIARqIQIMAwtBAQwECyAHQQFqIQcgBCECDAELQaCAgIAGIQsgBUEBcQRAIAIoAAEhCyACQQVqIQQLQQAhCAJ/IAVBAnFFBEBBACEJIAQMAQsgBC8AACEJIARBAmoLIQIgBUEEcQR/IAIvAAAhCCACQQJqBSACCyEEIAVBCHEEfyAELwAAIQcgBEECagUgBAshAiAFQRBxBEAgAyAJQQN0ai8BBCEJCyAGIAVBIHEEfyADIAhBA3RqLwEEBSAICzsBDiAGIAk7AQwgBiALNgIIIAYgATYCBCAGIAA2AgBBASADIAdBA3RqIgQoAgAgBiAEKAIEEQAADQIaIAdBAWohBwsgAi0AACIFDQALQQALIAZBEGokAAtPAQF/IwBBIGsiAyQAIAMgATYCDCADIAA2AgggAyADQQhqrUKAgICAEIQ3AxggAyADQQxqrUKAgICAEIQ3AxBBlofAACADQRBqIAIQlgEAC2ECAX8BfiMAQSBrIgMkACADIAE2AhAgAyAANgIMIANBATsBHCADIAI2AhggAyADQQxqNgIUIwBBEGsiACQAIANBFGoiASkCACEEIAAgATYCDCAAIAQ3AgQgAEEEahDfAwALFAAgACgCAARAIAAoAgRBARDQAwsLFwAgACgCAEEASgRAIAAoAgRBARDQAwsLlAIBAX8jAEEgayIEJAACQAJAAkAgACACTQRAIAEgAksNASAAIAFNDQIgBCAANgIIIAQgATYCDCAEIARBDGqtQoCAgIAQhDcDGCAEIARBCGqtQoCAgIAQhDcDEEGwhsAAIARBEGogAxCWAQALIAQgADYCCCAEIAI2AgwgBCAEQQxqrUKAgICAEIQ3AxggBCAEQQhqrUKAgICAEIQ3AxBB0YnAACAEQRBqIAMQlgEACyAEIAE2AgggBCACNgIMIAQgBEEMaq1CgICAgBCENwMYDAELIAQgATYCCCAEIAI2AgwgBCAEQQxqrUKAgICAEIQ3AxgLIAQgBEEIaq1CgICAgBCENwMQQYqKwAAgBEEQaiADEJYBAAujAgEFfwJAAkACQCACIAJBA2pBfHEiBEcEQCAEIAJrIQVBACEEIAFB/wFxIQdBASEGA0AgAiAEai0AACAHRg0EIAUgBEEBaiIERw0ACyAFIANBCGsiBksNAgwBCyADQQhrIQYLIAFB/wFxQYGChAhsIQQDQEGAgoQIIAIgBWoiBygCACAEcyIIayAIckGAgoQIIAdBBGooAgAgBHMiB2sgB3JxQYCBgoR4cUGAgYKEeEcNASAFQQhqIgUgBk0NAAsLAkAgAyAFRg0AIAMgBWshAyACIAVqIQJBACEEIAFB/wFxIQEDQCABIAIgBGotAABHBEAgBEEBaiIEIANHDQEMAgsLIAQgBWohBEEBIQYMAQtBACEGCyAAIAQ2AgQgACAGNgIAC6wFAgZ/AX4CQCACRQ0AIAJBB2siA0EAIAIgA08bIQcgAUEDakF8cSABayEIQQAhAwNAAkACQAJAIAEgA2otAAAiBcAiBkEATgRAIAggA2tBA3ENASADIAdPDQIDQCABIANqIgRBBGooAgAgBCgCAHJBgIGChHhxDQMgA0EIaiIDIAdJDQALDAILQoCAgICQICEJAkACQAJAAkACQAJAAkACQAJAIAUtAOXzQUECaw4DAAECBwsgA0EBaiIEIAJJDQJCACEJDAYLIANBAWoiBCACSQ0CQgAhCQwFCyADQQFqIgQgAkkNAkIAIQkMBAsgASAEaiwAAEG/f0oNAwwECyABIARqLAAAIQQCQAJAAkAgBUHgAWsODgACAgICAgICAgICAgIBAgsgBEFgcUGgf0YNAwwECyAEQZ9/Sg0DDAILIAZBH2pB/wFxQQxPBEAgBkF+cUFuRw0DIARBQEgNAgwDCyAEQUBIDQEMAgsgASAEaiwAACEEAkACQAJAAkAgBUHwAWsOBQEAAAACAAsgBkEPakH/AXFBAksNBCAEQUBIDQIMBAsgBEHwAGpB/wFxQTBJDQEMAwsgBEGPf0oNAgsgAiADQQJqIgRNBEBCACEJDAILIAEgBGosAABBv39KBEBCgICAgJDAACEJDAILQgAhCSADQQNqIgQgAk8NASABIARqLAAAQUBIDQJCgICAgJDgACEJDAELQgAhCSADQQJqIgQgAk8NACABIARqLAAAQb9/TA0BQoCAgICQwAAhCQsgACAJIAOthDcCBCAAQQE2AgAPCyAEQQFqIQMMAgsgA0EBaiEDDAELIAIgA00NAANAIAEgA2osAABBAEgNASACIANBAWoiA0cNAAsMAgsgAiADSw0ACwsgACACNgIIIAAgATYCBCAAQQA2AgALmwMCBn8BfiMAQRBrIgQkAAJAQQFBxwIQzwMiAgRAIAJBoO7AAEHHAvwKAABBB0EAIAAbIQYDQCACQQggASAGc2tBHmxBAXJB/wFxaiABQTFqOgAAQQcgAWsgASAAGyIFQQNsQf8BcUGxAmohAyAFQf8BcUEITw0CIAIgA2ogAUHhAGo6AAAgAUH/AXEgAUEBaiEBQQdJDQALQfD+wQApAwBB6P7BACkDAIQiB0IAUgRAA0AgBEHo/sEAIAd6pyIBENgBIAdCAX0gB4MhB0EuIQMgBC0AACIFQQJHBEAgBC0AAS0A1PFAIAVBBXRyIQMLIAIgAUEHcSIFQQdzIAUgABtBA2xqQQggAUEDdiAGc2tBHmxB/gFxaiADOgAFIAdCAFINAAsLQccCIQEgBEEEaiACQccCEJsBIAQoAgRBAUYEQEHHAiACQQFBARBTQQEhAkEAIQELAkAgAUGEIEsNACABRQ0AQcyKwgAgAiAB/AoAAAsgASACQQFBARBTIARBEGokACABDwtBARBkAAsgA0HHAkHo8MAAEJUBAAvuAwELfyMAQfALayIBJAACQAJAAkAgABC7AiIFRQRAIABFBEBBCCEFDAMLIAFBADYClAsgAUEMaiICQej+wQBBABDoASABQZgLaiABKAKUCyIDQQBBCEEQEFggASgCnAshByABKAKYC0EBRg0BIAEoAqALIQUgAwRAIABBAWshBiAFIQAgAyEEA0AgAUGYC2oiCUHo/sEAIAIvAQAiCBCjAyAAQQhqIAkgBhC3AjcDACAAIAg7AQAgAkECaiECIABBEGohACAEQQFrIgQNAAsLIAdBgICAgHhHDQILIAUQxgMhBAwCCyABKAKgCyEKIAcQZAALIAFBDGogA0EAQQhBEBBYIAEoAhAhCAJAAkAgASgCDEEBRwRAIAEoAhQhBiADRQ0BIANBBHQgBSEAIAYhAgNAIAIgAC8BADsBACACQQhqIABBCGopAwC6OQMAIABBEGohACACQRBqIQIgA0EBayIDDQALIAZqIQkQuwEhBEEAIQIgBiEAA0AQuwEiA0EAIAAvAQC4EEEQvAEgA0EBIABBCGorAwAQQRC8ASAEIAIgAxC8ASACQQFqIQIgAEEQaiIAIAlHDQALDAILIAEoAhQhCyAIEGQACxC7ASEECyAIIAZBCEEQEFMgByAFQQhBEBBTCyABQfALaiQAIAQLEQEBbyAAEJ0BIgAlASAAEEQLFgBBgOABIAAgAEGA4AFPGxDhARDIAws2AQN/IwBBEGsiACQAIABBCGpB6P7BABCfAyAALQAJIAAtAAghAiAAQRBqJABBP3FBwAAgAhsLoAQBBn8jAEEQayIGJABBAiEFIANBAU0EQCADLQCUyEAhBQsCfwJAAn8CQAJAAkBB6P7BABDiAUUEQEHo/sEAEOoBQgBSDQFBAiEEDAMLEKcCRQ0BQQMhBAwCC0G+/8EALQAAQX9zQQFxIQRBACEDQQAMAgtBBCEEIABBBEsNAEG8/8EALwEAIgNBlQFLBEBBBSEEDAELAkAgAkUNABCpAkUNAEEAIQNBAQwCCwJAIAFFDQAgAEECSwRAQQYhBAwCCyADQeQASQ0AQej+wQAQpQINAEEHIQQMAQsgBUH/AXFBAkYNAiAGQQRqIAVBf3NBAXEiBEGgjQYQqgIgBigCBCIAQYCAgIB4RiEBQQAhAyAAQQBOBEAgACAGKAIIQQJBAhBTC0EDQQIgARsMAQsgBEEBayEDQQALIQAgA0ECdCIBQfj9wQBqIQggAUHc/cEAaiEJQQAhAUGwfyEDA0AgA0Hk3sAAaigCACEHQQ0hBUHw3cAAIQICQAJAAkACQCAAQQFrDgMDAAECC0EHIQVB/d3AACECDAILQQwhBUGE3sAAIQIMAQsgCCgCACEFIAkoAgAhAgsCQCAFIAdGBEAgA0Hg3sAAaigCACACIAcQxwFFDQELIAFBAWohASADQQhqIgNFDQIMAQsLQQIhAyABQQJ0AkACQAJAIAAOAwACAQILIARBAUsNAQsgBEEBcSEDCyADagwBC0F/CyAGQRBqJAAL1AQBB38jAEGwAmsiAiQAIAIgABDJAyACKAIEIQAgAigCACEEIAJByAFqIgNBAEHEAPwLACACQgQ3A6gCIAJCADcDoAIgAkKAgICAwAA3A5gCIAJBADsBkgIgAkEAOgCQAiACQQE2AowCIAJBADYCFCACQoCAgIDAADcCDCACIAJBDGoiBTYCGCADIAQgAEEBQYCEDCABQQN0Qfj//wdxdiABQQNPGyACQRhqIgFBFxD+ASABIANBABCdAyACQaQCaiACQZgCaiACKAIYIQMCQCACLQBvIgdBAkYEQCAFEIwBQYCAgIB4IQEMAQsgAkH0AGogAkEYakEEckHTAPwKAABBgICAgHghASACKAIQIQQgAigCDCIFQYCAgIB4RgRAIAQhAwwBCyACKAIUIQAgAkEYaiACQfQAakHTAPwKAAAgBSEBCxCKARCKAQJAIAFBgICAgHhGBEAgAxDGAyEGDAELIAIgAzYCyAEgAkHIAWpBBHIgAkEYakHTAPwKAAAgAiAANgKoAiACIAE2AqACIAIgBzoAnwIgAiAENgKkAiACQYGCgAg2AgwQuwEhBiAABEAgBCAAQQxsaiEHQQAhAwNAIAQoAgQhASAEKAIIELsBIQAgAkEANgJ8IAIgADYCeEEMbCEAIAIgAkEMajYCdANAIAAEQCACQfQAaiABQQRqKAIAIAFBCGooAgAQMCAAQQxrIQAgAUEMaiEBDAELCyAGIAMgAigCeBC8ASADQQFqIQMgBEEMaiIEIAdHDQALCyACQaACahCJAQsgAkGwAmokACAGCxMBAW8gACABEKIBIgAlASAAEEQLIAEBb0GA4AEgACAAQYDgAU8bEO8BEMYDIgAlASAAEEQLZgEBfyMAQeAAayIDJAAgAyAAEMkDIANBCGoiACADKAIAIAMoAgRBAUGAhAwgAUEDdEH4//8HcXYgAUEDTxsgAkEARxD9ASAAEMMDIAMtAF9BAkYEQCADKAIIEI0BCyADQeAAaiQACxUBAW8gACABIAIQpQEiACUBIAAQRAvDAQECfyMAQUBqIgMkACADIAFBP3EiAToADyADIABBP3EiADoADiADQRBqIgQgACABQQYgAiACQQZPGxCVAiADQQhqQej+wQAgBEEAEJYCIAMvAQhBAXEEf0GACAUgA0EPNgI8IANBDzYCNCADIANBD2o2AjggAyADQQ5qNgIwIANBJGpBoYbAACADQTBqEGIgAygCKCIAIAMoAixB6P7BACADQRBqEO0BEPEBIAMoAiQgAEEBQQEQUxDGAwsgA0FAayQACxUBAW8gACABIAIQpwEiACUBIAAQRAtPAgF/AW8jAEEQayICJAAgAkEIaiAAEMkDIAIoAgggAigCDCABQRJNBH8gAUEUbC0AvLtBBUEACxCfAhDGAyEAIAJBEGokACAAJQEgABBEC4UBAQN/IwBB0AFrIgEkACABQQRqIgJBAEH8APwLACABQYABaiIDQej+wQAQgwIgAyACQQFBAiAAQQFGG0EAIAAbEIQCQQEgAiABKAJ8IgBB+ABLIgIbIQMCQEEAIAAgAhsiAEGEIEsNACAARQ0AQcyKwgAgAyAA/AoAAAsgAUHQAWokACAAC1UBAX8gAEGA4AEgAEGA4AFJIgAbIQICQAJAIABFBEBBfyEAIAFFDQJB6P7BABDqAVANAQwCC0F/IQBB6P7BACACEOYBQf8BcUEGRg0BCyACIQALIAALVwECfyMAQSBrIgMkACADQRBqIgQgAEE/cSABQT9xQQYgAiACQQZPGxCVAiADQQhqQej+wQAgBEEAEJYCIAMvAQghACADLwEKIANBIGokAEF/IABBAXEbC/0TAwN7Dn8SfiMAQeAAayIGJAAgBkEoaiAAEMkDIAYoAiwhCCACQRJNBEAgAkEUbC0AvLtBIQwLIAYoAighDQJAAn8CQAJAAkAgCEEBa0EGSw0AIAxBEmtB/wFxQe8BTw0AIAZCADcDQCAIBEAgBkFAayANIAj8CgAACyAGNQFCIhUgBjMBRkIghoQhFCAGLQBBIQICQAJAAkACQAJAIAYtAEAiAEHhAGsiC0H/AXFBCEkNAEEBIQcCQAJAAkACQCAAQcsAaw4IAwUFBAUFAgEACyAAQcIARw0EQQIhBwwDC0EDIQcMAgtBBCEHDAELQQUhB0EBIQkLIACtIAKtQv8Bg0IIhoQgFEIQhoQiFCAIIBQgCEEDdEE4aq2Ip0Eja0H3AXFFayIKQThsrYYiFEI4iKdBMWsiDyAUQjCIpyIQQeEAayIRckH/AXFBB0sNBCAKIApBA0sgFEKAgICAgOA/g0KAgICAgIAeUXEiCmshDiALQf8BcUEHSw0BIAogACAQQf8BcUZGDQQgDiAKQQJyRw0EQoGChIiQoMCAASALrYYhFAwCCyAVpyEHAkACQCAIQQNrDgMABQEFCyAAQc8ARw0EIAJBLUcNBCAHQf8BcUHPAEYhAgwDCyAAQc8ARw0DIAJBLUcNAyAHQf8BcUHPAEcNAyAUQoD+A4NCgNoAUg0DIBRCgID8B4NCgIC8AlEhAgwCC0J/IRQCQCAOQQNrDgIBAAMLAkAgAkHhAGsiAEH/AXFBCE8EQCACQTFrIgBB/wFxQQhJDQFCACEUDAILQoGChIiQoMCAASAArYYhFAwBC0L/ASAAQQN0rUL4AYOGIRQLIA9BA3RBOHEgEXIhAEHw/sEAKQMAQej+wQApAwCEIRdBvv/BAC0AACECAn4CQAJAAkACQAJAAkAgB0EBaw4FBAMCAQAFC0GY/8EAKQMAIABB/wFxQQN0KQPo8kCDDAULQZD/wQApAwBBiP/BACkDAIMgFyAAQThxrSIViKdBAnRB+ANxIABBB3FyMQCAgEAgFYYgAEH/AXFBBnQiB/0ABLCPQSIFIBf9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACID/U4gB/0ABICPQSIE/dEBIAP9USAF/U4iBSAFIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgB/0ABKCPQSIFIAP9TiAE/dEBIAP9USAF/U4gB/0ABJCPQSIFIAP9TiAE/dEBIAP9USAF/U79UCIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIMMBAtBkP/BACkDAEGI/8EAKQMAQn+FgyAXIABBOHGtIhWIp0ECdEH4A3EgAEEHcXIxAICAQCAVhiAAQf8BcUEGdCIH/QAEsI9BIgMgF/0SIAP9DQABAgMEBQYHBwYFBAMCAQAiBP1OIAf9AASAj0H90QEgBP1RIAP9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIMMAwtBiP/BACkDAEGQ/8EAKQMAQn+FgyAAQf8BcUEGdCIH/QAEoI9BIgQgF/0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgP9TiAH/QAEgI9BIgX90QEgA/1RIAT9TiAH/QAEkI9BIgQgA/1OIAX90QEgA/1RIAT9Tv1QIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCDDAILQYD/wQApAwAgAEH/AXFBA3QpA+iCQYMMAQsCfkIBIACtQv8BgyIVhiIWQaj/wQApAwAgF4SDUARAQoACIBWGIBZCCIggAhsiFSAXQn+FQoCAgICA4D9CgID8ByACG4ODIhZCCIYgFkIIiCACGyAVhAwBCyACQQFzQQl0IABB/wFxQQN0aikD6PpAC0H4/sEAKQMAgwsgAkEDdCkD6P5BIhWDQgAgFUIBIACthiIYg1AbIBSDIhRQDQFCAUEAQQhBOCACG0Go/8EAKQMAIBiDIh5QG0EAIAtB/wFxQQhJGyAAaiIHrYYhH0J+IAdBP3GtiSEgIABBmP/BACkDACIhIBWDIiJ6pyAJGyIKQf8BcSIHQQN0IgkgAkEJdGpB6PrAAGohDiACQQFzQQN0Qej+wQBqIQ8gCkEHcUGAgEBrIRAgCUHohsEAaiERIAdBBnRBgI/BAGohByAJQeiKwQBqIRIgCUHo8sAAaiETIAlB6ILBAGohCSAKQThxrSEaQZD/wQApAwAhG0GI/8EAKQMAIRxBgP/BACkDACEjQfj+wQApAwAhJCAUIRUDQCAiQgBSBEAgEykDACAhgyAJKQMAICODIA4pAwAgJIOEhCEWIBcgFEIAIBR9gyIlIB+EQn+FgyAYhCEZIA8pAwAgIIMiHSAcIBIpAwCDg0IAUgRAIAf9AAQgIgQgGf0SIAP9DQABAgMEBQYHBwYFBAMCAQAiA/1OIAf9AAQAIgX90QEgA/1RIAT9TiAH/QAEECIEIAP9TiAF/dEBIAP9USAE/U79UCIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIByDIBaEIRYLQgAgJSAbIBEpAwCDIB2DQgBSBH4gECAZIBqIp0ECdEH4A3FqMQAAIBqGIAf9AAQwIgMgGf0SIAP9DQABAgMEBQYHBwYFBAMCAQAiBP1OIAf9AAQA/dEBIAT9USAD/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgG4MgFoQFIBYLIB2DUBsgFYUhFQsgFEIBfSAUgyIUQgBSDQALIBV7QgFSDQEgFXohFAJAIAtB/wFxQQdNBEBC/wFCgICAgICAgIB/IAIbIBiDQgBSDQMgHkIAUg0BCyAUpyAAQf8BcUEGdHIhAgwDCyAUpyAAQf8AcUEGdHJBgMABciECDAILIAZBIGpB6P7BACAIQQNGEOQBIAJFDQAgBi8BIEEBcUUNAEHo/sEAIAYvASIiAhDmAUH/AXFBBkcNAQsgBkEYakHo/sEAIA0gCCAMIAFBAEcQmAIgBi8BGEEBcQRAIAYvARohAgwBC0F/IQIgCEGAIEsNAyAGQTRqIA0gCBCzAyAGQRBqQb7/wQAtAAAgBigCOCILIAYoAjwQoAIgBigCECIARQ0BIAZBCGogACAGKAIUIgIQoQIgBiACNgJQIAYgADYCTCAGIAYpAwg3AlQgBkHMAGohCUEAIQdBACECA0ACQCAJIAJBA3RqIgIoAgAhAAJAIAggAigCBCICRgRAIAAgDSAIEMcBRQ0BCyAGQej+wQAgACACIAwgAUEARxCYAiAGLwEAQQFxDQELQQEhAiAHQQFxQQEhB0UNAQwDCwsgBi8BAgwCCyACQf//A3EhAgwCC0F/CyECIAYoAjQgC0EBQQEQUwsgBkHgAGokACACC3QBAn8jAEHgAGsiAiQAIABBgOABIABBgOABSSIBGyEAAn8CQAJAIAFFBEBB6P7BABDqAVANAQwCC0Ho/sEAIAAQ5gFB/wFxQQZGDQELIAJBCGoiAUHo/sEAIAAQowMgARDqAUIAUgwBC0F/CyACQeAAaiQACwoAQbz/wQAvAQALDwBB6P7BACAAQQBHEKYCC7kLAhB/An4jAEEgayIHJAACQAJAQYjMwgAoAgAiCUEBaiIBBEACQEGAzMIAKAIAIgQgBEEBaiIAQQN2IgJBB2wgBEEISRsiCkEBdiABSQRAAn8gCkEBaiIAIAEgACABSxsiAUEPTwRAIAFB/////wFLDQZBfyABQQN0QQduQQFrZ3ZBAWoMAQtBBCABQQhxQQhqIAFBBEkbCyIBrUIMfiIQQiCIpw0EIBCnIgJBeEsNBCABQQhqIgAgAkEHakF4cSIDaiICIABJDQQgAkH4////B0sNBEEIIAIQzwMiAkUNAyACIANqIQQgAARAIARB/wEgAPwLAAsgB0EANgIcIAcgAUEBayIGNgIUIAcgBDYCECAHQQg2AgwgByAGIAFBA3ZBB2wgAUEJSRsiCjYCGCAJBEBB/MvCACgCACICKQMAQn+FQoCBgoSIkKDAgH+DIRBBACEBIAkhACACIQgDQCAQUARAA0AgAUEIaiEBIAhBCGoiCCkDAEKAgYKEiJCgwIB/gyIQQoCBgoSIkKDAgH9RDQALIBBCgIGChIiQoMCAf4UhEAsgBCAGIAIgEHqnQQN2IAFqIgtBdGxqIgNBDGsoAgAiBSADQQhrKAIAIAUbIgxxIgNqKQAAQoCBgoSIkKDAgH+DIhFQBEBBCCEFA0AgAyAFaiEDIAVBCGohBSAEIAMgBnEiA2opAABCgIGChIiQoMCAf4MiEVANAAsLIBBCAX0gEIMhECAEIBF6p0EDdiADaiAGcSIDaiwAAEEATgRAIAQpAwBCgIGChIiQoMCAf4N6p0EDdiEDCyADIARqIAxBGXYiBToAACAEIANBCGsgBnFqQQhqIAU6AAAgBCADQXRsakEMayIDIAIgC0F0bGpBDGsiBSgACDYACCADIAUpAAA3AAAgAEEBayIADQALCyAHQRBqIQAgByAJNgIcIAcgCiAJazYCGEEAIQEDQCABQfzLwgBqIgIoAgAhAyACIAAgAWoiAigCADYCACACIAM2AgAgAUEEaiIBQRBHDQALIAcoAhQiAUUNASABIAFBDGxBE2pBeHEiAGpBd0YNASAHKAIQIABrQQgQ0AMMAQsgAARAIAIgAEEHcUEAR2ohA0H8y8IAKAIAIgIhAQNAIAEgASkDACIQQn+FQgeIQoGChIiQoMCAAYMgEEL//v379+/fv/8AhHw3AwAgAUEIaiEBIANBAWsiAw0ACwJAIABBCE8EQCAAIAJqIAIpAAA3AAAMAQsgAEUNACACQQhqIAIgAPwKAAALIAIhAUEAIQMDQCADIghBAWohAwJAIAIgCGoiCy0AAEGAAUcNACACIANBdGxqIQwgAiAIQXRsaiIAQQhrIQ4gAEEMayEPAkADQCAPKAIAIgAgDigCACAAGyINIARxIgYhACACIAZqKQAAQoCBgoSIkKDAgH+DIhBQBEBBCCEFA0AgACAFaiEAIAVBCGohBSACIAAgBHEiAGopAABCgIGChIiQoMCAf4MiEFANAAsLIAIgEHqnQQN2IABqIARxIgBqLAAAQQBOBEAgAikDAEKAgYKEiJCgwIB/g3qnQQN2IQALIAAgBmsgCCAGa3MgBHFBCE8EQCAAIAJqIgUtAAAgBSANQRl2IgU6AAAgAiAAQQhrIARxakEIaiAFOgAAIAIgAEF0bGohBUH/AUYNAkF0IQADQCAAIAFqIgYoAAAhDSAGIAAgBWoiBigAADYAACAGIA02AAAgAEEEaiIADQALDAELCyALIA1BGXYiADoAACACIAhBCGsgBHFqQQhqIAA6AAAMAQsgC0H/AToAACACIAhBCGsgBHFqQQhqQf8BOgAAIAVBDGsiACAMKAAINgAIIAAgDCkAADcAAAsgAUEMayEBIAQgCEcNAAsLQYTMwgAgCiAJazYCAAsgB0EgaiQADwsMAQtBoMzCAEEBOgAAAAtB5PbBAEE5QYD3wQAQlgEAC7sMAxV/CH4BbyMAQfACayICJAAgAkEgaiAAEMkDIAJBKGoiACACKAIgIAIoAiRBAUGAhAwgAUEDdEH4//8HcXYgAUEDTxsQgQIgAkGQAWogAEEAEJ0DAn8CQAJAIAItAOcBQQJGBEAgAigCkAEQjQEMAQsgAkGQAmogAkGQAWpB2AD8CgAAIAItAOcCQQJHDQELIAJBADYCkAFBAAwBCyACQZQBaiIAIAJBkAJqEIICQQEhDyACQQE2ApABIAJBGGogABAqIAIoAhwhECACKAIYCyEHIAItAHIhEUEEIQQCQAJAAkACQAJAIAIpA2AiF1ANAEEEIQxBBEEgEM8DIgRFDQEgBEECNgIEQQEhBSAEIBd6p0EBdEHk8cAAajYCACACQQE2ApgCIAIgBDYClAIgAkEENgKQAiAXQgF9IBeDIhdQDQBBDCEBA0AgAigCkAIgBUYEQCACQZACaiAFQQFBBEEIEFYgAigClAIhBAsgASAEaiIAQQI2AgAgAEEEayAXeqdBAXRB5PHAAGo2AgAgAiAFQQFqIgU2ApgCIAFBCGohASAXQgF9IBeDIhdCAFINAAsgAigClAIhBCACKAKQAiEMCyACKAJoIRIgAigCbCETIAItAHMhFCACKAJ8IQEgAi0AcCEVIAItAHEhFiACQZACaiACKAKAASIIQQBBBEHQABBYIAIoApQCIQ0gAigCkAJBAUYNASACKAKYAiEKIAgEQCAKIQAgCCEDA0AgAkGQAmoiCSABKAIAEC8gACAJQdAA/AoAACABQQRqIQEgAEHQAGohACADQQFrIgMNAAsLIAIoAogBIQEgAkGQAmogAigCjAEiCUEAQQRB0AAQWCACKAKUAiEOIAIoApACQQFGDQIgAigCmAIhCyAJBEAgCyEAIAkhAwNAIAJBkAJqIgYgASgCABAvIAAgBkHQAPwKAAAgAUEEaiEBIABB0ABqIQAgA0EBayIDDQALCyACKQNYIRogAikDUCEYIAIpA0ghGSACKQNAIRwgAikDMCEbIAIpAyghFyACQYGCgAg2AuwCEL0BIgZB2MfAAEEFIA8QNCAHBEAgAkHsAmogBkHdx8AAQQMgByAQEDMLEL0BIQMQvQEhAAJAAkAgFyAbhCIXQgBSBEAgGCAZhSEdIBggGYMiGSAahCEeIBwgGCAZhYQgGoQhGgNAIBd6IhinQQF0QeTxwABqQQIQQiEBEL0BIgdB1dvAAEEFQbihwABBuaHAACAbIBiIQgGDUBtBARAxIAdB2tvAAEEEQQVBBiAeIBiIQgKGQgSDIB0gGIhCAYZCAoOEIhkgGiAYiEIBg4QiGKcgGEIGWhsgGUIGURtBA3QoAuzaQEEBEDEgASUBEAxFBEBBAUEzEM8DIghFDQggCEHx78EAQTP8CgAAIAhBMxALIR8QQyIJIB8mASAJIQVBMyAIQQFBARBTIAEQkwEgBxCTASAAEJMBIAMQkwEMAwsgACABIAcQ1wMgF0IBfSAXgyIXQgBSDQALCyAWQQF0Qf4AcUHk8cAAakEAIBUbIQcgA0He28AAQQYQ2AMgABDXAyADQYHZwABBBEG5ocAAQbihwAAgEUEBcRtBARAxELsBIQAgAkEANgKYAiACIAA2ApQCIAVBA3QhACACIAJB7AJqNgKQAiAEIQEDQCAABEAgAkGQAmogASgCACABQQRqKAIAEDAgAEEIayEAIAFBCGohAQwBCwsgAigClAIhACADQYXZwABBCBDYAyAAENcDIAJB7AJqIgAgA0GN2cAAQQkgB0ECEDMgA0GW2cAAQQ0gEhAyIANBo9nAAEEOIBMQMiADQeTbwABBCCAUEDQgBkHgx8AAQQUQ2AMgAxDXAyACQRBqIAAgBkHlx8AAQQYgCiAIEDUgAigCEEEBRgRAIAIoAhQhBQwBCyACQQhqIAJB7AJqIAZB68fAAEEHIAsgCRA1IAIoAghBAUcNASACKAIMIQULIAYQkwEgBRCTAUGACCEGCyAMIARBBEEIEFMgDSAKQQRB0AAQUyAOIAtBBEHQABBTIAJB+ABqEIoBIAJBhAFqEIoBIAJB8AJqJAAgBg8LQQQQZAALIAIoApgCGiANEGQACyACKAKYAhogDhBkAAtBARBkAAsTAQFvIAAgARCyASIAJQEgABBECw0AQej+wQAQ6gFCAFILCgBB6P7BABClAgsFABCpAgsFABCnAgskAEHo/sEAIABBP3EgAUE/cUEGdHJBgIABchDmAUH/AXFBBkcLBABBAQscAQF/Qej+wQAQ6gFQBH9B6P7BABDiAQVBAQtFCxQCAW8BfxADIQAQQyIBIAAmASABCxQBAW8gACUBIAEgAiUBIAIQRBAFCxQCAW8BfxAGIQAQQyIBIAAmASABC44BAQF/AkACQAJAAkACQAJAIAAtABRBAWsOAwECAQALIABBCGooAgBB/////wdPDQMgACgCDA0CCw8LIABBAzoAFA8LIAAgACgCAEEBaiIBNgIAIAFFDQEgAEEBOgAUAAsjAEEQayIAJAAgACAAQQ9qrUKAgICAsAOENwMAQf+OwAAgAEHk98EAEJYBAAsACzABAX8gAUEIayICIAIoAgBBAWoiAjYCACACRQRAAAsgACABNgIEIABBxPfBADYCAAsKACAAQQhrEIcBCxEAIABBCGsiABC+ASAAEIcBCwoAIABBCGsQvgELCAAgACABEAcLGQBBwP/BAEHo/sEAQQAQ6AFByIrCACgCAAuwAgIHfgF/Qej+wQBBwP7BACkDACIDNwMAQfD+wQBByP7BACkDACIENwMAQbz/wQBB3P7BAC8BADsBAEG4/8EAQdj+wQAoAgA2AgBBsP/BAEHQ/sEAKQMANwMAQb//wQBB4v7BAC8BAEEARzoAAEG+/8EAQeH+wQAtAAAiB0EARzoAAEGY/8EAQbj+wQApAwAiAUGo/sEAKQMAIgCDNwMAQaj/wQBB4P7BADEAAEIQQiggBxuGNwMAQYj/wQAgAUGw/sEAKQMAIgWEIgIgAEJ/hSIGgzcDAEGQ/8EAIAEgBoMgACAFg4Q3AwBBgP/BACAAIAJCf4WDNwMAQaD/wQBB3v7BAC8BACIHQQh2rUI4hiAHQf8Bca2ENwMAQfj+wQAgAyAEhCAAIAKEQn+FgzcDAAuiCAMJfwt+AnsjAEEQayIFJAACQAJAQej+wQAgAEGA4AEgAEGA4AFJIgIbIgYQ5gFB/wFxIgNBBkcEQEG8/8EALwEAIQFBqP/BACkDACERQaD/wQApAwAhDyAAQYAgTwRAQej+wQAgBhCiA0H/AXEhAgwCC0EGIQJB+P7BACkDACITQgEgBq2GIhKDIQxCASAGQQZ2IgqtIhCGIg1Bvv/BAC0AACIHQQFzQQFxIgRBA3QpA+j+QYNCAFIEQEEFQQZBkP/BACkDACILQYj/wQApAwAiDoMiFEGY/8EAKQMAIhWEIBCIQgKGQgSDIAsgDoUgEIhCAYZCAoOEIg5BgP/BACkDACALIBSFhCAVhCAQiEIBg4QiC6cgC0IGWhsgDkIGURshAgsgBkE/cSEJQQAhAEG+/8EAIAQ6AABBuP/BAEG4/8EAKAIAQQFqIgRBfyAEGzYCAAJ/IAxCAFIEQCADQQp0IQRBAAwBC0H//wMgAUH//wNxQQFqIgAgAEH//wNPG0EAIAJBBkYbIQAgA0EKdCIECyEIQbz/wQAgADsBAEGw/8EAQbD/wQApAwAgCEEAQYAEIAdBAXEiABsiB2ogCUEDdGopA/C+QYUgCkEDdCIIIAQgB2pqKQPwvkGFIgs3AwAgAkEGRwRAQbD/wQAgAkEKdEGABEEAIAAbciAIaikD8L5BIAuFNwMAC0Ho/sEAQej+wQApAwAiDCANQn+FIg6DIAwgDSAShCILhSAAGzcDAEHw/sEAQfD+wQApAwAiDCALhSAMIA6DIAAbNwMAQZj/wQAgC0J/hSIMQZj/wQApAwCDIA1CACADQQVGIgQbhDcDAEGo/8EAQgBCgAIgEIYgDUIIiCAAGyASQgiIQoACIAmthiAAG4MgAxs3AwBB+P7BAEGA/8EAIBP9Ev1XAwABIAz9EiIW/U4gA0EFdCID/QAE0OxAIA39EiIX/U79UP0LAwBBiP/BAEGI/8EA/QADACAW/U4gA/0ABODsQCAX/U79UP0LAwBBoP/BACAPQoCAgICAgICAf0L/ASAAG0IAIAQbIAuEQn+FgzcDAAwBCwJAIAJFBEBBfyEAIAFFDQNB6P7BABDqAVANAQwDC0F/IQBB6P7BACAGEOYBQf8BcUEGRg0CC0G8/8EALwEAIQFBqP/BACkDACERQaD/wQApAwAhD0Ho/sEAIAYQogNB/wFxIQILIAUgD0IwiKdBgP4DcSAPp0H/AXFyOwEGQQAhACAFQQxqIQMDQCADIAVBBmogAGotAAA2AgAgBUEIaiEDIABBAWoiAEECRw0AC0Hk/sEAIAFB//8DcSAFKAIIQRB0cjYCAEEHIAIgAkEGRhtBD3QgEUIQiCARQiiIhKdBgAJyaEESdHIgBSgCDEEWdHIgBnIhAAsgBUEQaiQAIAALQwEDfwJAIAJFDQADQCAALQAAIgQgAS0AACIFRgRAIABBAWohACABQQFqIQEgAkEBayICDQEMAgsLIAQgBWshAwsgAwv5AgIGfwN+IwBBEGsiAyQAQYDgASAAIABBgOABTxsiAEEGdiIBQQdxIQQgAEE4cSECQb7/wQAtAAAhBSAAEOkBQf8BcSIGQQZHBEAgAiAEciABQT9xIABBgOABcUGAwAFGG61CKIYhBwsCfwJAAkACQCAAQYDgA3FBDHZBBWsOAwEAAgALIAFBP3EhASAHQoCAgIAQQgAgBkEGRxuEIQhCASEHIABBP3EMAgtBBkECIAQgAEEHcUsiBBsgAnIhAUEFQQMgBBsgAnKtQjiGQoCAgICAgMAAhCEIQgEhByAAQT9xDAELQZj/wQApAwAgBUEDdCkD6P5BgyIJQgBSrSEHIAl6pyIBCyEAIAMgAK1CCIYgCIQgAa1CGIYgB0IQhoQgB4SENwMAIAMhAEEAIQEDQCADQQxqIgIgAWogAEEBai0AAEE/cUHAACAALQAAGzoAACAAQQJqIQAgAUEBaiIBQQRHDQALQcyKwgAgAigAADYAACADQRBqJAALBwBBwP/BAAtMAgF/AW8CfyAAELsCIQICQAJ+IAFFBEAgAg0CQej+wQAgABC6AgwBCyACDQFB6P7BACAAELcCC7oQQQwBCyACEMYDCyIAJQEgABBEC4ABAQF/IwBBgAZrIgIkACACIAE2AgQCQCAAQdiqwgAoAgBPDQBB1KrCACgCACAAQQJ0aiIBKAIAIQAgAUEANgIAIABFDQAgAkEIaiIBIABB8AX8CgAAIAIgAkEEajYC/AUgASACQfwFakGI38AAEOMCIABBCBDQAwsgAkGABmokAAsqAQF/IwNBAWsiAiQDIAIgASYBIAAgAhDLASAC0G9BAfwRASACQQFqJAML2QEBA38jAEEQayIFJAAgBSACNgIEIAUgATYCACAFKAIEIQEgBSgCACEGIAUgBDYCCAJAIABB2KrCACgCAE8NAEHUqsIAKAIAIABBAnRqKAIAIgRFDQAgBSAFQQhqNgIMIANFBEAgBCAGIAEgBUEMakHs3sAAEOICDAELIAFFDQAgBEG0BWohAyABIQAgBiECA0AgAyACIAJBgIAEIAAgAEGAgARPGyIHaiICEBIgBCAFQQxqQezewAAQ5QIgACAHayIADQALCyABBEAgBkEBENADCyAFQRBqJAALMAEBfyMDQQFrIgUkAyAFIAQmASAAIAEgAiADIAUQzQEgBdBvQQH8EQEgBUEBaiQDC7kDAQZ/IwBBoAZrIgUkACACQQRNBEAgAi0AgN9AIQkLIAVBCGogAyAEEL8DQdSqwgAoAgAhBgJAAkACfwJAQdiqwgAoAgAiBwRAIAdBAnQhCiAGIQIDQCACKAIARQ0CIAhBAWohCCACQQRqIQIgCkEEayIKDQALC0HQqsIAKAIAIgIgB0YEfyMAQRBrIgYkACAGQQhqQdCqwgAgAkEBQQRBBBBVIAYoAggiAkGBgICAeEcEQCAGKAIMGiACEGQACyAGQRBqJABB1KrCACgCAAUgBgsgB0ECdCIGakEANgIAQdiqwgAgB0EBaiICNgIAQX8hCCACRQ0CIAchCEHUqsIAKAIAIAZqDAELIAYgCEECdGoLIQIgBSAJOgCYBiAFIABBAEc6AJkGIAUgBf0AAgj9CwOIBiAFQRhqIAVBiAZqEOQCIAUgAUESTQR/IAFBFGwtALy7QQVBAAs6AJgFQQhB8AUQzwMiAUUNASABIAVBGGpB8AX8CgAAIAIoAgAiAARAIAAQkQEgAEEIENADCyACIAE2AgALIAQEQCADQQQQ0AMLIAVBoAZqJAAgCA8LQaDMwgBBAToAAAALzAQDCn8BfAF+IwBB0ANrIgUkACAFQQhqIgcgAzYCBCAHIAI2AgAgBUEQaiAAIAEgBSgCCCIKIAUoAgwiCxCRAyAFQaACaiIDQej+wQBB2AD8CgAAIAVB+AJqQej+wQBB2AD8CgAAIAVBKGoiByABQQBBCEEIEFggBSgCLCECIAUoAihBAUcEQCAFKAIwIQggByADQbAB/AoAACAFQQA2AugBIAVCgICAgIABNwPgASAFQQA6ANgBIAVBADYC/AEgBSAINgL4ASAFIAI2AvQBIAUoAhQiByAFKAIYIg1BAXRqIQ4gBUGEAmohDCAHIQMDQCADIA5HBEAgBUGAAmogBUEoaiADLwEAEJMDIANBAmohAyAFKAKAAkEBRw0BIAUgDCgCCCIGNgKYAiAFIAwpAgA3A5ACRAAAAAAAAAAAIQ8gBkEJa0F4TwRAQgAhECAFQZACaiECA0AgAjEAACAQQgeGhCEQIAJBAWohAiAGQQFrIgYNAAsgELkhDwsgBSgC9AEgCUYEQCAFQfQBahBPIAUoAvgBIQgLIAggCUEDdGogDzkDACAFIAlBAWoiCTYC/AEMAQsLIAUoAvgBIQIgBSgCICEDIAUoAiQhCEF/IAogCxC+AkH/AXEiBiAGQQJGGyEGIAQlASAHIA0gAiAJIAMgCCAGEAkgBSgC9AEgAkEIQQgQUyAFKALgASAFKALkAUEIQbgBEFMgBUEQahCSASALBEAgCkEBENADCyABBEAgAEECENADCyAFQdADaiQADwsgBSgCMBogAhBkAAswAQF/IwNBAWsiBSQDIAUgBCYBIAAgASACIAMgBRDQASAF0G9BAfwRASAFQQFqJAML8zcCGn8CfiMAQfAGayIIJAAgCEH4AGoiCiABNgIEIAogADYCACAIKAJ8IRwgCCgCeCEdIAhB8ABqIgAgBTYCBCAAIAQ2AgAgCCgCdCEVIAgoAnAhGUGACCEBAkAgB0EHTwRAIAYoAgAhACAGKAIYIgFBEk0EQCABQRRsLQC8u0EhGAsgBigCFCETIAYoAhAhESAGKAIMIRQgBigCCCEEIAYoAgQhFyAIQcgDaiIBIAZBHGogB0EHaxC/AyAIKQLQAyEiIAgoAswDIR4gCCgCyAMhGgJAAkACQAJAAkACQAJAAkACQAJ/AkACQAJAIABFBEAgASADQQBBAkECEFggCCgCzAMhACAIKALIA0EBRg0CIAgoAtADIQECQCADRQ0AIANBAXQiBUUNACABIAIgBfwKAAALIAhByANqIBVBAEEBQQEQWCAIKALMAyEFIAgoAsgDQQFGDQ8gCCgC0AMhCgJAIBVFIgkNACAJDQAgCiAZIBX8CgAACyAIIBU2ApgBIAggCjYClAEgCCAFNgKQASAIIAM2AowBIAggATYCiAEgCCAANgKEAQwBCyAIQYQBaiACIAMgGSAVEJEDC0EAIQAgCEEANgKkASAIQoCAgIDAADcCnAEgCEGwBWogHSAcEJsBIAhBADsB7AMgCEEANgLkAyAIQQA2AtwDIAhBADYC1AMgCEEANgLIAyAIQQAgCCgCuAUgCCgCsAUiBRsiATYC6AMgCCABNgLYAyAIIAE2AtADIAhBAToA4AMgCEEBIAgoArQFIAUbNgLMA0EEIQxBDCEFA0ACQCAIQegAaiAIQcgDaiIBEB0gCCgCaCIKRQ0AIAgoAmwhCSAIQeAAaiABEB0gCCgCYCINRQ0AIAgoAmQhDiAIKAKcASAARgRAIAhBnAFqEFEgCCgCoAEhDAsgBSAMaiIBIA42AgAgAUEEayANNgIAIAFBCGsgCTYCACABQQxrIAo2AgAgCCAAQQFqIgA2AqQBIAVBEGohBQwBCwtBAiENIARBAU0EQCAELQCUyEAhDQsgCCgCoAEhCiAIIAgpApQBNwO4ASAIIAj9AAKEAf0LA6gBQQAhASAIQQA2AsABIAhByANqIABBB2pBAEEEQRAQWCAIKALMAyEFIAgoAsgDQQFGDQ0gCCAIKALQAyIENgKkBSAIIAU2AqAFIARBlK3AAEHwAPwKAAAgCEIHNwKUAyAIQdGmwAA2ApADIAhCBTcChAMgCEGErsAANgKAAyAIQgM3AvQCIAhBzqbAADYC8AIgCEEHNgKoBUEAIABFDQIaIAogAEEEdGohFgNAIAoiAEEQaiEKIAAoAgwhDiAAKAIIIQ8gACgCBCEEIAAoAgAhCUEAIQsCQAJAA0AgBCAIQfACaiALaiIMKAIERgRAIAwoAgAhACAEIQEgCSEFA0AgAUUNAyAFLQAAIRAgAC0AACESIAVBAWohBSABQQFrIQEgAEEBaiEAIBJBIEEAIBJBwQBrQf8BcUEaSRtyQf8BcSAQQSBBACAQQcEAa0H/AXFBGkkbckH/AXFGDQALCyALQRBqIgtBMEcNAAsgCEGgBWogCSAEIA8gDhCWAwwBCyAMIA42AgwgDCAPNgIICyAKIBZHDQALDAELIAgoAtADGiAAEGQACyAIKAKYAyEBIAgoAvwCIQUgCCgC+AILIgxFIAVFciIARQ0AIAENAEG//8EALQAARQ0BDAMLIAhByANqIgpB6P7BABCCAkG//8EALQAAIQQgCEHYAGogChAqIAggAUGArMAAQQEgBBsgARs2AsgFIAhBBzYCxAUgCEHRpsAANgLABSAIQQM2ArQFIAhBzqbAADYCsAUgCCAIKAKcAyIKQQhBACAEGyABGzYCzAUgCCAIKAJcIAUgABs2ArwFIAggCCgCWCAMIAAbNgK4BSAIQQA6ALgDIAhB4AZqIAhBsAVqQQIQmwMgCCgC6AYhDiAIKALkBiEJIAhCgIiAgICAwAA3AuACIAhCgICAiICAATcC2AIgCEHo/sEANgKUBSAIIAhBuANqNgKQBSAJIA4gCEHYAmogCEGQBWpBiKzAABCZAyAIKALgBiAJQQFBARBTIAgtALgDRQ0HIAQNASAARQ0FC0Ho/sEAQYCowAAQoANFDQMCf0EAIAgoAogDIgBFDQAaQQAgCCgCjANBAUcNABogAEEAIAAtAABBMEYbCyEAIAhBATYCjAMgCCAANgKIAyAIQQA2AvgCDAYLIAFFDQAgASAKQbSswABBIxCyAw0BIApBCUYEQEEAIQQDQCAEQQlGDQMgASAEaiEJIARB16zAAGohDiAEQQFqIQRBIEEAIAktAAAiCUHBAGtB/wFxQRpJGyAJckH/AXFBIEEAIA4tAAAiCUHBAGtB/wFxQRpJGyAJckH/AXFGDQALCyAKQQ5HDQBBACEEA0AgBEEORg0CIAEgBGohCiAEQeCswABqIQkgBEEBaiEEQSBBACAKLQAAIgpBwQBrQf8BcUEaSRsgCnJB/wFxQSBBACAJLQAAIgpBwQBrQf8BcUEaSRsgCnJB/wFxRg0ACwsgCEEINgKcAyAIQYCswAA2ApgDCyAARQ0BCyAIQQE2AowDIAhBnKzAADYCiAMMAQsgCEEBNgKMAyAIQZyswAA2AogDIAhB0ABqQej+wQAQnwMgCEEAQaj/wQApAwAiI3qnQRh0QYCABHIgI1AbIgEgCC0AUCIAIAgtAFFBCHRycjYC4AIgAUEQdiEEIAhB4AJqIQ5BACEKQQAhAQNAIA4gAUEBdGotAAEhASAIQcgDaiIJQej+wQAQgwIgCEGwBWogCUE4/AoAACAIIAE6APkFIAggADoA+AUgCCAI/QADgAT9CwPoBSAIIAgvAZIEOwH6BUEBIQBBACEBA0AgCEHIA2oiCUEAQfwA/AsAIAhBsAVqIAkgABCEAiAFQQAgCCgCwAQiACAAQfgASyIAG0cEQCABQQFxQQIhAEEBIQFFDQEgCiAEIQBBASEKRQ0CDAMLIAFBASAIQcgDaiAAGyAMIAUQxwEiCUVyQQIhAEEBIQFBAXFFDQALIApBf3NBASEKIAQhACAJQQBHcQ0ACyAJRQ0BCyAIQbAFaiIBQej+wQAQgwIgCEHIA2oiAEEAQfwA/AsAIAEgAEEBEIQCIAhBATYCwAEgCEHEAWoiASAAQfwA/AoAACAIQcgAaiABECogCCAIKQNINwL4AgsgCEHQA2ogCEHwAmpBMPwKAABBACEAA0AgCEHIA2ogAGoiAUEIaigCACIEBEAgAUEQaigCACIFBEAgCEGgBWogBCABQQxqKAIAIAUgAUEUaigCABCWAwsgAEEQaiIAQTBHDQELCwJ/AkACQCAIKAKoBSIAQQZLBEAgCEFAayAIKAKkBSIAKAJoIgQgACgCbCIFEJgDQQAhCSAIKAJEIQogCCgCQCEBAkACQAJAIAUOAgEAAgsgBC0AAEE/Rw0BC0HNpsAAIQkLIAggCkEBIAEbIgs2AuQGIAggASAJIAEbIgE2AuAGIAFFBEAgCCAFNgK8BSAIIAQ2ArgFIAhBBjYCtAUgCEHHpsAANgKwBSAIQdgCaiAIQbAFakEBEJsDIAgoAuACIQogCCgC3AIhASAIQoCIgICAgMAANwLQAyAIQoCAgIiAgAE3AsgDIAggCEHgBmo2ApAFIAEgCiAIQcgDaiAIQZAFakGgrMAAEJkDIAgoAtgCIAFBAUEBEFMgCCgC5AYhCyAIKALgBiEBCyAAIAsgBSABGzYCbCAAIAEgBCABGzYCaCAIIAgpAqAFNwPAAiAIIAgoAqgFIgA2AsgCIAhBzAJqIAgoAsQCIAAQmwMgCCgC1AIhFiAIKALQAiEFIAggHjYCzAMgCCAaNgLIAyAIICI3AtADIAhBAEHo/sEAIBcbNgLYAiAIKALIAiIAICKnSw0CIBYgIkIgiKdLDQIgAEUNASAIKALEAiIMIABBBHRqIQoDQCAMIgAoAgQiBEEBa0EfSw0DIABBEGohDCAAKAIMIQkgACgCCCELIAAoAgAhAEEAIQEDQCABIARHBEAgACABaiABQQFqIQEtAABB3wFxQdsAa0H/AXFB5gFPDQEMBQsLA0AgCQRAIAstAAAiAUH/AGtB/wFxQaEBSQ0FIAFBIkYNBSAJQQFrIQkgC0EBaiELIAFB3ABHDQEMBQsLAkACQAJAIARBA2sOBQACAgIBAgsgAC8AAEHGigFzIABBAmotAABBzgBzckUNBQwBCyAAKAAAQdbCycsGcyAAQQNqKAAAQenCuaMHc3JFDQQLIAogDEcNAAsMAQtBBiAAQYyuwAAQlQEAC0EADAELIAhBADYC8AIgCCAIQdgCajYCuAUgCCAIQcACajYCtAUgCCAIQfACajYCsAUgBSAWIAhByANqIAhBsAVqQbyuwAAQmQMgCCgC8AILIQ4gCCAIKALUAjYC+AIgCCAIKQLMAjcD8AIgCEIANwL8AiAIQgA3AIEDIAgoArwBIRAgCCgCuAEhDyAIKAKwASESIAgoAqwBIQwCQAJAIBRFDQAgEUUNACATRQ0AIAgoArQBIQEgCCgCqAEhAAwBCyANQQJGBEAgDyAQEL4CQf8BcSENCyAIQgE3AtgDIAhCADcC0AMgCEKAgICAIDcCyAMgCCAQNgK0BSAIIA82ArAFIBIEQCASQQF0IQQgCEHUA2ohCkEAIQUDQCAMLwEAIgFBgIACRiEJQQAhACABQYKAAkYEQCAIQThqIAhBsAVqEJIDIAgoAjwhCyAIKAI4IQALIAUgCWohBQJAIBFFIAFB/4ECS3ENACAFRSATQQBHckUNACAARSAUQQBHckUNACAIKALQAyIJIAgoAsgDRgRAIAhByANqEEwLIAgoAswDIAlBAXRqIAE7AQAgCCAJQQFqNgLQAyAARQ0AIAogACAAIAtqEBIgCCgC3AMiACAIKALUA0YEQCAKEBMLIAgoAtgDIABqQQA6AAAgCCAAQQFqNgLcAwsgDEECaiEMIAUgAUGBgAJGayEFIARBAmsiBA0ACwsgCCgC3AMhECAIKALYAyEPIAgoAtQDIQEgCCgC0AMhEiAIKALMAyEMIAgoAsgDIQAgCEGoAWoQkgELAkAgDUECRg0AIA0gDyAQEL4CQf8BcUYNACAIQcgDaiAPIBAgDUEBcRDCAiABIA9BAUEBEFMgCCgC0AMhECAIKALMAyEPIAgoAsgDIQELIAggEDYC7AIgCCAPNgLoAiAIIAE2AuQCIAggEjYC4AIgCCAANgLYAiAIIAw2AtwCIAhBsAVqIgBB6P7BAEHYAPwKAAAgCEGIBmpB6P7BAEHYAPwKAAAgCEHIA2ogAEGwAfwKAABBACEUIAhBADYCiAUgCEKAgICAgAE3A4AFIAhBADoA+AQgCCAQNgKoAyAIIA82AqQDIAhBADYCtAMgCEKAgICAEDcCrAMgEkEBdCEXQQEhEwJAIBJFDQAgDCAXaiEfIAhBpAVqISAgCEGUBWohISAMIQoDQEEBIQkDQCAILQCeBCEEIAgoApgEIQUgCEGQBWogCEHIA2ogCi8BACIBEJMDIApBAmohAAJAAkACQAJAAkACQAJAAkACQCAIKAKQBUEBRgRAIAggISgCCDYCwAMgCCAhKQIANwO4AyAERSAJckEBcQ0BDAgLIAFBgoACRg0DIAFBgIACaw4CAQIECyAIQgA3AeYGIAhCADcD4AYgCEHgBmpB/pPr3AMgBUEBdiIBIAFB/pPr3ANPG0EBahCvAyAIIAgpA+gGNwOoBSAIIAgpA+AGIiI3A6AFIAhB8AJqIgFBASAgICKnIgVBCksiChtBACAFIAobEIsDIAFBprDAAEGlsMAAIARBAXEiARtBA0EBIAEbEI0DDAYLIAhB8AJqQbyqwABBARCLAyAIQQE6AIgDIAgoAogFIgEgFCABIBRLGyEUDAMLIAgoAoQDQc0ATQRAIAhB8AJqQaSwwABBARCNAwwDCyAIQfACakGksMAAQQEQiwMMAgsgCEEANgK0AyAIQawDaiIBQQIQXyAIKAK0AyIEIAgoArADakH7wAA7AAAgCCAEQQJqNgK0AyAIQTBqIAhBpANqEJIDIAEgCCgCMCAIKAI0QQAQyQIgCCgCtANBAkYEQCAIKAKwAyITLwAAQfvAAEYNBQsgCkECaiEKQQIhCyAIQawDakECEF8gCCgCsAMiEyAIKAK0AyIAakGg+gE7AAAgCCAAQQJqIgQ2ArQDIBMhBQNAIARBAWshASAFQQFqIQACfwJAAkAgBS0AACIJQQpHBEAgCUEgRg0BAkACQCAEIAtPBEAgBSALaiERIAQgC2shDQNAIA1BAkkNBiARLwAAQdvKAEcNBiANQQJrIgBFDQYgEUECaiEbQQAhAQNAAkACQCABIBtqIgstAAAiCUHfAEYNACAJQTprQf8BcUH1AUsNACAJQd8BcUHbAGtB/wFxQeYBSQ0BCyAAIAFBAWoiAUcNAQwICwsgCy0AAEEgRw0GAkAgACABQX9zaiIJRQRAQQAhAAwBCyABIA1rQQNqIQ0gASARakEDaiERQQAhAANAIAAgEWotAAAiG0EhSQ0BAkAgG0HbAGsOAwIAAgALIA0gAEEBaiIAag0ACyAJIQALIAtBAWohDUEBIQsgAUEBa0EHTQRAIA0gABCPA0E9a0FESSELCyAAIAlGDQYgCyAAIA1qIgEtAABB3QBHcg0GIAFBAWohEUEAIQ0gCSAAQX9zaiIARQ0AIAAhDSARLQAAQSBHDQALIAAgBEsNASAEIABrIglFDQUgBSAJaiEBIAlB0ABJDQIgBSAJEI8DQdAASQ0CIAEhBAJAA0BBACEAA0AgACAFai0AAEEgRwRAIAUgAEEBaiIAaiAERw0BDAMLCyAIQfACaiAFIAAQiwMgBSAJaiEEIAUgAEEBaiIAaiEFIAkgAGsiCQ0AC0EAIQkLDAILQQJBAUEBQeCvwAAQmQEAC0Ho78EAQRNBlLDAABCWAQALIAhB8AJqIAUgCRCLA0EAIQsgASEFIA0MAwsgCEHwAmoQjAMLIAAhBSABDAELQQAhAQJAA0AgASAFai0AAEEhSQ0BIAQgAUEBaiIBRw0ACyAEIQELIAhB8AJqIAUgARCLAyABIAVqIQVBACELIAQgAWsLIgQNAAsMAgsgCEHwAmoiBEGpsMAAQQEQiwMgCEIANwHmBiAIQgA3A+AGIAhB4AZqIAFBgP4BakH//wNxEK8DIAggCCkD6AY3A6gFIAggCCkD4AYiIjcDoAUgBEEBICAgIqciAUEKSyIEG0EAIAEgBBsQjQMLIAAhCgsgCiAfRw0DDAQLAkAgGEUEQCAIQfACakEBIAhBuANqIAgoAsADIgFBCEsiBBtBACABIAQbEIsDDAELIAhBKGogCEG4A2oQKyAIQeAGaiAYIAgoAiggCCgCLBCLAiAIQfACaiAIKALkBiIBIAgoAugGEIsDIAgoAuAGIAFBAUEBEFMLQQAhCQsgACIKIB9HDQALCwsgCCgCrAMgE0EBQQEQUyAIKAKABSAIKAKEBUEIQbgBEFMgCEEgaiAIKALEAiAIKALIAhCVAyAIQfACaiAIKAIgIAgoAiQQiwMgCCAIKAKIAzYC4AMgCCAIKQOAAzcD2AMgCCAI/QAD8AL9CwPIAyAIQcgDaiIAEIwDIAAQjAMgCCAIKALQAyIANgLAAyAIIAgpA8gDNwO4AyAAIBpLBEAgACAWTwRAIAggFjYCwAMLIAhBsAVqIgBB6P7BAEHYAPwKAAAgCEGIBmpB6P7BAEHYAPwKAAAgCEHIA2ogAEGwAfwKAABBACEBIAhBADYCiAUgCEKAgICAgAE3A4AFIAhBADoA+AQgCCAQNgKwAyAIIA82AqwDQQghACASBEAgCEGUBWohBCAIQaQFaiEKA0AgCEGQBWogCEHIA2ogDC8BACIFEJMDAkACQAJAAkACQAJAAkACQAJAIAgoApAFQQFGBEAgCCAEKAIINgKoBSAIIAQpAgA3A6AFIAgoArwDIQEgCCgCwAMiAEUNByAAIAFqQQFrIgVFDQcgBS0AACIFQQprIglBH00NAQwGCyAIKAK4AyEBIAgoAsADIQAgBUGAgAJrDgMDAgEEC0EBIAl0QYGAgIB8cUUNBAwGCyAAIAFGBEAgCEG4A2oQEwsgCCgCvAMgAGpB+wA6AAAgCCAAQQFqNgLAAyAIQRhqIAhBrANqEJIDIAhBuANqIgEgCCgCGCAIKAIcQQAQyQIgCCgCwAMiACAIKAK4A0YEQCABEBMLIAgoArwDIABqQf0AOgAAIAggAEEBajYCwAMMBgsgACABRgRAIAhBuANqEBMLIAgoArwDIABqQSk6AAAgCCAAQQFqNgLAAwwFCyAAIAFGBEAgCEG4A2oQEwsgCCgCvAMgAGpBKDoAACAIIABBAWo2AsADDAQLIAAgAUYEQCAIQbgDahATCyAIKAK8AyAAakEkOgAAIAggAEEBajYCwAMgCEIANwHmBiAIQgA3A+AGIAhB4AZqIAVBgP4BakH//wNxEK8DIAggCCkD6AY3A6gFIAggCCkD4AYiIjcDoAUgCEG4A2pBASAKICKnIgBBCksiARsiBSAFQQAgACABG2oQEgwDCyAFQf0ARg0BCyAIKAK4AyAARgR/IAhBuANqEBMgCCgCvAMFIAELIABqQSA6AAAgCCAAQQFqNgLAAwsgCEEQaiAIQaAFahArIAhB4AZqIBggCCgCECAIKAIUEIsCIAhBuANqIAgoAuQGIgAgACAIKALoBmoQEiAIKALgBiAAQQFBARBTCyAMQQJqIQwgF0ECayIXDQALIAgoAoAFIQEgCCgChAUhAAsgASAAQQhBuAEQUyAIQQhqIAgoAsQCIAgoAsgCEJUDIAggCCkDCDcC4AYgCEEDNgK0BSAIIAhB4AZqNgKwBSAIQcgDakGOocAAIAhBsAVqEGIgCEG4A2ogCCgCzAMiACAAIAgoAtADahASIAgoAsgDIABBAUEBEFMLAkAgDgRAIAgoAsADIQkgCCgCvAMhBAwBCyAIKAK8AyEEAkAgCCgCwAMiCQRAIARBAWshACAJIQEDQCAAIAFqLQAAQQlrIgVBF0sNAkEBIAV0QZuAgARxRQ0CIAFBAWsiAQ0ACwtBACEBCyABIBpB26XAAEEEEIoDIg4NACAUIB5Bzq/AAEEQEIoDIQ4LIAgoArgDIQAgCEHIA2ogBCAJEJsBAkAgCCgCyANFDQAgAEGAgICAeEYEQCAEIQAgCSEEIAgoAswDIQkMAQsgACAEQQFBARBTQQAhAEEBIQRBACEJCyAIQdgCahCSASAIKALAAiAIKALEAkEEQRAQUwJAAkACQCAOBEAgACAEQQFBARBTDAELIABBgICAgHhHDQEgBCEOCyAOEMYDIQEMAQsgBCAJEEIhASAAIARBAUEBEFMLIAgoApwBIAgoAqABQQRBEBBTCyAHBEAgBkEEENADCyAVBEAgGUEBENADCyADBEAgAkECENADCyAcBEAgHUEBENADCyAIQfAGaiQAIAEPCyAIKALQAxogBRBkAAsfAQFvIAAgASACIAMgBCAFIAYgBxDSASIAJQEgABBEC+gDAgZ+BX8jAEEgayIJJAAgAEEAR0EDdCkD6P5BIgdBmP/BACkDAIMiAlAiCwR+QgAFIAlBCGpB6P7BACAAQQBHIAJ6pyIIEOsBIAkpAxggCSkDEIQLIABFQQN0KQPo/kGDIQICQCABBEBCfyAIrYYhBiAIQQN0IgBB6IbBAGohCiAAQeiKwQBqIQwDQCACUARAQQAhAAwDCyALRQRAAn4CQCAMKQMAIgNCASACeiIFhiIEg0IAUgR/QeiKwQAFIAopAwAiAyAEg1ANAUHohsEACyAFp0EDdGopAwAgA4MMAQtCAAshAyABIANCfyAFhiAGhYMgBIQgB4NCAFJrIQELIAJCAX0gAoMhAiABDQALC0EAIQAgAlANAEJ/IAithiEGIAhBA3QiAUHohsEAaiEIIAFB6IrBAGohCgNAAkAgC0UEQAJ+AkAgCikDACIDQgEgAnoiBYYiBINCAFIEf0HoisEABSAIKQMAIgMgBINQDQFB6IbBAAsgBadBA3RqKQMAIAODDAELQgALQn8gBYYgBoWDIASEIgMgB4MiBEIAUg0BCyACQgF9IAKDIgJCAFINAQwCCwsgAxDIAyIAQYIgTQRAIAAgBTwAzYpCIAAgBHo8AMyKQgsgAEECaiEACyAJQSBqJAAgAAsKAEHo/sEAEKEDC7AEAwJ+AnsDfyMAQRBrIgYkACAGQQhqQej+wQAgAEE/cSIFENgBAkAgBi0ACCIHQQJGDQACQAJAAkACQAJAAkAgBi0ACUEBaw4FAAECAwUECyAFQQN0KQPogkEhAQwFCyAFQQZ0IgD9AASgj0EgAP0ABJCPQf1QIAD9AASAj0H9wQH9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIQEMBAsgAEEHcTEAgIBAIABBOHGthiAFQQZ0IgD9AASwj0EgAP0ABICPQf3BAf1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIQEMAwsgAEEHcTEAgIBAIABBOHGthiAFQQZ0IgD9AASgj0EgAP0ABJCPQf1QIAD9AASAj0H9wQEiA/1OIgQgBCAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAD9AASwj0EgA/1OIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIQEMAgtCASAFrSIBhkIIiEKAAiABhiAHQQFxIgAbIgFCgICAgIDgP0KAgPwHIAAbgyICQgiIIAJCCIYgABsgAEEJdCAFQQN0cikD6PpAhCABhCEBDAELIAVBA3QpA+jyQCEBQaD/wQApAwBCgICAgICAgIB/Qv8BIAdBAXEbgyICUA0AIAVBgKABciEAA0AgAnqnQQZ0IAByEOEBIAGEIQEgAkIBfSACgyICQgBSDQALCyABEMgDIAZBEGokAAuqAwMDewR+AX8gACkDGCABQf8BcSIBQQN0IgopA+iCQYMgACkDECACQQFzQQl0IApqKQPo+kCDhCAAKQMwIAopA+jyQIOEIQYgACkDCCAAKQMAhCEHIAApAyAiCCAAIAJBA3RqKQMAIgkgCikD6IpBg4NCAFIEQCABQQZ0IgL9AASgj0EiBCAH/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiA/1OIAL9AASAj0EiBf3RASAD/VEgBP1OIAL9AASQj0EiBCAD/U4gBf3RASAD/VEgBP1O/VAiAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAIgyAGhCEGCyAAKQMoIgggCikD6IZBIAmDg0IAUgR+IAYgByABQThxrSIGiKdBAnRB+ANxIAFBB3FyMQCAgEAgBoYgAUEGdCIA/QAEsI9BIgMgB/0SIAP9DQABAgMEBQYHBwYFBAMCAQAiBP1OIAD9AASAj0H90QEgBP1RIAP9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAIg4QFIAYLIAmDC5ABAQV+IABBAiABKQMIIgQgAq1C/wGDIgOIp0EBcSABKQMAIASEIAOIQgGDUBs6AAAgAEEFQQYgASkDKCIEIAEpAyAiBYMiBiABKQMwIgeEIAOIQgKGQgSDIAQgBYUgA4hCAYZCAoOEIgUgASkDGCAEIAaFhCAHhCADiEIBg4QiA6cgA0IGWhsgBUIGURs6AAELkwICBH8BfiMAQSBrIgQkACAEQQhqIAAgARDYASAELQAIIQUgBC0ACSEGIARBAzoAHiAEQQM6ABwgBCAFIANBGHQgAkH/AXFBEHRyIAZBCHRycjYCGCAAQRBqIQVCASABrYYhCCAEQRhqIQZBACEBAkADQAJAIAFBAWohAiAGIAFBAXRqIgEtAAAiB0ECRgRAQQEhASACQQJGDQEMAgsgAS0AASIBIAFBA0trIgNBBU8NAiAFIANBA3RqIgMgAykDACAIhTcDACAAIAApAyAgCEIAIAFBBEYbhTcDICAAIAdBA3RqIgEgASkDACAIhTcDAEEBIQEgAkECRw0BCwsgBEEgaiQADwsgA0EFQZDuwAAQlQEAC4IDAQd/QQIgAUEBdEEGcXRBASABQQF2QQZxdHIiB0H/AUcEQCAHQX9zIQJBASABQQR2QQZwdCEDA0AgAkEAIAJrcUEAIANBAXEbIAVyIQUgA0H+AXFBAXYhAyACQQFrIAJxIgJB/wFxDQALCyAFIAdyIghB/wFxQf8BRwRAIAhBf3MhAiABQeAAbkEKcC0A0LBBIQMDQCACQQAgAmtxQQAgA0EBcRsgBHIhBCADQf4BcUEBdiEDIAJBAWsgAnEiAkH/AXENAAsLQQAhASAEIAhyIgJB/wFxQf8BRwRAQQUhASACQX9zIgIhAwNAIANBACADa3FBACABQQFxGyAGciEGIAFB/gFxQQF2IQEgA0EBayADcSIDQf8BcQ0AC0ECIQNBACEBA0AgAkEAIAJrcUEAIANBAXEbIAFyIQEgA0H+AXFBAXYhAyACQQFrIAJxIgJB/wFxDQALCyAAIAE6AAUgACAFOgAEIAAgBjoAAyAAIAc6AAIgACAEOgABIABBADoAAAu6AgIBfwl+IwBBEGsiAiQAQjhCACABGyEFIAApAygiAyAAKQMgIgSDIQYgBCADQn+FgyEHIAMgBEJ/hYMhBCAAIAFBA3RqKQMAIQggACkDECEJIAApAxghCiAAKQMwIQtBACEAA0AgCyEDAkACQAJAAkACQAJAIABBmMjAAGotAABBAWsOBQECAwQFAAsgCSEDDAQLIAohAwwDCyAHIQMMAgsgBCEDDAELIAYhAwsgAkEKaiAAaiADIAiDIAWIPAAAIABBAWoiAEEGRw0ACyACIAIvAA47AQggAiACKAAKNgIEQQAhAQNAAkAgASIAQcAHRgRAQcAHIQAMAQsgAkEKaiAAENoBIABBAWohASACKAALIAIoAAVzIAJBD2otAAAgAkEJai0AAHNyDQELCyACQRBqJAAgAEHAB0kLtgEBBX8jAEEQayIGJAACQAJAIAVBAXEEQCAGQQRqIAVBAXYiBUEAQQFBARBYIAYoAgghByAGKAIEQQFGDQIgBigCDCEIAkAgBUUiCQ0AIAkNACAIIAQgBfwKAAALIAYgBTYCDCAGIAg2AgggBiAHNgIEDAELIAZBBGogBCAFEGILIAAgBkEEahDdASIAIAM6AC8gACACOgAuIAAgAToAMCAGQRBqJAAgAA8LIAYoAgwhCiAHEGQAC2oBAX9BBEE0EM8DIgJFBEBBoMzCAEEBOgAAAAsgAiAAOgAxIAJBBzoAMCACQQA6AC4gAkEAOgAsIAJCgICAgICAgICAfzcCFCACQoCAgIDAADcCDCACIAEoAgg2AgggAiABKQIANwIAIAILyQEBBH8jAEEQayIDJAAgA0EEaiACQQBBAUEBEFggAygCCCEEAkAgAygCBEEBRwRAIAMoAgwhBQJAIAJFIgYNACAGDQAgBSABIAL8CgAAC0EEQTQQzwMiAUUNASABIAA6ADEgAUEHOgAwIAFBADoALiABQQA6ACwgAUKAgICAgICAgIB/NwIUIAFCgICAgMAANwIMIAEgAjYCCCABIAU2AgQgASAENgIAIANBEGokACABDwsgAygCDBogBBBkAAtBoMzCAEEBOgAAAAt7AQF/IwBBMGsiAyQAIAMgAjYCECADIAE2AgwgA0ECNgIsIAMgADYCKCADQQQ2AiQgAyADQQxqNgIgIANBFGpBwo7AACADQSBqEGIgACgCACAAQQRqKAIAQQFBARBTIAAgAygCHDYCCCAAIAMpAhQ3AgAgA0EwaiQAIAALPwECfyMAQSBrIgAkACAAQQE2AhwgAEH48MAANgIYIABBDGoiAUGMmsAAIABBGGoQYkEVIAEQ3QEgAEEgaiQAC1gBAX8gAEHA/wNxQQZ2IQECQCAAQYDgAXFBgKABRgRAQb//wQAtAABBAXFFDQELQgEgAa2GDwtCASAAQThxQQZBAiABQQdxIABBB3FLG3KthkIBIAGthoQLnwEBA38jAEGgG2siASQAA0AgAUGYG2ogAmpBgOABOwEAIAJBAmoiAkEIRw0ACyABQgA3A5AbIAEgASkDmBs3A4gbIAFBCGogABDlAQJAIAEoApAbIgNFBEBBACEADAELQQAhACABQQhqIQIDQCAAIAIpAwB7p2ohACACQRhqIQIgA0EBayIDDQALCyABKAKUGyECIAFBoBtqJAAgACACagu9AgIEfwR+IwBBIGsiAiQAIAIgACABQcD/A3FBBnYiBUEHcSABQQdxSyIEEOQBQQghAwJAIAIvAQBFDQAgAi8BAiABQf//A3FHDQAgAkEIaiAAIAAtAFYiAyABQT9xIgEQ6wEgAikDCEIAUgRAQQohAwwBCyAAKQMIIAApAwCEQgEgAa2GIgZCASAFrYYiCUIBQThBACADGyIBQQVBAyAEG3KthiIHQgF9IAlCAX2FhCAHhCAGQgEgAUEGQQIgBBtyrYYiB0IBfSAGQgF9hYQgB4QiB4SFIAmFg0IAUgRAQQkhAwwBCyADQQFzIQEgByEGA0AgCEIAQgEgBnoiCIYgACAIpyABENcBUBuEIQggBkIBfSAGgyIGQgBSDQALQQ1BCyACKQMYIAmDIAcgCIOEUBshAwsgAkEgaiQAIAMLlwECBH4CfwJAIAEgAS0AViIIQQN0aikDACIFIAEpAzCDIgRCgICAgICAgIB/Qv8BIAgbIgaDIgNQDQAgASkDKCABKQM4QgAgAq19IANCAX0gA0J/hYOFgyABKQMgQn+Fg4MgBYMgBoMiA1ANACAEUA0AIAR6pyADeqdBBnRyQYCgAXIhAUEBIQcLIAAgATsBAiAAIAc7AQAL5BwDCX8afgR7IwBBQGoiByQAIABBADYCjBsgASkDCCIjIAEpAwAiJIQiFv0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAISYgASABLQBWIgVBA3RqKQMAIhRCf4UhGCABKQMQIhsgFIMhEQJAAkACQAJ/AkACQAJAAkAgASkDMCIeIBSDIg1QBEAgASkDGCEcDAELIAEgBUEBc0EDdGopAwAiDyABKQMYIhwgDXoiH6ciBkEDdCIDKQPogkGDIAVBCXQgA2opA+j6QCAbg4QgAykD6PJAIh0gHoOEgyEVIAEpAyAiISAPgyIZIAMpA+iKQSINgyILQgBSBEBCfyAfhiETA0AgC3ohDCALQgF9IAuDIQsgDKdBA3QpA+iKQUJ/IAyGIBOFgyANgyIOIBaDIhAgEEIBfYNQBEBCASAMhiIMQgAgEFAbIBWEIRUgDCAShCAOhCESCyALQgBSDQALCwJAIAEpAygiIiAPgyIOIAZBA3QpA+iGQSIQgyILUARADAELQn8gH4YhIANAIAt6IQwgC0IBfSALgyELIAynQQN0KQPohkFCfyAMhiAghYMgEIMiGiAWgyITIBNCAX2DUARAQgEgDIYiDEIAIBNQGyAVhCEVIAwgF4QgGoQhFwsgC0IAUg0ACwsgGCAdgyEMIBIgF4QhIAJ/AkACQCAVQgBSDQBCgICAgICAgIB/Qv8BIAUbIhMgASkDOIMiC1ANACALIBYgBkE4ca0iC4inQQJ0QfgDcSAGQQdxcjEAgIBAIAuGgyIdUA0AIAwgE0L+gICAgICAgP4Ag4QhE0EBIQMMAQtCACEdIAwhE0EAIgMgDFANARoLIA8gG4MiC0L//v379+/fv/8AgyIaQgmGIAtC/v379+/fv/9+gyILQgeGhCAaQgeIIAtCCYiEIAUbIQsgBkEGdP0ABICPQQJAIAZBA3QpA+j2QCAcIB6EgyAPg1ANACAPIB6DIhpCAFIEQCAaeqdBA3QpA+jyQCALhCELCyAPIByDIg9QDQADQCAPeqdBA3QpA+iCQSALhCELIA9CAX0gD4MiD0IAUg0ACwsgJv1RISUgGUIAUgRAA0AgGXqnIgJBA3QpA+iKQSATg0IAUgRAIAJBBnQiAv0ABKCPQSInICX9TiAC/QAEgI9BIij90QEgJf1RICf9TiAC/QAEkI9BIicgJf1OICj90QEgJf1RICf9Tv1QIicgJyAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgC4QhCwsgGUIBfSAZgyIPIRkgD0IAUg0ACwtCASAfhiEPIA5CAFIEQCAPIBaFIRkDQCAOeiIapyICQQN0KQPohkEgE4NCAFIEQCALIBkgGkI4gyILiKdBAnRB+ANxIAJBB3FyMQCAgEAgC4YgAkEGdCIC/QAEsI9BIicgJf1OIAL9AASAj0H90QEgJf1RICf9TiInICcgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIQhCwsgDkIBfSAOgyIOQgBSDQALCyAAQQU6ABQgAEEANgIQIAAgDzcDCCAAIAwgC0J/hYMiDDcDACAMQgBSAkAgA0UNAAJAIB0gD0IBfSITgyIMUA0AQgFBOEEAIAUbIgNBA3KthiIOIAxCAX0gDkIBfYWEQgEgA0ECcq2GIg4gEyAOQgF9hYQgD4QiDoQgDEJ/hYMgD4UgFoNCAFINACALIA6DIAwgF4OEQgBSDQBBASEEIABBATYCjBsgACAMeqdBBnQgBnJBgKABcjsBgBsLIB1CACAPfYMiDFANAEIBQThBACAFGyIDQQVyrYYiDiAMQgF9IA5CAX2FhEIBIANBBnKthiIOIBMgDkIBfYWEIA+EIhOEIAxCf4WDIA+FIBaDQgBSDQAgCyATgyAMIBeDhEIAUg0AIAAgBEEBajYCjBsgACAEQQF0aiAMeqdBBnQgBnJBgKABcjsBgBsLCyEDIBQgIIMhDCAVQgBSDQEgDEIAUg0CCyARIg0hEgwFCyAVIBVCAX2DQgBSDQUgDCAUhSEUQgAhC0IBIBV6IhGGIhIgDYNQDQFB6IrBAAwCCyAUICGDIBKDIgtCAFIEQCAhICKDIQ0DQCADQY8BTQRAIAAgA0EYbGoiAkEANgIQIAJCASALeiIMhiIQNwMIIAJBAkEEIA0gEINQGzoAFCACIAynQQZ0IgL9AASQj0EiJSAm/U4gAv0ABICPQSIn/dEBICb9USAl/U4gAv0ABKCPQSIlICb9TiAn/dEBICb9USAl/U79UCIlICUgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBKDIgw3AwAgAyAMQgBSaiEDCyALQgF9IAuDIgwhCyAMQgBSDQALCyAUICKDIBeDIgtCAFIEQCAhICKDIQwDQCADQY8BTQRAIAAgA0EYbGoiAkEANgIQIAJCASALeiINhiIQNwMIIAJBA0EEIAwgEINQGzoAFCACIA2nIgJBBnQiBP0ABLCPQSIlICb9TiAE/QAEgI9B/dEBICb9USAl/U4iJSAlICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAWIA1COIMiDYinQQJ0QfgDcSACQQdxcjEAgIBAIA2GhCAXgyINNwMAIAMgDUIAUmohAwsgC0IBfSALgyINIQsgDUIAUg0ACwsgFCAgQn+FgyIUIBuDIgwgESASgyIQIBJCB4YgEkIJiCAFG4OEIQ0gEkIJhiASQgeIIAUbIBCDIAyEIRIgDEKBgoSIkKDAgAEgBq1CB4OGIBGDhCERDAMLIBAgEoNQDQEgECENQeiGwQALIBGnQQN0aikDACANgyELCyALQn8gEYZCfyAfhoWDIBWEIRggFCAbgyINIRIgDSERCyAUIByDIgtCAFIEQANAIANBjwFNBEAgACADQRhsaiICQQE6ABQgAkEANgIQIAJCASALeiIMhjcDCCACIAynQQN0KQPogkEgGIMiDDcDACADIAxCAFJqIQMLIAtCAX0gC4MiDCELIAxCAFINAAsLIAEpAyghDCABKQMgIhMgFIMiC0IAUgRAIAwgE4MhEANAIANBjwFNBEAgACADQRhsaiICQQA2AhAgAkIBIAt6Ig6GIhU3AwggAkECQQQgECAVg1AbOgAUIAIgDqdBBnQiAv0ABJCPQSIlICb9TiAC/QAEgI9BIif90QEgJv1RICX9TiAC/QAEoI9BIiUgJv1OICf90QEgJv1RICX9Tv1QIiUgJSAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgGIMiDjcDACADIA5CAFJqIQMLIAtCAX0gC4MiC0IAUg0ACwsgDCAUgyILQgBSBEAgDCATgyEUA0AgA0GPAU0EQCAAIANBGGxqIgJBADYCECACQgEgC3oiEIYiDjcDCCACQQNBBCAOIBSDUBs6ABQgAiAQpyICQQZ0Igb9AASwj0EiJSAm/U4gBv0ABICPQf3RASAm/VEgJf1OIiUgJSAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgFiAQQjiDIhCIp0ECdEH4A3EgAkEHcXIxAICAQCAQhoQgGIMiEDcDACADIBBCAFJqIQMLIAtCAX0gC4MiECELIBBCAFINAAsLQXhBCCAFGyEGQv8BQoCAgICAgICAfyAFGyIQIAEgBUEBc0EDdGopAwAgGIMiCyASQv79+/fv37//foMiEkIJiCASQgeGIAUbIhKDIg4gFkJ/hSIUIBFCCIggEUL4////D0IIIAUbIhWGIAUbgyIWIBiDIg+EIAsgDUL//v379+/fv/8AgyINQgeIIA1CCYYgBRsiF4MiDYSDQgBSBEAgB0GBhIwgNgIQIA8gEIMiEUIAUiEIIAdBEGohCUEAIQIDQCADQY8BTQRAIAAgA0EYbGoiBCACIAlqLQAAOgAUIAQgBjYCECAEQgA3AwggBCARNwMAIAMgCGohAwsgAkEBaiICQQRHDQALIAdBgYSMIDYCECAGQQFrIQggDiAQgyIRQgBSIQkgB0EQaiEKQQAhAgNAIANBjwFNBEAgACADQRhsaiIEIAIgCmotAAA6ABQgBCAINgIQIARCADcDCCAEIBE3AwAgAyAJaiEDCyACQQFqIgJBBEcNAAsgB0GBhIwgNgIQIAZBAXIhCCANIBCDIhFCAFIhCSAHQRBqIQpBACECA0AgA0GPAU0EQCAAIANBGGxqIgQgAiAKai0AADoAFCAEIAg2AhAgBEIANwMIIAQgETcDACADIAlqIQMLIAJBAWoiAkEERw0ACyANIBBCf4UiEYMhDSAPIBGDIQ8gDiARgyEOCwJAIANBjwFLDQAgACADQRhsaiICQQA6ABQgAiAGNgIQIAJCADcDCCACIA83AwAgAyAPQgBSaiECQZABIQMgAkGPAUsNACAAIAJBGGxqIgRBADoAFCAEIAZBAXQ2AhAgBEIANwMIIAQgFkKAgICAgOA/QoCA/AcgBRuDIhFCCIggESAVhiAFGyAUgyAYgyIRNwMAIAIgEUIAUmoiBEGPAUsNACAAIARBGGxqIgJBADoAFCACIAZBAWs2AhAgAkIANwMIIAIgDjcDACAEIA5CAFJqIgJBjwFLDQAgACACQRhsaiIDQQA6ABQgAyAGQQFyNgIQIANCADcDCCADIA03AwAgAiANQgBSaiEDCyABKQNAIBIgF4SDIg1QDQAgByAeNwM4IAcgDDcDMCAHIBM3AyggByAcNwMgIAcgGzcDGCAHICM3AxAgByAkNwMIIAdBCGogBSANeqciARCeAyILUA0AIABBgBtqIQUgAUEGdEGAwAFyIQEgACgCjBshAgNAIAJBA00EQCAFIAJBAXRqIAt6pyABcjsBACAAIAAoAowbQQFqIgI2AowbCyALQgF9IAuDIg0hCyANQgBSDQALCyAAIAM2AogbIAdBQGskAAuIDAMDewl+B38gAUH//wNxIhFBDHYiEkEFRwRAIBFBBnYiE0E/cSEOIAApAwggACkDAIQhByABrSIFQj+DIQwgAC0AViEQAn4CQAJAAkACQAJAAkBBBUEGIAApAygiCSAAKQMgIgqDIgYgACkDMCILhCAFiEIChkIEgyAJIAqFIAWIQgGGQgKDhCIIIAApAxgiDSAGIAmFhCALhCAFiEIBg4QiBacgBUIGWhsgCEIGURsiEUEBaw4FAQIDBAUACwJ+QgEgDq0iBYYiBiAAKQNAIAeEg1AEQEKAAiAFhiAGQgiIIBAbIgUgB0J/hUKAgICAgOA/QoCA/AcgEBuDgyIGQgiGIAZCCIggEBsgBYQMAQsgEEEBc0EJdCAOQQN0cikD6PpACyAAKQMQgwwFCyAOQQN0KQPogkEgDYMMBAsgCUJ/hSAOQQZ0Ig/9AASgj0EiAyAH/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiAv1OIA/9AASAj0EiBP3RASAC/VEgA/1OIA/9AASQj0EiAyAC/U4gBP3RASAC/VEgA/1O/VAiAiACIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIMgCoMMAwsgByAOQThxrSIFiKdBAnRB+ANxIA5BB3FyMQCAgEAgBYYgDkEGdCIP/QAEsI9BIgIgB/0SIAL9DQABAgMEBQYHBwYFBAMCAQAiA/1OIA/9AASAj0H90QEgA/1RIAL9TiICIAIgAv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAKQn+FgyAJgwwCCyAHIA5BOHGtIgWIp0ECdEH4A3EgDkEHcXIxAICAQCAFhiAOQQZ0Ig/9AASwj0EiBCAH/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiAv1OIA/9AASAj0EiA/3RASAC/VEgBP1OIgQgBCAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIA/9AASgj0EiBCAC/U4gA/3RASAC/VEgBP1OIA/9AASQj0EiBCAC/U4gA/3RASAC/VEgBP1O/VAiAiACIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgBoMMAQsgDkEDdCkD6PJAIAuDCyEFQQYhDwJAQgEgDIYiDCAAIBBBA3RqKQMAIgYgBYNCACAGQgEgDq2GIgWDUBuDUA0AAn8CfyASQQFrIhJBA00EQCARDQNC/wFCgICAgICAgIB/IBAbIAWDUA0DIAFB/x9xIBJBAWpBDHRyDAELAkAgEUUEQEL/AUKAgICAgICAgH8gEBsgBYNCAFINBCAAKQNAIAWDQgBSDQELIAFB/x9xIRIgEUUMAgsgAUH/H3FBgMABcgshEkEBCyEUIBJB//8DcSABQf//A3FHDQAgBiALgyIGQgBSBEAgDiAGeqcgEUEFRhsiAUEDdCIOKQPogkEgDYMgACkDECAQQQl0IA5qKQPo+kCDhCAOKQPo8kAgC4OEIQggByAMAn4gBSAURQ0AGiAFIAApA0AgBYNQDQAaQgFBCEE4IBAbIBNqrYYLIgaEQn+FgyAFhCEFIAAgEEEBc0EDdGopAwAgBkJ/hYMiBiAKIA4pA+iKQYODQgBSBEAgAUEGdCIA/QAEoI9BIgMgBf0SIAL9DQABAgMEBQYHBwYFBAMCAQAiAv1OIAD9AASAj0EiBP3RASAC/VEgA/1OIAD9AASQj0EiAyAC/U4gBP3RASAC/VEgA/1O/VAiAiACIAL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAKgyAIhCEICyAJIA4pA+iGQYMgBoNCAFIEfiAFIAFBOHGtIgeIp0ECdEH4A3EgAUEHcXIxAICAQCAHhiABQQZ0IgD9AASwj0EiAiAF/RIgAv0NAAECAwQFBgcHBgUEAwIBACID/U4gAP0ABICPQf3RASAD/VEgAv1OIgIgAiAC/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAmDIAiEBSAICyAGg0IAUg0BCyARIQ8LIA8PC0EFQQYgACABEOMBQf8BcUENRhsLpQsDA3sIfxB+IAApAwggACkDAIQhESAALQBWIQgCQAJAAkACQAJAAkACQCABQf8BcUEBaw4FAQIDBAUACyADQT9xIQcCfkIBIAOtIhCGIg8gACkDQCARhINQBEBCgAIgEIYgD0IIiCAIGyIQIBFCf4VCgICAgIDgP0KAgPwHIAgbg4MiD0IIhiAPQgiIIAgbIBCEDAELIAhBAXNBCXQgB0EDdHIpA+j6QAsgACkDEIMhDwwFCyAAKQMYIANBP3EiB0EDdCkD6IJBgyEPDAQLIAApAyAgACkDKEJ/hYMgA0EGdEHAH3EiB/0ABKCPQSIFIBH9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIE/U4gB/0ABICPQSIG/dEBIAT9USAF/U4gB/0ABJCPQSIFIAT9TiAG/dEBIAT9USAF/U79UCIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AgyEPIANBP3EhBwwDCyAAKQMoIAApAyBCf4WDIBEgA0E4ca0iEIinQQJ0QfgDcSADQQdxcjEAgIBAIBCGIANBBnRBwB9xIgf9AASwj0EiBCAR/RIgBP0NAAECAwQFBgcHBgUEAwIBACIF/U4gB/0ABICPQf3RASAF/VEgBP1OIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEgyEPIANBP3EhBwwCCyAAKQMoIAApAyCDIBEgA0E4ca0iEIinQQJ0QfgDcSADQQdxcjEAgIBAIBCGIANBBnRBwB9xIgf9AASwj0EiBiAR/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiBP1OIAf9AASAj0EiBf3RASAE/VEgBv1OIgYgBiAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAf9AASgj0EiBiAE/U4gBf3RASAE/VEgBv1OIAf9AASQj0EiBiAE/U4gBf3RASAE/VEgBv1O/VAiBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISDIQ8gA0E/cSEHDAELIAApAzAgA0E/cSIHQQN0KQPo8kCDIQ8LQgAhECAPIAAgCEEDdGopAwAiD4NCACAPQgEgB62GIhODUBsgAoMiAkIAUgRAIAMgACkDMCIYIA+DIhl6pyABQf8BcSIBQQVGGyIHQQdxQYCAQGshCUIBIANBAEEAQQhBOCAIGyAAKQNAIBODUBsgARtqIgqthiEaIAdBP3EiAUEDdCIDQeiGwQBqIQsgAUEGdEGAj8EAaiEBIANB6IrBAGohDCADQejywABqIQ0gA0HogsEAaiEOQn4gCkE/ca2JIRsgCEEJdCADckHo+sAAaiEDIAdBOHGtIRQgACAIQQFzQQN0aiEIIAApAyghFSAAKQMgIRYgACkDGCEcIAApAxAhHSACIRADQCAZQgBSBEAgDSkDACAYgyAcIA4pAwCDIB0gAykDAIOEhCEPIBEgGiACQgAgAn2DIh6EQn+FgyAThCESIAgpAwAgG4MiFyAMKQMAgyAWg0IAUgRAIAH9AAQgIgUgEv0SIAT9DQABAgMEBQYHBwYFBAMCAQAiBP1OIAH9AAQAIgb90QEgBP1RIAX9TiAB/QAEECIFIAT9TiAG/dEBIAT9USAF/U79UCIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBaDIA+EIQ8LIBBCACAeIAspAwAgF4MgFYNCAFIEfiAJIBIgFIinQQJ0QfgDcWoxAAAgFIYgAf0ABDAiBCAS/RIgBP0NAAECAwQFBgcHBgUEAwIBACIF/U4gAf0ABAD90QEgBf1RIAT9TiIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAVgyAPhAUgDwsgF4NQG4UhEAsgAkIBfSACgyICQgBSDQALCyAQC9YfAxx+CH8EeyMAQUBqIiIkACABLQBWISFCfyEKIAIEQCABICFBAXNBA3RqKQMAIQoLIAEgIUEDdGopAwAiDEJ/hSETIAEpAxAiFyAMgyEHIAEpAwgiHSABKQMAIh6EIhH9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACEoAkACQAJAAn8CQAJAAkACQCABKQMwIhkgDIMiBFAEQCABKQMYIRgMAQsgASAhQQFzQQN0aikDACIVIAEpAxgiGCAEeiIapyIjQQN0IiApA+iCQYMgIUEJdCAgaikD6PpAIBeDhCAgKQPo8kAiDSAZg4SDIQsgASkDICIbIBWDIgUgICkD6IpBIhaDIgNCAFIEQEJ/IBqGIQkDQCADeiEEIANCAX0gA4MhAyAEp0EDdCkD6IpBQn8gBIYgCYWDIBaDIgYgEYMiCCAIQgF9g1AEQEIBIASGIgRCACAIUBsgC4QhCyAEIA6EIAaEIQ4LIANCAFINAAsLAkAgASkDKCIcIBWDIhAgI0EDdCkD6IZBIgaDIgNQBEAMAQtCfyAahiEIA0AgA3ohBCADQgF9IAODIQMgBKdBA3QpA+iGQUJ/IASGIAiFgyAGgyIJIBGDIg8gD0IBfYNQBEBCASAEhiIEQgAgD1AbIAuEIQsgBCAShCAJhCESCyADQgBSDQALCyANIBODIQkgDiAShCEPAn8CfgJAIAtCAFINAEKAgICAgICAgH9C/wEgIRsiCCABKQM4gyIEUA0AIAQgESAjQThxrSIEiKdBAnRB+ANxICNBB3FyMQCAgEAgBIaDIhRQDQBBASEfIAkgCEL+gICAgICAgP4Ag4QMAQtCACEUQQAgCVANARogCQshBCAVIBeDIghC//79+/fv37//AIMiDUIJhiAIQv79+/fv37//foMiCEIHhoQgDUIHiCAIQgmIhCAhGyEDICNBBnT9AASAj0ECQCAjQQN0KQPo9kAgGCAZhIMgFYNQDQAgFSAZgyIIQgBSBEAgCHqnQQN0KQPo8kAgA4QhAwsgFSAYgyIIUA0AA0AgCHqnQQN0KQPogkEgA4QhAyAIQgF9IAiDIghCAFINAAsLICj9USEpIAVCAFIEQANAIAV6pyIgQQN0KQPoikEgBINCAFIEQCAgQQZ0IiD9AASgj0EiJyAp/U4gIP0ABICPQSIq/dEBICn9USAn/U4gIP0ABJCPQSInICn9TiAq/dEBICn9USAn/U79UCInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAOEIQMLIAVCAX0gBYMiBUIAUg0ACwtCASAahiENIBBCAFIEQCANIBGFIQgDQCAQeiIFpyIgQQN0KQPohkEgBINCAFIEQCAIIAVCOIMiBYinQQJ0QfgDcSAgQQdxcjEAgIBAIAWGICBBBnQiIP0ABLCPQSInICn9TiAg/QAEgI9B/dEBICn9USAn/U4iJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgA4QhAwsgEEIBfSAQgyIFIRAgBUIAUg0ACwtBACEgIAogA0J/hYMgCYMiCEIAUgRAA0AgIEHDBU0EQCAAICBBAXRqIAh6p0EGdCAjcjsBACAgQQFqISALIAhCAX0gCIMiBCEIIARCAFINAAsLAkAgH0UNAAJAIBQgDUIBfSIJgyIFUA0AQgFBOEEAICEbIh9BA3KthiIEIAVCAX0gBEIBfYWEQgEgH0ECcq2GIgQgCSAEQgF9hYQgDYQiBIQgBUJ/hYMgDYUgEYNCAFINACADIASDIAUgEoOEQgBSDQAgAg0AICBBwwVLDQAgACAgQQF0aiAFeqdBBnQgI3JBgKABcjsBACAgQQFqISALIBRCACANfYMiBVANAEIBQThBACAhGyIfQQVyrYYiBCAFQgF9IARCAX2FhEIBIB9BBnKthiIEIAkgBEIBfYWEIA2EIgSEIAVCf4WDIA2FIBGDQgBSDQAgAyAEgyAFIBKDhEIAUg0AIAINACAgQcMFSw0AIAAgIEEBdGogBXqnQQZ0ICNyQYCgAXI7AQAgIEEBagwBCyAgCyEfIAwgD4MhBCALQgBSDQEgBEIAUg0CCyAHIgQhCwwFCyALIAtCAX2DQgBSDQUgBCAMhSEMQgAhA0IBIAt6IgeGIgQgFoNQDQFB6IrBAAwCCyAMIBuDIA6DIgVCAFIEQCAKIA6DIQYDQCAFeiAFQgF9IAWDIQWnIgJBBnQiIP0ABKCPQSInICj9TiAg/QAEgI9BIir90QEgKP1RICf9TiAg/QAEkI9BIicgKP1OICr90QEgKP1RICf9Tv1QIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgBoMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCACcjsBACAfQQFqIR8LIANCAX0gA4MiBCEDIARCAFINAAsLIAVCAFINAAsLIAwgHIMgEoMiBUIAUgRAIAogEoMhBgNAIAV6IQQgBUIBfSAFgyEFIASnIiBBBnQiAv0ABLCPQSInICj9TiAC/QAEgI9B/dEBICj9USAn/U4iJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACARIARCOIMiBIinQQJ0QfgDcSAgQQdxcjEAgIBAIASGhCAGgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0ICByOwEAIB9BAWohHwsgA0IBfSADgyIEIQMgBEIAUg0ACwsgBUIAUg0ACwsgDCAPQn+FgyIMIBeDIgkgByAOgyIGIA5CB4YgDkIJiCAhG4OEIQQgDkIJhiAOQgeIICEbIAaDIAmEIQsgCUKBgoSIkKDAgAEgI61CB4OGIAeDhCEHDAMLIAQgBoNQDQEgBiEWQeiGwQALIAenQQN0aikDACAWgyEDCyADQn8gB4ZCfyAahoWDIAuEIRMgDCAXgyIEIQsgBCEHCyAMIBiDIgVCAFIEQCAKIBODIQkDQCAFIAUiBkIBfYMhBSAGeqciAkEDdCkD6IJBIAmDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgAnI7AQAgH0EBaiEfCyADQgF9IAODIgYhAyAGQgBSDQALCyAFQgBSDQALCyABKQMgIhsgDIMiBUIAUgRAIAogE4MhCQNAIAV6IAVCAX0gBYMhBaciAkEGdCIg/QAEoI9BIicgKP1OICD9AASAj0EiKv3RASAo/VEgJ/1OICD9AASQj0EiJyAo/U4gKv3RASAo/VEgJ/1O/VAiJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAJgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0IAJyOwEAIB9BAWohHwsgA0IBfSADgyIGIQMgBkIAUg0ACwsgBUIAUg0ACwsgASkDKCIcIAyDIgVCAFIEQCAKIBODIQkDQCAFeiEGIAVCAX0gBYMhBSAGpyIgQQZ0IgL9AASwj0EiJyAo/U4gAv0ABICPQf3RASAo/VEgJ/1OIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgESAGQjiDIgaIp0ECdEH4A3EgIEEHcXIxAICAQCAGhoQgCYMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCAgcjsBACAfQQFqIR8LIANCAX0gA4MiBiEDIAZCAFINAAsLIAVCAFINAAsLIBFCf4UiDSAHQgiIIAdC+P///w9CCCAhGyIHhiAhG4MiCUKAgICAgOA/QoCA/AcgIRuDIgggB4YhBUF4QQggIRshJkL/AUKAgICAgICAgH8gIRsiFCABICFBAXNBA3RqKQMAIBODIgYgC0L+/fv379+//36DIgdCCYggB0IHhiAhGyIWgyIPIAkgE4MiEIQgBiAEQv/+/fv379+//wCDIgRCB4ggBEIJhiAhGyIJgyIEhINCAFIEQCAiQYGEjCA2AhBBCEE4ICEbISUgECAUgyEGICJBEGohIwNAQv+BgICAgICAfyAKICMgJGotAAAiAhsgBoMiA0IAUgRAIAIgAkEFayACQQVJG0EMdCEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgJWpBP3FyICByOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgJEEBaiIkQQRHDQALICJBgYSMIDYCEEEJQTkgIRshJSAPIBSDIQYgIkEQaiEjQQAhJANAQv+AgICAgICA/wAgCiAjICRqLQAAIgIbIAaDIgNCAFIEQCACIAJBBWsgAkEFSRtBDHQhIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICVqQT9xciAgcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLICRBAWoiJEEERw0ACyAiQYGEjCA2AhAgBCAUgyEGICZBf3MhJSAiQRBqISNBACEkA0BC/oGAgICAgIB+IAogIyAkai0AACICGyAGgyIDQgBSBEAgAiACQQVrIAJBBUkbQQx0ISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAlakE/cXIgIHI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAkQQFqIiRBBEcNAAsgBCAUQn+FIgeDIQQgByAQgyEQIAcgD4MhDwsgCiAQgyIDQgBSBEBBCEE4ICEbISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAgakE/cXI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAIQgiIIAUgIRsgDYMgCoMgE4MiA0IAUgRAQRBBMCAhGyEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgIGpBP3FyOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgCiAPgyIDQgBSBEBBCUE5ICEbISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAgakE/cXI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAEIAqDIgNCAFIEQCAmQX9zISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAgakE/cXI7AQAgH0EBaiEfCyADQgF9IAODIgQhAyAEQgBSDQALCyABKQNAIAkgFoSDIgRQDQAgIiAZNwM4ICIgHDcDMCAiIBs3AyggIiAYNwMgICIgFzcDGCAiIB03AxAgIiAeNwMIICJBCGogISAEeqciARCeAyIDUA0AIAFBBnRBgMABciEBA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyABcjsBACAfQQFqIR8LIANCAX0gA4MiBCEDIARCAFINAAsLIAAgHzYCiAsgIkFAayQAC8ABAgV+An8Cf0EGIABB//8DcSIGQYDgAUYNABpBBkG+/8EALQAAQQFzQQN0KQPo/kEgBkEGdiIHQQdxIABBOHFyIAdBP3EgBkH/vwFLG60iAYhCAYNQDQAaQQVBBkGQ/8EAKQMAIgNBiP/BACkDACICgyIEQZj/wQApAwAiBYQgAYhCAoZCBIMgAiADhSABiEIBhkICg4QiAkGA/8EAKQMAIAMgBIWEIAWEIAGIQgGDhCIBpyABQgZaGyACQgZRGwsLMwIBfwF+IAApAzAgACAALQBWIgFBA3RqKQMAgyICUARAQgAPCyAAIAJ6pyABQQFzENcBC/QCAgt+AX8gASACQQFzQQN0aikDACIGIAEpAxggA0H/AXFBA3QiDykD6IJBgyABKQMQIAJBCXQgD2opA+j6QIOEIAEpAzAgDykD6PJAg4SDIQcgASkDCCABKQMAhCENAkAgDykD6IpBIgsgASkDICAGg4MiBFAEQAwBC0J/IAOthiEMA0AgBHohBSAEQgF9IASDIQQgBadBA3QpA+iKQUJ/IAWGIAyFgyALgyIOIA2DIgogCkIBfYNQBEBCASAFhiIFQgAgClAbIAeEIQcgBSAJhCAOhCEJCyAEQgBSDQALCyAPKQPohkEiCiABKQMoIAaDgyIEQgBSBEBCfyADrYYhCwNAIAR6IQUgBEIBfSAEgyEEIAWnQQN0KQPohkFCfyAFhiALhYMgCoMiDCANgyIGIAZCAX2DUARAQgEgBYYiBUIAIAZQGyAHhCEHIAUgCIQgDIQhCAsgBEIAUg0ACwsgACAINwMQIAAgCTcDCCAAIAc3AwAL/AMBCn8jAEFAaiIDJAACQEEBQQwQzwMiBARAIANBADYCJCAEQYm4wQAoAAA2AAggBEGBuMEAKQAANwAAIANBDDYCGCADIAQ2AhQgA0EMNgIQIANCgICAgMAANwIcIAIEQCACQQF0IQlBACECQQQhCgNAIANBKGogACABLwEAEKMCIANBEGpBBEEAIAIbIgUQXyADKAIYIQQgAgRAIAMoAhQgBGpBoN7JgwI2AAALIAMgBCAFajYCGCADQQhqIANBKGoQKyADKAIIIQcgA0EQaiADKAIMIgQQXyADKAIYIQUCQCAERSIGDQAgBg0AIAMoAhQgBWogByAE/AoAAAsgAyAEIAVqNgIYIAMgA0EoahArIAMoAgAhBiADQTRqIAMoAgQiBEEAQQFBARBYIAMoAjghBSADKAI0QQFGDQMgAygCPCEHAkAgBEUiCw0AIAsNACAHIAYgBPwKAAALIAFBAmohASADKAIcIAhGBEAgA0EcahBOIAMoAiAhCgsgAiAKaiIGIAU2AgAgBkEIaiAENgIAIAZBBGogBzYCACADIAhBAWoiCDYCJCACQQxqIQIgCUECayIJDQALC0ERIANBEGoQ3QEiAEEMahCIASAAIAMoAiQ2AhQgACADKQIcNwIMIANBQGskACAADwtBARBkAAsgAygCPCEMIAUQZAAL0AcCCX8KfiMAQUBqIgIkAAJAAkACQAJAAkBBAiABLQALIgRBAmsgBEECSRtB/wFxQQFrDgMAAQIDCyACIAAgAS0AACIBEOQBIAAgAi8BACACLwECIAEQ7gEhAQwDCyAAIAEQ8AEhAQwCCyACQRBqIAAgAS8BACABQQJqLQAAQRB0ciIEEJkCIAIoAhgiAUEBTQRAAn8CQAJ/AkAgAUUNACACKAIUIgMtAAsiAUECRg0AIAMoAgwhByADLQAKIQQgAy0ACCEFIAMpAwAhDCADLQAJDAELIAApAwggACkDAIQiC0J/hUKAgICAgOA/QoCA/AcgAC0AViIBG4MhECAAKQNAIAuEIREgAUEBc0EJdEHo+sAAaiEDQoGChIiQoMCAASAEQQh2QQdxrYYhDEKBgoSIkKDAgAEgBEEQdkEHca2GIQsgACABQQN0aikDACISIAApAxCDIRMDQCALUA0CAn5CASALeiINhiIPIBGDUARAIBBCgAIgDYYgD0IIiCABGyIOgyIUQgiGIBRCCIggARsgDoQMAQsgAyANp0EDdGopAwALIAtCAX0gC4MhCyATg0IAIA8gEoNQGyAMg1ANAAsgDachBUEAIQFBAAshBiACIAc2AjQgAiABOgAzIAIgBDoAMiACIAY6ADEgAiAFOgAwIAIgDDcDKCAAIAJBKGoQ8AEMAQsgAiABOgA/IAJBDjYCICACIAJBP2o2AhwgAkEoaiIAQbuawAAgAkEcahBiQQIgABDdAQshASACKAIQIAIoAhRBCEEQEFMMAgsgAkEANgIkIAJCgICAgCA3AhxC/wFCgICAgICAgIB/IAAtAFYbIQsgAUEEdCEHIAIoAhQhBiACKAIQQQAhBEEAIQEDQCAEIAZqIgNBC2otAAAiCUECRwRAIANBCGotAAAhBSADQQlqLQAAIQogAykDACEMIAIgA0EMai0AADoANCACIAlBAXE6ADMgAiAKOgAxIAIgBToAMCACIAw3AyggAkEGQQQgCyAFrYhCAYNQGzoAMiACQQhqIAAgAkEoakEAEJYCIAIvAQohBSACLwEIIgMgAigCHCABa0sEQCACQRxqIAEgA0ECQQIQViACKAIkIQELIANBAXEEQCACKAIgIAFBAXRqIAU7AQAgAUEBaiEBCyACIAE2AiQgByAEQRBqIgRHDQELCyAGQQhBEBBTIAAgAigCICIAIAEQ7AEhASACKAIcIABBAkECEFMMAQsgABDqAUIAUgRAQQxB3rfBAEEjEN4BIQEMAQtBDEHEt8EAQRoQ3gEhAQsgAkFAayQAIAELxQIBAX8jAEFAaiIEJAACQAJAAkACQCABQQFxBEAgACACEOMBIgFB/wFxQQ1HDQELIAQgAC0AVjoAC0EIIQEgBEEIQQkgAxs2AhAgBEGVtsEAQYy2wQAgAxs2AgwMAQsgBCAALQBWOgALIARBCEEJIAMbNgIQIARBlbbBAEGMtsEAIAMbNgIMIAFBCWsiAEH/AXFBA0kNAQsgBEEDNgI0IARBDjYCLCAEIARBDGo2AjAgBCAEQQtqNgIoIARBHGoiAEGZjcAAIARBKGoQYgwBCyAEIABBAnRB/AdxIgAoAtD9QTYCGCAEIAAoAsT9QTYCFCAEQQM2AjwgBEEDNgI0IARBDjYCLCAEIARBFGo2AjggBCAEQQxqNgIwIAQgBEELajYCKCAEQRxqIgBBiobAACAEQShqEGILIAEgABDdASAEQUBrJAALvwICBH8BfiMAQTBrIgEkACABQQA6ABsgAUIBIACthjcDECABQQY6ABkgASAAQf//A3EiAkEGdiIDQT9xOgAYIAFBBkKGgoiYwAAgAkEMdiIEQQN0rYinIAJBgKABTxs6ABoCfwJAIAJBgOABRwRAIAFBCGpB6P7BACABQRBqQQAQlgIgAS8BCA0BAkACQCAEQQVHDQBBmP/BACkDAEG+/8EALQAAQQN0KQPo/kGDIgVQDQAgBXqnIABBP3FGDQELQej+wQAgAUEQahDtAQwDC0Ho/sEAQQEgACADQQdxIABBB3FLEO4BDAILIAFBAjoAK0Ho/sEAIAFBIGoQ7QEMAQtBAkHEtcEAQS8Q3gELIQIgAUEgaiIDIABBv//BAC0AABCkAiABIAMQKyABKAIAIAEoAgQgAhDxASABQTBqJAALohUDCH8IfgN7IwBBwAFrIgIkACABLQAIIQQgAiAAIAEpAwAiCyABLQAJIgkQnAJB/wFxIgc6ABMgAiAEOgAUAkACQCAAIAEQmgIiClAEQCACQQhqIAAgARCUAiACLwEIQQFxRQ0BIABBASACLwEKIgAgAEEGdkEHcSAAQQdxSxDuASEDDAILIAJBADYCqAEgAkKAgICAIDcCoAEgBEE/cUEGdCIHIAEtAAoiBUEMdHIhCUIBIASthiIMQv8BQoCAgICAgICAfyAALQBWG4MhDSAAKQMoIgsgACkDICIOhSEPIAdBgMABciEGIAApA0AgDIMhDCALIA6DIg4gACkDMCIQhCERIAApAxggCyAOhYQgEIQhDiAFQQFrQQRJIQgDQAJ/AkACfwJAAkACQAJAIA8gCnoiC4hCAYZCAoMgDiALiEIBg4QgESALiEIChkIEg4RQBEAgDUIAUg0BIAVBBkYNAgwGCyAFQQZHDQUMAgsgCEUNBCALpyAJcgwDCyAMQgBSDQELIAcgC6dyDAELIAunIAZyCyEEQQEMAQtBAAsiASACKAKgASADa0sEQCACQaABaiADIAFBAkECEFYgAigCqAEhAwsgCkIBfSAKgyEKIAEEQCACKAKkASADQQF0aiAEOwEAIANBAWohAwsgAiADNgKoASAKQgBSDQALAn8gAwRAIAAgAigCpAEgAxDsAQwBCwJAAkACQCAFDgcCAQEBAQIAAQtBBUGKt8EAQR4Q3gEMAgtBBkGot8EAQRwQ3gEMAQsgAiAFOgCEASACQRE2ApgBIAIgAkGEAWo2ApQBIAJBGGoiAEHgjcAAIAJBlAFqEGJBBiAAEN0BCyEDIAIoAqABIAIoAqQBQQJBAhBTDAELIAApAwggACkDAIQhCiAALQBWIQMCQAJAAkACfgJAAkACQAJAAkACQCAHQQFrDgUBAgMEBQALIARBP3EhBQJ+QgEgBK0iDIYiDSAAKQNAIAqEg1AEQEKAAiAMhiANQgiIIAMbIgwgCkJ/hUKAgICAgOA/QoCA/AcgAxuDgyIKQgiGIApCCIggAxsgDIQMAQsgA0EBc0EJdCAFQQN0cikD6PpACyAAKQMQgwwFCyAAKQMYIARBP3EiBUEDdCkD6IJBgwwECyAAKQMgIAApAyhCf4WDIARBP3EiBUEGdCIG/QAEoI9BIhQgCv0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhL9TiAG/QAEgI9BIhP90QEgEv1RIBT9TiAG/QAEkI9BIhQgEv1OIBP90QEgEv1RIBT9Tv1QIhIgEiAS/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCDDAMLIAApAyggACkDIEJ/hYMgCiAEQThxrSIMiKdBAnRB+ANxIARBB3FyMQCAgEAgDIYgBEE/cSIFQQZ0Igb9AASwj0EiEiAK/RIgEv0NAAECAwQFBgcHBgUEAwIBACIU/U4gBv0ABICPQf3RASAU/VEgEv1OIhIgEiAS/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEgwwCCyAAKQMoIAApAyCDIAogBEE4ca0iDIinQQJ0QfgDcSAEQQdxcjEAgIBAIAyGIARBP3EiBUEGdCIG/QAEsI9BIhMgCv0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhL9TiAG/QAEgI9BIhT90QEgEv1RIBP9TiITIBMgEv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAG/QAEoI9BIhMgEv1OIBT90QEgEv1RIBP9TiAG/QAEkI9BIhMgEv1OIBT90QEgEv1RIBP9Tv1QIhIgEiAS/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEgwwBCyAAKQMwIARBP3EiBUEDdCkD6PJAgwsgACADQQN0aikDACIKg0IAIAogBa2IQgGDUBsgC4MiCkIAUgRAIAdBBUYNASAAEOoBQgBSDQIgAiAKejwAlAEgAkEPNgIkIAJBETYCHCACIAJBlAFqNgIgIAIgAkETajYCGCACQaABaiIAQeucwAAgAkEYahBhQQMgABDdASEDDAQLIAIgBzoAFSACIAQ6ABYgAiADOgAXIAAgCyAJEJsCIQwgAkEYaiIIIABBOPwKAAAgAkIANwNYIAIgA0EBcyIGOgBuIAIgACkDODcDUCACIAApA0g3A2AgAiAAKAJQNgJoIAIgAC8BVDsBbCACIAAtAFc6AG8CfiALeyIKQgFRBEAgCCALIAkQmwIMAQsgAkEYaiABEJoCCyENAn8gBwRAQQQhAUH6tsEADAELQQdBBCALQoGChIiQoMCAASAErUIHg4ZRIggbIQFB/rbBAEH6tsEAIAgbCyEIIAIgATYCdCACIAg2AnAgBw0CIAZBCXQgBUEDdHIpA+j6QCAMg1ANAiAAKQMQIAAgBkEDdGopAwBCAUEIQTggAxsgBGqthoODUA0CIARBA3ZBB3FBAkEFIAMbRw0CIAJBDzYCmAEgAiACQRZqNgKUASACQaABaiIAQd2IwAAgAkGUAWoQYkEHIAAQ3QEhAwwDCyACQQ82AqQBIAIgAkEUajYCoAEgAkEYaiIAQYuJwAAgAkGgAWoQYUEEIAAQ3QEhAwwCC0EEQfO1wQBBGRDeASEDDAELAkACQCANUARAIAt6pyEAIAxQDQEgCkIBUg0CIAIgADoAkwEgAkEPNgK0ASACQQ82AqwBIAJBETYCpAEgAiACQRZqNgKwASACIAJBkwFqNgKoASACIAJBFWo2AqABIAJBlAFqIgBB7ofAACACQaABahBiQQIgABDdASEDDAMLIApCAVEEQCACQQ42ApgBIAIgAkEXajYClAEgAkGgAWoiAEG6ncAAIAJBlAFqEGJBASAAEN0BIQMMAwsgAkEPNgK8ASACQQM2ArQBIAJBETYCrAEgAkEONgKkASACIAJBFmo2ArgBIAIgAkHwAGo2ArABIAIgAkEVajYCqAEgAiACQRdqNgKgASACQfgAaiIAQY2IwAAgAkGgAWoQYkEBIAAQ3QEhAwwCCyACAn8gCUEGRgRAQYW3wQAhBEEFDAELIAIgCRC1AyACKAIAIQQgAigCBAs2ApgBIAIgBDYClAECQCAKQgFRBEAgAiAAOgCTASACQQ82ArQBIAJBAzYCrAEgAkEONgKkASACIAJBkwFqNgKwASACIAJBlAFqNgKoASACIAJBF2o2AqABIAJBhAFqQayJwAAgAkGgAWoQYgwBCyALQn9SBEAgAkEPNgK0ASACQQM2AqwBIAJBDjYCpAEgAiACQRZqNgKwASACIAJBlAFqNgKoASACIAJBF2o2AqABIAJBhAFqQcGKwAAgAkGgAWoQYgwBCyACQQM2AqwBIAJBDjYCpAEgAiACQZQBajYCqAEgAiACQRdqNgKgASACQYQBakHRiMAAIAJBoAFqEGILQQAgAkGEAWoQ3QEhAwwBCyACQQ82ArwBIAJBAzYCtAEgAkERNgKsASACQQ42AqQBIAIgAkEWajYCuAEgAiACQfAAajYCsAEgAiACQRVqNgKoASACIAJBF2o2AqABIAJBlAFqIgBBu4jAACACQaABahBiQQIgABDdASEDCyACQcABaiQAIAMLqAEBAn8jAEEgayIDJAAgAyABNgIEIAMgADYCAEEKIQFBobjBACEAAkACQAJAQQUgAi0AMSIEQQ1rIARBDE0bQf8BcUEEaw4CAAECC0EJIQFBkbjBACEADAELQQchAUGauMEAIQALIAMgATYCDCADIAA2AgggA0EDNgIcIANBAzYCFCADIAM2AhggAyADQQhqNgIQIAJB26DAACADQRBqEN8BIANBIGokAAutAQEBfyMAQSBrIgQkACAEIAM2AgggBCACNgIEIAFBCEkEQCAEQQggAWsiAjYCDCAEQQQ2AhwgBEEBNgIUIAQgBEEEajYCGCAEIARBDGo2AhBBDUEBQQAgBEHfh8AAIARBEGoQ3AEiASACOgAtIAFBAToALCAAKAJYIgIgACgCUEYEQCAAQdAAahBQCyAAIAJBAWo2AlggACgCVCACQQJ0aiABNgIACyAEQSBqJAALowMCCH8EfiMAQbABayICJAAgAkEAQYAB/AsAAkACQCABKAIEIgVFDQAgASgCACEDAkADQCADLQAAIgctAICEQCIIRQRAIARBwABHDQMgBkEHRw0DIAIpA2hCgYKEiJCgwABSDQMgB0EhSQ0CIAdB3wBGDQIgB0E7Rg0CDAMLIAIgCEEPcUEDdGoiCSAJKQMAQgEgBEE/cUE4c62GhDcDACADQQFqIQMgBiAHQS9GaiEGIAQgCEEEdmohBCAFQQFrIgUNAAsgBEHAAEcNASAGQQdHDQFBACEFIAIpA2hCgYKEiJCgwABSDQELIAEgBTYCBCABIAM2AgBBACEDIAJBgAFqQQBBMPwLAANAIAJBgAFqIANqIAIgA2oiAUEwaikDACIMIAEpAwAiDYQ3AwAgCiANhCEKIAsgDIQhCyADQQhqIgNBMEcNAAsgACACKQOoATcDMCAAIAL9AAOAAf0LAxAgACALNwMIIAAgCjcDACAAIAIpA6ABIgogAikDmAGENwMoIAAgCiACKQOQAYQ3AyAMAQsgACABEPQBCyACQbABaiQAC8MHAg1/AX4jAEEgayIEJAAgAEHQAGohCCAAQRBqIQ4DQCABKAIAIQpBACELAkACQAJAAkACQAJAIAEoAgQiCUUNACAKLQAAIgJBIUkNACACQTtHIgMgAkHfAEdxIQsgAkEvRg0AIAJB3wBGDQAgAw0BCyAFQQhHBEAgBEEMaiIDIAVBzLPBAEEEELADIARBAjYCHCAEIAM2AhggACAHQfGfwAAgBEEYahDyASAEKAIMIAQoAhBBAUEBEFMLIAdBAWohByALRQ0CQQAhBSACQf8BcS0AgIRAIgsNASAJRQ0FIAotAAAhAgwECyACLQCAhEAiC0UNAwtBASEMQQAhBkEAIQ0CQAJAAn8CQAJAAkACQAJAIAJBIHJB/wFxIgNB6wBrDggDBwcGBwQCAQALIANB4gBHDQZBAgwEC0EDDAMLQQQhDEEBIQZBfyENDAMLQQUhDEF/IQ0MAgtBAAshDAsgBSAHckEHSw0AIAwgDWoiA0EFTw0CIA4gA0EDdGoiA0IBIAdBA3RBOHEgBXJBOHOthiIPIAMpAwCFNwMAIAAgAkECdkEIcWoiAiACKQMAIA+FNwMAIAAgACkDICAPQgAgBhuFNwMgCyAFIAtBBHZqIQUgCUUNAyABIAlBAWs2AgQgASAKQQFqNgIADAMLIAdBCEcEQCAEQQxqIgAgB0G828AAQQQQsAMgBEECNgIcIAQgADYCGEENQQFBACACQeKfwAAgBEEYahDcASEBIAgoAggiAiAIKAIARgRAIAgQUAsgCCgCBCEDAkAgAkUNACACQQJ0IgBFDQAgA0EEaiADIAD8CgAACyADIAE2AgAgCCACQQFqNgIIIAQoAgwgBCgCEEEBQQEQUwsgBEEgaiQADwsgA0EFQZDuwAAQlQEACyABIAlBAWsiAzYCBCABIApBAWoiBjYCAAJAAkAgAkH/AXEiAkHbAEcEQCACQf4ARg0BQQAhAgJAIANFDQADQCACIAZqLAAAQb9/Sg0BIAMgAkEBaiICRw0ACyADIQILIAEgAyACazYCBCABIAIgBmo2AgAgAkEBaiEGIAIgCU8NAiAEQQxqIgMgCiAGELEDIARBAjYCHCAEIAM2AhggACAHQeigwAAgBEEYahDyASAEKAIMIAQoAhBBAUEBEFMgBUEBaiEFDAMLIAEQtAMLQRRBAUEAIAJB0LPBAEHxABDcASEDIAAoAlgiAiAAKAJQRgRAIAgQUAsgACACQQFqNgJYIAAoAlQgAkECdGogAzYCAAwBCwtBACAGIAlBiLTBABCZAQALkAcBC38jAEFAaiICJAAgAkEANgIkIAJCgICAgMAANwIcQQQhBQJ/A0ACQCACQRBqIAEQ+gECQAJAAkACQAJAAkAgAigCECIEBEAgAigCFCIIRQ0BAkAgBC0AAEHfAXFBwQBrQf8BcUEaSQRAQQAhAwNAIAMgCEYNAiADIARqIANBAWohAy0AACIGQTBrIAZB3wBGDQBB/wFxQQpJDQAgBkHfAXFBwQBrQf8BcUEaSQ0ACwsgBCAIQbyxwQBBEBD2ASEFDAgLIAkEQCAJQQxsIQcgBUEEaiEDA0AgA0EEaigCAEUNBCAIIAMoAgAiBSgCCEYEQCAFKAIEIAQgCBDHAUUNBwsgA0EMaiEDIAdBDGsiBw0ACwtBBEEMEM8DIgZFDQMgAkE0aiAEIAgQ9wEgAigCOCEFIAIoAjQiA0GAgICAeEYEQCAGQQQQ0AMMCAsgBiACKAI8NgIIIAYgBTYCBCAGIAM2AgAgAiAGNgIsQQEhAyACQQE2AihBFCEHAn8DQAJAIAIgAzYCMCACQQhqIAEQ+wEgAigCCCIFRQ0AIAJBNGogBSACKAIMEPcBIAIoAjgiCiACKAI0IgtBgICAgHhGDQIaIAIoAjwhDCACKAIoIANGBEAgAkEoahBOIAIoAiwhBgsgBiAHaiIFIAw2AgAgBUEEayAKNgIAIAVBCGsgCzYCACAHQQxqIQcgA0EBaiEDDAELCyAIQQRHDQcCQAJAAkAgBC0AAEHmAGsOAwEKAAoLIAQtAAFB7QBHDQkgBC0AAkH2AEcNCSAELQADQeMARw0JDAELIAQtAAFB7QBHDQggBC0AAkH2AEcNCCAELQADQe4ARw0ICyADRQ0GIANBAkYEQCACKAIsIgMoAhRBAUcNCCADKAIQLQAAQS1HDQgLIARBBEHcscEAQRAQ9gELIQUgAkEoahCIAQwHCyACKAIcDAgLQQBBAEGsscEAEJUBAAtBAEEAQfyxwQAQlQEAC0GgzMIAQQE6AAAACyAEIAhB7LHBAEEOEPYBIQUMAgtBAUEAQQBBzLHBABCZAQALIAIoAiQiAyACKAIcRgRAIAJBHGoQTgsgAigCICIFIANBDGxqIgQgAikCKDcCACAEIAIoAjA2AgggAiADQQFqIgk2AiQMAQsLIAJBHGoQiQFBgICAgHgLIQEgACgCACIAEIwBIAAgCTYCCCAAIAU2AgQgACABNgIAIAJBQGskAAt0AQF/IwBBMGsiBCQAIAQgAzYCECAEIAI2AgwgBEEUaiICIAAgARCxAyAEQQM2AiwgBEECNgIkIAQgBEEMajYCKCAEIAI2AiBBDUEAQQAgBEHsjsAAIARBIGoQ3AEgBCgCFCAEKAIYQQFBARBTIARBMGokAAvTCAEMfyMAQSBrIgUkACAFQRRqIAEgAhCbAUEBIAUoAhggBSgCFCIDGyEHAkACQEEAIAUoAhwgAxsiBkUNACAHLQAAQSJHDQBBACEDIAVBADYCHCAFQoCAgIAQNwIUQQEhCSAGQQFHBEAgBiAHaiELIAdBAWohAwNAAkACfyADLAAAIgRBAE4EQCAEQf8BcSEEIANBAWoMAQsgAy0AAUE/cSEHIARBH3EhBiAEQV9NBEAgBkEGdCAHciEEIANBAmoMAQsgAy0AAkE/cSAHQQZ0ciEHIARBcEkEQCAHIAZBDHRyIQQgA0EDagwBCyAGQRJ0QYCA8ABxIAMtAANBP3EgB0EGdHJyIgRBgIDEAEYNASADQQRqCyEDIAUCfwJAAkACQAJAIARB3ABHBEAgBEEiRg0BQQEhCEEBIQcgBEGAAUkNBEECIQdBACEIIARBgBBJDQRBA0EEIARBgIAESRshBwwECyADIAtHDQFBASEHQQEhCAwDCyADIAtGDQEgASACQYyywQBBHxD2ASEBIABBgICAgHg2AgAgACABNgIEIAUoAhQgCUEBQQEQUwwICyADLQAAIgZB3ABHBEBBASEIQQEhByAGQSJHDQILIAVBFGoiB0EBEF8gBSgCHCAHQQEQXyAFKAIYIgkgBSgCHGogBjoAACADQQFqIQNBAWoMAgsgACAFKAIcNgIIIAAgBSkCFDcCAAwGCyAFQRRqIAcQXyAFKAIYIgkgBSgCHGohBgJAIAhFBEAgBEE/cUGAf3IhCCAEQQZ2IQogBEGAEEkEQCAGIAg6AAEgBiAKQcABcjoAAAwCCyAEQQx2IQ0gCkE/cUGAf3IhCiAEQf//A00EQCAGIAg6AAIgBiAKOgABIAYgDUHgAXI6AAAMAgsgBiAIOgADIAYgCjoAAiAGIA1BP3FBgH9yOgABIAYgBEESdkFwcjoAAAwBCyAGIAQ6AAALIAcgDGoLIgw2AhwgAyALRw0BCwsgBSgCFCEDCyABIAJBq7LBAEEUEPYBIQEgAEGAgICAeDYCACAAIAE2AgQgAyAJQQFBARBTDAELAkACQAJAAkAgAkEHTQRAIAJFDQIgASEDIAIhBANAIAMtAABBIkYNBCADQQFqIQMgBEEBayIEDQALDAELIAVBCGpBIiABIAIQmgEgBSgCCEEBRg0CC0EAIQNBACEEA0AgBCABIANqLQAAQS9GaiEEIAIgA0EBaiIDRw0ACyAEQQdHDQAgASACQb+ywQBBFBD2ASEBIABBgICAgHg2AgAgACABNgIEDAMLIAVBFGogBkEAQQFBARBYIAUoAhghASAFKAIUQQFGDQEgBSgCHCECAkAgBkUiAw0AIAMNACACIAcgBvwKAAALIAAgBjYCCCAAIAI2AgQgACABNgIADAILIAEgAkHTssEAQSIQ9gEhASAAQYCAgIB4NgIAIAAgATYCBAwBCyAFKAIcIQ4gARBkAAsgBUEgaiQAC18BA38CQCABRQ0AIAAgAUEBayIDai0AAEEiRw0AIABBAmshAgNAAkAgAUEBRgRAQQAhAAwBCyABIAJqIAFBAWsiACEBLQAAQdwARg0BCwsgAyAAa0EBcyECCyACQQFxC6gBAQV/IAEoAgAhBgJAIAEoAgQiBEUNAANAIAIgBmotAAAiBUEhTyAFQd8AR3ENASAEIAJBAWoiAkcNAAsgBCECCyACIAZqIQUCQCAEIAJrIgRFDQADQCADIAVqLQAAIgJBIUkNASACQTtGDQEgAkHfAEYNASAEIANBAWoiA0cNAAsgBCEDCyABIAQgA2s2AgQgASADIAVqNgIAIAAgAzYCBCAAIAU2AgALwgEBBX8jAEEQayICJAACQCABLQAJQQFHDQADQCACQQhqIAEQ+wEgAigCCEUNASABLQAJQQFxDQALCyABKAIAIQUCQCABKAIEIgRFDQADQAJAIAMgBWotAAAiBkEhSQ0AIAZB3wBGDQAgBkE7Rw0CCyAEIANBAWoiA0cNAAsgBCEDCyABQQE6AAkgASAEIANrNgIEIAEgAyAFajYCACACIAEQ+wEgAigCBCEBIAAgAigCADYCACAAIAE2AgQgAkEQaiQAC5ICAQd/IAEoAgAhBQJ/AkAgASgCBCIEBEAgAS0ACCEIA0AgAiAFaiIHLQAAIgNBIU8gA0HfAEYgCHFFcQ0CIAQgAkEBaiICRw0ACwtBACECIAFBADYCBCABIAQgBWo2AgBBAAwBCyAEIAJrIQRBACECQQAhBQJAA0ACQCACIAdqLQAAIQYgBUEBcSIDRQRAIAZBO0YNASAGQSFJDQEgBkHfAEYgCHENAQsgAkUgBSAGQSJGGyEFQQFBAkEBIAMbIAZB3ABHGyACaiIDIQIgAyAESQ0BDAILCyACIQMLIAEgBCAEIAMgAyAESxsiAms2AgQgASACIAdqNgIAIAdBACADGwshASAAIAI2AgQgACABNgIAC5MCAQR/IwBBIGsiAiQAAkACQCABRQ0AA0AgACADaiIELQAAIgVBIU8gBUHfAEdxRQRAIANBAWoiAyABRw0BDAILCyACIAEgA2siAzYCHCACIAQ2AhhBACEAIAQtAABB3wFxQcEAa0H/AXFBGUsNAQJAIANBB00EQEEBIQADQCAELQAAQTtGDQQgBEEBaiEEIANBAWsiAw0ACwwBCyACQRBqQTsgBCADEJoBQQEhACACKAIQQQFGDQILIAJBCGogAkEYahD5ASACKAIIIAIoAgxB2rDBAEHRABCyAwRADAILIAIgAkEYahD5AUEAIQAgAigCBEUNASACKAIALQAAQSJGIQAMAQtBACEACyACQSBqJAAgAAt9AQF/IwBB8ABrIgUkACAFQQBBxAD8CwAgBUIENwNgIAVCADcDWCAFQoCAgIDAADcDUCAFQQA7AUogBUEAOgBIIAVBATYCRCAFIAEgAiADIAVB7wBqQQUQ/gEgACAFIAQQnQMgBUHQAGoQigEgBUHcAGoQigEgBUHwAGokAAuXIwITfwd+IwBBoAFrIgYkAAJAAkACQCACQYAgTQRAAkAgAkEDTQRAIAFBAWshCCACIQcDQCAHRQ0CIAcgCGogB0EBayEHLAAAQQBODQALDAMLIAEoAABBgIGChHhxDQJBBCABQQNqQXxxIgggAWsgASAIRhsiByACQQRrIghJBEADQCABIAdqKAIAQYCBgoR4cQ0EIAdBBGoiByAISQ0ACwsgASAIaigAAEGAgYKEeHENAgtBgICAgHghDwwCCxDgASICQQA6ADAgACgCWCIBIAAoAlBGBEAgAEHQAGoQUAsgACABQQFqNgJYIAAoAlQgAUECdGogAjYCAAwCCyAGQQA2AmQgBkKAgICAEDcCXEEAIQoDQAJAIAohEAJ/AkAgAiAJSQ0AA0AgASAJaiEKAn8gAiAJayIIQQdNBEBBACEHQQAgCEUNARoDQEEBIAcgCmotAABBIkYNAhogCCAHQQFqIgdHDQALIAghB0EADAELIAZByABqQSIgCiAIEJoBIAYoAkwhByAGKAJIC0EBRwRAIAIhCQwCCyAHIAlqIghBAWohCQJAIAIgCE0NACAHIApqLQAAQSJHDQBBACEWIAkiCgwDCyACIAlPDQALCyACIBBGDQFBASEWIBAhCiACCyEOIAEgEGohDCAOIBBrIQ0CQAJAIAsgDiAQR3FFDQAgASAOakEBay0AAEEiRw0AIAZB3ABqIA0QXyAGKAJkIQggDQRAIAYoAmAgCGogDCAN/AoAAAsgBiAIIA1qNgJkIAwgDRD4AUEBcyELDAELIAZB6ABqIAwgDRCzAyAGKAJsIQsgBkHcAGogBigCcCIIQQJ2IAhBA3FBAEdqEF8CQCAIRQ0AIAggC2ohFyALIQgDQAJ/IAgsAAAiB0EATgRAIAdB/wFxIQcgCEEBagwBCyAILQABQT9xIQ8gB0EfcSERIAdBX00EQCARQQZ0IA9yIQcgCEECagwBCyAILQACQT9xIA9BBnRyIQ8gB0FwSQRAIA8gEUEMdHIhByAIQQNqDAELIBFBEnRBgIDwAHEgCC0AA0E/cSAPQQZ0cnIiB0GAgMQARg0CIAhBBGoLIQggBigCZCEYIAZB3ABqAn8gB0HUzABrIhFBC00EQCARLQCetEEhBwtBASAHQYABSSIUDQAaQQIgB0GAEEkNABpBA0EEIAdBgIAESRsLIhEQXyAGKAJgIAYoAmRqIQ8CQCAURQRAIAdBP3FBgH9yIRQgB0EGdiESIAdBgBBJBEAgDyAUOgABIA8gEkHAAXI6AAAMAgsgB0EMdiEVIBJBP3FBgH9yIRIgB0H//wNNBEAgDyAUOgACIA8gEjoAASAPIBVB4AFyOgAADAILIA8gFDoAAyAPIBI6AAIgDyAVQT9xQYB/cjoAASAPIAdBEnZBcHI6AAAMAQsgDyAHOgAACyAGIBEgGGo2AmQgCCAXRw0ACwsgBigCaCALQQFBARBTAkACQCANQQdNBEBBACEHIA4gEEYNAQNAIAwtAABBL0YNAyAMQQFqIQwgDUEBayINDQALDAELIAZBQGtBLyAMIA0QmgEgBigCQEEBRiEHCyAHIBNyQQAhC0EAIRNBAXFFDQELQQEhE0EAIQsgBigCZCIIQQJJDQAgBigCYCAIaiIIQQFrLQAAQSJHDQAgCEECay0AACIIQSBHIAhBCUdxDQBBASELCyAWRQ0BCwsgAiAGKAJkIAYoAlwiD0GAgICAeEYiCBshAiABIAYoAmAiFiAIGyEBC0EAIQpBACEHAkAgAkUNAANAAkAgASAHai0AACIIQSFJDQAgCEHfAEYNACAIQSJGDQAgCEHgAEYNACAIQSdHDQILIAIgB0EBaiIHRw0ACyACIQcLIAEgB2ohEAJAAkACQCACIAdrIglFDQAgAkECayIIIAdrIQsgASAIaiENIAkhCANAAkACQCAQIAgiAUEBayIIai0AACIOQSFJDQAgDkHfAEYNACAOQSJGDQAgDkHgAEYNACAOQSdHDQELIAtBAWshCyANQQFrIQ0gAkEBayECIAgNAQwCCwtBASEKIAFBAU0NAAJAIA5B3QBHDQAgEC0AAEHbAEcNACAQQQFqIQ5BACEMQQAhCAJAIAFBAmsiCkUNAANAIAggDmotAABBIEsNASALIAhBAWoiCEcNAAsgCiEICyAIIA5qIRECQCAKIAhrIg5FDQAgCyAIayEKA0AgDCARai0AAEHfAXFB2wBrQf8BcUHmAUkNASAKIAxBAWoiDEcNAAsgDiEMCyABIQogESAMQd3HwABBAxCyA0UNASAMIBFqIRACQCAOIAxrIgFFBEBBACEJDAELIAsgCCAMamshDkEAIQkDQAJAIAkgEGotAAAiCkEhSQ0AIApB3wBGDQAgCkEiRg0AIApB4ABGDQAgCkEnRw0CCyAOIAlBAWoiCUcNAAsgASEJCyABIAlGDQIgCSAQaiEKIAIgCGshAkF+IAcgDGogCWprIQgDQAJAIA0tAAAiAUEhSQ0AIAFB3wBGDQAgAUEiRg0AIAFBJ0YNACABQeAARg0AIAYgAiAIajYCWCAGIAo2AlQMBQsgDUEBayENIAIgCEEBayIIag0ACwwCCyABIQoLAkACQCAJIApNDQBBACERIAkhCEEAIQcCQANAIAhFDQEgESAHIApJIBAgB0EBaiIHEPgBcWohESAIQQFrIQggByAJRw0ACyARQQFxRQ0BQQAhBwNAIAcgCUYNAiAHIApJIBAgB0EBaiIHEPgBIQINACACRQ0ACwwCC0EAIAkgCUGstMEAEJkBAAsgCiEHCyAGIAc2AlggBiAQNgJUIAcNAQsgAEEAQfWywQBBJRCrAyAPQYCAgIB4Rg0BIA8gFkEBQQEQUwwBCyAAIAZB1ABqEPMBQQAhB0EAIQ4gBigCWARAIAYoAlQtAABB3wBGIQ4LIAZBOGogBkHUAGoQ+QEgBigCOCEBAkACQAJAAkAgBigCPCICDgICAAELIAEtAABBwgBrIgdB/wFxQTZPDQBCgYCAgZCAgBAgB61C/wGDIhmIp0EBcUUNAEKBgICAECAZiKchBwwBCyABIAJBwbPBAEELELIDRQRAIAZB6ABqIgggASACELEDIAZBAjYCYCAGIAg2AlwgAEECQaufwAAgBkHcAGoQqwMgBigCaCAGKAJsQQFBARBTDAILIAEgAkHa8cAAQQUQsgNBAXMhBwsgACAHQQFxOgBKCyAAKAJYIAZBMGogBkHUAGoQ+QFBACEBIAYoAjAhCgJAIAYoAjQiEEUEQEEAIQxBACEIQQAhCwwBCyAAKQMoIAApAyBCf4WDIR0gACkDMCEeQQAhEUEAIQtBACEIQQAhDANAAkBBACEHQQchDQJAAkACf0EBQQBBICAKIBFqIhIsAAAiCUHbAGtB/wFxQeYBSSITGyAJciIVQf8BcSIXQesARg0AGiAXQfEARwRAIBVB4QBrIg1B/wFxQQhPDQJBASEHQQAMAQtBACENQQALIQIgDUE4QQAgExtyIglB/wFxIhIgCSAAIBNBA3RqKQMAIhogHoMiGXqnIBlQGyIVQf8BcUsgAiAHGyECIBlCgICAgICAgIB/Qv8BIBMbIh+DIhlQBH5CAAUgHUIAIAKtfSAZQgF9IBlCf4WDhYMgH4MgGoMLQgEgCa2GIhpCfyAHG4MhGSACBH8gGXmnQT9zBSAZeqcLIQkCfiAZUCICBEBBASEMIAshDSAaDAELIAkgEkcEQEEBIQ1BASEMQgEgCa2GDAELIAsgFUEHcUEERyANQQFrQf8BcUEGSXIiCXIhDSAJIAxyIQwgGgsgDSALIAcbIQsgG4QhGyAaIByEIRwgAiAIciEIDAELIAlBLUcNAQsgECARQQFqIhFHDQEMAgsLIAZB6ABqIgIgEiAKIAlBAE4iBxtBASAQIAcbELEDIAZBAjYCYCAGIAI2AlwgAEEDQb2gwAAgBkHcAGoQqwMgBigCaCAGKAJsQQFBARBTCwJAAkACQCADQf8BcUECaw4CAgABC0EBIQEMAQtBASEBIAtBAXENAEEAIQcDQCAAIAdqKQMAIAdBmLDBAGopAwBSIgJFBEAgB0EIRyAHQQhqIQcNAQsLQQAhASACDQAgACkDEEKA/oOAgIDA/wBSDQAgBiAAKQMwIhogACkDGCAAKQMoIhkgACkDICIdgyIeIBmFhIQiHzcDaCAGIBkgHYUiGTcDcCAfQtOBgICAgICAU4UgGiAehEKYgICAgICAgBiFhCAZQqWBgICAgICApX+FhFANACAGQYACOwFwIAZB8ABqIQJBACEHA0AgACACIAdqLQAAENsBIgFFDQEgB0EBRyAHQQFqIQcNAAsLAkAgDEEBcUUNACADQf8BcUEARyABciAIckEBcQ0AIAAoAlgNACAGQdwAaiICIAogEBCxAyAGQRw2ApwBIAZBvLTBADYCmAEgBkEDNgJ0IAZBAjYCbCAGIAZBmAFqNgJwIAYgAjYCaEEPQQNBACAHQf6NwAAgBkHoAGoQ3AEhAiAAQdAAaiIDKAIARQRAIAMQUAsgAEEBNgJYIAAoAlQgAjYCACAGKAJcIAYoAmBBAUEBEFMLIAAgAToASyAAIBsgHCABGzcDOCAGQShqIAZB1ABqEPkBIAYoAighAQJAAkAgBigCLCICQQJGBEBBIEEAIAEtAAAiA0HBAGtB/wFxQRpJGyADckHhAGsiAyABLQABQTFrIghyQf8BcUEISQ0BC0EAIQcDQCACIAdGDQIgASAHaiAHQQFqIQctAABBLUYNAAsgBkHoAGoiAyABIAIQsQMgBkECNgJgIAYgAzYCXCAAQQRBg57AACAGQdwAahCrAyAGKAJoIAYoAmxBAUEBEFMMAQsgAEEBOgBIIAAgAyAIQQN0cjoASQsgBkGFDDsBcCAGQfAAaiEBQQAhB0EAIQgDQCABIAdqLQAAIQIgBigCVCAGKAJYEPwBRQRAIAZBIGogBkHUAGoQ+QEgACACIAYoAiAgBigCJBD/AQtBASEHIAhBAXFBASEIRQ0ACyAGKAJUIQJBACEHAkAgBigCWCIBRQ0AA0AgAiAHai0AACIDQSFPIANB3wBHcQ0BIAEgB0EBaiIHRw0ACyABIQcLIAYgASAHayIKNgJYIAYgAiAHaiIDNgJUAkACQCADIAoQ/AENACABIAdGDQEgAy0AAEE7Rg0AIAZB6ABqIgEgAyAKELEDIAZBAjYCYCAGIAE2AlwgAEEAQauewAAgBkHcAGoQqwMgBigCaCAGKAJsQQFBARBTDAELIAZBADoAZSAGIA46AGQgBiAKNgJgIAYgAzYCXANAIAZBGGogBkHcAGoQ+gECfwJAAkAgBigCGCIBBEACQCABIAYoAhwiAkG+s8EAQQMQsgMNACACQQdNBEAgAkUNBkEAIQcDQCABIAdqLQAAQS9GDQIgAiAHQQFqIgdHDQALIAJBBEcNBiABLQAAQeYAaw4DBAYDBgsgBkEQakEvIAEgAhCaASAGKAIQQQFHDQULIAZB6ABqIgcgASACELEDIAZBAjYCnAEgBiAHNgKYASAAQQBB55rAACAGQZgBahCrAyAGKAJoIAYoAmxBAUEBEFMLIAZBADoAcSAGIA46AHAgBiAKNgJsIAYgAzYCaCAEIAZB6ABqIAURAQAMBAsgAS0AAUHtAEcNAiABLQACQfYARw0CIAEtAANB4wBHDQJBBQwBCyABLQABQe0ARw0BIAEtAAJB9gBHDQEgAS0AA0HuAEcNAUEGCyELIAZBCGogBkHcAGoQ+wEgBigCCCIBQQEgARshAgJAIAYoAgxBACABGyIJRQ0AIAItAABBK0cNACAJQQFrIgFFDQAgASEIIAJBAWoiECEHA0AgBy0AAEEwa0H/AXFBCUsNASAHQQFqIQcgCEEBayIIDQALIAAgCyAQIAEQ/wEMAQsgACALIAIgCRD/AQwACwALIA9BgICAgHhHBEAgDyAWQQFBARBTCw0AIAAQpgMgABCpAwsgABCnAyAGQaABaiQAC+oCAgR/AX4jAEFAaiIEJAAgBEEOQQ8gAUH/AXFBBUYiBRs2AhAgBEGHs8EAQZWzwQAgBRs2AgwCQCADRQ0AIABBwABBxAAgBRtqIQZBACEFAkADQCACIAVqLQAAQTBrIgdB/wFxQQlLDQFC/////w8gCEIKfiAHrUL/AYN8IgggCEL/////D1obIQggAyAFQQFqIgVHDQALIAYgCD4CAAwBCwJ/AkAgA0EBRwRAIAItAABBLUcNAUEIQRIgAi0AAUEwa0H/AXFBCkkiBhshBUGks8EAQayzwQAgBhsMAgsgAi0AAEEtRg0CC0ESIQVBrLPBAAshBiAEIAU2AhggBCAGNgIUIARBHGoiBSACIAMQsQMgBEEDNgI8IARBAjYCNCAEQQM2AiwgBCAEQRRqNgI4IAQgBTYCMCAEIARBDGo2AiggACABQc2HwAAgBEEoahCrAyAEKAIcIAQoAiBBAUEBEFMLIARBQGskAAsCAAttAQF/IwBB8ABrIgQkACAEQQBBxAD8CwAgBEIENwNgIARCADcDWCAEQoCAgIDAADcDUCAEQQA7AUogBEEAOgBIIARBATYCRCAEIAEgAiADIARB7wBqQQUQ/gEgACAEQegA/AoAACAEQfAAaiQAC0EBAX8jAEHQAWsiAiQAIAIgARCDAiACQdQAaiIBQQBB/AD8CwAgAiABQQAQhAIgACABQfwA/AoAACACQdABaiQAC8ABAgR/BHsjAEEQayICJAAgAf0AAzAhBiAB/QADACEHIAH9AAMQIQggAf0AAyAhCSABLQBWIQMgAkEIaiABEJ8DIAItAAghBCACLQAJIQUgACADOgBKIAAgCf0LAyAgACAI/QsDECAAIAf9CwMAIAAgBToASSAAIAQ6AEggACAG/QsDMCAAIAEtAFc6AEsgACABLwFUNgJAIABB/pPr3AMgASgCUEEBdiIAIABB/pPr3ANPG0EBajYCRCACQRBqJAALxQkCDH8NfiMAQRBrIgYkACAAKQMgIhIgACkDKCIUhSEVIAApAwgiFiAAKQMAhCEXIBIgFIMiESAAKQMwIhiEIRMgACkDGCARIBSFhCAYhCEZIAEoAnghA0IIIRADQAJAQv8BIBBCAX0iEEIDhoYgF4MiEVAEQEEAIQUMAQtBACEFA0AgESIPQgF9IA+DIREgD3oiD6dBB3EhBAJAIANB9wBLDQAgASADaiAEIAVrQTBqOgAAIAEgASgCeCAEIAVB/wFxR2oiAzYCeCADQfcASw0AIAEgA2pBBUEGIBMgD4hCAoZCBIMgFSAPiEIBhkICg4QiGiAZIA+IQgGDhCIbpyAbQgZaGyAaQgZRGy0A1PFAQQBBICAWIA+IQgGDUBtyOgAAIAEgASgCeEEBaiIDNgJ4CyAEQQFqIQUgEUIAUg0ACwsCQCADQfcASw0AIAEgA2pBOCAFazoAACABIAEoAnggBUEISWoiAzYCeCADQfcASw0AIAEgA2pBLzoAACABIAEoAnggEEIAUmoiAzYCeAsgEEIAUg0AC0GetMEAQZu0wQAgAC0ASiIEGyEFQZu0wQBBmLTBACAEGyEEA0AgA0H3AE0EQCABIANqIAQtAAA6AAAgASABKAJ4QQFqIgM2AngLIARBAWoiBCAFRw0ACyAGQYACOwEIIANBACADQfgATRshCyASQn+FIRUgACkDOCEWIAZBCGohDCAALQBLIAJB/wFxIg1BAEdyQQFxIQ5BACEEA0BCgICAgICAgIB/Qv8BIAwgBCICai0AACIIGyIPIBaDIhFCAFIEQCAAIAhBA3RqKQMAIhAgDyAYg4MiEkIBfSASQn+FgyEXQQQgECAYgyITeqdBB3EgE1AbQQQgDhshBSAQIBWDIA+DIBSDIRMgEXkhEANAIBCnQT9zIglBB3EhBAJ/AkACQAJAAkAgDUEBaw4CAQIACyAFQQRHDQEgBEEHa0F6Tw0BQQVBBCAEIAVLGyEHDAILQgAgF0J/QgAgBCAFSyIHG4UgE4MgElAbIQ8CfyAHRQRAIA96pyEKQQQMAQsgD3mnQT9zIQpBBQshByAPUA0AIAogCUH/AXFGDQELIARBwQBqDAELIActANTxQAshBCADQfcATQRAIAEgA2pBIEEAIARBwQBrQf8BcUEaSRtBACAIGyAEcjoAACABIAEoAnhBAWoiAzYCeAtCASAJrYYiECARhSEPIBAgEVEgD3khECAPIRFFDQALC0EBIQQgAkEBcUUNAAsCQCADQfcASw0AIAEgA2pBLToAACABIAEoAnggAyALRmoiAzYCeCADQfcASw0AIAEgA2pBIDoAACABIAEoAnhBAWoiAzYCeAtBAkEBIAAtAEgiAhshBSAALQBJQQF0Qf4AcUHk8cAAakH0wcAAIAIbIQQDQCADQfcATQRAIAEgA2ogBC0AADoAACABIAEoAnhBAWoiAzYCeAsgBEEBaiEEIAVBAWsiBQ0ACyAGIAApA0A3AgggBkEIaiEAQQAhA0EAIQQDQCAAIANBAnRqKAIAIQIgASgCeCIDQfcATQRAIAEgA2pBIDoAACABIAEoAnhBAWo2AngLIAEgAhCuA0EBIQMgBEEBcUEBIQRFDQALIAZBEGokAAurBwIXfwF+IwBB8ABrIgYkACAGQRBqIAIgAyAEEIwCAkACQAJAAkAgBi0AGyIMQQZGDQAgAiADIAYtABkgDBCdAg0AIAMhCSACIQcDQCAJRQ0CIAlBAWshCSAHLQAAIAdBAWohB0HBAGtB/wFxQRlLDQALC0EAIQggBkEANgIsIAZCgICAgBA3AiQgBkHgAGogAiADEIoCIAYoAmAiCSAGKAJkIg5GDQEgBi0AaCEPIAxBAXEhECAMQQZGIRFBAiAMQQJrIAxBAkkbIhJB/wFxIRMgBikDECIdp0H/AXEhFCAGLQAZIRUgBi0AGCEWIAYtABohFyAGLQAcIRggBi0AESEZIAYtABIhGiAGLQAQIRsDQCAJIQcDQAJAIAdBFGohCSAHQQhqLQAAIgtBEkcgC0EPRiAPcUVxDQAgDiAJIgdHDQEMBAsLIAZBMGogAiADIAsQjAICQAJAIBFFBEAgAiADIAsQngIhDUEAIQcCQCAGLQA7IgpBBkYiHA0AQQIgCkECayAKQQJJGyASRw0AAkACQAJAIBNBAWsOAwABAgYLIAYtADAgFEYhBwwCCyAVIAYtADlHDQEgBikDMCAdUg0BIAYtADggFkcNASAXIAYtADpHDQEgCiAQcUUEQCAKIAxyQQFxRSEHDAILIAYtADwgGEYhBwwBCyAGLQAxIBlHDQAgBi0AMiAaRw0AIBsgBi0AMEYhBwsgByANcg0CIBwNAgwBCyAGLQA7QQZGDQELAkAgBUUNACAGQQhqIAEgBkEwaiIHQQAQlgIgBi8BCA0AIAEgBxDtASIHLQAxIAcQjQFBEUcNAQsgBkEEQQAgCBs2AlQgBkGNuMEAQQEgCBs2AlAgBiALQRRsKQK0u0E3AlggBkEDNgJsIAZBAzYCZCAGIAZB2ABqNgJoIAYgBkHQAGo2AmAgBkHEAGpBgKHAACAGQeAAahBiIAYoAkQgBigCSCELIAZBJGogBigCTCIHEF8gBigCLCEIAkAgB0UiDQ0AIA0NACAGKAIoIAhqIAsgB/wKAAALIAYgByAIaiIINgIsIAtBAUEBEFMLIAkgDkcNAAsMAQsgAEGAgICAeDYCAAwBCyAGIARB/wFxQRRsKQK0u0E3AkQCQCAIRQRAIABBgICAgHg2AgAMAQsgBkECNgJsIAZBAzYCZCAGIAZBJGo2AmggBiAGQcQAajYCYCAAQdiGwAAgBkHgAGoQYgsgBigCJCAGKAIoQQFBARBTCyAGQfAAaiQAC+IMAQd/IwBB4ABrIgYkAAJAAkACQAJAAkACQCACRQRAIAZBEGogAUEAELEDDAELIAEgAmohCAJ/AkADQCABIAdqIgktAABBCWsiCkEXTUEAQQEgCnRBm4CABHEbRQRAIAEgAmpBAWshCkEAIQgDQCAIIApqLQAAQQlrIgFBF0sNA0EBIAF0QZuAgARxRQ0DIAhBAWsiCCACaiAHRw0AC0EADAMLIAIgB0EBaiIHRw0ACyAIIQlBAAwBCyACIAdrIAhqCyEHIAZBEGogCSAHELEDIAJBgCBLDQELIAYoAhgiDARAAkAgBEUEQEEBIQJBACEIQQAhASADIgkhBwwBC0EAIARrIQggAyAEaiEJIAMhBwJAA0AgBy0AAEEJayIBQRdNQQBBASABdEGbgIAEcRtFBEBBACECQQAgCGshCiAIQQFqIQggAyAEakEBayEJA0AgAiAJai0AAEEJayIBQRdLDQNBASABdEGbgIAEcUUNAyACIAhGIAJBAWshAkUNAAtBASECQQAhCCAHIQlBACEBDAMLQQEhAiAHQQFqIQcgCEEBaiIIDQALQQAhCEEAIQEgCSEHDAELIAIgCmohAUEAIQgCQANAIAcgCGotAABBIUkNAUEBIQIgASAIQQFqIghHDQALIAEhCCAHIQkMAQsgByAIQQFqIgJqIQkgASACayEBQQAhAgsgBigCFCEKIAZBCGogACAHIAggBUEAEJgCAkAgBi8BCEUNAANAIAJBAXENASAJIQgCQCABRQRAQQEhAkEAIQFBACEHDAELQQAhBwJAA0AgByAIai0AAEEhSQ0BQQEhAiABIAdBAWoiB0cNAAsgCCEJIAEhBwwBCyAIIAdBAWoiAmohCSABIAJrIQFBACECCyAIIAcQhwJFDQALQRBBurnBAEEYEN4BIQkMBQsgBkEcaiAAIAMgBCAFQQEQhQIgBkE4aiADIAQgBRCMAiAGLQBDQQZHBEAgBiAG/QADOP0LAyggACAGQShqEO0BIQkCQAJAAkAgAyAEIAYtADEgBi0AMxCdAkUEQCAGKAIcIgBBgICAgHhGDQkgCS0AMUERRw0BIAAgBigCIEEBQQEQUwwJCyAERQ0CIAMhByAEIQgDQCAHLQAAIgJBCWsiAUEXSw0CQQEgAXRBm4CABHFFDQIgB0EBaiEHIAhBAWsiCA0ACwwCCyAGIAYpAiA3AkwgBiAANgJIIAZBAjYCXCAGIAZByABqNgJYIAZBOGpBhKDAACAGQdgAahBiIAYoAjwhACAJIAYoAkAiARBfIAkoAgghCCAJIAEEfyABBEAgCSgCBCAIaiAAIAH8CgAACyAJKAIIBSAICyABajYCCCAGKAI4IABBAUEBEFMgBigCSCAGKAJMQQFBARBTDAcLIAJBwQBrQf8BcUEISSELCyAGKAIcQYCAgIB4RwRAIAYgBigCJDYCUCAGIAYpAhw3A0gMBQsgBkE4aiAAIAMgBCAFQQAQhQIgBigCOCIBQYCAgIB4Rg0DIAYoAjwhAAJAIAsEQCAJLQAxQQNJDQELIAEgAEEBQQEQUyAGQYCAgIB4NgJIDAULIAYgBigCQDYCUCAGIAYpAjg3A0gMBAsgBiADIAQQiAIgBigCACIBBEAgBigCBCEAIAYgATYCSCAGIAA2AkwgBkEDNgIsIAYgBkHIAGo2AiggBkE4aiIAQfmewAAgBkEoahBiQRAgABDdASEJIAYoAhwiAEGAgICAeEYNBSAAIAYoAiBBAUEBEFMMBQsCQCAGKAIcQYCAgIB4RwRAIAYgBigCJDYCQCAGIAYpAhw3AzgMAQsgBkE4aiAAIAMgBCAFQQAQhQILIAYoAjhBgICAgHhHBEBBECAGQThqEN0BIQkMBQtBEEGDucEAQTcQ3gEhCQwEC0EQQdG4wQBBIxDeASEHDAQLEOABIQcgBkEPNgJMIAZB9LjBADYCSCAGQQI2AkQgBiAHNgJAIAZBAzYCPCAGIAZByABqNgI4IAZBKGpBwo7AACAGQThqEGIgBygCACAHQQRqKAIAQQFBARBTIAcgBigCMDYCCCAHIAYpAig3AgAMAwsgBkGAgICAeDYCSAsgBigCSEGAgICAeEYNAEEQIAZByABqEN0BIAkQjQEhCQsgCiAMIAkQ8QEhBwsgBigCECAGKAIUQQFBARBTIAZB4ABqJAAgBwuvAQEDfyMAQSBrIgMkACADQQhqIAAgARCIAgJAAkAgAygCCCICRQ0AIAMoAgxBC0cNACACKQAAQuTKzZumrpq49ACFIAJBA2opAABC4+Slg8eumrvlAIWEQgBSDQBBASEEDAELQQghAgNAIAJBhANGBEBBACEEDAILIANBEGogACABIAJBtLvBAGotAAAQjAIgAkEUaiECQQEhBCADLQAbQQFLDQALCyADQSBqJAAgBAv7BAEIfyMAQSBrIgUkAAJAIAJFBEBBACECDAELIAEgAmoDQCABLQAAQQlrIgRBF0sNAUEBIAR0QZuAgARxRQ0BIAFBAWohASACQQFrIgINAAtBACECIQELIAVBGGogASACEJMCIAUoAhghBAJAIAUoAhwiA0F+cUEERgRAIAMhASAEIQIDQCABRQRAQQchCUGruMEAIQYMAwsgAUEBayEBIAItAAAgAkEBaiECQTFrQf8BcUEISQ0ACwtBCyEJAkAgA0UNAEEAIQECQANAIAEgBGotAAAiAkEtRg0BIAJB2ABGDQEgAkH4AEYNASADIAFBAWoiAUcNAAsgAyEBCyABRQ0AIAEgBGohB0EAIQZBACECA0ACQCACIARqLQAAIghBCWsiCkEXSw0AQQEgCnRBm4CABHFFDQAgASACQQFqIgJHDQEMAwsLIAhBwgBrIgJBEEsNAUEBIAJ0QYGkB3FFDQFBACECA0AgASACRwRAIAVBEGogAiAEai0AAEG9uMEAQRQQmgEgAkEBaiECIAUoAhBBAUYNAQwCCwsgASADRiIIBEBBByEJDAILIAMgAUF/c2oiBEUNAUEAIAdBAWoiAiAIGyEHIAEgA2tBAWohAQNAAkAgAi0AACIDQQlrIghBF0sNAEEBIAh0QZuAgARxRQ0AIAJBAWohAiABQQFqIgENAQwDCwsgA0HCAGsiAUEQSw0BQQEgAXRBgaQHcUUNAQNAIARFBEBBsrjBACEGDAMLIAVBCGogBy0AAEG9uMEAQRQQmgEgBEEBayEEIAdBAWohByAFKAIIQQFGDQALDAELQQAhBgsgACAJNgIEIAAgBjYCACAFQSBqJAAL9wUBDH8jAEEwayEFAkAgA0UNACACIANBAWsiBmotAAAiCUEwa0H/AXFBCkkNAAJAIANBA0kNACAJQewAaiIHQf8BcUEMTw0AIAIgA2pBAmstAABBmQFHDQAgAiADQQNrIgRqLQAAQeIBRw0AIAAgBDYCCCAAIAI2AgQgAEGdyMAAIAdB/wFxIgAgAEEGayAAQQZJG2stAAA6AAAPCwJAIAFBEmtB/wFxQe8BTwRAIAVCgICAgOAANwIMIAVBADoALCAFQgA3AhwgBUGYyMAAKAIANgIUIAVBnMjAAC8BADsBGCAFIAFB/wFxQRRsIgEoAsS7QSILNgIoIAUgASgCwLtBIgw2AiQgAiADaiENIAVBFGohDkEAIQkDQCAJIgFBAWohCSABIA5qLQAAIQ8gCyEGIAwhBCAKIQgCQANAIAQhByAIQQFxDQECfyAGRQRAQQAhBkEBIQpBASEIQQAhASAHDAELQQAhAQJAA0AgASAHai0AAEEJayIEQRdNQQBBASAEdEGbgIAEcRsNAUEBIQggBiABQQFqIgFHDQALQQEhCiAGIQEgBwwBC0EAIQggBiABQQFqIgRrIgshBiAEIAdqIgwLIQQgAUUNAAsgBSAKOgAsIAUgCzYCKCAFIAw2AiQgASADTQRAIAMgAWshBkEAIAFrIQEDQCABRQ0FIAEgDWohBCAHLQAAIQggAUEBaiEBIAdBAWohB0EgQQAgBC0AACIEQcEAa0H/AXFBGkkbIARyQf8BcSAIQSBBACAIQcEAa0H/AXFBGkkbckH/AXFGDQALCyAJQQZHDQELCyAAQQY6AAAPC0EBIQECQAJAAkACQAJAAkACQCAJQSByIgNB6wBrDggCBAQGBAMBBQALIANB4gBHDQNBAiEBDAULQQQhAQwEC0EFIQEMAwtBACEBDAILIABBBjoAAA8LQQMhAQsgACAGNgIIIAAgAjYCBCAAIAE6AAAPCyAAIAY2AgggACACNgIEIAAgDzoAAA8LIABBBjoAAAu8AQECfwJAIAJBA00EQCABQQFrIQEDQCACRQRAQQEhAwwDCyABIAJqIAJBAWshAiwAAEEATg0AC0EAIQMMAQsgASgAAEGAgYKEeHENAEEEIAFBA2pBfHEiBCABayABIARGGyIEIAJBBGsiAkkEQANAIAEgBGooAgBBgIGChHhxDQIgBEEEaiIEIAJJDQALCyABIAJqKAAAQYCBgoR4cUUhAwsgACADOgAIIABBsL7BADYCBCAAQbS7wQA2AgALtwUBCH8jAEEQayIGJAAgBkEANgIMIAZCgICAgBA3AgQgAwRAIAIgA2ohCyABQf8BcUEUbEG0u8EAaiEKQQAhAQNAQQEhCSAGAn8CQAJAAkACQAJAAkACQAJAAkACQCACLAAAIgNBIHJB/wFxIgRB6wBrDggDBwcEBwUCAQALIARB4gBHDQZBAiEJDAMLQQMhCQwCC0EEIQkMAQtBBSEJCyADQcEAa0H/AXFBGk8NAiAKKAIQIQUgCigCDCEEQQAhCANAIAUhBwNAIAghAQNAIAFBAXENBiAHRQRAQQAhB0EBIQgMAgtBACEDAkACQANAIAMgBGotAABBCWsiAUEXTUEAQQEgAXRBm4CABHEbDQEgByADQQFqIgNHDQALQQEhCAwBCyAEIANBAWoiBWohBEEAIQEgByAFayIFIQcgA0UNAQsLCyAJQQFrIgkNAAsMAQsgA0HBAGtB/wFxQRlLDQEgCigCECEFIAooAgwhBEEAIQgLA0AgBCEBIAgNAgJAIAVFBEBBASEIQQAhBUEAIQMMAQtBACEDAkADQCABIANqLQAAQQlrIgRBF01BAEEBIAR0QZuAgARxGw0BQQEhCCAFIANBAWoiA0cNAAsgASEEIAUhAwwBCyABIANBAWoiB2ohBCAFIAdrIQVBACEICyADRQ0ACwwCCyAGQQRqQQFBAiADQQBOIgUbIgcQXyAGKAIIIAYoAgxqIgQgBQR/IAMFIAQgA0G/AXE6AAEgA0HAAXFBBnZBQHILOgAAIAEgB2oMAgtBACEBCyAGQQRqIANBACABGyIDEF8gBigCDCEEAkAgA0UiBQ0AIAUNACAGKAIIIARqIAFBASABGyAD/AoAAAsgAyAEagsiATYCDCACQQFqIgIgC0cNAAsLIAAgBigCDDYCCCAAIAYpAgQ3AgAgBkEQaiQAC6QIAQl/IwBBMGsiBCQAAkACQCACQYAgTQRAAkAgAkUNAANAIAEgBWotAABBIEsNASACIAVBAWoiBUcNAAsgAiEFCyAEQQhqIAEgBWogAiAFaxCTAiAEKAIMIQggBCgCCCEJIANB/wFxQQ9GBEAgBEEkaiAJIAgQmwEgBCgCJARAIABBBjoACwwECyAEKAIsIQEgBCgCKCEHIARCgICAgBA3AiQgBEEANgIsIARBJGogAUECdiABQQNxQQBHahBfAkAgAUUNACABIAdqIQsDQAJ/IAcsAAAiAUEATgRAIAFB/wFxIQYgB0EBagwBCyAHLQABQT9xIQMgAUEfcSECIAFBX00EQCACQQZ0IANyIQYgB0ECagwBCyAHLQACQT9xIANBBnRyIQMgAUFwSQRAIAMgAkEMdHIhBiAHQQNqDAELIAJBEnRBgIDwAHEgBy0AA0E/cSADQQZ0cnIiBkGAgMQARg0CIAdBBGoLIQdBACECQQAhBQJAA0ACQCAFQRVGDQAgBS0A0rlBIQECfyAFQQhrQQNPBEAgBUHTucEAai0AAEE/cSABQR9xQQZ0ciEBIAVBAmoMAQsgBUEBagshBSACQRRGDQAgAkHnucEAai0AACEDAn8gAkEETwRAIAJB6LnBAGotAABBP3EgA0EfcUEGdHIhAyACQQJqDAELIAJBAWoLIQIgASAGRw0BDAILCyAGIQMLIAQoAiwhDCAEQSRqAn9BASADQYABSSICDQAaQQIgA0GAEEkNABpBA0EEIANBgIAESRsLIgUQXyAEKAIoIAQoAixqIQECQCACRQRAIANBP3FBgH9yIQIgA0EGdiEGIANBgBBJBEAgASACOgABIAEgBkHAAXI6AAAMAgsgA0EMdiEKIAZBP3FBgH9yIQYgA0H//wNNBEAgASACOgACIAEgBjoAASABIApB4AFyOgAADAILIAEgAjoAAyABIAY6AAIgASAKQT9xQYB/cjoAASABIANBEnZBcHI6AAAMAQsgASADOgAACyAEIAUgDGo2AiwgByALRw0ACwsgBCgCJCAEQRBqIAQoAigiAiAEKAIsQQ8QkgIgAkEBQQEQUwwCCyAEQRBqIAkgCCADEJICDAELIABBBjoACwwBCyAELQAbQQZHBEAgACAE/QADEP0LAwAMAQtBAiEDAkAgCSAIQd60wQBBHBCyAw0AQQYhAyAIRQ0AIAggCWpBACEFQQAhAQNAAkACQAJAIAUgCWotAAAiAkHOAE0EQCACQS1rDgQDBQUBAgsgAkHPAEYNACACQe8ARw0ECyABQQFqIQEMAQsgAkEgRw0CCyAIIAVBAWoiBUcNAAsgAUF+cUECRw0AIAktAABBLUYNAEEBay0AAEEtRg0AIAAgAUECRjoAAEEDIQMLIAAgAzoACwsgBEEwaiQAC40BAQR/AkAgASgCBCIERQ0AIAQgASgCACIHakEBay0AACEGA0AgBiACLQAARgRAIAdBAmshAgNAAkAgBEEBRgRAQQAhAwwBCyACIARqIARBAWsiAyEELQAAQSFJDQELCyABIAM2AgRBASEFDAILIAJBAWohAiADQQFrIgMNAAsLIAAgBjoAASAAIAU6AAALkQEBBH8Cf0EAIAEoAgQiAkUNABpBAEEgQQAgAiABKAIAIgNqQQFrLQAAIgVBwQBrQf8BcUEaSRsgBXJB4QBrQf8BcUEHSw0AGiADQQJrIQQDQAJAIAJBAUYEQEEAIQIMAQsgAiAEaiACQQFrIQItAABBIUkNAQsLIAEgAjYCBEEBCyEEIAAgBToAASAAIAQ6AAALkAEBAn8jAEEgayICJAAgAkEYaiAAQaSwwABBARCNAiACLQAYIQMgACABEJECQf8BcSEBAkACQCADRQRAQQYhAyABQQZHDQEMAgsgAkEQaiAAQbyqwABBARCNAkEHIQMgAUEGRg0BIAItABBBAXFFDQELIAJBCGogAEHctMEAQQIQjQIgASEDCyACQSBqJAAgAwt3AQR/AkAgASgCBCICRQ0AIAIgASgCACIEakEBay0AAEExayIFQf8BcUEHSw0AIARBAmshAwNAAkAgAkEBRgRAQQAhAgwBCyACIANqIAJBAWshAi0AAEEhSQ0BCwsgASACNgIEQQEhAwsgACAFOgABIAAgAzoAAAuBAQEEfyMAQRBrIgIkACACQQRqIAEgACgCACAAKAIEEIkCIAItAAQiBEEGRwRAIAIoAgxBAWohASACKAIIIQMDQAJAIAFBAUYEQEEAIQEMAQsgASADaiABQQFrIQFBAmstAABBIUkNAQsLIAAgATYCBCAAIAM2AgALIAJBEGokACAEC9YKAhF/AX4jAEFAaiIEJAACQAJAAn8CQCACQQRJDQAgAS0AAyABLQACIQYgAS0AASABLQAAIQpBBiEIAkACQCACQQRrDgIBAAILIAEtAAQiCUHiAGsiC0EQSw0BQQEgC3RBgaAGcUUNAQJAAkACQAJAAkACQAJAIAlBIHIiCUHrAGsOCAUHBwEHBgQDAAsgCUHiAEYNAQwGC0EBIQgMBQtBAiEIDAQLQQMhCAwDC0EEIQgMAgtBBSEIDAELQQAhCAtBMWsiByAKQeEAayIKckH/AXFBB0sNAEExayIFIAZB4QBrIgZyQf8BcUEHSw0AIAVBA3QgBnIhAkIBIAdBA3QgCmqthiEVQQYhBUEADAELIAQgAjYCMCAEIAE2AiwgBEEsaiIHIgUgAxCPAkH/AXEiCEEHRg0BIARBKGogBUGhssAAQQEQjQIgBC0AKCERIARBIGogBRCQAiAELQAgRQ0BIAQtACEhEiAEQRhqIAUQjgIgBC0AGEUNAUEgQQAgBC0AGSIGQcEAayINQf8BcUEaSRsgBnIiDkHhAGsiCkH/AXFBB0sNASAEQRBqIAVB2LTBAEEEEI0CIAQtABEhDCAELQAQIQUgBEEIaiAHEJACIAQtAAkhEyAELQAIIQcCfwJAAkAgBCgCMEEBRw0AIAQoAiwiCS0AACIPQckAa0H/AXFB+AFJDQAgDUH/AXFBGkkgB3ENAEEBIQsgBEE0aiADIAlBARCJAiAELQA0QQZHDQELIAQgBEEsahCOAiAELQAARQRAQQAhCwwBC0EAIQtBIEEAIAQtAAEiCUHBAGtB/wFxQRpJGyAJckHhAGsiEEH/AXFBCEkMAQtBAAshCSAEQSxqIAMQkQIhFCAHIAlyQX9zIAVxIAxBLUZxIAZBwgBGcQ0BIAQoAjANASAFIAxBLUdxIBFBAXFyIQxCgYKEiJCgwIABIBCtQgeDhkJ/IAkbQv8BIBNBA3SthkJ/IAdBAXEbgyEVAkACQCAUQf8BcSIGQQZHBEBBACEFIAwgCSAGQQBHcnJFDQEgBiEFDAILIAkEQEEGIQUgB0EBcQ0CQQAhBSAQQf8BcSAKQf8BcUcNAiMAQRBrIgYkACAGIA46AA8gBiADIAZBD2pBARCJAiAGLQAAIQcgBkEQaiQAIAdBBkcgB0EAR3FFDQIMBAsgByAFIAxyckEBcQ0DQoGChIiQoMCAASAKrYYhFUEAIQUMAQsgFUKBgoSIkKDAgAEgCq2GgyEVCyAKIBJBA3RBOHFyIQICQCALBEBBIEEAIA9BwQBrQf8BcUEaSRsgD3IiA0HhAGsiAUH/AXFBCEkNAQtBAAwBCyADQf8BcSAOQf8BcUcgDUH/AXFBGklxCyEDIAAgAToADCAAIAM6AAsgACAIOgAKIAAgBToACSAAIAI6AAggACAVNwMADAELAkACQAJAAkAgAkECTQRAQQYhCCACQQJHDQQgAS0AACIFQeEAa0H/AXFBB0sNBAwBCyABLQAAIgVB4QBrQf8BcUEHSw0CIAEtAAIiCEHhAGtB/wFxQQdLDQBBfSEGQQMhByABLQABIgpB+ABGDQEgCkE6Rg0BCyABLQABIghB4QBrQf8BcUEITw0BQX4hBkECIQcLIAQgAiAGajYCOCAEIAEgB2o2AjQgBEE0aiADEI8CQf8BcSIBQQdGDQAgBCgCOA0AIAVB/wFxIAhrIgIgAkEfdSICcyACa0EBRw0AIAAgCEEQdCAFQeEAa0H/AXFBCHRyIAFyQYCAhANrIgE7AQAgAEECaiABQRB2OgAAQQUhCAwBC0EGIQgLIAAgCDoACwsgBEFAayQAC70DAQR/AkAgAgRAIAFBAWshBANAAkAgAiAEai0AACIDQSFJDQACQCADQSFrDgMBBAEACyADQT9GDQAgA0ErRw0DCyACQQFrIgINAAsLQQAhAgsgAkEBaiEDAkADQCADQQFGDQEgASADaiADQQFrIQNBAmstAAAiBEEhSQ0AIARBLkYNAAsgA0EBRg0AIARB6ABHDQAgASADQQJrIgNqLQAAQeMARw0AIAMEQANAAkAgAyICQQFrIgMgAWotAAAiBEEhSQ0AAkAgBEEhaw4DAQQBAAsgBEE/Rg0AIARBK0cNAwsgAw0ACwtBACECCyACIQMCQANAIANFDQEgA0EBayIDIAFqLQAAIgRBIUkNACAEQS5GDQALIARBIHJB8ABHDQAgAUEBayEGA0AgA0UNASADIAZqIANBAWsiBCEDLQAAIgVBIUkNACAFQS5GDQALIAVBIHJB5QBHDQAgAwRAIAEgA2pBAWshAyAEIQIDQAJAIAMtAAAiBEEhSQ0AAkAgBEEhaw4DAQQBAAsgBEE/Rg0AIARBK0cNAwsgA0EBayEDIAJBAWsiAg0ACwtBACECCyAAIAI2AgQgACABNgIAC7sCAgJ/BH4CQAJAIAEgAS0AViIDQQN0aikDACIGIAEpAzCDIgVQDQBCASAFeiIHhiIFIAIpAwBSDQAgASAFIAItAAkQnAJB/wFxQQVHDQAgAi0ACkEGRw0AIAVCgICAgICAgIB/Qv8BIAMbIgiDUA0AQgEgAi0ACCIDrYYiBSAIg1ANACAHpyEEIAEtAFchAgJAIAEpAyggASkDIEJ/hYMgBoMgBYNCAFIEQEEBIQEgAkEBcQ0BQQAhAiADQQdxQQFrQQZPDQELIAJBAXENASAEQQdxQQRHDQFBACEBAkAgA0EHcUECaw4FAAMDAwADCyADQThxQQdBACADIARLG3JBBnQgBHJBgKABciECQQEhAQwCCyADQT9xQQZ0IARyQYCgAXIhAgwBC0EAIQELIAAgAjsBAiAAIAE7AQALzQECBX4Bf0EGIQkCQCADQf8BcUEGRgRAIAGtQv8BgyEEDAELQZD/wQApAwAiBUGI/8EAKQMAIgaDIgdBmP/BACkDACIIhCABrUL/AYMiBIhCAoZCBIMgBSAGhSAEiEIBhkICg4RBgP/BACkDACAFIAeFhCAIhCAEiEIBg4RCAFINAEEGIANCASACrYZC/wFCgICAgICAgIB/Qb7/wQAtAAAbg1AbIQkLIABBADoACyAAIAk6AAogAEEGOgAJIAAgAjoACCAAQgEgBIY3AwALlwIBAn8jAEEgayIEJAACQAJ/AkACQAJAAkACQEECIAItAAsiBUECayAFQQJJG0H/AXFBAWsOAwEDAgALQQAhAiADBEAgARDqAVAhAgtBgOABIQUMBQsgBCABIAItAAAQ5AEgBC8BAEEBcUUEQEEAIQIMBQsgASAELwECIgUQ5gFB/wFxQQZHIQIMBAsgBEEUaiABIAIvAQAgAkECai0AAEEQdHIQmQIgBCgCGCEDIAQoAhxBAUYNAUEADAILIARBCGogASACEJcCIAQvAQohBSAELwEIIQIMAgsgBEEQaiABIAMQlwIgBC8BEiEFIAQvARALIQIgBCgCFCADQQhBEBBTCyAAIAI7AQAgACAFOwECIARBIGokAAvkAgIFfgV/IwBBEGsiCSQAAkAgASACEJoCIgMgA0IBfYNCAFINACADQgBSBEAgAi0ACiEKIAItAAghDAJAAkAgASkDKCIEIAEpAyAiBYMiBiABKQMwIgeEIAN6IgOIQgKGQgSDIAQgBYUgA4hCAYZCAoOEIAEpAxggBCAGhYQgB4QgA4hCAYOEUARAIAxBP3EhC0IBIAythiIEQv8BQoCAgICAgICAfyABLQBWG4NCAFINAiAKQQZHDQQgASkDQCAEg1ANASADpyALQQZ0ckGAwAFyIQJBASEIDAQLIApBBkcNAyAMQT9xIQsLIAOnIAtBBnRyIQJBASEIDAILIApBAWtB/wFxQQRPDQEgA6cgC0EGdHIgCkEMdHIhAkEBIQgMAQsgCUEIaiABIAIQlAIgCS8BCEEBcUUNACABIAkvAQoiAhDmAUH/AXFBBkchCAsgACACOwECIAAgCDsBACAJQRBqJAALgwMCBn8BfiMAQTBrIgYkACAGQSBqIAIgAyAEEIwCAkACQCAGLQArIgdBBkYNACAGIAYoACc2ABcgBiAGKQMgNwMQIAYgBigCLDYCHCAGIAc6ABsgBkEIaiABIAZBEGogBRCWAkEBIQUgBi8BCEEBcUUNACAGLwEKIQggAiADIAYtABkgBxCdAkUNAUEBIQcgBEESa0H/AXFB7wFPBEAgAiADIAQQngIhBwsgBkEgaiACIAMQigIgBigCICIEIAYoAiQiCUYNASAGLQAoIQpCfiAIrYkhDCAHQX9zIQcDQAJAIAcgBEEIai0AACIFQQBHcQ0AIAVBEkYNACAFQQ9GIApxDQAgBkEgaiILIAIgAyAFEIwCIAYtACsiBUEGRg0AIAVBAUsNACAGLQApQQFrQf8BcUEESw0AIAYtACpBBkcNACABIAsQmgIgDINQDQBBACEFDAMLIARBFGoiBCAJRw0AC0EBIQUMAQtBACEFCyAAIAg7AQIgACAFOwEAIAZBMGokAAumBAIFfwR+IwBBQGoiAyQAQv8BQoCAgICAgICAfyABLQBWGyEKQoGChIiQoMCAASACQQh2QQdxrYYhC0KBgoSIkKDAgAEgAkEQdkEHca2GIQggAkH/AXFBBkYhBAJAAkACQANAIANBADoAOyADQQA6ADkgAyALNwMwIAMgCHoiCTwAOCAIQgF9IAiDIQggAyACOgA6IARFIAogCYhCAYNQcUUEQCABIANBMGoQmgJCAFINAgsgCEIAUg0ACyAAQQA2AgggAEKAgICAgAE3AgAMAQsgAyADKAA3NgAXIAMgAykDMDcDEEEIQcAAEM8DIgRFDQEgBCADKAAXNgAHIAQgAykDEDcDACAEQQA6AAsgA0EBNgIMIAMgBDYCCCADQQQ2AgQCQCAIUA0AIAJB/wFxQQZGIQdBASEFA0AgA0EAOgA7IANBADoAOSADIAs3AzAgAyAIeiIJPAA4IAhCAX0gCIMhCCADIAI6ADoCQCAHRSAKIAmIQgGDUHFFBEAgASADQTBqEJoCQgBSDQELIAhCAFINAQwCCyADIAMoADc2ACcgAyADKQMwNwMgIAMoAgQgBUYEQCADQQRqIAVBAUEIQRAQViADKAIIIQQLIAQgBUEEdGoiBiADKAAnNgAHIAYgAykDIDcDACAGQQA6AAsgAyAFQQFqIgU2AgwgCEIAUg0ACwsgACADKAIMNgIIIAAgAykCBDcCAAsgA0FAayQADwtBCBBkAAtYAgF+AX8gACAAIAEpAwAiAiABLQAJEJwCQf8BcSACIAEtAAgiAxDnASECIAEtAAtBAUYEfiAAQQBCgYKEiJCgwIABIAExAAxCB4OGIAMQ5wEgAoQFIAILC44BAQN+Qn8hAwJAIAJB/wFxIgJBBkYNACAAKQMwIQMgACkDKCEEIAApAyAhBQJAAkACQAJAAkAgAkEBaw4FAQIDBAUACyAAKQMQIQMMBAsgACkDGCEDDAMLIAUgBEJ/hYMhAwwCCyAEIAVCf4WDIQMMAQsgBCAFgyEDCyAAIAAtAFZBA3RqKQMAIAODIAGDC40BAgR+AX9BBiEHIAFCAFIEf0EFQQYgACkDKCIEIAApAyAiA4MiBSAAKQMwIgaEIAF6IgGIQgKGQgSDIAMgBIUgAYhCAYZCAoOEIgMgACkDGCAEIAWFhCAGhCABiEIBg4QiAacgAUIGWhsgA0IGURsFQQYLIAIgAkH/AXFBBkYbIgBBACAAQf8BcUEGRxsLsgEBBH8CQAJAAkAgAUUNACAAIQUgASEEA0ACQCAFLQAAIgZBCWsiB0EXSw0AQQEgB3RBm4CABHFFDQAgBUEBaiEFIARBAWsiBA0BDAILC0EAIQQgBkHhAGtB/wFxQQhJDQELIANB/wFxQQFLDQEgAkH/AXEiAkEGRwRAIAJFDwsDQCABRQ0CIAFBAWshAUEBIQQgAC0AACAAQQFqIQBB4QBrQf8BcUEZSw0ACwsgBA8LQQALgwEBBH8jAEEQayIDJAACQCABRQ0AA0ACQCAALQAAIgVBCWsiBkEXSw0AQQEgBnRBm4CABHFFDQAgAEEBaiEAIAFBAWsiAQ0BDAILCyAFQcEAa0H/AXFBB0sNACADIAU6AA8gAyACIANBD2pBARCJAiADLQAAQQZGIQQLIANBEGokACAEC48DAQV/IwBBMGsiAyQAAkAgAUGAIE0EQCADQRhqIAAgARCzAyADQRBqQb7/wQAtAAAgAygCHCIHIAMoAiAQoAICQCADKAIQIgUEQCADQQhqIAUgAygCFBChAkHo/sEAIAAgASADKAIIIAMoAgwgAhCGAiECDAELAkAgAUUEQCAAIQIMAQtBACABayEGIAAgAWohBSAAIQICQANAIAItAABBCWsiBEEXTUEAQQEgBHRBm4CABHEbRQRAIAZBAWohBSAAIAFqQQFrIQBBACEEA0AgACAEai0AAEEJayIBQRdLDQNBASABdEGbgIAEcUUNAyAEIAVGIARBAWshBEUNAAtBACEEDAMLIAJBAWohAiAGQQFqIgYNAAtBACEEIAUhAgwBCyAEIAZrIQQLIANBJGogAiAEELEDIAMoAigiACADKAIsQQFBjLXBAEEzEN4BEPEBIQIgAygCJCAAQQFBARBTCyADKAIYIAdBAUEBEFMMAQtB6P7BACAAIAEgACABIAIQhgIhAgsgA0EwaiQAIAILyQQBBn8CQCADRQRAQQAhAwwBC0EAIANrIQYgAiADaiEEIAIhBQJAA0AgBS0AAEEJayIIQRdNQQBBASAIdEGbgIAEcRtFBEBBACAGayEEIAZBAWohBiACIANqQQFrIQIDQCACIAdqLQAAQQlrIgNBF0sNA0EBIAN0QZuAgARxRQ0DIAYgB0YgB0EBayEHRQ0AC0EAIQMgBSECQQAhBAwDCyAFQQFqIQUgBkEBaiIGDQALQQAhAyAEIQJBACEEDAELIAQgB2ohA0EAIQQDQCAEIAVqLQAAQTprQf8BcUH2AUkEQCAFIQIMAgsgAyAEQQFqIgRHDQALIAUhAiADIQQLAkACQCADIARrIghFDQAgAiAEaiEFQQAhBgJAA0AgBSAGai0AACIHQS5HIAdBIEdxDQEgCCAGQQFqIgZHDQALIAghBgsgBkUNACAIIAZrIQhBACAGayEHA0ACQCAFLQAAQQlrIglBF01BAEEBIAl0QZuAgARxG0UEQEEAIQVBACAHayEJIAdBAWohByAEIAZqIAJqQQFrIQYDQCAFIAZqLQAAQQlrIgRBF0sNAkEBIAR0QZuAgARxRQ0CIAUgB0YgBUEBayEFRQ0ACwwDCyAFQQFqIQUgB0EBaiIHDQEMAgsLAkAgBSAJakEBRg0AIAFB/wFxDQAgCEUNAEEAIQIMAgsCQAJAIAMgAyAIayIBTQRAIAhFDQEMAgsgASACaiwAAEFASA0BCyABIAJqIQIMAgtBACECDAELIAMhCAsgACAINgIEIAAgAjYCAAu/BwEFfyACIQQCQAJAAkACQANAQQAhBgJAIARFDQAgASAEaiEEA0ACQCAEIgVBAWsiBCwAACIDQQBIBEAgA0E/cQJ/IAVBAmsiBC0AACIHwCIDQUBOBEAgB0EfcQwBCyADQT9xAn8gBUEDayIELQAAIgfAIgNBQE4EQCAHQQ9xDAELIANBP3EgBUEEayIELQAAQQdxQQZ0cgtBBnRyC0EGdHIhAwsCQAJAIANB/QBMBEAgA0EgayIHQR9LDQFBASAHdEGL8IPAenFFDQEMAgsgA0H+AEYNASADQbEBRg0BIANBlAdGDQELIANBkMMAa0HwCEkNACADQcDPAGtBvwhLDQELIAEgBEcNAQwCCwsgBSABayEGCyABIAZqIQcgBiEDAkACQANAQQAhBCADRQ0BIANBAWsiAyABaiIFLQAAQfsBcUEgRw0ACyADRQ0AIAMgBk8EQCAGIQQgAyAGRg0BDAILIAMhBCAFLAAAQUBIDQMLIAEgBGohAwJAAkACQAJAAkACQCAGIARrIgVBAmsOBQABBAIDBAsgAy0AAEEgRw0EIAMtAAEiBUHEAEYNBiAFQc4ARg0GDAQLIAMtAABBIEcNAyADLQABQdQARw0DIAMtAAJBzgBGDQUMAwsgAy0AAEEgRw0CIAMtAAFB7QBHDQIgAy0AAkHhAEcNAiADLQADQfQARw0CIAMtAARB5QBGDQQMAgsgAy0AAEEgRw0BIAMtAAFB4wBHDQEgAy0AAkHoAEcNASADLQADQeUARw0BIAMtAARB4wBHDQEgAy0ABUHrAEYNAwwBCyAFQQFNDQELAkAgB0EBay0AAEHOAEcNACAHQQJrLQAAQSFrIgVBHksNAEEBIAV0QYGIgIAEcUUNAANAIAZFBEBBACEEDAQLIAEgBmoiBEEBayIFLAAAIgNBAEgEQCADQT9xAn8gBEECayIFLQAAIgfAIgNBQE4EQCAHQR9xDAELIANBP3ECfyAEQQNrIgUtAAAiB8AiA0FATgRAIAdBD3EMAQsgA0E/cSAEQQRrIgUtAABBB3FBBnRyC0EGdHILQQZ0ciEDCyAGIQQgBSABayEGIANBzgBGDQALDAILIAMtAABBJEcNACADQQFqIQMgBEF/cyAGaiEFA0AgAy0AAEEwa0H/AXFBCUsNASADQQFqIQMgBUEBayIFDQALDAELCyAGRQ0BCyACIAZJDQIgAiAGa0EBRw0BIActAABBLUcNAQsgAiEGCyAAIAY2AgQgACABNgIADwsgBiACIAJB/LTBABCZAQALlgYCCH8GfiMAQRBrIgQkACAEQQA2AgggBEIANwMAAkACfwJAAkACQAJAIAJBgOADcSIGQQx2IgcOBwAAAAAAAQACCyABKQMIIAEpAwCEQgEgAkEGdiIFQQdxIgkgAkE4cSIKciAFQT9xIgggBkGAwAFGG62GgyEPIAJBP3EhC0EFQQYgASkDKCIMIAEpAyAiDoMiECABKQMwIhGEIAKtIg2IQgKGQgSDIAwgDoUgDYhCAYZCAoOEIg4gASkDGCAMIBCFhCARhCANiEIBg4QiDKcgDEIGWhsgDkIGURsiBUUEQCACQQdxIQJBACEFQQAhBiAPQgBSDAQLIAQgBS0A1PFAOgAAIAJBB3EhAiABIAVCfiANiSAIEOcBIgwgDUIHg4hCgYKEiJCgwIABg0IAUg0CQQAhBkEBIQUgDEIAUgwDC0G/tsAAQb+1wQAgAkEGdkEHcSACQQdxSyIBGyECQQNBBSABGyEBA0AgBUEHTQRAIAQgBWogAi0AADoAACAEIAQoAghBAWoiBTYCCAsgAkEBaiECIAFBAWsiAQ0ACwwDC0EAIQIDQCAFQQdNBEAgBCAFakEtOgAAIAQgBCgCCEEBaiIFNgIICyACQQFxQQEhAkUNAAsMAgtBASEFQQEhBiAMIAqtiEL/AYNCAFILIQEgBCAFciACQeEAajoAACAEIAEgBWoiAXIgC0EDdkExajoAACAEIAEgBmoiAXJB+AA6AAAgBCABIA9CAFJqIgE2AgggASAEaiAJQeEAajoAACAEIAQoAghBAWoiBTYCCCAFQQdNBEAgBCAFaiAIQQN2QTFqOgAAIAQgBCgCCEEBaiIFNgIICyAHQQFrQQRPDQAgBUEHSw0AIAQgBWpBPToAACAEIAQoAghBAWoiBTYCCCAFQQdLDQAgBCAFaiAHLQDU8UA6AAAgBCAEKAIIQQFqIgU2AggLAkAgAxDqAVANACADEOIBIQEgBUEHSw0AIAQgBWpBK0EjIAEbOgAAIAQgBCgCCEEBajYCCAsgACAEKAIINgIIIAAgBCkDADcCACAEQRBqJAALLwECfyMAQeAAayIDJAAgA0EIaiIEIAEgAhCjAyAAIAEgAiAEEKICIANB4ABqJAALxAIBBX8jAEEQayIDQQA2AgggA0IANwMAAkAgAUH//wNxIgVBgOABRgRAQQQhAQNAIARBB00EQCADIARqQTA6AAAgAyADKAIIQQFqIgQ2AggLIAFBAWsiAQ0ACwwBCyADIAFBB3EiBkHhAGo6AAAgAyABQQN2QQdxQTFqIgc6AAEgBUEGdiIEQQdxIQEgAwJ/IAVBDHYiBUEFRwRAIANBBDYCCCADIAFB4QBqOgACIAMgBEEDdkEHcUExajoAAyAFQQFrQQNLDQIgA0EgQQAgBS0A1PFAIgFBwQBrQf8BcUEaSRsgAXI6AARBBQwBCyACBEAgAyABQeEAajoAAiADIARBA3ZBB3FBMWo6AANBBAwBCyADIAc6AAMgA0HnAEHjACABIAZLGzoAAkEECzYCCAsgACADKAIINgIIIAAgAykDADcCAAsUACAAEOoBUARAQQAPCyAAEOIBRQvPAQIGfgF/QQEhCAJAIAAgAUEDdGopAwAgACkDMCIFQn+FgyICIAApAyAiBiAAKQMoIgdCf4WDIgMgACkDGCIEhEJ/hYNCAFINAAJAAkAgAiAEg1AEQCADQtXU1tLayuqqqn+DQgBSDQEgAkIAUg0CQQAPCyACIAJCAX2DQgBSDQIgACABQQFzQQN0aikDACAGIAeDIAWEQn+Fg0IAUg8LIAJCAFIhCCACUA0BIANCqqupraW1ldXVAINCAFINAQsgACkDECAEhEIAUiEICyAIC08BBX8jAEEQayIBJAAgAUGAAjsBDCABQQxqIQIDQEHo/sEAIAAgAmotAAAQpgIiA0UEQCAAQQFHIABBAWohAA0BCwsgAUEQaiQAIANBAXML5AEBBX8jAEEQayIEJAACQCAAKQNIIAEpA0hSDQAgAC0AViABLQBWRw0AIAApAzggASkDOFINAEEQIQIDQCAAIAJqKQMAIAEgAmopAwBSIgVFBEAgAkEwRyACQQhqIQINAQsLIAUNAEEAIQIDQCAAIAJqKQMAIAEgAmopAwBSIgVFBEAgAkEIRyACQQhqIQINAQsLQQAhAyAFDQAgBEEIaiAAEJ8DIAQtAAkhAiAELQAIIAQgARCfAyAELQAAIQAEQCAAIAIgBC0AAUZxIQMMAQsgAEEBcyEDCyAEQRBqJAAgA0EBcQtGAQV/IwBBEGsiASQAIAFBgAI7AQwgAUEMaiECA0AgACACai0AABCsAiIDBEAgAEEBRyAAQQFqIQANAQsLIAFBEGokACADC+MKAQl/IwBBsAFrIgMkAAJAAkACQAJAAkACQAJAIAEQrAJFBEAgAUG+/8EALQAARwRAQej+wQAQpQINBwtBCEHYABDPAyIEBEAgBEHo/sEAQdgA/AoAACADQQA2AnggA0KAgICAwAA3AnAgA0IENwJoIANCATcCYCADIAQ2AlwgA0EBNgJYIANB2ABqIgRBgAIQtQIgA0EEaiIFIARBJPwKAAAgA0EoakEAQYCAAhBgIANBADYCRCADQgA3AjwgA0KAgICAwAA3AjQgAyABOgBIIANBzABqIAVBABC0AiADKAJMDQMgAygCQCIBIAMoAjwiBU8NAiADQRBqIQggAygCOCEEA0AgBCABQQxsIglqIgYoAggiB0UEQCAFQQFrIQUgBCAJaiEEA0AgASAFRg0FIAFBAWohASAEQRRqIARBDGoiBiEEKAIAIgdFDQALCyADIAE2AkAgBiAHQQFrIgE2AgggAiADKAJETQRAIABBgYCAgHg2AgAMBgsCQAJAIAYoAgQgAUEDdGoiBCgCACIHIAMoAgwiAUkEQCADQdgAaiIGIAMoAggiCSAHQdgAbGoiBSAELwEEIgoQowMgBSADKQOQASADLwGsARCyAiELIANBBGoiBSAGELYCIgQgAygCJCIGTw0BAkAgAygCICAEQQJ0aiIEKAIAQX9HDQAgBCABNgIAIAMoAgQgAUYEfyMAQRBrIgQkACAEQQhqIAUgBSgCAEEBQQhB2AAQVSAEKAIIIgVBgYCAgHhHBEAgBCgCDBogBRBkAAsgBEEQaiQAIAMoAggFIAkLIAFB2ABsaiADQdgAakHYAPwKAAAgAyABQQFqIgU2AgwgAygCGCIEIAMoAhBGBEAgCBBNIAMoAgwhBQsgAygCFCAEQQN0aiIGIAo7AQQgBiAHNgIAIAMgBEEBajYCGCADKAIkIgQgBUEBdEkEQCADQQRqIARBAXQQtQILIAMoAkQhBAJAIAtFBEAgAyAEQQRqNgJEDAELIAMgBEEIajYCRCADQdgAaiADLQBIELMCDQELIANBzABqIANBBGogARC0AiADKAJMDQgMAwsgA0EANgJMDAILIAcgAUGQr8EAEJUBAAsgBCAGQaCvwQAQlQEACyADKAI4IQQgAygCQCIBIAMoAjwiBUkNAAsMAgtBoMzCAEEBOgAAAAsgAEGAgICAeDYCAAwGCyAAQYCAgIB4NgIADAELIAMvAVQhAiADKAJQIQFBAkECEM8DIgVFDQEgBSACOwEAIANBATYCYCADIAU2AlwgA0EBNgJYAkAgAUUNAEEAIQcgAygCFCEGIAMoAhghAkEBIQQDQCABQQFrIgEgAk8NBCAGIAFBA3RqIgEvAQQhCCABKAIAIQEgAygCWCAERgRAIANB2ABqEEwgAygCXCEFCyAFIAdqQQJqIAg7AQAgAyAEQQFqIgQ2AmAgB0ECaiEHIAENAAsgBEEBdiIGRQ0AIAMoAlwiASAHaiEEA0AgAS8BACECIAEgBC8BADsBACAEIAI7AQAgBEECayEEIAFBAmohASAGQQFrIgYNAAsLIAAgAygCYDYCCCAAIAMpAlg3AgALIAMoAgQgAygCCEEIQdgAEFMgAygCECADKAIUQQRBCBBTIAMoAhwgAygCIEEEQQQQUyADKAIoIAMoAixBBEEEEFMgAygCOCEAIAMoAjwiBARAIAAhAQNAIAEoAgAgAUEEaigCAEEEQQgQUyABQQxqIQEgBEEBayIEDQALCyADKAI0IABBBEEMEFMMAwtBoMzCAEEBOgAAAAsgASACQYCvwQAQlQEACyAAQQA2AgggAEKAgICAIDcCAAsgA0GwAWokAAvaAQEFfyMAQfALayIDJAAgA0EANgKUCyADQQxqIABBABDoAQJAAkACQCADKAKUCyIERQRAIAAtAFYgAUcNAQwCCyACQQIgBCAEQQJNGyIGbiEHIAIgBkkNAiAEQQF0IQIgA0EMaiEEA0AgA0GYC2oiBiAAIAQvAQAQowMCQCAAIAMpA9ALIAMvAewLELICBEAgBiABELMCDQELIANBmAtqIAEgBxCrAkUNBAsgBEECaiEEIAJBAmsiAg0ACwwBCyAAEKUCQQFzIQUMAQtBASEFCyADQfALaiQAIAULJQEBf0EBIQFB6P7BACAAELMCBH9BAQVB6P7BACAAQYAgEKsCCwuaAQIDfwF+IABQBH9BAAUgAUEHcSEFIAFBA3ZBB3EhBkEAIQEgACEHA0AgASAHeqciAUEDdiAGayIEIARBH3UiBHMgBGsiBCABQQdxIAVrIgEgAUEfdSIBcyABayIBIAEgBEkbIgEgAmsiBEEAIAEgBE8baiEBIAdCAX0gB4MiB0IAUg0ACyABIANsC0EBIAB7IgCnIABCAVgbbgukAwIEfwd+AkAgASACQQN0aikDACABKQMQIgpCCIYgCkIIiCACG0J/hYMgCoMiB1AEQEEAIQEMAQsgB0IBfSAHgyEJAkAgB3oiC6ciA0EDdCkD6IpBIgdCAUEAQTggAhsiBCADQQdxciICrSIMhiINg0IAUgR/QeiKwQAFIANBA3QpA+iGQSIHIA2DUA0BQeiGwQALIAJBA3RqKQMAIAeDIQgLQQEhAUJ/IAyGQn8gC4aFIAiDIAqDe6dBA3QgA0EDdiAEQQN2IgVrIgIgAkEfdSICcyACa0EBdGohAiAJUA0AA0AgCXohByAJQgF9IAmDIQkCfgJAQgEgB6ciA0EHcSAEciIGrSILhiIMIANBA3QiASkD6IpBIgiDQgBSBH9B6IrBAAUgASkD6IZBIgggDINQDQFB6IbBAAsgBkEDdGopAwAgCIMMAQtCAAshCEEBIQEgAkJ/IAuGQn8gB4aFIAiDIAqDe6dBA3QgA0EDdiAFayIDIANBH3UiA3MgA2tBAXRqIgMgAiADSRshAiAJQgBSDQALCyAAIAI2AgQgACABNgIAC7cBAQR/AkAgAFAEQEEAIQEMAQsgAUEDdkEHcSIFIAB6pyICQQN2ayIDIANBH3UiA3MgA2sgAUEHcSIDIAJBB3FrIgEgAUEfdSIBcyABa2ohASAAQgF9IACDIgBQDQADQCABQf8BcSIBIAUgAHqnIgJBA3ZrIgQgBEEfdSIEcyAEayADIAJBB3FrIgIgAkEfdSICcyACa2oiAiABIAJJGyEBIABCAX0gAIMiAEIAUg0ACwsgAUH/AXELYgEBfwJAIAJClfip+pe33puef35CMYinIgMgAUkEQCAAIANBAnRqIgAgACgCAEEBaiIANgIAIABFDQEgAGdBH3MPCyADIAFB9K/BABCVAQALQf71wQBB3QBBhLDBABCWAQALUQIBfwJ+AkAgAVAEQAwBCwNAIAAgAXqnQQN0aikDACACgyIFIASEIQQgAyAFQgBSaiEDIAFCAX0gAYMiAUIAUg0ACwsgAyACe6dPIAIgBFFxCzUBAX9BASEDAkAgAkH//wNxRQ0AIAEgACkDOFINACAAKQNAQgBSDQAgABDqAUIAUiEDCyADC8sTAh9+EX8jAEGwCmsiIiQAQQEhIQJAIAApAzAiBiAAIAFBAXNBA3RqKQMAgyIFUA0AQQAhISAAIAAtAFYiJEEDdGopAwAgBoNQDQAgACAkQQFzQQN0aikDACAGgyICUA0AIAAgAnqnICQQ1wFCAFINACAAIAEQpgJFBEBBASEhIAEgJEYNASAAEKUCQQFzISEMAQsgIkGAAjsB2AUgACkDCCAAKQMAhCICQgiIIQggAkIIhiEMIAApAxAhAyAiQdgFaiEkA0AgDCAIICMgJGotAAAiIRshBANAIAQiAiACIAJCCIYgAkIIiCAhG4QiBFINAAsgI0F/c0EBISMgACAhQQN0aikDACACQn+FgyADgyICUHENAAtBACEhIAJCAFINACAiQQhqIAAQnwMgIi0ACA0AIAV6pyEpICJBoAVqISYgIkGAAjsBECAiQYAGaiEkQQAhIyAiQdAFaiEhA0AgIUIANwMYICFCfzcDECAh/QwAAAAAAAAAAAAAAAAAAAAA/QsDICAhIAAgIkEQaiIlICNqLQAAQQN0aikDACICNwMAICEgAiADgzcDCCAkISEgI0EBaiIjQQJHDQALICJBkARqIicgIkHQBWpB4AD8CgAAICVBAEGABPwLACAAKQMoIgIgACkDICIDhSEXIAIgA4MiAyAGhCEYIAApAxggAiADhYQgBoQhGSAiQdgFaiEqIAApAzghGiAiQegEaiErICJBuARqISwgIkHYBGohLSAiQagEaiEuAkACQANAICJB8ARqICdB4AD8CgAAICJBgAI7AdgFQQAhJEEAISEDQAJAIAAgISAqai0AACIhQQN0aikDACINUARAQgAhDkIAIQ9CACEJQgAhEEIAIQpCACELDAELICIpA5AEICIpA8AEhCITQn+FIRQgLCArICEbKQMAIRsgLiAtICEbKQMAIRUgBiANgyICUEKAgICAgICAgH9C/wEgIUEBcSIjGyAagyIIUHIhL0L/AUKAgICAgICAgH8gIxshHEIBIAJ6IhGGIR1CfyARhiEeIBGnIiVBB3EhMCAlQThxISggIkGgBGogIkHQBGogIxspAwBCf4UhDCAiQZgEaiAiQcgEaiAjGykDACAThEJ/hSEfQgAhCkIAIRBCACEJQgAhD0IAIQtCACEOA0AgDXoiB6chIyAMIQUCQAJ/AkBBBUEGIBggB4hCAoZCBIMgFyAHiEIBhkICg4QiAiAZIAeIQgGDhCIDpyADQgZaGyACQgZRGyIlQQVHBEBCfyEFICVFDQELQgEgB4YiFiEDIC9FBEBCACEEIAghAgNAIAJ6IQMgAkIBfSACgyECQgFBBkECIAOnQQdxIDBLIjEbIChyrYYiEkJ/IAOGIB6FhEIBQQVBAyAxGyAocq2GIiCEQgEgA4YgHYRCf4WDIBODUARAICBCACADIAdRGyASQgAgByARURuEIASEIQQLIAJCAFINAAsgBCAWhCEDCyAFIBSDIRIDQCADIgIgEgJ+AkACQAJAAkACQCAlQQFrDgUBAgMEBAALIAJC//79+/fv37//AIMiA0IHiCACQv79+/fv37//foMiBEIJiIQgA0IJhiAEQgeGhCAhGwwECyACQgiGIAJCCIiEIgNCAoZC/Pnz58+fv/58gyADQgKIQr/+/Pnz58+fP4OEIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDhCIDQhCGhCADQhCIhAwDCyACQgGGQv79+/fv37//foMgAkIBiEL//v379+/fv/8Ag4QiA0IIiCADQgiGhAwCCyACQgGGQv79+/fv37//foMgAkIBiEL//v379+/fv/8AgyACQgiGIAJCCIiEhIQMAQsgAkIBhkL+/fv379+//36DIAJCAYhC//79+/fv37//AIOEIgMgAoQiBEIIiCAEQgiGhCADhAsiBIMgAoQiA1INAAsgIkEQaiAjQQN0aiACNwMAIAQgBYMgC4QhC0EAICVBBUcNARogAkIAIAIgFlEiIxsgCoQhCiAEQgAgIxsgCYQhCQwCC0IBIAeGIQIDQCACIgQgAiACQgiIIAJCCIYgIRsgH4OEIgJSDQALIARC//79+/fv37//AIMiAkIHiCAEQv79+/fv37//foMiA0IJiIQgAkIJhiADQgeGhCAhGyAVgyEDA0AgAyICIAIgAkIIiCACQgiGICEbIBSDIAJC//79+/fv37//AIMiA0IHiCACQv79+/fv37//foMiBUIJiIQgA0IJhiAFQgeGhCAhGyAVg4SEIgNSDQALIAIgBIQiAiAcg0IAUg0GICJBEGogI0EDdGogAjcDACACQv/+/fv379+//wCDIgNCB4ggAkL+/fv379+//36DIgRCCYiEIANCCYYgBEIHhoQgIRsiBCALhCELQQELIAQgDoQhDiACIA+EIQ8gAiAbg0IAUg0AIAJCACACQgEgB4YiA1EiJRsgCoQhCiAEQgAgJRsgCYQhCUUNACADQgAgAkKBgoSIkKDAgAEgB0IHg4ZCf4WDUBsgEIQhEAsgDUIBfSANgyINQgBSDQALCyAiQRBqIiNBsARBgAQgIRtqIAo3AwBBuARBiAQgIRsgI2ogEDcDAEHABEGQBCAhGyAjaiAJNwMAQcgEQZgEICEbICNqIA83AwBB0ARBoAQgIRsgI2ogDjcDAEHYBEGoBCAhGyAjaiALNwMAQQEhISAkQQEhJEUNAAtBACEjICJB8ARqISEDQCAnICNBMGxqIiQpAwAgISkDAFINASAkKQMIICEpAwhSDQEgJCkDECAhKQMQUg0BICQpAxggISkDGFINASAkKQMgICEpAyBSDQEgI0F/cyAhKQMoQQEhIyAmISEgJCkDKFEiJHENAAsgJEUNAAsgIkHQBWoiISAiQRBqQeAE/AoAAEHQBEGgBCABGyAhaikDACICIClBA3QgIWopAwCDIgNQDQEgACABQQFzQQN0aikDACAGQn+FgyEIIAJCf4UhDCAAIAFBA3RqKQMAIAaDIgd6p0EDdCAhaiEAA0BCACEEIAN6IganQQN0KQPo8kAiAiAMgyEFIAdCAFIEfiAAKQMABUIACyACQgEgBoaEQn+FgyICQgBSBEAgIkHQBWogCCAFELECDQILIANCAX0gA4MhAyACIAVCAYZC/v379+/fv/9+gyAFQgGIQv/+/fv379+//wCDhCIEIAWEIgZCCIYgBkIIiIQgBISDIQIDQCACQgBSBEAgAnohBCACQgF9IAKDIQIgIkHQBWogCCAFIASnQQN0KQPo8kBCf4WDELECRQ0BDAMLCyADQgBSDQALDAELQQAhIQwBC0EBISELICJBsApqJAAgIQueEAMOfxB+A3sjAEHQFmsiBCQAAkACQCABKAIIIgMgAksEQCABKAIEIQMgBEEANgKwFiAEQagLaiIGIAMgAkHYAGxqIgxBABDoASAEQRxqIgkgBkGMC/wKAAAgASAEKAKkCyIDIAEoAkBqNgJAIANFDQEgA0EBdCAJaiENIAFBMGohCyAEQcAWaiEOA0AgBEGoC2oiAyAMIAkvAQAiChCjAwJAIAQtAP4LIgcgAS0ARCIFRg0AIAMQpQJFDQAgACAKOwEIIAAgAjYCBCAAQQE2AgAMBAsCQAJAAn8CfwJAIAEgBEGoC2oQtgIiAyABKAIgIgZJBEAgASgCHCADQQJ0aigCAEF/Rw0EIAQpA9gLIhUgBCkDqAsiESAEKQOwCyIUIAUbIheDIhNQBEAgBCkD0AshFEEADAQLIBN6IhmnIQYgBCkDuAsiGiAUIBEgBRsiGIMiE0L//v379+/fv/8AgyISQgeIIBNC/v379+/fv/9+gyITQgmIhCASQgmGIBNCB4aEIAUbIRYCQCAYIBpCf4WDIhNQBEAgBCkD0AshFAwBCyARIBSEQn4gGYmDIhv9EiAh/Q0AAQIDBAUGBwcGBQQDAgEAISEgBCkD0AsiFCAEKQPICyIRhSEcIAVBCXRB6PrAAGohCCARIBSDIhEgFYQhHSAEKQPACyARIBSFhCAVhCEeIBMhEQNAIBF6IRIgEUIBfSARgyERIBKnIQMCfgJAAkACQAJAAkACQEEFQQYgHSASiEIChkIEgyAcIBKIQgGGQgKDhCIfIB4gEohCAYOEIiCnICBCBlobIB9CBlEbQQFrDgUBAgMEBQALIAggA0EDdGopAwAMBQsgA0EDdCkD6IJBDAQLIANBBnQiA/0ABKCPQSIiICH9TiAD/QAEgI9BIiP90QEgIf1RICL9TiAD/QAEkI9BIiIgIf1OICP90QEgIf1RICL9Tv1QIiIgIiAh/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAMAwsgGyASQjiDIhKIp0ECdEH4A3EgA0EHcXIxAICAQCAShiADQQZ0IgP9AASwj0EiIiAh/U4gA/0ABICPQf3RASAh/VEgIv1OIiIgIiAh/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEDAILIBsgEkI4gyISiKdBAnRB+ANxIANBB3FyMQCAgEAgEoYgA0EGdCID/QAEsI9BIiMgIf1OIAP9AASAj0EiIv3RASAh/VEgI/1OIiMgIyAh/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAP9AASgj0EiIyAh/U4gIv3RASAh/VEgI/1OIAP9AASQj0EiIyAh/U4gIv3RASAh/VEgI/1O/VAiIiAiICH9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQMAQsgA0EDdCkD6PJACyAWhCEWIBFCAFINAAsLIBMgFYMgBkECQQsQrQJBBUEAIBZCf4UgGYinQQFxG2ogEyAVQn+FgyAGQQJBAxCtAmogBkEDdCkD6PJAIBYgF4RCf4WDe6dBA2xqIQggFyAaQgEgBq2GhEJ/hYMhESAUIBiDQgBSDQEgBEEQaiAEQagLaiAFEK4CIAQoAhBBAXEEQCAEKAIUIBF7p0EBdGpCgYGAgICAgICBfyAGEK8CQQNsakEeagwDCyAFQQFzIQ8gBCkDwAshESAEKQPICyETIARCqqupraW1ldXVADcDyBYgBELV1NbS2srqqqp/NwPAFiATIBRCf4WDIRJBACEFQQAhAwJ+AkADQCASIA4gBUEDdGopAwAiF0J/hYMgEYQiFiAYg0IAUgRAQQEhBSADQQFxQQEhA0UNAQwCCwsgF0KBgYCAgICAgIF/gwwBCyAUIBNCf4WDIBGEIBKEIRZCgYGAgICAgICBfwshEgJ/IBYgGEJ/hYMiEVAEQCAEQQhqIARBqAtqIA8QrgIgBCgCDEEPakEPIAQoAghBAXEbDAELIBEgBkEBQQMQrQILIBIgBhCvAkEJbGpBKGoMAgsgAyAGQdCvwQAQlQEAC0KBgYCAgICAgIF/IAYQrwJBA2wgEXunQQtsagsgCGoLIQUgASgCKCIDIAEoAiwiBiAHQQpBBiAUIAQpA8gLIhODIhIgFYQgCkEGdiIHrSIRiEIChkIEgyATIBSFIBGIQgGGQgKDhCITIAQpA8ALIBIgFIWEIBWEIBGIQgGDhCIRpyARQgZaG0EBdCATQgZRGyAFQQp0IAdBP3FBBHRycnKtELACIQgCQCADIAYgFRCwAiAFaiIFIAhBBmxqIgcgASgCOCIDSQ0AIAMgB0EBaiIGTwRAIAEgBjYCOCADIAZGDQEgASgCNCAIQcgAbCAFQQxsampBEGohBSAHIANrQQFqIQMDQCAFQQRrKAIAIAUoAgBBBEEIEFMgBUEMaiEFIANBAWoiAw0ACyAGIQMMAQsgBiADayIGIAsoAgAgA2tLBEAgCyADIAZBBEEMEFYgASgCOCEDCyABKAI0IANBDGxqIQUDQCAFQoCAgIDAADcCACAFQQhqQQA2AgAgBUEMaiEFIANBAWohAyAGQQFrIgYNAAsgASADNgI4CyADIAdNDQEgASgCNCAHQQxsaiIDKAIIIgYgAygCAEYEQCADEE0LIAMoAgQgBkEDdGoiBSAKOwEEIAUgAjYCACADIAZBAWo2AgggASAHIAEoAjwiAyADIAdLGzYCPAsgCUECaiIJIA1HDQEMAwsLIAcgA0Hkr8EAEJUBAAsgAiADQZCvwQAQlQEACyAAQQA2AgALIARB0BZqJAALpQEBBn8jAEEQayICJAAgAkEEakF/IAEQYCAAKAIYIAAoAhxBBEEEEFMgACACKAIMNgIgIAAgAikCBDcCGAJAIAAoAggiBgRAIAAoAhwhByAAKAIgIQQgACgCBCEBA0AgACABELYCIgUgBE8NAiAHIAVBAnRqIAM2AgAgAUHYAGohASAGIANBAWoiA0cNAAsLIAJBEGokAA8LIAUgBEGwr8EAEJUBAAuOAQEFfyAAKAIgIgNBAWsiBCABEKEDp3EhAgJAAkAgAwRAIAAoAgQhBSAAKAIIIQMgACgCHCEGA0AgBiACQQJ0aigCACIAQX9GDQMgACADTw0CIAUgAEHYAGxqIAEQqAINAyACQQFqIARxIQIMAAsACyACQQBBwK/BABCVAQALIAAgA0GQr8EAEJUBAAsgAgvCAQIBfgR/IwBB8AtrIgMkAEIBIQICQAJAAkACQCABDgMDAQIACyADQQA2ApQLIANBDGogAEEAEOgBIAMoApQLIgRFBEBCACECDAMLIAFBAWshBUIAIQIgA0EMaiEBA0AgA0GYC2oiBiAAIAEvAQAQowMgAUECaiEBIAYgBRC3AiACfCECIARBAWsiBA0ACwwCCyAAEOIBrSECDAELIAAtAFZFBEAgABC4Aq0hAgwBCyAAELkCrSECCyADQfALaiQAIAILpBcDIn4Jewl/IwBB8BtrIi0kAANAIC1BmBtqICxqQYDgATsBACAsQQJqIixBCEcNAAsgLUIANwOQGyAtIC0pA5gbNwOIGyAtQQhqIAAQ5QEgLSgClBsiLkEFa0F8TwRAIC1BiBtqISwDQCAtQZgbaiIvIAAgLC8BABCjAyAsQQJqISwgLxDiASAwaiEwIC5BAWsiLg0ACwsgLSgCkBsiLARAIC1BCGoiLyAsQRhsaiEzIAAxAD9COIYhHSAAKQMIIRsgACkDACEeIAApAzAhHyAA/QADICEnIAD9AAMQISgDQCAvLQAUIjJBBXQiAP0ABODsQCEpIAD9AATQ7EAhKiAvKQMIISAgLykDACEBIC8oAhAiNK0hIQNAIB8gASIcQgAgAX2DIg8gIYpCACA0GyAghCIiIA+EIgNCf4UiEIMiASAPQgAgMkEFRhuEIRUgGyAPQn+FgyIJIAMgHoUiCoQiC/0SICT9DQABAgMEBQYHBwYFBAMCAQAhJCAqIA/9EiIj/U4gEP0SIiUgKP1O/VAiJv0dACISIAmDIQQgKSAj/U4gJSAn/U79UCIj/R0BIRYgI/0dACEXICb9HQEhEyAJQn+FIQwCQAJAAn4CQAJ/AkACQAJAAkAgASAbgyIDUARAQQAhLAwBCyADeiIYpyIxQQN0IgApA+iCQSATgyAAKQPo/kAgEoOEIAApA+jyQCIUIBWDhCAKgyEHQgAhDQJAIAApA+iKQSIOIAogF4MiA4MiAVAEQEIAIQgMAQtCfyAYhiERQgAhCANAIAF6IQIgAUIBfSABgyEBIAKnQQN0KQPoikFCfyAChiARhYMgDoMiBiALgyIFIAVCAX2DUARAQgEgAoYiAkIAIAVQGyAHhCEHIAIgCIQgBoQhCAsgAUIAUg0ACwsgACkD6IZBIhEgCiAWgyIGgyIBQgBSBEBCfyAYhiEZA0AgAXohAiABQgF9IAGDIQEgAqdBA3QpA+iGQUJ/IAKGIBmFgyARgyIaIAuDIgUgBUIBfYNQBEBCASAChiICQgAgBVAbIAeEIQcgAiANhCAahCENCyABQgBSDQALCyAMIBSDIQUgCCANhCEZAn8CfgJAIBAgHYMiAVANACAHQgBSDQAgASALIDFBOHGtIgGIp0ECdEH4A3EgMUEHcXIxAICAQCABhoMiFFANAEEBISwgBUKAgICAgICAgP4AhAwBC0IAIRRBACIsIAVQDQEaIAULIRAgCiASgyIBQgmGQoD8+/fv37//foMgAUIHhkKA/v379+/fv/8Ag4QhASAxQQZ0/QAEgI9BAkAgACkD6PZAIBMgFYSDIAqDUA0AIAogFYMiAkIAUgRAIAJ6p0EDdCkD6PJAIAGEIQELIAogE4MiAlANAANAIAJ6p0EDdCkD6IJBIAGEIQEgAkIBfSACgyICQgBSDQALCyAk/VEhIyADQgBSBEADQCADeqciAEEDdCkD6IpBIBCDQgBSBEAgAEEGdCIA/QAEoI9BIiUgI/1OIAD9AASAj0EiJv3RASAj/VEgJf1OIAD9AASQj0EiJSAj/U4gJv3RASAj/VEgJf1O/VAiJSAlICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACABhCEBCyADQgF9IAODIgNCAFINAAsLQgEgGIYhAyAGQgBSBEAgAyALhSECA0AgBnoiGqciAEEDdCkD6IZBIBCDQgBSBEAgASACIBpCOIMiAYinQQJ0QfgDcSAAQQdxcjEAgIBAIAGGIABBBnQiAP0ABLCPQSIlICP9TiAA/QAEgI9B/dEBICP9USAl/U4iJSAlICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAISEIQELIAZCAX0gBoMiBkIAUg0ACwsgBSABQn+Fg3unIS4CQCAsRQ0AAkAgFCADQgF9IgWDIgJQDQAgBUL//////////3uDQv//////////B4UgA4QiECACQgF9Qv//////////c4NC//////////8LhYQgAkJ/hYMgA4UgC4NCAFINACABIBCDIAIgDYOEUCAuaiEuCyAUQgAgA32DIgJQDQAgAyAFQv//////////v3+DQv///////////wCFIAOEIgMgAkIBfUL//////////59/g0L//////////z+FhCACQn+Fg4UgC4NCAFINACAuIAEgA4MgAiANg4RQagwBCyAuCyEsIAkgGYMhAyAHQgBSDQEgA0IAUg0CCyAEIgMhBiAJIQIMBgsgByAHQgF9g0IAUg0GIAMgCYUhAkIBIAd6IgSGIgMgDoNQDQFB6IrBAAwCCyAJIBeDIAiDIgFCAFIEQANAICwgAXqnQQZ0IgD9AASgj0EiIyAk/U4gAP0ABICPQSIl/dEBICT9USAj/U4gAP0ABJCPQSIjICT9TiAl/dEBICT9USAj/U79UCIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAiDe6dqISwgAUIBfSABgyIBQgBSDQALCyAJIBaDIA2DIgFCAFIEQANAICwgAXoiA6ciAEEGdCIu/QAEsI9BIiMgJP1OIC79AASAj0H90QEgJP1RICP9TiIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAsgA0I4gyIDiKdBAnRB+ANxIABBB3FyMQCAgEAgA4aEIA2De6dqISwgAUIBfSABgyIBQgBSDQALCyAJIBlCf4WDIgIgEoMiASAEIAiDIg4gCEIHhoOEIQMgASAIQgmGIA6DhCEGIAFCgYKEiJCgwIABIDGtQgeDhiAEg4QhBAwECyADIBGDUA0BIBEhDkHohsEACyAEp0EDdGopAwAgDoMMAQtCAAtCfyAEhkJ/IBiGhYMgB4QhDCACIBKDIgMhBiADIQQLIAIgE4MiAUIAUgRAA0AgLCABeqdBA3QpA+iCQSAMg3unaiEsIAFCAX0gAYMiAUIAUg0ACwtBACEAQQAhLiACIBeDIgFCAFIEf/0MAAAAAAAAAAAAAAAAAAAAACIjISUDQCABeqdBBnQiLv0ABKCPQSImICT9TiAu/QAEgI9BIiv90QEgJP1RICb9TiAl/VAhJSAu/QAEkI9BIiYgJP1OICv90QEgJP1RICb9TiAj/VAhIyABQgF9IAGDIgFCAFINAAsgIyAM/RIgJP0NAAECAwQFBgcHBgUEAwIBACIj/U4iJv0dAHunICb9HQF7p2ogJSAj/U4iI/0dAXunaiAj/R0Ae6dqBUEACyAsaiEuIAtCf4UiDiAEQgiIgyIEQgiIIQUgAiAWgyIBQgBSBH/9DAAAAAAAAAAAAAAAAAAAAAAhI0EAISwDQCABeiICpyIAQQZ0IjH9AASwj0EiJSAk/U4gMf0ABICPQf3RASAk/VEgJf1OICP9UCEjICwgCyACQjiDIgKIp0ECdEH4A3EgAEEHcXIxAICAQCAChiAMg3unaiEsIAFCAX0gAYMiAUIAUg0ACyAsICMgDP0SICT9DQABAgMEBQYHBwYFBAMCAQD9TiIk/R0Be6dqICT9HQB7p2oFQQALIC5qISwgCiAMgyICIAZCCYhC//79+/fv3z+DIhGDIgEgBCAMgyIEhCACIANCB4hC/v379+/fv/8AgyIDgyIChEL/AYNCAFIEfiAsIAJC/gGDe6cgAUL/AIN7pyAEQv8Bg3unampBAnRqISwgAkKA/Pv379+//wCDIQIgAUKA/v379+/fP4MhASAEQoD+////////AIMFIAQLe6cgAXunIAJ7pyAsIAUgDoMgDINCgICAgPAfg3unampqaiEsIAMgEYRCACAiQgiGIA9CCIiDIDIbgyIDUA0AIC0gFTcDyBsgLSAWNwPAGyAtIBc3A7gbIC0gEzcDsBsgLSASNwOoGyAtIAk3A6AbIC0gCjcDmBsgLCAtQZgbakEBIAN6pxCeA3unaiEsCyAPIByFIQEgLCAwaiEwIA8gHFINAAsgL0EYaiIvIDNHDQALCyAtQfAbaiQAIDAL9xYDIn4Jewl/IwBB8BtrIi4kAANAIC5BmBtqICxqQYDgATsBACAsQQJqIixBCEcNAAsgLkIANwOQGyAuIC4pA5gbNwOIGyAuQQhqIAAQ5QEgLigClBsiLUEFa0F8TwRAIC5BiBtqISwDQCAuQZgbaiIvIAAgLC8BABCjAyAsQQJqISwgLxDiASAwaiEwIC1BAWsiLQ0ACwsgLigCkBsiLQRAIC5BCGoiLyAtQRhsaiEzIAAxADghHSAAKQMIIR4gACkDACEbIAApAzAhHyAA/QADICEoIAD9AAMQISkDQCAvLQAUIjJBBXQiAP0ABODsQCEqIAD9AATQ7EAhKyAvKQMIISAgLykDACEBIC8oAhAiNK0hIQNAIB8gASIcQgAgAX2DIhIgIYpCACA0GyAghCIiIBKEIgZCf4UiB4MiAiASQgAgMkEFRhuEIRcgBiAehSILIBsgEkJ/hYMiDIQiDf0SICT9DQABAgMEBQYHBwYFBAMCAQAhJCArIBL9EiIl/U4gB/0SIiMgKf1O/VAiJv0dACIVIAyDIQYgKiAl/U4gIyAo/U79UCIj/R0BIRggI/0dACEZICb9HQEhFiAMQn+FIQ4CQAJAAn4CQAJ/AkACQAJAAkAgAiAbgyICUARAQQAhLAwBCyACeiIapyIxQQN0IgApA+iCQSAWgyAAKQPo+kAgFYOEIAApA+jyQCIPIBeDhCALgyEIQgAhEAJAIAApA+iKQSITIAsgGYMiAoMiAVAEQEIAIQkMAQtCfyAahiEFQgAhCQNAIAF6IQMgAUIBfSABgyEBIAOnQQN0KQPoikFCfyADhiAFhYMgE4MiCiANgyIEIARCAX2DUARAQgEgA4YiA0IAIARQGyAIhCEIIAMgCYQgCoQhCQsgAUIAUg0ACwsgACkD6IZBIgogCyAYgyIRgyIBQgBSBEBCfyAahiEEA0AgAXohAyABQgF9IAGDIQEgA6dBA3QpA+iGQUJ/IAOGIASFgyAKgyIFIA2DIhQgFEIBfYNQBEBCASADhiIDQgAgFFAbIAiEIQggAyAQhCAFhCEQCyABQgBSDQALCyAOIA+DIQUgCSAQhCEPAn8CfgJAIAcgHYMiA1ANACAIQgBSDQAgAyANIDFBOHGtIgOIp0ECdEH4A3EgMUEHcXIxAICAQCADhoMiFFANAEEBISwgBUL+AIQMAQtCACEUQQAiLCAFUA0BGiAFCyEDIAsgFYMiBEIHiEL+/fv379+//wCDIARCCYhC//79+/fv3z+DhCEBIDFBBnT9AASAj0ECQCAAKQPo9kAgFiAXhIMgC4NQDQAgCyAXgyIEQgBSBEAgBHqnQQN0KQPo8kAgAYQhAQsgCyAWgyIEUA0AA0AgBHqnQQN0KQPogkEgAYQhASAEQgF9IASDIgRCAFINAAsLICT9USElIAJCAFIEQANAIAJ6pyIAQQN0KQPoikEgA4NCAFIEQCAAQQZ0IgD9AASgj0EiIyAl/U4gAP0ABICPQSIm/dEBICX9USAj/U4gAP0ABJCPQSIjICX9TiAm/dEBICX9USAj/U79UCIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAGEIQELIAJCAX0gAoMiAkIAUg0ACwtCASAahiEHIBFCAFIEQCAHIA2FIQQDQCAReiICpyIAQQN0KQPohkEgA4NCAFIEQCAEIAJCOIMiAoinQQJ0QfgDcSAAQQdxcjEAgIBAIAKGIABBBnQiAP0ABLCPQSIjICX9TiAA/QAEgI9B/dEBICX9USAj/U4iIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgAYQhAQsgEUIBfSARgyICIREgAkIAUg0ACwsgBSABQn+Fg3unIS0CQCAsRQ0AAkAgFCAHQgF9IgODIgVQDQAgA0J7g0IHhSAHhCICIAVCAX1Cc4NCC4WEIAVCf4WDIAeFIA2DQgBSDQAgASACgyAFIBCDhFAgLWohLQsgFEIAIAd9gyIFUA0AIANCv3+DQv8AhSAHhCICIAVCAX1Cn3+DQj+FhCAFQn+FgyAHhSANg0IAUg0AIC0gASACgyAFIBCDhFBqDAELIC0LISwgDCAPgyECIAhCAFINASACQgBSDQILIAYiAiERIAwhBAwGCyAIIAhCAX2DQgBSDQYgAiAMhSEEQgEgCHoiA4YiBiATg1ANAUHoisEADAILIAwgGYMgCYMiAUIAUgRAA0AgLCABeqdBBnQiAP0ABKCPQSIjICT9TiAA/QAEgI9BIib90QEgJP1RICP9TiAA/QAEkI9BIiMgJP1OICb90QEgJP1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCYN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAwgGIMgEIMiAUIAUgRAA0AgLCABeiICpyItQQZ0IgD9AASwj0EiIyAk/U4gAP0ABICPQf3RASAk/VEgI/1OIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgDSACQjiDIgKIp0ECdEH4A3EgLUEHcXIxAICAQCAChoQgEIN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAwgD0J/hYMiBCAVgyIKIAYgCYMiAyAJQgmIg4QhAiAKIAlCB4ggA4OEIREgCkKBgoSIkKDAgAEgMa1CB4OGIAaDhCEGDAQLIAYgCoNQDQEgCiETQeiGwQALIAOnQQN0aikDACATgwwBC0IAC0J/IAOGQn8gGoaFgyAIhCEOIAQgFYMiAiERIAIhBgsgBCAWgyIBQgBSBEADQCAsIAF6p0EDdCkD6IJBIA6De6dqISwgAUIBfSABgyIBQgBSDQALC0EAIQBBACEtIAQgGYMiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAIichJQNAIAF6p0EGdCIt/QAEoI9BIiMgJP1OIC39AASAj0EiJv3RASAk/VEgI/1OICX9UCElIC39AASQj0EiIyAk/U4gJv3RASAk/VEgI/1OICf9UCEnIAFCAX0gAYMiAUIAUg0ACyAnIA79EiAk/Q0AAQIDBAUGBwcGBQQDAgEAIib9TiIj/R0Ae6cgI/0dAXunaiAlICb9TiIj/R0Be6dqICP9HQB7p2oFQQALICxqITEgDUJ/hSITIAZCCIaDIgZCCIYhBSAEIBiDIgFCAFIEf/0MAAAAAAAAAAAAAAAAAAAAACEnQQAhLANAIAF6IgOnIi1BBnQiAP0ABLCPQSIjICT9TiAA/QAEgI9B/dEBICT9USAj/U4gJ/1QIScgLCANIANCOIMiA4inQQJ0QfgDcSAtQQdxcjEAgIBAIAOGIA6De6dqISwgAUIBfSABgyIBQgBSDQALICwgJyAO/RIgJP0NAAECAwQFBgcHBgUEAwIBAP1OIiT9HQF7p2ogJP0dAHunagVBAAsgMWohLCALIA6DIgogEUIHhkKA/v379+/fv/8AgyIDgyIBIAYgDoMiD4QgCiACQgmGQoD8+/fv37//foMiBoMiBIRCgICAgICAgIABWgRAICwgBEKAgICAgICAgH6De6cgAUKAgICAgICAgP8Ag3unIA9CgICAgICAgIB/g3unampBAnRqISwgAUKA/v379+/fP4MhASAPQoD+////////AIMhDyAEQoD8+/fv37//AIMhBAsgD3unIAF7pyAEe6cgLCAFIBODIA6DQoCAgPgPg3unampqaiEsIAMgBoRCACASQgiGICJCCIiDIDIbgyIGUA0AIC4gFzcDyBsgLiAYNwPAGyAuIBk3A7gbIC4gFjcDsBsgLiAVNwOoGyAuIAs3A6AbIC4gDDcDmBsgLCAuQZgbakEAIAZ6pxCeA3unaiEsCyASIByFIQEgLCAwaiEwIBIgHFINAAsgL0EYaiIvIDNHDQALCyAuQfAbaiQAIDAL4ggDDn8UfgR7IwBB8BtrIgIkAEIBIRMCQAJAAkACQCABDgIDAAELQQAhAQNAIAJBmBtqIAFqQYDgATsBACABQQJqIgFBCEcNAAsgAkIANwOIGyACIAIpA5gbNwOAGyACIAAQ5QFBACACKAKMGyIBIAFBBEsiARsiBQRAQQIgAkGAG2ogARshASAFQQF0IQQDQCACQZgbaiIDIAAgAS8BABCjAyACIAM2ApQbIAFBAmohASAEQQJrIgQNAAsLIAWtIRMgAigCiBsiAUUNAiACIAFBGGxqIQdCgICAgICAgIB/Qv8BIAAtAFYiAxshGSAAKQMAIhYgACkDCCIXIAMbIRpB//8DIAAvAVRBAWoiASABQf//A08bIQhB8MLBAEHwvsEAIAMbIQlB8L7BAEHwwsEAIAMbIQYgA0EBcyEKIAApAygiESAAKQMgIhKFIRsgACgCUEEBaiIBQX8gARshCyARIBKDIhQgACkDMCIYhCEcIAApAxAiHf0SIAApAxgiEP0eASEkIBL9EiAR/R4BISUgECARIBSFhCAYhCEeIAAtAFchDCAAKQNIIR8gACkDOCEgIAIhAQwBCyACQQA2AogLIAIgAEEAEOgBIAIoAogLIgRFBEBCACETDAILIAFBAWshBUIAIRMgAiEBA0AgAkGYG2oiAyAAIAEvAQAQowMgAUECaiEBIAMgBRC6AiATfCETIARBAWsiBA0ACwwBCwNAIAEpAwghISABKQMAIRIgASgCECINrSEiA0AgHSASQgAgEn2DIhEgIopCACANGyAhhCIUgyEVIBR6p0E/cSEOIBJ6IhCnQT9xQQN0Ig8gBiABLQAUIgRBCnRqaikDACAGAn8CQAJ/AkACQCARIBqDQgBSBEBBBUEGIBwgEIhCAoZCBIMgGyAQiEIBhkICg4QiIyAeIBCIQgGDhCIQpyAQQgZaGyAjQgZRGyEAQQAhBSAVUA0BDAQLIBVQDQFBACEFQQYhAAwDCyAAQQZGDQBBAAwBC0EGIQAgCAshBSAEDAELQQALQQp0aiAOQQN0aikDACAfhYUhECAAQQZHBEAgCSAAQQp0aiAPaikDACAQhSEQCyACIAw6AO8bIAIgCjoA7hsgAiAFOwHsGyACIAs2AugbIAIgEDcD4BsgAiAXIBEgFIQiEIUgFyARQn+FIhWDIAMbNwOgGyACIBUgFoMgECAWhSADGzcDmBsgAkIAIBRCCIggFEIIhiADGyARQgiGIBFCCIggAxuDIAQbNwPYGyACIBggEEJ/hSIUgyARQgAgBEEFRiIAG4Q3A8gbIAIgICAZQgAgABsgEIRCf4WDNwPQGyACIARBBXQiAP0ABODsQCAR/RIiJv1OICUgFP0SIif9Tv1Q/QsDuBsgAiAA/QAE0OxAICb9TiAnICT9Tv1Q/QsDqBsgAiACQZgbajYClBsgE0IBfCETIBEgElEgESAShSESRQ0ACyABQRhqIgEgB0cNAAsLIAJB8BtqJAAgEwtLAQJ/IwBBIGsiASQAIABBFU8EQCABQQE2AhwgAUH88MAANgIYIAFBDGoiAEHWi8AAIAFBGGoQYUEVIAAQ3QEhAgsgAUEgaiQAIAILMgAgAEECIAFBAmsgAUECSRtBAnQiAUGc/cEAaigCADYCBCAAIAFBsP3BAGooAgA2AgAL+QMCBX8EfiMAQSBrIgMkACADIAE2AhhBASEEAkACQAJAA0AgAyACNgIcIANBEGogA0EYahDGAkGAlOvcAyEGIAMoAhQiAUUNAyAEQQFqIQcgAygCECECQgAhCANAIAItAABBMGsiBUH/AXFBCUsNBEL/////DyAIQgp+IAWtQv8Bg3wiCCAIQv////8PWhshCCACQQFqIQIgAUEBayIBDQALIAggCUI8fnwhCSADKAIcIQICQCAEQQNGBEAgAkUNAyADKAIYIgEtAAAhBQwBCyACRQ0CIAMoAhgiAS0AACIFQTpHDQAgAyABQQFqNgIYIAJBAWshAiAHIQQMAQsLQgAhCEEAIQQCQAJAAkAgBUEuRwRADAELIAMgAkEBazYCHCADIAFBAWo2AhggA0EIaiADQRhqEMYCIAMoAgwiAUUNBSADKAIIIgItAABBMGutQv8Bg0LkAH4hCiABQQFHDQELDAELIAItAAFBMGutQv8Bg0IKfiELIAFBA0kNACACLQACQTBrIQQgAUEDRg0AIAItAANBNWtB/wFxQfsBSa0hCAsgAygCHA0CDAELQQAhBEIAIQgLIAAgCiAJQugHfnwgC3wgBK1C/wGDfCAIfCIIQugHgCIJNwMAIAggCULoB359p0HAhD1sIQYLIAAgBjYCCCADQSBqJAAL8wIBB38jAEHQAGsiAiQAIAIgATYCFCACIAA2AhACQAJAAkAgAUEHTQRAQQIhAyABRQ0DA0AgAC0AAEEsRg0CIABBAWohACABQQFrIgENAAsMAwsgAkEIakEsIAAgARCaASACKAIIQQFHDQELQQAhA0EAIQFBACEAA0AgAkEYaiACQRBqEMUCAkAgAigCGARAIAIoAighBAJAIAIoAixBA2sOAgIAAwsgBCgAAEHl7IXjBkcNAiACQThqIAIoAjAgAigCNBDAAiACKAI4QQJGDQIgAyACLQBOIAItAE0iBEEBc3EgAi0ATEEBc3EiBUEBcSIHIAIoAkgiCCAGSSAFQX9zIANxIAMgB3EbQQFxIgUbIQMgBiAIIAUbIQYgACAEciEADAILIANBAXFFDQIgAEF/cyAGQRNLcSABckEBcSEDDAMLIAEgBC8AACAEQQJqLQAAQRB0ckHl7MEDRnIhAQwACwALQQIhAwsgAkHQAGokACADC9ICAgV/AXwjAEEQayIFJAAgASgCCCEHIAEoAgwiCAR/QX9BASAHLQAAQS1GGwVBAQshBiABKAIQIQQCfwJAIAEtABRFBEAgAS0AFkEBRgRAIAEtABVBAXFFDQILIAVBBGogByAIEJsBQQEgBSgCCCAFKAIEIgQbQQAgBSgCDCAEGyADERAAIQlBAAwCC0H/////ByAEIARB/////wdPGyAGbCEEQQEMAQsCQCACRQRAQf////8HIAQgBEH/////B08bIAZstyEJDAELIARBgPoBa0GABk8EQEH/////ByAEIARB/////wdPGyAGbLdEAAAAAAAAWUCjIQkMAQtB/////wdB//8BIARrIgMgA0EBdmsiAyADQf////8HTxsgBmwhBEEBDAELQQALIQIgACAJOQMIIAAgBDYCBCAAIAI2AgAgACABKQIANwMQIAVBEGokAAvDBgIMfwF+IwBBIGsiBCQAIAQgAjYCHCAEIAE2AhgCQCACRQRAQQAhAgwBCwJ/IAEtAAAiA0EjRwRAIAMMAQsgBCACQQFrIgI2AhxBASEHIAQgAUEBaiIBNgIYIAJFBEBBACECDAILIAEtAAALIQUgA0EjRiEHAkAgBUH/AXFBK2sOAwABAAELIAQgAkEBazYCHCAEIAFBAWo2AhgLIARBEGogBEEYahDGAgJ/IAQoAhQiBgRAIAQoAhAhAyAGIQUDQEEAIAMtAABBMGsiCUH/AXFBCk8NAhpC/////w8gD0IKfiAJrUL/AYN8Ig8gD0L/////D1obIQ8gA0EBaiEDIAVBAWsiBQ0ACyAPpyEICyAGQQBHCyELAkAgBw0AIAQoAhwiA0UNACAEKAIYIgUtAABBLkcNACAEIANBAWs2AhxBASEMIAQgBUEBajYCGAsgBEEIaiAEQRhqEMYCAkACQAJAAkACfwJAIAQoAgxFIAtBf3NxRQRAIAIgBCgCHCIGayENIAIgBkkNBCAGRQRAQQAhAkEADAMLIAQoAhghBUEAIQNBACAGayECAkADQCADIAVqIgotAABBIkcNASACIANBAWoiA2oNAAtBACECQQAMAwsgCi0AACIOQSxrDgQBBQUBBQsgAEECNgIADAULIApBAWohCQJAIAYgA0F/c2oiAkUEQEEAIQMMAQsgAyAGayEGQQAhAwNAIAMgCmpBAWotAAAiBUEhTyAFQSJHcQ0BIAMgBmogA0EBaiEDQX5HDQALIAIhAwsgBCACIANrNgIcIAQgAyAJajYCGCAEIARBGGoQxgIgBCgCBCIFRQ0BIA5BLEYhAiAEKAIAIQNCACEPA0AgAy0AAEEwayIGQf8BcUEJSw0CQv////8PIA9CCn4gBq1C/wGDfCIPIA9C/////w9aGyEPIANBAWohAyAFQQFrIgUNAAsgBCgCHA0DIA+nIQNBAQshBSAAIAI6ABYgACAMOgAVIAAgBzoAFCAAIA02AgwgACABNgIIIAAgAzYCBCAAIAU2AgAgACAIQQAgCxs2AhAMAwsgAEECNgIADAILQQAgDSACQeTBwAAQmQEACyAAQQI2AgALIARBIGokAAvCAQEBfyMAQUBqIgQkACAEQSBqIAIgAxDAAgJAAkACQCAEKAIgIgJBAkYNACAELQA2QQFxRQ0AIAQtADVBAXENACAELQA0QQFxRQ0BCyAAQYCAgIB4NgIADAELIAQgBP0AAiT9CwIMIAQgBC0ANzoAHyAEQQE6AB4gBEEAOwEcIAQgAjYCCCAEQSBqIgIgBEEIaiABKAIALQAAQQwQvwIgBEENNgI8IAQgAjYCOCAAQdafwAAgBEE4ahBiCyAEQUBrJAALPAEBfyMAQRBrIgQkACAEIAM6AAsgBCAEQQtqNgIMIAAgASACQd3BwABBBCAEQQxqQQsQxAIgBEEQaiQAC+MBAQd/IwBBEGsiAyQAAkBBAUEBEM8DIgQEQCAEQS46AAAgA0EBNgIMIAMgBDYCCCADQQE2AgRBASEFA0AgAkEKSQ0CIANBBGpBAUECIAEgAkEKbiICbiIGQTBqwCIEQQBOIgcbIggQXyADKAIIIAMoAgxqIgkgBwR/IAQFIAkgBEG/AXE6AAEgBEHAAXFBBnZBQHILOgAAIAMgBSAIaiIFNgIMIAEgAiAGbGsiAQ0ACyAAIAMoAgw2AgggACADKQIENwIAIANBEGokAA8LQQEQZAALQeX1wQBBM0G0wsAAEJYBAAutAgEFfyMAQUBqIgckACAHIAI2AgQgByABNgIAIAdBADYCECAHQoCAgIAQNwIIA0ACQCAHQRRqIAcQxQIgBygCFCICRQ0AIAcoAiAhCyAHKAIcIQggBygCGCEJAn8CQCAEIAcoAihGBEAgBygCMCEBIAcoAiwhCiAHKAIkIAMgBBDHAUUNAQsgB0GAgICAeDYCNEGAgICAeAwBCyAHQTRqIAUgCiABIAYRBAAgBygCNAshASAHQQhqIgogAiACIAlqEBIgCiAIIAcoAjgiCCABQYCAgIB4RiICGyIJIAkgCyAHKAI8IAIbahASIAINASABIAhBAUEBEFMMAQsLIAdBCGogBygCACIBIAEgBygCBGoQEiAAIAcoAhA2AgggACAHKQIINwIAIAdBQGskAAvDBQEQfyABKAIEIgshCCABKAIAIhEhDAJAAkACQANAQQAhAgJAIAgiA0UNAANAIAIgDGotAABB2wBGDQEgAyACQQFqIgJHDQALIAMhAgsgAiADRgRAIABBADYCAA8LIAIgDGoiDUEBaiIFQQAgAiADRxshDCADIAJrIglBAWsiCEUNACANQQJqIQ8gDS0AAUElRw0AIAlBAmsiB0UNAEEAIQYDQAJAAkAgBiAPaiIKLQAAIgRB3wBGDQAgBEE6a0H/AXFB9QFLDQAgBEHfAXFB2wBrQf8BcUHmAUkNAQsgBUEBaiEFIAZBAWoiBiAHRw0BDAILCyAHIAZrIQ4gBkUNACAKLQAAQSBLDQAgBkEBaiAIRg0AIAIgA2sgBmpBAmohA0EAIQRBACECA0ACQCACIAQgCmoiEC0AACIHQSJGaiECAkACQAJAAkAgB0HbAGsOAwACAAELIAJBgAFLDQMgAkEBcQ0CDAMLIAdFDQILIAJBgAFLDQELIAMgBEEBaiIEag0BDAILCyAEIA5LDQFBACEDAkAgBEUNAANAIAMgCmotAAAiAkEhTyACQSJHcQ0BIAQgA0EBaiIDRw0ACyAEIQMLIAQgBWohAiADIApqIQcgBCADa0EBaiEFA0ACQCAFQQFGBEBBACEFDAELIAVBAWshBSACLQAAIQMgAkEBayECIANBIUkNASADQSJGDQELCyAEIA5GDQAgEC0AAEHdAEcNAAsgCyAJayEIIAkgC0sNASAJIA4gBEF/c2oiAmshAyACIAlLDQIgASACNgIEIAEgEEEBajYCACAAIAU2AhwgACAHNgIYIAAgBjYCFCAAIA82AhAgACADNgIMIAAgDTYCCCAAIAg2AgQgACARNgIADwtB6O/BAEETQaTCwAAQlgEAC0EAIAggC0GEwsAAEJkBAAtBACADIAlBlMLAABCZAQALYgEDfyABKAIAIQMCQCABKAIEIgRFDQADQCACIANqLQAAQTprQf8BcUH2AUkNASAEIAJBAWoiAkcNAAsgBCECCyABIAQgAms2AgQgASACIANqNgIAIAAgAjYCBCAAIAM2AgALhAQCBH4CfwJAIAFBCEkNACABQQdqIQggAkH/AHOtQv8Bg0KBgoSIkKDAgAF+IQVBgH8gAmutQv8Bg0KBgoSIkKDAgAF+IQYgACECA0AgAikAACIEQv/+/fv379+//wCDIgNCg4aMmLDgwIEDfCADQoKEiJCgwICBAnwgBIRCf4WDIANC2rTp0qXLlq3aAHwgA0LZsuXKlavWrNkAfCAEhEJ/hYOEIAMgBnwgAyAFfCAEhEJ/hYMgA0LgwIGDhoyYsOAAfCADQt++/fr169ev3wB8IASEIgRCf4WDhCIDIASEQn+FhCADQgiIIAODhEKAgYKEiJCgwIB/g3pC+ACDQsAAUg0BIAJBB2ohAiAIQQdrIghBDkoNAAsgACABakEIayIBRQ0AIAEpAAAiBEL//v379+/fv/8AgyIDQoOGjJiw4MCBA3wgA0KChIiQoMCAgQJ8IASEQn+FgyADQtq06dKly5at2gB8IANC2bLlypWr1qzZAHwgBIRCf4WDhCADIAZ8IAMgBXwgBIRCf4WDIANC4MCBg4aMmLDgAHwgA0Lfvv369evXr98AfCAEhCIFQn+Fg4QiAyAFhEJ/hYQgA0IIiCADg4RCgIGChIiQoMCAf4N6QvgAg0LAAFINACAALQAAQSFJDQAgBEKAgICAgICAgH+DQoCAgICAgICAIFIhBwsgBwtZAQJ/AkAgAUEESQ0AA0AgACgAAEGj5uDZA0YEQCAAQQRqIQAgAUEHSiABQQRrIQENAQsLIAFBBUkNACAAKAAAQaPiyKkDcyAAQQRqLQAAQTtzckUhAgsgAguaBQEFfwJAIAEgAkEgEMcCRQRAAkAgAkUNAANAIAEgBGotAABBIEsNASACIARBAWoiBEcNAAsgAiEECyACIARrIgZFDQEgASAEaiEEIANB/wFxIQgDQCAGIgJBAWshBiAEIgFBAWohBAJAAkACQAJAAkACQAJAIAhBAWsOAgIAAQsgAS0AACEDDAILIAEtAAAiA0EmRwRAIANB/QBHDQJB9cHAACEBQQYhAwwFCyAEIAYQyAJFDQJB+8HAACEBQQUhAwwECwJAIAJBBU0EQCABLQAAIQMgAkEFRw0CIANB/wFxQSZHDQIgBC0AAEEjRw0DDAELIAEtAAAiA0EmRw0BQQEhAyAELQAAQSNHDQQgAS0AAkExRw0AIAEtAANBMkcNACABLQAEQTVHDQAgAS0ABUE7Rw0AIAJBBmshBiABQQZqIQRB8fHBACEBDAQLIAEtAAJBM0cNASABLQADQThHDQEgAS0ABEE7Rw0BIAFBBWoiBSACQQVrIgIQyAJFDQFBoLLAACEBQQEhAyACIQYgBSEEDAMLIANB/wFxQSFJDQELQQEhAwwBC0EAIQQCQANAIAEgBGotAABBIEsNASACIARBAWoiBEcNAAsgAiEECyACIARrIgZFDQNBACEDAkACQCAEBEBBACECA0AgAyABIAJqLQAAIgVBDUYgBUEKRnJqIQMgBCACQQFqIgJHDQALIARBAUcNAQtBACEFDAELIARBAWohB0EAIQUgASECA0AgBSACLwAAQY0URmohBSACQQFqIQIgB0EBayIHQQJLDQALCyABIARqIQRBgMLAAEHwr8AAIAMgBWtBAUsiAhshAUECQQEgAhshAwsgACABIAEgA2oQEiAGDQALDAELIAAgASABIAJqEBILC90EAQh/IwBBMGsiBCQAIAQgAzYCCCAEIAI2AgQgBEEgaiAEQQRqECUCQAJAAkACQAJAAn8gBCgCICIGBEAgBCgCJCIFIAQoAixFDQEaAkAgA0UEQEEBIQcMAQtBASADEM8DIgdFDQcLIARBADYCFCAEIAc2AhAgBCADNgIMAkACQCADIAVJBEAgBEEMakEAIAUQFCAEKAIMIQkgBCgCECEHIAQoAhQhCAwBCyADIQkgBUUNAQsgBUUNACAHIAhqIAYgBfwKAAALIAQgBSAIaiIFNgIUIAkgBWtBAk0EQCAEQQxqIAVBAxAUIAQoAhQhBSAEKAIQIQcLIAUgB2oiBkG68MEALQAAIgk6AAIgBkG48MEALwAAIgg7AAAgBCAFQQNqIgU2AhQgBCAEKQIENwIYA0AgBEEgaiAEQRhqECUgBCgCICIKRQ0DIAQoAiwCQAJAIAQoAiQiBiAEKAIMIAVrSwRAIARBDGogBSAGEBQgBCgCECEHIAQoAhQhBQwBCyAGRQ0BCyAGRQ0AIAUgB2ogCiAG/AoAAAsgBCAFIAZqIgU2AhRFDQAgBCgCDCAFa0ECTQRAIARBDGogBUEDEBQgBCgCFCEFIAQoAhAhBwsgBSAHaiIGIAk6AAIgBiAIOwAAIAQgBUEDaiIFNgIUDAALAAtBASEGQQALIQVBgICAgHghCAwBCyABQf8BcUUgBCgCDCIIQYCAgIB4R3ENASAHIQYLIAAgBTYCCCAAIAY2AgQgACAINgIADAELIAAgAiADEMsCIAggB0EBQQEQUwsgBEEwaiQADwtBARBkAAvUAgEHfyMAQRBrIgMkACADQQA2AgwgA0KAgICAEDcCBCADQQRqIAIQXyACBEADQAJAAn8CQAJAIAEtAAAiBUGAAWsiBEEgTwRAIAMoAgwhCAwBCyADKAIMIQggBEEBdC8B6MJAIgRBgLC/f3NBgJC8f0kNASAEIQULQQEhBiAFQYABSQRAQQEhBwwDC0ECQQMgBUGAEEkbDAELQQILIQdBACEGCyADQQRqIAcQXyADKAIIIAMoAgxqIQQCQCAGRQRAIAVBBnYhBiAFQT9xQYB/ciEJIAVBgBBJBEAgBCAJOgABIAQgBkHAAXI6AAAMAgsgBCAJOgACIAQgBkE/cUGAAXI6AAEgBCAFQQx2QeABcjoAAAwBCyAEIAU6AAALIAMgByAIajYCDCABQQFqIQEgAkEBayICDQALCyAAIAMoAgw2AgggACADKQIENwIAIANBEGokAAvfBAIGfwN+IwBBsAFrIgEkAEEBIQICQAJ/AkAgAAJ/AkAgACgCwAFBgICAgHhHBEAgACgCxAEiAyAAKALIASIEEIkDIgJB/wFxQQRGDQELAkAgAEGgAWoiAygCAEGAgICAeEcEQCADENgCDQELIAFBDGpBhKjAAEE0/AoAACACQf8BcUEDRiEDQvys3/GWo+frRSEHQoGBgICAgICAgX8hCUH//wMhAkEADAQLIAFBnAFqIAAoAqQBIgQgACgCqAEiBRCbASABQUBrQQEgASgCoAEgASgCnAEiAxtBACABKAKkASADGyACQQAQ/QEgASgCQCECIAEtAJcBIgNBAkcNAiACIAQgBSAAKAK0ASAAKAK4ARDVAgwBCyABQUBrIgIgAyAEELEDIAFBAjYCrAEgASACNgKoASABQZwBaiICQdaewAAgAUGoAWoQYiABKAJAIAEoAkRBAUEBEFNBFCACEN0BIAMgBCAAKALUASAAKALYARDVAgsQ0AIMAgsgAUEMaiABQUBrQQRyQTT8CgAAIAEtAJYBIQYgAS8BlAEhBSABKQOIASEHIAEpA4ABIQggASkDeCEJIAEoApABCyEEIAAgAjYCECAAQRRqIAFBDGpBNPwKAAAgACADOgBnIAAgBjoAZiAAIAU7AWQgACAENgJgIAAgBzcDWCAAIAg3A1AgACAJNwNICyAAQQc6AKICIABBqAJqIABBEGpB2AD8CgAAIABBADYCiAMgAAJ/QQUgAC0AmAENABpBASAALQCZAUEBRw0AGkEFQQQgACgC9AEbCzoAoAQgAUGwAWokAAvoAgECfyAAQQA2AogBIABBADYCfCAAKAKUASEBIABBADYClAEgAQRAIAAoApABIQIDQCACKAIAEI0BIAJBBGohAiABQQFrIgENAAsLIABBEGpBgKjAAEHYAPwKAAAgAEEANgKAAiAAQQA2AvQBIABBADoAmAEgAEEANgLoASAAQgA3A+ABIAAoAqABIgFBgICAgHhHBEAgASAAKAKkAUEBQQEQUwsgAEGAgICAeDYCoAEgACgCwAEiAUGAgICAeEcEQCABIAAoAsQBQQFBARBTCyAAQYCAgIB4NgLAASAAQZQDahCQASAAQQA6ALQEIABCgICAgBA3A4AEIABCADcD+AMgAEECOgD0AyAAQQI6AMwDIABBADYCpAMgAEKAgICAwAA3ApwDIABBADYClAMgAP0MAAAAAAAAAAAAAAAAAAAAAP0LA6AEIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwOIBCAAQgA3AJUEC04AAkAgACgCqAQEQCAALQCZAUEBcUUNAQsgACABENACDwsgAEEQaiABIAIQ3wIgAEGDAjsBoAQgACAAKAKoBDYCpAQgAEGABGogAhDhAgvLAgECfyMAQTBrIgEkACAAKAIALQAAIQIgASAAKAIEQTD8CgAAIAAoAggoAgAhAAJ/AkACQAJAAkACQAJAAkACQAJAAkACQCACQQFrDgwBAAIDBAUGBwgJCQoAC0Gvo8AAQQ4gAUEBQQAQ1wIMCgtBnqPAAEERIAFBAUEAENcCDAkLQQFBACABQb2jwABBwgAQ1wIMCAtBr6PAAEEOIAFB/6PAAEEcENcCDAcLQZukwABBCiABQaWkwABBGRDXAgwGC0G+pMAAQTIgAUHwpMAAQQcQ1wIMBQtB96TAAEEpIAEQ1AIMBAtBoKXAAEE7IABB26XAAEEEIAEQ1gIMAwtB36XAAEEbQYCAEEHbpcAAQQQgARDWAgwCC0H6pcAAQRsgAEHbpcAAQQQgARDWAgwBC0GVpsAAQRMgAUGopsAAQR8Q1wILIAFBMGokAAtnAQF/AkAgAC0AmAFFBEAgACgClAEiAiAAKAKMAUYEQCAAQYwBahBQCyAAQQE6AJgBIAAgAkEBajYClAEgACgCkAEgAkECdGogATYCAAwBCyABEI0BCyAALQCgBARAIABBBToAoAQLC0wBA38DQCABIgIEQCACQQFrIQEgAC0AACIDQTBrIABBAWohACADQStGDQFB/wFxQQpJDQEgA0HfAXFBwQBrQf8BcUEaSQ0BCwsgAkULYwECfyMAQRBrIgQkAEEBIQUgBEEIaiABIAIoAgAgAigCBCADQQEQmAICQCAELwEIQQFxBEAgACAELwEKOwECQQAhBQwBCyAAIAEgAiADENMCNgIECyAAIAU7AQAgBEEQaiQAC00BAn8gASgCACIDIAEoAgQiBBD5AkUEQCAAIAMgBCADIAQgAhCGAiADIAQgASgCJCABKAIoENUCDwtB+aLAAEENIAFBhqPAAEEYENcCCyIAQRMgACABEN4BIAIoAgAgAigCBCACKAIkIAIoAigQ1QILqgEBAn8jAEEgayIFJAAgBSAENgIMIAUgAzYCCCAFQQE2AhwgBUEBNgIUIAUgBUEMajYCGCAFIAVBCGo2AhAgAEG+icAAIAVBEGoiBhDfASEAIAYgASACELEDIAAoAhgiAUGAgICAeEcEQCABIABBHGooAgBBAUEBEFMLIABBGGoiASAFKAIYNgIIIAEgBSkCEDcCACAAIAQ2AiggACADNgIkIAVBIGokACAAC48BAQF/IwBBMGsiBiQAIAYgATYCBCAGIAA2AgAgBkEUaiIAIAIgAyAEELADIAZBAjYCLCAGQQM2AiQgBiAANgIoIAYgBjYCICAGQQhqIgBB/4vAACAGQSBqEGIgBigCFCAGKAIYQQFBARBTQRUgABDdASAFKAIAIAUoAgQgBSgCJCAFKAIoENUCIAZBMGokAAuwAQEBfyMAQUBqIgUkACAFIAE2AgQgBSAANgIAIAUgBDYCDCAFIAM2AgggBUEcaiIAIAIoAgAgAigCBBCxAyAFQQM2AjwgBUECNgI0IAVBAzYCLCAFIAVBCGo2AjggBSAANgIwIAUgBTYCKCAFQRBqQaiGwAAgBUEoahBiIAUoAhwgBSgCIEEBQQEQUyAFKAIUIgAgBSgCGCACENQCIAUoAhAgAEEBQQEQUyAFQUBrJAALNwECfwJAIAAoAgBBgICAgHhGDQAgACgCCCICRQ0AIAAoAgQgAkHYqMAAQQUQsgNBAXMhAQsgAQvmBAIGfwF+IwBBIGsiBiQAIAEoAgAhBCABKAIEIgNBAk8EQCAELQAAIAMgBGpBAWstAABBEHQgA0EYdHJyIAQgA0EBdmotAABBCHRyIQULIAAoAlQhCCAAKAJgIgcgACgCWEYEQCAAQdgAahBNCyAAIAdBAWo2AmAgACgCXCAHQQN0aiIHIAg2AgQgByAFNgIAIABBzABqIQUgACAAKQNAQgEgA0ECTwR+IAQtAAAgAyAEakEBay0AAEEQdCADQRh0cnIgBCADQQF2ai0AAEEIdHJBsfPd8XlsQRp2rQVCAAuGhDcDQAJAAkAgA0EgTQRAIAEoAgxBH0sNAQsgBSAEIAMgBGoQEiAAKAJUIQEMAQsgBiABKAIIIgH9AAAQ/QsDECAGIAH9AAAA/QsDACAAKAJUIQEgBUEgEF8gACgCVCIEIAAoAlBqIgcgBv0AAwD9CwAAIAcgBv0AAxD9CwAQIAAgASADaiIBIARBIGoiAyABIANJGyIBNgJUCyAFKAIAIAFGBEAgBRATCyAAIAFBAWoiAzYCVCAAKAJQIAFqQQA6AAACQCACKAIEIgFBIUkgAigCDEEgT3FFBEAgBSACKAIAIgIgASACahASIAAoAlQhAQwBCyAGIAIoAggiAv0AAAD9CwMAIAYgAv0AABD9CwMQIAVBIBBfIAAoAlQiAiAAKAJQaiIEIAb9AAMA/QsAACAEIAb9AAMQ/QsAECAAIAEgA2oiASACQSBqIgIgASACSRsiATYCVAsgBSgCACABRgRAIAUQEwsgACABQQFqNgJUIAAoAlAgAWpBADoAACAGQSBqJAALogQBCH8jAEFAaiIFJAAgAkECTwRAIAEtAAAgASACakEBay0AAEEQdCACQRh0ciABIAJBAXZqLQAAQQh0cnIhCgsCQAJAAkAgACkDQCAKQbHz3fF5bEEadq2IQgGDUA0AIAAoAmAiC0UNACALQQN0IQcgACgCVCEIIAAoAlAhCSAAKAJcIgwhBgNAAkAgBigCACAKRw0AIAVBEGogCSAIIAZBBGooAgAQ2wIgBSgCFCACRw0AIAUoAhAgASACEMcBRQ0DCyAGQQhqIQYgB0EIayIHDQALCyAFIAI2AjwgBSABNgI4IAUgAjYCNCAFIAE2AjAgBSAENgIkIAUgAzYCICAFIAQ2AhwgBSADNgIYIAAgBUEwaiAFQRhqENkCDAELIAVBCGogCSAIIAIgBigCBGpBAWoiARDbAiABIAhNBEAgBSgCDCIHIAFqIgIgCE0EQCAFIAM2AiAgBSABNgIcIAUgCTYCGCAFIAggAms2AiwgBSACIAlqNgIoIAUgBDYCJCAFQTBqIAVBGGpBAxBaIABBzABqIgAoAgAgCUEBQQEQUyAAIAUoAjg2AgggACAFKQIwNwIAIAxBBGohBiAEIAdrIQAgC0EDdCEHA0AgB0UNAyACIAYoAgAiAUkEQCAGIAAgAWo2AgALIAdBCGshByAGQQhqIQYMAAsACyACIAggCEHsp8AAEJkBAAtBACABIAhB3KfAABCZAQALIAVBQGskAAtgAQF/IAIgA08EQCABIANqIQRBACEBAkAgAiADayICRQ0AA0AgASAEai0AAEUNASACIAFBAWoiAUcNAAsgAiEBCyAAIAE2AgQgACAENgIADwsgAyACIAJB4KjAABCZAQALmwEBA38jAEHwAmsiASQAAn8gACgCgAEiAkUEQCABQQI6APcBIAFB+AFqDAELIAAgAkEBayICNgKAASABQYABaiIDIAAoAnwgAkH4AGxqQfgA/AoAACABQfgBaiADIAEtAPcBQQJGGwshAiABQfgBaiAAQfgA/AoAACABQQhqIgMgAkH4APwKAAAgACADQfgA/AoAACABQfACaiQAC5wWAwN7E34NfyMAQRBrIiIkACABNQACIgggAUEGajMAAEIghoQhByABLQABIRsgAEEgaiEeAkACQCAAAn8CQAJAAkACQAJAAkACQAJAIAEtAAAiAUHhAGsiH0H/AXFBCEkNAEEBIRwCQAJAAkACQCABQcsAaw4IAwUFBAUFAgEACyABQcIARw0EQQIhHAwDC0EDIRwMAgtBBCEcDAELQQUhHEEBIR0LIAGtIButQv8Bg0IIhoQgB0IQhoQiByACIAcgAkEDdEE4aq2Ip0Eja0H3AXFFayICQThsrYYiB0I4iKdBMWsiISAHQjCIpyIjQeEAayIkckH/AXFBB0sNCSACIAJBA0sgB0KAgICAgOA/g0KAgICAgIAeUXEiAmshICAfQf8BcUEHSw0BIAIgASAjQf8BcUZGDQkgICACQQJyRw0JQoGChIiQoMCAASAfrYYhBwwCCwJAAkAgAkEDaw4DAAoBCgsgAUHPAEcNCSAbQS1HDQkgCKdB/wFxQc8ARiEBDAMLIAFBzwBHDQggG0EtRw0IIAdC//8Dg0LP2gBSDQggB0KAgPwHg0KAgLwCUSEBDAILQn8hBwJAICBBA2sOAgEACAsCQCAbQeEAayIBQf8BcUEITwRAIBtBMWsiAUH/AXFBCEkNAUIAIQcMAgtCgYKEiJCgwIABIAGthiEHDAELQv8BIAFBA3StQvgBg4YhBwsgIUEDdEE4cSAkciEBIAApAyggACkDIIQhCSAALQB2IQICfgJAAkACQAJAAkACQCAcQQFrDgUEAwIBAAULIAApA1AgAUH/AXFBA3QpA+jyQIMMBQsgACkDSCAAKQNAgyAJIAFBOHGtIgiIp0ECdEH4A3EgAUEHcXIxAICAQCAIhiABQf8BcUEGdCIb/QAEsI9BIgYgCf0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgT9TiAb/QAEgI9BIgX90QEgBP1RIAb9TiIGIAYgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAb/QAEoI9BIgYgBP1OIAX90QEgBP1RIAb9TiAb/QAEkI9BIgYgBP1OIAX90QEgBP1RIAb9Tv1QIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEgwwECyAAKQNIIAApA0BCf4WDIAkgAUE4ca0iCIinQQJ0QfgDcSABQQdxcjEAgIBAIAiGIAFB/wFxQQZ0Ihv9AASwj0EiBCAJ/RIgBP0NAAECAwQFBgcHBgUEAwIBACIF/U4gG/0ABICPQf3RASAF/VEgBP1OIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEgwwDCyAAKQNAIAApA0hCf4WDIAFB/wFxQQZ0Ihv9AASgj0EiBSAJ/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAiBP1OIBv9AASAj0EiBv3RASAE/VEgBf1OIBv9AASQj0EiBSAE/U4gBv3RASAE/VEgBf1O/VAiBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIMMAgsgACkDOCABQf8BcUEDdCkD6IJBgwwBCwJ+QgEgAa1C/wGDIgiGIgogACkDYCAJhINQBEBCgAIgCIYgCkIIiCACGyIIIAlCf4VCgICAgIDgP0KAgPwHIAIbg4MiCkIIhiAKQgiIIAIbIAiEDAELIAJBAXNBCXQgAUH/AXFBA3RqKQPo+kALIAApAzCDCyAeIAJBA3RqKQMAIgiDQgAgCEIBIAGthiINg1AbIAeDIgdQDQZCASABQQBBCEE4IAIbIAApA2AiESANgyISUBtBACAfQf8BcUEISRtqIhqthiETQn4gGkE/ca2JIRQgASAAKQNQIhUgCIMiFnqnIB0bIhtB/wFxIhpBA3QiHSACQQl0akHo+sAAaiEgIB4gAkEBc0EDdGohISAbQQdxQYCAQGshIyAdQeiGwQBqISQgGkEGdEGAj8EAaiEaIB1B6IrBAGohJSAdQejywABqISYgHUHogsEAaiEdIBtBOHGtIQsgACkDSCEMIAApA0AhDyAAKQM4IRcgACkDMCEYIAchCANAIBZCAFIEQCAmKQMAIBWDIBcgHSkDAIMgGCAgKQMAg4SEIQogCSATIAdCACAHfYMiGYRCf4WDIA2EIQ4gISkDACAUgyIQICUpAwCDIA+DQgBSBEAgGv0ABCAiBSAO/RIgBP0NAAECAwQFBgcHBgUEAwIBACIE/U4gGv0ABAAiBv3RASAE/VEgBf1OIBr9AAQQIgUgBP1OIAb90QEgBP1RIAX9Tv1QIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgD4MgCoQhCgsgCEIAIBkgJCkDACAQgyAMg0IAUgR+ICMgDiALiKdBAnRB+ANxajEAACALhiAa/QAEMCIEIA79EiAE/Q0AAQIDBAUGBwcGBQQDAgEAIgX9TiAa/QAEAP3RASAF/VEgBP1OIgQgBCAE/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAyDIAqEBSAKCyAQg1AbhSEICyAHQgF9IAeDIgdCAFINAAtBACEaIAh7QgFSDQYgCHohBwJAIB9B/wFxQQdNBEBC/wFCgICAgICAgIB/IAIbIA2DQgBSDQggEkIAUg0BCyAHpyABQf8BcUEGdHIhAQwCCyAHpyABQf8AcUEGdHJBgMABciEBIAAvAXQhGyAAKQNYIQgMAgsgIkEIaiAeIAJBA0YQ5AEgAUUNBSAiLwEIQQFxRQ0FIB4gIi8BCiIBEOYBQf8BcUEGRg0FIAApA2AhEUEFIRwLIAAvAXQhGyAAKQNYIQggAUH//wNxQYAgTw0AQQYhAkIBIAGtIg6GIg0gACkDMINCASABQQZ2Qf8HcSIfrSIKhiIHIB4gAC0AdiIgQQFzQQFxIhpBA3RqKQMAg0IAUgRAQQVBBiAAKQNIIgkgACkDQCIMgyIPIAApA1AiEIQgCohCAoZCBIMgCSAMhSAKiEIBhkICg4QiDCAAKQM4IAkgD4WEIBCEIAqIQgGDhCIJpyAJQgZaGyAMQgZRGyECCyABQT9xISEgACAaOgB2IAAgACgCcEEBaiIaQX8gGhs2AnBQDQEgHEEKdCEdQQAhHkEADAILIB4gARCiA0H/AXEhAgwCCyAcQQp0Ih0hHkH//wMgG0EBaiIaIBpB//8DTxtBACACQQZGGws7AXQgACAfQQN0Ih8gHUEAQYAEICBBAXEiGhsiIGpqKQPwvkEgACkDaCAeICBqICFBA3RqKQPwvkGFhSIJNwNoIAJBBkcEQCAAIAJBCnRBgARBACAaG3IgH2opA/C+QSAJhTcDaAsgACAAKQMgIgsgB0J/hSIMgyALIAcgDYQiCYUgGhs3AyAgACAAKQMoIgsgCYUgCyAMgyAaGzcDKCAAIAlCf4UiCyAAKQNQgyAHQgAgHEEFRiIeG4Q3A1AgAEIAQoACIAqGIAdCCIggGhsgDUIIiEKAAiAOhiAaG4MgHBs3A2AgACAA/QADMCAL/RIiBP1OIBxBBXQiHP0ABNDsQCAH/RIiBf1O/VD9CwMwIAAgAP0AA0AgBP1OIBz9AATg7EAgBf1O/VD9CwNAIAAgCEKAgICAgICAgH9C/wEgGhtCACAeGyAJhEJ/hYM3A1gLIAAgAjoAGiAAIBs7ARggACARNwMQIAAgCDcDCCAAIAE7AQAgAygCCCIAIAMoAgBGBEAgAxBMC0EBIRogAyAAQQFqNgIIIAMoAgQgAEEBdGogATsBAAsgIkEQaiQAIBoL8AEBA38CQCACRQ0AIAAtAIkBQQFxDQAgAC0AiAFBAXENACAAQeQAaiEDAkAgAkEgRwRAIAMgASABIAJqEBIgACgCbCECDAELIAAoAmwhAiADQSAQXyAAKAJsIgQgACgCaGoiBSAB/QAAAP0LAAAgBSAB/QAAEP0LABAgACACQSBqIgEgBEEgaiICIAEgAkkbIgI2AmwLIAAoAmQgAkYEQCADEBMLIAAgAkEBajYCbCAAKAJoIAJqQQA6AAAgACgCeCIBIAAoAnBGBEAgAEHwAGoQTAsgACABQQFqNgJ4IAAoAnQgAUEBdGpBgoACOwEACwuSAQECfyAAQfwAaiEDIAAoAoQBIgRBgAhPBEAgBEGACEYEQEGtq8AAQSFBgAhBzqvAAEEFIAIQ1gIhAiADKAIAQYAIRgRAIAMQUAsgAEGBCDYChAEgACgCgAEgAjYCgCALIAEQjQEPCyADKAIAIARGBEAgAxBQCyAAIARBAWo2AoQBIAAoAoABIARBAnRqIAE2AgALPwEBfyAAKAJ4IgIgACgCcEYEQCAAQfAAahBMCyAAIAJBAWo2AnggACgCdCACQQF0aiABQf8BcUGAggJyOwEAC54BAQR/IAEoAgAhAwJAAkAgASgCBCIERQ0AIAMtAABBIWsiAkEeSw0AQQEgAnRBgYKAgARxRQ0AIAEtABBBAkcNAQsgACgCCCIBRQ0AIAAoAgQiAiABakEBayIFRQ0AIAUtAABBKEYNACAAKAIAIAFGBEAgABATIAAoAgQhAgsgACABQQFqNgIIIAEgAmpBIDoAAAsgACADIAMgBGoQEgu7CQEVfyMAQSBrIgYkACACBEAgAEG0BWohFyAAQZQFaiERIABBiAVqIRIDQCABIgVBgIAEIAIgAkGAgARPGyITaiEBAkAgAC0AoAVBAUYEQCATIQgMAQsgEiAFIAEQEgJAIAAtAKAFIgUEQCAAKAKQBSEIIAAoAowFIQ4MAQsgACgCkAUiCEECSQRAQQEhBUEAIQgMAgsgACgCjAUiDi0AASEHAkACQAJAIA4tAAAiDARAIAxB/wFGBEBBAUECIAdBAmpB/QFxGyEFDAQLIAcNAUECIQUMAwsgBw0BQQEhBQwCC0EBIQUgDEH+AUcNASAHQf8BRw0BC0EDIQULIAAgBToAoAULIABCATcCjAUgACgCiAUhFCAAQQA2AogFAkACQAJAAkAgBUECaw4DAQECAAsgACgClAUgACgCmAVBAUEBEFMgACAINgKcBSAAIA42ApgFIAAgFDYClAUgDiEFDAMLIAZBFGogCEEBdiIKQQBBAkECEFggBigCGCEVIAYoAhRBAUcEQCAGKAIcIQ8gCEECTwRAQQZBByAFQQJGGyEHIA4hBSAPIQsgCiEJA0AgCyAFLwAAIAcRBgA7AQAgBUECaiEFIAtBAmohCyAJQQFrIgkNAAsgCiAPIApBAXRqQQJrLwEAQYD4A3FBgLADRmshCgsgCCAKQQF0IgdPBEAgEiAHIA5qIAggDmoQEkEAIQwgBkEANgIcIAZCgICAgBA3AhQgBkEUaiAKQQFxIApBAXZqEF8gByAPaiEWIA8hBwNAAkACQAJAAkAgDEEBcQRAIBghCwwBCyAHIBZGDQEgBy8BACELIAdBAmohBwsCfwJAIAtBgPADcUGAsANGBEBB/f8DIQVBACEJAkAgC0H//wNxQf+3A0sNACAHIBZGDQAgB0ECaiEMIAcvAQAiCkGAQGtB//8DcUGA+ANJBEAgDCEHIAohGEEBIQkMAQsgCkH/B3EgC0H/B3FBCnRyQYCABGohBSAMIQcLIAYoAhwhCgwBCyAGKAIcIQogC0H//wNxIgVBgAFJBEBBACEMQQEhCEEBDAILQQIhCEEAIQxBACIJIAtB//8DcUGAEEkNARoLIAkhDEEDQQQgBUGAgARJGyEIQQALIAZBFGogCBBfIAYoAhggBigCHGohDQ0BIAVBP3FBgH9yIRAgBUEGdiEJIAVBgBBJBEAgDSAQOgABIA0gCUHAAXI6AAAMAwsgBUEMdiELIAlBP3FBgH9yIQkgBUH//wNNBEAgDSAQOgACIA0gCToAASANIAtB4AFyOgAADAMLIA0gEDoAAyANIAk6AAIgDSALQT9xQYB/cjoAASANIAVBEnZBcHI6AAAMAgsgBiAGKAIcNgIQIAYgBikCFDcDCCAVIA9BAkECEFMMBgsgDSAFOgAACyAGIAggCmo2AhwMAAsACyAHIAggCEHYwsAAEJkBAAsgBigCHCEZIBUQZAALIAZBCGogDiAIEMsCCyAAKAKUBSAAKAKYBUEBQQEQUyARIAYoAhA2AgggESAGKQMINwIAIAAoApwFIQggACgCmAUhBSAUIA5BAUEBEFMLIBcgBSAFIAhqEBIgACADIAQQ5QIgAiATayICDQALCyAGQSBqJAALhgEBA38gACgCkAUhAyAAQbQFaiIEAn8gAC0AoAUEQCADBEBBAyEDQbjwwQAMAgtBACEDCyAAKAKMBQsiBSADIAVqEBIgBEEBEF8gACgCvAUiAyAAKAK4BWpBCjoAACAAQQE6AOwFIAAgA0EBajYCvAUgAEEANgLkBSAAIAEgAhDlAiAAEJEBC64HAQd/IwBB4AdrIgIkACABLQARIQYgASgCACEDIAEtABAhBCACQQlqQYCowABB2AD8CgAAIAJBADoAvAcgAv0MAAAAAAAAAAAAAAAAAAAAAP0LAqwHIAJBADoA2AcgAkKAiICAgIDAADcDqAMgAkKAgICIgIABNwOgAyACQbADaiIHQYCowABB2AD8CgAAIAJBgICAgHg2AuAEIAJBgICAgHg2AsAEIAJBADsBuAQgAkIENwOwBCACQgA3A6gEIAJCgICAgCA3A6AEIAJCATcDmAQgAkIANwOQBCACQoCAgIAQNwOIBCAC/QwAAAAAAAAAAAAAAAAAAAAA/QsDgAUgAkEHOgDCBSACQQA2AqAFIAJCgICAgMAANwOYBSACQgE3A5AFIAJBwwVqIAJBBGoiBUHdAPwKAAAgAkEAOgDUByACQQA2AqgHIAJCgICAgBA3A6AHIAJCADcDmAcgAkECOgCUByACQQI6AOwGIAJBADYCxAYgAkKAgICAwAA3ArwGIAJBADYCqAYgAkKAgICAgAE3A6AGIAJCADcDsAYgAv0MAAAAAAAAAAAAAAAAAAAAAP0LA8AHIAJBuAJqIAJBwARqQegA/AoAACACQagBaiIIIAJBqAVqQYgB/AoAACAFIAJBtAZqQaQB/AoAACAHEI8BIABCBDcCxAUgAEIANwK8BSAAQoCAgIAQNwK0BSAAQQA2AqwFIABBADYCpAUgACAEOgCgBSAAQgE3A5gFIABCADcDkAUgAEKAgICAEDcDiAUgAEHos8AA/QACAP0LAswFIAAgBDoA7QUgAEEAOgDsBSAAQYCAgIAEIAMgA0GAgICABE8bIgM2AugFIABBADYC5AUgAEEAOgDcBSAAQoCAgIAQNwMAIABCADcDCCAAQgE3AxAgAEKAgICAwAA3AxggAP0MAAAAAAAAAAAAAAAAAAAAAP0LAzAgAP0MAAAAAAAAAAAAAAAAAAAAAP0LAyAgACADNgJAIAAgAzYCSCAAQQE6AEQgACABKQIENwJMIAAgASgCDDYCVCAAQdgAakGAqMAAQdgA/AoAACAAIAY6AOEBIABBADoA4AEgAEIENwPYASAAQgA3A9ABIABCgICAgCA3A8gBIABCATcDwAEgAEIANwO4ASAAQoCAgIAQNwOwASAAQeIBaiACQbICakHuAPwKAAAgAEHQAmogCEGIAfwKAAAgAEEANgLYAyAAQdwDaiAFQaQB/AoAACAAQQA6AIAFIAJB4AdqJAALrUUCIn8CfiMAQeABayIDJAAgAyACNgJoIAMgATYCZCADIAA2AlwgAyAAQcgAajYCYAJAIAAoArwFIhwgACgC5AVJDQAgAEGkBWohESAAQQA2ArwFIAAoArgFIR4gACgCtAUhIiAAQoCAgIAQNwK0BSAAQcAFaiEbIABBzAVqISAgHiEIIBwhAQJAAkADQAJAIAAtANwFDQAgACgCyAUNACADQdAAaiAIIAEgICADKAJcIAMoAmAQ8gIgAygCVCEBIAMoAlAhCAsgAyADQdwAajYCbAJAAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkAgAQ4CBAABCyAILQAAQQ1HDQFBASEBDAMLIAFBA08NAQsgCEHQtMAAIAEQxwFFDQELAn8CQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAC0A3AVBAWsOAgIBAAsgCC0AACIFQSFJDQggACgCzAUiDSAAKALUBSIEa0EBaiEJIAVBOk0EQCAFQSVrDgYEEBAMCwcQCwJAIAVB3wBNBEAgAC0A2AUhDiAAKALQBSESIAVBO2sOBA4REQYBCyAFQfsAaw4DDhAIBgsgBUHbAEcNDyAALQDsBSABIAAoAugFQQFqIgJLciEQAkACQCACRQ0AIAhBAWohBgJAIAIgASABIAJLGyIMQQlJDQAgDEEBayELIAhBA2ohBCAMQQtrIQ8gDEEJayEHQQAhBQNAQsCBg4aMmLDgQCAFIAZqKQAAIiVC3779+vXr16/fAIMiJn0gJkKlypSp0qTJkiV8hCAlhEKAgYKEiJCgwIB/g3oiJULAAFoEQCALIAVBCGoiBUkNAiAEQQhqIQQgD0EIayEPIAdBCEkhCiAHQQhrIQcgCkUNAQwCCwsgCyAlp0EDdiIKIAVyIgJJDQAgCyACayIHQQJJDQAgAiAGaiILLQAAQSBHDQAgCy0AAUEiRw0AIAdBAmsiB0EISQ0AIAtBAmohCyAEIApqIRMgDyAKayEPQQAhBANAQp+//vz58+fPn38gBCATaikAACImQv/+/fv379+//wCDIiV9ICVCgYKEiJCgwIABfIQgJUKkyJChwoSJkiR8Qty58+bNm7fuXCAlfYOEICVC3rz58uXLl6/eAHxCosWKlarUqNGifyAlfYOEICaEQoCBgoSIkKDAgH+DeiIlQsAAWgRAIAcgBEEIaiIESQ0CIA9BCEkhCiAPQQhrIQ8gCkUNAQwCCwsgByAlp0EDdiAEciIESQ0AIAcgBGsiB0ECSQ0AIAQgC2oiCi0AAEEiRw0AIAotAAFB3QBHDQAgBUH/AUsNACACDQILQQAhAkEAIQUDQAJAAkACfwJAAkACQAJAAkACQAJAIAIgCGotAAAiBEHbAGsOAwEJAwALAkAgBEEKaw4EAgkJAgALIARBIkcNCCADQUBrIAggDCACIBBBAXEQ8QIgAygCRCECIAMoAkAMBgsgBUEBaiEFDAcLQYAEIAwgDEGABE8bIgpBAWsiC0UNA0EBIQUgBiEHIAshBANAIAUgCGoiDS0AAEEgTQRAIAdBAWohByAEQQFrIQQgCiAFQQFqIgVHDQEMBQsLIAUgCmshCSALIAVBAWsiBWsgBSAGaiEOQQAhBQNAAkAgBSANai0AACIGQSFJDQAgBkEiRg0AIAZB3QBGDQAgCSAFQQFqIgVqDQEMBQsLIAUgB2ohBiAEIAVrIQQgBWshByAFIA5qIQtBACEFA0AgBSAGai0AAEEgSw0CIAVBAWoiBSAERw0ACwwDCyAFQQFGDQEgBUEBayEFDAULIAUgC2otAABBIkcNAyADQcgAaiAIIAwgCiAHayAFaiAQQQFxEPECIAMoAkwhAiADKAJIDAILIAJBAWohAgwCCyAMQf8DSyAQckEBcQtBAXFFDQMLIBsgA0HsAGpBmLTAABCIAwJAAkACQAJAAkAgASACTwRAIANB8ABqIgQgAC0A7QUgCCACEMoCIANByAFqIAQQSSADKALMASEMIAMoAtABIgYEQCAMIQUgBiEHA0AgBS0AAEUEQCAFQSA6AAALIAVBAWohBSAHQQFrIgcNAAsLIAAoAswFIhMgAmohCiATIAAoAtQFa0EBaiEWIAAoAtAFIRcgAC0A2AUhDwNAIAYiB0UNAiAGQQFrIgYgDGotAAAiBEEhSQ0ACyADQThqIAxBAWoiDiAHQQJrIhIgBiAEQd0ARiAGQQBHcSIZGxCBAyADKAI8IQUgAygCOCENIBlFDQJBACEGQQAhBCAFBEAgBUEBayEQIA1BAWpBACANLQAAQS9GGyEECyAEIA0gBBshCQJAIBAgBSAEGyIERQ0AA0AgBiAJai0AAEHfAXFB2wBrQf8BcUHmAUkNASAEIAZBAWoiBkcNAAsgBCEGCwJAAkACQCAEIAZrIgsEQCAGIAlqIRBBACEEAkADQCAEIBBqLQAAIhRBIU8EQCAUQd8BcUHbAGtB/wFxQeYBSQ0CCyALIARBAWoiBEcNAAsgCyEECyAJIAZBrLnAAEEWELIDDQEgCSAGQcK5wABBFRCyA0UNAyAEIAtHDQIMAwsgCSAGQay5wABBFhCyAw0HIAkgBkHCucAAQRUQsgNFDQIMBwsgBCALRg0BCyAEIBBqLQAAQT1GDQULIBJBAUcNAiAOLQAAIgRBxABHIARBI0dxDQIgAyAPOgCcASADIBY2ApgBIAMgFzYClAEgAyAKNgKQASADIBM2AowBIANBhZIDOwGAASADQgE3AnggAyAHNgJ0IAMgDDYCcCADKAJsIANB8ABqECkMAwtBACACIAFB+LPAABCZAQALQQFBAEEAQZCywAAQmQEAC0EAIQtBACEGAkAgBUUNAANAIAYgDWotAAAQgANFDQEgBSAGQQFqIgZHDQALIAUhBgsgA0EwaiAGIA1qIAUgBmsiFBCBAyADQdQBaiADKAIwIhogAygCNCISEJsBAkAgAygC1AENACADKALcASEFIAMoAtgBIQQgA0HwAGpBwLHAAEEs/AoAACADIAQgBWoiFTYCqAEgAyAFNgKgASADIAQ2ApwBIAUEQEEAIQUDQCADIARBAWoiCzYCpAECQCAELQAAIhDAQQBODQAgAyAEQQJqIgs2AqQBIAQtAAFBP3EhDiAQQR9xIQkgEEHfAU0EQCAJQQZ0IA5yIRAMAQsgAyAEQQNqIgs2AqQBIAQtAAJBP3EgDkEGdHIhDiAQQfABSQRAIA4gCUEMdHIhEAwBCyADIARBBGoiCzYCpAEgCUESdEGAgPAAcSAELQADQT9xIA5BBnRyciEQCyADIAsgBGsgBWoiBTYCrAFBACEEAkADQCAEQSxGDQEgA0HwAGogBGogBEEEaiEEKAIAIBBHDQALQQEhCwwDCyAVIAsiBEcNAAsLQQAhCwsgBkEBayEFQQAhBAJ/QQAgEkUNABpBACAaLQAAQSZHDQAaIBogEhDtAgshECAFQf8BSQJAIAZFDQAgBSANai0AAEE6Rw0AIA1BACANIAVBhbXAAEHuABCyAxshBAsgGXEhDiAFIAYgBBshFSAEIA0gBBshH0EAISECQCALIBByDQAgEkUNACASIBRPDQACQCAfIBVBhbXAAEHuABCyAw0AIBVFDQEgHy0AAEHBAGtB/wFxQRlLDQEgFUEBayEEIB9BAWohCQNAIARFDQEgBEEBayEEIAktAAAgCUEBaiEJQd8BcUHBAGtB/wFxQRpJDQALDAELQQEhIQsCQCAORQ0AIANB8ABqIBogEhCbAQJAIAMoAnANACADKAJ4IhhFDQACfyADKAJ0IgQsAAAiBUEATgRAIAVB/wFxIRQgBEEBagwBCyAELQABQT9xIQ4gBUEfcSEJIAVBX00EQCAJQQZ0IA5yIRQgBEECagwBCyAELQACQT9xIA5BBnRyIQ4gBUFwSQRAIA4gCUEMdHIhFCAEQQNqDAELIAlBEnRBgIDwAHEgBC0AA0E/cSAOQQZ0cnIiFEGAgMQARg0BIARBBGoLIQ4gDiAEIBhqIgRGDQAgBEEBayIFLAAAIglBAEgEQCAJQT9xAn8gBEECayIFLQAAIhjAIh1BQE4EQCAYQR9xDAELIB1BP3ECfyAEQQNrIgUtAAAiGMAiCUG/f0oEQCAYQQ9xDAELIAlBP3EgBEEEayIFLQAAQQdxQQZ0cgtBBnRyC0EGdHIiCUGAgMQARg0BCyADIAk2AnQgAyAUNgJwIAUgDmshCUEAIQQCfwJAA0AgBEEEaiEFIANB8ABqIARqKAIAIRhBVCEEAkADQCAERQ0BIARB7LHAAGogBEEEaiEEKAIAIBhHDQALIAUiBEEIRw0BDAILC0EAIQQDQCAEQQRqIANB8ABqIARqKAIAIRhBYCEEA0BBACAERQ0DGiAEQYyywABqIARBBGohBCgCACAYRw0ACyIEQQhHDQALC0EBCyAUQasBRgRAIANBKGogDiAJEIEDIAMoAighDiADKAIsIQkLRQ0AIANB1AFqIA4gCRCCAyADKALUASIFQYCAgIB4Rg0AIAMoAtgBIQQgAygC3AEhByADIA86AJwBIAMgFjYCmAEgAyAXNgKUASADIAo2ApABIAMgEzYCjAFBACEPIANBADoAgAEgAyAHNgJ8IAMgBDYCeCADIAY2AnQgAyANNgJwIAMoAmwgA0HwAGoQKSAFIARBAUEBEFMMBAsgIUUNACADQdQBaiAaIBIQggMgAygC1AEiBUGAgICAeEYNACADKALYASEEIAMoAtwBIQYgAyAPOgCcASADIBY2ApgBIAMgFzYClAEgAyAKNgKQASADIBM2AowBIANBAToAgAEgAyAGNgJ8IAMgBDYCeCADIBU2AnQgAyAfNgJwIAMoAmwgA0HwAGoQKSAFIARBAUEBEFMMAQsCfwJAAkACQAJAIBkEQAJAIAZFBEBBACEEDAELQQAhBANAIAQgDWotAABB3wFxQdsAa0H/AXFB5gFJDQEgBiAEQQFqIgRHDQALIAYhBAsgDSAEQfO1wABBERCyAyEEIBBFDQEMBAtBACEEAkAgBkUNAANAIAQgDWotAABB3wFxQdsAa0H/AXFB5gFJDQEgBiAEQQFqIgRHDQALIAYhBAsgDSAEQfO1wABBERCyAyEEIBANAyALIBJFIARycg0BDAILIAQgC3JBAUcNAQsgGUUMAgtBAgwBC0EECyEGIAMgDzoAnAEgAyAWNgKYASADIBc2ApQBIAMgCjYCkAEgAyATNgKMASADIAY6AIEBIANBDDoAgAEgA0IBNwJ4IAMgBzYCdCADIAw2AnAgAygCbCADQfAAahApC0EAIQ8MAQsgCSAGQay5wABBFhCyA0UNACADIA86AJwBIAMgFjYCmAEgAyAXNgKUASADIAo2ApABIAMgEzYCjAEgA0ELOgCAASADQgE3AnggAyAHNgJ0IAMgDDYCcCADKAJsIANB8ABqECkLIBEgCCABIAIQ9gIhAiAAIA9BAXE6ANgFIAMoAsgBIAxBAUEBEFMMIAsgDCACQQFqIgJHDQALCyAQQQFxRQ0WIANBjBQ7AXBBACECIBEgA0HwAGpBjLLAAEEBQQAgA0HsAGpBmLTAABDzAhoMDwsgAyAOOgCcASADIAk2ApgBIAMgEjYClAEgAyAENgJ8IAMgCzYCeCADIAI2AnQgAyAGNgJwIANBADoAgAEgAyANNgKMASADIAwgDWogB2tBAmo2ApABIBEgA0HwAGogA0HsAGpBmLTAABD1AiECDBwLIAgtAAAiBEH9AEYEQEEBIQIMAgsCQCAEQdsARgRAIAAoAswFIAAoAtQFaw0BIAAtAN0FQQFxDQFBACECDAMLQQEhAiAEQSBNDRALIABBAjoA3AUgACAEQd0ARjoA3QUMBwsgACgC4AUhBEEAIQIDQCACIAhqLQAAIAQRBgANASABIAJBAWoiAkcNAAsgASECDA4LIABBADoA3AUMDQsgCUEBRw0LIABBCTYC4AUgAEEBOgDcBUEAIQIMGQtBASECIAAgEiAAKAKoBSAOQQFxIgQbNgKoBSAAQQEgACgCpAUgBBs2AqQFDAsLIAVB4ABHDQkLQcAAIAEgAUHAAE8bIQQgAC0A7AUgAUHAAEtyIQpBACECAkADQCACIAhqLQAAIAVHDQEgBCACQQFqIgJHDQALIAQhAgsgAiAIaiEGQQAhBwJAIAQgAmsiBEUNACAFQeAARyELA0AgCw0BIAYgB2otAABBX3FB2wBrQf8BcUHmAUkNASAEIAdBAWoiB0cNAAsgBCEHCyAEIAdHIgQgCnJBAXFFDQ4CQAJAIAJBAWsOAgELAAsgBAR/IAdBACAGIAdqLQAAQSFJGwVBAAshBSADQQs6AHAgESADQfAAakEBQQAgAiAFaiADQewAakGYtMAAEPMCIQIMFgsgBUEqRw0JIANBATYCeCADQc2mwAA2AnQgA0EKOgBwIBEgA0HwAGpBzabAAEEBQQEgA0HsAGpBmLTAABDzAiECDBULIAAoAqwFQQFHDQAgACgCsAUgDWtBAEoNAQtBASECDAcLIANBjAw7AXAgESADQfAAakHx8cEAQQFBASADQewAakGYtMAAEPMCIQIMEgsgA0EJOgBwIBEgA0HwAGpBpLDAAEEBQQEgA0HsAGpBmLTAABDzAiECDBELIANBCDoAcCARIANB8ABqQbyqwABBAUEBIANB7ABqQZi0wAAQ8wIhAgwQCyAALQDsBSEFAkACQCAAKALoBUEBaiIERQ0AIAQgASABIARLGyICQQFGDQAgAkEBayEHIAhBAWohBkEAIQIDQAJAAkAgAiAGai0AAEEKaw4EAAEBAAELIAJBAWohBCABIAJNDQMgESAGIAIgBCADQewAahD0AiARIAggASAEEPYCIQIMEwsgByACQQFqIgJHDQALCyABIARLIAVyQQFxRQ0JIANBjBY7AXBBACECIBEgA0HwAGpB5LPAAEEBQQAgA0HsAGpBmLTAABDzAhoMAgtBASAEIAFB1LPAABCZAQALIAAoAugFIhAgASABIBBLIgQbIQIgBCAALQDsBSIJciELAkACQAJAIBBFDQBBACETIAAoAqwFQQFzIAAoArAFIA1rQQBMckEBcyEOIAIhB0EAIQZBACEEQQAhBQJ/A0ACQAJAAkACQAJAAkACQAJAAkAgBSAIaiIMLQAAIhJB+wBrDgMAAQIBCyAGQQFqIQYMBwsgB0ECTQ0GIAxBAWotAABB2wBHDQYgDEECai0AAEHBAGtB/wFxQRlLDQYgEkEKaw4EAQYGAgYLIAVBAWohDCAOIAZBAUZyDQNBASEEIAogDCATGyEKIAZBAWshBkEBIRMMBQsgBA0BDAMLIARFDQILQQEMBAsgDCEKDAYLQQAhBAsgBUEBaiEFIAdBAWsiBw0ACyACIQUgCwsgE0UNAA0BCyALRQ0JIANBDDoAcCADQQhBByABIAkgEGpLGzoAcSARIANB8ABqQYS1wABBAUEAIANB7ABqQZi0wAAQ8wIaIAIhBSAAAn8DQEEAIAVFDQEaIAVBAWsiBSAIai0AACIEQSFJDQALIARB3QBGCzoA3QUgAEECOgDcBSAgIAggASACEOwCDBELIABBATYCrAUgACAFIA1qNgKwBQsgASAKQQJrIgJLBEAgESAIQQFqIAIgCiADQewAahD0AiARIAggASAKEPYCIQIMDwtBASAKQQFrIAFB9LTAABCZAQALIABBCTYC4AUgAEEBOgDcBQwOCwJAIAFBA08EQCAILwAAQe/3AnMgCEECai0AAEG/AXNyRQ0BIAVBMUcNAyAILQABQS5HDQMgCC0AAkEgSw0DQQMhB0EBIQZBASEEQQIMBAtBAiEGIAFBAkcNBiAALQDsBQwFC0EDIQIgACAEQQNqNgLUBQsgICAIIAEgAhDsAgwLCyABQQNGDQECfwJAAkAgBUEwaw4CAQAECyAILQABIgJBLUcEQCABQQhJDQQgAkEvRw0EIAgtAAJBMkcNBCAILQADQS1HDQQgCC0ABEExRw0EIAgtAAVBL0cNBCAILQAGQTJHDQQgCC0AB0EhTw0EQQohB0HZq8AAIQRBByEGQQcMAwsgCC0AAkEwRw0DIAgtAANBIU8NA0EKIQdB06vAAAwBCyAILQABQS1HDQIgCC0AAkExRw0CIAgtAANBIU8NAkEKIQdB1qvAAAshBEEDIQZBAwsiAiABSwRAQQAgAiABQaSywAAQmQEACyAAKALIBQ0AIAMgBjYCuAEgAyAENgK0ASADIAc6ALABIBEgA0GwAWogCCACIAIgA0HsAGpBmLTAABDzAiECDAkLQYGAECABIAFBgYAQTxshBiAALQDsBSABQYGAEEtyCwJAAn8CQCAFQTxHDQACQCAILQABIgJBIUYNACACQS9GDQAgAkHfAXFBwQBrQf8BcUEZSw0BCyAIQQFqIQQgAUGABCABQYAESSIKG0EBayEFQQAhAgNAAkACQAJAIAIgBGotAAAiB0EKaw4EAQICAQALIAdBPGsOAwABAAELIAYgAkEBaiIESwRAIAQgCGotAABBPkcNAyACQQJqIQJBACEFQQEMBAsgBCAGQcSzwAAQlQEACyAFIAJBAWoiAkcNAAsgCg0DCyADQSBqIAggBkEBEO8CIAMoAiBBAUcNAQJAAkAgAygCJCICQQFrIgQgBk0EQCAGIARrQQJJDQIgAiAIai0AAEEoRw0CIAQgCGotAABBMWsiBEEMSw0CQQEgBHRBgSFxRQ0CIANBGGogCCAGIAJBAWoiBxDvAiADKAIYQQFHDQQCQCAHIAYgAygCHCIFSwR/IAVBAWohBCACIAVNDQEgBAUgBQsgBkG0s8AAEJkBAAsgByAIaiEHAkACQAJAAkAgBSACa0ECaw4EAAMCAQYLIActAAFBKUcNBSAHLQAAQd8BcUHBAGtB/wFxQRpJDQQMBQsgBy0AAEHQAUcNBCAHLQACQdEBRw0EIActAARBKUYNAwwECyAHLQAAQeIBRw0DIActAAFBmQFHDQMgBy0AA0EpRw0DDAILIActAABB0AFHDQIgBy0AAkEpRg0BDAILIAQgBiAGQaSzwAAQmQEACyADQRBqIAggBiAEEO8CIAMoAhBBAXFFDQIgAygCFCECCyABIAJNDQMgCCACQQFqEO0CIgULIAIgBWoiFCABSw0DIANBvAFqIAAtAO0FIAggFBDKAiAAKALMBSIOIAAoAtQFa0EBaiEJIAAtANgFIRcgACgC0AUhGSADKALEASEKIAMoAsABIQwgAygCvAEhGgRAIBsgA0HsAGpBmLTAABCIAyADIBc6AJwBIAMgCTYCmAEgAyAZNgKUASADQYwGOwGAASADQgE3AnggAyAKNgJ0IAMgDDYCcCADIA42AowBIAMgDiAUajYCkAEgAygCbCADQfAAahApDAgLAkACQAJAIApBAksEQCAMLwAAQf78AXMgDEECai0AAEH+AHNyRQ0DIApBA0sNAQsgDEEBayEEIAohAgNAIAJFDQIgAiAEaiACQQFrIQIsAABBAE4NAAsMCAsgDCgAAEGAgYKEeHENB0EEIAxBA2pBfHEiAiAMayACIAxGGyICIApBBGsiBEkEQANAIAIgDGooAgBBgIGChHhxDQkgAkEEaiICIARJDQALCyAEIAxqKAAAQYCBgoR4cQ0HC0GAgICAeCESIANBgICAgHg2AsgBIAwMBwsgA0ELOgBwIBEgA0HwAGpBAUEAQQAgA0HsAGpBmLTAABDzAhoMBwtBAXFFDQAgA0GMEjsBcEEBIQIgESADQfAAakEBQQBBACADQewAakGYtMAAEPMCGiAAQQo2AuAFIABBAToA3AUgACAAKALMBUEBajYCzAUMBwsgACABQYAIayICQQAgASACTxtBAXYgAWo2AuQFIBwgAWshAiABIBxLDQICQCABRSIEDQAgASAcRg0AIAQNACAeIAIgHmogAfwKAAALIAAoArQFIAAoArgFQQFBARBTIAAgATYCvAUgACAeNgK4BSAAICI2ArQFIAAtAOwFQQFHDQwgA0ENOgBwIAMgA0HcAGo2AtQBIBEgA0HwAGpBAUEAQQAgA0HUAWpBvLTAABDzAhoMDAtBACACIAFB1LTAABCZAQALQQAgFCABQeS0wAAQmQEAC0EAIAIgHEGYocAAEJkBAAsgA0HIAWogDCAKELMDQYCAgIB4IRIgDCADKALIASICQYCAgIB4Rg0AGiADKALQASEKIAIhEiADKALMAQshBkEAIQQCQCAKQQNJDQAgBi8AAEGw2ABzIAZBAmotAABBNXNyRQRAQQEhBAwBCyAKQQNGDQAgBiAKakEEaygAAEGt4LCpA0YhBAsDQAJAIApFDQAgBiENQQAhBQJAA0ACQAJAAkAgBSANai0AACICQSxHBEAgAkEgaw4DAgMCAQsgBEUNAQwCCyACQd8ARw0BCyANIAVBAWoiAmohBiAKIAJrIQpBACETDAILQQEhEyAKIAVBAWoiBUcNAAsgDSEGIAohBQsgDUUNAAJAIAVFBEAgDiEQIAkhCwwBC0EAIQJBACEHA0AgByACIA1qLAAAQb9/SmohByAFIAJBAWoiAkcNAAsgByAJaiELIAUgDmohEAJAIAAoAsgFIhYEQCAAKALEBSEPIANBADYC3AEgA0KAgICAEDcC1AEgD0EIaiECIBZBBXQhBwNAIANB1AFqIhggAkEEaygCACIVIBUgAigCAGoQEiACQSBqIQIgB0EgayIHDQALIBggDSAFIA1qEBICQAJAIAMoAtgBIgcgAygC3AEiAhD7AkUEQCADQQhqIAcgAhD8AiADKAIIIhVFDQIgAygCDCEFIAMgEDYCkAEgAyAVNgKEASADQQo6AIABIANCATcCeCADIAI2AnQgAyAHNgJwIAMgDy0AHDoAnAEgAyAPKQIUNwKUASADIA8oAgw2AowBIAMgBTYCiAEgAygCbCADQfAAahApIABBADYCyAUDQCAPKAIAIA9BBGooAgBBAUEBEFMgD0EgaiEPIBZBAWsiFg0ACwwBCyADQfAAaiAFQQBBAUEBEFggAygCdCEPIAMoAnBBAUYNCiADKAJ4IRUgBQRAIBUgDSAF/AoAAAsgGygCACAWRgRAIBsQSwsgACgCxAUgFkEFdGoiAiAXOgAcIAIgCTYCGCACIBk2AhQgAiAQNgIQIAIgDjYCDCACIAU2AgggAiAVNgIEIAIgDzYCACAAIBZBAWo2AsgFCyADKALUASAHQQFBARBTDAILIBsgA0HsAGpBmLTAABCIAyADKALUASAHQQFBARBTCyANIAUQ+wJFBEAgAyAXOgCIASADIAk2AoQBIAMgGTYCgAEgAyAQNgJ8IAMgDjYCeCADQZi0wAA2AnQgAyADQewAajYCcCADQfAAaiANIAUQhgMMAQsgA0HwAGogBUEAQQFBARBYIAMoAnQhByADKAJwQQFGDQkgAygCeCEPIAUEQCAPIA0gBfwKAAALIAAoAsgFIg0gACgCwAVGBEAgGxBLCyAAKALEBSANQQV0aiICIBc6ABwgAiAJNgIYIAIgGTYCFCACIBA2AhAgAiAONgIMIAIgBTYCCCACIA82AgQgAiAHNgIAIAAgDUEBajYCyAULQQAhFwsgC0EBaiEJIBBBAWohDiATRQ0BCwsgEkGAgICAeEYNACASIAMoAswBQQFBARBTCyARIAggASAUEPYCIQIgGkGAgICAeEYNACAaIAxBAUEBEFMLIAEgAkkNBAsgAiAIaiEIIAEgAmshAQwBCwsgAygCeCEjIA8QZAALIAMoAnghJCAHEGQACyACIAEgAUGstMAAEJkBAAsgA0HgAWokAAtzAQN/IwBBMGsiAiQAIAJBA0ECIAAtADhBAUYgAC0ARCIDIAAoAjBPcSIEGzoALCABIAIQKCAAQgA3AiQgACADIARxOgBEIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwIsIABBADYCPCAAQQA2AhQgAkEwaiQAC4UDAQV/IwBBIGsiAyQAIAEtABAhBiAALQA4IQUCQAJAAkACQCABKAIEIgQgACgCCEYEQCABKAIAIAAoAgQgBBDHAUUNAQsgBQ4DAgEDAQsCQCAGQQFGDQAgBUECRw0AIAAtADpBAXENAwsgBUUNAQsgACACEOYCCyAAQQA2AgggASgCACEFIAAgBBBfIAAoAgghAgJAIARFIgcNACAHDQAgACgCBCACaiAFIAT8CgAACyAAQQI6ADggACACIARqNgIIIAAgBkEBRjoAOgsCQCAEQQZHDQAgASgCACICNQAAIAJBBGozAABCIIaEQtLKzavHjR1SDQAgA0EIaiABKAIIIgIgASgCDCIBEP0CAkACQCADKAIIDQAgAUEBRwRAIANBFGogAiABEP8CDAILIAItAABBP0YNACADQRRqIAJBARD/AgwBCyADQQA2AhwgA0KAgICAEDcCFAsgACgCDCAAKAIQQQFBARBTIAAgAygCHDYCFCAAIAMpAhQ3AgwLIANBIGokAAtcAQF/IwBBMGsiBSQAIABBAzoAOCAALQA/BEAgBUGMGDsBECAFQgE3AgggBSACNgIEIAUgATYCACAFIAP9AAIA/QsCHCAFIAMoAhA2AiwgBCAFECgLIAVBMGokAAvbDQEHfyMAQUBqIgQkAAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AECIIDg4HAQkAAAAAAAAAAAIDBAALIAEtABEhBQwHCyABLQAsIQcCQAJAAkACQCABKAIAIgUgASgCBCIDQfO1wABBERCyA0UEQCAAKAIIIANGBEAgBSAAKAIEIAMQxwFFIQYLIAAtADhBAWsOBAMKAQMCCyAALQA4QQNHDQkgB0EBcQ0JDAMLIAYgB3FFDQIMCAsgBg0HIAUgA0GFtcAAQe4AELIDDQcMAQsgBg0GIAdBAXFFDQAgBSADQYW1wABB7gAQsgMNBgsgBEEBNgI0IARB8a/AADYCMCAEQQE2AiQgBEHwr8AANgIgIAQgAzYCHCAEIAU2AhggBEEBNgIUIARBjLLAADYCECAEIAEpAgg3AiggBEEEaiAEQRBqIgZBBRBaIARBjAQ7ASAgBEIBNwIYIAQgBCgCDDYCFCAEIAQoAggiAzYCECAEIAH9AAIc/QsCLCAEIAEoAiw2AjwgACAGIAIQ6QIgBCgCBCADQQFBARBTDAgLAkACQCAALQA4QQFrDgMACQEJCyAALQA9QQFHDQggAC0APkEBcQ0IIAAgAhDmAgwICyAAKAIoDQcgASgCJCEBIABBADoAPyAAIAE2AjQgAEEEOgA4DAcLIAEtABEiBUEKSw0EQQEgBXRBkwhxDQMgBUECRg0BIAVBA0cNBEEDIQUgAC0AOEECRw0EDAULAkAgAC0AREUEQCAALQA4IgFFDQEgAUEBRw0DIAAoAjANAwwBCyAALQA5IQEgAC0AOCIDBEAgA0EBRw0DIAAoAjBBAUsNAyABQQFxRQ0BDAMLIAFBAXENAgsgACgCLA0BDAULQQIhBSAALQA4QQJHDQIMAwsgBEECOgA8IAIgBEEQahAoDAMLIAAgASACEOcCDAELIAAoAjQhByABKAIkIQYCfwJAAkACQAJAAkACQAJAAkAgAAJ/AkACQAJAAkAgAEEkaiABEOoCDQAgAC0AOCIDQQRHDQJBAyEDIAAoAigNAwJAAkACQAJAAkAgCEEEaw4JAQIFBQMGBAUABQsgBUEHa0H/AXFBAkkNBQwECyAGIAdHDQMgACgCLEUNAyABKAIAIgMgASgCBCIHEOsCRQ0DIAAgAyAHIAFBHGogAhDoAgwECyAALQA/DQIgAEEDOgA4DBALIAAtAD8NASAAQQM6ADhBAQwFCyAALQA/DQAgAEEDOgA4DAULIAAgAhDmAgsgAC0AOCEDCwJAAkAgA0H/AXEOAwECAAILQQMhAwwBC0EBIQMLIAAgAzoAOAJAAkAgCEEEaw4JAAwMDAEHAwwEDAsgAEEBOgA8IANB/wFxQQFHDQsgACgCMCIGQQJJDQQMCwsgACgCKEEBaiIDQX8gAxsLNgIoDAkLAkAgA0H/AXFBA0YNACAAKAIwDQAgACgCLEUNCQsgAEEBOgA/IAAgBjYCNCAAQQQ6ADgMCAsgBUH/AXEiBkELTUEAQQEgBnRBgBdxGw0BIANB/wFxQQFHDQcgACgCMCIGQQJPDQcLIAEoAgAhBSABKAIEIgNBAkYEQCAFLQAAIgdBwQBJDQQgAC0AO0EBcQ0EIAdByABLDQQgAC0APUEBcUUNBAwFCyADQQNLDQIMAwsgA0H/AXFBAUsNBSAAQQM6ADgMBQsgACAAKAIoIgMgA0EAR2s2AigMBAsgBS0AAEE5a0H/AXFB+AFJDQAgAC0AO0EBcUUNAQsgBSADEOsCDAELQQALIQcgACAFIAMQ+QIgAC0APnIiCToAPgJAIAdFDQAgAC0APUEBRgRAIAkgAC0AO3FBAXFFDQELIABBAzoAOAsgACAGIAdqNgIwA0ACQCADIgZFDQAgBS0AACIHQTBrQf8BcUEKSQ0AIANBAWshAyAFQQFqIQUgB0FfcUHBAGtB/wFxQRpPDQELCyAAIAAtAD0gBkEAR3I6AD0LAkAgAC0AOUEBRgRAIAAoAiQhBQwBCyAAQQE6ADkgACABKAIcIgU2AiQLAkAgACgCQCABKAIgIgMgBWtPDQAgBEGMFjsBICAEQgE3AhggBCAB/QACHP0LAiwgBCABKAIsNgI8IAQgASkCADcCECACIARBEGoQKCAAIAM2AiQgAC0AOEEBSw0AIABBAzoAOAsCQAJAAkAgCEECaw4CAgEACyAAQQA6ADsMAQsgASgCGCEGIAEoAhQhAyAAQQE6ADsCQCAALQA4QQNHBEAgBkUNAiADRQ0CIAAoAihFDQEMAgsgA0UNASAAKAIoDQEgBkEARyADIAAoAixrQQNJckUNAQsgACADNgIsCyACIAEQKAsgBEFAayQAC3gBAX8CQAJAAn8CQAJAAkAgAC0AFEEBaw4EAgUAAQULIAAoAgQNBCAAKAIIQQFLDAILIAEtACwNAgwDCyAALQAaQQFzC0EBcUUNASABLQAsQQFxRQ0BCyABLQAQQQNHDQAgASgCFEEBRw0AIAEoAhhBAkkhAgsgAgvLAwEHfyMAQRBrIgYkAAJAAkACQANAIAEgAkYEQCABQQNJDQIgAC8AAEHP2gBzIABBAmotAABBzwBzcg0CDAMLIAAgAmotAAAiA0Exa0EITwRAIAJBAWohAiADQfgARw0BCwsgAUEDTwRAIAAvAABBz9oAcyAAQQJqLQAAQc8Ac3JFDQILIAAgARCHAg0BCyAGQQhqIAAgARCIAiAGKAIIDQADQCAAIQRBACEDQQEhB0EAIQICQCABRQ0AAkADQAJAIAIgBGosAAAiAEEASA0AIABBOmtB/wFxQfUBSw0AIABB3wBxQdsAa0H/AXFB5gFJDQILIAEgAkEBaiICRw0ACyAEIQAgASIDIQIMAQsgBCACQQFqIgNqIQAgASADayEDQQAhBwsgAyEBQQAhAwJ/A0AgAiADRgRAQQAgAkEDSQ0CGiAELwAAQc/aAHMgBEECai0AAEHPAHNyRQwCCyADIARqLQAAIghBMWtBCE8EQCADQQFqIQMgCEH4AEcNAQsLAkAgAkEDSQ0AIAQvAABBz9oAcyAEQQJqLQAAQc8Ac3INAEEBDAELIAQgAhCHAgsgBWohBSAHRQ0ACwwBC0EBIQULIAZBEGokACAFC6ACAQp/IAMEQEEAIANrIQxBACACayENIAJBAWohCiAAKAIEIQZBfyEEIAIhCCAAKAIAIgkhCwNAAkACQAJAAkAgBCANaiIHBEAgASAEaiEFIAhBAU0EQCAHQX9GDQMgBUEBai0AACEHDAILIAVBAWotAAAiB0ENRw0BIAVBAmotAABBCkcNAyAAIAQgCWpBAmo2AgAMBAsgA0EBayIAIAogACAKSRsgAiACQZSzwAAQmQEACyAHQQprDgQBAAABAAsgACAEIAlqQQJqNgIADAELIABBAToADCAAIAQgCWpBAmoiBTYCCCAAIAZBAWoiBkF/IAYbIgY2AgQgACAFNgIACyALQQFqIQsgCEEBayEIIAwgBEEBaiIEakF/Rw0ACwsLpAEBA38CQCABQQJJDQAgACABaiICQQFrLQAAQTtHDQACQCACQQJrLQAAIgJBI0YNACACQTBrQf8BcUEKSQ0AIAJB3wFxQcEAa0H/AXFBGUsNAQsgAEEDayECA0AgAUECRg0BIAEgAmotAAAiAEEwayABQQFrIQEgAEEjRg0AQf8BcUEKSQ0AIABB3wFxQcEAa0H/AXFBGkkNAAsgAEEmRiEDCyADC2gBAX9BASEBAkAgAEH/AXEiAEEhSQ0AQQAhAQJAIABB2gBNBEAgAEEkayIAQRhLDQJBASAAdEHxgIAMcQ0BDAILAkAgAEH7AGsOAwECAQALIABB4ABGDQAgAEHbAEcNAQtBASEBCyABC2EBAn8CQCACIANJDQAgAiADRg0AIAIgA2shBSABIANqIQFBACECAkADQCABIAJqLQAAEO4CDQEgBSACQQFqIgJHDQALDAELIAIgA2ohBUEBIQQLIAAgBTYCBCAAIAQ2AgALEwAgAEH/AXEiAEEKRiAAQQ1GcgurAgEGfwJAAkAgAiADQQFqIgVJDQAgAiAFayIGRQ0AIAJBAmshCkEBIQkDQAJAIAEgBSIHaiIILQAAIgVBCmsOBAMAAAMACwJAAkACQCAFQdwARiAGQQFHcUUEQCAHIQYgBUEiRw0CAkAgAiADQQJqIghJDQAgAiAIRg0AIAogA2shAyABIAhqIQZBACEFA0AgBSAGai0AAEEgSw0DIAMgBUEBaiIFRw0ACwsgByEGIAQNAgwFCyAILQABIgVB3ABHBEAgByEGIAVBIkcNAgsgA0ECaiEGDAELIAchBiABIAUgCGoiA2otAABB3QBGDQELIAIgBkEBaiIFSQ0CIAYhAyACIAVrIgZFDQIMAQsLIANBAWohBwwBC0EAIQkLIAAgBzYCBCAAIAk2AgALqysCFX8CfiMAQUBqIg0kACAFQfQAaiERIAVBgAFqIRMgBUGIAmohFyAFQaABaiEYIAMoAgAgAmoiDkECaiEZIAVBDGohGgNAIAMoAgQhDwJAIAIiFEUEQEEAIQIMAQsgFCEJA0ACQCABLQAAQdsARw0AIAlBCUgNACAJQQFrIQwgAUEBaiELIAFBA2ohCiAJQQtrIQIgCUEJayEHQQAhBgNAQsCBg4aMmLDgQCABIAZqQQFqKQAAIhtC3779+vXr16/fAIMiHH0gHEKlypSp0qTJkiV8hCAbhEKAgYKEiJCgwIB/g3oiG0LAAFoEQCAMIAZBCGoiBkkNAiAKQQhqIQogAkEIayECIAdBCEkgB0EIayEHRQ0BDAILCyAMIBunQQN2IgcgBnIiCEkNACAMIAhrIhBBAkkNACAIIAtqIhYtAABBIEcNACAWLQABQSJHDQAgEEECayIQQQhJDQAgFkECaiEVIAcgCmohCiACIAdrIQJBACEHA0BCn7/+/Pnz58+ffyAHIApqKQAAIhxC//79+/fv37//AIMiG30gG0KBgoSIkKDAgAF8hCAbQqTIkKHChImSJHxC3Lnz5s2bt+5cIBt9g4QgG0LevPny5cuXr94AfEKixYqVqtSo0aJ/IBt9g4QgHIRCgIGChIiQoMCAf4N6IhtCwABaBEAgECAHQQhqIgdJDQIgAkEISSACQQhrIQJFDQEMAgsLIBAgG6dBA3YgB3IiAkkNACAQIAJrIhJBAkkNACACIBVqIgotAABBIkcNACAKLQABQd0ARw0AIAZB/wFLDQAgCEUNACAEKAIIIAhGBEAgCyAEKAIEIAgQxwFFDQELAkACQAJAIAhBBkcEQCAELQA4IQYMAQsgBC0AOCEGIAs1AAAgC0EEajMAAEIghoRC0srNq8eNHVENAQsgBkH/AXFBAkcNAgwBCyAGQf8BcUECRw0BIBUgAhD6AkUNAQsgBCgCFA0AIAQoAkAgGSASIAQoAiRqa0kNACANIBA2AiwgDSAVNgIoIA0gAjYCJCANIBU2AiAgDSALrSAMrUIghoQ3AhggDSAINgIUIA0gCzYCECAFLQCYAQ0AIAUoAugBIgwgBUEIaigCAE8NACAaKAIAIAIgCGpJDQAgCEEDRgRAQQAhBgNAIAZBA0YNAiAGIAtqIQIgBkHOpsAAaiEHIAZBAWohBkEgQQAgAi0AACICQcEAa0H/AXFBGkkbIAJyQf8BcUEgQQAgBy0AACICQcEAa0H/AXFBGkkbIAJyQf8BcUYNAAsLIAhBB0YEQEEAIQYDQCAGQQdGDQIgBiALaiECIAZB0abAAGohByAGQQFqIQZBIEEAIAItAAAiAkHBAGtB/wFxQRpJGyACckH/AXFBIEEAIActAAAiAkHBAGtB/wFxQRpJGyACckH/AXFGDQALC0EAIQIgCEECTwRAIAstAAAgFkEBay0AAEEQdCAIQRh0cnIgCyAIQQF2ai0AAEEIdHIhAgsCQCAFKQPgASACQbHz3fF5bEEadq2IQgGDUA0AIAUoAoACIgZFDQAgBkEDdCEHIAUoAvwBIQYDQAJAIAYoAgAgAkcNACANQQhqIAUoAvABIAUoAvQBIAZBBGooAgAQ2wIgDSgCDCAIRw0AIA0oAgggCyAIEMcBRQ0DCyAGQQhqIQYgB0EIayIHDQALCyAKQQJqIQEgBSAMQQFqNgLoASAYIA1BEGogDUEgahDZAkEAIQIgA0EAOgAMIBJBAmsiCUUNAgJAAn8gAS0AACIGQQpGBEBBAyEHQX0MAQsgBkEgRgRAIBJBA2shCSAKQQNqIQEMAgsgCUEBRg0BIAZBDUcNASAKLQADQQpHDQFBBCEHQXwLIQYgA0EBOgAMIAMgDiAGIBJqIglrIgE2AgggAyAPQQFqIgZBfyAGGyIPNgIEIAMgATYCACAHIApqIQELIAkNAQwCCwsgCSECCwJAAkACQAJAAkADQAJAQQAhDAJAAkACQAJAAkACQAJAAkACQCACQQRJDQACQCABLQAAQTBrIghB/wFxIgZBCUsNACACAn9BAiABLQABIglBLkYNABogCUEwayIKQf8BcUEKTw0BIAEtAAIiB0EuRgRAIAhBCmwgCmpB/wFxIQZBAwwBCyAHQTBrQf8BcSIIQQlLDQEgAS0AA0EuRw0BIAggCUEKbEEgakH+AXFqIAZB5ABsaiEGQQQLIgdrIgpFDQBBASELAkAgASAHaiIILQAAIglBIUkNACAJQd8BcUHBAGtB/wFxQRpJDQAgCkEBRg0BIAlBLkcNASAILQABQS5HDQEgCkECayIKRQ0BQQAhCyAIQQJqIggtAAAiCUEhSQ0AIAlB3wFxQcEAa0H/AXFBGUsNAQsgCyAGQQJJcQ0AIAZFDQAgBC0AOEEDRw0AIAQoAhQNACAEKAJAIA4gCiAEKAIkamtJDQACQAJAAkAgBS0AoARBAWsOBQADAwMBAwsCQCALBEAgBSgCqAQNASAFLQCiAkEHRg0EIAUoAvwDIglFDQQgBiAJa0EBSw0EIAUgBjYC/AMMAQsgBS0A/gJFDQMgBS0AogJBB0YNAwsgBUEBNgKUAyAFIAUoAogBNgKYAwwBCyAFLQCZAUEBRw0BCyAEKAIoRQRAIAQgBjYCLAsgA0EAOgAMAkAgCC0AACIBQQpGBEBBfyEGQQEhBwwBCyABQSBGBEAgCkEBayECIAhBAWohAQwCCwJAIApBAUYNACABQQ1HDQAgCC0AAUEKRw0AQX4hBkECIQcMAQsgCiECIAghAQwBCyADQQE6AAwgAyAOIAYgCmoiAmsiATYCCCADIA9BAWoiBkF/IAYbIg82AgQgAyABNgIAIAcgCGohAQsgAkEISQ0AIAEtAAAiB0HBAEkNDSABKQAAIhtC//79+/fv37//AINC3779+vXr16/fAHwgG4RCf4VCgIGChIiQoMCAf4N6IhunQQN2IglFDQEgG0LAAFoNASAELQA4QQNHDQEgBCgCFA0BIAQoAkAgDiACIAlrIgYgBCgCJGprSQ0BAkACQAJAIAUtAKAEQQFrDgUABAQEAQQLIAUtALgEQRJrQf8BcUHuAUsNAyAXIAEgCSATEN0CRQ0DDAELIAEgCRDRAkUNAgsgASAJaiEBQQAhAiADQQA6AAwgBEEBOgA8IAZFDQ9BASEMAkAgAS0AACICQQpGBEBBfyEHQQEhCgwBCyACQSBGBEAgBkEBayECIAFBAWohAQwCCwJAIAZBAUYNACACQQ1HDQAgAS0AASIHQQpGBEBBfiEHQQIhCgwCCyAGIQIgAS0AAEH7AEcNCgwECyAGIQIMAQsgA0EBOgAMIAMgDiAGIAdqIgJrIgY2AgggAyAPQQFqIglBfyAJGyIPNgIEIAMgBjYCACABIApqIQELIAJBAUsNACACDQJBACECDAYLIAEtAABB+wBHDQMgAS0AASEHIAIhBgsgB0H/AXFBIEcEQCAGIQIMAgsgBkECayELIAFBAmohCCAGIQIMAwtBASECIAEtAABB+wBHDQMLIAJBAWshCyABQQFqIQgMAQsgAiEGIAwNAgwFCyALQQhJDQAgC0EIayEHQQAhBgNAQp+//vz58+fPn38gBiAIaikAACIbQv/+/fv379+//wCDIhx9IBxChYqUqNCgwYIFfIQgG4RCgIGChIiQoMCAf4N6IhtCwABaBEAgCyAGQQhqIgZJDQIgB0EISSAHQQhrIQdFDQEMAgsLIBunQQN2IAZyIgYgC0sNACAGIAtGDQAgBiAIaiIHLQAAQf0ARw0AIAZFDQAgCCAGIglBAWsiCmotAABBIEYEQCAKIglFDQELIAgtAABBIEYNACAIIAlqIgpBAWsiEEUNACAQLQAAQSBGDQAgBC0AOEEDRw0AIAQoAhQNACAEKAJAIA4gCyAGQX9zaiIGIAQoAiRqa0kNAAJAAkAgBS0AoARBAWsOBQACAgIBAgsgBS0AmQENACAFLQCYAUEBcQ0AAkAgCUEhSSALQSBPcUUEQCARIAggChASIAUoAnwhAgwBCyANIAj9AAAQ/QsDMCANIAj9AAAA/QsDICAFKAJ8IQEgEUEgEF8gBSgCfCICIAUoAnhqIgggDf0AAzD9CwAQIAggDf0AAyD9CwAAIAUgASAJaiIBIAJBIGoiAiABIAJJGyICNgJ8CyARKAIAIAJGBEAgERATCyAFKAJ4IAJqQQA6AAAgBSACQQFqNgJ8IAUoAogBIgEgBSgCgAFGBEAgExBMCyAFKAKEASABQQF0akGCgAI7AQAgBSABQQFqNgKIAQsgB0EBaiEBQQAhAiADQQA6AAwgBkUNCAJAIAEtAAAiAkEKRgRAQX8hAkECIQEMAQsgAkEgRgRAIAZBAWshAiAHQQJqIQEMAgsCQCAGQQFGDQAgAkENRw0AIActAAJBCkcNAEF+IQJBAyEBDAELIAYhAiAMRQ0FDAILIANBAToADCADIA4gAiAGaiICayIGNgIIIAMgD0EBaiIJQX8gCRsiDzYCBCADIAY2AgAgASAHaiEBCyAMRQ0BC0EAIQwCQAJ/AkACQAJAAkACQCACQQRJDQACQCABLQAAQTBrIghB/wFxIgZBCUsNACACAn9BAiABLQABIglBLkYNABogCUEwayIKQf8BcUEKTw0BIAEtAAIiB0EuRgRAIAhBCmwgCmpB/wFxIQZBAwwBCyAHQTBrQf8BcSIIQQlLDQEgAS0AA0EuRw0BIAggCUEKbEEgakH+AXFqIAZB5ABsaiEGQQQLIgdrIgpFDQBBASELAkAgASAHaiIILQAAIglBIUkNACAJQd8BcUHBAGtB/wFxQRpJDQAgCkEBRg0BIAlBLkcNASAILQABQS5HDQEgCkECayIKRQ0BQQAhCyAIQQJqIggtAAAiCUEhSQ0AIAlB3wFxQcEAa0H/AXFBGUsNAQsgCyAGQQJJcQ0AIAZFDQAgBC0AOEEDRw0AIAQoAhQNACAEKAJAIA4gCiAEKAIkamtJDQACQAJAAkAgBS0AoARBAWsOBQADAwMBAwsCQCALBEAgBSgCqAQNASAFLQCiAkEHRg0EIAUoAvwDIglFDQQgBiAJa0EBSw0EIAUgBjYC/AMMAQsgBS0A/gJFDQMgBS0AogJBB0YNAwsgBUEBNgKUAyAFIAUoAogBNgKYAwwBCyAFLQCZAUEBRw0BCyAEKAIoRQRAIAQgBjYCLAsgA0EAOgAMAkAgCC0AACIBQQpGBEBBfyEGQQEhBwwBCyABQSBGBEAgCkEBayECIAhBAWohAQwCCwJAIApBAUYNACABQQ1HDQAgCC0AAUEKRw0AQX4hBkECIQcMAQsgCiECIAghAQwBCyADQQE6AAwgAyAOIAYgCmoiAmsiATYCCCADIA9BAWoiBkF/IAYbIg82AgQgAyABNgIAIAcgCGohAQsgAkEISQ0AIAEtAAAiB0HBAEkNCyABKQAAIhtC//79+/fv37//AINC3779+vXr16/fAHwgG4RCf4VCgIGChIiQoMCAf4N6IhunQQN2IglFDQEgG0LAAFoNASAELQA4QQNHDQEgBCgCFA0BIAQoAkAgDiACIAlrIgYgBCgCJGprSQ0BAkACQAJAIAUtAKAEQQFrDgUABAQEAQQLIAUtALgEQRJrQf8BcUHuAUsNAyAXIAEgCSATEN0CRQ0DDAELIAEgCRDRAkUNAgsgASAJaiEBQQAhAiADQQA6AAwgBEEBOgA8IAZFDQhBASEMAkAgAS0AACICQQpGBEBBfyEHQQEhCgwBCyACQSBGBEAgBkEBayECIAFBAWohAQwCCwJAIAZBAUYNACACQQ1HDQAgAS0AASIHQQpGBEBBfiEHQQIhCgwCCyAGIQIgAS0AAEH7AEcNCgwECyAGIQIMAQsgA0EBOgAMIAMgDiAGIAdqIgJrIgY2AgggAyAPQQFqIglBfyAJGyIPNgIEIAMgBjYCACABIApqIQELIAJBAUsNACACDQJBACECDAULIAEtAABB+wBGBEAgAS0AASEHIAIhBgwBCyACIQYgDA0GDAcLIAdB/wFxQSBHBEAgBiECDAILIAZBAmshCyAGIQIgAUECagwCC0EBIQIgAS0AAEH7AEcNAgsgAkEBayELIAFBAWoLIQggC0EISQ0AIAtBCGshB0EAIQYDQEKfv/78+fPnz59/IAYgCGopAAAiG0L//v379+/fv/8AgyIcfSAcQoWKlKjQoMGCBXyEIBuEQoCBgoSIkKDAgH+DeiIbQsAAWgRAIAsgBkEIaiIGSQ0CIAdBCEkgB0EIayEHRQ0BDAILCyAbp0EDdiAGciIGIAtLDQAgBiALRg0AIAYgCGoiBy0AAEH9AEcNACAGRQ0AIAggBiIJQQFrIgpqLQAAQSBGBEAgCiIJRQ0BCyAILQAAQSBGDQAgCCAJaiIKQQFrIhBFDQAgEC0AAEEgRg0AIAQtADhBA0cNACAEKAIUDQAgBCgCQCAOIAsgBkF/c2oiBiAEKAIkamtJDQACQAJAIAUtAKAEQQFrDgUAAgICAQILIAUtAJkBDQAgBS0AmAFBAXENAAJAIAlBIUkgC0EgT3FFBEAgESAIIAoQEiAFKAJ8IQIMAQsgDSAI/QAAEP0LAzAgDSAI/QAAAP0LAyAgBSgCfCEBIBFBIBBfIAUoAnwiAiAFKAJ4aiIIIA39AAMw/QsAECAIIA39AAMg/QsAACAFIAEgCWoiASACQSBqIgIgASACSRsiAjYCfAsgESgCACACRgRAIBEQEwsgBSgCeCACakEAOgAAIAUgAkEBajYCfCAFKAKIASIBIAUoAoABRgRAIBMQTAsgBSgChAEgAUEBdGpBgoACOwEAIAUgAUEBajYCiAELIAdBAWohASADQQA6AAwgBkUEQEEAIQIgDA0DDAgLAkAgAS0AACICQQpGBEBBfyECQQIhAQwBCyACQSBGBEAgBkEBayECIAdBAmohAQwCCwJAIAZBAUYNACACQQ1HDQAgBy0AAkEKRw0AQX4hAkEDIQEMAQsgBiECIAwNAwwECyADQQE6AAwgAyAOIAIgBmoiAmsiBjYCCCADIA9BAWoiCUF/IAkbIg82AgQgAyAGNgIAIAEgB2ohAQsgDA0BCwsgAkUNASACIQYLIAEtAAAhBwwCC0EAIQIMAgsgAiEGCwJAIAdB/wFxIgJBCkYEQEF/IQdBASEKDAELIAJBIEYEQCAGQQFrIQIgAUEBaiEBDAILAkAgBkEBRg0AIAJBDUcNACABLQABQQpHDQBBfiEHQQIhCgwBCyAGIQIMAQsgA0EBOgAMIAMgDiAGIAdqIgJrIgY2AgggAyAGNgIAIAMgAygCBEEBaiIGQX8gBhs2AgQgASAKaiEBCyACIBRHDQALIAMgDiAUazYCACAAIBQ2AgQgACABNgIAIA1BQGskAAuCAQEBfyMAQTBrIgckACAHQgE3AgggByADNgIEIAcgAjYCACAHIAEpAgA3AhAgByABKAIINgIYIAcgAC0ANDoALCAHIAAoAiw2AiQgByAAKAIoIgE2AhwgByABIARqNgIgIAcgASAAKAIwa0EBajYCKCAAIAcgBSAGEPUCIAdBMGokAAvlAwEJfyMAQUBqIgUkACAALQA0IQsgACgCLCEKIAAoAjAhByAAKAIoIQkgBUEQaiIGIAAtAEkgASACEMoCIAkgB2sgBUEEaiAGEEkgBSgCCCEHAkAgBSgCDCICRQRAQQAhAgwBC0EAIQEDQCABIAdqIgYtAABFBEAgBkEgOgAACyACIAFBAWoiAUcNAAsgACgCAEEBRw0AIAAoAgQgCkcNAEEAIQYDQCAHIAhqIg0tAAAhAQJAIAZFBEAgAUEKRiABQQ1GciEGDAELAkAgAUE+RgRAQSAhASANQSA6AAAMAQsgAUEKRiABQQ1GciEGIAFBCmsOBAEAAAEACyABQSFJIQYLIAIgCEEBaiIIRw0ACwsgAyAJaiEDQQFqIQYCQAJAAkADQCACIgFFDQEgAUEBayICIAdqLQAAQSFJDQALQQAhAgNAIAIgB2oiCC0AAEEgSw0CIAEgAkEBaiICRw0ACwsgAEEcaiAEQZi0wAAQiAMMAQsgAEEcaiAEQZi0wAAQiAMgBSALOgA8IAUgBjYCOCAFIAo2AjQgBSADNgIwIAUgCTYCLCAFQQI6ACAgBUIBNwIYIAUgASACazYCFCAFIAg2AhAgBCgCACAFQRBqECkLIAUoAgQgB0EBQQEQUyAFQUBrJAALVQEBfyMAQTBrIgQkACAAQRxqIAIgAxCIAyAEIAFBMPwKAAAgAiAEIAMoAhARAQAgAEEAOgA0IAAgASgCICIANgIoIAEoAhwhASAEQTBqJAAgACABawulAwEEfyMAQRBrIgYkACAAQShqIAEgAiADEOwCIABBADoANCACIANPBEAgAUEBayEEIAMhAgJ/A0BBACACRQ0BGiACIARqIQUgAkEBayECAkAgBS0AAEEKaw4EAAEBAAELCyACQQFqCyICIAFqIQQCQAJAIAMgAmsiB0EDTQRAIAIgA2shAiABIANqQQFrIQUDQCACRQ0DIAJBAWohAiAFLAAAIAVBAWshBUEATg0ACwwBCyAEKAAAQYCBgoR4cQ0AQQQgBEEDakF8cSIBIARrIAEgBEYbIgIgB0EEayIBSQRAA0AgAiAEaigCAEGAgYKEeHENAiACQQRqIgIgAUkNAAsLIAEgBGooAABBgIGChHhxRQ0BCyAGQQRqIAAtAEkgBCAHEMoCIAYoAgghAUEAIQUgBigCDCIEBEAgASECA0AgBSACLAAAQb9/SmohBSACQQFqIQIgBEEBayIEDQALCyAAIAAoAjAgByAFa2o2AjAgBigCBCIAQYCAgIB4Rg0AIAAgAUEBQQEQUwsgBkEQaiQAIAMPC0EAIAMgAkGItMAAEJkBAAsLACAAKAIAIAEQKQuEAQECfyMAQRBrIgIkACACIAE2AgwgAiAANgIIAn8DQAJAIAFFBEBBECEBA0AgAigCDARAIAIgAkEIahD+AiACLQAARQ0DCyABQQFrIgENAAsgAigCDEUMAwsgAUEBayEBIAAtAAAgAEEBaiEAQTBrQf8BcUEKTw0BCwtBAAsgAkEQaiQAC+wCAQd/IwBBEGsiBSQAIAAgAWohCAJAA0AgASACRwRAIAVBCGpBIEEAIAAgAmotAAAiBEHBAGtB/wFxQRpJGyAEckGTtsAAQQ8QmgEgAkEBaiECIAUoAghBAUYNAQwCCwsCQCABRQ0AIAAhBCABIQcDQEEAIQICQANAIAIgBGotAABBL0cEQEEBIQMgBCACQQFqIgJqIAhHDQEMAgsLIAQgB2ohCEEAIQMgBiACQQBHaiEGIAQgAkEBaiICaiEEIAcgAmsiBw0BCwsgAyAGakEIRw0AIAFBK0cEQEEBIQMMAgsgACkAAELy3ImLt82Yt/IAhSAAQRBqKQAAQvDe4PmC54ucL4WEIABBG2opAABC0KDBgoWKlKgvhYQgACkACEKv4MGDh46cuPAAhSAAQRhqKQAAQrjewIKFipSo0ACFhCAAQSNqKQAAQtKciYq1yZCn0gCFhIRCAFIhAwwBC0EAIQMLIAVBEGokACADC6sBAQF/AkACQAJAAkAgAUEBaw4HAgMAAwMDAQMLAkACQCAALQAAQTBrDgIBAAQLIAAtAAFBLUcNAyAALQACQTBGIQIMAwsgAC0AAUEtRw0CIAAtAAJBMUYPCyAALQAAQTFHDQEgAC0AAUEvRw0BIAAtAAJBMkcNASAALQADQS1HDQEgAC0ABEExRw0BIAAtAAVBL0cNASAALQAGQTJGDwsgAC0AAEEqRg8LIAILcQEDfwJAIAFFDQAgACABQQFrIgNqLQAAIgRBOkcgBEEtR3FFBEAgAyEBCwJAAkACQCABQQFrDgMAAwEDCyAALQAAQf4BcUEwRw0CDAELIAAtAAJBMmsOBAABAQABCyAAIAFBhLbAAEEPELIDIQILIAILrgIBA38CQANAIAIgA0YNASABIANqIANBAWohAy0AAEEqayIEQRBLDQBBASAEdEGpgARxRQ0ACwJAIAJBA0cEQCACQQNJDQEgAS8AAEHP2gBzIAFBAmotAABBzwBzcg0BDAILIAEvAAAiBCABQQJqIgMtAABBEHRyQbDawAFGDQEgBEHP2gBzIAMtAABBzwBzckUNAQtB4H4hAwNAIAIgA0GwucAAaigCAEYEQCADQay5wABqKAIAIgUgASACEMcBRQ0CCyADQRBqIgMNAAtBACEFQQAhBANAIAQiA0GgAUYNASADQRBqIQQgASACIANBlLjAAGooAgAgA0GYuMAAaigCABCyA0UNAAsgA0GMuMAAaiIBKAIEIQIgASgCACEFCyAAIAI2AgQgACAFNgIAC3wBAn8jAEEgayIDJAAgA0EIaiABIAIQ/AICQCADKAIIIgQEQCADKAIMIQIMAQsgA0EUaiABIAIQ/wIgAyADKAIYIgEgAygCHBD8AiADKAIEIQIgAygCACEEIAMoAhQgAUEBQQEQUwsgACAENgIAIAAgAjYCBCADQSBqJAALsgEBBn8CQCABKAIEIgRFDQAgASgCACIFLQAAIgZB+wBrQf8BcUHlAUsNAAJAA0ACQCACQby7wABqKAIAIgNFDQAgAkG4u8AAaigCACIHLQAAIAZHDQAgAyAESw0AIAUgByADEMcBRQ0CCyACQQxqIgJBpAZHDQALQQAhAgwBCyABIAQgA2s2AgQgASADIAVqNgIAIAJBwLvAAGotAAAhA0EBIQILIAAgAzoAASAAIAI6AAAL5gEBBX8jAEEQayIDJAAgA0EEaiIEIAEgAhCbAUEAIQIgBEEBIAMoAgggAygCBCIBG0EAIAMoAgwgARsQswMgAygCCCEFIAMoAgQhBwJAIAMoAgwiAUUNAANAIAJBAWohBCACIAVqIgYtAABBIEYEQCABIARNDQIgAkF/cyABaiEEIAZBAWohAQNAIAEtAAAiBkEgRwRAIAIgBWogBjoAACACQQFqIQILIAFBAWohASAEQQFrIgQNAAsMAgsgBCICIAFHDQALIAEhAgsgACACNgIIIAAgBTYCBCAAIAc2AgAgA0EQaiQAC1AAAn9BASAAQTBrQf8BcUEKSQ0AGkEBIABBX3FBwQBrQf8BcUEaSQ0AGkEAIABBI2siAEH/AXFBPEsNABpCgYqApICAgIAQIACtiKcLQQFxC7sBAQN/AkAgAgRAA0ACQAJAIAEtAAAiA0EhTwRAIAJBAUYiBA0BIANBwgFHDQEgAS0AAUGgAUcNASACQQJrIQIgAUECaiEBDAILIAJBAWshAiABQQFqIQEMAQsgASACQQFrIgNqLQAAIgVBIUkEQCADIQIMAQsCQCAEDQAgBUGgAUcNACACIgNBAmsiAiABai0AAEHCAUcNBAwBCyACIQMMAwsgAg0ACwtBACEDCyAAIAM2AgQgACABNgIAC+gCAQd/IwBBEGsiAyQAIANCgICAgBA3AgRBASEHAkADQAJAIAMgBDYCDAJAAkACQCACQQFNBEAgAkUNASABLQAAIQUMAgsgAS0AACIFQdwARw0BAkAgAS0AASIFQSJGDQAgBUHcAEYNACABQQFqIQEgAkEBayECQdwAIQUMAwsgAkECayECIAFBAmohAQwCCyAAIAMoAgw2AgggACADKQIENwIADAQLIAJBAWshAiABQQFqIQEgBUEiRw0AQSIhBSAEQQJJDQAgBCAHaiIGQQFrLQAAQSBHDQAgBkECay0AABCAA0UNACAHQQNrIQkgBCEGA0AgBkECRg0BIAYgCWogBkEBayEGLQAAIggQgAMNAAsgCEHbAEYNAQsgAygCBCAERgRAIANBBGoQEyADKAIIIQcLIAQgB2ogBToAACAEQQFqIQQMAQsLIABBgICAgHg2AgAgAygCBCAHQQFBARBTCyADQRBqJAALfgECfyAAIAEoAgAiBDYCACAAIAEoAgg2AgggACABKAIMIgU2AgwgACABLQAQOgAQIAAgAyAEaiIENgIEQQAhACADBEADQCAAIAIsAABBv39KaiEAIAJBAWohAiADQQFrIgMNAAsLIAFBADoAECABIAQ2AgAgASAAIAVqNgIMC4kJAQd/IwBBMGsiBCQAAkACQAJAAkACQCABIAIQ+AJFBEAgAkUNBCABQQFrIQggAiEDAkADQCADQQFrIQYgAyAIai0AACIFQT9HIAVBIUdxDQEgBiIDDQALQQAhCAwFC0EBIQggA0ECSQ0EIAVBzgBHBEAgAyEIDAULIAEgA0ECayIIai0AACIFQSFrIgdBHk0NAQwCCyAAIAEgAhCHAwwEC0EBIAd0QYGIgIAEcQ0BCyAFQc8ARg0AIAVB1ABGDQEgAyEIIAVBMmtB/wFxQQVLDQELIAYhCAsgBEEkaiABIAgQmwFBASAEKAIoIAQoAiQiAxsiCEEAIAQoAiwgAxtqIQYCQAJAAkACQANAIAYiBSAIRgRAQQAhBQwCCyAFQQFrIgYsAAAiA0EASARAIANBP3ECfyAFQQJrIgYtAAAiB8AiCUFATgRAIAdBH3EMAQsgCUE/cQJ/IAVBA2siBi0AACIHwCIDQUBOBEAgB0EPcQwBCyADQT9xIAVBBGsiBi0AAEEHcUEGdHILQQZ0cgtBBnRyIQMLAkAgA0Ewa0EKSQ0AIANB3///AHFBwQBrQRpJDQAgA0EpRg0AIANBkAhrQcAASQ0AIANB1MwAa0ELSw0BCwsgBSAIayIFIAJLDQELIAEgBWohBkEAIQMCQCACIAVrIgdFDQADQCADIAZqLQAAQS5HDQEgByADQQFqIgNHDQALIAchAwsgAyAGaiEGIAcgA2siB0UNAQNAIAYtAABBCHJBK0cNAyAGIAcQ+AINAyAGQQFqIQYgB0EBayIHDQALDAELIAUgAiACQbSywAAQmQEAC0EAIQcLIAQgBzYCGCAEIAY2AhQCQAJAAkACQAJAAkAgBiAHEPgCRQRAQQAhBQJAIAJFDQAgAUEBayEIIAIhAwNAIAMgCGotAAAiBkE/RyAGQSFHcUUEQCADQQFrIgMNAQwCCwsgAiADSQ0CIAMhBQsgBCACIAVrIgc2AhggBCABIAVqIgY2AhQgASEICwJAIAVFDQBBACEDAkADQCADIAVHBEAgAyAIaiADQQFqIQMtAABBMGtB/wFxQQpPDQEMAgsLIAggBUHXucAAQSoQsgMNAQsCQAJAIAIgBU0EQCAEQQQ6ACQMAQsgASAFai0AACAEQQQ6ACRBLkYNAQsgAiAHayEFIAIgB0kNAyABIQgLIAAgBEEkaiAIIAUQhQMLIAdFBEBBACEDDAYLIAYtAABBK0cNBCAGQQFqIgEgB0EBayICEPgCRQ0EIAQgAjYCICAEIAE2AhwgBEEQaiAEQRRqEP4CIAQtABEhASAELQAQIARBCGogBEEcahD+AkUEQCAEKAIYIQMMBAsgBCgCGCEDIAQtAAhBAXFFDQMgBCAELQAJOgAmIAQgAToAJSAEQQY6ACQgByADayEBIAMgB0sNAiAAIARBJGogBiABEIUDDAMLIAMgAiACQcSywAAQmQEAC0EAIAUgAkHUssAAEJkBAAtBACABIAdB5LLAABCZAQALIAQoAhQhBgwBCyAHIQMLIAAgBiADEIcDCyAEQTBqJAALZAEDfyMAQTBrIgQkACAAKAIAIAAoAgQhBiAEQRxqIABBCGogAiADEIMDIARCATcCCCAEIAM2AgQgBCACNgIAIAQgASkCADcCECAEIAEoAgg2AhggBCAGKAIQEQEAIARBMGokAAvACgIIfwJ+IwBBQGoiBCQAIAQgAjYCKCAEIAE2AiQCQCACRQRADAELIAIhAwNAIAQoAiQsAABBAE4NASAEQSBqIARBJGoQ/gIgBCgCKCEDIAQtACBFDQEgAw0ACwsCQAJAIAIgA00NACABIAIQ+AINACABIAIgA2siBRD4AkUNACAEQSxqIABBCGogASAFEIMDIAAgBCgCJCADEIYDIAAgASAFEIcDDAELIAJBAWohAwNAAkAgA0EBRgRAQQAhBQwBCyABIANqIANBAWsiBSEDQQJrLQAAQS5GDQELCyAEQRhqIAEgBRD8AgJAAkAgBCgCGA0AQQAhAyABIQUCQAJAAkACQCACRQ0AAkADQCABIANqLQAAQTprQf8BcUH2AUkNASACIANBAWoiA0cNAAsgAiEDCyACIANrIQcgASADaiEFAkAgAwRAQQAhBgJAA0AgASAGai0AAEEwayIKQf8BcUEKTw0BQv////8PIAtCCn4gCq1C/wGDfCILIAtC/////w9aGyELIAMgBkEBaiIGRw0ACyALpyEJCyAHDQMgA0UNASABLQAAQTBHDQJBACEHDAQLIAcNAgtBACEDCyAEQRBqIAEgAxCIAiAEKAIQRQ0CQQAhBwwBCyAFQQFqQQAgBS0AAEHcAEYbIQggB0EBayEDCyADIAcgCBsiA0UNASAIIAUgCBshBUEAIQYCQANAIAUgBmotAABBLkcNASADIAZBAWoiBkcNAAsgAyEGCyAGRQ0BIAUgBmohBQJAIAMgBmsiAwRAQQAhBwJAA0AgBSAHai0AACIIQS5HBEAgCEE6a0H/AXFB9gFJDQILIAMgB0EBaiIHRw0ACyADIQcLIAcEQCAFIAdqIgggBSAIQQFrLQAAQS5GIggbIQUgAyAHQQAgCBtrIQMLIAQgBjYCNCAEIAk2AjAgBEEDOgAsIAIgA2shBiACIANPBEAgBiECDAILQQAgBiACQYSzwAAQmQEACyAEIAY2AjQgBCAJNgIwIARBAzoALEEAIQMLIAAgBEEsaiABIAIQhQMMAgtBACEDIARBADYCNCAEIAk2AjAgBEEDOgAsIAAgBEEsaiABIAIQhQMMAQsgAiEDIAEhBQsgBEEIaiAFAn8DQEEAIAMiAkUNARogAkEBayIDIAVqLQAAQS5GDQALIANBAWoLIgEQ/AICQAJAIAQoAggiA0UEQEEAIQMDQCABIANBrLbAAGooAgBGBEAgA0GotsAAaigCACAFIAEQxwFFDQMLIANBDGoiA0EYRw0ACwJAIAEEQCAFLQAAQSRGDQELIAAgBSABEIQDDAQLIAFBAWsiBkUNAkEBIQMCfwNAIANBAWsgAyAFai0AAEE6a0H/AXFB9gFJDQEaIAIgA0EBaiIDRw0ACyAGCyICRQ0CIAYgAmshByAFQQFqIAJqIQlCACELQQAhAwNAIAMgBWpBAWotAABBMGsiCEH/AXFBCUsNA0L/////DyALQgp+IAitQv8Bg3wiDCAMQv////8PWhshCyACIANBAWoiA0cNAAsgDEKAAloNAiACIAZHBEAgCS0AAEHfAXFBwQBrQf8BcUEZSw0DCyAEQQU6ACwgBCALPAAtIAAgBEEsaiAFIAEgB2sQhQMgACAJIAcQhAMMAwsgBCgCDCECIAQgAzYCMCAEQQo6ACwgBCACNgI0IAAgBEEsaiAFIAEQhQMMAgsgBEEHOgAsIAQgA0GktsAAai0AADoALSAAIARBLGogBSABEIUDDAELIARBjAo7ASwgACAEQSxqIAUgARCFAwsgBEFAayQAC5MBAQN/IwBBIGsiAyQAIAMgAjYCECADIAE2AgwCQANAAkAgA0EIaiADQQxqEP4CIAMtAAhFDQAgAy0ACSEEIANBBToAFCADIAQ6ABUgAiADKAIQIgRrIQUgAiAESQ0CIAAgA0EUaiABIAUQhQMgAygCDCEBIAQhAgwBCwsgA0EgaiQADwtBACAFIAJB9LLAABCZAQALtwEBBn8jAEEgayIEJAAgACgCCCIGBEAgBkEFdCEHIAAoAgQiBUEIaiEDIARBDGohCANAIAggA0EUaigCADYCECAIIANBBGr9AAIA/QsCACAEIAI2AgggBCABNgIEIARBBGogA0EEaygCACADKAIAEIYDIANBIGohAyAHQSBrIgcNAAsgAEEANgIIA0AgBSgCACAFQQRqKAIAQQFBARBTIAVBIGohBSAGQQFrIgYNAAsLIARBIGokAAuWAwEGfyMAQRBrIgQkAEEBIQIgBEEEaiABQQBBAUEBEFggBCgCCCEFAkACQCAEKAIEQQFHBEAgBCgCDCEDIAFFDQIgAQRAIAMgACAB/AoAAAtBACECAkADQAJAIAIgA2osAAAiAEEASA0AIABBMGtB/wFxQQpJDQAgAEHfAHFBwQBrQf8BcUEaSQ0AIAJBAWoiACABTw0CIAJBf3MgAWohBiAAIANqIQADQAJAAkAgACwAACIBQQBIDQAgAUEwa0H/AXFBCkkNACABQd8AcUHBAGtB/wFxQRlLDQELIAIgA2ogAToAACACQQFqIQILIABBAWohACAGQQFrIgYNAAsMAgsgASACQQFqIgJHDQALIAEhAgsCQAJAIAJBBUkEQCACIQAMAQsgAyACQQVrIgBqQQVBuMPAAEEFELIDRQ0BCyAAIgJFDQILIAMgAkG9w8AAQbkCELIDDQFBA0EEIAMgAkH2xcAAQdoBELIDGyECDAILIAQoAgwhByAFEGQAC0EBIQILIAUgA0EBQQEQUyAEQRBqJAAgAgtjAQJ/IwBBIGsiBCQAIAAgAUsEQCAEQQxqIgAgASACIAMQsAMgBEECNgIcIAQgADYCGCAEQeeKwAAgBEEYahBhIAQoAgwgBCgCEEEBQQEQU0EVIAQQ3QEhBQsgBEEgaiQAIAULagECfyAALQAYIABBADoAGEUEQCAAEI4DIAAoAgghBAJAIAAoAgxFBEAgBCEDDAELIAAoAgAgBEYEQCAAEBMLIAAgBEEBaiIDNgIIIAAoAgQgBGpBIDoAAAsgACADNgIQCyAAIAEgAhCNAws7AQF/IAAQjgMgACgCCCIBIAAoAgBGBEAgABATCyAAQQA2AgwgACABQQFqNgIIIAAoAgQgAWpBCjoAAAtuAQR/IAAgAhBfIAAoAgghAyACBEAgACgCBCEGIAAoAhQhBANAIAMgBmogAS0AACIFOgAAIAQgBUHvAUtqIAXAQb9/SmohBCABQQFqIQEgA0EBaiEDIAJBAWsiAg0ACyAAIAQ2AhQLIAAgAzYCCAuSAgEFfyAAKAIUIQQgAEEANgIUAkACQCAERQ0AAkAgACgCDCIBRQRAIAAoAgghASAAKAIQIQMMAQsgACABIARqQQFqIgE2AgwgAUHQAEkNASAAKAIQIgNBAWsiAiAAKAIIIgFJBEAgACgCBCACakEKOgAADAELIAIgAUH0r8AAEJUBAAsgACAENgIMIAEgA00NASAAKAIEIgIgA2otAAAiBUElRyAFQdsAR3ENACAAKAIAIAFGBEAgABATIAAoAgQhAiAAKAIMIQQLIAIgA2ohAiABIANrIgMEQCACQQFqIAIgA/wKAAALIAAgBEEBajYCDCAAIAFBAWo2AgggAkEgOgAACw8LIAMgAUGEsMAAEJUBAAs2AQJ/IAEEQANAIAIgAC0AACIDQe8BS2ogA8BBv39KaiECIABBAWohACABQQFrIgENAAsLIAILjQIBBn8gACgCFCIGIAFLBEAgACgCECABQRRsaiACQf8BcSIIQQJ0aigCACIHIAAoAggiBUkEQCAAKAIEIgIgB0EMbGoiCSgCBCEKIAkgBTYCBCAAKAIAIAVGBEAgABBOIAAoAhQhBiAAKAIEIQILIAAgBUEBajYCCCACIAVBDGxqIgIgAzsBCCACIAo2AgQgAiAENgIAIAEgBkkEQCAIQQJ0IQIgACgCECABQRRsaiEAA0ACQCACQRBHBEAgACACaiIBKAIAIAdHDQEgASAFNgIADAELIAUPCyACQQRqIQIMAAsACyABIAZB/LDAABCVAQALIAcgBUHMsMAAEJUBAAsgASAGQeywwAAQlQEAC+sMAQ9/IwBB0ABrIgUkACACQQF0IQcCQAJAAkACQAJAA0AgBiAHRwRAIAEgBmogBkECaiEGLwEAQYCAAkcNAQwCCwsgAkECTwRAIAJBAWohCyABIQYDQCAGQQJqIQcgBi8BAEGCgAJGBEAgBy8BAEH/gQJLDQMLIAchBiALQQFrIgtBA08NAAsLIARFDQEgAyAEQQAQxwINAQsgBUEQaiACQQFqQQBBBEEMEFggBSgCFCEGIAUoAhBBAUcEQCAFKAIYIgdBADsBCCAHQgA3AgAgBUIENwIgIAUgBzYCFCAFIAY2AhAgBUIBNwIYIAVBHGoiDxBSIAUoAiAiBv0MAAAAAAAAAAAAAAAAAAAAAP0LAgAgBkEANgIQIAVBATYCJCAFIAQ2AiwgBSADNgIoIAIEQCABIAJBAXQiC2ohEEEAIQcDQCAHIQggBSgCJCINQQFrIQkgDCIGQQFqIQwCQAJAAkACQAJAAkACQAJAAkAgAS8BACIHQYCAAmsOAwECAAMLIAVBEGogCUEAQQIgChtBgoACIAQgBSgCLGsQkAMaIAVBCGogBUEoahCSAwwGCyACIAZNDQJBAiEGA0BBASEHIAYgC0YNByABIAZqIAZBAmohBi8BACIOQYKAAk8NAAsgDsFBAEgNBiANRQ0DIAUoAiAgCUEUbGooAhAhCiAFQYGAAjsBNCAFIA47ATIgBUGAgAI7ATAgBUEwaiEGQQAhBwNAIAVBQGsgB2ogBUEQaiAKQQMgBi8BAEEAEJADNgIAIAZBAmohBiAHQQRqIgdBDEcNAAsgBSgCRCEHIAUoAkAhDSAFKAIkIgkgBSgCHEYEQCAPEFILIAUoAiAgCUEUbGoiBiAKNgIQIAYgBzYCDCAGIAc2AgggBiAHNgIEIAYgDTYCAEEBIQogBSAJQQFqNgIkDAULQQAhByAIQQFxDQVBASAJIAlBAU0bIgYgDUsNBSAFIAY2AiQMBQsCQCAHQf+BAk0EQCAKQQAhCkUNAQwFCyAFQRBqIAlBASAHQQAQkAMaDAQLQQAhBiAFQRBqIAlBAyAHQQAQkAMhBwNAIAVBQGsgBmogBzYCACAGQQRqIgZBEEcNAAsgBSAF/QACQP0LAzAgCSAFKAIkIgZPDQIgBSgCICAJQRRsaiIGIAX9AAMw/QsCACAGIAk2AhAMAwsgDCACIAJBrLDAABCZAQALIAlBAEHcsMAAEJUBAAsgCSAGQbywwAAQlQEACyAIIQcLIAtBAmshCyABQQJqIgEgEEcNAAsgBSgCICEGCyAFKAIUIQIgBSgCECEKIAUoAhghASAFKAIcIAZBBEEUEFMgBUEQaiABQQBBAkECEFggBSgCFCEGAkACQAJAAkAgBSgCEEEBRwRAIAUoAhghCCAFQUBrIARBAEEBQQEQWCAFKAJEIQcgBSgCQEEBRg0BIAVBADYCJCAFIAUoAkg2AiAgBSAHNgIcIAVBADYCGCAFIAg2AhQgBSAGNgIQIAFFDQIgAigCBCIGBEAgBUEcaiEIA0AgASAGTQ0FIAIgBkEMbGoiBi8BCCEMIAUoAhgiByAFKAIQRgRAIAVBEGoQTAsgBSgCFCAHQQF0aiAMOwEAIAUgB0EBajYCGCAGLwEIQYKAAkYEQCAEIAYoAgAiB0kNByAFIAQgB2s2AkQgBSADIAdqNgJAIAUgBUFAaxCSAyAIIAUoAgAgBSgCBEEBEMkCIAUoAiQiByAFKAIcRgRAIAgQEwsgBSgCICAHakEAOgAAIAUgB0EBajYCJAsgBigCBCIGDQALCyAAIAUpAiA3AhAgACAF/QACEP0LAgAgCiACQQRBDBBTDAcLDAgLIAUoAkghESAHEGQAC0EAQQBBjLHAABCVAQALIAYgAUGcscAAEJUBAAsgByAEIARBrLHAABCZAQALDAMLIAVBEGogAkEAQQJBAhBYIAUoAhQhBiAFKAIQQQFGDQIgBSgCGCEHAkAgAkUNACACQQF0IghFDQAgByABIAj8CgAACyAFQRBqIARBAEEBQQEQWCAFKAIUIQEgBSgCEEEBRg0BIAUoAhghCAJAIARFIgoNACAKDQAgCCADIAT8CgAACyAAIAQ2AhQgACAINgIQIAAgATYCDCAAIAI2AgggACAHNgIEIAAgBjYCAAsgBUHQAGokAA8LIAUoAhghEiABEGQACyAFKAIYIRMgBhBkAAttAQN/IAEoAgAhBAJAIAEoAgQiA0UNAANAIAIgBGotAABFDQEgAyACQQFqIgJHDQALIAMhAgsgAUEAIAMgAkF/c2ogAiADRiIDGzYCBCABQQEgAiAEakEBaiADGzYCACAAIAI2AgQgACAENgIAC7cDAQR/IwBBwAFrIgQkAAJAAkACQAJAIAJB//8DcSIDQYCAAmsOAgABAgsgBEEIaiABQbgB/AoAACABKALAASIDIAEoArgBRgRAIwBBEGsiAiQAIAJBCGogAUG4AWoiBSAFKAIAQQFBCEG4ARBVIAIoAggiBUGBgICAeEcEQCACKAIMGiAFEGQACyACQRBqJAALIAEoArwBIANBuAFsaiAEQQhqQbgB/AoAACABIANBAWo2AsABIAEgAUHYAGpB2AD8CgAAIAFBADoAsAEMAgsgASgCwAEiAkUNASABIAJBAWsiAjYCwAEgASgCvAEgAkG4AWxqIgItALABIgNBAkYNASABIAJBsAH8CgAAIAEgAzoAsAEgASACKACxATYAsQEgASACKAC0ATYAtAEMAQsgA0GA4AFLDQBBASEGIAFBAToAsAEgASABKQNQNwOoASABIAH9AANA/QsDmAEgASAB/QADMP0LA4gBIAEgAf0AAyD9CwN4IAEgAf0AAxD9CwNoIAEgAf0AAwD9CwNYIAEgAhCiAxogAEEEaiABQdgAaiACIAEQogILIAAgBjYCACAEQcABaiQAC/wEAQx/IwBB4ABrIgIkACAAKAIAIgcoAgBFBEAgACgCBCEDIAAoAggoAgAhCAJ/AkAgASgChAEiC0UNACABKAKAASIAKAIALQAxQRVHDQAgAiAANgJAIAJBCDYCWCACIAJBQGs2AlQgAkEYaiIAQciOwAAgAkHUAGoQYUEVIAAQ3QEMAQsgAkHUAGogASgCXCABKAJgEJsBIAJBADsBPCACQQA2AjQgAkEANgIsIAJBADYCJCACQQA2AhggAkEAIAIoAlwgAigCVCIEGyIANgI4IAIgADYCKCACIAA2AiAgAkEBOgAwIAJBASACKAJYIAQbNgIcAkAgAygCCCIABEAgAEEEdCEEIAMoAgQhAANAIABBDGooAgAhCSAAQQhqKAIAIQwgAEEEaigCACEKIAAoAgAhAyACQRBqIAJBGGoiBRAdAkACQCACKAIQIg1FDQAgAigCFCACQQhqIAUQHSACKAIIIgVFDQAgA0UNBCAKRw0EIAIoAgwgDSADIAoQxwENBCAJRw0EIAUgDCAJEMcBRQ0BDAQLIAMNAwsgAEEQaiEAIARBEGsiBA0ACwsCQCAIBEAgCw0BIAEgCBCgA0UNAQtBAAwCC0EBQesAEM8DIgAEQCAAQeCuwABB6wD8CgAAIAJB6wA2AlwgAiAANgJYIAJB6wA2AlRBFiACQdQAahDdAQwCC0EBEGQACyACQdQAaiIBIAAoAgAgACgCBBCxAyACQQI2AlAgAiABNgJMIAJBQGsiAEHmm8AAIAJBzABqEGIgAigCVCACKAJYQQFBARBTQRYgABDdAQshACAHKAIAIgEEQCABEI0BCyAHIAA2AgALIAJB4ABqJAALYgEBfyMAQRBrIgMkACACQQZNBEBBBiACQdCuwAAQlQEACyADQQhqIAEoAmggASgCbBCYAyADKAIMIQIgACADKAIIIgFBzabAACABGzYCACAAIAJBASABGzYCBCADQRBqJAALmwQBB38CQCAAKAIIIghBBksEQCAIQQdrIQkgACgCBCIKQfAAaiELAkACfwJAA0AgAiAGIApqIgdBBGooAgBGBEAgBygCACABIAIQxwFFDQILIAVBAWohBSAGQRBqIgZB8ABHDQALQQAhBgJAAkACQCAIQQdrDgIAAgELIAghBUEADAMLA0AgCUEBdiIHIAZqIgUgBiALIAVBBHRqIgUoAgAgASAFKAIEIgYgAiACIAZLGxDHASIFIAYgAmsgBRtBAEgbIQYgCSAHayIJQQFLDQALCyALIAZBBHRqIgUoAgAgASAFKAIEIgcgAiACIAdLGxDHASIFIAcgAmsgBRtBH3YgBmpBB2ohBQsCQCAFIAhPDQAgCiAFQQR0aiIHKAIEIAJHDQAgBygCACABIAIQxwFFDQILIAUgCEsNAyAFIAhJCyEHIAAoAgAgCEYEfyAAEFEgACgCBAUgCgsgBUEEdGohBgJAIAdFDQAgCCAFa0EEdCIFRQ0AIAZBEGogBiAF/AoAAAsgBiAENgIMIAYgAzYCCCAGIAI2AgQgBiABNgIAIAAgCEEBajYCCA8LIAcgBDYCDCAHIAM2AggPC0Ho78EAQRNBnK7AABCWAQALIwBBIGsiACQAIAAgCDYCDCAAIAU2AgggACAAQQxqrUKAgICAEIQ3AxggACAAQQhqrUKAgICAEIQ3AxBBi6DAACAAQRBqQayuwAAQlgEACyQBAX8gASgChAFFBEAgASAAKAIEEKADIQILIAAoAgAgAjoAAAuAAQEDfyMAQTBrIgMkACADQfCrwAD9AAIA/QsCICADQeCrwAD9AAIA/QsCEAJAA0AgAiADQQhqIAVqIgRBDGooAgBGBEAgBEEIaigCACIEIAEgAhDHAUUNAgsgBUEIaiIFQSBHDQALQQAhBAsgACACNgIEIAAgBDYCACADQTBqJAALWQEBfyMAQeALayIFJAAgBUEAOwGABiAFIAL9AAIA/QsD8AUgBSAFQfAFaiICEOQCIAUgACABIAMgBBDiAiACIAVB8AX8CgAAIAIgAyAEEOMCIAVB4AtqJAAL3wEBA38jAEHQAGsiAiQAIAJBxABqIAEoAlwgASgCYBCbASACQQA7AUAgAkEANgI4IAJBADYCMCACQQA2AiggAkEANgIcIAJBACACKAJMIAIoAkQiAxsiATYCPCACIAE2AiwgAiABNgIkIAJBAToANCACQQEgAigCSCADGzYCICACQRBqIAJBHGoiAxAdAkAgAigCEEUNACACQQhqIAMQHSACKAIIIgFFDQAgAiABIAIoAgwQmAMgAigCBCEBIAIoAgAhBAsgACgCACIAIAE2AgQgACAENgIAIAJB0ABqJAAL2wMBCH8jAEEQayIDJABBAUGAEBDPAyIFBEAgA0EANgIMIAMgBTYCCCADQYAQNgIEAkAgAkUNACABIAJBBHRqIQhBy6/AAC8AACEJQc2vwAAtAAAhCgNAIAMoAgQgBEYEfyADQQRqEBMgAygCCAUgBQsgBGpB2wA6AAAgAyAEQQFqNgIMIANBBGoiBSABKAIAIgIgAiABKAIEahASIAVBAhBfIAMoAggiAiADKAIMIgRqQaDEADsAACADIARBAmoiBDYCDCABKAIMIgYEQCABKAIIIQUDQCAFLQAAIgdBIkcgB0HcAEdxRQRAIAMoAgQgBEYEfyADQQRqEBMgAygCCAUgAgsgBGpB3AA6AAAgAyAEQQFqIgQ2AgwLIAMoAgQgBEYEQCADQQRqEBMLIAVBAWohBSADKAIIIgIgBGogBzoAACADIARBAWoiBDYCDCAGQQFrIgYNAAsLIANBBGoiBkEDEF8gAygCCCIFIAMoAgwiAmoiBCAJOwAAIAQgCjoAAiADIAJBA2oiBDYCDCABQRBqIgEgCEcNAAsgBCADKAIERw0AIAYQEyADKAIIIQULIAAgAykCBDcCACAEIAVqQQo6AAAgACAEQQFqNgIIIANBEGokAA8LQQEQZAALgQMCDX4EfyABKQMoIgQgASkDICIFgyEKIAUgBEJ/hYMhCyAEIAVCf4WDIQwgAS0ASSEQIAEtAEghESABKQM4IQ0gASkDCCEGIAEpAwAhDiABKQMwIQcgASkDGCEIIAEpAxAhCQNAIAchAgJAAkACQAJAAkACQCAPQQFrDgUBAgMEBQALIAkhAgwECyAIIQIMAwsgCyECDAILIAwhAgwBCyAKIQILIAJCAFIEQCAPQQp0QfC+wQBqIRIDQCADIBJBgARBACAGIAJ6IgOIQgGDUBtqIAOnQQN0aikDAIUhAyACQgF9IAKDIgJCAFINAAsLIA9BAWoiD0EGRw0ACyAAIAM3A0ggACANNwM4IAAgBzcDMCAAIAQ3AyggACAFNwMgIAAgCDcDGCAAIAk3AxAgACAGNwMIIAAgDjcDACAAIAEtAEs6AFcgACABLQBKIg86AFYgACABKAJAOwFUIABCASAQrYZCACARQQFxGzcDQCAAIA8gASgCREEBdHJBAms2AlALSgEBfyABKAJUIAEoAmBBACABKAJkIgMbQQAgAhtBACADGyABKAJYGyICBEAgAhCtAyEBIABBAjoAVyAAIAE2AgAPCyAAIAEQnAMLyQQDA3sPfgR/IAApAxAiByAAIAFBA3RqKQMAIgYgAUEBcyIXQQl0IAJB/wFxQQN0aikD6PpAg4MhCAJAIAYgACkDMCIGgyILUA0AIAhQDQAgACkDGCALeiIJpyIWQQN0IhUpA+iCQYMgAUEJdCAVaikD6PpAIAeDhCAVKQPo8kAgBoOEIQsgAkEHcSEYIAlCOIMhDCAAKQMIIAApAwCEIQ1CASACrYYhDiAWQQdxQYCAQGshAiAWQQZ0QYCPwQBqIQEgACkDKCIPIBUpA+iGQYMhECAAKQMgIhEgFSkD6IpBgyESIAAgF0EDdGopAwAhEyAIIQcDQCANQgEgB3oiBqdBOHEgGHKtIgqGQgEgBoYiFIRCf4WDIA6EIQkgCyEGIBNCfiAKiYMiCiASg0IAUgRAIAH9AAQgIgQgCf0SIAP9DQABAgMEBQYHBwYFBAMCAQAiA/1OIAH9AAQAIgX90QEgA/1RIAT9TiAB/QAEECIEIAP9TiAF/dEBIAP9USAE/U79UCIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBGDIAaEIQYLIAdCAX0gB4MhByAIQgAgFCAKIBCDQgBSBH4gAiAJIAyIp0ECdEH4A3FqMQAAIAyGIAH9AAQwIgMgCf0SIAP9DQABAgMEBQYHBwYFBAMCAQAiBP1OIAH9AAQA/dEBIAT9USAD/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgD4MgBoQFIAYLIAqDUBuFIQggB0IAUg0ACwsgCAs3AgF+AX8gASkDQCICUAR/QQAFIAEgAS0AViACeqciAxCeA0IAUgshASAAIAM6AAEgACABOgAAC6wCAQV/IwBBEGsiAyQAAkAgACkDSCABKQNIUg0AQRAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQTBHIAJBCGohAg0BCwsgBQ0AQQAhAgNAIAAgAmopAwAgASACaikDAFIiBUUEQCACQQhHIAJBCGohAg0BCwtBACEEIAUNACAALQBWIAEtAFZHDQAgACkDOCABKQM4Ug0AIANBCGogABCfAyADLQAJIQUgAy0ACCEGIAMgARCfAyADLQAAIQICQCAGBEAgAiAFIAMtAAFGcQ0BDAILIAJBAXENAQsgAC8BVCABLwFURw0AQf6T69wDIAAoAlBBAXYiACAAQf6T69wDTxtB/pPr3AMgASgCUEEBdiIAIABB/pPr3ANPG0YhBAsgA0EQaiQAIAQLzAECBH4CfyAAKQNIQgBCiYqe+arViet4IAAtAFYiBRuFIQEgACkDOCICQgBSBEAgACkDMCEDA0AgAUECQQAgAnoiAUIHViIGGyADIAAgBkEDdGopAwCDIgRCAFIgBHogAVZxckEDdCkD8O5BhSEBIAJCAX0gAoMiAkIAUg0ACwsCQCAAKQNAIgJQDQAgACkDECAAIAVBA3RqKQMAIAVBAXNBCXQgAnqnIgBBA3RqKQPo+kCDg1ANACAAQQdxQQN0KQOwvkEgAYUhAQsgAQuFBgMKfgd/AnsgAUE/cSENIAAtAFYhDgJ/IAFB//8DcUGAIE8EQCABQYDgA3FBDHZBAWsiDEEETwRAIAAgARCkA0H/AXEPCyANrSEGIAxBAWoMAQtBBUEGIAApAygiAyAAKQMgIgSDIgIgACkDMCIIhCANrSIGiEIChkIEgyADIASFIAaIQgGGQgKDhCIEIAApAxggAiADhYQgCIQgBohCAYOEIgOnIANCBlobIARCBlEbCyEMIAApAxAiCUIBIAaGIgiDIQVCASABQQZ2QT9xIhCtIgSGIgMgACAOQQFzQQFxIgFBA3RqKQMAg1AEf0EGBUEFQQYgACkDKCICIAApAyAiB4MiCiAAKQMwIguEIASIQgKGQgSDIAIgB4UgBIhCAYZCAoOEIgcgACkDGCACIAqFhCALhCAEiEIBg4QiAqcgAkIGWhsgB0IGURsLIQ8gACABOgBWIAAgACgCUEEBaiIBQX8gARs2AlAgAAJ/IAVQBEAgDEEKdCIRIRJB//8DIAAvAVRBAWoiASABQf//A08bQQAgD0EGRhsMAQsgDEEKdCERQQALOwFUIAAgEUEAQYAEIA5BAXEiARsiDmogEEEDdGopA/C+QSAAKQNIIA4gEmogDUEDdGopA/C+QYWFIgI3A0ggD0EGRwRAIABBwABBACABGyAQckEDdCAPQQp0cikD8L5BIAKFNwNICyAAIAApAwAiBSADQn+FIgeDIAUgAyAIhCIChSABGzcDACAAIAApAwgiBSAChSAFIAeDIAEbNwMIIAAgAkJ/hSIFIAApAzCDIANCACAMQQVGIg0bhDcDMCAAQgBCgAIgBIYgA0IIiCABGyAIQgiIQoACIAaGIAEbgyAMGzcDQCAAIABBGGogCf0S/VcDAAEgBf0SIhP9TiAMQQV0Igz9AATQ7EAgA/0SIhT9Tv1Q/QsDECAAIAD9AAMgIBP9TiAM/QAE4OxAIBT9Tv1Q/QsDICAAIAApAzhCgICAgICAgIB/Qv8BIAEbQgAgDRsgAoRCf4WDNwM4IA8LmgEBAX8jAEHgAGsiAyQAIAMgASkDMDcDOCADIAH9AAMg/QsDKCADIAH9AAMQ/QsDGCADIAH9AAMA/QsDCCADIAH9AAM4/QsDQCADIAEpA0g3A1AgAyABKAJQNgJYIAMgAS8BVDsBXCADIAEtAFY6AF4gAyABLQBXOgBfIANBCGoiASACEKIDGiAAIAFB2AD8CgAAIANB4ABqJAALhQICBX8BfiAAQgA3A0AgACAALQBWIgNBAXMiBDoAViAAIAAoAlBBAWoiAkF/IAIbNgJQIABB//8DIAAvAVRBAWoiAiACQf//A08bOwFUIAAgAyABEKUDQQYhAgJAAkACQCABQYDgA3EiBUEMdkEFaw4CAAECCyAAIAApAzhC//////////8AQoB+IAMbgzcDOEEGDwtBACECIABBADsBVCAAQgEgAUEGdiIGQQdxIAFBOHFyIAZBP3EgBUGAwAFGGyIBrYYiByAAKQMQhTcDECAAIARBA3RqIgQgBCkDACAHhTcDACAAIAApA0hBwABBACADGyABckEDdCkD8L5BhTcDSAsgAguwBAIGfwJ+IAJBP3EhBCACQf//A3EiA0EGdiIIQT9xIQUCQAJAAkACQAJAAkACQAJAIANBDHYiA0EBaw4GBwABAgMFBAtBAiEDDAULQQMhAwwEC0EEIQNBASEHQX8hBgwECyAAQgEgAkE4cSIDQQZBAiAIQQdxIAJBB3FLIgIbciIGrYZCASAErYaFIgkgACkDMIU3AzAgAEIBQQVBAyACGyADciICrYZCASAFrYaFIgogACkDKIU3AyggACABQQN0aiIDIAMpAwAgCYUgCoU3AwAgAEEAQYAEIAEbIgFB8NbBAGoiAyAFQQN0aikDACADIAJBA3RqKQMAhSAAKQNIIAFB8ObBAGoiACAGQQN0aikDACAAIARBA3RqKQMAhYWFNwNICw8LIABCASAFrYZCASAErYaFIgkgACkDEIU3AxAgACABQQN0aiICIAIpAwAgCYU3AwAgACAAKQNIQfC+wQBB8MLBACABGyIAIAVBA3RqKQMAIAAgBEEDdGopAwCFhTcDSA8LCyAAQgEgBK2GIgkgACkDEIU3AxAgACABQQN0aiICIAIpAwAgCYUiCjcDACAAIAApA0hB8L7BAEHwwsEAIAEbIgEgBEEDdGopAwCFNwNIIABBEGogBkEDdGogA0EDdGoiBEIBIAWthiIJIAQpAwCFNwMAIAIgCSAKhTcDACAAIAApAyAgCUIAIAcbhTcDICAAIAApA0ggASADQQp0aiAFQQN0aikDAIU3A0gL1gMDBH8FfgF7IwBB4ABrIgEkACAAQQAQqAMgAC0ASiECIAApAwAhBiAAKQMIIQkgACkDECEFIAD9AAMYIQogACkDKCEHIAEgACkDMCIINwM4IAEgBzcDMCABIAr9CwMgIAEgBTcDGCABIAk3AxAgASAGNwMIIAEgAjoAQiAFQv+BgICAgICAf4MiBUIAUgRAA0AgASAFeiIHPABDIAFBDzYCTCABIAFBwwBqNgJIIABBAUEBIAenQcKbwAAgAUHIAGoQqgMgBUIBfSAFgyIFQgBSDQALCwJAIAYgCSACQQFxIgQbIAiDIgVQDQAgASAFeqciAzoARCAIIANBA3QpA+jyQIMgAUEIaiADIAQQ1wEiBYMiBkIAUgRAIAEgBnoiBjwARSABQQ82AlQgAUEPNgJMIAEgAUHEAGo2AlAgASABQcUAajYCSCAAQQFBASAGp0G7jcAAIAFByABqEKoDCyAFIAhCf4WDIgVQDQAgASAFejwARiABIAJBAXNBAXE6AEcgAUEONgJcIAFBDzYCVCABQQ42AkwgASABQcIAajYCWCABIAFBxgBqNgJQIAEgAUHHAGo2AkggAEECQQEgA0GencAAIAFByABqEKoDCyABQeAAaiQAC6oBAQJ/IwBBEGsiASQAIAAoAkBBgIAETwRAIABB//8DNgJAIAFBATYCDCABQZTxwAA2AgggAEEFQQAgAEG7jMAAIAFBCGoQqgMLIAAoAkQiAkGAlOvcA08EQCABQQE2AgwgAUGY8cAANgIIIABBBkEAIABBjYzAACABQQhqEKoDIAAoAkQhAgsgAEH/k+vcAyACIAJB/5Pr3ANPG0EBIAIbNgJEIAFBEGokAAuIAgIEfwV+IwBBMGsiAiQAIAApAwghByAAKQMAIQgCQCABRSAAKQMwIglQcUUEQCACQYACOwEUIAJBFGohBANAIAIgAyIFIARqLQAAIgM6ABsCQCAHIAggAxsgCYMiBnsiCkIBWARAIAENASAGQgBSDQEgAkEONgIkIAIgAkEbajYCICAAQQFBACADQY+dwAAgAkEgahCqAwwBCyACIAo+AhwgAkEBNgIsIAJBDjYCJCACIAJBHGo2AiggAiACQRtqNgIgIABBAUEBIAZ5p0E/c0H8mcAAIAJBIGoQqgMLQQEhAyAFQQFxRQ0ACwwBCyAAQQFBAEEAQYDxwABBJRCqAwsgAkEwaiQAC4kFAgd/CX4jAEEgayIBJAACQCAAKQM4IgpQDQAgAC0ASyABQYACOwEIIAApAyggACkDIEJ/hYMhDiABQRhqIQUgAUEIaiEGIAApAzAhD0EBcSEHA0ACQCACQQFqIQQgACACIAZqLQAAIgJBA3RqKQMAIgsgD4MiCVAEQEEBIQIgBEECRg0BDAILIAFBATsBGCAJQoCAgICAgICAf0L/ASACGyIMgyINQgF9IA1Cf4WDIRAgCyAOgyAMgyELIAl6QgeDIQxBACECA0BCACAQQgAgAiIDIAVqLQAAIgKtfYUgC4MgDVAbIAqDIQkgAgR/IAl5p0E/cwUgCXqnCyECAkAgCVANACAHRQRAIAxCBFINASACQQdxQQdrQXlLDQELQgEgAq2GIAiEIQgLQQEhAiADQQFxRQ0ACyAEQQJHDQELCyAAIAg3AzggCiAIQn+FgyIIUA0AA0AgASAIeiIJPAAAIAFBDzYCFCABIAE2AhAgAEEDIAmnQZCbwAAgAUEQahCsAyAIQgF9IAiDIghCAFINAAsLAkAgAC0ASEEBRw0AIAEgAC0ASSICOgAPIAApAxAhCiAAKQMAIQggACkDCCEJIAEgAC0ASiIDOgAAAkAgAkEDdkEHcUECQQUgAxtGBEAgCCAJIAMbIAqDQQhBOCADGyACaq2IQgGDUA0BQgFBOEEIIAMbIAJqrYZCASACrYaEIAggCYSDQgBSDQEMAgsgAUEONgIcIAFBDzYCFCABIAE2AhggASABQQ9qNgIQIABBBEEBIAJByJ3AACABQRBqEKoDDAELIABBADoASCABQQ82AhQgASABQQ9qNgIQIABBBCACQeiMwAAgAUEQahCsAwsgAUEgaiQAC0UAQQ4gASACIAMgBCAFENwBIQIgACgCWCIBIAAoAlBGBEAgAEHQAGoQUAsgACABQQFqNgJYIAAoAlQgAUECdGogAjYCAAtFAEENIAFBACAAIAIgAxDcASECIAAoAlgiASAAKAJQRgRAIABB0ABqEFALIAAgAUEBajYCWCAAKAJUIAFBAnRqIAI2AgALRQBBDiABQQEgAiADIAQQ3AEhAiAAKAJkIgEgACgCXEYEQCAAQdwAahBQCyAAIAFBAWo2AmQgACgCYCABQQJ0aiACNgIAC5oBAQN/IwBBMGsiASQAIAEgADYCCCABQRBBCyAAKAIAIgAtADEiAkEORiIDGzYCECABQafxwABBnPHAACADGzYCDCABQQg2AiwgAUEDNgIkIAEgAUEIajYCKCABIAFBDGo2AiAgAUEUaiIDQcKOwAAgAUEgahBiIAIgAxDdASICIAAtADA6ADAgAiAAKAIsNgIsIAFBMGokACACC0EBAX8gAUEJSwRAIAAgAUEKbhCuAwsgACgCeCICQfcATQRAIAAgAmogAUEKcEEwcjoAACAAIAAoAnhBAWo2AngLCz0BAX8gAUEJSwRAIAAgAUEKbhCvAwsgACgCACICQQlNBEAgACACQQFqNgIAIAAgAmogAUEKcEEwcjoABAsLhQEBAX8jAEEwayIEJAAgBCADNgIMIAQgAjYCCCAEIAE2AgQgBCABQQFHIgE2AhQgBEHXx8AAQQEgARs2AhAgBEEDNgIsIARBAzYCJCAEQQE2AhwgBCAEQRBqNgIoIAQgBEEIajYCICAEIARBBGo2AhggAEGehsAAIARBGGoQYiAEQTBqJAALgAUBCX8jAEEwayIDJAAgAyACNgIgIAMgATYCHCADQQxqIANBHGoQJSADQoCAgIAQNwIkIANBADYCLCADKAIMIgFBASABGyICIAMoAhBBACABGyIBaiEHAkAgAUUNAEFYIQoDQAJAAkACQCACLAAAIgFBAEgEQCACLQABQT9xIQUgAUEfcSEEIAFBX0sNASAEQQZ0IAVyIQEgAkECaiECDAILIAJBAWohAiABQf8BcSEBQQEhBkEBIQUMAgsgAi0AAkE/cSAFQQZ0ciEFIAFBcEkEQCAFIARBDHRyIQEgAkEDaiECDAELIAItAAMhASACQQRqIQIgBEESdEGAgPAAcSABQT9xIAVBBnRyciIBQYCAxABGDQMLQQEhBSABQYABSQRAQQEhBgwBC0ECIQVBACEGIAFBgBBJDQBBA0EEIAFBgIAESRshBQsgA0EkaiAFEF8gAygCKCADKAIsaiEEAkAgBkUEQCABQT9xQYB/ciEGIAFBBnYhCCABQYAQSQRAIAQgBjoAASAEIAhBwAFyOgAADAILIAFBDHYhCyAIQT9xQYB/ciEIIAFB//8DTQRAIAQgBjoAAiAEIAg6AAEgBCALQeABcjoAAAwCCyAEIAY6AAMgBCAIOgACIAQgC0E/cUGAf3I6AAEgBCABQRJ2QXByOgAADAELIAQgAToAAAsgAyAFIAlqIgk2AiwgCkEBaiIKRQ0BIAIgB0cNAAsgByECCyADQSRqQQBBAyACIAdGIgIbIgcQXyADKAIsIQEgAkUEQCADKAIoIAFqIgJBrtwAOwAAIAJBLjoAAgsgACADKQIkNwIAIAAgASAHaiIANgIIIAMgADYCLCADQTBqJAAL5AEBBn8gAiEGA0BBACEFQQEhB0EAIQQCQCADRQ0AAkADQCACIARqLQAAQSBGDQEgAyAEQQFqIgRHDQALIAIhBiADIgUhBAwBCyACIARBAWoiBWohBiADIAVrIQVBACEHCyABIARGBEAgASEEIAAhAwNAIARFBEBBAQ8LIAMtAAAhCCACLQAAIQkgA0EBaiEDIARBAWshBCACQQFqIQIgCUEgQQAgCUHBAGtB/wFxQRpJG3JB/wFxIAhBIEEAIAhBwQBrQf8BcUEaSRtyQf8BcUYNAAsLIAUhAyAGIQIgB0UNAAtBAAujCAEJfyMAQSBrIgQkACAEQRRqIAJBAEEBQQEQWCAEKAIYIQUCQCAEKAIUQQFHBEAgBEEANgIQIAQgBCgCHDYCDCAEIAU2AgggAkUNASABIAJqIQoDQAJ/IAEsAAAiAkEATgRAIAJB/wFxIQIgAUEBagwBCyABLQABQT9xIQMgAkEfcSEFIAJBX00EQCAFQQZ0IANyIQIgAUECagwBCyABLQACQT9xIANBBnRyIQMgAkFwSQRAIAMgBUEMdHIhAiABQQNqDAELIAVBEnRBgIDwAHEgAS0AA0E/cSADQQZ0cnIhAiABQQRqCyEBQQEhBUHwr8AAIQMgBAJ/AkACQAJAAkAgBEEIagJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAkHGwABMBEAgAkH/LEwEQCACQboBTARAIAJBhQFGDRMgAkGgAUYNEyACQasBRw0EDBILIAJBuwFrDgMRAwcCCwJAIAJBoMAAaw4HBAUDAwMDBgALAkAgAkG5wABrDgQREQMIAAsgAkGALUcNAgwRCyACQf/fAEwEQAJAIAJBx8AAaw4DCQoLAAsgAkHfwABrQQJJDREgAkGSxABHDQIMDwsgAkH+/QNMBEAgAkGO/ANrQQJJDQsgAkGA4ABHDQIMEQsgAkH//QNGDRAgAkGN/gNGDQ4gAkGAgMQARw0BDBULIAJB1wFGDQoLIAJB8P//AHFBgMAARg0OIAJB+P//AHEiBkGowABGDQ4gAkGQwABrQQZJDQwgBkGYwABGDQ0gAkGAAUkiBkUNCkEBDAsLQdHHwAAhAwwNC0HSx8AAIQMMDAtBAyEFQaawwAAhAwwLC0EDIQVB08fAACEDDAoLQQIhBUGFusAAIQMMCQtBAiEFQYG6wAAhAwwIC0ECIQVBg7rAACEDDAcLQQIhBUGHusAAIQMMBgtBACEFIARBCGpBABBfIAQoAhAhAgwGC0HQx8AAIQMMBAtBAiACQYAQSQ0AGkEDQQQgAkGAgARJGwsiBRBfIAQoAgwgBCgCEGohAwJAIAZFBEAgAkE/cUGAf3IhBiACQQZ2IQcgAkGAEEkEQCADIAY6AAEgAyAHQcABcjoAAAwCCyACQQx2IQkgB0E/cUGAf3IhByACQf//A00EQCADIAY6AAIgAyAHOgABIAMgCUHgAXI6AAAMAgsgAyAGOgADIAMgBzoAAiADIAlBP3FBgH9yOgABIAMgAkESdkFwcjoAAAwBCyADIAI6AAALIAUgCGoMBAtB9MHAACEDDAELQdbHwAAhAwsgBEEIaiAFEF8gBCgCECECIAVFDQAgBCgCDCACaiADIAX8CgAACyACIAVqCyIINgIQIAEgCkcNAAsMAQsgBCgCHCELIAUQZAALIAAgBCgCEDYCCCAAIAQpAgg3AgAgBEEgaiQAC1YBBH8gACgCACEDAkAgACgCBCICRQ0AA0AgASADai0AACIEQSFJDQEgBEHfAEYNASACIAFBAWoiAUcNAAsgAiEBCyAAIAIgAWs2AgQgACABIANqNgIAC4MBAQF/IwBBMGsiAkEENgIsIAJB0PHAADYCKCACQQU2AiQgAkHL8cAANgIgIAJBBDYCHCACQcfxwAA2AhggAkEGNgIUIAJBwfHAADYCECACQQY2AgwgAkG78cAANgIIIAJBBDYCBCACQbfxwAA2AgAgACACIAFB/wFxQQN0aikCADcDAAteAgF/AX4jAEHQAGsiASQAQaj/wQApAwAhAiABQej+wQAQgwIgACABQTj8CgAAIAAgAno8AEkgACACQgBSOgBIIAAgAf0AAzj9CwM4IAAgAS8BSjsBSiABQdAAaiQAC8oBAQJ/IwBBwAFrIgEkAAJAIAAtAEhBAUcNACAALQBJQQN2QQdxQQJBBSAALQBKG0YNACAAQQA6AEgLIAFB2ABqIgIgAEHQAPwKAAAgAUIENwO4ASABQgA3A7ABIAFCgICAgMAANwOoASACQQEQqAMgAhCpAyACEKcDIAEgAkEAEJ0DIAFBqAFqEIoBIAFBtAFqEIoBAkAgAS0AV0ECRgRAIAEoAgAQjQEMAQtB6P7BACABQdgA/AoAAAtB6P7BABC9AyABQcABaiQAC4QBAQJ/AkACQAJAIABBgOADcUGAoAFHBEAgAUH/AXEgABC5A0H/AXFGDQEMAwsgAUH/AXEgABC5A0H/AXFHDQELQQEPCyAAQQdxIgMgAUEHcWsiAiACQR91IgJzIAJrQQJJDQAgAUH/AXEgAEE4cUEGQQIgAEEGdkEHcSADSxtyRg8LQQALRAACQCAAQYDgA3FBgKABRgRAQb//wQAtAABBAXFFDQELIABBBnZBP3EPCyAAQThxQQZBAiAAQQZ2QQdxIABBB3FLG3ILOgEBfyAAIAJqIgNBhSBJBEAgAgRAIABBzIrCAGogASAC/AoAAAsgAw8LIAAgA0GEIEHkyMAAEJkBAAttAgF/A35BoP/BACkDACIBQgBSBEBBmP/BACkDACEDA0AgAEEBQQJBACABeiICQgdWIgAbIAKnQQdxQQQgAEEDdCkD6P5BIAODIgJ6p0EHcSACUBtJcnRyIQAgAUIBfSABgyIBQgBSDQALCyAAC0gBAn8jAEHQAWsiAiQAIAIgARCDAiABLQBXIQEgAkHUAGoiA0EAQfwA/AsAIAIgAyABEIQCIAAgA0H8APwKAAAgAkHQAWokAAvaAQEEfkHA/sEAIAD9AAMA/QsDAEHi/sEAIAAtAFc7AQBB4f7BACAALQBWOgAAQdz+wQAgAC8BVDsBAEHY/sEAIAAoAlA2AgBB0P7BACAAKQNINwMAQbD+wQAgACkDKCIBIAApAyAiAoU3AwBBuP7BACABIAKDIgIgACkDMCIDhDcDAEHg/sEAIAApA0AiBEIQiCAEQiiIhDwAAEGo/sEAIAMgACkDGCABIAKFhIQ3AwBB3v7BACAAKQM4IgFCMIinQYD+A3EgAadB/wFxcjsBAEHk/sEAQQA2AgALkQMDC38BfgFvIwBB4AJrIgIkACABQYCowAAQoAMhAyABLQBXIQcgAgJ/IAMEQEEAIAdFDQEaCyABKQNAIQ0gAkEQaiIDIAEQgwIgAkGQAWoiBCADQTj8CgAAIAIgDXo8ANkBIAIgDUIAUjoA2AEgAiAC/QADSP0LA8gBIAIgAi8BWjsB2gEgAkHkAWoiA0EAQfwA/AsAIAQgA0EAEIQCIAJBFGogA0H8APwKAABBAQsiCDYCEAJAIAEoAoQBIgNFBEBBgAghBAwBCyADQQJ0IQYgASgCgAEhAxC7ASEEA0AgAkHkAWoiBSADKAIAEC8gBRDHAyEFIAQlASAFJQEQBBogBRCTASADQQRqIQMgBkEEayIGDQALC0EAIQMgASgCdCEFIAEoAnghCSABKAJcIQogASgCYCELIAEoAmghDCABKAJsIQEgCARAIAJBCGogAkEUahAqIAIoAgwhBiACKAIIIQMLIAAlASAFIAkgCiALIAwgASADIAZBACADGyAHIAQlASAEEEQQCCACQeACaiQAC6oBAQR/QYCABCEGQYAIIQMCQAJAAkAgAkUEQEGAgIAIIQQMAQtBgICACCABKAIAIgQgBEEASBshBCACQQFHDQELQYAIIQUMAQtBgAggASgCBCIFIAVBAEgbIQUgAkEDSQ0AQYAIIAEoAggiAyADQQBIGyEDIAJBA0YNAEGAgAQgASgCDCIBIAFBAEgbIQYLIAAgBjYCDCAAIAM2AgggACAFNgIEIAAgBDYCAAsPACAAKAIAKAIAIAEQvgMLFAAgAEEANgIIIABCgICAgBA3AgALOwEBfyMAQRBrIgIkACACQQRqIAAgARCbAUEBIAIoAgggAigCBCIAG0EAIAIoAgwgABsQQiACQRBqJAALPAEBfyMAQdAAayIBJAACfyAALQBXQQJGBEAgASAAKAIAEC8gARDHAwwBCyAAEL0DQYAICyABQdAAaiQAC88CAgJ/An4jAEHQAGsiBiQAIAZBAEE4/AsAIAYgAkE/cToASSAGIAJBwABJOgBIIAZCADcDOCAGIAFBAEc6AEogBiAFOgBLIAYgBDYCRCAGIAM2AkAgBkEQaiEFA0BBwAAgByAHQcAATRshAwJAAkACQAJAA0AgAyAHIgFGDQEgAUEBaiEHIAFBzIrCAGotAAAiAkUNAAsgAUE/cSEBIAJBB3EiBEEBayIDQQZJDQFCASABrYYhCAwCCyAAIAZB0AD8CgAAIAZB0ABqJAAPCyADIARBBEtrIgRBBU8NASAFIARBA3RqIgRCASABrYYiCCAEKQMAhTcDACAGIAJBCHFqIgEgASkDACAIhTcDACAGIAYpAyAgCEIAIANBBEYbhTcDICAGKQM4IQkLIAYgCSAIQgAgAkEQcRuEIgk3AzgMAQsLIARBBUGQ7sAAEJUBAAuSAwELfyMAQRBrIgUkACABKAJIIQcgASgCECABKAIIIAEoAkAhCCABKAIAIAEoAjghCSABKAIsIQYgASgCMCEEEL0BIgNBnNvAAEEEIAEoAhggASgCHBAxIANBoNvAAEEHIAEoAiAgASgCJBAxIAQEQCACIANBp9vAAEEGIAQgASgCNBAzCyAGBEAgASgCKCEEELsBIQ0gBUEANgIMIAUgDTYCCCAFIAI2AgQgBkEMbCEGA0AgBgRAIAVBBGogBEEEaigCACAEQQhqKAIAEDAgBkEMayEGIARBDGohBAwBCwsgBSgCCCEEIANBrdvAAEEKENgDIAQQ1wMLIAkEQCACIANBt9vAAEEFIAkgASgCPBAzCwRAIANBvNvAAEEEIAEoAgQQMgsgCARAIAIgA0HA28AAQQYgCCABKAJEEDMLBEAgA0HG28AAQQQgASgCDBAyCwRAIANBytvAAEEGIAEoAhQQMgsgBwRAIAIgA0HQ28AAQQUgByABKAJMEDMLIAAgAzYCBCAAQQA2AgAgBUEQaiQACyYBAn8jAEHQAGsiASQAIAEgABAvIAEQxwMgABCNASABQdAAaiQAC0gBAX8jAEEQayIBJAAgAUGBgoAINgIMIAEgACABQQxqEMUDIAEoAgQhACABKAIAQQFGBEAgABCTAUGACCEACyABQRBqJAAgAAs4AQF/A0AgAFAEQCABDwsgAUHMisIAaiAAejwAACAAQgF9IACDIQAgAUEBaiIBQYQgRw0AC0GEIAtaAQJ/IwBBEGsiAiQAIAJBBGpBAUHMisIAIAFBhCBLIgMbQQAgASADGxCbASACKAIIIQEgAEEAIAIoAgwgAigCBCIDGzYCBCAAQQEgASADGzYCACACQRBqJAAL7wEBAX8jAEHgAGsiAyQAIAMgABDJAyADQQhqIAMoAgAgAygCBEEBQYCEDCABQQN0Qfj//wdxdiABQQNPGyACQQBHEP0BAkAgAy0AXyIAQQJGBEAgAygCCBCNAQwBCyADQQhqEL0DQb//wQAgADoAAEG+/8EAIAMtAF46AABBvP/BACADLwFcOwEAQbj/wQAgAygCWDYCAEGo/8EAIAP9AANI/QsDAEGY/8EAIAP9AAM4/QsDAEGI/8EAIAP9AAMo/QsDAEH4/sEAIAP9AAMY/QsDAEHo/sEAIAP9AAMI/QsDAAsgA0HgAGokACAAQQJHC5ABAQJ/IwBBwAFrIgYkACAGQdgAaiIHIAAgASACIAMgBEEARxDEAyAGQgQ3A7gBIAZCADcDsAEgBkKAgICAwAA3A6gBIAcQpgMgBxCpAyAHEKcDIAYgByAFQQBHEJ0DIAYQwwMgBi0AV0ECRgRAIAYoAgAQjQELIAZBqAFqEIoBIAZBtAFqEIoBIAZBwAFqJAALGwEBbyAAIAEgAiADIAQgBRDLAyIAJQEgABBEC9wCAgN/An4jAEHAAWsiAiQAIAICfyABQcAHSSAAQb8HTXFFBEAgAkECOgCvAUGAqMAADAELIAJBtAFqIAAQ2gEgAkG6AWogARDaAUEAIQADQCACQdgAaiAAakKA/oOAgIDA/wA3AwAgAEEIaiIAQTBHDQALIAJBtQFqIQAgAkG7AWohAUEIIQMDQCACQdgAaiIEIANqIAAxAAAgATEAAEI4hoQ3AwAgAEEBaiEAIAFBAWohASADQQhqIgNBMEcNAAsgAiACKQOAATcDMCACIAL9AANY/QsDECACQoCAgICAgEA3AwggAkL//wM3AwAgAkEAOgBIIAIgAikDcCIFNwM4IAJBgAI7AUogAkKAgICAEDcDQCACIAUgAikDeCIGhDcDKCACIAYgAikDaIQ3AyAgBCACEJwDQYCowAAgBCACLQCvAUECRhsLQdgA/AoAACACEL0DIAJBwAFqJAAL/gYDEX8JfgJ7IwBB4ABrIgIkAEG+/8EALQAAIQogAkEIakHo/sEAQdgA/AoAAEEBIQYCQAJAQbz/wQAvAQAiDkUNACABQQF2QQN0IQsgAkEYaiERIAAhBwNAIAtFDQFBgOABIAcoAgAiDEH//wFxIgMgA0GA4AFPGyEEIAxBD3ZBB3EhBSAHKAIEIQ8gAi0AXiIIQQFzIRACQCADQYAgTwRAIAJBCGogEEEBcSAEEKUDDAELIAIgAikDCCIUQgEgBK0iFYYiFkIBIARBBnYiDa0iE4aEIheFIBRCfiAViSIVgyAIQQFxIgMbNwMIIAIgAikDECIUIBWDIBQgF4UgAxs3AxAgAiAWQgBBBUEGIAIpAzAiFCACKQMoIhWDIhkgAikDOCIYhCATiEIChkIEgyAUIBWFIBOIQgGGQgKDhCIaIAIpAyAiGyAUIBmFhCAYhCATiEIBg4QiE6cgE0IGWhsgGkIGURsiCUEFRhsgGCAXQn+FIhODhDcDOCACIAlBBXQiEv0ABODsQCAW/RIiHP1OIBX9EiAU/R4BIBP9EiId/U79UP0LAyggAiAC/QADGCAb/R4BIB39TiAS/QAE0OxAIBz9Tv1QIhz9WwMgASACIBz9WwMYACACIAIpA1AgCUEKdEGABEEAIAMbckHwvsEAaiIDIA1BA3RqKQMAIAMgBEE/cUEDdGopAwCFhTcDUAsgBUEFTQRAQQYgBSAFQQZPGyIJIAVBA0trIgNBBU8NAyARIANBA3RqIgNCASAEQQZ2Ig1BB3EgBEE4cXIgDUE/cSAEQYDgAXFBgMABRhsiBK2GIhMgAykDAIU3AwAgAkEIakEIQQAgCEEBcSIDG2oiCCAIKQMAIBOFNwMAIAIgAikDKCATQgAgBUEERhuFNwMoIAIgAikDUEEAQcAAIAMbIARyQQN0IAlBCnRyKQPwvkGFNwNQCyAKQQFxIQQgCkEBcyEKIAdBCGohByACIA87AVwgAkEBIAxBEnZBD3F0Qf8Bca1CKEIQIAQbhjcDSCACIAxBFnZB/wFxrSAPQRB2rUI4hoQ3A0AgAiAQQQFxOgBeIAIgAigCWCIEIARBAEdrNgJYIAtBCGshCyACQQhqQej+wQAQqAIgBmohBiAOQQFrIg4NAAsLIAEEQCAAQQQQ0AMLIAJB4ABqJAAgBg8LIANBBUGQ7sAAEJUBAAugAwEIfwJAIAAgARDRAyIFDQBBACEFQQggACAAQQhNGyIDIAFqIgIgA0kNACACQXBLDQAgAkEPakFwcSIDQYCAgGBLDQAgA2ciAkEbRwRAIANBf0EaIAJrdCICQX9zaiACcSIDQW9LDQELQfCqwgACfwJAQeiqwgAoAgAiBkUNACADQRBqIgRB8KrCACgCACIHaiICIARJDQI/ACACQYCAfEsNACAGQRB2IgRHDQAgAkH//wNqIgJBEHYgBGtAAEF/Rg0AIAJBgIB8cSIFIAdrQXBxIgIEfyACIAYgB2oiCGohCQJ/IAhBDGsoAgAiAigCACIDQQFxBEAgAiEEIAhBEGsMAQsgAkEIaigCACACQQxqKAIAIAMQ1AMgAigCBCEEIAILIgMgCSADaxDSAyADIAQ2AgQgAyAIa2oFQQALIAdqDAELIANB8P97Sw0BIANBj4AEaiICQRB2QAAiA0F/Rg0BIANBEHQiBkUEQAALIAYgAkGAgHxxIgUQ0gMLNgIAQeyqwgAgBTYCAEHoqsIAIAY2AgAgACABENEDIQULIAULtQEBA38gAUEPTQR/IABBCGsFIABBBGsoAgALIgAoAgAiAUF+cSECIAAgAUFwcWoiAygCACIBQQFxRQRAIANBCGooAgAgA0EMaigCACABENQDIAMgAUFwcWohAyABIAJqIQILAkACQCAAKAIEIgFFDQAgASgCACIEQQFxDQAgAUEIaigCACABQQxqKAIAIAQQ1AMgAiAEaiECDAELIAAhAQsgASACNgIAIAEgAhDTAyADIAE2AgQL+gIBBn8CQEEIIAAgAEEITRsiAyABaiICIANJDQAgAkFwSw0AIAJBD2pBcHEiAkEaIAJnIgJreCIDQR9xIANBP0tqIgVBBXYgAmsiAkEbaiIDQR9LDQAgA0ECdCgC9MpCQX8gBXRxaCIEQSBPBEBBACEEQfTLwgAoAgBBfyACQRxqdHFoIgNBH0sNASADQQJ0KAL0ykJoIQQLIANBB3QgBEECdGoiBigC9KpCIgIoAgAhBSAGIAIoAggiBjYC9KpCIAJBCGohBwJAIAYEQCAGQQA2AgwMAQsgA0ECdCIGIAYoAvTKQkF+IAR3cSIENgL0ykIgBA0AQfTLwgBB9MvCACgCAEF+IAN3cTYCAAsgACAHakEBa0EAIABrcSIEIAEgAmtqQQ9qQXBxIgEgBUcEQCACIAVBcHFqIAEgAmoiAzYCBCADIAI2AgQgAyAFIAFrIgU2AgAgAyAFENMDCyACIAFBAXI2AgAgAEEQSQ0AIARBBGsgAjYCAAsgBAtLAQJ/IAAhAiABQSBPBH8gAEEANgIEIAAgAUEQayICNgIAIAAgAkFwcWoiAyAANgIEIANBEzYCACAAIAIQ0wMgACABagUgAgsgAGsLfQEDf0EbIAFnIgJrIgNBB3QgAUEaIAJreEEfcSICQQJ0ciIEKAL0qkIhASAEIAA2AvSqQiAAQQA2AgwgACABNgIIIAEEQCABIAA2AgwLQfTLwgBB9MvCACgCAEEBIAN0cjYCACADQQJ0IgAgACgC9MpCQQEgAnRyNgL0ykILfgEBfyAABEAgACABNgIMCyABBEAgASAANgIIDwtBGyACZyIDayIBQQd0IAJBGiADa3hBH3EiAkECdHIgADYC9KpCAkAgAA0AIAFBAnQiACAAKAL0ykJBfiACd3EiADYC9MpCIAANAEH0y8IAQfTLwgAoAgBBfiABd3E2AgALC5ECAQJ/IwBBIGsiAiQAIABBgOABIABBgOABSSIDGyEAAkACQAJAIANFBEBB6P7BABDqAVANAQwCC0Ho/sEAIAAQ5gFB/wFxQQZGDQELIAJBCGoiA0Ho/sEAIAAQowIgAUETa0FtTQRAQQEgAyACKAIQIgBBCEsiARshAwJAQQAgACABGyIAQYQgSw0AIABFDQBBzIrCACADIAD8CgAACwwCCyABQRRsLQC8u0EhACACIAJBCGoQKyACQRRqIAAgAigCACACKAIEEIsCIAIoAhghAQJAIAIoAhwiAEGEIEsNACAARQ0AQcyKwgAgASAA/AoAAAsgAigCFCABQQFBARBTDAELQQAhAAsgAkEgaiQAIAALCgBB6P7BABC9AwsaAQFvIAAlASABJQEgARBEIAIlASACEEQQCguPBQIGfwR+QYzMwgAtAABBAUcEQBDeAwtB+MvCACgCAEUEQEH4y8IAQX82AgBBgMzCACgCACIEIABxIQIgAK0iCkIZiEKBgoSIkKDAgAF+IQtB/MvCACgCACEFAkADQCACIAVqKQAAIgkgC4UiCEJ/hSAIQoGChIiQoMCAAX2DQoCBgoSIkKDAgH+DIghCAFIEQANAIAAgBSAIeqdBA3YgAmogBHFBdGxqIgNBDGsoAgBGBEAgA0EIaygCACABRg0ECyAIQgF9IAiDIghCAFINAAsLIAkgCUIBhoNCgIGChIiQoMCAf4NQBEAgAiAGQQhqIgZqIARxIQIMAQsLQYTMwgAoAgBFBEAQsQELIAAgARBCIQZB/MvCACgCACIDQYDMwgAoAgAiBSAAcSICaikAAEKAgYKEiJCgwIB/gyIIUARAQQghBANAIAIgBGohAiAEQQhqIQQgAyACIAVxIgJqKQAAQoCBgoSIkKDAgH+DIghQDQALCyADIAh6p0EDdiACaiAFcSICaiwAACIEQQBOBEAgAyADKQMAQoCBgoSIkKDAgH+DeqdBA3YiAmotAAAhBAsgAiADaiAKQhmIpyIHOgAAIAMgAkEIayAFcWpBCGogBzoAAEGEzMIAQYTMwgAoAgAgBEEBcWs2AgBBiMzCAEGIzMIAKAIAQQFqNgIAIAMgAkF0bGoiA0EEayAGNgIAIANBCGsgATYCACADQQxrIAA2AgALIANBBGsoAgAiAEGACE8gAEGECElxRQRAEEMiASAAJQEmASABIQALQfjLwgBB+MvCACgCAEEBajYCACAADwsjAEEQayIAJAAgACAAQQ9qrUKAgICAoAOENwMAQf+OwAAgAEH098EAEJYBAAt8AQF/IwBB0AFrIgUkACAFIAAgASACIAMgBEEARxDEAyAFQdQAaiIAQQBB/AD8CwAgBSAAQQAQhAJBASAAIAUoAswBIgBB+ABLIgEbIQICQEEAIAAgARsiAEGEIEsNACAARQ0AQcyKwgAgAiAA/AoAAAsgBUHQAWokACAAC80HARF/IwBB0AFrIgAkACAAQQA2AmAgAEIDNwJUIABBoOzAADYCUCAAQQc2AkwgAEGQ6sAANgJIIABBCDYCRCAAQeznwAA2AkAgAEEDNgI8IABB6OXAADYCOCAAQQM2AjQgAEGY5cAANgIwIABBAzYCLCAAQYDjwAA2AiggAEENNgIkIABBnOHAADYCICAAQQI2AhwgAEG038AANgIYIABBCDYCFCAAQgE3AgwgAEEYaiEDQQEhAQJAAn8CQANAIANBBGooAgAiBA0BIANBCGohAyABQQFqIgFBCUcNAAtBBAwBCyADKAIAIQIgACABNgIQIAAgAiAEQQR0IgRqNgJcIAAgAkEQajYCWCAAQfQAaiIGQQMgBEEQa0EEdiIEIARBA00bQQFqQQBBBEEEEFggACgCeCEEIAAoAnRBAUYNASAAKAJ8IgkgAjYCACAAQQE2AnAgACAJNgJsIAAgBDYCaCAGIABBDGpB3AD8CgAAIABBgAFqIQ0gACgCzAEhDCAAKAJ4IQMgACgCxAEhByAAKALAASEBIAAoAnQhDiAAKAJ8IghBA3QgAGpB+ABqIQ9BASEFIAAoAsgBIgshAgNAAkACfwJAAkACQAJAIAFFDQAgASAHRg0AIAEhBgwBCyAORQ0CIAMgCEYNAiANIANBA3RqIQEDQAJAIANBAWohAyABQQRqKAIAIgQNACABQQhqIQEgAyAIRw0BDAMLCyABKAIAIgYgBEEEdGohBwsgBkEQaiEBIAAoAmghCiACDAILIA8oAgAhByAIIQMLIAAoAmghCiACRQ0BIAIgDEYNAUEAIQEgAiEGIAJBEGoiCwsgBSAKRgRAIABB6ABqIAUgByABa0EEdkEAIAEbIAwgC2tBBHZBAWpBASALG2pBBEEEEFYgACgCbCEJCyAJIAVBAnRqIAY2AgAgACAFQQFqIgU2AnAhAgwBCwsgACgCbAshByAAQYGCgAg2AgwQuwEhBiAFBEAgByAFQQJ0aiEJQQAhBCAHIQUDQCAFKAIAIQIQuwEiCEEAIAIoAgAgAigCBBBCELwBIAhBAQJ/IAIoAggiAwRAIAIoAgwQuwEhASAAQQA2AnwgACABNgJ4QQN0IQEgACAAQQxqNgJ0A0AgAQRAIABB9ABqIAMoAgAgA0EEaigCABAwIAFBCGshASADQQhqIQMMAQsLIAAoAngMAQsgAigCDLgQQQsQvAEgBiAEIAgQvAEgBEEBaiEEIAVBBGoiBSAJRw0ACwsgCiAHQQRBBBBTIABB0AFqJAAgBg8LIAAoAnwhECAEEGQACxECAX8BbxDaAyIAJQEgABBECwcAQaj+wQALuAEBA38jAEEQayIBJAACQAJAAkBBpP7BAC0AACIDQQJPBEAgA0EDaw0BDAMLQaT+wQBBAjoAACAAKAIAIQIgAEEANgIAIAIEQCADQQFHDQJBjPrBAEHdAEG8+sEAEJYBAAtB8vHBAEHXAEHI78EAEJYBAAtBkO/BAEHxAEHY78EAEJYBAAsgAUEEaiACKAIAEQMAIAIgASgCDDYCCCACIAEpAgQ3AgBBpP7BAEEDOgAACyABQRBqJAAL2AICAX4GfyMAQRBrIgMkACADQeD4wQD9AAIA/QsDAAJAAkACQEGMzMIALQAAQQFrDgIAAgELQYzMwgBBAjoAAEGAzMIAKAIAIgRFDQBBiMzCACgCACIFBEBB/MvCACgCACIBQQhqIQIgASkDAEJ/hUKAgYKEiJCgwIB/gyEAA0AgAFAEQANAIAIiBkEIaiECIAFB4ABrIQEgBikDAEKAgYKEiJCgwIB/gyIAQoCBgoSIkKDAgH9RDQALIABCgIGChIiQoMCAf4UhAAsgASAAeqdBA3ZBdGxqQQRrKAIAEJMBIABCAX0gAIMhACAFQQFrIgUNAAsLIAQgBEEMbEETakF4cSICakF3Rg0AQfzLwgAoAgAgAmtBCBDQAwtB+MvCAEEANgIAQfzLwgAgA/0AAwD9CwIAQYzMwgBBAToAACADQRBqJAAPC0GE+MEAQf0AQcT4wQAQlgEAC4kBAQd/IwBBEGsiASQAIAAoAgAiAigCBCIDQQFxBEAgAigCACECIAEgA0EBdjYCBCABIAI2AgAgACgCCCIALQAIIQQgAC0ACSEFIAFBiPnBACAEEOADAAsgAUGAgICAeDYCACABIAA2AgwgACgCCCIALQAIIQYgAC0ACSEHIAFBpPnBACAGEOADAAv7AQECfyMAQRBrIgMkAEGczMIAQZzMwgAoAgAiBEEBajYCAAJAAkACQCAEQQBIDQACQEGUzMIALQAARQRAQZTMwgBBAToAAEGQzMIAQZDMwgAoAgBBAWo2AgBBmMzCACgCACIAQQBIDQIgACAAQQFqIgFMDQEjAEEQayIAJAAgAEEcNgIEIABB4PnBADYCACAAIACtQoCAgICQA4Q3AwhB/47AACAAQQhqQfz5wQAQlgEACyADQQhqIAAgASgCGBEBAAALQZjMwgAgAUEBazYCACABQQBMDQFBlMzCAEEAOgAAIAINAgsAC0Hs+sEAQc0AQZT7wQAQlgEACwALagECfyMAQRBrIgIkACACQQRqIgNBgOABIAAgAEGA4AFPGyABQQBHEKQCQQEgAyACKAIMIgBBCEsiARshAwJAQQAgACABGyIAQYQgSw0AIABFDQBBzIrCACADIAD8CgAACyACQRBqJAAgAAuIBgMHfwl+AntBgOABIABB//8BcSICIAJBgOABTxshAyAAQQ92QQdxIQVBvv/BAC0AACIEQQFzIQgCQCACQYAgTwRAQej+wQAgCCADEKUDDAELQej+wQBB6P7BACkDACIKQgEgA60iC4YiDEIBIANBBnYiBq0iCYaEIg2FIApCfiALiSILgyAEGzcDAEHw/sEAQfD+wQApAwAiCiALgyAKIA2FIAQbNwMAQZj/wQAgDEIAQQVBBkGQ/8EAKQMAIgpBiP/BACkDACILgyIPQZj/wQApAwAiDoQgCYhCAoZCBIMgCiALhSAJiEIBhkICg4QiEEGA/8EAKQMAIhEgCiAPhYQgDoQgCYhCAYOEIgmnIAlCBlobIBBCBlEbIgJBBUYbIA4gDUJ/hSIJg4Q3AwBBiP/BACACQQV0Igf9AATg7EAgDP0SIhL9TiAL/RIgCv0eASAJ/RIiE/1O/VD9CwMAQQBB+P7BAP0AAwAgEf0eASAT/U4gB/0ABNDsQCAS/U79UCIS/VsDgP9BAUEAIBL9WwP4/kEAQbD/wQBBsP/BACkDACACQQp0QYAEQQAgBBtyQfC+wQBqIgIgBkEDdGopAwAgAiADQT9xQQN0aikDAIWFNwMACwJAIAVBBU0EQEEGIAUgBUEGTxsiBiAFQQNLayICQQVPDQEgAkEDdCICQgEgA0EGdiIHQQdxIANBOHFyIAdBP3EgA0GA4AFxQYDAAUYbIgOthiIJIAIpA/j+QYU3A/j+QSAEQQN0IgIgAikD6P5BIAmFNwPo/kFBiP/BAEGI/8EAKQMAIAlCACAFQQRGG4U3AwBBsP/BAEGw/8EAKQMAQQBBwAAgBBsgA3JBA3QgBkEKdHIpA/C+QYU3AwALQb7/wQAgCDoAAEG8/8EAIAE7AQBBuP/BAEG4/8EAKAIAIgMgA0EAR2s2AgBBoP/BACAAQRZ2Qf8Bca0gAUEQdq1COIaENwMAQaj/wQBBASAAQRJ2QQ9xdEH/AXGtQihCECAEG4Y3AwAPCyACQQVBkO7AABCVAQALIQAgAARAIAAgAiADIAQgASgCEBE1AA8LIAQQkwEQhQQAC0sBAn8jAEEgayIFJAAgAQRAIAVBFGoiBiABIAMgBCACKAIQEQQAIAVBCGogBhBdIAAgBSkDCDcCACAFQSBqJAAPCyADEJMBEIUEAAshACAABEAgACACIAMgBCABKAIQEQQADwsgBBCTARCFBAALHQAgAARAIAAgAiABKAIQEQAADwsgAhCTARCFBAALIQAgAARAIAAgAiADIAQgASgCEBE3AA8LIAQQkwEQhQQAC10BAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAFKAIMIQEgACAFKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBUEQaiQADwsgBBCTASADEJMBEIUEAAtaAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEZACAGKAIMIQEgACAGKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBkEQaiQADwsgBRCTARCFBAALHwAgAARAIAAgAiADIAEoAhARAgAPCyACEJMBEIUEAAshACAABEAgACACIAMgBCABKAIQETkADwsgBBCTARCFBAALJgAgAARAIAAgAiADIAQgASgCEBEJAA8LIAQQkwEgAhCTARCFBAALJgAgAARAIAAgAiADIAQgASgCEBEJAA8LIAMQkwEgAhCTARCFBAALWgEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARGgAgBigCDCEBIAAgBigCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAZBEGokAA8LIAUQkwEQhQQAC3IBAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAAIAUoAggiAkECRiIBNgIIIAAgBSgCDCIDQQAgARs2AgQgAEEAIANBgAggAkEBcRsgARs2AgAgBUEQaiQADwsgBBCTASADEJMBEIUEAAshACAABEAgACACIAMgBCABKAIQETsADwsgBBCTARCFBAALawEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAUoAgwhASAAIAUoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIAVBEGokAA8LIAQQkwEgAxCTARCFBAALUgECfyMAQSBrIgYkACABBEAgBkEUaiIHIAEgAyAEIAUgAigCEBEHACAGQQhqIAcQXSAAIAYpAwg3AgAgBkEgaiQADwsgBRCTASADEJMBEIUEAAskACAABEAgACACIAMgASgCEBEFAA8LIAMQkwEgAhCTARCFBAALIQAgAARAIAAgAiADIAQgASgCEBE9AA8LIAQQkwEQhQQAC1oBAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQEQcAIAYoAgwhASAAIAYoAggiAjYCBCAAIAFBACACQQFxGzYCACAGQRBqJAAPCyAFEJMBEIUEAAttAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEHACAGKAIMIQEgACAGKAIIIgI2AgggACABQQAgAkEBcSICGzYCBCAAQQAgASACGzYCACAGQRBqJAAPCyAEEJMBIAMQkwEQhQQACyQAIAAEQCAAIAIgAyABKAIQEQIADwsgAxCTASACEJMBEIUEAAteAQF/IwBBEGsiBCQAIAEEQCAEQQhqIAEgAyACKAIQEQIAIAAgBC0ACCIBNgIIIAAgBCgCDEEAIAEbNgIEIABBACAELQAJIAEbNgIAIARBEGokAA8LIAMQkwEQhQQACysAIAAEQCAAIAIgAyAEIAEoAhARBAAPCyAEEJMBIAMQkwEgAhCTARCFBAALZgEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAUoAgwhASAAIAUoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIAVBEGokAA8LIAMQkwEQhQQACx8AIAAEQCAAIAIgAyABKAIQEQUADwsgAhCTARCFBAALWAEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAUoAgwhASAAIAUoAggiAjYCBCAAIAFBACACQQFxGzYCACAFQRBqJAAPCyADEJMBEIUEAAsmACAABEAgACACIAMgBCABKAIQEQQADwsgBBCTASACEJMBEIUEAAtWAQF/IwBBEGsiBCQAIAEEQCAEQQhqIAEgAyACKAIQEQIAIAQoAgwhASAAIAQoAggiAjYCBCAAIAFBACACQQFxGzYCACAEQRBqJAAPCyADEJMBEIUEAAtdAQF/IwBBEGsiAyQAIAEEQCADQQhqIAEgAigCEBEBACADKAIMIQEgACADKAIIIgI2AgggACABQQAgAkEBcSICGzYCBCAAQQAgASACGzYCACADQRBqJAAPCxCFBAALWgEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARGwAgBigCDCEBIAAgBigCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAZBEGokAA8LIAUQkwEQhQQACyEAIAAEQCAAIAIgAyAEIAEoAhARCQAPCyAEEJMBEIUEAAtgAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgACAFLQAIIgE2AgggACAFKAIMQQAgARs2AgQgAEEAIAUtAAkgARs2AgAgBUEQaiQADwsgAxCTARCFBAALLQAgAARAIAAgAiADIAQgBSABKAIQEQsADwsgBRCTASADEJMBIAIQkwEQhQQACyEAIAAEQCAAIAIgAyAEIAEoAhARPwAPCyAEEJMBEIUEAAsMAEGQ98EAQTIQDQALC875AU4AQYCAwAALgAT+/fv379+/fwL9+vbu3r5+BgX79OzcvHwCBfr07Ny8fA4NC/fo2Lh4Ag0K9ujYuHgGBQv06Ni4eAIFCvTo2Lh4Hh0bF+/QsHACHRoW7tCwcAYFGxTs0LBwAgUaFOzQsHAODQsX6NCwcAINChbo0LBwBgULFOjQsHACBQoU6NCwcD49Ozcv36BgAj06Ni7eoGAGBTs0LNygYAIFOjQs3KBgDg0LNyjYoGACDQo2KNigYAYFCzQo2KBgAgUKNCjYoGAeHRsXL9CgYAIdGhYu0KBgBgUbFCzQoGACBRoULNCgYA4NCxco0KBgAg0KFijQoGAGBQsUKNCgYAIFChQo0KBgfn17d29fv0ACfXp2bl6+QAYFe3RsXLxAAgV6dGxcvEAODQt3aFi4QAINCnZoWLhABgULdGhYuEACBQp0aFi4QB4dGxdvULBAAh0aFm5QsEAGBRsUbFCwQAIFGhRsULBADg0LF2hQsEACDQoWaFCwQAYFCxRoULBAAgUKFGhQsEA+PTs3L1+gQAI9OjYuXqBABgU7NCxcoEACBTo0LFygQA4NCzcoWKBAAg0KNihYoEAGBQs0KFigQAIFCjQoWKBAHh0bFy9QoEACHRoWLlCgQAYFGxQsUKBAAgUaFCxQoEAODQsXKFCgQAINChYoUKBABgULFChQoEACBQoUKFCgQABBr4TAAAskDQAcLDxMXGx8jJwAAAAAAAAAABIAAAAAAAAAABUAABEAEBQTAEHihMAACxEYAAAAAAAAAAAbAAAXABYaGQBBgIbAAAuCIsDAwMAAASPAwADADyBjYW5ub3QgY2FzdGxlIMDAAMABIMDAAAEswADAASfAASfAABZzbGljZSBpbmRleCBzdGFydHMgYXQgwA0gYnV0IGVuZHMgYXQgwAAYdGhlIGxhbmd1YWdlIG9wdGlvbiBpcyAnwCEnLCBidXQgdGhlIHBpZWNlIGxldHRlciBzdWdnZXN0cyDAACBpbmRleCBvdXQgb2YgYm91bmRzOiB0aGUgbGVuIGlzIMASIGJ1dCB0aGUgaW5kZXggaXMgwAAEdGhlIMACICfABScgaXMgwAAFcmFuayDABSBoYXMgwAAEdGhlIMAEIG9uIMAQIGNhbm5vdCBtb3ZlIHRvIMAAwBggaXMgdG8gbW92ZSwgYW5kIGhhcyBubyDACiB0aGF0IGNhbiDABCB0byDAAANubyDAASDABSBjYW4gwAQgdG8gwADACCBoYXMgbm8gwAArdGhlcmUgaXMgbm8gcmlnaHQgdG8gY2FwdHVyZSBlbiBwYXNzYW50IG9uIMAAHnRoZSBraW5nIHdvdWxkIGJlIGluIGNoZWNrIG9uIMAAwAggaGFzIG5vIMAEIG9uIMAABUxpbmUgwAksIGNvbHVtbiDAABJyYW5nZSBzdGFydCBpbmRleCDAIiBvdXQgb2YgcmFuZ2UgZm9yIHNsaWNlIG9mIGxlbmd0aCDAABByYW5nZSBlbmQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwADACCBoYXMgbm8gwBggdGhlcmUgdGhhdCBjb3VsZCByZWFjaCDAAD9UaGUgZ2FtZSBjb3VsZCBub3QgYmUgcmVhZCBiYWNrOiBpdCBoYXMgbW9yZSB0aGFuIHRoZSBsaW1pdCBvZiDAACpUaGUgbnVtYmVyIG9mIG5vZGVzIGlzIGFib3ZlIHRoZSBsaW1pdCBvZiDAACZUaGUgcGVyZnQgZGVwdGggaXMgYWJvdmUgdGhlIGxpbWl0IG9mIMAAwAogbGltaXQgb2YgwAArdGhlIGZ1bGxtb3ZlIG51bWJlciBpcyBvdXQgb2YgcmFuZ2UsIGFib3ZlIMAAKnRoZSBoYWxmbW92ZSBjbG9jayBpcyBvdXQgb2YgcmFuZ2UsIGFib3ZlIMAALm5vIGRvdWJsZSBzdGVwIGV4cGxhaW5zIHRoZSBlbiBwYXNzYW50IHNxdWFyZSDAAMAeIGhhcyBubyBjYXN0bGluZyByaWdodCBvbiB0aGUgwAAbdGhlIGtpbmdzIGFyZSBhZGphY2VudCwgb24gwAUgYW5kIMAAG2EgcGF3biBjYW5ub3QgcHJvbW90ZSB0byBhIMAAEWNhc3RsaW5nIHJpZ2h0cyAnwC4nIGhvbGQgaW4gQ2hlc3M5NjAgYnV0IG5vdCBpbiBzdGFuZGFyZCBjaGVzczogwADAAjogwAAhVGhlIHRhZ3MgY291bGQgbm90IGJlIHJlYWQgYmFjay4gwAAOSW52YWxpZCBFUEQ6ICfAAicgwABzcmMvb3V0Y29tZS93aW5uYWJpbGl0eS9ub3ZlbHR5LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvc2xpY2UvaW5kZXgucnMAc3JjL3Bnbi9jb21tZW50L3N5bnRheC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9mbXQucnMAc3JjL3Bnbi90b2tlbnMvZXh0ZW50cy5ycwBzcmMvcGduL3Rva2Vucy90YWdzLnJzAHNyYy9wZ24vd3JpdGUvdGFncy5ycwBzcmMvd2FzbS9jb21wYXQvbW92ZXMucnMAc3JjL3Bnbi93cml0ZS9saW5lcy5ycwBzcmMvcGduL3Rva2Vucy93b3Jkcy5ycwBzcmMvbm90YXRpb24vZmVuL2ZpZWxkcy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3lzL3RocmVhZF9sb2NhbC9ub190aHJlYWRzLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeXMvc3luYy9yd2xvY2svbm9fdGhyZWFkcy5ycwBzcmMvcGduL3Rva2Vucy9jdXJzb3IucnMAc3JjL3Bnbi90b2tlbnMvc2Nhbm5lci5ycwBzcmMvcGduL21vdmVzL2NoZWNrZXIucnMAc3JjL3Bnbi93cml0ZS9vcmRlci5ycwBzcmMvcGduL21vdmVzL2hlYWRlci5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3N0ci9wYXR0ZXJuLnJzAHNyYy9wZ24vY29tbWVudC9ldmFsdWF0aW9uLnJzAHNyYy9wZ24vdG9rZW5zL3BsYWluLnJzAHNyYy9vdXRjb21lL3dpbm5hYmlsaXR5L3NlZW4ucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5bmMvbGF6eV9sb2NrLnJzAGpzLXN5cy0wLjMuMTA3L3NyYy9mdXR1cmVzL2pzcGkucnMAc3JjL3dhc20vY29tcGF0L2hhc2gucnMAc3JjL291dGNvbWUvd2lubmFiaWxpdHkvc2VhcmNoLnJzAHNyYy9wZ24vZW5jb2RpbmcucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5bmMvb25jZS5ycwBzcmMvbm90YXRpb24vZmVuL2JvYXJkLnJzAHNyYy9ib2FyZC5ycwBzcmMvbm90YXRpb24vZmVuL2VwZC5ycwAvcnVzdC9kZXBzL2hhc2hicm93bi0wLjE2LjEvc3JjL3Jhdy9tb2QucnMAc3JjL3Bnbi9zZWN0aW9ucy9tb2QucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9hbGxvYy9zcmMvcmF3X3ZlYy9tb2QucnMAc3JjL25vdGF0aW9uL3R5cGVkLnJzAHNlcmRlLXdhc20tYmluZGdlbi0wLjYuNS9zcmMvbGliLnJzAMAFIGhhcyDABiBraW5ncwAldGhlIHRleHQgaXMgbG9uZ2VyIHRoYW4gdGhlIGxpbWl0IG9mIMAGIGJ5dGVzAANubyDAJSBwYXduIGNhbiBjYXB0dXJlIGJldHdlZW4gdGhlc2UgZmlsZXMAEnVuZXhwZWN0ZWQgZmllbGQgJ8ATJyBhZnRlciBhIHNlbWljb2xvbgAXdGhlIGNhc3RsaW5nIHJpZ2h0IGZvciDAFyBsYWNrcyBpdHMga2luZyBvciByb29rAAhwYXduIG9uIMAYLCB0aGUgZmlyc3Qgb3IgbGFzdCByYW5rAAlUaGUgdGFnICfAeCcgd291bGQgbm90IHJlYWQgYmFjayB0aGUgc2FtZS4gQSBuYW1lIGhhcyB1cCB0byAyNTUgbGV0dGVycywgZGlnaXRzIGFuZCB0aGUgc2lnbnMgXysjPTotLCBhbmQgYSB2YWx1ZSBoYXMgbm8gbGluZSBicmVhawAEdGhlIMAEIG9uIMAWIGlzIHBpbm5lZCB0byBpdHMga2luZwDADCBoYXMgbm8ga2luZwDAEiBpcyBpbiBjaGVjayBmcm9tIMAGLCBidXQgwAsgaXMgdG8gbW92ZQASZW4gcGFzc2FudCBzcXVhcmUgwBsgaXMgb24gdGhlIHdyb25nIHJhbmsgd2l0aCDACCB0byBtb3ZlABNlbiBwYXNzYW50IHNxdWFyZSAnwBEnIGlzIG5vdCBhIHNxdWFyZQARdW5leHBlY3RlZCB0ZXh0ICfAFicgYWZ0ZXIgdGhlIGxhc3QgZmllbGQADVRoZSB2YXJpYW50ICfAEicgaXMgbm90IHN1cHBvcnRlZAAJaXQgaXMgaW4gwCUgbm90YXRpb24sIGFuZCBvbmx5IGFsZ2VicmFpYyBpcyByZWFkABV0aGUgc2lkZSB0byBtb3ZlIGlzICfAEicsIGV4cGVjdGVkIHcgb3IgYgAHWyVldmFsIMABXQAOdGhlIGJvYXJkIGhhcyDADCwgZXhwZWN0ZWQgOADAAS4AAiAowAEpABRpbnNlcnRpb24gaW5kZXggKGlzIMAXKSBzaG91bGQgYmUgPD0gbGVuIChpcyDAASkAGXVua25vd24gY2FzdGxpbmcgbGV0dGVyICfAAScAwAcgbW92ZSAnwAEnABN0aGUgdW5rbm93biBwaWVjZSAnwAEnAMABJ8ABJwACWyXAASAAASDAAgoKAAAAAKQHEABPAAAA/AMAADMAAAA5ChAATwAAAM0BAAA3AAAAd2IAALgQEAABAAAAuRAQAAEAAABUaGUgbG9uZSBsZXR0ZXIgYmVmb3JlICBtYXkgYmUgYSBzaWduLCBvciB0aGUgcGllY2UgdGhhdCBtb3Zlc1RoZSBtb3ZlcyBzdGFydCBhZ2FpbiBhdCAnMS4nLCB3aXRoIG5vIHJlc3VsdCBiZWZvcmUgaXMgQmxhY2sncyBtb3ZlLCBidXQgdGhlIHZhcmlhdGlvbiByZXBsYWNlcyBvbmUgb2YgV2hpdGUnc1RoZSBwb3NpdGlvbiAgbXVzdCBzdGFuZCBpbiBhIEZFTiB0YWdVbnRlcm1pbmF0ZWQgdGFnIE1hbGZvcm1lZCB0YWcgIGlzIEhUTUwgbWFya3VwOiBjb3B5IHRoZSB0ZXh0IHRoYXQgdGhlIHBhZ2Ugc2hvd3MsIG5vdCBpdHMgc291cmNlOiBpdHMgcXVvdGVzIGFyZSBIVE1MIG1hcmt1cFRoZSBnbHlwaCAgaXMgbm90IG9uZSBvZiAkMCB0byAkMjU1Q29tbWVudHMgYXJlIG5lc3RlZCwgYW5kIGl0IGlzIHVuY2xlYXIgd2hpY2ggdGhpcyAgY2xvc2VzVGhlIGNvbW1lbnQgdGhhdCBvcGVucyBoZXJlIGlzIG5vdCBjbG9zZWRUaGUgY29tbWVudCB0aGF0IG9wZW5zIGhlcmUgaXMgbm90IGNsb3NlZCB3aXRoaW4gdGhlIGdhbWUnc2J5dGVUaGUgd29yZCBpcyBsb25nZXIgdGhhbiB0aGVUaGUgZ2FtZSBpcyBsb25nZXIgdGhhbiB0aGVUaGUgbW92ZXMgZ28gb24gYXQgLCBhZnRlciBhIHJlc3VsdCBvciBhIHN0cmF5ICcqJ1Jlc3VsdCpGRU5WYXJpYW50VGhlIGdhbWUgaGFzIHR3byBkaWZmZXJlbnQgVmFyaWFudCB0YWdzVGhlIGdhbWUgaGFzIHR3byBkaWZmZXJlbnQgRkVOIHRhZ3NUaGUgdGFnIGlzIGxvbmdlciB0aGFuIHRoZVRoZSBnYW1lIGhhcyBtb3JlIHRoYW4gdGhldGFnAAAAIQoQABcAAABzAAAAJAAAACEKEAAXAAAAcwAAAEAAAAAAAAAA//8AQY6owAAL4yD//wD/AAAAAP8AQgAAAAAAAEIsAAAAAAAALIkAAAAAAACJEAAAAAAAABCBAAAAAAAAgQAAAAAAAAAAfNY3bhmd18UAAAAAAAAAAD8gLSAqAAAAIQoQABcAAABhAAAAIwAAAFRoZSBnYW1lIHN0YXJ0cyBhdCAsIHNvIGl0IG1heSBiZSB0aGUgcmVzdCBvZiB0aGUgb25lIGJlZm9yZU5vIHZhcmlhdGlvbiBpcyBvcGVuIGZvciB0aGlzICB0byBjbG9zZVRoZSB2YXJpYXRpb24gaGFzIG5vIG1vdmUgYmVmb3JlIGl0IHRvIHJlcGxhY2VWYXJpYXRpb25zIGFyZSBuZXN0ZWQgZGVlcGVyIHRoYW4gdGhlbGV2ZWwA8QkQABgAAAD0AAAAOAAAAChUaGUgdmFyaWF0aW9uIHRoYXQgb3BlbnMgaGVyZSBpcyBub3QgY2xvc2VkVGhlIG1vdmUgbnVtYmVycyBhcmUgb3V0IG9mIG9yZGVyLCBhcyBvbiBhIHNjb3JlIHNoZWV0IGluIHR3byBjb2x1bW5zVGhlIHNpZGUgbGluZXMgaGF2ZSBtb3JlIHRoYW4gdGhlZmF1bHQxLTAwLTExLzItMS8y0xUQAAMAAADWFRAAAwAAANkVEAAHAAAATRMQAAEAAABDaGVzczk2MAAAAAAIAAAABAAAAEcAAABIAAAAMT8AAAAAAAAEAAAABAAAAEkAAABKAAAAY2hlc3M5NjAgZmlzY2hlcmFuZG9tIGZpc2NoZXJyYW5kb21jaGVzcyA5NjBmaXNjaGVyIHJhbmRvbUV2ZW50U2l0ZURhdGU/Pz8/Lj8/Lj8/Um91bmRXaGl0ZUJsYWNrbhYQAAUAAAAdFhAAAQAAAHMWEAAEAAAAHRYQAAEAAAB3FhAABAAAAHsWEAAKAAAAhRYQAAUAAAAdFhAAAQAAAIoWEAAFAAAAHRYQAAEAAACPFhAABQAAAB0WEAABAAAARxMQAAYAAABNExAAAQAAAFNldFVwAAAAiAgQABUAAAA2AAAAPgAAAIgIEAAVAAAAOwAAACoAAACICBAAFQAAAEAAAAAcAAAAAAAAAAwAAAAEAAAASwAAAEwAAACICBAAFQAAAEYAAAAfAAAAVGhlIEZFTiBhbmQgVmFyaWFudCB0YWdzIGRvIG5vdCBnaXZlIHRoZSBnYW1lJ3Mgc3RhcnQuIFRvIHN0YXJ0IGVsc2V3aGVyZSwgbWFrZSB0aGUgZ2FtZSBmcm9tIHRoYXQgcG9zaXRpb24iXQpuZXN0ZWQgdmFyaWF0aW9uAAC3CBAAFgAAAIQAAAAZAAAAIF0AALcIEAAWAAAAdwAAABYAAAC3CBAAFgAAAHsAAAAeAAAAtwgQABYAAABNAAAAJAAAACkuLi4uJAAACgoQABYAAAB/AAAAHwAAAAoKEAAWAAAAjAAAABsAAAAKChAAFgAAADUAAAA1AAAACgoQABYAAABFAAAAHwAAAAoKEAAWAAAAOwAAAB0AAAAKChAAFgAAAD4AAAAeAAAACgoQABYAAABVAAAAHgAAAAoKEAAWAAAAVwAAABoAAAAKChAAFgAAAFoAAAA3AAAAPQAAACIAAAAcIAAAHSAAAB4gAAAfIAAAqwAAALsAAAAzIAAAAv8AAAwwAAANMAAAJwAAABggAAAZIAAAGiAAADkgAAA6IAAAYAAAALQAAABbAAAAcQgQABYAAAAfAAAAFgAAACY6AACnChAAFwAAAIUAAAAWAAAAzggQABcAAACPAAAAHgAAAM4IEAAXAAAAmgAAABoAAADOCBAAFwAAAJ4AAABDAAAAzggQABcAAAClAAAAQwAAAM4IEAAXAAAArwAAADEAAADOCBAAFwAAAHkAAAA2AAAAvgkQABgAAAArAAAAFwAAAFcIEAAZAAAAGQAAABYAAABXCBAAGQAAAB8AAAANAAAAVwgQABkAAAArAAAAHgAAANcJEAAZAAAADgEAACAAAAA7AAAAAAAAAAEAAAAAAAAAAQAAANcJEAAZAAAA6gAAADcAAADXCRAAGQAAAKcAAAAaAAAAAAAAAAQAAAAEAAAATQAAAE4AAADXCRAAGQAAAFEAAAAZAAAAAAAAAAQAAAAEAAAATQAAAE4AAADvu78A1wkQABkAAADAAAAARwAAANcJEAAZAAAAwgAAAD0AAADXCRAAGQAAAAQBAAAgAAAAe2V2ZW50IHNpdGUgZGF0ZSByb3VuZCB3aGl0ZSBibGFjayByZXN1bHQgZmVuIHNldHVwIHZhcmlhbnQgYW5ub3RhdG9yIGVjbyBvcGVuaW5nIHdoaXRlZWxvIGJsYWNrZWxvIHRpbWVjb250cm9sZXZlbnQgZmVuIHZhcmlhbnQwIDEgMS8yIDAuNSAwLDUxMjM0NTY3OHBuYnJxay9ORJIAAAAiGxAAAQAAAMkAAAAjGxAAAQAAADAtME8tTzE6MCAxLS0wIDEtbyArOi0wOjEgMC0tMSBvLTEgLTorMS8yOjEvMiAxLzItLTEvMiAxLzIgMC41LTAuNSAwLjU6MC41IDAsNS0wLDUgMCw1OjAsNSAuNS0uNSA9LT0xLzItMDEvMjowIDAuNS0wIDAsNS0wMC0xLzIwOjEvMiAwLTAuNSAwLTAsNTEtMS8yMToxLzIgMS0wLjUgMS0wLDUxLzItMTEvMjoxIDAuNS0xIDAsNS0xMS0xMToxMDowIC06LSAtLy0AAADTFRAAAwAAAEIbEAAQAAAA1hUQAAMAAABSGxAAEAAAANkVEAAHAAAAYhsQAD4AAABNExAAAQAAAE0TEAABAAAAoBsQAAUAAAClGxAAEQAAALYbEAAFAAAAuxsQABEAAADMGxAABQAAANEbEAARAAAA4hsQAAUAAADnGxAAEQAAAPgbEAADAAAA+xsQAAMAAAA8GxAAAwAAAP4bEAALAAAAcGduIGNvZGUgcXVvdGUgc3BvaWxlcmIgaSB1IGNvbG9yIHNpemUgZm9udGVwIGUucCBjaCBjaGsgY2hlY2sgZGlzIGRibCBtYXRlIGNoZWNrbWF0ZT8/PyEhISE/IeKWoeKYkOKXuystLSstKy8twrErLz0rPeKpsi0tKy0rLS8r4oiTPS8rPSviqbE9L+KInj0vfj3iiJ7iiJ4vPX4vPeKvueKJiOKInuKZvn7iqIDiipnil4vil6/in7PihrvihpHihpItPuKHhuKHhOKugDw9PuKKleKogeKIhs6U4paz4oiH4pa94oyT4oml4omkUlJUTuKHlOKGlOKHl+KGl+Kfq+KfquKKpQAAAAEdEAACAAAABAAAAAMdEAACAAAABgAAAB0WEAABAAAAAgAAAAUdEAACAAAAAwAAAAcdEAACAAAABQAAAAkdEAABAAAAAQAAAAodEAADAAAABwAAAA0dEAADAAAABwAAABAdEAADAAAABwAAABMdEAADAAAAFAAAABYdEAACAAAAEgAAABgdEAADAAAAEAAAABsdEAACAAAAEAAAAB0dEAADAAAADgAAACAdEAACAAAADgAAACIdEAADAAAADgAAACUdEAADAAAAFQAAACgdEAACAAAAEwAAACodEAADAAAAEQAAAC0dEAADAAAAEQAAADAdEAADAAAADwAAADMdEAACAAAADwAAADUdEAADAAAADwAAADgdEAAFAAAALAAAAD0dEAADAAAALAAAAEAdEAAEAAAALAAAAEQdEAAFAAAALAAAAEkdEAADAAAALAAAAEwdEAADAAAALAAAALwYEAABAAAACgAAAE8dEAADAAAACgAAAFIdEAADAAAADQAAAFUdEAADAAAADQAAAFgdEAABAAAADQAAAFkdEAADAAAAFgAAAFwdEAADAAAAFgAAAF8dEAADAAAAGgAAAGIdEAADAAAAGgAAAGUdEAADAAAAIAAAAGgdEAADAAAAIAAAAGsdEAADAAAAJAAAAG4dEAADAAAAKAAAAHEdEAACAAAAKAAAAHMdEAADAAAAhAAAAHYdEAADAAAAhAAAAHkdEAADAAAAhAAAAHwdEAADAAAAhAAAAH8dEAADAAAAigAAAIIdEAADAAAAigAAAIUdEAADAAAAjAAAAIgdEAACAAAAjAAAAIodEAADAAAAjAAAAI0dEAADAAAAjQAAAJAdEAADAAAAjQAAAJMdEAADAAAAjgAAAJYdEAADAAAAjgAAAJkdEAADAAAAjwAAAJwdEAACAAAAkQAAAJ4dEAACAAAAkgAAACIbEAABAAAAkgAAAKAdEAADAAAA7wAAAKMdEAADAAAA7wAAAKYdEAADAAAA8AAAAKkdEAADAAAA8AAAAKwdEAADAAAA8gAAAK8dEAADAAAA8wAAALIdEAADAAAA9QAAACxldmFsAAAAiQoQAB0AAABUAAAAIAAAAC0mIzEyNTsmIzM4OwoKAAD0BxAAGQAAABsAAAAfAAAA9AcQABkAAAAcAAAAJgAAAPQHEAAZAAAAMAAAACYAAAD0BxAAGQAAAFUAAAAlAAAAR1JZQgABAgNjbGtlbXRjYWxjc2yOCxAAEwAAAFYAAAAtAAAArCCBABogkgEeICYgICAhIMYCMCBgATkgUgGNAH0BjwCQABggGSAcIB0gIiATIBQg3AIiIWEBOiBTAZ0AfgF4AVkMEAAXAAAAXwAAAC8AAABjaGVzc3N0YW5kYXJkIHN0ZCBub3JtYWwgY2xhc3NpYyBjbGFzc2ljYWwgb3J0aG9kb3ggcmVndWxhciBmaWRlIG5vbmUgZnJvbXBvc2l0aW9uIHBvc2l0aW9uIHNldHVwIHRoZW1hdGljIG9kZHMgaGFuZGljYXAgc2h1ZmZsZSBub2Nhc3RsZSBub2Nhc3RsaW5nIHdpbGQyIHdpbGQzIHdpbGQ0IHdpbGQ1IHdpbGQ4IHdpbGQ4YSBvcnRobyB0cmFkaXRpb25hbCBpbnRlcm5hdGlvbmFsIHdlc3Rlcm4gZGVmYXVsdCBjdXN0b21wb3NpdGlvbiB1bHRyYWJ1bGxldCBidWxsZXQgYmxpdHogcmFwaWQgbGlnaHRuaW5nIGRhaWx5IGNvcnJlc3BvbmRlbmNlIHVudGltZWRjaGVzczk2MCA5NjAgZmlzY2hlcmFuZG9tIGZpc2NoZXJyYW5kb20gZmlzY2hlciBmcmMgZGZyYyBkb3VibGVmaXNjaGVycmFuZG9tIGZpc2NoZXJhbmRvbTk2MCBmaXNjaGVycmFuZG9tOTYwIGZyZWVzdHlsZSBjaGVzczlseCB3aWxkZnIgZG91YmxlY2hlc3M5NjAgY2hlc3M5NjBmaXNjaGVycmFuZG9tIGZpc2NoZXJyYW5kb21jaGVzczk2MCBzY2hhY2g5NjAgZmlzY2hlcnNjaGFjaHgrIzEvMiJzdmFsaWRmZW5zZXR1cGZhdWx0c3JlcGFpcnMAAFQLEAAXAAAAIAAAABgAAABUCxAAFwAAACAAAABaAAAAAAEAAAABAgMEBQAAnggQABgAAABfAAAAFwAAAJ4IEAAYAAAAVgAAACAAAACeCBAAGAAAAFoAAAANAAAAnggQABgAAABXAAAAEQAAAC0tAACeCBAAGAAAALoAAAAKAEGAycAAC7EYAQAAAAAAAAAAAQAAAAAAAAEBAAAAAAAAAAABAAAAAAABAAEAAAAAAAABAQAAAAAAAQEBAAAAAAAAAAABAAAAAAEAAAEAAAAAAAEAAQAAAAABAQABAAAAAAAAAQEAAAAAAQABAQAAAAAAAQEBAAAAAAEBAQEAAAAAAAAAAAEAAAABAAAAAQAAAAABAAABAAAAAQEAAAEAAAAAAAEAAQAAAAEAAQABAAAAAAEBAAEAAAABAQEAAQAAAAAAAAEBAAAAAQAAAQEAAAAAAQABAQAAAAEBAAEBAAAAAAABAQEAAAABAAEBAQAAAAABAQEBAAAAAQEBAQEAAAAAAAAAAAEAAAEAAAAAAQAAAAEAAAABAAABAQAAAAEAAAAAAQAAAQAAAQABAAABAAAAAQEAAAEAAAEBAQAAAQAAAAAAAQABAAABAAABAAEAAAABAAEAAQAAAQEAAQABAAAAAAEBAAEAAAEAAQEAAQAAAAEBAQABAAABAQEBAAEAAAAAAAABAQAAAQAAAAEBAAAAAQAAAQEAAAEBAAABAQAAAAABAAEBAAABAAEAAQEAAAABAQABAQAAAQEBAAEBAAAAAAABAQEAAAEAAAEBAQAAAAEAAQEBAAABAQABAQEAAAAAAQEBAQAAAQABAQEBAAAAAQEBAQEAAAEBAQEBAQAAAAAAAAAAAQABAAAAAAABAAABAAAAAAEAAQEAAAAAAQAAAAEAAAABAAEAAQAAAAEAAAEBAAAAAQABAQEAAAABAAAAAAEAAAEAAQAAAQAAAQAAAQABAAABAAEBAAEAAAEAAAABAQAAAQABAAEBAAABAAABAQEAAAEAAQEBAQAAAQAAAAAAAQABAAEAAAABAAEAAAEAAAEAAQABAQAAAQABAAAAAQABAAEAAQABAAEAAQAAAQEAAQABAAEBAQABAAEAAAAAAQEAAQABAAABAQABAAABAAEBAAEAAQEAAQEAAQAAAAEBAQABAAEAAQEBAAEAAAEBAQEAAQABAQEBAQABAAAAAAAAAQEAAQAAAAABAQAAAQAAAAEBAAEBAAAAAQEAAAABAAABAQABAAEAAAEBAAABAQAAAQEAAQEBAAABAQAAAAABAAEBAAEAAAEAAQEAAAEAAQABAQABAQABAAEBAAAAAQEAAQEAAQABAQABAQAAAQEBAAEBAAEBAQEAAQEAAAAAAAEBAQABAAAAAQEBAAABAAABAQEAAQEAAAEBAQAAAAEAAQEBAAEAAQABAQEAAAEBAAEBAQABAQEAAQEBAAAAAAEBAQEAAQAAAQEBAQAAAQABAQEBAAEBAAEBAQEAAAABAQEBAQABAAEBAQEBAAABAQEBAQEAAQEBAQEBAQAAAAAAAAAAAQEAAAAAAAABAAEAAAAAAAEBAQAAAAAAAQAAAQAAAAABAQABAAAAAAEAAQEAAAAAAQEBAQAAAAABAAAAAQAAAAEBAAABAAAAAQABAAEAAAABAQEAAQAAAAEAAAEBAAAAAQEAAQEAAAABAAEBAQAAAAEBAQEBAAAAAQAAAAABAAABAQAAAAEAAAEAAQAAAQAAAQEBAAABAAABAAABAAEAAAEBAAEAAQAAAQABAQABAAABAQEBAAEAAAEAAAABAQAAAQEAAAEBAAABAAEAAQEAAAEBAQABAQAAAQAAAQEBAAABAQABAQEAAAEAAQEBAQAAAQEBAQEBAAABAAAAAAABAAEBAAAAAAEAAQABAAAAAQABAQEAAAABAAEAAAEAAAEAAQEAAQAAAQABAAEBAAABAAEBAQEAAAEAAQAAAAEAAQABAQAAAQABAAEAAQABAAEAAQEBAAEAAQABAAABAQABAAEBAAEBAAEAAQABAQEAAQABAQEBAQABAAEAAAAAAQEAAQEAAAABAQABAAEAAAEBAAEBAQAAAQEAAQAAAQABAQABAQABAAEBAAEAAQEAAQEAAQEBAQABAQABAAAAAQEBAAEBAAABAQEAAQABAAEBAQABAQEAAQEBAAEAAAEBAQEAAQEAAQEBAQABAAEBAQEBAAEBAQEBAQEAAQAAAAAAAAEBAQAAAAAAAQEAAQAAAAABAQEBAAAAAAEBAAABAAAAAQEBAAEAAAABAQABAQAAAAEBAQEBAAAAAQEAAAABAAABAQEAAAEAAAEBAAEAAQAAAQEBAQABAAABAQAAAQEAAAEBAQABAQAAAQEAAQEBAAABAQEBAQEAAAEBAAAAAAEAAQEBAAAAAQABAQABAAABAAEBAQEAAAEAAQEAAAEAAQABAQEAAQABAAEBAAEBAAEAAQEBAQEAAQABAQAAAAEBAAEBAQAAAQEAAQEAAQABAQABAQEBAAEBAAEBAAABAQEAAQEBAAEBAQABAQABAQEBAAEBAQEBAQEAAQEAAAAAAAEBAQEAAAAAAQEBAAEAAAABAQEBAQAAAAEBAQAAAQAAAQEBAQABAAABAQEAAQEAAAEBAQEBAQAAAQEBAAAAAQABAQEBAAABAAEBAQABAAEAAQEBAQEAAQABAQEAAAEBAAEBAQEAAQEAAQEBAAEBAQABAQEBAQEBAAEBAQAAAAABAQEBAQAAAAEBAQEAAQAAAQEBAQEBAAABAQEBAAABAAEBAQEBAAEAAQEBAQABAQABAQEBAQEBAAEBAQEAAAABAQEBAQEAAAEBAQEBAAEAAQEBAQEBAQABAQEBAQAAAQEBAQEBAQABAQEBAQEAAQEBAQEBAQEBAQEBAQEBdGV4dGJvYXJkdHVybmNhc3RsaW5nZW5QYXNzYW50aGFsZm1vdmVDbG9ja2Z1bGxtb3ZlTnVtYmVybm8tc3VjaC1waWVjZXdyb25nLXR1cm51bnJlYWNoYWJsZXBpbm5lZGtpbmctaW4tY2hlY2twcm9tb3Rpb24tbWlzc2luZ2ludmFsaWQtcHJvbW90aW9ubm8tZW4tcGFzc2FudG5vLWNhc3RsaW5nLXJpZ2h0Y2FzdGxpbmctYmxvY2tlZGNhc3RsaW5nLWluLWNoZWNrY2FzdGxpbmctdGhyb3VnaC1jaGVja251bGwtbW92ZXBucnFrAGYtEAABAAAAZy0QAAEAAAC5EBAAAQAAAGgtEAABAAAAaS0QAAEAAABqLRAAAQAAAGNvZGVtZXNzYWdlcmVhc29uY2FuZGlkYXRlc2ZpZWxkcmFua3NxdWFyZWxpbmVjb2x1bW50b2tlbmNvbG9ydHlwZXBpZWNlc2NoZXNzOTYwaW52YWxpZC1mZW5pbGxlZ2FsLXBvc2l0aW9uYW1iaWd1b3VzLWNhc3RsaW5ndW5yZWFkYWJsZS1tb3ZlYW1iaWd1b3VzLW1vdmVpbGxlZ2FsLW1vdmVpbnZhbGlkLXBnbnVuc3VwcG9ydGVkLXZhcmlhbnRsaW1pdC1leGNlZWRlZGludmFsaWQtYXJndW1lbnR2ZXJkaWN0Y2hlY2ttYXRlc3RhbGVtYXRlaW5zdWZmaWNpZW50LW1hdGVyaWFsZml2ZWZvbGQtcmVwZXRpdGlvbnNldmVudHktZml2ZS1tb3Zlc3RocmVlZm9sZC1yZXBldGl0aW9uZmlmdHktbW92ZXNkZWFkLXBvc2l0aW9udGltZW91dHRpbWVvdXQtZHJhd4UuEAAJAAAAji4QAAkAAACXLhAAFQAAAKwuEAATAAAAvy4QABIAAADRLhAAFAAAAOUuEAALAAAA8C4QAA0AAAD9LhAABwAAAAQvEAAMAAAAeWVzbm91bmtub3duAAAAAAQAAAAEAAAAUAAAAFEAAAAAAQIDBAAAAAAAAAAEAAAABAAAAFAAAABRAAAAVEVYVF9DQVBBQ0lUWU1BWF9NT1ZFUwAAnC8QAA0AAAAAAAAABBAAAKkvEAAJAAAAAAAAAMQCAABTTkFQU0hPVF9CWVRFU1NOQVBTSE9UX1JPTEVfUExBTkVTU05BUFNIT1RfQ09MT1JTU05BUFNIT1RfUElFQ0VfS0VZU05BUFNIT1RfUExJRVNTTkFQU0hPVF9IQUxGTU9WRVNTTkFQU0hPVF9DQVNUTElOR1NOQVBTSE9UX1BBU1NFRFNOQVBTSE9UX1RVUk5TTkFQU0hPVF9DSEVTUzk2MFNOQVBTSE9UX1NQQVJFTUFYX0ZVTExNT1ZFU01PVkVfTUFTSwAAANQvEAAOAAAAAAAAAEAAAADiLxAAFABBvOHAAAuZCfYvEAAPAAAAAAAAABgAAAAFMBAAEgAAAAAAAAAoAAAAFzAQAA4AAAAAAAAAMAAAACUwEAASAAAAAAAAADQAAAA3MBAAEQAAAAAAAAA2AAAASDAQAA8AAAAAAAAAOAAAAFcwEAANAAAAAAAAADkAAABkMBAAEQAAAAAAAAA6AAAAdTAQAA4AAAAAAAAAPAAAAIMwEAANAAAAAAAAAP/JmjuQMBAACQAAAAAAAAD/fwAAUk9MRVNDT0xPUlNOVUxMX01PVkVsMRAABQAAAGwtEAAGAAAAcTEQAAYAAAC8EBAAAgAAAHcxEAAJAAAAAAAAAABwAABMQU5HVUFHRVNlbmNzZGFubGV0ZmlmcmRlaHVpc2l0cGxwdHJvcnVlc3N2ZmlndXJpbmUAuTEQAAIAAAC7MRAAAgAAAL0xEAACAAAAvzEQAAIAAADBMRAAAgAAAMMxEAACAAAAxTEQAAIAAADHMRAAAgAAAMkxEAACAAAAyzEQAAIAAADNMRAAAgAAAGMvEAACAAAAzzEQAAIAAADRMRAAAgAAANMxEAACAAAA1TEQAAIAAADXMRAAAgAAANkxEAACAAAA2zEQAAgAAABTRVRVUF9CTEFDS1NFVFVQX0NBU1RMSU5HAAAAsDEQAAkAAADkMRAAEwAAAHwyEAALAAAAAAAAAAgAAACHMhAADgAAAAAAAAAQAAAAUkVBU09OU05PQk9EWURFRkFVTFRfTUFURV9OT0RFUwDIMhAABwAAABAvEAAKAAAAzzIQAAYAAAAAAAAAAgAAANUyEAASAAAAAAAAAKCGAQBDT01QQVRfTk9fU1FVQVJFQ09NUEFUX05PX1JPTEVDT01QQVRfTE9OR0VTVF9NT1ZFQ09NUEFUX1NBTl9TTE9UQ09NUEFUX01PVkVfRkFDVFNDT01QQVRfTU9WRV9GTEFHU2NlbnBjcGctEAABAAAAejMQAAEAAAC5EBAAAQAAAHszEAABAAAAfDMQAAIAAAB+MxAAAgAAAGotEAABAAAAaS0QAAEAAAD0IBAAAQAAAENPTVBBVF9JTl9DSEVDS0NPTVBBVF9GSUZUWV9NT1ZFUwAAABgzEAAQAAAAAAAAAEAAAAAoMxAADgAAAAAAAAAGAAAANjMQABMAAAAAAAAAABAAAEkzEAAPAAAAAAAAAAgAAABYMxAAEQAAAAAAAAAJAAAAaTMQABEAAACAMxAACQAAAMgzEAAPAAAAAAAAABAAAADXMxAAEgAAAAAAAAAgAAAAVEFQRV9PUEVOVEFQRV9DTE9TRVRBUEVfQ09NTUVOVFRBUEVfTkFHVEFQRV9URVJNSU5BVE9SUEdOX0VOQ09ESU5HU3V0Zi0xNnV0Zi04dXRmLTE2bGV1dGYtMTZiZXdpbmRvd3MtMTI1MgAArzQQAAYAAAC1NBAABQAAALo0EAAIAAAAwjQQAAgAAADKNBAADAAAAFBHTl9MT05HRVNUX0dBTUVsNBAACQAAAAAAAAAAgAAAdTQQAAoAAAAAAAAAAYAAAH80EAAMAAAAAAAAAAKAAACLNBAACAAAAAAAAAAAgQAAkzQQAA8AQeDqwAALFaI0EAANAAAA2DQQAAUAAAAANRAAEABB/+rAAAvZAUBDT01NQU5EU0whEAADAAAATyEQAAMAAADdIBAABAAAAFIhEAADAAAAVSEQAAMAAABTSEFQRV9DT0xPUlNncmVlbnJlZHllbGxvd2JsdWUAALw1EAAFAAAAwTUQAAMAAADENRAABgAAAMo1EAAEAAAARVZBTFVBVElPTl9VTklUU3Bhd25zY2VudGlwYXducwAANhAABQAAAAU2EAAKAAAAgDUQAAgAAACINRAABQAAALA1EAAMAAAA0DUQAAQAAADwNRAAEAAAABA2EAACAAAA//////////8AQfjswAALCP//////////AEGg7cAACwj//////////wBByO3AAAsI//////////8AQeDtwAALEP////////////////////8AQZDuwAALmBAJDBAADAAAAJQAAAAJAAAAICAgKy0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLSsKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKICAgKy0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLSsKICAgICA/ICA/ICA/ICA/ICA/ICA/ICA/ICA/AAkMEAAMAAAA0gAAABQAAAAAEAAAFAAAAHRoZXJlIGFyZSBubyBraW5ncwAA//8AAP/JmjtJbnZhbGlkIEZFTklsbGVnYWwgcG9zaXRpb25wYXdua25pZ2h0YmlzaG9wcm9va3F1ZWVua2luZ1BOQlJRS3doaXRlYmxhY2thMWIxYzFkMWUxZjFnMWgxYTJiMmMyZDJlMmYyZzJoMmEzYjNjM2QzZTNmM2czaDNhNGI0YzRkNGU0ZjRnNGg0YTViNWM1ZDVlNWY1ZzVoNWE2YjZjNmQ2ZTZmNmc2aDZhN2I3YzdkN2U3ZjdnN2g3YThiOGM4ZDhlOGY4ZzhoOAAAAAACAwAAAAAAAAUHAAAAAAAACg4AAAAAAAAUHAAAAAAAACg4AAAAAAAAUHAAAAAAAACg4AAAAAAAAEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIAAAAAAAAHBQAAAAAAAA4KAAAAAAAAHBQAAAAAAAA4KAAAAAAAAHBQAAAAAAAA4KAAAAAAAADAQP///wcAAAAA////DwAAAAD///8fAAAAAP///z4AAAAA////fAAAAAD////4AAAAAP////AAAAAA////4AAAAAAPDw8PBwAAAB8fHx8PAAAAPz8/Px8AAAB/f39/PgAAAP7+/v58AAAA/Pz8/PgAAAD4+Pj48AAAAPDw8PDgAAAADw8PDw8HAAAfHx8fHw8AAD8/Pz8/HwAAf39/f38+AAD+/v7+/nwAAPz8/Pz8+AAA+Pj4+PjwAADw8PDw8OAAAAcPDw8PDwcADx8fHx8fDwAfPz8/Pz8fAD5/f39/fz4AfP7+/v7+fAD4/Pz8/Pz4APD4+Pj4+PAA4PDw8PDw4AAABw8PDw8PBwAPHx8fHx8PAB8/Pz8/Px8APn9/f39/PgB8/v7+/v58APj8/Pz8/PgA8Pj4+Pj48ADg8PDw8PDgAAAHDw8PDw8AAA8fHx8fHwAAHz8/Pz8/AAA+f39/f38AAHz+/v7+/gAA+Pz8/Pz8AADw+Pj4+PgAAODw8PDw8AAAAAcPDw8PAAAADx8fHx8AAAAfPz8/PwAAAD5/f39/AAAAfP7+/v4AAAD4/Pz8/AAAAPD4+Pj4AAAA4PDw8PAAAAAAB////wAAAAAP////AAAAAB////8AAAAAPv///wAAAAB8////AAAAAPj///8AAAAA8P///wAAAADg////AAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQABBqP/AAAu/DwIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAABAIAAAAAAAAIBQAAAAAAABEKAAAAAAAAIhQAAAAAAABEKAAAAAAAAIhQAAAAAAAAEKAAAAAAAAAgQAAAAAAABAAEAgAAAAAIAAgFAAAAABEAEQoAAAAAIgAiFAAAAABEAEQoAAAAAIgAiFAAAAAAEAAQoAAAAAAgACBAAAAAAAIEAAQCAAAABQgACAUAAAAKEQARCgAAABQiACIUAAAAKEQARCgAAABQiACIUAAAAKAQABCgAAAAQCAAIEAAAAAAAgQABAIAAAAFCAAIBQAAAAoRABEKAAAAFCIAIhQAAAAoRABEKAAAAFCIAIhQAAAAoBAAEKAAAABAIAAgQAAAAAACBAAEAgAAAAUIAAgFAAAAChEAEQoAAAAUIgAiFAAAAChEAEQoAAAAUIgAiFAAAACgEAAQoAAAAEAgACBAAAAAAAIEAAQCAAAABQgACAUAAAAKEQARCgAAABQiACIUAAAAKEQARCgAAABQiACIUAAAAKAQABCgAAAAQCAAIEAAAAAAAgQABAAAAAAFCAAIAAAAAAoRABEAAAAAFCIAIgAAAAAoRABEAAAAAFCIAIgAAAAAoBAAEAAAAABAIAAgAAAAAAACBAAAAAAAAAUIAAAAAAAAChEAAAAAAAAUIgAAAAAAAChEAAAAAAAAUIgAAAAAAACgEAAAAAAAAEAgAP4BAQEBAQEB/QICAgICAgL7BAQEBAQEBPcICAgICAgI7xAQEBAQEBDfICAgICAgIL9AQEBAQEBAf4CAgICAgIAB/gEBAQEBAQL9AgICAgICBPsEBAQEBAQI9wgICAgICBDvEBAQEBAQIN8gICAgICBAv0BAQEBAQIB/gICAgICAAQH+AQEBAQECAv0CAgICAgQE+wQEBAQECAj3CAgICAgQEO8QEBAQECAg3yAgICAgQEC/QEBAQECAgH+AgICAgAEBAf4BAQEBAgIC/QICAgIEBAT7BAQEBAgICPcICAgIEBAQ7xAQEBAgICDfICAgIEBAQL9AQEBAgICAf4CAgIABAQEB/gEBAQICAgL9AgICBAQEBPsEBAQICAgI9wgICBAQEBDvEBAQICAgIN8gICBAQEBAv0BAQICAgIB/gICAAQEBAQH+AQECAgICAv0CAgQEBAQE+wQECAgICAj3CAgQEBAQEO8QECAgICAg3yAgQEBAQEC/QECAgICAgH+AgAEBAQEBAf4BAgICAgIC/QIEBAQEBAT7BAgICAgICPcIEBAQEBAQ7xAgICAgICDfIEBAQEBAQL9AgICAgICAf4ABAQEBAQEB/gICAgICAgL9BAQEBAQEBPsICAgICAgI9xAQEBAQEBDvICAgICAgIN9AQEBAQEBAv4CAgICAgIB/AAIECBAgQIAABQgQIECAAAAKESBAgAAAABQiQYAAAAAAKESCAQAAAABQiAQCAQAAAKAQCAQCAQAAQCAQCAQCAQIAAgQIECBABQAFCBAgQIAKAAoRIECAABQAFCJBgAAAKAAoRIIBAABQAFCIBAIBAKAAoBAIBAIBQABAIBAIBAIEAgACBAgQIAgFAAUIECBAEQoAChEgQIAiFAAUIkGAAEQoAChEggEAiFAAUIgEAgEQoACgEAgEAiBAAEAgEAgECAQCAAIECBAQCAUABQgQICARCgAKESBAQSIUABQiQYCCRCgAKESCAQSIUABQiAQCCBCgAKAQCAQQIEAAQCAQCBAIBAIAAgQIIBAIBQAFCBBAIBEKAAoRIIBBIhQAFCJBAYJEKAAoRIICBIhQAFCIBAQIEKAAoBAICBAgQABAIBAgEAgEAgACBEAgEAgFAAUIgEAgEQoAChEAgEEiFAAUIgABgkQoAChEAQIEiFAAUIgCBAgQoACgEAQIECBAAEAgQCAQCAQCAAKAQCAQCAUABQCAQCARCgAKAACAQSIUABQAAAGCRCgAKAABAgSIUABQAQIECBCgAKACBAgQIEAAQIBAIBAIBAIAAIBAIBAIBQAAAIBAIBEKAAAAAIBBIhQAAAAAAYJEKAAAAAECBIhQAAABAgQIEKAAAQIECBAgQABBgI/BAAsBAQBBj4/BAAsQAQACBAgQIECAgEAgEAgEAgBBsY/BAAsQAQEBAQEBAQEBAQEBAQEAAgBBz4/BAAsTAgAECBAgQIAAAIBAIBAIBAAAAQBB7o/BAAsTAQAAAgICAgICAgICAgICAgIABABBj5DBAAsUBAAIECBAgAAAAACAQCAQCAAAAgEAQa2QwQALFAECAAAEBAQEBAQEBAQEBAQEBAAIAEHPkMEACzIIABAgQIAAAAAAAACAQCAQAAAEAgEAAAAAAAAAAAECBAAACAgICAgICAgICAgICAgAEABBj5HBAAsyEAAgQIAAAAAAAAAAAIBAIAAACAQCAQAAAAAAAAECBAgAABAQEBAQEBAQEBAQEBAQACAAQc+RwQALBCAAQIAAQd2RwQALJIBAAAAQCAQCAQAAAAABAgQIEAAAICAgICAgICAgICAgICAAQABBj5LBAAsDQACAAEGeksEACyOAAAAgEAgEAgEAAAECBAgQIAAAQEBAQEBAQEBAQEBAQEAAgABBz5LBAAsBgABB4ZLBAAshQCAQCAQCAQECBAgQIEAAAICAgICAgICAgICAgICAAAABAEGOk8EACxMBAAAAAgQIECBAQCAQCAQCAAACAEGvk8EACxMCAQABAQEBAQEBAQEBAQEAAQACAEHOk8EACxUCAAEABAgQIECAgEAgEAgEAAEEAAEAQe2TwQALFQEABAIAAgICAgICAgICAgICAAIABABBjpTBAAs0BAACAAgQIECAAACAQCAQCAACCAACAQAAAAAAAAAAAQIACAQABAQEBAQEBAQEBAQEAAQACABBzpTBAAs0CAAEABAgQIAAAAAAgEAgEAAEEAAEAgEAAAAAAAABAgQAEAgACAgICAgICAgICAgIAAgAEABBjpXBAAs0EAAIACBAgAAAAAAAAIBAIAAIIAAIBAIBAAAAAAECBAgAIBAAEBAQEBAQEBAQEBAQABAAIABBzpXBAAs0IAAQAECAAAAAAAAAAACAQAAQQAAQCAQCAQAAAQIECBAAQCAAICAgICAgICAgICAgACAAQABBjpbBAAsFQAAgAIAAQZ2WwQALJYAAIIAAIBAIBAIBAQIECBAgAIBAAEBAQEBAQEBAQEBAQABAAIAAQc6WwQALA4AAQABB35bBAAskQAAAQCAQCAQCAgQIECBAAACAAICAgICAgICAgICAgACAAAABAEGNl8EACxUBAAAAAAACBAgQICAQCAQCAAAABAIAQa6XwQALFQIEAQEAAQEBAQEBAQEBAQABAQAAAgBBzZfBAAs2AgAAAAEABAgQIEBAIBAIBAABAAgEAAEAAAAAAAAAAAEABAgCAgACAgICAgICAgICAAICAAAEAEGNmMEACzYEAAABAgAIECBAgIBAIBAIAAIBEAgAAgEAAAAAAAABAgAIEAQEAAQEBAQEBAQEBAQABAQAAAgAQc2YwQALNggAAAIEABAgQIAAAIBAIBAABAIgEAAEAgEAAAAAAQIEABAgCAgACAgICAgICAgICAAICAAAEABBjZnBAAs2EAAABAgAIECAAAAAAIBAIAAIBEAgAAgEAgEAAAECBAgAIEAQEAAQEBAQEBAQEBAQABAQAAAgAEHNmcEACzYgAAAIEABAgAAAAAAAAIBAABAIgEAAEAgEAgEBAgQIEABAgCAgACAgICAgICAgICAAICAAAEAAQY2awQALNkAAABAgAIAAAAAAAAAAAIAAIBAAgAAgEAgEAgIECBAgAIAAQEAAQEBAQEBAQEBAQABAQAAAgABBzZrBAAsFgAAAIEAAQd6awQALRUAgAAAAQCAQCAQECBAgQAAAAICAAICAgICAgICAgIAAgIAAAAABAAAAAAAAAAABAAAAAAAAAAIECBAQCAQCAAAAAAgEAgBBrZvBAAumAwIECAEBAQABAQEBAQEBAQABAQEAAAACAAAAAAAAAAACAAAAAAABAAQIECAgEAgEAAEAABAIBAABAAAAAAAAAQAECBACAgIAAgICAgICAgIAAgICAAAABAAAAAAAAAAABAAAAAABAgAIECBAQCAQCAACAQAgEAgAAgEAAAAAAQIACBAgBAQEAAQEBAQEBAQEAAQEBAAAAAgAAAAAAAAAAAgAAAABAgQAECBAgIBAIBAABAIBQCAQAAQCAQAAAQIEABAgQAgICAAICAgICAgICAAICAgAAAAQAAAAAAAAAAAQAAAAAgQIACBAgAAAgEAgAAgEAoBAIAAIBAIBAQIECAAgQIAQEBAAEBAQEBAQEBAAEBAQAAAAIAAAAAAAAAAAIAAAAAQIEABAgAAAAACAQAAQCAQAgEAAEAgEAgIECBAAQIAAICAgACAgICAgICAgACAgIAAAAEAAAAAAAAAAAEAAAAAIECAAgAAAAAAAAIAAIBAIAACAACAQCAQECBAgAIAAAEBAQABAQEBAQEBAQABAQEAAAACAAAAAAAAAAACAAAAAECBAAEHdnsEACy9AIBAAAAAAQCAQCAgQIEAAAAAAgICAAICAgICAgICAAICAgAAAAAABAAAAAAAAAQBBlZ/BAAv2AwIECAgEAgAAAAAAEAgEAgAAAAAAAAAAAgQIEAEBAQEAAQEBAQEBAAEBAQEAAAAAAgAAAAAAAAIAAAAAAAAAAQAECBAQCAQAAQAAACAQCAQAAQAAAAABAAQIECACAgICAAICAgICAgACAgICAAAAAAQAAAAAAAAEAAAAAAAAAQIACBAgIBAIAAIBAABAIBAIAAIBAAABAgAIECBABAQEBAAEBAQEBAQABAQEBAAAAAAIAAAAAAAACAAAAAAAAQIEABAgQEAgEAAEAgEAgEAgEAAEAgEBAgQAECBAgAgICAgACAgICAgIAAgICAgAAAAAEAAAAAAAABAAAAAAAQIECAAgQICAQCAACAQCAQCAQCAACAQCAgQIACBAgAAQEBAQABAQEBAQEAAQEBAQAAAAACAAAAAAAAAgAAAAAAIECBAAQIAAAIBAABAIBAIAAIBAABAIBAQIEABAgAAAICAgIAAgICAgICAAICAgIAAAAABAAAAAAAAAQAAAAAAECBAgAIAAAAAAgAAgEAgEAAAAgAAgEAgIECAAgAAAAEBAQEAAQEBAQEBAAEBAQEAAAAAAgAAAAAAAAIAAAAAACBAgQAAAAAAAAAAAQCAQCAAAAAAAQCAQECBAAAAAAACAgICAAICAgICAgACAgICAAAAAAAABAAAAAAEAQZajwQALNQIEBAIAAAAAAAAgEAgEAgAAAAAAAAIECBAgAQEBAQEAAQEBAQABAQEBAQAAAAAAAgAAAAACAEHUo8EAC7YDAQAECAgEAAEAAAAAQCAQCAQAAQAAAQAECBAgQAICAgICAAICAgIAAgICAgIAAAAAAAQAAAAABAAAAAAAAAAAAQIACBAQCAACAQAAAIBAIBAIAAIBAQIACBAgQIAEBAQEBAAEBAQEAAQEBAQEAAAAAAAIAAAAAAgAAAAAAAAAAQIEABAgIBAABAIBAAAAgEAgEAAEAgIEABAgQIAACAgICAgACAgICAAICAgICAAAAAAAEAAAAAAQAAAAAAAAAQIECAAgQEAgAAgEAgEAAACAQCAACAQECAAgQIAAABAQEBAQABAQEBAAEBAQEBAAAAAAACAAAAAAIAAAAAAAAQIECBAAQICAQAAQCAQCAQAAAIBAABAICBAAQIAAAAAgICAgIAAgICAgACAgICAgAAAAAABAAAAAAEAAAAAAAAIECBAgAIAAAIAAIBAIBAIAAAAAgAAgEBAgAIAAAAAAQEBAQEAAQEBAQABAQEBAQAAAAAAAgAAAAACAAAAAAAAECBAgQAAAAAAAAEAgEAgEAAAAAAAAQCAgQAAAAAAAAICAgICAAICAgIAAgICAgIAAAAAAAAABAAABAEGXp8EACzMCAgAAAAAAAABAIBAIBAIAAAAAAgQIECBAAQEBAQEBAAEBAAEBAQEBAQAAAAAAAAIAAAIAQdWnwQALNQEABAQAAQAAAAAAgEAgEAgEAAEBAAQIECBAgAICAgICAgACAgACAgICAgIAAAAAAAAEAAAEAEGUqMEACzYBAgAICAACAQAAAAAAgEAgEAgAAgIACBAgQIAABAQEBAQEAAQEAAQEBAQEBAAAAAAAAAgAAAgAQdOowQALtgIBAgQAEBAABAIBAAAAAACAQCAQAAQEABAgQIAAAAgICAgICAAICAAICAgICAgAAAAAAAAQAAAQAAAAAAAAAAABAgQIACAgAAgEAgEAAAAAAIBAIAAICAAgQIAAAAAQEBAQEBAAEBAAEBAQEBAQAAAAAAAAIAAAIAAAAAAAAAABAgQIEABAQAAQCAQCAQAAAAAAgEAAEBAAQIAAAAAAICAgICAgACAgACAgICAgIAAAAAAAAEAAAEAAAAAAAAABAgQIECAAgIAAIBAIBAIBAAAAAACAACAgAIAAAAAAAEBAQEBAQABAQABAQEBAQEAAAAAAAACAAACAAAAAAAAAAgQIECBAAAAAAEAgEAgEAgAAAAAAAABAQAAAAAAAAACAgICAgIAAgIAAgICAgICAAAAAAAAAAAEBAEGgq8EACymAQCAQCAQCAAACBAgQIECAAQEBAQEBAQAAAQEBAQEBAQAAAAAAAAACAgBB1qvBAAszAQAAAQAAAAAAAACAQCAQCAQAAAQIECBAgAACAgICAgICAAACAgICAgICAAAAAAAAAAQEAEGVrMEACzQBAgAAAgEAAAAAAAAAgEAgEAgAAAgQIECAAAAEBAQEBAQEAAAEBAQEBAQEAAAAAAAAAAgIAEHUrMEACzUBAgQAAAQCAQAAAAAAAACAQCAQAAAQIECAAAAACAgICAgICAAACAgICAgICAAAAAAAAAAQEABBk63BAAs2AQIECAAACAQCAQAAAAAAAACAQCAAACBAgAAAAAAQEBAQEBAQAAAQEBAQEBAQAAAAAAAAACAgAEHSrcEAC44BAQIECBAAABAIBAIBAAAAAAAAAIBAAABAgAAAAAAAICAgICAgIAAAICAgICAgIAAAAAAAAABAQAAAAAAAAAAAAQIECBAgAAAgEAgEAgEAAAAAAAAAgAAAgAAAAAAAAEBAQEBAQEAAAEBAQEBAQEAAAAAAAAAAgIAAAAAAAAAAAQIECBAgQAAAQCAQCAQCAQBB8K7BAAuqAYCAgICAgIAAAICAgICAgIC/ChAAHwAAAEAAAAAiAAAAvwoQAB8AAAAlAAAAGAAAAL8KEAAfAAAALwAAABYAAAC/ChAAHwAAAFYAAAAXAAAAvwoQAB8AAABMAAAAGQAAAL8KEAAfAAAAKQAAABMAAACAlpgAbAsQACEAAABnAAAAEwAAAIEHEAAiAAAAIQAAACUAAACBBxAAIgAAACMAAAAPAAAAAAAAAP//AEGmsMEAC8tA//8A/wAAAAD/AEIAAAAAAABCLAAAAAAAACyJAAAAAAAAiRAAAAAAAAAQAwUJEQYKEgwUGGFjZCBhY24gYWNzIGFtIGJtIGMwIGMxIGNjIGNlIGRtIGRyYXcgZWNvIGZtdm4gaG12YyBpZCBub29wIHBtIHB2IHJjIHJlc2lnbiBzbSBzdgAWDBAAFwAAADgAAAAXAAAAaXMgbm90IGFuIG9wY29kZRYMEAAXAAAARAAAAEMAAABuZWVkcyBvbmUgbnVtYmVyaXMgZ2l2ZW4gdHdpY2UAABYMEAAXAAAAPQAAADMAAABnb2VzIG9uIGFmdGVyIGl0cyBjbG9zaW5nIHF1b3RlaGFzIG5vIGNsb3NpbmcgcXVvdGVpcyBhIHNlY29uZCBwb3NpdGlvbmhhcyBhIHF1b3RlIHRoYXQgZG9lcyBub3Qgc3RhcnQgaXR0aGUgaW5wdXQgaXMgZW1wdHloYWxmbW92ZSBjbG9ja2Z1bGxtb3ZlIG51bWJlcm5lZ2F0aXZlbm90IGEgd2hvbGUgbnVtYmVydyBid2hpdGUgYmxhY2tmaWxlY3Jhenlob3VzZSBwb2NrZXRzIGFuZCBwcm9tb3Rpb24gbWFya3MgYXJlIG5vdCBzdXBwb3J0ZWTvCxAAGQAAAHcAAABVAAAAIHcgIGIgS1FSQk5Qa3FyYm5wAADmCBAAGgAAACUAAABLAAAAcGFzcyBjaGVzczk2MDogdHJ1ZSBvciBmYWxzZS14WDo9Ly0tIDAwMDAgejAgQEBAQCA8PiBudWxsIHBhc3MAAMIMEAAVAAAATgAAADcAAAB3aGl0ZSBpcyB0byBtb3ZlLCBidXQgdGhlIGRvdHMgbWFyayBhIG1vdmUgb2YgYmxhY2tPLU8tT3RoZSBjb2RlIGlzIG9mIHRoZSB3cm9uZyBraW5kIGZvciB0aGVzZSBzcXVhcmVzdGhlIGtpbmcgaXMgbGVmdCBpbiBjaGVja3F1ZWVuc2lkZWtpbmdzaWRlOiBhIHBpZWNlIGlzIGluIHRoZSB3YXkgd2hpbGUgdGhlIGtpbmcgaXMgaW4gY2hlY2s6IHRoZSBraW5nIHBhc3NlcyB0aHJvdWdoIG9yIGxhbmRzIGluIGNoZWNrbW92ZWFkdmFuY2VwaWVjZXRoZSBwcm9tb3Rpb24gcGllY2UgaXMgbWlzc2luZ3RoaXMgbW92ZSBpcyBub3QgYSBwcm9tb3Rpb25hIG51bGwgbW92ZSBpcyBub3QgYWxsb3dlZGEgbnVsbCBtb3ZlIGlzIG5vdCBhbGxvd2VkIGluIGNoZWNraXQgY291bGQgYmUgIG9yIEFtYmlndW91c0lsbGVnYWxVbnJlYWRhYmxlbnVtZXJpY2Rlc2NyaXB0aXZlUE5CUlFLdDEyMzQ1Njc4KCkvPSBVbnJlYWRhYmxlIG1vdmU6IHRoZSBpbnB1dCBpcyBlbXB0eVVucmVhZGFibGUgbW92ZWl0IGlzIG5vdCBhIG1vdmUgaW4gU0FOLCBVQ0kgb3IgbG9uZyBhbGdlYnJhaWMgbm90YXRpb25pdCBpcyBtb3JlIHRoYW4gb25lIG1vdmXQsNGB0LXRhUtDcNCg0L/QutC70YRhY2V40JrQodGA0YDQn9Ca0JvQpFAgTiBCIFIgUSBLUCBKIFMgViBEIEtCIFMgTCBUIEQgS08gUCBMIFQgRCBLUCBSIE8gViBMIEtQIFIgTCBUIEQgS1AgQyBGIFQgRCBSRyBIIEYgQiBWIEtQIFIgQiBIIEQgS1AgQyBBIFQgRCBSUCBTIEcgVyBIIEtQIEMgQiBUIEQgUlAgQyBOIFQgRCBS0J8g0Jog0KEg0Jsg0KQg0JrRgOKZmSDimZgg4pmXIOKZliDimZUg4pmUuTEQAAIAAAAAAAAA+1wQAAsAAAC7MRAAAgAAAAEAAAAGXRAACwAAAL0xEAACAAAAAgAAABFdEAALAAAAvzEQAAIAAAADAAAAHF0QAAsAAADBMRAAAgAAAAQAAAAnXRAACwAAAMMxEAACAAAABQAAADJdEAALAAAAxTEQAAIAAAAGAAAAPV0QAAsAAADHMRAAAgAAAAcAAAARXRAACwAAAMkxEAACAAAACAAAAEhdEAALAAAAyzEQAAIAAAAJAAAAU10QAAsAAADNMRAAAgAAAAoAAABeXRAACwAAAGMvEAACAAAACwAAABFdEAALAAAAzzEQAAIAAAAMAAAAaV0QAAsAAADRMRAAAgAAAA0AAAB0XRAACwAAANMxEAACAAAADgAAAH9dEAALAAAA1TEQAAIAAAAPAAAAil0QABMAAADXMRAAAgAAABAAAABeXRAACwAAANkxEAACAAAAEQAAABFdEAALAAAA2zEQAAgAAAASAAAAnV0QABcAAAAkbsIL2XPMcNc6DN81axriYmmAstiTOgChkLg8096ZHIlC3QreRTHPcvsUVXpC5NCDpLOfzCHGdwtVVkOsTaNnQW13M34kOZ3HpaoFgDn3Kkc1YiRQAdtE4mqnYj73FZyJDJxIZUSDdb8BMCA6rJAyeSIEYR+tuw/KYPvyj5A66BBcdVhddn4NLeCvziI4CBqww17i8NUFltUuOtFc/yHQMi5nSl3xvUCVY9VvFFUTAeXZ80Ygg7RdzBn3fy2LnyOhmrSFrqHRBXHJj26PhJ9nC+0fgP+7SXTwrbfDsc0Rfcy3HniecMeCbHgQlRyPIfPmu1Gv83gUM0OUIefljbNL/FD9vG6cZKoL1K9So5i9jReS14FLB9KH4Srp01HH8xm/mrFi8DCrtMR6BEKsAAV7XdgJGqgsRckAdaJNUWyqJEe0AXVCNJ9MQQiRPNePphSTvRxGg5sbpw+F8bCVi0gDQMCT/zQre2OUCtk9mrzRCTvdoTSDZnU1I1rEpJcrXnMLQL3xcHByGOcCv1nSrMsfVWWbzsKnENNEgl3+4D+YvySoVHRP0XSfNTC6uUrc61H6sJrbBcWCXEGyMDSK/vf83j26uSmnUzJ1MBsIaMN0jOczfBaHbLy5IE4CgyuP9H5/vVHD1AXVEUOidiyp/GhluKcyD/Sw4E1dfsMMRpPWli+faGPLQOJCYZaR4trcK21R2eQ2AguIQrYbF5hYSg9fiC/5efWQ+DmLOFZz9LXFk3gbI42dNdxjdq2Y6orKFuzHLajCAPlVU0JxmVqFn/sHXu2nqHpBk1A8f1qijcPLe9S29Ix2ivwZ2cDP3oB3emP3QQ7ueqRJgujR5wFVaa15dld9d/S6rBSVod7MvrZF8fxSFyDIKr/a9tPI+U3JwyTqEjnwJCluu9mAyZULbOIMxHy/vzLRnKQ5OST0Kmad6T9cFpF4reYn8U90uUDwNYVz2EBf+vSzVCvtfxIyLLFyRx9BezxNle6h6iSakKyFmvUhT/DZTKxwwnWgmT6duPmxB8m1suKzh7hIT8W45Waj8nw/zEaTSq69eyZHTcAgGekqnrTGAr+HWTh/I6w3IgnQFO34TvYH/07FPPCp3OiNiZy0TSYzFpztOAsLPSzys0sUAU20Xw456WgncbSl/luEiacfkTIQHrOM52S5rHSaBPvaNaD3gE/EODcLmtAEYwg6AoNG5nEhDPjvnOtjm1tCk4iJ9KxqUNYBp6PJr4EYRAZ1QAQIA2Wn9NucM5XT3/IgDPC8fZLv7IA24NH3MntDYjHnIHb9uXcbuX2l6KcFdQpjFW6ciLX3c5XOCQp1SoovmonsTEbPJLgF55xjOPV/74BV/6B5PJ1gd4R/yObtMT/JW/CBnnmMikLzjGtThnN7CGBMN9eXMoUy/3xjRqKg68AM5so/BJ413TWVRA6SzJCyFTsJ63C9HFkWGZKhc42qoeGfbENWgY87Y3BLrO+v913UmFchu2gXT/JCAPJFYnTr6PSAD5OhXtfP/xJn/3CqaHTWP2Ku/NjIS8hbLN3ZLc9UDRLtfhxfFgFUVP4iKZm5j+kAGMllA8FqjtaLgPYFdlsUaMTeAjP1rqPj7RsCVsXWA5ZTQ3rLHGlcm5aqVu7vktMyeKiuEX48eyyUZfYE0Moz1tLeZeUg9HCF8CE8Tql9jZMVtFBjy57lWbiRSoDt4DPzzxDdtwu+QNGuKFakT3KJHczFQSca8YD2SFaz2rfwaVAlLdSrKfeOo8WbvKL2CEMFL+9YKFzM9UIgryq+9be6EgRIQ/49Vkqv865/SVHkmuWvGUDo8d8DOFlS8OYsX+Z28PTzWn10JZY3ERXBgoYk0uW8T5k26D0kpJ0XkOA/s3BvBhwaZ5sY3sRNw1ckcbeaA1G0tB/DgD96wHxuSubF6W60hxzmq0KagbMgKlI6kwegIU+qmBV2b/Et/WizcRNKPHaghuACZ8ST9zGN6yoBjijXS8TBSypqM94jnweNs5L2C7Mmcxd6SmAsZGDrAz7nUEgbjjzl8UfEz5mNJmT1o1yw6HSUvMiC4ZrKWFX81Ev8pHZO/FiNF1Xn/j3ApLF9uWmWfMasxLe1+ftVhkvWgmr8F0TSxLZMaJzQbkUXKX3Jjn7pJCmd3wNnTkSnQn71R8We0srnRHbjePoFLzbpRJr+FWYzOMw1vQjOmhI66+UVk3XfBB6HGwaUEKBLeJ2fHd+dtXGItle6Oz/30d7urbfS+HPDO9hVoveB6wyMRPL016f/ENKM6FvZ5yhH//hSbzNxrBLD2klAp7X9N+S2G/aiszVqf7BcKk9ZeL+lvYDThyE6RWzg97kWTtUPikxIonuM46LZynim86J7Q959v7A5JESKv8FVr/yUpT9XgPb8GMNaSZ+4YwVMDZMAGpOH4EDBQrYuQan/jJ8WYTIFOcpo4nl10mfpHnpvW28H5WAdnaJb9raZ4xA4sfm1Sm1bCTKKA90JIbbKNbGvz59JJAupvcbCfKAloncx43BMY14+URIvaT/KwGFDW6QgS6SsQdl7gMUChnyPUok5Ybm+kqtSc39V/C76HZ1Iw3L1dfEvcpf+BxGlYBIdopsM7FeaJHrW8vfo6Y8gBKAguVhgDBFamFaKZZek2QxMWnH5yCP9Vq56iJ17hEwoyxm2vfur/gSDumAcZR4udDytBFnmMpaa4rlRO6GCG4gkSZfNRGduUHlq/G+1PRiwftNuxhW52Q6E1HNYbegRXm6sGTV+ZHj2xQzy0IjUhRshkNglZf652hU2t62GHRUNGfDA3E6lZaj7j/muZiXEkzEHAL7qr+eZWijfbQj/y0ivi/fr8WqbfyG6mxQafmJYMx55vSpu0SyWeZfw9e9j0+1uSjSMo+IMQafPua1KgBrexXgdQjB/kAdNA7PtZR9Q6aaPpOVKYjdO/wxwYa97lYoYMU6TJ2w6RaO8alMDldTgMsSJlQSOCLghv/7nrkP50zlhMz6OO2wu5U5G+m9PNiJCMdzObQ/WwI9Byg07llavE+WR3w71FpOfYEuRVRnvKDJONsABVlZ1gX6IOTm17EspMYWhqce6Urp7OXDERLO9zvPaVEnTZeIRdak/G7i0p/bWkxEGIrRNQzgcQIIVB/VP3L6L8RN60iTFFrGXQLwo6vLihXi5WURVEcNdCheZ+anG51czQm+Uh29u7ihZMkMzsChiNuTQJ+qJ3vcxXFYUlBGEFGH1ME/tkhI523PYvN4Xjh1O2XuUbqdkaPHZxzzmVu5T4HqUX19H+YI4ycjKgR+pW/WbOuQImD27H6HZyp/C7WMg0g+5sKCs2Fbys4RuUbSoMTCwr0gUh9U33TVOLlQFKwj26VlLJdcz+vrrgCJTDbWrVZLzNC1/5UyruVF1KSjWATVpv0nZfflYLMZqEsUZj09FzcveK8xOP+i7MOIZKH4rhNy4A3UALhSJusthUAodlLyjIYDNMg529ukvSXa8UuXHCclcpU2TVC+FVs9PBs/8B4GAZf8f1VSJCb/EVRnbDrcjnfYwZELeMMMKXKToQ+0VR42ggLfa5Neou+A88HS5cgXHGRRemC59tT/X8yy+7NnoUJflcHGx5C+Q5wV5qHsxEexFH4rsIb9/AFsEy7/KJRcHsuLVXJFOlm3WFvDLiys+rKAok+NEdL63RN68Tytb+LFjujnqPzVJakhTza8a0B2Fn3H9korKH/p6NSfYlXz8vV6zyJCpphiNwrnGBXDLzCZ/sUMsuds7opWW+LS1cKp/MJhKpTlM6W7z9s90saC3rUivKUeo29RoSnDZGrwYLhyLL69tluAtfqBDHlsdwblgM+PeaC2XZIQFwtA4jWKUWaWQq7bSwNsvp8Y1Qzxz0k0Pp5Sd2XV+K6dvN4MZ7WwkvDDwy6r8lxI7UDJ7SXd7lMscuN/tR4XLAgn335yZeSSbjkM5Gf7P15UtieMmloLxs/KRQuL6kgM0nHsULOJjHEooYNi2eMbnmmVQiIhzWG1zqJbS3IEJQKQJZZp4ZZ8vBely7Y/zn4xXMJlb7nnkze5JLc2O8uf+F+qBpXTAVu9KsXTX90RVDylv/JUBP3tXz8CyNTYVEqcMXrrbJlF/E7SvPmyVdno5qzEdoXRXPbQM9CE4CBuKYt83JeM4SnsDbh1tZBMBlanoQQCal6hN1xV1jwduwzvRENN68hIKXScTvh4uGp1/sVdRHBs2OtolDD2QIH3d3Af3aNA2M4M2iTOJeR80aM40X9CNFpCQq+Ul3FIyS5VD6eWYf7bCOLSSpFE4jtfcEL8ieES1esLbgqMs+GXbPJuETHsWlnh7tlCsjgSw0c6/vf6fNmCbEalFvwQJyHr/H+fuFxgX+xKsPandd5HaCK9Ex2Vuk6sMGzLp5QQd61m1uvLW+LNFe8PpyaqMItypw/8HZVpntrjz2oHWTt53xJ/Llu/Mjo03ZzaSJU3ZVthtMdu0sBXOGaNe3RIfdXM5B6WBJ7OehI6K9XlSKHFckuH+Dgx58UvAdIqTlDwVSNpNLFTAHGptJp3+xAhlgftAdJ8iSN8DhTITQKw85K57v9aPdPZuX9Y4SOqNMfMoIxUev5bySKMZhI8RtVdZSoPIcly0YDKnI6DXrm21z6vI65Tgk5mYDw3Bn+bKk1s1omjevotTrnn+TKQlFDfO/IQdnTa23y2rsdJRjNMs57nk1y8QIlW3llvKZW1UO6vYoGnd4nC/X7JRTWCerLdPVoqqc0gRlCuZHowaoL7ZAycKxKqm86R/rr5Ndou+qXBuuZkeQ0fvV+udXiyBmdIy7o+TOv6t9f2P2+YmnZ/sBMVWk0aMkNEIWzx2yFUA2Fn4amw/RaWjIJTDfH/OxfS9fiL7m1xc/NZ5nQOJtipeMFeL6I/elqs1jIyeoFNXMoM5OX76mcYXxuzQttbjV3We6iHq3/gKaIGkH3y25STnqYU3Hso5FmgN7Yv8HOrKQNFJhY3RNRPJnX7+0E7S9XNEY/Db5P6u1UQ6+WEXVdoQOUyOiVOaw24fGOhNc5eNoroisYAmq69byDHyiinVRwh00+6DeYnYDKahosFmweSjQpbkF54FCNy651S07SnDArbKBLdQI9DdnPsXw0wi6q+eXYO0Zr2B/G/il5shnTozCkxOHiaQ2xdlp8ziH7vtFoj6TVDXyInATaAfV7neJ5slJQPcHaq5HoCIRj/PQ7LKEFzQ9fQOK6QhXFK2OABo+qQrDvY2zuBzMYCTNesDNlp8JdZMnIqqrTJ9MQyvS0wgx4BajiVdiERNYp2Ii1X4YOaXRdH0w0GJ7GZ/NNQNtN+whe2Z5oQELXwg9nIkta5ZtLXnocLsRR3MUWRPq3RhPa5ydXZjKBpzAdELnqUJj5TLFgBtEZ9uLwXKyPks42ipYHUKCQvxb+Ddst3uq40GogYLwe9Y4IbZ+3h65cbXAug8poyrLjbzFgFklaEUkMNOYt0oCHzHahHmd75L11P79RCvVkSAxyFD3yrq6esweljuOZohAySZrxfvf3hJSAVS2Aww6aHvtLHkIuVFWzYaCZU5O5y0MUTxJtUKSdTCGJSvFvKoEiQFNcd8gx8A1WSnVx61dxjuWH/xgDuFohDTNi3nHT6ZVqZkzoCAWbO7BJ8Nz1kvJQA2EW0XjjzSbljk55IE2hu/GcYmUL3gIU75iPDaegk7boS+MNveFI309vU6ov9c+UP3s2EHcHE4Fvrk6ZErZ8pVO/W/MeXIZH3o0UrtYBIkIujScrkJbBAwyuUQVBm6f9hptWy82YR4KUqJze3fRwZ0RyI+8D9XYyOxkQ9W6chPeVcnUORWuR371Om5dBLZuOH8++JH7uuiCfuXzQzz8dlrTtZf11Pt73/2F2DDAm0um04I2yBNqqnBllOy2OhLtvC81cL3astwLjKi96R28Jhfm+YFCEeEv/MM+QYfJcOU6ZFlamE+AD7zryEEzaYluQDjZnww0b1hSA1+4ghRjb8gi4iLerUKJAd+KK9LYYf8MrT9b9DNAu8KbN9mBCwIocgyEwB35RWCz7aNpMO5m9MUXDA0liU4Jz35fcmUT89hWxJOrqKsaxsLLleIDEWPdVmDelB9WJ+VTfVF4GLpY7DR9d/Acu3oYJ9vMlWFl2R7uhSobSMNCP1YRT8Im/2QjJDF4oH+cm8QUtn3OToDdnlLoEx2MgHspHf65PoFpz5zZ2Hlw3v32LTZP7MD+fQhnm2ftp9BXnad76UeposIDNNbf6+/fzOUXVl6TesiSE4as39jG+hz/m/Kudg2vFf53bM4iOqe4tBkY59r2d+b3QgTHX2l5Xl+CPuz4uMw4ijjvkYJD+NZJRyqLk1v8vULctsJxhwmTXewlRE3WuxkP0QOJppkaM8SQcrF9bf68hPY7kEIOFcyDWajEPlzeCysWRcaZ3c4lkbo+Gk0+qsztpPPzfQOpvXAwIyyd0PNHvLKdYGbGQd3J1cdiw7ZuRFsUF8lGXpowjzY0UwxWkbGKUqXUCMWEvIt7eKWcv+VXGO1EehytjoAryI1gvZrWWLnUrDG7MY6o+uatt80keBtT5Q53qeDyL5HbAQhoTDER9BqZ0CroNvPsaViePCvM9hFfAvaFgqV75JQe44rBZzmOJP14zD+TEtaRfgMrZUx5gJrJ7/WuiSyF2tpwblb0szg0XCuuValiQze9jwhWlNeBlB0uHcn+mkRnO0er5TW7+14aA6lJpU9yW3tkWfwU/SX7tMDZ2nbDqsyp1cH58dTaDp98yBh7VyGMZB4YJJd+f5nnNz2FR8dKx9la1yWqDietvTMTBj/GZGqE0zycyhzPPTSgJpKeT1K+5wQ1h8ywlA1fkG4a+d3Hzd5V8Berpr6a3hHGgD/8wTNyoBEBiI1J+NKwc//i1CRn2CeGgZBf5oEm/7yqUO+tvyb2pd3HIreCKE1hwfmh5iPZjrHvx0HtLUzjaD7PTQOI31lrg9af+1DY1ywvPugiDpPvC1Ni0uHIcmo9jUuod4bKDXmyMZlwFNrjXoOJR1K437dUXY7TbDWLZ6zfH4nkF59xi0GIm8ELCYKLRNZtAuxmfHiZ/vdqT+v9xQZjrgJDjer7vNas+gQM7ly4qjs7Z5fruhKvBjH1CD8cBFgbVOBBoqBhfg0tZF4CZA/+HeB7G4Vpa1PcQ4ZY0k2sDm/krXBfa6TyFDDifKDs/hwLgSsYO6hh+VSm7SJ2ib/4y8V+xUsrmlvbmY++RlMVL5OVDtWJM+Q4qEF6BdR0n6dPLMkwfBye0IzR+d1dAm3GE2ACk/bHohtMONXy9u1bqPW50rIZHAVMlSNLYsmfx7eSebRLFX+7RyKMoraxySWx66jB5Q8ID7cfVSEY9JxUP2YCpmJ/O4WJvFPGgBCcTEU/ff2HPQyoxtbwDCGp1UVuDYmjQIJEl21/slGIZmctHMK7MySxF81JyidTg/LXUMpsOsZLIqEQ7fSWUYxvjNryfI+ln0uWrCYUfh0GPux0k1UD1qxNOHCc3ByA2HqmuUtqvbHL8LXoLqHJzU1C147tupTmGAIXO3Xzb2rsHeNrPXaBc8ep/TrjNTKSabEWCHsEEx6nnG/RqIq6dlXVf4JjZeuE/9JFZKvmQRzpDuQkltwS046Ck/BInJX/66vevlMNLZVYGlbBVsiYri0zdLd+5rAyl9r6Z+C6fjamMQyMV38/bUDdW/bgLMMMQ42eiFGu3/oSBG7bkauAiEN4KU6Gp5U+BomQsz9mqYHruqP578YwcQ41GvZLon0+dpFj13i2/MatO7e0rCwtPWEHC6o784qluk8Ra/KPm4ETJqUgZYSXfCEPEtzzoFHlr1fzoFA1C6cnjFekvMjLlKR9zL8+QB+F/Kz86ZjCsYrBlZyYa6/KyKAZz3M3YliSID8/Y5beMd9gKkrwDGH84r33aIp6mSrH1oGzSKTQtnkDPJEeMZYoJ2wGQC3MuPAJK3mz6a1AzAj9hfCxQG9htUrvClfiDdWXksJlIxtcrp+cpLjv/ClVgoGDeJOqHaU1ze/pLppEkyeQObesEXu7xfGC/n8pbCVHV1Ywpm24MuTeW0reiJP+mXVBCUpWOj51W8aR3E/oLXCAB5WtCICMFncEgfKQoYvzoiJLrs/cql8CLryR4MzhSeMDuVBobMbxibsnasdNg8V9JUlOJ1Bap/Jev4kyT2lZD18ev+f5C0U56l/hUhSMwwFU+Tq1TKcCi65u8R4IcTmBwvSkCTO8XEa5a910sO88XRAMzzI6CjnJEaIEjr4+5alPVfWn1ShgUnhNa98hqdfGwnt8y5umFZhbIj41R1/kV/m/8iIjA3SEMOyZM4d1zGQgYnfh7Vl8aDzLN05Y36lyR6Wsdvm9h5vbmUtdGltZSBpbml0aWFsaXphdGlvbiBtYXkgbm90IGJlIHBlcmZvcm1lZCByZWN1cnNpdmVseaILEABMAAAA4gAAADEAAACiCxAATAAAAOIAAAAUAAAAbWlkID4gbGVuTWFwIGtleSBpcyBub3QgYSBzdHJpbmcgYW5kIGNhbm5vdCBiZSBhbiBvYmplY3Qga2V5wAE6wyAAAGkCAAE6wyAAAGkCAADvv71jYXBhY2l0eSBvdmVyZmxvd3EMEABQAAAAHAAAAAUAAABSAAAADAAAAAQAAABTAAAAVAAAAFUAQfzwwQAL6QMBAAAAVgAAAGEgZm9ybWF0dGluZyB0cmFpdCBpbXBsZW1lbnRhdGlvbiByZXR1cm5lZCBhbiBlcnJvciB3aGVuIHRoZSB1bmRlcmx5aW5nIHN0cmVhbSBkaWQgbm90AAAOCBAASAAAAI8CAAAOAAAARXJyb3J9Y2FsbGVkIGBPcHRpb246OnVud3JhcCgpYCBvbiBhIGBOb25lYCB2YWx1ZTAwMDEwMjAzMDQwNTA2MDcwODA5MTAxMTEyMTMxNDE1MTYxNzE4MTkyMDIxMjIyMzI0MjUyNjI3MjgyOTMwMzEzMjMzMzQzNTM2MzczODM5NDA0MTQyNDM0NDQ1NDY0NzQ4NDk1MDUxNTI1MzU0NTU1NjU3NTg1OTYwNjE2MjYzNjQ2NTY2Njc2ODY5NzA3MTcyNzM3NDc1NzY3Nzc4Nzk4MDgxODI4Mzg0ODU4Njg3ODg4OTkwOTE5MjkzOTQ5NTk2OTc5ODk5AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQaf1wQALMwICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgMDAwMDAwMDAwMDAwMDAwMEBAQEBABB5fXBAAv+AmF0dGVtcHQgdG8gZGl2aWRlIGJ5IHplcm9hcmd1bWVudCBvZiBpbnRlZ2VyIGxvZ2FyaXRobSBtdXN0IGJlIHBvc2l0aXZlUmVmQ2VsbCBhbHJlYWR5IG11dGFibHkgYm9ycm93ZWRSZWZDZWxsIGFscmVhZHkgYm9ycm93ZWRIYXNoIHRhYmxlIGNhcGFjaXR5IG92ZXJmbG93LgwQACoAAAAlAAAAKAAAAGNsb3N1cmUgaW52b2tlZCByZWN1cnNpdmVseSBvciBhZnRlciBiZWluZyBkcm9wcGVkAABXAAAAWAAAAFkAAABaAAAAMQsQACIAAADIAAAALAAAADELEAAiAAAAuwAAACAAAADYDBAAIwAAADUAAAAOAAAAQXR0ZW1wdGVkIHRvIGluaXRpYWxpemUgdGhyZWFkLWxvY2FsIHdoaWxlIGl0IGlzIGJlaW5nIGRyb3BwZWQAAAEJEABeAAAAawAAAA0AAAAAAAAA//////////9YfBAAQfD4wQALoQVSAAAADAAAAAQAAABbAAAAXAAAAF0AAAAAAAAACAAAAAQAAABeAAAAXwAAAGAAAABhAAAAYgAAABAAAAAEAAAAYwAAAGQAAABlAAAAZgAAAG1dy9YsUOtjeEGmV3Ebi7krgVsBvYZR7Ay0wpzkyccEcndsb2NrIG92ZXJmbG93ZWQgcmVhZCBsb2Nrc2AJEABdAAAAFQAAACwAAABMYXp5TG9jayBpbnN0YW5jZSBoYXMgcHJldmlvdXNseSBiZWVuIHBvaXNvbmVkAADfChAAUQAAAJ4BAAAFAAAAAAAAAAgAAAAEAAAAZwAAAFIAAAAMAAAABAAAAGgAAAByd2xvY2sgaGFzIG5vdCBiZWVuIGxvY2tlZCBmb3IgcmVhZGluZwAAYAkQAF0AAAA+AAAACQAAAAsAAAAQAAAAEgAAAA8AAAAOAAAADAAAAAsAAAATAAAADgAAABAAAADsLRAA9y0QAAcuEAAZLhAAKC4QADYuEABCLhAATS4QAGAuEABuLhAADQAAAAoAAAALAAAABgAAAA0AAAARAAAAEQAAAA0AAAARAAAAEAAAABEAAAAWAAAACQAAALEsEAC+LBAAyCwQANMsEADZLBAA5iwQAPcsEAAILRAAFS0QACYtEAA2LRAARy0QAF0tEAB4LBAAfCwQAIEsEACFLBAAjSwQAJYsEACjLBAAAAAAAAQAAAAFAAAABAAAAAgAAAAJAAAADQAAAA4AAAAAAAAAAwAAAAMAAAAEAAAAAwAAAAMAAABMIRAATyEQAN0gEABSIRAAVSEQAB1bEAA0WxAAT1sQABcAAAAbAAAAKwAAAIUuEACOLhAAly4QAKwuEAC/LhAA0S4QAOUuEAAJAAAACQAAABUAAAATAAAAEgAAABQAAAALAEGY/sEACwFPAEHo/sEACwL//wBB9v7BAAtC//8A/wAAAAD/AEIAAAAAAABCLAAAAAAAACyJAAAAAAAAiRAAAAAAAAAQgQAAAAAAAIEAAAAAAAAAAHzWN24ZndfFAEHUqsIACwEEAEHgqsIACwVpAAAABA==";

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
var GameNode = class GameNode {
  /** @internal The caller puts it among the children of `parent`. */
  constructor(game, tree, parent, move, san) {
    // Released programs copy nodes, as with `{ ...node }`, so these four are plain fields and not accessors.
    /** The moves played from here: first the one that continues the line, then its alternatives. */
    this.children = arrayWith();
    /** The comments after the move, with their `[%...]` commands. The root's stand before the first move. */
    this.comments = arrayWith();
    /** The comments before the move, where it begins a variation. */
    this.commentsBefore = arrayWith();
    /** Numeric annotation glyphs, 0 to 255: 1 is `!` and 2 is `?`. */
    this.nags = arrayWith();
    if (!(tree instanceof Tree)) throw new TypeError("A GameNode comes from game.root or node.add(move)");
    this.parent = parent;
    this.move = move;
    this.san = san;
    this.ply = parent ? parent.ply + 1 : 0;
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
      addNodes(tree, entries, sans, texts.length > 0 ? splitComments(decode(texts)) : []);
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
function addNodes(tree, tape, sans, comments) {
  const returns = [];
  let node = tree.root;
  let [moveCount, commentCount] = [0, 0];
  let before;
  for (let index = 0; index < tape.length; index++) {
    const entry = tape[index];
    if (entry < OPEN) {
      node = grow(node, tree, entry, unpackSan(sans[moveCount++]));
      if (before) node.commentsBefore = before;
      before = void 0;
    } else if (entry === OPEN) {
      returns.push(node);
      node = node.parent;
      before = [];
    } else if (entry === CLOSE) node = returns.pop();
    else if (entry !== COMMENT) node.nags = appended(node.nags, entry - NAG);
    else if (before) before = appended(before, comments[commentCount++]);
    else node.comments = appended(node.comments, comments[commentCount++]);
  }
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
    for (const ply of lineTo2(this._state.ply())) {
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
