// The public layout of move codes, and the names of squares.
import { ROLES, integer } from './arguments.js'
import * as shared from '../generated/constants.js'
import type { MoveCode, Piece, PieceSymbol, Square } from './types.js'

/** The move that passes. Its SAN is `--` and its UCI is `0000`. */
export const NULL_MOVE = shared.NULL_MOVE as MoveCode

/** No position has more legal moves than this, so a buffer of this length always fits them. */
export const MAX_MOVES: number = shared.MAX_MOVES

/** @internal By number, from a1. */
export const SQUARE_NAMES: readonly Square[] = /* @__PURE__ */ Array.from(
  { length: 64 },
  (_, index) => `${'abcdefgh'[index & 7]}${(index >> 3) + 1}` as Square,
)

/** @internal The piece with this FEN letter's character code. */
export function pieceOf(letter: number): Piece {
  return { color: letter & 32 ? 'b' : 'w', type: String.fromCharCode(letter | 32) as PieceSymbol }
}

/** @internal */
export function checkedCode(move: unknown): MoveCode {
  return integer(move, 'A move code', 0, NULL_MOVE) as MoveCode
}

/** @internal A drop has its square as both origin and target, and its piece's index as the kind. */
export function isDrop(move: number): boolean {
  return (move & 63) === ((move >> 6) & 63) && move >> 12 < 5
}

/** The origin of a move. */
export function moveFrom(move: number): Square {
  return SQUARE_NAMES[checkedCode(move) & 63]
}

/** The target of a move. In castling it is the rook's square; `describe` gives the king's. */
export function moveTo(move: number): Square {
  return SQUARE_NAMES[(checkedCode(move) >> 6) & 63]
}

/** The piece that a move promotes to. */
export function movePromotion(move: number): PieceSymbol | undefined {
  const kind = checkedCode(move) >> 12
  if (HAS_VARIANTS && isDrop(move)) return undefined
  // A promotion to king has the kind of castling, which never changes rank.
  if (HAS_VARIANTS && kind === 5 && (move & 56) !== ((move >> 6) & 56)) return 'k'
  return kind >= 1 && kind <= 4 ? ROLES[kind] : undefined
}
