// chess.js exports the generator of its hash's keys. Rust draws the keys themselves.

function wrap(value: bigint): bigint {
  return BigInt.asUintN(64, value)
}

function rotate(value: bigint, bits: bigint): bigint {
  return wrap(value << bits) | (value >> (64n - bits))
}

/** Blackman and Vigna's xoroshiro128** generator of 64-bit numbers, from a seed of 128 bits. */
export function xoroshiro128(state: bigint): () => bigint {
  let low = wrap(state)
  let high = wrap(state >> 64n)
  return () => {
    const output = wrap(rotate(wrap(low * 5n), 7n) * 9n)
    const mixed = high ^ low
    low = rotate(low, 24n) ^ mixed ^ wrap(mixed << 16n)
    high = rotate(mixed, 37n)
    return output
  }
}
