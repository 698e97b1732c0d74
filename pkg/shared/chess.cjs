'use strict';
exports.create = function create(entrySource) {
// js/core/errors.ts
var ChessError = class extends Error {
  constructor(code, message, details) {
    super(message);
    for (const name of ["line", "column"]) Reflect.deleteProperty(this, name);
    Object.assign(this, details, { name: "ChessError", code });
  }
  /** The name, code, message and details as plain data. `JSON.stringify` calls it. */
  toJSON() {
    const { name, code, message, reason, candidates, field, rank, square, line, column, token } = this;
    const details = Object.entries({
      reason,
      candidates: candidates?.slice(),
      field,
      rank,
      square,
      line,
      column,
      token
    });
    return { name, code, message, ...Object.fromEntries(details.filter(([, value]) => value !== void 0)) };
  }
};
function parseError(json) {
  return fromData(JSON.parse(json));
}
function fromData({ code, message, ...details }) {
  return new ChessError(code, message, details);
}

// js/generated/constants.ts
const TEXT_CAPACITY = 4100;
const MAX_MOVES = 708;
const SNAPSHOT_BYTES = 56;
const SNAPSHOT_ROLE_PLANES = 0;
const SNAPSHOT_COLORS = 24;
const SNAPSHOT_PLIES = 40;
const SNAPSHOT_HALFMOVES = 44;
const SNAPSHOT_TURN = 49;
const SNAPSHOT_CHESS960 = 50;
const SNAPSHOT_SPARE = 52;
const MAX_FULLMOVES = 999999999;
const ROLES = ["p", "n", "b", "r", "q", "k"];
const COLORS = ["w", "b"];
const NULL_MOVE = 28672;
const COMPAT_NO_SQUARE = 64;
const COMPAT_NO_ROLE = 6;
const COMPAT_LONGEST_MOVE = 4096;
const COMPAT_SAN_SLOT = 8;
const COMPAT_MOVE_FACTS = 9;
const COMPAT_MOVE_FLAGS = ["n", "c", "b", "e", "np", "cp", "k", "q", "-"];
const COMPAT_IN_CHECK = 16;
const COMPAT_FIFTY_MOVES = 32;

// js/core/arguments.ts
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
function findSquare(name) {
  const file = name.charCodeAt(0) - 97;
  const rank = name.charCodeAt(1) - 49;
  return name.length === 2 && (file | rank) >>> 3 === 0 ? rank * 8 + file : -1;
}

// js/core/codes.ts
const NULL_MOVE2 = NULL_MOVE;
const SQUARE_NAMES = /* @__PURE__ */ Array.from(
  { length: 64 },
  (_, index) => `${"abcdefgh"[index & 7]}${(index >> 3) + 1}`
);

// virtual:#bindings
function createBindings(TextDecoder2) {
  function attackers(square, by) {
    const ret = wasm.attackers(square, by);
    return ret >>> 0;
  }
  function bytes_address() {
    const ret = wasm.bytes_address();
    return ret >>> 0;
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
  function compat_put(square, color, role) {
    wasm.compat_put(square, color, role);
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
  function find_text(length, allow_null, language) {
    const ret = wasm.find_text(length, allow_null, language);
    return ret;
  }
  function is_checkmate() {
    const ret = wasm.is_checkmate();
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
  function load2() {
    wasm.load();
  }
  function moves_address() {
    const ret = wasm.moves_address();
    return ret >>> 0;
  }
  function perft(depth, bulk) {
    const ret = wasm.perft(depth, bulk);
    return ret[0] === 0 ? void 0 : ret[1];
  }
  function read_start(white, black) {
    wasm.read_start(white, black);
  }
  function san(code, language) {
    const ret = wasm.san(code, language);
    return ret >>> 0;
  }
  function save() {
    wasm.save();
  }
  function snapshot_address() {
    const ret = wasm.snapshot_address();
    return ret >>> 0;
  }
  function take_error() {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.take_error();
      deferred1_0 = ret[0];
      deferred1_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
  }
  function __wbg_get_imports() {
    const import0 = {
      __proto__: null,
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
  function getStringFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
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
  var cachedTextDecoder = new TextDecoder2("utf-8", { ignoreBOM: true });
  cachedTextDecoder.decode();
  const MAX_SAFARI_DECODE_BYTES = 2146435072;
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
  var wasmModule2;
  var wasmInstance;
  var wasm;
  function __wbg_finalize_init(instance2, module) {
    wasmInstance = instance2;
    wasm = instance2.exports;
    wasmModule2 = module;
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
  return {
    attackers,
    bytes_address,
    compat_describe,
    compat_fen,
    compat_find,
    compat_hash,
    compat_lacks_material,
    compat_list,
    compat_names_chess960,
    compat_play,
    compat_put,
    compat_read_fen,
    compat_repeats,
    compat_set_rights,
    compat_status,
    compat_take_back,
    diagram,
    find_text,
    initSync,
    is_checkmate,
    is_promotion,
    is_simd,
    is_stalemate,
    load: load2,
    moves_address,
    perft,
    read_start,
    san,
    save,
    snapshot_address,
    take_error
  };
}

// virtual:#source
var source = entrySource;
const WAY_OUT = "Import 'quintessence-chess/scalar', or let init() from 'quintessence-chess/slim' pick a build.";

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
  return new ChessError("simd-unsupported", `This engine has no WebAssembly SIMD. ${WAY_OUT}`, { cause });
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

// js/load/files.ts
function fileSystem() {
  return globalThis.process?.getBuiltinModule?.("node:fs");
}

// js/load/printable.ts
const FIRST = 40;
const DIGITS = 87;
const SINGLES = 85;
function fromPrintable(text2) {
  const bytes = new Uint8Array(text2.length);
  let length = 0;
  for (let index = 0; index < text2.length; index++) {
    const digit = text2.charCodeAt(index) - FIRST;
    bytes[length++] = digit < SINGLES ? digit : SINGLES + (digit - SINGLES) * DIGITS + text2.charCodeAt(++index) - FIRST;
  }
  return bytes.subarray(0, length);
}

// js/load/module.ts
function wasmModule() {
  const { compiled: compiled2, embedded, base64, scalarUrl } = source;
  if (compiled2) return compiled2;
  if (embedded) return compileSync(fromPrintable(embedded));
  if (base64) return compileSync(supportsSimd() ? Buffer.from(base64(), "base64") : fromDisk(scalarUrl));
  throw new ChessError(
    "not-initialized",
    "This entry carries no wasm. Call 'await init()' before anything else."
  );
}
function fromDisk(url) {
  try {
    return fileSystem().readFileSync(url());
  } catch (cause) {
    throw simdError(cause);
  }
}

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
const SNAPSHOT_WORDS = (false ? SNAPSHOT_BYTES + SNAPSHOT_VARIANT_BYTES : SNAPSHOT_BYTES) / 4;
var Instance = class {
  constructor(module) {
    /** The snapshot that the working position was loaded from, and is saved to. */
    this.loaded = void 0;
    /** The first bytes of the buffer, by length. Making a view takes as long as decoding it. */
    this.prefixes = [];
    /** Up to this length a loop beats the encoder, whose call is cheaper in Node than in a browser. */
    this.longestLoop = "process" in globalThis ? 16 : 100;
    const { initSync, ...calls } = createBindings(Decoder);
    const exports = initSync({ module });
    if (!Object.keys(calls).every((name) => name in exports)) throw new Error("it lacks this entry's exports");
    this.memory = exports.memory;
    this.addresses = [calls.snapshot_address(), calls.moves_address(), calls.bytes_address()];
    const byName = calls;
    for (const name of Object.keys(byName)) byName[name] = this.guarded(byName[name]);
    this.calls = calls;
    this.renewViews();
  }
  renewViews() {
    const { buffer } = this.memory;
    this.snapshot = new Int32Array(buffer, this.addresses[0], SNAPSHOT_WORDS);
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
  /** The result of an export that can fail. If it gave none, its error is thrown. */
  answer(result) {
    if (result === void 0 || result === false) throw parseError(this.calls.take_error());
    return result;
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

// js/core/snapshot.ts
function copyWords(source2, target) {
  for (let word = 0; word < SNAPSHOT_WORDS; word++) target[word] = source2[word];
}
function bitsAt(snapshot, offset) {
  return snapshot[offset >> 2] >>> (offset & 3) * 8;
}
function isIn(snapshot, offset, set, square) {
  return snapshot[(offset >> 2) + 2 * set + (square >> 5)] >> (square & 31) & 1;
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
function colorOn(snapshot, square) {
  return isIn(snapshot, SNAPSHOT_COLORS, 0, square) + 2 * isIn(snapshot, SNAPSHOT_COLORS, 1, square) - 1;
}
function roleOn(snapshot, square) {
  return isIn(snapshot, SNAPSHOT_ROLE_PLANES, 0, square) + 2 * isIn(snapshot, SNAPSHOT_ROLE_PLANES, 1, square) + 4 * isIn(snapshot, SNAPSHOT_ROLE_PLANES, 2, square);
}
function piecesIn(snapshot, half, color, role) {
  const planes = (SNAPSHOT_ROLE_PLANES >> 2) + half;
  return snapshot[(SNAPSHOT_COLORS >> 2) + 2 * color + half] & (role & 1 ? snapshot[planes] : ~snapshot[planes]) & (role & 2 ? snapshot[planes + 2] : ~snapshot[planes + 2]) & (role & 4 ? snapshot[planes + 4] : ~snapshot[planes + 4]);
}

// js/chessjs/constants.ts
const WHITE = "w";
const BLACK = "b";
const PAWN = "p";
const KNIGHT = "n";
const BISHOP = "b";
const ROOK = "r";
const QUEEN = "q";
const KING = "k";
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

// js/core/languages.ts
const ENGLISH = 0;

// js/chessjs/move-list.ts
function orderedCodes(wasm, from = COMPAT_NO_SQUARE, role = COMPAT_NO_ROLE, to = COMPAT_NO_SQUARE) {
  const codes = new Array(wasm.calls.compat_list(from, to, role, false));
  const { bytes } = wasm;
  for (let index = 0; index < codes.length; index++)
    codes[index] = bytes[2 * index] | bytes[2 * index + 1] << 8;
  return codes;
}
function sanOf(wasm, code) {
  return code === NULL_MOVE2 ? "--" : wasm.read(wasm.calls.san(code, ENGLISH));
}
function orderedSans(wasm, from = COMPAT_NO_SQUARE, role = COMPAT_NO_ROLE) {
  const count = wasm.calls.compat_list(from, COMPAT_NO_SQUARE, role, true);
  const { bytes } = wasm;
  if (count * COMPAT_SAN_SLOT > bytes.length) return orderedCodes(wasm, from, role).map((code) => sanOf(wasm, code));
  const text2 = wasm.read(count * COMPAT_SAN_SLOT);
  const sans = new Array(count);
  for (let index = 0, start2 = 0; index < count; index++, start2 += COMPAT_SAN_SLOT) {
    sans[index] = text2.slice(start2, start2 + bytes[start2 + COMPAT_SAN_SLOT - 1]);
  }
  return sans;
}

// js/chessjs/indexes.ts
function squareIndex(square) {
  return typeof square === "string" ? findSquare(square) : -1;
}
function colorIndex(color) {
  return color === "w" ? 0 : color === "b" ? 1 : -1;
}
function roleIndex(type) {
  return ROLES.indexOf(type);
}

// js/core/track.ts
const STALE = SNAPSHOT_SPARE / 4;
const THIRD_WORD = SNAPSHOT_BYTES / 4;
function takeSnapshot(wasm) {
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
function enterSnapshot(snapshot) {
  const wasm = instance();
  if (wasm.loaded !== snapshot) {
    load(wasm, snapshot);
    wasm.loaded = snapshot;
  }
  return wasm;
}
function load(wasm, snapshot) {
  unload(wasm);
  copyWords(snapshot, wasm.snapshot);
  wasm.calls.load();
}
function unload(wasm) {
  if (wasm.loaded) settle(wasm, wasm.loaded);
  wasm.loaded = void 0;
}
function settle(wasm, cell) {
  if (!cell[STALE]) return;
  wasm.calls.save();
  copyWords(wasm.snapshot, cell);
}

// js/chessjs/fen.ts
const EMPTY_BOARD = "8/8/8/8/8/8/8/8";
const SEE_VARIANTS = ". See 'quintessence-chess/variants'";
const VARIANT_PARTS = /^\S*(?:[nbrq]~|\[[pnbrq]*\]\s)|^(?:[^/\s]+\/){7}[^/\s]+\/[pnbrq]*\s|\s\+?\d\+\d(?:\s|$)/i;
function rankFault(rank) {
  const misfit = /\d\d|[^\dpnbrqkPNBRQK]/.exec(rank);
  if (misfit) return misfit[0].length > 1 ? "consecutive number" : "invalid piece";
  let width = 0;
  for (const symbol of rank) width += symbol <= "9" ? +symbol : 1;
  return width === 8 ? void 0 : "too many squares in rank";
}
function takesFileLetters(board, castling, chess960) {
  if (chess960 !== void 0) return chess960;
  const letters = castling.match(/[a-h]/gi);
  if (!letters) return false;
  const ranks = wellFormedBoard(board).split("/");
  return letters.every((letter) => {
    const file = "abcdefgh".indexOf(letter.toLowerCase());
    return letter <= "H" ? ranks[7][file] === "R" : ranks[0][file] === "r";
  });
}
function fenFault(fen, chess960) {
  const fault = firstFault(fen.split(/\s+/), chess960);
  return fault && `Invalid FEN: ${fault}${VARIANT_PARTS.test(fen) ? SEE_VARIANTS : ""}`;
}
function firstFault(fields, chess960) {
  if (fields.length !== 6) return "must contain six space-delimited fields";
  const [board, turn, castling, passed, halfmoves, fullmoves] = fields;
  if (!(parseInt(fullmoves, 10) > 0)) return "move number must be a positive integer";
  if (!(parseInt(halfmoves, 10) >= 0)) return "half move counter number must be a non-negative integer";
  if (!/^(-|[a-h][36])$/.test(passed)) return "en-passant square is invalid";
  const misfit = takesFileLetters(board, castling, chess960) ? /[^a-hkq-]/i : /[^kq-]/i;
  if (misfit.test(castling)) return "castling availability is invalid";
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
  const error = fenFault(fen)?.replace(SEE_VARIANTS, "");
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
  const rights = castling.match(takesFileLetters(board, castling, chess960) ? /[a-hkq]/gi : /[kq]/gi);
  return [
    wellFormedBoard(board),
    turn === "b" ? "b" : "w",
    [...new Set(rights)].join("") || "-",
    /^[a-h][1-8]$/.test(passed) ? passed : "-",
    `${counter(halfmoves)}`,
    `${counter(fullmoves)}`
  ];
}

// js/chessjs/ply.ts
var Ply = class Ply {
  constructor(snapshot, passed, step, sinceEdit = 0) {
    this.snapshot = snapshot;
    this.passed = passed;
    this.step = step;
    this.sinceEdit = sinceEdit;
    /** The FEN, once it has been written. */
    this.knownFen = void 0;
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
    unload(wasm);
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
  withPiece(square, color, role) {
    if (colorOn(this.snapshot, square) === color && roleOn(this.snapshot, square) === role) return this;
    const wasm = this.enter();
    wasm.calls.compat_put(square, color, role);
    return new Ply(takeWorking(wasm), COMPAT_NO_SQUARE, this.step);
  }
  /** The position with as many of a set of castling rights as its board allows. */
  withRights(rights) {
    const wasm = this.enter();
    wasm.calls.compat_set_rights(rights);
    return new Ply(takeWorking(wasm), this.passed, this.step);
  }
  /** The castling rights `K`, `Q`, `k` and `q` as the lowest bits, with Rust's other verdicts above them. */
  status() {
    return this.enter().calls.compat_status();
  }
  hash() {
    return this.enter().calls.compat_hash(this.passed, !this.step);
  }
  /** Rust is asked about each earlier position with the same board. */
  isThreefold() {
    const count = this.step?.count ?? 0;
    let left = this.sinceEdit < count ? count : halfmovesOf(this.snapshot);
    for (let found = 0, step = this.step; step && left > 0; left--, step = step.from.step) {
      if (!haveSameBoard(step.from.snapshot, this.snapshot)) continue;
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
  return wasm.loaded = takeSnapshot(wasm);
}
function haveSameBoard(one, other) {
  for (let word = SNAPSHOT_PLIES / 4 - 1; word >= 0; word--) if (one[word] !== other[word]) return false;
  return true;
}

// js/chessjs/move.ts
function findMove(ply, from, to, promotion) {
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
  const [from, to] = [move.from, move.to].map((square) => square + (square & 7) >> 1 ^ 56);
  const code = findMove(ply, from, to, move.promotion);
  if (code < 0) throw new Error(`Invalid move: ${JSON.stringify(move)}`);
  return code;
}
function optionalRole(index) {
  return index === COMPAT_NO_ROLE ? void 0 : ROLES[index];
}
var Move = class {
  constructor(source2, move) {
    const ply = source2 instanceof Ply ? source2 : currentPly(source2);
    const code = source2 === ply ? move : internalCode(ply, move);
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
  return before === from ? sanOf(from.enter(), code) : moveBetween(before, after).san;
}
function movesOf(line, describe) {
  return line.slice(1).map((after, index) => describe(line[index], after));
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
    const san = sanOf(wasm, code);
    if (san === text2 || bare(san) === word) return code;
  }
  if (strict) return -1;
  const isContested = /^P[a-h]x?[a-h][1-8]$/.test(word) && fitting(ply, `N${word.slice(1)}`).length > 0;
  const codes = isContested ? [] : fitting(ply, word);
  return codes.length === 1 ? codes[0] : -1;
}
function fitting(ply, word) {
  const parts = /([pnbrqkPNBRQK])?([a-h][1-8])x?-?([a-h][1-8])([nbrqNBRQ])?/.exec(word) ?? /([pnbrqkPNBRQK])?([a-h]?[1-8]?)x?-?([a-h][1-8])([nbrqNBRQ])?/.exec(word);
  if (!parts) return [];
  const [, letter, origin, target, promotion] = parts;
  const piece = letter?.toLowerCase() ?? impliedPiece(word);
  return orderedCodes(ply.enter(), void 0, void 0, findSquare(target)).filter((code) => {
    const move = new Move(ply, code);
    if (piece && piece !== move.piece) return false;
    if (!origin) return bare(move.san).replace("x", "") === word;
    return move.from.includes(origin) && (!promotion || promotion.toLowerCase() === move.promotion);
  });
}
function impliedPiece(word) {
  if (/^[a-h]/.test(word)) return word.split(/[a-h]\d/, 3).length > 2 ? "" : "p";
  return word[0].toLowerCase().replace("o", "k");
}

// js/chessjs/queries.ts
function inReadingOrder(squares, count) {
  const names = new Array(count);
  for (let index = 0; index < count; index++) {
    let place = 0;
    for (let other = 0; other < count; other++) if ((squares[other] ^ 56) < (squares[index] ^ 56)) place++;
    names[place] = SQUARE_NAMES[squares[index]];
  }
  return names;
}
function rankOf(snapshot, rank) {
  const squares = new Array(8);
  for (let file = 0; file < 8; file++) {
    const square = rank * 8 + file;
    const color = colorOn(snapshot, square);
    squares[file] = color < 0 ? null : { square: SQUARE_NAMES[square], type: ROLES[roleOn(snapshot, square)], color: COLORS[color] };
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
  get(square) {
    const { snapshot } = this._state.ply();
    const index = squareIndex(square);
    const color = index < 0 ? -1 : colorOn(snapshot, index);
    return color < 0 ? void 0 : { type: ROLES[roleOn(snapshot, index)], color: COLORS[color] };
  }
  /** The squares that hold such a piece, from a8 on. */
  findPiece(piece) {
    const [color, role] = [colorIndex(piece.color), roleIndex(piece.type)];
    const { snapshot } = this._state.ply();
    const squares = [];
    if ((color | role) < 0) return squares;
    for (let rank = 7; rank >= 0; rank--) {
      let files = piecesIn(snapshot, rank >> 2, color, role) >>> (rank & 3) * 8 & 255;
      for (let square = rank * 8; files > 0; square++, files >>= 1) {
        if (files & 1) squares.push(SQUARE_NAMES[square]);
      }
    }
    return squares;
  }
  /** The side to move. */
  turn() {
    return COLORS[turnOf(this._state.ply().snapshot)];
  }
  /** The number of the move, from 1. */
  moveNumber() {
    return fullmovesOf(this._state.ply().snapshot);
  }
  /** chess.js's 64-bit hash of the position, in hexadecimal. `Position` has the Polyglot key. */
  hash() {
    return this._state.ply().hash().toString(16);
  }
  /**
   * @internal How often each position has stood, by hash; an empty board is no position. chess.js has no
   * public count of repetitions, so programs and its tests read this private one.
   */
  get _positionCount() {
    const counts = /* @__PURE__ */ new Map();
    for (const ply of lineTo(this._state.ply())) {
      const hash = ply.hash();
      if (!ply.fen().startsWith(EMPTY_BOARD)) counts.set(hash, (counts.get(hash) ?? 0) + 1);
    }
    return counts;
  }
  /** @internal */
  _getPositionCount(hash) {
    return this._positionCount.get(hash) ?? 0;
  }
  /** A square's shade, or null if it is no square. */
  squareColor(square) {
    const index = squareIndex(square);
    return index < 0 ? null : index + (index >> 3) & 1 ? "light" : "dark";
  }
  /** Whether a side still has the right to castle short (`k`) and long (`q`). */
  getCastlingRights(color) {
    const side = colorIndex(color);
    const rights = side < 0 ? 0 : this._state.ply().status() >> 2 * side;
    return { k: (rights & 1) > 0, q: (rights & 2) > 0 };
  }
  /** The pieces that attack a square, pinned or not, from a8 on. By default they are the mover's. */
  attackers(square, attackedBy) {
    const ply = this._state.ply();
    const index = squareIndex(square);
    const side = attackedBy ? colorIndex(attackedBy) : turnOf(ply.snapshot);
    if ((index | side) < 0) return [];
    const wasm = ply.enter();
    const count = wasm.calls.attackers(index, side);
    return inReadingOrder(wasm.bytes, count);
  }
  /** Whether a side attacks a square. */
  isAttacked(square, attackedBy) {
    const index = squareIndex(square);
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
    return (this._state.ply().status() & COMPAT_IN_CHECK) > 0;
  }
  /** The same as `isCheck`. */
  inCheck() {
    return this.isCheck();
  }
  /** Whether the side to move is mated. */
  isCheckmate() {
    return this._state.ply().enter().calls.is_checkmate();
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
    return (this._state.ply().status() & COMPAT_FIFTY_MOVES) > 0;
  }
  /** Whether the game is drawn, or a draw can be claimed. Moves may still be made. */
  isDraw() {
    return this.isDrawByFiftyMoves() || this.isStalemate() || this.isInsufficientMaterial() || this.isThreefoldRepetition();
  }
  /** Whether there is mate or `isDraw`. */
  isGameOver() {
    return this.isCheckmate() || this.isDraw();
  }
  moves({ verbose, square, piece } = {}) {
    const from = square ? squareIndex(square.toLowerCase()) : void 0;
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
    const wasm = this._state.ply().enter();
    return wasm.answer(wasm.calls.perft(plies, true));
  }
};

// js/chessjs/state.ts
function stateOf(ply, { tags, comments }) {
  return { ply: () => ply, notes: Object.preventExtensions({ tags, comments }) };
}
function notesToChange(game) {
  const state = game._state;
  game._state = state;
  return state.notes;
}
function notesChanged(game) {
  game._state = { ...game._state };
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
  const state = stateOf(ply, { tags, comments: /* @__PURE__ */ new Map() });
  noteStart(tags, fen);
  if (isChess960(ply.snapshot)) tags.Variant ?? (tags.Variant = "Chess960");
  return state;
}

// js/chessjs/read-pgn.ts
function namesChess960(variant) {
  const wasm = instance();
  const verdict = wasm.calls.compat_names_chess960(wasm.write(variant));
  if (verdict === void 0 && /960|fischer|frc|9lx|freestyle/i.test(variant)) {
    throw new Error(`Invalid PGN: the variant '${variant}' is not supported${SEE_VARIANTS}`);
  }
  return verdict ?? false;
}
function adviseOnVariant(error, pgn) {
  const variant = /\[Variant "([^"]{1,99})"/i.exec(pgn)?.[1];
  if (!variant || !(error instanceof Error) || error instanceof ChessError) return;
  const wasm = instance();
  const isOther = wasm.calls.compat_names_chess960(wasm.write(variant)) === void 0;
  if (isOther && !error.message.endsWith(SEE_VARIANTS))
    error.message = error.message.replace(/\.?$/, SEE_VARIANTS);
}
function tagValue(tags, wanted) {
  let found;
  for (const [name, value] of tags) if (name.toLowerCase() === wanted) found = value;
  return found;
}
function readPgn(pgn, strict, chess960) {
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
        state: stateOf(ply, state.notes),
        error: new Error(`Invalid move in PGN: ${pgn.moves[index]}`)
      };
    }
    ply = next;
  }
  if (pgn.result) setTag(tags, "Result", pgn.result);
  return { state: stateOf(ply, state.notes) };
}

// js/chessjs/scan-pgn.ts
const MAX_LENGTH = 4 * 2 ** 20;
const MAX_TAGS = 1024;
const MAX_MOVES2 = 3e5;
function checkLimit(count, limit, unit) {
  if (count > limit) throw new ChessError("limit-exceeded", `The PGN is past the limit of ${limit} ${unit}`);
}
const BLANKS = /[ \t\r\n]*/y;
const TAG_START = /[ \t\r\n]*\[[ \t\r\n]*([\w+#=:-]+)[ \t\r\n]*"/y;
const TAG_END = /"[ \t\r\n]*\]/y;
const COMMENT = /\{([^}]*)\}|;([^\r\n]*)/y;
const NEXT_COMMENT = /[ \t\r\n]*(?:\{([^}]*)\}|;([^\r\n]*))/y;
const NUMBER = /\d*\.[ \t\r\n]*\.*/y;
const MOVE = /[NBRQK]?[a-h]?[1-8]?x?[a-h][1-8](?:=[NBRQ])?(?=\d+\.)|--(?![-=+#a-zA-Z])|(?:O-O(?:-O)?|0-0(?:-0)?|[a-zA-Z][a-zA-Z1-8=-]+)[+#]?/y;
const PLAIN_GAP = /[ \t\r\n]+(?=\w)/y;
const SUFFIX = /[!?]{1,2}/y;
const NAG = /[ \t\r\n]*\$\d+/y;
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
  /** A tag's name and value. */
  tag() {
    const { text: text2 } = this;
    TAG_START.lastIndex = this.at;
    const name = TAG_START.exec(text2)?.[1];
    if (name === void 0) return void this.expected.push("tag pair");
    const start2 = TAG_START.lastIndex;
    let end = start2;
    while (end < text2.length && text2[end] !== '"') end += text2[end] === "\\" ? 2 : 1;
    if (this.closeTag(end)) return [name, unescaped(text2.slice(start2, end))];
    end = text2.indexOf('"', start2);
    if (end >= 0 && this.closeTag(end)) return [name, text2.slice(start2, end)];
    return void this.expected.push("tag pair");
  }
  closeTag(quote) {
    TAG_END.lastIndex = quote;
    const isClosed = TAG_END.test(this.text);
    if (isClosed) this.note(TAG_END.lastIndex, void 0);
    return isClosed;
  }
  /** Comments in a row make one. */
  comment() {
    let match = this.takeGroups(COMMENT);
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
  for (let tag; tag = scanner.tag(); ) {
    const [name, value] = tag;
    checkLimit(tags.set(name, value).size, MAX_TAGS, "tags");
    if (!/^(fen|variant)$/i.test(name)) continue;
    if ((decisive.get(name.toLowerCase()) || value) !== value)
      throw new Error(`Invalid PGN: two different ${name} tags`);
    decisive.set(name.toLowerCase(), value);
  }
  return tags;
}
function scanPgn(given, newlineChar = "\r?\n") {
  checkLimit(given.length, MAX_LENGTH, "characters");
  const text2 = newlineChar === "\r?\n" ? given : given.replace(new RegExp(newlineChar, "g"), "\n");
  const scanner = new Scanner(text2);
  const game = {
    text: text2,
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
        checkLimit(game.moves.push(move), MAX_MOVES2, "half-moves");
        lastMoveIsNumbered = number !== "";
        const count = lastMoveIsNumbered && parseInt(number, 10) || lastNumber;
        game.countsBack || (game.countsBack = count < lastNumber);
        lastNumber = count;
      }
      if (scanner.take(PLAIN_GAP)) {
        scanner.expected = [...COMMENT_NAMES, "variation"];
        followsMove = false;
        continue;
      }
      scanner.take(SUFFIX, "suffix annotation");
      while (scanner.take(NAG, "NAG")) ;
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
  const list = `${names.slice(0, -1).join(", ")}${names.length > 2 ? "," : ""} or whitespace`;
  const message = `Expected ${list} but ${found === null ? "end of input" : quoted(found)} found.`;
  const place = (end) => {
    let [line, lineStart] = [1, 0];
    for (let at = 0; at < end; at++) if (text2[at] === "\n") [line, lineStart] = [line + 1, at + 1];
    return { offset: end, line, column: end - lineStart + 1 };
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

// js/chessjs/write-pgn.ts
function writePgn({ ply, notes: { tags, comments } }, newline, maxWidth) {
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
  const text2 = comment.replace(/\}/g, "]");
  return `{${/\[\s*\w/.test(text2) ? text2.replace(/\{/g, "[") : text2}}`;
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
    let gap = index ? " " : "";
    for (const word of group.split(" ").filter(Boolean)) {
      add(word, gap, width + gap.length + word.length > maxWidth);
      gap = " ";
    }
  });
  return text2;
}

// js/chessjs/chess.ts
var LightChess = class extends ChessQueries {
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
  load(fen, options = {}) {
    const { skipValidation, preserveHeaders, chess960 = this._chess960 } = options;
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
  put(piece, square) {
    const [role, color, index] = [roleIndex(piece.type), colorIndex(piece.color), squareIndex(square)];
    if ((role | color | index) < 0) return false;
    if (piece.type === "k" && this.findPiece(piece).some((king) => king !== square)) return false;
    edit(this, this._state.ply().withPiece(index, color, role));
    return true;
  }
  /** Takes the piece off a square, and returns it. */
  remove(square) {
    const [piece, ply] = [this.get(square), this._state.ply()];
    edit(this, piece ? ply.withPiece(squareIndex(square), 0, COMPAT_NO_ROLE) : ply);
    return piece;
  }
  /**
   * Gives a side the turn by a null move, and returns whether that took one.
   * @throws {Error} if the side to move is in check.
   */
  setTurn(color) {
    if (color === this.turn()) return false;
    this.move("--");
    return true;
  }
  /** Grants or withdraws the rights to castle short (`k`) and long (`q`). It returns whether all now hold. */
  setCastlingRights(color, rights) {
    const { k, q } = rights;
    const side = colorIndex(color);
    if (side < 0) return false;
    const ply = this._state.ply();
    const status = ply.status();
    const [short, long] = [1 << 2 * side, 2 << 2 * side];
    const granted = (k ? short : 0) | (q ? long : 0);
    const named = (k === void 0 ? 0 : short) | (q === void 0 ? 0 : long);
    if ((status & named) === granted) return true;
    const edited = ply.withRights(status & ~named | granted);
    this._state = stateOf(edited, this._state.notes);
    return (edited.status() & named) === granted;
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
      code = findMove(ply, squareIndex(from), squareIndex(to), promotion);
    }
    if (code < 0) throw new Error(`Invalid move: ${typeof move === "string" ? move : JSON.stringify(move)}`);
    const played = new Move(ply, code);
    const next = ply.after(code);
    if (!next) throw new Error("Null move not allowed when in check");
    next.knownFen = played.after;
    this._state = stateOf(next, this._state.notes);
    return played;
  }
  /** Takes back the last move and returns it, or returns null at the start. Edits to other squares stay. */
  undo() {
    const ply = this._state.ply();
    const before = ply.before();
    if (!before) return null;
    const move = moveBetween(before, ply);
    this._state = stateOf(before, this._state.notes);
    return move;
  }
  history({ verbose } = {}) {
    const line = lineTo(this._state.ply());
    return verbose ? movesOf(line, moveBetween) : movesOf(line, sanBetween);
  }
  /** The game as PGN. A `maxWidth` above 0 wraps the moves. */
  pgn({ newline = "\n", maxWidth = 0 } = {}) {
    return writePgn(this._state, newline, maxWidth);
  }
  /**
   * Loads the tags, main line and comments of one game. `newlineChar` is the source of a regular expression.
   * @throws {SyntaxError} for malformed text, which changes nothing.
   * @throws {Error} `Invalid PGN: ` for text that it would misread, which changes nothing either.
   * @throws {ChessError} `limit-exceeded` for a game past the limits, which changes nothing.
   * @throws {Error} for a bad FEN or move. What came before it stays loaded.
   */
  loadPgn(pgn, { strict = false, newlineChar } = {}) {
    text(pgn, "A PGN");
    try {
      const scanned = scanPgn(pgn, newlineChar);
      const { state, error } = readPgn(scanned, strict, this._chess960);
      if (scanned.countsBack && !error) this._checkOrder(scanned.text, scanned.moves.length);
      this._state = state;
      if (error) throw error;
    } catch (error) {
      adviseOnVariant(error, pgn);
      throw error;
    }
  }
  /** @internal */
  _checkOrder() {
    throw new Error(
      "Invalid PGN: the move numbers are out of order, as in two columns or more than one game. The main entry, 'quintessence-chess', can tell those from a slip"
    );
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
    this._state = stateOf(this._state.ply(), { ...this._state.notes, comments: /* @__PURE__ */ new Map() });
    return comments;
  }
  /** @deprecated Use `removeComments`. */
  deleteComments() {
    return this.removeComments();
  }
};
function restart(chess, start2, preserveHeaders) {
  const state = newGame(start2, preserveHeaders ? notesToChange(chess).tags : void 0);
  const leavesChess960 = preserveHeaders && isChess960(chess._state.ply().snapshot) && !isChess960(start2.ply.snapshot);
  if (leavesChess960) delete state.notes.tags.Variant;
  chess._state = state;
}
function edit(chess, ply) {
  const state = stateOf(ply, notesToChange(chess));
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
return {
  BISHOP,
  BLACK,
  Chess: LightChess,
  DEFAULT_POSITION,
  KING,
  KNIGHT,
  Move,
  PAWN,
  QUEEN,
  ROOK,
  SEVEN_TAG_ROSTER,
  SQUARES,
  WHITE,
  validateFen,
  xoroshiro128
};
}
