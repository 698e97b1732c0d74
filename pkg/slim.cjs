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
  KING: () => KING,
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
  moveFrom: () => moveFrom,
  movePromotion: () => movePromotion,
  moveTo: () => moveTo,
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
  function describe_move(code, with_before) {
    const ret = wasm.describe_move(code, with_before);
    return ret >>> 0;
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
  function fullmoves() {
    const ret = wasm.fullmoves();
    return ret >>> 0;
  }
  function gives_check(code) {
    const ret = wasm.gives_check(code);
    return ret;
  }
  function halfmoves() {
    const ret = wasm.halfmoves();
    return ret >>> 0;
  }
  function has_fifty_quiet_moves() {
    const ret = wasm.has_fifty_quiet_moves();
    return ret !== 0;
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
  function is_chess960() {
    const ret = wasm.is_chess960();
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
  function king(color2) {
    const ret = wasm.king(color2);
    return ret >>> 0;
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
  function ordered_moves(as_san) {
    const ret = wasm.ordered_moves(as_san);
    return ret >>> 0;
  }
  function passed_square() {
    const ret = wasm.passed_square();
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
  function pgn_open(tags_only, encoding, game_bytes, nesting, tags, tag_bytes) {
    const ret = wasm.pgn_open(tags_only, encoding, game_bytes, nesting, tags, tag_bytes);
    return ret >>> 0;
  }
  function piece_on(square2) {
    const ret = wasm.piece_on(square2);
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
  function read_edited_fen(length, rules_index) {
    const ret = wasm.read_edited_fen(length, rules_index);
    return ret;
  }
  function read_fen(length, rules_index, strict) {
    const ret = wasm.read_fen(length, rules_index, strict);
    return ret !== 0;
  }
  function read_setup(white_to_move, en_passant2, halfmoves2, fullmoves2, chess960, strict) {
    const ret = wasm.read_setup(white_to_move, en_passant2, halfmoves2, fullmoves2, chess960, strict);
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
  function shared_constants() {
    const ret = wasm.shared_constants();
    return ret;
  }
  function snapshot_address() {
    const ret = wasm.snapshot_address();
    return ret >>> 0;
  }
  function turn() {
    const ret = wasm.turn();
    return ret >>> 0;
  }
  function uci(code) {
    const ret = wasm.uci(code);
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
      __wbg_game_e06810dac8d468fa: function(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8, arg9, arg10) {
        arg0.game(getArrayU8FromWasm0(arg1, arg2), getArrayU8FromWasm0(arg3, arg4), getArrayU16FromWasm0(arg5, arg6), getArrayU8FromWasm0(arg7, arg8), arg9 !== 0, arg10);
      },
      __wbg_new_37eb45aaf5eeb820: function() {
        const ret = new Array();
        return ret;
      },
      __wbg_new_7075786089b89c5e: function() {
        const ret = /* @__PURE__ */ new Map();
        return ret;
      },
      __wbg_new_cd4348290afae586: function() {
        const ret = new Object();
        return ret;
      },
      __wbg_set_8282f7e0d2d01336: function(arg0, arg1, arg2) {
        const ret = arg0.set(arg1, arg2);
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
  function getArrayU16FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint16ArrayMemory0().subarray(ptr / 2, ptr / 2 + len);
  }
  function getArrayU8FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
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
  return { initSync, calls: { attackers, board_bytes, bytes_address, can_mate, captured: captured2, captures, checkers, describe_move, diagram, divide, drop_squares, en_passant, ending, explain_code, explain_fen, explain_squares, explain_text, fen, find_code, find_squares, find_text, fullmoves, gives_check, halfmoves, has_fifty_quiet_moves, has_mating_material, inspect_fen, is_check, is_checkmate, is_chess960, is_dead, is_insufficient_material, is_promotion, is_simd, is_stalemate, king, legal_moves, load: load3, make, move_squares, moves_address, ordered_moves, passed_square, perft, pgn_close, pgn_feed, pgn_open, piece_on, pin, polyglot_key, premove_targets, read_edited_fen, read_fen, read_setup, read_start, repetitions, san, save, shared_constants, snapshot_address, turn, uci, unmake } };
}

// js/core/errors.ts
var ChessError = class extends Error {
  constructor(code, message, details) {
    super(message);
    Object.assign(this, details, { name: "ChessError", code });
  }
  /** The name, code, message and details as plain data. `JSON.stringify` calls it. */
  toJSON() {
    const { name, code, message, reason, candidates, field, rank, square: square2, line: line2, column, token } = this;
    const details = Object.entries({
      reason,
      candidates: candidates?.slice(),
      field,
      rank,
      square: square2,
      line: line2,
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
var TEXT_CAPACITY = 4100;
var MAX_MOVES = 708;
var SNAPSHOT_BYTES = 64;
var SNAPSHOT_ROLE_PLANES = 0;
var SNAPSHOT_COLORS = 24;
var SNAPSHOT_PLIES = 48;
var SNAPSHOT_HALFMOVES = 52;
var SNAPSHOT_CASTLING = 54;
var SNAPSHOT_PASSED = 56;
var SNAPSHOT_TURN = 57;
var SNAPSHOT_CHESS960 = 58;
var SNAPSHOT_SPARE = 60;
var MAX_FULLMOVES = 999999999;
var MOVE_MASK = 32767;
var ROLES = ["p", "n", "b", "r", "q", "k"];
var COLORS = ["w", "b"];
var NULL_MOVE = 28672;
var LANGUAGES = ["en", "cs", "da", "nl", "et", "fi", "fr", "de", "hu", "is", "it", "no", "pl", "pt", "ro", "ru", "es", "sv", "figurine"];
var REASONS = ["checkmate", "stalemate", "insufficient-material", "fivefold-repetition", "seventy-five-moves", "threefold-repetition", "fifty-moves", "dead-position", "timeout", "timeout-draw"];
var NOBODY = 2;
var DEFAULT_MATE_NODES = 2e5;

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
      const bytes = unescape(encodeURIComponent(character.replace(/\p{Surrogate}/u, "\uFFFD")));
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
function isStarted() {
  return compiled !== void 0;
}

// js/core/backend.ts
function backend() {
  return instance().calls.is_simd() ? "simd128" : "scalar";
}

// js/core/arguments.ts
var NO_OPTIONS = {};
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
var NULL_MOVE2 = NULL_MOVE;
var MAX_MOVES2 = MAX_MOVES;
var SQUARE_NAMES = /* @__PURE__ */ Array.from(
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
var SEVENTY_FIVE_MOVES = 150;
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
var ENGLISH = 0;
function languageIndex(language) {
  return language === void 0 ? ENGLISH : choice(language, "language", LANGUAGES);
}
function readSan(wasm, length, language) {
  return language === ENGLISH ? wasm.read(length) : decode(wasm.bytes.subarray(0, length));
}

// js/core/move-input.ts
var NO_PROMOTION = 6;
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
var STALE = SNAPSHOT_SPARE / 4;
var SECOND_WORD = STALE;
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
    const { recent, used } = this;
    recent[used] = first;
    recent[used + 1] = wasm.snapshot[SECOND_WORD];
    this.used = used + 2;
    this.length++;
    this.cell[STALE] = 1;
    return true;
  }
  /** Takes back the last move. */
  pop() {
    if (this.length === 0) return void 0;
    const { recent, used, shared } = this;
    const first = used > 0 ? recent[used - 2] : shared.first;
    this.enter().calls.unmake(first, used > 0 ? recent[used - 1] : shared.second);
    if (used > 0) this.used = used - 2;
    else this.shared = shared.previous;
    this.length--;
    this.cell[STALE] = 1;
    return first & MOVE_MASK;
  }
  /** Turns the recent moves into entries, and returns the last of all. Each move is turned once. */
  lastEntry() {
    const { recent, used } = this;
    for (let word = 0; word < used; word += 2) {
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
  const wasm = track.enter();
  return wasm.read(wasm.calls.uci(checkedCode(move)));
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
  const line2 = moves.length > 0 ? ` moves ${moves.map((move) => uciOf(track, move)).join(" ")}` : "";
  return `position ${isUsual ? "startpos" : `fen ${fen}`}${line2}`;
}

// js/core/pieces.ts
function pieceOn(snapshot, square2) {
  const color2 = colorOn(snapshot, square2);
  return color2 < 0 ? void 0 : { color: COLORS[color2], type: ROLES[roleOn(snapshot, square2)] };
}
function boardOf(snapshot) {
  const board = new Array(64);
  for (let square2 = 0; square2 < 64; square2++) board[square2] = pieceOn(snapshot, square2);
  return board;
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
    const line2 = squaresIn(wasm, count2);
    const [pinned, pinner] = line2.splice(-2);
    pins2.push({ pinned, pinner, line: line2[0] === pinner ? line2.reverse() : line2 });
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
var NO_SQUARE = 64;
var CASTLING_RIGHT = 128;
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
function setupSnapshot(setup, strict) {
  const { pieces, turn = "w", castling = [], enPassant, ...rest } = record(setup, "A setup");
  const { halfmoveClock = 0, fullmoveNumber = 1, chess960, ...unknown } = rest;
  for (const name of Object.keys(unknown)) {
    throw new ChessError("invalid-argument", `A setup has no field ${shown(name)}`);
  }
  const squares = new Uint8Array(64);
  if (pieces instanceof Map) throw new TypeError("pieces must be a plain object, not a Map");
  for (const [name, piece] of Object.entries(record(pieces, "pieces"))) {
    const square2 = square(name, "A key of pieces");
    if (piece === void 0 || piece === null) continue;
    const { color: color2, type } = record(piece, `The piece on ${name}`);
    const letter = ROLES[choice(type, `The type on ${name}`, ROLES)].charCodeAt(0);
    squares[square2] = color(color2, `The color on ${name}`) ? letter : letter - 32;
  }
  for (const rook of list(castling, "castling"))
    squares[square(rook, "A castling rook")] |= CASTLING_RIGHT;
  const fields = [
    color(turn, "turn") === 0,
    enPassant === void 0 || enPassant === null ? NO_SQUARE : square(enPassant, "enPassant"),
    count(halfmoveClock, "halfmoveClock", 0),
    count(fullmoveNumber, "fullmoveNumber", 0),
    flag(chess960, "chess960") === true
  ];
  const wasm = instance();
  wasm.bytes.set(squares);
  return takeSnapshot(wasm, wasm.calls.read_setup(...fields, strict));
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
var FROZEN = "This position is frozen. Use after(move), or change a clone().";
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
    return SQUARE_NAMES[stateOf(this).enter().calls.king(color(color2))];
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
  /** Whether `color` has the pieces to mate. If not, the other side draws when it runs out of time. */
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

// js/pgn/comments.ts
var MARK_COLORS = ["green", "red", "yellow", "blue"];
function tidy(comment) {
  return comment.replace(/[\0- ]{2,}|[^ -\uffff]|^ | $/g, (gap, at) => {
    if (at === 0 || at + gap.length === comment.length) return "";
    return gap.length > 1 && gap.split(/\r\n|\r|\n/).length > 2 ? "\n\n" : " ";
  });
}
function escapeBraces(comment) {
  return comment.replace(/\}|&(?=(?:#38;)*#125;)/g, (character) => `&#${character.charCodeAt(0)};`);
}
function unescapeBraces(comment) {
  return comment.replace(/&#125;|&#38;(?=(?:#38;)*#125;)/g, (entity) => entity === "&#38;" ? "&" : "}");
}
var COMMAND = /\[%(\w+)\s([^[\]"]*(?:"[^"]*"[^[\]"]*){0,64})\]/g;
function valuesOf(comments, name) {
  return comments.flatMap((comment) => Array.from(comment.matchAll(COMMAND))).filter((match) => match[1] === name).map((match) => match[2].replace(/"/g, "").trim());
}
function setCommand(comments, name, value) {
  const others = (command, found) => found === name ? "" : command;
  const kept = comments.map((comment) => tidy(comment.replace(COMMAND, others))).filter(Boolean);
  if (value) kept.push(`[%${name} ${value}]`);
  comments.length = 0;
  for (const comment of kept) comments.push(comment);
}
function bounded(value, name, least) {
  if (typeof value === "number" && value >= least && value <= 1e9) return value;
  throw refusal(name, `a number from ${least} to ${1e9}`, value, "number");
}
function readSeconds(comments, name) {
  const [value = ""] = valuesOf(comments, name);
  if (!/^(\d+:){0,2}\d+(\.\d+)?$/.test(value)) return void 0;
  const seconds = value.split(":").reduce((total, part) => total * 60 + Number(part), 0);
  return Math.round(seconds * 1e3) / 1e3;
}
function writeSeconds(comments, name, seconds) {
  if (seconds === void 0) return setCommand(comments, name, void 0);
  const milliseconds = Math.round(bounded(seconds, "The time in seconds", 0) * 1e3);
  const rest = new Date(milliseconds).toISOString().slice(13, 23).replace(/\.?0{0,2}0$/, "");
  setCommand(comments, name, Math.floor(milliseconds / 36e5) + rest);
}
function readEvaluation(comments) {
  const [value = ""] = valuesOf(comments, "eval");
  const match = /^(?:#([+-]?\d+)|([+-]?(?:\d+(?:\.\d*)?|\.\d+)))(?:,\s*(\d+))?$/.exec(value);
  if (!match) return void 0;
  const [, mate, pawns, depth] = match;
  return {
    ...mate ? { mate: Number(mate) } : { pawns: Number(pawns) },
    ...depth && { depth: Number(depth) }
  };
}
function writeEvaluation(comments, evaluation) {
  if (evaluation === void 0) return setCommand(comments, "eval", void 0);
  const { mate, pawns, depth } = record(evaluation, "evaluation");
  if (mate !== void 0 && pawns !== void 0) {
    throw new ChessError("invalid-argument", "An evaluation has pawns or mate, not both");
  }
  const score = mate === void 0 ? Number(bounded(pawns, "pawns", -1e9).toFixed(4)) : `#${integer(mate, "mate", -1e9, 1e9)}`;
  setCommand(
    comments,
    "eval",
    depth === void 0 ? `${score}` : `${score},${integer(depth, "depth", 0, 1e9)}`
  );
}
function readMarks(comments, name, count2) {
  const pattern = new RegExp(`^[GRYB]([a-h][1-8]){${count2}}$`);
  return valuesOf(comments, name).flatMap((value) => value.split(/[\s,]+/)).filter((mark) => pattern.test(mark)).map((mark) => [
    MARK_COLORS["GRYB".indexOf(mark[0])],
    mark.slice(1, 3),
    mark.slice(3)
  ]);
}
function writeMarks(comments, name, marks, fields) {
  const written = Array.from(list(marks, "The marks"), (mark) => {
    const letter = "GRYB"[choice(record(mark, "A mark").color, "color", MARK_COLORS)];
    return letter + fields.map((field) => SQUARE_NAMES[square(mark[field], field)]).join("");
  });
  setCommand(comments, name, written.join());
}
function readArrows(comments) {
  return readMarks(comments, "cal", 2).map(([color2, from, to]) => ({ from, to, color: color2 }));
}
function writeArrows(comments, arrows) {
  writeMarks(comments, "cal", arrows, ["from", "to"]);
}
function readHighlights(comments) {
  return readMarks(comments, "csl", 1).map(([color2, square2]) => ({ square: square2, color: color2 }));
}
function writeHighlights(comments, highlights) {
  writeMarks(comments, "csl", highlights, ["square"]);
}

// js/pgn/tape.ts
var OPEN = 32768;
var CLOSE = 32769;
var COMMENT = 32770;
var NAG = 33024;
var TERMINATOR = "\0";
function mainlineOf(tape) {
  let depth = 0;
  return tape.filter((entry) => {
    depth += Number(entry === OPEN) - Number(entry === CLOSE);
    return entry < OPEN && depth === 0;
  });
}

// js/pgn/node.ts
var Cursor = class {
  constructor(start2) {
    this.path = [];
    this.position = positionOn(new Track(start2));
  }
  at(node) {
    const { path, position } = this;
    const descent = [];
    for (; node.parent && path[node.ply - 1] !== node; node = node.parent) descent.push(node);
    for (; path.length > node.ply; path.pop()) position.unmake();
    for (const next of descent.reverse()) {
      stateOf(position).push(next.move, true);
      path.push(next);
    }
    return position;
  }
};
var GameNode = class GameNode {
  /** @internal */
  constructor(cursor, parent, move) {
    /** The moves played from here: first the one that continues the line, then its alternatives. */
    this.children = [];
    /** The comments after the move, with their `[%...]` commands. The root's stand before the first move. */
    this.comments = [];
    /** The comments before the move, where it begins a variation. */
    this.commentsBefore = [];
    /** Numeric annotation glyphs, 0 to 255: 1 is `!` and 2 is `?`. */
    this.nags = [];
    if (!(cursor instanceof Cursor)) throw new TypeError("A GameNode comes from game.root or node.add(move)");
    this._cursor = cursor;
    this.parent = parent;
    this.move = move;
    this.san = parent && cursor.at(parent).san(move);
    this.ply = parent ? parent.ply + 1 : 0;
    parent?.children?.push(this);
  }
  /** A new `Position` after this move, with the moves from the root as its history. */
  position() {
    return this._cursor.at(this).clone();
  }
  /**
   * Plays a move from here, and returns its node: the existing one, or a new last child. Null moves are allowed.
   * @throws {ChessError} as `Position.make` does.
   */
  add(move) {
    const code = this._cursor.at(this).parseMove(move, { allowNull: true });
    return this.children.find((child) => child.move === code) ?? new GameNode(this._cursor, this, code);
  }
  /** Makes this move the first of its alternatives. */
  promote() {
    const siblings = this.parent?.children ?? [];
    const index = siblings.indexOf(this);
    if (index > 0) {
      siblings.unshift(...siblings.splice(index, 1));
      this._lead();
    }
  }
  /** Promotes this move and each before it, so that the main line runs through here. */
  promoteToMainline() {
    this.promote();
    for (let node = this.parent; node; node = node.parent) node.promote();
  }
  /** Takes this move and all after it out of the game. */
  remove() {
    if (!this.parent) throw new ChessError("invalid-argument", "The root of a game cannot be removed");
    const siblings = this.parent.children;
    const index = siblings.indexOf(this);
    if (index >= 0) siblings.splice(index, 1);
    if (index === 0) siblings[0]?._lead();
  }
  /** @internal PGN has no place for a comment before a move that continues its line, so those move behind it. */
  _lead() {
    this.comments = this.commentsBefore.concat(this.comments);
    this.commentsBefore = [];
  }
  /** The mover's time left, in seconds: `[%clk]`. */
  get clock() {
    return readSeconds(this.comments, "clk");
  }
  set clock(seconds) {
    writeSeconds(this.comments, "clk", seconds);
  }
  /** The time spent on the move, in seconds: `[%emt]`. */
  get elapsed() {
    return readSeconds(this.comments, "emt");
  }
  set elapsed(seconds) {
    writeSeconds(this.comments, "emt", seconds);
  }
  /** An engine's verdict: `[%eval]`. */
  get evaluation() {
    return readEvaluation(this.comments);
  }
  set evaluation(evaluation) {
    writeEvaluation(this.comments, evaluation);
  }
  /** The arrows of `[%cal]`. Assign a new array to change them. */
  get arrows() {
    return readArrows(this.comments);
  }
  set arrows(arrows) {
    writeArrows(this.comments, arrows);
  }
  /** The coloured squares of `[%csl]`. Assign a new array to change them. */
  get highlights() {
    return readHighlights(this.comments);
  }
  set highlights(highlights) {
    writeHighlights(this.comments, highlights);
  }
};
function buildTree(start2, tape, text2) {
  const root = new GameNode(new Cursor(start2));
  const comments = unescapeBraces(text2).split(TERMINATOR);
  const returns = [];
  let node = root;
  let commentCount = 0;
  let opening;
  const endOpening = (owner, list2) => {
    for (const comment of opening?.comments ?? []) list2.push(comment);
    for (const nag of opening?.nags ?? []) owner.nags.push(nag);
    opening = void 0;
  };
  for (const entry of tape) {
    if (entry < OPEN) {
      node = new GameNode(root._cursor, node, entry);
      if (opening) endOpening(node, node.commentsBefore);
    } else if (entry === OPEN) {
      returns.push(node);
      node = node.parent;
      opening = { comments: [], nags: [] };
    } else if (entry === CLOSE) {
      node = returns.pop();
      endOpening(node, node.comments);
    } else if (entry === COMMENT) (opening ?? node).comments.push(tidy(comments[commentCount++]));
    else (opening ?? node).nags.push(entry - NAG);
  }
  if (opening) endOpening(returns[returns.length - 1], returns[returns.length - 1].comments);
  return root;
}

// js/pgn/records.ts
function tagsOf(record2) {
  const parts = record2.tags.split(TERMINATOR);
  const tags = /* @__PURE__ */ new Map();
  for (let index = 1; index < parts.length; index += 2) tags.set(parts[index - 1], parts[index]);
  return tags;
}
function startOf({ fen, chess960 }) {
  return fenSnapshot(fen, { chess960 });
}
var BUILT_IN_ENCODINGS = ["utf-8", "utf-16le", "utf-16be", "windows-1252"];
function decoderFor(label) {
  try {
    return new TextDecoder(label);
  } catch (cause) {
    throw new ChessError("invalid-argument", `The encoding ${shown(label)} is not known here`, {
      cause
    });
  }
}
function limitArguments(limits) {
  const given = limits === void 0 ? {} : record(limits, "limits");
  const { gameBytes, nesting, tags, tagBytes, ...unknown } = given;
  for (const name of Object.keys(unknown))
    choice(name, "A limit", ["gameBytes", "nesting", "tags", "tagBytes"]);
  const limit = (value, name) => value === void 0 ? -1 : integer(value, `limits.${name}`, 0, 2 ** 30);
  return [
    limit(gameBytes, "gameBytes"),
    limit(nesting, "nesting"),
    limit(tags, "tags"),
    limit(tagBytes, "tagBytes")
  ];
}
var scratch;
var abandoned;
function discarder(wasm, handle) {
  return () => wasm.calls.pgn_close(handle, { game() {
  } });
}
var RecordReader = class {
  /** Checks the options. Nothing is held in wasm until the first `feed`. */
  constructor({ tagsOnly, encoding, limits }) {
    /** The bytes fed so far. */
    this.bytes = 0;
    this.records = [];
    /** The first half of a surrogate pair that a chunk cut in two. */
    this.halfPair = "";
    this.tagsOnly = flag(tagsOnly, "tagsOnly") === true;
    let index = 0;
    if (encoding !== void 0) {
      const label = text(encoding, "encoding").toLowerCase();
      const decoder2 = BUILT_IN_ENCODINGS.includes(label) ? void 0 : decoderFor(label);
      index = label === "utf-16" ? 0 : 1 + BUILT_IN_ENCODINGS.indexOf(decoder2?.encoding ?? label);
      if (index === 0 && label !== "utf-16") this.decoder = decoder2;
    }
    this.settings = [index, ...limitArguments(limits)];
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
  game(tags, comments, view, fen, chess960, error) {
    const tape = new Array(view.length);
    let allBits = 0;
    for (let index = 0; index < tape.length; index++) allBits |= tape[index] = view[index];
    const { tagsOnly } = this;
    this.records.push({
      tags: textOf(tags),
      comments: textOf(comments),
      tape,
      isBare: allBits < OPEN,
      fen: textOf(fen),
      chess960,
      tagsOnly,
      error
    });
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
    if (!scratch || scratch.length < text2.length * 3) scratch = new Uint8Array(text2.length * 3);
    const length = encodeInto(isCut ? text2.slice(0, -1) : text2, scratch);
    this.feedBytes(scratch.subarray(0, length), true);
    return length;
  }
};
function textOf(bytes) {
  return bytes.length === 0 ? "" : decode(bytes);
}
function* piecesOf(chunk, length) {
  for (let start2 = 0; start2 < chunk.length; start2 += length) {
    const end = start2 + length;
    yield typeof chunk === "string" ? chunk.slice(start2, end) : chunk.subarray(start2, end);
  }
}

// js/pgn/write-tags.ts
var ROSTER = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];
var RESULTS = ["1-0", "0-1", "1/2-1/2", "*"];
function checked(tags) {
  for (const [name, value] of tags) {
    if (!/^[\w+#=:-]{1,255}$/.test(text(name, "A tag's name"))) {
      throw refusal(
        "A tag's name",
        "made of up to 255 letters, digits and the signs _+#=:-",
        name,
        "string"
      );
    }
    if (/[\r\n\0]/.test(text(value, `The tag ${name}`))) {
      throw new ChessError(
        "invalid-argument",
        `The tag ${name} has a line break or a NUL, which PGN cannot hold`
      );
    }
  }
  return new Map(tags);
}
function line(name, value) {
  return `[${name} "${value.replace(/["\\]/g, "\\$&")}"]
`;
}
function take(tags, name) {
  const spellings = [...tags.keys()].filter((other) => other.toLowerCase() === name.toLowerCase());
  const value = spellings.map((other) => tags.get(other)).pop();
  for (const other of spellings) tags.delete(other);
  if (value !== void 0) tags.set(name, value);
  return value;
}
function recordWith(tags) {
  const reader = new RecordReader({});
  const text2 = Object.entries(tags).map(([name, value]) => line(name, value));
  return [...reader.feed(text2.join("")), ...reader.finish()][0];
}
function describes(fen, variant, start2) {
  const record2 = recordWith({ FEN: fen, Variant: variant });
  const read = record2.fen ? positionOn(new Track(startOf(record2))) : new Position();
  return !record2.error && read.fen() === start2.fen();
}
function describeStart(tags, start2, hasError) {
  const givenFen = take(tags, "FEN");
  const variant = take(tags, "Variant");
  if ((givenFen || variant) && !describes(givenFen || start2.fen(), variant ?? (start2.isChess960() ? "960" : ""), start2)) {
    if (hasError) return;
    const advice = "To start elsewhere, use new Game(position).";
    throw new ChessError(
      "invalid-argument",
      `The FEN and Variant tags do not give the game's start. ${advice}`
    );
  }
  if (start2.isChess960() && !/^(chess ?960|fischer ?r?andom)$/i.test(variant ?? ""))
    tags.set("Variant", "Chess960");
  if (!givenFen && !start2.isChess960() && start2.fen() === new Position().fen()) {
    if (take(tags, "SetUp") !== "0") tags.delete("SetUp");
    tags.delete("FEN");
    return;
  }
  const styles = [start2.fen({ castling: "xfen" }), start2.fen({ castling: "shredder" })];
  const isRegular = styles.some((fen) => fen === givenFen || fen === givenFen?.replace(/ [a-h][36] /, " - "));
  take(tags, "SetUp");
  tags.set("FEN", isRegular ? givenFen : styles[0]).set("SetUp", "1");
}
function standardResult(given) {
  if (!given || given === "?") return "*";
  return RESULTS.includes(given) ? given : tagsOf(recordWith({ Result: given })).get("Result") ?? given;
}
function writeTags(given, start2, hasError) {
  const tags = checked(given);
  describeStart(tags, start2, hasError);
  const result = standardResult(tags.get("Result"));
  tags.set("Result", result);
  const others = [...tags.keys()].filter((name) => !ROSTER.includes(name)).sort();
  const lines = [...ROSTER, ...others].map(
    (name) => line(name, tags.get(name) ?? (name === "Date" ? "????.??.??" : "?"))
  );
  return { header: lines.join(""), marker: RESULTS.includes(result) ? result : "*" };
}

// js/pgn/write.ts
var LONGEST_LINE = 79;
var COMMENT_WORD = /(?:^\{ )?(?:\[%\w{1,8} [^ \n[\]]{1,60}\])+(?= )|\n|[^ \n]+/g;
var Lines = class {
  constructor() {
    this.text = "";
    this.line = "";
    /** The last word, held back so that a closing bracket can join it. */
    this.word = "";
    this.bracket = "";
  }
  add(word) {
    this.place();
    this.word = this.bracket + word;
    this.bracket = "";
  }
  /** Begins a variation, whose bracket joins the next word. */
  open() {
    this.bracket = "(";
  }
  close() {
    if (this.word.length >= LONGEST_LINE - 1) this.place();
    this.word += ")";
  }
  breakLine() {
    this.place();
    this.text += `${this.line}
`;
    this.line = "";
  }
  finish() {
    this.breakLine();
    return this.text;
  }
  place() {
    const { word } = this;
    if (!word) return;
    this.word = "";
    if (this.line && this.line.length + 1 + word.length > LONGEST_LINE) this.breakLine();
    this.line += this.line || word[0] === "%" || word[0] === "[" ? ` ${word}` : word;
  }
};
function writeComments(lines, comments) {
  const texts = Array.from(list(comments, "comments"), (text2) => tidy(text(text2, "A comment")));
  for (const text2 of texts.filter(Boolean)) {
    for (const word of `{ ${escapeBraces(text2)} }`.match(COMMENT_WORD)) {
      if (word === "\n") lines.breakLine();
      else for (const part of word.length > LONGEST_LINE ? word.split(" ") : [word]) lines.add(part);
    }
  }
  return texts.some(Boolean);
}
function writeAnnotations(lines, node) {
  for (const nag of list(node.nags, "nags")) lines.add(`$${integer(nag, "A NAG", 0, 255)}`);
  return writeComments(lines, node.comments) || node.nags.length > 0;
}
function writePgn(tags, root, hasError) {
  const start2 = root.position();
  const { header, marker } = writeTags(tags, start2, hasError);
  const pliesBefore = (start2.fullmoveNumber() - 1) * 2 + Number(start2.turn() === "b");
  const lines = new Lines();
  let interrupted = true;
  const writeMove = (node) => {
    const plies = pliesBefore + node.ply - 1;
    const number = Math.floor(plies / 2) + 1;
    interrupted = writeComments(lines, node.commentsBefore) || interrupted;
    if (plies % 2 === 0 || interrupted) lines.add(plies % 2 === 0 ? `${number}.` : `${number}...`);
    lines.add(node.san);
    interrupted = writeAnnotations(lines, node);
  };
  writeComments(lines, root.commentsBefore);
  writeAnnotations(lines, root);
  const frames = [{ node: root, next: 0 }];
  while (frames.length > 0) {
    const frame = frames[frames.length - 1];
    const { children } = frame.node;
    const child = children[frame.next++];
    if (child && frame.next === 1) writeMove(child);
    else if (child) {
      lines.open();
      interrupted = true;
      writeMove(child);
      frames.push({ node: child, next: 0 });
    } else if (children.length > 0) frames[frames.length - 1] = { node: children[0], next: 0 };
    else {
      frames.pop();
      if (frames.length > 0) lines.close();
      interrupted = true;
    }
  }
  lines.add(marker);
  return `${header}
${lines.finish()}
`;
}

// js/pgn/game.ts
var BLANK = {
  tags: "",
  comments: "",
  tape: [],
  isBare: true,
  fen: "",
  chess960: false,
  tagsOnly: false
};
function trackOf(position) {
  if (!(position instanceof Position))
    throw refusal("position", "a Position from the same entry", position);
  return stateOf(position);
}
var Game = class Game {
  /** A game with no moves, from the usual start or from where `start` stands now. */
  constructor(start2) {
    /** @internal */
    this._record = BLANK;
    /** @internal */
    this._tags = void 0;
    /** @internal */
    this._root = void 0;
    this._start = start2 === void 0 ? void 0 : trackOf(start2).snapshot();
  }
  /** A game whose main line is the history of `position`. If the game is over, its `Result` is set. */
  static from(position) {
    const track = trackOf(position);
    const game = new Game();
    game._start = track.start;
    game._record = { ...BLANK, tape: track.moves() };
    const winner = position.outcome()?.winner;
    if (winner !== void 0) game.tags.set("Result", winner ? { w: "1-0", b: "0-1" }[winner] : "1/2-1/2");
    return game;
  }
  /** The tags, to read and change. A result in the movetext fills a missing `Result`. */
  get tags() {
    return this._tags ?? (this._tags = tagsOf(this._record));
  }
  set tags(tags) {
    if (Object.prototype.toString.call(tags) !== "[object Map]") throw refusal("tags", "a Map", tags);
    this._tags = tags;
  }
  /** The start, as the root of the editable tree. */
  get root() {
    return this._root ?? (this._root = buildTree(this._snapshot(), this._record.tape, this._record.comments));
  }
  /** @internal */
  _snapshot() {
    return this._start ?? (this._start = this._record.fen ? startOf(this._record) : startSnapshot());
  }
  /** A new `Position` at the start. */
  start() {
    return positionOn(new Track(this._snapshot()));
  }
  /** The moves of the main line. */
  mainline() {
    const { tape, isBare } = this._record;
    if (!this._root) return isBare ? tape.slice() : mainlineOf(tape);
    const moves = [];
    for (let node = this._root.children[0]; node; node = node.children[0]) moves.push(node.move);
    return moves;
  }
  /** A new `Position` at the end, with the main line as its history. */
  end() {
    return positionOn(replay(this._snapshot(), this.mainline()));
  }
  /**
   * The game in PGN's export format. It ends with a blank line, so games can be joined as they are.
   * @throws {ChessError} if moves would be lost, because the game has an error or was read with
   * `tagsOnly`, unless `partial` is set; or if a tag or a glyph cannot be written.
   */
  toPgn(options2) {
    const { error } = this;
    if (!flag(options(options2).partial, "partial")) {
      const advice = "Pass { partial: true } to write what was read.";
      if (error) throw fromData({ ...error, message: `The game has an error. ${advice} ${error.message}` });
      if (this._record.tagsOnly)
        throw new ChessError("invalid-argument", `The game was read with tagsOnly. ${advice}`);
    }
    return writePgn(this.tags, this.root, error !== void 0);
  }
};
function gameOf(record2) {
  const game = new Game();
  game._record = record2;
  if (record2.error) game.error = fromData(record2.error);
  return game;
}

// js/pgn/sources.ts
var BLOB_SLICE = 1 << 18;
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
function bytesOf(blob) {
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
    yield bytesOf(blob.slice(start2, start2 + BLOB_SLICE));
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

// js/pgn/read.ts
var MILLISECONDS_PER_TURN = 10;
var WHOLE_PIECE = 1 << 16;
var STREAM_PIECE = 1 << 13;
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
  const { open, size } = chunksOf(source);
  return stream(open, new Reading(options2, size));
}
async function* stream(open, reading) {
  const chunks = open();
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
      const next = await unlessAborted(chunks.next(), reading.signal);
      done = next.done;
      for (const piece of done ? [void 0] : piecesOf(checkedChunk(next.value, "A chunk"), STREAM_PIECE)) {
        for (const record2 of reading.advance(piece)) {
          if (turnIsOver()) await giveWay();
          reading.throwIfAborted();
          yield gameOf(record2);
        }
        if (turnIsOver()) await giveWay();
      }
    }
  } finally {
    reading.reader.close();
    Promise.resolve(chunks.return?.(void 0)).catch(() => {
    });
  }
}
function unlessAborted(result, signal) {
  if (!signal) return result;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    if (signal.aborted) abort();
    Promise.resolve(result).then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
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
var WHITE = "w";
var BLACK = "b";
var PAWN = "p";
var KNIGHT = "n";
var BISHOP = "b";
var ROOK = "r";
var QUEEN = "q";
var KING = "k";
var DEFAULT_POSITION = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
var SQUARES = /* @__PURE__ */ SQUARE_NAMES.map((_, index) => SQUARE_NAMES[index ^ 56]);
var SEVEN_TAG_ROSTER = {
  Event: "?",
  Site: "?",
  Date: "????.??.??",
  Round: "?",
  White: "?",
  Black: "?",
  Result: "*"
};

// js/chessjs/diagram.ts
var EMPTY = "1";
var PREFER_STANDARD = 3;
function squareNumber(square2) {
  return typeof square2 === "string" ? findSquare(square2) : -1;
}
function readDiagram(fen) {
  const [pieces, turn, castling = "", passed = "", halfmoves = "", fullmoves = ""] = fen.split(/\s+/);
  const board = new Array(64).fill(EMPTY);
  let place = 0;
  for (const symbol of pieces) {
    if (symbol === "/") place += 8;
    else if (symbol >= "0" && symbol <= "9") place += +symbol;
    else {
      const fits = "pPnNbBrRqQ".includes(symbol) || "kK".includes(symbol) && !board.includes(symbol);
      if (fits && !(place & ~119)) board[place + (place & 7) >> 1] = symbol;
      place++;
    }
  }
  return { board, turn: turn === "b" ? "b" : "w", castling, passed, halfmoves, fullmoves };
}
function currentFen(wasm) {
  return wasm.read(wasm.calls.fen(+wasm.calls.is_chess960()));
}
function castlingRights({ board, castling }) {
  const rights = ["", "", "", ""];
  for (const letter of castling.replace("-", "")) {
    const isBlack = letter > "Z";
    const king = board.indexOf(isBlack ? "k" : "K");
    const isLong = (letter.charCodeAt(0) & 31) - 1 < (king < 0 ? 4 : king & 7);
    rights[2 * +isBlack + +isLong] = letter;
  }
  return rights;
}
function counter(text2) {
  return Math.min(Math.max(parseInt(text2, 10) || 0, 0), 1e9);
}
function diagramSnapshot(diagram, chess960) {
  const { board, turn, castling, passed } = diagram;
  const ranks = board.join("").replace(/.{8}(?!$)/g, "$&/");
  const fields = [
    ranks.replace(/1+/g, (gap) => `${gap.length}`),
    turn,
    [...new Set(castling)].join("") || "-",
    squareNumber(passed) >> 3 === (turn === "w" ? 5 : 2) ? passed : "-",
    counter(diagram.halfmoves),
    counter(diagram.fullmoves)
  ];
  const wasm = instance();
  const rules = chess960 === void 0 ? PREFER_STANDARD : 1 + +!!chess960;
  return takeSnapshot(
    wasm,
    wasm.calls.read_edited_fen(wasm.write(fields.join(" ")), rules)
  );
}

// js/chessjs/headers.ts
var OPTIONAL_TAGS = "WhiteTitle BlackTitle WhiteElo BlackElo WhiteUSCF BlackUSCF WhiteNA BlackNA WhiteType BlackType EventDate EventSponsor Section Stage Board Opening Variation SubVariation ECO NIC Time UTCTime UTCDate TimeControl SetUp FEN Termination Annotator Mode PlyCount";
var defaults;
function defaultTags() {
  defaults ?? (defaults = Object.fromEntries([
    ...Object.entries(SEVEN_TAG_ROSTER),
    ...OPTIONAL_TAGS.split(" ").map((name) => [name, null])
  ]));
  return { ...defaults };
}
function hasTag(tags, name) {
  return Object.prototype.hasOwnProperty.call(tags, name);
}
function setTag(tags, name, value) {
  if (name in tags && !hasTag(tags, name)) {
    Object.defineProperty(tags, name, { writable: true, enumerable: true, configurable: true });
  }
  tags[name] = value ?? (hasTag(SEVEN_TAG_ROSTER, name) ? SEVEN_TAG_ROSTER[name] : null);
}

// js/chessjs/move.ts
var CASTLING = 5;
var EN_PASSANT = 6;
function targetOf(code, chess960) {
  const from = code & 63;
  const to = code >> 6 & 63;
  return code >> 12 === CASTLING && !chess960 ? from + (to > from ? 2 : -2) : to;
}
function moveBetween(wasm, from, to, promotion) {
  if ((from | to) < 0) return -1;
  const role = ROLES.indexOf(promotion);
  const code = wasm.calls.find_squares(from, to, role < 0 ? NO_PROMOTION : role);
  return code >= 0 && targetOf(code, wasm.calls.is_chess960()) === to ? code : -1;
}
function internalCode(wasm, move) {
  const [from, to] = [move.from, move.to].map((square2) => square2 + (square2 & 7) >> 1 ^ 56);
  const code = moveBetween(wasm, from, to, move.promotion);
  if (code < 0) throw new Error(`Invalid move: ${JSON.stringify(move)}`);
  return code;
}
var Move = class {
  constructor(source, move, before) {
    const isCode2 = typeof move === "number";
    const plain = isCode2 ? move : { ...move };
    const wasm = isCode2 ? source : source._line.enter();
    const code = isCode2 ? move : internalCode(wasm, plain);
    const facts = wasm.calls.describe_move(code, !before);
    const sanEnd = facts & 255;
    const afterEnd = facts >> 8 & 255;
    const text2 = wasm.read(facts >> 16 & 255);
    const isNull = code === NULL_MOVE2;
    const kind = code >> 12;
    const from = code & 63;
    const to = targetOf(code, facts >> 30 > 0);
    const victim = isNull ? 7 : kind === EN_PASSANT ? 0 : facts >> 27 & 7;
    this.color = text2[text2.indexOf(" ") + 1] === "w" ? "b" : "w";
    this.from = isNull ? "a8" : SQUARE_NAMES[from];
    this.to = isNull ? "a8" : SQUARE_NAMES[to];
    this.piece = isNull ? "k" : ROLES[facts >> 24 & 7];
    this.captured = victim < 7 ? ROLES[victim] : void 0;
    this.promotion = kind > 0 && kind < CASTLING ? ROLES[kind] : void 0;
    if (isNull) this.flags = "-";
    else if (kind === EN_PASSANT) this.flags = "e";
    else if (kind === CASTLING) this.flags = to > from ? "k" : "q";
    else if (this.promotion) this.flags = this.captured ? "cp" : "np";
    else if (this.captured) this.flags = "c";
    else this.flags = this.piece === "p" && Math.abs(to - from) === 16 ? "b" : "n";
    this.san = isNull ? "--" : text2.slice(0, sanEnd);
    this.lan = this.from + this.to + (this.promotion ?? "");
    this.before = before ?? text2.slice(afterEnd);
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

// js/chessjs/line.ts
var SHREDDER_FEN = 2;
var Line = class Line {
  constructor(track, passed) {
    /** Whether the track starts from a FEN. `hash()` then counts its en passant square unchecked. */
    this.startIsLoaded = true;
    this.earlier = [];
    this.track = track;
    this.passedAtStart = squareNumber(passed) < 0 ? "-" : passed;
  }
  /** The number of moves made. */
  get length() {
    return this.earlier.length + this.track.length;
  }
  /** Whether the current position is as a FEN gave it. */
  get isLoaded() {
    return this.startIsLoaded && this.track.length === 0;
  }
  enter() {
    return this.track.enter();
  }
  /** The square that a pawn has just passed over, whether or not it can be captured there, or '-'. */
  passed() {
    if (this.track.length === 0) return this.passedAtStart;
    return SQUARE_NAMES[this.enter().calls.passed_square()] ?? "-";
  }
  /** The current position, with its rights as file letters. */
  diagram() {
    const wasm = this.enter();
    return { ...readDiagram(wasm.read(wasm.calls.fen(SHREDDER_FEN))), passed: this.passed() };
  }
  /** Replaces the current position, keeps the moves, and returns the new FEN. */
  edit(diagram) {
    const track = this.trackFrom(diagram);
    const fen = currentFen(track.enter());
    const moves = [];
    const past = this.withoutEarlier();
    for (let code; (code = past.track.pop()) !== void 0; ) {
      const state = { ...past.diagram(), board: [] };
      moves.push({ code, played: new Move(past.enter(), code), state, wasLoaded: past.isLoaded });
    }
    for (const move of moves.reverse()) this.earlier.push(move);
    this.startIsLoaded = this.isLoaded;
    this.passedAtStart = diagram.passed;
    this.track = track;
    return fen;
  }
  /** Takes back the last move. */
  undo() {
    const code = this.track.pop();
    if (code === void 0) return this.earlier.length > 0 ? this.undoEarlier() : null;
    try {
      return new Move(this.enter(), code);
    } catch (error) {
      this.track.push(code, true);
      throw error;
    }
  }
  /** Restores the squares that the move changed, so that edits elsewhere stay. */
  undoEarlier() {
    const { code, played, state, wasLoaded } = this.earlier[this.earlier.length - 1];
    const after = currentFen(this.enter());
    const { board } = this.diagram();
    const changed2 = readDiagram(played.after).board;
    readDiagram(played.before).board.forEach((letter, index) => {
      if (letter === changed2[index]) return;
      if (/k/i.test(letter) && board.includes(letter)) board[board.indexOf(letter)] = EMPTY;
      board[index] = letter;
    });
    const track = this.trackFrom({ ...state, board });
    const wasm = track.enter();
    let move = wasm.calls.find_code(code, true) < 0 ? void 0 : new Move(wasm, code);
    if (move?.flags !== played.flags) {
      move = Object.assign(Object.create(Move.prototype), played, { before: currentFen(wasm), after });
    }
    this.track = track;
    this.passedAtStart = state.passed;
    this.startIsLoaded = wasLoaded;
    this.earlier.pop();
    return move;
  }
  /** All moves, oldest first, as `undo` would give them. */
  moves() {
    const past = this.clone();
    const moves = [];
    for (let move; move = past.undo(); ) moves.push(move);
    return moves.reverse();
  }
  /** How often the current position has stood. */
  repetitions() {
    let count2 = this.track.repetitions();
    if (this.earlier.length > 0) {
      const position = currentFen(this.enter()).replace(/\d+ \d+$/, "");
      for (const { played } of this.earlier) if (played.before.startsWith(position)) count2++;
    }
    return count2;
  }
  clone() {
    const line2 = this.withoutEarlier();
    line2.earlier = [...this.earlier];
    return line2;
  }
  trackFrom(diagram) {
    return new Track(diagramSnapshot(diagram, this.enter().calls.is_chess960()));
  }
  withoutEarlier() {
    const line2 = new Line(this.track.clone(), this.passedAtStart);
    line2.startIsLoaded = this.startIsLoaded;
    return line2;
  }
};

// js/chessjs/move-list.ts
var SLOT = 8;
function orderedCodes(wasm) {
  const codes = new Array(wasm.calls.ordered_moves(false));
  const { bytes } = wasm;
  for (let index = 0; index < codes.length; index++)
    codes[index] = bytes[2 * index] | bytes[2 * index + 1] << 8;
  return codes;
}
function sanOf2(wasm, code) {
  return wasm.read(wasm.calls.san(code, 0));
}
function orderedSans(wasm) {
  const count2 = wasm.calls.ordered_moves(true);
  const { bytes } = wasm;
  if (count2 * SLOT > bytes.length) return orderedCodes(wasm).map((code) => sanOf2(wasm, code));
  const text2 = wasm.read(count2 * SLOT);
  const sans = new Array(count2);
  for (let index = 0, start2 = 0; index < count2; index++, start2 += SLOT) {
    sans[index] = text2.slice(start2, start2 + bytes[start2 + SLOT - 1]);
  }
  return sans;
}

// js/chessjs/move-text.ts
var MAX_LENGTH = 4096;
function bare(text2) {
  text2 = text2.replace("=", "");
  let end = text2.length;
  while (text2[end - 1] === "!" || text2[end - 1] === "?") end--;
  if (text2[end - 1] === "+" || text2[end - 1] === "#") end--;
  return text2.slice(0, end);
}
function readMove(wasm, text2, strict) {
  if (text2.length > MAX_LENGTH) return -1;
  let word = bare(text2);
  if (word === "--") return NULL_MOVE2;
  if (!strict && word[0] === "0") word = word === "0-0" ? "O-O" : word === "0-0-0" ? "O-O-O" : "";
  const code = wasm.calls.find_text(wasm.write(word), false, 0);
  if (code >= 0) {
    const san = sanOf2(wasm, code);
    if (san === text2 || bare(san) === word) return code;
  }
  return strict ? -1 : readLoosely(wasm, word);
}
function readLoosely(wasm, word) {
  const parts = /([pnbrqkPNBRQK])?([a-h][1-8])x?-?([a-h][1-8])([nbrqNBRQ])?/.exec(word) ?? /([pnbrqkPNBRQK])?([a-h]?[1-8]?)x?-?([a-h][1-8])([nbrqNBRQ])?/.exec(word);
  if (!parts) return -1;
  const [, letter, origin, target, promotion] = parts;
  const piece = letter?.toLowerCase() ?? impliedPiece(word);
  const chess960 = wasm.calls.is_chess960();
  const to = findSquare(target);
  const fitting = orderedCodes(wasm).filter((code) => {
    if (targetOf(code, chess960) !== to) return false;
    const move = new Move(wasm, code);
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

// js/chessjs/hash.ts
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
var FILE_KEYS = 1536;
var CASTLING_KEYS = 1544;
var BLACK_KEY = 1560;
var drawn;
function hashOf(diagram, isLoaded) {
  const keys = drawn ?? (drawn = Array.from(
    { length: BLACK_KEY + 1 },
    xoroshiro128(0xa187eb39cdcaed8f31c4b365b102e01en)
  ));
  const { board, turn, passed } = diagram;
  const rights = castlingRights(diagram).reduce(
    (bits, letter, index) => letter ? bits | 1 << index : bits,
    0
  );
  let hash = keys[CASTLING_KEYS + rights] ^ (turn === "b" ? keys[BLACK_KEY] : 0n);
  board.forEach((letter, index) => {
    if (letter !== EMPTY) hash ^= keys["PNBRQKpnbrqk".indexOf(letter) * 128 + index + (index & 56)];
  });
  if (passed !== "-") {
    const file = squareNumber(passed) & 7;
    const rank = turn === "w" ? board.slice(24, 32) : board.slice(32, 40);
    const pawn = turn === "w" ? "P" : "p";
    if (isLoaded || rank[file - 1] === pawn || rank[file + 1] === pawn) hash ^= keys[FILE_KEYS + file];
  }
  return hash.toString(16);
}

// js/chessjs/material.ts
function lacksMaterialWithoutKings(board) {
  const pieces = board.filter((letter) => letter !== EMPTY).join("");
  const shades = board.flatMap((letter, index) => /b/i.test(letter) ? [index + (index >> 3) & 1] : []);
  if (pieces.length === 3 && (shades.length === 1 || pieces.replace(/[^n]/gi, "").length === 1)) return true;
  return pieces.length === shades.length + 2 ? new Set(shades).size < 2 : pieces.length === 2;
}

// js/chessjs/queries.ts
function letterPiece(letter) {
  return { type: letter.toLowerCase(), color: letter > "Z" ? "b" : "w" };
}
function pieceLetter({ type, color: color2 }) {
  if (!ROLES.includes(type) || !COLORS.includes(color2)) return "";
  return color2 === "w" ? type.toUpperCase() : type;
}
var ChessQueries = class {
  /** The FEN. It has an en passant square only if the capture is legal, unless that is forced. */
  fen({ forceEnpassantSquare } = {}) {
    const fen = currentFen(this._line.enter());
    return forceEnpassantSquare ? fen.replace(/\S+(?= \d+ \d+$)/, this._line.passed()) : fen;
  }
  /** A text diagram. */
  ascii() {
    const wasm = this._line.enter();
    return wasm.read(wasm.calls.diagram(false));
  }
  /** The ranks from the eighth down, each from the a-file on. */
  board() {
    const squares = this._line.diagram().board.map((letter, index) => {
      if (letter === EMPTY) return null;
      const { type, color: color2 } = letterPiece(letter);
      return { square: SQUARE_NAMES[index ^ 56], type, color: color2 };
    });
    return [0, 8, 16, 24, 32, 40, 48, 56].map((start2) => squares.slice(start2, start2 + 8));
  }
  /** The piece on a square. */
  get(square2) {
    const number = squareNumber(square2);
    const letter = number >= 0 && this._line.enter().calls.piece_on(number);
    return letter ? letterPiece(String.fromCharCode(letter)) : void 0;
  }
  /** The squares that hold such a piece, from a8 on. */
  findPiece(piece) {
    const wanted = pieceLetter(piece);
    return this._line.diagram().board.flatMap((letter, index) => letter === wanted ? [SQUARE_NAMES[index ^ 56]] : []);
  }
  /** The side to move. */
  turn() {
    return COLORS[this._line.enter().calls.turn()];
  }
  /** The number of the move, from 1. */
  moveNumber() {
    return this._line.enter().calls.fullmoves();
  }
  /** chess.js's 64-bit hash of the position, in hexadecimal. `Position` has the Polyglot key. */
  hash() {
    return hashOf(this._line.diagram(), this._line.isLoaded);
  }
  /**
   * @internal How often each position has stood, by hash; an empty board is no position. chess.js has no
   * public count of repetitions, so programs and its tests read this private one.
   */
  get _positionCount() {
    const counts = /* @__PURE__ */ new Map();
    const past = this._line.clone();
    do {
      const diagram = past.diagram();
      const hash = BigInt(`0x${hashOf(diagram, past.isLoaded)}`);
      if (diagram.board.some((letter) => letter !== EMPTY)) counts.set(hash, (counts.get(hash) ?? 0) + 1);
    } while (past.undo());
    return counts;
  }
  /** @internal */
  _getPositionCount(hash) {
    return this._positionCount.get(hash) ?? 0;
  }
  /** A square's shade, or null if it is no square. */
  squareColor(square2) {
    const number = squareNumber(square2);
    return number < 0 ? null : number + (number >> 3) & 1 ? "light" : "dark";
  }
  /** Whether a side still has the right to castle short (`k`) and long (`q`). */
  getCastlingRights(color2) {
    const rights = castlingRights(this._line.diagram());
    const first = 2 * COLORS.indexOf(color2);
    return { k: !!rights[first], q: !!rights[first + 1] };
  }
  /** The pieces that attack a square, pinned or not, from a8 on. By default they are the mover's. */
  attackers(square2, attackedBy) {
    const number = squareNumber(square2);
    const side = COLORS.indexOf(attackedBy || this.turn());
    if ((number | side) < 0) return [];
    const wasm = this._line.enter();
    const count2 = wasm.calls.attackers(number, side);
    const found = Array.from({ length: count2 }, (_, index) => wasm.bytes[index]);
    return found.sort((a, b) => (a ^ 56) - (b ^ 56)).map((attacker) => SQUARE_NAMES[attacker]);
  }
  /** Whether a side attacks a square. */
  isAttacked(square2, attackedBy) {
    const number = squareNumber(square2);
    const side = COLORS.indexOf(attackedBy);
    return (number | side) >= 0 && this._line.enter().calls.attackers(number, side) > 0;
  }
  /** Whether the side to move is in check. */
  isCheck() {
    return this._line.enter().calls.checkers() > 0;
  }
  /** The same as `isCheck`. */
  inCheck() {
    return this.isCheck();
  }
  /** Whether the side to move is mated. */
  isCheckmate() {
    return this._line.enter().calls.is_checkmate();
  }
  /** Whether the side to move has no move, and is not in check. */
  isStalemate() {
    return this._line.enter().calls.is_stalemate();
  }
  /** Whether neither side has the pieces to mate. */
  isInsufficientMaterial() {
    const { calls } = this._line.enter();
    if (calls.king(0) < 64 && calls.king(1) < 64) return calls.is_insufficient_material();
    return lacksMaterialWithoutKings(this._line.diagram().board);
  }
  /** Whether the position has stood three times or more. */
  isThreefoldRepetition() {
    return this._line.repetitions() >= 3;
  }
  /** Whether each side has made 50 moves without a capture or a pawn move, and the last did not mate. */
  isDrawByFiftyMoves() {
    return this._line.enter().calls.has_fifty_quiet_moves();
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
    const origin = square2 ? squareNumber(square2.toLowerCase()) : void 0;
    const type = piece?.toLowerCase();
    const wasm = this._line.enter();
    if (!verbose && !square2 && !type) return orderedSans(wasm);
    let codes = orderedCodes(wasm);
    if (square2) codes = codes.filter((code) => (code & 63) === origin);
    if (type)
      codes = codes.filter((code) => String.fromCharCode(wasm.calls.piece_on(code & 63) | 32) === type);
    if (!verbose) return codes.map((code) => sanOf2(wasm, code));
    const before = currentFen(wasm);
    return codes.map((code) => new Move(wasm, code, before));
  }
  /**
   * The number of move sequences of length `depth`.
   * @throws {ChessError} above depth 20.
   */
  perft(depth) {
    const plies = depth >= 0 ? Math.min(Math.ceil(depth), 255) : 1;
    const result = this._line.enter().calls.perft(plies, true);
    if (typeof result !== "number") throw fromData(result);
    return result;
  }
};

// js/chessjs/read-pgn.ts
var BLANKS = /[ \t\r\n]*/y;
var TAG = /[ \t\r\n]*\[[ \t\r\n]*(\w+)[ \t\r\n]*"(?:([^"\\]*(?:\\[^][^"\\]*)*)|([^"]*))"[ \t\r\n]*\]/y;
var COMMENT2 = /\{([^}]*)\}|;([^\r\n]*)/y;
var NEXT_COMMENT = /[ \t\r\n]*(?:\{([^}]*)\}|;([^\r\n]*))/y;
var NUMBER = /\d*\.[ \t\r\n]*\.*/y;
var MOVE = /[NBRQK]?[a-h]?[1-8]?x?[a-h][1-8](?:=[NBRQ])?(?=\d+\.)|(?:O-O(?:-O)?|0-0(?:-0)?|--|[a-zA-Z][a-zA-Z1-8=-]+)[+#]?/y;
var SUFFIX = /[!?]{1,2}/y;
var NAG2 = /[ \t\r\n]*\$\d+/y;
var OPENING = /[ \t\r\n]*\(/y;
var CLOSING = /\)/y;
var RESULT = /1-0|0-1|1\/2-1\/2|\*/y;
var Scanner = class {
  constructor(text2) {
    this.text = text2;
    /** What has been looked for here in vain. */
    this.expected = [];
    this.at = text2[0] === "\uFEFF" ? 1 : 0;
  }
  /** Moves past `pattern` if it stands here. If not, an error here will list `name`. */
  take(pattern, name) {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match?.[0]) {
      this.at = pattern.lastIndex;
      this.expected = [];
    } else if (name) this.expected.push(name);
    return match;
  }
  /** Comments in a row make one. */
  comment() {
    let match = this.take(COMMENT2);
    if (!match) return void this.expected.push("brace comment", "rest of line comment");
    const texts = [];
    for (; match; match = this.take(NEXT_COMMENT)) {
      texts.push(match[1]?.replace(/[\r\n]+/g, " ") ?? match[2].trim());
    }
    return texts.join(" ");
  }
};
function scanPgn(text2) {
  const scanner = new Scanner(text2);
  const game = { tags: /* @__PURE__ */ new Map(), moves: [], comments: /* @__PURE__ */ new Map() };
  for (let tag; tag = scanner.take(TAG, "tag pair"); ) {
    game.tags.set(tag[1], tag[2]?.replace(/\\(["\\])/g, "$1") ?? tag[3]);
  }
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
      if (depth === 0) game.moves.push(move[0]);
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
  game.result = scanner.take(RESULT, "game termination marker")?.[0];
  if (game.result) {
    scanner.take(BLANKS);
    keepComment();
    scanner.take(BLANKS);
    scanner.expected = [];
  }
  scanner.expected.push("end of input");
  if (scanner.at < text2.length) throw fail();
  return game;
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

// js/chessjs/validate-fen.ts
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

// js/chessjs/write-pgn.ts
function layOutPgn(tags, moves, comments, newline, maxWidth) {
  let text2 = "";
  for (const [name, value] of Object.entries(tags)) {
    if (value) text2 += `[${name} "${`${value}`.replace(/["\\]/g, "\\$&")}"]${newline}`;
  }
  if (moves.length > 0) text2 += newline;
  const groups = [...movePairs(moves, comments), `${tags.Result || "*"}`];
  return text2 + (maxWidth === 0 ? groups.join(" ") : wrapped(groups, newline, maxWidth));
}
function movePairs(moves, comments) {
  const braced = comments.map((comment) => comment === void 0 ? "" : ` {${comment}}`);
  const pairs = [];
  let pair = braced[0].slice(1);
  moves.forEach(({ color: color2, san, before }, ply) => {
    const number = `${before.slice(before.lastIndexOf(" ") + 1)}.`;
    if (color2 === "w") {
      if (pair) pairs.push(pair);
      pair = number;
    } else if (ply === 0) pair += `${pair && " "}${number} ...`;
    pair += ` ${san}${braced[ply + 1]}`;
  });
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
    /** @internal */
    this._tags = defaultTags();
    /** @internal By FEN. */
    this._notes = /* @__PURE__ */ new Map();
    this._chess960 = chess960;
    this.load(fen, { skipValidation });
  }
  /**
   * Starts again from a FEN, whose last four fields may be missing. Stale castling rights are dropped.
   * @throws {Error} `Invalid FEN: ` and the cause.
   */
  load(fen, options2 = {}) {
    const { skipValidation, preserveHeaders, chess960 = this._chess960 } = options2;
    if (fen === DEFAULT_POSITION && !chess960) {
      restart(this, new Line(new Track(startSnapshot()), "-"), preserveHeaders);
      return;
    }
    const fields = fen.split(/\s+/);
    if (fields.length > 1 && fields.length < 6) {
      fen = [...fields, ...["-", "-", "0", "1"].slice(fields.length - 2)].join(" ");
    }
    const fault = !skipValidation && fenFault(fen, chess960);
    if (fault) throw new Error(fault);
    const diagram = readDiagram(fen);
    diagram.castling = diagram.castling.replace(chess960 ? /[^a-hkq]/gi : /[^kq]/gi, "");
    const isPlain = !diagram.castling || /^R...K..R$/.test(diagram.board.slice(56).join(""));
    const track = new Track(diagramSnapshot(diagram, chess960 ?? (isPlain ? false : void 0)));
    restart(this, new Line(track, diagram.passed), preserveHeaders);
    noteStart(this, fen);
  }
  /** Starts again from the usual position, with the default headers. */
  reset() {
    this.load(DEFAULT_POSITION);
  }
  /** Empties the board, and forgets the moves and comments. */
  clear({ preserveHeaders } = {}) {
    const track = new Track(diagramSnapshot(readDiagram(""), !!this._chess960));
    restart(this, new Line(track, "-"), preserveHeaders);
  }
  /** Puts a piece on a square. It returns false for a bad piece or square, and for a side's second king. */
  put(piece, square2) {
    const letter = pieceLetter(piece);
    const index = squareNumber(square2) ^ 56;
    const diagram = this._line.diagram();
    const king = /k/i.test(letter) ? diagram.board.indexOf(letter) : -1;
    if (!letter || index < 0 || king >= 0 && king !== index) return false;
    diagram.board[index] = letter;
    editBoard(this, diagram);
    return true;
  }
  /** Takes the piece off a square, and returns it. */
  remove(square2) {
    const piece = this.get(square2);
    const diagram = this._line.diagram();
    if (piece) diagram.board[squareNumber(square2) ^ 56] = EMPTY;
    editBoard(this, diagram);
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
    const first = 2 * COLORS.indexOf(color2);
    if (first < 0) return false;
    const diagram = this._line.diagram();
    const letters = castlingRights(diagram);
    for (const [index, wanted] of [
      [first, k],
      [first + 1, q]
    ]) {
      if (wanted !== void 0) letters[index] = wanted ? letters[index] || "KQkq"[index] : "";
    }
    this._line.edit({ ...diagram, castling: letters.join("") });
    const held = this.getCastlingRights(color2);
    return (k === void 0 || k === held.k) && (q === void 0 || q === held.q);
  }
  /**
   * Plays a move, given as text, as squares, or as null to pass. `strict` takes no text but SAN.
   * @throws {Error} `Invalid move: ` and the move, or `Null move not allowed when in check`.
   */
  move(move, { strict = false } = {}) {
    const { track } = this._line;
    let code = NULL_MOVE2;
    if (typeof move === "string") code = readMove(track.enter(), move, strict);
    else if (move !== null) {
      const { from, to, promotion } = move ?? {};
      code = moveBetween(track.enter(), squareNumber(from), squareNumber(to), promotion);
    }
    if (code < 0) throw new Error(`Invalid move: ${typeof move === "string" ? move : JSON.stringify(move)}`);
    const played = new Move(track.enter(), code);
    if (!track.push(code, true)) throw new Error("Null move not allowed when in check");
    return played;
  }
  /** Takes back the last move and returns it, or returns null at the start. Edits to other squares stay. */
  undo() {
    return this._line.undo();
  }
  history({ verbose } = {}) {
    const moves = this._line.moves();
    return verbose ? moves : moves.map((move) => move.san);
  }
  /** The game as PGN. A `maxWidth` above 0 wraps the moves. */
  pgn({ newline = "\n", maxWidth = 0 } = {}) {
    const moves = this._line.moves();
    const comments = fensOf(this, moves).map((fen) => this._notes.get(fen));
    return layOutPgn(this._tags, moves, comments, newline, maxWidth);
  }
  /**
   * Loads the tags, main line and comments of one game. `newlineChar` is the source of a regular expression.
   * @throws {SyntaxError} for malformed text, which changes nothing.
   * @throws {Error} for a bad FEN or move. What came before it stays loaded.
   */
  loadPgn(pgn, { strict = false, newlineChar } = {}) {
    text(pgn, "A PGN");
    if (newlineChar !== void 0 && newlineChar !== "\r?\n")
      pgn = pgn.replace(new RegExp(newlineChar, "g"), "\n");
    const { tags, moves, comments, result } = scanPgn(pgn);
    this.reset();
    let fen;
    for (const [name, value] of tags) {
      setTag(this._tags, name, value);
      if (name.toLowerCase() === "fen") fen = value;
    }
    if (strict) {
      const isSetUp = tags.get("SetUp") === "1";
      fen = isSetUp ? tags.get("FEN") : void 0;
      if (isSetUp && fen === void 0)
        throw new Error("Invalid PGN: FEN tag must be supplied with SetUp tag");
    } else fen || (fen = void 0);
    const chess960 = namesChess960(tags.get("Variant")) || void 0;
    if (fen !== void 0 || chess960) this.load(fen ?? DEFAULT_POSITION, { preserveHeaders: true, chess960 });
    const { track } = this._line;
    for (let ply = 0; ; ply++) {
      const comment = comments.get(ply);
      if (comment !== void 0) this._notes.set(this.fen(), comment);
      if (ply === moves.length) break;
      const code = readMove(track.enter(), moves[ply], strict);
      if (code < 0 || !track.push(code, true)) throw new Error(`Invalid move in PGN: ${moves[ply]}`);
    }
    if (result) setTag(this._tags, "Result", result);
  }
  /**
   * Sets pairs of names and values, and returns the live headers, with null for the usual ones that are not set.
   * @deprecated Use `setHeader` and `getHeaders`.
   */
  header(...args) {
    for (let index = 0; index < args.length; index += 2) {
      const [name, value] = [args[index], args[index + 1]];
      if (typeof name === "string" && typeof value === "string") setTag(this._tags, name, value);
    }
    return this._tags;
  }
  /** Sets a PGN tag, and returns them all. */
  setHeader(key, value) {
    setTag(this._tags, key, value);
    return this.getHeaders();
  }
  /** Removes a tag, or resets it if it is one of the seven. It returns whether `header()` lists the name. */
  removeHeader(key) {
    if (!hasTag(this._tags, key)) return false;
    setTag(this._tags, key);
    return true;
  }
  /** A copy of the tags that are set. */
  getHeaders() {
    return Object.fromEntries(
      Object.entries(this._tags).filter((tag) => tag[1] !== null)
    );
  }
  /** The comment on the current position. Though chess.js's type does not say so, it may be undefined. */
  getComment() {
    return this._notes.get(this.fen());
  }
  /** Comments on the current position. The first `{` and the first `}` become brackets. */
  setComment(comment) {
    this._notes.set(this.fen(), comment.replace("{", "[").replace("}", "]"));
  }
  /** Removes the comment on the current position, and returns it as `getComment` would. */
  removeComment() {
    const comment = this.getComment();
    this._notes.delete(this.fen());
    return comment;
  }
  /** @deprecated Use `removeComment`. */
  deleteComment() {
    return this.removeComment();
  }
  /** The comments, from the start on. Those on moves that were taken back are forgotten. */
  getComments() {
    const fens = fensOf(this, this._line.moves()).filter((fen) => this._notes.has(fen));
    const kept = new Map(fens.map((fen) => [fen, this._notes.get(fen)]));
    if (kept.size < this._notes.size) this._notes = kept;
    return Array.from(kept, ([fen, comment]) => ({ fen, comment }));
  }
  /** Removes all comments, and returns them. */
  removeComments() {
    const comments = this.getComments();
    this._notes.clear();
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
    const { track } = this._line;
    const wasm = new Track(track.start).enter();
    const chess960 = wasm.calls.is_chess960();
    const position = new Position(currentFen(wasm), { chess960 });
    for (const move of track.moves()) position.make(move, { allowNull: true });
    return position;
  }
  /**
   * An independent `Game` with the moves of `toPosition`, their comments, and the headers as its tags.
   * @throws {ChessError} as `toPosition` does.
   */
  toGame() {
    const game = Game.from(this.toPosition());
    game.tags = new Map(Object.entries(this.getHeaders()).filter(([name]) => !/^(fen|setup)$/i.test(name)));
    let node = game.root;
    for (const fen of fensOf(this, this._line.moves()).slice(-1 - this._line.track.length)) {
      const comment = this._notes.get(fen);
      if (comment !== void 0) node.comments.push(comment);
      node = node.children[0];
    }
    return game;
  }
};
function namesChess960(variant) {
  return variant !== void 0 && (/960|fischer/i.test(variant) || recordWith({ Variant: variant }).chess960);
}
function restart(chess, line2, preserveHeaders) {
  var _a;
  const isChess9602 = line2.enter().calls.is_chess960();
  if (preserveHeaders && chess._line.enter().calls.is_chess960() && !isChess9602) delete chess._tags.Variant;
  chess._line = line2;
  chess._notes = /* @__PURE__ */ new Map();
  if (preserveHeaders) noteStart(chess, DEFAULT_POSITION);
  else chess._tags = defaultTags();
  if (isChess9602) (_a = chess._tags).Variant ?? (_a.Variant = "Chess960");
}
function noteStart({ _tags: tags }, fen) {
  const isUsual = fen === DEFAULT_POSITION;
  tags.SetUp = isUsual ? null : "1";
  tags.FEN = isUsual ? null : fen;
}
function editBoard(chess, diagram) {
  const fen = chess._line.edit({ ...diagram, passed: "-" });
  if (chess._line.length === 0) noteStart(chess, fen);
}
function fensOf(chess, moves) {
  return [...moves.map((move) => move.before), chess.fen()];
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
var HEADER = [0, 97, 115, 109, 1, 0, 0, 0];
function supportsSimd() {
  requireWebAssembly();
  const sections = [1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  return WebAssembly.validate(new Uint8Array([...HEADER, ...sections]));
}
function requireWebAssembly() {
  if (typeof WebAssembly !== "object") {
    const problem = "quintessence-chess needs WebAssembly, which this engine lacks.";
    throw new ChessError("wasm-blocked", `${problem} Lockdown modes and --jitless turn it off.`);
  }
}
function isBlocked() {
  try {
    new WebAssembly.Module(new Uint8Array(HEADER));
    return false;
  } catch {
    return true;
  }
}
function simdError(cause) {
  const advice = "Import 'quintessence-chess/scalar', or let init() from 'quintessence-chess/slim' pick a build.";
  return new ChessError("simd-unsupported", `This engine has no WebAssembly SIMD. ${advice}`, { cause });
}
function compileError(cause, bytes) {
  if (isBlocked()) {
    const advice2 = "Add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy. In an edge runtime, import the .wasm file and pass it to init() from 'quintessence-chess/slim'.";
    return new ChessError("wasm-blocked", `Compiling WebAssembly is not allowed here. ${advice2}`, { cause });
  }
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
  const module2 = tagOf(source) === "WebAssembly.Module" ? source : await compile(await bytesOf2(source === void 0 ? ownUrl() : source));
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
async function bytesOf2(source) {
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
  moveFrom,
  movePromotion,
  moveTo,
  parsePgn,
  readPgn,
  validateFen,
  xoroshiro128
});
