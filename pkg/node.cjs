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
    const ret = wasm.compat_put(square2, color2, role);
    return ret !== 0;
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
      __wbg_game_0110ec5579171b8a: function(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8, arg9, arg10, arg11) {
        arg0.game(getArrayU8FromWasm0(arg1, arg2), getArrayU8FromWasm0(arg3, arg4), getArrayU16FromWasm0(arg5, arg6), getArrayU8FromWasm0(arg7, arg8), arg9 !== 0, arg10, arg11 !== 0);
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
      __wbg_push_c9f4893fc209f768: function(arg0, arg1) {
        const ret = arg0.push(arg1);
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
  function isLikeNone(x) {
    return x === void 0 || x === null;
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
  return { initSync, calls: { attackers, board_bytes, bytes_address, can_mate, captured: captured2, captures, checkers, compat_describe, compat_fen, compat_find, compat_hash, compat_lacks_material, compat_list, compat_names_chess960, compat_play, compat_put, compat_read_fen, compat_repeats, compat_set_rights, compat_status, compat_take_back, diagram, divide, drop_squares, en_passant, ending, epd_operations, explain_code, explain_fen, explain_squares, explain_text, fen, find_code, find_squares, find_text, gives_check, halfmoves, has_mating_material, inspect_fen, is_check, is_checkmate, is_dead, is_insufficient_material, is_promotion, is_simd, is_stalemate, legal_moves, load: load2, make, move_squares, moves_address, perft, pgn_close, pgn_feed, pgn_open, pin, polyglot_key, premove_targets, read_fen, read_setup, read_start, repetitions, san, save, setup_fen, shared_constants, snapshot_address, uci, unmake } };
}

// virtual:#embedded
var embedded_default = "AGFzbQEAAAAB/QI2YAJ/fwF/YAJ/fwBgA39/fwBgAX8AYAR/f39/AGADf39/AX9gAX8Bf2AAAX9gBX9/f39/AGAEf39/fwF/YAZ/f39/f38AYAV/f39/fwF/YAAAYAJ/fwFvYAZ/f39/f38Bf2ACf38BfmAAAW9gA39/fwF+YAF/AX5gAX8Bb2ADf39/AW9gA39+fwF/YAV/f31/fwBgBX9/fn9/AGAFf398f38AYAd/f39/f39/AGABfAFvYAF8AX9gAm9vAX9gA29/bwBgA29vbwFvYAJ/bwBgBX9/f39vAGAAAX5gBH9/fn8BfmADf35/AX5gA39+fgF/YAxvf39/f39/f39/b38AYAF+AX9gBn9/f39/fwFvYANvb28AYAFvAX9gBX9/fn9/AX9gBH9+f38Bf2AFf399f38Bf2AEf31/fwF/YAZ/f399f38AYAR/fn9/AGAGf39/fn9/AGAEf31/fwBgBX9/fH9/AX9gBH98f38Bf2AGf39/fH9/AGAEf3x/fwAChgUODC4vY29yZV9iZy5qcyNfX3diaW5kZ2VuX2dlbmVyaWNfMDAwMDAwMDAwMDAwMDAwMQAaDC4vY29yZV9iZy5qcyNfX3diaW5kZ2VuX2dlbmVyaWNfMDAwMDAwMDAwMDAwMDAwMgANDC4vY29yZV9iZy5qcx9fX3diaW5kZ2VuX2luaXRfZXh0ZXJucmVmX3RhYmxlAAwMLi9jb3JlX2JnLmpzGl9fd2JnX25ld18zN2ViNDVhYWY1ZWViODIwABAMLi9jb3JlX2JnLmpzG19fd2JnX3B1c2hfYzlmNDg5M2ZjMjA5Zjc2OAAcDC4vY29yZV9iZy5qcxpfX3diZ19zZXRfZDJkMzNiNTI0NThlOTg0YQAdDC4vY29yZV9iZy5qcxpfX3diZ19uZXdfNzA3NTc4NjA4OWI4OWM1ZQAQDC4vY29yZV9iZy5qcxpfX3diZ19zZXRfODI4MmY3ZTBkMmQwMTMzNgAeDC4vY29yZV9iZy5qcxpfX3diZ19uZXdfY2Q0MzQ4MjkwYWZhZTU4NgAQDC4vY29yZV9iZy5qcxtfX3diZ19nYW1lXzAxMTBlYzU1NzkxNzFiOGEAJQwuL2NvcmVfYmcuanMaX193Ymdfc2V0X2U0YjlhODMzZDI4ODc1OWEAKAwuL2NvcmVfYmcuanMcX193YmdfRXJyb3JfMjA4NDQ2ODA3ZDBkMWUzMAANDC4vY29yZV9iZy5qcytfX3diZ19fX3diaW5kZ2VuX2lzX3N0cmluZ19mYzQ1NmZlZTVkMzMxN2RlACkMLi9jb3JlX2JnLmpzJ19fd2JnX19fd2JpbmRnZW5fdGhyb3dfNGM4OGQ4YmYyNjRmZDk4NAABA7MDsQMAAAEAAgMCBAEAAAUFBQAAAAAABQsLAAEBAAAAAQIIBAoEGQEAAQEAAQEBBgYAGwAHAwkCAAwBAwMDAwMECgoIAggDAgEBAQICDAMADAcADQYHBwAHBQ8HCQYGBQEHAwcDAwEDAwMDAwMDAwMDAwkDAgIDAwQEAgAEBAYGBhMGBwkADRMFFAUUDQYABQUGBwYMAA0HBwcHAAcHBwIHAwEDAwMHDAAFAwcNAR8IIAsAIQYRAgQBAAAOAAUFBxIGAAIBACICBhIEBQAJBgAFBAEBCQIBAQEACAoEAQQBAgoOAgQEBAEAAQAEAgIEBAIKAg8jFQkFBAICAgEGAAcABwIFBiQVAAEADwYGDwYEAgMDAgICAwYBAgABAQEFCw4LBAYIBAADBAQBAgECCAIAAAAEAAYEBggOCAkBAAACAgECBgICBAIEAgIBAAECEQESAAIAAgIRAwMBAwoECAYBAgECAgkCAwEDBgYFAQcDAQEGCgIGBiYBBQ4nAQAAAQAAAQIADAIACwcQBwMMAwIAASoICAUsCC4EFwsLMAgWCAoJMgoKBAQICAkICAQCNAsIDhgMBAkCcAFfX28AhAgFAwEAEQYfBH8BQYCAwAALfwBB8JDDAAt/AEHIssMAC38BQYAICwffCEwGbWVtb3J5AgAJYXR0YWNrZXJzAFkLYm9hcmRfYnl0ZXMAWg1ieXRlc19hZGRyZXNzAFsIY2FuX21hdGUAXQhjYXB0dXJlZABeCGNhcHR1cmVzAF8IY2hlY2tlcnMAYA9jb21wYXRfZGVzY3JpYmUAYQpjb21wYXRfZmVuAGILY29tcGF0X2ZpbmQAYwtjb21wYXRfaGFzaABkFWNvbXBhdF9sYWNrc19tYXRlcmlhbABlC2NvbXBhdF9saXN0AGYVY29tcGF0X25hbWVzX2NoZXNzOTYwAGcLY29tcGF0X3BsYXkAaApjb21wYXRfcHV0AGkPY29tcGF0X3JlYWRfZmVuAGoOY29tcGF0X3JlcGVhdHMAaxFjb21wYXRfc2V0X3JpZ2h0cwBsDWNvbXBhdF9zdGF0dXMAbRBjb21wYXRfdGFrZV9iYWNrAG4HZGlhZ3JhbQCJAQZkaXZpZGUAiwEMZHJvcF9zcXVhcmVzAIwBCmVuX3Bhc3NhbnQAjQEGZW5kaW5nAI4BDmVwZF9vcGVyYXRpb25zAJABDGV4cGxhaW5fY29kZQCRAQtleHBsYWluX2ZlbgCTAQ9leHBsYWluX3NxdWFyZXMAlQEMZXhwbGFpbl90ZXh0AJYBA2ZlbgCXAQlmaW5kX2NvZGUAmAEMZmluZF9zcXVhcmVzAJkBCWZpbmRfdGV4dACaAQtnaXZlc19jaGVjawCbAQloYWxmbW92ZXMAnAETaGFzX21hdGluZ19tYXRlcmlhbACdAQtpbnNwZWN0X2ZlbgCgAQhpc19jaGVjawChAQxpc19jaGVja21hdGUAogEHaXNfZGVhZACjARhpc19pbnN1ZmZpY2llbnRfbWF0ZXJpYWwApAEMaXNfcHJvbW90aW9uAKUBB2lzX3NpbWQApgEMaXNfc3RhbGVtYXRlAKcBC2xlZ2FsX21vdmVzALABBGxvYWQAsQEEbWFrZQCyAQxtb3ZlX3NxdWFyZXMAtAENbW92ZXNfYWRkcmVzcwC1AQVwZXJmdAC2AQlwZ25fY2xvc2UAuAEIcGduX2ZlZWQAugEIcGduX29wZW4AuwEDcGluALwBDHBvbHlnbG90X2tleQC9AQ9wcmVtb3ZlX3RhcmdldHMAvgEIcmVhZF9mZW4AgwMKcmVhZF9zZXR1cACFAwpyZWFkX3N0YXJ0AIYDC3JlcGV0aXRpb25zAIcDA3NhbgCOAwRzYXZlAI8DCXNldHVwX2ZlbgCSAxBzaGFyZWRfY29uc3RhbnRzAJQDEHNuYXBzaG90X2FkZHJlc3MAlQMDdWNpAJoDBnVubWFrZQCbAw9fX2Fib3J0X2hhbmRsZXIDARVfX2luc3RhbmNlX3Rlcm1pbmF0ZWQDAhVfX3diaW5kZ2VuX2V4dGVybnJlZnMBARFfX3diaW5kZ2VuX21hbGxvYwBCD19fd2JpbmRnZW5fZnJlZQBBEF9fd2JpbmRnZW5fc3RhcnQAAgmcAQEAQQELXhE7Fx/nAcECvwInKQ4oAQDdATo5DxEkHB4dnwOsA7QDuwOzA6oDtAO6A60DugOlA7oDrwOgA5wDvAOdA6sDuQOpA6QDrgOjA54DrgOeA6cDsgOiA64DoQO1A54DvQOwA7cDtgOlA6YDnwOxA6gDuANwtAJv+wL7AoABGxgZIKwBrgGvAa0BGxgaNTg3NoEBMjQzMRAWQwwBTwqK7QixAyQAIAEoAgAgACgCACgCACIAKAIEIAAoAgggASgCBCgCDBEFAAsUACAAKAIAIAEgACgCBCgCDBEAAAsRACAAQbj+wQD9AAIA/QsCAAsQACABIAAoAgAgACgCBBAhCz8BAn8gACACIAFrIgMQVCAAKAIIIQQCQCABIAJGDQAgA0UNACAAKAIEIARqIAEgA/wKAAALIAAgAyAEajYCCAtnAQV/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBCCACQQF0IgIgAkEITRsiAhAVIAEoAgRBAUYEQCABKAIIIAEoAgwhBRBYAAsgASgCCCEDIAAgAjYCACAAIAM2AgQgAUEQaiQAC4MBAQN/IwBBEGsiAyQAIAIgASACaiIBSwRAQQAQWAALIANBBGogACgCACICIAAoAgRBCCABIAJBAXQiAiABIAJLGyIBIAFBCE0bIgEQFSADKAIEQQFGBEAgAygCCCADKAIMIQUQWAALIAMoAgghAiAAIAE2AgAgACACNgIEIANBEGokAAtmAQF/An8gA0EASARAQQEhAUEEDAELAn8CfyABBEAgAiABQQEgAxBADAELQQEgAxCIAwsiBEUEQCAAQQE2AgRBAQwBCyAAIAQ2AgRBAAshASADIQRBCAsgAGogBDYCACAAIAE2AgALEQAgAEHI/sEA/QACAP0LAgALEAAgASAAKAIEIAAoAggQIQuIAgEGfyAAKAIIIgQhAgJ/QQEgAUGAAUkNABpBAiABQYAQSQ0AGkEDQQQgAUGAgARJGwsiBiAAKAIAIARrSwR/IAAgBCAGEBQgACgCCAUgAgsgACgCBGohAgJAIAFBgAFPBEAgAUE/cUGAf3IhBSABQQZ2IQMgAUGAEEkEQCACIAU6AAEgAiADQcABcjoAAAwCCyABQQx2IQcgA0E/cUGAf3IhAyABQf//A00EQCACIAU6AAIgAiADOgABIAIgB0HgAXI6AAAMAgsgAiAFOgADIAIgAzoAAiACIAdBP3FBgH9yOgABIAIgAUESdkFwcjoAAAwBCyACIAE6AAALIAAgBCAGajYCCEEACw8AIABBoOPBACABIAIQfAsPACAAQej9wQAgASACEHwLVAEBfwJAAkAgACgCACAAKAIIIgNrIAJJBEAgACADIAIQFCAAKAIIIQMMAQsgAkUNAQsgAkUNACAAKAIEIANqIAEgAvwKAAALIAAgAiADajYCCEEAC5EMAQl/IwBBMGsiAyQAAn9BASABKAIAIghBJyABKAIEIgooAhAiCREAAA0AGgJAIAMCfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAAKAIAIgQOKAIBAQEBAQEBAQMFAQEEAQEBAQEBAQEBAQEBAQEBAQEBAQEMAQEBAQcACyAEQdwARg0FCyAEQf8FSw0GIARBIEkNCyAEQf8ASQ0KDAgLIANCADcBCiADQdzgADsBCAwGCyADQgA3AQogA0Hc6AE7AQgMBQsgA0IANwEKIANB3OQBOwEIDAQLIANCADcBCiADQdzcATsBCAwDCyADQgA3AQogA0HcuAE7AQgMAgsgA0IANwEKIANB3M4AOwEIDAELIAQQiAEEQCADQQA6AB4gA0EAOwEcIAMgBEEUdi0AtOpBOgAfIAMgBEEEdkEPcS0AtOpBOgAjIAMgBEEIdkEPcS0AtOpBOgAiIAMgBEEMdkEPcS0AtOpBOgAhIAMgBEEQdkEPcS0AtOpBOgAgIARBAXJnQQJ2IgEgA0EcaiIGaiIAQfsAOgAAIABBAWtB9QA6AAAgBiABQQJrIgJqQdwAOgAAIANB/QA6ACUgAyAEQQ9xLQC06kE6ACQgAyADKQEcNwMIIAMgAy8BJDsBEAwGCyAEQYCABEkNASAEQYCACE8EQCAEQf7//wBxIgBBrp0LRg0FIARB4P//AHFB4M0KRg0FIABBnvAKRg0FIARB8NcLa0FwSw0FIARBgPALa0HdbEsNBSAEQYCADGtBnXRLDQUgBEHQpgxrQXpLDQUgBEGAgjhrQfnmVEsNBSAEQfCDOEkNBAwFC0EAIQEgBEEIdkH/AXEhBwNAAkAgAkECaiEGIAEgAi0Aue5BIgBqIQUgByACLQC47kEiAkcEQCACIAdLDQEgBSEBIAYiAkHcAEcNAgwBCwJAAkACQCABIAVLDQAgBUHUAUsNACAARQ0CIAFBlO/BAGohAgwBCyABIAVB1AFB7PnBABCCAQALA0AgAi0AACAEQf8BcUYNCCACQQFqIQIgAEEBayIADQALCyAFIQEgBiICQdwARw0BCwsgBEH//wNxIQFBASEFQQAhAgNAIAJBAWohBgJAIAIsAOjwQSIAQQBOBEAgBiECDAELIAZB+ANHBEAgAkHp8MEAai0AACAAQf8AcUEIdHIhACACQQJqIQIMAQtB/PnBABB9AAsgASAAayIBQQBIDQMgBUEBcyEFIAJB+ANHDQALDAILQQIMBQtBACEBIARBCHZB/wFxIQcDQAJAIAJBAmohBiABIAItAOH0QSIAaiEFIAcgAi0A4PRBIgJHBEAgAiAHSw0BIAUhASAGIgJBzABHDQIMAQsCQAJAAkAgASAFSw0AIAVBnAJLDQAgAEUNAiABQaz1wQBqIQIMAQsgASAFQZwCQez5wQAQggEACwNAIAItAAAgBEH/AXFGDQYgAkEBaiECIABBAWsiAA0ACwsgBSEBIAYiAkHMAEcNAQsLQQEhBSAEIQFBACECA0AgAkEBaiEGAkAgAiwAyPdBIgBBAE4EQCAGIQIMAQsgBkGkAkcEQCACQcn3wQBqLQAAIABB/wBxQQh0ciEAIAJBAmohAgwBC0H8+cEAEH0ACyABIABrIgFBAEgNASAFQQFzIQUgAkGkAkcNAAsLIAVBAXFFDQELIANBgIMCOwEUIAMgBDYCCCAIIAQgCREAAEUNA0EBDAQLIANBADoAKCADQQA7ASYgAyAEQRR2LQC06kE6ACkgAyAEQQR2QQ9xLQC06kE6AC0gAyAEQQh2QQ9xLQC06kE6ACwgAyAEQQx2QQ9xLQC06kE6ACsgAyAEQRB2QQ9xLQC06kE6ACogBEEBcmdBAnYiASADQSZqIgZqIgBB+wA6AAAgAEEBa0H1ADoAACAGIAFBAmsiAmpB3AA6AAAgA0H9ADoALyADIARBD3EtALTqQToALiADIAMpASY3AwggAyADLwEuOwEQC0EKCyIBOgAVIAMgAjoAFCAIIANBCGogAmogASACayAKKAIMEQUARQ0AQQEMAQsgCEEnIAkRAAALIANBMGokAAsNACABQaT7wQBBIBAhCw0AIAFBxPvBAEEYECELGAAgASgCACABKAIEIAAoAgAgACgCBBB8CxkAIAEoAgBBsOTBAEEFIAEoAgQoAgwRBQAL5wMBBn8CQAJAIAAoAggiBkGAgIDAAXFFDQACQAJAAkACQCAGQYCAgIABcQRAIAAvAQ4iBw0BQQAhAgwCCyACQRBPBEAgASACEIUBIQMMBAsgAkUNAyABIQQgAiEFA0AgAyAELAAAQb9/SmohAyAEQQFqIQQgBUEBayIFDQALDAMLIAEgAmohCEEAIQIgASEDIAchBQNAIAMiBCAIRg0CAn8gBEEBaiAELAAAIgNBAE4NABogBEECaiADQWBJDQAaIARBBEEDIANBb0sbagsiAyAEayACaiECIAVBAWsiBQ0ACwtBACEFCyAHIAVrIQMLIAMgAC8BDCIFTw0AIAUgA2shB0EAIQRBACEFAkACQAJAIAZBHXZBA3FBAWsOAgABAgsgByEFDAELIAdB/v8DcUEBdiEFCyAGQf///wBxIQggACgCBCEGIAAoAgAhAANAIARB//8DcSAFQf//A3FJBEBBASEDIARBAWohBCAAIAggBigCEBEAAEUNAQwDCwtBASEDIAAgASACIAYoAgwRBQANASAHIAVrQf//A3EhAUEAIQQDQCABIARB//8DcU0EQEEADwsgBEEBaiEEIAAgCCAGKAIQEQAARQ0ACwwBCyAAKAIAIAEgAiAAKAIEKAIMEQUAIQMLIAMLqwQCB38BfiAAKAIIIgZBgICAAXEiCkEVdiAEaiEJAkAgBkGAgIAEcUUEQEEAIQEMAQsgAgRAIAEhBSACIQgDQCAHIAUsAABBv39KaiEHIAVBAWohBSAIQQFrIggNAAsLIAcgCWohCQtBK0GAgMQAIAobIQoCQCAALwEMIgggCUsEQAJAAkAgBkGAgIAIcUUEQCAIIAlrIQlBACEFQQAhCAJAAkACQCAGQR12QQNxQQFrDgMAAQACCyAJIQgMAQsgCUH+/wNxQQF2IQgLIAZB////AHEhCyAAKAIEIQYgACgCACEAA0AgBUH//wNxIAhB//8DcU8NAkEBIQcgBUEBaiEFIAAgCyAGKAIQEQAARQ0ACwwECyAAIAApAggiDKdBgICA/3lxQbCAgIACcjYCCEEBIQcgACgCACIGIAAoAgQiCyAKIAEgAhAjDQNBACEFIAggCWtB//8DcSEBA0AgBUH//wNxIAFPDQIgBUEBaiEFIAZBMCALKAIQEQAARQ0ACwwDC0EBIQcgACAGIAogASACECMNAiAAIAMgBCAGKAIMEQUADQIgCSAIa0H//wNxIQFBACEFA0AgASAFQf//A3FNBEBBAA8LIAVBAWohBSAAIAsgBigCEBEAAEUNAAsMAgsgBiADIAQgCygCDBEFAA0BIAAgDDcCCEEADwtBASEHIAAoAgAiBSAAKAIEIgAgCiABIAIQIw0AIAUgAyAEIAAoAgwRBQAhBwsgBws4AAJAIAJBgIDEAEYNACAAIAIgASgCEBEAAEUNAEEBDwsgA0UEQEEADwsgACADIAQgASgCDBEFAAvKAwEDfyMAQRBrIgQkAAJ/AkACQCABKAIIIgJBgICAEHFFBEAgAkGAgIAgcQ0BIAAgARA7RQ0CQQEMAwsgACgCACEDQQkhAgNAIAIgBGpBBmogA0EPcS0AtOpBOgAAIAJBAWshAiADQQR2IgMNAAsgAUGS+8EAQQIgAiAEakEHakEJIAJrECJFDQFBAQwCCyAAKAIAIQNBCSECA0AgAiAEakEGaiADQQ9xLQCU+0E6AAAgAkEBayECIANBBHYiAw0ACyABQZL7wQBBAiACIARqQQdqQQkgAmsQIkUNAEEBDAELQQEgASgCAEGQ+8EAQQIgASgCBCgCDBEFAA0AGiAAQQRqIQACQCABKAIIIgJBgICAEHFFBEAgAkGAgIAgcQ0BIAAgARA7DAILIAAoAgAhA0EJIQIDQCACIARqQQZqIANBD3EtALTqQToAACACQQFrIQIgA0EEdiIDDQALIAFBkvvBAEECIAIgBGpBB2pBCSACaxAiDAELIAAoAgAhA0EJIQIDQCACIARqQQZqIANBD3EtAJT7QToAACACQQFrIQIgA0EEdiIDDQALIAFBkvvBAEECIAIgBGpBB2pBCSACaxAiCyAEQRBqJAAL9wMBB38gASgCBCIFBEAgASgCACEEA0ACQCADQQFqIQICfyACIAMgBGotAAAiB8AiCEEATg0AGgJAAkACQAJAAkACQAJAAkACQAJAAkAgBy0AuOxBQQJrDgMAAQIMC0HIoMAAIAIgBGogAiAFTxssAABBQE4NCyADQQJqDAoLQcigwAAgAiAEaiACIAVPGywAACEGIAdB4AFrDg4BAwMDAwMDAwMDAwMDAgMLQcigwAAgAiAEaiACIAVPGywAACEGIAdB8AFrDgUEAwMDBQMLIAZBYHFBoH9HDQgMBgsgBkGff0oNBwwFCyAIQR9qQf8BcUEMTwRAIAhBfnFBbkcNByAGQUBODQcMBQsgBkFATg0GDAQLIAhBD2pB/wFxQQJLDQUgBkFATg0FDAILIAZB8ABqQf8BcUEwTw0EDAELIAZBj39KDQMLQcigwAAgBCADQQJqIgJqIAIgBU8bLAAAQb9/Sg0CQcigwAAgBCADQQNqIgJqIAIgBU8bLAAAQb9/Sg0CIANBBGoMAQtByKDAACAEIANBAmoiAmogAiAFTxssAABBQE4NASADQQNqCyIDIgIgBUkNAQsLIAAgAzYCBCAAIAQ2AgAgASAFIAJrNgIEIAEgAiAEajYCACAAIAIgA2s2AgwgACADIARqNgIIDwsgAEEANgIAC1sBAn8jAEEQayICJAAgAkEEakEBIAEgASgCCCIBQQhLIgMbQQAgASADGxCEASACKAIIIQEgAEEAIAIoAgwgAigCBCIDGzYCBCAAQQEgASADGzYCACACQRBqJAALGAAgAUH/5MAAQfrkwAAgAC0AABtBBRAhCy8BAX8jAEEQayICJAAgAkEIaiAALQAAEPICIAEgAigCCCACKAIMECEgAkEQaiQACxoAIAEgAC0AAEEBdEH+AHFBhOXAAGpBAhAhC/8CARJ/IAEtADEiAkENa0EFIAJBDEsiBBtBAnRB/AdxIQMgASgCGCEFIARFBEAgAkECdCICKAKggUIhByACKALsgEIhCAsgAygCxIBCIQQgAygCnIBCIQMgASgCCCEJIAEoAgQhCiABLQAwQQJ0IgIoAvSBQiELIAIoAtSBQiEMIAEtAC8hDSABLQAuIQ4gAS0ALSEPIAEtACwhECABKAIUIREgASgCECESAkAgBUGAgICAeEYEQEEAIQIMAQsgASgCICETIAEoAhwhAiABKAIoIQUgASgCJCEBQQEhBgsgACAINgI0IAAgBzYCMCAAIAk2AiQgACAKNgIgIAAgAzYCHCAAIAQ2AhggACALNgI8IAAgDDYCOCAAIBE2AiwgACASNgIoIABBAjYCRCAAIBA2AgAgACATNgJMIAAgAjYCSCAAIAU2AhQgACAGNgIQIAAgATYCDCAAIAY2AgggACAPNgIEIAAgDUEBdEH+AHFBhOXAAGpBACAOQQFxGzYCQAspAQF/IAAoAgghAyABIAIQPSEBIAAoAgQgAyABEKkBIAAgA0EBajYCCAsYACADIAQQPSEDIAAgASACEJEDIAMQkAMLFwAgA7gQPCEDIAAgASACEJEDIAMQkAMLLgACfyAEBEAgBCAFED0MAQtBgQhBgAggAC0AABsLIQQgASACIAMQkQMgBBCQAwsaACAAIAEgAhCRA0GCCEGDCCADQQFxGxCQAwuaAQEEfyMAQRBrIgckABCoASEIAn8CQCAGBEAgBkHQAGwhCUEAIQYDQCAHQQhqIAUgARD+AiAHKAIMIQogBygCCEEBcQ0CIAggBiAKEKkBIAZBAWohBiAFQdAAaiEFIAlB0ABrIgkNAAsLIAIgAyAEEJEDIAgQkANBAAwBCyAIEHtBAQshBSAAIAo2AgQgACAFNgIAIAdBEGokAAsJACAAQQA2AgALSgAgACgCAEGAgICAeEcEQCABKAIAIAAoAgQgACgCCCABKAIEKAIMEQUADwsgASgCACABKAIEIAAoAgwoAgAiACgCACAAKAIEEHwLkQECAn8BfiMAQSBrIgIkACABKAIAQYCAgIB4RgRAIAEoAgwhAyACQQA2AhwgAkKAgICAEDcCFCACQRRqQej9wQAgAygCACIDKAIAIAMoAgQQfBogAiACKAIcIgM2AhAgAiACKQIUIgQ3AwggASADNgIIIAEgBDcCAAsgAEHU/8EANgIEIAAgATYCACACQSBqJAAL6wECAn8BfiMAQTBrIgIkACABKAIAQYCAgIB4RgRAIAEoAgwhAyACQQA2AiwgAkKAgICAEDcCJCACQSRqQej9wQAgAygCACIDKAIAIAMoAgQQfBogAiACKAIsIgM2AiAgAiACKQIkIgQ3AxggASADNgIIIAEgBDcCAAsgASgCCCEDIAFBADYCCCABKQIAIQQgAUKAgICAEDcCACACIAM2AhAgAiAENwMIQQRBDBCIAyIBRQRAQbCywwBBAToAAAALIAEgAigCEDYCCCABIAIpAwg3AgAgAEHU/8EANgIEIAAgATYCACACQTBqJAALHAAgASgCACAAKAIAIAAoAgQgASgCBCgCDBEFAAsMACAAIAEpAgA3AwALEwAgAEHE/8EANgIEIAAgATYCAAtJAQJ/IAEoAgQhAiABKAIAIQNBBEEIEIgDIgFFBEBBsLLDAEEBOgAAAAsgASACNgIEIAEgAzYCACAAQcT/wQA2AgQgACABNgIACxIAIABBCHQgAEGA/gNxQQh2cgsEACAAC4cCAQd/IwBBEGsiAyQAQQohAiAAKAIAIgQhACAEQegHTwRAA0AgA0EGaiACaiIFQQRrIAAiBiAAQZDOAG4iAEGQzgBsayIHQf//A3FB5ABuIghBAXQvAPDqQTsAACAFQQJrIAcgCEHkAGxrQf//A3FBAXQvAPDqQTsAACACQQRrIQIgBkH/rOIESw0ACwsgAEEJSwRAIAJBAmsiAiADQQZqaiAAIABB//8DcUHkAG4iAEHkAGxrQf//A3FBAXQvAPDqQTsAAAtBACAEIAAbRQRAIAJBAWsiAiADQQZqaiAAQQF0LQDx6kE6AAALIAFBAUEAIANBBmogAmpBCiACaxAiIANBEGokAAsWAgFvAX8gABAAIQEQPiICIAEmASACCxYBAW8gACABEAEhAhA+IgAgAiYBIAAL2wIBBX8jAEEQayIDJAACQEG0ssMAKAIADQBBtLLDAEF/NgIAQcCywwAoAgAiAUG8ssMAKAIAIgBGBEAgASEAQbiywwAoAgAiAiABRgRA0G9BgAEgASABQYABTRsiAPwPASICQX9GDQICQEHEssMAKAIAIgRFBEBBxLLDACACNgIADAELIAEgBGogAkcNAwsgAEG4ssMAKAIAIgIgAWtLBEAgA0EEaiACQfSQwwAoAgAgACABaiICQQRBBBBLIAMoAgQNA0H0kMMAIAMoAgg2AgBBuLLDACACNgIAC0G8ssMAKAIAIQALIAAgAk8NAUH0kMMAKAIAIABBAnRqIAFBAWo2AgBBvLLDACAAQQFqIgA2AgALIAAgAU0NAEHAssMAQfSQwwAoAgAgAUECdGooAgA2AgBBtLLDAEG0ssMAKAIAQQFqNgIAQcSywwAoAgAgA0EQaiQAIAFqDwsAC3ABAX8CQCAAQYQITwRAIADQbyYBQbSywwAoAgANASAAQcSywwAoAgAiAUkNASAAIAFrIgBBvLLDACgCAE8NAUH0kMMAKAIAIABBAnRqQcCywwAoAgA2AgBBwLLDACAANgIAQbSywwBBADYCAAsPCwALMgEBfyACIAMQiAMiBARAIAMgASABIANLGyIBBEAgBCAAIAH8CgAACyAAIAIQiQMLIAQLDgAgAQRAIAAgAhCJAwsLOgEBfwJAIAFpQQFHDQAgAUEAIABBgICAgHggAWtNGyICRQ0AIAAEQCACIAAQiAMiAUUNAQsgAQ8LAAsCAAusAQEGfyMAQRBrIgIkAAJAAkAgASgCAEGAgICAeEcEQCAAIAEoAgg2AgggACABKQIANwIADAELIAEoAgQhBSACQQRqIAEoAggiAUEAQQFBARBPIAIoAgghAyACKAIEQQFGDQEgAigCDCEEAkAgAUUiBg0AIAYNACAEIAUgAfwKAAALIAAgATYCCCAAIAQ2AgQgACADNgIACyACQRBqJAAPCyACKAIMIQcgAxBYAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEgEEwgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEFgACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQJBAhBMIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBYAAsgAUEQaiQAC0UBAn8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQQgQTCABKAIIIgBBgYCAgHhHBEAgASgCDCECIAAQWAALIAFBEGokAAtFAQJ/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEEEEwgASgCCCIAQYGAgIB4RwRAIAEoAgwhAiAAEFgACyABQRBqJAALRQECfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBDBBMIAEoAggiAEGBgICAeEcEQCABKAIMIQIgABBYAAsgAUEQaiQAC1wBAX8jAEEQayIEJAACfyAARQRAQQAhACAEQQxqDAELIAQgAjYCDCAAIANsIQAgBEEIagsgADYCAAJAIAQoAgwiAEUNACAEKAIIRQ0AIAEgABCJAwsgBEEQaiQAC+cBAgN/AX4jAEEQayIHJABBASEIQQQhBgJAAkAgBa0gA61+IglCIIinDQAgCaciA0GAgICAeCAEa0sNAAJ/IAFFBEBBACEGIAdBDGoMAQsgByAENgIMIAEgBWwhBiAHQQhqCyAGNgIAAkACQAJ/AkAgBygCDARAIAcoAggiAUUEQCADDQIgBAwDCyACIAEgBCADEEAMAgsgAw0AIAQhBgwCCyAEIAMQiAMLIgYNACAAIAQ2AgQMAQsgACAGNgIEQQAhCAtBCCEGDAELQQAhAwsgACAGaiADNgIAIAAgCDYCACAHQRBqJAALpgEBAX8jAEEQayIGJAACf0EAIAMgAiADaiICSw0AGiAGQQRqIAEoAgAiAyABKAIEIAIgA0EBdCIDIAIgA0sbIgJBCEEEIAVBAUYbIgMgAiADSxsiAyAEIAUQSyAGKAIEQQFGBEAgBigCDCECIAYoAggMAQsgBigCCCECIAEgAzYCACABIAI2AgRBgYCAgHgLIQMgACACNgIEIAAgAzYCACAGQRBqJAALQgECfyMAQRBrIgUkACAFQQhqIAAgASACIAMgBBBMIAUoAggiAEGBgICAeEcEQCAFKAIMIQYgABBYAAsgBUEQaiQAC7sBAQZ/QQQhBkEEIQcjAEEQayIEJAACfyABKAIAIgVFBEAgBEEMaiEDQQAMAQsgBEEENgIMIAEoAgQhCCAEQQhqIQMgBUECdAshBSADIAU2AgACQCAEKAIMIgMEQCAEKAIIIQUCQCACRQRAIAVFDQEgCCADEIkDDAELIAggBSADIAJBAnQiBhBAIgdFDQILIAEgAjYCACABIAc2AgQLQYGAgIB4IQMLIAAgBjYCBCAAIAM2AgAgBEEQaiQAC6YBAgF/AX4gAAJ/AkACQAJAIAStIAGtfiIGQiCIpw0AIAanIgRBgICAgHggA2tLDQAgBA0BIAAgAzYCCCAAQQA2AgRBAAwDCyAAQQA2AgQMAQsgAyAEEIgDIQUCQAJAIAJFBEAgBQ0BDAILIAVFDQEgBEUNACAFQQAgBPwLAAsgACAFNgIIIAAgATYCBEEADAILIAAgBDYCCCAAIAM2AgQLQQELNgIAC10BA38gACgCDCIBBEAgAEEQaigCACICKAIAIgMEQCABIAMRAwALIAIoAgQEQCABIAIoAggQiQMLCwJAIABBf0YNACAAIAAoAgRBAWsiATYCBCABDQAgAEEEEIkDCwvIAQEFfyMAQSBrIgMkACABQQRqIQUgAiEEA0AgBSgCACAGaiEGIAVBCGohBSAEQQFrIgQNAAsgA0EUaiAGQQBBAUEBEE8gAygCGCEEIAMoAhRBAUcEQCABIAJBA3RqIQIgA0EANgIQIAMgAygCHDYCDCADIAQ2AggDQCADQQhqIAEoAgAiBCAEIAFBBGooAgBqEBIgAUEIaiIBIAJHDQALIAAgAygCEDYCCCAAIAMpAgg3AgAgA0EgaiQADwsgAygCHCEHIAQQWAALZgEDfyMAQRBrIgIkAAJAIAAgASgCCCIDIAEoAgBJBH8gAkEIaiABIAMQTiACKAIIIgNBgYCAgHhHDQEgASgCCAUgAws2AgQgACABKAIENgIAIAJBEGokAA8LIAIoAgwhBCADEFgACyMBAX8gACgCACAAKAIIIgJrIAFJBEAgACACIAFBBEEEEE0LCyMBAX8gACgCACAAKAIIIgJrIAFJBEAgACACIAFBAUEBEE0LC5IBAQV/IwBBEGsiAyQAAkACQCACQQFxBEAgA0EEaiACQQF2IgJBAEEBQQEQTyADKAIIIQQgAygCBEEBRg0CIAMoAgwhBQJAIAJFIgYNACAGDQAgBSABIAL8CgAACyAAIAI2AgggACAFNgIEIAAgBDYCAAwBCyAAIAEgAhBWCyADQRBqJAAPCyADKAIMIQcgBBBYAAu3AwEGfyMAQRBrIgUkAAJAAkACQAJAAkACQAJAIAJBAXEEQCACQQF2IQMMAQsgAS0AACIDRQ0BIAEhBANAIARBAWohBAJAIAPAQQBIBEAgA0H/AXFBgAFGBEAgBiAELwAAIgNqIQYgAyAEakECaiEEDAILIAQgA0EDcUEIeCIIQQV0QYCAgIAEcSAIQQd0ckEddmogA0EBdkECcWogA0ECdkECcWohBCAGRSAHciEHDAELIAQgA0H/AXEiA2ohBCADIAZqIQYLIAQtAAAiAw0AC0EAIQMgByAGQRBJcQ0AIAZBAXQiA0EASA0ECyADDQELQQEhBEEAIQMMAQtBASADEIgDIgRFDQILIAVBADYCCCAFIAQ2AgQgBSADNgIAIAVBoOPBACABIAIQfEUNAiMAQSBrIgAkACAAQdYANgIEIABByOPBADYCACAAQbjjwQA2AgwgACAFQQ9qNgIIIAAgAEEIaq1CgICAgJAChDcDGCAAIACtQoCAgICgAoQ3AxBBko/AACAAQRBqQaDkwQAQfwALEFcAC0EBEFgACyAAIAUoAgg2AgggACAFKQIANwIAIAVBEGokAAsRAEH/4sEAQSNBkOPBABB/AAsVACAABEBBsLLDAEEBOgAAAAsQVwALFwBB+OTCACAAQT9xIAFBAEcQvwEQgQML5wECB34Bf0GA5cIAKQMAIgJB+OTCACkDAIQhA0Gg5cIAKQMAIgBBmOXCACkDACIBhSEEIAAgAYMiAUGo5cIAKQMAIgWEIQZBkOXCACkDACAAIAGFhCAFhCEBQdzwwgAhB0IAIQADQCAHIAEgAIinQf8BcUEDdCkD2L1AIAMgAIinQf8BcUEDdCkD2L1AfCAEIACIp0H/AXFBA3QpA9i9QEIBhnwgBiAAiKdB/wFxQQN0KQPYvUBCAoZ8IAIgAIinQf8BcUEDdCkD2L1AQgOGfDcAACAHQQhqIQcgAEIIfCIAQsAAUg0ACwsHAEHc8MIAC6YEAgd/An4jAEEwayICJAACQAJAAkACfyABQYGt4gRPBEAgAkECNgIcIAJBoKPBADYCGCACQSRqIgBBh4zAACACQRhqEFVBFSAAEMYBDAELIAJBDGogAEEARyABEIwCIAIoAgwiA0GCgICAeEcNASACKAIQCxD/AiEDDAELQcPTwAAhAUECIQBBgICAgHghBQJAAkACQCADQf////8HayADQR91cUEBaw4CAgEACyACKAIQIQYgAkEkaiACKQIQIglCIIgiCqciBEEAQQRBBBBPIAIoAighACACKAIkQQFGDQMgAkEANgIgIAIgAigCLDYCHCACIAA2AhggAkEYaiAEEFMgAigCICEAIAIgCkIAUgR/IAmnIQEgACAEaiACKAIcIABBAnRqIQADQCAAIAEvAQA2AgAgAUECaiEBIABBBGohACAEQQFrIgQNAAsFIAALNgIgIAIoAhghBSACKQIcIQkgAyAGQQJBAhBKQcDTwAAhAUEDIQAMAQtBxdPAACEBQQchAAsQqgEiA0He0cAAQQcgASAAECwgBUGAgICAeEYNACAJpyEHEKgBIQYgCUIgiCIJQgBSBEAgCadBAnQhBEEAIQEgByEAA0AgBiABIAAoAgC4EDwQqQEgAUEBaiEBIABBBGohACAEQQRrIgQNAAsLIANBptDAAEEEEJEDIAYQkAMgBSAHQQRBBBBKCyACQTBqJAAgAw8LIAIoAiwhCCAAEFgACxIBAW8gACABEFwiACUBIAAQPwtIAQF/IABBgOABIABBgOABSSIBGyEAAkACQCABRQRAQfjkwgAQ0wFQDQEMAgtB+OTCACAAEM8BRQ0BCyAAENIBQf8BcQ8LQX8LGQBB0OXCAEH45MIAQQEQ0QFB2PDCACgCAAsNAEH45MIAENMBEIEDC/IFAg1/BX4jAEHwAWsiAyQAIANBDGoiAkH45MIAQYDgASAAIABBgOABTxsiBBCEAkEIIQdBASEIQQlBxL3AAEEBIAIgAygCFCIFQQhLIgYbIABB/98BSyICG0ECQQAgBSAGGyACGxD2AiEKIANBGGoiAEH45MIAIAQQ3QJBBiEFIANB9ABqIgYgABD3AiAKQQEgBiADKALsASIAQfgASyIGG0EAIAAgBhsQ9gIhAEHO5cIALQAAIQsCQCACBEBBOCEMQQUhCUEGIQJBOCENDAELIANBCGpB+OTCACAEQQZ2IgVBB3EiDiAEQThxciAFQT9xIARBgOABcUGAwAFGGxDAAUEGIQVBBUEGQaDlwgApAwAiD0GY5cIAKQMAIhCDIhJBqOXCACkDACIThCAErSIRiEIChkIEgyAPIBCFIBGIQgGGQgKDhCIQQZDlwgApAwAgDyAShYQgE4QgEYhCAYOEIg+nIA9CBlobIBBCBlEbIQlBBkEGIAMtAAkiBiADLQAIIgIgC0YbIAJBAkYbIQIgBEE/cSEMIAQQ9QJB/wFxIQ1BAyEHAkACQAJAAkACQAJAAkAgBEGA4ANxQQx2QQFrDgYDAAECBQcEC0ECIQgMAgtBAyEIDAELQQQhCAtBBEEFIAJB/wFxQQZGGyEHIAghBQwDCyACQf8BcUEGRg0BQQEhByAGIQIMAgtBBkEHIA4gBEEHcUsbIQcMAQsgCQR/QQAFQQAhCUECQQAgBEEDdkEHcSAEQQl2QQdxayICIAJBH3UiAnMgAmtBAkYbCyEHQQYhAgtB4/DCACAKOgAAQeLwwgAgBzoAAEHh8MIAIAU6AABB4PDCACACOgAAQd/wwgAgCToAAEHe8MIAIA06AABB3fDCACAMOgAAQdzwwgAgCzoAAEHk8MIAIAAgCms6AAAgAQRAIANB9ABqIgFB+OTCABD3AiAAQQEgASADKALsASIAQfgASyIBG0EAIAAgARsQ9gIhAAsgA0HwAWokACAAC18BBH8jAEGAAWsiASQAIAFBBGoiAEH45MIAEPcCQQEgACABKAJ8IgBB+ABLIgIbIQMCQEEAIAAgAhsiAEGEIEsNACAARQ0AQdzwwgAgAyAA/AoAAAsgAUGAAWokACAAC24BAn8jAEEgayIDJAAgA0EQaiIEIABBP3EgAUE/cSIAQQYgAiACQQZPGxD4ASADQQhqQfjkwgAgBEEAEPkBQX8hAiADLwEIQQFxBEBBfyADLwEKIgEgARD1AkH/AXEgAEcbIQILIANBIGokACACC/kDAgl+CX8jAEEgayIMJABBsOTCAC0AAEEDRwRAIAxB6ILCADYCECAMQRBqEJYDC0HO5cIALQAAIQ4Q+AJBA3QpA6jjQkGo5MIAKQMAIAxBgAI7AQxCACAOG4UhBEGg5cIAKQMAIgJBmOXCACkDACIDgyEFIAMgAkJ/hYMhBiACIANCf4WDIQcgDEEYaiEPIAxBDGohEUGI5cIAKQMAIQNBkOXCACkDACEIQajlwgApAwAhCQNAIAsgEWotAAAhC0EAIQ0gD0GAvcAALwEAOwEEIA9B/LzAACgCADYCAEEGQQAgCxshEiALQQN0KQP45EIhCgNAIAkhAgJAAkACQAJAAkACQCANIA9qLQAAIgtBAWsOBQECAwQFAAsgAyECDAQLIAghAgwDCyAGIQIMAgsgByECDAELIAUhAgsgAiAKgyICQgBSBEAgCyASakEKdEHogsIAaiELA0AgCyACeqciE0EBdEHwAHEgE0EHcXJB8ABzQQN0aikDACAEhSEEIAJCAX0gAoMiAkIAUg0ACwsgDUEBaiINQQZHDQALQQEhCyAQQQEhEEUNAAsCQCAAQT9LDQAgAUUEQCAOQQFzQQl0IABBA3RqKQOI7kAgDkEDdCkD+ORCgyADg1ANAQsgAEEHcUEDdCkD6OJCIASFIQQLIAxBIGokACAEC+YBAgV/An4jAEEQayICJAAgAkGAAjsBDEGo5cIAKQMAIQUgAkEMaiEDAkACQAJAAkADQCAAIANqLQAAQQN0KQP45EIgBYNCAFIEQEEBIQAgAUEBIQFFDQEMAgsLQaDlwgApAwAhBUGY5cIAKQMAIQZBASEAQYDlwgApAwBB+OTCACkDAIR7pyIBQQJrDgIDAQILEIkCIQAMAgtBkOXCACkDAHtCAVENAQsgBiAFQn+FgyIFQtXU1tLayuqqqn+DUCAFQqqrqa2ltZXV1QCDUHIgBXunQQJqIAFGcSEACyACQRBqJAAgAAvvBwILfwN+IwBBoBZrIgYkAEJ/IQ8CQCACQQVLDQBBqOXCACkDACEPQaDlwgApAwAhEEGY5cIAKQMAIRECQAJAAkACQAJAIAJBAWsOBQECAwQFAAtBiOXCACkDACEPDAQLQZDlwgApAwAhDwwDCyARIBBCf4WDIQ8MAgsgECARQn+FgyEPDAELIBAgEYMhDwtB0OXCACEIQdDlwgBB+OTCAEEAENEBIAZBBGpBAEGQFvwLAAJAQdjwwgAoAgAiAkUNACABQT9xIQwgD0J/QgEgAK2GIABBwABPG4MhDyACQQF0QdDlwgBqIQ1BiOXCACkDACEQA0ACQCAPQgEgCC8BACICrYYiEYNQDQAgAUE/TQRAIAwgAhD1AkH/AXFHDQELIAJBBnYiBUEHcSEAAn8gAkEMdiIOQQVHBEAgBUEDdkEHcSIJIAJBP3FBA3YiCmshByAAIAJBB3EiBWshCwJ/IAAgBUYEQEEAIBAgEYNCAFINARoLQuWOgZwSIAAgBUggACAFSmtBBGqtIAkgCkogCSAKSGutQgN+fEIChoinQQZ0QcAHcQsgAkEKdHIgByAHIAsgByALbEEASBsgACAFRhsiACAAQR91IgBzIABrQQN0ciAOckGAQHMMAQsgACACQQdxS0F/cwtBEHQgAnIhBwJAAkAgBEUNACAGIARBAnRqIQIgBEHFBUkhCSAEIQACQANAIABBAWshBSAJRQ0BIAcgAigCACIKTwRAIABBxAVHDQRBxAVBxAVBpL3AABB+AAsgAEHEBUcEQCACQQRqIAo2AgAgAkEEayECIAUiAEUNAwwBCwtBxAVBxAVBtL3AABB+AAsgBUHEBUGUvcAAEH4AC0EAIQALIAZBBGogAEECdGogBzYCACAEQQFqIQQLIAhBAmoiCCANRw0ACwJAAkAgBEHFBUkEQCADRQRAIAQNAgwDCyAERQ0CQYAEIAQgBEGABE8bIQVBACEBA0AgBkGUFmpB+OTCAEGA4AEgBkEEaiABQQJ0ai8BACIAIABBgOABTxsQhAIgAUEDdEHc8MIAaiEDAkBBACAGKAKcFiIAIABBCEsiAhsiAEUEQEIAIQ8MAQtBASAGQZQWaiACG0EBayEIQgAhDyAAIQIDQCACIAhqMQAAIA9CCIaEIQ8gAkEBayICDQALCyADIA83AgAgAyAAOgAHIAUgAUEBaiIBRw0ACwwDC0EAIARBxAVBhL3AABCCAQALIAZBBGohAkHc8MIAIQAgBCEBA0AgAEGA4AEgAi8BACIDIANBgOABTxs7AQAgAEECaiEAIAJBBGohAiABQQFrIgENAAsMAQtBACEECyAGQaAWaiQAIAQLQwEBfyMAQRBrIgEkACABQQhqIAAQggMgASgCCCABKAIMENYCIQAgAUEQaiQAQf///wcgAEH/AXEiAEEDRiAAQQRGGwtyAQJ/IwBB4ABrIgEkACAAQYDgASAAQYDgAUkiAhshAAJ/AkACQCACRQRAQfjkwgAQ0wFQDQEMAgtB+OTCACAAEM8BRQ0BCyABQQhqIgJB+OTCACAAEN0CIAIQ+QIgASkDSHqnDAELQX8LIAFB4ABqJAALegECfyMAQaABayIDJAAgA0HQAGoiBEH45MIAEOkBIAMgBEE4/AoAACADQQA6AEggAyAD/QADiAH9CwM4IAMgAy8BmgE7AUogAEE/TQRAIAMgAEECIAFBAEcgAkEFSxtBBiACIAJBBk8bEMEBCyADEPQCIANBoAFqJAALowICBn8CfiMAQcABayICJAAgAkEIaiAAEIIDIAJB2ABqIgQgAigCCCACKAIMQQFBA0ECIAEbIAFB////B0YbEOgBIAJBIGogBEE4/AoAACACIAIpA5gBNwMQIAIgAigAnwE2ABcgAikDkAEhCCACLQCjASEDIAIoAqQBIQUgAkGoAWoiBhB0IAJBtAFqIgcQdAJAIAFB////B0cNACADQQFxRQ0AIAIgABCCAyAEIAIoAgAgAigCBEECEOgBIAIpA5ABIQkgBhB0IAcQdCAIIAlSIQMLIAJB2ABqIgAgAkEgakE4/AoAACACIAg3A5ABIAIgBTYCpAEgAiADOgCjASACIAIpAxA3A5gBIAIgAigAFzYAnwEgABD0AhogAkHAAWokAAuiAgICfwV+IwBB4ABrIgAkACAAQdDkwgD9AAMA/QsDCCAAQezkwgAvAQA7AVwgAEHo5MIAKAIANgJYIABB4OTCACkDADcDUCAAQfLkwgAvAQBBAEc6AF8gAEHx5MIALQAAIgFBAEc6AF4gAEHI5MIAKQMAIgNBuOTCACkDACICgzcDOCAAQfDkwgAxAABCEEIoIAEbhjcDSCAAIANBwOTCACkDACIFhCIEIAJCf4UiBoM3AyggACADIAaDIAIgBYOENwMwIAAgAiAEQn+FgzcDICAAQe7kwgAvAQAiAUEIdq1COIYgAUH/AXGthDcDQCAAQdjkwgApAwBB0OTCACkDAIQgAiAEhEJ/hYM3AxhB+OTCACAAQQhqEIoCIABB4ABqJAALtQICCn8DfiMAQZABayIBJAAgAUFAayICEPMCIAFBCGogAkE4/AoAACABLQCLASEEIAEoAoQBIQUgASgCgAEhBiABLQCJASEHIAEtAIgBIQggAS0AigEhCSABQQA2AlAgAUKAgoCAkKDAADcCSCABQckAaiECQbDlwgApAwAhDQNAAkAgACADdkEBcUUNAEH45MIAIAJBAWstAAAgAi0AACIKEOECIgxQDQAgC0IBIAx5Qn+FIAx6IAobIAwgDYMiC3ogC1AbhoQhCwsgAkECaiECIANBAWoiA0EERw0ACyABQUBrIgAgAUEIakE4/AoAACABIAQ6AIsBIAEgCToAigEgASAHOgCJASABIAg6AIgBIAEgBTYChAEgASAGNgKAASABIAs3A3ggABD0AhogAUGQAWokAAs9AgF/AX5B+OTCABDTASEBQczlwgAvAQBB5ABPBEBBAEEgQfjkwgAQhwIbIQALEPgCIABBAEEQIAFQG3JyC/MDAgV/BX4jAEGwAmsiASQAIAFB0ABqIgJB+OTCAEGA4AEgACAAQYDgAU8bEN0CIAFBGGogAkE4/AoAACABQdDkwgD9AAMA/QsDqAEgAUHI5MIAKQMAIgdBuOTCACkDACIGgzcD2AEgASAHQcDkwgApAwAiCYQiCCAGQn+FIgqDNwPIASABIAcgCoMgBiAJg4Q3A9ABIAEgBiAIQn+FgzcDwAEgAUHY5MIAKQMAQdDkwgApAwCEIAYgCIRCf4WDNwO4AUJ/IQYDQAJAIAFBEGpB+OTCACAGeqciABDAASABLQARIQQgAUEIaiABQRhqIAAQwAEgBkIBfSAGgyEGIAEtAAghAgJAAkACQCABLQAQIgNBAkYiBQ0AIAJBAkYNACACIANHDQIgBCABLQAJRg0BDAILIANBAkcNASACQQJHDQELIAZCAFINAgwBCwJAIAUNACAEQQVHDQAgASkD2AEgAUGoAWoiAiADQQN0aikDAIMiB1ANACACIAd6p0ECIAEQwQELIAFB+OTCACAAEMABIAFBqAFqIAAgAS0AACABLQABEMEBIAZCAFINAQsLIAFB0ABqEPMCIAFB4AFqIgAgAUGoAWpBOPwKAAAgASAB/QADiAH9CwOYAiABIAEoApgBNgKoAiAAEPQCGiABQbACaiQAC4QBAgJ+A38jAEHQ4QBrIgQkAEKP26vunOf6w6F/IQFCnsCLiNvsrOIxIQIDQCAEQQhqIgUgA2ogAkIFfkIHiUIJfjcDACABIAKFIgFCEIYgAkIYiYUgAYUhAiABQiWJIQEgA0EIaiIDQcjhAEcNAAsgACAFQcjhAPwKAAAgBEHQ4QBqJAAL0AgCDn8CfiMAQdAAayICJAAgAS0ALCEJIAEpAiQhECABKAIgIQwgASgCHCENIAEoAhghByABKAIUIQQgASkCCCERIAEoAgQhBSABKAIAIQYgACgCACEDIAEtABAhCCACIAAoAgwiDjYCFCACIAAoAggiDzYCECACIAAoAgQiADYCDCABQS1qIQogAUERaiEBIAMtABshCwJAAkACQAJAAkACQAJAAkACQAJAIAgOBQEFAgACBQsgBEECSQ0EIAtBA0YNAgwECyALQQJHDQMgAygCJCAFRgRAIAYgAygCICAFELMBRQ0ECyAFQQZHDQIgBjUAACAGQQRqMwAAQiCGhELSys2rx40dUQ0DDAILIAtBA0cNAgsgAygCMA0BCyADKAI8DQAgAygCQCAMIAMoAgQgDSADKAIAG2tJDQAgCEECaw4CAwIBCyACIAg6ACggAiARNwIgIAIgBTYCHCACIAY2AhggAiAJOgBEIAIgEDcCPCACIAw2AjggAiANNgI0IAIgBzYCMCACIAQ2AiwgAiABLwAAOwApIAIgAS0AAjoAKyACIAovAAA7AEUgAiAKLQACOgBHIAMgAkEYaiACQQxqELUCDAMLIANBADoAGAwBCyADQQE6ABggBEUNACADKAIIDQAgB0UgC0EDR3ENACADIAQ2AgwLAkACQAJAAkACQCAJQQJrQf8BcUEBakEAIAlBAUsbQQFrDgIBAgALIAIgAS8AADsAKSACIAEtAAI6ACsgAiAIOgAoIAIgETcCICACIAU2AhwgAiAGNgIYIAIgCToARCACIBA3AjwgAiAMNgI4IAIgDTYCNCACIAc2AjAgAiAENgIsIAIgCi8AADsARSACIAotAAI6AEcCQCAALQCUBEEBaw4FAAQEBAMECwJAAkACQCAIQQJrDgMAAQIGCyAAQfQAaiIDIAYgBSAGahASIAAoAnwiASAAKAJ0RgRAIAMQEwsgACgCeCABakEAOgAAIAAgAUEBajYCfCAAKAKIASIBIAAoAoABRgRAIABBgAFqEEYLIAAoAoQBIAFBAXRqQYKAAjsBACAAIAFBAWo2AogBDAYLIARBAkkNBCAHRQ0EIAAoApwEDQQgAEEBNgKIAyAAIAAoAogBNgKMAyAHQQFLDQUgACgC8AMiAUUNBCAEIAFrQQFLDQQgACAENgLwAwwFCyACLQApQQFxRQ0DIAAtAKwEQRJrQf8BcUHuAUsNAyACLwEqIQEgAiAHOwFOIAIgBDYBSiACIAE7AUggAkEIaiAAQaABaiACQcgAaiAFELICIAIvAQhBAXFFDQMgAi8BCiEDIAAoAogBIgEgACgCgAFGBEAgAEGAAWoQRgsgACgChAEgAUEBdGogAzsBACAAIAFBAWo2AogBDAQLIAAQoAIgDyAAQRBqIA4oAhARAQALIAAQnAIMAgsgCEECa0H9AXFFDQELIAAgAkEYahCnAgsgAkHQAGokAAsdAQF/IAAgACgCAEEBayIBNgIAIAFFBEAgABBQCwtMAQN/IAAoAgQhAiAAKAIIIgMEQCACIQEDQCABKAIAIAFBBGooAgBBAUEBEEogAUEMaiEBIANBAWsiAw0ACwsgACgCACACQQRBDBBKCz0BA38gACgCBCECIAAoAggiAwRAIAIhAQNAIAEQciABQQxqIQEgA0EBayIDDQALCyAAKAIAIAJBBEEMEEoLQAEDfyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgASgCABB3IAFBBGohASADQQFrIgMNAAsLIAAoAgAgAkEEQQQQSgtMAQN/IAAoAgQhAiAAKAIIIgMEQCACIQEDQCABKAIAIAFBBGooAgBBAUEBEEogAUEsaiEBIANBAWsiAw0ACwsgACgCACACQQRBLBBKCx0AIAAoAgBBgICAgHhHBEAgABBzDwsgACgCBBB3C0YBAX8gACgCACAAQQRqKAIAQQFBARBKIABBDGoQciAAKAIYIgFBgICAgHhHBEAgASAAQRxqKAIAQQFBARBKCyAAQQQQiQMLOgAgACgCWCAAKAJcQQFBARBKIAAoAmQgACgCaEEBQQEQSiAAKAJwIAAoAnRBAkECEEogAEH8AGoQdAsiACAAKAIIIAAoAgxBBEEIEEogACgCbCAAKAJwQQFBARBKC7MCAQN/IAAoAsQFIAAoAsgFQQFBARBKIAAoAtAFIAAoAtQFQQFBARBKIAAoAogFIAAoAowFQQFBARBKIAAoApgFIQEgACgCnAUiAwRAIAEhAgNAIAIoAgAgAkEEaigCAEEBQQEQSiACQSBqIQIgA0EBayIDDQALCyAAKAKUBSABQQRBIBBKIAAoAhwgACgCIEEBQQEQSiAAKAIoIAAoAixBAUEBEEogAEE0ahB1IABB2ABqEHggACgC9AIgACgC+AJBAUEBEEogACgCgAMgACgChANBBEEIEEogACgCjAMiAUGAgICAeEcEQCABIAAoApADQQFBARBKCyAAKAKsAyIBQYCAgIB4RwRAIAEgACgCsANBAUEBEEoLIAAoAuACIAAoAuQCQQhB+AAQSiAAQdADahB5Cw8AIABBhAhPBEAgABA/Cwv7AwEIfyMAQRBrIgYkAAJ/AkAgA0EBcUUEQCACLQAAIgUNAUEADAILIAAgAiADQQF2IAEoAgwRBQAMAQsgASgCDCEKA0AgAkEBaiEEAkACQAJAAkAgBcBBAEgEQCAFQf8BcSIIQYABRg0BIAhBwAFHDQMgBiABNgIEIAYgADYCACAGQqCAgIAGNwIIIAMgB0EDdGoiAigCACAGIAIoAgQRAABFDQJBAQwGCyAAIAQgBUH/AXEiAiAKEQUARQRAIAIgBGohAgwEC0EBDAULIAAgAkEDaiIEIAIvAAEiAiAKEQUARQRAIAIgBGohAgwDC0EBDAQLIAdBAWohByAEIQIMAQtBoICAgAYhCyAFQQFxBEAgAigAASELIAJBBWohBAtBACEIAn8gBUECcUUEQEEAIQkgBAwBCyAELwAAIQkgBEECagshAiAFQQRxBH8gAi8AACEIIAJBAmoFIAILIQQgBUEIcQR/IAQvAAAhByAEQQJqBSAECyECIAVBEHEEQCADIAlBA3RqLwEEIQkLIAYgBUEgcQR/IAMgCEEDdGovAQQFIAgLOwEOIAYgCTsBDCAGIAs2AgggBiABNgIEIAYgADYCAEEBIAMgB0EDdGoiBCgCACAGIAQoAgQRAAANAhogB0EBaiEHCyACLQAAIgUNAAtBAAsgBkEQaiQACw8AQcXqwQBB1wAgABB/AAtOAQF/IwBBIGsiAyQAIAMgATYCDCADIAA2AgggAyADQQhqrUKAgICAIIQ3AxggAyADQQxqrUKAgICAIIQ3AxBBvofAACADQRBqIAIQfwALYQIBfwF+IwBBIGsiAyQAIAMgATYCECADIAA2AgwgA0EBOwEcIAMgAjYCGCADIANBDGo2AhQjAEEQayIAJAAgA0EUaiIBKQIAIQQgACABNgIMIAAgBDcCBCAAQQRqEJgDAAsUACAAKAIABEAgACgCBEEBEIkDCwsXACAAKAIAQQBKBEAgACgCBEEBEIkDCwuRAgEBfyMAQSBrIgQkAAJAAkACQCAAIAJNBEAgASACSw0BIAAgAU0NAiAEIAA2AgggBCABNgIMIAQgBEEMaq1CgICAgCCENwMYIAQgBEEIaq1CgICAgCCENwMQQbGGwAAgBEEQaiADEH8ACyAEIAA2AgggBCACNgIMIAQgBEEMaq1CgICAgCCENwMYIAQgBEEIaq1CgICAgCCENwMQQfGKwAAgBEEQaiADEH8ACyAEIAE2AgggBCACNgIMIAQgBEEMaq1CgICAgCCENwMYDAELIAQgATYCCCAEIAI2AgwgBCAEQQxqrUKAgICAIIQ3AxgLIAQgBEEIaq1CgICAgCCENwMQQaqLwAAgBEEQaiADEH8AC6MCAQV/AkACQAJAIAIgAkEDakF8cSIERwRAIAQgAmshBUEAIQQgAUH/AXEhB0EBIQYDQCACIARqLQAAIAdGDQQgBSAEQQFqIgRHDQALIAUgA0EIayIGSw0CDAELIANBCGshBgsgAUH/AXFBgYKECGwhBANAQYCChAggAiAFaiIHKAIAIARzIghrIAhyQYCChAggB0EEaigCACAEcyIHayAHcnFBgIGChHhxQYCBgoR4Rw0BIAVBCGoiBSAGTQ0ACwsCQCADIAVGDQAgAyAFayEDIAIgBWohAkEAIQQgAUH/AXEhAQNAIAEgAiAEai0AAEcEQCAEQQFqIgQgA0cNAQwCCwsgBCAFaiEEQQEhBgwBC0EAIQYLIAAgBDYCBCAAIAY2AgALrAUCBn8BfgJAIAJFDQAgAkEHayIDQQAgAiADTxshByABQQNqQXxxIAFrIQhBACEDA0ACQAJAAkAgASADai0AACIFwCIGQQBOBEAgCCADa0EDcQ0BIAMgB08NAgNAIAEgA2oiBEEEaigCACAEKAIAckGAgYKEeHENAyADQQhqIgMgB0kNAAsMAgtCgICAgJAgIQkCQAJAAkACQAJAAkACQAJAAkAgBS0AuOxBQQJrDgMAAQIHCyADQQFqIgQgAkkNAkIAIQkMBgsgA0EBaiIEIAJJDQJCACEJDAULIANBAWoiBCACSQ0CQgAhCQwECyABIARqLAAAQb9/Sg0DDAQLIAEgBGosAAAhBAJAAkACQCAFQeABaw4OAAICAgICAgICAgICAgECCyAEQWBxQaB/Rg0DDAQLIARBn39KDQMMAgsgBkEfakH/AXFBDE8EQCAGQX5xQW5HDQMgBEFASA0CDAMLIARBQEgNAQwCCyABIARqLAAAIQQCQAJAAkACQCAFQfABaw4FAQAAAAIACyAGQQ9qQf8BcUECSw0EIARBQEgNAgwECyAEQfAAakH/AXFBMEkNAQwDCyAEQY9/Sg0CCyACIANBAmoiBE0EQEIAIQkMAgsgASAEaiwAAEG/f0oEQEKAgICAkMAAIQkMAgtCACEJIANBA2oiBCACTw0BIAEgBGosAABBQEgNAkKAgICAkOAAIQkMAQtCACEJIANBAmoiBCACTw0AIAEgBGosAABBv39MDQFCgICAgJDAACEJCyAAIAkgA62ENwIEIABBATYCAA8LIARBAWohAwwCCyADQQFqIQMMAQsgAiADTQ0AA0AgASADaiwAAEEASA0BIAIgA0EBaiIDRw0ACwwCCyACIANLDQALCyAAIAI2AgggACABNgIEIABBADYCAAv8AwEHfyABIAAgAEEDakF8cSIGayIEaiIFQQNxIQJBACEBIAAgBkcEQANAIAMgACwAAEG/f0pqIQMgAEEBaiEAIARBAWoiBA0ACwsgAgRAIAYgBUH8////B3FqIQADQCABIAAsAABBv39KaiEBIABBAWohACACQQFrIgINAAsLIAVBAnYhBCABIANqIQUCQANAIAYhAyAERQ0BQcABIAQgBEHAAU8bIgdBA3EhAgJAIAdBAnQiBkHwB3EiAEUEQEEAIQEMAQsgACADaiEIQQAhASADIQADQCABIAAoAgAiAUF/c0EHdiABQQZ2ckGBgoQIcWogAEEEaigCACIBQX9zQQd2IAFBBnZyQYGChAhxaiAAQQhqKAIAIgFBf3NBB3YgAUEGdnJBgYKECHFqIABBDGooAgAiAUF/c0EHdiABQQZ2ckGBgoQIcWohASAAQRBqIgAgCEcNAAsLIAQgB2shBCADIAZqIQYgAUEIdkH/gfwHcSABQf+B/AdxakGBgARsQRB2IAVqIQUgAkUNAAsgAkECdCECIAMgB0H8AXFBAnRqIQBBACEBA0AgASAAKAIAIgFBf3NBB3YgAUEGdnJBgYKECHFqIQEgAEEEaiEAIAJBBGsiAg0ACyABQQh2Qf+B/AdxIAFB/4H8B3FqQYGABGxBEHYgBWohBQsgBQsOACAAIAEgAiADEIcBAAurCAECfyMAQTBrIgQkACAEIAM2AgQgBCACNgIAIAQgATYCCAJAAkACQAJAIAEgAk8EQCABIANJDQQgAiADSw0BIAJFDQMgASACTQ0DIAAgAmosAABBv39KDQMgAiEFAkADQCAAIAVqLAAAQb9/Sg0BIAVBAWsiBQ0AC0EAIQULA0AgACACaiwAAEG/f0oNAyABIAJBAWoiAkcNAAsgASECDAILIAQgBEEIaq1CgICAgCCENwMgIAQgBK1CgICAgCCENwMYQfmJwAAgBEEYakHMoMAAEH8ACyAEIARBBGqtQoCAgIAghDcDICAEIAStQoCAgIAghDcDGEHZhsAAIARBGGpBzKDAABB/AAsgBCAFNgIMIAQgAjYCEAJAIAIgBUkNAAJAIAVFDQAgASAFTQRAIAEgBUYNAQwCCyAAIAVqLAAAQUBIDQELAkAgASACTQRAIAEgAkcNAgwBCyAAIAJqLAAAQb9/TA0BCyACIAVHBEAgBAJ/IAAgBWoiASwAACIAQQBOBEAgAEH/AXEMAQsgAS0AAUE/cSEDIABBH3EhAiACQQZ0IANyIABBX00NABogAS0AAkE/cSADQQZ0ciEDIAMgAkEMdHIgAEFwSQ0AGiACQRJ0QYCA8ABxIAEtAANBP3EgA0EGdHJyCzYCFCAEIARBDGqtQoCAgICwAoQ3AyggBCAEQRRqrUKAgICAwAKENwMgIAQgBK1CgICAgCCENwMYQdaewAAgBEEYakHMoMAAEH8AC0HMoMAAEH0ACyAAIAEgBSACEIYBAAsCQCADRQ0AIAEgA00NACAAIANqLAAAQb9/Sg0AIAMhBQJAA0AgACAFaiwAAEG/f0oNASAFQQFrIgUNAAtBACEFCwJAA0AgACADaiwAAEG/f0oNASABIANBAWoiA0cNAAsgASEDCyAEIAU2AgwgBCADNgIQAkAgAyAFSQ0AAkAgBUUNACABIAVNBEAgASAFRg0BDAILIAAgBWosAABBQEgNAQsCQCABIANNBEAgASADRw0CDAELIAAgA2osAABBv39MDQELIAMgBUcEQCAEAn8gACAFaiIBLAAAIgBBAE4EQCAAQf8BcQwBCyABLQABQT9xIQMgAEEfcSECIAJBBnQgA3IgAEFfTQ0AGiABLQACQT9xIANBBnRyIQMgAyACQQx0ciAAQXBJDQAaIAJBEnRBgIDwAHEgAS0AA0E/cSADQQZ0cnILNgIUIAQgBEEMaq1CgICAgLAChDcDKCAEIARBFGqtQoCAgIDAAoQ3AyAgBCAEQQRqrUKAgICAIIQ3AxhBqJ/AACAEQRhqQcygwAAQfwALQcygwAAQfQALIAAgASAFIAMQhgEACwsgBCAEQQhqrUKAgICAIIQ3AyAgBCAEQQRqrUKAgICAIIQ3AxhBtorAACAEQRhqQcygwAAQfwALxQIBBX9BEEEAIABBq50ETxsiAiACQQhyIgEgAEELdCICIAFBAnQoAoz6QUELdEkbIgEgAUEEciIBIAFBAnQoAoz6QUELdCACSxsiASABQQJyIgEgAUECdCgCjPpBQQt0IAJLGyIBIAFBAWoiASABQQJ0KAKM+kFBC3QgAksbIgEgAUEBaiIBIAFBAnQoAoz6QUELdCACSxsiAUECdCgCjPpBQQt0IgQgAkYgAiAES2ogAWoiBEECdCICQYz6wQBqIQUgAigCjPpBQRV2IQJB/wUhAQJAIARBH00EQCAFKAIEQRV2IQEgBEUNAQsgBUEEaygCAEH///8AcSEDCwJAIAEgAkF/c2pFDQAgACADayEDIAFBAWshAUEAIQADQCAAIAJBteTBAGotAABqIgAgA0sNASABIAJBAWoiAkcNAAsLIAJBAXELmgMCBn8BfiMAQRBrIgQkAAJAQQFBxwIQiAMiAgRAIAJBwOHAAEHHAvwKAABBB0EAIAAbIQYDQCACQQggASAGc2tBHmxBAXJB/wFxaiABQTFqOgAAQQcgAWsgASAAGyIFQQNsQf8BcUGxAmohAyAFQf8BcUEITw0CIAIgA2ogAUHhAGo6AAAgAUH/AXEgAUEBaiEBQQdJDQALQYDlwgApAwBB+OTCACkDAIQiB0IAUgRAA0AgBEH45MIAIAd6pyIBEMABIAdCAX0gB4MhB0EuIQMgBC0AACIFQQJHBEAgBC0AAS0A9ORAIAVBBXRyIQMLIAIgAUEHcSIFQQdzIAUgABtBA2xqQQggAUEDdiAGc2tBHmxB/gFxaiADOgAFIAdCAFINAAsLQccCIQEgBEEEaiACQccCEIQBIAQoAgRBAUYEQEHHAiACQQFBARBKQQEhAkEAIQELAkAgAUGEIEsNACABRQ0AQdzwwgAgAiAB/AoAAAsgASACQQFBARBKIARBEGokACABDwtBARBYAAsgA0HHAkGI5MAAEH4AC+4DAQt/IwBB8AtrIgEkAAJAAkACQCAAEJgCIgVFBEAgAEUEQEEIIQUMAwsgAUEANgKUCyABQQxqIgJB+OTCAEEAENEBIAFBmAtqIAEoApQLIgNBAEEIQRAQTyABKAKcCyEHIAEoApgLQQFGDQEgASgCoAshBSADBEAgAEEBayEGIAUhACADIQQDQCABQZgLaiIJQfjkwgAgAi8BACIIEN0CIABBCGogCSAGEJQCNwMAIAAgCDsBACACQQJqIQIgAEEQaiEAIARBAWsiBA0ACwsgB0GAgICAeEcNAgsgBRD/AiEEDAILIAEoAqALIQogBxBYAAsgAUEMaiADQQBBCEEQEE8gASgCECEIAkACQCABKAIMQQFHBEAgASgCFCEGIANFDQEgA0EEdCAFIQAgBiECA0AgAiAALwEAOwEAIAJBCGogAEEIaikDALo5AwAgAEEQaiEAIAJBEGohAiADQQFrIgMNAAsgBmohCRCoASEEQQAhAiAGIQADQBCoASIDQQAgAC8BALgQPBCpASADQQEgAEEIaisDABA8EKkBIAQgAiADEKkBIAJBAWohAiAAQRBqIgAgCUcNAAsMAgsgASgCFCELIAgQWAALEKgBIQQLIAggBkEIQRAQSiAHIAVBCEEQEEoLIAFB8AtqJAAgBAsRAQFvIAAQigEiACUBIAAQPwsWAEGA4AEgACAAQYDgAU8bEMoBEIEDCzYBA38jAEEQayIAJAAgAEEIakH45MIAENoCIAAtAAkgAC0ACCECIABBEGokAEE/cUHAACACGwugBAEGfyMAQRBrIgYkAEECIQUgA0EBTQRAIAMtAPi8QCEFCwJ/AkACfwJAAkACQEH45MIAEMsBRQRAQfjkwgAQ0wFCAFINAUECIQQMAwsQiQJFDQFBAyEEDAILQc7lwgAtAABBf3NBAXEhBEEAIQNBAAwCC0EEIQQgAEEESw0AQczlwgAvAQAiA0GVAUsEQEEFIQQMAQsCQCACRQ0AEIsCRQ0AQQAhA0EBDAILAkAgAUUNACAAQQJLBEBBBiEEDAILIANB5ABJDQBB+OTCABCHAg0AQQchBAwBCyAFQf8BcUECRg0CIAZBBGogBUF/c0EBcSIEQcCaDBCMAiAGKAIEIgBBgICAgHhGIQFBACEDIABBAE4EQCAAIAYoAghBAkECEEoLQQNBAiABGwwBCyAEQQFrIQNBAAshACADQQJ0IgFByILCAGohCCABQayCwgBqIQlBACEBQbB/IQMDQCADQcTTwABqKAIAIQdBDSEFQdDSwAAhAgJAAkACQAJAIABBAWsOAwMAAQILQQchBUHd0sAAIQIMAgtBDCEFQeTSwAAhAgwBCyAIKAIAIQUgCSgCACECCwJAIAUgB0YEQCADQcDTwABqKAIAIAIgBxCzAUUNAQsgAUEBaiEBIANBCGoiA0UNAgwBCwtBAiEDIAFBAnQCQAJAAkAgAA4DAAIBAgsgBEEBSw0BCyAEQQFxIQMLIANqDAELQX8LIAZBEGokAAvQBAEHfyMAQbACayICJAAgAiAAEIIDIAIoAgQhACACKAIAIQQgAkHIAWoiA0EAQcQA/AsAIAJCBDcDqAIgAkIANwOgAiACQoCAgIDAADcDmAIgAkEAOwGSAiACQQA6AJACIAJBATYCjAIgAkEANgIUIAJCgICAgMAANwIMIAIgAkEMaiIFNgIYIAMgBCAAQQFBgIQMIAFBA3RB+P//B3F2IAFBA08bIAJBGGoiAUEOEOUBIAEgA0EAENgCIAJBpAJqIAJBmAJqIAIoAhghAwJAIAItAG8iB0ECRgRAIAUQdkGAgICAeCEBDAELIAJB9ABqIAJBGGpBBHJB0wD8CgAAQYCAgIB4IQEgAigCECEEIAIoAgwiBUGAgICAeEYEQCAEIQMMAQsgAigCFCEAIAJBGGogAkH0AGpB0wD8CgAAIAUhAQsQdBB0AkAgAUGAgICAeEYEQCADEP8CIQYMAQsgAiADNgLIASACQcgBakEEciACQRhqQdMA/AoAACACIAA2AqgCIAIgATYCoAIgAiAHOgCfAiACIAQ2AqQCIAJBgYKACDYCDBCoASEGIAAEQCAEIABBDGxqIQdBACEDA0AgBCgCBCEBIAQoAggQqAEhACACQQA2AnwgAiAANgJ4QQxsIQAgAiACQQxqNgJ0A0AgAARAIAJB9ABqIAFBBGooAgAgAUEIaigCABArIABBDGshACABQQxqIQEMAQsLIAYgAyACKAJ4EKkBIANBAWohAyAEQQxqIgQgB0cNAAsLIAJBoAJqEHMLIAJBsAJqJAAgBgsTAQFvIAAgARCPASIAJQEgABA/CyABAW9BgOABIAAgAEGA4AFPGxDYARD/AiIAJQEgABA/C2UBAX8jAEHgAGsiAyQAIAMgABCCAyADQQhqIgAgAygCACADKAIEQQFBgIQMIAFBA3RB+P//B3F2IAFBA08bIAJBAEcQ5AEgABD8AiADLQBfQQJGBEAgAygCCBB3CyADQeAAaiQACxUBAW8gACABIAIQkgEiACUBIAAQPwvDAQECfyMAQUBqIgMkACADIAFBP3EiAToADyADIABBP3EiADoADiADQRBqIgQgACABQQYgAiACQQZPGxD4ASADQQhqQfjkwgAgBEEAEPkBIAMvAQhBAXEEf0GACAUgA0EJNgI8IANBCTYCNCADIANBD2o2AjggAyADQQ5qNgIwIANBJGpBpobAACADQTBqEFYgAygCKCIAIAMoAixB+OTCACADQRBqENYBENoBIAMoAiQgAEEBQQEQShD/AgsgA0FAayQACxUBAW8gACABIAIQlAEiACUBIAAQPwtPAgF/AW8jAEEQayICJAAgAkEIaiAAEIIDIAIoAgggAigCDCABQRJNBH8gAUEUbC0AkK5BBUEACxCBAhD/AiEAIAJBEGokACAAJQEgABA/C3sBA38jAEHQAWsiASQAIAFBgAFqIgJB+OTCABDpASABQQRqIgMgAkEBQQIgAEEBRhtBACAAGxDqAUEBIAMgASgCfCIAQfgASyICGyEDAkBBACAAIAIbIgBBhCBLDQAgAEUNAEHc8MIAIAMgAPwKAAALIAFB0AFqJAAgAAtPAQF/IABBgOABIABBgOABSSIAGyECAkACQCAARQRAQX8hACABRQ0CQfjkwgAQ0wFQDQEMAgtBfyEAQfjkwgAgAhDPAUUNAQsgAiEACyAAC1cBAn8jAEEgayIDJAAgA0EQaiIEIABBP3EgAUE/cUEGIAIgAkEGTxsQ+AEgA0EIakH45MIAIARBABD5ASADLwEIIQAgAy8BCiADQSBqJABBfyAAQQFxGwvlBwILfwJ+IwBB0ABrIgMkACADQThqIAAQggMgAygCPCEEIAJBEk0EQCACQRRsLQCQrkEhBQsgAygCOCEGAkACQAJAIARBAWtBBksNACAFQRJrQf8BcUHvAU8NACADQgA3A0AgBARAIANBQGsgBiAE/AoAAAsgAzUBQiEOIAMzAUYhDyADLQBBIQgCQCADLQBAIgJB4QBrIglB/wFxQQhJBEBBACEADAELQQEhAAJAAkACQAJAAkACQCACQcsAaw4IBQEBBgEBBAMACyACQcIARg0BCyADQTBqQfjkwgBBARDNASAEQQNHDQUgAy8BMEEBcUUNBSADLwFAQc/aAHMgAy0AQkHPAHNyDQVB+OTCACADLwEyIgAQzwFFDQUMBgtBAiEADAMLQQMhAAwCC0EEIQAMAQtBBSEACyACrSAIrUL/AYNCCIaEIA9CMIYgDkIQhoSEIg4gBCAOIARBA3RBOGqtiEL/AYNCK1FrIgdBOGythiIOQjiIp0ExayILIA5CMIinIgxB4QBrIg1yQf8BcUEHSw0AIAcgB0EDSyAOQoCAgICA4D+DQoCAgICAgB5RcSIHayEKAkAgCUH/AXFBB00EQCAHIAIgDEH/AXFGRg0CIAogB0ECckcNAkKBgoSIkKDAgAEgCa2GIQ4MAQtCfyEOAkAgCkEDaw4CAQACCwJAIAhB4QBrIgJB/wFxQQhPBEAgCEExayICQf8BcUEISQ0BQgAhDgwCC0KBgoSIkKDAgAEgAq2GIQ4MAQtC/wEgAkEDdK1C+AGDhiEOC0H45MIAIAAgDiALQQN0QThxIA1yIgAQ0AEiDntCAVINACAOeiEOAkAgCUH/AXFBB00EQEIBIACthiIPQv8BQoCAgICAgICAf0HO5cIALQAAG4NCAFINAkG45cIAKQMAIA+DQgBSDQELIA6nIABB/wFxQQZ0ciEADAILIA6nIABB/wBxQQZ0ckGAwAFyIQAMAQsgA0EoakH45MIAIAYgBCAFIAFBAEcQ+wEgAy8BKEEBcQRAIAMvASohAAwBC0F/IQAgBEGAIEsNASADQUBrIAYgBBDwAiADQSBqQc7lwgAtAAAgAygCRCIEIAMoAkgQggIgAygCICICBH8gA0EYakH45MIAIAIgAygCJCIGIAUgAUEARxD7AUEBIQACfyADLwEYQQFxBEAgAy8BGgwBCyADQRBqIAIgBhCDAiADQQhqQfjkwgAgAygCECADKAIUIAUgAUEARxD7ASADLwEIIQAgAy8BCgtBfyAAQQFxGwVBfwshACADKAJAIARBAUEBEEoMAQsgAEH//wNxIQALIANB0ABqJAAgAAtuAQJ/IwBB4ABrIgIkACAAQYDgASAAQYDgAUkiARshAAJ/AkACQCABRQRAQfjkwgAQ0wFQDQEMAgtB+OTCACAAEM8BRQ0BCyACQQhqIgFB+OTCACAAEN0CIAEQ0wFCAFIMAQtBfwsgAkHgAGokAAsKAEHM5cIALwEACw8AQfjkwgAgAEEARxCIAgu4CwIQfwJ+IwBBIGsiByQAAkACQEGYssMAKAIAIglBAWoiAQRAAkBBkLLDACgCACIEIARBAWoiAEEDdiICQQdsIARBCEkbIgpBAXYgAUkEQAJ/IApBAWoiACABIAAgAUsbIgFBD08EQCABQf////8BSw0GQX8gAUEDdEEHbkEBa2d2QQFqDAELQQQgAUEIcUEIaiABQQRJGwsiAa1CDH4iEEIgiKcNBCAQpyICQXhLDQQgAUEIaiIAIAJBB2pBeHEiA2oiAiAASQ0EIAJB+P///wdLDQRBCCACEIgDIgJFDQMgAiADaiEEIAAEQCAEQf8BIAD8CwALIAdBADYCHCAHIAFBAWsiBjYCFCAHIAQ2AhAgB0EINgIMIAcgBiABQQN2QQdsIAFBCUkbIgo2AhggCQRAQYyywwAoAgAiAikDAEJ/hUKAgYKEiJCgwIB/gyEQQQAhASAJIQAgAiEIA0AgEFAEQANAIAFBCGohASAIQQhqIggpAwBCgIGChIiQoMCAf4MiEEKAgYKEiJCgwIB/UQ0ACyAQQoCBgoSIkKDAgH+FIRALIAQgBiACIBB6p0EDdiABaiILQXRsaiIDQQxrKAIAIgUgA0EIaygCACAFGyIMcSIDaikAAEKAgYKEiJCgwIB/gyIRUARAQQghBQNAIAMgBWohAyAFQQhqIQUgBCADIAZxIgNqKQAAQoCBgoSIkKDAgH+DIhFQDQALCyAQQgF9IBCDIRAgBCAReqdBA3YgA2ogBnEiA2osAABBAE4EQCAEKQMAQoCBgoSIkKDAgH+DeqdBA3YhAwsgAyAEaiAMQRl2IgU6AAAgBCADQQhrIAZxakEIaiAFOgAAIAQgA0F0bGpBDGsiAyACIAtBdGxqQQxrIgUoAAg2AAggAyAFKQAANwAAIABBAWsiAA0ACwsgB0EQaiEAIAcgCTYCHCAHIAogCWs2AhhBACEBA0AgAUGMssMAaiICKAIAIQMgAiAAIAFqIgIoAgA2AgAgAiADNgIAIAFBBGoiAUEQRw0ACyAHKAIUIgFFDQEgASABQQxsQRNqQXhxIgBqQXdGDQEgBygCECAAa0EIEIkDDAELIAAEQCACIABBB3FBAEdqIQNBjLLDACgCACICIQEDQCABIAEpAwAiEEJ/hUIHiEKBgoSIkKDAgAGDIBBC//79+/fv37//AIR8NwMAIAFBCGohASADQQFrIgMNAAsCQCAAQQhPBEAgACACaiACKQAANwAADAELIABFDQAgAkEIaiACIAD8CgAACyACIQFBACEDA0AgAyIIQQFqIQMCQCACIAhqIgstAABBgAFHDQAgAiADQXRsaiEMIAIgCEF0bGoiAEEIayEOIABBDGshDwJAA0AgDygCACIAIA4oAgAgABsiDSAEcSIGIQAgAiAGaikAAEKAgYKEiJCgwIB/gyIQUARAQQghBQNAIAAgBWohACAFQQhqIQUgAiAAIARxIgBqKQAAQoCBgoSIkKDAgH+DIhBQDQALCyACIBB6p0EDdiAAaiAEcSIAaiwAAEEATgRAIAIpAwBCgIGChIiQoMCAf4N6p0EDdiEACyAAIAZrIAggBmtzIARxQQhPBEAgACACaiIFLQAAIAUgDUEZdiIFOgAAIAIgAEEIayAEcWpBCGogBToAACACIABBdGxqIQVB/wFGDQJBdCEAA0AgACABaiIGKAAAIQ0gBiAAIAVqIgYoAAA2AAAgBiANNgAAIABBBGoiAA0ACwwBCwsgCyANQRl2IgA6AAAgAiAIQQhrIARxakEIaiAAOgAADAELIAtB/wE6AAAgAiAIQQhrIARxakEIakH/AToAACAFQQxrIgAgDCgACDYACCAAIAwpAAA3AAALIAFBDGshASAEIAhHDQALC0GUssMAIAogCWs2AgALIAdBIGokAA8LDAELQbCywwBBAToAAAALQdz7wQBBOUH4+8EAEH8AC84NAxV/CH4BbyMAQbADayICJAAgAkEYaiAAEIIDIAJBIGoiACACKAIYIAIoAhxBAUGAhAwgAUEDdEH4//8HcXYgAUEDTxsQ6AEgAkGIAWogAEEAENgCAn8CQAJAIAItAN8BQQJGBEAgAigCiAEQdwwBCyACQYgCaiACQYgBakHYAPwKAAAgAi0A3wJBAkcNAQsgAkEANgKIAUEADAELIAJB4AJqIgAgAkGIAmoiARDpASACQYwBaiIDIABBABDqASACQQE2AogBIAFBASADIAIoAoQCIgBB+ABLIgEbQQAgACABGxCEAUEBIAIoAowCIAIoAogCIgAbIQdBACACKAKQAiAAGyEKQQELIQsgAi0AaiERQQQhBAJ/AkACQAJAAkACQCACKQNYIhdQDQBBBCEOQQRBIBCIAyIERQ0BIARBAjYCBEEBIQUgBCAXeqdBAXRBhOXAAGo2AgAgAkEBNgKQAiACIAQ2AowCIAJBBDYCiAIgF0IBfSAXgyIXUA0AQQwhAQNAIAIoAogCIAVGBEAgAkGIAmogBUEBQQRBCBBNIAIoAowCIQQLIAEgBGoiAEECNgIAIABBBGsgF3qnQQF0QYTlwABqNgIAIAIgBUEBaiIFNgKQAiABQQhqIQEgF0IBfSAXgyIXQgBSDQALIAIoAowCIQQgAigCiAIhDgsgAigCYCESIAIoAmQhEyACLQBrIRQgAigCdCEBIAItAGghFSACLQBpIRYgAkGIAmogAigCeCIIQQBBBEHQABBPIAIoAowCIQ8gAigCiAJBAUYNASACKAKQAiEMIAgEQCAMIQAgCCEDA0AgAkGIAmoiCSABKAIAECogACAJQdAA/AoAACABQQRqIQEgAEHQAGohACADQQFrIgMNAAsLIAIoAoABIQEgAkGIAmogAigChAEiCUEAQQRB0AAQTyACKAKMAiEQIAIoAogCQQFGDQIgAigCkAIhDSAJBEAgDSEAIAkhAwNAIAJBiAJqIgYgASgCABAqIAAgBkHQAPwKAAAgAUEEaiEBIABB0ABqIQAgA0EBayIDDQALCyACKQNQIRogAikDSCEYIAIpA0AhGSACKQM4IRwgAikDKCEbIAIpAyAhFyACQYGCgAg2AuACEKoBIgZB3rzAAEEFIAsQLyAHRQRAIBcgG4QhF0EBIQcQqgEhAwwECyACQeACaiAGQeO8wABBAyAHIAoQLiAXIBuEIRcgAi0A4QIhBxCqASEDIAcNAxAGIR8QPiIAIB8mASAADAQLQQQQWAALIAIoApACGiAPEFgACyACKAKQAhogEBBYAAsQqgELIQoCQAJAIBdCAFIEQCAYIBmFIR0gGCAZgyIZIBqEIR4gHCAYIBmFhCAahCEaA0AgF3oiGKdBAXRBhOXAAGpBAhA9IQAQqgEiAUG10MAAQQVB7KDAAEHtoMAAIBsgGIhCAYNQG0EBECwgAUG60MAAQQRBBUEGIB4gGIhCAoZCBIMgHSAYiEIBhkICg4QiGSAaIBiIQgGDhCIYpyAYQgZaGyAZQgZRG0EDdCgCzM9AQQEQLAJAAkACQCAHBEAgACUBEAwNAkEBQTMQiAMiCA0BQQEQWAALIAolASAAJQEgASUBEAchHxA+IgsgHyYBIAsQeyABEHsgABB7DAILIAhByeLBAEEz/AoAACAIQTMQCyEfED4iCSAfJgEgCSEFQTMgCEEBQQEQSiAAEHsgARB7IAoQeyADEHsMBAsgCiAAIAEQkAMLIBdCAX0gF4MiF0IAUg0ACwsgFkEBdEH+AHFBhOXAAGpBACAVGyEHIANBvtDAAEEGEJEDIAoQkAMgA0HhzcAAQQRB7aDAAEHsoMAAIBFBAXEbQQEQLBCoASEAIAJBADYCkAIgAiAANgKMAiAFQQN0IQAgAiACQeACajYCiAIgBCEBA0AgAARAIAJBiAJqIAEoAgAgAUEEaigCABArIABBCGshACABQQhqIQEMAQsLIAIoAowCIQAgA0HlzcAAQQgQkQMgABCQAyACQeACaiIAIANB7c3AAEEJIAdBAhAuIANB9s3AAEENIBIQLSADQYPOwABBDiATEC0gA0HE0MAAQQggFBAvIAZB5rzAAEEFEJEDIAMQkAMgAkEQaiAAIAZB67zAAEEGIAwgCBAwIAIoAhBBAUYEQCACKAIUIQUMAQsgAkEIaiACQeACaiAGQfG8wABBByANIAkQMCACKAIIQQFHDQEgAigCDCEFCyAGEHsgBRB7QYAIIQYLIA4gBEEEQQgQSiAPIAxBBEHQABBKIBAgDUEEQdAAEEogAkHwAGoQdCACQfwAahB0IAJBsANqJAAgBgsTAQFvIAAgARCfASIAJQEgABA/Cw0AQfjkwgAQ0wFCAFILCgBB+OTCABCHAgsFABCLAgsFABCJAgsdAEH45MIAIABBP3EgAUE/cUEGdHJBgIABchDPAQsEAEEBCxwBAX9B+OTCABDTAVAEf0H45MIAEMsBBUEBC0ULFAIBbwF/EAMhABA+IgEgACYBIAELFAEBbyAAJQEgASACJQEgAhA/EAULFAIBbwF/EAghABA+IgEgACYBIAELjQEBAX8CQAJAAkACQAJAAkAgAC0AFEEBaw4DAQIBAAsgAEEIaigCAEH/////B08NAyAAKAIMDQILDwsgAEEDOgAUDwsgACAAKAIAQQFqIgE2AgAgAUUNASAAQQE6ABQACyMAQRBrIgAkACAAIABBD2qtQoCAgIDgAoQ3AwBBq4/AACAAQdz8wQAQfwALAAswAQF/IAFBCGsiAiACKAIAQQFqIgI2AgAgAkUEQAALIAAgATYCBCAAQbz8wQA2AgALCQAgAEEIaxBxCxAAIABBCGsiABCrASAAEHELCgAgAEEIaxCrAQsZAEHQ5cIAQfjkwgBBABDRAUHY8MIAKAIAC7ACAgd+AX9B+OTCAEHQ5MIAKQMAIgM3AwBBgOXCAEHY5MIAKQMAIgQ3AwBBzOXCAEHs5MIALwEAOwEAQcjlwgBB6OTCACgCADYCAEHA5cIAQeDkwgApAwA3AwBBz+XCAEHy5MIALwEAQQBHOgAAQc7lwgBB8eTCAC0AACIHQQBHOgAAQajlwgBByOTCACkDACIBQbjkwgApAwAiAIM3AwBBuOXCAEHw5MIAMQAAQhBCKCAHG4Y3AwBBmOXCACABQcDkwgApAwAiBYQiAiAAQn+FIgaDNwMAQaDlwgAgASAGgyAAIAWDhDcDAEGQ5cIAIAAgAkJ/hYM3AwBBsOXCAEHu5MIALwEAIgdBCHatQjiGIAdB/wFxrYQ3AwBBiOXCACADIASEIAAgAoRCf4WDNwMAC5cCAgR/An4jAEEQayICJAAgAEGA4AEgAEGA4AFJIgAbIQMCQAJAIABFBEBBfyEAIAFFDQJB+OTCABDTAVANAQwCC0F/IQBB+OTCACADEM8BRQ0BC0EAIQBBsOXCACkDACEGQczlwgAvAQAhBUG45cIAKQMAIQdB+OTCACADENwCIAIgBkIwiKdBgP4DcSAGp0H/AXFyOwEGQf8BcSEBIAJBDGohBANAIAQgAkEGaiAAai0AADYCACACQQhqIQQgAEEBaiIAQQJHDQALQfTkwgAgAigCCEEQdCAFcjYCAEEHIAEgAUEGRhtBD3QgB0IQiCAHQiiIhKdBgAJyaEESdHIgAigCDEEWdHIgA3IhAAsgAkEQaiQAIAALQwEDfwJAIAJFDQADQCAALQAAIgQgAS0AACIFRgRAIABBAWohACABQQFqIQEgAkEBayICDQEMAgsLIAQgBWshAwsgAwv5AgIGfwN+IwBBEGsiAyQAQYDgASAAIABBgOABTxsiAEEGdiIBQQdxIQQgAEE4cSECQc7lwgAtAAAhBSAAENIBQf8BcSIGQQZHBEAgAiAEciABQT9xIABBgOABcUGAwAFGG61CKIYhBwsCfwJAAkACQCAAQYDgA3FBDHZBBWsOAwEAAgALIAFBP3EhASAHQoCAgIAQQgAgBkEGRxuEIQhCASEHIABBP3EMAgtBBkECIAQgAEEHcUsiBBsgAnIhAUEFQQMgBBsgAnKtQjiGQoCAgICAgMAAhCEIQgEhByAAQT9xDAELQajlwgApAwAgBUEDdCkD+ORCgyIJQgBSrSEHIAl6pyIBCyEAIAMgAK1CCIYgCIQgAa1CGIYgB0IQhoQgB4SENwMAIAMhAEEAIQEDQCADQQxqIgIgAWogAEEBai0AAEE/cUHAACAALQAAGzoAACAAQQJqIQAgAUEBaiIBQQRHDQALQdzwwgAgAigAADYAACADQRBqJAALBwBB0OXCAAtMAgF/AW8CfyAAEJgCIQICQAJ+IAFFBEAgAg0CQfjkwgAgABCXAgwBCyACDQFB+OTCACAAEJQCC7oQPAwBCyACEP8CCyIAJQEgABA/C6UCAQN/IwBBgAZrIgIkACACIAE2AgQCQCAAQeiQwwAoAgBPDQBB5JDDACgCACAAQQJ0aiIBKAIAIQAgAUEANgIAIABFDQAgAkEIaiAAQeAF/AoAACACIAJBBGo2AuwFIAIoAtQFIQEgAkGQBWoiAwJ/IAItAOQFBEAgAQRAQQMhAUH84sEADAILQQAhAQsgAigC0AULIgQgASAEahASIANBARBUIAIoApgFIgEgAigClAVqQQo6AAAgAkEBOgDIBSACIAFBAWo2ApgFIAJBADYCwAUgAkHo08AANgL8BSACIAJB0ABqNgL0BSACIAJB7AVqNgL4BSACIAJBCGoiATYC8AUgAkGABWogAkHwBWoQxgIgARB6IABBCBCJAwsgAkGABmokAAsqAQF/IwNBAWsiAiQDIAIgASYBIAAgAhC3ASAC0G9BAfwRASACQQFqJAMLvQsBGH8jAEEwayIFJAAgBSAENgIIAkAgAEHokMMAKAIATw0AQeSQwwAoAgAgAEECdGooAgAiBkUNACAFIAVBCGo2AgwgA0UEQCACRQ0BIAZByABqIRkgBkGIBWohGiAGQdAFaiETIAZBxAVqIRQgBkH4BGohGyAGQdQFaiENIAIhDiABIRADQCAQIgBBgIAEIA4gDkGAgARPGyIVaiEQAkAgBi0A3AVBAUYEQCAVIQcMAQsgFCAAIBAQEgJAIAYtANwFIgAEQCAGKALMBSEHIAYoAsgFIQsMAQsgBigCzAUiB0ECSQRAQQEhAEEAIQcMAgsgBigCyAUiCy0AASEDAkACQAJAIAstAAAiBARAIARB/wFGBEBBAUECIANBAmpB/QFxGyEADAQLIAMNAUECIQAMAwsgAw0BQQEhAAwCC0EBIQAgBEH+AUcNASADQf8BRw0BC0EDIQALIAYgADoA3AULIAZCATcDyAUgBigCxAUhFiAGQQA2AsQFAkACQAJAAkAgAEECaw4DAQECAAsgBigC0AUgDSgCAEEBQQEQSiAGIAc2AtgFIA0gCzYCACAGIBY2AtAFIAshAAwDCyAFQSBqIAdBAXYiCEEAQQJBAhBPIAUoAiQhFyAFKAIgQQFHBEAgBSgCKCEMIAdBAk8EQEEPQRAgAEECRhshCSALIQAgDCEEIAghAwNAIAQgAC8AACAJEQYAOwEAIABBAmohACAEQQJqIQQgA0EBayIDDQALIAggDCAIQQF0akECay8BAEGA+ANxQYCwA0ZrIQgLIAcgCEEBdCIATwRAIBQgACALaiAHIAtqEBJBACEJIAVBADYCKCAFQoCAgIAQNwIgIAVBIGogCEEBcSAIQQF2ahBUIAAgDGohGCAMIQcDQAJAAkACQAJAIAlBAXEEQCARIQQMAQsgByAYRg0BIAcvAQAhBCAHQQJqIQcLAn8CQCAEQYDwA3FBgLADRgRAQf3/AyEAQQAhAwJAIARB//8DcUH/twNLDQAgByAYRg0AIAdBAmohCSAHLwEAIghBgEBrQf//A3FBgPgDSQRAIAkhByAIIRFBASEDDAELIAhB/wdxIARB/wdxQQp0ckGAgARqIQAgCSEHCyAFKAIoIQgMAQsgBSgCKCEIIARB//8DcSIAQYABSQRAQQAhCUEBIQ9BAQwCC0ECIQ9BACEJQQAiAyAEQf//A3FBgBBJDQEaCyADIQlBA0EEIABBgIAESRshD0EACyAFQSBqIA8QVCAFKAIkIAUoAihqIQoNASAAQT9xQYB/ciESIABBBnYhAyAAQYAQSQRAIAogEjoAASAKIANBwAFyOgAADAMLIABBDHYhBCADQT9xQYB/ciEDIABB//8DTQRAIAogEjoAAiAKIAM6AAEgCiAEQeABcjoAAAwDCyAKIBI6AAMgCiADOgACIAogBEE/cUGAf3I6AAEgCiAAQRJ2QXByOgAADAILIAUgBSgCKDYCGCAFIAUpAiA3AxAgFyAMQQJBAhBKDAYLIAogADoAAAsgBSAIIA9qNgIoDAALAAsgACAHIAdBsLjAABCCAQALIAUoAighHCAXEFgACyAFQRBqIAsgBxCaAgsgBigC0AUgDSgCAEEBQQEQSiATIAUoAhg2AgggEyAFKQMQNwIAIA0oAgAhACAGKALYBSEHIBYgC0EBQQEQSgsgGiAAIAAgB2oQEiAFQczTwAA2AiwgBSAZNgIkIAUgBjYCICAFIAVBDGo2AiggGyAFQSBqEMYCIA4gFWsiDg0ACwwBCyACRQ0AIAZByABqIQkgBkGIBWohESAGQfgEaiEHIAIhACABIQQDQCARIAQgBEGAgAQgACAAQYCABE8bIgNqIgQQEiAFQczTwAA2AiwgBSAJNgIkIAUgBjYCICAFIAVBDGo2AiggByAFQSBqEMYCIAAgA2siAA0ACwsgAgRAIAFBARCJAwsgBUEwaiQACzABAX8jA0EBayIFJAMgBSAEJgEgACABIAIgAyAFELkBIAXQb0EB/BEBIAVBAWokAwubCwEKfyMAQeAHayIFJAAgAkEETQRAIAItAODTQCEKC0GAgAQhDEGACCENAkACQAJAIARFBEBBgICACCELDAELQYCAgAggAygCACICIAJBAEgbIQsgBEEBRw0BC0GACCEODAELQYAIIAMoAgQiAiACQQBIGyEOIARBA0kNAEGACCADKAIIIgIgAkEASBshDSAEQQNGDQBBgIAEIAMoAgwiAiACQQBIGyEMC0HkkMMAKAIAIQYCQAJAAn8CQEHokMMAKAIAIgcEQCAHQQJ0IQkgBiECA0AgAigCAEUNAiAIQQFqIQggAkEEaiECIAlBBGsiCQ0ACwtB4JDDACgCACIIIAdGBH8jAEEQayICJAAgAkEIakHgkMMAIAhBAUEEQQQQTCACKAIIIghBgYCAgHhHBEAgAigCDBogCBBYAAsgAkEQaiQAQeSQwwAoAgAFIAYLIAdBAnQiAmpBADYCAEHokMMAIAdBAWoiBjYCAEF/IQggBkUNAiAHIQhB5JDDACgCACACagwBCyAGIAhBAnRqCyECQQAhByAFQQA2AqwDIAX9DAAAAAAAAAAAAAAAAAAAAAD9CwKcAyAFQQ1qQeClwABB2AD8CgAAIAVBADoAwAcgBf0MAAAAAAAAAAAAAAAAAAAAAP0LA7AHIAVBADoA3AcgBUKAiICAgIDAADcDuAMgBUKAgICIgIABNwOwAyAFQcADaiIGQeClwABB2AD8CgAAIAVBADYCtAYgBUGAgICAeDYClAYgBUGAgICAeDYC9AUgBUIENwLsBSAFQgA3AuQFIAVCgICAgBA3AtwFIAVBADsByAQgBUIENwPABCAFQgA3A7gEIAVCgICAgCA3A7AEIAVCATcDqAQgBUIANwOgBCAFQoCAgIAQNwOYBCAFQQc6AOoEIAVB6wRqIAVBCGoiCUHdAPwKAAAgBUEAOgDYByAFQQA2AqwHIAVCgICAgBA3AqQHIAVCADcCnAcgBUECOgCYByAFQQI6APAGIAVBADYCyAYgBUKAgICAwAA3A8AGIAVBADYCuAYgBUEANgLQBSAFQoCAgICAATcDyAUgBUEANgLYBSAF/QwAAAAAAAAAAAAAAAAAAAAA/QsCxAcgBUGsAWogBUHcBWpB3AD8CgAAIAVBkAJqIAVB0ARqQYgB/AoAACAJIAVBuAZqQaQB/AoAACAGEHggAUESTQRAIAFBFGwtAJCuQSEHC0EIQeAFEIgDIgFFDQEgAUEANgIAIAEgBf0AApgD/QsCBCABIAUpAqgDNwIUIAEgDDYCVCABIA02AlAgASAONgJMIAFBgICAgAQgCyALQYCAgIAETxsiBjYCSCABQQE6AEQgASAGNgJAIAFBADYCPCABQoCAgIDAADcCNCABQgE3AiwgAUIANwIkIAFCgICAgBA3AhwgAUHYAGpB4KXAAEHYAPwKAAAgASAAQQBHOgDhASABQQA6AOABIAFCBDcD2AEgAUIANwPQASABQoCAgIAgNwPIASABQgE3A8ABIAFCADcDuAEgAUKAgICAEDcDsAEgAUHiAWogBUGKAmpBjgH8CgAAIAFBADYC8AIgAUH0AmogBUGsAWpB3AD8CgAAIAFB0ANqIAVBCGpBpAH8CgAAIAFCBDcDmAUgAUIANwOQBSABQoCAgIAQNwOIBSABQQA2AoAFIAFBADYC+AQgASAHOgD0BCABIAo6ANwFIAFCATcC1AUgAUIANwLMBSABQoCAgIAQNwLEBSABIAo6AMEFIAFBADoAwAUgASAGNgK8BSABQQA2ArgFIAFBADoAsAUgAUHIrcAAKQMANwOoBSABQcCtwAApAwA3A6AFIAIoAgAiAARAIAAQeiAAQQgQiQMLIAIgATYCAAsgBARAIANBBBCJAwsgBUHgB2okACAIDwtBsLLDAEEBOgAAAAvoAwIGfgV/IwBBIGsiCSQAIABBAEdBA3QpA/jkQiIHQajlwgApAwCDIgJQIgsEfkIABSAJQQhqQfjkwgAgAEEARyACeqciCBDUASAJKQMYIAkpAxCECyAARUEDdCkD+ORCgyECAkAgAQRAQn8gCK2GIQYgCEEDdCIAQYj6wABqIQogAEGI/sAAaiEMA0AgAlAEQEEAIQAMAwsgC0UEQAJ+AkAgDCkDACIDQgEgAnoiBYYiBINCAFIEf0GI/sAABSAKKQMAIgMgBINQDQFBiPrAAAsgBadBA3RqKQMAIAODDAELQgALIQMgASADQn8gBYYgBoWDIASEIAeDQgBSayEBCyACQgF9IAKDIQIgAQ0ACwtBACEAIAJQDQBCfyAIrYYhBiAIQQN0IgFBiPrAAGohCCABQYj+wABqIQoDQAJAIAtFBEACfgJAIAopAwAiA0IBIAJ6IgWGIgSDQgBSBH9BiP7AAAUgCCkDACIDIASDUA0BQYj6wAALIAWnQQN0aikDACADgwwBC0IAC0J/IAWGIAaFgyAEhCIDIAeDIgRCAFINAQsgAkIBfSACgyICQgBSDQEMAgsLIAMQgQMiAEGCIE0EQCAAIAU8AN3wQiAAIAR6PADc8EILIABBAmohAAsgCUEgaiQAIAALCgBB+OTCABDbAguwBAMCfgJ7A38jAEEQayIGJAAgBkEIakH45MIAIABBP3EiBRDAAQJAIAYtAAgiB0ECRg0AAkACQAJAAkACQAJAIAYtAAlBAWsOBQABAgMFBAsgBUEDdCkDiPZAIQEMBQsgBUEGdCIA/QAE4IJBIAD9AATQgkH9UCAA/QAEwIJB/cEB/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACEBDAQLIABBB3ExAICAQCAAQThxrYYgBUEGdCIA/QAE8IJBIAD9AATAgkH9wQH9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCEBDAMLIABBB3ExAICAQCAAQThxrYYgBUEGdCIA/QAE4IJBIAD9AATQgkH9UCAA/QAEwIJB/cEBIgP9TiIEIAQgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAA/QAE8IJBIAP9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCEBDAILQgEgBa0iAYZCCIhCgAIgAYYgB0EBcSIAGyIBQoCAgICA4D9CgID8ByAAG4MiAkIIiCACQgiGIAAbIABBCXQgBUEDdHIpA4juQIQgAYQhAQwBCyAFQQN0KQOI5kAhAUGw5cIAKQMAQoCAgICAgICAf0L/ASAHQQFxG4MiAlANACAFQYCgAXIhAANAIAJ6p0EGdCAAchDKASABhCEBIAJCAX0gAoMiAkIAUg0ACwsgARCBAyAGQRBqJAALqgMDA3sEfgF/IAApAxggAUH/AXEiAUEDdCIKKQOI9kCDIAApAxAgAkEBc0EJdCAKaikDiO5Ag4QgACkDMCAKKQOI5kCDhCEGIAApAwggACkDAIQhByAAKQMgIgggACACQQN0aikDACIJIAopA4j+QIODQgBSBEAgAUEGdCIC/QAE4IJBIgQgB/0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIgP9TiAC/QAEwIJBIgX90QEgA/1RIAT9TiAC/QAE0IJBIgQgA/1OIAX90QEgA/1RIAT9Tv1QIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCIMgBoQhBgsgACkDKCIIIAopA4j6QCAJg4NCAFIEfiAGIAcgAUE4ca0iBoinQQJ0QfgDcSABQQdxcjEAgIBAIAaGIAFBBnQiAP0ABPCCQSIDIAf9EiAD/Q0AAQIDBAUGBwcGBQQDAgEAIgT9TiAA/QAEwIJB/dEBIAT9USAD/U4iAyADIAP9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgCIOEBSAGCyAJgwuQAQEFfiAAQQIgASkDCCIEIAKtQv8BgyIDiKdBAXEgASkDACAEhCADiEIBg1AbOgAAIABBBUEGIAEpAygiBCABKQMgIgWDIgYgASkDMCIHhCADiEIChkIEgyAEIAWFIAOIQgGGQgKDhCIFIAEpAxggBCAGhYQgB4QgA4hCAYOEIgOnIANCBlobIAVCBlEbOgABC5ICAgR/AX4jAEEgayIEJAAgBEEIaiAAIAEQwAEgBC0ACCEFIAQtAAkhBiAEQQM6AB4gBEEDOgAcIAQgBSADQRh0IAJB/wFxQRB0ciAGQQh0cnI2AhggAEEQaiEFQgEgAa2GIQggBEEYaiEGQQAhAQJAA0ACQCABQQFqIQIgBiABQQF0aiIBLQAAIgdBAkYEQEEBIQEgAkECRg0BDAILIAEtAAEiASABQQNLayIDQQVPDQIgBSADQQN0aiIDIAMpAwAgCIU3AwAgACAAKQMgIAhCACABQQRGG4U3AyAgACAHQQN0aiIBIAEpAwAgCIU3AwBBASEBIAJBAkcNAQsLIARBIGokAA8LIANBBUGw4cAAEH4AC4ABAQR/QQIgAUEBdEEGcXRBASABQQF2QQZxdHIiA0EBIAFBBHZBBnB0EMMBIgQgA3IiAiABQeAAbkEKcC0A8KNBEMMBIgEgAnIiAkEFEMMBIQUgACACQQIQwwE6AAUgACAEOgAEIAAgBToAAyAAIAM6AAIgACABOgABIABBADoAAAtSAQF/AkAgAEH/AXFB/wFGBEAMAQsgAEF/cyEAA0AgAEEAIABrcUEAIAFBAXEbIAJyIQIgAUH+AXFBAXYhASAAQQFrIABxIgBB/wFxDQALCyACC7oCAgF/CX4jAEEQayICJABCOEIAIAEbIQUgACkDKCIDIAApAyAiBIMhBiAEIANCf4WDIQcgAyAEQn+FgyEEIAAgAUEDdGopAwAhCCAAKQMQIQkgACkDGCEKIAApAzAhC0EAIQADQCALIQMCQAJAAkACQAJAAkAgAEH8vMAAai0AAEEBaw4FAQIDBAUACyAJIQMMBAsgCiEDDAMLIAchAwwCCyAEIQMMAQsgBiEDCyACQQpqIABqIAMgCIMgBYg8AAAgAEEBaiIAQQZHDQALIAIgAi8ADjsBCCACIAIoAAo2AgRBACEBA0ACQCABIgBBwAdGBEBBwAchAAwBCyACQQpqIAAQwgEgAEEBaiEBIAIoAAsgAigABXMgAkEPai0AACACQQlqLQAAc3INAQsLIAJBEGokACAAQcAHSQu2AQEFfyMAQRBrIgYkAAJAAkAgBUEBcQRAIAZBBGogBUEBdiIFQQBBAUEBEE8gBigCCCEHIAYoAgRBAUYNAiAGKAIMIQgCQCAFRSIJDQAgCQ0AIAggBCAF/AoAAAsgBiAFNgIMIAYgCDYCCCAGIAc2AgQMAQsgBkEEaiAEIAUQVgsgACAGQQRqEMYBIgAgAzoALyAAIAI6AC4gACABOgAwIAZBEGokACAADwsgBigCDCEKIAcQWAALagEBf0EEQTQQiAMiAkUEQEGwssMAQQE6AAAACyACIAA6ADEgAkEHOgAwIAJBADoALiACQQA6ACwgAkKAgICAgICAgIB/NwIUIAJCgICAgMAANwIMIAIgASgCCDYCCCACIAEpAgA3AgAgAgvJAQEEfyMAQRBrIgMkACADQQRqIAJBAEEBQQEQTyADKAIIIQQCQCADKAIEQQFHBEAgAygCDCEFAkAgAkUiBg0AIAYNACAFIAEgAvwKAAALQQRBNBCIAyIBRQ0BIAEgADoAMSABQQc6ADAgAUEAOgAuIAFBADoALCABQoCAgICAgICAgH83AhQgAUKAgICAwAA3AgwgASACNgIIIAEgBTYCBCABIAQ2AgAgA0EQaiQAIAEPCyADKAIMGiAEEFgAC0GwssMAQQE6AAAAC3sBAX8jAEEwayIDJAAgAyACNgIQIAMgATYCDCADQQM2AiwgAyAANgIoIANBBDYCJCADIANBDGo2AiAgA0EUakGSj8AAIANBIGoQViAAKAIAIABBBGooAgBBAUEBEEogACADKAIcNgIIIAAgAykCFDcCACADQTBqJAAgAAs/AQJ/IwBBIGsiACQAIABBAjYCHCAAQZjkwAA2AhggAEEMaiIBQe+ZwAAgAEEYahBWQRUgARDGASAAQSBqJAALWAEBfyAAQcD/A3FBBnYhAQJAIABBgOABcUGAoAFGBEBBz+XCAC0AAEEBcUUNAQtCASABrYYPC0IBIABBOHFBBkECIAFBB3EgAEEHcUsbcq2GQgEgAa2GhAufAQEDfyMAQaAbayIBJAADQCABQZgbaiACakGA4AE7AQAgAkECaiICQQhHDQALIAFCADcDkBsgASABKQOYGzcDiBsgAUEIaiAAEM4BAkAgASgCkBsiA0UEQEEAIQAMAQtBACEAIAFBCGohAgNAIAAgAikDAHunaiEAIAJBGGohAiADQQFrIgMNAAsLIAEoApQbIQIgAUGgG2okACAAIAJqC70CAgR/BH4jAEEgayICJAAgAiAAIAFBwP8DcUEGdiIFQQdxIAFBB3FLIgQQzQFBCCEDAkAgAi8BAEUNACACLwECIAFB//8DcUcNACACQQhqIAAgAC0AViIDIAFBP3EiARDUASACKQMIQgBSBEBBCiEDDAELIAApAwggACkDAIRCASABrYYiBkIBIAWthiIJQgFBOEEAIAMbIgFBBUEDIAQbcq2GIgdCAX0gCUIBfYWEIAeEIAZCASABQQZBAiAEG3KthiIHQgF9IAZCAX2FhCAHhCIHhIUgCYWDQgBSBEBBCSEDDAELIANBAXMhASAHIQYDQCAIQgBCASAGeiIIhiAAIAinIAEQvwFQG4QhCCAGQgF9IAaDIgZCAFINAAtBDUELIAIpAxggCYMgByAIg4RQGyEDCyACQSBqJAAgAwtdAgJ/An4CQCABIAEtAFYiBCACEOECIAEpAziDIgVQDQAgASkDMCABIARBA3RqKQMAgyIGUA0AIAZ6pyAFeqdBBnRyQYCgAXIhAUEBIQMLIAAgATsBAiAAIAM7AQAL5BwDCX8afgR7IwBBQGoiByQAIABBADYCjBsgASkDCCIjIAEpAwAiJIQiFv0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAISYgASABLQBWIgVBA3RqKQMAIhRCf4UhGCABKQMQIhsgFIMhEQJAAkACQAJ/AkACQAJAAkAgASkDMCIeIBSDIg1QBEAgASkDGCEcDAELIAEgBUEBc0EDdGopAwAiDyABKQMYIhwgDXoiH6ciBkEDdCIDKQOI9kCDIAVBCXQgA2opA4juQCAbg4QgAykDiOZAIh0gHoOEgyEVIAEpAyAiISAPgyIZIAMpA4j+QCINgyILQgBSBEBCfyAfhiETA0AgC3ohDCALQgF9IAuDIQsgDKdBA3QpA4j+QEJ/IAyGIBOFgyANgyIOIBaDIhAgEEIBfYNQBEBCASAMhiIMQgAgEFAbIBWEIRUgDCAShCAOhCESCyALQgBSDQALCwJAIAEpAygiIiAPgyIOIAZBA3QpA4j6QCIQgyILUARADAELQn8gH4YhIANAIAt6IQwgC0IBfSALgyELIAynQQN0KQOI+kBCfyAMhiAghYMgEIMiGiAWgyITIBNCAX2DUARAQgEgDIYiDEIAIBNQGyAVhCEVIAwgF4QgGoQhFwsgC0IAUg0ACwsgGCAdgyEMIBIgF4QhIAJ/AkACQCAVQgBSDQBCgICAgICAgIB/Qv8BIAUbIhMgASkDOIMiC1ANACALIBYgBkE4ca0iC4inQQJ0QfgDcSAGQQdxcjEAgIBAIAuGgyIdUA0AIAwgE0L+gICAgICAgP4Ag4QhE0EBIQMMAQtCACEdIAwhE0EAIgMgDFANARoLIA8gG4MiC0L//v379+/fv/8AgyIaQgmGIAtC/v379+/fv/9+gyILQgeGhCAaQgeIIAtCCYiEIAUbIQsgBkEGdP0ABMCCQQJAIAZBA3QpA4jqQCAcIB6EgyAPg1ANACAPIB6DIhpCAFIEQCAaeqdBA3QpA4jmQCALhCELCyAPIByDIg9QDQADQCAPeqdBA3QpA4j2QCALhCELIA9CAX0gD4MiD0IAUg0ACwsgJv1RISUgGUIAUgRAA0AgGXqnIgJBA3QpA4j+QCATg0IAUgRAIAJBBnQiAv0ABOCCQSInICX9TiAC/QAEwIJBIij90QEgJf1RICf9TiAC/QAE0IJBIicgJf1OICj90QEgJf1RICf9Tv1QIicgJyAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgC4QhCwsgGUIBfSAZgyIPIRkgD0IAUg0ACwtCASAfhiEPIA5CAFIEQCAPIBaFIRkDQCAOeiIapyICQQN0KQOI+kAgE4NCAFIEQCALIBkgGkI4gyILiKdBAnRB+ANxIAJBB3FyMQCAgEAgC4YgAkEGdCIC/QAE8IJBIicgJf1OIAL9AATAgkH90QEgJf1RICf9TiInICcgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIQhCwsgDkIBfSAOgyIOQgBSDQALCyAAQQU6ABQgAEEANgIQIAAgDzcDCCAAIAwgC0J/hYMiDDcDACAMQgBSAkAgA0UNAAJAIB0gD0IBfSITgyIMUA0AQgFBOEEAIAUbIgNBA3KthiIOIAxCAX0gDkIBfYWEQgEgA0ECcq2GIg4gEyAOQgF9hYQgD4QiDoQgDEJ/hYMgD4UgFoNCAFINACALIA6DIAwgF4OEQgBSDQBBASEEIABBATYCjBsgACAMeqdBBnQgBnJBgKABcjsBgBsLIB1CACAPfYMiDFANAEIBQThBACAFGyIDQQVyrYYiDiAMQgF9IA5CAX2FhEIBIANBBnKthiIOIBMgDkIBfYWEIA+EIhOEIAxCf4WDIA+FIBaDQgBSDQAgCyATgyAMIBeDhEIAUg0AIAAgBEEBajYCjBsgACAEQQF0aiAMeqdBBnQgBnJBgKABcjsBgBsLCyEDIBQgIIMhDCAVQgBSDQEgDEIAUg0CCyARIg0hEgwFCyAVIBVCAX2DQgBSDQUgDCAUhSEUQgAhC0IBIBV6IhGGIhIgDYNQDQFBiP7AAAwCCyAUICGDIBKDIgtCAFIEQCAhICKDIQ0DQCADQY8BTQRAIAAgA0EYbGoiAkEANgIQIAJCASALeiIMhiIQNwMIIAJBAkEEIA0gEINQGzoAFCACIAynQQZ0IgL9AATQgkEiJSAm/U4gAv0ABMCCQSIn/dEBICb9USAl/U4gAv0ABOCCQSIlICb9TiAn/dEBICb9USAl/U79UCIlICUgJv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBKDIgw3AwAgAyAMQgBSaiEDCyALQgF9IAuDIgwhCyAMQgBSDQALCyAUICKDIBeDIgtCAFIEQCAhICKDIQwDQCADQY8BTQRAIAAgA0EYbGoiAkEANgIQIAJCASALeiINhiIQNwMIIAJBA0EEIAwgEINQGzoAFCACIA2nIgJBBnQiBP0ABPCCQSIlICb9TiAE/QAEwIJB/dEBICb9USAl/U4iJSAlICb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAWIA1COIMiDYinQQJ0QfgDcSACQQdxcjEAgIBAIA2GhCAXgyINNwMAIAMgDUIAUmohAwsgC0IBfSALgyINIQsgDUIAUg0ACwsgFCAgQn+FgyIUIBuDIgwgESASgyIQIBJCB4YgEkIJiCAFG4OEIQ0gEkIJhiASQgeIIAUbIBCDIAyEIRIgDEKBgoSIkKDAgAEgBq1CB4OGIBGDhCERDAMLIBAgEoNQDQEgECENQYj6wAALIBGnQQN0aikDACANgyELCyALQn8gEYZCfyAfhoWDIBWEIRggFCAbgyINIRIgDSERCyAUIByDIgtCAFIEQANAIANBjwFNBEAgACADQRhsaiICQQE6ABQgAkEANgIQIAJCASALeiIMhjcDCCACIAynQQN0KQOI9kAgGIMiDDcDACADIAxCAFJqIQMLIAtCAX0gC4MiDCELIAxCAFINAAsLIAEpAyghDCABKQMgIhMgFIMiC0IAUgRAIAwgE4MhEANAIANBjwFNBEAgACADQRhsaiICQQA2AhAgAkIBIAt6Ig6GIhU3AwggAkECQQQgECAVg1AbOgAUIAIgDqdBBnQiAv0ABNCCQSIlICb9TiAC/QAEwIJBIif90QEgJv1RICX9TiAC/QAE4IJBIiUgJv1OICf90QEgJv1RICX9Tv1QIiUgJSAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgGIMiDjcDACADIA5CAFJqIQMLIAtCAX0gC4MiC0IAUg0ACwsgDCAUgyILQgBSBEAgDCATgyEUA0AgA0GPAU0EQCAAIANBGGxqIgJBADYCECACQgEgC3oiEIYiDjcDCCACQQNBBCAOIBSDUBs6ABQgAiAQpyICQQZ0Igb9AATwgkEiJSAm/U4gBv0ABMCCQf3RASAm/VEgJf1OIiUgJSAm/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgFiAQQjiDIhCIp0ECdEH4A3EgAkEHcXIxAICAQCAQhoQgGIMiEDcDACADIBBCAFJqIQMLIAtCAX0gC4MiECELIBBCAFINAAsLQXhBCCAFGyEGQv8BQoCAgICAgICAfyAFGyIQIAEgBUEBc0EDdGopAwAgGIMiCyASQv79+/fv37//foMiEkIJiCASQgeGIAUbIhKDIg4gFkJ/hSIUIBFCCIggEUL4////D0IIIAUbIhWGIAUbgyIWIBiDIg+EIAsgDUL//v379+/fv/8AgyINQgeIIA1CCYYgBRsiF4MiDYSDQgBSBEAgB0GBhIwgNgIQIA8gEIMiEUIAUiEIIAdBEGohCUEAIQIDQCADQY8BTQRAIAAgA0EYbGoiBCACIAlqLQAAOgAUIAQgBjYCECAEQgA3AwggBCARNwMAIAMgCGohAwsgAkEBaiICQQRHDQALIAdBgYSMIDYCECAGQQFrIQggDiAQgyIRQgBSIQkgB0EQaiEKQQAhAgNAIANBjwFNBEAgACADQRhsaiIEIAIgCmotAAA6ABQgBCAINgIQIARCADcDCCAEIBE3AwAgAyAJaiEDCyACQQFqIgJBBEcNAAsgB0GBhIwgNgIQIAZBAXIhCCANIBCDIhFCAFIhCSAHQRBqIQpBACECA0AgA0GPAU0EQCAAIANBGGxqIgQgAiAKai0AADoAFCAEIAg2AhAgBEIANwMIIAQgETcDACADIAlqIQMLIAJBAWoiAkEERw0ACyANIBBCf4UiEYMhDSAPIBGDIQ8gDiARgyEOCwJAIANBjwFLDQAgACADQRhsaiICQQA6ABQgAiAGNgIQIAJCADcDCCACIA83AwAgAyAPQgBSaiECQZABIQMgAkGPAUsNACAAIAJBGGxqIgRBADoAFCAEIAZBAXQ2AhAgBEIANwMIIAQgFkKAgICAgOA/QoCA/AcgBRuDIhFCCIggESAVhiAFGyAUgyAYgyIRNwMAIAIgEUIAUmoiBEGPAUsNACAAIARBGGxqIgJBADoAFCACIAZBAWs2AhAgAkIANwMIIAIgDjcDACAEIA5CAFJqIgJBjwFLDQAgACACQRhsaiIDQQA6ABQgAyAGQQFyNgIQIANCADcDCCADIA03AwAgAiANQgBSaiEDCyABKQNAIBIgF4SDIg1QDQAgByAeNwM4IAcgDDcDMCAHIBM3AyggByAcNwMgIAcgGzcDGCAHICM3AxAgByAkNwMIIAdBCGogBSANeqciARDZAiILUA0AIABBgBtqIQUgAUEGdEGAwAFyIQEgACgCjBshAgNAIAJBA00EQCAFIAJBAXRqIAt6pyABcjsBACAAIAAoAowbQQFqIgI2AowbCyALQgF9IAuDIg0hCyANQgBSDQALCyAAIAM2AogbIAdBQGskAAvNAgIDfwV+AkACQCABQYDgA3FBDHYiAkEFRwRAIAFBBnZBP3EhBEEFQQYgACkDKCIFIAApAyAiBoMiCCAAKQMwIgmEIAGtIgeIQgKGQgSDIAUgBoUgB4hCAYZCAoOEIgYgACkDGCAFIAiFhCAJhCAHiEIBg4QiBacgBUIGWhsgBkIGURshAwJAAkACQAJ/IAJBAWsiAkEDTQRAIAMNByACQQFqDAELIAMNAUEGCyECQgEgBK2GIgVC/wFCgICAgICAgIB/IAAtAFYbg0IAUg0BIAJBBkcNBSAAKQNAIAWDQgBSDQILIAFB/x9xIQIMAwsgAkEFTw0DIAFB/x9xIAJBDHRyIQIMAgsgAUH/H3FBgMABciECDAELIAAgARDMAUH/AXFBDUYPCyACQf//A3EgAUH//wNxRw0AIAAgA0IBIAeGIAQQ0AFCAFIPC0EAC/YLAwN7An8OfiAAKQMIIAApAwCEIQ8CQAJAAkACQAJAAkAgACAALQBWIghBA3RqKQMAIhFCASADrSIJhiIQg1AEQCADQT9xIQcCQAJAAkACQAJAAkAgAUH/AXFBAWsOBQIDBAUAAQsgB0EDdCkDiOZAIQsgACkDKCEMIAApAyAhDSAAKQMwIg4hCgwLCwJ+AkAgDyAQg1AEQCAAKQNAIBCDUA0BCyAIQQFzQQl0IAdBA3RyKQOI7kAMAQtCgAIgCYYgEEIIiCAIGyIKIA9Cf4VCgICAgIDgP0KAgPwHIAgbg4MiCUIIhiAJQgiIIAgbIAqECyELIAApAzAhDiAAKQMoIQwgACkDICENDAkLIAdBA3QpA4j2QCELIAApAzAhDiAAKQMoIQwgACkDICENDAcLIAdBBnQiB/0ABOCCQSIFIA/9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIG/U4gB/0ABMCCQSIE/dEBIAb9USAF/U4gB/0ABNCCQSIFIAb9TiAE/dEBIAb9USAF/U79UCIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIQsgACkDMCEOIAApAyghDCAAKQMgIQ0MBQsgDyADQThxrSIJiKdBAnRB+ANxIANBB3FyMQCAgEAgCYYgB0EGdCIH/QAE8IJBIgQgD/0SIAT9DQABAgMEBQYHBwYFBAMCAQAiBf1OIAf9AATAgkH90QEgBf1RIAT9TiIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCELIAApAzAhDiAAKQMoIQwgACkDICENDAMLIA8gA0E4ca0iCYinQQJ0QfgDcSADQQdxcjEAgIBAIAmGIAdBBnQiB/0ABPCCQSIFIA/9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIG/U4gB/0ABMCCQSIE/dEBIAb9USAF/U4iBSAFIAb9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgB/0ABOCCQSIFIAb9TiAE/dEBIAb9USAF/U4gB/0ABNCCQSIFIAb9TiAE/dEBIAb9USAF/U79UCIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCELIAApAzAhDiAAKQMoIQwgACkDICENDAELIAApAyghDCAAKQMgIQ0gACkDMCIOIQogAUH/AXFBAWsOBQMCAQAFBAsgDCANgyEKDAQLIAwgDUJ/hYMhCgwDCyANIAxCf4WDIQoMAgsgACkDGCEKDAELIAApAxAhCgsgAiALgyAKgyARgyELIA4gEYMiAkIAUgRAAn8gAyIHIAFB/wFxIgENABogByAAKQNAIBCDUA0AGkEIQTggCBsgB2oLIQcgC1AEQEIADwsgACAIQQFzQQN0aikDAEJ+IAetIgmJgyITIAwgAyACeqcgAUEFRhsiA0E/cSIBQQN0IgcpA4j6QIODIRUgDSAHKQOI/kCDIBODIRYgBykDiOZAIA6DIAApAxggBykDiPZAgyAAKQMQIAhBCXQgB3IpA4juQIOEhCECIANBB3FBgIBAayEAQgEgCYYhDiABQQZ0QcCCwQBqIQEgA0E4ca0hFCALIQkDQCAPIAlCACAJfYMiESAOhEJ/hYMgEIQhEiACIQogFkIAUgRAIAH9AAQgIgUgEv0SIAT9DQABAgMEBQYHBwYFBAMCAQAiBv1OIAH9AAQAIgT90QEgBv1RIAX9TiAB/QAEECIFIAb9TiAE/dEBIAb9USAF/U79UCIEIAQgBP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIA2DIAqEIQoLIAlCAX0gCYMhCSALQgAgESAVQgBSBH4gACASIBSIp0ECdEH4A3FqMQAAIBSGIAH9AAQwIgQgEv0SIAT9DQABAgMEBQYHBwYFBAMCAQAiBf1OIAH9AAQA/dEBIAX9USAE/U4iBCAEIAT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQgDIMgCoQFIAoLIBODUBuFIQsgCUIAUg0ACwsgCwvWHwMcfgh/BHsjAEFAaiIiJAAgAS0AViEhQn8hCiACBEAgASAhQQFzQQN0aikDACEKCyABICFBA3RqKQMAIgxCf4UhEyABKQMQIhcgDIMhByABKQMIIh0gASkDACIehCIR/RL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHBwYFBAMCAQAhKAJAAkACQAJ/AkACQAJAAkAgASkDMCIZIAyDIgRQBEAgASkDGCEYDAELIAEgIUEBc0EDdGopAwAiFSABKQMYIhggBHoiGqciI0EDdCIgKQOI9kCDICFBCXQgIGopA4juQCAXg4QgICkDiOZAIg0gGYOEgyELIAEpAyAiGyAVgyIFICApA4j+QCIWgyIDQgBSBEBCfyAahiEJA0AgA3ohBCADQgF9IAODIQMgBKdBA3QpA4j+QEJ/IASGIAmFgyAWgyIGIBGDIgggCEIBfYNQBEBCASAEhiIEQgAgCFAbIAuEIQsgBCAOhCAGhCEOCyADQgBSDQALCwJAIAEpAygiHCAVgyIQICNBA3QpA4j6QCIGgyIDUARADAELQn8gGoYhCANAIAN6IQQgA0IBfSADgyEDIASnQQN0KQOI+kBCfyAEhiAIhYMgBoMiCSARgyIPIA9CAX2DUARAQgEgBIYiBEIAIA9QGyALhCELIAQgEoQgCYQhEgsgA0IAUg0ACwsgDSATgyEJIA4gEoQhDwJ/An4CQCALQgBSDQBCgICAgICAgIB/Qv8BICEbIgggASkDOIMiBFANACAEIBEgI0E4ca0iBIinQQJ0QfgDcSAjQQdxcjEAgIBAIASGgyIUUA0AQQEhHyAJIAhC/oCAgICAgID+AIOEDAELQgAhFEEAIAlQDQEaIAkLIQQgFSAXgyIIQv/+/fv379+//wCDIg1CCYYgCEL+/fv379+//36DIghCB4aEIA1CB4ggCEIJiIQgIRshAyAjQQZ0/QAEwIJBAkAgI0EDdCkDiOpAIBggGYSDIBWDUA0AIBUgGYMiCEIAUgRAIAh6p0EDdCkDiOZAIAOEIQMLIBUgGIMiCFANAANAIAh6p0EDdCkDiPZAIAOEIQMgCEIBfSAIgyIIQgBSDQALCyAo/VEhKSAFQgBSBEADQCAFeqciIEEDdCkDiP5AIASDQgBSBEAgIEEGdCIg/QAE4IJBIicgKf1OICD9AATAgkEiKv3RASAp/VEgJ/1OICD9AATQgkEiJyAp/U4gKv3RASAp/VEgJ/1O/VAiJyAnICj9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACADhCEDCyAFQgF9IAWDIgVCAFINAAsLQgEgGoYhDSAQQgBSBEAgDSARhSEIA0AgEHoiBaciIEEDdCkDiPpAIASDQgBSBEAgCCAFQjiDIgWIp0ECdEH4A3EgIEEHcXIxAICAQCAFhiAgQQZ0IiD9AATwgkEiJyAp/U4gIP0ABMCCQf3RASAp/VEgJ/1OIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIAOEIQMLIBBCAX0gEIMiBSEQIAVCAFINAAsLQQAhICAKIANCf4WDIAmDIghCAFIEQANAICBBwwVNBEAgACAgQQF0aiAIeqdBBnQgI3I7AQAgIEEBaiEgCyAIQgF9IAiDIgQhCCAEQgBSDQALCwJAIB9FDQACQCAUIA1CAX0iCYMiBVANAEIBQThBACAhGyIfQQNyrYYiBCAFQgF9IARCAX2FhEIBIB9BAnKthiIEIAkgBEIBfYWEIA2EIgSEIAVCf4WDIA2FIBGDQgBSDQAgAyAEgyAFIBKDhEIAUg0AIAINACAgQcMFSw0AIAAgIEEBdGogBXqnQQZ0ICNyQYCgAXI7AQAgIEEBaiEgCyAUQgAgDX2DIgVQDQBCAUE4QQAgIRsiH0EFcq2GIgQgBUIBfSAEQgF9hYRCASAfQQZyrYYiBCAJIARCAX2FhCANhCIEhCAFQn+FgyANhSARg0IAUg0AIAMgBIMgBSASg4RCAFINACACDQAgIEHDBUsNACAAICBBAXRqIAV6p0EGdCAjckGAoAFyOwEAICBBAWoMAQsgIAshHyAMIA+DIQQgC0IAUg0BIARCAFINAgsgByIEIQsMBQsgCyALQgF9g0IAUg0FIAQgDIUhDEIAIQNCASALeiIHhiIEIBaDUA0BQYj+wAAMAgsgDCAbgyAOgyIFQgBSBEAgCiAOgyEGA0AgBXogBUIBfSAFgyEFpyICQQZ0IiD9AATggkEiJyAo/U4gIP0ABMCCQSIq/dEBICj9USAn/U4gIP0ABNCCQSInICj9TiAq/dEBICj9USAn/U79UCInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAaDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgAnI7AQAgH0EBaiEfCyADQgF9IAODIgQhAyAEQgBSDQALCyAFQgBSDQALCyAMIByDIBKDIgVCAFIEQCAKIBKDIQYDQCAFeiEEIAVCAX0gBYMhBSAEpyIgQQZ0IgL9AATwgkEiJyAo/U4gAv0ABMCCQf3RASAo/VEgJ/1OIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgESAEQjiDIgSIp0ECdEH4A3EgIEEHcXIxAICAQCAEhoQgBoMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCAgcjsBACAfQQFqIR8LIANCAX0gA4MiBCEDIARCAFINAAsLIAVCAFINAAsLIAwgD0J/hYMiDCAXgyIJIAcgDoMiBiAOQgeGIA5CCYggIRuDhCEEIA5CCYYgDkIHiCAhGyAGgyAJhCELIAlCgYKEiJCgwIABICOtQgeDhiAHg4QhBwwDCyAEIAaDUA0BIAYhFkGI+sAACyAHp0EDdGopAwAgFoMhAwsgA0J/IAeGQn8gGoaFgyALhCETIAwgF4MiBCELIAQhBwsgDCAYgyIFQgBSBEAgCiATgyEJA0AgBSAFIgZCAX2DIQUgBnqnIgJBA3QpA4j2QCAJgyIDQgBSBEADQCAfQcMFTQRAIAAgH0EBdGogA3qnQQZ0IAJyOwEAIB9BAWohHwsgA0IBfSADgyIGIQMgBkIAUg0ACwsgBUIAUg0ACwsgASkDICIbIAyDIgVCAFIEQCAKIBODIQkDQCAFeiAFQgF9IAWDIQWnIgJBBnQiIP0ABOCCQSInICj9TiAg/QAEwIJBIir90QEgKP1RICf9TiAg/QAE0IJBIicgKP1OICr90QEgKP1RICf9Tv1QIicgJyAo/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCYMiA0IAUgRAA0AgH0HDBU0EQCAAIB9BAXRqIAN6p0EGdCACcjsBACAfQQFqIR8LIANCAX0gA4MiBiEDIAZCAFINAAsLIAVCAFINAAsLIAEpAygiHCAMgyIFQgBSBEAgCiATgyEJA0AgBXohBiAFQgF9IAWDIQUgBqciIEEGdCIC/QAE8IJBIicgKP1OIAL9AATAgkH90QEgKP1RICf9TiInICcgKP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIBEgBkI4gyIGiKdBAnRB+ANxICBBB3FyMQCAgEAgBoaEIAmDIgNCAFIEQANAIB9BwwVNBEAgACAfQQF0aiADeqdBBnQgIHI7AQAgH0EBaiEfCyADQgF9IAODIgYhAyAGQgBSDQALCyAFQgBSDQALCyARQn+FIg0gB0IIiCAHQvj///8PQgggIRsiB4YgIRuDIglCgICAgIDgP0KAgPwHICEbgyIIIAeGIQVBeEEIICEbISZC/wFCgICAgICAgIB/ICEbIhQgASAhQQFzQQN0aikDACATgyIGIAtC/v379+/fv/9+gyIHQgmIIAdCB4YgIRsiFoMiDyAJIBODIhCEIAYgBEL//v379+/fv/8AgyIEQgeIIARCCYYgIRsiCYMiBISDQgBSBEAgIkGBhIwgNgIQQQhBOCAhGyElIBAgFIMhBiAiQRBqISMDQEL/gYCAgICAgH8gCiAjICRqLQAAIgIbIAaDIgNCAFIEQCACIAJBBWsgAkEFSRtBDHQhIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICVqQT9xciAgcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLICRBAWoiJEEERw0ACyAiQYGEjCA2AhBBCUE5ICEbISUgDyAUgyEGICJBEGohI0EAISQDQEL/gICAgICAgP8AIAogIyAkai0AACICGyAGgyIDQgBSBEAgAiACQQVrIAJBBUkbQQx0ISADQCAfQcMFTQRAIAAgH0EBdGogA3qnIgJBBnQgAiAlakE/cXIgIHI7AQAgH0EBaiEfCyADQgF9IAODIgchAyAHQgBSDQALCyAkQQFqIiRBBEcNAAsgIkGBhIwgNgIQIAQgFIMhBiAmQX9zISUgIkEQaiEjQQAhJANAQv6BgICAgICAfiAKICMgJGotAAAiAhsgBoMiA0IAUgRAIAIgAkEFayACQQVJG0EMdCEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgJWpBP3FyICByOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgJEEBaiIkQQRHDQALIAQgFEJ/hSIHgyEEIAcgEIMhECAHIA+DIQ8LIAogEIMiA0IAUgRAQQhBOCAhGyEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgIGpBP3FyOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgCEIIiCAFICEbIA2DIAqDIBODIgNCAFIEQEEQQTAgIRshIANAIB9BwwVNBEAgACAfQQF0aiADeqciAkEGdCACICBqQT9xcjsBACAfQQFqIR8LIANCAX0gA4MiByEDIAdCAFINAAsLIAogD4MiA0IAUgRAQQlBOSAhGyEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgIGpBP3FyOwEAIB9BAWohHwsgA0IBfSADgyIHIQMgB0IAUg0ACwsgBCAKgyIDQgBSBEAgJkF/cyEgA0AgH0HDBU0EQCAAIB9BAXRqIAN6pyICQQZ0IAIgIGpBP3FyOwEAIB9BAWohHwsgA0IBfSADgyIEIQMgBEIAUg0ACwsgASkDQCAJIBaEgyIEUA0AICIgGTcDOCAiIBw3AzAgIiAbNwMoICIgGDcDICAiIBc3AxggIiAdNwMQICIgHjcDCCAiQQhqICEgBHqnIgEQ2QIiA1ANACABQQZ0QYDAAXIhAQNAIB9BwwVNBEAgACAfQQF0aiADeqcgAXI7AQAgH0EBaiEfCyADQgF9IAODIgQhAyAEQgBSDQALCyAAIB82AogLICJBQGskAAvAAQIFfgJ/An9BBiAAQf//A3EiBkGA4AFGDQAaQQZBzuXCAC0AAEEBc0EDdCkD+ORCIAZBBnYiB0EHcSAAQThxciAHQT9xIAZB/78BSxutIgGIQgGDUA0AGkEFQQZBoOXCACkDACIDQZjlwgApAwAiAoMiBEGo5cIAKQMAIgWEIAGIQgKGQgSDIAIgA4UgAYhCAYZCAoOEIgJBkOXCACkDACADIASFhCAFhCABiEIBg4QiAacgAUIGWhsgAkIGURsLCzMCAX8BfiAAKQMwIAAgAC0AViIBQQN0aikDAIMiAlAEQEIADwsgACACeqcgAUEBcxC/AQv0AgILfgF/IAEgAkEBc0EDdGopAwAiBiABKQMYIANB/wFxQQN0Ig8pA4j2QIMgASkDECACQQl0IA9qKQOI7kCDhCABKQMwIA8pA4jmQIOEgyEHIAEpAwggASkDAIQhDQJAIA8pA4j+QCILIAEpAyAgBoODIgRQBEAMAQtCfyADrYYhDANAIAR6IQUgBEIBfSAEgyEEIAWnQQN0KQOI/kBCfyAFhiAMhYMgC4MiDiANgyIKIApCAX2DUARAQgEgBYYiBUIAIApQGyAHhCEHIAUgCYQgDoQhCQsgBEIAUg0ACwsgDykDiPpAIgogASkDKCAGg4MiBEIAUgRAQn8gA62GIQsDQCAEeiEFIARCAX0gBIMhBCAFp0EDdCkDiPpAQn8gBYYgC4WDIAqDIgwgDYMiBiAGQgF9g1AEQEIBIAWGIgVCACAGUBsgB4QhByAFIAiEIAyEIQgLIARCAFINAAsLIAAgCDcDECAAIAk3AwggACAHNwMAC/sDAQp/IwBBQGoiAyQAAkBBAUEMEIgDIgQEQCADQQA2AiQgBEH1qsEAKAAANgAIIARB7arBACkAADcAACADQQw2AhggAyAENgIUIANBDDYCECADQoCAgIDAADcCHCACBEAgAkEBdCEJQQAhAkEEIQoDQCADQShqIAAgAS8BABCEAiADQRBqQQRBACACGyIFEFQgAygCGCEEIAIEQCADKAIUIARqQaDeyYMCNgAACyADIAQgBWo2AhggA0EIaiADQShqECYgAygCCCEHIANBEGogAygCDCIEEFQgAygCGCEFAkAgBEUiBg0AIAYNACADKAIUIAVqIAcgBPwKAAALIAMgBCAFajYCGCADIANBKGoQJiADKAIAIQYgA0E0aiADKAIEIgRBAEEBQQEQTyADKAI4IQUgAygCNEEBRg0DIAMoAjwhBwJAIARFIgsNACALDQAgByAGIAT8CgAACyABQQJqIQEgAygCHCAIRgRAIANBHGoQSSADKAIgIQoLIAIgCmoiBiAFNgIAIAZBCGogBDYCACAGQQRqIAc2AgAgAyAIQQFqIgg2AiQgAkEMaiECIAlBAmsiCQ0ACwtBESADQRBqEMYBIgBBDGoQciAAIAMoAiQ2AhQgACADKQIcNwIMIANBQGskACAADwtBARBYAAsgAygCPCEMIAUQWAAL0AcCCX8JfiMAQUBqIgIkAAJAAkACQAJAAkBBAiABLQALIgNBAmsgA0ECSRtB/wFxQQFrDgMAAQIDCyACIAAgAS0AACIBEM0BIAAgAi8BACACLwECIAEQ1wEhAQwDCyAAIAEQ2QEhAQwCCyACQRBqIAAgAS8BACABQQJqLQAAQRB0ciIDEPwBIAIoAhgiAUEBTQRAAn8CQAJ/AkAgAUUNACACKAIUIgQtAAsiAUECRg0AIAQoAgwhByAELQAKIQMgBC0ACCEFIAQpAwAhDyAELQAJDAELIAApAwggACkDAIQiC0J/hUKAgICAgOA/QoCA/AcgAC0AViIBG4MhECAAIAFBA3RqKQMAIhFCgYKEiJCgwIABIANBCHZBB3GthiIPIAApAxCDgyESIAFBAXNBCXRBiO7AAGohBEKBgoSIkKDAgAEgA0EQdkEHca2GIQwgCyAAKQNAhCETA0AgDFANAgJ+QgBCASAMeiIOhiINIBGDQgBSDQAaIA0gE4NCAFIEQCAEIA6nQQN0aikDAAwBCyAQQoACIA6GIA1CCIggARsiC4MiDUIIhiANQgiIIAEbIAuECyAMQgF9IAyDIQwgEoNQDQALIA6nIQVBACEBQQALIQYgAiAHNgI0IAIgAToAMyACIAM6ADIgAiAGOgAxIAIgBToAMCACIA83AyggACACQShqENkBDAELIAIgAToAPyACQQg2AiAgAiACQT9qNgIcIAJBKGoiAEGemsAAIAJBHGoQVkECIAAQxgELIQEgAigCECACKAIUQQhBEBBKDAILIAJBADYCJCACQoCAgIAgNwIcQv8BQoCAgICAgICAfyAALQBWGyEMIAFBBHQhByACKAIUIQYgAigCEEEAIQMDQCAEIAZqIgFBC2otAAAiCUECRwRAIAFBCGotAAAhBSABQQlqLQAAIQogASkDACELIAIgAUEMai0AADoANCACIAlBAXE6ADMgAiAKOgAxIAIgBToAMCACIAs3AyggAkEGQQQgDCAFrYhCAYNQGzoAMiACQQhqIAAgAkEoakEAEPkBIAIvAQohBSACLwEIIgEgAigCHCADa0sEQCACQRxqIAMgAUECQQIQTSACKAIkIQMLIAFBAXEEQCACKAIgIANBAXRqIAU7AQAgA0EBaiEDCyACIAM2AiQgByAEQRBqIgRHDQELCyAGQQhBEBBKIAAgAigCICIAIAMQ1QEhASACKAIcIABBAkECEEoMAQsgABDTAUIAUgRAQQxByqrBAEEjEMcBIQEMAQtBDEGwqsEAQRoQxwEhAQsgAkFAayQAIAELxQIBAX8jAEFAaiIEJAACQAJAAkACQCABQQFxBEAgACACEMwBIgFB/wFxQQ1HDQELIAQgAC0AVjoAC0EIIQEgBEEIQQkgAxs2AhAgBEGBqcEAQfiowQAgAxs2AgwMAQsgBCAALQBWOgALIARBCEEJIAMbNgIQIARBganBAEH4qMEAIAMbNgIMIAFBCWsiAEH/AXFBA0kNAQsgBEEBNgI0IARBCDYCLCAEIARBDGo2AjAgBCAEQQtqNgIoIARBHGoiAEHpjcAAIARBKGoQVgwBCyAEIABBAnRB/AdxIgAoAqCCQjYCGCAEIAAoApSCQjYCFCAEQQE2AjwgBEEBNgI0IARBCDYCLCAEIARBFGo2AjggBCAEQQxqNgIwIAQgBEELajYCKCAEQRxqIgBBj4bAACAEQShqEFYLIAEgABDGASAEQUBrJAALvwICBH8BfiMAQTBrIgEkACABQQA6ABsgAUIBIACthjcDECABQQY6ABkgASAAQf//A3EiAkEGdiIDQT9xOgAYIAFBBkKGgoiYwAAgAkEMdiIEQQN0rYinIAJBgKABTxs6ABoCfwJAIAJBgOABRwRAIAFBCGpB+OTCACABQRBqQQAQ+QEgAS8BCA0BAkACQCAEQQVHDQBBqOXCACkDAEHO5cIALQAAQQN0KQP45EKDIgVQDQAgBXqnIABBP3FGDQELQfjkwgAgAUEQahDWAQwDC0H45MIAQQEgACADQQdxIABBB3FLENcBDAILIAFBAjoAK0H45MIAIAFBIGoQ1gEMAQtBAkGwqMEAQS8QxwELIQIgAUEgaiIDIABBz+XCAC0AABCFAiABIAMQJiABKAIAIAEoAgQgAhDaASABQTBqJAAL7RUDCH8IfgN7IwBBwAFrIgIkACABLQAIIQQgAiAAIAEpAwAiDCABLQAJIgkQ/wFB/wFxIgc6ABMgAiAEOgAUAkACQCAAIAEQ/QEiClAEQCACQQhqIAAgARD3ASACLwEIQQFxRQ0BIABBASACLwEKIgAgAEEGdkEHcSAAQQdxSxDXASEDDAILIAJBADYCqAEgAkKAgICAIDcCoAEgBEE/cUEGdCIHIAEtAAoiBUEMdHIhCUIBIASthiILQv8BQoCAgICAgICAfyAALQBWG4MhDiAAKQMoIgwgACkDICINhSEPIAdBgMABciEGIAApA0AgC4MhCyAMIA2DIg0gACkDMCIQhCERIAApAxggDCANhYQgEIQhDSAFQQFrQQRJIQgDQAJ/AkACfwJAAkACQAJAIA8gCnoiDIhCAYZCAoMgDSAMiEIBg4QgESAMiEIChkIEg4RQBEAgDkIAUg0BIAVBBkYNAgwGCyAFQQZHDQUMAgsgCEUNBCAMpyAJcgwDCyALQgBSDQELIAcgDKdyDAELIAynIAZyCyEEQQEMAQtBAAsiASACKAKgASADa0sEQCACQaABaiADIAFBAkECEE0gAigCqAEhAwsgCkIBfSAKgyEKIAEEQCACKAKkASADQQF0aiAEOwEAIANBAWohAwsgAiADNgKoASAKQgBSDQALAn8gAwRAIAAgAigCpAEgAxDVAQwBCwJAAkACQCAFDgcCAQEBAQIAAQtBBUH2qcEAQR4QxwEMAgtBBkGUqsEAQRwQxwEMAQsgAiAFOgCEASACQQs2ApgBIAIgAkGEAWo2ApQBIAJBGGoiAEGwjsAAIAJBlAFqEFZBBiAAEMYBCyEDIAIoAqABIAIoAqQBQQJBAhBKDAELQgAhCiAEQT9xIQUCQAJAAkACQAJAAkACQAJAAkACQAJAIAAgAC0AViIDQQN0aikDACIQQgEgBK0iD4YiC4NQBEAgACkDCCAAKQMAhCEKAkACQCAHQQFrDgUFBwkLAAELIAVBA3QpA4jmQCEKIAApAzAhCwwMCyAKIAuDUARAIAApA0AgC4NQDQILIANBAXNBCXQgBUEDdHIpA4juQCEKDAILIAApAzAhCyAAKQMoIQ4gACkDICENIAdBAWsOBQMFBwkKAQtCgAIgD4YgC0IIiCADGyILIApCf4VCgICAgIDgP0KAgPwHIAMbg4MiCkIIhiAKQgiIIAMbIAuEIQoLIAApAxAhCwwICyAFQQN0KQOI9kAhCgsgACkDGCELDAYLIAVBBnQiBv0ABOCCQSIUIAr9Ev0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcHBgUEAwIBACIS/U4gBv0ABMCCQSIT/dEBIBL9USAU/U4gBv0ABNCCQSIUIBL9TiAT/dEBIBL9USAU/U79UCISIBIgEv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIQogACkDKCEOIAApAyAhDQsgDSAOQn+FgyELDAQLIAogBEE4ca0iC4inQQJ0QfgDcSAEQQdxcjEAgIBAIAuGIAVBBnQiBv0ABPCCQSISIAr9EiAS/Q0AAQIDBAUGBwcGBQQDAgEAIhT9TiAG/QAEwIJB/dEBIBT9USAS/U4iEiASIBL9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dAIQhCiAAKQMoIQ4gACkDICENCyAOIA1Cf4WDIQsMAgsgCiAEQThxrSILiKdBAnRB+ANxIARBB3FyMQCAgEAgC4YgBUEGdCIG/QAE8IJBIhMgCv0S/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwcGBQQDAgEAIhL9TiAG/QAEwIJBIhT90QEgEv1RIBP9TiITIBMgEv0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAG/QAE4IJBIhMgEv1OIBT90QEgEv1RIBP9TiAG/QAE0IJBIhMgEv1OIBT90QEgEv1RIBP9Tv1QIhIgEiAS/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQCEIQogACkDKCEOIAApAyAhDQsgDSAOgyELCwJAAkACQCAKIAuDIBCDIAyDIgpCAFIEQCAHQQVGDQEgABDTAUIAUg0CIAIgCno8AJQBIAJBCTYCJCACQQs2AhwgAiACQZQBajYCICACIAJBE2o2AhggAkGgAWoiAEHJm8AAIAJBGGoQVUEDIAAQxgEhAwwECyACIAc6ABUgAiAEOgAWIAIgAzoAFyAAIAwgCRD+ASELIAJBGGoiCCAAQTj8CgAAIAJCADcDWCACIANBAXMiBjoAbiACIAApAzg3A1AgAiAAKQNINwNgIAIgACgCUDYCaCACIAAvAVQ7AWwgAiAALQBXOgBvAn4gDHsiCkIBUQRAIAggDCAJEP4BDAELIAJBGGogARD9AQshDgJ/IAcEQEEEIQFB5qnBAAwBC0EHQQQgDEKBgoSIkKDAgAEgD0IHg4ZRIggbIQFB6qnBAEHmqcEAIAgbCyEIIAIgATYCdCACIAg2AnAgBw0CIAZBCXQgBUEDdHIpA4juQCALg1ANAiAAKQMQIAAgBkEDdGopAwBCAUEIQTggAxsgBGqthoODUA0CIARBA3ZBB3FBAkEFIAMbRw0CIAJBCTYCmAEgAiACQRZqNgKUASACQaABaiIAQYWJwAAgAkGUAWoQVkEHIAAQxgEhAwwDCyACQQk2AqQBIAIgAkEUajYCoAEgAkEYaiIAQbOJwAAgAkGgAWoQVUEEIAAQxgEhAwwCC0EEQd+owQBBGRDHASEDDAELAkACQCAOUARAIAx6pyEAIAtQDQEgCkIBUg0CIAIgADoAkwEgAkEJNgK0ASACQQk2AqwBIAJBCzYCpAEgAiACQRZqNgKwASACIAJBkwFqNgKoASACIAJBFWo2AqABIAJBlAFqIgBBlojAACACQaABahBWQQIgABDGASEDDAMLIApCAVEEQCACQQg2ApgBIAIgAkEXajYClAEgAkGgAWoiAEGYnMAAIAJBlAFqEFZBASAAEMYBIQMMAwsgAkEJNgK8ASACQQE2ArQBIAJBCzYCrAEgAkEINgKkASACIAJBFmo2ArgBIAIgAkHwAGo2ArABIAIgAkEVajYCqAEgAiACQRdqNgKgASACQfgAaiIAQbWIwAAgAkGgAWoQVkEBIAAQxgEhAwwCCyACAn8gCUEGRgRAQfGpwQAhBEEFDAELIAIgCRDyAiACKAIAIQQgAigCBAs2ApgBIAIgBDYClAECQCAKQgFRBEAgAiAAOgCTASACQQk2ArQBIAJBATYCrAEgAkEINgKkASACIAJBkwFqNgKwASACIAJBlAFqNgKoASACIAJBF2o2AqABIAJBhAFqQdSJwAAgAkGgAWoQVgwBCyAMQn9SBEAgAkEJNgK0ASACQQE2AqwBIAJBCDYCpAEgAiACQRZqNgKwASACIAJBlAFqNgKoASACIAJBF2o2AqABIAJBhAFqQeGLwAAgAkGgAWoQVgwBCyACQQE2AqwBIAJBCDYCpAEgAiACQZQBajYCqAEgAiACQRdqNgKgASACQYQBakH5iMAAIAJBoAFqEFYLQQAgAkGEAWoQxgEhAwwBCyACQQk2ArwBIAJBATYCtAEgAkELNgKsASACQQg2AqQBIAIgAkEWajYCuAEgAiACQfAAajYCsAEgAiACQRVqNgKoASACIAJBF2o2AqABIAJBlAFqIgBB44jAACACQaABahBWQQIgABDGASEDCyACQcABaiQAIAMLqAEBAn8jAEEgayIDJAAgAyABNgIEIAMgADYCAEEKIQFBjavBACEAAkACQAJAQQUgAi0AMSIEQQ1rIARBDE0bQf8BcUEEaw4CAAECC0EJIQFB/arBACEADAELQQchAUGGq8EAIQALIAMgATYCDCADIAA2AgggA0EBNgIcIANBATYCFCADIAM2AhggAyADQQhqNgIQIAJBnaDAACADQRBqEMgBIANBIGokAAutAQEBfyMAQSBrIgQkACAEIAM2AgggBCACNgIEIAFBCEkEQCAEQQggAWsiAjYCDCAEQQQ2AhwgBEECNgIUIAQgBEEEajYCGCAEIARBDGo2AhBBDUEBQQAgBEGHiMAAIARBEGoQxQEiASACOgAtIAFBAToALCAAKAJYIgIgACgCUEYEQCAAQdAAahBICyAAIAJBAWo2AlggACgCVCACQQJ0aiABNgIACyAEQSBqJAALvgcCDX8BfiMAQSBrIgQkACAAQdAAaiEIIABBEGohDgNAIAEoAgAhCkEAIQsCQAJAAkACQAJAAkAgASgCBCIJRQ0AIAotAAAiAkEhSQ0AIAJBO0ciAyACQd8AR3EhCyACQS9GDQAgAkHfAEYNACADDQELIAVBCEcEQCAEQQxqIgMgBUG0psEAEO0CIARBAzYCHCAEIAM2AhggACAHQcOewAAgBEEYahDbASAEKAIMIAQoAhBBAUEBEEoLIAdBAWohByALRQ0CQQAhBSACQf8BcS0AgIRAIgsNASAJRQ0FIAotAAAhAgwECyACLQCAhEAiC0UNAwtBASEMQQAhBkEAIQ0CQAJAAn8CQAJAAkACQAJAIAJBIHJB/wFxIgNB6wBrDggDBwcGBwQCAQALIANB4gBHDQZBAgwEC0EDDAMLQQQhDEEBIQZBfyENDAMLQQUhDEF/IQ0MAgtBAAshDAsgBSAHckEHSw0AIAwgDWoiA0EFTw0CIA4gA0EDdGoiA0IBIAdBA3RBOHEgBXJBOHOthiIPIAMpAwCFNwMAIAAgAkECdkEIcWoiAiACKQMAIA+FNwMAIAAgACkDICAPQgAgBhuFNwMgCyAFIAtBBHZqIQUgCUUNAyABIAlBAWs2AgQgASAKQQFqNgIADAMLIAdBCEcEQCAEQQxqIgAgB0Gc0MAAEO0CIARBAzYCHCAEIAA2AhhBDUEBQQAgAkG0nsAAIARBGGoQxQEhASAIKAIIIgIgCCgCAEYEQCAIEEgLIAgoAgQhAwJAIAJFDQAgAkECdCIARQ0AIANBBGogAyAA/AoAAAsgAyABNgIAIAggAkEBajYCCCAEKAIMIAQoAhBBAUEBEEoLIARBIGokAA8LIANBBUGw4cAAEH4ACyABIAlBAWsiAzYCBCABIApBAWoiBjYCAAJAAkAgAkH/AXEiAkHbAEcEQCACQf4ARg0BQQAhAgJAIANFDQADQCACIAZqLAAAQb9/Sg0BIAMgAkEBaiICRw0ACyADIQILIAEgAyACazYCBCABIAIgBmo2AgAgAkEBaiEGIAIgCU8NAiAEQQxqIgMgCiAGEO4CIARBAzYCHCAEIAM2AhggACAHQaqgwAAgBEEYahDbASAEKAIMIAQoAhBBAUEBEEogBUEBaiEFDAMLIAEQ8QILQRRBAUEAIAJBuKbBAEHxABDFASEDIAAoAlgiAiAAKAJQRgRAIAgQSAsgACACQQFqNgJYIAAoAlQgAkECdGogAzYCAAwBCwtBACAGIAlB8KbBABCCAQAL2AUBCX8jAEFAaiICJAAgAkEANgIkIAJCgICAgMAANwIcQQQhBQJ/AkACQAJAAkACQANAAkAgAkEQaiABEOEBIAIoAhAiBkUNACACKAIUIgdFDQICQCAGLQAAQd8BcUHBAGtB/wFxQRpJBEBBACEDA0AgAyAHRg0CIAMgBmogA0EBaiEDLQAAIgRBMGsgBEHfAEYNAEH/AXFBCkkNACAEQd8BcUHBAGtB/wFxQRpJDQALCyAGIAdBxKTBAEEQEN4BIQUMBwsgCQRAIAlBDGwhCCAFQQRqIQMDQCADQQRqKAIARQ0FIAcgAygCACIFKAIIRgRAIAUoAgQgBiAHELMBRQ0ICyADQQxqIQMgCEEMayIIDQALC0EEQQwQiAMiBEUNBCACQTRqIAYgBxDfASACKAI4IQUgAigCNCIDQYCAgIB4RgRAIARBBBCJAwwHCyAEIAIoAjw2AgggBCAFNgIEIAQgAzYCACACIAQ2AixBASEDIAJBATYCKEEUIQgDQCACIAM2AjAgAkEIaiABEOIBAkAgAigCCCIFBEAgAkE0aiAFIAIoAgwQ3wEgAigCOCEFIAIoAjQiB0GAgICAeEcNASACQShqEHIMCQsgAigCJCIDIAIoAhxGBEAgAkEcahBJCyACKAIgIgUgA0EMbGoiBCACKQIoNwIAIAQgAigCMDYCCCACIANBAWoiCTYCJAwDCyACKAI8IQogAigCKCADRgRAIAJBKGoQSSACKAIsIQQLIAQgCGoiBiAKNgIAIAZBBGsgBTYCACAGQQhrIAc2AgAgCEEMaiEIIANBAWohAwwACwALCyACKAIcDAULQQBBAEG0pMEAEH4AC0EAQQBB5KTBABB+AAtBsLLDAEEBOgAAAAsgBiAHQdSkwQBBDhDeASEFCyACQRxqEHNBgICAgHgLIQEgACgCACIAEHYgACAJNgIIIAAgBTYCBCAAIAE2AgAgAkFAayQAC3QBAX8jAEEwayIEJAAgBCADNgIQIAQgAjYCDCAEQRRqIgIgACABEO4CIARBATYCLCAEQQM2AiQgBCAEQQxqNgIoIAQgAjYCIEENQQBBACAEQZiPwAAgBEEgahDFASAEKAIUIAQoAhhBAUEBEEogBEEwaiQAC9MIAQx/IwBBIGsiBSQAIAVBFGogASACEIQBQQEgBSgCGCAFKAIUIgMbIQcCQAJAQQAgBSgCHCADGyIGRQ0AIActAABBIkcNAEEAIQMgBUEANgIcIAVCgICAgBA3AhRBASEJIAZBAUcEQCAGIAdqIQsgB0EBaiEDA0ACQAJ/IAMsAAAiBEEATgRAIARB/wFxIQQgA0EBagwBCyADLQABQT9xIQcgBEEfcSEGIARBX00EQCAGQQZ0IAdyIQQgA0ECagwBCyADLQACQT9xIAdBBnRyIQcgBEFwSQRAIAcgBkEMdHIhBCADQQNqDAELIAZBEnRBgIDwAHEgAy0AA0E/cSAHQQZ0cnIiBEGAgMQARg0BIANBBGoLIQMgBQJ/AkACQAJAAkAgBEHcAEcEQCAEQSJGDQFBASEIQQEhByAEQYABSQ0EQQIhB0EAIQggBEGAEEkNBEEDQQQgBEGAgARJGyEHDAQLIAMgC0cNAUEBIQdBASEIDAMLIAMgC0YNASABIAJB9KTBAEEfEN4BIQEgAEGAgICAeDYCACAAIAE2AgQgBSgCFCAJQQFBARBKDAgLIAMtAAAiBkHcAEcEQEEBIQhBASEHIAZBIkcNAgsgBUEUaiIHQQEQVCAFKAIcIAdBARBUIAUoAhgiCSAFKAIcaiAGOgAAIANBAWohA0EBagwCCyAAIAUoAhw2AgggACAFKQIUNwIADAYLIAVBFGogBxBUIAUoAhgiCSAFKAIcaiEGAkAgCEUEQCAEQT9xQYB/ciEIIARBBnYhCiAEQYAQSQRAIAYgCDoAASAGIApBwAFyOgAADAILIARBDHYhDSAKQT9xQYB/ciEKIARB//8DTQRAIAYgCDoAAiAGIAo6AAEgBiANQeABcjoAAAwCCyAGIAg6AAMgBiAKOgACIAYgDUE/cUGAf3I6AAEgBiAEQRJ2QXByOgAADAELIAYgBDoAAAsgByAMagsiDDYCHCADIAtHDQELCyAFKAIUIQMLIAEgAkGTpcEAQRQQ3gEhASAAQYCAgIB4NgIAIAAgATYCBCADIAlBAUEBEEoMAQsCQAJAAkACQCACQQdNBEAgAkUNAiABIQMgAiEEA0AgAy0AAEEiRg0EIANBAWohAyAEQQFrIgQNAAsMAQsgBUEIakEiIAEgAhCDASAFKAIIQQFGDQILQQAhA0EAIQQDQCAEIAEgA2otAABBL0ZqIQQgAiADQQFqIgNHDQALIARBB0cNACABIAJBp6XBAEEUEN4BIQEgAEGAgICAeDYCACAAIAE2AgQMAwsgBUEUaiAGQQBBAUEBEE8gBSgCGCEBIAUoAhRBAUYNASAFKAIcIQICQCAGRSIDDQAgAw0AIAIgByAG/AoAAAsgACAGNgIIIAAgAjYCBCAAIAE2AgAMAgsgASACQbulwQBBIhDeASEBIABBgICAgHg2AgAgACABNgIEDAELIAUoAhwhDiABEFgACyAFQSBqJAALqAEBBX8gASgCACEGAkAgASgCBCIERQ0AA0AgAiAGai0AACIFQSFPIAVB3wBHcQ0BIAQgAkEBaiICRw0ACyAEIQILIAIgBmohBQJAIAQgAmsiBEUNAANAIAMgBWotAAAiAkEhSQ0BIAJBO0YNASACQd8ARg0BIAQgA0EBaiIDRw0ACyAEIQMLIAEgBCADazYCBCABIAMgBWo2AgAgACADNgIEIAAgBTYCAAvCAQEFfyMAQRBrIgIkAAJAIAEtAAlBAUcNAANAIAJBCGogARDiASACKAIIRQ0BIAEtAAlBAXENAAsLIAEoAgAhBQJAIAEoAgQiBEUNAANAAkAgAyAFai0AACIGQSFJDQAgBkHfAEYNACAGQTtHDQILIAQgA0EBaiIDRw0ACyAEIQMLIAFBAToACSABIAQgA2s2AgQgASADIAVqNgIAIAIgARDiASACKAIEIQEgACACKAIANgIAIAAgATYCBCACQRBqJAALggIBB38gASgCACEFAn8CQCABKAIEIgMEQCABLQAIIQcDQCACIAVqIgYtAAAiBEEhTyAEQd8ARiAHcUVxDQIgAyACQQFqIgJHDQALC0EAIQQgAUEANgIEIAEgAyAFajYCAEEADAELIAMgAmshBUEAIQRBACECA0ACQCACIAZqLQAAIQMgBEEBcSIIRQRAIANBO0YNASADQSFJDQEgA0HfAEYgB3ENAQsgBCADQSJGcyEEQQJBASADQdwARhtBASAIGyACaiICIAVJDQELCyABIAUgBSACIAIgBUsbIgRrNgIEIAEgBCAGajYCACAGQQAgAhsLIQIgACAENgIEIAAgAjYCAAvoAQEEfyMAQSBrIgIkAAJAAkAgAUUNAANAIAAgA2oiBC0AACIFQSFPIAVB3wBHcUUEQCADQQFqIgMgAUcNAQwCCwsgAiABIANrIgM2AhwgAiAENgIYIAQtAABB3wFxQcEAa0H/AXFBGUsNAAJAIANBB00EQEEBIQADQCAELQAAQTtGDQQgBEEBaiEEIANBAWsiAw0ACwwBCyACQRBqQTsgBCADEIMBQQEhACACKAIQQQFGDQILIAJBCGogAkEYahDgASACKAIIIAIoAgxB+qPBAEE3EO8CIQAMAQtBACEACyACQSBqJAAgAAt7AQF/IwBB8ABrIgUkACAFQQBBxAD8CwAgBUIENwNgIAVCADcDWCAFQoCAgIDAADcDUCAFQQA7AUogBUEAOgBIIAVBATYCRCAFIAEgAiADIAVB7wBqQQUQ5QEgACAFIAQQ2AIgBUHQAGoQdCAFQdwAahB0IAVB8ABqJAALiSYCE38HfiMAQaACayIHJAACQAJAAkAgAkGAIE0EQAJAIAJBA00EQCABQQFrIQkgAiEGA0AgBkUNAiAGIAlqIAZBAWshBiwAAEEATg0ACwwDCyABKAAAQYCBgoR4cQ0CQQQgAUEDakF8cSIGIAFrIAEgBkYbIgYgAkEEayIJSQRAA0AgASAGaigCAEGAgYKEeHENBCAGQQRqIgYgCUkNAAsLIAEgCWooAABBgIGChHhxDQILQYCAgIB4IRAMAgsQyQEiAkEAOgAwIAAoAlgiASAAKAJQRgRAIABB0ABqEEgLIAAgAUEBajYCWCAAKAJUIAFBAnRqIAI2AgAMAgsgB0EANgLYASAHQoCAgIAQNwLQAUEAIQpBACEJA0ACQCAJIRACfwJAIAIgCkkNAANAIAEgCmohCAJ/IAIgCmsiCUEHTQRAQQAhBkEAIAlFDQEaA0BBASAGIAhqLQAAQSJGDQIaIAkgBkEBaiIGRw0ACyAJIQZBAAwBCyAHQUBrQSIgCCAJEIMBIAcoAkQhBiAHKAJAC0EBRwRAIAIhCgwCCyAGIApqIglBAWohCgJAIAIgCU0NACAGIAhqLQAAQSJHDQBBACEVIAoiCQwDCyACIApPDQALCyACIBBGDQFBASEVIBAhCSACCyEPIAEgEGohEiAPIBBrIQsCfwJAAn8CQCAMIA8gEEdxRQ0AIAEgD2oiBkEBay0AAEEiRw0AIAdB0AFqIAsQVCAHKALYASEIIAsEQCAHKALUASAIaiASIAv8CgAACyAHIAggC2o2AtgBQZSnwQAgC0EBRw0BGgwCCyAHQdAAaiASIAsQ8AIgBygCVCEMIAdB0AFqIAcoAlgiBkECdiAGQQNxQQBHahBUAkAgBkUNACAGIAxqIRcgDCEIA0ACfyAILAAAIgZBAE4EQCAGQf8BcSEGIAhBAWoMAQsgCC0AAUE/cSEOIAZBH3EhDSAGQV9NBEAgDUEGdCAOciEGIAhBAmoMAQsgCC0AAkE/cSAOQQZ0ciEOIAZBcEkEQCAOIA1BDHRyIQYgCEEDagwBCyANQRJ0QYCA8ABxIAgtAANBP3EgDkEGdHJyIgZBgIDEAEYNAiAIQQRqCyEIIAcoAtgBIRggB0HQAWoCfyAGQdTMAGsiDUELTQRAIA0tAIanQSEGC0EBIAZBgAFJIhMNABpBAiAGQYAQSQ0AGkEDQQQgBkGAgARJGwsiDRBUIAcoAtQBIAcoAtgBaiEOAkAgE0UEQCAGQT9xQYB/ciETIAZBBnYhFCAGQYAQSQRAIA4gEzoAASAOIBRBwAFyOgAADAILIAZBDHYhFiAUQT9xQYB/ciEUIAZB//8DTQRAIA4gEzoAAiAOIBQ6AAEgDiAWQeABcjoAAAwCCyAOIBM6AAMgDiAUOgACIA4gFkE/cUGAf3I6AAEgDiAGQRJ2QXByOgAADAELIA4gBjoAAAsgByANIBhqNgLYASAIIBdHDQALCyAHKAJQIAxBAUEBEEoCQAJAIAtBB00EQEEAIQYgDyAQRg0BA0AgEi0AAEEvRg0DIBJBAWohEiALQQFrIgsNAAsMAQsgB0E4akEvIBIgCxCDASAHKAI4QQFGIQYLIAYgEXJBAXENAEEAIRFBAAwDCyAHKALYASIGQQJJBEBBASERDAILIAcoAtQBIAZqIQZBASERQZKnwQALLwAAIAZBAmsvAABGDAELQQALIQwgFUUNAQsLIAIgBygC2AEgBygC0AEiEEGAgICAeEYiBhshAiABIAcoAtQBIhUgBhshAQtBACEGAkAgAkUNAANAAkAgASAGai0AACIJQSFJDQAgCUHfAEYNACAJQSJGDQAgCUHgAEYNACAJQSdHDQILIAIgBkEBaiIGRw0ACyACIQYLAkACQAJAAkAgBwJ/AkACQCACIAZrIglFDQAgASAGaiEIIAJBAmsiAiAGayEKIAEgAmohCyAJIQYCfwJAA0ACQCAIIAYiAUEBayIGai0AACICQSFJDQAgAkHfAEYNACACQSJGDQAgAkHgAEYNACACQSdHDQILIApBAWshCiALQQFrIQsgBg0AC0EADAELQQEgAUEBTQ0AGgJAIAJB3QBHDQAgCC0AAEHbAEcNACAIQQFqIQ9BACENQQAhBgJAIAFBAmsiAkUNAANAIAYgD2otAABBIEsNASAKIAZBAWoiBkcNAAsgAiEGCyAGIA9qIQ8CQCACIAZrIgJFDQAgCiAGayEMA0AgDSAPai0AAEHfAXFB2wBrQf8BcUHmAUkNASAMIA1BAWoiDUcNAAsgAiENCyAPIA1B47zAAEEDEO8CRQ0AIA0gD2ohCAJAIAIgDWsiAkUEQEEAIQoMAQsgCiAGIA1qayEPQQAhCgNAAkAgCCAKai0AACIJQSFJDQAgCUHfAEYNACAJQSJGDQAgCUHgAEYNACAJQSdHDQILIA8gCkEBaiIKRw0ACyACIQoLIAIgCkYNAiAIIApqIQggCiANaiAGakECaiENA0ACQAJAIAstAAAiAkEhSQ0AIAJB3wBGDQAgAkEiRg0AIAJB4ABGDQAgAkEnRw0BCyALQQFrIQsgASANQQFqIg1HDQEMBAsLIAEgDWsMBAsgAQshDAJAIAlBAUYNACAJIAxNDQBBACELQQEhBgNAAkAgBiAIaiIBLQAAQSJHDQAgBkEBayICIAlPDQcgAUEBay0AAEHcAEYNACALIAYgDE9xDQQgC0EBcyAGIAxJcSELCyAJIAZBAWoiBkcNAAsLIAcgDDYCTCAHIAg2AkggDA0DCyAAQQBB3aXBAEElEOcCIBBBgICAgHhGDQYgECAVQQFBARBKDAYLIAZBAWoLIgw2AkwgByAINgJIC0EAIQYgB0HQAGpBAEGAAfwLAEEAIQsCQANAIAgtAAAiAS0AgIRAIgJFBEAgBkHAAEcNBCALQQdHDQQgBykDuAFCgYKEiJCgwABSDQQgAUEhSQ0CIAFB3wBGDQIgAUE7Rg0CDAQLIAdB0ABqIAJBD3FBA3RqIgkgCSkDAEIBIAZBP3FBOHOthoQ3AwAgCEEBaiEIIAsgAUEvRmohCyAGIAJBBHZqIQYgDEEBayIMDQALIAZBwABHDQIgC0EHRw0CQQAhDCAHKQO4AUKBgoSIkKDAAFINAgsgByAMNgJMIAcgCDYCSEEAIQYgB0HQAWpBAEEw/AsAA0AgB0HQAWogBmogB0HQAGogBmoiAUEwaikDACIbIAEpAwAiHIQ3AwAgGiAchCEaIBkgG4QhGSAGQQhqIgZBMEcNAAsgACAHKQP4ATcDMCAAIAf9AAPQAf0LAxAgACAZNwMIIAAgGjcDACAAIAcpA/ABIhkgBykD6AGENwMoIAAgGSAHKQPgAYQ3AyAMAgsgAiAJQZinwQAQfgALIAAgB0HIAGoQ3AEgBygCTCEMIAcoAkghCAtBACEGQQAhDyAMBEAgCC0AAEHfAEYhDwsgB0EwaiAHQcgAahDgASAHKAIwIQECQAJAAkACQCAHKAI0IgIOAgIAAQsgAS0AAEHCAGsiBkH/AXFBNk8NAEKBgICBkICAECAGrUL/AYMiGYinQQFxRQ0AQoGAgIAQIBmIpyEGDAELIAEgAkGppsEAQQsQ7wJFBEAgB0HQAGoiCSABIAIQ7gIgB0EDNgLUASAHIAk2AtABIABBAkGJnsAAIAdB0AFqEOcCIAcoAlAgBygCVEEBQQEQSgwCCyABIAJB+uTAAEEFEO8CQQFzIQYLIAAgBkEBcToASgsgACgCWCAHQShqIAdByABqEOABQQAhASAHKAIoIQoCQCAHKAIsIg5FBEBCACEbQQAhEkEAIQlCACEcQQAhAgwBCyAAKQMwIR1CACEcQQAhDUEAIQJBACEJQQAhEkIAIRsDQEEBIQxBByELAkACfwJAAkACf0EAQQBBICAKIA1qIhMsAAAiEUHbAGtB/wFxQeYBSSIGGyARciIWQf8BcSIXQesARg0AGiAXQfEARwRAIBZB4QBrIgtB/wFxQQhPDQJBACEMQQEMAQtBACELQQAhDEEACyEIIAtBOEEAIAYbciIRIAAgBkEDdGopAwAgHYMiGXqnIBlQGyETQgEgEa2GIRoCQCAIBEAgACAGIBFB/wFxIBNB/wFxSyIGEOECIBqDIRkgBkUNAQwDCyAAIAYgDBDhAiEZIAwNAgsgGXqnDAILIBFBLUYNAiAHQdAAaiIIIBMgCiARQQBOIgYbQQEgDiAGGxDuAiAHQQM2AtQBIAcgCDYC0AEgAEEDQf+fwAAgB0HQAWoQ5wIgBygCUCAHKAJUQQFBARBKDAQLIBl5p0E/cwshDAJ+An8gGVAiBgRAQQAhC0EBDAELIBFB/wFxIAxHBEBBASELQQEhEkIBIAythgwCCyASIBNBB3FBBEcgC0EBa0H/AXFBBklyIgtyCyESIBoLIBuEIRsgGiAchCEcIAYgCXIhCSACIAggC3FyIQILIA4gDUEBaiINRw0ACwsCQAJAAkAgA0H/AXFBAmsOAgIAAQtBASEBDAELQQEhASACQQFxDQBBACEGA0AgACAGaikDACAGQbijwQBqKQMAUiICRQRAIAZBCEcgBkEIaiEGDQELC0EAIQEgAg0AIAApAxBCgP6DgICAwP8AUg0AIAcgACkDMCIaIAApAxggACkDKCIZIAApAyAiHYMiHiAZhYSEIh83A1AgByAZIB2FIhk3A1ggH0LTgYCAgICAgFOFIBogHoRCmICAgICAgIAYhYQgGUKlgYCAgICAgKV/hYRQDQAgB0GAAjsBWCAHQdgAaiECQQAhBgNAIAAgAiAGai0AABDEASIBRQ0BIAZBAUcgBkEBaiEGDQALCwJAIBJBAXFFDQAgA0H/AXFBAEcgAXIgCXJBAXENACAAKAJYDQAgB0HQAWoiAiAKIA4Q7gIgB0EcNgKcAiAHQainwQA2ApgCIAdBATYCXCAHQQM2AlQgByAHQZgCajYCWCAHIAI2AlBBD0EDQQAgBkHOjsAAIAdB0ABqEMUBIQIgAEHQAGoiAygCAEUEQCADEEgLIABBATYCWCAAKAJUIAI2AgAgBygC0AEgBygC1AFBAUEBEEoLIAAgAToASyAAIBsgHCABGzcDOCAHQSBqIAdByABqEOABIAcoAiAhAQJAAkAgBygCJCICQQJGBEBBIEEAIAEtAAAiA0HBAGtB/wFxQRpJGyADckHhAGsiAyABLQABQTFrIgZyQf8BcUEISQ0BC0EAIQYDQCACIAZGDQIgASAGaiAGQQFqIQYtAABBLUYNAAsgB0HQAGoiAyABIAIQ7gIgB0EDNgLUASAHIAM2AtABIABBBEHhnMAAIAdB0AFqEOcCIAcoAlAgBygCVEEBQQEQSgwBCyAAQQE6AEggACADIAZBA3RyOgBJCyAHQYUMOwFYIAdB2ABqIQFBACEGQQAhCANAIAEgBmotAAAhAiAHKAJIIAcoAkwQ4wFFBEAgB0EYaiAHQcgAahDgASAAIAIgBygCGCAHKAIcEOYBC0EBIQYgCEEBcUEBIQhFDQALIAcoAkghAkEAIQYCQCAHKAJMIgFFDQADQCACIAZqLQAAIgNBIU8gA0HfAEdxDQEgASAGQQFqIgZHDQALIAEhBgsgByABIAZrIgo2AkwgByACIAZqIgM2AkgCQAJAIAMgChDjAQ0AIAEgBkYNASADLQAAQTtGDQAgB0HQAGoiASADIAoQ7gIgB0EDNgLUASAHIAE2AtABIABBAEGJncAAIAdB0AFqEOcCIAcoAlAgBygCVEEBQQEQSgwBCyAHQQA6ANkBIAcgDzoA2AEgByAKNgLUASAHIAM2AtABA0AgB0EQaiAHQdABahDhAQJ/AkACQCAHKAIQIgEEQAJAIAEgBygCFCICQaamwQBBAxDvAg0AIAJBB00EQCACRQ0GQQAhBgNAIAEgBmotAABBL0YNAiACIAZBAWoiBkcNAAsgAkEERw0GIAEtAABB5gBrDgMEBgMGCyAHQQhqQS8gASACEIMBIAcoAghBAUcNBQsgB0HQAGoiBiABIAIQ7gIgB0EDNgKcAiAHIAY2ApgCIABBAEHKmsAAIAdBmAJqEOcCIAcoAlAgBygCVEEBQQEQSgsgB0EAOgBZIAcgDzoAWCAHIAo2AlQgByADNgJQIAQgB0HQAGogBREBAAwECyABLQABQe0ARw0CIAEtAAJB9gBHDQIgAS0AA0HjAEcNAkEFDAELIAEtAAFB7QBHDQEgAS0AAkH2AEcNASABLQADQe4ARw0BQQYLIQkgByAHQdABahDiASAHKAIAIgFBASABGyECAkAgBygCBEEAIAEbIgxFDQAgAi0AAEErRw0AIAxBAWsiAUUNACABIQggAkEBaiINIQYDQCAGLQAAQTBrQf8BcUEJSw0BIAZBAWohBiAIQQFrIggNAAsgACAJIA0gARDmAQwBCyAAIAkgAiAMEOYBDAALAAsgEEGAgICAeEcEQCAQIBVBAUEBEEoLDQAgABDiAiAAEOUCCyAAEOMCIAdBoAJqJAAL6gICBH8BfiMAQUBqIgQkACAEQQ5BDyABQf8BcUEFRiIFGzYCECAEQe+lwQBB/aXBACAFGzYCDAJAIANFDQAgAEHAAEHEACAFG2ohBkEAIQUCQANAIAIgBWotAABBMGsiB0H/AXFBCUsNAUL/////DyAIQgp+IAetQv8Bg3wiCCAIQv////8PWhshCCADIAVBAWoiBUcNAAsgBiAIPgIADAELAn8CQCADQQFHBEAgAi0AAEEtRw0BQQhBEiACLQABQTBrQf8BcUEKSSIGGyEFQYymwQBBlKbBACAGGwwCCyACLQAAQS1GDQILQRIhBUGUpsEACyEGIAQgBTYCGCAEIAY2AhQgBEEcaiIFIAIgAxDuAiAEQQE2AjwgBEEDNgI0IARBATYCLCAEIARBFGo2AjggBCAFNgIwIAQgBEEMajYCKCAAIAFB9YfAACAEQShqEOcCIAQoAhwgBCgCIEEBQQEQSgsgBEFAayQACwIAC20BAX8jAEHwAGsiBCQAIARBAEHEAPwLACAEQgQ3A2AgBEIANwNYIARCgICAgMAANwNQIARBADsBSiAEQQA6AEggBEEBNgJEIAQgASACIAMgBEHvAGpBBRDlASAAIARB6AD8CgAAIARB8ABqJAALwAECBH8EeyMAQRBrIgIkACAB/QADMCEGIAH9AAMAIQcgAf0AAxAhCCAB/QADICEJIAEtAFYhAyACQQhqIAEQ2gIgAi0ACCEEIAItAAkhBSAAIAM6AEogACAJ/QsDICAAIAj9CwMQIAAgB/0LAwAgACAFOgBJIAAgBDoASCAAIAb9CwMwIAAgAS0AVzoASyAAIAEvAVQ2AkAgAEH+k+vcAyABKAJQQQF2IgAgAEH+k+vcA08bQQFqNgJEIAJBEGokAAvICQIMfwt+IwBBkAFrIgMkACADQQRqQQBB/AD8CwAgASkDICIPIAEpAygiEIUhEiABKQMIIhQgASkDAIQhFSAPIBCDIg8gASkDMCIThCEWIAEpAxggDyAQhYQgE4QhF0IIIREDQAJAQv8BIBFCAX0iEUIDhoYgFYMiEFAEQEEAIQYMAQtBACEGA0AgECIPQgF9IA+DIRAgD3oiD6dBB3EhBQJAIARB9wBLDQAgA0EEaiAEaiAFIAZrQTBqOgAAIAMgAygCfCAFIAZB/wFxR2oiBDYCfCAEQfcASw0AIANBBGogBGpBBUEGIBYgD4hCAoZCBIMgEiAPiEIBhkICg4QiGCAXIA+IQgGDhCIZpyAZQgZaGyAYQgZRGy0A9ORAQQBBICAUIA+IQgGDUBtyOgAAIAMgAygCfEEBaiIENgJ8CyAFQQFqIQYgEEIAUg0ACwsCQCAEQfcASw0AIANBBGogBGpBOCAGazoAACADIAMoAnwgBkEISWoiBDYCfCAEQfcASw0AIANBBGogBGpBLzoAACADIAMoAnwgEUIAUmoiBDYCfAsgEUIAUg0AC0GGp8EAQYOnwQAgAS0ASiIFGyEGQYOnwQBBgKfBACAFGyEFA0AgBEH3AE0EQCADQQRqIARqIAUtAAA6AAAgAyADKAJ8QQFqIgQ2AnwLIAVBAWoiBSAGRw0ACyADQYACOwGIASAEQQAgBEH4AE0bIQsgASkDOCESIANBiAFqIQwgAS0ASyACQf8BcSINQQBHckEBcSEOQQAhBQNAQoCAgICAgICAf0L/ASAMIAUiAmotAAAiBhsgEoMiEEIAUgRAQQQgASAGQQN0aikDACATgyIPeqdBB3EgD1AbQQQgDhshCCAQeSERA0AgEadBP3MiCUEHcSEFAn8CQAJAAkACQCANQQFrDgIBAgALIAhBBEcNASAFQQdrQXpPDQFBBUEEIAUgCEsbIQcMAgsgASAGIAUgCEsiBxDhAiEPAn8gB0UEQCAPeqchCkEEDAELIA95p0E/cyEKQQULIQcgD1ANACAKIAlB/wFxRg0BCyAFQcEAagwBCyAHLQD05EALIQUgBEH3AE0EQCADQQRqIARqQSBBACAFQcEAa0H/AXFBGkkbQQAgBhsgBXI6AAAgAyADKAJ8QQFqIgQ2AnwLQgEgCa2GIhEgEIUhDyAQIBFRIA95IREgDyEQRQ0ACwtBASEFIAJBAXFFDQALAkAgBEH3AEsNACADQQRqIARqQS06AAAgAyADKAJ8IAQgC0ZqIgQ2AnwgBEH3AEsNACADQQRqIARqQSA6AAAgAyADKAJ8QQFqIgQ2AnwLQQJBASABLQBIIgIbIQYgAS0ASUEBdEH+AHFBhOXAAGpB4NvAACACGyEFA0AgBEH3AE0EQCADQQRqIARqIAUtAAA6AAAgAyADKAJ8QQFqIgQ2AnwLIAVBAWohBSAGQQFrIgYNAAsgAyABKQNANwKIASADQYgBaiEBQQAhBEEAIQUDQCABIARBAnRqKAIAIQIgAygCfCIEQfcATQRAIANBBGogBGpBIDoAACADIAMoAnxBAWo2AnwLIANBBGoiBiACEOoCQQEhBCAFQQFxQQEhBUUNAAsgACAGQfwA/AoAACADQZABaiQAC5YKAh5/A34jAEHgAGsiBiQAIAZBEGogAiADIAQQ7wECQAJAIAYtABsiCkEGRgRAIAYtABkhDCAGLQAcIRQMAQsgBigCHCEUIAIgAyAGLQAZIgwgChCAAg0AIAMhByACIQgDQCAHBEAgB0EBayEHIAgtAAAgCEEBaiEIQcEAa0H/AXFBGk8NAQwCCwsgAEGAgICAeDYCAAwBCyAGQQA2AiwgBkKAgICAEDcCJEEEIAJBA2pBfHEiCSACayACIAlGGyEeIAJBAWshHyACIANBBGsiGWohICAGQd0AaiESIAYpAxAiJachGiAGLQAaIQkgBi0AGCEQIAYtABAhGyAGLQASIRwgBi0AESEdQQIgCkECayAKQQJJGyIhQf8BcSEiA0BBACEIAkACQAJAIBUtAJCuQSITQQ9rDgQAAQECAQsCQCADIgdBA0sEQEEBIQggAigAAEGAgYKEeHENAyAZIB4iB00NAQNAIAIgB2ooAgBBgIGChHhxDQQgGSAHQQRqIgdLDQALDAELA0AgBwRAIAcgH2ogB0EBayEHLAAAQQBODQEMAwsLQQAhCAwCCyAgKAAAQYCBgoR4cUEARyEIDAELQQEhCAsgBkHQAGogAiADIBMQ7wECQAJAIAYtAFsiB0EGRyAIcSIIRQRAQQYhByAKQQZGDQIMAQsgBiASLwAAOwEwIAYgEi0AAjoAMiAGKQNQIiRCGIghJiAkQhCIpyEWICRCCIinIRcgBi0AXCEYIAYtAFohDSAGLQBZIQ4gBi0AWCEPICSnIREgCkEGRg0AQQIgB0ECayAHQQJJGyAhRw0AAkACQAJAAkACQCAiQQFrDgMAAQIGCyAaQf8BcSARQf8BcUcNBCAaIREMBQsgDCAOQf8BcUcNAyAkICVSDQMgD0H/AXEgEEcNAyAJIA1B/wFxRw0DIAdBAXFFDQFBASEHIApBAXFFBEAgCSENIAwhDiAQIQ8MBAsgCSENIAwhDiAQIQ8gGEH/AXEgFEH/AXFHDQMgFCEYDAILIB0gF0H/AXFHDQIgHCAWQf8BcUcNAiAdIRcgHCEWIBsgEUH/AXFHDQIgGyERDAMLQQAhByAJIQ0gDCEOIBAhDyAKQQFxDQELDAELIBIgBi8BMDsAACASIAYtADI6AAIgBiAYOgBcIAYgBzoAWyAGIA06AFogBiAOOgBZIAYgDzoAWCAGIBGtQv8BgyAmQhiGIBatQv8Bg0IQhoQgF61C/wGDQgiGhIQ3A1AgCEUNAAJAIAVFDQAgBkEIaiABIAZB0ABqIgdBABD5ASAGLwEIDQAgASAHENYBIgctADEgBxB3QRFHDQELIAZBBEEAIAsbNgJEIAZB+arBAEEBIAsbNgJAIAYgE0EUbCkCiK5BNwJIIAZBATYCXCAGQQE2AlQgBiAGQcgAajYCWCAGIAZBQGs2AlAgBkE0akHCoMAAIAZB0ABqEFYgBigCNCAGKAI4IQggBkEkaiAGKAI8IgcQVCAGKAIsIQsCQCAHRSIjDQAgIw0AIAYoAiggC2ogCCAH/AoAAAsgBiAHIAtqIgs2AiwgCEEBQQEQSgsgFUEUaiIVQfwCRw0ACyAGIARB/wFxQRRsKQKIrkE3AjQCQCALRQRAIABBgICAgHg2AgAMAQsgBkEDNgJcIAZBATYCVCAGIAZBJGo2AlggBiAGQTRqNgJQIABBgIfAACAGQdAAahBWCyAGKAIkIAYoAihBAUEBEEoLIAZB4ABqJAALnwkBB38jAEHgAGsiBiQAAkACQAJAAkACQAJAIAJFBEAgBkEQaiABQQAQ7gIMAQsgASACaiEJAn8CQANAIAEgB2oiCC0AAEEJayIKQRdNQQBBASAKdEGbgIAEcRtFBEAgASACakEBayEJQQAhAQNAIAEgCWotAABBCWsiCkEXSw0DQQEgCnRBm4CABHFFDQMgAUEBayIBIAJqIAdHDQALQQAMAwsgAiAHQQFqIgdHDQALIAkhCEEADAELIAIgB2sgAWoLIQcgBkEQaiAIIAcQ7gIgAkGAIEsNAQsgBigCGCIJBEAgBigCFCEKIAZBHGogACADIAQgBUEBEOsBIAZBOGogAyAEIAUQ7wEgBi0AQ0EGRwRAIAYgBv0AAzj9CwMoIAAgBkEoahDWASEIAkACQAJAIAMgBCAGLQAxIAYtADMQgAJFBEAgBigCHCIAQYCAgIB4Rg0JIAgtADFBEUcNASAAIAYoAiBBAUEBEEoMCQtBACECIARFDQIgAyEHIAQhAQNAIActAAAiC0EJayIMQRdLDQJBASAMdEGbgIAEcUUNAiAHQQFqIQcgAUEBayIBDQALDAILIAYgBikCIDcCTCAGIAA2AkggBkEDNgJcIAYgBkHIAGo2AlggBkE4akH4n8AAIAZB2ABqEFYgBigCPCECIAggBigCQCIAEFQgCCgCCCEBIAggAAR/IAAEQCAIKAIEIAFqIAIgAPwKAAALIAgoAggFIAELIABqNgIIIAYoAjggAkEBQQEQSiAGKAJIIAYoAkxBAUEBEEoMBwsgC0HBAGtB/wFxQQhJIQILIAYoAhxBgICAgHhHBEAgBiAGKAIkNgJQIAYgBikCHDcDSAwFCyAGQThqIAAgAyAEIAVBABDrASAGKAI4IgBBgICAgHhGDQMgBigCPCEBAkAgAgRAIAgtADFBA0kNAQsgACABQQFBARBKIAZBgICAgHg2AkgMBQsgBiAGKAJANgJQIAYgBikCODcDSAwECyAGQQhqIAMgBBDtASAGKAIIIgEEQCAGKAIMIQAgBiABNgJIIAYgADYCTCAGQQE2AiwgBiAGQcgAajYCKCAGQThqIgBB153AACAGQShqEFZBECAAEMYBIQggBigCHCIAQYCAgIB4Rg0FIAAgBigCIEEBQQEQSgwFCwJAIAYoAhxBgICAgHhHBEAgBiAGKAIkNgJAIAYgBikCHDcDOAwBCyAGQThqIAAgAyAEIAVBABDrAQsgBigCOEGAgICAeEcEQEEQIAZBOGoQxgEhCAwFC0EQQe+rwQBBNxDHASEIDAQLQRBBvavBAEEjEMcBIQcMBAsQyQEhByAGQQ82AkwgBkHgq8EANgJIIAZBAzYCRCAGIAc2AkAgBkEBNgI8IAYgBkHIAGo2AjggBkEoakGSj8AAIAZBOGoQViAHKAIAIAdBBGooAgBBAUEBEEogByAGKAIwNgIIIAcgBikCKDcCAAwDCyAGQYCAgIB4NgJICyAGKAJIQYCAgIB4Rg0AQRAgBkHIAGoQxgEgCBB3IQgLIAogCSAIENoBIQcLIAYoAhAgBigCFEEBQQEQSiAGQeAAaiQAIAcL/QQBCH8jAEEgayIFJAACQCACRQRAQQAhAgwBCyABIAJqA0AgAS0AAEEJayIEQRdLDQFBASAEdEGbgIAEcUUNASABQQFqIQEgAkEBayICDQALQQAhAiEBCyAFQRhqIAEgAhD2ASAFKAIYIQQCQAJAAkACQCAFKAIcIgNBfnFBBEYEQCADIQEgBCECA0AgAUUEQEGXq8EAIQYMAwsgAUEBayEBIAItAAAgAkEBaiECQTFrQf8BcUEISQ0ACwtBCyEJIANFDQJBACEBAkADQCABIARqLQAAIgJBLUYNASACQdgARg0BIAJB+ABGDQEgAyABQQFqIgFHDQALIAMhAQsgAUUNAiABIARqIQdBACEGQQAhAgNAAkAgAiAEai0AACIIQQlrIgpBF0sNAEEBIAp0QZuAgARxRQ0AIAEgAkEBaiICRw0BDAULCyAIQcIAayICQRBLDQNBASACdEGBpAdxRQ0DQQAhAgNAIAEgAkcEQCAFQRBqIAIgBGotAABBqavBAEEUEIMBIAJBAWohAiAFKAIQQQFGDQEMBAsLIAEgA0YiCEUNAQtBByEJDAILIAMgAUF/c2oiBEUNAUEAIAdBAWoiAiAIGyEHIAEgA2tBAWohAQNAAkAgAi0AACIDQQlrIghBF0sNAEEBIAh0QZuAgARxRQ0AIAJBAWohAiABQQFqIgENAQwDCwsgA0HCAGsiAUEQSw0BQQEgAXRBgaQHcUUNAQNAIARFBEBBnqvBACEGDAMLIAVBCGogBy0AAEGpq8EAQRQQgwEgBEEBayEEIAdBAWohByAFKAIIQQFGDQALDAELQQAhBgsgACAJNgIEIAAgBjYCACAFQSBqJAAL9wUBDH8jAEEwayEFAkAgA0UNACACIANBAWsiBmotAAAiCUEwa0H/AXFBCkkNAAJAIANBA0kNACAJQewAaiIHQf8BcUEMTw0AIAIgA2pBAmstAABBmQFHDQAgAiADQQNrIgRqLQAAQeIBRw0AIAAgBDYCCCAAIAI2AgQgAEGBvcAAIAdB/wFxIgAgAEEGayAAQQZJG2stAAA6AAAPCwJAIAFBEmtB/wFxQe8BTwRAIAVCgICAgOAANwIMIAVBADoALCAFQgA3AhwgBUH8vMAAKAIANgIUIAVBgL3AAC8BADsBGCAFIAFB/wFxQRRsIgEoApiuQSILNgIoIAUgASgClK5BIgw2AiQgAiADaiENIAVBFGohDkEAIQkDQCAJIgFBAWohCSABIA5qLQAAIQ8gCyEGIAwhBCAKIQgCQANAIAQhByAIQQFxDQECfyAGRQRAQQAhBkEBIQpBASEIQQAhASAHDAELQQAhAQJAA0AgASAHai0AAEEJayIEQRdNQQBBASAEdEGbgIAEcRsNAUEBIQggBiABQQFqIgFHDQALQQEhCiAGIQEgBwwBC0EAIQggBiABQQFqIgRrIgshBiAEIAdqIgwLIQQgAUUNAAsgBSAKOgAsIAUgCzYCKCAFIAw2AiQgASADTQRAIAMgAWshBkEAIAFrIQEDQCABRQ0FIAEgDWohBCAHLQAAIQggAUEBaiEBIAdBAWohB0EgQQAgBC0AACIEQcEAa0H/AXFBGkkbIARyQf8BcSAIQSBBACAIQcEAa0H/AXFBGkkbckH/AXFGDQALCyAJQQZHDQELCyAAQQY6AAAPC0EBIQECQAJAAkACQAJAAkACQCAJQSByIgNB6wBrDggCBAQGBAMBBQALIANB4gBHDQNBAiEBDAULQQQhAQwEC0EFIQEMAwtBACEBDAILIABBBjoAAA8LQQMhAQsgACAGNgIIIAAgAjYCBCAAIAE6AAAPCyAAIAY2AgggACACNgIEIAAgDzoAAA8LIABBBjoAAAukCAEJfyMAQTBrIgQkAAJAAkAgAkGAIE0EQAJAIAJFDQADQCABIAVqLQAAQSBLDQEgAiAFQQFqIgVHDQALIAIhBQsgBEEIaiABIAVqIAIgBWsQ9gEgBCgCDCEIIAQoAgghCSADQf8BcUEPRgRAIARBJGogCSAIEIQBIAQoAiQEQCAAQQY6AAsMBAsgBCgCLCEBIAQoAighByAEQoCAgIAQNwIkIARBADYCLCAEQSRqIAFBAnYgAUEDcUEAR2oQVAJAIAFFDQAgASAHaiELA0ACfyAHLAAAIgFBAE4EQCABQf8BcSEGIAdBAWoMAQsgBy0AAUE/cSEDIAFBH3EhAiABQV9NBEAgAkEGdCADciEGIAdBAmoMAQsgBy0AAkE/cSADQQZ0ciEDIAFBcEkEQCADIAJBDHRyIQYgB0EDagwBCyACQRJ0QYCA8ABxIActAANBP3EgA0EGdHJyIgZBgIDEAEYNAiAHQQRqCyEHQQAhAkEAIQUCQANAAkAgBUEVRg0AIAUtAKasQSEBAn8gBUEIa0EDTwRAIAVBp6zBAGotAABBP3EgAUEfcUEGdHIhASAFQQJqDAELIAVBAWoLIQUgAkEURg0AIAJBu6zBAGotAAAhAwJ/IAJBBE8EQCACQbyswQBqLQAAQT9xIANBH3FBBnRyIQMgAkECagwBCyACQQFqCyECIAEgBkcNAQwCCwsgBiEDCyAEKAIsIQwgBEEkagJ/QQEgA0GAAUkiAg0AGkECIANBgBBJDQAaQQNBBCADQYCABEkbCyIFEFQgBCgCKCAEKAIsaiEBAkAgAkUEQCADQT9xQYB/ciECIANBBnYhBiADQYAQSQRAIAEgAjoAASABIAZBwAFyOgAADAILIANBDHYhCiAGQT9xQYB/ciEGIANB//8DTQRAIAEgAjoAAiABIAY6AAEgASAKQeABcjoAAAwCCyABIAI6AAMgASAGOgACIAEgCkE/cUGAf3I6AAEgASADQRJ2QXByOgAADAELIAEgAzoAAAsgBCAFIAxqNgIsIAcgC0cNAAsLIAQoAiQgBEEQaiAEKAIoIgIgBCgCLEEPEPUBIAJBAUEBEEoMAgsgBEEQaiAJIAggAxD1AQwBCyAAQQY6AAsMAQsgBC0AG0EGRwRAIAAgBP0AAxD9CwMADAELQQIhAwJAIAkgCEHLp8EAQRwQ7wINAEEGIQMgCEUNACAIIAlqQQAhBUEAIQEDQAJAAkACQCAFIAlqLQAAIgJBzgBNBEAgAkEtaw4EAwUFAQILIAJBzwBGDQAgAkHvAEcNBAsgAUEBaiEBDAELIAJBIEcNAgsgCCAFQQFqIgVHDQALIAFBfnFBAkcNACAJLQAAQS1GDQBBAWstAABBLUYNACAAIAFBAkY6AABBAyEDCyAAIAM6AAsLIARBMGokAAuRAQEFfwJAIAEoAgQiBEUNACAEIAEoAgAiB2pBAWstAAAhBgNAIANFDQEgA0EBayEDIAItAAAhCCACQQFqIQIgBiAIRw0ACyAHQQJrIQMDQAJAIARBAUYEQEEAIQIMAQsgAyAEaiAEQQFrIgIhBC0AAEEhSQ0BCwsgASACNgIEQQEhBQsgACAGOgABIAAgBToAAAuRAQEEfwJ/QQAgASgCBCICRQ0AGkEAQSBBACACIAEoAgAiA2pBAWstAAAiBUHBAGtB/wFxQRpJGyAFckHhAGtB/wFxQQdLDQAaIANBAmshBANAAkAgAkEBRgRAQQAhAgwBCyACIARqIAJBAWshAi0AAEEhSQ0BCwsgASACNgIEQQELIQQgACAFOgABIAAgBDoAAAuQAQECfyMAQSBrIgIkACACQRhqIABBtK7AAEEBEPABIAItABghAyAAIAEQ9AFB/wFxIQECQAJAIANFBEBBBiEDIAFBBkcNAQwCCyACQRBqIABB+anAAEEBEPABQQchAyABQQZGDQEgAi0AEEEBcUUNAQsgAkEIaiAAQcmnwQBBAhDwASABIQMLIAJBIGokACADC3cBBH8CQCABKAIEIgJFDQAgAiABKAIAIgRqQQFrLQAAQTFrIgVB/wFxQQdLDQAgBEECayEDA0ACQCACQQFGBEBBACECDAELIAIgA2ogAkEBayECLQAAQSFJDQELCyABIAI2AgRBASEDCyAAIAU6AAEgACADOgAAC4EBAQR/IwBBEGsiAiQAIAJBBGogASAAKAIAIAAoAgQQ7gEgAi0ABCIEQQZHBEAgAigCDEEBaiEBIAIoAgghAwNAAkAgAUEBRgRAQQAhAQwBCyABIANqIAFBAWshAUECay0AAEEhSQ0BCwsgACABNgIEIAAgAzYCAAsgAkEQaiQAIAQL0AkCEX8BfiMAQUBqIgQkAAJAIAJBBUcNACABLQAAQeEAa0H/AXFBB0sNACABLQABQTFrQf8BcUEHSw0AIAEtAAJB4QBrQf8BcUEHSw0AIAEtAANBMWtB/wFxQQdLDQAgAS0ABEHiAGsiBkEQSw0AQQEgBnRBgaAGcUUNAEEAIQMLIAQgAjYCMCAEIAE2AiwCQAJAIARBLGoiByIGIAMQ8gFB/wFxIhBBB0YNACAEQShqIAZBxKfBAEEBEPABIAQtACghESAEQSBqIAYQ8wEgBC0AIEUNACAELQAhIRIgBEEYaiAGEPEBIAQtABhFDQBBIEEAIAQtABkiBUHBAGsiDEH/AXFBGkkbIAVyIg1B4QBrIglB/wFxQQdLDQAgBEEQaiAGQcWnwQBBBBDwASAELQARIQogBC0AECEGIARBCGogBxDzASAELQAJIRMgBC0ACCEHAn8CQAJAIAQoAjBBAUcNACAEKAIsIggtAAAiDkHJAGtB/wFxQfgBSQ0AIAxB/wFxQRpJIAdxDQBBASELIARBNGogAyAIQQEQ7gEgBC0ANEEGRw0BCyAEIARBLGoQ8QEgBC0AAEUEQEEAIQsMAQtBACELQSBBACAELQABIghBwQBrQf8BcUEaSRsgCHJB4QBrIg9B/wFxQQhJDAELQQALIQggBEEsaiADEPQBIRQgByAIckF/cyAGcSAKQS1GcSAFQcIARnENACAEKAIwDQAgBiAKQS1HcSARQQFxciEKQoGChIiQoMCAASAPrUIHg4ZCfyAIG0L/ASATQQN0rYZCfyAHQQFxG4MhFQJAAkAgFEH/AXEiBUEGRwRAQQAhBiAKIAggBUEAR3JyRQ0BIAUhBgwCCyAIBEBBBiEGIAdBAXENAkEAIQYgD0H/AXEgCUH/AXFHDQIjAEEQayIFJAAgBSANOgAPIAUgAyAFQQ9qQQEQ7gEgBS0AACEHIAVBEGokACAHQQZHIAdBAEdxRQ0CDAMLIAcgBiAKcnJBAXENAkKBgoSIkKDAgAEgCa2GIRVBACEGDAELIBVCgYKEiJCgwIABIAmthoMhFQsgCSASQQN0QThxciEDQQAhAgJ/QQAgC0UNABpBAEEgQQAgDkHBAGtB/wFxQRpJGyAOciIFQeEAa0H/AXEiAUEITw0AGiABIQIgBUH/AXEgDUH/AXFHIAxB/wFxQRpJcQshASAAIAI2AgwgACABOgALIAAgEDoACiAAIAY6AAkgACADOgAIIAAgFTcDAAwBCwJAAkACQAJAIAJBAk0EQEEGIQUgAkECRw0EIAEtAAAiB0HhAGtB/wFxQQdLDQQMAQsgAS0AACIHQeEAa0H/AXFBB0sNAiABLQACIgVB4QBrQf8BcUEHSw0AQX0hBkEDIQkgAS0AASIIQfgARg0BIAhBOkYNAQsgAS0AASIFQeEAa0H/AXFBCE8NAUF+IQZBAiEJCyAEIAIgBmo2AjggBCABIAlqNgI0IARBNGogAxDyAUH/AXEiAUEHRg0AIAQoAjgNACAHIAVrIgIgAkEfdSICcyACa0EBRw0AIAAgBUEQdCAHQeEAa0H/AXFBCHRyIAFyQYCAhANrIgE7AQAgAEECaiABQRB2OgAAQQUhBQwBC0EGIQULIAAgBToACwsgBEFAayQAC70DAQR/AkAgAgRAIAFBAWshBANAAkAgAiAEai0AACIDQSFJDQACQCADQSFrDgMBBAEACyADQT9GDQAgA0ErRw0DCyACQQFrIgINAAsLQQAhAgsgAkEBaiEDAkADQCADQQFGDQEgASADaiADQQFrIQNBAmstAAAiBEEhSQ0AIARBLkYNAAsgA0EBRg0AIARB6ABHDQAgASADQQJrIgNqLQAAQeMARw0AIAMEQANAAkAgAyICQQFrIgMgAWotAAAiBEEhSQ0AAkAgBEEhaw4DAQQBAAsgBEE/Rg0AIARBK0cNAwsgAw0ACwtBACECCyACIQMCQANAIANFDQEgA0EBayIDIAFqLQAAIgRBIUkNACAEQS5GDQALIARBIHJB8ABHDQAgAUEBayEGA0AgA0UNASADIAZqIANBAWsiBCEDLQAAIgVBIUkNACAFQS5GDQALIAVBIHJB5QBHDQAgAwRAIAEgA2pBAWshAyAEIQIDQAJAIAMtAAAiBEEhSQ0AAkAgBEEhaw4DAQQBAAsgBEE/Rg0AIARBK0cNAwsgA0EBayEDIAJBAWsiAg0ACwtBACECCyAAIAI2AgQgACABNgIAC7sCAgJ/BH4CQAJAIAEgAS0AViIDQQN0aikDACIGIAEpAzCDIgVQDQBCASAFeiIHhiIFIAIpAwBSDQAgASAFIAItAAkQ/wFB/wFxQQVHDQAgAi0ACkEGRw0AIAVCgICAgICAgIB/Qv8BIAMbIgiDUA0AQgEgAi0ACCIDrYYiBSAIg1ANACAHpyEEIAEtAFchAgJAIAEpAyggASkDIEJ/hYMgBoMgBYNCAFIEQEEBIQEgAkEBcQ0BQQAhAiADQQdxQQFrQQZPDQELIAJBAXENASAEQQdxQQRHDQFBACEBAkAgA0EHcUECaw4FAAMDAwADCyADQThxQQdBACADIARLG3JBBnQgBHJBgKABciECQQEhAQwCCyADQT9xQQZ0IARyQYCgAXIhAgwBC0EAIQELIAAgAjsBAiAAIAE7AQALzQECBX4Bf0EGIQkCQCADQf8BcUEGRgRAIAGtQv8BgyEEDAELQaDlwgApAwAiBUGY5cIAKQMAIgaDIgdBqOXCACkDACIIhCABrUL/AYMiBIhCAoZCBIMgBSAGhSAEiEIBhkICg4RBkOXCACkDACAFIAeFhCAIhCAEiEIBg4RCAFINAEEGIANCASACrYZC/wFCgICAgICAgIB/Qc7lwgAtAAAbg1AbIQkLIABBADoACyAAIAk6AAogAEEGOgAJIAAgAjoACCAAQgEgBIY3AwALkAIBAn8jAEEgayIEJAACQAJ/AkACQAJAAkACQEECIAItAAsiBUECayAFQQJJG0H/AXFBAWsOAwEDAgALQQAhAiADBEAgARDTAVAhAgtBgOABIQUMBQsgBCABIAItAAAQzQEgBC8BAEEBcUUEQEEAIQIMBQsgASAELwECIgUQzwEhAgwECyAEQRRqIAEgAi8BACACQQJqLQAAQRB0chD8ASAEKAIYIQMgBCgCHEEBRg0BQQAMAgsgBEEIaiABIAIQ+gEgBC8BCiEFIAQvAQghAgwCCyAEQRBqIAEgAxD6ASAELwESIQUgBC8BEAshAiAEKAIUIANBCEEQEEoLIAAgAjsBACAAIAU7AQIgBEEgaiQAC90CAgV+BX8jAEEQayIJJAACQCABIAIQ/QEiAyADQgF9g0IAUg0AIANCAFIEQCACLQAKIQogAi0ACCEMAkACQCABKQMoIgQgASkDICIFgyIGIAEpAzAiB4QgA3oiA4hCAoZCBIMgBCAFhSADiEIBhkICg4QgASkDGCAEIAaFhCAHhCADiEIBg4RQBEAgDEE/cSELQgEgDK2GIgRC/wFCgICAgICAgIB/IAEtAFYbg0IAUg0CIApBBkcNBCABKQNAIASDUA0BIAOnIAtBBnRyQYDAAXIhAkEBIQgMBAsgCkEGRw0DIAxBP3EhCwsgA6cgC0EGdHIhAkEBIQgMAgsgCkEBa0H/AXFBBE8NASADpyALQQZ0ciAKQQx0ciECQQEhCAwBCyAJQQhqIAEgAhD3ASAJLwEIQQFxRQ0AIAEgCS8BCiICEM8BIQgLIAAgAjsBAiAAIAg7AQAgCUEQaiQAC8cCAgR/AX4jAEEwayIGJAAgBkEgaiACIAMgBBDvAQJAAkAgBi0AKyIHQQZGDQAgBiAGKAAnNgAXIAYgBikDIDcDECAGIAYoAiw2AhwgBiAHOgAbIAZBCGogASAGQRBqIAUQ+QFBASEFIAYvAQhBAXFFDQAgBi8BCiEIIAIgAyAGLQAZIAcQgAJFDQFCfiAIrYkhCkEIIQUgBEESa0H/AXFB7wFJIQQDQAJAIAQgBUGIrsEAai0AACIHQRJrQf8BcUHvAUlGDQAgBkEgaiIJIAIgAyAHEO8BIAYtACsiB0EGRg0AIAdBAUsNACAGLQApQQFrQf8BcUEESw0AIAYtACpBBkcNACABIAkQ/QEgCoNQDQBBACEFDAMLIAVBFGoiBUGEA0cNAAtBASEFDAELQQAhBQsgACAIOwECIAAgBTsBACAGQTBqJAALpgQCBX8EfiMAQUBqIgMkAEL/AUKAgICAgICAgH8gAS0AVhshCkKBgoSIkKDAgAEgAkEIdkEHca2GIQtCgYKEiJCgwIABIAJBEHZBB3GthiEIIAJB/wFxQQZGIQQCQAJAAkADQCADQQA6ADsgA0EAOgA5IAMgCzcDMCADIAh6Igk8ADggCEIBfSAIgyEIIAMgAjoAOiAERSAKIAmIQgGDUHFFBEAgASADQTBqEP0BQgBSDQILIAhCAFINAAsgAEEANgIIIABCgICAgIABNwIADAELIAMgAygANzYAFyADIAMpAzA3AxBBCEHAABCIAyIERQ0BIAQgAygAFzYAByAEIAMpAxA3AwAgBEEAOgALIANBATYCDCADIAQ2AgggA0EENgIEAkAgCFANACACQf8BcUEGRiEHQQEhBQNAIANBADoAOyADQQA6ADkgAyALNwMwIAMgCHoiCTwAOCAIQgF9IAiDIQggAyACOgA6AkAgB0UgCiAJiEIBg1BxRQRAIAEgA0EwahD9AUIAUg0BCyAIQgBSDQEMAgsgAyADKAA3NgAnIAMgAykDMDcDICADKAIEIAVGBEAgA0EEaiAFQQFBCEEQEE0gAygCCCEECyAEIAVBBHRqIgYgAygAJzYAByAGIAMpAyA3AwAgBkEAOgALIAMgBUEBaiIFNgIMIAhCAFINAAsLIAAgAygCDDYCCCAAIAMpAgQ3AgALIANBQGskAA8LQQgQWAALWAIBfgF/IAAgACABKQMAIgIgAS0ACRD/AUH/AXEgAiABLQAIIgMQ0AEhAiABLQALQQFGBH4gAEEAQoGChIiQoMCAASABMQAMQgeDhiADENABIAKEBSACCwuOAQEDfkJ/IQMCQCACQf8BcSICQQZGDQAgACkDMCEDIAApAyghBCAAKQMgIQUCQAJAAkACQAJAIAJBAWsOBQECAwQFAAsgACkDECEDDAQLIAApAxghAwwDCyAFIARCf4WDIQMMAgsgBCAFQn+FgyEDDAELIAQgBYMhAwsgACAALQBWQQN0aikDACADgyABgwuNAQIEfgF/QQYhByABQgBSBH9BBUEGIAApAygiBCAAKQMgIgODIgUgACkDMCIGhCABeiIBiEIChkIEgyADIASFIAGIQgGGQgKDhCIDIAApAxggBCAFhYQgBoQgAYhCAYOEIgGnIAFCBlobIANCBlEbBUEGCyACIAJB/wFxQQZGGyIAQQAgAEH/AXFBBkcbC7IBAQR/AkACQAJAIAFFDQAgACEFIAEhBANAAkAgBS0AACIGQQlrIgdBF0sNAEEBIAd0QZuAgARxRQ0AIAVBAWohBSAEQQFrIgQNAQwCCwtBACEEIAZB4QBrQf8BcUEISQ0BCyADQf8BcUEBSw0BIAJB/wFxIgJBBkcEQCACRQ8LA0AgAUUNAiABQQFrIQFBASEEIAAtAAAgAEEBaiEAQeEAa0H/AXFBGUsNAAsLIAQPC0EAC48DAQV/IwBBMGsiAyQAAkAgAUGAIE0EQCADQRhqIAAgARDwAiADQRBqQc7lwgAtAAAgAygCHCIHIAMoAiAQggICQCADKAIQIgUEQCADQQhqIAUgAygCFBCDAkH45MIAIAAgASADKAIIIAMoAgwgAhDsASECDAELAkAgAUUEQCAAIQIMAQtBACABayEGIAAgAWohBSAAIQICQANAIAItAABBCWsiBEEXTUEAQQEgBHRBm4CABHEbRQRAIAZBAWohBSAAIAFqQQFrIQBBACEEA0AgACAEai0AAEEJayIBQRdLDQNBASABdEGbgIAEcUUNAyAEIAVGIARBAWshBEUNAAtBACEEDAMLIAJBAWohAiAGQQFqIgYNAAtBACEEIAUhAgwBCyAEIAZrIQQLIANBJGogAiAEEO4CIAMoAigiACADKAIsQQFB+KfBAEEzEMcBENoBIQIgAygCJCAAQQFBARBKCyADKAIYIAdBAUEBEEoMAQtB+OTCACAAIAEgACABIAIQ7AEhAgsgA0EwaiQAIAILyQQBBn8CQCADRQRAQQAhAwwBC0EAIANrIQYgAiADaiEEIAIhBQJAA0AgBS0AAEEJayIIQRdNQQBBASAIdEGbgIAEcRtFBEBBACAGayEEIAZBAWohBiACIANqQQFrIQIDQCACIAdqLQAAQQlrIgNBF0sNA0EBIAN0QZuAgARxRQ0DIAYgB0YgB0EBayEHRQ0AC0EAIQMgBSECQQAhBAwDCyAFQQFqIQUgBkEBaiIGDQALQQAhAyAEIQJBACEEDAELIAQgB2ohA0EAIQQDQCAEIAVqLQAAQTprQf8BcUH2AUkEQCAFIQIMAgsgAyAEQQFqIgRHDQALIAUhAiADIQQLAkACQCADIARrIghFDQAgAiAEaiEFQQAhBgJAA0AgBSAGai0AACIHQS5HIAdBIEdxDQEgCCAGQQFqIgZHDQALIAghBgsgBkUNACAIIAZrIQhBACAGayEHA0ACQCAFLQAAQQlrIglBF01BAEEBIAl0QZuAgARxG0UEQEEAIQVBACAHayEJIAdBAWohByAEIAZqIAJqQQFrIQYDQCAFIAZqLQAAQQlrIgRBF0sNAkEBIAR0QZuAgARxRQ0CIAUgB0YgBUEBayEFRQ0ACwwDCyAFQQFqIQUgB0EBaiIHDQEMAgsLAkAgBSAJakEBRg0AIAFB/wFxDQAgCEUNAEEAIQIMAgsCQAJAIAMgAyAIayIBTQRAIAhFDQEMAgsgASACaiwAAEFASA0BCyABIAJqIQIMAgtBACECDAELIAMhCAsgACAINgIEIAAgAjYCAAuDBgEGfyACIQQCQANAQQAhBQJAIARFDQAgASAEaiEEA0ACQCAEIgZBAWsiBCwAACIDQQBIBEAgA0E/cQJ/IAZBAmsiBC0AACIHwCIIQUBOBEAgB0EfcQwBCyAIQT9xAn8gBkEDayIELQAAIgfAIgNBQE4EQCAHQQ9xDAELIANBP3EgBkEEayIELQAAQQdxQQZ0cgtBBnRyC0EGdHIhAwsCQAJAIANB/QBMBEAgA0EgayIHQR9LDQFBASAHdEGL8IPAenFFDQEMAgsgA0H+AEYNASADQbEBRg0BIANBlAdGDQELIANBkMMAa0HwCEkNACADQcDPAGtBvwhLDQELIAEgBEcNAQwCCwsgBiABayEFCyABIAVqIQcgBSEDAkADQEEAIQQgA0UNASADQQFrIgMgAWoiBi0AAEH7AXFBIEcNAAsgA0UNACADIAVPBEAgBSEEIAMgBUYNAQwDCyAGLAAAQb9/TA0CIAMhBAsgASAEaiEDAkACQAJAAkACQAJAAkAgBSAEayIIDgcGBAABBAIDBAsgAy0AACIGQSBHDQQgAy0AASIDQcQARg0GIANBzgBGDQYMBQsgAy0AACIGQSBHDQMgAy0AAUHUAEcNBCADLQACQc4ARg0FDAQLIAMtAAAiBkEgRw0CIAMtAAFB7QBHDQMgAy0AAkHhAEcNAyADLQADQfQARw0DIAMtAARB5QBGDQQMAwsgAy0AACIGQSBHDQEgAy0AAUHjAEcNAiADLQACQegARw0CIAMtAANB5QBHDQIgAy0ABEHjAEcNAiADLQAFQesARg0DDAILIAMtAAAhBgsgBkH/AXFBJEcNACAIQQFGDQAgA0EBaiEDIARBf3MgBWohBgNAIAMtAABBMGtB/wFxQQlLDQEgA0EBaiEDIAZBAWsiBg0ACwwBCwsCQAJAIAUEQCACIAVJDQIgAiAFa0EBRw0BIActAABBLUcNAQsgAiEFCyAAIAU2AgQgACABNgIADwsgBSACIAJB6KfBABCCAQALIAEgBUEAIAMQhgEAC/wFAgl/Bn4jAEHwAGsiAyQAIANBADYCECADQgA3AwgCQAJ/AkACQAJAAkAgAkGA4ANxIgRBDHYiCA4HAAAAAAABAAILIAEpAwggASkDAIRCASACQThxIgUgAkEGdiIGQQdxciAGQT9xIgkgBEGAwAFGG62GgyEPIAJBP3EhC0EFQQYgASkDKCIMIAEpAyAiDoMiECABKQMwIhGEIAKtIg2IQgKGQgSDIAwgDoUgDYhCAYZCAoOEIg4gASkDGCAMIBCFhCARhCANiEIBg4QiDKcgDEIGWhsgDkIGURsiBEUEQCAPQgBSIQUgAkEHcSEKQQAhBkEADAQLIAMgBC0A9ORAOgAIIAJBB3EhCiABIARCfiANiSAJENABIgwgDUIHg4hCgYKEiJCgwIABg0IAUg0CIAxCAFIhBUEAIQZBAQwDC0Hoq8AAQauowQAgAkEGdkEHcSACQQdxSyIGGyEEQQNBBSAGGyEGA0AgBUEHTQRAIANBCGogBWogBC0AADoAACADIAMoAhBBAWoiBTYCEAsgBEEBaiEEIAZBAWsiBg0ACwwDC0EAIQQDQCAFQQdNBEAgA0EIaiAFakEtOgAAIAMgAygCEEEBaiIFNgIQCyAEQQFxQQEhBEUNAAsMAgsgDCAFrYhC/wGDQgBSIQVBASEGQQELIgQgA0EIaiIHciAKQeEAajoAACAHIAQgBWoiBHIgC0EDdkExajoAACAHIAQgBmoiBHJB+AA6AAAgAyAEIA9CAFJqNgIQIAcgCRCGAiAIQQFrQQRPDQAgAygCECIEQQdLDQAgBCAHakE9OgAAIAMgAygCEEEBaiIENgIQIARBB0sNACADQQhqIARqIAgtAPTkQDoAACADIAMoAhBBAWo2AhALIANBGGoiBCABIAIQ3QICQCAEENMBUA0AIAQQywEhASADKAIQIgJBB0sNACADQQhqIAJqQStBIyABGzoAACADIAMoAhBBAWo2AhALIAAgAygCEDYCCCAAIAMpAwg3AgAgA0HwAGokAAudAgECfyMAQRBrIgMkACADQQA2AgggA0IANwMAAkAgAUH//wNxQYDgAUYEQEEEIQEDQCAEQQdNBEAgAyAEakEwOgAAIAMgAygCCEEBaiIENgIICyABQQFrIgENAAsMAQsgAyABQT9xEIYCIAFBDHZBD3EiBEEFRwRAIAMgAUEGdkE/cRCGAiAEQQFrQQNLDQEgAygCCCIBQQdLDQEgASADakEgQQAgBC0A9ORAIgFBwQBrQf8BcUEaSRsgAXI6AAAgAyADKAIIQQFqNgIIDAELIAIEQCADIAFBBnZBP3EQhgIMAQsgAyABQThxQQZBAiABQQZ2QQdxIAFBB3FLG3IQhgILIAAgAygCCDYCCCAAIAMpAwA3AgAgA0EQaiQAC1sBAX8CQCAAKAIIIgJBB0sNACAAIAJqIAFBB3FB4QBqOgAAIAAgACgCCEEBaiICNgIIIAJBB0sNACAAIAJqIAFB+AFxQQN2QTFqOgAAIAAgACgCCEEBajYCCAsLFAAgABDTAVAEQEEADwsgABDLAUULzwECBn4Bf0EBIQgCQCAAIAFBA3RqKQMAIAApAzAiBUJ/hYMiAiAAKQMgIgYgACkDKCIHQn+FgyIDIAApAxgiBIRCf4WDQgBSDQACQAJAIAIgBINQBEAgA0LV1NbS2srqqqp/g0IAUg0BIAJCAFINAkEADwsgAiACQgF9g0IAUg0CIAAgAUEBc0EDdGopAwAgBiAHgyAFhEJ/hYNCAFIPCyACQgBSIQggAlANASADQqqrqa2ltZXV1QCDQgBSDQELIAApAxAgBIRCAFIhCAsgCAtPAQV/IwBBEGsiASQAIAFBgAI7AQwgAUEMaiECA0BB+OTCACAAIAJqLQAAEIgCIgNFBEAgAEEBRyAAQQFqIQANAQsLIAFBEGokACADQQFzC+QBAQV/IwBBEGsiBCQAAkAgACkDSCABKQNIUg0AIAAtAFYgAS0AVkcNACAAKQM4IAEpAzhSDQBBECECA0AgACACaikDACABIAJqKQMAUiIFRQRAIAJBMEcgAkEIaiECDQELCyAFDQBBACECA0AgACACaikDACABIAJqKQMAUiIFRQRAIAJBCEcgAkEIaiECDQELC0EAIQMgBQ0AIARBCGogABDaAiAELQAJIQIgBC0ACCAEIAEQ2gIgBC0AACEABEAgACACIAQtAAFGcSEDDAELIABBAXMhAwsgBEEQaiQAIANBAXELRgEFfyMAQRBrIgEkACABQYACOwEMIAFBDGohAgNAIAAgAmotAAAQjgIiAwRAIABBAUcgAEEBaiEADQELCyABQRBqJAAgAwuwEQINfwZ+IwBB4BZrIgMkAAJAAkACQAJAAkAgARCOAkUEQAJAAkAgAUHO5cIALQAARwRAQfjkwgAQhwINAQtBCEHYABCIAyIERQ0BIARB+OTCAEHYAPwKAAAgA0EANgLwCyADQoCAgIDAADcC6AsgA0IENwLgCyADQgE3AtgLIAMgBDYC1AsgA0EBNgLQCyADQdALaiIEQYACEJICIANBCGogBEEk/AoAACADIAE6AEEgAyABOgBAIANCADcCNCADQoCAgIDAADcCLCADQRRqIQwgA0EsaiENQQAhAQNAAkACQAJAAkACQCADKAIQIgQgCUsEQCADKAIMIQQgA0EANgLYFiADQdALaiIGIAQgCUHYAGxqIg5BABDRASADQcQAaiIKIAZBjAv8CgAAIAMgASADKALMCyIEajYCPCAEBEAgBEEBdCAKaiEPA0AgA0HQC2oiASAOIAovAQAiCxDdAiADLQCmDCADLQBARwRAIAEQhwINDQsgA0EIaiADQdALaiIGEJMCIgEgAygCKCIETw0DIAMoAiQgAUECdGooAgBBf0YEQEEAIQUCQCADKQOADCIRIAZBAEEIIAMtAEEiBBtqKQMAIhCDIhJQDQAgEnqnIgZBA3QpA4jmQCAQQn+FgyIQUAR/QQAFQQAhAQNAIAEgA0HQC2ogEHqnIAQQvwFQaiEBIBBCAX0gEIMiEEIAUg0ACyABQQNsCyEFIANB0AtqIARBA3RqKQMAIhBQDQBBB0EAIAQbIQQgBkEDdiEIIAZBB3EhBiADKQP4CyISIAMpA/ALIhOFIRQgEiATgyITIBGEIRUgAykD6AsgEiAThYQgEYQhEgNAIBB6IREgEEIBfSAQgyEQIBGnIQEgBSAVIBGIQgKGQgSDIBQgEYhCAYZCAoMgEiARiEIBg4SEUAR/QQ4gAUEDdiAEc2sFIAFBA3YgCGsiByAHQR91IgdzIAdrIgcgAUEHcSAGayIBIAFBH3UiAXMgAWsiASABIAdJGwtB/wFxaiEFIBBCAFINAAsLAkAgBSADKAI0IgRJDQAgBCAFQQFqIgZPBEAgAyAGNgI0IAQgBkYNASAEIAZrIQcgAygCMCAFQQxsakEQaiEBA0AgAUEEaygCACABKAIAQQRBCBBKIAFBDGohASAHQQFrIgcNAAsgBiEEDAELIAQhCCAGIARrIgEgAygCLCAEa0sEQCANIAQgAUEEQQwQTSADKAI0IQgLIAVBf3MgBGohByADKAIwIAhBDGxqIQEgBSAIaiAEa0EBaiEEA0AgAUKAgICAwAA3AgAgAUEIakEANgIAIAFBDGohASAHQQFqIgcNAAsgAyAENgI0CyAEIAVNDQUgAygCMCAFQQxsaiIBKAIIIgQgASgCAEYEQCABEEcLIAEoAgQgBEEDdGoiBiALOwEEIAYgCTYCACABIARBAWo2AgggAyAFIAMoAjgiASABIAVLGzYCOAsgCkECaiIKIA9HDQALCwJAIAMoAjgiASADKAI0IgVPDQADQCADKAIwIgYgAUEMbCIIaiIEKAIIIgdFBEAgBUEBayEJIAYgCGohBQNAIAEgCUYNAyABQQFqIQEgBUEUaiAFQQxqIgQhBSgCACIHRQ0ACwsgAyABNgI4IAQgB0EBayIBNgIIIAQoAgQgAUEDdGoiASgCACIGIAMoAhAiCU8NBSADQdALaiIIIAMoAgwiBSAGQdgAbGoiBCABLwEEIgcQ3QIgBCADKQOIDCADLwGkDBCQAiEKIANBCGoiBCAIEJMCIgEgAygCKCIITw0GIAMoAiQgAUECdGoiASgCAEF/RgRAIAEgCTYCACADKAIIIAlGBH8jAEEQayIBJAAgAUEIaiAEIAQoAgBBAUEIQdgAEEwgASgCCCIEQYGAgIB4RwRAIAEoAgwaIAQQWAALIAFBEGokACADKAIMBSAFCyAJQdgAbGogA0HQC2pB2AD8CgAAIAMgCUEBaiIENgIQIAMoAhwiASADKAIURgRAIAwQRyADKAIQIQQLIAMoAhggAUEDdGoiCCAHOwEEIAggBjYCACADIAFBAWo2AhwgAygCKCIBIARBAXRJBEAgA0EIaiABQQF0EJICCyADKAI8IQEgCkUEQCADIAFBBGoiATYCPAwJCyADIAFBCGoiATYCPCADQdALaiADLQBAEJECRQ0ICyADKAI4IgEgAygCNCIFSQ0ACwsgAEGAgICAeDYCAAwLCyAJIARB0KLBABB+AAsgASAEQZCjwQAQfgALIAUgBEGko8EAEH4ACyAGIAlB0KLBABB+AAsgASAIQeCiwQAQfgALIAEgAkkNAAsgAEGBgICAeDYCAAwECyAAQQA2AgggAEKAgICAIDcCAAwEC0GwssMAQQE6AAAACyAAQYCAgIB4NgIADAILQQJBAhCIAyICRQ0CIAIgCzsBACADQQE2AtgLIAMgAjYC1AsgA0EBNgLQCwJAIAlFDQBBACEFIAMoAhghCCADKAIcIQRBASEBA0AgCUEBayIGIARPDQUgCCAGQQN0aiIGLwEEIQcgBigCACEJIAMoAtALIAFGBEAgA0HQC2oQRiADKALUCyECCyACIAVqQQJqIAc7AQAgAyABQQFqIgE2AtgLIAVBAmohBSAJDQALIAFBAXYiB0UNACADKALUCyIBIAVqIQUDQCABLwEAIQIgASAFLwEAOwEAIAUgAjsBACAFQQJrIQUgAUECaiEBIAdBAWsiBw0ACwsgACADKALYCzYCCCAAIAMpAtALNwIACyADKAIIIAMoAgxBCEHYABBKIAMoAhQgAygCGEEEQQgQSiADKAIgIAMoAiRBBEEEEEogAygCMCEAIAMoAjQiBQRAIAAhAQNAIAEoAgAgAUEEaigCAEEEQQgQSiABQQxqIQEgBUEBayIFDQALCyADKAIsIABBBEEMEEoLIANB4BZqJAAPC0GwssMAQQE6AAAACyAGIARBwKLBABB+AAvmAQEEfyMAQfALayIEJAACQCACRQ0AIAAoAgAiBUUNACAAIAVBAWs2AgAgBEEANgKUCyAEQQxqIgYgAUEAENEBAkAgBCgClAsiAwRAIAJBAWshBSADQQF0IQIgBiEDA0AgBEGYC2oiBiABIAMvAQAQ3QICQCABIAQpA9ALIAQvAewLEJACBEAgBiAALQAEEJECDQELIAAgBEGYC2ogBRCNAg0AQQAhAwwECyADQQJqIQMgAkECayICDQALDAELIAEtAFYgAC0ABEYNACABEIcCQQFzIQMMAQtBASEDCyAEQfALaiQAIAMLSAECfyMAQRBrIgEkAEEBIQJB+OTCACAAEJECRQRAIAFB9AM2AgggASAAOgAMIAFBCGpB+OTCAEEHEI0CIQILIAFBEGokACACC1ECAX8CfgJAIAFQBEAMAQsDQCAAIAF6p0EDdGopAwAgAoMiBSAEhCEEIAMgBUIAUmohAyABQgF9IAGDIgFCAFINAAsLIAMgAnunTyACIARRcQs1AQF/QQEhAwJAIAJB//8DcUUNACABIAApAzhSDQAgACkDQEIAUg0AIAAQ0wFCAFIhAwsgAwvGEwIffhF/IwBBsAprIiIkAEEBISECQCAAKQMwIgYgACABQQFzQQN0aikDAIMiBVANACAAIAEQiAJFBEAgAC0AViABRg0BIAAQhwJBAXMhIQwBCyAiQYACOwHYBSAAKQMIIAApAwCEIgJCCIghCCACQgiGIQwgACkDECEDICJB2AVqISQDQCAMIAggIyAkai0AACIhGyEEA0AgBCICIAIgAkIIhiACQgiIICEbhCIEUg0ACyAjQX9zQQEhIyAAICFBA3RqKQMAIAJCf4WDIAODIgJQcQ0AC0EAISEgAkIAUg0AIAAgAC0AViIkQQN0aikDACAGg1ANACAAICRBAXNBA3RqKQMAIAaDIgJQDQAgACACeqcgJBC/AUIAUg0AICJBCGogABDaAiAiLQAIDQAgBXqnISkgIkGgBWohJiAiQYACOwEQICJBgAZqISRBACEjICJB0AVqISEDQCAhQgA3AxggIUJ/NwMQICH9DAAAAAAAAAAAAAAAAAAAAAD9CwMgICEgACAiQRBqIiUgI2otAABBA3RqKQMAIgI3AwAgISACIAODNwMIICQhISAjQQFqIiNBAkcNAAsgIkGQBGoiJyAiQdAFakHgAPwKAAAgJUEAQYAE/AsAIAApAygiAiAAKQMgIgOFIRcgAiADgyIDIAaEIRggACkDGCACIAOFhCAGhCEZICJB2AVqISogACkDOCEaICJB6ARqISsgIkG4BGohLCAiQdgEaiEtICJBqARqIS4CQAJAA0AgIkHwBGogJ0HgAPwKAAAgIkGAAjsB2AVBACEkQQAhIQNAAkAgACAhICpqLQAAIiFBA3RqKQMAIg1QBEBCACEJQgAhDkIAIQ9CACEKQgAhEEIAIQsMAQsgIikDkAQgIikDwASEIhNCf4UhFCAsICsgIRspAwAhGyAuIC0gIRspAwAhFSAGIA2DIgJQQoCAgICAgICAf0L/ASAhQQFxIiMbIBqDIghQciEvQv8BQoCAgICAgICAfyAjGyEcQgEgAnoiEYYhHUJ/IBGGIR4gEaciJUEHcSEwICVBOHEhKCAiQaAEaiAiQdAEaiAjGykDAEJ/hSEMICJBmARqICJByARqICMbKQMAIBOEQn+FIR9CACELQgAhEEIAIQpCACEPQgAhCUIAIQ4DQCANeiIHpyEjIAwhBQJAAn8CQEEFQQYgGCAHiEIChkIEgyAXIAeIQgGGQgKDhCICIBkgB4hCAYOEIgOnIANCBlobIAJCBlEbIiVBBUcEQEJ/IQUgJUUNAQtCASAHhiIWIQMgL0UEQEIAIQQgCCECA0AgAnohAyACQgF9IAKDIQJCAUEGQQIgA6dBB3EgMEsiMRsgKHKthiISQn8gA4YgHoWEQgFBBUEDIDEbIChyrYYiIIRCASADhiAdhEJ/hYMgE4NQBEAgIEIAIAMgB1EbIBJCACAHIBFRG4QgBIQhBAsgAkIAUg0ACyAEIBaEIQMLIAUgFIMhEgNAIAMiAiASAn4CQAJAAkACQAJAICVBAWsOBQECAwQEAAsgAkL//v379+/fv/8AgyIDQgeIIAJC/v379+/fv/9+gyIEQgmIhCADQgmGIARCB4aEICEbDAQLIAJCCIYgAkIIiIQiA0IChkL8+fPnz5+//nyDIANCAohCv/78+fPnz58/g4QgAkIBhkL+/fv379+//36DIAJCAYhC//79+/fv37//AIOEIgNCEIaEIANCEIiEDAMLIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDhCIDQgiIIANCCIaEDAILIAJCAYZC/v379+/fv/9+gyACQgGIQv/+/fv379+//wCDIAJCCIYgAkIIiISEhAwBCyACQgGGQv79+/fv37//foMgAkIBiEL//v379+/fv/8Ag4QiAyAChCIEQgiIIARCCIaEIAOECyIEgyAChCIDUg0ACyAiQRBqICNBA3RqIAI3AwAgBCAFgyAJhCEJQQAgJUEFRw0BGiACQgAgAiAWUSIjGyALhCELIARCACAjGyAKhCEKDAILQgEgB4YhAgNAIAIiBCACIAJCCIggAkIIhiAhGyAfg4QiAlINAAsgBEL//v379+/fv/8AgyICQgeIIARC/v379+/fv/9+gyIDQgmIhCACQgmGIANCB4aEICEbIBWDIQMDQCADIgIgAiACQgiIIAJCCIYgIRsgFIMgAkL//v379+/fv/8AgyIDQgeIIAJC/v379+/fv/9+gyIFQgmIhCADQgmGIAVCB4aEICEbIBWDhIQiA1INAAsgAiAEhCICIByDQgBSDQYgIkEQaiAjQQN0aiACNwMAIAJC//79+/fv37//AIMiA0IHiCACQv79+/fv37//foMiBEIJiIQgA0IJhiAEQgeGhCAhGyIEIAmEIQlBAQsgBCAOhCEOIAIgD4QhDyACIBuDQgBSDQAgAkIAIAJCASAHhiIDUSIlGyALhCELIARCACAlGyAKhCEKRQ0AIANCACACQoGChIiQoMCAASAHQgeDhkJ/hYNQGyAQhCEQCyANQgF9IA2DIg1CAFINAAsLICJBEGoiI0GwBEGABCAhG2ogCzcDAEG4BEGIBCAhGyAjaiAQNwMAQcAEQZAEICEbICNqIAo3AwBByARBmAQgIRsgI2ogDzcDAEHQBEGgBCAhGyAjaiAONwMAQdgEQagEICEbICNqIAk3AwBBASEhICRBASEkRQ0AC0EAISMgIkHwBGohIQNAICcgI0EwbGoiJCkDACAhKQMAUg0BICQpAwggISkDCFINASAkKQMQICEpAxBSDQEgJCkDGCAhKQMYUg0BICQpAyAgISkDIFINASAjQX9zICEpAyhBASEjICYhISAkKQMoUSIkcQ0ACyAkRQ0ACyAiQdAFaiIhICJBEGpB4AT8CgAAQdAEQaAEIAEbICFqKQMAIgIgKUEDdCAhaikDAIMiA1ANASAAIAFBAXNBA3RqKQMAIAZCf4WDIQggAkJ/hSEMIAAgAUEDdGopAwAgBoMiB3qnQQN0ICFqIQADQEIAIQQgA3oiBqdBA3QpA4jmQCICIAyDIQUgB0IAUgR+IAApAwAFQgALIAJCASAGhoRCf4WDIgJCAFIEQCAiQdAFaiAIIAUQjwINAgsgA0IBfSADgyEDIAIgBUIBhkL+/fv379+//36DIAVCAYhC//79+/fv37//AIOEIgQgBYQiBkIIhiAGQgiIhCAEhIMhAgNAIAJCAFIEQCACeiEEIAJCAX0gAoMhAiAiQdAFaiAIIAUgBKdBA3QpA4jmQEJ/hYMQjwJFDQEMAwsLIANCAFINAAsMAQtBACEhDAELQQEhIQsgIkGwCmokACAhC9kCAQd/IwBBIGsiAiQAIAJBFGogAUEAQQRBBBBPIAIoAhghAwJAIAIoAhRBAUcEQCACQQA2AhAgAiACKAIcNgIMIAIgAzYCCCACQQhqIAEQUyACKAIMIgUgAigCECIDQQJ0aiEEAkACQCABQQJPBEAgAUECdEEEayIGBEAgBEH/ASAG/AsACyABIANqIgFBAWshAyAFIAFBAnRqQQRrIQQMAQsgAUUNAQsgBEF/NgIAIANBAWohAwsgAiADNgIQIAAoAhggACgCHEEEQQQQSiAAIAIoAhA2AiAgACACKQIINwIYIAAoAggiBgRAIAAoAhwhByAAKAIgIQQgACgCBCEBQQAhAwNAIAAgARCTAiIFIARPDQMgByAFQQJ0aiADNgIAIAFB2ABqIQEgBiADQQFqIgNHDQALCyACQSBqJAAPCyACKAIcIQggAxBYAAsgBSAEQfCiwQAQfgALjAEBBX8gACgCICIDQQFrIgQgARDbAqdxIQICQAJAIAMEQCAAKAIEIQUgACgCCCEDIAAoAhwhBgNAIAYgAkECdGooAgAiAEF/Rg0DIAAgA08NAiAFIABB2ABsaiABEIoCDQMgAkEBaiAEcSECDAALAAsgAkEAQYCjwQAQfgALIAAgA0HQosEAEH4ACyACC8IBAgF+BH8jAEHwC2siAyQAQgEhAgJAAkACQAJAIAEOAwMBAgALIANBADYClAsgA0EMaiAAQQAQ0QEgAygClAsiBEUEQEIAIQIMAwsgAUEBayEFQgAhAiADQQxqIQEDQCADQZgLaiIGIAAgAS8BABDdAiABQQJqIQEgBiAFEJQCIAJ8IQIgBEEBayIEDQALDAILIAAQywGtIQIMAQsgAC0AVkUEQCAAEJUCrSECDAELIAAQlgKtIQILIANB8AtqJAAgAgukFwMifgl7CX8jAEHwG2siLSQAA0AgLUGYG2ogLGpBgOABOwEAICxBAmoiLEEIRw0ACyAtQgA3A5AbIC0gLSkDmBs3A4gbIC1BCGogABDOASAtKAKUGyIuQQVrQXxPBEAgLUGIG2ohLANAIC1BmBtqIi8gACAsLwEAEN0CICxBAmohLCAvEMsBIDBqITAgLkEBayIuDQALCyAtKAKQGyIsBEAgLUEIaiIvICxBGGxqITMgADEAP0I4hiEdIAApAwghGyAAKQMAIR4gACkDMCEfIAD9AAMgIScgAP0AAxAhKANAIC8tABQiMkEFdCIA/QAEgOBAISkgAP0ABPDfQCEqIC8pAwghICAvKQMAIQEgLygCECI0rSEhA0AgHyABIhxCACABfYMiDyAhikIAIDQbICCEIiIgD4QiA0J/hSIQgyIBIA9CACAyQQVGG4QhFSAbIA9Cf4WDIgkgAyAehSIKhCIL/RIgJP0NAAECAwQFBgcHBgUEAwIBACEkICogD/0SIiP9TiAQ/RIiJSAo/U79UCIm/R0AIhIgCYMhBCApICP9TiAlICf9Tv1QIiP9HQEhFiAj/R0AIRcgJv0dASETIAlCf4UhDAJAAkACfgJAAn8CQAJAAkACQCABIBuDIgNQBEBBACEsDAELIAN6IhinIjFBA3QiACkDiPZAIBODIAApA4jyQCASg4QgACkDiOZAIhQgFYOEIAqDIQdCACENAkAgACkDiP5AIg4gCiAXgyIDgyIBUARAQgAhCAwBC0J/IBiGIRFCACEIA0AgAXohAiABQgF9IAGDIQEgAqdBA3QpA4j+QEJ/IAKGIBGFgyAOgyIGIAuDIgUgBUIBfYNQBEBCASAChiICQgAgBVAbIAeEIQcgAiAIhCAGhCEICyABQgBSDQALCyAAKQOI+kAiESAKIBaDIgaDIgFCAFIEQEJ/IBiGIRkDQCABeiECIAFCAX0gAYMhASACp0EDdCkDiPpAQn8gAoYgGYWDIBGDIhogC4MiBSAFQgF9g1AEQEIBIAKGIgJCACAFUBsgB4QhByACIA2EIBqEIQ0LIAFCAFINAAsLIAwgFIMhBSAIIA2EIRkCfwJ+AkAgECAdgyIBUA0AIAdCAFINACABIAsgMUE4ca0iAYinQQJ0QfgDcSAxQQdxcjEAgIBAIAGGgyIUUA0AQQEhLCAFQoCAgICAgICA/gCEDAELQgAhFEEAIiwgBVANARogBQshECAKIBKDIgFCCYZCgPz79+/fv/9+gyABQgeGQoD+/fv379+//wCDhCEBIDFBBnT9AATAgkECQCAAKQOI6kAgEyAVhIMgCoNQDQAgCiAVgyICQgBSBEAgAnqnQQN0KQOI5kAgAYQhAQsgCiATgyICUA0AA0AgAnqnQQN0KQOI9kAgAYQhASACQgF9IAKDIgJCAFINAAsLICT9USEjIANCAFIEQANAIAN6pyIAQQN0KQOI/kAgEINCAFIEQCAAQQZ0IgD9AATggkEiJSAj/U4gAP0ABMCCQSIm/dEBICP9USAl/U4gAP0ABNCCQSIlICP9TiAm/dEBICP9USAl/U79UCIlICUgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AIAGEIQELIANCAX0gA4MiA0IAUg0ACwtCASAYhiEDIAZCAFIEQCADIAuFIQIDQCAGeiIapyIAQQN0KQOI+kAgEINCAFIEQCABIAIgGkI4gyIBiKdBAnRB+ANxIABBB3FyMQCAgEAgAYYgAEEGdCIA/QAE8IJBIiUgI/1OIAD9AATAgkH90QEgI/1RICX9TiIlICUgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhIQhAQsgBkIBfSAGgyIGQgBSDQALCyAFIAFCf4WDe6chLgJAICxFDQACQCAUIANCAX0iBYMiAlANACAFQv//////////e4NC//////////8HhSADhCIQIAJCAX1C//////////9zg0L//////////wuFhCACQn+FgyADhSALg0IAUg0AIAEgEIMgAiANg4RQIC5qIS4LIBRCACADfYMiAlANACADIAVC//////////+/f4NC////////////AIUgA4QiAyACQgF9Qv//////////n3+DQv//////////P4WEIAJCf4WDhSALg0IAUg0AIC4gASADgyACIA2DhFBqDAELIC4LISwgCSAZgyEDIAdCAFINASADQgBSDQILIAQiAyEGIAkhAgwGCyAHIAdCAX2DQgBSDQYgAyAJhSECQgEgB3oiBIYiAyAOg1ANAUGI/sAADAILIAkgF4MgCIMiAUIAUgRAA0AgLCABeqdBBnQiAP0ABOCCQSIjICT9TiAA/QAEwIJBIiX90QEgJP1RICP9TiAA/QAE0IJBIiMgJP1OICX90QEgJP1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCIN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAkgFoMgDYMiAUIAUgRAA0AgLCABeiIDpyIAQQZ0Ii79AATwgkEiIyAk/U4gLv0ABMCCQf3RASAk/VEgI/1OIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgCyADQjiDIgOIp0ECdEH4A3EgAEEHcXIxAICAQCADhoQgDYN7p2ohLCABQgF9IAGDIgFCAFINAAsLIAkgGUJ/hYMiAiASgyIBIAQgCIMiDiAIQgeGg4QhAyABIAhCCYYgDoOEIQYgAUKBgoSIkKDAgAEgMa1CB4OGIASDhCEEDAQLIAMgEYNQDQEgESEOQYj6wAALIASnQQN0aikDACAOgwwBC0IAC0J/IASGQn8gGIaFgyAHhCEMIAIgEoMiAyEGIAMhBAsgAiATgyIBQgBSBEADQCAsIAF6p0EDdCkDiPZAIAyDe6dqISwgAUIBfSABgyIBQgBSDQALC0EAIQBBACEuIAIgF4MiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAIiMhJQNAIAF6p0EGdCIu/QAE4IJBIiYgJP1OIC79AATAgkEiK/3RASAk/VEgJv1OICX9UCElIC79AATQgkEiJiAk/U4gK/3RASAk/VEgJv1OICP9UCEjIAFCAX0gAYMiAUIAUg0ACyAjIAz9EiAk/Q0AAQIDBAUGBwcGBQQDAgEAIiP9TiIm/R0Ae6cgJv0dAXunaiAlICP9TiIj/R0Be6dqICP9HQB7p2oFQQALICxqIS4gC0J/hSIOIARCCIiDIgRCCIghBSACIBaDIgFCAFIEf/0MAAAAAAAAAAAAAAAAAAAAACEjQQAhLANAIAF6IgKnIgBBBnQiMf0ABPCCQSIlICT9TiAx/QAEwIJB/dEBICT9USAl/U4gI/1QISMgLCALIAJCOIMiAoinQQJ0QfgDcSAAQQdxcjEAgIBAIAKGIAyDe6dqISwgAUIBfSABgyIBQgBSDQALICwgIyAM/RIgJP0NAAECAwQFBgcHBgUEAwIBAP1OIiT9HQF7p2ogJP0dAHunagVBAAsgLmohLCAKIAyDIgIgBkIJiEL//v379+/fP4MiEYMiASAEIAyDIgSEIAIgA0IHiEL+/fv379+//wCDIgODIgKEQv8Bg0IAUgR+ICwgAkL+AYN7pyABQv8Ag3unIARC/wGDe6dqakECdGohLCACQoD8+/fv37//AIMhAiABQoD+/fv3798/gyEBIARCgP7///////8AgwUgBAt7pyABe6cgAnunICwgBSAOgyAMg0KAgICA8B+De6dqampqISwgAyARhEIAICJCCIYgD0IIiIMgMhuDIgNQDQAgLSAVNwPIGyAtIBY3A8AbIC0gFzcDuBsgLSATNwOwGyAtIBI3A6gbIC0gCTcDoBsgLSAKNwOYGyAsIC1BmBtqQQEgA3qnENkCe6dqISwLIA8gHIUhASAsIDBqITAgDyAcUg0ACyAvQRhqIi8gM0cNAAsLIC1B8BtqJAAgMAv3FgMifgl7CX8jAEHwG2siLiQAA0AgLkGYG2ogLGpBgOABOwEAICxBAmoiLEEIRw0ACyAuQgA3A5AbIC4gLikDmBs3A4gbIC5BCGogABDOASAuKAKUGyItQQVrQXxPBEAgLkGIG2ohLANAIC5BmBtqIi8gACAsLwEAEN0CICxBAmohLCAvEMsBIDBqITAgLUEBayItDQALCyAuKAKQGyItBEAgLkEIaiIvIC1BGGxqITMgADEAOCEdIAApAwghHiAAKQMAIRsgACkDMCEfIAD9AAMgISggAP0AAxAhKQNAIC8tABQiMkEFdCIA/QAEgOBAISogAP0ABPDfQCErIC8pAwghICAvKQMAIQEgLygCECI0rSEhA0AgHyABIhxCACABfYMiEiAhikIAIDQbICCEIiIgEoQiBkJ/hSIHgyICIBJCACAyQQVGG4QhFyAGIB6FIgsgGyASQn+FgyIMhCIN/RIgJP0NAAECAwQFBgcHBgUEAwIBACEkICsgEv0SIiX9TiAH/RIiIyAp/U79UCIm/R0AIhUgDIMhBiAqICX9TiAjICj9Tv1QIiP9HQEhGCAj/R0AIRkgJv0dASEWIAxCf4UhDgJAAkACfgJAAn8CQAJAAkACQCACIBuDIgJQBEBBACEsDAELIAJ6IhqnIjFBA3QiACkDiPZAIBaDIAApA4juQCAVg4QgACkDiOZAIg8gF4OEIAuDIQhCACEQAkAgACkDiP5AIhMgCyAZgyICgyIBUARAQgAhCQwBC0J/IBqGIQVCACEJA0AgAXohAyABQgF9IAGDIQEgA6dBA3QpA4j+QEJ/IAOGIAWFgyATgyIKIA2DIgQgBEIBfYNQBEBCASADhiIDQgAgBFAbIAiEIQggAyAJhCAKhCEJCyABQgBSDQALCyAAKQOI+kAiCiALIBiDIhGDIgFCAFIEQEJ/IBqGIQQDQCABeiEDIAFCAX0gAYMhASADp0EDdCkDiPpAQn8gA4YgBIWDIAqDIgUgDYMiFCAUQgF9g1AEQEIBIAOGIgNCACAUUBsgCIQhCCADIBCEIAWEIRALIAFCAFINAAsLIA4gD4MhBSAJIBCEIQ8CfwJ+AkAgByAdgyIDUA0AIAhCAFINACADIA0gMUE4ca0iA4inQQJ0QfgDcSAxQQdxcjEAgIBAIAOGgyIUUA0AQQEhLCAFQv4AhAwBC0IAIRRBACIsIAVQDQEaIAULIQMgCyAVgyIEQgeIQv79+/fv37//AIMgBEIJiEL//v379+/fP4OEIQEgMUEGdP0ABMCCQQJAIAApA4jqQCAWIBeEgyALg1ANACALIBeDIgRCAFIEQCAEeqdBA3QpA4jmQCABhCEBCyALIBaDIgRQDQADQCAEeqdBA3QpA4j2QCABhCEBIARCAX0gBIMiBEIAUg0ACwsgJP1RISUgAkIAUgRAA0AgAnqnIgBBA3QpA4j+QCADg0IAUgRAIABBBnQiAP0ABOCCQSIjICX9TiAA/QAEwIJBIib90QEgJf1RICP9TiAA/QAE0IJBIiMgJf1OICb90QEgJf1RICP9Tv1QIiMgIyAk/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgAYQhAQsgAkIBfSACgyICQgBSDQALC0IBIBqGIQcgEUIAUgRAIAcgDYUhBANAIBF6IgKnIgBBA3QpA4j6QCADg0IAUgRAIAQgAkI4gyICiKdBAnRB+ANxIABBB3FyMQCAgEAgAoYgAEEGdCIA/QAE8IJBIiMgJf1OIAD9AATAgkH90QEgJf1RICP9TiIjICMgJP0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCABhCEBCyARQgF9IBGDIgIhESACQgBSDQALCyAFIAFCf4WDe6chLQJAICxFDQACQCAUIAdCAX0iA4MiBVANACADQnuDQgeFIAeEIgIgBUIBfUJzg0ILhYQgBUJ/hYMgB4UgDYNCAFINACABIAKDIAUgEIOEUCAtaiEtCyAUQgAgB32DIgVQDQAgA0K/f4NC/wCFIAeEIgIgBUIBfUKff4NCP4WEIAVCf4WDIAeFIA2DQgBSDQAgLSABIAKDIAUgEIOEUGoMAQsgLQshLCAMIA+DIQIgCEIAUg0BIAJCAFINAgsgBiICIREgDCEEDAYLIAggCEIBfYNCAFINBiACIAyFIQRCASAIeiIDhiIGIBODUA0BQYj+wAAMAgsgDCAZgyAJgyIBQgBSBEADQCAsIAF6p0EGdCIA/QAE4IJBIiMgJP1OIAD9AATAgkEiJv3RASAk/VEgI/1OIAD9AATQgkEiIyAk/U4gJv3RASAk/VEgI/1O/VAiIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACAJg3unaiEsIAFCAX0gAYMiAUIAUg0ACwsgDCAYgyAQgyIBQgBSBEADQCAsIAF6IgKnIi1BBnQiAP0ABPCCQSIjICT9TiAA/QAEwIJB/dEBICT9USAj/U4iIyAjICT9DQ8ODQwLCgkIAAAAAAAAAAD9UP0dACANIAJCOIMiAoinQQJ0QfgDcSAtQQdxcjEAgIBAIAKGhCAQg3unaiEsIAFCAX0gAYMiAUIAUg0ACwsgDCAPQn+FgyIEIBWDIgogBiAJgyIDIAlCCYiDhCECIAogCUIHiCADg4QhESAKQoGChIiQoMCAASAxrUIHg4YgBoOEIQYMBAsgBiAKg1ANASAKIRNBiPrAAAsgA6dBA3RqKQMAIBODDAELQgALQn8gA4ZCfyAahoWDIAiEIQ4gBCAVgyICIREgAiEGCyAEIBaDIgFCAFIEQANAICwgAXqnQQN0KQOI9kAgDoN7p2ohLCABQgF9IAGDIgFCAFINAAsLQQAhAEEAIS0gBCAZgyIBQgBSBH/9DAAAAAAAAAAAAAAAAAAAAAAiJyElA0AgAXqnQQZ0Ii39AATggkEiIyAk/U4gLf0ABMCCQSIm/dEBICT9USAj/U4gJf1QISUgLf0ABNCCQSIjICT9TiAm/dEBICT9USAj/U4gJ/1QIScgAUIBfSABgyIBQgBSDQALICcgDv0SICT9DQABAgMEBQYHBwYFBAMCAQAiJv1OIiP9HQB7pyAj/R0Be6dqICUgJv1OIiP9HQF7p2ogI/0dAHunagVBAAsgLGohMSANQn+FIhMgBkIIhoMiBkIIhiEFIAQgGIMiAUIAUgR//QwAAAAAAAAAAAAAAAAAAAAAISdBACEsA0AgAXoiA6ciLUEGdCIA/QAE8IJBIiMgJP1OIAD9AATAgkH90QEgJP1RICP9TiAn/VAhJyAsIA0gA0I4gyIDiKdBAnRB+ANxIC1BB3FyMQCAgEAgA4YgDoN7p2ohLCABQgF9IAGDIgFCAFINAAsgLCAnIA79EiAk/Q0AAQIDBAUGBwcGBQQDAgEA/U4iJP0dAXunaiAk/R0Ae6dqBUEACyAxaiEsIAsgDoMiCiARQgeGQoD+/fv379+//wCDIgODIgEgBiAOgyIPhCAKIAJCCYZCgPz79+/fv/9+gyIGgyIEhEKAgICAgICAgAFaBEAgLCAEQoCAgICAgICAfoN7pyABQoCAgICAgICA/wCDe6cgD0KAgICAgICAgH+De6dqakECdGohLCABQoD+/fv3798/gyEBIA9CgP7///////8AgyEPIARCgPz79+/fv/8AgyEECyAPe6cgAXunIAR7pyAsIAUgE4MgDoNCgICA+A+De6dqampqISwgAyAGhEIAIBJCCIYgIkIIiIMgMhuDIgZQDQAgLiAXNwPIGyAuIBg3A8AbIC4gGTcDuBsgLiAWNwOwGyAuIBU3A6gbIC4gCzcDoBsgLiAMNwOYGyAsIC5BmBtqQQAgBnqnENkCe6dqISwLIBIgHIUhASAsIDBqITAgEiAcUg0ACyAvQRhqIi8gM0cNAAsLIC5B8BtqJAAgMAviCAMOfxR+BHsjAEHwG2siAiQAQgEhEwJAAkACQAJAIAEOAgMAAQtBACEBA0AgAkGYG2ogAWpBgOABOwEAIAFBAmoiAUEIRw0ACyACQgA3A4gbIAIgAikDmBs3A4AbIAIgABDOAUEAIAIoAowbIgEgAUEESyIBGyIFBEBBAiACQYAbaiABGyEBIAVBAXQhBANAIAJBmBtqIgMgACABLwEAEN0CIAIgAzYClBsgAUECaiEBIARBAmsiBA0ACwsgBa0hEyACKAKIGyIBRQ0CIAIgAUEYbGohB0KAgICAgICAgH9C/wEgAC0AViIDGyEZIAApAwAiFiAAKQMIIhcgAxshGkH//wMgAC8BVEEBaiIBIAFB//8DTxshCEHItcEAQcixwQAgAxshCUHIscEAQci1wQAgAxshBiADQQFzIQogACkDKCIRIAApAyAiEoUhGyAAKAJQQQFqIgFBfyABGyELIBEgEoMiFCAAKQMwIhiEIRwgACkDECId/RIgACkDGCIQ/R4BISQgEv0SIBH9HgEhJSAQIBEgFIWEIBiEIR4gAC0AVyEMIAApA0ghHyAAKQM4ISAgAiEBDAELIAJBADYCiAsgAiAAQQAQ0QEgAigCiAsiBEUEQEIAIRMMAgsgAUEBayEFQgAhEyACIQEDQCACQZgbaiIDIAAgAS8BABDdAiABQQJqIQEgAyAFEJcCIBN8IRMgBEEBayIEDQALDAELA0AgASkDCCEhIAEpAwAhEiABKAIQIg2tISIDQCAdIBJCACASfYMiESAiikIAIA0bICGEIhSDIRUgFHqnQT9xIQ4gEnoiEKdBP3FBA3QiDyAGIAEtABQiBEEKdGpqKQMAIAYCfwJAAn8CQAJAIBEgGoNCAFIEQEEFQQYgHCAQiEIChkIEgyAbIBCIQgGGQgKDhCIjIB4gEIhCAYOEIhCnIBBCBlobICNCBlEbIQBBACEFIBVQDQEMBAsgFVANAUEAIQVBBiEADAMLIABBBkYNAEEADAELQQYhACAICyEFIAQMAQtBAAtBCnRqIA5BA3RqKQMAIB+FhSEQIABBBkcEQCAJIABBCnRqIA9qKQMAIBCFIRALIAIgDDoA7xsgAiAKOgDuGyACIAU7AewbIAIgCzYC6BsgAiAQNwPgGyACIBcgESAUhCIQhSAXIBFCf4UiFYMgAxs3A6AbIAIgFSAWgyAQIBaFIAMbNwOYGyACQgAgFEIIiCAUQgiGIAMbIBFCCIYgEUIIiCADG4MgBBs3A9gbIAIgGCAQQn+FIhSDIBFCACAEQQVGIgAbhDcDyBsgAiAgIBlCACAAGyAQhEJ/hYM3A9AbIAIgBEEFdCIA/QAEgOBAIBH9EiIm/U4gJSAU/RIiJ/1O/VD9CwO4GyACIAD9AATw30AgJv1OICcgJP1O/VD9CwOoGyACIAJBmBtqNgKUGyATQgF8IRMgESASUSARIBKFIRJFDQALIAFBGGoiASAHRw0ACwsgAkHwG2okACATC0sBAn8jAEEgayIBJAAgAEEVTwRAIAFBAjYCHCABQZzkwAA2AhggAUEMaiIAQbSMwAAgAUEYahBVQRUgABDGASECCyABQSBqJAAgAgvdBAEIfyMAQTBrIgQkACAEIAM2AgggBCACNgIEIARBIGogBEEEahAlAkACQAJAAkACQAJ/IAQoAiAiBgRAIAQoAiQiBSAEKAIsRQ0BGgJAIANFBEBBASEHDAELQQEgAxCIAyIHRQ0HCyAEQQA2AhQgBCAHNgIQIAQgAzYCDAJAAkAgAyAFSQRAIARBDGpBACAFEBQgBCgCDCEJIAQoAhAhByAEKAIUIQgMAQsgAyEJIAVFDQELIAVFDQAgByAIaiAGIAX8CgAACyAEIAUgCGoiBTYCFCAJIAVrQQJNBEAgBEEMaiAFQQMQFCAEKAIUIQUgBCgCECEHCyAFIAdqIgZB/uLBAC0AACIJOgACIAZB/OLBAC8AACIIOwAAIAQgBUEDaiIFNgIUIAQgBCkCBDcCGANAIARBIGogBEEYahAlIAQoAiAiCkUNAyAEKAIsAkACQCAEKAIkIgYgBCgCDCAFa0sEQCAEQQxqIAUgBhAUIAQoAhAhByAEKAIUIQUMAQsgBkUNAQsgBkUNACAFIAdqIAogBvwKAAALIAQgBSAGaiIFNgIURQ0AIAQoAgwgBWtBAk0EQCAEQQxqIAVBAxAUIAQoAhQhBSAEKAIQIQcLIAUgB2oiBiAJOgACIAYgCDsAACAEIAVBA2oiBTYCFAwACwALQQEhBkEACyEFQYCAgIB4IQgMAQsgAUH/AXFFIAQoAgwiCEGAgICAeEdxDQEgByEGCyAAIAU2AgggACAGNgIEIAAgCDYCAAwBCyAAIAIgAxCaAiAIIAdBAUEBEEoLIARBMGokAA8LQQEQWAAL1AIBB38jAEEQayIDJAAgA0EANgIMIANCgICAgBA3AgQgA0EEaiACEFQgAgRAA0ACQAJ/AkACQCABLQAAIgVBgAFrIgRBIE8EQCADKAIMIQgMAQsgAygCDCEIIARBAXQvAcC4QCIEQYCwv39zQYCQvH9JDQEgBCEFC0EBIQYgBUGAAUkEQEEBIQcMAwtBAkEDIAVBgBBJGwwBC0ECCyEHQQAhBgsgA0EEaiAHEFQgAygCCCADKAIMaiEEAkAgBkUEQCAFQQZ2IQYgBUE/cUGAf3IhCSAFQYAQSQRAIAQgCToAASAEIAZBwAFyOgAADAILIAQgCToAAiAEIAZBP3FBgAFyOgABIAQgBUEMdkHgAXI6AAAMAQsgBCAFOgAACyADIAcgCGo2AgwgAUEBaiEBIAJBAWsiAg0ACwsgACADKAIMNgIIIAAgAykCBDcCACADQRBqJAAL3gQCBn8DfiMAQbABayIBJABBASECAkACfwJAIAACfwJAIAAoAuQCQYCAgIB4RwRAIAAoAugCIgMgACgC7AIiBBDWAiICQf8BcUEERg0BCwJAIAAoAsQCQYCAgIB4RwRAIABBrAJqEK0CDQELIAFBDGpB5KXAAEE0/AoAACACQf8BcUEDRiEDQvys3/GWo+frRSEHQoGBgICAgICAgX8hCUH//wMhAkEADAQLIAFBnAFqIAAoAsgCIgQgACgCzAIiBRCEASABQUBrQQEgASgCoAEgASgCnAEiAxtBACABKAKkASADGyACQQAQ5AEgASgCQCECIAEtAJcBIgNBAkcNAiACIAQgBSAAKALYAiAAKALcAhCpAgwBCyABQUBrIgIgAyAEEO4CIAFBAzYCrAEgASACNgKoASABQZwBaiICQbSdwAAgAUGoAWoQViABKAJAIAEoAkRBAUEBEEpBFCACEMYBIAMgBCAAKAL4AiAAKAL8AhCpAgsQpgIMAgsgAUEMaiABQUBrQQRyQTT8CgAAIAEtAJYBIQYgAS8BlAEhBSABKQOIASEHIAEpA4ABIQggASkDeCEJIAEoApABCyEEIAAgAjYCECAAQRRqIAFBDGpBNPwKAAAgACADOgBnIAAgBjoAZiAAIAU7AWQgACAENgJgIAAgBzcDWCAAIAg3A1AgACAJNwNICyAAQQc6ALoBIABBwAFqIABBEGpB2AD8CgAAIABBADYCoAIgAAJ/QQUgAC0AmAENABpBASAALQCZAUEBRw0AGkEFQQQgACgCtAIbCzoAlAQgAUGwAWokAAveAgECfyAAQQA2AogBIABBADYCfCAAKAKUASEBIABBADYClAEgAQRAIAAoApABIQIDQCACKAIAEHcgAkEEaiECIAFBAWsiAQ0ACwsgAEEQakHgpcAAQdgA/AoAACAAQQA2AoQDIABBADYCwAIgAEEANgK0AiAAQQA6AJgBIAAoAsQCIgFBgICAgHhHBEAgASAAKALIAkEBQQEQSgsgAEGAgICAeDYCxAIgACgC5AIiAUGAgICAeEcEQCABIAAoAugCQQFBARBKCyAAQYCAgIB4NgLkAiAAQYgDahB5IABBADoAqAQgAEKAgICAEDcC9AMgAEIANwLsAyAAQQI6AOgDIABBAjoAwAMgAEEANgKYAyAAQoCAgIDAADcDkAMgAEEANgKIAyAA/QwAAAAAAAAAAAAAAAAAAAAA/QsClAQgAP0MAAAAAAAAAAAAAAAAAAAAAP0LAvwDIABCADcAiQQLlgEBAX8CQCACRQ0AIAAtAJkBQQFxDQAgAC0AmAFBAXENACAAQfQAaiIDIAEgASACahASIAAoAnwiASAAKAJ0RgRAIAMQEwsgACABQQFqNgJ8IAAoAnggAWpBADoAACAAKAKIASIBIAAoAoABRgRAIABBgAFqEEYLIAAgAUEBajYCiAEgACgChAEgAUEBdGpBgoACOwEACwtHAAJAIAAoApwEBEAgAC0AmQFBAXFFDQELIAAgARCmAg8LIAAgASACEKMCIABBgwI7AZQEIAAgACgCnAQ2ApgEIAAgAhClAguKAQEFfyMAQRBrIgMkAEEBIQYgA0EIaiABQcABaiIHIAIoAgAiBCACKAIEIgUgAS0ArAQiAUEBEPsBAkAgAy8BCEEBcQRAIAAgAy8BCjsBAkEAIQYMAQsgACAHIAQgBSAEIAUgARDsASAEIAUgAigCJCACKAIoEKkCNgIECyAAIAY7AQAgA0EQaiQAC8cLARJ/IwBBkAJrIgEkACAALQCUBEUEQCAAEJsCCyAAKAKcBARAIAFBCDoAKCABQQA2AiQgAUKBgICAEDcCHCABQfmpwAA2AhggASAAKAKQBDYCRCABIAD9AAKABP0LAjQgAEH6qcAAQSsgAUEYahCoAhCmAgsgACAAKALwAzYCqAIgAUHIAGogAEGQA2pB5AD8CgAAIABCADcC7AMgAEECOgDoAyAAQQI6AMADIABBADYCmAMgAEKAgICAwAA3A5ADAkACQCABLQB4IgdBAkcEQCABLQCgASILQQJHDQELIAEoAkwhBQwBCyABQbABaiAAQZwDakEk/AoAACABIAAtAMMDOgCuASABIAAvAMEDOwGsASABKAKoASEDIAEoAqQBIQQgASgCUCICIAEoAkhGBEAgAUHIAGoQRwsgASgCTCIFIAJBA3RqIgYgAzYCBCAGIAQ2AgAgAkEBaiIEQQN0IQhBACEGIAQEQCAFKAIAIQkgAgRAIAVBCGohAiAIQQhrQQN2IQYDQCAJIAIoAgAiAyADIAlLGyEJIAJBCGohAiAGQQFrIgYNAAsLQQAhBiAFIQIgBCEDA0AgBiACQQRqKAIAaiACKAIAa0EBaiEGIAJBCGohAiADQQFrIgMNAAsLIAFB1AFqIAZBAUEBQQEQTyABKALYASEMAn8CQCABKALUAUEBRwRAIAEoAtwBIQogBARAIABB6QNqIQ0gAEHEA2ohDiAFIAhqIQ9BACAJayEQIAUhBANAIAQoAgQiCCAEKAIAIgJPBEAgCCACayEDIAIgEGohAgNAIAMEQCACIAZPDQYgAiAKaiIRLQAAIBFBAToAACADQQFrIQMgAkEBaiECRQ0BDAYLCyAIIAlrIgIgBk8NBCACIApqIgItAAAgAkEBOgAADQQLIARBCGoiBCAPRw0ACwsgDCAKQQFBARBKQaWqwAAhBkHFAAwCCyABKALcARogDBBYAAsgDCAKQQFBARBKIAEoAqQBQQFHDQEgASgCqAFBAkkNASABQbABaiAOQST8CgAAIAEgDS0AAjoArgEgASANLwAAOwGsAUGOp8AAIQYgCyEHQTQLIQsgAUHUAWogAUGwAWpBJPwKAAAgASABLwGsATsA+QEgASABLQCuAToA+wEgASAHOgD4ASAHQQFxDQAgASgC2AEiAiAAKAKIAU0EQCAAIAI2AogBCyABKALcASICIAAoAnxNBEAgACACNgJ8CwJAIAEoAuABIgIgAEGMAWoiAygCCCIESw0AIAMgAjYCCCACIARGDQAgBCACayEEIAMoAgQgAkECdGohAgNAIAIoAgAQdyACQQRqIQIgBEEBayIEDQALCyABQQI2AowCIAEgAUHUAWo2AogCIAFB/AFqQdKewAAgAUGIAmoQVUETIAYgCxDHASABKAKAAiIEIAEoAoQCIAEoAuwBIAEoAvABEKkCIQcgACgClAEiAiAAKAKMAUYEQCADEEgLIABBAToAmAEgACACQQFqNgKUASAAKAKQASACQQJ0aiAHNgIAIAEoAvwBIARBAUEBEEoLIAEoAkggBUEEQQgQSiAAKAKkBCEFIAAoAqAEIQIgAUEQaiAAQawCaiIHQaukwABBBhCsAgJAAkACQAJAIAEoAhBBAUYEQCABQQhqIAAoArACIAAoArQCIAEoAhQQrwIgAkUNBCABKAIIIQMgASgCDCIEDgIDAQILIAINAgwDCyADLQAAQT9GDQELIAVBAUYEQCACLQAAQSpGDQILIAQgBUYEQCADIAIgBRCzAUUNAgsgASADIAQQygICQCABKAIAIgNFDQAgASgCBCAFRw0AIAMgAiAFELMBRQ0CCyAAIAIgBRCdAgwBCyAHQaukwABBBiACIAUQrgILQQAhAgNAIAAgAmoiBUGsAmoiAygCACEEIAMgBUHoAGoiBSgCADYCACAFIAQ2AgAgAkEEaiICQQxHDQALIAFBkAJqJAALywIBAn8jAEEwayIBJAAgACgCAC0AACECIAEgACgCBEEw/AoAACAAKAIIKAIAIQACfwJAAkACQAJAAkACQAJAAkACQAJAAkAgAkEBaw4MAQACAwQFBgcICQkKAAtBkaHAAEEOIAFBAUEAEKsCDAoLQYChwABBESABQQFBABCrAgwJC0EBQQAgAUGfocAAQcIAEKsCDAgLQZGhwABBDiABQeGhwABBHBCrAgwHC0H9ocAAQQogAUGHosAAQRkQqwIMBgtBoKLAAEEyIAFB0qLAAEEHEKsCDAULQdmiwABBKSABEKgCDAQLQYKjwABBOyAAQb2jwABBBiABEKoCDAMLQcOjwABBG0GAgBBBvaPAAEEGIAEQqgIMAgtB3qPAAEEbIABBvaPAAEEGIAEQqgIMAQtB+aPAAEETIAFBjKTAAEEfEKsCCyABQTBqJAALQwEBfyAAKAKIASICIAAoAoABRgRAIABBgAFqEEYLIAAgAkEBajYCiAEgACgChAEgAkEBdGogAUH/AXFBgIICcjsBAAuOAQECfyAAQYwBaiEDIAAoApQBIgRBgAhPBEAgBEGACEYEQEGzqcAAQTVBgAhBAUEAIAIQqgIhAiADKAIAQYAIRgRAIAMQSAsgAEGBCDYClAEgACgCkAEgAjYCgCALIAEQdw8LIAMoAgAgBEYEQCADEEgLIAAgBEEBajYClAEgACgCkAEgBEECdGogATYCAAvmCQIHfwF7IwBBkAFrIgUkACAAQcABaiECIABBoAFqIQYgAEGAAWohBCAAKAKIAyAAKAKIASIHIAAoAowDRnEhCAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AEEECaw4JAAQFBwYJAQIDDQsgAEH0AGoiAyABKAIAIgIgAiABKAIEahASIAAoAnwiASAAKAJ0RgRAIAMQEwtBACEDIAAoAnggAWpBADoAACAAIAFBAWo2AnwgACgCiAEiASAAKAKAAUYEQCAEEEYLIAAoAoQBIAFBAXRqQYKAAjsBACAAIAFBAWo2AogBDAwLAkAgACgCnAQiCCAAKAIEIgdNBEAgAC0AugFBB0YNASAFIAApA6gBNwMAIAUgAP0AA7AB/QsDCCAALwGgASEIIAVBGGogBkH4APwKAAAgACgCoAIiBiAAKAKYAkYEQCMAQRBrIgEkACABQQhqIABBmAJqIgcgBygCAEEBQQhB+AAQTCABKAIIIgdBgYCAgHhHBEAgASgCDBogBxBYAAsgAUEQaiQACyAAKAKcAiAGQfgAbGogBUEYakH4APwKAAAgACAGQQFqNgKgAiACIAggBRDgAiAAQQc6ALoBIAAoAogBIgEgACgCgAFGBEAgBBBGCyAAKAKEASABQQF0akGAgAI7AQAgACABQQFqNgKIAQwNCyAAQY6pwABBJSAHQQFBACABEKoCEKYCDAwLIABB4KjAAEEuIAEQqAIgARCjAiAAIAg2ApgEIABBAzsBlAQMCwsgBhCxAiAAKAKIASIBIAAoAoABRgRAIAQQRgsgACgChAEgAUEBdGpBgYACOwEAIAAgAUEBajYCiAEMCgsgACgCnARFDQkgASgCFCECIAEoAhgiAUEBRgRAIAItAABBKkYNCgsgAEH0AGoiAyACIAEgAmoQEiAAKAJ8IgEgACgCdEYEQCADEBMLQQAhAyAAKAJ4IAFqQQA6AAAgACABQQFqNgJ8IAAoAogBIgEgACgCgAFGBEAgBBBGCyAAKAKEASABQQF0akGCgAI7AQAgACABQQFqNgKIAQwJCyAIIAEoAhgiBEVxRQ0HDAYLIAVBGGogACABEJ8CIAUvARgNBCAA/QAD+AEhCSAALwGUAiEGIAIgBS8BGiIBENwCIQIgACAGOwG4ASAAIAn9CwOoASAAIAE7AaABIAAgAjoAugEgACgCiAEiAiAAKAKAAUYEQCAEEEYLIAAoAoQBIAJBAXRqIAE7AQAgACACQQFqNgKIAQwHCyACENMBQgBSDQELIAAgAS0AERCiAgwFCyAAIAEtABIQogIMBAsgCA0BIAEoAgQEQCAAIAEoAgAtAAA6AJUEIABBAjoAlAQgACABLQAREKICDAQLQQBBAEHoqcAAEH4ACyAFKAIcIQMMAgsgAiABKAIAIgMgASgCBCIEIAMgBCAALQCsBBDsASADIAQgASgCJCABKAIoEKkCIQMMAQsgACAHNgKMAyAAQQE2AogDIAAtAJYCIQIgACgCnARFBEAgAg0BIARFDQEgASgCFEEBRw0BIAAoApACIAAoAmBBAWpNDQEgAS0ALEEBcUUNAUGOp8AAQTQgARCoAiEDDAELIAINACAEQQJJDQAgAC0AugFBB0cNAEEBQQAgAUHCp8AAQTsQqwIhAwsgBUGQAWokACADC6oBAQV/IABB9ANqIQMgASgCACEEAkACQCABKAIEIgVFDQAgBC0AAEEhayICQR5LDQBBASACdEGBgoCABHFFDQAgAS0AEEECRw0BCyAAKAL8AyIBRQ0AIAAoAvgDIgIgAWpBAWsiBkUNACAGLQAAQShGDQAgAygCACABRgRAIAMQEyAAKAL4AyECCyAAIAFBAWo2AvwDIAEgAmpBIDoAAAsgAyAEIAQgBWoQEgtzAQF/IAAtAJgBRQRAIAAoApQBIgIgACgCjAFGBEAgAEGMAWoQSAsgAEEBOgCYASAAIAJBAWo2ApQBIAAoApABIAJBAnRqIAE2AgAgAC0AlAQEQCAAQQU6AJQECw8LIAAtAJQEBEAgAEEFOgCUBAsgARB3C98UAhF/AX4jAEFAaiIEJAACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQAQIgIOAwEBAwALIAJBDEYNASAALQCUBEUEQCAAEJsCCyAAKAKcBCEGAkACQAJAIAJBCGsOAgABAgsgBkUNDiAAIAZBAWoiBkF/IAYbNgKcBAwPCyAGBEAgACAGQQFrNgKcBAwPCyAALQCYAQ0OIABB/afAAEEeIAFBm6jAAEEJEKsCEKYCDA4LIAYNDSACQQpGDQMgAkEDRw0NIAEoAhQiBkUNDSAALQCZAUEBcQ0NIABBEGohAyAAQZADaiEIIAEoAhghCQJAAkAgACgC8AMNACAAKAKIAUEBdCEFIAAoAoQBIQcDQCAFBEAgBUECayEFIAcvAQAgB0ECaiEHQYKAAkYNAQwCCwsgBkEBSw0BCyAJQQJPDQ4gCCAGIAFBHGogAxCzAgwOCyAGIAAoAqgCayEFIAlBAkkNBAwLCyAALQCoBA0TIAAoAoQDIgIgACgCCCIGTw0EIAAoAgwiBiABKAIMIgggASgCBCIKakkNBSAAQawCaiABKAIIIQYgASgCACEJIAAgAkEBajYChAMCQCAKQQZHDQAgCTUAACAJQQRqMwAAQiCGhELSys2rx40dUg0AIARBGGogBiAIEMoCIAQoAhgiBUUEQAwBCyAEKAIcIQdBQCECA0ACQCACQeixwABqKAIAIAdHDQAgAkHkscAAaigCACAFIAcQswENACAFIQMMAgsgAkEQaiICDQALCyABQRxqIQ0gCSAKIAMgBiADGyAHIAggAxsQrgICQAJAAkACQCAKQQNHDQBBACECA0AgAkEDRwRAIAIgCWohAyACQbGkwABqIQUgAkEBaiECQSBBACADLQAAIgNBwQBrQf8BcUEaSRsgA3JB/wFxQSBBACAFLQAAIgNBwQBrQf8BcUEaSRsgA3JB/wFxRg0BDAILCyAGIQIgBEEsagJ/QQAgCEUNABpBACAIayEHIAIgCGohAwJAA0AgAi0AAEEJayIFQRdNQQBBASAFdEGbgIAEcRtFBEAgB0EBaiEFIAYgCGpBAWshC0EAIQMDQCADIAtqLQAAQQlrIgxBF0sNA0EBIAx0QZuAgARxRQ0DIAMgBUYgA0EBayEDRQ0AC0EADAMLIAJBAWohAiAHQQFqIgcNAAsgAyECQQAMAQsgAyAHawsiB0EAQQFBARBPIAQoAjAhAyAEKAIsQQFGDQogBCgCNCEFAkAgB0UiCw0AIAsNACAFIAIgB/wKAAALIAApA8gCIRMgACAHNgLMAiAAKALIAiELIAAgBTYCyAIgACgCxAIhBSAAIAM2AsQCIAAgDf0AAgD9CwLQAiAAIA0oAhA2AuACIAVBgICAgHhGDQAgE0IgiKchDAJ/IAhFBEAgBiECQQAMAQtBACAIayEHIAYgCGohAyAGIQICQANAIAItAABBCWsiDkEXTUEAQQEgDnRBm4CABHEbRQRAIAdBAWohDiAGIAhqQQFrIRBBACEDA0AgAyAQai0AAEEJayIPQRdLDQNBASAPdEGbgIAEcUUNAyADIA5GIANBAWshA0UNAAtBAAwDCyACQQFqIQIgB0EBaiIHDQALIAMhAkEADAELIAMgB2sLIAxHDQEgE6cgAiAMELMBIAUgC0EBQQEQSg0CCyAKQQdHDRZBACECA0AgAkEHRg0DIAIgCWohAyACQbSkwABqIQUgAkEBaiECQSBBACADLQAAIgNBwQBrQf8BcUEaSRsgA3JB/wFxQSBBACAFLQAAIgNBwQBrQf8BcUEaSRsgA3JB/wFxRg0ACwwWCyAFIAtBAUEBEEoLQeKkwABBIyABEKgCIQIMCgsgBiECIARBLGoCf0EAIAhFDQAaQQAgCGshBSACIAhqIQMCQANAIAItAABBCWsiB0EXTUEAQQEgB3RBm4CABHEbRQRAIAVBAWohAyAGIAhqQQFrIQlBACEHA0AgByAJai0AAEEJayIKQRdLDQNBASAKdEGbgIAEcUUNAyADIAdGIAdBAWshB0UNAAtBAAwDCyACQQFqIQIgBUEBaiIFDQALIAMhAkEADAELIAcgBWsLIgVBAEEBQQEQTyAEKAIwIQMgBCgCLEEBRg0HIAQoAjQhBwJAIAVFIgkNACAJDQAgByACIAX8CgAACyAAKQPoAiETIAAgBTYC7AIgACgC6AIhBSAAIAc2AugCIAAoAuQCIQIgACADNgLkAiAAIA39AAIA/QsC8AIgACANKAIQNgKAAyACQYCAgIB4Rg0TIBOnIBNCIIinENYCIQMgBiAIENYCIAIgBUEBQQEQSkH/AXEgA0H/AXFGDRNBu6TAAEEnIAEQqAIhAgwJCyAAIAAtAKgEIAEtABEiAkEOcUEKRnI6AKgEIAQgAjoAICAEIAA2AjQgBCABNgIwIAQgBEEgajYCLCAALQCYAQ0SAkAgAC0AmQFBAUYEQCACQQVrDgcUAQkJCQEJAQsgAkELSw0AQQEgAnRBgBdxDQgLIAAtAJQEQQNGDQwgACAEQSxqEKECIAEQngIMEgsgAC0AlAQNCiAAIAEoAgAgASgCBBCdAgwRCyAAIAEpAhQ3A6AEDAkLIAggBiABQRxqIAMQswIMBgtBn6XAAEEaIAZBuaXAAEEFIAEQqgIhAgwEC0GFpcAAQRogBkG9o8AAQQYgARCqAiECDAMLIAQoAjQhESADEFgACyAEKAI0IRIgAxBYAAsgACAEQSxqEKECEKYCDAoLIAAgAhCmAgwJCyAFQQJPDQEgAEGsAmoQrQINASAAQaSowABBEyABQbeowABBKRCrAhCmAgwBCyAAQQE2ApwEIAAgAf0AAhz9CwKABCAAIAEoAiw2ApAECwJAAkAgAC0AlARBAWsOBAYAAQQICyAAQQE6AJQEIAAtAJUEIQYgBEEBNgIwIAQgBjoAPyAEIAEpAgA3AjQgBCAEQT9qNgIsIARBIGogBEEsakECEFEgAkEERwRAIAQoAiQhBQwFCyAEQRBqIABBwAFqIgIgBCgCJCIFIAQoAigiBiAALQCsBEEAEPsBIAQvARBFBEAgBEEIaiACIAUgBkEHQQAQ+wEgBC8BCEUNBQtB0KbAAEEXIAFB56bAAEEnEKsCIQIgBCgCICAFQQFBARBKDAYLIAAoApwEIAAoApgESQ0BCyAAIAEQpQIMBQsgACgC/AMhAiAAQQA2AvwDIAAoAvQDIAAoAvgDIQEgAEKAgICAEDcC9AMgACABIAIQnQICQCAALQCUBEEDRw0AIAAtAJUEQQFxRQ0AIABBoAFqELECIAAoAogBIgIgACgCgAFGBEAgAEGAAWoQRgsgACgChAEgAkEBdGpBgYACOwEAIAAgAkEBajYCiAELIABBAToAlAQgAUEBQQEQSgwECyACQQRHDQMgAEEFOgCUBCAEQSxqIAAgARCfAiAELwEsQQFHDQMgBCgCMCECDAILIAQoAiAgBUEBQQEQSgsgACABEKQCIgJFDQELIAAgAiABEJ4CCyAEQUBrJAALIgBBEyAAIAEQxwEgAigCACACKAIEIAIoAiQgAigCKBCpAguqAQECfyMAQSBrIgUkACAFIAQ2AgwgBSADNgIIIAVBAjYCHCAFQQI2AhQgBSAFQQxqNgIYIAUgBUEIajYCECAAQeaJwAAgBUEQaiIGEMgBIQAgBiABIAIQ7gIgACgCGCIBQYCAgIB4RwRAIAEgAEEcaigCAEEBQQEQSgsgAEEYaiIBIAUoAhg2AgggASAFKQIQNwIAIAAgBDYCKCAAIAM2AiQgBUEgaiQAIAALmwEBAX8jAEFAaiIGJAAgBiABNgIMIAYgADYCCCAGIAI2AhAgBiAENgIYIAYgAzYCFCAGQQE2AjwgBkECNgI0IAZBATYCLCAGIAZBFGo2AjggBiAGQRBqNgIwIAYgBkEIajYCKCAGQRxqIgBBgIbAACAGQShqEFZBFSAAEMYBIAUoAgAgBSgCBCAFKAIkIAUoAigQqQIgBkFAayQAC7ABAQF/IwBBQGoiBSQAIAUgATYCBCAFIAA2AgAgBSAENgIMIAUgAzYCCCAFQRxqIgAgAigCACACKAIEEO4CIAVBATYCPCAFQQM2AjQgBUEBNgIsIAUgBUEIajYCOCAFIAA2AjAgBSAFNgIoIAVBEGpBqYbAACAFQShqEFYgBSgCHCAFKAIgQQFBARBKIAUoAhQiACAFKAIYIAIQqAIgBSgCECAAQQFBARBKIAVBQGskAAu3AQEGfyMAQRBrIgUkACACIAMQsAIhCAJAIAEoAhQiBEUNACAEQQN0IQcgASgCECEEIAEoAgghCSABKAIEIQEDQAJAAkAgBCgCACAIRw0AIAVBCGogASAJIARBBGooAgAQrwIgBSgCDCADRw0AIAUoAgggAiADELMBRQ0BCyAEQQhqIQQgB0EIayIHDQEMAgsLQQEhBiADIAQoAgRqQQFqIQQLIAAgBDYCBCAAIAY2AgAgBUEQaiQACzcBAn8CQCAAKAIYQYCAgIB4Rg0AIAAoAiAiAkUNACAAKAIcIAJBuKbAAEEFEO8CQQFzIQELIAEL+AMBBH8jAEFAaiIFJAAgBUEQaiAAIAEgAhCsAiAAKAIIIQYCQCAFKAIQQQFGBEAgBUEIaiAAKAIEIgcgBiAFKAIUIgEQrwIgASAGTQRAIAUoAgwiCCABaiICIAZNBEAgBSADNgIwIAUgATYCLCAFIAc2AiggBSAGIAJrNgI8IAUgAiAHajYCOCAFIAQ2AjQgBUEcaiAFQShqQQMQUSAAKAIAIAdBAUEBEEogACAFKAIkNgIIIAAgBSkCHDcCACAEIAhrIQMgACgCFEEDdCEBIAAoAhBBBGohAANAIAFFDQQgAiAAKAIAIgRJBEAgACADIARqNgIACyABQQhrIQEgAEEIaiEADAALAAsgAiAGIAZB0KXAABCCAQALQQAgASAGQcClwAAQggEACyABIAIQsAIhCCAAKAIUIgcgACgCDEYEQCAAQQxqEEcLIAAgB0EBajYCFCAAKAIQIAdBA3RqIgcgBjYCBCAHIAg2AgAgBSAENgI8IAUgAzYCOCAFIAI2AjQgBSABNgIwIAVBMGohBEEAIQJBACEBA0AgACAEIAFBA3RqIgEoAgAiAyADIAEoAgRqEBIgACgCCCIDIAAoAgBGBEAgABATC0EBIQEgACADQQFqNgIIIAAoAgQgA2pBADoAACACQQFxQQEhAkUNAAsLIAVBQGskAAtgAQF/IAIgA08EQCABIANqIQRBACEBAkAgAiADayICRQ0AA0AgASAEai0AAEUNASACIAFBAWoiAUcNAAsgAiEBCyAAIAE2AgQgACAENgIADwsgAyACIAJBwKbAABCCAQALOAEBfyABQQFLBH8gAC0AACAAIAFqQQFrLQAAQRB0IAFBGHRyIAAgAUEBdmotAABBCHRycgVBAAsLmwEBA38jAEHwAmsiASQAAn8gACgCgAEiAkUEQCABQQI6APcBIAFB+AFqDAELIAAgAkEBayICNgKAASABQYABaiIDIAAoAnwgAkH4AGxqQfgA/AoAACABQfgBaiADIAEtAPcBQQJGGwshAiABQfgBaiAAQfgA/AoAACABQQhqIgMgAkH4APwKAAAgACADQfgA/AoAACABQfACaiQAC+EKAwt+DH8CeyMAQRBrIhYkACACNQACIQQgAkEGajMAACEHIAItAAEhECABQSBqIRICQAJAAkACQAJAIAItAAAiD0HhAGsiGEH/AXFBCEkNAEEBIRECQAJAAkACQAJAAkAgD0HLAGsOCAUBAQYBAQQDAAsgD0HCAEYNAQsgFkEIaiASQQEQzQEgA0EDRw0IIBYvAQhBAXFFDQggAi8AAEHP2gBzIAJBAmotAABBzwBzcg0IIBIgFi8BCiICEM8BRQ0IIAEpA2AhCQwFC0ECIREMAwtBAyERDAILQQQhEQwBC0EFIRFBASEXCyAPrSAQrUL/AYNCCIaEIAdCMIYgBEIQhoSEIgQgAyAEIANBA3RBOGqtiEL/AYNCK1FrIgJBOGythiIEQjiIp0ExayIVIARCMIinIhlB4QBrIhpyQf8BcUEHSw0DIAIgAkEDSyAEQoCAgICA4D+DQoCAgICAgB5RcSIDayEUAkAgGEH/AXFBB00EQCADIA8gGUH/AXFGRg0FIBQgA0ECckcNBUKBgoSIkKDAgAEgGK2GIQQMAQtCfyEEAkAgFEEDaw4CAQAFCwJAIBBB4QBrIgJB/wFxQQhPBEAgEEExayICQf8BcUEISQ0BQgAhBAwCC0KBgoSIkKDAgAEgAq2GIQQMAQtC/wEgAkEDdK1C+AGDhiEECyASIBEgBCAVQQN0QThxIBpyIgMQ0AEiBHtCAVINAyAEeqchECAYQf8BcUEITwRAQgEgA61C/wGDIgeGIQQgAS0AdiEUIAEpA2AhCQwCC0IBIAOtQv8BgyIHhiIEQv8BQoCAgICAgICAfyABLQB2IhQbg0IAUg0DIAEpA2AiCSAEg1ANASAQQT9xIANB/wBxQQZ0ckGAwAFyIQILIAEvAXQhECABKQNYIQYgEiACENwCQf8BcSEPDAELQgEgEK0iDIYiCyABKQMwIg2DIQhBBiEPIBIgFEEBc0EBcSITQQN0aikDACAEg0IAUgRAQQVBBiABKQNIIgYgASkDQCIFgyIKIAEpA1AiDoQgB4hCAoZCBIMgBSAGhSAHiEIBhkICg4QiBSABKQM4IAYgCoWEIA6EIAeIQgGDhCIGpyAGQgZaGyAFQgZRGyEPCyADQf8BcSECIBBBP3EhEiABLwF0IRAgASkDWCEGIAEgEzoAdiABIAEoAnBBAWoiA0F/IAMbNgJwIAECfyAIQgBSBEAgEUEKdCETQQAhFUEADAELIBFBCnQiEyEVQf//AyAQQQFqIgMgA0H//wNPG0EAIA9BBkYbCzsBdCABIAEpA2ggFUEAQYAEIBRBAXEiAxsiFGogEkEDdGopA8ixQYUgAkEDdCIVIBMgFGpqKQPIsUGFIgg3A2ggD0EGRwRAIAEgD0EKdEGABEEAIAMbciAVaikDyLFBIAiFNwNoCyACQQZ0IBJyIQIgASABKQMgIgUgBEJ/hSIKgyAFIAQgC4QiCIUgAxs3AyAgASABKQMoIgUgCIUgBSAKgyADGzcDKCABIAhCf4UiBSABKQNQgyAEQgAgFxuENwNQIAEgC0IIiEKAAiAMhiADG0KAAiAHhiAEQgiIIAMbg0IAIBhB/wFxQQhJGzcDYCABIAFBOGogDf0S/VcDAAEgBf0SIhv9TiARQQV0IhH9AATw30AgBP0SIhz9Tv1Q/QsDMCABIAH9AANAIBv9TiAR/QAEgOBAIBz9Tv1Q/QsDQCABIAYgCEKAgICAgICAgH9C/wEgAxtCACAXG4RCf4WDNwNYCyABIA86ABogASAQOwEYIAEgCTcDECABIAY3AwggASACOwEAQQEhEwsgACACOwECIAAgEzsBACAWQRBqJAALiwIBBH8jAEGAAWsiBCQAAkAgACgCYCIFBEAgASAFa0ECSQ0BIAAoAlwhByAAKAIIIgYgACgCAEYEQCAAEEcLIAAgATYCNCAAIAZBAWo2AgggACADKAKEATYCQCAAIAMoAmw2AjwgACADKAJ4NgI4IAAgAv0AAgD9CwJEIAAgAigCEDYCVCAAIAMtAIgBOgBYIAAoAgQgBkEDdGoiAiAFNgIEIAIgBzYCACAEQTBqIgMgAEEMaiICQSj8CgAAIARB2ABqIgUgAEE0akEo/AoAACAEQQhqIgYgBSADIAQtAFRBAkYbQSj8CgAAIAIgBkEo/AoAAAsgACABNgJcCyAAIAE2AmAgBEGAAWokAAuRBwEHfyMAQdAAayIDJAAgACgCACECIAMgACgCDCIHNgIUIAMgACgCCCIINgIQIAMgACgCBCIANgIMIAItABshBQJAAkACQAJAAkACQAJAAkACQAJAIAEtABAiBg4FAQUCAAIFCyAFQQNHDQQgASgCFEEBSw0CDAQLIAVBAkcNAyABKAIEIgQgAigCJEYEQCABKAIAIAIoAiAgBBCzAUUNBAsgBEEGRw0CIAEoAgAiBDUAACAEQQRqMwAAQiCGhELSys2rx40dUQ0DDAILIAVBA0cNAgsgAigCMA0BCyACKAI8DQAgAigCQCABKAIgIAJBBGogAUEcaiACKAIAGygCAGtJDQAgBkECaw4CAwIBCyACIAEgA0EMahC1AgwDCyACQQA6ABgMAQsgASgCGCABKAIUIQQgAkEBOgAYIARFDQAgAigCCA0ARSAFQQNHcQ0AIAIgBDYCDAsCQAJAAkACQAJAIAEtACwiAkECa0H/AXFBAWpBACACQQFLG0EBaw4CAQIACyADQRhqIAFBLPwKAAAgAyACOgBEIAMgAS8ALTsARSADIAEtAC86AEcgAy0AKCEFAkAgAC0AlARBAWsOBQAEBAQDBAsgAygCHCEEIAMoAiwhASADKAIwIQICQAJAAkAgBUECaw4DAAECBgsgAEH0AGoiAiADKAIYIgEgASAEahASIAAoAnwiASAAKAJ0RgRAIAIQEwsgACgCeCABakEAOgAAIAAgAUEBajYCfCAAKAKIASIBIAAoAoABRgRAIABBgAFqEEYLIAAoAoQBIAFBAXRqQYKAAjsBACAAIAFBAWo2AogBDAYLIAFBAkkNBCACRQ0EIAAoApwEDQQgAEEBNgKIAyAAIAAoAogBNgKMAyACQQFLDQUgACgC8AMiAkUNBCABIAJrQQFLDQQgACABNgLwAwwFCyADLQApQQFxRQ0DIAAtAKwEQRJrQf8BcUHuAUsNAyADLwEqIQUgAyACOwFOIAMgATYBSiADIAU7AUggA0EIaiAAQaABaiADQcgAaiAEELICIAMvAQhBAXFFDQMgAy8BCiECIAAoAogBIgEgACgCgAFGBEAgAEGAAWoQRgsgACgChAEgAUEBdGogAjsBACAAIAFBAWo2AogBDAQLIAAQoAIgCCAAQRBqIAcoAhARAQALIAAQnAIMAgsgBUECa0H9AXFFDQELIAAgA0EYahCnAgsgA0HQAGokAAvvBwIHfwF+IwBBQGoiBCQAAkACQAJAAkACQAJAIAEtABAiB0ECaw4CAQIACyAAKAI8RQ0EDAMLIAAoAjwiA0UNAwwBCyAAKAI8IgNFDQIgASgCFA0BCyADQcAARw0BCyAAKAI8IQggAEEANgI8IAApAjQhCiAAQoCAgIDAADcCNCAEIAg2AgggBCAKNwMAAkACQAJAIAgEQCAEKAIEIQMgB0EERgRAIAEoAgAgASgCBBC8AiEFIAMtACBBA0YEQCAFRQ0FIAAoAgwiBUUNBSADKAIkIgYgAygCKHJBAkkNBSAGIAVrQQJPBEAgAygCFCIFIAAoAhRrIgZBACAFIAZPG0EBSw0GCyADKAIIIQUgAygCBCEGIAQgA0EMaiIJKAIQNgIgIAQgCf0AAgD9CwMQIAAgBiAFIARBEGogAhC4AgwFCyAFDQQgAS0ALEEBcUUNBAwDCyADLQAgQQNHDQEMAwtBAEEAQYC5wAAQfgALAkACQCAHQQ1NBEBBASAHdEGH0ABxDQMgB0EERg0BIAdBDEYNAgsgACABELoCRQ0DDAILIAEtACxBAUcNAgwBCyABLQARIgVBCksNAUEBIAV0QZMIcUUNAQsgA0EBNgIoIANB+KnAADYCJCADQQo6ACALIANBIGohAyAIQSxsIQggBEEsaiEFIARBIGohBgNAIAYgAygCCDYCCCAGIAMpAgA3AgAgBSADQRRrIgn9AAIA/QsCACAFIAkoAhA2AhAgBEIBNwIYIAQgA0EcaykCADcCECAAIARBEGogAhC5AiADQSxqIQMgCEEsayIIDQALIAQQdQsCQAJAAkACQAJAAkACQCAALQAbQQJrDgMBAQACCyAHQQNHDQEgACgCCA0BDAILIAdBBGtBA08NACABKAIEIgMgACgCMEcNACABKAIAIAAoAiwgAxCzAQ0AIAAtABhBAXFFDQELIAAoAjxFDQELIAEoAgAhAiAEQRBqIAEoAgQiA0EAQQFBARBPIAQoAhQhByAEKAIQQQFGDQIgBCgCGCEIAkAgA0UiBQ0AIAUNACAIIAIgA/wKAAALIAAoAjwiBSAAKAI0RgRAIwBBEGsiAiQAIAJBCGogAEE0aiIGIAYoAgBBAUEEQSwQTCACKAIIIgZBgYCAgHhHBEAgAigCDBogBhBYAAsgAkEQaiQACyAAKAI4IAVBLGxqIgIgAzYCCCACIAg2AgQgAiAHNgIAIAIgAUEcaiID/QACAP0LAgwgAiADKAIQNgIcIAIgAUEQaiIBKQIANwIgIAIgASgCCDYCKCAAIAVBAWo2AjwMAQsgACABIAIQuQILIARBQGskAA8LIAQoAhgaIAcQWAALpwEBBX8jAEEgayICJAAgASgCACEDIAAtABtBAUYgAC0ARCIEIAAoAhBPcSIFRQRAIAEoAgghBiABKAIEIAMQoAIgA0EQaiAGKAIQEQEACyADEJwCIAAgBCAFcToARCAAQQA2AgAgAv0MAAAAAAAAAAAAAAAAAAAAAP0LAgwgACAC/QACCP0LAgQgAkEANgIcIAAgAikCGDcCFCAAQQA2AjAgAkEgaiQAC9YCAQR/IwBBIGsiAyQAAkACQAJAAkAgAC0AGw4DAgEAAQsgASgCBCIEIAAoAiRHDQIgASgCACAAKAIgIAQQswENAgsgACACELYCCyAAQQA2AiQgASgCACEFIABBHGogASgCBCIEEFQgACgCJCECAkAgBEUiBg0AIAYNACAAKAIgIAJqIAUgBPwKAAALIABBAjoAGyAAIAIgBGo2AiQLAkAgBEEGRw0AIAEoAgAiAjUAACACQQRqMwAAQiCGhELSys2rx40dUg0AIANBCGogASgCCCICIAEoAgwiARDKAgJAAkAgAygCCA0AIAFBAUcEQCADQRRqIAIgARDMAgwCCyACLQAAQT9GDQAgA0EUaiACQQEQzAIMAQsgA0EANgIcIANCgICAgBA3AhQLIAAoAiggACgCLEEBQQEQSiAAIAMoAhw2AjAgACADKQIUNwIoCyADQSBqJAALxwEBAn8jAEEwayIFJAAgAEEDOgAbAkAgAC0AGkUNACAEKAIAIQACQAJAAkAgAy0AECIGQQJrQf8BcUEBakEAIAZBAUsbQQFrDgIBAgALIAVBjBg7ARAgBUIBNwIIIAUgAjYCBCAFIAE2AgAgBSAGOgAsIAUgA/0AAgD9CwIcIAUgAy8AETsALSAFIAMtABM6AC8gACAFEKcCDAILIAQoAgghASAEKAIEIAAQoAIgAEEQaiABKAIQEQEACyAAEJwCCyAFQTBqJAALwxICCX8BfiMAQUBqIgMkAAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AECIKDg4HAQkAAAAAAAAAAAIDBAALIAEtABEhBgwHCyABLQAsIQcCQAJAAkACQCABKAIAIgYgASgCBCIFQbevwABBERDvAkUEQCAAKAIkIAVGBEAgBiAAKAIgIAUQswFFIQQLIAAtABtBAWsOBAMKAQMCCyAALQAbQQNHDQkgB0EBcQ0JDAMLIAQgB3FFDQIMCAsgBA0HIAYgBUHJrsAAQe4AEO8CDQcMAQsgBA0GIAdBAXFFDQAgBiAFQcmuwABB7gAQ7wINBgsgA0EBNgI0IANBxKvAADYCMCADQQE2AiQgA0HFq8AANgIgIAMgBTYCHCADIAY2AhggA0EBNgIUIANBsKvAADYCECADIAEpAgg3AiggA0EEaiADQRBqIgVBBRBRIANBjAQ7ASAgA0IBNwIYIAMgAygCDDYCFCADIAMoAggiBDYCECADIAH9AAIc/QsCLCADIAEoAiw2AjwgACAFIAIQuQIgAygCBCAEQQFBARBKDAgLAkACQCAALQAbQQFrDgMACQEJCyAALQAZRQ0IIAAgAhC2AgwICyAAKAIIDQcgACABKAIkNgIUIABBgAg7ARoMBwsgAS0AESIGQQpLDQRBASAGdEGTCHENAyAGQQJGDQEgBkEDRw0EQQMhBiAALQAbQQJHDQQMBQsCQCAALQBERQRAIAAtABsiAUUNASABQQFHDQMgACgCEA0DDAELIAAoAgAhASAALQAbIgQEQCABDQMgBEEBRw0DIAAoAhBBAkkNAQwDCyABDQILIAAoAgwNAQwFC0ECIQYgAC0AG0ECRw0CDAMLIAIoAgQgAigCCCEEIAIoAgAiABCgAiAAQRBqIAQoAhARAQAgABCcAgwDCyAAIAEgAhC3AgwBCyAAKAIUIQcgASgCJCEFAkACQAJAAkAgAAJ/AkACQAJAAkAgACABELoCDQAgAC0AGyIEQQRHDQJBAyEEIAAoAggNAwJAAkACQAJAAkAgCkEEaw4JAQIFBQMGBAUABQsgBkEHa0H/AXFBAkkNBQwECyAFIAdHDQMgACgCDEUNAyABKAIAIgQgASgCBCIHELwCRQ0DIAAgBCAHIAFBHGogAhC4AgwECyAALQAaDQIgAEEDOgAbDAsLIAAtABoNASAAQQM6ABtBAQwFCyAALQAaDQAgAEEDOgAbDAYLIAAgAhC2AgsgAC0AGyEECwJAAkAgBEH/AXEOAwECAAILQQMhBAwBC0EBIQQLIAAgBDoAGwJAIApBBGsOCQUGBgYAAgMGBAYLIAAoAghBAWoiBEF/IAQbCzYCCAwECyAAIAAoAggiBCAEQQBHazYCCAwDCwJAIARB/wFxQQNGDQAgACgCEA0AIAAoAgxFDQMLIAAgBTYCFCAAQYEIOwEaDAILIAZB/wFxIgVBC01BAEEBIAV0QYAXcRtFBEAMAQsgBEH/AXFBAUsNASAAQQM6ABsMAQsgBEH/AXFBAUcNACABKAIAIQYCQAJAAkAgASgCBCIEQQJGBEAgBi0AACIFQcEASQ0CQQEhByAALQAYQQFxDQIgBUHIAEsNAiAALQAZQQFxDQEMAgsgBEEDTQ0BIAYtAABBOWtB/wFxQfgBSQ0BIAAtABhBAXENASAALQAZIQcLIABBGWohCEEAIQUMAQsgAEEZaiEIIAYgBBC8AiEFIAAtABkhByAFRQ0AIAdBAXENACAAQQM6ABtBACEHCyAAIAAoAhAgBWo2AhADQAJAIAQiBUUNACAGLQAAIglBMGtB/wFxQQpJDQAgBEEBayEEIAZBAWohBiAJQV9xQcEAa0H/AXFBGk8NAQsLIAggByAFQQBHckEBcToAAAsgASgCHCEFAn8gACgCAEEBRgRAIAAoAgQMAQsgACAFNgIEIABBATYCACAFCyEEIAFBLWohByABLQAsIQYCQCAAKAJAIAEoAiAiCCAEa08NACACKAIAIQQCQAJAAkACQCAGQQJrQf8BcUEBakEAIAZBAUsbQQFrDgIBAgALIAEpAiQhDCABKAIEIQkgASgCACELIAMgBjoAPCADIAw3AjQgAyAINgIwIAMgBTYCLCADQYwWOwEgIANCATcCGCADIAk2AhQgAyALNgIQIAMgBy8AADsAPSADIActAAI6AD8gBCADQRBqEKcCDAILIAIoAgghBSACKAIEIAQQoAIgBEEQaiAFKAIQEQEACyAEEJwCCyAAIAg2AgQgAEEBNgIAIAAtABtBAUsNACAAQQM6ABsLAkACQAJAIApBAmsOAgIBAAsgAEEAOgAYDAELIAEoAhggASgCFCEEIABBAToAGCAERQ0AIAAoAggNAEUEQCAALQAbQQNHDQELIAAgBDYCDAsgAigCACEAAkACQAJAAkACQCAGQQJrQf8BcUEBakEAIAZBAUsbQQFrDgIBAgALIANBEGogAUEs/AoAACADIAY6ADwgAyAHLwAAOwA9IAMgBy0AAjoAPyADLQAgIQQCQCAALQCUBEEBaw4FAAQEBAMECyADKAIUIQUgAygCJCEBIAMoAighAgJAAkACQCAEQQJrDgMAAQIGCyAAQfQAaiICIAMoAhAiASABIAVqEBIgACgCfCIBIAAoAnRGBEAgAhATCyAAKAJ4IAFqQQA6AAAgACABQQFqNgJ8IAAoAogBIgEgACgCgAFGBEAgAEGAAWoQRgsgACgChAEgAUEBdGpBgoACOwEAIAAgAUEBajYCiAEMBgsgAUECSQ0EIAJFDQQgACgCnAQNBCAAQQE2AogDIAAgACgCiAE2AowDIAJBAUsNBSAAKALwAyICRQ0EIAEgAmtBAUsNBCAAIAE2AvADDAULIAMtACFBAXFFDQMgAC0ArARBEmtB/wFxQe4BSw0DIAMvASIhBCADIAI7AQogAyABNgEGIAMgBDsBBCADIABBoAFqIANBBGogBRCyAiADLwEAQQFxRQ0DIAMvAQIhAiAAKAKIASIBIAAoAoABRgRAIABBgAFqEEYLIAAoAoQBIAFBAXRqIAI7AQAgACABQQFqNgKIAQwECyACKAIIIQEgAigCBCAAEKACIABBEGogASgCEBEBAAsgABCcAgwCCyAEQQJrQf0BcUUNAQsgACADQRBqEKcCCyADQUBrJAALZAEBfwJAAkACQAJAIAAtABtBAWsOBAADAQADCyABLQAsDQEMAgsgACgCCA0BIAAoAgxBAkkNASABLQAsQQFxRQ0BCyABLQAQQQNHDQAgASgCFEEBRw0AIAEoAhhBAkkhAgsgAgukAgEDfyMAQSBrIgMkAAJAAkADQCABIAJGBEAgAUEDSQ0CIAAvAABBz9oAcyAAQQJqLQAAQc8Ac3JFIQQMAwsgACACai0AACIEQTFrQQhPBEAgAkEBaiECIARB+ABHDQELCwJAIAFBA08EQCAALwAAQc/aAHMgAEECai0AAEHPAHNyRQ0BCyADQQhqIAAgARDtAQJAIAMoAggiAkUNACADKAIMQQtHDQAgAikAAELkys2bpq6auPQAhSACQQNqKQAAQuPkpYPHrpq75QCFhFANAQtBCCECA0AgAkGEA0YNAiADQRBqIAAgASACQYiuwQBqLQAAEO8BIAJBFGohAkEBIQQgAy0AG0EBSw0ACwwCC0EBIQQMAQtBACEECyADQSBqJAAgBAvaAQEFfyMAQRBrIgQkAEEBIQICQCAAIAEQuwINACAEQQhqIAAgARDtASAEKAIIDQACQCABRQRAQQAhAQwBCyAAIAFqIQUDQEEAIQIDQAJAAkAgACACaiwAACIGQQBIDQAgBkE6a0H/AXFB9QFLDQAgBkHfAHFB2wBrQf8BcUHmAUkNAQsgACACQQFqIgJqIAVHDQEMAwsLIAAgAWohBSAAIAIQuwIgA2ohAyAAIAJBAWoiAmohACABIAJrIgENAAtBACEBCyAAIAEQuwIgA2ohAgsgBEEQaiQAIAIL+QEBCH8gAwRAIAJBAWohBiACQQFrIQsgACgCACIIQQFqIQcgACgCBCEJA0ACQAJAAkACQCAEIAZHBEAgASAEaiEFIAQgC08EQCACIARGDQMgBS0AACEKDAILIAUtAAAiCkENRw0BIAVBAWotAABBCkcNAyAAIAQgB2o2AgAMBAsgA0EBayIAIAYgACAGSRsgAiACQeyswAAQggEACyAKQQprDgQBAAABAAsgACAEIAdqNgIADAELIABBAToADCAAIAQgB2oiBTYCCCAAIAU2AgAgACAJQQFqIgVBfyAFGyIJNgIECyAIQQFqIQggAyAEQQFqIgRHDQALCwukAQEDfwJAIAFBAkkNACAAIAFqIgJBAWstAABBO0cNAAJAIAJBAmstAAAiAkEjRg0AIAJBMGtB/wFxQQpJDQAgAkHfAXFBwQBrQf8BcUEZSw0BCyAAQQNrIQIDQCABQQJGDQEgASACai0AACIAQTBrIAFBAWshASAAQSNGDQBB/wFxQQpJDQAgAEHfAXFBwQBrQf8BcUEaSQ0ACyAAQSZGIQMLIAMLaAEBf0EBIQECQCAAQf8BcSIAQSFJDQBBACEBAkAgAEHaAE0EQCAAQSRrIgBBGEsNAkEBIAB0QfGAgAxxDQEMAgsCQCAAQfsAaw4DAQIBAAsgAEHgAEYNACAAQdsARw0BC0EBIQELIAELYQECfwJAIAIgA0kNACACIANGDQAgAiADayEFIAEgA2ohAUEAIQICQANAIAEgAmotAAAQvwINASAFIAJBAWoiAkcNAAsMAQsgAiADaiEFQQEhBAsgACAFNgIEIAAgBDYCAAsTACAAQf8BcSIAQQpGIABBDUZyC6sCAQZ/AkACQCACIANBAWoiBUkNACACIAVrIgZFDQAgAkECayEKQQEhCQNAAkAgASAFIgdqIggtAAAiBUEKaw4EAwAAAwALAkACQAJAIAVB3ABGIAZBAUdxRQRAIAchBiAFQSJHDQICQCACIANBAmoiCEkNACACIAhGDQAgCiADayEDIAEgCGohBkEAIQUDQCAFIAZqLQAAQSBLDQMgAyAFQQFqIgVHDQALCyAHIQYgBA0CDAULIAgtAAEiBUHcAEcEQCAHIQYgBUEiRw0CCyADQQJqIQYMAQsgByEGIAEgBSAIaiIDai0AAEHdAEYNAQsgAiAGQQFqIgVJDQIgBiEDIAIgBWsiBkUNAgwBCwsgA0EBaiEHDAELQQAhCQsgACAHNgIEIAAgCTYCAAv5BgEGfyMAQYABayIGJAAgAEEcaiAFENUCIAZCATcCFCAGIAM2AhAgBiACNgIMIAYgASkCADcCHCAGIAEoAgg2AiQgBiAALQA0Igo6ADggBiAAKAIsNgIwIAYgACgCKCIINgIoIAYgBCAIaiIJNgIsIAYgCCAAKAIwa0EBajYCNCAFKAIAIQcgBiAFKQIINwJAIAYgBSgCBCIBNgI8IActABshBQJAAkACQAJAAkACQAJAAkACQAJAIAYtABwiCw4FAQUCAAIFCyAFQQNHDQQgBigCIEEBSw0CDAQLIAVBAkcNAyADIAcoAiRHDQIgAiAHKAIgIAMQswFFDQMMAgsgBUEDRw0CCyAHKAIwDQELIAcoAjwNACAHKAJAIAkgBygCBCAIIAcoAgAba0kNACALQQJrDgIDAgELIAcgBkEMaiAGQTxqELUCDAMLIAdBADoAGAwBCyAGKAIkIAYoAiAhAiAHQQE6ABggAkUNACAHKAIIDQBFIAVBA0dxDQAgByACNgIMCyAGQcgAaiAGQQxqQSz8CgAAIAYgCjoAdCAGLQBYIQUCQAJAAkAgAS0AlARBAWsOBQACAgIBAgsgBigCTCEHIAYoAlwhAiAGKAJgIQMCQAJAAkAgBUECaw4DAAECBAsgAUH0AGoiAyAGKAJIIgIgAiAHahASIAEoAnwiAiABKAJ0RgRAIAMQEwsgASgCeCACakEAOgAAIAEgAkEBajYCfCABKAKIASICIAEoAoABRgRAIAFBgAFqEEYLIAEoAoQBIAJBAXRqQYKAAjsBACABIAJBAWo2AogBDAQLIAJBAkkNAiADRQ0CIAEoApwEDQIgAUEBNgKIAyABIAEoAogBNgKMAyADQQFLDQMgASgC8AMiA0UNAiACIANrQQFLDQIgASACNgLwAwwDCyAGLQBZQQFxRQ0BIAEtAKwEQRJrQf8BcUHuAUsNASAGLwFaIQUgBiADOwF+IAYgAjYBeiAGIAU7AXggBkEIaiABQaABaiAGQfgAaiAHELICIAYvAQhBAXFFDQEgBi8BCiEDIAEoAogBIgIgASgCgAFGBEAgAUGAAWoQRgsgASgChAEgAkEBdGogAzsBACABIAJBAWo2AogBDAILIAVBAmtB/QFxRQ0BCyABIAZByABqEKcCCyAAQQA6ADQgACAJNgIoIAZBgAFqJAAgBAuYBgEJfyMAQdAAayIFJAAgAC0ANCEMIAAoAiwhCyAAKAIwIQcgACgCKCEJIAVBIGoiBiAALQBJIAEgAhCZAiAJIAdrIAVBCGogBhBEIAUoAgwhBwJAIAUoAhAiAkUEQEEAIQIMAQtBACEBA0AgASAHaiIGLQAARQRAIAZBIDoAAAsgAiABQQFqIgFHDQALIAAoAgBBAUcNACAAKAIEIAtHDQBBACEGA0AgByAIaiINLQAAIQECQCAGRQRAIAFBCkYgAUENRnIhBgwBCwJAIAFBPkYEQEEgIQEgDUEgOgAADAELIAFBCkYgAUENRnIhBiABQQprDgQBAAABAAsgAUEhSSEGCyACIAhBAWoiCEcNAAsLIAMgCWohA0EBaiEIAkADQCACIgFFBEBBACEBQQAhAgwCCyABQQFrIgIgB2otAABBIUkNAAtBACECA0AgAiAHai0AAEEgSw0BIAEgAkEBaiICRw0ACyABIQILIABBHGogBBDVAgJAIAEgAkYNACABIAJrIQogAiAHaiEGIAQoAgAhAiAFIAQpAgg3AhggBSAEKAIEIgA2AhQCQCACLQAbQQNHDQAgAigCMA0AIAIoAjwNACACKAJAIAMgAigCBCAJIAIoAgAba0kNACAFIAw6AEwgBSAINgJIIAUgCzYCRCAFIAM2AkAgBSAJNgI8IAVBAjoAMCAFQgE3AiggBSAKNgIkIAUgBjYCIAJAAkAgAC0AlARBAWsOBQABAQEDAQsgAEH0AGoiAiAGIAEgB2oQEiAAKAJ8IgEgACgCdEYEQCACEBMLIAAoAnggAWpBADoAACAAIAFBAWo2AnwgACgCiAEiASAAKAKAAUYEQCAAQYABahBGCyAAKAKEASABQQF0akGCgAI7AQAgACABQQFqNgKIAQwCCyAAIAVBIGoQpwIMAQsgBSAMOgBMIAUgCDYCSCAFIAs2AkQgBSADNgJAIAUgCTYCPCAFQQI6ADAgBUIBNwIoIAUgCjYCJCAFIAY2AiAgAiAFQSBqIAVBFGoQtQILIAUoAgggB0EBQQEQSiAFQdAAaiQAC7sDAQR/IwBBEGsiBiQAIABBKGogASACIAMQvQIgAEEAOgA0IAIgA08EQCABQQFrIQUgAyECAn8DQEEAIAJFDQEaIAIgBWohBCACQQFrIQICQCAELQAAQQprDgQAAQEAAQsLIAJBAWoLIgIgAWohBAJAAkAgAyACayIHQQNNBEAgAiADayECIAEgA2pBAWshBQNAIAJFDQMgAkEBaiECIAUsAAAgBUEBayEFQQBODQALDAELIAQoAABBgIGChHhxDQBBBCAEQQNqQXxxIgEgBGsgASAERhsiAiAHQQRrIgFJBEADQCACIARqKAIAQYCBgoR4cQ0CIAJBBGoiAiABSQ0ACwsgASAEaigAAEGAgYKEeHFFDQELIAZBBGogAC0ASSAEIAcQmQIgBigCCCEBAkAgBigCDCIEQRBPBEAgASAEEIUBIQUMAQtBACEFIARFDQAgASECA0AgBSACLAAAQb9/SmohBSACQQFqIQIgBEEBayIEDQALCyAAIAAoAjAgByAFa2o2AjAgBigCBCIAQYCAgIB4Rg0AIAAgAUEBQQEQSgsgBkEQaiQAIAMPC0EAIAMgAkHgrcAAEIIBAAveWgIjfwN+IwBBwAFrIgIkAAJAAkACQCAAKAIYIh0gACgCQEkNACAAQQA2AhggACgCFCEeIAAoAhAhIiAAQoCAgIAQNwIQIABBHGohHCAAQTVqIR8gAEEoaiEhIB4hDCAdIQkCQAJAA0ACQCAALQA4DQAgACgCJA0AIAAoAkQhEiACIB8vAAA7AVAgAiAfLQACOgBSIAAtADQhBiAAKAIwIRQgACgCLCEWIAAoAighCwNAAkACQAJ/AkACQCAJQQhJDQAgAiAMKQAAIiY3A5gBAkACQAJAAkACQAJAAkACQCAmpyIDQd8BcUHBAGtB/wFxQRlNBEAgJkLfvv369evXr98AgyIlQqXKlKnSpMmSJXxCwIGDhoyYsOBAICV9hCAmQv/+/fv379+//wCDIiVCxoyZsuTIkaPGAHxCr9++/fr169evfyAlfYSDICaEQoCBgoSIkKDAgH+DeqdBA3YiBEEBayIDIAlPDQICfwJAIAMgDGotAABBMGtB/wFxQQpPBEBBAyEEIAIvAZgBQc/aAHMgAi0AmgFBzwBzckUNAQwMC0EAIAQgCU8NARoLIAQgDGotAABBK0YLIQUgBCAFaiIRIAlLDQEgCSARRg0JIAwgEWoiCC0AACIDQSFPIANBKUdxDQkgASgCACEKIAIgASgCDCIENgK8ASACIAEoAggiAzYCuAEgAiABKAIEIg42ArQBICYgJyARQQhJIhAbIidCMIinICBBgIB8cXIhICALIBFqIQ0gCyAUa0EBaiEPICenIQUgJ0IQiKchByAKLQAbQQNHDQwgCigCMA0MIAooAjwNDCAKKAJAIA0gCigCBCALIAooAgAba0kNDCAKQQA6ABgCQAJAAkACQCAGQQJrQf8BcUEBakEAIAZB/wFxQQFLG0EBaw4CAQIACyACIAY6AIABIAIgDzYCfCACIBY2AnggAiANNgJ0IAIgCzYCcCACICA2AmwgAiAHNgJoIAIgBTsBZiACIBA6AGUgAkIBNwJcIAIgETYCWCACIAw2AlQgAkEEOgBkAkAgDi0AlARBAWsOBQADAwMRAwsgEUEHSw0CIA4tAKwEQRJrQf8BcUHuAUsNAiACICY3A6gBIAJByABqIA5BoAFqIAJBqAFqIBEQsgIgAi8BSEEBcUUNAiACLwFKIQMgDigCiAEiBCAOKAKAAUYEQCAOQYABahBGCyAOKAKEASAEQQF0aiADOwEAIA4gBEEBajYCiAEMEAsgDhCgAiADIA5BEGogBCgCEBEBAAsgDhCcAgwOCyAOIAJB1ABqEKcCDA0LIANBMWtB/wFxQQlPBEAgA0H/AXEiA0H6AE0EQCADQdsARg0EAkAgA0EKaw4EBwsLCAALIANBIEcNCgwLCyADQfsARw0JIAlBCU4NBAwIC0EAIQRBACEFA0AgAkGYAWogBGoiBy0AACIIQTBrQf8BcSIDQQpPBEACQCAEQQZPDQAgCEEuRw0AIActAAFBLkcNAEEDQQEgBy0AAkEuRiIRGyEHDAkLIAhBLkcNCkEBIQdBACERDAgLIAVBCmwgA2ohBSAEQQFqIgRBCEcNAAsMCAtBwOLBAEETQeyrwAAQfwALQX8gCUHYq8AAEH4ACyAJQQlIDQQgDEEBaiEKIAlBAWshDyAMQQNqIQcgCUELayEDIAlBCWshBUEAIQQDQELAgYOGjJiw4EAgBCAMakEBaikAACImQt++/fr169ev3wCDIiV9ICVCpcqUqdKkyZIlfIQgJoRCgIGChIiQoMCAf4N6IiVCwABaBEAgDyAEQQhqIgRJDQcgB0EIaiEHIANBCGshAyAFQQhJIAVBCGshBUUNAQwHCwsgDyAlp0EDdiIFIARyIhFJDQUgDyARayIIQQJJDQUgCiARaiIELQAAQSBHDQUgBC0AAUEiRw0FIAhBCkgNBSAIQQJrIRAgBEECaiEPIAUgB2ohCCADIAVrIQVBACEEA0BCn7/+/Pnz58+ffyAEIAhqKQAAIiVC//79+/fv37//AIMiJn0gJkKBgoSIkKDAgAF8hCAmQqTIkKHChImSJHxC3Lnz5s2bt+5cICZ9g4QgJkLevPny5cuXr94AfEKixYqVqtSo0aJ/ICZ9g4QgJYRCgIGChIiQoMCAf4N6IiVCwABaBEAgECAEQQhqIgRJDQcgBUEISSAFQQhrIQVFDQEMBwsLIBAgJadBA3YgBHIiDUkNBSAQIA1rIgRBAkkNBSANIA9qIgMtAABBIkcNBSADLQABQd0ARw0FIBFBgAJrQYF+SQ0FIAkgBGtBAmoiECASSw0FIAEoAgAhDiACIAEoAgwiBDYCvAEgAiABKAIIIgM2ArgBIAIgASgCBCIFNgK0ASALIBBqIQcgCyAUa0EBaiEIAkACQCAOLQAbQQJHDQAgDigCJCARRgRAIAogDigCICARELMBRQ0BCyARQQZGBEAgCjUAACAKQQRqMwAAQiCGhELSys2rx40dUQ0BCyAOKAI8DQAgDigCQCAHIA4oAgQgCyAOKAIAG2tJDQAgDkEAOgAYAkACQAJAIAZBAmtB/wFxQQFqQQAgBkH/AXFBAUsbQQFrDgIBAgALIAIgBjoAgAEgAiAINgJ8IAIgFjYCeCACIAc2AnQgAiALNgJwIAJBADoAZCACIA02AmAgAiAPNgJcIAIgETYCWCACIAo2AlQgBSACQdQAahCnAgwDCyAFEKACIAMgBUEQaiAEKAIQEQEACyAFEJwCDAELIAIgBjoAgAEgAiAINgJ8IAIgFjYCeCACIAc2AnQgAiALNgJwIAJBADoAZCACIA02AmAgAiAPNgJcIAIgETYCWCACIAo2AlQgDiACQdQAaiACQbQBahC1AgtBACEFIAkgEEsEfyAMIBBqLQAAQSBGBUEACyAQaiIDIAlNBEAgAyALaiELIAMgDGohDCAJIANrIQlBACEGDAsLDBELIAxBAWohByAJQQFrIQ8gCUEJayEFQQAhBCAMIQMDQEKfv/78+fPnz59/IAQgDGpBAWopAAAiJkL//v379+/fv/8AgyIlfSAlQoWKlKjQoMGCBXyEICaEQoCBgoSIkKDAgH+DeiIlQsAAWgRAIA8gBEEIaiIESQ0GIANBCGohAyAFQQhJIAVBCGshBUUNAQwGCwsgDyAlp0EDdiIFIARyIgRNDQQgBCAHai0AAEH9AEcNBCAERQ0EIARBAmohEANAAkAgBy0AAEEJayIIQRdNQQBBASAIdEGbgIAEcRtFBEAgAyAFaiEIQQAhBQNAIAUgCGotAABBCWsiA0EXSw0CQQEgA3RBm4CABHFFDQIgBCAFQQFrIgVqDQALDAcLIAdBAWohByAEQQFrIgQNAQwGCwsgECASSw0EIAQgBWohDyABKAIAIQ0gAiABKAIMIgQ2ArwBIAIgASgCCCIDNgK4ASACIAEoAgQiCjYCtAEgCyAQaiEFIAsgFGtBAWohCAJAAkAgDS0AG0EDRw0AIA0oAjANACANKAI8DQAgDSgCQCAFIA0oAgQgCyANKAIAG2tJDQACQAJAAkACQCAGQQJrQf8BcUEBakEAIAZB/wFxQQFLG0EBaw4CAQIACyACIAY6AIABIAIgCDYCfCACIBY2AnggAiAFNgJ0IAIgCzYCcCACQQI6AGQgAkIBNwJcIAIgDzYCWCACIAc2AlQCQCAKLQCUBEEBaw4FAAMDAwUDCyAKQfQAaiIDIAcgByAPahASIAooAnwiBCAKKAJ0RgRAIAMQEwsgCigCeCAEakEAOgAAIAogBEEBajYCfCAKKAKIASIDIAooAoABRgRAIApBgAFqEEYLIAooAoQBIANBAXRqQYKAAjsBACAKIANBAWo2AogBDAQLIAoQoAIgAyAKQRBqIAQoAhARAQALIAoQnAIMAgsgCiACQdQAahCnAgwBCyACIAY6AIABIAIgCDYCfCACIBY2AnggAiAFNgJ0IAIgCzYCcCACQQI6AGQgAkIBNwJcIAIgDzYCWCACIAc2AlQgDSACQdQAaiACQbQBahC1AgtBACEEIAkgEEsEfyAMIBBqLQAAQSBGBUEACyAQaiIDIAlNBEAgAyALaiELIAMgDGohDCAJIANrIQlBACEGDAoLDBALQQEhBiAWQQFqIgNBfyADGyEWIAtBAWoiFAwFCyAmQoD+A4NCgBRRDQMMAgsCQAJAIAkgBCAHaiINTwRAIAkgDUYNBCAMIA1qIggtAAAiA0EhTwRAIANB3wFxQcEAa0H/AXFBGk8NBQsgASgCACEKIAIgASgCDCIENgK8ASACIAEoAggiAzYCuAEgAiABKAIEIg42ArQBIAsgDWohECALIBRrQQFqIQ8gBUEBTQ0BIAotABtBA0cNASAKKAIwDQEgCigCPA0BIAooAkAgECAKKAIEIAsgCigCABtrSQ0BIApBAToAGCAKKAIIRQRAIAogBTYCDAsCQAJAAkACQCAGQQJrQf8BcUEBakEAIAZB/wFxQQFLG0EBaw4CAQIACyACIAY6AIABIAIgDzYCfCACIBY2AnggAiAQNgJ0IAIgCzYCcCACIAc2AmwgAiAFNgJoIAJBAzoAZCACQgE3AlwgAiANNgJYIAIgDDYCVCAOLQCUBEEBRw0CIA4oApwEDQIgDkEBNgKIAyAOIA4oAogBNgKMAyARDQUgDigC8AMiA0UNAiAFIANrQQFLDQIgDiAFNgLwAwwFCyAOEKACIAMgDkEQaiAEKAIQEQEACyAOEJwCDAMLIA4gAkHUAGoQpwIMAgtBwOLBAEETQfyrwAAQfwALIAIgBjoAgAEgAiAPNgJ8IAIgFjYCeCACIBA2AnQgAiALNgJwIAIgBzYCbCACIAU2AmggAkEDOgBkIAJCATcCXCACIA02AlggAiAMNgJUIAogAkHUAGogAkG0AWoQtQILQQAhBSAJIA1LBH8gCC0AAEEgRgVBAAsgDWoiAyAJTQRAIAMgC2ohCyADIAxqIQwgCSADayEJQQAhBgwHCwwNC0EIIQkLIAAgBjoANCAAIBQ2AjAgACAWNgIsIAAgCzYCKCAfIAIvAVA7AAAgHyACLQBSOgACDAULIAtBAWoLIQsgDEEBaiEMIAlBAWshCQwCCyACIAY6AIABIAIgDzYCfCACIBY2AnggAiANNgJ0IAIgCzYCcCACICA2AmwgAiAHNgJoIAIgBTsBZiACIBA6AGUgAkEEOgBkIAJCATcCXCACIBE2AlggAiAMNgJUIAogAkHUAGogAkG0AWoQtQILQQAhBSAJIBFLBH8gCC0AAEEgRgVBAAsgEWoiAyAJTQRAIAMgC2ohCyADIAxqIQwgCSADayEJQQAhBgwBCwsMBgsgCUUEQEEAIQQMAwsCQCAJQQFGBEBBASEEIAwtAAAiA0ENRg0EIANB7wFHDQEMBAsgCUEDTw0AIAwvAABB7/cCRw0AQQIhBAwDCwJAAkACQAJAAkACQAJAAn8CQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAALQA4QQFrDgICAQALIAwtAAAiBUEhSQ0IIAAoAjAhAyAAKAIoIRECQCAFQTpNBEAgBUElaw4GBRAQAQwIEAsCQCAFQd8ATQRAIAVBO2sOBA4REQcBCyAFQfsAaw4DDhAJBwsgBUHbAEcNDyAALQBIIAkgACgCREEBaiIDS3IhDQJAIANFDQAgAyAJIAMgCUkbIQpBACEEQQAhBQNAAkACQAJ/AkACQAJAAkACQAJAAkAgBCAMai0AACIDQdsAaw4DAQkDAAsCQCADQQprDgQCCQkCAAsgA0EiRw0IIAJBOGogDCAKIAQgDUEBcRDCAiACKAI8IQQgAigCOAwGCyAFQQFqIQUMBwtBgAQgCiAKQYAETxsiC0EBayIDRQ0DQQEhBSAMQQFqIhIhECADIQcDQCAFIAxqIg8tAABBIE0EQCAQQQFqIRAgB0EBayEHIAsgBUEBaiIFRw0BDAULCyAFIAtrIQggAyAFQQFrIgZrIAYgEmohEkEAIQUDQAJAIAUgD2otAAAiBkEhSQ0AIAZBIkYNACAGQd0ARg0AIAggBUEBaiIFag0BDAULCyAFIBBqIQ8gByAFayEIIAVrIQYgBSASaiEDQQAhBQNAIAUgD2otAABBIEsNAiAFQQFqIgUgCEcNAAsMAwsgBUEBRg0BIAVBAWshBQwFCyADIAVqLQAAQSJHDQMgAkFAayAMIAogCyAGayAFaiANQQFxEMICIAIoAkQhBCACKAJADAILIARBAWohBAwCCyAKQf8DSyANckEBcQtBAXFFDQMLIBwgARDVAgJAAkACQAJAIAQgCU0EQCACQdQAaiIFIAAtAEkgDCAEEJkCIAJBmAFqIAUQRCACKAKcASEPIAIoAqABIgMEQCAPIQUgAyEHA0AgBS0AAEUEQCAFQSA6AAALIAVBAWohBSAHQQFrIgcNAAsLIAAoAigiFyAEaiELIAA1AiwgFyAAKAIwa0EBaq1CIIaEISUgAC0ANCEVAkADQCADIgVFDQEgA0EBayIDIA9qLQAAIgZBIUkNAAsgAkEwaiAPQQFqIAVBAmsgAyAGQd0ARiADQQBHcSIZGxDOAiACKAI0IQcgAigCMCETAkAgGUUNAEEAIQNBACEGIAcEQCAHQQFrIRIgE0EBakEAIBMtAABBL0YbIQYLIAYgEyAGGyENAkAgEiAHIAYbIgZFDQADQCADIA1qLQAAQd8BcUHbAGtB/wFxQeYBSQ0BIAYgA0EBaiIDRw0ACyAGIQMLAkACQCAGIANrIggEQCADIA1qIRBBACEGAkADQCAGIBBqLQAAIhJBIU8EQCASQd8BcUHbAGtB/wFxQeYBSQ0CCyAIIAZBAWoiBkcNAAsgCCEGCyANIANB0LLAAEEWEO8CDQEgDSADQeaywABBFRDvAkUNAyAGIAhHDQIMAwsgDSADQdCywABBFhDvAg0HIA0gA0HmssAAQRUQ7wJFDQIMBwsgBiAIRg0BCyAGIBBqLQAAQT1GDQULQQAhCEEAIQMCQCAHRQ0AA0AgAyATai0AABDNAkUNASAHIANBAWoiA0cNAAsgByEDCyACQShqIAMgE2ogByADayINEM4CIAJBtAFqIAIoAigiDiACKAIsIhgQhAEgA0EBayERIAIoArQBDQMgAigCvAEhCCACKAK4ASEGIAJB1ABqQeyqwABBJPwKAAAgAiAGIAhqIhA2AoQBIAIgCDYCfCACIAY2AnggCEUNAkEAIRoDQCACIAZBAWoiCDYCgAECQCAGLQAAIhLAQQBODQAgAiAGQQJqIgg2AoABIAYtAAFBP3EhByASQR9xIQogEkHfAU0EQCAKQQZ0IAdyIRIMAQsgAiAGQQNqIgg2AoABIAYtAAJBP3EgB0EGdHIhByASQfABSQRAIAcgCkEMdHIhEgwBCyACIAZBBGoiCDYCgAEgCkESdEGAgPAAcSAGLQADQT9xIAdBBnRyciESCyACIAggBmsgGmoiGjYCiAFBACEGAkADQCAGQSRGDQEgAkHUAGogBmogBkEEaiEGKAIAIBJHDQALQQEhCAwFCyAQIAgiBkcNAAsMAgtBAUEAQQBBtKvAABCCAQALQQAgBCAJQdCtwAAQggEAC0EAIQgLQQAhGiARQf8BSSAZcSEHAkAgCAJ/QQAgGEUNABpBACAOLQAAQSZHDQAaIA4gGBC+AgsiEnINACAYRQ0AIA0gGE0NAAJAIBMgA0HJrsAAQe4AEO8CDQAgA0UNASATLQAAQcEAa0H/AXFBGUsNASATQQFqIRQDQCARRQ0BIBFBAWshESAULQAAIBRBAWohFEHfAXFBwQBrQf8BcUEaSQ0ACwwBC0EBIRoLAkACQAJAAkAgB0UNACACQdQAaiAOIBgQhAECQCACKAJUDQAgAigCXCIGRQ0AAn8gAigCWCIKLAAAIg1BAE4EQCANQf8BcSERIApBAWoMAQsgCi0AAUE/cSEHIA1BH3EhECANQV9NBEAgEEEGdCAHciERIApBAmoMAQsgCi0AAkE/cSAHQQZ0ciEHIA1BcEkEQCAHIBBBDHRyIREgCkEDagwBCyAQQRJ0QYCA8ABxIAotAANBP3EgB0EGdHJyIhFBgIDEAEYNASAKQQRqCyEbIBsgBiAKaiINRg0AIA1BAWsiCiwAACIUQQBIBEAgFEE/cQJ/IA1BAmsiCi0AACIGwCIQQUBOBEAgBkEfcQwBCyAQQT9xAn8gDUEDayIKLQAAIgfAIgZBv39KBEAgB0EPcQwBCyAGQT9xIA1BBGsiCi0AAEEHcUEGdHILQQZ0cgtBBnRyIhRBgIDEAEYNAQsgAiAUNgJYIAIgETYCVEEAIQYCQANAIAZBBGohByACQdQAaiAGaigCACENQVwhBgJAA0AgBkUNASAGQZCrwABqIAZBBGohBigCACANRw0ACyAHIgZBCEcNAQwCCwtBACEGA0AgBkEEaiACQdQAaiAGaigCACENQWAhBgNAIAZFDQMgBkGwq8AAaiAGQQRqIQYoAgAgDUcNAAsiBkEIRw0ACwsgAkGoAWogGyAKIBtrEM8CIAIoAqgBIgdBgICAgHhGDQAgASgCACEFIAIoArABIRIgAigCrAEhCCACIAEpAgg3ArgBIAIgASgCBCIGNgK0ASAFLQAbQQJHDQIgBSgCJCADRgRAIBMgBSgCICADELMBRQ0DCyADQQZGBEAgEzUAACATQQRqMwAAQiCGhELSys2rx40dUQ0DCyAFKAI8DQIgBSgCQCALIAUoAgQgFyAFKAIAG2tJDQIgBUEAOgAYIAIgFToAgAEgAiAlNwJ4IAIgCzYCdCACIBc2AnAgAkEAOgBkIAIgEjYCYCACIAg2AlwgAiADNgJYIAIgEzYCVCAGIAJB1ABqEKcCDAMLIBpFDQAgAkGoAWogDiAYEM8CIAIoAqgBIgdBgICAgHhGDQAgAigCrAEhCCACKAKwASEGIAIgFToAgAEgAiAlNwJ4IAIgCzYCdCACIBc2AnAgAkEBOgBkIAIgBjYCYCACIAg2AlwgAiADNgJYIAIgEzYCVCABKAIAIAIgASgCDDYCvAEgAiABKQIENwK0ASACQdQAaiACQbQBahC1AiAHIAhBAUEBEEoMAwsCfwJAAkACQAJAIBkEQAJAIANFBEBBACEGDAELQQAhBgNAIAYgE2otAABB3wFxQdsAa0H/AXFB5gFJDQEgAyAGQQFqIgZHDQALIAMhBgsgEyAGQbevwABBERDvAiEDIBJFDQEMBAtBACEGAkAgA0UNAANAIAYgE2otAABB3wFxQdsAa0H/AXFB5gFJDQEgAyAGQQFqIgZHDQALIAMhBgsgEyAGQbevwABBERDvAiEDIBINAyAIIBhFIANycg0BDAILIAMgCHJBAUcNAQsgGUUMAgtBAgwBC0EECyEDIAIgFToAgAEgAiAlNwJ4IAIgCzYCdCACIBc2AnAgAiADOgBlIAJBDDoAZCACQgE3AlwgAiAFNgJYIAIgDzYCVCABKAIAIAIgASgCDDYCvAEgAiABKQIENwK0ASACQdQAaiACQbQBahC1AgwCCyACIBU6AIABIAIgJTcCeCACIAs2AnQgAiAXNgJwIAJBADoAZCACIBI2AmAgAiAINgJcIAIgAzYCWCACIBM2AlQgBSACQdQAaiACQbQBahC1AgsgByAIQQFBARBKC0EAIRUMAQsgDSADQdCywABBFhDvAkUNACACIBU6AIABIAIgJTcCeCACIAs2AnQgAiAXNgJwIAJBCzoAZCACQgE3AlwgAiAFNgJYIAIgDzYCVCABKAIAIAIgASgCDDYCvAEgAiABKQIENwK0ASACQdQAaiACQbQBahC1AgsgACAMIAkgBBDFAiEEIAAgFUEBcToANCACKAKYASAPQQFBARBKDB4LIAogBEEBaiIERw0ACwsgDUEBcUUNHyACQYwUOwFUQQAhBCAAIAJB1ABqQbCrwABBAUEAIAEQwwIaDA4LIAJBCDoAVEEBIQQgACACQdQAakH5qcAAQQFBASABEMMCGgwaCyAMLQAAIgNB/QBGBEBBASEEDAILAkAgA0HbAEYEQCAAKAIoIAAoAjBHDQEgAC0AOUEBcQ0BQQAhBAwDC0EBIQQgA0EgTQ0PCyAAQQI6ADggACADQd0ARjoAOQwHCyAAKAI8IQNBACEEA0AgBCAMai0AACADEQYADQEgCSAEQQFqIgRHDQALIAkhBAwNCyAAQQA6ADgMDAsgAyARRw0KIABBBjYCPCAAQQE6ADhBACEEDBcLQQEhBCAAIAAoAiwgACgCBCAALQA0QQFxIgMbNgIEIABBASAAKAIAIAMbNgIADAoLIAVB4ABHDQgLQcAAIAkgCUHAAE8bIQMgAC0ASCAJQcAAS3IhC0EAIQQCQANAIAQgDGotAAAgBUcNASADIARBAWoiBEcNAAsgAyEECyAEIAxqIQhBACEHAkAgAyAEayIDRQ0AIAVB4ABHIQYDQCAGDQEgByAIai0AAEFfcUHbAGtB/wFxQeYBSQ0BIAMgB0EBaiIHRw0ACyADIQcLIAMgB0ciAyALckEBcUUNFwJAAkAgBEEBaw4CAQoACyADBH8gB0EAIAcgCGotAABBIUkbBUEACyEFIAJBCzoAVCAAIAJB1ABqQQFBACAEIAVqIAEQwwIhBAwUCyAFQSpHDQhBASEEIAJBATYCXCACQfipwAA2AlggAkEKOgBUIAAgAkHUAGpB+KnAAEEBQQEgARDDAhoMEwsgACgCCEEBRw0AIAAoAgwgEWtBAEoNAQtBASEEDAYLIAJBjAw7AVRBASEEIAAgAkHUAGpBxOrBAEEBQQEgARDDAhoMEAsgAkEJOgBUQQEhBCAAIAJB1ABqQbSuwABBAUEBIAEQwwIaDA8LIAAtAEghBgJAAkAgACgCREEBaiIHRQ0AIAcgCSAHIAlJGyIDQQFGDQAgA0EBayEDIAxBAWohCEEAIQQDQAJAAkAgBCAIai0AAEEKaw4EAAEBAAELIARBAWohAyAEIAlPDQMgACAIIAQgAyABEMQCIAAgDCAJIAMQxQIhBAwSCyADIARBAWoiBEcNAAsLIAcgCUkgBnJBAXFFDRMgAkGMFjsBVEEAIQQgACACQdQAakG8rcAAQQFBACABEMMCGgwCC0EBIAMgCUGsrcAAEIIBAAsgACgCRCIKIAkgCSAKSyIFGyEEIAUgAC0ASCIQciEPAkACQAJAIApFDQBBACEGIAAoAghBAXMgACgCDCARa0EATHJBAXMhEiAEIQdBACEDQQAhFEEAIQUCfwNAAkACQAJAAkACQAJAAkACQAJAIAUgDGoiDS0AACIIQfsAaw4DAAECAQsgA0EBaiEDDAcLIAdBAk0NBiANQQFqLQAAQdsARw0GIA1BAmotAABBwQBrQf8BcUEZSw0GIAhBCmsOBAEGBgIGCyAFQQFqIQggEiADQQFGcg0DQQEhFCALIAggBkEBcRshCyADQQFrIQNBASEGDAULIBQNAQwDCyAURQ0CC0EBDAQLIAghCwwGC0EAIRQLIAVBAWohBSAHQQFrIgcNAAsgBCEFIA8LIAZBAUcNAA0BCyAPRQ0TIAJBDDoAVCACQQhBByAJIAogEGpLGzoAVSAAIAJB1ABqQciuwABBAUEAIAEQwwIaIAQhBSAAAn8DQEEAIAVFDQEaIAVBAWsiBSAMai0AACIDQSFJDQALIANB3QBGCzoAOSAAQQI6ADggISAMIAkgBBC9AgwQCyAAQQE2AgggACAFIBFqNgIMCyAJIAtBAmsiA0sEQCAAIAxBAWogAyALIAEQxAIgACAMIAkgCxDFAiEEDA4LQQEgC0EBayAJQbiuwAAQggEACyAAQQY2AjwgAEEBOgA4DA0LAkACfyAJQQNPBEAgDC8AAEHv9wJzIAxBAmotAABBvwFzckUNAiAALQBIIAlBgYAQS3IhFUGBgBAgCSAJQYGAEE8bDAELQQEhBCAJQQFGDRIgAC0ASCEVQQILIQMgBUE8Rw0CAkAgDC0AASIEQSFGDQAgBEEvRg0AIARB3wFxQcEAa0H/AXFBGUsNAwsgDEEBaiEHIAlBgAQgCUGABEkiCxtBAWshCEEAIQQCQANAAkACQAJAIAQgB2otAAAiBkEKaw4EAQICAQALIAZBPGsOAwABAAELIAMgBEEBaiIGSwRAIAYgDGotAABBPkYNAwwGCyAGIANBnK3AABB+AAsgCCAEQQFqIgRHDQALIAsNEQwDCyAEQQJqIQRBACEFQQEMAwtBAyEEIAAgA0EDajYCMAsgISAMIAkgBBC9AgwKCyACQSBqIAwgA0EBEMACIAIoAiBBAUcNCAJAAkAgAigCJCIEQQFrIgYgA00EQCADIAZrQQJJDQIgBCAMai0AAEEoRw0CIAYgDGotAABBMWsiBkEMSw0CQQEgBnRBgSFxRQ0CIAJBGGogDCADIARBAWoiCBDAAiACKAIYQQFHDQsCQCAIIAMgAigCHCIFSwR/IAVBAWohBiAEIAVNDQEgBgUgBQsgA0GMrcAAEIIBAAsgCCAMaiEIAkACQAJAAkAgBSAEa0ECaw4EAAMCAQYLIAgtAAFBKUcNBSAILQAAQd8BcUHBAGtB/wFxQRpJDQQMBQsgCC0AAEHQAUcNBCAILQACQdEBRw0EIAgtAARBKUYNAwwECyAILQAAQeIBRw0DIAgtAAFBmQFHDQMgCC0AA0EpRw0DDAILIAgtAABB0AFHDQIgCC0AAkEpRg0BDAILIAYgAyADQfyswAAQggEACyACQRBqIAwgAyAGEMACIAIoAhBBAXFFDQkgAigCFCEECyAEIAlPDQEgDCAEQQFqEL4CIgULIAQgBWoiFyAJSw0BIAJBjAFqIAAtAEkgDCAXEJkCIAAoAigiEiAAKAIwa0EBaiEKIAAtADQhEyAAKAIsIRggAigClAEhCyACKAKQASEPIAIoAowBIRoEQCAcIAEQ1QIgASgCACACIAEoAgw2ArwBIAIgASkCBDcCtAEgAiATOgCAASACIAo2AnwgAiAYNgJ4IAJBjAY7AWQgAkIBNwJcIAIgCzYCWCACIA82AlQgAiASNgJwIAIgEiAXajYCdCACQdQAaiACQbQBahC1AgwFCwJAAkACQCALQQJLBEAgDy8AAEH+/AFzIA9BAmotAABB/gBzckUNAyALQQNLDQELIA9BAWshBiALIQQDQCAERQ0CIAQgBmogBEEBayEELAAAQQBODQALDAULIA8oAABBgIGChHhxDQRBBCAPQQNqQXxxIgMgD2sgAyAPRhsiBCALQQRrIgNJBEADQCAEIA9qKAIAQYCBgoR4cQ0GIARBBGoiBCADSQ0ACwsgAyAPaigAAEGAgYKEeHENBAtBgICAgHghDSACQYCAgIB4NgKYASAPDAQLIAJBCzoAVCAAIAJB1ABqQQFBAEEAIAEQwwIaDAQLQQAgBCAJQZSuwAAQggEAC0EAIBcgCUGkrsAAEIIBAAsgAkGYAWogDyALEPACQYCAgIB4IQ0gDyACKAKYASIDQYCAgIB4Rg0AGiACKAKgASELIAMhDSACKAKcAQshCEEAIRQCQCALQQNJDQAgCC8AAEGw2ABzIAhBAmotAABBNXNyRQRAQQEhFAwBCyALQQNGDQAgCCALakEEaygAAEGt4LCpA0YhFAsDQAJAIAtFDQAgCCEDQQAhBQJAA0ACQAJAAkAgAyAFai0AACIEQSxHBEAgBEEgaw4DAgMCAQsgFEUNAQwCCyAEQd8ARw0BCyADIAVBAWoiBGohCCALIARrIQtBACEGDAILQQEhBiALIAVBAWoiBUcNAAsgAyEIIAshBQsgA0UNAAJAIAVFBEAgEiERIAohEAwBC0EAIQRBACEHA0AgByADIARqLAAAQb9/SmohByAFIARBAWoiBEcNAAsgByAKaiEQIAUgEmohEQJAIAAoAiQiFgRAIAAoAiAhFSACQQA2ArABIAJCgICAgBA3AqgBIBVBCGohBCAWQQV0IQcDQCACQagBaiIZIARBBGsoAgAiDiAOIAQoAgBqEBIgBEEgaiEEIAdBIGsiBw0ACyAZIAMgAyAFahASAkACQCACKAKsASIbIAIoArABIhkQyAJFBEAgAkEIaiAbIBkQyQIgAigCCCIORQ0CIAIoAgwhBSABKAIAIBUoAgwhBCAVKQIUISUgFS0AHCEDIAIgASgCDDYCvAEgAiABKQIENwK0ASACIAM6AIABIAIgJTcCeCACIBE2AnQgAiAENgJwIAIgBTYCbCACIA42AmggAkEKOgBkIAJCATcCXCACIBk2AlggAiAbNgJUIAJB1ABqIAJBtAFqELUCIABBADYCJANAIBUoAgAgFUEEaigCAEEBQQEQSiAVQSBqIRUgFkEBayIWDQALDAELIAJB1ABqIAVBAEEBQQEQTyACKAJYIQcgAigCVEEBRg0IIAIoAlwhBCAFBEAgBCADIAX8CgAACyAcKAIAIBZGBEAgHBBFCyAAKAIgIBZBBXRqIgMgEzoAHCADIAo2AhggAyAYNgIUIAMgETYCECADIBI2AgwgAyAFNgIIIAMgBDYCBCADIAc2AgAgACAWQQFqNgIkCyACKAKoASAbQQFBARBKDAILIBwgARDVAiACKAKoASAbQQFBARBKCyADIAUQyAJFBEAgAiATOgBsIAIgCjYCaCACIBg2AmQgAiARNgJgIAIgEjYCXCACQfCtwAA2AlggAiABNgJUIAJB1ABqIAMgBRDTAgwBCyACQdQAaiAFQQBBAUEBEE8gAigCWCEHIAIoAlRBAUYNBiACKAJcIQQgBQRAIAQgAyAF/AoAAAsgACgCJCIDIAAoAhxGBEAgHBBFCyAAKAIgIANBBXRqIg4gEzoAHCAOIAo2AhggDiAYNgIUIA4gETYCECAOIBI2AgwgDiAFNgIIIA4gBDYCBCAOIAc2AgAgACADQQFqNgIkC0EAIRMLIBBBAWohCiARQQFqIRIgBkUNAQsLIA1BgICAgHhGDQAgDSACKAKcAUEBQQEQSgsgACAMIAkgFxDFAiEEIBpBgICAgHhGDQMgGiAPQQFBARBKDAMLIAIoAlwhIyAHEFgACyACKAJcISQgBxBYAAsgFUEBcUUNBCACQYwSOwFUQQEhBCAAIAJB1ABqQQFBAEEAIAEQwwIaIABBBzYCPCAAQQE6ADggACAAKAIoQQFqNgIoCyAEIAlLDQELIAQgDGohDCAJIARrIQkMAQsLIAQgCSAJQYSuwAAQggEACyAJIQQLIAAgBEGACGsiA0EAIAMgBE0bQQF2IARqNgJAIB0gBGshAyAEIB1LDQECQCAJRQ0AIAQgHUYNACAERQ0AIB4gAyAeaiAE/AoAAAsgACgCECAAKAIUQQFBARBKIAAgBDYCGCAAIB42AhQgACAiNgIQIAAtAEhBAUcNACACQQ06AFQgACACQdQAakEBQQBBACABEMMCGgsgAkHAAWokAA8LQQAgAyAdQdygwAAQggEACyADIAkgCUHIq8AAEIIBAAtcAQF/IwBBEGsiAiQAIAIgATYCDCACIAA2AghBECEAAn8DQCABBH8gAiACQQhqEMsCQQAgAi0AAEUNAhogAigCDAVBAAshASAAQQFrIgANAAsgAUULIAJBEGokAAtPAQN/AkAgAUUNACAAIAFBAWsiA2otAAAiBEE6RyAEQS1HcUUEQCADIgFFDQELIAAtAABB/gFxQTBHDQAgACABQcivwABBDxDvAiECCyACC7oCAQN/AkACQCACQQFNBEAgAkUNASABLQAAQS5HDQEMAgsCQCABLQAAIgNBwQBrQf8BcUE6Tw0AIAEtAAEiBUExa0H/AXFBygBJDQIgAkECRg0AIANBzwBHDQAgBUEtRw0AIAEtAAJBzwBGDQILIAEgAmpBAWstAABBLkYNASACQQNHDQAgA0EwRw0AIAEtAAFBLUcNACABLQACQTBGDQELQfB+IQMDQCACIANBuLLAAGooAgBGBEAgA0G0ssAAaigCACIEIAEgAhCzAUUNAgsgA0EQaiIDDQALQQAhBEEAIQUDQCAFIgNBkAFGDQEgA0EQaiEFIAEgAiADQayxwABqKAIAIANBsLHAAGooAgAQ7wJFDQALIANBpLHAAGoiASgCBCECIAEoAgAhBAsgACACNgIEIAAgBDYCAAt8AQJ/IwBBIGsiAyQAIANBCGogASACEMkCAkAgAygCCCIEBEAgAygCDCECDAELIANBFGogASACEMwCIAMgAygCGCIBIAMoAhwQyQIgAygCBCECIAMoAgAhBCADKAIUIAFBAUEBEEoLIAAgBDYCACAAIAI2AgQgA0EgaiQAC9ECAQ9/IwBBwANrIgckAAJAAkAgASgCBCIERQRADAELIAEoAgAhCSAHQSQ2AgwgB0EQaiINQfC0wABBsAP8CgAAA0ACQCAHIAoiAkEBaiIKNgIIIA0gAkEMbGoiAigCBCILRQ0AIAItAAAhDiACKAIIIQUDQAJAIAVFDQAgCyEGQQAhAgJAAkADQCACIAZqLQAAQSBGIgwNASAFIAJBAWoiAkcNAAsgBSECIAYhCwwBCyAGIAJBAWoiD2ohCyAFIA9rIQULAkAgAiADTQ0AIAYtAAAgCS0AAEcNACACIARLDQAgBiAJIAIQswENAEEBIQggDiEQIAIhAyAMDQIMAQsgDA0BCwsgCkEkRw0BCwsgAyAESw0BIAEgBCADazYCBCABIAMgCWo2AgALIAAgEDoAASAAIAg6AAAgB0HAA2okAA8LIAMgBCAEQaC4wAAQggEAC+YBAQV/IwBBEGsiAyQAIANBBGoiBCABIAIQhAFBACECIARBASADKAIIIAMoAgQiARtBACADKAIMIAEbEPACIAMoAgghBSADKAIEIQcCQCADKAIMIgFFDQADQCACQQFqIQQgAiAFaiIGLQAAQSBGBEAgASAETQ0CIAJBf3MgAWohBCAGQQFqIQEDQCABLQAAIgZBIEcEQCACIAVqIAY6AAAgAkEBaiECCyABQQFqIQEgBEEBayIEDQALDAILIAQiAiABRw0ACyABIQILIAAgAjYCCCAAIAU2AgQgACAHNgIAIANBEGokAAtQAAJ/QQEgAEEwa0H/AXFBCkkNABpBASAAQV9xQcEAa0H/AXFBGkkNABpBACAAQSNrIgBB/wFxQTxLDQAaQoGKgKSAgICAECAArYinC0EBcQu7AQEDfwJAIAIEQANAAkACQCABLQAAIgNBIU8EQCACQQFGIgQNASADQcIBRw0BIAEtAAFBoAFHDQEgAkECayECIAFBAmohAQwCCyACQQFrIQIgAUEBaiEBDAELIAEgAkEBayIDai0AACIFQSFJBEAgAyECDAELAkAgBA0AIAVBoAFHDQAgAiIDQQJrIgIgAWotAABBwgFHDQQMAQsgAiEDDAMLIAINAAsLQQAhAwsgACADNgIEIAAgATYCAAvoAgEHfyMAQRBrIgMkACADQoCAgIAQNwIEQQEhBwJAA0ACQCADIAQ2AgwCQAJAAkAgAkEBTQRAIAJFDQEgAS0AACEFDAILIAEtAAAiBUHcAEcNAQJAIAEtAAEiBUEiRg0AIAVB3ABGDQAgAUEBaiEBIAJBAWshAkHcACEFDAMLIAJBAmshAiABQQJqIQEMAgsgACADKAIMNgIIIAAgAykCBDcCAAwECyACQQFrIQIgAUEBaiEBIAVBIkcNAEEiIQUgBEECSQ0AIAQgB2oiBkEBay0AAEEgRw0AIAZBAmstAAAQzQJFDQAgB0EDayEJIAQhBgNAIAZBAkYNASAGIAlqIAZBAWshBi0AACIIEM0CDQALIAhB2wBGDQELIAMoAgQgBEYEQCADQQRqEBMgAygCCCEHCyAEIAdqIAU6AAAgBEEBaiEEDAELCyAAQYCAgIB4NgIAIAMoAgQgB0EBQQEQSgsgA0EQaiQAC34BAn8gACABKAIAIgQ2AgAgACABKAIINgIIIAAgASgCDCIFNgIMIAAgAS0AEDoAECAAIAMgBGoiBDYCBEEAIQAgAwRAA0AgACACLAAAQb9/SmohACACQQFqIQIgA0EBayIDDQALCyABQQA6ABAgASAENgIAIAEgACAFajYCDAugCAEGfyMAQTBrIgUkAAJAAkACQAJAAkAgASACEMcCRQRAIAIhAyACQQJJDQQgASACQQFrIgRqLQAAQc4ARw0EIAEgAkECayIDai0AACIHQSFrIgZBHk0NAQwCCyAAIAEgAhDUAgwEC0EBIAZ0QYGIgIAEcQ0BCyAHQc8ARg0AIAdB1ABGDQEgAiEDIAdBMmtB/wFxQQVLDQELIAQhAwsgBUEkaiABIAMQhAFBASAFKAIoIAUoAiQiAxsiB0EAIAUoAiwgAxtqIQQCQAJAAkACQANAIAQiCCAHRgRAQQAhBgwCCyAIQQFrIgQsAAAiA0EASARAIANBP3ECfyAIQQJrIgQtAAAiBsAiA0FATgRAIAZBH3EMAQsgA0E/cQJ/IAhBA2siBC0AACIGwCIDQUBOBEAgBkEPcQwBCyADQT9xIAhBBGsiBC0AAEEHcUEGdHILQQZ0cgtBBnRyIQMLAkAgA0Ewa0EKSQ0AIANB3///AHFBwQBrQRpJDQAgA0EpRg0AIANBkAhrQcAASQ0AIANB1MwAa0ELSw0BCwsgCCAHayIGIAJLDQELIAEgBmohA0EAIQQCQCACIAZrIghFDQADQCADIARqLQAAQS5HDQEgCCAEQQFqIgRHDQALIAghBAsgAyAEaiEDIAggBGsiBEUNAQNAIAMtAABBCHJBK0cNAyADIAQQxwINAyADQQFqIQMgBEEBayIEDQALDAELIAYgAiACQYyswAAQggEAC0EAIQQLIAUgBDYCGCAFIAM2AhQCQAJAAkACQAJAAkAgAyAEEMcCRQRAQQAhBgJAIAJFDQAgAUEBayEEIAIhAwNAIAMgBGotAAAiB0E/RyAHQSFHcUUEQCADQQFrIgMNAQwCCwsgAiADSQ0CIAMhBgsgBSACIAZrIgQ2AhggBSABIAZqIgM2AhQgASEHCwJAIAZFDQAgByAGQfuywABBKhDvAg0AAkACQCACIAZNBEAgBUEEOwEkDAELIAEgBmotAAAgBUEEOwEkQS5GDQELIAIgBGshBiACIARJDQMgASEHCyAAIAVBJGogByAGENICCyAERQRAQQAhAQwGCyADLQAAQStHDQQgA0EBaiIBIARBAWsiAhDHAkUNBCAFIAI2AiAgBSABNgIcIAVBEGogBUEUahDLAiAFLQARIQIgBS0AECAFQQhqIAVBHGoQywJFBEAgBSgCGCEBDAQLIAUoAhghASAFLQAIQQFxRQ0DIAUgBS0ACToAJiAFIAI6ACUgBUEGOgAkIAQgAWshAiABIARLDQIgACAFQSRqIAMgAhDSAgwDCyADIAIgAkGcrMAAEIIBAAtBACAGIAJBrKzAABCCAQALQQAgAiAEQbyswAAQggEACyAFKAIUIQMMAQsgBCEBCyAAIAMgARDUAgsgBUEwaiQAC2QBA38jAEEwayIEJAAgACgCACAAKAIEIQYgBEEcaiAAQQhqIAIgAxDQAiAEQgE3AgggBCADNgIEIAQgAjYCACAEIAEpAgA3AhAgBCABKAIINgIYIAQgBigCEBEBACAEQTBqJAALmwoCCH8CfiMAQUBqIgQkACAEIAI2AiggBCABNgIkAkAgAkUEQAwBCyACIQMDQCAEKAIkLAAAQQBODQEgBEEgaiAEQSRqEMsCIAQoAighAyAELQAgRQ0BIAMNAAsLAkACQCACIANNDQAgASACEMcCDQAgASACIANrIgYQxwJFDQAgBEEsaiAAQQhqIAEgBhDQAiAAIAQoAiQgAxDTAiAAIAEgBhDUAgwBCyACQQFqIQMDQAJAIANBAUYEQEEAIQYMAQsgASADaiADQQFrIgYhA0ECay0AAEEuRg0BCwsgBEEYaiABIAYQyQICQAJAIAQoAhgNAAJAIAJFBEBBACEFIAEhBgwBC0EAIQUCQANAIAEgBWotAABBOmtB/wFxQfYBSQ0BIAIgBUEBaiIFRw0ACyACIQULIAIgBWshCCABIAVqIQYCQAJAAkACQAJAAkAgBQRAQQAhAwJAA0AgASADai0AAEEwayIHQf8BcUEKTw0BQv////8PIAtCCn4gB61C/wGDfCILIAtC/////w9aGyELIAUgA0EBaiIDRw0ACyALpyEJCyAIDQEgBQ0CDAYLIAhFDQULQQAhBwJAA0AgBiAHai0AAEEuRw0BIAggB0EBaiIHRw0ACyAIIQcLIAdFDQYgBiAHaiEGIAggB2siA0UNAiACIAUgB2prIQhBACEFAkADQCAFIAZqLQAAIgpBLkcEQCAKQTprQf8BcUH2AUkNAgsgCCAFQQFqIgVHDQALIAMhBQsgBQRAIAUgBmoiCCAGIAhBAWstAABBLkYiCBshBiADIAVBACAIG2shAwsgBCAHNgI0IAQgCTYCMCAEQQM6ACwgAiADayEFIAIgA0kNASAFIQIMAwsgAS0AAEEwRg0FDAQLQQAgBSACQdyswAAQggEACyAEIAc2AjQgBCAJNgIwIARBAzoALEEAIQMLIAAgBEEsaiABIAIQ0gIMAwtBACEFCyAEQRBqIAEgBRDtASAEKAIQDQBBACEDIARBADYCNCAEIAk2AjAgBEEDOgAsIAAgBEEsaiABIAIQ0gIMAQsgAiEDIAEhBgsgBEEIaiAGAn8DQEEAIAMiAkUNARogAkEBayIDIAZqLQAAQS5GDQALIANBAWoLIgEQyQICQAJAIAQoAggiA0UEQEEAIQMDQCABIANBwLLAAGooAgBGBEAgA0G8ssAAaigCACAGIAEQswFFDQMLIANBDGoiA0EYRw0ACwJAIAEEQCAGLQAAQSRGDQELIAAgBiABENECDAQLIAFBAWsiBUUNAkEBIQMCfwNAIANBAWsgAyAGai0AAEE6a0H/AXFB9gFJDQEaIAIgA0EBaiIDRw0ACyAFCyICRQ0CIAUgAmshByAGQQFqIAJqIQhCACELQQAhAwNAIAMgBmpBAWotAABBMGsiCUH/AXFBCUsNA0L/////DyALQgp+IAmtQv8Bg3wiDCAMQv////8PWhshCyACIANBAWoiA0cNAAsgDEKAAloNAiACIAVHBEAgCC0AAEHfAXFBwQBrQf8BcUEZSw0DCyAEQQU6ACwgBCALPAAtIAAgBEEsaiAGIAEgB2sQ0gIgACAIIAcQ0QIMAwsgBCgCDCECIAQgAzYCMCAEQQo6ACwgBCACNgI0IAAgBEEsaiAGIAEQ0gIMAgsgBEEHOgAsIAQgA0G4ssAAai0AADoALSAAIARBLGogBiABENICDAELIARBjAo7ASwgACAEQSxqIAYgARDSAgsgBEFAayQAC5MBAQN/IwBBIGsiAyQAIAMgAjYCECADIAE2AgwCQANAAkAgA0EIaiADQQxqEMsCIAMtAAhFDQAgAy0ACSEEIANBBToAFCADIAQ6ABUgAiADKAIQIgRrIQUgAiAESQ0CIAAgA0EUaiABIAUQ0gIgAygCDCEBIAQhAgwBCwsgA0EgaiQADwtBACAFIAJBzKzAABCCAQALugEBBn8jAEEgayIDJAAgACgCCCIFBEAgBUEFdCEGIAAoAgQiBEEIaiECIANBDGohBwNAIAcgAkEUaigCADYCECAHIAJBBGr9AAIA/QsCACADQfCtwAA2AgggAyABNgIEIANBBGogAkEEaygCACACKAIAENMCIAJBIGohAiAGQSBrIgYNAAsgAEEANgIIA0AgBCgCACAEQQRqKAIAQQFBARBKIARBIGohBCAFQQFrIgUNAAsLIANBIGokAAuWAwEGfyMAQRBrIgQkAEEBIQIgBEEEaiABQQBBAUEBEE8gBCgCCCEFAkACQCAEKAIEQQFHBEAgBCgCDCEDIAFFDQIgAQRAIAMgACAB/AoAAAtBACECAkADQAJAIAIgA2osAAAiAEEASA0AIABBMGtB/wFxQQpJDQAgAEHfAHFBwQBrQf8BcUEaSQ0AIAJBAWoiACABTw0CIAJBf3MgAWohBiAAIANqIQADQAJAAkAgACwAACIBQQBIDQAgAUEwa0H/AXFBCkkNACABQd8AcUHBAGtB/wFxQRlLDQELIAIgA2ogAToAACACQQFqIQILIABBAWohACAGQQFrIgYNAAsMAgsgASACQQFqIgJHDQALIAEhAgsCQAJAIAJBBUkEQCACIQAMAQsgAyACQQVrIgBqQQVBkLnAAEEFEO8CRQ0BCyAAIgJFDQILIAMgAkGVucAAQegBEO8CDQFBA0EEIAMgAkH9usAAQdoBEO8CGyECDAILIAQoAgwhByAFEFgAC0EBIQILIAUgA0EBQQEQSiAEQRBqJAAgAguBAwINfgR/IAEpAygiBCABKQMgIgWDIQogBSAEQn+FgyELIAQgBUJ/hYMhDCABLQBJIRAgAS0ASCERIAEpAzghDSABKQMIIQYgASkDACEOIAEpAzAhByABKQMYIQggASkDECEJA0AgByECAkACQAJAAkACQAJAIA9BAWsOBQECAwQFAAsgCSECDAQLIAghAgwDCyALIQIMAgsgDCECDAELIAohAgsgAkIAUgRAIA9BCnRByLHBAGohEgNAIAMgEkGABEEAIAYgAnoiA4hCAYNQG2ogA6dBA3RqKQMAhSEDIAJCAX0gAoMiAkIAUg0ACwsgD0EBaiIPQQZHDQALIAAgAzcDSCAAIA03AzggACAHNwMwIAAgBDcDKCAAIAU3AyAgACAINwMYIAAgCTcDECAAIAY3AwggACAONwMAIAAgAS0ASzoAVyAAIAEtAEoiDzoAViAAIAEoAkA7AVQgAEIBIBCthkIAIBFBAXEbNwNAIAAgDyABKAJEQQF0ckECazYCUAtKAQF/IAEoAlQgASgCYEEAIAEoAmQiAxtBACACG0EAIAMbIAEoAlgbIgIEQCACEOkCIQEgAEECOgBXIAAgATYCAA8LIAAgARDXAgvJBAMDew9+BH8gACkDECIHIAAgAUEDdGopAwAiBiABQQFzIhdBCXQgAkH/AXFBA3RqKQOI7kCDgyEIAkAgBiAAKQMwIgaDIgtQDQAgCFANACAAKQMYIAt6IgmnIhZBA3QiFSkDiPZAgyABQQl0IBVqKQOI7kAgB4OEIBUpA4jmQCAGg4QhCyACQQdxIRggCUI4gyEMIAApAwggACkDAIQhDUIBIAKthiEOIBZBB3FBgIBAayECIBZBBnRBwILBAGohASAAKQMoIg8gFSkDiPpAgyEQIAApAyAiESAVKQOI/kCDIRIgACAXQQN0aikDACETIAghBwNAIA1CASAHeiIGp0E4cSAYcq0iCoZCASAGhiIUhEJ/hYMgDoQhCSALIQYgE0J+IAqJgyIKIBKDQgBSBEAgAf0ABCAiBCAJ/RIgA/0NAAECAwQFBgcHBgUEAwIBACID/U4gAf0ABAAiBf3RASAD/VEgBP1OIAH9AAQQIgQgA/1OIAX90QEgA/1RIAT9Tv1QIgMgAyAD/Q0PDg0MCwoJCAAAAAAAAAAA/VD9HQAgEYMgBoQhBgsgB0IBfSAHgyEHIAhCACAUIAogEINCAFIEfiACIAkgDIinQQJ0QfgDcWoxAAAgDIYgAf0ABDAiAyAJ/RIgA/0NAAECAwQFBgcHBgUEAwIBACIE/U4gAf0ABAD90QEgBP1RIAP9TiIDIAMgA/0NDw4NDAsKCQgAAAAAAAAAAP1Q/R0AhCAPgyAGhAUgBgsgCoNQG4UhCCAHQgBSDQALCyAICzcCAX4BfyABKQNAIgJQBH9BAAUgASABLQBWIAJ6pyIDENkCQgBSCyEBIAAgAzoAASAAIAE6AAALzAECBH4CfyAAKQNIQgBCiYqe+arViet4IAAtAFYiBRuFIQEgACkDOCICQgBSBEAgACkDMCEDA0AgAUECQQAgAnoiAUIHViIGGyADIAAgBkEDdGopAwCDIgRCAFIgBHogAVZxckEDdCkDyOFBhSEBIAJCAX0gAoMiAkIAUg0ACwsCQCAAKQNAIgJQDQAgACkDECAAIAVBA3RqKQMAIAVBAXNBCXQgAnqnIgBBA3RqKQOI7kCDg1ANACAAQQdxQQN0KQOIsUEgAYUhAQsgAQuFBgMKfgd/AnsgAUE/cSENIAAtAFYhDgJ/IAFB//8DcUGAIE8EQCABQYDgA3FBDHZBAWsiDEEETwRAIAAgARDeAkH/AXEPCyANrSEGIAxBAWoMAQtBBUEGIAApAygiAyAAKQMgIgSDIgIgACkDMCIIhCANrSIGiEIChkIEgyADIASFIAaIQgGGQgKDhCIEIAApAxggAiADhYQgCIQgBohCAYOEIgOnIANCBlobIARCBlEbCyEMIAApAxAiCUIBIAaGIgiDIQVCASABQQZ2QT9xIhCtIgSGIgMgACAOQQFzQQFxIgFBA3RqKQMAg1AEf0EGBUEFQQYgACkDKCICIAApAyAiB4MiCiAAKQMwIguEIASIQgKGQgSDIAIgB4UgBIhCAYZCAoOEIgcgACkDGCACIAqFhCALhCAEiEIBg4QiAqcgAkIGWhsgB0IGURsLIQ8gACABOgBWIAAgACgCUEEBaiIBQX8gARs2AlAgAAJ/IAVQBEAgDEEKdCIRIRJB//8DIAAvAVRBAWoiASABQf//A08bQQAgD0EGRhsMAQsgDEEKdCERQQALOwFUIAAgEUEAQYAEIA5BAXEiARsiDmogEEEDdGopA8ixQSAAKQNIIA4gEmogDUEDdGopA8ixQYWFIgI3A0ggD0EGRwRAIABBwABBACABGyAQckEDdCAPQQp0cikDyLFBIAKFNwNICyAAIAApAwAiBSADQn+FIgeDIAUgAyAIhCIChSABGzcDACAAIAApAwgiBSAChSAFIAeDIAEbNwMIIAAgAkJ/hSIFIAApAzCDIANCACAMQQVGIg0bhDcDMCAAQgBCgAIgBIYgA0IIiCABGyAIQgiIQoACIAaGIAEbgyAMGzcDQCAAIABBGGogCf0S/VcDAAEgBf0SIhP9TiAMQQV0Igz9AATw30AgA/0SIhT9Tv1Q/QsDECAAIAD9AAMgIBP9TiAM/QAEgOBAIBT9Tv1Q/QsDICAAIAApAzhCgICAgICAgIB/Qv8BIAEbQgAgDRsgAoRCf4WDNwM4IA8LmgEBAX8jAEHgAGsiAyQAIAMgASkDMDcDOCADIAH9AAMg/QsDKCADIAH9AAMQ/QsDGCADIAH9AAMA/QsDCCADIAH9AAM4/QsDQCADIAEpA0g3A1AgAyABKAJQNgJYIAMgAS8BVDsBXCADIAEtAFY6AF4gAyABLQBXOgBfIANBCGoiASACENwCGiAAIAFB2AD8CgAAIANB4ABqJAALhQICBX8BfiAAQgA3A0AgACAALQBWIgNBAXMiBDoAViAAIAAoAlBBAWoiAkF/IAIbNgJQIABB//8DIAAvAVRBAWoiAiACQf//A08bOwFUIAAgAyABEN8CQQYhAgJAAkACQCABQYDgA3EiBUEMdkEFaw4CAAECCyAAIAApAzhC//////////8AQoB+IAMbgzcDOEEGDwtBACECIABBADsBVCAAQgEgAUEGdiIGQQdxIAFBOHFyIAZBP3EgBUGAwAFGGyIBrYYiByAAKQMQhTcDECAAIARBA3RqIgQgBCkDACAHhTcDACAAIAApA0hBwABBACADGyABckEDdCkDyLFBhTcDSAsgAguwBAIGfwJ+IAJBP3EhBCACQf//A3EiA0EGdiIIQT9xIQUCQAJAAkACQAJAAkACQAJAIANBDHYiA0EBaw4GBwABAgMFBAtBAiEDDAULQQMhAwwEC0EEIQNBASEHQX8hBgwECyAAQgEgAkE4cSIDQQZBAiAIQQdxIAJBB3FLIgIbciIGrYZCASAErYaFIgkgACkDMIU3AzAgAEIBQQVBAyACGyADciICrYZCASAFrYaFIgogACkDKIU3AyggACABQQN0aiIDIAMpAwAgCYUgCoU3AwAgAEEAQYAEIAEbIgFByMnBAGoiAyAFQQN0aikDACADIAJBA3RqKQMAhSAAKQNIIAFByNnBAGoiACAGQQN0aikDACAAIARBA3RqKQMAhYWFNwNICw8LIABCASAFrYZCASAErYaFIgkgACkDEIU3AxAgACABQQN0aiICIAIpAwAgCYU3AwAgACAAKQNIQcixwQBByLXBACABGyIAIAVBA3RqKQMAIAAgBEEDdGopAwCFhTcDSA8LCyAAQgEgBK2GIgkgACkDEIU3AxAgACABQQN0aiICIAIpAwAgCYUiCjcDACAAIAApA0hByLHBAEHItcEAIAEbIgEgBEEDdGopAwCFNwNIIABBEGogBkEDdGogA0EDdGoiBEIBIAWthiIJIAQpAwCFNwMAIAIgCSAKhTcDACAAIAApAyAgCUIAIAcbhTcDICAAIAApA0ggASADQQp0aiAFQQN0aikDAIU3A0gLnQQCBX8FfiAALQBWIgVBAXMhBgJAAkACQCABQf//A3FBgCBPBEAgACAGIAEQ3wIMAQtBBUEGIAApAygiCSAAKQMgIgqDIgsgACkDMCIMhCABQQZ2Qf8HcSIHrSIIiEIChkIEgyAJIAqFIAiIQgGGQgKDhCIKIAApAxggCSALhYQgDIQgCIhCAYOEIgmnIAlCBlobIApCBlEbIgQgBEEDS2siA0EFTw0BIAAgA0EDdGoiA0IBIAGthkIBIAiGhSIIIAMpAxCFNwMQIAAgBkEDdGoiAyADKQMAIAiFNwMAIAAgACkDICAIQgAgBEEERhuFNwMgIAAgACkDSCAEQQp0QYAEQQAgBRtyQcixwQBqIgQgAUE/cUEDdGopAwAgBCAHQQN0aikDAIWFNwNICyACLQASIgRBBkcEQCAEIARBA0trIgNBBU8NAiAAIANBA3RqIgNCASABQQZ2IgdBB3EgAUE4cXIgB0E/cSABQYDgA3FBgMABRhsiAa2GIgggAykDEIU3AxAgACAFQQN0aiIDIAMpAwAgCIU3AwAgACAAKQMgIAhCACAEQQRGG4U3AyAgACAAKQNIQQBBwAAgBRsgAXJBA3QgBEEKdHIpA8ixQYU3A0gLIAAgBjoAViAAIAIvARA7AVQgACAC/QADAP0LAzggACAAKAJQIgAgAEEAR2s2AlAPCyADQQVBsOHAABB+AAsgA0EFQbDhwAAQfgALWgEDfiAAIAFBA3RqKQMAIgRCgICAgICAgIB/Qv8BIAEbIgUgACkDMIODIgNQBEBCAA8LIAApAyhCACACrX0gA0IBfSADQn+Fg4UgACkDIEJ/hYODIAWDIASDC9YDAwR/BX4BeyMAQeAAayIBJAAgAEEAEOQCIAAtAEohAiAAKQMAIQYgACkDCCEJIAApAxAhBSAA/QADGCEKIAApAyghByABIAApAzAiCDcDOCABIAc3AzAgASAK/QsDICABIAU3AxggASAJNwMQIAEgBjcDCCABIAI6AEIgBUL/gYCAgICAgH+DIgVCAFIEQANAIAEgBXoiBzwAQyABQQk2AkwgASABQcMAajYCSCAAQQFBASAHp0Glm8AAIAFByABqEOYCIAVCAX0gBYMiBUIAUg0ACwsCQCAGIAkgAkEBcSIEGyAIgyIFUA0AIAEgBXqnIgM6AEQgCCADQQN0KQOI5kCDIAFBCGogAyAEEL8BIgWDIgZCAFIEQCABIAZ6IgY8AEUgAUEJNgJUIAFBCTYCTCABIAFBxABqNgJQIAEgAUHFAGo2AkggAEEBQQEgBqdBi47AACABQcgAahDmAgsgBSAIQn+FgyIFUA0AIAEgBXo8AEYgASACQQFzQQFxOgBHIAFBCDYCXCABQQk2AlQgAUEINgJMIAEgAUHCAGo2AlggASABQcYAajYCUCABIAFBxwBqNgJIIABBAkEBIANB/JvAACABQcgAahDmAgsgAUHgAGokAAuqAQECfyMAQRBrIgEkACAAKAJAQYCABE8EQCAAQf//AzYCQCABQQI2AgwgAUG05MAANgIIIABBBUEAIABBi43AACABQQhqEOYCCyAAKAJEIgJBgJTr3ANPBEAgAUECNgIMIAFBuOTAADYCCCAAQQZBACAAQd2MwAAgAUEIahDmAiAAKAJEIQILIABB/5Pr3AMgAiACQf+T69wDTxtBASACGzYCRCABQRBqJAALiAICBH8FfiMAQTBrIgIkACAAKQMIIQcgACkDACEIAkAgAUUgACkDMCIJUHFFBEAgAkGAAjsBFCACQRRqIQQDQCACIAMiBSAEai0AACIDOgAbAkAgByAIIAMbIAmDIgZ7IgpCAVgEQCABDQEgBkIAUg0BIAJBCDYCJCACIAJBG2o2AiAgAEEBQQAgA0Htm8AAIAJBIGoQ5gIMAQsgAiAKPgIcIAJBAjYCLCACQQg2AiQgAiACQRxqNgIoIAIgAkEbajYCICAAQQFBASAGeadBP3NB35nAACACQSBqEOYCC0EBIQMgBUEBcUUNAAsMAQsgAEEBQQBBAEGg5MAAQSUQ5gILIAJBMGokAAvCBAIIfwV+IwBBIGsiASQAAkAgACkDOCILUA0AIAAtAEsgAUGAAjsBCCABQRhqIQUgAUEIaiEGIAApAzAhDEEBcSEHA0ACQCACQQFqIQQgACACIAZqLQAAIghBA3RqKQMAIAyDIgpQBEBBASECIARBAkYNAQwCCyABQQE7ARggCnpCB4MhDUEAIQIDQCAAIAggAiIDIAVqLQAAIgIQ4QIgC4MhCiACBH8gCnmnQT9zBSAKeqcLIQICQCAKUA0AIAdFBEAgDUIEUg0BIAJBB3FBB2tBeUsNAQtCASACrYYgCYQhCQtBASECIANBAXFFDQALIARBAkcNAQsLIAAgCTcDOCALIAlCf4WDIglQDQADQCABIAl6Igo8AAAgAUEJNgIUIAEgATYCECAAQQMgCqdB85rAACABQRBqEOgCIAlCAX0gCYMiCUIAUg0ACwsCQCAALQBIQQFHDQAgASAALQBJIgI6AA8gACkDECELIAApAwAhCSAAKQMIIQogASAALQBKIgM6AAACQCACQQN2QQdxQQJBBSADG0YEQCAJIAogAxsgC4NBCEE4IAMbIAJqrYhCAYNQDQFCAUE4QQggAxsgAmqthkIBIAKthoQgCSAKhINCAFINAQwCCyABQQg2AhwgAUEJNgIUIAEgATYCGCABIAFBD2o2AhAgAEEEQQEgAkGmnMAAIAFBEGoQ5gIMAQsgAEEAOgBIIAFBCTYCFCABIAFBD2o2AhAgAEEEIAJBuI3AACABQRBqEOgCCyABQSBqJAALRQBBDiABIAIgAyAEIAUQxQEhAiAAKAJYIgEgACgCUEYEQCAAQdAAahBICyAAIAFBAWo2AlggACgCVCABQQJ0aiACNgIAC0UAQQ0gAUEAIAAgAiADEMUBIQIgACgCWCIBIAAoAlBGBEAgAEHQAGoQSAsgACABQQFqNgJYIAAoAlQgAUECdGogAjYCAAtFAEEOIAFBASACIAMgBBDFASECIAAoAmQiASAAKAJcRgRAIABB3ABqEEgLIAAgAUEBajYCZCAAKAJgIAFBAnRqIAI2AgALmgEBA38jAEEwayIBJAAgASAANgIIIAFBEEELIAAoAgAiAC0AMSICQQ5GIgMbNgIQIAFBx+TAAEG85MAAIAMbNgIMIAFBCjYCLCABQQE2AiQgASABQQhqNgIoIAEgAUEMajYCICABQRRqIgNBko/AACABQSBqEFYgAiADEMYBIgIgAC0AMDoAMCACIAAoAiw2AiwgAUEwaiQAIAILQQEBfyABQQlLBEAgACABQQpuEOoCCyAAKAJ4IgJB9wBNBEAgACACaiABQQpwQTByOgAAIAAgACgCeEEBajYCeAsLMAEBfyAAIAIQVCAAKAIIIQMgAgRAIAAoAgQgA2ogASAC/AoAAAsgACACIANqNgIIC9EBAQN/IwBBEGsiAiQAIAJBADYCDCAAIAJBDGoCfyABQYABTwRAIAFBP3FBgH9yIQMgAUEGdiEAIAFBgBBJBEAgAiADOgANIAIgAEHAAXI6AAxBAgwCCyABQQx2IQQgAEE/cUGAf3IhACABQf//A00EQCACIAM6AA4gAiAAOgANIAIgBEHgAXI6AAxBAwwCCyACIAM6AA8gAiAAOgAOIAIgBEE/cUGAf3I6AA0gAiABQRJ2QXByOgAMQQQMAQsgAiABOgAMQQELEOsCIAJBEGokAAuFAQEBfyMAQTBrIgMkACADQQQ2AgwgAyACNgIIIAMgATYCBCADIAFBAUciATYCFCADQd28wABBASABGzYCECADQQE2AiwgA0EBNgIkIANBAjYCHCADIANBEGo2AiggAyADQQhqNgIgIAMgA0EEajYCGCAAQaOGwAAgA0EYahBWIANBMGokAAvOAgEGfyMAQTBrIgMkACADQoCAgIAQNwIMIANBADYCFCADIAI2AiwgAyABNgIoIANBGGogA0EoahAlAkAgAygCHEEAIAMoAhgiARsiAkUNACACIAFBASABGyICaiEIQSkhBgNAAn8gAiwAACIBQQBOBEAgAUH/AXEhASACQQFqDAELIAItAAFBP3EhBCABQR9xIQUgAUFfTQRAIAVBBnQgBHIhASACQQJqDAELIAItAAJBP3EgBEEGdHIhByACQQNqIQQgAUFwSQRAIAcgBUEMdHIhASAEDAELIAVBEnRBgIDwAHEgBC0AAEE/cSAHQQZ0cnIiAUGAgMQARg0CIAJBBGoLIQIgBkEBayIGRQRAIANBDGpB17zAAEEDEOsCDAILIANBDGogARDsAiACIAhHDQALCyAAIAMoAhQ2AgggACADKQIMNwIAIANBMGokAAvkAQEGfyACIQYDQEEAIQVBASEHQQAhBAJAIANFDQACQANAIAIgBGotAABBIEYNASADIARBAWoiBEcNAAsgAiEGIAMiBSEEDAELIAIgBEEBaiIFaiEGIAMgBWshBUEAIQcLIAEgBEYEQCABIQQgACEDA0AgBEUEQEEBDwsgAy0AACEIIAItAAAhCSAEQQFrIQQgA0EBaiEDIAJBAWohAiAJQSBBACAJQcEAa0H/AXFBGkkbckH/AXEgCEEgQQAgCEHBAGtB/wFxQRpJG3JB/wFxRg0ACwsgBSEDIAYhAiAHRQ0AC0EAC7AFAQV/IwBBEGsiBSQAIAVBADYCDCAFQoCAgIAQNwIEAkAgAkUNACABIAJqIQcDQAJ/IAEsAAAiAkEATgRAIAJB/wFxIQIgAUEBagwBCyABLQABQT9xIQMgAkEfcSEEIAJBX00EQCAEQQZ0IANyIQIgAUECagwBCyABLQACQT9xIANBBnRyIQMgAkFwSQRAIAMgBEEMdHIhAiABQQNqDAELIARBEnRBgIDwAHEgAS0AA0E/cSADQQZ0cnIhAiABQQRqCyEBQQIhBkEgIQQCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAkHGwABMBEAgAkH/LEwEQCACQboBTARAIAJBhQFGDRAgAkGgAUYNECACQasBRw0EDA8LIAJBuwFrDgMOAwgCCwJAIAJBoMAAaw4HBAUDAwMDBwALAkAgAkG5wABrDgQODgMJAAsgAkGALUcNAgwOCyACQf/fAEwEQEGrs8AAIQMCQCACQcfAAGsOAwoLDAALIAJB38AAa0ECSQ0OIAJBksQARw0CDAwLIAJB/v0DTARAIAJBjvwDa0ECSQ0PIAJBgOAARw0CDA4LIAJB//0DRg0NIAJBjf4DRg0LIAJBgIDEAEcNAQwQCyACQdcBRg0DCyACQfD//wBxQYDAAEYNCyACQfj//wBxIgNBqMAARg0LIAJBkMAAa0EGSQ0JIAIhBCADQZjAAEYNCgwLC0ErIQQMCgtBIyEEDAkLQfgAIQQMCAtBAyEGQde8wAAhAwwEC0EDIQZB2rzAACEDDAMLQaezwAAhAwwCC0Gps8AAIQMMAQtBrbPAACEDCyAFQQRqIAMgBhDrAgwDC0EtIQQMAQtBIiEECyAFQQRqIAQQ7AILIAEgB0cNAAsLIAAgBSgCDDYCCCAAIAUpAgQ3AgAgBUEQaiQAC1YBBH8gACgCACEDAkAgACgCBCICRQ0AA0AgASADai0AACIEQSFJDQEgBEHfAEYNASACIAFBAWoiAUcNAAsgAiEBCyAAIAIgAWs2AgQgACABIANqNgIAC4MBAQF/IwBBMGsiAkEENgIsIAJB8OTAADYCKCACQQU2AiQgAkHr5MAANgIgIAJBBDYCHCACQefkwAA2AhggAkEGNgIUIAJB4eTAADYCECACQQY2AgwgAkHb5MAANgIIIAJBBDYCBCACQdfkwAA2AgAgACACIAFB/wFxQQN0aikCADcDAAteAgF/AX4jAEHQAGsiASQAQbjlwgApAwAhAiABQfjkwgAQ6QEgACABQTj8CgAAIAAgAno8AEkgACACQgBSOgBIIAAgAf0AAzj9CwM4IAAgAS8BSjsBSiABQdAAaiQAC70BAQJ/IwBBwAFrIgEkAAJAIAAtAEhBAUcNACAALQBJQQN2QQdxQQJBBSAALQBKG0YNACAAQQA6AEgLIAFB2ABqIgIgAEHQAPwKAAAgAUIENwO4ASABQgA3A7ABIAFCgICAgMAANwOoASACQQEQ5AIgAhDlAiACEOMCIAEgAkEAENgCIAFBqAFqEHQgAUG0AWoQdAJAIAEtAFciAEECRwRAIAEQ+QIMAQsgASgCABB3CyABQcABaiQAIABBAkcLRAACQCAAQYDgA3FBgKABRgRAQc/lwgAtAABBAXFFDQELIABBBnZBP3EPCyAAQThxQQZBAiAAQQZ2QQdxIABBB3FLG3ILOgEBfyAAIAJqIgNBhSBJBEAgAgRAIABB3PDCAGogASAC/AoAAAsgAw8LIAAgA0GEIEHIvcAAEIIBAAspAQF/IwBB0ABrIgIkACACIAEQ6QEgACACIAEtAFcQ6gEgAkHQAGokAAttAgF/A35BsOXCACkDACIBQgBSBEBBqOXCACkDACEDA0AgAEEBQQJBACABeiICQgdWIgAbIAKnQQdxQQQgAEEDdCkD+ORCIAODIgJ6p0EHcSACUBtJcnRyIQAgAUIBfSABgyIBQgBSDQALCyAAC9oBAQR+QdDkwgAgAP0AAwD9CwMAQfLkwgAgAC0AVzsBAEHx5MIAIAAtAFY6AABB7OTCACAALwFUOwEAQejkwgAgACgCUDYCAEHg5MIAIAApA0g3AwBBwOTCACAAKQMoIgEgACkDICIChTcDAEHI5MIAIAEgAoMiAiAAKQMwIgOENwMAQfDkwgAgACkDQCIEQhCIIARCKIiEPAAAQbjkwgAgAyAAKQMYIAEgAoWEhDcDAEHu5MIAIAApAzgiAUIwiKdBgP4DcSABp0H/AXFyOwEAQfTkwgBBADYCAAvdBAMIfwF+AW8jAEGwAmsiAyQAIAMCfwJAAkACQCABKQNIQvys3/GWo+frRVINAEEQIQIDQCABIAJqKQMAIAJB4KXAAGopAwBSIgRFBEAgAkEwRyACQQhqIQINAQsLIAQNAEEAIQIDQCABIAJqKQMAIAJB4KXAAGopAwBSIgRFBEAgAkEIRyACQQhqIQINAQsLIAQNACABLQBWDQAgASkDOEKBgYCAgICAgIF/Ug0AIANBCGogARDaAiADLQAJIQQgAy0ACCEFIANB4KXAABDaAiADLQAAIQICQCAFBEAgAiAEIAMtAAFGcQ0BDAILIAJBAXENAQsgAS8BVEUNAQsgAS0AVyECDAELIAEtAFchAiABKAJQQQFLDQAgAkEBcQ0AQQAMAQsgASkDQCEKIANB4AFqIgQgARDpASADQZABaiIGIARBOPwKAAAgAyAKejwA2QEgAyAKQgBSOgDYASADIAP9AAOYAv0LA8gBIAMgAy8BqgI7AdoBIANBFGogBkEAEOoBIAJBAXEhCSADKAKMASEGQQELIgU2AhACQCABKAKEASICRQRAQYAIIQQMAQsgAkECdCEIIAEoAoABIQIQqAEhBANAIANB4AFqIgcgAigCABAqIAcQgAMhByAEJQEgByUBEAQaIAcQeyACQQRqIQIgCEEEayIIDQALCyABLQCIASECIAAlASABKAJcIAEoAmAgASgCaCABKAJsIAEoAnQgASgCeEEBIANBFGogBkH4AEsiABtBASAFG0EAIAYgABtBACAFGyAJIAQlASAEED8gAhAJIANBsAJqJAALDwAgACgCACgCACABEPoCCzwBAX8jAEHQAGsiASQAAn8gAC0AV0ECRgRAIAEgACgCABAqIAEQgAMMAQsgABD5AkGACAsgAUHQAGokAAvOAgICfwJ+IwBB0ABrIgYkACAGQQBBOPwLACAGIAJBP3E6AEkgBiACQcAASToASCAGQgA3AzggBiABQQBHOgBKIAYgBToASyAGIAQ2AkQgBiADNgJAIAZBEGohBQNAQcAAIAcgB0HAAE0bIQMCQAJAAkACQANAIAMgByIBRg0BIAFBAWohByABQdzwwgBqLQAAIgJFDQALIAFBP3EhASACQQdxIgRBAWsiA0EGSQ0BQgEgAa2GIQgMAgsgACAGQdAA/AoAACAGQdAAaiQADwsgAyAEQQRLayIEQQVPDQEgBSAEQQN0aiIEQgEgAa2GIgggBCkDAIU3AwAgBiACQQhxaiIBIAEpAwAgCIU3AwAgBiAGKQMgIAhCACADQQRGG4U3AyAgBikDOCEJCyAGIAkgCEIAIAJBEHEbhCIJNwM4DAELCyAEQQVBsOHAABB+AAuSAwELfyMAQRBrIgUkACABKAJIIQcgASgCECABKAIIIAEoAkAhCCABKAIAIAEoAjghCSABKAIsIQYgASgCMCEEEKoBIgNB/M/AAEEEIAEoAhggASgCHBAsIANBgNDAAEEHIAEoAiAgASgCJBAsIAQEQCACIANBh9DAAEEGIAQgASgCNBAuCyAGBEAgASgCKCEEEKgBIQ0gBUEANgIMIAUgDTYCCCAFIAI2AgQgBkEMbCEGA0AgBgRAIAVBBGogBEEEaigCACAEQQhqKAIAECsgBkEMayEGIARBDGohBAwBCwsgBSgCCCEEIANBjdDAAEEKEJEDIAQQkAMLIAkEQCACIANBl9DAAEEFIAkgASgCPBAuCwRAIANBnNDAAEEEIAEoAgQQLQsgCARAIAIgA0Gg0MAAQQYgCCABKAJEEC4LBEAgA0Gm0MAAQQQgASgCDBAtCwRAIANBqtDAAEEGIAEoAhQQLQsgBwRAIAIgA0Gw0MAAQQUgByABKAJMEC4LIAAgAzYCBCAAQQA2AgAgBUEQaiQACyUBAn8jAEHQAGsiASQAIAEgABAqIAEQgAMgABB3IAFB0ABqJAALRwEBfyMAQRBrIgEkACABQYGCgAg2AgwgASAAIAFBDGoQ/gIgASgCBCEAIAEoAgBBAUYEQCAAEHtBgAghAAsgAUEQaiQAIAALOAEBfwNAIABQBEAgAQ8LIAFB3PDCAGogAHo8AAAgAEIBfSAAgyEAIAFBAWoiAUGEIEcNAAtBhCALWgECfyMAQRBrIgIkACACQQRqQQFB3PDCACABQYQgSyIDG0EAIAEgAxsQhAEgAigCCCEBIABBACACKAIMIAIoAgQiAxs2AgQgAEEBIAEgAxs2AgAgAkEQaiQAC+4BAQF/IwBB4ABrIgMkACADIAAQggMgA0EIaiADKAIAIAMoAgRBAUGAhAwgAUEDdEH4//8HcXYgAUEDTxsgAkEARxDkAQJAIAMtAF8iAEECRgRAIAMoAggQdwwBCyADQQhqEPkCQc/lwgAgADoAAEHO5cIAIAMtAF46AABBzOXCACADLwFcOwEAQcjlwgAgAygCWDYCAEG45cIAIAP9AANI/QsDAEGo5cIAIAP9AAM4/QsDAEGY5cIAIAP9AAMo/QsDAEGI5cIAIAP9AAMY/QsDAEH45MIAIAP9AAMI/QsDAAsgA0HgAGokACAAQQJHC40BAQJ/IwBBwAFrIgYkACAGQdgAaiIHIAAgASACIAMgBEEARxD9AiAGQgQ3A7gBIAZCADcDsAEgBkKAgICAwAA3A6gBIAcQ4gIgBxDlAiAHEOMCIAYgByAFQQBHENgCIAYQ/AIgBi0AV0ECRgRAIAYoAgAQdwsgBkGoAWoQdCAGQbQBahB0IAZBwAFqJAALGwEBbyAAIAEgAiADIAQgBRCEAyIAJQEgABA/C9wCAgN/An4jAEHAAWsiAiQAIAICfyABQcAHSSAAQb8HTXFFBEAgAkECOgCvAUHgpcAADAELIAJBtAFqIAAQwgEgAkG6AWogARDCAUEAIQADQCACQdgAaiAAakKA/oOAgIDA/wA3AwAgAEEIaiIAQTBHDQALIAJBtQFqIQAgAkG7AWohAUEIIQMDQCACQdgAaiIEIANqIAAxAAAgATEAAEI4hoQ3AwAgAEEBaiEAIAFBAWohASADQQhqIgNBMEcNAAsgAiACKQOAATcDMCACIAL9AANY/QsDECACQoCAgICAgEA3AwggAkL//wM3AwAgAkEAOgBIIAIgAikDcCIFNwM4IAJBgAI7AUogAkKAgICAEDcDQCACIAUgAikDeCIGhDcDKCACIAYgAikDaIQ3AyAgBCACENcCQeClwAAgBCACLQCvAUECRhsLQdgA/AoAACACEPkCIAJBwAFqJAALlAIBCX8jAEHwAGsiAiQAQc7lwgAtAAAhBiACQfjkwgBB2AD8CgAAQQEhBAJAQczlwgAvAQAiCEUNACABQQF2QQN0IQcgACEFA0AgB0UNASACIAUoAgQiCTsBaCACQQYgBSgCACIDQQ92QQdxIgogCkEGTxs6AGogAiADQRZ2Qf8Bca0gCUEQdq1COIaENwNYIAJBASADQRJ2QQ9xdEH/AXGtQihCECAGQQFxG4Y3A2AgAkGA4AEgA0H//wFxIgMgA0GA4AFPGyACQdgAahDgAiAHQQhrIQcgBkEBcyEGIAVBCGohBSACQfjkwgAQigIgBGohBCAIQQFrIggNAAsLIAEEQCAAQQQQiQMLIAJB8ABqJAAgBAugAwEIfwJAIAAgARCKAyIFDQBBACEFQQggACAAQQhNGyIDIAFqIgIgA0kNACACQXBLDQAgAkEPakFwcSIDQYCAgGBLDQAgA2ciAkEbRwRAIANBf0EaIAJrdCICQX9zaiACcSIDQW9LDQELQYCRwwACfwJAQfiQwwAoAgAiBkUNACADQRBqIgRBgJHDACgCACIHaiICIARJDQI/ACACQYCAfEsNACAGQRB2IgRHDQAgAkH//wNqIgJBEHYgBGtAAEF/Rg0AIAJBgIB8cSIFIAdrQXBxIgIEfyACIAYgB2oiCGohCQJ/IAhBDGsoAgAiAigCACIDQQFxBEAgAiEEIAhBEGsMAQsgAkEIaigCACACQQxqKAIAIAMQjQMgAigCBCEEIAILIgMgCSADaxCLAyADIAQ2AgQgAyAIa2oFQQALIAdqDAELIANB8P97Sw0BIANBj4AEaiICQRB2QAAiA0F/Rg0BIANBEHQiBkUEQAALIAYgAkGAgHxxIgUQiwMLNgIAQfyQwwAgBTYCAEH4kMMAIAY2AgAgACABEIoDIQULIAULtQEBA38gAUEPTQR/IABBCGsFIABBBGsoAgALIgAoAgAiAUF+cSECIAAgAUFwcWoiAygCACIBQQFxRQRAIANBCGooAgAgA0EMaigCACABEI0DIAMgAUFwcWohAyABIAJqIQILAkACQCAAKAIEIgFFDQAgASgCACIEQQFxDQAgAUEIaigCACABQQxqKAIAIAQQjQMgAiAEaiECDAELIAAhAQsgASACNgIAIAEgAhCMAyADIAE2AgQL+gIBBn8CQEEIIAAgAEEITRsiAyABaiICIANJDQAgAkFwSw0AIAJBD2pBcHEiAkEaIAJnIgJreCIDQR9xIANBP0tqIgVBBXYgAmsiAkEbaiIDQR9LDQAgA0ECdCgChLFDQX8gBXRxaCIEQSBPBEBBACEEQYSywwAoAgBBfyACQRxqdHFoIgNBH0sNASADQQJ0KAKEsUNoIQQLIANBB3QgBEECdGoiBigChJFDIgIoAgAhBSAGIAIoAggiBjYChJFDIAJBCGohBwJAIAYEQCAGQQA2AgwMAQsgA0ECdCIGIAYoAoSxQ0F+IAR3cSIENgKEsUMgBA0AQYSywwBBhLLDACgCAEF+IAN3cTYCAAsgACAHakEBa0EAIABrcSIEIAEgAmtqQQ9qQXBxIgEgBUcEQCACIAVBcHFqIAEgAmoiAzYCBCADIAI2AgQgAyAFIAFrIgU2AgAgAyAFEIwDCyACIAFBAXI2AgAgAEEQSQ0AIARBBGsgAjYCAAsgBAtLAQJ/IAAhAiABQSBPBH8gAEEANgIEIAAgAUEQayICNgIAIAAgAkFwcWoiAyAANgIEIANBEzYCACAAIAIQjAMgACABagUgAgsgAGsLfQEDf0EbIAFnIgJrIgNBB3QgAUEaIAJreEEfcSICQQJ0ciIEKAKEkUMhASAEIAA2AoSRQyAAQQA2AgwgACABNgIIIAEEQCABIAA2AgwLQYSywwBBhLLDACgCAEEBIAN0cjYCACADQQJ0IgAgACgChLFDQQEgAnRyNgKEsUMLfgEBfyAABEAgACABNgIMCyABBEAgASAANgIIDwtBGyACZyIDayIBQQd0IAJBGiADa3hBH3EiAkECdHIgADYChJFDAkAgAA0AIAFBAnQiACAAKAKEsUNBfiACd3EiADYChLFDIAANAEGEssMAQYSywwAoAgBBfiABd3E2AgALC54HAQl/IwBBIGsiBCQAIABBgOABIABBgOABSSIAGyECAkACQAJAIABFBEBB+OTCABDTAVANAQwCC0H45MIAIAIQzwFFDQELIARBCGoiAEH45MIAIAIQhAIgAUESTUEAIAEbRQRAQQEgACAEKAIQIgJBCEsiARshAAJAQQAgAiABGyIBQYQgSw0AIAFFDQBB3PDCACAAIAH8CgAACyABIQAMAgsgAUEUbC0AkK5BIQAgBCAEQQhqECYgBCgCBCEDIAQoAgAhCEEAIQIgBEEANgIcIARCgICAgBA3AhRBASEBIAMEQCADIAhqIQogAEEUbEGIrsEAaiEJA0BBASEHIAQCfwJAAkACQAJAAkACQAJAAkACQAJAIAgsAAAiAEEgckH/AXEiAUHrAGsOCAMHBwQHBQIBAAsgAUHiAEcNBkECIQcMAwtBAyEHDAILQQQhBwwBC0EFIQcLIABBwQBrQf8BcUEaTw0CIAkoAhAhAyAJKAIMIQFBACEGA0AgAyEFA0AgBiECA0AgAkEBcQ0GIAVFBEBBACEFQQEhBgwCC0EAIQACQAJAA0AgACABai0AAEEJayICQRdNQQBBASACdEGbgIAEcRsNASAFIABBAWoiAEcNAAtBASEGDAELIAEgAEEBaiIDaiEBQQAhAiAFIANrIgMhBSAARQ0BCwsLIAdBAWsiBw0ACwwBCyAAQcEAa0H/AXFBGUsNASAJKAIQIQMgCSgCDCEBQQAhBgsDQCABIQIgBg0CAkAgA0UEQEEBIQZBACEDQQAhAAwBC0EAIQACQANAIAAgAmotAABBCWsiAUEXTUEAQQEgAXRBm4CABHEbDQFBASEGIAMgAEEBaiIARw0ACyACIQEgAyEADAELIAIgAEEBaiIFaiEBIAMgBWshA0EAIQYLIABFDQALDAILIARBFGpBAUECIABBAE4iBRsiAxBUIAQoAhggBCgCHGoiASAFBH8gAAUgASAAQb8BcToAASAAQcABcUEGdkFAcgs6AAAgAiADagwCC0EAIQILIARBFGogAEEAIAIbIgMQVCAEKAIcIQECQCADRSIADQAgAA0AIAQoAhggAWogAkEBIAIbIAP8CgAACyABIANqCyICNgIcIAhBAWoiCCAKRw0ACyAEKAIUIQUgBCgCGCEBCwJAIAJBhCBLDQAgAkUNAEHc8MIAIAEgAvwKAAALIAIhACAFIAFBAUEBEEoMAQtBACEACyAEQSBqJAAgAAsKAEH45MIAEPkCCxoBAW8gACUBIAElASABED8gAiUBIAIQPxAKC44FAgZ/BH5BnLLDAC0AAEEBRwRAEJcDC0GIssMAKAIARQRAQYiywwBBfzYCAEGQssMAKAIAIgQgAHEhAiAArSIKQhmIQoGChIiQoMCAAX4hC0GMssMAKAIAIQUCQANAIAIgBWopAAAiCSALhSIIQn+FIAhCgYKEiJCgwIABfYNCgIGChIiQoMCAf4MiCEIAUgRAA0AgACAFIAh6p0EDdiACaiAEcUF0bGoiA0EMaygCAEYEQCADQQhrKAIAIAFGDQQLIAhCAX0gCIMiCEIAUg0ACwsgCSAJQgGGg0KAgYKEiJCgwIB/g1AEQCACIAZBCGoiBmogBHEhAgwBCwtBlLLDACgCAEUEQBCeAQsgACABED0hBkGMssMAKAIAIgNBkLLDACgCACIFIABxIgJqKQAAQoCBgoSIkKDAgH+DIghQBEBBCCEEA0AgAiAEaiECIARBCGohBCADIAIgBXEiAmopAABCgIGChIiQoMCAf4MiCFANAAsLIAMgCHqnQQN2IAJqIAVxIgJqLAAAIgRBAE4EQCADIAMpAwBCgIGChIiQoMCAf4N6p0EDdiICai0AACEECyACIANqIApCGYinIgc6AAAgAyACQQhrIAVxakEIaiAHOgAAQZSywwBBlLLDACgCACAEQQFxazYCAEGYssMAQZiywwAoAgBBAWo2AgAgAyACQXRsaiIDQQRrIAY2AgAgA0EIayABNgIAIANBDGsgADYCAAsgA0EEaygCACIAQYAITyAAQYQISXFFBEAQPiIBIAAlASYBIAEhAAtBiLLDAEGIssMAKAIAQQFqNgIAIAAPCyMAQRBrIgAkACAAIABBD2qtQoCAgIDQAoQ3AwBBq4/AACAAQez8wQAQfwALcgEBfyMAQdABayIFJAAgBSAAIAEgAiADIARBAEcQ/QIgBUHUAGoiACAFQQAQ6gFBASAAIAUoAswBIgBB+ABLIgEbIQICQEEAIAAgARsiAEGEIEsNACAARQ0AQdzwwgAgAiAA/AoAAAsgBUHQAWokACAAC8gHARF/IwBB0AFrIgAkACAAQQA2AmAgAEIANwJUIABCh4CAgMAANwJMIABB9N7AADYCSCAAQQg2AkQgAEHQ3MAANgJAIABBAzYCPCAAQcjawAA2AjggAEEDNgI0IABB+NnAADYCMCAAQQM2AiwgAEHg18AANgIoIABBDTYCJCAAQfzVwAA2AiAgAEECNgIcIABBlNTAADYCGCAAQQg2AhQgAEIBNwIMIABBGGohA0EBIQECQAJ/AkADQCADQQRqKAIAIgQNASADQQhqIQMgAUEBaiIBQQlHDQALQQQMAQsgAygCACECIAAgATYCECAAIAIgBEEEdCIEajYCXCAAIAJBEGo2AlggAEH0AGoiBkEDIARBEGtBBHYiBCAEQQNNG0EBakEAQQRBBBBPIAAoAnghBCAAKAJ0QQFGDQEgACgCfCIJIAI2AgAgAEEBNgJwIAAgCTYCbCAAIAQ2AmggBiAAQQxqQdwA/AoAACAAQYABaiENIAAoAswBIQwgACgCeCEDIAAoAsQBIQcgACgCwAEhASAAKAJ0IQ4gACgCfCIIQQN0IABqQfgAaiEPQQEhBSAAKALIASILIQIDQAJAAn8CQAJAAkACQCABRQ0AIAEgB0YNACABIQYMAQsgDkUNAiADIAhGDQIgDSADQQN0aiEBA0ACQCADQQFqIQMgAUEEaigCACIEDQAgAUEIaiEBIAMgCEcNAQwDCwsgASgCACIGIARBBHRqIQcLIAZBEGohASAAKAJoIQogAgwCCyAPKAIAIQcgCCEDCyAAKAJoIQogAkUNASACIAxGDQFBACEBIAIhBiACQRBqIgsLIAUgCkYEQCAAQegAaiAFIAcgAWtBBHZBACABGyAMIAtrQQR2QQFqQQEgCxtqQQRBBBBNIAAoAmwhCQsgCSAFQQJ0aiAGNgIAIAAgBUEBaiIFNgJwIQIMAQsLIAAoAmwLIQcgAEGBgoAINgIMEKgBIQYgBQRAIAcgBUECdGohCUEAIQQgByEFA0AgBSgCACECEKgBIghBACACKAIAIAIoAgQQPRCpASAIQQECfyACKAIIIgMEQCACKAIMEKgBIQEgAEEANgJ8IAAgATYCeEEDdCEBIAAgAEEMajYCdANAIAEEQCAAQfQAaiADKAIAIANBBGooAgAQKyABQQhrIQEgA0EIaiEDDAELCyAAKAJ4DAELIAIoAgy4EDwLEKkBIAYgBCAIEKkBIARBAWohBCAFQQRqIgUgCUcNAAsLIAogB0EEQQQQSiAAQdABaiQAIAYPCyAAKAJ8IRAgBBBYAAsRAgF/AW8QkwMiACUBIAAQPwsHAEG45MIAC6sBAQN/IwBB0OEAayICJAACQAJAAkBBsOTCAC0AACIDQQJPBEAgA0EDaw0BDAMLQbDkwgBBAjoAACAAKAIAIQEgAEEANgIAIAEEQCADQQFHDQJBhP/BAEHdAEG0/8EAEH8AC0Gg4sEAEH0AC0Ho4cEAQfEAQbDiwQAQfwALIAJBCGoiACABKAIAEQMAIAEgAEHI4QD8CgAAQbDkwgBBAzoAAAsgAkHQ4QBqJAAL1gICAX4GfyMAQRBrIgMkACADQdj9wQD9AAIA/QsDAAJAAkACQEGcssMALQAAQQFrDgIAAgELQZyywwBBAjoAAEGQssMAKAIAIgRFDQBBmLLDACgCACIFBEBBjLLDACgCACIBQQhqIQIgASkDAEJ/hUKAgYKEiJCgwIB/gyEAA0AgAFAEQANAIAIiBkEIaiECIAFB4ABrIQEgBikDAEKAgYKEiJCgwIB/gyIAQoCBgoSIkKDAgH9RDQALIABCgIGChIiQoMCAf4UhAAsgASAAeqdBA3ZBdGxqQQRrKAIAEHsgAEIBfSAAgyEAIAVBAWsiBQ0ACwsgBCAEQQxsQRNqQXhxIgJqQXdGDQBBjLLDACgCACACa0EIEIkDC0GIssMAQQA2AgBBjLLDACAD/QADAP0LAgBBnLLDAEEBOgAAIANBEGokAA8LQfz8wQBB/QBBvP3BABB/AAuJAQEHfyMAQRBrIgEkACAAKAIAIgIoAgQiA0EBcQRAIAIoAgAhAiABIANBAXY2AgQgASACNgIAIAAoAggiAC0ACCEEIAAtAAkhBSABQYD+wQAgBBCZAwALIAFBgICAgHg2AgAgASAANgIMIAAoAggiAC0ACCEGIAAtAAkhByABQZz+wQAgBhCZAwAL+QEBAn8jAEEQayIDJABBrLLDAEGsssMAKAIAIgRBAWo2AgACQAJAAkAgBEEASA0AAkBBpLLDAC0AAEUEQEGkssMAQQE6AABBoLLDAEGgssMAKAIAQQFqNgIAQaiywwAoAgAiAEEASA0CIAAgAEEBaiIBTA0BIwBBEGsiACQAIABBHDYCBCAAQdj+wQA2AgAgACAArUKAgICAoAKENwMIQauPwAAgAEEIakH0/sEAEH8ACyADQQhqIAAgASgCGBEBAAALQaiywwAgAUEBazYCACABQQBMDQFBpLLDAEEAOgAAIAINAgsAC0Hk/8EAQc0AQYyAwgAQfwALAAtqAQJ/IwBBEGsiAiQAIAJBBGoiA0GA4AEgACAAQYDgAU8bIAFBAEcQhQJBASADIAIoAgwiAEEISyIBGyEDAkBBACAAIAEbIgBBhCBLDQAgAEUNAEHc8MIAIAMgAPwKAAALIAJBEGokACAAC5ABAQJ/IwBBIGsiAiQAIAJBBiAAQQ92QQdxIgMgA0EGTxs6ABogAiABOwEYIAIgAEEWdkH/AXGtIAFBEHatQjiGhDcDCCACQQEgAEESdkEPcXRB/wFxrUIoQhBBzuXCAC0AABuGNwMQQfjkwgBBgOABIABB//8BcSIAIABBgOABTxsgAkEIahDgAiACQSBqJAALIAAgAARAIAAgAiADIAQgASgCEBErAA8LIAQQexC+AwALSgECfyMAQSBrIgUkACABBEAgBUEUaiIGIAEgAyAEIAIoAhARBAAgBUEIaiAGEFIgACAFKQMINwIAIAVBIGokAA8LIAMQexC+AwALIAAgAARAIAAgAiADIAQgASgCEBEEAA8LIAQQexC+AwALHAAgAARAIAAgAiABKAIQEQAADwsgAhB7EL4DAAsgACAABEAgACACIAMgBCABKAIQES0ADwsgBBB7EL4DAAtbAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgBSgCDCEBIAAgBSgCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAVBEGokAA8LIAQQeyADEHsQvgMAC1kBAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQERYAIAYoAgwhASAAIAYoAggiAjYCBCAAIAFBACACQQFxGzYCACAGQRBqJAAPCyAFEHsQvgMACx4AIAAEQCAAIAIgAyABKAIQEQIADwsgAhB7EL4DAAsgACAABEAgACACIAMgBCABKAIQES8ADwsgBBB7EL4DAAskACAABEAgACACIAMgBCABKAIQEQkADwsgBBB7IAIQexC+AwALJAAgAARAIAAgAiADIAQgASgCEBEJAA8LIAMQeyACEHsQvgMAC1kBAX8jAEEQayIGJAAgAQRAIAZBCGogASADIAQgBSACKAIQERcAIAYoAgwhASAAIAYoAggiAjYCBCAAIAFBACACQQFxGzYCACAGQRBqJAAPCyAFEHsQvgMAC3ABAX8jAEEQayIFJAAgAQRAIAVBCGogASADIAQgAigCEBEEACAAIAUoAggiAkECRiIBNgIIIAAgBSgCDCIDQQAgARs2AgQgAEEAIANBgAggAkEBcRsgARs2AgAgBUEQaiQADwsgBBB7IAMQexC+AwALIAAgAARAIAAgAiADIAQgASgCEBExAA8LIAQQexC+AwALaQEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAUoAgwhASAAIAUoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIAVBEGokAA8LIAQQeyADEHsQvgMAC1ABAn8jAEEgayIGJAAgAQRAIAZBFGoiByABIAMgBCAFIAIoAhARCAAgBkEIaiAHEFIgACAGKQMINwIAIAZBIGokAA8LIAUQeyADEHsQvgMACyIAIAAEQCAAIAIgAyABKAIQEQUADwsgAxB7IAIQexC+AwALIAAgAARAIAAgAiADIAQgASgCEBEzAA8LIAQQexC+AwALWQEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARCAAgBigCDCEBIAAgBigCCCICNgIEIAAgAUEAIAJBAXEbNgIAIAZBEGokAA8LIAUQexC+AwALawEBfyMAQRBrIgYkACABBEAgBkEIaiABIAMgBCAFIAIoAhARCAAgBigCDCEBIAAgBigCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgBkEQaiQADwsgBBB7IAMQexC+AwALIgAgAARAIAAgAiADIAEoAhARAgAPCyADEHsgAhB7EL4DAAtdAQF/IwBBEGsiBCQAIAEEQCAEQQhqIAEgAyACKAIQEQIAIAAgBC0ACCIBNgIIIAAgBCgCDEEAIAEbNgIEIABBACAELQAJIAEbNgIAIARBEGokAA8LIAMQexC+AwALKAAgAARAIAAgAiADIAQgASgCEBEEAA8LIAQQeyADEHsgAhB7EL4DAAtlAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgBSgCDCEBIAAgBSgCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgBUEQaiQADwsgAxB7EL4DAAseACAABEAgACACIAMgASgCEBEFAA8LIAIQexC+AwALVwEBfyMAQRBrIgUkACABBEAgBUEIaiABIAMgBCACKAIQEQQAIAUoAgwhASAAIAUoAggiAjYCBCAAIAFBACACQQFxGzYCACAFQRBqJAAPCyADEHsQvgMACyQAIAAEQCAAIAIgAyAEIAEoAhARBAAPCyAEEHsgAhB7EL4DAAtVAQF/IwBBEGsiBCQAIAEEQCAEQQhqIAEgAyACKAIQEQIAIAQoAgwhASAAIAQoAggiAjYCBCAAIAFBACACQQFxGzYCACAEQRBqJAAPCyADEHsQvgMAC10BAX8jAEEQayIDJAAgAQRAIANBCGogASACKAIQEQEAIAMoAgwhASAAIAMoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIANBEGokAA8LEL4DAAtZAQF/IwBBEGsiBiQAIAEEQCAGQQhqIAEgAyAEIAUgAigCEBEYACAGKAIMIQEgACAGKAIIIgI2AgQgACABQQAgAkEBcRs2AgAgBkEQaiQADwsgBRB7EL4DAAsgACAABEAgACACIAMgBCABKAIQEQkADwsgBBB7EL4DAAtfAQF/IwBBEGsiBSQAIAEEQCAFQQhqIAEgAyAEIAIoAhARBAAgACAFLQAIIgE2AgggACAFKAIMQQAgARs2AgQgAEEAIAUtAAkgARs2AgAgBUEQaiQADwsgAxB7EL4DAAsqACAABEAgACACIAMgBCAFIAEoAhARCwAPCyAFEHsgAxB7IAIQexC+AwALIAAgAARAIAAgAiADIAQgASgCEBE1AA8LIAQQexC+AwALDABBiPzBAEEyEA0ACwv8/QFPAEGAgMAAC4AE/v379+/fv38C/fr27t6+fgYF+/Ts3Lx8AgX69OzcvHwODQv36Ni4eAINCvbo2Lh4BgUL9OjYuHgCBQr06Ni4eB4dGxfv0LBwAh0aFu7QsHAGBRsU7NCwcAIFGhTs0LBwDg0LF+jQsHACDQoW6NCwcAYFCxTo0LBwAgUKFOjQsHA+PTs3L9+gYAI9OjYu3qBgBgU7NCzcoGACBTo0LNygYA4NCzco2KBgAg0KNijYoGAGBQs0KNigYAIFCjQo2KBgHh0bFy/QoGACHRoWLtCgYAYFGxQs0KBgAgUaFCzQoGAODQsXKNCgYAINChYo0KBgBgULFCjQoGACBQoUKNCgYH59e3dvX79AAn16dm5evkAGBXt0bFy8QAIFenRsXLxADg0Ld2hYuEACDQp2aFi4QAYFC3RoWLhAAgUKdGhYuEAeHRsXb1CwQAIdGhZuULBABgUbFGxQsEACBRoUbFCwQA4NCxdoULBAAg0KFmhQsEAGBQsUaFCwQAIFChRoULBAPj07Ny9foEACPTo2Ll6gQAYFOzQsXKBAAgU6NCxcoEAODQs3KFigQAINCjYoWKBABgULNChYoEACBQo0KFigQB4dGxcvUKBAAh0aFi5QoEAGBRsULFCgQAIFGhQsUKBADg0LFyhQoEACDQoWKFCgQAYFCxQoUKBAAgUKFChQoEAAQa+EwAALJA0AHCw8TFxsfIycAAAAAAAAAAASAAAAAAAAAAAVAAARABAUEwBB4oTAAAsRGAAAAAAAAAAAGwAAFwAWGhkAQYCGwAAL4h/ACiBsaW1pdCBvZiDAwADADyBjYW5ub3QgY2FzdGxlIMDAAMABIMDAAMABJ8ABJ8AAFnNsaWNlIGluZGV4IHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAABVieXRlIHJhbmdlIHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAABh0aGUgbGFuZ3VhZ2Ugb3B0aW9uIGlzICfAIScsIGJ1dCB0aGUgcGllY2UgbGV0dGVyIHN1Z2dlc3RzIMAAIGluZGV4IG91dCBvZiBib3VuZHM6IHRoZSBsZW4gaXMgwBIgYnV0IHRoZSBpbmRleCBpcyDAAAR0aGUgwAIgJ8AFJyBpcyDAAAVyYW5rIMAFIGhhcyDAAAR0aGUgwAQgb24gwBAgY2Fubm90IG1vdmUgdG8gwADAGCBpcyB0byBtb3ZlLCBhbmQgaGFzIG5vIMAKIHRoYXQgY2FuIMAEIHRvIMAAA25vIMABIMAFIGNhbiDABCB0byDAAMAIIGhhcyBubyDAACt0aGVyZSBpcyBubyByaWdodCB0byBjYXB0dXJlIGVuIHBhc3NhbnQgb24gwAAedGhlIGtpbmcgd291bGQgYmUgaW4gY2hlY2sgb24gwADACCBoYXMgbm8gwAQgb24gwAAFTGluZSDACSwgY29sdW1uIMAAEXN0YXJ0IGJ5dGUgaW5kZXggwCcgaXMgb3V0IG9mIGJvdW5kcyBmb3Igc3RyaW5nIG9mIGxlbmd0aCDAAA9lbmQgYnl0ZSBpbmRleCDAJyBpcyBvdXQgb2YgYm91bmRzIGZvciBzdHJpbmcgb2YgbGVuZ3RoIMAAEnJhbmdlIHN0YXJ0IGluZGV4IMAiIG91dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAEHJhbmdlIGVuZCBpbmRleCDAIiBvdXQgb2YgcmFuZ2UgZm9yIHNsaWNlIG9mIGxlbmd0aCDAAMAIIGhhcyBubyDAGCB0aGVyZSB0aGF0IGNvdWxkIHJlYWNoIMAAKlRoZSBudW1iZXIgb2Ygbm9kZXMgaXMgYWJvdmUgdGhlIGxpbWl0IG9mIMAAJlRoZSBwZXJmdCBkZXB0aCBpcyBhYm92ZSB0aGUgbGltaXQgb2YgwAArdGhlIGZ1bGxtb3ZlIG51bWJlciBpcyBvdXQgb2YgcmFuZ2UsIGFib3ZlIMAAKnRoZSBoYWxmbW92ZSBjbG9jayBpcyBvdXQgb2YgcmFuZ2UsIGFib3ZlIMAALm5vIGRvdWJsZSBzdGVwIGV4cGxhaW5zIHRoZSBlbiBwYXNzYW50IHNxdWFyZSDAAMAeIGhhcyBubyBjYXN0bGluZyByaWdodCBvbiB0aGUgwAAbdGhlIGtpbmdzIGFyZSBhZGphY2VudCwgb24gwAUgYW5kIMAAG2EgcGF3biBjYW5ub3QgcHJvbW90ZSB0byBhIMAAEWNhc3RsaW5nIHJpZ2h0cyAnwC4nIGhvbGQgaW4gQ2hlc3M5NjAgYnV0IG5vdCBpbiBzdGFuZGFyZCBjaGVzczogwADAAjogwAAOSW52YWxpZCBFUEQ6ICfAAicgwAAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3NsaWNlL2luZGV4LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL2ZtdC5ycwBzcmMvcGduL3Rva2Vucy9leHRlbnRzLnJzAHNyYy9wZ24vdG9rZW5zL3NwZWxsaW5ncy5ycwBzcmMvcGduL3Rva2Vucy90YWdzLnJzAHNyYy93YXNtL2NvbXBhdC9tb3Zlcy5ycwBzcmMvcGduL3Rva2Vucy93b3Jkcy5ycwBzcmMvbm90YXRpb24vZmVuL2ZpZWxkcy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3lzL3RocmVhZF9sb2NhbC9ub190aHJlYWRzLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeXMvc3luYy9yd2xvY2svbm9fdGhyZWFkcy5ycwBzcmMvcGduL3Rva2Vucy9jdXJzb3IucnMAc3JjL3Bnbi90b2tlbnMvc2Nhbm5lci5ycwBzcmMvcGduL21vdmVzL2NoZWNrZXIucnMAc3JjL3Bnbi9tb3Zlcy9oZWFkZXIucnMAc3JjL3Bnbi90b2tlbnMvcGxhaW4ucnMAc3JjL291dGNvbWUvd2lubmFiaWxpdHkvc2Vlbi5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3luYy9sYXp5X2xvY2sucnMAanMtc3lzLTAuMy4xMDcvc3JjL2Z1dHVyZXMvanNwaS5ycwBzcmMvb3V0Y29tZS93aW5uYWJpbGl0eS9zZWFyY2gucnMAc3JjL3Bnbi9lbmNvZGluZy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3VuaWNvZGUvcHJpbnRhYmxlLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeW5jL29uY2UucnMAc3JjL25vdGF0aW9uL2Zlbi9ib2FyZC5ycwBzcmMvYm9hcmQucnMAc3JjL25vdGF0aW9uL2Zlbi9lcGQucnMAL3J1c3QvZGVwcy9oYXNoYnJvd24tMC4xNi4xL3NyYy9yYXcvbW9kLnJzAHNyYy9wZ24vc2VjdGlvbnMvbW9kLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvc3RyL21vZC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9yYXdfdmVjL21vZC5ycwBzcmMvbm90YXRpb24vdHlwZWQucnMAc2VyZGUtd2FzbS1iaW5kZ2VuLTAuNi41L3NyYy9saWIucnMAwAUgaGFzIMAGIGtpbmdzACV0aGUgdGV4dCBpcyBsb25nZXIgdGhhbiB0aGUgbGltaXQgb2YgwAYgYnl0ZXMAA25vIMAlIHBhd24gY2FuIGNhcHR1cmUgYmV0d2VlbiB0aGVzZSBmaWxlcwASdW5leHBlY3RlZCBmaWVsZCAnwBMnIGFmdGVyIGEgc2VtaWNvbG9uABd0aGUgY2FzdGxpbmcgcmlnaHQgZm9yIMAXIGxhY2tzIGl0cyBraW5nIG9yIHJvb2sACHBhd24gb24gwBgsIHRoZSBmaXJzdCBvciBsYXN0IHJhbmsABHRoZSDABCBvbiDAFiBpcyBwaW5uZWQgdG8gaXRzIGtpbmcAwAwgaGFzIG5vIGtpbmcAwBIgaXMgaW4gY2hlY2sgZnJvbSDABiwgYnV0IMALIGlzIHRvIG1vdmUAEmVuIHBhc3NhbnQgc3F1YXJlIMAbIGlzIG9uIHRoZSB3cm9uZyByYW5rIHdpdGggwAggdG8gbW92ZQATZW4gcGFzc2FudCBzcXVhcmUgJ8ARJyBpcyBub3QgYSBzcXVhcmUAEXVuZXhwZWN0ZWQgdGV4dCAnwBYnIGFmdGVyIHRoZSBsYXN0IGZpZWxkAA1UaGUgdmFyaWFudCAnwBInIGlzIG5vdCBzdXBwb3J0ZWQACWl0IGlzIGluIMAlIG5vdGF0aW9uLCBhbmQgb25seSBhbGdlYnJhaWMgaXMgcmVhZAAVdGhlIHNpZGUgdG8gbW92ZSBpcyAnwBInLCBleHBlY3RlZCB3IG9yIGIADnRoZSBib2FyZCBoYXMgwAwsIGV4cGVjdGVkIDgAwAEuABFzdGFydCBieXRlIGluZGV4IMAmIGlzIG5vdCBhIGNoYXIgYm91bmRhcnk7IGl0IGlzIGluc2lkZSDACCAoYnl0ZXMgwAsgb2Ygc3RyaW5nKQAPZW5kIGJ5dGUgaW5kZXggwCYgaXMgbm90IGEgY2hhciBib3VuZGFyeTsgaXQgaXMgaW5zaWRlIMAIIChieXRlcyDACyBvZiBzdHJpbmcpAAIgKMABKQAZdW5rbm93biBjYXN0bGluZyBsZXR0ZXIgJ8ABJwDAByBtb3ZlICfAAScAE3RoZSB1bmtub3duIHBpZWNlICfAAScAwAEnwAEnAAAAAAgMEABLAAAATQMAABUAAACtBxAATwAAAPwDAAAzAAAAd2IAAGwQEAABAAAAbRAQAAEAAABVbnRlcm1pbmF0ZWQgdGFnIE1hbGZvcm1lZCB0YWcgIGlzIEhUTUwgbWFya3VwOiBjb3B5IHRoZSB0ZXh0IHRoYXQgdGhlIHBhZ2Ugc2hvd3MsIG5vdCBpdHMgc291cmNlOiBpdHMgcXVvdGVzIGFyZSBIVE1MIG1hcmt1cFRoZSBnbHlwaCAgaXMgbm90IG9uZSBvZiAkMCB0byAkMjU1Q29tbWVudHMgYXJlIG5lc3RlZCwgYW5kIGl0IGlzIHVuY2xlYXIgd2hpY2ggdGhpcyAgY2xvc2VzVGhlIGNvbW1lbnQgdGhhdCBvcGVucyBoZXJlIGlzIG5vdCBjbG9zZWRUaGUgY29tbWVudCB0aGF0IG9wZW5zIGhlcmUgaXMgbm90IGNsb3NlZCB3aXRoaW4gdGhlIGdhbWUncyBieXRlc1RoZSB3b3JkIGlzIGxvbmdlciB0aGFuIHRoZVRoZSBnYW1lIGlzIGxvbmdlciB0aGFuIHRoZVRoZSBtb3ZlcyBnbyBvbiBhdCAsIGFmdGVyIGEgcmVzdWx0IG9yIGEgc3RyYXkgJyonUmVzdWx0RkVOVmFyaWFudFRoZSBnYW1lIGhhcyB0d28gZGlmZmVyZW50IFZhcmlhbnQgdGFnc1RoZSBnYW1lIGhhcyB0d28gZGlmZmVyZW50IEZFTiB0YWdzVGhlIHRhZyBpcyBsb25nZXIgdGhhbiB0aGVUaGUgZ2FtZSBoYXMgbW9yZSB0aGFuIHRoZSB0YWdzAADoCRAAFwAAAFIAAAAkAAAA6AkQABcAAABSAAAAQAAAAP//AEHupcAAC+cX//8A/wAAAAD/AEIAAAAAAABCLAAAAAAAACyJAAAAAAAAiRAAAAAAAAAQgQAAAAAAAIEAAAAAAAAAAHzWN24ZndfFAAAAAAAAAAA/IC0gKgAAAOgJEAAXAAAARwAAACMAAABUaGUgbG9uZSBsZXR0ZXIgYmVmb3JlICBtYXkgYmUgYSBzaWduLCBvciB0aGUgcGllY2UgdGhhdCBtb3Zlc1RoZSBtb3ZlcyBzdGFydCBhZ2FpbiBhdCAnMS4nLCB3aXRoIG5vIHJlc3VsdCBiZWZvcmUgaXMgQmxhY2sncyBtb3ZlLCBidXQgdGhlIHZhcmlhdGlvbiByZXBsYWNlcyBvbmUgb2YgV2hpdGUnc05vIHZhcmlhdGlvbiBpcyBvcGVuIGZvciB0aGlzICB0byBjbG9zZVRoZSBnYW1lIHN0YXJ0cyBhdCAsIHNvIGl0IG1heSBiZSB0aGUgcmVzdCBvZiB0aGUgb25lIGJlZm9yZVRoZSB2YXJpYXRpb24gaGFzIG5vIG1vdmUgYmVmb3JlIGl0IHRvIHJlcGxhY2VWYXJpYXRpb25zIGFyZSBuZXN0ZWQgZGVlcGVyIHRoYW4gdGhlTW9yZSBzaWRlIGxpbmVzIGhhdmUgZmF1bHRzLCBidXQgdGhlIGxpc3QgZW5kcyBhdCBpdHPPCRAAGAAAAOUAAAA4AAAAKihUaGUgdmFyaWF0aW9uIHRoYXQgb3BlbnMgaGVyZSBpcyBub3QgY2xvc2VkVGhlIG1vdmUgbnVtYmVycyBhcmUgb3V0IG9mIG9yZGVyLCBhcyBvbiBhIHNjb3JlIHNoZWV0IGluIHR3byBjb2x1bW5zPQAiAAAAHCAAAB0gAAAeIAAAHyAAAKsAAAC7AAAAMyAAAAL/AAAnAAAAGCAAABkgAAAaIAAAOSAAADogAABgAAAAtAAAAFsAAAB8CBAAFgAAAB8AAAAWAAAAXSAAAAAKEAAXAAAALQAAAB8AAAAAChAAFwAAAEMAAAANAAAATy1PAAAKEAAXAAAARwAAADYAAAAAChAAFwAAAFkAAABLAAAArAgQABcAAACNAAAAHgAAAKwIEAAXAAAAmAAAABoAAACsCBAAFwAAAJ4AAAAxAAAArAgQABcAAACmAAAAQwAAAKwIEAAXAAAAsAAAADEAAACsCBAAFwAAAHcAAAA2AAAAnAkQABgAAAAvAAAAFwAAAEYIEAAZAAAAGQAAABYAAABGCBAAGQAAAB8AAAANAAAARggQABkAAAArAAAAHgAAALUJEAAZAAAAAgEAACAAAAA7AAAAAAAAAAEAAAAAAAAAAQAAALUJEAAZAAAA3gAAADcAAAC1CRAAGQAAAKQAAAAaAAAAAAAAABAAAAAEAAAAQgAAAEMAAAC1CRAAGQAAAFEAAAAZAAAAtQkQABkAAAC5AAAARwAAALUJEAAZAAAAuwAAAD0AAAApAAAAtQkQABkAAAD4AAAAIAAAAHtldmVudCBzaXRlIGRhdGUgcm91bmQgd2hpdGUgYmxhY2sgcmVzdWx0IGZlbiBzZXR1cCB2YXJpYW50IGFubm90YXRvciBlY28gb3BlbmluZyB3aGl0ZWVsbyBibGFja2VsbyB0aW1lY29udHJvbGV2ZW50IGZlbiB2YXJpYW50MCAxIDEvMiAwLjUgMCw1MS0wMTowIDEtLTAgMS1vICs6LTAtMTA6MSAwLS0xIG8tMSAtOisxLzItMS8yMS8yOjEvMiAxLzItLTEvMiAxLzIgMC41LTAuNSAwLjU6MC41IDAsNS0wLDUgMCw1OjAsNSAuNS0uNSA9LT0xLzItMDEvMjowIDAuNS0wIDAsNS0wMC0xLzIwOjEvMiAwLTAuNSAwLTAsNTEtMS8yMToxLzIgMS0wLjUgMS0wLDUxLzItMTEvMjoxIDAuNS0xIDAsNS0xMC0wMDowIC06LdcXEAADAAAA2hcQABAAAADqFxAAAwAAAO0XEAAQAAAA/RcQAAcAAAAEGBAAPgAAAPgUEAABAAAA+BQQAAEAAABCGBAABQAAAEcYEAARAAAAWBgQAAUAAABdGBAAEQAAAG4YEAAFAAAAcxgQABEAAACEGBAABQAAAIkYEAARAAAAmhgQAAMAAACdGBAABwAAAE5EAACSAAAANBkQAAEAAADJAAAANRkQAAEAAABwZ24gY29kZSBxdW90ZSBzcG9pbGVyYiBpIHUgY29sb3Igc2l6ZSBmb250ZXAgZS5wIGNoIGNoayBjaGVjayBkaXMgZGJsIG1hdGUgY2hlY2ttYXRlIT8hIT8/IT8/IeKWoSDimJAg4pe74oieIH7iqbIgKz0gKy894qmxID0rID0vK8KxICsvLeKIkyAtLysrLS0rKy0tLS0r4qiAIOKKmeKXiyDil6/in7Mg4oa74oaR4oaSIC0+4q+5ID0v4oieID0vfiA94oieIOKIni89IH4vPeKHhiDih4QgPD0+4oqVIOKogeKIhiDOlCDilrPiiIcg4pa94oyTIOKJpeKJpFJSVE4gTuKHlCDihpTih5cg4oaX4p+r4p+q4oqlAAABAAAApRkQAAEAAAACAAAAphkQAAEAAAADAAAApxkQAAIAAAAEAAAAqRkQAAIAAAAFAAAAqxkQAAIAAAAGAAAArRkQAAIAAAAHAAAArxkQAAsAAAAKAAAAahUQAAEAAAANAAAAuhkQAAUAAAAOAAAAvxkQAAoAAAAPAAAAyRkQAAoAAAAQAAAA0xkQAAYAAAARAAAA2RkQAAcAAAASAAAA4BkQAAIAAAATAAAA4hkQAAIAAAAUAAAA5BkQAAMAAAAVAAAA5xkQAAMAAAAWAAAA6hkQAAcAAAAaAAAA8RkQAAcAAAAgAAAA+BkQAAcAAAAkAAAA/xkQAAMAAAAoAAAAAhoQAAYAAAAsAAAACBoQABwAAACEAAAAJBoQAAsAAACKAAAALxoQAAcAAACMAAAANhoQAAoAAACNAAAAQBoQAAcAAACOAAAARxoQAAcAAACPAAAAThoQAAMAAACRAAAAURoQAAIAAACSAAAAUxoQAAQAAADvAAAAVxoQAAcAAADwAAAAXhoQAAcAAADyAAAAZRoQAAMAAADzAAAAaBoQAAMAAAD1AAAAaxoQAAMAAABgCBAAGwAAAGAAAAASAAAAzwoQABMAAABWAAAALQAAAKwggQAaIJIBHiAmICAgISDGAjAgYAE5IFIBjQB9AY8AkAAYIBkgHCAdICIgEyAUINwCIiFhATogUwGdAH4BeAHwCxAAFwAAAFgAAAAvAAAAY2hlc3NzdGFuZGFyZCBzdGQgbm9ybWFsIGNsYXNzaWMgY2xhc3NpY2FsIG9ydGhvZG94IHJlZ3VsYXIgZmlkZSBub25lIGZyb21wb3NpdGlvbiBwb3NpdGlvbiBzZXR1cCB0aGVtYXRpYyBvZGRzIGhhbmRpY2FwIHNodWZmbGUgbm9jYXN0bGUgbm9jYXN0bGluZyB3aWxkMiB3aWxkMyB3aWxkNCB3aWxkNSB3aWxkOCB3aWxkOGEgYnVsbGV0IGJsaXR6IHJhcGlkIGxpZ2h0bmluZyBjb3JyZXNwb25kZW5jZSB1bnRpbWVkY2hlc3M5NjAgOTYwIGZpc2NoZXJhbmRvbSBmaXNjaGVycmFuZG9tIGZpc2NoZXIgZnJjIGRmcmMgZG91YmxlZmlzY2hlcnJhbmRvbSBmaXNjaGVyYW5kb205NjAgZmlzY2hlcnJhbmRvbTk2MCBmcmVlc3R5bGUgY2hlc3M5bHggd2lsZGZyIGRvdWJsZWNoZXNzOTYwIGNoZXNzOTYwZmlzY2hlcnJhbmRvbSBmaXNjaGVycmFuZG9tY2hlc3M5NjAgc2NoYWNoOTYwIGZpc2NoZXJzY2hhY2guLi4xLzJzdmFsaWRmZW5zZXR1cGZhdWx0c3JlcGFpcnMAAQAAAAECAwQFAACTCBAAGAAAAFgAAAAXAAAAkwgQABgAAABPAAAAIAAAAJMIEAAYAAAAUwAAAA0AAACTCBAAGAAAAFAAAAARAAAALS0AAJMIEAAYAAAAsQAAAAoAQeC9wAALsRgBAAAAAAAAAAABAAAAAAAAAQEAAAAAAAAAAAEAAAAAAAEAAQAAAAAAAAEBAAAAAAABAQEAAAAAAAAAAAEAAAAAAQAAAQAAAAAAAQABAAAAAAEBAAEAAAAAAAABAQAAAAABAAEBAAAAAAABAQEAAAAAAQEBAQAAAAAAAAAAAQAAAAEAAAABAAAAAAEAAAEAAAABAQAAAQAAAAAAAQABAAAAAQABAAEAAAAAAQEAAQAAAAEBAQABAAAAAAAAAQEAAAABAAABAQAAAAABAAEBAAAAAQEAAQEAAAAAAAEBAQAAAAEAAQEBAAAAAAEBAQEAAAABAQEBAQAAAAAAAAAAAQAAAQAAAAABAAAAAQAAAAEAAAEBAAAAAQAAAAABAAABAAABAAEAAAEAAAABAQAAAQAAAQEBAAABAAAAAAABAAEAAAEAAAEAAQAAAAEAAQABAAABAQABAAEAAAAAAQEAAQAAAQABAQABAAAAAQEBAAEAAAEBAQEAAQAAAAAAAAEBAAABAAAAAQEAAAABAAABAQAAAQEAAAEBAAAAAAEAAQEAAAEAAQABAQAAAAEBAAEBAAABAQEAAQEAAAAAAAEBAQAAAQAAAQEBAAAAAQABAQEAAAEBAAEBAQAAAAABAQEBAAABAAEBAQEAAAABAQEBAQAAAQEBAQEBAAAAAAAAAAABAAEAAAAAAAEAAAEAAAAAAQABAQAAAAABAAAAAQAAAAEAAQABAAAAAQAAAQEAAAABAAEBAQAAAAEAAAAAAQAAAQABAAABAAABAAABAAEAAAEAAQEAAQAAAQAAAAEBAAABAAEAAQEAAAEAAAEBAQAAAQABAQEBAAABAAAAAAABAAEAAQAAAAEAAQAAAQAAAQABAAEBAAABAAEAAAABAAEAAQABAAEAAQABAAABAQABAAEAAQEBAAEAAQAAAAABAQABAAEAAAEBAAEAAAEAAQEAAQABAQABAQABAAAAAQEBAAEAAQABAQEAAQAAAQEBAQABAAEBAQEBAAEAAAAAAAABAQABAAAAAAEBAAABAAAAAQEAAQEAAAABAQAAAAEAAAEBAAEAAQAAAQEAAAEBAAABAQABAQEAAAEBAAAAAAEAAQEAAQAAAQABAQAAAQABAAEBAAEBAAEAAQEAAAABAQABAQABAAEBAAEBAAABAQEAAQEAAQEBAQABAQAAAAAAAQEBAAEAAAABAQEAAAEAAAEBAQABAQAAAQEBAAAAAQABAQEAAQABAAEBAQAAAQEAAQEBAAEBAQABAQEAAAAAAQEBAQABAAABAQEBAAABAAEBAQEAAQEAAQEBAQAAAAEBAQEBAAEAAQEBAQEAAAEBAQEBAQABAQEBAQEBAAAAAAAAAAABAQAAAAAAAAEAAQAAAAAAAQEBAAAAAAABAAABAAAAAAEBAAEAAAAAAQABAQAAAAABAQEBAAAAAAEAAAABAAAAAQEAAAEAAAABAAEAAQAAAAEBAQABAAAAAQAAAQEAAAABAQABAQAAAAEAAQEBAAAAAQEBAQEAAAABAAAAAAEAAAEBAAAAAQAAAQABAAABAAABAQEAAAEAAAEAAAEAAQAAAQEAAQABAAABAAEBAAEAAAEBAQEAAQAAAQAAAAEBAAABAQAAAQEAAAEAAQABAQAAAQEBAAEBAAABAAABAQEAAAEBAAEBAQAAAQABAQEBAAABAQEBAQEAAAEAAAAAAAEAAQEAAAAAAQABAAEAAAABAAEBAQAAAAEAAQAAAQAAAQABAQABAAABAAEAAQEAAAEAAQEBAQAAAQABAAAAAQABAAEBAAABAAEAAQABAAEAAQABAQEAAQABAAEAAAEBAAEAAQEAAQEAAQABAAEBAQABAAEBAQEBAAEAAQAAAAABAQABAQAAAAEBAAEAAQAAAQEAAQEBAAABAQABAAABAAEBAAEBAAEAAQEAAQABAQABAQABAQEBAAEBAAEAAAABAQEAAQEAAAEBAQABAAEAAQEBAAEBAQABAQEAAQAAAQEBAQABAQABAQEBAAEAAQEBAQEAAQEBAQEBAQABAAAAAAAAAQEBAAAAAAABAQABAAAAAAEBAQEAAAAAAQEAAAEAAAABAQEAAQAAAAEBAAEBAAAAAQEBAQEAAAABAQAAAAEAAAEBAQAAAQAAAQEAAQABAAABAQEBAAEAAAEBAAABAQAAAQEBAAEBAAABAQABAQEAAAEBAQEBAQAAAQEAAAAAAQABAQEAAAABAAEBAAEAAAEAAQEBAQAAAQABAQAAAQABAAEBAQABAAEAAQEAAQEAAQABAQEBAQABAAEBAAAAAQEAAQEBAAABAQABAQABAAEBAAEBAQEAAQEAAQEAAAEBAQABAQEAAQEBAAEBAAEBAQEAAQEBAQEBAQABAQAAAAAAAQEBAQAAAAABAQEAAQAAAAEBAQEBAAAAAQEBAAABAAABAQEBAAEAAAEBAQABAQAAAQEBAQEBAAABAQEAAAABAAEBAQEAAAEAAQEBAAEAAQABAQEBAQABAAEBAQAAAQEAAQEBAQABAQABAQEAAQEBAAEBAQEBAQEAAQEBAAAAAAEBAQEBAAAAAQEBAQABAAABAQEBAQEAAAEBAQEAAAEAAQEBAQEAAQABAQEBAAEBAAEBAQEBAQEAAQEBAQAAAAEBAQEBAQAAAQEBAQEAAQABAQEBAQEBAAEBAQEBAAABAQEBAQEBAAEBAQEBAQABAQEBAQEBAQEBAQEBAQF0ZXh0Ym9hcmR0dXJuY2FzdGxpbmdlblBhc3NhbnRoYWxmbW92ZUNsb2NrZnVsbG1vdmVOdW1iZXJuby1zdWNoLXBpZWNld3JvbmctdHVybnVucmVhY2hhYmxlcGlubmVka2luZy1pbi1jaGVja3Byb21vdGlvbi1taXNzaW5naW52YWxpZC1wcm9tb3Rpb25uby1lbi1wYXNzYW50bm8tY2FzdGxpbmctcmlnaHRjYXN0bGluZy1ibG9ja2VkY2FzdGxpbmctaW4tY2hlY2tjYXN0bGluZy10aHJvdWdoLWNoZWNrbnVsbC1tb3ZlcG5ycWsAxicQAAEAAADHJxAAAQAAAG0QEAABAAAAyCcQAAEAAADJJxAAAQAAAMonEAABAAAAY29kZW1lc3NhZ2VyZWFzb25jYW5kaWRhdGVzZmllbGRyYW5rc3F1YXJlbGluZWNvbHVtbnRva2VuY29sb3J0eXBlcGllY2VzY2hlc3M5NjBpbnZhbGlkLWZlbmlsbGVnYWwtcG9zaXRpb25hbWJpZ3VvdXMtY2FzdGxpbmd1bnJlYWRhYmxlLW1vdmVhbWJpZ3VvdXMtbW92ZWlsbGVnYWwtbW92ZWludmFsaWQtcGdudW5zdXBwb3J0ZWQtdmFyaWFudGxpbWl0LWV4Y2VlZGVkaW52YWxpZC1hcmd1bWVudHZlcmRpY3RjaGVja21hdGVzdGFsZW1hdGVpbnN1ZmZpY2llbnQtbWF0ZXJpYWxmaXZlZm9sZC1yZXBldGl0aW9uc2V2ZW50eS1maXZlLW1vdmVzdGhyZWVmb2xkLXJlcGV0aXRpb25maWZ0eS1tb3Zlc2RlYWQtcG9zaXRpb250aW1lb3V0dGltZW91dC1kcmF35SgQAAkAAADuKBAACQAAAPcoEAAVAAAADCkQABMAAAAfKRAAEgAAADEpEAAUAAAARSkQAAsAAABQKRAADQAAAF0pEAAHAAAAZCkQAAwAAAB5ZXNub3Vua25vd24AAAAABAAAAAQAAABFAAAARgAAAAABAgMEAAAAAAAAAAQAAAAEAAAARQAAAEYAAABURVhUX0NBUEFDSVRZTUFYX01PVkVTAAD8KRAADQAAAAAAAAAEEAAACSoQAAkAAAAAAAAAxAIAAFNOQVBTSE9UX0JZVEVTU05BUFNIT1RfUk9MRV9QTEFORVNTTkFQU0hPVF9DT0xPUlNTTkFQU0hPVF9QSUVDRV9LRVlTTkFQU0hPVF9QTElFU1NOQVBTSE9UX0hBTEZNT1ZFU1NOQVBTSE9UX0NBU1RMSU5HU05BUFNIT1RfUEFTU0VEU05BUFNIT1RfVFVSTlNOQVBTSE9UX0NIRVNTOTYwU05BUFNIT1RfU1BBUkVNQVhfRlVMTE1PVkVTTU9WRV9NQVNLAAAANCoQAA4AAAAAAAAAQAAAAEIqEAAUAEGc1sAAC50JVioQAA8AAAAAAAAAGAAAAGUqEAASAAAAAAAAACgAAAB3KhAADgAAAAAAAAAwAAAAhSoQABIAAAAAAAAANAAAAJcqEAARAAAAAAAAADYAAACoKhAADwAAAAAAAAA4AAAAtyoQAA0AAAAAAAAAOQAAAMQqEAARAAAAAAAAADoAAADVKhAADgAAAAAAAAA8AAAA4yoQAA0AAAAAAAAA/8maO/AqEAAJAAAAAAAAAP9/AABST0xFU0NPTE9SU05VTExfTU9WRcwrEAAFAAAAzCcQAAYAAADRKxAABgAAAHAQEAACAAAA1ysQAAkAAAAAAAAAAHAAAExBTkdVQUdFU2VuY3NkYW5sZXRmaWZyZGVodWlzaXRwbHB0cm9ydWVzc3ZmaWd1cmluZQAZLBAAAgAAABssEAACAAAAHSwQAAIAAAAfLBAAAgAAACEsEAACAAAAIywQAAIAAAAlLBAAAgAAACcsEAACAAAAKSwQAAIAAAArLBAAAgAAAC0sEAACAAAAwykQAAIAAAAvLBAAAgAAADEsEAACAAAAMywQAAIAAAA1LBAAAgAAADcsEAACAAAAOSwQAAIAAAA7LBAACAAAAFNFVFVQX0JMQUNLU0VUVVBfQ0FTVExJTkcAAAAQLBAACQAAAEQsEAATAAAA3CwQAAsAAAAAAAAACAAAAOcsEAAOAAAAAAAAABAAAABSRUFTT05TTk9CT0RZREVGQVVMVF9NQVRFX05PREVTACgtEAAHAAAAcCkQAAoAAAAvLRAABgAAAAAAAAACAAAANS0QABIAAAAAAAAAQA0DAENPTVBBVF9OT19TUVVBUkVDT01QQVRfTk9fUk9MRUNPTVBBVF9MT05HRVNUX01PVkVDT01QQVRfU0FOX1NMT1RDT01QQVRfTU9WRV9GQUNUU0NPTVBBVF9NT1ZFX0ZMQUdTY2VucGNwLQAAAMcnEAABAAAA2i0QAAEAAABtEBAAAQAAANstEAABAAAA3C0QAAIAAADeLRAAAgAAAMonEAABAAAAyScQAAEAAADgLRAAAQAAAENPTVBBVF9JTl9DSEVDS0NPTVBBVF9GSUZUWV9NT1ZFUwAAAHgtEAAQAAAAAAAAAEAAAACILRAADgAAAAAAAAAGAAAAli0QABMAAAAAAAAAABAAAKktEAAPAAAAAAAAAAgAAAC4LRAAEQAAAAAAAAAJAAAAyS0QABEAAADkLRAACQAAACwuEAAPAAAAAAAAABAAAAA7LhAAEgAAAAAAAAAgAAAAVEFQRV9PUEVOVEFQRV9DTE9TRVRBUEVfQ09NTUVOVFRBUEVfTkFHVEFQRV9URVJNSU5BVE9SUEdOX0VOQ09ESU5HU3V0Zi0xNnV0Zi04dXRmLTE2bGV1dGYtMTZiZXdpbmRvd3MtMTI1MgAAEy8QAAYAAAAZLxAABQAAAB4vEAAIAAAAJi8QAAgAAAAuLxAADAAAAFBHTl9MT05HRVNUX0dBTUXQLhAACQAAAAAAAAAAgAAA2S4QAAoAAAAAAAAAAYAAAOMuEAAMAAAAAAAAAAKAAADvLhAACAAAAAAAAAAAgQAA9y4QAA8AQcTfwAALFQYvEAANAAAAPC8QAAUAAABkLxAAEABB49/AAAsBQABB8N/AAAsI//////////8AQZjgwAALCP//////////AEHA4MAACwj//////////wBB6ODAAAsI//////////8AQYDhwAALEP////////////////////8AQbDhwAALmBCgCxAADAAAAJQAAAAJAAAAICAgKy0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLSsKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKID8gfCAuICAuICAuICAuICAuICAuICAuICAuIHwKICAgKy0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLSsKICAgICA/ICA/ICA/ICA/ICA/ICA/ICA/ICA/AKALEAAMAAAA0gAAABQAAAAAEAAAFAAAAHRoZXJlIGFyZSBubyBraW5ncwAA//8AAP/JmjtJbnZhbGlkIEZFTklsbGVnYWwgcG9zaXRpb25wYXdua25pZ2h0YmlzaG9wcm9va3F1ZWVua2luZ1BOQlJRS3doaXRlYmxhY2thMWIxYzFkMWUxZjFnMWgxYTJiMmMyZDJlMmYyZzJoMmEzYjNjM2QzZTNmM2czaDNhNGI0YzRkNGU0ZjRnNGg0YTViNWM1ZDVlNWY1ZzVoNWE2YjZjNmQ2ZTZmNmc2aDZhN2I3YzdkN2U3ZjdnN2g3YThiOGM4ZDhlOGY4ZzhoOAAAAAACAwAAAAAAAAUHAAAAAAAACg4AAAAAAAAUHAAAAAAAACg4AAAAAAAAUHAAAAAAAACg4AAAAAAAAEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIDAAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAAHBQcAAAAAAA4KDgAAAAAADAQMAAAAAAAAADAgMAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAcFBwAAAAAADgoOAAAAAAAMBAwAAAAAAAAAMCAwAAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAABwUHAAAAAAAOCg4AAAAAAAwEDAAAAAAAAAAwIAAAAAAAAHBQAAAAAAAA4KAAAAAAAAHBQAAAAAAAA4KAAAAAAAAHBQAAAAAAAA4KAAAAAAAADAQP///wcAAAAA////DwAAAAD///8fAAAAAP///z4AAAAA////fAAAAAD////4AAAAAP////AAAAAA////4AAAAAAPDw8PBwAAAB8fHx8PAAAAPz8/Px8AAAB/f39/PgAAAP7+/v58AAAA/Pz8/PgAAAD4+Pj48AAAAPDw8PDgAAAADw8PDw8HAAAfHx8fHw8AAD8/Pz8/HwAAf39/f38+AAD+/v7+/nwAAPz8/Pz8+AAA+Pj4+PjwAADw8PDw8OAAAAcPDw8PDwcADx8fHx8fDwAfPz8/Pz8fAD5/f39/fz4AfP7+/v7+fAD4/Pz8/Pz4APD4+Pj4+PAA4PDw8PDw4AAABw8PDw8PBwAPHx8fHx8PAB8/Pz8/Px8APn9/f39/PgB8/v7+/v58APj8/Pz8/PgA8Pj4+Pj48ADg8PDw8PDgAAAHDw8PDw8AAA8fHx8fHwAAHz8/Pz8/AAA+f39/f38AAHz+/v7+/gAA+Pz8/Pz8AADw+Pj4+PgAAODw8PDw8AAAAAcPDw8PAAAADx8fHx8AAAAfPz8/PwAAAD5/f39/AAAAfP7+/v4AAAD4/Pz8/AAAAPD4+Pj4AAAA4PDw8PAAAAAAB////wAAAAAP////AAAAAB////8AAAAAPv///wAAAAB8////AAAAAPj///8AAAAA8P///wAAAADg////AAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQABByPLAAAu/DwIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAAFAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAAACAAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAUAAAAAAAAACgAAAAAAAAAEAAAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAABQAAAAAAAAAKAAAAAAAAAAQAAABAIAAAAAAAAIBQAAAAAAABEKAAAAAAAAIhQAAAAAAABEKAAAAAAAAIhQAAAAAAAAEKAAAAAAAAAgQAAAAAAABAAEAgAAAAAIAAgFAAAAABEAEQoAAAAAIgAiFAAAAABEAEQoAAAAAIgAiFAAAAAAEAAQoAAAAAAgACBAAAAAAAIEAAQCAAAABQgACAUAAAAKEQARCgAAABQiACIUAAAAKEQARCgAAABQiACIUAAAAKAQABCgAAAAQCAAIEAAAAAAAgQABAIAAAAFCAAIBQAAAAoRABEKAAAAFCIAIhQAAAAoRABEKAAAAFCIAIhQAAAAoBAAEKAAAABAIAAgQAAAAAACBAAEAgAAAAUIAAgFAAAAChEAEQoAAAAUIgAiFAAAAChEAEQoAAAAUIgAiFAAAACgEAAQoAAAAEAgACBAAAAAAAIEAAQCAAAABQgACAUAAAAKEQARCgAAABQiACIUAAAAKEQARCgAAABQiACIUAAAAKAQABCgAAAAQCAAIEAAAAAAAgQABAAAAAAFCAAIAAAAAAoRABEAAAAAFCIAIgAAAAAoRABEAAAAAFCIAIgAAAAAoBAAEAAAAABAIAAgAAAAAAACBAAAAAAAAAUIAAAAAAAAChEAAAAAAAAUIgAAAAAAAChEAAAAAAAAUIgAAAAAAACgEAAAAAAAAEAgAP4BAQEBAQEB/QICAgICAgL7BAQEBAQEBPcICAgICAgI7xAQEBAQEBDfICAgICAgIL9AQEBAQEBAf4CAgICAgIAB/gEBAQEBAQL9AgICAgICBPsEBAQEBAQI9wgICAgICBDvEBAQEBAQIN8gICAgICBAv0BAQEBAQIB/gICAgICAAQH+AQEBAQECAv0CAgICAgQE+wQEBAQECAj3CAgICAgQEO8QEBAQECAg3yAgICAgQEC/QEBAQECAgH+AgICAgAEBAf4BAQEBAgIC/QICAgIEBAT7BAQEBAgICPcICAgIEBAQ7xAQEBAgICDfICAgIEBAQL9AQEBAgICAf4CAgIABAQEB/gEBAQICAgL9AgICBAQEBPsEBAQICAgI9wgICBAQEBDvEBAQICAgIN8gICBAQEBAv0BAQICAgIB/gICAAQEBAQH+AQECAgICAv0CAgQEBAQE+wQECAgICAj3CAgQEBAQEO8QECAgICAg3yAgQEBAQEC/QECAgICAgH+AgAEBAQEBAf4BAgICAgIC/QIEBAQEBAT7BAgICAgICPcIEBAQEBAQ7xAgICAgICDfIEBAQEBAQL9AgICAgICAf4ABAQEBAQEB/gICAgICAgL9BAQEBAQEBPsICAgICAgI9xAQEBAQEBDvICAgICAgIN9AQEBAQEBAv4CAgICAgIB/AAIECBAgQIAABQgQIECAAAAKESBAgAAAABQiQYAAAAAAKESCAQAAAABQiAQCAQAAAKAQCAQCAQAAQCAQCAQCAQIAAgQIECBABQAFCBAgQIAKAAoRIECAABQAFCJBgAAAKAAoRIIBAABQAFCIBAIBAKAAoBAIBAIBQABAIBAIBAIEAgACBAgQIAgFAAUIECBAEQoAChEgQIAiFAAUIkGAAEQoAChEggEAiFAAUIgEAgEQoACgEAgEAiBAAEAgEAgECAQCAAIECBAQCAUABQgQICARCgAKESBAQSIUABQiQYCCRCgAKESCAQSIUABQiAQCCBCgAKAQCAQQIEAAQCAQCBAIBAIAAgQIIBAIBQAFCBBAIBEKAAoRIIBBIhQAFCJBAYJEKAAoRIICBIhQAFCIBAQIEKAAoBAICBAgQABAIBAgEAgEAgACBEAgEAgFAAUIgEAgEQoAChEAgEEiFAAUIgABgkQoAChEAQIEiFAAUIgCBAgQoACgEAQIECBAAEAgQCAQCAQCAAKAQCAQCAUABQCAQCARCgAKAACAQSIUABQAAAGCRCgAKAABAgSIUABQAQIECBCgAKACBAgQIEAAQIBAIBAIBAIAAIBAIBAIBQAAAIBAIBEKAAAAAIBBIhQAAAAAAYJEKAAAAAECBIhQAAABAgQIEKAAAQIECBAgQABBwILBAAsBAQBBz4LBAAsQAQACBAgQIECAgEAgEAgEAgBB8YLBAAsQAQEBAQEBAQEBAQEBAQEAAgBBj4PBAAsTAgAECBAgQIAAAIBAIBAIBAAAAQBBroPBAAsTAQAAAgICAgICAgICAgICAgIABABBz4PBAAsUBAAIECBAgAAAAACAQCAQCAAAAgEAQe2DwQALFAECAAAEBAQEBAQEBAQEBAQEBAAIAEGPhMEACzIIABAgQIAAAAAAAACAQCAQAAAEAgEAAAAAAAAAAAECBAAACAgICAgICAgICAgICAgAEABBz4TBAAsyEAAgQIAAAAAAAAAAAIBAIAAACAQCAQAAAAAAAAECBAgAABAQEBAQEBAQEBAQEBAQACAAQY+FwQALBCAAQIAAQZ2FwQALJIBAAAAQCAQCAQAAAAABAgQIEAAAICAgICAgICAgICAgICAAQABBz4XBAAsDQACAAEHehcEACyOAAAAgEAgEAgEAAAECBAgQIAAAQEBAQEBAQEBAQEBAQEAAgABBj4bBAAsBgABBoYbBAAshQCAQCAQCAQECBAgQIEAAAICAgICAgICAgICAgICAAAABAEHOhsEACxMBAAAAAgQIECBAQCAQCAQCAAACAEHvhsEACxMCAQABAQEBAQEBAQEBAQEAAQACAEGOh8EACxUCAAEABAgQIECAgEAgEAgEAAEEAAEAQa2HwQALFQEABAIAAgICAgICAgICAgICAAIABABBzofBAAs0BAACAAgQIECAAACAQCAQCAACCAACAQAAAAAAAAAAAQIACAQABAQEBAQEBAQEBAQEAAQACABBjojBAAs0CAAEABAgQIAAAAAAgEAgEAAEEAAEAgEAAAAAAAABAgQAEAgACAgICAgICAgICAgIAAgAEABBzojBAAs0EAAIACBAgAAAAAAAAIBAIAAIIAAIBAIBAAAAAAECBAgAIBAAEBAQEBAQEBAQEBAQABAAIABBjonBAAs0IAAQAECAAAAAAAAAAACAQAAQQAAQCAQCAQAAAQIECBAAQCAAICAgICAgICAgICAgACAAQABBzonBAAsFQAAgAIAAQd2JwQALJYAAIIAAIBAIBAIBAQIECBAgAIBAAEBAQEBAQEBAQEBAQABAAIAAQY6KwQALA4AAQABBn4rBAAskQAAAQCAQCAQCAgQIECBAAACAAICAgICAgICAgICAgACAAAABAEHNisEACxUBAAAAAAACBAgQICAQCAQCAAAABAIAQe6KwQALFQIEAQEAAQEBAQEBAQEBAQABAQAAAgBBjYvBAAs2AgAAAAEABAgQIEBAIBAIBAABAAgEAAEAAAAAAAAAAAEABAgCAgACAgICAgICAgICAAICAAAEAEHNi8EACzYEAAABAgAIECBAgIBAIBAIAAIBEAgAAgEAAAAAAAABAgAIEAQEAAQEBAQEBAQEBAQABAQAAAgAQY2MwQALNggAAAIEABAgQIAAAIBAIBAABAIgEAAEAgEAAAAAAQIEABAgCAgACAgICAgICAgICAAICAAAEABBzYzBAAs2EAAABAgAIECAAAAAAIBAIAAIBEAgAAgEAgEAAAECBAgAIEAQEAAQEBAQEBAQEBAQABAQAAAgAEGNjcEACzYgAAAIEABAgAAAAAAAAIBAABAIgEAAEAgEAgEBAgQIEABAgCAgACAgICAgICAgICAAICAAAEAAQc2NwQALNkAAABAgAIAAAAAAAAAAAIAAIBAAgAAgEAgEAgIECBAgAIAAQEAAQEBAQEBAQEBAQABAQAAAgABBjY7BAAsFgAAAIEAAQZ6OwQALRUAgAAAAQCAQCAQECBAgQAAAAICAAICAgICAgICAgIAAgIAAAAABAAAAAAAAAAABAAAAAAAAAAIECBAQCAQCAAAAAAgEAgBB7Y7BAAumAwIECAEBAQABAQEBAQEBAQABAQEAAAACAAAAAAAAAAACAAAAAAABAAQIECAgEAgEAAEAABAIBAABAAAAAAAAAQAECBACAgIAAgICAgICAgIAAgICAAAABAAAAAAAAAAABAAAAAABAgAIECBAQCAQCAACAQAgEAgAAgEAAAAAAQIACBAgBAQEAAQEBAQEBAQEAAQEBAAAAAgAAAAAAAAAAAgAAAABAgQAECBAgIBAIBAABAIBQCAQAAQCAQAAAQIEABAgQAgICAAICAgICAgICAAICAgAAAAQAAAAAAAAAAAQAAAAAgQIACBAgAAAgEAgAAgEAoBAIAAIBAIBAQIECAAgQIAQEBAAEBAQEBAQEBAAEBAQAAAAIAAAAAAAAAAAIAAAAAQIEABAgAAAAACAQAAQCAQAgEAAEAgEAgIECBAAQIAAICAgACAgICAgICAgACAgIAAAAEAAAAAAAAAAAEAAAAAIECAAgAAAAAAAAIAAIBAIAACAACAQCAQECBAgAIAAAEBAQABAQEBAQEBAQABAQEAAAACAAAAAAAAAAACAAAAAECBAAEGdksEACy9AIBAAAAAAQCAQCAgQIEAAAAAAgICAAICAgICAgICAAICAgAAAAAABAAAAAAAAAQBB1ZLBAAv2AwIECAgEAgAAAAAAEAgEAgAAAAAAAAAAAgQIEAEBAQEAAQEBAQEBAAEBAQEAAAAAAgAAAAAAAAIAAAAAAAAAAQAECBAQCAQAAQAAACAQCAQAAQAAAAABAAQIECACAgICAAICAgICAgACAgICAAAAAAQAAAAAAAAEAAAAAAAAAQIACBAgIBAIAAIBAABAIBAIAAIBAAABAgAIECBABAQEBAAEBAQEBAQABAQEBAAAAAAIAAAAAAAACAAAAAAAAQIEABAgQEAgEAAEAgEAgEAgEAAEAgEBAgQAECBAgAgICAgACAgICAgIAAgICAgAAAAAEAAAAAAAABAAAAAAAQIECAAgQICAQCAACAQCAQCAQCAACAQCAgQIACBAgAAQEBAQABAQEBAQEAAQEBAQAAAAACAAAAAAAAAgAAAAAAIECBAAQIAAAIBAABAIBAIAAIBAABAIBAQIEABAgAAAICAgIAAgICAgICAAICAgIAAAAABAAAAAAAAAQAAAAAAECBAgAIAAAAAAgAAgEAgEAAAAgAAgEAgIECAAgAAAAEBAQEAAQEBAQEBAAEBAQEAAAAAAgAAAAAAAAIAAAAAACBAgQAAAAAAAAAAAQCAQCAAAAAAAQCAQECBAAAAAAACAgICAAICAgICAgACAgICAAAAAAAABAAAAAAEAQdaWwQALNQIEBAIAAAAAAAAgEAgEAgAAAAAAAAIECBAgAQEBAQEAAQEBAQABAQEBAQAAAAAAAgAAAAACAEGUl8EAC7YDAQAECAgEAAEAAAAAQCAQCAQAAQAAAQAECBAgQAICAgICAAICAgIAAgICAgIAAAAAAAQAAAAABAAAAAAAAAAAAQIACBAQCAACAQAAAIBAIBAIAAIBAQIACBAgQIAEBAQEBAAEBAQEAAQEBAQEAAAAAAAIAAAAAAgAAAAAAAAAAQIEABAgIBAABAIBAAAAgEAgEAAEAgIEABAgQIAACAgICAgACAgICAAICAgICAAAAAAAEAAAAAAQAAAAAAAAAQIECAAgQEAgAAgEAgEAAACAQCAACAQECAAgQIAAABAQEBAQABAQEBAAEBAQEBAAAAAAACAAAAAAIAAAAAAAAQIECBAAQICAQAAQCAQCAQAAAIBAABAICBAAQIAAAAAgICAgIAAgICAgACAgICAgAAAAAABAAAAAAEAAAAAAAAIECBAgAIAAAIAAIBAIBAIAAAAAgAAgEBAgAIAAAAAAQEBAQEAAQEBAQABAQEBAQAAAAAAAgAAAAACAAAAAAAAECBAgQAAAAAAAAEAgEAgEAAAAAAAAQCAgQAAAAAAAAICAgICAAICAgIAAgICAgIAAAAAAAAABAAABAEHXmsEACzMCAgAAAAAAAABAIBAIBAIAAAAAAgQIECBAAQEBAQEBAAEBAAEBAQEBAQAAAAAAAAIAAAIAQZWbwQALNQEABAQAAQAAAAAAgEAgEAgEAAEBAAQIECBAgAICAgICAgACAgACAgICAgIAAAAAAAAEAAAEAEHUm8EACzYBAgAICAACAQAAAAAAgEAgEAgAAgIACBAgQIAABAQEBAQEAAQEAAQEBAQEBAAAAAAAAAgAAAgAQZOcwQALtgIBAgQAEBAABAIBAAAAAACAQCAQAAQEABAgQIAAAAgICAgICAAICAAICAgICAgAAAAAAAAQAAAQAAAAAAAAAAABAgQIACAgAAgEAgEAAAAAAIBAIAAICAAgQIAAAAAQEBAQEBAAEBAAEBAQEBAQAAAAAAAAIAAAIAAAAAAAAAABAgQIEABAQAAQCAQCAQAAAAAAgEAAEBAAQIAAAAAAICAgICAgACAgACAgICAgIAAAAAAAAEAAAEAAAAAAAAABAgQIECAAgIAAIBAIBAIBAAAAAACAACAgAIAAAAAAAEBAQEBAQABAQABAQEBAQEAAAAAAAACAAACAAAAAAAAAAgQIECBAAAAAAEAgEAgEAgAAAAAAAABAQAAAAAAAAACAgICAgIAAgIAAgICAgICAAAAAAAAAAAEBAEHgnsEACymAQCAQCAQCAAACBAgQIECAAQEBAQEBAQAAAQEBAQEBAQAAAAAAAAACAgBBlp/BAAszAQAAAQAAAAAAAACAQCAQCAQAAAQIECBAgAACAgICAgICAAACAgICAgICAAAAAAAAAAQEAEHVn8EACzQBAgAAAgEAAAAAAAAAgEAgEAgAAAgQIECAAAAEBAQEBAQEAAAEBAQEBAQEAAAAAAAAAAgIAEGUoMEACzUBAgQAAAQCAQAAAAAAAACAQCAQAAAQIECAAAAACAgICAgICAAACAgICAgICAAAAAAAAAAQEABB06DBAAs2AQIECAAACAQCAQAAAAAAAACAQCAAACBAgAAAAAAQEBAQEBAQAAAQEBAQEBAQAAAAAAAAACAgAEGSocEAC44BAQIECBAAABAIBAIBAAAAAAAAAIBAAABAgAAAAAAAICAgICAgIAAAICAgICAgIAAAAAAAAABAQAAAAAAAAAAAAQIECBAgAAAgEAgEAgEAAAAAAAAAgAAAgAAAAAAAAEBAQEBAQEAAAEBAQEBAQEAAAAAAAAAAgIAAAAAAAAAAAQIECBAgQAAAQCAQCAQCAQBBsKLBAAuKAYCAgICAgIAAAICAgICAgIAYChAAHwAAAD4AAAAiAAAAGAoQAB8AAAAjAAAAGAAAABgKEAAfAAAALQAAABYAAAAYChAAHwAAAFQAAAAXAAAAGAoQAB8AAABKAAAAGQAAABgKEAAfAAAAJwAAABMAAACAlpgArQoQACEAAABtAAAAEwAAAAAAAAD//wBBxqPBAAvvP///AP8AAAAA/wBCAAAAAAAAQiwAAAAAAAAsiQAAAAAAAIkQAAAAAAAAEAMFCREGChIMFBhhY2QgYWNuIGFjcyBhbSBibSBjMCBjMSBjZSBkbSBlY28gZm12biBobXZjIGlkIHBtIHB2IHNtAAAArQsQABcAAAA4AAAAFwAAAGlzIG5vdCBhbiBvcGNvZGVpcyBnaXZlbiB0d2ljZQAArQsQABcAAAA9AAAAMwAAAGdvZXMgb24gYWZ0ZXIgaXRzIGNsb3NpbmcgcXVvdGVoYXMgbm8gY2xvc2luZyBxdW90ZWlzIGEgc2Vjb25kIHBvc2l0aW9uaGFzIGEgcXVvdGUgdGhhdCBkb2VzIG5vdCBzdGFydCBpdHRoZSBpbnB1dCBpcyBlbXB0eWhhbGZtb3ZlIGNsb2NrZnVsbG1vdmUgbnVtYmVybmVnYXRpdmVub3QgYSB3aG9sZSBudW1iZXJ3IGJ3aGl0ZSBibGFja2ZpbGVjcmF6eWhvdXNlIHBvY2tldHMgYW5kIHByb21vdGlvbiBtYXJrcyBhcmUgbm90IHN1cHBvcnRlZIYLEAAZAAAAdgAAAFUAAAAgdyAgYiBLUVJCTlBrcXJibnAgIlwiAADECBAAGgAAACgAAAAlAAAAcGFzcyBjaGVzczk2MDogdHJ1ZSBvciBmYWxzZToteFg6PS8tLSAwMDAwIHowIEBAQEAgPD4gbnVsbCBwYXNzAKUMEAAVAAAASwAAADcAAAB3aGl0ZSBpcyB0byBtb3ZlLCBidXQgdGhlIGRvdHMgbWFyayBhIG1vdmUgb2YgYmxhY2tPLU8tT3RoZSBjb2RlIGlzIG9mIHRoZSB3cm9uZyBraW5kIGZvciB0aGVzZSBzcXVhcmVzdGhlIGtpbmcgaXMgbGVmdCBpbiBjaGVja3F1ZWVuc2lkZWtpbmdzaWRlOiBhIHBpZWNlIGlzIGluIHRoZSB3YXkgd2hpbGUgdGhlIGtpbmcgaXMgaW4gY2hlY2s6IHRoZSBraW5nIHBhc3NlcyB0aHJvdWdoIG9yIGxhbmRzIGluIGNoZWNrbW92ZWFkdmFuY2VwaWVjZXRoZSBwcm9tb3Rpb24gcGllY2UgaXMgbWlzc2luZ3RoaXMgbW92ZSBpcyBub3QgYSBwcm9tb3Rpb25hIG51bGwgbW92ZSBpcyBub3QgYWxsb3dlZGEgbnVsbCBtb3ZlIGlzIG5vdCBhbGxvd2VkIGluIGNoZWNraXQgY291bGQgYmUgIG9yIEFtYmlndW91c0lsbGVnYWxVbnJlYWRhYmxlbnVtZXJpY2Rlc2NyaXB0aXZlUE5CUlFLdDEyMzQ1Njc4KCkvPSBVbnJlYWRhYmxlIG1vdmU6IHRoZSBpbnB1dCBpcyBlbXB0eVVucmVhZGFibGUgbW92ZWl0IGlzIG5vdCBhIG1vdmUgaW4gU0FOLCBVQ0kgb3IgbG9uZyBhbGdlYnJhaWMgbm90YXRpb27QsNGB0LXRhUtDcNCg0L/QutC70YRhY2V40JrQodGA0YDQn9Ca0JvQpFAgTiBCIFIgUSBLUCBKIFMgViBEIEtCIFMgTCBUIEQgS08gUCBMIFQgRCBLUCBSIE8gViBMIEtQIFIgTCBUIEQgS1AgQyBGIFQgRCBSRyBIIEYgQiBWIEtQIFIgQiBIIEQgS1AgQyBBIFQgRCBSUCBTIEcgVyBIIEtQIEMgQiBUIEQgUlAgQyBOIFQgRCBS0J8g0Jog0KEg0Jsg0KQg0JrRgOKZmSDimZgg4pmXIOKZliDimZUg4pmUGSwQAAIAAAAAAAAAT1YQAAsAAAAbLBAAAgAAAAEAAABaVhAACwAAAB0sEAACAAAAAgAAAGVWEAALAAAAHywQAAIAAAADAAAAcFYQAAsAAAAhLBAAAgAAAAQAAAB7VhAACwAAACMsEAACAAAABQAAAIZWEAALAAAAJSwQAAIAAAAGAAAAkVYQAAsAAAAnLBAAAgAAAAcAAABlVhAACwAAACksEAACAAAACAAAAJxWEAALAAAAKywQAAIAAAAJAAAAp1YQAAsAAAAtLBAAAgAAAAoAAACyVhAACwAAAMMpEAACAAAACwAAAGVWEAALAAAALywQAAIAAAAMAAAAvVYQAAsAAAAxLBAAAgAAAA0AAADIVhAACwAAADMsEAACAAAADgAAANNWEAALAAAANSwQAAIAAAAPAAAA3lYQABMAAAA3LBAAAgAAABAAAACyVhAACwAAADksEAACAAAAEQAAAGVWEAALAAAAOywQAAgAAAASAAAA8VYQABcAAAAAAAAAJG7CC9lzzHDXOgzfNWsa4mJpgLLYkzoAoZC4PNPemRyJQt0K3kUxz3L7FFV6QuTQg6Szn8whxncLVVZDrE2jZ0FtdzN+JDmdx6WqBYA59ypHNWIkUAHbROJqp2I+9xWciQycSGVEg3W/ATAgOqyQMnkiBGEfrbsPymD78o+QOugQXHVYXXZ+DS3gr84iOAgasMNe4vDVBZbVLjrRXP8h0DIuZ0pd8b1AlWPVbxRVEwHl2fNGIIO0XcwZ938ti58joZq0ha6h0QVxyY9uj4SfZwvtH4D/u0l08K23w7HNEX3Mtx54nnDHgmx4EJUcjyHz5rtRr/N4FDNDlCHn5Y2zS/xQ/bxunGSqC9SvUqOYvY0XkteBSwfSh+Eq6dNRx/MZv5qxYvAwq7TEegRCrAAFe13YCRqoLEXJAHWiTVFsqiRHtAF1QjSfTEEIkTzXj6YUk70cRoObG6cPhfGwlYtIA0DAk/80K3tjlArZPZq80Qk73aE0g2Z1NSNaxKSXK15zC0C98XBwchjnAr9Z0qzLH1Vlm87CpxDTRIJd/uA/mL8kqFR0T9F0nzUwurlK3OtR+rCa2wXFglxBsjA0iv73/N49urkpp1MydTAbCGjDdIznM3wWh2y8uSBOAoMrj/R+f71Rw9QF1RFDonYsqfxoZbinMg/0sOBNXX7DDEaT1pYvn2hjy0DiQmGWkeLa3CttUdnkNgILiEK2GxeYWEoPX4gv+Xn1kPg5izhWc/S1xZN4GyONnTXcY3atmOqKyhbsxy2owgD5VVNCcZlahZ/7B17tp6h6QZNQPH9aoo3Dy3vUtvSMdor8GdnAz96Ad3pj90EO7nqkSYLo0ecBVWmteXZXfXf0uqwUlaHezL62RfH8UhcgyCq/2vbTyPlNycMk6hI58CQpbrvZgMmVC2ziDMR8v78y0ZykOTkk9Cpmnek/XBaReK3mJ/FPdLlA8DWFc9hAX/r0s1Qr7X8SMiyxckcfQXs8TZXuoeokmpCshZr1IU/w2UyscMJ1oJk+nbj5sQfJtbLis4e4SE/FuOVmo/J8P8xGk0quvXsmR03AIBnpKp60xgK/h1k4fyOsNyIJ0BTt+E72B/9OxTzwqdzojYmctE0mMxac7TgLCz0s8rNLFAFNtF8OOeloJ3G0pf5bhImnH5EyEB6zjOdkuax0mgT72jWg94BPxDg3C5rQBGMIOgKDRuZxIQz475zrY5tbQpOIifSsalDWAaejya+BGEQGdUAECANlp/TbnDOV09/yIAzwvH2S7+yANuDR9zJ7Q2Ix5yB2/bl3G7l9peinBXUKYxVunIi193OVzgkKdUqKL5qJ7ExGzyS4BeecYzj1f++AVf+geTydYHeEf8jm7TE/yVvwgZ55jIpC84xrU4ZzewhgTDfXlzKFMv98Y0aioOvADObKPwSeNd01lUQOksyQshU7CetwvRxZFhmSoXONqqHhn2xDVoGPO2NwS6zvr/dd1JhXIbtoF0/yQgDyRWJ06+j0gA+ToV7Xz/8SZ/9wqmh01j9irvzYyEvIWyzd2S3PVA0S7X4cXxYBVFT+IimZuY/pABjJZQPBao7Wi4D2BXZbFGjE3gIz9a6j4+0bAlbF1gOWU0N6yxxpXJuWqlbu75LTMniorhF+PHsslGX2BNDKM9bS3mXlIPRwhfAhPE6pfY2TFbRQY8ue5Vm4kUqA7eAz888Q3bcLvkDRrihWpE9yiR3MxUEnGvGA9khWs9q38GlQJS3Uqyn3jqPFm7yi9ghDBS/vWChczPVCIK8qvvW3uhIESEP+PVZKr/Ouf0lR5JrlrxlA6PHfAzhZUvDmLF/mdvD081p9dCWWNxEVwYKGJNLlvE+ZNug9JKSdF5DgP7NwbwYcGmebGN7ETcNXJHG3mgNRtLQfw4A/esB8bkrmxelutIcc5qtCmoGzICpSOpMHoCFPqpgVdm/xLf1os3ETSjx2oIbgAmfEk/cxjesqAY4o10vEwUsqajPeI58HjbOS9guzJnMXekpgLGRg6wM+51BIG4485fFHxM+ZjSZk9aNcsOh0lLzIguGaylhV/NRL/KR2TvxYjRdV5/49wKSxfblplnzGrMS3tfn7VYZL1oJq/BdE0sS2TGic0G5FFyl9yY5+6SQpnd8DZ05Ep0J+9UfFntLK50R243j6BS826USa/hVmMzjMNb0IzpoSOuvlFZN13wQehxsGlBCgS3idnx3fnbVxiLZXujs/99He7q230vhzwzvYVaL3gesMjETy9Nen/xDSjOhb2ecoR//4Um8zcawSw9pJQKe1/Tfkthv2orM1an+wXCpPWXi/pb2A04chOkVs4Pe5Fk7VD4pMSKJ7jOOi2cp4pvOie0Pefb+wOSREir/BVa/8lKU/V4D2/BjDWkmfuGMFTA2TABqTh+BAwUK2LkGp/4yfFmEyBTnKaOJ5ddJn6R56b1tvB+VgHZ2iW/a2meMQOLH5tUptWwkyigPdCSG2yjWxr8+fSSQLqb3GwnygJaJ3MeNwTGNePlESL2k/ysBhQ1ukIEukrEHZe4DFAoZ8j1KJOWG5vpKrUnN/Vfwu+h2dSMNy9XXxL3KX/gcRpWASHaKbDOxXmiR61vL36OmPIASgILlYYAwRWphWimWXpNkMTFpx+cgj/Vaueoide4RMKMsZtr37q/4Eg7pgHGUeLnQ8rQRZ5jKWmuK5UTuhghuIJEmXzURnblB5avxvtT0YsH7TbsYVudkOhNRzWG3oEV5urBk1fmR49sUM8tCI1IUbIZDYJWX+udoVNrethh0VDRnwwNxOpWWo+4/5rmYlxJMxBwC+6q/nmVoo320I/8tIr4v36/Fqm38hupsUGn5iWDMeeb0qbtEslnmX8PXvY9Ptbko0jKPiDEGnz7mtSoAa3sV4HUIwf5AHTQOz7WUfUOmmj6TlSmI3Tv8McGGve5WKGDFOkydsOkWjvGpTA5XU4DLEiZUEjgi4Ib/+565D+dM5YTM+jjtsLuVORvpvTzYiQjHczm0P1sCPQcoNO5ZWrxPlkd8O9RaTn2BLkVUZ7ygyTjbAAVZWdYF+iDk5texLKTGFoanHulK6ezlwxESzvc7z2lRJ02XiEXWpPxu4tKf21pMRBiK0TUM4HECCFQf1T9y+i/ETetIkxRaxl0C8KOry4oV4uVlEVRHDXQoXmfmpxudXM0JvlIdvbu4oWTJDM7AoYjbk0Cfqid73MVxWFJQRhBRh9TBP7ZISOdtz2LzeF44dTtl7lG6nZGjx2cc85lbuU+B6lF9fR/mCOMnIyoEfqVv1mzrkCJg9ux+h2cqfwu1jINIPubCgrNhW8rOEblG0qDEwsK9IFIfVN901Ti5UBSsI9ulZSyXXM/r664AiUw21q1WS8zQtf+VMq7lRdSko1gE1ab9J2X35WCzGahLFGY9PRc3L3ivMTj/ouzDiGSh+K4TcuAN1AC4UibrLYVAKHZS8oyGAzTIOdvbpL0l2vFLlxwnJXKVNk1QvhVbPTwbP/AeBgGX/H9VUiQm/xFUZ2w63I532MGRC3jDDClyk6EPtFUeNoIC32uTXqLvgPPB0uXIFxxkUXpgufbU/1/MsvuzZ6FCX5XBxseQvkOcFeah7MRHsRR+K7CG/fwBbBMu/yiUXB7Li1VyRTpZt1hbwy4srPqygKJPjRHS+t0TevE8rW/ixY7o56j81SWpIU82vGtAdhZ9x/ZKKyh/6ejUn2JV8/L1es8iQqaYYjcK5xgVwy8wmf7FDLLnbO6KVlvi0tXCqfzCYSqU5TOlu8/bPdLGgt61IrylHqNvUaEpw2Rq8GC4ciy+vbZbgLX6gQx5bHcG5YDPj3mgtl2SEBcLQOI1ilFmlkKu20sDbL6fGNUM8c9JND6eUndl1fiunbzeDGe1sJLww8Muq/JcSO1Aye0l3e5TLHLjf7UeFywIJ99+cmXkkm45DORn+z9eVLYnjJpaC8bPykULi+pIDNJx7FCziYxxKKGDYtnjG55plUIiIc1htc6iW0tyBCUCkCWWaeGWfLwXpcu2P85+MVzCZW+555M3uSS3NjvLn/hfqgaV0wFbvSrF01/dEVQ8pb/yVAT97V8/AsjU2FRKnDF662yZRfxO0rz5slXZ6OasxHaF0Vz20DPQhOAgbimLfNyXjOEp7A24dbWQTAZWp6EEAmpeoTdcVdY8HbsM70RDTevISCl0nE74eLhqdf7FXURwbNjraJQw9kCB93dwH92jQNjODNokziXkfNGjONF/QjRaQkKvlJdxSMkuVQ+nlmH+2wji0kqRROI7X3BC/InhEtXrC24KjLPhl2zybhEx7FpZ4e7ZQrI4EsNHOv73+nzZgmxGpRb8ECch6/x/n7hcYF/sSrD2p3XeR2givRMdlbpOrDBsy6eUEHetZtbry1vizRXvD6cmqjCLcqcP/B2VaZ7a489qB1k7ed8Sfy5bvzI6NN2c2kiVN2VbYbTHbtLAVzhmjXt0SH3VzOQelgSeznoSOivV5UihxXJLh/g4MefFLwHSKk5Q8FUjaTSxUwBxqbSad/sQIZYH7QHSfIkjfA4UyE0CsPOSue7/Wj3T2bl/WOEjqjTHzKCMVHr+W8kijGYSPEbVXWUqDyHJctGAypyOg165ttc+ryOuU4JOZmA8NwZ/mypNbNaJo3r6LU655/kykJRQ3zvyEHZ02tt8tq7HSUYzTLOe55NcvECJVt5ZbymVtVDur2KBp3eJwv1+yUU1gnqy3T1aKqnNIEZQrmR6MGqC+2QMnCsSqpvOkf66+TXaLvqlwbrmZHkNH71frnV4sgZnSMu6Pkzr+rfX9j9vmJp2f7ATFVpNGjJDRCFs8dshVANhZ+GpsP0WloyCUw3x/zsX0vX4i+5tcXPzWeZ0DibYqXjBXi+iP3parNYyMnqBTVzKDOTl++pnGF8bs0LbW41d1nuoh6t/4CmiBpB98tuUk56mFNx7KORZoDe2L/BzqykDRSYWN0TUTyZ1+/tBO0vVzRGPw2+T+rtVEOvlhF1XaEDlMjolTmsNuHxjoTXOXjaK6IrGAJquvW8gx8oop1UcIdNPug3mJ2AymoaLBZsHko0KW5BeeBQjcuudUtO0pwwK2ygS3UCPQ3Zz7F8NMIuqvnl2DtGa9gfxv4pebIZ06MwpMTh4mkNsXZafM4h+77RaI+k1Q18iJwE2gH1e53iebJSUD3B2quR6AiEY/z0OyyhBc0PX0DiukIVxStjgAaPqkKw72Ns7gczGAkzXrAzZafCXWTJyKqq0yfTEMr0tMIMeAWo4lXYhETWKdiItV+GDml0XR9MNBiexmfzTUDbTfsIXtmeaEBC18IPZyJLWuWbS156HC7EUdzFFkT6t0YT2ucnV2YygacwHRC56lCY+UyxYAbRGfbi8Fysj5LONoqWB1CgkL8W/g3bLd7quNBqIGC8HvWOCG2ft4euXG1wLoPKaMqy428xYBZJWhFJDDTmLdKAh8x2oR5ne+S9dT+/UQr1ZEgMchQ98q6unrMHpY7jmaIQMkma8X7394SUgFUtgMMOmh77Sx5CLlRVs2GgmVOTuctDFE8SbVCknUwhiUrxbyqBIkBTXHfIMfANVkp1cetXcY7lh/8YA7haIQ0zYt5x0+mVamZM6AgFmzuwSfDc9ZLyUANhFtF4480m5Y5OeSBNobvxnGJlC94CFO+Yjw2noJO26EvjDb3hSN9Pb1OqL/XPlD97NhB3BxOBb65OmRK2fKVTv1vzHlyGR96NFK7WASJCLo0nK5CWwQMMrlEFQZun/YabVsvNmEeClKic3t30cGdEciPvA/V2MjsZEPVunIT3lXJ1DkVrkd+9TpuXQS2bjh/PviR+7rogn7l80M8/HZa07WX9dT7e9/9hdgwwJtLptOCNsgTaqpwZZTstjoS7bwvNXC92rLcC4yovekdvCYX5vmBQhHhL/zDPkGHyXDlOmRZWphPgA+868hBM2mJbkA42Z8MNG9YUgNfuIIUY2/IIuIi3q1CiQHfiivS2GH/DK0/W/QzQLvCmzfZgQsCKHIMhMAd+UVgs+2jaTDuZvTFFwwNJYlOCc9+X3JlE/PYVsSTq6irGsbCy5XiAxFj3VZg3pQfViflU31ReBi6WOw0fXfwHLt6GCfbzJVhZdke7oUqG0jDQj9WEU/CJv9kIyQxeKB/nJvEFLZ9zk6A3Z5S6BMdjIB7KR3+uT6Bac+c2dh5cN799i02T+zA/n0IZ5tn7afQV52ne+lHqaLCAzTW3+vv38zlF1Zek3rIkhOGrN/Yxvoc/5vyrnYNrxX+d2zOIjqnuLQZGOfa9nfm90IEx19peV5fgj7s+LjMOIo475GCQ/jWSUcqi5Nb/L1C3LbCcYcJk13sJURN1rsZD9EDiaaZGjPEkHKxfW3+vIT2O5BCDhXMg1moxD5c3gsrFkXGmd3OJZG6PhpNPqrM7aTz830Dqb1wMCMsndDzR7yynWBmxkHdydXHYsO2bkRbFBfJRl6aMI82NFMMVpGxilKl1AjFhLyLe3ilnL/lVxjtRHocrY6AK8iNYL2a1li51KwxuzGOqPrmrbfNJHgbU+UOd6ng8i+R2wEIaEwxEfQamdAq6Dbz7GlYnjwrzPYRXwL2hYKle+SUHuOKwWc5jiT9eMw/kxLWkX4DK2VMeYCaye/1rokshdracG5W9LM4NFwrrlWpYkM3vY8IVpTXgZQdLh3J/ppEZztHq+U1u/teGgOpSaVPclt7ZFn8FP0l+7TA2dp2w6rMqdXB+fHU2g6ffMgYe1chjGQeGCSXfn+Z5zc9hUfHSsfZWtclqg4nrb0zEwY/xmRqhNM8nMoczz00oCaSnk9SvucENYfMsJQNX5BuGvndx83eVfAXq6a+mt4RxoA//MEzcqARAYiNSfjSsHP/4tQkZ9gnhoGQX+aBJv+8qlDvrb8m9qXdxyK3gihNYcH5oeYj2Y6x78dB7S1M42g+z00DiN9Za4PWn/tQ2NcsLz7oIg6T7wtTYtLhyHJqPY1LqHeGyg15sjGZcBTa416DiUdSuN+3VF2O02w1i2es3x+J5BefcYtBiJvBCwmCi0TWbQLsZnx4mf73ak/r/cUGY64CQ43q+7zWrPoEDO5cuKo7O2eX67oSrwYx9Qg/HARYG1TgQaKgYX4NLWReAmQP/h3gexuFaWtT3EOGWNJNrA5v5K1wX2uk8hQw4nyg7P4cC4ErGDuoYflUpu0idom/+MvFfsVLK5pb25mPvkZTFS+TlQ7ViTPkOKhBegXUdJ+nTyzJMHwcntCM0fndXQJtxhNgApP2x6IbTDjV8vbtW6j1udKyGRwFTJUjS2LJn8e3knm0SxV/u0cijKK2scklseuoweUPCA+3H1UhGPScVD9mAqZifzuFibxTxoAQnExFP339hz0MqMbW8AwhqdVFbg2Jo0CCRJdtf7JRiGZnLRzCuzMksRfNSconU4Py11DKbDrGSyKhEO30llGMb4za8nyPpZ9LlqwmFH4dBj7sdJNVA9asTThwnNwcgNh6prlLar2xy/C16C6hyc1NQteO7bqU5hgCFzt1829q7B3jaz12gXPHqf064zUykmmxFgh7BBMep5xv0aiKunZV1X+CY2XrhP/SRWSr5kEc6Q7kJJbcEtOOgpPwSJyV/+ur3r5TDS2VWBpWwVbImK4tM3S3fuawMpfa+mfgun42pjEMjFd/P21A3Vv24CzDDEONnohRrt/6EgRu25GrgIhDeClOhqeVPgaJkLM/ZqmB67qj+e/GMHEONRr2S6J9PnaRY9d4tvzGrTu3tKwsLT1hBwuqO/OKpbpPEWvyj5uBEyalIGWEl3whDxLc86BR5a9X86BQNQunJ4xXpLzIy5Skfcy/PkAfhfys/OmYwrGKwZWcmGuvysigGc9zN2JYkiA/P2OW3jHfYCpK8Axh/OK992iKepkqx9aBs0ik0LZ5AzyRHjGWKCdsBkAtzLjwCSt5s+mtQMwI/YXwsUBvYbVK7wpX4g3Vl5LCZSMbXK6fnKS47/wpVYKBg3iTqh2lNc3v6S6aRJMnkDm3rBF7u8Xxgv5/KWwlR1dWMKZtuDLk3ltK3oiT/pl1QQlKVjo+dVvGkdxP6C1wgAeVrQiAjBZ3BIHykKGL86IiS67P3KpfAi68keDM4UnjA7lQaGzG8Ym7J2rHTYPFfSVJTidQWqfyXr+JMk9pWQ9fHr/n+QtFOepf4VIUjMMBVPk6tUynAouubvEeCHE5gcL0pAkzvFxGuWvddLDvPF0QDM8yOgo5yRGiBI6+PuWpT1X1p9UoYFJ4TWvfIanXxsJ7fMubphWYWyI+NUdf5Ff5v/IiIwN0hDDsmTOHdcxkIGJ34e1ZfGg8yzdOWN+pckelrHb5vYeb25lLXRpbWUgaW5pdGlhbGl6YXRpb24gbWF5IG5vdCBiZSBwZXJmb3JtZWQgcmVjdXJzaXZlbHk5CxAATAAAAOIAAAAxAAAAOQsQAEwAAADiAAAAFAAAAG1pZCA+IGxlbk1hcCBrZXkgaXMgbm90IGEgc3RyaW5nIGFuZCBjYW5ub3QgYmUgYW4gb2JqZWN0IGtlee+/vWNhcGFjaXR5IG92ZXJmbG93VAwQAFAAAAAcAAAABQAAAEcAAAAMAAAABAAAAEgAAABJAAAASgBBwOPBAAv4CQEAAABLAAAAYSBmb3JtYXR0aW5nIHRyYWl0IGltcGxlbWVudGF0aW9uIHJldHVybmVkIGFuIGVycm9yIHdoZW4gdGhlIHVuZGVybHlpbmcgc3RyZWFtIGRpZCBub3QAAP0HEABIAAAAjwIAAA4AAABFcnJvcgBwAAcALQEBAQIBAgEBSAswFRABZQcCBgICAQQjAR4bWws6CQkBGAQBCQEDAQUrAzsJKhgBIDcBAQEECAQBAwcKAh0BOgEBAQIECAEJAQoCGgECAjkBBAIEAgIDAwEeAgMBCwI5AQQFAQIEARQCFgYBAToBAQIBBAgBBwMKAh4BOwEBAQwBCQEoAQMBNwEBAwUDAQQHAgsCHQE6AQICAQEDAwEEBwILAhwCOQIBAQIECAEJAQoCHQFIAQQBAgMBAQgBUQECBwwIYgECCQsHSQIbAQEBAQE3DgEFAQIFCwEkCQFmBAEGAQICAhkCBAMQBA0BAgIGAQ8BAAMABBwDHQIeAkACAQcIAQILCQEtAwEBdQIiAXYDBAIJAQYD2wICAToBAQcBAQEBAggGCgIBMC4CDBQEMAoEAyYJDAIgBAIGOAEBAgMBAQU4CAICmAMBDQEHBAEGAQMCxkAAAcMhAAONAWAgAAZpAgAEAQogAlACAAEDAQQBGQIFAZcCGhINASYIGQsBASwDMAECBAICAgEkAUMGAgICAgwBCAEvATMBAQMCAgUCAQEqAggB7gECAQQBAAEAEBAQAAIAAeIBlQUAAwECBQQoAwQBpQIABEEFAAJNBkYLMQR7ATYPKQECAgoDMQQCAgcBPQMkBQEIPgEMAjQJAQEIBAIBXwMCBAYBAgGdAQMIFQI5AgEBAQEMAQkBDgcDBUMBAgYBAQIBAQMEAwEBDgJVCAIDAQEXAVEBAgYBAQIBAQIBAusBAgQGAgECGwJVCAIBAQJqAQEBAghlAQEBAgQBBQAJAQL1AQoEBAGQBAICBAEgCigGAgQIAQkGAgMuDQECxgEBAwEByQcBBgEBUhYCBwECAQJ6BgMBAQIBBwEBSAIDAQEBAAILAjQFBQMXAQABBg8ADAMDAAU7BwABPwRRAQsCAAIALgIXAAUDBggIAgceBJQDADcEMggBDgEWBQEPAAcBEQIHAQIBBWQBoAcAAT0EAAT+AvMBAgEHAgUBAAdtBwBggPAAMDEyMzQ1Njc4OWFiY2RlZn1jYWxsZWQgYE9wdGlvbjo6dW53cmFwKClgIG9uIGEgYE5vbmVgIHZhbHVlMDAwMTAyMDMwNDA1MDYwNzA4MDkxMDExMTIxMzE0MTUxNjE3MTgxOTIwMjEyMjIzMjQyNTI2MjcyODI5MzAzMTMyMzMzNDM1MzYzNzM4Mzk0MDQxNDI0MzQ0NDU0NjQ3NDg0OTUwNTE1MjUzNTQ1NTU2NTc1ODU5NjA2MTYyNjM2NDY1NjY2NzY4Njk3MDcxNzI3Mzc0NzU3Njc3Nzg3OTgwODE4MjgzODQ4NTg2ODc4ODg5OTA5MTkyOTM5NDk1OTY5Nzk4OTkBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBB+u3BAAszAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAwMDAwMDAwMDAwMDAwMDAwQEBAQEAEG57sEAC6IPBgEBAwEEAgUHBwIICAkCCgULAg4EEAERAhIFExwUARUCFwIZDRwFHQgfASQBagRrAm4CrwOxArwCzwLRAtQM1QnWAtcC2gHgBeEC5gHnBOgC7iDwBPgC+gX7AQwnOz5OT4+enp97i5OWorK6hrEGBwk2PT5W89DRBBQYNjdWV3+qrq+9NeASh4mOngQNDhESKTE0OkVGSUpOT2RlioyNj7bBw8TGy9ZctrcbHAcICgsUFzY5Oqip2NkJN5CRqAcKOz5maY+SEW9fv+7vWmK5uvT8/1NUmpsuLycoVZ2goaOkp6iturzEBgsMFR06P0VRpqfMzaAHGRoiJT4/3+fs7//FxgQgIyUmKDM4OkhKTFBTVVZYWlxeYGNlZmtzeH1/iqSqr7DA0K6vbm/H3d6TXiJ7BQMELQNmAwEvLoCCHQMxDxwEJAkeBSsFRAQOKoCqBiQEJAQoCDQLTgM0DIE3CRYKCBg7RTkDYwgJMBYFIQMbBRsmOARLBS8ECgcJB0AgJwQMCTYDOgUaBwQMB1BJNzMNMwcuCAoGJgMdCAKA0FIQBggJIS4IKhYaJhwUFwlOBCQJRA0ZBwoGSAgnCXULQj4qBjsFCgZRBgEFEAMFC1kIAh1iHkgICoCmXiJFCwoGDRM6BgoGFBwsBBeAuTxkUwxICQpGRRtICFMNSQcKVghYIg4KBkYKHQNHSTcDDggKBjkHCgYsBAqA9hkHOwMdVQEPMg2Dm2Z1C4DEikxjDYQwEBYKj5sFgkeauTqGxoI5ByoEXAYmCkYKKAUTgbA6gMZbBTQsSwQ5BxFABQsHCZzWKSBhc6H9gTMPAR0GDgQIgYyJBGsFDQMJBxCPYID9A4G0BhcPEQ9HCXQ8gPYKcwhwFUZ6FAwUDFcJGYCHgUcDhUIPFYRQHwYGgNUrBT4hAXAtAxoEAoFAHxE6BQGB0CqA1isEAYDANggCgOCA9ylMBAoEAoMRREw9gMI8BgEEVQUbNAKBDiwEZAxWCoCuOB0NLAQJBwIOBoCag9kDEQMNA4DaBgwEAQ8MBDgICgYoCCwEAg4JJ4FYCB0DCwM7BB4ECgeA+4QFAAEDBQUGBgIHBggHCREKHAsZDBkNEA4MDwQQAxISEwkWARcEGAEZAxoJGwEcAh8WIAMrAi0LLgEwBDECMgGpAqoEqwj6AvsF/gP/Ca14eYuNojBXWIuMkBzdDg9LTPv8Li8/XF1f4oSNjpGSqbG6u8XGycre5OX/AAQREikxNDc6Oz1JSl2EjpKpsbS6u8bKzs/k5QAEDQ4REikxNDo7RUZJSl5kZYSRm53Jzs8NESk6O0VJV1teX2RljZGptLq7xcnf5OXwDRFFSWRlgISyvL6/1dfw8YOFi6Smvr/Fx8/a20iYvc3Gzs9JTk9XWV5fiY6Psba3v8HGx9cRFhdbXPb3/v+AbXHe3w4fbm8cHV99fq6v3t9Nu7wWFx4fRkdOT1haXF5+f7XF1NXc8PH1cnOPdHUmLi+nr7e/x8/X35oAQJeYMI8fzv9OT1pbBwgPECcv7u9ubzc9P0JFU2d1yMnQ0djZ5/7/ACBfIoLfBIJECBsEBhGBrA6AqwUgB4EcAxkIAQQvBDQEBwMBBwYHEQpQDxIHVQcDBBwKCQMIAwcDAgMDAwwEBQMLBgEOFQVOBxsHVwcCBRgMUARDAy0DAQQRBg8MOgQdJV8gbQRqJYDIBYKwAxoGgv0DWQcWCRgJFAwUDGoGCgYaBlkHKwVGCiwEDAQBAzELLAQaBgsDgKwGCgZMFID0CDwDDwM+BTgIKwWC/xEYCC8RLQMiDiEPgIwEgpoWCxWIlAUvBTsHAg4YCYC+InQMgNYagRAFgOEJ8p4DNwmBXBSAuAiA3RQ8AwoGOAhGCAwGdAseA1oEWQmAgxgcChYJTASAigarpAwXBDGhBIHaJgcMBQWCsyAqBkwEgI0EgL4DGwMPDeMKEABVAAAACgAAACsAAADjChAAVQAAABoAAAA2AAAAAAMAAIMEIACRBWAAXROgABIXIB8MIGAf7yxgKyow4CtvpqAsAqggLR77IC4A/mA2nv+gNv0BITcBCmE3JA0hOKsOoTkvGCE68x4hS0A0oVMeYeFU8GphVU9v4VWdvGFWAM9hV2XRoVcA2iFYAOChWa7iIVvs5OFc0OhhXSAA7l7wAX9fLi4weDAxMjM0NTY3ODlBQkNERUZSZWZDZWxsIGFscmVhZHkgbXV0YWJseSBib3Jyb3dlZFJlZkNlbGwgYWxyZWFkeSBib3Jyb3dlZEhhc2ggdGFibGUgY2FwYWNpdHkgb3ZlcmZsb3fFCxAAKgAAACUAAAAoAAAAY2xvc3VyZSBpbnZva2VkIHJlY3Vyc2l2ZWx5IG9yIGFmdGVyIGJlaW5nIGRyb3BwZWQAAEwAAABNAAAATgAAAE8AAACKChAAIgAAAMgAAAAsAAAAigoQACIAAAC7AAAAIAAAALsMEAAjAAAANQAAAA4AAABBdHRlbXB0ZWQgdG8gaW5pdGlhbGl6ZSB0aHJlYWQtbG9jYWwgd2hpbGUgaXQgaXMgYmVpbmcgZHJvcHBlZAAA3wgQAF4AAABrAAAADQAAAAAAAAD//////////9B+EABB6P3BAAv5BEcAAAAMAAAABAAAAFAAAABRAAAAUgAAAAAAAAAIAAAABAAAAFMAAABUAAAAVQAAAFYAAABXAAAAEAAAAAQAAABYAAAAWQAAAFoAAABbAAAAbV3L1ixQ62N4QaZXcRuLuSuBWwG9hlHsDLTCnOTJxwRyd2xvY2sgb3ZlcmZsb3dlZCByZWFkIGxvY2tzPgkQAF0AAAAVAAAALAAAAExhenlMb2NrIGluc3RhbmNlIGhhcyBwcmV2aW91c2x5IGJlZW4gcG9pc29uZWQAADgKEABRAAAAngEAAAUAAAAAAAAACAAAAAQAAABcAAAARwAAAAwAAAAEAAAAXQAAAHJ3bG9jayBoYXMgbm90IGJlZW4gbG9ja2VkIGZvciByZWFkaW5nAAA+CRAAXQAAAD4AAAAJAAAACwAAABAAAAASAAAADwAAAA4AAAAMAAAACwAAABMAAAAOAAAAEAAAAEwoEABXKBAAZygQAHkoEACIKBAAligQAKIoEACtKBAAwCgQAM4oEAANAAAACgAAAAsAAAAGAAAADQAAABEAAAARAAAADQAAABEAAAAQAAAAEQAAABYAAAAJAAAAEScQAB4nEAAoJxAAMycQADknEABGJxAAVycQAGgnEAB1JxAAhicQAJYnEACnJxAAvScQANgmEADcJhAA4SYQAOUmEADtJhAA9iYQAAMnEAAAAAAABAAAAAUAAAAEAAAACAAAAAkAAAANAAAADgAAAAAAAACJVBAAoFQQALtUEAAXAAAAGwAAACsAAADlKBAA7igQAPcoEAAMKRAAHykQADEpEABFKRAACQAAAAkAAAAVAAAAEwAAABIAAAAUAAAACwBB6ILCAAsBRABB+OTCAAsC//8AQYblwgALQv//AP8AAAAA/wBCAAAAAAAAQiwAAAAAAAAsiQAAAAAAAIkQAAAAAAAAEIEAAAAAAACBAAAAAAAAAAB81jduGZ3XxQBB5JDDAAsBBABB8JDDAAsFXgAAAAQ=";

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
const PGN_ENCODINGS = ["utf-16", "utf-8", "utf-16le", "utf-16be", "windows-1252"];
const PGN_LONGEST_GAME = 1073741824;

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

// js/core/epd.ts
function parseEpd(line2, options2) {
  const position = new Position(text(line2, "A line of EPD"), options2);
  const rules = rulesIndex(position.isChess960());
  const wasm = instance();
  const read = wasm.calls.epd_operations(wasm.write(line2), rules);
  if (!Array.isArray(read)) throw fromData(read);
  return { position, operations: new Map(read.map(([opcode, ...operands]) => [opcode, operands])) };
}

// js/pgn/comments.ts
const MARK_COLORS = ["green", "red", "yellow", "blue"];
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
const COMMAND = /\[%(\w+)\s([^[\]"]*(?:"[^"]*"[^[\]"]*){0,64})\]/g;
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
const OPEN = 32768;
const CLOSE = 32769;
const COMMENT = 32770;
const NAG = 33024;
const TERMINATOR = "\0";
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
const NO_ERRORS = Object.freeze([]);
function tagsOf(record2) {
  const parts = record2.tags.split(TERMINATOR);
  const tags = /* @__PURE__ */ new Map();
  for (let index = 1; index < parts.length; index += 2) tags.set(parts[index - 1], parts[index]);
  return tags;
}
function startOf({ fen, chess960 }) {
  return fenSnapshot(fen, { chess960 });
}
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
var scratch;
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
  game(tags, comments, view, fen, chess960, errors, isCut) {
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
      // A copy has no room to spare.
      errors: errors?.slice() ?? NO_ERRORS,
      isCut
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
const ROSTER = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];
const RESULTS = ["1-0", "0-1", "1/2-1/2", "*"];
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
  return record2.errors.length === 0 && read.fen() === start2.fen();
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
const LONGEST_LINE = 79;
const COMMENT_WORD = /(?:^\{ )?(?:\[%\w{1,8} [^ \n[\]]{1,60}\])+(?= )|\n|[^ \n]+/g;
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
const BLANK = {
  tags: "",
  comments: "",
  tape: [],
  isBare: true,
  fen: "",
  chess960: false,
  tagsOnly: false,
  errors: [],
  isCut: false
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
  if (record2.errors.length > 0) game.error = fromData(record2.errors[0]);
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
  assign(tags, name, value ?? (hasTag(SEVEN_TAG_ROSTER, name) ? SEVEN_TAG_ROSTER[name] : null));
}
function tagsThatAreSet(tags) {
  const set = {};
  for (const name in tags) if (tags[name] !== null && hasTag(tags, name)) assign(set, name, tags[name]);
  return set;
}

// js/chessjs/convert.ts
function lineSinceEdit(last) {
  const line2 = [last];
  for (let ply = last; ply.sinceEdit > 0; ) line2.push(ply = ply.step.from);
  return line2.reverse();
}
function toPosition(last) {
  const [start2, ...later] = lineSinceEdit(last);
  const position = new Position(start2.fen(), { chess960: isChess960(start2.snapshot) });
  for (const { step } of later) position.make(step.code, { allowNull: true });
  return position;
}
function toGame({ ply, tags, comments }) {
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
    wasm.calls.compat_read_fen(wasm.write(fields.join(" ")), chess960);
    return new Ply(takeSnapshot(wasm), passed < 0 ? COMPAT_NO_SQUARE : passed);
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
    return new Ply(takeSnapshot(wasm), passed, step, this.sinceEdit + 1);
  }
  /** The position before the last move, with the edits since then on squares that the move left alone. */
  before() {
    if (!this.step || this.sinceEdit > 0) return this.step?.from;
    const { code, from } = this.step;
    const wasm = from.enter();
    wasm.snapshot.set(this.snapshot);
    wasm.calls.compat_take_back(code);
    return new Ply(takeSnapshot(wasm), from.passed, from.step);
  }
  /** The position with a piece, or none, on a square. Undefined if that is a side's second king. */
  withPiece(square2, color2, role) {
    const wasm = this.enter();
    if (!wasm.calls.compat_put(square2, color2, role)) return void 0;
    return new Ply(takeSnapshot(wasm), COMPAT_NO_SQUARE, this.step);
  }
  /** The position with as many of a set of castling rights as its board allows. */
  withRights(rights) {
    const wasm = this.enter();
    wasm.calls.compat_set_rights(rights);
    return new Ply(takeSnapshot(wasm), this.passed, this.step);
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
  const line2 = [];
  for (let ply = last; ply; ply = ply.before()) line2.push(ply);
  return line2.reverse();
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
function movesOf(line2, describe2) {
  return line2.slice(1).map((after, index) => describe2(line2[index], after));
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
const SUFFIX = /[!?]{1,2}/y;
const NAG2 = /[ \t\r\n]*\$\d+/y;
const OPENING = /[ \t\r\n]*\(/y;
const CLOSING = /\)/y;
const RESULT = /1-0|0-1|1\/2-1\/2|\*/y;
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
    if (pattern.test(text2) && pattern.lastIndex > at) {
      this.at = pattern.lastIndex;
      this.expected = [];
      return text2.slice(at, this.at);
    }
    if (name) this.expected.push(name);
    return "";
  }
  /** As `take`, but it returns the groups. */
  takeGroups(pattern, name) {
    const { at } = this;
    if (!this.take(pattern, name)) return null;
    pattern.lastIndex = at;
    return pattern.exec(this.text);
  }
  /** Comments in a row make one. */
  comment() {
    let match = this.takeGroups(COMMENT2);
    if (!match) return void this.expected.push("brace comment", "rest of line comment");
    const texts = [];
    for (; match; match = this.takeGroups(NEXT_COMMENT)) {
      texts.push(match[1]?.replace(/[\r\n]+/g, " ") ?? match[2].trim());
    }
    return texts.join(" ");
  }
};
function scanTags(scanner) {
  const tags = /* @__PURE__ */ new Map();
  const decisive = /* @__PURE__ */ new Map();
  for (let tag; tag = scanner.takeGroups(TAG, "tag pair"); ) {
    const [name, value] = [tag[1], tag[2]?.replace(/\\(["\\])/g, "$1") ?? tag[3]];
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
function stateOf2(ply, tags, comments) {
  ply.facts();
  return Object.preventExtensions({ ply: () => ply, tags, comments });
}
function change(game, write) {
  const state = game._state;
  game._state = state;
  game._state = write(state) ?? stateOf2(state.ply(), state.tags, state.comments);
}
function startFrom(text2, chess960, skipValidation) {
  const fen = padded(text2);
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
  noteStart(tags, fen);
  if (isChess960(ply.snapshot)) tags.Variant ?? (tags.Variant = "Chess960");
  return stateOf2(ply, tags, /* @__PURE__ */ new Map());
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
  if (game?.error && game.mainline().length < moveCount) throw new Error(`Invalid PGN: ${game.error.message}`);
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
  const { tags } = state;
  for (const [name, value] of pgn.tags) setTag(tags, name, value);
  const needsFen = strict && pgn.tags.get("SetUp") === "1";
  const fen = strict ? needsFen ? pgn.tags.get("FEN") : void 0 : tagValue(pgn.tags, "fen") || void 0;
  if (needsFen && fen === void 0) {
    return { state, error: new Error("Invalid PGN: FEN tag must be supplied with SetUp tag") };
  }
  const fault = fen !== void 0 && fenFault(padded(fen), rules);
  if (fault) return { state, error: new Error(fault) };
  if (fen !== void 0 || rules !== chess960)
    state = newGame(startFrom(fen ?? DEFAULT_POSITION, rules, true), tags);
  const { comments } = state;
  let ply = state.ply();
  for (let index = 0; ; index++) {
    const comment = pgn.comments.get(index);
    if (comment !== void 0) comments.set(ply.fen(), comment);
    if (index === pgn.moves.length) break;
    const code = readMove(ply, pgn.moves[index], strict);
    const next = code >= 0 && ply.after(code);
    if (!next) {
      return {
        state: stateOf2(ply, tags, comments),
        error: new Error(`Invalid move in PGN: ${pgn.moves[index]}`)
      };
    }
    ply = next;
  }
  if (pgn.countsBack) checkOrder(text2, pgn.moves.length);
  if (pgn.result) setTag(tags, "Result", pgn.result);
  return { state: stateOf2(ply, tags, comments) };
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
    return COLORS[turnOf(this._state.ply().snapshot)];
  }
  /** The number of the move, from 1. */
  moveNumber() {
    return fullmovesOf(this._state.ply().snapshot);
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
    const rights = side < 0 ? 0 : this._state.ply().facts().status >> 2 * side;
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
    return (this._state.ply().facts().status & COMPAT_IN_CHECK) > 0;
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
    return (this._state.ply().facts().status & COMPAT_FIFTY_MOVES) > 0;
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
function writePgn2({ ply, tags, comments }, newline, maxWidth) {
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
function movePairs(line2, comments) {
  const commentOn = (ply) => {
    const comment = comments.size > 0 ? comments.get(ply.fen()) : void 0;
    return comment === void 0 ? "" : ` ${braced(comment)}`;
  };
  const pairs = [];
  let pair = commentOn(line2[0]).slice(1);
  for (let index = 1; index < line2.length; index++) {
    const [before, after] = [line2[index - 1], line2[index]];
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
var Chess = class extends ChessQueries {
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
    return (role | color2 | index) >= 0 && setSquare(this, index, color2, role);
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
    const ply = this._state.ply();
    const [short, long] = [1 << 2 * side, 2 << 2 * side];
    const granted = (k ? short : 0) | (q ? long : 0);
    const named = (k === void 0 ? 0 : short) | (q === void 0 ? 0 : long);
    if ((ply.facts().status & named) === granted) return true;
    const edited = ply.withRights(ply.facts().status & ~named | granted);
    goTo(this, edited);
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
    const next = ply.after(code);
    if (!next) throw new Error("Null move not allowed when in check");
    const played = new Move(ply, code);
    next.knownFen = played.after;
    goTo(this, next);
    return played;
  }
  /** Takes back the last move and returns it, or returns null at the start. Edits to other squares stay. */
  undo() {
    const ply = this._state.ply();
    const before = ply.before();
    if (!before) return null;
    const move = moveBetween(before, ply);
    goTo(this, before);
    return move;
  }
  history({ verbose } = {}) {
    const line2 = lineTo(this._state.ply());
    return verbose ? movesOf(line2, moveBetween) : movesOf(line2, sanBetween);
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
    this._state = state;
    if (error) throw error;
  }
  /**
   * Sets pairs of names and values, and returns the live headers, with null for the usual ones that are not set.
   * @deprecated Use `setHeader` and `getHeaders`.
   */
  header(...args) {
    if (args.length > 1) {
      change(this, ({ tags }) => {
        for (let index = 0; index < args.length; index += 2) {
          const [name, value] = [args[index], args[index + 1]];
          if (typeof name === "string" && typeof value === "string") setTag(tags, name, value);
        }
      });
    }
    return this._state.tags;
  }
  /** Sets a PGN tag, and returns them all. */
  setHeader(key, value) {
    change(this, ({ tags }) => setTag(tags, key, value));
    return this.getHeaders();
  }
  /** Removes a tag, or resets it if it is one of the seven. It returns whether `header()` lists the name. */
  removeHeader(key) {
    if (!hasTag(this._state.tags, key)) return false;
    change(this, ({ tags }) => setTag(tags, key));
    return true;
  }
  /** A copy of the tags that are set. */
  getHeaders() {
    return tagsThatAreSet(this._state.tags);
  }
  /** The comment on the current position. Though chess.js's type does not say so, it may be undefined. */
  getComment() {
    return this._state.comments.get(this.fen());
  }
  /** Comments on the current position. The first `{` and the first `}` become brackets. */
  setComment(comment) {
    const bracketed = comment.replace("{", "[").replace("}", "]");
    change(this, ({ comments }) => void comments.set(this.fen(), bracketed));
  }
  /** Removes the comment on the current position, and returns it as `getComment` would. */
  removeComment() {
    const comment = this.getComment();
    change(this, ({ comments }) => void comments.delete(this.fen()));
    return comment;
  }
  /** @deprecated Use `removeComment`. */
  deleteComment() {
    return this.removeComment();
  }
  /** The comments, from the start on. Those on moves that were taken back are forgotten. */
  getComments() {
    const state = this._state;
    if (state.comments.size === 0) return [];
    const kept = /* @__PURE__ */ new Map();
    for (const ply of lineTo(state.ply())) {
      const comment = state.comments.get(ply.fen());
      if (comment !== void 0) kept.set(ply.fen(), comment);
    }
    if (kept.size < state.comments.size) Reflect.set(state, "comments", kept);
    return Array.from(kept, ([fen, comment]) => ({ fen, comment }));
  }
  /** Removes all comments, and returns them. */
  removeComments() {
    const comments = this.getComments();
    this._state = stateOf2(this._state.ply(), this._state.tags, /* @__PURE__ */ new Map());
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
function goTo(chess, ply) {
  const { tags, comments } = chess._state;
  chess._state = stateOf2(ply, tags, comments);
}
function restart(chess, start2, preserveHeaders) {
  if (!preserveHeaders) {
    chess._state = newGame(start2);
    return;
  }
  change(chess, ({ ply, tags }) => {
    if (isChess960(ply().snapshot) && !isChess960(start2.ply.snapshot)) delete tags.Variant;
    return newGame(start2, tags);
  });
}
function setSquare(chess, square2, color2, role) {
  const ply = chess._state.ply().withPiece(square2, color2, role);
  if (!ply) return false;
  change(chess, ({ tags, comments }) => {
    if (!ply.step) noteStart(tags, ply.fen());
    return stateOf2(ply, tags, comments);
  });
  return true;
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
