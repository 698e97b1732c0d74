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
var embedded_default = "(}4}F}@)((()~y*^}3*}R}R)}R}3*}R}R(}3+}R}R}R(}3)}R(}3,}R}R}R}R(}3+}R}R}R)}R}3)}R)}R}3()}R}3-}R}R}R}R}R(}3,}R}R}R}R)}R}3.}R}R}R}R}R}R(}3-}R}R}R}R}R)}R}3((}3*}R}R)}B}3.}R}R}R}R}R}R)}R}3*}R}R)}Q}3()}B}3+}R}R}R)}Q}3)}R)}Q}3)}R)}B}3+}R}R}R)}B}3+}R}Q}R)}R}3-}R}R}P}R}R(}3-}R}R}Q}R}R(}3-}R}R}O}R}R(}3/}R}R}R}R}R}R}R(}3)}O)}B}3)}O)}R}3*}B}B)}R}3+}B}R}B(}3+}B}B}B)}B}3*}R}B(}3-}R}R}R}R}B(}3()}Q}3,}R}R}Q}R)}Q}3+}R}Q}R)}Q}3+}R}Q}Q)}R}34}B}R}R}R}R}R}R}R}R}R}B}R(}3)}Q)}R}3.}R}R}R}R}R}R)}B}3+}B}B}B(}3)}B)}R}3-}R}R}Q}R}R)}R}3,}R}Q}R}R)}R}3-}R}R}P}R}R)}R}3,}R}P}R}R)}R}3.}R}R}R}P}R}R(}3,}R}Q}R}R(}3.}R}R}R}Q}R}R(}3,}R}P}R}R(}3-}R}R}O}R}R)}R}3,}R}O}R}R)}R}3.}R}R}R}O}R}R(}3,}R}O}R}R(*}Y-64VW}6}B}E}8}2}5}:V}=}FK}2}2}J}5}<}A}7}:}8}A}2}:}8}A}8}E}<}6}2XXXXXXXXXXXXXXXY(B4VW}6}B}E}8}2}5}:V}=}FK}2}2}J}5}<}A}7}:}8}A}2}:}8}A}8}E}<}6}2XXXXXXXXXXXXXXXZ(54VW}6}B}E}8}2}5}:V}=}FG}2}2}J}5}<}A}7}:}8}A}2}<}A}<}G}2}8}K}G}8}E}A}E}8}9}2}G}4}5}?}8(44VW}6}B}E}8}2}5}:V}=}FB}2}2}J}5}:}2}A}8}J}2[_}8}5\\]}4}4}9]}8}8}5`ZX(84VW}6}B}E}8}2}5}:V}=}FC}2}2}J}5}:}2}C}H}F};}2}6a}9\\`a[}9}6ZXa}9_^`(D4VW}6}B}E}8}2}5}:V}=}FB}2}2}J}5}:}2}F}8}G}2}7Z}7[[}5]Z\\]`}8a`\\}4(E4VW}6}B}E}8}2}5}:V}=}FB}2}2}J}5}:}2}A}8}J}2_X_]_`^X`a}5`a}6]}8(84VW}6}B}E}8}2}5}:V}=}FB}2}2}J}5}:}2}F}8}G}2`Z`Z}9_}8X}7Z}7XY[[^(F4VW}6}B}E}8}2}5}:V}=}FB}2}2}J}5}:}2}A}8}J}2}6}7\\[\\`ZaX}4}9}4}8]`^(84VW}6}B}E}8}2}5}:V}=}FC}2}2}J}5}:}2}:}4}@}8}2XYYX}8}6]]_aY_Y}5`}4(M4VW}6}B}E}8}2}5}:V}=}FB}2}2}J}5}:}2}F}8}G}2}8\\}5a}4`[[}7Z``_]a}4(P4VW}6}B}E}8}2}5}:V}=}FD}2}2}J}5}:}2m}E}E}B}E}2ZX`\\\\^`X_}7X}7Y}8[X(54VW}6}B}E}8}2}5}:V}=}FS}2}2}J}5}:}2}2}2}J}5}<}A}7}:}8}A}2}<}F}2}F}G}E}<}A}:}2}9}6\\]^}9}8}8]}7[[Y_}7}8(Q4VW}6}B}E}8}2}5}:V}=}FO}2}2}J}5}:}2}2}2}J}5}<}A}7}:}8}A}2}G};}E}B}J}2\\}6``}7`}5}9Z^\\}9}7a`\\()+~/+~-+(()(*+*,)((---(((((-33())((()*0,2,A)())()))..(C(/+1*(4)+++++,220*0+*)))**4+(4/(5.//(/-7/1..-)/+/++)+++++++++++1+**++,,*(,,...;./1(5;-<-<5.(--./.4(5////(///*/+)+++/4(-+/5)G0H3(I.9*,)((6(--/:.(*)(J*.:,-(1.(-,))1*)))(02,),)*26*,,,)()(,**,,*2*7K=1-,***).(/(/*-.L=()(7..7.,*++***+.)*()))-363,.0,(+,,)*)*0*(((,(.,.0601)((**)*.**,*,**)()*9):(*(**9++)+2,0.)*)**1*+)+..-)/+)).2*..N)-6O)(()(()*(4*(3/8/+4+*()R00-T0V,?33X0>021Z22,,00100,*\\306@4,1*}C)}2}2}B(}W0-+)(9.G,}R)i}S}S~<(3}R(i~l}c~?(3}R(i~D~.~?(3}R)i}S03/~[0t.}@}8}@}B}E}L*(1}4}G}G}4}6}>}8}E}F(},3}5}B}4}E}7}2}5}L}G}8}F(}-5}5}L}G}8}F}2}4}7}7}E}8}F}F(}.0}6}4}A}2}@}4}G}8(}00}6}4}C}G}H}E}8}7(}10}6}4}C}G}H}E}8}F(}20}6};}8}6}>}8}E}F(}37}6}B}@}C}4}G}2}7}8}F}6}E}<}5}8(}42}6}B}@}C}4}G}2}9}8}A(}53}6}B}@}C}4}G}2}9}<}A}7(}63}6}B}@}C}4}G}2};}4}F};(}7=}6}B}@}C}4}G}2}?}4}6}>}F}2}@}4}G}8}E}<}4}?(}83}6}B}@}C}4}G}2}?}<}F}G(}9=}6}B}@}C}4}G}2}A}4}@}8}F}2}6};}8}F}Fa^X(}:3}6}B}@}C}4}G}2}C}?}4}L(};2}6}B}@}C}4}G}2}C}H}G(}<7}6}B}@}C}4}G}2}E}8}4}7}2}9}8}A(}=6}6}B}@}C}4}G}2}E}8}C}8}4}G}F(}>9}6}B}@}C}4}G}2}F}8}G}2}E}<}:};}G}F(}?5}6}B}@}C}4}G}2}F}G}4}G}H}F(}@8}6}B}@}C}4}G}2}G}4}>}8}2}5}4}6}>(}A/}7}<}4}:}E}4}@(}\\).}7}<}I}<}7}8(}^)4}7}E}B}C}2}F}D}H}4}E}8}F(}_)2}8}A}2}C}4}F}F}4}A}G(}`).}8}A}7}<}A}:(}a)6}8}C}7}2}B}C}8}E}4}G}<}B}A}F(}c)4}8}K}C}?}4}<}A}2}6}B}7}8(}d)3}8}K}C}?}4}<}A}2}9}8}A(}f)7}8}K}C}?}4}<}A}2}F}D}H}4}E}8}F(}h)4}8}K}C}?}4}<}A}2}G}8}K}G(}i)+}9}8}A(}j)1}9}<}A}7}2}6}B}7}8(}k)4}9}<}A}7}2}F}D}H}4}E}8}F(}l)1}9}<}A}7}2}G}8}K}G(}m)3}:}<}I}8}F}2}6};}8}6}>(}n)1};}4}?}9}@}B}I}8}F(}o);};}4}F}2}@}4}G}<}A}:}2}@}4}G}8}E}<}4}?(}p)3}<}A}F}C}8}6}G}2}9}8}A(}s)0}<}F}2}6};}8}6}>(}t)4}<}F}2}6};}8}6}>}@}4}G}8(}u)/}<}F}2}7}8}4}7(}v)@}<}F}2}<}A}F}H}9}9}<}6}<}8}A}G}2}@}4}G}8}E}<}4}?(}w)4}<}F}2}C}E}B}@}B}G}<}B}A(}x)/}<}F}2}F}<}@}7(}y)4}<}F}2}F}G}4}?}8}@}4}G}8(}z)3}?}8}:}4}?}2}@}B}I}8}F(~,),}?}B}4}7(~-),}@}4}>}8(~.)4}@}B}I}8}2}F}D}H}4}E}8}F(~0)5}@}B}I}8}F}2}4}7}7}E}8}F}F(~1)-}C}8}E}9}G(~2)1}C}:}A}2}6}?}B}F}8(~4)0}C}:}A}2}9}8}8}7(~6)0}C}:}A}2}B}C}8}A(~7)+}C}<}A(~8)4}C}B}?}L}:}?}B}G}2}>}8}L(~9)7}C}E}8}@}B}I}8}2}G}4}E}:}8}G}F(~:)0}E}8}4}7}2}9}8}A(}V+2}E}8}4}7}2}F}8}G}H}C(}X+2}E}8}4}7}2}F}G}4}E}G(}Y+3}E}8}C}8}G}<}G}<}B}A}F(}Z++}F}4}A(}a+,}F}4}I}8(}b+1}F}8}G}H}C}2}9}8}A(}e+8}F};}4}E}8}7}2}6}B}A}F}G}4}A}G}F(}g+8}F}A}4}C}F};}B}G}2}4}7}7}E}8}F}F(}h++}H}6}<(}m+.}H}A}@}4}>}8(}n+7}2}2}4}5}B}E}G}2};}4}A}7}?}8}E+)=}2}2}<}A}F}G}4}A}6}8}2}G}8}E}@}<}A}4}G}8}7+*=}2}2}J}5}<}A}7}:}8}A}2}8}K}G}8}E}A}E}8}9}F))9}2}2}J}5}<}A}7}:}8}A}2}@}4}?}?}B}6(j7}2}2}J}5}<}A}7}:}8}A}2}9}E}8}8(i8}2}2}J}5}<}A}7}:}8}A}2}F}G}4}E}G(*1}o))(i)3}19c?G~c)~=*~;*OQ6P)(~Y)ba79LDFE}r+~(+~0+~7+~/+}}+~0+~6+~)+~6+}x+~6+~++}s+}o+~8+}p+}~+~5+}|+}w+~*+}v+}q+~*+}q+}z+~.+}u+~*+}t+~1+}q+~9+~,+~3+~2+}x+}y+}r+~-+}{+~4+}C~0*}B~w*~w*}S)C@AH~()~*)~+)~))C@B]`_^}T)Z\\[Y8>k4)w2}]~i0~-+L(H)P*(H(P*(P*(J(P*,H(P*0H)P*,P*49-(3<(H(P*(H)H(P*,P*49((39(H(i~4~z~=(~y(*(~y3*(38(H)H(P*(H(P*,8I3g)*}RH(H*H)}>J+8|H(P*0I,*hH)H*n5(H+m5(H(P*,H,}=H)H+~x2((3H(H+H,}=^*03}:)-}RK(i8}>J)L(H)i,}=H(P*(J*H(P*,i0H*i)}GJ*H*i0uCJ*8=H)P*,i)n,hH)P*0H)P*4I-8}+(3H)P*0I+H(H*^*(H(H+^*,H)i8}=L(3}V))+}RK(i8}>J+L(H*H)H*}=J)s,hi(8}+(3H+i,}=H(P*(J*H(P*,i0H)H*i)}GJ*H)H*sCJ)H)i0uCJ)8=H+P*,i)n,hH+P*0H+P*4I-8}+(3H+P*0I*H(H)^*(H(H*^*,H+i8}=L(3}9))}R*}RH+i(p,hi)I)i,4)3*}R*}RH),hH*H)i)H+8h4)3i)H+8}[+3J,m,hH(i)^*,i)4)3H(H,^*,i(3I)H+I,i03H(}=H,^*(H(H)^*(39(H(i~D~z~=(~y(*(~y3*(38(H)H(P*,H(P*08I3}[*).}RH(P*0J,I**}Ri)H)i}S)q5(Bi*H)i}S8q5(Bi+i,H)i}S}S,qC3J.H(P*(H,}>s,}RH(H,H.8<H(P*0-H*3H(P*,}=I**hH)i}S)w,hH)ig}Di}S}R}EI-H)i.}II+H)i}S8q,hH*H-b()H*H+i~<)}Eb((4*3H)i4}II/H+ig}Di}S}R}EI+H)i~{~{+u,hH*H-b(*H*H+b()H*H/i~\\)}Eb((4*3H*H-b(+H*H+b(*H*H/ig}Di}S}R}Eb()H*H)i:}Ii}C}Eb((4)3H*H)b((3H(H,H.}=^*0i(37(H(i}s~_~=(H)H*8}O37(H(i~d~y~=(H)H*8}O3|))}R*h*hH(P*(H(P*0J+}>H*q,hH(H+H*8<H(P*0I+4)3H*m5)3H*m5(H(P*,H+}=H)H*~x2((3H(H*H+}=^*0i(3}d4)1}RK(iX}>J+L(*}Ri)H)P*(J0iOH)P*,J2P*8J19((5(B*hH+*}R*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH(P*(J,6P*))))))))+-)),))))))))))))))))))))4))))/(3H,i~X(n5-3H,i~{-s5.H,iHq53H,i~{(q52403H+j(_)2H+i~X~\\(c)04.3H+j(_)2H+i~X~d)c)04-3H+j(_)2H+i~X~`)c)04,3H+j(_)2H+i~X~X)c)04+3H+j(_)2H+i~X~4)c)04*3H+j(_)2H+i~X~J(c)04)3H,8}[),hH+i(b(FH+i(c)DH+H,i<}IU(~0~fib(GH+H,i,}Ii7}DU(~0~fib(KH+H,i0}Ii7}DU(~0~fib(JH+H,i4}Ii7}DU(~0~fib(IH+H,i8}Ii7}DU(~0~fib(HH,i)}E}:i*}IJ)H+iD}=J.}=J(i~w(b((H(i)}>i~q(b((H.H)i*}>J*}=i~X(b((H+i~y(b(MH+H,i7}DU(~0~fib(LH+H+Q)D_+0H+H+W)Lc)84.3H,i}S}S,q5)H,i}S}S0w,hH,i~z~{~{(}DJ(i~*}p3n5-H,i~\\~{~{(}Di~\\~I2n5-H(i}q~l2n5-H,i~l~S3}>i}Cs5-H,i}S~l3}>i~Y}?s5-H,i}S}S4}>i}p}Gs5-H,i~L}y4}>i}Ms5-H,i}S}U`}>i~u~b|s5-H,i~l}V`q5,4-3i(I)H,i0}Ii~{)}DI/+h*hH*i*}=I.H)H*U(~5~jiJ(}=I-H/H*U(~4~jiJ*o,hH*H/s5)H-I)H.J*i~X(o5*4)3*h*h*hH)H-s5(H-i~P)s5(H(m5*H)i}g~k~=(}=I*4)3H)H-i~P)i~h~u~=(8}U)(3+hH*U((H,i~{)}Dn50H*i)}=I*H(i)}>J(5(33H-I)H.J*i~X(o5)33H,i~{~{+}DI)i)I-i(I*+hH*i)}=I.*hH*T(~d~liJ(i(v,hH.I*4)3H.i~t+o,hH*i~e~l~=(}=U((H(i~{(}Di0}G}EI(H*i*}=I*4)3i~x~u~=(8}P(3H)H(}>J)i(p5+H-i)}FI-H*i~t+o5(34*3i*4-3i(I)H,i0}Ii~{)}DI/+h*hH*i*}=I.H)H*U(~]~piJ(}=I-H/H*U(~\\~piJ*o,hH*H/s5)H-I)H.J*i~H(o5*4)3*h*h*hH)H-s5(H-i}o*s5(H(m5*H)i~(~q~=(}=I*4)3H)H-i}o*i~h~u~=(8}U)(3+hH*U((H,i~{)}Dn5.H*i)}=I*H(i)}>J(5(33H-I)H.J*i~H(o5)33i)I-H,I)i(I*+hH*i)}=I.*hH*T(~D~siJ(i(v,hH.I*4)3H.i}w*o,hH*i~E~s~=(}=U((H(i~{(}Di0}G}EI(H*i*}=I*4)3i~x~u~=(8}P(3H)H(}>J)i(p5)H-i)}FI-H*i}w*o5(33H-i)}Dm5)3H+i}S}V*c)<H+H,^*0H0H,H19((m5+i)4,3H+i(b(PH+i(c)NH+H,i<}IU(~0~fib(QH+H,i,}Ii7}DU(~0~fib(UH+H,i0}Ii7}DU(~0~fib(TH+H,i4}Ii7}DU(~0~fib(SH+H,i8}Ii7}DU(~0~fib(RH,i)}E}:i*}IJ)H+iN}=J.}=J(i~w(b((H(i)}>i~q(b((H.H)i*}>J*}=i~X(b((H+i~y(b(WH+H,i7}DU(~0~fib(VH+H+Q)N_+0H+H+W)Vc)83i23J)b(=H+H*b(<H0H+i0}=H*}=H)H*}>H2P*49-(m5(i)4)3H0iOH19((3H+iX}=L(35(H)i}w~w~=(iH8I35(H)i~@~w~=(i@8I3@(H)P*(H)P*,H(P*(H(P*,8}O3A(H)P*(i~,~`~=(i-H)P*,P*49-(3~c+).}R*h*hH(P*0J.i}S}S}S~<)}Dm5(*h*h*h*hH.i}S}S}S}S)}D,hH(W)6J/5)i(I*4*3H*i8w,hH)H*8}X)I+4,3H*m5+H)I,H*I-+hH+H,T((i~;}Rr}=I+H,i)}=I,H-i)}>J-5(34+3H)H*}=I0i(I*H)I+H/I-+hH+J,H0n5**}RH,i)}=H,T((J+i(v5(BH,i*}=H+i}3q5(BH,i,i+H+i}BsC}=3J+H,}>H*}=I*H-i)}>J-5(33i(I-3H/H-}>I+3H+H(W)4J-w5(H-H+}>I/i(I,i(I-*h*h*hH.iE}Ii+}Di)}>6*()*3H/I-4)3H/i~z~{+}Di)}II-3H.i~{~{~{(}DI0H(P*,I.H(P*(I(+hH,i~{~{+}DH-i~{~{+}Dq,hi)I+H,i)}=I,H(H0H.P*89((m5)4+33i)I+H(H)H*H.P*49-(5)H/H-}>i~{~{+}DI)i(I,+hH)H,i~{~{+}Du,hi(73H,i)}=I,H(H0H.P*89((m5(34)3H(P*(H)H*H(P*,P*49-(I+3H+3}~,*/}R)}QH(P*0J.i}S}S}S)}DJ2i=}IH,}=I1*hH.i}S}S}S,}Dm,hi(I)4)3H*,hH)I-H*I0+hH/H-T((i~;}Rr}=I/H-i)}=I-H0i)}>J05(33H/H1}=I13iSi}S}S~@(H2CI2*hH(W)4J0H1s,h*h*hH.i}S}S}S0}Dm,hH0H1}>I1i(I-i(I0*h*h*hH.iE}Ii+}Di)}>6+()(*3H1I04)3H1i~z~{+}Di)}II03H.i~{~{~{(}DI3H(P*,I.H(P*(I(+hH-i~{~{+}DH0i~{~{+}Dw5*i)I/H-i)}=I-H(H3H.P*89((m5(34,3H(H(Q*0J4}zi}S}S}S~{}L}Di~,}S}S}S*}E^*0i)I/H(P*(J.H(P*,J3H2H)H*8K5+i(I-H0H1}>i~{~{+}DI)+hH-i~{~{+}DH)w5*H-i)}=I-H.iXH3P*89((m5(34+3i)I/H(H.H2H)H*8K5*H(H+H,H.P*49-(5*H1H0}>i~{~{+}DI)i(I-+hH)H-i~{~{+}Du,hi(73H-i)}=I-H(H3H.P*89((m5(34*3H.H+H,H3P*49-(5)H(H4_*0i(73i)I/H(P*(J-H(P*,J(H2H)H*8K5(H-H+H,H(P*49-(I/3H/3`(*hH*i}S}S~@(n5(H(H*H)P*89((m5(i)73H+m,hi(73H(H+H,H)P*49-(3~F+)+}RK(i8}>J,L(*}R*h*hH)P*0J*i}S}S}S8}Dm,hH*i}S}S}SH}D5)H(H)8cm5*i)4+3H(P*(I+i1I*+hH*H,}=i.}=H+i7}DU(~0~fib((H*i)}>I*H+i,}IJ+5(3H)i}e~w~=(i*H*H,}=i/}=i1H*}>8Jm5)i)4*3H(P*(I+i1I*+hH*H,}=i.}=H+i7}DU(}g~wib((H*i)}>I*H+i,}IJ+5(3H)i}e~w~=(i*H*H,}=i/}=i1H*}>8Jm5(i)4)3i)H)P*(i}c~w~=(i*H)P*,P*49-(5(BH(i,}=I(*hH)P*0J*i}S}S}S8}Dm,hH*i}S}S}SH}D5)H(H)8c4*3H(P*(I+i1I*+hH*H,}=i.}=H+i7}DU(~0~fib((H*i)}>I*H+i,}IJ+5(3H)i}e~w~=(i*H*H,}=i/}=i1H*}>8J4)3H(P*(I+i1I*+hH*H,}=i.}=H+i7}DU(}g~wib((H*i)}>I*H+i,}IJ+5(3H)i}e~w~=(i*H*H,}=i/}=i1H*}>8J3H,i8}=L(3~s+)/}RH)P*,J-,hH)P*(I,+h*hH+i)}=I**}RH*H+H,}=U((J/~<J0i(v5(B*h*h*h*h*h*h*h*h*h*h*hH/U(~4~hii*}>6+()*43i~D}s~<(H*H,}=H*H-wCT((ihv53H+i*}=423i~D}s~<(H*H,}=H*H-wCT((I.H/i~\\)}>66)++++++++++++*+3i~D}s~<(H*H,}=H*H-wCT((I.H/i~l)}>6-,+++-+3H.i}3}Di}s}Ro504.3H.i}r}Rr5/4-3H0iG}=i~{)}Di4w,hH0i}Q}Di}Ao5/H.ihv5/4-3H.ihv5.4,3H0i7}=i~{)}Di*s5-H.ihv5-4*3H.i~l(}=i~{)}DiXw5,4)3H.i}b}Rr5+3i~D}s~<(H,H+i*}=J*}=H*H-wCT((i~;}Rr5*i~D}s~<(H,H+i+}=J*}=H*H-wCT((i~;}Rr5*H+i,}=4)3i~D}s~<(H,H+i*}=J*}=H*H-wCT((ihv5)H+i+}=3J+J*H-q5)33H(H+^*,H(H,^*(H)H-H*}>^*,H)H*H,}=^*(H(H*H+}>^*4H(H+H,}=^*073H(i(^*(3}.)*}RK(i8}>J*L(H*i,}=i)H)H)P*0J)i0sJ+Ci(H)H+C8}W)H*P*0I)H(i(H*P*4H*P*,J+C^*,H(i)H)H+C^*(H*i8}=L(3@(H)i~{~`~<(i~v~`~<(H(U((Ci-8I3W))}RK(i8}>J*L(H*i0}=H(U((8~n*H)H*P*0H*P*48IH*i8}=L(3B(H)H(U((i)}Gi~z(}Di}W~a~<(}=i*8I3~{*):}RH)U(YJ*i5}>i-H*i4sJ,Ci*}Gi~x/}DI+H)P*@I-H,m,hH*i*}GJ*P*}s}TjI/H*P*~h}SjI03H+P*~@}SjI,H+P*}o}SjI+H)P*0I1H)P*,I2H)U(Xi*}GJ*P*~p}TjI3H*P*~P}TjI4H)U(WI5H)U(VI6H)U(UI7H)U(TI8H)P*<I9H)P*8I:*hH-i}S}S}S}S}Kn,hi(I*4)3H)P*HI;H)P*DI*H)P*PI-H)P*LI)i)I.3H(H0^*\\H(H/^*XH(H1^*LH(H2^*HH(H+^*DH(H,^*@H(H3^*dH(H4^*`H(H9^*TH(H:^*PH(i*^*lH(H8^*(H(H;^*tH(H*^*pH(H-^*<H(H.^*8H(H)^*4H(H.^*0H(H7^*,H(H5i)}Gi~z(}Di}W~a~<(}=i(H6i)}DC^*h3Q))}RH(P*0I+H)H*8eI)H(P*,H+H)8}|)H(H+i)}=^*03@(H+H,8eI+H(H)H*8}d+H+8}c+3?(H+~48dI+H(H)H*8}d+H+8}c+3V(*}RH,,hH,H-8e4)3i}T0i}S0H(U((C3I,H)H*H+8}d+H,8}c+3B(H(H)H*8}d+i}U0i}V0H+i)}DC8}c+3}m)),}RK(i8}>J/L(8}{)I0*}R*hH.,hH.i~L(}?I1i(I.+hH/i0}=H-H)8~z*H/P*4I2H/P*0i)}D5*H0H.H28}|)H.i)}=I.H-i~L(}=I-H1i~L(}>J15(33H*H+H,8}d+H08}c+i(4)3H08}Ni)3I-H(H2^*,H(H-^*(H/i8}=L(31(H(i(^*(3r(H(P*(i}S}S}S}S}Ko,hH)P*(H(P*,H(P*0H)P*,P*49-(73H)P*(H)P*,H(P*4P*(J(P*(H(P*,8}O3}d)**}R)}QK(iH}>J*L(H)P*(i}S}S}S}S}Kn,hH)P*4I+H*i(^*DH*j}S}S}S}S8_*<H*i<}=i~d~y~=(H+P*(J+P*(H+P*,8}OBH*H*P*DJ+^*8H*H*Q*<J,_+0H)H+^*0H)H,_*(3H(i~P~{~=(^*,H(H)^*(H*iH}=L(3~g)**}R)}QK(iX}>J*L(H)P*(i}S}S}S}S}Kn,hH)P*4I+H*i(^*TH*j}S}S}S}S8_*LH*iL}=i~d~y~=(H+P*(J+P*(H+P*,8}OBH*H*P*TJ+^*HH*H*Q*LJ,_+@H)H+^*0H)H,_*(3H)P*0I+H)i(^*0H)Q*(I,H)j}S}S}S}S8_*(H*H+^*8H*H,_+0i,i48}[+J)m,hi~,~.~?(i)b(((3H)H*P*8^*0H)H*Q+0_*(H(i~P~{~=(^*,H(H)^*(H*iX}=L(3D(H)P*(H(P*(H(P*,H)P*,P*49-(34(H(H)Q*(_+(3;(H(i~@~{~=(^*,H(H)^*(3q)*}RH)P*,I*H)P*(I+i,i08}[+J)m,hi~,~.~?(i)b(((3H)H*^*,H)H+^*(H(i~@~{~=(^*,H(H)^*(3:(H(i0}GH(i}S~z+}Di0}I}E3,(H(3}Z*)/}RK(i8}>J+L(i2I*H(P*(J,I(H,i~d/w,h+hH+i.}=H*}=J-i,}>H(J.H(i}c~J(}AJ(i}c~J(}?}>J/i~{~{+}Di~`(}AJ0i)}GW(~l~fic((H-i*}>H/H0i~`(}?}>i~{~{+}Di)}GW(~l~fic((H*i,}>I*H.i~{~(~^,s5(33H(i1s,hH*i*}>J*H+i.}=}=H(H(i~{~{+}Di~`(}AJ(i~`(}?}>i~{~{+}Di)}GW(~l~fic((3i(H,H(Cm,hH*i)}>J*H+i.}=}=H(i)}GU(~m~fib((3H)i)i(H+i.}=H*}=i2H*}>8JH+i8}=L(3>*)}B)}RH(8(I)8fJ*H)N)H*3>))}BH(H)8)I*8fJ(H*N)H(3~W*)-}RK(i8}>J+L(*hi~0~.~?(P*(5(i~0~.~?(i}R^*(i~<~.~?(P*(J)i~8~.~?(P*(J(n,hH)I(i~4~.~?(P*(J*H)n,h~L}Bi}S)H)H)i}S)uCJ(~x7)J*i}Rn5**hi~@~.~?(P*(J,m,hi~@~.~?(H*^*(4)3H)H,}=H*o5+3H(i~4~.~?(P*(J*H)}>s,hH+i,}=H*i~p}c~?(P*(H(H)}=J*i,i,8sH+P*,5+i~p}c~?(H+P*0^*(i~4~.~?(H*^*(3i~8~.~?(P*(I(3H(H*w5)i~p}c~?(P*(H(i*}G}=H)i)}=^*(i~8~.~?(H(i)}=J(^*(3H(H)u5(i~<~.~?(i~p}c~?(P*(H)i*}G}=P*(^*(i~0~.~?(i~0~.~?(P*(i)}=^*(i~@~.~?(P*(H+i8}=L(H)}=73(3}C))}R*hH(i}W0w,hH(~L}BN)i~0~.~?(P*(5)H(i~@~.~?(P*(J)q5)H(H)}>J(i~8~.~?(P*(w5)i~p}c~?(P*(H(i*}G}=i~<~.~?(P*(^*(i~<~.~?(H(^*(i~0~.~?(i(^*(373(3Z))}RH*H+8}[+J,,hH+H)H)H+sCJ),hH,H(H)~x2((3H(H*8}\\+3H,36(H),hH(H*8}\\+33b))}R*hH)}<i)o5(H)i(H(i}S}S}S}S}KH)}>uCJ*m5(H(,hH*H(8}[+J)m5)3H)73(3*(3~()).}RK(i8}>J*L(*h*hH)P*(i}S}S}S}S}Ko,hH(H)P*0^*0H(H)Q*(_*(4)3H)P*,I-H*i,}=H)P*0J)i(i)i)8wH*P*0I+H*P*,i)n5)H*P*4I,*hH)mJ.5(H.5(H,H-H)~x2((3H(H)^*0H(H,^*,H(H+^*(3H*i8}=L(73H*P*4I/H+8}+(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,iH8tH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}+(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i*i*8tH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}+(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i08tH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}+(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i,8tH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}+(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i48tH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}+(3H)i8}=L(3}/))}RK(i8}>J,L(*}RH(m,hi(I(H,i4}=4)3H,H*^*4H(H+}?I(H,i0}=3H(^*(*hH,P*4J(m5(H,P*0m5(H)H(8}\\+3H,i8}=L(3~c)*+}R)}QK(i8}>J/L(i)I0i,I.*h*hH-~)H+~)}QJ1jH}[}z5(H1}zJ+i}S}S}S}S}KH,}>s5(*}RH)m,hi(I.H/i4}=4)3H/H,^*4H)H-}?I.H/i0}=3H.^*(*h*h*}R*hH/P*4,hH/P*0J)m,hH+5*H,4+3H*H)H,H+8h4*3H+5(H,I.4*3H,H+8}[+3J.5(H(H,^*,4)3H(H.^*,i(I03i0I.4)3i(I+3H(H.}=H+^*(H(H0^*(H/i8}=L(3}y)))}RK(i8}>J.L(*}Ri(H+H*H+}=J*s5(BH.i,}=H)P*(J+H)P*,H*H+i)}GJ+H*H+sCJ*i0i,H-i)nCJ+H*H+sCJ+H,H-8sH.P*,i)n,hH.P*4I*H.P*04)3H.P*0I*H)H+^*(H)H*^*,i}T}S}S}S}K3I+H(H*^*,H(H+^*(H.i8}=L(3j)*}RK(i8}>J-L(H-i0}=H(H)H*H+H,8tH-P*0J(i}T}S}S}S}Ko,hH-P*4I.H(8}+(3H-i8}=L(3~7)).}Ri,I.i,I/K(i8}>J,L(*}RH)P*(J-m,hH,i4}=I+i(4)3H,i,^*4H)P*,I0H,i0}=I+H-i*}G3I-H+H-^*(*hH,P*4J+,hH,P*0I-*hH*m,hH-m5)H0H+8}\\+4)3H0H-H+H*i*}GJ.8hJ/m5*3H)H*^*(H)H/^*,3i}T}S}S}S}KI+3H(H.^*,H(H+^*(H,i8}=L(3}y)*)}R)}QH(*}R*h*h*hH,~)H)~)}QJ.jH}[}z5(H.}zJ,i}S}S}S}S}KH+}>s5(H,5)H(H+^*0H(i(^*,i(4+3H(i(^*,4)3H+H,8}[+I-*h*hH*m,hH-5)4*3H-m5)H,m5(H-i(H,~x3(3H(H-^*0H(H)^*,i(4*3H(H,^*0H(H+^*,3i)3^*(3}0)+}RH(P*4J),hH(i8}=P*(J*P*(J+,hH)H+9+(3H*P*,,hH)H*P*08}\\+33*hH(i}Rn5(H(H(P*,i)}>J)^*,H)5(H(i,8}\\+33~D))-}RK(iH}>J+L(H)i,}=I-H*I,+hH-P*(H.}=I.H-i0}=I-H,i)}>J,5(3H+i<}=H.i(i)i)8wH+P*@I,H+P*<i)o,hH)H*i+}G}=I*H+i(^*8H+H+P*D^*4H+H,^*0+hH+i0}=H)P*(J,H,H)i,}=P*(}=8:H)i0}=J)H*o5(3H(H+P*8^*0H(H+Q*0_*(H+iH}=L(73H+P*DI/H,8}+(3}9)+}RK(i8}>J*L(*hH(H)P*0J+H)P*(q,}RH*i0}=H)H+8vH*P*0J+i}T}S}S}S}Ko5)H)P*0-H+3^*,H(H)P*,^*(H*i8}=L(73H*P*4I,H+8}+(3K))}RH(P*(H(P*0J*}>H)q,hH(H*H)i,i,8u33K))}RH(P*(H(P*0J*}>H)q,hH(H*H)i)i)8u33}e))-}RK(i8}>J+L(*h*hH*i)}D,hH+i,}=H*i)}IJ*i(i)i)8wH+P*0I,H+P*,i)n5*H+P*4I-*hH*mJ.5(H.5(H-H)H*~x2((3H(H*^*0H(H-^*,H(H,^*(4)3H(H)H*8})3H+i8}=L(73H+P*4I/H,8}+(3~3+).}RK(i8}>J-L(*h*h*h*h*h*h*hH*i)}D,hH*i)}II+4)3H)U((J+m5)H)I,+hH,i)}=I,*hH+~<i(p,hH+i~{)}Di}S)n,hH.H,W((J+}=I.H+H,}=i*}=I,4*3H,H+i+}Di0}KJ0i-}Gi}S}S}S}S,}DH0i/}G}EiE}I}=H+i)}Ii*}D}=H+i*}Ii*}D}=I,H.mH/}EI/4)3H,H+i~{)}DJ+}=I,H+H.}=I.3H,U((J+5(3i(I+H/H.i8q}D5(H.i)}GJ+i(p5,3H+5)3i)I,i(I+4)3i)H+8}[+J,m5*3H-i(^*0H-H,^*,H-H+^*(H-i}s~_~=(H)H*8}Om5*K(iH}>J(L(H(i~R(^*,H(i~D~_~=(^*(H(i~4~_~=(^*4H(H-i7}=^*0H(H(i0}=~)j}S}S}S}S}c*}W_+@H(H(~)j}S}S}S}S}s*}W_+8i}e}b~<(H(i8}=i}s~`~=(8}R(38}*(3i)8}+(3H(H-P*0^*0H(H-Q*(_*(H-i8}=L(39(i~{~^~=(iKi}c~_~=(8}R(3=(H(,hi~,~.~?(i)b(((38}*(3?(i~t~`~>(H(ig}DH)i(o8~;)8}T+3~c)*/}Q)}Ri}S~a~>(Q+(J*i~t~`~>(Q+(}WI+i}s~a~>(Q+(J(i}k~a~>(Q+(J)}XI,H(H)}VJ)i}{~a~>(Q+(J-}WI.i}c~a~>(Q+(H(H)}X}WH-}WI)i~X~l~>(I/j(I(+hH/H)H(}[}zi~{)}Di+}GQ+~T~9hH+H(}[}zi~{)}Di+}GQ+~T~9h}OH,H(}[}zi~{)}Di+}GQ+~T~9hj)}Y}OH.H(}[}zi~{)}Di+}GQ+~T~9hj*}Y}OH*H(}[}zi~{)}Di+}GQ+~T~9hj+}Y}O_((H/i0}=I/H(j0}OJ(j~<(z5(33/(i~X~l~>(3}y,*/}R*}QK(iX}>J*L(*h*h*h*}RH)i}T~)~^,w,hH*i*^*DH*i}s}v~=(^*@H*iL}=J(i}Z}_~<(H*i@}=8}(i=H(8~B)4)3H*i4}=H(i(oH)8}_*H*P*4J+i}U}S}S}S}Ko5)H*P*838~{*I+4)3i~?~O~<(I)i*I(i}S}S}S}S}KI-*h*h*hH+i~{~{~{~{/}>H+iG}H}Di)}>6**)(3H*P*8I.H*iL}=H*Q*8J1jH}[J2}zJ,i(i,i,8wH*P*PI(H*P*Li)n5+H*i(^*HH*H*P*T^*DH*H(^*@H*i@}=H,8{H*P*HI(H*H2j(z,}RH1}zI)H(H,}=H*P*DH(i*}G}=I(+hH(H)W)(^*(H)i*}=I)H(i,}=I(H,i)}>J,5(3-H(3^*HH*P*@I-H*Q*DI1H+H.i*i*8ri~<~O~<(I)i+I(4)3i~A~O~<(I)i/I(38}})J+i~Z~M~<(i/H)H(8TH-i}S}S}S}S}Kn5(H1}zI/8}{)I.H1jH}[J1j(z,hH1}zi*}GI,i(I)H/I(+hH.H)H(P*(~48d8}|)H)i)}=I)H(i,}=I(H,i,}>J,5(33H+i}y~L~<(i,8}d+H.8}c+H-H/i,i,8r3H*iX}=L(H+73H*P*TI0H(8}+(3:))}BH(H)8}/J(M)H(8g3p))}RH(i}S~\\)H(i}S~\\)qJ)CI(*h*hH)m,hi~t~`~>(8~O)x5)4*3i~t~`~>(H(8~K)m5)3H(8~N)i~{)}D73i}R3A(i~L~a~>(i~t~`~>(i)8~M)i~T~l~>(P*(35(i~t~`~>(8~O)8}T+3~n-*5}R-}QK(i~l)}>J+L(H+i4}=J*i~t~`~>(i}S~\\)H(H(i}S~\\)wCJ,8}W*i0I/i)I0i1i~@~9~<(i)H*H+P*<J-i0sJ.CH(i~{~[)sJ*Ci*i(H-H.CH*C8~r*I2H+i@}=J(i~t~`~>(H,8~Y*i.I-H+i~p(}=J.H(8~s*H2i)H.H+P*~h)J(i~t(sJ.Ci(H(H.C8~r*I(i~J~a~>(U((I3*hH*,hi`I4i-I1i.I*i`I54)3H+i0}=i~t~`~>(H,i.}IJ-i/}DJ6H,i`}D}EH-ig}DH,i}S~\\)}Di}S~<)nC8~<)i.I-i-i.i}s~a~>(Q+(J7i}k~a~>(Q+(J8}VJ:i}{~a~>(Q+(J;}WH,~)J9}[j*}Yj,}VH7H8}XH9}[j)}Yj*}V}WJ8i}c~a~>(Q+(H7H:}X}WH;}WH9}[j)}V}WJ7}zH7j.}-CH8j.yCI1i.i.H+U(1J.H+U(0J*H3nCH*i*nCI*H,ig}DI4H,8~q*i~{)}DI5i+I/*h*h*h*h*h*h*hH,i}S~\\+}Di4}Ii)}>6.+()*-/,3i*I04*3i+I04)3i,I03i,i-H*i~{)}Di.nCI/H0I-4+3H*i~{)}Di.n5)i)I/H.I*4*3i.i/H6H,i/}DsCI/4)3H1,}Ri(-i(I1i*i(H,i+}Ii/}DH,i1}Ii/}D}>J*H*iG}HJ*}FH*}>i*nC3I/i.I*3i~_~l~>(H2b((i~^~l~>(H/b((i~]~l~>(H-b((i~\\~l~>(H*b((i~[~l~>(H1b((i~Z~l~>(H5b((i~Y~l~>(H4b((i~X~l~>(H3b((i~`~l~>(H(H2}>b((H),hH+i~p(}=J)i~t~`~>(8~s*H(i)H)H+P*~h)J(i~t(sJ)Ci(H(H)C8~r*I(3H+i~l)}=L(H(3}2),}RK(i}S)}>J)L(H)i,}=J(i~t~`~>(8~s*i)H(H)P*}OJ(i~t(sJ*CI+*hi(H(H*CJ(i}WHs5(H(m5(i~X~l~>(H+H(~x2((3H)i}S)}=L(H(3}A)*}RK(iH}>J+L(H+i8}=J,H(ig}DH)ig}DJ(i.H*H*i.wC8~t)H+i0}=i~t~`~>(H,i(8~u)i}RI*H+W)0i)}D,hi}RH+W)2J)H)8~q*i~{)}DH(oCI*3H+iH}=L(H*3~u+*1}Q1}RK(iH}>J4L(i~,~`~>(U((i+o,hH4i~d}U~>(^*8H4i8}=8}i+3i~J~a~>(U((I68~t*i+}GQ+}{~_ji}{~`~>(Q+(H4i}S*c)4j(H6C}XI,i}s~a~>(Q+(J*i}k~a~>(Q+(J+}VI-H+H*j}R}X}VI.H*H+j}R}X}VI/H4i@}=I7H4i4}=I9i}[~a~>(Q+(I+i}c~a~>(Q+(I0i}{~a~>(Q+(I1+hH3H9}=U((I3i(I5H7i}S~9~<(W)(c),H7i~x~8~<(P*(^*(i.i(H3CI:H3i+}GQ+~t~`jI2+hH1I**h*h*h*h*h*hH5H7}=U((J3i)}>6-)*+,-(3H+I*4,3H0I*4+3H.I*4*3H/I*4)3H-I*3H*H2}VJ*j(z,hH3H:}=i2}Gi~d}U~>(}=I3+hH3H*}M}zJ;i)}Gi~l(}DH;i/}D}Ei~l(}Fi+}G}=Q+(H,}XI,H*j)}PH*}VJ*j(z5(33H5i)}=J5i.o5(3i)I3H8i)I8m5(3*hH(igs5(H)m,hH6i)}Fi1}GH(i+}G}=Q+}[~jhH6i+}GQ+~t~`j}VH+}Vx5)3H(i/}Di+}GQ+~d~^jH,}XI,3H4iH}=L(H,3~b)*-}R*}QK(i8}>J*L(H*i}S*c)4i}{~a~>(Q+(I-H*i4}=I+*h*h*h*h+hH(H+}=U((i+}GQ+~t~`jH-}Vj(z,hi)I(H)i)I)m5)4*33i}s~a~>(Q+(I-i}k~a~>(Q+(I.i)I(i}S~a~>(Q+(i~t~`~>(Q+(}W}N}zJ)i*}>6*+)*38}\\*I(4*3i}c~a~>(Q+(}Nj)y5)3H.H-j}R}X}VJ-j~Q~P~R~N~V~F~f}}}}}R}VxH-j}}}~}|~)}x~1}h~Q~Q(}Vx}EH-}N}zi*}=H)n}DI(3H*i8}=L(H(3~k/*3}R+}QK(i}s>}>J.L(j}RI7*hH*i-s5(i}{~a~>(Q+(I7i}s~a~>(Q+(I8i}k~a~>(Q+(I9*h*h*h*h*hH*i)}>6-)*+,-(3i}[~a~>(Q+(I74,3i}c~a~>(Q+(I74+3H9H8j}R}X}VI74*3H8H9j}R}X}VI74)3H8H9}VI73i~L~a~>(I0i~L~a~>(i~t~`~>(i(8~M)H.i,}=i(i}c>~x3(*hi~T~l~>(P*(J*m5(H)ig}DI4H7j}Rj)H(~)}YH(i~<(wC}VI7H*i)}Gi~L~a~>(}=I5i}[~a~>(Q+(I8+h*hH7j)H0W)(J*~)}YJ9}Vx5(H)igu,hH4H*8~q*i~{)}Do5)3H*i.}IJ-i/}DI(*}RH*i4}IJ6i-o,hH-i+}Ii/}DJ1H*ig}Di+}IJ2}>I/H(H*i/}DJ-}>I3*}RH(H-n,hi(H8H9}Vj(z5)B3j~a}a}T}o:H(H-pH(H-r}>i,}=~)H1H2rH1H2p}>~)j+}Q}Oj*}Y}[}zi.}Gi~</}D3H*i2}G}EH/H/H3H/H3}?i(pCH(H-nCJ(H(iG}HJ(}FH(}>i+}G}EH6}Ei}Sh}F4)3H(H*i/}Dsi}R}F3i8}GH*}EI/*h*hH,m5(H.H,i*}G}=I*H,i~A-qI1H,I(*h+hH(i)}>I-H1m5)H/H*P*(J2w,hH(i~@-o5,i~@-i~@-i}w~9~<(8}Q(3H(i~@-o,hH*i,}=H2^*(H*i,}>I*H-J(m5+4)33i~@-i~@-i~0~9~<(8}Q(3H-i~@-i}g~9~<(8}Q(3i(I(3H.i,}=H(i*}G}=H/^*(H,i)}=I,3H0i*}=J0H5o5(3*h*hH,i~A-q,hH+m,hH,5*4+3H,m5*i}S,H,H,i}S,wCI-i(I)+hH.i}g>}=i~t~`~>(i}S~\\)H.i,}=H)i*}G}=W)(J(H(i}S~\\)wC8}W*H)i+}Gi~X~l~>(}=I+*hi(H.P*}o>J(H(i0sJ*CJ(m,hj(I74)3i)H.i}g>}=H*Ci)}>I0j(I7H(I*+hH*H0}=Y((H7j0}Y}WI7H*i)}>J*5(33H+H7_*(H+H(b(/H-H)i)}=J)o5(34+3i(H,i~@-i}W~9~<(8}U)(3H.i,}=I*i~X~l~>(I(H,I)+hH(i}S~\\)H*W)(J+H+i}S~\\)wCc)(H(i*}=I(H*i,}=I*H)i)}>J)5(34)3i(I,3H.i}s>}=L(H,3k))}RK(i8}>J)L(H)i0}=H(8}U+H)P*0H)P*48~R*I(H)i8}=L(i~{~{~{/H(i~{)}DJ(i+nH(i,nC3}E)*}RK(i~\\(}>J)L(H(i}S~\\)H(i}S~\\)qJ*CI(*}R*h*hH*m,hi~t~`~>(8~O)x5)4*3i~t~`~>(H(8~K)m5)3H)i0}=J*i~t~`~>(H(8~Y*H*8~u*H)Q+p}M}z4)3i}R3H)i~\\(}=L(3}M)*}RK(i}s)}>J+L(H+i~L(}=J,i~t~`~>(8~e)H+H,i`~x2((H+i(b(pH+H+~y(+}[)~y3+`H+H+W)}m)c)rH(igu,hH+H(i*H)i(oH*i-sCi.H*H*i.wC8~=)3H+8~p*H+i}s)}=L(3}v**.}R*}QK(i~<)}>J*L(H*i0}=H(8}U+H*i~T(}=J,H*P*0H*P*4i)i+i*H)CH)i~{~{~{/nC8~d)H*iH}=H,i`~x2((H*H*Q+}k)_+8H*H*P(}r)^(?H*Q+}c)I0H*U(}v)I+H*P*}w)I-H*i}{)}=J.8}GH*i~0)}=J/8}G*hH)i~{~{~{/o5(H+i)}Dm5(H*H(8}U+H,H*P*(H*P*,i*8~d)H*Q+}c)I1H.8}GH/8}GH0H1zI+3H*i~T(}=J(H*iH}=i`~x2((H*H0_+}c)H*H-^*}w)H*H+b(}v)H*H*Q+8_+}k)H*H*P(?^(}r)H(8~p*BH*i~<)}=L(3}u***}R-}QK(i~\\(}>J(L(H(i~L~`~>(~y(+(~y3+0H(i~h~`~>(W)(c)}/H(i~d~`~>(P*(^*}+H(i~\\~`~>(Q+(_+xH(i~n~`~>(W)(i(ob(}2H(i~m~`~>(U((J)i(ob(}1H(i~D~`~>(Q+(J+i~4~`~>(Q+(J*}V_+`H(i~l~`~>(Y((j8jPH)C}Y_+pH(H+i~<~`~>(Q+(J-}WJ,H*j}R}XJ.}V_+PH(H+H.}VH*H-}V}W_+XH(H*H,j}R}X}V_+HH(i~j~`~>(W)(J)i0}I~)j`}YH)i~{)}D~)}W_+hH(i~T~`~>(Q+(i~L~`~>(Q+(}WH*H,}Wj}R}X}V_+@i~t~`~>(H(i0}=8}]*H(i~\\(}=L(3~1**2}R+}QK(i}c)}>J)L(H)ih}>J*8~o*H)i0}=H*i`~x2((H)U(}^)I,H)P*}W)I-H)P*}S)I.H)U(}\\)I/H)U(}[)I0H)U(}])I1H)i(^*xH)j}S}U}S}S}c}s~<(_*pH)i~E(}=I*i~,~a~>(Q+(I5+h*hH(H+}Ii)}Dm5(i~t~`~>(H*i)}>U((H*U((J28~]*J4x5(H3j)H4}Lj}R}XH4}MH2CH4H5}VJ3}MH3xC}Y}WI33H*i*}=I*H+i)}=J+i,o5(3H)ih}>J(H)i0}=i`~x2((H)H,b(}^)H)H1b(}])H)H/b(}\\)H)H0b(}[)H)H-^*}W)H)H.^*}S)H)H3_+}KH(8~p*BH)i}c)}=L(3e*)}R)}Qi~t~`~>(8~O)I)i~H~a~>(W)(i~`(w,hi(iHi~t~`~>(8}Z*CI(38~t*H(i(i8H)xC}E}E3~o+*-}R-}QK(i~,*}>J)L(H)i~L(}=J*i~t~`~>(i}S~\\)H(H(i}S~\\)wC8~Y*H)i@}=H*i`~x2((H)i~L~`~>(~y(+(~y3+}{)H)i~D~`~>(Q+(J/i~4~`~>(Q+(J.}V_+~T)H)H/i~<~`~>(Q+(J1}WJ0H.j}R}XJ2}V_+~D)H)H/H2}VH.H1}V}W_+~L)H)H.H0j}R}X}V_+~<)H)i~T~`~>(Q+(i~L~`~>(Q+(}WH.H0}Wj}R}X}V_+~4)j}RI.+h*hH)i8}=i~t~`~>(H.}M}zJ(8~<)H)U(9I,H)i0}=H)i@}=H(8~<)H.j)}PH.}VI.H)U(0I**h*h*hH)U(8J+i*nJ-5(H*i*n5(H*H+o5*H,H)U(1n5)4*3H+i*o5)H*i*o5)3H.j(z5*4)3*hH-5(H,i-o5(H)Q+~T)H)i}{)}=J*H+i+}G}=Q+(}VJ/x5(H*H/}M}zi*H)8~=)3H)i~t~`~>(H(8~<)H)i}{)}=H(H)U((H)U()8~=)H.j(z5)33H)i~L(}=8~o*H)i~\\)}=J(H)i}{)}=i`~x2((H)H)~y(+}[)~y3+}k*H)H)P*}k)^*}{*H(8~p*BH)i~,*}=L(3}W)**}Q+}RK(i~L~](}>J,L(j}b~W}~~j}o~c~v~?}t}RI)j}q~<}^}[~W~h~(~^YI*+hH,i0}=J-H+}=H*j-}Qj/}\\j1}Q_+(H)H*}XJ)j8}YH*j@}\\}XH)}XI*H)jM}\\I)H+i0}=J+i~D~](o5(3H(H-i~D~](~x2((H,i~L~](}=L(3~L0*6}R*}QK(i~L(}>J*L(H)U(TI1H)Q*LI8H)P*HI4H)P*DI5H)P*@I/H)P*<I,H)Q*0I9H)P*,I-H)P*(I.H(P*(I+H)U(8I0H*H(P*4J6^*<H*H(P*0J7^*8H*H(P*,J(^*4H)iU}=I2H)i9}=I)H+U(CI3*h*h*h*h*h*h*h*h*h*hH06-)-*(*-3H,i*q5,H3i+n5*4,3H3i*o5+H+P*LH-n,hH.H+P*HH-8~/)m5,3H-i.o5*H.]((H.i,}=[((jH}Y}Wj~N~F~I}~~C}`Ey5+4*3H3i+o5*3H+P*X5)3H+P*d5(H+P*hH4H+P*,H5H+P*(C}>q5(H0i*}>6*+*)3H*H0b(PH*H9_*HH*H-^*DH*H.^*@H*H1b(lH*H8_*dH*H4^*`H*H5^*\\H*H/^*XH*H,^*TH*H)W((c(QH*H)U(*b(SH*H2W((c(mH*H2U(*b(oH+H*i@}=H*i4}=8~1*4+3H+i(b(@4)3H+i)b(@H,m5(H+P*05(H/mH3i+o}D5(H+H,^*43*h*h*h*h*hH1i*}>i~{)}Di)}=i(H1i)sCi)}>6*)*(3H*H)W((c(QH*H)U(*b(SH*H0b(PH*H9_*HH*H-^*DH*H.^*@H*H1b(lH*H8_*dH*H4^*`H*H5^*\\H*H/^*XH*H,^*TH*H2W((c(mH*H2U(*b(o*hH(U(}g,i)}>6-(,,,+,3*h*h*hH0i*}>6+()*.3H(i~p(}=J+H.H-H.}=8:H(P*}OJ)H(P*}Gn,hH+8;3H(P*}KH)}=i(b((H(H)i)}=^*}OH(P*}[)J)H(P*}S)n,hH(i}S)}=8n3H(P*}W)H)i)}G}=i}U}S*c)(H(H)i)}=^*}[)4.3H,i*q5,H/m5,H(P*}o,5,H(i)^*}[+H(H(P*}[)^*}_+H/i)s5-H(P*~l+J)m5,H,H)}>i)s5,H(H,^*~l+4-3H*U(Qi)}Dm5+H(U(~(,i:}>i~{)}Di~j)s5+H*W)RI)H*H/c)vH*H,^)rH*H)c)pH*i0}=H(i}s)}=H*i~D(}=H-8~.*H*W)0i)}Dm5+H*W)2I+H(P*}[)J)H(P*}S)n,hH(i}S)}=8n3H(P*}W)H)i)}G}=H+c)(H(H)i)}=^*}[)4,3H(8}s*H7H(i8}=H6P*89)(3H(8}o*4*3H0i*}>i~y)}Dm5)3H(H*i@}=8}z*3H*i~L(}=L(3E))}RH(H(P*(i)}>J)^*(H)m,hH(8x33t)+}RH(P*,I*H(P*0J+,hH*I)+hH)P*(H)i,}=P*(i)i)8rH)i4}=I)H+i)}>J+5(33H(P*(H*i,i48r3e)+}RH(P*,I*H(P*0J+,hH*I)+hH)8}EH)i4}=I)H+i)}>J+5(33H(P*(H*i,i48r3h)+}RH(P*,I*H(P*0J+,hH*I)+hH)P*(8}JH)i,}=I)H+i)}>J+5(33H(P*(H*i,i,8r3t)+}RH(P*,I*H(P*0J+,hH*I)+hH)P*(H)i,}=P*(i)i)8rH)iT}=I)H+i)}>J+5(33H(P*(H*i,iT8r3E(H(P*(i}S}S}S}S}Ko,hH(8}F73H(P*,8}J3n))}RH(P*(H(i,}=P*(i)i)8rH(i4}=8}EH(P*@J)i}S}S}S}S}Ko,hH)H(iD}=P*(i)i)8r3H(i,8}\\+3b(H(P*}+H(P*}/i)i)8rH(P*}7H(P*};i)i)8rH(P*}CH(P*}Gi*i*8rH(i~x(}=8}G3J(H(P*0H(P*4i,i08rH(P*}?H(P*}Ci)i)8r3~/*)+}RH(P*~@-H(P*~D-i)i)8rH(P*~L-H(P*~P-i)i)8rH(P*}[-H(P*}_-i)i)8rH(P*}k-I)H(P*}o-J+,hH)I*+hH*P*(H*i,}=P*(i)i)8rH*iH}=I*H+i)}>J+5(33H(P*}g-H)i,iH8rH(P*DH(P*Hi)i)8rH(P*PH(P*Ti)i)8rH(i\\}=8}HH(i~T(}=8}KH(P*~p*H(P*~t*i)i)8rH(P*}S+H(P*}W+i,i08rH(P*}_+J)i}S}S}S}S}Ko,hH)H(P*}c+i)i)8r3H(P*~(+J)i}S}S}S}S}Ko,hH)H(P*~,+i)i)8r3H(P*~\\*H(P*~`*i0i~t(8rH(i~L+}=8}L37(H(i}W0w,hH(8g33~w+)0}RK(i8}>J.L(*}R*hH+i)}Dm,hH*U((J-5)i(4*3H(H*H+i)}IH)P*49-(4)3H)P*4I2+hH*i)}=I,*h*h*h*hH-~<i(p,hH-i~{)}DJ0i}S)n5)H0i~<)o5+H.H)^*,H.H(^*(H.j}s}S}S}S._*0H+H/i+}G}=J*P*(H.H*P*,9((m5*i)4.3H(H,H-i~{)}DJ*H29-(m,hH*H,}=I*4,3i)4-3H(H*i+}=J,H*W()J*H29-(m,hH*H,}=I*4+3i)4,3H/i)}=I/H,I*4)3i}s}S}S}S.I3H-i)}D,hH*P()I3H*i-}=I,3i(I0*}RH-i*}Dm,hi(I1H,4)3H,W((I1H,i*}=3I*H-i,}D,}RH*W((I0H*i*}=-H*3I,H-i0}D,}RH,W((I/H,i*}=-H,3I*H-i8}D,hH+H1i+}G}=W),I13H.H-iH}D,}RH+H0i+}G}=W),-H03c)6H.H1c)4H.H3^*0H.H)^*,H.H(^*(i)H+H/i+}G}=J,P*(H.H,P*,9((5*BH/i)}=I/3H*U((J-5(3i(3H.i8}=L(37(i~A~f~=(i~S(H(8}R(3v))}RK(iH}>J+L(H+H)^*4H+H(^*0H+H+i0}=~)j}S}S}S}SH}W_+@H+H+i4}=~)j}S}S}S}SH}W_+8i~:}Z~<(H+i8}=H*8}R(3}4*)}R)}QK(iH}>J+L(H+H)^*8H+H(^*4H+i)c)DH+H*^*@H+H+i4}=^*<K(i8}>J(L(H+i<}=J)Q*(I,H(H)^*4H(H,_*,H(i,}=8}k+(3<(H(P*(,hH(P*,i)8}\\+33?(H(P*(i(r,hH(P*,i)8}\\+33}d*))}RK(iH}>J,L(*h*h*hH(H*u,hH)H*s5)H(H)u5*H,H(^*0H,H)^*4H,H,i4}=~)j}S}S}S}SH}W_+@H,H,i0}=~)j}S}S}S}SH}W_+8i~-}Y~<(H,i8}=H+8}R(3H,H(^*0H,H*^*4H,H,i4}=~)j}S}S}S}SH}W_+@H,H,i0}=~)j}S}S}S}SH}W_+8i~m}]~<(H,i8}=H+8}R(3H,H)^*0H,H*^*4H,H,i4}=~)j}S}S}S}SH}W_+@4)3H,H)^*0H,H*^*4H,H,i4}=~)j}S}S}S}SH}W_+@3H,H,i0}=~)j}S}S}S}SH}W_+8i}}}^~<(H,i8}=H+8}R(3}v*)-}R*h*h*hH*H*i+}=i}O}DJ,o,hH,H*}>I-i(I,H)i~{)}DI/i)I.+hH*H,}=U((H/n5,H-H,i)}=J,o5(3H-H+i0}>J.s5*4)3H+i0}>I.3H)i~{)}Di}T}U}W0}?I,+hi}S}U}W0H*H-}=J/P*(H,}FJ0}>H0}Ei}S}U}W0H/i,}=P*(H,}FJ/}>H/}E}Di}S}T}U}W}K}Di}S}T}U}W}Ko5)H-i0}=J-H.u5(33*hH+H-n5(H+H-}>I+H*H-}=I*i(I,H)i~{)}DI)+hH)H*H,}=U((o,hH,i)}=J,H+o5)4*33H,H-}=I,i)I.4)3i(I.3H(H,^*,H(H.^*(3~(-*.}R)}Q*hH*m5(H*i/}>J+i(H*H+wCI/H)i+}=i}O}DH)}>I0i(I++h*h*h*hH)H+}=U((J-~<J.i(v,hH0H+}>i+}D5)H+H/w5*+hH)H+}=J,i,}=P*(H,P*(}Ei}S}T}U}W}K}D5+H+i0}=J+H/q5(34*3j}S}S}S}S}cHI1*h*h*h*h*h*h*h*h*hH-U(~4~hii*}>6+()*/3H+i)}=J,H*q5*j(I14.3H+i)}=J,H*q5*j(I14-3H+i)}=J,H*q5*j(I14,3H)H,}=T((i~;}Rr5+4,3H)H,}=T((I,*h*h*hH-i~\\)}>66(************)*3H,i}3}Di}s}Rn5+4,3H,i}r}Rr5+4*3H.iG}=i~{)}Di4w,hH.i}Q}Di}Ao5+H,ihp5*4+3H,ihp5)4*3H)H,}=T((I,*h*h*h*hH-i~l)}>6-)(((*(3H.i7}=i~{)}Di*s5,H,ihp5*4,3H,i~l(}=i~{)}DiXq5)4+3H,i}b}Rr5*3H*H+i*}=J,u,hj(I14*3H)H,}=T((i~;}Rr,hj}S}S}S}S}c~<(I14*3j(I1H+i+}=J,H*w5)H)H,}=T((ihp5*j}S}S}S}S}c~\\(I14)3j(I1H+i*}=J,H*w5(H)H,}=T((i~;}Rt5)j}S}S}S}S}c~<(I13H(H1H+~)}W_*,H(i)^*(73H,i)}=I+4*3H+i)}=I+4)3H*H+u5(+hH)H+}=T((i(p5)H*H+i)}=J+o5(34*3H*H+s5(33H(H*^*0H(H)^*,H(i(^*(3~x+)/}RH)H(H(i+}=i}O}DJ.}>J,}=J-i+}DI*i(I)H(H.o,h+hH+H(T((i~;}Rr}=I+H(i)}=I(H,i)}=J,5(33H*,hH.H-i~x~{~{~{/}D}=I(+hH)H(T((i~;}Rr}=I)H(i)}=I(H*i)}>J*5(33H-i*}II,H)H+}=I-*h+hH.I+H,m5)i~<)H,H,i~<)wCJ/i+}DI**hH/i*}GJ.i~l/}DJ(m,hi(I)4)3H(H+}=I0i(I)H+I(+hH)H(P*(J)i}R}Fi/}IH)i.}I}Ei}T}U}W0}D}=H(i,}=P*(J)i}R}Fi/}IH)i.}I}Ei}T}U}W0}D}=H(i0}=P*(J)i}R}Fi/}IH)i.}I}Ei}T}U}W0}D}=H(i4}=P*(J)i}R}Fi/}IH)i.}I}Ei}T}U}W0}D}=I)H(i8}=J(H0o5(33H,H/}>I,H+H.}=I.H)i0}Ii~{}T~x/}DH)i~{}T~x/}D}=i}T}S,}?i8}IH-}=I-H*m5(3H*i*}GI*H+H/i~x)}Di*}G}=I(i(I)+hH)H(P*(J)i}R}Fi/}IH)i.}I}Ei}T}U}W0}D}=I)H(i,}=I(H*i,}>J*5(3H)i0}Ii~{}T~x/}DH)i~{}T~x/}D}=i}T}S,}?i8}IH-}=I-3H-36(H(H)H*H+8}Z)(3}~0)*}RK(iX}>J,L(H,H+^*,H,H*^*(H,H)^*0*h*h*h*hH)H*w,hH)H+q5,H*H+s5)H*m5+H)H*u5+H(H*}=T((i~;}Rr5+H*I-*h+hH(H-}=T((i~;}Rr5)H-i)}>J-5(3i(I-3+hH(H*}=T((i~;}Rr5+H)H*i)}=J*o5(3H)I*4*3H,H,i0}=~)j}S}S}S}SH}W_+HH,H,~)j}S}S}S}SH}W_+@i~u}\\~<(H,i@}=i~H}s~<(8}R(3H,H,i,}=~)j}S}S}S}SH}W_+HH,H,~)j}S}S}S}SH}W_+@i~U}Y~<(H,i@}=i~H}s~<(8}R(3H,H-^*4H,H*^*8*hH*H-q5(*hH-m5(H)H-u,hH)H-n5)4*3H(H-}=T((ihp5)3*hH)H*u,hH)H*o5*4)3H(H*}=T((i~;}Rt5)3H*H-o,hH,*}RH(H-}=J)T((J(i(v,hH(i~{)}D4)3H)U()ig}DI+H(iG}DI*H*i.}GH+}EH(i}2u5(BH)U(*ig}DH+i.}G}EI+H+H*i4}G}EH(i}Cq5(BH*i:}Gi}S}S~l(}DH)U(+ig}DH+i.}G}E}E3^*<H,H,i4}=~)j}S}S}S}S~,*}W_+PH,H,i<}=~)j}S}S}S}S~<*}W_+HH,H,~)j}S}S}S}SH}W_+@i~R}q~<(H,i@}=i~H}s~<(8}R(3i~H}s~<(8}P(3H(H)H-H*8}Y)(3*hH+m5(H)H+u5(H(H+}=T((i~;}Rr5(H+I-*h+hH(H-}=T((i~;}Rr5)H-i)}>J-5(3i(I-3*h+hH(H+}=T((i~;}Rr5)H)H+i)}=J+o5(3H)I+3H,H-^*4H,H+^*8*hH+H-q5(*hH-m5(H)H-u,hH)H-n5)4*3H(H-}=T((ihp5)3*hH)H+u,hH)H+o5*4)3H(H+}=T((i~;}Rt5)3H+H-o,hH,*}RH(H-}=J)T((J(i(v,hH(i~{)}D4)3H)U()ig}DI+H(iG}DI*H*i.}GH+}EH(i}2u5(BH)U(*ig}DH+i.}G}EI+H+H*i4}G}EH(i}Cq5(BH*i:}Gi}S}S~l(}DH)U(+ig}DH+i.}G}E}E3^*<H,H,i4}=~)j}S}S}S}S~,*}W_+PH,H,i<}=~)j}S}S}S}S~<*}W_+HH,H,i,}=~)j}S}S}S}SH}W_+@i}{}r~<(H,i@}=i~H}s~<(8}R(3i~H}s~<(8}P(3H(H)H-H+8}Y)(33H,H,i0}=~)j}S}S}S}SH}W_+HH,H,i,}=~)j}S}S}S}SH}W_+@i~2}]~<(H,i@}=i~H}s~<(8}R(3~A*)-}Ri8i(H(i}~}p,wCJ*H*i0}EJ)H(i3}GJ*H)i*}GP*}_~vii3}GqCJ)H)i,}EJ)H)i*}GP*}_~vii3}GH*sCJ)H)i*}EJ)H)i*}GP*}_~vii3}GH*sCJ)H)i)}=J)H)i*}GP*}_~vii3}GH*sCJ)H)i)}=J)H)i*}GP*}_~vii3}GH*sCJ)i*}GP*}_~vii3}GJ,H*nH*H,s}=H)}=J,i*}GJ*i}_~v~=(}=I-H*P*}_~vii=}II*i~{-I)*hH,iGu,hH-P*,i=}II)H,m5)3H-i,}>P*(i~{~{~{(}DI+3*hH)H*i}R}F}=m5(H(H+}>I+H)i)}>I)i(I(+hH(H*i~1~`~=(}=U((}=J(H+s5)H)H*i)}=J*o5(33H*i)}D3}m+*.}R)}QK(i8}>J,L(*hi)i~C*8}[+J*,hH*i~<~]~<(i~C*~x2((i/i(H(CI.+hH*i0H)H.}F}>iF}?i)}Ei~{)}D}=H)iY}=b((i/H)}>H)H(CJ-i+}?i~{)}Di~-*}=I+H-i~{)}Di0w5*H*H+}=H)i~](}=b((H)i~{)}DH)i)}=I)i/q5(3i}S~a~>(Q+(i~t~`~>(Q+(}WJ/j(z,h+hH,i~t~`~>(H/}M}zJ)8~<)H/j)}PH/}VI/iVI+H,U((J-i*o,hH,U()U(~p~`hH-i-}G}EI+3H*H)i/}DJ-i/}FH-H(Ci+}?}=i0H)i+}IH.}F}>iF}?i~z)}D}=H+b(-H/j(z5(33i~C*I)H,i,}=H*i~C*8}W)H,P*,i)n,hi~C*H*i)i)8ri)I*i(I)3*hH)i}WHs5(H)m5(i~X~l~>(H*H)~x2((3H)H*i)i)8rH,i8}=L(H)73i)8}+(3H+i~C*i}[~`~<(8}Q(3~j+)3}RK(i~l3}>J)L(*h*h*hH(8}k*J-m,hH(m,hi0I-4+3H)i(^*}g3H)i4}=J*i~t~`~>(i(8~M)H)i}k3}=H)P*}g3J+i(i0i88wH)P*}o3I/H)P*}k3i)n5)H)P*}s3I-H+,hH(i)}>I.H-I(H+I,+hH)i}k3}=J1i~t~`~>(H*W)(J08~Y*H(i0}=H1H.8}g*_+(H(H0c)(H*i*}=I*H(i8}=I(H,i)}>J,5(33H/i}S}S}S}S}Ko5*3H-8~{*I,4*3H)P*}s3I2H/8}+(3H)i4}=H+i(i0i88wH)P*8I0*h*hH)P*4i)o,hH)P*<I.H+m5)H+i,}GH-I(H.I*+hH*H(W)(c)(H*i0}=H(i0}=Q+(~6a+(H(i8}=I(H*i8}=I*H+i)}>J+5(3H.}=I18}{)I,i(I*H.I(+h8}{)J+i(H(W)(~48d8}|)H+i)H(i0}=S+(8d8}|)H,H*H+8}|)H*i)}=I*H(i8}=J(H1o5(34*3H)P*<I3H08}+(38}{)I,3H0H.i0i88rH/H-i0i88r3H)i~l3}=L(H,39))}BH(8}])J(M)H(8g3>(i}S~\\)H(H(i}S~\\)wC8~F)8}T+3^)+}RK(i8}>J(L(H(i0}=i~t~`~>(8~V*H(U(1H(U(0I*H(i8}=L(ig}Di~<(H*C3}s,).}RK(i8}>J.L(i*I-H+i)u,hH+U(~t~8hI-3*}R*h*}R*h*h*hi~t~`~>(8~G)m,hi~t~`~>(8~O)j(z5)i*I,4+38}\\*m5)i+I,4*3i~J~a~>(U((i}R}Fi)}DI,i(I+i(4*3i,I,H(i,s5(i~H~a~>(W)(J+i}h)s,hi-I,4)3*hH*m5(8}^*m5(i(I+i)4*3*hH)m5(H(i*s,hi.I,4*3H+i~`(q5(i~t~`~>(8}Z*5(i/I,4)3H-i~{)}Di*n5*H.i,}=H-i}R}Fi)}DJ,i~<}m48}_*H.P*,J(i}S}S}S}S}KnI)i(I+H(i(v,hH(H.P*0i*i*8r3i+i*H)C4)3H,i)}>I+i(3I(H+i*}GJ)i~D}U~>(}=I0H)i~(}U~>(}=I1i(I)i~,}RI++hH+i~@~O~<(}=P*(I/i5I-i~L~N~<(I**h*h*h*hH(i)}>6++()*3i/I-i~Y~N~<(I*4*3i4I-i~`~N~<(I*4)3H0P*(I-H1P*(I*3*hH-H/n,hH+i~<~O~<(}=P*(H*H/8~/)m5)3H)i)}=I)H+i0}=J+m5*4)33i*I+H)i*}G*h*h*hH(6+(*)*3H,i)s5)3H,i)}DI+3H+}=4)3i}R3H.i8}=L(3~L,)/}RK(i~,*}>J*L(H*H(8}U+H*P*,I(H*P*(I,H*i~D)}=J+i(i~@(~x3(H*j,_+}{*H*j(_+}s*H*j}S}S}S}S~<(_+}k*H*i(c)}e*H*i(b(}c*H*i)^*}_*H*i(^*<H*j}S}S}S}S~<(_*4H*H*i4}=J-^*@H+H,H(i)i}S}W4H)i+}Gi~t~{~{/}D}IH)i+wCH*i@}=J)i68~a)H)H+i(8~T*H*i}w*}=H*i}k*}=H*P*@I+*hH*U(}BJ/i*n,hH-8}Ii}S}S}S}S}KI)4)3H*i~p(}=H*i@}=i,}Ei~O(~x2((i}S}S}S}S}KI)H*P*8I,H*P*4J-i}S}S}S}S}Kn,hH,I+4)3H*P*<I(H*i@}=H*i~p(}=i~O(~x2((H-I)38}G8}G*hH)i}S}S}S}S}Kn,hH+8~{*I.4)3H*H+^*~D)H*i~D)}=i,}EH*i@}=i~O(~x2((H*H(^*}{*H*H)^*}s*H*H/b(}r*H*H,^*}w*H*i}T}U}S0^*48}{)I.H(,hH,H(i4}?}=I/i(I++hH,P*,I)H,P*08}{)I(H*i(^*}OH*H(^*}Ki4}?I(H*H*i4}=^*}G+hH(,hH*i~p(}=H)i,}=P*(H)i0}=P*(8SH(i4}>I(H)i4}=I)4)33H.H+H*P*}K8}|)H+i)}=I+H,i4}=J,H/o5(33H*i}s*}=8}F3H*i~,*}=L(H.3;))}BH(H)8}b)J(M)H(8g3H))}Bi}S~\\)H(H(i}S~\\)wC8~T)8~{*J(M)H(8g3}8))}RK(i~\\(}>J+L(H+H(8}U+H+i0}=J(H+P*(H+P*,i)i}S}W4H)i+}Gi~t~{~{/}D}IH)i+wCH*i(o8~`)H(8~x*H+U(}2i*n,hH+P*08}J3H+i~\\(}=L(3=))}BH(H)H*8}e)J(M)H(8g3~?))*}RK(ih}=J+L(H+H)ig}DJ)b(7H+H(ig}DJ(b(6H+i8}=J,H(H)i.H*H*i.wC8~t)H+i0}=i~t~`~>(H,i(8~u)H+W)0i)}D,}Ri}S0-H+i1^*dH+i1^*\\H+H+i7}=^*`H+H+i6}=^*XH+iL}=i}y}Y~<(H+iX}=8})H+P*PJ(H+P*Ti~t~`~>(H+i8}=8~R)8~V)H+P*LH(i)i)8r8~{*3H+ih}>L(3=))}BH(H)H*8}g)J(M)H(8g3w*)}R)}BK(i8}>J*L(H*i0}=H(8}U+H*P*0H*P*4H)i:u,}RH)i<}?U(}c~*i-i(38}T*8~{*I(H*i8}=L(H(M)H(8g3}N)+}RK(i~L)}>J)L(H)i}S)}=J*i~t~`~>(8~e)H)i,}=J+H*i)i*H(i)nCi(H(C8~f)i)H+H)P*}OJ(i~t(sJ*CI+*hi(H(H*CJ(i}WHs5(H(m5(i~X~l~>(H+H(~x2((3H)i~L)}=L(H(3w))}RH(i}S~\\)H(i}S~\\)qJ(CI**h*hH(m,hi}RI(H)m5*i~t~`~>(8~O)x5)4*3i}RI(i~t~`~>(H*8~K)m5)3H*I(3H(3}*)*}RK(iH}>J+L(H+i8}=J,H(ig}DH)ig}Di.H*H*i.wC8~t)H+i0}=i~t~`~>(H,i(8~u)H+W)0I(H+W)2H+iH}=L(i}RH(i)}DC3~a/*3}R*}QK(i~L(}>J+L(H+i`}=H(8}U+H+P*dI,H*i:u,hH*i<}?U(}c~*iI-3H+P*`I.*h*h*hH,i)}>i.s5(H-i:}>i~{)}Di~k)w5(H+j(_+hH,,hH+ih}>H.H,~x2((3H+])jI6H+[)nI7H+U(iI0*hH+U(hJ*i~](}>J1i~{)}Di0q,hi(I(4)3i)I(*h*h*h*h*h*hH*i~G(}>60-)).)),+(3H*i~>(n5)3H+iX}=i~t~`~>(i)8~I)H,i+o5-H+W)Xi)}Dm5-H+W)hi~K~V(}FH+U(ji~K(}F}E5-i~t~`~>(H+W)ZJ(8~K)m5-4.3i*I(4+3i+I(4*3i,I(4)3i-I(3H*~)H0~)j~{)}Vj0}Y}WH7jX}YH6j8}Y}W}WJ6H,H6H,i+}Gi`}=~)}[j~{)}VjSy}>J/i`}?~)}YJ6j`}[}ziY}>J3H6jX}[}zJ4i~](}>J5}Ei~{)}Di/s5(H/H/i+sH6j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}DJ/}>I2*hH1i~{)}Di/u,hH/H*H4i~{)}Dnn5*H2H/i*}Eo5*j}T}U}W}[}c}s~<}S)H1~)}YI64)3j}RI6*hH2i+}>6*)(*3*hH0i~](}>J*i~{)}Di0w,hH0iY}>J*i~{)}Di0q5)j(I64*3j}T}U}W}[}c}s~<}S)H*~)}YI64)3j~{)H*i+}G~)j~t)}V}YI63i~t~`~>(H(H6H3i+}Gi`}DH5}EJ(8~L)J6}Nj)z5(H6}MI6*hH1i~{)}Di/u,hj)H(~)}YJ7j~{)j}S}S}S}S}S}S}S}S}Ri~J~a~>(U((C}Vj(z5*i~4~a~>(Q+(H7}Vj(z5)3H6}zH(i~{)}Di.}G}EI(4*3H6}zH(i~{(}Di.}G}Ei}S~<)}EI(4)3H+iP}=i~t~`~>(H.H,H-H)i(o8~w)H+W)Pi)}D,hH+W)RI(4)3i}RI(H,i}SHs5)H+ih}>H.H,8~l*H+iH}=i~J~a~>(U((H+P*lJ,H+P*p8}U*H+P*HJ*,}RH+i@}=i~t~`~>(H*H+P*LJ.H-H)i(o8~w)i)I(*}RH+W)@i)}D,hH+W)B4)3H+i8}=H*H.8}V*H+i0}=i~t~`~>(H+P*8H+P*<H-H)i(o8~w)H+W)0I(H+W)23i}RH(i)}DC-i}R3I(H+P*hH,i)i)8r4)3H(i~{~{+}DI(3H+i~L(}=L(H(3}A)*}RK(i~\\(}>J*L(H(i}S~\\)H(i}S~\\)qJ)CI(*}R*h*hH)m,hi~t~`~>(8~O)x5)4*3i~t~`~>(H(8~K)m5)3H*i0}=J)i~t~`~>(H(8~Y*H)8~O)j(z4)3i}R3H*i~\\(}=L(32(i~H~a~>(W)(37(i~t~`~>(H(i(o8}[*3~43*8}R*}QK(iH}>J/L(*h*hi}k~.~?(P*(J1i)}=J),h*hi}c~.~?(P*(J,H,i)}=J(i+}IJ*i/}?H,i0qCJ2i)}IH)q,h*}RH2i)}=J(H)H(H)sCJ)i7w,hH)i~{~{~{~{)s5.i}RH)i+}Gi/}Ai)}>}:}Ii)}=4)3i,H)i0}Di0}=H)i,qC3J)~)j4}QJ8jH}[}z5,H8}zJ*i}Ks5,H)i0}=J(H*i/}=i}K}DJ+}=J*H(q5,H*i~t~{~{~{/s5,i0H*8}[+J*m5+H*H+}=I,H(,hH,i~{)H(~x3(3H/i(^*DH/H)i)}>J.^*<H/H,^*8H/i0^*4H/H.H)i+}Ii/}?H)i1qCJ2^*@H1,hi}_~.~?(P*(J*Q+(j}R}Xj}S}T}U}W}[}c}s~<}S}R}VI8i(I)H1I(H*I0+hH8x,h+hH)i0}=I)H0i0}=J0Q+(j}S}T}U}W}[}c}s~<}S}R}VJ8j}S}T}U}W}[}c}s~<}S}Ry5(3H8j}S}T}U}W}[}c}s~<}S}R}XI83H,H.H*H8}M}zi+}IH)}=J3i}G}?}=J+i4}>P*(J-H+i0}>P*(H-CJ4}DJ+}=Q((j}S}T}U}W}[}c}s~<}S}R}VJ9x,hi0I-+hH+H-}=I+H-i0}=I-H,H+H.}DJ+}=Q((j}S}T}U}W}[}c}s~<}S}R}VJ9x5(33H8j)}PH8}VI8H,H9}M}zi+}IH+}=H.}DJ+}=T((i(v,hH,Q+(j}S}T}U}W}[}c}s~<}S}R}V}M}zi+}II+3H+H,}=H4iA}IJ-b((H,H+i0}>H.}D}=i0}=H-b((H,H+i}G}?}=i4}>J+H*H3i}G}?}=i4}>J-P(0^(0H+H-Q((_((H(i)}>J(5(33H/i8}=I(H/H1^*DH/H2H1}>^*@i(I)+hH)i}_~.~?(}=J*P*(I+H*H(H)}=J*P*(^*(H*H+^*(H)i,}=J)i8o5(3H/P*<J)m5)H)H)i4}?i;}=i}K}DJ(}=i}Jn5)H/P*8H(}>i08}\\+4)3H(,hH*H(i/}Di(o}=I+i}_~.~?(P*(J*I)+hH)H)Q+(J8j}R}Xj/}[j}T}U}W}[}c}s~<}S)}VH8j~{~z~y~w~s~k~[~;~{(}W}O_+(H)i0}=I)H+i)}>J+5(3*hH(i0w,hH(H*}=H*Q((_((4)3H(m5(H*i0}=H*H(~x2((3H*I)i(I++hH+J0i)}=I+*hH*H0}=J3U((i}S)o5(H*H+i}G}?}=I4H*H0i}G}?}=J(i0}>I6H(i4}>I7*h+hH7P*(J(H6P*(H(CJ5H,}DJ.I(H*H.}=Q((j}S}T}U}W}[}c}s~<}S}R}VJ8x,hi0I-+hH(H-}=I(H-i0}=I-H*H(H,}DJ(}=Q((j}S}T}U}W}[}c}s~<}S}R}VJ8x5(33H*H8}M}zi+}IH(}=H,}DJ(}=T((i(v,hH*Q+(j}S}T}U}W}[}c}s~<}S}R}V}M}zi+}II(3H(H.}>H0H.}>}FH,}Di0w,hH(H*}=J-U((H-H5iA}IJ-b((H*H(i0}>H,}D}=i0}=H-b((H*H(i}G}?}=I-i~{)n5*i}GI(+hH(H)}=J.P((I5H.H(H-}=J.P((^((H.H5^((H(i,}=J(5(34)33H3H5iA}IJ(b((H*H0i0}>H,}D}=i0}=H(b((4)3H3i~{)b((H*H0i0}>H,}D}=i0}=i~{)b((H-i4}>J(H4P(0^(0H(H4Q((_((3H)i4}>I)H,H0o5(33i}g~.~?(H2H1}>^*(3H/iH}=L(734)3i~,~.~?(i)b(((3i~X~w~=(iai~t~w~=(8}R(3~J5+=}R0}Q)}BK(i~,+}>J*L(H*i@}=H(8}U+H*iH}=J(H*P*@H*P*Di)i}S}W4H)i+}Gi~t~{~{/}D}IH)i+wC8~d)H*i}[)}=H(i(8~T**}R*h*hH*U(~[)i*n,hH*P*}[)8}J4)3H*i}[*}=H*i}[)}=i~T(~x2((H*U(~[*i*o5)3H*i(^*}[)i(4)3H*i~\\*}=J(H*i}[*}=J)8~e)H*i}_)}=J+H(i(8~f)H*i)^*}[)H)i)H+H*P*}W*J(i~t(sJ)Ci(H(H)C8}W)i)H*P*}_*H*P*}[*J(CI/i(H*P*}c*H(CI2i)3I3H*U(}=I9i,I,*}R*h*h*h*h*hH*Q+}+J?x5(i,I6i,iH8}[+J,m5)H,i*^*,i)I-H,H?}M}zi)}Gi}W~a~<(}=^*(H*i)^*}c*H*H,^*}_*H*i,^*}[*H?j)}PH?}VJ?x5(i4I)+hH*P*}[*H-n,hH*i}[*}=H-i)i,i08uH*P*}_*I,3H)H,}=J(i*^*(H(i,}>H?}M}zi)}Gi}W~a~<(}=^*(H*H-i)}=J-^*}c*H)i0}=I)H?j)}PH?}VJ?j(z5(3H*P*}_*I,H*P*}[*I63H*P*}3I:H*P*}7I;H*U(}>I<H*P*}GI)H*U(};I=H*U(}<I>H*i}[*}=H*P*}KJ0i(i,i~L(8wH*P*}_*I7H*P*}[*i)n5)H*P*}c*I4H0,hH4I(H0I++hH*i}[*}=J1H)P*(8RH(H1i~L(~x2((H)i,}=I)H(i~L(}=I(H+i)}>J+5(33H*P*}S)I)H*i}[*}=H*P*}W)J1i(i,i~L(8wH*P*}_*I8H*P*}[*i)n5*H*P*}c*I5H1,hH5I(H1I++hH*i}[*}=J.H)P*(8RH(H.i~L(~x2((H)i,}=I)H(i~L(}=I(H+i)}>J+5(33H*Q+xIBH*Q+pI@H*Q+hIAH*Q+`IDH*Q+PICH*Q+HI?H*i}T}U}S0^*~\\*8}})J.i~Z~8~<(i-H38WH/m,hH?HC}WI?i)I/8}})I+4,3H*i~\\*}=H.i~_~8~<(i+H/H28VH?HC}WI?H*U(~]*I/8}})I+H/5+8.IG8fJ(HGN)H(4,3i,8}+(3H*P*}c*BH78}+(3H*P*}c*BH88}+(38}})3I2*h*hH?j(z,hH@HA}XIEH@HA}VJAHB}WIFHDH@HA}X}WHB}WIB+hH?}MJ@}zi)}Gi}W~a~<(}=i*8eI(8}})J)i~1~L~<(i-i~h}s~<(i~i}s~<(HCH@}[j)}VxCi)8TH)i~6~L~<(i,i-i.HFH@}[j*}Yj,}VHEH@}[j)}Yj*}V}WJAHBH@}[j)}V}WJ@}zH@j.}-CHAj.yCi+}GP*~H~Khi)8T*h*h*hH/,hH(M)845*i)i[8}[+J05)i)8}+(3H2M)H(M)H)M)8/IG8fJ3HGN)H38}NH)8}NH(8}N4*3H0i~E~^~=(i[~x2((H0i[83IG8fJ1HGN)H1I-i[H0i)i)8rH(8}NH)8}NH28}NH+8}N4,3H2H(H)8}c+3H?j)}PH?}VJ?j(z5(33H>i)}Gi~z(}Di}W~a~<(}=i(H=CI/H+i~:~L~<(i.8}d+H28}c+H+i~]~I~<(i,i~i}s~<(i~h}s~<(H9i)}DCi)8T8}{)I(H*i(^*}c*H*H(^*}_*H-i+}GI(H*H*i~\\*}=^*}[*H,I)+hH(,hH*i}[*}=H)P*(H)i,}=P*(8SH(i0}>I(H)i0}=I)4)33H*P*}_*I(H+i~a~I~<(i08}d+H(8}c+H*i~\\*}=J(H+i~i~I~<(i1H/i*8VH+i~r~I~<(i5H:8UH+i}V~J~<(i6H;8UH+i~@~L~<(i0H<8WH.i~b~8~<(i-8}d+H+8}c+H*i8}=H(H.i~g~8~<(i.H4H08XH*P*8i)n,hH*P*<I-4)3H*i0}=H*i~\\*}=H.i~m~8~<(i/H5H18XH*P*0i)o5)H*P*4I-3H.8}NH-8}Ni}S0I.3H6H,i,i08rH7H4i,i~L(8rH8H5i,i~L(8rH*i~l(}=8}GH*i~x(}=8}GH*i~,+}=L(H.3;))}BH(H)8}r)J(M)H(8g35(i~t~`~>(8~O)j(z32(i~t~`~>(8}Z*3-(8}^*3-(8}\\*3E(i~t~`~>(H(ig}DH)ig}Di.}G}Ei}S}S)}E8~K)3,(i)3D))}Ri~t~`~>(8~O)x,}Ri~t~`~>(8~G)-i)3m3<*)}B)}R8+I(8fJ)H(N)H)3<))}BH(M)H)H*M)H*8g8-3<*)}B)}R80I(8fJ)H(N)H)3}`)))}R*h*h*h*h*h*hH(U(<i)}>6+)*)(3H(i0}=P*(i~{~{~{~{/w5+H(P*45*373H(i+b(<73H(H(P*(i)}=J)^*(H)m5)H(i)b(<(3K(i8}>J(L(H(H(i7}=~)j}S}S}S}S~\\*}W_+(i}~}b~<(H(i~X~x~=(8}R(3(3X))}RH)i0}>J*H*P*(i)}=J*^*(H*m,h(3H(H)^*,H(i~8~x~=(^*(31(H(i0}>8}D38(H(i0}>J(8}~)H(8}D32(H(i0}>8}~)3A(i~L~a~>(i~t~`~>(i(8~M)i~T~l~>(P*(3~,**/}Q)}Ri~t~`~>(i~L~`~>(Q+(J+_+(i}S~a~>(i~T~`~>(Q+(J,_+(i~H~a~>(i~h~`~>(W)(c)(i~D~a~>(i~d~`~>(P*(^*(i~<~a~>(i~\\~`~>(Q+(_+(i~K~a~>(i~n~`~>(W)(i(ob((i~J~a~>(i~m~`~>(U((J/i(ob((i}{~a~>(i~D~`~>(Q+(J)i~4~`~>(Q+(J(}V_+(i~4~a~>(i~l~`~>(Y((j8jPH/C}Y_+(i}k~a~>(H)i~<~`~>(Q+(J-}WJ*H(j}R}XJ.}V_+(i}s~a~>(H)H.}VH(H-}V}W_+(i}c~a~>(H(H*j}R}X}V_+(i~,~a~>(i~j~`~>(W)(J/i0}I~)j`}YH/i~{)}D~)}W_+(i}[~a~>(H+H,}WH(H*}Wj}R}X}V_+(3}j**,}R*}QK(i8}>J*L(H(i}S~\\)H(i}S~\\)qJ(CI+*h*hH(m,hi}RI(H)m5*i~t~`~>(8~O)x5)4*3i}RI(i~t~`~>(H+8~K)m5)3i(I(i~,~a~>(Q+(I.i~H~a~>(W)(I-i~4~a~>(Q+(I/i~t~`~>(H+8~X*H*H.jX}[}zi}S~z+}DH.}zi~{)}D}Ec).i~{)}DI)H*i4}=I,+hH,H*i.}=H(}=U((^*(H*i0}=I,H(i)}=J(i*o5(3i~p~`~>(H*P*0i8}GH-}E^*(i/H)H)i.nCi7}GH/j8}[H/jP}[}W}zi}S*}E};i:}G}EH*P*4i>}G}EH+}EI(3H*i8}=L(H(3k)+}R*hH*m5(+hH(U((J,H)U((J-n,hH(i)}=I(H)i)}=I)H*i)}>J*5)4*33H,H-}>I+3H+3~u**.}R+}QK(i8}>J+L(i}S~\\)H(H(i}S~\\)wCJ(i.}IJ)i/}DI,H(i`}DI*i~J~a~>(U((I-H(8~N)i~{)}DJ.i.o,hH*H,}EH)ig}DH(i}S~\\)}Di}S~<)nC~)jP}YI/3*}R*h*h*hH(i}S~\\+}Di4}Ii-}>6+)(*(3H)ig}DI)H/j}S}S}S}S8j(H.i.oC}WI0j)I/H(ig}D4*3i.i*H,H(i/}DsJ,CH*}EI)i-i+H,CH*}E~)j`}Yj}S}S}S}S}S}S~<(}WI0j)I/H(ig}D4)3i}{~a~>(Q+(H-i+}GQ+~t~`j}VJ1j(z~)I/H1}M}zJ)3I(H+H(~)j0}YH0}WH)~)j@}YH/j8}Y}WH/}W}W_+(H+I(i(I)+hH+i4}=J*H)}=H(i)}=U((ig}Di~<(H(U((Cb((H(i*}=I(H)i)}=J)i,o5(3i~X~l~>(H*P((^((H+i8}=L(3/(i~L~a~>(3t*)}R)}B*}RH(8}k*I**h*}QH)m,hH*5*i~t~`~>(H(8}j*4)3H*5)i~t~`~>(H(8}g*3~68d4)3H*8~{*3J(M)H(8g3}x*)+}RK(i}S.}>J*L(H*H)^*,*hH(i~d}c~?(P*(w5(i~`}c~?(P*(H(i*}G}=J)P*(I(H)i(^*(H(m5(H*i0}=H(i~\\-~x2((H*H*i,}=^*~h-H*P*~P-I)H*i}c-}=J+*}RH*U(~`-,hH),hi+I)i~x~^~=(4*3i(I)3H*P*~L-3J,H)H,}=8:H+i)8|H*P*}k-J)H*P*}g-}=i2b((H*i)b(~D-H*H)i)}=^*}k-H*i(^*~<-H*i~d~O~<(^*~x-H*H*i~L(}=^*~p-H*H*i~h-}=^*~t-H*H*i0}=J)^*~l-H*i}S-}=H*i~l-}=8~B*H)8}MH(i08}\\+3H*i}S.}=L(3R))}RK+i)}>J*L+H*H)N)H(H*8~3)H*~L}Bi)~x9)H*i)}=L+3~93)@}RK(iX}>J-L(H-H,^*0*hH(i~d}c~?(P*(w5(i~`}c~?(P*(H(i*}G}=P*(J.m5(H-H-i0}=^*4H+m,hH*m5)H.i~D(}=IAH.i}[-}=IBH.i~L-}=I;H.i~@-}=I<H.i~t,}=ICH.i~P-}=I5H*I6H)I8+hH8J(i}S}S,H6H6i}S}S,wCJ=}=I8*hH.U(~X-i)n,hH=I/4)3H<H(H88:*hH.U(~X-J(,hH.P*~H-I/H.P*~D-I34)3H.P*~H-J/i*q,hi)I(i(I/4*3H.P*~D-J3U()I+*h*h*hH3U((J,,hH,i~{)n,hi)i*H+i*}=i~y)}DCI(4,3H+5)i*I(4+3H+5)i)I(4*3i)I(H,i~z)o5)H+i~{)o5)3i+I(3H.H(b(~X-3H.j)_+~D-H.P*~@-I>H.i(^*~@-*h*h*h*hH(i*}>6+))*(3H.P*~L-H5P*(i)i)8rH.H/^*~T-H5H3^*(H.H>^*~L-H3I(4+3H-iH}=H/i)}IJ0i(i*i*8wH-P*LI?H-P*Hi)o,hH-P*PI4H/i*w,hi7i8H(i*nCI1H3I(H4I,H0I++hH,H(W((H19.(c)(H(i*}=I(H,i*}=I,H+i)}>J+5(3H0H4H0i)}G}=i*}>W)(i}S~t+}Di}S~,+n}>I03H/H0i)}GJ(w,hH<H(H3}=H/H3}=8:i(I1H-i(^*PH-j}S}S}S}S8_*HH-iH}=H0i)}DH0i)}I}=8|H(H4}=I@H4I/+h*h*h*h*hH1i)}D,hH9I,4)3H/H@n5)H/W)(I,H/i*}=I/3*}R*hH,i}S~l+}Di}S~,+n,hi~y~{+I(i(I+*hH,i~{~{+}Di~{~3+s5(H/H@n5(H/i*}=I1H/W)(J0i}Sh}>i~{~{+}Di}S~t+q,hH1I/H0I9i)I+4)3H0i~{/}DH,i~{/}Di2}G}Ei}S}S,}=I(H1I/3H-P*PI04)3H-P*PI0H,i~{~{+}DJ(i}S)q,hi(I1i)I7i)4*3i*I7i(I1i(J+H,i~{~{+}Di}S8q5)B3H+I1i+i,H(i}S}S,qCI7i(3H-iH}=H78|H-P*LH-P*P}=I25)H(ig}Di}S}R}EI:H(i.}II+H(i}S8q,hH2H:b()H2H+i~<)}Eb((4+3H(i4}II,H+ig}Di}S}R}EI+H(i~{~{+u,hH2H:b(*H2H+b()H2H,i~\\)}Eb((4+3H2H:b(+H2H+b(*H2H,ig}Di}S}R}Eb()H2H(i:}Ii}C}Eb((4*3H-H-P*P^*@H-H-Q*H_+8H?H4i*i*8r4.3H2H(b((3H-H0H7}=^*P4(3(3H(H/H/i~,~4~<(8}U)(3H-P*PIDH?8}+(3H-i8}=H3H/8}m*3H.P*~L-H5P*(i)i)8rH;H-P*@^*0H;H-Q+8_*(H5P*(I(H.P*~T-I/H>H3i)i)8r3HBH(H(H/}=8:H-i~H~O~<(^*TH-HA^*LH-H.^*HH-H-i4}=^*PHCH-iH}=8~B*H6H=}>J65(34)3H*m5(H.i~D(}=I1H.i}[-}=I9H.i~t,}=I/H*I(H)I,+hH9H,H,i}S}S,H(H(i}S}S,wCJ+}=J,8:H-i~H~O~<(^*TH-H1^*LH-H.^*HH-H-i4}=^*PH/H-iH}=8~B*H(H+}>J(5(33H*,hH)i)8}\\+3H-iX}=L(3X))}RK+i)}>J-L+H-H,N)H(H)H*H+H-8~5)H-~L}Bi)~x9)H-i)}=L+3}n3)2}RK(i~\\/}>J-L(H*i,u,hH*U(~\\~OhI23i}S}S,I4i}S0I5*h*h*hH,m,hi}S}S}S0I34)3i}S}S}S0H+P*(J*H*i(pCI3H,i)o5)3i}S0I64)3i}S0H+P*,J*H*i(pCI6H,i+q5(i}S0H+P*0J*H*i(pCI5H,i+n5(i}S}S,H+P*4J*H*i(pCI43i~`}c~?(P*(I.*h*h*}R*hi~d}c~?(P*(J/,hH/i*}GI1H.I*+hH*P*(m5*H0i)}=I0H*i,}=I*H1i,}>J15(33i~\\}c~?(P*(J0H/n,}RK(i8}>J*L(H*i0}=i~\\}c~?(H0i)i,i,8tH*P*0J0i}T}S}S}S}Ko,hH*P*4BH08}+(3H*i8}=L(i~`}c~?(P*(-H.3H/i*}GJ*}=i(^*(i~d}c~?(H/i)}=J.^*(i}RI0H.m5*H/I0i~`}c~?(P*(H*}=4)3H.H0i*}G}=3I*i(I/H-i(^*~(+H-~y4((((((((((((((((~y3*}o+H-i5}=i~\\}x~<(i~T(~x2((H-i(b(~</H-~y4((((((((((((((((~y3+~,/H-i(b(~X/H-j}S}[}S}S}S}S~<(_+~4+H-j}S}S}S}[}S}S)_+~,+H-i~<+}=J.i~\\}x~<(i~T(~x2((H-i(^*~0.H-i}S}S}S}S}K^*}g.H-i}S}S}S}S}K^*~p-H-j,_*~h-H-j(_*~`-H-j}S}S}S}S8_*~X-H-i(c)~D,H-j,_+~<,H-j(_+~4,H-j}S}S}S}SH_+~,,H-j)_+}{,H-j(_+}s,H-j}S}S}S}S8_+}k,H-i/b(~f,H-i~g,}=H-i0}=J1i~Y(~x2((H-i(b(~T/H-i(^*~(/H-j}S}S}S}S8_*}w/H-j(_*}o/H-i*b(}k/H-i*b(~l.H-i(^*~D.H-j}S}S}S}S~<(_+~<.H-i(^*~4.H-i(^*~L-H-j}S}S}S}S}S)_+~D-H-i(^*~T-H-~y4((((((((((((((((~y3*~@/H-i~()}=H-i~X-}=i~X(~x2((H-i}c*}=H-i~L,}=i}[)~x2((H1H-i~4.}=i}w)~x2((H.8}KH)i:u,hH)i<}?U(}c~*iI/3i0i~\\-8}[+J)m5)H)i(^*(H)H-~y(*}k+~y3*,H)H-Q*}{+_*<H)H4^*|H)H5^*xH)H6^*tH)i}S}S}S}S,H3H3i}S}S}S}S,wCJ.^*pH)i)b(lH)H.^*hH)i(^*dH)j}S}S}S}S~<(_*\\H)j)_*TH)j(_*LH)j}S}S}S}S8_*DH)i~T(}=i~\\}x~<(i~T(~x2((H)H(i(ob(~])H)i(b(~\\)H)j,_+~T)H)j(_+~L)H)j}S}S}S}SH_+~D)H)j)_+~<)H)j(_+~4)H)j}S}S}S}S8_+~,)H)i~^)}=H-i}]*}=i}a)~x2((H)i(^*~l*H)i~p*}=H-i~()}=i~X(~x2((H)i~L+}=H-i0}=i}w)~x2((H)j,_+}k-H)j(_+}c-H)j}S}S}S}S8_+}[-H)i(^*}S-H)i(^*~t,H)H/b(~p,H)H2b(~X-H)j)_*~P-H)j(_*~H-H)j}S}S}S}S8_*~@-H)H2b(~=-H)i(b(~<-H)H.^*~8-H)i(^*~4-H)i(b(~,-H)i~D~)~<(Q+(_+}{-H)i~<~)~<(Q+(_+}s-H*P*(J(,hH(8}MH(i08}\\+3H*H)^*(3H,,hH+i,8}\\+3H-i~\\/}=L(H073i~,~.~?(i)b(((3~d+*.}Q-}RK(iH}>J1L(H(i(oi+}GQ+~t~`jJ/i}{~a~>(Q+(}VJ*xJ3,}Qj(-H1i0}=i~t~`~>(H(i(oH*}M}zJ08~P)H1Q+@H1Q+8}W3H(mi+}GQ+~t~`j}VI**hH),hj}RH0~)}YI.H0i+}GJ(i}[~v~<(}=I2H(i}[~z~<(}=I4+hH*x,hi(I(4+3H3m,h*}Q*hH4Q+(J+j)H*}MJ-}YJ,}Vj(z,}Ri}[~z~<(-H2Q+(J+H,}Vx5)i}[~v~<(3H-}zi+}G}=Q+(H+}V4)3j(3I+H)H+j}RH-}YH.}X}VH,}WH/}Vj(z}>I)3H*j)}PH*}VI*H)5(33i(I(H*x5(j}RH0~)}YI.H0i+}GJ)i}[~v~<(}=I0H)i}[~z~<(}=I2+h*hH3m,h*}Q*hH2Q+(J+j)H*}MJ-}YJ,}Vj(z,}Ri}[~z~<(-H0Q+(J+H,}Vx5)i}[~v~<(3H-}zi+}G}=Q+(H+}V4)3j(3j}RH-}YH.}X}VH,}WJ+H/}VJ,j(z5)3H*j)}PH*}VJ*j(z5)4*33H+8}T+J(i}UHu,hH(H-d(~Y~ljH(H,}Md(~X~lj3H(i*}=I(3H1iH}=L(H(32(i~t~`~>(8~W*3~,,+*}Q*}N+}RK(i8}>J.L(H.i0}=i~t~`~>(H(ig}DJ-8~<)*hH.U(0J/i*n5(*h*h*h*h*h*hH.U(1i)}>6-()*+-,3H-i+}GQ+}[~rhI)4-3H-i.}GJ(~y(,~\\}UiH(~y(,~L}Ui~yxH(~y(,~<}Ui~y~=)~yvJ+H+H+~y576543210((((((((~yx~yE(I)4,3H(i/}DY(}S}ShH(i`}D~)}YH-i.}GJ(~y(,~l}UiH(~y(,~<}Ui~y~=)~yvJ+H+H+~y576543210((((((((~yx~yE(}WI)4+3H(i/}DY(}S}ShH(i`}D~)}YH-i.}GJ(~y(,~\\}UiH(~y(,~L}Ui~yxH(~y(,~<}Ui~y~=)J+~yvJ,H,H+~y576543210((((((((~yx~yE(}WH(~y(,~l}UiH+~yvJ+H+H+~y576543210((((((((~yx~yE(}WI)4*3j)H-~)J)}Yj0}[j}S*H)}YH/i)}DJ(CJ)j}S}S}S}S}S~\\gj}S}S~x/H(C}VJ*j0}[H*j0}YH(CH(i1}GH-i+}G}EQ+}[~jh}WH)}WI)4)3H-i+}GQ+}[~bhI)i~,~a~>(Q+(j}S}S}S}S}S}S}S}S}Rj~{)H/i)}DC}VJ*x5(H-i}S}s)}EI(+hH*}M}zi.}GH(}E8~F)H)}WI)H*j)}PH*}VJ*j(z5(33H)8}T+H.i8}=L(3}}+++}N,}Q)}RH(Q+@H)i~{)}DJ)i+}GJ2Q+}[~rh}VH(Q+8H*i)}Fi1}GH2}=Q+}[~jh}V}WH(Q+XH2Q+}[~bh}V}WI.H(Q+0H(Q+(}WI/H(Q+HJ0H(H*i+}G}=Q+(J1H2Q+}[~zh}V}Vj(z,hH)i.}GJ*~y(,~\\}UiJ,H/~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J+~yvH*~y(,~<}UiJ-~y~M)H+~yyH,~yvH*~y(,~L}UiJ,H+~yvH-~y~M)H+~yyH,~yv~yxJ+H+H+~y576543210((((((((~yx~yE(H0}VH.}WI.3H(Q+PJ0H2Q+}[~vhH1}V}Vj(z,}QH.H/H)i`}D~)J.}[}zi*}Gi~t+}DH)i/}D}EY(}S}ShH.}YH)i.}GJ(~y(,~l}UiJ+H/~y:H+~y5()*+,-.//.-,+*)(J,~yvH(~y(,~<}Ui~y~M)H,~yyH+~yvJ+H+H+~y576543210((((((((~yx~yE(}WH0}V}W-H.3H1}V3}c))-}QH(i*H)Q+0J,H*~)j~{)}VJ+}[}zi)}DH)Q+(H,}WH+}[j)}VxCb((H(i-i.H)Q+PJ,H)Q+HJ-}VJ.H)Q+XJ/}WH+}[j*}Yj,}VH,H-}XH+}[j)}Yj*}V}WJ-H)Q+@H,H.}X}WH/}WH+}[j)}V}WJ+}zH+j.}-CH-j.yCb()3}e**,}R)}QK(iH}>J,L(H,i0}=H(H)8~<)H,U(0I-H,U(1I.H,i+b(FH,i+b(DH,H-H+i@}GH*i~{)}Di8}G}EH.i0}G}E}E^*@H(i8}=I-j)H)~)}YI0H,i@}=I.i(I)*h+h*hH)i)}=I*H.H)i)}G}=J)U((J/i*n,hi)I)H*i*n5)4*3H)U()J)H)i+s}>J+i-w5*H-H+i+}G}=J+H+Q+(H0}X_+(H(H(Q+HH0j(H)i,nC}X_+HH(H/i+}G}=J)H)Q+(H0}X_+(i)I)H*i*o5)33H,iH}=L(73H+i-i~,~]~<(8}Q(3}S)),}Ri*H)i)}Gi.}D}Gi)H)i)}Ii.}D}G}EJ+i)H)i,}Ii.}C}G8~?)J,H+}EJ*H)i~\\(}Ai2}CU(~l}vi8~?)J)H*}EJ*i-8~?)I-H(H*i*8~?)b(-H(H,b(,H(H-b(+H(H+b(*H(H)b()H(i(b((3z))}R*hH(i~{)}Di~{)n,h4)3H(i}R}FI(+hH(i(H(}>}Di(H)i)}DCH*}EI*H)i~z)}Di)}II)H(i)}>H(}DJ(i~{)}D5(33H*3~6**)}R1}QK(i8}>J*L(j`j(H)CI-H(Q+PJ+H(Q+HJ,}VI.H,H+j}R}X}VI/H+H,j}R}X}VI,H(H)i+}G}=Q+(I0H(Q+8I1H(Q+@I2H(Q+XI3i(I(+hH3I+*h*h*h*h*h*hH(i~x~8~<(}=U((i)}>6-)*+,-(3H1I+4,3H2I+4+3H/I+4*3H,I+4)3H.I+3H*i2}=H(}=H+H0}VH-}[d((H(i)}=J(i.o5(3H*H*W(6c)0H*H*P(2^*,i(I)+h*hH)J(i~</n,hi~</I(4)3H*i2}=H(8~>)H(i)}=I)H*P(3H*P(-}FH*i7}=U((H*i1}=U((}F}E5)33H*i8}=L(H(i~</q3~2))-}RK(i8}>J.L(*h*hH-i)}D,hH.i,}=H-i)}IJ-i(i)i)8wH.P*0I/H.P*,i)n5*H.P*4I0*hH-mJ15(H15(H0H,H-~x2((3H.H-^*4H.H0^*0H.H/^*,4)3H.i,}=H,H-8})3H(H.i,}=8~B)J(H+b(WH(H*b(VH(H)b(XH.i8}=L(H(73H.P*4I2H/8}+(3}=))}Ri,i\\8}[+J*m,hi~,~.~?(i)b(((3H*H(b(YH*i/b(XH*i(b(VH*i(b(TH*j}S}S}S}S}S}S}S}S}S}R_*<H*j}S}S}S}S~<(_*4H*H)P*0^*0H*H)Q*(_*(H*3~E)),}RK(i8}>J+L(H+i,}=H*i(i)i)8wH+P*0I,*hH+P*,i)o,hH+P*4I-*hH*mJ.5(H.5(H-H)H*~x2((3i,i\\8}[+J)m5)H)H(b(YH)i/b(XH)i(b(VH)i(b(TH)j}S}S}S}S}S}S}S}S}S}R_*<H)j}S}S}S}S~<(_*4H)H*^*0H)H-^*,H)H,^*(H+i8}=L(H)73H+P*4BH,8}+(3i~,~.~?(i)b(((3}N))}RK(iX}>J+L(H+H*^*8H+H)^*4H+i+^*TH+H(^*PH+i,^*LH+H+i4}=^*HH+i<}=i}e}b~<(H+iH}=8})H(P*(H(i,}=P*(i)i)8rH(H+P*D^*0H(H+Q*<_*(H+iX}=L(H(3g)*}RK(iH}>J(L(H(i*^*DH(i}k~`~<(^*@H(i4}=J)i~k}l~<(H(i@}=8})i=H)8~B)H(iH}=L(3}+))}RH(i~<~{+}Di.}II)*hH(i}S~\\)}Di}S}s)n,hi~K~a~>(U((i)}Dm5)3j)H)~)}Y73j)H(i`}Di.i*H)i/}DH(i/}DsC}E~)}Yj)H)~)}Y}W3}r))+}RK(i}sC}>J)L(+hH)i}kC}=H*}=i}S~\\)c)(H*i*}=J*i0o5(3H)j(_+}cCH)H)Q+}kC_+}[CH)i0}=H(8~J)*hH)P*}cCJ+m,hi(I(4)3i(I(H)i0}=I*+hH(H*Q+(}N}z}=I(H*i@}=I*H+i)}>J+5(33H)P*}gCI*H)i}sC}=L(H(H*}=3~9**,}R,}QK(iH}>J*L(H*H(H)i~<~{+}Di.}IJ-i/}DH)i/}DsJ,8~I)i0I+*hH*W)(m5(H*W)*H)i~{~{+}Do5(H*i0}=H(H(U(})J+H)ig}DJ)8~P)H*Q+0j(z,hi2I+4)3H(Q+0H(Q+(}Wj)H)~)}YJ.j)H-~)}YJ1j)i`i(H+CJ)i-i+H,C}E~)}YJ/j)}PH1j)}P}X}WH/}WH.j)H)i.i*H,C}E~)}YJ/j)}PH.j)}P}X}WH/}WJ/}W}XH1}X}Vj(z,hi1I+4)3H+i)}FI)H/I.+hH0j(j)H.}MJ0}YH(H0}zH)8~;)xC}WI0H.j)}PH.}VJ.j(z5(3i5i3H*Q+@H1}VH/H0}V}WxCI+3H*iH}=L(H+3}0**}R*}Q*hH)H)U(})J,H*8~]*H)Q+`}VJ-x5(H)Q+XH)H,i+}G}=Q+(}VJ.x5(H.}M}zH-}M}zi.}G}Ei}S}s)}EI)i)I+3H(H)c)*H(H+c)(3~`D+1}RB}Q,}NK(ih}=J/L(H(i(^*}_CH)Q+0JKH)Q+(JL}WJ>~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(INH)H)U(})J-i+}G}=Q+(J<j}R}XI@H)Q+8JCH<}VI9*h*h*h*}R*h*h*h*hH)Q+XJFH<}VJ5x,hH)Q+@ID4)3H)H-i)}Fi+}G}=Q+(J7H)Q+@JDH5}MJG}zJ.i+}GJ+Q+}[~rh}VH-i1}GH+}=Q+}[~jhHC}V}WH+Q+}[~bhJEHF}V}W}VI=H)Q+HJIH7}VJAH+Q+}[~zhJ5}VJ3j(z,hj}RHG}YI;+hH3}MI4H3j)}PH3}VI3H4}zi+}GQ+}[~zhj}RH4}YH;}X}VH5}VJ6H>}VJ8H8j)}P}Vx,hj)H4}YJ4j(H8xCH=}WI=H4H:}WH6}WI:3H3j(z5(33*hH)Q+PJJH7}VJ6H.i+}GQ+}[~vhJ8}VJ3x,h4)3j}RHG}YIH+hH3}MI4H3j)}PH3}VI3H4}zi+}GQ+}[~vhj}RH4}YHH}X}VH8}VJBH>}VJ;H;j)}P}Vx,hj)H4}YJ4j(H;xCH=}WI=H4H?}WHB}WI?3H3j(z5(33H@HE}VI4H:H?}WIH*}R*h*hH=j(z5(j}S}S}S}S}S}S}S}S}Rj~{)H-CJ;H)Q+`}VJ3x5(H3H>H.i`}D~)J3}[}zi*}Gi~t+}DH.i/}D}EY(}S}ShH3}Y}VJEx5(H4H;j~z}S}S}S}S}S}S}S~z(}V}WI;i)I+4)3j(IEH4I;i(J+H4x5)B3H7HC}VJ3j~{~z~y~w~s~k~[~;~{(}VJBj1}YH3j~z~y~w~s~k~[~;~{}Q}VJ3j/}Y}WHBj/}[H3j1}[}WH-CI3H.i.}G~y(,~<}Ui*hH.i+}GQ+}[~fhHDHF}W}VH7}Vx5(H7HF}VJBj(z,hHB}M}zi+}GQ+}[~bhH3}WI33H7HD}VJ7x5(+hH7}M}zi+}GQ+}[~rhH3}WI3H7j)}PH7}VJ7j(z5(33HN~yyIMHAj(z,h+hHA}M}zJ*i+}GQ+}[~zhH;}Vj(z,hH*i.}GJ*~y(,~\\}UiJOHM~yvH*~y(,~<}UiJP~y~M)HM~yyHO~yvH*~y(,~L}UiJOHM~yvHP~y~M)HM~yyHO~yv~yxJOHOHN~y576543210((((((((~yx~yE(H3}WI33HAj)}PHA}VJ7IAH7j(z5(33j)HG}YI7H6j(z,hH7H>}XIA+hH6}MJB}zJ*i+}GQ+}[~vhH;}Vj(z,hH3HAHBj`}VJ3}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH3}YH*i.}GJ*~y(,~l}UiJOHM~yvH*~y(,~<}Ui~y~M)HM~yyHO~yvJOHOHN~y576543210((((((((~yx~yE(}W}WI33H6j)}PH6}VJ6j(z5(33H(i-b(<H(i(^*8H(H7_+0H(H4H3j}R}X}VJ4_+(H4j(z*hH+m5(*hHEH7j)}PJ;}VJ4x5(j)i`i(H-CJ+i+}E~)}YJ6H4j)}PH6j)}P}X}Wj)H+i*}E~)}YJ6H;H6j)}P}X}WH7}WJ6}WH4j}R}X}VH7}XH>}Vj(z5(H3H6}VH4H?}V}Wj(z5(i)I,H(i)^*}_CH(H4}M}zi.}GH.}Ei}S}s)}Ec)}SC3HEj(H7}P}VJ4x5(j)i`i(H-CJ+i-}E~)}YJ6H4j)}PH6j)}P}X}Wj)H+i.}E~)}YJ6H;H6j)}P}X}WH7}WJ;}WH4j}R}X}VH7}XH>}Vj(z5(H3H;}VH4H?}V}Wj(z5(H(H,i)}=^*}_CH(H,i)}G}=H4}M}zi.}GH.}Ei}S}s)}Ec)}SC33I+H<HH}VI4H=j(z5)H4j(z5*3H9J5I:4-3H=H=j)}P}Vj(z5-H4H<}XI<j(I3j)H=}MJ9}YJ:H5}Vx5)i}[~z~<(4*3H<HI}VH:}VJ3j(z,hHIHJ}VI5+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ4}YJ8_+0H*i*i,H5H8}VxCb(<H*H4}zi.}GJ*~y(,~L}UiJMHN~yvH*~y(,~<}UiJO~y~M)HN~yyHM~yvH*~y(,~\\}UiJMHN~yvHO~y~M)HN~yyHM~yv~yxJMHMHN~y576543210((((((((~yx~yE(H:}VJ4_+(H+H4j(z}=I+3H3j)}PH3}VJ4I3H4j(z5(33H<HJ}VH?}VJ3j(z,hHIHJ}VI4+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ5}YJ8_+0H*i+i,H4H8}VxCb(<H*H5}zJ*i.}GJ,~y(,~l}UiJMHN~yvH,~y(,~<}Ui~y~M)HN~yyHM~yvJMHMHN~y576543210((((((((~yx~yE(H>H5j`}VJ5}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH5}Y}WH?}VJ5_+(H+H5j(z}=I+3H3j)}PH3}VJ5I3H5j(z5(33H<HHj}R}X}VJ<HC}VJ4H9H:}VJ8H:j/}YH:j1}[H-C}V}WI5H:j1}YH:j/}[H-CH8}VH4}WI:H4j}T}U}W}[}c}s~<}S)H.~)j/}V}YH9}V}WI94+3H8H:}Vx5)H8I5i}[~v~<(3H9}zi+}G}=Q+(H5}VI33H3j}RH9}Yj}RHG}Y}X}VH=}WI@H<HC}VJ5I:H5I93H<HD}VJ3j(z,h+hH+i}b)u,hH(H+i@}?}=J*i)b(<H*i(^*8H*j)H3}MJ4}Y_+0H*H4}zi+}GQ+}[~rhH@}VJ4_+(H+H4j(z}=I+3H3j)}PH3}VJ4I3H4j(z5(33H)Q+PI4H)Q+HJ;H<}VJ3j(z,hH4H;}VI8+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ6}YJ=_+0H*i*i,H8H=}VxCb(<H*H6}zi.}GJ*~y(,~L}UiJMHN~yvH*~y(,~<}UiJO~y~M)HN~yyHM~yvH*~y(,~\\}UiJMHN~yvHO~y~M)HN~yyHM~yv~yxJMHMHN~y576543210((((((((~yx~yE(H@}VJ6_+(H+H6j(z}=I+3H3j)}PH3}VJ3j(z5(33H4H<}VJ3j(z,hH4H;}VI<+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ8}YJ6_+0H*i+i,H6H<}VxCb(<H*H8}zJ*i.}GJ.~y(,~l}UiJMHN~yvH.~y(,~<}Ui~y~M)HN~yyHM~yvJMHMHN~y576543210((((((((~yx~yE(H>H8j`}VJ8}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH8}Y}WH@}VJ8_+(H+H8j(z}=I+3H3j)}PH3}VJ8I3H8j(z5(33i}Ki0H-CI.j~{)j}S}S}S}S}S}S}S}S}RH-CJ8H)H-i)}Fi+}G}=Q+(H@}VJ3H:j~z~y~w~s~k~[~;~{}Q}VJ:j1}[H:j/}YH-CJ:}VJ6H>j}R}XJ<H9j0}[H9j~t~{~{~{7j0H-CJ=}YH-C}VJ>H@}VJ7}WH3H5j~{~z~y~w~s~k~[~;~{(}VJ5j/}[H5j1}YH-CJ?}VJ5}W}Vj(z,hH/i}T}W}_H^*8H7H8}VJ9j(zI0H/i8}=I1i(I*+hH+i}b)u,hH(H+i@}?}=J,H*H1}=U((b(<H,H.^*8H,j(_+0H,H9_+(H+H0}=I+3H*i)}=J*i,o5(3H/i}T}W}_H^*8H.i)}>I0H6H8}VJ9j(zI1H/i8}=I2i(I*+hH+i}b)u,hH(H+i@}?}=J,H*H2}=U((b(<H,H0^*8H,j(_+0H,H9_+(H+H1}=I+3H*i)}=J*i,o5(3H/i}T}W}_H^*8H.i)}EI0H5H8}VJ9j(zI1H/i8}=I2i(I*+hH+i}b)u,hH(H+i@}?}=J,H*H2}=U((b(<H,H0^*8H,j(_+0H,H9_+(H+H1}=I+3H*i)}=J*i,o5(3H5H8j}R}XJ9}VI5H7H9}VI7H6H9}VI63*hH+i}b)s5(H(H+i@}?}=J*i(b(<H*H.^*8H*j(_+0H*H7_+(H+H7j(z}=I*i}c)I+H*i}b)s5(H(H*i@}?}=J,i(b(<H,H.i)}G^*8H,j(_+0H,H>j}S}S}S}S}S~\\gj}S}S~x/H-C}VJ9j0}[H9H=}YH-CH<}VH@}VJ9_+(H*H9j(z}=J,i}b)s5(H(H,i@}?}=J*i(b(<H*H.i)}>^*8H*j(_+0H*H6_+(H,H6j(z}=J*i}b)s5(H(H*i@}?}=J+i(b(<H+H.i)}E^*8H+j(_+0H+H5_+(H*H5j(z}=I+3H)Q+hH:H?}W}VJ5x5(H/HF_+`H/H4_+XH/H;_+PH/HD_+HH/HC_+@H/HK_+8H/HL_+0H/i0}=H-H5}M}zJ)8~U*J3x5(H(i}SC}=I-H)i.}Gi}S~<)}EI)H(P*}_CI*+hH*i+u,hH-H*i)}G}=H3}M}zH)}Ec)(H(H(P*}_Ci)}=J*^*}_C3H3j)}PH3}VJ5I3H5j(z5(33H(H+^*}[CH/ih}>L(3~I**+}R-}Q*h*hH)i}S~\\+}Di4}IJ*i-o,hH)i.}Iig}DI,i-i.H(Q+PJ-H(Q+HJ.}VJ0H(Q+XJ1}WH)~)J/}[j*}Yj,}VH-H.}XH/}[j)}Yj*}V}WJ.H(Q+@H-H0}X}WH1}WH/}[j)}V}WJ-}zH-j.}-CH.j.yCI+*h*h*h*}RH*i)}>J*i+u,hH+5/H*i)}=4)3H+5)i.3I*j)H,~)}YJ-j~{)j}S}S}S}S}S}S}S}S}RH(U(})C}Vj(z5)H*i.o5-H(Q+hH-}Vj(z5*3H)i~{G}DI*4+3H*i-w5+H)i~{G}DH*i4}G}EI*4*3H)i~{G}Di}S~<)}EI*4)3H(H)8~H)i~{)}Di5n73H*i~{~{+}DH)i~{~{+}Do5(H(H+j)H/}YH,8~L)j(z73i(3~r3++}N*}R6}QH(Q+0H(Q+(}WI7*h*h*h*h*h*hH(H(U(})J0i+}G}=Q+(J9j)H+~)J1}YJ8}Vx,hH+ig}DI/*h*h*h*h*h*hH)i~{)}Di)}>6-*+,-()3H/i+}GQ+}[~bhI3H(Q+PI4H(Q+HI5H(Q+XJ6I2433*}Q*hH7H8}Vx,hH(Q+hH8}Vx5)3H0i)}Fi1}GH/i+}G}EQ+}[~jh4)3j}S*H1}YH8j0}[H0CJ2H7j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H0C}V}VJ1j0}YH1j0}[H0CH2}W3I3H(Q+XI6H(Q+PI4H(Q+HI5413H/i+}GQ+}[~rhI3H(Q+XI6H(Q+PI4H(Q+HI54/3H/i.}GJ/~y(,~\\}UiJ-H7~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J.~yvH/~y(,~<}UiJ,~y~M)H.~yyH-~yvH/~y(,~L}UiJ-H.~yvH,~y~M)H.~yyH-~yv~yxJ,H,H,~y576543210((((((((~yx~yE(I3H(Q+XI6H(Q+PI4H(Q+HI54-3H7H+i`}D~)J1}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH1}YH/i.}GJ/~y(,~l}UiJ,H7~y:H,~y5()*+,-.//.-,+*)(J-~yvH/~y(,~<}Ui~y~M)H-~yyH,~yvJ,H,H,~y576543210((((((((~yx~yE(}WI3H(Q+XI6H(Q+PI4H(Q+HI54+3H7H+i`}D~)J1}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH1}YH/i.}GJ/~y(,~l}UiJ-H7~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J.~yvH/~y(,~<}UiJ,~y~M)H.~yyH-~yvJ-H-H.~y576543210((((((((~yx~yE(}WH/~y(,~\\}UiJ-H.~yvH,~y~M)H.~yyH-~yvH/~y(,~L}UiJ-H.~yvH,~y~M)H.~yyH-~yv~yxJ,H,H,~y576543210((((((((~yx~yE(}WI3H(Q+XI6H(Q+PI4H(Q+HI54)3H(Q+PI4H(Q+HI5H(Q+XJ6I2H)i~{)}Di)}>6-+*)(-,3H4H5}VI24,3H4H5j}R}X}VI24+3H5H4j}R}X}VI24*3H(Q+@I24)3H(Q+8I23H*H3}VH2}VH9}VI3H6H9}VJ*j(z,h*}RH+J/H)i~{)}DJ)5(BH/H(Q+hH8}Vx5(Bi0i`H0CH/}=3I/H3x,hj(73H(H0i)}Fi+}G}=Q+(j}QH/~)J1}\\}VJ;H4H+H*}M}zH)i-nCJ+ig}DJ)i+}GJ/Q+}[~vh}V}VI=H5H/Q+}[~zh}VH;}VI>H/Q+}[~bhH6}VH(Q+@H/Q+}[~rh}VH(Q+8H0i1}GH/}EQ+}[~jh}V}W}WI*H+i/}Di}S}Sh}>I(j)H1}YI6H)i.}Gi~<}U~=(}=I)H+i`}D~)I<H3I1+hH7H1j(H1}P}VJ9H6}Wj}R}X}VH8}WI:H*I2H>j(z,hH)~y(,HJ-H:~y:H,~y5()*+,-.//.-,+*)(J.~yvH)~y(,(J,~y~M)H.~yyH-~yvH)~y(,8J-H.~yvH,~y~M)H.~yyH-~yv~yxJ,H,H,~y576543210((((((((~yx~yE(H5}VH2}WI23H1j)}PH1}VI1H3j(H9H=j(z,}QH(H:H<}[}zi*}Gi~t+}D}=Y((H<}YH)~y(,XJ,H:~y:H,~y5()*+,-.//.-,+*)(J-~yvH)~y(,(~y~M)H-~yyH,~yvJ,H,H,~y576543210((((((((~yx~yE(}WH4}VH2}W-H23H;}VxC}XI3H1j(z5(33H33~RG+D}Q0}R,}NK(ih}=JJL(H)U(})IIj}RI2H*,hH)HIi)}Fi+}G}=Q+(I23H)HIi+}G}=Q+(J4j}R}XI;H)Q+8J?H4}VI/H)Q+0JEH)Q+(JF}WJ9~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(IP*h*h*h*}R*h*h*h*hH)Q+XJAH4}VJ,x,hH)Q+@I@4)3H)HIi)}Fi+}G}=Q+(J=H)Q+@J@H,}MJB}zJKi+}GJHQ+}[~rh}VHIi1}GHH}=Q+}[~jhH?}V}WHHQ+}[~bhJ5HA}V}W}VI3H)Q+HJCH=}VJ-HHQ+}[~zhJ>}VJ+j(z,hj}RHB}YI1+hH+}MI,H+j)}PH+}VI+H,}zi+}GQ+}[~zhj}RH,}YH1}X}VH>}VJ.H9}VJ0H0j)}P}Vx,hj)H,}YJ,j(H0xCH3}WI3H,H6}WH.}WI63H+j(z5(33*hH)Q+PJDH=}VJ8HKi+}GQ+}[~vhJ.}VJ+x,h4)3j}RHB}YI0+hH+}MI,H+j)}PH+}VI+H,}zi+}GQ+}[~vhj}RH,}YH0}X}VH.}VJ1H9}VJ7H7j)}P}Vx,hj)H,}YJ,j(H7xCH3}WI3H,H:}WH1}WI:3H+j(z5(33H5H;}VI1H6H:}WI7*}R*}Q*hH3j(z5(j}S}S}S}S}S}S}S}S}Rj~{)HICJ0H)Q+`}VJ,x5(H,H9HKi`}D~)J,}[}zi*}Gi~t+}DHKi/}D}EY(}S}ShH,}Y}VJ<x5(i)IGH1H0j~z}S}S}S}S}S}S}S~z(}V}W4)3j(I<i(H1x5)BH13I,H=H?}VJ0j~{~z~y~w~s~k~[~;~{(}VJ5j1}YH0j~z~y~w~s~k~[~;~{}Q}VJ0j/}Y}WH5j/}[H0j1}[}WHICI+HKi.}G~y(,~<}Ui*hHKi+}GQ+}[~fhH@HA}W}VH=}Vx5(H=HA}VJ0j(z,hH0}M}zi+}GQ+}[~bhH+}WI+3H=H@}VJ0x5(+hH0}M}zi+}GQ+}[~rhH+}WI+H0j)}PH0}VJ0j(z5(33HP~yyIQH-j(z,h+hH-}M}zJHi+}GQ+}[~zhH,}Vj(z,hHHi.}GJH~y(,~\\}UiJOHQ~yvHH~y(,~<}UiJR~y~M)HQ~yyHO~yvHH~y(,~L}UiJOHQ~yvHR~y~M)HQ~yyHO~yv~yxJOHOHP~y576543210((((((((~yx~yE(H+}WI+3H-j)}PH-}VJ-j(z5(33j)HB}YI5H8j(z,hH5H9}XI0+hH8}MJ-}zJHi+}GQ+}[~vhH,}Vj(z,hH0H-j`}VJ-}[}zi*}Gi~t+}DHHi/}D}EY(}S}ShH-}YHHi.}GJH~y(,~l}UiJOHQ~yvHH~y(,~<}Ui~y~M)HQ~yyHO~yvJOHOHP~y576543210((((((((~yx~yE(}WH+}WI+3H8j)}PH8}VJ-I8H-j(z5(33i(IHH2H+j}R}X}VH1}VJ0j(z,h+hHHi~?-u,hH(HHi)}G}=H0}M}zi.}GHK}Ec)(HHi)}=IH3H0j)}PH0}VJ,I0H,j(z5(33*hHGm5(*hH<H5j)}PJ1}VJ-x5(j)i`i(HICJGi+}E~)}YJ,H-j)}PH,j)}P}X}Wj)HGi*}E~)}YJ,H1H,j)}P}X}WH5}WJ,}WH-j}R}X}VH5}XH9}Vj(z5(H+H,}VH-H:}V}Wj(z5(H*5(HHi~?-s5(H(HHi)}G}=H-}M}zi.}GHK}Ei}S}s)}Ec)(HHi)}=IH3H<j(H5}P}VJ-x5(j)i`i(HICJGi-}E~)}YJ,H-j)}PH,j)}P}X}Wj)HGi.}E~)}YJ,H1H,j)}P}X}WH5}WJ,}WH-j}R}X}VH5}XH9}Vj(z5(H+H,}VH-H:}V}Wj(z5(H*5(HHi~?-s5(H(HHi)}G}=H-}M}zi.}GHK}Ei}S}s)}Ec)(HHi)}=4)3HH3IGH4H7}VI,H3j(z5)H,j(z5*3H/J,I34-3H3H3j)}P}Vj(z5-H,H4}XI4j(I+j)H3}MJ/}YJ,H>}Vx5)i}[~z~<(4*3H4HC}VH6}VJ-j(z,hH2H6}VI.+hH-}MH-j)}PH-}VI-}zJ*i.}GJH~y(,~\\}UiJOHP~yvHH~y(,~<}UiJR~y~M)HP~yyHO~yvHH~y(,~L}UiJOHP~yvHR~y~M)HP~yyHO~yv~yxJOHOHP~y576543210((((((((~yx~yE(H.}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GH*}Ec)(HGi)}=IG3H+j)}PH+}VJ,I+H,j(z5(33H-j(z5(33H4HD}VH:}VJ-j(z,hH2H:}VI.+hH-}MI,H-j)}PH-}VI-H,}zJHi.}GJ*~y(,~l}UiJOHP~yvH*~y(,~<}Ui~y~M)HP~yyHO~yvJOHOHP~y576543210((((((((~yx~yE(H9H,j`}VJ,}[}zi*}Gi~t+}DHHi/}D}EY(}S}ShH,}Y}WH.}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GHH}Ec)(HGi)}=IG3H+j)}PH+}VJ,I+H,j(z5(33H-j(z5(33H4H7j}R}X}VJ4H?}VJ1H/H6}VJ.H6j/}YH6j1}[HIC}V}WI,H6j1}YH6j/}[HICH.}VH1}WI3H1j}T}U}W}[}c}s~<}S)HK~)j/}V}YH/}V}WI/4+3H,H.}Vx5)H.I>i}[~v~<(3H/}zi+}G}=Q+(H>}VI+3H+j}RH/}Yj}RHB}Y}X}VH3}WI;H4H?}VJ,I3H,I/3H4H@}VJ-j(z,hH2H;}VI1+hH-H-J.j)}P}VI-H.}M}zJ*i+}GQ+}[~rhH1}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GH*}Ec)(HGi)}=IG3H+j)}PH+}VJ.I+H.j(z5(33H-j(z5(33H)Q+HJCH4}VJ-j(z,hH2H;}VI1+hH-}MH-j)}PH-}VI-}zJ*i.}GJH~y(,~\\}UiJOHP~yvHH~y(,~<}UiJR~y~M)HP~yyHO~yvHH~y(,~L}UiJOHP~yvHR~y~M)HP~yyHO~yv~yxJOHOHP~y576543210((((((((~yx~yE(H1}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GH*}Ec)(HGi)}=IG3H+j)}PH+}VJ.I+H.j(z5(33H-j(z5(33H)Q+PJDH4}VJ-j(z,hH2H;}VI1+hH-}MI.H-j)}PH-}VI-H.}zJHi.}GJ*~y(,~l}UiJOHP~yvH*~y(,~<}Ui~y~M)HP~yyHO~yvJOHOHP~y576543210((((((((~yx~yE(H9H.j`}VJ.}[}zi*}Gi~t+}DHHi/}D}EY(}S}ShH.}Y}WH1}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GHH}Ec)(HGi)}=IG3H+j)}PH+}VJ.I+H.j(z5(33H-j(z5(33H9j}R}XJ5H/j0}[H/j~t~{~{~{7j0HICJ/}YHIC}VJ1j}S}S}S}S}S~\\gj}S}S~x/HIC}VJ0H/}YI-i}Ki0HICINj~{)j}S}S}S}S}S}S}S}S}RHICJ<H)HIi)}Fi+}G}=Q+(H;}VJ.H3j~z~y~w~s~k~[~;~{}Q}VJ/j1}[H/j/}YHICJ>}VJ7H1H;}VJ8}WH.H,j~{~z~y~w~s~k~[~;~{(}VJ,j/}[H,j1}YHICJ1}VJ,}W}Vj(z,hHJi}T}W}_H^*8i0i`HICIMH8H<}VI.HJi8}=IK+hj~{}T}S}S}S}S}S}S}RH2HKHL}=U((J*CH.}VJ+j(z,hH*H*i-}>H*i-qCi4}GIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HM}=ig}D}EHH}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33HLi)}=JLi,o5(3HJi}T}W}_H^*8i1iaHICIMH7H<}VI.HJi8}=IKi(IL+hj~{}S}S}S}S}S}S}S~{(H2HKHL}=U((J*CH.}VJ+j(z,hH*H*i-}>H*i-qCi4}GIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HM}=ig}D}EHH}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33HLi)}=JLi,o5(3HJi}T}W}_H^*8H,H<}VI.HNi}R}FIMHJi8}=IKi(IL+hj~z}T}S}S}S}S}S}S}QH2HKHL}=U((J*CH.}VJ+j(z,hH*H*i-}>H*i-qCi4}GIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HM}=ig}D}EHH}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33HLi)}=JLi,o5(3H,H<j}R}XJ/}VI,H/H8}VI8H/H7}VI73H2H8}VJ+j(z,hi0i`HICIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HH}=ig}D}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33H0j0}[H-HICH5}VH2}VH;}VJ+j(z,hi8iXHICIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HH}=ig}D}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33H2H7}VJ+j(z,hi1iaHICIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HH}=ig}D}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33H,H2}VJ+j(z,hHNi}R}FIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HH}=ig}D}Ec)(HGi)}=IG3H+j)}PH+}VJ,I+H,j(z5(33H)Q+hH1H>}W}VJ,x5(HJHA_+`HJHD_+XHJHC_+PHJH@_+HHJH?_+@HJHE_+8HJHF_+0HJi0}=HIH,}M}zJ)8~U*J+x5(H)i.}Gi}S~<)}EI)+hHGi~?-u,hH(HGi)}G}=H+}M}zH)}Ec)(HGi)}=IG3H+j)}PH+}VJ,I+H,j(z5(33H(HG^*}[3HJih}>L(3~<)*-}Q*}R*}Ri.H(i~{~{+}DJ.i}S~\\)n5(Bi.i~J~a~>(U((i)}Fi+}GQ+~t~`jH.i.}IJ/i/}DH(i`}D}EH/ig}DH.i~{~;)sC~)J)}[j)}Vx5(Bi-i.i}s~a~>(Q+(J+i}k~a~>(Q+(J*}VJ,i}{~a~>(Q+(J-}WH)}[j*}Yj,}VH*H+}XH)}[j)}Yj*}V}WJ*i}c~a~>(Q+(H+H,}X}WH-}WH)}[j)}V}WJ)}zH)j.}-CH*j.yC33[*)}R)}QH(Q+XH(H(U(})J)i+}G}=Q+(}VJ*x,hj(73H(H*}M}zH)i)}F8~;)3~p**3}Q)}RH)H*i)}Fi+}G}=Q+(J.H)Q+@H+i~{)}Di+}GJ7Q+}[~rh}VH)Q+8H*i1}GH7}=Q+}[~jh}V}WH)Q+XH7Q+}[~bh}V}W}VI/H)Q+0H)Q+(}WI5*hH7Q+}[~zhJ3H)Q+HH.}V}VJ,x,h4)3j}RH+~)}YI4+hH,}MI-H,j)}PH,}VI,H-}zi+}GQ+}[~zhj}RH-}YH4}X}VH3}VJ6H5}VJ2H2j)}P}Vx,hj)H-}YJ-j(H2xCH/}WI/H-H1}WH6}WI13H,j(z5(33H7Q+}[~vhJ2H)Q+PH.}V}VJ,j(z,hj}RH+~)}YI3+hH,}MI-H,j)}PH,}VI,H-}zi+}GQ+}[~vhj}RH-}YH3}X}VH2}VJ4H5}VJ.H.j)}P}Vx,hj)H-}YJ-j(H.xCH/}WI/H-H0}WH4}WI03H,j(z5(33H(H0_+8H(H1_+0H(H/_+(3~w+)2}RK(ih}=J+L(*hi)i48}[+J,,hH+i(^*LH,i~q}}~=(P((^(0H,i~i}}~=(Q((_((H+i4^*@H+H,^*<H+i4^*8H+j}S}S}S}S~<(_*DH*,hH*i)}GI1i(I*i,I2+hH+iP}=H(H)W)(8}W*H+i8}=i,i(H*CJ-8|H+P*@I,H*,hH+P*<H,}=i}s~Z~E}V*^((3H+H,H-}=^*@H+i0}=H+iP}=8NH+P*0I/H+i8}=H+P*4J,8|H+P*@I-*hH,mJ.5(H.5(H+P*<H-}=H/H,~x2((3H+H,H-}=^*@H+H+iP}=8NH+P*(I.H+i\\}=H+P*,J,i(i)i)8wH+P*`I-H+P*\\i)n5+H+P*dI/*hH,mJ35(H35(H/H.H,~x2((3H)i*}=I)H+P*DH0n,hH+iD}=8qH+P*HI23H*H2}=J.H-^*(H.i0}=H,^*(H.i,}=H/^*(H+H0i)}=J0^*LH*i4}=I*H1i*}>J15(33i9H+i8}=8~B)J(i4}=8}EH(H+P*L^*<H(H+Q*D_*4H+ih}>L(H(73i)8}+(3H+P*dI4H-8}+(3~L/*1}R1}QK(ih}=J*L(*h*h*h*h*hi*H)U(3J+i*}>H+i*qCi~{)}Di)}>6+()*+3H*H(H)U((J)8~I)H(H*W)(H*W)*H)8~S)I)4+3H(H)8~U)I)4*3H*i8}=H(H)W)(H)i*}=U((i8}G}EJ+8~x)H*P*@J)i)u,h*}R*h*}R*hH)m5(H*P*<J,U(3J)i*n5(H,P*4I/H,U(2I+H,U(0I-H,Q+(I7H,U(14)3H(Q+0H(Q+(}WJ3j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H(U(})J)C}VI8H(H)i+}G}=Q+(J9j}T}U}W}[}c}s~<}S)H+i0}Ii/}D~)}YJ7H(Q+8}V}VI:H)i)}Fi1}Gi}[~j~<(}=I,j}T}U}W}[}c}s~<}S)H+i8}Ii/}D~)}YI4H3H(Q+h}WI;+hH4x5**}Qj(j)H4}MJ6}YJ5H9}Vj(z5(BH5H;}Vj(z,hH,H6}zi+}G}=Q+(4)3H8j}S*H6}YH5j0}[H)CJ3}VJ5j0}YH5j0}[H)CH3}W3H4j)}PH4}VI4H:}Vx5(3H6}zI-i(I)i(3I.H*H/^*\\H*H)b([H*H+b(ZH*H.b(YH*H-b(XH*H7_+PH(H*iP}=8~U)4)3H*H)b(gH*i0^*HH*H*ig}=^*DH*iP}=J(i}q}m~<(H*iD}=8})i*H(8~B)3I)H*P*8H*P*<i0i88r4*3H*i(^*LH*j}S}S}S}SH_*Dj~{)j}S}S}S}S}S}S}S}S}RH(U(})CI4H)i,}GI/H*P*<I.H*P*8i(I++hH,H.}=J)i3}=U((J1i*o,hH)i0}=U((I-H)i1}=U((I2H)Q+(I3H*H)i4}=U((b(\\H*H1i)}Db([H*H2b(YH*H-b(XH*H3_+PH*i.i,H4H-~)}[j)}VxCb(ZH*i0}=H(H*iP}=i(8~u)H*W)2I-H*W)0J)H*P*DH+}>s,hH*iD}=H+H)i*i*8uH*P*LI+3H)i)}D,hH*P*HH+i)}G}=H-c)(H+i)}=I+3H*H+^*LH/H,i8}=J,o5)33H.i0i88rH(H*P*HJ(H+8~Q)I)H*P*DH(i*i*8r4)3H(8~O)j(z,hi4i~F}}~=(iK8~C)I)4)3i4i~,}}~=(iB8~C)I)3H*ih}>L(H)3~A*))}RK(ih}=J,L(*h*h*h*hH)i)}D,hH(H*8~H)J)i~{)}Di5o5)3H,H(U(})b(3i0I)H,i0i1H+C^*8H,i}T}|~=(i~t}{~=(H+C^*44)3H,H(U(})b(3H,i0i1H+C^*8H,i}T}|~=(i~t}{~=(H+C^*4H)i1}>J(i~{)}Di+q5)3H,i)^*\\H,i0^*TH,H,i4}=^*XH,H,i3}=^*PH,iD}=J(i~e}`~<(H,iP}=8})4)3H,H(i*}Gi~x/}DJ(P*}s}Uj^*@H,H(P*}g}Uj^*<H,i)^*dH,i)^*\\H,i0^*TH,H,i<}=^*`H,H,i4}=^*XH,H,i3}=^*PH,iD}=J(i}b}Y~<(H,iP}=8})3H)H(8~B)H,ih}>L(3~;**,}R)}QK(iX}>J)L(H)i(b(CH)j)H(~)}Y_+8H)i.b(AH)H(i~{~{+}DJ*i.}IJ+ig}Db(@H)i.j}Y}U}[}k~<(H*i4}IJ,i+}G~)}[}zH*i}S}s)wCb(B*}R*hH*i}S~\\)o,hH)i0}=i~t~`~>(H)i8}=i(8~u)H)W)05)*h*hH,i-o5(i}{~a~>(Q+(i~J~a~>(U((i+}GQ+~t~`j}VJ-x5(H-}M}zH(ig}Dn5)3i~t~`~>(H)i8}=8~R)4+3i~t~`~>(i)H(H+i/}DH(i/}Ds8~S)4*3H)i*b(Si~t~`~>(H)iH}=8~R)4)3i*i~,}{~=(iW8~C)3I*H)iH}=J+H(i~K~a~>(U((8}X*H)H+8NH)P*(H)P*,H*8~V)H)iX}=L(3~i=+0}R0}Q+}NK(i~<)}>J*L(H)U(0I,H*H(H)Q+(J4H)U(1J18~{)i~{)}DJ/b(;H*H,b(<*h*hH(H)8~y)J2x,hH*i0}=H(H)8~s)H*W)0i)}Dm5)H(i)H*W)2J(H(i.}Ii/}DH(i/}Ds8~S)I+4*3H*i(^*}{)H*j}S}S}S}SH_*}s)H,ig}Di.}GJ/H)U(2J-i4}G}EI1j)H,~)}YJ3j~{)j}S}S}S}S}S}S}S}S}RH(U(})C}VI6H(Q+PJ4H(Q+HJ5}XI7H/i}S~<)}EI.H(Q+hH3}VI3H4H5}VJ5H(Q+XJ8}WI9H(Q+@H4H5}X}WH8}WI5H-i)}>i,qI0+h*}R*h*}R*h*h*h*hH7H2}MJ4}[j)}Yj*}VH5H4}[j)}V}WH9H4}[j*}Yj,}V}Wx,hH6j(z5)H-i.n5*4.3H-i.o5-4*3H0m5,H4}zH1}E4+3H3j(z5)3H/H4}z}E4)3H4}zH.}E3I,i)4)3i(3J)H*P*}s)H+}>s,hH*i}s)}=H+H)i*i*8uH*P*}{)I+3H2j)}PH2}VI2H),hH*P*}w)H+i)}G}=H,c)(H+i)}=I+3H*H+^*}{)H2j(z5(3*}RH+,hH(H*P*}w)H+8~Q)4)3*h*h*hH-6/*))))*()3i-i~r}|~=(iF8~C)4*3i.i}g}}~=(iD8~C)4)3H*H-b(}W)H*i3^*}k)H*H*i}W)}=^*}g)H*i@}=J(i~,}a~<(H*i}g)}=8})i.H(8~B)3I+H*P*}s)H*P*}w)i*i*8r4)3j(I2H,ig}DI-*h*h*h*h*h*h*h*h*h*h*hH(H(U(})J+i+}G}=Q+(J8j)H,~)J7}YJ3}Vx,hH(Q+0H(Q+(}WI2*h*hH/i)}>6--/13()3H-i+}GQ+}[~bhI2H(Q+XI3443H2H3}Vx,hH(Q+hH3}Vx5*3H+i)}Fi1}GH-i+}G}EQ+}[~jhI24*3H(Q+XI3H(Q+PI6H(Q+HI5H/i)}>6-+-/12)3j}S*H7}YH3j0}[H+CJ3H2j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H+C}V}VJ2j0}YH2j0}[H+CH3}WI23H(Q+8I3403H-i+}GQ+}[~rhI23H(Q+@I34.3H-i.}GJ.~y(,~\\}UiJ<H2~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J:~yvH.~y(,~<}UiJ;~y~M)H:~yyH<~yvH.~y(,~L}UiJ<H:~yvH;~y~M)H:~yyH<~yv~yxJ:H:H:~y576543210((((((((~yx~yE(I2H(Q+PI6H(Q+HI53H5H6j}R}X}VI34,3H2H,i`}D~)J3}[}zi*}Gi~t+}DH,i/}D}EY(}S}ShH3}YH-i.}GJ.~y(,~l}UiJ:H2~y:H:~y5()*+,-.//.-,+*)(J<~yvH.~y(,~<}Ui~y~M)H<~yyH:~yvJ:H:H:~y576543210((((((((~yx~yE(}WI2H(Q+PI6H(Q+HI53H6H5j}R}X}VI34*3H2H,i`}D~)J3}[}zi*}Gi~t+}DH,i/}D}EY(}S}ShH3}YH-i.}GJ.~y(,~l}UiJ;H2~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J:~yvH.~y(,~<}UiJ<~y~M)H:~yyH;~yvJ;H;H:~y576543210((((((((~yx~yE(}WH.~y(,~\\}UiJ;H:~yvH<~y~M)H:~yyH;~yvH.~y(,~L}UiJ;H:~yvH<~y~M)H:~yyH;~yv~yxJ:H:H:~y576543210((((((((~yx~yE(}WI2H(Q+PI6H(Q+HI53H5H6}VI33*h*h*hH2H3}VH8}VH4}VJ2j(z,hH/i-n5)H(8~O)j(z5*H*H2}Md(}g)H*i1^*LH*i3^*DH*H*i}g)}=^*HH*H*i;}=^*@H*i}s)}=J(i~E}n~<(H*i@}=8}(i+H(8~B)I+4,3H*H/b(=H*H,b(>H*H+b(?H(H4H18~z)I3H*i@}=J0H(i`~x2((H*j(_+}+H*H+i)}FJ.b(}AH*H(Q+`_+xH*H(Q+p_+}3H*H(P*x^*};H*H(W)|c)}?H*H(U(}*b(}B*}QH4}NJ2j)y,hH0H4H18~z)4)3H*i@}=H)8~y)3I6*}RH/,hi,I)i~b}|~=(4)3i/i,H4j}T}U}W}[}c}s~<}S)H7j/}V}YyJ0CI)i~f}|~=(i~b}|~=(H0C3I0H*H)^*}GH*H0^*}CH/5*H.i1}GH-i+}G}EQ+}[~jhH3}Vx5*H(Q+8H(H.i+}G}=Q+(j)i0i`H+CH,}=~)}Y}V}Vx5*H,i+}Ii/}Di*i-H+Co5*H*i1^*}k)H*H*i>}=^*}g)H*i}s)}=J(i}X}\\~<(H*i}g)}=8})i/H(8~B)I+4+3H*i1^*}w)H*H*i<}=^*}s)H*i@}=J(i~/}\\~<(H*i}s)}=8}(i,H(8~B)I+4*3i,i~[}{~=(iA8~C)I+4)3*h*hH6x,hH4}M}zI(H3x5)H2j)z5*H*H(b(}f)H*i1^*~0)H*i1^*~()H*i3^*}w)H*H*i>}=^*~,)H*H*i}f)}=^*}{)H*H*i=}=^*}s)H*i}g)}=J(i}i}[~<(H*i}s)}=8})i*H(8~B)I+4+3H2j)y,hH*i0^*}k)H*H*i?}=^*}g)H*i}s)}=J(i}k}o~<(H*i}g)}=8})i)H(8~B)I+4+3H*i1^*~8)H*i)^*~0)H*i3^*~()H*i0^*}w)H*H*i>}=^*~4)H*H*i~l(}=^*~,)H*H*i=}=^*}{)H*H*i?}=^*}s)H*i~t(}=J(i~1}[~<(H*i}s)}=8})i)H(8~B)I+4*3H**}RH1i.n,hi~m}|~=(I,i-4)3H*H18~n*H*P*(I,H*P*,3^*}k)H*H,^*}g)*hH2j)y,hH*H(b(}f)H*i1^*~0)H*i)^*~()H*i0^*}w)H*H*i}f)}=^*~,)H*H*i}g)}=^*}{)H*H*i?}=^*}s)H*i}W)}=i~P}\\~<(H*i}s)}=8})4)3H4j}Rz,hH*i1^*~0)H*i)^*~()H*i0^*}w)H*H*i>}=^*~,)H*H*i}g)}=^*}{)H*H*i?}=^*}s)H*i}W)}=i~]}^~<(H*i}s)}=8})4)3H*i)^*~()H*i0^*}w)H*H*i}g)}=^*}{)H*H*i?}=^*}s)H*i}W)}=i~u}[~<(H*i}s)}=8})3i(H*i}W)}=8~B)I+4)3H*i1^*~8)H*i)^*~0)H*i3^*~()H*i0^*}w)H*H*i>}=^*~4)H*H*i~l(}=^*~,)H*H*i=}=^*}{)H*H*i?}=^*}s)H*i}g)}=J(i~_}[~<(H*i}s)}=8})i*H(8~B)I+3H*i~<)}=L(H+3}{))*}RK(iH}>J+L(H+H)^*,H+H(^*(i2I)i}`}~~=(I(*h*h*hi-H*U(YJ,i5}>H,i4uCi~{)}Di,}>6*()*3i1I)i~y}}~=(I(4)3i/I)i}Y}~~=(I(3H+H)^*4H+H(^*0H+i)^*DH+i)^*<H+H+^*@H+H+i0}=^*8H*i}p}s~<(H+i8}=8~D)H+iH}=L(3~))))}RK(iH}>J,L(H,H+^*0H,H*^*,H)i0q,hH,i0H)}>J*^*4H,i,^*DH,i*^*<H,H,i,}=^*@H,H,i4}=^*8i5i)i(H,i}Z}[~<(H,i8}=8~A)J)H*b(UH)i)b(TH(P*}+J*H(P*xn,hH(i~L(}=8p3H(H*i)}=^*}+H(P*|H*i*}G}=H)^*(3H,iH}=L(3~:/*5}R)}QK(iH}>J,L(H(i~L(}=I0H(i8}=I6+hH)P*(I2i(I3*h*h*h*h*h*hH)P*,J1m5(H2U((J*iIq5(H*icoJ+H*i~[(o}DI3H*iWn5(H*i~[(n5(H+5)3H-i0o,hH,i4}=J+H-i~0}y~=(8~i*H,i+^*DH,H+^*@H(H/i~?}q~<(H,i@}=8~W)H,P*4H,P*8i)i)8r3H/i)}=I/H3m5*i(I-H*i~{)}DU(}S}WhJ35)H1m5-H2U((I*4,3H*U(}S}WhJ3m5+3i)I4i(I.i(I5*h*h*}R*h*h*h*h*hH*iH}Ei~{)}DJ+i~g(}>60+//./,*)(3H+i~^(o5.i*4,3i+4+3i,I4i)I.i}RI54+3i-I4i}RI54*3i(3I43H-H/}Ei/s5(H4H5}=J+i-w5*H6H+i+}G}=J+j)H/i+}Gi`}DH-}Ei`}F~)}YJ7H+Q+(}X_+(H(H*i*}Ii0}D}=J*H*Q+(H7}X_+(H(H(Q+HH7j(H.C}X_+H3H-H3i,}I}=I-H1m5+H)H1i)}>^*,H)H2i)}=^*(4+3H/i0o,hH,i4}=J(H/i}o~L~<(8~i*H,i+^*DH,H(^*@i5i)i(H*i~0}q~<(H,i@}=8~A)I)H0P*0J*H0P*(n,hH08p3H0P*,I+*hH*m5(H*i*}GJ(m5(H+i,}=H+H(~x2((3H+H)^*(H0H*i)}=^*0H,P*4H,P*8i)i)8r3H,iH}=L(73H+i-i~,~]~<(8}Q(3H)H1i)}>J+^*,H)H2i)}=J.^*(*h*hH*i~{)}DJ*i~W(o,hH*i~z(n5)i(I**hH+m5(+hH*H.}=T((i~;}Rr5)H+H*i)}=J*o5(3H+I*3H)H+H*}>^*,H)H*H.}=^*(H*i)}=I.H*H1w5*H,i4}=J+H2H.8~j*H,i+^*DH,H+^*@H(H/i}}}s~<(H,i@}=8~W)H,P*4H,P*8i)i)8rH-i)}=I-4+3H)8~m*3i<i)i(H*i~4}y~=(i~m(8~A)I+H(P*}+J*H(P*xn,hH08p3H(H*i)}=^*}+H(P*|H*i*}G}=H+^*(4)33i(H.H1i~l}y~=(8}U)(3~T-)1}RK(ih}=J*L(H*i(^*LH*j}S}S}S}S~<(_*Di,I-*}R*h*h*h*h*h+h*hH*i8}=H)8~])H*P*8J.m5(H*P*<J/m5**hH.U((i~[)}Di~=(}>i~{)}DiBq,hi(I++hH+H/n5*H+H.}=H+i)}=I+U((J,iX}>H,i~[(n5(i~{)}Di2q5(H,i~[)}Di~=(}>i~{)}DiBq5(33H.H/i~@}w~=(i88~Z)I-4/3H1,hH1i4}?I0H-i,}=I++hH+i,}=P*(m5-H/H+P*(J-P*0n,hH-P*,H.H/8~/)m503H+i4}=I+H0i4}>J05(33i,i48}[+J,m5,H*i\\}=H.H/8~[)H*P*`I-H*P*\\J+i}S}S}S}S}Kn,hH,i,8}\\+4/3H,H*P*d^*0H,H-^*,H,H+^*(H*H,^*Ti)I+H*i)^*Pi<I0+hH*H+^*XH*i0}=H)8~^)*hH*P*0J-,hH*i\\}=H-H*P*48~[)H*P*`I-H*P*\\J/i}S}S}S}S}Ko5)H*iP}=8}E413H*P*LJ+H*P*Dn,hH*iD}=8q3H*P*HJ-H+i4}?}=J,H*Q*P_*(H,H*P*X^*0H*H+i)}=J1^*L4+3H*P*dI2H*P*PH+n,hH*iP}=8qH*P*TI,3H,H0}=J.H2^*(H.i,}>H-^*(H.i0}>H/^*(H0i4}=I0H+i)}=I+4(3(33H*P*D4-3i(i(i~0}w~=(8}Q(3i(i(i~`}w~=(8}Q(3i~,~.~?(i)b(((3H.H/i~P}w~=(i68~Z)I-3H*iD}=8}Fi}S}S}S}S}K3I)H(P*(J(8}IH(H1^*0H(H-^*,H(H)^*(H*ih}>L(3}G))}RK(iX}>J,L(H,H+^*8H,H*^*4H,i<}=J*H(H)8~j*H,i)^*TH,i+^*LH,H,i4}=^*PH,H*^*Hi5i(i(H,i}k}b~<(H,iH}=8~A)H,P*<H,P*@i)i)8rH,iX}=L(3~O0)4}RK(iH}>J-L(H-i<}=H)H*8}W)i)H-P*@H-P*<J+CI/*h*hi(H-P*DH+CJ.m5(H/U((iJo5(i(I+H-i(^*DH-j}S}S}S}S8_*<i)I1H.i)o,hH.H/}=I3H/i)}=I++h*h*}RH+T((J,i(v,hH,i~{)}DI,H+i)}=4)3H+U()ig}DI/H,iG}DI.H,i}2u,hH.i.}GH/}EI,H+i*}=4)3H+U(*ig}DH/i.}G}EI/H,i}Cq,hH/H.i4}G}EI,H+i+}=4)3H.i:}Gi}S}S~l(}DH+U(+ig}DH/i.}G}E}EJ,i}S}S~@(n5)H+i,}=3I+H-*}R*h*h*h*hH,i~X(o,hH,iJn5)i)I0i)I/H,i}S)q5,i*I/i(I0H,i}S8q5,i+i,H,i}S}S,qCI/4,3H+H3o5)i)I/i)I04+3H+H3n5)H)H*i~p}w~=(iG8~Z)I)H(i}S}S}S}S}K^*(H(H)^*,H-P*<H1i)i)8r403H+U((J.i~X(o,hi)I0i)I/H.iJo5*3H-i<}=J/i)8|H-P*DH/i)8|H-P*@J1H-P*D}=H.b((H+i)}=I+i)}=4*3H(H-P*D^*0H(H-Q*<_*(4.3H-i<}=H/8|H-P*@J1H-P*D}=I.*hH0m,hH,ig}Di}S}R}EI0H,i.}II2H,i}S8q,hH.H0b()H.H2i~<)}Eb((4*3H,i4}II5H2ig}Di}S}R}EI2H,i~{~{+u,hH.H0b(*H.H2b()H.H5i~\\)}Eb((4*3H.H0b(+H.H2b(*H.H5ig}Di}S}R}Eb()H.H,i:}Ii}C}Eb((4)3H.H,b((3H/H4}=3J4^*DH+H3o5)33H-P*<I+3H)H*i}f}x~=(i<8~Z)I)H(i}S}S}S}S}K^*(H(H)^*,H+H1i)i)8r4)3*h*h*h*hH*i/u,hH*m5*H)I+H*I,+hH+U((iJn5,H+i)}=I+H,i)}>J,5(34)3H-i0}=iJH)H*8}V)H-P*0i)n5*3i(I+i(I,+hH,H)H+}=U((iWn}=I,H*H+i)}=J+o5(3H,i/o5(H)H*i}z}x~=(i<8~Z)I)H(i}S}S}S}S}K^*(H(H)^*,4+3H-i<}=H.i(i)i)8wH-P*@I)H-P*<i)n5)H-P*DI**hH.mJ+5(H+5(H*H/H.~x2((3H(H.^*0H(H*^*,H(H)^*(4*3H)H*i~7}x~=(iJ8~Z)I)H(i}S}S}S}S}K^*(H(H)^*,4)3H-P*DI6H)8}+(3H-iH}=L(3}{))-}RH)P*(I.*hH)P*,J,m5(+hH*H.}=U((J-iIwH-i~[(o}D5)H,H*i)}=J*o5(3H,I*3H*H.}=I-*hH,H*}>J,m5(+hH+H-}=U((J*iIq5)H*icn5)H*i~[(n5)H,H+i)}=J+o5(3H,I+3H)H,H+}>^*,H)H+H-}=^*(H(H+^*,H(H-^*(3~>))-}RK(i8}>J*L(*hH)U(1i)o5(+hH*i0}=H)8~^)H*P*0m5)H)U(1i)}D5(33H)P*(I-*hH)P*,J,m5(+h*hH+H-}=U((J.iIq5(H.i~[(n5(H.ico5*3H,H+i)}=J+o5(3H,I+3H)i)b(1H)H,H+}>^*,H)H+H-}=^*(H*H)8~^)H*P*,I)H(H*P*(^*(H(H)^*,H*i8}=L(3}U*)/}RH)P*(I-*}R*hH)P*,J+,hH)U(0I/+hH*H-}=J.U((J,iIwH,i~[(nH/}Dm}D5*H+H*i)}=J*o5(33i(I,H)i(^*,H)H+H-}=^*(i(4)3H+H*}>I-i(I,i(I*+h*hH*H.}=U((I+H,i)}DJ0m,hH+icn5)H+iIq5)H+i~[(nH/}D5)3H,H+iJn}FI,i*i)H+i~X(nCi)H0CH*}=J*H-q5)33H)H-H-H*H*H-sCJ,}>^*,H)H,H.}=^*(H.i(H*C3I*H(H,^*,H(H*^*(3~d)),}RK(iH}>J*L(*h*hH)m5(+hH(H+}=J,U((J-iIwH-i~[(o}Dm,hH+i)}=J+H)o5)4*33H*H)H+}>J+^*DH*H,^*@H,U((i~[)}Di~=(}>i~{)}DiAs5(*hH+i/u,hi)I(+hH,U((icn5,H,i)}=I,H+i)}>J+5(34)3H*i8}=icH,H+8}V)i)I(H*P*8i)n5*3H*i0}=H*i@}=8~\\)H*P*0H*P*4i~v}v~=(i_8~k*I(4)3i(I(3H*iH}=L(H(3}N))}RK(i~l(}>J-L(H-i(i~@(~x3(H-j,_+}3H-j(_+}+H-j}S}S}S}S~<(_+xH-i(c)rH-i(b(pH-i)^*lH-H)H*H+H-i~k(}=i-8~a)H(H-H,8~T*H-i~L(}=8}GH-i~X(}=8}GH-i~l(}=L(3}\\N*;}R/}QK(i}s*}>J/L(*h*h*hH*i}SHu,h*hH*i+u,hH)i)}>I1H*I.+hH.m5*H.H1}=H.i)}>I.T((i(v5(34+3H)P((i}S}T}U}W}K}D5*i,H)i+}=i}O}DJ.H)}>H)H.nCJ.H*i,}>J1q,h+hH)H.}=P*(i}S}T}U}W}K}D5,H.i,}=J.H1q5(33H)H1}=P((i}S}T}U}W}K}D5*3i}S}S}S}S}KI84*38~E)J*i(b(XH(P*}+J)H(P*xn,hH(i~L(}=8p3H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(4*3H/i(^*~T)H/j}S}S}S}S8_*~L)i(I2i(I1+h*hH1I8*}R*hH*H2q5(+hH)H2}=I0*}RH*H2}>J1i/u,hi(I.i(H1m5)B+hi)H.H0}=U((iJn5*BH1H.i)}=J.o5(3H1I.i(4)3H/ih}>iJH0H18}V)H/P*lI.H/P*h3i)o,hH*I24*3H.H2}=J1i)}=I2*hH*H1u5(H.H0}=U((iJo5(i(I=H2J14+3H*H2w5(33H*H8n5)i)I=H8I1H*3I7H)H8}=I:H7H8}>I3*}R*h*}R*hH4H7H8o}Dm5(H)H7}=J.i)}>U((iJo5(H/i~L)}=H38|H/P*~T)I0H3,hH/P*~P)H0}=H:H3~x2((3H/H0H3}=^*~T)i}g}z~=(H3i)o5)B4*3H/i~L(}=H:H38~l*H/P*|I4H/i~L)}=H/P*}+J.i*}IH.i+}Di(o}=8|*hH.m5(H.H4}=I?H4I0+h*}RH0T((J.i(v,hH.i~{)}DI.H0i)}=4)3H0U()ig}DI6H.iG}DI5H.i}2u,hH5i.}GH6}EI.H0i*}=4)3H0U(*ig}DH6i.}G}EI6H.i}Cq,hH6H5i4}G}EI.H0i+}=4)3H5i:}Gi}S}S~l(}DH0U(+ig}DH6i.}G}E}EJ.i}S}S~@(n5*H0i,}=3I0H/P*~T)I@H/i~L)}=*}RH.i~P~H(}>J5i3u,hH5U(}Y}ziI.3i)H.i}S)qJ;5(Bi*H.i}S8q5(Bi+i,H.i}S}S,qC3J58|H/P*~P)H/P*~T)}=I6*hH;m,hH.ig}Di}S}R}EI;H.i.}II<H.i}S8q,hH6H;b()H6H<i~<)}Eb((4*3H.i4}II>H<ig}Di}S}R}EI<H.i~{~{+u,hH6H;b(*H6H<b()H6H>i~\\)}Eb((4*3H6H;b(+H6H<b(*H6H>ig}Di}S}R}Eb()H6H.i:}Ii}C}Eb((4)3H6H.b((3H/H5H@}=^*~T)H0H?o5(33H/P*xH4i)i)8r*h*hH3i/u,hi(I.H7H8n5)+hH:U((iWn5+H:i)}=I:H3i)}>J35(34)3H/i`}=iWH:H38}V)H/P*`i)nI.3H.H9}Ei)}D5(i(I9i(4+3H/P*~T)J.i*q,hi)I94*3H/P*~P)H.}=I.i)I9i}e}z~=(3W((H.i*}>W((n4)3i(3I4H=m5)33H*H/P*~T)H/P*~L)J8i}S}S}S}S}KnJ.CI*H)H/P*~P)J=H.CI)3i(I.*hH*m5(+h*hH)H.}=U((J1iIq5(H1i~[(n5(H1iJn5(H1i~\\(n5(H1iOo5*3H*H.i)}=J.o5(3H*I.3*h*h*h*hH/*}R*h*hH*H.}>J1m5(H)H.}=I0H*i*}>J*H.}>I2H)H*}=I3H1I.*}R*h+h*hH0H.J)i)}>J.}=U((J*iIq5(H*i~[(n5(H*iJn5(H*i~\\(n5(H*iOo5*3H2i)}>I2H3i)}>I3H.5(3i(4)3i)H)i)u5(B*hH*i~Y(o5(H0U((i~W(o5(H0i)}=I7i(I5i(I.*hH)i*}>J*m5(+hH.H7}=U((iHs5)H2H.i)}=J.o5(3H*I.3H.H7}=I7*hH*H.}>J*m5(H2H.}>I4+hH5H7}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H4H5i)}=J5o5(3H*I53H7H5i~_~8~<(i+8~k*m5(H5H7}=I0*hH*H5}>J*m,hi(I24)3H2H.H5}=}>I7i(I2+h*hH0H2}=U((J1iIq5(H1i~[(n5(H1iJn5(H1i~\\(n5(H1iOo5*3H7H2i)}=J2o5(3H*I23H*H2n5*H0H2}=I0H2H5}=H.}=i*}=I5+h*h*hH3U((J*iIq5(H*i~[(n5(H*iJn5(H*i~\\(n5(H*iOo5)3H3i)}>I3H)H5i)}=J5o5)4,33H)H5}>4,3H)3I4*hH1i)n5(H1H4u5(i(I3i)I.+h*hH.H0}=J)U((iJo5(H.i)}>J*H1w5/H)i)}>U((i~X(n5(H3H.H4w}D5,H3i)}FH.H4q}DI33H1H.i)}=J.o5(33H/H4^*tH/H0^*pH45+3H(i(i~Y}x~=(iM8~c*H8i}S}S}S}S}Kn5.H8H=i)i)8r4.3H.i)}=3J4^*tH/H0^*p3i(I.H/i~L(}=i(i}S)~x3(i(I3*h+hH0U((J)U(}S}WhJ*m,hH.i~<(o5,H3i/o5,H/Q+~4)j}T}U}W}[}c}s~<(z5,H)iIq5*H)i~[(n5*H)icn5*4,3H/i~L(}=H*i7}Di+}G}=J1H1Q+(j)H.ig}Di`}F~)}Y}W_+(H0i)}=I0H3H)iWn}=I3H.H*i,}I}=I.H4i)}>J45(3H.i~<(o5*H3i/o5*i(I4H/Q+~4)j}T}U}W}[}c}s~<(z5*3H/H4^*tH/H0^*pi(I.H/i~L)}=i(iX~x3(+hH/i~L)}=H.}=H/i~L(}=H.}=J)iX}=Q+(JCH)Q+(JD}W_+(HBHD}WIBHAHC}WIAH.i0}=J.iXo5(3H(H/Q+~t)_+XH(H/~y(+~L)~y3+8H(HA_+0H(HB_+(H(H/Q+~l)JAH/Q+~d)}W_+PH(HAH/Q+~\\)}W_+H4*3H*H1i}k}z~=(8}Q(3H(H/i~D(}=8~X)H/P*tI4H/P*pI03i(I.i(I7H4,hH0U((i~[(nI73H/iX}=H/i~D(}=8~\\)H/P*XI)*h*h*h*hH/P*\\J*6**()3H)U((i~>(}>J.i~{)}Di^w5(j}T}S}S}T}c}S}S8H.~)j~{)}VJA}[}zi)}Dm5(j}T}S}S}S8HA}[}zI.4)3H)H*i}|}y~=(i38~k*m,hH/i~L(}=J1H)H*8~j*H/i+^*~P)H/H1^*~L)H(i*i}\\}q~<(H/i~L)}=8~c*H/P*xH/P*|i)i)8r4*3H)H*i~v~`~<(i-8~k*i)}FI.3H(H.i)}Db(r3H(P*}+H/iP}=H/i~D(}=8~\\)i(I)H/P*PI2*hH/P*TJ6m,hj(ICi(I:i(I1j(IDi(I*4)3H(Q+XIEj(IDi(I5i(I*i(I1i(I:j(IC+hi)I4i/I3*h*}R*h*h*}Ri(i(iHH2H5}=J;T((J9i~W(}>i~{)}Di~b)qJ.CH9}EJ>i~{)}DJ?i~g(n5(BH?i~m(o,hH>i~](}>J3i~{)}Di0w5*i(I4i)4)3i(I3i(I4i(3I0H3i`i(H.C}EJ9H(H.i+}G}=Q+(HE}VJA}M}zHAxCI;j)H9~)}YIB*hH0,hH(H.H9i~{)}DH;i~{)}DsJ.8~]*HB}VIAH.m5)4+3H(H.H48~]*IAH45*3HA}M}z4*3H9iUn5*H/i~L(}=J0H;H2H9i(vJ.Ci)H6H.C8~j*H/i+^*~P)H/H0^*~L)H(i+i~{}r~<(H/i~L)}=8~c*H/P*xH/P*|i)i)8r4,3HA}L}zig}F3I4*}Q*}RHAxJ.,hi(I3i)4)3H9i~{)}DH4o,hi)I3i)I:j)H4~)}Y4*3H:H;i/}Di,oH3i)}>i~{)}Di.q}EJ3}E3I:HB3HC}WICHBHD}WIDH.H1}EI1H*H0H3}D}EI*3H6H5i)}=J5o5(33*h*h*hH+i~{)}Di*}>6**()3i)I)4)3i)I)H*i)}D5(i(I.+hH(H.}=Q+(H.i~4}v~=(}=Q+(zJ*m,hH.i0oH.i0}=I.5)33i(I)H*5(H(Q+8j}S~z}V}S}S}S~<~{(z5(H/H(Q+XJBH(Q+@H(Q+PJAH(Q+HJE}VJFHA}X}W}WJG_+xH/HAHE}XJA_+}+HGj~O}T}S}S}S}S}S}S{}XHBHF}Wj}k}S}S}S}S}S}S}S@}X}WHAj}x}T}S}S}S}S}S}S}x}R}X}Wx5(H/i}S*c)}+H/i~T(}=I*i(I.+hH(H*H.}=U((8~@)J)m5)H.i)oH.i)}=I.5(33*hH:i)}Dm5(H+i~{)}Di(oH)}EH1}Ei)}D5(H(P*}+5(H/i~L)}=J*H2H68~j*H/iD^*}o*H/i}{}z~=(^*}k*H/i)^*}/H/i+^*|H/H/i}k*}=^*}+H/H*^*xi7i+i(H.i~J}a~<(H/i~L(}=8~A)I*H(i~L(}=J+P*(m,hH+8p3H(i)^*}+H(P*|H*^*(H/P*~L)H/P*~P)i)i)8r3H(H)b(sH(HCHDH)C_+`H/iH}=H/i~D(}=8~\\)H/P*HI)*h*hH/P*LJ*i*n,hiHi(H)U((J+i~=(}>i~{)}DiBqCH+}Ei~](}>J+H)U()iY}>J.}Ei~{)}Di0q5)3i(I.+hH*H.n5*H)H.}=H.i)}=I.U((iUn5(3H/i~L(}=J+H)H*8~j*H/i+^*~P)H/H+^*~L)H(i,i~]}o~<(H/i~L)}=8~c*H/P*xH/P*|i)i)8r4)3H(i)b(pH(H+H.i+}G}Eb(q3H/i}X4c)}+H/i~T(}=I)i(I.i(I0+hH)H.}=U((I*H/P*pH/P*t8~_)m,hH/i@}=H/i~D(}=8~\\)H(H*H/P*@H/P*D8~b)3i)I.H0i)}Di)I0m5(3H/P*pI*i(I.*hH/P*tJ)m5(+hH*H.}=U((J+iIwH+i~[(o}D5)H)H.i)}=J.o5(3H)I.3H/H)H.}>J2^*tH/H*H.}=J+^*p*h*hH+H28~_)5(H)H.n5)H+U((icn5(H/i~L(}=J)H+H28~j*H/i+^*~P)H/H)^*~L)H(i(i}\\}p~<(H/i~L)}=8~c*H/P*xH/P*|i)i)8r4)3H/i(b(~U)H/H7b(~T)H/H2^*~P)H/H+^*~L)+hH/i8}=H/i~L)}=8~])*}R*h*hH/P*8J),h*hH)H/P*<J*i}y}y~=(i+8~k*5(H*i/u,hH*m5.i(I.+hH)H.}=U((iWn5*H*H.i)}=J.o5(3H*i,o5.H)U((i~b(}>6+,.+.3H/i0}=iWH)H*8}V)H/P*0i)o5-3H/i~L(}=J.H)H*8~j*H/i+^*}o*H/H.^*}k*H(i(i~F}m~<(H/i}k*}=8~c*H/P*xH/P*|i)i)8r3H/i(b(},H/H7b(}+H/H2^*|H/H+^*xH,H/i~L(}=H-9)(4,3H)U()i~i(o5*H)U(*i~r(o5*H)U(+i~_(o5*i-4)3H)U()i~i(o5)H)U(*i~r(o5)H)U(+i~j(o5)i.3I1H/H/i~L)}=8~^)H/P*(J)i)H)CI**hH/P*,i(H)CJ4m5(H*U((iSo5(H4i)}>J)m5(H)I0H*i)}=J5I.+hH.U((iX}>i~{)}Di1s5)H.i)}=I.H0i)}>J05(3H(H1H5H)8~b)4)3H(H1H*H48~b)4(3(3H8i}S}S}S}S}Ko,hH8H=i)i)8r35(H(8~^*H(8~a*3H(8~_*H/i}s*}=L(3~f**,}R)}QK(ih}=J,L(H,i6i7H)i~{)}Di-nJ-C^*8H,i~k}x~=(i~y}x~=(H-C^*4*hH+m5(H(i~<(i~@(H-C}=I.i(I-*h+hH*H-}=U((iX}>J/i~{)}Di1s5)j~{~{~{~{7H0j2}QH/~)j~{)}V}OJ0H0j~{~{~{~{7}-CI0H+H-i)}=J-o5(3H.H0f*(4)3*}R*hH+i)o,hH*U((iUo5)i0i:H*U()iX}>i~{)}Di2qJ.CI-i}_}y~=(i}g}y~=(H.C4*3H*U((iUn5*3i:I-i}g}y~=(3I.H,H-^*@H,H.^*<H,iD}=J-H*H+8~j*H,i)^*dH,i+^*\\H,i)^*TH,H,i<}=^*`H,H-^*XH,H,i4}=^*PH(H)i~q}Z~<(H,iP}=8~c*H,P*DH,P*Hi)i)8r3H,ih}>L(3*(3}@))}RK(i~l(}>J,L(H,i(i~@(~x3(H,j,_+}3H,j(_+}+H,j}S}S}S}S~<(_+xH,i(c)rH,i(b(pH,i)^*lH,H)H*H+H,i~k(}=i-8~a)H(H,i~d(~x2((H,i~l(}=L(3~<)*,}R,}NK(i8}>J*L(H)~y(+XI.H)~y(+(I/H)~y(+8I0H)~y(+HI1H)U(})I+H*i0}=H)8~V*H*U(0I,H*U(1I-H(H+b(rH(H1~y3+HH(H0~y3+8H(H/~y3+(H(H-b(qH(H,b(pH(H.~y3+XH(H)U(}*b(sH(H)W)|^*hH(i~z}f~g~X+H)P*xi)}IJ(H(i~z}f~g~X+wCi)}=^*lH*i8}=L(3~D1*4}R3}QK(i}c)}>J+L(H+i,}=i(i~x(~x3(H)Q+HJ7H)Q+PJ8}XI:H)Q+0J<H)Q+(}WI=H7H8}VJ7H)Q+XJ;}WI>H)Q+@H7H8}X}WH;}WI?j0I9+h*hj~{)H9j)}PJ9j+}Y}YH=}VJ8x,hi(I.4)3i(I.+hH8J7j)}PH7}VI8H7}MJ7}zi/}DI-*hH,i~s(s5(H+i,}=H,}=H-H.}>iX}=b((H+H+P*}OH-H.i~{)}Do}=J,^*}OH,i~s(s5(H+i,}=H,}=i-i.H>H7}[j*}Yj,}VH:H7}[j)}Yj*}V}WJ@H?H7}[j)}V}WJA}zHAj.}-CH@j.yCU(~p~`hi(iHH<H7}[j)}VxC}Eb((H+H+P*}Oi)}=J,^*}O3H-i)}=I.H8j(z5(33*hH,i~s(s5(H+i,}=H,}=i`H.}>b((H+H+P*}OH.i0q}=J,^*}OH,i~s(s5(H+i,}=H,}=iWb((H+H+P*}OH9j(z}=J,^*}O3H9j(z5(3i}Y}z~=(i}V}z~=(H)U(rJ-CI.i}V}z~=(i}S}z~=(H-CI-+hH,i~s(u,hH+i,}=H,}=H-U((b((H+H+P*}Oi)}=J,^*}O3H-i)}=J-H.o5(3H+i}S*c)}[)H,i(H,i~t(uCI3H)Q+`I:H+i}[)}=I4H)U(sH*i~{)}DJ5i(o}Ei)}DI6i(I-+hj}S}S}S}S}S}S}S}S}Rj~{)H4H-J*}=U((J.CH:}VJ8j(z,hi,H)H.i+}G}=Q+(H;}VJ7}M}zi/}DH7xCi,H6CI0H8}LI9+hH9}zig}FJ1i/}DI-*}R*h*h*h*hH5i)}>6*)*(3H0i,o5)H-i/}>i}Mw5)i-i,H-H0sCI/4*3H)H.H-H0sJ/8~]*I7*}RH/m,hH7}M}zI2i,4)3H7}L}zig}FI2i-3I/H7x5(H2H1i~{)}Dn5)3H-i~=(}=4)3H/U(~p~`h3I-H,i~s(u,hH+i,}=H,}=iHi(H-i~=(}>i~{)}DiBqCi(H.CH-}Eb((H+H+P*}Oi)}=J,^*}O3j)H1~)}YJ9H8}XI7H8H9yH7}LI9H7I8m5(33i)I-H*i)}Dm5(3*hH,i~s(s5(H+i,}=H,}=iUb((H+H+P*}OH,H3n}=J,^*}OH,i~s(s5(H+i,}=H,}=iHb((H+H+P*}Oi)}=J,^*}O3i*i)H)U(pJ*CI.H)U(qi)}Gi~z(}Di}W~a~<(}=i~\\~W~<(H*CI-+hH,i~s(u,hH+i,}=H,}=H-U((b((H+H+P*}Oi)}=J,^*}O3H-i)}=I-H.i)}>J.5(3H+H)Q+h_*}[)H+i}[)}=I)i(I,i(I-+hH)H,i*}G}=P*(I*H+P*}OJ,i~s(u,hH+i,}=H,}=iHb((H+H+P*}Oi)}=^*}O3H+i,}=J.H*8~f*i)I,H-i)}Di)I-m5(3H(H.i~x(~x2((H+i}c)}=L(3}i2*F}R+}QK(i~\\(}>J.L(H.i8}=H*H+H,8~k)*h*hH.U(CJ2i.n,hH.U(AI4H.U(DI<4)3H.P*DI<H*H+H.U(AJ4H28}S*5(H+I/H*I0+hH/,hH/i)}>I/H0U((H0i)}=I0i~=(}>i~{)}DiBw5)4*33H(i}S}S}S}S}K^*(4)3H.i(^*TH.j}S}S}S}S8_*Li,H*i+}=i}O}DJ1H*}>H*H1nCIFH*i)}>IGH*H+i,}>JA}=IHH.i~Y(}=I:H.Q+8JM}zIBH.U(BI1H.U(@I8H.U(8ICH.U(:IDH.U(9IEi*H2i*}>H2i*qCJIi~{)}DIJ+hi(I0*h*h*hH=U(}c~*iJ;i7}>6,())*)3*hH+J/i+s,hi)I0H*P((i}S}T}U}W}K}D5+HAHFJ/u5)+hH*H/}=P*(i}S}T}U}W}K}D5,HAH/i,}=J/s5(34)3+hH/,hH/HG}=H/i)}>I/T((i(v5)4+33i(I04*3HHP((i}S}T}U}W}K}Di(oI04)3i)I03H.i~L(}=H*H+H;8~k)*h*hH.U(}.J/i.oH0}DJ0m,hi.I/H2i.n5*4)3H.H:W((c)XH.H:U(*b(ZH.Q+xJLj@}[INHLj8}[}zI>HLj0}[}zI?H.U(}/I@H.U(}-I5H.U(},I6H.U(}+I7HL}zI9H2i.n5(i*H/i*}>H/i*qCHIo5(*h*h*h*h*hHJi)}>6+()*.3HBi~{)}DH9i~{)}Do5,HBI94-3H4H6i~{)}Do5+HLHMz5+H7i~{)}DH8o5+H1H5i~{)}Do5+H/i)}Dm5)i)I/H2i)}Dm,hH1I5H4I6H8I74,3H1I5H4I6H8I7H@i~{)}DH<i~{)}Do5+H<I@4*3HEH?i~{)}Do5*HDH>i~{)}Do5*HEI?HDI>HCH9i~{)}Do5*HCI94+3i(I/H1I5H4I6H8I7H2i)}D5)34)3H:H.W)Xc((H:H.U(Zb(*H.H@b(}/H.H/b(}.H.H5b(}-H.H6b(},H.H7b(}+H.H9~)j~{)}VHNj@}YH>~)j~{)}Vj8}Y}WH?~)j~{)}Vj0}Y}W}W_+xH0m5(*hH-m5(H.i0}=H)H.i~L(}=J/i(8~u)H.W)05(H)H/8~R)J/U(YH/8}Ji9o5)3H.i,i(H3C^*lH.i~u}}~=(i)H3C^*hH.H;i<}?Q*}[~*i_*pH.i)^*}/H.i)^*|H.H.i~D(}=^*}+H.H.ih}>^*xH.i\\}=i~>}s~<(H.i~L(}=8})H.P*\\H.P*`I0H.iL}=H.P*dJ/8|H.P*TI3*hH/mJK5(HK5(H.P*PH3}=H0H/~x2((3H.H/H3}=J3^*TH0i)i)8r3H=i<}=J=i~x*o5(3H.H,i~{)}Di<}?Q*}[~*i_*\\*hH3m,hH(i}S}S}S}S}K^*(4)3H.i+^*}/H.i)^*|H.H.iL}=^*}+H.H.i\\}=^*xH(i}S}Z~<(H.i~L(}=8})3H.P*LH.P*Pi)i)8r3H.i~\\(}=L(3}r1)/}RK(i~\\(}>J.L(*h*h*h*h*h*hH*m,hH.i8}=H)i(8~j*4)3H)H*}=I1*}R*h+hH)H/}=J0U((i1}>J2i?ui(i)H2}Gi}n}S}S,}DCm,hH)H*}=i)}>I1i(I)+hH)H1}=U((i1}>J2i?s5+i)H2}Gi}n}S}S,}Dm5+H)i)}>J)H*}=H/o5(3i(4+3H*H/i)}=J/o5(3H1I0i(4)3H*H/}>H)}=3I/H.i8}=H0H/8~j*H*i}SHs5)3H.P*@J1,hH.P*<I2H.iD}=H(H+H,H-i)8~g)H.i`}=H+H,H-8~k)H.U(ki.o,hH.H.~y(+`~y3+PH(H.iP}=8~R)I0*h*h*hH+H,H.U(YH.U([8}S*m,hH.P*DJ(i}S}S}S}S}Kn51H0U(Yi9o5)H(H.P*Hi)i)8r413i(I*H,m5*H+I/H,I)+hH/U((J3i1}>J4i?s5*i)H4}Gi}n}S}S,}Dm5*H/i)}=I/H)i)}>J)5(34*3H.H.Q*H_*tH.H(^*pH.i+^*}/H.H.i~D(}=^*}+H.i`}=i~t}r~<(H.i~T(}=8})H.P*dI*H0H.P*hJ(8|H0P*0I)H0H(,}RH(,hH0P*,H)}=H*H(~x2((3H0P*0-H)3H(}=^*0H.P*`H*i)i)8rH.P*pH.P*ti)i)8r4/3H3i~=(}>i~{)}Di0qI*3H.P*Di}S}S}S}S}Ko,hH.H.P*L^*xH.H.Q*D_+p4-3H.i`}=H(H+H,H-i(8~g)H.P*`J(i}S}S}S}S}Kn5+H.P*dI)*hH*,hH0U(Yi+q5)3H(H)i)i)8rH.i}S}S}S}S}K^*p4-3H.H.P*h^*xH.H.Q*`_+p4,3H.i0}=H+H,8~i)H.P*0J),hH.P*4I(H.H)^*pH.H(^*tH.i)^*TH.H.i~D(}=^*PH.i`}=J(i~S}p~<(H.iP}=8})i8H(8~B)I0H.P*DJ(i}S}S}S}S}Kn5-H(H.P*Hi)i)8r4-3*hH.P*Di}S}S}S}S}Ko,hH.H.P*L^*hH.H.Q*D_+`4)3H.i`}=H(H+H,H-i(8~g)3H.P*`i}S}S}S}S}Ko,hi8H.i`}=8~B)I04-3i8i~k}~~=(i_8~C)I04,3i8i~9}~~=(iK8~C)I/4,38~E)I/H.i7^*tH.i~\\}~~=(^*pH.i+^*lH.H/^*hH.i)^*dH.H.i~D(}=^*`H.iP}=i}e}b~<(H.i`}=8})H/P*(H/i,}=P*(i)i)8rH/H.P*X^*0H/H.Q*P_*(4+3H.i}S}S}S}S}K^*p3H.P*pi}S}S}S}S}Kn5(i8H.i~D(}=8~B)H08}JI03H2H1H08~V)I/3H.P*8H.P*<i)i)8rH.i~\\(}=L(H/3~y,)0}RK(iH}>J-L(*hH*m,hi(I*4)3H)H*}=+hH)U((i1}>J,i?s5)i)H,}Gi}n}S}S,}Dm5)H)i)}=I)H*i)}>J*5(3i(I*I)3H-i@}=H)H*8~r)H-P*@I,*h*h*h*hH-P*DJ+i}Q}Di,n,hH+I)H,I*+hH)m,hi}j}~~=(I.4+3H)i)}>I)H*U((H*i)}=I*iY}>i~{)}Di0q5(33i3I1H+m5*i(I)*h+hH)H,}=U((J*iUn5)H*i~T(n5)H*i~t(n5)H+H)i)}=J)o5(3H+I)3H)m5*H)H,}=I/i(I.i(I*+h*hH*H,}=U((J0i1}>J2i?s5(i)H2}Gi}n}S}S,}Dm5(H)H*i)}=J*o5)4-33H0i~>(}>J*i8s5+i)H*}Gi}T}w/}Dm5+i(I*+hH)H*o,hH-i8}=H*H,}=U((i}|}~~=(i<8}V)H*i)}=I*H-P*8i)n5)4,33H)H+nJ0m5)3i/I14*3H+H)i}R}F}=J,m5)i(H/i)}=J*H0CI/H)H+}>i)}=I)+h*hH*U((J+i1}>J0i?s5(i)H0}Gi}n}S}S,}Dm5(H*i)}=I*H)i)}=J)5)4+33H+i~>(}>J)i8s5)i)H)}Gi}T}w/}Dm5)+hH,m,hi}q}~~=(I.4+3H-i0}=H/U((i}|}~~=(i<8}V)H,i)}>I,H/i)}=I/H-P*0i)n5(34)3i(I.3H(H1^*,H(H.^*(H-iH}=L(3~s-)4}RK(iX}>I-*hH+m5(H*H+i)}>J.}=U((J1iX}>i~{)}Di2q5(*hH+i+q5(H1i~h(}=J/i~{)}Di4w5(H*H+}=i*}>U((i}l)o5(H*H+i+}>J,}=U((i~^)o5(H(H,^*0H(H*^*,H(i}T~9~<(H/i~{)}DJ(H(i.}>H(i.qC}>U((b((73*hH)i:}>i~{)}Di~k)w,hH-j}S}S}S}S~\\(_*4H-i(b(TH-j(_*DH-i~x~8~<(P*(^*<H-i}S~9~<(W)(c)@H-H)i~{)}Di<}?J)P*}k~*iJ3^*PH-H)P*}g~*iJ4^*LH*H+}=I5H-i<}=I6i(I1+hH1J)i)}=I1H)H6}=U((I7H3I.H4I,H2I0*h+hH,I/H0i)}D5)*}RH.m,hi(I.i)I2i)I0i(I)H/4)3i(I)*h+hH)H/}=U((i1}>J,i?ui(i)H,}Gi}n}S}S,}DC5)i)I0H.H)i)}=J)o5(3i)I2H.I)H/4)3i(I0H.H)i)}=J,}>J3I.H,H/}=J43I,H)m5(3H-H2b(TH-H3^*PH-H4^*LH)H+u,hH+H)}>I.i(H)}>I)+hH)m5-H)H5}=I,H/U((I0H)i)}=I)H/i)}=I/iHi(H,U((J,i~=(}>i~{)}DiBqCH,}Ei~{)}DH0iHi(H0i~=(}>i~{)}DiBqC}Ei~{)}Dn5(33H1i.o5)33H(i.b((73i)I)*h*h*h*h*h*h*hH1iH}EJ+i~g(}>60*,,.,+)-(3H+i~^(o5+i*I)4-3i,I)4,3i-I)4+3i(I)4*3H(i.b((73i+I)3H(H.^*0H(H*^*,H(H)b((73H(H.^*0H(H*^*,H(H7b((73H(i.b((3}w0)1}RK(iX}>J,L(*h*hH*i}SHu,h*hH*m5(+hH)H-}=U((iHs5)H*H-i)}=J-o5(3H*I-3H,i0}=H)H-}=H*H-}>8~r)H,P*4I0H,P*0I1H+i~{)}Di7n,hH,iL}=H1H08}W)H,P*L,hH(i.b(34,3H,P*TI)H,P*PI/H,j}S}S}S}S8_*LH,i(^*TH,iL}=H)i*}IH)i+}Di(o}=8|*hH)m5(H)H/}=I3+h*}RH/T((J)i(v,hH)i~{)}DI.H/i)}=4)3H/U()ig}DI+H)iG}DI*H)i}2u,hH*i.}GH+}EI.H/i*}=4)3H/U(*ig}DH+i.}G}EI+H)i}Cq,hH+H*i4}G}EI.H/i+}=4)3H*i:}Gi}S}S~l(}DH/U(+ig}DH+i.}G}E}EJ.i}S}S~@(n5*H/i,}=3I/i(I*i(I-*h+h*hH-i=n5(H-U(}y~(iI)*}RH-i0}>i+w,hH-i}z~(~=(}=U((ig}DH)iG}Di.}G}EI)H-i*}=4)3H-i)}=3I-H*i<n5(H*i~7~(~=(}=U((I+*}RH*i,w,hH*i~8~(~=(}=U((ig}DH+iG}Di.}G}EI+H*i*}=4)3H*i)}=3I*H)H.o5)4*33H.I+3H,P*TI4H,iL}=*}Ri)H+i}S)qJ*5(Bi*H+i}S8q5(Bi+i,H+i}S}S,qC3J-8|H,P*PH,P*T}=I)*hH*m,hH+ig}Di}S}R}EI*H+i.}II.H+i}S8q,hH)H*b()H)H.i~<)}Eb((4*3H+i4}II2H.ig}Di}S}R}EI.H+i~{~{+u,hH)H*b(*H)H.b()H)H2i~\\)}Eb((4*3H)H*b(+H)H.b(*H)H2ig}Di}S}R}Eb()H)H+i:}Ii}C}Eb((4)3H)H+b((3H,H-H4}=^*TH/H3o5(33H,P*LH,i8}=H,P*PJ*H,P*Ti78~q)H*i)i)8r4*3H,i8}=H1H0H+8~q)4)3H(i.b(34)3H,U(Ci.o,hH(H,~y(+8~y3+(4)3i*I+*hH1H0i~G}z~=(iD8~k*5(i.I+H0m5(H0H1}=i(I-i(I)+h*h*h*hH-H1}=U((J*i~J(u,hH*iU}>6,+--)*3H*i~K(n5(H*i~k(o5,3H)i)}=I)4)3H*iHo5*3H0H-i)}=J-o5(3H)i}Q}Di*o5(H1U((iUn5(i)}>U((iUn5(H(H)i*nb((i+I+3H(H+b(33H,iX}=L(3}d))-}R*hH)P*,J,m5(H,H)P*(J/}=i)}>U((I.+hH+m5)H+i)}>I+H*U((I0H*i)}=I*H.H0o5(3H/i*}>I++h*hH,i)n,hi(I*4)3H+H,}=H,i)}>J*I,U((iIq5)33H)H*^*,i)I-3H(H.b()H(H-b((3}d)),}R*}Ri(H)P*,J*m5(Bi(iHi(H*H)P*(J+}=i)}>U((J-i~=(}>i~{)}DiBqCH-}Ei~](}>i~{)}Di/s5(BH+i*}>I,+h*hH*i)n,hi(I*4)3H*H,}=H*i)}>I*U((iIq5)33H)H*^*,i)3I,H(H-b()H(H,b((3}c))*}RK(iH}>J*L(H*i@}=H(i~0~*~<(i)8~l)H*U(@I+H(H)8~p)i~{)}DI)*h*hH+m,hi.I+H)i.o5)4*3H*i8}=H(i~u}|~<(i)8~l)i/I+H)i.n5)H*U(8i)}Dm5)3H*i0}=H(i~E}z~=(i*8~l)H)I+3H*iH}=L(H+3}J),}R*hH)P*,J*m5(H*H)P*(J,}=i)}>U((iY}>J-i~{)}Di/s5(H,i*}>I++h*hH*i)n,hi(I*4)3H*H+}=H*i)}>I*U((iIq5)33H)H*^*,i)I+3H(H-b()H(H+b((3}T)),}RK(i8}>J*L(H*i,}=H)H(P*(H(P*,8~j)H*U(,J,i.o,hH*P*4i)}=I)H*P*0I++h*hH)i)n,hi(I)4)3H)H+}=H)i)}>I)i*}>U((iIq5)33H(H)^*,H(H+^*(3H*i8}=L(H,3~L1*9}R)}QK(ih}=J,L(*hH*i-o5(H)U((i~](}>i~{)}Di/s5(H)U()iY}>i~{)}Di/s5(H)U(*i~](}>i~{)}Di/s5(H)U(+iY}>i~{)}Di/s5(H)U(,i~^(}>J.i8s5(i)H.}Gi}T}s.}Dm5(i(I+3H,H*^*XH,H)^*T*h*hH,iT}=J/J.H+8~n)i~{)}DJ8i/n5(H,iP}=H.i~@}z~=(i)8~l)H,U(PI9H,iH}=H.8~o)H,U(Hm5(H,U(II:H,i@}=H.8~m)H,U(@m5(iHi(H,U(AJ-i~=(}>J4i~{)}DiBqCH-}EJ5i~](}>J1i~{)}Di/s5(H,i8}=H.i~A}z~=(i,8~l)H,U(9I2H,U(8I.H,i0}=H/8~o)H,U(1I;H,U(0I/*}R*h*hH,P*Xi)o5(H,P*TJ0U((J6i~E(}>i~{)}Di~t)q5(H4i~{)}DiBqH/}D5(i)I3H,i\\}=H+H0i)8~j)H,U(\\i.o5)3H,H,iT}=8~m)H,U((m,hi(I34)3i(I3iHi(H,U()J0i~=(}>i~{)}DiBqCH0}Ei~](}>J7i~{)}Di0q4)3i(3I0H,iT}=H+8~p)I<H/H0}Ei}R}FH.}DH2iUn}DH-i~>(n}D5(H,P*X5(H.H2iUo}DH9i)}D}EI2j}T}U}W}[}c}s~<}S)H7~)j/}V}Yj}RH0Cj~{)H;i+}G~)}Yj}RH/i)}DC}VI=*h*hH<i~{)}DJ-i.o,hi(I.H2H0H-i(o}E}Em5)H-I.4*3H0,hi.I.H/i)}D5*i(I.H7i~{)}DH1i~{)}Do5*K(i8}>J-L(H-H5b(7H-H+H-i7}=i)8~j)H-U((I/H-i8}=L(H/i.oH/i(o}Dm5*4+3H/H.H2}E}Ei)}D5*j}T}U}W}[}c}s~<}S)H1~)}YI=i(I.4)3H=j}T}U}W}[}c}s~<}S)H1~)}Y}VI=3H1H:i+}Gi`}D}EI+i(I**}Ri(H3m5(Bi(iHi(H6i~=(}>i~{)}DiBqCH6}EJ-i~](}>i~{)}DJ)i0w5(BH)I*H-i~{)}DH5i~{)}DoH4i~{)}DiBq}D3I)H(H*^*4H(H)b(3H(H8b(2H(H.b(1H(H+b(0H(H=_+(4)3*h*h*h*hH*i*u,hi.I-H*i*o5,H)U((J/i~](}>i~{)}Di/s5,4)3H)U((J/i~](}>i~{)}Di/s5*H)U(*J-i~](}>i~{)}Di/s5(i}PI.i+I1H)U()J0i~t(n5)H0ibn5)3H)U()J-i~](}>i~{)}Di0w5)i}QI.i*I13H,H*H.}=^*`H,H)H1}=^*\\H,i\\}=H+8~n)i~{)}DJ)i/n5(H,P*`5(H/H-}>J*H*iG}HJ*}FH*}>i)o5(H(H-i8}GH/i~](}>i~{)}Di0}G}EH)}Ei}S}S}W+}>J)c)(H(i*}=H)i8}Ib((i-I-4)3i.I-3H(H-b(33H,ih}>L(3~9+),}R*hH*,hH)i)}>I,+h*hH*H,}=U((J+iIq5(*hH+iI}>6+),)(3H+ign5(H+iSo5+3H*i)}>J*5(33i(I*3H*i)}=I+*h+hH+i)n5)H)H+}=H+i)}>I+i*}>U((J,iIq5(H,iVn5(3H+i)n5(H,i~d(o5(H)H+i*}>J+}=U((i~_(o5(H+,h+h*hH+J*i)}>J+H)}=U((J,iIq5(*hH,iI}>6+),)(3H,ign5(H,iSo5+3H+5(33i(I*3H*I+*h+hH+m5)H+i)}>J+H)}=U((J,iIq5(H,iVn5(3H,iH}Ei~l(o5(H)i)}>I.+hH+m5)H+H.}=H+i)}>J,I+U((J-iIq5(H-iVn5(3H-iH}Ei~a(o5(H+,hH)H+}=i)}>I+H,I*+h*hH+U((J,iIq5(*hH,iI}>6+),)(3H,ign5(H,iSo5+3H+i)}>I+H*i)}>J*5(33i(I*3H(H*^*,H(H)^*(3~7***}R,}Q*h*hH)H)U(})J+i+}G}=Q+(J.H)Q+X}VJ-x5(j)H-}MJ/}YJ-H*Q+(z5(H)H-H*U(18~{)i~{)}Di-o5(H*U(2i.o5(H-j}S}S}S}S}S}S}S}S}Rj~{)H+CJ0}Vx5(j)H*U(0J+~)}YJ-H0}Vx5(H/}zI,H)U(}*I**hH)Q+PH)Q+Hj}R}X}VH.}VH-}Vj(z,hi)I)H*i)}D5)i(I*H+i/}Di)}>i.w5)3H*i)}D5)H,i/}Di,o5)i(I)*hH+i/}Di*}>6-(+++(+3H+i`}Di/i(H+H,sC}Ei.}GH,}Ei}S}s)}EI*i)I)4*3H+ig}Di.}GH,}Ei}S}s)}EI*4)3i(I)3H(H*c)*H(H)c)(3~I)*-}Q)}Ri.I1*hH+i~{)}Di.n,hH)~)j~{)}VI,4)3i}s~a~>(Q+(J-i}k~a~>(Q+(J.}VJ/i}{~a~>(Q+(J0}WH)~)j~{)}VJ,}[j*}Yj,}VH-H.}XH,}[j)}Yj*}V}Wi}c~a~>(Q+(H-H/}X}WH0}WH,}[j)}V}Wj(z5(i.H+j)H*~)}Yj~{)j}S}S}S}S}S}S}S}S}Ri~J~a~>(U((C}VxCI13H(i(b(3H(H1b(2H(i.b(1H(H*b(0H(j)H,}Y_+(3}c*)*}RK(iH}>J,L(*h*}R*h*h*h*h*hi*H*U(3J-i*}>H-i*qCi~{)}Di)}>6+)+*(3i(I*H+,hH)8~O)xI*3i}S~\\)I-4-3H,H)H*U((8~I)H,W)(i)}Dm,hi(I*4-3H)H,W)*J-8~K)I*4,3H,i<}=H)H*W)(H*i*}=U((i8}G}E8~x)H,P*@I+H,P*Di)n5)i(4*3H,i0}=H)H*8~v)H,W)2I-H,W)0I*4*3H,i8}=H)H+8~v)H,W):I-H,W)83I*H,P*<H+i0i88r3H(H*c)(H(H-c)*H,iH}=L(3~Y**-}Q-}RK(i8}>J1L(*hH)H*8~y)J+H+j)}P}Vj(z5(H+j(z,hH*U(2I2H*U(0I4*h*hH)Q+PJ,H)Q+HJ-}VJ.H)Q+XJ/}WH+}MJ+}[j*}Yj,}VH,H-}XH+}[j)}Yj*}V}WH)Q+@H,H.}X}WH/}WH+}[j)}V}Wx,hH4ig}DI3j)H4~)}YJ,j~{)j}S}S}S}S}S}S}S}S}RH)U(})C}Vj(z5*H2i.o5,H)Q+hH,}Vx5)H+}zH3i.}G}Ei}S~<)}EI*i)I04,3H2i.o5+H4ig}DI33H+}zH3i.}G}EI*i)I04*3H2i)}>i~{)}Di,w5)H+}zH3i.}G}EH2i4}G}EI*i)I04)3H1i0}=H)H*8~s)H1W)0i)}Dm5(H)H1W)2J*8~K)I03H(H*c)*H(H0c)(H1i8}=L(3~C**,}R)}QK(iX}>J.L(H.iH}=H*H+H,8~k)*h*hH.U(SJ/i.n5(H.H.P(O^(?H.H.Q+H_+8H.H.P*T^*DH.H/b(CH.i0}=H)H.i8}=H-8~u)i)I-H.W)0i)}Dm5(H.W)2I0H*H+H.U(AH/8}S*m5)j}QH0~)}\\I2i0I-H,i:}>i~{)}Di~k)qI,+h*hH,H-i}[~*~=(}=U((J/i:}>i~{)}Di~k)qn5(H.iH}=J1H*H+H/8~k)H.U(SJ/i.n5(H/i)s5(H.U(Qi)}>i~{)}Di,s5(H.U(Ri.o5(H)H18~y)H2}Vx5(i(I-4+3H-i<}=J-i}W+o5(3i)I-4)3i(I-3H(H0c)*H(H-c)(H.iX}=L(3}y,*-}R,}QK(ih}=J+L(j~{)j}S}S}S}S}S}S}S}S}RH)U(})CI2j}T}U}W}[}c}s~<}S)H*i0}Ii/}D~)}YI3j}T}U}W}[}c}s~<}S)H*i8}Ii/}D~)}YI0H*i~{)}Di.nI,*h*h*h+hH+i(b(cH+i(b(aH+H3_+XH+H0}MJ1d(`H0j)}PH0}VI0H+H*b(bH,mH2H1}[j)}Vx}Dm,hH)H+iX}=8~y)j(z5*3H0j(z5(3H(i(^*0H(j}S}S}S}S}S)_*(4)3H+H+P(_^(?H+H+Q+X_+8i0i~<(8}[+J,m5)H,H+P(?^(/H,H+Q+8_+(H,i(b(3H+i)^*4H+H,^*0H+i,^*,*hH0x5(H*i~{)}Di.nI/i)I-+hH+i(b(cH+i(b(aH+H3_+XH+H0}MJ1d(`H0j)}PH0}VI0H+H*b(b*hH/mH2H1}[j)}Vx}Dm,hH)H+iX}=8~y)j(z5)3H0j(z5)4*3H+H+P(_^(OH+H+Q+X_+HH+P*,H-n,hH+i,}=H-i)i0i88uH+P*0I,3H,H-i,}G}=J.H+P(O^(/H.H+Q+H_+(H.i(b(3H+H-i)}=J-^*4H0j(z5(33H(H+P*4^*0H(H+Q*,_*(3H+ih}>L(73i08}+(3}+*)}Q)}RH(H(H)Q+(J*H)U(18~{)i~{)}DH*H)U(0J+8~L)I*H)U(3i)n,}QH(i(j}T}U}W}[}c}s~<}S)H)Y(4j/}V}YH+8~L)H*}W-H*33}a))+}Qj}RI+*hH*i~{)}DJ*i.n5(H(Q+XI+H(Q+PI,H(Q+HI-*h*h*h*h*hH*i)}>6-)*+,-(3H(Q+8I+4,3H(Q+@I+4+3H-H,j}R}X}VI+4*3H,H-j}R}X}VI+4)3H,H-}VI+3H(H(U(})i+}G}=Q+(H+}VH)}V3}`)*,}Q)}Ri.I/H)j(z,}Ri-i.H(Q+PJ,H(Q+HJ+}VJ-H(Q+XJ.}WH)}MJ)}[j*}Yj,}VH+H,}XH)}[j)}Yj*}V}WJ+H(Q+@H,H-}X}WH.}WH)}[j)}V}WJ)}zH)j.}-CH+j.yC-i.3H*H*i~{)}Di.nCJ(i(H(i~{)}Di.oC3~.)),}R*h*h*hH)m5(H(I-H)I,+h*hH-U((J.i1}>J/i?s5(i)H/}Gi}n}S}S,}Dm5(H-i)}=I-H,i)}>J,5)4*33i(I,H.i~](}>i~{)}Di0q5)3H+i~{)}Di)s5)H*i~{)}DJ*i.o,hH*m73+hH)m5*H)i)}>I)i)I,H(U((H(i)}=I(i~](}>i~{)}DiAs5(33H,73i(3}b+)-}RK(iX}>J+L(*hH)i}SHu,hH+i@}=H(H)8~l*H+i8}=i~J~a~>(U((H+P*DJ/H+P*H8}U**hH+P*8J-,hH+i0}=H-H+P*<8}V*i~t~`~>(H(H)H+P*0H+P*4H*8~h)I*4)3*hH)m,hH(I*4)3i(H)}>I.H(H)}=I-H(I**h+hH*U((i1}>J,i?ui(i)H,}Gi}n}S}S,}DCm,hH.i)}=I-H(H)}=i)}>I(i(I,+hH(H,}=U((i1}>J)i?s5+i)H)}Gi}n}S}S,}Dm5+H,H-nH,i)}>I,m5(3i(I,4+3H*i)}=I*H.i)}=J.5(3i(I,H-I*4)3H,H.}>I,3H+iL}=H*H,8~j*H+P*PJ(H+P*Ti)i~t}z~=(i[8~C)8~V)I*H+P*LH(i)i)8r3H+P*@H/i)i)8r4)3i~t~`~>(H(H)H(H)H*8~h)I*3H+iX}=L(H*3~E,).}R*hH+m,hi(I+4)3i(H+}>I.H*H+}=I,H*I-*h+hH-U((i1}>J0i?ui(i)H0}Gi}n}S}S,}DCm,hi(H.}>I,H.i)}=I.H*H+}=i)}>I*+hH*H/}=U((i1}>J+i?s5+i)H+}Gi}n}S}S,}Dm5+H.H/nH/i)}>I/m5(3i(I+H-I*i(I,4+3H-i)}=I-H.i)}=J.5(3i(I+H,I*i(I,4)3H,H/}=I+i(I,+hH,H-}=U((ib}>i~{)}Di~r)q,hH-I*4*3H+H,i)}=J,o5(3H-I*H+I,3*h*hH+H,}>J0m5(H*H,}=I-i(I.*h+hH-H.}=U((J/iVoH/iHo}D5)H0H.i)}=J.o5(3H0I.3H.m5(H0H.}>I0i(H.}>I/+h*hH-U((i1}>J1i?ui(i)H1}Gi}n}S}S,}DCm,hi(I-i(H/}>I1H/i)}=I/H,H.}=H*}=i)}>I.+hH-H.}=U((i1}>J,i?s5*i)H,}Gi}n}S}S,}Dm5*H-H/nH-i)}>I-m5(34+3H-i)}=I-H/i)}=J/5)4*33*hH-H1}=i)n5(H)i~{)}D5(H0m5(i(I*4*3*h*hH+H+H0}>J)u,hH0m5)4*3H)H*}=T((ihp5)3H)H*}=I*4*3i(I*4)3H+I03H(H0^*,H(H*^*(3}V.).}RH*I,*h+hi(I-*hH,m5(H)H,}=I,+h*hH,J.i)}>J,T((J+i(p,hH+ig}D*}RH.i*}>J,U((J/~<J0ihv,hH/iG}D4)3H0ig}D*}RH.i+}>J,U((J/~<J+ihv,hH/i7}D4)3H+ig}DH.i,}>J,U((i/}Di.}G}E3i.}G}E3i.}G}EI+3*h*hH+i~y(t,hH+iH}>J/iGs5)i)H/}Gi}^~l}V~<}M}Dm5)4*3H+i~z(n5)H+i~-)n5)H+i}g/n5)3H+i}c~?(}>i~l0q5(H+i~<~K(}>i~;0s5)3H)H,o5)4*33H.H)}>I-3H)H-}=I/H-I+*h+hi(I,H+m5)H+i)}>J+H)}=J.U((i~w)}DiHo5(3H+m5(H+H-w,hH-I,H+H-n5)4+3H.T((i~;}Rt5*H+I,3H)H,}=I+*h*h*h*h*h*h*hH-H,}>J06/.,(),*+,3H+U((J.iHo5,H+U()J+i~@(n5.H+i~J(n5.4-3H+U((J.iHo5+H+U()i~P(o5,H+U(*i~J(n5-4,3H+U((J.iHo5*H+U()i~i(o5+H+U(*i~](o5+H+U(+i~p(o5+H+U(,i~a(n5,4+3H+U((J.iHo5)H+U()i~_(o5*H+U(*i~d(o5*H+U(+i~a(o5*H+U(,i~_(o5*H+U(-i~g(n5+4*3H+U((I.3H.i~{)}DiLo5(H0i)n5(H+i)}=I+H,i}R}FH-}=I.+hH+U((iX}>i~{)}Di1s5)H+i)}=I+H.i)}>J.5(34)33*h*hH-,hH*H-q5*H*H-}>i)o5)H/U((iUo5)3H*I-3H(H-^*,H(H)^*(73H-H*H*i~d}z~=(8}U)(3H)H-i(H+8}Y)(3~x-*1}R.}QK(i~l(}>J+L(H+i(^*8H+j(_+0*h*}R*h*h*h*hH*i}S~\\+}DJ,i4}IJ06/((((()(*3H)Q+0H)Q+(}Wj)H*i`}DJ-H*i.}IJ.i/}D}EH.ig}DJ1H,i}S~<)nC~)}Y}VI7H*ig}DI3i-i.H)Q+PJ4H)Q+HJ6}VJ8H)Q+XJ9}WH*~)J5}[j*}Yj,}VH4H6}XH5}[j)}Yj*}V}WJ6H)Q+@H4H8}X}WH9}WH5}[j)}V}WJ4}zH4j.}-CH6j.yCJ,m,hH7j(zI-H*i/}DI2i(I.i(4,3H+H,U(~p~`hb(0H*i/}DI2H)H,j}QH5}\\H18~L)J4H5j/}V}[j}T}U}W}[}c}s~<}S)}Vj(z5*H4j(zI-i(I.i)4+3i~d}~~<(i}~}{~=(H*i.}Ii/}DH*i/}DsJ.CI,i+i-H.CI.+hH-i/u,hH+i0}=H-}=H,U((b((H+H+P*8i)}=J-^*83H,i)}=I,H.i)}>J.5(34+3i(I,+hH-i/u,hH+i0}=H-}=iUb((H+H+P*8i)}=J-^*83H,i)}Di)I,m5(34*3H4H-~)}[j~{)}Vj(zI-i)I.i)3J,H+i0}=J/}EH2i~](}=b((H/H,H-}=J,}EH3i+}IiY}=b((H/H,H.}=J,}Ei~t(b((H+H,H7j(z}=^*8H/H18}Y*H0i)}>i,w5(H+P*8J,i/s5(H,H/}=ieb((H+H+P*8i)}=J,^*8H,i/s5(H+i0}=H,}=H0U(~p~`hb((H+H+P*8i)}=^*83H+i@}=J,H)H*8~Y**hH,8~O)x5(H,8~G)I)H+P*8J*i/s5(H+i0}=H*}=iSiKH)Cb((H+H+P*8i)}=^*83H(H+P*8^*0H(H+Q+0_*(H+i~l(}=L(3}p*)*}RK(i8}>J+L(H+i(^*0H+j(_+(*hH)i~{~{+}Di}S~\\)n,hi,I)+hH,i/u,hH+H,}=iXb((H+H+P*0i)}=J,^*03H)i)}>J)5(34)3H+H)ig}D8}Y*H)i4}Ii7}DJ,i-o,hH+H)i.}Iig}D8}Y*H,i)}>i+s5)H+P*0J)i/s5)H)H+}=iHi(H,U(~p~`hJ)i~=(}>i~{)}DiBqCH)}Eb((H+H+P*0i)}=^*04)3H*,hH+H)i.}Iig}D8}Y*4)3H+H)i`}Di.i*H)i.}Ii/}DH)i/}DsC}E8}Y*3H(H+P*0^*0H(H+Q+(_*(H+i8}=L(3}.))}R*hH(P*0J*i/s5(H(H*}=H)i/}Di~](}=b((H(H(P*0i)}=J*^*0H*i/s5(H(H*}=H)i~t)}Di+}IiY}=b((H(H(P*0i)}=^*033<(H(8~O)x,hi(73H(8~G)m3~K)*.}Q)}Ri)I0*hH(H)i+}G}=Q+(H(Q+XJ-j}R}X}VJ*H(Q+HJ.H(Q+PJ/j}R}X}VJ+H(Q+@J,}Wj}R}X}Vj(z5(*h*hH*H,}Vx,hH+j~Q~P~R~N~V~F~f}}}}}R}Vj(z5)H*j(z5*i(73H*H*j)}P}Vj(z5*H(H)i)}Fi+}G}=Q+(H.H/}VH-}Wj}R}X}Vj(z73H*j(zI0H*x5)H+j}}}~}|~)}x~1}h~Q~Q(}Vj(z5)3H(Q+8H,}Wj(zI03H03w)-}RK(i8}>J)L(H)i}S*c)4H)i4}=I*+hi~t~`~>(H(H*}=U((8}[*J+m,hH(i)oH(i)}=I(5)33H)i8}=L(H+i)}F3~`))-}RK(i8}>J,L(*hH(Q+pH)Q+pz5(H(U(})H)U(})o5(H(Q+`H)Q+`z5(i8I*+hH(H*}=Q+(H)H*}=Q+(zJ-m,hH*iXoH*i0}=I*5)33H-5(i(I*+hH(H*}=Q+(H)H*}=Q+(zJ-m,hH*i0oH*i0}=I*5)33i(I+H-5(H,i0}=H(8~V*H,U(1I*H,U(0H,H)8~V*H,U((I(,hH(H*H,U()n}DI+4)3H(i)}FI+3H,i8}=L(H+i)}D3n)-}RK(i8}>J)L(H)i}S*c)4H)i4}=I*+hH(H*}=U((8}a*J+,hH(i)oH(i)}=I(5)33H)i8}=L(H+3~,9*5}R.}QK(i~\\>}>J+L(*h*h*h*h*hH)8}a*m,h*h*hH)i~J~a~>(U((o,hi~t~`~>(8}Z*5)3i0i~T(8}[+J,m5)H,i~t~`~>(i~T(~x2((H+i(^*~l3H+j}S}S}S}S~<(_*~d3H+j,_*~\\3H+j)_*~T3H+H,^*~P3H+i)^*~L3H+i~L3}=J,i}S*8}e*H+i0}=H,iL~x2((H+H)b(iH+H)b(hH+j(_*\\H+j}S}S}S}S~<(_*TH+i<}=I4H+iT}=I5i(I)+h*h*h*h*h*hH+P*8J,H1s,hH+P*4I,H+i(^*~T>H+i~L3}=J.H,H1i~T(}?}=J6i(8~M)H+i~@(}=J2H.i}_3~x2((H+H)H+P*~H3J,}=^*dH,,hH,i)}GH2}=I7+hH+i~L3}=J)H6H2W)(J38~Y*H+U(}y4H+U(ho,hH)8}Z*553H+i0}=H+i~L3}=J.8}f*J)H+P*PJ,w5+H+P*LH)i*}G}=P*(i}Rn,hi(I-*hH+Q+}S4J9H.i(i0H+U(iJ,C}=Q+(J8}VJ:x5(H:}M}zJ.i+}GQ+}[~bhH8j}R}X}VJ8x,}Ri(-i(I)+hH)H+i~L3}=H8}M}zH,8~;)x}=I)H8j)}PH8}VJ8j(z5(3H)i+}?3I-H+i~L3}=H,i+}G}=Q+(J8x5(i/i(H,CI,H.i+}II0H.i/}DI.H+Q+~t3J:H+Q+~l3J;}XI<H:H;}VJ;H9}WI=H+Q+~d3H:H;}X}WH9}WI:+hH8}MI9H8j)}PH8}VI8H9}zI)H-H=H9}[j*}Yj,}VH<H9}[j)}Yj*}VH:H9}[j)}V}W}Wx,}Ri6H)i+}IH,}F}>-H)i+}IH0}>J/H/iG}HJ/}FH/}>J/H)i/}DH.}>J)H)iG}HJ)}FH)}>J)H)H/qC3i~{)}D}=I-H8j(z5(33*hH-H+P*\\J,q5(H,H-i)}=J.w,hH+H.^*\\H,H.n5)H,H.}>I/H+P*XH-i4}?}=i8}=I)+hH)i,}>P*(H)P*(i,i08rH)i4}=I)H/i)}>J/5(3H.I,4)3H,I0H.H,}>J)H+P*TH,}>s,hH5H,H)i,i48uH+P*\\I03H-i}R}FH,}=I/H+P*XH0i4}?}=I)H-H0}=H,}>i)}=I,+hH)j}S}S}S}S~<(_*(H)i0}=i(^*(H)i4}=I)H/i)}=J/5(3H+H,^*\\3H,H-u5-H+P*XH-i4}?}=J)P*0J,H)P*(n,hH)8o3H)P*,H,i+}G}=J.H3c),H.H1^*(H)H,i)}=^*0H+H-H+P*`J)H)H-sC^*`3H2i*}=J2H7o5(33*hH+P*`J)H+P*\\J-w5(+hH+P*XJ.H)i4}?J0}=J,P*0J/m,hH-i)}>I1H.H0}=I-+hH)H1n5+H)i)}=I)H-i<}=H-i4}=J,I-P*(J/m5(33H+H)^*`H,H/i)}>J)^*0H,P*,H)i+}G}=J)P*(J.H+P*8J1w5-H+i~L3}=J0H+P*4J-H.i~T(}?}=J,H)W),J/8~Y*H,H+Q+}[4H+W)}w48}c*I2H+i0}=J,H08}f*J)H+P*PJ0w5.H+P*LH)i*}G}=J)P*(i}Rn,hH)H1^*(H+P*0H1n,}RK(i8}>J)L(H)i0}=H,H,P*(i)i0i~T(8tH)P*0J,i}T}S}S}S}Ko,hH)P*4BH,8}+(3H)i8}=L(H+P*4-H-3H1i~T(}?}=H+i~L3}=i~T(~x2((H+H1i)}=J,^*8H+P*DJ)H+P*<n,hH48oH+P*8I,3H+P*@H)i+}G}=J0H/c),H0H.^*(H+H)i)}=^*DH+P*PJ)H,i)}Gq,hH+i0}=H)i)}G8}e*3H+P*dI)H2m,hH+H)i,}=J)^*d413H+H)i0}=J)^*dH+i~L3}=H+U(h8}d*m503H+P*`J)H+P*\\J-q5(33H(i}S}S}S}S}K^*(433H1H,i~L}u~=(8}Q(3H)H,i}c}v~=(8}Q(3H-H,i}w}v~=(8}Q(3H.H1i~L}u~=(8}Q(3H)H0i~\\}u~=(8}Q(3H)H*q5(3H(i}T}S}S}S}K^*(4,3H(i(^*0H(j}S}S}S}SH_*(4,3i~,~.~?(i)b(((3H(i}S}S}S}S}K^*(4*3i*i*8}[+J*m5*H*H3c)(H+i)^*~T3H+H*^*~P3H+i)^*~L3*hH1m5(i(I-H+P*@I0H+P*DI,i)I)+hH1i)}>J.H,w5-H0H.i+}G}=J.W),I/H.P*(I1H+P*~L3H)n,hH+i~L3}=8nH+P*~P3I*3H*H-}=i*}=H/c)(H+H)i)}=J)^*~T3H-i*}=I-H15(3H)i)}IJ/m5(H+P*~P3J)H-}=I-+hH)W)(I*H)H-W)(c)(H-H*c)(H-i*}>I-H)i*}=I)H/i)}>J/5(33H(H+P*~T3^*0H(H+Q*~L3_*(3H+P*0H+P*4i0i~T(8rH+P*<H+P*@i,i08rH+P*HH+P*Li,i,8rH+P*XI(H+P*\\J-,hH(I)+hH)P*(H)i,}=P*(i,i08rH)i4}=I)H-i)}>J-5(33H+P*TH(i,i48r3H+i~\\>}=L(73i~,~.~?(i)b(((3H.H,i~<}u~=(8}Q(3~b)),}RK(i~l3}>J,L(*hH*m5(H(P*(J-m5(H(H-i)}>^*(H,i(^*}g3H,i4}=J.H)i(8~M)*hH,P*}g3J+,hH*i)}>I-H+i)}GI*H.I++hH,i}k3}=J.H)H+W)(8~Y**hH)H,Q+~L3H,W)~h38}c*,hH.H(U(,8}d*5)3H(H,i}k3}=H-8}`*5(i(I+4,3H+i*}=I+H*i*}>J*5(34)3H)U(})H(U(,n5(H)8}Z*i)}FI+4)3i)I+3H,i~l3}=L(H+3p)*}RK(i8}>J)L(i)I*i~t~`~>(H(8}d*m,hH)i~p+^*0H)H(b(4H)i0}=i~t~`~>(i/8}`*I*3H)i8}=L(H*3y*)}R*}Q*hH)x,h4)3+hH(H)}M}zi+}G}=Q+(H*}VJ-H,}WI,H+H-j(z}=I+H)j)}PH)}VJ)j(z5(33H+H*}N}zwH*H,y}D3]))}Ri)I+*hH*i~{~{+}Dm5(H)H(Q+`z5(H(Q+hj(z5(H(8~O)j(zI+3H+3~B;*G}Q9}RK(i~,2}>JJL(i)II*hH(Q+XJ.H(H)i)}Fi+}G}=Q+(}VJ-x5(H(H)8}[*m,hH(U(})H)n5)H(8}Z*i)}FII4)3HJi}S*c)~T-H(Q+0H(Q+(}WJ*j0}[I0H*j0}YI4H(Q+8I+HJi~T-}=IL+hH4H0HKHL}=U((JICI,+hH,J*H*H*j0}YH*j0}[HIC}WJ,z5(3HKi}R}Fi)IKH(HIi+}G}=Q+(H*j}R}X}VH+}VJ*x}D5(3i(IIH*j(z5(H(H(U(})JLi+}G}=Q+(H.}Vx5(H(HLi)}Fi+}G}=Q+(H.}VJ*x5(H(H*}M}zHL8~;)j(z5(HJi0}=H(8~V*HJU(05(H-}M}zIQHJi}s-}=INHJi}S*c)8HJi}S.}=ILi(IKHJi~L-}=II+hHIj(_+@HIj}R_+8HI~y4((((((((((((((((~y3+HHIH(HJi8}=JMHK}=U((i+}G}=Q+(J*_+(HIH*H+}V_+0HLIIHKi)}=JKi*o5(3HJi}c,}=JOHJi~L-}=i~\\(~x2((HMi(i}S,~x3(H(Q+PJ*H(Q+HJ+}XI?H*H+}VJ+H.}WI@H(Q+@H*H+}X}WH.}WIAHJi~T-}=IRH(Q+`IBHJi~d,}=ISHJi~4,}=ITHJi~T,}=IUHJi}{,}=IV*h*h+hHJi~l,}=HOi~\\(~x2((HJi}S*c)~T-i(ILi(II+h*hH(HIHR}=U((JIi+}G}=Q+(J5x,hj(I1j(I6j(I7j(I2j(I8j(I34)3HJQ+}c,HJQ+~<,}WJ;j}R}XI<HTHSHICQ+(ICHVHUHICQ+(I=H.H5}VJ*xj}S}S}S}S}S}S}S}S}Rj~{)HIi)}DJKCHB}VJ0x}EIWj~{)j}S}S}S}S}S}S}S}S}RHKCIDj)H*}MJ9}YIEj}RH9}YIFH9}zJMi/}DIXHMi`}DIPHJi}s,}=HJi~L,}=HKCQ+(j}R}XI4HJi}k,}=HJi~D,}=HKCQ+(H;}Wj}R}XIGj(I3j(I8j(I2j(I7j(I1j(I6+hH5}MJ/}zIKH4I-*h*}R*hi-i.H@H/}[j*}Yj,}VH?H/}[j)}Yj*}V}WJ*HAH/}[j)}V}WJ+}zH+j.}-CH*j.yCJMi-o,hj}RI-HMm5)3j)H/}YJ>I+HWm,hj(I,H0I*+hH*}MI+H*j)}PH*}VI*j)i.i*H+}zi/}DHXsJYCHP}E~)}YJ:j}RH+}YHF}X}Wj)i-i+HYCHP}E~)}YJH}Wj)H+}YHE}Wj}R}X}VH;}Vx,hHHj(H+H/yCH:j(H/H9yC}WH,}WI,3H*j(z5(3H,H>}WI+3H-H<}VI:+hH+J*H:*}Q*h*h*h*h*hHMi)}>6-)*+,,(3H*j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H*j~z~y~w~s~k~[~;~{}Q}VJ,j1}[}WH+j1}YH,j/}Y}WHIC4,3H*j0}YH*j0}[}WJ+j*}Yj~x~u~o~c~K}r~;~z}O}VH+j*}[j~;~z~x~u~o~c~K}rg}V}WH*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ+j8}Y}WH+j8}[}W4+3H*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ+j0}[H+j0}Y}W4*3H*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}VH*j0}YH*j0}[}W}W}W4)3H*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ+H*}WJ,j0}[H,j0}Y}WH+}W3J,}VH*}WJ+z5(3HJi8}=HKi+}G}=H*_+(H,H-}VH1}WI1i(HMi-o5)BH*j(H*H>yJKCH3}WI3H,j(HKCH2}WI24*3j)H/}YI*+hH*J,H*H*j0}[H*j0}YHICHG}V}WJ*z5(3H,j~{~z~y~w~s~k~[~;~{(}VJ*j/}[H,j~z~y~w~s~k~[~;~{}Q}VJ+j1}[}WH*j1}YH+j/}Y}WHICH=}VI++hH+J*H*H*j0}[H*j0}YHICH<}VH*j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H*j~z~y~w~s~k~[~;~{}Q}VJ-j1}[}WH+j1}YH-j/}Y}WHICH=}V}W}WJ+z5(3H*H,}WJ*HD}Vj(z5.HJi8}=HKi+}G}=H*_+(H*j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H*j~z~y~w~s~k~[~;~{}Q}VJ,j1}[}WH+j1}YH,j/}Y}WHICJ,H1}WI1i)3H,H6}WI6H*H7}WI7H*HC}Vj(z5(H*j(H*j)H/}YJ+yJMCH3}WI3H,j(HMCH2}WI2m5(H+j(H*j}T}U}W}[}c}s~<}S)H/j/}V}Yj}R}X}VxCH8}WI83H5j)}PH5}VJ5j(z5(33HJi8}=JKi~,,i}S,HIC}=H3_+(i~4,i}[,HICHK}=H8_+(i~<,i}c,HICHK}=H2_+(i~D,i}k,HICHK}=H7_+(i~L,i}s,HICHK}=H6_+(i~T,i}{,HICHK}=H1_+(i)IIHLi)ILm5(3i(IKHJi~l,}=II+hHOHKiX}?}=JLQ+(HIQ+(z5)HLQ+0HIQ+0z5)HLQ+8HIQ+8z5)HLQ+@HIQ+@z5)HLQ+HHIQ+Hz5)HKi}R}FHIQ+Pi)IKHNIIHLQ+PyJL}D5(3HLm5(3HJi~L-}=JIHJi8}=i~\\,~x2((i~L,i}s,H)CHI}=Q+(J*HQi+}GHI}=Q+(}VJ+x5)H(H)i)}Fi+}G}=Q+(H.j}R}X}VI0H*j}R}XI4H(H)i+}G}=Q+(H.}VJ/}M}zi+}GHI}=I(+hj(I,H+}MJ.}zi+}GQ+}[~bhJ*H4}VI-H/j(z,}QH(Q+(-j(3H*j)H.}Y}Wj}R}X}VJ*j(z,hHJi~L-}=H0H-8}b*5*3H+j)}PH+}VI+H*H-j)}Yj~z~y~w~s~k~[~;~{}Q}VH-j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ,H-}WJ.j0}YH.j0}[}WH,}W}VI*+hH*j(z,hH*}MI,H*j)}PH*}VI*HJi~L-}=H0H-H,}zi+}GQ+}[~bhj}R}X}V8}b*m5)4+33H+j(z5(34)3i(II4)3i)II3HJi~,2}=L(HI3~U*)/}RK(iH}>J*L(H*i<}=H)i(i,i,8wH*P*@I+*hH*P*<i)o,hH*i(^*8H*H*P*D^*4H*H+^*0H*i0}=H)8{H*P*4J-H*P*8J+i*}G}=I,*h*hH)i*w,hH)i*}Gi,}>J.,hH,i~{)H.~x3(3H)H+}=J)i)}>I+H-H)i*}G}=i,}>I,4)3H)m5)3H,i}R^*(H+i)}=I+3H*H+^*8H(P*@H(P*Di,i,8rH(H*P*8^*HH(H*Q*0_*@H(P*0J.,hH(P*DI/H(P*HI,H(P*,I)i(I++hH(H)8}f*J-H,w5+H/H-i*}G}=H+^*(H)i~T(}=I)H.H+i)}=J+o5(33H*iH}=L(73H*P*DI0H+8}+(3H-H,i~l}u~=(8}Q(3}_))-}RH(P*HJ+i)}>J,H)8~W*}z}DI**h*hH+,hH(P*,I-H(P*0I+H(P*DI.+hH.H*i*}G}=P*(J(i}Rn5+H(H+w5*H-H(i~T(}?}=H)8}]*5+H*i)}=H,}DI*4(3(3H*i(i}S}v~=(8}Q(3H(H+i~L}u~=(8}Q(3H*3~>)*)}Q,}RK(i~l3}>J+L(j)I**h*h*h*hH)6++)*(3H+i(^*}g3H+i4}=H(i(8~M)H+P*}g3J,m,hj(I*4+3H)i)}>I-j(I*H+i4}=I)+hH+i}k3}=J.H(H)W)(8~Y*H)i*}=I)H.H-8}g*H*}OI*H,i)}>J,5(34*3H(8~G)~)I*4)3H(U(})m,hH(8}h*~)I*4)3H(8}i*~)I*3H+i~l3}=L(H*3}w?+J}Q1}N1}RK(i~lC}>JUL(+hHUi}kC}=HT}=i}S~\\)c)(HTi*}=JTi0o5(3HUj(_+}cCHUHUQ+}kC_+}[CHUi0}=H(8~J)HUP*}gCJVi-}>i}Ow,hHUi}[C}=IT+hHUi}kC}=JWH(HTW)(8~Y*HTi*}=ITHW8~G)HX}=IXHVi)}>JV5(33HUP*}cCJT,hHUi0}=JWHTi@}?}=I[H(Y(gj`}YIEH(Q+0ICH(Q+(IFH(Q+XIGH(~y(+HIOH(~y(+8IP+hHWU(<JZi-}GJ(~y(,}S~\\hIQH(~y(,~l~[hIRHWQ+0IHHWQ+(I)HWP*8J\\~)II+hHGH)JDj(H)}P}VJ7HI}]j(H\\CHH}WJJH7}WJ+j}R}XJ8}VJ)H7j(HZi-nC}WI=HCH7j}R}X}VJ1H+HF}XJ2}WJ3~y:HL~y5()*+,-.//.-,+*)(ILHRH7~y:JK~yvH8~y:JMHP~yv~yxJN~yE(J:H1}VI,HQHK~yvHMHO~yv~yxJK~yE)I>HK~yE(I?HN~yE)I;H1j}R}XI4*h*h*}Q*h*}R*h*h*h*hH)HC}VJ+x,hi(IT4)3H+}MJ@}zJYi+}GJ(Q+}[~rhH;}VH(Q+}[~nhH:}V}WH(Q+}[~bhJ<H=}V}WH2}VI/j(I5*hH(Q+}[~zhJ6H2H?}VJ+}VJ)x,hj(I04)3j}RH@}YI9j(I0+hH)}MI*H)j)}PH)}VI)H*}zi+}GQ+}[~zhj}RH*}YH9}X}VH6}VJ.H3}VJ-H-j)}P}Vx,hj)H*}YJ*j(H-xCH/}WI/H*H0}WH.}WI03H)j(z5(33H(Q+}[~vhJ9H2H>}VJ.}VJ)j(z,hj}RH@}YIA+hH)}MI*H)j)}PH)}VI)H*}zi+}GQ+}[~vhj}RH*}YHA}X}VH9}VJBH3}VJ-H-j)}P}Vx,hj)H*}YJ*j(H-xCH/}WI/H*H5}WHB}WI53H)j(z5(33H4H<}VI-H0H5}WIA*}R*}Q*hH8HE}VJ)x5(H/j(z5(H)H3HYi`}D~)J)}[}zi*}Gi~t+}DHYi/}D}EY(}S}ShH)}Y}VJ<x5(i)ITH-j}S}S}S}S}S}S}S}S~z(}W4)3j(I<i(JTH-x5)BH-3I8H2H:}VJ)j1}Yj}S~x~w~s~k~[~;~{}Q}VH)j/}Yj}S~z~y~w~s~k~[~;~{(}V}WI)HYi.}G~y(,~<}Ui*hH(Q+}[~fhH;H=}W}VH2}Vx5(H2H=}VJ*j(z,hH*}M}zi+}GQ+}[~bhH)}WI)3H2H;}VJ*x5(+hH*}M}zi+}GQ+}[~rhH)}WI)H*j)}PH*}VJ*j(z5(33HL~yyIKH+j(z,h+hH+}M}zJ(i+}GQ+}[~zhH8}Vj(z,hH(i.}GJ(~y(,~\\}UiJMHK~yvH(~y(,~<}UiJN~y~M)HK~yyHM~yvH(~y(,~L}UiJMHK~yvHN~y~M)HK~yyHM~yv~yxJMHMHL~y576543210((((((((~yx~yE(H)}WI)3H+j)}PH+}VJ+j(z5(33j)H@}YI+H.j(z,hH+H3}XI*+hH.}MJB}zJ(i+}GQ+}[~vhH8}Vj(z,hH)H*HBj`}VJ)}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH)}YH(i.}GJ(~y(,~l}UiJMHK~yvH(~y(,~<}Ui~y~M)HK~yyHM~yvJMHMHL~y576543210((((((((~yx~yE(}W}WI)3H.j)}PH.}VJ.j(z5(33H-H)j}R}X}V}N}zIV*hHTm5(*hH<H+j)}PJ-}VJ*x5(H-j~{~{~{~{~{~{~{~{}N}Vj~{~{~{~{~{~{~{~{/}XH+}WJ8H*j)}Pj~{~{~{~{~{~{~{~{}F}Vj~{~{~{~{~{~{~{~{3}X}WH*j}R}X}VH+}XH3}Vj(z5(H)H8}VH*H5}V}WxHV}=IV3H<j(H+}P}VJ*x5(H+H-j~{~{~{~{~{~{~{~{~;}R}Vj~{~{~{~{~{~{~{~{~{(}XH+}WJ+H*j)}Pj~{~{~{~{~{~{~{~{}r}R}Vj~{~{~{~{~{~{~{~{g}X}WH*j}R}X}V}XH3}Vj(z5(HVH)H+}VH*H5}V}Wx}=4)3HV3ITH1HA}VI+H/j(z5)H+j(z5*3H,J+I.H1I*4.3H/H/j)}P}Vj(z5.H+H1}XI*j)H/}MJ,}YJ+H6}Vx5)i}[~z~<(4*3H1H?}VH0}VJ)j(z,h+hHTH)}M}zi.}GJ(~y(,~\\}UiJKHL~yvH(~y(,~<}UiJM~y~M)HL~yyHK~yvH(~y(,~L}UiJKHL~yvHM~y~M)HL~yyHK~yv~yxJKHKHL~y576543210((((((((~yx~yE(H0}V}N}z}=ITH)j)}PH)}VJ)j(z5(33H1H>}VH5}VJ)j(z,h+hHTH)}MJ+}zJ(i.}GJV~y(,~l}UiJKHL~yvHV~y(,~<}Ui~y~M)HL~yyHK~yvJKHKHL~y576543210((((((((~yx~yE(H3H+j`}VJ+}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH+}Y}WH5}V}N}z}=ITH)j)}PH)}VJ)j(z5(33H1HAj}R}X}VJ*H:}VJ)H,H0}VJ6H0j/}Y}V}WI+H)H0j1}YH6}V}WI.H)j}T}U}W}[}c}s~<}S)HY~)j/}V}YH,}V}WI,4,3H+H9}Vx5)H9I6i}[~v~<(3H,}zi+}G}=Q+(H6}V4)3j(3j}RH,}Yj}RH@}Y}X}VH/}WI4H*H:}VJ+I.H+I,3H*H;}VJ)j(z,h+hHTH)}M}zi+}GQ+}[~rhH4}V}N}z}=ITH)j)}PH)}VJ)j(z5(33i(I(i(IVH*H?}VJ)j(z,}R~y4((((((((((((((((JKIM+hH)}M}zi.}GJV~y(,~\\}UiJNHL~yvHV~y(,~<}UiJS~y~M)HL~yyHN~yvHM~yxIMHV~y(,~L}UiJNHL~yvHS~y~M)HL~yyHN~yvHK~yxIKH)j)}PH)}VJ)j(z5(3HKH4~y:HL~y5()*+,-.//.-,+*)(JK~yvJN~yE(}N}zHN~yE)}N}z}=HMHK~yvJK~yE)}N}z}=HK~yE(}N}z}=-i(3HT}=IVH3j}R}XJ6H,j0}[}VJ,j0}[I-H*H>}VJ)j(z,}R~y4((((((((((((((((IKi(IT+hH)}MJ*}zJ(i.}GJY~y(,~l}UiJMHL~yvHY~y(,~<}Ui~y~M)HL~yyHM~yvHK~yxIKHTH3H*j`}VJ*}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH*}YH4}V}N}z}=ITH)j)}PH)}VJ)j(z5(3HTHKH4~y:HL~y5()*+,-.//.-,+*)(~yvJL~yE)}N}z}=HL~yE(}N}z}=-i(3HV}=ITH2H4}VJ*H.j1}[j~{~z~y~w~s~k~[g}VJ9}VJ)H,H4}VJ,}WH*H+j/}[j~z~y~w~s~k~[~;~{(}VJ+}VJ*}Wj~{)}Vj(z,}QHTH*j~z)}V}N}zH)j~{(}V}N}zH,j~{)}V}N}z}=}=i*}G}=ITH*j}S~x~w~s~k~[~;~{(}VI*H)j}S~z~y~w~s~k~[g}VI)H,j}S~z~{~{~{~{~{~{(}V-H,3}N}zH)}N}zH*}N}zHTH-H6}VH4}Vj}S}S}S}S~lG}V}N}z}=}=}=}=ITH+H9}Wj(HJj0}YH7j0}[}VHZC}VJ+x5(HUH=_+~DCHUH>_+~<CHUH?_+~4CHUH;_+~,CHUH:_+}{CHUH1_+}sCHUH2_+}kCHTHUi}kC}=i)H+}M}z8~U*}N}z}=IT3H7HD}XI)HTHX}=IXH7HDz5(3HWi@}=JWH[o5(33HUi~lC}=L(HX3~s>+J}Q1}N1}RK(i~lC}>JVL(+hHVi}kC}=HT}=i}S~\\)c)(HTi*}=JTi0o5(3HVj(_+}cCHVHVQ+}kC_+}[CHVi0}=H(8~J)HVP*}gCJUi-}>i}Ow,hHVi}[C}=IT+hHVi}kC}=JWH(HTW)(8~Y*HTi*}=ITHW8~G)HX}=IXHUi)}>JU5(33HVP*}cCJU,hHVi0}=JWHUi@}?}=I[H(Y(`IEH(Q+0IFH(Q+(ICH(Q+XIGH(~y(+HIPH(~y(+8IQ+hHWU(<JZi-}GJ(~y(,}S~\\hIRH(~y(,~l~[hISHWQ+0IHHWQ+(I)HWP*8J\\~)II+hHGH)JDj(H)}P}VJ:HI}]j(H\\CHH}WJJH:}WJ.j}R}XJ/}VJ*H:j(HZi-nC}WI?H.HF}XJ3HCH:j}R}X}VJ4}WJ5~y:HL~y5()*+,-.//.-,+*)(ILHSH:~y:JM~yvH/~y:JKHQ~yv~yxJN~yE(J=H4}VI.HRHM~yvHKHP~yv~yxJK~yE)I@HK~yE(IAHN~yE)I>H4j}R}XI6*h*h*}Q*h*}R*h*h*h*hH*HC}VJ*x,hi(IT4)3H*}MJB}zJYi+}GJ(Q+}[~rhH>}VH(Q+}[~jhH=}V}WH(Q+}[~bhJ7H?}V}WH3}VI0j(I8*hH(Q+}[~zhJ;H3HA}VJ*}VJ)x,hj(I14)3j}RHB}YI-j(I1+hH)}MI+H)j)}PH)}VI)H+}zi+}GQ+}[~zhj}RH+}YH-}X}VH;}VJ2H5}VJ,H,j)}P}Vx,hj)H+}YJ+j(H,xCH0}WI0H+H1}WH2}WI13H)j(z5(33H(Q+}[~vhJ2H3H@}VJ9}VJ)j(z,hj}RHB}YI,+hH)}MI+H)j)}PH)}VI)H+}zi+}GQ+}[~vhj}RH+}YH,}X}VH2}VJ-H5}VJ<H<j)}P}Vx,hj)H+}YJ+j(H<xCH0}WI0H+H8}WH-}WI83H)j(z5(33H6H7}VI-H1H8}WI7*}R*}Q*hH/HE}VJ+x5(H0j(z5(H+H5HYi`}D~)J+}[}zi*}Gi~t+}DHYi/}D}EY(}S}ShH+}Y}VJ<x5(i)ITH-j~z(}W4)3j(I<i(JTH-x5)BH-3I+H3H=}VJ,j/}[j~z~y~w~s~k~[~;~{(}VH,j1}[j~{~z~y~w~s~k~[g}V}WI)HYi.}G~y(,~<}Ui*hH(Q+}[~fhH>H?}W}VH3}Vx5(H3H?}VJ,j(z,hH,}M}zi+}GQ+}[~bhH)}WI)3H3H>}VJ,x5(+hH,}M}zi+}GQ+}[~rhH)}WI)H,j)}PH,}VJ,j(z5(33HL~yyIMH*j(z,h+hH*}M}zJ(i+}GQ+}[~zhH+}Vj(z,hH(i.}GJ(~y(,~\\}UiJKHM~yvH(~y(,~<}UiJN~y~M)HM~yyHK~yvH(~y(,~L}UiJKHM~yvHN~y~M)HM~yyHK~yv~yxJKHKHL~y576543210((((((((~yx~yE(H)}WI)3H*j)}PH*}VJ*j(z5(33j)HB}YI/H9j(z,hH/H5}XI,+hH9}MJ*}zJ(i+}GQ+}[~vhH+}Vj(z,hH,H*j`}VJ*}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH*}YH(i.}GJ(~y(,~l}UiJKHM~yvH(~y(,~<}Ui~y~M)HM~yyHK~yvJKHKHL~y576543210((((((((~yx~yE(}WH)}WI)3H9j)}PH9}VJ*I9H*j(z5(33H-H)j}R}X}V}N}zIU*hHTm5(*hH<H/j)}PJ+}VJ-x5(H+j}N}Vj/}XH/}WJ*H-j)}Pj}F}Vj3}X}WH-j}R}X}VH/}XH5}Vj(z5(H)H*}VH-H8}V}WxHU}=IU3H<j(H/}P}VJ-x5(H+j~;}R}Vj~{(}XH/}WJ*H-j)}Pj}r}R}Vjg}X}WH-j}R}X}VH/}XH5}Vj(z5(HUH)H*}VH-H8}V}Wx}=4)3HU3ITH4H7}VI*H0j(z5)H*j(z5*3H.J*I9H4I,4.3H0H0j)}P}Vj(z5.H*H4}XI,j)H0}MJ+}YJ.H;}Vx5)i}[~z~<(4*3H4HA}VH1}VJ)j(z,h+hHTH)}M}zi.}GJ(~y(,~\\}UiJKHL~yvH(~y(,~<}UiJN~y~M)HL~yyHK~yvH(~y(,~L}UiJKHL~yvHN~y~M)HL~yyHK~yv~yxJKHKHL~y576543210((((((((~yx~yE(H1}V}N}z}=ITH)j)}PH)}VJ)j(z5(33H4H@}VH8}VJ)j(z,h+hHTH)}MJ*}zJUi.}GJ(~y(,~l}UiJKHL~yvH(~y(,~<}Ui~y~M)HL~yyHK~yvJKHKHL~y576543210((((((((~yx~yE(H5H*j`}VJ*}[}zi*}Gi~t+}DHUi/}D}EY(}S}ShH*}Y}WH8}V}N}z}=ITH)j)}PH)}VJ)j(z5(33H4H7j}R}X}VJ,H=}VJ2H.H1}VJ+H1j1}[}V}WI*H2H1j/}[H+}V}WI9H2j}T}U}W}[}c}s~<}S)HY~)j/}V}YH.}V}WI.4,3H.H2}Vx5)H2I;i}[~v~<(3H+}zi+}G}=Q+(H;}V4)3j(3j}RH+}Yj}RHB}Y}X}VH0}WI6H,H=}VJ*I9H*I.3H,H>}VJ)j(z,h+hHTH)}M}zi+}GQ+}[~rhH6}V}N}z}=ITH)j)}PH)}VJ)j(z5(33i(I(i(IUH,HA}VJ)j(z,}R~y4((((((((((((((((JOIM+hH)}M}zi.}GJU~y(,~\\}UiJKHL~yvHU~y(,~<}UiJN~y~M)HL~yyHK~yvHM~yxIMHU~y(,~L}UiJKHL~yvHN~y~M)HL~yyHK~yvHO~yxIOH)j)}PH)}VJ)j(z5(3HOH6~y:HL~y5()*+,-.//.-,+*)(JN~yvJK~yE(}N}zHK~yE)}N}z}=HMHN~yvJK~yE)}N}z}=HK~yE(}N}z}=-i(3HT}=IYH5j}R}XJ;H.j0}Y}VJ.j0}YI-H,H@}VJ)j(z,}R~y4((((((((((((((((IOi(IT+hH)}MJ+}zJUi.}GJ(~y(,~l}UiJKHL~yvH(~y(,~<}Ui~y~M)HL~yyHK~yvHO~yxIOHTH5H+j`}VJ+}[}zi*}Gi~t+}DHUi/}D}EY(}S}ShH+}YH6}V}N}z}=ITH)j)}PH)}VJ)j(z5(3HTHOH6~y:HL~y5()*+,-.//.-,+*)(~yvJL~yE)}N}z}=HL~yE(}N}z}=-i(3HY}=ITH3H6}VJ2H9j/}Yj}S~z~y~w~s~k~[~;~{(}VJ+}VJ)H.H6}VJ7}WH2H*j1}Yj}S~x~w~s~k~[~;~{}Q}VJ.}VJ,}Wj}S}S}S}S}S}S}S}S)}-,hHTH,j}S}S}S}S}S}S}S}S}Q}V}N}zH)j}S}S}S}S}S}S}S}S~{(}V}N}zH7j}S}S}S}S}S}S}S}S}R}V}N}z}=}=i*}G}=ITH)j}S~z~y~w~s~k~[g}VI)H7j}S~z~{~{~{~{~{~{(}VI7H,j}S~x~w~s~k~[~;~{(}VI,3H7}N}zH)}N}zH,}N}zHTH-H;}VH6}Vj}S}S}S~t7}V}N}z}=}=}=}=ITH+H.}Wj(H:j0}YHJj0}[}VHZC}VJ.x5(HVH?_+~DCHVH@_+~<CHVHA_+~4CHVH>_+~,CHVH=_+}{CHVH3_+}sCHVH4_+}kCHTHVi}kC}=i(H.}M}z8~U*}N}z}=IT3H:HD}XI)HTHX}=IXH:HDz5(3HWi@}=JWH[o5(33HVi~lC}=L(HX3~^0+6}R<}Q,}NK(i~lC}>J*L(j)I;*h*h*h*hH)6*+()3i(I)+hH*i}kC}=H)}=i}S~\\)c)(H)i*}=J)i0o5(3H*j(_+}[CH*H*Q+}kC_+}SCH*H(8~J)i(H*P*}_CJ)H)i,sJ)CJ-,hi*H*i}SC}=H)CI)H-i)}GI,+hH*i}kC}=J+H(H)W)(8~Y*H*H+^*}gCH)i*}=I)H,i*}>J,5(33H-~)I;H*P*}[CJ)m5*H*H)i@}?}=I/j}S}S}S}S}S}S}S}S}Rj~{)H(U(})J+CIAH(Q+(J>H(Q+0J?H+CIBi~{~{+H(W)|i)}=J)H)i~{~{+wCI0i~D~1~=(i~D~-~=(H+CI1i~D~-~=(i~D~1~=(H+CI.H+i)}FI2H(Q+PJ9H(Q+HJ:}XICH(P*xi)}=J)i}RH)CI3H9H:}VJ<H(Q+XJ@}WIDH(Q+8JE~y:H(Q+@J8~yF)ILH:~y:H9~yF)IMH8H9H<}X}WH@}WIFH(U(}*I4H(Q+pIGH(Q+`IHH*I)4)3H*i(^*}[3H*H(i(8~M)H*P*}[3J,m,hj(I;4*3H)i)}>I-j(I;H*I)+hH*i}kC}=J+H(H)W)(8~Y*H)i*}=I)H+H-8}j*H;}OI;H,i)}>J,5(34)3+hH)Q+0IIH)Q+(I:H)P*8J5~)IJ+hHEH:j(H:}P}VJ9HJ}]j(H5CHI}WJ<}VI=H<}M}zig}DI6H:}MJ8}zig}Di+}GJ7H.H)U(<J,i2}G}=}=Q+(H.*}R*h*}R*h*hH9HB}Vj(z,hi-i.HDH8}[j*}Yj,}VHCH8}[j)}Yj*}V}WJKHFH8}[j)}V}WJ8}zH8j.}-CHKj.yCI(i(I-H=x5)4,3H=x5)i(I-i.I(4+3H(i.n5(i(4)3i.I(H03I-H,4)3i(3i2}G}=H6i+}G}=Q+(HG}X}XI8H(i.o,hH1H(i2}G}=H7}=Q+(H8}XI83H*H4b(~kCH*H2b(~jCH*H-c)~hCH*H3^*~dCH*H8_+~\\CH*H?H9H<}WJ8}XH?H9j}R}XJ=}VH+C_+}sCH*H=H>}VH8H>}XH+C_+}kCH*j(H<j0}[H<j0}YH+CH9j0}YH9j0}[H+C}VH,C_+~TCH*H@H8j}R}XJ<}VH9j(H,i-nJ(C}W_+~DCH*HHHAj(H(CH8}Wj}R}X}V_+~LCH*H,i-}GJ(~y(,}S~\\hH9~y:JN~yvHMH<~y:JO~yv~yx~y3+~4CH*H(~y(,~l~[hHN~yvHOHL~yv~yx~y3+}{CH*H*i}kC}=^*}gCH;j)}OI;H9H:yH9H:}XI:m5(3H)i@}=J)H/o5(33H*i~lC}=L(H;3s)*}RK(iH}>J)L(H(i=w,hH)i*^*DH)i}o~`~<(^*@H)i4}=J(i~0}_~<(H)i@}=8}(i=H(8~B)I*3H)iH}=L(H*3~Y,)0}RK(iX}>J,L(H,H+^*0H,H*^*,H,iH}=H,i,}=8M*h*h*h*h*h*}RH,P*HJ.,hH,P*LJ-H,P*Tm5)B*hH+m,hi)I/4)3i)H+8}[+J/m5/3H,i(^*<H,H/^*8H,H+^*4*h*hH+H-q,hH,i4}=i(H-8<H,P*4I1H,P*8I/H,P*<I04)3H+I1H-m5)3H-m5(H/H0}=H.H-~x2((3H,H-H0}=J-^*<H1H-}>i*u,hH,i4}=H-i+8<H,P*<I-H,P*8I/3H-H/}=J.i~z~^~=(U((J1b(*H.i~x~^~=(W((J0c((H,H-i+}=J-^*<H,H,Q*,_*@+hH,iH}=H,i@}=8MH,P*HJ2m5+H,P*T*h*hH,P*LJ.H,P*4H-}>s,hH,i4}=H-H.8<H,P*8I/H,P*<I-4)3H.m5)3H.m5(H-H/}=H2H.~x2((3H,H-H.}=J-^*<m5(H,P*4H-}>i*u,hH,i4}=H-i+8<H,P*<I-H,P*8I/3H-H/}=J.H1b(*H.H0c((H,H-i+}=J-^*<4(3(3i)I.i(3I-i}S}S}S}S}KI04)3H)i~{)}DmH,P*4J0i}S}S}S}S}Ko}D5)H/I.3H(H-^*0H(H.^*,H(H0^*(4)3H(H*H+8}m*H0H/i)i)8r3H,iX}=L(73i)8}+(3~P*)/}RK(i8}>J+L(H+i(^*4H+j}S}S}S}S8_*,H+i,}=H*8|H*,h+h*h*}R*h*hH)U((J-i}S)}>J,iHw,hH+P*4I04)3H+P*4I0H,i)}GW)~<~4hJ,i}S~,~;}R}Fi}S}c~8}Rq5)H,I-3i)I.H-i}S)q,hi)I/4+3i*i+H-i}S8qC4)3i*3I/i(I.3H+i,}=H/8|H+P*0H+P*4}=I,*hH.m,hH-i.}II.H-ig}Di}S}R}EI1H-i}S8q,hH,H1b()H,H.i~<)}Eb((4*3H,H1b(*H,H.ig}Di}S)}Eb()H,H-i4}Ii~\\)}Eb((4)3H,H-b((3H+H/H0}=^*4H)i)}=I)H*i)}>J*5(33H(H+P*4^*0H(H+Q*,_*(H+i8}=L(3~Z,*.}R+}QK(i~,)}>J)L(i)I**h*}R*hH(*}R*hH(P*~`*i}S}S}S}S}Ko,hH(P*~d*J+H(P*~h*J,8~R*J*i~{)}Di,n5)3*hH(P*~@*i}S}S}S}S}Ko,hH(i~(*}=8~)*5)3H)i4}=i~`}x~<(i\\~x2((H*i~{)}Di+nI+j~x~(~[~m}i}v~c~gmI/j}T}T}S}S}S}S}S}S}T}RI1i~{~{+I*i(4,3H)i}o)}=H(P*~D*J,H(P*~H*J-8}W)H)ih}>i)H)P*}s)H)P*}o)J+Ci(H)P*}w)H+CH*i(8~`)H)P*hI*H)U(}j)J+i*o5*H*H,H-H(P*~T*H(P*~X*8}|*4)3H)ih}>J*H+H,8~j*H)i+^*~()H)H*^*}{)H)i}o)}=J*i~0}p~<(H)i}{)}=8})H)P*hH)P*li)i)8ri<H*8~B)H+H,H(P*~t*H(P*~x*8}|*38}y*4*3H)i4}=H)ih}>i,}Ei\\~x2((H)U(}i)I.H)W)}g)I-H)Q+}[)I/H)Q+}S)I0H)Q+}KI1H)P*}c)3I,H(H*^*8H(i<}=H)i4}=i\\~x2((H(H+b(}:H(H.b(}9H(H-c)}7H(H,^*}3H(H/_+}+H(H0_+xH(H1_+p3H(i/b(~6)H(i~<)}=H(i8}=i~T(~x2((H(i(^*}s*H(*}Ri-H(U(}k)5(Bi)H(U(}l)i)o5(Bi-i,H(P*~0*C3b(}g,H)i~,)}=L(3~Z*)*}RH(i(^*}[)H(i(^*}OH(P*}g)I)H(i(^*}g)H),hH(P*}c)I*+hH*P*(8}JH*i,}=I*H)i)}>J)5(33H(i8}=i~\\}x~<(i~T(~x2((H(i(^*}W+H(i(^*~<*H(i(^*~0*H(i(b(}k)H(P*~@*J)i}S}S}S}S}Ko,hH)H(P*~D*i)i)8r3H(i}S}S}S}S}K^*~@*H(P*~`*J)i}S}S}S}S}Ko,hH)H(P*~d*i)i)8r3H(i}S}S}S}S}K^*~`*H(i}[+}=8}LH(i(b(}{,H(j}S}S}S}S8_*~p+H(j(_*~h+H(i*b(~d+H(i*b(~<+H(i(^*}k+H(j}S}S}S}S~<(_+}c+H(i(^*}[+H(~y4((((((((((((((((~y3*}g,H(~y4((((((((((((((((~y3*~x+H(j(_(}\\,3}i)))}R*hH*m5(H(U(}l)i)}D5(H(U(}k)i)}D5(H(i~p(}=J+H)H)H*}=8:H(P*}OJ)H(P*}Gn,hH+8;3H(H)i)}=^*}OH(P*}KH)}=i(b((H(P*}[)J)H(P*}S)n,hH(i}S)}=8n3H(H)i)}=^*}[)H(P*}W)H)i)}G}=i}U}S*c)(33o(*hH(P*}o,,hH(U(}l)i)}Dm5)3H(H)8}y*73H(H)H*8}v*H(i}V*c)}g,H(H(P*}o,^*}k,H(H*8}x*3}]))-}RK(i8}>J+L(i)I.H+i0}=H)i~<)}=J/H*P*(J,H*P*,J-H)U(~(,J)i)8~w)*hH+W)0i)}D,hH(H+W)2c)*i(I.4)3H(H/H,H-H,H-H)8~h)H,H-H*P*LH*P*P8}|*^*,3H(H.c)(H+i8}=L(3~C3):}RK(i}c*}>J)L(H(U(}g,m,hH(8}n*3H(P*}o,,hH)i0b(PH)i(^*LH)j}T}S}S}S8_*DH)i~u}|~<(^*@H)H(P*}c,^*lH)H(~y(*}S,~y3*\\H(i~v}|~<(iSH)i@}=8}{*8}y*3H(H(P*~l+^*}{*H)i~D(}=H(i}c+}=i~`(~x2((H(j(_*~h+H(i*b(~d+H(i*b(~<+H(i(^*}k+H(j}S}S}S}S~<(_+}c+*h*hH)U(}KJ/i*o,hH)U(}s)J3i*o5)3H)P*tI-4)3H)i~,)}=H(i}o+}=iL~x2((H)H(U(~?+b(~*)H)H(W(~=+c)~()H)P*}{)I+H)P*}w)I,H)P*xJ*H)P*pn,hH)i~D(}=8o3H)P*tJ-H*i+}G}=J.H+^*,H.H,^*(H*i)}=J,i+}GI0i(I.H,,hH-P*(I1H*,hH-i0}=I*H0i0}>i+}II.+hH1H*P*(J+H+H1sCI1H*i0}=I*H.i)}>J.5(33i(I.H-I*H,I++hH.H*i,}=P*(}=H*P*(}>i)}=I.H*i0}=I*H+i)}>J+5(33H)i~P)}=H.i)i)i)8wH)P*~T)I4*}R*hH)P*~P)i)o,hH)P*~X)I2H,,hH(i~e+}=I5H(i~@+}=I6H-H0}=I7i(H1}>I8H-I,+hH,P*,J0H,P*(J*w,hH0H*}>I+H*H8}=I*+hH+,hH*H.w5.H*H2}=J9U((H9i)b((H+i)}>I+H*i)}=I*m5)4.33H0H1}>J*H.w5,H*H2}=J*U((H*i)b((5,3H,i0}=J,H7o5(33H4H2i)i)8ri}x}}~<(I.i~A(4*3H)P*~X)BH48}+(3H4H2i)i)8rH)P*}w)i)o5)H)P*}{)i*q5)H)i~,)}=H6iL~x2((H)H5U(*b(~*)H)H5W((c)~()i}a}z~<(I.H3I/i\\3I3H)i~P)}=H)i~,)}=iL~x2((H)H)W)~()c(~u)H)H)U(~*)b(~w)H)H/b(~t)H/i)}D5(H)P*~T)J*H(P*}[)u,hH(H*^*}[)3H)P*~X)J*H(P*}Ou,hH(H*^*}O3*hH)P*~\\)J*H(i}_)}=J+P*0J,s5(H+H*^*0H*H,n5(H,H*}>I,H+P*,H*i*}G}=I*+hH*P*(8}JH*i,}=I*H,i)}>J,5(33H)i*^*}_*H)H)i~P)}=^*}[*H)i~x)}=i~N}q~<(H)i}[*}=8}(i;H.H38~C)H)P*}S*J,H)P*}W*H)P*~h)H)P*~l)8}|*I/H(P*}g)J*H(P*}_)n,hH+8p3H(i)b(}k)H(H*i)}=^*}g)H(P*}c)H*i*}G}=H/^*(H)P*~x)H,i)i)8r3H)P*pH-i,i08rH(P*}w,I-H(P*}s,I*H)i8}=H(i~(*}=J/i}~}w~<(i.8~(**h*h*h*hH)P*8i)n,hH)i0}=H(P*~,*H(P*~0*H)P*<8~+*H*m5,H)P*0I+H)P*4J,6*+)*3H*5*4+3H+U((ign5)3H-i)n,hH*U((iRn5*3H,H-n,hH+H*H-8~/)m5*3H)H+H,8~F**hH)P*(J+m5(H)P*,H-o5(H+H*H-8~/)m5*3H(H*H-8}p*4)3H/i}~}w~<(i.H*H-8~**3i(I*+hH(H*}=J-i~(*}=J+P*(I,H+H-i~d(}=J-P*(^*(H-H,^*(H*i,}=J*i4o5(3H)i}c*}=L(3~G*)*}RK(iX}>J)L(H(P*(U((I*H)H(P*,iX~x2((H(P*0P*(I(*}R*h*h*h*h*h*h*h*h*h*h*hH*i)}>64)(*+,-./0112(3i}d}t~<(i6H)i)i(8}~*423i}S}t~<(i9H)i)i(8}~*413i)i(H)i}r}t~<(i~>(8}~*403i}d}t~<(i6H)i~]}t~<(iD8}~*4/3i~y}t~<(i2H)i}Z}u~<(iA8}~*4.3i}s}u~<(iZH)i~N}u~<(i/8}~*4-3i~U}u~<(iQH)8}{*4,3i}U}v~<(icH(i~9}v~<(i.H)8}}*4+3i~?}v~<(iCi}S}S8i~9}v~<(i.H)8}}*4*3i~Z}v~<(iCH(i~9}v~<(i.H)8}}*4)3i~u}v~<(i;H)i}_}w~<(iG8}~*3H)iX}=L(3k))}RH(P*}[)J*H(P*}S)n,hH(i}S)}=8n3H(H*i)}=^*}[)H(P*}W)H*i)}G}=H)i~{)}Di}S}U*}Ec)(3}a))*}RH(i}_)}=I+H(P*}g)J,i}S0w,hH,i}S0n,hi~/}|~<(i]i}S0i)i(H*8}}*I*H+P*(i}S0n,hH+8p3H(i}T0^*}g)H(P*}c)H*^*}SH3H)8}J73H+P*(H,n,hH+8p3H(H,i)}=^*}g)H(P*}c)H,i*}G}=H)^*(3~b1*/}R)}NK(i}c)}>J-L(H(i~<)}=I*H(i}s)}=I.H(i}S)}=I,H(P*}[+H(P*}[)J/H(P*}_+n}DI0*h*h*h*h*h*h*h*h*h*h*h*h*h*hH)U(8i*}>61(,-/.1)*+53H(i~p(}=J+H)P*(J*H*H)P*,}=8:H(P*}OJ)H(P*}Gn,hH+8;3i(I+H(P*}KH)}=i(b((H(H)i)}=^*}OH(P*}[)J)H(P*}S)n,hH,8n3H(P*}W)H)i)}G}=i}U}S*c)(H(H)i)}=^*}[)443*hH(P*}o,J0H(P*,J/u,hH(U(~6)i/n5)H-H(Q+}{)_+(H-H(~y(+~,)~y3+0H(W)}s)I0H-i@}=H.i~t(~x2((H(P*}s*J.H(P*}k*n,hK(i8}>J)L(H)i0}=H(i}k*}=J/H/P*(i)i0i~t(8tH)P*0J/i}T}S}S}S}Ko,hH)P*4BH/8}+(3H)i8}=L(3H(P*}o*H.i~t(}?}=H-i@}=i~t(~x2((H(H.i)}=^*}s*H*H0H-8~\\*H(i/b(~6)H(P*}[)J)H(P*}S)n,hH,8n3H(P*}W)H)i)}G}=i}S}S*c)(H(H)i)}=^*}[)453H(i}a}|~<(iMH/i)i(H)8}}*8}y*443H(i~\\}{~<(iVH)8}{*H)8}v*H(H0^*}k,H(i+c)}g,433H.8~-*H(P*}[)J)H(P*}S)n,hH,8n3H(P*}W)H)i)}G}=i}T}S*c)(H(H)i)}=^*}[)423H(P*}o,m51H)P*<I*H)P*@J)i)n,hH*U((iRn523H(i~p(}=J+H*H)H*}=8:H(P*}OJ)H(P*}Gn,hH+8;3i(I+H(P*}KH)}=i(b((H(H)i)}=^*}OH(P*}[)J)H(P*}S)n,hH,8n3H(P*}W)H)i)}G}=i}U}S*c)(H(H)i)}=^*}[)413H0H)P*@J,m}Dm5/4.3H-i@}=H(H)8}r*H-W)@5,H(~y(+~t)I1H(W)}g*I.H*H-W)BJ)8~X*I*H(H.c)~4)H(H1~y3+}{)H(H)c)}s)H(H*b(~6)H(P*}[)J*H(P*}S)n,hH,8n3H(P*}W)H*i)}G}=H)c)(H(H*i)}=^*}[)4/3H*8~O)j(z5)3H(H)U(98}u*4-3H(H)U(:8}u*4,3H05)H)P*,,hH(H)P*(U((b(}h,H(i*b(}g,H(H)U(98}u*4,3i(i(i~d}|~<(8}Q(3H-P*DI+4*3H*H)P*(J+H)P*,J,H+H,H(U(~(,8~h)H+H,H)P*LH)P*P8}|*I+4)3H(H/^*}_+H(i)^*}[+H(U(}i*I*H(P*}o,m,hH*5)H,m5)H)P*<i)o5)H(P*}c*H(P*}3i)}=u5)H)U(Ti)}Dm5)i}a}z~<(i\\H)8}{*I+4)3H*5(H,i*q5(H(U(~6)i/o5(i)i(H)i~>}z~<(ic8}~*I+3H-i}c)}=L(H+3}}))-}RH(i~p+}=I+H)P*(I,*h*hH)P*,J-m5(H,U((iI}>J*iFs5(i)H*}Gi}T}U}S}S,}Dm5(H)U(8i*o5)3H(P*~x+J)m5(H(P*~t+J*H)}=i)}>J.m5(H.U((iPn5(H+P*(H)n,hH+8;H(P*~t+I*3H(H)i)}=^*~x+H)H*}=iHb((3H+H,H,H-}=8:3}F))}RH(U(}k)m,hH(P*}g)J*H(P*}_)n,hH(i}_)}=8p3H(i)b(}k)H(H*i)}=^*}g)H(P*}c)H*i*}G}=H)^*(H(U(}g,,hH(i-b(}g,373H(U(}g,,hH(i-b(}g,3H)8}J3~[<*9}R)}QK(ih}=J,L(*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH)U(8J*6+))+(3H*i4n5)H(U(}g,m,hH(8}n*3H(P*}o,I.*h*h*hH*i0}>6*()*3H.m56H(H.i)}=J.i}RH.C^*}o,473H.,hH(H.i)}>^*}o,473H(U(}k)56H(i~y}z~<(iFH)i}n}{~<(i18}~*8}y*463H.55H*i2n5+H*i+o55H)P*<J.m55H(U(}l)i)}D55H(i8}=I+H(i}c+}=I0H)P*@I1*h*hH(P*~l+5(H(P*}[)i)}GI-H(P*}W)I/+hH-,hH-i*}>I-H/W)(H/i*}=I/i}U}S*n5)4*33H.i)s5)3H1i*w56H0H.H)iD}=H+8~/*463H.H(P*}{*}>I-H1i*q5,433H(U(}{,5;H(P*}W+J*H(P*0J.w5,H(P*4J.H)P*4J0H)P*,J2}=q5-H(i~(*}=H)P*0I.H)P*(I1H(H*i)}=^*}W+*hH2i.o5(H1]((H1i,}=[((jH}Y}Wj~N~F~I}~~C}`Ez5(H,i@}=H.H08~F*H,P*@J-m,h4)3H,P*DI/ihI*+h*hH*i~d~-~<(}=P*(H/o5(H*i~`~-~<(}=P*(H-H/8~/)5(H-I+4*3H*i8}=J*5(33H)iD}=I5H1H2H+H.H+CH/H0H+C8~***h*h*h*hH2i+o5(i(I*+hH*i+o,hH*H1}=I+H*i~-}w~<(}=I-H*i)}=I*iHi(H+U((J+i~=(}>i~{)}DiBqCH+}Ei~{)}DiHi(H-U((J+i~=(}>i~{)}DiBqCH+}Ei~{)}Dn5)4*33H.I*H,iT}=*}Ri(H0m5(Bi(H0}>I/H*H0}=I+*h+hH*U((i1}>J-i?ui(i)H-}Gi}n}S}S,}DCm,hH/i)}=I-H.H0}=i)}>I3i(I++hH+H3}=U((i1}>J4i?s5+i)H4}Gi}n}S}S,}Dm5+H+H-nH+i)}>I+m5(3i(4+3H*i)}=I*H/i)}=J/5(3H+I*i(4)3H+H/}>3J/i(i)i)8wH,P*XI+H,P*Ti)n52H,P*\\I-*hH/mJ35(H35(H-H*H/~x2((3H(Q+~D*I;H(H/^*~H*H(P*~D*I3H(H-^*~D*H(P*~@*I-H(H+^*~@*H(H5~y(*(~y3*~L*H(H5P*8^*~\\*H-i}S}S}S}S}Kn5(H;jH}[}zI4*}RH0m,hH.I*i(4)3i(H0}>I/H.H0}=I+H.I**h+hH*U((i1}>J6i?ui(i)H6}Gi}n}S}S,}DCm,hH/i)}=I6H.H0}=i)}>I8i(I++hH+H8}=U((i1}>J7i?s5+i)H7}Gi}n}S}S,}Dm5+H+H6nH+i)}>I+m5(3i(4+3H*i)}=I*H/i)}=J/5(3H+I*i(4)3H+H/}>3H4o5)H;}zH*H48~/)H-H3i)i)8r5*3H2i/o5>i(I*+hH*i/n5+H*H1}=I+H*i~0}w~<(}=I-H*i)}=I*iHi(H+U((J+i~=(}>i~{)}DiBqCH+}Ei~{)}DiHi(H-U((J+i~=(}>i~{)}DiBqCH+}Ei~{)}Dn5(34>3H-H3i)i)8r3i~^}w~<(iKH)8}{*I*423H.I*H,iT}=*}Ri(H0m5(Bi(H0}>I-H*H0}=I+*h+hH*U((i1}>J/i?ui(i)H/}Gi}n}S}S,}DCm,hH-i)}=I+H.H0}=i)}>I1i(I/+hH/H1}=U((i1}>J2i?s5+i)H2}Gi}n}S}S,}Dm5+H+H/nH/i)}>I/m5(3i(4+3H*i)}=I*H-i)}=J-5(3H+I*i(4)3H/H-}>3J-i(i)i)8wH,P*XI+H,P*Ti)n5/H,P*\\I/*hH-mJ15(H15(H/H*H-~x2((3H(Q+~d*I;H(H-^*~h*H(P*~d*I-H(H/^*~d*H(P*~`*I*H(H+^*~`*H(H5~y(*(~y3*~l*H(H5P*8^*}S+H*i}S}S}S}S}Kn5;H;}zH;jH}[}z8~R*I+H.H08~R*H*H-i)i)8ri~{)}DH+i~{)}Dn5;i~7}w~<(iOH)8}{*I*413H(H(U(}{,H)U(9J*i6}Di2n}Eb(}{,H,H*b(HH,H(^*\\H,H)^*XH,H,iH}=^*TH(U(}k)5:*hH(U(}l)i)n,hH*i-}>6/<)111)1)3H*i3s5(i)H*}Gi}S?}D503H(U(}g,i+n54H(H,iT}=8}t*H)8}q*4:3H(U(}g,52H(H)P*(H)P*,8}p*493H(H)Q*<_+}s,413H0H.H)iD}=H+8~/*4.3i}r}x~<(iBH.i~5}x~<(i-H)8}}*I*4,3i}X}x~<(iBH.i~9}v~<(i.H)8}}*I*4+3H,P*\\I9H+8}+(3H,P*\\I:H+8}+(3H(H,iT}=8}t*8}y*423H(H*8}y*413H-i*w5)H(i~(*}=8~)*5)H(i}w}{~<(i;H)i~3}{~<(iQ8}~*8}y*4)3H(i)^*}o,H(H)~y(*D~y3*}S,H(H)P*T^*}c,3*h*hH(U(}g,i)}>6,.(),03H(i)b(}g,H(U(}h,I.H,i)^*XH,H.b(gH,H)Q*(_*\\H,H,ig}=^*TH,iH}=H,iT}=i*8yH*i,o,hH,P*LI-4-3H,i8}=H(i~<)}=J*H,P*LJ-H,P*PJ.H(U(~(,i(8~w)H,W)8m,hH,i0}=H*H-H.i/i(8~w)H,W)0m5-3i~L}y~<(i?H)i~c}y~<(iO8}~*I*H,P*HH-i)i)8r4.3H(P*}o,H(P*}k,q5)3H(H)8}x*4-3H(P*~x+I*H(i(^*~x+H(P*~p+H(P*~t+I)H(j}S}S}S}S8_*~p+H(H)H*8}p**hH(U(}g,i+o5(H(U(}h,i)}Dm5(H(i}s)}=8~-*H(P*}[)J*H(P*}S)n,hH(i}S)}=8n3H(P*}W)H*i)}G}=i}T}S*c)(H(H*i)}=^*}[)3H(i)b(}g,H)i)i)8r4,3H*i,o5+H(i-b(}g,H,iT}=H(H)8}r*H,W)Ti)o5+H,P*XI*4*3H,P*HH-i)i)8r3H(H)8}w*J*m5)3H(H*H)8}q*3H,ih}>L(3J(i;H(H)8~C)H*P*(H*P*,H*P*LH*P*P8}|*3}}))*}RK(iH}>J-L(H-H,^*4H-H+^*0H-i*^*DH-i*^*<H-H-i4}=^*@H-H-i0}=^*8H(i~b}\\~<(H-i8}=J.8~D)I(H.H)H*8~j*H(P*@J)i}S}S}S}S}Ko,hH)H(iD}=P*(i)i)8r3H(i@}=J)H-P*@^*0H)H-Q*8_*(H(H,^*PH(H+^*LH-iH}=L(H(3}n)))}RK(ih}=J.L(H.H)^*4H.H(^*0H.H*^*8H.H,^*@H.H+^*<H.i)^*dH.i*^*\\H.i)^*TH.H.i<}=^*`H.H.i8}=^*XH.H.i0}=^*PH.iD}=J(i}S}Y~<(H.iP}=8})i=H(8~B)H-P*(H-P*,H-P*LH-P*P8}|*H.ih}>L(3~,)))}RK(ih}=J-L(H-H)^*,H-H(^*(H-H,^*4H-H+^*0H-iD}=J(H*P*(H*P*,8~j*H-i)^*dH-i+^*\\H-i)^*TH-H-i0}=^*`H-H(^*XH-H-^*PH-i8}=i}|}Y~<(H-iP}=8})H-P*DH-P*Hi)i)8rH-P*<J(H-P*@H*8}{*H-P*8H(i)i)8rH-ih}>L(3~3)).}RK(i8}>J-L(H*H+8~,*I0*hH)P*<J,m5(H,i+}GI/H)P*8I,H)P*0I1H)P*,I)+h*h*hH,P*(H0o5(H-i0}=H)H1H,i,}=P*(8~+*H-P*4H+o5(H-P*0H*H+8~/)m5)3H,i0}=I,H/i0}>J/5)4*33i)I.H+H,P*,}=i)}=I,3H(H,^*,H(H.^*(H-i8}=L(3_)*}R*hH(P*@i}S}S}S}S}Kn5(H(P*HJ*m5(H(P*DH*i~4}y~<(i-8~k*i)}FI)3H)3~t+),}RK(ih}=J-L(H-i8}=H(H)H*8~(*H(P*0I.*hH-P*8i)n,hH-i0}=H(P*,J/H.H-P*<J)8~+*H)H.u,hH-P*4J0H)}=J*H.u,hH-H+^*XH-H)^*TH-H/^*PH-H.H*}>^*dH-H*H/}=^*`H-H,^*\\H-iD}=H-iP}=i+8yH(P*(H/i)i)8rH(H-P*L^*0H(H-Q*D_*(H,H0}>I+H(P*<i+}GI)H(P*8i,}=I(+hH)m5,H*H(P*(J,q,hH(H+H,}=^*(3H)i0}>I)H(i0}=I(4(3(3H*H.H.i~L}x~<(8}U)(3i(H)H.i~<}x~<(8}U)(3H)H*8~,*I0H(P*<J/H(P*4n,hH(i4}=8o3H(H/i)}=^*<H(P*8H/i+}G}=J/H.^*,H/H0^*(H-H,^*dH-H+^*`H-H*^*\\H-H)^*XH-iX}=I,i(I*i(I)+hH(H,H)i+}G}=J)P*(J+H+H)P*,}=8:H(P*0J+H(P*(n,hH(8;3i)I)H(H+i)}=^*0H(P*,H+}=i(b((H*i)}Di)I*m5(33H-ih}>L(3}3))}RH*H+w,hH)H+}=I,i(I)*hH*H+}>J*m5(+hH)H,}=U((m5)H*H)i)}=J)o5(3H*I)3H(H)^*,H(H,^*(73H+H*H*i~<}y~<(8}U)(3`))}RH)i)s,}RH(U((H(H)}=i)}>U((i8}GH)i@}G}EH(H)i)}I}=U((i0}G}E}E-i(33}n))+}RK(i~l*}>J)L(*}RH(P*}S)J*m,hH)i*b(~s)H)i~t)}=4)3H(H*i)}>J*^*}S)H)i}S)}=J+H(P*}OH*i~t(}?}=i~t(~x2((H)i~t)}=H+H)U(~s)i*nC3I*H)i~t)}=H(i~t(~x2((H)i0}=J+H*i~t(~x2((H(H+i~t(~x2((H)i~l*}=L(3~]2+3}Q4}R*}NK(i8}>J>L(H*](*I,H*i.}=[((I/H*U()I8H)iH}=I:*h*h*h*h*hH*U((J7i~](}>J@i~{)}Di0q5(i)I9*h*h*h*h*h*hH7i~G(}>60-)).)),+(3H7i~>(n5)3H>i0}=H:i)8~I)H+i+o50H>W)0i)}Dm50H*W((i~K~V(}FH*i*}=U((i~K(}F}E50H:H>W)2J*8~K)m50H)Q+}3I14-3i*I94+3i+I94*3i,I94)3i-I9i)I?3H7~)H8~)j~{)}Vj0}Y}WH/jX}YH,j8}Y}W}WJ,H+H,H+i+}Gi`}=~)}[j~{)}VjSy}>J*i`}?~)}YJ,j`}[}ziY}>J=H,jX}[}zJAi~](}>JB}Ei~{)}Di/s5+H*H*i+sH,j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}DJ+}>I<*hH@i~{)}Di/u,hH+H7HAi~{)}Dnn5-H<H+i*}Eo5-j}T}U}W}[}c}s~<}S)H@~)}YI,4)3j}RI,*hH<i+}>6*)(-3*hH8i~](}>J*i~{)}Di0w,hH8iY}>J*i~{)}Di0q5)j(I,4*3j}T}U}W}[}c}s~<}S)H*~)}YI,4)3j~{)H*i+}G~)j~t)}V}YI,3H:H9H,H=i+}Gi`}DHB}EJ+8~L)J,}Nj)z5+H,}M}zI8H@i~{)}Di0w,hj)H+~)j~{)}VJ/}YI,H)U(}II<H)Q+}3I14*3j)H+~)j~{)}VJ/}YJ,j~{)j}S}S}S}S}S}S}S}S}RH)U(}IJ<C}Vj(z5+H)Q+}3J1H,}Vx5)H8ig}DH+i~{(}Di.}G}Ei}S~<)}EI*3H)W)}GI8H)Q+}+I.H:H*8~X*i~{)}DI74)3j)H8~)J4}YJ3H)Q+XJ5}VI0i.I7H:H<i)}Fi)}DJ;i+}G}=Q+(H,}Vj(z,hi-i.H)Q+pJ.H)Q+hJ-}VJ2H)Q+xJ6}WH/}[j*}Yj,}VH-H.}XH/}[j)}Yj*}V}WJ-H)Q+`H.H2}X}WH6}WH/}[j)}V}WJ.}zH.j.}-CH-j.yCI73H+i~{)}DI*H8ig}DI:H)W)}GI8H)Q+}+I.H)H;b(}IH)H)P*}Ci)}=J+i}RH+C^*}CH)*}RH0j(z,hH9i2}GI;i(I=i(4)3H9i2}GJ;I=i~{~{+H8i)}=J+H+i~{~{+wCi(H7i.nC3c)}GH)H)Q+};H=i(i}S,H<i)}DJ+CJ<}=H:i+}G}=Q+~D~-i}XH*i+}GJ=H;H<}=}=Q+~D~-i}XJ0_+};H7i.o,hH)H7i2}Gi}S,i(H+C}EH=}=Q+~D~-iH0}X_+};3H*i.}GH:}EI*H)H)Q+HJ-H,j}R}XJ2}VH-H,H3}WJ0}XH+C_+HH)H)Q+PJ-H0}XH-H2}VH+C_+PH)H0j}R}XJ-H)Q+x}VH,j(H?C}W_+xH)H3j0}[j}S*H4}YH+Cj}S*H/}YH,j0}[H+C}Vj(H@i~{)}Di0qC_+}3H)H)i`}=H5~y:~y}*+()H-~y:JC~yvH9i-}GJ9~y(,~l~[hH,~y:JD~yv~yx~y3+XH)H)~y(+hHC~yvH9~y(,}S~\\hHD~yv~yx~y3+hH)H.H0j}S}S}S}S}S}S}S}S}Rj~{)H+Cj(H?C}Wj}R}X}V_+}+3H)H7b(BH)H8c)@H)H1_+8H)H._+0H)H*c)(i)I;3H(H*c)*H(H;c)(H>i8}=L(3}^*),}RK(i}S)}>J,L(*hH(P*}3J-,hH)H-}>i*q5)H(P*}/I/H(P*0J.H(P*(n,hH(8o3H(H)^*\\H(H.i)}=^*0H(H+P*}W)^*hH(H+P*}?^*dH(H+P*}K^*`H(H*~y(*(~y3*lH(H*P*8^*|H(H+U(}[)b(}+H(P*,H.i+}G}=J*H-^*,H*H/^*(H,iX}=J+H(i4}=J*iP~x2((H,i~T(}=J-H(i\\}=iP~x2((H,i0}=J.H-H+H,U(|i*nCiP~x2((H*H.iP~x2((3H(H)^*}/3H(H)^*}3H,i}S)}=L(3}d/)/}RK(i~L(}>J+L(H(P*(I*H+H(P*4J/^*<H+H(P*0J0^*8H+H(P*,J(^*4H*U(CI-*h*h*h*h*h*h*h*h*h*hH)U(8J.6-)-*(*-3H-i+o5,H)P*<i)s5*4,3H-i*o5+H)P*,J,H*P*Ln,hH)P*(H*P*HH,8~/)m5,3H,i.o5*H)P*(J,]((H,i,}=[((jH}Y}Wj~N~F~I}~~C}`Ey5+4*3H-i+o5*3H*P*X5)3H*P*d5(H*P*hH)P*HH*i,}=H)iD}=H*P*(CP*(}>q5(H.i*}>6*+*)3H*H)H+i4}=8~1*4+3H*i(b(@4)3H)P*@H)P*<I,H*i)b(@H,m5(H*P*05(mH-i+o}D5(H*H,^*43*h*h*h*h*hH)U(TJ*i*}>i~{)}Di)}=i(H*i)sCi)}>6*)*(3H+i@}=H)iT~x2((H+H*b(lH+H)W(Uc(mH+H)U(Wb(oH+U(PI-*hH(U(}g,i)}>6-(,,,+,3H+P*DI,H+P*TI)H+P*XI**h*h*hH-i*}>6+()*.3H(i~p(}=J*H+P*@J)H)H,}=8:H(P*}OJ)H(P*}Gn,hH*8;3H(P*}KH)}=i(b((H(H)i)}=^*}OH(P*}[)J)H(P*}S)n,hH(i}S)}=8n3H(P*}W)H)i)}G}=i}U}S*c)(H(H)i)}=^*}[)4.3H)i*q5,H*m5,H(P*}o,5,H(i)^*}[+H(H(P*}[)^*}_+H*i)s5-H(P*~l+J*m5,H)H*}>i)s5,H(H)^*~l+4-3H+U(Qi)}Dm5+H(U(~(,i:}>i~{)}Di~j)s5+H+W)RI-H+H*c)vH+H)^)rH+H-c)pH+i0}=H(i}s)}=H+i~D(}=H,8~.*H+W)0i)}Dm5+H+W)2I*H(P*}[)J)H(P*}S)n,hH(i}S)}=8n3H(P*}W)H)i)}G}=H*c)(H(H)i)}=^*}[)4,3H(8}s*H0H(i8}=H/P*89)(3H(8}o*4*3H-i*}>i~y)}Dm5)3H(H+i@}=8}z*3H+i~L(}=L(3~k/*/}R)}QK(ih}=J,L(*h*h*h*h*h*hH)U(8J/i*}>6*)*(3H(P*dm5,4+3H(P*dJ+m5+4)3H(P*dJ+m5*H)P*<5)3H+i~<(o5)3H(P*dI0H(i(^*dH(Q*\\I2H(j}S}S}S}S~<(_*\\H,H0^*0H,H2_+(*h*h*hH0,hH,P*,I+H/i,n,hH)P*(H)P*,8~8*I-H+U(Hi+n,hH-m5-H(P*4J-m5-H+P*LJ.H+P*P}Ei*q5-H.H-}>i*w,hH+P*<J-H(P*<}>J.i(H-H.wCi)s5.3H+P*0I-H+P*,I.H,H+i4}=J1P*8^*HH,H1~y(*(~y3+8H(H.H-H,i8}=H*8~4*4-3H-5,H)U(Ti)}Dm5,4+3H+U(Hi+o5)4+3i(i(i}S~5~<(8}Q(3*h*hH/i5u,hi)H/}Gi}Z~L(}D5+H/i,n5)H/i4n5*3H(H)8~6*m5+4*3H)U(Ti)o5*4)3H)U(9J-i2s5)i)H-}Gi}f0}Dm5)3H+i)^*PH+i~t}|~<(^*LH+i2b(H3H+iH}=I+H0iT}?I0H,iT}=I-H,iH}=I.+hH.H+P*0^*0H.H+Q*(_*(H-H+i<}>J1~y(*(~y3*(H-H1P*8^*8H,j)_*@H,H+iD}>Q*(_*8H(H,i8}=H*8~5*H+iT}=I+H0iT}>J05(3H,8}H3*h*h*h*h*h*h*hH(U(Ci*}>6+))(*3H/i+o5)H(P*05)4*3H/i,}>i+w5(H)P*,J+H(P*Xo5(H)P*(H(P*TH+8~/)5(H(U(@i)}Dm5)3H(P*dm5)3H)P*(I*H,i8}=H)P*,J+i(i)i)8wH,P*<I/H,P*8i)n5*H,P*@I0*hH+mJ-5(H-5(H0H*H+~x2((3H(P*dJ-H(P*\\n,hK(i8}>J*L(H*i0}=H(i\\}=J.H.P*(i)i,iT8tH*P*0J.i}T}S}S}S}Ko,hH*P*4BH.8}+(3H*i8}=L(3H(P*`H-iT}?}=J*H+^*0H*H0^*,H*H/^*(H*H)iD}=J+~y(*(~y3*4H*H+P*8^*DH*H)i8}=J)Q*(_*HH*H)P*0^*PH(H-i)}=^*d4)3H(H)H*8~5*3H,ih}>L(73H,P*@BH/8}+(3}z))-}RK(iH}>J*L(H)P*(I+H(U(Ci)nH(U(lJ,H(P*8w}DJ-m,hH)P*0I.H)P*,H+8}s*H+i8}=H.P*89)(3H+8}o*H(H,H-}Db(lH(i(^*(H*~y4((((((((((((((((~y3*4H(H*~y(*0~y3*,H*i(^*DH(H*Q*@_*<H(i(^*XH*iH}=L(3~R*),}RK(iH}>J+L(*h*h*h*hH(U(C6+*)()3H)P*,J,H(P*Lo5*H)P*(H(P*HH,8~/)5*3H(H*8~2*3H(i(^*LH)P*(I-H(iD}=H)P*,J,8|H(P*LI**hH,mJ.5(H.5(H(P*HH*}=H-H,~x2((3H(i*b(CH(H*H,}=^*L3*hH,i.o5(H)P*(J*]((H*i,}=[((jH}Y}Wj~N~F~I}~~C}`Ez5(H+i0}=H)P*0J*H)P*4J)8~F**h*hH+P*05(H)i)o,hH+i<}=H*H)8~H*4*3H*U((ign5(H+i<}=H*i)8~H*4)3H+i(^*DH+j}S}S}S}S8_*<3H(P*PH(P*Ti)i)8rH(H+P*D^*XH(H+Q*<_*P3H+iH}=L(3~C))*}RK(iX}>J-L(H(i+b(C*hH(U(Bm5(H,P*(I(*h*h*hH+U(8J.i*}>i~{)}Di)}=i(H.i)sCi)}>6*)*(3H-i}_@c)8H-j)_*0H-H*^*,H-H)^*(H-H.b(TH-H+~y(*(~y3*DH-H+W(9c(UH-H+U(;b(WH(H-8}z*4*3H,P*0I)H,P*,H(8}s*H(i8}=H)P*89)(3H(8}o*3H-iX}=L(3~?:*1}R)}QK(ih}=J+L(*h*h*h*h*h*h*h*h*h*h*hH)U(8J266/)1((((((((*+,(3H)U(9I.4/3H)U(TI/*h*h*h*hH)P*(J.H)P*,J-i~3~+~<(i98~k*m,hH(P*LH-n,hH.H(P*HH-8~/)mI,3H(U(Ci)}>6,+2)+*3H(U(Ci+o51H/i)}D514+3H,H/}Dm5*403H,5/H.H-i~E~*~<(i~j(8~k*5/4)3H,5.H/i)}Dm5(H.H-i~E~*~<(i~j(8~k*5.3H+i)^*\\H+i~@}~~<(^*XH+i)^*LH+i~A}~~<(^*HH+H-^*DH+H.^*@H+i)^*<H+i~,}~~<(^*8H+H)Q*0_*PH+i,}=H+i8}=J-i-8yH+i}_,c)HH+j)_*@H+H+P*4^*<H+H+P*0J,^*8H+H)~y(*D~y3*TH+H)P*T^*dH(H-H*8~5*H+P*,H,i)i)8r403*h*hH(U(Ci)}>6+(1)13H(U(Am50H(H*8~2*403H(P*05/H(H)P*L^*<H(i}S0c)B4/3H)U(9J.i2s5,i)H.}Gi}f0}D5+H.i*n5)H.i+o5,i+I.H(U(Ci*o5,4-3*hH(U(lm,hH(U(CJ)m5)H)i)o5+H(P*85+4)3H(P*(I)H(U(CJ,,hH)5+H,i)o5+H(P*8i*q5)4+3H)5*3H(P*45)4-3i*I.H(U(Ci*o5*4+3H*P*,H*P*0I,H*P*(J(8}s*H(i8}=H,P*89)(H(8}o*4+3H(H)H*8~3*4)3H(P*<I/H)P*LI-*h*h*h*hH(*}R*h*h*h*hH(H)8~6*5(H(U(CJ,i,o5*i+I,H(P*05+*h*h*h*h*hH2i,}>61)*--+.,-(-3H.i/}>i~{)}Di*q5-4,3H-H/o5+H(P*4m5+H)P*(J,H)P*,J/8~8*m5+H(H,H/H)iD}=H*8~4*4,3H(U(B5*H(i+b(C433H(U(B5)H(i+b(Ci)4-3H(U(B5(H(i+b(C4.3H(H*8~2*3H(U(CI,3*h*hH,i~{)}D6+)*(*3i+I,4)3i)I,3H(H,b(C*hH2i,}>61-...(*+.,.3H(P*0i)}=J,i}RH,C3^*04,3H(H(P*0J,H,i(o}>^*04+3*hH,i~{)}Di+n5(H(P*85(H(P*4m5+3H(H-^*<H(i}T0c)B4*3H.i~{)}DJ-i3ui(i)H-}Gi}S?}DCm,h4)3H,i~{)}Di)s5)H(i+b(C4)3H,i~{)}Di)o5(H)P*(I.*h*h*hH)P*,J,i*n,hH.U((J-i~=(q5*i)I/H(U(@i)}D5*H-i~D(s5*H(U(Ai)}D5)4*3H,i+u5)H.U((ia}>i~{)}Di~t)q5)H(U(@i)}D5)H(U(AI/3H(iA}=I0i(I-4)3H(iA}=I0H.H,8~8*I-H(U(AI/H-m5(H/i)}D5(H(i+b(Ci(I/3H(H(P*8H-}=^*8+h*hH,J-m5(H.U((J1iX}>i~{)}Di2q5(H,i)}>I,H.i)}=I.H1i}2}Di~=(}>i~{)}DiBw5)33H0H/H-i(o}Ei)}Db((3H)P*DI-*}RH(P*(i)n,hH(P*,4)3H(H-^*,H(i)^*(H-3I,H)iU}=I/H)U(TI.*hH(P*hH)P*HJ0H,}>w5(H*P*(I,*h*h*h*hH.i*}>i~{)}Di)}=i(H.i)sCi)}>6*)*(3H)Q*LI4H)P*,I1H)P*(I3H+H.b(dH+H4_*\\H+H0^*XH+H-^*TH+i}_>c)HH+j)_*@H+H1^*<H+H3^*8H+H/W((c(eH+H/U(*b(gH,H+i8}=8}z*4*3H*P*0I-H*P*,H,8}s*H,i8}=H-P*89)(3H,8}o*3H(H0^*,H(i)^*(H(U(Ci)s5(H(i+b(C3*h*h*hH2i*}>6**)(3H(i(b(@4)3H)P*@H)P*<I,H(i)b(@H,m5(H(P*05(m,hH(U(Ci+o5)3H(H,^*43H*P*(I(*h*h*h*h*hH.i*}>i~{)}Di)}=i(H.i)sCi)}>6*)*(3H+i8}=H)iT~x2((H+H.b(dH+H/W((c(eH+H/U(*b(gH+U(HI,*hH(U(}g,i)}>6-(,,,+,3H+P*<I-H+P*LI)H+P*PI**h*h*hH,i*}>6+()*.3H(i~p(}=J*H+P*8J)H)H-}=8:H(P*}OJ)H(P*}Gn,hH*8;3H(P*}KH)}=i(b((H(H)i)}=^*}OH(P*}[)J)H(P*}S)n,hH(i}S)}=8n3H(P*}W)H)i)}G}=i}U}S*c)(H(H)i)}=^*}[)4.3H)i*q5,H*m5,H(P*}o,5,H(i)^*}[+H(H(P*}[)^*}_+H*i)s5-H(P*~l+J*m5,H)H*}>i)s5,H(H)^*~l+4-3H+U(Ii)}Dm5+H(U(~(,i:}>i~{)}Di~j)s5+H+W)JI,H+H*c)2H+H)^).H+H,c),H+H(i}s)}=H+i,}=H-8~.*H+W)(i)}Dm5+H+W)*I*H(P*}[)J)H(P*}S)n,hH(i}S)}=8n3H(P*}W)H)i)}G}=H*c)(H(H)i)}=^*}[)4,3H*P*0I)H*P*,H(8}s*H(i8}=H)P*89)(3H(8}o*4*3H,i*}>i~y)}Dm5)3H(H+i8}=8}z*3H+ih}>L(3}7))}R*h*h*h*hH(U(Ci)}>6,(+)(+3H)U(T5)4*3H(P*05)H(P*4i*q5)H)U(Ti)}Dm5)3H)U(8i+o5(H)P*<i)o5(H)P*@i*qI*3H*3}w*)+}RK(iH}>J+L(*h*h+hH)H*n,hH)i+q5*H(W((i~K~V(}FH(i*}=U((i~K(}F}EmI,4+3H(H*}=U((J,iY}>i0w,hH*i)}=I*H,i~t(o5)33*hH)i+w,hH(W((i~K~V(}FH(i*}=U((i~K(}F}Em5)3H+i0}=H(H)8~i)*hH+P*0J*m5(H+P*4i3o5(H*Q((j~`~F~I}n}y~*}m~4~p(}XH*i+}=Q((j~_~`}x}V~C~*}m~7~a(}X}Wx5)3i0I*+hH*i}W+n5*H+i8}=H(H)H*i}[~*~=(}=U((8~k)H*i<}=I*i)I,H+U(Ci)s5(34*3i)I,4)3i(I,3H+iH}=L(H,3~V))-}RK(i8}>J,L(i)I**hH(H)8~7*5(H,i0}=H(H)8~i)H,P*05(*hH)m,hi(I)4)3H(H)}=I-+hi(I*+h*h*hH(H*}=T((J.i(p5(H.ib}>i~{)}Di~q)s5(H.i~[(}Di~W(}>i~{)}Di~b)q5)3H(H*i)}=J*}=H-o5)4+33H(H)}=I-H(H*8~7*H+}=I+H(H*i)}=J*}=I(H)H*}>J)5(3i(I)3H(H)8~7*H+}=I*3H,i8}=L(H*3~u))0}RH+,hH*i)}=I.H*i)}>I3H(P*(J0i)}=I/H(P*,I1+h*h*h*h*hH,H.o,hH)H,}=I-H,H3w,hH*H,n5+H-U((I24*3H-U((J2i5o5)H-i)}=U((i2o5+H(H,H/}=^*(4,3H+i)}>J(H.H(H.qCH*H*i~h~(~<(8}U)(3H2i2}>6,)(()(3H(H,H/}=^*(4)3H(i)b(4H(H,H/}=J-^*0H(H-^*(H(H1i)}=J-i}RH-CJ1^*,3H0i)}=I0H+H,i)}=J,o5(333}w))+}R*hH)i*q5(H(H)}=J*i)}>U((ico5(*hH*i*}>U((J*iKn5(H*iX}>i~{)}Di2q5(H*i~[)}Di~=(}>i~{)}DiAs5)3H(i+}>I*+hH)i*n5)H)H*}=U((J(iX}>H)i)}>I)H(iKn5(i~{)}Di2q5(H(i~[)}Di~=(}>i~{)}DiBq5(3H(iNnI+3H+3};))}Ri)I)*hH(i~{)}DJ(iIq5(i(I)*hH(i~V(u,hH(iL}>J(i@s5*i)H(}Gi~m}S}S4}D5)4*3*hH(i~w(}>6+)*)(3H(i~\\(n5(H(i~W(o5)3i)I)3H)3}4)*}R*hH*H+q5(H*H+n5(H*H+}>I-H)H+}=I)i(I**h+hH)H*}=U((8~;*5)H-H*i)}=J*o5(34)3H*H+}=I-i)I,3H(H-^*,H(H,^*(3;(H(i~{)}DJ(i2nH(i5n}E3}~*).}R*h*hH*H+i)}=J-q5(H*H-}>J.m5(H*i*}>I2i)I1+h*hH)H-J/}=J0U((J-i2}>6,+((+(3*h*h*hH-i~X(nH.i)o}Dm,hH/I.H-iJo5**hH*H+i*}=J0q5(H*H0n5(H2H+}>I+H)H0}=I.i(I-+hH-H.}=U((iHs5+H+H-i)}=J-o5(33H/I.H,5*4-3H0U()J-i~X(o,hH/I.H-iJo5*3H+i*}=I.4)3H/I.H)H-H0}=J+}=U((i~Y(n5)3H*H.i)}=J-q5*H.I+H*H-}>J.m5*4)33H+i)}=I/4)3i(I13H(H/^*,H(H1^*(3~u.).}RK(i}S)}>J.L(H(iD}=H-8~Q*H.j)_*<H.H+^*8H.H*^*4H.H)Q*(_*DH.H)P*0^*LH.H(U(\\J2b(`H.H(P*T^*XH.H(P*PJ0^*PH.H,H0}=J1^*TH.H0H(P*X}>i)}=^*\\H-P*(I/H.H-Q*0_*hH.H-P*,J)^*dH/U(CI-*h*h*h*h*h*h*h*h*h*hH.U(DJ36-)-*(*-3H-i+o5,H.P*Hi)s5*4,3H-i*o5+H+H/P*Lo5*H*H/P*HH+8~/)m5+4*3H-i+o5*3H/P*X5)3H/P*d5(H/P*hH1H/P*,H0H/P*(C}>q5(H3i*}>6*+*)3H/H.i4}=H.id}=8~1*4+3H/i(b(@4)3H.P*LH.P*HI*H/i)b(@H*m5(H/P*05(mH-i+o}D5(H/H*^*43H.i~D(}=H.i4}=iT~x2((H.H2b(}GH.U(}+I-*h*h*hH)U(}g,i)}>6-(***)*3H.P*tI/H.P*}/I*H.P*}3I+*h*h*hH-i*}>6+()*,3H)i~p(}=J+H.P*pJ*H*H/}=8:H)P*}OJ*H)P*}Gn,hH+8;3H)P*}KH*}=i(b((H)H*i)}=^*}OH)P*}[)J*H)P*}S)n,hH)i}S)}=8n3H)P*}W)H*i)}G}=i}U}S*c)(H)H*i)}=^*}[)4,3H*i*q5*H+m5*H)P*}o,5*H)i)^*}[+H)H)P*}[)^*}_+H+i)s5+H)P*~l+J+m5*H*H+}>i)s5*H)H*^*~l+4+3H.U(},i)}Dm5)H)U(~(,i:}>i~{)}Di~j)s5)H.W)}-I-H.H+c)}QH.H*^)}MH.H-c)}KH.i0}=H)i}s)}=H.i~t(}=H/8~.*H.W)0i)}Dm5)H.W)2I+H)P*}[)J*H)P*}S)n,hH)i}S)}=8n3H)P*}W)H*i)}G}=H+c)(H)H*i)}=^*}[)4*3H-i*}>i~y)}Dm5)3H)H.i~D(}=8}z*3H(i(b(\\H(H1^*PH.i}S)}=L(H,3}k.)1}RK(i~L(}>J-L(H(U(\\I4H(P*TI3H(P*XI/H(P*PI1H-iH}=J.H(U(qH)H*8}l*H1H/}>H-i0}=H.8lH-P*4I/*hH-P*8J*m,hi(I*4)3i(I)+hH)H/}=J.U((m,hH.iHb((3H*H)i)}=J)o5(3H(P*(i)o5(H(P*,H3o5(i(I.+hH/H0}=J5U((I)*hH.m,hH)i2nH)i5n}EI.4)3*hH)ifn,hiHI)H5iHb((4)3H)i2nH)i5n}EI.H)i2}>6,)(()(3H)iIqI.3H*H0i)}=J0o5(33H+H1}=I+i)}=I0*h+hH*J)m,hi(I)i(I*4*3H)i)}>J*H/}=U((iIq5(3i(I*+hH*H/}=U((iHs5)H)H*i)}=J*o5(3H)I*3H(iD}=H,8~Q**hH)H*n5(H)H*}>I2H*H/}=I.H,P*(I*H-H,Q*0_*@H-H,P*,J(^*<*hH*U(Ci+o5(H*P*X5(H*P*d5(H*P*hH+H*P*,H1H*P*(C}>q5(H-H4b(tH-H0^*pH-H3^*lH-H+^*hH-H1^*dH-i*b(XH-j)_*PH-H2^*LH-H.^*H*h*hH(U(}g,i)}>6-()))+)3H(i~p(}=J*H.H)H/}=8:H(P*}OJ)H(P*}Gn,hH*8;3H(P*}KH)}=i(b((H(H)i)}=^*}OH(P*}[)J)H(P*}S)n,hH(i}S)}=8n3H(P*}W)H)i)}G}=i}U}S*c)(H(H)i)}=^*}[)4*3H(H-iH}=8}z*4)3H-H4b(tH-H0^*pH-H3^*lH-H+^*hH-H1^*dH-i*b(XH-j)_*PH-H2^*LH-H.^*HH*H-iH}=H-i<}=8~1*3H-P*0H/i)i)8rH-i~L(}=L(3~7+),}RK(i8}>J.L(H(iP}=H)H*H+8~9*H(i(b(\\H*H+w,hH)i)}>I-H+I**}R+hi(H*m5)BH*H-}=I,H*i)}>I**hH,U((i2}>6,())()33H*i)}=3J*H)}=I,*h*hH+H*}>J/i+u,hH*H+}>I*H)H+}=i)}>I-+hH*m5+H*i)}=I*H-T((H-i)}>I-i(v5(34)3H,P((i}S}T}U}W}K}D5(i,H,i+}=i}O}DJ)H,}>H)H,nCJ*H/i,}>J)q,h+hH*H,}=P*(i}S}T}U}W}K}D5*H*i,}=J*H)q5(33H)H,}=P((i}S}T}U}W}K}Dm5)3H.i,}=H(U(qH,H/8}l*H.P*0I)*hH.P*4J,i8w,hH)H,8}X)I-4)3i(I-H,m5(H)I*+hH-H*T((i~;}Rr}=I-H*i)}=I*H,i)}>J,5(33H(H(P*XH/H-}>}=^*XH.P*,J(i}S}S}S}S}Kn5(H(H)i)i)8r3H.i8}=L(H+73i(H+H*i~\\~)~<(8}U)(3~Z}-*K}R+}QK(i~<)}>J*L(*h*h*hH(P*@JEH(P*hq5(H(i(^*@H(P*<IFH(P*8IJH(j}S}S}S}S8_*8H(iD}=IDH(i]}=IGH(iP}=IIHFI4HEI1*h*h+h*hH(U(`5(H(P*L5(H(P*lI:H*HGW((c)xH*HGU(*b(zH(U(\\I.H(P*XI<H(P*TI>H(P*PI3+h*h*h*}R*h*hH1i0q5(H*H4Q((JN_+}k)*h*h*h*h*h*h*h*hHN}zJ+i~[)}Di~=(}>i~{)}DiAu,hHNj~[~:~y~v~q~g~S~+~[(}VJMj}x~F}g}|~N}w~E}eM}Oj~<}T}V}Y}_}k~,~\\hHM}P}WHNj~{~z~y~w~s~k~[~;~{(}VJMj~B}_}l~.~`~D}d}v~B(}Oj~+~[~:~y~v~q~g~S~+}RHM}P}W}VHN}Wj}S}T}U}W}[}c}s~<}S}R}V}M}zi+}IJ,i)}>J+H1w5**}R*hH+H4}=U((iX}>i~{)}Di2w,hi+I,H*W)}k)i~K~V(}FH*U(}m)i~K(}F}Em5)443i(H,H1w5)B3H,H4}=U((iSn3I-H,H-}=J9H1s5)H1H9n51H4H9}=J0U((J+iIwH+iQo}D51H)P*(I2H*H)P*4J,^*~8)H*H)P*0J+^*~4)H*H)P*,J6^*~0)HNHOH9i0qJ8CJOjX}[}zHHi}S}S}O}D}EIHH3H9}=I5H3H<}>i)}=I7HO}zI-HOj8}[}zI/H2U(Ci+o54H2P*X54H2P*d54H2P*hH5H2P*,H3H2P*(C}>q54H2i(b(@*h*h*h*hH.i*}>i~{)}Di)}=i(H.i~{)}Di)sCi)}>6*)*(3H*H.b(}S)H*H7^*}OH*H>^*}KH*H5^*}GH*H3^*}CH*HH^*}?H*H/^*};H*H-c)}9H*H8b(}8H*j)_*}/H*H9^*}+H*H4^*|H*i,b(}7*hH6U(}g,i)}>6-(+++9+3H9i/s5*H6U(~(,i:}>i~{)}Di~j)s5*H*HN_+}{)H*i~D(}=H6i}s)}=H*i}{)}=H98~.*H*W)pi)}Dm5*H*W)rI+H6P*}[)J,H6P*}S)n,hH6i}S)}=8n3H6P*}W)H,i)}G}=H+c)(H6H,i)}=^*}[)483H68}s*H+H6i8}=H,P*89)(3H68}o*463H6H*i~P(}=8}z*453H+iY}>i~{)}Di1w,hH+i~{)}DJ+i~v(u,hH+i~W(n5,*hH+i2}>6,/330(3H+iHo52433H+i~w(o51H1i1v5,403i(I,i(I-+hH*i}k)}=H,}=J/U((J0iX}>i~{)}DJ+i2w,h*hH,i.w5(H0iVo5(H/U()iVo5(i+i)H/U(*iVnJ9CI/413H0iVo52i)I/i(I9403H-i2}?H+}=I-H,i)}=J,i0o5(3403i~<~^~=(i;i~h}~~<(8}R(3i}RH1i~T}~~<(8}Q(3H1i1p5,H4i)}=I2H1i)}>I7H4i+}=I/H1i3}>I+H1i1}>I-i(I,+hj~<}T}V}Y}_}k~,~\\hH,H4}=i)}=Q((JNj~[~:~y~v~q~g~S~+~[(}VJM}PHMj}x~F}g}|~N}w~E}eM}O}WHN}Wj}S}T}U}W}[}c}s~<}S}R}V}MJMj~<(}-,hH7H,i0}=J,q5/H/i0}=I/H+i0}>I+H-i0qH-i0}>I-m5)4/33H7HM}zi+}IJ-H,}EJ9q5-H7H9}>J0i*q5-H2H9}=J,U((iHo5-H,U()iJo5-H0i2p5-H0i*}>I8H,i*}=I7H-H/}=I0H+H-}>I-i(I,+hj}r~;~z~x~u~o~c~K}r}RH,H0}=Q((JMj~{~z~y~w~s~k~[~;~{(}VJN}PHNj}T}U}W}[}c}s~<}S)}O}WHNj}w~D}c}t~>}W}\\}eL}Oj~X~5~o~b~I}n~3~j}/HN}P}V}WHNj~Z~8~u~n~a~G}j~+~Z(}Oj}u~A}]}h}}~P}{~M}u}RHN}P}V}WHM}Wj}S}T}U}W}[}c}s~<}S}R}V}MJMj~<(}-,hH8H,i0}=J,q5/H-i0qH-i0}>I-m5)4/33H8HM}zi+}IH,}EJ5q5-H8H5}>J,i*q5-H5H7}=J+U((iJo5-H+U()i~Y(o5-H9i}S*}>i}T}Qq5-H1H,}>i*}=J8H:s5-H)P*(I6H*H)P*4J,^*~8)H*H)P*0J+^*~4)H*H)P*,J-^*~0)H3H8}=I/H3H<}>i)}=I0*h*hH6U(Ci*o5(H6P*LH9n,hH2H6P*HH98~/)m5)3H9i.n,hH2]((H2i,}=[((jH}Y}Wj~N~F~I}~~C}`Ey5)3H6P*d5(H6P*hH/H6P*,H3H6P*(C}>q5(H6i(b(@*h*h*hH.i*}>i~{)}Di)}=i(H.i~{)}Di)sCi)}>6*)*(3H*H.b(}S)H*H0^*}OH*H>^*}KH*H/^*}GH*H3^*}CH*i(b(}7H*H5^*}3H*H7^*}/H*H9^*}+H*H2^*|H-H*i~P(}=8}z*4+3H-8}s*H+H-i8}=H,P*89)(3H-8}o*4)3H*H.b(}S)H*H0^*}OH*H>^*}KH*H/^*}GH*H3^*}CH*i(b(}7H*H5^*}3H*H7^*}/H*H9^*}+H*H2^*|H6H*i~P(}=H*i~0)}=8~1*3i(I-H1H8s,}RH4H8}=U((iHn-i(3H8}=J+H1u,hH+H3}=I3H+H4}=I4H1H+}>I1i(I.433493H4i)}=I/H1i)}>I7H1i1}>I-i(I,H4I++hj}r~;~z~x~u~o~c~K}r}RH,H4}=i)}=Q((JNj~{~z~y~w~s~k~[~;~{(}VJM}PHMj}X}]}g}{~L}s~=}U-}O}WHN}Wj}S}T}U}W}[}c}s~<}S}R}V}MJMj~<(}-,hH7H,i0}=J,q5.H+i0}=I+H-i0qH-i0}>I-m5)4.33H7HM}zi+}IJ-H,}EJ,u5,H,H/}=U((i~y(o5,H,m5,H,i*}=I8+h*hH/U((i1}>J0i?ui(i)H0}Gi}n}S}S,}DCm,hH+H-}=I0i(I-+hH-H0}=U((i1}>J+i?s5*i)H+}Gi}n}S}S,}Dm5*H,H-i)}>J-}=5(34/3H/i)}=I/H,i)}>J,5)4.33H8H:s5,H,H-}=I7H)P*(I5H*H)P*4J,^*~8)H*H)P*0J+^*~4)H*H)P*,J2^*~0)H3H8}=I-H3H<}>i)}=I0*h*hH5U(Ci+o5(H5P*X5(H5P*d5(H5P*hH-H5P*,H3H5P*(C}>q5(*h*h*h*hH.i*}>i~{)}Di)}=i(H.i~{)}Di)sCi)}>6*)*(3H*H.b(}S)H*H0^*}OH*H>^*}KH*H-^*}GH*H3^*}CH*i*b(}7H*j)_*}/H*H7^*}+H*H/^*|*hH2U(}g,i)}>6-(+++-+3H2i~p(}=J+H/H/H7}=8:H2P*}OJ,H2P*}Gn,hH+8;3H2P*}KH,}=i(b((H2H,i)}=^*}OH2P*}[)J+H2P*}S)n,hH2i}S)}=8n3H2P*}W)H+i)}G}=i}U}S*c)(H2H+i)}=^*}[)4,3H28}s*H+H2i8}=H,P*89)(3H28}o*4*3H2H*i~P(}=8}z*4)3H*H.b(}S)H*H0^*}OH*H>^*}KH*H-^*}GH*H3^*}CH*i*b(}7H*j)_*}/H*H7^*}+H*H/^*|H5H*i~P(}=H*i~0)}=8~1*3i(I,H1H8s,}RH4H8}=U((iHn-i(3H8}=J+H1u,hH+H3}=I3H+H4}=I4H1H+}>I1i(I.423483i)I.H>i)}=J+i}RH+CI>H3i)}=J<4-3HNj}S~z+}Vj}S<y5+4*3*h*hH1H,H/}=J5w,hH1H5n5,H4H5}=J0U((J+iIw,hH+i~[)}Di~=(}>i~{)}DiBw5-3H)P*(I2H*H)P*4J,^*~8)H*H)P*0J+^*~4)H*H)P*,J6^*~0)H3H5}=I8H3H<}>i)}=I7H-i)u5)H2U(Ci+o5)H2P*X5)H2P*d5)H2P*hH8H2P*,H3H2P*(C}>q5)H2i)b(@H2P*0m,hH2H-^*43*h*h*h*hH.i*}>i~{)}Di)}=i(H.i~{)}Di)sCi)}>6*)*(3H*H.b(}S)H*H7^*}OH*H>^*}KH*H8^*}GH*H3^*}CH*H/^*}?H*H-^*};H*i+b(}7H*j)_*}/H*H5^*}+H*H4^*|H6U(}g,i)o5*H6P*}o,5*H6i)^*}[+H6H6P*}[)^*}_+H95-H6P*~l+J+m5*H-H+}>i)s5*H6H-^*~l+4-3H68}s*H+H6i8}=H,P*89)(3H68}o*4+3H6H*i~P(}=8}z*4*3i~<~^~=(i;i~x}~~<(8}R(3H*H.b(}S)H*H7^*}OH*H>^*}KH*H8^*}GH*H3^*}CH*H/^*}?H*H-^*};H*i+b(}7H*j)_*}/H*H5^*}+H*H4^*|H2H*i~P(}=H*i~0)}=8~1*3i(I-H1H5s,}RH0U((iHn-i(3H5}=J+H1u,hH+H3}=I3H+H4}=I4H1H+}>I1i(I.4/3453i0I13H(H.b(\\H(H<^*XH(H>^*TH(H3^*PHGH*W)xc((HGH*U(zb(*4-3H3i)}=3I3H4i)}=I4H1i)}>I14*3H*H.b(}S)H*H7^*}OH*H>^*}KH*H5^*}GH*H3^*}CH*HH^*}?H*H/^*};H*H-c)}9H*H8b(}8H*i,b(}7H*j)_*}/H*H9^*}+H*H4^*|H2H*i~P(}=H*i~0)}=8~1*3i(I-H1H9s,}RH0U((iHn-i(3H9}=J+H1u,hH+H3}=I3H+H4}=I4H1H+}>I1i(I.4)334.3H1m,hi(I,4+3*hH1i)n,hi)I,H4U((J+i5n5,H+i~k)o5)4,3H1i+w5(H4W((i~k~s*o5(i*I,4+3*h*h*h*h*h*h*h*}R*h*h*h*}R*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH(U(`i)}>6**)(3H4U((J-iIq50H(P*XI+H(P*PI9*hH-ibu,hH-iM}>6.-88)4083*hH-i~[(u,hH-ic}>6,699/)3H-i~w(}>6+681/3H-i~W(o57H(U(pH1H(P*li)}=J+s}EI5*hH+m5(H+H1H+H1qCI2i(I,i(I-+h*h*h*}R*h*h*h*h*h*h*hH,H4}=U((J+i~W(}>6+)1+(3*hH+i2}>6,*11*(3H+iJo50H*i`}=H4H2H,H5i)}D8~>*H*P*dI,H*P*`4.3H-i)}=I-4/3i}S,H2H2i}S,wCJ3i)}>J+m5+i)I-H4i)}=J:I8H+I/+hH-H4}=J7U((iHu,hH8i)}=I8H/i)}>I/H3H-i)}=J-o5)4-33H-H3}>I0H+H-i)}>J.}>H.H:}=I:i(I-+h*hH-H7}=U((J.iIq5(H.iJn5(H.i~Y(n5(H0H-i)}=J-}=5)4-33H-H8}=I7H/H-}>I0H-}>I.H-H:}=I+i(I-+hH-H7}=U((iHs5*H-i)}=J-H0o5(34+3H-i)n5)H-i)}>I-4-3H+H-}=U((iJo5+H*ih}>H4H2H3H.}>H-}=H5i)}D8~>*H*P*lI,H*P*h4*3H,i)}=I,4*3H2i~{+sH5}Ei)}D3i)}Dm5+3HDH)8~Q**h*h*h*hH,H1u,hH*i~P(}=J-H(U(qH4H,8}l*H*i}k)}=H-8lH*P*}o)I7H*P*}s)J+,hH7I-H+I/+hH-U((m,hH-iHb((3H-i)}=I-H/i)}>J/5(33H(P*PJ?H,}=I3H(]*TH?H(P*X}>i)}=~)jH}Y}WIMH(U(\\I=*h+hH+J-m5)H+i)}>J+H7}=U((J.iIq5(3H*iX}=H7i)}=H-i*}>H+H.i~Y(nH+i(o}DJAC8~J*H*P*\\I/H*P*XI;*hHAm5(i(I+i(I.H/,hH/i)}>I:H;i)}=i(H;U((iWnCI.3H.H;H.CI5*hH:H/H.CJ.m5(+hH+H5}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H.H+i)}=J+o5(3H.I+3*h*hH.H+}>J0,hH+H5}=I8i(I.*h+hH.H8}=U((J:iIw,hH:i~[)}Di~W(}>i~{)}Di~b)q5*3H0H.i)}=J.o5(3H0I.3H5H+i~L~.~<(i>8~k*5)H5H+i~b~.~<(i=8~k*m5+H.H0o5*4+3H5H+i~L~.~<(i>8~k*5/H5H+i~b~.~<(i=8~k*m5*4/3H.H0n5)3H.H8}=U((ien5-3i(I0i(I+*hH/m5(+hH+H;}=U((8~I*m5)H/H+i)}=J+o5(3H/I+3H*iP}=H+H;}=H/H+}>J58~J*H*i~0)}=H*P*PJ6H*P*TJ@8}W)H+i)}>I9H*P*~0)5+H*P*~8)I0H*P*~4)I.H*i~P(}=i~h}}~<(iL~x2((H*H.H0}=J8^*}W)H*H0^*}OH*H.^*}KH0m5*i(IB+hH*H.i)}=J0^*}S)*hH.U((J:~<i(v5(H*H.i*}=J0^*}S)H.U()ig}DI/H:iG}DI2H:i~[)u,hH2i.}GH/}EI:4)3H*H.i+}=J0^*}S)H.U(*ig}DH/i.}G}EI/H:i~l)q,hH/H2i4}G}EI:4)3H*H.i,}=J0^*}S)H2i:}Gi}S}S~l(}DH.U(+ig}DH/i.}G}E}EI:3H*H0H.}>HB}=JB^*}[)i(I.*h+hH.iLn5)H*i~P(}=H.}=H.i,}=I.P*(H:o5(3i)I04-3H8H0J.o5(34*3i)i(i(i~0}~~<(8}U)(3i(H,H1i~L~)~<(8}U)(3i(I03i(IBH9i~{)qHA}DI/*hH0*}Ri(H@m5(Bi(H6U((iNo5(BH6H@8~:*3J:}E5(H@m5(H5H@u5(*hH;H+i~E~*~<(i~j(8~k*5(H+m5)H;U((i~=(}>i~{)}DiAs5)H;i)}=I<+hH9m5)H9i)}>I9H<U((H<i)}=I<i~[)}Di~=(}>i~{)}DiBq5(34)3i)IB3*h*h*h*hH/m5(H*i~P(}=H6H@8}W)*hH*P*|5(H*P*}/J.m5(*}RH*P*}+J2T((J5i(v,hH5i~{)}DI9H2i)}=4)3H2U()ig}DI/H5iG}DI8H5i}2u,hH8i.}GH/}EI9H2i*}=4)3H2U(*ig}DH/i.}G}EI/H5i}Cq,hH/H8i4}G}EI9H2i+}=4)3H8i:}Gi}S}S~l(}DH2U(+ig}DH/i.}G}E}EJ9i}S}S~@(n5)H2i,}=3ICHCH.H2}=J5n5(H5i)}>J2T((J<i(p,hH<ig}D*}RH5i*}>J2U((J.~<J8ihv,hH.iG}D4)3H8ig}D*}RH5i+}>J2U((J/~<J.i~;}Rr,hH/i7}D4)3H.ig}DH5i,}>J2U((i/}Di.}G}E3i.}G}E3i.}G}EJ<i}S}S~@(n5)3H*H<^*}+H*H9^*|i(I.*h+hH.i,}=I/H*i~P(}=H.}=P*(I5i}/I.*h+hH.m5)H.i}c}~~<(}=H.i,}=I.P*(H5o5(3H/J.i0o5)4*33i(I.+hH.i,}=H*i~P(}=H.}=P*(I5i}3I.+hH.m5+H.i~,}~~<(}=H.i,}=I.P*(H5o5(3J.i0o5(33H*i}{)}=HCH2HC}>8~K*H*P*}{)J/i}S}S}S}S}Kn5(H)P*(I-H*P*~,)I:H*P*~()I0H*H)Q*0_*~4)H*H)P*,J.^*~0)H-U(Ci*o5*H-P*LH+n,hH;H-P*HH+8~/)m5+3H+i.n,hH;]((H;i,}=[((jH}Y}Wj~N~F~I}~~C}`Ey5+3H-P*d5*H-P*hH3H-P*,H?H-P*(C}>q5*H-i(b(@H*H=b(}S)H*HM_*}KH*H3^*}GH*H?^*}CH*i(b(}7H*H:^*}3H*H0^*}/H*H+^*}+H*H;^*|H.H*i~P(}=8}z*4+3HBm5(H*i}{)}=H6H@8~K*H*P*}{)J/i}S}S}S}S}Kn5(H*P*~()I0H*P*~,)I.H*H=b(}S)H*HM_*}KH*H3^*}GH*H?^*}CH*i)b(}7H*H.^*}3H*H0^*}/H*H+^*}+H*H;^*|H)P*(H*H)P*4^*~8)H*H)Q*,_*~0)H*i~P(}=H*i~0)}=8~1*H/H0i)i)8r4+3*}R*h*h*h*hHA,h*hH+m,hi(I.4)3i(I.+hH.H;}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H+H.i)}=J.o5(3H+I.3H;H.i~3~+~<(i98~k*I+H:m5)4,3i(I.*hH+m5(+hH.H;}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H+H.i)}=J.o5(3H+I.3H;H.i~3~+~<(i98~k*I+H:5+H0H@mH+}E}E5)4*3H+H0}Ei)o5)3HAm4*3i*4)3i,3I+H*H=b(}S)H*HM_*}KH*H3^*}GH*H?^*}CH*H+b(}8H*i4b(}7H*j)_*}/H*H-^*}+H*H7^*|H)P*(H*H)P*4^*~8)H*H)Q*,_*~0)H*i~P(}=H*i~0)}=8~1*4*3H*H=b(}S)H*HM_*}KH*H3^*}GH*H?^*}CH*i(b(}7H*H:^*}3H*H0^*}/H*H+^*}+H*H;^*|H-H*i~P(}=H*i~0)}=8~1*3H/H0i)i)8r3i(I=4)3H5H+i~L~.~<(i>8~k*m5(H*H=b(}S)H*HM_*}KH*H3^*}GH*H?^*}CH*i3b(}7H*j)_*}/H*H-^*}+H*H7^*|H)P*(H*H)P*4^*~8)H*H)Q*,_*~0)H*i~P(}=H*i~0)}=8~1*3H(H4H1H,8~A*I,H(H=i)}Db(\\H*P*}k)H7i)i)8r4F3H2H,i)}=J,o5(33H5i)}Dm5GH*i}_<c)|i(I,H(H*i~P(}=i~,}~~<(i)i(H)8~?*B463H*i0b(|i)I,H(H*i~P(}=i~u}|~<(i)i)H)8~?*B4B3H4U((J+i~y(n,hi)I,4*3*hH+i~W(n,hH(P*PH(P*Xo5)H(U(ai)}D5)i(I,4+3i)I,H+iHu573H(i*b(`H(H+i~Y(nb(a4/3H(P*dI+i(I,+hH,H4}=U((H+9.(5)H1H,i)}=J,o5(3H1I,453H(i(b(`443H+H9o52H(i.^*dH(i)b(`i(I,4?3i)I,H(H(P*TH(P*,H(U(\\i)}DJ+C^*,H(i)H(P*(H+C^*(423H-i~\\(o503i~<(H1H1i~<(wCI+H(U(pH1i~<(s}EI3i(I,*h+hH,H4}=U((H-o5)H+H,i)}=J,o5(3H+I,3H,H4}=I0i(I/*hH+H,}>J+m5(H-i~\\(oI.+hH.5)H/H0}=U((i}2}Di~W(}>i~{)}Di~b)q5)H+H/i)}=J/o5(3H+I/3H+H/oJ+H3}Ei)}Dm5?*h*hH,i)}>6*)2(3H+,}RH/i(H/H0}=U((iIqC-i(3I-H*i3b(|H(H*i~P(}=i)i(H,H-}=H)8~?*I,4<3H-iRo50i)I,H*i)^*}/H*i~t}|~<(^*}+H*i2b(|H(H*i~P(}=i~t}|~<(i)i)H)8~?*B4;3H(P*0i)o5(H(P*4H9}>i(r5)3i)I,4.3H*i}_4c)|i)I,H(H*i~P(}=i~@~f~=(i)i)H)8~?*B483H*i1b(|i)I,H(H*i~P(}=i~0~*~<(i)i)H)8~?*B473H(U(pI.*h*hH(P*li)}=J/m5(H/H1H/H1qCJ+i)n5(H+i)}>I+H4i)}=I0i(I,+h*h*hH,H0}=U((i2}>6,())()3H,i)}=I+H,H1w5+H(H0H,H+H)8~@*H(H4H1H+8~A*I,4:3H+H,i)}=J,o5(33H/H1qH.}Ei)}Dm5;H*i}_>c)|i(I,H(H*i~P(}=i~8~)~<(i)i(H)8~?*B4*3i)H+H1i~(~)~<(8}U)(3H(P*lJ2H1H1H2sJ-CI,H-H(U(pJ8}EI7*h*h*hH2m5(i(I.H(P*0i)}FH(P*4H9}>i(t}Ei)}FI:H,I/i(I+i(I<i(I-*}R+h*h*h*h*h*h*h*h*h*hH-H4}=J5U((J0i~w(}>6+()*)3H+i)}=I+4/3H/i*u5.H5i)}=U((i~W(o5.H5i*}=U((i~=(}>i~{)}DiAs5.H0i2}>6,)..*.3H-i)}=I0H:H+i)n}E5+i)I<H3H0H.i)}DCI3H+i)}>I+i)I.4-3H<5)4+3H<m5*3i)4,3H0I34.3i(I<3H-i)}=I-H/i)}>J/5(3H,I-H73H.i)o5(5)3H7m5;H*i4b(|H*i0i/H1H2H8}=sCb(}(H(H*i~P(}=i~D~*~<(i)i(H)8~?*BH,I-H(*}R+hi(H-m5)BH-i)}>J-H4}=U((J+iIq5(3H+i~Y(n3b(aH(i*b(`HIH4H1H,8~9*483H(i)^*0H(H-H9}=^*43H1H3i*}>J+s,hH(H4i)}=H+H3H)8~@*H(H4H1H38~A*I,463i)H3i)}>H1i~4~*~<(8}U)(3H(i.^*dH(i)b(`453*h*}RH1i+w,hH4W((i~k~s*}FH4i*}=U((i~;)}F}Em5*H(U(pH1i}T}S8s}EI=i}T}S8H1H1i}T}S8wC4)3i)I,H1i)n5:H(U(pI=i*3I+H-ido5**hH4U()J,iIn5(H,iWn5(H,i~[)}Di~=(}>i~{)}DiAs5+3H4i)}=I/H1i}S,H1i}S,qJ3Ci)}>I0i(I,*h+h*h*h*hH,H/}=U((J.i2}>6,)**)(3H.id}>6+()()3H+H,i)}=J.s,hH.H4}=U((ifn5+4.3H.H+i}o~)~<(8}Q(3H0H,i)}=J,o5(3H3594+3H,i*}=I,i(I-i)4+3i+I,H(H+i+}=^*X3HIH4H1H,8~9*423H*iH}=H4H+i)8~<*H*P*Hi)o50*h*hH*P*LJ,i)}>J.H+u,hH+H.}>i*q5*H,H4}=U((iPo5*H.H4}=U((iY}>J.i4s5*i)H.}Gi}TI}Dm5*H*i@}=H4H+H,i)}=J08~<*H*P*@i)o53*hH0H+H*P*DJ-s,}RH-i)}=I.H,H-u5)H.-H-3H+i}_~)~<(8}U)(3H0H4}=I0*h*h*h*hH-H,}>i*}>6,(+*).3H0U()iQo5-H0U((i~[)}Di~=(}>i~{)}DiBq5,4-3H0U((i~L)o5,H0U(*i~M)o5,H0U(,iQn5+4,3H0U((i~^)o5+H0U()i}l)o5+H0U(+iQo5+4*3H0U((i~L)o5*H0U(*iQn5)4*3H.H+H+i~x~(~<(8}U)(3H*i8}=H4H+H.8~<*H*P*8i)}Dm51H*P*<I,3H,H1w5)H4H,i)}=8~:*J-3H,H-}=J?H1s5)H*i}_)}=H(U(qH4H?8}l*H(P*PJ:H(P*X}>i)}=I2H(U(\\I;H(P*TI@H*P*}g)I3H*P*}c)I7H*P*}_)IB,hHDH)8~Q*H)P*(H*H)P*4^*~8)H*H)Q*,_*~0)H*H;b(}S)H*H2^*}OH*H@^*}KH*i}_.c)}7H*j)_*}/H*H3^*}+H*H7^*|H*H:^*}CH*H:H?}=^*}GH*i~P(}=H*i~0)}=8~1*4-3*h*h*hH3i*s,hH7W((i~z~x)}FH7i*}=U((i~z(}F}Em5+H3i+s5)3H7i)}>I.H3I,+hH,m5*H,H.}=H,i)}>I,T((i(v5(34-3H7P((i}S}T}U}W}K}D5,i,H7i+}=i}O}DJ+H7}>H+H7nCJ,H3i,}>J+q,h+hH,H7}=P*(i}S}T}U}W}K}D5.H,i,}=J,H+q5(33H+H7}=P((i}S}T}U}W}K}D5,3i}S}S}S}S}KI5H*i}S}S}S}S}K^*}k)H74,3H*i3b(|H(H*i~P(}=i)i(i(H)8~?*B4,3i(H,H1i}g~*~<(8}U)(3i(H?H1i}w~*~<(8}U)(3H*i}k)}=H7H38~l*i}S}S}S}S}KI5H7H*P*}k)J+i}S}S}S}S}Kn5(BH*P*}s)I3H+I5H*P*}o)3I0i(I<*hH3i+q5(H0W((i~,~T(}FH0i*}=U((i]}F}Em,hi)I<4)3H3i+n5(H0H3}=i,}>P((i~)~\\~,}|+nI<3+h*hH3m5(H0I+i(I-*h+h*h*h*hH+H-}=U((J,iTo,hH,iH}>6+*+*)3H<m5)4*3H,i~[(o5)3H+H-i)}=J,}=I0H3H,}>I3i(I.4*3i)I.H3H-i)}=J-o5(3H+I0H3I-3H+m5(*hH-m,hH:I9H2I84)3i(I,i(I/+hH/H+H,}=T((i~;}Rr}=I/H-H,i)}=J,o5(3H/H2}=I8H-H:}=I9*hH(P*LJ>,hH(P*HI=H*i(^*~,)H*j}S}S}S}S8_*}{)H=i0}=I,H>i-}GI/+hH*i}{)}=JAH,i,}>P*(J6H6H,P*(}=8:H,iH}=I,H/iH}>J/5(3HAH+H+H-}=8:*h*hH*P*~()JCH*P*~,)JA8~D*m,hH*i0}=HCHA8~E*H*P*0J6m5*H*P*4I-H)P*(H=P*4I,H=Q*<IMH=U(DI+H*H)P*4^*~8)H*H)Q*,_*~0)H*H+b(}S)H*HM_*}KH*H9^*}GH*H,^*}CH*H-^*}?H*H6^*};H*i2b(}7H*j)_*}/H*HA^*}+H*HC^*|H*i~P(}=H*i~0)}=8~1*H(i(^*L+hH=P*(H=i,}=P*(i)i)8rH=iH}=I=H>i)}>J>5(34)3H*i~P(}=H-i(i)i)8wH*P*}+I/H*P*|i)n50H*P*}/I,H-,hH,H+H-~x2((3HDP*(H>n,hHD8m3H(P*HH>i-}G}=J+H;b(DH+H2^*@H+H@^*<H+H9^*8H+H:^*4H+H-^*0H+H,^*,H+H/^*(H(H>i)}=^*L3H*P*}{)HCi)i)8r4*3HDH)8~Q*H*P*}{)HCi)i)8r3H+H-8~D*m,hH*H;b(}?H*H2^*};H*H@^*}7H*H9^*}3H*H:^*}/H*i~l~)~<(^*}+H*H)^*|H*i~P(}=H+H-8~O*4)3H*i~P(}=H-i(i)i)8wH*P*}+I/H*P*|i)n5.H*P*}/I,H-,hH,H+H-~x2((3H(P*LJ+H(P*Dn,hHD8m3H(P*HH+i-}G}=J6H;b(DH6H2^*@H6H@^*<H6H9^*8H6H:^*4H6H-^*0H6H,^*,H6H/^*(H(H+i)}=^*L3i(I;3H8i)}=I2H9i)}=I:H.m5)33H5i}S}S}S}S}Kn5(H5H*P*}o)i)i)8r3H(H4H1H?8~A*I,HBi}S}S}S}S}Kn5+HBH7i)i)8r4+3H*P*}/IKH/8}+(3H*P*}/ILH/8}+(3H=i)}Dm5,H*i}_:c)|i)I,H(H*i~P(}=i)i(i(H)8~?*BH(i/^*dH(i)b(`H(H(P*Pi)}=^*P3H,H1s5)3H,H4}=I4H1H,}>I14)33H,H1H1i}W~*~<(8}U)(3H1I,3H(H,i}S0}>J+i(H+H,uCi)}IH,}=^*hHEH,}>I+H,HEs5)*hH1m5(H,HEn5(H,m5(HFH+HF}=H,~x2((3H(P*8H(P*<i)i)8rH(H,^*@H(HF^*<H(HJ^*8H(U(pi)o5(H*i5b(|H(H*i~P(}=i)i(i(H)8~?*B3H*i~<)}=L(73i(H+HEi~X}s~<(8}U)(3H+H1H1i~D}~~<(8}U)(3}/))}RK(i8}>J*L(H*H)^*4H*H(^*0i8I(*}R+hH),}RH*H*i0}=8~G*i(H*U((m5*BH*P*4-i(3I)H(i)}>J(5(3H)m3H*i8}=L(3w)+}R*hH)m5(H(H)i)}>J+}=U((J,iboH,iUo}Dm,hH+J)m5)3H(U((i~z)}DiXo5(H(H)i~D~+~<(i78~k*I*3H*3~6*)+}R*h*hH*i)u,hH*m5)H)U((iVo5)4*3*hH)U((J+i~=(}>i~{)}Dibw5(H)U()J-iY}>i~{)}Di~F(q5*H*i*n5(H+i~K(o5(H-iUo5(H)U(*i~K(n5*3H)H*}=i)}>U((iVn5)H*i+o5(H+iXo5(H)U()iUo5(H)U(*iXn5)3i~l}QI++hH*H+i~4~.~<(}=P*(n,hH+i~0~.~<(}=P*(J,H)H*8~/)m5*3H+i8}=J+5(3i(I,i(I-+hH-J+i}c)n5)H+i8}=I-H)H*H+i~(~-~<(}=P*(H+i~,~-~<(}=P*(8~k*m5(3H+i}w~-~<(}=J)P*,I*H)P*(I,3H(H*^*,H(H,^*(3}O)*}RK(iH}>J+L(H+i0}=H)H*8~E**hH+P*0J,,hH+P*4I*4)3H+i<}=H)H*8~H*H+H+P*@J)H+P*D8~E*H+P*,I*H+P*(I,H+P*<H)i)i)8r3H(H,^*(H(H*^*,H+iH}=L(3~M*)7}RK(i~<+}>J/L(*h*hH)P*,J,m,h4)3H)P*(I1H/iL^*4H/i8}=J5i~l~0~<(i~,+~x2((+h*hH/H2J*i)}=J2^*0H5H*i4}?}=J*P*,J3m5(H*U((I6H*P*0I-+h*hH-m5(H3I.i(I**h*h+hH*H.}=U((iHnJ45)H-H*i)}=J*o5(3H-I*H.I34)3H.H*i)}=J7}=I3H-H7}>I-3*hH*H+u5(H.U((H1U((o5(H*H,s5(H.H1H*8~/)5(i)I0H6I8H*I+H45*4)3H45)33H2iLo5)33H+H,s5)H)H,H+}>^*,H)H+H1}=^*(3H(H8b()H(H0b((H/i~<+}=L(73H+H,H,i}s~4~<(8}U)(3~b))-}RK(i8}>J+L(H+i,}=J,H)H*8}W)i(I*H,i)H+P*0H+P*,J)Ci(H+P*4H)C8~l*H+P*0I-H+P*,I/*hH+P*4J)m5(+hH*i)}=I,H*H-}=J.U((iHn,hH)H,u5*H*i}R}FH)}=I,H.i)}=I)+hH)U((J.iHo,hH*H-}=H.b((H*i)}=I*3H)i)}=I)H,i)}>J,5(34*3H,J*H)o5(3H)I*3H(H*^*0H(H-^*,H(H/^*(H+i8}=L(3x(*}Ri)H(iX}>i~{)}Di2q5(Bi)H(i}2}Di~=(}>i~{)}DiBq5(Bi(H(iK}>J(i~{)}Dids5(Bj}T}]}S}w}S}S}S}S8H(~)}[}z3i)}D3~7))+}R*hH*,h+h*h*hH)U((J+iIw,hH*i)nJ,5)H+i~>)o5)H)U()i}s)o5)H*i*}>I*H)i*}=I)4*3H*i)}>I*H)i)}=I)4)3H)H*i)}>J+}=U((J-iIq,hH+I*4)3*hH,5(H-i}s)o5(H*J+i*}>J*H)}=U((i~>)o5,4)3H*I+4+3H*5(33i(I+3H(H+^*,H(H)^*(3~d*)/}RK(i8}>J+L(H+j}S}S}S}S8_*,i)I/*h+h*hH+H,^*4*h*h*hH*i)u,hH*m5)H)U((I-4*3H)U((J-i~X(o5)*hH)U()J-iJn5(H-i~X(n5(H)i)}=I)H*i)}>I*i~X(I-4+3H*i*}>I*H)i*}=I)4*3H(H+P*4^*0H(H+Q*,_*(4,3H*i)}>I*H)i)}=I)H-iJo5(iJI-H,i*q5(H,H/}=J.i)}>U((iHo5(H.i*}>U((8~I*m5(H/i+}>I1H,I.+hH.i*n5)H.H1}=H.i)}>I.U((J08~I*5(3H0i~W(n5)3H+P*,H,n,hH+i,}=8;H+P*0I/3H,H/}=H-b((H,i)}=I,4)33H(i}S}S}S}S}K^*(H+P*,H/i)i)8r3H+i8}=L(3}Q)*}RH(H)P*(J,^*(H(H)P*0^*0H(H)P*4J-^*4H(H)U(8b(8H(H+H,}=J,^*,i(I(H+,h+hH(H*T((i~;}Rr}=I(H*i)}=I*H+i)}>J+5(33H)i(b(8H)H,^*(H)H(H-}=^*43}s0).}RK(iX}>J-L(*h*h*h*h*hH)H*8~C*m,hH*I+H*i*q5,H)H*i)}>J,}=U((i~J(o5,H)H*i*}>J+}=U((J/iI}>J.iFu5)4*3H(H)H*8~P*4,3i)H.}Gi}T}[}S}S,}D5)3H/i~K(n5(H/i~P(n5)H*I+H/iZ}>i~{)}Di-s5)3H,I+3H-iL}=H)H+8}W)i)H-P*PH-P*LJ+CJ/i(H-P*TH+C}=I,*h*h*h*h+hH,J0H/n,hi(I.4*3H0i)}>J,T((J+i(p,hH+ig}D*}RH0i*}>J,U((J.~<J+ihv,hH.iG}D4)3H+ig}D*}RH0i+}>J,U((J.~<J+ihv,hH.i7}D4)3H+ig}DH0i,}>J,U((i/}Di.}G}E3i.}G}E3i.}G}EI+3*hH+iX}>i2q5(H+i~[~{~{(}Di~=(}>iBq5(H+iQn5(H+i}c0}>i~<(q5(H+i~P~H(}>i3s5)33H0H/}>J.H*s5)3H)H.}=I+i(I,*hH*H.}>J0m5(+hH+H,}=U((iVo5)H0H,i)}=J,o5(3H0I,3H+H,}=I+H0H,}>J,m5)+hH+U((i0}EiSo5+H+H,8~C*5+H+i)}=I+H,i)}>J,5(34)3H.H*H*i}_~(~<(8}U)(3i(I,3H-H,^*@H-H+^*<*h*h*h*h*h*hH+H,8~C*m,hi(I.*hH*m5(H)i)}>I,H*I++hH+H,}=U((J/igoH/iIo}Dm,hH+i)}>J+5)4*33H*H+q5*H+I.3H-H*H.}>J,^*@H-H)H.}=J+^*<H)I/3*hH.m5(H/H.i~w~.~<(iR8~k*5(*h*hH*H.u,hH-i,c)L4)3H)H.}=U((H-i,c)LiVn5)3H*H,}>I.H*H,q5+H)I/3H(H-iL}=H/H.8~N*3H,m,hi(I)4.3H+U((iSo5,H+i)}=J)H,i)}>J*8~C*m5,H-H*^*HH-H)^*DH-i8}=H-i<}=8~G*H-U(9I*H-U(8H-i0}=H-iD}=8~G*m,hH-P*@I)4,3H-P*@I)H-U(0i)}Dm5+H-H-U(1b(NH-H*b(MH-i.b(LH,H)}>I*H)H,s5*H(H-iL}=H+H*8~N*4+3H+H*H*i}o~(~<(8}U)(3i(H.H*i~(~(~<(8}U)(3i(H*H,i~8~(~<(8}U)(3H-P*<I+4)3H,I)3H(H+H)8~P*3H-iX}=L(3}7)+}RK(iX}>J,L(H(P*(H(P*,I.H,iD}=H(i0}=H*H+8~L*H,j)_*0H,H+^*,H,H*^*(H,H)Q*(_*8H,H)P*0^*@H,H.P*89)(H,iX}=L(3}n2*0}R*}QK(ih}=J,L(H,H*^*PH,H)^*L*hH*m,h4)3H*I++hH,P*LT((i(v5)H,iH}=H,iL}=8~G*H,P*PI+H,U(Hm5)H+5(33*h*hH*H+u5(H)H*8~C*5(H)H*H+}>J.8~C*m5(H,iT}=H(i0}=H)H.8~L*H(H,P*LH+8~O*H(H)H.8~P*4)3H*i)}=I++h*hH+i)n,hi(I.4)3H)H+}=H+i)}>J.I+i*}>U((iVn5)33H,i@}=H)H.8~E**h*hH,P*@5(*hH*m,hi(I-H)I.4)3i(I-*h+hH)H-}=U((ib}>i~{)}Di~r)q5)H*H-i)}=J-o5(3H*I-3H*H-}>I0H)H-}=I.*h*h*h*h*h*hH-,hi(I+*h+hH)H+}=U((iX}>J/i~{)}Di2w5)j~{~{~{~{7H3j2}QH/~)j~{)}V}OJ3H3j~{~{~{~{7}-CI3H-H+i)}=J+o5(3H3}zI13H05)H-5*4.3H0m5-3i(I/*h+hH.H/}=U((iVo5)H0H/i)}=J/o5(3H0I/3H/m5.H.H/}=I.H0H/}>J+m5*H*H-H/}=}>I0i(I-*h+hH-H.}=U((J2iVo,hH2ib}>i~{)}Di~r)q5*3H0H-i)}=J-o5(3H+I-3H-,hH-H.}=J0H.H0i)}>U((iVnJ0CI.H+H-i(H0C}>I+3H,H/^*\\H,H1^*XH,i+b(TH*H+}>I-H*H+q5)H-I*4+3H)U((iXn5-4,3i(H-H*i~X~(~<(8}U)(3H,H/^*\\H,H1^*XH,i+b(Ti(I+3H(H,iT}=H)H*8~N*4+3i(I-3H,i8}=H)H-8~i)H,P*85(i(I+H,i(^*\\H,H1^*XH,i+b(TH(H,iT}=H)H*8~N*4)3H*I+H)I.3H,i0}=H.*}R+hi(H+J*m5)BH*i)}>J+H.}=U((iVn5(3H+i)}=3J)8~E**h*hH,P*0J+m,hi(I++hH)H+i~<~.~<(}=P*(n,hH+i~8~.~<(}=P*(H.H)8~/)m5+3H+i4}=J+i@o5(3*hH),hH.U((iLn5)3H(H.H)8~M*4,3H)i)}>J-m5*i)I+*}R+hH+i)}>H+H.}=U((ib}>i~{)}Di~r)q5)BH*H+i)}=J+o5(3H-3J*m5*H-H*}>I/H.i)}=H*}=I0j(I3i(I++hH+H.}=i)}=U((iX}>J1i~{)}Di1s5+j~{~{~{~{7H3j2}QH1~)j~{)}V}OJ4H4j~{~{~{~{7}-CI3H*H+i)}=J+o5(3H4j}S*}-5*H*H-o,hH0U((i~[)}Di~=(}>i~{)}DiAs5+3H,i-b(TH,H3d(UH(H,iT}=H.H)H/}>8~N*H(H0H/8~M*4+3H,P*4I*H,H+^*XH,i2b(TH,H*^*\\H(H,iT}=H.H)8~N*4*3H,i/b(TH,H+i~4~.~<(}=U((b(UH(H,iT}=H.H)8~N*4)3H,i}_2c)TH(H,iT}=H.H)8~N*3H,ih}>L(3}f))+}RK(iH}>J+L(H+H*^*8H+H)^*4*h+h*hH+i0}=H+i4}=8~G*H+U(0m5(H+U(1I,H+i-b(<H+H,b(=H*H+P*8J,}>I-H*H,q5*H(H+i<}=H)H-8~N*H+P*4I)H,I*4)33H+iH}=L(73i(H-H*i~H~(~<(8}U)(3~6)).}RK(iH}>J+L(H(P*0J-,hH-i-}GI.H(P*,J,i0}=I*H+i4}=I/+hH/H*i<}=P*(^*8H/H*i,}=~y(*(~y3*(H+i~l~)~<(^*0H+H)^*,H+i,}=H*i,}>P*(H*P*(8~O*H*iH}=I*H.iH}>J.5(3H(i(^*0+hH,P*(H,i,}=P*(i)i)8rH,iH}=I,H-i)}>J-5(33H+iH}=L(3}i+).}RK(i8}>J,L(i)I*H,i,}=H)i(i)i)8wH,P*0I-*h*hH,P*,i)o,hH,P*4I+H)m5*H),hH+H(H)~x2((3i(I**h+h*hH*H+}=T((J(i(p5(H(iX}>i~{)}Di2q5(H(i~[(}Di~=(}>i~{)}DiBq5(H*i)}=J(H)w5*H*i}R}FH)}=I.H(H+}=I(+h*h*hH(T((J)i(p5(H)iX}>i~{)}Di2q5(H)i~[(}Di~=(}>i~{)}DiAs5)3H*H+}=H)b((H*i)}=I*3H(i)}=I(H.i)}>J.5(34*3H)H*i)}=J*o5(3H)I*3*h*hH*i-q,hH*I(4)3H+H*i-}>J(}=i-i}c~5~<(i-8~k*m5)3H(J*m5*3H+H*i}h~5~<(i~d)8~k*5)i+i,H+H*i~y~6~<(i~V)8~k*CI*4*3H,P*4I/H-8}+(3i)I*3H-H+i)i)8rH,i8}=L(H*3}T+*5}Q,}RH)Q+PJ,H)Q+HJ-}VI2H-H,j}R}X}VI3H,H-j}R}X}VI4H)U(qI8H)U(pI9H)Q+`I5H)Q+0I.H)Q+(I6H)Q+XI/H)Q+@I0H)Q+8I1+hH/I**h*h*h*h*h*hH7i)}>6-)*+,-(3H1I*4,3H0I*4+3H3I*4*3H4I*4)3H2I*3H*j(z,hH7i2}Gi~D~-~=(}=I:+hH+H:i}S,i(H.H*}MJ+}[j)}VxC}=H+}zi+}G}=Q+(}XI+H*j)}PH*}VJ*j(z5(33H7i)}=J7i.o5(3H(H+_+pH(H5_+`H(H/_+XH(H,_+PH(H-_+HH(H0_+@H(H1_+8H(H._+0H(H6_+(H(H)U(sb(}*H(H)U(rJ7b(})H(H)P*hc)|H(j)H8~)}Yj(H9i)}DC_+hH(H7H)P*li)}G}Ei*}>^*x3r))}RH)P*|H)P*}3i(H)P*}7J+Ci(H*Ci(H+CH)P*}+CJ*,hH*8~e*I)H(i*b(}*H(H)^*(73H(H)8~S*3~E,++}N7}Q,}RH(Q+8J/H(H)i+}G}=Q+(J.H)i)}FJ?i1}GH*i~{)}Di+}G}=Q+}[~jh}V}VI0*hH.H(Q+XJ.}VJ3x5(H0x5(H(Q+@H3}MJ1}zJ>i+}GJ=Q+}[~rh}VH)i1}GH=}=Q+}[~jhH/}V}WH=Q+}[~bhH.}V}WI3H*i/}DI@H1j`}VI4H(Q+0H(Q+(}WI5j)H*~)}YI6H>i/}Di}S}Sh}>I*H>i.}Gi~<}U~=(}=I)H(Q+PJ7H=Q+}[~vh}VI8H(Q+HJ9H=Q+}[~zh}VI:H(H?i+}G}=Q+(I;H0I/+hH5j)H/}MJ.}zi`}DH@}E~)J2}Yj)H.}YJ<}Wj}R}X}VH6}WI1H3I.H;j}QH2}\\}VJ2H:}Vj(z,hH)~y(,HJ,H1~y:H+~y5()*+,-.//.-,+*)(J+~yvH)~y(,(J-~y~M)H+~yyH,~yvH)~y(,8J,H+~yvH-~y~M)H+~yyH,~yv~yxJ+H+H+~y576543210((((((((~yx~yE(H9}VH.}WI.3H/j)}PH/}VI/H0j(H<H2H8}Vj(z,}QH*H1H4}[}zi*}Gi~t+}D}=Y((H4}YH)~y(,XJ+H1~y:H+~y5()*+,-.//.-,+*)(J,~yvH)~y(,(~y~M)H,~yyH+~yvJ+H+H+~y576543210((((((((~yx~yE(}WH7}VH.}W-H.3H2}VxC}XI0H/j(z5(33H03_*)}Q)}RH)Q+hJ*x,}Ri(-H)H)U(})H*}M}zJ+8~U*j(z3I)H(H+b()H(H)b((3~H)*,}Q*}RH(Q+pj(j}\\}]}q~u}}~Q}\\~g}KH(U(})J-C}XI)H(Q+`J*j(z,hH(Q+XI++hH)i*i(H*}MJ)j/})J.CH+H(H.i+}G}=Q+(}VJ,j(zH,}MH)})}D}Ei+}GQ+~D~]i}XI)H*j)}PH*}VJ*j(z5(33*hH(Q+hJ*x5(H(Q+8H(H-i+}G}=Q+(H-i)}Fi1}GH*}M}zJ(i+}G}=Q+}[~jh}V}Vx5(H(i/}Di+}GQ+}[~-iH)}XI)3H)3}X.+2}Q/}R*}NH)ig}DI5H(U(})I6*}RH)i~{~{+}Di}SHw,hH)i}S~\\+}Di4}Ii)}>J4i,w,hH(H)8~Z*i~{)}D73H5~)I.H4i)}=4)3i-i.H(Q+PJ+H(Q+HJ,}VJ*H(Q+XJ0}WH5~)J.}[j*}Yj,}VH+H,}XH.}[j)}Yj*}V}WJ,H(Q+@H*H+}X}WH0}WH.}[j)}V}WJ+}zH+j.}-CH,j.yC3I4H(Q+8J1j)H.}YJ0}VI-j)H)i.}Iig}DJ8~)J,}YJ+H(H6i)}Fi)}DJ)i+}G}=Q+(}Vx,}Ri.-i-i.H(Q+PJ*H(Q+HJ/}VJ2H(Q+XJ3}WH,}[j*}Yj,}VH*H/}XH,}[j)}Yj*}V}WJ/H(Q+@H*H2}X}WH3}WH,}[j)}V}WJ*}zH*j.}-CH/j.yC3I7H(H)b(})H(H(P*xi)}=J)i}RH)C^*xH(*}RH-x,hH4i2}GJ9I:i~{~{+H(W)|i)}=J)H)i~{~{+wCi(H7i.nC4)3H4i2}GI9i(3c)|H(H9i(i}S,H6i)}DJ)CJ6}=H8i+}G}=Q+~D~-iH(Q+pH6H:}=H5i+}G}=Q+~D~-i}X}XJ*_+pH7i.o,hH(i~<(i(H)CH8}Ei+}GH7i2}G}EQ+~D~-iH*}X_+p3H(H(Q+(J-H+j}R}XJ/}VH-H+H0}WJ*}XH)C_+(H(H(Q+0J-H*}XH-H/}VH)C_+0H(H*j}R}XJ-H(Q+X}VH+j(H4i-nJ5C}W_+XH(j(j}S*H,}YH+j0}[H)CH0j0}[j}S*H.}YH)C}VH4C_+hH(H(i@}=H1~y:~y}*+()H-~y:J;~yvH4i-}GJ4~y(,~l~[hH+~y:J<~yv~yx~y3+8H(H(~y(+HH;~yvH4~y(,}S~\\hH<~yv~yx~y3+HH(H(Q+`j}S}S}S}S}S}S}S}S}Rj~{)H)Cj(H5CH*}Wj}R}X}V_+`H73}m)))}RK(i~\\(}>J+L(H+H)Q+X_+`H+H)~y(+H~y3+PH+H)~y(+8~y3+@H+H)~y(+(~y3+0H+H)~y(+`~y3+hH+H)Q+p_+xH+H)P*x^*}+H+H)W)|c)}/H+H)U(})b(}1H+H)U(}*b(}2H+i0}=J)H*8~X*BH(H)i~T(~x2((H+i~\\(}=L(3}X**-}R)}QH(j(_+hH(H(U(})J+i)}FJ,b(})H(H(P*xi)}=J*i}RH*C^*xH(i~{~{+H(W)|i)}=J*H*i~{~{+wCc)|H(H+H)8~[*i.I**h*h*hH)i}S~\\+}DJ-i4}Ii-}>6*()*3H(H(Q+`j~{~{~{~{~{~{~{~{(j}S}QH+C}V_+`i.73i(I*H(i(c)|H(j)H)i.}IJ.i/}DH)i`}D}EH.ig}DH-i}S~<)nCJ)~)}YJ/H(Q+8}X_+8H(H,i+}G}=J,H,Q+(H/}X_+(H(H(Q+pi~<(i(H+CH)}Ei+}GQ+~D~-i}X_+p3H*3~,,*.}R*}QH*ig}DI,H*i~{~{+}DJ+i.}IJ0ig}DI-*h*h*h*h*h*h*h*hH+i4}IJ+i)}>6./()*+-,3i*I+4-3i+I+4,3i,I+i)I/i}RI.4,3H(j)H*i`}DJ+i.i*H0i/}DH*i/}DsJ*C}EJ.~)}Yj)H,~)}Y}XJ1H(Q+X}X_+XH(j)i-i+H*CH+}EJ*~)}Yj)H-~)}Y}XJ2H(Q+P}X_+PH(H)i+}G}=J+H+Q+(H1}XH2}X_+(H(i(i}S,H)CJ)i~D~E~=(}=J+H-i+}G}=Q+(H+H*i+}G}=Q+(}XH(Q+pH)i~D~U~=(}=J(H.i+}G}=Q+(H(H,i+}G}=Q+(}X}X}X_+p373H(j)H-~)}Yj)H,~)}Y}XJ1H(Q+8}X_+8H(H)i+}G}=J*H*Q+(H1}X_+(H(H(Q+pi~D~-~=(i~D~1~=(H)CJ(H-i+}G}=Q+(H(H,i+}G}=Q+(}X}X_+p733H(j)H,~)}YJ1H(Q+8}X_+8H(H)i+}G}=J*H*Q+(H1}XJ2_+(H(H(Q+pi~D~-~=(i~D~1~=(H)CJ)H,i+}G}=Q+(}X_+pH(i8}=H.i+}G}=H+i+}G}=J,j)H-~)}YJ1H,Q+(}X_+(H*H1H2}X_+(H(H(Q+HH1j(H/C}X_+HH(H(Q+pH)H+i2}G}=H-i+}G}=Q+(}X_+p3}p,*-}R-}QH(U(})J-i)}FI.*h*h*hH)i~{~{+}Di}SHw,hH(H.H)8~[*4)3i-i.H(Q+PJ1H(Q+HJ2}VJ3H(Q+XJ4}WH)i.}Ii~{/}DJ/~)J0}[j*}Yj,}VH1H2}XH0}[j)}Yj*}V}WJ2H(Q+@H1H3}X}WH4}WH0}[j)}V}WJ1}zH1j.}-CH2j.yCJ,H,i+s}>J+i-w5)H(H+i+}G}=J+j)H)~)}Yj)H0}Y}XJ0H+Q+8}X_+8H(H.i+}G}=J+H+Q+(H0}X_+(H(H(Q+HH0j(H,i,nC}X_+HH(H(Q+pH,i2}Gi}S,i(H-C}Ei~D~-~=(}=J,H)ig}Di+}G}=Q+(H,H/i+}G}=Q+(}X}X_+p3H*U(:J,i.o,hH,H,i+s}>J+i-w5*H(H+i+}G}=J+j)H)i.}IJ/i/}DH)i`}D}EH/ig}DH)i}S~\\+}Di}S~<)nCJ)~)}YJ0H+Q+8}X_+8H(H-i+}G}=J+H+Q+(H0}X_+(H(H(Q+HH0j(H,i,nC}X_+HH(H(Q+pi(i~<(H-CH)}Ei+}GH,i2}G}EQ+~D~-i}X_+p3H(H.b(})H(H*W)8c)|H(H*~y(+(~y3+`H(H(P*xJ(H(i(o}>^*x73H+i-i~,~]~<(8}Q(3H+i-i~,~]~<(8}Q(3}-)+}QH(H)i+}G}=Q+(J,j}S}S}S}S}S}S}S}S}Rj~{)H)CJ-H(Q+X}V}VJ+x,hj(73H(Q+Pj(H*~)}PH+j)}PH+j}R}X}V}XH(Q+Hj}R}X}V}VH-}VH,}V3~R++,}R-}Q)}NK(i~\\(}>J)L(H(i(8~`*H(U(rI*H(Q+(I.H(Q+0I1H(Q+8I-H(~y(+@I2H(Q+PI/H)H(Q+XJ0_+`H)H/_+XH)H2~y3+HH)H-_+@H)H1_+8H)H._+0H)H*b(jH-j~{}T}S}S}S}S}S}S}R}VJ-j(z,h+hH)H-}MJ/d(kH)i1^*tH)H)i~?(}=^*pH(i)i)H/}zi}x}n~<(H)i~D(}=8~b*H-j)}PH-}VJ-j(z5(33*hH.H1H*i)}DJ,CH0}VJ-x5(H)H-}M}zJ+b(lH0H+i+}GQ+}[~bh}VH)i0}=H+H,8~;)J-}VJ.j(z,hH)H.}MJ.d(mH)i1^*|H)i1^*tH)H)i~@(}=^*xH)H)i~A(}=^*pH(i)i)H.}zi}^}a~<(H)i~D(}=8~b*3H-H0j}R}X}VJ-x5(H)H-}Md(nH)H*i)}Fi)}Db(oH)i0^*}/H)i1^*|H)i0^*tH)H)i~>(}=^*}+H)H)i~B(}=^*xH)H)i~C(}=^*pH(i*i)H+i~x}n~<(H)i~D(}=8~b*3H)i~\\(}=L(3}}))*}RK(i8}>J)L(H(P*hi}S}S,w,hH(i~{~{+^*hH)i*^*4H)i~0~`~<(^*0H(i-i(H(i}^}`~<(H)i0}=8~b*3H(P*lJ*i}S}g~g~X+w,hH)i*^*4H)i~4~`~<(^*0H(i.i(H(i~Y}_~<(H)i0}=8~b*H(P*lI*3H(i~{}f~g~X+H*H*i~{}f~g~X+wCi)H*C^*lH)i8}=L(3}[**,}R-}QK(iX}>J*L(H(Q+0I/H(Q+(I0*hH)mH(Q+XJ1x}Dm,hH*i}S*c)<H*i<}=I,+hH*H+J-H,}=U((J+b(C*hH/H0H+CH1}VJ.}NJ2j)}+,hH)5)H.j(z5)H*i0^*LH*H*iC}=^*HH(i)i(H+i~i}n~<(H*iH}=8~b*4)3H*H2f*DH*i*^*TH*i0^*LH*H*iD}=^*PH*H*iC}=^*HH(i)i)H.}L}zig}Fi~[}l~<(H*iH}=8~b*3i)I+H-i)}Dm5(34)3H(i)i(i(i}s~`~<(iM8~b*3H*iX}=L(3~>,*0}R-}QK(iH}>J)L(*hH(Q+`J3x5(H(U(sH)i}S*c)0H)i@}=I-H)i0}=I.H(Q+XI4i)}DI/+h*hH*i)}=I,H(H*H.}=U((J0i+}G}=Q+(H4}VJ2x,hi)I*H,i*n5)4*3H)i)c)@H2}Mj/}VI5i(I*+hH(H0H*J+H-}=U((J*8~]*H3}VI2H*,}RH2}L}zig}F-H2}M}z3I**hH2x5(H/m,hH5j,z5)H*i/}Di/}>i}Ls5)3j)H*~)}YH1}WI13i)I*H+i)}Dm5(3H,i*o5)33H(H1_+`H3H1j}R}X}VJ1x5(+hH)H1}MJ2d((H)i1^*<H)H)^*8H(i+H2}zi~o}m~<(H)i8}=8~d*H1j)}PH1}VJ1j(z5(33*hH(U(pi)o5(H)H(U(qJ*b(7H(Q+8I3H(Q+(I1H(Q+0I2H)H(U(rJ+b((*hH*i+}Ii/}Di*i-H+Cn,hH1H2H+CH3}Vi0i`H+CH*}=~)}[j)}Vx5)j)i`i0H+CH*}=~)}Yj)H*~)}Y}WH1H2}W}Vj(z5)4*3H)i0^*DH)i1^*<H)H)^*@H)H)i7}=^*8H(i,i)H*i}y}o~<(H)i8}=8~b*4)3H(i(b(pH)i1^*<H)H)i7}=^*8H(i,H*i~4}`~<(H)i8}=8~d*3H)iH}=L(3m(i6H)H*H+H,H-8~A)I*H(P*}+J)H(P*xn,hH(i~L(}=8p3H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(3m(i5H)i(H(H*H+8~A)I*H(P*}+J)H(P*xn,hH(i~L(}=8p3H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(3m(i6H)i)H*H+H,8~A)I*H(P*}7J)H(P*}/n,hH(i~X(}=8p3H(H)i)}=^*}7H(P*}3H)i*}G}=H*^*(3}m))+}RK(iX}>J)L(H)H(^*0H)i8i3H(P*(J(U(YJ*i6nJ+C^*8H)i~C~`~<(i~8~`~<(H+C^*4H)i2^*TH)i)^*LH)H)i0}=^*PH)H)i4}=^*HH)i<}=J+i}e}b~<(H)iH}=8})H*H+8~B)J*H(U(Xb(XH*H(P*T^*TH)iX}=L(H*3i))}RH)i1s,hH(H)i2}A8~f*3H(P*}KJ*i~s(u,hH(H*}=H)i2}CiX}Eb((H(H(P*}Ki)}=^*}K33X))}RH(H*8|H(P*0I+H*,hH(P*,H+}=H)H*~x2((3H(H*H+}=^*03~M))+}RK(i8}>J*L(H*i(^*4H(H*i4}=*}RH)i}S)w,hH)ig}Di}S}R}EI+H)i.}II(H)i}S8q,hH*H+b(5H*H(i~<)}Eb(4i*4*3H)i4}II,H(ig}Di}S}R}EI(H)i~{~{+u,hH*H+b(6H*H(b(5H*H,i~\\)}Eb(4i+4*3H*H+b(7H*H(b(6H*H,ig}Di}S}R}Eb(5H*H)i:}Ii}C}Eb(4i,4)3H*H)b(4i)38~g*H*i8}=L(3}X)))}RK(iX}>J+L(H+i,^*4H+H*^*0H+H)^*,H+H)i)oJ)^*<H+i~Y~8~<(i)H)C^*8H+i)^*TH+i)^*LH+i*^*DH+H+i8}=^*PH+H+i0}=^*HH+H+i,}=^*@H(i}v}Y~<(H+i@}=8})H+iX}=L(3~J*).}RK(iX}>J+L(H+j}S}S}S}S8_*4H+i(^*<H+H*^*TH+H)^*PH+i@}=H+iP}=8M*hH+P*Di(H+P*@J)CJ*m5(H*H)i)H)CJ*}=I0iQI.+h*}RH*T((J)i(v,hH)i~{)}DI)H*i)}=4)3H*U()ig}DI,H)iG}DI-H)i}2u,hH-i.}GH,}EI)H*i*}=4)3H*U(*ig}DH,i.}G}EI/H*i+}=I,H)i}Cq,hH/H-i4}G}EI)H,4)3H-i:}Gi}S}S~l(}DH,U((ig}DH/i.}G}E}EJ)i}S}S~@(n5*H*i,}=3I*H.i)}>J.m,hH+i4}=i~S~8~<(i+8~g*4*3H+i4}=H)8~h*H*H0o5(33H(H+P*<^*0H(H+Q*4_*(H+iX}=L(3~`)).}RH*I.+hi(I-i)I/i(I,*hH+m5(*h+hH*H,}=U((iHn5)H+H,i)}=J,o5(3H*I.H+J-I,4)3H*H,i)}=J-}=I.H+H-}>I-i(I/3H)H,n,hH)I,H(I++hH,m,hi)73H+U((I0H*U((I1H,i)}>I,H+i)}=I+H*i)}=I*H1iHi(H1i~=(}>i~{)}DiBqC}Ei~{)}DH0iHi(H0i~=(}>i~{)}DiBqC}Ei~{)}Dn5(33H-I+H.I*H/m5(3i(3~,-)-}RK(i8}>J-L(H-i(^*4H-j}S}S}S}S8_*,*hH*m5(H)H*}=I/+h*}RH)T((J*i(v,hH*i~{)}DI*H)i)}=4)3H)U()ig}DI+H*iG}DI,H*i}2u,hH,i.}GH+}EI*H)i*}=4)3H)U(*ig}DH+i.}G}EI+H*i}Cq,hH+H,i4}G}EI*H)i+}=4)3H,i:}Gi}S}S~l(}DH)U(+ig}DH+i.}G}E}EI*H)i,}=3I)i*I.iHI,*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH*i~B~<(t,hH*i~{Tt,hH*i~6)t,hH*i}X)n58H*i}s)n58H*i}~)o5,473H*i~7)}>6+6+0*3*hH*i}s~<(}>6/,-++++/(3*hH*i~5~<(}>6,66+1(3H*i}SUo5*463H*i~{~[(t,hi}~~/~<(I+*hH*i~C~<(}>6+234(3H*i~[~<(}>i*q56H*i}e~@(o5*443H*i~z~y+t,hH*i}a~x+}>i*q57H*i}S~\\(o5*463H*i~{~y+n55H*i}`~z+n53H*i}S}S~@(o5)483H*i~S)n5+3H*i~l~{~{(}Di}S~<(n53H*i~t~{~{(}DJ+i}{~<(n53H*i}c~<(}>i.q51H*I,H+i}k~<(n52433iSI,423iKI,413i~t(I,403i+I.i~S~8~<(I+4,3i+I.i~V~8~<(I+4+3i}z~/~<(I+4*3i}|~/~<(I+4)3i~)~/~<(I+3H-i,}=H+H.8~g*4+3iUI,4)3iJI,3H-i,}=H,8~h*3H)H/o5(33H(H-P*4^*0H(H-Q*,_*(H-i8}=L(3})),}RH(P*(I+*hH(P*,J*m5(+hH)H+}=U((J,iIq5)H,i~[(n5)H*H)i)}=J)o5(3H*I)3H(H*H)}>^*,H(H)H+}=^*(3}V)))}RK(iX}>J*i,^*TH*i~l~`~<(^*PH*i-^*LH*i~g~`~<(^*HH*i,^*DH*i~c~`~<(^*@H*i.^*<H*i~]~`~<(^*8H*i.^*4H*i~W~`~<(^*0H*i,^*,H*i~S~`~<(^*(H(H*H)i~{)}Di+}G}=Q*(_+(3}1*)}R)}QK(i~L(}>J)L(i~4~a~>(Q+(I*H)i~t~`~>(8~e)H(H)i`~x2((H(H*}Md(qH(H*j(zb(pH(H)~y(+`~y3+`H(H)W)rc)rH)i~L(}=L(3~9))*}RK(i~<)}>J)L(*hH(U(pi)o5(H(U(qi+}Ii/}Di*i-H(U(rCn5(H(i(b(p3H)i~T(}=J*H(i~L(~x2((H)j,_+~4)H)j(_+~,)H)j}S}S}S}S~<(_+}{)H*i)8~`*H*8~a*H*8~_*H)H*i(8~T*H)i}{)}=8}GH)i~0)}=8}G*hH)U(}*J(i*o,hH)8~u*4)3H)P*(8}J3H)i~<)}=L(H(i*o3l(*hH(i}S~\\+}Di}S}s)n,hi~K~a~>(U((i)}Dm5)3H(i.}Iig}D73H(i`}Di.i*H(i.}Ii/}DH(i/}DsC}E3b))}RH(H*}=J+i}XHq,hH*,hH(i~X~l~>(}=H)H*~x2((3H+73H(H+i}WHi~D~9~<(8}U)(3Q))}RK(i~L(}>J*L(H*H)8~e)H(H*H)U(}*8~f)H*i~L(}=L(3}@*)}R+}Qi~,~a~>(Q+(J)j(z,hi}{~a~>(Q+(I++hH(i)i*i(H)}MJ*j/})J(CH*}zi/}Di,H(i+}GQ+~t~`jH+}VJ*}M}zi/}DH*xCq}E}G}EI(H)j)}PH)}VJ)j(z5(33H(3~V)),}Qi~L~`~>(H(~y(+(~y3+(i~n~`~>(H(U(}*c)(i~m~`~>(H(U(})b((i~h~`~>(H(W)|c)(i~d~`~>(H(P*x^*(i~\\~`~>(H(Q+p_+(i~<~`~>(H(Q+PJ)H(Q+HJ*}X_+(i~D~`~>(H)H*}VJ*H(Q+XJ+}W_+(i~l~`~>(H(Q+hJ,j8}[H,jP}[}Wd((i~4~`~>(H+H(Q+@H)H*}X}W}W_+(i~j~`~>(H(Q+`J)jX}[}zi}S~z+}DH)}zi~{)}D}Ec)(i~p~`~>(i(^*(3~Y,+0}R)}Q)}BK(i~,*}>J+L(H+*}R*h*h*hH)Q+pj~x~(~[~m}i}v~c~gmz5(i8I*+hH)H*}=Q+(H*i~\\}x~<(}=Q+(zJ,m,hH*iXoH*i0}=I*5)33H,5(i(I*+hH)H*}=Q+(H*i~\\}x~<(}=Q+(zJ,m,hH*i0oH*i0}=I*5)33H,5(H)U(})5(H)Q+`j}T}T}S}S}S}S}S}S}T}Rz5(H+i0}=H)8~V*H+U(1I,H+U(0I-H+i~\\}x~<(8~V*H+U((I**hH-,hH*H,H+U()n}D5)4*3H*i)}D5)3H)W)|m5)3H)U(}*I*4)3H)U(}*I*H)P*xi)s5(H*i)}D5(i(4)3H)Q+hI2H+i~\\)}=J,H)8~e)H+i}c)}=J.H,i`~x2((H+H2}Md(~U)H+H2j(zb(~T)H+H+~y(+}k*~y3+~D)H+H+W)}}*c)~V)H+i<}=H.i(8~f)H*i)}DI1H+P*}_)I.i)3J-^*8*hH)P*}W)J*m,hi}S0I,4)3H*i*}GI0H)P*}S)I*8}{)I,+hH+i~\\)}=J/H*P*(8RH/8}S+I/H,M)H/M)8,BH/8}NH*i,}=I*H0i,}>J05(33H)U(}[)I*H(M)H)P*}/H)P*}3H)P*};H)P*}?H)P*}GH)P*}Ki)H+i<}=H.i~t(sJ(Ci)H-Ci(H.H(Ci(H-CH1H,M)H,8gH*81H+i~,*}=L(37(H(P*(P*(H)8~v*3d))}RK(i~L(}>J)L(*}RH(U(}*i*n,hH)H(P*(8RH)8}S+4)3H(8~u*i}S03H)i~L(}=L(3~J***}R*}QK(i~L(}>J.L(H.i(i`~x3(H.H*ig}Db(qH.H*i~<(qb(pH.j(_+`H.H)i(ob(rH.H-b(sH.H,^*lH.H+^*hH.i8}=I-+hi~<(H/H/i~<(uCI+*h*h*h*h+hH+H/J)n5)H)i)}=I/H)i~X~l~>(}=U((J*m5(3H)ig}DI)H*i/}DJ,i)}>J+i.q5)j)H)~)}YI04*3H(H.i~L(~x2((H.i~L(}=L(73H+H,i,s}>J,i-w5)H-H,i+}G}=J,j)H)~)}YJ0H,Q+(}X_+(H.H*i0}D}=J)H)Q+(H0}X_+(H.H.Q+HH0j(H+i,nC}X_+HH.Q+`I13H.H1H0j(H*i8}DC}WJ1_+`4)33H,i-i~,~]~<(8}Q(3}e+)3}RK(i8}>J-L(H)P*pI/H)P*8H)P*0H)P*hI0H)P*(H)P*`I1H)P*TI.H)P*XI,8}})J+i~x~K~<(i,H)P*@H)P*D8TH+i}S~L~<(i/H)P*HH)P*L8TH,,hH*H+i}Z~L~<(i.H,H)P*\\8V3H.,hH)P*PI,8}{)I5H-i(^*4H-H5^*0H-H*^*,H.i4}?I.+hH.,hH-i,}=H,i,}=P*(H,i0}=P*(8SH.i4}>I.H,i4}=I,4)33H-P*0I,H+i}`~L~<(i28}d+H,8}c+3H1,hH*H+i}j~L~<(i-H1H)P*d8V3,hH+i}o~L~<(i,H)P*,8U3H0,hH*H+i}s~L~<(i.H0H)P*l8V3,hH+i}y~L~<(i,H)P*48U3,hH+i}}~L~<(i.H)P*<8U3H/,hH*H+i~,~L~<(i-H/H)P*t8V3H(H+^*,H(i(^*(H-i8}=L(3M)*}RK(i~L(}>J)L(H)H(8RH)8}S+H(8}JH)i~L(}=L(3o))}RK(i8}>J)L(H)i}T}U}S0^*4H)H(H)i4}=8~z*H)P*,I(H)P*(i)n,hH(8}Ni}S0I(3H)i8}=L(H(3`))}R+hH(x,hH)73H)i~X~l~>(}=H(}Md((H(j)}PH(}VI(H)i)}=J)i}WHo5(3i}WH3}-)*}RK(i8}>J*L(H*i,}=i)i~X~l~>(H)i}WHsJ+Ci(H)H+C8}W)H*P*0I)H(i(H*P*4H*P*,J+C^*,H(i)H)H+C^*(H*i8}=L(3~j)))}RK(i~\\(}>J+L(H+H(8}U+H+i0}=H+P*(H+P*,i)i}S}W4H)i+}Gi~t~{~{/}D}IH)i+wCH*i(o8~`)*hH+U(}2J(i*n,hH+P*08}J4)3H+i0}=8~u*i~K~a~>(H(b((i~J~a~>(H+U(}1b((i~H~a~>(H+W)}/c)(i~D~a~>(H+P*}+^*(i~4~a~>(H+~y(+p~y3+(i}{~a~>(H+~y(+`~y3+(i}k~a~>(H+~y(+P~y3+(i}[~a~>(H+~y(+@~y3+(i~t~`~>(H+~y(+0~y3+(3H+i~\\(}=L(H(i*o3}`))*}RK(i~<)}>J.L(H.i~T(}=J/H(H)H*H+H,i(o8~y*H.j,_+~4)H.j(_+~,)H.j}S}S}S}S~<(_+}{)H/8~^*H/8~a*H/8~_*H.H/H-i(o8~T*H.8~x*H.U(}*i*n,hH.P*(8}J3H.i}{)}=8}GH.i~0)}=8}GH.i~<)}=L(3C))}BH(H)H*H+H,H-8}W+J(M)H(8g3~X**+}R*}QK(i~<)}>J*L(H**}RH)i~</qH(i~;/u}Dm,hH*i*b(~+)i~\\}x~<(4)3H*i~0)}=H(8~>)H*i~6)}=H)8~>)i(I(+hH*i~T(}=H(}=j}S~z}V}S}S}S~<~{(_+(H(i0}=J(iXo5(3H*i~1)}=I(H*i~7)}=I)i0I++hH*i~T(}=J,H+}=H(Y((H)Y((j`}Y}W_+(H(i)}=I(H)i)}=I)H+i0}=J+iXo5(3H*H*Q+}S)_+XH*H*~y(+}+~y3+8H*j}S}S}S}S}S}Sh_+0H*j~{~{+_+(H*i(b(pH*H*Q+}CJ-_+`H*i}S*c)rH*j}S}S}S}S8_+hH*H-H*Q+}KJ.}W_+PH*H.H*Q+};}W_+HH,H*8~S*i~\\}x~<(H,H*U(~+)i*nC3i~T(~x2((H*8~u*H*i~<)}=L(3}g*)1}RK(i~l(}>J*L(i~J~a~>(U((I.H*i~t~`~>(i~T(~x2((i)I,*hi~H~a~>(W)(J0m5(H)i)}Ii+}GI/H(I-+hH/m5)H*H-P*,J1c)};H*i.H-P*(J+i7}Ii/}DJ2H2i.wCb(}=H*H+i>}Ii~{)}D~)H1i8}I~)j`}Y}W_+}+H*i)H+i:}Ii7}D}Gi~{)}D~)jPj8H.i)}DC}Y_+}3H*i}S~\\)H+i~{~{)}DJ+H+i}S~\\)wCH*i~T(}=8~\\*H/i0}>I/H.i)}FI.H-i0}=I-H*i~t~`~>(8}]*H,}=I,H0i)}>J05(33H),hH(i,8}\\+3H*i~l(}=L(H,3}s+)0}R*hH(H)8}]+J-5(i(I-i0H(H(i0uCJ+H)}=J*H+q5(H*i}Cs5(H*i7}=i}C}DJ+i}S}S}S}3s5(H+}:J*iCo,hH+i}RiBH*}>}GJ*i}R}F}=H*}DJ+i}Bs5)3i}S}d~?(*}R*hi~t}c~?(P*(J.m5(H+i8}=J,i}S}d~?(P*(J/}=J*H,q5*g(H*i}S}S}Os5(H.i8}IJ,o5(H*i~{~{+}=J*i8}IH,}>h(i}Rn5(H*i}S}S}O}DJ-H/}>i}C}DJ*,}RH*H.H/}=J0}=I1*}RH0i4}>P*(J*P*(J+i)}D,hH*I,H0i8}>4)3H*i0}=P*(H*i4}=P*(H+8}`+H*P*,I,H*3J+H1H+}>8}^+H+H,^*,H+H0}>}=-i(3H/}=4)3H+i~l~{}Ns5)H+i}b}S,}=J*i8}Ih(J+i}Rn5)H+i8}GJ.m,h(3H.H*i}S}S}O}DJ-8}^+3^*(i~x}c~?(H-^*(i~t}c~?(H.^*(H(H)8}]+I-3H-3~1))+}RH)i7u,}RH(i0}>-H(i,}>P*(3J(P*(J)i}Q}DI*H(H)i}C}D}=J+P*(J)i)}Dm,hH+i0}=P*(H+i4}=P*(H)8}`+H+H)i}C}D}=I+H)H*}=I*3*h*hH(P*,J)m5(H)P*(J,i)}D5(H)i0}=P*(H)i4}=P*(H,8}`+H*H,}=I*4)3H(I)3H)H*^*(H)H*8}_+H+H)^*,3~v*).}R*hi0H(H(i0uCJ+H)}=J*H+q5(H*i}Cs5(H*i7}=i}C}DJ*iBH*}:J*}>}KJ+iG}DH+igs}=J-i-}IH*}>J*iC}=J+iGs5(H+i*}GP*}W~-ki}RH-}G}D};J,iHw,hi(I,i}W~.~?(P*(i}RH*iD}=}G}D};J+iGs5)H+i*}GP*}W~-k};I,3H+i/}GH,i*}G}=J.P*}W}dkJ*P*(I-H.H*P*0J.^*}W}dkH*i0}=I/*hH.,hH.i(^*44)3H+i*}GJ.H.P*}W~-ki}QH,}J}DJ,^*}W~-kH,5(i}W~.~?(i}W~.~?(P*(i}QH+}J}D^*(3H(H/}=i)}>i(H(}>}DJ,H)H*}>}=i7}=i}C}DJ)H-o,hH*H-i}C}D}=H)H*}=J+^*,H+H*^*,H+H-H)}>J-^*(H+H-8}_+3H*H)i)}E^*(H(i8q5(H,i,}>H*^*(3H,3s)*}RH(I*H)iHw,}RH(i(^*,H(H)i8}>J*^*(H(H*i}C}D}=J+H(^*,H+i;^*(H(H*8}_+H(H)}=-H*3H(}>3}P)+}RiCH)}:J*}>J+i/}GH)iBH*}>}KiG}DJ*i*}G}EJ,P*}W}dkI)H,H(^*}W}dkH(i(^*4H(H)^*0H),hH)H(^*43i}W~.~?(i}W~.~?(P*(i)H+}G}E^*(H+i*}GJ(H(P*}W~-ki)H*}G}E^*}W~-k3}Q))}RH(,hH(H)^*43H),hH)H(^*073iCH*}:J+}>J)i/}GH*iBH+}>}KiG}DJ*i*}G}EH(^*}W}dk*hH(5(H)i*}GJ(H(P*}W~-ki}QH*}J}DJ(^*}W~-kH(5(i}W~.~?(i}W~.~?(P*(i}QH)}J}D^*(33}q/)1}RK(iH}>J,L(H(i}S~\\)H(i}S~\\)qJ(CI**h*h*hH(m,hi~t~`~>(8~O)x5)4*3i~t~`~>(H*8~K)m5)3H,i0}=J(i~t~`~>(H*8}W*H)i:ui(H)Cm,hi)H(H,P*8J*i0sJ)CI(*hi(H*H)CJ)i}WHs5(H)m5(i~X~l~>(H(H)~x2((3H)I(4*3H)i<}?U(}c~*iI(H,H,i0}=8NH,P*,I+H,P*(I0i(I*H,i(^*DH,j}S}S}S}S8_*<i)I)H+,hH+H0}=I2H(i<}?i}[~*~=(}=I1+hi)I/H,*}R*h*h*h*h*h*h*h*h*h*hH0T((J(iH}Ei~{)}DJ)i~g(}>60+//,/-*)(3H)i~^(o5.i*I/4+3i+I/4*3i,I/4)3i-I/3H(i~=(}>i~{)}DiBw5*H1P*8I+H1P*4I)i(I.+hH+I-+hH.I*+hH*i)}D5.H-m,hi(I-i)I.4*3i(I(*h*h+hH(H)}=U((i1}>J*i?ui(i)H*}Gi}n}S}S,}DC5)H-H(i)}=J(o5(3i)I.4)3H)H(i)}=J+}=I)i(I*H-H+}>J+I-H(m5)333H/i)}>J/5(34)3H(i~=(}>i~{)}DiAs5)H1P*8I+H1P*4I)i(I.3+hH)I*H.5**hH+m,hi)I.i(I+i(I(4)3i(I(*h+hH(H*}=U((i1}>J)i?ui(i)H)}Gi}n}S}S,}DC5)i)I.H+H(i)}=J(o5(3H*I)H+I(4)3H*H(i)}=J-}=I)H+H-}>I+i(I.3H(m5(34*3H,i<}=i)i*H(i(vJ-CJ+8|H,P*@H,P*D}=J)H-,}RH(-H)H(i~;)}Db()H(i~<)}Di.}Iih}E3b((H*H+}=4*3i(I*3H,i<}=H(i(H*CJ+8|H,P*DI)*hH+mJ(5(H(5(H,P*@H)}=H*i)H*CH+~x2((3H)H+}=3J*^*DH0i)}=J0H2o5(3H,P*<I-H,P*@I)3*hH*i}WHs5(H*m5(i~X~l~>(H)H*~x2((3H*I(H-H)i)i)8r4)3i(I(3H,iH}=L(H(32(i~t~`~>(8~u*3B))}BH(M)H)M)H)8gH*M)H*8g823}a-*.}R,}Qi}o~.~?(U((i)o,h8}j+3i}[~.~?(P*(m,hi}[~.~?(i}R^*(i}c~.~?(P*(J,H(}DI*H(~)J2jA}[j}T}U}W}[}c}s~<}S)}QI3i}_~.~?(P*(I-*h+hH*H-}=Q((J1H3}XJ0j}R}XH0j}T}U}W}[}c}s~<}S)}P}Vj}S}T}U}W}[}c}s~<}S}R}VJ0j(z,h+hH(H-H0}M}zi+}IH*}=H,}Di}G}?}=J+i4}>P*(n,hH+i0}>P*(H)n5,3H0j)}PH0}VJ0j(z5(33H1H1j)}Y}Vj}S}T}U}W}[}c}s~<}S}R}Vx,hH*H.i0}=J.}=H,}DI*4)33i}g~.~?(P*(m,h8}q)3H(H)8eI.i}_~.~?(P*(J+i}c~.~?(P*(J-H(}DJ*}=Q((j}S}T}U}W}[}c}s~<}S}R}VJ0x,hi0I,+hH*H,}=I*H,i0}=I,H+H*H-}DJ*}=Q((j}S}T}U}W}[}c}s~<}S}R}VJ0x5(33H+H0}M}zi+}IH*}=H-}DJ*}=T((J,i(v,hH+H+Q+(j}S}T}U}W}[}c}s~<}S}R}V}M}zi+}IJ*}=U((I,3H*H+}=H2jA}[}zJ/b((H+H*i0}>H-}D}=i0}=H/b((i}g~.~?(i}g~.~?(P*(H,i)}D}>^*(i}k~.~?(i}k~.~?(P*(i)}=^*(H+H*i}G}?}=J+i,}>H.^*(H+i0}>H)^*(H+i4}>H(^*(3H+i,}>P*(J(i}S0wH(i}W0q}Dm,h8fJ)H(M)N)H)I(3i}[~.~?(i}[~.~?(P*(i)}=^*(H(73K(i8}>J(L(H(H(i7}=~)j}S}S}S}S~L*}W_+(i}~}b~<(H(i~h~x~=(8}R(3}E))}RK(i~L)}>J-L(H-H(H)H*H+H,i(o8~y*H-i~P(}=J(H-i(8~f)i)H(H-P*~H)J(i~t(sJ)CI**hi(H(H)CJ(i}WHs5(H(m5(i~X~l~>(H*H(~x2((3H-i~L)}=L(H(3~D/)9}RK(i~L)}>J(L(H(i(^*}3H(j(_*|H(j}Z}S}S}S~<(_*tH(i~p~Z~<(^*pH(i0^*lH(i~L~X~<(^*hH(i+^*dH(i~D~V~<(^*`H(i+^*\\H(i~t~U~<(^*XH(i+^*TH(i~\\~S~<(^*PH(i5^*LH(i~x~Q~<(^*HH(i*^*DH(i}g~P~<(^*@H(i0^*<H(j)_*4H(i@}=I+i)I)*h*}R*h+hH+i,}=P*(J,5)H+i0}=I+H)i)}=J)i1o5(3i,4)3H+P*(I*H(H)^*8H(H*H,i,}GJ,}=^*}/H(H*i8}=^*}+H(i~p(}=J.i+H,i8}>i,}IJ,H,i+uCi)}=i(i,i,8wH(P*}KI,H(P*}Gi)n5)H(P*}OJ1H*^*(H(i)^*}CH(H1^*}?H(H,^*};H.H(i4}=i~X(~x2((H(i}S)}=I5H(P*~H)I4H(P*}KI+H(P*~@)I/H(P*~<)I)H(P*}GI6H(P*}OJ0i+}GH(}=i~t(}=I7i)I-H(P*~D)J3I*+h*h*}R*h*h*h*hH)m5(H)H/n5(H)I.4)3H6m5*H+H0n5*H5H+i+}G}=I)+h*hH+i)}=I+H)i,}=P*(J,5(H)i0}=I)H+H0o5)4+33H)P*(J.H,i,}G}=I/3H.i8}=I)H(P*};I2H*4*3H7P*(I/H0I+3H(P*};I2H*m5)H*H4n5)i(I)H*I.H*i8}=J33H-H2n,hH(i~d(}=H-H/H)}>i,}Ii(H)CH4H3}>i,}Ii)}=i)H3C}=i,i,8uH(P*}?I13H1H-i*}G}=H.^*(H(H-i)}=J-^*}CI*4)33H(P*}?3I/H(i}T}U}S0^*48}{)I.H-,hH/H-i*}G}=I1i(I,H/I-+hH-P*(I*8}{)J0i(H*P*(H*P*,8e8}|)H0i)*}RH*P*0J+,hH*P*48}{)I)H(i(^*}OH(H)^*}Ki+}GI)H(H(i4}=^*}G+hH),hH(i~p(}=H+P*(H+i,}=P*(8SH)i0}>I)H+i0}=I+4)33H(P*}K4)3H*P*4~48d38}|)H.H,H08}|)H,i)}=I,H-i,}=J-H1o5(33H2H/i,i,8rH(i~L)}=L(H.73H(P*}OI8H,8}+(39*)}R)}B8}f+J(M)H(8g3/(i~4~`~>(3}~))+}RK(i~L~](}>J*L(*h*h*hi~,~`~>(U((J+i*w,hH+i+}>5)4+3i~,~`~>(i*b((H(P*(I)H(i(^*(H),hH+i)o5*i}W~{~=(i~Y(i~0~{~=(8}R(3i}s~^~=(8}P(3i~d~]~=(i~m(i~,~^~=(8}R(3H*i0}=J(H)P*(9+(H)H(i~D~](~x2((i~,~`~>(i+b((3H*i~L~](}=L(3~R**)}Q.}RK(i8}>J+L(H+i~T~y~=(~y(*(~y3+(*h*h*hi}o~.~?(U((i)}>6*(*)3i}o~.~?(i*b((i}c~.~?(P*(J,m5(i}k~.~?(P*(J-,hi}_~.~?(P*(J)i0}=I*H)Q+(j}R}Xj}S}T}U}W}[}c}s~<}S}R}VI(+hH(x,h+hH*J.i0}=I*H)i~\\(}>I)H.Q+(j}S}T}U}W}[}c}s~<}S}R}VJ(j}S}T}U}W}[}c}s~<}S}Ry5(3H(j}S}T}U}W}[}c}s~<}S}R}XI(3H)H(}M}zi+}Ii}G}?}=i,}>P*(8}NH(j)}PH(}VI(H-i)}>J-5(33H,H,i4}?i;}=i}K}DJ*}=i}Jn5(i}_~.~?(P*(H*}>i08}\\+3i}[~.~?(i(^*(i}_~.~?(H+~y(+(~y3*(i}o~.~?(i)b((H+i8}=L(73i~x~x~=(i~y(i~8~y~=(8}R(3}\\))/}RK(i8}>J)L(H(P*(J*P*,J+i)}D,hH*P*(I*H)H+i)}I^*,H)H*^*(H(P*0J(U(0I,H(U(1I-H)i}S~z~=(H,8}l+(3H)i}S}S}S}S}K^*(H)H(^*4H(P*0J(U(0I.H(U(1I/H)i}o~z~=(H.8}l+(3~u))*}RK(i8}>J+L(i~(~.~?(i~(~.~?(P*(J,i)}=^*(*h*h*hH,i(p5(*hi}w~.~?(U((m,hi}w~.~?(i)b((i}s~.~?(i}s~.~?(P*(i)}=^*(i}{~.~?(P*(J(i(p5*H(H(i)}=J)t5)K(i8}>J(L(H(iD^*,H(i~T~z~=(^*(H(H(~)j}S}S}S}S}s*}W_+0i}~}b~<(H(i0}=i~p~z~=(8}R(3H+i0}=H(H)P*@9)((3i}{~.~?(H)i)}>^*(H)i(t5)i}w~.~?(i(b((H*5*3(3i~`~{~=(i~I(i}_}S~>(8}R(3(3}=)*}RK(i8}>J*L(H*i,}=J+i}S~\\)H(H(i}S~\\)wCH)i(o8}X*i)H+H*P*4J(i0sJ)CI+*hi(H(H)CJ(i}WHs5(H(m5(i~X~l~>(H+H(~x2((3H*i8}=L(H(3}c))*}RK(iH}>J*L(H*i.H(i7}Ii/}DJ+H+i.wCb(BH*H)c)@H*H(i>}Ii~{)}D~)H)i8}I~)j`}Y}W_+0H*i)H(i:}Ii7}D}Gi~{)}D~)jPj8i~J~a~>(U((C}Y_+8i~t~`~>(i}S~\\)H(i~{~{)}DJ(H(i}S~\\)wCH*i0}=8~\\*H*iH}=L(3H(H(,hH(H*H+H,H)P*89S(73H,8}N8~:+(3r)*}RK(iH}>J-L(H),hH-i<}=J.H)H+H,H*P*89,(H-i0}=H.8zH(H-Q+0_*(H-iH}=L(73H+8}N8~:+(3H(H(,hH(H*H+H,H)P*89,(73H,8}N8~:+(3D(H(,hH(H*H)P*89((73H*8}N8~:+(3H(H(,hH(H*H+H,H)P*89U(73H,8}N8~:+(3}.))}RK(i8}>J-L(H),hH-i0}=H)H+H,H*P*89,(H-P*4I)H(H-P*0J*^*,H(H)i(H*i)}DC^*(H-i8}=L(73H,8}NH+8}N8~:+(3},))}RK(i8}>J.L(H),hH.i0}=H)H+H,H-H*P*89>(H.P*4I)H(H.P*0J*^*,H(H)i(H*i)}DC^*(H.i8}=L(73H-8}N8~:+(3F(H(,hH(H*H+H)P*89*(73H*8}N8~:+(3H(H(,hH(H*H+H,H)P*89W(73H,8}N8~:+(3L(H(,hH(H*H+H,H)P*891(73H,8}NH*8}N8~:+(3L(H(,hH(H*H+H,H)P*891(73H+8}NH*8}N8~:+(3},))}RK(i8}>J.L(H),hH.i0}=H)H+H,H-H*P*89?(H.P*4I)H(H.P*0J*^*,H(H)i(H*i)}DC^*(H.i8}=L(73H-8}N8~:+(3}C))}RK(i8}>J-L(H),hH-i0}=H)H+H,H*P*89,(H(H-P*0J*i*nJ)^*0H(H-P*4J+i(H)C^*,H(i(H+i}S0H*i)}DCH)C^*(H-i8}=L(73H,8}NH+8}N8~:+(3H(H(,hH(H*H+H,H)P*89Y(73H,8}N8~:+(3}<))}RK(i8}>J-L(H),hH-i0}=H)H+H,H*P*89,(H-P*4I)H(H-P*0J*^*0H(H)i(H*i)}DJ*C^*,H(i(H)H*C^*(H-i8}=L(73H,8}NH+8}N8~:+(3x)*}RK(iH}>J.L(H),hH.i<}=J/H)H+H,H-H*P*890(H.i0}=H/8zH(H.Q+0_*(H.iH}=L(73H-8}NH+8}N8~:+(3J(H(,hH(H*H+H)P*89-(73H+8}NH*8}N8~:+(3H(H(,hH(H*H+H,H)P*89[(73H,8}N8~:+(3},))}RK(i8}>J.L(H),hH.i0}=H)H+H,H-H*P*890(H.P*4I)H(H.P*0J*^*,H(H)i(H*i)}DC^*(H.i8}=L(73H-8}N8~:+(3}>))}RK(i8}>J.L(H),hH.i0}=H)H+H,H-H*P*890(H.P*4I)H(H.P*0J*^*0H(H)i(H*i)}DJ*C^*,H(i(H)H*C^*(H.i8}=L(73H,8}NH+8}N8~:+(3J(H(,hH(H*H+H)P*89*(73H+8}NH*8}N8~:+(3}0))}RK(i8}>J,L(H),hH,i0}=H)H+H*P*89*(H(H,U(0J)^*0H(H,P*4i(H)C^*,H(i(H,U(1H)C^*(H,i8}=L(73H+8}N8~:+(3P(H(,hH(H*H+H,H)P*89,(73H,8}NH+8}NH*8}N8~:+(3}8))}RK(i8}>J-L(H),hH-i0}=H)H+H,H*P*89,(H-P*4I)H(H-P*0J*^*0H(H)i(H*i)}DJ*C^*,H(i(H)H*C^*(H-i8}=L(73H+8}N8~:+(3F(H(,hH(H*H+H)P*89-(73H*8}N8~:+(3}*))}RK(i8}>J-L(H),hH-i0}=H)H+H,H*P*89,(H-P*4I)H(H-P*0J*^*,H(H)i(H*i)}DC^*(H-i8}=L(73H+8}N8~:+(3L(H(,hH(H*H+H,H)P*89,(73H,8}NH*8}N8~:+(3}())}RK(i8}>J,L(H),hH,i0}=H)H+H*P*89*(H,P*4I)H(H,P*0J*^*,H(H)i(H*i)}DC^*(H,i8}=L(73H+8}N8~:+(3}0))}RK(i8}>J+L(H),hH+i0}=H)H*P*89)(H+P*4I)H(H+P*0J*^*0H(H)i(H*i)}DJ*C^*,H(i(H)H*C^*(H+i8}=L(738~:+(3},))}RK(i8}>J.L(H),hH.i0}=H)H+H,H-H*P*89@(H.P*4I)H(H.P*0J*^*,H(H)i(H*i)}DC^*(H.i8}=L(73H-8}N8~:+(3H(H(,hH(H*H+H,H)P*891(73H,8}N8~:+(3}2))}RK(i8}>J-L(H),hH-i0}=H)H+H,H*P*89,(H(H-U(0J)^*0H(H-P*4i(H)C^*,H(i(H-U(1H)C^*(H-i8}=L(73H+8}N8~:+(3R(H(,hH(H*H+H,H-H)P*893(73H-8}NH+8}NH*8}N8~:+(3H(H(,hH(H*H+H,H)P*89](73H,8}N8~:+(34(i}[~x~=(iZ85(33~x~y)w(i}S}S~<(3}S,~z~y~w~s~k~[~;}R*~y~v~r~j~Z~:}Q.-~w~p~h~X~8}O*-~v~p~h~X~8}O653~s~d~T~4}K*52~r~d~T~4}K.-3~p~d~T~4}K*-2~p~d~T~4}KFEC?~k~L~,}C*EB>~j~L~,}C.-C<~h~L~,}C*-B<~h~L~,}C653?~d~L~,}C*52>~d~L~,}C.-3<~d~L~,}C*-2<~d~L~,}Cfec_W~[}s}3*eb^V~Z}s}3.-c\\T~X}s}3*-b\\T~X}s}3653_P~T}s}3*52^P~T}s}3.-3\\P~T}s}3*-2\\P~T}s}3FEC?W~L}s}3*EB>V~L}s}3.-C<T~L}s}3*-B<T~L}s}3653?P~L}s}3*52>P~L}s}3.-3<P~L}s}3*-2<P~L}s}3}Q}P}N}J}B}2~;h*}P}M}I}A}1~:h.-}N}G}?}/~8h*-}M}G}?}/~8h653}J};}+~4h*52}I};}+~4h.-3}G};}+~4h*-2}G};}+~4hFEC?}Bx~,h*EB>}Ax~,h.-C<}?x~,h*-B<}?x~,h653?};x~,h*52>};x~,h.-3<};x~,h*-2<};x~,hfec_W}2}sh*eb^V}1}sh.-c\\T}/}sh*-b\\T}/}sh653_P}+}sh*52^P}+}sh.-3\\P}+}sh*-2\\P}+}shFEC?Wx}sh*EB>Vx}sh.-C<Tx}sh*-B<Tx}sh653?Px}sh*52>Px}sh.-3<Px}sh*-2<Px}sh(i~+}W~<(3L5(DTdt}/}?}O}_}o((((((((:((((((((=((9(8<;(i~^}W~<(39@((((((((C((?(>BA(i}S}Y~<(3~^G~<2H}?}<}@}<}GH}B}9H~<~<(~<7H}6}4}A}A}B}GH}6}4}F}G}?}8H~<~<(~<)H~<~<(~<)O~<)O~<(>}F}?}<}6}8H}<}A}7}8}KH}F}G}4}E}G}FH}4}GH~<5H}5}H}GH}8}A}7}FH}4}GH~<(=}5}L}G}8H}E}4}A}:}8H}F}G}4}E}G}FH}4}GH~<5H}5}H}GH}8}A}7}FH}4}GH~<(@}G};}8H}?}4}A}:}H}4}:}8H}B}C}G}<}B}AH}<}FHO~<IOTH}5}H}GH}G};}8H}C}<}8}6}8H}?}8}G}G}8}EH}F}H}:}:}8}F}G}FH~<(H}<}A}7}8}KH}B}H}GH}B}9H}5}B}H}A}7}FbH}G};}8H}?}8}AH}<}FH~<:H}5}H}GH}G};}8H}<}A}7}8}KH}<}FH~<(,}G};}8H~<*HO~<-OH}<}FH~<(-}E}4}A}>H~<-H};}4}FH~<(,}G};}8H~<,H}B}AH~<8H}6}4}A}A}B}GH}@}B}I}8H}G}BH~<(~<@H}<}FH}G}BH}@}B}I}8TH}4}A}7H};}4}FH}A}BH~<2H}G};}4}GH}6}4}AH~<,H}G}BH~<(+}A}BH~<)H~<-H}6}4}AH~<,H}G}BH~<(~<0H};}4}FH}A}BH~<(S}G};}8}E}8H}<}FH}A}BH}E}<}:};}GH}G}BH}6}4}C}G}H}E}8H}8}AH}C}4}F}F}4}A}GH}B}AH~<(F}G};}8H}>}<}A}:H}J}B}H}?}7H}5}8H}<}AH}6};}8}6}>H}B}AH~<(~<0H};}4}FH}A}BH~<,H}B}AH~<(-t}<}A}8H~<1TH}6}B}?}H}@}AH~<(9}F}G}4}E}GH}5}L}G}8H}<}A}7}8}KH~<OH}<}FH}B}H}GH}B}9H}5}B}H}A}7}FH}9}B}EH}F}G}E}<}A}:H}B}9H}?}8}A}:}G};H~<(7}8}A}7H}5}L}G}8H}<}A}7}8}KH~<OH}<}FH}B}H}GH}B}9H}5}B}H}A}7}FH}9}B}EH}F}G}E}<}A}:H}B}9H}?}8}A}:}G};H~<(:}E}4}A}:}8H}F}G}4}E}GH}<}A}7}8}KH~<JH}B}H}GH}B}9H}E}4}A}:}8H}9}B}EH}F}?}<}6}8H}B}9H}?}8}A}:}G};H~<(8}E}4}A}:}8H}8}A}7H}<}A}7}8}KH~<JH}B}H}GH}B}9H}E}4}A}:}8H}9}B}EH}F}?}<}6}8H}B}9H}?}8}A}:}G};H~<(~<0H};}4}FH}A}BH~<@H}G};}8}E}8H}G};}4}GH}6}B}H}?}7H}E}8}4}6};H~<(R|};}8H}A}H}@}5}8}EH}B}9H}A}B}7}8}FH}<}FH}4}5}B}I}8H}G};}8H}?}<}@}<}GH}B}9H~<(N|};}8H}C}8}E}9}GH}7}8}C}G};H}<}FH}4}5}B}I}8H}G};}8H}?}<}@}<}GH}B}9H~<(S}G};}8H}9}H}?}?}@}B}I}8H}A}H}@}5}8}EH}<}FH}B}H}GH}B}9H}E}4}A}:}8TH}4}5}B}I}8H~<(R}G};}8H};}4}?}9}@}B}I}8H}6}?}B}6}>H}<}FH}B}H}GH}B}9H}E}4}A}:}8TH}4}5}B}I}8H~<(V}A}BH}7}B}H}5}?}8H}F}G}8}CH}8}K}C}?}4}<}A}FH}G};}8H}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8H~<(~<FH};}4}FH}A}BH}6}4}F}G}?}<}A}:H}E}<}:};}GH}B}AH}G};}8H~<(C}G};}8H}>}<}A}:}FH}4}E}8H}4}7}=}4}6}8}A}GTH}B}AH~<-H}4}A}7H~<(C}4H}C}4}J}AH}6}4}A}A}B}GH}C}E}B}@}B}G}8H}G}BH}4H~<(9}6}4}F}G}?}<}A}:H}E}<}:};}G}FHO~<VOH};}B}?}7H}<}AHk};}8}F}Fa^XH}5}H}GH}A}B}GH}<}AH}F}G}4}A}7}4}E}7H}6};}8}F}FbH~<(~<*bH~<(6q}A}I}4}?}<}7HmxlbHO~<*OH~<(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}6}B}E}8W}F}E}6W}F}?}<}6}8W}<}A}7}8}KV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}4}?}?}B}6W}F}E}6W}9}@}GV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}8}K}G}8}A}G}FV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}F}C}8}?}?}<}A}:}FV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}G}4}:}FV}E}F(}F}E}6W}J}4}F}@W}6}B}@}C}4}GW}@}B}I}8}FV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}J}B}E}7}FV}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}9}8}AW}9}<}8}?}7}FV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}F}L}FW}G};}E}8}4}7}2}?}B}6}4}?W}A}B}2}G};}E}8}4}7}FV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}F}L}FW}F}L}A}6W}E}J}?}B}6}>W}A}B}2}G};}E}8}4}7}FV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}6}H}E}F}B}EV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}F}6}4}A}A}8}EV}E}F(}F}E}6W}C}:}AW}@}B}I}8}FW}6};}8}6}>}8}EV}E}F(}F}E}6W}C}:}AW}@}B}I}8}FW};}8}4}7}8}EV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}C}?}4}<}AV}E}F(}F}E}6W}B}H}G}6}B}@}8W}J}<}A}A}4}5}<}?}<}G}LW}F}8}8}AV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}F}L}A}6W}?}4}M}L}2}?}B}6}>V}E}F(}=}FU}F}L}FUXV[VYX_W}F}E}6W}9}H}G}H}E}8}FW}=}F}C}<V}E}F(}F}E}6W}B}H}G}6}B}@}8W}J}<}A}A}4}5}<}?}<}G}LW}F}8}4}E}6};V}E}F(}F}E}6W}C}:}AW}8}A}6}B}7}<}A}:V}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}6}B}E}8W}F}E}6W}H}A}<}6}B}7}8W}C}E}<}A}G}4}5}?}8V}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}F}L}A}6W}B}A}6}8V}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}9}8}AW}5}B}4}E}7V}E}F(}F}E}6W}5}B}4}E}7V}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}9}8}AW}8}C}7V}E}F(W}E}H}F}GW}7}8}C}FW};}4}F};}5}E}B}J}AUXVY^VYW}F}E}6W}E}4}JW}@}B}7V}E}F(}F}E}6W}C}:}AW}F}8}6}G}<}B}A}FW}@}B}7V}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}6}B}E}8W}F}E}6W}F}G}EW}@}B}7V}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}4}?}?}B}6W}F}E}6W}E}4}J}2}I}8}6W}@}B}7V}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}G}L}C}8}7V}E}F(}F}8}E}7}8U}J}4}F}@U}5}<}A}7}:}8}AUXV^V]W}F}E}6W}?}<}5V}E}F(~<-H};}4}FH~<.H}>}<}A}:}F(M}G};}8H}G}8}K}GH}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8H}?}<}@}<}GH}B}9H~<.H}5}L}G}8}F(+}A}BH~<MH}C}4}J}AH}6}4}AH}6}4}C}G}H}E}8H}5}8}G}J}8}8}AH}G};}8}F}8H}9}<}?}8}F(:}H}A}8}K}C}8}6}G}8}7H}9}<}8}?}7HO~<;OH}4}9}G}8}EH}4H}F}8}@}<}6}B}?}B}A(?}G};}8H}6}4}F}G}?}<}A}:H}E}<}:};}GH}9}B}EH~<?H}?}4}6}>}FH}<}G}FH}>}<}A}:H}B}EH}E}B}B}>(0}C}4}J}AH}B}AH~<@TH}G};}8H}9}<}E}F}GH}B}EH}?}4}F}GH}E}4}A}>(,}G};}8H~<,H}B}AH~<>H}<}FH}C}<}A}A}8}7H}G}BH}<}G}FH}>}<}A}:(~<4H};}4}FH}A}BH}>}<}A}:(~<:H}<}FH}<}AH}6};}8}6}>H}9}E}B}@H~<.TH}5}H}GH~<3H}<}FH}G}BH}@}B}I}8(:}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8H~<CH}<}FH}B}AH}G};}8H}J}E}B}A}:H}E}4}A}>H}J}<}G};H~<0H}G}BH}@}B}I}8(;}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8HO~<9OH}<}FH}A}B}GH}4H}F}D}H}4}E}8(9}H}A}8}K}C}8}6}G}8}7H}G}8}K}GHO~<>OH}4}9}G}8}EH}G};}8H}?}4}F}GH}9}<}8}?}7(5|};}8H}I}4}E}<}4}A}GHO~<:OH}<}FH}A}B}GH}F}H}C}C}B}E}G}8}7(1}<}GH}<}FH}<}AH~<MH}A}B}G}4}G}<}B}ATH}4}A}7H}B}A}?}LH}4}?}:}8}5}E}4}<}6H}<}FH}E}8}4}7(=}G};}8H}F}<}7}8H}G}BH}@}B}I}8H}<}FHO~<:OTH}8}K}C}8}6}G}8}7H}JH}B}EH}5(6}G};}8H}5}B}4}E}7H};}4}FH~<4TH}8}K}C}8}6}G}8}7H`(~<)V(9}F}G}4}E}GH}5}L}G}8H}<}A}7}8}KH~<NH}<}FH}A}B}GH}4H}6};}4}EH}5}B}H}A}7}4}E}LcH}<}GH}<}FH}<}A}F}<}7}8H~<0HP}5}L}G}8}FH~<3H}B}9H}F}G}E}<}A}:Q(7}8}A}7H}5}L}G}8H}<}A}7}8}KH~<NH}<}FH}A}B}GH}4H}6};}4}EH}5}B}H}A}7}4}E}LcH}<}GH}<}FH}<}A}F}<}7}8H~<0HP}5}L}G}8}FH~<3H}B}9H}F}G}E}<}A}:Q(*HP~<)Q(A}H}A}>}A}B}J}AH}6}4}F}G}?}<}A}:H}?}8}G}G}8}EHO~<)O(~</H}@}B}I}8HO~<)O(;}G};}8H}H}A}>}A}B}J}AH}C}<}8}6}8HO~<)O(~<)O~<)O((((048(s(((u+((=(((~)/8(w(((~x+(([(((}J}5((}?88()(((}@88()(((}(}A}G}8}E}@}<}A}4}G}8}7H}G}4}:Hu}4}?}9}B}E}@}8}7H}G}4}:HH}<}FHp|utH}@}4}E}>}H}CbH}6}B}C}LH}G};}8H}G}8}K}GH}G};}4}GH}G};}8H}C}4}:}8H}F};}B}J}FTH}A}B}GH}<}G}FH}F}B}H}E}6}8bH}<}G}FH}D}H}B}G}8}FH}4}E}8Hp|utH}@}4}E}>}H}C|};}8H}:}?}L}C};HH}<}FH}A}B}GH}B}A}8H}B}9HLXH}G}BHLZ]]k}B}@}@}8}A}G}FH}4}E}8H}A}8}F}G}8}7TH}4}A}7H}<}GH}<}FH}H}A}6}?}8}4}EH}J};}<}6};H}G};}<}FHH}6}?}B}F}8}F|};}8H}6}B}@}@}8}A}GH}G};}4}GH}B}C}8}A}FH};}8}E}8H}<}FH}A}B}GH}6}?}B}F}8}7|};}8H}6}B}@}@}8}A}GH}G};}4}GH}B}C}8}A}FH};}8}E}8H}<}FH}A}B}GH}6}?}B}F}8}7H}J}<}G};}<}AH}G};}8H}:}4}@}8O}FH}5}L}G}8}F|};}8H}J}B}E}7H}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8|};}8H}:}4}@}8H}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8|};}8H}@}B}I}8}FH}:}BH}B}AH}4}GHTH}4}9}G}8}EH}4H}E}8}F}H}?}GH}B}EH}4H}F}G}E}4}LHOROz}8}F}H}?}Gnmv})}4}E}<}4}A}G|};}8H}:}4}@}8H};}4}FH}G}J}BH}7}<}9}9}8}E}8}A}GH})}4}E}<}4}A}GH}G}4}:}F|};}8H}:}4}@}8H};}4}FH}G}J}BH}7}<}9}9}8}E}8}A}GHnmvH}G}4}:}F|};}8H}G}4}:H}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8|};}8H}:}4}@}8H};}4}FH}@}B}E}8H}G};}4}AH}G};}8H}G}4}:}F((~d18(?(((z(((L(((~d18(?(((z(((h(((~{~{(i~j}x~<(3~c?~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8}T((((((}T((((((((}O~R_}AA}p~S~A((((((((gHUHR(((~d18(?(((o(((K(((|};}8H}?}B}A}8H}?}8}G}G}8}EH}5}8}9}B}E}8HH}@}4}LH}5}8H}4H}F}<}:}ATH}B}EH}G};}8H}C}<}8}6}8H}G};}4}GH}@}B}I}8}F|};}8H}@}B}I}8}FH}F}G}4}E}GH}4}:}4}<}AH}4}GHOYVOTH}J}<}G};H}A}BH}E}8}F}H}?}GH}5}8}9}B}E}8H}<}FHj}?}4}6}>O}FH}@}B}I}8TH}5}H}GH}G};}8H}I}4}E}<}4}G}<}B}AH}E}8}C}?}4}6}8}FH}B}A}8H}B}9H}*};}<}G}8O}Fv}BH}I}4}E}<}4}G}<}B}AH}<}FH}B}C}8}AH}9}B}EH}G};}<}FHH}G}BH}6}?}B}F}8|};}8H}:}4}@}8H}F}G}4}E}G}FH}4}GHTH}F}BH}<}GH}@}4}LH}5}8H}G};}8H}E}8}F}GH}B}9H}G};}8H}B}A}8H}5}8}9}B}E}8|};}8H}I}4}E}<}4}G}<}B}AH};}4}FH}A}BH}@}B}I}8H}5}8}9}B}E}8H}<}GH}G}BH}E}8}C}?}4}6}8})}4}E}<}4}G}<}B}A}FH}4}E}8H}A}8}F}G}8}7H}7}8}8}C}8}EH}G};}4}AH}G};}8u}B}E}8H}F}<}7}8H}?}<}A}8}FH};}4}I}8H}9}4}H}?}G}FTH}5}H}GH}G};}8H}?}<}F}GH}8}A}7}FH}4}GH}<}G}F~K18(@(((~a(((`(((RP|};}8H}I}4}E}<}4}G}<}B}AH}G};}4}GH}B}C}8}A}FH};}8}E}8H}<}FH}A}B}GH}6}?}B}F}8}7|};}8H}@}B}I}8H}A}H}@}5}8}E}FH}4}E}8H}B}H}GH}B}9H}B}E}7}8}ETH}4}FH}B}AH}4H}F}6}B}E}8H}F};}8}8}GH}<}AH}G}J}BH}6}B}?}H}@}A}Fe(J(((DH((EH((FH((GH((}~(((~7((([H((*~{((O(((@H((AH((BH((aH((bH((}3(((~0(((}.(((}O08(>(((G(((>(((}0H(((28(?(((U(((G((((28(?(((k(((5(((wUw((28(?(((o(((^((((28(?(((},(((s(((~(08(?(((}`(((F(((~(08(?(((}k(((B(((~(08(?(((}q(((Y(((~(08(?(((}y(((k(((~(08(?(((~,(((Y(((~(08(?(((}J(((^(((}o18(@(((W(((?(((n08(A(((A(((>(((n08(A(((G(((5(((n08(A(((S(((F(((~118(A(((*)((H(((c((((((()((((((()(((~118(A(((~Z(((_(((~118(A(((}w(((B(((((((8(((,(((j(((k(((~118(A(((y(((A(((~118(A(((~5(((o(((~118(A(((~7(((e(((Q(((~118(A(((~t(((H(((}N}8}I}8}A}GH}F}<}G}8H}7}4}G}8H}E}B}H}A}7H}J};}<}G}8H}5}?}4}6}>H}E}8}F}H}?}GH}9}8}AH}F}8}G}H}CH}I}4}E}<}4}A}GH}4}A}A}B}G}4}G}B}EH}8}6}BH}B}C}8}A}<}A}:H}J};}<}G}8}8}?}BH}5}?}4}6}>}8}?}BH}G}<}@}8}6}B}A}G}E}B}?}8}I}8}A}GH}9}8}AH}I}4}E}<}4}A}GXHYHYWZHXV]HXT]YUXYbXHYUUXHYU}BHSbUXUYXbYHXUUYH}BUYHUbSYWZUYWZYWZbYWZHYWZUUYWZHYWZHXV]UXV]HXV]bXV]HXT]UXT]HXT]bXT]HV]UV]HeUeYWZUXYWZbXHXV]UXHXT]UXXUYWZXbYWZHXUXV]HXUXT]YUYWZYbYWZHYUXV]HYUXT]YWZUYYWZbYHXV]UYHXT]UYXUXXbXHUbU~S?8(+(((~V?8(8(((~f?8(+(((~i?8(8(((~y?8(/(((,@8(f(((~t<8()(((~t<8()(((j@8(-(((o@8(9(((}+@8(-(((}0@8(9(((}A@8(-(((}F@8(9(((}W@8(-(((}\\@8(9(((}m@8(+(((}p@8(/(((vl((}e(((\\A8()(((~E(((]A8()(((}C}:}AH}6}B}7}8H}D}H}B}G}8H}F}C}B}<}?}8}E}5H}<H}HH}6}B}?}B}EH}F}<}M}8H}9}B}A}G}8}CH}8V}CH}6};H}6};}>H}6};}8}6}>H}7}<}FH}7}5}?H}@}4}G}8H}6};}8}6}>}@}4}G}8IgIIggIggI~^}i}tH~^}k}cH~^}j~7~^}[}qH}Q~^}|~.HSeHSWe~^}|~-HeSHeWS~>~-HSWU~^}[}fHUWSSUUSSUUUUS~^}{}SH~^}]}l~^}j}^H~^}j~+~^}r~/H~^}Y~7~^}Y}d~^}Y}eHUf~^~+~5HeW~^}[}qHeW}QHe~^}[}qH~^}[}qWeH}QWe~^}Z}YH~^}Z}WHdef~^}]}hH~^}{}T~^}[}YH~J}gH~^}i~/~^}[}ZH~^}i~9~^}_}fH~^}\\}x~^}\\}wzz|vHv~^}Z}gH~^}Y}g~^}Z}jH~^}Y}j~^}r}~~^}r}}~^}]}x(()(((}xA8()(((*(((}yA8()(((+(((}zA8(*(((,(((}|A8(*(((-(((}~A8(*(((.(((~)A8(*(((/(((~+A8(3(((2(((}==8()(((5(((~6A8(-(((6(((~;A8(2(((7(((~EA8(2(((8(((~OA8(.(((9(((~UA8(/(((:(((~\\A8(*(((;(((~^A8(*(((<(((~`A8(+(((=(((~cA8(+(((>(((~fA8(/(((B(((~mA8(/(((H(((~tA8(/(((L(((~{A8(+(((P(((*B8(.(((T(((0B8(D(((}W(((LB8(3(((}](((WB8(/(((}_(((^B8(2(((}`(((hB8(/(((}a(((oB8(/(((}b(((vB8(+(((}d(((yB8(*(((}e((({B8(,(((~k(((}*B8(/(((~l(((}1B8(/(((~n(((}8B8(+(((~o(((};B8(+(((~q(((}>B8(+(((}308(C(((}3(((:(((~K28(;(((})(((U(((~(H}T(BH}e)FHNHHHIH~B*XH}3)aHz)}`(}P)}b(}c(@HAHDHEHJH;H<H~X*JI}4)bH{)}p(}Q)}K)~l38(?(((}+(((W(((}6};}8}F}F}F}G}4}A}7}4}E}7H}F}G}7H}A}B}E}@}4}?H}6}?}4}F}F}<}6H}6}?}4}F}F}<}6}4}?H}B}E}G};}B}7}B}KH}E}8}:}H}?}4}EH}9}<}7}8H}A}B}A}8H}9}E}B}@}C}B}F}<}G}<}B}AH}C}B}F}<}G}<}B}AH}F}8}G}H}CH}G};}8}@}4}G}<}6H}B}7}7}FH};}4}A}7}<}6}4}CH}F};}H}9}9}?}8H}A}B}6}4}F}G}?}8H}A}B}6}4}F}G}?}<}A}:H}J}<}?}7ZH}J}<}?}7[H}J}<}?}7\\H}J}<}?}7]H}J}<}?}7`H}J}<}?}7`}4H}5}H}?}?}8}GH}5}?}<}G}MH}E}4}C}<}7H}?}<}:};}G}A}<}A}:H}6}B}E}E}8}F}C}B}A}7}8}A}6}8H}H}A}G}<}@}8}7}6};}8}F}Fa^XHa^XH}9}<}F}6};}8}E}4}A}7}B}@H}9}<}F}6};}8}E}E}4}A}7}B}@H}9}<}F}6};}8}EH}9}E}6H}7}9}E}6H}7}B}H}5}?}8}9}<}F}6};}8}E}E}4}A}7}B}@H}9}<}F}6};}8}E}4}A}7}B}@a^XH}9}<}F}6};}8}E}E}4}A}7}B}@a^XH}9}E}8}8}F}G}L}?}8H}6};}8}F}Fa}?}KH}J}<}?}7}9}EH}7}B}H}5}?}8}6};}8}F}Fa^XH}6};}8}F}Fa^X}9}<}F}6};}8}E}E}4}A}7}B}@H}9}<}F}6};}8}E}E}4}A}7}B}@}6};}8}F}Fa^XH}F}6};}4}6};a^XH}9}<}F}6};}8}E}F}6};}4}6};VVVYWZ}F}I}4}?}<}7}9}8}A}F}8}G}H}C}9}4}H}?}G}F}E}8}C}4}<}E}F()((()*+,-((}f08(@(((}+(((?(((}f08(@(((w(((H(((}f08(@((({(((5(((}f08(@(((x(((9(((UU((}f08(@(((~-(((2(i~\\~9~<(3~-@)(((((((()(((((())(((((((()((((()()(((((())((((()))(((((((()(((()(()((((()()(((())()(((((())(((()())((((()))(((())))(((((((()((()((()(((()(()((())(()((((()()((()()()(((())()((()))()(((((())((()(())(((()())((())())((((()))((()()))(((())))((()))))(((((((()(()(((()((()((()(())((()(((()(()(()()(()((())(()(()))(()((((()()(()(()()((()()()(())()()(((())()(()())()((()))()(())))()(((((())(()((())((()(())(())(())(((()())(()()())((())())(()))())((((()))(()(()))((()()))(())()))(((())))(()())))((()))))(())))))(((((((()()((((()(()(((()())(((()((()((()()()((()(())((()()))((()(((()(()()(()(()(()()(()())()(()((())(()()())(()(()))(()())))(()((((()()()((()()(()(()()())(()()((()()()()()()()(())()()()))()()(((())()()(())()(()())()())())()((()))()()()))()(())))()()))))()(((((())()(((())(()((())())((())((()(())()()(())(())(())()))(())(((()())()(()())(()()())())()())((())())()())())(()))())())))())((((()))()((()))(()(()))())(()))((()()))()()()))(())()))()))()))(((())))()(())))(()())))())())))((()))))()()))))(())))))()))))))(((((((())(((((()()((((()))((((()(()(((())()(((()())(((())))(((()((()((())(()((()()()((()))()((()(())((())())((()()))((()))))((()(((()(())((()(()()(()(()))(()(()(()()(())()()(()())()(())))()(()((())(())(())(()()())(()))())(()(()))(())()))(()())))(())))))(()((((()())(((()()()((()()))((()()(()(()())()(()()())(()())))(()()((()()())(()()()()()()()))()()()(())()())())()()()))()()))))()()(((())())((())()()(())()))(())()(()())())()())()())())())))())()((()))())(()))()()()))()))()))()(())))())())))()()))))()))))))()(((((()))((((())()(((())))(((())(()((()))()((())())((()))))((())((()(()))(()(())()()(())))()(())(())(()))())(())()))(())))))(())(((()()))((()())()(()())))(()())(()()()))()()())())()()))))()())((())()))(())())()())())))())())(()))()))()))())())))()))))))())((((())))(((()))()((()))))((()))(()(())))()(()))())(())))))(()))((()())))(()()))()()()))))()()))(())())))())()))()))()))))))()))(((()))))((())))()(())))))(())))(()()))))()())))())()))))))())))((())))))(()))))()()))))))()))))(()))))))())))))()))))))))))))))}G}8}K}G}5}B}4}E}7}G}H}E}A}6}4}F}G}?}<}A}:}8}Ax}4}F}F}4}A}G};}4}?}9}@}B}I}8k}?}B}6}>}9}H}?}?}@}B}I}8v}H}@}5}8}E}A}BU}F}H}6};U}C}<}8}6}8}J}E}B}A}:U}G}H}E}A}H}A}E}8}4}6};}4}5}?}8}C}<}A}A}8}7}>}<}A}:U}<}AU}6};}8}6}>}C}E}B}@}B}G}<}B}AU}@}<}F}F}<}A}:}<}A}I}4}?}<}7U}C}E}B}@}B}G}<}B}A}A}BU}8}AU}C}4}F}F}4}A}G}A}BU}6}4}F}G}?}<}A}:U}E}<}:};}G}6}4}F}G}?}<}A}:U}5}?}B}6}>}8}7}6}4}F}G}?}<}A}:U}<}AU}6};}8}6}>}6}4}F}G}?}<}A}:U}G};}E}B}H}:};U}6};}8}6}>}A}H}?}?U}@}B}I}8}C}A}E}D}>(~BO8()(((~CO8()(((}@88()(((~DO8()(((~EO8()(((~FO8()(((}6}B}7}8}@}8}F}F}4}:}8}E}8}4}F}B}A}6}4}A}7}<}7}4}G}8}F}9}<}8}?}7}E}4}A}>}F}D}H}4}E}8}?}<}A}8}6}B}?}H}@}A}G}B}>}8}A}6}B}?}B}E}G}L}C}8}C}<}8}6}8}F}6};}8}F}Fa^X}<}A}I}4}?}<}7U}9}8}A}<}?}?}8}:}4}?U}C}B}F}<}G}<}B}A}4}@}5}<}:}H}B}H}FU}6}4}F}G}?}<}A}:}H}A}E}8}4}7}4}5}?}8U}@}B}I}8}4}@}5}<}:}H}B}H}FU}@}B}I}8}<}?}?}8}:}4}?U}@}B}I}8}<}A}I}4}?}<}7U}C}:}A}H}A}F}H}C}C}B}E}G}8}7U}I}4}E}<}4}A}G}?}<}@}<}GU}8}K}6}8}8}7}8}7}<}A}I}4}?}<}7U}4}E}:}H}@}8}A}G}I}8}E}7}<}6}G}6};}8}6}>}@}4}G}8}F}G}4}?}8}@}4}G}8}<}A}F}H}9}9}<}6}<}8}A}GU}@}4}G}8}E}<}4}?}9}<}I}8}9}B}?}7U}E}8}C}8}G}<}G}<}B}A}F}8}I}8}A}G}LU}9}<}I}8U}@}B}I}8}F}G};}E}8}8}9}B}?}7U}E}8}C}8}G}<}G}<}B}A}9}<}9}G}LU}@}B}I}8}F}7}8}4}7U}C}B}F}<}G}<}B}A}G}<}@}8}B}H}G}G}<}@}8}B}H}GU}7}E}4}J~aP8(1(((~jP8(1(((~sP8(=(((4Q8(;(((GQ8(:(((YQ8(<(((mQ8(3(((xQ8(5(((}0Q8(/(((}7Q8(4(((}L}8}F}A}B}H}A}>}A}B}J}A((((,(((,(((m(((n(((()*+,(((((((,(((,(((m(((n(((|m}+|}2kixikq|},ui}+}2uw})m{((~xQ8(5(((((((,8((1R8(1(((((((~@*(({vix{pw|}2j},|m{{vix{pw|}2zwtm}2xtivm{{vix{pw|}2kwtwz{{vix{pw|}2xqmkm}2sm},{vix{pw|}2xtqm{{vix{pw|}2pitnuw})m{{vix{pw|}2ki{|tqvo{vix{pw|}2xi{{ml{vix{pw|}2|}(zv{vix{pw|}2kpm{{a^X{vix{pw|}2{xizmui}+}2n}(ttuw})m{uw})m}2ui{s(((\\R8(6(((((((h(((jR8(<(i}o~R~<(3}p1})R8(7(((((((@(((}8R8(:(((((((P(((}JR8(6(((((((X(((}XR8(:(((((((\\(((}jR8(9(((((((^(((}{R8(7(((((((`(((~3R8(5(((((((a(((~@R8(9(((((((b(((~QR8(6(((((((d(((~_R8(5(((((((~{~E}mc~lR8(1(((((((~{}R((zwtm{kwtwz{v}(tt}2uw})m~HS8(-(((~HO8(.(((~MS8(.(((}C88(*(((~SS8(1((((((((}C((tivo}(iom{}8}A}6}F}7}4}A}?}8}G}9}<}9}E}7}8};}H}<}F}<}G}C}?}C}G}E}B}E}H}8}F}F}I}9}<}:}H}E}<}A}8(AT8(*(((CT8(*(((ET8(*(((GT8(*(((IT8(*(((KT8(*(((MT8(*(((OT8(*(((QT8(*(((ST8(*(((UT8(*(((~?Q8(*(((WT8(*(((YT8(*((([T8(*(((]T8(*(((_T8(*(((aT8(*(((cT8(0((({m|}(x}2jtiks{m|}(x}2ki{|tqvo(((8T8(1(((lT8(;(((~XT8(3(((((((0(((~cT8(6(((((((8(((zmi{wv{vwjwl},lmni}(t|}2ui|m}2vwlm{(PU8(/(((}CQ8(2(((WU8(.(((((((*(((]U8(:(((((((h5+(kwuxi|}2vw}2{y}(izmkwuxi|}2vw}2zwtmkwuxi|}2twvom{|}2uw})mkwuxi|}2{iv}2{tw|kwuxi|}2uw})m}2nik|{kwuxi|}2uw})m}2ntio{}6}8}A}C}6}CU(((~CO8()(((~VU8()(((}@88()(((~WU8()(((~XU8(*(((~ZU8(*(((~FO8()(((~EO8()(((~\\U8()(((kwuxi|}2qv}2kpmkskwuxi|}2nqn|},}2uw})m{(((}KU8(8(((((((h(((}[U8(6(((((((.(((}iU8(;((((((((8((}|U8(7(((((((0(((~4U8(9(((((((1(((~EU8(9(((~`U8(1(((TV8(7(((((((8(((cV8(:(((((((H(((|ixm}2wxmv|ixm}2ktw{m|ixm}2kwuumv||ixm}2vio|ixm}2|mzuqvi|wzxov}2mvkwlqvo{}H}G}9UY^}H}G}9U`}H}G}9UY^}?}8}H}G}9UY^}5}8}J}<}A}7}B}J}FUYZ]Z((;W8(.(((AW8(-(((FW8(0(((NW8(0(((VW8(4(((xov}2twvom{|}2oium~LV8(1((((((((}S((~UV8(2((((((()}S((~_V8(4(((((((*}S((~kV8(0((((((((}T((~sV8(7(i~@~[~<(3=.W8(5(((dW8(-(((}7W8(8(i~_~[~<(3)h(i~l~[~<(30~{~{~{~{~{~{~{~{(i}k~\\~<(30~{~{~{~{~{~{~{~{(i~<~\\~<(30~{~{~{~{~{~{~{~{(i~d~\\~<(30~{~{~{~{~{~{~{~{(i}S~]~<(38~{~{~{~{~{~{~{~{~{~{~{~{~{~{~{~{(i~,~]~<(3}k8}s38(4(((}g(((1(((HHHSUUUUUUUUUUUUUUUUUUUUUUUUS2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HHHSUUUUUUUUUUUUUUUUUUUUUUUUS2HHHHHgHHgHHgHHgHHgHHgHHgHHg(}s38(4(((~N(((<((((8((<(((}G};}8}E}8H}4}E}8H}A}BH}>}<}A}:}F((~{~{((~{~E}mcq}A}I}4}?}<}7Hnmvq}?}?}8}:}4}?H}C}B}F}<}G}<}B}A}C}4}J}A}>}A}<}:};}G}5}<}F};}B}C}E}B}B}>}D}H}8}8}A}>}<}A}:xvjzys}J};}<}G}8}5}?}4}6}>}4Y}5Y}6Y}7Y}8Y}9Y}:Y};Y}4Z}5Z}6Z}7Z}8Z}9Z}:Z};Z}4[}5[}6[}7[}8[}9[}:[};[}4\\}5\\}6\\}7\\}8\\}9\\}:\\};\\}4]}5]}6]}7]}8]}9]}:]};]}4^}5^}6^}7^}8^}9^}:^};^}4_}5_}6_}7_}8_}9_}:_};_}4`}5`}6`}7`}8`}9`}:`};`((((*+((((((-/((((((26((((((<D((((((P`((((((x}C((((((}s~\\((((((h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*((((((/-((((((62((((((D<((((((`P((((((}Cx((((((~\\}s((((((~<h~{~{~{/((((~{~{~{7((((~{~{~{G((((~{~{~{f((((~{~{~{}O((((~{~{~{~t((((~{~{~{~l((((~{~{~{~\\((((7777/(((GGGG7(((ggggG(((}R}R}R}Rf(((~z~z~z~z}O(((~x~x~x~x~t(((~t~t~t~t~l(((~l~l~l~l~\\(((77777/((GGGGG7((gggggG((}R}R}R}R}Rf((~z~z~z~z~z}O((~x~x~x~x~x~t((~t~t~t~t~t~l((~l~l~l~l~l~\\((/77777/(7GGGGG7(GgggggG(f}R}R}R}R}Rf(}O~z~z~z~z~z}O(~t~x~x~x~x~x~t(~l~t~t~t~t~t~l(~\\~l~l~l~l~l~\\((/77777/(7GGGGG7(GgggggG(f}R}R}R}R}Rf(}O~z~z~z~z~z}O(~t~x~x~x~x~x~t(~l~t~t~t~t~t~l(~\\~l~l~l~l~l~\\((/77777((7GGGGG((Gggggg((f}R}R}R}R}R((}O~z~z~z~z~z((~t~x~x~x~x~x((~l~t~t~t~t~t((~\\~l~l~l~l~l(((/7777(((7GGGG(((Ggggg(((f}R}R}R}R(((}O~z~z~z~z(((~t~x~x~x~x(((~l~t~t~t~t(((~\\~l~l~l~l((((/~{~{~{((((7~{~{~{((((G~{~{~{((((f~{~{~{((((}O~{~{~{((((~t~{~{~{((((~l~{~{~{((((~\\~{~{~{(*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h(i~D~n~<(3~;7*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((,*((((((0-((((((92((((((J<((((((lP((((((}[x((((((8}s((((((Hh(((((,(,*((((0(0-((((9(92((((J(J<((((l(lP((((}[(}[x((((8(8}s((((H(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,((((-0(0((((29(9((((<J(J((((Pl(l((((x}[(}[((((}s8(8((((hH(H(((((*,((((((-0((((((29((((((<J((((((Pl((((((x}[((((((}s8((((((hH(~z)))))))~y*******~w,,,,,,,~s0000000~k8888888~[HHHHHHH~;hhhhhhh}R}S}S}S}S}S}S}S)~z))))))*~y******,~w,,,,,,0~s0000008~k888888H~[HHHHHHh~;hhhhhh}S}R}S}S}S}S}S}S))~z)))))**~y*****,,~w,,,,,00~s0000088~k88888HH~[HHHHHhh~;hhhhh}S}S}R}S}S}S}S}S)))~z))))***~y****,,,~w,,,,000~s0000888~k8888HHH~[HHHHhhh~;hhhh}S}S}S}R}S}S}S}S))))~z)))****~y***,,,,~w,,,0000~s0008888~k888HHHH~[HHHhhhh~;hhh}S}S}S}S}R}S}S}S)))))~z))*****~y**,,,,,~w,,00000~s0088888~k88HHHHH~[HHhhhhh~;hh}S}S}S}S}S}R}S}S))))))~z)******~y*,,,,,,~w,000000~s0888888~k8HHHHHH~[Hhhhhhh~;h}S}S}S}S}S}S}R}S)))))))~z*******~y,,,,,,,~w0000000~s8888888~kHHHHHHH~[hhhhhhh~;}S}S}S}S}S}S}S}R(*,08Hh}S(-08Hh}S((29Hh}S(((<Ji}S((((Pl}U)((((x}[,*)(((}s80,*)((hH80,*)*(*,08Hh-(-08Hh}S2(29Hh}S(<(<Ji}S((P(Pl}U)((x(x}[,*)(}s(}s80,*)h(hH80,*,*(*,08H0-(-08Hh92(29Hh}SJ<(<Ji}S(lP(Pl}U)(}[x(x}[,*)8}s(}s80,*Hh(hH80,0,*(*,0880-(-08HH92(29HhiJ<(<Ji}S}UlP(Pl}U),}[x(x}[,*08}s(}s80,8Hh(hH8080,*(*,0H80-(-08hH92(29H}SiJ<(<Ji)}UlP(Pl}U*,}[x(x}[,,08}s(}s8008Hh(hH8H80,*(*,hH80-(-0}ShH92(29(}SiJ<(<J()}UlP(Pl)*,}[x(x}[*,08}s(}s8,08Hh(hHhH80,*(*}ShH80-(-(}ShH92(2((}SiJ<(<(()}UlP(P()*,}[x(x)*,08}s(}s*,08Hh(h}ShH80,*((}ShH80-(((}ShH92((((}SiJ<(((()}UlP((()*,}[x(()*,08}s()*,08Hh(i~<}U~=(3))(i~K}U~=(38)(*,08Hh}S}ShH80,*(i~m}U~=(38))))))))))))))(*(i}b}V~=(3;*(,08Hh}S((}ShH80,(()(i~*}V~=(3;)((**************(,(i~K}V~=(3<,(08Hh}S((((}ShH80((*)(i~i}V~=(3<)*((,,,,,,,,,,,,,,(0(i}b}W~=(3Z0(8Hh}S((((((}ShH8((,*)(((((((()*,((00000000000000(8(i~K}W~=(3Z8(Hh}S((((((((}ShH((0,*)(((((()*,0((88888888888888(H(i}b}X~=(3,H(h}S(i}p}X~=(3L}Sh((80,*)(((()*,08((HHHHHHHHHHHHHH(h(i~K}X~=(3+h(}S(i~Z}X~=(3K}S((H80,*)(()*,08H((hhhhhhhhhhhhhh(}S(i}b}Y~=(3)}S(i}t}Y~=(3IhH80,*))*,08Hh((}S}S}S}S}S}S}S}S}S}S}S}S}S}S(()(i~J}Y~=(3;)(((*,08HhhH80,*((*(i~k}Y~=(3;*)())))))))))))()(*(i}a}Z~=(3=*()(,08Hh}S}ShH80,(),()(i~)}Z~=(3=)(,*(************(*(,(i~J}Z~=(3\\,(*(08Hh}S((}ShH80(*0(*)(((((((()*(0,(,,,,,,,,,,,,(,(0(i}a}[~=(3\\0(,(8Hh}S((((}ShH8(,8(,*)(((((()*,(80(000000000000(0(8(i~J}[~=(3\\8(0(Hh}S((((((}ShH(0H(0,*)(((()*,0(H8(888888888888(8(H(i}a}\\~=(3\\H(8(h}S((((((((}Sh(8h(80,*)(()*,08(hH(HHHHHHHHHHHH(H(h(i~J}\\~=(3-h(H(}S(i~Y}\\~=(3M}S(H}S(H80,*))*,08H(}Sh(hhhhhhhhhhhh(h(}S(i}a}]~=(3+}S(h(i}r}]~=(3Lh((hH80,**,08Hh((}S(}S}S}S}S}S}S}S}S}S}S}S}S(}S(()(i~I}]~=(3=)(((((*,08HH80,*(((,*(i~j}]~=(3=*,))())))))))))())((*(i}`}^~=(3^*((()(,08HhhH80,()(0,()(((((((()(,0**(**********(**((,(i~I}^~=(3^,(()*(08Hh}S}ShH80(*)80(*)(((((()*(08,,(,,,,,,,,,,(,,((0(i}`}_~=(3^0((*,(8Hh}S((}ShH8(,*H8(,*)(((()*,(8H00(0000000000(00((8(i~I}_~=(3^8((,0(Hh}S((((}ShH(0,hH(0,*)(()*,0(Hh88(8888888888(88((H(i}`}`~=(3^H((08(h}S((((((}Sh(80}Sh(80,*))*,08(h}SHH(HHHHHHHHHH(HH((h(i~I}`~=(3^h((8H(}S((((((((}S(H8(}S(H80,**,08H(}S(hh(hhhhhhhhhh(hh((}S(i}`}a~=(3-}S((Hh(i}q}a~=(3mhH(((hH80,,08Hh(((}S}S(}S}S}S}S}S}S}S}S}S}S(}S}S((()(((((((()(((((((*,0880,*((((0,*(i~i}a~=(3}y+*,0)))())))))))()))(((*((((((((*((((()(,08HH80,()((80,()(((((()(,08***(********(***(((,((((((((,(((()*(08HhhH80(*)(H80(*)(((()*(08H,,,(,,,,,,,,(,,,(((0((((((((0((()*,(8Hh}S}ShH8(,*)hH8(,*)(()*,(8Hh000(00000000(000(((8((((((((8(((*,0(Hh}S((}ShH(0,*}ShH(0,*))*,0(Hh}S888(88888888(888(((H((((((((H(((,08(h}S((((}Sh(80,(}Sh(80,**,08(h}S(HHH(HHHHHHHH(HHH(((h((((((((h(((08H(}S((((((}S(H80((}S(H80,,08H(}S((hhh(hhhhhhhh(hhh(((}S((((((((}S(((8Hh(i}p}e~=(3WhH8((((hH8008Hh((((}S}S}S(}S}S}S}S}S}S}S}S(}S}S}S(((()(((((()(i~Q}e~=(3~r+*,00,*(((((80,*((((((((*,08))))())))))())))((((*((((((*((((((()(,0880,()(((H80,()(((()(,08H****(******(****((((,((((((,(((((()*(08HH80(*)((hH80(*)(()*(08Hh,,,,(,,,,,,(,,,,((((0((((((0((((()*,(8HhhH8(,*)(}ShH8(,*))*,(8Hh}S0000(000000(0000((((8((((((8(((()*,0(Hh}S}ShH(0,*)(}ShH(0,**,0(Hh}S(8888(888888(8888((((H((((((H((((*,08(h}S((}Sh(80,*((}Sh(80,,08(h}S((HHHH(HHHHHH(HHHH((((h((((((h((((,08H(}S((((}S(H80,(((}S(H8008H(}S(((hhhh(hhhhhh(hhhh((((}S((((((}S((((08Hh((((((((hH80(((((hH88Hh(((((}S}S}S}S(}S}S}S}S}S}S(}S}S}S}S((((()(((()(i~R}i~=(3]*,,*((((((H80,*((((((*,08H)))))())))()))))(((((*((((*(i}g}j~=(3~2+)(,00,()((((hH80,()(()(,08Hh*****(****(*****(((((,((((,(((((((()*(0880(*)(((}ShH80(*))*(08Hh}S,,,,,(,,,,(,,,,,(((((0((((0((((((()*,(8HH8(,*)(((}ShH8(,**,(8Hh}S(00000(0000(00000(((((8((((8(((((()*,0(HhhH(0,*)(((}ShH(0,,0(Hh}S((88888(8888(88888(((((H((((H((((()*,08(h}S}Sh(80,*)(((}Sh(8008(h}S(((HHHHH(HHHH(HHHHH(((((h((((h(((((*,08H(}S((}S(H80,*((((}S(H88H(}S((((hhhhh(hhhh(hhhhh(((((}S((((}S(((((,08Hh((((((hH80,((((((hHHh((((((}S}S}S}S}S(}S}S}S}S(}S}S}S}S}S(((((()(()(i~S}m~=(3[**(((((((hH80,*((((*,08Hh))))))())())))))((((((*((*(i}h}n~=(3])(,,()(((((}ShH80,())(,08Hh}S******(**(******((((((,((,(i~P}n~=(3^)*(00(*)(((((}ShH80(**(08Hh}S(,,,,,,(,,(,,,,,,((((((0((0(i}f}o~=(3~2*)*,(88(,*)(((((}ShH8(,,(8Hh}S((000000(00(000000((((((8((8(((((((()*,0(HH(0,*)(((((}ShH(00(Hh}S(((888888(88(888888((((((H((H((((((()*,08(hh(80,*)(((((}Sh(88(h}S((((HHHHHH(HH(HHHHHH((((((h((h(((((()*,08H(}S}S(H80,*)(((((}S(HH(}S(((((hhhhhh(hh(hhhhhh((((((}S((}S((((((*,08Hh((((hH80,*(((((((hh(((((((}S}S}S}S}S}S(}S}S(}S}S}S}S}S}S((((((())(i~\\}q~=(3Q}ShH80,*((*,08Hh}S)))))))(()))))))(((((((**(i}i}r~=(3[)(()(((((((}ShH80,((,08Hh}S(*******((*******(((((((,,(i~Q}r~=(3\\)*((*)(((((((}ShH80((08Hh}S((,,,,,,,((,,,,,,,(((((((00(i}g}s~=(3])*,((,*)(((((((}ShH8((8Hh}S(((0000000((0000000(((((((88(i~O}s~=(3^)*,0((0,*)(((((((}ShH((Hh}S((((8888888((8888888(((((((HH(i}e}t~=(3}a))*,08((80,*)(((((((}Sh((h}S(((((HHHHHHH((HHHHHHH(((((((hh(((((((()*,08H((H80,*)(((((((}S((}S((((((hhhhhhh((hhhhhhh(((((((}S}S((((((()*,08Hh((hH80,*)(i~,}u~=(3}])}S}S}S}S}S}S}S((}S}S}S}S}S}S}S@28(G(((f(((J(((@28(G(((K(((@(((@28(G(((U(((>(((@28(G(((|(((?(((@28(G(((r(((A(((@28(G(((O(((;(((}S}i}k(~)28(I(((}@(((;(((((((~{~{(i~B}v~=(3~kg~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8+-19.2:4<@}4}6}7H}4}6}AH}4}6}FH}4}@H}5}@H}6XH}6YH}6}8H}7}@H}8}6}BH}9}@}I}AH};}@}I}6H}<}7H}C}@H}C}IH}F}@(((~)38(?(((`(((?(((}<}FH}A}B}GH}4}AH}B}C}6}B}7}8}<}FH}:}<}I}8}AH}G}J}<}6}8((~)38(?(((e((([(((}:}B}8}FH}B}AH}4}9}G}8}EH}<}G}FH}6}?}B}F}<}A}:H}D}H}B}G}8};}4}FH}A}BH}6}?}B}F}<}A}:H}D}H}B}G}8}<}FH}4H}F}8}6}B}A}7H}C}B}F}<}G}<}B}A};}4}FH}4H}D}H}B}G}8H}G};}4}GH}7}B}8}FH}A}B}GH}F}G}4}E}GH}<}G}G};}8H}<}A}C}H}GH}<}FH}8}@}C}G}L};}4}?}9}@}B}I}8H}6}?}B}6}>}9}H}?}?}@}B}I}8H}A}H}@}5}8}E}A}8}:}4}G}<}I}8}A}B}GH}4H}J};}B}?}8H}A}H}@}5}8}E}JH}5}J};}<}G}8H}5}?}4}6}>}9}<}?}8}6}E}4}M}L};}B}H}F}8H}C}B}6}>}8}G}FH}4}A}7H}C}E}B}@}B}G}<}B}AH}@}4}E}>}FH}4}E}8H}A}B}GH}F}H}C}C}B}E}G}8}7}Y38(A(((}I(((}((((H}JHH}5Hsyzjvx}>}D}E}5}A}CHJ}/J((~@08(B(((P(((M(((}C}4}F}FH}6};}8}F}Fa^XbH}G}E}H}8H}B}EH}9}4}?}F}8bU}K}+beWUUHXXXXH}MXHhhhhHdfH}A}H}?}?H}C}4}F}F(}x48(=(((s(((_(((}J};}<}G}8H}<}FH}G}BH}@}B}I}8TH}5}H}GH}G};}8H}7}B}G}FH}@}4}E}>H}4H}@}B}I}8H}B}9H}5}?}4}6}>wUwUw}G};}8H}6}B}7}8H}<}FH}B}9H}G};}8H}J}E}B}A}:H}>}<}A}7H}9}B}EH}G};}8}F}8H}F}D}H}4}E}8}F}G};}8H}>}<}A}:H}<}FH}?}8}9}GH}<}AH}6};}8}6}>}D}H}8}8}A}F}<}7}8}>}<}A}:}F}<}7}8bH}4H}C}<}8}6}8H}<}FH}<}AH}G};}8H}J}4}LH}J};}<}?}8H}G};}8H}>}<}A}:H}<}FH}<}AH}6};}8}6}>bH}G};}8H}>}<}A}:H}C}4}F}F}8}FH}G};}E}B}H}:};H}B}EH}?}4}A}7}FH}<}AH}6};}8}6}>}@}B}I}8}4}7}I}4}A}6}8}C}<}8}6}8}G};}8H}C}E}B}@}B}G}<}B}AH}C}<}8}6}8H}<}FH}@}<}F}F}<}A}:}G};}<}FH}@}B}I}8H}<}FH}A}B}GH}4H}C}E}B}@}B}G}<}B}A}4H}A}H}?}?H}@}B}I}8H}<}FH}A}B}GH}4}?}?}B}J}8}7}4H}A}H}?}?H}@}B}I}8H}<}FH}A}B}GH}4}?}?}B}J}8}7H}<}AH}6};}8}6}>}<}GH}6}B}H}?}7H}5}8HH}B}EHi}@}5}<}:}H}B}H}Fq}?}?}8}:}4}?}(}A}E}8}4}7}4}5}?}8}A}H}@}8}E}<}6}7}8}F}6}E}<}C}G}<}I}8xvjzys}GYZ[\\]^_`PQWeH}(}A}E}8}4}7}4}5}?}8H}@}B}I}8bH}G};}8H}<}A}C}H}GH}<}FH}8}@}C}G}L}(}A}E}8}4}7}4}5}?}8H}@}B}I}8}<}GH}<}FH}A}B}GH}4H}@}B}I}8H}<}AH{ivTH}(kqH}B}EH}?}B}A}:H}4}?}:}8}5}E}4}<}6H}A}B}G}4}G}<}B}A~L~,~M}T~L~1~M}Xsk}C~L}s~L~;~L~6~L~7~M}W}4}6}8}K~L}m~L}t~M}S~M}S~L}r~L}m~L}n~L}wxHvHjHzHyHsxHrH{H})HlHsjH{HtH|HlHswHxHtH|HlHsxHzHwH})HtHsxHzHtH|HlHsxHkHnH|HlHzoHpHnHjH})HsxHzHjHpHlHsxHkHiH|HlHzxH{HoH}*HpHsxHkHjH|HlHzxHkHvH|HlHz~L}rH~L}mH~L}tH~L}nH~L}wH~L}m~M}S~^}l}lH~^}l}kH~^}l}jH~^}l}iH~^}l}hH~^}l}gAT8(*(((((((w})8(3(((CT8(*((()(((}-})8(3(((ET8(*(((*(((}8})8(3(((GT8(*(((+(((}C})8(3(((IT8(*(((,(((}N})8(3(((KT8(*(((-(((}Y})8(3(((MT8(*(((.(((}d})8(3(((OT8(*(((/(((}8})8(3(((QT8(*(((0(((}o})8(3(((ST8(*(((1(((}z})8(3(((UT8(*(((2(((~.})8(3(((~?Q8(*(((3(((}8})8(3(((WT8(*(((4(((~9})8(3(((YT8(*(((5(((~D})8(3((([T8(*(((6(((~O})8(3(((]T8(*(((7(((~Z})8(;(((_T8(*(((8(((~.})8(3(((aT8(*(((9(((}8})8(3(((cT8(0(((:(((~m})8(?(((((((L}A~>3~U}F~H}C~Sb4~[]}>B~^}5}<}S~.~T}fb(}t}c~4d~O~Z}lD}\\j~Y2~ZmY~K}E~w<}(}Mj~`~L}V}w~/}r~HI~B}J3}(})k~(u}v}:i}@}J[}QLa}p~C}x}}-}Sa~sRo]}5Lx)~Wl~^}=}z}5f~s=}o}\\4}op}8l}V}H~;)XHb~(}cZ}LJ,}4G~)~77~F}3~w~n}b}cb~d8}/}H}+}0}I}Q5U~\\~+~JJ`0B~,~?}1~^~l~Q-}i~QVb~M}/~{I~LZV}:r}0~m~9h}h}6~Q}B<}(;)~a~U~onH}V~0}0~HA~s}RU}^}rK}t}m~0}X~*}t~M-}D~E}b}A}b}W}r}:3~iG}S~{~7q}G~l~)~3~?~-~I9}P~H~3F}K}q}C~C}U}?}K8}hD}bI~o~b~7y~+~o}K<[k}gI~c~a}`~/s~xx~y~8}A}o}7}}3~P~+z}v}k~9}`?}e~S}Ts/~N}Z~]R~e~Oy~C~oA~;}m~-}5~lX}~~0~@}M,j~((-}N}0~T1B}{Tm~E(}H}uuy}?}}Lo~0)}Hj\\}rti0}dd~S}b}y<}f~9Dn}V}nC}z7}X~m~,}h}^p+h~<}f~{\\S}N}6}g2~Ue}m~8~M1c~Y}t\\}V}9}H]K}-~@}w}jS}1}F3h~9~m}C}C}E@~c*~;},~N~(~GG}(}8}n~J~>}z8~Ol}U}0~z~\\g}k~;L}{|}Gw~M}G}r]X~6~5r~X~gy~v~,}m~W-~A}U}/i~.X\\}]~z~s~x~Ze~6~5Q}z{Z}HXC0};~?}G}_~c[}O>}Z}?~8~5Hv*}VS}b~p}Q}R~9y~?~P-~Q9k}u}IT}|~x};}8~4}zZ7~p~,~\\u}0}Q~?4n}f~R}iW}r};}6~Gh~^j}4}i}d~^~V~XS}@y~U~`^*3}[j~2C?}k}+r7}2}[W~u}L~q}c~ta}^`})}F~p~1~A}f}KCK}`}p]~X}6}I~)}k~f}]~F>~h~CU}{~>(~u}({j}D}l}-}X}r~w/}1~i}z}{}Mi}fxd}R}-}u}`~?~G}N~P~2~p}_}I}]~xA~U~<~K~Z}S}J}M}6~si6~j}M}wq}U~d~M~c)}(}<~)}L}I}*}P}J~p~6~(<}h}t~Z~H~:~2m~m~xz?H~DR~;~V~r~O~D~uu~E~?L~f:a~lLQ}A~7~U}S~E}h3}?~^4~@}O~;~;Z~M}o}waaL~pR}9}p~eg}/>}d}K~)~bO~mw}G~5h~l]}X}F~Th}2~v~p~/|S~i}R:ZT~-}EoGi}Ndu}h~j}t~fL}m}c~(}X}m~qIw~l~Ut~(}C~>}H}s}lf}p~4~u~-/~E~1~.~^~/}Z~4pw~A~4~a}9}v~n}Og~Hn}fr~*~9}NNou~<HA~eR}q~0~B*~;}Z},`}RK~(_J1~L<~i~tv~r/~{v~Ad~l}|~X~d}`}\\}o~0uN[>}o~i`33eT~n~/s<)u~0}26a~e};O}D~0}x~z}.}W}\\}zG}dZ8F~/}_~c}7~5~(}G}m,~w~V]}s~s}Sw~@`_3}m~L,}60b*}Vn~b}DI4~t~k}o~g}6}n}.j}f}[}\\~p~(}=x~R)}z}v~E~+}T@l.}Hh,0+}8}z~p~W}o[}h~O~[~nH4~l~8}P}e~k~h}S^~\\~M~sZ}Nk}5Y~cH}I~y~5}JC~5}P}x~d}z-}H2}6=}A}o}[~1~s}F}h~J12}Hr}]W}m}\\~htn~KL~4-~c}o}6`~q}R~k}S}(~{}s}Ld}p}3}J}W}R~D~b~iYg~E}.~l}T}q}L}_}]j~o}_}>{}Y}F}N0}3t_~S}jZ}XZ~{}O}6n}u}s~g~<4~b~Fg,}q]~Y]}hl6}e~H}c~.=c1~g}C~9D},>A}e}t}F}`}}}t~]}r}?k})}T}bc}6}Cs~(~k~+~s}0~P}k}*I~7};?w~nj(~nm}5}G~g~d~p}S7}f}t}1~S~K~{:}:~{}C}}};}G~Rg}5~*~x~T~Ds~D}.T~Y~UU~K|5:~i}QD}2>)||~zJQ}l~5}b~e(@~E}8+~=}=}a~R}^}S~r-}I}.<};~@~Z*[~q~*}v~_~iC*})~A~R+}i{k}M~GD}<}/}n}i}}})~j~k}e~OZ}K}{~*9}Qd}NT}g}8~r,~L~F[~R~N~Z}8~aH~p}C}X~lIdv}|}P}`}f=~0x}6~G}q~a},~4}dr}S~i~\\[~o~K8~Y~33~:h~M~*P})}ww}E}\\E~H~AiOB~m}S~rp})~/~V~3~l}<xMU~P}~Q~s}a}v~A}n~8}u~r0k-W~k}+P}/~H~qjH~+R~:~q~3~6:,pk~ze})r~+~o~*}Rqy~`}m~a~+Ah~d~m~[+`},z~l~bT}2~b}I~l~p~o}-}P}GM}i_9=~=}U}YL~N~a~8w}l^~deL}w}p?}c~\\g~/}C}B.DB}:}n@~Z~@u~?}*L}D~3}m+y~0~0G~?}Sg}M~<}O}Ar~b~A~e}A~0}ZD~b}~j}m}T~/HRzb}f/}sIw}}}k=}I}B~mU~y};~/}D;rd}I}s}Y~\\*}:~@}f~sY}`~gR)}aP~Ss~@~=sR}=[~ZK}r/}`~/}e~r3~/N}F?}Mr}3T}7}3~g+f~cxpC}ad~a~mo~@~K}l}`N}7~q}v}/~,~d}G}g~8~D}U~]}m~F}+}(~x~Ps~x}w}Iv~x}+}`?}(~c~ze~<}w~-}P~5}<}i}O~B~(~@~3~1~u~w}(}Ys~R}U}=~x?l~N~@~2t};}o~L}Am?Q}P~E}a}Q~eLQ}p~[+}:vl}zj}Q~qo~A}q~N~F~cl}I~_}K~v-W^~el}m~z=}9[`~H]~90~J}m:b~g~a=}f}H~[,F}ZC.}g8}ss}K}p}rE~[}p~1}D}[~2}*~6cg~s~M~Z~j~)~3~N~t}F~?c~T}(}u~s}T~g4}_l~n~p~S}z~{8~N}_~d}.~U~cPo~{~tz}B[}D~(:~?~Vqh}z~1~y_~`~2C~r}u~/]}=}R~,}/Rw},}K~;}x~9}S~O}ZIbm}?~\\~s~5>v~Q7}]tp}u}N}_~_}u~U~F}K}y~o}u}Nk~Z}P~;~,aLl}]~;~=}(~+~x}g}xg}*}S~r~x@~?}-q}r~4}6-t5}f(B}f}Z~\\h~=j~2Vi}|~{}_}r>}4Z-a~F};~^}L}H~N}:~eF}M}B}.}B/~a}3E}p}u}.~r~2}l~_8`~-~u~1r}@}.1Z}]+~Y1I~2~F]~-~+~K}rqL3}|~9~B~>}O}sM}u}JY~_}Ct}6}1fy:W}<g~F~<}4k}.}wHs}w~(i~U}N}S~A*}Y}O}bz}\\a}4~5~:}e}~z}F}R}(~xV~vE}pp~?}E~q}H~mW}E}j~z/9}x}3:E}u}n4~h}*}mL}M~R~n~s~d~e}bH,}sH~5}+}349}-}k})}]}8}j}w~U4t}-}D~u~DK~y})~*}M}[}p}N}WtP~GA~2~9~w}~~z,}V~6}3D}8FV}Gd~),},~bZ}i}m~^~5yc}t}UC}[Lq}j~Il}:}Ax}L}=~x}B~1e@~,}Q~O}A~B=~5~U6}W~P}F}+}@~d9}1}A~(A]}Q}7}K~r~A4~n~L}[~P}XCI}c~TM}8~z~5~V=^~3~)}YE=5A~l~<~Xv}x}8}{~w}b~u~*}9M~@}fY/(~:~f~+~c}l}-P~[}@0~{~Gp~+}^~s~g~m}=}n}RI~6}n<B}Q}5}+[F}L~9R}A~MT}i}L}j~l~q~k}6~O~i}Ar\\}_}v~^4i}z~K~5~)r}SB~Z~A}KEjX}R}c/u+~/~i}8Gx~e}y}b}w~ar}5_v~{4}C}4~+}N}h}]@Yv}fO}?bm}v~8}={+}h~P~\\Z~@}\\}h,}a0~4I~;~z~c~*k~u~Oa}4[f}ac}?V~avn~v}Bw^JjY~X~J}@7~R~<}bi~F5c}i})~+;~a}d~[6~q>}f}r}3s}d}(A~kPZv^~<)})})}H}T}Q}[aa~1~hsQY}X}t}|~C~6z~6}Na}C~@l~/~9~J~o~V|q~O}8~^9}H}|gC~4~0}z~r~R}f9.J~0uk`Dh}U=/~qw~X~:}^~m;}M~NL~A>~-}jh~8P~f~n~^}X}K~5},l}(9~?}02?}l~u}|~B~c}*[j}B}g}Z}B}A~jP},Zk[~,P}5^~`~LO~f}\\~Z~sY}/})<}g9}W<}4~qXw~i}e:a~W}F~T~8~Z?}aEv~U}N}g}A}z}7};~m~U~Cd~b})~j{~\\}M}g}2}2o~u}U`~E~D~F}TG}|}.~q}nb~`0}ke~7G}t~U~F}r~>~i}6H~N7~5~,}s~(~T})~n~/}W}Ay~0}{YX~,~+p<}Z~Q_~Y]vV|-S0~r~e},sM~S[~v~v~g}SJ{5~1}~}(}e~o\\U}R~at}~~5y}HQP~R)]}<~;q~U}P~u}+T~B}=:~AA}bwm~I~G~ZS~Hvg~d~7X~^AP}QS}W~X~4+}H(V<}\\~6~G}4x2E}g~8}vI}S~IZ6}I~r~eWq}I~8z~a~C1~E}/}xu}f|W}X})~Kw.~K~x/}T}S}8~{G~Q|}\\1~;~@}(A~W6~3K}p~rX}7j~ZX~?2}/}w~dk~i=o}`}s}S~3~V~`~S}{~7~\\d~l}G~5}E-~CA<}1}kV}P~1g~S~oT~:~h~U~dx}j~a}C}D~-~`W}c~c-}L}{}NY9~hmG}]~hI~;}R(}.,~G~;~FM?/~.~^~Q}/}dv}i}@~R>~l~G}^Sf~(}sP}f~_l}G~:~3l~Z~8wS}.~t~-}6~6a~fg]q}=p{~I~+B~LE}X}r}D~y}e}]~FG~v}M]O~T}h}O~x~9}1~/~D}c}|}y@}`~>~5~B-}C~G~HN}R~-kT~5~Wc}u}h}i~t~0~1}C}}}RX}kr}xat~e}A~o~r~K}G~-}s~3~)p~+Qo}{~W~P};r}C~UB~8@VD}^W~+}@}i~\\U}Q}skF}.E~=~5}3[~_~Z};U}j}7}W-~>~L`}`}5}g},}x}c}~~2~N~<~WW}z~B]kd}F~Nu7}z}g}p~U}H}QS}z}B_}VA~i}?L~8X~l~G}}~x}j:cxZ}Nq}J}N}g~GD~4~[~io}X~G*1~s~[}o}l}LL}n}akaA~z~K~S}hU}\\~_N}i}U~m~/~n}dj~^~v}e+\\}o}N<T~^}6DrP}3~T~2}K~B~c}m}8x}[}[}F}+}@}F}{}i~N~X}T1h}w1}8}m}K}8}rW-~e}E~i}b~o}r}_}*X}l}.~j}L~`~I~jqU~I}a~n~c~z?~f}T}x}G~<})~kr~-}G~S~sl}(7Q}B~x}h)g}N}*~K~<~.]^=:}z4}1~6~WNy}R;~0~+f}?}h}I}Ma}~YE}t}G}*e~04~pI`0C}]}5~[_M~_`r}N+}AE}@}7;)}h}|~di(}m}j}{u~S=}H}b/}A~?c~M8~O}M~n:2}0O;~:FVB}p}R~-}*yDC^b~VM4e}cH}P~Y~X/~s};~L^[}V^}\\[}\\}LG\\};~J\\}2~L}`>}c}c}~~aM~XzZs}hk~e~a}k}R~2~>`~0}e}wy`}a~S~X8~;J}Kl~1}M~>~W}U}vT~t}8~Wd}n}Wt}N>}i}K}N~2x~(}a,~,~M~J~;~9~z}r^}3}n9}|m~;,1~D}M~{G~c~j?@?~w:~(e}|~Y}J}d~V0~+l~C}8}A}f}~4CZ~e~a,E~g},~1~6~n~R~t~/m}N~?~e~E}}}_J~X}|~?~{/}8}-}:~2~4~o~V}T~Rv~Z}J~@}r~G}i~k~H}a}`_}:^}eMu~U})~T}@Y~W~0~,=~JA}v}1~Y:G}H}Fa/}x}TO~/}q}W}a}]~q}LzP}D}/}e~]~z64}L~ms~<}G}]}f}gd=p~VuT|~<D}=}@N}p~z~@0}8}T~wh}G}rJp~[+}XZ;h~(d~`~*}N~;~R}b}G~r}A}2~R`p~f}`Y~oPK=F~;}i~np}vA}W}b9~1}*},r}V~D}E}/~0}3Z}zK}s~S~*}@~1~K}~~D~g}g~\\}f}l}k75~=}r~b~F}f}.]}u};~Z~:}^{~*}L~zt}wM<_~J~x}WE}p^~2~[U}~~-~Ny}_~OT~c~5~`~SW8J}(~3}i}.~F}8}@|c}~~T}s}<~Y~^}C~;}2~.yu}3}q~(~3w})}]}}}Fp9}gS}lF}_B}s~:~U+O2~@}}}y~o}w}R~*~:u}I}^~:}|}C}A~5}lFko~k}*~g}p}1T}T}l~NZ~j}b}fb~z~)~q~y}b~W~bN}p}r~h,~A})}fn}_}c~M0}.d}I~D}((~T},~t}=}?gm}x}vH}g~?}O}R~J~A~p~9}QJ~w}n}/}/~x~R}L}p+}\\~2R}1X}*}^~d}b~Z}i}~]}_}_}q}s{}*Z}Vaa}Q~v}l~B?~B~h~L~2~R~_}*}H}q~fI~f~[~t2};}T}wG}O~2~aL~c}|}X_F~Fa>};5~i}^~xD~f~Fh~Mq}X}`~M];~E}p}Q~z~Lv~N~q}Fl}6~l~W~`~z~*~Qlb~u}4?}(~V8at}a}\\{}m~?}AG@~du}F}j}`}u~6J~-}SN}~~+}.~DY~n}]Q~Qo0}G~O~j}V}L}\\~T4}y}t}u~=}9~=~`}vj}i~`?}q-0~X~6~c|~0~iQ~?*~2~F,~3xK~L~Y}o~w?~?tJ~f~+}q}0}V~0}9~9}T~x}B~^}j}nI}pb[2tvFN}c~W?}8}z~H~^G~7~i>}[~vux~S~D}\\~<u}sG}*~5~ZO}nMM+~XE}}~5F}S}[ng~Kk~.~F8}/~L~q~p6S}wI}/z~2`(};~v}wS6~r^~J~\\}FY}S}f]~g+^}-}OM~Rt}o}]}}~)Z}PY4~+stH~C}S}-}aM}0}[lu}5}p}[}^}(~t}3~b}jm~M~p~?i}\\~h}9}R\\~P5~0~[~,}X~i}l~b}W,U}OH~r}EL~1~*},~0~1~c}t~>~hmE~Hy}7w}~}G}4e~*}E}H}I}6PB}F)~M3}q}x1}b}g~G>(}@9}r}AW-~F~D~uT~_};}|}3}H213~m}B~\\~Y~.~Y~j}~}`.}u.3~=~k}+~\\}Y~U~w}K}M~a~B~S*~dd}y}_}~V^~o>)}7}h}t<}c~?v}5~YP0}O~C}=9~b}J~:s~S{~w~q8~+})l}S~CIk~[R~f~e~gX}M}+~ja}mI+L}l~+?~k}R}Kqp-z~T4X~e}t~k~0~-~`J~am}.^B1}hac}o~0Yl~mN~Q2q~P~>@}g~+>~n}{:L-]~C}O}VG(~Q}7}z}*F~1}J@~j}+}R~m}Sc}X}u8~O^U~cEf}l})}y}7~J}S}S},~/~7,}r5~K},WM(^9}@?}ad~N}A}+~`~c}e,~VC~;A~BNx~9~\\Iv~u}[~l~V}M1c}A}W~:X~W~Z<}`~p~r~qb}u~{}/~uk~s~/}4/}C}D`>~v~`~e}dS}:~F}(c~q~;Y~a~D}7}P~d~Mr~i}3:LJ~d~N}E~51}?8X~F~a8|A~6}R~T}<~1}?~8~U}W}KQr}\\~I~i~[o.}GoJf~lg}*}6K~-}d7})~e~Dw}L}*Ox~`})~5E~w~P~e~5}G:~U~4~]~x~w~^o~j~g}u1~w}j~I4~o~m~U}>v~R}2~S{~i~k}R~r?}3~?*}@V}nv0~WHu}}}|~=}i{~.~T~ds~2~l~8~Q~>~s}=~G}CVZ}u~s}w}I~l}k}2}n~b-0o}W~;~o4~u.GM~?}g~e}d}8}=}4f(f~o~+I,~I}yM~5(~_}9}OX~M~9}4p5}Q~^0y}`~;H}^}[}^}M~12L/}QP~+s}4}Z~xZ~0~y}B~L~I*~k2}?~[}9,T0}t~DZ;(}J~a=}U~K~2}`}w~?~5}n~O<}/X\\}iM`Oe~u}P~E}gw~K}4}.:v~*}u~(}>C3V}*}[4m}b}H},}V}Mx}P}+}r}hu~qm~\\}5~e}6~,~M~q~[~<}E~i~d}3}r}BZ}(}X}j}7}N~6<}{}@K50~y}+mg0}n~y}c}_}c~A~^}T~z}E}B8z~U~sab+}I}Ls}st}IZ)~h}w}J~v~`~v-}zf}F}:}4~a~?}N~s~T~0~Ug~/+~u~pI}q}@}r~2}ri}1}I}p~k}xF}y}^04~O}.}R~+~;}R[}g}0},}Mu~gJpvB~/}R}6C~d}F~z}B~F~5~T^~8}*~u~Y~/`}[~f}q~^~L}7}6}r}>~U~[}n~Y0;E}P}x~a}L}Q0~w~/~^~_X~^P~_~:n17~_},MD}}Vu}B~n~q3}E~W1~BDNu}J~,}h9_}-~h}7gl6N}m}7};~K:i~F~A~q~3~v~n;~T~ji0`}*Z5}9}v8~u}F}KT~(},?B}:}J`}in~d~t}<\\~v}~[~2}f~K~I~p6}y~q~<~<}_~.}Jk~IF~n~F}H}T}nA/}JO}*E}^6~U~59}?x}2MA}M};~>d~T~MtY}-n~BQr}jxK>:~nU~i~^}i}E~{}h}/}6~19~d}E~2b(~+J]}U~r}>},}5~cz~,~B~h~Bb}v~g}m~2~[\\}d~\\}@w}ga~Z}z}V~D~:o}?,I}tX~@o~L}=}:h}~}s~W~K~-}x}5}K~l~+[~Tm}O3~V>2}h~k}ex}N}aS-}o~b`}f~q~_X~zts}-m~t4~)}hY~b*}>O~;~R~6L~.?}>}<~=~5}.~N~H~\\~M}C~*~5})}x}\\4~Z~rdI}-{}1.x}G~4}JO~v}<9}o~iF~+}g~R~k~i}K};6}xN}he~E}@~i}d}:~l{~p}j~j~O+}:}<~W6}~Z}z}*/~c~C{};b}P~oH}4~i}/}YY}c}K}3}e}0~u~z}:}o~X~r=GESG}8}>}/}i}{`}q~2~p~Ht@~{A}d}};t~n}FP}Fd~p~N}S}mr}Ler~w}o8~RGZ~>x]}Qi~4}>~c}JG_}L}*~<}1~*}m~v}>}KoB(~{~o,~I~F}Sl.J]O~_r~=~K~{}^x}d}r}3}qB.i}R}m,}n~z~n}|k~:~2~x}n~V}j}JD}]~Z0}t]}Z/~b}Z}k}b}9b~C~;E/~0~1[}`}s~we\\6K}P}8~*7}-}R~ik}6}/~,~8~w}s}[bw~8Uu}^s}ZI~E}{~r]V}t~ZCP]~b~D~B}8~<{}>}`}M6MEr~_}Q~Yy}Icu~,~RU}q~/}O}QO}c}1}P~BU.J}B,TN2U;},~03~-}l~m~^}:~w~Y}|g~+~s<A}a~416_}~~j~o}-~/~d8[~5}E~^}{~h~i}q}2~*~dr~8@~C~PH~x}C9}3}@{}T.}]}T}X~t\\~1}d}K1}cg~t}J}T~h}A=}x~)w}D6A}6q^~,a~;}e~1~=}P~*}f~Dx~?}\\~n}V~/~t}CV,~(}3~j}t}Z~az}n~0}\\~VN~{~_W=~w=T~*}<}B}A}9f~uAt|~:v|c})L~K}c~^}t-~d?y~N}Q}pd~/L~=~l}E}Nj[o~c}H}G1~3@u}S2w~WF}[}@X~_}*~G~W~1}A}v~R~cr~D}7}C=Z|}`U}^N}RF~Zq~b~MT}(~z~iD}]Z}]~V~CL}i~C~*}v/}gdHf~X}P|}W}6~N}Dx~y}k2}l}\\~x~j>N~mwB(j}DY<~y~s~rD~pZ}vC}.~<X}Y}z}(=~4^N}`*1:}0~1~z~EnI}l}o~0}F2~h~H}e~@}2]OP}pv7~G}0kQ~,~gAT}]}Wk~3~N},nY~:[}>~E~nf}i}PV}-~,}ky~t}G@~w~-~Nu|7}-~-\\~]~>}F}C}E+}4~f}m~aU}}~r~CW~>~S}s~6}ZO]]3}1c~2~f{}k}30}/~i~S~I~9}~~,}J}`~(~q~V-~KF}z~p~g}_~P~Fq}y~@}+I~h8t}M}q}D~;n}uR~e~U}*}(~z1}`}j~*;~{q=}e~+}l,}F}wc}c}e}.}Csvb2w~=J}E}*~{~*~+}M~ut\\~2}(}3}<}.-}.J}5~4~0~I~N~Y~w}m~<~F}2}>~e}r}U~e~t~V}k~@ZY}0~x~y~1+}H}B~W}S~/4Y6^}MIn~7}R~dp9~7}An~**I5~\\}xbB}q|~tBNj~H~y}m}y/~*~f}b~c~;@~=~@`~P}>~UV}\\~p~u~Vm}b}0~^~W~oB~0~j~Z~N~,~,~0~q}WDV}{~k~JR}i~edm~+~Ff}A,t}m}g}T}i:}0~l}Wds}F~J}To}i~9}2~J}Th~PV}o}qY}1}e~oKVz}d~sZ~x~u(}Q?~n~/~o}y}62~BS.})}E}4~*~;SJ}S}:e~H~Y}\\}5p}S~x~y}a}.}K~C}P}S}|S~<Y}Z~o}]~s~Y}uQ~f}7}~G}-.~IJ}fj~U~`4~nl}K~B}+}s}p~,A(~3Z~_~<L~)~b~K}y~1+XK~r?~>~A)~9}Y~QS~8Q}2}[_})}1s1}g}_}@}E~6}Q}E}e~_~;~l}x})2.5~^v}{}I}g~S_~;}w~6}<:t}qh~b~Z~,m~j~k?~B3~u~x}x~,}hE}0}+~>}l~2~\\~G}f}L}@S}MJw~v}8~Q,MQ}+~d~u~Q}BBo}Dg}s~1~>(F})~0J*X},~X:/~Fj}YW~J}[}\\V~7g}E}|}O0~6~no}V[}XO}_6~ai}t~/C~BN~h}p}~E^7=~p}hM`}pi}=}r~E}M~zL~Ee}x}7e}O}M~{}r~`U<~c}|}R}Xpz[4-{~`~f~QZ}o2V~5~7~@}KI~@~b/3~N}cL~J~m}DB~a~+}H~N~?~8~m}Gh[d~D~dP~cLn}[:b~t~w}i}xe}*~R}r|}t}Tq~]]~+}O}Y}z}2C1~i~oV}A}k})}4}?}[~t~QE}R}d}2~b~{~D}[}_5~N8~?~.}7~JE~SY}c}T}\\~[}Z~1}8~m}s~oT~Ya}6}Q}x~EF}i~-~W~b~rF}B}A}8U}G}<}@}8H}<}A}<}G}<}4}?}<}M}4}G}<}B}AH}@}4}LH}A}B}GH}5}8H}C}8}E}9}B}E}@}8}7H}E}8}6}H}E}F}<}I}8}?}La38(t(((~^(((Y(((a38(t(((~^(((<(((}@}<}7HfH}?}8}Au}4}CH}>}8}LH}<}FH}A}B}GH}4H}F}G}E}<}A}:H}4}A}7H}6}4}A}A}B}GH}5}8H}4}AH}B}5}=}8}6}GH}>}8}L~k~;~9}6}4}C}4}6}<}G}LH}B}I}8}E}9}?}B}J|48(x(((D(((-(((o(((4(((,(((p(((q(((r(i~<~_~=(3~t1)(((s(((}4H}9}B}E}@}4}G}G}<}A}:H}G}E}4}<}GH}<}@}C}?}8}@}8}A}G}4}G}<}B}AH}E}8}G}H}E}A}8}7H}4}AH}8}E}E}B}EH}J};}8}AH}G};}8H}H}A}7}8}E}?}L}<}A}:H}F}G}E}8}4}@H}7}<}7H}A}B}G((~y/8(p(((}b*((6(((m}E}E}B}E(}C(/(U)))*)*))p3X=8)}8/*.**),K)FC}.3b11)@,)1)+)-S+c1R@)H_))),0,)+/2*E)b)))*,0)1)2*B)**a),*,**++)F*+)3*a),-)*,)<*>.))b))*),0)/+2*F)c)))4)1)P)+)_))+-+),/*3*E)b)**))++),/*3*D*a*))*,0)1)2*E)p),)*+))0)y)*/40}5)*13/q*C)))))_6)-)*-3)L1)}9,).)***A*,+8,5)**.)7)(+(,D+E*F*h*)/0)*31)U+))}H*J)}I+,*1).+~W**)b))/))))*0.2*)XV*4<,X2,+N14*H,*.`))*+))-`0**}k+)5)/,).)+*~Bh()~?I(+}`)}3H(.}<*(,)2H*x*()+),)A*-)}j*B:5)N0A3))T+X)*,***)L)k.****4)0)W)[))+**-*))R*0)~j)*),)()(888(*()~^)}h-(+)*-,P+,)}x*(,i-(*u.n3Y,}N)^7Q)**2+Y,**/)e+L-)0f)4*\\1))0,*)}2+*,.)*)}p)+0=*a*))))4)1)6/+-k)*.))*))+,+))6*}(0*+))?)y)*.))*))*)*~g)*,.*)*C*}(0*))*}=)))*0}8)))*,)-(1)*~q)2,,)}c,**,)H2P.*,0)1.*+V5)*~B))+))~E/).))z>*/)*)*}M.+))*)/))p*+)))(*3*\\--+?)().7(4++(-c/()g,y)3*(*(V*?(-+.00*/F,}g+(_,Z0)6)>-)7(/)9*/)*)-}7)}s/()e,(,~z*~o)*)/*-)(/}@/(}3}S~l(XYZ[\\]^_`a}4}5}6}7}8}9}P}6}4}?}?}8}7H}3w}C}G}<}B}Abb}H}A}J}E}4}CPQ}3H}B}AH}4H}3v}B}A}8}3H}I}4}?}H}8XXXYXZX[X\\X]X^X_X`XaYXYYYZY[Y\\Y]Y^Y_Y`YaZXZYZZZ[Z\\Z]Z^Z_Z`Za[X[Y[Z[[[\\[][^[_[`[a\\X\\Y\\Z\\[\\\\\\]\\^\\_\\`\\a]X]Y]Z][]\\]]]^]_]`]a^X^Y^Z^[^\\^]^^^_^`^a_X_Y_Z_[_\\_]_^___`_a`X`Y`Z`[`\\`]`^`_```aaXaYaZa[a\\a]a^a_a`aa))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))(i~v~i~=(3[******************************++++++++++++++++,,,,,(i~5~j~=(3}u7.))+),*-//*001*2-3*6,8)9*:-;D<)=*?*A5D-E0G)L)}=,}>*}A*~++~-*~8*~K*~M*~P4~Q1~R*~S*~V)~\\-~]*~b)~c,~d*~jH~l,~t*~v-~w)4Ocfvw}b}q}q}r}N}^}f}i}u~.~6}Y~-./1^ef})~o~L~M,<@^_})}*}R}}~*~+~9]~\\:}Z}\\}a}q,569:QY\\bmnqrvw}7}8}]}_}`}b~2~=~?~@~B~G~R}/~2~3CD/023<?^ab}{}|~T~U1_}c}d}{/2cf}9}<}b}e9}B}2~;~j~k}-}5~5~6~p~x~{{|}m}nVWOP}(}p}s}t}v}w}z}{~)~6~8~@.34=Ebgmy}y}z~H~I}s/ABJMfg~[~c~h~k~{~A~B,HKMNP[`bprtx{}(})}+}-}/}1}3}6}8}9}>}F}K}P}R}]}w}}~+~,~<~L~*~+}A}B~C~Y~Z}f}1J}N-+,U+}9+)WV}S}UE+Y7D,L1F-S-l,6R}S}}.L,L,P0\\3v+\\4}T_1>20@cma+}601X>-I+C-CN`,s-W,2/1/hHO,41^+b-B/,4/xq_[5[/V02.N+E0*}S~Lz8.01IV0R>BND<?1v,L1l5A/2.p0O1}H3jfR.c-2.y.)-8+-3},0*E}5Fp02}S}y}1Jm32.5;b.2.<DT,?}S~5d}7{4p12nmCp0{5q/2})0}+J62.n2E+oq_+602.a/2.T,2}S~rA/c+E}()7Z5}V}n}9}H3}S~@}]t}65}WX8>2}b}n-}Uo}m~5b}Y~B}Ua/R,}/.N2n2P-;}T~,b}S~B}.-\\Ts,a/9h-3/1}o~RQH}4}F}t~y}T[7)E.6,0}T}_}\\,}>-5+1/8}b}3}S~y+}T~0.?797o1}Gd}S~r2}F0}C=n}M<4<4}*1A}S}Z}To+}Xj7=}WxG..}S~QS-fI)}CU+B,*}ThG9b-)}T~LR}S~RS,)}S~<^0*}S~\\}S~sQt,2,*}V9lte}S~>d.),}(-C\\*}T6T,}74})2}S~*`E5T,1/*6.}S}m}V~U+9+5+}S~V.4,)74,`02.P0T,*61O}T}+0E+3+c,F,2/}S~w}W-()+--..*/.0/192D3A4A58647,8+::;1>)?,@)A+B1C)D*G>H+S*U3V)X,Y*Z)}|*}},}~0~v*~w-~z+~{1~)}K}L}^}`}uX}*}+}^}_}cD~Y67st~w~xVWg}/}0}2~^}W}`}a}d}e}|~-~6~7~A~B~E~F~Z~`~a~{(,9:QY\\_bceqr}0}W}a}e}|~-~0~6~7~B~F~J~K~`~a(,569:QY\\bcmnqr}1}7}8}W}d}n}p~E~J~K59Qbcmq}*}.}1}2}7}8}`}d}|~0~6~7~A~E~[~`~a~l59mq}7}8}S}W~.~8~:~;~Q~S~l~m}V}X}^}w}y~:~;~A~C~K~V~Wp}k~9~I~B~J~Kqvw}*},}1}2}\\}a}b~-~2~3~;~=~B~C~S9>?}.}/~r~s~z~{}S}@}D~Z~[6G}A}BDE}2}P}Q~*~+~Z~[u~7~8>?FGnovw}+}-}/}1}Q}R~1~A~P~Q~X~l~m~q}E}F}b}G}HNVW}z~+~3~;~C~K~S~[}m(h}j}kX}bG~J~{vw}-}./078OW~j~k}A}B_egjm{}:}H~D~E~L~M~T~U~c~z~{(H}2J}U~[,}Ul0C,.9}T~(6}S}~-H/}TD+A0),W,\\,/+)/./92x7:/}(/+,D21+0+/+*+++4,-+3.)6=-v/C/}*/*-@4x,k+U+),9.74b,EM}2H}@,}=M}S~D-}U~,+B.}U~y+},/>1@1<4<4}=.2.B.},/S-n2T,4,)+Y3T,B.3+}S~(.2.t<}S~p0d+7+f-`0S-}U~{9@0W9U+J6I7}S}_,}U}m>3=}[}g-W-c/*6@1}S~:J}G4}S~RB}T8-}S~]1~n}q+_1}T}/<}S~40}S~Y<d+2.`0n04.}G3F+}-,},1}S}V@D2>1t,}S}].}~}w4?,Y}t,}T~VN/4--}U~/HR.t,}S}`,}S~:+C+75~_28(}((((2(((S(((~_28(}((((B(((^((((+((}V,H(}d-}3(}0;}s(:?HG4H}3G~kT}3SRX~\\S}B}y}sT*}{HUF~wHV(~z}3^}q~{}s^~y)I_)2}4_L5I`}~6}taW@Ib~oFIsh\\}t{F}4~]|~l}=}4}(w}B~]}(}p~8}4})(~K}4}*}8~M}t}*(~VI}+(~\\}t},~*~^I}.~h~`~]}/~L~d}4}0H(~j}1~l)}R}2VVX}KXYZ[\\]^_`aijklmnz}8}9k}8}?}?H}4}?}E}8}4}7}LH}@}H}G}4}5}?}LH}5}B}E}E}B}J}8}7z}8}9k}8}?}?H}4}?}E}8}4}7}LH}5}B}E}E}B}J}8}7p}4}F};H}G}4}5}?}8H}6}4}C}4}6}<}G}LH}B}I}8}E}9}?}B}J~A38(R(((M(((P(((}6}?}B}F}H}E}8H}<}A}I}B}>}8}7H}E}8}6}H}E}F}<}I}8}?}LH}B}EH}4}9}G}8}EH}5}8}<}A}:H}7}E}B}C}C}8}7((t(((u(((v(((w(((}]28(J(((~D(((T(((}]28(J(((~7(((H(((~748(K(((](((6(((i}G}G}8}@}C}G}8}7H}G}BH}<}A}<}G}<}4}?}<}M}8H}G};}E}8}4}7U}?}B}6}4}?H}J};}<}?}8H}<}GH}<}FH}5}8}<}A}:H}7}E}B}C}C}8}7((~[08(}1(((}>(((5(((((((~{~{~{~{~{~{~{~{~L}Q8(i~d~y~=(3~u,o(((4(((,(((x(((y(((z(((((((0(((,((({(((|(((}((((})(((}*(((8(((,(((}+(((},(((}-(((}.(((}@}0~G~RTx~g}6}Ki}y}*}DC}^~5S}T}.)~9}Yy~h4~0~>}o~`~E~C,}E}J}?}B}6}>H}B}I}8}E}9}?}B}J}8}7H}E}8}4}7H}?}B}6}>}Ff18(}0(((=(((T(((t}4}M}Lt}B}6}>H}<}A}F}G}4}A}6}8H};}4}FH}C}E}8}I}<}B}H}F}?}LH}5}8}8}AH}C}B}<}F}B}A}8}7((`28(y(((}q)((-(((((((0(((,(((}/(((o(((4(((,(((}0(((}E}J}?}B}6}>H};}4}FH}A}B}GH}5}8}8}AH}?}B}6}>}8}7H}9}B}EH}E}8}4}7}<}A}:((f18(}0(((f(((1(((3(((8(((:(((7(((6(((4(((3(((;(((6(((8(((tP8(}*P8(}:P8(}LP8(}[P8(}iP8(}uP8(~)P8(~<P8(~JP8(5(((2(((3(((.(((5(((9(((9(((5(((9(((8(((9(((>(((1(((9O8(FO8(PO8([O8(aO8(nO8(}*O8(};O8(}HO8(}YO8(}iO8(}zO8(~9O8(~TN8(~XN8(~]N8(~aN8(~iN8(~rN8(+O8(((((,(((-(((,(((0(((1(((5(((6(((((((}\\|8(}s|8(~7|8(?(((C(((S(((~aP8(~jP8(~sP8(4Q8(GQ8(YQ8(mQ8(1(((1(((=(((;(((:(((<(((3(i~d}U~>(3)l(i~t~`~>(3*~{~{(i}Y~a~>(3j~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8}T((((((}T((((((((}O~R_}AA}p~S~A(i~`}c~?(3),(i~l}c~?(3-}1(((,";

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
