// chess.js's own Zobrist hash, which people have stored. It is not the Polyglot key.
import { type Diagram, EMPTY, castlingRights, squareNumber } from './diagram.js'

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

// The keys are drawn in this order: 128 for each of 12 pieces, 8 files, 16 sets of rights, and Black's turn.
const FILE_KEYS = 1536
const CASTLING_KEYS = 1544
const BLACK_KEY = 1560

let drawn: bigint[] | undefined

/** @internal The en passant square counts if it `isLoaded`, or if a pawn stands ready, even a pinned one. */
export function hashOf(diagram: Diagram, isLoaded: boolean): string {
  const keys = (drawn ??= Array.from(
    { length: BLACK_KEY + 1 },
    xoroshiro128(0xa187eb39cdcaed8f31c4b365b102e01en),
  ))
  const { board, turn, passed } = diagram
  const rights = castlingRights(diagram).reduce(
    (bits, letter, index) => (letter ? bits | (1 << index) : bits),
    0,
  )
  let hash = keys[CASTLING_KEYS + rights] ^ (turn === 'b' ? keys[BLACK_KEY] : 0n)
  board.forEach((letter, index) => {
    // A square's key is at its 0x88 number.
    if (letter !== EMPTY) hash ^= keys['PNBRQKpnbrqk'.indexOf(letter) * 128 + index + (index & 56)]
  })
  if (passed !== '-') {
    const file = squareNumber(passed) & 7
    const rank = turn === 'w' ? board.slice(24, 32) : board.slice(32, 40)
    const pawn = turn === 'w' ? 'P' : 'p'
    if (isLoaded || rank[file - 1] === pawn || rank[file + 1] === pawn) hash ^= keys[FILE_KEYS + file]
  }
  return hash.toString(16)
}
