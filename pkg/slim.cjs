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
  init: () => init,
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
  function load3() {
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
  return { initSync, calls: { attackers, board_bytes, bytes_address, can_mate, captured: captured2, captures, checkers, command_get, command_set, comments_in_pawns, comments_unit, compat_describe, compat_fen, compat_find, compat_hash, compat_lacks_material, compat_list, compat_names_chess960, compat_play, compat_put, compat_read_fen, compat_repeats, compat_set_rights, compat_status, compat_take_back, diagram, divide, drop_squares, en_passant, ending, epd_operations, explain_code, explain_fen, explain_squares, explain_text, fen, find_code, find_squares, find_text, gives_check, halfmoves, inspect_fen, is_check, is_checkmate, is_dead, is_promotion, is_simd, is_stalemate, legal_moves, load: load3, make, move_squares, moves_address, perft, pgn_close, pgn_feed, pgn_open, pgn_unfold, pgn_write, pin, polyglot_key, premove_targets, read_fen, read_setup, read_start, repetitions, san, save, setup_fen, shared_constants, snapshot_address, spell_naming, uci, unmake } };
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

// js/load/sources/slim.ts
function wasmModule() {
  const message = "Call 'await init()' from 'quintessence-chess/slim' before anything else.";
  throw new ChessError("not-initialized", message);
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
function isStarted() {
  return compiled !== void 0;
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

// virtual:#location
function simd128Url() {
  return new URL("./simd128.wasm", `file://${__filename.replace(/[%#?]/g, encodeURIComponent)}`);
}
function scalarUrl() {
  return new URL("./scalar.wasm", `file://${__filename.replace(/[%#?]/g, encodeURIComponent)}`);
}

// js/load/sources/files.ts
function fileSystem() {
  return globalThis.process?.getBuiltinModule?.("node:fs");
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

// js/load/init.ts
var pending;
async function init(source) {
  const promised = Promise.resolve(source);
  promised.catch(() => {
  });
  if (isStarted()) return;
  pending ?? (pending = load2(promised).finally(() => pending = void 0));
  await pending;
}
async function load2(promised) {
  requireWebAssembly();
  const source = await promised.catch((cause) => {
    throw notFetched("", cause);
  });
  const module2 = tagOf(source) === "WebAssembly.Module" ? source : await compile(await bytesOf3(source === void 0 ? ownUrl() : source));
  try {
    start(module2);
  } catch (cause) {
    const advice = "Pass init() the simd128.wasm or scalar.wasm of this release.";
    throw new ChessError("load-failed", `The wasm module did not start (${cause}). ${advice}`, { cause });
  }
}
function tagOf(value) {
  return Object.prototype.toString.call(value).slice(8, -1);
}
function ownUrl() {
  try {
    return String(supportsSimd() ? simd128Url() : scalarUrl());
  } catch (cause) {
    throw notFetched("", cause);
  }
}
async function compile(bytes) {
  requirePermission();
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw compileError(cause, bytes);
  }
}
function notFetched(url, cause) {
  const problem = `Could not load ${url.slice(0, 200) || "the wasm module"} (${String(cause)}).`;
  const advice = "Serve the package's .wasm files, and pass the URL or the bytes of one to init().";
  return new ChessError("load-failed", `${problem} ${advice}`, { cause });
}
async function bytesOf3(source) {
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  }
  const tag = tagOf(source);
  if (tag === "ArrayBuffer") return new Uint8Array(source);
  if (tag !== "String" && tag !== "URL" && tag !== "Response") {
    throw refusal("The source", "a URL, a Response, bytes or a WebAssembly.Module", source);
  }
  const url = tag === "Response" ? source.url : String(source);
  try {
    const files = tag !== "Response" && url.startsWith("file:") && fileSystem();
    if (files) return await files.promises.readFile(new URL(url));
    const response = tag === "Response" ? source : await fetch(url);
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw notFetched(url, cause);
  }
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
  init,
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
