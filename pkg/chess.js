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
var source = { embedded: "(}4}F}@)((()}W)=}3*}R}R)}R}3*}R}R(}3+}R}R}R)}R}3+}R}R}R(}3)}R(}3()}R}3)}R)}R}3,}R}R}R}R(}3((}3,}R}R}R}R)}R}3.}R}R}R}R}R}R(}3-}R}R}R}R}R(}3*}R}R)}Q}3+}R}R}R)}Q}3(*}R}R}3(*}R}O}3*}R}R*}R}O}3.}R}R}R}R}R}R)}R}3,}R}R}Q}R)}Q}3)}R)}Q}3*}Q}R)}R*X)4VW}6}B}E}8}2}5}:V}=}FG}2}2}J}5}<}A}7}:}8}A}2}<}A}<}G}2}8}K}G}8}E}A}E}8}9}2}G}4}5}?}8(0+}w)}u)((+)(+/)((***(((**1(()())()))((1+0,//223++)+0,(-(-*4-1..+)-,-,,,,01++,,//+.*-(--+0-)85+/)(9((..)).:).+/)))))(/*)+);<()4..)5))+),),2/3.)++1,*+,*-),))()(()+(0-,,+,6,1*}C)II}B(}W0-+)(9.A+}R)i}S}S~<(3}R(i~t}o~=(3}R(i~4~:~=(3/}y,L.}@}8}@}B}E}L*(1}4}G}G}4}6}>}8}E}F(W5}5}L}G}8}F}2}4}7}7}E}8}F}F(X7}6}B}@}C}4}G}2}7}8}F}6}E}<}5}8(Y2}6}B}@}C}4}G}2}9}8}A(Z3}6}B}@}C}4}G}2}9}<}A}7([3}6}B}@}C}4}G}2};}4}F};(\\=}6}B}@}C}4}G}2}?}4}6}>}F}2}@}4}G}8}E}<}4}?(]3}6}B}@}C}4}G}2}?}<}F}G(^=}6}B}@}C}4}G}2}A}4}@}8}F}2}6};}8}F}Fa^X(_3}6}B}@}C}4}G}2}C}?}4}L(`2}6}B}@}C}4}G}2}C}H}G(a7}6}B}@}C}4}G}2}E}8}4}7}2}9}8}A(b6}6}B}@}C}4}G}2}E}8}C}8}4}G}F(c9}6}B}@}C}4}G}2}F}8}G}2}E}<}:};}G}F(d5}6}B}@}C}4}G}2}F}G}4}G}H}F(e8}6}B}@}C}4}G}2}G}4}>}8}2}5}4}6}>(f/}7}<}4}:}E}4}@(s1}9}<}A}7}2}G}8}K}G(t4}<}F}2}6};}8}6}>}@}4}G}8(u4}<}F}2}C}E}B}@}B}G}<}B}A(v/}<}F}2}F}<}@}7(w4}<}F}2}F}G}4}?}8}@}4}G}8(x,}?}B}4}7(z5}@}B}I}8}F}2}4}7}7}E}8}F}F({-}C}8}E}9}G(}(2}E}8}4}7}2}F}G}4}E}G(}g)+}F}4}A(}n),}F}4}I}8(}o)8}F}A}4}C}F};}B}G}2}4}7}7}E}8}F}F(}p)2}G}4}>}8}2}8}E}E}B}E(}u)7}2}2}4}5}B}E}G}2};}4}A}7}?}8}E+)=}2}2}<}A}F}G}4}A}6}8}2}G}8}E}@}<}A}4}G}8}7+*=}2}2}J}5}<}A}7}:}8}A}2}8}K}G}8}E}A}E}8}9}F))7}2}2}J}5}<}A}7}:}8}A}2}9}E}8}8(I8}2}2}J}5}<}A}7}:}8}A}2}F}G}4}E}G((1N)(i)3H-G1=<)76F*-gn5238524BEDCo?A@>,0J4)u2~m~`+}u)L(H)P*(H(P*(P*(J(P*,H(P*0H)P*,P*49*(3<(H(P*(H)H(P*,P*49((3~^)).}RK(i8}>J+L(H(i}S}Y~<(i)8R+hi(I-+hH-J,H*n,hH*,hH(H)H*8R3H(i}S}Y~<(i)8RH+i8}=L(73H,i)}=I-H)H,}=J0U((J.U(~*~fhJ/m5(3H,,hH(H)H,8R3H0i)}=I)H*H,i}R}F}=I*H/i~q(n,hH+i~X~f~=}T+^(0H+H.i7}DU(~*~hhb(5H+H.i,}IU(~*~hhb(4H(H+i0}=i.8R-H+H/b(7H+i~X(b(6H(H+i6}=i*8R34(3(39(H(i}c~i~<(~y(*(~y3*(38(H)H(P*(H(P*,893}V))+}RK(i8}>J+L(H*H)H*}=J)s,hi(8V(3H+i,}=H(P*(J*H(P*,i0H)H*i)}GJ*H)H*sCJ)H)i0uCJ)8/H+P*,i)n,hH+P*0H+P*4I-8V(3H+P*0I*H(H)^*(H(H*^*,H+i8}=L(3}9))}R*}RH+i(p,hi)I)i,4)3*}R*}RH),hH*H)i)H+8H4)3i)H+8}h)3J,m,hH(i)^*,i)4)3H(H,^*,i(3I)H+I,i03H(}=H,^*(H(H)^*(39(H(i}s~i~<(~y(*(~y3*(38(H)H(P*,H(P*0893}[*).}RH(P*0J,I**}Ri)H)i}S)q5(Bi*H)i}S8q5(Bi+i,H)i}S}S,qC3J.H(P*(H,}>s,}RH(H,H.8.H(P*0-H*3H(P*,}=I**hH)i}S)w,hH)ig}Di}S}R}EI-H)i.}II+H)i}S8q,hH*H-b()H*H+i~<)}Eb((4*3H)i4}II/H+ig}Di}S}R}EI+H)i~{~{+u,hH*H-b(*H*H+b()H*H/i~\\)}Eb((4*3H*H-b(+H*H+b(*H*H/ig}Di}S}R}Eb()H*H)i:}Ii}C}Eb((4)3H*H)b((3H(H,H.}=^*0i(37(H(i}_~a~<(H)H*8k37(H(i~<~h~<(H)H*8k3|))}R*h*hH(P*(H(P*0J+}>H*q,hH(H+H*8.H(P*0I+4)3H*m5)3H*m5(H(P*,H+}=H)H*~x2((3H(H*H+}=^*0i(35(H)i~I~d~<(i@893@(H)P*(H)P*,H(P*(H(P*,8k3A(H)P*(i}o~b~<(i-H)P*,P*49*(3~M/)2}R*h*hH(P*0J2i}S}S}S~<)}Dm5(*h*h*h*hH2i}S}S}S}S)}D,hH(W)6J05)i(I*4*3H*i8w,hH*H)H)i+}=i}O}DJ1}>J.}=J0i+}DI-H)H1o,hH)I,+hH/H,T((i~;}Rr}=I/H,i)}=I,H.i)}=J.5(33H-,hH1H0i~x~{~{~{/}D}=I,+hH+H,T((i~;}Rr}=I+H,i)}=I,H-i)}>J-5(33H0i*}II.H+H/}=I/+hH1I0H.m5-i~<)H.H.i~<)wCJ3i+}DI-*hH3i*}GJ1i~l/}DJ+m,hi(I+4)3H+H0}=I4i(I+H0I,+hH+H,P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=H,i,}=P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=H,i0}=P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=H,i4}=P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=I+H,i8}=J,H4o5(33H.H3}>I.H0H1}=I1H+i0}Ii~{}T~x/}DH+i~{}T~x/}D}=i}T}S,}?i8}IH/}=I/H-m5(3H-i*}GI-H0H3i~x)}Di*}G}=I,i(I++hH+H,P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=I+H,i,}=I,H-i,}>J-5(3H+i0}Ii~{}T~x/}DH+i~{}T~x/}D}=i}T}S,}?i8}IH/}=I/4,3H*m5+H)I,H*I++hH/H,T((i~;}Rr}=I/H,i)}=I,H+i)}>J+5(34+3H)H*}=I.i(I*H)I+H0I-+hH+J,H.n5**}RH,i)}=H,T((J+i(v5(BH,i*}=H+i}3q5(BH,i,i+H+i}BsC}=3J+H,}>H*}=I*H-i)}>J-5(33i(I-3H0H-}>I/3H/H(W)4J+w5(H+H/}>I0i(I,i(I.*h*h*hH2iE}Ii+}Di)}>6*()*3H0I.4)3H0i~z~{+}Di)}II.3H2i~{~{~{(}DI1H(P*,I-H(P*(I(+hH,i~{~{+}DH.i~{~{+}Dq,hi)I+H,i)}=I,H(H1H-P*89((m5)4+33i)I+H(H)H*H-P*49*(5)H0H.}>i~{~{+}DI)i(I,+hH)H,i~{~{+}Du,hi(73H,i)}=I,H(H1H-P*89((m5(34)3H(P*(H)H*H(P*,P*49*(I+3H+3~Z+*0}R)}QiSi}S}S~@(H(P*0J+i}S}S}S)}DJ,CI1H+i}S}S}S,}Di?}II2*hH,i=}IH*}=J,H(W)4J/q,h*h*hH+i}S}S}S0}Dm,hH/H,}>I/i(I,*h*h*hH+iE}Ii+}Di)}>6+()(*3H/I,4)3H/i~z~{+}Di)}II,3H+i~{~{~{(}DI0H(P*,I.H(P*(I(+hH-i~{~{+}DH,i~{~{+}Dw5*i)I+H-i)}=I-H(H0H.P*89((m5(34,3H(H(Q*0J3}zi}S}S}S~{}L}Di~,}S}S}S*}E^*0i)I+H(P*(J.H(P*,J0H1H28;5+H/H,}>i~{~{+}DI,+hH-i~{~{+}DH,w5*H-i)}=I-H.iXH0P*89((m5(34+3i)I+H(H.H1H28;5*H(H)H*H.P*49*(5*H/H,}>i~{~{+}DI)i(I-+hH)H-i~{~{+}Du,hi(73H-i)}=I-H(H0H.P*89((m5(34*3H.H)H*H0P*49*(5)H(H3_*0i(73i)I+H(P*(J,H(P*,J(H1H28;5(H,H)H*H(P*49*(I+3H+3`(*hH*i}S}S~@(n5(H(H*H)P*89((m5(i)73H+m,hi(73H(H+i(H)P*49*(3@(H)i~R}v~<(i~M}v~<(H(U((Ci-893B(H)H(U((i)}Gi~z(}Di~W}v~<(}=i*8931(H(i(^*(3r(H(P*(i}S}S}S}S}Ko,hH)P*(H(P*,H(P*0H)P*,P*49*(73H)P*(H)P*,H(P*4P*(J(P*(H(P*,8k3}d)**}R)}QK(iH}>J*L(H)P*(i}S}S}S}S}Kn,hH)P*4I+H*i(^*DH*j}S}S}S}S8_*<H*i<}=i~<~h~<(H+P*(J+P*(H+P*,8kBH*H*P*DJ+^*8H*H*Q*<J,_+0H)H+^*0H)H,_*(3H(i~4~j~<(^*,H(H)^*(H*iH}=L(3~g)**}R)}QK(iX}>J*L(H)P*(i}S}S}S}S}Kn,hH)P*4I+H*i(^*TH*j}S}S}S}S8_*LH*iL}=i~<~h~<(H+P*(J+P*(H+P*,8kBH*H*P*TJ+^*HH*H*Q*LJ,_+@H)H+^*0H)H,_*(3H)P*0I+H)i(^*0H)Q*(I,H)j}S}S}S}S8_*(H*H+^*8H*H,_+0i,i48}h)J)m,hi}s~:~=(i)b(((3H)H*P*8^*0H)H*Q+0_*(H(i~4~j~<(^*,H(H)^*(H*iX}=L(3D(H)P*(H(P*(H(P*,H)P*,P*49*(34(H(H)Q*(_+(3;(H(i}o~j~<(^*,H(H)^*(3q)*}RH)P*,I*H)P*(I+i,i08}h)J)m,hi}s~:~=(i)b(((3H)H*^*,H)H+^*(H(i}o~j~<(^*,H(H)^*(3A(H)P*(i~(~j~<(i3H)P*,P*49*(3}V*)/}RK(i8}>J+L(i2I*H(P*(J,I(H,i~d/w,h+hH+i.}=H*}=J-i,}>H(J.H(i}c~J(}AJ(i}c~J(}?}>J/i~{~{+}Di~`(}AJ0i)}GW)~b~dhc((H-i*}>H/H0i~`(}?}>i~{~{+}Di)}GW)~b~dhc((H*i,}>I*H.i~{~(~^,s5(33H(i1s,hH*i*}>J*H+i.}=}=H(H(i~{~{+}Di~`(}AJ(i~`(}?}>i~{~{+}Di)}GW)~b~dhc((3i(H,H(Cm,hH*i)}>J*H+i.}=}=H(i)}GU(~c~dhb((3H)H+i.}=H*}=i2H*}>8:H+i8}=L(3Z))}RH*H+8}h)J,,hH+H)H)H+sCJ),hH,H(H)~x2((3H(H*8}i)3H,36(H),hH(H*8}i)33*(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i,8OH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8V(3H)i8}=L(3}/))}RK(i8}>J,L(*}RH(m,hi(I(H,i4}=4)3H,H*^*4H(H+}?I(H,i0}=3H(^*(*hH,P*4J(m5(H,P*0m5(H)H(8}i)3H,i8}=L(3~.))*}RK(i8}>J,L(*}RH+i(p,hi)I)i,4)3*}RH)m,hi(I)H,i4}=4)3H,i)^*4H,i0}=3H)^*(*}R*}RH,P*4,hH,P*0J)m,hi)H+8}h)4*3H*H)i)H+8H4)3i)H+8}h)3J-m,hH(i)^*,i)4)3H(H-^*,i(3I)H+I-i03H(}=H-^*(H(H)^*(H,i8}=L(3~c)*+}R)}QK(i8}>J/L(i)I0i,I.*h*hH-~)H+~)}QJ1jH}[}z5(H1}zJ+i}S}S}S}S}KH,}>s5(*}RH)m,hi(I.H/i4}=4)3H/H,^*4H)H-}?I.H/i0}=3H.^*(*h*h*}R*hH/P*4,hH/P*0J)m,hH+5*H,4+3H*H)H,H+8H4*3H+5(H,I.4*3H,H+8}h)3J.5(H(H,^*,4)3H(H.^*,i(I03i0I.4)3i(I+3H(H.}=H+^*(H(H0^*(H/i8}=L(3}y)))}RK(i8}>J.L(*}Ri(H+H*H+}=J*s5(BH.i,}=H)P*(J+H)P*,H*H+i)}GJ+H*H+sCJ*i0i,H-i)nCJ+H*H+sCJ+H,H-8NH.P*,i)n,hH.P*4I*H.P*04)3H.P*0I*H)H+^*(H)H*^*,i}T}S}S}S}K3I+H(H*^*,H(H+^*(H.i8}=L(3j)*}RK(i8}>J-L(H-i0}=H(H)H*H+H,8OH-P*0J(i}T}S}S}S}Ko,hH-P*4I.H(8V(3H-i8}=L(3}Z))+}RK(i8}>J+L(*hH*H)H*}=J)s,}Ri(-H+i,}=H(P*(J*H(P*,i0H)H*i)}GJ*H)H*sCJ)H)i0uCJ)8MH+P*,i)o5)H+P*4I(H+P*03H(I-8V(3H+P*0I*H(H)^*(H(H*^*,H+i8}=L(3z))}R*h*hH(P*(H(P*0J+}>H*q,hH(H+H*8QH(P*0I+4)3H*m5)3H*m5(H(P*,H+}=H)H*~x2((3H(H*H+}=^*03}<)*}Ri)I**hH)i)}D,hH)i)}IJ),}Ri)H)8}h)J*m5*H),hH*i~k}[~<(H)~x2((3H)-i(3I+H(H)^*0H(H*^*,H(H+^*(73H(i~k}[~<(H)8T73i)8V(3~3+).}RK(i8}>J-L(*h*h*h*h*h*h*hH*i)}D,hH*i)}II+4)3H)U((J+m5)H)I,+hH,i)}=I,*hH+~<i(p,hH+i~{)}Di}S)n,hH.H,W((J+}=I.H+H,}=i*}=I,4*3H,H+i+}Di0}KJ0i-}Gi}S}S}S}S,}DH0i/}G}EiE}I}=H+i)}Ii*}D}=H+i*}Ii*}D}=I,H.mH/}EI/4)3H,H+i~{)}DJ+}=I,H+H.}=I.3H,U((J+5(3i(I+H/H.i8q}D5(H.i)}GJ+i(p5,3H+5)3i)I,i(I+4)3i)H+8}h)J,m5*3H-i(^*0H-H,^*,H-H+^*(H-i}_~a~<(H)H*8km5*K(iH}>J(L(H(i~R(^*,H(i~0~a~<(^*(H(i}w~a~<(^*4H(H-i7}=^*0H(H(i0}=~)j}S}S}S}S}s)}W_+@H(H(~)j}S}S}S}S~,)}W_+8i~-}^~<(H(i8}=i}_~b~<(8m(38U(3i)8V(3H(H-P*0^*0H(H-Q*(_*(H-i8}=L(39(i~d~`~<(iKi~x~`~<(8m(3=(H(,hi}s~:~=(i)b(((38U(3}O))}Qi~D~l~<(P*(,h8j(3i~D~l~<(i}R^*(*}Ri~L~l~<(H(ig}DH)i(o8})I*i(I(+hH(H*x5)BH(i~`~x~<(}=H*}Md((H*j)}PH*}VI*H(i)}=J(i}WHo5(3i}WH3i~D~l~<(i~D~l~<(P*(i)}=^*(3=(i~D~l~<(P*(,h8j(3i~`~x~<(3~4/*6}R-}QK(i~\\)}>J+L(*h*h*hi~D~l~<(P*(m,hi~D~l~<(i}R^*(H+i,}=J-i}S~\\)H(H(i}S~\\)wCJ,8}Ii*i(H+P*4J*H*i0sJ0CH(i~{~[)sJ.CJ*i1}=I1H*i~xGw5)H*,hi~i~x~<(i}w}q~<(i)H-H0CH.CH*~x2((3H+i8}=J.i~L~l~<(H,8}QH+i~`(}=J-H.8}d)i(H+P*~X)J*H*i~t(sJ*CJ4H1}=J0i}XHw5*H4,hH1i~`~x~<(}=i)H-H*CH4~x2((3i}q~m~<(U((I5*hH(i~{~[)s,hi0I/i`I2i-I3i.I(i.I*i`I64)3i.I(H+i~L~l~<(H,i.}IJ*i/}DJ-H,i`}DJ/}EH*ig}DJ*H,i}S~\\)}DJ2i}S~<)nC8}*i-i.i~t~l~<(Q+(J8i~l~l~<(Q+(J9}VJ;i}S~m~<(Q+(J<}WH,~)J:}[j*}Yj,}VH8H9}XH:}[j)}Yj*}V}WJ9i~d~l~<(Q+(H8H;}X}WH<}WH:}[j)}V}WJ8}zH8j.}-CH9j.yCI3i)I.H*H*i.i*H-H,i/}DsJ7CH/}Ei}r~m~<(U((i)}DCH2i}S}s)oCI6i.i.H+U()J-H+U((J*H5nCH*i*nCI*H,ig}DI2i+I/*h*h*h*h*h*h*hH,i}S~\\+}Di4}Ii)}>6.+()*-/,3i*I.4*3i+I.4)3i,I.3i,i-H*i~{)}Di.nCI/H.I(4+3H*i~{)}Di.n5)i)I/H-I*4*3i.i/H7CI/4)3H3,}Ri(-i(I3i*i(H,i+}Ii/}DH,i1}Ii/}D}>J*H*iG}HJ*}FH*}>i*nC3I/i.I*3i~h~x~<(H4b((i~g~x~<(H1b((i~f~x~<(H/b((i~e~x~<(H(b((i~d~x~<(H*b((i~c~x~<(H3b((i~b~x~<(H6b((i~a~x~<(H2b((i~`~x~<(H5b((*hH)m,hH0I(4)3H+i~`(}=J-i~L~l~<(8}d)i(H+P*~X)J(H(i~t(sJ*CJ)H0}=J(i}XHw5,H)m5(H0i~`~x~<(}=i)H-H*CH)~x2((3i~D~l~<(i(^*(H+i~\\)}=L(H(738j(3i1H1i}WHi}{}q~<(8p(3H1H0i}WHi}{}q~<(8p(3H0H(i}WHi}{}q~<(8p(3}])),}RK(i}S)}>J)L(i~D~l~<(P*(,h8j(3i~D~l~<(i}R^*(H)i,}=J(i~L~l~<(8}d)i)H(H)P*}OJ(i~t(sJ*CI+*hi(H(H*CJ(i}WHs5(H(m5(i~`~x~<(H+H(~x2((3i~D~l~<(i~D~l~<(P*(i)}=^*(H)i}S)}=L(H(3}`+*+}R-}QK(iH}>J+L(i~D~l~<(P*(m,hi~D~l~<(i}R^*(i.I,H)ig}DI)H(ig}DI(*hH*i.qJ-m,hH(~)I.4)3i~t~l~<(Q+(J/i~l~l~<(Q+(J0}VJ1i}S~m~<(Q+(J2}WH(~)J.}[j*}Yj,}VH/H0}XH.}[j)}Yj*}V}Wi~d~l~<(Q+(H/H1}X}WH2}WH.}[j)}V}Wj(z5(i.H*i.H-Cj)H)~)}Yj~{)j}S}S}S}S}S}S}S}S}Ri}q~m~<(U((C}VxCI,3H+i(b(CH+H,b(BH+i.b(AH+H)b(@H+j)H.}Y_+8H+i0}=H+i8}=i(8}D*h*hH+W)0i)}D,hH+W)2I*4)3H+H(H)q8}3i}RI,H+W)(i)}Dm5)H+W)*J*ig}DH(o5)H*8}5i~{)}Di.n5)3H*i~{~{+}Di}Ri}r~m~<(U((H*H)8}b)CI,3i~D~l~<(i~D~l~<(P*(i)}=^*(H+iH}=L(H,738j(3~d,*1}Q2}RK(iH}>J4L(i~D~l~<(P*(m,hi~D~l~<(i}R^*(i~p}o~=(U((i+o,hH4i~d}o~=(^*8H4i8}=8}q)3i}q~m~<(U((I78}c)i}[4}=J3i~l}o~=(P*(J5q,hH5i}k4s,hi~h}o~=(P*(J8H3i+}G}=Q+(H8Q+~<}4H4i}S*c)4j(H7C}XI,i~t~l~<(Q+(J*i~l~l~<(Q+(J+}VI-H+H*j}R}X}VI.H*H+j}R}X}VI/i~\\~l~<(Q+(I+i~d~l~<(Q+(I0i}S~m~<(Q+(I1H4i@}=I9H4i4}=I;i(I5+hH6H;}=U((I3H9i~\\}p~<(W)(c),H9i~X}p~<(P*(^*(i.i(H3CI6H3i+}GQ+~L~lhI2i(I3+hH1I**h*h*h*h*h*hH3H9}=U((J:i)}>6-)*+,-(3H+I*4,3H0I*4+3H.I*4*3H/I*4)3H-I*3H*H2}VJ*j(z,hH8H6H:}=i2}G}=I:+hH:H*}M}zJ<i)}Gi~l(}DH<i/}D}Ei~l(}Fi+}G}=Q+(H,}XI,H*j)}PH*}VJ*j(z5(33H3i)}=J3i.o5(3i)I6H5i)I5m5(3*hH(igs5(H)m,hH7i)}Fi1}GH(i+}G}=Q+~\\~(hH7i+}GQ+~L~lh}VH+}Vx5)3H8H(i/}Di+}G}=Q+}S}3H,}XI,3i~D~l~<(i~D~l~<(P*(i)}=^*(H4iH}=L(H,73i}k4H5i~H}p~<(8l(3H3H5i~8}p~<(8l(38j(3~{,*.}R1}QK(i8}>J+L(i~D~l~<(P*(m,hH+i}S*c)4i}S~m~<(Q+(I1H+i4}=I,*h*h*h*h+hH(H,}=U((i+}GQ+~L~lhH1}Vj(z,hi)I(H)i)I)m5)4*33i~t~l~<(Q+(I/i~l~l~<(Q+(I.i)I(i~T~l~<(Q+(i~L~l~<(Q+(}W}N}zJ)i*}>6*+)*3i(I(H1j}R}XJ2i~L~l~<(Q+(}VJ.i~l~l~<(Q+(J4i~t~l~<(Q+(J0j}R}X}VJ3i~d~l~<(Q+(J5}Wj}R}XJ/}Vj(z5*H3j}}}~}|~)}x~1}h~Q~Q(}VI6H3j~Q~P~R~N~V~F~f}}}}}R}VI3H0H4}VH1}Wj}R}XI4i~\\~l~<(Q+(H5}WJ1j(zI-i(I)H/i~T~l~<(Q+(H2}VJ/}VI2i)I(+hH)I*H.J0H5}Vx,hH3x,hi)I)H*H0xH1x}EJ,i}R}F}Ei)}Dm,hi(I(H/I.H2x5+3H*H,}DI(4-3*hH6j(z5(H0x5(i)I)H*H-}Ei)}Dm,hi(I(H/I.H2x5+3H1xH*}DI(4-3i)I)H*H0j(z}Ei)}Dm,hi(I(H/I.H2x5*3H*H0x}DI(4,3H*H0H0j)}P}VH(i+}GQ+~L~lhH4}V}Wj(zJ)}Ei)}Dm,hi)I)i(I(H/I.H2x5)4,33H)mI(4*3i~d~l~<(Q+(}Nj)y5)3H.H/j}R}X}VJ.j~Q~P~R~N~V~F~f}}}}}R}VxH.j}}}~}|~)}x~1}h~Q~Q(}Vx}EH.}N}zi*}=H)n}DI(3i~D~l~<(i(^*(H+i8}=L(H(738j(3}q0*4}R+}QK(i}s>}>J.L(*h*hi~D~l~<(P*(m,hi~D~l~<(i}R^*(j}RI8*hH*i-s5(i}S~m~<(Q+(I8i~t~l~<(Q+(I9i~l~l~<(Q+(I:*h*h*h*h*hH*i)}>6-)*+,-(3i~\\~l~<(Q+(I84,3i~d~l~<(Q+(I84+3H:H9j}R}X}VI84*3H9H:j}R}X}VI84)3H9H:}VI83i~T~m~<(I0i~T~m~<(i~L~l~<(8}7H.i,}=i(i}c>~x3(i~\\~x~<(P*(J*m5*H)ig}DI4H8j}Rj)H(~)}YH(i~<(wC}VI8H*i)}Gi~T~m~<(}=I5i}r~m~<(U((I6i~\\~l~<(Q+(I9+h*hH8j)H0W)(J*~)}YJ:}Vx5(H)igu,hH6H*H48}b)m5)3H*i.}IJ-i/}DI(*}RH*i4}IJ7i-o,hH-i+}Ii/}DJ1H*ig}Di+}IJ2}>I/H(H*i/}DJ-}>I3*}RH(H-n,hi(H9H:}Vj(z5)B3j~a}a}T}o:H(H-pH(H-r}>i,}=~)H1H2rH1H2p}>~)j+}Q}Oj*}Y}[}zi.}Gi~</}D3H*i2}G}EH/H/H3H/H3}?i(pCH(H-nCJ(H(iG}HJ(}FH(}>i+}G}EH7}Ei}Sh}F4)3H(H*i/}Dsi}R}F3i8}GH*}EI/*h*hH,m5(H.H,i*}G}=I*H,i~A-qI1H,I(*h+hH(i)}>I-H1m5)H/H*P*(J2w,hH(i~@-o5,i~@-i~@-i}W}q~<(8l(3H(i~@-o,hH*i,}=H2^*(H*i,}>I*H-J(m5+4)33i~@-i~@-i}g}q~<(8l(3H-i~@-i~p}p~<(8l(3i(I(3H.i,}=H(i*}G}=H/^*(H,i)}=I,3H5H0i*}=J0o5(34)38j(3*h*hH,i~A-q,hH+m,hH,5*4+3H,m5*i}S,H,H,i}S,wCI-i(I)+hH.i}g>}=i}S~\\)H.i,}=H)i*}G}=W)(J(H(i}S~\\)wC8}IH)i+}Gi~`~x~<(}=I+*hi(H.P*}o>J(H(i0sJ*CJ(m,hj(I84)3i)H.i}g>}=H*Ci)}>I0j(I8H(I*+hH*H0}=Y((H8j0}Y}WI8H*i)}>J*5(33H+H8_*(H+H(b(/H-H)i)}=J)o5(34+3i(H,i~@-i~`}p~<(8p(3H.i,}=I*i~`~x~<(I(H,I)+hH(i}S~\\)H*W)(J+H+i}S~\\)wCc)(H(i*}=I(H*i,}=I*H)i)}>J)5(34)3i(I,3i~D~l~<(i~D~l~<(P*(i)}=^*(H.i}s>}=L(H,3~.-).}RK(i8}>J.L(*h*}R*}R*h*h*h*hi~D~l~<(P*(m,hi~D~l~<(i}R^*(H.i0}=H(8}f)H.P*4J+i(p5)H+m,hi(I+i)I*4-3H.P*0I(i)I)i)H+8}h)J*m5)H+,hH*H(H+~x2((3i(I(*h+h*hH(H*}=T((J)i(p5(H)iX}>i~{)}Di2q5(H)i~[(}Di~=(}>i~{)}DiBq5(H(i)}=J)H+w5*H(i}R}FH+}=I-H)H*}=I)+h*h*hH)T((J,i(p5(H,iX}>i~{)}Di2q5(H,i~[(}Di~=(}>i~{)}DiAs5)3H(H*}=H,b((H(i)}=I(3H)i)}=I)H-i)}>J-5(34*3H+H(i)}=J(o5(3H+I(3*h*hH(i-q,hH(I)4)3H*H(i-}>J)}=i-i~T}l~<(i-8}])m5)3H)J(m5-3H*H(i}c}g~<(i~5*8}])5,i+H*H(i~E}i~<(i~V)8}])5-Bi)I-*hH(i+q5(H*H(i+}>J)}=J,W((i~5~h(}FH,i*}=U((iX}F}E5(i+I-H(i0p,hH)I(4)3H(i0}>J(H)H(H*}=i-i~T}l~<(i-8}])CI(3i(I,+hH,J)i~P(n5+H)i4}=I,H*H(H)i}[}l~<(}=P*(H)i}_}l~<(}=P*(8}])m5(3H+H*i)i)8LH-i+nH)i}W}l~<(}=U((m5.B4+38j(3H)8V(3H+H*i)i)8L3i~D~l~<(i~D~l~<(P*(i)}=^*(i~{~{~{/I(4+3i)3H+H*i)i)8Li+n3I(i~D~l~<(i~D~l~<(P*(i)}=^*(3H.i8}=L(H(3}e))*}Ri~D~l~<(*}R*hi~D~l~<(P*(m,hi}RI)i~D~l~<(i}R^*(i}S~\\)H(H(i}S~\\)wCI**hH(i~{~[)u,hH*8}5i~{)}Di.o5)4+3i~L~l~<(8}85*3i~L~l~<(H*8}Pi~L~l~<(8}e)i}c~m~<(Q+(}M}zI)i~D~l~<(P*(i)}=4*38j(3i(3^*(H)3}q))*}RK(i}s)}>J+L(i~D~l~<(P*(,h8j(3i~D~l~<(i}R^*(H+i~L(}=J,i~L~l~<(8}CH+H,i`~x2((H+i(b(pH+H+~y(+}[)~y3+`H+H+W)}m)c)rH+H(ig}Di*H)i(oH*i-sCi.H*H*i.wC8}+H+8}a)i~D~l~<(i~D~l~<(P*(i)}=^*(H+i}s)}=L(3}n)))}RK(i}s)}>J*L(i~D~l~<(P*(m,hi~D~l~<(i}R^*(H*H(i)i+i*H)CH)i~{~{~{/nC8}`)*hH)i~{~{~{/o5(H*U(si)}Dm5(H*i~L(}=H(i*8}`)H*Q+`H*Q+}[)z5(H*i(b(s3H*8}a)i~D~l~<(i~D~l~<(P*(i)}=^*(H*i}s)}=L(738j(3}u,*-}R-}QK(i~\\(}>J(L(i~D~l~<(P*(m,hi~D~l~<(i}R^*(H(i~4~m~<(~y(+(~y3+8H(i~N~m~<(U((i(ob(}2H(i~M~m~<(U((J)i(oJ+b(}1H(i~H~m~<(W)(c)}/H(i~D~m~<(P*(^*}+H(i~,~m~<(Q+(J-i}s~m~<(Q+(J.}V_+hH(i~L~m~<(Y((j8jPH)C}Y_+xH(H-i}{~m~<(Q+(J0}WJ/H.j}R}XJ1}V_+XH(H-H1}VH.H0}V}W_+`H(H.H/j}R}X}V_+PH(i~J~m~<(W)(J)i0}I~)j`}YH)i~{)}D~)}WJ-_+pH(i~<~m~<(Q+(i~4~m~<(Q+(}WH.H/}Wj}R}X}V_+H*hi~T~l~<(Q+(i~L~l~<(Q+(}WH(Q+@H(Q+8}Wz5(i}q~m~<(U((H+o5(i}[~m~<(Q+(H-z5(i@I)+hH)i~D~l~<(}=Q+(H(H)}=i0}=Q+(zJ+m,hH)i`oH)i0}=I)5)33H+5(i(I)+hH)i~L~l~<(}=Q+(H(i8}=H)}=Q+(zJ+m,hH)i0oH)i0}=I)5)33i(I*H+5(H(i0}=i~L~l~<(8}OH(U(1I*H(U(0H(H(i8}=8}OH(U((I),hH)H*H(U()n}DI*4)3H)i)}FI*3i~D~l~<(i(^*(H(i~\\(}=L(H*i)}D738j(3~=+*0}R0}QK(i}c)}>J)L(i~D~l~<(P*(m,hi~D~l~<(i}R^*(i}c~m~<(Q+(I3H)ih}>J*i~L~l~<(8}CH)i0}=H*i`~x2((H)U(}^)I-H)P*}W)I.H)P*}S)I/H)U(}])I0H)i(^*xH)j}S}U}S}S}c}s~<(_*pi~t~l~<(Q+(i~l~l~<(Q+(j}R}X}VI4H)i~E(}=I*i}[~m~<(Q+(I5i}S~m~<(Q+(I6+h*hj}S}S}S}S}S}S}S}S}Rj~{)H*i)}>U((J,CJ7H6}VH,i+}GQ+~L~lhJ8}VJ1x5(H(H+}Ii)}Dm5(H4j(H*U((J,~)j)}V}PH1j)}PH1j}R}X}V}X}VH7}VH8}VJ1x5(H2j)H1}Lj}R}XH1}MH,i)}DCH1H5}VJ2}MH2xC}Y}WI23H*i*}=I*H+i)}=J+i,o5(3H)ih}>J(H)i0}=i`~x2((H)H-b(}^)H)H0b(}])H)H3}Md(}\\)H)H3j(zb(}[)H)H.^*}W)H)H/^*}S)H)H2_+}KH(8}a)i~D~l~<(i~D~l~<(P*(i)}=^*(H)i}c)}=L(738j(3}6)+}Ri~D~l~<(P*(m,hi~D~l~<(i}R^*(i~L~l~<(8}8I)*hi}o~m~<(W)(i~`(q5(H),hi~L~l~<(8}1m5)3iHI(38}c)i~D~l~<(i(^*(H(i8i(H)C}E}E738j(3~<,+-}R-}Q)}NK(i~\\)}>J)L(i~D~l~<(P*(m,hi~D~l~<(i}R^*(H)i}c)}=J*i~L~l~<(i}S~\\)H(H(i}S~\\)wC8}QH)iH}=H*i`~x2((H)i~4~m~<(~y(+(~y3+}+H)i~,~m~<(Q+(J/i}s~m~<(Q+(J.}V_+}[)H)H/i}{~m~<(Q+(J1}WJ0H.j}R}XJ2}V_+}KH)H/H2}VH.H1}V}W_+}S)H)H.H0j}R}X}V_+}CH)i~<~m~<(Q+(i~4~m~<(Q+(}WH.H0}Wj}R}X}V_+};j}RI.+h*hH)i@}=i~L~l~<(H.}M}zJ(8}*H)U(AI,H)i8}=H)iH}=H(8}*H.j)}PH.}VI.H)U(8I**h*h*hH)U(@J+i*nJ-5(H*i*n5(H*H+o5*H,H)U(9n5)4*3H+i*o5)H*i*o5)3H.j(z5*4)3*hH-5(H,i-o5(H)Q+}[)H)i~T(}=J*H+i+}G}=Q+(}VJ/x5(H*H/}M}zi*H)8}+3H)i0}=i~L~l~<(H(8}*H)i~T(}=H(H)U(0H)U(18}+H.j(z5)33i}c~m~<(Q+(I.H)i}c)}=J*i~L~l~<(8}CH)~y(+~D)I3H)W)~V)I(H*H)i~T(}=i`~x2((H)H.}Md(~U)H)H.j(zb(~T)H)H(c)~V)H)H3~y3+~D)H*8}a)i~D~l~<(i~D~l~<(P*(i)}=^*(H)i~\\)}=L(738j(3}])**}Q*}Ri0i~D~](8}h)J,,hj}q~<}^}[~W~h~(~^YI*j}b~W}~~j}o~c~v~?}t}RI)+hH+H,}=H*j-}Qj/}\\j1}Q_+(H)H*}XJ)j8}YH*j@}\\}XH)}XI*H)jM}\\I)H+i0}=J+i~D~](o5(3H(i}l4^*0H(H,^*,H(i}l4^*(73i08V(3h)+}RH(P*,I*H(P*0J+,hH*I)+hH)P*(8iH)i,}=I)H+i)}>J+5(33H(P*(H*i,i,8L3}c))*}RH(P*(H(i,}=P*(i)i)8LH(i8}=P*(I)H(P*<J*,h+hH)P*(H)i,}=P*(i)i)8LH)i4}=I)H*i)}>J*5(3H(i8}=P*(I)3H(P*4H)i,i48LH(P*@J)i}S}S}S}S}Ko,hH)H(iD}=P*(i)i)8L3H(i,8}i)3W))}RK(i8}>J(L(H(H(i7}=~)j}S}S}S}S}S)}W_+(i~N}^~<(H(i~(}p~<(8m(3~w+)0}RK(i8}>J.L(*}R*hH+i)}Dm,hH*U((J-5)i(4*3H(H*H+i)}IH)P*49*(4)3H)P*4I2+hH*i)}=I,*h*h*h*hH-~<i(p,hH-i~{)}DJ0i}S)n5)H0i~<)o5+H.H)^*,H.H(^*(H.j}s}S}S}S._*0H+H/i+}G}=J*P*(H.H*P*,9((m5*i)4.3H(H,H-i~{)}DJ*H29*(m,hH*H,}=I*4,3i)4-3H(H*i+}=J,H*W()J*H29*(m,hH*H,}=I*4+3i)4,3H/i)}=I/H,I*4)3i}s}S}S}S.I3H-i)}D,hH*P()I3H*i-}=I,3i(I0*}RH-i*}Dm,hi(I1H,4)3H,W((I1H,i*}=3I*H-i,}D,}RH*W((I0H*i*}=-H*3I,H-i0}D,}RH,W((I/H,i*}=-H,3I*H-i8}D,hH+H1i+}G}=W),I13H.H-iH}D,}RH+H0i+}G}=W),-H03c)6H.H1c)4H.H3^*0H.H)^*,H.H(^*(i)H+H/i+}G}=J,P*(H.H,P*,9((5*BH/i)}=I/3H*U((J-5(3i(3H.i8}=L(3v))}RK(iH}>J+L(H+H)^*4H+H(^*0H+H+i0}=~)j}S}S}S}SH}W_+@H+H+i4}=~)j}S}S}S}SH}W_+8i}z}Z~<(H+i8}=H*8m(3}4*)}R)}QK(iH}>J+L(H+H)^*8H+H(^*4H+i)c)DH+H*^*@H+H+i4}=^*<K(i8}>J(L(H+i<}=J)Q*(I,H(H)^*4H(H,_*,H(i,}=8}r)(3<(H(P*(,hH(P*,i)8}i)33?(H(P*(i(r,hH(P*,i)8}i)33}d*))}RK(iH}>J,L(*h*h*hH(H*u,hH)H*s5)H(H)u5*H,H(^*0H,H)^*4H,H,i4}=~)j}S}S}S}SH}W_+@H,H,i0}=~)j}S}S}S}SH}W_+8i~{}Y~<(H,i8}=H+8m(3H,H(^*0H,H*^*4H,H,i4}=~)j}S}S}S}SH}W_+@H,H,i0}=~)j}S}S}S}SH}W_+8i~{}Z~<(H,i8}=H+8m(3H,H)^*0H,H*^*4H,H,i4}=~)j}S}S}S}SH}W_+@4)3H,H)^*0H,H*^*4H,H,i4}=~)j}S}S}S}SH}W_+@3H,H,i0}=~)j}S}S}S}SH}W_+8i~4}[~<(H,i8}=H+8m(3}v*)-}R*h*h*hH*H*i+}=i}O}DJ,o,hH,H*}>I-i(I,H)i~{)}DI/i)I.+hH*H,}=U((H/n5,H-H,i)}=J,o5(3H-H+i0}>J.s5*4)3H+i0}>I.3H)i~{)}Di}T}U}W0}?I,+hi}S}U}W0H*H-}=J/P*(H,}FJ0}>H0}Ei}S}U}W0H/i,}=P*(H,}FJ/}>H/}E}Di}S}T}U}W}K}Di}S}T}U}W}Ko5)H-i0}=J-H.u5(33*hH+H-n5(H+H-}>I+H*H-}=I*i(I,H)i~{)}DI)+hH)H*H,}=U((o,hH,i)}=J,H+o5)4*33H,H-}=I,i)I.4)3i(I.3H(H,^*,H(H.^*(3~(-*.}R)}Q*hH*m5(H*i/}>J+i(H*H+wCI/H)i+}=i}O}DH)}>I0i(I++h*h*h*hH)H+}=U((J-~<J.i(v,hH0H+}>i+}D5)H+H/w5*+hH)H+}=J,i,}=P*(H,P*(}Ei}S}T}U}W}K}D5+H+i0}=J+H/q5(34*3j}S}S}S}S}cHI1*h*h*h*h*h*h*h*h*hH-U(~I~bhi*}>6+()*/3H+i)}=J,H*q5*j(I14.3H+i)}=J,H*q5*j(I14-3H+i)}=J,H*q5*j(I14,3H)H,}=T((i~;}Rr5+4,3H)H,}=T((I,*h*h*hH-i~\\)}>66(************)*3H,i}3}Di}s}Rn5+4,3H,i}r}Rr5+4*3H.iG}=i~{)}Di4w,hH.i}Q}Di}Ao5+H,ihp5*4+3H,ihp5)4*3H)H,}=T((I,*h*h*h*hH-i~l)}>6-)(((*(3H.i7}=i~{)}Di*s5,H,ihp5*4,3H,i~l(}=i~{)}DiXq5)4+3H,i}b}Rr5*3H*H+i*}=J,u,hj(I14*3H)H,}=T((i~;}Rr,hj}S}S}S}S}c~<(I14*3j(I1H+i+}=J,H*w5)H)H,}=T((ihp5*j}S}S}S}S}c~\\(I14)3j(I1H+i*}=J,H*w5(H)H,}=T((i~;}Rt5)j}S}S}S}S}c~<(I13H(H1H+~)}W_*,H(i)^*(73H,i)}=I+4*3H+i)}=I+4)3H*H+u5(+hH)H+}=T((i(p5)H*H+i)}=J+o5(34*3H*H+s5(33H(H*^*0H(H)^*,H(i(^*(3~C+*.}R)}QK(i8}>J,L(*h*hi~D~l~<(P*(m,hi~D~l~<(i}R^*(i)i~C*8}h)J*m5)H*i}c}s~<(i~C*~x2((i/i(H(CI.+hH*i0H)H.}F}>iF}?i)}Ei~{)}D}=H)iY}=b((i/H)}>H)H(CJ-i+}?i~{)}Di~-*}=I+H-i~{)}Di0w5+H*H+}=H)i~](}=b((H)i~{)}DH)i)}=I)i/q5(3i~T~l~<(Q+(i~L~l~<(Q+(}WJ/j(z,h+hH,i~L~l~<(H/}M}zJ)8}*H/j)}PH/}VI/iVI+H,U((J-i*o,hH,U()U(~G}vhH-i-}G}EI+3H*H)i/}DJ-i/}FH-H(Ci+}?}=i0H)i+}IH.}F}>iF}?i~z)}D}=H+b(-H/j(z5(33i~C*I)H,i,}=H*i~C*8rH,P*,i)n,hi~C*H*i)i)8Li)I*i(I)3*hH)i}WHs5(H)m5(i~`~x~<(H*H)~x2((3H)H*i)i)8Li~D~l~<(i~D~l~<(P*(i)}=^*(H,i8}=L(H)738j(3i)8V(3H+i~C*i~T}u~<(8l(3}n4*0}R)}QK(iH}>J0L(i~D~l~<(P*(m,hi}RI1i~D~l~<(i}R^*(H0i0}=H(8}f)*hH0P*4J*i}TH}>i}S}3q5(i(H*}>I-H0P*0J+I(+hH(U((J.i1}>J,i?ui(i)H,}Gi}n}S}S,}DCm,hH-i)}=I/H*H+}=i)}>I+i(I*+hH*H+}=J,U((i1}>J1i?ui(i)H1}Gi}n}S}S,}DCm,hH*H-}>I*+h*hH*i)}>I-*h*hH,U((J+iI}>6+)*)(3H+ign5(H+iSo5)3i}RI1H,i)}>I,H-J*5)4.33*h*}R*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH*i*}>6,(*)+.3H.iUo5-H(U()iUo5-493H.iXo5,H(U()iXo5,i)I/i.I,i,I+H(U(*iXo50H(U(+iXn58403i.I,i+I+H.i~>(}>J*i8s5)i)H*}Gi}T}w.}D5,H*i5o5)i)I/H(U()iUo5/H(U(*i~K(o5/4*3i.I,i-I+*h*hH.i~>(}>J*i8s5(i)H*}Gi}T}w.}D5-H*i5o5(i)I/H(U()iUo50H(U(*i~K(o50H(U(+iUo50H(U(,i~K(o504)3i)I/H.iXo5/H(U()iUo5/H(U(*iXo5/H(U(+iUo5/H(U(,iXo5/3i+473i)I/H.iXo5-H(U()iUo5-H(U(*iXo5-3j)I3463i.I,i)I/H.i~>(}>J+i8s5)i)H+}Gi}T}w.}Dm5)3i)I/H(i)}=I(*h*h*h*h*h*hH.iH}EJ*i~g(}>60+//-/,*)(3H*i~^(o5.i*I,i(I/4.3i+I,i(I/4-3i,I,i(I/4,3i-I,i(I/4+3i(I/i(I,4*3i)I,i(I/4)3H*I-3i)I*H-i)u5)H-I+3H(H+i*}>J*}=U((ien5)H+I*4*3H-5)4-3H(H+}=i)}>U((I.4)3H(H*i)}>J-}=U((J.i~=(}>i~{)}Dibw5)H-I*3i)I-i}RI1*h*h*h*h*hH.iH}Ei~{)}DJ+i~g(}>60+77.7,*)(3H+i~^(o56i*I-4-3i+I-4,3i,I-4+3i-I-4*3i(I-4)3i.I-3H*i*q5(i}RI1H(H*}=J+i)}>U((iY}>J.H+i*}>U((J2i~](}>J+}Ei~{)}Di/s50H.i+}Gi`}DH+}EI.*h*h*h*h*h*h*hH/m,hi(I+j}RI3H*i*}>6,3)*+83i.I,*hH*i*}>6,/8(+83H(U((J*i~](}>J+i~{)}Di/s5+H*H2n5+H(U()i~t(o5+4.3H(U((J*i~t(n51H*i~](}>i~{)}Di0q5+H*iY}>i~{)}Di/s564,3H(U((J*i~](}>i~{)}Di0w,hH*iY}>i~{)}Di0w5*H(U()i~t(n5,4*3H(U()i~t(n5*4)3H(U(*J*iUn5(H*i~t(o543H(U()iY}>J*H(U((i~](}>J(}Ei~{)}Di/s53j)H*i+}GH(}E~)}YI3i(I+4.3j}T}U}W}[}c}s~<}S)H*i)}>i/}D~)}YI34-3j~{)H*i+}Gi`}=~)}YI34,3j}T}U}W}[}c}s~<}S)H+~)}YI3i(I,i(I+4+3i}RI14/3i*3I+3H0H+b(CH0H-b(BH0H,b(AH0H.b(@H0H3_+8H0H0i8}=H)i(o8}DH0W)*i}RH0W)(i)}DCI14,3i}RI1H*H/nH*i)}>I*m5(34*3H(i)}=I(H-i)}=J-5(33i~D~l~<(i~D~l~<(P*(i)}=^*(H0iH}=L(H1738j(3f))}Ri~D~l~<(P*(m,hi~D~l~<(i}R^*(i~L~l~<(8}8,hi~L~l~<(8}1mI(3i~D~l~<(i(^*(H(738j(3|))}Ri~D~l~<(P*(m,hi~D~l~<(i}R^*(H(ig}DJ(H)ig}DJ)o,hH)i.}GH(}Ei}S}S)}E8}5i~{)}Di.oI*3i~D~l~<(i(^*(H*738j(3,(i)3g))}Ri~D~l~<(P*(m,hi~D~l~<(i}R^*(i~L~l~<(8}8m,hi~L~l~<(8}1mI(3i~D~l~<(i(^*(H(738j(3~O)).}Ri2I+H*J,i~d/w,h+hH)H+}=J-i,}>H,J.H,i}c~J(}AJ,i}c~J(}?}>J/i~wP}?i;}IJ0i)}GW)~b~dhc((H-i*}>H0i}o}R}?H/}=i)}GW)~b~dhc((H+i,}>I+H.i~{~(~^,s5(33H,i1s,hH)H+i*}>J+}=H,H,i~wP}?i;}IJ,i}o}R}?}=i)}GW)~b~dhc((3i(H*H,Cm,hH)H+i)}>J+}=H,iX}Eb((3H(i2H+}>^*,H(H)H+}=^*(3~***/}Q)}Ri~D~l~<(P*(,h8j(3i~L~l~<(i~4~m~<(Q+(J+_+(i~T~l~<(i~<~m~<(Q+(J,_+(i}o~m~<(i~H~m~<(W)(c)(i}k~m~<(i~D~m~<(P*(^*(i}r~m~<(i~N~m~<(U((i(ob((i}q~m~<(i~M~m~<(U((J/i(ob((i}S~m~<(i~,~m~<(Q+(J)i}s~m~<(Q+(J(}V_+(i}c~m~<(i~L~m~<(Y((j8jPH/C}Y_+(i~l~l~<(H)i}{~m~<(Q+(J-}WJ*H(j}R}XJ.}V_+(i~t~l~<(H)H.}VH(H-}V}W_+(i~d~l~<(H(H*j}R}X}V_+(i}[~m~<(i~J~m~<(W)(J/i0}I~)j`}YH/i~{)}D~)}W_+(i~\\~l~<(H+H,}WH(H*}Wj}R}X}V_+(3=(i~D~l~<(P*(,h8j(3i~T~m~<(3~>2+?}R)}Q)}OK(i~L(}>J*L(*hi~D~l~<(P*(m,hi~D~l~<(i}R^*(*}RH)i=w,hH*i*^*HH*i~h}u~<(^*DH*iP}=J)H*iD}=8SiBH)8}/J+U(YJ.i:}>i-H.i9sJ)C*hH)5(H.i4s,hi)I,4)3H.i*}GJ)P*}W~lhI,H)P*~L~khI03i*}GH+P*@I/i)I1*h*}R*h*h*h*h*h*h*hH+U(Xi)}>6/()*+,-0.3i-I-i~q}l~<(4.3i,I-i~v}l~<(4-3i0I-i~z}l~<(4,3i1I-i}Y}m~<(4+3i5I-i}b}m~<(4*3i6I-i}o}m~<(4)3i,I-i~m}l~<(3I4i(I13i~x/}DI)H/i}S}S}S}S}Kn,}Ri(-H+P*HI5H+P*PI6H+P*LI7H+P*D3I2H+U(WI8H)P*}{~khI9H)P*}S~khI:H+P*0I;H+P*,I<H+P*<I3H+P*8I=H+U(VH+U(UI?H+U(Ti)i}S)8}h)J)m5+H*i(^*LH*H)^*HH*i}S)^*DH*iD}=J)i}U}Y~<(i)8RH)i~[}n~<(i,8+H)i}W}Y~<(i)8RH)H9H:8+H)i}V}Y~<(i)8RH)i~_}n~<(i/8+H)i}W}Y~<(i)8RH)H<H;8+H.i9u,hH)i}V}Y~<(i)8RH)i~f}n~<(i.8+H)i}W}Y~<(i)8RH)H,H08+3H3,hH*iD}=J)i}V}Y~<(i)8RH)i~l}n~<(i28+H)i}W}Y~<(i)8RH)i}T}Y~<(i)8RH=i0}=I)H3i4}?I,i)I0+hH0i)}Dm,hH*iD}=i}V}Y~<(i)8R3H*iD}=J.H)i,}>P*(H)P*(8+H)i4}=I)i(I0H,i4}>J,5(3H.i}X}Y~<(i)8R3H1m,hH*iD}=J)i}V}Y~<(i)8RH)i~v}n~<(i-8+H)i}W}Y~<(i)8RH)H4H-8+3,hH*iD}=J)i}V}Y~<(i)8RH)i~{}n~<(i,8+H)i}W}Y~<(i)8RH*i8}=H*iP}=H?8yH)H*P*8H*P*<8R3i)}D,hH*iD}=J)i}V}Y~<(i)8RH)i}V}o~<(i.8+H)i}W}Y~<(i)8RH)H8i)}Gi~z(}Di~W}v~<(}=i*8+3H/i}S}S}S}S}Ko,hH*iD}=J)i}V}Y~<(i)8RH)i}\\}o~<(i,8+H)i}W}Y~<(i)8RH*i0}=H*iP}=J,H78yH)H*P*0H*P*48RH)i}V}Y~<(i)8RH)i}`}o~<(i.8+H)i}W}Y~<(i)8RH*H,H68yH)H*P*(H*P*,8R3H2,hH*iD}=J)i}V}Y~<(i)8RH)i}f}o~<(i-8+H)i}W}Y~<(i)8RH)H2H58+3H*iD}=i}t~b~<(i)8RH*P*HI)i~<~l~<(*}RH*P*DJ,i}S}S}S}S}Ko,hH*P*L4)3*hH)P*(5(H)P*0m5(H)P*,i)8}i)3H)i,8}i)i)I)i(I,i(3^*(i~8~l~<(P*(I-i~8~l~<(H)^*(i~4~l~<(P*(i~4~l~<(H,^*(H-i)i)8LH+8ii~D~l~<(P*(i)}=4)3i~L~l~<(H)8}J~6IBj)IAi(3I)H(HAf*(i~D~l~<(H)^*(H(HBl((((((((HA}zCa+0H*i~L(}=L(738j(3i)8V(3N*)}R)}OK(i8}>J*L(H*H(8|H*P*(H*S+0H*i8}=L(3}}+++}N,}Q)}RH(Q+@H)i~{)}DJ)i+}GJ2Q+~\\~0h}VH(Q+8H*i)}Fi1}GH2}=Q+~\\~(h}V}WH(Q+XH2Q+~\\}wh}V}WI.H(Q+0H(Q+(}WI/H(Q+HJ0H(H*i+}G}=Q+(J1H2Q+~\\~8h}V}Vj(z,hH)i.}GJ*~y(,}s~=hJ,H/~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J+~yvH*~y(,}S~=hJ-~y~M)H+~yyH,~yvH*~y(,}c~=hJ,H+~yvH-~y~M)H+~yyH,~yv~yxJ+H+H+~y576543210((((((((~yx~yE(H0}VH.}WI.3H(Q+PJ0H2Q+~\\~4hH1}V}Vj(z,}QH.H/H)i`}D~)J.}[}zi*}Gi~t+}DH)i/}D}EY(}S}ShH.}YH)i.}GJ(~y(,~,~=hJ+H/~y:H+~y5()*+,-.//.-,+*)(J,~yvH(~y(,}S~=h~y~M)H,~yyH+~yvJ+H+H+~y576543210((((((((~yx~yE(}WH0}V}W-H.3H1}V3}c))-}QH(i*H)Q+0J,H*~)j~{)}VJ+}[}zi)}DH)Q+(H,}WH+}[j)}VxCb((H(i-i.H)Q+PJ,H)Q+HJ-}VJ.H)Q+XJ/}WH+}[j*}Yj,}VH,H-}XH+}[j)}Yj*}V}WJ-H)Q+@H,H.}X}WH/}WH+}[j)}V}WJ+}zH+j.}-CH-j.yCb()3}d**,}R)}QK(iH}>J,L(H,i0}=H(H)8}*H,U(0I-H,U(1I.H,i+b(FH,i+b(DH,H-H+i@}GH*i~{)}Di8}G}EH.i0}G}E}E^*@H(i8}=I-j)H)~)}YI0H,i@}=I.i(I)*h+h*hH)i)}=I*H.H)i)}G}=J)U((J/i*n,hi)I)H*i*n5)4*3H)U()J)H)i+s}>J+i-w5*H-H+i+}G}=J+H+Q+(H0}X_+(H(H(Q+HH0j(H)i,nC}X_+HH(H/i+}G}=J)H)Q+(H0}X_+(i)I)H*i*o5)33H,iH}=L(73H+i-i}S}s~<(8l(3}U+)/}Ri*H)i)}Gi.}D}Gi)H)i)}Ii.}D}G}EJ/i~{)o,hH/i}R}FI*i)H)i,}Ii.}C}GI++hH*i(H*}>}Di(H+i)}DCH-}EI-H+i~z)}Di)}II+H*i)}>H*}DJ*i~{)}D5(33H-H/}EJ0i~{)}Di~{)o,hH0i}R}FI*H)i~\\(}Ai2}CU(~4~]hI++hH*i(H*}>}Di(H+i)}DCH,}EI,H+i~z)}Di)}II+H*i)}>H*}DJ*i~{)}D5(33i(I)H,H0}EJ*i~{)}Di~{)o,hi-I)H*i}R}FJ*I++hH+i(H+}>}Di(H)i)}DCH.}EI.H)i~z)}Di)}II)H+i)}>H+}DJ+i~{)}D5(3i*I+i(I)+hH*i(H*}>}Di(H+i)}DCH)}EI)H+i~z)}Di)}II+H*i)}>H*}DJ*i~{)}D5(33H(H)b(-H(H-b(,H(H.b(+H(H/b(*H(H,b()H(i(b((3~5**)}R1}QK(i8}>J*L(j`j(H)CI-H(Q+PJ+H(Q+HJ,}VI.H,H+j}R}X}VI/H+H,j}R}X}VI,H(H)i+}G}=Q+(I0H(Q+8I1H(Q+@I2H(Q+XI3i(I(+hH3I+*h*h*h*h*h*hH(i~X}p~<(}=U((i)}>6-)*+,-(3H1I+4,3H2I+4+3H/I+4*3H,I+4)3H.I+3H*i2}=H(}=H+H0}VH-}[d((H(i)}=J(i.o5(3H*H*W(6c)0H*H*P(2^*,i(I)+h*hH)J(i~</n,hi~</I(4)3H*i2}=H(8},H(i)}=I)H*P(3H*P(-}FH*i7}=U((H*i1}=U((}F}E5)33H*i8}=L(H(i~</q3}j))+}RK(i8}>J.L(i)I/*h*hH-i)}D,hH-i)}IJ-,hi)H-8}h)J/m5+H-,hH/H,H-~x2((3H-I03H.H-^*4H.H/^*0H.H0^*,4)3H.i,}=H,H-8T3H(H.i,}=8}/J(H+b(WH(H*b(VH(H)b(XH.i8}=L(H(73i)8V(3}=))}Ri,i\\8}h)J*m,hi}s~:~=(i)b(((3H*H(b(YH*i/b(XH*i(b(VH*i(b(TH*j}S}S}S}S}S}S}S}S}S}R_*<H*j}S}S}S}S~<(_*4H*H)P*0^*0H*H)Q*(_*(H*3}Q))}RK(iX}>J*L(H*H)^*8H*i~8}f~<(^*4H*i+^*TH*H(^*PH*i/^*LH*H*i4}=^*HH*i<}=i~-}^~<(H*iH}=8TH(P*(H(i,}=P*(i)i)8LH(H*P*D^*0H(H*Q*<_*(H*iX}=L(H(3}q))+}RK(i}sC}>J)L(+hH)i}kC}=H*}=i}S~\\)c)(H*i*}=J*i0o5(3H)j(_+}cCH)H)Q+}kC_+}[CH)i0}=H(8}4*hH)P*}cCJ+m,hi(I(4)3i(I(H)i0}=I*+hH(H*Q+(}N}z}=I(H*i@}=I*H+i)}>J+5(33H)P*}gCI*H)i}sC}=L(H(H*}=3~>**,}R,}QK(iH}>J)L(H)H(i~<~{+}Di.}IJ,i/}DH(i/}DsJ+8}3i0I**hH)W)(m5(H)W)*H(i~{~{+}Do5(H)i0}=i}q~m~<(U((J*H(ig}DJ(8}9H)Q+0j(z,hi2I*4)3i~T~l~<(Q+(i~L~l~<(Q+(}Wj)H(~)}YJ-j)H,~)}YJ0j)i`i(H*CJ(i-i+H+C}E~)}YJ.j)}PH0j)}P}X}WH.}WH-j)H(i.i*H+C}E~)}YJ.j)}PH-j)}P}X}WH.}WJ.}W}XH0}X}Vj(z,hi1I*4)3H*i)}FI(H.I-+hH/j(j)H-}MJ/}Yi~L~l~<(H/}zH(8})xC}WI/H-j)}PH-}VJ-j(z5(3i:i3H)Q+@H0}VH.H/}V}WxCI*3H)iH}=L(H*3}x)*,}Q*}R*hi}q~m~<(U((J/i+}GQ+~L~lhJ,i}S~m~<(Q+(}VJ+j}S}S}S}S}S}S}S}S}Rj~{)H/CJ-}VJ*x5(i~t~l~<(Q+(i}[~m~<(Q+(j(H)~)}PH*j)}PH*j}R}X}V}X}Vi~l~l~<(Q+(j}R}X}V}VH,}VH-}VJ*x5(H+x5(H+}M}zH*}M}zi.}G}Ei}S}s)}EI/i)I.3H(H/c)*H(H.c)(3~_D+1}RB}Q,}NK(ih}=J/L(H(i(^*}_CH)Q+0JKH)Q+(JL}WJ>~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(INH)H)U(vJ-i+}G}=Q+(J<j}R}XI@H)Q+8JCH<}VI9*h*h*h*}R*h*h*h*hH)Q+XJFH<}VJ5x,hH)Q+@ID4)3H)H-i)}Fi+}G}=Q+(J7H)Q+@JDH5}MJG}zJ.i+}GJ+Q+~\\~0h}VH-i1}GH+}=Q+~\\~(hHC}V}WH+Q+~\\}whJEHF}V}W}VI=H)Q+HJIH7}VJAH+Q+~\\~8hJ5}VJ3j(z,hj}RHG}YI;+hH3}MI4H3j)}PH3}VI3H4}zi+}GQ+~\\~8hj}RH4}YH;}X}VH5}VJ6H>}VJ8H8j)}P}Vx,hj)H4}YJ4j(H8xCH=}WI=H4H:}WH6}WI:3H3j(z5(33*hH)Q+PJJH7}VJ6H.i+}GQ+~\\~4hJ8}VJ3x,h4)3j}RHG}YIH+hH3}MI4H3j)}PH3}VI3H4}zi+}GQ+~\\~4hj}RH4}YHH}X}VH8}VJBH>}VJ;H;j)}P}Vx,hj)H4}YJ4j(H;xCH=}WI=H4H?}WHB}WI?3H3j(z5(33H@HE}VI4H:H?}WIH*}R*h*hH=j(z5(j}S}S}S}S}S}S}S}S}Rj~{)H-CJ;H)Q+`}VJ3x5(H3H>H.i`}D~)J3}[}zi*}Gi~t+}DH.i/}D}EY(}S}ShH3}Y}VJEx5(H4H;j~z}S}S}S}S}S}S}S~z(}V}WI;i)I+4)3j(IEH4I;i(J+H4x5)B3H7HC}VJ3j~{~z~y~w~s~k~[~;~{(}VJBj1}YH3j~z~y~w~s~k~[~;~{}Q}VJ3j/}Y}WHBj/}[H3j1}[}WH-CI3H.i.}G~y(,}S~=h*hH.i+}GQ+~\\}{hHDHF}W}VH7}Vx5(H7HF}VJBj(z,hHB}M}zi+}GQ+~\\}whH3}WI33H7HD}VJ7x5(+hH7}M}zi+}GQ+~\\~0hH3}WI3H7j)}PH7}VJ7j(z5(33HN~yyIMHAj(z,h+hHA}M}zJ*i+}GQ+~\\~8hH;}Vj(z,hH*i.}GJ*~y(,}s~=hJOHM~yvH*~y(,}S~=hJP~y~M)HM~yyHO~yvH*~y(,}c~=hJOHM~yvHP~y~M)HM~yyHO~yv~yxJOHOHN~y576543210((((((((~yx~yE(H3}WI33HAj)}PHA}VJ7IAH7j(z5(33j)HG}YI7H6j(z,hH7H>}XIA+hH6}MJB}zJ*i+}GQ+~\\~4hH;}Vj(z,hH3HAHBj`}VJ3}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH3}YH*i.}GJ*~y(,~,~=hJOHM~yvH*~y(,}S~=h~y~M)HM~yyHO~yvJOHOHN~y576543210((((((((~yx~yE(}W}WI33H6j)}PH6}VJ6j(z5(33H(i-b(<H(i(^*8H(H7_+0H(H4H3j}R}X}VJ4_+(H4j(z*hH+m5(*hHEH7j)}PJ;}VJ4x5(j)i`i(H-CJ+i+}E~)}YJ6H4j)}PH6j)}P}X}Wj)H+i*}E~)}YJ6H;H6j)}P}X}WH7}WJ6}WH4j}R}X}VH7}XH>}Vj(z5(H3H6}VH4H?}V}Wj(z5(i)I,H(i)^*}_CH(H4}M}zi.}GH.}Ei}S}s)}Ec)}SC3HEj(H7}P}VJ4x5(j)i`i(H-CJ+i-}E~)}YJ6H4j)}PH6j)}P}X}Wj)H+i.}E~)}YJ6H;H6j)}P}X}WH7}WJ;}WH4j}R}X}VH7}XH>}Vj(z5(H3H;}VH4H?}V}Wj(z5(H(H,i)}=^*}_CH(H,i)}G}=H4}M}zi.}GH.}Ei}S}s)}Ec)}SC33I+H<HH}VI4H=j(z5)H4j(z5*3H9J5I:4-3H=H=j)}P}Vj(z5-H4H<}XI<j(I3j)H=}MJ9}YJ:H5}Vx5)i~\\~8~<(4*3H<HI}VH:}VJ3j(z,hHIHJ}VI5+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ4}YJ8_+0H*i*i,H5H8}VxCb(<H*H4}zi.}GJ*~y(,}c~=hJMHN~yvH*~y(,}S~=hJO~y~M)HN~yyHM~yvH*~y(,}s~=hJMHN~yvHO~y~M)HN~yyHM~yv~yxJMHMHN~y576543210((((((((~yx~yE(H:}VJ4_+(H+H4j(z}=I+3H3j)}PH3}VJ4I3H4j(z5(33H<HJ}VH?}VJ3j(z,hHIHJ}VI4+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ5}YJ8_+0H*i+i,H4H8}VxCb(<H*H5}zJ*i.}GJ,~y(,~,~=hJMHN~yvH,~y(,}S~=h~y~M)HN~yyHM~yvJMHMHN~y576543210((((((((~yx~yE(H>H5j`}VJ5}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH5}Y}WH?}VJ5_+(H+H5j(z}=I+3H3j)}PH3}VJ5I3H5j(z5(33H<HHj}R}X}VJ<HC}VJ4H9H:}VJ8H:j/}YH:j1}[H-C}V}WI5H:j1}YH:j/}[H-CH8}VH4}WI:H4j}T}U}W}[}c}s~<}S)H.~)j/}V}YH9}V}WI94+3H8H:}Vx5)H8I5i~\\~4~<(3H9}zi+}G}=Q+(H5}VI33H3j}RH9}Yj}RHG}Y}X}VH=}WI@H<HC}VJ5I:H5I93H<HD}VJ3j(z,h+hH+i}b)u,hH(H+i@}?}=J*i)b(<H*i(^*8H*j)H3}MJ4}Y_+0H*H4}zi+}GQ+~\\~0hH@}VJ4_+(H+H4j(z}=I+3H3j)}PH3}VJ4I3H4j(z5(33H)Q+PI4H)Q+HJ;H<}VJ3j(z,hH4H;}VI8+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ6}YJ=_+0H*i*i,H8H=}VxCb(<H*H6}zi.}GJ*~y(,}c~=hJMHN~yvH*~y(,}S~=hJO~y~M)HN~yyHM~yvH*~y(,}s~=hJMHN~yvHO~y~M)HN~yyHM~yv~yxJMHMHN~y576543210((((((((~yx~yE(H@}VJ6_+(H+H6j(z}=I+3H3j)}PH3}VJ3j(z5(33H4H<}VJ3j(z,hH4H;}VI<+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ8}YJ6_+0H*i+i,H6H<}VxCb(<H*H8}zJ*i.}GJ.~y(,~,~=hJMHN~yvH.~y(,}S~=h~y~M)HN~yyHM~yvJMHMHN~y576543210((((((((~yx~yE(H>H8j`}VJ8}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH8}Y}WH@}VJ8_+(H+H8j(z}=I+3H3j)}PH3}VJ8I3H8j(z5(33i}Ki0H-CI.j~{)j}S}S}S}S}S}S}S}S}RH-CJ8H)H-i)}Fi+}G}=Q+(H@}VJ3H:j~z~y~w~s~k~[~;~{}Q}VJ:j1}[H:j/}YH-CJ:}VJ6H>j}R}XJ<H9j0}[H9j~t~{~{~{7j0H-CJ=}YH-C}VJ>H@}VJ7}WH3H5j~{~z~y~w~s~k~[~;~{(}VJ5j/}[H5j1}YH-CJ?}VJ5}W}Vj(z,hH/i}T}W}_H^*8H7H8}VJ9j(zI0H/i8}=I1i(I*+hH+i}b)u,hH(H+i@}?}=J,H*H1}=U((b(<H,H.^*8H,j(_+0H,H9_+(H+H0}=I+3H*i)}=J*i,o5(3H/i}T}W}_H^*8H.i)}>I0H6H8}VJ9j(zI1H/i8}=I2i(I*+hH+i}b)u,hH(H+i@}?}=J,H*H2}=U((b(<H,H0^*8H,j(_+0H,H9_+(H+H1}=I+3H*i)}=J*i,o5(3H/i}T}W}_H^*8H.i)}EI0H5H8}VJ9j(zI1H/i8}=I2i(I*+hH+i}b)u,hH(H+i@}?}=J,H*H2}=U((b(<H,H0^*8H,j(_+0H,H9_+(H+H1}=I+3H*i)}=J*i,o5(3H5H8j}R}XJ9}VI5H7H9}VI7H6H9}VI63*hH+i}b)s5(H(H+i@}?}=J*i(b(<H*H.^*8H*j(_+0H*H7_+(H+H7j(z}=I*i}c)I+H*i}b)s5(H(H*i@}?}=J,i(b(<H,H.i)}G^*8H,j(_+0H,H>j}S}S}S}S}S~\\gj}S}S~x/H-C}VJ9j0}[H9H=}YH-CH<}VH@}VJ9_+(H*H9j(z}=J,i}b)s5(H(H,i@}?}=J*i(b(<H*H.i)}>^*8H*j(_+0H*H6_+(H,H6j(z}=J*i}b)s5(H(H*i@}?}=J+i(b(<H+H.i)}E^*8H+j(_+0H+H5_+(H*H5j(z}=I+3H)Q+hH:H?}W}VJ5x5(H/HF_+`H/H4_+XH/H;_+PH/HD_+HH/HC_+@H/HK_+8H/HL_+0H/i0}=H-H5}M}zJ)8}NJ3x5(H(i}SC}=I-H)i.}Gi}S~<)}EI)H(P*}_CI*+hH*i+u,hH-H*i)}G}=H3}M}zH)}Ec)(H(H(P*}_Ci)}=J*^*}_C3H3j)}PH3}VJ5I3H5j(z5(33H(H+^*}[CH/ih}>L(3}z4++}N1}Q/}RH(i~{~{+}DJ8i4}IJ9i-o,hH8i.}IJ:ig}DI5i~T~l~<(Q+(i~L~l~<(Q+(}WI.H(~)J,jg}VI3i}q~m~<(U((I6*}Q*h*h*h*h*h*hi-i.i~t~l~<(Q+(J0i~l~l~<(Q+(J1}VJ-i}S~m~<(Q+(J2}WH,}[j*}Yj,}VH0H1}XH,}[j)}Yj*}V}WJ/i~d~l~<(Q+(J4H-H0}X}WH2}WH,}[j)}V}WJ,}zH,j.}-CH/j.yCJ8i)}>6-)*+,-(3*}Qj)H5~)J,}YJ-i}c~m~<(Q+(H.}W}Vx,hj}S*H,}YH-j0}[H6CJ,H.j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H6C}V}VJ-j0}YH-j0}[H6CH,}W4)3H6i)}Fi1}GH5i+}G}EQ+~\\~(h3i~\\~l~<(Q+(}V4-3H5i+}GQ+~\\~0hH4}V4,3H0j}R}XH5i.}GJ7~y(,}s~=hJ*H.~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J)~yvH7~y(,}S~=hJ+~y~M)H)~yyH*~yvH7~y(,}c~=hJ*H)~yvH+~y~M)H)~yyH*~yv~yxJ)H)H)~y576543210((((((((~yx~yE(}VH1}V4+3H.H5i`}D~)J,}[}zi*}Gi~t+}DH5i/}D}EY(}S}ShH,}YH5i.}GJ7~y(,~,~=hJ)H.~y:H)~y5()*+,-.//.-,+*)(J*~yvH7~y(,}S~=h~y~M)H*~yyH)~yvJ)H)H)~y576543210((((((((~yx~yE(}WH1j}R}X}VH0}V4*3H.H5i`}D~)J,}[}zi*}Gi~t+}DH5i/}D}EY(}S}ShH,}YH5i.}GJ7~y(,~,~=hJ+H.~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J)~yvH7~y(,}S~=hJ*~y~M)H)~yyH+~yvJ+H+H)~y576543210((((((((~yx~yE(}WH7~y(,}s~=hJ+H)~yvH*~y~M)H)~yyH+~yvH7~y(,}c~=hJ+H)~yvH*~y~M)H)~yyH+~yv~yxJ)H)H)~y576543210((((((((~yx~yE(}WH-}V4)3H5i+}GQ+~\\}whH2}V3I,i.I7*hj)H3}YJ3H6i+}GQ+~L~lhJ-H,}Vj(H-j)H5~)}YJ,}VxC}Vx5(*}R*}RH9i)}>J9i+u,hH85+j~{)j}S}S}S}S}S}S}S}S}RH6CH,}Vx5+H(i~{G}DH9i)}=i4}G}E4)3*hH8m,hj~{)j}S}S}S}S}S}S}S}S}RH6CH,}Vj(z5,i}c~m~<(Q+(H,}Vj(z5)3H(i~{G}DI9H8m4*3H(i~{G}Di}S~<)}E3I9i)3I;H9i~{~{+}DH(i~{~{+}Do5(H-H2}VJ-j(z,hH5H-}M}zH8i-nCJ(i+}GJ5Q+~\\~0hH4}Vi~\\~l~<(Q+(H6i1}GH5}=Q+~\\~(h}V}WH5Q+~\\}whH2}V}WI/H.H3*}QH,H;m5(BH,i}c~m~<(Q+(H,}Vx5(Bj)i0i`H6CH:}=~)}Y3J-}Wj}R}X}VH,}WI,H6i)}Fi+}GQ+~L~lhH-j}R}X}VJ-H1H5Q+~\\~8h}V}Vj(z,hH(i.}GJ6~y(,}s~=hJ*H,~y:H)~y5()*+,-.//.-,+*)(J)~yvH6~y(,}S~=hJ+~y~M)H)~yyH*~yvH6~y(,}c~=hJ*H)~yvH+~y~M)H)~yyH*~yv~yxJ)H)H)~y576543210((((((((~yx~yE(H1}VH/}WI/3H0H5Q+~\\~4h}VH-}Vj(z,}QH,H(i`}D~)J.}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH.}YH(i.}GJ(~y(,~,~=hJ)H,~y:H)~y5()*+,-.//.-,+*)(J*~yvH(~y(,}S~=h~y~M)H*~yyH)~yvJ)H)H)~y576543210((((((((~yx~yE(}WH0}VH/}W-H/3H-}Vj(z5)3H8I73H773i-i.H(8}2i~{)}Di:nC3}t3++}N8}Q/}RH(Q+0H(Q+(}WI0H(U(vI@*h*h*h*h*h*h*hH)i~{)}Di)}>6-)*+,-(3H+ig}DI?*}Qj)H+~)J/}YJ1H(Q+hH0}W}Vx,hj}S*H/}YH1j0}[H@CJ/H0j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H@C}V}VJ1j0}YH1j0}[H@CH/}W4)3H@i)}Fi1}GH?i+}G}EQ+~\\~(h3H(Q+8}VI/4-3H(Q+@H+ig}DJ?i+}GQ+~\\~0h}VI/4,3H(Q+HH(Q+Pj}R}X}VH+i.}Gi~<G}DJ?~y(,}s~=hJ-H0~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J,~yvH?~y(,}S~=hJ.~y~M)H,~yyH-~yvH?~y(,}c~=hJ-H,~yvH.~y~M)H,~yyH-~yv~yxJ,H,H,~y576543210((((((((~yx~yE(}VI/H+ig}DI?4+3H(Q+PH(Q+Hj}R}X}VH0H+i`}D~)J/}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH/}YH+i.}Gi~<G}DJ?~y(,~,~=hJ,H0~y:H,~y5()*+,-.//.-,+*)(J-~yvH?~y(,}S~=h~y~M)H-~yyH,~yvJ,H,H,~y576543210((((((((~yx~yE(}W}VI/H+ig}DI?4*3H(Q+PH(Q+H}VH0H+i`}D~)J/}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH/}YH+i.}Gi~<G}DJ?~y(,~,~=hJ.H0~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J,~yvH?~y(,}S~=hJ-~y~M)H,~yyH.~yvJ.H.H,~y576543210((((((((~yx~yE(}WH?~y(,}s~=hJ.H,~yvH-~y~M)H,~yyH.~yvH?~y(,}c~=hJ.H,~yvH-~y~M)H,~yyH.~yv~yxJ,H,H,~y576543210((((((((~yx~yE(}W}VI/H+ig}DI?4)3H(Q+XH+ig}DJ?i+}GQ+~\\}wh}VI/3j(I1H/H(H@i+}G}=Q+(J/}Vj(H/j)H?~)}YJ2}VxCH*}VJ*j(z,hH+H(Q+XJ9H/}VJ:}M}zH)i~{)}DJ)i-nCJ?i/}Di}S}Sh}>IAH2H2j)i0i`H@CH+}=~)}YH(Q+hH2}VxCH)CJ;j}R}XI<H?ig}DJ)i+}GJ+i~\\~4~<(}=IBH)i.}Gi}S~=~<(}=I)H+i~\\~8~<(}=ICH+i~\\}w~<(}=IDH+i~\\~0~<(}=IEH@i1}GH+}Ei~\\~(~<(}=I+H?i`}D~)I4H(H@i)}Fi+}G}=I@H(Q+PI5H(Q+HI6H(Q+@I=H(Q+8I>+hH*j(H*}P}VI7H*j)}PH*}VI**hH:j(z,hHDQ+(H9}VH=HEQ+(}VH>H+Q+(}V}W}WI/H0H7H;}Wj}R}X}VH2}WI3H@Q+(H<}VJ8HCQ+(}VH6}Vj(z,hH)~y(,HJ-H3~y:H,~y5()*+,-.//.-,+*)(J,~yvH)~y(,(J.~y~M)H,~yyH-~yvH)~y(,8J-H,~yvH.~y~M)H,~yyH-~yv~yxJ,H,H,~y576543210((((((((~yx~yE(H6}VH/}WI/3HBQ+(H8}VH5}Vj(z,}QHAH3H4}[}zi*}Gi~t+}D}=Y((H4}YH)~y(,XJ,H3~y:H,~y5()*+,-.//.-,+*)(J-~yvH)~y(,(~y~M)H-~yyH,~yvJ,H,H,~y576543210((((((((~yx~yE(}WH5}VH/}W-H/3H8}Vj(z5)3H1H7}WI13H*j(z5(33H13}|F+B}Q1}R,}NK(ih}=JIL(H)Q+0J@H)Q+(JA}WJ4~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(INH)H)U(vJGi+}G}=Q+(J1j}R}XI7H)Q+8J:H1}VI.*h*h*h*}R*h*h*h*hH)Q+XJ=H1}VJ*x,hH)Q+@I;4)3H)HGi)}Fi+}G}=Q+(J/H)Q+@J;H*}MJ>}zJHi+}GJDQ+~\\~0h}VHGi1}GHD}=Q+~\\~(hH:}V}WHDQ+~\\}whJ<H=}V}W}VI3H)Q+HJBH/}VJ+HDQ+~\\~8hJ5}VJ*j(z,hj}RH>}YI0+hH*}MI,H*j)}PH*}VI*H,}zi+}GQ+~\\~8hj}RH,}YH0}X}VH5}VJ8H4}VJ-H-j)}P}Vx,hj)H,}YJ,j(H-xCH3}WI3H,H2}WH8}WI23H*j(z5(33*hH)Q+PJCH/}VJ,HHi+}GQ+~\\~4hJ8}VJ*x,h4)3j}RH>}YI?+hH*}MI-H*j)}PH*}VI*H-}zi+}GQ+~\\~4hj}RH-}YH?}X}VH8}VJ9H4}VJ0H0j)}P}Vx,hj)H-}YJ-j(H0xCH3}WI3H-H6}WH9}WI63H*j(z5(33H7H<}VI0H2H6}WI?*}R*}Q*hH3j(z5(j}S}S}S}S}S}S}S}S}Rj~{)HGCJ*H)Q+`}VJ-x5(H-H4HHi`}D~)J-}[}zi*}Gi~t+}DHHi/}D}EY(}S}ShH-}Y}VJ<x5(i)IDH0H*j~z}S}S}S}S}S}S}S~z(}V}W4)3j(I<i(JDH0x5)BH03I-H/H:}VJ*j~{~z~y~w~s~k~[~;~{(}VJ9j1}YH*j~z~y~w~s~k~[~;~{}Q}VJ*j/}Y}WH9j/}[H*j1}[}WHGCI*HHi.}G~y(,}S~=h*hHHi+}GQ+~\\}{hH;H=}W}VH/}Vx5(H/H=}VJ9j(z,hH9}M}zi+}GQ+~\\}whH*}WI*3H/H;}VJ/x5(+hH/}M}zi+}GQ+~\\~0hH*}WI*H/j)}PH/}VJ/j(z5(33HN~yyIMH+j(z,h+hH+}M}zJEi+}GQ+~\\~8hH-}Vj(z,hHEi.}GJE~y(,}s~=hJOHM~yvHE~y(,}S~=hJP~y~M)HM~yyHO~yvHE~y(,}c~=hJOHM~yvHP~y~M)HM~yyHO~yv~yxJOHOHN~y576543210((((((((~yx~yE(H*}WI*3H+j)}PH+}VJ+j(z5(33j)H>}YI+H,j(z,hH+H4}XI/+hH,}MJ9}zJEi+}GQ+~\\~4hH-}Vj(z,hH*H/H9j`}VJ*}[}zi*}Gi~t+}DHEi/}D}EY(}S}ShH*}YHEi.}GJE~y(,~,~=hJOHM~yvHE~y(,}S~=h~y~M)HM~yyHO~yvJOHOHN~y576543210((((((((~yx~yE(}W}WI*3H,j)}PH,}VJ,j(z5(33i(IEH0H*j}R}X}VJ/j(z,h+hHEi~?-u,hH(HEi)}G}=H/}M}zi.}GHH}Ec)(HEi)}=IE3H/j)}PH/}VJ,I/H,j(z5(33*hHDm5(*hH<H+j)}PJ-}VJ,x5(j)i`i(HGCJDi+}E~)}YJ0H,j)}PH0j)}P}X}Wj)HDi*}E~)}YJ0H-H0j)}P}X}WH+}WJ0}WH,j}R}X}VH+}XH4}Vj(z5(H*H0}VH,H6}V}Wj(z5(HEi~?-s5(H(HEi)}G}=H,}M}zi.}GHH}Ei}S}s)}Ec)(HEi)}=IE3H<j(H+}P}VJ,x5(H+j)i`i(HGCJDi-}E~)}YJ0H,j)}PH0j)}P}X}WH+j)HDi.}E~)}YJ+H-H+j)}P}X}W}WJ+}WH,j}R}X}V}XH4}Vj(z5(H*H+}VH,H6}V}Wj(z5(HEi~?-s5(H(HEi)}G}=H,}M}zi.}GHH}Ei}S}s)}Ec)(HEi)}=4)3HE3IDH1H?}VI*H3j(z5)H*j(z5*3H.J,I-4-3H3H3j)}P}Vj(z5-H*H1}XI1j(I*j)H3}MJ,}YJ.H5}Vx5)i~\\~8~<(4*3H1HB}VH2}VJ+j(z,h+hH+}MH+j)}PH+}VI+}zJFi.}GJE~y(,}s~=hJMHN~yvHE~y(,}S~=hJO~y~M)HN~yyHM~yvHE~y(,}c~=hJMHN~yvHO~y~M)HN~yyHM~yv~yxJMHMHN~y576543210((((((((~yx~yE(H2}VJ*j(z,h+hHDi~?-u,hH(HDi)}G}=H*}M}zi.}GHF}Ec)(HDi)}=ID3H*j)}PH*}VJ*j(z5(33H+j(z5(33H1HC}VH6}VJ+j(z,h+hH+}MI*H+j)}PH+}VI+H*}zJEi.}GJF~y(,~,~=hJMHN~yvHF~y(,}S~=h~y~M)HN~yyHM~yvJMHMHN~y576543210((((((((~yx~yE(H4H*j`}VJ*}[}zi*}Gi~t+}DHEi/}D}EY(}S}ShH*}Y}WH6}VJ*j(z,h+hHDi~?-u,hH(HDi)}G}=H*}M}zi.}GHE}Ec)(HDi)}=ID3H*j)}PH*}VJ*j(z5(33H+j(z5(33H1H?j}R}X}VJ1H:}VJ*H.H2}VJ+H2j/}YH2j1}[HGC}V}WI,H2j1}YH2j/}[HGCH+}VH*}WI-H*j}T}U}W}[}c}s~<}S)HH~)j/}V}YH.}V}WI.4+3H.H8}Vx5)H8I5i~\\~4~<(3H,}zi+}G}=Q+(H5}VI*3H*j}RH,}Yj}RH>}Y}X}VH3}WI7H1H:}VJ,I-H,I.3H1H;}VJ+j(z,h+hH+J*j)}PH*}VI+H*}M}zJEi+}GQ+~\\~0hH7}VJ*j(z,h+hHDi~?-u,hH(HDi)}G}=H*}M}zi.}GHE}Ec)(HDi)}=ID3H*j)}PH*}VJ*j(z5(33H+j(z5(33H)Q+HJ0H1}VJ+j(z,h+hH+}MH+j)}PH+}VI+}zJHi.}GJE~y(,}s~=hJMHN~yvHE~y(,}S~=hJO~y~M)HN~yyHM~yvHE~y(,}c~=hJMHN~yvHO~y~M)HN~yyHM~yv~yxJMHMHN~y576543210((((((((~yx~yE(H7}VJ*j(z,h+hHDi~?-u,hH(HDi)}G}=H*}M}zi.}GHH}Ec)(HDi)}=ID3H*j)}PH*}VJ*j(z5(33H+j(z5(33H)Q+PJ8H1}VJ+j(z,h+hH+}MI*H+j)}PH+}VI+H*}zJEi.}GJH~y(,~,~=hJMHN~yvHH~y(,}S~=h~y~M)HN~yyHM~yvJMHMHN~y576543210((((((((~yx~yE(H4H*j`}VJ*}[}zi*}Gi~t+}DHEi/}D}EY(}S}ShH*}Y}WH7}VJ*j(z,h+hHDi~?-u,hH(HDi)}G}=H*}M}zi.}GHE}Ec)(HDi)}=ID3H*j)}PH*}VJ*j(z5(33H+j(z5(33H4j}R}XJ1H.j0}[H.j~t~{~{~{7j0HGCJ*}YHGC}VJ.j}S}S}S}S}S~\\gj}S}S~x/HGC}VJ2H*}YI3i}Ki0HGCIHj~{)j}S}S}S}S}S}S}S}S}RHGCJ5H)HGi)}Fi+}G}=Q+(H7}VJ*H-j~z~y~w~s~k~[~;~{}Q}VJ+j1}[H+j/}YHGCJ4}VJ+H.H7}VJ-}WH*H,j~{~z~y~w~s~k~[~;~{(}VJ,j/}[H,j1}YHGCJ/}VJ,}W}Vj(z,hHIi}T}W}_H^*8i0i`HGCIJH-H5}VI.HIi8}=IKi(IE+hH.j(z,hHEHK}=U((JFHFi-}>HFi-qCi4}GIFH.I*+hHDi~?-u,hH(HDi)}G}=H*}M}zJLi.}GHJHL}=ig}D}EHF}Ec)(HDi)}=ID3H*j)}PH*}VJ*j(z5(33HEi)}=JEi,o5(3HIi}T}W}_H^*8i1iaHGCIJH+H5}VI.HIi8}=IKi(IE+hH.j(z,hHEHK}=U((JFHFi-}>HFi-qCi4}GIFH.I*+hHDi~?-u,hH(HDi)}G}=H*}M}zJLi.}GHJHL}=ig}D}EHF}Ec)(HDi)}=ID3H*j)}PH*}VJ*j(z5(33HEi)}=JEi,o5(3HIi}T}W}_H^*8HHi}R}FIJH,H5}VI.HIi8}=IKi(IE+hH.j(z,hHEHK}=U((JFHFi-}>HFi-qCi4}GIFH.I*+hHDi~?-u,hH(HDi)}G}=H*}M}zJLi.}GHJHL}=ig}D}EHF}Ec)(HDi)}=ID3H*j)}PH*}VJ*j(z5(33HEi)}=JEi,o5(3H,H5j}R}XJ*}VI,H*H-}VI-H*H+}VI+3H-j(z,hi0i`HGCIE+hHDi~?-u,hH(HDi)}G}=H-}M}zJFi.}GHEHF}=ig}D}Ec)(HDi)}=ID3H-j)}PH-}VJ*I-H*j(z5(33H2j0}[H3HGCH1}VH7}VJ*j(z,hi8iXHGCIE+hHDi~?-u,hH(HDi)}G}=H*}M}zJFi.}GHEHF}=ig}D}Ec)(HDi)}=ID3H*j)}PH*}VJ*j(z5(33H+j(z,hi1iaHGCIE+hHDi~?-u,hH(HDi)}G}=H+}M}zJFi.}GHEHF}=ig}D}Ec)(HDi)}=ID3H+j)}PH+}VJ*I+H*j(z5(33H,j(z,hHHi}R}FIE+hHDi~?-u,hH(HDi)}G}=H,}M}zJHi.}GHEHH}=ig}D}Ec)(HDi)}=ID3H,j)}PH,}VJ*I,H*j(z5(33H)Q+hH/H4}W}VJ*x5(HIH=_+`HIH8_+XHIH0_+PHIH;_+HHIH:_+@HIH@_+8HIHA_+0HIi0}=HGH*}M}zJ)8}NJ*x5(H)i.}Gi}S~<)}EI)+hHDi~?-u,hH(HDi)}G}=H*}M}zH)}Ec)(HDi)}=ID3H*j)}PH*}VJ*j(z5(33H(HD^*}[3HIih}>L(3]*)}R)}QH(Q+XH(H(U(vJ)i+}G}=Q+(}VJ*x,hi(73H(H*}M}zH)i)}F8})j(z3}[+*3}Q)}RH)i)}Fi+}GQ+~L~lhJ-i~d~l~<(Q+(H*i~{)}Di+}GJ6Q+~\\~0h}Vi~\\~l~<(Q+(H)i1}GH6}=Q+~\\~(h}V}Wi}S~m~<(Q+(H6Q+~\\}wh}V}W}VI.i~T~l~<(Q+(i~L~l~<(Q+(}WI4*hH6Q+~\\~8hJ2i~l~l~<(Q+(H-}V}VJ+x,h4)3j}RH*~)}YI3+hH+}MI,H+j)}PH+}VI+H,}zi+}GQ+~\\~8hj}RH,}YH3}X}VH2}VJ5H4}VJ1H1j)}P}Vx,hj)H,}YJ,j(H1xCH.}WI.H,H0}WH5}WI03H+j(z5(33H6Q+~\\~4hJ1i~t~l~<(Q+(H-}V}VJ+j(z,hj}RH*~)}YI2+hH+}MI,H+j)}PH+}VI+H,}zi+}GQ+~\\~4hj}RH,}YH2}X}VH1}VJ3H4}VJ-H-j)}P}Vx,hj)H,}YJ,j(H-xCH.}WI.H,H/}WH3}WI/3H+j(z5(33H(H/_+8H(H0_+0H(H._+(3~()))}RK(iH}>J,L(H,H+^*0H,H*^*,H)i0q,hH,i0H)}>J*^*4H,i/^*DH,i*^*<H,H,i,}=^*@H,H,i4}=^*8i:i)i(H,i~l}Z~<(H,i8}=8}.J)H*b(UH)i)b(TH(P*}+J*H(P*xn,hH(i~L(}=8K3H(H*i)}=^*}+H(P*|H*i*}G}=H)^*(3H,iH}=L(3}u+*0}R,}QK(i~,)}>J*L(H*i(i}S)~x3(*h*hH)P*,J-m5(H)P*(I+*h+hH+U((J/U(}S}WhJ0m,hH,i~<(o5+H.i/o5+H*Q+};j}T}U}W}[}c}s~<(z5+H/iIq5*H/i~[(n5*H/icn5*4+3H*H0i7}Di+}G}=J1H1Q+(j)H,ig}Di`}F~)}Y}W_+(H+i)}=I+H.H/iWn}=I.H,H0i,}I}=I,H-i)}>J-5(3H,i~<(o5)H.i/o5)i(I-H*Q+};j}T}U}W}[}c}s~<(z5)3H)H-^*,H)H+^*(i(I+H*i}S)}=i(iX~x3(+hH*i}S)}=H+}=H*H+}=J)iX}=Q+(J4H)Q+(J5}W_+(H2H5}WI2H3H4}WI3H+i0}=J+iXo5(3H(H*Q+}{)_+XH(H*~y(+}S)~y3+8H(H3_+0H(H2_+(H(H*Q+}s)J2H*Q+}k)}W_+PH(H2H*Q+}c)}W_+H4)3H(H)8}<3H*i~,)}=L(3~c/*6}R)}QK(iH}>J+L(H(i8}=I6H(i~L(}=I2*h*h*h*}R+h*hH)P*(I3i(I,*h*h*h*h*hH)P*,J0m5(H3U((J*iIq5(H*icoJ-H*i~[(o}DI,H*iWn5(H*i~[(n5(H-5)3H.i0o,hH+i4}=J/H.i~f~^~<(8}[)H+i+^*DH+H/^*@H(H1i~G}f~<(H+i@}=8}:H+P*4H+P*8i)i)8L3H1i)}=I/H,m,hH/i0n50H+i4}=J(H/i~{}n~<(8}[)H+i+^*DH+H(^*@H1i0nH.i0o}D5-i:i)i(H*i~8}f~<(H+i@}=8}.4/3i(I.H*i~{)}DU(}S}WhJ,m5*H/I14)3H*U(}S}WhJ,m5*3i)I-i(I5i(I4*h*h*}R*h*h*h*h*hH*iH}Ei~{)}DJ7i~g(}>60+//./,*)(3H7i~^(o5.i*4,3i+4+3i,I-i)I5i}RI44+3i-I-i}RI44*3i(3I-3H.H/}Ei0w5(H-H4}=J-i-w50H6H-i+}G}=J-j)H.H1i+}Gi`}D}Ei`}F~)}YJ8H-Q+(}X_+(H(H*i*}Ii0}D}=J*H*Q+(H8}X_+(H(H(Q+HH8j(H5C}X_+H3H.H,i,}I}=I.H0m5+H)H0i)}>^*,H)H3i)}=^*(4+3H/I1H0m5*H3U((I*3H)H0i)}>J,^*,H)H3i)}=J-^*(*hH*i~{)}DJ*i~W(o,hH*i~z(n5)i(I**hH,m5(+hH*H-}=T((i~;}Rr5)H,H*i)}=J*o5(3H,I*3H)H,H*}>^*,H)H*H-}=^*(H*i)}=I,H*H0w5.H+i4}=J0H3H,8}\\)H+i+^*DH+H0^*@H(H1i~t}f~<(H+i@}=8}:H+P*4H+P*8i)i)8LH.i)}=I.4+3H)8}^)3i)i}Y}Y~<(iN8}_)I,H(P*}+J*H(P*xn,hH28K3H(H*i)}=^*}+H(P*|H*i*}G}=H,^*(4)33i)i}Y}Y~<(iN8}_)H+i@}=8}03I1H2P*0J(H2P*(n,hH28K3H2P*,I)*hH(m5(H(i*}GJ/m5(H)i,}=H)H/~x2((3H)H1^*(H2H(i)}=^*0H+P*4H+P*8i)i)8L3H+iH}=L(73i(H,H0i~l~^~<(8p(3H-i-i}S}s~<(8l(3}{))-}RH)P*(I.*hH)P*,J,m5(+hH*H.}=U((J-iIwH-i~[(o}D5)H,H*i)}=J*o5(3H,I*3H*H.}=I-*hH,H*}>J,m5(+hH+H-}=U((J*iIq5)H*icn5)H*i~[(n5)H,H+i)}=J+o5(3H,I+3H)H,H+}>^*,H)H+H-}=^*(H(H+^*,H(H-^*(3~j*)0}R*h*hH)P*,J*m5(H)P*(I0i(H*}>I-H)U(0I++h*h*hH,H0}=J.U((J)ib}>i~{)}Di~q)s5(H)i~[)}Di~W(}>i~{)}Di~a)s5(H)i~[(oH+}Ei)}D5)3H-H,i)}=J,}=5)4*33H,H*}>I-H*H,}>I/i(I)+hH)H.}=J*U((J1iIwH1i~[(nH+}Dm}Dm,hH)H-}=H)i)}=I)i}Ro5)4*33H,m5(H*U((J+ien5)3H(i(^*(73H*i)}=J*i(H+ienCJ-H/H)i}R}F}=J.}=I/*h+h*hH*H/n5(H*U((J+icn5(H+iJn5*H+iX}>i~{)}Di2q5*H*i)}=I*H+i~[)}Di~=(}>i~{)}DiBw5)4*33H)m5(H(i(^*(73H(H.^*4H(H-^*0H(H,^*,H(H0^*(3}v+)0}RK(i8}>J.L(H)P*(I,*hH)P*,J+m,h4)3H)U(0I-+hH*H,}=U((J/iIwH/i~[(nH-}Dm}D5)H+H*i)}=J*o5(3H+I*3H)H+H*}>J-^*,H)H*H,}=J/^*(*}R*hH)U(2m5(H.H)8}>H.P*(J,m5(*hH.P*,J0m5(H,H0}=i)}>J,m5(H,U((iX}>i~{)}Di2w5(H.P*4m5)H.P*0U((iJo5)3i(4)3H*H+n,hH)H-^*,H)H/^*(i(I*i(4)3H)U(0I0i(I*i(I,*h+h*hH*H/}=U((I+H,i)}DJ1m,hH+icn5)H+iIq5)H+i~[(nH0}D5)3H*mH,H+iJnCI,i)i*i)H1CH+i~X(oCH*}=J+I*H+H-q5)4*33H*I+3H)H-H-H+H+H-sCJ*}>^*,H)H*H/}=^*(H/i(H+C3I,H(H*^*,H(H,^*(H.i8}=L(3~7*),}RK(ih}=J*L(*h*hH)m5(+hH(H+}=J-U((J,iIwH,i~[(o}Dm,hH+i)}=J+H)o5)4*33H*H)H+}>J,^*HH*H-^*DH-U((i~[)}Di~=(}>i~{)}DiAs5(*hH,i/u,hi)I)H-I+H,I(+hH+U((icn5,H+i)}=I+H(i)}>J(5(34)3H*i8}=icH-H,8qi)I)H*P*8i)n5*3H*i(b(fH*i(c)dH*H,^*`H*H-^*\\H*iL}=H*i\\}=8}>H*P*L5)H*i0}=H*iD}=J(8}=H*P*0H*P*4i~>~]~<(i~M(8}])5)H*H(8}=H*P*,m5(H*P*(U((iJnI)4)3i(I)3H*ih}>L(H)3~p**,}R)}QK(ih}=J,L(H,i6i7H)i~{)}Di-nJ-C^*8H,i}x~^~<(i~/~^~<(H-C^*4*hH+m5(H(i~<(i~@(H-C}=I.i(I-*h+hH*H-}=U((iX}>J/i~{)}Di1s5)j~{~{~{~{7H0j2}QH/~)j~{)}V}OJ0H0j~{~{~{~{7}-CI0H+H-i)}=J-o5(3H.H0f*(4)3*}R*hH+i)o,hH(H*H+8}B5+H*U((iUo5)i0i:H*U()iX}>i~{)}Di2qJ.CI-i~>~^~<(i~F~^~<(H.C4*3H*U((iUn5*3i:I-i~F~^~<(3I.H,H-^*@H,H.^*<H,iD}=J-H*H+8}\\)H,i)^*dH,i+^*\\H,i)^*TH,H,i<}=^*`H,H-^*XH,H,i4}=^*PH(H)i~Z}Z~<(H,iP}=8}W)H,P*DH,P*Hi)i)8L3H,ih}>L(3}O)*}Ri)I+*h*h*hH*i+}>6*)(*3H)U((iSo5)i*I+3H)H+}=U((iSo5(i(i~(}Y~<(i:8}_)I*H(P*}+J)H(P*xn,hH(i~L(}=8K3i)I,H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(3H,3~;)*,}R,}NK(i8}>J*L(H)~y(+XI.H)~y(+(I/H)~y(+8I0H)~y(+HI1H)U(vI+H*i0}=H)8}OH*U(0I,H*U(1I-H(H+b(rH(H1~y3+HH(H0~y3+8H(H/~y3+(H(H-b(qH(H,b(pH(H.~y3+XH(H)U(wb(sH(H)W)t^*hH(i~z}f~g~X+H)P*pi)}IJ(H(i~z}f~g~X+wCi)}=^*lH*i8}=L(3}_.*,}R,}QK(i~L(}>J+L(*h*}R*h*h*h*h*h*hi*H)U(3J-i*}>H-i*qCi~{)}Di)}>6,)+*/(3H*,hi~L~l~<(8}8i)}FI,3i}S~\\)I.4.3H+H)U((8}3H+W)(i)}Dm5-H+W)*J.8}5i~{)}Di.oI,4-3j~{)j}S}S}S}S}S}S}S}S}Ri}q~m~<(U((CI1j}T}U}W}[}c}s~<}S)H)W)(J*i0}Ii/}D~)}YI2j}T}U}W}[}c}s~<}S)H)i*}=U((J)i/}D~)}YI/H*H)i8}G}EJ.i~{)}Di.nI)*h+hH+i(b(sH+i(b(qH+H2_+hH+H/}MJ0d(pH/j)}PH/}VI/H+H.b(rH)mH1H0}[j)}Vx}Dm,hH+ih}>8}Fj(z5*3H/j(z5(3i(I-i0I)i(4,3H+H+P(o^(OH+H+Q+h_+Hi0i~<(8}h)J,m5)H,H+P(O^(/H,H+Q+H_+(H,i(b(3H+i)^*DH+H,^*@H+i,^*<H/x,hH+P*<I-H+P*@I)4+3H.i~{)}Di.nI-i)I**h+hH+i(b(sH+i(b(qH+H2_+hH+H/}MJ0d(pH/j)}PH/}VI/H+H.b(r*hH-mH1H0}[j)}Vx}Dm,hH+ih}>8}Fj(z5)3H/j(z5)H+P*<I-H+P*@I)H*i)n5-4*3H+H+P(o^(_H+H+Q+h_+XH+P*<H*n,hH+i<}=H*i)i0i88PH+P*@I,3H,H*i,}G}=J)H+P(_^(/H)H+Q+X_+(H)i(b(3H+H*i)}=J*^*DH/j(z5(3H+P*<I-H+P*@I)3i(4+3H+i0}=H)8}EH+W)2I.H+W)0I,4+3i08V(3H+i8}=H)8}EH+W):I.H+W)83I,H-H)i0i88L3H(H.c)*H(H,c)(H+i~L(}=L(3~U,*-}Q,}R*hH)8}FJ*H*j)}P}Vj(z,h4)3H*j(z,hH)U(2I/H)U(0I2*h*hi~t~l~<(Q+(J+i~l~l~<(Q+(J,}VJ-i}S~m~<(Q+(J.}WH*}MJ*}[j*}Yj,}VH+H,}XH*}[j)}Yj*}V}Wi~d~l~<(Q+(H+H-}X}WH.}WH*}[j)}V}Wx,hH2ig}DI1j)H2~)}YJ+j~{)j}S}S}S}S}S}S}S}S}Ri}q~m~<(U((C}Vj(z5*H/i.o5,i}c~m~<(Q+(H+}Vx5)H*}zH1i.}G}Ei}S~<)}EI)i)I04,3H/i.o5+H2ig}DI13H*}zH1i.}G}EI)i)I04*3H/i)}>i~{)}Di,w5)H*}zH1i.}G}EH/i4}G}EI)i)I04)3*hi}q~m~<(U((J1i+}GQ+~L~lhJ+i}S~m~<(Q+(}VJ*x5(j)H*}MJ,}YJ*H)Q+(z5(H*H)U(18}Gi~{)}Di-o5(H)U(2i.o5(H*j}S}S}S}S}S}S}S}S}Rj~{)H1CJ-}Vx5(j)H)U(0J/~)}YJ*H-}Vx5(H,}zI2i}r~m~<(U((I)*hi~t~l~<(Q+(i~l~l~<(Q+(j}R}X}VH+}VH*}Vj(z,hH/ig}DI1H)i)}D5)i(I)H/i/}Di)}>i.w5)3H)i)}D5)H2i/}Di,o5)*hH/i/}Di*}>6-(+++(+3H/i`}Di/i(H/H2sC}EI13H1i.}GH2}Ei}S}s)}EJ)8}5i~{)}Di.oI033H(H)c)*H(H0c)(3},*)}Q)}Ri~L~l~<(H(Q+(J)H(U(18}Gi~{)}DH)H(U(0J*8}6I)H(U(3i)n,}Qi~L~l~<(i(j}T}U}W}[}c}s~<}S)H(Y(4j/}V}YH*8}6H)}W-H)33}l)*,}Q)}Ri.I.H(j(z,}Ri-i.i~t~l~<(Q+(J+i~l~l~<(Q+(J*}VJ,i}S~m~<(Q+(J-}WH(}MJ(}[j*}Yj,}VH*H+}XH(}[j)}Yj*}V}WJ*i~d~l~<(Q+(H+H,}X}WH-}WH(}[j)}V}WJ(}zH(j.}-CH*j.yC-i.3H)H)i~{)}Di.nCJ)i(H)i~{)}Di.oC3}}/+6}Q1}R+}N*h*h*h*hH)i}S~\\+}Di4}IJ?i-}>6+)(*(3i-i.H(Q+PJ0H(Q+HJ1}VJ+H(Q+XJ2}WJ*H)~)J,}[j*}Yj,}VH0H1}XJ-H,}[j)}Yj*}V}WJ.H(Q+@J3H+H0}X}WH2}WJ/H,}[j)}V}WJ+}zH+j.}-CH.j.yCI9H(Q+0J.H(Q+(J4}WJ+j)H)i`}DJ<H)i.}IJ8i/}D}EH8ig}DJ:H)i}S~\\)}Di}S~<)nC~)}Y}VI5*}RH9mH5j(z}DH+H(H(U(vJ8i+}G}=Q+(H-j}Rj(H-j)H,}YJ+}VxC}Xj}QH,}\\}V}VH*j}Rj(H*H+}VxC}X}VH/j}Rj(H+H/}VxC}X}V}VJ*H:i+}GJ;Q+~\\~8hH1}VH;Q+~\\~0hH3}V}WH;Q+~\\~4hH0}V}W}Vx5(BH(H9H*H:8}6J*H,j/}V}[j}T}U}W}[}c}s~<}S)}Vx,hH*j(z4)3i)I>H*H<~)}[j~{)}Vj(z3I;H)ig}DI<*hH)i~{~{+}Di}SHw,hH(H)8}P4)3H(H8i)}FJ=b(vH(H(P*pi)}=J@i}RH@C^*pH(H=i+}G}=Q+(I6H(H.j)H:~)J/}YJ*H+}WJ-}XH.j}QH/}\\J7}VH8C_+0H(H4H7}VH-H4}XH8C_+(H(H2H-j}R}XJ.}VH*j(H9i-nJ=C}W_+XH(j(j}S*H/}YH*j0}[H8CH+j0}[j}S*H,}YH8C}VH9C_+hH(H(Q+`j}S}S}S}S}S}S}S}S}Rj~{)H8Cj(H=CH-}Wj}R}X}V_+`H(H9i-}GJ8~y(,~L}qhH*~y:JA~yvH1~y:H0~yF)H.~y:JB~yv~yxJC~y}.+P)H(H8~y(,~<}qhHA~yvH(Q+8J,~y:H3~yF)HB~yv~yxJA~y}.+8(H(i~{~{+H(W)ti)}=J8H8i~{~{+wCi(H*H6}VH+H,}V}WxCc)tH(HAHC~y50123456789:;<=>?~y3+@3H9i.}Gi}S,i(H5j(zC}EH)i/}Di3}Gi}S8}=i(H;C}EH<i4}Gi}S}S6}Di}S}S*}=i(H>C}EH:}EI)H?i)}>J9i+s5*H9i;}Gi}S}SH}=H)}EI)4*3H(H)8}Pi}S+i}T+H)i.}Ii/}DH)i/}DsCI)4)3H(H)8}Pi}U+I)3i}S0i(H(8}8CH)}E3~>-)-}RK(i~\\(}>J*L(H*i}S~m~<(Q+(_+XH*i~l~l~<(~y(+(~y3+HH*i~\\~l~<(~y(+(~y3+8H*i~L~l~<(~y(+(~y3+(H*i}[~m~<(~y(+(~y3+`H*i}k~m~<(P*(^*pH*i}o~m~<(W)(c)tH*i}q~m~<(U((b(vH*i}r~m~<(U((b(wH*H)8}HJ,i}S0}D,hH,H,i}S}S}S*}EH*8}1CI,3H*i(^*}+H*j(_+x*h*hH,i~{+}DJ+i~{*u,hH*H+i.}IJ)U(~G}vhb(xH)i(oJ+H*i~L(}=J.}EH,i3}Ii7}DJ-i~\\(}Eb((H.H-i(oH+}=J+}EH,i7}Ii7}DJ-iX}Eb((H.H+H-i(o}=J+}Ei~t(b((H*H+H,i1}Ii)}D}=J+^*}+H+H.}=H,i/}Di~](}=b((H*H*P*}+i)}=J+^*}+H+i/u,hH*i~L(}=H+}=H,i+}Ii/}DiY}=b((H*H*P*}+i)}=J+^*}+3H)5)H,i;}Ii/}DJ)i.}>i}Nq5)H+i/s5)H*i~L(}=H+}=ieb((H*H*P*}+i)}=J+^*}+H+i/s5*H*i~L(}=H+}=i.H)H)i.wCU(~G}vhb((H*H*P*}+i)}=J+^*}+4)3i}w}q~<(I)i*I-*h*h*hH+i}S+}>6*()*3i}{~_~<(I)i+I-4)3i}~~_~<(I)i-I-3i(I++hH+i/u,hH*i~L(}=H+}=H)U((b((H*H*P*}+i)}=J+^*}+3H)i)}=I)H-i)}>J-5(33H+i/s5(H*i~L(}=H+}=iKiSH,i}S}S}S*}DCb((H*H*P*}+H,i2}Ii)}D}=^*}+3H(H*P*}+^*0H(H*Q+x_*(H*i~\\(}=L(3~6)*)}Q,}RK(i~\\3}>J+L(j)I**h*h*h*hH)6++)*(3H+i(^*}_3H+i,}=H(8}7H+P*}_3J,m,hj(I*4+3H)i)}>I-j(I*H+i,}=I)+hH+i}c3}=J.H(H)W)(8}QH)i*}=I)H.H-8}JH*}OI*H,i)}>J,5(34*3H(8}1~)I*4)3H(U(vm,hH(8}K~)I*4)3H(8}L~)I*3H+i~\\3}=L(H*3}o?+J}Q1}N1}RK(i~\\C}>JUL(+hHUi}cC}=HT}=i}S~\\)c)(HTi*}=JTi0o5(3HUj(_+}[CHUHUQ+}cC_+}SCHUH(8}4HUP*}_CJVi-}>i}Ow,hHUi}SC}=IT+hHUi}cC}=JWH(HTW)(8}QHTi*}=ITHW8}1HX}=IXHVi)}>JV5(33HUP*}[CJT,hHUHTi@}?}=I[H(Y(gj`}YIEH(Q+0ICH(Q+(IFH(Q+XIGH(~y(+HIOH(~y(+8IPHUIW+hHWU(<JZi-}GJ(~y(,~L}qhIQH(~y(,~<}qhIRHWQ+0IHHWQ+(I)HWP*8J\\~)II+hHGH)JDj(H)}P}VJ7HI}]j(H\\CHH}WJJH7}WJ+j}R}XJ8}VJ)H7j(HZi-nC}WI=HCH7j}R}X}VJ1H+HF}XJ2}WJ3~y:HL~y5()*+,-.//.-,+*)(ILHRH7~y:JK~yvH8~y:JMHP~yv~yxJN~yE(J:H1}VI,HQHK~yvHMHO~yv~yxJK~yE)I>HK~yE(I?HN~yE)I;H1j}R}XI4*h*h*}Q*h*}R*h*h*h*hH)HC}VJ+x,hi(IT4)3H+}MJ@}zJYi+}GJ(Q+~\\~0hH;}VH(Q+~\\~,hH:}V}WH(Q+~\\}whJ<H=}V}WH2}VI/j(I5*hH(Q+~\\~8hJ6H2H?}VJ+}VJ)x,hj(I04)3j}RH@}YI9j(I0+hH)}MI*H)j)}PH)}VI)H*}zi+}GQ+~\\~8hj}RH*}YH9}X}VH6}VJ.H3}VJ-H-j)}P}Vx,hj)H*}YJ*j(H-xCH/}WI/H*H0}WH.}WI03H)j(z5(33H(Q+~\\~4hJ9H2H>}VJ.}VJ)j(z,hj}RH@}YIA+hH)}MI*H)j)}PH)}VI)H*}zi+}GQ+~\\~4hj}RH*}YHA}X}VH9}VJBH3}VJ-H-j)}P}Vx,hj)H*}YJ*j(H-xCH/}WI/H*H5}WHB}WI53H)j(z5(33H4H<}VI-H0H5}WIA*}R*}Q*hH8HE}VJ)x5(H/j(z5(H)H3HYi`}D~)J)}[}zi*}Gi~t+}DHYi/}D}EY(}S}ShH)}Y}VJ<x5(i)ITH-j}S}S}S}S}S}S}S}S~z(}W4)3j(I<i(JTH-x5)BH-3I8H2H:}VJ)j1}Yj}S~x~w~s~k~[~;~{}Q}VH)j/}Yj}S~z~y~w~s~k~[~;~{(}V}WI)HYi.}G~y(,}S~=h*hH(Q+~\\}{hH;H=}W}VH2}Vx5(H2H=}VJ*j(z,hH*}M}zi+}GQ+~\\}whH)}WI)3H2H;}VJ*x5(+hH*}M}zi+}GQ+~\\~0hH)}WI)H*j)}PH*}VJ*j(z5(33HL~yyIKH+j(z,h+hH+}M}zJ(i+}GQ+~\\~8hH8}Vj(z,hH(i.}GJ(~y(,}s~=hJMHK~yvH(~y(,}S~=hJN~y~M)HK~yyHM~yvH(~y(,}c~=hJMHK~yvHN~y~M)HK~yyHM~yv~yxJMHMHL~y576543210((((((((~yx~yE(H)}WI)3H+j)}PH+}VJ+j(z5(33j)H@}YI+H.j(z,hH+H3}XI*+hH.}MJB}zJ(i+}GQ+~\\~4hH8}Vj(z,hH)H*HBj`}VJ)}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH)}YH(i.}GJ(~y(,~,~=hJMHK~yvH(~y(,}S~=h~y~M)HK~yyHM~yvJMHMHL~y576543210((((((((~yx~yE(}W}WI)3H.j)}PH.}VJ.j(z5(33H-H)j}R}X}V}N}zIV*hHTm5(*hH<H+j)}PJ-}VJ*x5(H-j~{~{~{~{~{~{~{~{}N}Vj~{~{~{~{~{~{~{~{/}XH+}WJ8H*j)}Pj~{~{~{~{~{~{~{~{}F}Vj~{~{~{~{~{~{~{~{3}X}WH*j}R}X}VH+}XH3}Vj(z5(H)H8}VH*H5}V}WxHV}=IV3H<j(H+}P}VJ*x5(H+H-j~{~{~{~{~{~{~{~{~;}R}Vj~{~{~{~{~{~{~{~{~{(}XH+}WJ+H*j)}Pj~{~{~{~{~{~{~{~{}r}R}Vj~{~{~{~{~{~{~{~{g}X}WH*j}R}X}V}XH3}Vj(z5(HVH)H+}VH*H5}V}Wx}=4)3HV3ITH1HA}VI+H/j(z5)H+j(z5*3H,J+I.H1I*4.3H/H/j)}P}Vj(z5.H+H1}XI*j)H/}MJ,}YJ+H6}Vx5)i~\\~8~<(4*3H1H?}VH0}VJ)j(z,h+hHTH)}M}zi.}GJ(~y(,}s~=hJKHL~yvH(~y(,}S~=hJM~y~M)HL~yyHK~yvH(~y(,}c~=hJKHL~yvHM~y~M)HL~yyHK~yv~yxJKHKHL~y576543210((((((((~yx~yE(H0}V}N}z}=ITH)j)}PH)}VJ)j(z5(33H1H>}VH5}VJ)j(z,h+hHTH)}MJ+}zJ(i.}GJV~y(,~,~=hJKHL~yvHV~y(,}S~=h~y~M)HL~yyHK~yvJKHKHL~y576543210((((((((~yx~yE(H3H+j`}VJ+}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH+}Y}WH5}V}N}z}=ITH)j)}PH)}VJ)j(z5(33H1HAj}R}X}VJ*H:}VJ)H,H0}VJ6H0j/}Y}V}WI+H)H0j1}YH6}V}WI.H)j}T}U}W}[}c}s~<}S)HY~)j/}V}YH,}V}WI,4,3H+H9}Vx5)H9I6i~\\~4~<(3H,}zi+}G}=Q+(H6}V4)3j(3j}RH,}Yj}RH@}Y}X}VH/}WI4H*H:}VJ+I.H+I,3H*H;}VJ)j(z,h+hHTH)}M}zi+}GQ+~\\~0hH4}V}N}z}=ITH)j)}PH)}VJ)j(z5(33i(I(i(IVH*H?}VJ)j(z,}R~y4((((((((((((((((JKIM+hH)}M}zi.}GJV~y(,}s~=hJNHL~yvHV~y(,}S~=hJS~y~M)HL~yyHN~yvHM~yxIMHV~y(,}c~=hJNHL~yvHS~y~M)HL~yyHN~yvHK~yxIKH)j)}PH)}VJ)j(z5(3HKH4~y:HL~y5()*+,-.//.-,+*)(JK~yvJN~yE(}N}zHN~yE)}N}z}=HMHK~yvJK~yE)}N}z}=HK~yE(}N}z}=-i(3HT}=IVH3j}R}XJ6H,j0}[}VJ,j0}[I-H*H>}VJ)j(z,}R~y4((((((((((((((((IKi(IT+hH)}MJ*}zJ(i.}GJY~y(,~,~=hJMHL~yvHY~y(,}S~=h~y~M)HL~yyHM~yvHK~yxIKHTH3H*j`}VJ*}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH*}YH4}V}N}z}=ITH)j)}PH)}VJ)j(z5(3HTHKH4~y:HL~y5()*+,-.//.-,+*)(~yvJL~yE)}N}z}=HL~yE(}N}z}=-i(3HV}=ITH2H4}VJ*H.j1}[j~{~z~y~w~s~k~[g}VJ9}VJ)H,H4}VJ,}WH*H+j/}[j~z~y~w~s~k~[~;~{(}VJ+}VJ*}Wj~{)}Vj(z,}QHTH*j~z)}V}N}zH)j~{(}V}N}zH,j~{)}V}N}z}=}=i*}G}=ITH*j}S~x~w~s~k~[~;~{(}VI*H)j}S~z~y~w~s~k~[g}VI)H,j}S~z~{~{~{~{~{~{(}V-H,3}N}zH)}N}zH*}N}zHTH-H6}VH4}Vj}S}S}S}S~lG}V}N}z}=}=}=}=ITH+H9}Wj(HJj0}YH7j0}[}VHZC}VJ+x5(HUH=_+~<CHUH>_+~4CHUH?_+~,CHUH;_+}{CHUH:_+}sCHUH1_+}kCHUH2_+}cCHTHUi}cC}=i)H+}M}z8}N}N}z}=IT3H7HD}XI)HTHX}=IXH7HDz5(3HWi@}=JWH[o5(33HUi~\\C}=L(HX3~f>+J}Q1}N1}RK(i~\\C}>JUL(+hHUi}cC}=HT}=i}S~\\)c)(HTi*}=JTi0o5(3HUj(_+}[CHUHUQ+}cC_+}SCHUH(8}4HUP*}_CJVi-}>i}Ow,hHUi}SC}=IT+hHUi}cC}=JWH(HTW)(8}QHTi*}=ITHW8}1HX}=IXHVi)}>JV5(33HUP*}[CJT,hHUHTi@}?}=I[H(Y(`IEH(Q+0IFH(Q+(ICH(Q+XIGH(~y(+HIOH(~y(+8IPHUIW+hHWU(<JZi-}GJ(~y(,~L}qhIQH(~y(,~<}qhIRHWQ+0IHHWQ+(I)HWP*8J\\~)II+hHGH)JDj(H)}P}VJ7HI}]j(H\\CHH}WJJH7}WJ+j}R}XJ8}VJ)H7j(HZi-nC}WI=H+HF}XJ1HCH7j}R}X}VJ2}WJ3~y:HL~y5()*+,-.//.-,+*)(ILHRH7~y:JK~yvH8~y:JMHP~yv~yxJN~yE(J:H2}VI,HQHK~yvHMHO~yv~yxJK~yE)I>HK~yE(I?HN~yE)I;H2j}R}XI4*h*h*}Q*h*}R*h*h*h*hH)HC}VJ+x,hi(IT4)3H+}MJ@}zJYi+}GJ(Q+~\\~0hH;}VH(Q+~\\~(hH:}V}WH(Q+~\\}whJ<H=}V}WH1}VI/j(I5*hH(Q+~\\~8hJ6H1H?}VJ+}VJ)x,hj(I04)3j}RH@}YI9j(I0+hH)}MI*H)j)}PH)}VI)H*}zi+}GQ+~\\~8hj}RH*}YH9}X}VH6}VJ.H3}VJ-H-j)}P}Vx,hj)H*}YJ*j(H-xCH/}WI/H*H0}WH.}WI03H)j(z5(33H(Q+~\\~4hJ9H1H>}VJ.}VJ)j(z,hj}RH@}YIA+hH)}MI*H)j)}PH)}VI)H*}zi+}GQ+~\\~4hj}RH*}YHA}X}VH9}VJBH3}VJ-H-j)}P}Vx,hj)H*}YJ*j(H-xCH/}WI/H*H5}WHB}WI53H)j(z5(33H4H<}VI-H0H5}WIA*}R*}Q*hH8HE}VJ)x5(H/j(z5(H)H3HYi`}D~)J)}[}zi*}Gi~t+}DHYi/}D}EY(}S}ShH)}Y}VJ<x5(i)ITH-j~z(}W4)3j(I<i(JTH-x5)BH-3I8H1H:}VJ)j/}[j~z~y~w~s~k~[~;~{(}VH)j1}[j~{~z~y~w~s~k~[g}V}WI)HYi.}G~y(,}S~=h*hH(Q+~\\}{hH;H=}W}VH1}Vx5(H1H=}VJ*j(z,hH*}M}zi+}GQ+~\\}whH)}WI)3H1H;}VJ*x5(+hH*}M}zi+}GQ+~\\~0hH)}WI)H*j)}PH*}VJ*j(z5(33HL~yyIKH+j(z,h+hH+}M}zJ(i+}GQ+~\\~8hH8}Vj(z,hH(i.}GJ(~y(,}s~=hJMHK~yvH(~y(,}S~=hJN~y~M)HK~yyHM~yvH(~y(,}c~=hJMHK~yvHN~y~M)HK~yyHM~yv~yxJMHMHL~y576543210((((((((~yx~yE(H)}WI)3H+j)}PH+}VJ+j(z5(33j)H@}YI+H.j(z,hH+H3}XI*+hH.}MJB}zJ(i+}GQ+~\\~4hH8}Vj(z,hH)H*HBj`}VJ)}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH)}YH(i.}GJ(~y(,~,~=hJMHK~yvH(~y(,}S~=h~y~M)HK~yyHM~yvJMHMHL~y576543210((((((((~yx~yE(}W}WI)3H.j)}PH.}VJ.j(z5(33H-H)j}R}X}V}N}zIV*hHTm5(*hH<H+j)}PJ-}VJ*x5(H-j}N}Vj/}XH+}WJ8H*j)}Pj}F}Vj3}X}WH*j}R}X}VH+}XH3}Vj(z5(H)H8}VH*H5}V}WxHV}=IV3H<j(H+}P}VJ*x5(H+H-j~;}R}Vj~{(}XH+}WJ+H*j)}Pj}r}R}Vjg}X}WH*j}R}X}V}XH3}Vj(z5(HVH)H+}VH*H5}V}Wx}=4)3HV3ITH2HA}VI+H/j(z5)H+j(z5*3H,J+I.H2I*4.3H/H/j)}P}Vj(z5.H+H2}XI*j)H/}MJ,}YJ+H6}Vx5)i~\\~8~<(4*3H2H?}VH0}VJ)j(z,h+hHTH)}M}zi.}GJ(~y(,}s~=hJKHL~yvH(~y(,}S~=hJM~y~M)HL~yyHK~yvH(~y(,}c~=hJKHL~yvHM~y~M)HL~yyHK~yv~yxJKHKHL~y576543210((((((((~yx~yE(H0}V}N}z}=ITH)j)}PH)}VJ)j(z5(33H2H>}VH5}VJ)j(z,h+hHTH)}MJ+}zJ(i.}GJV~y(,~,~=hJKHL~yvHV~y(,}S~=h~y~M)HL~yyHK~yvJKHKHL~y576543210((((((((~yx~yE(H3H+j`}VJ+}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH+}Y}WH5}V}N}z}=ITH)j)}PH)}VJ)j(z5(33H2HAj}R}X}VJ*H:}VJ)H,H0}VJ6H0j1}[}V}WI+H)H0j/}[H6}V}WI.H)j}T}U}W}[}c}s~<}S)HY~)j/}V}YH,}V}WI,4,3H+H9}Vx5)H9I6i~\\~4~<(3H,}zi+}G}=Q+(H6}V4)3j(3j}RH,}Yj}RH@}Y}X}VH/}WI4H*H:}VJ+I.H+I,3H*H;}VJ)j(z,h+hHTH)}M}zi+}GQ+~\\~0hH4}V}N}z}=ITH)j)}PH)}VJ)j(z5(33i(I(i(IVH*H?}VJ)j(z,}R~y4((((((((((((((((JKIM+hH)}M}zi.}GJV~y(,}s~=hJNHL~yvHV~y(,}S~=hJS~y~M)HL~yyHN~yvHM~yxIMHV~y(,}c~=hJNHL~yvHS~y~M)HL~yyHN~yvHK~yxIKH)j)}PH)}VJ)j(z5(3HKH4~y:HL~y5()*+,-.//.-,+*)(JK~yvJN~yE(}N}zHN~yE)}N}z}=HMHK~yvJK~yE)}N}z}=HK~yE(}N}z}=-i(3HT}=IVH3j}R}XJ6H,j0}Y}VJ,j0}YI-H*H>}VJ)j(z,}R~y4((((((((((((((((IKi(IT+hH)}MJ*}zJ(i.}GJY~y(,~,~=hJMHL~yvHY~y(,}S~=h~y~M)HL~yyHM~yvHK~yxIKHTH3H*j`}VJ*}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH*}YH4}V}N}z}=ITH)j)}PH)}VJ)j(z5(3HTHKH4~y:HL~y5()*+,-.//.-,+*)(~yvJL~yE)}N}z}=HL~yE(}N}z}=-i(3HV}=ITH1H4}VJ*H.j/}Yj}S~z~y~w~s~k~[~;~{(}VJ9}VJ)H,H4}VJ,}WH*H+j1}Yj}S~x~w~s~k~[~;~{}Q}VJ+}VJ*}Wj}S}S}S}S}S}S}S}S)}-,}QHTH*j}S}S}S}S}S}S}S}S}Q}V}N}zH)j}S}S}S}S}S}S}S}S~{(}V}N}zH,j}S}S}S}S}S}S}S}S}R}V}N}z}=}=i*}G}=ITH*j}S~x~w~s~k~[~;~{(}VI*H)j}S~z~y~w~s~k~[g}VI)H,j}S~z~{~{~{~{~{~{(}V-H,3}N}zH)}N}zH*}N}zHTH-H6}VH4}Vj}S}S}S~t7}V}N}z}=}=}=}=ITH+H9}Wj(H7j0}YHJj0}[}VHZC}VJ+x5(HUH=_+~<CHUH>_+~4CHUH?_+~,CHUH;_+}{CHUH:_+}sCHUH1_+}kCHUH2_+}cCHTHUi}cC}=i(H+}M}z8}N}N}z}=IT3H7HD}XI)HTHX}=IXH7HDz5(3HWi@}=JWH[o5(33HUi~\\C}=L(HX3}O))}RH(H)U(sb(wH(H)U(rJ*b(vH(H)P*hc)tH(H)~y(+X~y3+XH(H)~y(+H~y3+HH(H)~y(+8~y3+8H(H)~y(+(~y3+(H(j)H)Y(q}Yj(H)U(pC_+hH(H*H)P*li)}G}Ei*}>^*p3~E,++}N7}Q,}RH(Q+8J/H(H)i+}G}=Q+(J.H)i)}FJ?i1}GH*i~{)}Di+}G}=Q+~\\~(h}V}VI0*hH.H(Q+XJ.}VJ3x5(H0x5(H(Q+@H3}MJ1}zJ>i+}GJ=Q+~\\~0h}VH)i1}GH=}=Q+~\\~(hH/}V}WH=Q+~\\}whH.}V}WI3H*i/}DI@H1j`}VI4H(Q+0H(Q+(}WI5j)H*~)}YI6H>i/}Di}S}Sh}>I*H>i.}Gi}S~=~<(}=I)H(Q+PJ7H=Q+~\\~4h}VI8H(Q+HJ9H=Q+~\\~8h}VI:H(H?i+}G}=Q+(I;H0I/+hH5j)H/}MJ.}zi`}DH@}E~)J2}Yj)H.}YJ<}Wj}R}X}VH6}WI1H3I.H;j}QH2}\\}VJ2H:}Vj(z,hH)~y(,HJ,H1~y:H+~y5()*+,-.//.-,+*)(J+~yvH)~y(,(J-~y~M)H+~yyH,~yvH)~y(,8J,H+~yvH-~y~M)H+~yyH,~yv~yxJ+H+H+~y576543210((((((((~yx~yE(H9}VH.}WI.3H/j)}PH/}VI/H0j(H<H2H8}Vj(z,}QH*H1H4}[}zi*}Gi~t+}D}=Y((H4}YH)~y(,XJ+H1~y:H+~y5()*+,-.//.-,+*)(J,~yvH)~y(,(~y~M)H,~yyH+~yvJ+H+H+~y576543210((((((((~yx~yE(}WH7}VH.}W-H.3H2}VxC}XI0H/j(z5(33H03^*)}Q)}RH)Q+hJ*x,}Ri(-H)H)U(vH*}M}zJ+8}Nj(z3I)H(H+b()H(H)b((3}n,+,}R/}Q*}NH)ig}DI+H(U(vI-*}RH)i~{~{+}Di}SHw,hH)i}S~\\+}Di4}Ii)}>J*i,w,hH(H)8}R73H+~)I0H*i)}=4)3i-i.H(Q+PJ.H(Q+HJ1}VJ/H(Q+XJ2}WH+~)J0}[j*}Yj,}VH.H1}XH0}[j)}Yj*}V}WJ1H(Q+@H.H/}X}WH2}WH0}[j)}V}WJ.}zH.j.}-CH1j.yC3I*H(H-i}R}Fi)}DJ+b(vH(H(P*pi)}=J,i}RH,C^*pH(j)H)i.}Iig}D~)J/}YJ.j)H0}YJ2}WJ1j}R}XJ4H(Q+X}VH.j(H*i-nJ,C}W_+XH(j(j}S*H/}YH.j0}[H-i)}DJ)CH2j0}[j}S*H0}YH)C}VH*C_+hH(H+i+}G}=Q+(I0H(H(Q+(J3j}QH/}\\J/}VH1H3}XH)C_+(H(H(Q+0J3H1}XH/H3}VH)C_+0H(H(i@}=H(Q+8J/~y:~y}*+()H4~y:J5~yvH*i-}GJ*~y(,~<}qhH.~y:J6~yv~yx~y3+8H(H(~y(+HH5~yvH*~y(,~L}qhH6~yv~yx~y3+HH(i~{~{+H(W)ti)}=J*H*i~{~{+wCi(H.H0}VH/H2}V}WxCc)tH(H(Q+`j}S}S}S}S}S}S}S}S}Rj~{)H)Cj(H,CH1}Wj}R}X}V_+`3}\\)))}RK(i~L(}>J+L(H+H)Q+X_+XH+H)~y(+H~y3+HH+H)~y(+8~y3+8H+H)~y(+(~y3+(H+H)~y(+`~y3+`H+H)P*p^*pH+H)W)tc)tH+H)U(vb(vH+H)U(wb(wH+H*8}PH(H+i~L(~x2((H+i~L(}=L(3}[,*0}R*}QH(j(_+hH(H(U(vJ*i)}FJ/b(vH(H(P*pi)}=J+i}RH+C^*pH(i~{~{+H(W)ti)}=J+H+i~{~{+wCc)tH)ig}DI-H)i~{~{+}DJ,i.}IJ.ig}DI+*h*h*h*h*h*h*hH,i4}IJ,i)}>6..()*+,-3i*I,4-3i+I,4,3i,I,i}RI0i)I14+3H(H(Q+`j~{~{~{~{~{~{~{~{(j}S}QH*C}V_+`H(j)H)i`}DJ,i.i*H.i/}DH)i/}DsJ)C}E~)}Yj)H-~)}Y}XJ2H(Q+X}X_+XH(j)i-i+H)CH,}E~)}Yj)H+~)}Y}XJ3H(Q+P}X_+PH(H*i+}G}=J(H2H(Q+(}XH3}X_+(73H(H*i+}G}=J*j)H+~)}Yj)H-~)}Y}XJ2H*Q+(}X_+(H(i(c)tH(j)H.i/}DH)i`}D}EH+H)i}S~\\+}Di}S~<)nC~)}YJ3H(Q+8H2}X}X_+8H(H/i+}G}=J(H(Q+(H3}X_+(373H(j)H-~)}YJ2H(Q+8}X_+8H(H*i+}G}=J)H)Q+(H2}XJ3_+(H(i8}=H0i+}G}=H,i+}G}=J*j)H+~)}YJ2H*Q+(}X_+(H)H2H3}X_+(H(H(Q+HH2j(H1C}X_+H3}}))*}RK(i8}>J)L(H(P*hi}S}S,w,hH(i~{~{+^*hH)i*^*4H)i}{}v~<(^*0H(i-i(H(i~B}\\~<(H)i0}=8}V)3H(P*lJ*i}S}g~g~X+w,hH)i*^*4H)i~(}v~<(^*0H(i.i(H(i}k}\\~<(H)i0}=8}V)H(P*lI*3H(i~{}f~g~X+H*H*i~{}f~g~X+wCi)H*C^*lH)i8}=L(3}V+*/}R+}QK(ih}=J*L(*h*hH)m,hH(Q+Xx5)3H*i}S*c)8H*i8}=I/+hH*H+J0H/}=U((J+b(?*hH(H+i+}G}=Q+(J2H(Q+X}VJ1}NJ3j)}+,hH)5)H1j(z5)i)I-i(I.H**}RH+,hi)I,i(4)3i)I,i(H(Q+8H2}V}Nj1|5(Bi~l}u~<(I,i~:}Y~<(I-iII.i53J+^*DH*H,^*@H*H.^*LH*H-^*HH*i)^*dH*i)^*\\H*i-^*TH*H*iH}=^*`H*H*i@}=^*XH*H*i?}=^*PH(i)i(H+i~d}Y~<(H*iP}=8}V)4)3H*H3f*HH*i*^*\\H*i-^*TH*H*iH}=^*XH*H*i?}=^*PH(i)i)H1}L}zig}Fi~I}c~<(H*iP}=8}V)3i)I+H0i)}Dm5(34)3H(i)i(i(i~y}u~<(iM8}V)3H*ih}>L(3}~-*/}R1}QK(iH}>J)L(*hH(Q+`J2x5(H(U(sH)i}S*c)0H(Q+PH(Q+Hj}R}X}VI6H)i@}=I-H)i0}=I.H(Q+XI7i)}DI/+h*hH*i)}=I,H(H*H.}=U((J*i+}G}=Q+(J3H7}VJ1x,hi)I*H,i*n5)4*3H)i)c)@H1j}S}S}S}S}S}S}S}S}Rj~{)H*CJ4}VJ5j)}PH5j}R}X}VI8H3H6}VH4}VI3H1}Mj/}VI4i(I*+hj(H8j(H*J+H-}=U((J*~)}P}XH3}VH5xCH2}VI1H*,}RH1}L}zig}F-H1}M}z3I**hH1x5(H/m,hH4j,z5)H*i/}Di/}>i}Ls5)3j)H*~)}YH0}WI03i)I*H+i)}Dm5(3H,i*o5)33H(H0_+`H2H0j}R}X}VJ0x5(+hH)H0}MJ1d(7H)i>^*,H)i}b}v~<(^*(H)i)^*DH)i,^*<H)H)^*@H)H)i7}=^*8H(i+H1}zi~3}^~<(H)i8}=8}X)H0j)}PH0}VJ0j(z5(33*hH(U(pi)o5(H)H(U(qJ*b(7H(Q+8I2H(Q+(I0H(Q+0I1H)H(U(rJ+b((*hH*i+}Ii/}Di*i-H+Cn,hH0H1H+CH2}Vi0i`H+CH*}=~)}[j)}Vx5)j)i`i0H+CH*}=~)}Yj)H*~)}Y}WH0H1}W}Vj(z5)4*3H)i-^*DH)i,^*<H)H)^*@H)H)i7}=^*8H(i,i)H*i}V}e~<(H)i8}=8}V)4)3H(i(b(pH)i,^*<H)H)i7}=^*8H(i,H*i~o}\\~<(H)i8}=8}X)3H)iH}=L(3l(i;H)H*H+H,H-8}.I*H(P*}+J)H(P*xn,hH(i~L(}=8K3H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(3l(i:H)i(H(H*H+8}.I*H(P*}+J)H(P*xn,hH(i~L(}=8K3H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(3l(i;H)i)H*H+H,8}.I*H(P*}7J)H(P*}/n,hH(i~X(}=8K3H(H)i)}=^*}7H(P*}3H)i*}G}=H*^*(3}l))+}RK(iX}>J)L(H)H(^*0H)i8i3H(P*(J(U(YJ*i;nJ+C^*8H)i~7}v~<(i~,}v~<(H+C^*4H)i.^*TH)i)^*LH)H)i0}=^*PH)H)i4}=^*HH)i<}=J+i~-}^~<(H)iH}=8TH*H+8}/J*H(U(Xb(XH*H(P*T^*TH)iX}=L(H*3i))}RH)i1s,hH(H)i2}A8}Z)3H(P*}KJ*i~s(u,hH(H*}=H)i2}CiX}Eb((H(H(P*}Ki)}=^*}K33}X)))}RK(iX}>J+L(H+i,^*4H+H*^*0H+H)^*,H+H)i)oJ)^*<H+i~l}l~<(i)H)C^*8H+i)^*TH+i)^*LH+i*^*DH+H+i8}=^*PH+H+i0}=^*HH+H+i,}=^*@H(i~u}Y~<(H+i@}=8TH+iX}=L(3~>0)2}RK(i8}>J.L(*hH*m,hi(I)4)3+hH,i)}=I+*}RH+H)H,}=U((J/~<J-i(v5(B*h*h*h*h*h*h*h*h*h*h*hH/U(~I~bhi*}>6+()*53i}b}g~<(H)H+}=H*H+uCT((ihv54H,i*}=423i}b}g~<(H)H+}=H*H+uCT((I+H/i~\\)n5)H/i~i)n5*H-iG}=i~{)}Di4q5+H-i}Q}Di}Ao53H+ihv53403i}b}g~<(H)H+}=H*H+uCT((I+H/i~l)}>6-,+++-+3H+i}3}Di}s}Ro514.3H+i}r}Rr504-3H+ihv5/4,3H-i7}=i~{)}Di*s5.H+ihv5.4*3H+i~l(}=i~{)}DiXw5-4)3H+i}b}Rr5,3i}b}g~<(H)H,i*}=J+}=H*H+uCT((i~;}Rr5+i}b}g~<(H)H,i+}=J+}=H*H+uCT((i~;}Rr5+H,i,}=4)3i}b}g~<(H)H,i*}=J+}=H*H+uCT((ihv5*H,i+}=3J,H*q5(33H.j}S}S}S}S8_*,H.i(^*4H)i)H)CJ+H,i(H)CJ)}=I/*hH)m5(i(I)i}+I2i)I3+h*h*h*hH+T((J*i(p,hH+U()ig}DI-H*iG}DI,H*i}2s5)H,i.}GH-}EI,H+i*}=I+4*3H+i)}=I+H*i~{)}DI,i)I0i)I*4*3H+U(*ig}DH-i.}G}EI-H*i}Cq,hH-H,i4}G}EI,H+i+}=I+4)3H+U(+I*H+i,}=I+H,i:}Gi}S}S~l(}DH*ig}DH-i.}G}E}EJ,i}S}S~@(n5+3i)I*H,i}S)q,hi)I04)3i*I*i(I0H,i}S8q5(i+i,H,i}S}S,qCI*3H.P*,H)J-}>H*q,}RH.i,}=H-H*i)i)8PH.P*0I3H.P*4-H-3H3}=I-*hH0m,hH,ig}Di}S}R}EI0H,i.}II1H,i}S8q,hH-H0b()H-H1i~<)}Eb((4*3H,i4}II4H1ig}Di}S}R}EI1H,i~{~{+u,hH-H0b(*H-H1b()H-H4i~\\)}Eb((4*3H-H0b(+H-H1b(*H-H4ig}Di}S}R}Eb()H-H,i:}Ii}C}Eb((4)3H-H,b((3H.H)H*}=J)^*4H2i)}=J2m5)H+H/o5(3H/I+3i(i+H+H/nJ*CJ)H.P*,H.P*4J,}>s,hH.i,}=H,H)i)i)8PH.P*4I,3H*m,hH.P*0H,}=J*i~*~X(c((H*iVb(*3H(H.Q*,_*(H(H)H,}=J(^*0H.H(^*4H.i8}=L(3~`)).}RH*I.+hi(I-i)I/i(I,*hH+m5(*h+hH*H,}=U((iHn5)H+H,i)}=J,o5(3H*I.H+J-I,4)3H*H,i)}=J-}=I.H+H-}>I-i(I/3H)H,n,hH)I,H(I++hH,m,hi)73H+U((I0H*U((I1H+i)}=I+H,i)}>I,H*i)}=I*H1iHi(H1i~=(}>i~{)}DiBqC}Ei~{)}DH0iHi(H0i~=(}>i~{)}DiBqC}Ei~{)}Dn5(33H-I+H.I*H/m5(3i(3})),}RH(P*(I+*hH(P*,J*m5(+hH)H+}=U((J,iIq5)H,i~[(n5)H*H)i)}=J)o5(3H*I)3H(H*H)}>^*,H(H)H+}=^*(3}+))}RK(iH}>J+L(H+H*^*4H+H)^*0H+i)^*DH+i~\\}Y~<(^*@H+i)^*<H+H+i0}=^*8iAH(i(H+i}g}^~<(H+i8}=8}.H+iH}=L(3~<[+>}R0}Q)}NK(i~l*}>J+L(H+i~L(}=H)8}f)H+P*xI4H+P*|I-H+i~<)}=i(i~@(~x3(H+j,_+}s*H+j(_+}k*H+j}S}S}S}S~<(_+}c*H+i(c)}]*H+i(b(}[*H+i)^*}W**h*h*hH-i}SHu,h*hH-i+u,hH4i)}>I,H-I)+hH)m5*H)H,}=H)i)}>I)T((i(v5(34+3H4P((i}S}T}U}W}K}D5*i,H4i+}=i}O}DJ)H4}>H)H4nCJ)H-i,}>J,q,h+hH)H4}=P*(i}S}T}U}W}K}D5,H)i,}=J)H,q5(33H,H4}=P((i}S}T}U}W}K}D5*3i}S}S}S}S}KI84*3K(iH}>J)L(H)i*^*DH)i~d}u~<(^*@H)i4}=J*i~Y}c~<(H)i@}=8TiBH*8}/I*H)iH}=L(H*i(b(XH+i}c*}=8KH+P*}g*H*^*(H+i)^*}k*4*3H+i(^*~\\*H+j}S}S}S}S8_*~T*H4i*}>I?i(I3+h*hH3I5*}R*hH-H2q5(+hH2H4}=I3*}RH-H2}>J,i/u,hi(I)i(H,m5)B+hi)H)H3}=U((iJn5*BH,H)i)}=J)o5(3H,I)i(4)3H+i~D(}=iJH3H,8qH+P*tI)H+P*p3i)o,hH-I24*3H)H2}=J,i)}=I2*hH,H-w5(H)H3}=U((iJo5(i(I=H2J34+3H-H2w5(33H-H5n5)i)I=H5I3H-3I9H4H5}=I8H9H5}>I1*h*hH/H5H9oJ)}Dm5(H4H9}=i)}>U((iJo5(H+P*~T*H+P*~\\*J)}>H1q,hH+i~T*}=H)H1i)i)8PH+P*~\\*I)3H1,hH+P*~X*H)}=H8H1~x2((3H+H)H1}=^*~\\*H8H1i)}>J,}=U((iJo,hi)I/4*3H9H?}=I)+h*hH1i)n,hi(I14)3H1i)}>I1H)U((H)i)}>I)i~X(n5)33H,H1}>I/4)3i(I,*}R*hH1i(v,hH)m,hi(I.H+i(^*}3H+j}S}S}S}S8_*}+i(I7i)4+3i)I,i)H18}h)J65)3H,8V(3i(I.H+i(^*}3H+H6^*}/H+H1^*}+H4H9}=I<H8I,+h*}RH,T((J)i(v,hH)i~{)}DI)H,i)}=4)3H,U()ig}DI0H)iG}DI/H)i}2u,hH/i.}GH0}EI)H,i*}=4)3H,U(*ig}DH0i.}G}EI0H)i}Cq,hH0H/i4}G}EI)H,i+}=4)3H/i:}Gi}S}S~l(}DH,U(+ig}DH0i.}G}E}EI)H,i,}=3I,i)I0i~Y}l~<(I/*h*h*h*h*h*}R*h*h*h*h*h*h*h*h*h*h*h*h*hH)i~B~<(t,hH)i~{Tt,hH)i~6)t,hH)i}X)n5;H)i}s)n5;H)i}~)o5,4:3H)i~7)}>6+9+/*3*hH)i}s~<(}>6/,-++++.(3*hH)i~5~<(}>6,99+0(3H)i}SUo5*493H)i~{~[(t,h*hH)i~C~<(}>6+123(3H)i~[~<(}>i*q59H)i}e~@(o5*473H)i~z~y+t,hH)i}a~x+}>i*q53H)i}S~\\(o5*493H)i~{~y+n58H)i}`~z+n56H)i}S}S~@(o5)4:3H)i~S)n523H)i~l~{~{(}Di}S~<(n56H)i~t~{~{(}DJ7i}{~<(n56H)i}c~<(}>i.q54H7i}k~<(n55H)i}S)qJ7m52i)433i~[}l~<(I/453i~\\}l~<(I/443i+I0i~]}l~<(I/433i+I0i~`}l~<(I/423i*I0i~c}l~<(I/413i*I0i~e}l~<(I/403i*I0i~g}l~<(I/4/3i*I0i~i}l~<(I/4.3i(I04.3i~Z}l~<(I/4,3i*H)i}S8q5(Bi+i,H)i}S}S,qC3I0H.I/H+P*}+H.}>H0q,}RH+i~T(}=H.H0i)i)8PH+P*}/I6H+P*}3-H/3H6}=I/*hH7m,hH)ig}Di}S}R}EI7H)i.}II:H)i}S8q,hH/H7b()H/H:i~<)}Eb((4*3H)i4}II;H:ig}Di}S}R}EI:H)i~{~{+u,hH/H7b(*H/H:b()H/H;i~\\)}Eb((4*3H/H7b(+H/H:b(*H/H;ig}Di}S}R}Eb()H/H)i:}Ii}C}Eb((4)3H/H)b((34+3i~k}l~<(I/4)3i}S}Y~<(I/3H+P*}+H.}>H0q,hH+i~T(}=H.H0i)i)8PH+P*}3I.3H+P*}/I6H0m5(H.H6}=H/H0~x2((3H+H.H0}=J.^*}3H,H<o5)33H+P*}+I7H+P*}/3I/H.i*}IH.i+}Di(o}=J)H+P*~T*H+P*~\\*J,}>s,hH+i~T*}=H,H)i)i)8P3*hH.m5(H.H/}=I@H/I,+h*}RH,T((J)i(v,hH)i~{)}DI)H,i)}=4)3H,U()ig}DI6H)iG}DI.H)i}2u,hH.i.}GH6}EI)H,i*}=4)3H,U(*ig}DH6i.}G}EI6H)i}Cq,hH6H.i4}G}EI)H,i+}=4)3H.i:}Gi}S}S~l(}DH,U(+ig}DH6i.}G}E}EJ)i}S}S~@(n5*H,i,}=3I,H+P*~\\*J6I.*}RH)i~P~H(}>J0i3u,hH0U(}Y~_hI)3i)H)i}S)qJ05(Bi*H)i}S8q5(Bi+i,H)i}S}S,qC3J:H+P*~T*H6}>s,}RH+i~T*}=H6H:i)i)8PH+P*~\\*-H.3H+P*~X*}=I.*hH0m,hH)ig}Di}S}R}EI0H)i.}II;H)i}S8q,hH.H0b()H.H;i~<)}Eb((4*3H)i4}II<H;ig}Di}S}R}EI;H)i~{~{+u,hH.H0b(*H.H;b()H.H<i~\\)}Eb((4*3H.H0b(+H.H;b(*H.H<ig}Di}S}R}Eb()H.H)i:}Ii}C}Eb((4)3H.H)b((3H+H6H:}=^*~\\*H,H@o5(33H7H/i)i)8L*h*hH1i/u,hi(I)H5H9n5)+hH8U((iWn5+H8i)}=I8H1i)}>J15(34)3H+ih}>iWH8H18qH+P*hi)nI)3H)H>}Ei)}D5(i(I/i(I>4)3i)I>i(I/H+P*~\\*J)i*q5(H+P*~X*H)}=J)i)}>U((iJo5(*hH)i*}>U((J)i1n5(H)ien5(H)iHo5)3i)I/3H=m5)33H-H+P*~\\*H+P*~T*J8i}S}S}S}S}KnJ)CI-H4H+P*~X*J6H)CI43i(I1i(I)*hH-m5(+h*hH)H4}=U((J,iIq5(H,i~[(n5(H,iJn5(H,i~\\(n5(H,iOo5*3H-H)i)}=J)o5(3H-I)3H)H4}=I0*h*h*h*h*h*h*h*hH-H)}>J5m5(H-i*}>J,H)}>I-H,H4}=I2H5I,+h*h*hH0H,J3i)}>J,}=U((J.iIq5(H.i~[(n5(H.iJn5(H.i~\\(n5(H.iOo5)3H-i)}>I-H2i)}>I2H,5)4*33i)I1H3i)u5(*hH.i~Y(o5(H0U((i~W(o5(H0i)}=I/i(I.i(I,*hH3i*}>J1m5(+hH,H/}=U((iHs5)H-H,i)}=J,o5(3H1I,3H,H/}=I/*hH1H,}>J1m5(H-H,}>I9+hH.H/}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H9H.i)}=J.o5(3H1I.3H/H.i}e~_~<(i+8}])m5(H.H/}=I/*hH1H.}>J5m,hi(I)4)3H-H,H.}=}>I1i(I)+h*hH)H/}=U((J-iIq5(H-i~[(n5(H-iJn5(H-i~\\(n5(H-iOo5*3H1H)i)}=J)o5(3H5I)3H)H5n50H)H/}=I0H)H.}=H,}=i*}=I,+h*h*hH2U((J)iIq5(H)i~[(n5(H)iJn5(H)i~\\(n5(H)iOo5)3H2i)}>I2H3H,i)}=J,o5)4233H3H,}>I-4*3H3I13*hH1H5w5(H)H4}=J3i)}>I.i(I2i(I-+h*hH0H2}=U((iJo5(H2I,+h*hH,J)m,hi(I)4)3H)i)}>I,H)H.}=U((i~X(n5)33H2H)}>i)}D5(H-H1H2s}=I-3H2i)}=J2H5o5(3H-i)}Dm5(H3i)}>I3i(I-+hH-J2H5n5,H-i)}=I-*hH0H2}=U((iJo5(H2I,+h*hH,J)m,hi(I)4)3H)i)}>I,H)H3}=U((i~X(n5)33H1H2s5(H2H)}>i)}Dm5+3H-H5o5(33H+H1^*~(*H+H0^*}{*H1m5.4)3H+H-^*~(*H+H0^*}{*3H+i~<)}=H+i}{*}=8};i(I)i(I3H+P*~(*,hH+P*}{*U((i~[(nI33H+i`}=H+i}{*}=8}=H+P*`I,*hH+P*dJ-6*+(*3H,U((i~>(}>J)i~{)}Di^w5)j}T}S}S}T}c}S}S8H)~)j~{)}VJA}[}zi)}Dm5)j}T}S}S}S8HA}[}zI)4*3i(H5H5i}k~_~<(8p(3H,H-i~[~^~<(i38}])m,hH+i~T(}=J)H,H-8}\\)H+i+^*~X*H+H)^*~T*H+i~<)}=i*i}d}f~<(H+i~T*}=8}W)H+P*}+H+P*}/i)i)8L4*3H,H-i~M}v~<(i-8}])i)}FI)3H+H)i)}Db(}]*3H+P*}k*H+iX}=H+i}{*}=8}=*hH+P*\\J5m,hi(I24)3H+P*XI1H+Q+~d)H+Q+~\\)j}R}X}VIFH+Q+~l)IGi(I.i(I2+h*hi)I/i/I-*h*h*}Ri(i(iHH.H1}=J0T((J)i~W(}>i~{)}Di~b)qJ,CH)}EJ9i~{)}DJ7i~g(n5(BH7i~m(o,hH9i~](}>J-i~{)}Di0w5*i(I/i)4)3i(I-i(I/i(3I)H-i`i(H,C}EJ0i~{)}DJ9H0H+i~<)}=i0i(H,C}=Q+(JDHG}VJB}M}zHBxCJ7i~{)}DsH/H)CI/HBj}S}S}S}S}S}S}S}S}Rj~{)H,CJH}VJBx,}Qj(-HFj(H/~)}PHBj)}PHBj}R}X}V}X}VHH}VHD}V3j)H0~)}YJAj}RH)C}VJD}L}zig}FHD}M}zH/CI,HAIB*}RH2HDx5(BH,H9o,hj)H,~)}YIBi)4)3H2H7i/}Di,oH-i)}>i~{)}Di.q}E}E3H2H)CI2HBHE}WIEHAHC}WIC4)3H)iUo5)3H5H.i)}=J.o5)4*33H+i~T(}=J,H0H1H)i(vJ)Ci)H5H)C8}\\)H+i+^*~X*H+H,^*~T*H+i~<)}=i+i~V}f~<(H+i~T*}=8}W)H+P*}+H+P*}/i)i)8L3*h*h*h*h*h*h*hH*i~{)}Di*}>6*+)(3H2i)}Dm5)3H+i)b(}^*4+3i(I)+hH+i~<)}=H)}=Q+(H)i}S~]~<(}=Q+(zJ*m,hH)i0oH)i0}=I)5)33H*5(H+Q+~L)j}S~z}V}S}S}S~<~{(z5(H+H+Q+~l)JBH+Q+~T)H+Q+~d)JAH+Q+~\\)JD}VJFHA}X}W}WJG_+}+H+HAHD}XJA_+}3HGj~O}T}S}S}S}S}S}S{}XHBHF}Wj}k}S}S}S}S}S}S}S@}X}WHAj}x}T}S}S}S}S}S}S}x}R}X}Wx5(H+i}S*c)}3H+i~\\(}=I,i(I)+hH+i~<)}=H)H,}=U((8}-J*m5*H)i)oH)i)}=I)5(34)3H+i(b(}^*4*3H+H*b(}^*H*m5)3HEIC3H+HC_+~t)H+iP}=H+i}{*}=8}=H+P*PI**h*hH+P*TJ,i*n,hiHi(H*U((J)i~=(}>i~{)}DiBqCH)}Ei~](}>J)H*U()iY}>J-}Ei~{)}Di0q5)3i(I)+hH)H,n5*H)H*}=H)i)}=I)U((iUn5(3H+i~T(}=J)H*H,8}\\)H+i+^*~X*H+H)^*~T*H+i~<)}=i,i~:}e~<(H+i~T*}=8}W)H+P*}+H+P*}/i)i)8L4)3H+i)b(}[*H+H)H-i+}G}Eb(}\\*3H+i}X4c)}3H+i~\\(}=I*i(I)i(I,+hH)H*}=U((I)H+P*}{*H+P*~(*8}@m,hH+iH}=H+i}{*}=8}=H+i~<)}=H)H+P*HH+P*L8}A3i)I)H,i)}Di)I,m5(3H+P*}{*I,i(I)*hH+P*~(*J*m5(+hH)H,}=U((J-iIwH-i~[(o}D5)H*H)i)}=J)o5(3H*I)3H+H*H)}>J-^*~(*H+H)H,}=J,^*}{**h*hH,H-8}@5(H)H*n5)H,U((icn5(H+i~<)}=J)H,H-8}B5)H+i~T(}=J*H,H-8}\\)H+i+^*~X*H+H*^*~T*H)i(i~b}e~<(H+i~T*}=8}W)H+P*}+H+P*}/i)i)8L4)3H+i(c(~]*H+H3b(~\\*H+H-^*~X*H+H,^*~T*+hH+P*~T*I,i(I)*hH+P*~X*J*m5(+h*hH)H,}=U((J-iIq5(H-i~[(n5(H-ico5*3H*H)i)}=J)o5(3H*I)3H+H*H)}>^*~X*H+H)H,}=^*~T*H+i~T(}=H+i~T*}=8}>H+i)b(~]*H+H+P*}+J,i(ob(~^**}RH,,hH+H+Q*}3_*~T*H+P*}/4)3H+i@}=H+i~T*}=8}?H+P*@I,H+P*D3I*H,m5)*h*}R*h*h*hH,H*i~X~^~<(i+8}])5(H*i/u,hH*m5-i(I)+hH)H,}=U((iWn5*H*H)i)}=J)o5(3H*i,o5-H,U((i~b(}>6++-*-3H+i8}=iWH,H*8qH+P*8i)o5,3H+i~T(}=J)H,H*8}\\)H+i+^*~L*H+H)^*~H*H+i~<)}=i(i}_}d~<(H+i~H*}=8}W)H+P*}+H+P*}/i)i)8L4-3H,U()i~i(o5*H,U(*i~r(o5*H,U(+i~_(o5*i-4)3H,U()i~i(o5)H,U(*i~r(o5)H,U(+i~j(o5)i.3I2H+i0}=H+i~T*}=8}?H+P*0J)i)H)CI-*hH+P*4i(H)CJ3m5(H-U((iSo5(H3i)}>J*m5(H*I,H-i)}=J.I)+hH)U((iX}>i~{)}Di1s5)H)i)}=I)H,i)}>J,5(3H+i~<)}=H2H.H*8}A4)3H+i~<)}=H2H-H38}A3H+U(~]*i)o5(+hH+H+i~T*}=8}?H+U(~]*H+P*(m5)i)}D5(34(3(3H8i}S}S}S}S}Ko,hH8H6i)i)8L35)H+i~<)}=i(8}T)H+Q+~L)JCj~{}T}S}S}S}S}S}S}R}VJAj(z,h+hH+HA}MJCd(~T*H+i,^*}/H+H+i~T*}=^*}+H+i~<)}=i)i)HC}zi~1}d~<(H+i~T(}=8}V)HAj)}PHA}VJAj(z5(3H+Q+~L)IC3H+U(}]*I)H+Q+~<)IBH+Q+~D)IEH+~y(+~T)IIH+Q+~d)IDH+H+Q+~l)JA_+}[)H+HD_+}S)H+HI~y3+}CH+HC_+};H+HE_+}3H+HB_+}+H+H)b(~Q**hHAHBHEH)C}VJCx5(H+HC}M}zJ*b(~R*HAH*i+}GQ+~\\}wh}VH+i~T(}=H*H)8})JC}VJBj(z,hH+HB}MJBd(~S*H+i,^*~`*H+i,^*~X*H+H+i~R*}=^*~\\*H+H+i~S*}=^*~T*H+i~<)}=i)i)HB}zi}w}]~<(H+i~T*}=8}V)3HCHAj}R}X}VJCx5(H+HC}Md(}{*H+H)i)}Fb(~H*H+i-^*~h*H+i,^*~`*H+i-^*~X*H+H+i~Q*}=^*~d*H+H+i}{*}=^*~\\*H+H+i~H*}=^*~T*H+i~<)}=i*i)H*i~U}d~<(H+i~T*}=8}V)3H+i~<)}=8}U)4)3H+i~<)}=i(i}f~^~<(iM8}W)H8i}S}S}S}S}Kn5(H8H6i)i)8L3H+i~<)}=J)8}S)H+i~T(}=J*H)i~d(~x2((H(H*i~L(~x2((H+i}{)}=8hH+i~0)}=8hH+i~l*}=L(3~y))+}RK(i~<)}>J)L(*hH(U(pi)o5(H(U(qi+}Ii/}Di*i-H(U(rCn5(H(i(b(p3H)i~T(}=J*H(i~L(~x2((H)j,_+~4)H)j(_+~,)H)j}S}S}S}S~<(_+}{)H*i)8}T)H)i~0)}=I(H)i}{)}=I+H*8}U)H*8}S)*h*h*hH)P*~,),hH)P*~()8}Y)I*H+8hH(8h4)3H)i0}=H)i~T(}=8}MH)U(}*H+8hH(8hi*o5)H)P*0I*3H*8i4)3i~L~l~<(H)i0}=i~L(~x2((3i~L~l~<(8}e)H)i~<)}=L(3}v)))}R*h*h*hH)i}S~\\+}Di}S}s)o,hH*i~{)}DH)i.}Iig}Dn5)4+3H)i/}DI+H(i)}D,}RH)i.}Iig}D-H)i`}Di.i*H)i.}Ii/}DH+sC}E3H*i~{)}Do5)3i)73H+H*i/}D}>J(H(iG}HJ(}FH(}>i*q5(H*i~{)}DH)i`}Di.i*H)i.}Ii/}DH+sC}En73i(3}@*)}R+}Qi}[~m~<(Q+(J)j(z,hi}S~m~<(Q+(I++hH(i)i*i(H)}MJ*j/})J(CH*}zi/}Di,H(i+}GQ+~L~lhH+}VJ*}M}zi/}DH*xCq}E}G}EI(H)j)}PH)}VJ)j(z5(33H(3}r4*4}R5}QK(i}S*}>J*L(*hH)U(wm,hH*i0}=H)8}C4)3+hH)H+}=Q+(H+i}S~]~<(}=Q+(zJ,m,hH+i0oH+i0}=I+5)33*hH,5(H)Q+8j}S~z}V}S}S}S~<~{(z5(H*H)Q+XJ6H)Q+@H)Q+PJ7H)Q+HJ8}VJ9H7}X}W}WJ:_+}CH*H7H8}XJ7_+}KH:j~O}T}S}S}S}S}S}S{}XH6H9}Wj}k}S}S}S}S}S}S}S@}X}WH7j}x}T}S}S}S}S}S}S}x}R}X}Wx5(H*i}S*c)}KH*i~t(}=I,i(I++hH)H+H,}=U((8}-J.,hH+i)oH+i)}=I+5)33H*i0}=H)8}C4)3H*i0}=H)8}C3H*i~l(}=i(i~x(~x3(H*Q+PJ;H*Q+XJ9}XI=H*Q+8J>H*Q+0}WI?H9H;}VJ7H*Q+`J:}WI<H*Q+HH7H9}X}WH:}WI@j0I8i(I++h*hj~{)H8j)}PJ8j+}Y}YH?}VJ7x,hi(I)4)3i(I)+hH7J6j)}PH6}VI7H6}MJ6}zi/}DI,*hH+i~s(s5(H*i~l(}=H+}=H,H)}>iX}=b((H*H*P*~d)H,H)i~{)}Do}=J+^*~d)H+i~s(s5(H*i~l(}=H+}=i-i.H<H6}[j*}Yj,}VH=H6}[j)}Yj*}V}WJAH@H6}[j)}V}WJB}zHBj.}-CHAj.yCU(~G}vhi(iHH>H6}[j)}VxC}Eb((H*H*P*~d)i)}=J+^*~d)3H,i)}=I)H7j(z5(33*hH+i~s(s5(H*i~l(}=H+}=i`H)}>b((H*H*P*~d)H)i0q}=J+^*~d)H+i~s(s5(H*i~l(}=H+}=iWb((H*H*P*~d)H8j(z}=J+^*~d)3H8j(z5(3i}Y~_~<(i}V~_~<(H*U(zJ)CI,i}V~_~<(i}S~_~<(H)CI)+hH+i~s(u,hH*i~l(}=H+}=H)U((b((H*H*P*~d)i)}=J+^*~d)3H)i)}=J)H,o5(3H*i}S*c)~t)H;j}R}XI=H*i~t)}=I4H*Q+hI>H*U({H.}Ei~{)}DI5H+I,i(I)+hj}S}S}S}S}S}S}S}S}Rj~{)H4H)J-}=U((J1CJ6H>}VJ7j(z,hH*i0}=H1i+}G}=Q+(J8H6H:}V}VJ;j)}PH;j}R}X}VI?i,H8H:}VJ<}M}zi/}Di,H5CH<xCI0H8H=}VH6}VH9}VI<H7}LI8+hH8}zig}FJ2i/}DI)*}R*h*hH.m,hH0i,o5)H)i/}>i}Mw5)i-i,H)H0sCI/4*3j(H?j}Rj(H)H0sJ/C}XH<}VH;xCI6*}RH/m,hH6}M}zI3i,4)3H6}L}zig}FI3i-3I/H6x5(H3H2i~{)}Dn5)3H)i~=(}=4)3H/U(~G}vh3I)H,i~s(u,hH*i~l(}=H,}=iHi(H)i~=(}>i~{)}DiBqCi(H1CH)}Eb((H*H*P*~d)i)}=J,^*~d)3j)H2~)}YJ8H7}XI6H7H8yH6}LI8H6I7m5(33i)I)H-i)}Dm5(3*hH,i~s(s5(H*i~l(}=H,}=iUb((H*H*P*~d)H,H+i(H+i~t(uCn}=J,^*~d)H,i~s(s5(H*i~l(}=H,}=iHb((H*H*P*~d)i)}=J,^*~d)3i*i)H*U(xJ+CI)H*U(yi)}Gi~z(}Di~W}v~<(}=i~k}l~<(H+CI++hH,i~s(u,hH*i~l(}=H,}=H+U((b((H*H*P*~d)i)}=J,^*~d)3H+i)}=I+H)i)}>J)5(3H*H*Q+p_*~t)H*i~t)}=I,i(I+i(I)+hH,H+i*}G}=P*(I+H*P*~d)J-i~s(u,hH*i~l(}=H-}=iHb((H*H*P*~d)i)}=^*~d)3H*i~l(}=J.H+8}Z)i)I+H)i)}Di)I)m5(3H(H.i~x(~x2((H*i}S*}=L(3~<)),}Qi~4~m~<(H(~y(+(~y3+(i~D~m~<(H(P*p^*(i~H~m~<(H(W)tc)(i~M~m~<(H(W)vc((i}{~m~<(H(Q+PJ)H(Q+HJ*}X_+(i~,~m~<(H)H*}VJ*H(Q+XJ+}W_+(i~L~m~<(H(Q+hJ,j8}[H,jP}[}Wd((i}s~m~<(H+H(Q+@H)H*}X}W}W_+(i~J~m~<(H(Q+`J)jX}[}zi}S~z+}DH)}zi~{)}D}Ec)(i~P~m~<(i(^*(3},)*}RK(i8}>J*L(H*i,}=i)i~`~x~<(H)i}WHsJ+Ci(H)H+C8rH*P*0I)H(i(H*P*4H*P*,J+C^*,H(i)H)H+C^*(H*i8}=L(3}[+*+}R*}QK(i~,)}>J*L(i~D~l~<(P*(m,hi~D~l~<(i}R^*(H*i~L(}=J,*}RH)i~</qH(i~;/u}Dm,hH*i*b(wi~,~_~<(4)3H*i}w)}=H(8},H*i}})}=H)8},i(I(+hH(H*}=j}S~z}V}S}S}S~<~{(_+(H(i0}=J(iXo5(3H*i}x)}=I(H*i}~)}=I)i0I++hH*H+}=H(Y((H)Y((j`}Y}W_+(H(i)}=I(H)i)}=I)H+i0}=J+iXo5(3H*H*Q+P_+}S)H*H*~y(+(~y3+}3H*j}S}S}S}S}S}Sh_+}+H*j~{~{+_+xH*i(b(}k)H*H*Q+@J-_+}[)H*i}S*c)}m)H*j}S}S}S}S8_+}c)H*H-H*Q+HJ.}W_+}KH*H.H*Q+8}W_+}CH*H*i~L(}=8}Mi~,~_~<(H*H*U(wi*nC3i~L(~x2((H,8}e)i~D~l~<(i~D~l~<(P*(i)}=^*(H*i~,)}=L(738j(3}s+)0}R*hH(H)8}j)J-5(i(I-i0H(H(i0uCJ+H)}=J*H+q5(H*i}Cs5(H*i7}=i}C}DJ+i}S}S}S}3s5(H+}:J*iCo,hH+i}RiBH*}>}GJ*i}R}F}=H*}DJ+i}Bs5)3i}[}p~=(*}R*hi}S}p~=(P*(J.m5(H+i8}=J,i}[}p~=(P*(J/}=J*H,q5*g(H*i}S}S}Os5(H.i8}IJ,o5(H*i~{~{+}=J*i8}IH,}>h(i}Rn5(H*i}S}S}O}DJ-H/}>i}C}DJ*,}RH*H.H/}=J0}=I1*}RH0i4}>P*(J*P*(J+i)}D,hH*I,H0i8}>4)3H*i0}=P*(H*i4}=P*(H+8}m)H*P*,I,H*3J+H1H+}>8}k)H+H,^*,H+H0}>}=-i(3H/}=4)3H+i~l~{}Ns5)H+i}b}S,}=J*i8}Ih(J+i}Rn5)H+i8}GJ.m,h(3H.H*i}S}S}O}DJ-8}k)3^*(i}W}p~=(H-^*(i}S}p~=(H.^*(H(H)8}j)I-3H-3~1))+}RH)i7u,}RH(i0}>-H(i,}>P*(3J(P*(J)i}Q}DI*H(H)i}C}D}=J+P*(J)i)}Dm,hH+i0}=P*(H+i4}=P*(H)8}m)H+H)i}C}D}=I+H)H*}=I*3*h*hH(P*,J)m5(H)P*(J,i)}D5(H)i0}=P*(H)i4}=P*(H,8}m)H*H,}=I*4)3H(I)3H)H*^*(H)H*8}l)H+H)^*,3~v*).}R*hi0H(H(i0uCJ+H)}=J*H+q5(H*i}Cs5(H*i7}=i}C}DJ*iBH*}:J*}>}KJ+iG}DH+igs}=J-i-}IH*}>J*iC}=J+iGs5(H+i*}GP*}_~9ii}RH-}G}D};J,iHw,hi(I,i}_~:~=(P*(i}RH*iD}=}G}D};J+iGs5)H+i*}GP*}_~9i};I,3H+i/}GH,i*}G}=J.P*}_}piJ*P*(I-H.H*P*0J.^*}_}piH*i0}=I/*hH.,hH.i(^*44)3H+i*}GJ.H.P*}_~9ii}QH,}J}DJ,^*}_~9iH,5(i}_~:~=(i}_~:~=(P*(i}QH+}J}D^*(3H(H/}=i)}>i(H(}>}DJ,H)H*}>}=i7}=i}C}DJ)H-o,hH*H-i}C}D}=H)H*}=J+^*,H+H*^*,H+H-H)}>J-^*(H+H-8}l)3H*H)i)}E^*(H(i8q5(H,i,}>H*^*(3H,3s)*}RH(I*H)iHw,}RH(i(^*,H(H)i8}>J*^*(H(H*i}C}D}=J+H(^*,H+i;^*(H(H*8}l)H(H)}=-H*3H(}>3}P)+}RiCH)}:J*}>J+i/}GH)iBH*}>}KiG}DJ*i*}G}EJ,P*}_}piI)H,H(^*}_}piH(i(^*4H(H)^*0H),hH)H(^*43i}_~:~=(i}_~:~=(P*(i)H+}G}E^*(H+i*}GJ(H(P*}_~9ii)H*}G}E^*}_~9i3}Q))}RH(,hH(H)^*43H),hH)H(^*073iCH*}:J+}>J)i/}GH*iBH+}>}KiG}DJ*i*}G}EH(^*}_}pi*hH(5(H)i*}GJ(H(P*}_~9ii}QH*}J}DJ(^*}_~9iH(5(i}_~:~=(i}_~:~=(P*(i}QH)}J}D^*(33}k)))}RK(i8}>J)L(*}R*hi~D~l~<(P*(m,hi~D~l~<(i}R^*(i}S~\\)H(H(i}S~\\)wCI**hH(i~{~[)u,hH*8}5i~{)}Di.o5)4+3i~L~l~<(8}85*3H)H*8}Ii~`~x~<(H)Q+(_*(H)P*0J(i(H(i0uC4*38j(3i(3i~D~l~<(i(^*(H)i8}=L(3](i~D~l~<(P*(,h8j(3i~D~l~<(i}R^*(i~L~l~<(8}e)i~D~l~<(i~D~l~<(P*(i)}=^*(3=(i~D~l~<(P*(,h8j(3i}s~m~<(3~1))+}RK(i8}>J)L(*h*h*hi~p}o~=(U((J+i*w,hH+i+}>5)4+3i~p}o~=(i*b((H(P*(I*H(i(^*(H*,hH+i)o5*i~X~i~<(i~Y(i}_~j~<(8m(3i}u~b~<(i~S(i~4~`~<(8m(3i}S~`~<(i~m(i~D~`~<(8m(3H)i,}=H*P*(9,(H*H)P*4^*0H*H)Q*,_*(i~p}o~=(i+b((3H)i8}=L(3}\\))/}RK(i8}>J)L(H(P*(J*P*,J+i)}D,hH*P*(I*H)H+i)}I^*,H)H*^*(H(P*0J(U(0I,H(U(1I-H)i~T~h~<(H,8}s)(3H)i}S}S}S}S}K^*(H)H(^*4H(P*0J(U(0I.H(U(1I/H)i~p~h~<(H.8}s)(3~u))*}RK(i8}>J+L(i}o~:~=(i}o~:~=(P*(J,i)}=^*(*h*h*hH,i(p5(*hi}g~:~=(U((m,hi}g~:~=(i)b((i}c~:~=(i}c~:~=(P*(i)}=^*(i}k~:~=(P*(J(i(p5*H(H(i)}=J)t5)K(i8}>J(L(H(iD^*,H(i~,~i~<(^*(H(H(~)j}S}S}S}S~,)}W_+0i~N}^~<(H(i0}=i~H~i~<(8m(3H+i0}=H(H)P*@9)((3i}k~:~=(H)i)}>^*(H)i(t5)i}g~:~=(i(b((H*5*3(3i~D~j~<(i~I(i~l~j~<(8m(3(3~7))+}Ri~8~l~<(P*(I+i~4~l~<(P*(I)i~4~l~<(j}S}S}S}S8_*(i~<~l~<(P*(I*i~<~l~<(i(^*(*hH)i}S}S}S}S}Ko,h*hH)H*u,hH+I)4)3H*m,hi)I)H+i)8}i)4)3H+H)i)H*8HJ)m5*3H(H*^*,H(H)^*(73K(i8}>J(L(H(H(i7}=~)j}S}S}S}S}c)}W_+(i~E}]~<(H(i~T~`~<(8m(3i)8V(3K)*}RK(i8}>J(L(H(8}t)H(P*(H(P*,H(i8}=L(33}h}=u(i}S}S~<(3}S,~z~y~w~s~k~[~;}R*~y~v~r~j~Z~:}Q.-~w~p~h~X~8}O*-~v~p~h~X~8}O653~s~d~T~4}K*52~r~d~T~4}K.-3~p~d~T~4}K*-2~p~d~T~4}KFEC?~k~L~,}C*EB>~j~L~,}C.-C<~h~L~,}C*-B<~h~L~,}C653?~d~L~,}C*52>~d~L~,}C.-3<~d~L~,}C*-2<~d~L~,}Cfec_W~[}s}3*eb^V~Z}s}3.-c\\T~X}s}3*-b\\T~X}s}3653_P~T}s}3*52^P~T}s}3.-3\\P~T}s}3*-2\\P~T}s}3FEC?W~L}s}3*EB>V~L}s}3.-C<T~L}s}3*-B<T~L}s}3653?P~L}s}3*52>P~L}s}3.-3<P~L}s}3*-2<P~L}s}3}Q}P}N}J}B}2~;h*}P}M}I}A}1~:h.-}N}G}?}/~8h*-}M}G}?}/~8h653}J};}+~4h*52}I};}+~4h.-3}G};}+~4h*-2}G};}+~4hFEC?}Bx~,h*EB>}Ax~,h.-C<}?x~,h*-B<}?x~,h653?};x~,h*52>};x~,h.-3<};x~,h*-2<};x~,hfec_W}2}sh*eb^V}1}sh.-c\\T}/}sh*-b\\T}/}sh653_P}+}sh*52^P}+}sh.-3\\P}+}sh*-2\\P}+}shFEC?Wx}sh*EB>Vx}sh.-C<Tx}sh*-B<Tx}sh653?Px}sh*52>Px}sh.-3<Px}sh*-2<Px}sh(i~+}W~<(3L5(DTdt}/}?}O}_}o((((((((:((((((((=((9(8<;(i~^}W~<(39@((((((((C((?(>BA(i}S}Y~<(3~1@J}.}NTb}0}6}E}4}M}L};}B}H}F}8H}C}B}6}>}8}G}FH}4}A}7H}C}E}B}@}B}G}<}B}AH}@}4}E}>}F}G};}E}8}8U}6};}8}6}>H}6}B}H}A}G}F}H}F}8HO}D}H}<}A}G}8}F}F}8}A}6}8U}6};}8}F}FW}I}4}E}<}4}A}G}FO(f+8(I(((~<4H};}4}FH}A}BH}>}<}A}:~<~<(~<)H~<~<(>}F}?}<}6}8H}<}A}7}8}KH}F}G}4}E}G}FH}4}GH~<5H}5}H}GH}8}A}7}FH}4}GH~<(H}<}A}7}8}KH}B}H}GH}B}9H}5}B}H}A}7}FbH}G};}8H}?}8}AH}<}FH~<:H}5}H}GH}G};}8H}<}A}7}8}KH}<}FH~<(,}G};}8H~<*HO~<-OH}<}FH~<(-}E}4}A}>H~<-H};}4}FH~<(:}E}4}A}:}8H}F}G}4}E}GH}<}A}7}8}KH~<JH}B}H}GH}B}9H}E}4}A}:}8H}9}B}EH}F}?}<}6}8H}B}9H}?}8}A}:}G};H~<(8}E}4}A}:}8H}8}A}7H}<}A}7}8}KH~<JH}B}H}GH}B}9H}E}4}A}:}8H}9}B}EH}F}?}<}6}8H}B}9H}?}8}A}:}G};H~<(N|};}8H}C}8}E}9}GH}7}8}C}G};H}<}FH}4}5}B}I}8H}G};}8H}?}<}@}<}GH}B}9H~<(S}G};}8H}9}H}?}?}@}B}I}8H}A}H}@}5}8}EH}<}FH}B}H}GH}B}9H}E}4}A}:}8TH}4}5}B}I}8H~<(R}G};}8H};}4}?}9}@}B}I}8H}6}?}B}6}>H}<}FH}B}H}GH}B}9H}E}4}A}:}8TH}4}5}B}I}8H~<(V}A}BH}7}B}H}5}?}8H}F}G}8}CH}8}K}C}?}4}<}A}FH}G};}8H}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8H~<(C}G};}8H}>}<}A}:}FH}4}E}8H}4}7}=}4}6}8}A}GTH}B}AH~<-H}4}A}7H~<(p}6}4}A}A}B}GH}4}6}6}8}F}FH}4H|};}E}8}4}7Ht}B}6}4}?H{}G}B}E}4}:}8H}I}4}?}H}8H}7}H}E}<}A}:H}B}EH}4}9}G}8}EH}7}8}F}G}E}H}6}G}<}B}AbH~<(~<AH}4}E}8H}A}B}GH}F}H}C}C}B}E}G}8}7H};}8}E}8bH~<(~<*bH~<(?}G};}8H}6}4}F}G}?}<}A}:H}E}<}:};}GH}9}B}EH~<)H~<(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}4}?}?}B}6W}F}E}6W}9}@}GV}E}F(}F}E}6W}J}4}F}@W}6};}8}F}F}=}FW}@}B}I}8}FV}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}9}8}AW}9}<}8}?}7}FV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}F}L}FW}F}L}A}6W}E}J}?}B}6}>W}A}B}2}G};}E}8}4}7}FV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}G};}E}8}4}7W}?}B}6}4}?V}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}F}L}A}6W}?}4}M}L}2}?}B}6}>V}E}F(}F}E}6W}J}4}F}@W}6};}8}F}F}=}FW};}4}F};V}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}F}L}A}6W}B}A}6}8V}E}F(}F}E}6W}J}4}F}@W}F};}4}E}8}7W}J}B}E}>}F}C}4}6}8V}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}9}8}AW}5}B}4}E}7V}E}F(}F}E}6W}5}B}4}E}7V}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}4}?}?}B}6W}F}E}6W}E}4}J}2}I}8}6W}@}B}7V}E}F(~<-H};}4}FH~<.H}>}<}A}:}F(M}G};}8H}G}8}K}GH}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8H}?}<}@}<}GH}B}9H~<.H}5}L}G}8}F(:}H}A}8}K}C}8}6}G}8}7H}9}<}8}?}7HO~<;OH}4}9}G}8}EH}4H}F}8}@}<}6}B}?}B}A(0}C}4}J}AH}B}AH~<@TH}G};}8H}9}<}E}F}GH}B}EH}?}4}F}GH}E}4}A}>(~<:H}<}FH}<}AH}6};}8}6}>H}9}E}B}@H~<.TH}5}H}GH~<3H}<}FH}G}BH}@}B}I}8(:}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8H~<CH}<}FH}B}AH}G};}8H}J}E}B}A}:H}E}4}A}>H}J}<}G};H~<0H}G}BH}@}B}I}8(;}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8HO~<9OH}<}FH}A}B}GH}4H}F}D}H}4}E}8(9}H}A}8}K}C}8}6}G}8}7H}G}8}K}GHO~<>OH}4}9}G}8}EH}G};}8H}?}4}F}GH}9}<}8}?}7(=}G};}8H}F}<}7}8H}G}BH}@}B}I}8H}<}FHO~<:OTH}8}K}C}8}6}G}8}7H}JH}B}EH}5(6}G};}8H}5}B}4}E}7H};}4}FH~<4TH}8}K}C}8}6}G}8}7H`(A}H}A}>}A}B}J}AH}6}4}F}G}?}<}A}:H}?}8}G}G}8}EHO~<)O(;}G};}8H}H}A}>}A}B}J}AH}C}<}8}6}8HO~<)O(}F}G}4}A}7}4}E}7H}F}G}7H}A}B}E}@}4}?H}6}?}4}F}F}<}6H}6}?}4}F}F}<}6}4}?H}B}E}G};}B}7}B}KH}E}8}:}H}?}4}EH}9}<}7}8H}A}B}A}8H}9}E}B}@}C}B}F}<}G}<}B}AH}C}B}F}<}G}<}B}AH}F}8}G}H}CH}G};}8}@}4}G}<}6H}B}7}7}FH};}4}A}7}<}6}4}CH}F};}H}9}9}?}8H}A}B}6}4}F}G}?}8H}A}B}6}4}F}G}?}<}A}:H}J}<}?}7ZH}J}<}?}7[H}J}<}?}7\\H}J}<}?}7]H}J}<}?}7`H}J}<}?}7`}4H}B}E}G};}BH}G}E}4}7}<}G}<}B}A}4}?H}<}A}G}8}E}A}4}G}<}B}A}4}?H}J}8}F}G}8}E}AH}7}8}9}4}H}?}GH}6}H}F}G}B}@}C}B}F}<}G}<}B}AH}H}?}G}E}4}5}H}?}?}8}GH}5}H}?}?}8}GH}5}?}<}G}MH}E}4}C}<}7H}?}<}:};}G}A}<}A}:H}7}4}<}?}LH}6}B}E}E}8}F}C}B}A}7}8}A}6}8H}H}A}G}<}@}8}7}6};}8}F}Fa^XHa^XH}9}<}F}6};}8}E}4}A}7}B}@H}9}<}F}6};}8}E}E}4}A}7}B}@H}9}<}F}6};}8}EH}9}E}6H}7}9}E}6H}7}B}H}5}?}8}9}<}F}6};}8}E}E}4}A}7}B}@H}9}<}F}6};}8}E}4}A}7}B}@a^XH}9}<}F}6};}8}E}E}4}A}7}B}@a^XH}9}E}8}8}F}G}L}?}8H}6};}8}F}Fa}?}KH}J}<}?}7}9}EH}7}B}H}5}?}8}6};}8}F}Fa^XH}6};}8}F}Fa^X}9}<}F}6};}8}E}E}4}A}7}B}@H}9}<}F}6};}8}E}E}4}A}7}B}@}6};}8}F}Fa^XH}F}6};}4}6};a^XH}9}<}F}6};}8}E}F}6};}4}6};}6}E}4}M}L};}B}H}F}8H};}B}H}F}8H}M};}4}G}B}@}<}6H}4}G}B}@}4}A}G}<}G};}E}8}8}6};}8}6}>H[}6};}8}6}>}>}<}A}:}B}9}G};}8};}<}?}?H}>}B}G};};}B}E}7}8}E}4}6}<}A}:}>}<}A}:}FH}E}4}6}<}A}:H}E}4}6}8)(((K48(;(((*(((^48(3(((+(((i48(,(((,(((m48(9(((-(((})48(:(((.(((};48(-(((/(((}@48(?(((}6};}8}F}FH}KSKVVVYWZIIgggIIgU}F}G}8}K}G}5}B}4}E}7}G}H}E}A}6}4}F}G}?}<}A}:}8}Ax}4}F}F}4}A}G};}4}?}9}@}B}I}8k}?}B}6}>}9}H}?}?}@}B}I}8v}H}@}5}8}E}A}BU}F}H}6};U}C}<}8}6}8}J}E}B}A}:U}G}H}E}A}H}A}E}8}4}6};}4}5}?}8}C}<}A}A}8}7}>}<}A}:U}<}AU}6};}8}6}>}C}E}B}@}B}G}<}B}AU}@}<}F}F}<}A}:}<}A}I}4}?}<}7U}C}E}B}@}B}G}<}B}A}A}BU}8}AU}C}4}F}F}4}A}G}A}BU}6}4}F}G}?}<}A}:U}E}<}:};}G}6}4}F}G}?}<}A}:U}5}?}B}6}>}8}7}6}4}F}G}?}<}A}:U}<}AU}6};}8}6}>}6}4}F}G}?}<}A}:U}G};}E}B}H}:};U}6};}8}6}>}A}H}?}?U}@}B}I}8}6}B}7}8}@}8}F}F}4}:}8}E}8}4}F}B}A}6}4}A}7}<}7}4}G}8}F}9}<}8}?}7}E}4}A}>}F}D}H}4}E}8}?}<}A}8}6}B}?}H}@}A}G}B}>}8}A}<}A}I}4}?}<}7U}9}8}A}<}?}?}8}:}4}?U}C}B}F}<}G}<}B}A}4}@}5}<}:}H}B}H}FU}6}4}F}G}?}<}A}:}H}A}E}8}4}7}4}5}?}8U}@}B}I}8}4}@}5}<}:}H}B}H}FU}@}B}I}8}<}?}?}8}:}4}?U}@}B}I}8}<}A}I}4}?}<}7U}C}:}A}H}A}F}H}C}C}B}E}G}8}7U}I}4}E}<}4}A}G}?}<}@}<}GU}8}K}6}8}8}7}8}7}<}A}I}4}?}<}7U}4}E}:}H}@}8}A}G((~4/8(D(((S(((9(((z/8(@(((H(((@(((z/8(@(((H(((}-(((()*+,-((E.8(A(((}2(((?(((E.8(A(((})(((H(((E.8(A(((}-(((5(((E.8(A(((}*(((9(((UU((E.8(A(((~5(((2(i~<}q~<(30~{~{~{~{~{~{~{~{(i~d}q~<(30~{~{~{~{~{~{~{~{(i}c}r~<(30~{~{~{~{~{~{~{~{(i~4}r~<(30~{~{~{~{~{~{~{~{(i~L}r~<(38~{~{~{~{~{~{~{~{~{~{~{~{~{~{~{~{(i}S}s~<(3}s8~k/8(4(((}p(((1(((HHHSUUUUUUUUUUUUUUUUUUUUUUUUS2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HHHSUUUUUUUUUUUUUUUUUUUUUUUUS2HHHHHgHHgHHgHHgHHgHHgHHgHHg(~k/8(4(((~^(((<((((8((<(((VHn}B}EHp}B}E}7}8TH}G};}8}E}8H}4}E}8H}A}BH}>}<}A}:}F}?}4}6}>}FH}<}G}FH}>}<}A}:H}B}EH}E}B}B}>(((~{~{((~{~E}mcq}A}I}4}?}<}7Hnmvq}?}?}8}:}4}?H}C}B}F}<}G}<}B}Axvjzys}J};}<}G}8}5}?}4}6}>}4Y}5Y}6Y}7Y}8Y}9Y}:Y};Y}4Z}5Z}6Z}7Z}8Z}9Z}:Z};Z}4[}5[}6[}7[}8[}9[}:[};[}4\\}5\\}6\\}7\\}8\\}9\\}:\\};\\}4]}5]}6]}7]}8]}9]}:]};]}4^}5^}6^}7^}8^}9^}:^};^}4_}5_}6_}7_}8_}9_}:_};_}4`}5`}6`}7`}8`}9`}:`};`(((((*+((((((-/((((((26((((((<D((((((P`((((((x}C((((((}s~\\((((((h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*((((((/-((((((62((((((D<((((((`P((((((}Cx((((((~\\}s((((((~<h~{~{~{/((((~{~{~{7((((~{~{~{G((((~{~{~{f((((~{~{~{}O((((~{~{~{~t((((~{~{~{~l((((~{~{~{~\\((((7777/(((GGGG7(((ggggG(((}R}R}R}Rf(((~z~z~z~z}O(((~x~x~x~x~t(((~t~t~t~t~l(((~l~l~l~l~\\(((77777/((GGGGG7((gggggG((}R}R}R}R}Rf((~z~z~z~z~z}O((~x~x~x~x~x~t((~t~t~t~t~t~l((~l~l~l~l~l~\\((/77777/(7GGGGG7(GgggggG(f}R}R}R}R}Rf(}O~z~z~z~z~z}O(~t~x~x~x~x~x~t(~l~t~t~t~t~t~l(~\\~l~l~l~l~l~\\((/77777/(7GGGGG7(GgggggG(f}R}R}R}R}Rf(}O~z~z~z~z~z}O(~t~x~x~x~x~x~t(~l~t~t~t~t~t~l(~\\~l~l~l~l~l~\\((/77777((7GGGGG((Gggggg((f}R}R}R}R}R((}O~z~z~z~z~z((~t~x~x~x~x~x((~l~t~t~t~t~t((~\\~l~l~l~l~l(((/7777(((7GGGG(((Ggggg(((f}R}R}R}R(((}O~z~z~z~z(((~t~x~x~x~x(((~l~t~t~t~t(((~\\~l~l~l~l((((/~{~{~{((((7~{~{~{((((G~{~{~{((((f~{~{~{((((}O~{~{~{((((~t~{~{~{((((~l~{~{~{((((~\\~{~{~{(*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h(i}s~-~<(3~;7*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((,*((((((0-((((((92((((((J<((((((lP((((((}[x((((((8}s((((((Hh(((((,(,*((((0(0-((((9(92((((J(J<((((l(lP((((}[(}[x((((8(8}s((((H(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,((((-0(0((((29(9((((<J(J((((Pl(l((((x}[(}[((((}s8(8((((hH(H(((((*,((((((-0((((((29((((((<J((((((Pl((((((x}[((((((}s8((((((hH(~z)))))))~y*******~w,,,,,,,~s0000000~k8888888~[HHHHHHH~;hhhhhhh}R}S}S}S}S}S}S}S)~z))))))*~y******,~w,,,,,,0~s0000008~k888888H~[HHHHHHh~;hhhhhh}S}R}S}S}S}S}S}S))~z)))))**~y*****,,~w,,,,,00~s0000088~k88888HH~[HHHHHhh~;hhhhh}S}S}R}S}S}S}S}S)))~z))))***~y****,,,~w,,,,000~s0000888~k8888HHH~[HHHHhhh~;hhhh}S}S}S}R}S}S}S}S))))~z)))****~y***,,,,~w,,,0000~s0008888~k888HHHH~[HHHhhhh~;hhh}S}S}S}S}R}S}S}S)))))~z))*****~y**,,,,,~w,,00000~s0088888~k88HHHHH~[HHhhhhh~;hh}S}S}S}S}S}R}S}S))))))~z)******~y*,,,,,,~w,000000~s0888888~k8HHHHHH~[Hhhhhhh~;h}S}S}S}S}S}S}R}S)))))))~z*******~y,,,,,,,~w0000000~s8888888~kHHHHHHH~[hhhhhhh~;}S}S}S}S}S}S}S}R(*,08Hh}S(-08Hh}S((29Hh}S(((<Ji}S((((Pl}U)((((x}[,*)(((}s80,*)((hH80,*)*(*,08Hh-(-08Hh}S2(29Hh}S(<(<Ji}S((P(Pl}U)((x(x}[,*)(}s(}s80,*)h(hH80,*,*(*,08H0-(-08Hh92(29Hh}SJ<(<Ji}S(lP(Pl}U)(}[x(x}[,*)8}s(}s80,*Hh(hH80,0,*(*,0880-(-08HH92(29HhiJ<(<Ji}S}UlP(Pl}U),}[x(x}[,*08}s(}s80,8Hh(hH8080,*(*,0H80-(-08hH92(29H}SiJ<(<Ji)}UlP(Pl}U*,}[x(x}[,,08}s(}s8008Hh(hH8H80,*(*,hH80-(-0}ShH92(29(}SiJ<(<J()}UlP(Pl)*,}[x(x}[*,08}s(}s8,08Hh(hHhH80,*(*}ShH80-(-(}ShH92(2((}SiJ<(<(()}UlP(P()*,}[x(x)*,08}s(}s*,08Hh(h}ShH80,*((}ShH80-(((}ShH92((((}SiJ<(((()}UlP((()*,}[x(()*,08}s()*,08Hh(i}S~=~<(3))(i}b~=~<(38)(*,08Hh}S}ShH80,*(i~-~=~<(38))))))))))))))(*(i~K~=~<(3;*(,08Hh}S((}ShH80,(()(i~j~=~<(3;)((**************(,(i}b~>~<(3<,(08Hh}S((((}ShH80((*)(i~)~>~<(3<)*((,,,,,,,,,,,,,,(0(i~K~>~<(3Z0(8Hh}S((((((}ShH8((,*)(((((((()*,((00000000000000(8(i}b~?~<(3Z8(Hh}S((((((((}ShH((0,*)(((((()*,0((88888888888888(H(i~K~?~<(3,H(h}S(i~Y~?~<(3L}Sh((80,*)(((()*,08((HHHHHHHHHHHHHH(h(i}b~@~<(3+h(}S(i}q~@~<(3K}S((H80,*)(()*,08H((hhhhhhhhhhhhhh(}S(i~K~@~<(3)}S(i~]~@~<(3IhH80,*))*,08Hh((}S}S}S}S}S}S}S}S}S}S}S}S}S}S(()(i}a~A~<(3;)(((*,08HhhH80,*((*(i~+~A~<(3;*)())))))))))))()(*(i~J~A~<(3=*()(,08Hh}S}ShH80,(),()(i~i~A~<(3=)(,*(************(*(,(i}a~B~<(3\\,(*(08Hh}S((}ShH80(*0(*)(((((((()*(0,(,,,,,,,,,,,,(,(0(i~J~B~<(3\\0(,(8Hh}S((((}ShH8(,8(,*)(((((()*,(80(000000000000(0(8(i}a~C~<(3\\8(0(Hh}S((((((}ShH(0H(0,*)(((()*,0(H8(888888888888(8(H(i~J~C~<(3\\H(8(h}S((((((((}Sh(8h(80,*)(()*,08(hH(HHHHHHHHHHHH(H(h(i}a~D~<(3-h(H(}S(i}p~D~<(3M}S(H}S(H80,*))*,08H(}Sh(hhhhhhhhhhhh(h(}S(i~J~D~<(3+}S(h(i~[~D~<(3Lh((hH80,**,08Hh((}S(}S}S}S}S}S}S}S}S}S}S}S}S(}S(()(i}`~E~<(3=)(((((*,08HH80,*(((,*(i~*~E~<(3=*,))())))))))))())((*(i~I~E~<(3^*((()(,08HhhH80,()(0,()(((((((()(,0**(**********(**((,(i}`~F~<(3^,(()*(08Hh}S}ShH80(*)80(*)(((((()*(08,,(,,,,,,,,,,(,,((0(i~I~F~<(3^0((*,(8Hh}S((}ShH8(,*H8(,*)(((()*,(8H00(0000000000(00((8(i}`~G~<(3^8((,0(Hh}S((((}ShH(0,hH(0,*)(()*,0(Hh88(8888888888(88((H(i~I~G~<(3^H((08(h}S((((((}Sh(80}Sh(80,*))*,08(h}SHH(HHHHHHHHHH(HH((h(i}`~H~<(3^h((8H(}S((((((((}S(H8(}S(H80,**,08H(}S(hh(hhhhhhhhhh(hh((}S(i~I~H~<(3-}S((Hh(i~Z~H~<(3mhH(((hH80,,08Hh(((}S}S(}S}S}S}S}S}S}S}S}S}S(}S}S((()(((((((()(((((((*,0880,*((((0,*(i~)~I~<(3}y+*,0)))())))))))()))(((*((((((((*((((()(,08HH80,()((80,()(((((()(,08***(********(***(((,((((((((,(((()*(08HhhH80(*)(H80(*)(((()*(08H,,,(,,,,,,,,(,,,(((0((((((((0((()*,(8Hh}S}ShH8(,*)hH8(,*)(()*,(8Hh000(00000000(000(((8((((((((8(((*,0(Hh}S((}ShH(0,*}ShH(0,*))*,0(Hh}S888(88888888(888(((H((((((((H(((,08(h}S((((}Sh(80,(}Sh(80,**,08(h}S(HHH(HHHHHHHH(HHH(((h((((((((h(((08H(}S((((((}S(H80((}S(H80,,08H(}S((hhh(hhhhhhhh(hhh(((}S((((((((}S(((8Hh(i~Y~L~<(3WhH8((((hH8008Hh((((}S}S}S(}S}S}S}S}S}S}S}S(}S}S}S(((()(((((()(i}h~M~<(3~r+*,00,*(((((80,*((((((((*,08))))())))))())))((((*((((((*((((((()(,0880,()(((H80,()(((()(,08H****(******(****((((,((((((,(((((()*(08HH80(*)((hH80(*)(()*(08Hh,,,,(,,,,,,(,,,,((((0((((((0((((()*,(8HhhH8(,*)(}ShH8(,*))*,(8Hh}S0000(000000(0000((((8((((((8(((()*,0(Hh}S}ShH(0,*)(}ShH(0,**,0(Hh}S(8888(888888(8888((((H((((((H((((*,08(h}S((}Sh(80,*((}Sh(80,,08(h}S((HHHH(HHHHHH(HHHH((((h((((((h((((,08H(}S((((}S(H80,(((}S(H8008H(}S(((hhhh(hhhhhh(hhhh((((}S((((((}S((((08Hh((((((((hH80(((((hH88Hh(((((}S}S}S}S(}S}S}S}S}S}S(}S}S}S}S((((()(((()(i}i~Q~<(3]*,,*((((((H80,*((((((*,08H)))))())))()))))(((((*((((*(i~P~Q~<(3~2+)(,00,()((((hH80,()(()(,08Hh*****(****(*****(((((,((((,(((((((()*(0880(*)(((}ShH80(*))*(08Hh}S,,,,,(,,,,(,,,,,(((((0((((0((((((()*,(8HH8(,*)(((}ShH8(,**,(8Hh}S(00000(0000(00000(((((8((((8(((((()*,0(HhhH(0,*)(((}ShH(0,,0(Hh}S((88888(8888(88888(((((H((((H((((()*,08(h}S}Sh(80,*)(((}Sh(8008(h}S(((HHHHH(HHHH(HHHHH(((((h((((h(((((*,08H(}S((}S(H80,*((((}S(H88H(}S((((hhhhh(hhhh(hhhhh(((((}S((((}S(((((,08Hh((((((hH80,((((((hHHh((((((}S}S}S}S}S(}S}S}S}S(}S}S}S}S}S(((((()(()(i}j~U~<(3[**(((((((hH80,*((((*,08Hh))))))())())))))((((((*((*(i~Q~U~<(3])(,,()(((((}ShH80,())(,08Hh}S******(**(******((((((,((,(i}g~V~<(3^)*(00(*)(((((}ShH80(**(08Hh}S(,,,,,,(,,(,,,,,,((((((0((0(i~O~V~<(3~2*)*,(88(,*)(((((}ShH8(,,(8Hh}S((000000(00(000000((((((8((8(((((((()*,0(HH(0,*)(((((}ShH(00(Hh}S(((888888(88(888888((((((H((H((((((()*,08(hh(80,*)(((((}Sh(88(h}S((((HHHHHH(HH(HHHHHH((((((h((h(((((()*,08H(}S}S(H80,*)(((((}S(HH(}S(((((hhhhhh(hh(hhhhhh((((((}S((}S((((((*,08Hh((((hH80,*(((((((hh(((((((}S}S}S}S}S}S(}S}S(}S}S}S}S}S}S((((((())(i}s~Y~<(3Q}ShH80,*((*,08Hh}S)))))))(()))))))(((((((**(i~R~Y~<(3[)(()(((((((}ShH80,((,08Hh}S(*******((*******(((((((,,(i}h~Z~<(3\\)*((*)(((((((}ShH80((08Hh}S((,,,,,,,((,,,,,,,(((((((00(i~P~Z~<(3])*,((,*)(((((((}ShH8((8Hh}S(((0000000((0000000(((((((88(i}f~[~<(3^)*,0((0,*)(((((((}ShH((Hh}S((((8888888((8888888(((((((HH(i~N~[~<(3}a))*,08((80,*)(((((((}Sh((h}S(((((HHHHHHH((HHHHHHH(((((((hh(((((((()*,08H((H80,*)(((((((}S((}S((((((hhhhhhh((hhhhhhh(((((((}S}S((((((()*,08Hh((hH80,*)(i~l~\\~<(3:}S}S}S}S}S}S}S((}S}S}S}S}S}S}S~{~{(i}a~]~<(3}w*~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8+-19.2:4<@}4}6}7H}4}6}AH}4}6}FH}4}@H}5}@H}6XH}6YH}6}6H}6}8H}7}@H}7}E}4}JH}8}6}BH}9}@}I}AH};}@}I}6H}<}7H}A}B}B}CH}C}@H}C}IH}E}6H}E}8}F}<}:}AH}F}@H}F}I}G};}8H}<}A}C}H}GH}<}FH}8}@}C}G}L};}4}?}9}@}B}I}8H}6}?}B}6}>}9}H}?}?}@}B}I}8H}A}H}@}5}8}E}A}8}:}4}G}<}I}8}A}B}GH}4H}J};}B}?}8H}A}H}@}5}8}E}JH}5}J};}<}G}8H}5}?}4}6}>}9}<}?}8((~Q/8(A(((}N(((}((((H}JHH}5Hsyzjvx}>}D}E}5}A}C}9}8}A(((_.8(B(((M(((s(((wUwwUwUw~{~{(i~:~_~<(3Z~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8}T((((((}T(i}S~`~<(3}t)}B}A}8U}G}<}@}8H}<}A}<}G}<}4}?}<}M}4}G}<}B}AH}@}4}LH}A}B}GH}5}8H}C}8}E}9}B}E}@}8}7H}E}8}6}H}E}F}<}I}8}?}L}>/8(t(((~^(((Y(((}>/8(t(((~^(((<(((~,.8(w(((~()((A(((}6}4}C}4}6}<}G}LH}B}I}8}E}9}?}B}J(((~x/8(x(((D(((-(((5(((4(((,(((6(((7(((8(i~(~a~<(3}t*)(((9(((}4H}9}B}E}@}4}G}G}<}A}:H}G}E}4}<}GH}<}@}C}?}8}@}8}A}G}4}G}<}B}AH}E}8}G}H}E}A}8}7H}4}AH}8}E}E}B}EH}J};}8}AH}G};}8H}H}A}7}8}E}?}L}<}A}:H}F}G}E}8}4}@H}7}<}7H}A}B}G((~P-8(p(((}b*((6(((m}E}E}B}E}P}6}4}?}?}8}7H}3w}C}G}<}B}Abb}H}A}J}E}4}CPQ}3H}B}AH}4H}3v}B}A}8}3H}I}4}?}H}8))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))(i}b~d~<(3[******************************++++++++++++++++,,,,,(i~I~d~<(3}W*z}8}9k}8}?}?H}4}?}E}8}4}7}LH}5}B}E}E}B}J}8}7(XXXYXZX[X\\X]X^X_X`XaYXYYYZY[Y\\Y]Y^Y_Y`YaZXZYZZZ[Z\\Z]Z^Z_Z`Za[X[Y[Z[[[\\[][^[_[`[a\\X\\Y\\Z\\[\\\\\\]\\^\\_\\`\\a]X]Y]Z][]\\]]]^]_]`]a^X^Y^Z^[^\\^]^^^_^`^a_X_Y_Z_[_\\_]_^___`_a`X`Y`Z`[`\\`]`^`_```aaXaYaZa[a\\a]a^a_a`aa}H}H}H}H}H}H}H}H}5}G}A}H}9}E}H}H}H}H}H}H}H}H}H}H}H}H}H}H}H}H}H}H((J(i}]~g~<(3)}/(i~*~h~<(3}\\,XYZ[\\]^_`a}4}5}6}7}8}9((5(((4(((,(((:(((;(((<(((((((0(((,(((=(((>(((?(((@(((A(((8(((,(((B(((C(((D(((E(((}@}0~G~RTx~g}6}Ki}y}*}DC}^~5S}T}.)~9}Yy~h4~0~>}o~`~E~C,}E}J}?}B}6}>H}B}I}8}E}9}?}B}J}8}7H}E}8}4}7H}?}B}6}>}Fz.8(}0(((=(((T(((t}4}M}Lt}B}6}>H}<}A}F}G}4}A}6}8H};}4}FH}C}E}8}I}<}B}H}F}?}LH}5}8}8}AH}C}B}<}F}B}A}8}7(((/8(y(((}q)((-(((((((0(((,(((F(((i}6}6}8}F}Fm}E}E}B}E(5(((4(((,(((G(((}E}J}?}B}6}>H};}4}FH}A}B}GH}5}8}8}AH}?}B}6}>}8}7H}9}B}EH}E}8}4}7}<}A}:((z.8(}0(((f(((1(((3(((8(((:(((7(((6(((4(((3(((;(((6(((8(((@68(K68([68(m68(|68(}568(}A68(}L68(}_68(}m68(5(((2(((3(((.(((5(((9(((9(((5(((9(((8(((9(((>(((1(((R58(_58(i58(t58(z58(}258(}C58(}T58(}a58(}r58(~+58(~<58(~R58(i~8~l~<(3))(i~L~l~<(3*~{~{(i~Z~l~<(3Z~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8}T((((((}T(i~d}o~=(3)4(i~t}o~=(3-H(((," };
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

// <stdin>
var stdin_default = { BISHOP, BLACK, Chess: LightChess, DEFAULT_POSITION, KING, KNIGHT, Move, PAWN, QUEEN, ROOK, SEVEN_TAG_ROSTER, SQUARES, WHITE, validateFen, xoroshiro128 };
export {
  BISHOP,
  BLACK,
  LightChess as Chess,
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
  stdin_default as default,
  validateFen,
  xoroshiro128
};
