// SAN crosses from wasm as a number, whose digits in base 128 are its characters. A few thousand SANs make up
// nearly all moves, so a cache lets nodes share their strings. It is a table, as a `Map` is slow with such keys.

const SLOT_BITS = 13
/** The usual multiplier of Fibonacci hashing. */
const SPREAD = 0x9e3779b1

const cachedNumbers = /* @__PURE__ */ new Float64Array(1 << SLOT_BITS)
const cachedSans = /* @__PURE__ */ new Array<string>(1 << SLOT_BITS)

export function unpackSan(packed: number): string {
  const slot = Math.imul(packed, SPREAD) >>> (32 - SLOT_BITS)
  if (cachedNumbers[slot] !== packed) {
    let san = ''
    for (let rest = packed; rest > 0; rest = Math.floor(rest / 128))
      san = String.fromCharCode(rest % 128) + san
    cachedNumbers[slot] = packed
    cachedSans[slot] = san
  }
  return cachedSans[slot]
}
