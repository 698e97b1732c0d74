// The constants that chess.js exports.
import { SQUARE_NAMES } from '../core/codes.js'
import type { Square } from '../core/types.js'

/** The colour that moves first. */
export const WHITE = 'w'
/** The colour that moves second. */
export const BLACK = 'b'

/** A pawn's `type`. */
export const PAWN = 'p'
/** A knight's `type`. */
export const KNIGHT = 'n'
/** A bishop's `type`. */
export const BISHOP = 'b'
/** A rook's `type`. */
export const ROOK = 'r'
/** A queen's `type`, and the key of the right to castle long. */
export const QUEEN = 'q'
/** A king's `type`, and the key of the right to castle short. */
export const KING = 'k'

/** The FEN of the usual start. */
export const DEFAULT_POSITION = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'

/** All squares in reading order: a8 to h8, down to a1 to h1. */
export const SQUARES: Square[] = /* @__PURE__ */ SQUARE_NAMES.map((_, index) => SQUARE_NAMES[index ^ 56])

/** The tags that every PGN has, with the values that stand for unknown. */
export const SEVEN_TAG_ROSTER: Record<string, string> = {
  Event: '?',
  Site: '?',
  Date: '????.??.??',
  Round: '?',
  White: '?',
  Black: '?',
  Result: '*',
}
