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
  return { initSync, calls: { attackers, board_bytes, bytes_address, can_mate, captured: captured2, captures, checkers, command_get, command_set, comments_in_pawns, comments_unit, compat_describe, compat_fen, compat_find, compat_hash, compat_lacks_material, compat_list, compat_names_chess960, compat_play, compat_put, compat_read_fen, compat_repeats, compat_set_rights, compat_status, compat_take_back, diagram, divide, drop_squares, en_passant, ending, epd_operations, explain_code, explain_fen, explain_squares, explain_text, fen, find_code, find_squares, find_text, gives_check, halfmoves, inspect_fen, is_check, is_checkmate, is_dead, is_promotion, is_simd, is_stalemate, legal_moves, load: load2, make, move_squares, moves_address, perft, pgn_close, pgn_feed, pgn_open, pgn_unfold, pgn_write, pin, polyglot_key, premove_targets, read_fen, read_setup, read_start, repetitions, san, save, setup_fen, shared_constants, snapshot_address, spell_naming, uci, unmake } };
}

// virtual:#embedded
var embedded_default = "(}4}F}@)((()~`+i}3*}R}R)}R}3*}R}R(}3+}R}R}R(}3)}R(}3,}R}R}R}R(}3+}R}R}R)}R}3-}R}R}R}R}R(}3)}R)}R}3()}R}3,}R}R}R}R)}R}3.}R}R}R}R}R}R(}3-}R}R}R}R}R)}R}3((}3*}R}R)}B}3.}R}R}R}R}R}R)}R}3*}R}R)}Q}3+}R}R}R)}B}3()}B}3)}R)}Q}3/}R}R}R}R}R}R}R(}3)}R)}B}3*}R}R)}O}3-}R}R}R}R}B(}3+}R}R}R)}Q}3-}R}R}P}R}R(}3-}R}R}Q}R}R(}3-}R}R}O}R}R(}3(*}R}R}3)}O)}B}3)}O)}R}3,}R}R}R}R*}R}R}3-}R}R}R}R}R)}B}3*}B}B)}R}3+}B}R}B(}3*}R}B(}30}R}R}R}R}R}R}R}R)}R}30}R}R}R}R}R}R}R}R)}B}3()}Q}3,}R}R}Q}R)}Q}3+}R}Q}R)}Q}3+}R}Q}R)}R}3,}Q}R}R}R)}R}3*}Q}R)}R}3+}R}R}Q)}R}3/}R}R}R}R}R}R}R)}R}32}B}R}R}R}R}R}R}R}R}B(}3-}B}R}R}R}R(}32}B}R}R}R}R}R}R}R}R}R(}32}R}R}R}R}R}R}R}R}R}R(}3)}Q)}R}3.}R}R}R}R}R}R)}B}3+}B}B}B(}3)}B)}R}3-}R}R}Q}R}R)}R}3,}R}Q}R}R)}R}3-}R}R}P}R}R)}R}3,}R}P}R}R)}R}3.}R}R}R}P}R}R(}3,}R}Q}R}R(}3.}R}R}R}Q}R}R(}3,}R}P}R}R(}3-}R}R}O}R}R)}R}3,}R}O}R}R)}R}3.}R}R}R}O}R}R(}3,}R}O}R}R(*~9-74VW}6}B}E}8}2}5}:V}=}FK}2}2}J}5}<}A}7}:}8}A}2}:}8}A}8}E}<}6}2XXXXXXXXXXXXXXXY(D4VW}6}B}E}8}2}5}:V}=}FK}2}2}J}5}<}A}7}:}8}A}2}:}8}A}8}E}<}6}2XXXXXXXXXXXXXXXZ(54VW}6}B}E}8}2}5}:V}=}FG}2}2}J}5}<}A}7}:}8}A}2}<}A}<}G}2}8}K}G}8}E}A}E}8}9}2}G}4}5}?}8(44VW}6}B}E}8}2}5}:V}=}FB}2}2}J}5}:}2}A}8}J}2[_}8}5\\]}4}4}9]}8}8}5`ZX(94VW}6}B}E}8}2}5}:V}=}FC}2}2}J}5}:}2}C}H}F};}2}6a}9\\`a[}9}6ZXa}9_^`(H4VW}6}B}E}8}2}5}:V}=}FB}2}2}J}5}:}2}F}8}G}2}7Z}7[[}5]Z\\]`}8a`\\}4(I4VW}6}B}E}8}2}5}:V}=}FB}2}2}J}5}:}2}A}8}J}2}6}7\\[\\`ZaX}4}9}4}8]`^(94VW}6}B}E}8}2}5}:V}=}FI}2}2}J}5}:}2}C}4}E}F}8n}?}B}4}G}2_}6^X}7}7}8}8}9}4}8`}7`}9^(=4VW}6}B}E}8}2}5}:V}=}FC}2}2}J}5}:}2}:}4}@}8}2ZZ}9Y`}9Z]^`YYY]a_(U4VW}6}B}E}8}2}5}:V}=}FC}2}2}J}5}:}2}C}B}B}?}2X]Z`aZ\\][_}9`\\}8^`(V4VW}6}B}E}8}2}5}:V}=}FG}2}2}J}5}:}2}@}B}I}8}G}8}K}G}2\\}6}9_]]}8[Z`}6Ya}7}7}6(W4VW}6}B}E}8}2}5}:V}=}FB}2}2}J}5}:}2}F}8}G}2}8\\}5a}4`[[}7Z``_]a}4([4VW}6}B}E}8}2}5}:V}=}FD}2}2}J}5}:}2m}E}E}B}E}2ZX`\\\\^`X_}7X}7Y}8[X(54VW}6}B}E}8}2}5}:V}=}FS}2}2}J}5}:}2}2}2}J}5}<}A}7}:}8}A}2}<}F}2}F}G}E}<}A}:}2}9}6\\]^}9}8}8]}7[[Y_}7}8(\\4VW}6}B}E}8}2}5}:V}=}FO}2}2}J}5}:}2}2}2}J}5}<}A}7}:}8}A}2}G};}E}B}J}2\\}6``}7`}5}9Z^\\}9}7a`\\()+~[+~Y+(()(+*,)((---()((((--1)(())((()2.,;)())()))//(E(0+1*(4)+++++++++,22..+*)))***4+(40(5/00.F3G-8((0-701//*)0+0++)))+++++++++++++1**++,,*//</01(5<-8-85/(--/04(5000(000*0+)+++=04(-+05)J.>3.>KL(M/?*,)(6-(-0:/(*)(N*/:,-(1/(-,)))1*)))(.2,),)*26(*,*,),,)()(,**,,*2*7OP1--,**(*/(0(*-/Q*RS(*)(7//7/*(*,*;)-(,,*++*/),--363/.,)**))..*)**((,(//.2,,T.1).((((**)*/***,***(1*+*+3.))*.)*.)*)*?)(:(*(*++)+2,./)),*1*++(0+.))*X*,(/2*//Y)-6Z)(()(()*(4*(3090/+4+*()]..-_.a,A33c.@.21e22,,..1..,*g3.6B4,1*}C)}>}>}B(}W0-+)(9.G,}R)i}S}S~<(3}R(i~\\~(~>(3}R(i~4~J~>(3}R)i}S03/}j1y.}@}8}@}B}E}L*(1}4}G}G}4}6}>}8}E}F(}13}5}B}4}E}7}2}5}L}G}8}F(}25}5}L}G}8}F}2}4}7}7}E}8}F}F(}30}6}4}A}2}@}4}G}8(}50}6}4}C}G}H}E}8}7(}60}6}4}C}G}H}E}8}F(}70}6};}8}6}>}8}E}F(}83}6}B}@}@}4}A}7}2}:}8}G(}:3}6}B}@}@}4}A}7}2}F}8}G(}<9}6}B}@}@}8}A}G}F}2}<}A}2}C}4}J}A}F(}>5}6}B}@}@}8}A}G}F}2}H}A}<}G(}?7}6}B}@}C}4}G}2}7}8}F}6}E}<}5}8(}@2}6}B}@}C}4}G}2}9}8}A(}A3}6}B}@}C}4}G}2}9}<}A}7(}B3}6}B}@}C}4}G}2};}4}F};(}C=}6}B}@}C}4}G}2}?}4}6}>}F}2}@}4}G}8}E}<}4}?(}D3}6}B}@}C}4}G}2}?}<}F}G(}E=}6}B}@}C}4}G}2}A}4}@}8}F}2}6};}8}F}Fa^X(}F3}6}B}@}C}4}G}2}C}?}4}L(}G2}6}B}@}C}4}G}2}C}H}G(}H7}6}B}@}C}4}G}2}E}8}4}7}2}9}8}A(}I6}6}B}@}C}4}G}2}E}8}C}8}4}G}F(}J9}6}B}@}C}4}G}2}F}8}G}2}E}<}:};}G}F(}K5}6}B}@}C}4}G}2}F}G}4}G}H}F(}L8}6}B}@}C}4}G}2}G}4}>}8}2}5}4}6}>(}M/}7}<}4}:}E}4}@(}g).}7}<}I}<}7}8(}i)4}7}E}B}C}2}F}D}H}4}E}8}F(}j)2}8}A}2}C}4}F}F}4}A}G(}k).}8}A}7}<}A}:(}l)6}8}C}7}2}B}C}8}E}4}G}<}B}A}F(}n)4}8}K}C}?}4}<}A}2}6}B}7}8(}o)3}8}K}C}?}4}<}A}2}9}8}A(}q)7}8}K}C}?}4}<}A}2}F}D}H}4}E}8}F(}s)4}8}K}C}?}4}<}A}2}G}8}K}G(}t)+}9}8}A(}u)1}9}<}A}7}2}6}B}7}8(}v)4}9}<}A}7}2}F}D}H}4}E}8}F(}w)1}9}<}A}7}2}G}8}K}G(}x)3}:}<}I}8}F}2}6};}8}6}>(}y)1};}4}?}9}@}B}I}8}F(}z)3}<}A}F}C}8}6}G}2}9}8}A(}})0}<}F}2}6};}8}6}>(}~)4}<}F}2}6};}8}6}>}@}4}G}8(~()/}<}F}2}7}8}4}7(~))4}<}F}2}C}E}B}@}B}G}<}B}A(~*)/}<}F}2}F}<}@}7(~+)4}<}F}2}F}G}4}?}8}@}4}G}8(~,)3}?}8}:}4}?}2}@}B}I}8}F(~6),}?}B}4}7(~7),}@}4}>}8(~8)4}@}B}I}8}2}F}D}H}4}E}8}F(~:)5}@}B}I}8}F}2}4}7}7}E}8}F}F(~;)-}C}8}E}9}G(~<)1}C}:}A}2}6}?}B}F}8(~>)0}C}:}A}2}9}8}8}7(~@)0}C}:}A}2}B}C}8}A(~A)2}C}:}A}2}H}A}9}B}?}7(~C)1}C}:}A}2}J}E}<}G}8(~E)+}C}<}A(~F)4}C}B}?}L}:}?}B}G}2}>}8}L(~G)7}C}E}8}@}B}I}8}2}G}4}E}:}8}G}F(~H)0}E}8}4}7}2}9}8}A(~++2}E}8}4}7}2}F}8}G}H}C(~-+2}E}8}4}7}2}F}G}4}E}G(~.+3}E}8}C}8}G}<}G}<}B}A}F(~/++}F}4}A(~6+,}F}4}I}8(~7+1}F}8}G}H}C}2}9}8}A(~:+8}F};}4}E}8}7}2}6}B}A}F}G}4}A}G}F(~<+8}F}A}4}C}F};}B}G}2}4}7}7}E}8}F}F(~=+4}F}C}8}?}?}2}A}4}@}<}A}:(~>++}H}6}<(~C+.}H}A}@}4}>}8(~D+7}2}2}4}5}B}E}G}2};}4}A}7}?}8}E+)=}2}2}<}A}F}G}4}A}6}8}2}G}8}E}@}<}A}4}G}8}7+*=}2}2}J}5}<}A}7}:}8}A}2}8}K}G}8}E}A}E}8}9}F))9}2}2}J}5}<}A}7}:}8}A}2}@}4}?}?}B}6(k7}2}2}J}5}<}A}7}:}8}A}2}9}E}8}8(j8}2}2}J}5}<}A}7}:}8}A}2}F}G}4}E}G(*1~-))(i)3}=d?:H~q)cb7~T*~S*ORT)SD(~5)}y+N~-*~g)~J*~I*8:GF~H+~U+~]+~d+~\\+~S+~]+~c+~V+~c+~N+~c+~X+~I+~E+~e+~F+~T+~b+~R+~M+~W+~L+~G+~W+~G+~P+~[+~K+~W+~J+~^+~G+~f+~Y+~`+~_+~N+~O+~H+~Z+~Q+~a+}P~z*}O}T+}Q~w*~\\*~\\*}N}u+}u+}b)C@AI~1)~3)~4)~2)C@B^a`_}c)[]\\Z9>l4)v2~1~I4~Y+L(H)P*(H(P*(P*(J(P*,H(P*0H)P*,P*49-(3<(H(P*(H)H(P*,P*49((3D(H(i~D~w~=(Q*(_*0H(i~<~w~=(Q*(_*(38(H)H(P*(H(P*,8J3}:)-}RK(i8}>J)L(H)i,}=H(P*(J*H(P*,i0H*i)}GJ*H*i0uCJ*8=H)P*,i)n,hH)P*0H)P*4I-8}0(3H)P*0I+H(H*^*(H(H+^*,H)i8}=L(3}V))+}RK(i8}>J+L(H*H)H*}=J)s,hi(8}0(3H+i,}=H(P*(J*H(P*,i0H)H*i)}GJ*H)H*sCJ)H)i0uCJ)8=H+P*,i)n,hH+P*0H+P*4I-8}0(3H+P*0I*H(H)^*(H(H*^*,H+i8}=L(3}9))}R*}RH+i(p,hi)I)i,4)3*}R*}RH),hH*H)i)H+8i4)3i)H+8~0+3J,m,hH(i)^*,i)4)3H(H,^*,i(3I)H+I,i03H(}=H,^*(H(H)^*(3D(H(i~T~w~=(Q*(_*0H(i~L~w~=(Q*(_*(38(H)H(P*,H(P*08J3}[*).}RH(P*0J,I**}Ri)H)i}S)q5(Bi*H)i}S8q5(Bi+i,H)i}S}S,qC3J.H(P*(H,}>s,}RH(H,H.8<H(P*0-H*3H(P*,}=I**hH)i}S)w,hH)ig}Di}S}R}EI-H)i.}II+H)i}S8q,hH*H-b()H*H+i~<)}Eb((4*3H)i4}II/H+ig}Di}S}R}EI+H)i~{~{+u,hH*H-b(*H*H+b()H*H/i~\\)}Eb((4*3H*H-b(+H*H+b(*H*H/ig}Di}S}R}Eb()H*H)i:}Ii}C}Eb((4)3H*H)b((3H(H,H.}=^*0i(38(H(i~X~n~=(H)H*8}_)38(H(i~l~v~=(H)H*8}_)3|))}R*h*hH(P*(H(P*0J+}>H*q,hH(H+H*8<H(P*0I+4)3H*m5)3H*m5(H(P*,H+}=H)H*~x2((3H(H*H+}=^*0i(3~v))+}RK(i8}>J*L(H(P*(I(*}RH)U(3i@}Dm,hH)P*(H(H)P*,P*89((4)3H*i(^*4H)H*i4}=*}RH(i}S)w,hH(ig}Di}S}R}EI+H(i.}II)H(i}S8q,hH*H+b(5H*H)i~<)}Eb(4i*4*3H(i4}II,H)ig}Di}S}R}EI)H(i~{~{+u,hH*H+b(6H*H)b(5H*H,i~\\)}Eb(4i+4*3H*H+b(7H*H)b(6H*H,ig}Di}S}R}Eb(5H*H(i:}Ii}C}Eb(4i,4)3H*H(b(4i)38J3H*i8}=L(3}m+)5}RK(i8}>J.L(*hH)U(M5(H)P*,I/*hH)P*8J0H)P*0J4s5(H0H)P*4J*q5(H)i<}=J5H)U(@J-}=i)}>U((I2H-i-qI6+hH*H/}=I3*h*h*}RH0H*}>J,i/u,hi(I+i(H,m5)B+hi)H2H+H3}=U((n5*BH,H+i)}=J+o5(3H,I+i(4)3H.i0}=H2H3H,8}e)H.P*4I+H.P*03i)n,hH)H*H+}=i)}=J*^*4H*H-q5*H*H4s5*H6m5)H/H*H-}>J+}=H5H-8~9)5*H)P*DI,H)H*^*DH,H/}=I1H+H,}>I+4-3H)H0^*44+3i(H-i,i~h}t~<(8}d)(3H*H0u5(33H)i)b(M*hH)U(Li)n,hH)P*HI*H)P*DI)4)3H)P*HJ*H)P*DJ)n5)3H)H/}=I1H*H)}>I+3H(H+^*,H(H1^*(H.i8}=L(35(H)i~(~t~=(iH8J35(H)i~H~t~=(i@8J3A(H)P*(H)P*,H(P*(H(P*,8}_)3A(H)P*(i~h~o~=(i-H)P*,P*49-(3~M/)2}R*h*hH(P*0J2i}S}S}S~<)}Dm5(*h*h*h*hH2i}S}S}S}S)}D,hH(W)6J05)i(I*4*3H*i8w,hH*H)H)i+}=i}O}DJ1}>J.}=J0i+}DI-H)H1o,hH)I,+hH/H,T((i~;}Rr}=I/H,i)}=I,H.i)}=J.5(33H-,hH1H0i~x~{~{~{/}D}=I,+hH+H,T((i~;}Rr}=I+H,i)}=I,H-i)}>J-5(33H0i*}II.H+H/}=I/+hH1I0H.m5-i~<)H.H.i~<)wCJ3i+}DI-*hH3i*}GJ1i~l/}DJ+m,hi(I+4)3H+H0}=I4i(I+H0I,+hH+H,P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=H,i,}=P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=H,i0}=P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=H,i4}=P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=I+H,i8}=J,H4o5(33H.H3}>I.H0H1}=I1H+i0}Ii~{}T~x/}DH+i~{}T~x/}D}=i}T}S,}?i8}IH/}=I/H-m5(3H-i*}GI-H0H3i~x)}Di*}G}=I,i(I++hH+H,P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=I+H,i,}=I,H-i,}>J-5(3H+i0}Ii~{}T~x/}DH+i~{}T~x/}D}=i}T}S,}?i8}IH/}=I/4,3H*m5+H)I,H*I++hH/H,T((i~;}Rr}=I/H,i)}=I,H+i)}>J+5(34+3H)H*}=I.i(I*H)I+H0I-+hH+J,H.n5**}RH,i)}=H,T((J+i(v5(BH,i*}=H+i}3q5(BH,i,i+H+i}BsC}=3J+H,}>H*}=I*H-i)}>J-5(33i(I-3H0H-}>I/3H/H(W)4J+w5(H+H/}>I0i(I,i(I.*h*h*hH2iE}Ii+}Di)}>6*()*3H0I.4)3H0i~z~{+}Di)}II.3H2i~{~{~{(}DI1H(P*,I-H(P*(I(+hH,i~{~{+}DH.i~{~{+}Dq,hi)I+H,i)}=I,H(H1H-P*89((m5)4+33i)I+H(H)H*H-P*49-(5)H0H.}>i~{~{+}DI)i(I,+hH)H,i~{~{+}Du,hi(73H,i)}=I,H(H1H-P*89((m5(34)3H(P*(H)H*H(P*,P*49-(I+3H+3~Z+*0}R)}QiSi}S}S~@(H(P*0J+i}S}S}S)}DJ,CI1H+i}S}S}S,}Di?}II2*hH,i=}IH*}=J,H(W)4J/q,h*h*hH+i}S}S}S0}Dm,hH/H,}>I/i(I,*h*h*hH+iE}Ii+}Di)}>6+()(*3H/I,4)3H/i~z~{+}Di)}II,3H+i~{~{~{(}DI0H(P*,I.H(P*(I(+hH-i~{~{+}DH,i~{~{+}Dw5*i)I+H-i)}=I-H(H0H.P*89((m5(34,3H(H(Q*0J3}zi}S}S}S~{}L}Di~,}S}S}S*}E^*0i)I+H(P*(J.H(P*,J0H1H28L5+H/H,}>i~{~{+}DI,+hH-i~{~{+}DH,w5*H-i)}=I-H.iXH0P*89((m5(34+3i)I+H(H.H1H28L5*H(H)H*H.P*49-(5*H/H,}>i~{~{+}DI)i(I-+hH)H-i~{~{+}Du,hi(73H-i)}=I-H(H0H.P*89((m5(34*3H.H)H*H0P*49-(5)H(H3_*0i(73i)I+H(P*(J,H(P*,J(H1H28L5(H,H)H*H(P*49-(I+3H+3`(*hH*i}S}S~@(n5(H(H*H)P*89((m5(i)73H+m,hi(73H(H+i(H)P*49-(3~s+)/}RH)P*,J-,hH)P*(I,+h*hH+i)}=I**}RH*H+H,}=U((J/~<J0i(v5(B*h*h*h*h*h*h*h*h*h*h*hH/U(~a~qii*}>6+()*43i~T}t~<(H*H,}=H*H-wCT((ihv53H+i*}=423i~T}t~<(H*H,}=H*H-wCT((I.H/i~\\)}>66)++++++++++++*+3i~T}t~<(H*H,}=H*H-wCT((I.H/i~l)}>6-,+++-+3H.i}3}Di}s}Ro504.3H.i}r}Rr5/4-3H0iG}=i~{)}Di4w,hH0i}Q}Di}Ao5/H.ihv5/4-3H.ihv5.4,3H0i7}=i~{)}Di*s5-H.ihv5-4*3H.i~l(}=i~{)}DiXw5,4)3H.i}b}Rr5+3i~T}t~<(H,H+i*}=J*}=H*H-wCT((i~;}Rr5*i~T}t~<(H,H+i+}=J*}=H*H-wCT((i~;}Rr5*H+i,}=4)3i~T}t~<(H,H+i*}=J*}=H*H-wCT((ihv5)H+i+}=3J+J*H-q5)33H(H+^*,H(H,^*(H)H-H*}>^*,H)H*H,}=^*(H(H*H+}>^*4H(H+H,}=^*073H(i(^*(3}p-*/}R)}QK(ih}=J*L(H*i*H(P*(J+i*}>H+i*qCJ,i*}GJ+i~0~{~=(}=P*(^*DH*H+i~D~{~=(}=P*(^*@H*i+^*LH*H*i@}=^*Hi)I+*hH)P*(J-H)P*,J.i~G}t~<(H*iH}=8}_)5(*h*h*h*hH,i*}>6+(**)3H(H)8Om5*4+3H*j~{~{~{~{7H(Q+0J1H1j~{~{~{~{7}-C}zJ)i}cD}A^*,H*H)id}AJ,id}C^*4H*H)H,id}?}>^*@H*i)^*\\H*i)^*TH*i)^*LH*H*i@}=^*XH*H*i4}=^*PH*H*i,}=^*HH-H.i}w~n~=(H*iH}=J)8}_)5*H(P*8J(i~<}Weq5)H)H(i~<}We}Ai~d/8~.*H-H*P*LJ(H*P*PH.P*49-(H*P*HH(i)i)8w5*4)3H(P*4J+m5(H(P*0J)H+i+}?}=I/H,i+oI0i(I(+hH*H(i(o^*0H*i~d~>~<(i)H(C^*,i)I+i(I,H0m,hi*I,H)i*}=U((i)}Gi~z(}Di~X~o~<(}=I+3H*H,^*8H*H+^*4H*H)U((U(~L~?h^*<i)I+H)i)}=U((I,H*i*^*DH*H,i)}Gi~z(}Di~X~o~<(}=^*@H*i+^*dH*i+^*\\H*i8^*TH*i+^*LH*H*i4}=^*`H*H*i@}=^*XH*H*i<}=^*PH*H*i,}=^*HH-H.i}S}Y~<(H*iH}=8}_)5*H(i)}>I(H)i+}=J)H/o5(33H-i~=~,~<(i)H.P*49-(I+3H*ih}>L(H+3~2++,}R*}Q)}OK(iX}>J*L(i)I-*h*hH(P*(i)n,hH*H(P*,J+iG}I^*0H*i}S~?~<(i)H+i(pC^*,H*H+H+iG}HJ,}FH,}>^*8H*i)^*LH*i+^*DH*H*i8}=^*HH*H*i,}=^*@H)P*(J+H)P*,J)i}X}Y~<(H*i@}=8}_)m5)4*3H*i}RH(S+0J0}ll(((((}[~?h}ul((((((~\\g}s~x/J.j}c~J(}SJ/}zH.j~{~{~{~{~{~]1})C^*(H*i,}=J,H.H/j}c~J(}Q}P}zi}c~J(8~.*H*H.j(zH0l((((((((}6}DJ+^*<H*i}S~?~<(i)H+C^*8H*i*^*TH*i)^*LH*i+^*DH*H,^*PH*H*^*HH*H*i8}=^*@H)P*(J+H)P*,J)i}T}Y~<(H*i@}=8}_)H*P*,H*P*0i)i)8w5)3i(I-H(P*8i)o5(H*H(P*<^*,H*i)^*DH*H*i,}=^*@H+H)i}w}Y~<(H*i@}=8}_)I-3H*iX}=L(H-3~GU*8}R3}QK(i~,+}>J+L(*h*h*h*}R*h*h*}R*h*h*h*hH(P*(J**}R*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH)U(TJ-i)}>i(H-i)sCi)}>6*)C(3H+iX}=H)iX~x2((H+U(hJ(6+**,)3H(P*0I3H(P*,I6H*U(~d,m,hH*8~6*3H*P*~l,,hH+i0b(hH+i(^*dH+j}T}S}S}S8_*\\H+i}_}~~<(^*XH+H*P*~`,^*}/H+H*Q*~X,_*|H+H*Q*~P,_*tH*i}`}~~<(iSH+iX}=8~=*8~:*3H*H*P*~@,^*~T+H+i~l)}=H*i~`+}=i~`(~x2((H*j(_+~<,H*i*b(~8,H*i*b(}g,H*i(^*~h+H*j}S}S}S}S~<(_*~`+*hH+U(}s*J0i*o,hH+U(~D*J1i*o5)3H+P*~p)I-4A3H+i~`(}=H*i~l+}=iL~x2((H+H*U(}j,b(}5H+H*W(}h,c)}3H+i}s)}=H*i}k,}=iL~x2((H+H*U(~;,b(}])H+H*W(~9,c)}[)H+P*~L*I)H+P*~H*I,H+P*~t)J(H+P*~l)n,hH+i~l)}=8n3H+P*~p)J-H(i+}G}=J.H)^*,H.H,^*(i)I2H(i)}=J,m5=H,i+}GI/H-P*(I.H(,hH-i0}=I(H/i0}>i+}II)+hH.H(P*(J2H.H2qCI.H(i0}=I(H)i)}>J)5(33H-H/}=I7i(I)H-I(+hH)H(i,}=P*(}=H(P*(}>i)}=I)H(i0}=I(H,i)}>J,5(3i(I(*hH)i(p5(i)I2i(H)mJ,5=Bi)I(i)H)8~0+J2m5(H,5<H2i(H)~x3(4<3H(8}0(3H(i4n5)H*U(~d,m,hH*8~6*3H*P*~l,I-*h*h*hH(i0}>6*()*3H-m5:H*H-i)}=J-i}RH-C^*~l,4;3H-,hH*H-i)}>^*~l,4;3H*U(}k)5:H*i~x}|~<(iFH)i}m}}~<(i18~@*8~:*4:3H-59H(i2n5+H(i+o59H+P*lJ-m59H*U(}l)i)}D59H+P*pI,H*U(~T*57H*U(}k)i)}D57H*P*~`+H*i~d+}=P*(i,i08wH*j(_+~<,H*i*b(~8,H*i*b(}g,H*i(^*~h+H*j}S}S}S}S~<(_*~`+H-i*q57H,m57H-H*P*~T+}>i)s57H*i~l*}=8~A*57H*i~<}|~<(i;H)i~O}|~<(iQ8~@*8~:*473H*U(~x,5@H*P*~4+J(H*P*0J-w5+H*P*4J-H+P*dJ0H+P*\\J4}=q5,H*i~l*}=H+P*`I-H+P*XI1H*H(i)}=^*~4+i(I(*hH4i.o5(H1]((H1i,}=[((jH}Y}Wj~N~F~I}~~C}`Ez5(H+i8}=H-H08~c*H+P*8J,m5(H,i(H,H+P*<J/8~`*CI(3H1H4H(H-H(CH/H0H(C8~B*H4i+o51i(I(+hH(i+o,hH(H1}=I,H(i}u}z~<(}=I.H(i)}=I(iHi(H,U((J,i~=(}>i~{)}DiBqCH,}Ei~{)}DiHi(H.U((J,i~=(}>i~{)}DiBqCH,}Ei~{)}Dn5)4333H0m5/i(H0}>I.H-I(*h+hH(U((i1}>J,i?ui(i)H,}Gi}n}S}S,}DCm,hi(I/i(H.}>I,H.i)}=I.H-H0}=i)}>I2+hH/H2}=U((i1}>J3i?s5+i)H3}Gi}n}S}S,}Dm5+H.H/nH/i)}>I/m5(3423i)I/H(i)}=I(H.i)}=J.5(3i(I.413i(I2H,H/}=J.i(p5-i)I2i)H.8~0+J/m5-H.m50H/H(H.~x2((403H*H*U(~x,H+U(iJ(i6}Di2n}Eb(~x,H+H(b(~D)H+H*^*~t)H+H+iX}=^*~p)H+H+i~D)}=^*~l)H*U(}k)5?*hH*U(}l)i)n,hH(i-}>6/A)///)/)3H(i3s5(i)H(}Gi}S?}D5.3H*U(~d,i+n,hH*i~D,}=H)8~H*4@3H*H+i~l)}=8~9*H+iX}=8~8*4?3H*U(~d,56H*i8}=H+P*XH+P*\\8~E*4>3H*H+Q*l_*~p,453i}c}{~<(iBH-i}}}{~<(i+H)8~?*413i~r}z~<(iBH-i~+}y~<(i,H)8~?*403H28}0(3H*H+i~l)}=8~9*8~:*493i(I.i)I/3H*Q*~p*I:H*H.^*~t*H*P*~p*I3H*H/^*~p*H*P*~l*I2H*H.^*~l*H*H)Q*D_*~x*H*H)Q*L_*}W+H*H)P*T^*}_+H2i}S}S}S}S}Kn5(H:jH}[}zI6*}RH0m,hH-I(i(4)3i(H0}>I.H-H0}=I,H-I(*h+hH(U((i1}>J/i?ui(i)H/}Gi}n}S}S,}DCm,hH.i)}=I,H-H0}=i)}>I7i(I/+hH/H7}=U((i1}>J5i?s5+i)H5}Gi}n}S}S,}Dm5+H,H/nH/i)}>I/m5(3i(4+3H(i)}=I(H.i)}=J.5(3H,I(i(4)3H/H.}>3H6o5)H:}zH(H68~9)H2H3i)i)8w5*3H4i/o56i(I(+hH(i/n5+H(H1}=I,H(i}x}z~<(}=I.H(i)}=I(iHi(H,U((J,i~=(}>i~{)}DiBqCH,}Ei~{)}DiHi(H.U((J,i~=(}>i~{)}DiBqCH,}Ei~{)}Dn5(3463H2H3i)i)8w3i~O}z~<(iKH)8~=*4)3*h*hH0m5(i(H0}>I,H-I(*h+hH(U((i1}>J1i?ui(i)H1}Gi}n}S}S,}DCm,hi(I.i(H,}>I1H,i)}=I,H-H0}=i)}>I/+hH.H/}=U((i1}>J2i?s5+i)H2}Gi}n}S}S,}Dm5+H,H.nH.i)}>I.m5(34+3i)I.H(i)}=I(H,i)}=J,5(3i(I,4*3i(I/*hH.H1}=J,i(p5(i)I/i)H,8~0+J.m5(H,m5*H.H(H,~x2((4*3H/8}0(3i(I,i)I.3H*Q*}g+I:H*H,^*}k+H*P*}g+I1H*H.^*}g+H*P*}c+I(H*H,^*}c+H*H)Q*D_*}o+H*H)Q*L_*}w+H*H)P*T^*~(+H(i}S}S}S}S}Kn53H:}zH:jH}[}z8~n*I,H-H08~n*H(H1i)i)8wi~{)}DH,i~{)}Dn53i~(}z~<(iOH)8~=*38~:*423H,i*w5)*hH*P*~@,J,,hH-H,}>i*q5)H*P*~<,I1H*P*~h+J0H*P*~`+n,hH*i~`+}=8n3H*P*~d+H0i+}G}=J.H,^*,H.H1^*(H*H0i)}=^*~h+H*H*P*}g)^*}w,H*H*P*}O^*}s,H*H*P*}[)^*}o,H*H-^*}k,H*H)Q*D_*}{,H*H)Q*L_*~,,H*H)P*T^*~4,H*H*U(}k)b(~8,H+i~D)}=J,H*i~l+}=J0iP~x2((H+i~l)}=J1H*i}k,}=iP~x2((H+i}s)}=J.H1H,H+U(~h)i*nCiP~x2((H0H.iP~x2((3H*H-^*~<,3H*H-^*~@,4)3H*i)^*~l,H*H)Q*D_*~P,H*H)Q*L_*~X,H*H)P*T^*~`,3*h*h*h*h*h*h*}R*h*h*h*h*h*h*h*h*h*h*h*h*h*hH*U(~d,i)}>6,)(78D3H*i)b(~d,H*U(}S-I,H*U(~e,I-H+H+Q*X_*~t)H+i)^*~p)H+H-b(}s)H+H+i}s)}=^*~l)H+i~D)}=H+i~l)}=i*8}(H+P*~H)I-H(i,n,hH+i0}=H*i}s)}=J(H-H+P*~L)J0H,i(8}`*H+W)05*H+H(H-H0i/i(8}`*H+W)(5*3H+P*~D)H-i)i)8wH+iX}=I)3H*i}s)}=I,H*i}S)}=I0H*i8}=I(H*P*~X+H*P*}[)J-H*P*~\\+n}DI1H)U(8i*}>61),-/.1*+2B3i}s}u~<(i?H)i~3}u~<(iO8~@*I(H+P*~D)H-i)i)8w493H(H)P*(H)P*,8~E*4@3*hH*P*~l,J1H*P*,J.u,hH*U(~T*i)o5)H*P*~L*J(H-s57H*P*}W)I1*hH(H-n5(H*i~t)}=I.H-i)}GH(i)}GJ)}>i*}>I(H)H1}=I)+hH)W)(J/i}S~\\)u,hH*W)~R*I2H*H/c)~R*H*W)~P*H*i)c)~P*i)n,hH.H28}\\+B33H(m5)H)i*}=I)H(i*}>I(4(3(3H*Q+~t)I:H*Q+}S*I;H*Q+}[*I<H*Q+}c*I=H*Q+}k*I>H*Q+}s*I?H*Q+}{*I@H*Q+~,*IAH*Q+~4*IBH*Q+~<*ICH*Q+~D*IDH+i~l)}=H,i~<)~x2((H*i(b(~T*H*i(c)~P*H*H-i)}=J,^*~L*H*HD_+~l)H*HC_+~d)H*HB_+~\\)H*HA_+~T)H*H@_+~L)H*H?_+~D)H*H>_+~<)H*H=_+~4)H*H<_+~,)H*H;_+}{)H*H:_+}s)H*P*~d*J)H*P*~\\*n,hK(i8}>J(L(H(i0}=H*i~\\*}=J.H.P*(i)i0i~<)8yH(P*0J.i}T}S}S}S}Ko,hH(P*4BH.8}0(3H(i8}=L(3H*P*~`*H)i~<)}?}=H+i~l)}=i~<)~x2((H*H)i)}=^*~d*H*P*}S)H-n,}RH08rH*P*}W)-H13H-i)}G}=i}S}S*c)(H*H,^*}[)4A3H*i~M}}~<(iMH.i~r}}~<(i-H)8~?*8~:*4@3H(i}v}}~<(iVH)8~=*H)8~F*H*H1^*~h,H*i+c)~d,4?3H,H08~D*4>3H1H)P*@m}D54H*H-^*~\\+H*i)^*~X+H*P*~l,m5.H*U(~T*5=i(I(*hH*i~r)}=U((5(H)U(8i+o5(H)P*@i*q5(i)i(H)i}e}v~<(ic8~@*I(3H(4/3H+i~l)}=H,H)H*U(}S-8~;*H+W)~l)51H,H+W)~n)J)8}\\+BH*i)b(~T*H*P*}[)J(H*P*}S)n,hH08r3H*P*}W)H(i)}G}=H)c)(H*H(i)}=^*}[)4<3H,8~\\)j(z5)3H(H)U(98~G*4:3H(H)U(:8~G*493H15/H)P*,,hH*H)P*(U((b(~e,H*i*b(~d,H(H)U(98~G*493i(i(i~x}}~<(8}`)(3H*P*~l,m57H)P*<I-H)P*@J)i)o,hH(H-H)8~E*483H-U((iRn57H(H-i)8~E*473H*i~l)}=P*(I-H*i~\\(}=P*(I,i(I(*hH*i~r)}=U((5(H-H,i)}=u5(H)U(Ti)}Dm5(H)U(8i+o5(H)P*<i)o5(H)P*@m5(i~Z}u~<(i\\H)8~=*I(3H(3J(5-453H*P*~l,H*P*~h,w,hH*i~D,}=H)8~H*453H*P*~L,I)H*i(^*~L,H*P*~D,H*P*~H,I(H*j}S}S}S}S8_+~D,H*i8}=H(H)8~E**hH*U(~d,i+o5(H*U(~e,i)}Dm5(H*i}s)}=H*i}S)}=8~D*3H*i)b(~d,H(i)i)8w443H(i,o53H*i-b(~d,H+i~l)}=H*i}s)}=H)H*U(}S-8~;*H+W)~l)i)o533H+P*~p)I(4*3H(H-H-i}c}u~<(8}d)(3H,H)H*U(}S-8~<*I(3H*H(H+iX}=8~8*4/3H)3I/i(H.}>I5H-I,+hH,P*,J4H,P*(J(w,hH4H(}>I)H(H5}=I(+hH),hH(H/w5-H(H2}=J8U((H8i)b((H)i)}>I)H(i)}=I(m5)4-33H4H.}>J(H/w5+H(H2}=J(U((H(i)b((5+3H,i0}=J,H7o5(33H/H2i)i)8wi~4}~~<(I)i~A(4)3H/H2i)i)8wH+P*~H*i)o5)H+P*~L*i*q5)H+i~`(}=H+i}s)}=iL~x2((H+H+U(}])b(}5H+H+W)}[)c)}3i~Z}u~<(I)H1I0i\\3I1H+i~D)}=H+i~`(}=iL~x2((H+H+W)}3c(~i)H+H+U(}5b(~k)H+H0b(~h)H0i)}D5(H+P*~H)J(H*P*}[)u,hH*H(^*}[)3H+P*~L)J(H*P*}Ou,hH*H(^*}O3*hH+P*~P)J(H*i}_)}=J,P*0J0s5(H,H(^*0H(H0n5(H0H(}>I0H,P*,H(i*}G}=I(+hH(P*(8}W)H(i,}=I(H0i)}>J05(33H+i)^*}o)H+H+i~D)}=^*}k)H+i}_)}=i~@}s~<(H+i}k)}=8}-i;H)H18~O)H+P*}c)J)H+P*}g)H+P*~\\)H+P*~`)8~>*I0H*P*}g)J(H*P*}_)n,hH,8u3H*P*}c)H(i*}G}=H0^*(H*i)b(}k)H*H(i)}=^*}g)H+P*}_)H)i)i)8w3H*i8}=I0H+P*~l)H-i,i08w*hH*P*~p,J,m5(H*P*~t,I-*hH*U(~.+i8}Dm5(H*P*~L+J(m5(H(i+}GI)H*P*~H+I(H*i~@+}=I1H*i~<+}=I.+h*h*hH(P*(i~N~f~M[o5(H+iP}=H.P*(H1P*(H(i,}=P*(8~C*H+P*Ti.o5(H+P*PJ/P((i~N~F~I}~/}FH/i,}=W((i~h~d)}F}Em5)3H(i0}=I(H)i0}>J)5)4*33H+iH}=H*i~<+}=P*(H*i~@+}=P*(H(P*,i/}=8~C*H+P*HI(*h*hH+P*LJ)6**()3H(U((ign5)3H-i)n,hH,U((iRn5*3H)H-n,hH(H,H-8~9)m5*3H+i@}=H(H)8~c**hH+P*@J(m5(H+P*DH-o5(H(H,H-8~9)m5*3H0H,H-8~E*4)3H*i~l*}=i}n}z~<(i.H,H-8~B*3i(I(+hH(H*}=J)i~8+}=J-P*(I,H-H)i~d(}=J)P*(^*(H)H,^*(H(i,}=J(i4o5(3H6H0H3P*89)(3H*8~7*3H+i~,+}=L(3~i0*/}R)}QK(i~L(}>J+L(H(P*(I*H+H(P*4^*4H+H(Q*,_*,*h*h*h*h*h*hH)U(8J-i*}>6*)*(3H*P*Hm5,4+3H*P*HJ(m5+4)3H*P*HJ(m5*H)P*<5)3H(i~<(o5)3H*P*HI.H*i(^*HH*Q*@I1H*j}S}S}S}S~<(_*@H+H.^*@H+H1_+8*h*h*hH.,hH+P*<I(H-i,n,hH)P*(H)P*,8~P*I,H(U(Hi+n,hH,m5-H(P*<I,*hH(P*LJ/i)nH(P*Pi)u}Dm,hH*P*TJ0m5/H/H0}>i*q5)H,H*P*\\}>i)u5)4/3H,H*P*\\o5.H*P*T5.H*U(di)}D5.3H*i+b(`H*U(gi)o5-H(P*0I,H(P*,I/H+i}_@c)XH+j)_*PH+H,^*LH+H/^*HH+H(Q*4_*dH+H(Q*<_*lH+H(P*D^*tH+i,}=H+iH}=8P4-3H,5,H)U(Ti)}Dm5,4+3H(U(Hi+o5)4+3i(i(i~0~@~<(8}`)(3*h*hH-i5u,hi)H-}Gi}Z~L(}D5+H-i,n5)H-i4n5*3H*iL}=H)8~O*m5+4*3H)U(Ti)o5*4)3H)U(9J,i2s5)i)H,}Gi}f0}Dm5)3H(i)^*PH(i}t}z~<(^*LH(i2b(H3H(iH}=I(H.iT}?I.H+id}=I,H+iX}=I/+hH/H(P*0^*0H/H(Q*(_*(H,H(i<}>J0Q*(_*(H,H0Q*0_*0H,H0P*8^*8H+j)_*PH+H(iD}>Q*(_*HH*H+iH}=H+i,}=8~N*H(iT}=I(H.iT}>J.5(3H+i8}=8}U)3*h*h*h*h*h*h*hH*U(`i*}>6+))(*3H-i+o5)H*P*P5)4*3H-i,}>i+w5(H)P*,J(H*P*<o5(H)P*(H*P*8H(8~9)5(H*U(ci)}Dm5)3H*P*Hm5)3i(I(H)P*,J-i(p5**}RH-m,hi)I.i(4)3H)P*(I,i)I(i)H-8~0+J.m5+H-,hH.H,H-~x2((3H-3I/H*P*HJ,H*P*@n,hK(i8}>J(L(H(i0}=H*i@}=J0H0P*(i)i,iT8yH(P*0J0i}T}S}S}S}Ko,hH(P*4BH08}0(3H(i8}=L(3H*P*DH,iT}?}=J(H-^*0H(H.^*,H(H/^*(H(H)iD}=J-Q*(_*4H(H-Q*0_*<H(H-P*8^*DH(H)i8}=J)Q*(_*HH(H)P*0^*PH*H,i)}=^*H4)3H*H)H+i,}=8~N*3H+i~L(}=L(73H(8}0(3@(H)i~S~o~<(i~N~o~<(H(U((Ci-8J3}j)))}RK(iX}>J*L(H(U((I(H*i,^*TH*i-^*LH*i,^*DH*i.^*<H*i.^*4H*i,^*,H*i~D~o~<(^*PH*i~?~o~<(^*HH*i~;~o~<(^*@H*i~5~o~<(^*8H*i~/~o~<(^*0H*i~+~o~<(^*(H)H*H(i+}G}=J(P*(H(P*,8JH*iX}=L(3B(H)H(U((i)}Gi~z(}Di~X~o~<(}=i*8J3~{*):}RH)U(YJ*i5}>i-H*i4sJ,Ci*}Gi~x/}DI+H)P*@I-H,m,hH*i*}GJ*P*}{~ziI/H*P*~p~yiI03H+P*~H~yiI,H+P*}w~yiI+H)P*0I1H)P*,I2H)U(Xi*}GJ*P*~x~ziI3H*P*~X~ziI4H)U(WI5H)U(VI6H)U(UI7H)U(TI8H)P*<I9H)P*8I:*hH-i}S}S}S}S}Kn,hi(I*4)3H)P*HI;H)P*DI*H)P*PI-H)P*LI)i)I.3H(H0^*\\H(H/^*XH(H1^*LH(H2^*HH(H+^*DH(H,^*@H(H3^*dH(H4^*`H(H9^*TH(H:^*PH(i*^*lH(H8^*(H(H;^*tH(H*^*pH(H-^*<H(H.^*8H(H)^*4H(H.^*0H(H7^*,H(H5i)}Gi~z(}Di~X~o~<(}=i(H6i)}DC^*h3V(*}RH,,hH,H-8f4)3i}T0i}S0H(U((C3I,H)H*H+8~9+H,8~8+3@(H+H,8fI+H(H)H*8~9+H+8~8+3?(H+~48eI+H(H)H*8~9+H+8~8+3}w)),}RK(i8}>J/L(8~-)I0*h*hH.,hH.i~L(}?I1i(I.+hH/i0}=H-H)8}}+H/P*4I2H/P*0i)}D5*H0H.H28~.)H.i)}=I.H-i~L(}=I-H1i~L(}>J15(33H*H+H,8~9+H08~8+i(I-4)3i)I-H0i}W0q5(H08h3H(H2^*,H(H-^*(H/i8}=L(31(H(i(^*(3s(H(P*(i}S}S}S}S}Ko,hH)P*(H(P*,H(P*0H)P*,P*49-(73H)P*(H)P*,H(P*4P*(J(P*(H(P*,8}_)3}e)**}R)}QK(iH}>J*L(H)P*(i}S}S}S}S}Kn,hH)P*4I+H*i(^*DH*j}S}S}S}S8_*<H*i<}=i~l~v~=(H+P*(J+P*(H+P*,8}_)BH*H*P*DJ+^*8H*H*Q*<J,_+0H)H+^*0H)H,_*(3H(i~X~x~=(^*,H(H)^*(H*iH}=L(3~h)**}R)}QK(iX}>J*L(H)P*(i}S}S}S}S}Kn,hH)P*4I+H*i(^*TH*j}S}S}S}S8_*LH*iL}=i~l~v~=(H+P*(J+P*(H+P*,8}_)BH*H*P*TJ+^*HH*H*Q*LJ,_+@H)H+^*0H)H,_*(3H)P*0I+H)i(^*0H)Q*(I,H)j}S}S}S}S8_*(H*H+^*8H*H,_+0i,i48~0+J)m,hi}s~J~>(i)b(((3H)H*P*8^*0H)H*Q+0_*(H(i~X~x~=(^*,H(H)^*(H*iX}=L(3D(H)P*(H(P*(H(P*,H)P*,P*49-(34(H(H)Q*(_+(3;(H(i~H~x~=(^*,H(H)^*(3q)*}RH)P*,I*H)P*(I+i,i08~0+J)m,hi}s~J~>(i)b(((3H)H*^*,H)H+^*(H(i~H~x~=(^*,H(H)^*(3:(H(i0}GH(i}S~z+}Di0}I}E3,(H(3}V*)/}RK(i8}>J+L(i2I*H(P*(J,I(H,i~d/w,h+hH+i.}=H*}=J-i,}>H(J.H(i}c~J(}AJ(i}c~J(}?}>J/i~{~{+}Di~`(}AJ0i)}GW(}p~pic((H-i*}>H/H0i~`(}?}>i~{~{+}Di)}GW(}p~pic((H*i,}>I*H.i~{~(~^,s5(33H(i1s,hH*i*}>J*H+i.}=}=H(H(i~{~{+}Di~`(}AJ(i~`(}?}>i~{~{+}Di)}GW(}p~pic((3i(H,H(Cm,hH*i)}>J*H+i.}=}=H(i)}GU(}q~pib((3H)H+i.}=H*}=i2H*}>8KH+i8}=L(3>*)}B)}RH(8(I)8gJ*H)N)H*3>))}BH(H)8)I*8gJ(H*N)H(3~q*)-}RK(i8}>J+L(*hi}w~J~>(P*(5(i}w~J~>(i}R^*(i~,~J~>(P*(J)i~(~J~>(P*(J(n,hH)I(*hH)i}{~J~>(P*(J*o5(~L}Bi}S)H)H)i}S)uCJ*~x7)J(i}Rn5**hi~0~J~>(P*(J,m,hi~0~J~>(H(^*(4)3H)H,}=H(o5+3i}{~J~>(P*(J,i~(~J~>(P*(J(}>H*w,hH,I*4)3H*H(H*}=J*s5*H+i,}=H,i~`~(~>(P*(H*i,i,8xH+P*,i)n5*i~`~(~>(H+P*0^*(i}{~J~>(H*^*(i~(~J~>(P*(I(3H(H*w5)i~`~(~>(P*(H(i*}G}=H)i)}=^*(i~(~J~>(H(i)}=J(^*(3H(H)u5(i~,~J~>(i~`~(~>(P*(H)i*}G}=P*(^*(i}w~J~>(i}w~J~>(P*(i)}=^*(i~0~J~>(P*(H+i8}=L(H)}=73(3}C))}R*hH(i}W0w,hH(~L}BN)i}w~J~>(P*(5)H(i~0~J~>(P*(J)q5)H(H)}>J(i~(~J~>(P*(w5)i~`~(~>(P*(H(i*}G}=i~,~J~>(P*(^*(i~,~J~>(H(^*(i}w~J~>(i(^*(373(3Z))}RH*H+8~0+J,,hH+H)H)H+sCJ),hH,H(H)~x2((3H(H*8~1+3H,36(H),hH(H*8~1+33b))}R*hH)}<i)o5(H)i(H(i}S}S}S}S}KH)}>uCJ*m5(H(,hH*H(8~0+J)m5)3H)73(3*(3}`))+}RH)P*(i}S}S}S}S}Ko,hH(H)P*0^*0H(H)Q*(_*(73*hH)P*0J*i(p5(*}RH*m,hi)I)i(4)3H)P*,I,i)I+i)H*8~0+J)m5)H*,hH)H,H*~x2((3H*3I+H(H*^*0H(H)^*,H(H+^*(73H+8}0(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i08yH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}0(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i)i+8yH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}0(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,iH8yH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}0(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i48yH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}0(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i*i*8yH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}0(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i<8yH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}0(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i88yH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}0(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i,8yH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}0(3H)i8}=L(3n)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i0i~4)8yH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}0(3H)i8}=L(3}/))}RK(i8}>J,L(*}RH(m,hi(I(H,i4}=4)3H,H*^*4H(H+}?I(H,i0}=3H(^*(*hH,P*4J(m5(H,P*0m5(H)H(8~1+3H,i8}=L(3~c)*+}R)}QK(i8}>J/L(i)I0i,I.*h*hH-~)H+~)}QJ1jH}[}z5(H1}zJ+i}S}S}S}S}KH,}>s5(*}RH)m,hi(I.H/i4}=4)3H/H,^*4H)H-}?I.H/i0}=3H.^*(*h*h*}R*hH/P*4,hH/P*0J)m,hH+5*H,4+3H*H)H,H+8i4*3H+5(H,I.4*3H,H+8~0+3J.5(H(H,^*,4)3H(H.^*,i(I03i0I.4)3i(I+3H(H.}=H+^*(H(H0^*(H/i8}=L(3}y)))}RK(i8}>J.L(*}Ri(H+H*H+}=J*s5(BH.i,}=H)P*(J+H)P*,H*H+i)}GJ+H*H+sCJ*i0i,H-i)nCJ+H*H+sCJ+H,H-8xH.P*,i)n,hH.P*4I*H.P*04)3H.P*0I*H)H+^*(H)H*^*,i}T}S}S}S}K3I+H(H*^*,H(H+^*(H.i8}=L(3j)*}RK(i8}>J-L(H-i0}=H(H)H*H+H,8yH-P*0J(i}T}S}S}S}Ko,hH-P*4I.H(8}0(3H-i8}=L(3~/)),}RK(i8}>J.L(*}RH)P*(J-m,hH.i4}=I/i(4)3H.H+^*4H)P*,I0H.i0}=I/H,H-}?3I-H/H-^*(*hH.P*4J-,hH.P*0I/*hH*m,hH/m5)H0H-8~1+4)3H0H/H-H*H,}?J,8iJ+m5*3H)H*^*(H)H+^*,3i}T}S}S}S}KI-3H(H,^*,H(H-^*(H.i8}=L(3}3)+}R*hH(P*4J)m5(H(i8}=P*(J*P*(J+,hH)H+9+(3H*P*,m5(H)H*P*08~1+3*hH(i}Rn5(H(H(P*,i)}>J)^*,H)5(H(i,8~1+33}k*)-}RK(i8}>J,L(H)i,}=I+H*I.+hH+P*(H-}=I-H+i0}=I+H.i)}>J.5(3i(I+*hH-i(p5(i(I.i)I/H-,hi)I+i)H-8~0+J/m5)H-I+3H)H*i+}G}=I-H,i(^*4H,H/^*0H,H+^*,+hH)P*(I+*h*hH)i,}=P*(J*H,P*,H.}>s,hH,i,}=H.H*i)i)8zH,P*0I/H,P*4I.4)3H*m5)3H*m5(H.H/}=H+H*~x2((3H,H*H.}=J.^*4H)i0}=J)H-o5(3H(H,P*4^*0H(H,Q*,_*(H,i8}=L(73H+8}0(3}0))}RH(P*(H(P*0J*}>i*u,hH(H*i+i0i08zH(P*0I*3H(H*i+}=^*0H(P*,H*i+}G}=J(H)Q+(_+(H(H)Q+0_+0H(H)Q+8_+83}=)+}RK(i8}>J*L(*hH(H)P*0J+H)P*(q,}RH*i0}=H)H+i0i08{H*P*0J+i}T}S}S}S}Ko5)H)P*0-H+3^*,H(H)P*,^*(H*i8}=L(73H*P*4I,H+8}0(3}=)+}RK(i8}>J*L(*hH(H)P*0J+H)P*(q,}RH*i0}=H)H+i,i,8{H*P*0J+i}T}S}S}S}Ko5)H)P*0-H+3^*,H(H)P*,^*(H*i8}=L(73H*P*4I,H+8}0(3}{))*}RH*i*}GI+*}R*h*h*hH),hH*m5+i,H+8~0+J)m5)H)I,H*i)o,}RH+i,}>J,,hH)i~{)H,~x3(3H)H,}=-H,3i}R^*(4*3H*m5*i,H+8~0+J),hH+m5*H)i(H+~x3(4*3i,8}0(3i,8}0(3H*4)3i,I)i(3I,H(H*^*0H(H)^*,H(H,^*(3}6))}Ri)I+*hH*i)}D,hH*i)}IJ*,}Ri)H*8~0+J+m5*H*,hH+H)H*~x2((3H*-i(3I)H(H*^*0H(H+^*,H(H)^*(73H(H)H*8}.73i)8}0(3~5+).}RK(i8}>J-L(*h*h*h*h*h*h*hH*i)}D,hH*i)}II+4)3H)U((J+m5)H)I,+hH,i)}=I,*hH+~<i(p,hH+i~{)}Di}S)n,hH.H,W((J+}=I.H+H,}=i*}=I,4*3H,H+i+}Di0}KJ0i-}Gi}S}S}S}S,}DH0i/}G}EiE}I}=H+i)}Ii*}D}=H+i*}Ii*}D}=I,H.mH/}EI/4)3H,H+i~{)}DJ+}=I,H+H.}=I.3H,U((J+5(3i(I+H/H.i8q}D5(H.i)}GJ+i(p5,3H+5)3i)I,i(I+4)3i)H+8~0+J,m5*3H-i(^*0H-H,^*,H-H+^*(H-i~X~n~=(H)H*8}_)m5*K(iH}>J(L(H(i~R(^*,H(i}W~o~=(^*(H(i~p~n~=(^*4H(H-i7}=^*0H(H(i0}=~)j}S}S}S}S}c+}W_+@H(H(~)j}S}S}S}S}s+}W_+8i~>}a~<(H(i8}=i~X~o~=(8}a)(38}/(3i)8}0(3H(H-P*0^*0H(H-Q*(_*(H-i8}=L(3:(i~7~n~=(iKi~H~n~=(8}a)(3=(H(,hi}s~J~>(i)b(((38}/(3?(i~d}S~>(H(ig}DH)i(o8~I)8~)+3~I)*-}Q)}Ri}k}T~>(Q+(J(i}c}T~>(Q+(J)}WI+i}[}T~>(Q+(J*i~t}S~>(Q+(}WI,i}S}T~>(Q+(H*H)j}R}X}V}WH(}WI)i~l}S~>(Q+(I*i~H}_~>(I-j(I(+hH-H,H(}[}zi~{)}Di+}GQ+}c~FhH)H(}[}zi~{)}Di+}GQ+}c~Fhj)}Y}OH+H(}[}zi~{)}Di+}GQ+}c~Fhj*}Y}OH*H(}[}zi~{)}Di+}GQ+}c~Fhj+}Y}O_((H-i0}=I-H(j0}OJ(j~<(z5(33/(i~H}_~>(3}a,*.}R*}QK(iH}>J*L(*h*h*h*}RH)i}T~)~^,w,hH*i)^*4H*i~\\~-~=(^*0H*i<}=J(i}|}^~<(H*i0}=8}-i=H(8~P)4)3H*i0}=H(i(oH)8}q*H*P*0J,i}U}S}S}S}Ko5)H*P*438}~+I+4)3i~w~[~<(I)i*I(i}S}S}S}S}KI.*h*h*hH,i~{~{~{~{/}>H,iG}H}Di)}>6**)(3i(I(H*Q*4J0j~{~{~{~{~{~{~{~{g})5+H0jH}[J1}zJ-i*}GJ)i~x~{~{~{/s5+H*P*4I/*}RH)m,hi,I+i(4)3i,I(i,H)8~0+J+m5,H-3I.H1j(z,hH0}zI)H+I(+hH(H)W)(^*(H)i*}=I)H(i,}=I(H-i)}>J-5(33H,H/i*i*8wH+~)H0j}S}S}S}S~l~{~{~{g}V}WI0i~t~[~<(I)i+I(4)3i~y~[~<(I)i/I(38~/)J+i}i~Z~<(i/H)H(8WH.i}S}S}S}S}Kn5(H0}zI,8~-)I/H0jH}[J0j(z,hH0}zi*}GI-i(I)H,I(+hH/H)H(P*(~48e8~.)H)i)}=I)H(i,}=I(H-i,}>J-5(33H+i~Z~X~<(i,8~9+H/8~8+H.H,i,i,8w3H*iH}=L(H+73H(8}0(3:))}BH(H)8}4J(M)H(8h3v))}RH(i}S~\\)H(i}S~\\)qJ)CI(*h*hH)m,hi~d}S~>(8~\\)x5)4*3i~d}S~>(H(8~X)i~{)}Di.n5)3H(8~[)i~{)}D73i}R3A(i~<}T~>(i~d}S~>(i)8~Z)i~D}_~>(P*(35(i~d}S~>(8~\\)8~)+3~i7+;}R)}Q)}OK(i}c)}>J-L(H-i8}=J.H*^*,H.H)^*(H-P*8I6H-P*<I7H-H+^*LH-i(^*XH-j}S}S}S}S}S)_*PH-H,i)nb(lH-i:^*hH-H7^*dH-H6^*`H-H-iL}=^*\\H-i~l(}=I8H-i`}=I<+hH-i~D(}=H<8~0**h*h*}R*h*h*hH-P*p,hH-P*}7I/H-P*}3I.H-P*}+I)*hH-P*}/J9i+}>6*(*03*}R*h*h*h*hH)U((i~_(}>6+(4)43H)U()J*i~](n5*H*i~h(n5)H*i~o(o53H)U(*i~h(o53i)I5i(4+3H)U()i~i(o52H)U(*i~p(o52H-i~d(}=H.H/8~**H-P*}CJ.i}S}g~g~X+n52H-P*LJ)i,u5-H.I1423H)U(*i~g(o51H-i~d(}=H.H/8~**H-P*}CJ.i}S}g~g~X+n51H-P*LJ)i,u5-H.I1413H)U(*i~h(o50i(I5i)3I:i(I2H-i(^*}_)H-j}S}S}S}S8_*}W)i)I;+h*hH/m5(H.H/}=I0+hH.I+i(I**h*h+hH*H+}=U((J)iIq5)H)iJn5)H)iTn5)i)I)H+H*i)}=J*}=H0o5(3H+I.H/I*4)3H+H*i)}=J)}=I.H/H)}>I/i(I)3*h*h*}R*h*hH*i+}>6+(+)+3H:5*H+U()J3I4H+U(*J04)3H:m5)H+U(,I0H+U(+I3H+U()I4H+U(*3I=H+U((I+H8i}S}U}[@^*(i(I*+hH+H*H8}=U((J>U(~L~?ho,hH*i)}=J*i,o5)4*33H4i~](}>J*H=iY}>J+}Ei~{)}Di/s5(H3i~](}>J3H0iY}>J0}Ei~{)}Di/u5)3H)5*H.H/}=I0H/5)4*33H-P*}W)H2n,hH-i}W)}=8oH-P*}[)I;3H;H2i+}?}=J4H0i;}GH3i8}G}EH+i+}GH*}Ei~{)}Di0}G}EH>}EJ*c((H4i*}=H*i8}Ib((H-H2i)}=J2^*}_)H)m5)33H-P*}W)I+H-Q*}[)J@}zI)H-P*LJ*i,s5-i.i-H5CI0H*i+}Gi}S~i~<(}=I*i(I/i~]~?~<(i~Z~?~<(H5C4,3H-H-Q*P_+@H-H-P*X^*HH7,hH6i)8~1+3H-i0}=H-i@}=8}*H(H-Q+0_*(H-i}c)}=L(73H)U((i~a(o5-H)U()i~r(o5-H)U(*i~](o5-H)U(+i~h(o5-H-i~d(}=H.H/8~,*H-P*};J.i*n5-H-P*}CI*H-P*}GJ1,}Ri}Ri)H*U((iUnC-i)3I+H-P*}KI)H-P*}?I?*}RH-U(}Oi)}Dm,h*hH-U(}Qi)}D,hH-U(}Pi)}Dm5)3H-i~d(}=H*H18}f)i)H-P*}?H-P*};J)Ci(H-P*}CH)C8/IAi(4*3*h*}OH,i)n,hH)i}S~v)}>i}S.q5*H+i~{~{~{~{/H)H)i~{~{~{~{/wC}?~3l((((((},h}v4)3H+i~{~{~{~{/H)H)i~{~{~{~{/wC}?~33IAi(4*3H+i~{~{~{~{/i~{~{)H)}>J)H)i)}I}>J)H)i~{~{~{~{/wC}?I+i)4)3H+i~{~{~{~{/H)H)i~{~{~{~{/wC}?I+i)3I0H-P*LJ)i,s,hH.I14.3H)i+}Gi}S~i~<(}=I*HA~9J@}zI)i)I/H.I1i~e~>~<(4*3i+I0H)i+}Gi}S~i~<(}=I*H-Q+};J@}zI)i(I/H.I1i~W~?~<(4)3H)i+}Gi}S~i~<(}=I*H-Q+};J@}zI)i(I/i*I0H.I1i~T~?~<(3I.H9H*P*,n,hH*P*(H.H98~9)m5*3H0i-q5*3H+H)i)i+8w4)3*h*h*hi*H0i*}>H/Ci*}>6+(**)3H-H?~4l((((((~l~;H1i)}DCa+}+H-H+~3H@~;H0i)}DJ)Ca+xH-l((((((~lgl((((((((H)Ca+pH-iP}=H-i~D(}=8})4*3H@~6l(((((h}bh}uH1i~<}We}A~4}sIAH-P*XJ*H-P*Pn,hK(i8}>J)L(H)i0}=H-iP}=J.H.P*(i)i0i08yH)P*0J.i}T}S}S}S}Ko,hH)P*4BH.8}0(3H)i8}=L(3H-P*TH*i+}G}=HAa+(H-H*i)}=^*X4)3H@}zI.*hH@jH}[J@x5(H.H@}zi+}?}=I0H.I*+hH*U((J)i,n5)H*i+}=H-H*W()J*i0}Iig}D^*}_)H-H*ig}D^*}[)H-H)^*}W)H-i}W)}=I*i(I)+hH-i~D(}=H)}=H*P*(~4a+(H*i,}=I*H)i0}=J)i@o5(3H-H-Q+}+_+}KH-H-Q+x_+}CH-H-Q+p_+};H-iP}=H-i~d(}=8})J*H0o5(33H+H.i)i+8w4(3(3R))}RK(i8}>J,L(H,H(H)H*H+8}9H,P*(H,P*,H,i8}=L(3~.1+1}R)}Q)}OK(i~l(}>J-L(H-i@}=J.H)^*,H.H(^*(H-P*DI0H-P*@I1H-H,^*pH-H+^*lH-H,^*hH-i8}=H-ih}>8}*i(I,H-P*<I.H-P*8I+H*i,u,hH*i+}GJ*P*}W~ihI)H*P*}S~ihI,3H-iH}=H1H0H,i)H,CJ/H)i(H,CJ3i)i;8~/*H-P*LI)H-H-P*PJ*^*XH-H)^*TH-i(^*dH-j}S}S}S}S8_*\\H*,h+hH-i0}=H-iT}=8~v*H-i\\}=J*H-P*0H-P*4i*8~3*H-P*dJ)H-P*\\n,hH*8;3H-P*`H)}=i(b((H-H)i)}=^*dH-P*X5(33i(I)H-i(^*pH-j}S}S}S}S8_*hH.i+w,hH+H.i+}Ai@}?}=I4i)I*i)I2H+I,+hH,S+(~x+i+}DU(~P~?hH,i0}=S+(~x+ig}Di0}G}EH,i8}=S+(~x+ig}Di8}G}EI(H-P*hH*i)}>n,hH-ih}>8oH-P*lI23H)H2}=J5H(c((H5i*}=H(i8}Ib((H)i+}=I)H-H*^*pH*i)}=I*H,i@}=J,H4o5(33*}R*h*}R*h*h*h*h*h*hH3i+}>6*(),3H/W((J*i~_~T)}FH/i*}=J,U((i~g(}F}Em5*H*i~a~V)}FH,U((i~p(}F}E5)H.i)o5+H+S+(~x/J6H6j~d/}SJ6j~d/}Q}P}zi~<}We}?I,i+4-3H.i+o5*H/P((i~a~h}X~_.o5*H+S+8J7l((((((((}9I,H7~x+I)H+S+0J7~x*I(H7~9I6H+S+(l((((((((}54,3*}RH/W((J(i~_~>)}FH/i*}=J,U((i~h(}F}E,hH.m5+H(i~_~b)}FH,U((i~h(}F}E5+i.4)3H.m5*i-3I*H-P*hI(H-Q*lI64,3H.i)n5)3H-P*hH-P*li)i+8wH-P*`I,H-P*d4+3H+S+(~x/J6H6j~d/}SJ6j~d/}Q}P}zi~<}We}?I,i*3I*H-P*hH-P*li)i+8w3H-H)^*|H-H,^*xH-H6_+pH-H(^*lH-H*^*hH-i<^*}?H-H-ih}>^*};H-i~X(}=i~{}a~<(H-i~d(}=8}.H-P*}3I,*h*hH-P*}7J)H-P*\\J(H-P*dJ*}>s,hH-i\\}=H*H)i)i)8zH-P*\\I(H-P*dI*4)3H)m5)3H)m5(H-P*`H*}=H,H)~x2((3H-H)H*}=J)^*dH-P*}/H,i)i)8wH(H)n,hH-i\\}=8;3H-P*`J,H)}=i(b((H-P*hi-w,hH-P*lH-P*pi)i+8w3H)i)}=3I(H,H(8}z+H-P*\\H,i)i)8wH-P*HH-P*Li)i)8wH.,hH+i08~1+3H0,hH1i)8~1+3H-i~l(}=L(3@))}BH(H)H*H+H,8};J(M)H(8h3}Y))*}RK(iH}>J+L(H+H)^*,H+H(^*(H+P*,I(H+P*(I)H+H*i)nb(CH+H+iC}=^*DH+i4}=H)H(i~e~>~<(i,H+iD}=i=8~/*H+P*8J*H+P*<8}z+H+P*4H*i)i)8wH(,hH)i)8~1+3H+iH}=L(3<))}BH(H)H*8}=J(M)H(8h3|)*}RK(i8}>J*L(H*i0}=J+H)^*,H+H(^*(H*P*0J)H*P*4J+8~+*i~{)}DI(H+,hH)i)8~1+3H*i8}=L(i}RH(H(i*nC3~\\/*6}R-}QK(i~,+}>J+L(H+i,}=J-i~d}S~>(i}S~\\)H(H(i}S~\\)wCJ.8}j*i*i(H+P*4J*H*i0sJ0CH(i~{~[)sJ,CJ*i1}=I1*h*hH*i~xGq,hH*,hi~Q}_~>(i~x~E~<(i)H-H0CH,CH*~x2((3H+i8}=J,i~d}S~>(H.8}]+H+i~d(}=J-H,8~s)H+U(}:I*H+i~4)}=J,i(i~x(~x3(H-H,H*8~t)i(H+P*~,*J*H*i~t(sJ*CJ4H1}=J0i}XHw5)H4,hH1i~H}_~>(}=i)H,H*CH4~x2((3i~:}T~>(U((I5*hH(i~{~[)s,hi0I/i`I2i-I3i.I(i.I*i`I64)3i.I(H+i~d}S~>(H.i.}IJ*i/}DJ-H.i`}DJ/}EH*ig}DJ*H.i}S~\\)}DJ2i}S~<)nC8~J)i-i.i}c}T~>(Q+(J8i}[}T~>(Q+(J9}VJ;i}k}T~>(Q+(J<}WH.~)J:}[j*}Yj,}VH8H9}XH:}[j)}Yj*}V}WJ9i}S}T~>(Q+(H8H;}X}WH<}WH:}[j)}V}WJ8}zH8j.}-CH9j.yCI3i)I,H*H*i.i*H-H.i/}DsJ7CH/}Ei~;}T~>(U((i)}DCH2i}S}s)oCI6i.i.H+U()J-H+U((J*H5nCH*i*nCI*H.ig}DI2i+I/*h*h*h*h*h*h*hH.i}S~\\+}Di4}Ii)}>6.+()*-/,3i*I,4*3i+I,4)3i,I,3i,i-H*i~{)}Di.nCI/H,I(4+3H*i~{)}Di.n5)i)I/H-I*4*3i.i/H7CI/4)3H3,}Ri(-i(I3i*i(H.i+}Ii/}DH.i1}Ii/}D}>J*H*iG}HJ*}FH*}>i*nC3I/i.I*3i~P}_~>(H4b((i~O}_~>(H1b((i~N}_~>(H/b((i~M}_~>(H(b((i~L}_~>(H*b((i~K}_~>(H3b((i~J}_~>(H6b((i~I}_~>(H2b((i~H}_~>(H5b((*hH)m,hH0I(4)3H+i8}=J)i~d}S~>(8~s)i~;}T~>(U((I(H+i~0*}=J-i(i~x(~x3(H)H-H(8~t)i(H+P*~(+J(H(i~t(sJ*CJ)H0}=J(i}XHw5+H)m5(H0i~H}_~>(}=i)H-H*CH)~x2((3H+i~,+}=L(H(73i1H1i}WHi}S~F~<(8}d)(3H1H0i}WHi}S~F~<(8}d)(3H0H(i}WHi}S~F~<(8}d)(3}Q),}RK(i~L)}>J)L(H)i~d}S~>(8~s)i~;}T~>(U((I*H)i~P(}=J(i(i~x(~x3(H)H(H*8~t)i)H(H)P*~H)J(i~t(sJ*CI+*hi(H(H*CJ(i}WHs5(H(m5(i~H}_~>(H+H(~x2((3H)i~L)}=L(H(3~2))+}RK(iH}>J+L(H+i8}=J-H(ig}DJ,H)ig}DJ)i.H*H*i.wC8}]*H+i0}=i~d}S~>(H-i(8}^**h*hH+W)0i)}D,hH+W)2I*4)3H+i~d}S~>(H)H,s8~V)i}RI(H+W)(i)}Dm5)H+W)*J*ig}DH,o5)i~d}S~>(H*8~X)i~{)}Di.n5)3H*i~{~{+}Di}RH*H)8}p+CI(3H+iH}=L(H(3~:,*1}Q2}RK(iH}>J5L(i}w}S~>(U((i+o,hH5i}k}S~>(^*8H5i8}=8~?+3i~:}T~>(U((I78}q+i}[4}=J4i}s}S~>(P*(J6q,hH6i}k4s,hi}o}S~>(P*(J8H4i+}G}=Q+(H8Q+~<}4H5i}S*c)4j(H7C}XI,i}c}T~>(Q+(J*i}[}T~>(Q+(J+}VI-H+H*j}R}X}VI.H*H+j}R}X}VI/i~t}S~>(Q+(I+i}S}T~>(Q+(I0i}k}T~>(Q+(I1H5i@}=I9H5i4}=I:i(I6+hH3H:}=U((I3i(I4H9i~4~E~<(W)(c),H9i~0~E~<(P*(^*(i.i(H3CI;H3i+}GQ+~d}SjI2+hH1I**h*h*h*h*h*hH4H9}=U((J3i)}>6-)*+,-(3H+I*4,3H0I*4+3H.I*4*3H/I*4)3H-I*3H*H2}VJ*j(z,hH8H3H;}=i2}G}=I3+hH3H*}M}zJ<i)}Gi~l(}DH<i/}D}Ei~l(}Fi+}G}=Q+(H,}XI,H*j)}PH*}VJ*j(z5(33H4i)}=J4i.o5(3i)I3H6i)I6m5(3*hH(igs5(H)m,hH7i)}Fi1}GH(i+}G}=Q+~\\~xhH7i+}GQ+~d}Sj}VH+}Vx5)3H8H(i/}Di+}G}=Q+}S}3H,}XI,3H5iH}=L(H,73i}k4H6i}s~E~<(8}`)(3H4H6i}c~E~<(8}`)(3~b)*-}R*}QK(i8}>J*L(H*i}S*c)4i}k}T~>(Q+(I-H*i4}=I+*h*h*h*h+hH(H+}=U((i+}GQ+~d}SjH-}Vj(z,hi)I(H)i)I)m5)4*33i}c}T~>(Q+(I-i}[}T~>(Q+(I.i)I(i~l}S~>(Q+(i~d}S~>(Q+(}W}N}zJ)i*}>6*+)*38}o*I(4*3i}S}T~>(Q+(}Nj)y5)3H.H-j}R}X}VJ-j~Q~P~R~N~V~F~f}}}}}R}VxH-j}}}~}|~)}x~1}h~Q~Q(}Vx}EH-}N}zi*}=H)n}DI(3H*i8}=L(H(3~j/*3}R+}QK(i}s>}>J.L(j}RI7*hH*i-s5(i}k}T~>(Q+(I7i}c}T~>(Q+(I8i}[}T~>(Q+(I9*h*h*h*h*hH*i)}>6-)*+,-(3i~t}S~>(Q+(I74,3i}S}T~>(Q+(I74+3H9H8j}R}X}VI74*3H8H9j}R}X}VI74)3H8H9}VI73i~<}T~>(I0i~<}T~>(i~d}S~>(i(8~Z)H.i,}=i(i}c>~x3(*hi~D}_~>(P*(J*m5(H)ig}DI4H7j}Rj)H(~)}YH(i~<(wC}VI7H*i)}Gi~<}T~>(}=I5i~t}S~>(Q+(I8+h*hH7j)H0W)(J*~)}YJ9}Vx5(H)igu,hH*H48}p+m5)3H*i.}IJ-i/}DI(*}RH*i4}IJ6i-o,hH-i+}Ii/}DJ1H*ig}Di+}IJ2}>I/H(H*i/}DJ-}>I3*}RH(H-n,hi(H8H9}Vj(z5)B3j~a}a}T}o:H(H-pH(H-r}>i,}=~)H1H2rH1H2p}>~)j+}Q}Oj*}Y}[}zi.}Gi~</}D3H*i2}G}Ei}Sh}FH/H/H3H/H3}?i(pCH(H-nCJ(H(iG}HJ(}FH(}>i+}G}EH6}E4)3H(H*i/}Dsi}R}F3i8}GH*}EI/*h*hH,m5(H.H,i*}G}=I*H,i~A-qI1H,I(*h+hH(i)}>I-H1m5)H/H*P*(J2w,hH(i~@-o5,i~@-i~@-i~X~E~<(8}`)(3H(i~@-o,hH*i,}=H2^*(H*i,}>I*H-J(m5+4)33i~@-i~@-i~h~E~<(8}`)(3H-i~@-i~H~E~<(8}`)(3i(I(3H.i,}=H(i*}G}=H/^*(H,i)}=I,3H0i*}=J0H5o5(3*h*hH,i~A-q,hH+m,hH,5*4+3H,m5*i}S,H,H,i}S,wCI-i(I)+hH.i}g>}=i~d}S~>(i}S~\\)H.i,}=H)i*}G}=W)(J(H(i}S~\\)wC8}j*H)i+}Gi~H}_~>(}=I+*hi(H.P*}o>J(H(i0sJ*CJ(m,hj(I74)3i)H.i}g>}=H*Ci)}>I0j(I7H(I*+hH*H0}=Y((H7j0}Y}WI7H*i)}>J*5(33H+H7_*(H+H(b(/H-H)i)}=J)o5(34+3i(H,i~@-i~8~E~<(8}d)(3H.i,}=I*i~H}_~>(I(H,I)+hH(i}S~\\)H*W)(J+H+i}S~\\)wCc)(H(i*}=I(H*i,}=I*H)i)}>J)5(34)3i(I,3H.i}s>}=L(H,3k))}RK(i8}>J)L(H)i0}=H(8~*+H)P*0H)P*48~n*I(H)i8}=L(i~{~{~{/H(i~{)}DJ(i+nH(i,nC3}5))}RH(i}S~\\)H(i}S~\\)qJ)CI(*h*hH)m,hi~d}S~>(8~\\)x5)4*3i~d}S~>(H(8~X)i~{)}Di.n5)3i~d}S~>(H(8}\\+Bi~d}S~>(8}r+i}{}T~>(Q+(}M}z73i}R3}V))*}RK(i}s)}>J+L(H+i~L(}=J,i~d}S~>(8~s)H+H,i`~x2((H+i(b(pH+H+Q+}[)_+`H+H+Q+}c)_+hH+H+W)}m)c)rH(igu,hH+H(i*H)i(oH*i-sCi.H*H*i.wC8~K)3H+8}o+H+i}s)}=L(3}y**.}R*}QK(i~<)}>J*L(H*i0}=H(8~*+H*i~T(}=J,H*P*0H*P*4i)i+i*H)CH)i~{~{~{/nC8~r)H*iH}=H,i`~x2((H*H*Q+}k)_+8H*H*P(}r)^(?H*Q+}c)I0H*U(}v)I+H*P*}w)I-H*i}{)}=J.8}T)H*i~0)}=J/8}T)*hH)i~{~{~{/o5(H+i)}Dm5(H*H(8~*+H,H*P*(H*P*,i*8~r)H*Q+}c)I1H.8}T)H/8}T)H0H1zI+3H*i~T(}=J(H*iH}=i`~x2((H*H0_+}c)H*H-^*}w)H*H+b(}v)H*H*Q+8_+}k)H*H*P(?^(}r)H(8}o+H*i~<)}=L(3}x***}R/}QK(i~\\(}>J(L(H(i~<}S~>(Q+(J-_+0H(i~D}S~>(Q+(J._+8H(i~X}S~>(W)(c)}/H(i~T}S~>(P*(^*}+H(i~L}S~>(Q+(_+xH(i~^}S~>(U((i(ob(}2H(i~]}S~>(U((J)i(ob(}1H(i~4}S~>(Q+(J+i}{}S~>(Q+(J*}V_+`H(i~\\}S~>(Y((j8jPH)C}Y_+pH(H+i~,}S~>(Q+(J/}WJ,H*j}R}XJ0}V_+PH(H+H0}VH*H/}V}W_+XH(H*H,j}R}X}V_+HH(i~Z}S~>(W)(J)i0}I~)j`}YH)i~{)}D~)}W_+hH(H-H.}WH*H,}Wj}R}X}V_+@i~d}S~>(H(i0}=8}p*H(i~\\(}=L(3}h+*0}R0}QK(i}c)}>J)L(i}{}T~>(Q+(I3H)ih}>J*i~d}S~>(8~s)H)i0}=H*i`~x2((H)U(}^)I-H)P*}W)I.H)P*}S)I/H)U(}])I0H)i(^*xH)j}S}U}S}S}c}s~<(_*pi}c}T~>(Q+(i}[}T~>(Q+(j}R}X}VI4H)i~E(}=I*i}s}T~>(Q+(I5i}k}T~>(Q+(I6+h*hj}S}S}S}S}S}S}S}S}Rj~{)H*i)}>U((J,CJ7H6}VH,i+}GQ+~d}SjJ8}VJ1x5(H(H+}Ii)}Dm5(H4j(H*U((J,~)j)}V}PH1j)}PH1j}R}X}V}X}VH7}VH8}VJ1x5(H2j)H1}Lj}R}XH1}MH,i)}DCH1H5}VJ2}MH2xC}Y}WI23H*i*}=I*H+i)}=J+i,o5(3H)ih}>J(H)i0}=i`~x2((H)H-b(}^)H)H0b(}])H)H3}Md(}\\)H)H3j(zb(}[)H)H.^*}W)H)H/^*}S)H)H2_+}KH(8}o+H)i}c)}=L(3e*)}R)}Qi~d}S~>(8~\\)I)i~8}T~>(W)(i~`(w,hi(iHi~d}S~>(8}m*CI(38}q+H(i(i8H)xC}E}E3}~,*-}R/}QK(i~\\)}>J)L(H)i~L(}=J*i~d}S~>(i}S~\\)H(H(i}S~\\)wC8}]+H)i@}=H*i`~x2((H)i~<}S~>(Q+(J1_+}{)H)i~D}S~>(Q+(J2_+~,)H)i~4}S~>(Q+(J/i}{}S~>(Q+(J.}V_+~T)H)H/i~,}S~>(Q+(J3}WJ0H.j}R}XJ4}V_+~D)H)H/H4}VH.H3}V}W_+~L)H)H.H0j}R}X}V_+~<)H)H1H2}WH.H0}Wj}R}X}V_+~4)j}RI.+h*hH)i8}=i~d}S~>(H.}M}zJ(8~J)H)U(9I,H)i0}=H)i@}=H(8~J)H.j)}PH.}VI.H)U(0I**h*h*hH)U(8J+i*nJ-5(H*i*n5(H*H+o5*H,H)U(1n5)4*3H+i*o5)H*i*o5)3H.j(z5*4)3*hH-5(H,i-o5(H)Q+~T)H)i}{)}=J*H+i+}G}=Q+(}VJ/x5(H*H/}M}zi*H)8~K)3H)i~d}S~>(H(8~J)H)i}{)}=H(H)U((H)U()8~K)H.j(z5)33i}{}T~>(Q+(I.H)i~L(}=J*i~d}S~>(8~s)H)Q+}c)I/H)W)}m)I(H)Q+}[)I0H*H)i}{)}=i`~x2((H)H.}Md(}l)H)H.j(zb(}k)H)H0_+}[)H)H(c)}m)H)H/_+}c)H*8}o+H)i~\\)}=L(3}])**}Q*}Ri0i~D~](8~0+J,,hj}q~<}^}[~W~h~(~^YI*j}b~W}~~j}o~c~v~?}t}RI)+hH+H,}=H*j-}Qj/}\\j1}Q_+(H)H*}XJ)j8}YH*j@}\\}XH)}XI*H)jM}\\I)H+i0}=J+i~D~](o5(3H(i}l4^*0H(H,^*,H(i}l4^*(73i08}0(3~]))+}RK(i~L(}>J*L(H(P*(I(H*i~@(}=H)P*}/H)P*}38}f)H*i(c)hH*i(^*`H*i(^*XH*i(^*PH*i(^*DH*i(H*P*tH*P*lJ+CJ)^*dH*H)^*TH*H)^*LH*i)b(\\H*i)H*P*pH+C^*HH*i8}=H*iD}=J+8E*hH*P*8m5(H*i0}=H+8EH*P*0J)m5(H*H)H*P*48~{*H*P*,I)H*P*(I,3H(H)^*,H(H,^*(H*i~L(}=L(3J))}RH(P*(H)P*}W),}Ri(-H)H(P*,8}Z+3b((31(H(H)8~w*3t)+}RH(P*,I*H(P*0J+,hH*I)+hH)P*(H)i,}=P*(i)i)8wH)i4}=I)H+i)}>J+5(33H(P*(H*i,i48w3e)+}RH(P*,I*H(P*0J+,hH*I)+hH)8}RH)i4}=I)H+i)}>J+5(33H(P*(H*i,i48w3i)+}RH(P*,I*H(P*0J+,hH*I)+hH)P*(8}W)H)i,}=I)H+i)}>J+5(33H(P*(H*i,i,8w3t)+}RH(P*,I*H(P*0J+,hH*I)+hH)P*(H)i,}=P*(i)i)8wH)iT}=I)H+i)}>J+5(33H(P*(H*i,iT8w3G(H(P*(i}S}S}S}S}Ko,hH(8}S)73H(P*,8}W)3n))}RH(P*(H(i,}=P*(i)i)8wH(i4}=8}RH(P*@J)i}S}S}S}S}Ko,hH)H(iD}=P*(i)i)8w3H(i,8~1+3J(H(P*(H(P*,i)i)8wH(P*4H(P*8i)i)8w3c(H(P*}+H(P*}/i)i)8wH(P*}7H(P*};i)i)8wH(P*}CH(P*}Gi*i*8wH(i~x(}=8}T)3}_)))}RH(i8}=8}Y)H(P*~8+H(P*~<+i)i)8wH(P*~D+H(P*~H+i,i08wH(P*~l*J)i}S}S}S}S}Ko,hH)H(P*~p*i)i)8w3H(P*}c+J)i}S}S}S}S}Ko,hH)H(P*}g+i)i)8w3H(P*~\\*H(P*~`*i0i~<)8wH(i~X+}=8}[)3J(H(P*0H(P*4i,i08wH(P*}?H(P*}Ci)i)8w3R(H(P*(H(P*,i)i)8wH(P*4H(P*8i)i)8wH(i@}=8}U)3}/)+}RH(P*8H(P*<i)i)8wH(P*HI*H(P*LJ+,hH*I)+hH)P*(H)i,}=P*(i)i)8wH)iH}=I)H+i)}>J+5(33H(P*DH*i,iH8w37(H(i}W0w,hH(8h33~w+)0}RK(i8}>J.L(*}R*hH+i)}Dm,hH*U((J-5)i(4*3H(H*H+i)}IH)P*49-(4)3H)P*4I2+hH*i)}=I,*h*h*h*hH-~<i(p,hH-i~{)}DJ0i}S)n5)H0i~<)o5+H.H)^*,H.H(^*(H.j}s}S}S}S._*0H+H/i+}G}=J*P*(H.H*P*,9((m5*i)4.3H(H,H-i~{)}DJ*H29-(m,hH*H,}=I*4,3i)4-3H(H*i+}=J,H*W()J*H29-(m,hH*H,}=I*4+3i)4,3H/i)}=I/H,I*4)3i}s}S}S}S.I3H-i)}D,hH*P()I3H*i-}=I,3i(I0*}RH-i*}Dm,hi(I1H,4)3H,W((I1H,i*}=3I*H-i,}D,}RH*W((I0H*i*}=-H*3I,H-i0}D,}RH,W((I/H,i*}=-H,3I*H-i8}D,hH+H1i+}G}=W),I13H.H-iH}D,}RH+H0i+}G}=W),-H03c)6H.H1c)4H.H3^*0H.H)^*,H.H(^*(i)H+H/i+}G}=J,P*(H.H,P*,9((5*BH/i)}=I/3H*U((J-5(3i(3H.i8}=L(3w))}RK(iH}>J+L(H+H)^*4H+H(^*0H+H+i0}=~)j}S}S}S}S8}W_+@H+H+i4}=~)j}S}S}S}S8}W_+8i}i}Z~<(H+i8}=H*8}a)(3}4*)}R)}QK(iH}>J+L(H+H)^*8H+H(^*4H+i)c)DH+H*^*@H+H+i4}=^*<K(i8}>J(L(H+i<}=J)Q*(I,H(H)^*4H(H,_*,H(i,}=8~A+(3<(H(P*(,hH(P*,i)8~1+33?(H(P*(i(r,hH(P*,i)8~1+33}g*))}RK(iH}>J,L(*h*h*hH(H*u,hH)H*s5)H(H)u5*H,H(^*0H,H)^*4H,H,i4}=~)j}S}S}S}S8}W_+@H,H,i0}=~)j}S}S}S}S8}W_+8i~,}Y~<(H,i8}=H+8}a)(3H,H(^*0H,H*^*4H,H,i4}=~)j}S}S}S}S8}W_+@H,H,i0}=~)j}S}S}S}S8}W_+8i~M}\\~<(H,i8}=H+8}a)(3H,H)^*0H,H*^*4H,H,i4}=~)j}S}S}S}S8}W_+@4)3H,H)^*0H,H*^*4H,H,i4}=~)j}S}S}S}S8}W_+@3H,H,i0}=~)j}S}S}S}S8}W_+8i}]}]~<(H,i8}=H+8}a)(3}v*)-}R*h*h*hH*H*i+}=i}O}DJ,o,hH,H*}>I-i(I,H)i~{)}DI/i)I.+hH*H,}=U((H/n5,H-H,i)}=J,o5(3H-H+i0}>J.s5*4)3H+i0}>I.3H)i~{)}Di}T}U}W0}?I,+hi}S}U}W0H*H-}=J/P*(H,}FJ0}>H0}Ei}S}U}W0H/i,}=P*(H,}FJ/}>H/}E}Di}S}T}U}W}K}Di}S}T}U}W}Ko5)H-i0}=J-H.u5(33*hH+H-n5(H+H-}>I+H*H-}=I*i(I,H)i~{)}DI)+hH)H*H,}=U((o,hH,i)}=J,H+o5)4*33H,H-}=I,i)I.4)3i(I.3H(H,^*,H(H.^*(3~(-*.}R)}Q*hH*m5(H*i/}>J+i(H*H+wCI/H)i+}=i}O}DH)}>I0i(I++h*h*h*hH)H+}=U((J-~<J.i(v,hH0H+}>i+}D5)H+H/w5*+hH)H+}=J,i,}=P*(H,P*(}Ei}S}T}U}W}K}D5+H+i0}=J+H/q5(34*3j}S}S}S}S}cHI1*h*h*h*h*h*h*h*h*hH-U(~a~qii*}>6+()*/3H+i)}=J,H*q5*j(I14.3H+i)}=J,H*q5*j(I14-3H+i)}=J,H*q5*j(I14,3H)H,}=T((i~;}Rr5+4,3H)H,}=T((I,*h*h*hH-i~\\)}>66(************)*3H,i}3}Di}s}Rn5+4,3H,i}r}Rr5+4*3H.iG}=i~{)}Di4w,hH.i}Q}Di}Ao5+H,ihp5*4+3H,ihp5)4*3H)H,}=T((I,*h*h*h*hH-i~l)}>6-)(((*(3H.i7}=i~{)}Di*s5,H,ihp5*4,3H,i~l(}=i~{)}DiXq5)4+3H,i}b}Rr5*3H*H+i*}=J,u,hj(I14*3H)H,}=T((i~;}Rr,hj}S}S}S}S}c~<(I14*3j(I1H+i+}=J,H*w5)H)H,}=T((ihp5*j}S}S}S}S}c~\\(I14)3j(I1H+i*}=J,H*w5(H)H,}=T((i~;}Rt5)j}S}S}S}S}c~<(I13H(H1H+~)}W_*,H(i)^*(73H,i)}=I+4*3H+i)}=I+4)3H*H+u5(+hH)H+}=T((i(p5)H*H+i)}=J+o5(34*3H*H+s5(33H(H*^*0H(H)^*,H(i(^*(3}n+*.}R)}QK(i8}>J,L(*hi)i~C*8~0+J*,hH*i}k~l~<(i~C*~x2((i/i(H(CI.+hH*i0H)H.}F}>iF}?i)}Ei~{)}D}=H)iY}=b((i/H)}>H)H(CJ-i+}?i~{)}Di~-*}=I+H-i~{)}Di0w5*H*H+}=H)i~](}=b((H)i~{)}DH)i)}=I)i/q5(3i~l}S~>(Q+(i~d}S~>(Q+(}WJ/j(z,h+hH,i~d}S~>(H/}M}zJ)8~J)H/j)}PH/}VI/iVI+H,U((J-i*o,hH,U()U(~H~ohH-i-}G}EI+3H*H)i/}DJ-i/}FH-H(Ci+}?}=i0H)i+}IH.}F}>iF}?i~z)}D}=H+b(-H/j(z5(33i~C*I)H,i,}=H*i~C*8}f)H,P*,i)n,hi~C*H*i)i)8wi)I*i(I)3*hH)i}WHs5(H)m5(i~H}_~>(H*H)~x2((3H)H*i)i)8wH,i8}=L(H)73i)8}0(3H+i~C*i~\\~n~<(8}`)(3~e+)1}RK(i~l3}>J.L(*hH(8~)*J+,hH+8}~+I(4)3i0I-i0I/*h*h*hH(m5(H.i(^*}g3H.i4}=i~d}S~>(i(8~Z)H.P*}g3J+i,}GI)*hH+i~{~{~{~{(s5(H)i~t~{~{~{/s5(*hH)m,h4)3i0I,H+I0i0H)8~0+J/m5)3H+m5)H(i)}>I*H.i4}=I)H/I(H+I-+hH.i}k3}=J1i~d}S~>(H)W)(J,8}]+H(i0}=H1H*8}|*_+(H(H,c)(H)i*}=I)H(i8}=I(H-i)}>J-5(3H+i,}GI(i(I)H+i~{~{~{gs5*i0I)i0H(8~0+J-m5*H/I)H-I*H+I,+hH*H)W)(c)(H*i0}=H)i0}=Q+(~6a+(H)i8}=I)H*i8}=I*H,i)}>J,5(3H(H-}=I18~-)I(i(I*H-I)+h8~-)J,i(H)W)(~48e8~.)H,i)H)i0}=S+(8e8~.)H(H*H,8~.)H*i)}=I*H)i8}=J)H1o5(3H+I*4+3H,8}0(38~-)I(4)3H)8}0(3H*H-i0i88wH0H/i0i88w3H.i~l3}=L(H(39))}BH(8}h)J(M)H(8h3>(i}S~\\)H(H(i}S~\\)wC8~S)8~)+3^)+}RK(i8}>J(L(H(i0}=i~d}S~>(8}Y+H(U(1H(U(0I*H(i8}=L(ig}Di~<(H*C3~O,).}RK(i8}>J.L(i*I-H+i)u,hH+U(~,~EhI-3*}R*h*}R*h*h*hi~d}S~>(8~T)m,hi~d}S~>(8~\\)j(z5)i*I,4+38}o*m5)i+I,4*3i~:}T~>(U((i}R}Fi)}DI,i(I+i(4*3i,I,H(i,s5(i~8}T~>(W)(J/i}h)s,hi-I,4)3*hH*m5(H.i}S*c)4H.i4}=I*i(I++hH*H+}=U((8}s*J0,hH+i)oH+i)}=I+5)33H0m5(i(I+i)4*3*hH)m5(H(i*s,hi.I,4*3H/i~`(q5(i~d}S~>(8}m*5(i/I,4)3H-i~{)}Di*n5*H.i,}=H-i}R}Fi)}DJ,i}s}`.8}q*H.P*,J(i}S}S}S}S}KnI)i(I+H(i(v,hH(H.P*0i*i*8w3i+i*H)C4)3H,i)}>I+i(3I(H+i*}GJ)i~t~{~=(}=I0H)i~X~{~=(}=I1i(I-i~,}RI++hH+i~x~[~<(}=P*(I/i5I*i}[~[~<(I)*h*h*h*hH(i)}>6++()*3i/I*i}h~[~<(I)4*3i4I*i}o~[~<(I)4)3H0P*(I*H1P*(I)3*hH*H/n,hH+i~t~[~<(}=P*(H)H/8~9)m5)3H-i)}=I-H+i0}=J+m5*4)33i*I+H-i*}G*h*h*hH(6+(*)*3H,i)s5)3H,i)}DI+3H+}=4)3i}R3H.i8}=L(3~1,)0}RK(i~,*}>J*L(H*H(8~*+H*P*,I(H*P*(I-H*i~D)}=J+i(i~@(~x3(H*j,_+}{*H*j(_+}s*H*j}S}S}S}S~<(_+}k*H*i(c)}e*H*i(b(}c*H*i)^*}_*H*i(^*<H*j}S}S}S}S~<(_*4H*H*i4}=J1^*@H+H-H(i)i}S}W4H)i+}Gi~t~{~{/}D}IH)i+wCH*i@}=J)i>8~o)H)H+i(8}W+H*i}w*}=H*i}k*}=H*P*@I+*hH*U(}BJ0i*n,hH18}V)i}S}S}S}S}KI)4)3H*i~p(}=H*i@}=i,}Ei~O(~x2((i}S}S}S}S}KI)H*P*8I,H*P*4J-i}S}S}S}S}Kn,hH,I+4)3H*P*<I(H*i@}=H*i~p(}=i~O(~x2((H-I)38}T)8}T)*hH)i}S}S}S}S}Kn,hH+8}~+I.4)3H*H+^*~D)H*i~D)}=i,}EH*i@}=i~O(~x2((H*H(^*}{*H*H)^*}s*H*H0b(}r*H*H,^*}w*8~-)I.H(,hH,H(i4}?}=I-i(I/+hH,P*0i4}?I(H,P*,I)8~-)I0i(I++hH(,hH0H+H)P*,H)P*08f8~.)H(i4}>I(H+i)}=I+H)i4}=I)4)33H.H/H08~.)H/i)}=I/H,i4}=J,H-o5(33H*i}s*}=8}S)3H*i~,*}=L(H.3;))}BH(H)8}m)J(M)H(8h3H))}Bi}S~\\)H(H(i}S~\\)wC8~a)8}~+J(M)H(8h3}9))}RK(i~\\(}>J+L(H+H(8~*+H+i0}=J(H+P*(H+P*,i)i}S}W4H)i+}Gi~t~{~{/}D}IH)i+wCH*i(o8~n)H(8}{+H+U(}2i*n,hH+P*08}W)3H+i~\\(}=L(3=))}BH(H)H*8}p)J(M)H(8h3~?))*}RK(ih}=J+L(H+H)ig}DJ)b(7H+H(ig}DJ(b(6H+i8}=J,H(H)i.H*H*i.wC8}]*H+i0}=i~d}S~>(H,i(8}^*H+W)0i)}D,}Ri}S0-H+i5^*dH+i5^*\\H+H+i7}=^*`H+H+i6}=^*XH+iL}=i}t}Y~<(H+iX}=8}.H+P*PJ(H+P*Ti~d}S~>(H+i8}=8~_)8~c)H+P*LH(i)i)8w8}~+3H+ih}>L(3=))}BH(H)H*8}r)J(M)H(8h3w*)}R)}BK(i8}>J*L(H*i0}=H(8~*+H*P*0H*P*4H)i:u,}RH)i<}?U(~8~9i-i(38}g*8}~+I(H*i8}=L(H(M)H(8h3}X))+}RK(i~L)}>J)L(H)i,}=J*i(i~x(~x3(H)i}S)}=J+i~d}S~>(8~s)H+H*i)i*H(i)nCi(H(C8~t)i)H*H)P*}OJ(i~t(sJ*CI+*hi(H(H*CJ(i}WHs5(H(m5(i~H}_~>(H+H(~x2((3H)i~L)}=L(H(3}())}RH(i}S~\\)H(i}S~\\)qJ(CI**h*hH(m,hi}RI(H)m5*i~d}S~>(8~\\)x5)4*3i}RI(i~d}S~>(H*8~X)i~{)}Di.n5)3H*I(3H(3}*)*}RK(iH}>J+L(H+i8}=J,H(ig}DH)ig}Di.H*H*i.wC8}]*H+i0}=i~d}S~>(H,i(8}^*H+W)0I(H+W)2H+iH}=L(i}RH(i)}DC3}_b*5}Q2}RK(i}s)}>J8L(H8iX}=H(8~*+H8P*\\I;H*i:u,hH*i<}?U(~8~9iI=3H8P*XI>*h*h*h*hH;i)}>i.s5(H=i:}>i~{)}Di~k)w5(H8j(_+}c)H;,hH8i}c)}=H>H;~x2((3H8U(}c)I*H8i~;}T~>(U((b(}b)H8i~:}T~>(U((J(b(}a)H8i~8}T~>(W)(c)}_)H8i~4}T~>(P*(^*}[)H8i~,}T~>(Q+(_+}S)H8i}{}T~>(Q+(J3_+}KH8i}s}T~>(Q+(_+}CH8i}k}T~>(Q+(J,_+};H8i}c}T~>(Q+(J4_+}3H8i}[}T~>(Q+(J1_+}+H8i}S}T~>(Q+(J5_+xH8i~t}S~>(Q+(J6_+pH8i~l}S~>(Q+(J-_+hH8i~d}S~>(Q+(J/_+`*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH*i~](}>J<i~{)}Di0w,hH*i~G(}>60,..)..+*-3H*~)H8Y(}d)j0}Y}WH8[)}i)jX}YH8])}e)j8}Y}W}WJ+H;H+H;i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J9i`}?~)}YJ+j`}[}ziY}>J?H+jX}[}zJ@i~](}>JA}Ei~{)}Di/s58H9i+sH+j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}DJ:H*H@i~{)}Dnn58H9H:}>H:i*}Eo58j}T}U}W}[}c}s~<}S)H<~)}YH-H/H(CJ2*}Qj)H?i+}Gi`}DHA}EJ9~)j~{)}VJ+}YJ.H3H-H/}WJ0}W}Vx,hj}S*H+}YH.j0}[H(CJ+H0j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H(C}V}VJ7j0}YH7j0}[H(CH+}W4)3H(i)}Fi1}GH9i~{)}Di+}G}=Q+~\\~xh3H6}V}Vj(H.H2}VxC}VJ+H+j)}P}Vj(z,hH8i`}=i(H+H98~Y)I+3H+}Nj)z58H+}MI7H,H2}VJ+j(z,hH5H+}MJ5}zJ<i+}GJ:Q+~\\}Wi}VH(i1}GH:}=Q+~\\~xhH6}V}WH:Q+~\\~phH,}V}WI+H0j)H7}Yj)i(i0i`H(CH.H3}VxCH9}=J*~)}Y}Wj}R}X}VH.}WI,j}QH*ig}D~)}\\H/H-H(C}VJ-H1H:Q+~\\}_i}V}Vj(z,hH+H1H<i.}GJ*Q+}s}diJ+H,}VH*Q+}S}diJ/}PH,}XH+}VH*Q+}c}diJ+H,}VH/}PH,}XH+}V}WH*Q+}{}diJ/H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH*Q+}[}diJ1}PH+}XH/}VH+H+H*Q+}k}diJ+}VH1}P}XH+}V}WJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}W}V}WI+3H4H:Q+~\\}[i}VH-}Vj(z,}QH+H<i.}GJ*Q+~,}diJ+H,}VH*Q+}S}di}PH,}XH+}VH,H5j`}VJ+}[}zi*}Gi~t+}DH<i/}D}EY(}S}ShH+}Y}WH*Q+~4}diJ/H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH*Q+}[}di}PH+}XH/}VJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}WH4}V}W-H+3H-}Vj(z593H.j~{)j}S}S}S}S}S}S}S}S}RH(C}Vj(z58H7}zH9i~{)}Di.}G}EI*H.H3}Vx59H8i`}=H*i}S~<)}EJ*8}\\+B493H8[)}i)jX}YH8])}e)j8}Y}WH8U(}d)J*~)j~{)}Vj0}Y}Wj~J(}WJ+H;H+H;i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J9i`}?~)}YJ.j`}[}ziY}>J:H.jX}[}zi~](}>J<}Ei~{)}Di/s57j}RI+*hH9H9i+sH.j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*7(83H*i~](}>J9i~{)}Di0q5-j(I+H*iY}>J*i~{)}Di0w56j~{)H*i+}G~)j~t)}V}YI+463H8[)}i)jX}YH8])}e)j8}Y}WH8U(}d)J*~)j~{)}Vj0}Y}Wj~N(}WJ+H;H+H;i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J9i`}?~)}YJ.j`}[}ziY}>J:H.jX}[}zi~](}>J<}Ei~{)}Di/s56j}RI+*hH9H9i+sH.j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*4(73H*i~](}>J9i~{)}Di0q5-j(I+H*iY}>J*i~{)}Di0w53j~{)H*i+}G~)j~t)}V}YI+433H8[)}i)jX}YH8])}e)j8}Y}WH8U(}d)J*~)j~{)}Vj0}Y}Wj~M(}WJ+H;H+H;i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J9i`}?~)}YJ.j`}[}ziY}>J:H.jX}[}zi~](}>J<}Ei~{)}Di/s55j}RI+*hH9H9i+sH.j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*2(63H*i~](}>J9i~{)}Di0q5-j(I+H*iY}>J*i~{)}Di0w51j~{)H*i+}G~)j~t)}V}YI+413H8[)}i)jX}YH8])}e)j8}Y}WH8U(}d)J*~)j~{)}Vj0}Y}Wj~G(}WJ+H;H+H;i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J9i`}?~)}YJ.j`}[}ziY}>J:H.jX}[}zi~](}>J<}Ei~{)}Di/s54j}RI+*hH9H9i+sH.j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*0(53H*i~](}>J9i~{)}Di0q5-j(I+H*iY}>J*i~{)}Di0w5/j~{)H*i+}G~)j~t)}V}YI+4/3H*i~>(n513*h*hH;i+}>6+(4)43H*i~K(o53H8U(}d)iUo53H8U(}e)I*4-3H*i~K(o52H8U(}d)iUo52H8U(}e)i~K(o52H8U(}f)iUo52H8U(}g)I*4,3j}T}U}W}[}c}s~<}S)H9~)}YI+403j}T}U}W}[}c}s~<}S)H9~)}YI+4-3j}T}U}W}[}c}s~<}S)H9~)}YI+4+3j}T}U}W}[}c}s~<}S)H9~)}YI+4)3H8iP}=H8i`}=J(H;i+n8~V)H8W)Pi)}Dm5-H*i~{)}Di~K(o5-H(H8W)RJ*8~X)i~{)}Di.n5-H(H*8}\\+B4.3H:i+}Gi`}DH<}EJ9i~{)}DJ*i+}GQ+~\\~phH,}VJ2H-H/H(CJ.}Vj(j)H9~)}YJ3H.}VxCH+}VJ+H+j)}P}Vj(z,hH8i`}=i-H+H98~Y)I+3H+}Nj)z5,H+}MI0H,H.}Vj(z,hH-H/}Wj}QH0}\\}VH3}WI,H*i+}GJ:H(i1}G}=Q+~\\~xhH6}VH:Q+~\\}WiH5}V}WH2}WI+H3j}R}XH/H-H(C}VJ-H1H:Q+~\\}_i}V}Vj(z,hH+H1H*i.}GJ(Q+}s}diJ+H,}VH(Q+}S}diJ/}PH,}XH+}VH(Q+}c}diJ+H,}VH/}PH,}XH+}V}WH(Q+}{}diJ/H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH(Q+}[}diJ1}PH+}XH/}VH+H+H(Q+}k}diJ+}VH1}P}XH+}V}WJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}W}V}WI+3H4H:Q+~\\}[i}VH-}Vj(z,}QH+H*i.}GJ(Q+~,}diJ+H,}VH(Q+}S}di}PH,}XH+}VH,H*i`}D~)J+}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH+}Y}WH(Q+~4}diJ/H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH(Q+}[}di}PH+}XH/}VJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}WH4}V}W-H+3H-}Vj(z5-3H0}zH9i~{)}Di.}G}EI*4-3H+H-H/H(CJ3H1H:i+}Gi`}DH<}EJ9i~{)}Di.}GJ*Q+}s}diJ0H-H/}WJ.}VH*Q+}S}diJ+}PH.}XH0}VH*Q+}c}diJ0H.}VH+}PH.}XH0}V}WH*Q+~,}diJ0H.}VH+}PH.}XH0}V}WH.H9i`}D~)J+}[}zi*}Gi~t+}DH9i/}D}EY(}S}ShH+}Y}WH*Q+}{}diJ2H.H.H.j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH*Q+}[}diJ0}PH+}XH2}VH*Q+}k}diJ2H+}VH0}PH+}XH2}V}WJ2H2H2j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ2j0}Y}XH2}XJ2H2H2j8}[}Xj~{~{}V}S~l~{g}VJ2j8}Y}XH2}XjH}\\}WH+H+H*Q+~4}diJ+}VH0}P}XH+}VJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}W}VH4}V}Vj(j)H9~)}YJ0H3}VxC}VJ+H+j)}P}Vj(z,hH8i`}=i,H+H98~Y)I+3H+}Nj)z5+H+}MI2H,H3}VJ+j(z,hH5H+}MJ5}zJ:i+}GJ*Q+~\\}Wi}VH(i1}GH*}=Q+~\\~xhH6}V}WH*Q+~\\~phH,}V}WI+H.j}QH2}\\}VH0}WI,H0j}R}XH/H-H(C}VJ-H1H*Q+~\\}_i}V}Vj(z,hH+H1H:i.}GJ(Q+}s}diJ+H,}VH(Q+}S}diJ/}PH,}XH+}VH(Q+}c}diJ+H,}VH/}PH,}XH+}V}WH(Q+}{}diJ/H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH(Q+}[}diJ1}PH+}XH/}VH+H+H(Q+}k}diJ+}VH1}P}XH+}V}WJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}W}V}WI+3H4H*Q+~\\}[i}VH-}Vj(z,}QH+H:i.}GJ(Q+~,}diJ+H,}VH(Q+}S}di}PH,}XH+}VH,H5j`}VJ+}[}zi*}Gi~t+}DH:i/}D}EY(}S}ShH+}Y}WH(Q+~4}diJ/H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH(Q+}[}di}PH+}XH/}VJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}WH4}V}W-H+3H-}Vj(z5,3H2}zH9i~{)}Di.}G}EI*4,3H+H-H/H(CJ3H-H/}WJ.H:i+}Gi`}DH<}EJ*i`}D~)J+}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH+}YH*i~{)}Di.}GJ9Q+~,}diJ+H.}VH9Q+}S}di}PH.}XH+}V}WH9Q+~4}diJ0H.H.H.j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH9Q+}[}di}PH+}XH0}VJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}WH1j}R}X}VH4}V}Vj(j)H*~)}YJ0H3}VxC}VJ+H+j)}P}Vj(z,hH8i`}=i+H+H*8~Y)I+3H+}Nj)z5*H+}MI2H,H3}VJ+j(z,hH5H+}MJ5}zJ:i+}GJ9Q+~\\}Wi}VH(i1}GH9}=Q+~\\~xhH6}V}WH9Q+~\\~phH,}V}WI+H.j}QH2}\\}VH0}WI,H0j}R}XH/H-H(C}VJ-H1H9Q+~\\}_i}V}Vj(z,hH+H1H:i.}GJ(Q+}s}diJ+H,}VH(Q+}S}diJ/}PH,}XH+}VH(Q+}c}diJ+H,}VH/}PH,}XH+}V}WH(Q+}{}diJ/H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH(Q+}[}diJ1}PH+}XH/}VH+H+H(Q+}k}diJ+}VH1}P}XH+}V}WJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}W}V}WI+3H4H9Q+~\\}[i}VH-}Vj(z,}QH+H:i.}GJ(Q+~,}diJ+H,}VH(Q+}S}di}PH,}XH+}VH,H5j`}VJ+}[}zi*}Gi~t+}DH:i/}D}EY(}S}ShH+}Y}WH(Q+~4}diJ/H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH(Q+}[}di}PH+}XH/}VJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}WH4}V}W-H+3H-}Vj(z5+3H2}zH*i~{)}Di.}G}EI*4+3H8[)}i)jX}YH8])}e)j8}Y}WH8U(}d)J*~)j~{)}Vj0}Y}Wj~>(}WJ+H;H+H;i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J9i`}?~)}YJ.j`}[}ziY}>J:H.jX}[}zi~](}>J<}Ei~{)}Di/s5)j}RI+*h*hH9H9i+sH.j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(+3H*i~](}>J9i~{)}Di0w,hj(I+H*iY}>J*i~{)}Di0w5)j~{)H*i+}G~)j~t)}V}YI+4)3j}T}U}W}[}c}s~<}S)H9~)}YI+3H+H-H/H(CJ3H:i+}Gi`}DH<}EJ9i~{)}Di.}GJ*Q+}s}diJ+H-H/}WJ.}VH*Q+}S}diJ0}PH.}XH+}VH*Q+}c}diJ+H.}VH0}PH.}XH+}V}WH*Q+}{}diJ0H.H.H.j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH*Q+}[}diJ2}PH+}XH0}VH+H+H*Q+}k}diJ+}VH2}P}XH+}V}WJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}WH4j}R}X}VH1}V}Vj(j)H9~)}YJ0H3}VxC}VJ+H+j)}P}Vj(z,hH8i`}=i*H+H98~Y)I+3H+}Nj)z5)H+}MI2H,H3}VJ+j(z,hH5H+}MJ5}zJ:i+}GJ*Q+~\\}Wi}VH(i1}GH*}=Q+~\\~xhH6}V}WH*Q+~\\~phH,}V}WI+H.j}QH2}\\}VH0}WI,H0j}R}XH/H-H(C}VJ-H1H*Q+~\\}_i}V}Vj(z,hH+H1H:i.}GJ(Q+}s}diJ+H,}VH(Q+}S}diJ/}PH,}XH+}VH(Q+}c}diJ+H,}VH/}PH,}XH+}V}WH(Q+}{}diJ/H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH(Q+}[}diJ1}PH+}XH/}VH+H+H(Q+}k}diJ+}VH1}P}XH+}V}WJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}W}V}WI+3H4H*Q+~\\}[i}VH-}Vj(z,}QH+H:i.}GJ(Q+~,}diJ+H,}VH(Q+}S}di}PH,}XH+}VH,H5j`}VJ+}[}zi*}Gi~t+}DH:i/}D}EY(}S}ShH+}Y}WH(Q+~4}diJ/H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH(Q+}[}di}PH+}XH/}VJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}WH4}V}W-H+3H-}Vj(z5*3H2}zH9i~{)}Di.}G}EI*4*3H-H/H(CJ.H5H:i+}Gi`}DH<}EJ9i~{)}Di+}GQ+~\\}Wi}V}Vj(j)H9~)}YJ3H.}VxCH+}VJ+H+j)}P}Vj(z,hH8i`}=i)H+H98~Y)I+3H+}Nj)z5(H+}MI0H,H.}VJ.j(z,hH-H/}Wj}QH0}\\}VH3}WI+H.}MJ.}zJ:i+}GJ*Q+~\\}WiH5}VH(i1}GH*}=Q+~\\~xhH6}V}WH*Q+~\\~phH,}V}WI,H3j}R}XH/H-H(C}VJ/H1H*Q+~\\}_i}V}Vj(z,hH,H1H:i.}GJ(Q+}s}diJ-H+}VH(Q+}S}diJ1}PH+}XH-}VH(Q+}c}diJ-H+}VH1}PH+}XH-}V}WH(Q+}{}diJ1H+H+j0}[H+}Xj~{}T~x}Z~l}r~<~{(}VJ-j0}Y}XH-}XJ-H-H-j8}[}Xj~{~{}V}S~l~{g}VJ-j8}Y}XH-}XjH}\\J-}VH(Q+}[}diJ,}PH-}XH1}VH-H-H(Q+}k}diJ-}VH,}P}XH-}V}WJ-H-H-j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ-j0}Y}XH-}XJ-H-H-j8}[}Xj~{~{}V}S~l~{g}VJ-j8}Y}XH-}XjH}\\}W}V}WI,3H4H*Q+~\\}[i}VH/}Vj(z,}QH4H:i.}GJ(Q+~,}diJ-H+}VH(Q+}S}di}PH+}XH-}VH+H.j`}VJ-}[}zi*}Gi~t+}DH:i/}D}EY(}S}ShH-}Y}WH(Q+~4}diJ-H+H+j0}[H+}Xj~{}T~x}Z~l}r~<~{(}VJ4j0}Y}XH4}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH(Q+}[}di}PH+}XH-}VJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}W}VH,}W-H,3H/}Vj(z5)3H0}zH9i~{)}Di.}G}EI*4)3H8iH}=i~d}S~>(H>H;H=H)i(o8}`*H8W)Hi)}Dm5)H8W)JI*3H*i~{~{+}DI*4)3i}RI*H;i}SHs5(H8i}c)}=H>H;8}m+H8i@}=i~:}T~>(U((H8P*}g)J:H8P*}k)8}h**}R*hH8P*@J(m5(H8i8}=H(H8P*DJ*8}i*H8H*^*pH8H(^*lH8H8Q+8_*tH8i~@(}=I<i(I(i(I*+h*hH<H*i+}G}=J9P*(I**hH;H9P*,J9n,hH*H>H;8~9)m5)3H8i0}=i~d}S~>(H*H9H=H)i(o8}`*H8W)0i)}D5)3i)I*H(i)I(m5)4*33H8W)24)3i}R3I*H8P*}c)H:i)i)8w3H8i}s)}=L(H*3}G)*}RK(i~\\(}>J*L(H(i}S~\\)H(i}S~\\)qJ)CI(*}R*h*hH)m,hi~d}S~>(8~\\)x5)4*3i~d}S~>(H(8~X)i~{)}Di.n5)3H*i0}=J)i~d}S~>(H(8}]+H)8~\\)j(z4)3i}R3H*i~\\(}=L(32(i~8}T~>(W)(3~53*8}R*}QK(iH}>J/L(*h*hi}[~J~>(P*(J1i)}=J),h*hi}S~J~>(P*(J,H,i)}=J(i+}IJ*i/}?H,i0qCJ2i)}IH)q,h*}RH2i)}=J(H)H(H)sCJ)i7w,hH)i~{~{~{~{)s5.i}RH)i+}Gi/}Ai)}>}:}Ii)}=4)3i,H)i0}Di0}=H)i,qC3J)~)j4}QJ8jH}[}z5,H8}zJ*i}Ks5,H)i0}=J(H*i/}=i}K}DJ+}=J*H(q5,H*i~t~{~{~{/s5,i0H*8~0+J*m5+H*H+}=I,H(,hH,i~{)H(~x3(3H/i(^*DH/H)i)}>J.^*<H/H,^*8H/i0^*4H/H.H)i+}Ii/}?H)i1qCJ2^*@H1,hi~x~I~>(P*(J*Q+(j}R}Xj}S}T}U}W}[}c}s~<}S}R}VI8i(I)H1I(H*I0+hH8x,h+hH)i0}=I)H0i0}=J0Q+(j}S}T}U}W}[}c}s~<}S}R}VJ8j}S}T}U}W}[}c}s~<}S}Ry5(3H8j}S}T}U}W}[}c}s~<}S}R}XI83H,H.H*H8}M}zi+}IH)}=J3i}G}?}=J+i4}>P*(J-H+i0}>P*(H-CJ4}DJ+}=Q((j}S}T}U}W}[}c}s~<}S}R}VJ9x,hi0I-+hH+H-}=I+H-i0}=I-H,H+H.}DJ+}=Q((j}S}T}U}W}[}c}s~<}S}R}VJ9x5(33H8j)}PH8}VI8H,H9}M}zi+}IH+}=H.}DJ+}=T((i(v,hH,Q+(j}S}T}U}W}[}c}s~<}S}R}V}M}zi+}II+3H+H,}=H4iA}IJ-b((H,H+i0}>H.}D}=i0}=H-b((H,H+i}G}?}=i4}>J+H*H3i}G}?}=i4}>J-P(0^(0H+H-Q((_((H(i)}>J(5(33H/i8}=I(H/H1^*DH/H2H1}>^*@i(I)+hH)i~x~I~>(}=J*P*(I+H*H(H)}=J*P*(^*(H*H+^*(H)i,}=J)i8o5(3H/P*<J)m5)H)H)i4}?i;}=i}K}DJ(}=i}Jn5)H/P*8H(}>i08~1+4)3H(,hH*H(i/}Di(o}=I+i~x~I~>(P*(J*I)+hH)H)Q+(J8j}R}Xj/}[j}T}U}W}[}c}s~<}S)}VH8j~{~z~y~w~s~k~[~;~{(}W}O_+(H)i0}=I)H+i)}>J+5(3*hH(i0w,hH(H*}=H*Q((_((4)3H(m5(H*i0}=H*H(~x2((3H*I)i(I++hH+J0i)}=I+*hH*H0}=J3U((i}S)o5(H*H+i}G}?}=I4H*H0i}G}?}=J(i0}>I6H(i4}>I7*h+hH7P*(J(H6P*(H(CJ5H,}DJ.I(H*H.}=Q((j}S}T}U}W}[}c}s~<}S}R}VJ8x,hi0I-+hH(H-}=I(H-i0}=I-H*H(H,}DJ(}=Q((j}S}T}U}W}[}c}s~<}S}R}VJ8x5(33H*H8}M}zi+}IH(}=H,}DJ(}=T((i(v,hH*Q+(j}S}T}U}W}[}c}s~<}S}R}V}M}zi+}II(3H(H.}>H0H.}>}FH,}Di0w,hH(H*}=J-U((H-H5iA}IJ-b((H*H(i0}>H,}D}=i0}=H-b((H*H(i}G}?}=I-i~{)n5*i}GI(+hH(H)}=J.P((I5H.H(H-}=J.P((^((H.H5^((H(i,}=J(5(34)33H3H5iA}IJ(b((H*H0i0}>H,}D}=i0}=H(b((4)3H3i~{)b((H*H0i0}>H,}D}=i0}=i~{)b((H-i4}>J(H4P(0^(0H(H4Q((_((3H)i4}>I)H,H0o5(33i}W~J~>(H2H1}>^*(3H/iH}=L(734)3i}s~J~>(i)b(((3i~`~t~=(iai}S~u~=(8}a)(3~@5+=}R0}Q)}BK(i~\\+}>J*L(H*i@}=H(8~*+H*iH}=J(H*P*@H*P*Di)i}S}W4H)i+}Gi~t~{~{/}D}IH)i+wC8~r)H*i}[)}=H(i(8}W+*}R*h*hH*U(~[)i*n,hH*P*}[)8}W)4)3H*i}[*}=H*i}[)}=i~T(~x2((H*U(~[*i*o5)3H*i(^*}[)i}V04)3H*i}[)}=J)H*i}[*}=8~s)H*i~`*}=J(i(i~x(~x3(H)H(i(8~t)H*i}_)}=J+H(i~x(~x2((H*P*}W*I)H*i)^*}[)H(i)H+H)i~t(sJ(Ci(H)H(C8}f)i)H*P*~d*H*P*~`*J(CI-i(H*P*~h*H(CI4i}U03I6H*U(}=I7*h*h*h*h*hH*Q+}+J?x,hi,I/i(I)4)3i,I5i,iH8~0+J/m5)H/i*^*,i)I)H/H?}M}zi)}Gi~X~o~<(}=^*(H*i)^*~h*H*H/^*~d*H*i,^*~`*H?j)}PH?}VJ?x5(i4I(+hH*P*~`*H)n,hH*i~`*}=H)i)i,i08zH*P*~d*I/3H(H/}=J+i*^*(H+i,}>H?}M}zi)}Gi~X~o~<(}=^*(H*H)i)}=J)^*~h*H(i0}=I(H?j)}PH?}VJ?j(z5(3H*P*~d*I/H*P*~`*I53H*P*}KJ0i~L(}?I+H0i}l~/~b4s5+H*U(}<I8H*U(};I9H*P*}GI(H*U(}>I:H*P*}7I;H*P*}3I<*hH+m,hi,I24)3i,I,H0I=i,H+8~0+J2m5,3H0,hH2I+H0I,+hH*i~`*}=J1H(P*(8UH+H1i~L(~x2((H(i,}=I(H+i~L(}=I+H,i)}>J,5(33H*P*}W)J1i~L(}?I+i(I,H1i}l~/~b4s5)H*P*}S)I(*hH+m,hi,I34)3i,I,H1I>i,H+8~0+J3m5*3H1,hH3I+H1I,+hH*i~`*}=J.H(P*(8UH+H.i~L(~x2((H(i,}=I(H+i~L(}=I+H,i)}>J,5(33H*Q+xIBH*Q+pI@H*Q+hIAH*Q+`IDH*Q+PICH*Q+HI?H*i}T}U}S0^*~`*8~/)J.i~p~D~<(i-8~9+H68~8+H-,hH-H48fI(H.i~u~D~<(i+8~9+H(8~8+38~/)I,8~/)I(*h*hH?HC}WJ?j(z,hH@HA}XIEH@HA}VJAHB}WIFHDH@HA}X}WHB}WIB+hH?}MJ@}zi)}Gi~X~o~<(}=i*8fI+8~/)J-i~i~X~<(i-i~x}t~<(i~y}t~<(HCH@}[j)}VxCi)8WH-i~n~X~<(i,i-i.HFH@}[j*}Yj,}VHEH@}[j)}Yj*}V}WJAHBH@}[j)}V}WJ@}zH@j.}-CHAj.yCi+}GP*}W~Xhi)8WH+M)85m,hi)i[8~0+J0m5/H0i~m~m~=(i[~x2((H0i[84IG8gJ)HGN)i[H0i)i)8wH+i}W0w,hH+8h3H-i}W0w,hH-8h3H(i}W0w,hH(8h3H,i}W0q5+H,8h4+3H(H+H-8~8+H?j)}PH?}VJ?j(z5(33H8i)}Gi~z(}Di~X~o~<(}=i(H9CI4H,i~r~X~<(i.8~9+H(8~8+H,i}l~V~<(i,i~y}t~<(i~x}t~<(H7i)}DCi)8WH)i+}GI(i(I+8~-)I-H/I)+hH(,hH-H+H)P*(H)P*,8f8~.)H(i0}>I(H+i)}=I+H)i0}=I)4)33H,i}p~V~<(i08~9+H-8~8+H*i~`*}=J(H,i}x~V~<(i1H4i*8VH,i~*~V~<(i5H<8XH,i~7~V~<(i6H;8XH,i~x~X~<(i08~9+i}U0i}V0H:i)}DC8~8+H.i~x~D~<(i-8~9+H,8~8+H*i8}=H(H.i}T~E~<(i.H2H08YH*P*8i)n,hH*P*<I)4)3H*i0}=H*i~`*}=H.i}Z~E~<(i/H3H18YH*P*0i)o5)H*P*4I)3H.i}W0w,hH.8h3i}S0I.H)i}W0q5(H)8h3H5H/i,i08wH=H2i,i~L(8wH>H3i,i~L(8wH*i~l(}=8}T)H*i~x(}=8}T)H*i~\\+}=L(H.73i,8}0(3H,8}0(3i)8}0(3H,8}0(3;))}BH(H)8}|)J(M)H(8h35(i~d}S~>(8~\\)j(z32(i~d}S~>(8}m*3n)-}RK(i8}>J)L(H)i}S*c)4H)i4}=I*+hH(H*}=U((8}s*J+,hH(i)oH(i)}=I(5)33H)i8}=L(H+3L(i~d}S~>(H(ig}DH)ig}Di.}G}Ei}S}S)}E8~X)i~{)}Di.o3,(i(3D))}Ri~d}S~>(8~\\)x,}Ri~d}S~>(8~T)-i)3m3<*)}B)}R8+I(8gJ)H(N)H)3<))}BH(M)H)H*M)H*8h8-3<*)}B)}R8.I(8gJ)H(N)H)3}a)))}R*h*h*h*h*h*hH(U(<i)}>6+)*)(3H(i0}=P*(i~{~{~{~{/w5+H(P*45*373H(i+b(<73H(H(P*(i)}=J)^*(H)m5)H(i)b(<(3K(i8}>J(L(H(H(i7}=~)j}S}S}S}S~<+}W_+(i~{}a~<(H(i~`~u~=(8}a)(3(3X))}RH)i0}>J*H*P*(i)}=J*^*(H*m,h(3H(H)^*,H(i~@~u~=(^*(3J))}RH(i0}>J(H(P*(i)}>J)^*(H)m,hH(8|33O))}RH(i0}>J(8~0)H(H(P*(i)}>J)^*(H)m,hH(8|332(H(i0}>8~0)30(H(H)8/3A(i~<}T~>(i~d}S~>(i(8~Z)i~D}_~>(P*(3~,**/}Q)}Ri~d}S~>(i~<}S~>(Q+(J+_+(i~l}S~>(i~D}S~>(Q+(J,_+(i~8}T~>(i~X}S~>(W)(c)(i~4}T~>(i~T}S~>(P*(^*(i~,}T~>(i~L}S~>(Q+(_+(i~;}T~>(i~^}S~>(U((i(ob((i~:}T~>(i~]}S~>(U((J/i(ob((i}k}T~>(i~4}S~>(Q+(J)i}{}S~>(Q+(J(}V_+(i}{}T~>(i~\\}S~>(Y((j8jPH/C}Y_+(i}[}T~>(H)i~,}S~>(Q+(J-}WJ*H(j}R}XJ.}V_+(i}c}T~>(H)H.}VH(H-}V}W_+(i}S}T~>(H(H*j}R}X}V_+(i}s}T~>(i~Z}S~>(W)(J/i0}I~)j`}YH/i~{)}D~)}W_+(i~t}S~>(H+H,}WH(H*}Wj}R}X}V_+(3~K0*3}Q1}RK(i8}>J8L(*h*hi~d}S~>(H(i}S~\\)H(i}S~\\)qJ6CJ98~X)i~{)}DJ7i.o,hi~8}T~>(W)(I)i}{}T~>(Q+(I0i}s}T~>(Q+(I.H(i}SHw,hi~d}S~>(H98}\\+i~{)}DI64*3i.I6i~t}S~>(Q+(J2j)H9~)}YJ1}VI*H9ig}DI;*h*}R*h*hj)H9i.}IJ<~)J/}YJ+i~:}T~>(U((J:i)}FJ=i)}Di+}GQ+~d}Sj}Vj(z,hi(I(i-i.i}c}T~>(Q+(J,i}[}T~>(Q+(J-}VJ3i}k}T~>(Q+(J4}WH/}[j*}Yj,}VH,H-}XH/}[j)}Yj*}V}WJ-i}S}T~>(Q+(H,H3}X}WH4}WH/}[j)}V}WJ,}zH,j.}-CH-j.yCI6H*x5)4,3i(I(H*x5)4+3i(H6i.o5)B3i.I6i~{~{+H)i~{~{+}Di)}=J(H(i~{~{+wC3I(H7i2}GI53i~8}T~>(H(c)(i~,}T~>(i~,}T~>(Q+(H5i(i}S,H:i)}DJ(CJ:}=H;i+}G}=Q+~l~<i}XH<i+}GJ5H7i2}GH:}E}=Q+~l~<i}XJ*_+(H6i.o,hi~,}T~>(H6i2}Gi}S,i(H(C}EH5}=Q+~l~<iH*}X_+(3i~:}T~>(H=i)}Db((i~4}T~>(i~4}T~>(P*(i)}=J5i}RH5C^*(i~d}S~>(i~d}S~>(Q+(J*H+j}R}XJ-}VH*H+H1}WJ,}XH(C_+(i~l}S~>(i~l}S~>(Q+(J*H,}XH*H-}VH(C_+(i}S}T~>(H,j}R}XJ*i}S}T~>(Q+(}VH7i-}GJ5Q+~L~jhH+}V}W_+(i~t}S~>(H5Q+~D~jhH+}VH*H2}V}W_+(i}[}T~>(i}[}T~>(Q+(H*}VH5Q+~T~jhH+}V}W_+(i}c}T~>(i}c}T~>(Q+(H*}VH5Q+~\\~jhH+}V}W_+(i}k}T~>(i}k}T~>(Q+(H*}VH+j(H7i-nJ5C}W_+(i}{}T~>(j(j}S*H/}YH+j0}[H(CH1j0}[j}S*H;~)}YH(C}VH7C_+(i}s}T~>(H.j}S}S}S}S}S}S}S}S}Rj~{)H(Cj(H5CH,}Wj}R}X}V_+(4)3*hH6m,hi}RI(H)m5+i~d}S~>(8~\\)x5)4+3i}RI(i~d}S~>(H98~X)i~{)}Di.n5*3i~8}T~>(W)(I)i}{}T~>(Q+(I0i}s}T~>(Q+(I.i~d}S~>(H98}\\+i~{)}DI63H8H.jX}[}zi}S~z+}DH.}zi~{)}D}Ec).i(I(H8i4}=I7+hH7H8i.}=H(}=U((^*(H8i0}=I7H(i)}=J(i*o5(3i~`}S~>(H)i~{~{+}DH8P*0i8}G}E^*(i/H6H6i.nCi7}GH0j8}[H0jP}[}W}zi}S*}E};i:}G}EH8P*4i>}G}EH9}EI(3H8i8}=L(H(3k)+}R*hH*m5(+hH(U((J,H)U((J-n,hH(i)}=I(H)i)}=I)H*i)}>J*5)4*33H,H-}>I+3H+3~u**.}R+}QK(i8}>J+L(i}S~\\)H(H(i}S~\\)wCJ(i.}IJ)i/}DI,H(i`}DI*i~:}T~>(U((I-H(8~[)i~{)}DJ.i.o,hH*H,}EH)ig}DH(i}S~\\)}Di}S~<)nC~)jP}YI/3*}R*h*h*hH(i}S~\\+}Di4}Ii-}>6+)(*(3H)ig}DI)H/j}S}S}S}S8j(H.i.oC}WI0j)I/H(ig}D4*3i.i*H,H(i/}DsJ,CH*}EI)i-i+H,CH*}E~)j`}Yj}S}S}S}S}S}S~<(}WI0j)I/H(ig}D4)3i}k}T~>(Q+(H-i+}GQ+~d}Sj}VJ1j(z~)I/H1}M}zJ)3I(H+H(~)j0}YH0}WH)~)j@}YH/j8}Y}WH/}W}W_+(H+I(i(I)+hH+i4}=J*H)}=H(i)}=U((ig}Di~<(H(U((Cb((H(i*}=I(H)i)}=J)i,o5(3i~H}_~>(H*P((^((H+i8}=L(3/(i~<}T~>(3t*)}R)}B*}RH(8~)*I**h*}QH)m,hH*5*i~d}S~>(H(8~(*4)3H*5)i~d}S~>(H(8}|*3~68e4)3H*8}~+3J(M)H(8h3~5*)*}RK(i~\\.}>J*L(H*H)^*,*h*h*hH(i~T~(~>(P*(w5(i~P~(~>(P*(H(i*}G}=J)P*(I(H)i(^*(H(m5(i*i}S}S)8~0+J)m5)i)i}S}S)8~0+J+m5*H*i(^*DH*H+^*@H*j}S}S}S}S}S}S8_*8H*H)^*4H*i}S~<(^*0H*H*i,}=^*HH*H*i0}=^*LH*iP}=J)H(i~4.~x2((H)H*iL}=i}W~\\~<(8~K*H(i08~1+H*P*DJ(H*P*8J)}E,hH*P*HP*(H*P*4H)H*P*@H(8}s+H*i(^*DH*i(^*83H*P*0H*P*4i*i*8wH*P*<H*P*@i)i)8w3H*i~\\.}=L(73i*8}0(3i)8}0(3R))}RK+i)}>J*L+H*H)N)H(H*8~=)H*~L}Bi)~x9)H*i)}=L+3~d*)/}RK(iX}>J-L(H-H*^*,H-H)^*(H-P*,I)H-P*(I*H-H,^*4*h*h*hH(i~T~(~>(P*(w5(i~P~(~>(P*(H(i*}G}=P*(J(m5(i*i}S}S)8~0+J,m5)i)i}S}S)8~0+J.m5*H-i(^*LH-H.^*HH-j}S}S}S}S}S}S8_*@H-H,^*<H-i}S~<(^*8H-H-i4}=^*PH-H-i8}=^*TH(I/H*I0H)I1H-iT}=I2i}k~\\~<(I3H+,hH/H0H1H2H38~J*-H/H0H1H2H38~I*3H-P*LJ(H-P*@J+}E,hH-P*PP*(H-P*<H+H-P*HH(8}s+H-i(^*LH-i(^*@3H-P*8H-P*<i*i*8wH-P*DH-P*Hi)i)8w3H),hH*i)8~1+3H-iX}=L(73i*8}0(3i)8}0(3X))}RK+i)}>J-L+H-H,N)H(H)H*H+H-8~?)H-~L}Bi)~x9)H-i)}=L+3~V+).}RK(i~\\.}>J-L(H*i,u,hH*U(~(~\\hI13H-H+H,8}v+i~P~(~>(P*(I.*h*h*}R*hi~T~(~>(P*(J/,hH/i*}GI2H.I*+hH*P*(m5*H0i)}=I0H*i,}=I*H2i,}>J25(33i~L~(~>(P*(J*H/n,}RK(i8}>J.L(H.i0}=i~L~(~>(H*i)i,i,8yH.P*0J*i}T}S}S}S}Ko,hH.P*4BH*8}0(3H.i8}=L(i~P~(~>(P*(-H.3H/i*}GJ.}=i(^*(i~T~(~>(H/i)}=J*^*(i}RI0H*m5*H/I0i~P~(~>(P*(H.}=4)3H.H0i*}G}=3I*H-H1b(~T.H-H(i(ob(~U.H-H-Q*(_+~D.H-H-Q*0_+~L.H-i8}=H-i~D.}=8~L*H-H)i:u,}RH)i<}?U(~8~9i-i(3b(~T-i0i~4.8~0+J(m5)H(H-i8}=i~4.~x2((H*P*(J),hH)i~L-}=8}X)H)i~h-}=8}])H)8}\\)H)i~D(}=8}Z)H)i08~1+3H*H(^*(3H,,hH+i,8~1+3H-i~\\.}=L(H073i}s~J~>(i)b(((3~o.*3}R)}QK(iH}>J-L(H-H+^*,H-H*^*(H-P*(I1*h*hH-P*,J2H2i7}AJ*i7}?}>5(*h*h*h*}QH2i6u,hH-i(^*8H-j}S}S}S}SH_*0i*I.H-Q*44)3i*H*i)}G8~0+J0m5*H-i(^*8H-H0^*4H-H*^*0H1H*i7}?}=I.i)I*H1I++hH+P((i~W~F}_~_.}FH+i,}=W((i~g~<(}F}E5*H+i/}=U((ibo5*H+i2}=U((ibo5*H+i5}=U((i~Y(o5*H+i6}=U((5*H+i.}=U((iX}>i~{)}DJ3i+s5*H+i0}=U((iX}>J4i~{)}Di-s5*H+i1}=U((iX}>J5i~{)}Di1s5*H+i3}=U((iX}>J6i~{)}Di-s5*H+i4}=U((iX}>J7i~{)}Di1s5*H-P*0H*i)}>n,hH-i0}=8rH-P*4I03H/H0}=H3i}cD}?H6i2}?H7}=i~{)}D}=H4i2}?H5}=i~{)}Did}?}=c)(H/i*}=I/H-H*^*8H*i)}=I*H+i7}=J+H.o5(3H-P*0J0i}S}S}S}S}Kn5,H-P*4I.H-Q*43I8H)i)}GI*i(I++hH*H+o,hH(H+}=H+i*}=I+W)(i}S}S*o5)4,33H)i*w,hH)i)}=I/H(I++hH+i*}=I*H+W)(i}U}S*n,hH*W)(i~{}T*s5-3H*I+H/i)}>J/i+w5(33H-i0}=H(H)8}x+H,H(H)H-P*4J*H-P*8H1H2H8}zH8jH}[}zi}R8}w+H-P*0H*i,i,8wH0H.i*i*8w4,3H-P*0H-P*4i*i*8w4*3i*8}0(3H0H.i*i*8w3H-i0}=J+H(H)H1H28~u*H-P*0H-P*<H-P*DI.H-P*@I*H+H-P*4J+H-P*8J38}x+H,H+H3H-P*4J,H-P*8H*H.i*i(i}RH1H28~+*i~{)}DJ.H.i*nC8}w+H-P*0H,i,i,8wH*i)i)8wH+i*i*8w3H2,hH1i)8~1+3H),hH(i*8~1+3H-iH}=L(3X))}RK+i)}>J-L+H-H,N)H(H)H*H+H-8~B)H-~L}Bi)~x9)H-i)}=L+3~Kr*K}R2}QK(i~L.}>J0L(H0i~L(}=J1H)^*,H1H(^*(H0P*|IJH0P*xIKH0i~D(}=J(H-^*,H(H,^*(H0P*tI<H0P*pIHi}S0I)*hH/i/w,hH.P*(I(H.P*@J)i:u,hH)i<}?U(~8~9iIF3H.P*<I:H.P*8I?H.P*4ICH.P*0I1H.P*,IDH0i~<+}=H.iD}=H/i/}>8}v+H0Q*~D+ISH0P*~@+ILH0P*~<+II*h*h*h*h*h*h*h*h*h*}R*h*h*h*hH(m,hi(I)*}RH+m,hi*I(i(4)3i*H+i)}GJ,8~0+J(m5+H,,hH(H*H,~x2((3H+3I-H<i(p5+*}RH<m,hi)I,i(4)3i)I)i)H<8~0+J,m5,H<,hH,HHH<~x2((3H<3I)H0H<^*}CH0H,^*}?H0H)^*};H0H+^*}7H0H(^*}3H0H-^*}/4)3H0i~X(}=H*H+HHH<8~u*3i(I(H0i(^*}OH0j}S}S}S}S~<(_*}GH0i}k-}=HKHJ8}f)H0i(c)~`+H0i(^*~X+H0i(^*~P+H0i(^*~H+H0i(^*~<+H0i(H0P*}s-H0P*}k-J,CJ)^*~\\+H0H)^*~L+H0H)^*~D+H0i)b(~T+H0i)H0P*}o-H,C^*~@+i,I5i4I-+h*hH0ih}>H0i~<+}=J)8EH0P*hJ,m5(H0P*lI4H0i`}=H)8EH0P*`J2m5(H0P*dI7H0P*}GH(n,hH0i~p(}=8tH0P*}KI53H-H5}=J)H7^*(H)i,}>H2^*(H)i0}>H4^*(H)i4}>H,^*(H0H(i)}=J(^*}OH-i8}=I-4)33i*I8H1i)u,hH1U(~,~EhI83H0P*}KI4H0P*}CI=H0P*}?I9H0P*};I@H0P*}7I;H0P*}3I6H0P*}/IBi(I-H0i(^*}S)H(i~t~{~{~{(s56H(i/}=J)i,}GJ2i~x~{~{~{/s56i(I,i,I1H2,hi,I-H)I3i,H28~0+J1m573H0H1^*~0+H0H3^*~,+H1i~`~)~<(i~l(~x2((H0j/_*~8*H0i}x}z~<(^*~4*H0j-_*~(*H0i~P~*~<(^*}{*H0j+_*}o*H0i}u}z~<(^*}k*H0i/^*~4+i(H(m5+BH4H(i,}G}=IG+hH4J(i8}=I4H(P*4I7H(P*0I5H(P*,I,H(P*(I1i(I3*h*h+hH,H0i}k*}=H3}=J2P*,n,hH2P*(I(H,I)H1I-+hH)m5+H-U((I>H(U((IAH-i)}=I-H)i)}>I)H(i)}=I(HAiHi(HAi~=(}>i~{)}DiBqC}Ei~{)}DH>iHi(H>i~=(}>i~{)}DiBqC}Ei~{)}Dn5(33H3i8}=J3iXo5(3H0i~,+}=H1H,H5H78~y*4)3H2H7^*4H2H5^*03H4HGo5(34*3i*8}0(3H)8}0(3H0P*~<*I,H0P*}w*I-H0P*}s*3J7mH-m}EJ)m5(H,5(i~;}T~>(U((m5)4+3H0i~D*}=J(i~d}S~>(8~s)H0i~<+}=J1i(i~x(~x3(H(H1i(8~t)H0i}k-}=J2H1i~x(~x2((i~;}T~>(U((I4H(i)H2H0P*}c.J2i~t(sJ3Ci(H2H3C8}f)H0H,i~L~(~<(i)H4CH,C^*~T+H0i/^*~P+H0i}x}z~<(^*~L+H0i+^*~@+H0i}u}z~<(^*~<+H0H0P*~@*J2i0i(H4CH,C^*~X+H0i(H0P*~L*H0P*~D*J3CH-H)C^*~H+H0i)H0P*~H*H3CH7H)C^*~D+H0i(b(}_*H0i}[-}=H1i*8}U+H0P*}c-I3H0P*}_-I1H0j}S}[}S}S}S}S~<(_*~L*H0j}S}S}S}[}S}S)_*~D*H0i~d}S~>(^*}{+H0H0i}_*}=^*}w+H1H3H(H0i}w+}=i~T~(~<(8}S+H0P*}[-H1i)i)8wH0U(}_*m5/H45)H)m5-3i~d}S~>(i~L}{~<(8}Z+m5+*}Ri(H0P*~,*J(m5(Bi(H0P*~0*i)o5(BH(i(H(U((iXnC3I(H0i)^*~0*H0H(^*~,*H0i(^*}s*4.3H,m5(H,H2i}W~)~<(iK8}l+5)H2i1n,hi(I(+hH(i1n5+H(H,}=I1H(i}z~)~<(}=I4H(i)}=I(iHi(H1U((J1i~=(}>i~{)}DiBqCH1}Ei~{)}DiHi(H4U((J1i~=(}>i~{)}DiBqCH1}Ei~{)}Dn5(33H2i6o5(i(I(+hH(i6n5*H(H,}=I1H(i~,~)~<(}=I4H(i)}=I(iHi(H1U((J1i~=(}>i~{)}DiBqCH1}Ei~{)}DiHi(H4U((J1i~=(}>i~{)}DiBqCH1}Ei~{)}Dn5(33H0i0^*~@*H0i~L~(~<(^*~<*3H)m5)3H0i)^*~0*H0i~h~(~<(^*~,*4)3H0i)^*~0*H0i~h~(~<(^*~,*H0iX}=i~d}S~>(8}Y+H0i(i}{}T~>(Q+(JT}M}zi@}Gi}S}S,}EHTxCJ)H0U(XJ(H0U(Yi0}G}E}E^*~L*H)i8}II,H0i~L*}=I4i(I2i(I)+hH4H)i)}G}=U()I)H0i~<+}=J1i~d}S~>(8~s)H0i}k-}=H1i`~x2((H0H)b(~]-H0H(b(~\\-H0H0Q+~t+_+~L-H0H0Q+}S,_+~T-H0H0W)}],c)~^-i)I)i(I(+hH0i~<+}=J1i(i~x(~x3(H0i}k-}=H1H)8~t)H-i(H0P*~4,J)H)i~t(sJ)Co,hH(i)}Di*I)i)I(m5)i)I)H2i)}DH,I(i)I2m5*4+3H(i)H0i~<+}=H)CH7H-8~9)J1m}Ei*I)i)I(i)}Dm5(3H2i}R}Fi)I2H,I(i)I)H1i(o}D5(3H1m5)3H0i}k-}=J)i~d}S~>(8~s)H0i~<+}=J(i(i~x(~x3(H)H(i)8~t)H0i)^*}S)H0i}W)}=J)H(i~x(~x2((H0i~D*}=i)H)H0P*~x)J(i~t(sJ)Ci(H(H)C8}f)H0i(H0P*~L*H0P*~D*J(C^*}w*H0i)H0P*~H*H(C^*}s*3H0i~D+}=H0i}k*}=iX~x2((i(I(+hH0i~<+}=H(}=J)i0}=P*(J,,hH)i8}=P*(J-,hH0i~,+}=H,H)i4}=P*(H-H)i<}=P*(8~y*3H(i8}=J(iXo5)33*}R*h*hH0P*~4+J(i.s,hH0iP}=H0P*~0+J(P*};J,H(P*}?J-8~{*i(I1H0P*TI4H0P*PI)*h*h*hH-6*)(*3H,U((igo5)3i}t}z~<(I13H0H4i)H)CJ3^*}_-H0H)H1H)CJ)^*}[-H)m,hH0H-^*}w-H0H,^*}s-H0i.^*}o-H0i}n}z~<(^*}k-H0i~D*}=H0i}k-}=i)8}U+H0P*~L*I1H0P*~H*I)H0j}S}[}S}S}S}S~<(_*~D+H0j}S}S}S}[}S}S)_*~<+H0H0i}[-}=^*}w+H)H1H0i~<+}=H0i}w+}=i~l~(~<(8}S+H0P*~D*H)i)i)8wH0P*}_-I3H0P*}[-I)3H(H3H-H)C^*}?H(H)H,H)C^*};H0H0Q*~,+_+}S*H0H0P*~4+J(^*}[*H0i}_*}=H0P*}W*H(8}U+H0P*}g*IAH0P*}c*I-H0HL^*~@+H0HI^*~<+H0HS_*~D+H0i(i~d}S~>(HDC^*}k*H0P*}[*J(HS}zs5*HAHSjH}[}zs5*H(m5)H0P*}W*J5H(i,}G}=I4+hH5J(P*,J,i)}>iGs5+H(i8}=I5H(P*4I1H(P*0I3H(P*(I(i(I)+hH)H,o,hH(H)}=H)i)}=I)U((i~[)}Di~W(}>i~{)}Di~b)w5)4-33+hH1,hH3U((J)i~{(}>i~{)}Di}t)q5-H)iJn5-H1i)}>I1H3i)}=I3H)i~X(o5)4-33*h*h*hH,i+}>6-(***)*3H(W((i~B}])}FH(i*}=U((i~J(}F}Em5-4)3H(P((i~R~>~E~G.}FH(i+}=P((i~e~>~5}v/}F}Em5,3H4H5o5(34)3i.H(i~X~*~<(8}`)(3i(4)3H0i(^*~D*H0H0i}k*}=^*}s-H0H0i}S*}=^*}o-H0H0i~D*}=^*}k-H-HAH0i~<+}=H0i}k-}=i}_~+~<(8}S+H0P*~D*3I>H0H0P*}g*^*~L*H0H0Q*}_*_+~D*H0j(_*~P*H0j(_(~U**h*hHCm5(H?m5(H:m5(HBICH6I7H@I?H9I:4)3i*I7H8i*n,hH9H=8~+*i~{)}DI83H0j)_*~L+H0j(_*~D+H0j}S}S}S}SH_*~<+H0H=^*}o-H0H9^*}k-*}RH;m,hi(I=i(I?i(I;i(ICi)4)3H;i)}GI3H0i~H+}=I4i(I-H6I(+hH(W)(J)i}S}S*nI2i(I,H)i}U}S*n,hH0iH}=H0i}k-}=8~v*H0P*LI1H0P*HI,3H-H2}=I-*hH?mH)i~{}T*s}D5(H-mH:i(o}Em5(H,mHCi(o}Em5(H0P*~D+J2H0P*~<+n,hH0i~<+}=8r3H0P*~@+H2i)}G}=H)c)(H0H2i)}=^*~D+H,m5(*h*hH0P*~H+J5H0P*~P+J2}>H1q,hH4H2H1i)i)8zH0P*~H+I5H0P*~P+I24)3H1m5)3H1m5(H0P*~L+H2}=H,H1~x2((3H0H1H2}=J,^*~P+H,H5n,hH48;3H0P*~L+H,}=i(b((H0H,i)}=^*~P+3H(i*}=I(H-H)i}T}S*n}>I-H3i*}>J35(3H0P*~P+I=H0P*~H+I?H0P*~D+I;H0P*~@+I7H0P*~<+ICH0P*~L+3I:HBH6i*i*8wH@H9i)i)8w3*hH8i*n5(H8H:H=8~+*i~{)}Dn5(H0H8b(}k*H0H0i}k*}=^*}k-H0i~<+}=H:H=i~e~>~<(i,H0i}k-}=i=8~/*H?H:i)i)8wH0P*~D+I=H0P*~@+I:H0P*~<+I?3i(IBi~d}S~>(Q+(ISi~l}S~>(Q+(ITi~t}S~>(Q+(IUi}S}T~>(Q+(IVi}[}T~>(Q+(IWi}c}T~>(Q+(IXi}k}T~>(Q+(IYi}s}T~>(Q+(IZi}{}T~>(Q+(I[i~,}T~>(Q+(I\\i~4}T~>(P*(I(i~8}T~>(W)(I)i~:}T~>(U((I,i~;}T~>(U((I-H0i(^*}S-H0j}S}S}S}S}S)_+~t,H0i(b(~l,H0H-b(~k,H0H,b(~j,H0H)c)~h,H0H(^*~d,H0H\\_+~\\,H0H[_+~T,H0HZ_+~L,H0HY_+~D,H0HX_+~<,H0HW_+~4,H0HV_+~,,H0HU_+}{,H0HT_+}s,H0HS_+}k,H0H-b(}j,H0H,b(}i,H0H)c)}g,H0H(^*}c,H0H\\_+}[,H0H[_+}S,H0HZ_+~t+H0HY_+~l+H0HX_+~d+H0HW_+~\\+H0HV_+~T+H0HU_+~L+H0HT_+~D+H0HS_+~<+H0H=^*}s+H0H:^*}o+H0i(^*~(+H0j}S}S}S}S8_*}w+H;i)}GI8i)I9*hH;m5(H7H8}=IGH0i~t,}=IOH0i~m,}=IMH0i}k,}=IPH8i*}>IQH0i}o*}=INH0i}_-}=IDi(I@H7I4+hHQH@i)}G}>I1i)I3H4I)*h*h+h*h*h*h*hH;H@i)}=J@w,hH)i*}=I4*h*h*hH)W)(J,i}S}S*}>J(6*()*3H0i}k-}=H0i~<+}=i~4)~x2((H0P*}S-J(H0P*~t,n,hHO8v3H0P*~x,H(i~4)}?}=H0i}k-}=i~4)~x2((H0H(i)}=^*}S-H0i~<+}=HPi~T(~x2((H0i(b(~l,403H0P*}S-J(m5-H0H(i)}>J(^*}S-H0P*~x,H(i~4)}?}=J(U(~,)J)i*n5-H0H(P(~0)^(}n*H0H(P(~-)^*}k*H0i~<+}=H(i~,)~x2((HMH0P*}k*^((HMH0P(}n*^(+H0H)b(~l,4-3*h*hH,i}S~\\)u,hi~z}f~g~X+H0P*}c,J6i)}IJ(H(i~z}f~g~X+wCi)}=I5H0U(}i,I-H7H@i)}G}=I(H0i)b(~l,H1I)*h*h*h+hH)m5)H)i*}>I)H(W)(I2H(i*}=I(H2i}T}S*s5(3H2i}S~\\)q5)3H0H0U(}j,b(~k,H0H-b(~j,H0H0W)}g,c)~h,H0H6^*~d,H0H0Q+}[,_+~\\,H0H0Q+}S,_+~T,H0H0Q+~t+_+~L,H0H0Q+~l+_+~D,H0H0Q+~d+_+~<,H0H0Q+~\\+_+~4,H0H0Q+~T+_+~,,H0H0Q+~L+_+}{,H0H0Q+~D+_+}s,H0H0Q+~<+_+}k,H0i~<+}=J(H,8}k*J)i}S0}Dm5)H)H)i}S}S}S*}EH(8~T)CI)4)3H0i~<+}=H,8}k*I)3HDH)8}S*H0HDP*0^*~4+H0HDQ*(_+~,+H-mH3}Ei)}D5)4-3H,i}U}S*n5)H(6*0.+3H0j(_)}q-H0j(_+}k-H0i}k-}=H58}h+H0H0Q+}s-_+}s*H0H0Q+}k-JS_+}k*H0i~D*}=J(i)HNHS}zJ)i2sJ,Ci(H)H,C8~p*H(i}\\~-~<(i}[~-~<(H-i)}DJ(Ci+i)H(C8~r*4+3i(I)H0i(^*~(+H0P*}w+i)u,hH0i}w+}=i(i*i)i)8zH0P*}{+I9H0P*~(+I)3H)H9}=i~w~<(c((H0H)i*}=^*~(+H0i@}=H0i}o+}=8~v*H0i}w+}=H0P*@H0P*Di(8~3*H0P*~(+J)i*n,hH0P*}{+J9W((i~w~<(n5,3H0P*}w+H)}>i)u,hH0i}w+}=H)i*i)i)8zH0P*~(+I)3H0P*}{+J9H)}=i}s~v)c((i*I,H0H)i*}=J3^*~(+H9I2+hH3i)}>I)H2i)}=I(*}R*h*hH2U((J-i2o,hH-iHn5)*h*hH,H3u,hH3i,}=IRH,H2}=I-H3H,}>I6+hH6i*q5.H-W((i~W~F(o5.H6i*}>J,m5.H-i*}=IEHRH6}>I(i(I)+h*h*hH)HE}=J5U((J1i~[(n5(H1ib}>i~{)}Di~q)s5(H1i~[)}Di~W(}>i~{)}Di~b)q5)3H(i)}=I(H,H)i)}=J)o5)4033H5U((iHo5.H,H)i}R}F}=J,m5.H)H6}>i+}=IEH)H-}=i+}=I6i(I1*h+hH1H6}=U((J-iIq5)*hH-i~W(}>6+*(*(3HEH1i)}=J1}=5(3H,I13H)i1}>i}Kq5.H1m5.i(I)i(I-+hH-H)H6}=U((JEi~k)s}=HE~<i~;}Rr}=I-H1H)i)}=J)o5(3H,H1n5.H-ie}>ilq5.H5i)}=H1}=J)U((i~Y(o5.H)i)}=I-i(I6H,H1i}R}F}=J)m5(H)I6H-U((iHo5(3H)H3s5)H3H)}>J5m5-H2H5}=I)H5i~L(q5*H(H1}=I,i(I(i(I-+hH-H(H2}=U((J1i~k)s}=H1~<i~;}Rr}=I-H,H(i)}=J(o5(3H-i~L(q5*H)I-*h+hi(I(+hH(H2}=U((iHo,hH2H(i)}=J(}=H-o5)4+33H0i~D*}=H2H(8~p*H2H5}=I-H2H(i)}=J(}=I2H5H(}>J55(3i(I534*3i*i)i)i~,~,~<(8}d)(3i~d~m~=(i;i~`~,~<(8}a)(3H0i~D*}=H2H58~p*i(I,H)I2H64+3H0i~D*}=8~q*3H(I2H)4)3i(I)*h+hH)H2}=U((iIq5)H3H)i)}=J)o5(3H3I)3H0i~D*}=H2H)8~p*H)H2}=I2i(I,H3H)}>3J35(34/3H@H;H;i~t~,~<(8}d)(3H0i~D*}=J(i}_~-~<(i)8~p*H0j(_)}q-H0j(_+}k-H0i}k-}=H,i}S~z)}=i~{~{+}D8}h+H0H0Q+}s-_+}s*H0H0Q+}k-JS_+}k*H(i)HNHS}zJ(i2sJ)Ci(H(H)C8~r*4-3*hHFm,hH0i~D*}=i)H0i~,+}=H0P*~4+J(i0sJ)Ci(H(H)C8~p*4)3H0i}k-}=J(i)H0i~,+}=H0P*~4+J)i0sJ,Ci(H)H,C8}f)H(HFi)H0P*}o-H0P*}k-J(Ci(H0P*}s-H(C8~{)H0i~D*}=H0P*}o-J(H0P*}s-8~p*H0P*}k-H(i)i)8w3i(I33H1i*}>I1HGH4J)o5)4-33H0P*~X*i~I(u,hH0i~D*}=i~p~,~<(i)8~r*4*3H0i~D*}=i~p~,~<(i)8~p*4)3H0i~D*}=i}_}~~<(i)8~p*H0i)b(~\\*H0P*}S-J(HBH(HBsCIB3H4HGo5(33H0P*}w+H9i)i)8wH0P*~t,H0P*~x,i0i~4)8wH0i8}=H0P*}W*H0P*}[*8~x*H0i~D*}=H0P*8H0P*<8~p*H0H0P*~\\*^*~T+H0H0Q+~T*_+~L+H0H0Q+~L*_+~D+H0H0Q+~D*_+~<+H0i~<+}=J(8~q*H(8~q*H0H0P*~D+J)^*~4+H0H0Q+~<+_+~,+H)HIs,hH)HAw,hH0HA^*~4+HAI)3i(I3i~d}S~>(Q+(ISi~l}S~>(Q+(ITi~t}S~>(Q+(IUi}S}T~>(Q+(IVi}[}T~>(Q+(IWi}c}T~>(Q+(IXi}k}T~>(Q+(IYi}s}T~>(Q+(IZi}{}T~>(Q+(I[i~,}T~>(Q+(I\\i~4}T~>(P*(I(i~8}T~>(W)(I,i~:}T~>(U((I-i~;}T~>(U((I1H0i(^*}S-H0j}S}S}S}S}S)_+~t,H0i(b(~l,H0H1b(~k,H0H-b(~j,H0H,c)~h,H0H(^*~d,H0H\\_+~\\,H0H[_+~T,H0HZ_+~L,H0HY_+~D,H0HX_+~<,H0HW_+~4,H0HV_+~,,H0HU_+}{,H0HT_+}s,H0HS_+}k,H0H1b(}j,H0H-b(}i,H0H,c)}g,H0H(^*}c,H0H\\_+}[,H0H[_+}S,H0HZ_+~t+H0HY_+~l+H0HX_+~d+H0HW_+~\\+H0HV_+~T+H0HU_+~L+H0HT_+~D+H0HS_+~<+H0H=^*}{+H0H:^*}w+H;,}RH0i~t,}=I3H0i~m,}=I4H0i}k,}=I5H0i}o*}=I9H0i}_-}=I1H7I(+h*h*h*h*h*h*h*hH(W)(J-i}S}S*}>J,6*()*3H0i}k-}=H0i~<+}=i~4)~x2((H0P*}S-J,H0P*~t,n,hH38v3H0P*~x,H,i~4)}?}=H0i}k-}=i~4)~x2((H0H,i)}=^*}S-H0i~<+}=H5i~T(~x2((H0i(b(~l,H0i(^*}[-4+3*hH0P*}S-J,m5(H0H,i)}>J,^*}S-H0P*~x,H,i~4)}?}=J,U(~,)J-i*n5(H0H,P(~0)^(}n*H0H,P(~-)^*}k*H0i~<+}=H,i~,)~x2((H4H0P*}k*^((H4H0P(}n*^(+H0H-b(~l,3H0i(^*}[-4)3*h*h*hH-i}S~\\)u,hH0i)b(~l,H0H0Q+}c,_+~d,H0H0Q+}[,_+~\\,H0H0Q+}S,_+~T,H0H0Q+~t+_+~L,H0H0Q+~l+_+~D,H0H0Q+~d+_+~<,H0H0Q+~\\+_+~4,H0H0Q+~T+_+~,,H0H0Q+~L+_+}{,H0H0Q+~D+_+}s,H0H0Q+~<+_+}k,H1H0i~<+}=J2H-8}k*J,i}S0}D,}RH,H,i}S}S}S*}EH28~T)C-H,38}S*H0i)^*}[-H0H1P*0^*}s*H0H1Q*(_+}k*H0P*~0+I2H)m5*H)H2}=i)}>J,m5*H,U((J,i2}>J-iGs5)i)H-}Gi}T}S}S}S}O}Dm5)4+3H0i(^*}[-*h*hH,6+.-()3H0P*~,+H)n,hH0i~,+}=8;3H0P*~0+H)}=i~w(b((H0H)i)}=^*~4+H0i0}=H0i}w+}=8~v*H0i~,+}=J,H0P*0H0P*4i(8~3*H0P*~4+J)H0P*~,+n,hH,8;3H0P*~0+H)}=i~y(b((H0H)i)}=J)^*~4+4/3H0P*~,+J2H)n,hH0i~,+}=8;H0P*~,+I23H0P*~0+J6H)}=iLb((H0H)i)}=J,^*~4+H0j(_)}q-H0j(_+}k-H0i}k-}=H-i}S~z)}=i~{~{+}D8}h+H0H0Q+}s-_+}s*H0H0Q+}k-JS_+}k**h*hi(HS}zJ)H)i2sJ-CJ)H2H,}>s,hH0i~,+}=H,H)i)i)8zH0P*~0+I6H0P*~4+I,4)3H)m5)3H)m5(H,H6}=i)H9H-CH)~x2((3H0H)H,}=J)^*~4+4.3H,i~y(n5)3H0P*~,+H)n,hH0i~,+}=8;H0P*~0+I23H)H2}=iHb((H0H)i)}=J)^*~4+3H0i}k-}=J,i)H0i}k*}=H0P*}s*J-i0sJ6Ci(H-H6C8}f)H,HFi)H0P*}o-H0P*}k-J,Ci(H0P*}s-H,C8~{)H0P*}o-I,*h*hH0P*}s-J-H0P*~,+H)}>s,hH0i~,+}=H)H-i)i)8zH0P*~0+I2H0P*~4+I)4)3H-m5)3H-,hH)H2}=H,H-~x2((3H0P*}o-I,H0P*~4+I)3H0H)H-}=J)^*~4+H0P*}k-H,i)i)8w4+3H0P*~,+H)n,hH0i~,+}=8;3H0P*~0+H)}=iQb((4)3H0P*~,+H)n,hH0i~,+}=8;3H0P*~0+H)}=iPb((3H0H)i)}=J)^*~4+3H(i*}=I(H8i*}>J85(3H0P*~t,I3H0P*~x,-i03I(H3H(i0i~4)8wH0H0P*}W*H0P*}[*8~x*H0H0Q+(_*}k*H0i+^*}o-H0H0i}k*}=^*}k-H0i~<+}=i~N}t~<(H0i}k-}=8}.H0P*~@+I,*h*hH0P*~D+J(H0P*~,+H)}>s,hH0i~,+}=H)H(i)i)8zH0P*~4+I)4)3H(m5)3H(m5(H0P*~0+H)}=H,H(~x2((3H0H(H)}=J)^*~4+H0P*~<+H,i)i)8w3*hH>,hH0P*~0+I14)3H0P*~0+I1*hH),hH1i)}>I,H)I(+hH(H,}=U((i1}>J-i?s5*i)H-}Gi}n}S}S,}Dm5*H(i)}>J(5(33i(I(3H(HIi~+}y~<(i,8~o*J>5(HBHLi}q~,~<(i88~o*I>3H0P*~,+I(H0i~<+}=H1H)8}f)*hH0P*~<+m5(H(i}S}S}S}S}Kn,hH1I(H)I1H0P*~@+I)4)3H(H1i)i)8wi(I(i)I1i(I)3HCH7i*i*8wH?H:i)i)8wH0P*}S*H0P*}W*i,i88w*h*h*hH>,hH(H1i)i)8w4)3H(i}S}S}S}S}Ko5)H1I>3H>8}~+I)4)3H1H)8fI)H(H1i)i)8w3H0P*}GH0P*}Ki,i88w3H/,hH.i,8~1+3H<,hHHi)8~1+3H+,hH*i*8~1+3HJ,hHKi)8~1+3H0i~L.}=L(H)73H-8}0(3G))}BH(H)H*H+H,H-H.H/8~D)J(M)H(8h3~d+*.}Q-}RK(iH}>J1L(H(i(oi+}GQ+~d}SjJ/i}k}T~>(Q+(}VJ*xJ3,}Qj(-H1i0}=i~d}S~>(H(i(oH*}M}zJ08~])H1Q+@H1Q+8}W3H(mi+}GQ+~d}Sj}VI**hH),hj}RH0~)}YI.H0i+}GJ(i~\\}[~=(}=I2H(i~\\}_~=(}=I4+hH*x,hi(I(4+3H3m,h*}Q*hH4Q+(J+j)H*}MJ-}YJ,}Vj(z,}Ri~\\}_~=(-H2Q+(J+H,}Vx5)i~\\}[~=(3H-}zi+}G}=Q+(H+}V4)3j(3I+H)H+j}RH-}YH.}X}VH,}WH/}Vj(z}>I)3H*j)}PH*}VI*H)5(33i(I(H*x5(j}RH0~)}YI.H0i+}GJ)i~\\}[~=(}=I0H)i~\\}_~=(}=I2+h*hH3m,h*}Q*hH2Q+(J+j)H*}MJ-}YJ,}Vj(z,}Ri~\\}_~=(-H0Q+(J+H,}Vx5)i~\\}[~=(3H-}zi+}G}=Q+(H+}V4)3j(3j}RH-}YH.}X}VH,}WJ+H/}VJ,j(z5)3H*j)}PH*}VJ*j(z5)4*33H+8~)+J(i}UHu,hH(H-d(~I}_jH(H,}Md(~H}_j3H(i*}=I(3H1iH}=L(H(32(i~d}S~>(8}[+3~l-**}Q+}RK(i8}>J,L(H,i0}=i~d}S~>(H(ig}DJ+8~J)*hH,U(0J-i*n5(*h*h*h*h*h*hH,U(1i)}>6-()*+-,3H+i+}GQ+~\\}WiI)4-3H+i.}GJ(Q+}{}diH(Q+}k}di}Wj(H(Q+}[}di}P}VJ)H)H)j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ)j0}Y}XH)}XJ)H)H)j8}[}Xj~{~{}V}S~l~{g}VJ)j8}Y}XH)}XjH}\\j(H(Q+}S}di}PH(Q+}s}diH(Q+}c}di}W}V}WI)4,3H+i.}GJ+Q+~,}dij(H+Q+}S}di}P}VH(i/}DY(}S}ShH(i`}D~)}Y}WH+Q+~4}dij(H+Q+}[}di}P}VJ)H)H)j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ)j0}Y}XH)}XJ)H)H)j8}[}Xj~{~{}V}S~l~{g}VJ)j8}Y}XH)}XjH}\\}WI)4+3H+i.}GJ+Q+}s}diH+Q+}c}di}WH+Q+~,}di}Wj(H+Q+}S}di}P}VH(i/}DY(}S}ShH(i`}D~)}Y}Wj(H+Q+}[}di}PJ*H+Q+}{}diH+Q+}k}di}W}VJ)H)H)j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ)j0}Y}XH)}XJ)H)H)j8}[}Xj~{~{}V}S~l~{g}VJ)j8}Y}XH)}XjH}\\}WH+Q+~4}diH*}VJ)H)H)j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ)j0}Y}XH)}XJ)H)H)j8}[}Xj~{~{}V}S~l~{g}VJ)j8}Y}XH)}XjH}\\}WI)4*3j)H+~)J)}Yj0}[j}S*H)}YH-i)}DJ(CJ)j}S}S}S}S}S~\\gj}S}S~x/H(C}VJ*j0}[H*j0}YH(CH(i1}GH+i+}G}EQ+~\\~xh}WH)}WI)4)3H+i+}GQ+~\\~phI)i}s}T~>(Q+(j}S}S}S}S}S}S}S}S}Rj~{)H-i)}DC}VJ*x5(H+i}S}s)}EI(+hH*}M}zi.}GH(}E8~S)H)}WI)H*j)}PH*}VJ*j(z5(33H)8~)+H,i8}=L(3~W,*-}Q)}RH(Q+@H)i~{)}DJ0i+}GJ)Q+~\\}Wi}VH(Q+8H*i)}Fi1}GH)}=Q+~\\~xh}V}WH(Q+XH)Q+~\\~ph}V}WI-H(Q+0H(Q+(}WI,H(Q+HJ+H(H*i+}G}=Q+(J.H)Q+~\\}_i}V}Vj(z,hH-H+H0i.}GJ*Q+}s}diJ+H,}VH*Q+}S}diJ-}PH,}XH+}VH*Q+}c}diJ+H,}VH-}PH,}XH+}V}WH*Q+}{}diJ/H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH*Q+}[}diJ-}PH+}XH/}VH+H+H*Q+}k}diJ+}VH-}P}XH+}V}WJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}W}V}WI-3H(Q+PJ+H)Q+~\\}[iH.}V}Vj(z,}QH-H+H0i.}GJ(Q+~,}diJ+H,}VH(Q+}S}di}PH,}XH+}VH,H0i`}D~)J+}[}zi*}Gi~t+}DH0i/}D}EY(}S}ShH+}Y}WH(Q+~4}diJ-H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH(Q+}[}di}PH+}XH-}VJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}W}V}W-H-3H.}V3}c))-}QH(i*H)Q+0J,H*~)j~{)}VJ+}[}zi)}DH)Q+(H,}WH+}[j)}VxCb((H(i-i.H)Q+PJ,H)Q+HJ-}VJ.H)Q+XJ/}WH+}[j*}Yj,}VH,H-}XH+}[j)}Yj*}V}WJ-H)Q+@H,H.}X}WH/}WH+}[j)}V}WJ+}zH+j.}-CH-j.yCb()3}f**,}R)}QK(iH}>J,L(H,i0}=H(H)8~J)H,U(0I-H,U(1I.H,i+b(FH,i+b(DH,H-H+i@}GH*i~{)}Di8}G}EH.i0}G}E}E^*@H(i8}=I-j)H)~)}YI0H,i@}=I.i(I)*h+h*hH)i)}=I*H.H)i)}G}=J)U((J/i*n,hi)I)H*i*n5)4*3H)U()J)H)i+s}>J+i-w5*H-H+i+}G}=J+H+Q+(H0}X_+(H(H(Q+HH0j(H)i,nC}X_+HH(H/i+}G}=J)H)Q+(H0}X_+(i)I)H*i*o5)33H,iH}=L(73H+i-i}[~l~<(8}`)(3}U+)/}Ri*H)i)}Gi.}D}Gi)H)i)}Ii.}D}G}EJ/i~{)o,hH/i}R}FI*i)H)i,}Ii.}C}GI++hH*i(H*}>}Di(H+i)}DCH-}EI-H+i~z)}Di)}II+H*i)}>H*}DJ*i~{)}D5(33H-H/}EJ0i~{)}Di~{)o,hH0i}R}FI*H)i~\\(}Ai2}CU(~L~.iI++hH*i(H*}>}Di(H+i)}DCH,}EI,H+i~z)}Di)}II+H*i)}>H*}DJ*i~{)}D5(33i(I)H,H0}EJ*i~{)}Di~{)o,hi-I)H*i}R}FJ*I++hH+i(H+}>}Di(H)i)}DCH.}EI.H)i~z)}Di)}II)H+i)}>H+}DJ+i~{)}D5(3i*I+i(I)+hH*i(H*}>}Di(H+i)}DCH)}EI)H+i~z)}Di)}II+H*i)}>H*}DJ*i~{)}D5(33H(H)b(-H(H-b(,H(H.b(+H(H/b(*H(H,b()H(i(b((3~6**)}R1}QK(i8}>J*L(j`j(H)CI-H(Q+PJ+H(Q+HJ,}VI.H,H+j}R}X}VI/H+H,j}R}X}VI,H(H)i+}G}=Q+(I0H(Q+8I1H(Q+@I2H(Q+XI3i(I(+hH3I+*h*h*h*h*h*hH(i~0~E~<(}=U((i)}>6-)*+,-(3H1I+4,3H2I+4+3H/I+4*3H,I+4)3H.I+3H*i2}=H(}=H+H0}VH-}[d((H(i)}=J(i.o5(3H*H*W(6c)0H*H*P(2^*,i(I)+h*hH)J(i~</n,hi~</I(4)3H*i2}=H(8~L)H(i)}=I)H*P(3H*P(-}FH*i7}=U((H*i1}=U((}F}E5)33H*i8}=L(H(i~</q3}k))+}RK(i8}>J.L(i)I/*h*hH-i)}D,hH-i)}IJ-,hi)H-8~0+J/m5+H-,hH/H,H-~x2((3H-I03H.H-^*4H.H/^*0H.H0^*,4)3H.i,}=H,H-8}.3H(H.i,}=8~P)J(H+b(WH(H*b(VH(H)b(XH.i8}=L(H(73i)8}0(3~-))*}R*h*hH*i(p5(*}RH*m,hi)I+i(4)3i)I,i)H*8~0+J+m5)H*,hH+H)H*~x2((3H*3I,i,i\\8~0+J)m5)H)H(b(YH)i/b(XH)i(b(VH)i(b(TH)j}S}S}S}S}S}S}S}S}S}R_*<H)j}S}S}S}S~<(_*4H)H*^*0H)H+^*,H)H,^*(H)73H,8}0(3i}s~J~>(i)b(((3}=))}Ri,i\\8~0+J*m,hi}s~J~>(i)b(((3H*H(b(YH*i/b(XH*i(b(VH*i(b(TH*j}S}S}S}S}S}S}S}S}S}R_*<H*j}S}S}S}S~<(_*4H*H)P*0^*0H*H)Q*(_*(H*3}N))}RK(iX}>J+L(H+H*^*8H+H)^*4H+i*^*TH+H(^*PH+i,^*LH+H+i4}=^*HH+i<}=i~>}a~<(H+iH}=8}.H(P*(H(i,}=P*(i)i)8wH(H+P*D^*0H(H+Q*<_*(H+iX}=L(H(3g)*}RK(iH}>J(L(H(i)^*DH(i~l~n~<(^*@H(i4}=J)i~L}m~<(H(i@}=8}.i=H)8~P)H(iH}=L(3}+))}RH(i~<~{+}Di.}II)*hH(i}S~\\)}Di}S}s)n,hi~;}T~>(U((i)}Dm5)3j)H)~)}Y73j)H(i`}Di.i*H)i/}DH(i/}DsC}E~)}Yj)H)~)}Y}W3}r))+}RK(i}sC}>J)L(+hH)i}kC}=H*}=i}S~\\)c)(H*i*}=J*i0o5(3H)j(_+}cCH)H)Q+}kC_+}[CH)i0}=H(8~W)*hH)P*}cCJ+m,hi(I(4)3i(I(H)i0}=I*+hH(H*Q+(}N}z}=I(H*i@}=I*H+i)}>J+5(33H)P*}gCI*H)i}sC}=L(H(H*}=3~9**,}R,}QK(iH}>J*L(H*H(H)i~<~{+}Di.}IJ-i/}DH)i/}DsJ,8~V)i0I+*hH*W)(m5(H*W)*H)i~{~{+}Do5(H*i0}=H(H(U(})J+H)ig}DJ)8~])H*Q+0j(z,hi2I+4)3H(Q+0H(Q+(}Wj)H)~)}YJ.j)H-~)}YJ1j)i`i(H+CJ)i-i+H,C}E~)}YJ/j)}PH1j)}P}X}WH/}WH.j)H)i.i*H,C}E~)}YJ/j)}PH.j)}P}X}WH/}WJ/}W}XH1}X}Vj(z,hi1I+4)3H+i)}FI)H/I.+hH0j(j)H.}MJ0}YH(H0}zH)8~I)xC}WI0H.j)}PH.}VJ.j(z5(3i5i3H*Q+@H1}VH/H0}V}WxCI+3H*iH}=L(H+3}j)*,}Q*}R*hH)H)U(})J0i+}G}=Q+(J-H)Q+X}VJ,j}S}S}S}S}S}S}S}S}Rj~{)H0CJ.}VJ+x5(H)Q+PH)Q+`j(H*~)}PH+j)}PH+j}R}X}V}X}VH)Q+Hj}R}X}V}VH-}VH.}VJ+x5(H,x5(H,}M}zH+}M}zi.}G}Ei}S}s)}EI)i)I/3H(H)c)*H(H/c)(3~xG*E}Q1}RK(ih}=JLL(H(i(^*}_CH)Q+0JEH)Q+(JF}WJ1H1H1j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\I5H)H)U(})JJi+}G}=Q+(J3j}R}XI9H)Q+8J;H3}VI6*h*h*h*}R*h*h*h*hH)Q+XJ?H3}VJ+x,hH)Q+@I<4)3H)HJi)}Fi+}G}=Q+(J/H)Q+@J<H+}MJ@}zJKi+}GJHQ+~\\}Wi}VHJi1}GHH}=Q+~\\~xhH;}V}WHHQ+~\\~phJ7H?}V}W}VI2H)Q+HJBH/}VJ0HHQ+~\\}_iJ+}VJ*j(z,hj}RH@}YI,+hH*}MI-H*j)}PH*}VI*H-}zi+}GQ+~\\}_ij}RH-}YH,}X}VH+}VJ8H1}VJ.H.j)}P}Vx,hj)H-}YJ-j(H.xCH2}WI2H-H4}WH8}WI43H*j(z5(33*hH)Q+PJCH/}VJ=HKi+}GQ+~\\}[iJ,}VJ*x,hj(I84)3j}RH@}YI>j(I8+hH*}MI-H*j)}PH*}VI*H-}zi+}GQ+~\\}[ij}RH-}YH>}X}VH,}VJAH1}VJ.H.j)}P}Vx,hj)H-}YJ-j(H.xCH2}WI2H-H8}WHA}WI83H*j(z5(33H7H9}VI.H4H8}WIA*}R*h*hH2j(z5(j}S}S}S}S}S}S}S}S}Rj~{)HJCJ-H)Q+`}VJ*x5(H*H1HKi`}D~)J*}[}zi*}Gi~t+}DHKi/}D}EY(}S}ShH*}Y}VJ>x5(H.H-j~z}S}S}S}S}S}S}S~z(}V}WI-i)IH4)3j(I>i(JHH.J-x5)B3H/H;}VJ*j~{~z~y~w~s~k~[~;~{(}VJ7j1}YH*j~z~y~w~s~k~[~;~{}Q}VJ*j/}Y}WH7j/}[H*j1}[}WHJCI*HKi.}GJGQ+}[}diI7HGQ+}S}diI:*hHKi+}GQ+~\\~thH<H?}W}VH/}Vx5(H/H?}VJDj(z,hHD}M}zi+}GQ+~\\~phH*}WI*3H/H<}VJ/x5(+hH/}M}zi+}GQ+~\\}WiH*}WI*H/j)}PH/}VJ/j(z5(33H5H7}XI/H1H:}XI7H0j(z,h+hH0}M}zJGi+}GQ+~\\}_iH-}Vj(z,hH*HGi.}GJGQ+}c}diJ*H7}VHGQ+}S}diJ:}PH7}XH*}VHGQ+}s}diJ*H7}VH:}PH7}XH*}V}WHGQ+}{}diJ*H/}VHGQ+}[}diJ:}PH/}XH*}VHGQ+}k}diJ*H/}VH:}PH/}XH*}V}WJ*H*H*j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ*j0}Y}XH*}XJ*H*H*j8}[}Xj~{~{}V}S~l~{g}VJ*j8}Y}XH*}XjH}\\}W}WI*3H0j)}PH0}VJ0j(z5(33j)H@}YI0H=j(z,hH0H1}XI:+hH=}MJD}zJIi+}GQ+~\\}[iH-}Vj(z,hH*HIi.}GJGQ+~,}diJ*H7}VHGQ+}S}di}PH7}XH*}VH:HDj`}VJ*}[}zi*}Gi~t+}DHIi/}D}EY(}S}ShH*}Y}WHGQ+~4}diJ*H/}VHGQ+}[}di}PH/}XH*}VJ*H*H*j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ*j0}Y}XH*}XJ*H*H*j8}[}Xj~{~{}V}S~l~{g}VJ*j8}Y}XH*}XjH}\\}W}WI*3H=j)}PH=}VJ=j(z5(33H(i-b(<i(IIH(i(^*8H(H0_+0H(H.H*j}R}X}VJ-_+(H-j(z*hHHm5(*hH>H0j)}PJ.}VJ-x5(j)i`i(HJCJHi+}E~)}YJ/H-j)}PH/j)}P}X}Wj)HHi*}E~)}YJ/H.H/j)}P}X}WH0}WJ/}WH-j}R}X}VH0}XH1}Vj(z5(H*H/}VH-H8}V}Wj(z5(i)IIH(i)^*}_CH(H-}M}zi.}GHK}Ei}S}s)}Ec)}SC3H>j(H0}P}VJ-x5(H0j)i`i(HJCJHi-}E~)}YJ/H-j)}PH/j)}P}X}WH0j)HHi.}E~)}YJ0H.H0j)}P}X}W}WJ.}WH-j}R}X}V}XH1}Vj(z5(H*H.}VH-H8}V}Wj(z5(H(HIi)}=^*}_CH(HIi)}G}=H-}M}zi.}GHK}Ei}S}s)}Ec)}SC33IHH3HA}VI-H2j(z5)H-j(z5*3H6J+I-4-3H2H2j)}P}Vj(z5-H-H3}XI3j(I*j)H2}MJ6}YJ-H+}Vx5)i~\\}_~=(4*3H3HB}VH4}VJ*j(z,hHBHC}VI-+hHHi}b)u,hH(HHi@}?}=JGi(^*8HGj)H*}MJ+}YJ._+0HGi*i,H-H.}VxCb(<HGH+}zi.}GJGQ+}c}diJ+H1}VHGQ+}S}diJ.}PH1}XH+}VHGQ+}s}diJ+H1}VH.}PH1}XH+}V}WHGQ+}k}diJ+H5}VHGQ+}[}diJ.}PH5}XH+}VHGQ+}{}diJ+H5}VH.}PH5}XH+}V}WJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}WH4}VJ+_+(HHH+j(z}=IH3H*j)}PH*}VJ+I*H+j(z5(33H3HC}VH8}VJ*j(z,hHBHC}VI-+hHHi}b)u,hH(HHi@}?}=JGi(^*8HGj)H*}MJ+}YJ._+0HGi+i,H-H.}VxCb(<HGH+}zJIi.}GJGQ+~,}diJ.H1}VHGQ+}S}di}PH1}XH.}VH1H+j`}VJ+}[}zi*}Gi~t+}DHIi/}D}EY(}S}ShH+}Y}WHGQ+~4}diJ+H5}VHGQ+}[}di}PH5}XH+}VJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}WH8}VJ+_+(HHH+j(z}=IH3H*j)}PH*}VJ+I*H+j(z5(33H3HAj}R}X}VJ3H;}VJ.H4H6}VJ-H4j/}YH4j1}[HJC}V}WI+H4j1}YH4j/}[HJCH-}VH.}WI-H.j}T}U}W}[}c}s~<}S)HK~)j/}V}YH6}V}WI64+3H,H-}Vx5)H,I+i~\\}[~=(3H6}zi+}G}=Q+(H+}VI*3H*j}RH6}Yj}RH@}Y}X}VH2}WI9H3H;}VJ+I-H+I63H3H<}VJ*j(z,h+hHHi}b)u,hH(HHi@}?}=JGi)b(<HGi(^*8HGj)H*}MJ.}Y_+0HGH.}zi+}GQ+~\\}WiH9}VJ._+(HHH.j(z}=IH3H*j)}PH*}VJ.I*H.j(z5(33H)Q+PI.H)Q+HJ4H3}VJ*j(z,hH.H4}VI0+hHHi}b)u,hH(HHi@}?}=JGi(^*8HGj)H*}MJ,}YJ2_+0HGi*i,H0H2}VxCb(<HGH,}zi.}GJGQ+}c}diJ,H1}VHGQ+}S}diJ2}PH1}XH,}VHGQ+}s}diJ,H1}VH2}PH1}XH,}V}WHGQ+}k}diJ,H5}VHGQ+}[}diJ2}PH5}XH,}VHGQ+}{}diJ,H5}VH2}PH5}XH,}V}WJ,H,H,j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ,j0}Y}XH,}XJ,H,H,j8}[}Xj~{~{}V}S~l~{g}VJ,j8}Y}XH,}XjH}\\}WH9}VJ,_+(HHH,j(z}=IH3H*j)}PH*}VJ,I*H,j(z5(33H.H3}VJ*j(z,hH.H4}VI3+hHHi}b)u,hH(HHi@}?}=JGi(^*8HGj)H*}MJ,}YJ0_+0HGi+i,H0H3}VxCb(<HGH,}zJKi.}GJGQ+~,}diJ0H1}VHGQ+}S}di}PH1}XH0}VH1H,j`}VJ,}[}zi*}Gi~t+}DHKi/}D}EY(}S}ShH,}Y}WHGQ+~4}diJ,H5}VHGQ+}[}di}PH5}XH,}VJ,H,H,j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ,j0}Y}XH,}XJ,H,H,j8}[}Xj~{~{}V}S~l~{g}VJ,j8}Y}XH,}XjH}\\}WH9}VJ,_+(HHH,j(z}=IH3H*j)}PH*}VJ,I*H,j(z5(33i}Ki0HJCIKj~{)j}S}S}S}S}S}S}S}S}RHJCJ,H)HJi)}Fi+}G}=Q+(H9}VJ5H-j~z~y~w~s~k~[~;~{}Q}VJ-j1}[H-j/}YHJCJ-}VJ/H1j}R}XJ1H6j0}[H6j~t~{~{~{7j0HJCJ6}YHJC}VJ3H9}VJ*}WH5H+j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H+j1}YHJCJ2}VJ0}W}Vj(z,hHLi}T}W}_H^*8H*H,}VJ+j(zIMHLi8}=INi(IG+hHHi}b)u,hH(HHi@}?}=JIHGHN}=U((b(<HIHK^*8HIj(_+0HIH+_+(HHHM}=IH3HGi)}=JGi,o5(3HLi}T}W}_H^*8HKi)}>IMH,H/}VJ+j(zINHLi8}=IOi(IG+hHHi}b)u,hH(HHi@}?}=JIHGHO}=U((b(<HIHM^*8HIj(_+0HIH+_+(HHHN}=IH3HGi)}=JGi,o5(3HLi}T}W}_H^*8HKi)}EIMH,H0}VJ+j(zINHLi8}=IOi(IG+hHHi}b)u,hH(HHi@}?}=JIHGHO}=U((b(<HIHM^*8HIj(_+0HIH+_+(HHHN}=IH3HGi)}=JGi,o5(3H0H,j}R}XJ+}VI0H+H/}VI/H*H+}VI*3*hHHi}b)s5(H(HHi@}?}=JGi(b(<HGHK^*8HGj(_+0HGH*_+(HHH*j(z}=IGi}c)IHHGi}b)s5(H(HGi@}?}=JIi(b(<HIHKi)}G^*8HIj(_+0HIH3j}S}S}S}S}S~\\gj}S}S~x/HJC}VJ+j0}[H+H6}YHJCH1}VH9}VJ+_+(HGH+j(z}=JIi}b)s5(H(HIi@}?}=JGi(b(<HGHKi)}>^*8HGj(_+0HGH/_+(HIH/j(z}=JGi}b)s5(H(HGi@}?}=JHi(b(<HHHKi)}E^*8HHj(_+0HHH0_+(HGH0j(z}=IH3H)Q+hH-H2}W}VJ+x5(HLH?_+`HLH._+XHLH4_+PHLH<_+HHLH;_+@HLHE_+8HLHF_+0HLi0}=HJH+}M}zJ)8}X+J+x5(H(i}SC}=IJH)i.}Gi}S~<)}EI)H(P*}_CIG+hHGi+u,hHJHGi)}G}=H+}M}zH)}Ec)(H(H(P*}_Ci)}=JG^*}_C3H+j)}PH+}VJ+j(z5(33H(HH^*}[CHLih}>L(3}Y8*1}Q/}RH)i~{~{+}DJ6i4}IJ7i-o,hH6i.}IJ8ig}DI4H(Q+0H(Q+(}WI,H)~)J*jg}VI1H(U(})I5*}Q*h*h*h*h*h*hi-i.H(Q+PJ/H(Q+HJ.}VJ+H(Q+XJ0}WH*}[j*}Yj,}VH.H/}XH*}[j)}Yj*}V}WJ-H(Q+@J2H+H/}X}WH0}WH*}[j)}V}WJ*}zH*j.}-CH-j.yCJ6i)}>6-)*+,-(3*}Qj)H4~)J*}YJ+H(Q+hH,}W}Vx,hj}S*H*}YH+j0}[H5CJ*H,j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H5C}V}VJ+j0}YH+j0}[H5CH*}W4)3H5i)}Fi1}GH4i+}G}EQ+~\\~xh3H(Q+8}V4-3H4i+}GQ+~\\}WiH2}V4,3H4i.}GJ3Q+}s}diJ*H,}VH3Q+}S}diJ+}PH,}XH*}VH3Q+}c}diJ*H,}VH+}PH,}XH*}V}WH3Q+}{}diJ+H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ*j0}Y}XH*}XJ*H*H*j8}[}Xj~{~{}V}S~l~{g}VJ*j8}Y}XH*}XjH}\\J*}VH3Q+}[}diJ-}PH*}XH+}VH*H*H3Q+}k}diJ*}VH-}P}XH*}V}WJ*H*H*j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ*j0}Y}XH*}XJ*H*H*j8}[}Xj~{~{}V}S~l~{g}VJ*j8}Y}XH*}XjH}\\}WH/j}R}X}VH.}V4+3H4i.}GJ3Q+~,}diJ*H,}VH3Q+}S}di}PH,}XH*}VH,H4i`}D~)J*}[}zi*}Gi~t+}DH4i/}D}EY(}S}ShH*}Y}WH3Q+~4}diJ+H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ*j0}Y}XH*}XJ*H*H*j8}[}Xj~{~{}V}S~l~{g}VJ*j8}Y}XH*}XjH}\\J*}VH3Q+}[}di}PH*}XH+}VJ*H*H*j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ*j0}Y}XH*}XJ*H*H*j8}[}Xj~{~{}V}S~l~{g}VJ*j8}Y}XH*}XjH}\\}WH.j}R}X}VH/}V4*3H+H4i.}GJ3Q+}s}diJ+H,}VH3Q+}S}diJ*}PH,}XH+}VH3Q+}c}diJ+H,}VH*}PH,}XH+}V}WH3Q+~,}diJ+H,}VH*}PH,}XH+}V}WH,H4i`}D~)J*}[}zi*}Gi~t+}DH4i/}D}EY(}S}ShH*}Y}WH3Q+}{}diJ-H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ*j0}Y}XH*}XJ*H*H*j8}[}Xj~{~{}V}S~l~{g}VJ*j8}Y}XH*}XjH}\\J*}VH3Q+}[}diJ+}PH*}XH-}VH3Q+}k}diJ-H*}VH+}PH*}XH-}V}WJ-H-H-j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ-j0}Y}XH-}XJ-H-H-j8}[}Xj~{~{}V}S~l~{g}VJ-j8}Y}XH-}XjH}\\}WH*H*H3Q+~4}diJ*}VH+}P}XH*}VJ*H*H*j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ*j0}Y}XH*}XJ*H*H*j8}[}Xj~{~{}V}S~l~{g}VJ*j8}Y}XH*}XjH}\\}W}V4)3H4i+}GQ+~\\~phH0}V3I*i.I3*hj)H1}YJ1H(H5i+}G}=Q+(J+H*}Vj(H+j)H4~)}YJ*}VxC}Vx5(*}R*}RH7i)}>J7i+u,hH65+j~{)j}S}S}S}S}S}S}S}S}RH5CH*}Vx5+H)i~{G}DH7i)}=i4}G}E4)3*hH6m,hj~{)j}S}S}S}S}S}S}S}S}RH5CH*}Vj(z5,H(Q+hH*}Vj(z5)3H)i~{G}DI7H6m4*3H)i~{G}Di}S~<)}E3I7i)3I9H7i~{~{+}DH)i~{~{+}Do5(H+H0}VJ+j(z,hH4H+}M}zH6i-nCJ)i+}GJ4Q+~\\}WiH2}VH(Q+8H5i1}GH4}=Q+~\\~xh}V}WH4Q+~\\~phH0}V}WI-H,H1*}QH*H9m5(BH*H(Q+hH*}Vx5(Bj)i0i`H5CH8}=~)}Y3J+}Wj}R}X}VH*}WI*H(H5i)}Fi+}G}=Q+(H+j}R}X}VJ,H.H4Q+~\\}_i}V}Vj(z,hH-H.H)i.}GJ(Q+}s}diJ+H*}VH(Q+}S}diJ-}PH*}XH+}VH(Q+}c}diJ+H*}VH-}PH*}XH+}V}WH(Q+}{}diJ-H*H*j0}[H*}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH(Q+}[}diJ.}PH+}XH-}VH+H+H(Q+}k}diJ+}VH.}P}XH+}V}WJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}W}V}WI-3H/H4Q+~\\}[i}VH,}Vj(z,}QH-H)i.}GJ(Q+~,}diJ+H*}VH(Q+}S}di}PH*}XH+}VH*H)i`}D~)J+}[}zi*}Gi~t+}DH)i/}D}EY(}S}ShH+}Y}WH(Q+~4}diJ+H*H*j0}[H*}Xj~{}T~x}Z~l}r~<~{(}VJ-j0}Y}XH-}XJ*H*H*j8}[}Xj~{~{}V}S~l~{g}VJ*j8}Y}XH*}XjH}\\J*}VH(Q+}[}di}PH*}XH+}VJ*H*H*j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ*j0}Y}XH*}XJ*H*H*j8}[}Xj~{~{}V}S~l~{g}VJ*j8}Y}XH*}XjH}\\}WH/}V}W-H-3H,}Vj(z5)3H6I33H373i-i.H(H)8~U)i~{)}Di5nC3}h7*:}Q/}RH(Q+0H(Q+(}WI.H(U(})I?*h*h*h*h*h*h*hH)i~{)}Di)}>6-)*+,-(3H+ig}DI>*}Qj)H+~)J,}YJ-H(Q+hH.}W}Vx,hj}S*H,}YH-j0}[H?CJ,H.j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H?C}V}VJ-j0}YH-j0}[H?CH,}W4)3H?i)}Fi1}GH>i+}G}EQ+~\\~xh3H(Q+8}VI-4-3H(Q+@H+ig}DJ>i+}GQ+~\\}Wi}VI-4,3H(Q+HH(Q+Pj}R}X}VH+i.}Gi~<G}DJ>Q+}s}diJ,H.}VH>Q+}S}diJ-}PH.}XH,}VH>Q+}c}diJ,H.}VH-}PH.}XH,}V}WH>Q+}{}diJ-H.H.j0}[H.}Xj~{}T~x}Z~l}r~<~{(}VJ,j0}Y}XH,}XJ,H,H,j8}[}Xj~{~{}V}S~l~{g}VJ,j8}Y}XH,}XjH}\\J,}VH>Q+}[}diJ/}PH,}XH-}VH,H,H>Q+}k}diJ,}VH/}P}XH,}V}WJ,H,H,j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ,j0}Y}XH,}XJ,H,H,j8}[}Xj~{~{}V}S~l~{g}VJ,j8}Y}XH,}XjH}\\}W}VI-H+ig}DI>4+3H(Q+PH(Q+Hj}R}X}VH+i.}Gi~<G}DJ>Q+~,}diJ,H.}VH>Q+}S}di}PH.}XH,}VH.H+i`}D~)J,}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH,}Y}WH>Q+~4}diJ-H.H.j0}[H.}Xj~{}T~x}Z~l}r~<~{(}VJ,j0}Y}XH,}XJ,H,H,j8}[}Xj~{~{}V}S~l~{g}VJ,j8}Y}XH,}XjH}\\J,}VH>Q+}[}di}PH,}XH-}VJ,H,H,j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ,j0}Y}XH,}XJ,H,H,j8}[}Xj~{~{}V}S~l~{g}VJ,j8}Y}XH,}XjH}\\}W}VI-H+ig}DI>4*3H(Q+PH(Q+H}VH+i.}Gi~<G}DJ>Q+}s}diJ-H.}VH>Q+}S}diJ,}PH.}XH-}VH>Q+}c}diJ-H.}VH,}PH.}XH-}V}WH>Q+~,}diJ-H.}VH,}PH.}XH-}V}WH.H+i`}D~)J,}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH,}Y}WH>Q+}{}diJ/H.H.j0}[H.}Xj~{}T~x}Z~l}r~<~{(}VJ,j0}Y}XH,}XJ,H,H,j8}[}Xj~{~{}V}S~l~{g}VJ,j8}Y}XH,}XjH}\\J,}VH>Q+}[}diJ-}PH,}XH/}VH>Q+}k}diJ/H,}VH-}PH,}XH/}V}WJ/H/H/j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ/j0}Y}XH/}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\}WH,H,H>Q+~4}diJ,}VH-}P}XH,}VJ,H,H,j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ,j0}Y}XH,}XJ,H,H,j8}[}Xj~{~{}V}S~l~{g}VJ,j8}Y}XH,}XjH}\\}W}VI-H+ig}DI>4)3H(Q+XH+ig}DJ>i+}GQ+~\\~ph}VI-3j(I/H(H?i+}G}=Q+(J,H-}Vj(H,j)H>~)}YJ1}VxCH*}VJ*j(z,hH+H(Q+XJ7H,}VJ8}M}zH)i~{)}DJ)i-nCJ>i/}Di}S}Sh}>I@H1H1j)i0i`H?CH+}=~)}YH(Q+hH1}VxCH)CJ9j}R}XI:H>ig}DJ)i+}GJ+i~\\}[~=(}=IAH)i.}Gi}S}d~=(}=I)H+i~\\}_~=(}=IBH+i~\\~p~<(}=ICH+i~\\}W~=(}=IDH?i1}GH+}Ei~\\~x~<(}=I+H>i`}D~)I2H(H?i)}Fi+}G}=I?H(Q+PI3H(Q+HI4H(Q+@I;H(Q+8I<+hH*j(H*}P}VI5H*j)}PH*}VI**hH8j(z,hHCQ+(H7}VH;HDQ+(}VH<H+Q+(}V}W}WI-H.H5H9}Wj}R}X}VH1}WI,H?Q+(H:}VJ6HBQ+(}VH4}Vj(z,hH-H)Q+HJ-H,}VH)Q+(J0}PH,}XH-}VH)Q+8J-H,}VH0}PH,}XH-}V}WH)Q+PJ0H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ-j0}Y}XH-}XJ-H-H-j8}[}Xj~{~{}V}S~l~{g}VJ-j8}Y}XH-}XjH}\\J-}VH)Q+0J=}PH-}XH0}VH-H-H)Q+@J-}VH=}P}XH-}V}WJ-H-H-j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ-j0}Y}XH-}XJ-H-H-j8}[}Xj~{~{}V}S~l~{g}VJ-j8}Y}XH-}XjH}\\}WH4}V}WI-3HAQ+(H6}VH3}Vj(z,}QH-H)Q+XJ-H,}VH)Q+(}PH,}XH-}VH@H,H2}[}zi*}Gi~t+}D}=Y((H2}Y}WH)Q+`J-H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ0j0}Y}XH0}XJ,H,H,j8}[}Xj~{~{}V}S~l~{g}VJ,j8}Y}XH,}XjH}\\J,}VH)Q+0}PH,}XH-}VJ,H,H,j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ,j0}Y}XH,}XJ,H,H,j8}[}Xj~{~{}V}S~l~{g}VJ,j8}Y}XH,}XjH}\\}WH3}V}W-H-3H6}Vj(z5)3H/H5}WI/3H*j(z5(33H/3~hJ*G}Q0}RK(ih}=JML(H)U(})ILj}RI4H*,hH)HLi)}Fi+}G}=Q+(I43H)Q+0JHH)Q+(JI}WJ1H1H1j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\I5H)HLi+}G}=Q+(J6j}R}XI>H)Q+8JAH6}VI2*h*h*h*}R*h*h*h*hH)Q+XJCH6}VJ+x,hH)Q+@IB4)3H)HLi)}Fi+}G}=Q+(J7H)Q+@JBH+}MJD}zJNi+}GJJQ+~\\}Wi}VHLi1}GHJ}=Q+~\\~xhHA}V}WHJQ+~\\~phJ8HC}V}W}VI3H)Q+HJEH7}VJ-HJQ+~\\}_iJ;}VJ,j(z,hj}RHD}YI0+hH,}MI+H,j)}PH,}VI,H+}zi+}GQ+~\\}_ij}RH+}YH0}X}VH;}VJ.H1}VJ/H/j)}P}Vx,hj)H+}YJ+j(H/xCH3}WI3H+H:}WH.}WI:3H,j(z5(33*hH)Q+PJFH7}VJ<HNi+}GQ+~\\}[iJ.}VJ,x,h4)3j}RHD}YI/+hH,}MI+H,j)}PH,}VI,H+}zi+}GQ+~\\}[ij}RH+}YH/}X}VH.}VJ0H1}VJ9H9j)}P}Vx,hj)H+}YJ+j(H9xCH3}WI3H+H=}WH0}WI=3H,j(z5(33H8H>}VI0H:H=}WI?*}R*}Q*hH3j(z5(j}S}S}S}S}S}S}S}S}Rj~{)HLCJ/H)Q+`}VJ+x5(H+H1HNi`}D~)J+}[}zi*}Gi~t+}DHNi/}D}EY(}S}ShH+}Y}VJGx5(i)IKH0H/j~z}S}S}S}S}S}S}S~z(}V}W4)3j(IGi(H0x5)BH03I+H7HA}VJ/j~{~z~y~w~s~k~[~;~{(}VJ8j1}YH/j~z~y~w~s~k~[~;~{}Q}VJ/j/}Y}WH8j/}[H/j1}[}WHLCI,HNi.}GJJQ+}[}diI9HJQ+}S}diI8*hHNi+}GQ+~\\~thHBHC}W}VH7}Vx5(H7HC}VJ/j(z,hH/}M}zi+}GQ+~\\~phH,}WI,3H7HB}VJ/x5(+hH/}M}zi+}GQ+~\\}WiH,}WI,H/j)}PH/}VJ/j(z5(33H5H9}XI7H1H8}XI9H-j(z,h+hH-}M}zJJi+}GQ+~\\}_iH+}Vj(z,hHJi.}GJJQ+}c}diJ/H9}VHJQ+}S}diJ8}PH9}XH/}VHJQ+}s}diJ/H9}VH8}PH9}XH/}V}WHJQ+}{}diJ/H7}VHJQ+}[}diJ8}PH7}XH/}VHJQ+}k}diJ/H7}VH8}PH7}XH/}V}WJ/H/H/j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ/j0}Y}XH/}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\}WH,}WI,3H-j)}PH-}VJ-j(z5(33j)HD}YI@H<j(z,hH1H@}XI8+hH<}MJ/}zJJi+}GQ+~\\}[iH+}Vj(z,hHJi.}GJOQ+~,}diJ-H9}VHOQ+}S}di}PH9}XH-}VH8H/j`}VJ-}[}zi*}Gi~t+}DHJi/}D}EY(}S}ShH-}Y}WHOQ+~4}diJ-H7}VHOQ+}[}di}PH7}XH-}VJ-H-H-j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ-j0}Y}XH-}XJ-H-H-j8}[}Xj~{~{}V}S~l~{g}VJ-j8}Y}XH-}XjH}\\}WH,}WI,3H<j)}PH<}VJ-I<H-j(z5(33i(IJH4H,j}R}X}VH0}VJ/j(z,h+hHJi~?-u,hH(HJi)}G}=H/}M}zi.}GHN}Ec)(HJi)}=IJ3H/j)}PH/}VJ+I/H+j(z5(33*hHKm5(*hHGH@j)}PJ0}VJ-x5(j)i`i(HLCJKi+}E~)}YJ+H-j)}PH+j)}P}X}Wj)HKi*}E~)}YJ+H0H+j)}P}X}WH@}WJ+}WH-j}R}X}VH@}XH1}Vj(z5(H+H,}VH-H=}V}Wj(z5(H*5(HJi~?-s5(H(HJi)}G}=H-}M}zi.}GHN}Ei}S}s)}Ec)(HJi)}=IJ3HGj(H@}P}VJ-x5(j)i`i(HLCJKi-}E~)}YJ+H-j)}PH+j)}P}X}Wj)HKi.}E~)}YJ+H0H+j)}P}X}WH@}WJ+}WH-j}R}X}VH@}XH1}Vj(z5(H+H,}VH-H=}V}Wj(z5(H*5(HJi~?-s5(H(HJi)}G}=H-}M}zi.}GHN}Ei}S}s)}Ec)(HJi)}=4)3HJ3IKH6H?}VI+H3j(z5)H+j(z5*3H2J+I34-3H3H3j)}P}Vj(z5-H+H6}XI6j(I,j)H3}MJ2}YJ+H;}Vx5)i~\\}_~=(4*3H6HE}VH:}VJ-j(z,hH4H:}VI0+hH-}MH-j)}PH-}VI-}zJ*i.}GJJQ+}s}diJ+H1}VHJQ+}S}diJ.}PH1}XH+}VHJQ+}c}diJ+H1}VH.}PH1}XH+}V}WHJQ+}{}diJ+H5}VHJQ+}[}diJ.}PH5}XH+}VHJQ+}k}diJ+H5}VH.}PH5}XH+}V}WJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}WH0}VJ,j(z,h+hHKi~?-u,hH(HKi)}G}=H,}M}zi.}GH*}Ec)(HKi)}=IK3H,j)}PH,}VJ+I,H+j(z5(33H-j(z5(33H6HF}VH=}VJ-j(z,hH4H=}VI.+hH-}MI0H-j)}PH-}VI-H1H0j`}VJ+}[}zi*}Gi~t+}DH0}zJ*i/}D}EY(}S}ShH+}YH*i.}GJJQ+~,}diJ+H1}VHJQ+}S}di}PH1}XH+}V}WHJQ+~4}diJ+H5}VHJQ+}[}di}PH5}XH+}VJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}WH.}VJ,j(z,h+hHKi~?-u,hH(HKi)}G}=H,}M}zi.}GH*}Ec)(HKi)}=IK3H,j)}PH,}VJ+I,H+j(z5(33H-j(z5(33H6H?j}R}X}VJ6HA}VJ0H2H:}VJ.H:j/}YH:j1}[HLC}V}WI+H:j1}YH:j/}[HLCH.}VH0}WI3H0j}T}U}W}[}c}s~<}S)HN~)j/}V}YH2}V}WI24+3H+H.}Vx5)H.I;i~\\}[~=(3H2}zi+}G}=Q+(H;}VI,3H,j}RH2}Yj}RHD}Y}X}VH3}WI>H6HA}VJ+I3H+I23H6HB}VJ-j(z,hH4H>}VI0+hH-H-J.j)}P}VI-H.}M}zJ*i+}GQ+~\\}WiH0}VJ,j(z,h+hHKi~?-u,hH(HKi)}G}=H,}M}zi.}GH*}Ec)(HKi)}=IK3H,j)}PH,}VJ.I,H.j(z5(33H-j(z5(33H)Q+HJEH6}VJ-j(z,hH4H>}VI;+hH-}MH-j)}PH-}VI-}zJ*i.}GJJQ+}s}diJ.H1}VHJQ+}S}diJ0}PH1}XH.}VHJQ+}c}diJ.H1}VH0}PH1}XH.}V}WHJQ+}{}diJ.H5}VHJQ+}[}diJ0}PH5}XH.}VHJQ+}k}diJ.H5}VH0}PH5}XH.}V}WJ.H.H.j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ.j0}Y}XH.}XJ.H.H.j8}[}Xj~{~{}V}S~l~{g}VJ.j8}Y}XH.}XjH}\\}WH;}VJ,j(z,h+hHKi~?-u,hH(HKi)}G}=H,}M}zi.}GH*}Ec)(HKi)}=IK3H,j)}PH,}VJ.I,H.j(z5(33H-j(z5(33H)Q+PJFH6}VJ-j(z,hH4H>}VI0+hH-}MI;H-j)}PH-}VI-H1H;j`}VJ.}[}zi*}Gi~t+}DH;}zJ*i/}D}EY(}S}ShH.}YH*i.}GJJQ+~,}diJ.H1}VHJQ+}S}di}PH1}XH.}V}WHJQ+~4}diJ.H5}VHJQ+}[}di}PH5}XH.}VJ.H.H.j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ.j0}Y}XH.}XJ.H.H.j8}[}Xj~{~{}V}S~l~{g}VJ.j8}Y}XH.}XjH}\\}WH0}VJ,j(z,h+hHKi~?-u,hH(HKi)}G}=H,}M}zi.}GH*}Ec)(HKi)}=IK3H,j)}PH,}VJ.I,H.j(z5(33H-j(z5(33H1j}R}XJ9H2j0}[H2j~t~{~{~{7j0HLCJ2}YHLC}VJ.j}S}S}S}S}S~\\gj}S}S~x/HLC}VJ8H2}YI/i}Ki0HLCIQj~{)j}S}S}S}S}S}S}S}S}RHLCJ?H)HLi)}Fi+}G}=Q+(H>}VJ;H3j~z~y~w~s~k~[~;~{}Q}VJ2j1}[H2j/}YHLCJ0}VJ3H.H>}VJ-}WH;H+j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H+j1}YHLCJ.}VJ<}W}Vj(z,hHMi}T}W}_H^*8i0i`HLCIPH-H?}VI2HMi8}=INi(I*+hj~{}T}S}S}S}S}S}S}RH4H*HN}=U((JJCH2}VJ,j(z,hHJHJi-}>HJi-qCi4}GIO+hHKi~?-u,hH(HKi)}G}=H,}M}zJJi.}GHJHP}=ig}D}EHO}Ec)(HKi)}=IK3H,j)}PH,}VJ+I,H+j(z5(33H*i)}=J*i,o5(3HMi}T}W}_H^*8i1iaHLCIPH3H?}VI2HMi8}=INi(I*+hj~{}S}S}S}S}S}S}S~{(H4H*HN}=U((JJCH2}VJ,j(z,hHJHJi-}>HJi-qCi4}GIO+hHKi~?-u,hH(HKi)}G}=H,}M}zJJi.}GHJHP}=ig}D}EHO}Ec)(HKi)}=IK3H,j)}PH,}VJ+I,H+j(z5(33H*i)}=J*i,o5(3HMi}T}W}_H^*8H<H?}VI2HQi}R}FIPHMi8}=INi(I*+hj~z}T}S}S}S}S}S}S}QH4H*HN}=U((JJCH2}VJ,j(z,hHJHJi-}>HJi-qCi4}GIO+hHKi~?-u,hH(HKi)}G}=H,}M}zJJi.}GHJHP}=ig}D}EHO}Ec)(HKi)}=IK3H,j)}PH,}VJ+I,H+j(z5(33H*i)}=J*i,o5(3H<H?j}R}XJ+}VI<H+H-}VI-H+H3}VI33H-H4}VJ,j(z,hi0i`HLCIJ+hHKi~?-u,hH(HKi)}G}=H,}M}zJ*i.}GH*HJ}=ig}D}Ec)(HKi)}=IK3H,j)}PH,}VJ+I,H+j(z5(33H8j0}[H/HLCH9}VH4}VH>}VJ,j(z,hi8iXHLCIJ+hHKi~?-u,hH(HKi)}G}=H,}M}zJ*i.}GH*HJ}=ig}D}Ec)(HKi)}=IK3H,j)}PH,}VJ+I,H+j(z5(33H3H4}VJ,j(z,hi1iaHLCIJ+hHKi~?-u,hH(HKi)}G}=H,}M}zJ*i.}GH*HJ}=ig}D}Ec)(HKi)}=IK3H,j)}PH,}VJ+I,H+j(z5(33H4H<}VJ,j(z,hHQi}R}FIJ+hHKi~?-u,hH(HKi)}G}=H,}M}zJ*i.}GH*HJ}=ig}D}Ec)(HKi)}=IK3H,j)}PH,}VJ+I,H+j(z5(33H)Q+hH.H0}W}VJ+x5(HMHC_+`HMHF_+XHMHE_+PHMHB_+HHMHA_+@HMHH_+8HMHI_+0HMi0}=HLH+}M}zJ)8}X+J,x5(H)i.}Gi}S~<)}EI)+hHKi~?-u,hH(HKi)}G}=H,}M}zH)}Ec)(HKi)}=IK3H,j)}PH,}VJ+I,H+j(z5(33H(HK^*}[3HMih}>L(3~<)*-}Q*}R*}Ri.H(i~{~{+}DJ.i}S~\\)n5(Bi.i~:}T~>(U((i)}Fi+}GQ+~d}SjH.i.}IJ/i/}DH(i`}D}EH/ig}DH.i~{~;)sC~)J)}[j)}Vx5(Bi-i.i}c}T~>(Q+(J+i}[}T~>(Q+(J*}VJ,i}k}T~>(Q+(J-}WH)}[j*}Yj,}VH*H+}XH)}[j)}Yj*}V}WJ*i}S}T~>(Q+(H+H,}X}WH-}WH)}[j)}V}WJ)}zH)j.}-CH*j.yC33[*)}R)}QH(Q+XH(H(U(})J)i+}G}=Q+(}VJ*x,hj(73H(H*}M}zH)i)}F8~I)3~p**3}Q)}RH)H*i)}Fi+}G}=Q+(J.H)Q+@H+i~{)}Di+}GJ7Q+~\\}Wi}VH)Q+8H*i1}GH7}=Q+~\\~xh}V}WH)Q+XH7Q+~\\~ph}V}W}VI/H)Q+0H)Q+(}WI5*hH7Q+~\\}_iJ3H)Q+HH.}V}VJ,x,h4)3j}RH+~)}YI4+hH,}MI-H,j)}PH,}VI,H-}zi+}GQ+~\\}_ij}RH-}YH4}X}VH3}VJ6H5}VJ2H2j)}P}Vx,hj)H-}YJ-j(H2xCH/}WI/H-H1}WH6}WI13H,j(z5(33H7Q+~\\}[iJ2H)Q+PH.}V}VJ,j(z,hj}RH+~)}YI3+hH,}MI-H,j)}PH,}VI,H-}zi+}GQ+~\\}[ij}RH-}YH3}X}VH2}VJ4H5}VJ.H.j)}P}Vx,hj)H-}YJ-j(H.xCH/}WI/H-H0}WH4}WI03H,j(z5(33H(H0_+8H(H1_+0H(H/_+(3~l,)2}RK(iX}>J+L(i)i48~0+J,,hH+i(^*<H,i}\\~6~=(P((^(0H,i}T~6~=(Q((_((H+i4^*0H+H,^*,H+i4^*(H+j}S}S}S}S~<(_*4H*,hH*i)}GI3i,I4i4I*+hH+i@}=H(H)W)(8}j*i,i(H0CJ,H+P*(H*}>s,hH+H*H,i)i)8zH+P*0I*3H0,hH+P*,H*}=i}s~Z~E}V*^((3H+H*H,}=J*^*0H+iL}=i)H+i@}=H+P*HJ-i0sJ,Ci(H-H,C8}f)H+P*PI.*h*hi(H+P*TH+P*LJ2CJ,H+P*(H*}>s,hH+H*H,i)i)8zH+P*0I*4)3H,m5)3H,,hH+P*,H*}=i)H.H2CH,~x2((3H+P*HI-3H+H*H,}=J*^*0i(I.H+iL}=i)H+i@}=H-i0sJ,Ci(H-H,C8}f)*}R*hi(H+P*TH+P*LJ-CJ,i(v,hH,m,hi)I/i(4+3H+P*PI2i)I.i)H,8~0+J/5)H,I/3H.8}0(3H,,hH/i)H2H-CH,~x2((3H,3I.H)i*}=I)H+P*4H1n,hH+i4}=8qH+P*8I43H0H4}=J-H.^*(H-i0}=H,^*(H-i,}=H/^*(H+H1i)}=J1^*<H0i4}=I0H3i*}>J35(33i9H+8~P)J(i4}=8}RH(H+P*<^*<H(H+Q*4_*4H+iX}=L(H(73i)8}0(3~L/*1}R2}QK(ih}=J*L(*h*h*h*h*hi*H)U(3J,i*}>H,i*qCi~{)}Di)}>6+()*+3H*H(H)U((J)8~V)H(H*W)(H*W)*H)8~`)I)4+3H(H)8~b)I)4*3H*i8}=H(H)W)(H)i*}=U((i8}G}EJ,8}a*H*P*@J)i)u,h*}R*h*}R*hH)m5(H*P*<J+U(3J)i*n5(H+P*4I/H+U(2I,H+U(0I-H+Q+(I4H+U(14)3H(Q+0H(Q+(}WJ3j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H(U(})J)C}VI8H(Q+hH3}WI9H)i)}Fi1}Gi~\\~x~<(}=I+j}T}U}W}[}c}s~<}S)H,i0}Ii/}D~)}YI4j}T}U}W}[}c}s~<}S)H,i8}Ii/}D~)}YI3H(H)i+}G}=Q+(J:H(Q+8}VI;+hH3x5**}Qj)H3}MJ5}YJ7H9}Vx,hH8j}S*H5}YH7j0}[H)CJ6}VJ<j0}YH<j0}[H)CH6}W4)3H+H5}zi+}G}=Q+(3H3j)}PH3}VI3H;}Vj(H7H:}VxCH4}Vx5(3H5}zI-i(I)i(3I.H*H/^*\\H*H)b([H*H,b(ZH*H.b(YH*H-b(XH*H4_+PH(H*iP}=8~b)4)3H*H)b(gH*i4^*HH*H*ig}=^*DH*iP}=J(i~{}m~<(H*iD}=8}.i*H(8~P)3I)H*P*8H*P*<i0i88w4*3H*i(^*LH*j}S}S}S}SH_*Dj~{)j}S}S}S}S}S}S}S}S}RH(U(})CI3H)i,}GI/H*P*<I.H*P*8i(I,i(I)+hH,H.}=J+i3}=U((J1i*o,hH+i0}=U((I-H+i1}=U((I2H+Q+(I4H*H+i4}=U((b(\\H*H1i)}Db([H*H2b(YH*H-b(XH*H4_+PH*i.i,H3H-~)}[j)}VxCb(ZH*i0}=H(H*iP}=i(8}^*H*W)2I-H*W)0J+H*P*DH)}>s,hH*iD}=H)H+i*i*8zH*P*LI)3H+i)}D,hH*P*HH)i)}G}=H-c)(H)i)}=I)3H*H)^*LH/H,i8}=J,o5)33H.i0i88wH(H*P*HJ(H)8~^)I)H*P*DH(i*i*8w4)3H(8~\\)j(z,hi4i~Z~5~=(iK8~O)I)4)3i4i~@~5~=(iB8~O)I)3H*ih}>L(H)3~A*))}RK(ih}=J,L(*h*h*h*hH)i)}D,hH(H*8~U)J)i~{)}Di5o5)3H,H(U(})b(3i0I)H,i0i1H+C^*8H,i}h~4~=(i}_~4~=(H+C^*44)3H,H(U(})b(3H,i0i1H+C^*8H,i}h~4~=(i}_~4~=(H+C^*4H)i1}>J(i~{)}Di+q5)3H,i+^*\\H,i4^*TH,H,i4}=^*XH,H,i3}=^*PH,iD}=J(i}l}`~<(H,iP}=8}.4)3H,H(i*}Gi~x/}DJ(P*}{~{i^*@H,H(P*}o~{i^*<H,i+^*dH,i+^*\\H,i4^*TH,H,i<}=^*`H,H,i4}=^*XH,H,i3}=^*PH,iD}=J(i}]}Y~<(H,iP}=8}.3H)H(8~P)H,ih}>L(3~d**,}R)}QK(ih}=J)L(H)i(b(CH)j)H(~)}Y_+8H)i.b(AH)H(i~{~{+}DJ*i.}IJ+ig}Db(@H)i.j}Y}U}[}k~<(H*i4}IJ,i+}G~)}[}zH*i}S}s)wCb(B*}R*hH*i}S~\\)o,hH)i0}=i~d}S~>(H)i8}=i(8}^*H)W)05)*h*hH,i-o5(i}k}T~>(Q+(i~:}T~>(U((i+}GQ+~d}Sj}VJ-x5(H-}M}zH(ig}Dn5)3i~d}S~>(H)i8}=8~_)4+3i~d}S~>(i)H(H+i/}DH(i/}Ds8~`)4*3H)i*b(Si~d}S~>(H)iH}=8~_)4)3i*i~@~3~=(iW8~O)3I*H)i\\}=J+H(i~;}T~>(U((8}l*H)iH}=i)H+H)P*dJ(i0sJ+Ci(H(H+C8}f)i)H)P*LH)P*HJ(Ci(H)P*PH(CH*8~c)H)ih}>L(3~l@*0}R0}QK(i~L)}>J*L(H)U(0I,H*H(H)Q+(J4H)U(18}d*i~{)}DJ/b(;H*H,b(<*h*hH(H)8}b*J2x,hH*i0}=H(H)8}\\*H*W)0i)}Dm5)H(i)H*W)2J(H(i.}Ii/}DH(i/}Ds8~`)I+4*3H*i(^*}{)H*j}S}S}S}SH_*}s)H,ig}Di.}GJ-H)U(2J.i4}G}EI/j)H,~)}YJ3j~{)j}S}S}S}S}S}S}S}S}RH(U(})C}VI5H(Q+PJ4H(Q+HJ6}XI7H-i}S~<)}EI1H(Q+hH3}VI3H4H6}VJ6H(Q+XJ8}WI9H(Q+@H4H6}X}WH8}WI6H.i)}>i,qI0+h*}R*h*}R*h*h*h*hH7H2}MJ4}[j)}Yj*}VH6H4}[j)}V}WH9H4}[j*}Yj,}V}Wx,hH5j(z5)H.i.n5*4.3H.i.o5-4*3H0m5,H4}zH/}E4+3H3j(z5)3H-H4}z}E4)3H4}zH1}E3I,i)4)3i(3J)H*P*}s)H+}>s,hH*i}s)}=H+H)i*i*8zH*P*}{)I+3H2j)}PH2}VI2H),hH*P*}w)H+i)}G}=H,c)(H+i)}=I+3H*H+^*}{)H2j(z5(3*}RH+,hH(H*P*}w)H+8~^)4)3*h*h*hH.6/*))))*()3i-i}]~5~=(iF8~O)4*3i.i}{~5~=(iD8~O)4)3H*H.b(}W)H*i7^*}k)H*H*i}W)}=^*}g)H*i@}=J(i~\\}`~<(H*i}g)}=8}.i.H(8~P)3I+H*P*}s)H*P*}w)i*i*8w4)3H(Q+0H(Q+(}WI2H(U(})I+*h*h*h*h*h*h*hH/i)}>6-)*+,-(3H,ig}DI.*}Qj)H,~)J3}YJ5H(Q+hH2}W}Vx,hj}S*H3}YH5j0}[H+CJ3H2j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H+C}V}VJ2j0}YH2j0}[H+CH3}W4)3H+i)}Fi1}GH.i+}G}EQ+~\\~xh3H(Q+8}VI24-3H(Q+@H,ig}DJ.i+}GQ+~\\}Wi}VI24,3H(Q+HH(Q+Pj}R}X}VH,ig}DJ.i.}GJ-Q+}s}diJ3H2}VH-Q+}S}diJ5}PH2}XH3}VH-Q+}c}diJ3H2}VH5}PH2}XH3}V}WH-Q+}{}diJ3H2H2j0}[H2}Xj~{}T~x}Z~l}r~<~{(}VJ5j0}Y}XH5}XJ2H2H2j8}[}Xj~{~{}V}S~l~{g}VJ2j8}Y}XH2}XjH}\\J2}VH-Q+}[}diJ5}PH2}XH3}VH2H2H-Q+}k}diJ2}VH5}P}XH2}V}WJ2H2H2j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ2j0}Y}XH2}XJ2H2H2j8}[}Xj~{~{}V}S~l~{g}VJ2j8}Y}XH2}XjH}\\}W}VI24+3H(Q+PH(Q+Hj}R}X}VH,ig}DJ.i.}GJ-Q+~,}diJ3H2}VH-Q+}S}di}PH2}XH3}VH2H,i`}D~)J3}[}zi*}Gi~t+}DH,i/}D}EY(}S}ShH3}Y}WH-Q+~4}diJ3H2H2j0}[H2}Xj~{}T~x}Z~l}r~<~{(}VJ5j0}Y}XH5}XJ2H2H2j8}[}Xj~{~{}V}S~l~{g}VJ2j8}Y}XH2}XjH}\\J2}VH-Q+}[}di}PH2}XH3}VJ2H2H2j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ2j0}Y}XH2}XJ2H2H2j8}[}Xj~{~{}V}S~l~{g}VJ2j8}Y}XH2}XjH}\\}W}VI24*3H(Q+PH(Q+H}VH,ig}DJ.i.}GJ-Q+}s}diJ3H2}VH-Q+}S}diJ4}PH2}XH3}VH-Q+}c}diJ3H2}VH4}PH2}XH3}V}WH-Q+~,}diJ3H2}VH4}PH2}XH3}V}WH2H,i`}D~)J4}[}zi*}Gi~t+}DH,i/}D}EY(}S}ShH4}Y}WH-Q+}{}diJ3H2H2j0}[H2}Xj~{}T~x}Z~l}r~<~{(}VJ4j0}Y}XH4}XJ2H2H2j8}[}Xj~{~{}V}S~l~{g}VJ2j8}Y}XH2}XjH}\\J2}VH-Q+}[}diJ4}PH2}XH3}VH-Q+}k}diJ3H2}VH4}PH2}XH3}V}WJ3H3H3j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ3j0}Y}XH3}XJ3H3H3j8}[}Xj~{~{}V}S~l~{g}VJ3j8}Y}XH3}XjH}\\}WH2H2H-Q+~4}diJ2}VH4}P}XH2}VJ2H2H2j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ2j0}Y}XH2}XJ2H2H2j8}[}Xj~{~{}V}S~l~{g}VJ2j8}Y}XH2}XjH}\\}W}VI2H)Q+(I44)3H(Q+XH,ig}DJ.i+}GQ+~\\~ph}VI23*h*h*hH2H(H+i+}G}=Q+(J2}Vj(H2H.~)}[j)}VxCH4}VJ2j(z,hH/i-n5)H(8~\\)j(z5*H*H2}Md(}g)H*i5^*LH*i7^*DH*H*i}g)}=^*HH*H*i;}=^*@H*i}s)}=J(i~+}p~<(H*i@}=8}-i+H(8~P)I+4,3H*H/b(=H*H,b(>H*H+b(?H(H4H)U(1J-8}c*I3H*i@}=J0H(i`~x2((H*j(_+}+H*H+i)}FJ1b(}AH*H(Q+`_+xH*H(Q+p_+}3H*H(P*x^*};H*H(W)|c)}?H*H(U(}*b(}B*}QH4}NJ2j)y,hH0H4H-8}c*4)3H*i@}=H)8}b*3I5*}RH/,hi,I)i~v~4~=(4)3i/i,H4j}T}U}W}[}c}s~<}S)H,~)j/}V}YyJ0CI)i~z~4~=(i~v~4~=(H0C3I0H*H)^*}GH*H0^*}CH/5*H1i1}GH.i+}G}EQ+~\\~xhH3}Vx5*H(Q+8H(H1i+}G}=Q+(j)i0i`H+CH,}=~)}Y}V}Vx5*H,i+}Ii/}Di*i-H+Co5*H*i5^*}k)H*H*i>}=^*}g)H*i}s)}=J(i~Y}[~<(H*i}g)}=8}.i/H(8~P)I+4+3H*i5^*}w)H*H*i<}=^*}s)H*i@}=J(i}^}\\~<(H*i}s)}=8}-i,H(8~P)I+4*3i,i~o~3~=(iA8~O)I+4)3*h*hH5x,hH4}M}zI(H3x5)H2j)z5*H*H(b(}f)H*i5^*~0)H*i5^*~()H*i7^*}w)H*H*i>}=^*~,)H*H*i}f)}=^*}{)H*H*i=}=^*}s)H*i}g)}=J(i~j}Z~<(H*i}s)}=8}.i*H(8~P)I+4+3H2j)y,hH*i4^*}k)H*H*i?}=^*}g)H*i}s)}=J(i~z}p~<(H*i}g)}=8}.i)H(8~P)I+4+3H*i5^*~8)H*i+^*~0)H*i7^*~()H*i4^*}w)H*H*i>}=^*~4)H*H*i~l(}=^*~,)H*H*i=}=^*}{)H*H*i?}=^*}s)H*i~t(}=J(i}`}[~<(H*i}s)}=8}.i)H(8~P)I+4*3*}RH-i.n,hi-I)i}X~5~=(4)3H*i,^*~H)H*i-^*~@)H*i,^*~8)H*i.^*~0)H*i.^*~()H*i,^*}w)H*i~D~o~<(^*~D)H*i~?~o~<(^*~<)H*i~;~o~<(^*~4)H*i~5~o~<(^*~,)H*i~/~o~<(^*}{)H*i~+~o~<(^*}s)H*i}s)}=H-i+}G}=J,P*,I)H,P*(3I,H*H)^*}k)H*H,^*}g)*hH2j)y,hH*H(b(}f)H*i5^*~0)H*i+^*~()H*i4^*}w)H*H*i}f)}=^*~,)H*H*i}g)}=^*}{)H*H*i?}=^*}s)H*i}W)}=i~(}\\~<(H*i}s)}=8}.4)3H4j}Rz,hH*i5^*~0)H*i+^*~()H*i4^*}w)H*H*i>}=^*~,)H*H*i}g)}=^*}{)H*H*i?}=^*}s)H*i}W)}=i~=}]~<(H*i}s)}=8}.4)3H*i+^*~()H*i4^*}w)H*H*i}g)}=^*}{)H*H*i?}=^*}s)H*i}W)}=i~M}[~<(H*i}s)}=8}.3i(H*i}W)}=8~P)I+4)3H*i5^*~8)H*i+^*~0)H*i7^*~()H*i4^*}w)H*H*i>}=^*~4)H*H*i~l(}=^*~,)H*H*i=}=^*}{)H*H*i?}=^*}s)H*i}g)}=J(i~7}[~<(H*i}s)}=8}.i*H(8~P)I+3H*i~L)}=L(H+3}{))*}RK(iH}>J+L(H+H)^*,H+H(^*(i2I)i}t~6~=(I(*h*h*hi-H*U(YJ,i5}>H,i4uCi~{)}Di,}>6*()*3i1I)i}d~6~=(I(4)3i/I)i}m~6~=(I(3H+H)^*4H+H(^*0H+i+^*DH+i+^*<H+H+^*@H+H+i0}=^*8H*i}r}t~<(H+i8}=8~Q)H+iH}=L(3~))))}RK(iH}>J,L(H,H+^*0H,H*^*,H)i0q,hH,i0H)}>J*^*4H,i,^*DH,i)^*<H,H,i,}=^*@H,H,i4}=^*8i5i)i(H,i~[}Z~<(H,i8}=8~N)J)H*b(UH)i)b(TH(P*}+J*H(P*xn,hH(i~L(}=8u3H(H*i)}=^*}+H(P*|H*i*}G}=H)^*(3H,iH}=L(3~(+*0}R,}QK(i~,)}>J*L(H*i(i}S)~x3(*h*hH)P*,J-m5(H)P*(I+*h+hH+U((J/U(}S}WhJ0m,hH,i~<(o5+H.i/o5+H*Q+};j}T}U}W}[}c}s~<(z5+H/iIq5*H/i~[(n5*H/icn5*4+3H*H0i7}Di+}G}=J1H1Q+(j)H,ig}Di`}F~)}Y}W_+(H+i)}=I+H.H/iWn}=I.H,H0i,}I}=I,H-i)}>J-5(3H,i~<(o5)H.i/o5)i(I-H*Q+};j}T}U}W}[}c}s~<(z5)3H)H-^*,H)H+^*(i(I+H*i}S)}=i(iX~x3(+hH*i}S)}=H+}=H*H+}=J)iX}=Q+(J4H)Q+(J5}W_+(H2H5}WI2H3H4}WI3H+i0}=J+iXo5(3H(H*Q+}{)_+XH(H*Q+}[)_+@H(H*Q+}S)_+8H(H3_+0H(H2_+(H(H*Q+}s)J2H*Q+}k)}W_+PH(H2H*Q+}c)}W_+H4)3H(H)8~f)3H*i~,)}=L(3~?/*5}R)}QK(iH}>J,L(H(i~L(}=I0H(i8}=I6+hH)P*(I2i(I3*h*h*h*h*h*hH)P*,J1m5(H2U((J*iIq5(H*icoJ+H*i~[(o}DI3H*iWn5(H*i~[(n5(H+5)3H-i0o,hH,i4}=J+H-i~H~1~=(i,8}j+H,i*^*DH,H+^*@H(H/i~1}s~<(H,i@}=8~d)H,P*4H,P*8i)i)8w3H/i)}=I/H3m5*i(I-H*i~{)}DU(}S}WhJ35)H1m5-H2U((I*4,3H*U(}S}WhJ3m5+3i)I4i(I.i(I5*h*h*}R*h*h*h*h*hH*iH}Ei~{)}DJ+i~g(}>60+//./,*)(3H+i~^(o5.i*4,3i+4+3i,I4i)I.i}RI54+3i-I4i}RI54*3i(3I43H-H/}Ei/s5(H4H5}=J+i-w5*H6H+i+}G}=J+j)H/i+}Gi`}DH-}Ei`}F~)}YJ7H+Q+(}X_+(H(H*i*}Ii0}D}=J*H*Q+(H7}X_+(H(H(Q+HH7j(H.C}X_+H3H-H3i,}I}=I-H1m5+H)H1i)}>^*,H)H2i)}=^*(4+3H/i0o,hH,i4}=J(H/i~P~X~<(i,8}j+H,i*^*DH,H(^*@i5i)i(H*i}y}s~<(H,i@}=8~N)I)H0P*0J*H0P*(n,hH08u3H0P*,I+*hH*m5(H*i*}GJ(m5(H+i,}=H+H(~x2((3H+H)^*(H0H*i)}=^*0H,P*4H,P*8i)i)8w3H,iH}=L(73H+i-i}[~l~<(8}`)(3H)H1i)}>J+^*,H)H2i)}=J.^*(*h*hH*i~{)}DJ*i~W(o,hH*i~z(n5)i(I**hH+m5(+hH*H.}=T((i~;}Rr5)H+H*i)}=J*o5(3H+I*3H)H+H*}>^*,H)H*H.}=^*(H*i)}=I.H*H1w5*H,i4}=J+H2H.8}k+H,i*^*DH,H+^*@H(H/i~(}t~<(H,i@}=8~d)H,P*4H,P*8i)i)8wH-i)}=I-4+3H)8}n+3i<i)i(H*i~L~1~=(i~m(8~N)I+H(P*}+J*H(P*xn,hH08u3H(H*i)}=^*}+H(P*|H*i*}G}=H+^*(4)33i(H.H1i}[~2~=(8}d)(3}b/)3}RK(ih}=J*L(H*i(^*LH*j}S}S}S}S~<(_*Di,I-*}R+h*hH*i8}=H)8~k)*h*h*h*h*h*hH*P*8J,,hH*P*<J0m5)*hH,U((i~[)}Di~=(}>i~{)}DiBq,hi(I++hH+H0n5*H+H,}=H+i)}=I+U((J.iX}>H.i~[(n5(i~{)}Di2q5(H.i~[)}Di~=(}>i~{)}DiBq5(33H,H0i~8~/~=(i88~h)I-403H1,hH1i4}?I/H-i,}=I++hH+i,}=P*(m5,H0H+P*(J-P*0n,hH-P*,H,H08~9)m5/3H+i4}=I+H/i4}>J/5(33i,i48~0+J.m5+H*i\\}=H,H08~i)H*P*`I-H*P*\\J+i}S}S}S}S}Kn,hH.i,8~1+403H.H*P*d^*0H.H-^*,H.H+^*(H*H.^*Ti)I+H*i)^*Pi<I/*}R+h*hH*H+^*XH*i0}=H)8~l)H*P*0J-m5(H*i\\}=H-H*P*48~i)H*P*`J2H*P*\\J3i}S}S}S}S}Kn5*BH*P*dI4H*P*PH+n,hH*iP}=8qH*P*TI.3H.H/}=J-H4^*(H-i,}>H2^*(H-i0}>H3^*(H/i4}=I/H+i)}=I+4)33H0i,o5/*h*h*hH,U((i~b(}>6+)2(23H,U()i~i(o51H,U(*i~r(o51H,U(+i~_(o514)3H,U()i~i(o50H,U(*i~r(o50H,U(+i~j(o503H+m5.H+i*n,hH*P*TJ+P*<i)o50H+P*8U((iUo503H,i,i~X~/~=(i88~h)3I-H*iP}=8}R4/3H*P*D403i(i(i~(~/~=(8}`)(3i(i(i~x~/~=(8}`)(3i}s~J~>(i)b(((3H,H0i~h~/~=(i68~h)I-4*3i)i(i(i~H~/~=(8}d)(3H*P*LJ+H*P*Dn,hH*iD}=8q3H*P*HJ-H+i4}?}=J,H*Q*P_*(H,H*P*X^*0H*H+i)}=J1^*L4)33H*iD}=8}S)i}S}S}S}S}K3I)H(P*(J(8}V)H(H1^*0H(H-^*,H(H)^*(H*ih}>L(3}G))}RK(iX}>J,L(H,H+^*8H,H*^*4H,i<}=J*H(H)8}k+H,i+^*TH,i*^*LH,H,i4}=^*PH,H*^*Hi5i(i(H,i~h}a~<(H,iH}=8~N)H,P*<H,P*@i)i)8wH,iX}=L(3~)1)3}RK(iH}>J-L(H-i<}=H)H*8}f)i)H-P*@H-P*<J,CI0*h*hi(H-P*DH,CJ/m5(H0U((iJo5(i(I,H-i(^*DH-j}S}S}S}S8_*<i)I+H/i)o,hH/H0}=I4H0i)}=I,i(I/i)I3+h*h*}RH,T((J+i(v,hH+i~{)}DI+H,i)}=4)3H,U()ig}DI.H+iG}DI0H+i}2u,hH0i.}GH.}EI+H,i*}=4)3H,U(*ig}DH.i.}G}EI.H+i}Cq,hH.H0i4}G}EI+H,i+}=4)3H0i:}Gi}S}S~l(}DH,U(+ig}DH.i.}G}E}EJ+i}S}S~@(n5)H,i,}=3I,H-*}R*h*h*h*hH+i~X(o,hH+iJn5)i)I1i)I0H+i}S)q5,i*I0i(I1H+i}S8q5,i+i,H+i}S}S,qCI04,3H,H4o5)i)I0i)I14+3H,H4n5)H)H*i}_~0~=(iG8~h)I)H(i}S}S}S}S}K^*(H(H)^*,H-P*<H3i)i)8w403H,U((J.i~X(o,hi)I1i)I0H.iJo5*3H/H-P*<J+n,hH-i<}=H/i)i)i)8zH-P*<I+H-P*DI/3H/I0H,i)}=I,H+H/n,}RH-i<}=H+i)i)i)8zH-P*D-H03H-P*@J3}=H.b((H/i)}=4*3H(H-P*D^*0H(H-Q*<_*(4.3H/I.H-P*<H/}>H0q,hH-i<}=H/H0i)i)8zH-P*@I3H-P*DI.3H.H3}=I.*hH1m,hH+ig}Di}S}R}EI1H+i.}II2H+i}S8q,hH.H1b()H.H2i~<)}Eb((4*3H+i4}II5H2ig}Di}S}R}EI2H+i~{~{+u,hH.H1b(*H.H2b()H.H5i~\\)}Eb((4*3H.H1b(+H.H2b(*H.H5ig}Di}S}R}Eb()H.H+i:}Ii}C}Eb((4)3H.H+b((3H/H0}=3J/^*DH,H4o5)33H-P*@I+H-P*<I,3H)H*i}~~0~=(i<8~h)I)H(i}S}S}S}S}K^*(H(H)^*,H,H+i)i)8w4)3*h*h*h*hH*i/u,hH*m5*H)I,H*I++hH,U((iJn5,H,i)}=I,H+i)}>J+5(34)3H-i0}=iJH)H*8}e)H-P*0i)n5*3i(I,i(I++hH+H)H,}=U((iWn}=I+H*H,i)}=J,o5(3H+i/o5(H)H*i~;~0~=(i<8~h)I)H(i}S}S}S}S}K^*(H(H)^*,4+3i(I,H/i(p5)*}RH/m,hi)I+i(4)3i)I,i)H/8~0+J+m5*H/,hH+H0H/~x2((3H/3I,H(H/^*0H(H+^*,H(H,^*(4*3H)H*i~O~0~=(iJ8~h)I)H(i}S}S}S}S}K^*(H(H)^*,4)3H,8}0(3H-iH}=L(3}{))-}RH)P*(I.*hH)P*,J,m5(+hH*H.}=U((J-iIwH-i~[(o}D5)H,H*i)}=J*o5(3H,I*3H*H.}=I-*hH,H*}>J,m5(+hH+H-}=U((J*iIq5)H*icn5)H*i~[(n5)H,H+i)}=J+o5(3H,I+3H)H,H+}>^*,H)H+H-}=^*(H(H+^*,H(H-^*(3~>))-}RK(i8}>J*L(*hH)U(1i)o5(+hH*i0}=H)8~l)H*P*0m5)H)U(1i)}D5(33H)P*(I-*hH)P*,J,m5(+h*hH+H-}=U((J.iIq5(H.i~[(n5(H.ico5*3H,H+i)}=J+o5(3H,I+3H)i)b(1H)H,H+}>^*,H)H+H-}=^*(H*H)8~l)H*P*,I)H(H*P*(^*(H(H)^*,H*i8}=L(3}e*)/}RH)P*(I-*}R*hH)P*,J,,hH)U(0I0+hH*H-}=J/U((J+iIwH+i~[(nH0}Dm}D5*H,H*i)}=J*o5(33i(I*H)i(^*,H)H,H-}=^*(i(4)3H,H*}>I,i(I*i(I-*h+h*hH*H/}=U((I.H-i)}DJ+m,hH.icn5)H.iIq5)H.i~[(nH0}D5)3H*mH-H.iJnCI-i)i*i)H+CH.i~X(oCH*}=J+I*H+H,q5)4*33H*I+3H)H,H,H+H+H,sCJ*}>^*,H)H*H/}=^*(H/i(H+C3I)H(H*^*,H(H)^*(3}f*),}RK(iH}>J*L(*h*hH)m5(+hH(H+}=J,U((J-iIwH-i~[(o}Dm,hH+i)}=J+H)o5)4*33H*H)H+}>J+^*DH*H,^*@i(I(H,U((i~[)}Di~=(}>i~{)}DiAs5)*hH+i/u,hi)I(+hH,U((icn5,H,i)}=I,H+i)}>J+5(34)3H*i8}=icH,H+8}e)i)I(H*P*8i)n5*3H*i0}=H*i@}=8~j)H*P*0H*P*4i~V~.~=(i~M(8}l+,h4*3H*H*i@}=8~j)i(I(H*P*,m5)H*P*(U((iJnI(4)3i(I(3H*iH}=L(H(3}P))}RK(i~l(}>J-L(H-i(i~@(~x3(H-j,_+}3H-j(_+}+H-j}S}S}S}S~<(_+xH-i(c)rH-i(b(pH-i)^*lH-H)H*H+H-i~k(}=i-8~o)H(H-H,8}W+H-i~L(}=8}T)H-i~X(}=8}T)H-i~l(}=L(3~=M*<}R/}QK(i}s)}>J.L(*h*h*hH*i}SHu,h*hH*i+u,hH)i)}>I0H*I/+hH/m5*H/H0}=H/i)}>I/T((i(v5(34+3H)P((i}S}T}U}W}K}D5*i,H)i+}=i}O}DJ0H)}>H)H0nCJ/H*i,}>J0q,h+hH)H/}=P*(i}S}T}U}W}K}D5,H/i,}=J/H0q5(33H)H0}=P((i}S}T}U}W}K}D5*3i}S}S}S}S}KI94*38~R)J*i(b(XH(P*}+J)H(P*xn,hH(i~L(}=8u3H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(4*3H.i(^*}7H.j}S}S}S}S8_*}/H)i*}>I@i(I4+h*hH4I5*}R*hH*H2q5(+hH)H2}=I6*}RH*H2}>J0i/u,hi(I/i(H0m5)B+hi)H/H6}=U((iJn5*BH0H/i)}=J/o5(3H0I/i(4)3H.i~D(}=iJH6H08}e)H.P*tI/H.P*p3i)o,hH*I24*3H/H2}=J0i)}=I2*hH*H0u5(H/H6}=U((iJo5(i(I=H2J44+3H*H2w5(33H*H5n5)i)I=H5I4H*3I6H)H5}=I8H6H5}>I3*h*hH1H5H6o}Dm,hH.P*}/I7H.P*}7I04)3H.P*}/I7H.P*}7I0H)H6}=i)}>U((iJo5(H7H0}>H3q,hH.i~X(}=H0H3i)i)8zH.P*}7I03H3,hH.P*}3H0}=H8H3~x2((3H.H0H3}=^*}7H8H3i)}>J0}=U((iJo,hi)I14*3H6H@}=I/+h*hH3i)n,hi(I34)3H3i)}>I3H/U((H/i)}>I/i~X(n5)33H0H3}>I14)3H.i~d(}=H8H38}m+H.P*}?I9H.P*}CJ/i*}IH/i+}Di(o}=J1H7H0}>s,hH.i~X(}=H0H1i)i)8z3*hH/m5(H/H9}=IAH9I0+h*}RH0T((J/i(v,hH/i~{)}DI/H0i)}=4)3H0U()ig}DI1H/iG}DI7H/i}2u,hH7i.}GH1}EI/H0i*}=4)3H0U(*ig}DH1i.}G}EI1H/i}Cq,hH1H7i4}G}EI/H0i+}=4)3H7i:}Gi}S}S~l(}DH0U(+ig}DH1i.}G}E}EJ/i}S}S~@(n5*H0i,}=3I0H.P*}7J>I1*}RH/i~P~H(}>J7i3u,hH7U(}q~2iI/3i)H/i}S)qJ:5(Bi*H/i}S8q5(Bi+i,H/i}S}S,qC3J7H.P*}/H>}>s,}RH.i~X(}=H>H7i)i)8zH.P*}7-H13H.P*}3}=I1*hH:m,hH/ig}Di}S}R}EI:H/i.}II;H/i}S8q,hH1H:b()H1H;i~<)}Eb((4*3H/i4}II?H;ig}Di}S}R}EI;H/i~{~{+u,hH1H:b(*H1H;b()H1H?i~\\)}Eb((4*3H1H:b(+H1H;b(*H1H?ig}Di}S}R}Eb()H1H/i:}Ii}C}Eb((4)3H1H/b((3H.H7H>}=^*}7H0HAo5(33H.P*};H9i)i)8w*h*hH3i/u,hi(I/H5H6n5)+hH8U((iWn5+H8i)}=I8H3i)}>J35(34)3H.ih}>iWH8H38}e)H.P*hi)nI/3H/H<}Ei)}D5(i(I1i(I<4)3i)I<i(I1H.P*}7J0i*q5(H.P*}3H0}=J0i)}>U((iJo5(H0i*}>U((J0iHoH0i1o}D5(i)I13H=m5)33H*H.P*}7H.P*}/J9i}S}S}S}S}KnJ0CI*H)H.P*}3J=H0CI)3i(I3i(I/*hH*m5(+h*hH)H/}=U((J0iIq5(H0i~[(n5(H0iJn5(H0i~\\(n5(H0iOo5*3H*H/i)}=J/o5(3H*I/3H)H/}=I1*h*h*h*h*h*h*h*hH*H/}>J6m5(H*i*}>J*H/}>I2H)H*}=I4H6I0+h*h*hH1H0J*i)}>J0}=U((J5iIq5(H5i~[(n5(H5iJn5(H5i~\\(n5(H5iOo5)3H2i)}>I2H4i)}>I4H05)4*33i)I3H*i)u5(*hH5i~Y(o5(H1U((i~W(o5(H1i)}=I3i(I7i(I0*hH*i*}>J5m5(+hH0H3}=U((iHs5)H2H0i)}=J0o5(3H5I03H0H3}=I3*hH5H0}>J5m5(H2H0}>I8+hH3H7}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H8H7i)}=J7o5(3H5I73H3H7i~u~D~<(i+8}l+m5(H3H7}=I6*hH5H7}>J)m,hi(I/4)3H2H0H7}=}>I5i(I/+h*hH/H6}=U((J2iIq5(H2i~[(n5(H2iJn5(H2i~\\(n5(H2iOo5*3H5H/i)}=J/o5(3H)I/3H)H/n50H/H6}=I1H/H7}=H0}=i*}=I0+h*h*hH4U((J)iIq5(H)i~[(n5(H)iJn5(H)i~\\(n5(H)iOo5)3H4i)}>I4H*H0i)}=J0o5)4233H*H0}>I24*3H*I33*hH3H6w5(H)H/}=J)i)}>I*i(I4i(I2+h*hH1H4}=U((iJo5(H4I0+h*hH0J/m,hi(I/4)3H/i)}>I0H*H/}=U((i~X(n5)33H4H/}>i)}D5(H2H3H4s}=I23H4i)}=J4H6o5(3H2i)}Dm5(H)i)}>I*i(I2+hH2J)H6n5,H)i)}=I2*hH)H1}=U((iJo5(H)I0+h*hH0J/m,hi(I/4)3H/i)}>I0H*H/}=U((i~X(n5)33H)H3q5(H)H/}>i)}Dm5+3H2H6o5(33H.H3^*}+H.H1^*|H3m5.4)3H.H2^*}+H.H1^*|3H(H.i~P(}=8~e)i(I/i(I6H.P*}+,hH.P*|U((i~[(nI63H.i`}=H.i~P(}=8~j)H.P*`I)*hH.P*dJ*6*+(*3H)U((i~>(}>J/i~{)}Di^w5)j}T}S}S}T}c}S}S8H/~)j~{)}VJB}[}zi)}Dm5)j}T}S}S}S8HB}[}zI/4*3i(H6H6i~(~2~=(8}d)(3H)H*i~=~1~=(i38}l+m,hH.i~d(}=J0H)H*8}k+H.i*^*}3H.H0^*}/H(i*i~k}r~<(H.i~X(}=8}e+H.P*};H.P*}?i)i)8w4*3H)H*i~N~o~<(i-8}l+i)}FI/3H(H/i)}Db(r3H(P*}+H.iX}=H.i~P(}=8~j)i(I0H.P*XI3*hH.P*\\J8m,hi(I5i(I*i(I)4)3H(Q+PH(Q+Hj}R}X}VIFH(Q+XIGi(I7i(I)i(I*i(I5+h*hi)I2i/I4*h*h*}Ri(J/i(iHH3H7}=J:T((J1i~W(}>i~{)}Di~b)qJ<CH1}EJ;i~{)}DJ?i~g(n5(BH?i~m(o,hH;i~](}>J4i~{)}Di0w5*i(I2i)4)3i(I4i(I2i(3I/H4i`i(H<C}EJ1i~{)}DJ:H1H(H<i+}G}=Q+(JCHG}VJB}M}zHBxCJ;i~{)}DsH2H/CI2HBj}S}S}S}S}S}S}S}S}Rj~{)H<CJH}VJBx,}Qj(-HFj(H2~)}PHBj)}PHBj}R}X}V}X}VHH}VHC}V3j)H1~)}YJCj}RH/C}VIBH2,}RHB}L}zig}F-HB}M}z3I1*}RHBxJ2,hHCIBH)I4i)4)3H1H:o,hj)H1~)}YIBi)I4i)4)3H)H;i/}Di,oH4i)}>i~{)}Di.q}EJ1}EI4HCIBH1H5}E3I5H4H)H/CI)HBHD}WIDHCHE}WIEH*H2}EI*4)3H1iUo5)3H8H7i)}=J7o5)4*33H.i~d(}=J4H:H3H1i(vJ/Ci)H8H/C8}k+H.i*^*}3H.H4^*}/H(i+i}T}t~<(H.i~X(}=8}e+H.P*};H.P*}?i)i)8w3*h*h*hH+i~{)}Di*}>6**()3i)I04)3i)I0H)i)}D5(i(I/+hH(H/}=Q+(H/i}k~.~=(}=Q+(zJ)m,hH/i0oH/i0}=I/5)33i(I0H)5(H(Q+8j}S~z}V}S}S}S~<~{(z5(H.i~t(}=H(Q+PJBH(Q+HJC}VJFH(Q+XJG}WJH_+(HGH(Q+@HBHF}X}W}Wj~O}T}S}S}S}S}S}S{}XHBHC}Xj}x}T}S}S}S}S}S}S}x}R}X}WHHj}k}S}S}S}S}S}S}S@}X}Wx5(H.i}S*c)}CH.i~l(}=I)i(I/+hH(H)H/}=U((8~M)J0m5)H/i)oH/i)}=I/5(33*hH5i)}Dm5(H+i~{)}Di(oH0}EH*}Ei)}D5(H(P*}+5(H.i~X(}=J)H3H88}k+H.iD^*}o)H.i~8~2~=(^*}k)H.i+^*}GH.i*^*}?H.H.i}k)}=^*}CH.H)^*};i7i+i(H/i~z}`~<(H.i~d(}=8~N)I)H(i~L(}=J*P*(m,hH*8u3H(i)^*}+H(P*|H)^*(H.P*}/H.P*}3i)i)8w3H(H0b(sH(HDHEH0C_+`H.iP}=H.i~P(}=8~j)H.P*PI)*h*hH.P*TJ*i*n,hiHi(H)U((J+i~=(}>i~{)}DiBqCH+}Ei~](}>J+H)U()iY}>J0}Ei~{)}Di0q5)3i(I/+hH*H/n5*H)H/}=H/i)}=I/U((iUn5(3H.i~d(}=J+H)H*8}k+H.i*^*}3H.H+^*}/H(i,i~C}q~<(H.i~X(}=8}e+H.P*};H.P*}?i)i)8w4)3H(i)b(pH(H+H0i+}G}Eb(q3H.i}X4c)}CH.i~l(}=I)i(I/i(I0+hH)H/}=U((I*H.P*|H.P*}+8~m)m,hH.iH}=H.i~P(}=8~j)H(H*H.P*HH.P*L8~p)3i)I/H0i)}Di)I0m5(3H.P*|I*i(I/*hH.P*}+J)m5(+hH*H/}=U((J+iIwH+i~[(o}D5)H)H/i)}=J/o5(3H)I/3H.H)H/}>J4^*}+H.H*H/}=J+^*|*h*hH+H48~m)5(H)H/n5)H+U((icn5(H.i~d(}=J)H+H48}k+H.i*^*}3H.H)^*}/H(i(i~k}q~<(H.i~X(}=8}e+H.P*};H.P*}?i)i)8w4)3H.i(b(}8H.H6b(}7H.H4^*}3H.H+^*}/+hH.i@}=H.i~X(}=8~k)*}R*h*hH.P*@J),h*hH)H.P*DJ*i~:~1~=(i+8}l+5(H*i/u,hH*m5.i(I/+hH)H/}=U((iWn5*H*H/i)}=J/o5(3H*i,o5.H)U((i~b(}>6+,.+.3H.i8}=iWH)H*8}e)H.P*8i)o5-3H.i~d(}=J0H)H*8}k+H.i*^*}o)H.H0^*}k)H(i(i}~}n~<(H.i}k)}=8}e+H.P*};H.P*}?i)i)8w3H.i(b(}DH.H6b(}CH.H4^*}?H.H+^*};H,H.i~d(}=H-9)(4,3H)U()i~i(o5*H)U(*i~r(o5*H)U(+i~_(o5*i-4)3H)U()i~i(o5)H)U(*i~r(o5)H)U(+i~j(o5)i.3I)H.i0}=H.i~X(}=8~l)H.P*0J*i)H*CI2*hH.P*4i(H*CJ5m5(H2U((iSo5(H5i)}>J*m5(H*I0H2i)}=J3I/+hH/U((iX}>i~{)}Di1s5)H/i)}=I/H0i)}>J05(3H(H)H3H*8~p)4)3H(H)H2H58~p)4(3(3H9i}S}S}S}S}Ko,hH9H=i)i)8w35)H(8}`+H(8}c+4)3H(i(i~q~0~=(iM8}e+H9i}S}S}S}S}Kn5(H9H=i)i)8w3H(8}a+H.i}s)}=L(3~f**,}R)}QK(ih}=J,L(H,i6i7H)i~{)}Di-nJ-C^*8H,i}Z~1~=(i}h~1~=(H-C^*4*hH+m5(H(i~<(i~@(H-C}=I.i(I-*h+hH*H-}=U((iX}>J/i~{)}Di1s5)j~{~{~{~{7H0j2}QH/~)j~{)}V}OJ0H0j~{~{~{~{7}-CI0H+H-i)}=J-o5(3H.H0f*(4)3*}R*hH+i)o,hH*U((iUo5)i0i:H*U()iX}>i~{)}Di2qJ.CI-i}w~1~=(i~(~1~=(H.C4*3H*U((iUn5*3i:I-i~(~1~=(3I.H,H-^*@H,H.^*<H,iD}=J-H*H+8}k+H,i+^*dH,i*^*\\H,i+^*TH,H,i<}=^*`H,H-^*XH,H,i4}=^*PH(H)i~I}Z~<(H,iP}=8}e+H,P*DH,P*Hi)i)8w3H,ih}>L(3*(3}@))}RK(i~l(}>J,L(H,i(i~@(~x3(H,j,_+}3H,j(_+}+H,j}S}S}S}S~<(_+xH,i(c)rH,i(b(pH,i)^*lH,H)H*H+H,i~k(}=i-8~o)H(H,i~d(~x2((H,i~l(}=L(3~l)*,}R0}QK(i8}>J*L(H)Q+`I.H)Q+(I/H)Q+0I0H)Q+8I1H)Q+@I2H)Q+HI3H)Q+PI4H)Q+XI5H)U(})I+H*i0}=H)8}Y+H*U(0I,H*U(1I-H(H+b(rH(H5_+XH(H4_+PH(H3_+HH(H2_+@H(H1_+8H(H0_+0H(H/_+(H(H-b(qH(H,b(pH(H._+`H(H)U(}*b(sH(H)W)|^*hH(i~z}f~g~X+H)P*xi)}IJ(H(i~z}f~g~X+wCi)}=^*lH*i8}=L(3~A1*4}R5}QK(i8}>J.L(H(Q+HJ:H(Q+PJ<}XI=H(Q+0J>H(Q+(}WI?H:H<}VJ9H(Q+XJ@}WI;H(Q+@H9H<}X}WH@}WIAH)P*}KI+j0I8+h*hj~{)H8j)}PJ8j+}Y}YH?}VJ9x,hi(I-4)3i(I-+hH9J7j)}PH7}VI9H7}MJ7}zi/}DI,*hH+i~s(s5(H)H+}=H,H-}>iX}=b((H)H)P*}KH,H-i~{)}Do}=J+^*}KH+i~s(s5(H)H+}=i-i.H;H7}[j*}Yj,}VH=H7}[j)}Yj*}V}WJBHAH7}[j)}V}WJC}zHCj.}-CHBj.yCU(~H~ohi(iHH>H7}[j)}VxC}Eb((H)H)P*}Ki)}=J+^*}K3H,i)}=I-H9j(z5(33*hH+i~s(s5(H)H+}=i`H-}>b((H)H)P*}KH-i0q}=J+^*}KH+i~s(s5(H)H+}=iWb((H)H)P*}KH8j(z}=J+^*}K3H8j(z5(3i}q~2~=(i}n~2~=(H(U(rJ,CI-i}n~2~=(i}k~2~=(H,CI,+hH+i~s(u,hH)H+}=H,U((b((H)H)P*}Ki)}=J+^*}K3H,i)}=J,H-o5(3H.i}S*c)0H+i(H+i~t(uCI3H:j}R}XI=H(Q+`I>H.i0}=I4H(U(sH*i~{)}DJ5i(o}Ei)}DI6i(I,+hj}S}S}S}S}S}S}S}S}Rj~{)H4H,J*}=U((J0CJ7H>}VJ9j(z,hH(H0i+}G}=Q+(J8H7H@}V}VJ:j)}PH:j}R}X}VI?i,H8H@}VJ;}M}zi/}DH;xCi,H6CI-H8H=}VH7}VH<}VI;H9}LI8+hH8}zig}FJ1i/}DI,*}R*h*h*h*hH5i)}>6*)*(3H-i,o5)H,i/}>i}Mw5)i-i,H,H-sCI/4*3j(H?j}Rj(H,H-sJ/C}XH;}VH:xCI7*}RH/m,hH7}M}zI2i,4)3H7}L}zig}FI2i-3I/H7x5(H2H1i~{)}Dn5)3H,i~=(}=4)3H/U(~H~oh3I,H+i~s(u,hH)H+}=iHi(H,i~=(}>i~{)}DiBqCi(H0CH,}Eb((H)H)P*}Ki)}=J+^*}K3j)H1~)}YJ8H9}XI7H8H9yH7}LI8H7I9m5(33i)I,H*i)}Dm5(3*hH+i~s(s5(H)H+}=iUb((H)H)P*}KH+H3n}=J+^*}KH+i~s(s5(H)H+}=iHb((H)H)P*}Ki)}=J+^*}K3i*i)H(U(pJ*CI-H(U(qi)}Gi~z(}Di~X~o~<(}=i}S~?~<(H*CI,+hH+i~s(u,hH)H+}=H,U((b((H)H)P*}Ki)}=J+^*}K3H,i)}=I,H-i)}>J-5(3H.H(Q+h_*0H.i0}=I(i(I+i(I,+hH(H+i*}G}=P*(I*H)P*}KJ+i~s(u,hH)H+}=iHb((H)H)P*}Ki)}=^*}K3H)H*8}i+i)I+H,i)}Di)I,m5(3H.i8}=L(3~N/*@}R)}QK(i~l(}>J.L(H.i8}=H*H+H,8}T**h*h*h*hH.U(CJ4i.n5(H*H+H.U(AH48}e*5(H+I1H*I/+hH1m5*H1i)}>I1H/U((H/i)}=I/i~=(}>i~{)}DiAs5(33i(I0H.i(^*TH.j}S}S}S}S8_*LH.i~\\(}=H*H+8~z)H.P*}3J1H.P*}7J5n5)H.U(};I7H4i)}DI8H4i.nI9i*H4i*}>H4i*qCJ:i~{)}DI;H.Q+8JF}zi~{)}DI<H.U(AI=H.U(@I>H.U(BI?H.U(DI@H.U(9IAH.U(:IBH.U(8ICi)I6+hH1I/+h*hH/i<}=I1H/i0}=U((J3i:oH3i7nH7}Dm}D5(H5H1J/o5)4,33H.iX}=H*H+H38}T**h*hH9m,hH*H+H38}f*IDi(I/*hH.U(cJ2i.nJE5(i*H2i*}>H2i*qCH:o5(*h*h*hH;i)}>6+()*.3H.U(XH<nI/4*3H=H.U(ao5)H.Q+XHFz5)H.U(`H>o5)H?H.U(bo5)H2H8}Dm,hH2H4}Ei)}DmI/4*3H.U(dH@nI/4)3H.U(YHAo5(H.U(ZHBo5(HCH.U(XnI/3H/HD}E5*HE5*4)3H.U(ci.n5)3*hH-m5(H.i0}=H)H.iX}=J/i(8}^*H.W)05(H)H/8~_)J/U(YH/8}W)i9o5)3H.i,i(H0C^*|H.i}`~6~=(i)H0C^*xH.H3i<}?Q*~0~9i_*}+H.i+^*}?H.i+^*}7H.H.i~T(}=^*};H.H.i~L(}=^*}3H.i~@(}=i~@}t~<(H.i~\\(}=8}.H.P*lH.P*pI3*h*hH.P*tJ/H.P*LH0}>s,hH.iL}=H0H/i)i)8zH.P*PI6H.P*TI04)3H/m5)3H/,hH0H6}=H3H/~x2((3H.P*TI03H.H/H0}=J0^*TH3i)i)8w3H1H5o5(34)3H(i}S}S}S}S}K^*(4)3H.H,i~{)}Di<}?Q*~0~9i_*l*hH0m,hH(i}S}S}S}S}K^*(4)3H.i*^*}?H.i+^*}7H.H.iL}=^*};H.H.i~@(}=^*}3H(i~T}Y~<(H.i~\\(}=8}.3H.P*LH.P*Pi)i)8w3H.i~l(}=L(3}_5)/}RK(i~\\(}>J.L(*h*h*h*h*h*hH*m,hH.i8}=H)i(8}k+4)3H)H*}=I0*}R*h+hH)H/}=J1U((i1}>J2i?ui(i)H2}Gi}n}S}S,}DCm,hH)H*}=i)}>I2i(I0+hH0H2}=U((i1}>J)i?s5+i)H)}Gi}n}S}S,}Dm5+H0i)}>J0H*}=H/o5(3i(4+3H*H/i)}=J/o5(3H0I1i(4)3H*H/}>H0}=3I/H.i8}=H1H/8}k+H*i}SHs5)3H.P*@J4,h*hH,m,hi)I*i(I0i(I)H+J1I/4)3i(H,}>I0H+H,}=I1H+I/*h+hH/U((i1}>J)i?ui(i)H)}Gi}n}S}S,}DCm,hi(I*i(H0}>I2H0i)}=I0H+H,}=i)}>I1+hH*H1}=U((i1}>J)i?s5+i)H)}Gi}n}S}S,}Dm5+H*H0nH*i)}>I*m5(3i)I*i(I0H/I1i(I)4+3i)I*H/i)}=I/H0i)}=J05(3i(I0i(I)H1I/4)3H*H2}=I)i(I0*h+hH/H0}=U((iIq5)i)I*H)H0i)}=J0o5(3H)I0H/I14)3H/H0i)}=J*}=I1H)H*}>I)i(I*3H.P*<I2H.i0}=H(H/H0H-i(8}`**hH.W)0m5(+hH*i)}D5)H1I0*hH)m,hi)I*i(I)i(I/4)3i(I/*h+hH/H0}=U((iIq5)i)I*H)H/i)}=J/o5(3H0I1H)I/4)3H0H/i)}=J*}=I1H)H*}>I)i(I*3H0H/8~w)m5(3i8i~6~7~=(i@8~O)I14-3H.iD}=H(H+H,H-i)8~u)H.i`}=H+H,H-8}T*H.U(ki.o,hH.H.Q+h_+XH.H.Q+`_+PH(H.iP}=8~_)I1*h*h*hH+H,H.U(YH.U([8}e*m,hH.P*DJ(i}S}S}S}S}Kn51H1U(Yi9o5)H(H.P*Hi)i)8w413H,m5*H+I/H,I0+hH/U((J*i1}>J)i?s5*i)H)}Gi}n}S}S,}Dm5*H/i)}=I/H0i)}>J05(34*3H.H.Q*H_*tH.H(^*pH.i*^*}/H.H.i~D(}=^*}+H.i`}=i~D}s~<(H.i~T(}=8}.H.P*dI(*h*hH.P*hJ)H1P*(H1P*0J0}>s,hH1H0H)i)i)8zH1P*0I04)3H)m5)3H),hH1P*,H0}=H(H)~x2((3H1P*0I03H1H)H0}=^*0H.P*`H(i)i)8wH.P*pH.P*ti)i)8w4/3H*i~=(}>i~{)}Di0qI33H.P*Di}S}S}S}S}Ko,hH.H.P*L^*xH.H.Q*D_+p4-3H.i`}=H(H+H,H-i(8~u)H.P*`J)i}S}S}S}S}Kn5+H.P*dI(*hH3,hH1U(Yi+q5)3H)H(i)i)8wH.i}S}S}S}S}K^*p4-3H.H.P*h^*xH.H.Q*`_+p4,3H.H+H,8~x)H.P*(J),hH.P*,I(H.H)^*pH.H(^*tH.i+^*TH.H.i~D(}=^*PH.i`}=J(i~9}r~<(H.iP}=8}.i8H(8~P)I1H.P*DJ(i}S}S}S}S}Kn5-H(H.P*Hi)i)8w4-3*hH.P*Di}S}S}S}S}Ko,hH.H.P*L^*hH.H.Q*D_+`4)3H.i`}=H(H+H,H-i(8~u)3H.P*`i}S}S}S}S}Ko,hi8H.i`}=8~P)I14-3i8i}V~7~=(i_8~O)I14,3i8i~M~6~=(iK8~O)I/4,38~R)I/H.i7^*tH.i~p~6~=(^*pH.i*^*lH.H/^*hH.i+^*dH.H.i~D(}=^*`H.iP}=i~>}a~<(H.i`}=8}.H/P*(H/i,}=P*(i)i)8wH/H.P*X^*0H/H.Q*P_*(4+3H.i}S}S}S}S}K^*p3H.P*pi}S}S}S}S}Kn5(i8H.i~D(}=8~P)H18}W)I13H2H4H18~c)I/3H.P*8H.P*<i)i)8wH.i~\\(}=L(H/3~+))+}RK(iH}>J+L(H+i0}=H(H)8~x)*h*hH+P*0J*m5(H+P*4i3o5(H*Q((j~`~F~I}n}y~*}m~4~p(}XH*i+}=Q((j~_~`}x}V~C~*}m~7~a(}X}Wj(z5(i)I,4)3i0I*+hH*i}W+n,hi(I,4*3H+i8}=H(H)H*i~0~9~=(}=U((8}T*H*i<}=I*i)I,H+U(Ci)s5(33H+iH}=L(H,3~w,)0}RK(iH}>J-L(*hH*m,hi(I*4)3H)H*}=+hH)U((i1}>J,i?s5)i)H,}Gi}n}S}S,}Dm5)H)i)}=I)H*i)}>J*5(3i(I*I)3H-i@}=H)H*8}[*H-P*@I,*hH-P*DJ+i}Q}Di,n,hH+I)H,I*+hH)m,hi/I1i}~~6~=(I.4+3H)i)}>I)H*U((H*i)}=I*iY}>i~{)}Di0q5(33i3I1*hH+m5(i(I)*h+hH)H,}=U((J*iUn5)H*i~T(n5)H*i~t(n5)H+H)i)}=J)o5(3H+I)3H)m5(H)H,}=I/i(I.i(I*+h*hH*H,}=U((J0i1}>J2i?s5(i)H2}Gi}n}S}S,}Dm5(H)H*i)}=J*o5)4+33H0i~>(}>J*i8s5)i)H*}Gi}T}w/}Dm5)i(I*+hH)H*o,hH-i8}=H*H,}=U((i~9~6~=(i<8}e)H*i)}=I*H-P*8i)n5)4*33H)H+nJ0,hi/I14*3H+H)i}R}F}=J,m5)i(H/i)}=J*H0CI/H)H+}>i)}=I)+h*hH*U((J+i1}>J0i?s5(i)H0}Gi}n}S}S,}Dm5(H*i)}=I*H)i)}=J)5)4+33H+i~>(}>J)i8s5)i)H)}Gi}T}w/}Dm5)+hH,m,hi~.~6~=(I.4+3H-i0}=H/U((i~9~6~=(i<8}e)H,i)}>I,H/i)}=I/H-P*0i)n5(34)3i(I.3H(H1^*,H(H.^*(H-iH}=L(3~s-)4}RK(iX}>I-*hH+m5(H*H+i)}>J.}=U((J1iX}>i~{)}Di2q5(*hH+i+q5(H1i~h(}=J/i~{)}Di4w5(H*H+}=i*}>U((i}l)o5(H*H+i+}>J,}=U((i~^)o5(H(H,^*0H(H*^*,H(i~5~E~<(H/i~{)}DJ(H(i.}>H(i.qC}>U((b((73*hH)i:}>i~{)}Di~k)w,hH-j}S}S}S}S~\\(_*4H-i(b(TH-j(_*DH-i~0~E~<(P*(^*<H-i~4~E~<(W)(c)@H-H)i~{)}Di<}?J)P*~@~9iJ3^*PH-H)P*~<~9iJ4^*LH*H+}=I5H-i<}=I6i(I1+hH1J)i)}=I1H)H6}=U((I7H3I.H4I,H2I0*h+hH,I/H0i)}D5)*}RH.m,hi(I.i)I2i)I0i(I)H/4)3i(I)*h+hH)H/}=U((i1}>J,i?ui(i)H,}Gi}n}S}S,}DC5)i)I0H.H)i)}=J)o5(3i)I2H.I)H/4)3i(I0H.H)i)}=J,}>J3I.H,H/}=J43I,H)m5(3H-H2b(TH-H3^*PH-H4^*LH)H+u,hH+H)}>I.i(H)}>I)+hH)m5-H)H5}=I,H/U((I0H)i)}=I)H/i)}=I/iHi(H,U((J,i~=(}>i~{)}DiBqCH,}Ei~{)}DH0iHi(H0i~=(}>i~{)}DiBqC}Ei~{)}Dn5(33H1i.o5)33H(i.b((73i)I)*h*h*h*h*h*h*hH1iH}EJ+i~g(}>60*,,.,+)-(3H+i~^(o5+i*I)4-3i,I)4,3i-I)4+3i(I)4*3H(i.b((73i+I)3H(H.^*0H(H*^*,H(H)b((73H(H.^*0H(H*^*,H(H7b((73H(i.b((3~8))*}R*hH*i+u,hH)i)}>I)+hH*m,hi)I+4+3H)H*}=H*i)}>I*T((i(v5(3i(I+4)3H)P((i}S}T}U}W}K}D5(i,H)i+}=i}O}DJ,H)}>H)H,nCJ,H*i,}>J*q,h+hH)H,}=P*(i}S}T}U}W}K}D5*H,i,}=J,H*q5(33H)H*}=P((i}S}T}U}W}K}DmI+3H(H+b(0H(i~,~<~=(^*,H(i~0~9~=(^*(3~l-)2}RK(i8}>J,L(H,i(^*4H,j}S}S}S}S8_*,H+,hH*H+}=I5H)i~{)}Di<}?i~0~9~=(}=I3i)I4+hi)I2H,*}R*h*h*h*h*h*h*h*h*h*hH*T((J+iH}Ei~{)}DJ)i~g(}>60+//,/-*)(3H)i~^(o5.i*I24+3i+I24*3i,I24)3i-I23H+i~=(}>i~{)}DiBw5*H3P*8I-H3P*4I.i(I0+hH-I1+hH0I)+hH)i)}D5.H1m,hi(I1i)I04*3i(I+*h*h+hH+H.}=U((i1}>J)i?ui(i)H)}Gi}n}S}S,}DC5)H1H+i)}=J+o5(3i)I04)3H.H+i)}=J-}=I.i(I)H1H-}>J-I1H+m5)333H2i)}>J25(34)3H+i~=(}>i~{)}DiAs5)H3P*8I-H3P*4I.i(I03+hH.I)H05**hH-m,hi)I0i(I-i(I+4)3i(I+*h+hH)H+}=U((i1}>J.i?ui(i)H.}Gi}n}S}S,}DC5)i)I0H-H+i)}=J+o5(3H)I.H-I+4)3H)H+i)}=J1}=I.H-H1}>I-i(I03H+m5(34*3i)i*H+i(vJ-CJ.H,P*,H/J)}>s,}RH,i,}=H)H.i)i)8zH,P*0I4H,P*4-H)3H4}=J)H-,}RH+-H)H+i~;)}Db()H+i~<)}Di.}Iih}E3b((H.H/}=4*3i(I)3*h*hH+i(H)CJ+H,P*,H/}>s,hH,i,}=H/H+i)i)8zH,P*0I4H,P*4I/4)3H+m5)3H+m5(H/H4}=H)i)H)CH+~x2((3H+H/}=3J/^*4H*i)}=J*H5o5(33H(H,P*4^*0H(H,Q*,_*(H,i8}=L(3}W,),}RK(i8}>J*i(^*0H*j(_+(*h*hH)i~{+}DJ+i~{*u,hH*H+i.}IJ-U(~H~ohb((H*H-i(oJ+}EH)i3}Ii7}DJ,i~\\(}Eb((H*H,i(oH+}=J+}EH)i7}Ii7}DJ,iX}Eb((H*H+H,i(o}=J+}Ei~t(b((H*H+H)i1}Ii)}D}=J+^*0H*H+}=H)i/}Di~](}=b((H*H*P*0i)}=J+^*0H+i/u,hH*H+}=H)i+}Ii/}DiY}=b((H*H*P*0i)}=J+^*03H)i;}Ii/}DJ,i.}>i}Nq5)H+i/s5)H-5)H*H+}=ieb((H*H*P*0i)}=J+^*0H+i/s5*H*H+}=i.H,H,i.wCU(~H~ohb((H*H*P*0i)}=J+^*04)3i~x~E~<(I-i*I,*h*h*hH+i}S+}>6*()*3i~G~3~<(I-i+I,4)3i~;~3~=(I-i-I,3i(I++hH+i/u,hH*H+}=H-U((b((H*H*P*0i)}=J+^*03H-i)}=I-H,i)}>J,5(33H+i/s5(H*H+}=iKiSH)i}S}S}S}Q}Di}S}S}S*nCb((H*H*P*0H)i2}Ii)}D}=^*03H(H*P*0^*0H(H*Q+(_*(3~G0)1}RK(iX}>J-L(*h*hH*i}SHu,h*hH*m5(+hH)H,}=U((iHs5)H*H,i)}=J,o5(3H*I,3H-i0}=H)H,}=H*H,}>8}[*H-P*4I1H-P*0I2H+i~{)}Di7n,hH-iL}=H2H18}f)H-P*L,hH(i.b(34,3H-P*TI)H-P*PI*H-i(^*TH-j}S}S}S}S8_*L*hH)m5(H)H*}=I4H-iL}=i(H)i*}IH)i+}Di(o}=i)i)8z+h*}RH*T((J)i(v,hH)i~{)}DI/H*i)}=4)3H*U()ig}DI,H)iG}DI+H)i}2u,hH+i.}GH,}EI/H*i*}=4)3H*U(*ig}DH,i.}G}EI,H)i}Cq,hH,H+i4}G}EI/H*i+}=4)3H+i:}Gi}S}S~l(}DH*U(+ig}DH,i.}G}E}EJ/i}S}S~@(n5*H*i,}=3I*i(I+i(I,*h+h*hH,i=n5(H,U(~N~7iI.*}RH,i0}>i+w,hH,i~O~7~=(}=U((ig}DH.iG}Di.}G}EI.H,i*}=4)3H,i)}=3I,H+i<n5(H+i~c~7~=(}=U((I)*}RH+i,w,hH+i~d~7~=(}=U((ig}DH)iG}Di.}G}EI)H+i*}=4)3H+i)}=3I+H.H/o5)4*33H/I)3H-P*TJ/I.*}Ri)H)i}S)qJ05(Bi*H)i}S8q5(Bi+i,H)i}S}S,qC3J,H-P*LH/}>s,}RH-iL}=H/H,i)i)8zH-P*T-H.3H-P*P}=I+*hH0m,hH)ig}Di}S}R}EI.H)i.}II0H)i}S8q,hH+H.b()H+H0i~<)}Eb((4*3H)i4}II3H0ig}Di}S}R}EI0H)i~{~{+u,hH+H.b(*H+H0b()H+H3i~\\)}Eb((4*3H+H.b(+H+H0b(*H+H3ig}Di}S}R}Eb()H+H)i:}Ii}C}Eb((4)3H+H)b((3H-H,H/}=^*TH*H4o5(33H-P*LH-i8}=H-P*PJ*H-P*Ti78}Z*H*i)i)8w4*3H-i8}=H2H1H+8}Z*4)3H(i.b(34)3H-U(Ci.o,hH(H-Q+@_+0H(H-Q+8_+(4)3i*I.*hH2H1i~Z~2~=(iD8}l+5(i.I.H1m5(H1H2}=i(I,i(I++h*h*h*hH,H2}=U((J)i~J(u,hH)iU}>6,+--)*3H)i~K(n5(H)i~k(o5,3H+i)}=I+4)3H)iHo5*3H1H,i)}=J,o5(3H+i}Q}Di*o5(H2U((iUn5(i)}>U((iUn5(H(H+i*nb((i+I.3H(H.b(33H-iX}=L(3}`)),}R*hH)P*,J,m5(H,H)P*(J/}=i)}>U((I.+hH.H*U((n,hH/i*}>I*+h*hH,i)n,hi(I+4)3H*H,}=H,i)}>J+I,U((iIq5)33H)H+^*,i)I-4*3H*i)}=I*H+i)}>J+5(33H(H.b()H(H-b((3}d)),}R*}Ri(H)P*,J*m5(Bi(iHi(H*H)P*(J+}=i)}>U((J-i~=(}>i~{)}DiBqCH-}Ei~](}>i~{)}Di/s5(BH+i*}>I,+h*hH*i)n,hi(I*4)3H*H,}=H*i)}>I*U((iIq5)33H)H*^*,i)3I,H(H-b()H(H,b((3}c))*}RK(iH}>J*L(H*i@}=H(i~p~,~<(i)8}U*H*U(@I+H(H)8}Y*i~{)}DI)*h*hH+m,hi.I+H)i.o5)4*3H*i8}=H(i}_}~~<(i)8}U*i/I+H)i.n5)H*U(8i)}Dm5)3H*i0}=H(i~X~2~=(i*8}U*H)I+3H*iH}=L(H+3}J),}R*hH)P*,J*m5(H*H)P*(J,}=i)}>U((iY}>J-i~{)}Di/s5(H,i*}>I++h*hH*i)n,hi(I*4)3H*H+}=H*i)}>I*U((iIq5)33H)H*^*,i)I+3H(H-b()H(H+b((3}T)),}RK(i8}>J*L(H*i,}=H)H(P*(H(P*,8~y)H*U(,J,i.o,hH*P*4i)}=I)H*P*0I++h*hH)i)n,hi(I)4)3H)H+}=H)i)}>I)i*}>U((iIq5)33H(H)^*,H(H+^*(3H*i8}=L(H,3~R2*9}R)}QK(ih}=J,L(*h*h*}R*hH*i,q5(H)U(+H)U(*I.H)U()H)U((I2i.I0*h*hH*i,}>6*)(*3H)U(,J1i~^(}>J3i8s5)i)H3}Gi}T}s.}Dm5)*h*h*h*h*h*h*hH1iH}EJ1i~g(}>60-//)/.,+(3H1i~^(n5)4.3i)I04-3i*I04,3i+I04+3i,I04*3i-I04)3i(I03iY}>J/H2i~](}>J2}Ei~{)}Di/s5(iY}>J-H.i~](}>J.}Ei~{)}Di/s5(H-i+}GH.}EI*j)H/i+}GH2}=~)}YI=i.I-i(4)3H,H*^*XH,H)^*TH,iT}=J/J-H+8}W*i~{)}DJ0i/n5)H,iP}=H-i}X~/~<(i)8}U*H,U(PI9H,iH}=H-8}X*H,U(Hm5)H,U(II:H,i@}=H-8}V*H,U(@m5)iHi(H,U(AJ.i~=(}>J5i~{)}DiBqCH.}EJ6i~](}>J2i~{)}Di/s5)H,i8}=H-i~T~2~=(i,8}U*H,U(9I4H,U(8I-H,i0}=H/8}X*H,U(1I;H,U(0I/*}R*h*hH,P*Xi)o5(H,P*TJ1U((J7i~E(}>i~{)}Di~t)q5(H5i~{)}DiBqH/}D5(i)I3H,i\\}=H+H1i)8~y)H,U(\\i.o5)3H,H,iT}=8}V*H,U((m,hi(I34)3i(I3iHi(H,U()J1i~=(}>i~{)}DiBqCH1}Ei~](}>J8i~{)}Di0q4)3i(3I1H,iT}=H+8}Y*I<H/H1}Ei}R}FH-}DH4iUn}DH.i~>(n}D5)H,P*X5)H-H4iUo}DH9i)}D}EI4j}T}U}W}[}c}s~<}S)H8~)j/}V}Yj}RH1Cj~{)H;i+}G~)}Yj}RH/i)}DC}VI=*h*hH<i~{)}DJ.i.o,hi(I-H4H1H.i(o}E}Em5)H.I-4*3H1,hi.I-H/i)}D5*i(I-H8i~{)}DH2i~{)}Do5*K(i8}>J.L(H.H6b(7H.H+H.i7}=i)8~y)H.U((I/H.i8}=L(H/i.oH/i(o}Dm5*4,3H/H-H4}E}Ei)}D5+j}T}U}W}[}c}s~<}S)H2~)}YI=i(I-4)3H=j}T}U}W}[}c}s~<}S)H2~)}Y}VI=3H2H:i+}Gi`}D}EI**hH3,hiHi(H7i~=(}>i~{)}DiBqCH7}EJ+i~](}>J)i~{)}Di0q5)3i(4)3H+i~{)}DH6i~{)}DoH5i~{)}DiBq}D3I+H(H)b(4H(H+b(3H(H0b(2H(H-b(1H(H*b(0H(H=_+(4)3*h*h*h*hH*i*u,hi.I0H*i*o5,H)U((J-i~](}>i~{)}Di/s5,4)3H)U((J-i~](}>i~{)}Di/s5*H)U(*J0i~](}>i~{)}Di/s5(i}PI.i+I/H)U()J2i~t(n5)H2ibn5)3H)U()J0i~](}>i~{)}Di0w5)i}QI.i*I/3H,H*H.}=^*`H,H)H/}=^*\\H,i\\}=H+8}W*i~{)}DJ)i/n5(H,P*`5(H-i~{)}DH0}>J*H*iG}HJ*}FH*}>i)o5(H(H0i8}GH-i~](}>i~{)}Di0}G}EH)}Ei}S}S}W+}>J)c)(H(i*}=H)i8}Ib((i-I04)3i.I03H(H0b(33H,ih}>L(3~9+),}R*hH*,hH)i)}>I,+h*hH*H,}=U((J+iIq5(*hH+iI}>6+),)(3H+ign5(H+iSo5+3H*i)}>J*5(33i(I*3H*i)}=I+*h+hH+i)n5)H)H+}=H+i)}>I+i*}>U((J,iIq5(H,iVn5(3H+i)n5(H,i~d(o5(H)H+i*}>J+}=U((i~_(o5(H+,h+h*hH+J*i)}>J+H)}=U((J,iIq5(*hH,iI}>6+),)(3H,ign5(H,iSo5+3H+5(33i(I*3H*I+*h+hH+m5)H+i)}>J+H)}=U((J,iIq5(H,iVn5(3H,iH}Ei~l(o5(H)i)}>I.+hH+m5)H+H.}=H+i)}>J,I+U((J-iIq5(H-iVn5(3H-iH}Ei~a(o5(H+,hH)H+}=i)}>I+H,I*+h*hH+U((J,iIq5(*hH,iI}>6+),)(3H,ign5(H,iSo5+3H+i)}>I+H*i)}>J*5(33i(I*3H(H*^*,H(H)^*(3~7***}R,}Q*h*hH)H)U(})J+i+}G}=Q+(J.H)Q+X}VJ-x5(j)H-}MJ/}YJ-H*Q+(z5(H)H-H*U(18}d*i~{)}Di-o5(H*U(2i.o5(H-j}S}S}S}S}S}S}S}S}Rj~{)H+CJ0}Vx5(j)H*U(0J+~)}YJ-H0}Vx5(H/}zI,H)U(}*I**hH)Q+PH)Q+Hj}R}X}VH.}VH-}Vj(z,hi)I)H*i)}D5)i(I*H+i/}Di)}>i.w5)3H*i)}D5)H,i/}Di,o5)i(I)*hH+i/}Di*}>6-(+++(+3H+i`}Di/i(H+H,sC}Ei.}GH,}Ei}S}s)}EI*i)I)4*3H+ig}Di.}GH,}Ei}S}s)}EI*4)3i(I)3H(H*c)*H(H)c)(3~I)*-}Q)}Ri.I1*hH+i~{)}Di.n,hH)~)j~{)}VI,4)3i}c}T~>(Q+(J-i}[}T~>(Q+(J.}VJ/i}k}T~>(Q+(J0}WH)~)j~{)}VJ,}[j*}Yj,}VH-H.}XH,}[j)}Yj*}V}Wi}S}T~>(Q+(H-H/}X}WH0}WH,}[j)}V}Wj(z5(i.H+j)H*~)}Yj~{)j}S}S}S}S}S}S}S}S}Ri~:}T~>(U((C}VxCI13H(i(b(3H(H1b(2H(i.b(1H(H*b(0H(j)H,}Y_+(3}j*)*}RK(iH}>J,L(*h*}R*h*h*h*h*hi*H*U(3J-i*}>H-i*qCi~{)}Di)}>6+)+*(3i(I*H+,hH)8~\\)xI*3i}S~\\)I-4-3H,H)H*U((8~V)H,W)(i)}Dm,hi(I*4-3H)H,W)*J-8~X)i~{)}Di.oI*4,3H,i<}=H)H*W)(H*i*}=U((i8}G}E8}a*H,P*@I+H,P*Di)n5)i(4*3H,i0}=H)H*8}_*H,W)2I-H,W)0I*4*3H,i8}=H)H+8}_*H,W):I-H,W)83I*H,P*<H+i0i88w3H(H*c)(H(H-c)*H,iH}=L(3~`**-}Q-}RK(i8}>J1L(*hH)H*8}b*J+H+j)}P}Vj(z5(H+j(z,hH*U(2I2H*U(0I4*h*hH)Q+PJ,H)Q+HJ-}VJ.H)Q+XJ/}WH+}MJ+}[j*}Yj,}VH,H-}XH+}[j)}Yj*}V}WH)Q+@H,H.}X}WH/}WH+}[j)}V}Wx,hH4ig}DI3j)H4~)}YJ,j~{)j}S}S}S}S}S}S}S}S}RH)U(})C}Vj(z5*H2i.o5,H)Q+hH,}Vx5)H+}zH3i.}G}Ei}S~<)}EI*i)I04,3H2i.o5+H4ig}DI33H+}zH3i.}G}EI*i)I04*3H2i)}>i~{)}Di,w5)H+}zH3i.}G}EH2i4}G}EI*i)I04)3H1i0}=H)H*8}\\*H1W)0i)}Dm5(H)H1W)2J*8~X)i~{)}Di.oI03H(H*c)*H(H0c)(H1i8}=L(3}V+*.}R)}QK(iX}>J.L(H.iH}=H*H+H,8}T**h*hH.U(SJ/i.n5(H.H.P(O^(?H.H.Q+H_+8H.H.P*T^*DH.H/b(CH.i0}=H)H.i8}=H-8}^*i)I-H.W)0i)}Dm5(H.W)2I0H*H+H.U(AH/8}e*m5)i)I/H,i:}>i~{)}Di~k)w,hH*H+H,8}f*I/3H.iH}=H*H+8~z)H.P*HJ,H.P*LJ1n5)H.U(PI2j}QH0~)}\\I4H/i}R}FI/+h*hH/H,i0}=U((J-i(o}D5(H-i:n5(H-i7nH2}D5(H.iH}=J3H*H+H-8}T*H.U(SJ-i.n5(H-i)s5(H.U(Qi)}>i~{)}Di,s5(H.U(Ri.o5(H)H38}b*H4}Vx5(i(I-4+3H,i<}=J,H1o5(3i)I-4)3i(I-3H(H0c)*H(H-c)(H.iX}=L(3}y,*-}R,}QK(ih}=J+L(j~{)j}S}S}S}S}S}S}S}S}RH)U(})CI2j}T}U}W}[}c}s~<}S)H*i0}Ii/}D~)}YI3j}T}U}W}[}c}s~<}S)H*i8}Ii/}D~)}YI0H*i~{)}Di.nI,*h*h*h+hH+i(b(cH+i(b(aH+H3_+XH+H0}MJ1d(`H0j)}PH0}VI0H+H*b(bH,mH2H1}[j)}Vx}Dm,hH)H+iX}=8}b*j(z5*3H0j(z5(3H(i(^*0H(j}S}S}S}S}S)_*(4)3H+H+P(_^(?H+H+Q+X_+8i0i~<(8~0+J,m5)H,H+P(?^(/H,H+Q+8_+(H,i(b(3H+i)^*4H+H,^*0H+i,^*,*hH0x5(H*i~{)}Di.nI/i)I-+hH+i(b(cH+i(b(aH+H3_+XH+H0}MJ1d(`H0j)}PH0}VI0H+H*b(b*hH/mH2H1}[j)}Vx}Dm,hH)H+iX}=8}b*j(z5)3H0j(z5)4*3H+H+P(_^(OH+H+Q+X_+HH+P*,H-n,hH+i,}=H-i)i0i88zH+P*0I,3H,H-i,}G}=J.H+P(O^(/H.H+Q+H_+(H.i(b(3H+H-i)}=J-^*4H0j(z5(33H(H+P*4^*0H(H+Q*,_*(3H+ih}>L(73i08}0(3}+*)}Q)}RH(H(H)Q+(J*H)U(18}d*i~{)}DH*H)U(0J+8~Y)I*H)U(3i)n,}QH(i(j}T}U}W}[}c}s~<}S)H)Y(4j/}V}YH+8~Y)H*}W-H*33}a))+}Qj}RI+*hH*i~{)}DJ*i.n5(H(Q+XI+H(Q+PI,H(Q+HI-*h*h*h*h*hH*i)}>6-)*+,-(3H(Q+8I+4,3H(Q+@I+4+3H-H,j}R}X}VI+4*3H,H-j}R}X}VI+4)3H,H-}VI+3H(H(U(})i+}G}=Q+(H+}VH)}V3}`)*,}Q)}Ri.I/H)j(z,}Ri-i.H(Q+PJ,H(Q+HJ+}VJ-H(Q+XJ.}WH)}MJ)}[j*}Yj,}VH+H,}XH)}[j)}Yj*}V}WJ+H(Q+@H,H-}X}WH.}WH)}[j)}V}WJ)}zH)j.}-CH+j.yC-i.3H*H*i~{)}Di.nCJ(i(H(i~{)}Di.oC3~.)),}R*h*h*hH)m5(H(I-H)I,+h*hH-U((J.i1}>J/i?s5(i)H/}Gi}n}S}S,}Dm5(H-i)}=I-H,i)}>J,5)4*33i(I,H.i~](}>i~{)}Di0q5)3H+i~{)}Di)s5)H*i~{)}DJ*i.o,hH*m73+hH)m5*H)i)}>I)i)I,H(U((H(i)}=I(i~](}>i~{)}DiAs5(33H,73i(3}V)),}RK(i8}>J+L(*hH)m5(+h*hH(U((J-i1}>J.i?s5(i)H.}Gi}n}S}S,}Dm5(H(i)}=I(H)i)}>J)5)4*33H-i~=(}>i~{)}Di/s5(H+H-b(7H+H*H+i7}=i)8~y)H+U((i.nI,3H+i8}=L(H,3}b+)-}RK(iX}>J+L(*hH)i}SHu,hH+i@}=H(H)8}m+H+i8}=i~:}T~>(U((H+P*DJ/H+P*H8}h**hH+P*8J-,hH+i0}=H-H+P*<8}i*i~d}S~>(H(H)H+P*0H+P*4H*8~v)I*4)3*hH)m,hH(I*4)3i(H)}>I.H(H)}=I-H(I**h+hH*U((i1}>J,i?ui(i)H,}Gi}n}S}S,}DCm,hH.i)}=I-H(H)}=i)}>I(i(I,+hH(H,}=U((i1}>J)i?s5+i)H)}Gi}n}S}S,}Dm5+H,H-nH,i)}>I,m5(3i(I,4+3H*i)}=I*H.i)}=J.5(3i(I,H-I*4)3H,H.}>I,3H+iL}=H*H,8}k+H+P*PJ(H+P*Ti)i}_~3~=(i[8~O)8~c)I*H+P*LH(i)i)8w3H+P*@H/i)i)8w4)3i~d}S~>(H(H)H(H)H*8~v)I*3H+iX}=L(H*3~E,).}R*hH+m,hi(I+4)3i(H+}>I.H*H+}=I,H*I-*h+hH-U((i1}>J0i?ui(i)H0}Gi}n}S}S,}DCm,hi(H.}>I,H.i)}=I.H*H+}=i)}>I*+hH*H/}=U((i1}>J+i?s5+i)H+}Gi}n}S}S,}Dm5+H.H/nH/i)}>I/m5(3i(I+H-I*i(I,4+3H-i)}=I-H.i)}=J.5(3i(I+H,I*i(I,4)3H,H/}=I+i(I,+hH,H-}=U((ib}>i~{)}Di~r)q,hH-I*4*3H+H,i)}=J,o5(3H-I*H+I,3*h*hH+H,}>J0m5(H*H,}=I-i(I.*h+hH-H.}=U((J/iVoH/iHo}D5)H0H.i)}=J.o5(3H0I.3H.m5(H0H.}>I0i(H.}>I/+h*hH-U((i1}>J1i?ui(i)H1}Gi}n}S}S,}DCm,hi(I-i(H/}>I1H/i)}=I/H,H.}=H*}=i)}>I.+hH-H.}=U((i1}>J,i?s5*i)H,}Gi}n}S}S,}Dm5*H-H/nH-i)}>I-m5(34+3H-i)}=I-H/i)}=J/5)4*33*hH-H1}=i)n5(H)i~{)}D5(H0m5(i(I*4*3*h*hH+H+H0}>J)u,hH0m5)4*3H)H*}=T((ihp5)3H)H*}=I*4*3i(I*4)3H+I03H(H0^*,H(H*^*(3~;/)-}RH*I,*h*h*h*h+hi(I.*hH,m5(H)H,}=I,+h*hH,J-i)}>J,T((J+i(p,hH+ig}D*}RH-i*}>J,U((J/~<J+ihv,hH/iG}D4)3H+ig}D*}RH-i+}>J,U((J/~<J+ihv,hH/i7}D4)3H+ig}DH-i,}>J,U((i/}Di.}G}E3i.}G}E3i.}G}EI+3*h*hH+i~y(t,hH+iH}>J/iGs5)i)H/}Gi}^~l}V~<}M}Dm5)4*3H+i~z(n5)H+i~-)n5)H+i}g/n5)3H+i}c~?(}>i~l0q5(H+i~<~K(}>i~;0s5)3H)H,o5)4*33H-H)}>I.3H)H.}=I/H.I+*h*h+hi(I,H+m5)H+i)}>J+H)}=J-U((i~w)}DiHo5(3H+m5(H+H.w,hH.I,H+H.n5)4*3H+I,H-T((ihp5+3H)H,}=I+*h*h*h*h*h*hH.H,}>J-i*}>6-(),*+,3H+U((iHo5,H+U()J-i~@(n5.H-i~J(n5.4,3H+U((iHo5+H+U()i~P(o5+H+U(*i~J(n5-4+3H+U((iHo5*H+U()i~i(o5*H+U(*i~](o5*H+U(+i~p(o5*H+U(,i~a(n5,4*3H+U((iHo5)H+U()i~_(o5)H+U(*i~d(o5)H+U(+i~a(o5)H+U(,i~_(o5)H+U(-i~g(n5+4)3H-i)u5)3*hH/i)}>U((i~J(o5(H/i*}>U((iI}>J-iFs5(i)H-}Gi}T}[}S}S,}Dm5(+hH.m,hi(I,4,3H)H.}=J,i)}>J-T((J+i(p,hH+ig}D*}RH,i*}>J-U((J/~<J+ihv,hH/iG}D4)3H+ig}D*}RH,i+}>J-U((J/~<J+ihv,hH/i7}D4)3H+ig}DH,i,}>J-U((i/}Di.}G}E3i.}G}E3i.}G}EI+3H.I,H-H)}>I.H+i~J(n5(34*3H+U((iLo5(H+i)}=I+H,i}R}FH.}=I-+hH+U((iX}>i~{)}Di1s5)H+i)}=I+H-i)}>J-5(34)33H.m5)3H*H.q5*H*H.}>i)o5)H/U((iUo5)3H*I.3H(H.^*,H(H)^*(73H.H*H*i~x~2~=(8}d)(3~-)))}RK(i~\\(}>J+L(H+H)Q+x_+}+H+H)Q+p_+xH+H)Q+h_+pH+H)Q+`_+hH+H)Q+X_+`H+H)Q+P_+XH+H)Q+H_+PH+H)Q+@_+HH+H)Q+8_+@H+H)Q+0_+8H+H)Q+(_+0H(H+i0}=J(H*8}k*J)i}S0}D,}RH)H)i}S}S}S*}EH(8~T)C-H)38}S*H+i~\\(}=L(3~X.*5}Q1}R*h*h*h*hH)i}S~\\+}DJ7i4}IJ=6/((((()(*3i-i.H(Q+PJ/H(Q+HJ1}VJ+H(Q+XJ2}WJ*H)~)J-}[j*}Yj,}VH/H1}XJ,H-}[j)}Yj*}V}WJ0H(Q+@J3H+H/}X}WH2}WJ.H-}[j)}V}WJ+}zH+j.}-CH0j.yCI8H(Q+0J0H(Q+(J4}WJ+j)H)i`}DJ9H)i.}IJ:i/}D}EH:ig}DJ:H7i}S~<)nC~)}Y}VI5*}RH8mH5j(z}DH+H(H(U(})J7i+}G}=Q+(H,j}Rj(H,j)H-}YJ+}VxC}Xj}QH-}\\}V}VH*j}Rj(H*H+}VxC}X}VH.j}Rj(H+H.}VxC}X}V}VJ*H:i+}GJ;Q+~\\}_iH1}VH;Q+~\\}WiH3}V}WH;Q+~\\}[iH/}V}W}Vx5(BH(H8H*H:8~Y)J*H-j/}V}[j}T}U}W}[}c}s~<}S)}Vx,hH*j(z4)3i)I<H*H9~)}[j~{)}Vj(z3I;H)ig}DI>*hH)i~{~{+}Di}SHw,hH(H)8}\\+B4)3H(H7i)}Fb(})H(H(P*xi)}=J9i}RH9C^*xH(H0j)H:~)J6}YJ*H+}WJ.}XH0j}QH6}\\J,}VH7C_+0H(H,H4}VH.H4}XH7C_+(H(H.j}R}XJ,H(Q+8}VH8i-}GJ9Q+~D~jhH*}V}W_+8H(H,H2}VH*j(H8i-nJ?C}W_+XH(H9Q+~\\~jhH*}VH,H/}V}W_+PH(H9Q+~T~jhH*}VH,H1}V}W_+HH(H9Q+~L~jhH*}VH,H3}V}W_+@H(j(j}S*H6}YH*j0}[H7CH+j0}[j}S*H-}YH7C}VH8C_+hH(H(Q+`j}S}S}S}S}S}S}S}S}Rj~{)H7Cj(H?CH.}Wj}R}X}V_+`3H8i.}Gi}S,i(H5j(zC}EH)i/}Di3}Gi}S8}=i(H;C}EH>i4}Gi}S}S6}Di}S}S*}=i(H<C}EH:}EI)H=i)}>J8i+s5*H8i;}Gi}S}SH}=H)}EI)4*3H(H)8}\\+Bi}S+i}T+H)i.}Ii/}DH)i/}DsCI)4)3H(H)8}\\+Bi}U+I)3i(i}S0H(8~\\)xCH)}E3~@*)-}RK(i8}>J+i(^*0H+j(_+(*hH)i~{~{+}DJ-i}S~\\)n,hi,I)+hH,i/u,hH+H,}=iXb((H+H+P*0i)}=J,^*03H)i)}>J)5(34)3H+H)i/}DJ.i~](}=b((H+H)i+}Ii/}DiY}=J/b()H-i.}IJ,i/}DI)H+*}RH-i4}IJ-i-o,hH+i,^*0H+H)i~](}=b(*H+H,i+}Ii/}DiY}=b(+H-i)}>i+s5*H+iHi(H-U(~H~ohJ)i~=(}>i~{)}DiBqCH)}Eb(,i-4)3H*,hH+H)i~](}=b(*H+H,i+}Ii/}DiY}=b(+i,4)3H+H/b(+H+i~c(i~_(H)H.sCb(*i,3^*03H(H+P*0^*0H(H+Q+(_*(3<(H(8~\\)x,hi(73H(8~T)m3~K)*.}Q)}Ri)I0*hH(H)i+}G}=Q+(H(Q+XJ-j}R}X}VJ*H(Q+HJ.H(Q+PJ/j}R}X}VJ+H(Q+@J,}Wj}R}X}Vj(z5(*h*hH*H,}Vx,hH+j~Q~P~R~N~V~F~f}}}}}R}Vj(z5)H*j(z5*i(73H*H*j)}P}Vj(z5*H(H)i)}Fi+}G}=Q+(H.H/}VH-}Wj}R}X}Vj(z73H*j(zI0H*x5)H+j}}}~}|~)}x~1}h~Q~Q(}Vj(z5)3H(Q+8H,}Wj(zI03H03w)-}RK(i8}>J)L(H)i}S*c)4H)i4}=I*+hi~d}S~>(H(H*}=U((8}n*J+m,hH(i)oH(i)}=I(5)33H)i8}=L(H+i)}F3~`))-}RK(i8}>J,L(*hH(Q+pH)Q+pz5(H(U(})H)U(})o5(H(Q+`H)Q+`z5(i8I*+hH(H*}=Q+(H)H*}=Q+(zJ-m,hH*iXoH*i0}=I*5)33H-5(i(I*+hH(H*}=Q+(H)H*}=Q+(zJ-m,hH*i0oH*i0}=I*5)33i(I+H-5(H,i0}=H(8}Y+H,U(1I*H,U(0H,H)8}Y+H,U((I(,hH(H*H,U()n}DI+4)3H(i)}FI+3H,i8}=L(H+i)}D3}W3)1}RK(i~,)}>J+L(*h*h*h*h*h*h*hH)8}s*m,hH)i~:}T~>(U((o,hi~d}S~>(8}m*5/3i0i~T(8~0+J,,hH,i~d}S~>(i~T(~x2((H+i(^*}KH+j}S}S}S}S~<(_*}CH+j,_*};H+j)_*}3H+H,^*}/H+i)^*}+H+i~T(}=J,i}S*8}z*H+i,}=J-H,iL~x2((H+iP}=i(i}S}S*8},H+i(^*lH+j(_*dH+j}S}S}S}S~<(_*\\H+H)b(pH+i~H(}=H-i(8}y*H+P*t5+H+P*hJ)H+P*dJ-w5*H+i8}=I1H+P*`I,+hH,H)i4}?J0}=J/P*0J.m,hH-i)}>I-H,H0}=I,+hH)H-n5-H)i)}=I)H,i<}=H,i4}=J/I,P*(J.m5(33H+H)^*hH/H.i)}>J)^*0H*H+P*lu,hH(i}T}S}S}S}K^*(4.3*h*hH/P*,H)i+}G}=J-P*(J.H+P*4J)q,hH+i~T(}=H+P*0J0H.i~T(}?}=J,H-W),J28}]+i)I/*hH+W)~()m5(H+Q+}c)H,Q+`z5(H,Q+hj(z5(H,8~\\)j(zI/3H+i,}=J-H+i~T(}=8}{*J,H+P*LJ3w5)*hH+P*HH,i*}G}=J,P*(i}Ro5(H,H)^*(H+P*,H)n,}RK(i8}>J,L(H,i0}=H-H-P*(i)i0i~T(8yH,P*0J-i}T}S}S}S}Ko,hH,P*4BH-8}0(3H,i8}=L(H+P*0-H03H)i~T(}?}=H+i~T(}=i~T(~x2((H+H)i)}=J-^*4H+P*@J,H+P*8n,hH18nH+P*4I-3H+P*<H,i+}G}=J0H2c),H0H.^*(H+H,i)}=^*@H+P*LJ,H-i)}Gq,hH+i,}=H,i)}G8}z*3H+P*lI,*hH/m,hH+H,i,}=^*l4)3H+H,i0}=^*lH+i~T(}=H+U(p8}x*5)3H+i~H(}=H+i,}=H)8}y*H+P*t504+3H+i(^*t4*3H.H)i}c~-~=(8}`)(3H,H3i}s~-~=(8}`)(3H+P*`I,H+P*hJ)H+P*dJ-q5(34*3i}s~J~>(i)b(((3H(i}S}S}S}S}K^*(4.3H(i}S}S}S}S}K^*(4)3H+W)|I*H+P*xI)i*i*8~0+J-m5)H-H*c)(H+i)^*}3H+H-^*}/H+i)^*}+*hH)m5(i(I.H+P*<I/H+P*@I*i)I,+hH)i)}>J)H*w5,H/H)i+}G}=J)W),I1H)P*(I)H+P*}+H,n,hH+i~T(}=8rH+P*}/I-3H-H.}=i*}=H1c)(H+H,i)}=J,^*}3H.i*}=I.H)5(3H,i)}IJ/m5(H+P*}/J)H.}=I,+hH)W)(I*H)H,W)(c)(H,H*c)(H,i*}>I,H)i*}=I)H/i)}>J/5(33H(H+P*}3^*0H(H+Q*}+_*(3H+P*,H+P*0i0i~T(8wH+P*8H+P*<i,i08wH+P*DH+P*Hi,i,8wH+P*PH+P*Ti,i,8wH+P*`I(H+P*dJ,,hH(I)+hH)P*(H)i,}=P*(i,i08wH)i4}=I)H,i)}>J,5(33H+P*\\H(i,i48w4+3i}s~J~>(i)b(((3H)H*i}S~-~=(8}`)(3H(i(^*0H(j}S}S}S}SH_*(3H+i~,)}=L(3}T**-}R*}QK(i~l3}>J+L(H+i(^*}g3H+i4}=H(i(8~Z)*h*h*hH+P*}g3J,m,hH(U(})H)o5)4*3H*i*H,H,i*uCJ.}AI/H*H.q5*H,i)}GI*H(Q+hI0H(Q+`I1H+i4}=I,+hH+i}k3}=H(H,W)(8}]+*h*h*hH+W)~h3m5(H+Q+~L3H1z5(H0j(z5(H(8~\\)x5)3H+i}k3}=H)8}x*5)3H+i}k3}=H)H/8}r*m5,3H,i*}=I,H*i*}>J*5(34)3H(8}m*i)}FI-4)3i)I-3H+i~l3}=L(H-3M))}Ri)I)i~d}S~>(H(8}x*,}Ri)-i~d}S~>(H(i}SH8}r*33}m)*+}R)}QH(x,}Ri(-H)i/}DI-H)i+}Ii/}DI.i(I)H(I/+hH)H/}M}zJ)i+}IH.}>J,H,iG}HJ,}FH,}>J,H)i/}DH-}>J)H)iG}HJ)}FH)}>J)H)H,qCJ)H*}>J,i(H)H,wC}=I)H/j)}PH/}VJ/j(z5(3H)H+}?3i)H(}NJ(}zH(j)}+C}A3}w+*,}R/}Q*hH)H*i+}G}=Q+(H)Q+8J2j0}YH2j0}[H*Cj}R}X}VH2}VJ/x,hi(I)4)3H/j)}PH/}VI1*hH/}MJ3}zJ+i+}GQ+~\\}_iJ/j)i(i`H*CJ,H+i/}D}EJ*~)J4}YJ5}Vj(z,}Ri~\\}_~=(-H+i+}GQ+~\\}[iJ/H5}Vx5)i~\\}[~=(3H*i+}G}=Q+(H/}VI03i)I)j}RH4}Yj}RH3}Y}XH0}VH2}V}N}zi+}GH+i+}IH,i+}IJ-}>J*H*iG}HJ*}FH*}>i)}G}=I*H1x5(+hH1}MI/H1j)}PH1}VI1*}Q*hj)H/}zJ+i/}DH,}EJ.~)J3}YJ4H+i+}GJ)Q+~\\}_iJ0}Vj(z,}Ri~\\}_~=(-H)Q+~\\}[iJ0H4}Vx5)i~\\}[~=(3H.i+}G}=Q+(H0}V4)3j(3I0i)I)H*j}RH3}Yj}RH/}Y}XH0}VH2}V}N}zi+}GH+i+}IH-}>J+H+iG}HJ+}FH+}>i)}G}=J+H*H+qCI*H1j(z5(33H(H*^*,H(H)^*(3~3)),}R*hH(x,hi(I)4)3H)i+}Ii/}DJ-H(}M}zJ*i+}I}>J+H+iG}HJ+}FH+}>H)i/}DJ+H*i/}D}>J)H)iG}HJ)}FH)}>}=I)H(j)}PH(}VJ(x5(+hH)i~{)}DJ)H-H(}M}zJ*i+}I}>J,H,iG}HJ,}FH,}>H+H*i/}D}>J*H*iG}HJ*}FH*}>}=J*H)H*qCI)H(j)}PH(}VJ(j(z5(33H)i~{)}D3}5))}R*hH*j}h~t}|~v}j~3~Z}n}q}R}QjY}[}zJ+H)q,hH(H+i*}G}=J(H(P*(i)}=J(^*(H(m5)H(}:iG}F73H+H)i~p~-~=(8}`)(3i~z~s~=(i~Y(i}W~.~=(8}a)(3~Z<*G}Q9}RK(i~,2}>JKL(i)II*hH(Q+XJ0H(H)i)}Fi+}G}=Q+(}VJ-x5(i(IIH(H(U(})JLi+}G}=Q+(H0}Vx5(H(HLi)}Fi+}G}=Q+(H0}VJ*x5(H(H*}M}zHL8~I)j(z5(H(H)8}n*m,hi)IIH)HLn5)H(8}m*i)}FII4)3HKi}S*c)~T-H(Q+0H(Q+(}WJ*j0}[I1H*j0}YI/H(Q+8I+HKi~T-}=IL+hH/H1HJHL}=U((JICI,+hH,J*H*H*j0}YH*j0}[HIC}WJ,z5(3HJi}R}Fi)IJH(HIi+}G}=Q+(H*j}R}X}VH+}VJ*x}D5(3i(IIH*j(z5(HKi0}=H(8}Y+HKU(05(H-}M}zIRHKi}s-}=INHKi}S*c)8HKi}S.}=ILi(IJHKi~L-}=II+hHIj(_+@HIj}R_+8HIj(_+HHIj(_+PHIH(HKi8}=JOHJ}=U((i+}G}=Q+(J*_+(HIH*H+}V_+0HLIIHJi)}=JJi*o5(3HKi}c,}=JPHKi~L-}=i~\\(~x2((HOi(i}S,~x3(H(Q+PJ*H(Q+HJ+}XI?H*H+}VJ+H0}WI@H(Q+@H*H+}X}WH0}WIAHKi~T-}=ISH(Q+`IBHKi~d,}=ITHKi~4,}=IUHKi~T,}=IVHKi}{,}=IW+hHKi~l,}=HPi~\\(~x2((HKi}S*c)~T-i(ILi(II+h*hH(HIHS}=U((JIi+}G}=Q+(J5x,hj(I6j(I7j(I2j(I8j(I3j(I44)3HKQ+}c,HKQ+~<,}WJ;j}R}XI<HUHTHICQ+(ICHWHVHICQ+(I=H0H5}VJ*xj}S}S}S}S}S}S}S}S}Rj~{)HIi)}DJJCHB}VJ1x}EIXj~{)j}S}S}S}S}S}S}S}S}RHJCIDj)H*}MJ9}YIEj}RH9}YIFH9}zJMi/}DIYHMi`}DIQHKi}s,}=HKi~L,}=HJCQ+(j}R}XI/HKi}k,}=HKi~D,}=HJCQ+(H;}Wj}R}XIGj(I3j(I8j(I2j(I7j(I4j(I6+hH5}MJ.}zIJH/I-*h*h*h*}R*hi-i.H@H.}[j*}Yj,}VH?H.}[j)}Yj*}V}WJ*HAH.}[j)}V}WJ+}zH+j.}-CH*j.yCJMi-o,hj}RI-HMm5)3j)H.}YJ>I+HXm,hj(I,H1I*+hH*}MI+H*j)}PH*}VI*j)i.i*H+}zi/}DHYsJOCHQ}E~)}YJ:j}RH+}YHF}X}Wj)i-i+HOCHQ}E~)}YJH}Wj)H+}YHE}Wj}R}X}VH;}Vx,hHHj(H+H.yCH:j(H.H9yC}WH,}WI,3H*j(z5(3H,H>}WI+3H-H<}VI:+hH+J*H:*}Q*h*h*h*h*hHMi)}>6-)*+,,(3H*j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H*j~z~y~w~s~k~[~;~{}Q}VJ,j1}[}WH+j1}YH,j/}Y}WHIC4,3H*j0}YH*j0}[}WJ+j*}Yj~x~u~o~c~K}r~;~z}O}VH+j*}[j~;~z~x~u~o~c~K}rg}V}WH*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ+j8}Y}WH+j8}[}W4+3H*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ+j0}[H+j0}Y}W4*3H*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}VH*j0}YH*j0}[}W}W}W4)3H*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ+H*}WJ,j0}[H,j0}Y}WH+}W3J,}VH*}WJ+z5(3HKi8}=HJi+}G}=H*_+(H,H-}VH4}WI4i(HMi-o5)BH*j(H*H>yJJCH3}WI3H,j(HJCH2}WI24,3j)H.}YI*+hH*J,H*H*j0}[H*j0}YHICHG}V}WJ*z5(3H,j~{~z~y~w~s~k~[~;~{(}VJ*j/}[H,j~z~y~w~s~k~[~;~{}Q}VJ+j1}[}WH*j1}YH+j/}Y}WHICH=}VI++hH+J*H*H*j0}[H*j0}YHICH<}VH*j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H*j~z~y~w~s~k~[~;~{}Q}VJ-j1}[}WH+j1}YH-j/}Y}WHICH=}V}W}WJ+z5(3H*H,}WJ*HD}Vj(z5)HKi8}=HJi+}G}=H*_+(H*j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H*j~z~y~w~s~k~[~;~{}Q}VJ,j1}[}WH+j1}YH,j/}Y}WHICJ,H4}WI4i)3H,H6}WI6H*H7}WI7H*HC}Vj(z5*H*j(H*j)H.}YJ+yJMCH3}WI3H,j(HMCH2}WI25)4*3i(II4.3H+j(H*j}T}U}W}[}c}s~<}S)H.j/}V}Yj}R}X}VxCH8}WI83H5j)}PH5}VJ5j(z5(33HKi8}=JJi~,,i}S,HIC}=H3_+(i~4,i}[,HICHJ}=H8_+(i~<,i}c,HICHJ}=H2_+(i~D,i}k,HICHJ}=H7_+(i~L,i}s,HICHJ}=H6_+(i~T,i}{,HICHJ}=H4_+(i)IIHLi)ILm5(3i(IJHKi~l,}=II+hHPHJiX}?}=JLQ+(HIQ+(z5)HLQ+0HIQ+0z5)HLQ+8HIQ+8z5)HLQ+@HIQ+@z5)HLQ+HHIQ+Hz5)HJi}R}FHIQ+Pi)IJHNIIHLQ+PyJL}D5(3HLm5(3HKi~L-}=JLHKi8}=i~\\,~x2((i~L,i}s,H)CHL}=Q+(J*HRi+}GHL}=Q+(}VJ1j(z,hH(H)i)}Fi+}G}=Q+(H0j}R}X}VI+H*j}R}XI2H(H)i+}G}=Q+(H0}VJ0}M}zi+}GHL}=I(+hj(I,H1}MJ/}zi+}GQ+~\\~phJ*H2}VI-*hH0j(z,}QH(Q+(-j(3H*j)H/}Y}Wj}R}X}VJ/x5(i(IIi(IJH+j(z,hH+I*+hHKi~L-}=H*}M}zi+}G}=Q+(H-}VJ.H,}WI,HJH.j(z}=IJH*j)}PH*}VJ*j(z5(33H,H-z5(HJH-}N}zw5+3H1j)}PH1}VI1H/H-j)}Yj~z~y~w~s~k~[~;~{}Q}VH-j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ*H-}WJ,j0}YH,j0}[}WH*}W}VI/+hH/j(z,hH-H/}M}zi+}GQ+~\\~phj}R}X}VI.i(IIj(I,i(IJH+j(z,hH+I*+hHKi~L-}=H*}M}zi+}G}=Q+(H.}VJ3H,}WI,HJH3j(z}=IJH*j)}PH*}VJ*j(z5(33H/j)}PH/}VI/H,H.z5)HJH.}N}zq5)4,33H1j(z5(33i)II3HKi~,2}=L(HI3~+:*6}R9}QK(i~L>}>J-L(*h*hH)P*0J+H*s,hH)P*,I+H-i(^*~,>H-i}{3}=J.H+H*i~T(}?}=J5i(8~Z)H-iD}=J0H.i}_3~x2((H)H-P*}w3J+H)P*h}=^*hH+m5)H+i)}GH0}=I6H)iX}=I4H-i~<>}=I7+hH-i}{3}=J+H5H0W)(J28}]+*hH-U(~z3J1H)U(lJ/n5(H+8}m*m5(H(H2c)0H(H*^*,H(i)^*(4,3*h*h*}R*}R*hH)H-i}{3}=8}{*J+H)P*HJ.q,hH)P*DH+i*}G}=P*(i}Ro5,H-Q+~T3J@H-Q+}{3J:H-Q+~,3J<H/CJD}VJ>x,hH-Q+~L3I?i(4,3H>}MJE}zI.H-Q+~43JFH<H:H/CJB}VJ>j~{~z~y~w~s~k~[~;~{(}VJ=j/}[H>j~z~y~w~s~k~[~;~{}Q}VJ>j1}[}WH=j1}YH>j/}Y}WH/CIC*hHBHFj}R}X}VJ>x,hH-Q+~L3I?4)3H:H<}Wj}QHE}\\}VJ<H<H<j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ:j0}Y}XH:}XJ:H:H:j8}[}Xj~{~{}V}S~l~{g}VJ:j8}Y}XH:}XjH}\\I=H-Q+~L3J?H-Q+~D3J:}XIGH/i1}Gi~\\~x~<(}=I3H:H?}VJ:H@}WIHH-Q+~<3H:H?}X}WH@}WIIH>I:+hH:}MI9H:j)}PH:}VI:H9}zI+*}Q*h*h*h*h*h*hi-i.HHH9}[j*}Yj,}VHGH9}[j)}Yj*}V}WJ;HIH9}[j)}V}WJA}zHAj.}-CH;j.yCi)}>6-)*+,-(3H3H+i+}G}=Q+(4-3H+i+}GQ+~\\}Wi4,3H+i.}GJ+Q+}s}diJ9H<}VH+Q+}S}diJ;}PH<}XH9}VH+Q+}c}diJ9H<}VH;}PH<}XH9}V}WH+Q+}{}diJ9H=}VH+Q+}[}diJ;}PH=}XH9}VH+Q+}k}diJ9H=}VH;}PH=}XH9}V}WJ9H9H9j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ9j0}Y}XH9}XJ9H9H9j8}[}Xj~{~{}V}S~l~{g}VJ9j8}Y}XH9}XjH}\\}W4+3H+i.}GJ,Q+~,}diJ;H<}VH,Q+}S}di}PH<}XH;}VH<H9j`}VJ9}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH9}Y}WH,Q+~4}diJ9H=}VH,Q+}[}di}PH=}XH9}VJ9H9H9j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ9j0}Y}XH9}XJ9H9H9j8}[}Xj~{~{}V}S~l~{g}VJ9j8}Y}XH9}XjH}\\}W4*3H+i.}GJ,Q+}s}diJAH<}VH,Q+}S}diJ;}PH<}XHA}VH,Q+}c}diJAH<}VH;}PH<}XHA}V}WH,Q+~,}diJAH<}VH;}PH<}XHA}V}WH<H9j`}VJ9}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH9}Y}WH,Q+}{}diJ;H=}VH,Q+}[}diJ9}PH=}XH;}VH,Q+}k}diJ;H=}VH9}PH=}XH;}V}WJ;H;H;j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ;j0}Y}XH;}XJ;H;H;j8}[}Xj~{~{}V}S~l~{g}VJ;j8}Y}XH;}XjH}\\}WH,Q+~4}diJ;H=}VH9}PH=}XH;}VJ9H9H9j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ9j0}Y}XH9}XJ9H9H9j8}[}Xj~{~{}V}S~l~{g}VJ9j8}Y}XH9}XjH}\\}W4)3H+i+}GQ+~\\~ph3HC}WICH:j(z5(33H>H@}VH.i*i38}t*i-i(HCj}R}XHE}[}zi)}DC}=H>H@j}R}X}VH.i*i+8}t*}=H.i+}GQ+~\\~phHCHD}Wj}R}X}V}N}zi+}?}=I3HDHFj)H.~)}Y}Wj}R}X}VI:H?HB}Vj(z5)H-i8}=H-i}{3}=H/8}u*H-P*8i)}D,hH-P*<H:}N}zi)}G}=j}T}T}S}S}S}S}S}S}T}RH.8}v*i+}?}=iF}=4+3H/i)}FI/H-Q+~<3I:H-Q+~D3I>H-j}}}~}|~)}x~1}h~Q~Q(_+~D>H-j~Q~P~R~N~V~F~f}}}}}R_+~<>H>H?j}R}X}VI<i(I,i(I+*}Q*h+hH<H7H,i+}G}=Q+(J9j}R}X}VH:}WJ=HB}Vj(z,hi)I,H+i)}Di)I+m5)4*33H9j}T}T}S}S}S}S}S}S}T}R}V4)3H?H>j}R}X}VH:}WH<}WI=j}T}T}S}S}S}S}S}S}T}R3I9*}RH=HBj}R}X}VJ:x,hH-i0}=H-i}{3}=H/8}u*H-P*4i7}=i7H-P*0i)}DC4)3H:H.i)i+8}t*3H9H.8}v*i1}?}=iP}=4*3H+H.i~L~-~=(8}`)(3j}T}T}S}S}S}S}S}S}T}RH.8}v*i+}?H:}N}zi3}?}=3H3}=3I,H)P*PJ+H)P*TJ.i2i.H?H-Q+~D3J>}VJ<H@}WH2i.}IJ/~)J:}[j*}Yj,}VH>H?}XH:}[j)}Yj*}V}WJ>H-Q+~<3H<H?}X}WH@}WH:}[j)}V}WJ:}zH:j.}-Ci)}GH>j.yCH,i2}GH/ig}Di,}G}E}EH1}E~)8}w*I1*hH+H.H@8}w*H,}=J,H1i.}?}=J/H)P*`J+q5(H+H/i)}=J.w,hH)H.^*`H+H.n5)H)P*\\H1i~D(}?H,i4}?}=}=i8}=I,H/H+}>i)}=I++hH,i,}>P*(H,P*(i,i08wH,i4}=I,H+i)}=J+5(3H.I+4)3H.H+}>J.H4P*(H+}>s,hH4H+H.i,i48zH)P*`I+3H)P*\\H+i4}?}=I,+hH,j}S}S}S}S~<(_*(H,i0}=i(^*(H,i4}=I,H+i)}=I+H.i)}>J.5(3H)H+^*`3H+H/u5)H)P*\\H/i4}?}=J+P*0J.H+P*(n,hH+8n3H+P*,H.i+}G}=J,H2c),H,H*^*(H+H.i)}=^*0H)H/H)P*dJ+H+H/sC^*d3H0i*}=J0H6o5)4+33H/H+i~`~-~=(8}`)(3H*H+i}c~-~=(8}`)(3H(i(^*(3H-i~L>}=L(3}x)).}RK(i8}>J*L(H*i,}=i}RH)8},H(P*@H(P*Di,i,8wH(H*P*4^*HH(H*Q*,_*@*hH(P*0J.,hH(P*DI/H(P*HI,H(P*,I)+hH(H)8}{*J-H,w5*H/H-i*}G}=H+^*(H)i~T(}=I)H.H+i)}=J+o5(33H*i8}=L(73H-H,i~,~-~=(8}`)(3}a))-}RH(P*HJ+i)}>J,H)8}[+}z}DI**h*hH+,hH(P*,I-H(P*0I+H(P*DI.+hH.H*i*}G}=P*(J(i}Rn5+H(H+w5*H-H(i~T(}?}=H)8}p*5+H*i)}=H,}DI*4(3(3H*i(i~<~-~=(8}`)(3H(H+i}c~-~=(8}`)(3H*3~>)*)}Q,}RK(i~l3}>J+L(j)I**h*h*h*hH)6++)*(3H+i(^*}g3H+i4}=H(i(8~Z)H+P*}g3J,m,hj(I*4+3H)i)}>I-j(I*H+i4}=I)+hH+i}k3}=J.H(H)W)(8}]+H)i*}=I)H.H-8}|*H*}OI*H,i)}>J,5(34*3H(8~T)~)I*4)3H(U(})m,hH(8}~*~)I*4)3H(8}}*~)I*3H+i~l3}=L(H*3}yB*Y}Q1}RK(i~lC}>J\\L(+hH\\i}kC}=HZ}=i}S~\\)c)(HZi*}=JZi0o5(3H\\j(_+}cCH\\H\\Q+}kC_+}[CH\\i0}=H(8~W)H\\P*}gCJ[i-}>i}Ow,hH\\i}[C}=IZ+hH\\i}kC}=J]H(HZW)(8}]+HZi*}=IZH]8~T)H_}=I_H[i)}>J[5(33H\\P*}cCJZ,hH\\i0}=J]HZi@}?}=IaH(Y(`IJH(Q+0IKH(Q+(I@H(Q+XILH(Q+PIMH(Q+HINH(Q+@IOH(Q+8IP+hH]U(<J`i-}GJ(Q+~\\~jhIQH(Q+~T~jhIRH(Q+~L~jhISH(Q+~D~jhITH]Q+0IUH]Q+(I1H]P*8Jb~)IV+hHKH1JGj(H1}P}VJ7HV}]j(HbCHU}WJWH7}WJ1}XJ9H@H7j}R}X}VJ=}WJ-H-H-j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\I6HLH1j}R}XJ:}VJ+H7j(H`i-nC}WIBH@H:HP}VJH}VI1H:HM}VJXH7HQ}V}WIEH:HN}VJYH7HR}V}WIFH7HS}VH:HO}V}WIAH7HT}VHH}WICH=j}R}XI2*h*h*}Q*h*}R*h*h*h*hH+H@}VJ+x,hi(I[4)3H+}MJD}zJ^i+}GJZQ+~\\}WiHA}VHZQ+~\\~xhHC}V}WHZQ+~\\~phJ;HB}V}WH9}VI8j(I.*hHZQ+~\\}_iJ+H9HF}VJ/}VJ,x,hj(I44)3j}RHD}YI3j(I4+hH,}MI)H,j)}PH,}VI,H)}zi+}GQ+~\\}_ij}RH)}YH3}X}VH+}VJ5H-}VJ*H*j)}P}Vx,hj)H)}YJ)j(H*xCH8}WI8H)H4}WH5}WI43H,j(z5(33HZQ+~\\}[iJ5H9HE}VJ<}VJ,j(z,hj}RHD}YI*+hH,}MI)H,j)}PH,}VI,H)}zi+}GQ+~\\}[ij}RH)}YH*}X}VH5}VJ3H-}VJ>H>j)}P}Vx,hj)H)}YJ)j(H>xCH8}WI8H)H.}WH3}WI.3H,j(z5(33H2H;}VI3H.H4}WII*}R*}Q*hH:HJ}VJ)x5(H8j(z5(H)H-H^i`}D~)J)}[}zi*}Gi~t+}DH^i/}D}EY(}S}ShH)}Y}VJ:x5(i)I[H3j~z(}W4)3j(I:i(J[H3x5)BH33I)H9HC}VJ*j/}[j~z~y~w~s~k~[~;~{(}VH*j1}[j~{~z~y~w~s~k~[g}V}WI,H^i.}GJ(Q+}[}diI>H(Q+}S}diI;*hHZQ+~\\~thHAHB}W}VH9}Vx5(H9HB}VJ*j(z,hH*}M}zi+}GQ+~\\~phH,}WI,3H9HA}VJ0x5(+hH0}M}zi+}GQ+~\\}WiH,}WI,H0j)}PH0}VJ0j(z5(33H6H>}XI?H-H;}XI0H/j(z,h+hH/}M}zJ(i+}GQ+~\\}_iH)}Vj(z,hH(i.}GJ(Q+}c}diJ*H0}VH(Q+}S}diJ;}PH0}XH*}VH(Q+}s}diJ*H0}VH;}PH0}XH*}V}WH(Q+}{}diJ*H?}VH(Q+}[}diJ;}PH?}XH*}VH(Q+}k}diJ*H?}VH;}PH?}XH*}V}WJ*H*H*j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ*j0}Y}XH*}XJ*H*H*j8}[}Xj~{~{}V}S~l~{g}VJ*j8}Y}XH*}XjH}\\}WH,}WI,3H/j)}PH/}VJ*I/H*j(z5(33j)HD}YI/H<j(z,hH-H/}XI>+hH<}MJ;}zJ(i+}GQ+~\\}[iH)}Vj(z,hH(i.}GJZQ+~,}diJ*H0}VHZQ+}S}di}PH0}XH*}VH>H;j`}VJ*}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH*}Y}WHZQ+~4}diJ*H?}VHZQ+}[}di}PH?}XH*}VJ*H*H*j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ*j0}Y}XH*}XJ*H*H*j8}[}Xj~{~{}V}S~l~{g}VJ*j8}Y}XH*}XjH}\\}WH,}WI,3H<j)}PH<}VJ*I<H*j(z5(33H3H,j}R}X}V}N}zIZ*hH[m5(*hH:H/j)}PJ3}VJ*x5(H3j}N}Vj/}XH/}WJ)H*j)}Pj}F}Vj3}X}WH*j}R}X}VH/}XH-}Vj(z5(H)H,}VH*H.}V}WxHZ}=IZ3H:j(H/}P}VJ*x5(H3j~;}R}Vj~{(}XH/}WJ)H*j)}Pj}r}R}Vjg}X}WH*j}R}X}VH/}XH-}Vj(z5(HZH)H,}VH*H.}V}Wx}=4)3HZ3I[H=HI}VI)H8j(z5)H)j(z5*3H1J+I4H=I.4.3H8H8j)}P}Vj(z5.H)H=}XI.j)H8}MJ)}YJ1H+}Vx5)i~\\}_~=(4*3H@HY}VH4}VJ,j(z,h+hH[H,}M}zi.}GJ(Q+}s}diJ+H-}VH(Q+}S}diJ)}PH-}XH+}VH(Q+}c}diJ+H-}VH)}PH-}XH+}V}WH(Q+}{}diJ+H6}VH(Q+}[}diJ)}PH6}XH+}VH(Q+}k}diJ+H6}VH)}PH6}XH+}V}WJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}WH4}V}N}z}=I[H,j)}PH,}VJ,j(z5(33H@HX}VH.}VJ,j(z,h+hH[H-H,}MJ)j`}VJ+}[}zi*}Gi~t+}DH)}zJ(i/}D}EY(}S}ShH+}YH(i.}GJ(Q+~,}diJ+H-}VH(Q+}S}di}PH-}XH+}V}WH(Q+~4}diJ+H6}VH(Q+}[}di}PH6}XH+}VJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}WH.}V}N}z}=I[H,j)}PH,}VJ,j(z5(33H=HIj}R}X}VJ.HH}VJ5H1H4}VJ)H4j1}[}V}WI+H5H4j/}[H)}V}WI4H5j}T}U}W}[}c}s~<}S)H^~)j/}V}YH1}V}WI14,3H1H5}Vx5)H5I+i~\\}[~=(3H)}zi+}G}=Q+(H+}V4)3j(3j}RH)}Yj}RHD}Y}X}VH8}WI2H.HC}VJ+I4H+I13H.HA}VJ,j(z,h+hH[H,}M}zi+}GQ+~\\}WiH2}V}N}z}=I[H,j)}PH,}VJ,j(z5(33i(I(i(IZH.HF}VJ,j(z,}Rj(I0j(I/j(I<j(I*+hH,}M}zi.}GJZQ+}{}diJ)H6}VHZQ+}[}diJ3}PH6}XH)}VH<}WI<HZQ+}s}diJ)H-}VHZQ+}S}diJ5}PH-}XH)}VH*}WI*HZQ+}k}diJ)H6}VH3}PH6}XH)}VH0}WI0HZQ+}c}diJ)H-}VH5}PH-}XH)}VH/}WI/H,j)}PH,}VJ,j(z5(3H*H2}V}N}zH0H2H2j0}[H2}Xj~{}T~x}Z~l}r~<~{(}VJ)j0}Y}XH)}XJ)H)H)j8}[}Xj~{~{}V}S~l~{g}VJ)j8}Y}XH)}XjH}\\J)}V}N}zH/H2}V}N}z}=}=H)H<}V}N}z}=-i(3H[}=IZH.HE}VJ,j(z,hj(I0i(I[j(I/+hH,}MJ5}zJ(i.}GJ^Q+~4}diJ)H6}VH^Q+}[}di}PH6}XH)}VH/}WI/H^Q+~,}diJ)H-}VH^Q+}S}di}PH-}XH)}VH0}WI0H[H-H5j`}VJ)}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH)}YH2}V}N}z}=I[H,j)}PH,}VJ,j(z5(3H/H2H2j0}[H2}Xj~{}T~x}Z~l}r~<~{(}VJ)j0}Y}XH)}XJ)H)H)j8}[}Xj~{~{}V}S~l~{g}VJ)j8}Y}XH)}XjH}\\}V}N}zH0H2}V}N}z}=H[}=I(3H-j}R}XJ*H1j0}Y}VJ.j0}YI3H(HZ}=IZH2H9}VJ5H4j/}Yj}S~z~y~w~s~k~[~;~{(}VJ)}VJ1H.H2}VJ.}WH5H+j1}Yj}S~x~w~s~k~[~;~{}Q}VJ+}VJ,}Wj}S}S}S}S}S}S}S}S)}-,hHZH,j}S}S}S}S}S}S}S}S}Q}V}N}zH1j}S}S}S}S}S}S}S}S~{(}V}N}zH.j}S}S}S}S}S}S}S}S}R}V}N}z}=}=i*}G}=IZH,j}S~x~w~s~k~[~;~{(}VI,H.j}S~z~{~{~{~{~{~{(}VI.H1j}S~z~y~w~s~k~[g}VI13H.}N}zH1}N}zH,}N}zHZH*H3}VH2}Vj}S}S}S~t7}V}N}z}=}=}=}=I[H)H+}Wj(H7j0}YHWj0}[}VH`C}VJ+x5(H\\HB_+~DCH\\HE_+~<CH\\HF_+~4CH\\HA_+~,CH\\HC_+}{CH\\H9_+}sCH\\H=_+}kCH[H\\i}kC}=i(H+}M}z8}X+}N}z}=I[3H7HG}XI1H[H_}=I_H7HGz5(3H]i@}=J]Hao5(33H\\i~lC}=L(H_3~TB*Y}Q1}RK(i~lC}>J\\L(+hH\\i}kC}=HZ}=i}S~\\)c)(HZi*}=JZi0o5(3H\\j(_+}cCH\\H\\Q+}kC_+}[CH\\i0}=H(8~W)H\\P*}gCJ[i-}>i}Ow,hH\\i}[C}=IZ+hH\\i}kC}=J]H(HZW)(8}]+HZi*}=IZH]8~T)H_}=I_H[i)}>J[5(33H\\P*}cCJZ,hH\\i0}=J]HZi@}?}=IaH(Y(gj`}YIJH(Q+0I@H(Q+(IKH(Q+XILH(Q+PIMH(Q+HINH(Q+@IOH(Q+8IP+hH]U(<J`i-}GJ(Q+~\\~jhIQH(Q+~T~jhIRH(Q+~L~jhISH(Q+~D~jhITH]Q+0IUH]Q+(I1H]P*8Jb~)IV+hH@H1JGj(H1}P}VJ7j}R}X}VJ=HKH7HV}]j(HbCHU}WJWH7}WJ1}XJ9}WJ-H-H-j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\I6HLH1j}R}XJ:}VJ+H7j(H`i-nC}WIBH@H:HP}VJH}VI1H:HM}VJXH7HQ}V}WIEH:HN}VJYH7HR}V}WIFH7HS}VH:HO}V}WIAH7HT}VHH}WICH=j}R}XI2*h*h*}Q*h*}R*h*h*h*hH+H@}VJ+x,hi(I[4)3H+}MJD}zJ^i+}GJZQ+~\\}WiHA}VHZQ+~\\}SiHC}V}WHZQ+~\\~phJ;HB}V}WH9}VI8j(I.*hHZQ+~\\}_iJ+H9HF}VJ/}VJ,x,hj(I44)3j}RHD}YI3j(I4+hH,}MI)H,j)}PH,}VI,H)}zi+}GQ+~\\}_ij}RH)}YH3}X}VH+}VJ5H-}VJ*H*j)}P}Vx,hj)H)}YJ)j(H*xCH8}WI8H)H4}WH5}WI43H,j(z5(33HZQ+~\\}[iJ5H9HE}VJ<}VJ,j(z,hj}RHD}YI*+hH,}MI)H,j)}PH,}VI,H)}zi+}GQ+~\\}[ij}RH)}YH*}X}VH5}VJ3H-}VJ>H>j)}P}Vx,hj)H)}YJ)j(H>xCH8}WI8H)H.}WH3}WI.3H,j(z5(33H2H;}VI3H.H4}WII*}R*}Q*hH:HJ}VJ)x5(H8j(z5(H)H-H^i`}D~)J)}[}zi*}Gi~t+}DH^i/}D}EY(}S}ShH)}Y}VJ:x5(i)I[H3j}S}S}S}S}S}S}S}S~z(}W4)3j(I:i(J[H3x5)BH33I)H9HC}VJ*j1}Yj}S~x~w~s~k~[~;~{}Q}VH*j/}Yj}S~z~y~w~s~k~[~;~{(}V}WI,H^i.}GJ(Q+}[}diI>H(Q+}S}diI;*hHZQ+~\\~thHAHB}W}VH9}Vx5(H9HB}VJ*j(z,hH*}M}zi+}GQ+~\\~phH,}WI,3H9HA}VJ0x5(+hH0}M}zi+}GQ+~\\}WiH,}WI,H0j)}PH0}VJ0j(z5(33H6H>}XI?H-H;}XI0H/j(z,h+hH/}M}zJ(i+}GQ+~\\}_iH)}Vj(z,hH(i.}GJ(Q+}c}diJ*H0}VH(Q+}S}diJ;}PH0}XH*}VH(Q+}s}diJ*H0}VH;}PH0}XH*}V}WH(Q+}{}diJ*H?}VH(Q+}[}diJ;}PH?}XH*}VH(Q+}k}diJ*H?}VH;}PH?}XH*}V}WJ*H*H*j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ*j0}Y}XH*}XJ*H*H*j8}[}Xj~{~{}V}S~l~{g}VJ*j8}Y}XH*}XjH}\\}WH,}WI,3H/j)}PH/}VJ*I/H*j(z5(33j)HD}YI/H<j(z,hH-H/}XI>+hH<}MJ;}zJ(i+}GQ+~\\}[iH)}Vj(z,hH(i.}GJZQ+~,}diJ*H0}VHZQ+}S}di}PH0}XH*}VH>H;j`}VJ*}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH*}Y}WHZQ+~4}diJ*H?}VHZQ+}[}di}PH?}XH*}VJ*H*H*j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ*j0}Y}XH*}XJ*H*H*j8}[}Xj~{~{}V}S~l~{g}VJ*j8}Y}XH*}XjH}\\}WH,}WI,3H<j)}PH<}VJ*I<H*j(z5(33H3H,j}R}X}V}N}zIZ*hH[m5(*hH:H/j)}PJ3}VJ*x5(H3j~{~{~{~{~{~{~{~{}N}Vj~{~{~{~{~{~{~{~{/}XH/}WJ)H*j)}Pj~{~{~{~{~{~{~{~{}F}Vj~{~{~{~{~{~{~{~{3}X}WH*j}R}X}VH/}XH-}Vj(z5(H)H,}VH*H.}V}WxHZ}=IZ3H:j(H/}P}VJ*x5(H3j~{~{~{~{~{~{~{~{~;}R}Vj~{~{~{~{~{~{~{~{~{(}XH/}WJ)H*j)}Pj~{~{~{~{~{~{~{~{}r}R}Vj~{~{~{~{~{~{~{~{g}X}WH*j}R}X}VH/}XH-}Vj(z5(HZH)H,}VH*H.}V}Wx}=4)3HZ3I[H=HI}VI)H8j(z5)H)j(z5*3H1J+I4H=I.4.3H8H8j)}P}Vj(z5.H)H=}XI.j)H8}MJ)}YJ1H+}Vx5)i~\\}_~=(4*3H@HY}VH4}VJ,j(z,h+hH[H,}M}zi.}GJ(Q+}s}diJ+H-}VH(Q+}S}diJ)}PH-}XH+}VH(Q+}c}diJ+H-}VH)}PH-}XH+}V}WH(Q+}{}diJ+H6}VH(Q+}[}diJ)}PH6}XH+}VH(Q+}k}diJ+H6}VH)}PH6}XH+}V}WJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}WH4}V}N}z}=I[H,j)}PH,}VJ,j(z5(33H@HX}VH.}VJ,j(z,h+hH[H-H,}MJ)j`}VJ+}[}zi*}Gi~t+}DH)}zJ(i/}D}EY(}S}ShH+}YH(i.}GJ(Q+~,}diJ+H-}VH(Q+}S}di}PH-}XH+}V}WH(Q+~4}diJ+H6}VH(Q+}[}di}PH6}XH+}VJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}WH.}V}N}z}=I[H,j)}PH,}VJ,j(z5(33H=HIj}R}X}VJ.HH}VJ5H1H4}VJ)H4j/}Y}V}WI+H5H4j1}YH)}V}WI4H5j}T}U}W}[}c}s~<}S)H^~)j/}V}YH1}V}WI14,3H1H5}Vx5)H5I+i~\\}[~=(3H)}zi+}G}=Q+(H+}V4)3j(3j}RH)}Yj}RHD}Y}X}VH8}WI2H.HC}VJ+I4H+I13H.HA}VJ,j(z,h+hH[H,}M}zi+}GQ+~\\}WiH2}V}N}z}=I[H,j)}PH,}VJ,j(z5(33i(I(i(IZH.HF}VJ,j(z,}Rj(I0j(I/j(I<j(I*+hH,}M}zi.}GJZQ+}{}diJ)H6}VHZQ+}[}diJ3}PH6}XH)}VH<}WI<HZQ+}s}diJ)H-}VHZQ+}S}diJ5}PH-}XH)}VH*}WI*HZQ+}k}diJ)H6}VH3}PH6}XH)}VH0}WI0HZQ+}c}diJ)H-}VH5}PH-}XH)}VH/}WI/H,j)}PH,}VJ,j(z5(3H*H2}V}N}zH0H2H2j0}[H2}Xj~{}T~x}Z~l}r~<~{(}VJ)j0}Y}XH)}XJ)H)H)j8}[}Xj~{~{}V}S~l~{g}VJ)j8}Y}XH)}XjH}\\J)}V}N}zH/H2}V}N}z}=}=H)H<}V}N}z}=-i(3H[}=IZH.HE}VJ,j(z,hj(I0i(I[j(I/+hH,}MJ5}zJ(i.}GJ^Q+~4}diJ)H6}VH^Q+}[}di}PH6}XH)}VH/}WI/H^Q+~,}diJ)H-}VH^Q+}S}di}PH-}XH)}VH0}WI0H[H-H5j`}VJ)}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH)}YH2}V}N}z}=I[H,j)}PH,}VJ,j(z5(3H/H2H2j0}[H2}Xj~{}T~x}Z~l}r~<~{(}VJ)j0}Y}XH)}XJ)H)H)j8}[}Xj~{~{}V}S~l~{g}VJ)j8}Y}XH)}XjH}\\}V}N}zH0H2}V}N}z}=H[}=I(3H-j}R}XJ*H1j0}[}VJ.j0}[I3H(HZ}=IZH2H9}VJ5H4j1}[j~{~z~y~w~s~k~[g}VJ)}VJ1H.H2}VJ.}WH5H+j/}[j~z~y~w~s~k~[~;~{(}VJ+}VJ,}Wj~{)}Vj(z,hHZH,j~z)}V}N}zH1j~{(}V}N}zH.j~{)}V}N}z}=}=i*}G}=IZH,j}S~x~w~s~k~[~;~{(}VI,H.j}S~z~{~{~{~{~{~{(}VI.H1j}S~z~y~w~s~k~[g}VI13H.}N}zH1}N}zH,}N}zHZH*H3}VH2}Vj}S}S}S}S~lG}V}N}z}=}=}=}=I[H)H+}Wj(HWj0}YH7j0}[}VH`C}VJ+x5(H\\HB_+~DCH\\HE_+~<CH\\HF_+~4CH\\HA_+~,CH\\HC_+}{CH\\H=_+}sCH\\H9_+}kCH[H\\i}kC}=i)H+}M}z8}X+}N}z}=I[3H7HG}XI1H[H_}=I_H7HGz5(3H]i@}=J]Hao5(33H\\i~lC}=L(H_3~b0*6}R?}QK(i~lC}>J*L(j)I;*h*h*h*hH)6*+()3i(I)+hH*i}kC}=H)}=i}S~\\)c)(H)i*}=J)i0o5(3H*j(_+}[CH*H*Q+}kC_+}SCH*H(8~W)i(H*P*}_CJ)H)i,sJ)CJ,,hi*H*i}SC}=H)CI)H,i)}GI-+hH*i}kC}=J+H(H)W)(8}]+H*H+^*}gCH)i*}=I)H-i*}>J-5(33H,~)I;H*P*}[CJ)m5*H*H)i@}?}=I/j}S}S}S}S}S}S}S}S}Rj~{)H(U(})J+CIDH(Q+(J?H(Q+0J@H+CIEi~{~{+H(W)|i)}=J)H)i~{~{+wCI0i~l~@~=(i~l~<~=(H+CI1i~l~<~=(i~l~@~=(H+CI.H(Q+PJ>H(Q+HJA}XIFH+i)}FI2H>HA}VJ8H(Q+XJB}WIGH(P*xi)}=J)i}RH)CI3H(Q+@JHH8H>}X}WHB}WIIH(U(}*I4H(Q+pIJH(Q+`IKH(Q+8ICH*I)4)3H*i(^*}[3H*H(i(8~Z)H*P*}[3J-m,hj(I;4*3H)i)}>I,j(I;H*I)+hH*i}kC}=J+H(H)W)(8}]+H)i*}=I)H+H,8~(*H;}OI;H-i)}>J-5(34)3+hH)Q+0ILH)Q+(I<H)P*8J5~)IM+hHCH<j(H<}P}VJ8HM}]j(H5CHL}WJ:}VI=H:}M}zig}DI6H<}MJ9}zig}Di+}GJ7H.H)U(<J-i2}G}=}=Q+(H.*}R*h*}R*h*hH8HE}Vj(z,hi-i.HGH9}[j*}Yj,}VHFH9}[j)}Yj*}V}WJNHIH9}[j)}V}WJ9}zH9j.}-CHNj.yCI(i(I,H=x5)4,3H=x5)i(I,i.I(4+3H(i.n5(i(4)3i.I(H03I,H-4)3i(3i2}G}=H6i+}G}=Q+(HJ}X}XI9H(i.o,hH1H(i2}G}=H7}=Q+(H9}XI93H*H4b(~kCH*H2b(~jCH*H,c)~hCH*H3^*~dCH*H9_+~\\CH*H@H8H:}WJ9}XH@H8j}R}XJ=}VH+C_+}sCH*H=H?}VH9H?}XH+C_+}kCH*j(H:j0}[H:j0}YH+CH8j0}YH8j0}[H+C}VH-C_+~TCH*HBH9j}R}XJ:}VH8j(H-i-nJ,C}W_+~DCH*H-i-}GJ(Q+~\\~jhH8}VH:H>}V}W_+~<CH*H(Q+~T~jhH8}VH:HA}V}W_+~4CH*H(Q+~L~jhH8}VH:HH}V}W_+~,CH*H(Q+~D~jhH8}VH:HC}V}W_+}{CH*HKHDj(H,CH9}Wj}R}X}V_+~LCH*H*i}kC}=^*}gCH;j)}OI;H8H<yH8H<}XI<m5(3H)i@}=J)H/o5(33H*i~lC}=L(H;3s)*}RK(iH}>J)L(H(i=w,hH)i)^*DH)i~p~n~<(^*@H)i4}=J(i~R}^~<(H)i@}=8}-i=H(8~P)I*3H)iH}=L(H*3}l,*/}R,}Qi}S}g~g~X+I/*hH*m5(H)H*}=I,i*I.*}Q*h+hi(I+*h+hH)H+}=U((ib}>i~{)}Di~r)q5)H)H+i)}=J+}=H,o5(3H*I+3H+m5+H*H+}>I0H)H+}=I-j(I2i(I,+hH)H,}=U((iX}>J1i~{)}Di1s5,j~{~{~{~{7H2j2}QH1~)j~{)}V}OJ2H2j~{~{~{~{7}-CI2H+H,i)}=J,o5(3H2H3jd}Q}OI3*hH.i,n,hH*H+n5+H-U((I+4)3H*H+n5*H-U((J+ibo5(H)H*}=I,H.i)}=I.H-i)}=I)H0i)}>J*5)4,33H+i~{)}DiVo5*H0i)}>J)m5*H-i)}=I,i(I+*h+hH+H,}=U((ib}>i~{)}Di~r)q5)H)H+i)}=J+o5(3H)I+3H+m5*j(I2i(I**hH+i)n,h4)3H-U(*iX}>~)j~{)}Vj2}QI4H+i+q5(H-U(+iX}>I*H+i+n5(H-U(,i]}>i~{)}Di~w)q~)I23H)H+o5*H,U((iX}>~)j~{)}Vj~`(}Q4)3i(I*j(I2j(3I5H(H5H3j~d/}Q}OH4}OH*~)j~{)}V}OH2}OJ2j~d/}SJ3_+(H2H3j~d/}Q}P}zi~<}We}?I/3H(H/^*03~o*)/}RK(i~L(}>J*L(H*H)^*<H*H(^*8*h*h*hH)i/u,hi*I+H)m5++hH(U((iTn5*H(i)}=I(H)i)}>J)5(34+3H*i0}=iTH(H)8}e)H*P*0i)o5)3i(I+i(I)i(I(+hH*i@}=H*i8}=8~0**hH*P*@,hH*P*PI,*hH*P*Ti+}>6**(+3H,P((i~a~h}X~_.o5*H*i`}=H*P*XH*P*\\8~,*H*P*`i*n5*H+H*U(vH*U(uJ,i)}F}DH*U(ti)}F}DJ-i)}DJ/H*P*pJ0H.qH-i}R}FH+}DH+H/}DCi)}DJ-CI+H.H0H-CI.H(H,}EI(4*3H+i)}Dm5*H(i}R}FH.i;s}DH)}Ei)}DI+4+3H)H,W((H,i*}=U((i8}G}Ei~a~h~=+n}EI)4(3(3i*I+3H*i~L(}=L(H+3~V/*3}R)}Q*h*hH*m5(*}RH)U((J0iKo,hH)I2H04)3H*i)}>J*m5)H)i)}=I2H)U()3I+H2I,H*I/*h*hH+i~{)}DiS}>6+()()3H*i)}>J/m5)H2i)}=I,3H*H2}=I+i(I)*h+hH)H,}=U((ib}>i~{)}Di~r)q5)H,H)i)}=J)}=H+o5(3H/I)3H/H)}>I.H)H,}=I-*}R*h*}R*}R*h*h*hH),hH,I++hH+U((iX}>J1i~{)}Di2w5*j~{~{~{~{7H6j2}QH1~)j~{)}V}OJ6H6j~{~{~{~{7}-CI6H+i)}=I+H)i)}>J)5(3H6}zI3i)I+H0iKo5*i)I1i(4,3i(I+H0iKo,h4*3i)I1i(4+3i(I+H0iKn5)3H.m,hi(I1i(I0i(4-3H-U((iVo,hi(I0i(I1H,H/}=4+3H-i)}=I-H.i)}>I.i(I1i)4)3i)I1i(3I0H.m5)H-H.}=3I,H+I/i(I)*h+hH)H-}=U((ib}>i~{)}Di~r)q5)H-H)i)}=J)}=H,o5(3H.I)3H)H-}=I-H/I+H.H)}>J,H)m5)B4+3i(3I,i)I/H+5)3H(i*^*(73H*H,}>I.*hH*H,w,hi(I)*hH,m5(+hH)H-}=U((iJo5)H,H)i)}=J)o5(3H,I)3*hH(*}RH)H,n,hH3i(H/CI,i(I-i(4)3*hH)H-}=J*U((J4iT}>6,(,,(,3H*i)}=I-i(I+*hH,H)i}R}F}=J*m5(+hH+H-}=U((J5iIwH5iJo}D5)H*H+i)}=J+o5(3H*I+3H*H+}>J*m5)H+H-}=I-H+i}R}FH,}=H)}>I+i(I)*h+hH)H-}=U((ib}>i~{)}Di~r)q5)H+H)i)}=J)o5(3H*I)3H)m5)j(I6i(I,+hH,H-}=U((iX}>J+i~{)}Di1s5*j~{~{~{~{7H6j2}QH+~)j~{)}V}OJ6H6j~{~{~{~{7}-CI6H)H,i)}=J,o5(3H)H*o5+H3i(H/CI,H6}zI+i)I-H4iTn3b(>H(H0b(=H(H1b(<H(H,^*8H(H.^*4H(H2^*0H(H+^*,H(H-^*(73H(i*^*(73i(H.H*i~l~>~<(8}d)(3H(i*^*(3~X**+}R)}OK(iH}>J,L(H,H*H+8~,**h*h*hH,P*(J-i*n5(H,U(>i)}Dm5(H,U(=i)}D5(i)I+H,U(<i)}Dm5)3H(i}S}S}S}S}K^*(4)3H)P*(U((I)H,P*4,hi}Ri)H,P*0U((iUnCI+3H,P*8I*H,P*,I.*}R*h*}OH)i)}D,hH*i}S~v)}>i}S.q5*H+i~{~{~{~{/H*H*i~{~{~{~{/wC}?~3l((((((},h}v4)3H+i~{~{~{~{/H*H*i~{~{~{~{/wC}?~33I/i(4)3H+i~{~{~{~{/i~{~{)H*}>J*H*i)}I}>J*H*i~{~{~{~{/wC}?I*i)3I)H,H.^*<H,H-^*8H,H/a+0H,H*^*,H,H)^*(H,i3^*DH,H,^*@H(i}m}s~<(H,i@}=8}.3H,iH}=L(3}U*)0}RK(i8}>J+L(*hi)i)8~0+J-,hH-iVb((H+i)^*4H+H-^*0H+i)^*,i)I,+hH*i2q5*H,I.i)i*H)H*i2}AJ*}AJ1iX}=~<J/i(vJ2CJ0H+P*,H,}>s,}RH+i,}=H,H0i)i)8zH+P*0I-H+P*4-H.3H-}=J.H2,}RH/-H.H/i~;)}Db()H/i~<)}Di.}Iih}E3b((H+H,H0}=J,^*4H)H*H1}?}>J)5(3H(H+P*4^*0H(H+Q*,_*(H+i8}=L(73i)8}0(3i~a~s~=(i[i~<~?~<(8}a)(3}[,)/}RK(ih}=J/L(H/H*^*,H/H)^*(i(I)H/i(^*8H/j}S}S}S}S8_*0i)I0+hH/i<}=H/8~0**h*hH/P*<J1,hH/P*HI2H/P*DI5H/P*@I*H,H/P*Pn,hH/P*XI3H/P*TI4H/P*LH+H,8~9)m5*3H/i}S}S}S}S}K^*\\4*3H/P*(I+*h*hH/P*,J*H/P*0H)}>s,hH/i0}=H)H*i)i)8zH/P*8I)4)3H*m5)3H*m5(H/P*4H)}=H+H*~x2((3H(H/Q*0_*(H(H)H*}=^*0H/ih}>L(73H/i\\}=H-H4H3H.9,(3*h*hH/P*0J3H)}>H*q,hH/i0}=H)H*i)i)8zH/P*4I0H/P*8I)4)3H*m5)3H*,hH)H0}=H1H*~x2((3H/P*0I3H/P*8I)3H/H)H*}=J)^*8H/P*`I1*h*hH2H/P*dH/P*\\J4i}S}S}S}S}KnJ2CJ*H3H)}>s,hH/i0}=H)H*i)i)8zH/P*8I)4)3H*m5)3H/P*4I0H*m5(H)H0}=H5H1H2CH*~x2((3H/H)H*}=J)^*8H25(H4H1i)i)8w4(3(3~?-)8}RH)P*,J3I0H)P*(J9I4*h*h*h+hi(I**hH0J+m5(+hH*H4}=U((i~W(n5)H+H*i)}=J*o5(3H+I*3H*H+n,hH(i(^*(73H*H4}=J5i)}=J-i(H*H+oCI4H+H*}>J1i)}>J0m5(H5i*}=I7H5U()iMo5(H1i*}>J/m5(i(I.+h*h*hH.H7}=J2U((J,i~[(n5(H,ib}>i~{)}Di~q)s5(H,i~[)}Di~W(}>i~{)}Di~b)q5)3H-i)}=I-H.i)}=J.H/o5)4*33H/H.}>I6H.m5(H2U((iHs5(H.i)}=H0n5(H*H+}>H.}=i*}=I+i(I,i(I*+h*hH*H,H2}=J8U((J/iJn}=I**h*h*h*hH/i~W(}>6+(*()3H*i}S)s5+H*i)}D5*4+3H/m5*3H*i}S)s5)3H+H,i)}=J,}=5)4*33H,H6s5)i(I+*hH,m5(+hH+H2}=U((J*iIwH*iJo}D5)H,H+i)}=J+o5(3H,I+3H,H-}=I*H+H2}=I/H,H+}>i)}=I-+h*hH-i)n,hi(I-4)3H-i)}>I-H*U((I+H*i)}>I*H+iIq5)H+iJn5)33H,H6n5(H8U((i~Y(o5(3H3H1}>I0H1H3s5)H1H6H,i}R}F}=J*}>I+H*H1s5*H)H*^*,H)H8i)}=^*(H(H-^*DH(H/^*@H(H.^*<H(H7^*8H(H+^*4H(H5^*0H(H0^*,H(H9^*(73i~d~m~=(i;i~,~?~<(8}a)(3i(H0H3i}c~?~<(8}d)(3i(H+H1i}s~?~<(8}d)(3}W,*,}Q*}R*hH)i0q5(H)i/}=I0H*i~{(}F~)j~{)}Vj}T}U}W}[}c}s~<}S)}QI-i}S}RH*}>~)j~{)}Vj}T}U}W}[}c}s~<}S)}QI.H(I*+hH*Q((J,j~{~z~y~w~s~k~[~;~{(}VJ+j}V}Y}_}k~,~\\~<}T+}OH+j}U}W}[}c}s~<}S}T*}OH,}Wj}R}X}VH+j~V~0~e~N}x~G}i~)~V(}OH+j~U~.~a~F}h}~~R~(~U(}OH,}Wj}R}X}V}WH+H.}OH+H-}OH,}Wj}R}X}VH+j~\\~<}T}V}Y}_}k~,~\\(}OH+j~[~:~y~v~q~g~S~+~[(}OH,}WJ,j}R}X}V}WJ+H,}Wj}R}X}WH+j0}[H+}V}Wj}S}T}U}W}[}c}s~<}S}R}V}Mj~t(}Vj~<(z5)H*i/}=I*H0i/}>J0i6r5(3H(H)}=i0}>J)m5(H)Q((J,j~{~z~y~w~s~k~[~;~{(}VJ+j}V}Y}_}k~,~\\~<}T+}OH+j}U}W}[}c}s~<}S}T*}OH,}Wj}R}X}VH+j~V~0~e~N}x~G}i~)~V(}OH+j~U~.~a~F}h}~~R~(~U(}OH,}Wj}R}X}V}WH+H.}OH+H-}OH,}Wj}R}X}VH+j~\\~<}T}V}Y}_}k~,~\\(}OH+j~[~:~y~v~q~g~S~+~[(}OH,}WJ-j}R}X}V}WJ+H-}Wj}R}X}WH+j0}[H+}V}Wj}S}T}U}W}[}c}s~<}S}R}V}Mj~t(}Vj~<(z5(H(U((iIq5(H,j}S}S}S}S}S}S}S}S}R}Vj}S}S}S}S}S}S}S}SHzI/3H/3},)*}R*hH)i,q5(+hH(P((i}v~b~\\~U+n,hH(i,}=I(H)i/rH)i,}>I)5)33H)i-q5(H(P((i}v~^~D}|+}FH(i,}=U((ic}F}EmI*3H*3}p.)-}R*hH)H*iH8~1*m,h*hH*m5(+hH)H,}=U((iHs5)H*H,i)}=J,o5(3H*I,3H*H,}>J*m5)H)H,}=I)H+i~{)}DI0+hH*i)}>I.H)i)}=I-*h*h*h*h*h*h*hH0i)}>6**()3H)U((I,4*3H)U((J,iNo,hH,i~y(o5*i}T~?~<(I)i.I,4-3H-H.8~2*m5*i}Z~?~<(I)i-I,4,3*hH*i-u,hH)U((I,H*i-o5*H,i~{)}DiNo5*H-U((iKo5+4)3H)U((J,iNo5)i)I,H-U((iKo5,H)U(*iYo5(H)U(+iZo5(H)U(,i]o5(H)U(-ico5(H*i.}>I.H)i.}=I-i~m~o~=(I)4,3H)U(*i[o5)H)U(+i`o5)H)U(,ico5)H)i-}=J+H*i-}>J*8~2*m5)i}W~/~<(I)i)I,H*I.H+I-4+3H,i~{)}DiIq5)3i)I,4)3i(I,*h+hH)H,}=U((iHs5)H*H,i)}=J,o5(3H*I,3H*H,}>J.m5+i(I+*h*hH,,hi(I*+hH+H)H*}=U((J-i5nH-i2n}E}=I+H,H*i)}=J*o5(3H,i)o5)3i(I/4)3H,i)}=I-i(I/H)I*+hH/H*W((i}`<n}=I/H*i)}=I*H-i)}>J-i*s5(33H)H,}=I-i}_~?~<(i~<~,~<(H+H/}>i)sJ*CI)i*i)H*CI,3H(P*(H(P*0J*}>H,q,hH(H*H,i)i)8zH(P*0I*3H,,hH(P*,H*}=H)H,~x2((3H(H*H,}=^*0H-I)H.J*5(34)3*h*hH(P*(H(P*0J,}>H*q,hH(H,H*i)i)8zH(P*0I,4)3H*m5)3H*m5(H(P*,H,}=H)H*~x2((3H(H*H,}=^*033~Y,)0}RK(iX}>J,L(H,H+^*0H,H*^*,H,iH}=H,i,}=8M*h*h*h*h*h*}RH,P*HJ.,hH,P*LJ-H,P*Tm5)B*hH+m,hi)I/4)3i)H+8~0+J/m5/3H,i(^*<H,H/^*8H,H+^*4*h*hH+H-q,hH,i4}=i(H-8<H,P*4I1H,P*8I/H,P*<I04)3H+I1H-m5)3H-m5(H/H0}=H.H-~x2((3H,H-H0}=J-^*<H1H-}>i*u,hH,i4}=H-i+8<H,P*<I-H,P*8I/3H-H/}=J.i~6~n~=(U((J1b(*H.i~4~n~=(W((J0c((H,H-i+}=J-^*<H,H,Q*,_*@+hH,iH}=H,i@}=8MH,P*HJ2m5+H,P*T*h*hH,P*LJ.H,P*4H-}>s,hH,i4}=H-H.8<H,P*8I/H,P*<I-4)3H.m5)3H.m5(H-H/}=H2H.~x2((3H,H-H.}=J-^*<m5(H,P*4H-}>i*u,hH,i4}=H-i+8<H,P*<I-H,P*8I/3H-H/}=J.H1b(*H.H0c((H,H-i+}=J-^*<4(3(3i)I.i(3I-i}S}S}S}S}KI04)3H)i~{)}DmH,P*4J0i}S}S}S}S}Ko}D5)H/I.3H(H-^*0H(H.^*,H(H0^*(4)3H(H*H+8~5*H0H/i)i)8w3H,iX}=L(73i)8}0(3~o*)/}RK(i8}>J+L(H+i(^*4H+j}S}S}S}S8_*,H*,hH+i,}=i(H*i)i)8z+h*h*}R*h*hH)U((J-i}S)}>J,iHw,hH+P*4I04)3H+P*4I0H,i)}GW)~p~?hJ,i}S~,~;}R}Fi}S}c~8}Rq5)H,I-3i)I.H-i}S)q,hi)I/4+3i*i+H-i}S8qC4)3i*3I/i(I.3H+P*,H0J,}>H/q,}RH+i,}=H,H/i)i)8zH+P*4-H,3H+P*0}=I,*hH.m,hH-i.}II.H-ig}Di}S}R}EI1H-i}S8q,hH,H1b()H,H.i~<)}Eb((4*3H,H1b(*H,H.ig}Di}S)}Eb()H,H-i4}Ii~\\)}Eb((4)3H,H-b((3H+H/H0}=^*4H)i)}=I)H*i)}>J*5(33H(H+P*4^*0H(H+Q*,_*(H+i8}=L(3}h/*.}R/}QK(i~,)}>J)L(i)I**h*}R*hH(*}R*hH(P*}c+i}S}S}S}S}Ko,hH(P*}g+J+H(P*}k+J,8~n*J*i~{)}Di,n5)3*hH(i~l*}=J+P*(i}S}S}S}S}Ko,hH+8~A*5)3H)i4}=i~P}{~<(i\\~x2((H*i~{)}Di+nI*j~x~(~[~m}i}v~c~gmI/j}T}T}S}S}S}S}S}S}T}RI1i~{~{+I.i(I,i(4,3H)i}o)}=H(P*~p*J+H(P*~t*J,8}f)H)ih}>i)H)P*}s)H)P*}o)J-Ci(H)P*}w)H-CH*i(8~n)H)P*hI.H)U(}j)J*i*o5*H.H+H,H(P*}W+H(P*}[+8~>*4)3H)ih}>J*H+H,8}k+H)i*^*~()H)H*^*}{)H)i}o)}=J*i}m}r~<(H)i}{)}=8}.H)P*hH)P*li)i)8wi<H*8~P)H+H,H(P*}w+H(P*}{+8~>*38~:*H(U(}:I*H(U(}9I-H(W)}7I,H(P*}3I+H(Q+}+I/H(Q+xI0H(Q+pI14*3H)i4}=H)ih}>i,}Ei\\~x2((H)U(}i)I-H)W)}g)I,H)Q+}[)I/H)Q+}S)I0H)Q+}KI1H)P*}c)3I+H(H.^*8H(i<}=H)i4}=i\\~x2((H(H*b(}:H(H-b(}9H(H,c)}7H(H+^*}3H(H/_+}+H(H0_+xH(H1_+p3H(i(^*~d*H(i(b(~T*H(i(c)~P*H(i(^*~L*H(H*b(~K*H(H-b(~J*H(H,c)~H*H(H+^*~D*H(H/_+~<*H(H0_+~4*H(H1_+~,*H(H*b(~s)H(H-b(~r)H(H,c)~p)H(H+^*~l)H(H/_+~d)H(H0_+~\\)H(H1_+~T)H(H(Q+hJ/_+}{*H(H(Q+`J0_+}s*H(H(Q+XJ1_+}k*H(H(Q+PJ2_+}c*H(H(Q+HJ3_+}[*H(H(Q+@J4_+}S*H(H(Q+8J5_+~t)H(H/_+~L)H(H0_+~D)H(H1_+~<)H(H2_+~4)H(H3_+~,)H(H4_+}{)H(H5_+}s)H(*}Ri-H(U(}k)5(Bi)H(U(}l)i)o5(Bi-i,H(P*~@+C3b(~d,H)i~,)}=L(3~R*)*}RH(i(^*}[)H(i(^*}OH(P*}g)I)H(i(^*}g)H),hH(P*}c)I*+hH*P*(8}W)H*i,}=I*H)i)}>J)5(33H(i8}=i~L}{~<(i~T(~x2((H(i(^*~L+H(i(^*~@+H(i(b(}k)H(i(^*~4+H(j(_+~,+H(P*~l*J)i}S}S}S}S}Ko,hH)H(P*~p*i)i)8w3H(i}S}S}S}S}K^*~l*H(P*}c+J)i}S}S}S}S}Ko,hH)H(P*}g+i)i)8w3H(i}S}S}S}S}K^*}c+H(i~X+}=8}[)H(i(b(~x,H(j}S}S}S}S8_+~D,H(j(_+~<,H(i*b(~8,H(i*b(}g,H(i(^*~h+H(j}S}S}S}S~<(_*~`+H(i(^*~X+H(j(_+~d,H(j(_+~l,H(j(_+~L,H(j(_+~T,H(j(_(~Y,3v(*hH(P*~l,,hH(U(}l)i)}Dm5)3H(H)8~:*73H(i8}=H)H*8~F*H(i}V*c)~d,H(H(P*~l,^*~h,H(i~D,}=H*8~H*3~G*)*}RK(iX}>J)L(H(P*(U((I*H)H(P*,iX~x2((H(P*0P*(I(*}R*h*h*h*h*h*h*h*h*h*h*hH*i)}>64)(*+,-./0112(3i}V}w~<(i6H)i)i(8~@*423i~n}v~<(i9H)i)i(8~@*413i)i(H)i}d}w~<(i~>(8~@*403i}V}w~<(i6H)i~O}w~<(iD8~@*4/3i~k}w~<(i2H)i~u}w~<(iA8~@*4.3i}e}x~<(iZH)i~@}x~<(i/8~@*4-3i~G}x~<(iQH)8~=*4,3i~p}x~<(icH(i~+}y~<(i,H)8~?*4+3i~/}y~<(iCi}S}S8i~+}y~<(i,H)8~?*4*3i~J}y~<(iCH(i~+}y~<(i,H)8~?*4)3i~e}y~<(i;H)i~x}y~<(iG8~@*3H)iX}=L(3}:))}R*hH(U(}k)m,hH(P*}g)J*H(P*}_)n,hH(i}_)}=8u3H(i)b(}k)H(H*i)}=^*}g)H(P*}c)H*i*}G}=H)^*(4)3H)8}W)3H(U(~d,,hH(i-b(~d,33}6)*}RK(i8}>J,L(i)I-H,i0}=H)H*P*(H*P*,H+i)8}`**hH,W)0i)}D,hH(H,W)2c)*i(I-4)3H(H)H*H+8~<*^*,3H(H-c)(H,i8}=L(3u)*}RH)P*(J+H)P*,J,8~_*m,hH(H+H,H+H,H*8~v)H+H,H)P*LH)P*P8~>*73i~I}v~<(i5H)i~V}v~<(i@8~@*3J(i;H(H)8~O)H*P*(H*P*,H*P*LH*P*P8~>*3}}))*}RK(iH}>J-L(H-H,^*4H-H+^*0H-i)^*DH-i)^*<H-H-i4}=^*@H-H-i0}=^*8H(i~:}\\~<(H-i8}=J.8~Q)I(H.H)H*8}k+H(P*@J)i}S}S}S}S}Ko,hH)H(iD}=P*(i)i)8w3H(i@}=J)H-P*@^*0H)H-Q*8_*(H(H,^*PH(H+^*LH-iH}=L(H(3}b)))}RK(iX}>J.L(H.H)^*,H.H(^*(H.i<}=J(H*H+H,8}j+H.i*^*TH.i+^*LH.H(^*PH.H.^*HH.i0}=J(i~{}^~<(H.iH}=8}.H.P*<H.P*@i)i)8wi=H(8~P)H-P*(H-P*,H-P*LH-P*P8~>*H.iX}=L(3~,)))}RK(ih}=J-L(H-H)^*,H-H(^*(H-H,^*4H-H+^*0H-iD}=J(H*P*(H*P*,8}k+H-i+^*dH-i*^*\\H-i+^*TH-H-i0}=^*`H-H(^*XH-H-^*PH-i8}=i}{}Y~<(H-iP}=8}.H-P*DH-P*Hi)i)8wH-P*<J(H-P*@H*8~=*H-P*8H(i)i)8wH-ih}>L(3_)*}R*hH(P*(i}S}S}S}S}Kn5(H(P*0J*m5(H(P*,H*i}{}|~<(i-8}l+i)}FI)3H)3~L0*0}R)}QK(ih}=J0L(H*i*w,hH)U((H)H*}=i)}>U((i8}GH*i@}G}EH)H*i)}I}=U((i0}G}E}EI23*h*h*h*h*hH(Q+hJ5H2i~-~o~Y~m}L}?iB}I~)}[j)}Vx5(H(P*}3J3m5(H3i+}GI-H(P*|I/H(P*xI1H(P*}/J4I.+h*hH.P*(H2o5(H0i8}=H1H/H.i,}=P*(8~C*H0P*<H*o5(H0P*8H)H*8~9)m5+3H.i0}=I.H-i0}>J-5(33i(I.H*i*w,hH)U((H)H*}=i)}>U((i8}GH*i@}G}EH)H*i)}I}=U((i0}G}E}EI.3H(j)H.i~-~o~Y~m}L}?iB}I~)}YH5}W_+hH(P*|I1H(P*}3J-H(P*}+n,hH(i~T(}=8n3H(i~H(}=I/H(H-i)}=^*}3H(P*}/H-i+}G}=J-H1^*,H-H.^*(H(P*|I-H*iHn5)H/P*(H-}>H*q,hH/H-H*i)i)8zH(P*|I-3*hH*mJ.5(H.5(H(P*xH-}=H)H*~x2((3H*H-}=I.4*3H0i0}=H1H/H*H.P*,}=i)}=J)8~C*H)H/u,hH0P*4J-H)}=J*H/u,hH0H+^*XH0H)^*TH0H1^*PH0H/H*}>^*dH0H*H1}=^*`H0H,^*\\H0iD}=H0iP}=i+8}(H(i~H(}=J(P*(H1i)i)8wH(H0P*L^*0H(H0Q*D_*(H4i,}=I.H,H-}>I(H3i+}GI-+hH-m5-H*H.P*(J)q,hH.H(H)}=^*(3H-i0}>I-H.i0}=I.4(3(3H*H/H/i~<}{~<(8}d)(3i(H)H/i~,}{~<(8}d)(3H-iH}=I.H/P*(H-}>iGu,hH/H-iHi)i)8zH.H(P*|J-iH}=J*H*H.sCI.3H(P*xH-}=J*H)Q((_((H*H)Q(0_(0H*H)Q(8_(8H*H)Q(@_(@3H(H.^*|H(P*tH.n,hH/8;3H(H.i)}=J-^*|H(P*xJ*H.}=i(b((H(*}RH,iHo,hH/P*(H-}>H,q,hH/H-H,i)i)8zH(P*|I-3*hH,mJ)5(H)5(H(P*xH-}=H+H,~x2((3H,H-}=4)3H/P*(H-}>iGu,}RH/H-iHi)i)8zH(P*|I-H(P*x-H*3H-}=J)H+Q(@_(@H)H+Q(8_(8H)H+Q(0_(0H)H+Q((_((H.iI}=J)H-iH}=J*H)H*qC3J.^*|H(P*tH.n,hH/8;3H(H.i)}=^*|H(P*xH.}=i(b((3H0ih}>L(3}3))}RH*H+w,hH)H+}=I,i(I)*hH*H+}>J*m5(+hH)H,}=U((m5)H*H)i)}=J)o5(3H*I)3H(H)^*,H(H,^*(73H+H*H*i~,}|~<(8}d)(3}q))*}RH)P*0J*H)P*(n,hH)8r3H)H*i)}=J+^*0H)P*,H*i)}G}=i}T}S*c)(*hH(P*~D)J)m5(H(H)i)}>J)^*~D)H(P*~@)H)i~<)}?}=J)W)~0)J*i*n5(H(H)i~,)~x2((H(H*c)~0)H(H+^*~,)H(H)Q)~2)_)~2)H(H)W)~:)c)~:)33~H*)+}R*hH*m5(H(U(}\\)i)}D5(H(U(}[)i)}D5(H(i~`(}=I,H(P*}?I+*hH*iHo,hH,P*(H+}>H*q,hH,H+H*i)i)8zH(P*}?I+3H(P*};I-H*,hH+H-}=H)H*~x2((3H*H+}=I*4)3H+iH}=I*H,P*(H+}>iGu,hH,H+iHi)i)8zH*H(P*}?J+iH}=J-H*H-qCI*3H(P*};J-H+}=J+H)Q((_((H+H)Q(0_(0H+H)Q(8_(8H+H)Q(@_(@3H(H*^*}?H(P*}7H*n,}RH,8;H(P*};-H-3H*}=i(b((H(H*i)}=^*}?H(P*}KJ)H(P*}Cn,hH(i~l(}=8r3H(H)i)}=^*}KH(P*}GH)i)}G}=i}U}S*c)(33}e))*}RH(i~x(}=I+H(P*}W)J,i}S0w,hH,i}S0n,hi~y}~~<(iIi}S0i}q~(~<(i-H*8~?*I*H+P*(i}S0n,hH+8u3H(i}T0^*}W)H(P*}S)H*^*}SH3H)8}W)73H+P*(H,n,hH+8u3H(H,i)}=^*}W)H(P*}S)H,i*}G}=H)^*(3g))}RH(P*}KJ*H(P*}Cn,hH(i~l(}=8r3H(H*i)}=^*}KH(P*}GH*i)}G}=H)i~{)}Di}S}U*}Ec)(3}s*)-}RH)P*(I.*h*h*hH)P*,J*m5(H.U((iI}>J+iFs5(i)H+}Gi}T}U}S}S,}Dm5(H)U(8i*n5(H(i0}=I,H*H(P*(H(P*0J)}>u5)H(H)H*i)i)8zH(P*0I)4)3H(i0}=I,*h*hH(P*0J+m5(H(P*,J-H+}=i)}>J)m5(H)U((iPn5(H(P*(H+n,hH(8;H(P*,I-3H,H+i)}=J)^*(H+H-}=iHb((4)3H+I)3H(P*(H)}>H*q,hH(H)H*i)i)8zH(P*0I)4)3H*m5)3H*m5(H(P*,H)}=H.H*~x2((3H,H)H*}=^*(3}g3):}RK(iX}>J.L(H.H,^*<H.H+^*8H.H(^*0H.H(i~D(}=^*4H*,hH(i~X-}=I7H(i~L-}=I8H(i~h-}=I=+hi}S}S,H*H*i}S}S,wCI2*hH(U(~d-i)n,hH2I-H)I,4)3H(P*~L-H(P*~T-J,}>H2q,hH8H,H2i)i)8zH(P*~T-I,3H2,hH(P*~P-H,}=H)H2~x2((3H(H(P*~T-H2}=J-^*~T-*hH(U(~d-J,,hH(P*~P-I34)3H-i*q,hi)I,i(I-4*3H(P*~P-J3U()I+*h*h*hH3U((J/,hH/i~{)n,hi)i*H+i*}=i~y)}DCI,4,3H+5)i*I,4+3H+5)i)I,4*3i)I,H/i~z)o5)H+i~{)o5)3i+I,3H(H,b(~d-3H(j)_*~P-H(P*~L-I9H(i(^*~L-*h*h*h*hH,i*}>6+))*(3H(P*~X-H(P*~\\-i)i)8wH(H-^*~`-H(H3^*~\\-H(H9^*~X-H3I,4+3i(I/*hH-i}Q}DJ+i~z~{~{~{/s5(H-i)}II0*hH+m,hi(I:i*I44)3i*I/i*H+J18~0+J4m5)i.i/H,i*nCI/i(I,H0I++hH,H4}=H,H3}=W((H/9/(c)(H,i*}=I,H+i)}>J+5(3H0J:H4H0i)}G}=i*}>W)(i}S~t+}Di}S~,+n}>I03H0i)}GJ,H-u,hH-H,}>J/H(P*~L-H(P*~T-J+}>s,hH8H+H/i)i)8zH(P*~T-I+3H(H,H-o,}RH/,hH(P*~P-H+}=H,H3}=H/~x2((3H(P*~T--H+3H/}=^*~T-H.i(^*TH.j}S}S}S}S8_*LH0i)}DH0i)}I}=J+,hH.iL}=i(H+i)i)8z3H,H4}=I;i(I6H4I/+h*h*h*h*hH6i)}D,hH>I-4)3H/H;n5)H/W)(I-H/i*}=I/3*}R*hH-i}S~l+}Di}S~,+n,hi~y~{+I,i(I1*hH-i~{~{+}Di~{~3+s5(H/H;n5(H/i*}=I+H/W)(J0i}Sh}>i~{~{+}Di}S~t+q,hH+I/H0I>i)I14)3H0i~{/}DH-i~{/}Di2}G}Ei}S}S,}=I,H+I/3H.P*TI+4)3H.P*TI+H-i~{~{+}DJ,i}S)q,hi(I6i)I0i)4*3i*I0i(I6i(J1H-i~{~{+}Di}S8q5)B3H1I6i+i,H,i}S}S,qCI0i(3H.P*LH+J-}>H0q,}RH.iL}=H-H0i)i)8zH.P*T-H-3H.P*P}=I-5)H,ig}Di}S}R}EI1H,i.}II5H,i}S8q,hH-H1b()H-H5i~<)}Eb((4+3H,i4}II<H5ig}Di}S}R}EI5H,i~{~{+u,hH-H1b(*H-H5b()H-H<i~\\)}Eb((4+3H-H1b(+H-H5b(*H-H<ig}Di}S}R}Eb()H-H,i:}Ii}C}Eb((4*3H.H.P*T^*HH.H.Q*L_+@H:H4i*i*8wH4I14.3H-H,b((3H.H+H0}=^*T4(3(3H,H-H-i~`~?~<(8}d)(3H/8}0(3H.i@}=H3H-8~5*3H(P*~X-H(P*~\\-i)i)8wH7H.P*H^*0H7H.Q+@_*(H(P*~`-I-H(P*~\\-I,H9H3i)i)8w3H)H2}=I)H=H,H-H.i0}=8~X*H*H2}>J*5(33H.iX}=L(3}@))}RK(i8}>J-L(H-H,^*4H-H+^*0H-H(^*(H-H(i~D(}=^*,H*,hH(i~h-}=I++hH+H)i}S}S,H*H*i}S}S,wCJ(H-8~X*H(H)}=I)H*H(}>J*5(33H-i8}=L(3~4*)+}RK(i~l(}>J+L(H+H*^*8H+H)^*4H+H(^*,H+H(i~D(}=J,^*0H+i<}=H(i~h-}=i~H(~x2((H(P*~T-I**}RH(U(~d-,hH*,hi+I*i~4~n~=(4*3i(I*3H(P*~P-3I-H+i(^*|H+i)b(}/*h*hH+P*LH+P*TJ)}>H*q,hH+iL}=H)H*i)i)8zH+P*TI)4)3H*m5)3H*m5(H+P*PH)}=H-H*~x2((3H+H)H*}=^*TH+i<}=J)i~8~1~<(i)H+i,}=J*8~W*H+i5b(}3H+H*^*}?H)H+i~\\(}=i)i(i(H+i~h(}=i~<~1~<(8~Y*BH)8}])H(i~L-}=8}X)H(8}\\)H,8}Z)H+i~l(}=L(3}}/)0}RK(i~l0}>J*L(H)U(9I/H)P*(I+H)U(8I-H*i}c*}=J.i~L}{~<(i~T(~x2((H*i~d*}=i~L}{~<(i~T(~x2((H*i(b(~H0H*j(_*~@0H*j(_*~80H*i(b(~d0H*j}S}[}S}S}S}S~<(_+~l+H*j}S}S}S}[}S}S)_+~d+H*i~t+}=J0i~L}{~<(i~T(~x2((H*j(_+}k/H*i}S}S}S}S}K^*~t.H*i}S}S}S}S}K^*~T.H*i(c)}S-H*j,_+~t,H*j(_+~l,H*j}S}S}S}SH_+~d,H*j)_+~\\,H*j(_+~T,H*j}S}S}S}S8_+~L,H*j(_+}s/H*i(^*~4/H*j}S}S}S}S~<(_+~,/H*j)_+}{/H*i}[-}=J,H.i~,)~x2((H*i(b(~`0H*i(^*~40H*j}S}S}S}S8_+~,0H*j(_+}{0H*i*b(}w0H*i*b(~x/H*i(^*~P/H*j}S}S}S}S~<(_*~H/H*i(^*~L.H*j}S}S}S}S}S)_+~D.H*i(b(~<.H*i(c)~8.H*i(^*~4.H*j(_+~</H*j(_+~T0H*j(_+~L0H*i}{)}=J1H*i~T.}=i~d(~x2((H*i}i*}=H,i~L)~x2((H*i,}=J,H*i~@/}=i}w)~x2((H08}Y)H(j,_*}_.H(j(_*}W.H(j}S}S}S}S8_*~x-H(i(^*~p-H(i(^*~h-H(H-b(~d-H(j)_+~\\-H(j(_+~T-H(j}S}S}S}S8_+~L-H(i~@~0~<(Q*(_*}g.H(i~H~0~<(Q*(_*}o.H(i(b(}w.H(i(^*~(.H(i}S}S}S}S,H+H+i}S}S}S}S,wCJ+^*~,.H(i(b(~0.H(H-b(~1.H(j}S}S}S}S~<(_+@H(j)_+8H(j(_+0H(j}S}S}S}S8_+(H(j(_+HH(j(_+PH(j(_+XH(j(_+`H(H+^*hH(H+^*pH(i)b(lH(H)Q*,_*tH(H)P*4^*|H(i~T(}=i~L}{~<(i~T(~x2((H(H/b(~])H(i(b(~\\)H(j,_+~T)H(j(_+~L)H(j}S}S}S}SH_+~D)H(j)_+~<)H(j(_+~4)H(j}S}S}S}S8_+~,)H(i~^)}=H.i~R)~x2((H(i~4+}=H1i~d(~x2((H(i(^*}s,H(i}w,}=H,i}w)~x2((H(i(b(~D-H*i~l0}=L(3~h+)-}RK(ih}=J+L(H)U(8I.H(U(`I,*h*h*h*hH)P*,J-H(P*0n,hH)P*(H(P*,H-8~9)m5)3H,6+*)+)3*hH.i)n5(H,i*o5(H(U(bi)}D5+3H,m5)3H+i+i*H,i)nH(U(lJ,H(P*Xw}DJ/Cb(dH*H+i8}=8PH(j(_*LH(H,H/}Db(lH(j(_*TH(j(_*\\H(i(^*dH(i(^*<3i(I*H(i(^*0H)P*(I,*h*hH(P*(H-q,hH(i(H-i)i)8zH(P*0I*4)3H-m5)3H-m5(H(P*,H*}=H,H-~x2((3H(i*b(`H(H*H-}=^*0H(H.i)nb(b3*hH-i.o5(H)P*(J*]((H*i,}=[((jH}Y}Wj~N~F~I}~~C}`Ez5(H+i0}=H)P*0J*H)P*4J)8~c**h*hH+P*05(H)i)o,hH+i8}=H*H)8~e*4*3H*U((ign5(H+i8}=H*i)8~e*4)3H+i(^*@H+j}S}S}S}S8_*83H(P*4H(P*8i)i)8wH(H+P*@^*<H(H+Q*8_*43H+ih}>L(3~y7)/}RK(ih}=J+L(*h*h*h*h*h*h*h*h*h*hH)U(8J166.)0((((((((*+,(3H)U(9I,4.3H)U(TI/*h*h*h*hH)P*(J-H)P*,J,i~O~2~<(i98}l+m,hH(P*0H,n,hH-H(P*,H,8~9)mI.3H(U(`i)}>6,+1)+*3H(U(`i+o50H/i)}D504+3H.H/}Dm5*4/3H.5.H-H,i~a~1~<(i~j(8}l+5.4)3H.5-H/i)}Dm5(H-H,i~a~1~<(i~j(8}l+5-3H+i)^*\\H+i~=~,~<(^*XH+i)^*LH+i~<~,~<(^*HH+H,^*DH+H-^*@H+i)^*<H+i~l~.~<(^*8H+H)Q*0_*PH+i,}=H+i8}=J.i-8}(H+i}_,c)HH+j)_*@H+H+P*4^*<H+H+P*0J,^*8H+H)Q*D_*TH+H)Q*L_*\\H+H)P*T^*dH(H.H*8~N*H+P*,H,i)i)8w4/3*h*hH(U(`i)}>6+(0)03H(U(ei)o5/H(U(fi)}D5/H+i+i*H(U(lJ,H(P*XwJ.Cb(dH*H+i8}=8PH(iL}=J)j(_*(H(H,H.}Db(lH)j(_*0H)j(_*8H)i(^*@H(i(^*<4/3H(P*P5.H)P*LI)H(i(b(gH(H)^*\\H(i,b(`4.3H)U(9J,i2s5+i)H,}Gi}f0}D5*H,i*n5)H,i+o5+i+I,H(U(`i*o5+4,3*h*hH(U(lm,hH(U(`J)m5)H)i)o5*H(P*X5*4)3H(U(aI)H(U(`J,,hH,i)o5*H(P*Xi)s5*H)i)}Dm5)4*3H)i)}D5)3H(P*Tm5-3H+i*b(dH*H+i8}=8P4,3i*I,H(U(`i*o5)4*3H(H)H*8~M*4)3H(U(`I-H(P*\\I0H)P*LI/*}R*h*h*h*h*h*h*hH(*}R*hH(*}R*h*h*h*h*h*h*h*h*h*h*h*h*hH(iL}=J.H)8~O*m,hH-i,o50i+I-H(P*P55H1i,}>61*+11,)-1.13H+i+i*H-i)nH(U(lJ-H(P*Xw}DJ0Cb(dH*H+i8}=8PH(H-H0}Db(l423H(i,b(`i(463H/H0o5.H(P*T5,4.3H(U(g5-H(i+b(`4=3H(U(g5,H(i+b(`i)413H(U(g5+H(i+b(`433H,i/}>i~{)}Di)s5*i,I-H(i,b(`433H)P*(J-H)P*,J08~P*m5)H(U(gi)n,hH+i}_@c)HH+j)_*@H+H0^*<H+H-^*8H+H)iD}=J,Q*(_*TH+H,Q*0_*\\H+H,P*8^*dH*H+i8}=8P3H(i)b(dH(i+b(`493H-6++,),3H+i*b(dH*H+i8}=8PH(i(b(l4)3i+I-4*3H.i(^*@H.j(_*8H.j(_*0H.j(_*(H(i(^*<3i)I-3H(H-b(`*h*hH1i,}>61(555)+-5.53H(i)b(dH-i)o54H(P*XJ.i*q5.443H(P*Pi)}=J,i}RH,C3^*P423H(P*PJ,H,i(o}>3^*P403*hH-i+n5(H(P*X5(H(P*Tm503H(i)b(gH(H/^*\\H(i,b(`4/3H,i~{)}DJ,i3ui(i)H,}Gi}S?}DC5)H-i)o5.H(P*XJ.i*w5.3H)P*(I-H)P*,J,i*n,hH-U((J/i~=(q5+H(U(ci)}D5+H/i~D(s5+H(U(ei)}Dm5+4,3H,i+s5)4*3H-i)s5,H(i+b(`4,3H-U((ia}>i~{)}Di~t)q5(H(U(ci)}Dm5)3H-H,8~P*4)3i(3I/H(H-H,8~_*H(U(f}EJ0b(f*hH/m5(H(U(ei)n,hH0H(U(c}Di)}Dm5)3H(i+b(`3H(H.H/}=^*X+h*hH,J.m5(H-U((J/iX}>i~{)}Di2q5(H,i)}>I,H-i)}=I-H/i}2}Di~=(}>i~{)}DiBw5)33H(H(U(eH.i(o}Eb(e3*hH(U(ai)n,hH(P*LI-4)3H(i)b(aH(H)P*DJ-^*L3*hH(P*hH)P*HJ,H-}>w5(H+i}_>c)HH+j)_*@H+H)Q*D_*TH+H)Q*L_*\\H+H)P*T^*dH+H)Q*(_*8H*H+i8}=8PH(H,^*LH(U(`i)s5(H(i+b(`3*h*h*hH1i*}>6**)(3H(i(b(c4)3H)P*@I.H)P*<I,H(i)b(c*hH(U(`i+o,hH.m5*H,m5*H(P*Pm5)4*3H,m5)H(P*P5)H.i(oH,H(P*T}>i+q}Em5)3H(H,^*T3H*H)8P3H+ih}>L(3}K))}R*h*h*}R*h*h*hH(U(<i)}>6,*-()-3H(P*,5,H(P*0i)s4*3H)U(T5*4+3H(U(Bi)}F3i)}Dm5)H)U(Ti)}Dm5)3H)U(8i+o5(H)P*<i)o5(H)P*@i*qI*3H*3~G+)/}RK(i8}>J.L(*h*h*h+hH)H*n,hH)i+q5*H(W((i~K~V(}FH(i*}=U((i~K(}F}E5*4+3H(H*}=U((J+iY}>i0w,hH*i)}=I*H+i~t(o5)33H)i+w,hH(W((i~K~V(}FH(i*}=U((i~K(}F}Em5*3H(H)8~w)5)3H.i0}=H(H)8~x)H.P*05(+hH(I,i(I+i)I/i(I**hH)m5(*h+h*hH*H,}=T((J(i(p5(H(ib}>i~{)}Di~q)s5(H(i~[(}Di~W(}>i~{)}Di~b)q5*3H)H*i)}=J*o5(3H,I(H)J+I*4)3H,H*i)}=J+}=I(H)H+}>I+i(I/3H+I)i(I+*}R+hH*H+n,hi(H*i+q5*BH,W((i~K~V(}FH,i*}=U((i~K(}F}Em4*3H+H,}=U((J0iY}>i0w,hH+i)}=I+H0i~t(o5)33*hH*i+q5(H,W((i~K~V(}FH,i*}=U((i~K(}F}E5(i)4)3H,H*8~w)3H-}=I-H/m5(34)3i)I-3H.i8}=L(H-3}s*)2}RH+,hi(H+}>I4i(H*}>I5H*i)}=I2H(P*,I.i}RI,H*I0H(P*(J1I3+h*h*h*h*hH,H5}=J/,hH)H,}=I-H0i)u,hH/i}Rn5+H-i)}=U((I/4*3H-i)}=U((J/i5o5)H-i*}=U((i2o5+H(H,H1}=i*}=^*(4,3H+i)}>J(H2H(H2qCH*H*i}c~0~<(8}d)(3H/i2}>6,)(()(3H(H,H1}=i*}=^*(4)3H(i)b(4H(H,H1}=i*}=J-^*0H(H.i)}=J.i}RH.CJ.^*,H(H-^*(3H3i)}=I3H0i)}>I0H4H,i)}=J,}=i}Ro5(333}w))+}R*hH)i*q5(H(H)}=J*i)}>U((ico5(*hH*i*}>U((J*iKn5(H*iX}>i~{)}Di2q5(H*i~[)}Di~=(}>i~{)}DiAs5)3H(i+}>I*+hH)i*n5)H)H*}=U((J(iX}>H)i)}>I)H(iKn5(i~{)}Di2q5(H(i~[)}Di~=(}>i~{)}DiBq5(3H(iNnI+3H+3};))}Ri)I)*hH(i~{)}DJ(iIq5(i(I)*hH(i~V(u,hH(iL}>J(i@s5*i)H(}Gi~m}S}S4}D5)4*3*hH(i~w(}>6+)*)(3H(i~\\(n5(H(i~W(o5)3i)I)3H)3;(H(i~{)}DJ(i2nH(i5n}E3}~*).}R*h*hH*H+i)}=J-q5(H*H-}>J.m5(H*i*}>I2i)I1+h*hH)H-J/}=J0U((J-i2}>6,+((+(3*h*h*hH-i~X(nH.i)o}Dm,hH/I.H-iJo5**hH*H+i*}=J0q5(H*H0n5(H2H+}>I+H)H0}=I.i(I-+hH-H.}=U((iHs5+H+H-i)}=J-o5(33H/I.H,5*4-3H0U()J-i~X(o,hH/I.H-iJo5*3H+i*}=I.4)3H/I.H)H-H0}=J+}=U((i~Y(n5)3H*H.i)}=J-q5*H.I+H*H-}>J.m5*4)33H+i)}=I/4)3i(I13H(H/^*,H(H1^*(3~a}~)*:}QI}RK(i~L(}>JKL(H+P*(IE*}Ri(H,P*<5(Bi(H,U(`i.}Di*o5(BH,P*hJGH,P*LHE}>}=JFi(HFHGuCJGH*H*HGsC3IVHKH+W(5c)THKH+U(7b(VH-i8}=I\\H-i~p(}=IWH-i}S)}=IXH-i}s)}=ILH-i~8+}=IOH-i~D+}=I]H+i5}=I[HEHV}=IPHKi`}=ITH+U(4ICH+P*0IQH+P*,INH-i~d,}=IUH-i4}=I^HVIIH)IF+hHIJYIG+hH-*}R*h*hHGm,hi(IG4)3HFU((i~W(o5(HGi1p5(HGi)}>IMHFi)}=IIi(ID+hHDHI}=Q((I0HTi}[~/~<(P*(^*(HTi}_~/~<(U((b(,HKi-^*\\H0j~{~z~y~w~s~k~[~;~{(}VJ2j~;~z~x~u~o~c~K}rg}OH0H2j}X}]}g}{~L}s~=}U-}O}Wj}R}X}VI.i(I@+hH@HT}=U((JEi~{(}F~)j~{)}Vj}T}U}W}[}c}s~<}S)}QH2}Oi}S}RHE}>~)j~{)}Vj}T}U}W}[}c}s~<}S)}QH2}Oj}R}X}WH0}WH.}VI.H@i)}=J@i-o5(3H.j}R}Xj}S}T}U}W}[}c}s~<}S}R}V}MJ.j~<(}-,hHMHDi0}=JDq5*HMHD}>i0w5)4*33HMH.}zi+}IHD}EJEq5(HMHE}>JAi*q5(HEHI}=JSU((iHo5(HSU()iJo5(HAi*}>JRi0q5(HSi*}=IJi(IH+hHHHJ}=Q((I0HTi}u~4)c)(HKi*^*\\H0j~{~z~y~w~s~k~[~;~{(}VJ2j~\\~<}T}V}Y}_}k~,~\\(}OH0H2j}T}U}W}[}c}s~<}S)}O}Wj}R}X}VI.i(I@+hH@HT}=U((JAi~{(}F~)j~{)}Vj}T}U}W}[}c}s~<}S)}QH2}Oi}S}RHA}>~)j~{)}Vj}T}U}W}[}c}s~<}S)}QH2}Oj}R}X}WH0}WH.}VI.H@i)}=J@i*o5(3H.j}R}Xj}S}T}U}W}[}c}s~<}S}R}V}MJ.j~<(}-,hHRHHi0}=JHq5*HRHH}>i0w5)4*33HRH.}zi+}IHH}EJBq5(HRHB}>JZi*q5(HBHJ}=JHU((iJo5(HHU()i~Y(o5(HDi~{)s5(HEm5(H,P*0HEn,hHIH,P*,HE8~9)m5)3*h*h*hHEi.o,hH,U(`I@4)3H,U(`I@HI]((HIi,}=[((jH}Y}Wj~N~F~I}~~C}`Ey5)3H@i~{)}Di*o5*4)3H@i~{)}Di*o5)HJHB8~`*m5)3H-U(}k)5(H-P*~4+J_H-i0}=P*(w5(H^P*(HBHE}=q5(HEi+n,hi(I@+hH@i+n5*H@HI}=IAH@i}u}z~<(}=IDH@i)}=I@iHi(HAU((JAi~=(}>i~{)}DiBqCHA}Ei~{)}DiHi(HDU((JAi~=(}>i~{)}DiBqCHA}Ei~{)}Dn5(33HEi/n,hi(I@+hH@i/n5*H@HI}=IAH@i}x}z~<(}=IDH@i)}=I@iHi(HAU((JAi~=(}>i~{)}DiBqCHA}Ei~{)}DiHi(HDU((JAi~=(}>i~{)}DiBqCHA}Ei~{)}Dn5(33i(IDHEi*qJ`m,hHIU((HSi)}>U((i8}GHEi@}G}E}EHIHEi)}I}=U((i0}G}EID3*hH-Q+~,+J.HDi~-~o~Y~m}L}?iB}I~)}[j)}Vx5(H-P*~L+JAm5(HAi+}GIAH-P*~H+I@+h*hH@P*(HDo5(HKiH}=H-P*~<+H-P*~@+H@i,}=P*(8~C*HKP*LHEo5(HKP*HHIHE8~9)m5+3H@i0}=I@HAi0}>JA5(33H-H_i)}=^*~4+i(I@H`m,hHIU((HSi)}>U((i8}GHEi@}G}E}EHIHEi)}I}=U((i0}G}EI@3H-j)H@i~-~o~Y~m}L}?iB}I~)}YH.}W_+~,+H-P*~@+IFH-P*~L+JGH-P*~D+n,hH]8n3H-HGi)}=^*~L+H-P*~H+HGi+}G}=JGHF^*,HGH@^*(HEiHuHMiGs}D5)H-P*~8+H-P*~@+J@}>HEq,hHOH@HEi)i)8zH-P*~@+I@3HE,hH-P*~<+H@}=HIHE~x2((3H@HE}=4*3+hi(IH*h*h*}R*h*h*h*hHGi,q,hHCIE4)3*h*hHFU((iX}>JIi~{)}DJ@i1s5(HG*}Ri*HFU()JEiVn5(BHEiX}>JAi~{)}Di2w5)HFU(*JBiVn,hHIi2}?HA}=i~{)}DI@i+4)3HBiX}>i~{)}DJIi1s5)HFU(+iVo5)HIHEi2}?iH}=i~z)}D}=H@i~`(}?}=I@i,3JE}>JDm5(i)II*hHEHF}=JBU((JEiIq5(HEi~[)}Di~=(}>i~{)}DiBq5(HDi)n5)HEiVo5)HBU()iVo5)HDi*}>JDm5)i(IIHBi*}=JBU((JEiIq5(HEi~[)}Di~=(}>i~{)}DiAs5)3HIH@i*q}D5(H@m5(H,U(`i+o5(*hHUU((JEi)o,hHEi~{)}Di-o5*H-U(}l)i)o5*4)3*hHI,hH-P*~l,5)H-U(~T*i)o5+H-P*~@,JEm5+H@HE}>i)s5+H-H@^*~@,4)3H-U(~r)m5*H-U(~T*i)o5*3H-i)^*~X+H-H-P*}[)^*~\\+3H,P*Pm,hH,H@^*T3i)IE*hHBU((JGi2n,hi}RI@i)IA4)3HGiHn,hHDi)}>IGHBi)}=IFi(IE4+3*hHDi)n5(HGi5o5(HBU()i2o5(i}QI@i*IA4)3i(IEHDIGHBIF4*3HAHB}=IFHNi)}=JGi}RHGCINHPH@HD}=JG}>IQ4)3HCIE3HGi0q5(HFU((i~=(q5)HFQ((J.}zI@H.j~{~z~y~w~s~k~[~;~{(}Vj~[~:~y~v~q~g~S~+~[(}OH.}Wj}R}Xj}S}T}U}W}[}c}s~<}S}R}V}MJ0}zi+}IJIm5*H0j~<(}-5*H,U(`i+o5**hHUU((JCi)o,hHCi~{)}Di-o5+i(I@+hH@HIn5*H@HF}=H@i)}=I@U((JCiX}>HCiSn5(i~{)}Di2q5(HCi~[)}Di~=(}>i~{)}DiBq5(34*3H-U(}S-i:}>i~{)}Di~j)s5**h*h*h*h*h*h*h*hH@i~](}>JBi~{)}Di0w,hH.j0}[}zICH@i~{)}DJAi~G(}>60,..)..+*-3H.HIH.H0j`}Oj`}V}[}ziK}>i~s)}Dm}>JCi`}?~)}YJ.j`}[}ziY}>JDH.jX}[}zJJi~](}>JM}Ei~{)}Di/s52HCi+sH.j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}DJAH@i~{)}DHJi~{)}Dnn52HCHA}>HAi*}Eo52j}T}U}W}[}c}s~<}S)HB~)}YHLH-U(~r)JCi+}G}=Q+(J0*}Qj)HDi+}Gi`}DHM}EJB~)j~{)}VJ4}YJ2H-Q+~\\)J9H-Q+}{)J8H-Q+}s)J:}WJ/}W}Vx,hj}S*H4}YH2j0}[HCCJ.H/j}R}Xj}S}S}S}S}S~\\gj}S}S~x/HCC}V}VJ1j0}YH1j0}[HCCH.}W4)3HCi)}Fi1}GHBi~{)}Di+}G}=Q+~\\~xh3H-Q+~,)J3}V}Vj(H0H2}VxC}VJ.H.j)}P}Vj(z,hHLi(H.HB8~Y)I.3H.}Nj)z52H.}MI1H0H-Q+~L)J5}VJ.j(z,hH-Q+~4)H.}MJ<}zJDi+}GJ@Q+~\\}Wi}VHCi1}GH@}=Q+~\\~xhH3}V}WH@Q+~\\~phH5}V}WI.H/j}QHBi(i0i`HCCH2H9}VxC}=~)}\\J/j}QH1}\\}V}VH2}WI0H-Q+~<)J7HLHCi)}Fi+}G}=Q+(H/}VJ=H@Q+~\\}_i}V}Vj(z,hH.H7HDi.}GJAQ+}s}diJ/H0}VHAQ+}S}diJ6}PH0}XH/}VHAQ+}c}diJ/H0}VH6}PH0}XH/}V}WHAQ+}{}diJ6H0H0j0}[H0}Xj~{}T~x}Z~l}r~<~{(}VJ/j0}Y}XH/}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\J/}VHAQ+}[}diJ;}PH/}XH6}VH/H/HAQ+}k}diJ6}VH;}P}XH6}V}WJ/H/H/j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ/j0}Y}XH/}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\}W}V}WI.3H-Q+~D)J/H@Q+~\\}[iH=}V}Vj(z,}QH.H/HDi.}GJAQ+~,}diJ/H0}VHAQ+}S}di}PH0}XH/}VH0H<j`}VJ/}[}zi*}Gi~t+}DHDi/}D}EY(}S}ShH/}Y}WHAQ+~4}diJ/H0H0j0}[H0}Xj~{}T~x}Z~l}r~<~{(}VJ<j0}Y}XH<}XJ0H0H0j8}[}Xj~{~{}V}S~l~{g}VJ0j8}Y}XH0}XjH}\\J0}VHAQ+}[}di}PH0}XH/}VJ0H0H0j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ0j0}Y}XH0}XJ0H0H0j8}[}Xj~{~{}V}S~l~{g}VJ0j8}Y}XH0}XjH}\\}W}V}W-H.3H=}Vj(z533j~{)j}S}S}S}S}S}S}S}S}RHCCH2}Vj(z52H1}zHBi~{)}Di.}G}EIAH2H9}Vx,hH-HCi)}Fb(~r)H-H-P*~l)i)}=JEi}RHEC^*~l)H-j)H1}YJ/H2}WJ0j}R}XJ.H-Q+~4)}V_+~4)H-H-Q+~<)H.}V_+~<)H-H-Q+~D)H.}V_+~D)H-H.H5}V_+~L)H-H/j0}[j}S*H1}YHCCj}S*H4}YH2j0}[HCC}V_+~\\)H-H0H8}XH8H2j}R}XJ1}VHCC_+}{)H-H1H:}VH0H:}XHCC_+}s)H-H-Q+~T)H.}V_+~T)H-H.H3}VH2}W_+~,)403HLHAi}S~<)}EJA8}\\+B4/3H.j}S}Q}Vj~J(}WJ.HIH.H0j`}Oj`}V}[}ziK}>i~s)}Dm}>JAi`}?~)}YJ0j`}[}ziY}>JBH0jX}[}zi~](}>J@}Ei~{)}Di/s51j}RI.*h*hHAHAi+sH0j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(33*hHCi~](}>JAi~{)}Di0w,hHCiY}>JCi~{)}Di0q5)j(I.4*3j}T}U}W}[}c}s~<}S)HA~)}YI.4)3j~{)HCi+}G~)j~t)}V}YI.3H-Q+}{)I9H-Q+}s)I8HLH-U(~r)JCi+}G}=Q+(J0H-Q+~4)J5HBi+}Gi`}DH@}EJAi~{)}DJJi+}GQ+~\\}Wi}V}Vj(H0j)HA~)}YJ4}VxCH.}VJ.H.j)}P}Vj(z,hHLi)H.HA8~Y)I.3H.}Nj)z51H.}MI:H4j}R}XI3*hH-Q+~L)J=H0}VJ.x,hHCi)}FI@H-Q+~D)I0H-Q+~<)I/H-Q+~,)I24)3H8H9}Wj}QH:}\\}VH4}WI1H.}MJ7}zJDi+}GJBQ+~\\}WiH5}VH-Q+~,)J2HCi1}GHB}=Q+~\\~xh}V}WHBQ+~\\~phH=}V}WI.H-Q+~<)J/HLHCi)}FJ@i+}G}=Q+(H3}VJ<HBQ+~\\}_i}V}Vj(z,hH.HDi.}GJAQ+}s}diJ0H1}VHAQ+}S}diJ6}PH1}XH0}VHAQ+}c}diJ0H1}VH6}PH1}XH0}V}WHAQ+}{}diJ6H1H1j0}[H1}Xj~{}T~x}Z~l}r~<~{(}VJ0j0}Y}XH0}XJ0H0H0j8}[}Xj~{~{}V}S~l~{g}VJ0j8}Y}XH0}XjH}\\J0}VHAQ+}[}diJ;}PH0}XH6}VH0H0HAQ+}k}diJ6}VH;}P}XH6}V}WJ0H0H0j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ0j0}Y}XH0}XJ0H0H0j8}[}Xj~{~{}V}S~l~{g}VJ0j8}Y}XH0}XjH}\\}WH/}V}WI.3H-Q+~D)J0HBQ+~\\}[iH<}V}Vj(z,}QH.HDi.}GJAQ+~,}diJ6H1}VHAQ+}S}di}PH1}XH6}VH1H7j`}VJ7}[}zi*}Gi~t+}DHDi/}D}EY(}S}ShH7}Y}WHAQ+~4}diJ7H1H1j0}[H1}Xj~{}T~x}Z~l}r~<~{(}VJ6j0}Y}XH6}XJ1H1H1j8}[}Xj~{~{}V}S~l~{g}VJ1j8}Y}XH1}XjH}\\J1}VHAQ+}[}di}PH1}XH7}VJ1H1H1j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ1j0}Y}XH1}XJ1H1H1j8}[}Xj~{~{}V}S~l~{g}VJ1j8}Y}XH1}XjH}\\}WH0}V}W-H.3H<}Vj(z523H-H@b(~r)H-j(_+~\\)H-H-P*~l)i)}=JEi}RHEC^*~l)H-H=j)H:}YH4}WJ1j}R}XJ.}V_+~L)H-H.H0}V_+~D)H-H.H/}V_+~<)H-H.H2}V_+~,)H-H1H9}XH3H9}VHCC_+}{)H-H3H8}VH1H8}XHCC_+}s)H-H-Q+~T)H.}V_+~T)H-H.H5}VH4}W_+~4)H:}zHJi.}G}EIA4.3H.j}S}Q}Vj~N(}WJ.HIH.H0j`}Oj`}V}[}ziK}>i~s)}Dm}>JAi`}?~)}YJ0j`}[}ziY}>JBH0jX}[}zi~](}>J@}Ei~{)}Di/s50j}RI.*h*hHAHAi+sH0j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(23*hHCi~](}>JAi~{)}Di0w,hHCiY}>JCi~{)}Di0q5)j(I.4*3j}T}U}W}[}c}s~<}S)HA~)}YI.4)3j~{)HCi+}G~)j~t)}V}YI.3H.HLH-U(~r)JCi+}G}=Q+(J2H-Q+~D)J9H-Q+}{)J5H-Q+}s)J=}WJ0HBi+}Gi`}DH@}EJAi`}D~)J1}[}zi*}Gi~t+}DHAi/}D}EY(}S}ShH1}YH0HAi~{)}Di.}GJBQ+~,}diJ1}VHBQ+}S}di}PH0}XH1}V}WH0H0H0j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ1j0}Y}XH1}XJ1H1H1j8}[}Xj~{~{}V}S~l~{g}VJ1j8}Y}XH1}XjH}\\J1HBQ+~4}diJ/}VHBQ+}[}di}PH1}XH/}VJ1H1H1j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ1j0}Y}XH1}XJ1H1H1j8}[}Xj~{~{}V}S~l~{g}VJ1j8}Y}XH1}XjH}\\}WH-Q+~<)J8j}R}X}V}V}Vj(H2j)HA~)}YJ4}VxC}VJ.H.j)}P}Vj(z,hHLi+H.HA8~Y)I.3H.}Nj)z50H.}MI:*hH-Q+~L)J<H2}VJ.x,hH4j}R}XI0H-Q+~4)I1H-Q+~,)I24)3H-Q+~4)J1H.}MJ6}zJDi+}GJ@Q+~\\}Wi}VH-Q+~,)J2HCi1}GH@}=Q+~\\~xh}V}WH@Q+~\\~phH<}V}WI.H0j}QH:}\\}VH4}WI/H4j}R}XJ0HLHCi)}Fi+}G}=Q+(}VJ7H@Q+~\\}_i}VH8}Vj(z,hH.HDi.}GJAQ+}s}diJ3H/}VHAQ+}S}diJ;}PH/}XH3}VHAQ+}c}diJ3H/}VH;}PH/}XH3}V}WHAQ+}{}diJ;H/H/j0}[H/}Xj~{}T~x}Z~l}r~<~{(}VJ3j0}Y}XH3}XJ3H3H3j8}[}Xj~{~{}V}S~l~{g}VJ3j8}Y}XH3}XjH}\\J3}VHAQ+}[}diJ>}PH3}XH;}VH3H3HAQ+}k}diJ;}VH>}P}XH;}V}WJ3H3H3j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ3j0}Y}XH3}XJ3H3H3j8}[}Xj~{~{}V}S~l~{g}VJ3j8}Y}XH3}XjH}\\}WH8}V}WI.3H@Q+~\\}[iH7}VH9}Vj(z,}QH.HDi.}GJAQ+~,}diJ3H/}VHAQ+}S}di}PH/}XH3}VH/H6j`}VJ3}[}zi*}Gi~t+}DHDi/}D}EY(}S}ShH3}Y}WHAQ+~4}diJ3H/H/j0}[H/}Xj~{}T~x}Z~l}r~<~{(}VJ6j0}Y}XH6}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\J/}VHAQ+}[}di}PH/}XH3}VJ/H/H/j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ/j0}Y}XH/}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\}WH9}V}W-H.3H7}Vj(z513H-j(_+~\\)H-HCi)}Fb(~r)H-H-P*~l)i)}=JEi}RHEC^*~l)H-H<j)H:}YH4}WJ/j}R}XJ.}V_+~L)H-H.H8}V_+~<)H-H.H1}V_+~4)H-H.H2}V_+~,)H-H/H5}XH0H5}VHCC_+}{)H-H0H=}VH/H=}XHCC_+}s)H-H-Q+~T)H.}V_+~T)H-H.H9}VH4}W_+~D)HBH:}z}EIA4-3H.j}S}Q}Vj~M(}WJ.HIH.H0j`}Oj`}V}[}ziK}>i~s)}Dm}>JAi`}?~)}YJ.j`}[}ziY}>JBH.jX}[}zi~](}>J@}Ei~{)}Di/s5/j}RI0*h*hHAHAi+sH.j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(13*hHCi~](}>JAi~{)}Di0w,hHCiY}>JCi~{)}Di0q5)j(I04*3j}T}U}W}[}c}s~<}S)HA~)}YI04)3j~{)HCi+}G~)j~t)}V}YI03H0HLH-U(~r)i+}G}=Q+(J/H-Q+~D)J9H-Q+~<)J8HBi+}Gi`}DH@}EJAi~{)}Di.}GJCQ+}s}diJ1H-Q+}{)H-Q+}s)}WJ.}VHCQ+}S}diJ2}PH.}XH1}VH.HCQ+}c}diJ1}VH2}PH.}XH1}V}WHCQ+~,}diJ1H.}VH2}PH.}XH1}V}WH.HAi`}D~)J2}[}zi*}Gi~t+}DHAi/}D}EY(}S}ShH2}Y}WH.H.H.j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ2j0}Y}XH2}XJ.H.H.j8}[}Xj~{~{}V}S~l~{g}VJ.j8}Y}XH.}XjH}\\J.HCQ+~4}diJ1}VHCQ+}[}diJ2}PH.}XH1}VJ1H1H1j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ1j0}Y}XH1}XJ1H1H1j8}[}Xj~{~{}V}S~l~{g}VJ1j8}Y}XH1}XjH}\\}WH.HCQ+}{}diJ1}VH2}PH.}XH1}VH.HCQ+}k}diJ1}VH2}PH.}XH1}V}WJ.H.H.j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ.j0}Y}XH.}XJ.H.H.j8}[}Xj~{~{}V}S~l~{g}VJ.j8}Y}XH.}XjH}\\}W}V}V}Vj(H/j)HA~)}YJ1}VxC}VJ.H.j)}P}Vj(z,hHLi,H.HA8~Y)I.3H.}Nj)z5/j)H.}MJ6}YI5H1j}R}XI:*hH-Q+~L)J=HLH-U(~r)JAi+}G}=Q+(}VJ/x,hH-Q+}{)I4H-Q+}s)I0H-Q+~4)I2H-Q+~,)I<4)3H-Q+}{)J4H-Q+}s)J0}WH5j}R}X}VH1}WI.H-Q+~4)J2H/}MJ;}zJDi+}GJ@Q+~\\}Wi}VH-Q+~,)J<HAi1}GH@}=Q+~\\~xh}V}WH@Q+~\\~phH=}V}WI/HLHAi)}Fi+}G}=Q+(H:}VJ7H@Q+~\\}_i}VH8}Vj(z,hH/HDi.}GJBQ+}s}diJ3H.}VHBQ+}S}diJ>}PH.}XH3}VHBQ+}c}diJ3H.}VH>}PH.}XH3}V}WHBQ+}{}diJ>H.H.j0}[H.}Xj~{}T~x}Z~l}r~<~{(}VJ3j0}Y}XH3}XJ3H3H3j8}[}Xj~{~{}V}S~l~{g}VJ3j8}Y}XH3}XjH}\\J3}VHBQ+}[}diJ?}PH3}XH>}VH3H3HBQ+}k}diJ>}VH?}P}XH>}V}WJ3H3H3j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ3j0}Y}XH3}XJ3H3H3j8}[}Xj~{~{}V}S~l~{g}VJ3j8}Y}XH3}XjH}\\}WH8}V}WI/3H@Q+~\\}[iH7}VH9}Vj(z,}QH/HDi.}GJBQ+~,}diJ3H.}VHBQ+}S}di}PH.}XH3}VH.H;j`}VJ3}[}zi*}Gi~t+}DHDi/}D}EY(}S}ShH3}Y}WHBQ+~4}diJ3H.H.j0}[H.}Xj~{}T~x}Z~l}r~<~{(}VJ;j0}Y}XH;}XJ.H.H.j8}[}Xj~{~{}V}S~l~{g}VJ.j8}Y}XH.}XjH}\\J.}VHBQ+}[}di}PH.}XH3}VJ.H.H.j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ.j0}Y}XH.}XJ.H.H.j8}[}Xj~{~{}V}S~l~{g}VJ.j8}Y}XH.}XjH}\\}WH9}V}W-H/3H7}Vj(z503H-j(_+~\\)H-HAi)}Fb(~r)H-H-P*~l)i)}=JEi}RHEC^*~l)H-H=H1H5}WJ/j}R}XJ.}V_+~L)H-H.H2}V_+~4)H-H.H<}V_+~,)H-H/H4}XH4H:}VHAC_+}{)H-H0H:}VH/H0}XHAC_+}s)H-H-Q+~T)H.}V_+~T)H-H.H9}VH1}W_+~D)H-H.H8}VH1}W_+~<)HCH6}z}EIA4,3H.j}S}Q}Vj~G(}WJ.HIH.H0j`}Oj`}V}[}ziK}>i~s)}Dm}>JAi`}?~)}YJ0j`}[}ziY}>JBH0jX}[}zi~](}>J@}Ei~{)}Di/s5.j}RI.*h*hHAHAi+sH0j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(03*hHCi~](}>JAi~{)}Di0w,hHCiY}>JCi~{)}Di0q5)j(I.4*3j}T}U}W}[}c}s~<}S)HA~)}YI.4)3j~{)HCi+}G~)j~t)}V}YI.3H-Q+~L)J=HBi+}Gi`}DH@}EJBi~{)}DJAi+}GJ@Q+~\\~ph}VJ5HLH-U(~r)JCi+}G}=Q+(J0}Vj(H0j)HB~)}YJ8}VxCH.}VJ.H.j)}P}Vj(z,hHLi-H.HB8~Y)I.3H.}Nj)z5.H.}MI:H8j}R}XI3*hH0H=}Vx,hH-Q+}{)I9H-Q+}s)I4H-Q+~D)I5H-Q+~<)I0H-Q+~4)I1H-Q+~,)I24)3H-Q+}{)J9H-Q+}s)J4}Wj}QH:}\\}VH8}WI/H5H-Q+~,)J2HCi1}GH@}=Q+~\\~xh}VH-Q+~4)J1H@Q+~\\}Wi}V}W}WI.H-Q+~<)J0HLHCi)}Fi+}G}=Q+(H3}VJ<H@Q+~\\}_i}V}Vj(z,hH.HAi.}GJBQ+}s}diJ5H/}VHBQ+}S}diJ7}PH/}XH5}VHBQ+}c}diJ5H/}VH7}PH/}XH5}V}WHBQ+}{}diJ7H/H/j0}[H/}Xj~{}T~x}Z~l}r~<~{(}VJ5j0}Y}XH5}XJ5H5H5j8}[}Xj~{~{}V}S~l~{g}VJ5j8}Y}XH5}XjH}\\J5}VHBQ+}[}diJ6}PH5}XH7}VH5H5HBQ+}k}diJ7}VH6}P}XH7}V}WJ5H5H5j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ5j0}Y}XH5}XJ5H5H5j8}[}Xj~{~{}V}S~l~{g}VJ5j8}Y}XH5}XjH}\\}WH0}V}WI.3H-Q+~D)J5H@Q+~\\}[iH<}V}Vj(z,}QH.HAi.}GJBQ+~,}diJ7H/}VHBQ+}S}di}PH/}XH7}VH/HAi`}D~)J7}[}zi*}Gi~t+}DHAi/}D}EY(}S}ShH7}Y}WHBQ+~4}diJ7H/H/j0}[H/}Xj~{}T~x}Z~l}r~<~{(}VJ6j0}Y}XH6}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\J/}VHBQ+}[}di}PH/}XH7}VJ/H/H/j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ/j0}Y}XH/}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\}WH5}V}W-H.3H<}Vj(z5/3H-j(_+~\\)H-HCi)}Fb(~r)H-H-P*~l)i)}=JEi}RHEC^*~l)H-H5j)H:}YH8}WJ/j}R}XJ.}V_+~D)H-H.H0}V_+~<)H-H.H1}V_+~4)H-H.H2}V_+~,)H-H/H9}XH3H9}VHCC_+}{)H-H3H4}VH/H4}XHCC_+}s)H-H.H=}VH8}W_+~L)H-H-Q+~T)j}S}S}S}S}S}S}S}S}Rj~{)HCCH/}Wj}R}X}V_+~T)H:}zHAi.}G}EIA4+3HAi~>(n5)3H.j8}[}zIBi(ID*h*h*hHIi+}>6+(*)*3HAi~K(nHCi~{)}DiUn}DHBi~{)}Di~K(n}DID4)3HAi~K(o5(HCi~{)}DiUo5(HBi~{)}Di~K(o5(H.j}S}S}S~t7}Vj}S}S}S~d*z5(H.j}S}S}S}S~lG}Vj}S}S}S}S~l1yID3HKi@}=HLHIi+n8~V)HKW)@i)}Dm5,HDm5,HLHKW)BJA8~X)i~{)}Di.n5,HLHA8}\\+B4)3H.j}S}Q}Vj~>(}WJ.HIH.H0j`}Oj`}V}[}ziK}>i~s)}Dm}>JAi`}?~)}YJ0j`}[}ziY}>JBH0jX}[}zi~](}>J@}Ei~{)}Di/s5+j}RI.*h*hHAHAi+sH0j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(-3*hHCi~](}>JAi~{)}Di0w,hHCiY}>JCi~{)}Di0q5)j(I.4*3j}T}U}W}[}c}s~<}S)HA~)}YI.4)3j~{)HCi+}G~)j~t)}V}YI.3H.HLH-U(~r)JAi+}G}=Q+(J1H-Q+~<)J9HBi+}Gi`}DH@}EJBi~{)}Di.}GJCQ+}s}diJ2H-Q+}{)J5H-Q+}s)J=}WJ0}VHCQ+}S}diJ/}PH0}XH2}VH0HCQ+}c}diJ2}VH/}PH0}XH2}V}WH0H0H0j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ2j0}Y}XH2}XJ2H2H2j8}[}Xj~{~{}V}S~l~{g}VJ2j8}Y}XH2}XjH}\\J2HCQ+}{}diJ/}VHCQ+}[}diJ4}PH2}XH/}VH2HCQ+}k}diJ/}VH4}PH2}XH/}V}WJ2H2H2j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ2j0}Y}XH2}XJ2H2H2j8}[}Xj~{~{}V}S~l~{g}VJ2j8}Y}XH2}XjH}\\}WH-Q+~D)J8j}R}X}V}V}Vj(H1j)HB~)}YJ4}VxC}VJ.H.j)}P}Vj(z,hHLi*H.HB8~Y)I.3H.}Nj)z5+H.}MI:*hH-Q+~L)J<H1}VJ.x,hH4j}R}XI0H-Q+~4)I1H-Q+~,)I24)3H-Q+~4)J1H.}MJ6}zJDi+}GJ@Q+~\\}Wi}VH-Q+~,)J2HAi1}GH@}=Q+~\\~xh}V}WH@Q+~\\~phH<}V}WI.H0j}QH:}\\}VH4}WI/H4j}R}XJ0HLHAi)}Fi+}G}=Q+(}VJ7H@Q+~\\}_i}VH9}Vj(z,hH.HDi.}GJBQ+}s}diJ3H/}VHBQ+}S}diJ;}PH/}XH3}VHBQ+}c}diJ3H/}VH;}PH/}XH3}V}WHBQ+}{}diJ;H/H/j0}[H/}Xj~{}T~x}Z~l}r~<~{(}VJ3j0}Y}XH3}XJ3H3H3j8}[}Xj~{~{}V}S~l~{g}VJ3j8}Y}XH3}XjH}\\J3}VHBQ+}[}diJ>}PH3}XH;}VH3H3HBQ+}k}diJ;}VH>}P}XH;}V}WJ3H3H3j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ3j0}Y}XH3}XJ3H3H3j8}[}Xj~{~{}V}S~l~{g}VJ3j8}Y}XH3}XjH}\\}WH9}V}WI.3H@Q+~\\}[iH7}VH8}Vj(z,}QH.HDi.}GJBQ+~,}diJ3H/}VHBQ+}S}di}PH/}XH3}VH/H6j`}VJ3}[}zi*}Gi~t+}DHDi/}D}EY(}S}ShH3}Y}WHBQ+~4}diJ3H/H/j0}[H/}Xj~{}T~x}Z~l}r~<~{(}VJ6j0}Y}XH6}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\J/}VHBQ+}[}di}PH/}XH3}VJ/H/H/j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ/j0}Y}XH/}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\}WH8}V}W-H.3H7}Vj(z5,3H-j(_+~\\)H-HAi)}Fb(~r)H-H-P*~l)i)}=JEi}RHEC^*~l)H-H<j)H:}YH4}WJ/j}R}XJ.}V_+~L)H-H.H8}V_+~D)H-H.H1}V_+~4)H-H.H2}V_+~,)H-H/H5}XH0H5}VHAC_+}{)H-H0H=}VH/H=}XHAC_+}s)H-H-Q+~T)H.}V_+~T)H-H.H9}VH4}W_+~<)HCH:}z}EIA3H-i)b(~T*H-P*}[)JEH-P*}S)n,hHX8r3H-P*}W)HEi)}G}=HAc)(H-HEi)}=^*}[)3HFHI}=IFHGHI}>IIH,i)b(di(ICi(IGHIm5/i)IE*hHFU((JGi2n,hi}RIAi)IC4)3HGiHn,hHIi)}>IGi)IHHFi)}=IFi(IE4*3i)IH*hHIi)n5(HGi5o5(HIIGHFU()i2o51i}QIAi*IC4)3i(IEHIIG4)3HCHF}=IFHNi)}=JGi}RHGCINHPHAHI}=JG}>IQi)IH3HGi*w5(HGm,hi(IG4-3i)IGHEICHFU((i~w(o5-4*3HFU((I@3H@i~{)}Di~w(o5*HFU()iHo5(HGi*}>IDHFi*}=4)3HGi)}>IDHFi)}=3IJHDi0q5(HDi0}>IAi(I@+hj}r~;~z~x~u~o~c~K}r}RH@HJ}=Q((J.j~{~z~y~w~s~k~[~;~{(}VJ0}PH0j}X}]}g}{~L}s~=}U-}O}WH.}Wj}S}T}U}W}[}c}s~<}S}R}V}MJ.j~<(}-,hHDH@i0}=J@q5*HAi0qHAi0}>IAm5)4*33H.}zi+}IH@}EJIHDs5(HDHIn5(HIHJ}=JAU((i~y(o5(HIm5(HJHIJBi)}>JC}=U((iHn,hHCJBm5)3HJU((iHn5(HBHJ}=i)}>JCm5(HCU((iHn5(H,U(`i+o5(*hHUU((J@i)o,hHEICH@i~{)}Di-o5+4)3H-U(}l)5(H-U(}k)i)}D5(H-*}RHBiIqHDiHw}Dm,hH-P*}GH-P*}OJC}>HBq,hHWHCHBi)i)8zH-P*}OIC3HB,hH-P*}KHC}=HJHB~x2((3H-P*}OHB}=4)3HKHJQ(@_+pHKHJQ(8_+hHKHJQ(0_+`HKHJQ((_+XH-P*}OJCHB}=IGH-P*}GHC}>iGu,hHWHCiHi)i)8zH-P*}OIC3H-P*}KHC}=JEHKQ+p_(@HEHKQ+h_(8HEHKQ+`_(0HEHKQ+X_((HGHCiH}=JEHEHGsC3JE^*}OH-P*}GHEn,hHW8;3H-P*}KHE}=i(b((H-HEi)}=^*}OH-P*}[)JEH-P*}S)n,hHX8r3H-P*}W)HEi)}G}=i}U}S*c)(H-HEi)}=^*}[)3HAi)}=IFHDHIi}R}F}=JGm,hi(ICi(IG4*3i)IC*hHFU((JEi2n,hi}RI@i)IA4)3*hHEiHn,hHGi)}>IGHAi*}=IF4)3HGi)n5(HEi5o5(HAU(*i2o5(i}QI@i*IA4)3i(IC4*3HAHF}=IFHNi)}=JEi}RHECINHPH@HG}=JG}>IQ4)3HEIC3HH5(3*h*h*h*h*h*h*hHGi0qJE5(HFU((J@i~=(q5)HFQ((J.}zI@H.j~{~z~y~w~s~k~[~;~{(}Vj~[~:~y~v~q~g~S~+~[(}OH.}Wj}R}Xj}S}T}U}W}[}c}s~<}S}R}V}MJ.}zi+}IJDm5)H.jg})5)i(HFHECIBHDHF}=IEHGHD}>IIHDIA*h+hHAi)}>J@HF}=U((JHigoHHiIo}D5)H@JA5(3i(IA3HAHDs5(HDHA}>J@m5(HKH@^*\\HKHAHB}=^*XHKi8}=HKiX}=8~d*HKU(8m5(HKP*\\5(H,U(`i+o5(HKU(9IR*hHUU((J@i)o,hH@i~{)}Di-o5*HAI@+hH@m5*H@i)}>I@HBU((JDiX}>HBi)}=IBHDiSn5(i~{)}Di2q5(HDi~[)}Di~=(}>i~{)}DiBq5(34*3H-U(}S-i:}>i~{)}Di~j)s5)*h*h*h*h*h*h*h*hHFU((JBi~](}>JHi~{)}Di0w,hHBi~G(}>60,..)..+*-3HB~)HFY()j0}Y}WHFi.}=[((jX}YHF](*j8}Y}W}WJ.HAH.HAi+}Gi`}=~)}[}ziK}>i~s)}Dm}>J@i`}?~)}YJ.j`}[}ziY}>JJH.jX}[}zJMi~](}>JS}Ei~{)}Di/s51H@i+sH.j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}DJDHBHMi~{)}Dnn51H@HD}>HDi*}Eo51j}T}U}W}[}c}s~<}S)HH~)}YHLH-U(~r)JBi+}G}=Q+(J0*}Qj)HJi+}Gi`}DHS}EJD~)j~{)}VJ4}YJ2H-Q+~\\)J9H-Q+}{)J8H-Q+}s)J:}WJ/}W}Vx,hj}S*H4}YH2j0}[HBCJ.H/j}R}Xj}S}S}S}S}S~\\gj}S}S~x/HBC}V}VJ1j0}YH1j0}[HBCH.}W4)3HBi)}Fi1}GHDi~{)}Di+}G}=Q+~\\~xh3H-Q+~,)J3}V}Vj(H0H2}VxC}VJ.H.j)}P}Vj(z,hHLi(H.HD8~Y)I.3H.}Nj)z51H.}MI1H0H-Q+~L)J5}VJ.j(z,hH-Q+~4)H.}MJ<}zJJi+}GJHQ+~\\}Wi}VHBi1}GHH}=Q+~\\~xhH3}V}WHHQ+~\\~phH5}V}WI.H/j}QHDi(i0i`HBCH2H9}VxC}=~)}\\J/j}QH1}\\}V}VH2}WI0H-Q+~<)J7HLHBi)}Fi+}G}=Q+(H/}VJ=HHQ+~\\}_i}V}Vj(z,hH.H7HJi.}GJ@Q+}s}diJ/H0}VH@Q+}S}diJ6}PH0}XH/}VH@Q+}c}diJ/H0}VH6}PH0}XH/}V}WH@Q+}{}diJ6H0H0j0}[H0}Xj~{}T~x}Z~l}r~<~{(}VJ/j0}Y}XH/}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\J/}VH@Q+}[}diJ;}PH/}XH6}VH/H/H@Q+}k}diJ6}VH;}P}XH6}V}WJ/H/H/j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ/j0}Y}XH/}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\}W}V}WI.3H-Q+~D)J/HHQ+~\\}[iH=}V}Vj(z,}QH.H/HJi.}GJ@Q+~,}diJ/H0}VH@Q+}S}di}PH0}XH/}VH0H<j`}VJ/}[}zi*}Gi~t+}DHJi/}D}EY(}S}ShH/}Y}WH@Q+~4}diJ/H0H0j0}[H0}Xj~{}T~x}Z~l}r~<~{(}VJ<j0}Y}XH<}XJ0H0H0j8}[}Xj~{~{}V}S~l~{g}VJ0j8}Y}XH0}XjH}\\J0}VH@Q+}[}di}PH0}XH/}VJ0H0H0j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ0j0}Y}XH0}XJ0H0H0j8}[}Xj~{~{}V}S~l~{g}VJ0j8}Y}XH0}XjH}\\}W}V}W-H.3H=}Vj(z523j~{)j}S}S}S}S}S}S}S}S}RHBCH2}Vj(z51H1}zHDi~{)}Di.}G}EIDH2H9}Vx,hH-HBi)}Fb(~r)H-H-P*~l)i)}=JCi}RHCC^*~l)H-j)H1}YJ/H2}WJ0j}R}XJ.H-Q+~4)}V_+~4)H-H-Q+~<)H.}V_+~<)H-H-Q+~D)H.}V_+~D)H-H.H5}V_+~L)H-H/j0}[j}S*H1}YHBCj}S*H4}YH2j0}[HBC}V_+~\\)H-H0H8}XH8H2j}R}XJ1}VHBC_+}{)H-H1H:}VH0H:}XHBC_+}s)H-H-Q+~T)H.}V_+~T)H-H.H3}VH2}W_+~,)403HLHDi}S~<)}EJD8}\\+B4/3HFi.}=[((jX}YHF](*j8}Y}WHFU()JB~)j~{)}Vj0}Y}Wj~J(}WJ.HAH.HAi+}Gi`}=~)}[}ziK}>i~s)}Dm}>J@i`}?~)}YJ0j`}[}ziY}>JDH0jX}[}zi~](}>JH}Ei~{)}Di/s50j}RI.*h*hH@H@i+sH0j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(23*hHBi~](}>J@i~{)}Di0w,hHBiY}>JBi~{)}Di0q5)j(I.4*3j}T}U}W}[}c}s~<}S)H@~)}YI.4)3j~{)HBi+}G~)j~t)}V}YI.3H-Q+}{)I9H-Q+}s)I8HLH-U(~r)J@i+}G}=Q+(J0H-Q+~4)J5HDi+}Gi`}DHH}EJBi~{)}DJMi+}GQ+~\\}Wi}V}Vj(H0j)HB~)}YJ4}VxCH.}VJ.H.j)}P}Vj(z,hHLi)H.HB8~Y)I.3H.}Nj)z50H.}MI:H4j}R}XI3*hH-Q+~L)J=H0}VJ.x,hH@i)}FIBH-Q+~D)I0H-Q+~<)I/H-Q+~,)I24)3H8H9}Wj}QH:}\\}VH4}WI1H.}MJ7}zJJi+}GJHQ+~\\}WiH5}VH-Q+~,)J2H@i1}GHH}=Q+~\\~xh}V}WHHQ+~\\~phH=}V}WI.H-Q+~<)J/HLH@i)}FJBi+}G}=Q+(H3}VJ<HHQ+~\\}_i}V}Vj(z,hH.HJi.}GJDQ+}s}diJ0H1}VHDQ+}S}diJ6}PH1}XH0}VHDQ+}c}diJ0H1}VH6}PH1}XH0}V}WHDQ+}{}diJ6H1H1j0}[H1}Xj~{}T~x}Z~l}r~<~{(}VJ0j0}Y}XH0}XJ0H0H0j8}[}Xj~{~{}V}S~l~{g}VJ0j8}Y}XH0}XjH}\\J0}VHDQ+}[}diJ;}PH0}XH6}VH0H0HDQ+}k}diJ6}VH;}P}XH6}V}WJ0H0H0j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ0j0}Y}XH0}XJ0H0H0j8}[}Xj~{~{}V}S~l~{g}VJ0j8}Y}XH0}XjH}\\}WH/}V}WI.3H-Q+~D)J0HHQ+~\\}[iH<}V}Vj(z,}QH.HJi.}GJDQ+~,}diJ6H1}VHDQ+}S}di}PH1}XH6}VH1H7j`}VJ7}[}zi*}Gi~t+}DHJi/}D}EY(}S}ShH7}Y}WHDQ+~4}diJ7H1H1j0}[H1}Xj~{}T~x}Z~l}r~<~{(}VJ6j0}Y}XH6}XJ1H1H1j8}[}Xj~{~{}V}S~l~{g}VJ1j8}Y}XH1}XjH}\\J1}VHDQ+}[}di}PH1}XH7}VJ1H1H1j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ1j0}Y}XH1}XJ1H1H1j8}[}Xj~{~{}V}S~l~{g}VJ1j8}Y}XH1}XjH}\\}WH0}V}W-H.3H<}Vj(z513H-HBb(~r)H-j(_+~\\)H-H-P*~l)i)}=JCi}RHCC^*~l)H-H=j)H:}YH4}WJ1j}R}XJ.}V_+~L)H-H.H0}V_+~D)H-H.H/}V_+~<)H-H.H2}V_+~,)H-H1H9}XH3H9}VH@C_+}{)H-H3H8}VH1H8}XH@C_+}s)H-H-Q+~T)H.}V_+~T)H-H.H5}VH4}W_+~4)H:}zHMi.}G}EID4.3HFi.}=[((jX}YHF](*j8}Y}WHFU()JB~)j~{)}Vj0}Y}Wj~N(}WJ.HAH.HAi+}Gi`}=~)}[}ziK}>i~s)}Dm}>J@i`}?~)}YJ0j`}[}ziY}>JDH0jX}[}zi~](}>JH}Ei~{)}Di/s5/j}RI.*h*hH@H@i+sH0j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(13*hHBi~](}>J@i~{)}Di0w,hHBiY}>JBi~{)}Di0q5)j(I.4*3j}T}U}W}[}c}s~<}S)H@~)}YI.4)3j~{)HBi+}G~)j~t)}V}YI.3H.HLH-U(~r)J@i+}G}=Q+(J0H-Q+~D)J9H-Q+}{)J5H-Q+}s)J=}WJ/HDi+}Gi`}DHH}EJBi`}D~)J2}[}zi*}Gi~t+}DHBi/}D}EY(}S}ShH2}YH/HBi~{)}Di.}GJHQ+~,}diJ2}VHHQ+}S}di}PH/}XH2}V}WH/H/H/j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ2j0}Y}XH2}XJ2H2H2j8}[}Xj~{~{}V}S~l~{g}VJ2j8}Y}XH2}XjH}\\J2HHQ+~4}diJ1}VHHQ+}[}di}PH2}XH1}VJ2H2H2j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ2j0}Y}XH2}XJ2H2H2j8}[}Xj~{~{}V}S~l~{g}VJ2j8}Y}XH2}XjH}\\}WH-Q+~<)J8j}R}X}V}V}Vj(H0j)HB~)}YJ4}VxC}VJ.H.j)}P}Vj(z,hHLi+H.HB8~Y)I.3H.}Nj)z5/H.}MI:H4j}R}XI3*hH-Q+~L)J<H0}VJ.x,hH@i)}FIBH-Q+~4)I1H-Q+~,)I24)3H-Q+~4)J1H.}MJ6}zJMi+}GJJQ+~\\}Wi}VH-Q+~,)J2H@i1}GHJ}=Q+~\\~xh}V}WHJQ+~\\~phH<}V}WI0H/j}QH:}\\}VH4}WI.HLH@i)}FJBi+}G}=Q+(H3}VJ7H8HJQ+~\\}_i}V}Vj(z,hH0HMi.}GJDQ+}s}diJ/H.}VHDQ+}S}diJ;}PH.}XH/}VHDQ+}c}diJ/H.}VH;}PH.}XH/}V}WHDQ+}{}diJ;H.H.j0}[H.}Xj~{}T~x}Z~l}r~<~{(}VJ/j0}Y}XH/}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\J/}VHDQ+}[}diJ>}PH/}XH;}VH/H/HDQ+}k}diJ;}VH>}P}XH;}V}WJ/H/H/j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ/j0}Y}XH/}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\}WH8}V}WI03H9HJQ+~\\}[i}VH7}Vj(z,}QH0HMi.}GJDQ+~,}diJ/H.}VHDQ+}S}di}PH.}XH/}VH.H6j`}VJ/}[}zi*}Gi~t+}DHMi/}D}EY(}S}ShH/}Y}WHDQ+~4}diJ/H.H.j0}[H.}Xj~{}T~x}Z~l}r~<~{(}VJ6j0}Y}XH6}XJ.H.H.j8}[}Xj~{~{}V}S~l~{g}VJ.j8}Y}XH.}XjH}\\J.}VHDQ+}[}di}PH.}XH/}VJ.H.H.j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ.j0}Y}XH.}XJ.H.H.j8}[}Xj~{~{}V}S~l~{g}VJ.j8}Y}XH.}XjH}\\}WH9}V}W-H03H7}Vj(z503H-HBb(~r)H-j(_+~\\)H-H-P*~l)i)}=JCi}RHCC^*~l)H-H<j)H:}YH4}WJ0j}R}XJ.}V_+~L)H-H.H8}V_+~<)H-H.H1}V_+~4)H-H.H2}V_+~,)H-H0H5}XH3H5}VH@C_+}{)H-H3H=}VH0H=}XH@C_+}s)H-H-Q+~T)H.}V_+~T)H-H.H9}VH4}W_+~D)HHH:}z}EID4-3HFi.}=[((jX}YHF](*j8}Y}WHFU()JB~)j~{)}Vj0}Y}Wj~M(}WJ.HAH.HAi+}Gi`}=~)}[}ziK}>i~s)}Dm}>J@i`}?~)}YJ0j`}[}ziY}>JHH0jX}[}zi~](}>JJ}Ei~{)}Di/s5.j}RI.*h*hH@H@i+sH0j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(03*hHBi~](}>J@i~{)}Di0w,hHBiY}>JBi~{)}Di0q5)j(I.4*3j}T}U}W}[}c}s~<}S)H@~)}YI.4)3j~{)HBi+}G~)j~t)}V}YI.3H.HLH-U(~r)JDi+}G}=Q+(J2H-Q+~D)J9H-Q+~<)J8HHi+}Gi`}DHJ}EJBi~{)}Di.}GJ@Q+}s}diJ1H-Q+}{)J5H-Q+}s)J=}WJ/}VH@Q+}S}diJ0}PH/}XH1}VH/H@Q+}c}diJ1}VH0}PH/}XH1}V}WH@Q+~,}diJ1H/}VH0}PH/}XH1}V}WH/HBi`}D~)J0}[}zi*}Gi~t+}DHBi/}D}EY(}S}ShH0}Y}WH/H/H/j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ0j0}Y}XH0}XJ0H0H0j8}[}Xj~{~{}V}S~l~{g}VJ0j8}Y}XH0}XjH}\\J0H@Q+~4}diJ4}VH@Q+}[}diJ1}PH0}XH4}VJ4H4H4j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ4j0}Y}XH4}XJ4H4H4j8}[}Xj~{~{}V}S~l~{g}VJ4j8}Y}XH4}XjH}\\}WH0H@Q+}{}diJ4}VH1}PH0}XH4}VH0H@Q+}k}diJ4}VH1}PH0}XH4}V}WJ0H0H0j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ0j0}Y}XH0}XJ0H0H0j8}[}Xj~{~{}V}S~l~{g}VJ0j8}Y}XH0}XjH}\\}W}V}V}Vj(H2j)HB~)}YJ4}VxC}VJ.H.j)}P}Vj(z,hHLi,H.HB8~Y)I.3H.}Nj)z5.H.}MI:H4j}R}XI3*hH-Q+~L)J<H2}VJ.x,hHDi)}FIBH-Q+~4)I1H-Q+~,)I24)3H-Q+~4)J1H.}MJ6}zJMi+}GJJQ+~\\}Wi}VH-Q+~,)J2HDi1}GHJ}=Q+~\\~xh}V}WHJQ+~\\~phH<}V}WI0H/j}QH:}\\}VH4}WI.HLHDi)}FJBi+}G}=Q+(H3}VJ7H8HJQ+~\\}_i}V}Vj(z,hH0HMi.}GJHQ+}s}diJ/H.}VHHQ+}S}diJ;}PH.}XH/}VHHQ+}c}diJ/H.}VH;}PH.}XH/}V}WHHQ+}{}diJ;H.H.j0}[H.}Xj~{}T~x}Z~l}r~<~{(}VJ/j0}Y}XH/}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\J/}VHHQ+}[}diJ>}PH/}XH;}VH/H/HHQ+}k}diJ;}VH>}P}XH;}V}WJ/H/H/j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ/j0}Y}XH/}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\}WH8}V}WI03H9HJQ+~\\}[i}VH7}Vj(z,}QH0HMi.}GJHQ+~,}diJ/H.}VHHQ+}S}di}PH.}XH/}VH.H6j`}VJ/}[}zi*}Gi~t+}DHMi/}D}EY(}S}ShH/}Y}WHHQ+~4}diJ/H.H.j0}[H.}Xj~{}T~x}Z~l}r~<~{(}VJ6j0}Y}XH6}XJ.H.H.j8}[}Xj~{~{}V}S~l~{g}VJ.j8}Y}XH.}XjH}\\J.}VHHQ+}[}di}PH.}XH/}VJ.H.H.j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ.j0}Y}XH.}XJ.H.H.j8}[}Xj~{~{}V}S~l~{g}VJ.j8}Y}XH.}XjH}\\}WH9}V}W-H03H7}Vj(z5/3H-HBb(~r)H-j(_+~\\)H-H-P*~l)i)}=JCi}RHCC^*~l)H-H<j)H:}YH4}WJ0j}R}XJ.}V_+~L)H-H.H1}V_+~4)H-H.H2}V_+~,)H-H0H5}XH3H5}VHDC_+}{)H-H3H=}VH0H=}XHDC_+}s)H-H-Q+~T)H.}V_+~T)H-H.H9}VH4}W_+~D)H-H.H8}VH4}W_+~<)H@H:}z}EID4,3HFi.}=[((jX}YHF](*j8}Y}WHFU()JB~)j~{)}Vj0}Y}Wj~G(}WJ.HAH.HAi+}Gi`}=~)}[}ziK}>i~s)}Dm}>J@i`}?~)}YJ0j`}[}ziY}>JDH0jX}[}zi~](}>JH}Ei~{)}Di/s5-j}RI.*h*hH@H@i+sH0j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(/3*hHBi~](}>J@i~{)}Di0w,hHBiY}>JBi~{)}Di0q5)j(I.4*3j}T}U}W}[}c}s~<}S)H@~)}YI.4)3j~{)HBi+}G~)j~t)}V}YI.3H-Q+}{)I:H-Q+}s)I3HLH-U(~r)JBi+}G}=Q+(J0H-Q+~L)J=HDi+}Gi`}DHH}EJ@i~{)}DJDi+}GJJQ+~\\~ph}VJ4}Vj(H0j)H@~)}YJ8}VxCH.}VJ.H.j)}P}Vj(z,hHLi-H.H@8~Y)I.3H.}Nj)z5-H.}MI5*hH0H=}Vx,hH8j}R}XI9HBi)}FI@H-Q+~D)I4H-Q+~<)I0H-Q+~4)I1H-Q+~,)I24)3H3H:}Wj}QH5}\\}VH8}WI/H4H-Q+~,)J2HBi1}GHJ}=Q+~\\~xh}VH-Q+~4)J1HJQ+~\\}Wi}V}W}WI.H-Q+~<)J0H8j}R}XJ9HLHBi)}FJ@i+}G}=Q+(}VJ<HJQ+~\\}_i}V}Vj(z,hH.HDi.}GJHQ+}s}diJ4H/}VHHQ+}S}diJ7}PH/}XH4}VHHQ+}c}diJ4H/}VH7}PH/}XH4}V}WHHQ+}{}diJ7H/H/j0}[H/}Xj~{}T~x}Z~l}r~<~{(}VJ4j0}Y}XH4}XJ4H4H4j8}[}Xj~{~{}V}S~l~{g}VJ4j8}Y}XH4}XjH}\\J4}VHHQ+}[}diJ6}PH4}XH7}VH4H4HHQ+}k}diJ7}VH6}P}XH7}V}WJ4H4H4j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ4j0}Y}XH4}XJ4H4H4j8}[}Xj~{~{}V}S~l~{g}VJ4j8}Y}XH4}XjH}\\}WH0}V}WI.3H-Q+~D)J4HJQ+~\\}[iH<}V}Vj(z,}QH.HDi.}GJHQ+~,}diJ7H/}VHHQ+}S}di}PH/}XH7}VH/HDi`}D~)J7}[}zi*}Gi~t+}DHDi/}D}EY(}S}ShH7}Y}WHHQ+~4}diJ7H/H/j0}[H/}Xj~{}T~x}Z~l}r~<~{(}VJ6j0}Y}XH6}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\J/}VHHQ+}[}di}PH/}XH7}VJ/H/H/j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ/j0}Y}XH/}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\}WH4}V}W-H.3H<}Vj(z5.3H-H@b(~r)H-j(_+~\\)H-H-P*~l)i)}=JCi}RHCC^*~l)H-H4j)H5}YH8}WJ/j}R}XJ.}V_+~D)H-H.H0}V_+~<)H-H.H1}V_+~4)H-H.H2}V_+~,)H-H/H:}XH9H:}VHBC_+}{)H-H3H9}VH/H3}XHBC_+}s)H-H.H=}VH8}W_+~L)H-H-Q+~T)H/j}S}S}S}S}S}S}S}S}Rj~{)HBC}Wj}R}X}V_+~T)H5}zHDi.}G}EID4+3HBi~>(n5)3i(ID*h*}R*h*hHAi+}>6+(+)+3HBi~K(o5*HFU()iUo5*i*4)3HBi~K(o5)HFU()iUo5)HFU(*i~K(o5)HFU(+iUo5)i,3HF}=U((i~K(nID3HKi0}=HLHAi+n8~V)HKW)0i)}Dm5+HDm5+HLHKW)2JD8~X)i~{)}Di.n5+HLHD8}\\+B4)3HFi.}=[((jX}YHF](*j8}Y}WHFU()JB~)j~{)}Vj0}Y}Wj~>(}WJ.HAH.HAi+}Gi`}=~)}[}ziK}>i~s)}Dm}>J@i`}?~)}YJ0j`}[}ziY}>JHH0jX}[}zi~](}>JJ}Ei~{)}Di/s5*j}RI.*h*hH@H@i+sH0j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(,3*hHBi~](}>J@i~{)}Di0w,hHBiY}>JBi~{)}Di0q5)j(I.4*3j}T}U}W}[}c}s~<}S)H@~)}YI.4)3j~{)HBi+}G~)j~t)}V}YI.3H.HLH-U(~r)JDi+}G}=Q+(J2H-Q+~<)J9HHi+}Gi`}DHJ}EJBi~{)}Di.}GJ@Q+}s}diJ0H-Q+}{)J5H-Q+}s)J=}WJ/}VH@Q+}S}diJ1}PH/}XH0}VH/H@Q+}c}diJ0}VH1}PH/}XH0}V}WH/H/H/j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ0j0}Y}XH0}XJ0H0H0j8}[}Xj~{~{}V}S~l~{g}VJ0j8}Y}XH0}XjH}\\J0H@Q+}{}diJ1}VH@Q+}[}diJ4}PH0}XH1}VH0H@Q+}k}diJ1}VH4}PH0}XH1}V}WJ0H0H0j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ0j0}Y}XH0}XJ0H0H0j8}[}Xj~{~{}V}S~l~{g}VJ0j8}Y}XH0}XjH}\\}WH-Q+~D)J8j}R}X}V}V}Vj(H2j)HB~)}YJ4}VxC}VJ.H.j)}P}Vj(z,hHLi*H.HB8~Y)I.3H.}Nj)z5*H.}MI:H4j}R}XI3*hH-Q+~L)J<H2}VJ.x,hHDi)}FIBH-Q+~4)I1H-Q+~,)I24)3H-Q+~4)J1H.}MJ6}zJMi+}GJJQ+~\\}Wi}VH-Q+~,)J2HDi1}GHJ}=Q+~\\~xh}V}WHJQ+~\\~phH<}V}WI0H/j}QH:}\\}VH4}WI.HLHDi)}FJBi+}G}=Q+(H3}VJ7H9HJQ+~\\}_i}V}Vj(z,hH0HMi.}GJHQ+}s}diJ/H.}VHHQ+}S}diJ;}PH.}XH/}VHHQ+}c}diJ/H.}VH;}PH.}XH/}V}WHHQ+}{}diJ;H.H.j0}[H.}Xj~{}T~x}Z~l}r~<~{(}VJ/j0}Y}XH/}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\J/}VHHQ+}[}diJ>}PH/}XH;}VH/H/HHQ+}k}diJ;}VH>}P}XH;}V}WJ/H/H/j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ/j0}Y}XH/}XJ/H/H/j8}[}Xj~{~{}V}S~l~{g}VJ/j8}Y}XH/}XjH}\\}WH9}V}WI03H8HJQ+~\\}[i}VH7}Vj(z,}QH0HMi.}GJHQ+~,}diJ/H.}VHHQ+}S}di}PH.}XH/}VH.H6j`}VJ/}[}zi*}Gi~t+}DHMi/}D}EY(}S}ShH/}Y}WHHQ+~4}diJ/H.H.j0}[H.}Xj~{}T~x}Z~l}r~<~{(}VJ6j0}Y}XH6}XJ.H.H.j8}[}Xj~{~{}V}S~l~{g}VJ.j8}Y}XH.}XjH}\\J.}VHHQ+}[}di}PH.}XH/}VJ.H.H.j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ.j0}Y}XH.}XJ.H.H.j8}[}Xj~{~{}V}S~l~{g}VJ.j8}Y}XH.}XjH}\\}WH8}V}W-H03H7}Vj(z5+3H-HBb(~r)H-j(_+~\\)H-H-P*~l)i)}=JCi}RHCC^*~l)H-H<j)H:}YH4}WJ0j}R}XJ.}V_+~L)H-H.H8}V_+~D)H-H.H1}V_+~4)H-H.H2}V_+~,)H-H0H5}XH3H5}VHDC_+}{)H-H3H=}VH0H=}XHDC_+}s)H-H-Q+~T)H.}V_+~T)H-H.H9}VH4}W_+~<)H@H:}z}EID3H-i)b(~T*H-P*}[)JCH-P*}S)n,hHX8r3H-P*}W)HCi)}G}=HDc)(H-HCi)}=^*}[)3HAHF}=IFH,i)b(d*hHGHA}>JGm,hi(ICi(IG4)3i)IC*hHFU((JAi2n,hi}RI@i)IA4)3*hHAiHn,hHGi)}>IGHFi)}=IF4)3HGi)n5(HAi5o5(HFU()i2o5(i}QI@i*IA4)3i(IC4)3HAHF}=IFHNi)}=JAi}RHACINHPH@HG}=JG}>IQ3H,U(`i+o5(*hHUU((JAi)o,hHAi~{)}Di-n5)4*3H\\HR8~G*3HIm,hi(ICi(II4-3i)IC*hHEU((J@i2n,hi}RI@i)IA4)3H@iHn,hHIi)}>IGHEi)}=IFi(IC4*3*hHIi)n5(H@i5o5(HEU()i2o,hi5I@i(IC4-3i}QI@i*IA4)3HEIFHIIGi(IC4*3HAHE}=IFHNi)}=JEi}RHECINHPH@HI}=JG}>IQ3HGm,hi(II4.3HFU((I@3H@i~{)}DJEi2n,hi}RIAi)I@4,3HEiHn5)HGIIHFIE3HIi)n5)H@i~{)}Di5o5)HEU()i2o5)i}QIAi*I@HIIGHEIF4*3HGi)}>IIHFi)}=IF4*3HEIF4)3H@HF}=IFi)ICHNi)}=JEi}RHECINHPHAHG}=JI}>IQ3HIHYo5+H+HCb(4H+HQ^*0H+HN^*,H[HKW)Tc((H[HKU(Vb(*H+HPHY}>^*(HVHY}>J+H*s,hH+H*H*i}c~/~<(8}d)(3H(H*H+}>^*,H(H)H+}=^*(HKi~L(}=L(73HKHIQ(@_+pHKHIQ(8_+hHKHIQ(0_+`HKHIQ((_+XH-P*~@+J@HE}=IGH-P*~8+H@}>iGu,hHOH@iHi)i)8zH-P*~@+I@3H-P*~<+H@}=JEHKQ+X_((HEHKQ+`_(0HEHKQ+h_(8HEHKQ+p_(@HGH@iH}=JEHEHGsC3JE^*~@+H-P*~8+HEn,hHO8;3H-HEi)}=JA^*~@+H-P*~<+HE}=i(b((H-*}RHBiHuHRiGs}Dm,h*h*hHOP*(HA}>HBq,hHOHAHBi)i)8zH-P*~@+IA4)3HBm5)3HBm5(H-P*~<+HA}=HJHB~x2((3HAHB}=4)3HKHJQ(@_+pHKHJQ(8_+hHKHJQ(0_+`HKHJQ((_+XHAHB}=IGHOP*(HA}>iGu,hHOHAiHi)i)8zH-P*~@+IA3H-P*~<+HA}=JEHKQ+X_((HEHKQ+`_(0HEHKQ+h_(8HEHKQ+p_(@HGHAiH}=JEHEHGsC3JE^*~@+H-P*~8+HEn,hHO8;3HHi*}=IFH-HEi)}=^*~@+i(ICH-P*~<+HE}=i(b((i(IGHZi*}>JEm5(*}R*hHFU((JIiHo,hHIi2o5)i+I@i}P4*3HZi+}>IGHHi+}=IF4*3HEJGi)n5)HIi5o5)HHU(+i2o5)i,I@i}O3IEH@HH}=IFi)ICHNi)}=JGi}RHGCINHPHEHZ}=JG}>IQ4(3(3(3}^*)+}RK(i8}>J.L(*h*h*hH(P*8H(P*@J,}>H*q,hH(i8}=H,H*i)i)8zH(P*@I,4)3H*m5)3H(P*<I-H*,hH,H-}=H)H*~x2((3H(H*H,}=J)^*@H)H(P*hq5(H(j)_*<H(P*8I,H(i(^*8H.i0}=H(H-H)H+8~]*H)H.P*4J*}>I+H)H*q5)*hH)H*n5(H*mJ)5(H)5(H-H+H-}=H*~x2((3H(P*8H(P*<i)i)8wH(H*^*@H(H-^*<H(H,^*83H.i8}=L(73i(H+H)i~X}t~<(8}d)(3~f))+}RK(i8}>J-L(H(H)i}S*H*H*i}S*wCJ,H+8~W**h*hH(P*@J.H,uH*i}S*s}Dm,hH(H)H,}=H*H,}>H+8~W*4)3H-i0}=H(H)H,H.}>J,}=H*H,}>H+8~]*i(I*H-P*4J)i(p5)*}RH)m,hi)I+i(4)3H-P*0I,i)I*i)H)8~0+J+m5*H),hH+H,H)~x2((3H)3I*H(P*8H(P*<i)i)8wH(H)^*@H(H+^*<H(H*^*83H-i8}=L(73H*8}0(3~+))-}RK(iX}>J/L(H(P*TI1H(P*XI2H(P*PI0H(U(\\I3H(iD}=H-H.8~m*H/j)_*0H/H+^*,H/H*^*(H/H3b(TH/H0H2}>i)}=^*PH/H1^*LH/H,H0}=J*^*HH/H0^*DH/H)Q*(_*8H/H)P*0^*@H-H/H.P*89)(H(i(b(\\H(H*^*PH/iX}=L(H,3~a+)1}RK(ih}=J-L(H(U(\\I3H(P*TI2H(P*XI/H(P*PI1H-i8}=J.H(U(qH)H*8~4*H1H/}>H-i,}=H.8mH-P*0I/*hH-P*4J*m,hi(I*4)3i(I)+hH)H/}=J.U((m,hH.iHb((3H*H)i)}=J)o5(3H(P*(i)o5(H(P*,H2o5(i(I.+hH/H0}=J5U((I)*hH.m,hH)i2nH)i5n}EI.4)3*hH)ifn,hiHI)H5iHb((4)3H)i2nH)i5n}EI.H)i2}>6,)(()(3H)iIqI.3H*H0i)}=J0o5(33H+H1}=I+i)}=I.*h*h*h+hH*J)m5)H)i)}>J*H/}=U((iIq5(3i(I*+hH*H/}=J0U((iHs5*H)H*i)}=J*o5(33H(iD}=H,i~p~0~<(8~m*4)3H(iD}=H,i~p~0~<(8~m*H-H3b(dH-H.^*`H-H2^*\\H-H+^*XH-H1^*TH-i*b(HH-j)_*@H-H)H*}>^*<H-H0^*8H,P*(H-i8}=8Q3H-P*,H/i)i)8wH-ih}>L(3}x+),}RK(i8}>J.L(H(iP}=H)H*H+8~Q*H(i(b(\\H*H+w,hH)i)}>I,H+I**}R+hi(H*m5)BH*H,}=I-H*i)}>I**hH-U((i2}>6,())()33H*i)}=3J*H)}=I,*h*hH+H*}>J/i+u,hH*H+}>I*H)H+}=i)}>I-+hH*m5+H*i)}=I*H-T((H-i)}>I-i(v5(34)3H,P((i}S}T}U}W}K}D5(i,H,i+}=i}O}DJ)H,}>H)H,nCJ*H/i,}>J)q,h+hH*H,}=P*(i}S}T}U}W}K}D5*H*i,}=J*H)q5(33H)H,}=P((i}S}T}U}W}K}Dm5)3H.i,}=H(U(qH,H/8~4*H.P*0I)i(I-H.P*4J,,hH)I*+hH-H*T((i~;}Rr}=I-H*i)}=I*H,i)}>J,5(33H(H(P*XH/H-}>}=^*XH.P*,J(i}S}S}S}S}Kn5(H(H)i)i)8w3H.i8}=L(H+73i(H+H*i~`~0~<(8}d)(33(H(P*(H)8Q3}{l*G}R+}QK(i~,)}>J-L(H)iD}=ICH)iP}=IJH-i~D(}=IG*h+h*hH)U(`5(H)P*L5(H-iX}=H*H+HJH,P*(H,P*,8~V*H-P*\\I+H-P*XI*3H-H,^*d*h*h*h*hH+6*-()3H*U((i5o5)i)I+4,3H+i+w5)3H*i}k~1~<(H+8~9)m5*3*h*h*h*}R*h*}R*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH)U(`i)}>6**)(3H*U((J.iIq50H)P*PJ5H)P*XJ0}>i)}=I7H.ibu,hH.iM}>6.,8843/83*hH.i~[(u,hH)U(\\I8H)P*TI:H.ic}>6,699.)3H.i~w(}>6+680.3H.i~W(o57H)U(pH+H)P*li)}=J0s}EI4*h*hH0m5(H*i)}=I1*hH0H+H+H0sCJ6i1q5(H6i)}>I.i(I0+hH0H1}=Q((ILHGi}[~/~<(P*(^*(HGi}_~/~<(U((b(,H-i-^*lHLj~{~z~y~w~s~k~[~;~{(}VJMj~;~z~x~u~o~c~K}rg}OHLHMj}X}]}g}{~L}s~=}U-}O}Wj}R}X}VINi(I/+hH/HG}=U((J2i~{(}F~)j~{)}Vj}T}U}W}[}c}s~<}S)}QHM}Oi}S}RH2}>~)j~{)}Vj}T}U}W}[}c}s~<}S)}QHM}Oj}R}X}WHL}WHN}VINH/i)}=J/i-o5(3HNj}R}Xj}S}T}U}W}[}c}s~<}S}R}V}MJLj~<(}-,hH.H0i0}=J0q5*H.H0}>i0w5)4*33H.HL}zi+}IH0}EJ2q5(H.H2}>J.i*q5(H1H2}=J/U((iHo5(H/U()iJo5(H.i*}>J9i0q5(H/i*}=I.i(I3+hH.H3}=Q((ILHGi}u~4)c)(H-i*^*lHLj~{~z~y~w~s~k~[~;~{(}VJMj~\\~<}T}V}Y}_}k~,~\\(}OHLHMj}T}U}W}[}c}s~<}S)}O}Wj}R}X}VINi(I/+hH/HG}=U((J=i~{(}F~)j~{)}Vj}T}U}W}[}c}s~<}S)}QHM}Oi}S}RH=}>~)j~{)}Vj}T}U}W}[}c}s~<}S)}QHM}Oj}R}X}WHL}WHN}VINH/i)}=J/i*o5(3HNj}R}Xj}S}T}U}W}[}c}s~<}S}R}V}MJLj~<(}-,hH9H3i0}=J3q5*H9H3}>i0w5)4*33H9HL}zi+}IH3}EJ/q5(H9H/}>J3i*q5(H.H/}=J=U((iJo5(H=U()i~Y(o5(H0i~{)s5(H25*3i(I/i(I.+h*h*h*}R*h*h*h*h*h*h*hH*H/}=U((J0i~W(}>6+)1+(3*hH0i2}>6,*11*(3H0iJo50H-iH}=H*H6H/H4i)}D8~U*H-P*LI/H-P*H4.3H.i)}=I.4/3i}S,H6H6i}S,wCJ8i)}>J3m5+i)I.H1I2H3I0+hH*H.}=J5U((iHu,hH2i)}=I2H0i)}>I0H8H.i)}=J.o5)4-33H.H8}>I7H3H.i)}>J.}>H.H1}=I:i(I.+h*hH.H5}=U((J1iIq5(H1iJn5(H1i~Y(n5(H7H.i)}=J.}=5)4-33H.H2}=I1H0H.}>I0H.}>I2H.H:}=I3i(I.+hH.H1}=U((iHs5*H.i)}=J.H0o5(34+3H.i)n5)H.i)}>I.4-3H.H3}=U((iJo5+H-iP}=H*H6H8H2}>H.}=H4i)}D8~U*H-P*TI/H-P*P4*3H/i)}=I/4*3H6i~{+sH4}Ei)}D3i)}Dm5+3HCH-id}=i~p~0~<(8~m**h*h*h*h*hH+H/w,hH-ih}>J0H)U(qH*H/8~4*H-i}k)}=H08mH-P*}o)I6H-P*}s)J0,hH6I.H0I2+hH.U((m,hH.iHb((3H.i)}=I.H2i)}>J25(33H)P*PJ=H/}=I8H=H)P*X}>i)}=I?H)P*TI@H)U(\\I<+hH0J2m5*H0i)}>J0H6}=U((J.iIq5(3H-i@}=H6i)}=J:H2i*}>J;H0H.i~Y(nH0i(o}DJAC8~g*H-P*DI.H-P*@I5HAm5*i(I0i(I1H.,hH.i)}>I9H5i)}=i(H5U((iWnCI13H1H5H1CI4*hH9H.H1CJ1m5(+hH0H4}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H1H0i)}=J0o5(3H1I03*h*h*hH1H0}>J3,hH0H4}=I7i(I1*h+hH1H7}=U((J9iIw,hH9i~[)}Di~W(}>i~{)}Di~b)q5*3H3H1i)}=J1o5(3H3I13H4H0i~4~6~<(i>8}l+5)H4H0i~J~6~<(i=8}l+m5+H1H3o5*4+3H4H0i~4~6~<(i>8}l+5/H4H0i~J~6~<(i=8}l+m5*4/3H1H3n5)3H1H7}=U((ien5-3H;i)o5*H:U((J0i~@(oH0iKo}D5*H-H<b(}?H-H?^*};H-H@^*}7H-H8^*}3H-H=^*}/H-i}X}e+c)xH-j)_*pH-H2^*lH-H6^*hH-P*dH-ih}>8Q4+3i(H/H+i~P~0~<(8}d)(3i)i(i(i~p~.~<(8}d)(3i(I3i(I0*hH.m5(+hH0H5}=U((8~f*m5)H.H0i)}=J0o5(3H.I03H-i8}=H0H5}=H.H0}>J;8~g*H-i}w)}=H-P*8JBH-P*<J:8}f)*hH-P*}w)5(H-P*~()I.H-P*}{)I1H-ih}>i}w~.~<(iT~x2((H-H.H1}=J>^*}KH-H.^*}CH-H1^*}?H.,hi(I7+hH-H1i)}=J3^*}G*hH1U((J9~<i(v5(H-H1i*}=J3^*}GH1U()ig}DI4H9iG}DI.H9i~[)u,hH.i.}GH4}EI94)3H-H1i+}=J3^*}GH1U(*ig}DH4i.}G}EI4H9i~l)q,hH4H.i4}G}EI94)3H-H1i,}=J3^*}GH.i:}Gi}S}S~l(}DH1U(+ig}DH4i.}G}E}EI93H-H3H1}>H7}=J7^*}Oi(I1*h+hH1iTn5)H-ih}>H1}=H1i,}=I1P*(H9o5(3i)I34+3H>H3J1o5(33i(I33H0i)}>I.i(I1*}Ri(H:m5(Bi(HBU((iNo5(BHBH:8~R*3I9H.i~{)q*hH0m5(H.H5}=U((ibo5(H5i(H5H.i~a~1~<(i~j(8}l+CI13HA}DI4H.H0H1CIDH1H5H1CIFi(IK*hH3H9}E5(H:m5(H:H;w5(*hHFHDi~a~1~<(i~j(8}l+5(HDm5)HFU((i~=(}>i~{)}DiAs5)HDi)}>I1HFi)}=I;+hH1m5)H1i)}>I1H;U((H;i)}=I;i~[)}Di~=(}>i~{)}DiBq5(34)3i)IK3*hH4m5(H-ih}>HBH:8}f)*hH-P*h5(H-P*pJ;m5(*}RH-P*lJ.T((J1i(v,hH1i~{)}DI>H.i)}=4)3H.U()ig}DI7H1iG}DI4H1i}2u,hH4i.}GH7}EI>H.i*}=4)3H.U(*ig}DH7i.}G}EI7H1i}Cq,hH7H4i4}G}EI>H.i+}=4)3H4i:}Gi}S}S~l(}DH.U(+ig}DH7i.}G}E}EJ>i}S}S~@(n5)H.i,}=3I4H4H.H;}=J.n5(H.i)}>J7T((J;i(p,hH;ig}D*}RH.i*}>J7U((J1~<JEihv,hH1iG}D4)3HEig}D*}RH.i+}>J7U((J1~<JEi~;}Rr,hH1i7}D4)3HEig}DH.i,}>J7U((i/}Di.}G}E3i.}G}E3i.}G}EJ;i}S}S~@(n5)3H-H;^*lH-H>^*hH7H4}>I7i(I1*}R*h+hH1i,}=I.H-ih}>H1}=P*(I;i|I1*h+hH1m5)H1i~L~.~<(}=H1i,}=I1P*(H;o5(3H.J1i0o5)4*33i(I1+hH1i,}=H-ih}>H1}=P*(I;i}3I1+hi(H1m5+BH1i~l~.~<(}=H1i,}=I1P*(H;o5(3J1i0o5(33i)3H>i}~)n,hH-i0}=H4H78~g*H-P*4I7H-P*0I43m5(H-i}w)}=H4H78~h*H-P*}w)J1i}S}S}S}S}Kn5(H-P*}{)I.H-P*~()I2H-H<b(}?H-H?^*};H-H@^*}7H-H8^*}3H-H=^*}/i(I<H-i(b(xH-H2^*tH-H.^*pH-H0^*lH-H5^*hH-P*dH-ih}>8QH1H.i)i)8w4,3HKm5(H-i}w)}=HBH:8~h*H-P*}w)J.i}S}S}S}S}Kn5(H-P*}{)I0H-P*~()I1H-H<b(}?H-H?^*};H-H@^*}7H-H8^*}3H-H=^*}/H-i)b(xH-H1^*tH-H0^*pH-HD^*lH-HF^*hH-P*dH-ih}>8QH.H0i)i)8w4)3*}R*h*h*h*hHA,h*hH0m,hi(I14)3i(I1+hH1H5}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H0H1i)}=J1o5(3H0I13H5H1i~O~2~<(i98}l+I0H9m5)4,3i(I1*hH0m5(+hH1H5}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H0H1i)}=J1o5(3H0I13H5H1i~O~2~<(i98}l+I0H95+H3H:mH0}E}E5)4*3H0H3}Ei)o5)3HAm4*3i*4)3i,3I0H-H<b(}?H-H?^*};H-H@^*}7H-H8^*}3H-H=^*}/H-H0b(yH-i4b(xH-j)_*pH-H2^*lH-H6^*hH-P*dH-ih}>8Q3i(I<4)3H4H0i~4~6~<(i>8}l+m5(H-H<b(}?H-H?^*};H-H@^*}7H-H8^*}3H-H=^*}/H-i3b(xH-j)_*pH-H2^*lH-H6^*hH-P*dH-ih}>8Q3H)H*H+H/8~[*I/H)H<i)}Db(\\H-P*}k)H6i)i)8w4A3H6H/i)}=J/o5(33H4i)}Dm5BH-i}_<c)hi(I/H)H-ih}>i~l~.~<(i)i(H-id}=i~p~0~<(8~Y*B473HCH-id}=i~p~0~<(8~m*H-H8b(}?H-H7^*};H-H:^*}7H-i(b(xH-H/^*tH-H.^*pH-H2^*lH-H1^*hH-H5^*}/H-H6H3}>i*}=J/H5}=J0^*}3H-P*dH-ih}>8QH)i(b(\\H)H0^*P4=3H*U((J0i~y(n,hi)I/4*3*hH0i~W(n,hH)P*PH)P*X}>5)H)U(ai)}D5)i(I/4+3i)I/H0iHu583H)i*b(`H)H0i~Y(nb(a4/3H)P*dI0i(I/+hH*H/}=U((H09/(5)H+H/i)}=J/o5(3H+I/463H)i(b(`453H7i)o53H)i1^*dH)i)b(`i(I/4:3i)I/H)H:H)P*,H8i)}DJ0C^*,H)i)H)P*(H0C^*(433H.i~\\(o513i~<(H+H+i~<(wCI0H)U(pH+i~<(s}EI8i(I/*h+hH*H/}=U((H.o5)H0H/i)}=J/o5(3H0I/3H*H/}=I1i(I2*hH0H/}>J0m5(H.i~\\(oI3+hH35)H1H2}=U((i}2}Di~W(}>i~{)}Di~b)q5)H0H2i)}=J2o5(3H0I23H0H2oJ0H8}Ei)}Dm5:*h*hH/i)}>6*)3(3H0,}RH2i(H1H2}=U((iIqC-i(3I.H-i3b(hH)H-ih}>i)i(H.H/}=H-id}=i~p~0~<(8~Y*I/473H.iRo51i)I/H-i)^*pH-i}t}z~<(^*lH-i2b(hH)H-ih}>i}t}z~<(i)i)H-id}=i~p~0~<(8~Y*B463H)P*0i)o5(H)P*4H5}>i(r5)3i)I/4/3H-i}_4c)hi)I/H)H-ih}>i~m~o~=(i)i)H-id}=i~p~0~<(8~Y*B433H-i1b(hi)I/H)H-ih}>i~p~,~<(i)i)H-id}=i~p~0~<(8~Y*B423H-i0b(hi)I/H)H-ih}>i}_}~~<(i)i)H-id}=i~p~0~<(8~Y*B413H)U(pI1*h*hH)P*li)}=J0m5(H0H+H+H0sCJ/i)n5(H/i)}>I2H*i)}=I.i(I/+h*h*hH.H/}=U((i2}>6,())()3H/i)}=I0H+H/u5+H)H.H/H0H-id}=8~Z*H)H*H+H08~[*I/443H2H/i)}=J/o5(33H+H0sH1}Ei)}Dm55H-i}_>c)hi(I/H)H-ih}>i~<~0~<(i)i(H-id}=i~p~0~<(8~Y*B4*3i)H0H+i~,~0~<(8}d)(3H)P*lJ6H+H+H6sJ0CI/H0H)U(pJ7}EI9*h*h*hH6m5(i(I4H)P*0i)}FH)P*4H5}>i(t}Ei)}FI:H/I2i(I0i(I1i(I.*}R+h*h*h*h*h*h*h*h*h*hH*H.}=J3U((J=i~w(}>6+()*)3H0i)}=I04/3H2i*u5.H3i)}=U((i~W(o5.H3i*}=U((i~=(}>i~{)}DiAs5.H=i2}>6,)..*.3H.i)}=I3H:H0i)n}E5+i)I1H8H3H4CI8H0i)}>I0i)I44-3H15)4+3H1m5*3i)4,3H3I84.3i(I13H.i)}=I.H2i)}>J25(3H/I.H93H4m5(5)3H9m55H-i4b(hH-i0i/H+H6H7}=sCb(iH)H-ih}>i~`~1~<(i)i(H-id}=i~p~0~<(8~Y*BH/I.H)*}R+hi(H.m5)BH.i)}>J.H*}=U((J0iIq5(3H0i~Y(n3b(aH)i*b(`HJH*H+H/8~Q*423H)i)^*0H)H.H5}=^*43H+H8i*}>J0s,hH)H*i)}=H0H8H-id}=8~Z*H)H*H+H88~[*I/403i)H8i)}>H+i~P~1~<(8}d)(3H)i1^*dH)i)b(`4/3*hH+i+w,hH*W((i~k~s*}FH*i*}=U((i~;)}F}Em5)H.iYo5+H*U()iVo5+H*U(*iHs5+i+I2i*I/i)I3i)4,3i*I0H+i*o52H)U(p4-3i+I/H)H0i+}=^*X3HJH*H+H/8~Q*4,3H+i+n5)*}R*h*hH.iX}>6*)(,3H*U()J0iUo,hH+i0q5,H0iWo5,H*U(*iZo5,H*U(+iUo5,H*U(,iYo5,H*U(-iWo5,H*U(.iZo5,H*U(/iIw5,i2I2i}|~(~<(I3i/I/i/4+3H*U(*iXo5+H*U(+iIw5+i}v~(~<(I3i24)3H*U()iUo5*H*U(*iYo5*H*U(+iIw5*i}y~(~<(I3i23I2i+I/i+3I0H+H/q,hi(H/H+i}s~/~<(8}d)(3H)P*L5(H-H0^*}[)H-H3^*}W)H-H2b(}S)H)H-i}S)}=H*H/H/H-id}=i~p~0~<(8~Y*I/4*3i}T}S8H+H+i}T}S8wCI0H)U(pH+i}T}S8s}E3I8*h*h*}R*h*h*h*}R*hH.ido5(*hH*U()J/iIn5(H/iWn5(H/i~[)}Di~=(}>i~{)}DiAs5)3H*i)}=I.H+i}S,H+i}S,qJ1Ci)}>I2i(I/+h*h*h*hH.H/}=U((J3i2}>6,)**)(3H3id}>6+()()3H0H/i)}=J.s,hH*H.}=U((ifo5+H/i*}=I/i(I.i)4,3H.H0i}s~0~<(8}`)(3H2H/i)}=J/o5(3H1543H0i+}>I.H0i*}>I2i)I/+hH*H/}=U((8~S*m,hH.i)}>I.H2i)}>I2H0H/i)}=J/o5)4033*hH*H/i)}>J6}=J1U()iPo5(H1U((iY}>J1i4s5(i)H1}Gi}TI}Dm5(H6i*}=J5H0n5/i(I<H*H5}=J1I3+hH3U((8~S*m,hH.i)}>I.H<i)}=I<H3i)}=I3H2i)}>J25)4133*h*h*h*h*hH6H<}=i+}=J3H5}>i*}>6,()+*-3H1U()iQo5,H1U((i~[)}Di~=(}>i~{)}DiBq5+4,3H1U((i~L)o5+H1U(*iQo5+4*3H1U((i~L)o5*H1U(*i~M)o5*H1U(,iQn5)4*3H1U((i~^)o5)H1U()i}l)o5)H1U(+iQo5)3H0H3n5/H*H3}=I/i(I2+hH/U((8~S*m,hH2i)}=I2H/i)}=I/H.i)}>J.5)4133H2H3}=I/3H+H/u5)H*H/i)}=8~R*J.3H.H/}=JAH+s5)H-i}_)}=H)U(qH*HA8~4*H)P*PJ:H)P*X}>i)}=I3H)U(\\I@H)P*TIBH-P*}g)I6H-P*}c)I5H-P*}_)ID,hHCH-id}=i~p~0~<(8~m*H-H@b(}?H-H3^*};H-HB^*}7H-i}_.c)xH-j)_*pH-H6^*lH-H5^*hH-H:^*}/H-H:HA}=^*}3H-P*dH-ih}>8Q4-3*h*h*hH6i*s,hH5W((i~z~x)}FH5i*}=U((i~z(}F}Em5+H6i+s5)3H5i)}>I0H6I/+hH/m5*H/H0}=H/i)}>I/T((i(v5(34-3H5P((i}S}T}U}W}K}D5,i,H5i+}=i}O}DJ0H5}>H0H5nCJ/H6i,}>J0q,h+hH/H5}=P*(i}S}T}U}W}K}D5.H/i,}=J/H0q5(33H0H5}=P((i}S}T}U}W}K}D5,3H-i}S}S}S}S}K^*}k)H54,3H-i3b(hH)H-ih}>i)i(i(H-id}=i~p~0~<(8~Y*B4,3i(H/H+i}o~1~<(8}d)(3i(HAH+i~(~1~<(8}d)(3H-i}k)}=H5H68}m+H5H-P*}k)i}S}S}S}S}Kn5(BH-P*}s)I6H-P*}o)3I0i(I;*hH6i+q5(H0W((i~,~T(}FH0i*}=U((i]}F}Em,hi)I;4)3H6i+n5(H0H6}=i,}>P((i~)~\\~,}|+nI;3+h*hH6m5(H0I4i(I.*h+h*h*h*hH.H4}=U((J0iTo,hH0iH}>6+*+*)3H;m5)4*3H0i~[(o5)3H4H.i)}=J/}=I0H6H/}>I6i(I14*3i)I1H6H.i)}=J.o5(3H4I0H6I.3H4m5(*hH.m,hH3I=H:I74)3i(I/i(I2+hH2H/H4}=T((i~;}Rr}=I2H.H/i)}=J/o5(3H2H3}=I=H.H:}=I7*hH)P*LJ?,hH)P*HI8i(I/H-i(^*~()H-j}S}S}S}S8_*}w)H8i0}=I2H?i-}GI<i)I9+hH2i,}>P*(IF*h*hH2P*(J>H-P*}w)H/}>s,hH-i}w)}=H/H>i)i)8zH-P*}{)I9H-P*~()I/4)3H>m5)3H>,hH/H9}=HFH>~x2((3H-P*~()I/3H-H/H>}=J/^*~()H2iH}=I2H<iH}>J<5(3H-P*}w)H/}>H.q,hH-i}w)}=H/H.i)i)8zH-P*~()I/3H-P*}{)I2H.mJ<m,hH/H2}=H4H.~x2((3H-H.H/}=J/^*~()*h*hH2H/8~a*m,hH-H2H/8~b*H-P*(J<m5*H-P*,I.H-H7^*}3H-H<^*|H-i2b(xH-j)_*pH-H/^*lH-H2^*hH-H8U(Db(}?H-H8Q*<_*}7H-H8P*4^*}/H-H.^*}+H-P*dH-ih}>8QH)i(^*L+hH8P*(H8i,}=P*(i)i)8wH8iH}=I8H?i)}>J?5(34)3i(I/*hH.i(v,hi)I/i)H.8~0+JH5)H.IH3H/8}0(3H<m,hHHH4H.~x2((3HCP*(H?n,hHC8p3H)P*HH?i-}G}=J/H@b(DH/H3^*@H/HB^*<H/H7^*8H/H:^*4H/H.^*0H/HH^*,H/H.^*(H)H?i)}=^*L3H-P*}w)H2i)i)8w4*3HCH-id}=i~p~0~<(8~m*H-P*}w)H2i)i)8w3H4H.8~a*m,hH-H@b(}+H-H3^*|H-HB^*xH-H7^*tH-H:^*pH-i~p~0~<(^*lH-H-id}=^*hH-ih}>H4H.8~k*4)3i(I/*hH.i(v,hi)I/i)H.8~0+JI5)H.II3H/8}0(3H.,hHIH4H.~x2((3H)P*LJ2H)P*Dn,hHC8p3H)P*HH2i-}G}=J/H@b(DH/H3^*@H/HB^*<H/H7^*8H/H:^*4H/H.^*0H/HI^*,H/H.^*(H)H2i)}=^*L3i(I@3H=i)}=I3H7i)}=I:H1m5)33H-P*}k)J0i}S}S}S}S}Kn5(H0H-P*}o)i)i)8w3H)H*H+HA8~[*I/HDi}S}S}S}S}Kn5)HDH5i)i)8w4)3H8i)}Dm5,H-i}_:c)hi)I/H)H-ih}>i)i(i(H-id}=i~p~0~<(8~Y*BH)i2^*dH)i)b(`H)H)P*Pi)}=^*P3H+H/q5)3H*H/}=I*H+H/}>I+4)33H/H+H+i}[~1~<(8}d)(3H)H+i}S0}>J)i(H)H+uCi)}IH+}=^*hH(H+^*,H(H*^*(H-i~,)}=L(3}W))*}RK(i8}>J*L(H*H)^*4H*H(^*0*}R+h*hH)m,hi8I)+hH*P*4,hH*H*i0}=8~d*H*U((m5+3H)i)}>J)5(3H*P*4m4+3H)i)}>I)H(U((H(i)}=I(iX}>i~{)}Di2w5)33i(3H*i8}=L(3}V*)/}RK(i8}>J-L(H(H)}=I0*h+hH)H*o,hH-i0}=iHi(H(H*}=U((J,i~=(}>i~{)}DiBqCH,}Ei}q~3~<(i78}e)H*i)}=I*H-P*0i)n5)4*33*hH)m5(H(I,H)I/+hi(I**h+hH*H,}=U((iWo,hi)I+H,H*i)}=J*}=H0o5)4*33H,H/}=I0i(I+H.H*i(o}=I.H,H*i)}=J*}=I,H/H*}>J/5)33H+H.}=i0o5(H)iSo,hi)I+4*3H(i~o~2~<(iS8~9)i(oI+4)3i(I+3H-i8}=L(H+3}~)))}R*h*h*h*hH)i)}>6/*+(+++)+3*h*hH(U((iX}>6*)(,3H(U()iUo5+H(U(*iXnI*4+3H(U()iUo5*H(U(*iYn73H(U((iYo5)H(U()iWo5)H(U(*iZo5)H(U(+iUo5)H(U(,iYo5)H(U(-iWo5)H(U(.iZn73H(U((iRn73H*3}D)+}R*hH)m5(H(H)i)}>J+}=U((J,iboH,iUo}Dm,hH+I)3*h*h*hH)i)}>6+(+)+3H(U((i~z)}DiXo5*4)3H(U(*iZ}>6,())()3H(H)i~`~2~<(i78}l+I*3H*3~**)+}R*h+hH*H+n5)H)H+}=H+i)}=I+U((iR}>J,i8s5(i)H,}Gi}|}S,}Dm5(3*hH*i+o,hH*i+q5)H)W((i~K~V(}FH)i*}=U((i~K(}F}E5)4*3H)W((J,H)i*}=J+U((i8}G}Ei~,~V~<)n5)H,i~K~V(}FH+U((i~K(}F}Em5)3i~\\}QI++hH*H+i~8~6~<(}=P*(n,hH+i~4~6~<(}=P*(J-H)H*8~9)m5*3H+i8}=J+5(3i(I-i(I,+hH,J+i}s)n5)H+i8}=I,H)H*H+i}s~5~<(}=P*(H+i}w~5~<(}=P*(8}l+m5(3H+i}k~5~<(}=J)P*,I*H)P*(I-3H(H*^*,H(H-^*(3}O)*}RK(iH}>J+L(H+i0}=H)H*8~b**hH+P*0J,,hH+P*4I*4)3H+i<}=H)H*8~e*H+H+P*@J)H+P*D8~b*H+P*,I*H+P*(I,H+P*<H)i)i)8w3H(H,^*(H(H*^*,H+iH}=L(3~.)).}R*hH)P*,J,m5(H)P*(J-U((J.i~w(}>i~{)}Di~a)s5(*h+h*hH*i~D~8~<(}=P*(J+m5(H*i~@~8~<(}=P*(J/U((H.o5(H+H,s5(H-H/H+8~9)m5*3H*i4}=J*i}w.o5(3i(I*4)3H)H,H+}>^*,H)H+H-}=^*(H*i~H~8~<(}=U((I+i)I*3H(H+b()H(H*b((3~b))-}RK(i8}>J+L(H+i,}=J,H)H*8}f)i(I*H,i)H+P*0H+P*,J)Ci(H+P*4H)C8}m+H+P*0I-H+P*,I/*hH+P*4J)m5(+hH*i)}=I,H*H-}=J.U((iHn,hH)H,u5*H*i}R}FH)}=I,H.i)}=I)+hH)U((J.iHo,hH*H-}=H.b((H*i)}=I*3H)i)}=I)H,i)}>J,5(34*3H,J*H)o5(3H)I*3H(H*^*0H(H-^*,H(H/^*(H+i8}=L(3x(*}Ri)H(iX}>i~{)}Di2q5(Bi)H(i}2}Di~=(}>i~{)}DiBq5(Bi(H(iK}>J(i~{)}Dids5(Bj}T}]}S}w}S}S}S}S8H(~)}[}z3i)}D3~7))+}R*hH*,h+h*h*hH)U((J+iIw,hH*i)nJ,5)H+i~>)o5)H)U()i}s)o5)H*i*}>I*H)i*}=I)4*3H*i)}>I*H)i)}=I)4)3H)H*i)}>J+}=U((J-iIq,hH+I*4)3*hH,5(H-i}s)o5(H*J+i*}>J*H)}=U((i~>)o5,4)3H*I+4+3H*5(33i(I+3H(H+^*,H(H)^*(3~d*)/}RK(i8}>J+L(H+j}S}S}S}S8_*,i)I/*h+h*hH+H,^*4*h*h*hH*i)u,hH*m5)H)U((I-4*3H)U((J-i~X(o5)*hH)U()J-iJn5(H-i~X(n5(H)i)}=I)H*i)}>I*i~X(I-4+3H*i*}>I*H)i*}=I)4*3H(H+P*4^*0H(H+Q*,_*(4,3H*i)}>I*H)i)}=I)H-iJo5(iJI-H,i*q5(H,H/}=J.i)}>U((iHo5(H.i*}>U((8~f*m5(H/i+}>I1H,I.+hH.i*n5)H.H1}=H.i)}>I.U((J08~f*5(3H0i~W(n5)3H+P*,H,n,hH+i,}=8;H+P*0I/3H,H/}=H-b((H,i)}=I,4)33H(i}S}S}S}S}K^*(H+P*,H/i)i)8w3H+i8}=L(3}\\1)/}RK(iX}>J,L(*h*h*h*h*hH)H*8~^*m,hH*m5,H)i)}>I0H*I+*h+hH+i)}>I.H+H0}=U((J-igoH-iIo}D5)H.J+5(3i(I04-3i)I0H+i*q5,H-i~J(o,hH+I04-3H)H+i*}>J0}=U((J-iI}>J/iFu5)4*3H(H)H*8~l*4,3i)H/}Gi}T}[}S}S,}D5)3H-i~K(n5(H-i~P(n5)H+I0H-iZ}>i~{)}Di-s5)3H.I03H,iL}=H)H08}f)i)H,P*PH,P*LJ+CJ0i(H,P*TH+C}=I.*h*h*h*h+hH.J-H0n,hi(I-4*3H-i)}>J.T((J+i(p,hH+ig}D*}RH-i*}>J.U((J/~<J1ihv,hH/iG}D4)3H1ig}D*}RH-i+}>J.U((J/~<J+ihv,hH/i7}D4)3H+ig}DH-i,}>J.U((i/}Di.}G}E3i.}G}E3i.}G}EI+3*hH+iX}>i2q5(H+i~[~{~{(}Di~=(}>iBq5(H+iQn5(H+i}c0}>i~<(q5(H+i~P~H(}>i3s5)33H-H0}>J-H*s5)3H)H-}=I.i(I+*hH*H-}>J/m5(+hH+H.}=U((iVo5)H/H+i)}=J+o5(3H/I+3H+H.}=I.H/H+}>J/m5)+hH.U((i0}EiSo5+H.H/8~^*5+H.i)}=I.H/i)}>J/5(34)3H-H*H*i~,~/~<(8}d)(3i(I/3H,H/^*@H,H.^*<*h*h*h*h*h*hH.H/8~^*m,hi(I-*hH*m5(H)i)}>I0H*I++hH+H0}=U((J.igoH.iIo}Dm,hH+i)}>J+5)4*33H*H+q5*H+I-3H,H*H-}>J/^*@H,H)H-}=J.^*<H)I03*hH-m5(i(I+*h+hH+H-o,hH+H0}=H+i)}=I+U((iX}>i~{)}Di2w5)4*33H0H-i~_~6~<(iR8}l+5)3*h*hH*H-u,hH,i,b(L4)3H)H-}=U((H,i,b(LiVn5)3H*H/}>I-H*H/q5+H)I03H(H,iL}=H0H-8~j*3H/m,hi(I+4.3H.U((iSo5,H.i)}=J)H/i)}>J*8~^*m5,H,H*^*HH,H)^*DH,i8}=H,i<}=8~d*H,U(9I)H,U(8H,i0}=H,iD}=8~d*m,hH,P*@I+4,3H,P*@I+H,U(0i)}Dm5+H,H,U(1b(NH,H)b(MH,i.b(LH/H+}>I)H+H/s5*H(H,iL}=H.H)8~j*4+3H+H*H*i~<~/~<(8}d)(3i(H-H*i~L~/~<(8}d)(3i(H)H/i~\\~/~<(8}d)(3H,P*<I.4)3H/I+3H(H.H+8~l*3H,iX}=L(3~Y))2}RK(iX}>J,L(H(P*,I2H(P*(H(U(@I4H(P*<I/H(P*8I5H(P*0I0H+,hH*I.H+I1+hH-H.T((i~;}Rr}=I-H.i)}=I.H1i)}>J15(33H(i(b(@H,H/^*PH(H-H/}=^*<H,H0^*DH,H+^*,H(H+H0}=J(^*0H,j)_*0H,H*^*(H,H4b(TH,H5^*LH,H)Q*(_*8H,H)P*0^*@H,H(^*HH,H2P*89)(H,iX}=L(3~q2*0}R*}QK(iX}>J,L(H,H*^*HH,H)^*D*hH*m,h4)3H*I++hH,P*DT((i(v5)H,i@}=H,iD}=8~d*H,P*HI+H,U(@m5)H+5(33*h*hH*H+u5(H)H*8~^*5(H)H*H+}>J/8~^*m5(H(P*<I*H(P*0I1+hH-H)H.}=T((i~;}Rr}=I-H/H.i)}=J.o5(3H(i(b(@H(H*H-}=^*<H(H/H1}=^*0H(H,P*DH+8~k*H(H)H/8~l*4)3H*i)}=I++h*hH+i)n,hi(I-4)3H)H+}=H+i)}>J-I+i*}>U((iVn5)33H,i8}=H)H-8~b**h*hH,P*85(i(I+H)I.*h*h*h*hH*m5(*h+hH)H+}=U((ib}>i~{)}Di~r)q5)H*H+i)}=J+o5(3H*I+3H*H+}>I/H)H+}=I.*hH+,hi(I-*h+hH)H-}=U((iX}>J2i~{)}Di2w5)j~{~{~{~{7H3j2}QH2~)j~{)}V}OJ3H3j~{~{~{~{7}-CI3H+H-i)}=J-o5(3H3}zI13H/5+H+m5)H)U((iXo5*i(I/4,3H/5*3i(I+3H,i0}=H)H+8~x)H,P*0m5*i(I/4)3H.i)}=i(H.U((i~X(nCI0H/i)}>I+3H+H/H0CJ+m5)H0H.H0CI.i(I-*h+hH-H.}=U((iVo5)H+H-i)}=J-o5(3H+I-3H-m5)H-H.}=I.*hH+H-}>J+,hi(I/*h+hH.H/}=U((J0iVo,hH0ib}>i~{)}Di~r)q5*3H+H/i)}=J/o5(3H+I/3H/,hH.H/}=J0H.H0i)}>U((iVnJ0CI.H+H/i(H0C}>I+3H,H-^*TH,H1^*PH,i+b(LH*H+}>I-H*H+w,hH-I*4*3i(H-H*i}S~0~<(8}d)(3H,H-^*TH,H1^*PH,i+b(Li(I+3H(H,iL}=H)H*8~j*4*3i(I+H,i(^*TH,H1^*PH,i+b(LH(H,iL}=H)H*8~j*4)3H*I+H)I.3H,H.*}R+hi(H+J*m5)BH*i)}>J+H.}=U((iVn5(3H+i)}=3J-8~b**h*hH,P*(J)m,hi(I++hH-H+i~4~3~<(}=P*(n,hH+i~0~3~<(}=P*(H.H-8~9)m5+3H+i4}=J+i@o5(3*hH-,hH.U((iLn5)3H(H.H-8~i*4,3H-i)}>J)m5*i)I+*}R+hH+i)}>H+H.}=U((ib}>i~{)}Di~r)q5)BH*H+i)}=J+o5(3H)3J*m5*H)H*}>I/H.i)}=H*}=I1j(I3i(I++hH+H.}=i)}=U((iX}>J0i~{)}Di1s5+j~{~{~{~{7H3j2}QH0~)j~{)}V}OJ4H4j~{~{~{~{7}-CI3H*H+i)}=J+o5(3H4j}S*}-5*H)H*o,hH1U((i~[)}Di~=(}>i~{)}DiAs5+3H,i-b(LH,H3d(MH(H,iL}=H.H-H/}>8~j*H(H1H/8~i*4+3H,P*,I*H,H)^*PH,i2b(LH,H*^*TH(H,iL}=H.H-8~j*4*3H,i/b(LH,H+i~,~3~<(}=U((b(MH(H,iL}=H.H-8~j*4)3H,i}_2c)LH(H,iL}=H.H-8~j*3H,iX}=L(3}f))+}RK(iH}>J+L(H+H*^*8H+H)^*4*h+h*hH+i0}=H+i4}=8~d*H+U(0m5(H+U(1I,H+i-b(<H+H,b(=H*H+P*8J,}>I-H*H,q5*H(H+i<}=H)H-8~j*H+P*4I)H,I*4)33H+iH}=L(73i(H-H*i~l~/~<(8}d)(3~>)).}RK(iH}>J,L(H(P*0J.,hH.i-}GI0H(P*,J-i0}=I+H,i4}=I/+hH/H+i<}=P*(^*8H/H+i4}=Q*(_*0H/H+i,}=Q*(_*(H,H*^*0H,H)^*,H,i,}=H+i,}>P*(H+P*(8~k*H+iH}=I+H0iH}>J05(3H(i(^*0+hH-P*(H-i,}=P*(i)i)8wH-iH}=I-H.i)}>J.5(33H,iH}=L(3~`*),}R*}R*hH)m,hi(I)i)I+4)3i)H)8~0+J+,hH),hH+H(H)~x2((3i(I(*h+h*hH(H+}=T((J*i(p5(H*iX}>i~{)}Di2q5(H*i~[(}Di~=(}>i~{)}DiBq5(H(i)}=J*H)w5*H(i}R}FH)}=I-H*H+}=I*+h*h*hH*T((J,i(p5(H,iX}>i~{)}Di2q5(H,i~[(}Di~=(}>i~{)}DiAs5)3H(H+}=H,b((H(i)}=I(3H*i)}=I*H-i)}>J-5(34*3H)H(i)}=J(o5(3H)I(3*h*hH(i-q,hH(I*4)3H+H(i-}>J*}=i-i~@~@~<(i-8}l+m5)3H*J(m5*3H+H(i~E~@~<(i~5*8}l+5)i+i,H+H(i}U~C~<(i~V)8}l+C4*3i)8}0(3i)3H)H+i)i)8w3}6)*}RK(iH}>J,L(H(H)s,hH,i4}=J(H)H*H+8}j+H,i*^*DH,H(^*@H,i~c}]~<(H,i@}=8}-H,P*4H,P*8i)i)8wi=H,8~P)I-3H,iH}=L(H-3}=)*}RH(U(@H(i(b(@m,hH(8~s*H(P*0I,*hH(P*4m,hH,I+4)3H(P*(H,n,hH(8;3H(H,i)}=J+^*0H(P*,H,}=iHb((3H(H+^*83H(H)H*8~r*3c))}RH(8~s*H(P*0J)H(P*(n,hH(8;3H(i(^*4H(H)i)}=^*0H(P*,H)}=i2b((3}g)),}R*h*}RH(P*(H(P*0J+}>H*q,hH(H+H*i)i)8zH(P*0I+H(P*,4)3H*m5)H(P*,3I.H(P*<I,+hH+H.}=H)U((J-b((H,H-i~k)s}=H-~<i~;}Rr}=I,H)i)}=I)H+i)}=I+H*i)}>J*5(3H(H,^*<3H(H+^*03}e*)-}RH(P*<I,H(i(^*<*h*hH,m5(*hH(P*4J)m,hH(P*0I)H(P*8I+4)3H(H)H,}=i)}=J)^*4H)i~L(q5)H(P*8J+i)}>J*H(P*0J)q,hH(P*,H*}=i2b((4)3H*H)i~@~,~<(8}`)(3H(H,^*4H)H+u5)H(P*,J*H+}=U((J-iMoH-i~W(o}D5(H(P*(H)n,hH(8;H(P*,I*H(P*4I,3H*H+}=I*H)H+}>J+,hH*i)}=H*H+~x2((3H(H,i)}=^*4H(H)i)}=^*0H*iHb((373H+H)i~P~,~<(8}`)(3}`*).}RH(P*<J.H)s,hH(P*8H)i<}?}=H*i~{)}DJ0i*}G}=P*(J/H(P*0J-q,hH(P*,J*H/i4}?}=J1P*,I2H1H-^*,H(P*(H-n,hH(8qH(P*<I.H(P*,I*3H(H-i)}=^*0H*H-i4}?}=J*H+c)0H*H2^*,H*H,^*(H)H.q,hH0i*}GI*H(P*8H)i<}?}=I(+h*hH*i8o,hH(H*}=J)P*(H/o5)H)H-^*(4)3H-73H*i,}=I*4(3(3H)H.i~\\~-~<(8}`)(3H/H-i~,~-~<(8}`)(3H)H.i~L~-~<(8}`)(3~_4)4}RK(i~L(}>J-L(H*i)}GI0*h*h*h*h*h*h*h*h+hH.H0o,hH)H.}=H.i*}=I.W)(i}S}S*o5)4*33H*i*w,hH*i)}=I2H)I.+hH.i*}=I/H.W)(i}U}S*n,hH/W)(i~{}T*s5+3H/I.H2i)}>J2i+w5(33H,,hH+H,i(8~1*m5)3i)I.i(I/*h*h*}RH*m,hi*I2i(4)3i*H*i)}GJ08~0+J2m5)H0,hH2H)H0~x2((3H*3I)H,,hi)H,8~0+J.m5*H,,hH.H+H,~x2((3H,I/3H(H,^*<H(H.^*8H(H/^*4H(H*^*0H(H2^*,H(H)^*(4+3i*8}0(3i)8}0(3H*i}|~Q}}~Q(s,hi(I24/3*hH*i)}=J0i4}?J/m,hi,I.i(I04)3i,I2i,H/8~0+J.m5/3H.i(c)0H.j(_*(H-j,_*HH-H.^*<H-H0^*8H-j)_*@H-iD}=J78sH-P*HJ.j(_*(H.j(_*0H.i(^*8H-i)^*LH-H,^*TH-H+^*PH*,hH)H*i)}GJ2}=I8i(I/i(I0+hH0I4H-P*LJ5i)}>I1H3J.i)}=I3*h*h*h*h*h*h*h*h*hH)W)(J0i}S}S*}>6+)*(+3H-i8}=H1i(i*H/Ci}U}S*H,H-P*T}>8~t*BH-i0}=H-iP}=8~v*4.3H*H.u5*i*I.+hi)I0H.H2n5/H)H.}=H.i*}=I.W)(J6i}U}S*w5(3H6~=i(p5.H5m5+H-P*HH1i<}?}=P*8I0H-i}T}S*c)\\H-H6c)ZH-i}S}S*c)XH-iX}=I.i(I/+hH-ih}>H/}=H-i8}=H0i+H.W)(i(8~t*^*(H.i*}=I.H/i,}=J/i4o5(3H-P*lI/H-P*hI5H-P*LJ1H-P*Dn,hH78s3H-P*HH1i<}?}=J.H0^*8H.H/^*4H.H/^*0H.H/^*,H.H5^*(i)I/H-H1i)}=^*L4-3i(I0H4i)}D5-i)H1H1i)uCJ.H5s5-H-H.^*L4-3*hH0i~{}T*u,hH/i(I/m5)4-3H-i8}=H1i)H0i(8~t*B4,3i(I.H-i8}=H1i+H0i(8~t*I/+hH-ih}>H.}=H/^*(H.i,}=J.i8o5(3H-H-Q*p_+`H-H-Q*h_+XH1H-P*LJ.w5*H-P*HH1i<}?}=J.H-Q+X_*(H.H-Q+`_*0H.H1^*8i(I/4+3H3H*H*i}c~-~<(8}d)(3H1i(i~<~-~<(8}`)(3H1H.i}s~-~<(8}`)(3H4I03H2i*}>I2H)i*}=J)H8o5(3H-P*HI.3H-P*<I0H-P*8H-P*@I*H-P*DH.i,i<8wi(I.*hH*m,hi*I)i(I/4)3i*H*J/i)}GJ38~0+J)m5*3*hH,m,hi)I34)3i)H,J.8~0+J3m5+3H-i(^*LH-H3^*HH-H.^*DH-i(^*@H-H)^*<H-H/^*8H*m5+H0P*,J.,hH-iD}=I/+hH*H.u5.H0H.i4}?}=J)W)0I3H-P*@J.H-P*8n,hH-i8}=8r3H-P*<H.i)}G}=H3c)(H-H.i)}=^*@H)W)0i}U}S*n,hH,H)P*(J.q50H-H,H.}>^*lH-H+H.}=^*hH-H-ih}>8~v*H/H-P*(H-P*,i)8~3*H-P*LJ.H-P*Dn,hH/8;3H-P*HH.}=i(b((H-H.i)}=^*L3H)P*,J.5(33H(H-Q*H_*8H(H-Q*@_*0H(H-Q*8_*(H0i,i48w3H-i~L(}=L(73i*8}0(3i)8}0(3i(i(i~l~-~<(8}`)(3H.H*i}S~.~<(8}`)(3H.H,H,i}c~.~<(8}d)(3H28}0(3}@)+}RH)P*(I,*hH)P*,J+m5(+hH*H,}=U((m5)H+H*i)}=J*o5(3H+I*3H)i(H+H*i}R}F}=H*H+nJ+C^*,H)i)H*H,}=i)}=H+C^*(H(H*^*,H(H,^*(3~x,)4}RK(i~\\(}>J*L(H(P*(J/P*(m,hH(P*,I+H(P*0P*(I0*}R*hH)P*}W)J3m5(H)P*}S)J(P*(U(Yi=o5(H*H(^*hH*i0^*}+H*H*ih}>^*|H*i@}=J(i~D}a~<(H*i~P(}=8}-i=H(8~P)4)3H*i~P(}=H)P*}/H)P*}38}f)H*i(c)dH*i(^*\\H*i(^*TH*i(^*LH*i(^*@H*i(H*P*}/H*P*|J,CJ(^*`H*H(^*PH*H(^*HH*i)b(XH*i)H*P*}+H,C^*D*hH+P*0J(,hH(i,}GI,H+P*,I(+hH(i4}=P*(I1H(i0}=P*(I4H(i,}=P*(I2H(P*(I+H*i8}=H*i@}=J-8E*h*hH*P*8J5m5(H*P*<H*i0}=H-8EH*P*0J-m5(H+m5,H2o5,H*P*4H5H+H28~9)5,H1o5,H-H4H18~9)m5)4,3H+5+3H(i8}=I(H,i8}>J,5(33*hH0,hH35)H)H08}Z+m5)3i(4*3i)i~g(8~0+J(,hH(i~,~+~<(i~g(~x2((H*i~g(^*}/H*H(^*}+H*i~g(^*|i>H*i~P(}=8~P)4*3i)8}0(3H*i~P(}=J)H(P*(H(P*,8}k+H*i*^*xH*H)^*tH*ih}>J(i}}}o~<(H*i~H(}=8}.H*P*|H*P*}+i)i)8wi>H(8~P)3I(H/P*(J),hH)8}W)3H/H(^*(3H*i~\\(}=L(3}5))}RK(i8}>J+L(H*i.u,hi.H*i}s~+~<(8}`)(3H+i0}=H)P*};H)P*}?8~{*H+P*4I*H(H+P*0J)i}t}z~<(H)C^*(H(H*i)H)C^*,H+i8}=L(3}n,)/}R*hH(P*0J0i.s,hH0i/}>I1H(P*,J2i~l(}=I3*h*}R*h+hH*H.H2}=J/i,}=P*(n,hH/P*(H)H*8~9)m5*3H-i)}=I-H.i8}=J.i~l(o5(3i(I.*h*h*hH0i/}>6*(*)3H0I-i(4+3+hH1i)}IJ/H.}=J-H.H3H-i,}G}=J-P*(H)H-P*,J.H*H*H.sC8~9)J-H.H*}>H-Ci(pCI.H1H/}>J1i)s5(33H3H.i,}G}=J-P*(H)H-P*,J/H*H*H/sC8~9)J-H/H*}>H-CiG}IH.}=i/}=I-3*hH-H0w5(H2H-i,}G}=J/P*,H*o5(H/P*(H)H*8~9)m5*3H-H0s5+H-H0q3I/H(P*(H0n,}RH(8tH(P*,-H23H-i,}G}=I.*hH/m5(H0H-}>i,}GJ-m5(H.i8}=H.H-~x2((3H.H,^*4H.H+^*0H.H*^*,H.H)^*(H(H0i)}=^*073H/H,^*4H/H+^*073i~d~m~=(i;i~h~*~<(8}a)(3K(iH}>J(L(H(H0^*4H(H-^*0H(H(i4}=~)j}S}S}S}S8}W_+@H(H(i0}=~)j}S}S}S}S8}W_+8i~K}s~<(H(i8}=i~x~*~<(8}a)(3L))}RH)P*}W)m,hH)H(P*,8}Z+I*3H(P*(H*b((3}i))+}RK(iX}>J+L(H+i~D~(~<(Q*(_*PH+i~<~(~<(Q*(_*HH+i~4~(~<(Q*(_*@H+i~,~(~<(Q*(_*8*h+hH*H+i0}=H-}=J,i4}=P*(n,hH,i0}=P*(J,H)H*8~9)m5*3H-i0}=J-iHo5(3i(I,3H(H*^*,H(H,^*(H+iX}=L(3}5))}RK(i~l4}>J-L(H-i(c)~D.H-H*Q*(_+~4.H-H*Q*0_+~<.H-H-i~4.}=J*8~L*H-H(H)H+H,8~I*H*H-i~4.~x2((H*H+H,8~K*H-i~l4}=L(3~[))+}RK(i~L(}>J*L(H*i~@(}=H)P*}/H)P*}38}f)H*i(c)hH*i(^*`H*i(^*XH*i(^*PH*i(^*DH*i(H*P*tH*P*lJ+CJ)^*dH*H)^*TH*H)^*LH*i)b(\\H*i)H*P*pH+C^*HH*i8}=H*iD}=J+8E*hH*P*8m5(H*i0}=H+8EH*P*0J)m5(H*H)H*P*48~{*H*P*,I)H*P*(I,3H(P*(J(H)^*,H(H,^*(H*i~L(}=L(3~W,)0}RK(i8}>J+L(i)i}S88~0+J-,hH+i(^*4H+H-^*0H+i}S8^*,*hH*m5(H)H*i,}G}=I0i}p~,~<(U((I1i}n~,~<(W((I2+hH+P*,H,n,}RH+i,}=8;H+P*0-H-3H,}=i~W(b((H+H,i)}=J*^*4H)P*(I.*h*hH)P*,J,H+P*,J-H*}>s,hH+i,}=H*H,i)i)8zH+P*,I-H+P*4I*4)3H,m5)3H,m5(H+P*0H*}=H.H,~x2((3H+H*H,}=J,^*4H-H,}>i)u,hH+i,}=H,i*i)i)8zH+P*4I,3H+P*0J-H,}=i}s~@(c((H+H,i*}=J,^*4H)P*4J.,hH)P*0I*+hH*U((J/iJoH/i~X(o}Dm,hH+P*,H,n,}RH+i,}=8;H+P*0-H-3H,}=i~X(b((H+H,i)}=J,^*43H+P*,H,n,hH+i,}=8;3H*i)}=I*H+P*0J-H,}=H/b((H+H,i)}=J,^*4H.i)}>J.5(33H+P*,H,}>i*u,hH+i,}=H,i+i)i)8zH+P*0I-H+P*4I,3H,H-}=J*H1b(*H*H2c((H+H,i+}=J,^*4H)i8}=J)H0o5(3H,H+P*,o5(H+i,}=8;H+P*0I-3H,H-}=i2b((H(H,i)}=^*0H(H+Q*,_*(H+i8}=L(73i)8}0(3}T+*5}Q,}RH)Q+PJ,H)Q+HJ-}VI2H-H,j}R}X}VI3H,H-j}R}X}VI4H)U(qI8H)U(pI9H)Q+`I5H)Q+0I.H)Q+(I6H)Q+XI/H)Q+@I0H)Q+8I1+hH/I**h*h*h*h*h*hH7i)}>6-)*+,-(3H1I*4,3H0I*4+3H3I*4*3H4I*4)3H2I*3H*j(z,hH7i2}Gi~l~<~=(}=I:+hH+H:i}S,i(H.H*}MJ+}[j)}VxC}=H+}zi+}G}=Q+(}XI+H*j)}PH*}VJ*j(z5(33H7i)}=J7i.o5(3H(H+_+pH(H5_+`H(H/_+XH(H,_+PH(H-_+HH(H0_+@H(H1_+8H(H._+0H(H6_+(H(H)U(sb(}*H(H)U(rJ7b(})H(H)P*hc)|H(j)H8~)}Yj(H9i)}DC_+hH(H7H)P*li)}G}Ei*}>^*x3r))}RH)P*|H)P*}3i(H)P*}7J+Ci(H*Ci(H+CH)P*}+CJ*,hH*8}g+I)H(i*b(}*H(H)^*(73H(H)8}V+3}S.*9}Q,}RH(Q+8J-H(H)i+}G}=Q+(J/H)i)}FJ>i1}GH*i~{)}Di+}G}=Q+~\\~xh}V}VI0*hH(Q+XJ.H/}VJ/x5(H0x5(H(Q+@H/}MJ+}zJ=i+}GJ<Q+~\\}Wi}VH)i1}GH<}=Q+~\\~xhH-}V}WH<Q+~\\~phH.}V}WI/H*i/}DI?H+j`}VI1H(Q+0H(Q+(}WI3j)H*~)}YI4H=i/}Di}S}Sh}>I)H=i.}Gi}S}d~=(}=I*H(Q+PJ5H<Q+~\\}[i}VI6H(Q+HJ7H<Q+~\\}_i}VI8H(H>i+}G}=Q+(I9H0I.+hH3j)H.}MJ+}zi`}DH?}E~)J-}Yj)H+}YJ:}Wj}R}X}VH4}WI,H/I+H9j}QH-}\\}VJ2H8}Vj(z,hH+H*Q+HJ+H,}VH*Q+(J-}PH,}XH+}VH*Q+8J+H,}VH-}PH,}XH+}V}WH*Q+PJ;H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH*Q+0J-}PH+}XH;}VH+H+H*Q+@J+}VH-}P}XH+}V}WJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}WH7}V}WI+3H.j)}PH.}VI.H0j(H:H2H6}Vj(z,}QH+H*Q+XJ+H,}VH*Q+(}PH,}XH+}VH)H,H1}[}zi*}Gi~t+}D}=Y((H1}Y}WH*Q+`J-H,H,j0}[H,}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\J+}VH*Q+0}PH+}XH-}VJ+H+H+j0}[}Xj~{}T~x}Z~l}r~<~{(}VJ+j0}Y}XH+}XJ+H+H+j8}[}Xj~{~{}V}S~l~{g}VJ+j8}Y}XH+}XjH}\\}WH5}V}W-H+3H2}VxC}XI0H.j(z5(33H03_*)}Q)}RH)Q+hJ*x,}Ri(-H)H)U(})H*}M}zJ+8}X+j(z3I)H(H+b()H(H)b((3~(*)-}RK(i8}>J+L(*hH(Q+pH)Q+pz5(i8I*+hH(H*}=Q+(H)H*}=Q+(zJ-m,hH*iXoH*i0}=I*5)33H-5(i(I*+hH(H*}=Q+(H)H*}=Q+(zJ-m,hH*i0oH*i0}=I*5)33i(I,H-5(H(U(})H)U(})o5(H(Q+`H)Q+`z5(H+i0}=H(8}Y+H+U(1I-H+U(0I.H+H)8}Y+H+U((I**hH.,hH*H-H+U()n}D5)4*3H*i)}D5)3H(W)|H)W)|o5(i~z}f~g~X+H(P*xi)}IJ(H(i~z}f~g~X+wCi~z}f~g~X+H)P*xi)}IJ(H(i~z}f~g~X+wCnI,3H+i8}=L(H,3~H)*,}Q*}RH(Q+pj(j}\\}]}q~u}}~Q}\\~g}KH(U(})J-C}XI)H(Q+`J*j(z,hH(Q+XI++hH)i*i(H*}MJ)j/})J.CH+H(H.i+}G}=Q+(}VJ,j(zH,}MH)})}D}Ei+}GQ+~l~li}XI)H*j)}PH*}VJ*j(z5(33*hH(Q+hJ*x5(H(Q+8H(H-i+}G}=Q+(H-i)}Fi1}GH*}M}zJ(i+}G}=Q+~\\~xh}V}Vx5(H(i/}Di+}GQ+~,~<iH)}XI)3H)3~;.*2}Q0}RH)ig}DI4H(U(})I7*}RH)i~{~{+}Di}SHw,hH)i}S~\\+}Di4}Ii)}>J5i,w,hH(H)8}^+i~{)}D73H4~)I.H5i)}=4)3i-i.H(Q+PJ+H(Q+HJ-}VJ*H(Q+XJ,}WH4~)J.}[j*}Yj,}VH+H-}XH.}[j)}Yj*}V}WJ-H(Q+@H*H+}X}WH,}WH.}[j)}V}WJ+}zH+j.}-CH-j.yC3I5H(Q+8J1j)H.}YJ0}VI**}R*h*h*hj)H)i.}Iig}DJ8~)J-}YJ+H(H7i)}FJ:i)}Di+}G}=Q+(}Vj(z,hi-i.H(Q+PJ,H(Q+HJ/}VJ2H(Q+XJ3}WH-}[j*}Yj,}VH,H/}XH-}[j)}Yj*}V}WJ/H(Q+@H,H2}X}WH3}WH-}[j)}V}WJ,}zH,j.}-CH/j.yCI6H*j(z5+i(I)H6i.n5)4*3i.I6H*j(z5*3i~{~{+H(W)|i)}=J)H)i~{~{+wCI)i.I63H(H)c)|H5i2}GJ94)3H(i(c)|H5i2}GI9i(3I;H(H9i(i}S,H7i)}DJ)CJ7}=H8i+}G}=Q+~l~<iH(Q+pH7H;}=H4i+}G}=Q+~l~<i}X}XJ*_+pH6i.o,hH(i~<(i(H)CH8}Ei+}GH6i2}G}EQ+~l~<iH*}X_+p3H(H:i)}Db(})H(H(P*xi)}=J4i}RH4C^*xH(H(Q+(J*H+j}R}XJ/}VH*H+H0}WJ,}XH)C_+(H(H(Q+0J*H,}XH*H/}VH)C_+0H(H,j}R}XJ*H(Q+@}VH5i-}GJ4Q+~L~jhH+}V}W_+@H(H4Q+~D~jhH+}VH*H1}V}W_+8H(H(Q+HH*}VH4Q+~T~jhH+}V}W_+HH(H(Q+PH*}VH4Q+~\\~jhH+}V}W_+PH(H(Q+XH*}VH+j(H5i-nJ4C}W_+XH(j(j}S*H-}YH+j0}[H)CH0j0}[j}S*H.}YH)C}VH5C_+hH(H(Q+`j}S}S}S}S}S}S}S}S}Rj~{)H)Cj(H4CH,}Wj}R}X}V_+`H63}o)))}RK(i~\\(}>J+L(H+H)Q+X_+`H+H)Q+P_+XH+H)Q+H_+PH+H)Q+@_+HH+H)Q+8_+@H+H)Q+0_+8H+H)Q+(_+0H+H)Q+`_+hH+H)Q+h_+pH+H)Q+p_+xH+H)Q+x_+}+H+i0}=J)H*8}\\+BH(H)i~T(~x2((H+i~\\(}=L(3}X**-}R)}QH(j(_+hH(H(U(})J+i)}FJ,b(})H(H(P*xi)}=J*i}RH*C^*xH(i~{~{+H(W)|i)}=J*H*i~{~{+wCc)|H(H+H)8}_+i.I**h*h*hH)i}S~\\+}DJ-i4}Ii-}>6*()*3H(H(Q+`j~{~{~{~{~{~{~{~{(j}S}QH+C}V_+`i.73i(I*H(i(c)|H(j)H)i.}IJ.i/}DH)i`}D}EH.ig}DH-i}S~<)nCJ)~)}YJ/H(Q+8}X_+8H(H,i+}G}=J,H,Q+(H/}X_+(H(H(Q+pi~<(i(H+CH)}Ei+}GQ+~l~<i}X_+p3H*3~,,*.}R*}QH*ig}DI,H*i~{~{+}DJ+i.}IJ0ig}DI-*h*h*h*h*h*h*h*hH+i4}IJ+i)}>6./()*+-,3i*I+4-3i+I+4,3i,I+i)I/i}RI.4,3H(j)H*i`}DJ+i.i*H0i/}DH*i/}DsJ*C}EJ.~)}Yj)H,~)}Y}XJ1H(Q+X}X_+XH(j)i-i+H*CH+}EJ*~)}Yj)H-~)}Y}XJ2H(Q+P}X_+PH(H)i+}G}=J+H+Q+(H1}XH2}X_+(H(i(i}S,H)CJ)i~l~T~=(}=J+H-i+}G}=Q+(H+H*i+}G}=Q+(}XH(Q+pH)i~l~d~=(}=J(H.i+}G}=Q+(H(H,i+}G}=Q+(}X}X}X_+p373H(j)H-~)}Yj)H,~)}Y}XJ1H(Q+8}X_+8H(H)i+}G}=J*H*Q+(H1}X_+(H(H(Q+pi~l~<~=(i~l~@~=(H)CJ(H-i+}G}=Q+(H(H,i+}G}=Q+(}X}X_+p733H(j)H,~)}YJ1H(Q+8}X_+8H(H)i+}G}=J*H*Q+(H1}XJ2_+(H(H(Q+pi~l~<~=(i~l~@~=(H)CJ)H,i+}G}=Q+(}X_+pH(i8}=H.i+}G}=H+i+}G}=J,j)H-~)}YJ1H,Q+(}X_+(H*H1H2}X_+(H(H(Q+HH1j(H/C}X_+HH(H(Q+pH)H+i2}G}=H-i+}G}=Q+(}X_+p3~\\+*,}R/}QK(i~\\(}>J)L(H(i(8}b+H(U(rI*H(Q+(I.H(Q+0I1H(Q+8I-H(Q+@I/H(Q+HI2H(Q+PI3H)H(Q+XJ0_+`H)H3_+XH)H2_+PH)H/_+HH)H-_+@H)H1_+8H)H._+0H)H*b(jH-j~{}T}S}S}S}S}S}S}R}VJ-j(z,h+hH)H-}MJ/d(kH)i5^*tH)H)i~?(}=^*pH(i)i)H/}zi}Y}o~<(H)i~D(}=8}d+H-j)}PH-}VJ-j(z5(33*hH.H1H*i)}DJ,CH0}VJ-x5(H)H-}M}zJ+b(lH0H+i+}GQ+~\\~ph}VH)i0}=H+H,8~I)J-}VJ.j(z,hH)H.}MJ.d(mH)i5^*|H)i5^*tH)H)i~@(}=^*xH)H)i~A(}=^*pH(i)i)H.}zi~7}`~<(H)i~D(}=8}d+3H-H0j}R}X}VJ-x5(H)H-}Md(nH)H*i)}Fi)}Db(oH)i4^*}/H)i5^*|H)i4^*tH)H)i~>(}=^*}+H)H)i~B(}=^*xH)H)i~C(}=^*pH(i*i)H+i~^}p~<(H)i~D(}=8}d+3H)i~\\(}=L(3}}))*}RK(i8}>J)L(H(P*hi}S}S,w,hH(i~{~{+^*hH)i)^*4H)i}_~o~<(^*0H(i-i(H(i~7}_~<(H)i0}=8}d+3H(P*lJ*i}S}g~g~X+w,hH)i)^*4H)i}c~o~<(^*0H(i.i(H(i}`}_~<(H)i0}=8}d+H(P*lI*3H(i~{}f~g~X+H*H*i~{}f~g~X+wCi)H*C^*lH)i8}=L(3}[**,}R-}QK(iX}>J*L(H(Q+0I/H(Q+(I0*hH)mH(Q+XJ1x}Dm,hH*i}S*c)<H*i<}=I,+hH*H+J-H,}=U((J+b(C*hH/H0H+CH1}VJ.}NJ2j)}+,hH)5)H.j(z5)H*i4^*LH*H*iC}=^*HH(i)i(H+i~O}p~<(H*iH}=8}d+4)3H*H2f*DH*i)^*TH*i4^*LH*H*iD}=^*PH*H*iC}=^*HH(i)i)H.}L}zig}Fi~<}m~<(H*iH}=8}d+3i)I+H-i)}Dm5(34)3H(i)i(i(i~t~n~<(iM8}d+3H*iX}=L(3}\\-*/}R1}QK(iH}>J)L(*hH(Q+`J2x5(H(U(sH)i}S*c)0H(Q+PH(Q+Hj}R}X}VI6H)i@}=I-H)i0}=I.H(Q+XI7i)}DI/+h*hH*i)}=I,H(H*H.}=U((J*i+}G}=Q+(J3H7}VJ1x,hi)I*H,i*n5)4*3H)i)c)@H1j}S}S}S}S}S}S}S}S}Rj~{)H*CJ4}VJ5j)}PH5j}R}X}VI8H3H6}VH4}VI3H1}Mj/}VI4i(I*+hj(H8j(H*J+H-}=U((J*~)}P}XH3}VH5xCH2}VI1H*,}RH1}L}zig}F-H1}M}z3I**hH1x5(H/m,hH4j,z5)H*i/}Di/}>i}Ls5)3j)H*~)}YH0}WI03i)I*H+i)}Dm5(3H,i*o5)33H(H0_+`H2H0j}R}X}VJ0x5(+hH)H0}MJ1d((H)i5^*<H)H)^*8H(i+H1}zi~P}n~<(H)i8}=8}f+H0j)}PH0}VJ0j(z5(33*hH(U(pi)o5(H)H(U(qJ*b(7H(Q+8I2H(Q+(I0H(Q+0I1H)H(U(rJ+b((*hH*i+}Ii/}Di*i-H+Cn,hH0H1H+CH2}Vi0i`H+CH*}=~)}[j)}Vx5)j)i`i0H+CH*}=~)}Yj)H*~)}Y}WH0H1}W}Vj(z5)4*3H)i4^*DH)i5^*<H)H)^*@H)H)i7}=^*8H(i,i)H*i}_}q~<(H)i8}=8}d+4)3H(i(b(pH)i5^*<H)H)i7}=^*8H(i,H*i~d}_~<(H)i8}=8}f+3H)iH}=L(3m(i6H)H*H+H,H-8~N)I*H(P*}+J)H(P*xn,hH(i~L(}=8u3H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(3m(i5H)i(H(H*H+8~N)I*H(P*}+J)H(P*xn,hH(i~L(}=8u3H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(3m(i6H)i)H*H+H,8~N)I*H(P*}7J)H(P*}/n,hH(i~X(}=8u3H(H)i)}=^*}7H(P*}3H)i*}G}=H*^*(3}m))+}RK(iX}>J)L(H)H(^*0H)i8i3H(P*(J(U(YJ*i6nJ+C^*8H)i}r~o~<(i}g~o~<(H+C^*4H)i0^*TH)i+^*LH)H)i0}=^*PH)H)i4}=^*HH)i<}=J+i~>}a~<(H)iH}=8}.H*H+8~P)J*H(U(Xb(XH*H(P*T^*TH)iX}=L(H*3e))}RH)i1s,hH(H)i2}A8}h+3H(P*(J*i1u,hH(H*i)}=^*(H(H*}=H)i2}CiX}Eb(,33i))}RH)i1s,hH(H)i2}A8}i+3H(P*}KJ*i~s(u,hH(H*}=H)i2}CiX}Eb((H(H(P*}Ki)}=^*}K33}X)))}RK(iX}>J,L(H,H+^*4H,H*^*0H,H)^*,H,H)i)oJ)^*<H,i~_~D~<(i)H)C^*8H,i+^*TH,i+^*LH,i)^*DH,H,i8}=^*PH,H,i0}=^*HH,H,i,}=^*@H(i}q}Y~<(H,i@}=8}.H,iX}=L(3~7-)2}RK(iX}>J+L(H+H*^*HH+H)^*DH+i4}=H+iD}=8MH+j}S}S}S}S8_*LH+i(^*TH+P*4J)i)H)CJ*H+P*8i(H)CJ)}=I1*hH)m5(i}+I2i)I3+h*h*h*hH*T((J)i(p,hH*U()ig}DI-H)iG}DI,H)i}2s5)H,i.}GH-}EI)H*i*}=I*4*3H*i)}=I*H)i~{)}DI)i)I/i)I-4*3H*U(*ig}DH-i.}G}EI-H)i}Cq,hH-H,i4}G}EI)H*i+}=I*4)3H*U(+I)H*i,}=I*H,i:}Gi}S}S~l(}DH)ig}DH-i.}G}E}EJ)i}S}S~@(n5+3i)I-H)i}S)q,hi)I/4)3i*I-i(I/H)i}S8q5(i+i,H)i}S}S,qCI-3H+P*LH.J,}>H-q,hH+iL}=H,H-i)i)8zH+P*PI3H+P*TI,3H,H3}=I,*hH/m,hH)ig}Di}S}R}EI/H)i.}II0H)i}S8q,hH,H/b()H,H0i~<)}Eb((4*3H)i4}II4H0ig}Di}S}R}EI0H)i~{~{+u,hH,H/b(*H,H0b()H,H4i~\\)}Eb((4*3H,H/b(+H,H0b(*H,H4ig}Di}S}R}Eb()H,H)i:}Ii}C}Eb((4)3H,H)b((3H+H-H.}=J.^*TH2i)}=J2m5)H*H1o5(3H1I*3i(i+H*H1nJ.CJ)H+P*LH+P*TJ*}>s,hH+iL}=H*H)i)i)8zH+P*TI*3H.m,hH+P*PH*}=J.i~*~X(c((H.iVb(*3H(H+Q*L_*(H(H)H*}=J(^*0H+H(^*TH+iX}=L(3~`)).}RH*I.+hi(I-i)I/i(I,*hH+m5(*h+hH*H,}=U((iHn5)H+H,i)}=J,o5(3H*I.H+J-I,4)3H*H,i)}=J-}=I.H+H-}>I-i(I/3H)H,n,hH)I,H(I++hH,m,hi)73H+U((I0H*U((I1H+i)}=I+H,i)}>I,H*i)}=I*H1iHi(H1i~=(}>i~{)}DiBqC}Ei~{)}DH0iHi(H0i~=(}>i~{)}DiBqC}Ei~{)}Dn5(33H-I+H.I*H/m5(3i(3~A0)1}RK(i8}>J-L(*h*hH*i(p5(H*m,hH-i(^*4H-j}S}S}S}S8_*,4*3i)I,i)H*8~0+J0m5(H-i(^*4H-H0^*0H-H*^*,H)H*}=I3+h*}RH)T((J*i(v,hH*i~{)}DI*H)i)}=4)3H)U()ig}DI,H*iG}DI+H*i}2u,hH+i.}GH,}EI*H)i*}=4)3H)U(*ig}DH,i.}G}EI,H*i}Cq,hH,H+i4}G}EI*H)i+}=4)3H+i:}Gi}S}S~l(}DH)U(+ig}DH,i.}G}E}EI*H)i,}=3I)i)I,i~<~,~<(I+*h*h*h*h*}R*h*h*h*h*h*h*h*h*h*h*h*h*hH*i~B~<(t,hH*i~{Tt,hH*i~6)t,hH*i}X)n5;H*i}s)n5;H*i}~)o5,4:3H*i~7)}>6+9+/*3*hH*i}s~<(}>6/,-++++.(3*hH*i~5~<(}>6,99+0(3H*i}SUo5*493H*i~{~[(t,h*hH*i~C~<(}>6+123(3H*i~[~<(}>i*q59H*i}e~@(o5*473H*i~z~y+t,hH*i}a~x+}>i*q53H*i}S~\\(o5*493H*i~{~y+n58H*i}`~z+n56H*i}S}S~@(o5)4<3H*i~S)n523H*i~l~{~{(}Di}S~<(n56H*i~t~{~{(}DJ/i}{~<(n56H*i}c~<(}>i.q54H/i}k~<(n55H*i}S)qJ/m52i)433i~Y~D~<(I+453i~Z~D~<(I+443i+I,i}\\~-~<(I+433i+I,i~[~D~<(I+423i*I,i}d~7~<(I+413i*I,i}`~7~<(I+403i*I,i}b~7~<(I+4/3i*I,i}f~7~<(I+4.3i(I,4.3i~X~D~<(I+4,3i*H*i}S8q5(Bi+i,H*i}S}S,qC3J,H-P*,H.J+}>s,hH-i,}=H+H,i)i)8zH-P*0I0H-P*4I+3H+H0}=I+*hH/m,hH*ig}Di}S}R}EI/H*i.}II1H*i}S8q,hH+H/b()H+H1i~<)}Eb((4*3H*i4}II2H1ig}Di}S}R}EI1H*i~{~{+u,hH+H/b(*H+H1b()H+H2i~\\)}Eb((4*3H+H/b(+H+H1b(*H+H2ig}Di}S}R}Eb()H+H*i:}Ii}C}Eb((4)3H+H*b((34+3i}S~?~<(I+4)3i~^~D~<(I+3H-P*,H.}>H,q,hH-i,}=H.H,i)i)8zH-P*4I.3H-P*0I0H,m5(H.H0}=H+H,~x2((3H-H,H.}=J.^*4H)H3o5(34)3H,8}0(3H(H-P*4^*0H(H-Q*,_*(H-i8}=L(3})),}RH(P*(I+*hH(P*,J*m5(+hH)H+}=U((J,iIq5)H,i~[(n5)H*H)i)}=J)o5(3H*I)3H(H*H)}>^*,H(H)H+}=^*(3~F))*}RK(i~<)}>J)L(*hH(U(pi)o5(H(U(qi+}Ii/}Di*i-H(U(rCn5(H(i(b(p3H)i~T(}=J*H(i~L(~x2((H)j,_+~4)H)j(_+~,)H)j}S}S}S}S~<(_+}{)H*i)8}b+H*8}c+H*8}a+H)H*i(8}W+H)i}{)}=8}T)H)i~0)}=8}T)*hH)U(}*i*n,hH)P*(8}W)4)3i~d}S~>(H)i~T(~x2((3i~d}S~>(8}r+H)i~<)}=L(3}|))*}R*h*h*hH(i}S~\\+}Di}S}s)o,hH)i~{)}DH(i.}Iig}Dn5)4+3H(i/}DI*i~;}T~>(U((i)n,}RH(i.}Iig}D-H(i`}Di.i*H(i.}Ii/}DH*sC}E3H)i~{)}Do5)3i)73H*H)i/}D}>J+H+iG}HJ+}FH+}>i*q5(H)i~{)}DH(i`}Di.i*H(i.}Ii/}DH*sC}En73i(3}@*)}R+}Qi}s}T~>(Q+(J)j(z,hi}k}T~>(Q+(I++hH(i)i*i(H)}MJ*j/})J(CH*}zi/}Di,H(i+}GQ+~d}SjH+}VJ*}M}zi/}DH*xCq}E}G}EI(H)j)}PH)}VJ)j(z5(33H(3}i**0}Q-}RH(Q+`I)H(Q+@I,H(Q+pI-H(P*xI1H(W)|I2H(Q+hI*H(W)})I3H(i(8}n*I4H(i)8}n*I5i~4}S~>(H(Q+PJ+H(Q+HJ.}VJ/H(Q+XJ0}W_+(i~,}S~>(H+H.}X_+(i~]}S~>(H3c((i~\\}S~>(H*j8}[H*jP}[}Wd((i~X}S~>(H2c)(i~T}S~>(H1^*(i~L}S~>(H-_+(i~<}S~>(H(Q+(_+(i~D}S~>(H(Q+0_+(i}{}S~>(H0H,H+H/}X}W}W_+(i~_}S~>(H4i*i(H5C}Eb((i~Z}S~>(H)jX}[}zi}S~z+}DH)}zi~{)}D}Ec)(i~`}S~>(i(^*(38(H(M)H)H*H+H,813~2.+5}R)}Q)}BK(i~L*}>J+L(*hH)P*}?J0H)P*}3J1H)P*}KJ2i)}GJ5H(P*<J.H(P*0J-i)}G}=}=}=}=i}T}S)q5(H-H.}Em5(H(P*@P*(H(P*,H-H(P*8H.8}s+i(I.H(i(^*<H(i(^*0i(I-3H)i~L}{~<(8}Z+I*H)U(}*I6H+*}RH*,hi(H6m5)B3H)Q+hI7H+H)8~s)H+i}S)}=J/H+i`~x2((H+H7}Md(~E)H+H7j(zb(~D)H+H+Q+`_+~4)H+H+Q+h_+~<)H+H+W)rc)~F)H+i~P)}=J*i(i~x(~x3(H/H*i(8~t)H+i,}=H*i~x(~x2((i)3J4^*(*hH)P*}W)J*m,hi}S0I34)3H*i*}GI/H)P*}S)I*8~-)I3+hH+i~P)}=J,H*P*(8UH,8~(+I,H3M)H,M)8,BH,i}W0w,hH,8h3H*i,}=I*H/i,}>J/5(33H(P*@i(I*H4,hH+i~P)}=i)H+i,}=H+P*}OJ*i~t(sJ,Ci(H*H,C8}f)i)H+P*~T)H+P*~P)J,CI*i(H+P*~X)H,CI,3P*(M)H-H-H2}=J/H.H.H1}=J4H0H4}=H*H,i(H*CH6H3M)H38h80H)P*}GI**h*hH(P*(H-}>H2q,hH(H-H2i*i*8zH(P*0J-H2}=I/H(P*<I.4)3H2m5)3H5m5(H(P*,H-i)}G}=H*H5~x2((3H(H/^*0H(i4}=I-H)P*}/I**h*hH(P*4J,H.}>H1q,hH-H.H1i)i)8zH(P*4I,H(P*<I.4)3H1m5)3H1m5(H(P*8H.}=H*H1~x2((3H(H.H1}=J*^*<H)P*};I)*h*hH,H*}>H0q,hH-H*H0i)i)8zH(P*<I*4)3H0m5)3H0m5(H(P*8H*}=H)H0~x2((3H(H*H0}=^*<H+i~L*}=L(34(H(P*(H)8}t+3}})),}Ri}S}S,I.i}S0I+*h*h*hH*m,hi}S}S}S0I,4)3i}S}S}S0H)P*(J,H,i(pCI,H*i)o5)3i}S0I-4)3i}S0H)P*,J-H-i(pCI-H*i+q5(i}S0H)P*0J+H+i(pCI+H*i+n5(i}S}S,H)P*4J)H)i(pCI.3H(H.^*4H(H+^*0H(H-^*,H(H,^*(3B(H(M)H)H*H+H,H-H.H/H0H1823}z1*4}R2}QK(i}s+}>J+L(*hH*i~{~{~{~{)s5(i~;}T~>(U((I/i~:}T~>(U((I-i~8}T~>(W)(I0i~4}T~>(P*(I3i~,}T~>(Q+(I7i}{}T~>(Q+(I8i}s}T~>(Q+(I9i~l}S~>(Q+(I:i~d}S~>(Q+(I;i}k}T~>(Q+(I<i}c}T~>(Q+(I=i}[}T~>(Q+(I>i}S}T~>(Q+(I?i~t}S~>(Q+(I@*hH*m,hi,I44)3i,I,H*I1i,H*i*}GJ58~0+J4m5)3H+i(^*~D)H+j}S}S}S}S}S)_+~<)H+i(b(~4)H+H/b(~3)H+H-b(~2)H+H0c)~0)H+H3^*~,)H+H7_+}{)H+H8_+}s)H+H9_+}k)H+H<_+}c)H+H=_+}[)H+H>_+}S)H+H?_+}KH+H@_+}CH+H:_+};H+H;_+}3H+H/b(}2H+H-b(}1H+H0c)}/H+H3^*}+H+H7_+xH+H8_+pH+H9_+hH+H<_+`H+H=_+XH+H>_+PH+H?_+HH+H@_+@H+H:_+8H+H;_+0H+i(^*~X)H+H4^*~T)H+H1^*~P)i0I,H*,hH)H*i)}GJ/}=I3H+i~<)}=I5H+i~5)}=I0H+i~\\(}=I6i(I,*h+h*hH,i)}=I1H*H,n5(*h*h*h*hH)W)(J-i}S}S*}>6*()*3H+i~\\)}=H+i0}=i~4)~x2((H+P*~D)J,H+P*~<)n,hH58v3H+P*~@)H,i~4)}?}=H+i~\\)}=i~4)~x2((H+H,i)}=^*~D)H+i0}=H6i~T(~x2((H+i(b(~4)4*3H+P*~D)J,m5)H+H,i)}>J,^*~D)H+P*~@)H,i~4)}?}=J,U(~,)J-i*n5)H+H,P(~0)^(}n+H+H,P(~-)^*}k+H+i0}=H,i~,)~x2((H0H+P*}k+^((H0H+P(}n+^(+H+H-b(~4)4)3H-i}S~\\)s5(H+i)b(~4)i*I,*h*h*h+hH,H/n5)H)H,}=H,i*}=I,W)(J2i}T}S*s5(3H2i}S~\\)q5)3H+H+Q+}+_+~,)H+H+Q+x_+}{)H+H+Q+p_+}s)H+H+Q+h_+}k)H+H+Q+`_+}c)H+H+Q+X_+}[)H+H+Q+P_+}S)H+H+Q+H_+}KH+H+Q+@_+}CH+H+Q+8_+};H+H+Q+0_+}3H+i0}=J2H-8}k*J,i}S0}Dm5)H,H,i}S}S}S*}EH28~T)CI,4)3H+i0}=H-8}k*I,3H+P*~P)H.n,hH+i~P)}=8uH+P*~T)I43H4H.i*}G}=H,^*(H+H.i)}=J.^*~X)3H/i*}>I/H1I,H3H)i*}=J)o5)4*33H1H*H*i~`~D~<(8}d)(3H+P*~<)I.H+P*~@)I,3H(H+P*~X)^*0H(H+Q*~P)_*(H.H,i0i~4)8wH+i}s+}=L(73H,8}0(3<(H(i(^*0H(j}S}S}S}S8_*(3c))}RK(i8}>J*L(H*i,}=H(H)8}f)i)H*P*0H*P*,J(Ci(H*P*4H(C8fH*i8}=L(3d))}RK(i~L(}>J)L(*}RH(U(}*i*n,hH)H(P*(8UH)8~(+4)3H(8}r+i}S03H)i~L(}=L(3~K***}R*}QK(i~L(}>J.L(H.i(i`~x3(H.H*ig}Db(qH.H*i~<(qb(pH.j(_+`H.H)i(ob(rH.H-b(sH.H,^*lH.H+^*hH.i8}=I-+hi~<(H/H/i~<(uCI+*h*h*h*h+hH+H/J)n5)H)i)}=I/H)i~H}_~>(}=U((J*m5(3H)ig}DI)H*i/}DJ,i)}>J+i.q5)j)H)~)}YI04*3H(H.i~L(~x2((H.i~L(}=L(73H+H,i,s}>J,i-w5)H-H,i+}G}=J,j)H)~)}YJ0H,Q+(}X_+(H.H*i0}D}=J)H)Q+(H0}X_+(H.H.Q+HH0j(H+i,nC}X_+HH.Q+`I13H.H1H0j(H*i8}DC}WJ1_+`4)33H,i-i}[~l~<(8}`)(3~e*)3}RH)P*pI/H)P*8H)P*0H)P*hI0H)P*(H)P*`I1H)P*TI,H)P*XI-8~/)J+i~0~X~<(i,H)P*@H)P*D8WH+i~4~X~<(i/H)P*HH)P*L8WH-,hH*H+i~;~X~<(i.H-H)P*\\8V3H,,hH,i4}?I-H)P*PI,8~-)I2+hH-,hH2H.H,P*,H,P*08f8~.)H-i4}>I-H.i)}=I.H,i4}=I,4)33H+i~A~X~<(i28~9+H28~8+3H1,hH*H+i~K~X~<(i-H1H)P*d8V3,hH+i~P~X~<(i,H)P*,8X3H0,hH*H+i~T~X~<(i.H0H)P*l8V3,hH+i~Z~X~<(i,H)P*48X3,hH+i~^~X~<(i.H)P*<8X3H/,hH*H+i~d~X~<(i-H/H)P*t8V3H(H+^*,H(i(^*(3N)*}RK(i~L(}>J)L(H)H(8UH)8~(+H(8}W)H)i~L(}=L(3}+)*}RK(i8}>J)L(H)i}T}U}S0^*4H)H(H)i4}=8}}+H)P*,I(*hH)P*(i)o,hH(I*4)3i}S0I*H(i}W0q5(H(8h3H)i8}=L(H*3`))}R+hH(x,hH)73H)i~H}_~>(}=H(}Md((H(j)}PH(}VI(H)i)}=J)i}WHo5(3i}WH3}-)*}RK(i8}>J*L(H*i,}=i)i~H}_~>(H)i}WHsJ+Ci(H)H+C8}f)H*P*0I)H(i(H*P*4H*P*,J+C^*,H(i)H)H+C^*(H*i8}=L(3}y*))}RK(i~\\(}>J+L(H+H(8~*+H+i0}=H+P*(H+P*,i)i}S}W4H)i+}Gi~t~{~{/}D}IH)i+wCH*i(o8~n)*hH+U(}2J(i*n,hH+P*08}W)4)3H+i0}=8}r+i~;}T~>(H(b((i~:}T~>(H+U(}1b((i~8}T~>(H+W)}/c)(i~4}T~>(H+P*}+^*(i~,}T~>(H+Q+x_+(i}{}T~>(H+Q+p_+(i}s}T~>(H+Q+h_+(i}k}T~>(H+Q+`_+(i}c}T~>(H+Q+X_+(i}[}T~>(H+Q+P_+(i}S}T~>(H+Q+H_+(i~t}S~>(H+Q+@_+(i~l}S~>(H+Q+8_+(i~d}S~>(H+Q+0_+(3H+i~\\(}=L(H(i*o3}c))*}RK(i~<)}>J.L(H.i~T(}=J/H(H)H*H+H,i(o8}|+H.j,_+~4)H.j(_+~,)H.j}S}S}S}S~<(_+}{)H/8}`+H/8}c+H/8}a+H.H/H-i(o8}W+H.8}{+H.U(}*i*n,hH.P*(8}W)3H.i}{)}=8}T)H.i~0)}=8}T)H.i~<)}=L(3C))}BH(H)H*H+H,H-8~,+J(M)H(8h3~`**+}R*}QK(i~<)}>J*L(H**}RH)i~</qH(i~;/u}Dm,hH*i*b(~+)i~L}{~<(4)3H*i~0)}=H(8~L)H*i~6)}=H)8~L)i(I(+hH*i~T(}=H(}=j}S~z}V}S}S}S~<~{(_+(H(i0}=J(iXo5(3H*i~1)}=I(H*i~7)}=I)i0I++hH*i~T(}=J,H+}=H(Y((H)Y((j`}Y}W_+(H(i)}=I(H)i)}=I)H+i0}=J+iXo5(3H*H*Q+}S)_+XH*H*Q+}3_+@H*H*Q+}+_+8H*j}S}S}S}S}S}Sh_+0H*j~{~{+_+(H*i(b(pH*H*Q+}CJ-_+`H*i}S*c)rH*j}S}S}S}S8_+hH*H-H*Q+}KJ.}W_+PH*H.H*Q+};}W_+HH,H*8}V+i~L}{~<(H,H*U(~+)i*nC3i~T(~x2((H*8}r+H*i~<)}=L(3~w.*9}R1}QK(i~\\(}>J*L(i~:}T~>(U((I3H*i0}=i~d}S~>(i~T(~x2((i)I.*h*hi~8}T~>(W)(J6m5(H)i)}Ii+}GI4H*i@}=I9H(I/+hH4m5)i}S~\\)H/P*(J5i~{~{)}DJ+H+i}S~\\)wCI,H5i7}Ii/}DI-H/P*,I7H*U(}1J0i)}FI8*hH+i}SHw,hH*i0}=H8i)}DH,8}_+4)3H*H*Q+0J=j)H,~)J>}YJ<j)H,i.}IJ:~)J;}Y}WJ?}XH=j}QH>}\\J>}VH0i)}DJ1C_+0H*H*Q+8J=H>}VH=H?}XH1C_+8H*H<j(i-i.H*Q+XJ=H*Q+PJ>}VJAH*Q+`J@}WH;}[j*}Yj,}VH=H>}XH;}[j)}Yj*}V}WJBH*Q+HJCH=HA}X}WH@}WH;}[j)}V}WJ;}zH;j.}-CHBj.yCJ2i-nCH@H?j}R}XJ;}V}W_+`H*H2i-}GJ+Q+~\\~jhH<}VH;H=}V}W_+XH*H+Q+~T~jhH<}VH;H>}V}W_+PH*H+Q+~L~jhH<}VH;HC}V}W_+HH*H*Q+@H;}VH+Q+~D~jhH<}V}W_+@H*H*Q+xH2i2}Gi}S,i(H1C}Ei~l~<~=(}=J+H:i+}G}=Q+(H+H,ig}Di+}G}=Q+(}X}X_+x3H-i-u,hi.H-H-i.wCJ1H-i+s}>J+i-w5+H9H+i+}G}=J+j)H,i.}IJ2i/}DH,i`}D}EH2ig}DH,i}S~\\)}Di}S~<)nCJ,~)}YJ<H+Q+(}X_+(H*i0}=i0i(H0i)}DJ+C}=J0H0Q+(H<}X_+(H*H*Q+PH<j(H-i,nC}X_+PH*H*Q+xi(i~<(H+CH,}Ei+}GH1i2}G}EQ+~l~<i}X_+x3H3i)}DI,H3i)}FI3H/i0}=I/H*H7c)}/H*i)H5i:}Ii7}D}Gi~{)}D~)jPj8H,C}Y_+pH*H5i>}Ii~{)}D~)H7i8}I~)j`}Y}W_+hH*H8i)}Db(}1H*H*P*}+J,H,i(o}>^*}+H4i0}>I4H*i0}=i~d}S~>(8}p*H.}=I.H6i)}>J65(33H),hH(i,8~1+3H*i~\\(}=L(H.73H+i-i}[~l~<(8}`)(3}s+)0}R*hH(H)8~2+J-5(i(I-i0H(H(i0uCJ+H)}=J*H+q5(H*i}Cs5(H*i7}=i}C}DJ+i}S}S}S}3s5(H+}:J*iCo,hH+i}RiBH*}>}GJ*i}R}F}=H*}DJ+i}Bs5)3i~l~(~>(*}R*hi~d~(~>(P*(J.m5(H+i8}=J,i~l~(~>(P*(J/}=J*H,q5*g(H*i}S}S}Os5(H.i8}IJ,o5(H*i~{~{+}=J*i8}IH,}>h(i}Rn5(H*i}S}S}O}DJ-H/}>i}C}DJ*,}RH*H.H/}=J0}=I1*}RH0i4}>P*(J*P*(J+i)}D,hH*I,H0i8}>4)3H*i0}=P*(H*i4}=P*(H+8~5+H*P*,I,H*3J+H1H+}>8~3+H+H,^*,H+H0}>}=-i(3H/}=4)3H+i~l~{}Ns5)H+i}b}S,}=J*i8}Ih(J+i}Rn5)H+i8}GJ.m,h(3H.H*i}S}S}O}DJ-8~3+3^*(i~h~(~>(H-^*(i~d~(~>(H.^*(H(H)8~2+I-3H-3~1))+}RH)i7u,}RH(i0}>-H(i,}>P*(3J(P*(J)i}Q}DI*H(H)i}C}D}=J+P*(J)i)}Dm,hH+i0}=P*(H+i4}=P*(H)8~5+H+H)i}C}D}=I+H)H*}=I*3*h*hH(P*,J)m5(H)P*(J,i)}D5(H)i0}=P*(H)i4}=P*(H,8~5+H*H,}=I*4)3H(I)3H)H*^*(H)H*8~4+H+H)^*,3~v*).}R*hi0H(H(i0uCJ+H)}=J*H+q5(H*i}Cs5(H*i7}=i}C}DJ*iBH*}:J*}>}KJ+iG}DH+igs}=J-i-}IH*}>J*iC}=J+iGs5(H+i*}GP*~p~Hji}RH-}G}D};J,iHw,hi(I,i~p~I~>(P*(i}RH*iD}=}G}D};J+iGs5)H+i*}GP*~p~Hj};I,3H+i/}GH,i*}G}=J.P*~p~(jJ*P*(I-H.H*P*0J.^*~p~(jH*i0}=I/*hH.,hH.i(^*44)3H+i*}GJ.H.P*~p~Hji}QH,}J}DJ,^*~p~HjH,5(i~p~I~>(i~p~I~>(P*(i}QH+}J}D^*(3H(H/}=i)}>i(H(}>}DJ,H)H*}>}=i7}=i}C}DJ)H-o,hH*H-i}C}D}=H)H*}=J+^*,H+H*^*,H+H-H)}>J-^*(H+H-8~4+3H*H)i)}E^*(H(i8q5(H,i,}>H*^*(3H,3s)*}RH(I*H)iHw,}RH(i(^*,H(H)i8}>J*^*(H(H*i}C}D}=J+H(^*,H+i;^*(H(H*8~4+H(H)}=-H*3H(}>3}P)+}RiCH)}:J*}>J+i/}GH)iBH*}>}KiG}DJ*i*}G}EJ,P*~p~(jI)H,H(^*~p~(jH(i(^*4H(H)^*0H),hH)H(^*43i~p~I~>(i~p~I~>(P*(i)H+}G}E^*(H+i*}GJ(H(P*~p~Hji)H*}G}E^*~p~Hj3}Q))}RH(,hH(H)^*43H),hH)H(^*073iCH*}:J+}>J)i/}GH*iBH+}>}KiG}DJ*i*}G}EH(^*~p~(j*hH(5(H)i*}GJ(H(P*~p~Hji}QH*}J}DJ(^*~p~HjH(5(i~p~I~>(i~p~I~>(P*(i}QH)}J}D^*(33}m*)+}RK(iH}>J*L(H(i}S~\\)H(i}S~\\)qJ+CI(*h*h*hH+m,hi~d}S~>(8~\\)x5)4*3i~d}S~>(H(8~X)i~{)}Di.n5)3H*i0}=i~d}S~>(H(8}j*H)i;}>i}@u,hi~H}_~>(H*Q+0_*(H*P*8J(i(H(i0uCI(4*3H*i<}=J(i)H*i0}=H*P*8J+i0sJ,Ci(H+H,C8}f)H(H)i<}?U(~8~9ii)H*P*@H*P*<J(Ci(H*P*DH(C8~{)H*P*@I)*hH*P*DJ(i}WHs5(H(m5(i~H}_~>(H)H(~x2((3H*P*<H)i)i)8w4)3i(I(3H*iH}=L(H(32(i~d}S~>(8}r+3B))}BH(M)H)M)H)8hH*M)H*8h833}b-*.}R,}Qi}_~J~>(U((i)o,h8~@+3i~t~I~>(P*(m,hi~t~I~>(i}R^*(i}S~J~>(P*(J,H(}DI*H(~)J2jA}[j}T}U}W}[}c}s~<}S)}QI3i~x~I~>(P*(I-*h+hH*H-}=Q((J1H3}XJ0j}R}XH0j}T}U}W}[}c}s~<}S)}P}Vj}S}T}U}W}[}c}s~<}S}R}VJ0j(z,h+hH(H-H0}M}zi+}IH*}=H,}Di}G}?}=J+i4}>P*(n,hH+i0}>P*(H)n5,3H0j)}PH0}VJ0j(z5(33H1H1j)}Y}Vj}S}T}U}W}[}c}s~<}S}R}Vx,hH*H.i0}=J.}=H,}DI*4)33i}W~J~>(P*(m,h8}{)3H(H)8fI.i~x~I~>(P*(J+i}S~J~>(P*(J-H(}DJ*}=Q((j}S}T}U}W}[}c}s~<}S}R}VJ0x,hi0I,+hH*H,}=I*H,i0}=I,H+H*H-}DJ*}=Q((j}S}T}U}W}[}c}s~<}S}R}VJ0x5(33H+H0}M}zi+}IH*}=H-}DJ*}=T((J,i(v,hH+H+Q+(j}S}T}U}W}[}c}s~<}S}R}V}M}zi+}IJ*}=U((I,3H*H+}=H2jA}[}zJ/b((H+H*i0}>H-}D}=i0}=H/b((i}W~J~>(i}W~J~>(P*(H,i)}D}>^*(i}[~J~>(i}[~J~>(P*(i)}=^*(H+H*i}G}?}=J+i,}>H.^*(H+i0}>H)^*(H+i4}>H(^*(3H+i,}>P*(J(i}S0wH(i}W0q}Dm,h8gJ)H(M)N)H)I(3i~t~I~>(i~t~I~>(P*(i)}=^*(H(73K(i8}>J(L(H(H(i7}=~)j}S}S}S}S~,+}W_+(i~{}a~<(H(i~p~u~=(8}a)(3}O))}RK(i~L)}>J-L(H-H(H)H*H+H,i(o8}|+H-i~P(}=J(i(i~x(~x3(H-H(i(8~t)i)H(H-P*~H)J(i~t(sJ)CI**hi(H(H)CJ(i}WHs5(H(m5(i~H}_~>(H*H(~x2((3H-i~L)}=L(H(3~*/)8}RK(i~\\)}>J(L(H(i(^*};H(j+_*}/H(i}k~j~<(^*}+H(i*^*|H(i~T~h~<(^*xH(i/^*tH(i~H~g~<(^*pH(i0^*lH(i}{~e~<(^*hH(i+^*dH(i}w~c~<(^*`H(i+^*\\H(i~P~b~<(^*XH(i+^*TH(i~8~`~<(^*PH(i6^*LH(i~D~^~<(^*HH(i*^*DH(i~D~\\~<(^*@H(i1^*<H(j)_*4H(i@}=I+i)I)*h*}R*h+hH+i,}=P*(J*5)H+i0}=I+H)i)}=J)i2o5(3i,4)3H+P*(I,H(H)^*8H(H,H*i,}GJ*}=^*}7H(H,i8}=^*}3i,i+H*i8}>i,}IJ*H*i+uCi)}=J*i*}GJ.8~0+J/m5)H/H,^*(H(i)^*}KH(H/^*}GH(H*^*}CH(i~x(}=H(i4}=i~`(~x2((H(i}[)}=I5H(P*~X)I4H(P*}S)I+H(P*~P)I0H(P*~L)I)H(P*}OI6H(P*}W)J1i+}GH(}=i}S)}=I7i)I-H(P*~T)J2I,+h*h*}R*h*h*h*hH)m5(H)H0n5(H)I.4)3H6m5*H+H1n5*H5H+i+}G}=I)+h*hH+i)}=I+H)i,}=P*(J*5(H)i0}=I)H+H1o5)4+33H)P*(J.H*i,}G}=I03H.i8}=I)H(P*}CI3H,4*3H7P*(I0H1I+3H(P*}CI3H,m5)H,H4n5)i(I)H,I.H,i8}=J23H-H3n,hH(i~l(}=H-H0H)}>i,}Ii(H)CH4H2}>i,}Ii)}=i)H2C}=i,i,8zH(P*}GI/3H/H-i*}G}=H.^*(H(H-i)}=J-^*}KI,4)33H(P*}G3I.8~-)I/H-,hH.H-i*}G}=I2i(I-H.I,+hH,P*(I*8~-)J0i(H*P*(H*P*,8f8~.)H*P*4I)*hH*P*0J+,hH)i+}GI)i(I18~-)I*+hH)m5*H*H1H+P*(H+P*,8f8~.)H)i0}>I)H1i)}=I1H+i0}=I+4(3(3H)~48eI*3H0i)H*8~.)H/H-H08~.)H-i)}=I-H,i,}=J,H2o5(33H3H.i,i,8wH(i~\\)}=L(H/73i,8}0(39*)}R)}B8~;+J(M)H(8h3/(i}{}S~>(3a))}RK(i8}>J)L(H)H(8}S*i~H}_~>(H)Q+(_*(H)P*0I(H)i8}=L(H(i(H(i0uC3~4))+}RK(i8}>J)L(*h*h*hi}w}S~>(U((J+i*w,hH+i+}>5)4+3i}w}S~>(i*b((H(P*(I*H(i(^*(H*,hH+i)o5*i}_~x~=(i~Y(i~8~x~=(8}a)(3i~n~o~=(i~S(i~D~m~=(8}a)(3i}c~m~=(i~m(i~T~m~=(8}a)(3H)i,}=H*P*(9+(H*H)P*4^*0H*H)Q*,_*(i}w}S~>(i+b((3H)i8}=L(3~v**)}Q.}RK(i8}>J*L(H*i~\\~v~=(J)Q*0_+0H*i~\\~v~=(Q*(_+(*h*h*hi}_~J~>(U((i)}>6*(*)3i}_~J~>(i*b((i}S~J~>(P*(J-m5(i}[~J~>(P*(J.,hi~x~I~>(P*(J+i0}=I)H+Q+(j}R}Xj}S}T}U}W}[}c}s~<}S}R}VI(+hH(x,h+hH)J,i0}=I)H+i~\\(}>I+H,Q+(j}S}T}U}W}[}c}s~<}S}R}VJ(j}S}T}U}W}[}c}s~<}S}Ry5(3H(j}S}T}U}W}[}c}s~<}S}R}XI(3H+H(}M}zi+}Ii}G}?}=i,}>P*(J,i}W0w,hH,8h3H(j)}PH(}VI(H.i)}>J.5(33H-H-i4}?i;}=i}K}DJ)}=i}Jn5(i~x~I~>(P*(H)}>i08~1+3i~t~I~>(i(^*(i~x~I~>(H*Q+(_*(i}W~J~>(H*Q+0_*(i}_~J~>(i)b((H*i8}=L(73i}W~v~=(i~y(i~@~v~=(8}a)(3}\\))/}RK(i8}>J)L(H(P*(J*P*,J+i)}D,hH*P*(I*H)H+i)}I^*,H)H*^*(H(P*0J(U(0I,H(U(1I-H)i}[~w~=(H,8~B+(3H)i}S}S}S}S}K^*(H)H(^*4H(P*0J(U(0I.H(U(1I/H)i}w~w~=(H.8~B+(3~w))*}RK(i8}>J+L(i}o~J~>(i}o~J~>(P*(J,i)}=^*(*h*h*hH,i(p5(*hi}g~J~>(U((m,hi}g~J~>(i)b((i}c~J~>(i}c~J~>(P*(i)}=^*(i}k~J~>(P*(J(i(p5*H(H(i)}=J)t5)K(i8}>J(L(H(iD^*,H(i~\\~w~=(^*(H(H(~)j}S}S}S}S}s+}W_+0i~{}a~<(H(i0}=i~x~w~=(8}a)(3H+i0}=H(H)P*@9)((3i}k~J~>(H)i)}>^*(H)i(t5)i}g~J~>(i(b((H*5*3(3i~h~x~=(i~I(i}g~y~=(8}a)(3(3r))}RK(i8}>J*L(H*i}S~\\)H(H(i}S~\\)wCH)i(o8}l*i~H}_~>(H*Q+(_*(H*P*0I(H*i8}=L(H(i(H(i0uC3}].*/}R1}Qi}S~\\)H(i~{~{)}DJ*H*i}S~\\)wCI+H(i7}Ii/}DI-i~:}T~>(U((J,i)}FI0*hH*i}SHw,hi~d}S~>(H0H+8}_+4)3i~d}S~>(i~d}S~>(Q+(J3j)H+~)J4}YJ2j)H+i.}IJ/~)J1}Y}WJ5}XH3j}QH4}\\J4}VH,C_+(i~l}S~>(i~l}S~>(Q+(J3H4}VH3H5}XH,C_+(i}k}T~>(H2j(i-i.i}c}T~>(Q+(J3i}[}T~>(Q+(J4}VJ7i}k}T~>(Q+(J6}WH1}[j*}Yj,}VH3H4}XH1}[j)}Yj*}V}WJ8i}S}T~>(Q+(J9H3H7}X}WH6}WH1}[j)}V}WJ1}zH1j.}-CH8j.yCJ.i-nCH6H5j}R}XJ1}V}W_+(i}c}T~>(H.i-}GJ*Q+~\\~jhH2}VH1H3}V}W_+(i}[}T~>(H*Q+~T~jhH2}VH1H4}V}W_+(i}S}T~>(H*Q+~L~jhH2}VH1H9}V}W_+(i~t}S~>(i~t}S~>(Q+(H1}VH*Q+~D~jhH2}V}W_+(i~,}T~>(i~,}T~>(Q+(H.i2}Gi}S,i(H,C}Ei~l~<~=(}=J*H/i+}G}=Q+(H*H+ig}Di+}G}=Q+(}X}X_+(3*hH-i-u,hi.H-H-i.wCJ.H-i+s}>J*i-w5)H*i+}GJ*j)H+i.}IJ/i/}DH+i`}D}EH/ig}DH+i}S~\\)}Di}S~<)nCJ+~)}YJ2H*Q+~t}Sj}X_+~t}SjH,i+}GJ*H*Q+~d}SjH2}X_+~d}Sji}[}T~>(i}[}T~>(Q+(H2j(H-i,nC}X_+(i~,}T~>(i~,}T~>(Q+(i(i~<(H,CH+}Ei+}GH.i2}G}EQ+~l~<i}X_+(3i~:}T~>(H0b((i~8}T~>(H)c)(i~4}T~>(i~4}T~>(P*(J+H+i(o}>^*(i}s}T~>(H(i>}Ii~{)}D~)H)i8}I~)j`}Y}W_+(i}{}T~>(i)H(i:}Ii7}D}Gi~{)}D~)jPj8H,C}Y_+(73H*i-i}[~l~<(8}`)(3I(H(,hH(H*H+H,H)P*89^(73H,8}^)8~g+(3s)*}RK(iH}>J-L(H),hH-i<}=J.H)H+H,H*P*89,(H-i0}=H.8}+H(H-Q+0_*(H-iH}=L(73H+8}^)8~g+(3I(H(,hH(H*H+H,H)P*89,(73H,8}^)8~g+(3E(H(,hH(H*H)P*89((73H*8}^)8~g+(3I(H(,hH(H*H+H,H)P*89`(73H,8}^)8~g+(3}0))}RK(i8}>J-L(H),hH-i0}=H)H+H,H*P*89,(H-P*4I)H(H-P*0J*^*,H(H)i(H*i)}DC^*(H-i8}=L(73H,8}^)H+8}^)8~g+(3}-))}RK(i8}>J.L(H),hH.i0}=H)H+H,H-H*P*89@(H.P*4I)H(H.P*0J*^*,H(H)i(H*i)}DC^*(H.i8}=L(73H-8}^)8~g+(3G(H(,hH(H*H+H)P*89*(73H*8}^)8~g+(3I(H(,hH(H*H+H,H)P*89b(73H,8}^)8~g+(3N(H(,hH(H*H+H,H)P*891(73H,8}^)H*8}^)8~g+(3N(H(,hH(H*H+H,H)P*891(73H+8}^)H*8}^)8~g+(3}-))}RK(i8}>J.L(H),hH.i0}=H)H+H,H-H*P*89A(H.P*4I)H(H.P*0J*^*,H(H)i(H*i)}DC^*(H.i8}=L(73H-8}^)8~g+(3}E))}RK(i8}>J-L(H),hH-i0}=H)H+H,H*P*89,(H(H-P*0J*i*nJ)^*0H(H-P*4J+i(H)C^*,H(i(H+i}S0H*i)}DCH)C^*(H-i8}=L(73H,8}^)H+8}^)8~g+(3I(H(,hH(H*H+H,H)P*89d(73H,8}^)8~g+(3}>))}RK(i8}>J-L(H),hH-i0}=H)H+H,H*P*89,(H-P*4I)H(H-P*0J*^*0H(H)i(H*i)}DJ*C^*,H(i(H)H*C^*(H-i8}=L(73H,8}^)H+8}^)8~g+(3z)*}RK(iH}>J.L(H),hH.i<}=J/H)H+H,H-H*P*89.(H.i0}=H/8}+H(H.Q+0_*(H.iH}=L(73H-8}^)H+8}^)8~g+(3L(H(,hH(H*H+H)P*89-(73H+8}^)H*8}^)8~g+(3I(H(,hH(H*H+H,H)P*89f(73H,8}^)8~g+(3}-))}RK(i8}>J.L(H),hH.i0}=H)H+H,H-H*P*89.(H.P*4I)H(H.P*0J*^*,H(H)i(H*i)}DC^*(H.i8}=L(73H-8}^)8~g+(3}@))}RK(i8}>J.L(H),hH.i0}=H)H+H,H-H*P*89.(H.P*4I)H(H.P*0J*^*0H(H)i(H*i)}DJ*C^*,H(i(H)H*C^*(H.i8}=L(73H,8}^)H+8}^)8~g+(3L(H(,hH(H*H+H)P*89*(73H+8}^)H*8}^)8~g+(3}1))}RK(i8}>J,L(H),hH,i0}=H)H+H*P*89*(H(H,U(0J)^*0H(H,P*4i(H)C^*,H(i(H,U(1H)C^*(H,i8}=L(73H+8}^)8~g+(3S(H(,hH(H*H+H,H)P*89,(73H,8}^)H+8}^)H*8}^)8~g+(3}9))}RK(i8}>J-L(H),hH-i0}=H)H+H,H*P*89,(H-P*4I)H(H-P*0J*^*0H(H)i(H*i)}DJ*C^*,H(i(H)H*C^*(H-i8}=L(73H+8}^)8~g+(3G(H(,hH(H*H+H)P*89-(73H*8}^)8~g+(3}+))}RK(i8}>J-L(H),hH-i0}=H)H+H,H*P*89,(H-P*4I)H(H-P*0J*^*,H(H)i(H*i)}DC^*(H-i8}=L(73H+8}^)8~g+(3N(H(,hH(H*H+H,H)P*89,(73H,8}^)H*8}^)8~g+(3})))}RK(i8}>J,L(H),hH,i0}=H)H+H*P*89*(H,P*4I)H(H,P*0J*^*,H(H)i(H*i)}DC^*(H,i8}=L(73H+8}^)8~g+(3}0))}RK(i8}>J+L(H),hH+i0}=H)H*P*89)(H+P*4I)H(H+P*0J*^*0H(H)i(H*i)}DJ*C^*,H(i(H)H*C^*(H+i8}=L(738~g+(3}-))}RK(i8}>J.L(H),hH.i0}=H)H+H,H-H*P*89B(H.P*4I)H(H.P*0J*^*,H(H)i(H*i)}DC^*(H.i8}=L(73H-8}^)8~g+(3I(H(,hH(H*H+H,H)P*891(73H,8}^)8~g+(3}3))}RK(i8}>J-L(H),hH-i0}=H)H+H,H*P*89,(H(H-U(0J)^*0H(H-P*4i(H)C^*,H(i(H-U(1H)C^*(H-i8}=L(73H+8}^)8~g+(3U(H(,hH(H*H+H,H-H)P*893(73H-8}^)H+8}^)H*8}^)8~g+(3I(H(,hH(H*H+H,H)P*89h(73H,8}^)8~g+(34(i}c~u~=(iZ86(33~F~w)v(i}S}S~<(3}S,~z~y~w~s~k~[~;}R*~y~v~r~j~Z~:}Q.-~w~p~h~X~8}O*-~v~p~h~X~8}O653~s~d~T~4}K*52~r~d~T~4}K.-3~p~d~T~4}K*-2~p~d~T~4}KFEC?~k~L~,}C*EB>~j~L~,}C.-C<~h~L~,}C*-B<~h~L~,}C653?~d~L~,}C*52>~d~L~,}C.-3<~d~L~,}C*-2<~d~L~,}Cfec_W~[}s}3*eb^V~Z}s}3.-c\\T~X}s}3*-b\\T~X}s}3653_P~T}s}3*52^P~T}s}3.-3\\P~T}s}3*-2\\P~T}s}3FEC?W~L}s}3*EB>V~L}s}3.-C<T~L}s}3*-B<T~L}s}3653?P~L}s}3*52>P~L}s}3.-3<P~L}s}3*-2<P~L}s}3}Q}P}N}J}B}2~;h*}P}M}I}A}1~:h.-}N}G}?}/~8h*-}M}G}?}/~8h653}J};}+~4h*52}I};}+~4h.-3}G};}+~4h*-2}G};}+~4hFEC?}Bx~,h*EB>}Ax~,h.-C<}?x~,h*-B<}?x~,h653?};x~,h*52>};x~,h.-3<};x~,h*-2<};x~,hfec_W}2}sh*eb^V}1}sh.-c\\T}/}sh*-b\\T}/}sh653_P}+}sh*52^P}+}sh.-3\\P}+}sh*-2\\P}+}shFEC?Wx}sh*EB>Vx}sh.-C<Tx}sh*-B<Tx}sh653?Px}sh*52>Px}sh.-3<Px}sh*-2<Px}sh(i~+}W~<(3L5(DTdt}/}?}O}_}o((((((((:((((((((=((9(8<;(i~^}W~<(39@((((((((C((?(>BA(i}S}Y~<(3~NJ~<~<~<~<()K~<~<(~<7H}6}4}A}A}B}GH}6}4}F}G}?}8H~<~<(~<)H~<~<()T~<(~<)O~<)O~<(>}F}?}<}6}8H}<}A}7}8}KH}F}G}4}E}G}FH}4}GH~<5H}5}H}GH}8}A}7}FH}4}GH~<(@}G};}8H}?}4}A}:}H}4}:}8H}B}C}G}<}B}AH}<}FHO~<IOTH}5}H}GH}G};}8H}C}<}8}6}8H}?}8}G}G}8}EH}F}H}:}:}8}F}G}FH~<(H}<}A}7}8}KH}B}H}GH}B}9H}5}B}H}A}7}FbH}G};}8H}?}8}AH}<}FH~<:H}5}H}GH}G};}8H}<}A}7}8}KH}<}FH~<(,}G};}8H~<*HO~<-OH}<}FH~<(-}E}4}A}>H~<-H};}4}FH~<(,}G};}8H~<,H}B}AH~<8H}6}4}A}A}B}GH}@}B}I}8H}G}BH~<(~<@H}<}FH}G}BH}@}B}I}8TH}4}A}7H};}4}FH}A}BH~<2H}G};}4}GH}6}4}AH~<,H}G}BH~<(+}A}BH~<)H~<-H}6}4}AH~<,H}G}BH~<(~<0H};}4}FH}A}BH~<(S}G};}8}E}8H}<}FH}A}BH}E}<}:};}GH}G}BH}6}4}C}G}H}E}8H}8}AH}C}4}F}F}4}A}GH}B}AH~<(F}G};}8H}>}<}A}:H}J}B}H}?}7H}5}8H}<}AH}6};}8}6}>H}B}AH~<(~<0H};}4}FH}A}BH~<,H}B}AH~<(-t}<}A}8H~<1TH}6}B}?}H}@}AH~<(:}E}4}A}:}8H}F}G}4}E}GH}<}A}7}8}KH~<JH}B}H}GH}B}9H}E}4}A}:}8H}9}B}EH}F}?}<}6}8H}B}9H}?}8}A}:}G};H~<(8}E}4}A}:}8H}8}A}7H}<}A}7}8}KH~<JH}B}H}GH}B}9H}E}4}A}:}8H}9}B}EH}F}?}<}6}8H}B}9H}?}8}A}:}G};H~<(~<0H};}4}FH}A}BH~<@H}G};}8}E}8H}G};}4}GH}6}B}H}?}7H}E}8}4}6};H~<(g|};}8H}:}4}@}8H}6}B}H}?}7H}A}B}GH}5}8H}E}8}4}7H}5}4}6}>bH}<}GH};}4}FH}@}B}E}8H}G};}4}AH}G};}8H}?}<}@}<}GH}B}9H~<(R|};}8H}A}H}@}5}8}EH}B}9H}A}B}7}8}FH}<}FH}4}5}B}I}8H}G};}8H}?}<}@}<}GH}B}9H~<(N|};}8H}C}8}E}9}GH}7}8}C}G};H}<}FH}4}5}B}I}8H}G};}8H}?}<}@}<}GH}B}9H~<(~<2H}?}<}@}<}GH}B}9H~<(S}G};}8H}9}H}?}?}@}B}I}8H}A}H}@}5}8}EH}<}FH}B}H}GH}B}9H}E}4}A}:}8TH}4}5}B}I}8H~<(R}G};}8H};}4}?}9}@}B}I}8H}6}?}B}6}>H}<}FH}B}H}GH}B}9H}E}4}A}:}8TH}4}5}B}I}8H~<(V}A}BH}7}B}H}5}?}8H}F}G}8}CH}8}K}C}?}4}<}A}FH}G};}8H}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8H~<(~<FH};}4}FH}A}BH}6}4}F}G}?}<}A}:H}E}<}:};}GH}B}AH}G};}8H~<(C}G};}8H}>}<}A}:}FH}4}E}8H}4}7}=}4}6}8}A}GTH}B}AH~<-H}4}A}7H~<(C}4H}C}4}J}AH}6}4}A}A}B}GH}C}E}B}@}B}G}8H}G}BH}4H~<(9}6}4}F}G}?}<}A}:H}E}<}:};}G}FHO~<VOH};}B}?}7H}<}AHk};}8}F}Fa^XH}5}H}GH}A}B}GH}<}AH}F}G}4}A}7}4}E}7H}6};}8}F}FbH~<(~<*bH~<(I|};}8H}G}4}:}FH}6}B}H}?}7H}A}B}GH}5}8H}E}8}4}7H}5}4}6}>VH~<(6q}A}I}4}?}<}7HmxlbHO~<*OH~<(}F}E}6W}B}H}G}6}B}@}8W}J}<}A}A}4}5}<}?}<}G}LW}A}B}I}8}?}G}LV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}6}B}E}8W}F}E}6W}F}?}<}6}8W}<}A}7}8}KV}E}F(}F}E}6W}C}:}AW}6}B}@}@}8}A}GW}F}L}A}G}4}KV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}4}?}?}B}6W}F}E}6W}9}@}GV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}8}K}G}8}A}G}FV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}G}4}:}FV}E}F(}F}E}6W}C}:}AW}J}E}<}G}8W}G}4}:}FV}E}F(}F}E}6W}J}4}F}@W}6}B}@}C}4}GW}@}B}I}8}FV}E}F(}F}E}6W}C}:}AW}J}E}<}G}8W}@}B}I}8}FV}E}F(}F}E}6W}C}:}AW}J}E}<}G}8W}?}<}A}8}FV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}J}B}E}7}FV}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}9}8}AW}9}<}8}?}7}FV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}F}L}FW}G};}E}8}4}7}2}?}B}6}4}?W}A}B}2}G};}E}8}4}7}FV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}F}L}FW}F}L}A}6W}E}J}?}B}6}>W}A}B}2}G};}E}8}4}7}FV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}6}H}E}F}B}EV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}F}6}4}A}A}8}EV}E}F(}F}E}6W}C}:}AW}@}B}I}8}FW}6};}8}6}>}8}EV}E}F(}F}E}6W}C}:}AW}J}E}<}G}8W}B}E}7}8}EV}E}F(}F}E}6W}C}:}AW}@}B}I}8}FW};}8}4}7}8}EV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}6}B}E}8W}F}E}6W}F}G}EW}C}4}G}G}8}E}AV}E}F(}F}E}6W}C}:}AW}6}B}@}@}8}A}GW}8}I}4}?}H}4}G}<}B}AV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}C}?}4}<}AV}E}F(}F}E}6W}B}H}G}6}B}@}8W}J}<}A}A}4}5}<}?}<}G}LW}F}8}8}AV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}F}L}A}6W}?}4}M}L}2}?}B}6}>V}E}F(}=}FU}F}L}FUXV[VYX_W}F}E}6W}9}H}G}H}E}8}FW}=}F}C}<V}E}F(}F}E}6W}J}4}F}@W}6}B}@}C}4}GW};}4}F};V}E}F(}F}E}6W}B}H}G}6}B}@}8W}J}<}A}A}4}5}<}?}<}G}LW}F}8}4}E}6};V}E}F(}F}E}6W}C}:}AW}8}A}6}B}7}<}A}:V}E}F(}F}E}6W}C}:}AW}@}B}I}8}FW}?}<}A}8V}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}F}L}A}6W}B}A}6}8V}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}9}8}AW}5}B}4}E}7V}E}F(}F}E}6W}5}B}4}E}7V}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}9}8}AW}8}C}7V}E}F(W}E}H}F}GW}7}8}C}FW};}4}F};}5}E}B}J}AUXVY^VYW}F}E}6W}E}4}JW}@}B}7V}E}F(}F}E}6W}C}:}AW}F}8}6}G}<}B}A}FW}@}B}7V}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}4}?}?}B}6W}F}E}6W}E}4}J}2}I}8}6W}@}B}7V}E}F(}F}E}6W}J}4}F}@W}C}:}A}2}H}A}9}B}?}7V}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}G}L}C}8}7V}E}F(}F}8}E}7}8U}J}4}F}@U}5}<}A}7}:}8}AUXV^V]W}F}E}6W}?}<}5V}E}F(~<-H};}4}FH~<.H}>}<}A}:}F(M}G};}8H}G}8}K}GH}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8H}?}<}@}<}GH}B}9H~<.H}5}L}G}8}F(+}A}BH~<MH}C}4}J}AH}6}4}AH}6}4}C}G}H}E}8H}5}8}G}J}8}8}AH}G};}8}F}8H}9}<}?}8}F(:}H}A}8}K}C}8}6}G}8}7H}9}<}8}?}7HO~<;OH}4}9}G}8}EH}4H}F}8}@}<}6}B}?}B}A(?}G};}8H}6}4}F}G}?}<}A}:H}E}<}:};}GH}9}B}EH~<?H}?}4}6}>}FH}<}G}FH}>}<}A}:H}B}EH}E}B}B}>(0}C}4}J}AH}B}AH~<@TH}G};}8H}9}<}E}F}GH}B}EH}?}4}F}GH}E}4}A}>(1|};}8H}G}4}:HO~<}KOH}J}B}H}?}7H}A}B}GH}E}8}4}7H}5}4}6}>H}G};}8H}F}4}@}8VHiH}A}4}@}8H};}4}FH}H}CH}G}BHZ]]H}?}8}G}G}8}E}FTH}7}<}:}<}G}FH}4}A}7H}G};}8H}F}<}:}A}FH}2SKebUTH}4}A}7H}4H}I}4}?}H}8H};}4}FH}A}BH}?}<}A}8H}5}E}8}4}>(,}G};}8H~<,H}B}AH~<>H}<}FH}C}<}A}A}8}7H}G}BH}<}G}FH}>}<}A}:(~<4H};}4}FH}A}BH}>}<}A}:(~<:H}<}FH}<}AH}6};}8}6}>H}9}E}B}@H~<.TH}5}H}GH~<3H}<}FH}G}BH}@}B}I}8(:}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8H~<CH}<}FH}B}AH}G};}8H}J}E}B}A}:H}E}4}A}>H}J}<}G};H~<0H}G}BH}@}B}I}8(;}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8HO~<9OH}<}FH}A}B}GH}4H}F}D}H}4}E}8(9}H}A}8}K}C}8}6}G}8}7H}G}8}K}GHO~<>OH}4}9}G}8}EH}G};}8H}?}4}F}GH}9}<}8}?}7(5|};}8H}I}4}E}<}4}A}GHO~<:OH}<}FH}A}B}GH}F}H}C}C}B}E}G}8}7(1}<}GH}<}FH}<}AH~<MH}A}B}G}4}G}<}B}ATH}4}A}7H}B}A}?}LH}4}?}:}8}5}E}4}<}6H}<}FH}E}8}4}7(=}G};}8H}F}<}7}8H}G}BH}@}B}I}8H}<}FHO~<:OTH}8}K}C}8}6}G}8}7H}JH}B}EH}5(/}.M}8}I}4}?H~<)}0(6}G};}8H}5}B}4}E}7H};}4}FH~<4TH}8}K}C}8}6}G}8}7H`(~<)V(*HP~<)Q(<}<}A}F}8}E}G}<}B}AH}<}A}7}8}KHP}<}FH~<?QH}F};}B}H}?}7H}5}8HdeH}?}8}AHP}<}FH~<)Q(A}H}A}>}A}B}J}AH}6}4}F}G}?}<}A}:H}?}8}G}G}8}EHO~<)O(~</H}@}B}I}8HO~<)O(;}G};}8H}H}A}>}A}B}J}AH}C}<}8}6}8HO~<)O(~<)O~<)O(*}.M~<)H()H~<*22((((}w/8(w(((~x+(([(((x28(w(((~I)((_(((}J}5((~x88()(((~y88()(((~538(=(((E(((?(((|};}8H}?}B}A}8H}?}8}G}G}8}EH}5}8}9}B}E}8HH}@}4}LH}5}8H}4H}F}<}:}ATH}B}EH}G};}8H}C}<}8}6}8H}G};}4}GH}@}B}I}8}F|};}8H}@}B}I}8}FH}F}G}4}E}GH}4}:}4}<}AH}4}GHOYVOTH}J}<}G};H}A}BH}E}8}F}H}?}GH}5}8}9}B}E}8H}<}FHj}?}4}6}>O}FH}@}B}I}8TH}5}H}GH}G};}8H}I}4}E}<}4}G}<}B}AH}E}8}C}?}4}6}8}FH}B}A}8H}B}9H}*};}<}G}8O}F|};}8H}C}B}F}<}G}<}B}AHH}@}H}F}GH}F}G}4}A}7H}<}AH}4HnmvH}G}4}:}(}A}G}8}E}@}<}A}4}G}8}7H}G}4}:Hu}4}?}9}B}E}@}8}7H}G}4}:HH}<}FHp|utH}@}4}E}>}H}CbH}6}B}C}LH}G};}8H}G}8}K}GH}G};}4}GH}G};}8H}C}4}:}8H}F};}B}J}FTH}A}B}GH}<}G}FH}F}B}H}E}6}8bH}<}G}FH}D}H}B}G}8}FH}4}E}8Hp|utH}@}4}E}>}H}C|};}8H}:}?}L}C};HH}<}FH}A}B}GH}B}A}8H}B}9HLXH}G}BHLZ]]k}B}@}@}8}A}G}FH}4}E}8H}A}8}F}G}8}7TH}4}A}7H}<}GH}<}FH}H}A}6}?}8}4}EH}J};}<}6};H}G};}<}FHH}6}?}B}F}8}F|};}8H}6}B}@}@}8}A}GH}G};}4}GH}B}C}8}A}FH};}8}E}8H}<}FH}A}B}GH}6}?}B}F}8}7|};}8H}6}B}@}@}8}A}GH}G};}4}GH}B}C}8}A}FH};}8}E}8H}<}FH}A}B}GH}6}?}B}F}8}7H}J}<}G};}<}AH}G};}8H}:}4}@}8O}F}5}L}G}8|};}8H}J}B}E}7H}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8|};}8H}:}4}@}8H}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8|};}8H}@}B}I}8}FH}:}BH}B}AH}4}GHTH}4}9}G}8}EH}4H}E}8}F}H}?}GH}B}EH}4H}F}G}E}4}LHOROz}8}F}H}?}GRnmv})}4}E}<}4}A}G|};}8H}:}4}@}8H};}4}FH}G}J}BH}7}<}9}9}8}E}8}A}GH})}4}E}<}4}A}GH}G}4}:}F|};}8H}:}4}@}8H};}4}FH}G}J}BH}7}<}9}9}8}E}8}A}GHnmvH}G}4}:}F|};}8H}G}4}:H}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8|};}8H}:}4}@}8H};}4}FH}@}B}E}8H}G};}4}AH}G};}8}G}4}:(((`28(?(((}F(((L(((`28(?(((}F(((h(((~{~{(i~Z}{~<(3~+I~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8}T((((((}T((((((((}O~R_}AA}p~S~A((((((((gHUHR(((`28(?(((}4(((K(((|};}8H}:}4}@}8H}F}G}4}E}G}FH}4}GHTH}F}BH}<}GH}@}4}LH}5}8H}G};}8H}E}8}F}GH}B}9H}G};}8H}B}A}8H}5}8}9}B}E}8v}BH}I}4}E}<}4}G}<}B}AH}<}FH}B}C}8}AH}9}B}EH}G};}<}FHH}G}BH}6}?}B}F}8|};}8H}I}4}E}<}4}G}<}B}AH};}4}FH}A}BH}@}B}I}8H}5}8}9}B}E}8H}<}GH}G}BH}E}8}C}?}4}6}8})}4}E}<}4}G}<}B}A}FH}4}E}8H}A}8}F}G}8}7H}7}8}8}C}8}EH}G};}4}AH}G};}8}?}8}I}8}?(028(@(((~x(((`(((P|};}8H}I}4}E}<}4}G}<}B}AH}G};}4}GH}B}C}8}A}FH};}8}E}8H}<}FH}A}B}GH}6}?}B}F}8}7|};}8H}@}B}I}8H}A}H}@}5}8}E}FH}4}E}8H}B}H}GH}B}9H}B}E}7}8}ETH}4}FH}B}AH}4H}F}6}B}E}8H}F};}8}8}GH}<}AH}G}J}BH}6}B}?}H}@}A}F|};}8H}F}<}7}8H}?}<}A}8}FH};}4}I}8H}@}B}E}8H}G};}4}AH}G};}8}9}4}H}?}GYUXXUYYWZUYWZK>8(+(((N>8(+(((Q>8(/(((}t;8()(((k};}8}F}Fa^X((((0(((,(((p(((q(((Yg((((((,(((,(((r(((s(((}6};}8}F}Fa^XH}9}<}F}6};}8}E}4}A}7}B}@H}9}<}F}6};}8}E}E}4}A}7}B}@}6};}8}F}FHa^X}9}<}F}6};}8}EH}E}4}A}7}B}@m}I}8}A}G{}<}G}8l}4}G}8ggggVggVggz}B}H}A}7}*};}<}G}8j}?}4}6}>~:>8(-(((}@>8()(((~?>8(,(((}@>8()(((~C>8(,(((~G>8(2(((~Q>8(-(((}@>8()(((~V>8(-(((}@>8()(((~[>8(-(((}@>8()(((}n;8(.(((}t;8()((({}8}G}(}C(((}[08(=(((^(((f(((}[08(=(((c(((R(((}[08(=(((h(((D(((((((4(((,(((t(((u(((}[08(=(((n(((G(((|};}8HnmvH}4}A}7H})}4}E}<}4}A}GH}G}4}:}FH}7}BH}A}B}GH}:}<}I}8H}G};}8H}:}4}@}8O}FH}F}G}4}E}GVH|}BH}F}G}4}E}GH}8}?}F}8}J};}8}E}8TH}@}4}>}8H}G};}8H}:}4}@}8H}9}E}B}@H}G};}4}GH}C}B}F}<}G}<}B}AJ}02}A}8}F}G}8}7H}I}4}E}<}4}G}<}B}A((~J08(>(((}W(((A(((H}0((~J08(>(((}J(((>(((~J08(>(((}N(((F(((~J08(>(((u(((L(((Q(((~308(>(((b(((e(((VVVVL(((I28(>(((}R(((G(((I28(>(((}_(((C(((I28(>(((](((](((I28(>(((m(((G(((I28(>(((c(((E(((I28(>(((f(((F(((I28(>(((}((((F(((I28(>(((}*(((B(((I28(>(((}-(((_(((e(((J(((DH((EH((FH((GH((}~(((~7((([H((*~{((4X((5X((O(((@H((AH((BH((aH((bH((}3(((~0(((}.(((}D08(>(((G(((>(((Nb((}.}/}0}1}3(((~:28(?(((E(((A(((~:28(?(((}p(((>(((~a08(?(((}b(((F(((~a08(?(((}m(((B(((~a08(?(((}q(((k(((~a08(?(((}x(((k(((~a08(?(((~+(((Y(((~a08(?(((}L(((^(((~Q18(@(((S(((?(((}*08(A(((S(((F(((~j18(A(((C)((H(((c((((((()((((((()(((~j18(A(((~s(((_(((~j18(A(((~0(((B(((((((,(((,(((v(((w(((~j18(A(((}5(((A(((~k~7~;(~j18(A(((~I(((o(((~j18(A(((~K(((e(((2(((((((,(((,(((v(((w(((~j18(A(((9)((H(((}N}8}I}8}A}GH}F}<}G}8H}7}4}G}8H}E}B}H}A}7H}J};}<}G}8H}5}?}4}6}>H}E}8}F}H}?}GH}9}8}AH}F}8}G}H}CH}I}4}E}<}4}A}GH}4}A}A}B}G}4}G}B}EH}8}6}BH}B}C}8}A}<}A}:H}J};}<}G}8}8}?}BH}5}?}4}6}>}8}?}BH}G}<}@}8}6}B}A}G}E}B}?}8}I}8}A}GH}9}8}AH}I}4}E}<}4}A}GXHYHYWZHXV]HXT]}E}A}5}D}>}5}A}EW}C}C}C}C}C}C}C}CW`W`W`W`WxxxxxxxxWzvjysjvzYZ[\\]^_`}C}A}5}E}D}>Wvl(}e(((~)C8()(((~E(((~*C8()(((XUXwUwYbXHYUUXHYU}BHSbUXbYHXUUYH}BUYHUbSYWZbYWZHYWZUUYWZHYWZHXV]UXV]HXV]bXV]HXT]UXT]HXT]bXT]HV]UV]HeUeYWZUXYWZbXHXV]UXHXT]UXXUYWZXbYWZHXUXV]HXUXT]YUYWZYbYWZHYUXV]HYUXT]YWZUYYWZbYHXV]UYHXT]UYYUYYbYXbXHUbUHUWU(((K>8(+(((~JC8(8(((N>8(+(((~ZC8(8(((Q>8(/(((~jC8(f(((}t;8()(((}t;8()(((TD8(-(((YD8(9(((jD8(-(((oD8(9(((}+D8(-(((}0D8(9(((}AD8(-(((}FD8(9(((}WD8(+(((}ZD8(+(((~DC8(+(((}]D8(3(((}C}:}AH}6}B}7}8H}D}H}B}G}8H}F}C}B}<}?}8}E}5H}<H}HH}6}B}?}B}EH}F}<}M}8H}9}B}A}G}8}CH}8V}CH}6};H}6};}>H}6};}8}6}>H}7}<}FH}7}5}?H}@}4}G}8H}6};}8}6}>}@}4}G}8gggIIIIgI~^}i}t~^}k}c~^}j~7SUUSUSWU~>~-SWeSe~^}|~.UUSUSUWS~^}[}feWSeS~^}|~-eW~^}[}qeW}Qe~^}[}q~^}[}qWe}QWe~^~+~5~^}\\}[~^}[}q~^}l~:}Q~^}{}S~^}]}l~^}j}^~^}j~+~^}r~/~^}Y~7~^}Y}d~^}Y}eUf~^}Z}Y~^}Z}W~^~*}Sdef~^}]}h~^}{}T~^}[}Y~J}g~^}i~/~^}[}Z~^}i~9~^}_}f~^}\\}x~^}\\}wzz|v~^}Z}g~^}Y}g~^}Z}j~^}Y}j~^}r}~~^}r}}~^}]}x(((}`E8(*(((,(((}bE8(*(((.(((}@>8()(((*(((}dE8(*(((+(((}fE8(*(((-(((}hE8()((()(((}iE8(+(((/(((}lE8(+(((/(((}oE8(+(((/(((}rE8(+(((<(((}uE8(*(((:(((}wE8(+(((8(((}zE8(*(((8(((}|E8(+(((6(((~(E8(*(((6(((~*E8(+(((6(((~-E8(+(((=(((~0E8(*(((;(((~2E8(+(((9(((~5E8(+(((9(((~8E8(+(((7(((~;E8(*(((7(((~=E8(+(((7(((~@E8(-(((T(((~EE8(+(((T(((~HE8(,(((T(((~LE8(-(((T(((~QE8(+(((T(((~TE8(+(((T(((HA8()(((2(((~WE8(+(((2(((~ZE8(+(((5(((~]E8(+(((5(((~`E8()(((5(((~aE8(+(((>(((~dE8(+(((>(((~gE8(+(((B(((~jE8(+(((B(((~mE8(+(((H(((~pE8(+(((H(((~sE8(+(((L(((~vE8(+(((P(((~yE8(*(((P(((~{E8(+(((}W(((*F8(+(((}W(((-F8(+(((}W(((0F8(+(((}W(((3F8(+(((}](((6F8(+(((}](((9F8(+(((}_(((<F8(*(((}_(((>F8(+(((}_(((AF8(+(((}`(((DF8(+(((}`(((GF8(+(((}a(((JF8(+(((}a(((MF8(+(((}b(((PF8(*(((}d(((RF8(*(((}e(((~)C8()(((}e(((TF8(+(((~k(((WF8(+(((~k(((ZF8(+(((~l(((]F8(+(((~l(((`F8(+(((~n(((cF8(+(((~o(((fF8(+(((~q(((T}8}I}4}?(((}s28(E(((|(((H(((UNKYZ]cNK[`c22((~p/8(A(((C(((G(((~p/8(A(((D(((N(((~p/8(A(((X(((N(((~p/8(A(((}((((M(((oz},j()*+}6}?}>}8}@}G}6}4}?}6}F}?}x38(;(((})(((U(((~(H}T(BH}e)FHNHHHIH~B*XH}3)aHz)}`(}P)}b(}c(@HAHDHEHJH;H<H~X*JI}4)bH{)}p(}Q)}K)}Y48(?(((}7(((W(((}6};}8}F}F}F}G}4}A}7}4}E}7H}F}G}7H}A}B}E}@}4}?H}6}?}4}F}F}<}6H}6}?}4}F}F}<}6}4}?H}B}E}G};}B}7}B}KH}E}8}:}H}?}4}EH}9}<}7}8H}A}B}A}8H}9}E}B}@}C}B}F}<}G}<}B}AH}C}B}F}<}G}<}B}AH}F}8}G}H}CH}G};}8}@}4}G}<}6H}B}7}7}FH};}4}A}7}<}6}4}CH}F};}H}9}9}?}8H}A}B}6}4}F}G}?}8H}A}B}6}4}F}G}?}<}A}:H}J}<}?}7ZH}J}<}?}7[H}J}<}?}7\\H}J}<}?}7]H}J}<}?}7`H}J}<}?}7`}4H}B}E}G};}BH}G}E}4}7}<}G}<}B}A}4}?H}<}A}G}8}E}A}4}G}<}B}A}4}?H}J}8}F}G}8}E}AH}7}8}9}4}H}?}GH}6}H}F}G}B}@}C}B}F}<}G}<}B}AH}H}?}G}E}4}5}H}?}?}8}GH}5}H}?}?}8}GH}5}?}<}G}MH}E}4}C}<}7H}?}<}:};}G}A}<}A}:H}7}4}<}?}LH}6}B}E}E}8}F}C}B}A}7}8}A}6}8H}H}A}G}<}@}8}7}6};}8}F}Fa^XHa^XH}9}<}F}6};}8}E}4}A}7}B}@H}9}<}F}6};}8}E}E}4}A}7}B}@H}9}<}F}6};}8}EH}9}E}6H}7}9}E}6H}7}B}H}5}?}8}9}<}F}6};}8}E}E}4}A}7}B}@H}9}<}F}6};}8}E}4}A}7}B}@a^XH}9}<}F}6};}8}E}E}4}A}7}B}@a^XH}9}E}8}8}F}G}L}?}8H}6};}8}F}Fa}?}KH}J}<}?}7}9}EH}7}B}H}5}?}8}6};}8}F}Fa^XH}6};}8}F}Fa^X}9}<}F}6};}8}E}E}4}A}7}B}@H}9}<}F}6};}8}E}E}4}A}7}B}@}6};}8}F}Fa^XH}F}6};}4}6};a^XH}9}<}F}6};}8}E}F}6};}4}6};}KSKYWZJ}F~k48(>(((f(((g(((}I}4}?}<}7}9}8}A}F}8}G}H}C}9}4}H}?}G}F}E}8}C}4}<}E}F((}>38(?(((H(((@(((}>38(?(((H(((}-(((()((()*+,-((}q08(@(((}2(((?(((}q08(@(((})(((H(((}q08(@(((}-(((5(((}q08(@(((}*(((9(((UU((}q08(@(((~6(((2(i}k~F~<(3~A@)(((((((()(((((())(((((((()((((()()(((((())((((()))(((((((()(((()(()((((()()(((())()(((((())(((()())((((()))(((())))(((((((()((()((()(((()(()((())(()((((()()((()()()(((())()((()))()(((((())((()(())(((()())((())())((((()))((()()))(((())))((()))))(((((((()(()(((()((()((()(())((()(((()(()(()()(()((())(()(()))(()((((()()(()(()()((()()()(())()()(((())()(()())()((()))()(())))()(((((())(()((())((()(())(())(())(((()())(()()())((())())(()))())((((()))(()(()))((()()))(())()))(((())))(()())))((()))))(())))))(((((((()()((((()(()(((()())(((()((()((()()()((()(())((()()))((()(((()(()()(()(()(()()(()())()(()((())(()()())(()(()))(()())))(()((((()()()((()()(()(()()())(()()((()()()()()()()(())()()()))()()(((())()()(())()(()())()())())()((()))()()()))()(())))()()))))()(((((())()(((())(()((())())((())((()(())()()(())(())(())()))(())(((()())()(()())(()()())())()())((())())()())())(()))())())))())((((()))()((()))(()(()))())(()))((()()))()()()))(())()))()))()))(((())))()(())))(()())))())())))((()))))()()))))(())))))()))))))(((((((())(((((()()((((()))((((()(()(((())()(((()())(((())))(((()((()((())(()((()()()((()))()((()(())((())())((()()))((()))))((()(((()(())((()(()()(()(()))(()(()(()()(())()()(()())()(())))()(()((())(())(())(()()())(()))())(()(()))(())()))(()())))(())))))(()((((()())(((()()()((()()))((()()(()(()())()(()()())(()())))(()()((()()())(()()()()()()()))()()()(())()())())()()()))()()))))()()(((())())((())()()(())()))(())()(()())())()())()())())())))())()((()))())(()))()()()))()))()))()(())))())())))()()))))()))))))()(((((()))((((())()(((())))(((())(()((()))()((())())((()))))((())((()(()))(()(())()()(())))()(())(())(()))())(())()))(())))))(())(((()()))((()())()(()())))(()())(()()()))()()())())()()))))()())((())()))(())())()())())))())())(()))()))()))())())))()))))))())((((())))(((()))()((()))))((()))(()(())))()(()))())(())))))(()))((()())))(()()))()()()))))()()))(())())))())()))()))()))))))()))(((()))))((())))()(())))))(())))(()()))))()())))())()))))))())))((())))))(()))))()()))))))()))))(()))))))())))))()))))))))))))))}G}8}K}G}5}B}4}E}7}G}H}E}A}6}4}F}G}?}<}A}:}8}Ax}4}F}F}4}A}G};}4}?}9}@}B}I}8k}?}B}6}>}9}H}?}?}@}B}I}8v}H}@}5}8}E}A}BU}F}H}6};U}C}<}8}6}8}J}E}B}A}:U}G}H}E}A}H}A}E}8}4}6};}4}5}?}8}C}<}A}A}8}7}>}<}A}:U}<}AU}6};}8}6}>}C}E}B}@}B}G}<}B}AU}@}<}F}F}<}A}:}<}A}I}4}?}<}7U}C}E}B}@}B}G}<}B}A}A}BU}8}AU}C}4}F}F}4}A}G}A}BU}6}4}F}G}?}<}A}:U}E}<}:};}G}6}4}F}G}?}<}A}:U}5}?}B}6}>}8}7}6}4}F}G}?}<}A}:U}<}AU}6};}8}6}>}6}4}F}G}?}<}A}:U}G};}E}B}H}:};U}6};}8}6}>}A}H}?}?U}@}B}I}8}C}A}E}D}>(~zU8()(((~{U8()(((~y88()((((V8()((()V8()(((*V8()(((}6}B}7}8}@}8}F}F}4}:}8}E}8}4}F}B}A}6}4}A}7}<}7}4}G}8}F}9}<}8}?}7}E}4}A}>}F}D}H}4}E}8}?}<}A}8}6}B}?}H}@}A}G}B}>}8}A}6}B}?}B}E}G}L}C}8}C}<}8}6}8}F}6};}8}F}Fa^X}<}A}I}4}?}<}7U}9}8}A}<}?}?}8}:}4}?U}C}B}F}<}G}<}B}A}4}@}5}<}:}H}B}H}FU}6}4}F}G}?}<}A}:}H}A}E}8}4}7}4}5}?}8U}@}B}I}8}4}@}5}<}:}H}B}H}FU}@}B}I}8}<}?}?}8}:}4}?U}@}B}I}8}<}A}I}4}?}<}7U}C}:}A}H}A}F}H}C}C}B}E}G}8}7U}I}4}E}<}4}A}G}?}<}@}<}GU}8}K}6}8}8}7}8}7}<}A}I}4}?}<}7U}4}E}:}H}@}8}A}G}I}8}E}7}<}6}G}6};}8}6}>}@}4}G}8}F}G}4}?}8}@}4}G}8}<}A}F}H}9}9}<}6}<}8}A}GU}@}4}G}8}E}<}4}?}9}<}I}8}9}B}?}7U}E}8}C}8}G}<}G}<}B}A}F}8}I}8}A}G}LU}9}<}I}8U}@}B}I}8}F}G};}E}8}8}9}B}?}7U}E}8}C}8}G}<}G}<}B}A}9}<}9}G}LU}@}B}I}8}F}7}8}4}7U}C}B}F}<}G}<}B}A}G}<}@}8}B}H}G}G}<}@}8}B}H}GU}7}E}4}JEW8(1(((NW8(1(((WW8(=(((lW8(;(((}*W8(:(((}<W8(<(((}PW8(3(((}[W8(5(((}hW8(/(((}oW8(4(((}L}8}F}A}B}H}A}>}A}B}J}A((((,(((,(((y(((z(((((((,(((,(((y(((z(((()*+,|m}+|}2kixikq|},ui}+}2uw})m{(YX8(5(((((((,8((fX8(1(((((((~@*(({vix{pw|}2j},|m{{vix{pw|}2zwtm}2xtivm{{vix{pw|}2kwtwz{{vix{pw|}2xqmkm}2sm},{vix{pw|}2xtqm{{vix{pw|}2pitnuw})m{{vix{pw|}2ki{|tqvo{vix{pw|}2xi{{ml{vix{pw|}2|}(zv{vix{pw|}2kpm{{a^X{vix{pw|}2ui|qvo}2ui|mzqit{vix{pw|}2{xizmui}+}2n}(ttuw})m{uw})m}2ui{s(((};X8(6(((((((h(((}IX8(<(i~d~^~<(3}|1}]X8(7(((((((@(((}lX8(:(((((((P(((}~X8(6(((((((X(((~5X8(:(((((((\\(((~GX8(9(((((((^(((~XX8(7(((((((`(((~gX8(5(((((((a(((~tX8(9(((((((b(((1Y8(@(((((((c(((IY8(6(((((((d(((WY8(5(((((((~{~E}mcdY8(1(((((((~{}R((zwtm{kwtwz{v}(tt}2uw})mPZ8(-(((,V8(.(((UZ8(.((((98(*((([Z8(1((((((((}C((tivo}(iom{}8}A}6}F}7}4}A}?}8}G}9}<}9}E}7}8};}H}<}F}<}G}C}?}C}G}E}B}E}H}8}F}F}I}9}<}:}H}E}<}A}8(}HZ8(*(((}JZ8(*(((}LZ8(*(((}NZ8(*(((}PZ8(*(((}RZ8(*(((}TZ8(*(((}VZ8(*(((}XZ8(*(((}ZZ8(*(((}\\Z8(*(((~wW8(*(((}^Z8(*(((}`Z8(*(((}bZ8(*(((}dZ8(*(((}fZ8(*(((}hZ8(*(((}jZ8(0((({m|}(x}2jtiks{m|}(x}2ki{|tqvo(((}?Z8(1(((}sZ8(;(((`[8(3(((((((0(((k[8(6(((((((8(((zmi{wv{vwjwl},lmni}(t|}2ui|m}2vwlm{(}W[8(/(((}{W8(2(((}^[8(.(((((((*(((}d[8(:(((((((}s}Y)(kwuxi|}2vw}2{y}(izmkwuxi|}2vw}2zwtmkwuxi|}2twvom{|}2uw})mkwuxi|}2{iv}2{tw|kwuxi|}2uw})m}2nik|{kwuxi|}2uw})m}2ntio{}6}8}A}C}6}C~{U8()(((^\\8()(((~y88()(((_\\8()(((`\\8(*(((b\\8(*(((*V8()((()V8()(((}SI8()(((kwuxi|}2qv}2kpmkskwuxi|}2nqn|},}2uw})m{(((~P[8(8(((((((h(((~`[8(6(((((((.(((~n[8(;((((((((8((-\\8(7(((((((0(((<\\8(9(((((((1(((M\\8(9(((d\\8(1(((}W\\8(7(((((((8(((}f\\8(:(((((((H(((|ixm}2wxmv|ixm}2ktw{m|ixm}2kwuumv||ixm}2vio|ixm}2|mzuqvi|wzxov}2mvkwlqvo{}H}G}9UY^}H}G}9U`}H}G}9UY^}?}8}H}G}9UY^}5}8}J}<}A}7}B}J}FUYZ]Z((}>]8(.(((}D]8(-(((}I]8(0(((}Q]8(0(((}Y]8(4(((xov}2twvom{|}2oiumP]8(1((((((((}S((Y]8(2((((((()}S((c]8(4(((((((*}S((o]8(0((((((((}T((w]8(7(i}o~h~<(3=}1]8(5(((}g]8(-(((~8]8(8(i~7~h~<(3}h*hkwuuwv}2viuqvo{kwuuwv}2ktwks{(d^8(6((((((((p((r^8(5(((((((h`((kwuuivl{~TI8(+(((~WI8(+(((}<I8(,(((~ZI8(+(((~]I8(+((({pixm}2kwtwz{}:}E}8}8}A}E}8}7}L}8}?}?}B}J}5}?}H}8((~0^8(-(((~5^8(+(((~8^8(.(((~>^8(,(((m})it}(i|qwv}2}(vq|{}C}4}J}A}F}6}8}A}G}<}C}4}J}A}F(~t^8(-(((~y^8(2(((}K^8(0(((}S^8(-(((}{^8(4(((~D^8(,(((~d^8(8(((0_8(*(((~{~{~{~{~{~{~{~{(i~l~j~<(30~{~{~{~{~{~{~{~{(i}k~k~<(30~{~{~{~{~{~{~{~{(i~<~k~<(30~{~{~{~{~{~{~{~{(i~T~k~<(38~{~{~{~{~{~{~{~{~{~{~{~{~{~{~{~{(i}[~l~<(3}k8^48(4(((}p(((1(((HHHSUUUUUUUUUUUUUUUUUUUUUUUUS2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HHHSUUUUUUUUUUUUUUUUUUUUUUUUS2HHHHHgHHgHHgHHgHHgHHgHHgHHg(^48(4(((~^(((<((((8((<(((}G};}8}E}8H}4}E}8H}A}BH}>}<}A}:}F((~{~{((~{~E}mcq}A}I}4}?}<}7Hnmvq}?}?}8}:}4}?H}C}B}F}<}G}<}B}A}C}4}J}A}>}A}<}:};}G}5}<}F};}B}C}E}B}B}>}D}H}8}8}A}>}<}A}:xvjzys}J};}<}G}8}5}?}4}6}>}4Y}5Y}6Y}7Y}8Y}9Y}:Y};Y}4Z}5Z}6Z}7Z}8Z}9Z}:Z};Z}4[}5[}6[}7[}8[}9[}:[};[}4\\}5\\}6\\}7\\}8\\}9\\}:\\};\\}4]}5]}6]}7]}8]}9]}:]};]}4^}5^}6^}7^}8^}9^}:^};^}4_}5_}6_}7_}8_}9_}:_};_}4`}5`}6`}7`}8`}9`}:`};`((((*+((((((-/((((((26((((((<D((((((P`((((((x}C((((((}s~\\((((((h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*((((((/-((((((62((((((D<((((((`P((((((}Cx((((((~\\}s((((((~<h~{~{~{/((((~{~{~{7((((~{~{~{G((((~{~{~{f((((~{~{~{}O((((~{~{~{~t((((~{~{~{~l((((~{~{~{~\\((((7777/(((GGGG7(((ggggG(((}R}R}R}Rf(((~z~z~z~z}O(((~x~x~x~x~t(((~t~t~t~t~l(((~l~l~l~l~\\(((77777/((GGGGG7((gggggG((}R}R}R}R}Rf((~z~z~z~z~z}O((~x~x~x~x~x~t((~t~t~t~t~t~l((~l~l~l~l~l~\\((/77777/(7GGGGG7(GgggggG(f}R}R}R}R}Rf(}O~z~z~z~z~z}O(~t~x~x~x~x~x~t(~l~t~t~t~t~t~l(~\\~l~l~l~l~l~\\((/77777/(7GGGGG7(GgggggG(f}R}R}R}R}Rf(}O~z~z~z~z~z}O(~t~x~x~x~x~x~t(~l~t~t~t~t~t~l(~\\~l~l~l~l~l~\\((/77777((7GGGGG((Gggggg((f}R}R}R}R}R((}O~z~z~z~z~z((~t~x~x~x~x~x((~l~t~t~t~t~t((~\\~l~l~l~l~l(((/7777(((7GGGG(((Ggggg(((f}R}R}R}R(((}O~z~z~z~z(((~t~x~x~x~x(((~l~t~t~t~t(((~\\~l~l~l~l((((/~{~{~{((((7~{~{~{((((G~{~{~{((((f~{~{~{((((}O~{~{~{((((~t~{~{~{((((~l~{~{~{((((~\\~{~{~{(*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h(i}s}T~=(3~;7*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((,*((((((0-((((((92((((((J<((((((lP((((((}[x((((((8}s((((((Hh(((((,(,*((((0(0-((((9(92((((J(J<((((l(lP((((}[(}[x((((8(8}s((((H(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,((((-0(0((((29(9((((<J(J((((Pl(l((((x}[(}[((((}s8(8((((hH(H(((((*,((((((-0((((((29((((((<J((((((Pl((((((x}[((((((}s8((((((hH(~z)))))))~y*******~w,,,,,,,~s0000000~k8888888~[HHHHHHH~;hhhhhhh}R}S}S}S}S}S}S}S)~z))))))*~y******,~w,,,,,,0~s0000008~k888888H~[HHHHHHh~;hhhhhh}S}R}S}S}S}S}S}S))~z)))))**~y*****,,~w,,,,,00~s0000088~k88888HH~[HHHHHhh~;hhhhh}S}S}R}S}S}S}S}S)))~z))))***~y****,,,~w,,,,000~s0000888~k8888HHH~[HHHHhhh~;hhhh}S}S}S}R}S}S}S}S))))~z)))****~y***,,,,~w,,,0000~s0008888~k888HHHH~[HHHhhhh~;hhh}S}S}S}S}R}S}S}S)))))~z))*****~y**,,,,,~w,,00000~s0088888~k88HHHHH~[HHhhhhh~;hh}S}S}S}S}S}R}S}S))))))~z)******~y*,,,,,,~w,000000~s0888888~k8HHHHHH~[Hhhhhhh~;h}S}S}S}S}S}S}R}S)))))))~z*******~y,,,,,,,~w0000000~s8888888~kHHHHHHH~[hhhhhhh~;}S}S}S}S}S}S}S}R(*,08Hh}S(-08Hh}S((29Hh}S(((<Ji}S((((Pl}U)((((x}[,*)(((}s80,*)((hH80,*)*(*,08Hh-(-08Hh}S2(29Hh}S(<(<Ji}S((P(Pl}U)((x(x}[,*)(}s(}s80,*)h(hH80,*,*(*,08H0-(-08Hh92(29Hh}SJ<(<Ji}S(lP(Pl}U)(}[x(x}[,*)8}s(}s80,*Hh(hH80,0,*(*,0880-(-08HH92(29HhiJ<(<Ji}S}UlP(Pl}U),}[x(x}[,*08}s(}s80,8Hh(hH8080,*(*,0H80-(-08hH92(29H}SiJ<(<Ji)}UlP(Pl}U*,}[x(x}[,,08}s(}s8008Hh(hH8H80,*(*,hH80-(-0}ShH92(29(}SiJ<(<J()}UlP(Pl)*,}[x(x}[*,08}s(}s8,08Hh(hHhH80,*(*}ShH80-(-(}ShH92(2((}SiJ<(<(()}UlP(P()*,}[x(x)*,08}s(}s*,08Hh(h}ShH80,*((}ShH80-(((}ShH92((((}SiJ<(((()}UlP((()*,}[x(()*,08}s()*,08Hh(i}S}d~=(3))(i}b}d~=(38)(*,08Hh}S}ShH80,*(i~-}d~=(38))))))))))))))(*(i~K}d~=(3;*(,08Hh}S((}ShH80,(()(i~j}d~=(3;)((**************(,(i}b}e~=(3<,(08Hh}S((((}ShH80((*)(i~)}e~=(3<)*((,,,,,,,,,,,,,,(0(i~K}e~=(3Z0(8Hh}S((((((}ShH8((,*)(((((((()*,((00000000000000(8(i}b}f~=(3Z8(Hh}S((((((((}ShH((0,*)(((((()*,0((88888888888888(H(i~K}f~=(3,H(h}S(i~Y}f~=(3L}Sh((80,*)(((()*,08((HHHHHHHHHHHHHH(h(i}b}g~=(3+h(}S(i}q}g~=(3K}S((H80,*)(()*,08H((hhhhhhhhhhhhhh(}S(i~K}g~=(3)}S(i~]}g~=(3IhH80,*))*,08Hh((}S}S}S}S}S}S}S}S}S}S}S}S}S}S(()(i}a}h~=(3;)(((*,08HhhH80,*((*(i~+}h~=(3;*)())))))))))))()(*(i~J}h~=(3=*()(,08Hh}S}ShH80,(),()(i~i}h~=(3=)(,*(************(*(,(i}a}i~=(3\\,(*(08Hh}S((}ShH80(*0(*)(((((((()*(0,(,,,,,,,,,,,,(,(0(i~J}i~=(3\\0(,(8Hh}S((((}ShH8(,8(,*)(((((()*,(80(000000000000(0(8(i}a}j~=(3\\8(0(Hh}S((((((}ShH(0H(0,*)(((()*,0(H8(888888888888(8(H(i~J}j~=(3\\H(8(h}S((((((((}Sh(8h(80,*)(()*,08(hH(HHHHHHHHHHHH(H(h(i}a}k~=(3-h(H(}S(i}p}k~=(3M}S(H}S(H80,*))*,08H(}Sh(hhhhhhhhhhhh(h(}S(i~J}k~=(3+}S(h(i~[}k~=(3Lh((hH80,**,08Hh((}S(}S}S}S}S}S}S}S}S}S}S}S}S(}S(()(i}`}l~=(3=)(((((*,08HH80,*(((,*(i~*}l~=(3=*,))())))))))))())((*(i~I}l~=(3^*((()(,08HhhH80,()(0,()(((((((()(,0**(**********(**((,(i}`}m~=(3^,(()*(08Hh}S}ShH80(*)80(*)(((((()*(08,,(,,,,,,,,,,(,,((0(i~I}m~=(3^0((*,(8Hh}S((}ShH8(,*H8(,*)(((()*,(8H00(0000000000(00((8(i}`}n~=(3^8((,0(Hh}S((((}ShH(0,hH(0,*)(()*,0(Hh88(8888888888(88((H(i~I}n~=(3^H((08(h}S((((((}Sh(80}Sh(80,*))*,08(h}SHH(HHHHHHHHHH(HH((h(i}`}o~=(3^h((8H(}S((((((((}S(H8(}S(H80,**,08H(}S(hh(hhhhhhhhhh(hh((}S(i~I}o~=(3-}S((Hh(i~Z}o~=(3mhH(((hH80,,08Hh(((}S}S(}S}S}S}S}S}S}S}S}S}S(}S}S((()(((((((()(((((((*,0880,*((((0,*(i~)}p~=(3}y+*,0)))())))))))()))(((*((((((((*((((()(,08HH80,()((80,()(((((()(,08***(********(***(((,((((((((,(((()*(08HhhH80(*)(H80(*)(((()*(08H,,,(,,,,,,,,(,,,(((0((((((((0((()*,(8Hh}S}ShH8(,*)hH8(,*)(()*,(8Hh000(00000000(000(((8((((((((8(((*,0(Hh}S((}ShH(0,*}ShH(0,*))*,0(Hh}S888(88888888(888(((H((((((((H(((,08(h}S((((}Sh(80,(}Sh(80,**,08(h}S(HHH(HHHHHHHH(HHH(((h((((((((h(((08H(}S((((((}S(H80((}S(H80,,08H(}S((hhh(hhhhhhhh(hhh(((}S((((((((}S(((8Hh(i~Y}s~=(3WhH8((((hH8008Hh((((}S}S}S(}S}S}S}S}S}S}S}S(}S}S}S(((()(((((()(i}h}t~=(3~r+*,00,*(((((80,*((((((((*,08))))())))))())))((((*((((((*((((((()(,0880,()(((H80,()(((()(,08H****(******(****((((,((((((,(((((()*(08HH80(*)((hH80(*)(()*(08Hh,,,,(,,,,,,(,,,,((((0((((((0((((()*,(8HhhH8(,*)(}ShH8(,*))*,(8Hh}S0000(000000(0000((((8((((((8(((()*,0(Hh}S}ShH(0,*)(}ShH(0,**,0(Hh}S(8888(888888(8888((((H((((((H((((*,08(h}S((}Sh(80,*((}Sh(80,,08(h}S((HHHH(HHHHHH(HHHH((((h((((((h((((,08H(}S((((}S(H80,(((}S(H8008H(}S(((hhhh(hhhhhh(hhhh((((}S((((((}S((((08Hh((((((((hH80(((((hH88Hh(((((}S}S}S}S(}S}S}S}S}S}S(}S}S}S}S((((()(((()(i}i}x~=(3]*,,*((((((H80,*((((((*,08H)))))())))()))))(((((*((((*(i~P}x~=(3~2+)(,00,()((((hH80,()(()(,08Hh*****(****(*****(((((,((((,(((((((()*(0880(*)(((}ShH80(*))*(08Hh}S,,,,,(,,,,(,,,,,(((((0((((0((((((()*,(8HH8(,*)(((}ShH8(,**,(8Hh}S(00000(0000(00000(((((8((((8(((((()*,0(HhhH(0,*)(((}ShH(0,,0(Hh}S((88888(8888(88888(((((H((((H((((()*,08(h}S}Sh(80,*)(((}Sh(8008(h}S(((HHHHH(HHHH(HHHHH(((((h((((h(((((*,08H(}S((}S(H80,*((((}S(H88H(}S((((hhhhh(hhhh(hhhhh(((((}S((((}S(((((,08Hh((((((hH80,((((((hHHh((((((}S}S}S}S}S(}S}S}S}S(}S}S}S}S}S(((((()(()(i}j}|~=(3[**(((((((hH80,*((((*,08Hh))))))())())))))((((((*((*(i~Q}|~=(3])(,,()(((((}ShH80,())(,08Hh}S******(**(******((((((,((,(i}g}}~=(3^)*(00(*)(((((}ShH80(**(08Hh}S(,,,,,,(,,(,,,,,,((((((0((0(i~O}}~=(3~2*)*,(88(,*)(((((}ShH8(,,(8Hh}S((000000(00(000000((((((8((8(((((((()*,0(HH(0,*)(((((}ShH(00(Hh}S(((888888(88(888888((((((H((H((((((()*,08(hh(80,*)(((((}Sh(88(h}S((((HHHHHH(HH(HHHHHH((((((h((h(((((()*,08H(}S}S(H80,*)(((((}S(HH(}S(((((hhhhhh(hh(hhhhhh((((((}S((}S((((((*,08Hh((((hH80,*(((((((hh(((((((}S}S}S}S}S}S(}S}S(}S}S}S}S}S}S((((((())(i}s~)~=(3Q}ShH80,*((*,08Hh}S)))))))(()))))))(((((((**(i~R~)~=(3[)(()(((((((}ShH80,((,08Hh}S(*******((*******(((((((,,(i}h~*~=(3\\)*((*)(((((((}ShH80((08Hh}S((,,,,,,,((,,,,,,,(((((((00(i~P~*~=(3])*,((,*)(((((((}ShH8((8Hh}S(((0000000((0000000(((((((88(i}f~+~=(3^)*,0((0,*)(((((((}ShH((Hh}S((((8888888((8888888(((((((HH(i~N~+~=(3}a))*,08((80,*)(((((((}Sh((h}S(((((HHHHHHH((HHHHHHH(((((((hh(((((((()*,08H((H80,*)(((((((}S((}S((((((hhhhhhh((hhhhhhh(((((((}S}S((((((()*,08Hh((hH80,*)(i~l~,~=(3}})}S}S}S}S}S}S}S((}S}S}S}S}S}S}S~R28(G(((h(((J(((~R28(G(((M(((@(((~R28(G(((W(((>(((~R28(G(((})(((?(((~R28(G(((t(((A(((~R28(G(((Q(((;(((}S}i}k(}V38(I(((}:(((;(((}T/8(J(((I(((M(((}T/8(J(((K(((7(((((((~{~{(i}y~.~=(3~Gh~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8+-19.2:4<@}4}6}7H}4}6}AH}4}6}FH}4}@H}5}@H}6XH}6YH}6}6H}6}8H}7}@H}7}E}4}JH}8}6}BH}9}@}I}AH};}@}I}6H}<}7H}A}B}B}CH}C}@H}C}IH}E}6H}E}8}F}<}:}AH}F}@H}F}I(k48(?(((`(((?(((}<}FH}A}B}GH}4}AH}B}C}6}B}7}8k48(?(((l(((k(((}A}8}8}7}FH}B}A}8H}A}H}@}5}8}E}<}FH}:}<}I}8}AH}G}J}<}6}8((k48(?(((e((([(((}:}B}8}FH}B}AH}4}9}G}8}EH}<}G}FH}6}?}B}F}<}A}:H}D}H}B}G}8};}4}FH}A}BH}6}?}B}F}<}A}:H}D}H}B}G}8}<}FH}4H}F}8}6}B}A}7H}C}B}F}<}G}<}B}A};}4}FH}4H}D}H}B}G}8H}G};}4}GH}7}B}8}FH}A}B}GH}F}G}4}E}GH}<}G}G};}8H}<}A}C}H}GH}<}FH}8}@}C}G}L};}4}?}9}@}B}I}8H}6}?}B}6}>}9}H}?}?}@}B}I}8H}A}H}@}5}8}E}A}8}:}4}G}<}I}8}A}B}GH}4H}J};}B}?}8H}A}H}@}5}8}E}JH}5}J};}<}G}8H}5}?}4}6}>}9}<}?}8}6}E}4}M}L};}B}H}F}8H}C}B}6}>}8}G}FH}4}A}7H}C}E}B}@}B}G}<}B}AH}@}4}E}>}FH}4}E}8H}A}B}GH}F}H}C}C}B}E}G}8}7D48(A(((}J(((}((((H}JHH}5Hsyzjvx}>}D}E}5}A}C((~y08(B(((M(((s(((}C}4}F}FH}6};}8}F}Fa^XbH}G}E}H}8H}B}EH}9}4}?}F}8U}K}+beWUUHXXXXH}MXHhhhhHdfH}A}H}?}?H}C}4}F}F((.58(=(((v(((_(((}J};}<}G}8H}<}FH}G}BH}@}B}I}8TH}5}H}GH}G};}8H}7}B}G}FH}@}4}E}>H}4H}@}B}I}8H}B}9H}5}?}4}6}>wUwUw}G};}8H}6}B}7}8H}<}FH}B}9H}G};}8H}J}E}B}A}:H}>}<}A}7H}9}B}EH}G};}8}F}8H}F}D}H}4}E}8}F}G};}8H}>}<}A}:H}<}FH}?}8}9}GH}<}AH}6};}8}6}>}D}H}8}8}A}F}<}7}8}>}<}A}:}F}<}7}8bH}4H}C}<}8}6}8H}<}FH}<}AH}G};}8H}J}4}LH}J};}<}?}8H}G};}8H}>}<}A}:H}<}FH}<}AH}6};}8}6}>bH}G};}8H}>}<}A}:H}C}4}F}F}8}FH}G};}E}B}H}:};H}B}EH}?}4}A}7}FH}<}AH}6};}8}6}>}@}B}I}8}4}7}I}4}A}6}8}C}<}8}6}8}G};}8H}C}E}B}@}B}G}<}B}AH}C}<}8}6}8H}<}FH}@}<}F}F}<}A}:}G};}<}FH}@}B}I}8H}<}FH}A}B}GH}4H}C}E}B}@}B}G}<}B}A}4H}A}H}?}?H}@}B}I}8H}<}FH}A}B}GH}4}?}?}B}J}8}7}4H}A}H}?}?H}@}B}I}8H}<}FH}A}B}GH}4}?}?}B}J}8}7H}<}AH}6};}8}6}>}<}GH}6}B}H}?}7H}5}8HH}B}EHi}@}5}<}:}H}B}H}Fq}?}?}8}:}4}?}(}A}E}8}4}7}4}5}?}8}A}H}@}8}E}<}6}7}8}F}6}E}<}C}G}<}I}8xvjzys}GYZ[\\]^_`PQWeH}(}A}E}8}4}7}4}5}?}8H}@}B}I}8bH}G};}8H}<}A}C}H}GH}<}FH}8}@}C}G}L}(}A}E}8}4}7}4}5}?}8H}@}B}I}8}<}GH}<}FH}A}B}GH}4H}@}B}I}8H}<}AH{ivTH}(kqH}B}EH}?}B}A}:H}4}?}:}8}5}E}4}<}6H}A}B}G}4}G}<}B}A}<}GH}<}FH}@}B}E}8H}G};}4}AH}B}A}8H}@}B}I}8~L~,~M}T~L~1~M}Xsk}C~L}s~L~;~L~6~L~7~M}W}4}6}8}K~L}m~L}t~M}S~M}S~L}r~L}m~L}n~L}wxHvHjHzHyHsxHrH{H})HlHsjH{HtH|HlHswHxHtH|HlHsxHzHwH})HtHsxHzHtH|HlHsxHkHnH|HlHzoHpHnHjH})HsxHzHjHpHlHsxHkHiH|HlHzxH{HoH}*HpHsxHkHjH|HlHzxHkHvH|HlHz~L}rH~L}mH~L}tH~L}nH~L}wH~L}m~M}S~^}l}lH~^}l}kH~^}l}jH~^}l}iH~^}l}hH~^}l}g}HZ8(*(((((((~w}08(3(((}JZ8(*((()(((.}18(3(((}LZ8(*(((*(((9}18(3(((}NZ8(*(((+(((D}18(3(((}PZ8(*(((,(((O}18(3(((}RZ8(*(((-(((Z}18(3(((}TZ8(*(((.(((e}18(3(((}VZ8(*(((/(((9}18(3(((}XZ8(*(((0(((p}18(3(((}ZZ8(*(((1((({}18(3(((}\\Z8(*(((2(((}1}18(3(((~wW8(*(((3(((9}18(3(((}^Z8(*(((4(((}<}18(3(((}`Z8(*(((5(((}G}18(3(((}bZ8(*(((6(((}R}18(3(((}dZ8(*(((7(((}]}18(;(((}fZ8(*(((8(((}1}18(3(((}hZ8(*(((9(((9}18(3(((}jZ8(0(((:(((}p}18(?(((L}A~>3~U}F~H}C~Sb4~[]}>B~^}5}<}S~.~T}fb(}t}c~4d~O~Z}lD}\\j~Y2~ZmY~K}E~w<}(}Mj~`~L}V}w~/}r~HI~B}J3}(})k~(u}v}:i}@}J[}QLa}p~C}x}}-}Sa~sRo]}5Lx)~Wl~^}=}z}5f~s=}o}\\4}op}8l}V}H~;)XHb~(}cZ}LJ,}4G~)~77~F}3~w~n}b}cb~d8}/}H}+}0}I}Q5U~\\~+~JJ`0B~,~?}1~^~l~Q-}i~QVb~M}/~{I~LZV}:r}0~m~9h}h}6~Q}B<}(;)~a~U~onH}V~0}0~HA~s}RU}^}rK}t}m~0}X~*}t~M-}D~E}b}A}b}W}r}:3~iG}S~{~7q}G~l~)~3~?~-~I9}P~H~3F}K}q}C~C}U}?}K8}hD}bI~o~b~7y~+~o}K<[k}gI~c~a}`~/s~xx~y~8}A}o}7}}3~P~+z}v}k~9}`?}e~S}Ts/~N}Z~]R~e~Oy~C~oA~;}m~-}5~lX}~~0~@}M,j~((-}N}0~T1B}{Tm~E(}H}uuy}?}}Lo~0)}Hj\\}rti0}dd~S}b}y<}f~9Dn}V}nC}z7}X~m~,}h}^p+h~<}f~{\\S}N}6}g2~Ue}m~8~M1c~Y}t\\}V}9}H]K}-~@}w}jS}1}F3h~9~m}C}C}E@~c*~;},~N~(~GG}(}8}n~J~>}z8~Ol}U}0~z~\\g}k~;L}{|}Gw~M}G}r]X~6~5r~X~gy~v~,}m~W-~A}U}/i~.X\\}]~z~s~x~Ze~6~5Q}z{Z}HXC0};~?}G}_~c[}O>}Z}?~8~5Hv*}VS}b~p}Q}R~9y~?~P-~Q9k}u}IT}|~x};}8~4}zZ7~p~,~\\u}0}Q~?4n}f~R}iW}r};}6~Gh~^j}4}i}d~^~V~XS}@y~U~`^*3}[j~2C?}k}+r7}2}[W~u}L~q}c~ta}^`})}F~p~1~A}f}KCK}`}p]~X}6}I~)}k~f}]~F>~h~CU}{~>(~u}({j}D}l}-}X}r~w/}1~i}z}{}Mi}fxd}R}-}u}`~?~G}N~P~2~p}_}I}]~xA~U~<~K~Z}S}J}M}6~si6~j}M}wq}U~d~M~c)}(}<~)}L}I}*}P}J~p~6~(<}h}t~Z~H~:~2m~m~xz?H~DR~;~V~r~O~D~uu~E~?L~f:a~lLQ}A~7~U}S~E}h3}?~^4~@}O~;~;Z~M}o}waaL~pR}9}p~eg}/>}d}K~)~bO~mw}G~5h~l]}X}F~Th}2~v~p~/|S~i}R:ZT~-}EoGi}Ndu}h~j}t~fL}m}c~(}X}m~qIw~l~Ut~(}C~>}H}s}lf}p~4~u~-/~E~1~.~^~/}Z~4pw~A~4~a}9}v~n}Og~Hn}fr~*~9}NNou~<HA~eR}q~0~B*~;}Z},`}RK~(_J1~L<~i~tv~r/~{v~Ad~l}|~X~d}`}\\}o~0uN[>}o~i`33eT~n~/s<)u~0}26a~e};O}D~0}x~z}.}W}\\}zG}dZ8F~/}_~c}7~5~(}G}m,~w~V]}s~s}Sw~@`_3}m~L,}60b*}Vn~b}DI4~t~k}o~g}6}n}.j}f}[}\\~p~(}=x~R)}z}v~E~+}T@l.}Hh,0+}8}z~p~W}o[}h~O~[~nH4~l~8}P}e~k~h}S^~\\~M~sZ}Nk}5Y~cH}I~y~5}JC~5}P}x~d}z-}H2}6=}A}o}[~1~s}F}h~J12}Hr}]W}m}\\~htn~KL~4-~c}o}6`~q}R~k}S}(~{}s}Ld}p}3}J}W}R~D~b~iYg~E}.~l}T}q}L}_}]j~o}_}>{}Y}F}N0}3t_~S}jZ}XZ~{}O}6n}u}s~g~<4~b~Fg,}q]~Y]}hl6}e~H}c~.=c1~g}C~9D},>A}e}t}F}`}}}t~]}r}?k})}T}bc}6}Cs~(~k~+~s}0~P}k}*I~7};?w~nj(~nm}5}G~g~d~p}S7}f}t}1~S~K~{:}:~{}C}}};}G~Rg}5~*~x~T~Ds~D}.T~Y~UU~K|5:~i}QD}2>)||~zJQ}l~5}b~e(@~E}8+~=}=}a~R}^}S~r-}I}.<};~@~Z*[~q~*}v~_~iC*})~A~R+}i{k}M~GD}<}/}n}i}}})~j~k}e~OZ}K}{~*9}Qd}NT}g}8~r,~L~F[~R~N~Z}8~aH~p}C}X~lIdv}|}P}`}f=~0x}6~G}q~a},~4}dr}S~i~\\[~o~K8~Y~33~:h~M~*P})}ww}E}\\E~H~AiOB~m}S~rp})~/~V~3~l}<xMU~P}~Q~s}a}v~A}n~8}u~r0k-W~k}+P}/~H~qjH~+R~:~q~3~6:,pk~ze})r~+~o~*}Rqy~`}m~a~+Ah~d~m~[+`},z~l~bT}2~b}I~l~p~o}-}P}GM}i_9=~=}U}YL~N~a~8w}l^~deL}w}p?}c~\\g~/}C}B.DB}:}n@~Z~@u~?}*L}D~3}m+y~0~0G~?}Sg}M~<}O}Ar~b~A~e}A~0}ZD~b}~j}m}T~/HRzb}f/}sIw}}}k=}I}B~mU~y};~/}D;rd}I}s}Y~\\*}:~@}f~sY}`~gR)}aP~Ss~@~=sR}=[~ZK}r/}`~/}e~r3~/N}F?}Mr}3T}7}3~g+f~cxpC}ad~a~mo~@~K}l}`N}7~q}v}/~,~d}G}g~8~D}U~]}m~F}+}(~x~Ps~x}w}Iv~x}+}`?}(~c~ze~<}w~-}P~5}<}i}O~B~(~@~3~1~u~w}(}Ys~R}U}=~x?l~N~@~2t};}o~L}Am?Q}P~E}a}Q~eLQ}p~[+}:vl}zj}Q~qo~A}q~N~F~cl}I~_}K~v-W^~el}m~z=}9[`~H]~90~J}m:b~g~a=}f}H~[,F}ZC.}g8}ss}K}p}rE~[}p~1}D}[~2}*~6cg~s~M~Z~j~)~3~N~t}F~?c~T}(}u~s}T~g4}_l~n~p~S}z~{8~N}_~d}.~U~cPo~{~tz}B[}D~(:~?~Vqh}z~1~y_~`~2C~r}u~/]}=}R~,}/Rw},}K~;}x~9}S~O}ZIbm}?~\\~s~5>v~Q7}]tp}u}N}_~_}u~U~F}K}y~o}u}Nk~Z}P~;~,aLl}]~;~=}(~+~x}g}xg}*}S~r~x@~?}-q}r~4}6-t5}f(B}f}Z~\\h~=j~2Vi}|~{}_}r>}4Z-a~F};~^}L}H~N}:~eF}M}B}.}B/~a}3E}p}u}.~r~2}l~_8`~-~u~1r}@}.1Z}]+~Y1I~2~F]~-~+~K}rqL3}|~9~B~>}O}sM}u}JY~_}Ct}6}1fy:W}<g~F~<}4k}.}wHs}w~(i~U}N}S~A*}Y}O}bz}\\a}4~5~:}e}~z}F}R}(~xV~vE}pp~?}E~q}H~mW}E}j~z/9}x}3:E}u}n4~h}*}mL}M~R~n~s~d~e}bH,}sH~5}+}349}-}k})}]}8}j}w~U4t}-}D~u~DK~y})~*}M}[}p}N}WtP~GA~2~9~w}~~z,}V~6}3D}8FV}Gd~),},~bZ}i}m~^~5yc}t}UC}[Lq}j~Il}:}Ax}L}=~x}B~1e@~,}Q~O}A~B=~5~U6}W~P}F}+}@~d9}1}A~(A]}Q}7}K~r~A4~n~L}[~P}XCI}c~TM}8~z~5~V=^~3~)}YE=5A~l~<~Xv}x}8}{~w}b~u~*}9M~@}fY/(~:~f~+~c}l}-P~[}@0~{~Gp~+}^~s~g~m}=}n}RI~6}n<B}Q}5}+[F}L~9R}A~MT}i}L}j~l~q~k}6~O~i}Ar\\}_}v~^4i}z~K~5~)r}SB~Z~A}KEjX}R}c/u+~/~i}8Gx~e}y}b}w~ar}5_v~{4}C}4~+}N}h}]@Yv}fO}?bm}v~8}={+}h~P~\\Z~@}\\}h,}a0~4I~;~z~c~*k~u~Oa}4[f}ac}?V~avn~v}Bw^JjY~X~J}@7~R~<}bi~F5c}i})~+;~a}d~[6~q>}f}r}3s}d}(A~kPZv^~<)})})}H}T}Q}[aa~1~hsQY}X}t}|~C~6z~6}Na}C~@l~/~9~J~o~V|q~O}8~^9}H}|gC~4~0}z~r~R}f9.J~0uk`Dh}U=/~qw~X~:}^~m;}M~NL~A>~-}jh~8P~f~n~^}X}K~5},l}(9~?}02?}l~u}|~B~c}*[j}B}g}Z}B}A~jP},Zk[~,P}5^~`~LO~f}\\~Z~sY}/})<}g9}W<}4~qXw~i}e:a~W}F~T~8~Z?}aEv~U}N}g}A}z}7};~m~U~Cd~b})~j{~\\}M}g}2}2o~u}U`~E~D~F}TG}|}.~q}nb~`0}ke~7G}t~U~F}r~>~i}6H~N7~5~,}s~(~T})~n~/}W}Ay~0}{YX~,~+p<}Z~Q_~Y]vV|-S0~r~e},sM~S[~v~v~g}SJ{5~1}~}(}e~o\\U}R~at}~~5y}HQP~R)]}<~;q~U}P~u}+T~B}=:~AA}bwm~I~G~ZS~Hvg~d~7X~^AP}QS}W~X~4+}H(V<}\\~6~G}4x2E}g~8}vI}S~IZ6}I~r~eWq}I~8z~a~C1~E}/}xu}f|W}X})~Kw.~K~x/}T}S}8~{G~Q|}\\1~;~@}(A~W6~3K}p~rX}7j~ZX~?2}/}w~dk~i=o}`}s}S~3~V~`~S}{~7~\\d~l}G~5}E-~CA<}1}kV}P~1g~S~oT~:~h~U~dx}j~a}C}D~-~`W}c~c-}L}{}NY9~hmG}]~hI~;}R(}.,~G~;~FM?/~.~^~Q}/}dv}i}@~R>~l~G}^Sf~(}sP}f~_l}G~:~3l~Z~8wS}.~t~-}6~6a~fg]q}=p{~I~+B~LE}X}r}D~y}e}]~FG~v}M]O~T}h}O~x~9}1~/~D}c}|}y@}`~>~5~B-}C~G~HN}R~-kT~5~Wc}u}h}i~t~0~1}C}}}RX}kr}xat~e}A~o~r~K}G~-}s~3~)p~+Qo}{~W~P};r}C~UB~8@VD}^W~+}@}i~\\U}Q}skF}.E~=~5}3[~_~Z};U}j}7}W-~>~L`}`}5}g},}x}c}~~2~N~<~WW}z~B]kd}F~Nu7}z}g}p~U}H}QS}z}B_}VA~i}?L~8X~l~G}}~x}j:cxZ}Nq}J}N}g~GD~4~[~io}X~G*1~s~[}o}l}LL}n}akaA~z~K~S}hU}\\~_N}i}U~m~/~n}dj~^~v}e+\\}o}N<T~^}6DrP}3~T~2}K~B~c}m}8x}[}[}F}+}@}F}{}i~N~X}T1h}w1}8}m}K}8}rW-~e}E~i}b~o}r}_}*X}l}.~j}L~`~I~jqU~I}a~n~c~z?~f}T}x}G~<})~kr~-}G~S~sl}(7Q}B~x}h)g}N}*~K~<~.]^=:}z4}1~6~WNy}R;~0~+f}?}h}I}Ma}~YE}t}G}*e~04~pI`0C}]}5~[_M~_`r}N+}AE}@}7;)}h}|~di(}m}j}{u~S=}H}b/}A~?c~M8~O}M~n:2}0O;~:FVB}p}R~-}*yDC^b~VM4e}cH}P~Y~X/~s};~L^[}V^}\\[}\\}LG\\};~J\\}2~L}`>}c}c}~~aM~XzZs}hk~e~a}k}R~2~>`~0}e}wy`}a~S~X8~;J}Kl~1}M~>~W}U}vT~t}8~Wd}n}Wt}N>}i}K}N~2x~(}a,~,~M~J~;~9~z}r^}3}n9}|m~;,1~D}M~{G~c~j?@?~w:~(e}|~Y}J}d~V0~+l~C}8}A}f}~4CZ~e~a,E~g},~1~6~n~R~t~/m}N~?~e~E}}}_J~X}|~?~{/}8}-}:~2~4~o~V}T~Rv~Z}J~@}r~G}i~k~H}a}`_}:^}eMu~U})~T}@Y~W~0~,=~JA}v}1~Y:G}H}Fa/}x}TO~/}q}W}a}]~q}LzP}D}/}e~]~z64}L~ms~<}G}]}f}gd=p~VuT|~<D}=}@N}p~z~@0}8}T~wh}G}rJp~[+}XZ;h~(d~`~*}N~;~R}b}G~r}A}2~R`p~f}`Y~oPK=F~;}i~np}vA}W}b9~1}*},r}V~D}E}/~0}3Z}zK}s~S~*}@~1~K}~~D~g}g~\\}f}l}k75~=}r~b~F}f}.]}u};~Z~:}^{~*}L~zt}wM<_~J~x}WE}p^~2~[U}~~-~Ny}_~OT~c~5~`~SW8J}(~3}i}.~F}8}@|c}~~T}s}<~Y~^}C~;}2~.yu}3}q~(~3w})}]}}}Fp9}gS}lF}_B}s~:~U+O2~@}}}y~o}w}R~*~:u}I}^~:}|}C}A~5}lFko~k}*~g}p}1T}T}l~NZ~j}b}fb~z~)~q~y}b~W~bN}p}r~h,~A})}fn}_}c~M0}.d}I~D}((~T},~t}=}?gm}x}vH}g~?}O}R~J~A~p~9}QJ~w}n}/}/~x~R}L}p+}\\~2R}1X}*}^~d}b~Z}i}~]}_}_}q}s{}*Z}Vaa}Q~v}l~B?~B~h~L~2~R~_}*}H}q~fI~f~[~t2};}T}wG}O~2~aL~c}|}X_F~Fa>};5~i}^~xD~f~Fh~Mq}X}`~M];~E}p}Q~z~Lv~N~q}Fl}6~l~W~`~z~*~Qlb~u}4?}(~V8at}a}\\{}m~?}AG@~du}F}j}`}u~6J~-}SN}~~+}.~DY~n}]Q~Qo0}G~O~j}V}L}\\~T4}y}t}u~=}9~=~`}vj}i~`?}q-0~X~6~c|~0~iQ~?*~2~F,~3xK~L~Y}o~w?~?tJ~f~+}q}0}V~0}9~9}T~x}B~^}j}nI}pb[2tvFN}c~W?}8}z~H~^G~7~i>}[~vux~S~D}\\~<u}sG}*~5~ZO}nMM+~XE}}~5F}S}[ng~Kk~.~F8}/~L~q~p6S}wI}/z~2`(};~v}wS6~r^~J~\\}FY}S}f]~g+^}-}OM~Rt}o}]}}~)Z}PY4~+stH~C}S}-}aM}0}[lu}5}p}[}^}(~t}3~b}jm~M~p~?i}\\~h}9}R\\~P5~0~[~,}X~i}l~b}W,U}OH~r}EL~1~*},~0~1~c}t~>~hmE~Hy}7w}~}G}4e~*}E}H}I}6PB}F)~M3}q}x1}b}g~G>(}@9}r}AW-~F~D~uT~_};}|}3}H213~m}B~\\~Y~.~Y~j}~}`.}u.3~=~k}+~\\}Y~U~w}K}M~a~B~S*~dd}y}_}~V^~o>)}7}h}t<}c~?v}5~YP0}O~C}=9~b}J~:s~S{~w~q8~+})l}S~CIk~[R~f~e~gX}M}+~ja}mI+L}l~+?~k}R}Kqp-z~T4X~e}t~k~0~-~`J~am}.^B1}hac}o~0Yl~mN~Q2q~P~>@}g~+>~n}{:L-]~C}O}VG(~Q}7}z}*F~1}J@~j}+}R~m}Sc}X}u8~O^U~cEf}l})}y}7~J}S}S},~/~7,}r5~K},WM(^9}@?}ad~N}A}+~`~c}e,~VC~;A~BNx~9~\\Iv~u}[~l~V}M1c}A}W~:X~W~Z<}`~p~r~qb}u~{}/~uk~s~/}4/}C}D`>~v~`~e}dS}:~F}(c~q~;Y~a~D}7}P~d~Mr~i}3:LJ~d~N}E~51}?8X~F~a8|A~6}R~T}<~1}?~8~U}W}KQr}\\~I~i~[o.}GoJf~lg}*}6K~-}d7})~e~Dw}L}*Ox~`})~5E~w~P~e~5}G:~U~4~]~x~w~^o~j~g}u1~w}j~I4~o~m~U}>v~R}2~S{~i~k}R~r?}3~?*}@V}nv0~WHu}}}|~=}i{~.~T~ds~2~l~8~Q~>~s}=~G}CVZ}u~s}w}I~l}k}2}n~b-0o}W~;~o4~u.GM~?}g~e}d}8}=}4f(f~o~+I,~I}yM~5(~_}9}OX~M~9}4p5}Q~^0y}`~;H}^}[}^}M~12L/}QP~+s}4}Z~xZ~0~y}B~L~I*~k2}?~[}9,T0}t~DZ;(}J~a=}U~K~2}`}w~?~5}n~O<}/X\\}iM`Oe~u}P~E}gw~K}4}.:v~*}u~(}>C3V}*}[4m}b}H},}V}Mx}P}+}r}hu~qm~\\}5~e}6~,~M~q~[~<}E~i~d}3}r}BZ}(}X}j}7}N~6<}{}@K50~y}+mg0}n~y}c}_}c~A~^}T~z}E}B8z~U~sab+}I}Ls}st}IZ)~h}w}J~v~`~v-}zf}F}:}4~a~?}N~s~T~0~Ug~/+~u~pI}q}@}r~2}ri}1}I}p~k}xF}y}^04~O}.}R~+~;}R[}g}0},}Mu~gJpvB~/}R}6C~d}F~z}B~F~5~T^~8}*~u~Y~/`}[~f}q~^~L}7}6}r}>~U~[}n~Y0;E}P}x~a}L}Q0~w~/~^~_X~^P~_~:n17~_},MD}}Vu}B~n~q3}E~W1~BDNu}J~,}h9_}-~h}7gl6N}m}7};~K:i~F~A~q~3~v~n;~T~ji0`}*Z5}9}v8~u}F}KT~(},?B}:}J`}in~d~t}<\\~v}~[~2}f~K~I~p6}y~q~<~<}_~.}Jk~IF~n~F}H}T}nA/}JO}*E}^6~U~59}?x}2MA}M};~>d~T~MtY}-n~BQr}jxK>:~nU~i~^}i}E~{}h}/}6~19~d}E~2b(~+J]}U~r}>},}5~cz~,~B~h~Bb}v~g}m~2~[\\}d~\\}@w}ga~Z}z}V~D~:o}?,I}tX~@o~L}=}:h}~}s~W~K~-}x}5}K~l~+[~Tm}O3~V>2}h~k}ex}N}aS-}o~b`}f~q~_X~zts}-m~t4~)}hY~b*}>O~;~R~6L~.?}>}<~=~5}.~N~H~\\~M}C~*~5})}x}\\4~Z~rdI}-{}1.x}G~4}JO~v}<9}o~iF~+}g~R~k~i}K};6}xN}he~E}@~i}d}:~l{~p}j~j~O+}:}<~W6}~Z}z}*/~c~C{};b}P~oH}4~i}/}YY}c}K}3}e}0~u~z}:}o~X~r=GESG}8}>}/}i}{`}q~2~p~Ht@~{A}d}};t~n}FP}Fd~p~N}S}mr}Ler~w}o8~RGZ~>x]}Qi~4}>~c}JG_}L}*~<}1~*}m~v}>}KoB(~{~o,~I~F}Sl.J]O~_r~=~K~{}^x}d}r}3}qB.i}R}m,}n~z~n}|k~:~2~x}n~V}j}JD}]~Z0}t]}Z/~b}Z}k}b}9b~C~;E/~0~1[}`}s~we\\6K}P}8~*7}-}R~ik}6}/~,~8~w}s}[bw~8Uu}^s}ZI~E}{~r]V}t~ZCP]~b~D~B}8~<{}>}`}M6MEr~_}Q~Yy}Icu~,~RU}q~/}O}QO}c}1}P~BU.J}B,TN2U;},~03~-}l~m~^}:~w~Y}|g~+~s<A}a~416_}~~j~o}-~/~d8[~5}E~^}{~h~i}q}2~*~dr~8@~C~PH~x}C9}3}@{}T.}]}T}X~t\\~1}d}K1}cg~t}J}T~h}A=}x~)w}D6A}6q^~,a~;}e~1~=}P~*}f~Dx~?}\\~n}V~/~t}CV,~(}3~j}t}Z~az}n~0}\\~VN~{~_W=~w=T~*}<}B}A}9f~uAt|~:v|c})L~K}c~^}t-~d?y~N}Q}pd~/L~=~l}E}Nj[o~c}H}G1~3@u}S2w~WF}[}@X~_}*~G~W~1}A}v~R~cr~D}7}C=Z|}`U}^N}RF~Zq~b~MT}(~z~iD}]Z}]~V~CL}i~C~*}v/}gdHf~X}P|}W}6~N}Dx~y}k2}l}\\~x~j>N~mwB(j}DY<~y~s~rD~pZ}vC}.~<X}Y}z}(=~4^N}`*1:}0~1~z~EnI}l}o~0}F2~h~H}e~@}2]OP}pv7~G}0kQ~,~gAT}]}Wk~3~N},nY~:[}>~E~nf}i}PV}-~,}ky~t}G@~w~-~Nu|7}-~-\\~]~>}F}C}E+}4~f}m~aU}}~r~CW~>~S}s~6}ZO]]3}1c~2~f{}k}30}/~i~S~I~9}~~,}J}`~(~q~V-~KF}z~p~g}_~P~Fq}y~@}+I~h8t}M}q}D~;n}uR~e~U}*}(~z1}`}j~*;~{q=}e~+}l,}F}wc}c}e}.}Csvb2w~=J}E}*~{~*~+}M~ut\\~2}(}3}<}.-}.J}5~4~0~I~N~Y~w}m~<~F}2}>~e}r}U~e~t~V}k~@ZY}0~x~y~1+}H}B~W}S~/4Y6^}MIn~7}R~dp9~7}An~**I5~\\}xbB}q|~tBNj~H~y}m}y/~*~f}b~c~;@~=~@`~P}>~UV}\\~p~u~Vm}b}0~^~W~oB~0~j~Z~N~,~,~0~q}WDV}{~k~JR}i~edm~+~Ff}A,t}m}g}T}i:}0~l}Wds}F~J}To}i~9}2~J}Th~PV}o}qY}1}e~oKVz}d~sZ~x~u(}Q?~n~/~o}y}62~BS.})}E}4~*~;SJ}S}:e~H~Y}\\}5p}S~x~y}a}.}K~C}P}S}|S~<Y}Z~o}]~s~Y}uQ~f}7}~G}-.~IJ}fj~U~`4~nl}K~B}+}s}p~,A(~3Z~_~<L~)~b~K}y~1+XK~r?~>~A)~9}Y~QS~8Q}2}[_})}1s1}g}_}@}E~6}Q}E}e~_~;~l}x})2.5~^v}{}I}g~S_~;}w~6}<:t}qh~b~Z~,m~j~k?~B3~u~x}x~,}hE}0}+~>}l~2~\\~G}f}L}@S}MJw~v}8~Q,MQ}+~d~u~Q}BBo}Dg}s~1~>(F})~0J*X},~X:/~Fj}YW~J}[}\\V~7g}E}|}O0~6~no}V[}XO}_6~ai}t~/C~BN~h}p}~E^7=~p}hM`}pi}=}r~E}M~zL~Ee}x}7e}O}M~{}r~`U<~c}|}R}Xpz[4-{~`~f~QZ}o2V~5~7~@}KI~@~b/3~N}cL~J~m}DB~a~+}H~N~?~8~m}Gh[d~D~dP~cLn}[:b~t~w}i}xe}*~R}r|}t}Tq~]]~+}O}Y}z}2C1~i~oV}A}k})}4}?}[~t~QE}R}d}2~b~{~D}[}_5~N8~?~.}7~JE~SY}c}T}\\~[}Z~1}8~m}s~oT~Ya}6}Q}x~EF}i~-~W~b~rF}B}A}8U}G}<}@}8H}<}A}<}G}<}4}?}<}M}4}G}<}B}AH}@}4}LH}A}B}GH}5}8H}C}8}E}9}B}E}@}8}7H}E}8}6}H}E}F}<}I}8}?}L~K38(t(((~^(((Y(((~K38(t(((~^(((<(((}@}<}7HfH}?}8}Au}4}CH}>}8}LH}<}FH}A}B}GH}4H}F}G}E}<}A}:H}4}A}7H}6}4}A}A}B}GH}5}8H}4}AH}B}5}=}8}6}GH}>}8}L~<)b~?H((}<*()b~?H((}<*((~k~;~9}6}4}C}4}6}<}G}LH}B}I}8}E}9}?}B}J}q48(x(((D(((-((({(((4(((,(((|(((}((((})(i~x~n~=(3~e+)(((}*(((}4H}9}B}E}@}4}G}G}<}A}:H}G}E}4}<}GH}<}@}C}?}8}@}8}A}G}4}G}<}B}AH}E}8}G}H}E}A}8}7H}4}AH}8}E}E}B}EH}J};}8}AH}G};}8H}H}A}7}8}E}?}L}<}A}:H}F}G}E}8}4}@H}7}<}7H}A}B}G((608(p(((}b*((6(((m}E}E}B}E}P}6}4}?}?}8}7H}3w}C}G}<}B}Abb}H}A}J}E}4}CPQ}3H}B}AH}4H}3v}B}A}8}3H}I}4}?}H}8XXXYXZX[X\\X]X^X_X`XaYXYYYZY[Y\\Y]Y^Y_Y`YaZXZYZZZ[Z\\Z]Z^Z_Z`Za[X[Y[Z[[[\\[][^[_[`[a\\X\\Y\\Z\\[\\\\\\]\\^\\_\\`\\a]X]Y]Z][]\\]]]^]_]`]a^X^Y^Z^[^\\^]^^^_^`^a_X_Y_Z_[_\\_]_^___`_a`X`Y`Z`[`\\`]`^`_```aaXaYaZa[a\\a]a^a_a`aa))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))(i}z~s~=(3[******************************++++++++++++++++,,,,,(i~a~s~=(3~z*}4}G}G}8}@}C}GH}G}BH}7}<}I}<}7}8H}5}LH}M}8}E}B}4}E}:}H}@}8}A}GH}B}9H}<}A}G}8}:}8}EH}?}B}:}4}E}<}G};}@H}@}H}F}GH}5}8H}C}B}F}<}G}<}I}8z}8}9k}8}?}?H}4}?}E}8}4}7}LH}@}H}G}4}5}?}LH}5}B}E}E}B}J}8}7z}8}9k}8}?}?H}4}?}E}8}4}7}LH}5}B}E}E}B}J}8}7p}4}F};H}G}4}5}?}8H}6}4}C}4}6}<}G}LH}B}I}8}E}9}?}B}J}.48(R(((M(((P(((}6}?}B}F}H}E}8H}<}A}I}B}>}8}7H}E}8}6}H}E}F}<}I}8}?}LH}B}EH}4}9}G}8}EH}5}8}<}A}:H}7}E}B}C}C}8}7((}+(((},(((}-(((}.(((p38(J(((~D(((T(((p38(J(((~7(((H(((D58(K(((](((6(((i}G}G}8}@}C}G}8}7H}G}BH}<}A}<}G}<}4}?}<}M}8H}G};}E}8}4}7U}?}B}6}4}?H}J};}<}?}8H}<}GH}<}FH}5}8}<}A}:H}7}E}B}C}C}8}7((@18(}1(((}>(((5(((((((~{~{~{~{~{~{~{~{}+}P8(i~l~v~=(3}t-{(((4(((,(((}/(((}0(((}1(((((((0(((,(((}2(((}3(((}4(((}5(((}6(((8(((,(((}7(((}8(((}9(((}:(((}@}0~G~RTx~g}6}Ki}y}*}DC}^~5S}T}.)~9}Yy~h4~0~>}o~`~E~C,}E}J}?}B}6}>H}B}I}8}E}9}?}B}J}8}7H}E}8}4}7H}?}B}6}>}F}J18(}0(((=(((T(((t}4}M}Lt}B}6}>H}<}A}F}G}4}A}6}8H};}4}FH}C}E}8}I}<}B}H}F}?}LH}5}8}8}AH}C}B}<}F}B}A}8}7((~r28(y(((}q)((-(((((((0(((,(((};((({(((4(((,(((}<(((}E}J}?}B}6}>H};}4}FH}A}B}GH}5}8}8}AH}?}B}6}>}8}7H}9}B}EH}E}8}4}7}<}A}:((}J18(}0(((f(((1(((3(((8(((:(((7(((6(((4(((3(((;(((6(((8(((}WV8(}bV8(}rV8(~-V8(~<V8(~JV8(~VV8(~aV8(~tV8(.W8(5(((2(((3(((.(((5(((9(((9(((5(((9(((8(((9(((>(((1(((qU8(})U8(}3U8(}>U8(}DU8(}QU8(}bU8(}sU8(~)U8(~:U8(~JU8(~[U8(~qU8(8U8(<U8(AU8(EU8(MU8(VU8(cU8(((((,(((-(((,(((0(((1(((5(((6(((((((E}/8(\\}/8(w}/8(?(((C(((S(((+(((+(((,(((+(((+(((~TI8(~WI8(}<I8(~ZI8(~]I8(EW8(NW8(WW8(lW8(}*W8(}<W8(}PW8(1(((1(((=(((;(((:(((<(((3(i}k}S~>(3)x(i~d}S~>(3*~{~{(i~r}S~>(3j~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8}T((((((}T((((((((}O~R_}AA}p~S~A(i~P~(~>(3),(i~\\~(~>(3-}=(((,";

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

// js/load/sources/embedded.ts
function wasmModule() {
  return compileSync(fromPrintable(embedded_default));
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
