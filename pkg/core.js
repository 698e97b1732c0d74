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
  function drop_squares(code) {
    const ret = wasm.drop_squares(code);
    return ret >>> 0;
  }
  function explain_code(code) {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.explain_code(code);
      deferred1_0 = ret[0];
      deferred1_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
  }
  function explain_squares(from, to, promotion) {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.explain_squares(from, to, promotion);
      deferred1_0 = ret[0];
      deferred1_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
  }
  function explain_text(length, language) {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.explain_text(length, language);
      deferred1_0 = ret[0];
      deferred1_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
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
  function has_mating_material(color2) {
    const ret = wasm.has_mating_material(color2);
    return ret !== 0;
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
  function outcome2(repetitions2, claim_draw, dead_position) {
    const ret = wasm.outcome(repetitions2, claim_draw, dead_position);
    return ret;
  }
  function premove_targets(from) {
    const ret = wasm.premove_targets(from);
    return ret >>> 0;
  }
  function read_fen(length, rules_index, strict) {
    const ret = wasm.read_fen(length, rules_index, strict);
    return ret !== 0;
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
  function san_line(codes, language) {
    let deferred3_0;
    let deferred3_1;
    try {
      const val2 = +language;
      const ptr0 = passArray16ToWasm0(codes, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.san_line(ptr0, len0, val2);
      deferred3_0 = ret[0];
      deferred3_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
    }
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
  function uci(code, chess960) {
    const ret = wasm.uci(code, chess960);
    return ret >>> 0;
  }
  function uci_position(codes) {
    let deferred2_0;
    let deferred2_1;
    try {
      const ptr0 = passArray16ToWasm0(codes, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.uci_position(ptr0, len0);
      deferred2_0 = ret[0];
      deferred2_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  function unmake(first, second) {
    wasm.unmake(first, second);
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
  return {
    attackers,
    board_bytes,
    bytes_address,
    captured: captured2,
    captures,
    checkers,
    drop_squares,
    explain_code,
    explain_squares,
    explain_text,
    fen,
    find_code,
    find_squares,
    find_text,
    gives_check,
    has_mating_material,
    initSync,
    is_check,
    is_checkmate,
    is_dead,
    is_insufficient_material,
    is_promotion,
    is_simd,
    is_stalemate,
    legal_moves,
    load: load2,
    make,
    move_squares,
    moves_address,
    outcome: outcome2,
    premove_targets,
    read_fen,
    read_start,
    repetitions,
    san,
    san_line,
    save,
    snapshot_address,
    take_error,
    uci,
    uci_position,
    unmake
  };
}

// js/core/errors.ts
var ChessError = class extends Error {
  constructor(code, message, details) {
    super(message);
    for (const name of ["line", "column"]) Reflect.deleteProperty(this, name);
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
const MOVE_MASK = 32767;
const ROLES = ["p", "n", "b", "r", "q", "k"];
const COLORS = ["w", "b"];
const NULL_MOVE = 28672;
const REASONS = ["checkmate", "stalemate", "insufficient-material", "fivefold-repetition", "seventy-five-moves", "dead-position", "threefold-repetition", "fifty-moves", "timeout", "timeout-draw", "resignation", "resignation-draw", "variant-end"];
const NOBODY = 2;

// virtual:#source
var source = { embedded: "(}4}F}@)((()}m)@}3*}R}R)}R}3*}R}R(}3+}R}R}R)}R}3+}R}R}R(}3()}R}3)}R)}R}3)}R(}3,}R}R}R}R(}3((}3(*}R}R}3,}R}R}R}R)}R}3.}R}R}R}R}R}R(}3-}R}R}R}R}R(}3+}R}R}R*}R}R}3*}R}R*}R}R}3+}R}R}R)}Q}3*}R}R)}Q}3)}R*}R}R}3.}R}R}R}R}R}R)}R}3,}R}R}Q}R)}Q}3)}R)}Q}3+}R}Q}R)}Q}3+}R}Q}R)}R}3)}Q)}R*X)4VW}6}B}E}8}2}5}:V}=}FG}2}2}J}5}<}A}7}:}8}A}2}<}A}<}G}2}8}K}G}8}E}A}E}8}9}2}G}4}5}?}8(0+~A)~?)((+)(+/)((***(((**2((()())()))(+(2+(0.//334++)++0.(0,-,,...02.+..+/-)9/5)6-(**--,,,,(,,+,0(.,*-7)(:(**,8--))--;+<+(-*--*,/)))))(/*)+)/+))8=>+(++(-,,*()(7)(+(+3/4-)++2.*+).?)*)(()(()+(+50,.+.1(+6),1*}C)II}B(}W0-+)(9.A+}R)i}S}S~<(3}R(i~<}~~=(3}R(i}S~I~=(3/}x-X.}@}8}@}B}E}L*(1}4}G}G}4}6}>}8}E}F([3}5}B}4}E}7}2}5}L}G}8}F(\\5}5}L}G}8}F}2}4}7}7}E}8}F}F(]0}6}4}C}G}H}E}8}7(^0}6}4}C}G}H}E}8}F(_0}6};}8}6}>}8}E}F(`4}7}E}B}C}2}F}D}H}4}E}8}F(l4}8}K}C}?}4}<}A}2}6}B}7}8(n7}8}K}C}?}4}<}A}2}F}D}H}4}E}8}F(p4}8}K}C}?}4}<}A}2}G}8}K}G(r+}9}8}A(s1}9}<}A}7}2}6}B}7}8(t4}9}<}A}7}2}F}D}H}4}E}8}F(u1}9}<}A}7}2}G}8}K}G(v3}:}<}I}8}F}2}6};}8}6}>(w;};}4}F}2}@}4}G}<}A}:}2}@}4}G}8}E}<}4}?(x0}<}F}2}6};}8}6}>(y4}<}F}2}6};}8}6}>}@}4}G}8(z/}<}F}2}7}8}4}7({@}<}F}2}<}A}F}H}9}9}<}6}<}8}A}G}2}@}4}G}8}E}<}4}?(|4}<}F}2}C}E}B}@}B}G}<}B}A(}(/}<}F}2}F}<}@}7(})4}<}F}2}F}G}4}?}8}@}4}G}8(}*3}?}8}:}4}?}2}@}B}I}8}F(},,}?}B}4}7(}-,}@}4}>}8(}.4}@}B}I}8}2}F}D}H}4}E}8}F(}/5}@}B}I}8}F}2}4}7}7}E}8}F}F(}0/}B}H}G}6}B}@}8(}17}C}E}8}@}B}I}8}2}G}4}E}:}8}G}F(}20}E}8}4}7}2}9}8}A(~*)2}E}8}4}7}2}F}G}4}E}G(~+)3}E}8}C}8}G}<}G}<}B}A}F(~,)+}F}4}A(~3)0}F}4}A}2}?}<}A}8(~5),}F}4}I}8(~6)8}F}A}4}C}F};}B}G}2}4}7}7}E}8}F}F(~7)2}G}4}>}8}2}8}E}E}B}E(~;)+}H}6}<(~<)4}H}6}<}2}C}B}F}<}G}<}B}A(~>).}H}A}@}4}>}8(~?)7}2}2}4}5}B}E}G}2};}4}A}7}?}8}E+)=}2}2}<}A}F}G}4}A}6}8}2}G}8}E}@}<}A}4}G}8}7+*=}2}2}J}5}<}A}7}:}8}A}2}8}K}G}8}E}A}E}8}9}F))7}2}2}J}5}<}A}7}:}8}A}2}9}E}8}8(K9}2}2}J}5}<}A}7}:}8}A}2}@}4}?}?}B}6(L8}2}2}J}5}<}A}7}:}8}A}2}F}G}4}E}G((1N)(i)3H-I617)<=>G*-h5238524CFEDi@BA?,0M4)u2}}}d,~?)L(H)P*(H(P*(P*(J(P*,H(P*0H)P*,P*49*(3<(H(P*(H)H(P*,P*49((3~^)).}RK(i8}>J+L(H(i}S}Y~<(i)8U+hi(I-+hH-J,H*n,hH*,hH(H)H*8U3H(i}S}Y~<(i)8UH+i8}=L(73H,i)}=I-H)H,}=J0U((J.U(~j~thJ/m5(3H,,hH(H)H,8U3H0i)}=I)H*H,i}R}F}=I*H/i~q(n,hH+i~X~f~=}T+^(0H+H.i7}DU(~j~vhb(5H+H.i,}IU(~j~vhb(4H(H+i0}=i.8U-H+H/b(7H+i~X(b(6H(H+i6}=i*8U34(3(39(H(i~L~w~<(~y(*(~y3*(38(H)H(P*(H(P*,893}V))+}RK(i8}>J+L(H*H)H*}=J)s,hi(8Z(3H+i,}=H(P*(J*H(P*,i0H)H*i)}GJ*H)H*sCJ)H)i0uCJ)8/H+P*,i)n,hH+P*0H+P*4I-8Z(3H+P*0I*H(H)^*(H(H*^*,H+i8}=L(3}9))}R*}RH+i(p,hi)I)i,4)3*}R*}RH),hH*H)i)H+8J4)3i)H+8~-)3J,m,hH(i)^*,i)4)3H(H,^*,i(3I)H+I,i03H(}=H,^*(H(H)^*(39(H(i~\\~w~<(~y(*(~y3*(38(H)H(P*,H(P*0893}[*).}RH(P*0J,I**}Ri)H)i}S)q5(Bi*H)i}S8q5(Bi+i,H)i}S}S,qC3J.H(P*(H,}>s,}RH(H,H.8.H(P*0-H*3H(P*,}=I**hH)i}S)w,hH)ig}Di}S}R}EI-H)i.}II+H)i}S8q,hH*H-b()H*H+i~<)}Eb((4*3H)i4}II/H+ig}Di}S}R}EI+H)i~{~{+u,hH*H-b(*H*H+b()H*H/i~\\)}Eb((4*3H*H-b(+H*H+b(*H*H/ig}Di}S}R}Eb()H*H)i:}Ii}C}Eb((4)3H*H)b((3H(H,H.}=^*0i(37(H(i~t~o~<(H)H*8e37(H(i}S~w~<(H)H*8e3|))}R*h*hH(P*(H(P*0J+}>H*q,hH(H+H*8.H(P*0I+4)3H*m5)3H*m5(H(P*,H+}=H)H*~x2((3H(H*H+}=^*0i(35(H)i}a~s~<(i@893@(H)P*(H)P*,H(P*(H(P*,8e3A(H)P*(i}[~q~<(i-H)P*,P*49*(3~M/)2}R*h*hH(P*0J2i}S}S}S~<)}Dm5(*h*h*h*hH2i}S}S}S}S)}D,hH(W)6J05)i(I*4*3H*i8w,hH*H)H)i+}=i}O}DJ1}>J.}=J0i+}DI-H)H1o,hH)I,+hH/H,T((i~;}Rr}=I/H,i)}=I,H.i)}=J.5(33H-,hH1H0i~x~{~{~{/}D}=I,+hH+H,T((i~;}Rr}=I+H,i)}=I,H-i)}>J-5(33H0i*}II.H+H/}=I/+hH1I0H.m5-i~<)H.H.i~<)wCJ3i+}DI-*hH3i*}GJ1i~l/}DJ+m,hi(I+4)3H+H0}=I4i(I+H0I,+hH+H,P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=H,i,}=P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=H,i0}=P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=H,i4}=P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=I+H,i8}=J,H4o5(33H.H3}>I.H0H1}=I1H+i0}Ii~{}T~x/}DH+i~{}T~x/}D}=i}T}S,}?i8}IH/}=I/H-m5(3H-i*}GI-H0H3i~x)}Di*}G}=I,i(I++hH+H,P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=I+H,i,}=I,H-i,}>J-5(3H+i0}Ii~{}T~x/}DH+i~{}T~x/}D}=i}T}S,}?i8}IH/}=I/4,3H*m5+H)I,H*I++hH/H,T((i~;}Rr}=I/H,i)}=I,H+i)}>J+5(34+3H)H*}=I.i(I*H)I+H0I-+hH+J,H.n5**}RH,i)}=H,T((J+i(v5(BH,i*}=H+i}3q5(BH,i,i+H+i}BsC}=3J+H,}>H*}=I*H-i)}>J-5(33i(I-3H0H-}>I/3H/H(W)4J+w5(H+H/}>I0i(I,i(I.*h*h*hH2iE}Ii+}Di)}>6*()*3H0I.4)3H0i~z~{+}Di)}II.3H2i~{~{~{(}DI1H(P*,I-H(P*(I(+hH,i~{~{+}DH.i~{~{+}Dq,hi)I+H,i)}=I,H(H1H-P*89((m5)4+33i)I+H(H)H*H-P*49*(5)H0H.}>i~{~{+}DI)i(I,+hH)H,i~{~{+}Du,hi(73H,i)}=I,H(H1H-P*89((m5(34)3H(P*(H)H*H(P*,P*49*(I+3H+3~Z+*0}R)}QiSi}S}S~@(H(P*0J+i}S}S}S)}DJ,CI1H+i}S}S}S,}Di?}II2*hH,i=}IH*}=J,H(W)4J/q,h*h*hH+i}S}S}S0}Dm,hH/H,}>I/i(I,*h*h*hH+iE}Ii+}Di)}>6+()(*3H/I,4)3H/i~z~{+}Di)}II,3H+i~{~{~{(}DI0H(P*,I.H(P*(I(+hH-i~{~{+}DH,i~{~{+}Dw5*i)I+H-i)}=I-H(H0H.P*89((m5(34,3H(H(Q*0J3}zi}S}S}S~{}L}Di~,}S}S}S*}E^*0i)I+H(P*(J.H(P*,J0H1H28;5+H/H,}>i~{~{+}DI,+hH-i~{~{+}DH,w5*H-i)}=I-H.iXH0P*89((m5(34+3i)I+H(H.H1H28;5*H(H)H*H.P*49*(5*H/H,}>i~{~{+}DI)i(I-+hH)H-i~{~{+}Du,hi(73H-i)}=I-H(H0H.P*89((m5(34*3H.H)H*H0P*49*(5)H(H3_*0i(73i)I+H(P*(J,H(P*,J(H1H28;5(H,H)H*H(P*49*(I+3H+3`(*hH*i}S}S~@(n5(H(H*H)P*89((m5(i)73H+m,hi(73H(H+i(H)P*49*(3@(H)i~C~*~<(i~>~*~<(H(U((Ci-893}j)))}RK(iX}>J*L(H(U((I(H*i,^*TH*i-^*LH*i,^*DH*i.^*<H*i.^*4H*i,^*,H*i~4~*~<(^*PH*i~/~*~<(^*HH*i~+~*~<(^*@H*i}|~*~<(^*8H*i}v~*~<(^*0H*i}r~*~<(^*(H)H*H(i+}G}=J(P*(H(P*,89H*iX}=L(3B(H)H(U((i)}Gi~z(}Di~H~*~<(}=i*8931(H(i(^*(3r(H(P*(i}S}S}S}S}Ko,hH)P*(H(P*,H(P*0H)P*,P*49*(73H)P*(H)P*,H(P*4P*(J(P*(H(P*,8e3}d)**}R)}QK(iH}>J*L(H)P*(i}S}S}S}S}Kn,hH)P*4I+H*i(^*DH*j}S}S}S}S8_*<H*i<}=i}S~w~<(H+P*(J+P*(H+P*,8eBH*H*P*DJ+^*8H*H*Q*<J,_+0H)H+^*0H)H,_*(3H(i~4~x~<(^*,H(H)^*(H*iH}=L(3~g)**}R)}QK(iX}>J*L(H)P*(i}S}S}S}S}Kn,hH)P*4I+H*i(^*TH*j}S}S}S}S8_*LH*iL}=i}S~w~<(H+P*(J+P*(H+P*,8eBH*H*P*TJ+^*HH*H*Q*LJ,_+@H)H+^*0H)H,_*(3H)P*0I+H)i(^*0H)Q*(I,H)j}S}S}S}S8_*(H*H+^*8H*H,_+0i,i48~-)J)m,hi~d~H~=(i)b(((3H)H*P*8^*0H)H*Q+0_*(H(i~4~x~<(^*,H(H)^*(H*iX}=L(3D(H)P*(H(P*(H(P*,H)P*,P*49*(34(H(H)Q*(_+(3;(H(i}o~x~<(^*,H(H)^*(3q)*}RH)P*,I*H)P*(I+i,i08~-)J)m,hi~d~H~=(i)b(((3H)H*^*,H)H+^*(H(i}o~x~<(^*,H(H)^*(3A(H)P*(i~(~x~<(i3H)P*,P*49*(3~(-*.}R)}Q*hH*m5(H*i/}>J+i(H*H+wCI/H)i+}=i}O}DH)}>I0i(I++h*h*h*hH)H+}=U((J-~<J.i(v,hH0H+}>i+}D5)H+H/w5*+hH)H+}=J,i,}=P*(H,P*(}Ei}S}T}U}W}K}D5+H+i0}=J+H/q5(34*3j}S}S}S}S}cHI1*h*h*h*h*h*h*h*h*hH-U(}a~qhi*}>6+()*/3H+i)}=J,H*q5*j(I14.3H+i)}=J,H*q5*j(I14-3H+i)}=J,H*q5*j(I14,3H)H,}=T((i~;}Rr5+4,3H)H,}=T((I,*h*h*hH-i~\\)}>66(************)*3H,i}3}Di}s}Rn5+4,3H,i}r}Rr5+4*3H.iG}=i~{)}Di4w,hH.i}Q}Di}Ao5+H,ihp5*4+3H,ihp5)4*3H)H,}=T((I,*h*h*h*hH-i~l)}>6-)(((*(3H.i7}=i~{)}Di*s5,H,ihp5*4,3H,i~l(}=i~{)}DiXq5)4+3H,i}b}Rr5*3H*H+i*}=J,u,hj(I14*3H)H,}=T((i~;}Rr,hj}S}S}S}S}c~<(I14*3j(I1H+i+}=J,H*w5)H)H,}=T((ihp5*j}S}S}S}S}c~\\(I14)3j(I1H+i*}=J,H*w5(H)H,}=T((i~;}Rt5)j}S}S}S}S}c~<(I13H(H1H+~)}W_*,H(i)^*(73H,i)}=I+4*3H+i)}=I+4)3H*H+u5(+hH)H+}=T((i(p5)H*H+i)}=J+o5(34*3H*H+s5(33H(H*^*0H(H)^*,H(i(^*(3}V*)/}RK(i8}>J+L(i2I*H(P*(J,I(H,i~d/w,h+hH+i.}=H*}=J-i,}>H(J.H(i}c~J(}AJ(i}c~J(}?}>J/i~{~{+}Di~`(}AJ0i)}GW)}y~shc((H-i*}>H/H0i~`(}?}>i~{~{+}Di)}GW)}y~shc((H*i,}>I*H.i~{~(~^,s5(33H(i1s,hH*i*}>J*H+i.}=}=H(H(i~{~{+}Di~`(}AJ(i~`(}?}>i~{~{+}Di)}GW)}y~shc((3i(H,H(Cm,hH*i)}>J*H+i.}=}=H(i)}GU(}z~shb((3H)H+i.}=H*}=i2H*}>8:H+i8}=L(3Z))}RH*H+8~-)J,,hH+H)H)H+sCJ),hH,H(H)~x2((3H(H*8~.)3H,36(H),hH(H*8~.)33b))}R*hH)}<i)o5(H)i(H(i}S}S}S}S}KH)}>uCJ*m5(H(,hH*H(8~-)J)m5)3H)73(3*(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i,8RH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8Z(3H)i8}=L(3}/))}RK(i8}>J,L(*}RH(m,hi(I(H,i4}=4)3H,H*^*4H(H+}?I(H,i0}=3H(^*(*hH,P*4J(m5(H,P*0m5(H)H(8~.)3H,i8}=L(3~.))*}RK(i8}>J,L(*}RH+i(p,hi)I)i,4)3*}RH)m,hi(I)H,i4}=4)3H,i)^*4H,i0}=3H)^*(*}R*}RH,P*4,hH,P*0J)m,hi)H+8~-)4*3H*H)i)H+8J4)3i)H+8~-)3J-m,hH(i)^*,i)4)3H(H-^*,i(3I)H+I-i03H(}=H-^*(H(H)^*(H,i8}=L(3~c)*+}R)}QK(i8}>J/L(i)I0i,I.*h*hH-~)H+~)}QJ1jH}[}z5(H1}zJ+i}S}S}S}S}KH,}>s5(*}RH)m,hi(I.H/i4}=4)3H/H,^*4H)H-}?I.H/i0}=3H.^*(*h*h*}R*hH/P*4,hH/P*0J)m,hH+5*H,4+3H*H)H,H+8J4*3H+5(H,I.4*3H,H+8~-)3J.5(H(H,^*,4)3H(H.^*,i(I03i0I.4)3i(I+3H(H.}=H+^*(H(H0^*(H/i8}=L(3}y)))}RK(i8}>J.L(*}Ri(H+H*H+}=J*s5(BH.i,}=H)P*(J+H)P*,H*H+i)}GJ+H*H+sCJ*i0i,H-i)nCJ+H*H+sCJ+H,H-8QH.P*,i)n,hH.P*4I*H.P*04)3H.P*0I*H)H+^*(H)H*^*,i}T}S}S}S}K3I+H(H*^*,H(H+^*(H.i8}=L(3j)*}RK(i8}>J-L(H-i0}=H(H)H*H+H,8RH-P*0J(i}T}S}S}S}Ko,hH-P*4I.H(8Z(3H-i8}=L(3}Z))+}RK(i8}>J+L(*hH*H)H*}=J)s,}Ri(-H+i,}=H(P*(J*H(P*,i0H)H*i)}GJ*H)H*sCJ)H)i0uCJ)8PH+P*,i)o5)H+P*4I(H+P*03H(I-8Z(3H+P*0I*H(H)^*(H(H*^*,H+i8}=L(3z))}R*h*hH(P*(H(P*0J+}>H*q,hH(H+H*8TH(P*0I+4)3H*m5)3H*m5(H(P*,H+}=H)H*~x2((3H(H*H+}=^*03}1)+}RH)P*(J*H)P*0J+s,hH)P*,I,*hH+m,hi)I*H,i)8~.)4)3H,H*i)H+8JJ*5(i)8Z(3H)H*^*,3H(H+^*,H(H)P*,^*(3}6))}Ri)I+*hH*i)}D,hH*i)}IJ*,}Ri)H*8~-)J+m5*H*,hH+H)H*~x2((3H*-i(3I)H(H*^*0H(H+^*,H(H)^*(73H(H)H*8X73i)8Z(3~3+).}RK(i8}>J-L(*h*h*h*h*h*h*hH*i)}D,hH*i)}II+4)3H)U((J+m5)H)I,+hH,i)}=I,*hH+~<i(p,hH+i~{)}Di}S)n,hH.H,W((J+}=I.H+H,}=i*}=I,4*3H,H+i+}Di0}KJ0i-}Gi}S}S}S}S,}DH0i/}G}EiE}I}=H+i)}Ii*}D}=H+i*}Ii*}D}=I,H.mH/}EI/4)3H,H+i~{)}DJ+}=I,H+H.}=I.3H,U((J+5(3i(I+H/H.i8q}D5(H.i)}GJ+i(p5,3H+5)3i)I,i(I+4)3i)H+8~-)J,m5*3H-i(^*0H-H,^*,H-H+^*(H-i~t~o~<(H)H*8em5*K(iH}>J(L(H(i~R(^*,H(i}s~p~<(^*(H(i}c~p~<(^*4H(H-i7}=^*0H(H(i0}=~)j}S}S}S}S~,)}W_+@H(H(~)j}S}S}S}S~<)}W_+8i~]}`~<(H(i8}=i~t~p~<(8g(38Y(3i)8Z(3H(H-P*0^*0H(H-Q*(_*(H-i8}=L(39(i~Q~o~<(iKi~d~o~<(8g(3=(H(,hi~d~H~=(i)b(((38Y(3i(i}s~{~<(P*(,h8d(3i}s~{~<(i}R^*(i}{~{~<(H(ig}DH)i(o8}38~()i}s~{~<(i}s~{~<(P*(i)}=^*(3~v)*-}Q)}Ri}s~{~<(P*(m,hi}s~{~<(i}R^*(i~T~{~<(Q+(J(i~L~{~<(Q+(J)}WI+i~D~{~<(Q+(J*i~4~{~<(Q+(}WI,i~<~{~<(Q+(H*H)j}R}X}V}WH(}WI)i~,~{~<(Q+(I*i~8}^~=(I-j(I(+hH-H,H(}[}zi~{)}Di+}GQ+}S}ihH)H(}[}zi~{)}Di+}GQ+}S}ihj)}Y}OH+H(}[}zi~{)}Di+}GQ+}S}ihj*}Y}OH*H(}[}zi~{)}Di+}GQ+}S}ihj+}Y}O_((H-i0}=I-H(j0}OJ(j~<(z5(3i}s~{~<(i}s~{~<(P*(i)}=^*(738d(3=(i}s~{~<(P*(,h8d(3i~8}^~=(3}F)*}Ri}s~{~<(P*(m,hi}RI)i}s~{~<(i}R^*(i}S~\\)H(H(i}S~\\)wCI**h*hH(i~{~[)u,hH*8}Ai~{)}Di.o5)4*3i}{~{~<(8}Dj(z5)3H*8}@i~{)}DI)3i}s~{~<(i(^*(H)738d(3k(i}s~{~<(P*(,h8d(3i}s~{~<(i}R^*(i~,}S~=(i}{~{~<(i)8}Ci}s~{~<(i}s~{~<(P*(i)}=^*(i~4}^~=(P*(3a))}Ri}s~{~<(P*(,h8d(3i}s~{~<(i}R^*(i}{~{~<(8}D8~()i}s~{~<(i}s~{~<(P*(i)}=^*(3t)+}RH(P*,I*H(P*0J+,hH*I)+hH)P*(H)i,}=P*(i)i)8OH)i4}=I)H+i)}>J+5(33H(P*(H*i,i48O3h)+}RH(P*,I*H(P*0J+,hH*I)+hH)P*(8cH)i,}=I)H+i)}>J+5(33H(P*(H*i,i,8O3n))}RH(P*(H(i,}=P*(i)i)8OH(i4}=8aH(P*@J)i}S}S}S}S}Ko,hH)H(iD}=P*(i)i)8O3H(i,8~.)3V))}RK(i8}>J(L(H(H(i7}=~)j}S}S}S}SX}W_+(i}U}a~<(H(i~T}~~<(8g(3~w+)0}RK(i8}>J.L(*}R*hH+i)}Dm,hH*U((J-5)i(4*3H(H*H+i)}IH)P*49*(4)3H)P*4I2+hH*i)}=I,*h*h*h*hH-~<i(p,hH-i~{)}DJ0i}S)n5)H0i~<)o5+H.H)^*,H.H(^*(H.j}s}S}S}S._*0H+H/i+}G}=J*P*(H.H*P*,9((m5*i)4.3H(H,H-i~{)}DJ*H29*(m,hH*H,}=I*4,3i)4-3H(H*i+}=J,H*W()J*H29*(m,hH*H,}=I*4+3i)4,3H/i)}=I/H,I*4)3i}s}S}S}S.I3H-i)}D,hH*P()I3H*i-}=I,3i(I0*}RH-i*}Dm,hi(I1H,4)3H,W((I1H,i*}=3I*H-i,}D,}RH*W((I0H*i*}=-H*3I,H-i0}D,}RH,W((I/H,i*}=-H,3I*H-i8}D,hH+H1i+}G}=W),I13H.H-iH}D,}RH+H0i+}G}=W),-H03c)6H.H1c)4H.H3^*0H.H)^*,H.H(^*(i)H+H/i+}G}=J,P*(H.H,P*,9((5*BH/i)}=I/3H*U((J-5(3i(3H.i8}=L(3y))}RK(iH}>J)L(H)i-^*4H)H(^*0H)H)i0}=~)j}S}S}S}SH}W_+@H)H)i4}=~)j}S}S}S}SH}W_+8i}f}Z~<(H)i8}=i~,~)~<(8g(3}4*)}R)}QK(iH}>J+L(H+H)^*8H+H(^*4H+i)c)DH+H*^*@H+H+i4}=^*<K(i8}>J(L(H+i<}=J)Q*(I,H(H)^*4H(H,_*,H(i,}=8~8)(3<(H(P*(,hH(P*,i)8~.)33?(H(P*(i(r,hH(P*,i)8~.)33|))}RK(iH}>J+L(H(H)sBH+H(^*0H+H)^*4H+H+i4}=~)j}S}S}S}SH}W_+@H+H+i0}=~)j}S}S}S}SH}W_+8i~7}\\~<(H+i8}=H*8g(3}v*)-}R*h*h*hH*H*i+}=i}O}DJ,o,hH,H*}>I-i(I,H)i~{)}DI/i)I.+hH*H,}=U((H/n5,H-H,i)}=J,o5(3H-H+i0}>J.s5*4)3H+i0}>I.3H)i~{)}Di}T}U}W0}?I,+hi}S}U}W0H*H-}=J/P*(H,}FJ0}>H0}Ei}S}U}W0H/i,}=P*(H,}FJ/}>H/}E}Di}S}T}U}W}K}Di}S}T}U}W}Ko5)H-i0}=J-H.u5(33*hH+H-n5(H+H-}>I+H*H-}=I*i(I,H)i~{)}DI)+hH)H*H,}=U((o,hH,i)}=J,H+o5)4*33H,H-}=I,i)I.4)3i(I.3H(H,^*,H(H.^*(3p(i}s~{~<(P*(,h8d(3i}s~{~<(i}R^*(i~s~{~<(U((i}S~\\)H(H(i}S~\\)wC8};8~()i}s~{~<(i}s~{~<(P*(i)}=^*(3}G)*}RK(iH}>J*L(H*i<}=I+i}s~{~<(P*(,h8d(3i}s~{~<(i}R^*(H+i}S~\\)H)H)i}S~\\)wC8}IJ)8}})H)8ci}s~{~<(i}s~{~<(P*(i)}=^*(H*i0}=H+8VH(H*Q+0_*(H*iH}=L(3L))}RK(i8}>J)L(H)H(8mH)P*(H)P*,H)i8}=L(3~q*)+}RK(iX}>J,L(i}s~{~<(P*(m,hi}s~{~<(i}R^*(H,H*ig}DJ*b(;H,H)ig}DJ)b(:H,iH}=J-H)H*i.H+H+i.wCJ*8}Y)H,i0}=H-i(8}Z)i)I+*}RH,W)0i)}D,hi(I*i}s~{~<(i}s~{~<(P*(i)}=^*(i(4)3H,i1^*TH,i1^*LH,H,i;}=^*PH,H,i:}=^*HH,i<}=i}c}Z~<(H,iH}=J.8XH,P*@I)H,P*DI-H.H,U(:H,U(;H*8}Y)H)H-H.8}G8}KI-H,P*<H)i)i)8Oi(I*i}s~{~<(i}s~{~<(P*(i)}=^*(H.H-8}})H-8ci(H,P*HJ-i}S}S}S}S}Kn5(BH,P*PI*H,P*LI+H-3I)H,H*^*PH,H+^*LH,H)^*HH,H,iH}=8VH(H,Q+(_*(H,iX}=L(738d(3P))}RK(i8}>J+L(H+H(H)H*8oH+P*(H+P*,H+i8}=L(3~b,)/}RK(ih}=J*L(*h*hi}s~{~<(P*(m,hi}s~{~<(i}R^*(H*i8}=H)8~))H*P*<J,i}SHs5)H*iX}=J)H*P*8J+H,8}`)*}RH*U(ci/o,hH)8}G4)3*hH,i+w,hH,i)}=I-H+I)+hH)J.i)}=I)*hH.U((i~<(o5(H)U((i~](}>i~{)}Di/s5(H.i*}=U((iY}>i~{)}Di0q5+3H-i)}>J-i+s5(33i=i~N~j~<(i~w(8}84)38}L3I0*}RH,m,hH+I)i(4)3i(H,}>I/H+H,}=I.H+I)*h+hH)U((i1}>J-i?ui(i)H-}Gi}n}S}S,}DCm,hH/i)}=I.H+H,}=i)}>I+i(I-+hH+H-}=U((i1}>J,i?s5+i)H,}Gi}n}S}S,}Dm5+H-H.nH-i)}>I-m5(3i(4+3H)i)}=I)H/i)}=J/5(3H.I)i(4)3H-H/}>3I+H*iL}=H)H+8}x)H*P*PJ+H*P*TH08}KI)H*P*LH+i)i)8O4*38d(38}:I)H*i7^*HH*i~I~k~<(^*DH*i,^*dH*H)^*`H*i)^*\\H*H*iD}=^*XH*iL}=i~]}`~<(H*iX}=8XH)P*(H)i,}=P*(i)i)8OH)H*P*T^*0H)H*Q*L_*(3i}s~{~<(i}s~{~<(P*(i)}=^*(H*iX}=J+H)8}})H)8cH*i0}=H+8VH(H*Q+0_*(H*ih}>L(3L))}RK(i8}>J*L(H*H(8qH*P*(H*P*,H*i8}=L(3~,))+}RK(i~L)}>J)L(i}s~{~<(P*(,h8d(3i}s~{~<(i}R^*(H)i,}=J*i(i~x(~x3(H)i}S)}=J+i}{~{~<(8}V)H+H*i)i*H(i)nCi(H(C8}W)i)H*H)P*}OJ(i~t(sJ*CI+*hi(H(H*CJ(i}WHs5(H(m5(i~8}^~=(H+H(~x2((3i}s~{~<(i}s~{~<(P*(i)}=^*(H)i~L)}=L(H(3}Z)))}Q*hi}s~{~<(P*(m,hi}s~{~<(i}R^*(*hH(i~{~[)u,hi}S~\\)H(H(i}S~\\)wCJ)8}Ai}s~{~<(i(^*(i~{)}Di.o5)4+3H)m,hi}s~{~<(i(^*(4+3i}{~{~<(8}Di}s~{~<(i(^*(j(z5*i}S~\\)I)3H)738d(3i}R3}P)*}RK(iH}>J+L(i}s~{~<(P*(,h8d(3i}s~{~<(i}R^*(H+i8}=J,H(ig}DH)ig}Di.H*H*i.wC8}Y)H+i0}=H,i(8}Z)i}s~{~<(i}s~{~<(P*(i)}=^*(H+W)0I(H+W)2H+iH}=L(i}RH(i)}DC3~2)))}RK(iX}>J*L(i}s~{~<(P*(m,hi}RI+i}s~{~<(i}R^*(H*i0}=H(8~))H*i8}=H*P*0H*P*48}`)H*U(CJ(i/o,hH*H*P(?^(OH*H*Q+8_+HH*H*P*D^*TH*H(b(SH*H*iH}=H)i(o8}Z)H*W)*i}RH*W)(i)}DCI+3i}s~{~<(i}s~{~<(P*(i)}=^*(H*iX}=L(H+738d(3}c))+}RK(i~L(}>J)L(i}s~{~<(P*(m,hi}RI*i}s~{~<(i}R^*(i}S~\\)H(H(i}S~\\)wCI+*h*hH(i~{~[)u,hH+8}Ai~{)}Di.o5)4*3i}{~{~<(8}Dj(z5)3H)i}{~{~<(H+8}o)H)8}Dj(zI*3i}s~{~<(i(^*(H)i~L(}=L(H*738d(3Y(i}s~{~<(P*(,h8d(3i}s~{~<(i}R^*(i}{~{~<(H(i(o8}d)i}s~{~<(i(^*(3X))}Qi}s~{~<(P*(,h8d(3i}s~{~<(i}R^*(i}{~{~<(8}Di}s~{~<(i(^*(j(z3V))}Ri}s~{~<(P*(,h8d(3i}s~{~<(i}R^*(i}{~{~<(8}e)i}s~{~<(i(^*(3Q))}Ri}s~{~<(P*(,h8d(3i}s~{~<(i}R^*(8}g)i}s~{~<(i(^*(3Q))}Ri}s~{~<(P*(,h8d(3i}s~{~<(i}R^*(8}f)i}s~{~<(i(^*(3|))}Ri}s~{~<(P*(m,hi}s~{~<(i}R^*(H(ig}DJ(H)ig}DJ)o,hH)i.}GH(}Ei}S}S)}E8}Ai~{)}Di.oI*3i}s~{~<(i(^*(H*738d(3,(i)3g))}Ri}s~{~<(P*(m,hi}s~{~<(i}R^*(i}{~{~<(8}Dx,hi}{~{~<(8}<mI(3i}s~{~<(i(^*(H(738d(3~O)).}Ri2I+H*J,i~d/w,h+hH)H+}=J-i,}>H,J.H,i}c~J(}AJ,i}c~J(}?}>J/i~wP}?i;}IJ0i)}GW)}y~shc((H-i*}>H0i}o}R}?H/}=i)}GW)}y~shc((H+i,}>I+H.i~{~(~^,s5(33H,i1s,hH)H+i*}>J+}=H,H,i~wP}?i;}IJ,i}o}R}?}=i)}GW)}y~shc((3i(H*H,Cm,hH)H+i)}>J+}=H,iX}Eb((3H(i2H+}>^*,H(H)H+}=^*(3k(i}s~{~<(P*(,h8d(3i}s~{~<(i}R^*(i~,}S~=(i}{~{~<(i(8}Ci}s~{~<(i}s~{~<(P*(i)}=^*(i~4}^~=(P*(3~***/}Q)}Ri}s~{~<(P*(,h8d(3i}{~{~<(i}c}S~=(Q+(J+_+(i~,~{~<(i}k}S~=(Q+(J,_+(i~p~{~<(i}w}S~=(W)(c)(i~l~{~<(i}s}S~=(P*(^*(i~s~{~<(i}}}S~=(U((i(ob((i~r~{~<(i}|}S~=(U((J/i(ob((i~T~{~<(i}[}S~=(Q+(J)i~t~{~<(Q+(J(}V_+(i~d~{~<(i}{}S~=(Y((j8jPH/C}Y_+(i~D~{~<(H)i}S}S~=(Q+(J-}WJ*H(j}R}XJ.}V_+(i~L~{~<(H)H.}VH(H-}V}W_+(i~<~{~<(H(H*j}R}X}V_+(i~\\~{~<(i}y}S~=(W)(J/i0}I~)j`}YH/i~{)}D~)}W_+(i~4~{~<(H+H,}WH(H*}Wj}R}X}V_+(3~\\/+.}R4}Q*}NK(i8}>J+L(i}s~{~<(P*(m,hi}s~{~<(i}R^*(*h*hi}S~\\)H(H(i}S~\\)wCJ,8}Ai~{)}DJ*i.o,hi~p~{~<(W)(I-i~d~{~<(Q+(I6i~\\~{~<(Q+(I4H(i}SHw,hi}{~{~<(H,8}n)i~{)}DI)4*3i.I)i~4~{~<(Q+(J8j)H,~)}YJ7}VI1H,ig}D~)I9*h*hj)H,i.}I~)J5}YJ2i~r~{~<(U((J.i)}FJ/i)}Di+}GQ+}{~{h}Vj(z,hi(I(i-i.i~L~{~<(Q+(J0i~D~{~<(Q+(J3}VJ:i~T~{~<(Q+(J;}WH5}[j*}Yj,}VH0H3}XH5}[j)}Yj*}V}WJ3i~<~{~<(Q+(H0H:}X}WH;}WH5}[j)}V}WJ0}zH0j.}-CH3j.yCI)H1j(z5*H)i.n5)4*3i(I(H1j(z5)3i~{~{+H-i)}=J(H(i~{~{+wCI(i.I)3i~p~{~<(H(c)(i~r~{~<(H/i)}Db((i~l~{~<(i~l~{~<(P*(i)}=J(i}RH(C^*(i}{~{~<(i}{~{~<(Q+(J0H2j}R}XJ3}VH0H2H7}WJ1}XH.i)}DJ(C_+(i~,~{~<(i~,~{~<(Q+(J0H1}XH0H3}VH(C_+(i~T~{~<(H1j}R}XJ0i~T~{~<(Q+(}VH2j(H*i-nJ.C}W_+(i~d~{~<(j(j}S*H5}YH2j0}[H(CH7j0}[j}S*H9}YH(C}VH*C_+(i~4~{~<(i~<~{~<(H8~y:~y}*+()H0~y:J<~yvH*i-}GJ*~y(,~l}~hH2~y:J=~yv~yx~y3+(i~D~{~<(i~D~{~<(~y(+(H<~yvH*~y(,}S~(hH=~yv~yx~y3+(i~\\~{~<(H4j}S}S}S}S}S}S}S}S}Rj~{)H(Cj(H.CH1}Wj}R}X}V_+(4)3*hH(i~{~[)u,hH,8}Ai~{)}Di.o5)i}RI(i(I*4+3i}RI(i(I*H)m5*i}{~{~<(8}Dj(z5*3i~p~{~<(W)(I-i~d~{~<(Q+(I6i~\\~{~<(Q+(I4i}{~{~<(H,8}n)i~{)}DI)3H+H4jX}[}zi}S~z+}DH4}zi~{)}D}Ec).i(I(H+i4}=I*+hH*H+i.}=H(}=U((^*(H+i0}=I*H(i)}=J(i*o5(3i~(}S~=(H+P*0i8}GH-}E^*(i/H)H)i.nCi7}GH6j8}[H6jP}[}W}zi}S*}E};i:}G}EH+P*4i>}G}EH,}EI(i}s~{~<(P*(i)}=I*3i}s~{~<(H*^*(H+i8}=L(H(738d(3}x+*.}R+}QK(i8}>J+L(i}s~{~<(P*(m,hi}s~{~<(i}R^*(i}S~\\)H(H(i}S~\\)wCJ(i.}IJ)i/}DI,H(i`}DI*i~r~{~<(U((I-H(8}@i~{)}DJ.i.o,hH*H,}EH)ig}DH(i}S~\\)}Di}S~<)nC~)jP}YI/3*}R*h*h*hH(i}S~\\+}Di4}Ii-}>6+)(*(3H)ig}DI)H/j}S}S}S}S8j(H.i.oC}WI0j)I/H(ig}D4*3i.i*H,H(i/}DsJ,CH*}EI)i-i+H,CH*}E~)j`}Yj}S}S}S}S}S}S~<(}WI0j)I/H(ig}D4)3H-i+}GQ+}{~{hi~T~{~<(Q+(}VJ1j(z~)I/H1}M}zJ)3I(H+H(~)j0}YH0}WH)~)j@}YH/j8}Y}WH/}W}W_+(H+I(i(I)+hH+i4}=J*H)}=H(i)}=U((ig}Di~<(H(U((Cb((H(i*}=I(H)i)}=J)i,o5(3i~8}^~=(H*P((^((i}s~{~<(i}s~{~<(P*(i)}=^*(H+i8}=L(738d(3=(i}s~{~<(P*(,h8d(3i~,}S~=(3~G+)1}R*h*hi}s~{~<(P*(m,hi}s~{~<(i}R^*(*}R*h*}Ri}{~{~<(8}<m,hi}{~{~<(8}Dj(z5*i)I,i*4)3i)I,i+8}f)5(Bi,H(i,s5(Bi-i~p~{~<(W)(J+i}h)s5(B*h*hH*m,hH)5)4/38}g)I*H)m5)H*5)3i.H(i*s5)Bi}RI(H+i~`(q5.i}{~{~<(8}e)5.i/4)3H*m5,i(I,i03J-i)}>4)3i)I,i~r~{~<(U((i}R}Fi)}DI-i(3i*}GJ(i~l~z~<(}=I0H(i~L~z~<(}=I1i(I)i}k}RI(+hH(i}s}{~<(}=P*(I+*h*}RH,m,hi~H}y~<(I*i54)3H1P*(I*H0P*(3H+n,hH(i}o}{~<(}=P*(I.i(I/*hH+m5(+hH.U((J2H*U((J3n,hH.i)}=I.H*i)}=I*H+i)}>J+5)4*33H2H3}>I/3H/m5)3H)i)}=I)H(i0}=J(m5+4)33H)i*}Gi*H-i)}DH-i*wCi*H,C}EI(4*38d(3i}RI(3i}s~{~<(i(^*(H(3~L-+.}Q*}N*}Ri}s~{~<(P*(m,hi}s~{~<(i}R^*(*hj)H(~)J)}YJ,i~,~{~<(Q+(J*i}{~{~<(Q+(}W}Vx,hj(I)4)3H(ig}DI1H*H)jg}VJ)}[}zI2*h*h*h*h*h*hi-i.i~D~{~<(Q+(J+i~L~{~<(Q+(J*}VJ-i~T~{~<(Q+(J.}WH)}[j*}Yj,}VH*H+}XH)}[j)}Yj*}V}WJ+i~<~{~<(Q+(H*H-}X}WH.}WH)}[j)}V}WJ*}zH*j.}-CH+j.yCi)}>6-()*+-,3H1i+}GQ+~L~;hI)4-3H1i.}GJ(~y(,}s~HhH(~y(,}c~Hh~yxH(~y(,}S~Hh~y~=)~yvJ/H/H/~y576543210((((((((~yx~yE(I)4,3H(i/}DY(}S}ShH(i`}D~)}YH1i.}GJ(~y(,~,~HhH(~y(,}S~Hh~y~=)~yvJ/H/H/~y576543210((((((((~yx~yE(}WI)4+3H(i/}DY(}S}ShH(i`}D~)}YH1i.}GJ(~y(,}s~HhH(~y(,}c~Hh~yxH(~y(,}S~Hh~y~=)J/~yvJ0H0H/~y576543210((((((((~yx~yE(}WH(~y(,~,~HhH/~yvJ/H/H/~y576543210((((((((~yx~yE(}WI)4*3H,j0}[j}S*H)}YH2i)}DJ(CJ)j}S}S}S}S}S~\\gj}S}S~x/H(C}VJ*j0}[H*j0}YH(CH(i1}GH1i+}G}EQ+~L~3h}WH)}WI)4)3H1i+}GQ+~L~+hI)i~\\~{~<(Q+(j}S}S}S}S}S}S}S}S}Rj~{)H2i)}DC}VJ*x5(H1i}S}s)}EI(i~s~{~<(U((I1+hH1H*}M}zi.}GH(}E8};H)}WI)H*j)}PH*}VJ*j(z5(33H)8~()i}s~{~<(i}s~{~<(P*(i)}=^*(738d(3}}+++}N,}Q)}RH(Q+@H)i~{)}DJ)i+}GJ2Q+~L~;h}VH(Q+8H*i)}Fi1}GH2}=Q+~L~3h}V}WH(Q+XH2Q+~L~+h}V}WI.H(Q+0H(Q+(}WI/H(Q+HJ0H(H*i+}G}=Q+(J1H2Q+~L~Ch}V}Vj(z,hH)i.}GJ*~y(,}s~HhJ,H/~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J+~yvH*~y(,}S~HhJ-~y~M)H+~yyH,~yvH*~y(,}c~HhJ,H+~yvH-~y~M)H+~yyH,~yv~yxJ+H+H+~y576543210((((((((~yx~yE(H0}VH.}WI.3H(Q+PJ0H2Q+~L~?hH1}V}Vj(z,}QH.H/H)i`}D~)J.}[}zi*}Gi~t+}DH)i/}D}EY(}S}ShH.}YH)i.}GJ(~y(,~,~HhJ+H/~y:H+~y5()*+,-.//.-,+*)(J,~yvH(~y(,}S~Hh~y~M)H,~yyH+~yvJ+H+H+~y576543210((((((((~yx~yE(}WH0}V}W-H.3H1}V3}U+)/}Ri*H)i)}Gi.}D}Gi)H)i)}Ii.}D}G}EJ/i~{)o,hH/i}R}FI*i)H)i,}Ii.}C}GI++hH*i(H*}>}Di(H+i)}DCH-}EI-H+i~z)}Di)}II+H*i)}>H*}DJ*i~{)}D5(33H-H/}EJ0i~{)}Di~{)o,hH0i}R}FI*H)i~\\(}Ai2}CU(~:~hhI++hH*i(H*}>}Di(H+i)}DCH,}EI,H+i~z)}Di)}II+H*i)}>H*}DJ*i~{)}D5(33i(I)H,H0}EJ*i~{)}Di~{)o,hi-I)H*i}R}FJ*I++hH+i(H+}>}Di(H)i)}DCH.}EI.H)i~z)}Di)}II)H+i)}>H+}DJ+i~{)}D5(3i*I+i(I)+hH*i(H*}>}Di(H+i)}DCH)}EI)H+i~z)}Di)}II+H*i)}>H*}DJ*i~{)}D5(33H(H)b(-H(H-b(,H(H.b(+H(H/b(*H(H,b()H(i(b((3~5**)}R1}QK(i8}>J*L(j`j(H)CI-H(Q+PJ+H(Q+HJ,}VI.H,H+j}R}X}VI/H+H,j}R}X}VI,H(H)i+}G}=Q+(I0H(Q+8I1H(Q+@I2H(Q+XI3i(I(+hH3I+*h*h*h*h*h*hH(i~4~h~<(}=U((i)}>6-)*+,-(3H1I+4,3H2I+4+3H/I+4*3H,I+4)3H.I+3H*i2}=H(}=H+H0}VH-}[d((H(i)}=J(i.o5(3H*H*W(6c)0H*H*P(2^*,i(I)+h*hH)J(i~</n,hi~</I(4)3H*i2}=H(8}4H(i)}=I)H*P(3H*P(-}FH*i7}=U((H*i1}=U((}F}E5)33H*i8}=L(H(i~</q3}j))+}RK(i8}>J.L(i)I/*h*hH-i)}D,hH-i)}IJ-,hi)H-8~-)J/m5+H-,hH/H,H-~x2((3H-I03H.H-^*4H.H/^*0H.H0^*,4)3H.i,}=H,H-8X3H(H.i,}=8}7J(H+b(WH(H*b(VH(H)b(XH.i8}=L(H(73i)8Z(3}=))}Ri,i\\8~-)J*m,hi~d~H~=(i)b(((3H*H(b(YH*i/b(XH*i(b(VH*i(b(TH*j}S}S}S}S}S}S}S}S}S}R_*<H*j}S}S}S}S~<(_*4H*H)P*0^*0H*H)Q*(_*(H*3}a)))}R*hi)H*8~-)J+,hH*,hH+H)H*~x2((3i,i\\8~-)J)m5)H)H(b(YH)i/b(XH)i(b(VH)i(b(TH)j}S}S}S}S}S}S}S}S}S}R_*<H)j}S}S}S}S~<(_*4H)H*^*0H)H+^*,H)H*^*(H)73i)8Z(3i~d~H~=(i)b(((3}N))}RK(iX}>J+L(H+H*^*8H+H)^*4H+i,^*TH+H(^*PH+i-^*LH+H+i4}=^*HH+i<}=i~]}`~<(H+iH}=8XH(P*(H(i,}=P*(i)i)8OH(H+P*D^*0H(H+Q*<_*(H+iX}=L(H(3f)*}RK(iH}>J(L(H(i*^*DH(i~<~)~<(^*@H(i4}=J)i~O}d~<(H(i@}=8XiBH)8}7H(iH}=L(3w))}RH)i~<~{+}Di.}II*H(i)}DmH)i}S~\\)}Di}S}s)n}Dm,hj)H*~)}Y73j)H)i`}Di.i*H*i/}DH)i/}DsC}E~)}Yj)H*~)}Y}W3}q))+}RK(i}sC}>J)L(+hH)i}kC}=H*}=i}S~\\)c)(H*i*}=J*i0o5(3H)j(_+}cCH)H)Q+}kC_+}[CH)i0}=H(8}?*hH)P*}cCJ+m,hi(I(4)3i(I(H)i0}=I*+hH(H*Q+(}N}z}=I(H*i@}=I*H+i)}>J+5(33H)P*}gCI*H)i}sC}=L(H(H*}=3~>**,}R,}QK(iH}>J)L(H)H(i~<~{+}Di.}IJ,i/}DH(i/}DsJ+8}>i0I**hH)W)(m5(H)W)*H(i~{~{+}Do5(H)i0}=i~r~{~<(U((J*H(ig}DJ(8}EH)Q+0j(z,hi2I*4)3i~,~{~<(Q+(i}{~{~<(Q+(}Wj)H(~)}YJ-j)H,~)}YJ0j)i`i(H*CJ(i-i+H+C}E~)}YJ.j)}PH0j)}P}X}WH.}WH-j)H(i.i*H+C}E~)}YJ.j)}PH-j)}P}X}WH.}WJ.}W}XH0}X}Vj(z,hi1I*4)3H*i)}FI(H.I-+hH/j(j)H-}MJ/}Yi}{~{~<(H/}zH(8}3xC}WI/H-j)}PH-}VJ-j(z5(3i:i3H)Q+@H0}VH.H/}V}WxCI*3H)iH}=L(H*3}x)*,}Q*}R*hi~r~{~<(U((J/i+}GQ+}{~{hJ,i~T~{~<(Q+(}VJ+j}S}S}S}S}S}S}S}S}Rj~{)H/CJ-}VJ*x5(i~L~{~<(Q+(i~\\~{~<(Q+(j(H)~)}PH*j)}PH*j}R}X}V}X}Vi~D~{~<(Q+(j}R}X}V}VH,}VH-}VJ*x5(H+x5(H+}M}zH*}M}zi.}G}Ei}S}s)}EI/i)I.3H(H/c)*H(H.c)(3~`D+1}RB}Q,}NK(ih}=J/L(H(i(^*}_CH)Q+0JKH)Q+(JL}WJ>~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(INH)H)U(vJ-i+}G}=Q+(J<j}R}XI@H)Q+8JCH<}VI9*h*h*h*}R*h*h*h*hH)Q+XJFH<}VJ5x,hH)Q+@ID4)3H)H-i)}Fi+}G}=Q+(J7H)Q+@JDH5}MJG}zJ.i+}GJ+Q+~L~;h}VH-i1}GH+}=Q+~L~3hHC}V}WH+Q+~L~+hJEHF}V}W}VI=H)Q+HJIH7}VJAH+Q+~L~ChJ5}VJ3j(z,hj}RHG}YI;+hH3}MI4H3j)}PH3}VI3H4}zi+}GQ+~L~Chj}RH4}YH;}X}VH5}VJ6H>}VJ8H8j)}P}Vx,hj)H4}YJ4j(H8xCH=}WI=H4H:}WH6}WI:3H3j(z5(33*hH)Q+PJJH7}VJ6H.i+}GQ+~L~?hJ8}VJ3x,h4)3j}RHG}YIH+hH3}MI4H3j)}PH3}VI3H4}zi+}GQ+~L~?hj}RH4}YHH}X}VH8}VJBH>}VJ;H;j)}P}Vx,hj)H4}YJ4j(H;xCH=}WI=H4H?}WHB}WI?3H3j(z5(33H@HE}VI4H:H?}WIH*}R*h*hH=j(z5(j}S}S}S}S}S}S}S}S}Rj~{)H-CJ;H)Q+`}VJ3x5(H3H>H.i`}D~)J3}[}zi*}Gi~t+}DH.i/}D}EY(}S}ShH3}Y}VJEx5(H4H;j~z}S}S}S}S}S}S}S~z(}V}WI;i)I+4)3j(IEH4I;i(J+H4x5)B3H7HC}VJ3j~{~z~y~w~s~k~[~;~{(}VJBj1}YH3j~z~y~w~s~k~[~;~{}Q}VJ3j/}Y}WHBj/}[H3j1}[}WH-CI3H.i.}G~y(,}S~Hh*hH.i+}GQ+~L~/hHDHF}W}VH7}Vx5(H7HF}VJBj(z,hHB}M}zi+}GQ+~L~+hH3}WI33H7HD}VJ7x5(+hH7}M}zi+}GQ+~L~;hH3}WI3H7j)}PH7}VJ7j(z5(33HN~yyIMHAj(z,h+hHA}M}zJ*i+}GQ+~L~ChH;}Vj(z,hH*i.}GJ*~y(,}s~HhJOHM~yvH*~y(,}S~HhJP~y~M)HM~yyHO~yvH*~y(,}c~HhJOHM~yvHP~y~M)HM~yyHO~yv~yxJOHOHN~y576543210((((((((~yx~yE(H3}WI33HAj)}PHA}VJ7IAH7j(z5(33j)HG}YI7H6j(z,hH7H>}XIA+hH6}MJB}zJ*i+}GQ+~L~?hH;}Vj(z,hH3HAHBj`}VJ3}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH3}YH*i.}GJ*~y(,~,~HhJOHM~yvH*~y(,}S~Hh~y~M)HM~yyHO~yvJOHOHN~y576543210((((((((~yx~yE(}W}WI33H6j)}PH6}VJ6j(z5(33H(i-b(<H(i(^*8H(H7_+0H(H4H3j}R}X}VJ4_+(H4j(z*hH+m5(*hHEH7j)}PJ;}VJ4x5(j)i`i(H-CJ+i+}E~)}YJ6H4j)}PH6j)}P}X}Wj)H+i*}E~)}YJ6H;H6j)}P}X}WH7}WJ6}WH4j}R}X}VH7}XH>}Vj(z5(H3H6}VH4H?}V}Wj(z5(i)I,H(i)^*}_CH(H4}M}zi.}GH.}Ei}S}s)}Ec)}SC3HEj(H7}P}VJ4x5(j)i`i(H-CJ+i-}E~)}YJ6H4j)}PH6j)}P}X}Wj)H+i.}E~)}YJ6H;H6j)}P}X}WH7}WJ;}WH4j}R}X}VH7}XH>}Vj(z5(H3H;}VH4H?}V}Wj(z5(H(H,i)}=^*}_CH(H,i)}G}=H4}M}zi.}GH.}Ei}S}s)}Ec)}SC33I+H<HH}VI4H=j(z5)H4j(z5*3H9J5I:4-3H=H=j)}P}Vj(z5-H4H<}XI<j(I3j)H=}MJ9}YJ:H5}Vx5)i~L~C~<(4*3H<HI}VH:}VJ3j(z,hHIHJ}VI5+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ4}YJ8_+0H*i*i,H5H8}VxCb(<H*H4}zi.}GJ*~y(,}c~HhJMHN~yvH*~y(,}S~HhJO~y~M)HN~yyHM~yvH*~y(,}s~HhJMHN~yvHO~y~M)HN~yyHM~yv~yxJMHMHN~y576543210((((((((~yx~yE(H:}VJ4_+(H+H4j(z}=I+3H3j)}PH3}VJ4I3H4j(z5(33H<HJ}VH?}VJ3j(z,hHIHJ}VI4+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ5}YJ8_+0H*i+i,H4H8}VxCb(<H*H5}zJ*i.}GJ,~y(,~,~HhJMHN~yvH,~y(,}S~Hh~y~M)HN~yyHM~yvJMHMHN~y576543210((((((((~yx~yE(H>H5j`}VJ5}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH5}Y}WH?}VJ5_+(H+H5j(z}=I+3H3j)}PH3}VJ5I3H5j(z5(33H<HHj}R}X}VJ<HC}VJ4H9H:}VJ8H:j/}YH:j1}[H-C}V}WI5H:j1}YH:j/}[H-CH8}VH4}WI:H4j}T}U}W}[}c}s~<}S)H.~)j/}V}YH9}V}WI94+3H8H:}Vx5)H8I5i~L~?~<(3H9}zi+}G}=Q+(H5}VI33H3j}RH9}Yj}RHG}Y}X}VH=}WI@H<HC}VJ5I:H5I93H<HD}VJ3j(z,h+hH+i}b)u,hH(H+i@}?}=J*i)b(<H*i(^*8H*j)H3}MJ4}Y_+0H*H4}zi+}GQ+~L~;hH@}VJ4_+(H+H4j(z}=I+3H3j)}PH3}VJ4I3H4j(z5(33H)Q+PI4H)Q+HJ;H<}VJ3j(z,hH4H;}VI8+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ6}YJ=_+0H*i*i,H8H=}VxCb(<H*H6}zi.}GJ*~y(,}c~HhJMHN~yvH*~y(,}S~HhJO~y~M)HN~yyHM~yvH*~y(,}s~HhJMHN~yvHO~y~M)HN~yyHM~yv~yxJMHMHN~y576543210((((((((~yx~yE(H@}VJ6_+(H+H6j(z}=I+3H3j)}PH3}VJ3j(z5(33H4H<}VJ3j(z,hH4H;}VI<+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ8}YJ6_+0H*i+i,H6H<}VxCb(<H*H8}zJ*i.}GJ.~y(,~,~HhJMHN~yvH.~y(,}S~Hh~y~M)HN~yyHM~yvJMHMHN~y576543210((((((((~yx~yE(H>H8j`}VJ8}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH8}Y}WH@}VJ8_+(H+H8j(z}=I+3H3j)}PH3}VJ8I3H8j(z5(33i}Ki0H-CI.j~{)j}S}S}S}S}S}S}S}S}RH-CJ8H)H-i)}Fi+}G}=Q+(H@}VJ3H:j~z~y~w~s~k~[~;~{}Q}VJ:j1}[H:j/}YH-CJ:}VJ6H>j}R}XJ<H9j0}[H9j~t~{~{~{7j0H-CJ=}YH-C}VJ>H@}VJ7}WH3H5j~{~z~y~w~s~k~[~;~{(}VJ5j/}[H5j1}YH-CJ?}VJ5}W}Vj(z,hH/i}T}W}_H^*8H7H8}VJ9j(zI0H/i8}=I1i(I*+hH+i}b)u,hH(H+i@}?}=J,H*H1}=U((b(<H,H.^*8H,j(_+0H,H9_+(H+H0}=I+3H*i)}=J*i,o5(3H/i}T}W}_H^*8H.i)}>I0H6H8}VJ9j(zI1H/i8}=I2i(I*+hH+i}b)u,hH(H+i@}?}=J,H*H2}=U((b(<H,H0^*8H,j(_+0H,H9_+(H+H1}=I+3H*i)}=J*i,o5(3H/i}T}W}_H^*8H.i)}EI0H5H8}VJ9j(zI1H/i8}=I2i(I*+hH+i}b)u,hH(H+i@}?}=J,H*H2}=U((b(<H,H0^*8H,j(_+0H,H9_+(H+H1}=I+3H*i)}=J*i,o5(3H5H8j}R}XJ9}VI5H7H9}VI7H6H9}VI63*hH+i}b)s5(H(H+i@}?}=J*i(b(<H*H.^*8H*j(_+0H*H7_+(H+H7j(z}=I*i}c)I+H*i}b)s5(H(H*i@}?}=J,i(b(<H,H.i)}G^*8H,j(_+0H,H>j}S}S}S}S}S~\\gj}S}S~x/H-C}VJ9j0}[H9H=}YH-CH<}VH@}VJ9_+(H*H9j(z}=J,i}b)s5(H(H,i@}?}=J*i(b(<H*H.i)}>^*8H*j(_+0H*H6_+(H,H6j(z}=J*i}b)s5(H(H*i@}?}=J+i(b(<H+H.i)}E^*8H+j(_+0H+H5_+(H*H5j(z}=I+3H)Q+hH:H?}W}VJ5x5(H/HF_+`H/H4_+XH/H;_+PH/HD_+HH/HC_+@H/HK_+8H/HL_+0H/i0}=H-H5}M}zJ)8}l)J3x5(H(i}SC}=I-H)i.}Gi}S~<)}EI)H(P*}_CI*+hH*i+u,hH-H*i)}G}=H3}M}zH)}Ec)(H(H(P*}_Ci)}=J*^*}_C3H3j)}PH3}VJ5I3H5j(z5(33H(H+^*}[CH/ih}>L(3~<)*-}Q*}R*}Ri.H(i~{~{+}DJ.i}S~\\)n5(Bi.i~r~{~<(U((i)}Fi+}GQ+}{~{hH.i.}IJ/i/}DH(i`}D}EH/ig}DH.i~{~;)sC~)J)}[j)}Vx5(Bi-i.i~L~{~<(Q+(J+i~D~{~<(Q+(J*}VJ,i~T~{~<(Q+(J-}WH)}[j*}Yj,}VH*H+}XH)}[j)}Yj*}V}WJ*i~<~{~<(Q+(H+H,}X}WH-}WH)}[j)}V}WJ)}zH)j.}-CH*j.yC33}z4++}N1}Q/}RH(i~{~{+}DJ8i4}IJ9i-o,hH8i.}IJ:ig}DI5i~,~{~<(Q+(i}{~{~<(Q+(}WI.H(~)J,jg}VI3i~r~{~<(U((I6*}Q*h*h*h*h*h*hi-i.i~L~{~<(Q+(J0i~D~{~<(Q+(J1}VJ-i~T~{~<(Q+(J2}WH,}[j*}Yj,}VH0H1}XH,}[j)}Yj*}V}WJ/i~<~{~<(Q+(J4H-H0}X}WH2}WH,}[j)}V}WJ,}zH,j.}-CH/j.yCJ8i)}>6-)*+,-(3*}Qj)H5~)J,}YJ-i~d~{~<(Q+(H.}W}Vx,hj}S*H,}YH-j0}[H6CJ,H.j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H6C}V}VJ-j0}YH-j0}[H6CH,}W4)3H6i)}Fi1}GH5i+}G}EQ+~L~3h3i~4~{~<(Q+(}V4-3H5i+}GQ+~L~;hH4}V4,3H0j}R}XH5i.}GJ7~y(,}s~HhJ*H.~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J)~yvH7~y(,}S~HhJ+~y~M)H)~yyH*~yvH7~y(,}c~HhJ*H)~yvH+~y~M)H)~yyH*~yv~yxJ)H)H)~y576543210((((((((~yx~yE(}VH1}V4+3H.H5i`}D~)J,}[}zi*}Gi~t+}DH5i/}D}EY(}S}ShH,}YH5i.}GJ7~y(,~,~HhJ)H.~y:H)~y5()*+,-.//.-,+*)(J*~yvH7~y(,}S~Hh~y~M)H*~yyH)~yvJ)H)H)~y576543210((((((((~yx~yE(}WH1j}R}X}VH0}V4*3H.H5i`}D~)J,}[}zi*}Gi~t+}DH5i/}D}EY(}S}ShH,}YH5i.}GJ7~y(,~,~HhJ+H.~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J)~yvH7~y(,}S~HhJ*~y~M)H)~yyH+~yvJ+H+H)~y576543210((((((((~yx~yE(}WH7~y(,}s~HhJ+H)~yvH*~y~M)H)~yyH+~yvH7~y(,}c~HhJ+H)~yvH*~y~M)H)~yyH+~yv~yxJ)H)H)~y576543210((((((((~yx~yE(}WH-}V4)3H5i+}GQ+~L~+hH2}V3I,i.I7*hj)H3}YJ3H6i+}GQ+}{~{hJ-H,}Vj(H-j)H5~)}YJ,}VxC}Vx5(*}R*}RH9i)}>J9i+u,hH85+j~{)j}S}S}S}S}S}S}S}S}RH6CH,}Vx5+H(i~{G}DH9i)}=i4}G}E4)3*hH8m,hj~{)j}S}S}S}S}S}S}S}S}RH6CH,}Vj(z5,i~d~{~<(Q+(H,}Vj(z5)3H(i~{G}DI9H8m4*3H(i~{G}Di}S~<)}E3I9i)3I;H9i~{~{+}DH(i~{~{+}Do5(H-H2}VJ-j(z,hH5H-}M}zH8i-nCJ(i+}GJ5Q+~L~;hH4}Vi~4~{~<(Q+(H6i1}GH5}=Q+~L~3h}V}WH5Q+~L~+hH2}V}WI/H.H3*}QH,H;m5(BH,i~d~{~<(Q+(H,}Vx5(Bj)i0i`H6CH:}=~)}Y3J-}Wj}R}X}VH,}WI,H6i)}Fi+}GQ+}{~{hH-j}R}X}VJ-H1H5Q+~L~Ch}V}Vj(z,hH(i.}GJ6~y(,}s~HhJ*H,~y:H)~y5()*+,-.//.-,+*)(J)~yvH6~y(,}S~HhJ+~y~M)H)~yyH*~yvH6~y(,}c~HhJ*H)~yvH+~y~M)H)~yyH*~yv~yxJ)H)H)~y576543210((((((((~yx~yE(H1}VH/}WI/3H0H5Q+~L~?h}VH-}Vj(z,}QH,H(i`}D~)J.}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH.}YH(i.}GJ(~y(,~,~HhJ)H,~y:H)~y5()*+,-.//.-,+*)(J*~yvH(~y(,}S~Hh~y~M)H*~yyH)~yvJ)H)H)~y576543210((((((((~yx~yE(}WH0}VH/}W-H/3H-}Vj(z5)3H8I73H773i-i.H(8}=i~{)}Di:nC3}t3++}N8}Q/}RH(Q+0H(Q+(}WI0H(U(vI@*h*h*h*h*h*h*hH)i~{)}Di)}>6-)*+,-(3H+ig}DI?*}Qj)H+~)J/}YJ1H(Q+hH0}W}Vx,hj}S*H/}YH1j0}[H@CJ/H0j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H@C}V}VJ1j0}YH1j0}[H@CH/}W4)3H@i)}Fi1}GH?i+}G}EQ+~L~3h3H(Q+8}VI/4-3H(Q+@H+ig}DJ?i+}GQ+~L~;h}VI/4,3H(Q+HH(Q+Pj}R}X}VH+i.}Gi~<G}DJ?~y(,}s~HhJ-H0~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J,~yvH?~y(,}S~HhJ.~y~M)H,~yyH-~yvH?~y(,}c~HhJ-H,~yvH.~y~M)H,~yyH-~yv~yxJ,H,H,~y576543210((((((((~yx~yE(}VI/H+ig}DI?4+3H(Q+PH(Q+Hj}R}X}VH0H+i`}D~)J/}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH/}YH+i.}Gi~<G}DJ?~y(,~,~HhJ,H0~y:H,~y5()*+,-.//.-,+*)(J-~yvH?~y(,}S~Hh~y~M)H-~yyH,~yvJ,H,H,~y576543210((((((((~yx~yE(}W}VI/H+ig}DI?4*3H(Q+PH(Q+H}VH0H+i`}D~)J/}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH/}YH+i.}Gi~<G}DJ?~y(,~,~HhJ.H0~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J,~yvH?~y(,}S~HhJ-~y~M)H,~yyH.~yvJ.H.H,~y576543210((((((((~yx~yE(}WH?~y(,}s~HhJ.H,~yvH-~y~M)H,~yyH.~yvH?~y(,}c~HhJ.H,~yvH-~y~M)H,~yyH.~yv~yxJ,H,H,~y576543210((((((((~yx~yE(}W}VI/H+ig}DI?4)3H(Q+XH+ig}DJ?i+}GQ+~L~+h}VI/3j(I1H/H(H@i+}G}=Q+(J/}Vj(H/j)H?~)}YJ2}VxCH*}VJ*j(z,hH+H(Q+XJ9H/}VJ:}M}zH)i~{)}DJ)i-nCJ?i/}Di}S}Sh}>IAH2H2j)i0i`H@CH+}=~)}YH(Q+hH2}VxCH)CJ;j}R}XI<H?ig}DJ)i+}GJ+i~L~?~<(}=IBH)i.}Gi}S~H~<(}=I)H+i~L~C~<(}=ICH+i~L~+~<(}=IDH+i~L~;~<(}=IEH@i1}GH+}Ei~L~3~<(}=I+H?i`}D~)I4H(H@i)}Fi+}G}=I@H(Q+PI5H(Q+HI6H(Q+@I=H(Q+8I>+hH*j(H*}P}VI7H*j)}PH*}VI**hH:j(z,hHDQ+(H9}VH=HEQ+(}VH>H+Q+(}V}W}WI/H0H7H;}Wj}R}X}VH2}WI3H@Q+(H<}VJ8HCQ+(}VH6}Vj(z,hH)~y(,HJ-H3~y:H,~y5()*+,-.//.-,+*)(J,~yvH)~y(,(J.~y~M)H,~yyH-~yvH)~y(,8J-H,~yvH.~y~M)H,~yyH-~yv~yxJ,H,H,~y576543210((((((((~yx~yE(H6}VH/}WI/3HBQ+(H8}VH5}Vj(z,}QHAH3H4}[}zi*}Gi~t+}D}=Y((H4}YH)~y(,XJ,H3~y:H,~y5()*+,-.//.-,+*)(J-~yvH)~y(,(~y~M)H-~yyH,~yvJ,H,H,~y576543210((((((((~yx~yE(}WH5}VH/}W-H/3H8}Vj(z5)3H1H7}WI13H*j(z5(33H13~RG+D}Q0}R,}NK(ih}=JJL(H)U(vIIj}RI2H*,hH)HIi)}Fi+}G}=Q+(I23H)HIi+}G}=Q+(J4j}R}XI;H)Q+8J?H4}VI/H)Q+0JEH)Q+(JF}WJ9~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(IP*h*h*h*}R*h*h*h*hH)Q+XJAH4}VJ,x,hH)Q+@I@4)3H)HIi)}Fi+}G}=Q+(J=H)Q+@J@H,}MJB}zJKi+}GJHQ+~L~;h}VHIi1}GHH}=Q+~L~3hH?}V}WHHQ+~L~+hJ5HA}V}W}VI3H)Q+HJCH=}VJ-HHQ+~L~ChJ>}VJ+j(z,hj}RHB}YI1+hH+}MI,H+j)}PH+}VI+H,}zi+}GQ+~L~Chj}RH,}YH1}X}VH>}VJ.H9}VJ0H0j)}P}Vx,hj)H,}YJ,j(H0xCH3}WI3H,H6}WH.}WI63H+j(z5(33*hH)Q+PJDH=}VJ8HKi+}GQ+~L~?hJ.}VJ+x,h4)3j}RHB}YI0+hH+}MI,H+j)}PH+}VI+H,}zi+}GQ+~L~?hj}RH,}YH0}X}VH.}VJ1H9}VJ7H7j)}P}Vx,hj)H,}YJ,j(H7xCH3}WI3H,H:}WH1}WI:3H+j(z5(33H5H;}VI1H6H:}WI7*}R*}Q*hH3j(z5(j}S}S}S}S}S}S}S}S}Rj~{)HICJ0H)Q+`}VJ,x5(H,H9HKi`}D~)J,}[}zi*}Gi~t+}DHKi/}D}EY(}S}ShH,}Y}VJ<x5(i)IGH1H0j~z}S}S}S}S}S}S}S~z(}V}W4)3j(I<i(H1x5)BH13I,H=H?}VJ0j~{~z~y~w~s~k~[~;~{(}VJ5j1}YH0j~z~y~w~s~k~[~;~{}Q}VJ0j/}Y}WH5j/}[H0j1}[}WHICI+HKi.}G~y(,}S~Hh*hHKi+}GQ+~L~/hH@HA}W}VH=}Vx5(H=HA}VJ0j(z,hH0}M}zi+}GQ+~L~+hH+}WI+3H=H@}VJ0x5(+hH0}M}zi+}GQ+~L~;hH+}WI+H0j)}PH0}VJ0j(z5(33HP~yyIQH-j(z,h+hH-}M}zJHi+}GQ+~L~ChH,}Vj(z,hHHi.}GJH~y(,}s~HhJOHQ~yvHH~y(,}S~HhJR~y~M)HQ~yyHO~yvHH~y(,}c~HhJOHQ~yvHR~y~M)HQ~yyHO~yv~yxJOHOHP~y576543210((((((((~yx~yE(H+}WI+3H-j)}PH-}VJ-j(z5(33j)HB}YI5H8j(z,hH5H9}XI0+hH8}MJ-}zJHi+}GQ+~L~?hH,}Vj(z,hH0H-j`}VJ-}[}zi*}Gi~t+}DHHi/}D}EY(}S}ShH-}YHHi.}GJH~y(,~,~HhJOHQ~yvHH~y(,}S~Hh~y~M)HQ~yyHO~yvJOHOHP~y576543210((((((((~yx~yE(}WH+}WI+3H8j)}PH8}VJ-I8H-j(z5(33i(IHH2H+j}R}X}VH1}VJ0j(z,h+hHHi~?-u,hH(HHi)}G}=H0}M}zi.}GHK}Ec)(HHi)}=IH3H0j)}PH0}VJ,I0H,j(z5(33*hHGm5(*hH<H5j)}PJ1}VJ-x5(j)i`i(HICJGi+}E~)}YJ,H-j)}PH,j)}P}X}Wj)HGi*}E~)}YJ,H1H,j)}P}X}WH5}WJ,}WH-j}R}X}VH5}XH9}Vj(z5(H+H,}VH-H:}V}Wj(z5(H*5(HHi~?-s5(H(HHi)}G}=H-}M}zi.}GHK}Ei}S}s)}Ec)(HHi)}=IH3H<j(H5}P}VJ-x5(j)i`i(HICJGi-}E~)}YJ,H-j)}PH,j)}P}X}Wj)HGi.}E~)}YJ,H1H,j)}P}X}WH5}WJ,}WH-j}R}X}VH5}XH9}Vj(z5(H+H,}VH-H:}V}Wj(z5(H*5(HHi~?-s5(H(HHi)}G}=H-}M}zi.}GHK}Ei}S}s)}Ec)(HHi)}=4)3HH3IGH4H7}VI,H3j(z5)H,j(z5*3H/J,I34-3H3H3j)}P}Vj(z5-H,H4}XI4j(I+j)H3}MJ/}YJ,H>}Vx5)i~L~C~<(4*3H4HC}VH6}VJ-j(z,hH2H6}VI.+hH-}MH-j)}PH-}VI-}zJ*i.}GJH~y(,}s~HhJOHP~yvHH~y(,}S~HhJR~y~M)HP~yyHO~yvHH~y(,}c~HhJOHP~yvHR~y~M)HP~yyHO~yv~yxJOHOHP~y576543210((((((((~yx~yE(H.}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GH*}Ec)(HGi)}=IG3H+j)}PH+}VJ,I+H,j(z5(33H-j(z5(33H4HD}VH:}VJ-j(z,hH2H:}VI.+hH-}MI,H-j)}PH-}VI-H,}zJHi.}GJ*~y(,~,~HhJOHP~yvH*~y(,}S~Hh~y~M)HP~yyHO~yvJOHOHP~y576543210((((((((~yx~yE(H9H,j`}VJ,}[}zi*}Gi~t+}DHHi/}D}EY(}S}ShH,}Y}WH.}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GHH}Ec)(HGi)}=IG3H+j)}PH+}VJ,I+H,j(z5(33H-j(z5(33H4H7j}R}X}VJ4H?}VJ1H/H6}VJ.H6j/}YH6j1}[HIC}V}WI,H6j1}YH6j/}[HICH.}VH1}WI3H1j}T}U}W}[}c}s~<}S)HK~)j/}V}YH/}V}WI/4+3H,H.}Vx5)H.I>i~L~?~<(3H/}zi+}G}=Q+(H>}VI+3H+j}RH/}Yj}RHB}Y}X}VH3}WI;H4H?}VJ,I3H,I/3H4H@}VJ-j(z,hH2H;}VI1+hH-H-J.j)}P}VI-H.}M}zJ*i+}GQ+~L~;hH1}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GH*}Ec)(HGi)}=IG3H+j)}PH+}VJ.I+H.j(z5(33H-j(z5(33H)Q+HJCH4}VJ-j(z,hH2H;}VI1+hH-}MH-j)}PH-}VI-}zJ*i.}GJH~y(,}s~HhJOHP~yvHH~y(,}S~HhJR~y~M)HP~yyHO~yvHH~y(,}c~HhJOHP~yvHR~y~M)HP~yyHO~yv~yxJOHOHP~y576543210((((((((~yx~yE(H1}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GH*}Ec)(HGi)}=IG3H+j)}PH+}VJ.I+H.j(z5(33H-j(z5(33H)Q+PJDH4}VJ-j(z,hH2H;}VI1+hH-}MI.H-j)}PH-}VI-H.}zJHi.}GJ*~y(,~,~HhJOHP~yvH*~y(,}S~Hh~y~M)HP~yyHO~yvJOHOHP~y576543210((((((((~yx~yE(H9H.j`}VJ.}[}zi*}Gi~t+}DHHi/}D}EY(}S}ShH.}Y}WH1}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GHH}Ec)(HGi)}=IG3H+j)}PH+}VJ.I+H.j(z5(33H-j(z5(33H9j}R}XJ5H/j0}[H/j~t~{~{~{7j0HICJ/}YHIC}VJ1j}S}S}S}S}S~\\gj}S}S~x/HIC}VJ0H/}YI-i}Ki0HICINj~{)j}S}S}S}S}S}S}S}S}RHICJ<H)HIi)}Fi+}G}=Q+(H;}VJ.H3j~z~y~w~s~k~[~;~{}Q}VJ/j1}[H/j/}YHICJ>}VJ7H1H;}VJ8}WH.H,j~{~z~y~w~s~k~[~;~{(}VJ,j/}[H,j1}YHICJ1}VJ,}W}Vj(z,hHJi}T}W}_H^*8i0i`HICIMH8H<}VI.HJi8}=IK+hj~{}T}S}S}S}S}S}S}RH2HKHL}=U((J*CH.}VJ+j(z,hH*H*i-}>H*i-qCi4}GIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HM}=ig}D}EHH}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33HLi)}=JLi,o5(3HJi}T}W}_H^*8i1iaHICIMH7H<}VI.HJi8}=IKi(IL+hj~{}S}S}S}S}S}S}S~{(H2HKHL}=U((J*CH.}VJ+j(z,hH*H*i-}>H*i-qCi4}GIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HM}=ig}D}EHH}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33HLi)}=JLi,o5(3HJi}T}W}_H^*8H,H<}VI.HNi}R}FIMHJi8}=IKi(IL+hj~z}T}S}S}S}S}S}S}QH2HKHL}=U((J*CH.}VJ+j(z,hH*H*i-}>H*i-qCi4}GIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HM}=ig}D}EHH}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33HLi)}=JLi,o5(3H,H<j}R}XJ/}VI,H/H8}VI8H/H7}VI73H2H8}VJ+j(z,hi0i`HICIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HH}=ig}D}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33H0j0}[H-HICH5}VH2}VH;}VJ+j(z,hi8iXHICIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HH}=ig}D}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33H2H7}VJ+j(z,hi1iaHICIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HH}=ig}D}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33H,H2}VJ+j(z,hHNi}R}FIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HH}=ig}D}Ec)(HGi)}=IG3H+j)}PH+}VJ,I+H,j(z5(33H)Q+hH1H>}W}VJ,x5(HJHA_+`HJHD_+XHJHC_+PHJH@_+HHJH?_+@HJHE_+8HJHF_+0HJi0}=HIH,}M}zJ)8}l)J+x5(H)i.}Gi}S~<)}EI)+hHGi~?-u,hH(HGi)}G}=H+}M}zH)}Ec)(HGi)}=IG3H+j)}PH+}VJ,I+H,j(z5(33H(HG^*}[3HJih}>L(3Z*)}R)}QH(Q+XH(H(U(vJ)i+}G}=Q+(}VJ*x,hj(73H(H*}M}zH)i)}F8}33}[+*3}Q)}RH)i)}Fi+}GQ+}{~{hJ-i~<~{~<(Q+(H*i~{)}Di+}GJ6Q+~L~;h}Vi~4~{~<(Q+(H)i1}GH6}=Q+~L~3h}V}Wi~T~{~<(Q+(H6Q+~L~+h}V}W}VI.i~,~{~<(Q+(i}{~{~<(Q+(}WI4*hH6Q+~L~ChJ2i~D~{~<(Q+(H-}V}VJ+x,h4)3j}RH*~)}YI3+hH+}MI,H+j)}PH+}VI+H,}zi+}GQ+~L~Chj}RH,}YH3}X}VH2}VJ5H4}VJ1H1j)}P}Vx,hj)H,}YJ,j(H1xCH.}WI.H,H0}WH5}WI03H+j(z5(33H6Q+~L~?hJ1i~L~{~<(Q+(H-}V}VJ+j(z,hj}RH*~)}YI2+hH+}MI,H+j)}PH+}VI+H,}zi+}GQ+~L~?hj}RH,}YH2}X}VH1}VJ3H4}VJ-H-j)}P}Vx,hj)H,}YJ,j(H-xCH.}WI.H,H/}WH3}WI/3H+j(z5(33H(H/_+8H(H0_+0H(H._+(3}}-)2}RK(iX}>J*L(i)i48~-)J+,hH*i(^*<H+i~1~o~<(P((^(0H+i~)~o~<(Q((_((H*i4^*0H*H+^*,H*i4^*(H*j}S}S}S}S~<(_*4H),hH)i)}GI1i,I-i4I)+hH*i@}=i}{~{~<(H(W)(8}b)i,i(H0CJ+H*P*(H)}>s,hH*H)H+i)i)8SH*P*0I)3H0,hH*P*,H)}=i}s~Z~E}V*^((3H*H)H+}=J)^*0H*iL}=i)H*i@}=H*P*HJ,i0sJ+Ci(H,H+C8HH*P*PI/*h*hi(H*P*TH*P*LJ.CJ+H*P*(H)}>s,hH*H)H+i)i)8SH*P*0I)4)3H+m5)3H+,hH*P*,H)}=i)H/H.CH+~x2((3H*P*HI,3H*H)H+}=J)^*0i(I.H*iL}=i)H*i@}=H,i0sJ+Ci(H,H+C8H*}R*hi(H*P*TH*P*LJ,CJ+i(v,hH+m,hi)I/i(4+3H*P*PI3i)I.i)H+8~-)J/5)3H.8Z(3H+,hH/i)H3H,CH+~x2((3H+3I.H(i*}=I(H*P*4H2n,hK(i8}>J,L(H,i0}=H*i4}=J-H-P*(i)i,i48RH,P*0J-i}T}S}S}S}Ko,hH,P*4BH-8Z(3H,i8}=L(H*P*8I-3H-H0}=J,H.^*(H,i0}=H+^*(H,i,}=H/^*(H*H2i)}=J2^*<H0i4}=I0H1i*}>J15(33i>H*8}7J(i4}=8aH(H*P*<^*<H(H*Q*4_*4H*iX}=L(H(73i)8Z(3~S/*1}R2}QK(ih}=J)L(*h*h*h*h*h*hi*H(U(3J+i*}>H+i*qCi~{)}Di)}>6,()*+,3H)H(U((J(8}>H)W)(H)W)*H(8}HI(4,3H(8}JI(4+3H)i8}=H(W)(H(i*}=U((i8}G}EJ+8}\\)H)P*@J(i)u,h*}R*h*}R*hH(m5(H)P*<J*U(3J(i*n5(H*P*4I.H*U(2I+H*U(0I,H*Q+(I3H*U(14)3i~,~{~<(Q+(i}{~{~<(Q+(}WJ2j}R}Xj}S}S}S}S}S~\\gj}S}S~x/i~r~{~<(U((J(C}VI7i~d~{~<(Q+(H2}WI8H(i+}GQ+}{~{hJ9i~4~{~<(Q+(}VI:H(i)}Fi1}Gi~L~3~<(}=I*j}T}U}W}[}c}s~<}S)H+i0}Ii/}D~)}YI3j}T}U}W}[}c}s~<}S)H+i8}Ii/}D~)}YI2+hH2x5**}Qj)H2}MJ4}YJ6H8}Vx,hH7j}S*H4}YH6j0}[H(CJ5}VJ;j0}YH;j0}[H(CH5}W4)3H*H4}zi+}G}=Q+(3H2j)}PH2}VI2H:}Vj(H6H9}VxCH3}Vx5(3H4}zI,i(I(i(3I-H)H.^*\\H)H(b([H)H+b(ZH)H-b(YH)H,b(XH)H3_+PH)iP}=8}J4)3H)H(b(gH)i/^*HH)H)ig}=^*DH)iP}=J(i}U}e~<(H)iD}=8Xi*H(8}73I(H)P*8H)P*<i0i88O4+3H)i(^*LH)j}S}S}S}SH_*Dj~{)j}S}S}S}S}S}S}S}S}Ri~r~{~<(U((CI2H(i,}GI.H)P*<I-H)P*8i(I+i(I(+hH+H-}=J*i3}=U((J0i*o,hH*i0}=U((I,H*i1}=U((I1H*Q+(I3H)H*i4}=U((b(\\H)H0i)}Db([H)H1b(YH)H,b(XH)H3_+PH)i.i,H2H,~)}[j)}VxCb(ZH)i0}=H)iP}=i(8}Z)H)W)2I,H)W)0J*H)P*DH(}>s,hH)iD}=H(H*i*i*8SH)P*LI(3H*i)}D,hH)P*HH(i)}G}=H,c)(H(i)}=I(3H)H(^*LH.H+i8}=J+o5)33H-i0i88OH)P*HJ+H(8}FI(H)P*DH+i*i*8O4*38}LI(4)3i}{~{~<(8}Dj(z,hi4i~l~n~<(iK8}8I(4)3i4i~R~n~<(iB8}8I(3H)ih}>L(H(3~C*))}RK(ih}=J+L(*h*h*h*hH(i)}D,hH)8}=J(i~{)}Di:o5)3H+i~r~{~<(U((b(3i0I(H+i0i1H*C^*8H+i}z~m~<(i}q~m~<(H*C^*44)3H+i~r~{~<(U((b(3H+i0i1H*C^*8H+i}z~m~<(i}q~m~<(H*C^*4H(i1}>J)i~{)}Di+q5)3H+i)^*\\H+i/^*TH+H+i4}=^*XH+H+i3}=^*PH+iD}=J)i}w}^~<(H+iP}=8X4)3H+H)i*}Gi~x/}DJ)P*~@~zh^*@H+H)P*~4~zh^*<H+i)^*dH+i)^*\\H+i/^*TH+H+i<}=^*`H+H+i4}=^*XH+H+i3}=^*PH+iD}=J)i~u}Y~<(H+iP}=8X3H(H)8}7H+ih}>L(3~I**,}R)}QK(ih}=J)L(H)i(b(CH)j)H(~)}Y_+8H)i.b(AH)H(i~{~{+}DJ*i.}IJ+ig}Db(@H)i.j}Y}U}[}k~<(H*i4}IJ,i+}G~)}[}zH*i}S}s)wCb(B*}RH*i}S~\\)o,hH)i0}=H)i8}=i(8}Z)*hH)W)0m,h*hH,i-o5(i~T~{~<(Q+(i~r~{~<(U((i+}GQ+}{~{h}VJ-x5(H-}M}zH(ig}Dn5*3H)i8}=8}G4+3i*i~R~l~<(iW8}84*3i)H(H+i/}DH(i/}Ds8}H4)3H)i*b(SH)iH}=8}G3I*H)i\\}=J+H(i~s~{~<(U((8}c)H)iH}=i)H+H)P*dJ(i0sJ+Ci(H(H+C8Hi)H)P*LH)P*HJ(Ci(H)P*PH(CH*8}KH)ih}>L(3~K>+0}R0}Q+}NK(i~<)}>J)L(H(U(0I+H)i}{~{~<(H(Q+(J2H(U(1J08}_)i~{)}DJ.b(3H)H+b(4*h*hi}{~{~<(H(8}])J1x,hH)H(8}X)H)W)(i)}Dm5)i)H)W)*J(H(i.}Ii/}DH(i/}Ds8}HI*4*3H)i(^*}k)H)j}S}S}S}SH_*}c)H+ig}Di.}GJ.H(U(2J,i4}G}EI0j)H+~)}YJ3j~{)j}S}S}S}S}S}S}S}S}Ri~r~{~<(U((C}VI4i~L~{~<(Q+(J2i~D~{~<(Q+(J5}XI6H.i}S~<)}EI-i~d~{~<(Q+(H3}VI3H2H5}VJ5i~T~{~<(Q+(J7}WI8i~<~{~<(Q+(H2H5}X}WH7}WI5H,i)}>i,qI/+h*}R*h*}R*h*h*h*hH6H1}MJ2}[j)}Yj*}VH5H2}[j)}V}WH8H2}[j*}Yj,}V}Wx,hH4j(z5)H,i.n5*4.3H,i.o5-4*3H/m5,H2}zH0}E4+3H3j(z5)3H.H2}z}E4)3H2}zH-}E3I+i)4)3i(3J(H)P*}c)H*}>s,hH)i}c)}=H*H(i*i*8SH)P*}k)I*3H1j)}PH1}VI1H(,hH)P*}g)H*i)}G}=H+c)(H*i)}=I*3H)H*^*}k)H1j(z5(3*}RH*,hH)P*}g)H*8}F4)3*h*h*hH,6/)****)(*3i-i}o~n~<(iF8}84*3H)H,b(}GH)i0^*}[)H)H)i~p(}=^*}W)H)i8}=J(i~g}^~<(H)i}W)}=8Xi.H(8}74)3i.i~6~n~<(iD8}83I*H)P*}c)H)P*}g)i*i*8O4)3i~,~{~<(Q+(i}{~{~<(Q+(}WI1i~r~{~<(U((I**h*h*h*}Q*h*h*h*h*h*hH.i)}>6-)*+,-(3H+ig}DI,*}Qj)H+~)J3}YJ4i~d~{~<(Q+(H1}W}Vx,hj}S*H3}YH4j0}[H*CJ3H1j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H*C}V}VJ1j0}YH1j0}[H*CH3}W4)3H*i)}Fi1}GH,i+}G}EQ+~L~3h3i~4~{~<(Q+(}V4-3i~<~{~<(Q+(H+ig}DJ,i+}GQ+~L~;h}V4,3i~D~{~<(Q+(i~L~{~<(Q+(j}R}X}VH+ig}DJ,i.}GJ-~y(,}s~HhJ;H1~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J9~yvH-~y(,}S~HhJ:~y~M)H9~yyH;~yvH-~y(,}c~HhJ;H9~yvH:~y~M)H9~yyH;~yv~yxJ9H9H9~y576543210((((((((~yx~yE(}V4+3i~L~{~<(Q+(i~D~{~<(Q+(j}R}X}VH1H+i`}D~)J3}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH3}YH+ig}DJ,i.}GJ-~y(,~,~HhJ9H1~y:H9~y5()*+,-.//.-,+*)(J;~yvH-~y(,}S~Hh~y~M)H;~yyH9~yvJ9H9H9~y576543210((((((((~yx~yE(}W}V4*3i~L~{~<(Q+(i~D~{~<(Q+(}VH1H+i`}D~)J3}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH3}YH+ig}DJ,i.}GJ-~y(,~,~HhJ:H1~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J9~yvH-~y(,}S~HhJ;~y~M)H9~yyH:~yvJ:H:H9~y576543210((((((((~yx~yE(}WH-~y(,}s~HhJ:H9~yvH;~y~M)H9~yyH:~yvH-~y(,}c~HhJ:H9~yvH;~y~M)H9~yyH:~yv~yxJ9H9H9~y576543210((((((((~yx~yE(}W}V4)3i~T~{~<(Q+(H+ig}DJ,i+}GQ+~L~+h}V3H*i+}GQ+}{~{hJ1}Vj(H1H,~)}[j)}VxCH2}VJ1j(z,hH.i-n5)i}{~{~<(8}Dj(z5*H)H1}Md(}W)H)i1^*DH)i0^*<H)H)i}W)}=^*@H)H)i3}=^*8H)i}c)}=J(i~w}e~<(H)i8}=8Wi+H(8}7I*4,3H)H.b(5H)H+b(6H)H*b(7i}{~{~<(H2H08}^)I3H)i8}=J/i}{~{~<(i`~x2((H)j(_+xH)H*i)}FJ-b(}1H)i~\\~{~<(Q+(_+pH)i~l~{~<(P*(^*}+H)i~p~{~<(W)(c)}/H)i~s~{~<(U((b(}2*}QH2}NJ1j)y,hH/H2H08}^)4)3H)i8}=H(8}])3I4*}RH.,hi,I(i}_~n~<(4)3i/i,H2j}T}U}W}[}c}s~<}S)H+~)j/}V}YyJ/CI(i}c~n~<(i}_~n~<(H/C3I/H)H(^*}7H)H/^*}3H.5*H-i1}GH,i+}G}EQ+~L~3hH3}Vx5*i~4~{~<(Q+(H-i+}GQ+}{~{hj)i0i`H*CH+}=~)}Y}V}Vx5*H+i+}Ii/}Di*i-H*Co5*H)i1^*}[)H)H)i6}=^*}W)H)i}c)}=J(i~V}[~<(H)i}W)}=8Xi/H(8}7I*4+3H)i1^*}g)H)H)i4}=^*}c)H)i8}=J(i}[}\\~<(H)i}c)}=8Wi,H(8}7I*4*3i,i}X~m~<(iA8}8I*4)3*h*hH4x,hH2}M}zI*H3x5)H1j)z5*H)H*b(}V)H)i1^*}w)H)i1^*}o)H)i0^*}g)H)H)i6}=^*}s)H)H)i}V)}=^*}k)H)H)i5}=^*}c)H)i}W)}=J(i~g}Z~<(H)i}c)}=8Xi*H(8}7I*4+3H1j)y,hH)i/^*}[)H)H)i7}=^*}W)H)i}c)}=J(i~7}f~<(H)i}W)}=8Xi)H(8}7I*4+3H)i1^*~()H)i)^*}w)H)i0^*}o)H)i/^*}g)H)H)i6}=^*}{)H)H)i~\\(}=^*}s)H)H)i5}=^*}k)H)H)i7}=^*}c)H)i~d(}=J(i}]}[~<(H)i}c)}=8Xi)H(8}7I*4*3*}RH0i.n,hi-I(i}j~n~<(4)3H)i,^*~8)H)i-^*~0)H)i,^*~()H)i.^*}w)H)i.^*}o)H)i,^*}g)H)i~4~*~<(^*~4)H)i~/~*~<(^*~,)H)i~+~*~<(^*}{)H)i}|~*~<(^*}s)H)i}v~*~<(^*}k)H)i}r~*~<(^*}c)H)i}c)}=H0i+}G}=J+P*,I(H+P*(3I+H)H(^*}[)H)H+^*}W)*hH1j)y,hH)H*b(}V)H)i1^*}w)H)i)^*}o)H)i/^*}g)H)H)i}V)}=^*}s)H)H)i}W)}=^*}k)H)H)i7}=^*}c)H)i~p(}=i}|}\\~<(H)i}c)}=8X4)3H2j}Rz,hH)i1^*}w)H)i)^*}o)H)i/^*}g)H)H)i6}=^*}s)H)H)i}W)}=^*}k)H)H)i7}=^*}c)H)i~p(}=i~n}\\~<(H)i}c)}=8X4)3H)i)^*}o)H)i/^*}g)H)H)i}W)}=^*}k)H)H)i7}=^*}c)H)i~p(}=i~J}[~<(H)i}c)}=8X3i(H)i~p(}=8}7I*4)3H)i1^*~()H)i)^*}w)H)i0^*}o)H)i/^*}g)H)H)i6}=^*}{)H)H)i~\\(}=^*}s)H)H)i5}=^*}k)H)H)i7}=^*}c)H)i}W)}=J(i~4}[~<(H)i}c)}=8Xi*H(8}7I*3H)i~<)}=L(H*3}z))*}RK(iH}>J+L(H+H)^*,H+H(^*(i2I)i}v~o~<(I(*h*h*hi-H*U(YJ,i:}>H,i9uCi~{)}Di,}>6*()*3i1I)i}f~o~<(I(4)3i/I)i}o~o~<(I(3H+H)^*4H+H(^*0H+i)^*DH+i)^*<H+H+^*@H+H+i0}=^*8H*i~:}h~<(H+i8}=8}9H+iH}=L(3f)*}RK(iH}>J(L(H(i)^*DH(i~\\}Y~<(^*@H(i4}=J)i~I}_~<(H(i@}=8Xi=H)8}7H(iH}=L(3~()))}RK(iH}>J,L(H,H+^*0H,H*^*,H)i0q,hH,i0H)}>J*^*4H,i-^*DH,i*^*<H,H,i,}=^*@H,H,i4}=^*8i:i)i(H,i~X}Z~<(H,i8}=8}6J)H*b(UH)i)b(TH(P*}+J*H(P*xn,hH(i~L(}=8N3H(H*i)}=^*}+H(P*|H*i*}G}=H)^*(3H,iH}=L(3}u+*0}R,}QK(i~,)}>J*L(H*i(i}S)~x3(*h*hH)P*,J-m5(H)P*(I+*h+hH+U((J/U(}S}WhJ0m,hH,i~<(o5+H.i/o5+H*Q+};j}T}U}W}[}c}s~<(z5+H/iIq5*H/i~[(n5*H/icn5*4+3H*H0i7}Di+}G}=J1H1Q+(j)H,ig}Di`}F~)}Y}W_+(H+i)}=I+H.H/iWn}=I.H,H0i,}I}=I,H-i)}>J-5(3H,i~<(o5)H.i/o5)i(I-H*Q+};j}T}U}W}[}c}s~<(z5)3H)H-^*,H)H+^*(i(I+H*i}S)}=i(iX~x3(+hH*i}S)}=H+}=H*H+}=J)iX}=Q+(J4H)Q+(J5}W_+(H2H5}WI2H3H4}WI3H+i0}=J+iXo5(3H(H*Q+}{)_+XH(H*~y(+}S)~y3+8H(H3_+0H(H2_+(H(H*Q+}s)J2H*Q+}k)}W_+PH(H2H*Q+}c)}W_+H4)3H(H)8}O3H*i~,)}=L(3~_/*6}R)}QK(iH}>J+L(H(i8}=I6H(i~L(}=I2*h*h*h*}R+h*hH)P*(I3i(I,*h*h*h*h*hH)P*,J0m5(H3U((J*iIq5(H*icoJ-H*i~[(o}DI,H*iWn5(H*i~[(n5(H-5)3H.i0o,hH+i4}=J/H.i~l~i~<(8}w)H+i,^*DH+H/^*@H(H1i}d}h~<(H+i@}=8}MH+P*4H+P*8i)i)8O3H1i)}=I/H,m,hH/i0n50H+i4}=J(H/i}}}}~<(8}w)H+i,^*DH+H(^*@H1i0nH.i0o}D5-i:i)i(H*i}U}h~<(H+i@}=8}64/3i(I.H*i~{)}DU(}S}WhJ,m5*H/I14)3H*U(}S}WhJ,m5*3i)I-i(I5i(I4*h*h*}R*h*h*h*h*hH*iH}Ei~{)}DJ7i~g(}>60+//./,*)(3H7i~^(o5.i*4,3i+4+3i,I-i)I5i}RI44+3i-I-i}RI44*3i(3I-3H.H/}Ei0w5(H-H4}=J-i-w50H6H-i+}G}=J-j)H.H1i+}Gi`}D}Ei`}F~)}YJ8H-Q+(}X_+(H(H*i*}Ii0}D}=J*H*Q+(H8}X_+(H(H(Q+HH8j(H5C}X_+H3H.H,i,}I}=I.H0m5+H)H0i)}>^*,H)H3i)}=^*(4+3H/I1H0m5*H3U((I*3H)H0i)}>J,^*,H)H3i)}=J-^*(*hH*i~{)}DJ*i~W(o,hH*i~z(n5)i(I**hH,m5(+hH*H-}=T((i~;}Rr5)H,H*i)}=J*o5(3H,I*3H)H,H*}>^*,H)H*H-}=^*(H*i)}=I,H*H0w5.H+i4}=J0H3H,8}x)H+i,^*DH+H0^*@H(H1i~G}h~<(H+i@}=8}MH+P*4H+P*8i)i)8OH.i)}=I.4+3H)8}z)3i)i}Y}Y~<(iN8}{)I,H(P*}+J*H(P*xn,hH28N3H(H*i)}=^*}+H(P*|H*i*}G}=H,^*(4)33i)i}Y}Y~<(iN8}{)i}U}h~<(H+i@}=8}93I1H2P*0J(H2P*(n,hH28N3H2P*,I)*hH(m5(H(i*}GJ/m5(H)i,}=H)H/~x2((3H)H1^*(H2H(i)}=^*0H+P*4H+P*8i)i)8O3H+iH}=L(73H,H0i~p~i~<(8j(3H-8f(3}{))-}RH)P*(I.*hH)P*,J,m5(+hH*H.}=U((J-iIwH-i~[(o}D5)H,H*i)}=J*o5(3H,I*3H*H.}=I-*hH,H*}>J,m5(+hH+H-}=U((J*iIq5)H*icn5)H*i~[(n5)H,H+i)}=J+o5(3H,I+3H)H,H+}>^*,H)H+H-}=^*(H(H+^*,H(H-^*(3~j*)0}R*h*hH)P*,J*m5(H)P*(I0i(H*}>I-H)U(0I++h*h*hH,H0}=J.U((J)ib}>i~{)}Di~q)s5(H)i~[)}Di~W(}>i~{)}Di~a)s5(H)i~[(oH+}Ei)}D5)3H-H,i)}=J,}=5)4*33H,H*}>I-H*H,}>I/i(I)+hH)H.}=J*U((J1iIwH1i~[(nH+}Dm}Dm,hH)H-}=H)i)}=I)i}Ro5)4*33H,m5(H*U((J+ien5)3H(i(^*(73H*i)}=J*i(H+ienCJ-H/H)i}R}F}=J.}=I/*h+h*hH*H/n5(H*U((J+icn5(H+iJn5*H+iX}>i~{)}Di2q5*H*i)}=I*H+i~[)}Di~=(}>i~{)}DiBw5)4*33H)m5(H(i(^*(73H(H.^*4H(H-^*0H(H,^*,H(H0^*(3}v+)0}RK(i8}>J.L(H)P*(I,*hH)P*,J+m,h4)3H)U(0I-+hH*H,}=U((J/iIwH/i~[(nH-}Dm}D5)H+H*i)}=J*o5(3H+I*3H)H+H*}>J-^*,H)H*H,}=J/^*(*}R*hH)U(2m5(H.H)8}QH.P*(J,m5(*hH.P*,J0m5(H,H0}=i)}>J,m5(H,U((iX}>i~{)}Di2w5(H.P*4m5)H.P*0U((iJo5)3i(4)3H*H+n,hH)H-^*,H)H/^*(i(I*i(4)3H)U(0I0i(I*i(I,*h+h*hH*H/}=U((I+H,i)}DJ1m,hH+icn5)H+iIq5)H+i~[(nH0}D5)3H*mH,H+iJnCI,i)i*i)H1CH+i~X(oCH*}=J+I*H+H-q5)4*33H*I+3H)H-H-H+H+H-sCJ*}>^*,H)H*H/}=^*(H/i(H+C3I,H(H*^*,H(H,^*(H.i8}=L(3~7*),}RK(ih}=J*L(*h*hH)m5(+hH(H+}=J-U((J,iIwH,i~[(o}Dm,hH+i)}=J+H)o5)4*33H*H)H+}>J,^*HH*H-^*DH-U((i~[)}Di~=(}>i~{)}DiAs5(*hH,i/u,hi)I)H-I+H,I(+hH+U((icn5,H+i)}=I+H(i)}>J(5(34)3H*i8}=icH-H,8ki)I)H*P*8i)n5*3H*i(b(fH*i(c)dH*H,^*`H*H-^*\\H*iL}=H*i\\}=8}QH*P*L5)H*i0}=H*iD}=J(8}PH*P*0H*P*4i~D~h~<(i~M(8}y)5)H*H(8}PH*P*,m5(H*P*(U((iJnI)4)3i(I)3H*ih}>L(H)3~q**,}R)}QK(ih}=J,L(H,i6i7H)i~{)}Di-nJ-C^*8H,i}~~i~<(i~5~i~<(H-C^*4*hH+m5(H(i~<(i~@(H-C}=I.i(I-*h+hH*H-}=U((iX}>J/i~{)}Di1s5)j~{~{~{~{7H0j2}QH/~)j~{)}V}OJ0H0j~{~{~{~{7}-CI0H+H-i)}=J-o5(3H.H0f*(4)3*}R*hH+i)o,hH(H*H+8}U)5+H*U((iUo5)i0i:H*U()iX}>i~{)}Di2qJ.CI-i~D~i~<(i~L~i~<(H.C4*3H*U((iUn5*3i:I-i~L~i~<(3I.H,H-^*@H,H.^*<H,iD}=J-H*H+8}x)H,i)^*dH,i,^*\\H,i)^*TH,H,i<}=^*`H,H-^*XH,H,i4}=^*PH(H)i~F}Z~<(H,iP}=8}s)H,P*DH,P*Hi)i)8O3H,ih}>L(3}O)*}Ri)I+*h*h*hH*i+}>6*)(*3H)U((iSo5)i*I+3H)H+}=U((iSo5(i(i~(}Y~<(i:8}{)I*H(P*}+J)H(P*xn,hH(i~L(}=8N3i)I,H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(3H,3~<)*,}R,}NK(i8}>J*L(H)~y(+XI.H)~y(+(I/H)~y(+8I0H)~y(+HI1H)U(vI+H*i0}=H)8}m)H*U(0I,H*U(1I-H(H+b(rH(H1~y3+HH(H0~y3+8H(H/~y3+(H(H-b(qH(H,b(pH(H.~y3+XH(H)U(wb(sH(H)W)t^*hH(i~z}f~g~X+H)P*pi)}IJ(H(i~z}f~g~X+wCi)}=^*lH*i8}=L(3~A1*4}R5}QK(i8}>J.L(H(Q+HJ:H(Q+PJ<}XI=H(Q+0J>H(Q+(}WI?H:H<}VJ9H(Q+XJ@}WI;H(Q+@H9H<}X}WH@}WIAH)P*}KI+j0I8+h*hj~{)H8j)}PJ8j+}Y}YH?}VJ9x,hi(I-4)3i(I-+hH9J7j)}PH7}VI9H7}MJ7}zi/}DI,*hH+i~s(s5(H)H+}=H,H-}>iX}=b((H)H)P*}KH,H-i~{)}Do}=J+^*}KH+i~s(s5(H)H+}=i-i.H;H7}[j*}Yj,}VH=H7}[j)}Yj*}V}WJBHAH7}[j)}V}WJC}zHCj.}-CHBj.yCU(~8~*hi(iHH>H7}[j)}VxC}Eb((H)H)P*}Ki)}=J+^*}K3H,i)}=I-H9j(z5(33*hH+i~s(s5(H)H+}=i`H-}>b((H)H)P*}KH-i0q}=J+^*}KH+i~s(s5(H)H+}=iWb((H)H)P*}KH8j(z}=J+^*}K3H8j(z5(3i}]~j~<(i}Z~j~<(H(U(rJ,CI-i}Z~j~<(i}W~j~<(H,CI,+hH+i~s(u,hH)H+}=H,U((b((H)H)P*}Ki)}=J+^*}K3H,i)}=J,H-o5(3H.i}S*c)0H+i(H+i~t(uCI3H:j}R}XI=H(Q+`I>H.i0}=I4H(U(sH*i~{)}DJ5i(o}Ei)}DI6i(I,+hj}S}S}S}S}S}S}S}S}Rj~{)H4H,J*}=U((J0CJ7H>}VJ9j(z,hH(H0i+}G}=Q+(J8H7H@}V}VJ:j)}PH:j}R}X}VI?i,H8H@}VJ;}M}zi/}DH;xCi,H6CI-H8H=}VH7}VH<}VI;H9}LI8+hH8}zig}FJ1i/}DI,*}R*h*h*h*hH5i)}>6*)*(3H-i,o5)H,i/}>i}Mw5)i-i,H,H-sCI/4*3j(H?j}Rj(H,H-sJ/C}XH;}VH:xCI7*}RH/m,hH7}M}zI2i,4)3H7}L}zig}FI2i-3I/H7x5(H2H1i~{)}Dn5)3H,i~=(}=4)3H/U(~8~*h3I,H+i~s(u,hH)H+}=iHi(H,i~=(}>i~{)}DiBqCi(H0CH,}Eb((H)H)P*}Ki)}=J+^*}K3j)H1~)}YJ8H9}XI7H8H9yH7}LI8H7I9m5(33i)I,H*i)}Dm5(3*hH+i~s(s5(H)H+}=iUb((H)H)P*}KH+H3n}=J+^*}KH+i~s(s5(H)H+}=iHb((H)H)P*}Ki)}=J+^*}K3i*i)H(U(pJ*CI-H(U(qi)}Gi~z(}Di~H~*~<(}=i~v}h~<(H*CI,+hH+i~s(u,hH)H+}=H,U((b((H)H)P*}Ki)}=J+^*}K3H,i)}=I,H-i)}>J-5(3H.H(Q+h_*0H.i0}=I(i(I+i(I,+hH(H+i*}G}=P*(I*H)P*}KJ+i~s(u,hH)H+}=iHb((H)H)P*}Ki)}=^*}K3H)H*8}v)i)I+H,i)}Di)I,m5(3H.i8}=L(3~H**+}R,}Q*hi~r~{~<(U((J*i+}GQ+}{~{hJ.i~T~{~<(Q+(}VJ-x5(j)H-}MJ/}YJ-H)Q+(z5(i}{~{~<(H-H)U(18}_)i~{)}Di-o5(H)U(2i.o5(H-j}S}S}S}S}S}S}S}S}Rj~{)H*CJ0}Vx5(j)H)U(0J*~)}YJ-H0}Vx5(H/}zI,i~s~{~<(U((I)*h*hi~L~{~<(Q+(i~D~{~<(Q+(j}R}X}VH.}VH-}Vj(z,hi)I+H)i)}D5)i(I)H*i/}Di)}>i.w5)3H)i)}D5)H,i/}Di,o5)i(I+*hH*i/}Di*}>6-(+++(+3H*i`}Di/i(H*H,sC}Ei.}GH,}Ei}S}s)}EI)i)I+4*3H*ig}Di.}GH,}Ei}S}s)}EI)4)3i(I+3H(H)c)*H(H+c)(3~K)*.}Q)}Ri.I2*hH+i~{)}Di.n,hH)~)jg}VI-4)3H)~)J,jg}VI-i~L~{~<(Q+(J.i~D~{~<(Q+(J/}VJ0i~T~{~<(Q+(J1}WH,}[j*}Yj,}VH.H/}XH,}[j)}Yj*}V}Wi~<~{~<(Q+(H.H0}X}WH1}WH,}[j)}V}Wj(z5(i.H+j)H*~)}Yj~{)j}S}S}S}S}S}S}S}S}Ri~r~{~<(U((C}VxCI23H(i(b(3H(H2b(2H(i.b(1H(H*b(0H(j)H-}Y_+(3}V*),}RK(iH}>J+L(*h*}R*h*h*h*h*hi*H)U(3J.i*}>H.i*qCi~{)}Di)}>6,)+*.(3H*,hi}{~{~<(8}DxI,3i}S~\\)I-4-3H+H)U((8}>H+W)(i)}Dm5,H+W)*J-8}Ai~{)}Di.oI,4,3H+i<}=H)W)(H)i*}=U((i8}G}E8}\\)H+P*@I)H+P*Di)n5)i(4*3H+i0}=H)8}[)H+W)2I-H+W)0I,4*3H+i8}=H)8}[)H+W):I-H+W)83I,H+P*<H)i0i88O3H(H-c)*H(H,c)(H+iH}=L(3~p**-}Q-}RK(i8}>J0L(*hi}{~{~<(H)8}])J*H*j)}P}Vj(z5(H*j(z,hH)U(2I1H)U(0I3*h*hi~L~{~<(Q+(J+i~D~{~<(Q+(J,}VJ-i~T~{~<(Q+(J.}WH*}MJ*}[j*}Yj,}VH+H,}XH*}[j)}Yj*}V}Wi~<~{~<(Q+(H+H-}X}WH.}WH*}[j)}V}Wx,hH3ig}DI2j)H3~)}YJ+j~{)j}S}S}S}S}S}S}S}S}Ri~r~{~<(U((C}Vj(z5*H1i.o5,i~d~{~<(Q+(H+}Vx5)H*}zH2i.}G}Ei}S~<)}EI)i)I/4,3H1i.o5+H3ig}DI23H*}zH2i.}G}EI)i)I/4*3H1i)}>i~{)}Di,w5)H*}zH2i.}G}EH1i4}G}EI)i)I/4)3H0i0}=H)8}X)H0W)0i)}Dm5(H0W)2J)8}Ai~{)}Di.oI/3H(H)c)*H(H/c)(H0i8}=L(3~+,*-}R,}QK(ih}=J*L(j~{)j}S}S}S}S}S}S}S}S}Ri~r~{~<(U((CI1j}T}U}W}[}c}s~<}S)H)i0}Ii/}D~)}YI2j}T}U}W}[}c}s~<}S)H)i8}Ii/}D~)}YI/H)i~{)}Di.nI+*h*h*h+hH*i(b(cH*i(b(aH*H2_+XH*H/}MJ0d(`H/j)}PH/}VI/H*H)b(bH+mH1H0}[j)}Vx}Dm,hi}{~{~<(H*iX}=8}])j(z5*3H/j(z5(3H(i(^*0H(j}S}S}S}S}S)_*(4)3H*H*P(_^(?H*H*Q+X_+8i0i~<(8~-)J+m5)H+H*P(?^(/H+H*Q+8_+(H+i(b(3H*i)^*4H*H+^*0H*i,^*,*hH/x5(H)i~{)}Di.nI.i)I,+hH*i(b(cH*i(b(aH*H2_+XH*H/}MJ0d(`H/j)}PH/}VI/H*H)b(b*hH.mH1H0}[j)}Vx}Dm,hi}{~{~<(H*iX}=8}])j(z5)3H/j(z5)4*3H*H*P(_^(OH*H*Q+X_+HH*P*,H,n,hH*i,}=H,i)i0i88SH*P*0I+3H+H,i,}G}=J-H*P(O^(/H-H*Q+H_+(H-i(b(3H*H,i)}=J,^*4H/j(z5(33H(H*P*4^*0H(H*Q*,_*(3H*ih}>L(73i08Z(3})*)}Q)}RH(H(H)Q+(J*H)U(18}_)i~{)}DH*H)U(0J+8}BI*H)U(3i)n,}QH(i(j}T}U}W}[}c}s~<}S)H)Y(4j/}V}YH+8}BH*}W-H*33}a))+}Qj}RI+*hH*i~{)}DJ*i.n5(H(Q+XI+H(Q+PI,H(Q+HI-*h*h*h*h*hH*i)}>6-)*+,-(3H(Q+8I+4,3H(Q+@I+4+3H-H,j}R}X}VI+4*3H,H-j}R}X}VI+4)3H,H-}VI+3H(H(U(vi+}G}=Q+(H+}VH)}V3}`)*,}Q)}Ri.I/H)j(z,}Ri-i.H(Q+PJ,H(Q+HJ+}VJ-H(Q+XJ.}WH)}MJ)}[j*}Yj,}VH+H,}XH)}[j)}Yj*}V}WJ+H(Q+@H,H-}X}WH.}WH)}[j)}V}WJ)}zH)j.}-CH+j.yC-i.3H*H*i~{)}Di.nCJ(i(H(i~{)}Di.oC3}t3*/}R)}Qi/I0*hH*i}TH}>i}S}3q5(i(H*}>I-H)I,+hH,U((J/i1}>J+i?ui(i)H+}Gi}n}S}S,}DCm,hH-i)}=I.H)H*}=i)}>I*i(I++hH*H+}=J)U((i1}>J1i?ui(i)H1}Gi}n}S}S,}DCm,hH+H-}>I++h*hH+i)}>I-*h*hH)U((J*iI}>6+)*)(3H*ign5(H*iSo5)3H)i)}>I)H-J+5)4.33*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH+i*}>6,(+),/3H/iUo5.H,U()iUn5)4.3H/iXo5-H,U()iXo5-i)I.i.I*i,I)H,U(*iXo51H,U(+iXo513i*I04;3i.I*i+I)H/i~>(}>J+i8s5)i)H+}Gi}T}w.}D5,H+i5o5)i)I.H,U()iUo5/H,U(*i~K(o5/4*3i.I*i-I)*h*hH/i~>(}>J+i8s5(i)H+}Gi}T}w.}D5-H+i5o5(i)I.H,U()iUo50H,U(*i~K(o50H,U(+iUo50H,U(,i~K(o504)3i)I.H/iXo5/H,U()iUo5/H,U(*iXo5/H,U(+iUo5/H,U(,iXo5/3H(i(b((i+I0493i)I.H/iXo5-H,U()iUo5-H,U(*iXo5-3H(i)b((i+I0473i.I*i)I.H/i~>(}>J)i8s5)i)H)}Gi}T}w.}Dm5)3i)I.H,i)}=I,*h*h*h*h*h*hH/iH}EJ)i~g(}>60+//-/,*)(3H)i~^(o5.i*I*i(I.4.3i+I*i(I.4-3i,I*i(I.4,3i-I*i(I.4+3i(I.i(I*4*3i)I*i(I.4)3H+I-3i)I+H-i)u5)H-I)3H,H)i*}>J+}=U((ien5*H)I+4)3H-m513H,H+i)}>J)}=U((J-i~=(}>i~{)}Dibw5*H)I+4)3H)H,}=i)}>U((I-3i)I)*h*h*h*h*hH-iH}Ei~{)}DJ-i~g(}>60+33.3,*)(3H-i~^(o52i*I)4-3i+I)4,3i,I)4+3i-I)4*3i(I)4)3i.I)3H+i*q5,H+H,}=J-i)}>U((iY}>J/H-i*}>U((J1i~](}>J-}Ei~{)}Di/s5,*h*h*h*h*h*h*hH.m,hj}RI2H+i*}>6,/)*+43i.I**h*hH+i*}>6,(5),53j}T}U}W}[}c}s~<}S)H-~)}YI2i(I*4/3H,U((J+i~](}>J.i~{)}Di/s5+H+H1n5+H,U()i~t(o5+j}T}U}W}[}c}s~<}S)H.~)}YI2i(I*4.3H,U((J+i~t(n5-H+i~](}>i~{)}Di0q5+H+iY}>i~{)}Di/s524,3H,U((J+i~](}>i~{)}Di0w,hH+iY}>i~{)}Di0w5*H,U()i~t(n5,4*3H,U()i~t(n5*4)3H,U(*J+iUn5(H+i~t(o503H,U()iY}>J+H,U((i~](}>J,}Ei~{)}Di/s5/j)H+i+}GH,}E~)}YI24*3j}T}U}W}[}c}s~<}S)H+i)}>i/}D~)}YI24)3j~{)H+i+}Gi`}=~)}YI23H(H)b(2H(H*b(1H(H/i+}Gi`}DH-}Eb(0H(H2_+(i(I04,3H+H.nH+i)}>I+m5(34*3H,i)}=I,H-i)}=J-5(33H(H0b(33~+/+1}R6}Q+}N*h*h*h*hH)i}S~\\+}DJ*i4}IJ16/((((()(*3i-i.H(Q+PJ9H(Q+HJ:}VJ4H(Q+XJ;}WJ3H)~)J5}[j*}Yj,}VH9H:}XJ6H5}[j)}Yj*}V}WJ7H(Q+@J<H4H9}X}WH;}WJ8H5}[j)}V}WJ4}zH4j.}-CH7j.yCI+H(Q+0J7H(Q+(J=}WJ4j)H)i`}DJ.H)i.}IJ,i/}D}EH,ig}DJ,H*i}S~<)nC~)}Y}VI>*}RH+mH>j(z}DH4H(H(U(vJ*i+}G}=Q+(H6j}Rj(H6j)H5}YJ4}VxC}Xj}QH5}\\}V}VH3j}Rj(H3H4}VxC}X}VH8j}Rj(H4H8}VxC}X}V}VJ3H,i+}GJ-Q+~L~ChH:}VH-Q+~L~;hH<}V}WH-Q+~L~?hH9}V}W}Vx5(BH(H+H3H,8}BJ3H5j/}V}[j}T}U}W}[}c}s~<}S)}Vx,hH3j(z4)3i)I0H3H.~)}[j~{)}Vj(z3I-H)ig}DI.*hH)i~{~{+}Di}SHw,hH(H)8}n)B4)3H(H*i)}FJ/b(vH(H(P*pi)}=J2i}RH2C^*pH(H/i+}G}=Q+(I?H(H7j)H,~)J8}YJ3H4}WJ6}XH7j}QH8}\\J@}VH*C_+0H(H=H@}VH6H=}XH*C_+(H(H;H6j}R}XJ7}VH3j(H+i-nJ/C}W_+XH(j(j}S*H8}YH3j0}[H*CH4j0}[j}S*H5}YH*C}VH+C_+hH(H(Q+`j}S}S}S}S}S}S}S}S}Rj~{)H*Cj(H/CH6}Wj}R}X}V_+`H(H+i-}GJ*~y(,}S~(hH3~y:JA~yvH:~y:H9~yF)H7~y:JB~yv~yxJC~y}.+P)H(H*~y(,~l}~hHA~yvH(Q+8J5~y:H<~yF)HB~yv~yxJA~y}.+8(H(i~{~{+H(W)ti)}=J*H*i~{~{+wCi(H3H?}VH4H5}V}WxCc)tH(HAHC~y50123456789:;<=>?~y3+@3H+i.}Gi}S,i(H>j(zC}EH)i/}Di3}Gi}S8}=i(H-C}EH.i4}Gi}S}S6}Di}S}S*}=i(H0C}EH,}EI)H1i)}>J+i+s5*H+i;}Gi}S}SH}=H)}EI)4*3H(H)8}n)Bi}S+i}T+H)i.}Ii/}DH)i/}DsCI)4)3H(H)8}n)Bi}U+I)3i(i}S0H(8}DxCH)}E3}{-),}RK(i~\\(}>J+L(H+H)Q+X_+XH+H)~y(+H~y3+HH+H)~y(+8~y3+8H+H)~y(+(~y3+(H+H)~y(+`~y3+`H+H)P*p^*pH+H)W)tc)tH+H)U(vb(vH+H)U(wb(wH+H*8}a)J,i}S0}D,hH,H,i}S}S}S*}EH+8}<CI,3H+i(^*}+H+j(_+x*h*hH,i~{+}DJ*i~{*u,hH+H*i.}IJ)U(~8~*hb(xH)i(oJ*H+i~L(}=J.}EH,i3}Ii7}DJ-i~\\(}Eb((H.H-i(oH*}=J*}EH,i7}Ii7}DJ-iX}Eb((H.H*H-i(o}=J*}Ei~t(b((H+H*H,i1}Ii)}D}=J*^*}+H*H.}=H,i/}Di~](}=b((H+H+P*}+i)}=J*^*}+H*i/u,hH+i~L(}=H*}=H,i+}Ii/}DiY}=b((H+H+P*}+i)}=J*^*}+3H)5)H,i;}Ii/}DJ)i.}>i}Nq5)H*i/s5)H+i~L(}=H*}=ieb((H+H+P*}+i)}=J*^*}+H*i/s5*H+i~L(}=H*}=i.H)H)i.wCU(~8~*hb((H+H+P*}+i)}=J*^*}+4)3i~L~j~<(I)i*I-*h*h*hH*i}S+}>6*()*3i~D~j~<(I)i+I-4)3i~G~j~<(I)i-I-3i(I*+hH*i/u,hH+i~L(}=H*}=H)U((b((H+H+P*}+i)}=J*^*}+3H)i)}=I)H-i)}>J-5(33H*i/s5(H+i~L(}=H*}=iKiSH,i}S}S}S*}DCb((H+H+P*}+H,i2}Ii)}D}=^*}+3H(H+P*}+^*0H(H+Q+x_*(H+i~\\(}=L(3~@*)-}RK(i8}>J+i(^*0H+j(_+(*hH)i~{~{+}DJ-i}S~\\)n,hi,I)+hH,i/u,hH+H,}=iXb((H+H+P*0i)}=J,^*03H)i)}>J)5(34)3H+H)i/}DJ.i~](}=b((H+H)i+}Ii/}DiY}=J/b()H-i.}IJ,i/}DI)H+*}RH-i4}IJ-i-o,hH+i,^*0H+H)i~](}=b(*H+H,i+}Ii/}DiY}=b(+H-i)}>i+s5*H+iHi(H-U(~8~*hJ)i~=(}>i~{)}DiBqCH)}Eb(,i-4)3H*,hH+H)i~](}=b(*H+H,i+}Ii/}DiY}=b(+i,4)3H+H/b(+H+i~c(i~_(H)H.sCb(*i,3^*03H(H+P*0^*0H(H+Q+(_*(3~K)*.}Q)}Ri)I0*hH(H)i+}G}=Q+(H(Q+XJ-j}R}X}VJ*H(Q+HJ.H(Q+PJ/j}R}X}VJ+H(Q+@J,}Wj}R}X}Vj(z5(*h*hH*H,}Vx,hH+j~Q~P~R~N~V~F~f}}}}}R}Vj(z5)H*j(z5*i(73H*H*j)}P}Vj(z5*H(H)i)}Fi+}G}=Q+(H.H/}VH-}Wj}R}X}Vj(z73H*j(zI0H*x5)H+j}}}~}|~)}x~1}h~Q~Q(}Vj(z5)3H(Q+8H,}Wj(zI03H03:(H(8}Dx,hi(73H(8}<m3w)-}RK(i8}>J)L(H)i}S*c)4H)i4}=I*+hi}{~{~<(H(H*}=U((8}d)J+m,hH(i)oH(i)}=I(5)33H)i8}=L(H+i)}F3}F).}RK(i8}>J*L(H*i}S*c)4H*i4}=I-i)I)+h*hi}{~{~<(H+H-}=U((J(8}i)m,hH)i}{~{~<(H(i}SH8}h)J,}Di)I+i(I)5*4)3i)I+H)i(I)i)I,5)33H*i8}=L(H,3~{)*-}R*}QK(i~\\3}>J+L(H+i(^*}_3H+i,}=H(i(8}C*h*h*hH+P*}_3J,m,hH(U(vH)o5)4*3H*i*H,H,i*uCJ.}AI/H*H.q5*H,i)}GI*H(Q+hI0H(Q+`I1H+i,}=I,+hH+i}c3}=H(H,W)(8}o)*h*h*hH+W)~X3m5(H+Q+~D3H1z5(H0j(z5(H(8}Dx5)3H+i}c3}=H)8}i)5)3H+i}c3}=H)H/8}h)m5,3H,i*}=I,H*i*}>J*5(34)3H(8}e)i)}FI-4)3i)I-3H+i~\\3}=L(H-3~c<*G}Q9}RK(i~,2}>JKL(i)II*hH(Q+XJ0H(H)i)}Fi+}G}=Q+(}VJ-x5(i(IIH(H(U(vJLi+}G}=Q+(H0}Vx5(H(HLi)}Fi+}G}=Q+(H0}VJ*x5(H(H*}M}zHL8}3j(z5(H(H)8}d)m,hi)IIH)HLn5)H(8}e)i)}FII4)3HKi}S*c)~T-H(Q+0H(Q+(}WJ*j0}[I1H*j0}YI/H(Q+8I+HKi~T-}=IL+hH/H1HJHL}=U((JICI,+hH,J*H*H*j0}YH*j0}[HIC}WJ,z5(3HJi}R}Fi)IJH(HIi+}G}=Q+(H*j}R}X}VH+}VJ*x}D5(3i(IIH*j(z5(HKi0}=H(8}m)HKU(05(H-}M}zIRHKi}s-}=INHKi}S*c)8HKi}S.}=ILi(IJHKi~L-}=II+hHIj(_+@HIj}R_+8HI~y4((((((((((((((((~y3+HHIH(HKi8}=JOHJ}=U((i+}G}=Q+(J*_+(HIH*H+}V_+0HLIIHJi)}=JJi*o5(3HKi}c,}=JPHKi~L-}=i~\\(~x2((HOi(i}S,~x3(H(Q+PJ*H(Q+HJ+}XI?H*H+}VJ+H0}WI@H(Q+@H*H+}X}WH0}WIAHKi~T-}=ISH(Q+`IBHKi~d,}=ITHKi~4,}=IUHKi~T,}=IVHKi}{,}=IW+hHKi~l,}=HPi~\\(~x2((HKi}S*c)~T-i(ILi(II+h*hH(HIHS}=U((JIi+}G}=Q+(J5x,hj(I6j(I7j(I2j(I8j(I3j(I44)3HKQ+}c,HKQ+~<,}WJ;j}R}XI<HUHTHICQ+(ICHWHVHICQ+(I=H0H5}VJ*xj}S}S}S}S}S}S}S}S}Rj~{)HIi)}DJJCHB}VJ1x}EIXj~{)j}S}S}S}S}S}S}S}S}RHJCIDj)H*}MJ9}YIEj}RH9}YIFH9}zJMi/}DIYHMi`}DIQHKi}s,}=HKi~L,}=HJCQ+(j}R}XI/HKi}k,}=HKi~D,}=HJCQ+(H;}Wj}R}XIGj(I3j(I8j(I2j(I7j(I4j(I6+hH5}MJ.}zIJH/I-*h*h*h*}R*hi-i.H@H.}[j*}Yj,}VH?H.}[j)}Yj*}V}WJ*HAH.}[j)}V}WJ+}zH+j.}-CH*j.yCJMi-o,hj}RI-HMm5)3j)H.}YJ>I+HXm,hj(I,H1I*+hH*}MI+H*j)}PH*}VI*j)i.i*H+}zi/}DHYsJOCHQ}E~)}YJ:j}RH+}YHF}X}Wj)i-i+HOCHQ}E~)}YJH}Wj)H+}YHE}Wj}R}X}VH;}Vx,hHHj(H+H.yCH:j(H.H9yC}WH,}WI,3H*j(z5(3H,H>}WI+3H-H<}VI:+hH+J*H:*}Q*h*h*h*h*hHMi)}>6-)*+,,(3H*j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H*j~z~y~w~s~k~[~;~{}Q}VJ,j1}[}WH+j1}YH,j/}Y}WHIC4,3H*j0}YH*j0}[}WJ+j*}Yj~x~u~o~c~K}r~;~z}O}VH+j*}[j~;~z~x~u~o~c~K}rg}V}WH*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ+j8}Y}WH+j8}[}W4+3H*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ+j0}[H+j0}Y}W4*3H*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}VH*j0}YH*j0}[}W}W}W4)3H*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ+H*}WJ,j0}[H,j0}Y}WH+}W3J,}VH*}WJ+z5(3HKi8}=HJi+}G}=H*_+(H,H-}VH4}WI4i(HMi-o5)BH*j(H*H>yJJCH3}WI3H,j(HJCH2}WI24,3j)H.}YI*+hH*J,H*H*j0}[H*j0}YHICHG}V}WJ*z5(3H,j~{~z~y~w~s~k~[~;~{(}VJ*j/}[H,j~z~y~w~s~k~[~;~{}Q}VJ+j1}[}WH*j1}YH+j/}Y}WHICH=}VI++hH+J*H*H*j0}[H*j0}YHICH<}VH*j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H*j~z~y~w~s~k~[~;~{}Q}VJ-j1}[}WH+j1}YH-j/}Y}WHICH=}V}W}WJ+z5(3H*H,}WJ*HD}Vj(z5)HKi8}=HJi+}G}=H*_+(H*j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H*j~z~y~w~s~k~[~;~{}Q}VJ,j1}[}WH+j1}YH,j/}Y}WHICJ,H4}WI4i)3H,H6}WI6H*H7}WI7H*HC}Vj(z5*H*j(H*j)H.}YJ+yJMCH3}WI3H,j(HMCH2}WI25)4*3i(II4.3H+j(H*j}T}U}W}[}c}s~<}S)H.j/}V}Yj}R}X}VxCH8}WI83H5j)}PH5}VJ5j(z5(33HKi8}=JJi~,,i}S,HIC}=H3_+(i~4,i}[,HICHJ}=H8_+(i~<,i}c,HICHJ}=H2_+(i~D,i}k,HICHJ}=H7_+(i~L,i}s,HICHJ}=H6_+(i~T,i}{,HICHJ}=H4_+(i)IIHLi)ILm5(3i(IJHKi~l,}=II+hHPHJiX}?}=JLQ+(HIQ+(z5)HLQ+0HIQ+0z5)HLQ+8HIQ+8z5)HLQ+@HIQ+@z5)HLQ+HHIQ+Hz5)HJi}R}FHIQ+Pi)IJHNIIHLQ+PyJL}D5(3HLm5(3HKi~L-}=JLHKi8}=i~\\,~x2((i~L,i}s,H)CHL}=Q+(J*HRi+}GHL}=Q+(}VJ1j(z,hH(H)i)}Fi+}G}=Q+(H0j}R}X}VI+H*j}R}XI2H(H)i+}G}=Q+(H0}VJ0}M}zi+}GHL}=I(+hj(I,H1}MJ/}zi+}GQ+~L~+hJ*H2}VI-*hH0j(z,}QH(Q+(-j(3H*j)H/}Y}Wj}R}X}VJ/x5(i(IIi(IJH+j(z,hH+I*+hHKi~L-}=H*}M}zi+}G}=Q+(H-}VJ.H,}WI,HJH.j(z}=IJH*j)}PH*}VJ*j(z5(33H,H-z5(HJH-}N}zw5+3H1j)}PH1}VI1H/H-j)}Yj~z~y~w~s~k~[~;~{}Q}VH-j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ*H-}WJ,j0}YH,j0}[}WH*}W}VI/+hH/j(z,hH-H/}M}zi+}GQ+~L~+hj}R}X}VI.i(IIj(I,i(IJH+j(z,hH+I*+hHKi~L-}=H*}M}zi+}G}=Q+(H.}VJ3H,}WI,HJH3j(z}=IJH*j)}PH*}VJ*j(z5(33H/j)}PH/}VI/H,H.z5)HJH.}N}zq5)4,33H1j(z5(33i)II3HKi~,2}=L(HI3}O))}RH(H)U(sb(wH(H)U(rJ*b(vH(H)P*hc)tH(H)~y(+X~y3+XH(H)~y(+H~y3+HH(H)~y(+8~y3+8H(H)~y(+(~y3+(H(j)H)Y(q}Yj(H)U(pC_+hH(H*H)P*li)}G}Ei*}>^*p3~l))-}RK(i8}>J,L(*hH(Q+0H(Q+(}WH)Q+0H)Q+(}Wz5(H(U(vH)U(vo5(H(Q+`H)Q+`z5(i8I*+hH(H*}=Q+(H)H*}=Q+(zJ-m,hH*iXoH*i0}=I*5)33H-5(i(I*+hH(H*}=Q+(H)H*}=Q+(zJ-m,hH*i0oH*i0}=I*5)33i(I+H-5(H,i0}=H(8}m)H,U(1I*H,U(0H,H)8}m)H,U((I(,hH(H*H,U()n}DI+4)3H(i)}FI+3H,i8}=L(H+i)}D3~E,++}N7}Q,}RH(Q+8J/H(H)i+}G}=Q+(J.H)i)}FJ?i1}GH*i~{)}Di+}G}=Q+~L~3h}V}VI0*hH.H(Q+XJ.}VJ3x5(H0x5(H(Q+@H3}MJ1}zJ>i+}GJ=Q+~L~;h}VH)i1}GH=}=Q+~L~3hH/}V}WH=Q+~L~+hH.}V}WI3H*i/}DI@H1j`}VI4H(Q+0H(Q+(}WI5j)H*~)}YI6H>i/}Di}S}Sh}>I*H>i.}Gi}S~H~<(}=I)H(Q+PJ7H=Q+~L~?h}VI8H(Q+HJ9H=Q+~L~Ch}VI:H(H?i+}G}=Q+(I;H0I/+hH5j)H/}MJ.}zi`}DH@}E~)J2}Yj)H.}YJ<}Wj}R}X}VH6}WI1H3I.H;j}QH2}\\}VJ2H:}Vj(z,hH)~y(,HJ,H1~y:H+~y5()*+,-.//.-,+*)(J+~yvH)~y(,(J-~y~M)H+~yyH,~yvH)~y(,8J,H+~yvH-~y~M)H+~yyH,~yv~yxJ+H+H+~y576543210((((((((~yx~yE(H9}VH.}WI.3H/j)}PH/}VI/H0j(H<H2H8}Vj(z,}QH*H1H4}[}zi*}Gi~t+}D}=Y((H4}YH)~y(,XJ+H1~y:H+~y5()*+,-.//.-,+*)(J,~yvH)~y(,(~y~M)H,~yyH+~yvJ+H+H+~y576543210((((((((~yx~yE(}WH7}VH.}W-H.3H2}VxC}XI0H/j(z5(33H03_*)}Q)}RH)Q+hJ*x,}Ri(-H)H)U(vH*}M}zJ+8}l)j(z3I)H(H+b()H(H)b((3~+-+2}Q,}R*}NH)ig}DI5H(U(vI6*}RH)i~{~{+}Di}SHw,hH)i}S~\\+}Di4}Ii)}>J4i,w,hH(H)8}p)i~{)}D73H5~)I.H4i)}=4)3i-i.H(Q+PJ*H(Q+HJ,}VJ-H(Q+XJ0}WH5~)J.}[j*}Yj,}VH*H,}XH.}[j)}Yj*}V}WJ,H(Q+@H*H-}X}WH0}WH.}[j)}V}WJ*}zH*j.}-CH,j.yC3I4H(Q+8J1j)H.}YJ0}VI-*h*}R*hj)H)i.}Iig}D~)J,}YJ*H(H6i)}FJ7i)}Di+}G}=Q+(}Vj(z,hi-i.H(Q+PJ+H(Q+HJ/}VJ2H(Q+XJ3}WH,}[j*}Yj,}VH+H/}XH,}[j)}Yj*}V}WJ/H(Q+@H+H2}X}WH3}WH,}[j)}V}WJ+}zH+j.}-CH/j.yCI5i(I)H-j(z5+H5i.o5+4)3H-x5(i(4)3i~{~{+H(W)ti)}=J)H)i~{~{+wC3I)i.I53H(H)c)tH(H7i)}Db(vH(H(P*pi)}=J)i}RH)C^*pH(H(Q+(J+H*j}R}XJ/}VH+H*H0}WJ-}XH6i)}DJ)C_+(H(H(Q+0J+H-}XH+H/}VH)C_+0H(H-j}R}XJ+H(Q+X}VH*j(H4i-nJ6C}W_+XH(j(j}S*H,}YH*j0}[H)CH0j0}[j}S*H.}YH)C}VH4C_+hH(H(i@}=H1~y:~y}*+()H+~y:J8~yvH4i-}GJ4~y(,~l}~hH*~y:J9~yv~yx~y3+8H(H(~y(+HH8~yvH4~y(,}S~(hH9~yv~yx~y3+HH(H(Q+`j}S}S}S}S}S}S}S}S}Rj~{)H)Cj(H6CH-}Wj}R}X}V_+`H53}^)))}RK(i~L(}>J+L(H+H)Q+X_+XH+H)~y(+H~y3+HH+H)~y(+8~y3+8H+H)~y(+(~y3+(H+H)~y(+`~y3+`H+H)P*p^*pH+H)W)tc)tH+H)U(vb(vH+H)U(wb(wH+H*8}n)BH(H+i~L(~x2((H+i~L(}=L(3~a)*,}R)}QH(j(_+hH(H(U(vJ+i)}FJ,b(vH(H(P*pi)}=J*i}RH*C^*pH(i~{~{+H(W)ti)}=J*H*i~{~{+wCc)tH(H+H)8}q)i.I**h*h*hH)i}S~\\+}DJ-i4}Ii-}>6*()*3H(H(Q+`j~{~{~{~{~{~{~{~{(j}S}QH+C}V_+`i.73i(I*H(i(c)tH(j)H)i.}IJ+i/}DH)i`}D}EH+ig}DH-i}S~<)nC~)}YJ.H(Q+8}X_+8H(H,i+}G}=J(H(Q+(H.}X_+(3H*3~h**.}R*}QH*ig}DI,H*i~{~{+}DJ+i.}IJ0ig}DI-*h*h*h*h*h*h*h*hH+i4}IJ+i)}>6./()*+-,3i*I+4-3i+I+4,3i,I+i)I/i}RI.4,3H(j)H*i`}DJ+i.i*H0i/}DH*i/}DsJ*C}E~)}Yj)H,~)}Y}XJ1H(Q+X}X_+XH(j)i-i+H*CH+}E~)}Yj)H-~)}Y}XJ2H(Q+P}X_+PH(H)i+}G}=J(H(Q+(H1}XH2}X_+(373H(j)H-~)}Yj)H,~)}Y}XJ1H(Q+8}X_+8H(H)i+}G}=J(H(Q+(H1}X_+(733H(j)H,~)}YJ1H(Q+8}X_+8H(H)i+}G}=J)H)Q+(H1}XJ2_+(H(i8}=H.i+}G}=H+i+}G}=J*j)H-~)}YJ1H*Q+(}X_+(H)H1H2}X_+(H(H(Q+HH1j(H/C}X_+H3l(i;H)H*H+H,H-8}6I*H(P*}+J)H(P*xn,hH(i~L(}=8N3H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(3l(i:H)i(H(H*H+8}6I*H(P*}+J)H(P*xn,hH(i~L(}=8N3H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(3l(i;H)i)H*H+H,8}6I*H(P*}7J)H(P*}/n,hH(i~X(}=8N3H(H)i)}=^*}7H(P*}3H)i*}G}=H*^*(3}l))+}RK(iX}>J)L(H)H(^*0H)i8i3H(P*(J(U(YJ*i;nJ+C^*8H)i}b~*~<(i}W~*~<(H+C^*4H)i.^*TH)i)^*LH)H)i0}=^*PH)H)i4}=^*HH)i<}=J+i~]}`~<(H)iH}=8XH*H+8}7J*H(U(Xb(XH*H(P*T^*TH)iX}=L(H*3i))}RH)i1s,hH(H)i2}A8}v)3H(P*}KJ*i~s(u,hH(H*}=H)i2}CiX}Eb((H(H(P*}Ki)}=^*}K33}X)))}RK(iX}>J+L(H+i,^*4H+H*^*0H+H)^*,H+H)i)oJ)^*<H+i~w}h~<(i)H)C^*8H+i)^*TH+i)^*LH+i*^*DH+H+i8}=^*PH+H+i0}=^*HH+H+i,}=^*@H(i}`}Z~<(H+i@}=8XH+iX}=L(3~>0)2}RK(i8}>J.L(*hH*m,hi(I)4)3+hH,i)}=I+*}RH+H)H,}=U((J/~<J-i(v5(B*h*h*h*h*h*h*h*h*h*h*hH/U(}a~qhi*}>6+()*53i~c}h~<(H)H+}=H*H+uCT((ihv54H,i*}=423i~c}h~<(H)H+}=H*H+uCT((I+H/i~\\)n5)H/i~i)n5*H-iG}=i~{)}Di4q5+H-i}Q}Di}Ao53H+ihv53403i~c}h~<(H)H+}=H*H+uCT((I+H/i~l)}>6-,+++-+3H+i}3}Di}s}Ro514.3H+i}r}Rr504-3H+ihv5/4,3H-i7}=i~{)}Di*s5.H+ihv5.4*3H+i~l(}=i~{)}DiXw5-4)3H+i}b}Rr5,3i~c}h~<(H)H,i*}=J+}=H*H+uCT((i~;}Rr5+i~c}h~<(H)H,i+}=J+}=H*H+uCT((i~;}Rr5+H,i,}=4)3i~c}h~<(H)H,i*}=J+}=H*H+uCT((ihv5*H,i+}=3J,H*q5(33H.j}S}S}S}S8_*,H.i(^*4H)i)H)CJ+H,i(H)CJ)}=I/*hH)m5(i(I)i}+I2i)I3+h*h*h*hH+T((J*i(p,hH+U()ig}DI-H*iG}DI,H*i}2s5)H,i.}GH-}EI,H+i*}=I+4*3H+i)}=I+H*i~{)}DI,i)I0i)I*4*3H+U(*ig}DH-i.}G}EI-H*i}Cq,hH-H,i4}G}EI,H+i+}=I+4)3H+U(+I*H+i,}=I+H,i:}Gi}S}S~l(}DH*ig}DH-i.}G}E}EJ,i}S}S~@(n5+3i)I*H,i}S)q,hi)I04)3i*I*i(I0H,i}S8q5(i+i,H,i}S}S,qCI*3H.P*,H)J-}>H*q,}RH.i,}=H-H*i)i)8SH.P*0I3H.P*4-H-3H3}=I-*hH0m,hH,ig}Di}S}R}EI0H,i.}II1H,i}S8q,hH-H0b()H-H1i~<)}Eb((4*3H,i4}II4H1ig}Di}S}R}EI1H,i~{~{+u,hH-H0b(*H-H1b()H-H4i~\\)}Eb((4*3H-H0b(+H-H1b(*H-H4ig}Di}S}R}Eb()H-H,i:}Ii}C}Eb((4)3H-H,b((3H.H)H*}=J)^*4H2i)}=J2m5)H+H/o5(3H/I+3i(i+H+H/nJ*CJ)H.P*,H.P*4J,}>s,hH.i,}=H,H)i)i)8SH.P*4I,3H*m,hH.P*0H,}=J*i~*~X(c((H*iVb(*3H(H.Q*,_*(H(H)H,}=J(^*0H.H(^*4H.i8}=L(3~`)).}RH*I.+hi(I-i)I/i(I,*hH+m5(*h+hH*H,}=U((iHn5)H+H,i)}=J,o5(3H*I.H+J-I,4)3H*H,i)}=J-}=I.H+H-}>I-i(I/3H)H,n,hH)I,H(I++hH,m,hi)73H+U((I0H*U((I1H+i)}=I+H,i)}>I,H*i)}=I*H1iHi(H1i~=(}>i~{)}DiBqC}Ei~{)}DH0iHi(H0i~=(}>i~{)}DiBqC}Ei~{)}Dn5(33H-I+H.I*H/m5(3i(3})),}RH(P*(I+*hH(P*,J*m5(+hH)H+}=U((J,iIq5)H,i~[(n5)H*H)i)}=J)o5(3H*I)3H(H*H)}>^*,H(H)H+}=^*(3}+))}RK(iH}>J+L(H+H*^*4H+H)^*0H+i)^*DH+i~\\}Y~<(^*@H+i)^*<H+H+i0}=^*8iAH(i(H+i~@}`~<(H+i8}=8}6H+iH}=L(3}N),}R*h*}RH*m,hi*I,i(4)3i*H*i)}GJ-J+8~-)J,m5)i(I++hH+H,}=i}S~\\)H)H+}=W)(J.H.i}S~\\)wCc)(H-H+i*}=J+o5(3H*3I+H(H*^*0H(H,^*,H(H+^*(73i*8Z(3}e1)>}RK(i~L(}>J*L(H)U(YJ+i:}>i-H+i9sJ,C*hH,5(H+i4s,hi)I/4)3H+i*}GJ,P*}W~zhI/H,P*~L~yhI23i*}GH)P*@I0i)I3*h*}R*h*h*h*h*h*h*hH)U(Xi)}>6/()*+,-0.3i-I-i}s}{~<(4.3i,I-i}x}{~<(4-3i0I-i}|}{~<(4,3i1I-i~-}{~<(4+3i5I-i~6}{~<(4*3i6I-i~C}{~<(4)3i,I-i}o}{~<(3I1i(I33i~x/}DI.H0i}S}S}S}S}Kn,}Ri(-H)P*HI4H)P*PI5H)P*LI6H)P*D3I,H)U(WI7H.P*}{~yhI8H.P*}S~yhI9H)P*0I:H)P*,I;H)P*<I.H)P*8I<H)U(VI=H)U(UI>H)U(TI?i)i}S)8~-)J),hH*i(^*LH*H)^*HH*i}S)^*DH*iD}=J)i}U}Y~<(i)8UH)i}]}}~<(i,8+H)i}W}Y~<(i)8UH)H8H98+H)i}V}Y~<(i)8UH)i}a}}~<(i/8+H)i}W}Y~<(i)8UH)H;H:8+H+i9u,hH)i}V}Y~<(i)8UH)i}h}}~<(i.8+H)i}W}Y~<(i)8UH)H/H28+3H.,hH*iD}=J)i}V}Y~<(i)8UH)i}n}}~<(i28+H)i}W}Y~<(i)8UH)i}T}Y~<(i)8UH<i0}=I)H.i4}?I+i)I/+hH/m,hH*iD}=i}V}Y~<(i)8U3H*iD}=J.H)i,}>P*(H)P*(8+H)i4}=I)i(I/H+i4}>J+5(3H.i}X}Y~<(i)8U3H3m,hH*iD}=J)i}V}Y~<(i)8UH)i}x}}~<(i-8+H)i}W}Y~<(i)8UH)H1H-8+3H?,hH*iD}=J)i}V}Y~<(i)8UH)i}}}}~<(i,8+H)i}W}Y~<(i)8UH*i8}=H*iP}=H>8}+H)H*P*8H*P*<8U3H=i)}D,hH*iD}=J)i}V}Y~<(i)8UH)i~*}}~<(i.8+H)i}W}Y~<(i)8UH)H7i)}Gi~z(}Di~H~*~<(}=i*8+3H0i}S}S}S}S}Ko,hH*iD}=J)i}V}Y~<(i)8UH)i~0}}~<(i,8+H)i}W}Y~<(i)8UH*i0}=H*iP}=J+H68}+H)H*P*0H*P*48UH)i}V}Y~<(i)8UH)i~4}}~<(i.8+H)i}W}Y~<(i)8UH*H+H58}+H)H*P*(H*P*,8U3H,,hH*iD}=J)i}V}Y~<(i)8UH)i~:}}~<(i-8+H)i}W}Y~<(i)8UH)H,H48+3H*iD}=i}`~q~<(i)8UH*P*HI)*hH*P*DJ1i}S}S}S}S}Ko,hH(H*P*L^*0H(H)^*,H(H1^*(4)3H(i(^*0H(j}S}S}S}S8_*(*hH)P*(5(H)P*0m5(H)P*,i)8~.)3H)i,8~.)3H*i~L(}=L(73i)8Z(3~<)),}Qi}c}S~=(H(~y(+(~y3+(i}s}S~=(H(P*p^*(i}w}S~=(H(W)tc)(i}|}S~=(H(W)vc((i}S}S~=(H(Q+PJ)H(Q+HJ*}X_+(i}[}S~=(H)H*}VJ*H(Q+XJ+}W_+(i}{}S~=(H(Q+hJ,j8}[H,jP}[}Wd((i~t~{~<(H+H(Q+@H)H*}X}W}W_+(i}y}S~=(H(Q+`J)jX}[}zi}S~z+}DH)}zi~{)}D}Ec)(i~(}S~=(i(^*(3`))}R+hH(x,hH)73H)i~8}^~=(}=H(}Md((H(j)}PH(}VI(H)i)}=J)i}WHo5(3i}WH3},)*}RK(i8}>J*L(H*i,}=i)i~8}^~=(H)i}WHsJ+Ci(H)H+C8HH*P*0I)H(i(H*P*4H*P*,J+C^*,H(i)H)H+C^*(H*i8}=L(3~:j+@}R1}Q)}NK(i}c+}>J+L(*h*h*h*hi}s~{~<(P*(m,hi}s~{~<(i}R^*(H+i~L(}=H(8~))H+P*xI4H+P*|I-H+i}{)}=i(i~@(~x3(H+j,_+}[*H+j(_+}S*H+j}S}S}S}S~<(_+~t)H+i(c)~n)H+i(b(~l)H+i)^*~h)H+i~t)}=I@H-i}SHs5)*hH-i+u,hH4i)}>I,H-I(+hH(m5*H(H,}=H(i)}>I(T((i(v5(34,3H4P((i}S}T}U}W}K}D5+i,H4i+}=i}O}DJ(H4}>H(H4nCJ(H-i,}>J,q,h+hH(H4}=P*(i}S}T}U}W}K}D5-H(i,}=J(H,q5(33H,H4}=P((i}S}T}U}W}K}D5+3i}S}S}S}S}KI84+38d(38}:J(i(b(XH@8NH+P*~x)H(^*(H+i)^*}S*4*3H+i(^*}S+H+j}S}S}S}S8_*~t*H4i*}>IAi(I0+h*hH3I8*}R*hH-H0q5(+hH0H4}=I3*}RH-H0}>J,i/u,hi(I(i(H,m5)B+hi)H(H3}=U((iJn5*BH,H(i)}=J(o5(3H,I(i(4)3H+i~D(}=iJH3H,8kH+P*tI(H+P*p3i)o,hH-I04*3H(H0}=J,i)}=I0*hH,H-w5(H(H3}=U((iJo5(i(I>H0J34+3H-H0w5(33H-H8n5)i)I>H8I3H-3I5H4H8}=I7H5H8}>I2*h*hH.H5H8oJ(}Dm5(H4H5}=i)}>U((iJo5(H+P*~t*H+P*}S+J(}>H2q,hH+i~t*}=H(H2i)i)8SH+P*}S+I(3H2,hH+P*~x*H(}=H7H2~x2((3H+H(H2}=^*}S+H7H2i)}>J,}=U((iJo,hi)I.4*3H5HA}=I(+h*hH2i)n,hi(I24)3H2i)}>I2H(U((H(i)}>I(i~X(n5)33H,H2}>I.4)3i(I,*}R*hH2i(v,hH(m,hi(I/H+i(^*~<*H+j}S}S}S}S8_*~4*i)I9i(I:i)4+3i)I,i)H28~-)J95)H2I93H,8Z(3i(I/H+i(^*~<*H+H9^*~8*H+H2^*~4*H4H5}=I?H9I;H7I,+h*}RH,T((J(i(v,hH(i~{)}DI(H,i)}=4)3H,U()ig}DI1H(iG}DI.H(i}2u,hH.i.}GH1}EI(H,i*}=4)3H,U(*ig}DH1i.}G}EI1H(i}Cq,hH1H.i4}G}EI(H,i+}=4)3H.i:}Gi}S}S~l(}DH,U(+ig}DH1i.}G}E}EI(H,i,}=3I,i)I1i~d}h~<(I.*h*h*h*h*h*}R*h*h*h*h*h*h*h*h*h*h*h*h*hH(i~B~<(t,hH(i~{Tt,hH(i~6)t,hH(i}X)n5;H(i}s)n5;H(i}~)o5,4:3H(i~7)}>6+9+/*3*hH(i}s~<(}>6/,-++++.(3*hH(i~5~<(}>6,99+0(3H(i}SUo5*493H(i~{~[(t,h*hH(i~C~<(}>6+123(3H(i~[~<(}>i*q59H(i}e~@(o5*473H(i~z~y+t,hH(i}a~x+}>i*q53H(i}S~\\(o5*493H(i~{~y+n58H(i}`~z+n56H(i}S}S~@(o5)4:3H(i~S)n523H(i~l~{~{(}Di}S~<(n56H(i~t~{~{(}DJ6i}{~<(n56H(i}c~<(}>i.q54H6i}k~<(n55H(i}S)qJ6m52i)433i~f}h~<(I.453i~g}h~<(I.443i+I1i~h}h~<(I.433i+I1i~k}h~<(I.423i*I1i~n}h~<(I.413i*I1i~p}h~<(I.403i*I1i~r}h~<(I.4/3i*I1i~t}h~<(I.4.3i(I14.3i~e}h~<(I.4,3i*H(i}S8q5(Bi+i,H(i}S}S,qC3J1H+P*~4*H/J.}>s,}RH+i~4*}=H.H1i)i)8SH+P*~8*I;H+P*~<*-H.3H;}=I.*hH6m,hH(ig}Di}S}R}EI6H(i.}II:H(i}S8q,hH.H6b()H.H:i~<)}Eb((4*3H(i4}II<H:ig}Di}S}R}EI:H(i~{~{+u,hH.H6b(*H.H:b()H.H<i~\\)}Eb((4*3H.H6b(+H.H:b(*H.H<ig}Di}S}R}Eb()H.H(i:}Ii}C}Eb((4)3H.H(b((34+3i~v}h~<(I.4)3i}S}Y~<(I.3H+P*~4*H/}>H1q,hH+i~4*}=H/H1i)i)8SH+P*~<*I/3H+P*~8*I;H1m5(H/H;}=H.H1~x2((3H+H/H1}=J/^*~<*H,H?o5)33H+P*~4*I:H+P*~8*3I;H/i*}IH/i+}Di(o}=J(H+P*~t*H+P*}S+J,}>s,hH+i~t*}=H,H(i)i)8S3*hH/m5(H/H;}=IBH;I,+h*}RH,T((J(i(v,hH(i~{)}DI(H,i)}=4)3H,U()ig}DI.H(iG}DI/H(i}2u,hH/i.}GH.}EI(H,i*}=4)3H,U(*ig}DH.i.}G}EI.H(i}Cq,hH.H/i4}G}EI(H,i+}=4)3H/i:}Gi}S}S~l(}DH,U(+ig}DH.i.}G}E}EJ(i}S}S~@(n5*H,i,}=3I,H+P*}S+J1I.*}RH(i~P~H(}>J/i3u,hH/U(}]~jhI(3i)H(i}S)qJ65(Bi*H(i}S8q5(Bi+i,H(i}S}S,qC3J/H+P*~t*H1}>s,}RH+i~t*}=H1H/i)i)8SH+P*}S+-H.3H+P*~x*}=I.*hH6m,hH(ig}Di}S}R}EI6H(i.}II<H(i}S8q,hH.H6b()H.H<i~<)}Eb((4*3H(i4}II?H<ig}Di}S}R}EI<H(i~{~{+u,hH.H6b(*H.H<b()H.H?i~\\)}Eb((4*3H.H6b(+H.H<b(*H.H?ig}Di}S}R}Eb()H.H(i:}Ii}C}Eb((4)3H.H(b((3H+H/H1}=^*}S+H,HBo5(33H:H;i)i)8O*h*hH2i/u,hi(I(H5H8n5)+hH7U((iWn5+H7i)}=I7H2i)}>J25(34)3H+ih}>iWH7H28kH+P*hi)nI(3H(H=}Ei)}D5(i(I.i(I=4)3i)I=i(I.H+P*}S+J(i*q5(H+P*~x*H(}=J(i)}>U((iJo5(*hH(i*}>U((J(i1n5(H(ien5(H(iHo5)3i)I.3H>m5)33H-H+P*}S+H+P*~t*J8i}S}S}S}S}KnJ(CI-H4H+P*~x*J;H(CI43i(I2i(I(*hH-m5(+h*hH(H4}=U((J,iIq5(H,i~[(n5(H,iJn5(H,i~\\(n5(H,iOo5*3H-H(i)}=J(o5(3H-I(3H(H4}=I1*h*h*h*h*h*h*h*hH-H(}>J.m5(H-i*}>J,H(}>I-H,H4}=I0H.I,+h*h*hH1H,J3i)}>J,}=U((J/iIq5(H/i~[(n5(H/iJn5(H/i~\\(n5(H/iOo5)3H-i)}>I-H0i)}>I0H,5)4*33i)I2H3i)u5(*hH/i~Y(o5(H1U((i~W(o5(H1i)}=I5i(I/i(I,*hH3i*}>J2m5(+hH,H5}=U((iHs5)H-H,i)}=J,o5(3H2I,3H,H5}=I5*hH2H,}>J2m5(H-H,}>I9+hH/H5}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H9H/i)}=J/o5(3H2I/3H5H/i}i~j~<(i+8}y)m5(H/H5}=I5*hH2H/}>J.m,hi(I(4)3H-H,H/}=}>I2i(I(+h*hH(H5}=U((J-iIq5(H-i~[(n5(H-iJn5(H-i~\\(n5(H-iOo5*3H2H(i)}=J(o5(3H.I(3H(H.n50H(H5}=I1H(H/}=H,}=i*}=I,+h*h*hH0U((J(iIq5(H(i~[(n5(H(iJn5(H(i~\\(n5(H(iOo5)3H0i)}>I0H3H,i)}=J,o5)4233H3H,}>I-4*3H3I23*hH.H2u5(H(H4}=J3i)}>I/i(I0i(I-+h*hH0H1}=U((iJo5(H0I,+h*hH,J(m,hi(I(4)3H(i)}>I,H(H/}=U((i~X(n5)33H0H(}>i)}D5(H-H0H2q}=I-3H0i)}=J0H.o5(3H-i)}Dm5(H3i)}>I3i(I-+hH-J0H.n5,H-i)}=I-*hH0H1}=U((iJo5(H0I,+h*hH,J(m,hi(I(4)3H(i)}>I,H(H3}=U((i~X(n5)33H0H2q5(H0H(}>i)}Dm5+3H-H.o5(33H+H2^*~(*H+H1^*}{*H2m5.4)3H+H-^*~(*H+H1^*}{*3H+i}{)}=H+i}{*}=8}Ni(I(i(I3H+P*~(*,hH+P*}{*U((i~[(nI33H)i*sI0i}S}W4H)i+}Gi~t~{~{/}D}II/H+i`}=H+i}{*}=8}PH+P*`I,*hH+P*dJ-6*+(*3H,U((i~>(}>J(i~{)}Di^w5)j}T}S}S}T}c}S}S8H(~)j~{)}VJC}[}zi)}Dm5)j}T}S}S}S8HC}[}zI(4*3H.H.i}o~j~<(8j(3H,H-i~a~i~<(i38}y)m,hH+i~4*}=J(H,H-8}x)H+i,^*~x*H+H(^*~t*H+i}{)}=i*i~S}g~<(H+i~t*}=8}s)H+P*~4*H+P*~8*i)i)8O4*3H,H-i~>~*~<(i-8}y)i)}FI(3H+H(i)}Db(~n)3i)H/H0CI=H+P*}S*H+iX}=H+i}{*}=8}Pi(I5H+P*XI2*hH+P*\\J9m,hi(I,i(I4i(I.4)3H+Q+~L)H+Q+~D)j}R}X}VIGH+Q+~T)IIi(I/i(I.i(I4i(I,+h*hi)I1i/I0*h*h*}Ri(i(iHH/H2}=J>T((J-i~W(}>i~{)}Di~b)qJ7CH-}EJ:i~{)}DJ<i~g(n5(BH<i~m(o,hH:i~](}>J0i~{)}Di0w5*i(I1i)4)3i(I0i(I1i(3I(H0i`i(H7C}EJ-i~{)}DJ>H-H+i}{)}=i0i(H7C}=Q+(JDHI}VJC}M}zHCxCJ:i~{)}DsH1H(CI1HCj}S}S}S}S}S}S}S}S}Rj~{)H7CJH}VJCx,}Qj(-HGj(H1~)}PHCj)}PHCj}R}X}V}X}VHH}VHD}V3j)H-~)}YJDj}RH(C}VICH1,}RHC}L}zig}F-HC}M}z3I-*}RHCxJ7,hHDICH.I0i)4)3H-H>o,hj)H-~)}YICi)I0i)4)3H.H:i/}Di,oH0i)}>i~{)}Di.q}EJ-}EI0HDICH,H-}E3I,H0H.H(CI.HCHE}WIEHDHF}WIFH4H7}EI44)3H-iUo5)3H9H/i)}=J/o5)4*33H+i~4*}=J0H>H2H-i(vJ(Ci)H9H(C8}x)H+i,^*~x*H+H0^*~t*H+i}{)}=i+i}s}h~<(H+i~t*}=8}s)H+P*~4*H+P*~8*i)i)8O3*h*h*h*h*h*hH=i~{)}Di*}>6*+)(3H.i)}Dm5)3H+i)b(~o)4*3i(I(+hH+i}{)}=H(}=Q+(H(i}S~h~<(}=Q+(zJ-m,hH(i0oH(i0}=I(5)33H-5(H+Q+~4)j}S~z}V}S}S}S~<~{(z5(H+H+Q+~T)JDH+Q+~<)H+Q+~L)JCH+Q+~D)JG}VJIHC}X}W}WJH_+~4*H+HCHG}XJC_+~<*HHj~O}T}S}S}S}S}S}S{}XHDHI}Wj}k}S}S}S}S}S}S}S@}X}WHCj}x}T}S}S}S}S}S}S}x}R}X}Wx5(H+i}S*c)~<*H+i~<*}=I-i(I(+hH+i}{)}=H(H-}=U((8}5J5m5)H(i)oH(i)}=I(5(33*hH,i}R}FH)i/}Di(o}EH)i*s}EH5}EH4}Ei)}D5(H+P*}S*5(H+i~t*}=J(H2H98}x)H+iD^*~0*H+i~(~j~<(^*~,*H+i)^*~@*H+i,^*~8*H+H+i~,*}=^*~<*H+H(^*~4*i<i+i(H+i}\\}_~<(H+i~4*}=8}6I)H+P*}S*J(H+P*~t)n,hH@8N3H+P*~x)H(i*}G}=H)^*(H+H(i)}=^*}S*H+P*~t*H+P*~x*i)i)8OH+i(b(~o)4*3H+H5b(~o)H5m5)3HEIF3H+HF_+~\\)H+iP}=H+i}{*}=8}PH+P*PI)*h*hH+P*TJ,i*n,hiHi(H)U((J(i~=(}>i~{)}DiBqCH(}Ei~](}>J(H)U()iY}>J-}Ei~{)}Di0q5)3i(I(+hH(H,n5*H(H)}=H(i)}=I(U((iUn5(3H+i~4*}=J(H)H,8}x)H+i,^*~x*H+H(^*~t*H+i}{)}=i,i}W}g~<(H+i~t*}=8}s)H+P*~4*H+P*~8*i)i)8O4)3H+i)b(~l)H+H(H-i+}G}Eb(~m)3H+i}X4c)~<*H+i~<*}=I)i(I(i(I,+hH(H)}=U((I(H+P*}{*H+P*~(*8}S)m,hH+iH}=H+i}{*}=8}PH+i}{)}=H(H+P*HH+P*L8}T)3i)I(H,i)}Di)I,m5(3H+P*}{*I,i(I(*hH+P*~(*J)m5(+hH(H,}=U((J-iIwH-i~[(o}D5)H)H(i)}=J(o5(3H)I(3H+H)H(}>J-^*~(*H+H(H,}=J,^*}{**h*hH,H-8}S)5(H(H)n5)H,U((icn5(H+i}{)}=J)H,H-8}U)5)H+i~4*}=J(H,H-8}x)H+i,^*~x*H+H(^*~t*H)i(i~(}g~<(H+i~t*}=8}s)H+P*~4*H+P*~8*i)i)8O4)3H+i(c(}T+H+H3b(}S+H+H-^*~x*H+H,^*~t*+hH+P*~t*I,i(I(*hH+P*~x*J)m5(+h*hH(H,}=U((J-iIq5(H-i~[(n5(H-ico5*3H)H(i)}=J(o5(3H)I(3H+H)H(}>^*~x*H+H(H,}=^*~t*H+i~4*}=H+i~t*}=8}QH+i)b(}T+H+H+P*~4*J,i(ob(}U+*}RH,,hH+H+Q*~<*_*~t*H+P*~8*4)3H+i@}=H+i~t*}=8}RH+P*@I,H+P*D3I/H,m5)*h*}R*h*h*hH,H/i~^~i~<(i+8}y)5(H/i/u,hH/m5-i(I(+hH(H,}=U((iWn5*H/H(i)}=J(o5(3H/i,o5-H,U((i~b(}>6++-*-3H+i8}=iWH,H/8kH+P*8i)o5,3H+i~4*}=J(H,H/8}x)H+i,^*~0*H+H(^*~,*H+i}{)}=i(i~*}e~<(H+i~,*}=8}s)H+P*~4*H+P*~8*i)i)8O4-3H,U()i~i(o5*H,U(*i~r(o5*H,U(+i~_(o5*i-4)3H,U()i~i(o5)H,U(*i~r(o5)H,U(+i~j(o5)i.3I-H+i0}=H+i~t*}=8}RH+P*0J(i)H(CI0*hH+P*4i(H(CJ3m5(H0U((iSo5(H3i)}>J)m5(H)I,H0i)}=J/I(+hH(U((iX}>i~{)}Di1s5)H(i)}=I(H,i)}>J,5(3H+i}{)}=H-H/H)8}T)4)3H+i}{)}=H-H0H38}T)3H+U(}T+i)o5(+hH+H+i~t*}=8}RH+U(}T+H+P*(m5)i)}D5(34(3(3H8i}S}S}S}S}Ko,hH8H;i)i)8O35)*hH+Q+~T)j(z,hH+i}S*c)}S+H+i}S+}=I,i(I(+hH+H,H(J)}=U((J(b(~s**hH+i}{)}=H(i+}G}=Q+(JDH+Q+~T)}VJC}NJEj)}+,hHCj(z5)i)I0i(I-H+*}RH(,hi)I1i(4)3i)I1i(H+Q+~4)HD}V}Nj1|5(Bi~@~)~<(I1i~:}Y~<(I0iII-i53^*~(*H+H1^*}{*H+H-^*~0*H+H0^*~,*H+i)^*~H*H+i)^*~@*H+i/^*~8*H+H+i~,*}=^*~D*H+H+i}{*}=^*~<*H+H+i~s*}=^*~4*H+i}{)}=i)i(H+i~d}Y~<(H+i~4*}=8}r)4)3H+HEf*~,*H+i*^*~@*H+i/^*~8*H+H+i~,*}=^*~<*H+H+i~s*}=^*~4*H+i}{)}=i)i)HC}L}zig}Fi~?}d~<(H+i~4*}=8}r)3i)I(H)i)}Dm5(34)3H+i}{)}=i)i(H+i~M~)~<(iM8}r)3H+Q+~4)JEj~{}T}S}S}S}S}S}S}R}VJCj(z,h+hH+HC}MJDd(~t*H+i1^*~8*H+H+i~t*}=^*~4*H+i}{)}=i)i)HD}zi~S}e~<(H+i~4*}=8}r)HCj)}PHC}VJCj(z5(3H+Q+~4)IE3H+U(~n)I(H+Q+}{)IDH+Q+~,)IFH+~y(+~<)ILH+Q+~L)IGH+H+Q+~T)JC_+~d*H+HG_+~\\*H+HL~y3+~L*H+HE_+~D*H+HF_+~<*H+HD_+~4*H+H(b(~q**hHCHDHFH(C}VJDx5(H+HD}M}zJ)b(~r*HCH)i+}GQ+~L~+h}VH+i~4*}=H)H(8}3JD}VJEj(z,hH+HE}MJEd(~s*H+i1^*}W+H+i1^*~x*H+H+i~r*}=^*}S+H+H+i~s*}=^*~t*H+i}{)}=i)i)HE}zi~B}^~<(H+i~t*}=8}r)3HDHCj}R}X}VJCx5(H+HC}Md(}{*H+H(i)}Fb(~,*H+i/^*}_+H+i1^*}W+H+i/^*~x*H+H+i~q*}=^*}[+H+H+i}{*}=^*}S+H+H+i~,*}=^*~t*H+i}{)}=i*i)H)i}r}f~<(H+i~t*}=8}r)3*hH+Q+~\\)JEx5(H+U(~o)H+i}S*c)}S+H+Q+~L)H+Q+~D)j}R}X}VIGH+i~<*}=I-H+i}S+}=I0i(I(H+Q+~T)IIi)}DI3j(IC+h*hH(i)}=I,H+i}{)}=H(H0}=U((J(i+}G}=Q+(JHHI}VJDx,hi)I(H,i*n5)4*3H+i)c)~<*HDj}S}S}S}S}S}S}S}S}Rj~{)H(CJJ}VJFj)}PHFj}R}X}VIKHGHH}VHJ}VIHHD}Mj/}VIJi(I(+hj(HKj(H-H(J)}=U((J(~)}P}XHH}VHFxCHE}VIDH(,}RHD}L}zig}F-HD}M}z3I(*hHDx5(H3m,hHJj,z5)H(i/}Di/}>i}Ls5)3j)H(~)}YHC}WIC3i)I(H)i)}Dm5(3H,i*o5)33H+HC_+~\\)HEHCj}R}X}VJCx5(+hH+HC}MJDd(~,*H+i>^*~x*H+i~_~)~<(^*~t*H+i)^*~@*H+i1^*~8*H+H+i~t*}=^*~<*H+H+i~,*}=^*~4*H+i}{)}=i+HD}zi~c}`~<(H+i~4*}=8}t)HCj)}PHC}VJCj(z5(33H+U(~l)i)o5)H+H+U(~m)J(b(~,*H+Q+~4)IEH+Q+}{)ICH+Q+~,)IDH+H+U(~n)J)b(~t**hH(i+}Ii/}Di*i-H)Cn,hHCHDH)CHE}Vi0i`H)CH(}=~)}[j)}Vx5)j)i`i0H)CH(}=~)}Yj)H(~)}Y}WHCHD}W}Vx5+4)3H+i/^*~@*H+i1^*~8*H+H+i~t*}=^*~<*H+H+i~,*}=^*~4*H+i}{)}=i,i)H(i~E}f~<(H+i~4*}=8}r)4*3H+i(b(~l)H+i1^*~8*H+H+i~,*}=^*~4*H+i}{)}=i,H(i~o}]~<(H+i~4*}=8}t)4)3H+i}{)}=i(i}l~i~<(iM8}s)H8i}S}S}S}S}Kn5(H8H;i)i)8O3H+P*~d)i}S}S,w,hH+i~{~{+^*~d)H+i*^*~8*H+i~x~)~<(^*~4*H+i}{)}=i-i(H+i~B}]~<(H+i~4*}=8}r)3H+i}W*}=H+P*~h)J(i}S}g~g~X+w,hH+i*^*~8*H+i}S~*~<(^*~4*H+i}{)}=i.i(H+i}k}]~<(H+i~4*}=8}r)H+P*~h)I(3H+i~{}f~g~X+H(H(i~{}f~g~X+wCi)H(C^*~h)H*mH+P*}_*m}EI(*}RH+P*}S*J*i)H(C,hH+H+P*~x)i(H+P*}[*H(CH*C8}u)^*}+i*4)3H+i~T(}=H+i}{)}=8}j)H+U(}z)3I(H@8b8b*hH(i~{)}Di*o,hH+i}{)}=J)H+i~T(}=i~K(~x2((H+H(b(~s)H)8}~)i~s~{~<(H(b((i~r~{~<(H+U(~r)b((i~p~{~<(H+W)~p)c)(i~l~{~<(H+P*~l)^*(i~d~{~<(H+Q+~d)_+(i~T~{~<(H+~y(+~T)~y3+(i~D~{~<(H+~y(+~D)~y3+(i~4~{~<(H+~y(+~4)~y3+(i}{~{~<(H+~y(+}{)~y3+(4)3H+i}{)}=H+P*}+J)8}})i}k~{~<(H+P*~,)^*(i}g~{~<(P*(I*i}c~{~<(P*(i}c~{~<(H+Q*}{)_*(H*i)i)8OH)8c3i}s~{~<(i}s~{~<(P*(i)}=^*(H+i}c+}=L(H(i~{)}Di*o3}\\+*+}R*}QK(i~,)}>J*L(i}s~{~<(P*(m,hi}s~{~<(i}R^*(H*i~L(}=J,*}RH)i~</qH(i~;/u}Dm,hH*i*b(wi}S~l~<(4)3H*i}w)}=H(8}4H*i}})}=H)8}4i(I(+hH(H*}=j}S~z}V}S}S}S~<~{(_+(H(i0}=J(iXo5(3H*i}x)}=I(H*i}~)}=I)i0I++hH*H+}=H(Y((H)Y((j`}Y}W_+(H(i)}=I(H)i)}=I)H+i0}=J+iXo5(3H*H*Q+P_+}S)H*H*~y(+(~y3+}3H*j}S}S}S}S}S}Sh_+}+H*j~{~{+_+xH*i(b(}k)H*H*Q+@J-_+}[)H*i}S*c)}m)H*j}S}S}S}S8_+}c)H*H-H*Q+HJ.}W_+}KH*H.H*Q+8}W_+}CH*H*i~L(}=8}j)i}S~l~<(H*H*U(wi*nC3i~L(~x2((H,8}~)i}s~{~<(i}s~{~<(P*(i)}=^*(H*i~,)}=L(738d(3}{.+7}R1}Q*}NK(i~L(}>J*L(*hi}s~{~<(P*(m,hi}s~{~<(i}R^*(i~r~{~<(U((I0H*i}{~{~<(i~L(~x2((i)I.*hi~p~{~<(W)(J3m5(H)i)}Ii+}GI1H*i8}=I7H(I/+hH1m5)i}S~\\)H/P*(J2i~{~{)}DJ+H+i}S~\\)wCI,H2i7}Ii/}DI-H/P*,I4H*U(vJ5i)}FI6*hH+i}SHw,hH*H6i)}DH,8}q)4)3H*H*Q+(J:j)H,~)J;}YJ<j)H,i.}I~)J9}Y}WJ=}XH:j}QH;}\\J;}VH5i)}DJ+C_+(H*H*Q+0J:H;}VH:H=}XH+C_+0H*H<j(i-i.H*Q+PJ:H*Q+HJ;}VJ?H*Q+XJ>}WH9}[j*}Yj,}VH:H;}XH9}[j)}Yj*}V}WJ@H*Q+@JAH:H?}X}WH>}WH9}[j)}V}WJ9}zH9j.}-CH@j.yCJ+i-nCH>H=j}R}XJ9}V}W_+XH*H+i-}GJ+~y(,}S~(hH<~y:JB~yvH;~y:H:~yF)H9~y:JC~yv~yx~y3+HH*H*~y(+8HA~yF)HC~yvH+~y(,~l}~hHB~yv~yxJB~y}.+@)H*HB~y}.+8(3H-i-u,hi.H-H-i.wCH-i+s}>J+i-w5,H7H+i+}G}=J+j)H,i.}IJ8i/}DH,i`}D}EH8ig}DH,i}S~\\)}Di}S~<)nC~)}YJ9H+Q+(}X_+(H*i0i(H5i)}DC}=J,H,Q+(H9}X_+(H*H*Q+HH9j(H-i,nC}X_+H3H0i)}DI,H0i)}FI0H/i0}=I/H*H4c)tH*i)H2i:}Ii7}D}Gi~{)}D~)jPj8H,C}Y_+hH*H2i>}Ii~{)}D~)H4i8}I~)j`}Y}W_+`H*H6i)}Db(vH*H*P*pJ,H,i(o}>^*pH1i0}>I1H*i}{~{~<(8}k)H.}=I.H3i)}>J35(33i}s~{~<(i(^*(H),hH(i,8~.)3H*i~L(}=L(H.738d(3H+8f(3}s+)0}R*hH(H)8~/)J-5(i(I-i0H(H(i0uCJ+H)}=J*H+q5(H*i}Cs5(H*i7}=i}C}DJ+i}S}S}S}3s5(H+}:J*iCo,hH+i}RiBH*}>}GJ*i}R}F}=H*}DJ+i}Bs5)3i~L}~~=(*}R*hi~D}~~=(P*(J.m5(H+i8}=J,i~L}~~=(P*(J/}=J*H,q5*g(H*i}S}S}Os5(H.i8}IJ,o5(H*i~{~{+}=J*i8}IH,}>h(i}Rn5(H*i}S}S}O}DJ-H/}>i}C}DJ*,}RH*H.H/}=J0}=I1*}RH0i4}>P*(J*P*(J+i)}D,hH*I,H0i8}>4)3H*i0}=P*(H*i4}=P*(H+8~2)H*P*,I,H*3J+H1H+}>8~0)H+H,^*,H+H0}>}=-i(3H/}=4)3H+i~l~{}Ns5)H+i}b}S,}=J*i8}Ih(J+i}Rn5)H+i8}GJ.m,h(3H.H*i}S}S}O}DJ-8~0)3^*(i~H}~~=(H-^*(i~D}~~=(H.^*(H(H)8~/)I-3H-3~1))+}RH)i7u,}RH(i0}>-H(i,}>P*(3J(P*(J)i}Q}DI*H(H)i}C}D}=J+P*(J)i)}Dm,hH+i0}=P*(H+i4}=P*(H)8~2)H+H)i}C}D}=I+H)H*}=I*3*h*hH(P*,J)m5(H)P*(J,i)}D5(H)i0}=P*(H)i4}=P*(H,8~2)H*H,}=I*4)3H(I)3H)H*^*(H)H*8~1)H+H)^*,3~v*).}R*hi0H(H(i0uCJ+H)}=J*H+q5(H*i}Cs5(H*i7}=i}C}DJ*iBH*}:J*}>}KJ+iG}DH+igs}=J-i-}IH*}>J*iC}=J+iGs5(H+i*}GP*~P~Gii}RH-}G}D};J,iHw,hi(I,i~P~H~=(P*(i}RH*iD}=}G}D};J+iGs5)H+i*}GP*~P~Gi};I,3H+i/}GH,i*}G}=J.P*~P}~iJ*P*(I-H.H*P*0J.^*~P}~iH*i0}=I/*hH.,hH.i(^*44)3H+i*}GJ.H.P*~P~Gii}QH,}J}DJ,^*~P~GiH,5(i~P~H~=(i~P~H~=(P*(i}QH+}J}D^*(3H(H/}=i)}>i(H(}>}DJ,H)H*}>}=i7}=i}C}DJ)H-o,hH*H-i}C}D}=H)H*}=J+^*,H+H*^*,H+H-H)}>J-^*(H+H-8~1)3H*H)i)}E^*(H(i8q5(H,i,}>H*^*(3H,3s)*}RH(I*H)iHw,}RH(i(^*,H(H)i8}>J*^*(H(H*i}C}D}=J+H(^*,H+i;^*(H(H*8~1)H(H)}=-H*3H(}>3}P)+}RiCH)}:J*}>J+i/}GH)iBH*}>}KiG}DJ*i*}G}EJ,P*~P}~iI)H,H(^*~P}~iH(i(^*4H(H)^*0H),hH)H(^*43i~P~H~=(i~P~H~=(P*(i)H+}G}E^*(H+i*}GJ(H(P*~P~Gii)H*}G}E^*~P~Gi3}Q))}RH(,hH(H)^*43H),hH)H(^*073iCH*}:J+}>J)i/}GH*iBH+}>}KiG}DJ*i*}G}EH(^*~P}~i*hH(5(H)i*}GJ(H(P*~P~Gii}QH*}J}DJ(^*~P~GiH(5(i~P~H~=(i~P~H~=(P*(i}QH)}J}D^*(33}t)))}RK(i8}>J)L(*}R*hi}s~{~<(P*(m,hi}s~{~<(i}R^*(i}S~\\)H(H(i}S~\\)wCI**hH(i~{~[)u,hH*8}Ai~{)}Di.o5)4+3i}{~{~<(8}Dj(z5*3H)i}{~{~<(H*8}b)i~8}^~=(H)Q+(_*(H)P*0J(i(H(i0uC4*38d(3i(3i}s~{~<(i(^*(H)i8}=L(3~d.*1}R,}NK(i}s)}>J+L(i}s~{~<(P*(m,hi}s~{~<(i}R^*(H+i4}=H)H*8}|)H+i(^*}GH+j}S}S}S}S8_*}?i}{~{~<(~y(+(I4i~4~{~<(~y(+(I5i~D~{~<(~y(+(I6i~T~{~<(~y(+(I7H+P*8I/H+P*<I,H+i~d~{~<(~y(+(~y3+}+H+H7~y3+pH+H6~y3+`H+H5~y3+PH+H4~y3+@H,,hH,i)}GI2i)I0i(I,+hH/W)(I3*h*hH,,hH,H+P*}?n,hH+i~h(}=H,i)i)i)8SH+P*}CI0H+P*}GI,3H,H0}=iHb((H+H,i)}=J,^*}GH+U(}95*i)I-H+i~z}f~g~X+H+P*}3i)}IJ.H.i~z}f~g~X+wCi)}=^*}Ki~X~k~<(I.4)3H+U(}9I,H+i~z}f~g~X+H+P*}3i)}IJ-H-i~z}f~g~X+wCi)}=^*}Ki~h}h~<(i~X~k~<(H,i)}DJ,CI.i+i)H,CI-i(I,3H+H-^*}S)H+H.^*}OH+i)^*}c)H+i*^*}[)H+H+i~x(}=^*}_)H+H+i~t(}=^*}W)H+i}g)}=i~_}h~<(H+i}W)}=8XH+P*}g)H+P*}k)I.*h*hH+P*}o)J-H+P*}?H,}>s,hH+i~h(}=H,H-i)i)8SH+P*}GI,4)3H-m5)3H+P*}CI0H-m5(H,H0}=H.H-~x2((3H+H,H-}=J,^*}GH.i)i)8O3H+i}g)}=J-H+i@}=H38}b)H+i}W)}=i)H-H+P*}o)J-i0sJ.Ci(H-H.C8HH+P*}[)I.*h*hi(H+P*}_)H+P*}W)J1CJ-H+P*}?H,}>s,hH+i~h(}=H,H-i)i)8SH+P*}GI,4)3H-m5)3H+P*}CI0H-m5(H,H0}=i)H.H1CH-~x2((3H/i*}=I/H+H,H-}=J,^*}GH+i@}=H38}n)BH2i*}>J25(3H+P*8I/3H+P*4H/i*i*8Oi}s~{~<(i}s~{~<(P*(i)}=^*(H*,hH)i*8~.)3H+H+i~h(}=8VH(H+Q+(_*(H+i}s)}=L(738d(3O))}RK(i8}>J+L(H+H(H)8~4)H+P*(H+P*,H+i8}=L(3](i}s~{~<(P*(,h8d(3i}s~{~<(i}R^*(i}{~{~<(8}~)i}s~{~<(i}s~{~<(P*(i)}=^*(3=(i}s~{~<(P*(,h8d(3i~t~{~<(3}\\))/}RK(i8}>J)L(H(P*(J*P*,J+i)}D,hH*P*(I*H)H+i)}I^*,H)H*^*(H(P*0J(U(0I,H(U(1I-H)i}k~w~<(H,8~9)(3H)i}S}S}S}S}K^*(H)H(^*4H(P*0J(U(0I.H(U(1I/H)i~0~w~<(H.8~9)(3~u))*}RK(i8}>J+L(i~`~H~=(i~`~H~=(P*(J,i)}=^*(*h*h*hH,i(p5(*hi~X~H~=(U((m,hi~X~H~=(i)b((i~T~H~=(i~T~H~=(P*(i)}=^*(i~\\~H~=(P*(J(i(p5*H(H(i)}=J)t5)K(i8}>J(L(H(iD^*,H(i~l~w~<(^*(H(H(~)j}S}S}S}S~<)}W_+0i}U}a~<(H(i0}=i}_~x~<(8g(3H+i0}=H(H)P*@9)((3i~\\~H~=(H)i)}>^*(H)i(t5)i~X~H~=(i(b((H*5*3(3i~D~x~<(i~I(i~l~x~<(8g(3(3}p)**}R)}QK(iH}>J)L(i}g~{~<(Q*(I+i}c~{~<(P*(I*i}c~{~<(j}S}S}S}S8_*(i}k~{~<(i(^*(H*i}S}S}S}S}Kn,hK(i8}>J(L(H(H(i7}=~)j}S}S}S}S}s)}W_+(i~u}_~<(H(i~8~o~<(8g(3H)H+_*@H)H*^*<H)i0}=H)i<}=8VH(H)Q+0_*(H)iH}=L(3K)*}RK(i8}>J(L(H(8~:)H(P*(H(P*,H(i8}=L(3}+))}RK(i8}>J*L(i}s~{~<(P*(,h8d(3H*i}S~\\)H(H(i}S~\\)wCH)i(o8}c)i~8}^~=(H*Q+(_*(H*P*0I(H*i8}=L(H(i(H(i0uC3~y1)4}RK(i~<+}>J+L(*h*hi}s~{~<(P*(m,hi}s~{~<(i}R^*(H+i4}=H)H*8}|)H+P*<J1i)}GI,H+P*8J2i*}>I0H1I-*h+hH-I/H,m,hi(I/4*3H/i)}>I-H,H0}=H,i*}>I,W)(i}S~\\)o5(3H/H1s5*3H+i~T~{~<(Q+(_+pH+i~D~{~<(~y(+(~y3+`H+i~4~{~<(~y(+(~y3+PH+i}{~{~<(~y(+(~y3+@H+i~\\~{~<(~y(+(~y3+xH+i~l~{~<(P*(^*}3H+i~p~{~<(W)(c)}7H+i~r~{~<(U((b(}9H+i~s~{~<(U((b(}:H/,hH2I,H/I-+hH+i~<*}=J.H+i@}=J0i~L(~x2((H+H,^*}c+H0H.H,W)(8}o)H,i*}=I,H-i)}>J-5(33i)i18~-)J-m5*H-i~t~k~<(U((b(0H-i~l~k~<(Q((_((H+i1^*}CH+H-^*}?H+i1^*};*h*h*h*hH+i@}=i}S~l~<(8}k),hH+W)}7m5)3H+U(}:I04)3H+U(}:I0H+P*}3i)s5(H0i)}Dm5)3H+i~d(}=J5i1i,i)i)8SH+P*}?J.H+P*}CJ-}=i~b~F~5}V*^((H+H-i,}=J,^*}CH+P*};I4H+i~l)}=J3H+i@}=8}V)H+i~<*}=J-i(i~x(~x3(H3H-i(8}W)H+i~p(}=J3H-i~x(~x2((H-i)H3H+P*~h)J-i~t(sJ3Ci(H-H3C8HH+P*~@*I3*h*hi(H+P*~D*H+P*~<*J6CJ-H4H,}>s,hH5H,H-i)i)8SH+P*}?I.H+P*}CI,4)3H-m5)3H-,hH,H.}=i)H3H6CH-~x2((3H+P*}CI,3H+H,H-}=J,^*}C4)3H+i~d(}=i1i0i)i)8SH+P*}CJ-H+P*}?}=j~o~d}X}f~C}a~X~3~o(_((H+H-i0}=J,^*}Ci(I03i(i.H/H1nJ-CJ.H+P*};H,}>s,hH+i~d(}=H,H.i)i)8SH+P*}CI,3H-m,hH2H/i)}G}=I-H+P*}?J2H,}=J.i~L~l~<(P((^((H.i~P~l~<(W((c(,H+H,i.}=J,^*}CH1H/}>i)}GI1H0i)}DI0+hH-W)(I.H,H+P*};n,hH+i~d(}=H,i)i)i)8SH+P*}?I2H+P*}CI,3H,H2}=iHb((H+H,i)}=J/^*}CH+i~p(}=J,H.H08}c)H+i~<*}=i)H,H+P*}OJ,i0sJ.Ci(H,H.C8HH+P*~@*I.*h*hi(H+P*~D*H+P*~<*J4CJ,H+P*};H/}>s,hH+i~d(}=H/H,i)i)8SH+P*}CI/4)3H,m5)3H+P*}?I2H,m5(H/H2}=i)H.H4CH,~x2((3H-i*}=I-H+H,H/}=J,^*}CH1i*}>J15(33H+P*4H+P*8i*i*8Oi}s~{~<(i}s~{~<(P*(i)}=^*(H*,hH)i*8~.)3H+H+i~d(}=8VH(H+Q+(_*(H+i~<+}=L(738d(3i~H~o~<(i;i~\\~k~<(8g(3i)8Z(3O))}RK(i8}>J*L(H*H(H)8~=)H*P*(H*P*,H*i8}=L(3~9-+.}R1}Q*}N*hi}s~{~<(P*(m,hi}s~{~<(i}R^*(i}S~\\)H(i~{~{)}DJ*H*i}S~\\)wCI+H(i7}Ii/}DI,i~r~{~<(U((J-i)}FI.*hH*i}SHw,hi}{~{~<(H.H+8}q)4)3i}{~{~<(i}{~{~<(Q+(J1j)H+~)J2}YJ3j)H+i.}I~)J0}Y}WJ4}XH1j}QH2}\\J2}VH-C_+(i~,~{~<(i~,~{~<(Q+(J1H2}VH1H4}XH-C_+(i~T~{~<(H3j(i-i.i~L~{~<(Q+(J1i~D~{~<(Q+(J2}VJ6i~T~{~<(Q+(J5}WH0}[j*}Yj,}VH1H2}XH0}[j)}Yj*}V}WJ7i~<~{~<(Q+(J8H1H6}X}WH5}WH0}[j)}V}WJ0}zH0j.}-CH7j.yCJ*i-nCH5H4j}R}XJ0}V}W_+(i~D~{~<(H*i-}GJ*~y(,}S~(hH3~y:J9~yvH2~y:H1~yF)H0~y:J:~yv~yx~y3+(i(i~4~{~<(~y(+(H8~yF)H:~yvH*~y(,~l}~hH9~yv~yxJ9~y}.+~<~{h)i(H9~y}.+~4~{h(3H,i-u,hi.H,H,i.wCH,i+s}>J*i-w5*H*i+}GJ*j)H+i.}IJ/i/}DH+i`}D}EH/ig}DH+i}S~\\)}Di}S~<)nC~)}YJ0H*Q+~4~{h}X_+~4~{hH-i+}GJ+H+Q+}{~{hH0}X_+}{~{hi~D~{~<(i~D~{~<(Q+(H0j(H,i,nC}X_+(3i~r~{~<(H.b((i~p~{~<(H)c)(i}s~{~<(i}s~{~<(P*(i)}=^*(i~l~{~<(i~l~{~<(P*(J+H+i(o}>^*(i~\\~{~<(H(i>}Ii~{)}D~)H)i8}I~)j`}Y}W_+(i~d~{~<(i)H(i:}Ii7}D}Gi~{)}D~)jPj8H-C}Y_+(738d(3H*8f(33~K}Ku(i}S}S~<(3}S,~z~y~w~s~k~[~;}R*~y~v~r~j~Z~:}Q.-~w~p~h~X~8}O*-~v~p~h~X~8}O653~s~d~T~4}K*52~r~d~T~4}K.-3~p~d~T~4}K*-2~p~d~T~4}KFEC?~k~L~,}C*EB>~j~L~,}C.-C<~h~L~,}C*-B<~h~L~,}C653?~d~L~,}C*52>~d~L~,}C.-3<~d~L~,}C*-2<~d~L~,}Cfec_W~[}s}3*eb^V~Z}s}3.-c\\T~X}s}3*-b\\T~X}s}3653_P~T}s}3*52^P~T}s}3.-3\\P~T}s}3*-2\\P~T}s}3FEC?W~L}s}3*EB>V~L}s}3.-C<T~L}s}3*-B<T~L}s}3653?P~L}s}3*52>P~L}s}3.-3<P~L}s}3*-2<P~L}s}3}Q}P}N}J}B}2~;h*}P}M}I}A}1~:h.-}N}G}?}/~8h*-}M}G}?}/~8h653}J};}+~4h*52}I};}+~4h.-3}G};}+~4h*-2}G};}+~4hFEC?}Bx~,h*EB>}Ax~,h.-C<}?x~,h*-B<}?x~,h653?};x~,h*52>};x~,h.-3<};x~,h*-2<};x~,hfec_W}2}sh*eb^V}1}sh.-c\\T}/}sh*-b\\T}/}sh653_P}+}sh*52^P}+}sh.-3\\P}+}sh*-2\\P}+}shFEC?Wx}sh*EB>Vx}sh.-C<Tx}sh*-B<Tx}sh653?Px}sh*52>Px}sh.-3<Px}sh*-2<Px}sh(i~+}W~<(3L5(DTdt}/}?}O}_}o((((((((:((((((((=((9(8<;(i~^}W~<(39@((((((((C((?(>BA(i}S}Y~<(3~x7J}.}NTb}0}6}E}4}M}L};}B}H}F}8H}C}B}6}>}8}G}FH}4}A}7H}C}E}B}@}B}G}<}B}AH}@}4}E}>}F}G};}E}8}8U}6};}8}6}>H}6}B}H}A}G}F}H}F}8HO}D}H}<}A}G}8}F}F}8}A}6}8U}6};}8}F}FW}I}4}E}<}4}A}G}FO(f+8(I(((~<4H};}4}FH}A}BH}>}<}A}:~<~<(~<7H}6}4}A}A}B}GH}6}4}F}G}?}8H~<~<(~<)H~<~<(H}<}A}7}8}KH}B}H}GH}B}9H}5}B}H}A}7}FbH}G};}8H}?}8}AH}<}FH~<:H}5}H}GH}G};}8H}<}A}7}8}KH}<}FH~<(,}G};}8H~<*HO~<-OH}<}FH~<(-}E}4}A}>H~<-H};}4}FH~<(,}G};}8H~<,H}B}AH~<8H}6}4}A}A}B}GH}@}B}I}8H}G}BH~<(~<@H}<}FH}G}BH}@}B}I}8TH}4}A}7H};}4}FH}A}BH~<2H}G};}4}GH}6}4}AH~<,H}G}BH~<(+}A}BH~<)H~<-H}6}4}AH~<,H}G}BH~<(~<0H};}4}FH}A}BH~<(S}G};}8}E}8H}<}FH}A}BH}E}<}:};}GH}G}BH}6}4}C}G}H}E}8H}8}AH}C}4}F}F}4}A}GH}B}AH~<(F}G};}8H}>}<}A}:H}J}B}H}?}7H}5}8H}<}AH}6};}8}6}>H}B}AH~<(~<0H};}4}FH}A}BH~<,H}B}AH~<(8}E}4}A}:}8H}8}A}7H}<}A}7}8}KH~<JH}B}H}GH}B}9H}E}4}A}:}8H}9}B}EH}F}?}<}6}8H}B}9H}?}8}A}:}G};H~<(~<0H};}4}FH}A}BH~<@H}G};}8}E}8H}G};}4}GH}6}B}H}?}7H}E}8}4}6};H~<(S}G};}8H}9}H}?}?}@}B}I}8H}A}H}@}5}8}EH}<}FH}B}H}GH}B}9H}E}4}A}:}8TH}4}5}B}I}8H~<(R}G};}8H};}4}?}9}@}B}I}8H}6}?}B}6}>H}<}FH}B}H}GH}B}9H}E}4}A}:}8TH}4}5}B}I}8H~<(V}A}BH}7}B}H}5}?}8H}F}G}8}CH}8}K}C}?}4}<}A}FH}G};}8H}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8H~<(~<FH};}4}FH}A}BH}6}4}F}G}?}<}A}:H}E}<}:};}GH}B}AH}G};}8H~<(C}G};}8H}>}<}A}:}FH}4}E}8H}4}7}=}4}6}8}A}GTH}B}AH~<-H}4}A}7H~<(C}4H}C}4}J}AH}6}4}A}A}B}GH}C}E}B}@}B}G}8H}G}BH}4H~<(9}6}4}F}G}?}<}A}:H}E}<}:};}G}FHO~<VOH};}B}?}7H}<}AHk};}8}F}Fa^XH}5}H}GH}A}B}GH}<}AH}F}G}4}A}7}4}E}7H}6};}8}F}FbH~<(Q}<}GH}<}FH}4H}7}E}B}CTH}J};}<}6};H}B}A}?}LHk}E}4}M}L};}B}H}F}8H};}4}FbH~<(p}6}4}A}A}B}GH}4}6}6}8}F}FH}4H|};}E}8}4}7Ht}B}6}4}?H{}G}B}E}4}:}8H}I}4}?}H}8H}7}H}E}<}A}:H}B}EH}4}9}G}8}EH}7}8}F}G}E}H}6}G}<}B}AbH~<(~<AH}4}E}8H}A}B}GH}F}H}C}C}B}E}G}8}7H};}8}E}8bH~<(~<*bH~<(?}G};}8H}6}4}F}G}?}<}A}:H}E}<}:};}GH}9}B}EH~<)H~<(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}4}?}?}B}6W}F}E}6W}9}@}GV}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}9}8}AW}9}<}8}?}7}FV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}F}L}FW}F}L}A}6W}E}J}?}B}6}>W}A}B}2}G};}E}8}4}7}FV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}G};}E}8}4}7W}?}B}6}4}?V}E}F(}F}E}6W}J}4}F}@W}F};}4}E}8}7W}J}B}E}>}F}C}4}6}8V}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}9}8}AW}5}B}4}E}7V}E}F(}F}E}6W}5}B}4}E}7V}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}4}?}?}B}6W}F}E}6W}E}4}J}2}I}8}6W}@}B}7V}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}6};}8}6}>}8}7V}E}F(~<-H};}4}FH~<.H}>}<}A}:}F(M}G};}8H}G}8}K}GH}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8H}?}<}@}<}GH}B}9H~<.H}5}L}G}8}F(+}A}BH~<MH}C}4}J}AH}6}4}AH}6}4}C}G}H}E}8H}5}8}G}J}8}8}AH}G};}8}F}8H}9}<}?}8}F(:}H}A}8}K}C}8}6}G}8}7H}9}<}8}?}7HO~<;OH}4}9}G}8}EH}4H}F}8}@}<}6}B}?}B}A(0}C}4}J}AH}B}AH~<@TH}G};}8H}9}<}E}F}GH}B}EH}?}4}F}GH}E}4}A}>(,}G};}8H~<,H}B}AH~<>H}<}FH}C}<}A}A}8}7H}G}BH}<}G}FH}>}<}A}:(~<:H}<}FH}<}AH}6};}8}6}>H}9}E}B}@H~<.TH}5}H}GH~<3H}<}FH}G}BH}@}B}I}8(:}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8H~<CH}<}FH}B}AH}G};}8H}J}E}B}A}:H}E}4}A}>H}J}<}G};H~<0H}G}BH}@}B}I}8(;}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8HO~<9OH}<}FH}A}B}GH}4H}F}D}H}4}E}8(9}H}A}8}K}C}8}6}G}8}7H}G}8}K}GHO~<>OH}4}9}G}8}EH}G};}8H}?}4}F}GH}9}<}8}?}7(=}G};}8H}F}<}7}8H}G}BH}@}B}I}8H}<}FHO~<:OTH}8}K}C}8}6}G}8}7H}JH}B}EH}5(6}G};}8H}5}B}4}E}7H};}4}FH~<4TH}8}K}C}8}6}G}8}7H`(A}H}A}>}A}B}J}AH}6}4}F}G}?}<}A}:H}?}8}G}G}8}EHO~<)O(~</H}@}B}I}8HO~<)O(;}G};}8H}H}A}>}A}B}J}AH}C}<}8}6}8HO~<)O(~<~<)H(H}KSKVVVYWZIIgggIIgU}F(i}[}i~<(3~Y=)(((((((()(((((())(((((((()((((()()(((((())((((()))(((((((()(((()(()((((()()(((())()(((((())(((()())((((()))(((())))(((((((()((()((()(((()(()((())(()((((()()((()()()(((())()((()))()(((((())((()(())(((()())((())())((((()))((()()))(((())))((()))))(((((((()(()(((()((()((()(())((()(((()(()(()()(()((())(()(()))(()((((()()(()(()()((()()()(())()()(((())()(()())()((()))()(())))()(((((())(()((())((()(())(())(())(((()())(()()())((())())(()))())((((()))(()(()))((()()))(())()))(((())))(()())))((()))))(())))))(((((((()()((((()(()(((()())(((()((()((()()()((()(())((()()))((()(((()(()()(()(()(()()(()())()(()((())(()()())(()(()))(()())))(()((((()()()((()()(()(()()())(()()((()()()()()()()(())()()()))()()(((())()()(())()(()())()())())()((()))()()()))()(())))()()))))()(((((())()(((())(()((())())((())((()(())()()(())(())(())()))(())(((()())()(()())(()()())())()())((())())()())())(()))())())))())((((()))()((()))(()(()))())(()))((()()))()()()))(())()))()))()))(((())))()(())))(()())))())())))((()))))()()))))(())))))()))))))(((((((())(((((()()((((()))((((()(()(((())()(((()())(((())))(((()((()((())(()((()()()((()))()((()(())((())())((()()))((()))))((()(((()(())((()(()()(()(()))(()(()(()()(())()()(()())()(())))()(()((())(())(())(()()())(()))())(()(()))(())()))(()())))(())))))(()((((()())(((()()()((()()))((()()(()(()())()(()()())(()())))(()()((()()())(()()()()()()()))()()()(())()())())()()()))()()))))()()(((())())((())()()(())()))(())()(()())())()())()())())())))())()((()))())(()))()()()))()))()))()(())))())())))()()))))()))))))()(((((()))((((())()(((())))(((())(()((()))()((())())((()))))((())((()(()))(()(())()()(())))()(())(())(()))())(())()))(())))))(())(((()()))((()())()(()())))(()())(()()()))()()())())()()))))()())((())()))(())())()())())))())())(()))()))()))())())))()))))))())((((())))(((()))()((()))))((()))(()(())))()(()))())(())))))(()))((()())))(()()))()()()))))()()))(())())))())()))()))()))))))()))(((()))))((())))()(())))))(())))(()()))))()())))())()))))))())))((())))))(()))))()()))))))()))))(()))))))())))))()))))))))))))))}6};}8}6}>}@}4}G}8}F}G}4}?}8}@}4}G}8}<}A}F}H}9}9}<}6}<}8}A}GU}@}4}G}8}E}<}4}?}9}<}I}8}9}B}?}7U}E}8}C}8}G}<}G}<}B}A}F}8}I}8}A}G}LU}9}<}I}8U}@}B}I}8}F}7}8}4}7U}C}B}F}<}G}<}B}A}G};}E}8}8}9}B}?}7U}E}8}C}8}G}<}G}<}B}A}9}<}9}G}LU}@}B}I}8}F}G}<}@}8}B}H}G}G}<}@}8}B}H}GU}7}E}4}J}E}8}F}<}:}A}4}G}<}B}A}E}8}F}<}:}A}4}G}<}B}AU}7}E}4}J}I}4}E}<}4}A}GU}8}A}7((((;8(1(((1;8(1(((:;8(=(((O;8(;(((b;8(:(((t;8(5(((},;8(<(((}@;8(3(((}K;8(/(((}R;8(4(((}^;8(3(((}i;8(8(((}y;8(3(((}G}8}K}G}5}B}4}E}7}G}H}E}A}6}4}F}G}?}<}A}:}8}Ax}4}F}F}4}A}G};}4}?}9}@}B}I}8k}?}B}6}>}9}H}?}?}@}B}I}8v}H}@}5}8}E}A}BU}F}H}6};U}C}<}8}6}8}J}E}B}A}:U}G}H}E}A}H}A}E}8}4}6};}4}5}?}8}C}<}A}A}8}7}>}<}A}:U}<}AU}6};}8}6}>}C}E}B}@}B}G}<}B}AU}@}<}F}F}<}A}:}<}A}I}4}?}<}7U}C}E}B}@}B}G}<}B}A}A}BU}8}AU}C}4}F}F}4}A}G}A}BU}6}4}F}G}?}<}A}:U}E}<}:};}G}6}4}F}G}?}<}A}:U}5}?}B}6}>}8}7}6}4}F}G}?}<}A}:U}<}AU}6};}8}6}>}6}4}F}G}?}<}A}:U}G};}E}B}H}:};U}6};}8}6}>}A}H}?}?U}@}B}I}8}6}B}7}8}@}8}F}F}4}:}8}E}8}4}F}B}A}6}4}A}7}<}7}4}G}8}F}9}<}8}?}7}E}4}A}>}F}D}H}4}E}8}?}<}A}8}6}B}?}H}@}A}G}B}>}8}A}<}A}I}4}?}<}7U}9}8}A}<}?}?}8}:}4}?U}C}B}F}<}G}<}B}A}4}@}5}<}:}H}B}H}FU}6}4}F}G}?}<}A}:}H}A}E}8}4}7}4}5}?}8U}@}B}I}8}4}@}5}<}:}H}B}H}FU}@}B}I}8}<}?}?}8}:}4}?U}@}B}I}8}<}A}I}4}?}<}7U}C}:}A}H}A}F}H}C}C}B}E}G}8}7U}I}4}E}<}4}A}G}?}<}@}<}GU}8}K}6}8}8}7}8}7}<}A}I}4}?}<}7U}4}E}:}H}@}8}A}G(((>08(D(((S(((9(i~l}~~<(30~{~{~{~{~{~{~{~{(i}k~(~<(30~{~{~{~{~{~{~{~{(i~<~(~<(30~{~{~{~{~{~{~{~{(i~d~(~<(30~{~{~{~{~{~{~{~{(i}S~)~<(38~{~{~{~{~{~{~{~{~{~{~{~{~{~{~{~{(i~,~)~<(3~\\5u08(4(((}p(((1((((8((VHn}B}EHp}B}E}7}8TH}G};}8}E}8H}4}E}8H}A}BH}>}<}A}:}F}?}4}6}>}FH}<}G}FH}>}<}A}:H}B}EH}E}B}B}>(((~{~{((~{~E}mcq}A}I}4}?}<}7Hnmvq}?}?}8}:}4}?H}C}B}F}<}G}<}B}A}C}4}J}A}>}A}<}:};}G}5}<}F};}B}C}E}B}B}>}D}H}8}8}A}>}<}A}:xvjzys}J};}<}G}8}5}?}4}6}>}4Y}5Y}6Y}7Y}8Y}9Y}:Y};Y}4Z}5Z}6Z}7Z}8Z}9Z}:Z};Z}4[}5[}6[}7[}8[}9[}:[};[}4\\}5\\}6\\}7\\}8\\}9\\}:\\};\\}4]}5]}6]}7]}8]}9]}:]};]}4^}5^}6^}7^}8^}9^}:^};^}4_}5_}6_}7_}8_}9_}:_};_}4`}5`}6`}7`}8`}9`}:`};`((((*+((((((-/((((((26((((((<D((((((P`((((((x}C((((((}s~\\((((((h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*((((((/-((((((62((((((D<((((((`P((((((}Cx((((((~\\}s((((((~<h~{~{~{/((((~{~{~{7((((~{~{~{G((((~{~{~{f((((~{~{~{}O((((~{~{~{~t((((~{~{~{~l((((~{~{~{~\\((((7777/(((GGGG7(((ggggG(((}R}R}R}Rf(((~z~z~z~z}O(((~x~x~x~x~t(((~t~t~t~t~l(((~l~l~l~l~\\(((77777/((GGGGG7((gggggG((}R}R}R}R}Rf((~z~z~z~z~z}O((~x~x~x~x~x~t((~t~t~t~t~t~l((~l~l~l~l~l~\\((/77777/(7GGGGG7(GgggggG(f}R}R}R}R}Rf(}O~z~z~z~z~z}O(~t~x~x~x~x~x~t(~l~t~t~t~t~t~l(~\\~l~l~l~l~l~\\((/77777/(7GGGGG7(GgggggG(f}R}R}R}R}Rf(}O~z~z~z~z~z}O(~t~x~x~x~x~x~t(~l~t~t~t~t~t~l(~\\~l~l~l~l~l~\\((/77777((7GGGGG((Gggggg((f}R}R}R}R}R((}O~z~z~z~z~z((~t~x~x~x~x~x((~l~t~t~t~t~t((~\\~l~l~l~l~l(((/7777(((7GGGG(((Ggggg(((f}R}R}R}R(((}O~z~z~z~z(((~t~x~x~x~x(((~l~t~t~t~t(((~\\~l~l~l~l((((/~{~{~{((((7~{~{~{((((G~{~{~{((((f~{~{~{((((}O~{~{~{((((~t~{~{~{((((~l~{~{~{((((~\\~{~{~{(*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h(i}c~8~<(3~;7*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((,*((((((0-((((((92((((((J<((((((lP((((((}[x((((((8}s((((((Hh(((((,(,*((((0(0-((((9(92((((J(J<((((l(lP((((}[(}[x((((8(8}s((((H(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,((((-0(0((((29(9((((<J(J((((Pl(l((((x}[(}[((((}s8(8((((hH(H(((((*,((((((-0((((((29((((((<J((((((Pl((((((x}[((((((}s8((((((hH(~z)))))))~y*******~w,,,,,,,~s0000000~k8888888~[HHHHHHH~;hhhhhhh}R}S}S}S}S}S}S}S)~z))))))*~y******,~w,,,,,,0~s0000008~k888888H~[HHHHHHh~;hhhhhh}S}R}S}S}S}S}S}S))~z)))))**~y*****,,~w,,,,,00~s0000088~k88888HH~[HHHHHhh~;hhhhh}S}S}R}S}S}S}S}S)))~z))))***~y****,,,~w,,,,000~s0000888~k8888HHH~[HHHHhhh~;hhhh}S}S}S}R}S}S}S}S))))~z)))****~y***,,,,~w,,,0000~s0008888~k888HHHH~[HHHhhhh~;hhh}S}S}S}S}R}S}S}S)))))~z))*****~y**,,,,,~w,,00000~s0088888~k88HHHHH~[HHhhhhh~;hh}S}S}S}S}S}R}S}S))))))~z)******~y*,,,,,,~w,000000~s0888888~k8HHHHHH~[Hhhhhhh~;h}S}S}S}S}S}S}R}S)))))))~z*******~y,,,,,,,~w0000000~s8888888~kHHHHHHH~[hhhhhhh~;}S}S}S}S}S}S}S}R(*,08Hh}S(-08Hh}S((29Hh}S(((<Ji}S((((Pl}U)((((x}[,*)(((}s80,*)((hH80,*)*(*,08Hh-(-08Hh}S2(29Hh}S(<(<Ji}S((P(Pl}U)((x(x}[,*)(}s(}s80,*)h(hH80,*,*(*,08H0-(-08Hh92(29Hh}SJ<(<Ji}S(lP(Pl}U)(}[x(x}[,*)8}s(}s80,*Hh(hH80,0,*(*,0880-(-08HH92(29HhiJ<(<Ji}S}UlP(Pl}U),}[x(x}[,*08}s(}s80,8Hh(hH8080,*(*,0H80-(-08hH92(29H}SiJ<(<Ji)}UlP(Pl}U*,}[x(x}[,,08}s(}s8008Hh(hH8H80,*(*,hH80-(-0}ShH92(29(}SiJ<(<J()}UlP(Pl)*,}[x(x}[*,08}s(}s8,08Hh(hHhH80,*(*}ShH80-(-(}ShH92(2((}SiJ<(<(()}UlP(P()*,}[x(x)*,08}s(}s*,08Hh(h}ShH80,*((}ShH80-(((}ShH92((((}SiJ<(((()}UlP((()*,}[x(()*,08}s()*,08Hh(i}S~H~<(3))(i}b~H~<(38)(*,08Hh}S}ShH80,*(i~-~H~<(38))))))))))))))(*(i~K~H~<(3;*(,08Hh}S((}ShH80,(()(i~j~H~<(3;)((**************(,(i}b~I~<(3<,(08Hh}S((((}ShH80((*)(i~)~I~<(3<)*((,,,,,,,,,,,,,,(0(i~K~I~<(3Z0(8Hh}S((((((}ShH8((,*)(((((((()*,((00000000000000(8(i}b~J~<(3Z8(Hh}S((((((((}ShH((0,*)(((((()*,0((88888888888888(H(i~K~J~<(3,H(h}S(i~Y~J~<(3L}Sh((80,*)(((()*,08((HHHHHHHHHHHHHH(h(i}b~K~<(3+h(}S(i}q~K~<(3K}S((H80,*)(()*,08H((hhhhhhhhhhhhhh(}S(i~K~K~<(3)}S(i~]~K~<(3IhH80,*))*,08Hh((}S}S}S}S}S}S}S}S}S}S}S}S}S}S(()(i}a~L~<(3;)(((*,08HhhH80,*((*(i~+~L~<(3;*)())))))))))))()(*(i~J~L~<(3=*()(,08Hh}S}ShH80,(),()(i~i~L~<(3=)(,*(************(*(,(i}a~M~<(3\\,(*(08Hh}S((}ShH80(*0(*)(((((((()*(0,(,,,,,,,,,,,,(,(0(i~J~M~<(3\\0(,(8Hh}S((((}ShH8(,8(,*)(((((()*,(80(000000000000(0(8(i}a~N~<(3\\8(0(Hh}S((((((}ShH(0H(0,*)(((()*,0(H8(888888888888(8(H(i~J~N~<(3\\H(8(h}S((((((((}Sh(8h(80,*)(()*,08(hH(HHHHHHHHHHHH(H(h(i}a~O~<(3-h(H(}S(i}p~O~<(3M}S(H}S(H80,*))*,08H(}Sh(hhhhhhhhhhhh(h(}S(i~J~O~<(3+}S(h(i~[~O~<(3Lh((hH80,**,08Hh((}S(}S}S}S}S}S}S}S}S}S}S}S}S(}S(()(i}`~P~<(3=)(((((*,08HH80,*(((,*(i~*~P~<(3=*,))())))))))))())((*(i~I~P~<(3^*((()(,08HhhH80,()(0,()(((((((()(,0**(**********(**((,(i}`~Q~<(3^,(()*(08Hh}S}ShH80(*)80(*)(((((()*(08,,(,,,,,,,,,,(,,((0(i~I~Q~<(3^0((*,(8Hh}S((}ShH8(,*H8(,*)(((()*,(8H00(0000000000(00((8(i}`~R~<(3^8((,0(Hh}S((((}ShH(0,hH(0,*)(()*,0(Hh88(8888888888(88((H(i~I~R~<(3^H((08(h}S((((((}Sh(80}Sh(80,*))*,08(h}SHH(HHHHHHHHHH(HH((h(i}`~S~<(3^h((8H(}S((((((((}S(H8(}S(H80,**,08H(}S(hh(hhhhhhhhhh(hh((}S(i~I~S~<(3-}S((Hh(i~Z~S~<(3mhH(((hH80,,08Hh(((}S}S(}S}S}S}S}S}S}S}S}S}S(}S}S((()(((((((()(((((((*,0880,*((((0,*(i~)~T~<(3}y+*,0)))())))))))()))(((*((((((((*((((()(,08HH80,()((80,()(((((()(,08***(********(***(((,((((((((,(((()*(08HhhH80(*)(H80(*)(((()*(08H,,,(,,,,,,,,(,,,(((0((((((((0((()*,(8Hh}S}ShH8(,*)hH8(,*)(()*,(8Hh000(00000000(000(((8((((((((8(((*,0(Hh}S((}ShH(0,*}ShH(0,*))*,0(Hh}S888(88888888(888(((H((((((((H(((,08(h}S((((}Sh(80,(}Sh(80,**,08(h}S(HHH(HHHHHHHH(HHH(((h((((((((h(((08H(}S((((((}S(H80((}S(H80,,08H(}S((hhh(hhhhhhhh(hhh(((}S((((((((}S(((8Hh(i~Y~W~<(3WhH8((((hH8008Hh((((}S}S}S(}S}S}S}S}S}S}S}S(}S}S}S(((()(((((()(i}h~X~<(3~r+*,00,*(((((80,*((((((((*,08))))())))))())))((((*((((((*((((((()(,0880,()(((H80,()(((()(,08H****(******(****((((,((((((,(((((()*(08HH80(*)((hH80(*)(()*(08Hh,,,,(,,,,,,(,,,,((((0((((((0((((()*,(8HhhH8(,*)(}ShH8(,*))*,(8Hh}S0000(000000(0000((((8((((((8(((()*,0(Hh}S}ShH(0,*)(}ShH(0,**,0(Hh}S(8888(888888(8888((((H((((((H((((*,08(h}S((}Sh(80,*((}Sh(80,,08(h}S((HHHH(HHHHHH(HHHH((((h((((((h((((,08H(}S((((}S(H80,(((}S(H8008H(}S(((hhhh(hhhhhh(hhhh((((}S((((((}S((((08Hh((((((((hH80(((((hH88Hh(((((}S}S}S}S(}S}S}S}S}S}S(}S}S}S}S((((()(((()(i}i~\\~<(3]*,,*((((((H80,*((((((*,08H)))))())))()))))(((((*((((*(i~P~\\~<(3~2+)(,00,()((((hH80,()(()(,08Hh*****(****(*****(((((,((((,(((((((()*(0880(*)(((}ShH80(*))*(08Hh}S,,,,,(,,,,(,,,,,(((((0((((0((((((()*,(8HH8(,*)(((}ShH8(,**,(8Hh}S(00000(0000(00000(((((8((((8(((((()*,0(HhhH(0,*)(((}ShH(0,,0(Hh}S((88888(8888(88888(((((H((((H((((()*,08(h}S}Sh(80,*)(((}Sh(8008(h}S(((HHHHH(HHHH(HHHHH(((((h((((h(((((*,08H(}S((}S(H80,*((((}S(H88H(}S((((hhhhh(hhhh(hhhhh(((((}S((((}S(((((,08Hh((((((hH80,((((((hHHh((((((}S}S}S}S}S(}S}S}S}S(}S}S}S}S}S(((((()(()(i}j~`~<(3[**(((((((hH80,*((((*,08Hh))))))())())))))((((((*((*(i~Q~`~<(3])(,,()(((((}ShH80,())(,08Hh}S******(**(******((((((,((,(i}g~a~<(3^)*(00(*)(((((}ShH80(**(08Hh}S(,,,,,,(,,(,,,,,,((((((0((0(i~O~a~<(3~2*)*,(88(,*)(((((}ShH8(,,(8Hh}S((000000(00(000000((((((8((8(((((((()*,0(HH(0,*)(((((}ShH(00(Hh}S(((888888(88(888888((((((H((H((((((()*,08(hh(80,*)(((((}Sh(88(h}S((((HHHHHH(HH(HHHHHH((((((h((h(((((()*,08H(}S}S(H80,*)(((((}S(HH(}S(((((hhhhhh(hh(hhhhhh((((((}S((}S((((((*,08Hh((((hH80,*(((((((hh(((((((}S}S}S}S}S}S(}S}S(}S}S}S}S}S}S((((((())(i}s~d~<(3Q}ShH80,*((*,08Hh}S)))))))(()))))))(((((((**(i~R~d~<(3[)(()(((((((}ShH80,((,08Hh}S(*******((*******(((((((,,(i}h~e~<(3\\)*((*)(((((((}ShH80((08Hh}S((,,,,,,,((,,,,,,,(((((((00(i~P~e~<(3])*,((,*)(((((((}ShH8((8Hh}S(((0000000((0000000(((((((88(i}f~f~<(3^)*,0((0,*)(((((((}ShH((Hh}S((((8888888((8888888(((((((HH(i~N~f~<(3}a))*,08((80,*)(((((((}Sh((h}S(((((HHHHHHH((HHHHHHH(((((((hh(((((((()*,08H((H80,*)(((((((}S((}S((((((hhhhhhh((hhhhhhh(((((((}S}S((((((()*,08Hh((hH80,*)(i~l~g~<(3:}S}S}S}S}S}S}S((}S}S}S}S}S}S}S~{~{(i}a~h~<(3~p+~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8()*+,-+-19.2:4<@}4}6}7H}4}6}AH}4}6}FH}4}@H}5}@H}6XH}6YH}6}6H}6}8H}7}@H}7}E}4}JH}8}6}BH}9}@}I}AH};}@}I}6H}<}7H}A}B}B}CH}C}@H}C}IH}E}6H}E}8}F}<}:}AH}F}@H}F}I}G};}8H}<}A}C}H}GH}<}FH}8}@}C}G}L};}4}?}9}@}B}I}8H}6}?}B}6}>}9}H}?}?}@}B}I}8H}A}H}@}5}8}E}A}8}:}4}G}<}I}8}A}B}GH}4H}J};}B}?}8H}A}H}@}5}8}E}JH}5}J};}<}G}8H}5}?}4}6}>}9}<}?}8[08(A(((}N(((}((((H}JHH}5Hsyzjvx}>}D}E}5}A}C}9}8}A(((u/8(B(((M(((s(((}C}4}F}FH}6};}8}F}Fa^XbH}G}E}H}8H}B}EH}9}4}?}F}8wUwwUwUwUU}<}GH}<}FH}A}B}GH}C}?}4}<}AH{ivTH}(kqH}B}EH}?}B}A}:H}4}?}:}8}5}E}4}<}6H}A}B}G}4}G}<}B}AH}<}AHm}A}:}?}<}F};VH|};}8H}@}4}<}AH}8}A}G}E}LTHO}D}H}<}A}G}8}F}F}8}A}6}8U}6};}8}F}FOTH}E}8}4}7}FH}B}G};}8}EH}F}C}8}?}?}<}A}:}F}(}A}E}8}4}7}4}5}?}8H}@}B}I}8V(((}~08(?(((}^(((;(((}C}B}F}<}G}<}B}AH(((((((~{~{(i}a~l~<(3Z~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8}T((((((}T(i~L~l~<(3~9+H}@}B}I}8}F}G};}8H}6}B}7}8H}<}FH}B}9H}G};}8H}J}E}B}A}:H}>}<}A}7H}9}B}EH}G};}8}F}8H}F}D}H}4}E}8}F}G};}8H}>}<}A}:H}<}FH}?}8}9}GH}<}AH}6};}8}6}>}D}H}8}8}A}F}<}7}8}>}<}A}:}F}<}7}8bH}4H}C}<}8}6}8H}<}FH}<}AH}G};}8H}J}4}LH}J};}<}?}8H}G};}8H}>}<}A}:H}<}FH}<}AH}6};}8}6}>bH}G};}8H}>}<}A}:H}C}4}F}F}8}FH}G};}E}B}H}:};H}B}EH}?}4}A}7}FH}<}AH}6};}8}6}>}@}B}I}8}4}7}I}4}A}6}8}C}<}8}6}8}G};}8H}C}E}B}@}B}G}<}B}AH}C}<}8}6}8H}<}FH}@}<}F}F}<}A}:}G};}<}FH}@}B}I}8H}<}FH}A}B}GH}4H}C}E}B}@}B}G}<}B}A}4H}A}H}?}?H}@}B}I}8H}<}FH}A}B}GH}4}?}?}B}J}8}7}4H}A}H}?}?H}@}B}I}8H}<}FH}A}B}GH}4}?}?}B}J}8}7H}<}AH}6};}8}6}>i}@}5}<}:}H}B}H}Fq}?}?}8}:}4}?}(}A}E}8}4}7}4}5}?}8}<}GH}6}B}H}?}7H}5}8H(((~B/8(w(((~()((A(((}@}<}7HfH}?}8}A}6}4}C}4}6}<}G}LH}B}I}8}E}9}?}B}J((}-08(x(((D(((-(((5(((4(((,(((6(((7(((8(i}k~p~<(3~r))(((9(((}4H}9}B}E}@}4}G}G}<}A}:H}G}E}4}<}GH}<}@}C}?}8}@}8}A}G}4}G}<}B}AH}E}8}G}H}E}A}8}7H}4}AH}8}E}E}B}EH}J};}8}AH}G};}8H}H}A}7}8}E}?}L}<}A}:H}F}G}E}8}4}@H}7}<}7H}A}B}G((,/8(p(((}b*((6(((m}E}E}B}E}P))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))(i~L~r~<(3[******************************++++++++++++++++,,,,,(i}a~s~<(3}V*z}8}9k}8}?}?H}4}?}E}8}4}7}LH}5}B}E}E}B}J}8}7XXXYXZX[X\\X]X^X_X`XaYXYYYZY[Y\\Y]Y^Y_Y`YaZXZYZZZ[Z\\Z]Z^Z_Z`Za[X[Y[Z[[[\\[][^[_[`[a\\X\\Y\\Z\\[\\\\\\]\\^\\_\\`\\a]X]Y]Z][]\\]]]^]_]`]a^X^Y^Z^[^\\^]^^^_^`^a_X_Y_Z_[_\\_]_^___`_a`X`Y`Z`[`\\`]`^`_```aaXaYaZa[a\\a]a^a_a`aa}H}H}H}H}H}H}H}H}5}G}A}H}9}E}H}H}H}H}H}H}H}H}H}H}H}H}H}H}H}H}H}H((J(i~F~u~<(3)}/(i~j~v~<(3}r,XYZ[\\]^_`a}4}5}6}7}8}9((5(((4(((,(((:(((;(((<(((((((0(((,(((=(((>(((?(((@(((A(((8(((,(((B(((C(((D(((E(((}@}0~G~RTx~g}6}Ki}y}*}DC}^~5S}T}.)~9}Yy~h4~0~>}o~`~E~C,}E}J}?}B}6}>H}B}I}8}E}9}?}B}J}8}7H}E}8}4}7H}?}B}6}>}F};/8(}0(((=(((T(((((((0(((,(((F(((i}6}6}8}F}Fm}E}E}B}E(5(((4(((,(((G(((}E}J}?}B}6}>H};}4}FH}A}B}GH}5}8}8}AH}?}B}6}>}8}7H}9}B}EH}E}8}4}7}<}A}:((};/8(}0(((f(((1(((3(((8(((:(((7(((6(((4(((3(((;(((6(((8(((k=8(v=8(}1=8(}C=8(}R=8(}`=8(}l=8(}w=8(~3=8(~A=8(5(((2(((3(((.(((5(((9(((9(((5(((9(((8(((9(((>(((1(((}(<8(}5<8(}?<8(}J<8(}P<8(}]<8(}n<8(~(<8(~5<8(~F<8(~V<8(~g<8()=8(~+`8(~B`8(~]`8(?(((C(((S((((;8(1;8(:;8(O;8(b;8(},;8(}@;8(t;8(1(((1(((=(((;(((:(((<(((3(((5(i}g~{~<(3))(i}{~{~<(3*~{~{(i~2~{~<(3Z~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8}T((((((}T(i~<}~~=(3-H(((," };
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
function leftOut(what) {
  return new ChessError("invalid-argument", `${what} needs the main entry, 'quintessence-chess'`);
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
  if (false) return void 0;
  if (false) return "k";
  return kind >= 1 && kind <= 4 ? ROLES[kind] : void 0;
}

// js/core/endings.ts
const SEVENTY_FIVE_MOVES = 150;
function boardArguments(track, { claimDraw, deadPosition }) {
  const isClaimed = flag(claimDraw, "claimDraw") === true;
  const judgesDead = flag(deadPosition, "deadPosition") !== false;
  return [track.repetitions(SEVENTY_FIVE_MOVES), isClaimed, judgesDead];
}
function unpackOutcome(packed) {
  if (packed < 0) return void 0;
  const winner = packed & 3;
  return { winner: winner === NOBODY ? null : COLORS[winner], reason: REASONS[packed >> 2] };
}
function outcome(track, options2) {
  const judged = boardArguments(track, options2);
  return unpackOutcome(track.enter().calls.outcome(...judged));
}
function resultOf(outcome2) {
  if (outcome2 === void 0) return "*";
  const { winner } = record(outcome2, "An outcome");
  return winner === null ? "1/2-1/2" : color(winner, "winner") === 0 ? "1-0" : "0-1";
}

// js/core/snapshot.ts
function copyWords(source2, target) {
  for (let word = 0; word < SNAPSHOT_WORDS; word++) target[word] = source2[word];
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

// js/core/variants.ts
function needsVariants(what) {
  throw new ChessError("unsupported-variant", `${what} needs 'quintessence-chess/variants'`);
}
function variantIndex(variant) {
  if (variant === void 0 || variant === "standard") return 0;
  return false ? choice(variant, "variant", VARIANTS) : needsVariants(`The variant ${shown(variant)}`);
}

// js/core/track.ts
const STALE = SNAPSHOT_SPARE / 4;
const SECOND_WORD = STALE;
const THIRD_WORD = SNAPSHOT_BYTES / 4;
const ENTRY_WORDS = false ? 4 : 2;
const SEGMENT_WORDS = 4096;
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
var Track = class Track {
  constructor(start2) {
    /** The number of moves made. */
    this.length = 0;
    /** The older moves, which clones may share. */
    this.shared = void 0;
    /** An entry for each move since. Words past `used` are left in place, so that a search allocates nothing. */
    this.recent = [];
    this.used = 0;
    this.start = start2;
    this.cell = start2;
  }
  /** Makes this track's position the working one. That holds until another track enters. */
  enter() {
    const wasm = instance();
    if (wasm.loaded !== this.cell) this.load(wasm);
    return wasm;
  }
  load(wasm) {
    const { cell } = this;
    load(wasm, cell[STALE] ? this.start : cell);
    if (cell[STALE]) for (const move of this.moves()) wasm.calls.make(move, true);
    wasm.loaded = cell;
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
    if (this.cell === this.start) wasm.loaded = this.cell = new Int32Array(this.start);
    const first = wasm.calls.make(move, allowNull);
    if (first < 0) return false;
    const { recent, used } = this;
    recent[used] = first;
    recent[used + 1] = wasm.snapshot[SECOND_WORD];
    if (false) {
      recent[used + 2] = wasm.snapshot[THIRD_WORD];
      recent[used + 3] = wasm.snapshot[THIRD_WORD + 1];
    }
    this.used = used + ENTRY_WORDS;
    this.length++;
    this.cell[STALE] = 1;
    if (used >= SEGMENT_WORDS) this.share();
    return true;
  }
  /** Takes back the last move. */
  pop() {
    if (this.used === 0 && !this.unshareLast()) return void 0;
    const { recent } = this;
    const last = this.used - ENTRY_WORDS;
    const first = recent[last];
    const wasm = this.enter();
    if (false) {
      wasm.snapshot[THIRD_WORD] = recent[last + 2];
      wasm.snapshot[THIRD_WORD + 1] = recent[last + 3];
    }
    wasm.calls.unmake(first, recent[last + 1]);
    this.used = last;
    this.length--;
    this.cell[STALE] = 1;
    return first & MOVE_MASK;
  }
  /** Makes the last of the shared moves the only recent one, and returns whether there was any. */
  unshareLast() {
    const { recent, shared } = this;
    if (!shared) return false;
    const { words, used, previous } = shared;
    const last = used - ENTRY_WORDS;
    for (let word = 0; word < ENTRY_WORDS; word++) recent[word] = words[last + word];
    this.used = ENTRY_WORDS;
    this.shared = last > 0 ? { words, used: last, previous } : previous;
    return true;
  }
  /** Makes the recent moves shared ones, and returns all. Each move is copied once. */
  share() {
    const { recent, used } = this;
    if (used > 0) this.shared = { words: recent.slice(0, used), used, previous: this.shared };
    this.used = 0;
    return this.shared;
  }
  /** Visits the last `count` entries, latest first, each by where it starts in its words. */
  lookBack(count, visit) {
    let segment = { words: this.recent, used: this.used, previous: this.shared };
    for (let age = 0; segment && age < count; segment = segment.previous) {
      const { words } = segment;
      for (let end = segment.used; end > 0 && age < count; end -= ENTRY_WORDS)
        visit(words, end - ENTRY_WORDS, age++);
    }
  }
  /** The moves made, oldest first. */
  moves() {
    const { length } = this;
    const moves = new Array(length);
    this.lookBack(
      length,
      (words, start2, age) => moves[length - 1 - age] = words[start2] & MOVE_MASK
    );
    return moves;
  }
  /** Its cost does not grow with the history. */
  clone() {
    const clone = new Track(this.start);
    if (this.length > 0) {
      clone.cell = this.snapshot();
      clone.shared = this.share();
      clone.length = this.length;
    }
    return clone;
  }
  /** How often the current position has stood, looking back at most `plies`, or as far as a variant needs. */
  repetitions(plies = Infinity) {
    const count = false ? Math.min(variantCalls(this.enter()).reversible_plies(), this.length) : Math.min(plies, halfmovesOf(this.current()), this.length);
    const latestFirst = new Uint32Array(ENTRY_WORDS * count);
    this.lookBack(count, (words, start2, age) => {
      for (let word = 0; word < ENTRY_WORDS; word++)
        latestFirst[ENTRY_WORDS * age + word] = words[start2 + word];
    });
    return this.enter().calls.repetitions(latestFirst);
  }
};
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

// js/core/fen.ts
function rulesIndex(chess960) {
  const wanted = flag(chess960, "chess960");
  return wanted === void 0 ? 0 : wanted ? 2 : 1;
}
function fenSnapshot(fen, options2) {
  const { chess960, strict, variant } = options(options2);
  const index = variantIndex(variant);
  const rules = rulesIndex(chess960);
  const isStrict = flag(strict, "strict") === true;
  const wasm = instance();
  const length = wasm.write(text(fen, "A FEN"));
  unload(wasm);
  wasm.answer(
    false ? variantCalls(wasm).read_variant_fen(length, rules, isStrict, index) : wasm.calls.read_fen(length, rules, isStrict)
  );
  return wasm.loaded = takeSnapshot(wasm);
}

// js/core/languages.ts
const ENGLISH = 0;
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
  const { from, to, promotion, drop } = move;
  if (drop) return false ? plainDrop(text(drop, "drop"), text(to, "to")) : needsVariants("A drop");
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
  if (typeof move === "string") return parseError(wasm.calls.explain_text(wasm.write(move), language));
  if (typeof move === "number") {
    return isCode(move) ? parseError(wasm.calls.explain_code(move)) : unreadable(move, "move code");
  }
  const [from, to, role] = squareArguments(move);
  if (from < 0 || to < 0) return unreadable(from < 0 ? move.from : move.to, "square");
  if (role < 0) return unreadable(move.promotion, "piece letter");
  return parseError(wasm.calls.explain_squares(from, to, role));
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
function sharedTexts(moves, textOf) {
  if (moves.length < 1e4) return moves.map(textOf);
  const known = /* @__PURE__ */ new Map();
  return moves.map((move) => {
    const text2 = textOf(move);
    if (!known.has(text2)) known.set(text2, text2);
    return known.get(text2);
  });
}
function sanHistory(track, language) {
  const wasm = enterSnapshot(track.start);
  unload(wasm);
  return sharedTexts(track.moves(), (move) => {
    const san = readSan(wasm, wasm.calls.san(move, language), language);
    wasm.calls.make(move, true);
    return san;
  });
}
function uciHistory(track) {
  return sharedTexts(track.moves(), (move) => uciOf(track, move));
}
function sanLine(track, moves, language) {
  if (typeof moves !== "string" && !Array.isArray(moves)) {
    throw refusal("moves", "a string or an array of moves", moves);
  }
  const inputs = typeof moves === "string" ? moves.split(/\s+/).filter((word) => !/^(\d*\.+)?$/.test(word)) : moves;
  const walker = new Track(track.snapshot());
  for (const input of inputs) walker.push(parseMove(walker, input, true), true);
  return enterSnapshot(walker.start).calls.san_line(new Uint16Array(walker.moves()), language);
}
function uciPosition(track) {
  return enterSnapshot(track.start).calls.uci_position(new Uint16Array(track.moves()));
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
  const count = (role) => bitCount(piecesIn(snapshot, 0, color2, role)) + bitCount(piecesIn(snapshot, 1, color2, role));
  return { p: count(0), n: count(1), b: count(2), r: count(3), q: count(4), k: count(5) };
}

// js/core/hints.ts
function squaresIn(wasm, count) {
  const squares = [];
  for (let index = 0; index < count; index++) squares.push(SQUARE_NAMES[wasm.bytes[index]]);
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
    ...false,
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
    if (false) continue;
    const from = SQUARE_NAMES[move & 63];
    const targets = dests2.get(from) ?? [];
    if (targets.length === 0) dests2.set(from, targets);
    const count = wasm.calls.drop_squares(move);
    for (let index = 0; index < count; index++) {
      const to = SQUARE_NAMES[wasm.bytes[index]];
      if (!targets.includes(to)) targets.push(to);
    }
  }
  return dests2;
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

// js/core/json.ts
function trackToJSON(track) {
  const { start: start2 } = track;
  const json = {
    version: 1,
    start: fenOf(new Track(start2)),
    chess960: isChess960(start2),
    moves: uciHistory(track)
  };
  return false ? { ...json, version: 2, variant: variantOf(track) } : json;
}
function checkVersion(subject, version, variant) {
  const wanted = variantIndex(variant) ? 2 : 1;
  if (version !== wanted) {
    throw new ChessError(
      "invalid-argument",
      `${subject} must have version ${wanted}, not ${shown(version)}`
    );
  }
}
function trackFromJSON(data) {
  const { version, variant, start: start2, chess960, moves } = record(data, "A position's JSON");
  checkVersion("A position's JSON", version, variant);
  if (typeof chess960 !== "boolean") throw refusal("chess960", "true or false", chess960);
  const track = new Track(fenSnapshot(text(start2, "start"), { chess960, variant }));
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
  const count = wasm.calls.legal_moves();
  const found = wasm.moves;
  const moves = new Array(count);
  for (let index = 0; index < count; index++) moves[index] = found[index];
  return moves;
}
function movesInto(track, out, offset, capturesOnly) {
  typedArray(out, "out", Uint16Array);
  const room = out.length - integer(offset, "offset", 0, out.length);
  const wasm = track.enter();
  const count = capturesOnly ? wasm.calls.captures() : wasm.calls.legal_moves();
  if (count > room) throw tooSmall(`${count} moves`, room);
  const found = wasm.moves;
  for (let index = 0; index < count; index++) out[offset + index] = found[index];
  return count;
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
function startFen(options2) {
  return false ? variantStart(options2) : new CorePosition().fen();
}
function allowsNull(options2) {
  return options2 !== void 0 && flag(options(options2).allowNull, "allowNull") === true;
}
function play(position, track, move, options2) {
  const isCodeAlone = options2 === void 0 && typeof move === "number" && isCode(move);
  return isCodeAlone && track.push(move, false) ? move : playAnyForm(position, track, move, options2);
}
function playAnyForm(position, track, move, options2) {
  const allowNull = allowsNull(options2);
  const code = parseMove(track, move, allowNull, languageOf(position, options2));
  track.push(code, allowNull);
  return code;
}
function tryToPlay(position, track, move, options2) {
  const plain = plainMove(move);
  const allowNull = allowsNull(options2);
  const language = languageOf(position, options2);
  const code = findMove(track.enter(), plain, allowNull, language);
  if (code < 0) return void 0;
  track.push(code, allowNull);
  return code;
}
function languageOf(position, options2) {
  return options2 === void 0 ? ENGLISH : position._languageIndex(options(options2).language);
}
function instanceOn(prototype, track) {
  const position = Object.create(prototype);
  hold(position, track);
  return position;
}
function chess960Track(index, blackIndex) {
  integer(index, "index", 0, 959);
  integer(blackIndex, "blackIndex", 0, 959);
  const wasm = instance();
  wasm.calls.read_start(index, blackIndex);
  return new Track(takeSnapshot(wasm));
}
var CorePosition = class CorePosition {
  /**
   * Reads a FEN as people paste it, or takes the usual start.
   * @throws {ChessError} if the FEN is malformed or the position cannot be played.
   */
  constructor(fen, options2) {
    const usual = fen === void 0 && options2 === void 0;
    hold(
      this,
      new Track(usual ? startSnapshot() : fenSnapshot(fen === void 0 ? startFen(options2) : fen, options2))
    );
  }
  /** @internal A new position of this entry's class. */
  _on(track) {
    return instanceOn(CorePosition.prototype, track);
  }
  /** @internal */
  _languageIndex(language) {
    if (language !== void 0 && language !== "en")
      throw leftOut(`The language ${shown(language)}`);
    return ENGLISH;
  }
  /** A Chess960 start by its number, 0 to 959; 518 is the usual array. Black's may differ from White's. */
  static chess960(index, blackIndex = index) {
    return instanceOn(CorePosition.prototype, chess960Track(index, blackIndex));
  }
  /** Reads what `toJSON` gave, and checks every move. */
  static fromJSON(data) {
    return instanceOn(CorePosition.prototype, trackFromJSON(data));
  }
  /** The start and the moves since, as plain data that is safe to store. `JSON.stringify` calls it. */
  toJSON() {
    return trackToJSON(stateOf(this));
  }
  /** An independent copy, with the history. */
  clone() {
    return this._on(stateOf(this).clone());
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
    if (false) return void 0;
    return kingOf(stateOf(this).current(), color(color2));
  }
  /** The legal moves, or those of the piece on `from`. Their order is not specified. */
  legalMoves(from) {
    const origin = from === void 0 ? -1 : square(from, "from");
    const moves = legalMoves(stateOf(this));
    return origin < 0 ? moves : moves.filter((move) => (move & 63) === origin && true);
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
    const code = play(this, stateToChange(this, FROZEN), move, options2);
    changed(this);
    return code;
  }
  /** A new position, with the move added to the history. This one is untouched. It throws as `make` does. */
  after(move, options2) {
    const track = stateOf(this).clone();
    play(this, track, move, options2);
    return this._on(track);
  }
  /** As `make`, but returns `undefined` for a move that is unreadable, ambiguous or illegal. */
  tryMake(move, options2) {
    const code = tryToPlay(this, stateToChange(this, FROZEN), move, options2);
    if (code !== void 0) changed(this);
    return code;
  }
  /** As `after`, but returns `undefined` for such a move. */
  tryAfter(move, options2) {
    const track = stateOf(this).clone();
    return tryToPlay(this, track, move, options2) === void 0 ? void 0 : this._on(track);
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
    return sanHistory(stateOf(this), languageOf(this, options2));
  }
  /** What the last move did, as `describe` gave it before the move. */
  lastMove() {
    return lastMove(stateOf(this));
  }
  /** A line from here in numbered SAN: an engine's `'b8c6 f1b5'` as `'2... Nc6 3. Bb5'`. It plays nothing. */
  sanLine(moves, options2) {
    return sanLine(stateOf(this), moves, languageOf(this, options2));
  }
  /** The command that gives a UCI engine this position with its history: `'position startpos moves e2e4'`. */
  uciPosition() {
    return uciPosition(stateOf(this));
  }
  /** The code of a legal move, without playing it. It throws as `make` does. */
  parseMove(move, options2) {
    return parseMove(stateOf(this), move, allowsNull(options2), languageOf(this, options2));
  }
  /** A move in UCI, legal or not. Castling is `e1g1`, or in Chess960 the king onto its rook. */
  uci(move) {
    return uciOf(stateOf(this), move);
  }
  /** A legal move in SAN, with the piece letters of a language. */
  san(move, options2) {
    return sanOf(stateOf(this), move, languageOf(this, options2));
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
  /** Whether `color` has the pieces to mate, locked in or not. */
  hasMatingMaterial(color2) {
    return stateOf(this).enter().calls.has_mating_material(color(color2));
  }
  /** How often this position has stood in the history: 1 the first time. */
  repetitions() {
    return stateOf(this).repetitions();
  }
  /** Whether no series of moves can end in mate, by a test that is quick enough for every move. True is proved. */
  isDead() {
    if (false) requireStandard(stateOf(this), "isDead");
    return stateOf(this).enter().calls.is_dead();
  }
  /**
   * How the game has ended, if it has: mate, stalemate, insufficient material, fivefold repetition, 75 moves
   * or a dead position. `claimDraw` adds threefold repetition and 50 moves, where they stand on the board.
   */
  outcome(options2) {
    const given = options(options2);
    const missing = ["outOfTime", "resigned", "nodes"].find((name) => given[name] !== void 0);
    if (missing) throw leftOut(`The option ${missing}`);
    return outcome(stateOf(this), given);
  }
};

// <stdin>
var stdin_default = { ChessError, MAX_MOVES: MAX_MOVES2, NULL_MOVE: NULL_MOVE2, Position: CorePosition, backend, moveFrom, movePromotion, moveTo, resultOf };
export {
  ChessError,
  MAX_MOVES2 as MAX_MOVES,
  NULL_MOVE2 as NULL_MOVE,
  CorePosition as Position,
  backend,
  stdin_default as default,
  moveFrom,
  movePromotion,
  moveTo,
  resultOf
};
