// A stored position as the plain objects that users get.
import { SQUARE_NAMES } from './codes.js'
import * as stored from './snapshot.js'
import type { Snapshot } from './snapshot.js'
import type { Piece, PieceSymbol, Square } from './types.js'
import { COLORS, ROLES } from '../generated/constants.js'

const KING = /* @__PURE__ */ ROLES.indexOf('k')

export function pieceOn(snapshot: Snapshot, square: number): Piece | undefined {
  const color = stored.colorOn(snapshot, square)
  return color < 0 ? undefined : { color: COLORS[color], type: ROLES[stored.roleOn(snapshot, square)] }
}

export function boardOf(snapshot: Snapshot): (Piece | undefined)[] {
  const board = new Array<Piece | undefined>(64)
  for (let square = 0; square < 64; square++) board[square] = pieceOn(snapshot, square)
  return board
}

export function kingOf(snapshot: Snapshot, color: number): Square {
  const low = stored.piecesIn(snapshot, 0, color, KING)
  return SQUARE_NAMES[low ? 31 - Math.clz32(low) : 63 - Math.clz32(stored.piecesIn(snapshot, 1, color, KING))]
}

/** Sums neighbouring bits, then pairs, then nibbles, and lets a product add up the bytes. */
function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

export function materialOf(snapshot: Snapshot, color: number): Record<PieceSymbol, number> {
  const count = (role: number) =>
    bitCount(stored.piecesIn(snapshot, 0, color, role)) + bitCount(stored.piecesIn(snapshot, 1, color, role))
  return { p: count(0), n: count(1), b: count(2), r: count(3), q: count(4), k: count(5) }
}
