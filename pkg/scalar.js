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
  function __wbg_finalize_init(instance2, module) {
    wasmInstance = instance2;
    wasm = instance2.exports;
    wasmModule2 = module;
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
  return { initSync, calls: { attackers, board_bytes, bytes_address, can_mate, captured: captured2, captures, checkers, describe_move, diagram, divide, drop_squares, en_passant, ending, explain_code, explain_fen, explain_squares, explain_text, fen, find_code, find_squares, find_text, fullmoves, gives_check, halfmoves, has_fifty_quiet_moves, has_mating_material, inspect_fen, is_check, is_checkmate, is_chess960, is_dead, is_insufficient_material, is_promotion, is_simd, is_stalemate, king, legal_moves, load: load2, make, move_squares, moves_address, ordered_moves, passed_square, perft, pgn_close, pgn_feed, pgn_open, piece_on, pin, polyglot_key, premove_targets, read_edited_fen, read_fen, read_setup, read_start, repetitions, san, save, shared_constants, snapshot_address, turn, uci, unmake } };
}

// virtual:#embedded
var embedded_default = "(}4}F}@)((()}[+_}3*}R}R)}R}3*}R}R(}3+}R}R}R(}3+}R}R}R)}R}3,}R}R}R}R(}3)}R(}3-}R}R}R}R}R(}3()}R}3)}R)}R}3,}R}R}R}R)}R}3.}R}R}R}R}R}R(}3((}3*}R}R)}B}3.}R}R}R}R}R}R)}R}3-}R}R}R}R}R)}R}3()}B}3)}R)}Q}3*}R}R)}Q}30}R}R}R}R}R}R}R}R(}3/}R}R}R}R}R}R}R(}3)}R)}B}3+}R}R}R)}B}3+}R}R}R)}Q}3+}R}Q}R)}R}3-}R}R}P}R}R(}3-}R}R}Q}R}R(}3-}R}R}O}R}R(}3)}O)}B}3)}O)}R}3+}B}R}B(}3+}B}B}B)}B}3*}R}B(}3-}R}R}R}R}B(}3()}Q}3,}R}R}Q}R)}Q}3+}R}Q}R)}Q}3+}R}Q}Q)}R}3+}R}R}Q)}Q}33}B}R}R}R}R}R}R}R}R}R}B(}3)}Q)}R}3.}R}R}R}R}R}R)}B}3+}B}B}B(}3)}B)}R}3-}R}R}Q}R}R)}R}3,}R}Q}R}R)}R}3-}R}R}P}R}R)}R}3,}R}P}R}R)}R}3.}R}R}R}P}R}R(}3,}R}Q}R}R(}3.}R}R}R}Q}R}R(}3,}R}P}R}R(}3-}R}R}O}R}R)}R}3,}R}O}R}R)}R}3.}R}R}R}O}R}R(}3,}R}O}R}R(*~W,54VW}6}B}E}8}2}5}:V}=}FK}2}2}J}5}<}A}7}:}8}A}2}:}8}A}8}E}<}6}2XXXXXXXXXXXXXXXY(C4VW}6}B}E}8}2}5}:V}=}FK}2}2}J}5}<}A}7}:}8}A}2}:}8}A}8}E}<}6}2XXXXXXXXXXXXXXXZ(44VW}6}B}E}8}2}5}:V}=}FG}2}2}J}5}<}A}7}:}8}A}2}<}A}<}G}2}8}K}G}8}E}A}E}8}9}2}G}4}5}?}8(34VW}6}B}E}8}2}5}:V}=}FB}2}2}J}5}:}2}A}8}J}2[_}8}5\\]}4}4}9]}8}8}5`ZX(74VW}6}B}E}8}2}5}:V}=}FB}2}2}J}5}:}2}F}8}G}2}7Z}7[[}5]Z\\]`}8a`\\}4(E4VW}6}B}E}8}2}5}:V}=}FB}2}2}J}5}:}2}A}8}J}2_X_]_`^X`a}5`a}6]}8(74VW}6}B}E}8}2}5}:V}=}FB}2}2}J}5}:}2}F}8}G}2`Z`Z}9_}8X}7Z}7XY[[^(F4VW}6}B}E}8}2}5}:V}=}FB}2}2}J}5}:}2}A}8}J}2}6}7\\[\\`ZaX}4}9}4}8]`^(74VW}6}B}E}8}2}5}:V}=}FC}2}2}J}5}:}2}:}4}@}8}2}8X^`YX}7}4}6`}7\\^`}9}4(N4VW}6}B}E}8}2}5}:V}=}FB}2}2}J}5}:}2}F}8}G}2}8\\}5a}4`[[}7Z``_]a}4(Q4VW}6}B}E}8}2}5}:V}=}FD}2}2}J}5}:}2m}E}E}B}E}2ZX`\\\\^`X_}7X}7Y}8[X(44VW}6}B}E}8}2}5}:V}=}FS}2}2}J}5}:}2}2}2}J}5}<}A}7}:}8}A}2}<}F}2}F}G}E}<}A}:}2}9}6\\]^}9}8}8]}7[[Y_}7}8(R4VW}6}B}E}8}2}5}:V}=}FO}2}2}J}5}:}2}2}2}J}5}<}A}7}:}8}A}2}G};}E}B}J}2\\}6``}7`}5}9Z^\\}9}7a`\\()+~p*~n*()(-*,)((+++((((++1))((()*2.,,;)())()))*(D(/-1*(3---,22.*,-*)))**3-(3/(40//------,1**--+(00<0/1<+=+=40(++/0//03(4/////(///*/-)---0/3(+-/0/4)G.H50(I0>))((6+(+/80(*)(J*08,+(10(+.22),),,),()*25,,,)()(,**,,*.*9K?1+,**))0(/(/*+0L?()(M90090--.))20;:)))*2:**..,,*.)+.).(**)(-(()*>)8(*(**0--)-:.5)))*.1)*-)+(-))0*00O)(4+5P)(()(()*(3*(/7/3-*/0)S..+U.W,A66Y.@.21[22,,..1..,*]6.5B3,1*}C)zz}B(}W0-+)(9.G,}R)i}S}S~<(3}R(i~\\~t~=(3}R(i~4}m~>(3}R)i}S03/~O/n.}@}8}@}B}E}L*(1}4}G}G}4}6}>}8}E}F(x3}5}B}4}E}7}2}5}L}G}8}F(y5}5}L}G}8}F}2}4}7}7}E}8}F}F(z0}6}4}A}2}@}4}G}8(|0}6}4}C}G}H}E}8}7(}(0}6}4}C}G}H}E}8}F(})0}6};}8}6}>}8}E}F(}*5}7}8}F}6}E}<}5}8}2}@}B}I}8(}8/}7}<}4}:}E}4}@(}9.}7}<}I}<}7}8(};4}7}E}B}C}2}F}D}H}4}E}8}F(}<2}8}A}2}C}4}F}F}4}A}G(}=.}8}A}7}<}A}:(}>4}8}K}C}?}4}<}A}2}6}B}7}8(}?3}8}K}C}?}4}<}A}2}9}8}A(}A7}8}K}C}?}4}<}A}2}F}D}H}4}E}8}F(}C4}8}K}C}?}4}<}A}2}G}8}K}G(}D+}9}8}A(}E1}9}<}A}7}2}6}B}7}8(}F4}9}<}A}7}2}F}D}H}4}E}8}F(}G1}9}<}A}7}2}G}8}K}G(}H1}9}H}?}?}@}B}I}8}F(}I3}:}<}I}8}F}2}6};}8}6}>(}J1};}4}?}9}@}B}I}8}F(}K=};}4}F}2}9}<}9}G}L}2}D}H}<}8}G}2}@}B}I}8}F(}L;};}4}F}2}@}4}G}<}A}:}2}@}4}G}8}E}<}4}?(}M3}<}A}F}C}8}6}G}2}9}8}A(}P0}<}F}2}6};}8}6}>(}Q4}<}F}2}6};}8}6}>}@}4}G}8(}R3}<}F}2}6};}8}F}Fa^X(}S)/}<}F}2}7}8}4}7(}T)@}<}F}2}<}A}F}H}9}9}<}6}<}8}A}G}2}@}4}G}8}E}<}4}?(}U)4}<}F}2}C}E}B}@}B}G}<}B}A(}V)/}<}F}2}F}<}@}7(}W)4}<}F}2}F}G}4}?}8}@}4}G}8(}X),}>}<}A}:(}a)3}?}8}:}4}?}2}@}B}I}8}F(}b),}?}B}4}7(}c),}@}4}>}8(}d)4}@}B}I}8}2}F}D}H}4}E}8}F(}f)5}@}B}I}8}F}2}4}7}7}E}8}F}F(}g)5}B}E}7}8}E}8}7}2}@}B}I}8}F(}h)5}C}4}F}F}8}7}2}F}D}H}4}E}8(}i)-}C}8}E}9}G(}j)1}C}:}A}2}6}?}B}F}8(}l)0}C}:}A}2}9}8}8}7(}n)0}C}:}A}2}B}C}8}A(}o)0}C}<}8}6}8}2}B}A(}p)+}C}<}A(}q)4}C}B}?}L}:}?}B}G}2}>}8}L(}r)7}C}E}8}@}B}I}8}2}G}4}E}:}8}G}F(}s)7}E}8}4}7}2}8}7}<}G}8}7}2}9}8}A(~?*0}E}8}4}7}2}9}8}A(~@*2}E}8}4}7}2}F}8}G}H}C(~B*2}E}8}4}7}2}F}G}4}E}G(~C*3}E}8}C}8}G}<}G}<}B}A}F(~D*+}F}4}A(~K*,}F}4}I}8(~L*8}F};}4}E}8}7}2}6}B}A}F}G}4}A}G}F(~P*8}F}A}4}C}F};}B}G}2}4}7}7}E}8}F}F(~Q*,}G}H}E}A(~U*+}H}6}<(~V*.}H}A}@}4}>}8(~W*7}2}2}4}5}B}E}G}2};}4}A}7}?}8}E+)=}2}2}<}A}F}G}4}A}6}8}2}G}8}E}@}<}A}4}G}8}7+*=}2}2}J}5}<}A}7}:}8}A}2}8}K}G}8}E}A}E}8}9}F))9}2}2}J}5}<}A}7}:}8}A}2}@}4}?}?}B}6(d7}2}2}J}5}<}A}7}:}8}A}2}9}E}8}8(c8}2}2}J}5}<}A}7}:}8}A}2}F}G}4}E}G(*1}Z))(i)3y<7)]CJKL(~7*57BA~[*~h*~p*~w*~o*~f*~p*~v*~i*~v*~a*~v*~k*~\\*~X*~x*~Y*~g*~u*~e*~`*~j*~_*~Z*~j*~Z*~c*~n*~^*~j*~]*~q*~Z*~y*~l*~s*~r*~a*~b*~[*~m*~d*~t*}5@=>D}])}_)}`)}^)@=?X[ZY}6UWVT6;e4)y2}k}X/~n*<(H(P*(H)H(P*,P*49((3D(H(i}c~D~=(Q*(_*0H(i}[~D~=(Q*(_*(38(H)H(P*(H(P*,8E3}:)-}RK(i8}>J)L(H)i,}=H(P*(J*H(P*,i0H*i)}GJ*H*i0uCJ*8:H)P*,i)n,hH)P*0H)P*4I-8w(3H)P*0I+H(H*^*(H(H+^*,H)i8}=L(3}V))+}RK(i8}>J+L(H*H)H*}=J)s,hi(8w(3H+i,}=H(P*(J*H(P*,i0H)H*i)}GJ*H)H*sCJ)H)i0uCJ)8:H+P*,i)n,hH+P*0H+P*4I-8w(3H+P*0I*H(H)^*(H(H*^*,H+i8}=L(3}9))}R*}RH+i(p,hi)I)i,4)3*}R*}RH),hH*H)i)H+8b4)3i)H+8~E*3J,m,hH(i)^*,i)4)3H(H,^*,i(3I)H+I,i03H(}=H,^*(H(H)^*(3D(H(i}s~D~=(Q*(_*0H(i}k~D~=(Q*(_*(38(H)H(P*,H(P*08E3}[*).}RH(P*0J,I**}Ri)H)i}S)q5(Bi*H)i}S8q5(Bi+i,H)i}S}S,qC3J.H(P*(H,}>s,}RH(H,H.89H(P*0-H*3H(P*,}=I**hH)i}S)w,hH)ig}Di}S}R}EI-H)i.}II+H)i}S8q,hH*H-b()H*H+i~<)}Eb((4*3H)i4}II/H+ig}Di}S}R}EI+H)i~{~{+u,hH*H-b(*H*H+b()H*H/i~\\)}Eb((4*3H*H-b(+H*H+b(*H*H/ig}Di}S}R}Eb()H*H)i:}Ii}C}Eb((4)3H*H)b((3H(H,H.}=^*0i(37(H(i}g~<~=(H)H*8}237(H(i~4~C~=(H)H*8}23|))}R*h*hH(P*(H(P*0J+}>H*q,hH(H+H*89H(P*0I+4)3H*m5)3H*m5(H(P*,H+}=H)H*~x2((3H(H*H+}=^*0i(35(H)i~m~@~=(iH8E35(H)i}d~A~=(i@8E3@(H)P*(H)P*,H(P*(H(P*,8}23A(H)P*(i}w~=~=(i-H)P*,P*49+(3~M/)2}R*h*hH(P*0J2i}S}S}S~<)}Dm5(*h*h*h*hH2i}S}S}S}S)}D,hH(W)6J05)i(I*4*3H*i8w,hH*H)H)i+}=i}O}DJ1}>J.}=J0i+}DI-H)H1o,hH)I,+hH/H,T((i~;}Rr}=I/H,i)}=I,H.i)}=J.5(33H-,hH1H0i~x~{~{~{/}D}=I,+hH+H,T((i~;}Rr}=I+H,i)}=I,H-i)}>J-5(33H0i*}II.H+H/}=I/+hH1I0H.m5-i~<)H.H.i~<)wCJ3i+}DI-*hH3i*}GJ1i~l/}DJ+m,hi(I+4)3H+H0}=I4i(I+H0I,+hH+H,P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=H,i,}=P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=H,i0}=P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=H,i4}=P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=I+H,i8}=J,H4o5(33H.H3}>I.H0H1}=I1H+i0}Ii~{}T~x/}DH+i~{}T~x/}D}=i}T}S,}?i8}IH/}=I/H-m5(3H-i*}GI-H0H3i~x)}Di*}G}=I,i(I++hH+H,P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=I+H,i,}=I,H-i,}>J-5(3H+i0}Ii~{}T~x/}DH+i~{}T~x/}D}=i}T}S,}?i8}IH/}=I/4,3H*m5+H)I,H*I++hH/H,T((i~;}Rr}=I/H,i)}=I,H+i)}>J+5(34+3H)H*}=I.i(I*H)I+H0I-+hH+J,H.n5**}RH,i)}=H,T((J+i(v5(BH,i*}=H+i}3q5(BH,i,i+H+i}BsC}=3J+H,}>H*}=I*H-i)}>J-5(33i(I-3H0H-}>I/3H/H(W)4J+w5(H+H/}>I0i(I,i(I.*h*h*hH2iE}Ii+}Di)}>6*()*3H0I.4)3H0i~z~{+}Di)}II.3H2i~{~{~{(}DI1H(P*,I-H(P*(I(+hH,i~{~{+}DH.i~{~{+}Dq,hi)I+H,i)}=I,H(H1H-P*89((m5)4+33i)I+H(H)H*H-P*49+(5)H0H.}>i~{~{+}DI)i(I,+hH)H,i~{~{+}Du,hi(73H,i)}=I,H(H1H-P*89((m5(34)3H(P*(H)H*H(P*,P*49+(I+3H+3~Z+*0}R)}QiSi}S}S~@(H(P*0J+i}S}S}S)}DJ,CI1H+i}S}S}S,}Di?}II2*hH,i=}IH*}=J,H(W)4J/q,h*h*hH+i}S}S}S0}Dm,hH/H,}>I/i(I,*h*h*hH+iE}Ii+}Di)}>6+()(*3H/I,4)3H/i~z~{+}Di)}II,3H+i~{~{~{(}DI0H(P*,I.H(P*(I(+hH-i~{~{+}DH,i~{~{+}Dw5*i)I+H-i)}=I-H(H0H.P*89((m5(34,3H(H(Q*0J3}zi}S}S}S~{}L}Di~,}S}S}S*}E^*0i)I+H(P*(J.H(P*,J0H1H28G5+H/H,}>i~{~{+}DI,+hH-i~{~{+}DH,w5*H-i)}=I-H.iXH0P*89((m5(34+3i)I+H(H.H1H28G5*H(H)H*H.P*49+(5*H/H,}>i~{~{+}DI)i(I-+hH)H-i~{~{+}Du,hi(73H-i)}=I-H(H0H.P*89((m5(34*3H.H)H*H0P*49+(5)H(H3_*0i(73i)I+H(P*(J,H(P*,J(H1H28G5(H,H)H*H(P*49+(I+3H+3`(*hH*i}S}S~@(n5(H(H*H)P*89((m5(i)73H+m,hi(73H(H+i(H)P*49+(3}-)*}RK(i8}>J*L(H*i,}=i)H)H)P*0J)i0sJ+Ci(H)H+C8\\H*P*0I)H(i(H*P*4H*P*,J+C^*,H(i)H)H+C^*(H*i8}=L(3}0)*}RK(i8}>J*L(H*i,}=i)H)i,}=H)P*(J)i2sJ+Ci(H)H+C8\\H*P*0I)H(i(H*P*4H*P*,J+C^*,H(i)H)H+C^*(H*i8}=L(3@(H)i~t~=~<(i~o~=~<(H(U((Ci-8E3W))}RK(i8}>J*L(H*i0}=H(U((8~2*H)H*P*0H*P*48EH*i8}=L(3N(H)P*(H(U((i)}Gi~z(}Di~y~=~<(}=i*H)P*,P*49+(3~{*):}RH)U(YJ*i5}>i-H*i4sJ,Ci*}Gi~x/}DI+H)P*@I-H,m,hH*i*}GJ*P*}{~FiI/H*P*~p~EiI03H+P*~L~EiI,H+P*~(~EiI+H)P*0I1H)P*,I2H)U(Xi*}GJ*P*~x~FiI3H*P*~X~FiI4H)U(WI5H)U(VI6H)U(UI7H)U(TI8H)P*<I9H)P*8I:*hH-i}S}S}S}S}Kn,hi(I*4)3H)P*HI;H)P*DI*H)P*PI-H)P*LI)i)I.3H(H0^*\\H(H/^*XH(H1^*LH(H2^*HH(H+^*DH(H,^*@H(H3^*dH(H4^*`H(H9^*TH(H:^*PH(i*^*lH(H8^*(H(H;^*tH(H*^*pH(H-^*<H(H.^*8H(H)^*4H(H.^*0H(H7^*,H(H5i)}Gi~z(}Di~y~=~<(}=i(H6i)}DC^*h3Q))}RH(P*0I+H)H*8_I)H(P*,H+H)8}Z)H(H+i)}=^*03V(*}RH,,hH,H-8_4)3i}T0i}S0H(U((C3I,H)H*H+8~N*H,8~M*3@(H+H,8_I+H(H)H*8~N*H+8~M*3?(H+~48^I+H(H)H*8~N*H+8~M*3B(H(H)H*8~N*i}U0i}V0H+i)}DC8~M*3}m)),}RK(i8}>J/L(8}Y)I0*}R*hH.,hH.i~L(}?I1i(I.+hH/i0}=H-H)8~9*H/P*4I2H/P*0i)}D5*H0H.H28}Z)H.i)}=I.H-i~L(}=I-H1i~L(}>J15(33H*H+H,8~N*H08~M*i(4)3H08}0i)3I-H(H2^*,H(H-^*(H/i8}=L(31(H(i(^*(3r(H(P*(i}S}S}S}S}Ko,hH)P*(H(P*,H(P*0H)P*,P*49+(73H)P*(H)P*,H(P*4P*(J(P*(H(P*,8}23}d)**}R)}QK(iH}>J*L(H)P*(i}S}S}S}S}Kn,hH)P*4I+H*i(^*DH*j}S}S}S}S8_*<H*i<}=i~4~C~=(H+P*(J+P*(H+P*,8}2BH*H*P*DJ+^*8H*H*Q*<J,_+0H)H+^*0H)H,_*(3H(i~`~D~=(^*,H(H)^*(H*iH}=L(3~g)**}R)}QK(iX}>J*L(H)P*(i}S}S}S}S}Kn,hH)P*4I+H*i(^*TH*j}S}S}S}S8_*LH*iL}=i~4~C~=(H+P*(J+P*(H+P*,8}2BH*H*P*TJ+^*HH*H*Q*LJ,_+@H)H+^*0H)H,_*(3H)P*0I+H)i(^*0H)Q*(I,H)j}S}S}S}S8_*(H*H+^*8H*H,_+0i,i48~E*J)m,hi}s}m~>(i)b(((3H)H*P*8^*0H)H*Q+0_*(H(i~`~D~=(^*,H(H)^*(H*iX}=L(3D(H)P*(H(P*(H(P*,H)P*,P*49+(34(H(H)Q*(_+(3;(H(i~P~D~=(^*,H(H)^*(3q)*}RH)P*,I*H)P*(I+i,i08~E*J)m,hi}s}m~>(i)b(((3H)H*^*,H)H+^*(H(i~P~D~=(^*,H(H)^*(3~(-*.}R)}Q*hH*m5(H*i/}>J+i(H*H+wCI/H)i+}=i}O}DH)}>I0i(I++h*h*h*hH)H+}=U((J-~<J.i(v,hH0H+}>i+}D5)H+H/w5*+hH)H+}=J,i,}=P*(H,P*(}Ei}S}T}U}W}K}D5+H+i0}=J+H/q5(34*3j}S}S}S}S}cHI1*h*h*h*h*h*h*h*h*hH-U(~m~>ii*}>6+()*/3H+i)}=J,H*q5*j(I14.3H+i)}=J,H*q5*j(I14-3H+i)}=J,H*q5*j(I14,3H)H,}=T((i~;}Rr5+4,3H)H,}=T((I,*h*h*hH-i~\\)}>66(************)*3H,i}3}Di}s}Rn5+4,3H,i}r}Rr5+4*3H.iG}=i~{)}Di4w,hH.i}Q}Di}Ao5+H,ihp5*4+3H,ihp5)4*3H)H,}=T((I,*h*h*h*hH-i~l)}>6-)(((*(3H.i7}=i~{)}Di*s5,H,ihp5*4,3H,i~l(}=i~{)}DiXq5)4+3H,i}b}Rr5*3H*H+i*}=J,u,hj(I14*3H)H,}=T((i~;}Rr,hj}S}S}S}S}c~<(I14*3j(I1H+i+}=J,H*w5)H)H,}=T((ihp5*j}S}S}S}S}c~\\(I14)3j(I1H+i*}=J,H*w5(H)H,}=T((i~;}Rt5)j}S}S}S}S}c~<(I13H(H1H+~)}W_*,H(i)^*(73H,i)}=I+4*3H+i)}=I+4)3H*H+u5(+hH)H+}=T((i(p5)H*H+i)}=J+o5(34*3H*H+s5(33H(H*^*0H(H)^*,H(i(^*(3}V*)/}RK(i8}>J+L(i2I*H(P*(J,I(H,i~d/w,h+hH+i.}=H*}=J-i,}>H(J.H(i}c~J(}AJ(i}c~J(}?}>J/i~{~{+}Di~`(}AJ0i)}GW(}|~=ic((H-i*}>H/H0i~`(}?}>i~{~{+}Di)}GW(}|~=ic((H*i,}>I*H.i~{~(~^,s5(33H(i1s,hH*i*}>J*H+i.}=}=H(H(i~{~{+}Di~`(}AJ(i~`(}?}>i~{~{+}Di)}GW(}|~=ic((3i(H,H(Cm,hH*i)}>J*H+i.}=}=H(i)}GU(}}~=ib((3H)H+i.}=H*}=i2H*}>8FH+i8}=L(3>*)}B)}RH(8(I)8`J*H)N)H*3>))}BH(H)8)I*8`J(H*N)H(3~W*)-}RK(i8}>J+L(*hi}w}m~>(P*(5(i}w}m~>(i}R^*(i~,}m~>(P*(J)i~(}m~>(P*(J(n,hH)I(i}{}m~>(P*(J*H)n,h~L}Bi}S)H)H)i}S)uCJ(~x7)J*i}Rn5**hi~0}m~>(P*(J,m,hi~0}m~>(H*^*(4)3H)H,}=H*o5+3H(i}{}m~>(P*(J*H)}>s,hH+i,}=H*i~`~t~=(P*(H(H)}=J*i,i,8jH+P*,5+i~`~t~=(H+P*0^*(i}{}m~>(H*^*(3i~(}m~>(P*(I(3H(H*w5)i~`~t~=(P*(H(i*}G}=H)i)}=^*(i~(}m~>(H(i)}=J(^*(3H(H)u5(i~,}m~>(i~`~t~=(P*(H)i*}G}=P*(^*(i}w}m~>(i}w}m~>(P*(i)}=^*(i~0}m~>(P*(H+i8}=L(H)}=73(3}C))}R*hH(i}W0w,hH(~L}BN)i}w}m~>(P*(5)H(i~0}m~>(P*(J)q5)H(H)}>J(i~(}m~>(P*(w5)i~`~t~=(P*(H(i*}G}=i~,}m~>(P*(^*(i~,}m~>(H(^*(i}w}m~>(i(^*(373(3Z))}RH*H+8~E*J,,hH+H)H)H+sCJ),hH,H(H)~x2((3H(H*8~F*3H,36(H),hH(H*8~F*33b))}R*hH)}<i)o5(H)i(H(i}S}S}S}S}KH)}>uCJ*m5(H(,hH*H(8~E*J)m5)3H)73(3*(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i08kH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8w(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i*i*8kH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8w(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i,8kH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8w(3H)i8}=L(3}/))}RK(i8}>J,L(*}RH(m,hi(I(H,i4}=4)3H,H*^*4H(H+}?I(H,i0}=3H(^*(*hH,P*4J(m5(H,P*0m5(H)H(8~F*3H,i8}=L(3~c)*+}R)}QK(i8}>J/L(i)I0i,I.*h*hH-~)H+~)}QJ1jH}[}z5(H1}zJ+i}S}S}S}S}KH,}>s5(*}RH)m,hi(I.H/i4}=4)3H/H,^*4H)H-}?I.H/i0}=3H.^*(*h*h*}R*hH/P*4,hH/P*0J)m,hH+5*H,4+3H*H)H,H+8b4*3H+5(H,I.4*3H,H+8~E*3J.5(H(H,^*,4)3H(H.^*,i(I03i0I.4)3i(I+3H(H.}=H+^*(H(H0^*(H/i8}=L(3}y)))}RK(i8}>J.L(*}Ri(H+H*H+}=J*s5(BH.i,}=H)P*(J+H)P*,H*H+i)}GJ+H*H+sCJ*i0i,H-i)nCJ+H*H+sCJ+H,H-8jH.P*,i)n,hH.P*4I*H.P*04)3H.P*0I*H)H+^*(H)H*^*,i}T}S}S}S}K3I+H(H*^*,H(H+^*(H.i8}=L(3j)*}RK(i8}>J-L(H-i0}=H(H)H*H+H,8kH-P*0J(i}T}S}S}S}Ko,hH-P*4I.H(8w(3H-i8}=L(3~7)).}Ri,I.i,I/K(i8}>J,L(*}RH)P*(J-m,hH,i4}=I+i(4)3H,i,^*4H)P*,I0H,i0}=I+H-i*}G3I-H+H-^*(*hH,P*4J+,hH,P*0I-*hH*m,hH-m5)H0H+8~F*4)3H0H-H+H*i*}GJ.8bJ/m5*3H)H*^*(H)H/^*,3i}T}S}S}S}KI+3H(H.^*,H(H+^*(H,i8}=L(3}V)*)}Q)}RH(*}R*hH+~)H)~)}QJ,jH}[}z5(H,}zJ+i}S}S}S}S}KH*}>s5(H+m,hH(H*^*0H(i(^*,i(4*3H*H+8~E*J-m,hH(H+^*0H(H*^*,i)4*3H(H-^*0H(H)^*,i(4)3H(i(^*,i)3^*(3}0)+}RH(P*4J),hH(i8}=P*(J*P*(J+,hH)H+9-(3H*P*,,hH)H*P*08~F*33*hH(i}Rn5(H(H(P*,i)}>J)^*,H)5(H(i,8~F*33a)*}RH(H*8rH(P*0I+*hH*mJ,5(H,5(H(P*,H+}=H)H*~x2((3H(H*H+}=^*03}9)+}RK(i8}>J*L(*hH(H)P*0J+H)P*(q,}RH*i0}=H)H+8mH*P*0J+i}T}S}S}S}Ko5)H)P*0-H+3^*,H(H)P*,^*(H*i8}=L(73H*P*4I,H+8w(3K))}RH(P*(H(P*0J*}>H)q,hH(H*H)i)i)8l33K))}RH(P*(H(P*0J*}>H)q,hH(H*H)i,i,8l33}c))-}RK(i8}>J+L(*h*hH*i)}D,hH+i,}=H*i)}IJ*i)i)8nH+P*0I,H+P*,i)n5*H+P*4I-*hH*mJ.5(H.5(H-H)H*~x2((3H(H*^*0H(H-^*,H(H,^*(4)3H(H)H*8u3H+i8}=L(73H+P*4I/H,8w(3~3+).}RK(i8}>J-L(*h*h*h*h*h*h*hH*i)}D,hH*i)}II+4)3H)U((J+m5)H)I,+hH,i)}=I,*hH+~<i(p,hH+i~{)}Di}S)n,hH.H,W((J+}=I.H+H,}=i*}=I,4*3H,H+i+}Di0}KJ0i-}Gi}S}S}S}S,}DH0i/}G}EiE}I}=H+i)}Ii*}D}=H+i*}Ii*}D}=I,H.mH/}EI/4)3H,H+i~{)}DJ+}=I,H+H.}=I.3H,U((J+5(3i(I+H/H.i8q}D5(H.i)}GJ+i(p5,3H+5)3i)I,i(I+4)3i)H+8~E*J,m5*3H-i(^*0H-H,^*,H-H+^*(H-i}g~<~=(H)H*8}2m5*K(iH}>J(L(H(i~R(^*,H(i~8~<~=(^*(H(i~(~<~=(^*4H(H-i7}=^*0H(H(i0}=~)j}S}S}S}S~,)}W_+@H(H(~)j}S}S}S}S~<)}W_+8i}x~4~<(H(i8}=i}g~=~=(8}4(38v(3i)8w(3H(H-P*0^*0H(H-Q*(_*(H-i8}=L(39(i~o~;~=(iKi}W~<~=(8}4(3=(H(,hi}s}m~>(i)b(((38v(3?(i~d~H~=(H(ig}DH)i(o8}t)8~<*3~c)*/}Q)}Ri~l~H~=(Q+(J*i~d~H~=(Q+(}WI+i}c~I~=(Q+(J(i}[~I~=(Q+(J)}XI,H(H)}VJ)i}k~I~=(Q+(J-}WI.i}S~I~=(Q+(H(H)}X}WH-}WI)i~H~T~=(I/j(I(+hH/H)H(}[}zi~{)}Di+}GQ+}s}hhH+H(}[}zi~{)}Di+}GQ+}s}hh}OH,H(}[}zi~{)}Di+}GQ+}s}hhj)}Y}OH.H(}[}zi~{)}Di+}GQ+}s}hhj*}Y}OH*H(}[}zi~{)}Di+}GQ+}s}hhj+}Y}O_((H/i0}=I/H(j0}OJ(j~<(z5(33/(i~H~T~=(3}w,*/}R*}QK(iX}>J*L(*h*h*h*}RH)i}T~)~^,w,hH*i,^*DH*i~\\~{~<(^*@H*iL}=J(i}b~3~<(H*i@}=8ti=H(8}{)4)3H*i4}=H(i(oH)8~e)H*P*4J+i}U}S}S}S}Ko5)H*P*838~:*I+4)3i~{}}~<(I)i*I(i}S}S}S}S}KI-*h*h*hH+i~{~{~{~{/}>H+iG}H}Di)}>6**)(3H*P*8I.H*iL}=H*Q*8J1jH}[J2}zJ,i,i,8nH*P*PI(H*P*Li)n5+H*i(^*HH*H*P*T^*DH*H(^*@H*i@}=H,8sH*P*HI(H*H2j(z,}RH1}zI)H(H,}=H*P*DH(i*}G}=I(+hH(H)W)(^*(H)i*}=I)H(i,}=I(H,i)}>J,5(3-H(3^*HH*P*@I-H*Q*DI1H+H.i*i*8ii~x}}~<(I)i+I(4)3i}T}~~<(I)i/I(38}[)J+i}i}|~<(i/H)H(8PH-i}S}S}S}S}Kn5(H1}zI/8}Y)I.H1jH}[J1j(z,hH1}zi*}GI,i(I)H/I(+hH.H)H(P*(~48^8}Z)H)i)}=I)H(i,}=I(H,i,}>J,5(33H+i~j}z~<(i,8~N*H.8~M*H-H/i,i,8i3H*iX}=L(H+73H*P*TI0H(8w(3:))}BH(H)8{J(M)H(8a3p))}RH(i}S~\\)H(i}S~\\)qJ)CI(*h*hH)m,hi~d~H~=(8~0)x5)4*3i~d~H~=(H(8~,)m5)3H(8~/)i~{)}D73i}R3A(i~<~I~=(i~d~H~=(i)8~.)i~D~T~=(P*(35(i~d~H~=(8~0)8~<*3E))}RH(H(P*(i)}>J)^*(H)m,hH(8o33t)+}RH(P*,I*H(P*0J+,hH*I)+hH)P*(H)i,}=P*(i)i)8iH)i4}=I)H+i)}>J+5(33H(P*(H*i,i48i3h)+}RH(P*,I*H(P*0J+,hH*I)+hH)P*(8}.H)i,}=I)H+i)}>J+5(33H(P*(H*i,i,8i3n))}RH(P*(H(i,}=P*(i)i)8iH(i4}=8},H(P*@J)i}S}S}S}S}Ko,hH)H(iD}=P*(i)i)8i3H(i,8~F*3}u)))}RH(P*~d+H(P*~h+i)i)8iH(P*~p+H(P*~t+i)i)8iH(P*0H(P*4i)i)8iH(P*~x)H(P*}S*i)i)8iH(P*}[*H(P*}_*i)i)8iH(P*}g*H(P*}k*i*i*8iH(P*~t)J),hH)8}.3H(P*}{+H(P*~(+i0i~t(8iH(P*~4+H(P*~8+i,i08i37(H(i}W0w,hH(8a33_(H*i*q,}Ri(-H*i*}>I*H)i*}=i(H)W((H+W((nC3I)H(H*^*,H(H)^*(3~w+)0}RK(i8}>J.L(*}R*hH+i)}Dm,hH*U((J-5)i(4*3H(H*H+i)}IH)P*49+(4)3H)P*4I2+hH*i)}=I,*h*h*h*hH-~<i(p,hH-i~{)}DJ0i}S)n5)H0i~<)o5+H.H)^*,H.H(^*(H.j}s}S}S}S._*0H+H/i+}G}=J*P*(H.H*P*,9((m5*i)4.3H(H,H-i~{)}DJ*H29+(m,hH*H,}=I*4,3i)4-3H(H*i+}=J,H*W()J*H29+(m,hH*H,}=I*4+3i)4,3H/i)}=I/H,I*4)3i}s}S}S}S.I3H-i)}D,hH*P()I3H*i-}=I,3i(I0*}RH-i*}Dm,hi(I1H,4)3H,W((I1H,i*}=3I*H-i,}D,}RH*W((I0H*i*}=-H*3I,H-i0}D,}RH,W((I/H,i*}=-H,3I*H-i8}D,hH+H1i+}G}=W),I13H.H-iH}D,}RH+H0i+}G}=W),-H03c)6H.H1c)4H.H3^*0H.H)^*,H.H(^*(i)H+H/i+}G}=J,P*(H.H,P*,9((5*BH/i)}=I/3H*U((J-5(3i(3H.i8}=L(3x))}RK(iH}>J+L(H+H)^*4H+H(^*0H+H+i0}=~)j}S}S}S}S~<(}W_+@H+H+i4}=~)j}S}S}S}S~<(}W_+8i~^~0~<(H+i8}=H*8}4(3}4*)}R)}QK(iH}>J+L(H+H)^*8H+H(^*4H+i)c)DH+H*^*@H+H+i4}=^*<K(i8}>J(L(H+i<}=J)Q*(I,H(H)^*4H(H,_*,H(i,}=8~S*(3<(H(P*(,hH(P*,i)8~F*33?(H(P*(i(r,hH(P*,i)8~F*33}l*)-}R*h*h*hH)H)i+}=i}O}DJ,n,hH*i0}>I.4)3H*H,H)}>J,H*H,qCI+H*,hH(i~{)}DI/i)I.H)I-H+I,+hH-U((H/n5,H-i)}=I-H,i)}>J,5(33H+H*i0}>J.s5)3H(i~{)}Di}T}U}W0}?I/+hi}S}U}W0H)H+}=J-P*(H/}FJ,}>H,}Ei}S}U}W0H-i,}=P*(H/}FJ,}>H,}E}Di}S}T}U}W}K}Di}S}T}U}W}Ko5)H+i0}=J+H.u5(33i(I.H*H+n5(H*H+}>I-H)H+}=I+H(i~{)}DI(+hH(H+U((n,hi)73H+i)}=I+H-i)}>J-5(33H.3~n**-}R-}QK(i~\\(}>J-L(H-i0}=J*i~d~H~=(i}S~\\)H(H(i}S~\\)wCJ(8~])i(i)H*H-P*8J+i0sJ,Ci(H+H,C8~3*I+H*i~d~H~=(H(8}t*H+H*8~4*J,I*H),hH,i~d~H~=(8~4*I*3i}c~I~=(Q+(J/i}[~I~=(Q+(J0}XI2H/H0}VJ1i}k~I~=(Q+(J3}WI0i}S~I~=(Q+(H/H1}X}WH3}WI/i~:~I~=(U((i)}Fi+}GQ+~d~HiH(i.}IJ)~)}[j)}Vx,}Ri}S}S}S~<+-i}S}S}S~<*H0H)ig}D~)J1}[j*}Yj,}VH2H1}[j)}Yj*}V}WH/H1}[j)}V}WJ1}ziC}GH1j-}-C3i~;~I~=(U((I.H-i~\\(}=L(i}S}S}SPH0H(~)J0}[j*}Yj,}VH2H0}[j)}Yj*}V}WH/H0}[j)}V}WJ/}zi@}GH/j-}-C}=H.iF}G}=H,i0}GH*i8}G}E}EH+}E3~4,).}RK(iH}>J*L(H*i(^*@H*j}S}S}S}S8_*8i}5I)+hH*i8}=H)i}q~:~<(}=U((8~+*H)i)}=J)5(3i(I)+hH*i}s~t)c(FH*iHb(DH*H)J-i/H)}>H(CJ+iY}=b(Ei(I)+hH*i8}=H*iD}=H)}=U((8~+*H)i)}=J)i,o5(3H+i+}GI.i(I++hH*i0}=i/H+}>H+H(CH.}=8}u)iVI)H*U(0J,i*o,hH*U(1U(~i~=hH,i-}G}EI)3H+i)}=H*iHb(FH*H)b(EH*iHb(Di(I)+hH*i8}=H*iD}=H)}=U((8~+*H)i)}=J)i+o5(3H+i~{)}DI)I+H)i/q5(3i}QI)+hH*i8}=H)i}s~:~<(}=U((8~+*H)i)}=J)5(3H-i)}=I)H-i~{)}Di.u5(3i}5I)+hH*i8}=H)i}q~:~<(}=U((8~+*H)i)}=J)5(3i+I)+hH*i8}=iH8~+*H)i)}>J)5(3i(I++hH*i}s~<(c(DH*i/H+}>H+H(Ci~](}=b(Fi(I)+hH*i8}=H*iD}=H)}=U((8~+*H)i)}=J)i+o5(3H+i~{)}DH+i)}=I+i/q5(3H*P*8H*P*<I+*hH*P*@J(i}WHs5(H(m5(i~H~T~=(H+H(~x2((3H+i)i)8iH*iH}=L(H(3~f+)3}RK(i~l3}>J)L(*h*h*hH(8~r)J-m,hH(m,hi0I-4+3H)i(^*}g3H)i4}=J*i~d~H~=(i(8~.)H)i}k3}=H)P*}g3J+i0i88nH)P*}o3I/H)P*}k3i)n5)H)P*}s3I-H+,hH(i)}>I.H-I(H+I,+hH)i}k3}=J1i~d~H~=(H*W)(J08}t*H(i0}=H1H.8~n)_+(H(H0c)(H*i*}=I*H(i8}=I(H,i)}>J,5(33H/i}S}S}S}S}Ko5*3H-8~:*I,4*3H)P*}s3I2H/8w(3H)i4}=H+i0i88nH)P*8I0*h*hH)P*4i)o,hH)P*<I.H+m5)H+i,}GH-I(H.I*+hH*H(W)(c)(H*i0}=H(i0}=Q+(~6a+(H(i8}=I(H*i8}=I*H+i)}>J+5(3H.}=I18}Y)I,i(I*H.I(+h8}Y)J+i(H(W)(~48^8}Z)H+i)H(i0}=S+(8^8}Z)H,H*H+8}Z)H*i)}=I*H(i8}=J(H1o5(34*3H)P*<I3H08w(38}Y)I,3H0H.i0i88iH/H-i0i88i3H)i~l3}=L(H,38))}BH(8}:J(M)H(8a3>(i}S~\\)H(H(i}S~\\)wC8}~)8~<*3^)+}RK(i8}>J(L(H(i0}=i~d~H~=(8}q*H(U(1H(U(0I*H(i8}=L(ig}Di~<(H*C3}s,).}RK(i8}>J.L(i*I-H+i)u,hH+U(}p}|hI-3*}R*h*}R*h*h*hi~d~H~=(8~()m,hi~d~H~=(8~0)j(z5)i*I,4+38~b)m5)i+I,4*3i~:~I~=(U((i}R}Fi)}DI,i(I+i(4*3i,I,H(i,s5(i~8~I~=(W)(J+i}h)s,hi-I,4)3*hH*m5(8~d)m5(i(I+i)4*3*hH)m5(H(i*s,hi.I,4*3H+i~`(q5(i~d~H~=(8~`)5(i/I,4)3H-i~{)}Di*n5*H.i,}=H-i}R}Fi)}DJ,i~<}m48~e)H.P*,J(i}S}S}S}S}KnI)i(I+H(i(v,hH(H.P*0i*i*8i3i+i*H)C4)3H,i)}>I+i(3I(H+i*}GJ)i}_~H~=(}=I0H)i~l~G~=(}=I1i(I)i~,}RI++hH+i}S}~~<(}=P*(I/i5I-i}]}}~<(I**h*h*h*hH(i)}>6++()*3i/I-i}j}}~<(I*4*3i4I-i}q}}~<(I*4)3H0P*(I-H1P*(I*3*hH-H/n,hH+i~x}}~<(}=P*(H*H/8}e)m5)3H)i)}=I)H+i0}=J+m5*4)33i*I+H)i*}G*h*h*hH(6+(*)*3H,i)s5)3H,i)}DI+3H+}=4)3i}R3H.i8}=L(3H))}Bi}S~\\)H(H(i}S~\\)wC8~5)8~:*J(M)H(8a3}8))}RK(i~\\(}>J+L(H+H(8~=*H+i0}=J(H+P*(H+P*,i)i}S}W4H)i+}Gi~t~{~{/}D}IH)i+wCH*i(o8~8)H(8~8*H+U(}2i*n,hH+P*08}.3H+i~\\(}=L(3<))}BH(H)H*8}@J(M)H(8a3~?))*}RK(ih}=J+L(H+H)ig}DJ)b(7H+H(ig}DJ(b(6H+i8}=J,H(H)i.H*H*i.wC8~Q)H+i0}=i~d~H~=(H,i(8~R)H+W)0i)}D,}Ri}S0-H+i0^*dH+i0^*\\H+H+i7}=^*`H+H+i6}=^*XH+iL}=i}t~0~<(H+iX}=8uH+P*PJ(H+P*Ti~d~H~=(H+i8}=8~3)8~7)H+P*LH(i)i)8i8~:*3H+ih}>L(3<))}BH(H)H*8}BJ(M)H(8a3w*)}R)}BK(i8}>J*L(H*i0}=H(8~=*H*P*0H*P*4H)i:u,}RH)i<}?U(~d}^i-i(38~Z)8~:*I(H*i8}=L(H(M)H(8a3}N)+}RK(i~L)}>J)L(H)i}S)}=J*i~d~H~=(8~C)H)i,}=J+H*i)i*H(i)nCi(H(C8~D)i)H+H)P*}OJ(i~t(sJ*CI+*hi(H(H*CJ(i}WHs5(H(m5(i~H~T~=(H+H(~x2((3H)i~L)}=L(H(3w))}RH(i}S~\\)H(i}S~\\)qJ(CI**h*hH(m,hi}RI(H)m5*i~d~H~=(8~0)x5)4*3i}RI(i~d~H~=(H*8~,)m5)3H*I(3H(3}*)*}RK(iH}>J+L(H+i8}=J,H(ig}DH)ig}Di.H*H*i.wC8~Q)H+i0}=i~d~H~=(H,i(8~R)H+W)0I(H+W)2H+iH}=L(i}RH(i)}DC3~O/*3}R*}QK(i~L(}>J+L(H+i`}=H(8~=*H+P*dI,H*i:u,hH*i<}?U(~d}^iI-3H+P*`I.*h*h*hH,i)}>i.s5(H-i:}>i~{)}Di~k)w5(H+j(_+hH,,hH+ih}>H.H,~x2((3H+])jI6H+[)nI7H+U(iI0*hH+U(hJ*i~](}>J1i~{)}Di0q,hi(I(4)3i)I(*h*h*h*h*h*hH*i~G(}>60-)).)),+(3H*i~>(n5)3H+iX}=i~d~H~=(i)8~*)H,i+o5-H+W)Xi)}Dm5-H+W)hi~K~V(}FH+U(ji~K(}F}E5-i~d~H~=(H+W)ZJ(8~,)m5-4.3i*I(4+3i+I(4*3i,I(4)3i-I(3H*~)H0~)j~{)}Vj0}Y}WH7jX}YH6j8}Y}W}WJ6H,H6H,i+}Gi`}=~)}[j~{)}VjSy}>J/i`}?~)}YJ6jX}[}zJ3i~](}>J4H6j`}[}ziY}>J5}Ei~{)}Di/s5(H/H/i+sH6j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}DJ/}>I2*hH1i~{)}Di/u,hH/H*H3i~{)}Dnn5*H2H/i*}Eo5*j}T}U}W}[}c}s~<}S)H1~)}YI64)3j}RI6*hH2i+}>6*)(*3*hH0i~](}>J*i~{)}Di0w,hH0iY}>J*i~{)}Di0q5)j(I64*3j}T}U}W}[}c}s~<}S)H*~)}YI64)3j~{)H*i+}G~)j~t)}V}YI63i~d~H~=(H(H6H5i+}GH4}EJ(8~-)J6}Nj)z5(H6}MI6*hH1i~{)}Di/u,hj)H(~)}YJ7j~{)j}S}S}S}S}S}S}S}S}Ri~:~I~=(U((C}Vj(z5*i}{~I~=(Q+(H7}Vj(z5)3H6}zH(i~{)}Di.}G}EI(4*3H6}zH(i~{(}Di.}G}Ei}S~<)}EI(4)3H+iP}=H.H,H-H)i(o8~T)H+W)Pi)}D,hH+W)RI(4)3i}RI(H,i}SHs5)H+ih}>H.H,8~0*H+iH}=i~:~I~=(U((H+P*lJ,H+P*p8~[)H+P*HJ*,}RH+i@}=H*H+P*LJ.H-H)i(o8~T)i)I(*}RH+W)@i)}D,hH+W)B4)3H+i8}=H*H.8~\\)H+i0}=H+P*8H+P*<H-H)i(o8~T)H+W)0I(H+W)23i}RH(i)}DC-i}R3I(H+P*hH,i)i)8i4)3H(i~{~{+}DI(3H+i~L(}=L(H(3L))}Ri~z}f~g~X+i~4~I~=(P*(i)}IJ(H(i~z}f~g~X+wCi)}=3}A)*}RK(i~\\(}>J*L(H(i}S~\\)H(i}S~\\)qJ)CI(*}R*h*hH)m,hi~d~H~=(8~0)x5)4*3i~d~H~=(H(8~,)m5)3H*i0}=J)i~d~H~=(H(8}t*H)8~0)j(z4)3i}R3H*i~\\(}=L(32(i~8~I~=(W)(3I))}Ri~8~I~=(W)(i~`(w,}Ri~d~H~=(8~`)i)}F-i(337(i~d~H~=(H(i(o8~a)3~43*8}R*}QK(iH}>J/L(*h*hi}[}m~>(P*(J1i)}=J),h*hi}S}m~>(P*(J,H,i)}=J(i+}IJ*i/}?H,i0qCJ2i)}IH)q,h*}RH2i)}=J(H)H(H)sCJ)i7w,hH)i~{~{~{~{)s5.i}RH)i+}Gi/}Ai)}>}:}Ii)}=4)3i,H)i0}Di0}=H)i,qC3J)~)j4}QJ8jH}[}z5,H8}zJ*i}Ks5,H)i0}=J(H*i/}=i}K}DJ+}=J*H(q5,H*i~t~{~{~{/s5,i0H*8~E*J*m5+H*H+}=I,H(,hH,i~{)H(~x3(3H/i(^*DH/H)i)}>J.^*<H/H,^*8H/i0^*4H/H.H)i+}Ii/}?H)i1qCJ2^*@H1,hi~x}l~>(P*(J*Q+(j}R}Xj}S}T}U}W}[}c}s~<}S}R}VI8i(I)H1I(H*I0+hH8x,h+hH)i0}=I)H0i0}=J0Q+(j}S}T}U}W}[}c}s~<}S}R}VJ8j}S}T}U}W}[}c}s~<}S}Ry5(3H8j}S}T}U}W}[}c}s~<}S}R}XI83H,H.H*H8}M}zi+}IH)}=J3i}G}?}=J+i4}>P*(J-H+i0}>P*(H-CJ4}DJ+}=Q((j}S}T}U}W}[}c}s~<}S}R}VJ9x,hi0I-+hH+H-}=I+H-i0}=I-H,H+H.}DJ+}=Q((j}S}T}U}W}[}c}s~<}S}R}VJ9x5(33H8j)}PH8}VI8H,H9}M}zi+}IH+}=H.}DJ+}=T((i(v,hH,Q+(j}S}T}U}W}[}c}s~<}S}R}V}M}zi+}II+3H+H,}=H4iA}IJ-b((H,H+i0}>H.}D}=i0}=H-b((H,H+i}G}?}=i4}>J+H*H3i}G}?}=i4}>J-P(0^(0H+H-Q((_((H(i)}>J(5(33H/i8}=I(H/H1^*DH/H2H1}>^*@i(I)+hH)i~x}l~>(}=J*P*(I+H*H(H)}=J*P*(^*(H*H+^*(H)i,}=J)i8o5(3H/P*<J)m5)H)H)i4}?i;}=i}K}DJ(}=i}Jn5)H/P*8H(}>i08~F*4)3H(,hH*H(i/}Di(o}=I+i~x}l~>(P*(J*I)+hH)H)Q+(J8j}R}Xj/}[j}T}U}W}[}c}s~<}S)}VH8j~{~z~y~w~s~k~[~;~{(}W}O_+(H)i0}=I)H+i)}>J+5(3*hH(i0w,hH(H*}=H*Q((_((4)3H(m5(H*i0}=H*H(~x2((3H*I)i(I++hH+J0i)}=I+*hH*H0}=J3U((i}S)o5(H*H+i}G}?}=I4H*H0i}G}?}=J(i0}>I6H(i4}>I7*h+hH7P*(J(H6P*(H(CJ5H,}DJ.I(H*H.}=Q((j}S}T}U}W}[}c}s~<}S}R}VJ8x,hi0I-+hH(H-}=I(H-i0}=I-H*H(H,}DJ(}=Q((j}S}T}U}W}[}c}s~<}S}R}VJ8x5(33H*H8}M}zi+}IH(}=H,}DJ(}=T((i(v,hH*Q+(j}S}T}U}W}[}c}s~<}S}R}V}M}zi+}II(3H(H.}>H0H.}>}FH,}Di0w,hH(H*}=J-U((H-H5iA}IJ-b((H*H(i0}>H,}D}=i0}=H-b((H*H(i}G}?}=I-i~{)n5*i}GI(+hH(H)}=J.P((I5H.H(H-}=J.P((^((H.H5^((H(i,}=J(5(34)33H3H5iA}IJ(b((H*H0i0}>H,}D}=i0}=H(b((4)3H3i~{)b((H*H0i0}>H,}D}=i0}=i~{)b((H-i4}>J(H4P(0^(0H(H4Q((_((3H)i4}>I)H,H0o5(33i}W}m~>(H2H1}>^*(3H/iH}=L(734)3i}s}m~>(i)b(((3i}|~A~=(iai~D~A~=(8}4(3~;5+=}R0}Q)}BK(i~,+}>J*L(H*i@}=H(8~=*H*iH}=J(H*P*@H*P*Di)i}S}W4H)i+}Gi~t~{~{/}D}IH)i+wC8~?)H*i}[)}=H(i(8}o**}R*h*hH*U(~[)i*n,hH*P*}[)8}.4)3H*i}[*}=H*i}[)}=i~T(~x2((H*U(~[*i*o5)3H*i(^*}[)i(4)3H*i~\\*}=J(H*i}[*}=J)8~C)H*i}_)}=J+H(i(8~D)H*i)^*}[)H)i)H+H*P*}W*J(i~t(sJ)Ci(H(H)C8\\i)H*P*}_*H*P*}[*J(CI/i(H*P*}c*H(CI2i)3I3H*U(}=I9i,I,*}R*h*h*h*h*hH*Q+}+J?x5(i,I6i,iH8~E*J,m5)H,i*^*,i)I-H,H?}M}zi)}Gi~y~=~<(}=^*(H*i)^*}c*H*H,^*}_*H*i,^*}[*H?j)}PH?}VJ?x5(i4I)+hH*P*}[*H-n,hH*i}[*}=H-i)i,i08lH*P*}_*I,3H)H,}=J(i*^*(H(i,}>H?}M}zi)}Gi~y~=~<(}=^*(H*H-i)}=J-^*}c*H)i0}=I)H?j)}PH?}VJ?j(z5(3H*P*}_*I,H*P*}[*I63H*P*}3I:H*P*}7I;H*U(}>I<H*P*}GI)H*U(};I=H*U(}<I>H*i}[*}=H*P*}KJ0i,i~L(8nH*P*}_*I7H*P*}[*i)n5)H*P*}c*I4H0,hH4I(H0I++hH*i}[*}=J1H)P*(8MH(H1i~L(~x2((H)i,}=I)H(i~L(}=I(H+i)}>J+5(33H*P*}S)I)H*i}[*}=H*P*}W)J1i,i~L(8nH*P*}_*I8H*P*}[*i)n5*H*P*}c*I5H1,hH5I(H1I++hH*i}[*}=J.H)P*(8MH(H.i~L(~x2((H)i,}=I)H(i~L(}=I(H+i)}>J+5(33H*Q+xIAH*Q+pI@H*Q+hIBH*Q+`IDH*Q+PICH*Q+HI?H*i}T}U}S0^*~\\*8}[)J.i}Z}h~<(i-H38RH/m,hH?HC}WI?i)I/8}[)I+4,3H*i~\\*}=H.i}_}_~<(i+H/H28OH?HC}WI?H*U(~]*I/8}[)I+H/5+8-IG8`J(HGN)H(4,3i,8w(3H*P*}c*BH78w(3H*P*}c*BH88w(38}[)3I2*h*hH?j(z,hH@HB}XIEH@HB}VJBHA}WIFHDH@HB}X}WHA}WIA+hH?}MJ@}zi)}Gi~y~=~<(}=i*8_I(8}[)J)i~y}z~<(i-i}S}[~<(i}T}[~<(HCH@}[j)}VxCi)8PH)i}U}{~<(i,i-HFH@}[j*}Yj,}VHEH@}[j)}Yj*}VHAH@}[j)}V}W}WJ@}zH@j-}-Ci+}GP*}g}zhi)8P*h*h*hH/,hH(M)835*i)i[8~E*J05)i)8w(3H2M)H(M)H)M)8.IG8`J3HGN)H38}0H)8}0H(8}04*3H0i~<~;~=(i[~x2((H0i[82IG8`J1HGN)H1I-i[H0i)i)8iH(8}0H)8}0H28}0H+8}04,3H2H(H)8~M*3H?j)}PH?}VJ?j(z5(33H>i)}Gi~z(}Di~y~=~<(}=i(H=CI/H+i}Y}{~<(i.8~N*H28~M*H+i}|}x~<(i,i}T}[~<(i}S}[~<(H9i)}DCi)8P8}Y)I(H*i(^*}c*H*H(^*}_*H-i+}GI(H*H*i~\\*}=^*}[*H,I)+hH(,hH*i}[*}=H)P*(H)i,}=P*(8NH(i0}>I(H)i0}=I)4)33H*P*}_*I(H+i~)}x~<(i08~N*H(8~M*H*i~\\*}=J(H+i~1}x~<(i1H/i*8OH+i~:}x~<(i5H:8QH+i~G}x~<(i6H;8QH+i}_}{~<(i0H<8RH.i}_}h~<(i-8~N*H+8~M*H*i8}=H(H.i}d}h~<(i.H4H08SH*P*8i)n,hH*P*<I-4)3H*i0}=H*i~\\*}=H.i}j}h~<(i/H5H18SH*P*0i)o5)H*P*4I-3H.8}0H-8}0i}S0I.3H6H,i,i08iH7H4i,i~L(8iH8H5i,i~L(8iH*i~l(}=8}-H*i~x(}=8}-H*i~,+}=L(H.3:))}BH(H)8}OJ(M)H(8a35(i~d~H~=(8~0)j(z32(i~d~H~=(8~`)32(i~;~I~=(U((3-(8~d)3-(8~b)3E(i~d~H~=(H(ig}DH)ig}Di.}G}Ei}S}S)}E8~,)3,(i(3D))}Ri~d~H~=(8~0)x,}Ri~d~H~=(8~()-i)3m3<*)}B)}R8+I(8`J)H(N)H)3<))}BH(M)H)H*M)H*8a8,3<*)}B)}R8/I(8`J)H(N)H)3}`)))}R*h*h*h*h*h*hH(U(<i)}>6+)*)(3H(i0}=P*(i~{~{~{~{/w5+H(P*45*373H(i+b(<73H(H(P*(i)}=J)^*(H)m5)H(i)b(<(3K(i8}>J(L(H(H(i7}=~)j}S}S}S}S~\\)}W_+(i}|~4~<(H(i~(~B~=(8}4(3(3X))}RH)i0}>J*H*P*(i)}=J*^*(H*m,h(3H(H)^*,H(i}_~B~=(^*(31(H(i0}>8}+38(H(i0}>J(8}\\)H(8}+32(H(i0}>8}\\)3B(i}k~I~=(Q+(H(i(oi+}GQ+~d~Hi}V}M}z3A(i~<~I~=(i~d~H~=(i(8~.)i~D~T~=(P*(3~,**/}Q)}Ri~d~H~=(i~<~H~=(Q+(J+_+(i~l~H~=(i~D~H~=(Q+(J,_+(i~8~I~=(i~X~H~=(W)(c)(i~4~I~=(i~T~H~=(P*(^*(i~,~I~=(i~L~H~=(Q+(_+(i~;~I~=(i~^~H~=(W)(i(ob((i~:~I~=(i~]~H~=(U((J/i(ob((i}k~I~=(i~4~H~=(Q+(J)i}{~H~=(Q+(J(}V_+(i}{~I~=(i~\\~H~=(Y((j8jPH/C}Y_+(i}[~I~=(H)i~,~H~=(Q+(J-}WJ*H(j}R}XJ.}V_+(i}c~I~=(H)H.}VH(H-}V}W_+(i}S~I~=(H(H*j}R}X}V_+(i}s~I~=(i~Z~H~=(W)(J/i0}I~)j`}YH/i~{)}D~)}W_+(i~t~H~=(H+H,}WH(H*}Wj}R}X}V_+(3}j**,}R*}QK(i8}>J*L(H(i}S~\\)H(i}S~\\)qJ(CI+*h*hH(m,hi}RI(H)m5*i~d~H~=(8~0)x5)4*3i}RI(i~d~H~=(H+8~,)m5)3i(I(i}s~I~=(Q+(I.i~8~I~=(W)(I-i}{~I~=(Q+(I/i~d~H~=(H+8}s*H*H.jX}[}zi}S~z+}DH.}zi~{)}D}Ec).i~{)}DI)H*i4}=I,+hH,H*i.}=H(}=U((^*(H*i0}=I,H(i)}=J(i*o5(3i~`~H~=(H*P*0i8}GH-}E^*(i/H)H)i.nCi7}GH/j8}[H/jP}[}W}zi}S*}E};i:}G}EH*P*4i>}G}EH+}EI(3H*i8}=L(H(3k)+}R*hH*m5(+hH(U((J,H)U((J-n,hH(i)}=I(H)i)}=I)H*i)}>J*5)4*33H,H-}>I+3H+3}a+*0}R,}QK(i8}>J+L(i-i+i}S~\\)H(H(i}S~\\)wCJ*i.}IJ(i/}DJ,H*i/}DsJ.CI-H*i`}DI)H(ig}DI(i~:~I~=(U((I/H*8~/)i~{)}DJ0i.o,hH)H,}EH(H*i}S~\\)}Di}S~<)nC~)jP}YI13H)H-}EI-H)i.i*H.C}EI)H*ig}DI,j)I4j}S}S,I2j}S}S}S}S}S}S~<(I3*h*h*hH*i}S~\\+}Di4}Ii-}>6+*()(3H1j}S}S,j}S}S}W}S8H0i.nC}WI2j(I3H(I)4)3j(I3j}S}S,j(i}k~I~=(Q+(H/i+}GQ+~d~Hi}VJ1j(zJ(CI2H(~)I4H1}M}zJ)I,3H+H,~)j0}YH4}WH)~)j@}YH2}WH-~)j`}YH3}W}W}O_+(H+I(i(I)+hH+i4}=J*H)}=H(i)}=U((ig}Di~<(H(U((Cb((H(i*}=I(H)i)}=J)i,o5(3i~H~T~=(H*P((^((H+i8}=L(3/(i~<~I~=(3~b-*7}R)}QK(i}s>}>J-L(i~<~I~=(I1i~<~I~=(i~d~H~=(i(8~.)H-i(i}g>~x3(*hi~D~T~=(P*(J5m5(H5i)}Gi~<~I~=(}=I.i~t~H~=(Q+(I8H-I+i}RI2+h*}RH1W)(J)i4}IJ*i-o,hH)i1}Ii/}DJ7H)i`}Di+}IJ,}>I6H)i.}Ii/}DJ3H)i/}DJ4}>I/H**}RH3H4n,hi(j)H)~)}YH8}Vj(z5)B3j~a}a}T}o:H3H4pH3H4r}>i,}=~)H,H7pH,H7r}>~)j+}Q}Oj*}Y}[}zi.}Gi~</}D3H)i2}G}EH6H6H/H/H6}?i(pCH3H4nCJ*H*iG}HJ*}FH*}>i+}G}E}Ei}Sh}F4)3H)i.}Ii/}DH)i/}Dsi}R}F3I,*hH0i~?-s5(H,i8}GH)}EI,H+I*H2I)+hH*i,}=H*P*(J/H,H,H/qC^*(H,H/w5)H*i,}>I*H)i~@-qH)i)}>I)5(33H0i)}=I0H+i,}=I+H2i)}=I2H1i*}=J1H.o5(3H-i}g>}=I/H-I0i(I)H5I1i)I,i(I*i(I.+h*hH*i)}D,hH.i}g>o5)4+3H,H/H0}>i*}Iw5*H.H,i*}G}=I.3i}S~\\)H-H.}=W)(J+H+i}S~\\)wCI+H.i,}=I.*hH(m,hH)i}T8s5)H)i)}GH+c)~H~Ti4)3H)i~{+s5(H)i+}Gi~H~T~=(}=H-i}g>}=i~d~H~=(H+8~])*hi(H-P*}o>J+H+i0sJ*CJ+m,hj(I84)3i)H-i}g>}=H*Ci)}>I2j(I8H+I*+hH*H2}=Y((H8j0}Y}WI8H*i)}>J*5(33H8H+~)j`}Y}W_*(3H)i)}=I)H-H.}=I0i)I*i(I,H1i)}>J15(33H-i}s>}=L(H534(i}{~I~=(Q+(}M}z3t*)}R)}B*}RH(8~r)I**h*}QH)m,hH*5*i~d~H~=(H(8~q)4)3H*5)i~d~H~=(H(8~n)3~68^4)3H*8~:*3J(M)H(8a3}w+)+}RK(i}s,}>J*L(H*H)^*4*hH(i~T~t~=(P*(w5(i~P~t~=(P*(H(i*}G}=J(P*(I)H(i(^*(H)m5(H*i8}=H)i}[,~x2((H*H*i4}=^*}o,H*U(}c,I(*hH*U(}e,,hi}i}_~<(i)H(H*P*~l+i(o}EJ(CI+i+i(H(CI(4)3H*i}d,}=I+3H*i8}=J,H+H(H*ih}>J(H*i}o,}=J+8}\\**h*hH*U(di+o,hH,i}m}[~<(i)H(H+8}\\*H*U(di.}>6+)*)*3H*i)b(}~)H(i~z}[~<(iQi~y}[~<(i)H*P*PH*P*T8~z)4)3H*i8}=i(i(H(H*i}o,}=8}[*3*h*hH*U(~d+J+i)n,hH*P*h5)H*P*}[*5)3H*U(}|)5(H*U(~))i+n5(H*U(}~)5(H*U(~()J,H+i)}Gs5(H,5(H*U(}})i)}Dm5)3H(H*i}o,}=8~w)3H*i8}=8}/H)i08~F*3H*i}s,}=L(3R))}RK+i)}>J*L+H*H)N)H(H*8}k)H*~L}Bi)~x9)H*i)}=L+3~N.)6}RK(i8}>J0L(H0H,^*,*hH(i~T~t~=(P*(w5(i~P~t~=(P*(H(i*}G}=P*(J-m5(H0H0i,}=^*0H+m,hH*m5)H-iX}=I6H-i~p+}=I5H-i~d+}=I2H-i}T,}=I7H*I4H)I(+hH4J,i}S}S~<(H,H,i}S}S~<(wCJ1}>I4*}RH-U(}U,J+m,hH7I/H-U(}S,,}RH(-H,i)n,hi)I,H-i)b(}S,H-H(U((b(}T,i(4+3H(I/H(i)}=3U((I,i*I+*hH/U((J/i~{)nH,i~z)n}D5(i(H/H,C5(i)I+*hH/,hH/i~z)o5*H,i~{)o5*4)3H,m5)3i+I+3H-H+b(}U,3H-i(^*~l+*h*h*h*hH+i*}>6+((*)3H1I/H(I,+hH-U(}S,I.H-i(b(}S,H,U((I+*hH.i)n,hH-U(}T,I.H-P*~\\+H-i(^*~\\+H+H.H-U(}U,i*nJ3CJ9i0}Gi}S~z+}DJ:H.H+H3Ci~{)}D}EI+H9i~x)}DI3,hH-P*~`+I.H3i~X)n,hH2i~y~{+i}S}S~@(H+i~{/}DH.i2}Gi}S~tg}D}Ei}S}S,}=J+H+i}S~,+}Fi}S}S~@(}>i}S}c~8}RqCJ+H+i}S}S~@(nC8~+*4+3H2i~y~{+i}S}S~@(H.H.i}S~,+}Fi}S}S~@(}>i}S}c~8}RqCJ.H.i}S}S~@(nC8~+*3H3i~T)n,hH-H+^*~`+H-i)^*~\\+4*3H2i~y~{+H+H:i}S~,~;}R}Fi}S}c~8}RqC8~+*4)3H-H+b(}T,H-i)b(}S,3H,i)}=I,H/i)}>J/5(34*3H-U(}S,I+H-i(b(}S,H(I,H1H+m5*BH0H-U(}T,b(7H5H0i7}=i)8pH5H,H18pH-P*~t+I,H-P*~x+4*3H2H(H18}Y*3H-P*~h+I,H-P*~l+3I+H(H1}=I(H-H,H+H6H0i0}=8}\\*H45(34)3H-H)H*H-iX}=H0i0}=8}\\*3H*,hH)i)8~F*3H0i8}=L(3X))}RK+i)}>J-L+H-H,N)H(H)H*H+H-8}m)H-~L}Bi)~x9)H-i)}=L+3~M.).}RK(i}S*}>J.L(H.i}S}U}[@^(5H.i,b(9H)i,u,hH.i5}=H)}=U((I23i~P~t~=(P*(I1*h*h*}R*hi~T~t~=(P*(J0,hH0i*}GI3H1I)+hH)P*(m5*H/i)}=I/H)i,}=I)H3i,}>J35(33i~L~t~=(P*(J/H0n,}RK(i8}>J)L(H)i0}=i~L~t~=(H/i)i,i,8kH)P*0J/i}T}S}S}S}Ko,hH)P*4BH/8w(3H)i8}=L(i~P~t~=(P*(-H13H0i*}GJ)}=i(^*(i~T~t~=(H0i)}=J1^*(i}RI/H1m5*H0I/i~P~t~=(P*(H)}=4)3H1H/i*}G}=3I0H.i(^*}o)H.j(_*}g)H.j(_*}_)H.i(^*}CH.i(c)}GH.i}{)}=i~t}\\~<(i~T(~x2((H.i<}=i~t}\\~<(i~T(~x2((i0i}[,8~E*J)m5)H)j(_+8H)j}S}S}S}S8_+0H)i(^*(H)j(_+@H)i(^*HH)i(^*};H)i(^*xH)i(^*`H)i(^*XH)i(b(TH)j)_*LH)i~h(}=H.i~t(}=iP~x2((H)H.W)}Gc)}o)H)H.Q*}?_*}g)H)i}q)}=H.i:}=i~V(~x2((H)i/b(~6*H)j*_+}k*H)j(_+}c*H)j}S}S}S}S8_+}[*H)j)_+}S*H)j(_+~t)H)i~7*}=H.i}v)}=i~Y(~x2((H)H2b(}U,H)i(b(}S,H)j)_+~t+H)j(_+~l+H)j}S}S}S}S8_+~d+H)i(^*~\\+H)i)b(~T+H)H(i(ob(~Q+H)H2b(~P+H)i}S}S,H-H-i(pC^*~L+H)i}S0H,H,i(pC^*~H+H)i}S0H+H+i(pC^*~D+H)i}S}S}S0i}S}S}S}S,H*H*i}S}S}S}S,wCH*i(pC^*~@+H)i(^*~<+H)j}S}S}S}S~<(_+~4+H)i(^*~,+H)j}S}S}S}S}S)_+}{+H)i(b(}k+H0P*(J(,hH(8}/H(i08~F*3H0H)^*(3H.i}S*}=L(H/73i}s}m~>(i)b(((3r)*}RK(i8}>J)L(H)i0}=H(ig}D8}u)i(I(H)U(0J*i*o,hH)U(1U(~i~=hH*i-}Gi~\\)}D}EI(3H)i8}=L(H(3~d+*.}Q-}RK(iH}>J1L(H(i(oi+}GQ+~d~HiJ/i}k~I~=(Q+(}VJ*xJ3,}Qj(-H1i0}=i~d~H~=(H(i(oH*}M}zJ08~1)H1Q+@H1Q+8}W3H(mi+}GQ+~d~Hi}VI**hH),hj}RH0~)}YI-H0i+}GJ(i}S~S~<(}=I2H(i}S~W~<(}=I4+hH*x,hi(I(4+3H3m,h*}Q*hH4Q+(J+j)H*}MJ.}YJ,}Vj(z,}Ri}S~W~<(-H2Q+(J+H,}Vx5)i}S~S~<(3H.}zi+}G}=Q+(H+}V4)3j(3I+H)H+H-j(H,}P}X}VH,}WH/}Vj(z}>I)3H*j)}PH*}VI*H)5(33i(I(H*x5(j}RH0~)}YI.H0i+}GJ)i}S~S~<(}=I0H)i}S~W~<(}=I2+h*hH3m,h*}Q*hH2Q+(J+j)H*}MJ-}YJ,}Vj(z,}Ri}S~W~<(-H0Q+(J+H,}Vx5)i}S~S~<(3H-}zi+}G}=Q+(H+}V4)3j(3H.j(H,}P}X}VH,}WJ+H/}VJ,j(z5)3H*j)}PH*}VJ*j(z5)4*33H+8~<*J(i}UHu,hH(H-d(~I~TiH(H,}Md(~H~Ti3H(i*}=I(3H1iH}=L(H(32(i~d~H~=(8}r*3~?.**}Q+}RK(i8}>J,L(H,i0}=H(ig}DJ+8}u)*hH,U(0J-i*n5(*h*h*h*h*h*hH,U(1i)}>6-()*+-,3H+i+}GQ+}S~OhI)4-3H+i.}GJ(Q+}{~[hH(Q+}k~[h}Wj(H(Q+}[~[h}P}VJ)j`}YH)j}S~z+}VjP}Y}WH)j}S}S~x/}Vj@}YH)j}S}S}S~t7}Vj0}Y}W}WH)j0}[j}S}S}S~t7}VH)j@}[j}S}S~x/}V}WH)jP}[j}S~z+}VH)j`}[}W}W}Wj(H(Q+}S~[h}PH(Q+}s~[hH(Q+}c~[h}W}V}WI)4,3H+i.}GJ+Q+~4~[hj(H+Q+}[~[h}P}VJ)j`}YH)j}S~z+}VjP}Y}WH)j}S}S~x/}Vj@}YH)j}S}S}S~t7}Vj0}Y}W}WH)j0}[j}S}S}S~t7}VH)j@}[j}S}S~x/}V}WH)jP}[j}S~z+}VH)j`}[}W}W}WH+Q+~,~[hj(H+Q+}S~[h}P}V}WH(i/}DY(}S}UhH(i`}D~)}Y}WI)4+3H+i.}GJ+Q+}s~[hH+Q+}c~[h}WH+Q+~,~[h}Wj(H+Q+}S~[h}P}Vj(H+Q+}[~[h}PJ*H+Q+}{~[hH+Q+}k~[h}W}VJ)j`}YH)j}S~z+}VjP}Y}WH)j}S}S~x/}Vj@}YH)j}S}S}S~t7}Vj0}Y}W}WH)j0}[j}S}S}S~t7}VH)j@}[j}S}S~x/}V}WH)jP}[j}S~z+}VH)j`}[}W}W}W}WH+Q+~4~[hH*}VJ)j`}YH)j}S~z+}VjP}Y}WH)j}S}S~x/}Vj@}YH)j}S}S}S~t7}Vj0}Y}W}WH)j0}[j}S}S}S~t7}VH)j@}[j}S}S~x/}V}WH)jP}[j}S~z+}VH)j`}[}W}W}W}WH(i/}DY(}S}UhH(i`}D~)}Y}WI)4*3j)H+~)J)}Yj0}[j}S*H)}YH-i)}DJ(CJ)j}S}S}S}S}S~\\gj}S}S~x/H(C}VJ*j0}[H*j0}YH(CH(i1}GH+i+}G}EQ+}S~Gh}WH)}WI)4)3H+i+}GQ+}S~?hI)i}s~I~=(Q+(j}S}S}S}S}S}S}S}S}Rj~{)H-i)}DC}VJ*x5(H+i}S}s)}EI(+hH*}M}zi.}GH(}E8}~)H)}WI)H*j)}PH*}VJ*j(z5(33H)8~<*H,i8}=L(3~/-*-}Q)}RH(Q+@H)i~{)}DJ0i+}GJ)Q+}S~Oh}VH(Q+8H*i)}Fi1}GH)}=Q+}S~Gh}V}WH(Q+XH)Q+}S~?h}V}WI-H(Q+0H(Q+(}WI,H(Q+HJ+H(H*i+}G}=Q+(J/H)Q+}S~Wh}V}Vj(z,hH-H+H0i.}GJ*Q+}s~[hJ+H,}VH*Q+}S~[hJ-}PH,}XH+}VH*Q+}c~[hJ+H,}VH-}PH,}XH+}V}WH*Q+}{~[hJ+H,j`}YH,j}S~z+}VjP}Y}WH,j}S}S~x/}Vj@}YH,j}S}S}S~t7}Vj0}Y}W}WH,j0}[j}S}S}S~t7}VH,j@}[j}S}S~x/}V}WH,jP}[j}S~z+}VH,j`}[}W}W}WJ.}VH*Q+}[~[hJ-}PH.}XH+}VH*Q+}k~[hJ+H.}VH-}PH.}XH+}V}WJ+j`}YH+j}S~z+}VjP}Y}WH+j}S}S~x/}Vj@}YH+j}S}S}S~t7}Vj0}Y}W}WH+j0}[j}S}S}S~t7}VH+j@}[j}S}S~x/}V}WH+jP}[j}S~z+}VH+j`}[}W}W}W}W}V}WI-3H(Q+PJ+H)Q+}S~ShH/}V}Vj(z,}QH-H+H0i.}GJ(Q+~,~[hJ+H,}VH(Q+}S~[h}PH,}XH+}VH,H0i`}D~)J+}[}zi*}Gi~t+}DH0i/}D}EY(}S}UhH+}Y}WH(Q+~4~[hJ-H,j`}YH,j}S~z+}VjP}Y}WH,j}S}S~x/}Vj@}YH,j}S}S}S~t7}Vj0}Y}W}WH,j0}[j}S}S}S~t7}VH,j@}[j}S}S~x/}V}WH,jP}[j}S~z+}VH,j`}[}W}W}WJ+}VH(Q+}[~[h}PH+}XH-}VJ+j`}YH+j}S~z+}VjP}Y}WH+j}S}S~x/}Vj@}YH+j}S}S}S~t7}Vj0}Y}W}WH+j0}[j}S}S}S~t7}VH+j@}[j}S}S~x/}V}WH+jP}[j}S~z+}VH+j`}[}W}W}W}W}V}W-H-3H/}V3}j))-}QH(i*i~l~H~=(Q+(J+H)~)j~{)}VJ*}[}zi)}Di~d~H~=(Q+(H+}WH*}[j)}VxCb((H(j-i}c~I~=(Q+(J+i}[~I~=(Q+(J,}VJ-i}k~I~=(Q+(J.}WH*}[j*}Yj,}VH+H,}XH*}[j)}Yj*}V}Wi}S~I~=(Q+(H+H-}X}WH.}WH*}[j)}V}WJ*H*j-}-Cd()3}S)),}Ri*H)i)}Gi.}D}Gi)H)i)}Ii.}D}G}EJ+i)H)i,}Ii.}C}G8}w)J,H+}EJ*H)i~\\(}Ai2}CU(~2}Si8}w)J)H*}EJ*i-8}w)I-H(H*i*8}w)b(-H(H,b(,H(H-b(+H(H+b(*H(H)b()H(i(b((3z))}R*hH(i~{)}Di~{)n,h4)3H(i}R}FI(+hH(i(H(}>}Di(H)i)}DCH*}EI*H)i~z)}Di)}II)H(i)}>H(}DJ(i~{)}D5(33H*3~6**)}R1}QK(i8}>J*L(j`j(H)CI-H(Q+PJ+H(Q+HJ,}VI.H,H+j}R}X}VI/H+H,j}R}X}VI,H(H)i+}G}=Q+(I0H(Q+8I1H(Q+@I2H(Q+XI3i(I(+hH3I+*h*h*h*h*h*hH(i~,}S~=(}=U((i)}>6-)*+,-(3H1I+4,3H2I+4+3H/I+4*3H,I+4)3H.I+3H*i2}=H(}=H+H0}VH-}[d((H(i)}=J(i.o5(3H*H*W(6c)0H*H*P(2^*,i(I)+h*hH)J(i~</n,hi~</I(4)3H*i2}=H(8}v)H(i)}=I)H*P(3H*P(-}FH*i7}=U((H*i1}=U((}F}E5)33H*i8}=L(H(i~</q3U)*}RK(i8}>J-L(H-i,}=J.H)H*H+H,8~-*H(H.8}{)H-i8}=L(3~:))+}RK(i8}>J+L(H+i,}=H*i)i)8nH+P*0I,*hH+P*,i)o,hH+P*4I-H*,hH-H)H*~x2((3i,i\\8~E*J)m5)H)H(b(YH)i/b(XH)i(b(VH)i(b(TH)j}S}S}S}S}S}S}S}S}S}R_*<H)j}S}S}S}S~<(_*4H)H*^*0H)H-^*,H)H,^*(H+i8}=L(H)73H+P*4BH,8w(3i}s}m~>(i)b(((3}=))}Ri,i\\8~E*J*m,hi}s}m~>(i)b(((3H*H(b(YH*i/b(XH*i(b(VH*i(b(TH*j}S}S}S}S}S}S}S}S}S}R_*<H*j}S}S}S}S~<(_*4H*H)P*0^*0H*H)Q*(_*(H*3}G))}RK(iH}>J+L(H+H*^*<H+H)^*8H+H(P*0^*DH+H(i,}=P*(J)^*@H+i,}=i~Q}^~<(i,H+i8}=i*8~-*H(P*(H)i)i)8iH(H+P*4^*0H(H+Q*,_*(H+iH}=L(H(3l)*}RK(iH}>J(L(H(i0}=J)i}SH8~/*H(H)8IH(H(Q+(_*@i=i}s~:~<(iTH(i@}=i)8}y)H(iH}=L(3}+))}RH(i~<~{+}Di.}II)*hH(i}S~\\)}Di}S}s)n,hi~;~I~=(U((i)}Dm5)3j)H)~)}Y73j)H(i`}Di.i*H)i/}DH(i/}DsC}E~)}Yj)H)~)}Y}W3}r))+}RK(i}sC}>J)L(+hH)i}kC}=H*}=i}S~\\)c)(H*i*}=J*i0o5(3H)j(_+}cCH)H)Q+}kC_+}[CH)i0}=H(8~+)*hH)P*}cCJ+m,hi(I(4)3i(I(H)i0}=I*+hH(H*Q+(}N}z}=I(H*i@}=I*H+i)}>J+5(33H)P*}gCI*H)i}sC}=L(H(H*}=3~<**,}R,}QK(iH}>J*L(H*H(H)i~<~{+}Di.}IJ-i/}DH)i/}DsJ,8~*)i0I+*hH*W)(m5(H*W)*H)i~{~{+}Do5(H*i0}=H(H(U(})J+H)ig}DJ)8~1)H*Q+0j(z,hi2I+4)3H(Q+0H(Q+(}Wj)H)~)}YJ.j)H-ig}D~)}YJ1j)i`i(H+CJ)i-i+H,C}E~)}YJ/j)}PH1j)}P}X}WH/}WH.j)H)i.i*H,C}E~)}YJ/j)}PH.j)}P}X}WH/}WJ/}W}XH1}X}Vj(z,hi1I+4)3H+i)}FI)H/I.+hH0j(j)H.}MJ0}YH(H0}zH)8}t)xC}WI0H.j)}PH.}VJ.j(z5(3i5i3H*Q+@H1}VH/H0}V}WxCI+3H*iH}=L(H+3}j)*,}Q*}R*hH)H)U(})J0i+}G}=Q+(J-H)Q+X}VJ,j}S}S}S}S}S}S}S}S}Rj~{)H0CJ.}VJ+x5(H)Q+PH)Q+`j(H*~)}PH+j)}PH+j}R}X}V}X}VH)Q+Hj}R}X}V}VH-}VH.}VJ+x5(H,x5(H,}M}zH+}M}zi.}G}Ei}S}s)}EI)i)I/3H(H)c)*H(H/c)(3}{I*E}Q2}RK(ih}=JJL(H(i(^*}_CH)Q+0JEH)Q+(JF}WJ.j`}YH.j}S~z+}VjP}Y}WH.j}S}S~x/}Vj@}YH.j}S}S}S~t7}Vj0}Y}W}WH.j0}[j}S}S}S~t7}VH.j@}[j}S}S~x/}V}WH.jP}[j}S~z+}VH.j`}[}W}W}WI5H)H)U(})JIi+}G}=Q+(J3j}R}XI:H)Q+8J=H3}VI1*h*h*h*}R*h*h*h*hH)Q+XJ@H3}VJ,x,hH)Q+@I>4)3H)HIi)}Fi+}G}=Q+(J6H)Q+@J>H,}MJ<}zJLi+}GJHQ+}S~Oh}VHIi1}GHH}=Q+}S~GhH=}V}WHHQ+}S~?hJ-H@}V}W}VI7H)Q+HJAH6}VJ/HHQ+}S~WhJ,}VJ+j(z,hj}RH<}YI2+hH+}MI*H+j)}PH+}VI+H*}zi+}GQ+}S~WhH2j(j)H*}YJ*}P}X}VH,}VJ8H.}VJ0H0j)}P}Vx,hH*j(H0xCH7}WI7H*H4}WH8}WI43H+j(z5(33*hH)Q+PJBH6}VJ8HLi+}GQ+}S~ShJ0}VJ+x,h4)3j}RH<}YI9+hH+}MI*H+j)}PH+}VI+H*}zi+}GQ+}S~ShH9j(j)H*}YJ*}P}X}VH0}VJ?H.}VJ2H2j)}P}Vx,hH*H;}WH?}WI;H*j(H2xCH7}WI73H+j(z5(33H-H:}VI*H4H;}WID*}R*h*hH7j(z5(j}S}S}S}S}S}S}S}S}Rj~{)HICJ2H)Q+`}VJ+x5(H+H.H<j`}VJ+}[}zi*}Gi~t+}DHLi/}D}EY(}S}UhH+}Y}VJ?x5(H*H2j~z}S}S}S}S}S}S}S~z(}V}WI2i)IH4)3j(I?H*I2i(JHH*x5)B3H6H=}VJ+j~{~z~y~w~s~k~[~;~{(}VJ-j1}YH+j~z~y~w~s~k~[~;~{}Q}VJ+j/}Y}WH-j/}[H+j1}[}WHICI-HLi.}GJGQ+}[~[hI9HGQ+}S~[hIC*hHLi+}GQ+}S~ChH>H@}W}VH6}Vx5(H6H@}VJ+j(z,hH+}M}zi+}GQ+}S~?hH-}WI-3H6H>}VJ+x5(+hH+}M}zi+}GQ+}S~OhH-}WI-H+j)}PH+}VJ+j(z5(33H5H9}XI6H.HC}XI9H/j(z,h+hH/}M}zJGi+}GQ+}S~WhH2}Vj(z,hH-HGi.}GJGQ+}c~[hJ+H9}VHGQ+}S~[hJ-}PH9}XH+}VHGQ+}s~[hJ+H9}VH-}PH9}XH+}V}WHGQ+}{~[hJ+H6}VHGQ+}[~[hJ-}PH6}XH+}VHGQ+}k~[hJ+H6}VH-}PH6}XH+}V}WJ+j`}YH+j}S~z+}VjP}Y}WH+j}S}S~x/}Vj@}YH+j}S}S}S~t7}Vj0}Y}W}WH+j0}[j}S}S}S~t7}VH+j@}[j}S}S~x/}V}WH+jP}[j}S~z+}VH+j`}[}W}W}W}W}WI-3H/j)}PH/}VJ+I/H+j(z5(33j)H<}YI+H8j(z,hH+H.}XI/+hH8}MJC}zJMi+}GQ+}S~ShH2}Vj(z,hH-HMi.}GJGQ+~,~[hJ-H9}VHGQ+}S~[h}PH9}XH-}VH/HCj`}VJ-}[}zi*}Gi~t+}DHMi/}D}EY(}S}UhH-}Y}WHGQ+~4~[hJ-H6}VHGQ+}[~[h}PH6}XH-}VJ-j`}YH-j}S~z+}VjP}Y}WH-j}S}S~x/}Vj@}YH-j}S}S}S~t7}Vj0}Y}W}WH-j0}[j}S}S}S~t7}VH-j@}[j}S}S~x/}V}WH-jP}[j}S~z+}VH-j`}[}W}W}W}W}WI-3H8j)}PH8}VJ8j(z5(33H(i-b(<i(IMH(i(^*8H(H+_+0H(H*H-j}R}X}VJ*_+(H*j(z*hHHm5(*hH?H+j)}PJ2}VJ*x5(j)i`i(HICJHi+}E~)}YJ/H*j)}PH/j)}P}X}Wj)HHi*}E~)}YJ/H2H/j)}P}X}WH+}WJ/}WH*j}R}X}VH+}XH.}Vj(z5(H-H/}VH*H;}V}Wj(z5(i)IMH(i)^*}_CH(H*}M}zi.}GHL}Ei}S}s)}Ec)}SC3H?j(H+}P}VJ*x5(H+j)i`i(HICJHi-}E~)}YJ/H*j)}PH/j)}P}X}WH+j)HHi.}E~)}YJ+H2H+j)}P}X}W}WJ2}WH*j}R}X}V}XH.}Vj(z5(H-H2}VH*H;}V}Wj(z5(H(HMi)}=^*}_CH(HMi)}G}=H*}M}zi.}GHL}Ei}S}s)}Ec)}SC33IHH3HD}VI*H7j(z5)H*j(z5*3H1J,I04-3H7H7j)}P}Vj(z5-H*H3}XI3j(I+j)H7}MJ*}YJ1H,}Vx5)i}S~W~<(4*3H3HA}VH4}VJ+j(z,hHAHB}VI*+hHHi}b)u,hH(HHi@}?}=JGi(^*8HGj)H+}MJ,}YJ0_+0HGi*i,H*H0}VxCb(<HGH,}zi.}GJGQ+}s~[hJ,H.}VHGQ+}S~[hJ0}PH.}XH,}VHGQ+}c~[hJ,H.}VH0}PH.}XH,}V}WHGQ+}{~[hJ,H5}VHGQ+}[~[hJ0}PH5}XH,}VHGQ+}k~[hJ,H5}VH0}PH5}XH,}V}WJ,j`}YH,j}S~z+}VjP}Y}WH,j}S}S~x/}Vj@}YH,j}S}S}S~t7}Vj0}Y}W}WH,j0}[j}S}S}S~t7}VH,j@}[j}S}S~x/}V}WH,jP}[j}S~z+}VH,j`}[}W}W}W}WH4}VJ,_+(HHH,j(z}=IH3H+j)}PH+}VJ,I+H,j(z5(33H3HB}VH;}VJ+j(z,hHAHB}VI*+hHHi}b)u,hH(HHi@}?}=JGi(^*8HGj)H+}MJ,}YJ0_+0HGi+i,H*H0}VxCb(<HGH,}zJLi.}GJGQ+~,~[hJ0H.}VHGQ+}S~[h}PH.}XH0}VH.H,j`}VJ,}[}zi*}Gi~t+}DHLi/}D}EY(}S}UhH,}Y}WHGQ+~4~[hJ,H5}VHGQ+}[~[h}PH5}XH,}VJ,j`}YH,j}S~z+}VjP}Y}WH,j}S}S~x/}Vj@}YH,j}S}S}S~t7}Vj0}Y}W}WH,j0}[j}S}S}S~t7}VH,j@}[j}S}S~x/}V}WH,jP}[j}S~z+}VH,j`}[}W}W}W}WH;}VJ,_+(HHH,j(z}=IH3H+j)}PH+}VJ,I+H,j(z5(33H3HDj}R}X}VJ3H=}VJ*H1H4}VJ0H4j/}YH4j1}[HIC}V}WI,H4j1}YH4j/}[HICH0}VH*}WI0H*j}T}U}W}[}c}s~<}S)H<j/}V}YH1}V}WI14+3H0H1}Vx5)H0I,i}S~S~<(3H*}zi+}G}=Q+(H,}VI+3H+j(H1}Pj}RH<}Y}X}VH7}WI:H3H=}VJ,I0H,I13H3H>}VJ+j(z,h+hHHi}b)u,hH(HHi@}?}=JGi)b(<HGi(^*8HGj)H+}MJ*}Y_+0HGH*}zi+}GQ+}S~OhH:}VJ*_+(HHH*j(z}=IH3H+j)}PH+}VJ*I+H*j(z5(33H)Q+PI2H)Q+HJ4H3}VJ+j(z,hH2H4}VI-+hHHi}b)u,hH(HHi@}?}=JGi(^*8HGj)H+}MJ*}YJ/_+0HGi*i,H-H/}VxCb(<HGH*}zi.}GJGQ+}s~[hJ*H.}VHGQ+}S~[hJ/}PH.}XH*}VHGQ+}c~[hJ*H.}VH/}PH.}XH*}V}WHGQ+}{~[hJ*H5}VHGQ+}[~[hJ/}PH5}XH*}VHGQ+}k~[hJ*H5}VH/}PH5}XH*}V}WJ*j`}YH*j}S~z+}VjP}Y}WH*j}S}S~x/}Vj@}YH*j}S}S}S~t7}Vj0}Y}W}WH*j0}[j}S}S}S~t7}VH*j@}[j}S}S~x/}V}WH*jP}[j}S~z+}VH*j`}[}W}W}W}WH:}VJ*_+(HHH*j(z}=IH3H+j)}PH+}VJ*I+H*j(z5(33H2H3}VJ+j(z,hH2H4}VI-+hHHi}b)u,hH(HHi@}?}=JGi(^*8HGj)H+}MJ*}YJ3_+0HGi+i,H-H3}VxCb(<HGH*}zJLi.}GJGQ+~,~[hJ3H.}VHGQ+}S~[h}PH.}XH3}VH.H*j`}VJ*}[}zi*}Gi~t+}DHLi/}D}EY(}S}UhH*}Y}WHGQ+~4~[hJ*H5}VHGQ+}[~[h}PH5}XH*}VJ*j`}YH*j}S~z+}VjP}Y}WH*j}S}S~x/}Vj@}YH*j}S}S}S~t7}Vj0}Y}W}WH*j0}[j}S}S}S~t7}VH*j@}[j}S}S~x/}V}WH*jP}[j}S~z+}VH*j`}[}W}W}W}WH:}VJ*_+(HHH*j(z}=IH3H+j)}PH+}VJ*I+H*j(z5(33H.j}R}XJ5H1j0}[H1j~t~{~{~{7j0HICJ+}YHIC}VJ3j}S}S}S}S}S~\\gj}S}S~x/HIC}VI1H0j~z~y~w~s~k~[~;~{}Q}VI*H)HIi)}Fi+}G}=Q+(H:}VI.i}Ki0HICIN*}QHI,hH*j1}[I8H1j0}[I0H,j/}[j~z~y~w~s~k~[~;~{(}VI-i}JILi}LIMj~{)4)3H*j/}YI8H1H+}YI0H,j1}Yj}S~x~w~s~k~[~;~{}Q}VI-i/ILi1IMj}S}S}S}S}S}S}S}S}R3J+H-H.}VJ,H.H8}VJ/H3H:}VJ1}W}W}Vj(z,hHJi}T}W}_H^*8H+H1}VJ*j(zIOHJi8}=IPi(IG+hHHi}b)u,hH(HHi@}?}=JKHGHP}=U((b(<HKHN^*8HKj(_+0HKH*_+(HHHO}=IH3HGi)}=JGi,o5(3HJi}T}W}_H^*8H+H/}VJ*j(zIOHJi8}=IPi(IG+hHHi}b)u,hH(HHi@}?}=JKHGHP}=U((b(<HKHL^*8HKj(_+0HKH*_+(HHHO}=IH3HGi)}=JGi,o5(3HJi}T}W}_H^*8H+H,}VJ*j(zIOHJi8}=IPi(IG+hHHi}b)u,hH(HHi@}?}=JKHGHP}=U((b(<HKHM^*8HKj(_+0HKH*_+(HHHO}=IH3HGi)}=JGi,o5(3H,H+j}R}XJ*}VI,H*H/}VI/H*H1}VI13*hHHi}b)s5(H(HHi@}?}=JGi(b(<HGHN^*8HGj(_+0HGH1_+(HHH1j(z}=IGi}c)IHHGi}b)s5(H(HGi@}?}=JKi(b(<HKHNi)}G^*8HKj(_+0HKH0H5}VH:}VJ1_+(HGH1j(z}=JNi}b)s5(H(HNi@}?}=JGi(b(<HGHL^*8HGj(_+0HGH/_+(HNH/j(z}=JGi}b)s5(H(HGi@}?}=JHi(b(<HHHM^*8HHj(_+0HHH,_+(HGH,j(z}=IH3H)Q+hH-H8}W}VJ,x5(HJH@_+`HJH2_+XHJH4_+PHJH>_+HHJH=_+@HJHE_+8HJHF_+0HJi0}=HIH,}M}zJ)8}p*J,x5(H(i}SC}=IIH)i.}Gi}S~<)}EI)H(P*}_CIG+hHGi+u,hHIHGi)}G}=H,}M}zH)}Ec)(H(H(P*}_Ci)}=JG^*}_C3H,j)}PH,}VJ,j(z5(33H(HH^*}[CHJih}>L(3~k**+}R-}Qi-I**hH)i}S~\\+}Di4}IJ+i-o,hH)i.}Iig}DI,*h*}R*h*h*h*hH(Q+PJ-H(Q+HJ.}VJ0H(Q+XJ1}WH)~)J/}[j*}Yj,}VH-H.}XH/}[j)}Yj*}V}WH(Q+@H-H0}X}WH1}WH/}[j)}V}WJ-j,})5(*h*h*h*hH-}zi)}>6,+()*-3i*I*4+3i+I*4*3i,I*4)3i)I*3H+i)}>i,w5)4.3j)H,~)}YJ.j~{)j}S}S}S}S}S}S}S}S}RH(U(})C}VI-H+i)}>J*i+u,hH-x5.H)i~{G}DH*i4}G}Ei}SH}=4+3H-j(z5-H(Q+hH.}Vj(z5)i(I*3H)i~{G}DI+4*3H)i~{G}Di}S~<)}E3I+i(I*3H+i~{~{+}DH)i~{~{+}Do5)H(H*j)H/}YH,8~-)j(z73H(H)8~))i~{)}Di5n73i(3~`9*8}Q+}RH(Q+0H(Q+(}WI-*h*h*h*h*h*hH(H(U(})J>i+}G}=Q+(J/j)H+~)J,}YJ3}Vx,hH+ig}DI<*h*h*h*h*h*hH)i~{)}Di)}>6-*+,-()3H<i+}GQ+}S~?hI0H(Q+PI1H(Q+HI2H(Q+XJ,I.433*}Q*hH-H3}Vx,hH(Q+hH3}Vx5)3H>i)}Fi1}GH<i+}G}EQ+}S~Gh4)3*}QH>m,hH3j0}[J.H-j}R}X}Vj}S}S~x/}Vj0}[4)3j}S*H,}YJ.H-j}R}X}Vj}S}S}S}S}S~\\g}Vj0}Y3H.}W3I0H(Q+XI,H(Q+PI1H(Q+HI2413H<i+}GQ+}S~OhI0H(Q+XI,H(Q+PI1H(Q+HI24/3H<i.}GJ<Q+}s~[hJ,H-}VH<Q+}S~[hJ.}PH-}XH,}VH<Q+}c~[hJ,H-}VH.}PH-}XH,}V}WH<Q+}{~[hJ.H-j`}YH-j}S~z+}VjP}Y}WH-j}S}S~x/}Vj@}YH-j}S}S}S~t7}Vj0}Y}W}WH-j0}[j}S}S}S~t7}VH-j@}[j}S}S~x/}V}WH-jP}[j}S~z+}VH-j`}[}W}W}WJ,}VH<Q+}[~[hJ0}PH,}XH.}VH,H,H<Q+}k~[hJ,}VH0}P}XH,}V}WJ,j`}YH,j}S~z+}VjP}Y}WH,j}S}S~x/}Vj@}YH,j}S}S}S~t7}Vj0}Y}W}WH,j0}[j}S}S}S~t7}VH,j@}[j}S}S~x/}V}WH,jP}[j}S~z+}VH,j`}[}W}W}W}WI0H(Q+XI,H(Q+PI1H(Q+HI24-3H<i.}GJ=Q+~,~[hJ,H-}VH=Q+}S~[h}PH-}XH,}VH-H<i`}D~)J,}[}zi*}Gi~t+}DH<i/}D}EY(}S}UhH,}Y}WH=Q+~4~[hJ,H-j`}YH-j}S~z+}VjP}Y}WH-j}S}S~x/}Vj@}YH-j}S}S}S~t7}Vj0}Y}W}WH-j0}[j}S}S}S~t7}VH-j@}[j}S}S~x/}V}WH-jP}[j}S~z+}VH-j`}[}W}W}WJ.}VH=Q+}[~[h}PH.}XH,}VJ,j`}YH,j}S~z+}VjP}Y}WH,j}S}S~x/}Vj@}YH,j}S}S}S~t7}Vj0}Y}W}WH,j0}[j}S}S}S~t7}VH,j@}[j}S}S~x/}V}WH,jP}[j}S~z+}VH,j`}[}W}W}W}WI0H(Q+XI,H(Q+PI1H(Q+HI24+3H<i.}GJ=Q+}s~[hJ.H-}VH=Q+}S~[hJ,}PH-}XH.}VH=Q+}c~[hJ.H-}VH,}PH-}XH.}V}WH=Q+~,~[hJ.H-}VH,}PH-}XH.}V}WH-H<i`}D~)J,}[}zi*}Gi~t+}DH<i/}D}EY(}S}UhH,}Y}WH=Q+}{~[hJ,H-j`}YH-j}S~z+}VjP}Y}WH-j}S}S~x/}Vj@}YH-j}S}S}S~t7}Vj0}Y}W}WH-j0}[j}S}S}S~t7}VH-j@}[j}S}S~x/}V}WH-jP}[j}S~z+}VH-j`}[}W}W}WJ.}VH=Q+}[~[hJ0}PH.}XH,}VH=Q+}k~[hJ,H.}VH0}PH.}XH,}V}WJ,j`}YH,j}S~z+}VjP}Y}WH,j}S}S~x/}Vj@}YH,j}S}S}S~t7}Vj0}Y}W}WH,j0}[j}S}S}S~t7}VH,j@}[j}S}S~x/}V}WH,jP}[j}S~z+}VH,j`}[}W}W}W}WH=Q+~4~[hJ,H.}VH0}PH.}XH,}VJ,j`}YH,j}S~z+}VjP}Y}WH,j}S}S~x/}Vj@}YH,j}S}S}S~t7}Vj0}Y}W}WH,j0}[j}S}S}S~t7}VH,j@}[j}S}S~x/}V}WH,jP}[j}S~z+}VH,j`}[}W}W}W}WI0H(Q+XI,H(Q+PI1H(Q+HI24)3H(Q+PI1H(Q+HI2H(Q+XJ,I.H)i~{)}Di)}>6-+*)(-,3H1H2}VI.4,3H1H2j}R}X}VI.4+3H2H1j}R}X}VI.4*3H(Q+@I.4)3H(Q+8I.3H*H0}VH.}VH/}VI0H,H/}VJ*j(z,h*}RH+J<H)i~{)}DJ)5(BH<H(Q+hH3}Vx5(Bi0i`H>CH<}=3I<H0x,hj(73H(H>i)}Fi+}G}=Q+(j}QH<~)J.}\\}VJ5H1H+H*}M}zH)i-nCJ+ig}DJ<i+}GJ)Q+}S~Sh}V}VI7H2H)Q+}S~Wh}VH5}VI8H)Q+}S~?hH,}VH(Q+@H)Q+}S~Oh}VH(Q+8H>i1}GH)}EQ+}S~Gh}V}W}WI*H+i/}Di}S}U~<(}=I)j)H.}YI9H<i.}Gi}S~[~<(}=I(H+i`}D~)I6H0I.+hH-H.j(H.}P}VJ:H9}Wj}R}X}VH3}WI/H*I,H8j(z,hH,H(Q+HJ,H/}VH(Q+(J4}PH/}XH,}VH(Q+8J,H/}VH4}PH/}XH,}V}WH(Q+PJ4H/j`}YH/j}S~z+}VjP}Y}WH/j}S}S~x/}Vj@}YH/j}S}S}S~t7}Vj0}Y}W}WH/j0}[j}S}S}S~t7}VH/j@}[j}S}S~x/}V}WH/jP}[j}S~z+}VH/j`}[}W}W}WJ,}VH(Q+0J;}PH,}XH4}VH,H,H(Q+@J,}VH;}P}XH,}V}WJ,j`}YH,j}S~z+}VjP}Y}WH,j}S}S~x/}Vj@}YH,j}S}S}S~t7}Vj0}Y}W}WH,j0}[j}S}S}S~t7}VH,j@}[j}S}S~x/}V}WH,jP}[j}S~z+}VH,j`}[}W}W}W}WH2}V}WI,3H.j)}PH.}VI.H0j(H:H7j(z,}QH,H(Q+XJ,H/}VH(Q+(}PH/}XH,}VH)H/H6}[}zi*}Gi~t+}D}=Y((H6}Y}WH(Q+`J,H/j`}YH/j}S~z+}VjP}Y}WH/j}S}S~x/}Vj@}YH/j}S}S}S~t7}Vj0}Y}W}WH/j0}[j}S}S}S~t7}VH/j@}[j}S}S~x/}V}WH/jP}[j}S~z+}VH/j`}[}W}W}WJ/}VH(Q+0}PH/}XH,}VJ,j`}YH,j}S~z+}VjP}Y}WH,j}S}S~x/}Vj@}YH,j}S}S}S~t7}Vj0}Y}W}WH,j0}[j}S}S}S~t7}VH,j@}[j}S}S~x/}V}WH,jP}[j}S~z+}VH,j`}[}W}W}W}WH1}V}W-H,3H5}VxC}XI0H.j(z5(33H03~]K*F}Q1}RK(ih}=JML(H)U(})ILj}RI5H*,hH)HLi)}Fi+}G}=Q+(I53H)Q+0JEH)Q+(JF}WJ/j`}YH/j}S~z+}VjP}Y}WH/j}S}S~x/}Vj@}YH/j}S}S}S~t7}Vj0}Y}W}WH/j0}[j}S}S}S~t7}VH/j@}[j}S}S~x/}V}WH/jP}[j}S~z+}VH/j`}[}W}W}WI2H)HLi+}G}=Q+(J6j}R}XI=H)Q+8J@H6}VI1*h*h*h*}R*h*h*h*hH)Q+XJBH6}VJ,x,hH)Q+@IA4)3H)HLi)}Fi+}G}=Q+(J7H)Q+@JAH,}MJ?}zJJi+}GJIQ+}S~Oh}VHLi1}GHI}=Q+}S~GhH@}V}WHIQ+}S~?hJ0HB}V}W}VI3H)Q+HJGH7}VJ.HIQ+}S~WhJ4}VJ+j(z,hj}RH?}YI9+hH+}MI,H+j)}PH+}VI+H,}zi+}GQ+}S~WhH9j(j)H,}YJ,}P}X}VH4}VJ<H/}VJ-H-j)}P}Vx,hH,H8}WH<}WI8H,j(H-xCH3}WI33H+j(z5(33j(I9*hH)Q+PJHH7}VJ:HJi+}GQ+}S~ShJ<}VJ+x,h4)3j}RH?}YI;+hH+}MI,H+j)}PH+}VI+H,}zi+}GQ+}S~ShH;j(j)H,}YJ,}P}X}VH<}VJCH/}VJ-H-j)}P}Vx,hH,H>}WHC}WI>H,j(H-xCH3}WI33H+j(z5(33H0H=}VI,i(IIH8H>}WIC*h*}Q*hH3j(z5(j}S}S}S}S}S}S}S}S}Rj~{)HLCJ0H)Q+`}VJ+x5(H,H+H/H?j`}VJ+}[}zi*}Gi~t+}DHJi/}D}EY(}S}UhH+}Y}VJ+x5)Bi)INH+I9H,H0j~z}S}S}S}S}S}S}S~z(}V}W4)3H,3J-x5(H7H@}VJ+j~{~z~y~w~s~k~[~;~{(}VJ0j1}YH+j~z~y~w~s~k~[~;~{}Q}VJ+j/}Y}WH0j/}[H+j1}[}WHLCI0HJi.}GJIQ+}[~[hI;HIQ+}S~[hID*hHJi+}GQ+}S~ChHAHB}W}VH7}Vx5(H7HB}VJ+j(z,hH+}M}zi+}GQ+}S~?hH0}WI03H7HA}VJ+x5(+hH+}M}zi+}GQ+}S~OhH0}WI0H+j)}PH+}VJ+j(z5(33H2H;}XI7H/HD}XI;H.j(z,h+hH.}M}zJIi+}GQ+}S~WhH-}Vj(z,hH0HIi.}GJIQ+}c~[hJ+H;}VHIQ+}S~[hJ0}PH;}XH+}VHIQ+}s~[hJ+H;}VH0}PH;}XH+}V}WHIQ+}{~[hJ+H7}VHIQ+}[~[hJ0}PH7}XH+}VHIQ+}k~[hJ+H7}VH0}PH7}XH+}V}WJ+j`}YH+j}S~z+}VjP}Y}WH+j}S}S~x/}Vj@}YH+j}S}S}S~t7}Vj0}Y}W}WH+j0}[j}S}S}S~t7}VH+j@}[j}S}S~x/}V}WH+jP}[j}S~z+}VH+j`}[}W}W}W}W}WI03H.j)}PH.}VJ.j(z5(33j)H?}YI.H:j(z,hH.H/}XID+hH:}MJ+}zJKi+}GQ+}S~ShH-}Vj(z,hH0HKi.}GJIQ+~,~[hJ0H;}VHIQ+}S~[h}PH;}XH0}VHDH+j`}VJ+}[}zi*}Gi~t+}DHKi/}D}EY(}S}UhH+}Y}WHIQ+~4~[hJ+H7}VHIQ+}[~[h}PH7}XH+}VJ+j`}YH+j}S~z+}VjP}Y}WH+j}S}S~x/}Vj@}YH+j}S}S}S~t7}Vj0}Y}W}WH+j0}[j}S}S}S~t7}VH+j@}[j}S}S~x/}V}WH+jP}[j}S~z+}VH+j`}[}W}W}W}W}WI03H:j)}PH:}VJ+I:H+j(z5(33i(IIH5H0j}R}X}VH,}VJ+j(z,h+hHIi~?-u,hH(HIi)}G}=H+}M}zi.}GHJ}Ec)(HIi)}=II3H+j)}PH+}VJ,I+H,j(z5(33HNm5(*hH9H.j)}PJ-}VJ,x5(j)i`i(HLCJNi+}E~)}YJ+H,j)}PH+j)}P}X}Wj)HNi*}E~)}YJ+H-H+j)}P}X}WH.}WJ+}WH,j}R}X}VH.}XH/}Vj(z5(H+H0}VH,H>}V}Wj(z5(H*5(HIi~?-s5(H(HIi)}G}=H,}M}zi.}GHJ}Ei}S}s)}Ec)(HIi)}=II3H9j(H.}P}VJ,x5(H.j)i`i(HLCJNi-}E~)}YJ9H,j)}PH9j)}P}X}WH.j)HNi.}E~)}YJ.H-H.j)}P}X}W}WJ-}WH,j}R}X}V}XH/}Vj(z5(H-H0}VH,H>}V}Wj(z5(H*5(HIi~?-s5(H(HIi)}G}=H,}M}zi.}GHJ}Ei}S}s)}Ec)(HIi)}=II3H6HC}VI,H3j(z5)H,j(z5*3H1J,I44-3H3H3j)}P}Vj(z5-H,H6}XI6j(I+j)H3}MJ-}YJ,H4}Vx5)i}S~W~<(4*3H6HG}VH8}VJ.j(z,hH5H8}VI-+hH.}MH.j)}PH.}VI.}zJJi.}GJ*Q+}s~[hJ,H/}VH*Q+}S~[hJ4}PH/}XH,}VH*Q+}c~[hJ,H/}VH4}PH/}XH,}V}WH*Q+}{~[hJ,H2}VH*Q+}[~[hJ4}PH2}XH,}VH*Q+}k~[hJ,H2}VH4}PH2}XH,}V}WJ,j`}YH,j}S~z+}VjP}Y}WH,j}S}S~x/}Vj@}YH,j}S}S}S~t7}Vj0}Y}W}WH,j0}[j}S}S}S~t7}VH,j@}[j}S}S~x/}V}WH,jP}[j}S~z+}VH,j`}[}W}W}W}WH-}VJ+j(z,h+hHIi~?-u,hH(HIi)}G}=H+}M}zi.}GHJ}Ec)(HIi)}=II3H+j)}PH+}VJ,I+H,j(z5(33H.j(z5(33H6HH}VH>}VJ.j(z,hH5H>}VI-+hH.}MI,H.j)}PH.}VI.H/H,j`}VJ4}[}zi*}Gi~t+}DH,}zJJi/}D}EY(}S}UhH4}YHJi.}GJ*Q+~,~[hJ,H/}VH*Q+}S~[h}PH/}XH,}V}WH*Q+~4~[hJ,H2}VH*Q+}[~[h}PH2}XH,}VJ,j`}YH,j}S~z+}VjP}Y}WH,j}S}S~x/}Vj@}YH,j}S}S}S~t7}Vj0}Y}W}WH,j0}[j}S}S}S~t7}VH,j@}[j}S}S~x/}V}WH,jP}[j}S~z+}VH,j`}[}W}W}W}WH-}VJ+j(z,h+hHIi~?-u,hH(HIi)}G}=H+}M}zi.}GHJ}Ec)(HIi)}=II3H+j)}PH+}VJ,I+H,j(z5(33H.j(z5(33H6HCj}R}X}VJ6H@}VJ-H1H8}VJ.H8j/}YH8j1}[HLC}V}WI,H8j1}YH8j/}[HLCH.}VH-}WI4H-j}T}U}W}[}c}s~<}S)H?j/}V}YH1}V}WI14+3H,H<}Vx5)H<I4i}S~S~<(3H-}zi+}G}=Q+(H4}VI+3H+j(H,}Pj}RH?}Y}X}VH3}WI=H6H@}VJ,I4H,I13H6HA}VJ.j(z,hH5H=}VI9+hH.J-j)}PH-}VI.H-}M}zJ*i+}GQ+}S~OhH9}VJ+j(z,h+hHIi~?-u,hH(HIi)}G}=H+}M}zi.}GH*}Ec)(HIi)}=II3H+j)}PH+}VJ-I+H-j(z5(33H.j(z5(33H)Q+HJ9H6}VJ.j(z,hH5H=}VI<+hH.}MH.j)}PH.}VI.}zJJi.}GJ*Q+}s~[hJ-H/}VH*Q+}S~[hJ+}PH/}XH-}VH*Q+}c~[hJ-H/}VH+}PH/}XH-}V}WH*Q+}{~[hJ-H2}VH*Q+}[~[hJ+}PH2}XH-}VH*Q+}k~[hJ-H2}VH+}PH2}XH-}V}WJ-j`}YH-j}S~z+}VjP}Y}WH-j}S}S~x/}Vj@}YH-j}S}S}S~t7}Vj0}Y}W}WH-j0}[j}S}S}S~t7}VH-j@}[j}S}S~x/}V}WH-jP}[j}S~z+}VH-j`}[}W}W}W}WH<}VJ+j(z,h+hHIi~?-u,hH(HIi)}G}=H+}M}zi.}GHJ}Ec)(HIi)}=II3H+j)}PH+}VJ-I+H-j(z5(33H.j(z5(33H)Q+PJ<H6}VJ.j(z,hH5H=}VI3+hH.}MI-H.j)}PH.}VI.H/H-j`}VJ+}[}zi*}Gi~t+}DH-}zJJi/}D}EY(}S}UhH+}YHJi.}GJ*Q+~,~[hJ-H/}VH*Q+}S~[h}PH/}XH-}V}WH*Q+~4~[hJ-H2}VH*Q+}[~[h}PH2}XH-}VJ-j`}YH-j}S~z+}VjP}Y}WH-j}S}S~x/}Vj@}YH-j}S}S}S~t7}Vj0}Y}W}WH-j0}[j}S}S}S~t7}VH-j@}[j}S}S~x/}V}WH-jP}[j}S~z+}VH-j`}[}W}W}W}WH3}VJ+j(z,h+hHIi~?-u,hH(HIi)}G}=H+}M}zi.}GHJ}Ec)(HIi)}=II3H+j)}PH+}VJ-I+H-j(z5(33H.j(z5(33H/j}R}XJ/H1j0}[H1j0}YHLC}VJ+j}S}S}S}S}S~\\gj}S}S~x/HLC}VI-H4j~z~y~w~s~k~[~;~{}Q}VI1H)HLi)}Fi+}G}=Q+(H=}VI.*}RHL,hH1j1}[I4H-j0}[I-H,j/}[j~z~y~w~s~k~[~;~{(}VI3i}LINj~{)I1i}J4)3H1j/}YI4H-j0}YI-H,j1}Yj}S~x~w~s~k~[~;~{}Q}VI3i1INj}S}S}S}S}S}S}S}S}RI1i/3I*i0i`HLCIQH.H3}VJ,H.H4}VJ.H+H=}VJ:}W}WH1}Vj(z,hHMi}T}W}_H^*8H1H:}VI2HMi8}=IOi(IJ+hj~{}T}S}S}S}S}S}S}RH5HJHO}=U((JKCH2}VJ+j(z,hHKHKi-}>HKi-qCi4}GIK+hHIi~?-u,hH(HIi)}G}=H+}M}zJPi.}GHPHQ}=ig}D}EHK}Ec)(HIi)}=II3H+j)}PH+}VJ+j(z5(33HJi)}=JJi,o5(3HMi}T}W}_H^*8H.H1}VI2HMi8}=IOi(IJ+hj~{}T}S}S}S}S}S}S}RH5HJHO}=U((JKCH2}VJ+j(z,hHKHKi-}>HKi-qCi4}GIK+hHIi~?-u,hH(HIi)}G}=H+}M}zJPi.}GHPH*}>ig}D}EHK}Ec)(HIi)}=II3H+j)}PH+}VJ+j(z5(33HJi)}=JJi,o5(3HMi}T}W}_H^*8H,H1}VI2HMi8}=IOi(IJ+hj~z}T}S}S}S}S}S}S}QH5HJHO}=U((JKCH2}VJ+j(z,hHKHKi-}>HKi-qCi4}GIK+hHIi~?-u,hH(HIi)}G}=H+}M}zJPi.}GHPHN}>ig}D}EHK}Ec)(HIi)}=II3H+j)}PH+}VJ+j(z5(33HJi)}=JJi,o5(3H,H1j}R}XJ1}VI,H1H:}VI:H.H1}VI.3H5H:}VJ+j(z,h+hHIi~?-u,hH(HIi)}G}=H+}M}zJJi.}GHJHQ}=ig}D}Ec)(HIi)}=II3H+j)}PH+}VJ1I+H1j(z5(33H-H/}VH5}VH=}VJ+j(z,hi8iXHLCIJ+hHIi~?-u,hH(HIi)}G}=H+}M}zJKi.}GHJHK}=ig}D}Ec)(HIi)}=II3H+j)}PH+}VJ-I+H-j(z5(33H.H5}VJ+j(z,h+hHIi~?-u,hH(HIi)}G}=H+}M}zJJi.}GHJH*}>ig}D}Ec)(HIi)}=II3H+j)}PH+}VJ-I+H-j(z5(33H,H5}VJ+j(z,h+hHIi~?-u,hH(HIi)}G}=H+}M}zJ*i.}GH*HN}>ig}D}Ec)(HIi)}=II3H+j)}PH+}VJ,I+H,j(z5(33H)Q+hH3H4}W}VJ,x5(HMHB_+`HMH<_+XHMH9_+PHMHA_+HHMH@_+@HMHE_+8HMHF_+0HMi0}=HLH,}M}zJ)8}p*J+x5(H)i.}Gi}S~<)}EI)+hHIi~?-u,hH(HIi)}G}=H+}M}zH)}Ec)(HIi)}=II3H+j)}PH+}VJ,I+H,j(z5(33H(HI^*}[3HMih}>L(3~E)*-}Q*}Ri.I.H(i~<~{+}Di.}II/*hH(i}S~\\)}Di}S~<)n,}RH/i/}DH(i`}D}E-H(i~{~{+}Di}S~\\)n5)H/ig}D3I(i~:~I~=(U((i)}Fi+}GQ+~d~HiH(~)J)}[j)}Vx5(j-i}c~I~=(Q+(J*i}[~I~=(Q+(J+}VJ,i}k~I~=(Q+(J-}WH)}[j*}Yj,}VH*H+}XH)}[j)}Yj*}V}Wi}S~I~=(Q+(H*H,}X}WH-}WH)}[j)}V}WJ)H)j-}-C}zI.3H.3[*)}R)}QH(Q+XH(H(U(})J)i+}G}=Q+(}VJ*x,hj(73H(H*}M}zH)i)}F8}t)3~p**3}Q)}RH)H*i)}Fi+}G}=Q+(J-H)Q+@H+i~{)}Di+}GJ7Q+}S~Oh}VH)Q+8H*i1}GH7}=Q+}S~Gh}V}WH)Q+XH7Q+}S~?h}V}W}VI/H)Q+0H)Q+(}WI5*hH7Q+}S~WhJ3H)Q+HH-}V}VJ,x,h4)3j}RH+~)}YI4+hH,}MI.H,j)}PH,}VI,H.}zi+}GQ+}S~WhH4j(j)H.}YJ.}P}X}VH3}VJ6H5}VJ2H2j)}P}Vx,hH.H1}WH6}WI1H.j(H2xCH/}WI/3H,j(z5(33H7Q+}S~ShJ2H)Q+PH-}V}VJ,j(z,hj}RH+~)}YI3+hH,}MI-H,j)}PH,}VI,H-}zi+}GQ+}S~ShH3j(j)H-}YJ-}P}X}VH2}VJ4H5}VJ.H.j)}P}Vx,hH-H0}WH4}WI0H-j(H.xCH/}WI/3H,j(z5(33H(H0_+8H(H1_+0H(H/_+(3~2,)1}RK(ih}=J+L(*hi)i48~E*J,,hH+i(^*LH,i~H}[~=(P((^(0H,i~@}[~=(Q((_((H+i4^*@H+H,^*<H+i4^*8H+j}S}S}S}S~<(_*DH*,hH*i)}GI1i(I*i,I.+hH+iP}=H(H)W)(8~])H+i8}=i,i(H*CJ-8rH+P*@I,H*,hH+P*<H,}=i}s~Z~E}V*^((3H+H,H-}=^*@H+i0}=H+iP}=8HH+P*0I/H+i8}=H+P*4J,8rH+P*@I-*hH,mJ05(H05(H+P*<H-}=H/H,~x2((3H+H,H-}=^*@H+H+iP}=8HH+P*(I,H+i\\}=H+P*,J-i)i)8nH+P*`I/H+P*\\i)n5+H+P*dI0*hH-mJ35(H35(H0H,H-~x2((3H)i*}=I)H+P*DH2n,hK(i8}>J,L(H,i0}=H+iD}=J.H.P*(i)i,i48kH,P*0J.i}T}S}S}S}Ko,hH,P*4BH.8w(3H,i8}=L(H+P*HI.3H*H.}=J,H/^*(H,i0}=H-^*(H,i,}=H0^*(H+H2i)}=J2^*LH*i4}=I*H1i*}>J15(33i9H+i8}=8}{)J(i4}=8},H(H+P*L^*<H(H+Q*D_*4H+ih}>L(H(73i)8w(3H+P*dBH/8w(3~]/*1}R1}QK(ih}=J*L(*h*h*h*h*hi*H)U(3J+i*}>H+i*qCi~{)}Di)}>6+()*+3H*H(H)U((J)8~*)H(H*W)(H*W)*H)8~4)I)4+3H(H)8~6)I)4*3H*i8}=H(H)W)(H)i*}=U((i8}G}EJ-8~U)H*P*@J)i)u,h*}R*h*}R*hH)m5(H*P*<J,U(3J+i*n5(H,P*4I/H,U(2I-H,U(0I)H,Q+(I6H,U(14)3H(H(U(})J+i+}G}=Q+(J7j}T}U}W}[}c}s~<}S)H-i0}Ii/}D~)}YJ6H(Q+8}V}VI8H(Q+0H(Q+(}WJ3j}R}XJ4j}S}S}S}S}S~\\g}VI9H4j}S}S~x/}VI:H+i)}Fi1}Gi}S~G~<(}=I,j}T}U}W}[}c}s~<}S)H-i8}Ii/}D~)}YI4H3H(Q+h}WI;+hH4x5*H4}MJ5}zI)H4j)}PH4}VI4*}Qj(j)H5}YJ3H7}Vj(z5(BH3H;}Vj(z,hH,H)i+}G}=Q+(4)3*}QH+m,hH3j0}[J3H:}Vj0}[4)3j}S*H5}YJ3H9}Vj0}Y3I5H3H5}W3H8}Vx5(3i(I+i(3I.H*H/^*\\H*H+b([H*H-b(ZH*H.b(YH*H)b(XH*H6_+PH(H*iP}=8~6)4)3H*H+b(gH*i.^*HH*H*ig}=^*DH*iP}=J(i~?~8~<(H*iD}=8ui*H(8}{)3I)H*P*8H*P*<i0i88i4*3H*i(^*LH*j}S}S}S}SH_*Dj~{)j}S}S}S}S}S}S}S}S}RH(U(})CI3H)i,}GI/H*P*<I,H*P*8i(I-i(I++hH,H-}=J)i3}=U((J1i*o,hH)i0}=U((I.H)i1}=U((I2H)Q+(I4H*H)i4}=U((b(\\H*H1i)}Db([H*H2b(YH*H.b(XH*H4_+PH*i.i,H3H.~)}[j)}VxCb(ZH*i0}=H(H*iP}=i(8~R)H*W)2I.H*W)0J)H*P*DH+}>s,hH*iD}=H+H)i*i*8lH*P*LI+3H)i)}D,hH*P*HH+i)}G}=H.c)(H+i)}=I+3H*H+^*LH/H-i8}=J-o5)33H,i0i88iH(H*P*HJ(H+8~2)I)H*P*DH(i*i*8i4)3H(8~0)j(z,hi4i}t}[~=(iK8}z)I)4)3i4i}Z}[~=(iB8}z)I)3H*ih}>L(H)3~A*))}RK(ih}=J,L(*h*h*h*hH)i)}D,hH(H*8~))J)i~{)}Di5o5)3H,H(U(})b(3i0I)H,i0i1H+C^*8H,i~T}Y~=(i~K}Y~=(H+C^*44)3H,H(U(})b(3H,i0i1H+C^*8H,i~T}Y~=(i~K}Y~=(H+C^*4H)i1}>J(i~{)}Di+q5)3H,i*^*\\H,i.^*TH,H,i4}=^*XH,H,i3}=^*PH,iD}=J(i~a~3~<(H,iP}=8u4)3H,H(i*}Gi~x/}DJ(P*}{~Gi^*@H,H(P*}o~Gi^*<H,i*^*dH,i*^*\\H,i.^*TH,H,i<}=^*`H,H,i4}=^*XH,H,i3}=^*PH,iD}=J(i}c~0~<(H,iP}=8u3H)H(8}{)H,ih}>L(3~3**,}R)}QK(iX}>J)L(H)i(b(CH)j)H(~)}Y_+8H)i.b(AH)H(i~{~{+}DJ*i.}IJ+ig}Db(@H)i.j}Y}U}[}k~<(H*i4}IJ,i+}G~)}[}zH*i}S}s)wCb(B*}R*hH*i}S~\\)o,hH)i0}=i~d~H~=(H)i8}=i(8~R)H)W)05)*h*hH,i-o5(i}k~I~=(Q+(i~:~I~=(U((i+}GQ+~d~Hi}VJ-x5(H-}M}zH(ig}Dn5)3i~d~H~=(H)i8}=8~3)4+3i~d~H~=(i)H(H+i/}DH(i/}Ds8~4)4*3H)i*b(Si~d~H~=(H)iH}=8~3)4)3i*i}Z}Y~=(iW8}z)3I*H)iH}=J+H(8~^)H)H+8HH)P*(H)P*,H*8~7)H)iX}=L(3~PA*0}R0}QK(i~<)}>J*L(H)U(0I-H*H(H)Q+(J6H)U(1J18~X)i~{)}DJ.b(;H*H-b(<*h*hH(H)8~V)J3x,hH*i0}=H(H)8~P)H*W)0i)}Dm5)H(i)H*W)2J(H(i.}Ii/}DH(i/}Ds8~4)I+4*3H*i(^*}{)H*j}S}S}S}SH_*}s)H-i.}Gi~<G}DJ.H)U(2J,i4}G}EI/j)H-~)}YJ6j~{)j}S}S}S}S}S}S}S}S}RH(U(})C}VI4H(Q+PJ2H(Q+HJ5}XI7H.i}S~<)}EI1H(Q+hH6}VI6H2H5}VJ5H(Q+XJ8}WI9H(Q+@H2H5}X}WH8}WI5H,i)}>i,qI0+h*}R*h*}R*h*h*h*hH7H3}MJ2}[j)}Yj*}VH5H2}[j)}V}WH9H2}[j*}Yj,}V}Wx,hH4j(z5)H,i.n5*4.3H,i.o5-4*3H0m5,H2}zH/}E4+3H6j(z5)3H.H2}z}E4)3H2}zH1}E3I-i)4)3i(3J)H*P*}s)H+}>s,hH*i}s)}=H+H)i*i*8lH*P*}{)I+3H3j)}PH3}VI3H),hH*P*}w)H+i)}G}=H-c)(H+i)}=I+3H*H+^*}{)H3j(z5(3*}RH+,hH(H*P*}w)H+8~2)4)3*h*h*hH,6/*))))*()3i-i~I}Z~=(iF8}z)4*3i.i~g}Z~=(iD8}z)4)3H*H,b(}W)H*i/^*}k)H*H*i}W)}=^*}g)H*i@}=J(i}Z~4~<(H*i}g)}=8ui.H(8}{)3I+H*P*}s)H*P*}w)i*i*8i4)3j(I3H-ig}DI+*h*h*h*h*h*hH(H(U(})J/i+}G}=Q+(J8j)H-~)J7}YJ4}Vx,hH(Q+0H(Q+(}WI2*h*h*h*h*h*hH.i)}>6-*+,-()3H+i+}GQ+}S~?hI3H(Q+XI2433*hH2H4}Vx,hH(Q+hH4}Vx5)3H/i)}Fi1}GH+i+}G}EQ+}S~GhI3423*}QH/m,hH4j0}[J3H2j}R}X}Vj}S}S~x/}Vj0}[4)3j}S*H7}YJ3H2j}R}X}Vj}S}S}S}S}S~\\g}Vj0}Y3H3}WI3413H+i+}GQ+}S~OhI34/3H+i.}GJ,Q+}s~[hJ3H2}VH,Q+}S~[hJ4}PH2}XH3}VH,Q+}c~[hJ3H2}VH4}PH2}XH3}V}WH,Q+}{~[hJ3H2j`}YH2j}S~z+}VjP}Y}WH2j}S}S~x/}Vj@}YH2j}S}S}S~t7}Vj0}Y}W}WH2j0}[j}S}S}S~t7}VH2j@}[j}S}S~x/}V}WH2jP}[j}S~z+}VH2j`}[}W}W}WJ2}VH,Q+}[~[hJ4}PH2}XH3}VH2H2H,Q+}k~[hJ2}VH4}P}XH2}V}WJ2j`}YH2j}S~z+}VjP}Y}WH2j}S}S~x/}Vj@}YH2j}S}S}S~t7}Vj0}Y}W}WH2j0}[j}S}S}S~t7}VH2j@}[j}S}S~x/}V}WH2jP}[j}S~z+}VH2j`}[}W}W}W}WI3H(Q+PI4H(Q+HI54-3H+i.}GJ,Q+~,~[hJ3H2}VH,Q+}S~[h}PH2}XH3}VH2H+i`}D~)J3}[}zi*}Gi~t+}DH+i/}D}EY(}S}UhH3}Y}WH,Q+~4~[hJ3H2j`}YH2j}S~z+}VjP}Y}WH2j}S}S~x/}Vj@}YH2j}S}S}S~t7}Vj0}Y}W}WH2j0}[j}S}S}S~t7}VH2j@}[j}S}S~x/}V}WH2jP}[j}S~z+}VH2j`}[}W}W}WJ2}VH,Q+}[~[h}PH2}XH3}VJ2j`}YH2j}S~z+}VjP}Y}WH2j}S}S~x/}Vj@}YH2j}S}S}S~t7}Vj0}Y}W}WH2j0}[j}S}S}S~t7}VH2j@}[j}S}S~x/}V}WH2jP}[j}S~z+}VH2j`}[}W}W}W}WI3H(Q+PI4H(Q+HI54+3H+i.}GJ,Q+}s~[hJ4H2}VH,Q+}S~[hJ3}PH2}XH4}VH,Q+}c~[hJ4H2}VH3}PH2}XH4}V}WH,Q+~,~[hJ4H2}VH3}PH2}XH4}V}WH2H+i`}D~)J3}[}zi*}Gi~t+}DH+i/}D}EY(}S}UhH3}Y}WH,Q+}{~[hJ5H2j`}YH2j}S~z+}VjP}Y}WH2j}S}S~x/}Vj@}YH2j}S}S}S~t7}Vj0}Y}W}WH2j0}[j}S}S}S~t7}VH2j@}[j}S}S~x/}V}WH2jP}[j}S~z+}VH2j`}[}W}W}WJ3}VH,Q+}[~[hJ4}PH3}XH5}VH,Q+}k~[hJ2H3}VH4}PH3}XH2}V}WJ2j`}YH2j}S~z+}VjP}Y}WH2j}S}S~x/}Vj@}YH2j}S}S}S~t7}Vj0}Y}W}WH2j0}[j}S}S}S~t7}VH2j@}[j}S}S~x/}V}WH2jP}[j}S~z+}VH2j`}[}W}W}W}WH,Q+~4~[hJ2H3}VH4}PH3}XH2}VJ2j`}YH2j}S~z+}VjP}Y}WH2j}S}S~x/}Vj@}YH2j}S}S}S~t7}Vj0}Y}W}WH2j0}[j}S}S}S~t7}VH2j@}[j}S}S~x/}V}WH2jP}[j}S~z+}VH2j`}[}W}W}W}WI3H(Q+PI4H(Q+HI54)3H(Q+XI2H(Q+PI4H(Q+HI5H.i)}>6-+*)(-,3H4H5}VI24,3H4H5j}R}X}VI24+3H5H4j}R}X}VI24*3H(Q+@I24)3H(Q+8I23*h*h*hH2H3}VH8}VH6}VJ2j(z,hH.i-n5)H(8~0)j(z5*H*H2}Md(}g)H*i0^*LH*i/^*DH*H*i}g)}=^*HH*H*i;}=^*@H*i}s)}=J(i~k~8~<(H*i@}=8ti+H(8}{)I+4,3H*H.b(=H*H-b(>H*H/b(?H(H6H18~W)I3H*i@}=J0H(i`~x2((H*j(_+}+H*H/i)}FJ,b(}AH*H(Q+`_+xH*H(Q+p_+}3H*H(P*x^*};H*H(W)|c)}?H*H(U(}*b(}B*}QH6}NJ2j)y,hH0H6H18~W)4)3H*i@}=H)8~V)3I4*}RH.,hi,I)i~9}Z~=(4)3i/i,H6j}T}U}W}[}c}s~<}S)H7j/}V}YyJ0CI)i~=}Z~=(i~9}Z~=(H0C3I0H*H)^*}GH*H0^*}CH.5*H,i1}GH+i+}G}EQ+}S~GhH3}Vx5*H(Q+8H(H,i+}G}=Q+(j)i0i`H/CH-}=~)}Y}V}Vx5*H-i+}Ii/}Di*i-H/Co5*H*i0^*}k)H*H*i>}=^*}g)H*i}s)}=J(i}[~2~<(H*i}g)}=8ui/H(8}{)I+4+3H*i0^*}w)H*H*i<}=^*}s)H*i@}=J(i~2~2~<(H*i}s)}=8ti,H(8}{)I+4*3i,i~2}Y~=(iA8}z)I+4)3*h*hH4x,hH6}M}zI(H3x5)H2j)z5*H*H(b(}f)H*i0^*~0)H*i0^*~()H*i/^*}w)H*H*i>}=^*~,)H*H*i}f)}=^*}{)H*H*i=}=^*}s)H*i}g)}=J(i}l~1~<(H*i}s)}=8ui*H(8}{)I+4+3H2j)y,hH*i.^*}k)H*H*i?}=^*}g)H*i}s)}=J(i}f~9~<(H*i}g)}=8ui)H(8}{)I+4+3H*i0^*~8)H*i*^*~0)H*i/^*~()H*i.^*}w)H*H*i>}=^*~4)H*H*i~l(}=^*~,)H*H*i=}=^*}{)H*H*i?}=^*}s)H*i~t(}=J(i~4~1~<(H*i}s)}=8ui)H(8}{)I+4*3H**}RH1i.n,hi~D}Z~=(I-i-4)3H*H18~2*H*P*(I-H*P*,3^*}k)H*H-^*}g)*hH2j)y,hH*H(b(}f)H*i0^*~0)H*i*^*~()H*i.^*}w)H*H*i}f)}=^*~,)H*H*i}g)}=^*}{)H*H*i?}=^*}s)H*i}W)}=i~S~2~<(H*i}s)}=8u4)3H6j}Rz,hH*i0^*~0)H*i*^*~()H*i.^*}w)H*H*i>}=^*~,)H*H*i}g)}=^*}{)H*H*i?}=^*}s)H*i}W)}=i~e~2~<(H*i}s)}=8u4)3H*i*^*~()H*i.^*}w)H*H*i}g)}=^*}{)H*H*i?}=^*}s)H*i}W)}=i~x~1~<(H*i}s)}=8u3i(H*i}W)}=8}{)I+4)3H*i0^*~8)H*i*^*~0)H*i/^*~()H*i.^*}w)H*H*i>}=^*~4)H*H*i~l(}=^*~,)H*H*i=}=^*}{)H*H*i?}=^*}s)H*i}g)}=J(i~b~1~<(H*i}s)}=8ui*H(8}{)I+3H*i~<)}=L(H+3}^*)*}RK(i~L(}>J+L(H+H)^*8H+H(^*4i2I)i~`}[~=(I(*h*h*hi-H*U(YJ,i5}>H,i4uCi~{)}Di,}>6*()*3i1I)i~P}[~=(I(4)3i/I)i~Y}[~=(I(3H+H)^*@H+H(^*<H+i*^*PH+i*^*HH+H+i4}=^*LH+H+i<}=^*DH+i~V~9~<(^*TH+H+iD}=^*XH+i)^*tH+H*^*pH+i-^*lH+H+iT}=^*hH+i\\}=i}x~4~<(H+ih}>8uH*P*(H*i,}=P*(i)i)8iH*H+P*d^*0H*H+Q*\\_*(H+i~L(}=L(H*3}K)*}RK(i~l(}>J-L(H-i0}=J.i(i~@(~x3(H-j,_+};H-j(_+}3H-j}S}S}S}S~<(_+}+H-i(c)zH-i(b(xH-i)^*tH.H)H*H+8~A)H(H.H,8}o*H-i~T(}=8}-H-i~`(}=8}-H-i~l(}=L(3}\\)))}RK(iH}>J.L(H.i<}=H,H-8~,*H.H.P*D^*8H.H.P*@J,^*4i5H)H*H+H.i4}=i)8~(*I*H(P*}+J)H(P*xn,hH(i~L(}=8h3H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(H.P*<H,i)i)8iH.iH}=L(3}s))*}RK(iX}>J.L(H)i0q,hH.iH}=J/i0H)}>J)8~/*H.i0}=H/8IH.H-^*DH.H,^*@H.H.Q+0_*8i5i)H*H+H.i8}=i*8~(*J*H)b(UH*i)b(TH(P*}+J)H(P*xn,hH(i~L(}=8h3H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(3H.iX}=L(3~(+*0}R,}QK(i~,)}>J*L(H*i(i}S)~x3(*h*hH)P*,J-m5(H)P*(I+*h+hH+U((J/U(}S}YhJ0m,hH,i~<(o5+H.i/o5+H*Q+};j}T}U}W}[}c}s~<(z5+H/iIq5*H/i~[(n5*H/icn5*4+3H*H0i7}Di+}G}=J1H1Q+(j)H,ig}Di`}F~)}Y}W_+(H+i)}=I+H.H/iWn}=I.H,H0i,}I}=I,H-i)}>J-5(3H,i~<(o5)H.i/o5)i(I-H*Q+};j}T}U}W}[}c}s~<(z5)3H)H-^*,H)H+^*(i(I+H*i}S)}=i(iX~x3(+hH*i}S)}=H+}=H*H+}=J)iX}=Q+(J4H)Q+(J5}W_+(H2H5}WI2H3H4}WI3H+i0}=J+iXo5(3H(H*Q+}{)_+XH(H*Q+}[)_+@H(H*Q+}S)_+8H(H3_+0H(H2_+(H(H*Q+}s)J2H*Q+}k)}W_+PH(H2H*Q+}c)}W_+H4)3H(H)8~=)3H*i~,)}=L(3}_+*.}R)}QK(iX}>J,L(*hH+m5(i6i7H)i~{)}Di-nJ-CI/i~+~<~<(i~W~<~<(H-CI0H(i~<(i~@(H-C}=I.i(I-*h+hH*H-}=U((iX}>J1i~{)}Di1s5)j~{~{~{~{7H2j2}QH1~)j~{)}V}OJ2H2j~{~{~{~{7}-CI2H+H-i)}=J-o5(3H.H2f*(4)3H*U((I-*}R*hH+i)o,hH-iUo5)i~s}S~=(i~{}S~=(H*U()iX}>i~{)}Di2qJ.CI-i0i:H.C4*3H-iUn5*3i~{}S~=(I-i:3I.H,iL}=H*H+8~,*H,H.^*HH,H-^*DH,H/^*8H,H0^*4H,H,P*T^*@H,H,P*PJ*^*<i5H)i}d}T~=(i6H,i4}=i+8~(*I+H(P*}+J)H(P*xn,hH(i~L(}=8h3H(H)i)}=^*}+H(P*|H)i*}G}=H+^*(H,P*LH*i)i)8i3H,iX}=L(3}`-*2}R*}QK(iX}>J*L(H*i(^*<H(i8}=I2*h+h*hH)P*(I1i(I-*h*hH)P*,J0m5(H1U((J,iIq5(H,icoJ+H,i~[(o}DI-H,iWn5(H,i~[(n5(H+5)3H*P*<J+i0o,hH*iH}=J/H+8~/*H*i0}=H/8IH(H.i}h}U~=(iFH*P*0H*P*48~:)3H*i(^*<H.i)}=I.H-m5)3H,i~{)}DU(}S}YhJ3m,hH(H)H.H*i<}=8~>)4*3i)I+j(I4i(I/*h*h*h*h*h*h*h*h*hH,iH}Ei~{)}DJ-i~g(}>60-))/).,+(3H-i~^(n5)3H*P*<I-4.3i*I+4,3i+I+4+3i,I+j}RI4i}RI/4*3i-I+i}RI/4)3i(I+3H*P*<J-H.}Ei/s5(H+H/}=J+i-w5+H2H+i+}G}=J+j)H-H.i+}Gi`}D}Ei`}F~)}YJ5H+Q+(}X_+(H(H,i*}Ii0}D}=J,H,Q+(H5}X_+(H(H(Q+HH4H5}V}X_+H3H)H0H0i(o}>^*,H)H1i)}=i)H0C^*(H*H-H3i,}I}=^*<4)33H.i0o,hH*iH}=J)H.8~/*H*H)8IH*H*Q+(_*@i5i)i~/}U~=(iIH*i@}=i)8~(*I.H(i~L(}=J(P*0J)H(P*(n,hH(8h3H(P*,I,*hH)m5(H)i*}GJ-m5(H,i,}=H,H-~x2((3H,H.^*(H(H)i)}=^*03H*iX}=L(73H+i-i~l~9~<(8}3(3~5*).}RK(i8}>J-L(*hH)P*,J0m5(H)P*(I/H)H0i)}>J.^*,H)H/i)}=J1^*(*hH/U((J,i~W(o,hH,i~z(n5)i(I,*hH.m5(+hH,H1}=T((i~;}Rr5)H.H,i)}=J,o5(3H.I,3H)H.H,}>^*,H)H,H1}=^*(H-i,}=H/i)H,H0qJ)CH,i)}=i(H)C8~,*H(H*i}_}V~=(iHH-P*0J(H-P*48~:)H+H+P*(i)}=^*(H-P*,H(i)i)8i4*3H)8~1*3i<i)i~P}U~=(i`i,i(8~(*I)H(P*}+J*H(P*xn,hH(i~L(}=8h3H(H*i)}=^*}+H(P*|H*i*}G}=H)^*(3H-i8}=L(3}=)*}RK(i~l(}>J,L(H,i0}=J-i(i~@(~x3(H,j,_+};H,j(_+}3H,j}S}S}S}S~<(_+}+H,i(c)zH,i(b(xH,i)^*tH-H)H*H+8~A)H(H-i~d(~x2((H,i~l(}=L(3}{))-}RH)P*(I.*hH)P*,J,m5(+hH*H.}=U((J-iIwH-i~[(o}D5)H,H*i)}=J*o5(3H,I*3H*H.}=I-*hH,H*}>J,m5(+hH+H-}=U((J*iIq5)H*icn5)H*i~[(n5)H,H+i)}=J+o5(3H,I+3H)H,H+}>^*,H)H+H-}=^*(H(H+^*,H(H-^*(3~EA*8}R/}QK(i}S)}>J.L(*h*}R*hH*i}SHu,h*hH*i+u,hH)i)}>I-H*I,+hH,m5*H,H-}=H,i)}>I,T((i(v5(34+3H)P((i}S}T}U}W}K}D5*i,H)i+}=i}O}DJ,H)}>H)H,nCJ,H*i,}>J-q,h+hH)H,}=P*(i}S}T}U}W}K}D5,H,i,}=J,H-q5(33H)H-}=P((i}S}T}U}W}K}D5*3H.i}S}S}S}S}K^*\\i}S}S}S}S}K4*38}})J*i(b(XH(P*}+J)H(P*xn,hH(i~L(}=8h3H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(4*3H.i\\}=H)H*8~0*i}S}S}S}S}KH.P*\\J,i}S}S}S}S}Kn5(BH.P*`I)H.P*dI*H,3I:i(I-*hH*m5(+h*hH)H-}=U((J,iIq5(H,i~[(n5(H,iJn5(H,i~\\(n5(H,iOo5*3H*H-i)}=J-o5(3H*I-3*hH.*}R*h*h*hH*H-}>J,m5(H)H-}=I0H*i*}>J*H-}>I/H)H*}=I*+h*h*hH0H,J)i)}>J,}=U((J-iIq5(H-i~[(n5(H-iJn5(H-i~\\(n5(H-iOo5)3H/i)}>I/H*i)}>I*H,5)4*33i)H)i*q5+BH-i~Y(o5*H0U((i~W(o5*H0i)}=I1i(I-i(I,*hH)i*}>J2m5(+hH,H1}=U((iHs5)H/H,i)}=J,o5(3H2I,3H,H1}=I1*hH2H,}>J2m5(H/H,}>I3+hH-H1}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H3H-i)}=J-o5(3H2I-3H1H-i}_}_~<(i+8~.*m5*H-H1}=I1*hH2H-}>J2m,hi(I/4)3H/H,H-}=}>I3i(I/+h*hH/H1}=U((J0iIq5(H0i~[(n5(H0iJn5(H0i~\\(n5(H0iOo5*3H3H/i)}=J/o5(3H2I/3H/H2n5(H/H1}=I0H-H/}=H,}=i*}=I-+h*hH*U((J,iIq5(H,i~[(n5(H,iJn5(H,i~\\(n5(H,iOo5+3H*i)}>I*H)H-i)}=J-o5(33H(i(i~(}V~=(i:i)i(8~9)4+3H)H-}>4)3H)3^*lH.H0^*hH(H.ih}>8~;)i(I,H.P*l,hH.P*hU((i~[(nI43H(P*}+I;H.iP}=H.ih}>8~@)H.P*PI)*h*h*h*hH.P*TJ*6**()3H)U((i~>(}>J,i~{)}Di^w5(j}T}S}S}T}c}S}S8H,~)j~{)}VJ<}[}zi)}Dm5(j}T}S}S}S8H<}[}zI,4)3H)H*i~:}V~=(i38~.*m,hH(i*i~E}V~=(iPH)H*8~9)4*3H)H*i~o~=~<(i-8~.*i)}FI,3H(H,i)}Db(r3H.iH}=H.ih}>8~@)i(I2H.P*HI5*hH.P*LJ6m,hi(I1i(I3i(I-4)3H(Q+PH(Q+Hj}R}X}VI@H(Q+XIAi(I*i(I-i(I3i(I1+h*hi)I0i/I/*h*h*}Ri(i(iHH*H5}=J7T((J)i~W(}>i~{)}Di~b)qJ8CH)}EJ9i~{)}DJ,i~g(n5(BH,i~m(o,hH9i~](}>J/i~{)}Di0w5*i(I0i)4)3i(I/i(I0i(3I,H/i`i(H8C}EJ)i~{)}DJ7H)H(H8i+}G}=Q+(J=HA}VJ<}M}zH<xCJ9i~{)}DsH0H,CI0H<j}S}S}S}S}S}S}S}S}Rj~{)H8CJB}VJ<x,}Qj(-H@j(H0~)}PH<j)}PH<j}R}X}V}X}VHB}VH=}V3j)H)~)}YJ=j}RH,C}VI<H0,}RH<}L}zig}F-H<}M}z3I)*}QH<xJ0,hi)I1H-I/H=4)3H)H7o,hi)I/i)I1j)H)~)}Y4)3H-H9i/}Di,oH/i)}>i~{)}Di.q}EJ)}EI/H)H1}EI1H=3H/H-H,CI-H>}WI>H=H?}WI?H0H3}EI34)3H)iUo5)3H6H*i)}=J*o5)4*33H(i+i~s}V~=(iCH7H5H)i(vJ)Ci)H6H)C8~9)3*h*h*hH+i~{)}Di*}>6**()3i)I24)3i)I2H-i)}D5(i(I,+hH(H,}=Q+(H,i~t~{~<(}=Q+(zJ)m,hH,i0oH,i0}=I,5)33i(I2H)5(H(Q+8j}S~z}V}S}S}S~<~{(z5(H.i~\\(}=H(Q+PJ<H(Q+HJ=}VJ@H(Q+XJA}WJB_+(HAH(Q+@H<H@}X}W}Wj~O}T}S}S}S}S}S}S{}XH<H=}Xj}x}T}S}S}S}S}S}S}x}R}X}WHBj}k}S}S}S}S}S}S}S@}X}Wx5(H.i}S*c)}+H.i~T(}=I)i(I,+hH(H)H,}=U((8}x)J2m5)H,i)oH,i)}=I,5(33*hH1i)}Dm5(H+i~{)}Di(oH2}EH3}Ei)}D5(H(P*}+5(H.i~L(}=H5H68~,*H.H.P*}+^*tH.H.P*|J)^*pi7i+i}e}W~=(i~X(H.i~D(}=i)8~(*I*H(i~L(}=J+P*(m,hH+8h3H(i)^*}+H(P*|H*^*(H.P*xH)i)i)8i3H(H2b(sH(H>H?H2C_+`H.i@}=H.ih}>8~@)H.P*@I)*h*hH.P*DJ*i*n,hiHi(H)U((J+i~=(}>i~{)}DiBqCH+}Ei~](}>J+H)U()iY}>J,}Ei~{)}Di0q5)3i(I,+hH*H,n5*H)H,}=H,i)}=I,U((iUn5(3H(i,i}r}T~=(iMH)H*8~9)4)3H(i)b(pH(H+H,i+}G}Eb(q3H.i}X4c)}+H.i*^*|H.i~T(}=I)i(I,i(I-+hH)H,}=U((I*H.P*hH.P*l8~B)m,hH.i8}=H.ih}>8~@)H(H*H.P*8H.P*<8~<)3i)I,H-i)}Di)I-m5(3*hH.P*lJ)m5(H.P*hI*i(I-*h+hH*H-}=U((J+iIwH+i~[(o}D5)H)H-i)}=J-o5(3H)I-3H.H)H-}>J,^*|H.H*H-}=J/^*x*hH/H,8~B)m,hH)H-o,hH/U((icn5*3H(i(i~@}T~=(iPH/H,8~9)4*3H,m5)3+hi(I-*h+hH-H/}=U((J)iIwH)i~[(o}D5)H,H-i)}=J-o5(3H,I-3H.H,H-}>J)^*|H.H-H/}=J+^*xi(I**hH)m5(+hH*H+}=U((J,icn5)H,iIq5)H4H,i~[(n}D5)H)H*i)}=J*o5(3H)I*3H.H)H*}>J,^*|H.H*H+}=J-^*x*h*h*hH+H*i~h}T~=(i+8~.*5(*h*hH*i/u,hH*m5-i(I/+hH+H/}=U((iWn5,H*H/i)}=J/o5(3H*i,o5-H+U((i~b(}>6+*-)-3iWH+H*8}75*4,3H+U()i~i(o5+H+U(*i~r(o5+H+U(+i~_(o5+4*3H+U()i~i(o5*H+U(*i~r(o5*H+U(+i~j(o5*4)3H(i(i~k}T~=(iNH+H*8~9)4+3i-i.H+P((i~d~V~U}n.nCI)H.i0}=H.i~L(}=8~@)H.P*0I,*hH.P*4J-i)u5(H,U((iSo5(H,i)}=H,H,U()iX}>i~{)}Di2qJ*CI,H-H*}>I-3H(H)H,H-8~<)H.P*xI-H.P*|I,3i(I*+hH,m5*H,i)}>I,H-U((J)icoH*}EH-i)}=J/I-H*H)iJn}FI*i)}D5(3H.H/^*xH.H,^*|H,5(33H(P*}+i*}GI,H(P*|I-*h*h*h+hH,,hH,i,}>I,H-P*(H-i,}=I-U(Xi*o5)4*33H;m5)3H(P*}7I-H(i(^*}7H-m5)H(P*}3I,+hH,P*(8}.H,i,}=I,H-i)}>J-5(34)3H(8}y*H(8}|*3H(8}z*3H:i}S}S}S}S}Kn5(H:H.P*`i)i)8i3H.i}S)}=L(3~V)),}RK(i8}>J+L(*h*hH)m5(+hH(H*}=J,U((J-iIwH-i~[(o}Dm,hH*i)}=J*H)o5)4*33H+H)H*}>J*^*4H+H,^*0H,U((i~[)}Di~=(}>i~{)}DiAs5(*hH*i/u,hi)I(+hH,U((icn5,H,i)}=I,H*i)}>J*5(34)3icH,H*8}7m5(i)I(4*3H+H+i0}=8~@)H+P*(H+P*,i~<}S~=(i_8~.*I(4)3i(I(3H+i8}=L(H(3~l)*,}R0}QK(i8}>J*L(H)Q+`I.H)Q+(I/H)Q+0I0H)Q+8I1H)Q+@I2H)Q+HI3H)Q+PI4H)Q+XI5H)U(})I+H*i0}=H)8}q*H*U(0I,H*U(1I-H(H+b(rH(H5_+XH(H4_+PH(H3_+HH(H2_+@H(H1_+8H(H0_+0H(H/_+(H(H-b(qH(H,b(pH(H._+`H(H)U(}*b(sH(H)W)|^*hH(i~z}f~g~X+H)P*xi)}IJ(H(i~z}f~g~X+wCi)}=^*lH*i8}=L(3~M1*3}R4}QK(i}c)}>J+L(H+i,}=i(i~x(~x3(H)Q+PJ:H)Q+HJ9}XI;H)Q+0J<H)Q+(}WI=H9H:}VJ7H)Q+XJ>}WI?H)Q+@H7H:}X}WH>}WI@j0I8+h*hj~{)H8j)}PJ8j+}Y}YH=}VJ7x,hi(I.4)3i(I.+hH7J6j)}PH6}VI7H6}MJ6}zi/}DI-*hH,i~s(s5(H+i,}=H,}=H-H.}>iX}=b((H+H+P*}OH-H.i~{)}Do}=J,^*}OH,i~s(s5(H+i,}=H,}=i-H?H6}[j*}Yj,}VH;H6}[j)}Yj*}VH@H6}[j)}V}W}WJA}zHAj-}-CU(~i~=hi(iHH<H6}[j)}VxC}Eb((H+H+P*}Oi)}=J,^*}O3H-i)}=I.H7j(z5(33*hH,i~s(s5(H+i,}=H,}=i`H.}>b((H+H+P*}OH.i0q}=J,^*}OH,i~s(s5(H+i,}=H,}=iWb((H+H+P*}OH8j(z}=J,^*}O3H8j(z5(3i~s}V~=(i~p}V~=(H)U(rJ-CI.i~p}V~=(i~m}V~=(H-CI-+hH,i~s(u,hH+i,}=H,}=H-U((b((H+H+P*}Oi)}=J,^*}O3H-i)}=J-H.o5(3H+i}S*c)}[)H,i(H,i~t(uCI3H9j}R}XI;H)Q+`I<H+i}[)}=I4H*i~{)}DI5i(I-+hj}S}S}S}S}S}S}S}S}Rj~{)H4H-J*}=U((J0CJ6H<}VJ7j(z,hH)H0i+}G}=Q+(J8H6H>}V}VJ9j)}PH9j}R}X}VI=i,H8H>}VJ?}M}zi/}DH?xCI.H8H;}VH6}VH:}VI8+hH7}L}zig}FJ1i/}DI-*}R*h*h*h*hH5i)}>6*)*(3H.i,o5)H-i/}>i}Mw5)i-i,H-H.sCI/4*3j(H=j}Rj(H-H.sJ/C}XH8}VH9xCI6*}RH/m,hH6}M}zI2i,4)3H6}L}zig}FI2i-3I/H6x5(H1H2n5)3H-i~=(}=4)3H/U(~i~=h3I-H,i~s(u,hH+i,}=H,}=iHi(H-i~=(}>i~{)}DiBqCi(H0CH-}Eb((H+H+P*}Oi)}=J,^*}O3j)H1~)}YJ6H7yH6H7}XI7m5(33i)I-H*i)}Dm5(3*hH,i~s(s5(H+i,}=H,}=iUb((H+H+P*}OH,H3n}=J,^*}OH,i~s(s5(H+i,}=H,}=iHb((H+H+P*}Oi)}=J,^*}O3i*i)H)U(pJ*CI.H)U(qi)}Gi~z(}Di~y~=~<(}=i~X}a~<(H*CI-+hH,i~s(u,hH+i,}=H,}=H-U((b((H+H+P*}Oi)}=J,^*}O3H-i)}=I-H.i)}>J.5(3H+H)Q+h_*}[)H+i}[)}=I)i(I,i(I-+hH)H,i*}G}=P*(I*H+P*}OJ,i~s(u,hH+i,}=H,}=iHb((H+H+P*}Oi)}=^*}O3H+i,}=J.H*8~**i)I,H-i)}Di)I-m5(3H(H.i~x(~x2((H+i}c)}=L(3}i2*F}R+}QK(i~\\(}>J.L(H.i8}=H*H+H,8~H)*h*hH.U(CJ2i.n,hH.U(AI4H.U(DI<4)3H.P*DI<H*H+H.U(AJ4H28~Y)5(H+I/H*I0+hH/,hH/i)}>I/H0U((H0i)}=I0i~=(}>i~{)}DiBw5)4*33H(i}S}S}S}S}K^*(4)3H.i(^*TH.j}S}S}S}S8_*Li,H*i+}=i}O}DJ1H*}>H*H1nCIFH*i)}>IGH*H+i,}>JA}=IHH.i~Y(}=I:H.Q+8JM}zIBH.U(BI1H.U(@I8H.U(8ICH.U(:IDH.U(9IEi*H2i*}>H2i*qCJIi~{)}DIJ+hi(I0*h*h*hH=U(~d}^iJ;i7}>6,())*)3*hH+J/i+s,hi)I0H*P((i}S}T}U}W}K}D5+HAHFJ/u5)+hH*H/}=P*(i}S}T}U}W}K}D5,HAH/i,}=J/s5(34)3+hH/,hH/HG}=H/i)}>I/T((i(v5)4+33i(I04*3HHP((i}S}T}U}W}K}Di(oI04)3i)I03H.i~L(}=H*H+H;8~H)*h*hH.U(}.J/i.oH0}DJ0m,hi.I/H2i.n5*4)3H.H:W((c)XH.H:U(*b(ZH.Q+xJLj@}[INHLj8}[}zI>HLj0}[}zI?H.U(}/I@H.U(}-I5H.U(},I6H.U(}+I7HL}zI9H2i.n5(i*H/i*}>H/i*qCHIo5(*h*h*h*h*hHJi)}>6+()*.3HBi~{)}DH9i~{)}Do5,HBI94-3H4H6i~{)}Do5+HLHMz5+H7i~{)}DH8o5+H1H5i~{)}Do5+H/i)}Dm5)i)I/H2i)}Dm,hH1I5H4I6H8I74,3H1I5H4I6H8I7H@i~{)}DH<i~{)}Do5+H<I@4*3HEH?i~{)}Do5*HDH>i~{)}Do5*HEI?HDI>HCH9i~{)}Do5*HCI94+3i(I/H1I5H4I6H8I7H2i)}D5)34)3H:H.W)Xc((H:H.U(Zb(*H.H@b(}/H.H/b(}.H.H5b(}-H.H6b(},H.H7b(}+H.H9~)j~{)}VHNj@}YH>~)j~{)}Vj8}Y}WH?~)j~{)}Vj0}Y}W}W_+xH0m5(*hH-m5(H.i0}=H)H.i~L(}=J/i(8~R)H.W)05(H)H/8~3)J/U(YH/8}.i9o5)3H.i,i(H3C^*lH.i~L}[~=(i)H3C^*hH.H;i<}?Q*~\\}^i_*pH.i*^*}/H.i*^*|H.H.i~D(}=^*}+H.H.ih}>^*xH.i\\}=i~c~9~<(H.i~L(}=8uH.P*\\H.P*`I0H.iL}=H.P*dJ/8rH.P*TI3*hH/mJK5(HK5(H.P*PH3}=H0H/~x2((3H.H/H3}=J3^*TH0i)i)8i3H=i<}=J=i~x*o5(3H.H,i~{)}Di<}?Q*~\\}^i_*\\*hH3m,hH(i}S}S}S}S}K^*(4)3H.i)^*}/H.i*^*|H.H.iL}=^*}+H.H.i\\}=^*xH(i}w~0~<(H.i~L(}=8u3H.P*LH.P*Pi)i)8i3H.i~\\(}=L(3~?5)0}RK(i~\\(}>J.L(*h*h*h*h*h*h*h*h*hH*m,hH.i8}=H)i(8~,*4)3H)H*}=I0*}R*h+hH)H/}=J1U((i1}>J2i?ui(i)H2}Gi}n}S}S,}DCm,hH)H*}=i)}>I)i(I0+hH)H0}=U((i1}>J2i?s5+i)H2}Gi}n}S}S,}Dm5+H0i)}>J0H*}=H/o5(3i(4+3H*H/i)}=J/o5(3H0I1i(4)3H*H/}>H0}=3I/H.i8}=H1H/8~,*H*i}SHs5)3H.P*@J3,hH.P*<I4H.iD}=H(H+H,H-i)8~E)H.i`}=H+H,H-8~H)*h*h*h*hH.U(ki.o,hH.H.Q+h_+XH.H.Q+`_+PH(H.iP}=8~3)I1H+H,H.U(YH.U([8~Y)5)H.P*DJ(i}S}S}S}S}Kn54H1U(Yi9o5*H(H.P*Hi)i)8i443*hH,m,hi(I0H+I/4)3H+H,}=H+I/H,I0+hH/U((i1}>J*i?s5)i)H*}Gi}n}S}S,}Dm5)H/i)}=I/H0i)}>J05(3i(I0I/3H.i0}=H/H08~O)H.P*0I)H.P*4J*i}Q}Di,n,hH*I/H)I0+hH/m,hi~j}[~=(I/i/I0453H/i)}>I/H0U((H0i)}=I0iY}>i~{)}Di0q5(33H*m51i(I/*h+hH)H/}=U((J0iUn5)H0i~T(n5)H0i~t(n5)H*H/i)}=J/o5(3H*I/3H/m51H)H/}=I1i(I0+hH)H0}=U((J2i1}>J5i?s51i)H5}Gi}n}S}S,}Dm51H/H0i)}=J0o5(3413i(I2H,m5*H+I/H,I0+hH/U((J)i1}>J*i?s5*i)H*}Gi}n}S}S,}Dm5*H/i)}=I/H0i)}>J05(34*3H.H.Q*H_*tH.H(^*pH.i)^*}/H.H.i~D(}=^*}+H.i`}=i~O~9~<(H.i~T(}=8uH.P*dI)H1H.P*hJ(8rH1P*0I0H1H(,}RH(,hH1P*,H0}=H)H(~x2((3H1P*0-H03H(}=^*0H.P*`H)i)i)8iH.P*pH.P*ti)i)8i413H)i~=(}>i~{)}Di0qI23H.P*Di}S}S}S}S}Ko,hH.H.P*L^*xH.H.Q*D_+p4,3H.i`}=H(H+H,H-i(8~E)H.P*`J(i}S}S}S}S}Kn5*H.P*dI)*hH2,hH1U(Yi+q5)3H(H)i)i)8iH.i}S}S}S}S}K^*p4,3H.H.P*h^*xH.H.Q*`_+p4+3i8i}g}\\~=(iK8}z)I/4/38}})I/H.i7^*tH.i~3}\\~=(^*pH.i)^*lH.H/^*hH.i*^*dH.H.i~D(}=^*`H.iP}=i}x~4~<(H.i`}=8uH/P*(H/i,}=P*(i)i)8iH/H.P*X^*0H/H.Q*P_*(4.3H.i}S}S}S}S}K^*p3H.P*pi}S}S}S}S}Kn5+i8H.i~D(}=8}{)H18}.I14+3H2i~>(}>J0i8s5(i)H0}Gi}T}w/}Dm5(i(I0+hH/H0o,hH)H0}=H0i)}=I0U((i}S}\\~=(i<8}75)4*33H*H/nJ25(H*H/i}R}F}=J)m5(i(H1i)}=J0H2CI2H/H*}>i)}=I/+h*hH0U((J*i1}>J1i?s5(i)H1}Gi}n}S}S,}Dm5(H0i)}=I0H/i)}=J/5)4*33H*i~>(}>J*i8s5(i)H*}Gi}T}w/}Dm5(+hH)m,hi~q}[~=(I/i3I04+3H)i)}>I)H2U((H2i)}=I2i}S}\\~=(i<8}75(33*hH.P*Di}S}S}S}S}Ko,hH.H.P*L^*hH.H.Q*D_+`4)3H.i`}=H(H+H,H-i(8~E)3H.P*`i}S}S}S}S}Ko,hi8H.i`}=8}{)I14*3i8i~B}\\~=(i_8}z)I14)3H.H0^*tH.H/^*pH.i*^*TH.H.i~D(}=^*PH.i`}=J(i}t~9~<(H.iP}=8ui8H(8}{)I1H.P*DJ(i}S}S}S}S}Kn5(H(H.P*Hi)i)8i3H4H3H18~7)I/3H.P*8H.P*<i)i)8iH.i~\\(}=L(H/3~s-)4}RK(iX}>I-*hH+m5(H*H+i)}>J.}=U((J1iX}>i~{)}Di2q5(*hH+i+q5(H1i~h(}=J/i~{)}Di4w5(H*H+}=i*}>U((i}l)o5(H*H+i+}>J,}=U((i~^)o5(H(H,^*0H(H*^*,H(i~1}S~=(H/i~{)}DJ(H(i.}>H(i.qC}>U((b((73*hH)i:}>i~{)}Di~k)w,hH-j}S}S}S}S~\\(_*4H-i(b(TH-j(_*DH-i~,}S~=(P*(^*<H-i~0}S~=(W)(c)@H-H)i~{)}Di<}?J)P*~l}^iJ3^*PH-H)P*~h}^iJ4^*LH*H+}=I5H-i<}=I6i(I1+hH1J)i)}=I1H)H6}=U((I7H3I.H4I,H2I0*h+hH,I/H0i)}D5)*}RH.m,hi(I.i)I2i)I0i(I)H/4)3i(I)*h+hH)H/}=U((i1}>J,i?ui(i)H,}Gi}n}S}S,}DC5)i)I0H.H)i)}=J)o5(3i)I2H.I)H/4)3i(I0H.H)i)}=J,}>J3I.H,H/}=J43I,H)m5(3H-H2b(TH-H3^*PH-H4^*LH)H+u,hH+H)}>I.i(H)}>I)+hH)m5-H)H5}=I,H/U((I0H)i)}=I)H/i)}=I/iHi(H,U((J,i~=(}>i~{)}DiBqCH,}Ei~{)}DH0iHi(H0i~=(}>i~{)}DiBqC}Ei~{)}Dn5(33H1i.o5)33H(i.b((73i)I)*h*h*h*h*h*h*hH1iH}EJ+i~g(}>60*,,.,+)-(3H+i~^(o5+i*I)4-3i,I)4,3i-I)4+3i(I)4*3H(i.b((73i+I)3H(H.^*0H(H*^*,H(H)b((73H(H.^*0H(H*^*,H(H7b((73H(i.b((3}~0)1}RK(iX}>J,L(*h*hH*i}SHu,h*hH*m5(+hH)H-}=U((iHs5)H*H-i)}=J-o5(3H*I-3H,i0}=H)H-}=H*H-}>8~O)H,P*4I0H,P*0I1H+i~{)}Di7n,hH,iL}=H1H08\\H,P*L,hH(i.b(34,3H,P*TI)H,P*PI/H,j}S}S}S}S8_*LH,i(^*TH,iL}=H)i*}IH)i+}Di(o}=8r*hH)m5(H)H/}=I3+h*}RH/T((J)i(v,hH)i~{)}DI.H/i)}=4)3H/U()ig}DI+H)iG}DI*H)i}2u,hH*i.}GH+}EI.H/i*}=4)3H/U(*ig}DH+i.}G}EI+H)i}Cq,hH+H*i4}G}EI.H/i+}=4)3H*i:}Gi}S}S~l(}DH/U(+ig}DH+i.}G}E}EJ.i}S}S~@(n5*H/i,}=3I/i(I*i(I-*h+h*hH-i=n5(H-U(~y}\\iI)*}RH-i0}>i+w,hH-i~z}\\~=(}=U((ig}DH)iG}Di.}G}EI)H-i*}=4)3H-i)}=3I-H*i<n5(H*i}e}]~=(}=U((I+*}RH*i,w,hH*i}f}]~=(}=U((ig}DH+iG}Di.}G}EI+H*i*}=4)3H*i)}=3I*H)H.o5)4*33H.I+3H,P*TI4H,iL}=*}Ri)H+i}S)qJ*5(Bi*H+i}S8q5(Bi+i,H+i}S}S,qC3J-8rH,P*PH,P*T}=I)*hH*m,hH+ig}Di}S}R}EI*H+i.}II.H+i}S8q,hH)H*b()H)H.i~<)}Eb((4*3H+i4}II2H.ig}Di}S}R}EI.H+i~{~{+u,hH)H*b(*H)H.b()H)H2i~\\)}Eb((4*3H)H*b(+H)H.b(*H)H2ig}Di}S}R}Eb()H)H+i:}Ii}C}Eb((4)3H)H+b((3H,H-H4}=^*TH/H3o5(33H,P*LH,i8}=H,P*PJ*H,P*Ti78~N)H*i)i)8i4*3H,i8}=H1H0H+8~N)4)3H(i.b(34)3H,U(Ci.o,hH(H,Q+@_+0H(H,Q+8_+(4)3i*I+*hH1H0i~q}W~=(iD8~.*5(i.I+H0m5(H0H1}=i(I-i(I)+h*h*h*hH-H1}=U((J*i~J(u,hH*iU}>6,+--)*3H*i~K(n5(H*i~k(o5,3H)i)}=I)4)3H*iHo5*3H0H-i)}=J-o5(3H)i}Q}Di*o5(H1U((iUn5(i)}>U((iUn5(H(H)i*nb((i+I+3H(H+b(33H,iX}=L(3}d))-}R*hH)P*,J,m5(H,H)P*(J/}=i)}>U((I.+hH+m5)H+i)}>I+H*U((I0H*i)}=I*H.H0o5(3H/i*}>I++h*hH,i)n,hi(I*4)3H+H,}=H,i)}>J*I,U((iIq5)33H)H*^*,i)I-3H(H.b()H(H-b((3}d)),}R*}Ri(H)P*,J*m5(Bi(iHi(H*H)P*(J+}=i)}>U((J-i~=(}>i~{)}DiBqCH-}Ei~](}>i~{)}Di/s5(BH+i*}>I,+h*hH*i)n,hi(I*4)3H*H,}=H*i)}>I*U((iIq5)33H)H*^*,i)3I,H(H-b()H(H,b((3}c))*}RK(iH}>J*L(H*i@}=H(i~,}a~<(i)8~I)H*U(@I+H(H)8~M)i~{)}DI)*h*hH+m,hi.I+H)i.o5)4*3H*i8}=H(i~M}`~<(i)8~I)i/I+H)i.n5)H*U(8i)}Dm5)3H*i0}=H(i~o}W~=(i*8~I)H)I+3H*iH}=L(H+3}J),}R*hH)P*,J*m5(H*H)P*(J,}=i)}>U((iY}>J-i~{)}Di/s5(H,i*}>I++h*hH*i)n,hi(I*4)3H*H+}=H*i)}>I*U((iIq5)33H)H*^*,i)I+3H(H-b()H(H+b((3}T)),}RK(i8}>J*L(H*i,}=H)H(P*(H(P*,8~G)H*U(,J,i.o,hH*P*4i)}=I)H*P*0I++h*hH)i)n,hi(I)4)3H)H+}=H)i)}>I)i*}>U((iIq5)33H(H)^*,H(H+^*(3H*i8}=L(H,3~L1*9}R)}QK(ih}=J,L(*hH*i-o5(H)U((i~](}>i~{)}Di/s5(H)U()iY}>i~{)}Di/s5(H)U(*i~](}>i~{)}Di/s5(H)U(+iY}>i~{)}Di/s5(H)U(,i~^(}>J.i8s5(i)H.}Gi}T}s.}Dm5(i(I+3H,H*^*XH,H)^*T*h*hH,iT}=J/J.H+8~K)i~{)}DJ8i/n5(H,iP}=H.i~j}W~=(i)8~I)H,U(PI9H,iH}=H.8~L)H,U(Hm5(H,U(II:H,i@}=H.8~J)H,U(@m5(iHi(H,U(AJ-i~=(}>J4i~{)}DiBqCH-}EJ5i~](}>J1i~{)}Di/s5(H,i8}=H.i~k}W~=(i,8~I)H,U(9I2H,U(8I.H,i0}=H/8~L)H,U(1I;H,U(0I/*}R*h*hH,P*Xi)o5(H,P*TJ0U((J6i~E(}>i~{)}Di~t)q5(H4i~{)}DiBqH/}D5(i)I3H,i\\}=H+H0i)8~G)H,U(\\i.o5)3H,H,iT}=8~J)H,U((m,hi(I34)3i(I3iHi(H,U()J0i~=(}>i~{)}DiBqCH0}Ei~](}>J7i~{)}Di0q4)3i(3I0H,iT}=H+8~M)I<H/H0}Ei}R}FH.}DH2iUn}DH-i~>(n}D5(H,P*X5(H.H2iUo}DH9i)}D}EI2j}T}U}W}[}c}s~<}S)H7~)j/}V}Yj}RH0Cj~{)H;i+}G~)}Yj}RH/i)}DC}VI=*h*hH<i~{)}DJ-i.o,hi(I.H2H0H-i(o}E}Em5)H-I.4*3H0,hi.I.H/i)}D5*i(I.H7i~{)}DH1i~{)}Do5*K(i8}>J-L(H-H5b(7H-H+H-i7}=i)8~G)H-U((I/H-i8}=L(H/i.oH/i(o}Dm5*4+3H/H.H2}E}Ei)}D5*j}T}U}W}[}c}s~<}S)H1~)}YI=i(I.4)3H=j}T}U}W}[}c}s~<}S)H1~)}Y}VI=3H1H:i+}Gi`}D}EI+i(I**}Ri(H3m5(Bi(iHi(H6i~=(}>i~{)}DiBqCH6}EJ-i~](}>i~{)}DJ)i0w5(BH)I*H-i~{)}DH5i~{)}DoH4i~{)}DiBq}D3I)H(H*^*4H(H)b(3H(H8b(2H(H.b(1H(H+b(0H(H=_+(4)3*h*h*h*hH*i*u,hi.I-H*i*o5,H)U((J/i~](}>i~{)}Di/s5,4)3H)U((J/i~](}>i~{)}Di/s5*H)U(*J-i~](}>i~{)}Di/s5(i}PI.i+I1H)U()J0i~t(n5)H0ibn5)3H)U()J-i~](}>i~{)}Di0w5)i}QI.i*I13H,H*H.}=^*`H,H)H1}=^*\\H,i\\}=H+8~K)i~{)}DJ)i/n5(H,P*`5(H/H-}>J*H*iG}HJ*}FH*}>i)o5(H(H-i8}GH/i~](}>i~{)}Di0}G}EH)}Ei}S}S}W+}>J)c)(H(i*}=H)i8}Ib((i-I-4)3i.I-3H(H-b(33H,ih}>L(3~9+),}R*hH*,hH)i)}>I,+h*hH*H,}=U((J+iIq5(*hH+iI}>6+),)(3H+ign5(H+iSo5+3H*i)}>J*5(33i(I*3H*i)}=I+*h+hH+i)n5)H)H+}=H+i)}>I+i*}>U((J,iIq5(H,iVn5(3H+i)n5(H,i~d(o5(H)H+i*}>J+}=U((i~_(o5(H+,h+h*hH+J*i)}>J+H)}=U((J,iIq5(*hH,iI}>6+),)(3H,ign5(H,iSo5+3H+5(33i(I*3H*I+*h+hH+m5)H+i)}>J+H)}=U((J,iIq5(H,iVn5(3H,iH}Ei~l(o5(H)i)}>I.+hH+m5)H+H.}=H+i)}>J,I+U((J-iIq5(H-iVn5(3H-iH}Ei~a(o5(H+,hH)H+}=i)}>I+H,I*+h*hH+U((J,iIq5(*hH,iI}>6+),)(3H,ign5(H,iSo5+3H+i)}>I+H*i)}>J*5(33i(I*3H(H*^*,H(H)^*(3~7***}R,}Q*h*hH)H)U(})J+i+}G}=Q+(J.H)Q+X}VJ-x5(j)H-}MJ/}YJ-H*Q+(z5(H)H-H*U(18~X)i~{)}Di-o5(H*U(2i.o5(H-j}S}S}S}S}S}S}S}S}Rj~{)H+CJ0}Vx5(j)H*U(0J+~)}YJ-H0}Vx5(H/}zI,H)U(}*I**hH)Q+PH)Q+Hj}R}X}VH.}VH-}Vj(z,hi)I)H*i)}D5)i(I*H+i/}Di)}>i.w5)3H,i/}Di,o5)H*i)}D5)i(I)*hH+i/}Di*}>6-(+++(+3H+i`}Di/i(H+H,sC}Ei.}GH,}Ei}S}s)}EI*i)I)4*3H+ig}Di.}GH,}Ei}S}s)}EI*4)3i(I)3H(H*c)*H(H)c)(3~I)*-}Q)}Ri.I1*hH+i~{)}Di.n,hH)~)j~{)}VI,4)3i}c~I~=(Q+(J-i}[~I~=(Q+(J.}VJ/i}k~I~=(Q+(J0}WH)~)j~{)}VJ,}[j*}Yj,}VH-H.}XH,}[j)}Yj*}V}Wi}S~I~=(Q+(H-H/}X}WH0}WH,}[j)}V}Wj(z5(i.H+j)H*~)}Yj~{)j}S}S}S}S}S}S}S}S}Ri~:~I~=(U((C}VxCI13H(i(b(3H(H1b(2H(i.b(1H(H*b(0H(j)H,}Y_+(3}c*)*}RK(iH}>J,L(*h*}R*h*h*h*h*hi*H*U(3J-i*}>H-i*qCi~{)}Di)}>6+)+*(3i(I*H+,hH)8~0)xI*3i}S~\\)I-4-3H,H)H*U((8~*)H,W)(i)}Dm,hi(I*4-3H)H,W)*J-8~,)I*4,3H,i<}=H)H*W)(H*i*}=U((i8}G}E8~U)H,P*@I+H,P*Di)n5)i(4*3H,i0}=H)H*8~S)H,W)2I-H,W)0I*4*3H,i8}=H)H+8~S)H,W):I-H,W)83I*H,P*<H+i0i88i3H(H*c)(H(H-c)*H,iH}=L(3~d**-}Q,}RK(i8}>J1L(*h*h*hH)H*8~V)J+j(z,hH+H+j)}P}Vx5)4+3H1i0}=H)H*8~P)H1W)0i)}D5)4*3*h*hH)Q+PJ,H)Q+HJ-}VJ.H)Q+XJ/}WH+}MJ+}[j*}Yj,}VH,H-}XH+}[j)}Yj*}V}WH)Q+@H,H.}X}WH/}WH+}[j)}V}Wx,hH*Y(0J,jg}V}zI2H*U(2I*j)H,}YJ,j~{)j}S}S}S}S}S}S}S}S}RH)U(})C}Vj(z5*H*i.o5,H)Q+hH,}Vx5)H+}zH2i.}G}Ei}S~<)}EI3i)I04,3H*U(2i.o5+H*U(0ig}DI23H+}zH2i.}G}EI3i)I04*3H*i)}>i~{)}Di,w5)H+}zH2i.}G}EH*i4}G}EI3i)I04)3H)H1W)2J38~,)I03H(H3c)*H(H0c)(H1i8}=L(3~I**,}R)}QK(iX}>J-L(H-iH}=H)H*H+8~H)*h*hH-U(SJ.i.n5(H-H-P(O^(?H-H-Q+H_+8H-H-P*T^*DH-H.b(CH-i0}=i~d~H~=(H-i8}=H,8~R)i)I,H-W)0i)}Dm5(H-W)2I/H)H*H-U(AH.8~Y)m5)j}QH/~)}\\I1i0I,H+i:}>i~{)}Di~k)qI++h*hH+H,i~\\}^~=(}=U((J.i:}>i~{)}Di~k)qn5(H-iH}=J0H)H*H.8~H)H-U(SJ.i.n5(H.i)s5(H-U(Qi)}>i~{)}Di,s5(H-U(Ri.o5(i~d~H~=(H08~V)H1}Vx5(i(I,4+3H,i<}=J,i}W+o5(3i)I,4)3i(I,3H(H/c)*H(H,c)(H-iX}=L(3}y,*-}R,}QK(ih}=J+L(j~{)j}S}S}S}S}S}S}S}S}RH)U(})CI2j}T}U}W}[}c}s~<}S)H*i0}Ii/}D~)}YI3j}T}U}W}[}c}s~<}S)H*i8}Ii/}D~)}YI0H*i~{)}Di.nI,*h*h*h+hH+i(b(cH+i(b(aH+H3_+XH+H0}MJ1d(`H0j)}PH0}VI0H+H*b(bH,mH2H1}[j)}Vx}Dm,hH)H+iX}=8~V)j(z5*3H0j(z5(3H(i(^*0H(j}S}S}S}S}S)_*(4)3H+H+P(_^(?H+H+Q+X_+8i0i~<(8~E*J,m5)H,H+P(?^(/H,H+Q+8_+(H,i(b(3H+i)^*4H+H,^*0H+i,^*,*hH0x5(H*i~{)}Di.nI/i)I-+hH+i(b(cH+i(b(aH+H3_+XH+H0}MJ1d(`H0j)}PH0}VI0H+H*b(b*hH/mH2H1}[j)}Vx}Dm,hH)H+iX}=8~V)j(z5)3H0j(z5)4*3H+H+P(_^(OH+H+Q+X_+HH+P*,H-n,hH+i,}=H-i)i0i88lH+P*0I,3H,H-i,}G}=J.H+P(O^(/H.H+Q+H_+(H.i(b(3H+H-i)}=J-^*4H0j(z5(33H(H+P*4^*0H(H+Q*,_*(3H+ih}>L(73i08w(3}+*)}Q)}RH(H(H)Q+(J*H)U(18~X)i~{)}DH*H)U(0J+8~-)I*H)U(3i)n,}QH(i(j}T}U}W}[}c}s~<}S)H)Y(4j/}V}YH+8~-)H*}W-H*33}a))+}Qj}RI+*hH*i~{)}DJ*i.n5(H(Q+XI+H(Q+PI,H(Q+HI-*h*h*h*h*hH*i)}>6-)*+,-(3H(Q+8I+4,3H(Q+@I+4+3H-H,j}R}X}VI+4*3H,H-j}R}X}VI+4)3H,H-}VI+3H(H(U(})i+}G}=Q+(H+}VH)}V3}V)*,}Q)}Ri.I/H)j(z,}Rj-H(Q+PJ+H(Q+HJ,}VJ-H(Q+XJ.}WH)}MJ)}[j*}Yj,}VH+H,}XH)}[j)}Yj*}V}WH(Q+@H+H-}X}WH.}WH)}[j)}V}WJ)H)j-}-C}z-i.3H*H*i~{)}Di.nCJ(i(H(i~{)}Di.oC3~.)),}R*h*h*hH)m5(H(I-H)I,+h*hH-U((J.i1}>J/i?s5(i)H/}Gi}n}S}S,}Dm5(H-i)}=I-H,i)}>J,5)4*33i(I,H.i~](}>i~{)}Di0q5)3H+i~{)}Di)s5)H*i~{)}DJ*i.o,hH*m73+hH)m5*H)i)}>I)i)I,H(U((H(i)}=I(i~](}>i~{)}DiAs5(33H,73i(3}b+)-}RK(iX}>J+L(*hH)i}SHu,hH+i@}=H(H)8~0*H+i8}=i~:~I~=(U((H+P*DJ/H+P*H8~[)*hH+P*8J-,hH+i0}=H-H+P*<8~\\)i~d~H~=(H(H)H+P*0H+P*4H*8~F)I*4)3*hH)m,hH(I*4)3i(H)}>I.H(H)}=I-H(I**h+hH*U((i1}>J,i?ui(i)H,}Gi}n}S}S,}DCm,hH.i)}=I-H(H)}=i)}>I(i(I,+hH(H,}=U((i1}>J)i?s5+i)H)}Gi}n}S}S,}Dm5+H,H-nH,i)}>I,m5(3i(I,4+3H*i)}=I*H.i)}=J.5(3i(I,H-I*4)3H,H.}>I,3H+iL}=H*H,8~,*H+P*PJ(H+P*Ti)i~H}X~=(i[8}z)8~7)I*H+P*LH(i)i)8i3H+P*@H/i)i)8i4)3i~d~H~=(H(H)H(H)H*8~F)I*3H+iX}=L(H*3~+.)2}RK(iH}>I/*}R*hH+m,hH*I04)3i(H+}>I,H*H+}=I-H*I0*h+hH0U((i1}>J2i?ui(i)H2}Gi}n}S}S,}DCm,hH,i)}=I2H*H+}=i)}>I*i(I-+hH*H-}=U((i1}>J+i?s5+i)H+}Gi}n}S}S,}Dm5+H-H2nH-i)}>I-m5(34+3H0i)}=I0H,i)}=J,5(3H-I0i(4*3H-H,}>4)3i(3I2H0H2}=I5H0I-+h*hH.I+H5H-J,n,hH2I+4)3*}RH,T((J*i(v,hH*i~{)}DI*H,i)}=4)3H,U()ig}DI.H*iG}DI-H*i}2u,hH-i.}GH.}EI*H,i*}=4)3H,U(*ig}DH.i.}G}EI.H*i}Cq,hH.H-i4}G}EI*H,i+}=4)3H-i:}Gi}S}S~l(}DH,U(+ig}DH.i.}G}E}EI*H,i,}=3J-H+H,}>}=I.H*ib}>i}Hs5)33H/H5^*<H/j~*}S}S}S}S,_+(H/H2H+}>J.^*4H/H+H0}=J-^*0*h*h*hH.m5(i(I*H-I,*h+hH/H,i)}=J1^*8*hH,U((J+~<i(v5(H/H,i*}=J1^*8H,U()ig}DI3H+iG}DI4H+i~[)u,hH4i.}GH3}EI+4)3H/H,i+}=J1^*8H,U(*ig}DH3i.}G}EI3H+i~l)q,hH3H4i4}G}EI+4)3H/H,i,}=J1^*8H4i:}Gi}S}S~l(}DH,U(+ig}DH3i.}G}E}EI+3H/H1H,}>H*}=J4^*@i(I,+hH,i0n5*H,H/}=H,i,}=I,P*(H+o5(3H4I*H5H1J,o5(3H.I*3H*m5(H*H-}=I1H.H*}>I+H*H.H*H.qCI.i(I,+hH,H-U((iVn}=I,H-i)}=I-H.i)}>J.5(3H,6*(*)3H2I+H0I14)3H)i~{)}D5(H+m5(i(I13H(H+^*,H(H1^*(3}j-)0}RH)I-H*I.+hH-J0*}Ri(H.m5(BH.H0}=I,*h+hH,J-i)}>J,T((J+i(p,hH+ig}D*}RH-i*}>J,U((J/~<J.ihv,hH/iG}D4)3H.ig}D*}RH-i+}>J,U((J/~<J1ihv,hH/i7}D4)3H1ig}DH-i,}>J,U((i/}Di.}G}E3i.}G}E3i.}G}EI+3*h*hH+i~y(t,hH+iH}>J/iGs5)i)H/}Gi}^~l}V~<}M}Dm5)4*3H+i~z(n5)H+i~-)n5)H+i}g/n5)3H+i}c~?(}>i~l0q5(H+i~<~K(}>i~;0s5*3H,H0o5(3i(4)3H-H0}>3J/}=J2I+*}R+hH+J.H0n,hi}RI.i(4*3H.i)}>J+T((J,i(p,}RH,ig}D*}RH.i*}>J+U((J-~<J1ihv,hH-iG}D4)3H1ig}D*}RH.i+}>J+U((J-~<J,ihv,hH-i7}D4)3H,ig}DH.i,}>J+U((i/}Di.}G}E3i.}G}E3i.}G}E-H,3ib}>i}Hs5(3H0i(H0H.H0i}R}F}=J.}=U((iLnC3I-i}+I+*}R+hH/H+i~L}X~=(}=P*(J,}>I1*hH,H/s5(H+i~H}X~=(}=P*(H0H1}=H,8}e)5(H04*3H+i0}=J+5(3i(3I,H.H1H-,}RH/m5)H-i(H2i)}>U((iLoC-i(3J+CI.H+H,H+CJ-5(3*hH/,hH*m5)H*i)}>J,H/o5)H)H,}=U((iUo5)H)H0H/8}e)5)3H)I0H*I/3H(H/^*,H(H0^*(3~b-*1}R.}QK(i~l(}>J+L(H+i(^*8H+j(_+0*h*}R*h*h*h*hH*i}S~\\+}Di4}IJ.6/((((()(*3H)Q+0H)Q+(}Wj)H*i`}DJ,H*i.}IJ-i/}D}EH-ig}DJ1H.i.nC~)}Y}VI6H*ig}DI3H)Q+PJ4H)Q+HJ7}VJ8H)Q+XJ9}WH*~)J5}[j*}Yj,}VH4H7}XH5}[j)}Yj*}V}WH)Q+@H4H8}X}WH9}WH5}[j)}V}WJ4x,hH6j(zI-H*i/}DI2i(4,3H+j-H4H4j-}-C}zJ-U(~i~=hb(0H*i/}DI2H)H-j}QH5}\\H18~-)J4H5j/}V}[j}T}U}W}[}c}s~<}S)}Vj(z5*H4j(zI-i)4+3i}W}Y~=(i~{}X~=(H*i.}Ii/}DH*i/}DsJ-CI.i+i-H-CI-+hH,i/u,hH+i0}=H,}=H.U((b((H+H+P*8i)}=J,^*83H.i)}=I.H-i)}>J-5(34+3i(I.+hH,i/u,hH+i0}=H,}=iUb((H+H+P*8i)}=J,^*83H.i)}Di)I.m5(34*3H4H,~)}[j~{)}Vj(zI-i)I0i)3J,H+i0}=J/}EH2i~](}=b((H/H,H-}=J,}EH3i+}IiY}=b((H/H,H0}=J,}Ei~t(b((H+H,H6j(z}=^*8H/H18~_)H.i)}>i,w5(H+P*8J,i/s5(H,H/}=ieb((H+H+P*8i)}=J,^*8H,i/s5(H+i0}=H,}=H.U(~i~=hb((H+H+P*8i)}=^*83H+i@}=J,H)H*8}t**hH,8~0)x5(H,8~()I)H+P*8J*i/s5(H+i0}=H*}=iSiKH)Cb((H+H+P*8i)}=^*83H(H+P*8^*0H(H+Q+0_*(H+i~l(}=L(3~,*)*}RK(i8}>J*L(H*i(^*0H*j(_+(*hH)i~{~{+}Di}S~\\)n,hi,I)+hH+i/u,hH*H+}=iXb((H*H*P*0i)}=J+^*03H)i)}>J)5(34)3H)i4}Ii7}DJ+i-o,hH*H)ig}D8~_)H*H)i.}Iig}D8~_)H+i)}>i+s5)H*P*0J)i/s5)H)H*}=iHi(H+U(~i~=hJ)i~=(}>i~{)}DiBqCH)}Eb((H*H*P*0i)}=^*04)3i~;~I~=(U((H*H)ig}D8~_)i)n,hH*H)i.}Iig}D8~_)4)3H*H)i`}Di.i*H)i.}Ii/}DH)i/}DsC}E8~_)3H(H*P*0^*0H(H*Q+(_*(H*i8}=L(3}.))}R*hH(P*0J*i/s5(H(H*}=H)i/}Di~](}=b((H(H(P*0i)}=J*^*0H*i/s5(H(H*}=H)i~t)}Di+}IiY}=b((H(H(P*0i)}=^*033<(H(8~0)x,hi(73H(8~()m3~K)*.}Q)}Ri)I0*hH(H)i+}G}=Q+(H(Q+XJ-j}R}X}VJ*H(Q+HJ.H(Q+PJ/j}R}X}VJ+H(Q+@J,}Wj}R}X}Vj(z5(*h*hH*H,}Vx,hH+j~Q~P~R~N~V~F~f}}}}}R}Vj(z5)H*j(z5*i(73H*H*j)}P}Vj(z5*H(H)i)}Fi+}G}=Q+(H.H/}VH-}Wj}R}X}Vj(z73H*j(zI0H*x5)H+j}}}~}|~)}x~1}h~Q~Q(}Vj(z5)3H(Q+8H,}Wj(zI03H03w)-}RK(i8}>J)L(H)i}S*c)4H)i4}=I*+hi~d~H~=(H(H*}=U((8~a)J+m,hH(i)oH(i)}=I(5)33H)i8}=L(H+i)}F3~`))-}RK(i8}>J,L(*hH(Q+pH)Q+pz5(H(U(})H)U(})o5(H(Q+`H)Q+`z5(i8I*+hH(H*}=Q+(H)H*}=Q+(zJ-m,hH*iXoH*i0}=I*5)33H-5(i(I*+hH(H*}=Q+(H)H*}=Q+(zJ-m,hH*i0oH*i0}=I*5)33i(I+H-5(H,i0}=H(8}q*H,U(1I*H,U(0H,H)8}q*H,U((I(,hH(H*H,U()n}DI+4)3H(i)}FI+3H,i8}=L(H+i)}D3n)-}RK(i8}>J)L(H)i}S*c)4H)i4}=I*+hH(H*}=U((8~g)J+,hH(i)oH(i)}=I(5)33H)i8}=L(H+3~,9*5}R.}QK(i~\\>}>J+L(*h*h*h*h*hH)8~g)m,h*h*hH)i~:~I~=(U((o,hi~d~H~=(8~`)5)3i0i~T(8~E*J,m5)H,i~d~H~=(i~T(~x2((H+i(^*~l3H+j}S}S}S}S~<(_*~d3H+j,_*~\\3H+j)_*~T3H+H,^*~P3H+i)^*~L3H+i~L3}=J,i}S*8~k)H+i0}=H,iL~x2((H+H)b(iH+H)b(hH+j(_*\\H+j}S}S}S}S~<(_*TH+i<}=I4H+iT}=I5i(I)+h*h*h*h*h*hH+P*8J,H1s,hH+P*4I,H+i(^*~T>H+i~L3}=J.H,H1i~T(}?}=J6i(8~.)H+i~@(}=J2H.i}_3~x2((H+H)H+P*~H3J,}=^*dH,,hH,i)}GH2}=I7+hH+i~L3}=J)H6H2W)(J38}t*H+U(}y4H+U(ho,hH)8~`)553H+i0}=H+i~L3}=J.8~l)J)H+P*PJ,w5+H+P*LH)i*}G}=P*(i}Rn,hi(I-*hH+Q+}S4J9H.i(i0H+U(iJ,C}=Q+(J8}VJ:x5(H:}M}zJ.i+}GQ+}S~?hH8j}R}X}VJ8x,}Ri(-i(I)+hH)H+i~L3}=H8}M}zH,8}t)x}=I)H8j)}PH8}VJ8j(z5(3H)i+}?3I-H+i~L3}=H,i+}G}=Q+(J8x5(i/i(H,CI,H.i+}II0H.i/}DI.H+Q+~t3J:H+Q+~l3J;}XI<H:H;}VJ;H9}WI=H+Q+~d3H:H;}X}WH9}WI:+hH8}MI9H8j)}PH8}VI8H9}zI)H-H=H9}[j*}Yj,}VH<H9}[j)}Yj*}VH:H9}[j)}V}W}Wx,}Ri6H)i+}IH,}F}>-H)i+}IH0}>J/H/iG}HJ/}FH/}>J/H)i/}DH.}>J)H)iG}HJ)}FH)}>J)H)H/qC3i~{)}D}=I-H8j(z5(33*hH-H+P*\\J,q5(H,H-i)}=J.w,hH+H.^*\\H,H.n5)H,H.}>I/H+P*XH-i4}?}=i8}=I)+hH)i,}>P*(H)P*(i,i08iH)i4}=I)H/i)}>J/5(3H.I,4)3H,I0H.H,}>J)H+P*TH,}>s,hH5H,H)i,i48lH+P*\\I03H-i}R}FH,}=I/H+P*XH0i4}?}=I)H-H0}=H,}>i)}=I,+hH)j}S}S}S}S~<(_*(H)i0}=i(^*(H)i4}=I)H/i)}=J/5(3H+H,^*\\3H,H-u5-H+P*XH-i4}?}=J)P*0J,H)P*(n,hH)8f3H)P*,H,i+}G}=J.H3c),H.H1^*(H)H,i)}=^*0H+H-H+P*`J)H)H-sC^*`3H2i*}=J2H7o5(33*hH+P*`J)H+P*\\J-w5(+hH+P*XJ.H)i4}?J0}=J,P*0J/m,hH-i)}>I1H.H0}=I-+hH)H1n5+H)i)}=I)H-i<}=H-i4}=J,I-P*(J/m5(33H+H)^*`H,H/i)}>J)^*0H,P*,H)i+}G}=J)P*(J.H+P*8J1w5-H+i~L3}=J0H+P*4J-H.i~T(}?}=J,H)W),J/8}t*H,H+Q+}[4H+W)}w48~i)I2H+i0}=J,H08~l)J)H+P*PJ0w5.H+P*LH)i*}G}=J)P*(i}Rn,hH)H1^*(H+P*0H1n,}RK(i8}>J)L(H)i0}=H,H,P*(i)i0i~T(8kH)P*0J,i}T}S}S}S}Ko,hH)P*4BH,8w(3H)i8}=L(H+P*4-H-3H1i~T(}?}=H+i~L3}=i~T(~x2((H+H1i)}=J,^*8H+P*DJ)H+P*<n,hH48fH+P*8I,3H+P*@H)i+}G}=J0H/c),H0H.^*(H+H)i)}=^*DH+P*PJ)H,i)}Gq,hH+i0}=H)i)}G8~k)3H+P*dI)H2m,hH+H)i,}=J)^*d413H+H)i0}=J)^*dH+i~L3}=H+U(h8~j)m503H+P*`J)H+P*\\J-q5(33H(i}S}S}S}S}K^*(433H1H,i}c~{~<(8}3(3H)H,i~L~{~<(8}3(3H-H,i~`~{~<(8}3(3H.H1i}c~{~<(8}3(3H)H0i}s~{~<(8}3(3H)H*q5(3H(i}T}S}S}S}K^*(4,3H(i(^*0H(j}S}S}S}SH_*(4,3i}s}m~>(i)b(((3H(i}S}S}S}S}K^*(4*3i*i*8~E*J*m5*H*H3c)(H+i)^*~T3H+H*^*~P3H+i)^*~L3*hH1m5(i(I-H+P*@I0H+P*DI,i)I)+hH1i)}>J.H,w5-H0H.i+}G}=J.W),I/H.P*(I1H+P*~L3H)n,hH+i~L3}=8gH+P*~P3I*3H*H-}=i*}=H/c)(H+H)i)}=J)^*~T3H-i*}=I-H15(3H)i)}IJ/m5(H+P*~P3J)H-}=I-+hH)W)(I*H)H-W)(c)(H-H*c)(H-i*}>I-H)i*}=I)H/i)}>J/5(33H(H+P*~T3^*0H(H+Q*~L3_*(3H+P*0H+P*4i0i~T(8iH+P*<H+P*@i,i08iH+P*HH+P*Li,i,8iH+P*XI(H+P*\\J-,hH(I)+hH)P*(H)i,}=P*(i,i08iH)i4}=I)H-i)}>J-5(33H+P*TH(i,i48i3H+i~\\>}=L(73i}s}m~>(i)b(((3H.H,i}S~{~<(8}3(3~b)),}RK(i~l3}>J,L(*hH*m5(H(P*(J-m5(H(H-i)}>^*(H,i(^*}g3H,i4}=J.H)i(8~.)*hH,P*}g3J+,hH*i)}>I-H+i)}GI*H.I++hH,i}k3}=J.H)H+W)(8}t**hH)H,Q+~L3H,W)~h38~i),hH.H(U(,8~j)5)3H(H,i}k3}=H-8~f)5(i(I+4,3H+i*}=I+H*i*}>J*5(34)3H)U(})H(U(,n5(H)8~`)i)}FI+4)3i)I+3H,i~l3}=L(H+3p)*}RK(i8}>J)L(i)I*i~d~H~=(H(8~j)m,hH)i~p+^*0H)H(b(4H)i0}=i~d~H~=(i/8~f)I*3H)i8}=L(H*3y*)}R*}Q*hH)x,h4)3+hH(H)}M}zi+}G}=Q+(H*}VJ-H,}WI,H+H-j(z}=I+H)j)}PH)}VJ)j(z5(33H+H*}N}zwH*H,y}D3]))}Ri)I+*hH*i~{~{+}Dm5(H)H(Q+`z5(H(Q+hj(z5(H(8~0)j(zI+3H+3~B8*H}Q:}RK(i~,2}>JJL(i)IK*hH(Q+XJ/H(H)i)}Fi+}G}=Q+(}VJ,x5(H(H)8~a)m,hH(U(})H)n5)H(8~`)i)}FIK4)3HJi}S*c)~T-H(Q+0H(Q+(}WJ*j0}[I4H*j0}YI0H(Q+8I-HJi~T-}=IL+hH0H4HLHM}=U((JRCI++hH+J*H*H*j0}YH*j0}[HRC}WJ+z5(3HMi}R}Fi)IMH(HRi+}G}=Q+(H*j}R}X}VH-}VJ*x}D5(3i(IKH*j(z5(H(H(U(})JLi+}G}=Q+(H/}Vx5(H(HLi)}Fi+}G}=Q+(H/}VJ*x5(H(H*}M}zHL8}t)j(z5(HJi0}=H(8}q*HJU(05(H,}M}zIVHJi}s-}=IRHJi}S*c)8HJi}S.}=ILi(IMHJi~L-}=IK+hHKj(_+@HKj}R_+8HKj(_+HHKj(_+PHKH(HJi8}=JOHM}=U((i+}G}=Q+(J*_+(HKH*H-}V_+0HLIKHMi)}=JMi*o5(3HJi}c,}=JTHJi~L-}=i~\\(~x2((HOi(i}S,~x3(H(Q+PJ+H(Q+HJ*}XIAH*H+}VJ*H/}WIBH(Q+@H*H+}X}WH/}WICHJi~T-}=IWH(Q+`IDHJi~d,}=IXHJi~4,}=IYHJi~T,}=IZHJi}{,}=I[*h*h+hHJi~l,}=HTi~\\(~x2((HJi}S*c)~T-i(IOi(IK+h*hH(HKHW}=U((JNi+}G}=Q+(J3x,hj(I5j(I6j(I7j(I8j(I9j(I:4)3HJQ+}c,HJQ+~<,}WJ=j}R}XI>HYHXHNCQ+(IEH[HZHNCQ+(I?H/H3}VJ*xj}S}S}S}S}S}S}S}S}Rj~{)HNi)}DJPCHD}VJ4x}EIQj~{)j}S}S}S}S}S}S}S}S}RHPCIFj)H*}MJ@}YJGj)}PIHH@}zJKi/}DILHKi`}DIUHJi}s,}=HJi~L,}=HPCQ+(j}R}XI0HJi}k,}=HJi~D,}=HPCQ+(H=}Wj}R}XIIj(I:j(I9j(I8j(I7j(I5j(I6+h*}R*h*hHAH3}MJ.}[j)}Yj*}VHCH.}[j)}V}WHBH.}[j*}Yj,}V}WJ*j,}+,hi(ISi)IMj}RI,*h*h*hH*}zi)}>6,,()*-3i*IM4+3i+IM4*3i,IM4)3i)ISi-IMH0I,3j)H.}YI+HQm,hj(I;H4I*+hH*}MI<H*j)}PH*}VI*j)i.i*H<}zi/}DHLsJKCHU}E~)}YJ1j)H<}YJ2j)}PHH}X}Wj)i-i+HKCHU}E~)}YJ-}WH2HG}Wj}R}X}VH=}Vx,hH-j(H.H<yCH1j(H.H@yC}WH;}WI;3H*j(z5(3H+H;}WI+3H,H>}VI-+hHNHMH+J*8~m)H-}VH*}WJ+H*z5(3i(4)3j)H.}YI*+hH*J+H*H*j0}[H*j0}YHNCHI}V}WJ*z5(3H+j~{~z~y~w~s~k~[~;~{(}VJ,j/}[H+j~z~y~w~s~k~[~;~{}Q}VJ*j1}[}WH,j1}YH*j/}Y}WHNCH?}VI*+hH*J,H,H*j0}[H*j0}YHNCH>}VH*j~{~z~y~w~s~k~[~;~{(}VJ-j/}[H*j~z~y~w~s~k~[~;~{}Q}VJ*j1}[}WH-j1}YH*j/}Y}WHNCH?}V}W}WJ*z5(3H+H,}WJ*HF}Vj(z5-j}RI,i(IMi)3IPH3j)}PH3}VI3HJi8}=H.}zi+}G}=H*_+(HNHMH*8~m)J-H,}V*hHSm,hH-H6}WI6H*H7}WI7H*HE}Vj(z5)3H*j(H*j)H.}YJ+yJKCH:}WI:H-j(HKCH8}WI8HPm5(H+j(H*j}T}U}W}[}c}s~<}S)H.j/}V}Yj}R}X}VxCH9}WI93H5}WI5H3j(z5(33HJi8}=JLi~,,i}S,HNC}=H:_+(i~4,i}[,HNCHL}=H9_+(i~<,i}c,HNCHL}=H8_+(i~D,i}k,HNCHL}=H7_+(i~L,i}s,HNCHL}=H6_+(i~T,i}{,HNCHL}=H5_+(i)IKHOi)IOm5(3i(IQHJi~l,}=IK+hHTHQiX}?}=JLQ+(HKQ+(z5)HLQ+0HKQ+0z5)HLQ+8HKQ+8z5)HLQ+@HKQ+@z5)HLQ+HHKQ+Hz5)HQi}R}FHKQ+Pi)IQHRIKHLQ+PyJL}D5(3HLm5(3HJi~L-}=JLHJi8}=i~\\,~x2((i~L,i}s,H)CHL}=Q+(J*HVi+}GHL}=Q+(}VJ1x5)H(H)i)}Fi+}G}=Q+(H/j}R}X}VI-H*j}R}XI,H(H)i+}G}=Q+(H/}VJ4}M}zi+}GHL}=I(+hj(I+H1}MJ*}zi+}GQ+}S~?hJ0H,}VI2H4j(z,}QH(Q+(-j(3H0j)H*}Y}Wj}R}X}VJ0j(z,hHJi~L-}=H-H28~h)5*3H1j)}PH1}VI1H0H2j)}Yj~z~y~w~s~k~[~;~{}Q}VH2j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ+H2}WJ*j0}YH*j0}[}WH+}W}VI*+hH*j(z,hH*}MI+H*j)}PH*}VI*HJi~L-}=H-H2H+}zi+}GQ+}S~?hj}R}X}V8~h)m5)4+33H1j(z5(34)3i(IK4)3i)IK3HJi~,2}=L(HK3~S*)/}RK(iH}>J*L(H*i<}=H)i,i,8nH*P*@I+*hH*P*<i)o,hH*i(^*8H*H*P*D^*4H*H+^*0H*i0}=H)8sH*P*4J-H*P*8J+i*}G}=I,*h*hH)i*w,hH)i*}Gi,}>J.,hH,i~{)H.~x3(3H)H+}=J)i)}>I+H-H)i*}G}=i,}>I,4)3H)m5)3H,i}R^*(H+i)}=I+3H*H+^*8H(P*@H(P*Di,i,8iH(H*P*8^*HH(H*Q*0_*@H(P*0J.,hH(P*DI/H(P*HI,H(P*,I)i(I++hH(H)8~l)J-H,w5+H/H-i*}G}=H+^*(H)i~T(}=I)H.H+i)}=J+o5(33H*iH}=L(73H*P*DI0H+8w(3H-H,i~,~{~<(8}3(3}_))-}RH(P*HJ+i)}>J,H)8}r*}z}DI**h*hH+,hH(P*,I-H(P*0I+H(P*DI.+hH.H*i*}G}=P*(J(i}Rn5+H(H+w5*H-H(i~T(}?}=H)8~c)5+H*i)}=H,}DI*4(3(3H*i(i~<~{~<(8}3(3H(H+i}c~{~<(8}3(3H*3~B*))}Q*h*h*h*h*hH)i~{)}Di)}>6-)*+,,(3H*j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H*j~z~y~w~s~k~[~;~{}Q}VJ*j1}[}WH+j1}YH*j/}Y}WH(C73H*j0}YH*j0}[}WJ+j*}Yj~x~u~o~c~K}r~;~z}O}VH+j*}[j~;~z~x~u~o~c~K}rg}V}WH*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ*j8}Y}WH*j8}[}W73H*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ*j0}[H*j0}Y}W73H*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}VH*j0}YH*j0}[}W}W}W73H*H*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ*}WJ+j0}[H+j0}Y}WH*}W3~>)*)}Q,}RK(i~l3}>J+L(j)I**h*h*h*hH)6++)*(3H+i(^*}g3H+i4}=H(i(8~.)H+P*}g3J,m,hj(I*4+3H)i)}>I-j(I*H+i4}=I)+hH+i}k3}=J.H(H)W)(8}t*H)i*}=I)H.H-8~n)H*}OI*H,i)}>J,5(34*3H(8~()~)I*4)3H(U(})m,hH(8~p)~)I*4)3H(8~o)~)I*3H+i~l3}=L(H*3~9C*X}Q1}RK(i~lC}>J[L(+hH[i}kC}=HY}=i}S~\\)c)(HYi*}=JYi0o5(3H[j(_+}cCH[H[Q+}kC_+}[CH[i0}=H(8~+)H[P*}gCJZi-}>i}Ow,hH[i}[C}=IY+hH[i}kC}=J\\H(HYW)(8}t*HYi*}=IYH\\8~()H]}=I]HZi)}>JZ5(33H[P*}cCJZ,hH[i0}=J\\HZi@}?}=I`H(Y(`IHH(Q+0IIH(Q+(I>H(Q+XIJH(Q+PIKH(Q+HILH(Q+@IMH(Q+8IN+hH\\U(<J_i-}GJ(Q+~d~.hIOH(Q+~\\~.hIPH(Q+~T~.hIQH(Q+~L~.hIRH\\Q+0ISH\\Q+(I)H\\P*8Ja~)IT+hHIH)JEj(H)}P}VJ7HT}]j(HaCHS}WJUH7}WJ0}XJ:H>H7j}R}X}VJ<}WJ,j`}YH,j}S~z+}VjP}Y}WH,j}S}S~x/}Vj@}YH,j}S}S}S~t7}Vj0}Y}W}WH,j0}[j}S}S}S~t7}VH,j@}[j}S}S~x/}V}WH,jP}[j}S~z+}VH,j`}[}W}W}WI5HJH0j}R}XJ)}VJ0H7j(H_i-nC}WIAH>H)HN}VJF}VI2H)HK}VJVH7HO}V}WICH)HL}VJWH7HP}V}WIDH7HQ}VH)HM}V}WI?H7HR}VHF}WIBH<j}R}XI/*h*h*}Q*h*}R*h*h*h*hH0H>}VJ0x,hi(IZ4)3H0}MJ=}zJYi+}GJ(Q+}S~OhH?}VH(Q+}S~GhHB}V}WH(Q+}S~?hJ8HA}V}WH:}VI;j(I0*hH(Q+}S~WhJ1H:HD}VJ+}VJ*x,hj(I44)3j}RH=}YI-j(I4+hH*}MI.H*j)}PH*}VI*H.}zi+}GQ+}S~WhH-j(j)H.}YJ.}P}X}VH1}VJ3H,}VJ6H6j)}P}Vx,hH.j(H6xCH;}WI;H.H4}WH3}WI43H*j(z5(33H(Q+}S~ShJ6H:HC}VJ3}VJ*j(z,hj}RH=}YI9+hH*}MI.H*j)}PH*}VI*H.}zi+}GQ+}S~ShH9j(j)H.}YJ.}P}X}VH6}VJ@H,}VJ-H-j)}P}Vx,hH.j(H-xCH;}WI;H.H0}WH@}WI03H*j(z5(33H/H8}VI.H0H4}WIG*}R*}Q*hH;j(zJ^5(H)HH}VJ)x5(H)H,H=j`}VJ)}[}zi*}Gi~t+}DHYi/}D}EY(}S}UhH)}Y}VJ@x5(i)IZH.j~z(}W4)3j(I@i(JZH.x5)BH.3I)H:HB}VJ*j/}[j~z~y~w~s~k~[~;~{(}VH*j1}[j~{~z~y~w~s~k~[g}V}WI-HYi.}GJYQ+}[~[hI8HYQ+}S~[hI9*hH(Q+}S~ChH?HA}W}VH:}Vx5(H:HA}VJ*j(z,hH*}M}zi+}GQ+}S~?hH-}WI-3H:H?}VJ*x5(+hH*}M}zi+}GQ+}S~OhH-}WI-H*j)}PH*}VJ*j(z5(33H5H8}XI8H,H9}XI9H+j(z,h+hH+}M}zJ(i+}GQ+}S~WhH)}Vj(z,hH-H(i.}GJ(Q+}c~[hJ*H9}VH(Q+}S~[hJ-}PH9}XH*}VH(Q+}s~[hJ*H9}VH-}PH9}XH*}V}WH(Q+}{~[hJ*H8}VH(Q+}[~[hJ-}PH8}XH*}VH(Q+}k~[hJ*H8}VH-}PH8}XH*}V}WJ*j`}YH*j}S~z+}VjP}Y}WH*j}S}S~x/}Vj@}YH*j}S}S}S~t7}Vj0}Y}W}WH*j0}[j}S}S}S~t7}VH*j@}[j}S}S~x/}V}WH*jP}[j}S~z+}VH*j`}[}W}W}W}W}WI-3H+j)}PH+}VJ*I+H*j(z5(33j)H=}YI*H3j(z,hH*H,}XIX+hH3}MJ+}zJYi+}GQ+}S~ShH)}Vj(z,hH-HYi.}GJ(Q+~,~[hJ-H9}VH(Q+}S~[h}PH9}XH-}VHXH+j`}VJ+}[}zi*}Gi~t+}DHYi/}D}EY(}S}UhH+}Y}WH(Q+~4~[hJ+H8}VH(Q+}[~[h}PH8}XH+}VJ+j`}YH+j}S~z+}VjP}Y}WH+j}S}S~x/}Vj@}YH+j}S}S}S~t7}Vj0}Y}W}WH+j0}[j}S}S}S~t7}VH+j@}[j}S}S~x/}V}WH+jP}[j}S~z+}VH+j`}[}W}W}W}W}WI-3H3j)}PH3}VJ+I3H+j(z5(33H.H-j}R}X}V}N}zIY*hHZm5(*hH@H*j)}PJ.}VJ)x5(H.j}N}Vj/}XH*}WJ+H)j)}Pj}F}Vj3}X}WH)j}R}X}VH*}XH,}Vj(z5(H+H-}VH)H0}V}WxHY}=IY3H@j(H*}P}VJ)x5(H.j~;}R}Vj~{(}XH*}WJ.H)j)}Pj}r}R}Vjg}X}WH)j}R}X}VH*}XH,}Vj(z5(HYH-H.}VH)H0}V}Wx}=4)3HY3IZH<HG}VI)H^5)H)j(z5*3H2J0I4H<I)4.3H;H;j)}P}Vj(z5.H)H<}XI)j)H;}MJ2}YJ0H1}Vx5)i}S~W~<(4*3H>HW}VH4}VJ+j(z,h+hHZH+}M}zi.}GJ(Q+}s~[hJ)H,}VH(Q+}S~[hJ1}PH,}XH)}VH(Q+}c~[hJ)H,}VH1}PH,}XH)}V}WH(Q+}{~[hJ)H5}VH(Q+}[~[hJ1}PH5}XH)}VH(Q+}k~[hJ)H5}VH1}PH5}XH)}V}WJ)j`}YH)j}S~z+}VjP}Y}WH)j}S}S~x/}Vj@}YH)j}S}S}S~t7}Vj0}Y}W}WH)j0}[j}S}S}S~t7}VH)j@}[j}S}S~x/}V}WH)jP}[j}S~z+}VH)j`}[}W}W}W}WH4}V}N}z}=IZH+j)}PH+}VJ+j(z5(33H>HV}VH0}VJ+j(z,h+hHZH,H+}MJ)j`}VJ1}[}zi*}Gi~t+}DH)}zJ(i/}D}EY(}S}UhH1}YH(i.}GJ(Q+~,~[hJ)H,}VH(Q+}S~[h}PH,}XH)}V}WH(Q+~4~[hJ)H5}VH(Q+}[~[h}PH5}XH)}VJ)j`}YH)j}S~z+}VjP}Y}WH)j}S}S~x/}Vj@}YH)j}S}S}S~t7}Vj0}Y}W}WH)j0}[j}S}S}S~t7}VH)j@}[j}S}S~x/}V}WH)jP}[j}S~z+}VH)j`}[}W}W}W}WH0}V}N}z}=IZH+j)}PH+}VJ+j(z5(33H<HGj}R}X}VJ)HF}VJ1H2H4}VJ.H4j1}[}V}WI0H1H4j/}[H.}V}WI4H1j}T}U}W}[}c}s~<}S)H=j/}V}YH2}V}WI24,3H0H6}Vx5)H6I1i}S~S~<(3H2}zi+}G}=Q+(H1}V4)3j(3j(H0}Pj}RH=}Y}X}VH;}WI/H)HB}VJ0I4H0I23H)H?}VJ*j(z,h+hHZH*}M}zi+}GQ+}S~OhH/}V}N}z}=IZH*j)}PH*}VJ*j(z5(33i(I(i(IYH)HD}VJ*j(z,}Rj(I+j(I3j(I-j(I1+hH*}M}zi.}GJYQ+}{~[hJ.H5}VHYQ+}[~[hJ6}PH5}XH.}VH-}WI-H1HYQ+}s~[hJ1H,}VHYQ+}S~[hJ.}PH,}XH1}V}WI1H+HYQ+}k~[hJ+H5}VH6}PH5}XH+}V}WI+HYQ+}c~[hJ6H,}VH.}PH,}XH6}VH3}WI3H*j)}PH*}VJ*j(z5(3H/H1}V}N}zH+H/j`}YH/j}S~z+}VjP}Y}WH/j}S}S~x/}Vj@}YH/j}S}S}S~t7}Vj0}Y}W}WH/j0}[j}S}S}S~t7}VH/j@}[j}S}S~x/}V}WH/jP}[j}S~z+}VH/j`}[}W}W}WJ1}V}N}zH/H3}V}N}z}=}=H-H1}V}N}z}=-i(3HZ}=IYH)HC}VJ*j(z,hj(I+i(IZj(I3+hH*}MJ)}zJ^i.}GJ(Q+~4~[hJ1H5}VH(Q+}[~[h}PH5}XH1}VH3}WI3H(Q+~,~[hJ1H,}VH(Q+}S~[h}PH,}XH1}VH+}WI+HZH,H)j`}VJ)}[}zi*}Gi~t+}DH^i/}D}EY(}S}UhH)}YH/}V}N}z}=IZH*j)}PH*}VJ*j(z5(3H3H/j`}YH/j}S~z+}VjP}Y}WH/j}S}S~x/}Vj@}YH/j}S}S}S~t7}Vj0}Y}W}WH/j0}[j}S}S}S~t7}VH/j@}[j}S}S~x/}V}WH/jP}[j}S~z+}VH/j`}[}W}W}W}V}N}zH+H/}V}N}z}=HZ}=I(3H,j}R}XJ1H2j0}Y}VJ2j0}YI.H(HY}=IYH/H:}VJ6H4j/}Yj}S~z~y~w~s~k~[~;~{(}VJ,}VJ)H/H2}VJ2}WH6H0j1}Yj}S~x~w~s~k~[~;~{}Q}VJ0}VJ*}Wj}S}S}S}S}S}S}S}S)}-,hHYH*j}S}S}S}S}S}S}S}S}Q}V}N}zH2j}S}S}S}S}S}S}S}S}R}V}N}zH)j}S}S}S}S}S}S}S}S~{(}V}N}z}=}=i*}G}=IYH*j}S~x~w~s~k~[~;~{(}VI*H2j}S~z~{~{~{~{~{~{(}VI2H)j}S~z~y~w~s~k~[g}VI)3H2}N}zH)}N}zH*}N}zHYH.H1}VH/}Vj}S}S}S~t7}V}N}z}=}=}=}=IZH,H0}Wj(H7j0}YHUj0}[}VH_C}VJ0x5(H[HA_+~DCH[HC_+~<CH[HD_+~4CH[H?_+~,CH[HB_+}{CH[H:_+}sCH[H<_+}kCHZH[i}kC}=i(H0}M}z8}p*}N}z}=IZ3H7HE}XI)HZH]}=I]H7HEz5(3H\\i@}=J\\H`o5(33H[i~lC}=L(H]3~kC*X}Q1}RK(i~lC}>J[L(+hH[i}kC}=HY}=i}S~\\)c)(HYi*}=JYi0o5(3H[j(_+}cCH[H[Q+}kC_+}[CH[i0}=H(8~+)H[P*}gCJZi-}>i}Ow,hH[i}[C}=IY+hH[i}kC}=J\\H(HYW)(8}t*HYi*}=IYH\\8~()H]}=I]HZi)}>JZ5(33H[P*}cCJZ,hH[i0}=J\\HZi@}?}=I`H(Y(gj`}YIHH(Q+0I>H(Q+(IIH(Q+XIJH(Q+PIKH(Q+HILH(Q+@IMH(Q+8IN+hH\\U(<J_i-}GJ(Q+~d~.hIOH(Q+~\\~.hIPH(Q+~T~.hIQH(Q+~L~.hIRH\\Q+0ISH\\Q+(I)H\\P*8Ja~)IT+hH>H)JEj(H)}P}VJ7j}R}X}VJ<HIH7HT}]j(HaCHS}WJUH7}WJ0}XJ:}WJ,j`}YH,j}S~z+}VjP}Y}WH,j}S}S~x/}Vj@}YH,j}S}S}S~t7}Vj0}Y}W}WH,j0}[j}S}S}S~t7}VH,j@}[j}S}S~x/}V}WH,jP}[j}S~z+}VH,j`}[}W}W}WI5HJH0j}R}XJ)}VJ0H7j(H_i-nC}WIAH>H)HN}VJF}VI2H)HK}VJVH7HO}V}WICH)HL}VJWH7HP}V}WIDH7HQ}VH)HM}V}WI?H7HR}VHF}WIBH<j}R}XI/*h*h*}Q*h*}R*h*h*h*hH0H>}VJ0x,hi(IZ4)3H0}MJ=}zJYi+}GJ(Q+}S~OhH?}VH(Q+}S~KhHB}V}WH(Q+}S~?hJ8HA}V}WH:}VI;j(I0*hH(Q+}S~WhJ1H:HD}VJ+}VJ*x,hj(I44)3j}RH=}YI-j(I4+hH*}MI.H*j)}PH*}VI*H.}zi+}GQ+}S~WhH-j(j)H.}YJ.}P}X}VH1}VJ3H,}VJ6H6j)}P}Vx,hH.j(H6xCH;}WI;H.H4}WH3}WI43H*j(z5(33H(Q+}S~ShJ6H:HC}VJ3}VJ*j(z,hj}RH=}YI9+hH*}MI.H*j)}PH*}VI*H.}zi+}GQ+}S~ShH9j(j)H.}YJ.}P}X}VH6}VJ@H,}VJ-H-j)}P}Vx,hH.j(H-xCH;}WI;H.H0}WH@}WI03H*j(z5(33H/H8}VI.H0H4}WIG*}R*}Q*hH;j(zJ^5(H)HH}VJ)x5(H)H,H=j`}VJ)}[}zi*}Gi~t+}DHYi/}D}EY(}S}UhH)}Y}VJ@x5(i)IZH.j}S}S}S}S}S}S}S}S~z(}W4)3j(I@i(JZH.x5)BH.3I)H:HB}VJ*j1}Yj}S~x~w~s~k~[~;~{}Q}VH*j/}Yj}S~z~y~w~s~k~[~;~{(}V}WI-HYi.}GJYQ+}[~[hI8HYQ+}S~[hI9*hH(Q+}S~ChH?HA}W}VH:}Vx5(H:HA}VJ*j(z,hH*}M}zi+}GQ+}S~?hH-}WI-3H:H?}VJ*x5(+hH*}M}zi+}GQ+}S~OhH-}WI-H*j)}PH*}VJ*j(z5(33H5H8}XI8H,H9}XI9H+j(z,h+hH+}M}zJ(i+}GQ+}S~WhH)}Vj(z,hH-H(i.}GJ(Q+}c~[hJ*H9}VH(Q+}S~[hJ-}PH9}XH*}VH(Q+}s~[hJ*H9}VH-}PH9}XH*}V}WH(Q+}{~[hJ*H8}VH(Q+}[~[hJ-}PH8}XH*}VH(Q+}k~[hJ*H8}VH-}PH8}XH*}V}WJ*j`}YH*j}S~z+}VjP}Y}WH*j}S}S~x/}Vj@}YH*j}S}S}S~t7}Vj0}Y}W}WH*j0}[j}S}S}S~t7}VH*j@}[j}S}S~x/}V}WH*jP}[j}S~z+}VH*j`}[}W}W}W}W}WI-3H+j)}PH+}VJ*I+H*j(z5(33j)H=}YI*H3j(z,hH*H,}XIX+hH3}MJ+}zJYi+}GQ+}S~ShH)}Vj(z,hH-HYi.}GJ(Q+~,~[hJ-H9}VH(Q+}S~[h}PH9}XH-}VHXH+j`}VJ+}[}zi*}Gi~t+}DHYi/}D}EY(}S}UhH+}Y}WH(Q+~4~[hJ+H8}VH(Q+}[~[h}PH8}XH+}VJ+j`}YH+j}S~z+}VjP}Y}WH+j}S}S~x/}Vj@}YH+j}S}S}S~t7}Vj0}Y}W}WH+j0}[j}S}S}S~t7}VH+j@}[j}S}S~x/}V}WH+jP}[j}S~z+}VH+j`}[}W}W}W}W}WI-3H3j)}PH3}VJ+I3H+j(z5(33H.H-j}R}X}V}N}zIY*hHZm5(*hH@H*j)}PJ.}VJ)x5(H.j~{~{~{~{~{~{~{~{}N}Vj~{~{~{~{~{~{~{~{/}XH*}WJ+H)j)}Pj~{~{~{~{~{~{~{~{}F}Vj~{~{~{~{~{~{~{~{3}X}WH)j}R}X}VH*}XH,}Vj(z5(H+H-}VH)H0}V}WxHY}=IY3H@j(H*}P}VJ)x5(H.j~{~{~{~{~{~{~{~{~;}R}Vj~{~{~{~{~{~{~{~{~{(}XH*}WJ.H)j)}Pj~{~{~{~{~{~{~{~{}r}R}Vj~{~{~{~{~{~{~{~{g}X}WH)j}R}X}VH*}XH,}Vj(z5(HYH-H.}VH)H0}V}Wx}=4)3HY3IZH<HG}VI)H^5)H)j(z5*3H2J0I4H<I)4.3H;H;j)}P}Vj(z5.H)H<}XI)j)H;}MJ2}YJ0H1}Vx5)i}S~W~<(4*3H>HW}VH4}VJ+j(z,h+hHZH+}M}zi.}GJ(Q+}s~[hJ)H,}VH(Q+}S~[hJ1}PH,}XH)}VH(Q+}c~[hJ)H,}VH1}PH,}XH)}V}WH(Q+}{~[hJ)H5}VH(Q+}[~[hJ1}PH5}XH)}VH(Q+}k~[hJ)H5}VH1}PH5}XH)}V}WJ)j`}YH)j}S~z+}VjP}Y}WH)j}S}S~x/}Vj@}YH)j}S}S}S~t7}Vj0}Y}W}WH)j0}[j}S}S}S~t7}VH)j@}[j}S}S~x/}V}WH)jP}[j}S~z+}VH)j`}[}W}W}W}WH4}V}N}z}=IZH+j)}PH+}VJ+j(z5(33H>HV}VH0}VJ+j(z,h+hHZH,H+}MJ)j`}VJ1}[}zi*}Gi~t+}DH)}zJ(i/}D}EY(}S}UhH1}YH(i.}GJ(Q+~,~[hJ)H,}VH(Q+}S~[h}PH,}XH)}V}WH(Q+~4~[hJ)H5}VH(Q+}[~[h}PH5}XH)}VJ)j`}YH)j}S~z+}VjP}Y}WH)j}S}S~x/}Vj@}YH)j}S}S}S~t7}Vj0}Y}W}WH)j0}[j}S}S}S~t7}VH)j@}[j}S}S~x/}V}WH)jP}[j}S~z+}VH)j`}[}W}W}W}WH0}V}N}z}=IZH+j)}PH+}VJ+j(z5(33H<HGj}R}X}VJ)HF}VJ1H2H4}VJ.H4j/}Y}V}WI0H1H4j1}YH.}V}WI4H1j}T}U}W}[}c}s~<}S)H=j/}V}YH2}V}WI24,3H0H6}Vx5)H6I1i}S~S~<(3H2}zi+}G}=Q+(H1}V4)3j(3j(H0}Pj}RH=}Y}X}VH;}WI/H)HB}VJ0I4H0I23H)H?}VJ*j(z,h+hHZH*}M}zi+}GQ+}S~OhH/}V}N}z}=IZH*j)}PH*}VJ*j(z5(33i(I(i(IYH)HD}VJ*j(z,}Rj(I+j(I3j(I-j(I1+hH*}M}zi.}GJYQ+}{~[hJ.H5}VHYQ+}[~[hJ6}PH5}XH.}VH-}WI-H1HYQ+}s~[hJ1H,}VHYQ+}S~[hJ.}PH,}XH1}V}WI1H+HYQ+}k~[hJ+H5}VH6}PH5}XH+}V}WI+HYQ+}c~[hJ6H,}VH.}PH,}XH6}VH3}WI3H*j)}PH*}VJ*j(z5(3H/H1}V}N}zH+H/j`}YH/j}S~z+}VjP}Y}WH/j}S}S~x/}Vj@}YH/j}S}S}S~t7}Vj0}Y}W}WH/j0}[j}S}S}S~t7}VH/j@}[j}S}S~x/}V}WH/jP}[j}S~z+}VH/j`}[}W}W}WJ1}V}N}zH/H3}V}N}z}=}=H-H1}V}N}z}=-i(3HZ}=IYH)HC}VJ*j(z,hj(I+i(IZj(I3+hH*}MJ)}zJ^i.}GJ(Q+~4~[hJ1H5}VH(Q+}[~[h}PH5}XH1}VH3}WI3H(Q+~,~[hJ1H,}VH(Q+}S~[h}PH,}XH1}VH+}WI+HZH,H)j`}VJ)}[}zi*}Gi~t+}DH^i/}D}EY(}S}UhH)}YH/}V}N}z}=IZH*j)}PH*}VJ*j(z5(3H3H/j`}YH/j}S~z+}VjP}Y}WH/j}S}S~x/}Vj@}YH/j}S}S}S~t7}Vj0}Y}W}WH/j0}[j}S}S}S~t7}VH/j@}[j}S}S~x/}V}WH/jP}[j}S~z+}VH/j`}[}W}W}W}V}N}zH+H/}V}N}z}=HZ}=I(3H,j}R}XJ1H2j0}[}VJ2j0}[I.H(HY}=IYH/H:}VJ6H4j1}[j~{~z~y~w~s~k~[g}VJ,}VJ)H/H2}VJ2}WH6H0j/}[j~z~y~w~s~k~[~;~{(}VJ0}VJ*}Wj~{)}Vj(z,hHYH*j~z)}V}N}zH2j~{)}V}N}zH)j~{(}V}N}z}=}=i*}G}=IYH*j}S~x~w~s~k~[~;~{(}VI*H2j}S~z~{~{~{~{~{~{(}VI2H)j}S~z~y~w~s~k~[g}VI)3H2}N}zH)}N}zH*}N}zHYH.H1}VH/}Vj}S}S}S}S~lG}V}N}z}=}=}=}=IZH,H0}Wj(HUj0}YH7j0}[}VH_C}VJ0x5(H[HA_+~DCH[HC_+~<CH[HD_+~4CH[H?_+~,CH[HB_+}{CH[H<_+}sCH[H:_+}kCHZH[i}kC}=i)H0}M}z8}p*}N}z}=IZ3H7HE}XI)HZH]}=I]H7HEz5(3H\\i@}=J\\H`o5(33H[i~lC}=L(H]3~Y0*7}RE}QK(i~lC}>J*L(j)I<*h*h*h*hH)6*+()3i(I)+hH*i}kC}=H)}=i}S~\\)c)(H)i*}=J)i0o5(3H*j(_+}[CH*H*Q+}kC_+}SCH*H(8~+)i(H*P*}_CJ)H)i,sJ)CJ,,hi*H*i}SC}=H)CI)H,i)}GI++hH*i}kC}=J-H(H)W)(8}t*H*H-^*}gCH)i*}=I)H+i*}>J+5(33H,~)I<H*P*}[CJ)m5*H*H)i@}?}=I0H(Q+(JAH(Q+0JBH(U(})J+CIIi~{~{+H(W)|i)}=J)H)i~{~{+wCI1i}s}f~=(i}s}b~=(H+CI2i}s}b~=(i}s}f~=(H+CI.H(Q+PJ@H(Q+HJC}XIJH+i)}FI3H(P*xi)}=J)i}RH)CI4H@HC}VJ9H(Q+XJD}WIKH(Q+@JLH9H@}X}WHD}WIMH(U(}*I5H(Q+pINH(Q+`IOH(Q+8IEH*I)4)3H*i(^*}[3H*H(i(8~.)H*P*}[3J+m,hj(I<4*3H)i)}>I,j(I<H*I)+hH*i}kC}=J-H(H)W)(8}t*H)i*}=I)H-H,8~q)H<}OI<H+i)}>J+5(34)3+hH)Q+0IPH)Q+(I>H)P*8J6~)IQ+hH>}MJ;}zig}DI-HEH>j(H>}P}VJ9HQ}]j(H6CHP}WJ:}VI=H:}M}zig}DI7*}RH9HI}Vj(z,hi(I/j-HMH;}[j)}VHKH;}[j*}Yj,}VHJH;}[j)}Yj*}V}W}WJ;H;j-}-C}z4)3H1i(H=xCI/i.3I(H.H)U(<J,i2}GJ8i(H=xC}=H7i+}G}=Q+(HN}XH-i+}GJ-H.H8}=}=Q+(}XI=H(i.o,hH2H(i2}G}=H-}=Q+(H=}XI=3H9j}R}XI?H9H:}WI;H,i-}GJ(Q+~d~.hIRH(Q+~\\~.hISH(Q+~T~.hITH(Q+~L~.hIU*}QH+m,hH9j0}[IFH;HA}XIGH?HB}VI?j(IHH:j0}Y4)3H9j0}YIFH?HA}VIGH;HB}XI?j`IHH:j0}[3I:H*H5b(~kCH*H3b(~jCH*H/c)~hCH*H4^*~dCH*H=_+~\\CH*H?_+}sCH*HG_+}kCH*j(H:HF}VH,C_+~TCH*HDH;j}R}XJ:}VH9j(H,i-nJ(C}W_+~DCH*H9HR}VH:H@}V}W_+~<CH*H9HS}VH:HC}V}W_+~4CH*H9HT}VH:HL}V}W_+~,CH*H9HU}VH:HE}V}W_+}{CH*HOj~{)HH}Yj(H(CH;}Wj}R}X}V_+~LCH*H*i}kC}=^*}gCH<j)}OI<H9H>yH9H>}XI>m5(3H)i@}=J)H0o5(33H*i~lC}=L(H<3s)*}RK(iH}>J)L(H(i=w,hH)i,^*DH)i~H~:~<(^*@H)i4}=J(i~8~3~<(H)i@}=8ti=H(8}{)I*3H)iH}=L(H*3}t))+}RK(i~\\(}>J)L(H(i*b(}@H)i0}=H(8}U**hH)U(}2i*n,hH)P*0H(H)P*<H)P*4J+H)P*8H)P*DH)P*H8~x)H+i)i)8i4)3H(i~l(}=H)i0}=i~T(~x2((3H(i/b(}]*H(i}c*}=H(i~l(}=i~T(~x2((H(i(b(~d*H(i(^*}S+H)i~\\(}=L(3~<))*}RK(ih}=J)L(H(i(^*~h)H(i(^*~\\)H(i(^*~P)H(i~l(}=i~t}\\~<(i~T(~x2((H(P*~D)J*,hH*8}.3H(i(^*}c+H(i(^*~D)H(i(^*`H(i(^*HH(i(^*0H(i(^*(H)j(_*TH)j(_*\\H)i(^*dH)i(^*8H)i(c)<H(id}=H)i@}=iP~x2((H(H)W)<c)}?H(H)Q*4_*}7H)ih}>L(3}L)*}R*hH(P*(i)n,hH(P*,I-4)3H(i)^*(H(H+P*(J-^*,3H(P*}g+J.H,H-}>q,hH(i~U}^~<(iTH.H)H*H+P*,H+P*08~{)H(i)b(};H(H,^*,H(i)^*(3H(H)H*8}V*3@(H(8~y)m,hH(H)8~w)73H(8~t)3}U,*0}R)}QK(iX}>J*L(H(U(}@i)u,hH(8~s)3H(Q*~d*I2H(i(b(~d*H*H(Q*~l*_+@H*H2_+8H(H*i8}=8}d*H(P*x,hH(i~Y}a~<(iSi~M}`~<(i)H(P*}+H(P*}/8~z)3H(P*}7I+H*i0}=H(8}T**hH(P*}3J,m5(*h*h*hH*P*0J-,hH*P*4J.6*+)*3H*i(^*@H*j(_*8H(i}X}_~<(i.H,H+H*i8}=8}W*4+3H-U((ign5)3H+H.n,hH,H-H+8}e)m5*3H+i)o,hH(H,H+8}V*4*3H,U((iRn5)H(H,i)8}V*4)3H(P*`i)o5(H(P*~P)I-H(i(^*~P)H(P*~H)H(P*~L)I.H(j}S}S}S}S8_*~H)H(P*dI/H*H-H(P*hJ0}>^*TH*H.H0}=i(H-H0wC^*PH*H+^*LH*H,^*HH*H/^*DH*H.i(H-H/wC^*@H(i~H)}=I-i(I++hH-H*i8}=H+}=J/i0}=P*(J,i)H,CH/i4}=P*(i(H,C8pH+i0}=J+i@o5(3H.i)i)8i3H)H(i~l(}=8~7*H(i(b(}{+H(8~t)H*iX}=L(3~t)*+}R)}QK(i~L(}>J.L(*hH(P*~D),hH)8}.4)3H.iX}=J/H,8~/*H.i0}=H/8IH.Q+0I1H.ih}>J/H-8~/*H.H/8IH.H1_*HH.H.Q+(_*PH.i<}=i~A}^~<(i8H.iH}=i*8~-*H)H.P*@J0H.P*D8}|)I)H/H*H+8~,*H)P*@J*i}S}S}S}S}Ko,hH*H)iD}=P*(i)i)8i3H)i@}=J*H.P*p^*0H*H.Q*h_*(H)H-^*PH)H,^*LH(H)^*~D)H.P*<H0i)i)8i3H.i~L(}=L(3`))}R*hH(U(}<5(H(U(}@i+n5(H(U(}>i}R}FH(U(}?H(U(}{+i)}Gi~z)}Du}DI)3H)3}3)*}RK(iH}>J/L(H/i<}=H+H,8~,*H/H/P*D^*8H/H/P*@J0^*4H(i;H)H*H/i4}=i)8}y)H+H,H-H.8~x)H/P*<H0i)i)8iH/iH}=L(3}2)*}RK(iH}>J0L(H(H(U(}>H(P*~D)m}Eb(}>H0i8}=J1H+8~/*H0H18IH0H0Q+(_*0H(i=H)H*H0i0}=i)8}y)H,H-H.H/8~x)H0iH}=L(3x))}R*hH(P*~D)5(H(U(}x+i)}D5(H(P*~h)J*H(P*~`)n,hH(i~`)}=8g3H(H*i)}=^*~h)H(P*~d)H*i)}G}=H)c)(33u),}R*hH)P*`i)o5(H)P*hJ+H)P*dJ,q5(H+H)P*~P)s5(H+H,}>I-H)P*~L)H,}=I*3H(H-^*,H(H*^*(3~5/)3}RK(i}S)}>J*L(i)I+*h*hH)P*Hi)o5(H)P*PJ,H)P*LJ/q5(H,H)P*~P)s5(H)P*~L)I0H*i0}=H,H/}>J-i)i)8nH*P*4I1*h*hH*P*0i)o,hH*P*8I.H-m5*H/H0}=I0H-,hH.H0H-~x2((3H)iT}=I2i(I+*h+h*hH+H.}=T((J,i(p5(H,iX}>i~{)}Di2q5(H,i~[(}Di~=(}>i~{)}DiBq5(H+i)}=J,H-w5*H+i}R}FH-}=I3H,H.}=I,+h*h*hH,T((J/i(p5(H/iX}>i~{)}Di2q5(H/i~[(}Di~=(}>i~{)}DiAs5)3H+H.}=H/b((H+i)}=I+3H,i)}=I,H3i)}>J35(34*3H-H+i)}=J+o5(3H-I+3*h*hH+i-q,hH+I,4)3H.H+i-}>J,}=i-i~^}b~<(i-8~.*m5)3H,J+m5*3H.H+i~c}b~<(i~d)8~.*5)H.H+i~K}d~<(i}Z)8~.*,hi+I+4+3H1H.i)i)8iH*i0}=H0H-8~,*H*H*P*8^*};H*H*P*4J+^*}7i<i~L}]~<(iHH*i~`(}=i)8}y)I,H*H*P(5^*(H*H*P(8^(+H*P*0J-i}S}S}S}S}Kn5+H(H*P(+^(0H(H*P*(^(-H(H2Q*(_*8H(H2P*0^*@H(i*b(}*H(H,^*4H(H+b(,H(H-^*(4,3H*P*8I4H18w(3i)I+3H1H.i)i)8i3*h*hH)P*0i)o5(H)P*8J,H)P*4J-q5(H,H)P*~P)s5(H,H-o5)3H(i~t}\\~<(i`~x2((H(i(b(})H(i(c)|H(i(^*xH(j~x~(~[~m}i}v~c~gm_+pH(j(_+hH(j}T}T}S}S}S}S}S}S}T}R_+`H(H+i~{)}Di+nb(}*4)3H*i~`(}=J/H)P*~L)H-}=J.H,H-}>J,8\\H*i0}=i)H*P*};H*P*}7J-Ci(H*P*}?H-CH+i(8~8)H*U(}2i*n,hH*P*0I+H/H.H,8~,*H(i*b(}*H(H*Q*}7_*(H(H)i<}=J)Q*(_*8H(H)P*0^*@H*H+^*}CH(H*Q*}?_*04)3H(H*i0}=i~T(~x2((3H*i}S)}=L(3}S*)+}R*hH*m5(+hH)H+}=U((iHs5)H*H+i)}=J+o5(3H*I+3H)H+}=I,H)H*}=i)}>I)H*H+}>i)}=I+*h+hH+i)n5)H+i)}>I+H)U((H)i)}>I)iIq5(3H(P*~D)5(H(U(}x+i)}D5(H(P*~\\)I*H(i~T)}=J-H,H+8pH(P*~X)J)H(P*~\\)}=I++h*hH*,hH*i)}>H+H)}>w5)H)H*}=I)3+hH)J*H+n5)H*i)}=I)H*U((5(3H*iHb((i(I*4)33H-i~i~9~<(i)8pH(i}U}S*8}S*33~F+).}RK(iH}>J.L(*}Ri(H*i.o5(Bi(H)]((H)i,}=[((jH}Y}Wj~N~F~I}~~C}`Ez5(BH.H+H,8}h*H.P*,I0H.P*(3I/H(P*~P)I1H.H0H,H/CJ2^*DH.H/H+H/C^*@H.H*^*<H.H)^*8H(i~H)}=I+H.i8}=I3i(I0i(I,+hH+H3H,i+}G}=J,P*(H,P*,8pH(P*~P)J/H(P*~H)n,hH+883i)I,H(H/i)}=^*~P)H(P*~L)H/}=i(b((H0i)}Di)I0m5(3*hH*m5(iHi(H)U((J+i~=(}>i~{)}DiBqCH+}EI+*}R*h*h*hH*i+}>6-*,,(),3H)]((H)i,}=[((jH}Y}Wj~N~F~I}~~C}`Ez5+i`4*3H+i~{)}Di~r(o5*H)i/i}b}_~<(i/8~.*m5*iH4)3H+i~{)}Di~b(o5)H)i+i}_}_~<(i+8~.*m5)i03H(}=J(H*H1}=i)}=J)H2}=^*0H(H)^*,H(i)^*(H(H-Q*(_*4H(H-P*0^*<3H.iH}=L(3~,,)0}RH*,hH)I0H*I1+hH0U((H4i}f}V}S0}?}FI4H0i)}=I0H1i)}>J15(33*h*hH(U(}@i)s5(H(P*}c+J0m5)H(P*}_+J2H0i+}G}=I6H(P*~P)I3H(P*~L)I7+h*hH2P*(H4o5(i)H7H2P*,J1}=H1H3sCI5i(I0*hH1H3w5(H3H1}>J0i(H0H3uCI1i(I0+hH0H5}=U((m5)H1H0i)}=J0o5(3H1I03H*H0o5(H5H)H*8}e)m5*3H2i0}=J2H6o5(34)3H(H/8~v)3H(i)b(}<H(i)b(}@*hH(P*(i)n,hH(P*,I04)3H(i)^*(H(H-P*(J0^*,3H(P*}g+J/H.H0}>q,hH(i~U}^~<(iTH/H)H*H-P*,H-P*08~{)H(i)b(};H(H.^*,H(i)^*(3*hH(P*}c+J.H(P*}o+J/q,hH(P*}s+J/H*H,}=q5)H(U(};m,hH(P*~P)I/H(P*}[+H.n,hH(i}[+}=8f3H(P*}_+H.i+}G}=J0H/^*,H0H4^*(H(H.i)}=^*}c+H(H)H*H+H,H-8}W*373H(i}n}^~<(iRH/H)H*H-P*,H-P*08~{)73H(i~l}]~<(iSH/H)H*H-P*,H-P*08~{)3}()*}RH*,h+hH)U((J+i}S)}>J,iGu,hH,i)}GW)}m}_hI+3H)i)}=I)H(i~y~{+H+H+i}S~,~;}R}Fi}S}c~8}RqC8~+*H*i)}>J*5(333}E))}RK(iH}>J+L(H+i(^*8H+j}S}S}S}S8_*0H+i<}=H)H*8\\*hH+P*<i)n,hH+i0}=H)H*8}Y*4)3H+i0}=H+P*@H+P*D8p3H(H+P*8^*0H(H+Q*0_*(H+iH}=L(3}s5)8}RK(ih}=J-L(H-i,}=H(H+P*}g+8}_*H(P*HH*}>I7H(P*<I8H-P*4I1H-P*0I2*h*hH)m5(H-H1^*<H-H2^*8H-i8}=8}k*H-P*8I9*hH-P*<J*m5(+h*hH3H9}=U((J/iX}>i~{)}Di2q5(H/i~[)}Di~=(}>i~{)}DiBq5(*hH/iau,hH/iS}>6+*,*)3*hH/ib}>6,*,,*(3H/i~[(o5+4)3H/iKo5*3H*H3i)}=J3o5(3H*I33H(i<}=I:H-H*H3}>^*<H-H3H9}=^*8H-i8}=8}k*H-P*<i)}=I*H-P*8I/+hH*i)n5)H*H/}=H*i)}>I*i*}>U((J.iIq5(3H*i)n5(H.iJo5(H/U((iJo5(H-i(^*LH-j}S}S}S}S8_*DH*i*}>I4H/i)}=I0+h*h*h*h*h*hH4i)u,hH4m5)H0U((I/4,3H0U((J/i~X(o5+H0U()J.iJn5)H.i~X(n5)H0i)}=I0H4i)}>I4i~X(I.4,3H-P*HI*H-P*DI/H3i)}>i~{)q5)H/H*i)i)8i4-3H4i*}>I4H0i*}=I04*3H/i}S}S}S}S}Kn5+H+H9H3H*H-P*LH:H7H,8}X*H/H*i)i)8i4,3H4i)}>I4H0i)}=I0*hH/i~{)}DJ;iJo5(iJI.H-P*LJ*i*q5)H-P*HJ6H*}=i)}>U((iHo5)*hH6H*i*}>J<}=U((J5iX}>i~{)}Di2q5(H5i~[)}Di~=(}>i~{)}DiBq5(H5iau,h*hH5iS}>6+*,*(3H5iKn5)4+3*hH5ib}>6,)++)(3H5i~[(o5*3H<m5)H6i+}>I5+h*hH*H5}=U((J.iX}>i~{)}Di2q5(H.i~[)}Di~=(}>i~{)}DiBq5(*h*hH.iau,hH.iS}>6++*+)3*hH.ib}>6,+**+(3H.i~[(o5)4*3H.iKn5)3H.i~W(o5*H*H6}=i+n5*H-P*DH6i)i)8i4-3H*i)}>J*i*o5(33H/iHH;CI.3H-H.b(gH-iD}=H-ig}=i)8p4(3(3i(I0H2I/*h*h*h*hH1m5(H/H1}=I/i(I**h*h*h+hH*H2}=J3U((i1}>J.i?ui(i)H.}Gi}n}S}S,}DCm,hH1H*}>I/H1H2}=i)}>I0i(I.+hH.H0}=U((i1}>J4i?s5+i)H4}Gi}n}S}S,}Dm5+H.i)}>J.H1}=H*o5(3i(I04+3H1H*i)}=J*o5(34*3H.H/}=I.H*H2}=I*i(I0+hH*H0}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H.H0i)}=J0o5(3H3I/H.I04)3H3I/3H1i/u,hH1m5)H2I*H1I.+hH*U((iJn5+H*i)}=I*H.i)}>J.5(34)3iJH2H18}75)3H)m,hH2H18}j*5)3H/H0i~C}[~<(i98~.*5(H+U(}@i)o5)3H+U(}@i)s,hH+H,8~v)3H+i)b(}<H+i)b(}@4)3H+H,8}a*3*hH+P*(i)n,hH+P*,I84)3H+H8^*,H+i)^*(3H+P*}g+J*H7H8}>q,hH+i~U}^~<(iTH*H2H1H(P*@H(P*D8~{)H+i)b(};H+H7^*,H+i)^*(3i(I*H-i(^*@H-j}S}S}S}S8_*8i(I.*hH1m5(H2i)}>I,H1I.+hH,H.}=U((i1}>J/i?s5)i)H/}Gi}n}S}S,}Dm5)H.i)}>J.5(3i(I.3H-H.^*XH-H2^*TH-i}g}[~<(^*LH-i)^*PH-H)^*`H-i}l}[~<(i)H)C^*\\+hH-i8}=H-iD}=H*}=J,i0}=P*(H,i4}=P*(8pH*i0}=J*i@o5(3H+i~h}[~<(i~T}[~<(H)Ci9i<H)CH-P*<J)H-P*@H(P*@H(P*D8~z)H-P*8H)i)i)8i3H-P*,H2i)i)8iH-ih}>L(3}Z5*3}R*}QK(iH}>J/L(H(H(P*HH*}=^*HH/H*^*DH/H)^*@H*,hH(i<}=I5+hH*I1*h*h*hH(U(Tm,hH*i)}>I*H/P*@J0i)}=I2H0U((J)iIq5*H(P*HI6*h*hH+U(}@i*o5(H+U(}<i)o5(H+U(~d*5(H+P*}g+J)H1H+P*,}=H6}>}=J-i(H)H-wCH)H+P*(CJ)H1H)H1qCJ7I)H0I.+hi(I-*hH)i0q5(H.U((iX}>i~{)}Di1s5(H.W((i~-~X(n5(H.Q((J8H8H8j~z~z~y~w~s~k~[~;~{(}Vj~,~]~>}X}^}i~(~T~,}R}Xj}]}g}{~L}s~=}U}X2}P}Wj}S}T}U}W}[}c}s~<}S}R}V}MJ8j`}V}[J9j~{~z~y~w~s~k~[~;~{(}Vj~*~Y~6~q~f~Q}~~S~*}R}Xj}T}U}W}[}c}s~<}S)}PH9}Wj}S}T}U}W}[}c}s~<}S}R}V}M}zi+}IJ4H8}zi+}I}=I3*h*h*hH+P*~D)m,hH+U(}x+i)}Dm5)3H4m5*4)3H4m5)H+U(}]*i/n5)3H.H3}=i(H3i0qCJ4m5)H4U((J4iHn,hH3i)}=I-4*3H4iHw,hH4i~[)}Di~=(}>i~{)}DiAs5*3H3I-33H+i)H-H.}=H)H-qCJ.H)H-}>J-i(H)H-wCJ)8}b*J-,hi)H+i)H-H.}=H)H-qCJ.H)H-}>J-i(H)H-wCJ)8}b*J-H.}=H)H-qCI.H)H-}>J-i(H)H-wCI)4)33H)H7o5)H0U((I)3H(H(P*L^*@H(H6H1}>J.^*<H(H.H(P*PJ3}>i)}=^*DH/H*^*DH/H2^*@*h*h*hH)i~{)}DJ-ibu,hH-iM}>6.+..))).3*h*h*hH-i~w(}>6+)0+(3H-icn5)H-i~W(o5/i(I)*h+hH)H*s5)H*H)}>i0q5)H)H2}=Q((J8j}s~=}U}X}]}g}{~L}s}R}WJ9j~w~r~i~W~3~k~Z~9~w(}Pj~\\~>}X}^}i~(~T~,~](H9}P}WH8}Wj}S}T}U}W}[}c}s~<}S}R}V}MJ8}zi+}IH)}=I)H8jg})5(3H)H*s5(H/i8}=H)H2}=H*H)}>i}h}[~<(8}1H/P*8J0mH)i}S*}>i}T}Qq}E5(H/P*<I.i(I-+hH-H.s5)H.H-}>i0q5)H-H0}=Q((J8H8j~{~z~y~w~s~k~[~;~{(}VJ9j~X~5~o~b~I}n~3~j}/}Xj}T}U}W}[}c}s~<}S)}PH8H8j}S}T}U}W}[}c}s~<}S}R}Wj}s~<}S}T}U}W}[}cH}P}W}VH9j}u~A}]}h}}~P}{~M}u}R}Xj}T}U}W}[}c}s~<}S)}P}Vj}R}X}Wj}S}T}U}W}[}c}s~<}S}R}V}MJ8}zi+}IH-}=I-H8jg})5(3H-H.s5(H/i0}=H-H0}=H.H-}>i}j}[~<(8}1H/P*0J3m5(H/P*4I.H/H3^*@H/H.^*DH+P*}g+H1H.}>w5,3H(i.b(TH/H*^*DH/H2^*@413H(i+b(T403H(i,b(T4/3H+H0i)H5H,8}e*4.3H+H2H)H0H-H5H6H.}>H,8}X*H.I*4-3H.H3o5*H(i-b(T4,3H/i)H0H7H)}>J)}=H)H1sC^*@H/H1H)}>J)i(H)H1uCJ*^*D4+3H(H/i@}=H+H,8}^*H/P*DI*4*3i(I-*hH*m5(+hH-H2}=T((J.i(p5)H.U(}S}Sh5)H*H-i)}=J-o5(3H*I-3H/H*H-}>J.^*DH/H-H2}=J3^*@H-i)}=i(H-H1qJ2CI1H0i)H2CI0*h*hH*H-n5(H-i~{~{7s5(H3U((J*iPn5(H)H*}E~<i(v5)3H(i)b(TH(H0H1H+P*}g+8}]*H.I*4*3H+H0H1H5H,8}e*H.I*4)3H/H*^*DH/H2^*@*hH)i2}>6,())()3H(P*HH*}>I-i)I.H)i2n,hH(P*(i)}FH(P*,H-i)}>o}EI.3H(H-^*PH(H-^*,H(H)i5n^*(H(i}RH(P*LJ)H.}=J-H)H-sC^*L3H*5(33H/iH}=L(3h(H(i0}=H)i}T}S8H+i)}=H(U(Ti)}>i~{)}Di*qCJ)H(P*8}>J(i(H(H)uCJ(H*H(H*qC8p3~5;*4}R)}QK(i~L)}>J-L(*h*}RH(U(TJ7i+o,hi}RI6H)P*(J1H)P*,J/}=4)3H)P*(I1H*P*}g+J.H(P*HH)P*,J/H*i,}=H(i<}=H*P*(CP*(}=}>J,u5)H.H,}>J,i(H,H.uCI6H/H1}=3I3H6i)}>I5+hH3H0H1}=J,n5)H,U((I.i)I,*h*h*h*h*h*h*hH7i)}>6/()*,,++.3H.U(}S}Shm5,4-3H.iIq5,H.iQo5+4,3*hH.i2}>6,,++,(3H.i~y(o5*4+3*hH.i2}>6,+**+(3H.iJn5*H.i~Y(n5*4)3H.i2}>6,)(()(3H4i)}=I4i(I,3H0H5nI.H0i)}=I0H,i*H,}>H.CJ,i*n5(3H,I23H)i)H1H4H6H2i)}DCJ0}=H/H0qCJ.^*(H)H/H0}>J,i(H,H/uCJ6^*,H7i-o,hH(H1H0H/H/H0sCH*P*}g+8}]*3*hH/H0u5(*h*h*h*h*h*h*h*h*hH2,hH6i)}>I7H.i)}=I3H.U((I1*h*h*h*hH(*}R*h*h*h*h*h*hH(U(TJ,i)}>61-()*6+++,63H1iQo5/i)4-3H1i2}>6,-((-(3H-i~d(}=H(H*P*}g+8}_*H*H-P*}?J*H-P*}CH(i<}=H(P*HH6}>8~u)H-P*};H*i)i)8i493*h*h*h*h*h*h*hH(P*8J0H*P*}g+J/u,hH(P*4I4H,i.}>6+*)-)3i(I.H1i2}>6,.>>.>3H1iJn5=H1i~Y(o5,H4H08}l*5)4=3H1iJn,hi/I,4<3H1i~Y(o5)3i)I.4+3H4H08}j*5:i(I.4*3H1iIq5:H1i~Y(nI.4)3H4H08}l*,hi0I,483i}RI2H4i)}>I5H0I/*h+hi(I.H/J,m5)H,i)}>I/H,H5}=U((iIq5(3H,i+q5(i}RH/*}RH,H4}=i+}>J/W((J,i0}GH,i0}I}Ei~{~{+}DJ,i}u~4)o,hi}Ri)H,i}u~4)qC4)3H/i*}=U((i~Y(}>3J,CI2H,mI.3H0H2q5(H(H2^*83H(H.H6H1i~Y(nJ(}>H*H+8}[*H(m59413H1i~W(n,hH(P*PH(P*HH6}>o,hH(i(^*8463H(P*8i)n5-H(i(^*84.3H1iIq57H(i(^*8H1i~y(n5/443H1iPo5*H(P*8I/H(P*4I2*hH*U(}@i*o,hH-i~d(}=J,H*8}U*H-U(~;)i*o,hH-i0}=H,i~T(~x2((4*3H-i0}=i~t}\\~<(i~T(~x2((H-P*}G8}.H-P*};H-P*}?i)i)8i4)3H-i0}=H*i}c*}=i~T(~x2((3i(I.i(I,*}R*hH/m5(*h+hH,H2}=U((J0iVo,hH0ib}>i~{)}Di~r)q5*3H/H,i)}=J,o5(3H/I,3*hH,m5(H,H2}=J4i)}>U((iVo5(H/H,}>4*3i(I,+hH,H2}=U((ib}>i~{)}Di~r)q5)H/H,i)}=J,o5(3H/I,3H,H2}=I0*hH/H,}>J,m5(+hH.H0}=U((iVo5)H,H.i)}=J.o5(3H,I.3H.H0}=H2H.CI4H,H.}>H/H.C3I,H-i~d(}=J/H4H,i(8~H)H-U(}FJ,i.n5*H,i*w5*H-H-Q+};_+~<)H-H-W)}Cc)~D)H-H-i~o(}=J,P((^*}3H-H,U(,b(}7H-U(}Ei.o5*H-H-W)~D)c)}CH-H-Q+~<)_+};H-H-P*}3^(}FH-H-U(}7b(}JH-i,b(}EH-H-i0}=H/i(8~R)H-W)(m5*i*3b(T3H-H1b(};H(H-i~d(}=i)H*P*}g+8}]*443H(P*8i}T}S8w,hH*H+8}a*H*i}n}[~<(iTi}S}S8i)i(H(P*@H(P*D8~{)H(i(^*83H-i~<)}=H(H*P*}g+8}_*H-P*~@)I5H-P*~D)J/i*u,hH-i0}=H5H/8~0*H(P*DI3H(Q*<I84/3H5i*}=U((I,H5W((H-i0}=H5H/8~0*H(P*DI3H(Q*<I8i~k~s*}FH,i~;)}F}E5.H(H(P*Pi)}=^*PH3i)}>J35.i(I3H-P*8i*q5.H-P*4J/W((i}s~F(o5.H(i-b(T4/3H(i(^*8H(P*4U((i~Y(n5/3H(i(b(T423H*i}z}\\~<(i~H(H*P*}g+i~y}[~<(i)H(i<}=J)P*,H)P*08~{)H*P*(m,hH*i)^*(H*H)P*(^*,3H*i*b(}@H(P*4J/i)}>I+H(P*8I,*}R+hi(H,J)m5)BH,i)}>I,H)H+}=U((J.iIq5(3H)H/}=i)o3I)H(i(^*8H-H.b(}<H-H)b(};H(H-i~e(}=H)H*P*}g+8}]*H(i1b(T413H(i(b(T3H)H7^*,H)H3^*(4/3H(i(b(T4-3H-P*8I.H-P*4J/I,+hH.m5)i(I0*h*h+hH,H0}=U((iHnJ25)H.H0i)}=J0o5(3H,I(H.I04)3H,H0i)}=J)}=I(H.H)}>I.3H0,}RH-H3^*}CH-H8_+};H*H,H0H-i~d(}=H+8}e*H0i)}=-i)3H3}=I3H(I,H25(33H-P*0H/i)i)8iH-P*~<)H5i)i)8i4,3H-H1b(};H(H-i~d(}=i)H*P*}g+8}]*4*3H(H,b(T3H-H1b(};H(H-i~d(}=i)H/8}]*3H)H7^*,H)H3^*(*hH1i2}>6,())()3H(P*HH7}>I)i)I.H1i2n,hH(P*(i)}FH(P*,H)i)}>o}EI.3H(H)^*PH(H)^*,H(H1i5n^*(H(i}RH(P*LJ)H.}=J(H(H)qC^*L3H-i~L)}=L(3}c))*}RH(H)P*4J,H)P*8J+8}Z**hH+H(P*0J(o5(H(H*s5(*hH+m,hi(I(4)3H,i)}>I*i(I(+h*hH*H+}=U((J,i2}>6,*((*(3H(H,~<ihp}=I(H+i)}>J+5(33H)H)P*PH(}=^*P3H)i(b(TH)i(^*83~\\0*4}R*}QK(i}c)}>J-L(H*i)}=I/*h*h*h*h*h*h*h*h+hH/i)o,hH/i)}>I.H)H/}=i*}>U((J0iQn5*H0ib}>i~{)}Di~q)s5*H.I/H0i~[)}Di~W(}>i~{)}Di~b)q5)4*33i(I.*hH*m5(H)i)}>I0H*I.+hH.H0}=U((J/igoH/iIo}D5)H.i)}>J.5(3i(I.3H-i`}=H)H.i(8~H)H-U(ki.o5(i(I.H)I1H*I04)3H-H*H.}>J0i(H*H0wCJ0^*Li)H)H.}=H*H.qCI1*h*hH.6+*)()3H)W((i~P}o)o5(i*I.H)I1H*I04)3H)H.i~G}`~<(i.8~.*5(H-i`}=H)H.i(8~H)H-U(ki.n5)H.i}SHs5)H-H-Q+h_+XH-H-Q+`_+PH-U([i.n5*i)I4H-i@}=H(i}c*}=H-iP}=i)8~R)H-W)@m5*H-W)BI33H05*i(I/4+3H-i.b([3H*i+o5*H)W((H)i*}=U((i8}G}Ei~,~V~<)o5*H-i8}=H(8}T*H-P*8J.m5*H-P*<i+o5*H.W((H)W((}FH.i*}=U((H)i*}=U((}F}E5*H(i)^*}7H(i}^}_~<(^*}3*hH(U(}<5(H(U(}?5(H(U(}=i)}Dm5,3H(i+b(}@4+3i(I/+hH/H1}=U((iVo5)H0H/i)}=J/o5(3H0I/3H-H0H/}>J2^*LH-H/H1}=J5^*H*hH.m,hH5I.4)3H4,hH-i`}=J.H(i}c*}=H38}t*H.8~0)j(zI63*h*hH2m,hi(I24)3i(H/}>I7*h+hH/H1}=J.U((i0}EiSo5*H.H0H7}=J88}f*,hH6m5*H.i)}=H8i)}>8}f*m5+3H5i)}=I5H2i)}>I2H1i)}=I1i(I6H/H0i)}>J0o5(3H/H1}=I.i(I24*3H0H/}>I24)3H5I.3H-H2^*LH-H.^*H3H.H28}f*m5(*hH4m5(H(Q+~D*I9H(Q+~L*I:H(W)~`*I)H(i}c*}=H38}s*I*H(H)c)}[*H(H:_+}S*H(H9_+~t)H(H3c)~l)H(H*b(}]*H(H(U(}<H3i}S~\\)o}Eb(}<H(U(}x+5(H(P*~h)J)H(P*~`)n,hH(i~`)}=8g3H(H)i)}=^*~h)H(P*~d)H)i)}G}=H3c)(3H-i0}=H-iH}=8}i*H-U(0m5)H-U(1I/+hH(H/i~{)}Di}S}U}Q}E8}S*H-H-iH}=8}i*H-U()I/H-U((5(34)3H(H)H*H+H,8}c*3H-i}c)}=L(3S))}RH(U(}@J*i+n,}RH(H)8~w)H(U(}@-H*3i)u,hH(8~s)33}y5*3}Q4}RK(i8}>J;L(*hH*i0q5(H;H)Q((J,_+0H,H,j}S}T}U}W}[}c}s~<}S}R}Wj}t~>}W}\\}e}w~D}cI}P}Wj}R}Xj}S}T}U}W}[}c}s~<}S}R}V}MJ+}zi+}IJ=i)}>i.s5(H,}zI7*h*hH(P*~D)m,hH(U(}x+i)}Dm5)3H7iX}>i~{)}Di2q5*H=i)}>I*+hH6i0n5*H)H6}=H*H6nI:H6i)}=I6U((J(iSoH(ib}>i~{)}Di~r)q,}RH(i~[)}Di~W(}>i~{)}Di~b)q-i(3}DJ(i)i*H(CH:CJ(i*n5(3H(m5)i(I64*3H(i}c*}=I:i(I**h*h*h*hH7i~](}>J?i~{)}Di0q5(i)I**h*h*h*h*h*hH7i~{)}DJ9i~G(}>60-)).)),+(3H9i~>(n5)3H;H:i)8~*)H=i+o51H;W)(i)}Dm51H)W((i~K~V(}FH)i*}=U((i~K(}F}E51H:H;W)*J)8~,)m51H(Q+~L*I44-3i*I*4+3i+I*4*3i,I*4)3i-I*i)I>3H,H=H,H+j`}Oj`}V}[j~{)}VjSy}>J)i`}?~)}YJ+jX}[}zJ8i~](}>J<H+j`}[}ziY}>J@}Ei~{)}Di/s5,H)H)i+sH+j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}DJ)}>I9*hH?i~{)}Di/u,hH)H7i~{)}DH8i~{)}Dnn5.H9H)i*}Eo5.j}T}U}W}[}c}s~<}S)H?~)}YI+4)3j}RI+*hH9i+}>6*)(.3*hH,j0}[}zJ)i~](}>J7i~{)}Di0w,hH)iY}>J)i~{)}Di0q5)j(I+4*3j}T}U}W}[}c}s~<}S)H7~)}YI+4)3j~{)H)i+}G~)j~t)}V}YI+3H:H*H+H@i+}GH<}EJ)8~-)J,}Nj)z5,H,}M}zI7H?i~{)}Di0w,hj)H)~)j~{)}VJ-}YI,H(U(~b*I9H(Q+~L*I44*3j)H)~)j~{)}VJ-}YJ,j~{)j}S}S}S}S}S}S}S}S}RH(U(~b*J9C}Vj(z5,H(Q+~L*J4H,}Vx5)H7ig}DH)i~{(}Di.}G}Ei}S~<)}EI)3H(W)~`*I7H(Q+~D*I.H:H)8}s*i~{)}DI64)3H(Q+}s*J1j)H7~)J5}YJ/}VI0i.I6H:H9i)}Fi)}DJ8i+}G}=Q+(H,}Vj(z,hj-H(Q+~4*J+H(Q+~,*J.}VJ2H(Q+~<*J3}WH-}[j*}Yj,}VH+H.}XH-}[j)}Yj*}V}WH(Q+}{*H+H2}X}WH3}WH-}[j)}V}WJ+H+j-}-C}zI63H)i~{)}DI)H7ig}DI:H(W)~`*I7H(Q+~D*I.H(H8b(~b*H(H(P*~\\*i)}=J8i}RH8C^*~\\**}RH0j(z,hH*i2}GI8i(I<i(4)3i~{~{+H7i)}=J8H8i~{~{+wCi(H6i.nCI<H*i2}GJ83I@H(H<c)~`*H(H)i+}GJ<H8i(i}S,H9i)}DJ9CJA}=}=Q+}s}biH(Q+~T*H@HA}=H:i+}G}=Q+}s}bi}X}XJ+_+~T*H6i.o,hH(H6i2}Gi}S,i(H9C}EH<}=Q+}s}biH+}X_+~T*3H)i.}GH(H,H/}WJ0j}R}XJ+H(Q+}{*}VH*i-}GJ)Q+~T~.hH,}V}W_+}{*H(H+H1}VH)Q+~L~.hH,}V}W_+}s*H(H(Q+~,*H+}VH)Q+~\\~.hH,}V}W_+~,*H(H(Q+~4*H+}VH)Q+~d~.hH,}V}W_+~4*j(I1H(H(Q+~<*H+}VH,j(H>C}W_+~<*H,j}R}XI+H(Q+}k*I2H(Q+}c*I3H:}EI)H(*}QH9m,hH,j0}[I,j}S*H5}YI-H0H3}XI/H+H2}V4)3j}S*H-}YI,H/j0}[I-H+H3}VI/j`I1H0H2}X3_+}k*H(H/_+}c*H(H,H-}Vj(H?i~{)}Di0qC_+~L*H(H.j~{)H1}Yj(H>CH0}Wj}R}X}V_+~D*3H(H6b(}]*H(H7c)}[*H(H4_+}S*H(H._+~t)H(H)c)~l)H(P*~h)J*H(P*~`)n,hH(i~`)}=8g3H(H*i)}=^*~h)H(P*~d)H*i)}G}=H)c)(3H=H;i0}=H=}=U((iHn}=I63H;i8}=L(H63f))}RH(i}c*}=H)H*H)H*i(8~F)I-H(P*~D)m,hH(H)H*8}m*b(}>3H(H-H)H*H+H,8~x)3}5))}R*hH(U(}x+H(P*~D)i(o}Ei)}D,hH(U(}<i)}D5)3i~X}a~<(I**h*hH)U((i)}>6*()*3H)U()5)i~W}a~<(I*3H(H*i)H)P*0H)P*48}c*33}v<*2}R*}QK(i~,)}>J.L(H(Q*~d*I7H(i(b(~d*H.H(Q*~l*_+@H.H7_+8H.i)^*\\H.i}^}b~<(^*XH.i+^*TH.i}[}b~<(^*PH.i)^*LH.i~W}a~<(^*H*}R*h+hH*H.iH}=H-}=J/i,}=P*(n,hH/P*(H)H*8}e)m5*3H0i)}=I0H-i0}=J-i@o5(3i(4)3i)3I4*h*h*h*h*hH.U(8i)}>6*)(+3H45)4*3H*i)o5)H)U((J-iboH-iUo}D5)H(H.U(9b(~e*H(i*b(~d*H.H+Q)(_)JH(H.Q)H_)~f*H.H+P)0^)RH(H.Q)N_)~l*4*3H.U(9J-H0}=i~{)}Di*o5(H(i~0}b~<(H-i+}Gi}o}b~<(}=H-i*sCQ*(_+}3*hH(U(}<5(H(U(}?5(H(U(}=i)}Dm5*3H(i+b(}@4)3H(H.i8}=8}d*H**}R*h*}R*h*h*h*hH+P*0J3i)o5(H*i)u5(H)W((i~-~X(o5+H(P*~D)5)4+3H(i~i(}=I6H*i)n,hH(U(}@i+n5*3H(H,8}a*H)H*}=J1H*5+Bi(I-4,3H(8~y)m5)H(U(}?5)H(U(}=i)}D5)H(8~t)4)3H)U((iQo,hH(H,8}a*H)i)}=4*3H)i)}=4)3H(H,8}a*H(i~i(}=I6H)H*}=3I1i(I-*h+hH)H-}=U((J,iVo,hH,ib}>i~{)}Di~r)q5*3H)H-i)}=J-}=H1o5(3H*I-3*hH-m5(H)H-}=J,i)}>U((iVo5(H*H-}>4*3i(I-+hH)H-}=U((ib}>i~{)}Di~r)q5)H)H-i)}=J-}=H1o5(3H*I-3H)H-}=I,i(I/*hH*H-}>J-m5(+hH,H/}=U((iVo5)H,H/i)}=J/}=H1o5(3H-I/3H,H/}=H)H/CI,H-H/}>H*H/C3J-}>J/i(H*H/wCI/i)H)H*H-qCI2*h*h*hH(P*~D)5(H(U(}x+i)}D5(H(U(~b*5(H(P*x,hH(U(}]*i/o5)H/i*q5)H/H2}=i*}>W((i~*~X(n,hH(i}`}`~<(ifH2H/H+P*,H38~z)3H(i~f(}=I14*3H/i*q5(H2W((i~-~X(o5(H3i)o5(H(P*~\\*H(P*~<)i)}=u5(H(i~V}_~<(i[H2H/H+P*,i)8~z)3H(i~f(}=I1H*H-u5)3H2U((iX}>i~{)}Di2qI53H1i~{)H1U(*H,H-8}m*}=J1H1i~{)wCb(*H(H5H(U(}=}Eb(}=H+P*(J1H*}=I2*}RH(P*(i)n,hH(P*,4)3H(H1^*,H(i)^*(H13I5H/H3}=I/H+P*,I+H(P*}g+J3H2H5}>q,hH(i~U}^~<(iTH3H,H-H+H/8~{)H(i)b(};H(H2^*,H(i)^*(3H(H/^*~p*H(H+^*~l*H(H1^*~h*H(H0b(~e*H(H4b(~d*H.i0}=H)H*8}g**}RH.P*0J),hH.P*44)3H.H,H-8}g*H.P*(I)H.P*,3I*H),hH(H)^*}3H(H*^*}7*hH(U(}<5(H(U(}?5(H(U(}=i)}Dm5*3H6i+b((4)3*h*h*h*h*h*h*hH-6*/()3*h*h*hH,U((J0iP}>6*()*3H(P*xJ)m,hH(H/^*}/H(H+^*}+H(H1^*|3H(H)i)}=J)i}RH)CJ0^*xH.H(Q)~n)_+}S)H.H(Q)~v)_+}[)H.H(Q)}U*_+}c)H(W)~l)I,H(U(}]*I*H.iH}=H(i}^*}=J)i~Y(~x2((H(P*~D)J-50H(U(}<H(U(}x+H-i(o}E}Di)}D50H0H(P*}k+J-s5,H*i/o,hH.H*b(}})H.H(W)}[*c)}{)H.H(Q+}S*_+}s)H.H(Q+~t)_+}k)H.H)P((^(}~)H.H)U(,b(~+)H(P*}S+J+H(P*~t*n,hK(i8}>J)L(H)i0}=H(i~t*}=J0H0P*(i)i0i~t(8kH)P*0J0i}T}S}S}S}Ko,hH)P*4BH08w(3H)i8}=L(3H(P*~x*H+i~t(}?}=J)H,c)(H)H.Q+}S)_)*H)H.Q+}[)_)2H)H.Q+}c)_):H)H*b(BH)iC}=H.iH}=i~Y(~x2((H(H+i)}=^*}S+H(i}c*}=H,H.i}k)}=8}w*H(i/b(}]*H(i}S}S*8}S*413H(i~N}`~<(iVi~M}`~<(i)H+H/8~z)403H(P*xJ*m5,H(H*i)}>^*xH(U(}@i+n,hH(i*b(}@H(P*}3I-H(i(^*}3*hH-m,hi(I-4)3i)I)H(P*}7J*i)o,hH*I)4)3H-i(H-U((iRoCI-3H(H-i)H-CH)i(H-C8}V*3H(P*}S+J)m5/H(H)i)}>J)^*}S+H(P*~x*H)i~t(}?}=J)U(}JJ*i*n5/H(i~l)}=H)i~s(~x2((H(H*b(~c*H(i}T}S*8}S*4/3iXI)H0iXo5)H45.4-3H,U((I03H0iY}>i~{)}Di1w5*i(I)+hH)H,}=U((iX}>i~{)}Di1s5+H-H)i)}=J)o5(3H0I)H-5,4+3H(i}S}a~<(iXH-i~M}`~<(i)H+H/8~{)4+3H(i~-}a~<(iRi~,}a~<(i)H+H/8~z)4*3H0I)3H(P*~D)J*5(H(U(}<H(U(}x+H*i(o}E}Di)}D5(*hH)i~{)}DiLn,hH-i)}>J*m5)H,i)}=I1i(I0*h+hH0H1}=U((ib}>i~{)}Di~r)q5)H*H0i)}=J0o5(3H*I03H0m5)H*H0}>I2H0H1}=I4j(I7i(I)+hH)H1}=U((iX}>J3i~{)}Di1s5*j~{~{~{~{7H7j2}QH3~)j~{)}V}OJ8H8j~{~{~{~{7}-CI7H0H)i)}=J)o5(3H8j}S*}-5)H*H0n,hH(H7}zi}S}U}Q}E8}S*4+3H4U((i~[)}Di~=(}>i~{)}DiAs5)H(H7}zi}S}U}Q}E8}S*H(H4H2H+H-H2}>H/}=8}`*4*3H(H,H-H+H/8}`*4)3H(i~8}b~<(iNH,H-H+H/8~z)3H.i~,)}=L(3}/))}RK(i8}>J*L(H*H)^*4H*H(^*0i8I(*}R+hH),}RH*H*i0}=8}i*i(H*U((m5*BH*P*4-i(3I)H(i)}>J(5(3H)m3H*i8}=L(3~D,)-}RK(i~L(}>J+L(*h*h*h*h*}R*h*h*h*h*h*hH*i+}>6-)***,(3H*5)413H)U((J,iX}>6*)+-3H*i*q5.H)U((I,4,3H)U()iUo5,H)U(*iYo5,i}_}b~<(4*3H)U((J,iYo5*H)U()iWo5+H)U(*iZo5+H)U(+iUo5+H)U(,iYo5+H)U(-iWo5+H)U(.iZo5+i}b}b~<(I-i/I/4-3H)U()iUo5*H)U(*iXo5*i}i}b~<(3I-i+I/4+3H,i~=(}>i~{)}Dibq,hH)U()J.iY}>i~{)}Di~F(q5+H*i*n5*H,i~K(o5*H.iUo5*H)U(*i~K(n5+4*3H,iX}>i~{)}Di2w5)3H)H*}=i)}>U((iVn5)3H+i~B(^*tH+i~z}e~<(^*pH+i/^*lH+i}b}b~<(^*hH+i<^*dH+i~f}e~<(^*`H+i+^*\\H+i}_}b~<(^*XH+i<^*TH+i~R}e~<(^*PH+i+^*LH+i}i}b~<(^*HH+i)^*DH+i}^}_~<(^*@H+i)^*<H+i}^}_~<(^*8i(I,+hH+i0}=H,}=J.i4}=P*(I/H.i0}=P*(I-H)H*H.i8}=P*(H.i<}=P*(8~.*i(H-C5)H,i8}=J,i~<(o5(3i(I-3H(H/^*,H(H-^*(H+i~L(}=L(3}w*),}RK(iH}>J+L(H+i0}=H)H*8}g**hH+P*0J,,hH+P*4I*4)3H+i<}=H)H*8\\H+P*<,hi(I,4)3H+i<}=H+P*@H+P*D8~0*H+P*@I-*hH+P*DJ)m,hi(I*4)3i(I*+hH*i)}=I,H*H-}=J.U((iHn,hH)H,u5*H*i}R}FH)}=I,H.i)}=I)+hH)U((J.iHo,hH*H-}=H.b((H*i)}=I*3H)i)}=I)H,i)}>J,5(34*3H,J*H)o5(3H)I*3H+H-H*8}g*H+P*,I*H+P*(I,H+P*<H-i)i)8i3H(H,^*(H(H*^*,H+iH}=L(3~=*)6}RK(i~L(}>J+L(*hH)P*,J3m,h4)3H)P*(I4H+i<}=J7i~H}g~<(iN~x2((H+j(_*di~@}f~<(I5i}[)I6i}[)I,i~@}f~<(I-+h*}RH,m,hi)I0i(I,i)I1i(I*H-4)3i(I**h+hH*H-}=U((iHn5)i)I1H,H*i)}=J*o5(3i)I0H,I*H-4)3i(I1H,H*i)}=J2}>J6I,H-H2}=J53I2H.iNn5)*hH*H3u,hH4H-H*8}e)m5)3H.i)}=I.H2I-H1m5)4*33H)H3H*}>^*,H)H*H4}=^*(H+H0b(tH+H6^*pH+H5^*lH.H7}=U((I*i)I/3H(H*b()H(H/b((H+i~L(}=L(3~6*),}RH)i~{)s,hi(73*hH)m5(i(H)}>I+H(I,+h*hH,U((i1}>J*i?ui(i)H*}Gi}n}S}S,}DCm,hi(I*i(H+}>I-H+i)}=I+H(H)}=i)}>I(+h*hH(H*}=U((i1}>J)i?s5(i)H)}Gi}n}S}S,}Dm5(H*H+nH*i)}>I*m5)4-33H*H-}=I)i(I++h*hH+H,}=U((J(iX}>i~{)}Di2q5(H(i~[)}Di~=(}>i~{)}DiBq5(i(I*H(iau,h*hH(iS}>6+*-*(3H(iKn5)4,3*hH(ib}>6,),,)(3H(i~[(o5+3i)I*H)H+i)}=J+o5(34)3i)I*H,i)}=I,H+i)}=J+5)33H*73i)3}@)+}R*hH(P*,J)m5(H(P*(I*+hH(*}RH*U((J+iIq,hi)I+i}R4)3H)i)n5*H+i~>)o5*H*U()i}s)o5*i*I+i}Q3H)}=J)^*,H(H*H+}=J*^*(H)5(333~())-}R*h*h+hH)J,m5)H)i)}>J)H(}=U((J*iIq5(3H*iJo5(H)i)}=J-I*+h*hH*i)n,hi(I*4)3H(H*}=H*i)}>I*i*}>U((i~X(n5)33H)H*}>i)}D5(H,i0r5)H)m5(i*I)+hH(H)}=i*}>U((iJnJ+5)H)H-oH)i)}=I)5(33H+73iJH(H)8}73z)*}RH)H)i(o}>I)*}R+hH)H)H*n5)BH(H*}=I+H*i)}=I*H+i)}=U((iY}>H+U((i~](}>}Ei~{)}Di/s5(3H*i)}>3H)q3~{**5}Q,}RH)Q+PJ,H)Q+HJ-}VI2H-H,j}R}X}VI3H,H-j}R}X}VI4H)U(qI8H)U(pI9H)Q+`I5H)Q+0I.H)Q+(I6H)Q+XI/H)Q+@I0H)Q+8I1+h*hH/I**h*h*h*h*h*hH76.()*+,-.3H1I*4,3H0I*4+3H3I*4*3H4I*4)3H2I*3H*j(z,hH7i2}Gi}s}b~=(}=I:+hH+H:i}S,i(H.H*}MJ+}[j)}VxC}=H+}zi+}G}=Q+(}XI+H*j)}PH*}VJ*j(z5(33H7i)}=I74)33H(H+_+pH(H5_+`H(H/_+XH(H,_+PH(H-_+HH(H0_+@H(H1_+8H(H._+0H(H6_+(H(H)U(sb(}*H(H)U(rJ7b(})H(H)P*hc)|H(j)H8~)}Yj(H9i)}DC_+hH(H7H)P*li)}G}Ei*}>^*x3u))}RH)P*|H)P*}3i(H)P*}7J+Ci(H*Ci(H+CH)P*}+CJ*,hH*P*(8}x*I)H(i*b(}*H(H)^*(73H(H)8}n*3~Y.*9}Q,}RH(Q+8J-H(H)i+}G}=Q+(J+H)i)}FJ>i1}GH*i~{)}Di+}G}=Q+}S~Gh}V}VI.H+H(Q+XJ+}VJ0j(z,hH.x,hj(73H(Q+@H0}MJ,}zJ=i+}GJ<Q+}S~Oh}VH<H)i1}G}=Q+}S~GhH-}V}WH<Q+}S~?hH+}V}WI0H*i/}DI?H,j`}VI2H(Q+0H(Q+(}WI3j)H*~)}YI4H=i/}Di}S}U~<(}=I*H=i.}Gi}S~[~<(}=I)H(Q+PJ5H<Q+}S~Sh}VI6H(Q+HJ7H<Q+}S~Wh}VI8H(H>i+}G}=Q+(I9H.I-+hH3j)H-}MJ+}zi`}DH?}E~)J/}Yj)H+}YJ:}Wj}R}X}VH4}WI,H0I+H9j}QH/}\\}VJ/H8}Vj(z,hH+H)Q+HJ+H,}VH)Q+(J1}PH,}XH+}VH)Q+8J+H,}VH1}PH,}XH+}V}WH)Q+PJ1H,j`}YH,j}S~z+}VjP}Y}WH,j}S}S~x/}Vj@}YH,j}S}S}S~t7}Vj0}Y}W}WH,j0}[j}S}S}S~t7}VH,j@}[j}S}S~x/}V}WH,jP}[j}S~z+}VH,j`}[}W}W}WJ+}VH)Q+0J;}PH+}XH1}VH+H+H)Q+@J+}VH;}P}XH+}V}WJ+j`}YH+j}S~z+}VjP}Y}WH+j}S}S~x/}Vj@}YH+j}S}S}S~t7}Vj0}Y}W}WH+j0}[j}S}S}S~t7}VH+j@}[j}S}S~x/}V}WH+jP}[j}S~z+}VH+j`}[}W}W}W}WH7}V}WI+3H-j)}PH-}VI-H.j(H:H/H6}Vj(z,}QH+H)Q+XJ+H,}VH)Q+(}PH,}XH+}VH*H,H2}[}zi*}Gi~t+}D}=Y((H2}Y}WH)Q+`J+H,j`}YH,j}S~z+}VjP}Y}WH,j}S}S~x/}Vj@}YH,j}S}S}S~t7}Vj0}Y}W}WH,j0}[j}S}S}S~t7}VH,j@}[j}S}S~x/}V}WH,jP}[j}S~z+}VH,j`}[}W}W}WJ,}VH)Q+0}PH,}XH+}VJ+j`}YH+j}S~z+}VjP}Y}WH+j}S}S~x/}Vj@}YH+j}S}S}S~t7}Vj0}Y}W}WH+j0}[j}S}S}S~t7}VH+j@}[j}S}S~x/}V}WH+jP}[j}S~z+}VH+j`}[}W}W}W}WH5}V}W-H+3H/}VxC}XI.H-j(z5(33H.3_*)}Q)}RH)Q+hJ*x,}Ri(-H)H)U(})H*}M}zJ+8}p*j(z3I)H(H+b()H(H)b((3~H)*,}Q*}RH(Q+pj(j}\\}]}q~u}}~Q}\\~g}KH(U(})J-C}XI)H(Q+`J*j(z,hH(Q+XI++hH)i*i(H*}MJ)j/})J.CH+H(H.i+}G}=Q+(}VJ,j(zH,}MH)})}D}Ei+}GQ+}s~;i}XI)H*j)}PH*}VJ*j(z5(33*hH(Q+hJ*x5(H(Q+8H(H-i+}G}=Q+(H-i)}Fi1}GH*}M}zJ(i+}G}=Q+}S~Gh}V}Vx5(H(i/}Di+}GQ+~\\}aiH)}XI)3H)3}t.*4}Q/}RH)ig}DI9H(U(})I8*}Q*h*hH)i~{~{+}Di}SHw,hH)i4}Ii7}DJ6i)}>i,q5)H(H)8}u*i~{)}D73H(Q+PJ+H(Q+HJ0}VJ,H(Q+XJ*}WH9~)J-}[j*}Yj,}VH+H0}XH-}[j)}Yj*}V}WH(Q+@H+H,}X}WH*}WH-}[j)}V}W}zJ6i)}>i,q5)H6,hi-I6j}R4+3i(I6j}RI3j(4*3H9~)I-3j(3I0H(Q+8J1j)H-}YJ.}VI/j)H)i.}Iig}DJ:~)J,}YJ+H(H8i)}Fi)}DJ7i+}G}=Q+(}Vx,}Ri.-j-H(Q+PJ*H(Q+HJ2}VJ4H(Q+XJ5}WH,}[j*}Yj,}VH*H2}XH,}[j)}Yj*}V}WH(Q+@H*H4}X}WH5}WH,}[j)}V}WJ*H*j-}-C}z3I)H(H7b(})H(H(P*xi)}=J7i}RH7C^*xH(*}RH/x,hH6i2}GJ;I<i~{~{+H(W)|i)}=J7H7i~{~{+wCi(H)i.nC4)3H6i2}GI;i(3c)|H(H;i(i}S,H8i)}DJ8CJ7}=H:i+}G}=Q+}s}biH(Q+pH7H<}=H9i+}G}=Q+}s}bi}X}XJ*_+pH)i.o,hH(i~<(i(H8CH:}Ei+}GH)i2}G}EQ+}s}biH*}X_+p3H(H+H.}WJ/j}R}XJ*H(Q+@}VH6i-}GJ6Q+~T~.hH+}V}W_+@H(H6Q+~L~.hH+}VH*H1}V}W_+8H(H(Q+HH*}VH6Q+~\\~.hH+}V}W_+HH(H(Q+PH*}VH6Q+~d~.hH+}V}W_+PH(H(Q+XH*}VH+H0}V}W_+XH+j}R}XI*H(Q+0I1H(Q+(I2H(*}QH8m,hH+j0}[I+j}S*H-}YI-H/H2}XI,j(I.H*H1}V4)3j}S*H,}YI+H.j0}[I-H*H2}VI,j`I.H/H1}X3_+0H(H,_+(H(H-H3}VH+}V_+hH(H(Q+`j~{)H.}YH0}VH/}Wj}R}X}V_+`H)3}o)))}RK(i~\\(}>J+L(H+H)Q+X_+`H+H)Q+P_+XH+H)Q+H_+PH+H)Q+@_+HH+H)Q+8_+@H+H)Q+0_+8H+H)Q+(_+0H+H)Q+`_+hH+H)Q+h_+pH+H)Q+p_+xH+H)Q+x_+}+H+i0}=J)H*8}s*BH(H)i~T(~x2((H+i~\\(}=L(3~p)*+}R)}QH(j(_+hH(H(U(})J+i)}FJ,b(})H(H(P*xi)}=J*i}RH*C^*xH(i~{~{+H(W)|i)}=J*H*i~{~{+wCc)|H(H+H)8}v*i.I**h*h*hH)i}S~\\+}Di4}Ii-}>6*()*3H(H(Q+`j~{~{~{~{~{~{~{~{(j}S}QH+C}V_+`i.73i(I*H(i(c)|H(j)H)i.}Ii/}DH)i`}D}EJ)~)}YJ-H(Q+8}X_+8H(H,i+}G}=J,H,Q+(H-}X_+(H(H(Q+pi~<(i(H+CH)}Ei+}GQ+}s}bi}X_+p3H*3}},*-}R+}QH*ig}DI,H*i~{~{+}DJ+i.}IJ/ig}DI-*h*h*h*h*}R*h*h*hH+i4}IJ+i)}>6.,*()-/.3i+4*3i,I+j}RI0i}RI.4*3i*3I+3H(j)H,~)}YJ1H(Q+8}X_+8H(H)i+}G}=J*H*Q+(H1}XJ2_+(H(H(Q+pi}s}b~=(i}s}f~=(H)CJ)H,i+}G}=Q+(}X_+pH(i8}=H.i+}G}=H+i+}G}=J,j)H-~)}YJ1H,Q+(}X_+(H*H1H2}X_+(H(H(Q+HH0H1}V}X_+HH(H(Q+pH)H+i2}G}=H-i+}G}=Q+(}X_+p73H(j)H*i`}DJ+i.i*H/i/}DH*i/}DsJ*C}EJ.~)}Yj)H,~)}Y}XJ0H(Q+X}X_+XH(j)i-i+H*CH+}EJ*~)}Yj)H-~)}Y}XJ1H(Q+P}X_+PH(H)i+}G}=J+H+Q+(H0}XH1}X_+(H(i(i}S,H)CJ)i}s}z~=(}=J+H-i+}G}=Q+(H+H*i+}G}=Q+(}XH(Q+pH)i}s~3~=(}=J(H.i+}G}=Q+(H(H,i+}G}=Q+(}X}X}X_+p373H(j)H-~)}Yj)H,~)}Y}XJ0H(Q+8}X_+8H(H)i+}G}=J*H*Q+(H0}X_+(H(H(Q+pi}s}b~=(i}s}f~=(H)CJ(H-i+}G}=Q+(H(H,i+}G}=Q+(}X}X_+p3~2,*-}R-}QH(U(})J-i)}FI.*h*h*hH)i~{~{+}Di}SHw,hH(H.H)8}v*4)3*}RH(Q+PJ1H(Q+HJ2}VJ3H(Q+XJ4}WH)i.}Ii~{/}DJ/~)J0}[j*}Yj,}VH1H2}XH0}[j)}Yj*}V}WH(Q+@H1H3}X}WH4}WH0}[j)}V}WJ1j,}),hj(I1i-I,i}R4)3H1}zJ,i+}GQ+~D~GiI1H,i*}GP*~0~Gi3H,}=J+i-w5)H(H+i+}G}=J+j)H)~)}Yj)H0}Y}XJ0H+Q+8}X_+8H(H.i+}G}=J+H+Q+(H0}X_+(H(H(Q+HH0H1}V}X_+HH(H(Q+pH,i2}Gi}S,i(H-C}Ei}s}b~=(}=J,H)ig}Di+}G}=Q+(H,H/i+}G}=Q+(}X}X_+p3H*U(:J,i.o,hH,H,i+s}>J+i-w5*H(H+i+}G}=J+j)H)i.}IJ/i/}DH)i`}D}EH/ig}DH)i}S~\\+}Di}S~<)nCJ)~)}YJ0H+Q+8}X_+8H(H-i+}G}=J+H+Q+(H0}X_+(H(H(Q+HH0j(H,i,nC}X_+HH(H(Q+pi(i~<(H-CH)}Ei+}GH,i2}G}EQ+}s}bi}X_+p3H(H.b(})H(H*W)8c)|H(H*Q+0_+hH(H*Q+(_+`H(H(P*xJ(H(i(o}>^*x73H+i-i~l~9~<(8}3(3H+i-i~l~9~<(8}3(3}A)+}RK(i8}>J)L(H(U(YI*H)H(Q*,_*0H)i8i3H*i6nJ+C^*,H)i~W~:~<(i~L~:~<(H+C^*(H*i~Q}^~<(i,H)i*8}y)J*H(U(Xb(XH*H(P*T^*TH)i8}=L(H*3~Z+*,}R/}QK(i~L(}>J)L(H(i(8}{*H(U(rI+H(Q+(I.H(Q+0I0H(Q+8I-H(Q+@I1H(Q+HI2H(Q+PI3H)H(Q+XJ/_+XH)H3_+PH)H2_+HH)H1_+@H)H-_+8H)H0_+0H)H._+(H-j~{}T}S}S}S}S}S}S}R}VJ-j(z,h+hH)i*^*dH)H-}M}zJ*i)}Gi~y~=~<(}=^*`H(i)i)H*i~/~;~<(iIH)i`}=i)8}}*H-j)}PH-}VJ-j(z5(33*hH.H0H+i)}DJ,CH/}VJ-x5(H/H-}M}zJ*i+}GQ+}S~?h}VH)H*H,8}t)J-}VJ.j(z,hH)i*^*lH)i*^*dH)H*i)}Gi~y~=~<(}=^*hH)H.}M}zJ,i)}Gi~y~=~<(}=^*`H(i)i)H,i~g~:~<(iJH)i`}=i*8}}*3H-H/j}R}X}VJ-x5(H)i-^*tH)i*^*lH)i-^*dH)i~t~=~<(i~o~=~<(H+i)}DJ+C^*pH)i~o~=~<(i~t~=~<(H+C^*`H)H-}M}zi)}Gi~y~=~<(}=^*hH(i*i)H*i}`~;~<(iNH)i`}=i+8}}*3H)i~L(}=L(3~m))*}RK(iX}>J)L(H(P*hi}S}S,w,hH(i~{~{+^*hH)iH}=J*i~{~{+8~/*H)i0}=H*8IH)i6^*<H)i~+~<~<(^*8H)H)Q+0_*@H(i-i(H(i~9~<~<(iFH)i8}=i*8}}*3H(P*lJ*i}S}g~g~X+w,hH(i~{}f~g~X+^*lH)iH}=J*i~{}f~g~X+8~/*H)H*8IH)i7^*<H)i~W~<~<(^*8H)H)Q+(_*@H(i.i(H(i~9~<~<(iFH)i8}=i*8}}*H(P*lI*3H(i)H*H*i)uC^*lH)iX}=L(3}x**-}R-}QK(ih}=J*L(H(Q+0I0H(Q+(I1*hH)mH(Q+XJ2x}Dm,hH*i}S*c)DH*iD}=I,+h*hH0H1H+J-H,}=U((J+CH2}VJ/}NJ3j*|,hH)5)H/j(z5)H*i-^*\\H*i~t~=~<(i~o~=~<(H+C^*XH(i)i(H+i~b~;~<(i5H*iX}=i)8}}*4)3H*iX}=J.H3}z8~/*H*i0}=H.8IH*i-^*LH*i~t~=~<(i~o~=~<(H+C^*HH*H*Q+0_*PH(i)i)H/}L}zig}Fi~o~;~<(i5H*iH}=i*8}}*3i)I+H-i)}Dm5(34)3H(i)i(i(i~P~;~<(i:i,i(8}}*3H*ih}>L(3~r,*/}R1}QK(iH}>J+L(*hH(Q+`J4x5(H(U(sH+i}S*c)4H(Q+PH(Q+Hj}R}X}VI6H+i@}=I-H+i4}=I.H(Q+XI7i)}DI/+h*hH)i)}=I,H(H)H.}=U((J*i+}G}=Q+(J2H7}VJ1x,hi)I)H,i*n5)4*3H+i)c)@H1j}S}S}S}S}S}S}S}S}Rj~{)H*CJ0}VJ5j)}PH5j}R}X}VI8H2H6}VH0}VI2H1}Mj/}VI0i(I)+hj(H8j(H)J*H-}=U((J)~)}P}XH2}VH5xCH4}VI1H),}RH1}L}zig}F-H1}M}z3I)*hH1x5(H/m,hH0j,z5)H)i/}Di/}>i}Ls5)3j)H)~)}YH3}WI33i)I)H*i)}Dm5(3H,i*o5)33H(H3_+`H4H3j}R}X}VJ0x5(+hH(i+H0}M}zJ*i}S~<~<(H*i)}Gi~y~=~<(}=8}~*H0j)}PH0}VJ0j(z5(33*hH(U(pi)o5(*hH(U(qJ)i+}Ii/}Di*i-H(U(rJ*Cn,hH(Q+8j)i0i`H*CH)}=~)}YH(Q+(J2H(Q+0J0H*C}V}Vx5)j)i`i0H*CH)}=~)}Yj)H)~)}Y}WH0H2}W}Vj(z5)4*3H+i-^*DH+i*^*<H+i~t~=~<(i~o~=~<(H*C^*@H+H)i)}Gi~z(}Di~y~=~<(}=^*8H(i,i)H)i}l~=~<(i_H+i8}=i*8}}*4)3H(i(b(pH(i,H)i~f~<~<(H)i)}Gi~z(}Di~y~=~<(}=8}~*3H+iH}=L(3y(i6H)H,H-H.H/8~(*J)H+b(WH)H*b(VH(P*}+J*H(P*xn,hH(i~L(}=8h3H(H*i)}=^*}+H(P*|H*i*}G}=H)^*(3}G))}RK(i8}>J-L(H-i*^*4H-H,^*0i6H)H+iWH-i0}=i)8~(*J)H*b(WH)i)b(VH(P*}7J*H(P*}/n,hH(i~X(}=8h3H(H*i)}=^*}7H(P*}3H*i*}G}=H)^*(H-i8}=L(3@(H(H*H+H,H-8}y)J(H)b(XH(3e))}RH)i1s,hH(H)i2}A8~)*3H(P*(J*i1u,hH(H*i)}=^*(H(H*}=H)i2}CiX}Eb(,33i))}RH)i1s,hH(H)i2}A8~**3H(P*}KJ*i~s(u,hH(H*}=H)i2}CiX}Eb((H(H(P*}Ki)}=^*}K33~L))+}RK(i8}>J*L(H*i(^*4H(H*i4}=*}RH)i}S)w,hH)ig}Di}S}R}EI+H)i.}II(H)i}S8q,hH*H+b(5H*H(i~<)}Eb(4i*4*3H)i4}II,H(ig}Di}S}R}EI(H)i~{~{+u,hH*H+b(6H*H(b(5H*H,i~\\)}Eb(4i+4*3H*H+b(7H*H(b(6H*H,ig}Di}S}R}Eb(5H*H)i:}Ii}C}Eb(4i,4)3H*H)b(4i)38pH*i8}=L(3~F-).}RK(i8}>J.L(H.i(^*4H.j}S}S}S}S8_*,*hH*m5(+h*hH,i)}=I+*}RH+H)H,}=U((J-~<J/i(v5(B*h*h*h*h*h*h*h*h*h*h*hH-U(~m~>ii*}>6+()*43i~i~9~<(H)H+}=H*H+uCT((ihv53H,i*}=423i~i~9~<(H)H+}=H*H+uCT((I+H-i~\\)n5)H-i~i)n5*H/iG}=i~{)}Di4q5+H/i}Q}Di}Ao52H+ihv52403i~i~9~<(H)H+}=H*H+uCT((I+H-i~l)}>6-,+++-+3H+i}3}Di}s}Ro504.3H+i}r}Rr5/4-3H+ihv5.4,3H/i7}=i~{)}Di*s5-H+ihv5-4*3H+i~l(}=i~{)}DiXw5,4)3H+i}b}Rr5+3i~i~9~<(H)H,i*}=J+}=H*H+uCT((i~;}Rr5*i~i~9~<(H)H,i+}=J+}=H*H+uCT((i~;}Rr5*H,i,}=4)3i~i~9~<(H)H,i*}=J+}=H*H+uCT((ihv5)H,i+}=3J,H*q5)33H,i(H)CJ*m5(H)i)H)CJ,H*}=I0iQI)+h*}RH,T((J+i(v,hH+i~{)}DI+H,i)}=4)3H,U()ig}DI*H+iG}DI-H+i}2u,hH-i.}GH*}EI+H,i*}=4)3H,U(*ig}DH*i.}G}EI/H,i+}=I*H+i}Cq,hH/H-i4}G}EI+H*4)3H-i:}Gi}S}S~l(}DH*U((ig}DH/i.}G}E}EJ+i}S}S~@(n5*H,i,}=3I,H)i)}>J)m,hH.i,}=i}W}h~<(i+8p4*3H.i,}=H+8~+*H,H0o5(33H(H.P*4^*0H(H.Q*,_*(H.i8}=L(3}r))+}RK(i8}>J-L(H-i(^*4H-j}S}S}S}S8_*,H+H,i+}G}=I,+h*hH)U((J.iMn,hH-i,}=i~x}g~<(H+H+H,nJ.CJ/P*(H/P*,8pH+i(i0H.C}=I+4)3H-i,}=H.8~+*3H)i)}=I)H*i)}>J*5(3H(H-P*4^*0H(H-Q*,_*(H-i8}=L(3~`)).}RH*I.+hi(I-i)I/i(I,*hH+m5(*h+hH*H,}=U((iHn5)H+H,i)}=J,o5(3H*I.H+J-I,4)3H*H,i)}=J-}=I.H+H-}>I-i(I/3H)H,n,hH)I,H(I++hH,m,hi)73H+U((I0H*U((I1H,i)}>I,H+i)}=I+H*i)}=I*H1iHi(H1i~=(}>i~{)}DiBqC}Ei~{)}DH0iHi(H0i~=(}>i~{)}DiBqC}Ei~{)}Dn5(33H-I+H.I*H/m5(3i(3e))}RK(i8}>J*L(H*j(_).H*j(_+(H*H)8~)*H(H*Q+0_*0H(H*Q+(_*(H*i8}=L(3}{-)-}RK(i8}>J-L(H-i(^*4H-j}S}S}S}S8_*,*hH*m5(H)H*}=I/+h*}RH)T((J*i(v,hH*i~{)}DI*H)i)}=4)3H)U()ig}DI+H*iG}DI,H*i}2u,hH,i.}GH+}EI*H)i*}=4)3H)U(*ig}DH+i.}G}EI+H*i}Cq,hH+H,i4}G}EI*H)i+}=4)3H,i:}Gi}S}S~l(}DH)U(+ig}DH+i.}G}E}EI*H)i,}=3I)i*I.iHI,*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH*i~B~<(t,hH*i~{Tt,hH*i~6)t,hH*i}X)n58H*i}s)n58H*i}~)o5,473H*i~7)}>6+6+0*3*hH*i}s~<(}>6/,-++++.(3*hH*i~5~<(}>6,66+1(3H*i}SUo5*463H*i~{~[(t,hi~t}g~<(I+*hH*i~C~<(}>6+234(3H*i~[~<(}>i*q56H*i}e~@(o5*443H*i~z~y+t,hH*i}a~x+}>i*q57H*i}S~\\(o5*463H*i~{~y+n55H*i}`~z+n53H*i}S}S~@(o5)483H*i~S)n5,3H*i~l~{~{(}Di}S~<(n53H*i~t~{~{(}DJ+i}{~<(n53H*i}c~<(}>i.q51H*I,H+i}k~<(n52433iSI,423iKI,413iVI,403i~t(I,4/3i+I.i}[}b~<(I+4+3i~n}g~<(I+4*3i~p}g~<(I+4)3i~r}g~<(I+3H-i,}=H+H.8p4+3iUI,4)3iJI,3H-i,}=H,8~+*3H)H/o5(33H(H-P*4^*0H(H-Q*,_*(H-i8}=L(3})),}RH(P*(I+*hH(P*,J*m5(+hH)H+}=U((J,iIq5)H,i~[(n5)H*H)i)}=J)o5(3H*I)3H(H*H)}>^*,H(H)H+}=^*(3}V)))}RK(iX}>J*i,^*TH*i~e~=~<(^*PH*i-^*LH*i~`~=~<(^*HH*i,^*DH*i~\\~=~<(^*@H*i.^*<H*i~V~=~<(^*8H*i.^*4H*i~P~=~<(^*0H*i,^*,H*i~L~=~<(^*(H(H*H)i~{)}Di+}G}=Q*(_+(3Z(*hH(i}WHs5(i}WHH(}>H*q5(H*m5(H(i~H~T~=(}=H)H*~x2((3H(H*}=3}))+}RK(i~L)}>J*L(H)U(}*I+H*i}S)}=J,H)8~C)H*i,}=J)H,H+8~D)H(i)H)H*P*}OJ(i~t(sJ)Ci(H(H)C8~3*H*i~L)}=L(3~w)*+}Q+}Ri~<~H~=(H(Q+(_+(i~D~H~=(H(Q+0_+(i~,~H~=(H(Q+PJ*H(Q+HJ)}X_+(i~4~H~=(H)H*}VJ)H(Q+XJ+}W_+(i}{~H~=(H+H(Q+@H)H*}X}W}W_+(H(Q+pI+H(P*xI,H(W)|I-H(Q+`I*H(Q+hI)H(U(})I.i~^~H~=(H(U(}*c)(i~]~H~=(H.b((i~\\~H~=(H)j8}[H)jP}[}Wd((i~Z~H~=(H*jX}[}zi}S~z+}DH*}zi~{)}D}Ec)(i~X~H~=(H-c)(i~T~H~=(H,^*(i~L~H~=(H+_+(i~`~H~=(i(^*(3~(,+.}R)}Q)}BK(i~,*}>J*L(H**}R*h*h*hH)Q+pj~x~(~[~m}i}v~c~gmz5(i8I++hH)H+}=Q+(H+i~t}\\~<(}=Q+(zJ,m,hH+iXoH+i0}=I+5)33H,5(i(I++hH)H+}=Q+(H+i~t}\\~<(}=Q+(zJ,m,hH+i0oH+i0}=I+5)33H,5(H)U(})5(H)Q+`j}T}T}S}S}S}S}S}S}T}Rz5(H*i0}=H)8}q*H*U(1I,H*U(0I-H*i~t}\\~<(8}q*H*U((I+*hH-,hH+H,H*U()n}D5)4*3H+i)}D5)3H)W)|m5)3H)U(}*I+4)3H)U(}*I+H)P*xi)s5(H+i)}D5(i(I-i(4)3H)Q+hI0H*i~\\)}=J,H)8~C)H*i}c)}=J-H,i`~x2((H*H0}Md(~U)H*H0j(zb(~T)H*H*Q+}k*_+~D)H*H*Q+}s*_+~L)H*H*W)}}*c)~V)H*i<}=H-i(8~D)H+i)}DI-H*P*}_)I+i)3J.^*8*hH)P*}+J,m,hi}S0I,4)3H*i~\\)}=J/H,8MH/8~;*I,i}S08}03H(M)H)P*}3H)P*}7H)P*}?H)P*}CH)P*}KH)P*}Oi)H*i<}=H+i~t(sJ(Ci)H.Ci(H+H(Ci(H.CH-H,M)H,8a80H*i~,*}=L(37(H(P*(P*(H)8~6*3d))}RK(i~L(}>J)L(*}RH(U(}*i*n,hH)H(P*(8MH)8~;*4)3H(8~5*i}S03H)i~L(}=L(3~j*)3}RH)P*pI.H)P*8H)P*0H)P*hI/H)P*(H)P*`I0H)P*TI,H)P*XI-8}[)J+i~@}z~<(i,H)P*@H)P*D8PH+i~D}z~<(i/H)P*HH)P*L8PH-,hH*H+i~K}z~<(i.H-H)P*\\8O3H,,hH,i4}?I1H)P*Pi0}=I,i(I-8}Y)I2+hH2H-H,i,}>P*(H,P*(8_8}Z)H,i4}=I,H-i)}=I-H1i4}>J15(3H+i~Q}z~<(i28~N*H28~M*3H0,hH*H+i~[}z~<(i-H0H)P*d8O3,hH+i~`}z~<(i,H)P*,8Q3H/,hH*H+i~d}z~<(i.H/H)P*l8O3,hH+i~j}z~<(i,H)P*48Q3,hH+i~n}z~<(i.H)P*<8Q3H.,hH*H+i~t}z~<(i-H.H)P*t8O3H(H+^*,H(i(^*(3M)*}RK(i~L(}>J)L(H)H(8MH)8~;*H(8}.H)i~L(}=L(3o))}RK(i8}>J)L(H)i}T}U}S0^*4H)H(H)i4}=8~9*H)P*,I(H)P*(i)n,hH(8}0i}S0I(3H)i8}=L(H(3`))}R+hH(x,hH)73H)i~H~T~=(}=H(}Md((H(j)}PH(}VI(H)i)}=J)i}WHo5(3i}WH3},)*}RK(i8}>J*L(H*i,}=i)i~H~T~=(H)i}WHsJ+Ci(H)H+C8\\H*P*0I)H(i(H*P*4H*P*,J+C^*,H(i)H)H+C^*(H*i8}=L(3~G)))}RK(i~\\)}>J*L(H*i0}=H(8~=*H*i8}=J(H*P*0H*P*4i)i}S}W4H)i+}Gi~t~{~{/}D}IH)i+wC8~?)H*i~t(}=J)H(i~L(~x2((H*i~\\(}=8}-H*i~h(}=8}-H*j,_+~T)H*j(_+~L)H*j}S}S}S}S~<(_+~D)H)i)8}{*H)8}|*H)8}z*H(H)i(8}o*H*i~D)}=8}-H*i~P)}=8}-H(8~8*H*U(}:i*n,hH*P*88}.3H*i~\\)}=L(3;))}BH(H)8~>*J(M)H(8a3}x*))}RK(i~\\(}>J+L(H+H(8~=*H+i0}=H+P*(H+P*,i)i}S}W4H)i+}Gi~t~{~{/}D}IH)i+wCH*i(o8~8)*hH+U(}2J(i*n,hH+P*08}.4)3H+i0}=8~5*i~;~I~=(H(b((i~:~I~=(H+U(}1b((i~8~I~=(H+W)}/c)(i~4~I~=(H+P*}+^*(i~,~I~=(H+Q+x_+(i}{~I~=(H+Q+p_+(i}s~I~=(H+Q+h_+(i}k~I~=(H+Q+`_+(i}c~I~=(H+Q+X_+(i}[~I~=(H+Q+P_+(i}S~I~=(H+Q+H_+(i~t~H~=(H+Q+@_+(i~l~H~=(H+Q+8_+(i~d~H~=(H+Q+0_+(3H+i~\\(}=L(H(i*o3~b+**}R+}QK(i}c*}>J.L(H.i(i`~x3(H.H)ig}Db(qH.H)i~<(qb(pH.j(_+`H.H(mb(rH.H,i(ob(sH.H+^*lH.H*^*hH.i8}=I/i~H~T~=(I)+hH)U((J*~<I(i(I,j(I0i)I+*h*h*h*h*h*h*h*hH*i~[(}DJ*i~G(}>60+//./,*)(3H*iH}Ei~^(o5.i*I+4,3i+I+4+3i,I+j}RI0i}RI,4+3i-I+i}RI,4*3i(I+4)33H+H,}=J*i-w,hH*i-i~l~9~<(8}3(3H/H*i+}G}=J*j)H1}YJ2H*Q+(}X_+(H.H(i*}Ii0}D}=J*H*Q+(H2}X_+(H.H.Q+HH0H2}V}X_+H3H(i(p,hH.H.Q+`j)H1}Y}W_+`3H)i)}=I)H1j)}OJ1j~<(z5(3H.i}{)}=J(H.i~L(~x2((H.j,_+}[*H.j(_+}S*H.j}S}S}S}S~<(_+~t)H(8}y*H(8}|*H(8}z*H.i~L(}=J)H(H-i(o8}o*H)8~8*H.U(}z)i*n,hH.P*x8}.3H.i~t)}=8}-H.i}W*}=8}-H.i}c*}=L(3C))}BH(H)H*H+H,H-8~A*J(M)H(8a3~`**+}R*}QK(i~<)}>J*L(H**}RH)i~</qH(i~;/u}Dm,hH*i*b(~+)i~t}\\~<(4)3H*i~0)}=H(8}v)H*i~6)}=H)8}v)i(I(+hH*i~T(}=H(}=j}S~z}V}S}S}S~<~{(_+(H(i0}=J(iXo5(3H*i~1)}=I(H*i~7)}=I)i0I++hH*i~T(}=J,H+}=H(Y((H)Y((j`}Y}W_+(H(i)}=I(H)i)}=I)H+i0}=J+iXo5(3H*H*Q+}S)_+XH*H*Q+}3_+@H*H*Q+}+_+8H*j}S}S}S}S}S}Sh_+0H*j~{~{+_+(H*i(b(pH*H*Q+}CJ-_+`H*i}S*c)rH*j}S}S}S}S8_+hH*H-H*Q+}KJ.}W_+PH*H.H*Q+};}W_+HH,H*8}n*i~t}\\~<(H,H*U(~+)i*nC3i~T(~x2((H*8~5*H*i~<)}=L(3}i*)0}RK(i~l(}>J*L(i~:~I~=(U((I.H*i~d~H~=(i~T(~x2((i)I,*hi~8~I~=(W)(J0m5(H)i)}Ii+}GI/H(I-+hH/m5)H*H-P*,J1c)};H*j}S}U}[}k~<}s}T}V.H-P*(J+i4}Ii`}D~)}[d(}=H*H+i>}Ii~{)}D~)H1i8}I~)j`}Y}W_+}+H*i)H+i:}Ii7}D}Gi~{)}D~)jPj8H.i)}DC}Y_+}3H*i}S~\\)H+i~{~{)}DJ+H+i}S~\\)wCH*i~T(}=8}w*H/i0}>I/H.i)}FI.H-i0}=I-H*i~d~H~=(8~c)H,}=I,H0i)}>J05(33H),hH(i,8~F*3H*i~l(}=L(H,3}s+)0}R*hH(H)8~G*J-5(i(I-i0H(H(i0uCJ+H)}=J*H+q5(H*i}Cs5(H*i7}=i}C}DJ+i}S}S}S}3s5(H+}:J*iCo,hH+i}RiBH*}>}GJ*i}R}F}=H*}DJ+i}Bs5)3i~l~t~=(*}R*hi~d~t~=(P*(J.m5(H+i8}=J,i~l~t~=(P*(J/}=J*H,q5*g(H*i}S}S}Os5(H.i8}IJ,o5(H*i~{~{+}=J*i8}IH,}>h(i}Rn5(H*i}S}S}O}DJ-H/}>i}C}DJ*,}RH*H.H/}=J0}=I1*}RH0i4}>P*(J*P*(J+i)}D,hH*I,H0i8}>4)3H*i0}=P*(H*i4}=P*(H+8~J*H*P*,I,H*3J+H1H+}>8~H*H+H,^*,H+H0}>}=-i(3H/}=4)3H+i~l~{}Ns5)H+i}b}S,}=J*i8}Ih(J+i}Rn5)H+i8}GJ.m,h(3H.H*i}S}S}O}DJ-8~H*3^*(i~h~t~=(H-^*(i~d~t~=(H.^*(H(H)8~G*I-3H-3~1))+}RH)i7u,}RH(i0}>-H(i,}>P*(3J(P*(J)i}Q}DI*H(H)i}C}D}=J+P*(J)i)}Dm,hH+i0}=P*(H+i4}=P*(H)8~J*H+H)i}C}D}=I+H)H*}=I*3*h*hH(P*,J)m5(H)P*(J,i)}D5(H)i0}=P*(H)i4}=P*(H,8~J*H*H,}=I*4)3H(I)3H)H*^*(H)H*8~I*H+H)^*,3~v*).}R*hi0H(H(i0uCJ+H)}=J*H+q5(H*i}Cs5(H*i7}=i}C}DJ*iBH*}:J*}>}KJ+iG}DH+igs}=J-i-}IH*}>J*iC}=J+iGs5(H+i*}GP*~p}kji}RH-}G}D};J,iHw,hi(I,i~p}l~>(P*(i}RH*iD}=}G}D};J+iGs5)H+i*}GP*~p}kj};I,3H+i/}GH,i*}G}=J.P*~p~tiJ*P*(I-H.H*P*0J.^*~p~tiH*i0}=I/*hH.,hH.i(^*44)3H+i*}GJ.H.P*~p}kji}QH,}J}DJ,^*~p}kjH,5(i~p}l~>(i~p}l~>(P*(i}QH+}J}D^*(3H(H/}=i)}>i(H(}>}DJ,H)H*}>}=i7}=i}C}DJ)H-o,hH*H-i}C}D}=H)H*}=J+^*,H+H*^*,H+H-H)}>J-^*(H+H-8~I*3H*H)i)}E^*(H(i8q5(H,i,}>H*^*(3H,3s)*}RH(I*H)iHw,}RH(i(^*,H(H)i8}>J*^*(H(H*i}C}D}=J+H(^*,H+i;^*(H(H*8~I*H(H)}=-H*3H(}>3}P)+}RiCH)}:J*}>J+i/}GH)iBH*}>}KiG}DJ*i*}G}EJ,P*~p~tiI)H,H(^*~p~tiH(i(^*4H(H)^*0H),hH)H(^*43i~p}l~>(i~p}l~>(P*(i)H+}G}E^*(H+i*}GJ(H(P*~p}kji)H*}G}E^*~p}kj3}Q))}RH(,hH(H)^*43H),hH)H(^*073iCH*}:J+}>J)i/}GH*iBH+}>}KiG}DJ*i*}G}EH(^*~p~ti*hH(5(H)i*}GJ(H(P*~p}kji}QH*}J}DJ(^*~p}kjH(5(i~p}l~>(i~p}l~>(P*(i}QH)}J}D^*(33}q/)1}RK(iH}>J,L(H(i}S~\\)H(i}S~\\)qJ(CI**h*h*hH(m,hi~d~H~=(8~0)x5)4*3i~d~H~=(H*8~,)m5)3H,i0}=J(i~d~H~=(H*8~])H)i:ui(H)Cm,hi)H(H,P*8J*i0sJ)CI(*hi(H*H)CJ)i}WHs5(H)m5(i~H~T~=(H(H)~x2((3H)I(4*3H)i<}?U(~d}^iI(H,H,i0}=8HH,P*,I+H,P*(I0i(I*H,i(^*DH,j}S}S}S}S8_*<i)I)H+,hH+H0}=I2H(i<}?i~\\}^~=(}=I1+hi)I/H,*}R*h*h*h*h*h*h*h*h*h*hH0T((J(iH}Ei~{)}DJ)i~g(}>60+//,/-*)(3H)i~^(o5.i*I/4+3i+I/4*3i,I/4)3i-I/3H(i~=(}>i~{)}DiBw5*H1P*8I+H1P*4I)i(I.+hH+I-+hH.I*+hH*i)}D5.H-m,hi(I-i)I.4*3i(I(*h*h+hH(H)}=U((i1}>J*i?ui(i)H*}Gi}n}S}S,}DC5)H-H(i)}=J(o5(3i)I.4)3H)H(i)}=J+}=I)i(I*H-H+}>J+I-H(m5)333H/i)}>J/5(34)3H(i~=(}>i~{)}DiAs5)H1P*8I+H1P*4I)i(I.3+hH)I*H.5**hH+m,hi)I.i(I+i(I(4)3i(I(*h+hH(H*}=U((i1}>J)i?ui(i)H)}Gi}n}S}S,}DC5)i)I.H+H(i)}=J(o5(3H*I)H+I(4)3H*H(i)}=J-}=I)H+H-}>I+i(I.3H(m5(34*3H,i<}=i)i*H(i(vJ-CJ+8rH,P*@H,P*D}=J)H-,}RH(-H)H(i~;)}Db()H(i~<)}Di.}Iih}E3b((H*H+}=4*3i(I*3H,i<}=H(i(H*CJ+8rH,P*DI)*hH+mJ(5(H(5(H,P*@H)}=H*i)H*CH+~x2((3H)H+}=3J*^*DH0i)}=J0H2o5(3H,P*<I-H,P*@I)3*hH*i}WHs5(H*m5(i~H~T~=(H)H*~x2((3H*I(H-H)i)i)8i4)3i(I(3H,iH}=L(H(32(i~d~H~=(8~5*3B))}BH(M)H)M)H)8aH*M)H*8a813}`-*.}R,}Qi}_}m~>(U((i)o,h8~R*3i~t}l~>(P*(m,hi~t}l~>(i}R^*(i}S}m~>(P*(J,H(}DI*H(~)J2jA}[j}T}U}W}[}c}s~<}S)}QI3i~x}l~>(P*(I-*h+hH*H-}=Q((J1H3}XJ0j}R}XH0j}T}U}W}[}c}s~<}S)}P}Vj}S}T}U}W}[}c}s~<}S}R}VJ0j(z,h+hH(H-H0}M}zi+}IH*}=H,}Di}G}?}=J+i4}>P*(n,hH+i0}>P*(H)n5,3H0j)}PH0}VJ0j(z5(33H1H1j)}Y}Vj}S}T}U}W}[}c}s~<}S}R}Vx,hH*H.i0}=J.}=H,}DI*4)33i}W}m~>(P*(m,h8}N3H(H)8_I.i~x}l~>(P*(J+i}S}m~>(P*(J-H(}DJ*}=Q((j}S}T}U}W}[}c}s~<}S}R}VJ0x,hi0I,+hH*H,}=I*H,i0}=I,H+H*H-}DJ*}=Q((j}S}T}U}W}[}c}s~<}S}R}VJ0x5(33H+H0}M}zi+}IH*}=H-}DJ*}=T((J,i(v,hH+H+Q+(j}S}T}U}W}[}c}s~<}S}R}V}M}zi+}IJ*}=U((I,3H*H+}=H2jA}[}zJ/b((H+H*i0}>H-}D}=i0}=H/b((i}W}m~>(i}W}m~>(P*(H,i)}D}>^*(i}[}m~>(i}[}m~>(P*(i)}=^*(H+H*i}G}?}=J+i,}>H.^*(H+i0}>H)^*(H+i4}>H(^*(3H+i,}>P*(J(i}S0wH(i}W0q}Dm,h8`J)H(M)N)H)I(3i~t}l~>(i~t}l~>(P*(i)}=^*(H(73K(i8}>J(L(H(H(i7}=~)j}S}S}S}S~L)}W_+(i}|~4~<(H(i~8~B~=(8}4(3~=/)9}RK(i~L)}>J(L(H(i(^*}3H(j(_*|H(j}X}S}S}S~<(_*tH(i}S~.~<(^*pH(i(^*lH(j}V}S}S}S~<(_*dH(i}k~-~<(^*`H(i)^*\\H(i~d~,~<(^*XH(i+^*TH(i~h~*~<(^*PH(i5^*LH(i}[~)~<(^*HH(i*^*DH(i}s}~~<(^*@H(i0^*<H(j)_*4H(i@}=I+i)I)*h*}R*h+hH+i,}=P*(J,5)H+i0}=I+H)i)}=J)i1o5(3i,4)3H+P*(I*H(H)^*8H(H*H,i,}GJ,}=^*}/H(H*i8}=^*}+H(i~p(}=J.i+H,i8}>i,}IJ,H,i+uCi)}=i,i,8nH(P*}KI,H(P*}Gi)n5)H(P*}OJ1H*^*(H(i)^*}CH(H1^*}?H(H,^*};H.H(i4}=i~X(~x2((H(i}S)}=I5H(P*~H)I4H(P*}KI+H(P*~@)I/H(P*~<)I)H(P*}GI6H(P*}OJ0i+}GH(}=i~t(}=I7i)I-H(P*~D)J3I*+h*h*}R*h*h*h*hH)m5(H)H/n5(H)I.4)3H6m5*H+H0n5*H5H+i+}G}=I)+h*hH+i)}=I+H)i,}=P*(J,5(H)i0}=I)H+H0o5)4+33H)P*(J.H,i,}G}=I/3H.i8}=I)H(P*};I2H*4*3H7P*(I/H0I+3H(P*};I2H*m5)H*H4n5)i(I)H*I.H*i8}=J33H-H2n,hH(i~d(}=H-H/H)}>i,}Ii(H)CH4H3}>i,}Ii)}=i)H3C}=i,i,8lH(P*}?I13H1H-i*}G}=H.^*(H(H-i)}=J-^*}CI*4)33H(P*}?3I/H(i}T}U}S0^*48}Y)I.H-,hH/H-i*}G}=I1i(I,H/I-+hH-P*(I*8}Y)J0i(H*P*(H*P*,8_8}Z)H0i)*}RH*P*0J+,hH*P*48}Y)I)H(i(^*}OH(H)^*}Ki+}GI)H(H(i4}=^*}G+hH),hH(i~p(}=H+P*(H+i,}=P*(8NH)i0}>I)H+i0}=I+4)33H(P*}K4)3H*P*4~48^38}Z)H.H,H08}Z)H,i)}=I,H-i,}=J-H1o5(33H2H/i,i,8iH(i~L)}=L(H.73H(P*}OI8H,8w(39*)}R)}B8~O*J(M)H(8a3/(i}{~H~=(3~j**)}Q.}RK(i8}>J*L(H*i}{~C~=(J)Q*0_+0H*i}{~C~=(Q*(_+(*h*h*hi}_}m~>(U((i)}>6*(*)3i}_}m~>(i*b((i}S}m~>(P*(J,m5(i}[}m~>(P*(J-,hi~x}l~>(P*(J+i0}=I)H+Q+(j}R}Xj}S}T}U}W}[}c}s~<}S}R}VI(+hH(x,h+hH)J.i0}=I)H+i~\\(}>I+H.Q+(j}S}T}U}W}[}c}s~<}S}R}VJ(j}S}T}U}W}[}c}s~<}S}Ry5(3H(j}S}T}U}W}[}c}s~<}S}R}XI(3H+H(}M}zi+}Ii}G}?}=i,}>P*(8}0H(j)}PH(}VI(H-i)}>J-5(33H,H,i4}?i;}=i}K}DJ)}=i}Jn5(i~x}l~>(P*(H)}>i08~F*3i~t}l~>(i(^*(i~x}l~>(H*Q+(_*(i}W}m~>(H*Q+0_*(i}_}m~>(i)b((H*i8}=L(73i~H~B~=(i~y(i}_~C~=(8}4(3}\\))/}RK(i8}>J)L(H(P*(J*P*,J+i)}D,hH*P*(I*H)H+i)}I^*,H)H*^*(H(P*0J(U(0I,H(U(1I-H)i~L~C~=(H,8~T*(3H)i}S}S}S}S}K^*(H)H(^*4H(P*0J(U(0I.H(U(1I/H)i~h~C~=(H.8~T*(3~u))*}RK(i8}>J+L(i}o}m~>(i}o}m~>(P*(J,i)}=^*(*h*h*hH,i(p5(*hi}g}m~>(U((m,hi}g}m~>(i)b((i}c}m~>(i}c}m~>(P*(i)}=^*(i}k}m~>(P*(J(i(p5*H(H(i)}=J)t5)K(i8}>J(L(H(iD^*,H(i}{~D~=(^*(H(H(~)j}S}S}S}S~<)}W_+0i}|~4~<(H(i0}=i~@~D~=(8}4(3H+i0}=H(H)P*@9)((3i}k}m~>(H)i)}>^*(H)i(t5)i}g}m~>(i(b((H*5*3(3i~p~D~=(i~I(i}o~E~=(8}4(3(32(i~:~I~=(U((3}8)+}RK(i8}>J)L(H)i,}=J*i}S~\\)H(H(i}S~\\)wC8~^)i)H*H)P*4J(i0sJ*CI+*hi(H(H*CJ(i}WHs5(H(m5(i~H~T~=(H+H(~x2((3H)i8}=L(H(3}e)))}RK(iH}>J*L(H*j}S}U}[}k~<}s}T}V.H(i4}Ii`}D~)}[d(BH*H)c)@H*H(i>}Ii~{)}D~)H)i8}I~)j`}Y}W_+0H*i)H(i:}Ii7}D}Gi~{)}D~)jPj8i~:~I~=(U((C}Y_+8i~d~H~=(i}S~\\)H(i~{~{)}DJ(H(i}S~\\)wCH*i0}=8}w*H*iH}=L(3H(H(,hH(H*H+H,H)P*89T(73H,8}08~z*(3r)*}RK(iH}>J-L(H),hH-i<}=J.H)H+H,H*P*89,(H-i0}=H.8qH(H-Q+0_*(H-iH}=L(73H+8}08~z*(3H(H(,hH(H*H+H,H)P*89,(73H,8}08~z*(3D(H(,hH(H*H)P*89((73H*8}08~z*(3H(H(,hH(H*H+H,H)P*89V(73H,8}08~z*(3}.))}RK(i8}>J-L(H),hH-i0}=H)H+H,H*P*89,(H-P*4I)H(H-P*0J*^*,H(H)i(H*i)}DC^*(H-i8}=L(73H,8}0H+8}08~z*(3},))}RK(i8}>J.L(H),hH.i0}=H)H+H,H-H*P*89@(H.P*4I)H(H.P*0J*^*,H(H)i(H*i)}DC^*(H.i8}=L(73H-8}08~z*(3F(H(,hH(H*H+H)P*89*(73H*8}08~z*(3H(H(,hH(H*H+H,H)P*89X(73H,8}08~z*(3L(H(,hH(H*H+H,H)P*891(73H,8}0H*8}08~z*(3L(H(,hH(H*H+H,H)P*891(73H+8}0H*8}08~z*(3},))}RK(i8}>J.L(H),hH.i0}=H)H+H,H-H*P*89A(H.P*4I)H(H.P*0J*^*,H(H)i(H*i)}DC^*(H.i8}=L(73H-8}08~z*(3}C))}RK(i8}>J-L(H),hH-i0}=H)H+H,H*P*89,(H(H-P*0J*i*nJ)^*0H(H-P*4J+i(H)C^*,H(i(H+i}S0H*i)}DCH)C^*(H-i8}=L(73H,8}0H+8}08~z*(3H(H(,hH(H*H+H,H)P*89Z(73H,8}08~z*(3}<))}RK(i8}>J-L(H),hH-i0}=H)H+H,H*P*89,(H-P*4I)H(H-P*0J*^*0H(H)i(H*i)}DJ*C^*,H(i(H)H*C^*(H-i8}=L(73H,8}0H+8}08~z*(3x)*}RK(iH}>J.L(H),hH.i<}=J/H)H+H,H-H*P*89.(H.i0}=H/8qH(H.Q+0_*(H.iH}=L(73H-8}0H+8}08~z*(3J(H(,hH(H*H+H)P*89+(73H+8}0H*8}08~z*(3H(H(,hH(H*H+H,H)P*89\\(73H,8}08~z*(3},))}RK(i8}>J.L(H),hH.i0}=H)H+H,H-H*P*89.(H.P*4I)H(H.P*0J*^*,H(H)i(H*i)}DC^*(H.i8}=L(73H-8}08~z*(3}>))}RK(i8}>J.L(H),hH.i0}=H)H+H,H-H*P*89.(H.P*4I)H(H.P*0J*^*0H(H)i(H*i)}DJ*C^*,H(i(H)H*C^*(H.i8}=L(73H,8}0H+8}08~z*(3J(H(,hH(H*H+H)P*89*(73H+8}0H*8}08~z*(3}0))}RK(i8}>J,L(H),hH,i0}=H)H+H*P*89*(H(H,U(0J)^*0H(H,P*4i(H)C^*,H(i(H,U(1H)C^*(H,i8}=L(73H+8}08~z*(3P(H(,hH(H*H+H,H)P*89,(73H,8}0H+8}0H*8}08~z*(3}8))}RK(i8}>J-L(H),hH-i0}=H)H+H,H*P*89,(H-P*4I)H(H-P*0J*^*0H(H)i(H*i)}DJ*C^*,H(i(H)H*C^*(H-i8}=L(73H+8}08~z*(3F(H(,hH(H*H+H)P*89+(73H*8}08~z*(3}*))}RK(i8}>J-L(H),hH-i0}=H)H+H,H*P*89,(H-P*4I)H(H-P*0J*^*,H(H)i(H*i)}DC^*(H-i8}=L(73H+8}08~z*(3L(H(,hH(H*H+H,H)P*89,(73H,8}0H*8}08~z*(3}())}RK(i8}>J,L(H),hH,i0}=H)H+H*P*89*(H,P*4I)H(H,P*0J*^*,H(H)i(H*i)}DC^*(H,i8}=L(73H+8}08~z*(3}0))}RK(i8}>J+L(H),hH+i0}=H)H*P*89)(H+P*4I)H(H+P*0J*^*0H(H)i(H*i)}DJ*C^*,H(i(H)H*C^*(H+i8}=L(738~z*(3},))}RK(i8}>J.L(H),hH.i0}=H)H+H,H-H*P*89B(H.P*4I)H(H.P*0J*^*,H(H)i(H*i)}DC^*(H.i8}=L(73H-8}08~z*(3H(H(,hH(H*H+H,H)P*891(73H,8}08~z*(3}2))}RK(i8}>J-L(H),hH-i0}=H)H+H,H*P*89,(H(H-U(0J)^*0H(H-P*4i(H)C^*,H(i(H-U(1H)C^*(H-i8}=L(73H+8}08~z*(3R(H(,hH(H*H+H,H-H)P*896(73H-8}0H+8}0H*8}08~z*(3H(H(,hH(H*H+H,H)P*89^(73H,8}08~z*(34(i~T~A~=(iZ84(33}p~B)y(i}S}S~<(3S)))))))))))))))))))))))))))))))))((()((()))(i~7}S~<(3))(i~W}S~<(3))(i~w}S~<(3+)()(i}S}U~<(3}S,~z~y~w~s~k~[~;}R*~y~v~r~j~Z~:}Q.-~w~p~h~X~8}O*-~v~p~h~X~8}O653~s~d~T~4}K*52~r~d~T~4}K.-3~p~d~T~4}K*-2~p~d~T~4}KFEC?~k~L~,}C*EB>~j~L~,}C.-C<~h~L~,}C*-B<~h~L~,}C653?~d~L~,}C*52>~d~L~,}C.-3<~d~L~,}C*-2<~d~L~,}Cfec_W~[}s}3*eb^V~Z}s}3.-c\\T~X}s}3*-b\\T~X}s}3653_P~T}s}3*52^P~T}s}3.-3\\P~T}s}3*-2\\P~T}s}3FEC?W~L}s}3*EB>V~L}s}3.-C<T~L}s}3*-B<T~L}s}3653?P~L}s}3*52>P~L}s}3.-3<P~L}s}3*-2<P~L}s}3}Q}P}N}J}B}2~;h*}P}M}I}A}1~:h.-}N}G}?}/~8h*-}M}G}?}/~8h653}J};}+~4h*52}I};}+~4h.-3}G};}+~4h*-2}G};}+~4hFEC?}Bx~,h*EB>}Ax~,h.-C<}?x~,h*-B<}?x~,h653?};x~,h*52>};x~,h.-3<};x~,h*-2<};x~,hfec_W}2}sh*eb^V}1}sh.-c\\T}/}sh*-b\\T}/}sh653_P}+}sh*52^P}+}sh.-3\\P}+}sh*-2\\P}+}shFEC?Wx}sh*EB>Vx}sh.-C<Tx}sh*-B<Tx}sh653?Px}sh*52>Px}sh.-3<Px}sh*-2<Px}sh(i~+}Y~<(3L5(DTdt}/}?}O}_}o((((((((:((((((((=((9(8<;(i~^}Y~<(39@((((((((C((?(>BA(i}S}[~<(3~v)}J}5(((,8()(((),8()(((}.HJJ}0}02|};}8H}J}B}E}7H}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8H}?}<}@}<}GH}B}9HMH}5}L}G}8}F}8}I}8}A}GH}9}8}AH}I}4}E}<}4}A}G}(}A}G}8}E}@}<}A}4}G}8}7H}G}4}:HOMOu}4}?}9}B}E}@}8}7H}G}4}:HOMO}N|};}8H}6}B}@}@}8}A}GH}G};}4}GH}B}C}8}A}FH};}8}E}8H}<}FH}A}B}GH}6}?}B}F}8}7|};}8H}6}B}@}@}8}A}GH}G};}4}GH}B}C}8}A}FH};}8}E}8H}<}FH}A}B}GH}6}?}B}F}8}7H}J}<}G};}<}AH}G};}8H}:}4}@}8O}FH}?}<}@}<}GH}B}9HMH}5}L}G}8}F(((((~{~{(i}Y}]~<(3}k3~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8}T((((((}T((((((((}O~R_}AA}p~S~A((((((((|};}8H}I}4}E}<}4}A}GHOMOH}<}FH}A}B}GH}F}H}C}C}B}E}G}8}7|};}8H}G}4}:H}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8H}?}<}@}<}GH}B}9HMH}5}L}G}8}F|};}8H}:}4}@}8H};}4}FH}@}B}E}8H}G};}4}AH}G};}8H}?}<}@}<}GH}B}9HMH}G}4}:}Ft}<}A}8HMTH}6}B}?}H}@}AHMMbHM|};}8H}:}4}@}8H}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8H}?}<}@}<}GH}B}9HMH}5}L}G}8}Fz}8}F}H}?}GR}9}8}A}I}4}E}<}4}A}G~k~;~9(~(H}T(BH}e)FHNHHHIH~B*XH}3)aHz)}`(}P)}b(}c(@HAHDHEHJH;H<H~X*JI}4)bH{)}p(}Q)}K)|};}8H}@}B}I}8}FH}F}G}4}E}GH}4}:}4}<}AH}4}GHOMOTH}J}<}G};H}A}BH}E}8}F}H}?}GH}5}8}9}B}E}8OMOH}<}FHj}?}4}6}>O}FH}@}B}I}8TH}5}H}GH}G};}8H}I}4}E}<}4}G}<}B}AH}E}8}C}?}4}6}8}FH}B}A}8H}B}9H}*};}<}G}8O}F}8}CH}8V}CP|};}8H}I}4}E}<}4}G}<}B}AH};}4}FH}A}BH}@}B}I}8H}5}8}9}B}E}8H}<}GH}G}BH}E}8}C}?}4}6}8})}4}E}<}4}G}<}B}A}FH}4}E}8H}A}8}F}G}8}7H}7}8}8}C}8}EH}G};}4}AH}G};}8H}?}<}@}<}GH}B}9HMQv}BH}I}4}E}<}4}G}<}B}AH}<}FH}B}C}8}AH}9}B}EH}G};}<}FHOMOH}G}BH}6}?}B}F}8XU|};}8H}I}4}E}<}4}G}<}B}AH}G};}4}GH}B}C}8}A}FH};}8}E}8H}<}FH}A}B}GH}6}?}B}F}8}7YWZYXUYYWZUYWZYUX(((}_/8(+(((}b/8(/(((}i/8(+(((}b/8(/(((|};}8H}:}?}L}C};HOMOH}<}FH}A}B}GH}B}A}8H}B}9HLXH}G}BHLZ]]}6};}8}F}F}F}G}4}A}7}4}E}7H}F}G}7H}A}B}E}@}4}?H}6}?}4}F}F}<}6H}6}?}4}F}F}<}6}4}?H}B}E}G};}B}7}B}KH}E}8}:}H}?}4}EH}9}<}7}8H}A}B}A}8H}9}E}B}@}C}B}F}<}G}<}B}AH}C}B}F}<}G}<}B}AH}F}8}G}H}CH}G};}8}@}4}G}<}6H}B}7}7}FH};}4}A}7}<}6}4}CH}F};}H}9}9}?}8H}A}B}6}4}F}G}?}8H}A}B}6}4}F}G}?}<}A}:H}J}<}?}7ZH}J}<}?}7[H}J}<}?}7\\H}J}<}?}7]H}J}<}?}7`H}J}<}?}7`}4H}5}H}?}?}8}GH}5}?}<}G}MH}E}4}C}<}7H}?}<}:};}G}A}<}A}:H}6}B}E}E}8}F}C}B}A}7}8}A}6}8H}H}A}G}<}@}8}7}6};}8}F}Fa^XHa^XH}9}<}F}6};}8}E}4}A}7}B}@H}9}<}F}6};}8}E}E}4}A}7}B}@H}9}<}F}6};}8}EH}9}E}6H}7}9}E}6H}7}B}H}5}?}8}9}<}F}6};}8}E}E}4}A}7}B}@H}9}<}F}6};}8}E}4}A}7}B}@a^XH}9}<}F}6};}8}E}E}4}A}7}B}@a^XH}9}E}8}8}F}G}L}?}8H}6};}8}F}Fa}?}KH}J}<}?}7}9}EYUXHYbXHYUUXHYU}BHSbUXUYHXbYHXUUYH}BUYHUbSYWZUYWZHYWZbYWZHYWZUUYWZHYWZHXV]UXV]HXV]bXV]HXT]UXT]HXT]bXT]HV]UV]HeUeIIHggHIgHgIHIHgHSUUHUUSHSWUHUWSHSWeHeWSHeW~^}[}qHeW}QHe~^}[}qHSeHeSHSUHUSHeH~^}[}qH}QH~^}|~.H~^}|~-H~>~-H~^}[}fH~^}i}tH~^}{}SH~^}j}^H~^}r~/H~^}Y}dH~^}Y}eH~^~+~5H~^}Z}YH~^}]}hH~^}[}YH~^}_}fH|v+,-.)*<=8967TTT67:;2556789/>BHLPT}W}]}_}a}eIIgggIIg(()(((((((VVV}I}4}?}<}7}F}8}G}H}C}9}4}H}?}G}F}E}8}C}4}<}E}F(i}{}h~<(3~q?)(((((((()(((((())(((((((()((((()()(((((())((((()))(((((((()(((()(()((((()()(((())()(((((())(((()())((((()))(((())))(((((((()((()((()(((()(()((())(()((((()()((()()()(((())()((()))()(((((())((()(())(((()())((())())((((()))((()()))(((())))((()))))(((((((()(()(((()((()((()(())((()(((()(()(()()(()((())(()(()))(()((((()()(()(()()((()()()(())()()(((())()(()())()((()))()(())))()(((((())(()((())((()(())(())(())(((()())(()()())((())())(()))())((((()))(()(()))((()()))(())()))(((())))(()())))((()))))(())))))(((((((()()((((()(()(((()())(((()((()((()()()((()(())((()()))((()(((()(()()(()(()(()()(()())()(()((())(()()())(()(()))(()())))(()((((()()()((()()(()(()()())(()()((()()()()()()()(())()()()))()()(((())()()(())()(()())()())())()((()))()()()))()(())))()()))))()(((((())()(((())(()((())())((())((()(())()()(())(())(())()))(())(((()())()(()())(()()())())()())((())())()())())(()))())())))())((((()))()((()))(()(()))())(()))((()()))()()()))(())()))()))()))(((())))()(())))(()())))())())))((()))))()()))))(())))))()))))))(((((((())(((((()()((((()))((((()(()(((())()(((()())(((())))(((()((()((())(()((()()()((()))()((()(())((())())((()()))((()))))((()(((()(())((()(()()(()(()))(()(()(()()(())()()(()())()(())))()(()((())(())(())(()()())(()))())(()(()))(())()))(()())))(())))))(()((((()())(((()()()((()()))((()()(()(()())()(()()())(()())))(()()((()()())(()()()()()()()))()()()(())()())())()()()))()()))))()()(((())())((())()()(())()))(())()(()())())()())()())())())))())()((()))())(()))()()()))()))()))()(())))())())))()()))))()))))))()(((((()))((((())()(((())))(((())(()((()))()((())())((()))))((())((()(()))(()(())()()(())))()(())(())(()))())(())()))(())))))(())(((()()))((()())()(()())))(()())(()()()))()()())())()()))))()())((())()))(())())()())())))())())(()))()))()))())())))()))))))())((((())))(((()))()((()))))((()))(()(())))()(()))())(())))))(()))((()())))(()()))()()()))))()()))(())())))())()))()))()))))))()))(((()))))((())))()(())))))(())))(()()))))()())))())()))))))())))((())))))(()))))()()))))))()))))(()))))))())))))()))))))))))))))}G}8}K}G}5}B}4}E}7}G}H}E}A}6}4}F}G}?}<}A}:}8}Ax}4}F}F}4}A}G};}4}?}9}@}B}I}8k}?}B}6}>}9}H}?}?}@}B}I}8v}H}@}5}8}E}A}BU}F}H}6};U}C}<}8}6}8}J}E}B}A}:U}G}H}E}A}H}A}E}8}4}6};}4}5}?}8}C}<}A}A}8}7}>}<}A}:U}<}AU}6};}8}6}>}C}E}B}@}B}G}<}B}AU}@}<}F}F}<}A}:}<}A}I}4}?}<}7U}C}E}B}@}B}G}<}B}A}A}BU}8}AU}C}4}F}F}4}A}G}A}BU}6}4}F}G}?}<}A}:U}E}<}:};}G}6}4}F}G}?}<}A}:U}5}?}B}6}>}8}7}6}4}F}G}?}<}A}:U}<}AU}6};}8}6}>}6}4}F}G}?}<}A}:U}G};}E}B}H}:};U}6};}8}6}>}A}H}?}?U}@}B}I}8}C}A}E}D}>(}a;8()(((}b;8()(((),8()(((}c;8()(((}d;8()(((}e;8()(((}6}B}7}8}@}8}F}F}4}:}8}E}8}4}F}B}A}6}4}A}7}<}7}4}G}8}F}9}<}8}?}7}E}4}A}>}F}D}H}4}E}8}?}<}A}8}6}B}?}H}@}A}G}B}>}8}A}6}B}?}B}E}G}L}C}8}C}<}8}6}8}F}6};}8}F}Fa^X}<}A}I}4}?}<}7U}9}8}A}<}?}?}8}:}4}?U}C}B}F}<}G}<}B}A}4}@}5}<}:}H}B}H}FU}6}4}F}G}?}<}A}:}H}A}E}8}4}7}4}5}?}8U}@}B}I}8}4}@}5}<}:}H}B}H}FU}@}B}I}8}<}?}?}8}:}4}?U}@}B}I}8}<}A}I}4}?}<}7U}C}:}A}H}A}F}H}C}C}B}E}G}8}7U}I}4}E}<}4}A}G}?}<}@}<}GU}8}K}6}8}8}7}8}7}I}8}E}7}<}6}G()}6};}8}6}>}@}4}G}8}F}G}4}?}8}@}4}G}8}<}A}F}H}9}9}<}6}<}8}A}GU}@}4}G}8}E}<}4}?}9}<}I}8}9}B}?}7U}E}8}C}8}G}<}G}<}B}A}F}8}I}8}A}G}LU}9}<}I}8U}@}B}I}8}F}G};}E}8}8}9}B}?}7U}E}8}C}8}G}<}G}<}B}A}9}<}9}G}LU}@}B}I}8}F}7}8}4}7U}C}B}F}<}G}<}B}A}G}<}@}8}B}H}G}G}<}@}8}B}H}GU}7}E}4}J((}r<8(1(((}{<8(1(((~-<8(=(((~B<8(;(((~U<8(:(((~g<8(<(((~{<8(3(((2=8(5(((?=8(/(((F=8(4(((}L}8}F}A}B}H}A}>}A}B}J}A|m}+|}2kixikq|},ui}+}2uw})m{((}[=8(5(((((((,8((}h=8(1(((((((~@*(({vix{pw|}2j},|m{{vix{pw|}2zwtm}2xtivm{{vix{pw|}2kwtwz{{vix{pw|}2xqmkm}2sm},{vix{pw|}2xtqm{{vix{pw|}2pitnuw})m{{vix{pw|}2ki{|tqvo{vix{pw|}2xi{{ml{vix{pw|}2|}(zv{vix{pw|}2kpm{{a^X{vix{pw|}2{xizmui}+}2n}(ttuw})m{uw})m}2ui{s(((~<=8(6(((((((h(((~J=8(<(i}{~)~<(3}p-~^=8(7(((((((@(((~m=8(:(((((((P(((+>8(6(((((((X(((9>8(:(((((((\\(((K>8(9(((((((^(((\\>8(7(((((((`(((k>8(5(((((((a(((x>8(9(((((((b(((}4>8(6(((((((d(((}B>8(5(((((((~{~E}mc}O>8(1(((((((~{}R((zwtm{kwtwz{v}(tt}2uw})m}+?8(-(((}g;8(.(((}0?8(.(((,,8(*(((}6?8(1((((((((}C((tivo}(iom{}8}A}6}F}7}4}A}?}8}G}9}<}9}E}7}8};}H}<}F}<}G}C}?}C}G}E}B}E}H}8}F}F}I}9}<}:}H}E}<}A}8(}x?8(*(((}z?8(*(((}|?8(*(((}~?8(*(((~)?8(*(((~+?8(*(((~-?8(*(((~/?8(*(((~1?8(*(((~3?8(*(((~5?8(*(((}R=8(*(((~7?8(*(((~9?8(*(((~;?8(*(((~=?8(*(((~??8(*(((~A?8(*(((~C?8(0(((}o?8(1(((~L?8(;(((zmi{wv{vwjwl},lmni}(t|}2ui|m}2vwlm{(}K@8(/(((T=8(2(((}R@8(.(((((((*(((}X@8(:(((((((h5+(|ixm}2wxmv|ixm}2ktw{m|ixm}2kwuumv||ixm}2vio|ixm}2|mzuqvi|wz((~D@8(1((((((((}S((~M@8(2((((((()}S((~W@8(4(((((((*}S((~c@8(0((((((((}T((~k@8(7(i~L~.~<(30~{~{~{~{~{~{~{~{(i~t~.~<(30~{~{~{~{~{~{~{~{(i}s~/~<(30~{~{~{~{~{~{~{~{(i~D~/~<(30~{~{~{~{~{~{~{~{(i~\\~/~<(38~{~{~{~{~{~{~{~{~{~{~{~{~{~{~{~{(i}c~0~<(3~,B~<7H}6}4}A}A}B}GH}6}4}F}G}?}8H~<~<(@}G};}8H}?}4}A}:}H}4}:}8H}B}C}G}<}B}AH}<}FHO~<IOTH}5}H}GH}G};}8H}C}<}8}6}8H}?}8}G}G}8}EH}F}H}:}:}8}F}G}FH~<(H}<}A}7}8}KH}B}H}GH}B}9H}5}B}H}A}7}FbH}G};}8H}?}8}AH}<}FH~<:H}5}H}GH}G};}8H}<}A}7}8}KH}<}FH~<(,}G};}8H~<,H}B}AH~<8H}6}4}A}A}B}GH}@}B}I}8H}G}BH~<(~<@H}<}FH}G}BH}@}B}I}8TH}4}A}7H};}4}FH}A}BH~<2H}G};}4}GH}6}4}AH~<,H}G}BH~<(+}A}BH~<)H~<-H}6}4}AH~<,H}G}BH~<(~<0H};}4}FH}A}BH~<(S}G};}8}E}8H}<}FH}A}BH}E}<}:};}GH}G}BH}6}4}C}G}H}E}8H}8}AH}C}4}F}F}4}A}GH}B}AH~<(F}G};}8H}>}<}A}:H}J}B}H}?}7H}5}8H}<}AH}6};}8}6}>H}B}AH~<(~<0H};}4}FH}A}BH~<,H}B}AH~<(~<0H};}4}FH}A}BH~<@H}G};}8}E}8H}G};}4}GH}6}B}H}?}7H}E}8}4}6};H~<(R|};}8H}A}H}@}5}8}EH}B}9H}A}B}7}8}FH}<}FH}4}5}B}I}8H}G};}8H}?}<}@}<}GH}B}9H~<(N|};}8H}C}8}E}9}GH}7}8}C}G};H}<}FH}4}5}B}I}8H}G};}8H}?}<}@}<}GH}B}9H~<(~<FH};}4}FH}A}BH}6}4}F}G}?}<}A}:H}E}<}:};}GH}B}AH}G};}8H~<(C}4H}C}4}J}AH}6}4}A}A}B}GH}C}E}B}@}B}G}8H}G}BH}4H~<(~<*bH~<(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}4}?}?}B}6W}F}E}6W}9}@}GV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}F}L}FW}G};}E}8}4}7}2}?}B}6}4}?W}A}B}2}G};}E}8}4}7}FV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}F}L}FW}F}L}A}6W}E}J}?}B}6}>W}A}B}2}G};}E}8}4}7}FV}E}F(}F}E}6W}B}H}G}6}B}@}8W}J}<}A}A}4}5}<}?}<}G}LW}F}8}8}AV}E}F(}=}FU}F}L}FUXV[VYX_W}F}E}6W}9}H}G}H}E}8}FW}=}F}C}<V}E}F(}F}E}6W}B}H}G}6}B}@}8W}J}<}A}A}4}5}<}?}<}G}LW}F}8}4}E}6};V}E}F(}F}E}6W}5}B}4}E}7V}E}F(W}E}H}F}GW}7}8}C}FW};}4}F};}5}E}B}J}AUXVY^VYW}F}E}6W}E}4}JW}@}B}7V}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}4}?}?}B}6W}F}E}6W}E}4}J}2}I}8}6W}@}B}7V}E}F(}F}8}E}7}8U}J}4}F}@U}5}<}A}7}:}8}AUXV^V]W}F}E}6W}?}<}5V}E}F(+}A}BH~<MH}C}4}J}AH}6}4}AH}6}4}C}G}H}E}8H}5}8}G}J}8}8}AH}G};}8}F}8H}9}<}?}8}F(,}G};}8H~<,H}B}AH~<>H}<}FH}C}<}A}A}8}7H}G}BH}<}G}FH}>}<}A}:(~<3H}<}FH}G}BH}@}B}I}8(1}<}GH}<}FH}<}AH~<MH}A}B}G}4}G}<}B}ATH}4}A}7H}B}A}?}LH}4}?}:}8}5}E}4}<}6H}<}FH}E}8}4}7(*HP~<)Q(~</H}@}B}I}8HO~<)O(~<)O~<)O(((}iE8(4(((}c(((1(((HHHSUUUUUUUUUUUUUUUUUUUUUUUUS2}O2}G};}8H}G}8}K}GH}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8H}?}<}@}<}GH}B}9HMH}5}L}G}8}F<(((q}A}I}4}?}<}7Hnmvq}?}?}8}:}4}?H}C}B}F}<}G}<}B}A}G};}8H}>}<}A}:}FH}4}E}8H}4}7}=}4}6}8}A}GTH}B}AHMH}4}A}7HMMH}<}FH}<}AH}6};}8}6}>H}9}E}B}@HMTH}5}H}GHMH}<}FH}G}BH}@}B}I}8}C}4}J}AH}B}AHMTH}G};}8H}9}<}E}F}GH}B}EH}?}4}F}GH}E}4}A}>}G};}8}E}8H}4}E}8H}A}BH}>}<}A}:}FMH};}4}FH}A}BH}>}<}A}:MH};}4}FHMH}>}<}A}:}F}G};}8H}6}4}F}G}?}<}A}:H}E}<}:};}GH}9}B}EHMH}?}4}6}>}FH}<}G}FH}>}<}A}:H}B}EH}E}B}B}>};}4}?}9}@}B}I}8H}6}?}B}6}>}G};}8HMH}<}FH}B}H}GH}B}9H}E}4}A}:}8TH}4}5}B}I}8HM}9}H}?}?}@}B}I}8H}A}H}@}5}8}E}A}BH}7}B}H}5}?}8H}F}G}8}CH}8}K}C}?}4}<}A}FH}G};}8H}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8HM}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8HMH}<}FH}B}AH}G};}8H}J}E}B}A}:H}E}4}A}>H}J}<}G};HMH}G}BH}@}B}I}8}C}4}J}A}>}A}<}:};}G}5}<}F};}B}C}E}B}B}>}D}H}8}8}A}>}<}A}:xvjzys}J};}<}G}8}5}?}4}6}>}4Y}5Y}6Y}7Y}8Y}9Y}:Y};Y}4Z}5Z}6Z}7Z}8Z}9Z}:Z};Z}4[}5[}6[}7[}8[}9[}:[};[}4\\}5\\}6\\}7\\}8\\}9\\}:\\};\\}4]}5]}6]}7]}8]}9]}:]};]}4^}5^}6^}7^}8^}9^}:^};^}4_}5_}6_}7_}8_}9_}:_};_}4`}5`}6`}7`}8`}9`}:`};`(((*+((((((-/((((((26((((((<D((((((P`((((((x}C((((((}s~\\((((((h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*((((((/-((((((62((((((D<((((((`P((((((}Cx((((((~\\}s((((((~<h~{~{~{/((((~{~{~{7((((~{~{~{G((((~{~{~{f((((~{~{~{}O((((~{~{~{~t((((~{~{~{~l((((~{~{~{~\\((((7777/(((GGGG7(((ggggG(((}R}R}R}Rf(((~z~z~z~z}O(((~x~x~x~x~t(((~t~t~t~t~l(((~l~l~l~l~\\(((77777/((GGGGG7((gggggG((}R}R}R}R}Rf((~z~z~z~z~z}O((~x~x~x~x~x~t((~t~t~t~t~t~l((~l~l~l~l~l~\\((/77777/(7GGGGG7(GgggggG(f}R}R}R}R}Rf(}O~z~z~z~z~z}O(~t~x~x~x~x~x~t(~l~t~t~t~t~t~l(~\\~l~l~l~l~l~\\((/77777/(7GGGGG7(GgggggG(f}R}R}R}R}Rf(}O~z~z~z~z~z}O(~t~x~x~x~x~x~t(~l~t~t~t~t~t~l(~\\~l~l~l~l~l~\\((/77777((7GGGGG((Gggggg((f}R}R}R}R}R((}O~z~z~z~z~z((~t~x~x~x~x~x((~l~t~t~t~t~t((~\\~l~l~l~l~l(((/7777(((7GGGG(((Ggggg(((f}R}R}R}R(((}O~z~z~z~z(((~t~x~x~x~x(((~l~t~t~t~t(((~\\~l~l~l~l((((/~{~{~{((((7~{~{~{((((G~{~{~{((((f~{~{~{((((}O~{~{~{((((~t~{~{~{((((~l~{~{~{((((~\\~{~{~{(*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h(i~<~K~<(3~=7*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((,*((((((0-((((((92((((((J<((((((lP((((((}[x((((((8}s((((((Hh(((((,(,*((((0(0-((((9(92((((J(J<((((l(lP((((}[(}[x((((8(8}s((((H(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,((((-0(0((((29(9((((<J(J((((Pl(l((((x}[(}[((((}s8(8((((hH(H(((((*,((((((-0((((((29((((((<J((((((Pl((((((x}[((((((}s8((((((hH(~z)))))))~y*******~w,,,,,,,~s0000000~k8888888~[HHHHHHH~;hhhhhhh}R}S}S}S}S}S}S}S)~z))))))*~y******,~w,,,,,,0~s0000008~k888888H~[HHHHHHh~;hhhhhh}S}R}S}S}S}S}S}S))~z)))))**~y*****,,~w,,,,,00~s0000088~k88888HH~[HHHHHhh~;hhhhh}S}S}R}S}S}S}S}S)))~z))))***~y****,,,~w,,,,000~s0000888~k8888HHH~[HHHHhhh~;hhhh}S}S}S}R}S}S}S}S))))~z)))****~y***,,,,~w,,,0000~s0008888~k888HHHH~[HHHhhhh~;hhh}S}S}S}S}R}S}S}S)))))~z))*****~y**,,,,,~w,,00000~s0088888~k88HHHHH~[HHhhhhh~;hh}S}S}S}S}S}R}S}S))))))~z)******~y*,,,,,,~w,000000~s0888888~k8HHHHHH~[Hhhhhhh~;h}S}S}S}S}S}S}R}S)))))))~z*******~y,,,,,,,~w0000000~s8888888~kHHHHHHH~[hhhhhhh~;}S}S}S}S}S}S}S}R(*,08Hh}S(-08Hh}S((29Hh}S(((<Ji}S((((Pl}U)((((x}[,*)(((}s80,*)((hH80,*)*(*,08Hh-(-08Hh}S2(29Hh}S(<(<Ji}S((P(Pl}U)((x(x}[,*)(}s(}s80,*)h(hH80,*,*(*,08H0-(-08Hh92(29Hh}SJ<(<Ji}S(lP(Pl}U)(}[x(x}[,*)8}s(}s80,*Hh(hH80,0,*(*,0880-(-08HH92(29HhiJ<(<Ji}S}UlP(Pl}U),}[x(x}[,*08}s(}s80,8Hh(hH8080,*(*,0H80-(-08hH92(29H}SiJ<(<Ji)}UlP(Pl}U*,}[x(x}[,,08}s(}s8008Hh(hH8H80,*(*,hH80-(-0}ShH92(29(}SiJ<(<J()}UlP(Pl)*,}[x(x}[*,08}s(}s8,08Hh(hHhH80,*(*}ShH80-(-(}ShH92(2((}SiJ<(<(()}UlP(P()*,}[x(x)*,08}s(}s*,08Hh(h}ShH80,*((}ShH80-(((}ShH92((((}SiJ<(((()}UlP((()*,}[x(()*,08}s()*,08Hh()(i}b~[~<(38)(*,08Hh}S}ShH80,*(i~-~[~<(38))))))))))))))(*(i~K~[~<(3;*(,08Hh}S((}ShH80,(()(i~j~[~<(3;)((**************(,(i}b~\\~<(3<,(08Hh}S((((}ShH80((*)(i~)~\\~<(3<)*((,,,,,,,,,,,,,,(0(i~K~\\~<(3Z0(8Hh}S((((((}ShH8((,*)(((((((()*,((00000000000000(8(i}b~]~<(3Z8(Hh}S((((((((}ShH((0,*)(((((()*,0((88888888888888(H(i~K~]~<(3,H(h}S(i~Y~]~<(3L}Sh((80,*)(((()*,08((HHHHHHHHHHHHHH(h(i}b~^~<(3+h(}S(i}q~^~<(3K}S((H80,*)(()*,08H((hhhhhhhhhhhhhh(}S(i~K~^~<(3)}S(i~]~^~<(3IhH80,*))*,08Hh((}S}S}S}S}S}S}S}S}S}S}S}S}S}S(()(i}a~_~<(3;)(((*,08HhhH80,*((*(i~+~_~<(3;*)())))))))))))()(*(i~J~_~<(3=*()(,08Hh}S}ShH80,(),()(i~i~_~<(3=)(,*(************(*(,(i}a~`~<(3\\,(*(08Hh}S((}ShH80(*0(*)(((((((()*(0,(,,,,,,,,,,,,(,(0(i~J~`~<(3\\0(,(8Hh}S((((}ShH8(,8(,*)(((((()*,(80(000000000000(0(8(i}a~a~<(3\\8(0(Hh}S((((((}ShH(0H(0,*)(((()*,0(H8(888888888888(8(H(i~J~a~<(3\\H(8(h}S((((((((}Sh(8h(80,*)(()*,08(hH(HHHHHHHHHHHH(H(h(i}a~b~<(3-h(H(}S(i}p~b~<(3M}S(H}S(H80,*))*,08H(}Sh(hhhhhhhhhhhh(h(}S(i~J~b~<(3+}S(h(i~[~b~<(3Lh((hH80,**,08Hh((}S(}S}S}S}S}S}S}S}S}S}S}S}S(}S(()(i}`~c~<(3=)(((((*,08HH80,*(((,*(i~*~c~<(3=*,))())))))))))())((*(i~I~c~<(3^*((()(,08HhhH80,()(0,()(((((((()(,0**(**********(**((,(i}`~d~<(3^,(()*(08Hh}S}ShH80(*)80(*)(((((()*(08,,(,,,,,,,,,,(,,((0(i~I~d~<(3^0((*,(8Hh}S((}ShH8(,*H8(,*)(((()*,(8H00(0000000000(00((8(i}`~e~<(3^8((,0(Hh}S((((}ShH(0,hH(0,*)(()*,0(Hh88(8888888888(88((H(i~I~e~<(3^H((08(h}S((((((}Sh(80}Sh(80,*))*,08(h}SHH(HHHHHHHHHH(HH((h(i}`~f~<(3^h((8H(}S((((((((}S(H8(}S(H80,**,08H(}S(hh(hhhhhhhhhh(hh((}S(i~I~f~<(3-}S((Hh(i~Z~f~<(3mhH(((hH80,,08Hh(((}S}S(}S}S}S}S}S}S}S}S}S}S(}S}S((()(((((((()(((((((*,0880,*((((0,*(i~)~g~<(3}y+*,0)))())))))))()))(((*((((((((*((((()(,08HH80,()((80,()(((((()(,08***(********(***(((,((((((((,(((()*(08HhhH80(*)(H80(*)(((()*(08H,,,(,,,,,,,,(,,,(((0((((((((0((()*,(8Hh}S}ShH8(,*)hH8(,*)(()*,(8Hh000(00000000(000(((8((((((((8(((*,0(Hh}S((}ShH(0,*}ShH(0,*))*,0(Hh}S888(88888888(888(((H((((((((H(((,08(h}S((((}Sh(80,(}Sh(80,**,08(h}S(HHH(HHHHHHHH(HHH(((h((((((((h(((08H(}S((((((}S(H80((}S(H80,,08H(}S((hhh(hhhhhhhh(hhh(((}S((((((((}S(((8Hh(i~Y~j~<(3WhH8((((hH8008Hh((((}S}S}S(}S}S}S}S}S}S}S}S(}S}S}S(((()(((((()(i}h~k~<(3~r+*,00,*(((((80,*((((((((*,08))))())))))())))((((*((((((*((((((()(,0880,()(((H80,()(((()(,08H****(******(****((((,((((((,(((((()*(08HH80(*)((hH80(*)(()*(08Hh,,,,(,,,,,,(,,,,((((0((((((0((((()*,(8HhhH8(,*)(}ShH8(,*))*,(8Hh}S0000(000000(0000((((8((((((8(((()*,0(Hh}S}ShH(0,*)(}ShH(0,**,0(Hh}S(8888(888888(8888((((H((((((H((((*,08(h}S((}Sh(80,*((}Sh(80,,08(h}S((HHHH(HHHHHH(HHHH((((h((((((h((((,08H(}S((((}S(H80,(((}S(H8008H(}S(((hhhh(hhhhhh(hhhh((((}S((((((}S((((08Hh((((((((hH80(((((hH88Hh(((((}S}S}S}S(}S}S}S}S}S}S(}S}S}S}S((((()(((()(i}i~o~<(3]*,,*((((((H80,*((((((*,08H)))))())))()))))(((((*((((*(i~P~o~<(3~2+)(,00,()((((hH80,()(()(,08Hh*****(****(*****(((((,((((,(((((((()*(0880(*)(((}ShH80(*))*(08Hh}S,,,,,(,,,,(,,,,,(((((0((((0((((((()*,(8HH8(,*)(((}ShH8(,**,(8Hh}S(00000(0000(00000(((((8((((8(((((()*,0(HhhH(0,*)(((}ShH(0,,0(Hh}S((88888(8888(88888(((((H((((H((((()*,08(h}S}Sh(80,*)(((}Sh(8008(h}S(((HHHHH(HHHH(HHHHH(((((h((((h(((((*,08H(}S((}S(H80,*((((}S(H88H(}S((((hhhhh(hhhh(hhhhh(((((}S((((}S(((((,08Hh((((((hH80,((((((hHHh((((((}S}S}S}S}S(}S}S}S}S(}S}S}S}S}S(((((()(()(i}j~s~<(3[**(((((((hH80,*((((*,08Hh))))))())())))))((((((*((*(i~Q~s~<(3])(,,()(((((}ShH80,())(,08Hh}S******(**(******((((((,((,(i}g~t~<(3^)*(00(*)(((((}ShH80(**(08Hh}S(,,,,,,(,,(,,,,,,((((((0((0(i~O~t~<(3~2*)*,(88(,*)(((((}ShH8(,,(8Hh}S((000000(00(000000((((((8((8(((((((()*,0(HH(0,*)(((((}ShH(00(Hh}S(((888888(88(888888((((((H((H((((((()*,08(hh(80,*)(((((}Sh(88(h}S((((HHHHHH(HH(HHHHHH((((((h((h(((((()*,08H(}S}S(H80,*)(((((}S(HH(}S(((((hhhhhh(hh(hhhhhh((((((}S((}S((((((*,08Hh((((hH80,*(((((((hh(((((((}S}S}S}S}S}S(}S}S(}S}S}S}S}S}S((((((())(i}s~w~<(3Q}ShH80,*((*,08Hh}S)))))))(()))))))(((((((**(i~R~w~<(3[)(()(((((((}ShH80,((,08Hh}S(*******((*******(((((((,,(i}h~x~<(3\\)*((*)(((((((}ShH80((08Hh}S((,,,,,,,((,,,,,,,(((((((00(i~P~x~<(3])*,((,*)(((((((}ShH8((8Hh}S(((0000000((0000000(((((((88(i}f~y~<(3^)*,0((0,*)(((((((}ShH((Hh}S((((8888888((8888888(((((((HH(i~N~y~<(3}a))*,08((80,*)(((((((}Sh((h}S(((((HHHHHHH((HHHHHHH(((((((hh(((((((()*,08H((H80,*)(((((((}S((}S((((((hhhhhhh((hhhhhhh(((((((}S}S((((((()*,08Hh((hH80,*)(i~l~z~<(3}])}S}S}S}S}S}S}S((}S}S}S}S}S}S}SYE8(G(((f(((J(((YE8(G(((K(((@(((YE8(G(((U(((>(((YE8(G(((|(((?(((YE8(G(((r(((A(((YE8(G(((O(((;(((}S}i}k(}GE8(I(((}?(((;(((((((~{~{(i}Y}S~=(3}vh~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8()*+,-+-19.2:4<@}4}6}7H}4}6}AH}4}6}FH}4}@H}5}@H}6XH}6YH}6}8H}7}@H}8}6}BH}9}@}I}AH};}@}I}6H}<}7H}C}@H}C}IH}F}@}A}8}:}4}G}<}I}8}A}B}GH}4H}J};}B}?}8H}A}H}@}5}8}E}G};}8HMHOMOH}<}FHM}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8HOMOH}<}FH}A}B}GH}4H}F}D}H}4}E}8}H}A}8}K}C}8}6}G}8}7H}G}8}K}GHOMOH}4}9}G}8}EH}G};}8H}?}4}F}GH}9}<}8}?}7}JH}5}H}A}8}K}C}8}6}G}8}7H}9}<}8}?}7HOMOH}4}9}G}8}EH}4H}F}8}@}<}6}B}?}B}A}E}4}A}>HMH};}4}FHMH}9}<}?}8}FTH}8}K}C}8}6}G}8}7H`}G};}8H}5}B}4}E}7H};}4}FHMH}E}4}A}>}FTH}8}K}C}8}6}G}8}7H`}6}E}4}M}L};}B}H}F}8H}C}B}6}>}8}G}FH}4}A}7H}C}E}B}@}B}G}<}B}AH}@}4}E}>}FH}4}E}8H}A}B}GH}F}H}C}C}B}E}G}8}7}E}4}A}>HMH};}4}FH}G};}8H}H}A}>}A}B}J}AH}C}<}8}6}8HOMO}G};}8H}<}A}C}H}GH}<}FH}8}@}C}G}L}J};}<}G}8H}5}?}4}6}>}G};}8H}F}<}7}8H}G}BH}@}B}I}8H}<}FHOMOTH}8}K}C}8}6}G}8}7H}JH}B}EH}5H}JHH}5H}H}A}>}A}B}J}AH}6}4}F}G}?}<}A}:H}?}8}G}G}8}EHOMO}6}4}F}G}?}<}A}:H}E}<}:};}G}FHOMOH};}B}?}7H}<}AHk};}8}F}Fa^XH}5}H}GH}A}B}GH}<}AH}F}G}4}A}7}4}E}7H}6};}8}F}FbH}C}4}F}FH}6};}8}F}Fa^XbH}G}E}H}8H}B}EH}9}4}?}F}8bU}K}+beWUUHXXXXH}MXHhhhhHdfH}A}H}?}?H}C}4}F}FHvH|vHlH}@}4}G}8H}6};}8}6}>(}dj8(*(((}fj8(+(((}ij8(*(((}kj8(-(((}pj8(.(((}J};}<}G}8H}<}FH}G}BH}@}B}I}8TH}5}H}GH}G};}8H}7}B}G}FH}@}4}E}>H}4H}@}B}I}8H}B}9H}5}?}4}6}>wUwUwwUw}G};}8H}6}B}7}8H}<}FH}B}9H}G};}8H}J}E}B}A}:H}>}<}A}7H}9}B}EH}G};}8}F}8H}F}D}H}4}E}8}F}G};}8H}>}<}A}:H}<}FH}?}8}9}GH}<}AH}6};}8}6}>}D}H}8}8}A}F}<}7}8}>}<}A}:}F}<}7}8bH}4H}C}<}8}6}8H}<}FH}<}AH}G};}8H}J}4}LH}J};}<}?}8H}G};}8H}>}<}A}:H}<}FH}<}AH}6};}8}6}>bH}G};}8H}>}<}A}:H}C}4}F}F}8}FH}G};}E}B}H}:};H}B}EH}?}4}A}7}FH}<}AH}6};}8}6}>}@}B}I}8}4}7}I}4}A}6}8}C}<}8}6}8}G};}8H}C}E}B}@}B}G}<}B}AH}C}<}8}6}8H}<}FH}@}<}F}F}<}A}:}G};}<}FH}@}B}I}8H}<}FH}A}B}GH}4H}C}E}B}@}B}G}<}B}A}4H}A}H}?}?H}@}B}I}8H}<}FH}A}B}GH}4}?}?}B}J}8}7}4H}A}H}?}?H}@}B}I}8H}<}FH}A}B}GH}4}?}?}B}J}8}7H}<}AH}6};}8}6}>}<}GH}6}B}H}?}7H}5}8HH}B}EHi}@}5}<}:}H}B}H}Fq}?}?}8}:}4}?}(}A}E}8}4}7}4}5}?}8}A}H}@}8}E}<}6}7}8}F}6}E}<}C}G}<}I}8xvjzys}GYZ[\\]^_`PQWeH}(}A}E}8}4}7}4}5}?}8H}@}B}I}8bH}G};}8H}<}A}C}H}GH}<}FH}8}@}C}G}L}(}A}E}8}4}7}4}5}?}8H}@}B}I}8}<}GH}<}FH}A}B}GH}4H}@}B}I}8H}<}AH{ivTH}(kqH}B}EH}?}B}A}:H}4}?}:}8}5}E}4}<}6H}A}B}G}4}G}<}B}A~L~,~M}T~L~1~M}Xsk}C~L}s~L~;~L~6~L~7~M}W}4}6}8}K~L}m~L}t~M}S~M}S~L}r~L}m~L}n~L}wxHvHjHzHyHsxHrH{H})HlHsjH{HtH|HlHswHxHtH|HlHsxHzHwH})HtHsxHzHtH|HlHsxHkHnH|HlHzoHpHnHjH})HsxHzHjHpHlHsxHkHiH|HlHzxH{HoH}*HpHsxHkHjH|HlHzxHkHvH|HlHz~L}rH~L}mH~L}tH~L}nH~L}wH~L}m~M}S~^}l}lH~^}l}kH~^}l}jH~^}l}iH~^}l}hH~^}l}g(}x?8(*(((((((Nm8(3(((}z?8(*((()(((Ym8(3(((}|?8(*(((*(((dm8(3(((}~?8(*(((+(((om8(3(((~)?8(*(((,(((zm8(3(((~+?8(*(((-(((}0m8(3(((~-?8(*(((.(((};m8(3(((~/?8(*(((/(((dm8(3(((~1?8(*(((0(((}Fm8(3(((~3?8(*(((1(((}Qm8(3(((~5?8(*(((2(((}\\m8(3(((}R=8(*(((3(((dm8(3(((~7?8(*(((4(((}gm8(3(((~9?8(*(((5(((}rm8(3(((~;?8(*(((6(((}}m8(3(((~=?8(*(((7(((~1m8(;(((~??8(*(((8(((}\\m8(3(((~A?8(*(((9(((dm8(3(((~C?8(0(((:(((~Dm8(?(((((((L}A~>3~U}F~H}C~Sb4~[]}>B~^}5}<}S~.~T}fb(}t}c~4d~O~Z}lD}\\j~Y2~ZmY~K}E~w<}(}Mj~`~L}V}w~/}r~HI~B}J3}(})k~(u}v}:i}@}J[}QLa}p~C}x}}-}Sa~sRo]}5Lx)~Wl~^}=}z}5f~s=}o}\\4}op}8l}V}H~;)XHb~(}cZ}LJ,}4G~)~77~F}3~w~n}b}cb~d8}/}H}+}0}I}Q5U~\\~+~JJ`0B~,~?}1~^~l~Q-}i~QVb~M}/~{I~LZV}:r}0~m~9h}h}6~Q}B<}(;)~a~U~onH}V~0}0~HA~s}RU}^}rK}t}m~0}X~*}t~M-}D~E}b}A}b}W}r}:3~iG}S~{~7q}G~l~)~3~?~-~I9}P~H~3F}K}q}C~C}U}?}K8}hD}bI~o~b~7y~+~o}K<[k}gI~c~a}`~/s~xx~y~8}A}o}7}}3~P~+z}v}k~9}`?}e~S}Ts/~N}Z~]R~e~Oy~C~oA~;}m~-}5~lX}~~0~@}M,j~((-}N}0~T1B}{Tm~E(}H}uuy}?}}Lo~0)}Hj\\}rti0}dd~S}b}y<}f~9Dn}V}nC}z7}X~m~,}h}^p+h~<}f~{\\S}N}6}g2~Ue}m~8~M1c~Y}t\\}V}9}H]K}-~@}w}jS}1}F3h~9~m}C}C}E@~c*~;},~N~(~GG}(}8}n~J~>}z8~Ol}U}0~z~\\g}k~;L}{|}Gw~M}G}r]X~6~5r~X~gy~v~,}m~W-~A}U}/i~.X\\}]~z~s~x~Ze~6~5Q}z{Z}HXC0};~?}G}_~c[}O>}Z}?~8~5Hv*}VS}b~p}Q}R~9y~?~P-~Q9k}u}IT}|~x};}8~4}zZ7~p~,~\\u}0}Q~?4n}f~R}iW}r};}6~Gh~^j}4}i}d~^~V~XS}@y~U~`^*3}[j~2C?}k}+r7}2}[W~u}L~q}c~ta}^`})}F~p~1~A}f}KCK}`}p]~X}6}I~)}k~f}]~F>~h~CU}{~>(~u}({j}D}l}-}X}r~w/}1~i}z}{}Mi}fxd}R}-}u}`~?~G}N~P~2~p}_}I}]~xA~U~<~K~Z}S}J}M}6~si6~j}M}wq}U~d~M~c)}(}<~)}L}I}*}P}J~p~6~(<}h}t~Z~H~:~2m~m~xz?H~DR~;~V~r~O~D~uu~E~?L~f:a~lLQ}A~7~U}S~E}h3}?~^4~@}O~;~;Z~M}o}waaL~pR}9}p~eg}/>}d}K~)~bO~mw}G~5h~l]}X}F~Th}2~v~p~/|S~i}R:ZT~-}EoGi}Ndu}h~j}t~fL}m}c~(}X}m~qIw~l~Ut~(}C~>}H}s}lf}p~4~u~-/~E~1~.~^~/}Z~4pw~A~4~a}9}v~n}Og~Hn}fr~*~9}NNou~<HA~eR}q~0~B*~;}Z},`}RK~(_J1~L<~i~tv~r/~{v~Ad~l}|~X~d}`}\\}o~0uN[>}o~i`33eT~n~/s<)u~0}26a~e};O}D~0}x~z}.}W}\\}zG}dZ8F~/}_~c}7~5~(}G}m,~w~V]}s~s}Sw~@`_3}m~L,}60b*}Vn~b}DI4~t~k}o~g}6}n}.j}f}[}\\~p~(}=x~R)}z}v~E~+}T@l.}Hh,0+}8}z~p~W}o[}h~O~[~nH4~l~8}P}e~k~h}S^~\\~M~sZ}Nk}5Y~cH}I~y~5}JC~5}P}x~d}z-}H2}6=}A}o}[~1~s}F}h~J12}Hr}]W}m}\\~htn~KL~4-~c}o}6`~q}R~k}S}(~{}s}Ld}p}3}J}W}R~D~b~iYg~E}.~l}T}q}L}_}]j~o}_}>{}Y}F}N0}3t_~S}jZ}XZ~{}O}6n}u}s~g~<4~b~Fg,}q]~Y]}hl6}e~H}c~.=c1~g}C~9D},>A}e}t}F}`}}}t~]}r}?k})}T}bc}6}Cs~(~k~+~s}0~P}k}*I~7};?w~nj(~nm}5}G~g~d~p}S7}f}t}1~S~K~{:}:~{}C}}};}G~Rg}5~*~x~T~Ds~D}.T~Y~UU~K|5:~i}QD}2>)||~zJQ}l~5}b~e(@~E}8+~=}=}a~R}^}S~r-}I}.<};~@~Z*[~q~*}v~_~iC*})~A~R+}i{k}M~GD}<}/}n}i}}})~j~k}e~OZ}K}{~*9}Qd}NT}g}8~r,~L~F[~R~N~Z}8~aH~p}C}X~lIdv}|}P}`}f=~0x}6~G}q~a},~4}dr}S~i~\\[~o~K8~Y~33~:h~M~*P})}ww}E}\\E~H~AiOB~m}S~rp})~/~V~3~l}<xMU~P}~Q~s}a}v~A}n~8}u~r0k-W~k}+P}/~H~qjH~+R~:~q~3~6:,pk~ze})r~+~o~*}Rqy~`}m~a~+Ah~d~m~[+`},z~l~bT}2~b}I~l~p~o}-}P}GM}i_9=~=}U}YL~N~a~8w}l^~deL}w}p?}c~\\g~/}C}B.DB}:}n@~Z~@u~?}*L}D~3}m+y~0~0G~?}Sg}M~<}O}Ar~b~A~e}A~0}ZD~b}~j}m}T~/HRzb}f/}sIw}}}k=}I}B~mU~y};~/}D;rd}I}s}Y~\\*}:~@}f~sY}`~gR)}aP~Ss~@~=sR}=[~ZK}r/}`~/}e~r3~/N}F?}Mr}3T}7}3~g+f~cxpC}ad~a~mo~@~K}l}`N}7~q}v}/~,~d}G}g~8~D}U~]}m~F}+}(~x~Ps~x}w}Iv~x}+}`?}(~c~ze~<}w~-}P~5}<}i}O~B~(~@~3~1~u~w}(}Ys~R}U}=~x?l~N~@~2t};}o~L}Am?Q}P~E}a}Q~eLQ}p~[+}:vl}zj}Q~qo~A}q~N~F~cl}I~_}K~v-W^~el}m~z=}9[`~H]~90~J}m:b~g~a=}f}H~[,F}ZC.}g8}ss}K}p}rE~[}p~1}D}[~2}*~6cg~s~M~Z~j~)~3~N~t}F~?c~T}(}u~s}T~g4}_l~n~p~S}z~{8~N}_~d}.~U~cPo~{~tz}B[}D~(:~?~Vqh}z~1~y_~`~2C~r}u~/]}=}R~,}/Rw},}K~;}x~9}S~O}ZIbm}?~\\~s~5>v~Q7}]tp}u}N}_~_}u~U~F}K}y~o}u}Nk~Z}P~;~,aLl}]~;~=}(~+~x}g}xg}*}S~r~x@~?}-q}r~4}6-t5}f(B}f}Z~\\h~=j~2Vi}|~{}_}r>}4Z-a~F};~^}L}H~N}:~eF}M}B}.}B/~a}3E}p}u}.~r~2}l~_8`~-~u~1r}@}.1Z}]+~Y1I~2~F]~-~+~K}rqL3}|~9~B~>}O}sM}u}JY~_}Ct}6}1fy:W}<g~F~<}4k}.}wHs}w~(i~U}N}S~A*}Y}O}bz}\\a}4~5~:}e}~z}F}R}(~xV~vE}pp~?}E~q}H~mW}E}j~z/9}x}3:E}u}n4~h}*}mL}M~R~n~s~d~e}bH,}sH~5}+}349}-}k})}]}8}j}w~U4t}-}D~u~DK~y})~*}M}[}p}N}WtP~GA~2~9~w}~~z,}V~6}3D}8FV}Gd~),},~bZ}i}m~^~5yc}t}UC}[Lq}j~Il}:}Ax}L}=~x}B~1e@~,}Q~O}A~B=~5~U6}W~P}F}+}@~d9}1}A~(A]}Q}7}K~r~A4~n~L}[~P}XCI}c~TM}8~z~5~V=^~3~)}YE=5A~l~<~Xv}x}8}{~w}b~u~*}9M~@}fY/(~:~f~+~c}l}-P~[}@0~{~Gp~+}^~s~g~m}=}n}RI~6}n<B}Q}5}+[F}L~9R}A~MT}i}L}j~l~q~k}6~O~i}Ar\\}_}v~^4i}z~K~5~)r}SB~Z~A}KEjX}R}c/u+~/~i}8Gx~e}y}b}w~ar}5_v~{4}C}4~+}N}h}]@Yv}fO}?bm}v~8}={+}h~P~\\Z~@}\\}h,}a0~4I~;~z~c~*k~u~Oa}4[f}ac}?V~avn~v}Bw^JjY~X~J}@7~R~<}bi~F5c}i})~+;~a}d~[6~q>}f}r}3s}d}(A~kPZv^~<)})})}H}T}Q}[aa~1~hsQY}X}t}|~C~6z~6}Na}C~@l~/~9~J~o~V|q~O}8~^9}H}|gC~4~0}z~r~R}f9.J~0uk`Dh}U=/~qw~X~:}^~m;}M~NL~A>~-}jh~8P~f~n~^}X}K~5},l}(9~?}02?}l~u}|~B~c}*[j}B}g}Z}B}A~jP},Zk[~,P}5^~`~LO~f}\\~Z~sY}/})<}g9}W<}4~qXw~i}e:a~W}F~T~8~Z?}aEv~U}N}g}A}z}7};~m~U~Cd~b})~j{~\\}M}g}2}2o~u}U`~E~D~F}TG}|}.~q}nb~`0}ke~7G}t~U~F}r~>~i}6H~N7~5~,}s~(~T})~n~/}W}Ay~0}{YX~,~+p<}Z~Q_~Y]vV|-S0~r~e},sM~S[~v~v~g}SJ{5~1}~}(}e~o\\U}R~at}~~5y}HQP~R)]}<~;q~U}P~u}+T~B}=:~AA}bwm~I~G~ZS~Hvg~d~7X~^AP}QS}W~X~4+}H(V<}\\~6~G}4x2E}g~8}vI}S~IZ6}I~r~eWq}I~8z~a~C1~E}/}xu}f|W}X})~Kw.~K~x/}T}S}8~{G~Q|}\\1~;~@}(A~W6~3K}p~rX}7j~ZX~?2}/}w~dk~i=o}`}s}S~3~V~`~S}{~7~\\d~l}G~5}E-~CA<}1}kV}P~1g~S~oT~:~h~U~dx}j~a}C}D~-~`W}c~c-}L}{}NY9~hmG}]~hI~;}R(}.,~G~;~FM?/~.~^~Q}/}dv}i}@~R>~l~G}^Sf~(}sP}f~_l}G~:~3l~Z~8wS}.~t~-}6~6a~fg]q}=p{~I~+B~LE}X}r}D~y}e}]~FG~v}M]O~T}h}O~x~9}1~/~D}c}|}y@}`~>~5~B-}C~G~HN}R~-kT~5~Wc}u}h}i~t~0~1}C}}}RX}kr}xat~e}A~o~r~K}G~-}s~3~)p~+Qo}{~W~P};r}C~UB~8@VD}^W~+}@}i~\\U}Q}skF}.E~=~5}3[~_~Z};U}j}7}W-~>~L`}`}5}g},}x}c}~~2~N~<~WW}z~B]kd}F~Nu7}z}g}p~U}H}QS}z}B_}VA~i}?L~8X~l~G}}~x}j:cxZ}Nq}J}N}g~GD~4~[~io}X~G*1~s~[}o}l}LL}n}akaA~z~K~S}hU}\\~_N}i}U~m~/~n}dj~^~v}e+\\}o}N<T~^}6DrP}3~T~2}K~B~c}m}8x}[}[}F}+}@}F}{}i~N~X}T1h}w1}8}m}K}8}rW-~e}E~i}b~o}r}_}*X}l}.~j}L~`~I~jqU~I}a~n~c~z?~f}T}x}G~<})~kr~-}G~S~sl}(7Q}B~x}h)g}N}*~K~<~.]^=:}z4}1~6~WNy}R;~0~+f}?}h}I}Ma}~YE}t}G}*e~04~pI`0C}]}5~[_M~_`r}N+}AE}@}7;)}h}|~di(}m}j}{u~S=}H}b/}A~?c~M8~O}M~n:2}0O;~:FVB}p}R~-}*yDC^b~VM4e}cH}P~Y~X/~s};~L^[}V^}\\[}\\}LG\\};~J\\}2~L}`>}c}c}~~aM~XzZs}hk~e~a}k}R~2~>`~0}e}wy`}a~S~X8~;J}Kl~1}M~>~W}U}vT~t}8~Wd}n}Wt}N>}i}K}N~2x~(}a,~,~M~J~;~9~z}r^}3}n9}|m~;,1~D}M~{G~c~j?@?~w:~(e}|~Y}J}d~V0~+l~C}8}A}f}~4CZ~e~a,E~g},~1~6~n~R~t~/m}N~?~e~E}}}_J~X}|~?~{/}8}-}:~2~4~o~V}T~Rv~Z}J~@}r~G}i~k~H}a}`_}:^}eMu~U})~T}@Y~W~0~,=~JA}v}1~Y:G}H}Fa/}x}TO~/}q}W}a}]~q}LzP}D}/}e~]~z64}L~ms~<}G}]}f}gd=p~VuT|~<D}=}@N}p~z~@0}8}T~wh}G}rJp~[+}XZ;h~(d~`~*}N~;~R}b}G~r}A}2~R`p~f}`Y~oPK=F~;}i~np}vA}W}b9~1}*},r}V~D}E}/~0}3Z}zK}s~S~*}@~1~K}~~D~g}g~\\}f}l}k75~=}r~b~F}f}.]}u};~Z~:}^{~*}L~zt}wM<_~J~x}WE}p^~2~[U}~~-~Ny}_~OT~c~5~`~SW8J}(~3}i}.~F}8}@|c}~~T}s}<~Y~^}C~;}2~.yu}3}q~(~3w})}]}}}Fp9}gS}lF}_B}s~:~U+O2~@}}}y~o}w}R~*~:u}I}^~:}|}C}A~5}lFko~k}*~g}p}1T}T}l~NZ~j}b}fb~z~)~q~y}b~W~bN}p}r~h,~A})}fn}_}c~M0}.d}I~D}((~T},~t}=}?gm}x}vH}g~?}O}R~J~A~p~9}QJ~w}n}/}/~x~R}L}p+}\\~2R}1X}*}^~d}b~Z}i}~]}_}_}q}s{}*Z}Vaa}Q~v}l~B?~B~h~L~2~R~_}*}H}q~fI~f~[~t2};}T}wG}O~2~aL~c}|}X_F~Fa>};5~i}^~xD~f~Fh~Mq}X}`~M];~E}p}Q~z~Lv~N~q}Fl}6~l~W~`~z~*~Qlb~u}4?}(~V8at}a}\\{}m~?}AG@~du}F}j}`}u~6J~-}SN}~~+}.~DY~n}]Q~Qo0}G~O~j}V}L}\\~T4}y}t}u~=}9~=~`}vj}i~`?}q-0~X~6~c|~0~iQ~?*~2~F,~3xK~L~Y}o~w?~?tJ~f~+}q}0}V~0}9~9}T~x}B~^}j}nI}pb[2tvFN}c~W?}8}z~H~^G~7~i>}[~vux~S~D}\\~<u}sG}*~5~ZO}nMM+~XE}}~5F}S}[ng~Kk~.~F8}/~L~q~p6S}wI}/z~2`(};~v}wS6~r^~J~\\}FY}S}f]~g+^}-}OM~Rt}o}]}}~)Z}PY4~+stH~C}S}-}aM}0}[lu}5}p}[}^}(~t}3~b}jm~M~p~?i}\\~h}9}R\\~P5~0~[~,}X~i}l~b}W,U}OH~r}EL~1~*},~0~1~c}t~>~hmE~Hy}7w}~}G}4e~*}E}H}I}6PB}F)~M3}q}x1}b}g~G>(}@9}r}AW-~F~D~uT~_};}|}3}H213~m}B~\\~Y~.~Y~j}~}`.}u.3~=~k}+~\\}Y~U~w}K}M~a~B~S*~dd}y}_}~V^~o>)}7}h}t<}c~?v}5~YP0}O~C}=9~b}J~:s~S{~w~q8~+})l}S~CIk~[R~f~e~gX}M}+~ja}mI+L}l~+?~k}R}Kqp-z~T4X~e}t~k~0~-~`J~am}.^B1}hac}o~0Yl~mN~Q2q~P~>@}g~+>~n}{:L-]~C}O}VG(~Q}7}z}*F~1}J@~j}+}R~m}Sc}X}u8~O^U~cEf}l})}y}7~J}S}S},~/~7,}r5~K},WM(^9}@?}ad~N}A}+~`~c}e,~VC~;A~BNx~9~\\Iv~u}[~l~V}M1c}A}W~:X~W~Z<}`~p~r~qb}u~{}/~uk~s~/}4/}C}D`>~v~`~e}dS}:~F}(c~q~;Y~a~D}7}P~d~Mr~i}3:LJ~d~N}E~51}?8X~F~a8|A~6}R~T}<~1}?~8~U}W}KQr}\\~I~i~[o.}GoJf~lg}*}6K~-}d7})~e~Dw}L}*Ox~`})~5E~w~P~e~5}G:~U~4~]~x~w~^o~j~g}u1~w}j~I4~o~m~U}>v~R}2~S{~i~k}R~r?}3~?*}@V}nv0~WHu}}}|~=}i{~.~T~ds~2~l~8~Q~>~s}=~G}CVZ}u~s}w}I~l}k}2}n~b-0o}W~;~o4~u.GM~?}g~e}d}8}=}4f(f~o~+I,~I}yM~5(~_}9}OX~M~9}4p5}Q~^0y}`~;H}^}[}^}M~12L/}QP~+s}4}Z~xZ~0~y}B~L~I*~k2}?~[}9,T0}t~DZ;(}J~a=}U~K~2}`}w~?~5}n~O<}/X\\}iM`Oe~u}P~E}gw~K}4}.:v~*}u~(}>C3V}*}[4m}b}H},}V}Mx}P}+}r}hu~qm~\\}5~e}6~,~M~q~[~<}E~i~d}3}r}BZ}(}X}j}7}N~6<}{}@K50~y}+mg0}n~y}c}_}c~A~^}T~z}E}B8z~U~sab+}I}Ls}st}IZ)~h}w}J~v~`~v-}zf}F}:}4~a~?}N~s~T~0~Ug~/+~u~pI}q}@}r~2}ri}1}I}p~k}xF}y}^04~O}.}R~+~;}R[}g}0},}Mu~gJpvB~/}R}6C~d}F~z}B~F~5~T^~8}*~u~Y~/`}[~f}q~^~L}7}6}r}>~U~[}n~Y0;E}P}x~a}L}Q0~w~/~^~_X~^P~_~:n17~_},MD}}Vu}B~n~q3}E~W1~BDNu}J~,}h9_}-~h}7gl6N}m}7};~K:i~F~A~q~3~v~n;~T~ji0`}*Z5}9}v8~u}F}KT~(},?B}:}J`}in~d~t}<\\~v}~[~2}f~K~I~p6}y~q~<~<}_~.}Jk~IF~n~F}H}T}nA/}JO}*E}^6~U~59}?x}2MA}M};~>d~T~MtY}-n~BQr}jxK>:~nU~i~^}i}E~{}h}/}6~19~d}E~2b(~+J]}U~r}>},}5~cz~,~B~h~Bb}v~g}m~2~[\\}d~\\}@w}ga~Z}z}V~D~:o}?,I}tX~@o~L}=}:h}~}s~W~K~-}x}5}K~l~+[~Tm}O3~V>2}h~k}ex}N}aS-}o~b`}f~q~_X~zts}-m~t4~)}hY~b*}>O~;~R~6L~.?}>}<~=~5}.~N~H~\\~M}C~*~5})}x}\\4~Z~rdI}-{}1.x}G~4}JO~v}<9}o~iF~+}g~R~k~i}K};6}xN}he~E}@~i}d}:~l{~p}j~j~O+}:}<~W6}~Z}z}*/~c~C{};b}P~oH}4~i}/}YY}c}K}3}e}0~u~z}:}o~X~r=GESG}8}>}/}i}{`}q~2~p~Ht@~{A}d}};t~n}FP}Fd~p~N}S}mr}Ler~w}o8~RGZ~>x]}Qi~4}>~c}JG_}L}*~<}1~*}m~v}>}KoB(~{~o,~I~F}Sl.J]O~_r~=~K~{}^x}d}r}3}qB.i}R}m,}n~z~n}|k~:~2~x}n~V}j}JD}]~Z0}t]}Z/~b}Z}k}b}9b~C~;E/~0~1[}`}s~we\\6K}P}8~*7}-}R~ik}6}/~,~8~w}s}[bw~8Uu}^s}ZI~E}{~r]V}t~ZCP]~b~D~B}8~<{}>}`}M6MEr~_}Q~Yy}Icu~,~RU}q~/}O}QO}c}1}P~BU.J}B,TN2U;},~03~-}l~m~^}:~w~Y}|g~+~s<A}a~416_}~~j~o}-~/~d8[~5}E~^}{~h~i}q}2~*~dr~8@~C~PH~x}C9}3}@{}T.}]}T}X~t\\~1}d}K1}cg~t}J}T~h}A=}x~)w}D6A}6q^~,a~;}e~1~=}P~*}f~Dx~?}\\~n}V~/~t}CV,~(}3~j}t}Z~az}n~0}\\~VN~{~_W=~w=T~*}<}B}A}9f~uAt|~:v|c})L~K}c~^}t-~d?y~N}Q}pd~/L~=~l}E}Nj[o~c}H}G1~3@u}S2w~WF}[}@X~_}*~G~W~1}A}v~R~cr~D}7}C=Z|}`U}^N}RF~Zq~b~MT}(~z~iD}]Z}]~V~CL}i~C~*}v/}gdHf~X}P|}W}6~N}Dx~y}k2}l}\\~x~j>N~mwB(j}DY<~y~s~rD~pZ}vC}.~<X}Y}z}(=~4^N}`*1:}0~1~z~EnI}l}o~0}F2~h~H}e~@}2]OP}pv7~G}0kQ~,~gAT}]}Wk~3~N},nY~:[}>~E~nf}i}PV}-~,}ky~t}G@~w~-~Nu|7}-~-\\~]~>}F}C}E+}4~f}m~aU}}~r~CW~>~S}s~6}ZO]]3}1c~2~f{}k}30}/~i~S~I~9}~~,}J}`~(~q~V-~KF}z~p~g}_~P~Fq}y~@}+I~h8t}M}q}D~;n}uR~e~U}*}(~z1}`}j~*;~{q=}e~+}l,}F}wc}c}e}.}Csvb2w~=J}E}*~{~*~+}M~ut\\~2}(}3}<}.-}.J}5~4~0~I~N~Y~w}m~<~F}2}>~e}r}U~e~t~V}k~@ZY}0~x~y~1+}H}B~W}S~/4Y6^}MIn~7}R~dp9~7}An~**I5~\\}xbB}q|~tBNj~H~y}m}y/~*~f}b~c~;@~=~@`~P}>~UV}\\~p~u~Vm}b}0~^~W~oB~0~j~Z~N~,~,~0~q}WDV}{~k~JR}i~edm~+~Ff}A,t}m}g}T}i:}0~l}Wds}F~J}To}i~9}2~J}Th~PV}o}qY}1}e~oKVz}d~sZ~x~u(}Q?~n~/~o}y}62~BS.})}E}4~*~;SJ}S}:e~H~Y}\\}5p}S~x~y}a}.}K~C}P}S}|S~<Y}Z~o}]~s~Y}uQ~f}7}~G}-.~IJ}fj~U~`4~nl}K~B}+}s}p~,A(~3Z~_~<L~)~b~K}y~1+XK~r?~>~A)~9}Y~QS~8Q}2}[_})}1s1}g}_}@}E~6}Q}E}e~_~;~l}x})2.5~^v}{}I}g~S_~;}w~6}<:t}qh~b~Z~,m~j~k?~B3~u~x}x~,}hE}0}+~>}l~2~\\~G}f}L}@S}MJw~v}8~Q,MQ}+~d~u~Q}BBo}Dg}s~1~>(F})~0J*X},~X:/~Fj}YW~J}[}\\V~7g}E}|}O0~6~no}V[}XO}_6~ai}t~/C~BN~h}p}~E^7=~p}hM`}pi}=}r~E}M~zL~Ee}x}7e}O}M~{}r~`U<~c}|}R}Xpz[4-{~`~f~QZ}o2V~5~7~@}KI~@~b/3~N}cL~J~m}DB~a~+}H~N~?~8~m}Gh[d~D~dP~cLn}[:b~t~w}i}xe}*~R}r|}t}Tq~]]~+}O}Y}z}2C1~i~oV}A}k})}4}?}[~t~QE}R}d}2~b~{~D}[}_5~N8~?~.}7~JE~SY}c}T}\\~[}Z~1}8~m}s~oT~Ya}6}Q}x~EF}i~-~W~b~rFu}4}CH}>}8}LH}<}FH}A}B}GH}4H}F}G}E}<}A}:H}4}A}7H}6}4}A}A}B}GH}5}8H}4}AH}B}5}=}8}6}GH}>}8}L}6}4}C}4}6}<}G}LH}B}I}8}E}9}?}B}J~JE8(x(((D(((-(((b(((4(((,(((c(((d(((e(i~0~<~=(3~9+)(((f(((}4H}9}B}E}@}4}G}G}<}A}:H}G}E}4}<}GH}<}@}C}?}8}@}8}A}G}4}G}<}B}AH}E}8}G}H}E}A}8}7H}4}AH}8}E}E}B}EH}J};}8}AH}G};}8H}H}A}7}8}E}?}L}<}A}:H}F}G}E}8}4}@H}7}<}7H}A}B}G((SD8(p(((}b*((6(((m}E}E}B}EXXXYXZX[X\\X]X^X_X`XaYXYYYZY[Y\\Y]Y^Y_Y`YaZXZYZZZ[Z\\Z]Z^Z_Z`Za[X[Y[Z[[[\\[][^[_[`[a\\X\\Y\\Z\\[\\\\\\]\\^\\_\\`\\a]X]Y]Z][]\\]]]^]_]`]a^X^Y^Z^[^\\^]^^^_^`^a_X_Y_Z_[_\\_]_^___`_a`X`Y`Z`[`\\`]`^`_```aaXaYaZa[a\\a]a^a_a`aa))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))(i~/~@~=(3[******************************++++++++++++++++,,,,,(i~m~@~=(3~6*z}8}9k}8}?}?H}4}?}E}8}4}7}LH}@}H}G}4}5}?}LH}5}B}E}E}B}J}8}7z}8}9k}8}?}?H}4}?}E}8}4}7}LH}5}B}E}E}B}J}8}7p}4}F};H}G}4}5}?}8H}6}4}C}4}6}<}G}LH}B}I}8}E}9}?}B}J(((}vE8(R(((M(((P(((}6}?}B}F}H}E}8H}<}A}I}B}>}8}7H}E}8}6}H}E}F}<}I}8}?}LH}B}EH}4}9}G}8}EH}5}8}<}A}:H}7}E}B}C}C}8}7((g(((h(((i(((j(((yE8(J(((~D(((T(((yE8(J(((~7(((H(((GF8(K(((](((6(((i}G}G}8}@}C}G}8}7H}G}BH}<}A}<}G}<}4}?}<}M}8H}G};}E}8}4}7U}?}B}6}4}?H}J};}<}?}8H}<}GH}<}FH}5}8}<}A}:H}7}E}B}C}C}8}7((}GD8(}1(((}>(((5(((((((~{~{~{~{~{~{~{~{}s}68(i~4~C~=(3~u+b(((4(((,(((k(((l(((m(((((((0(((,(((n(((o(((p(((q(((r(((8(((,(((s(((t(((u(((v(((}@}0~G~RTx~g}6}Ki}y}*}DC}^~5S}T}.)~9}Yy~h4~0~>}o~`~E~C,}E}J}?}B}6}>H}B}I}8}E}9}?}B}J}8}7H}E}8}4}7H}?}B}6}>}F~OD8(}0(((=(((T(((((((0(((,(((w(((b(((4(((,(((x(((}E}J}?}B}6}>H};}4}FH}A}B}GH}5}8}8}AH}?}B}6}>}8}7H}9}B}EH}E}8}4}7}<}A}:((~OD8(}0(((f(((1(((3(((8(((:(((7(((6(((4(((3(((;(((6(((<<8(G<8(W<8(i<8(x<8(}1<8(}=<8(}H<8(}[<8(5(((2(((3(((.(((5(((9(((9(((5(((9(((8(((9(((>(((1(((~U:8(~b:8(~l:8(~w:8();8(6;8(G;8(X;8(e;8(v;8(}1;8(}B;8(}X;8(}s:8(}w:8(}|:8(~):8(~1:8(~::8(~G:8(((((,(((-(((,(((0(((1(((5(((6(((((((}3k8(}Jk8(}ek8(?(((C(((S(i~@~G~=(3,~{~{~{~{(i~d~G~=(3e~{~{~{~{~{~{~{~{}r<8(}{<8(~-<8(~B<8(~U<8(~g<8(~{<8(1(((1(((=(((;(((:(((<(((3(i~d~H~=(3*~{~{(i~r~H~=(3j~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8}T((((((}T((((((((}O~R_}AA}p~S~A(i~P~t~=(3),(i~\\~t~=(3-y(((,";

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
function compileSync(bytes) {
  requireWebAssembly();
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw compileError(cause, bytes);
  }
}

// js/load/printable.ts
var FIRST = 40;
var DIGITS = 87;
var SINGLES = 85;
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
export {
  BISHOP,
  BLACK,
  Chess,
  ChessError,
  DEFAULT_POSITION,
  Game,
  GameNode,
  KING,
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
  inspectFen,
  moveFrom,
  movePromotion,
  moveTo,
  parsePgn,
  readPgn,
  validateFen,
  xoroshiro128
};
