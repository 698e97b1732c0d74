// What a position of `/variants` is asked beyond standard chess. Each function checks the arguments that a user passed.
import * as check from '../core/arguments.js'
import { checkedCode, isDrop } from '../core/codes.js'
import { squaresIn } from '../core/hints.js'
import type { Track } from '../core/track.js'
import type { Color, MoveCode, PieceSymbol, Square } from '../core/types.js'
import { variantCalls } from '../core/variants.js'

export function pocket(track: Track, color: Color): Record<PieceSymbol, number> {
  const side = check.color(color)
  const calls = variantCalls(track.enter())
  const [p, n, b, r, q, k] = check.ROLES.map((_, role) => calls.pocket(side, role))
  return { p, n, b, r, q, k }
}

export function checksGiven(track: Track, color: Color): number {
  const side = check.color(color)
  return variantCalls(track.enter()).checks_given(side)
}

export function dropDests(track: Track, type: PieceSymbol): Square[] {
  const role = check.choice(type, 'type', check.ROLES)
  const wasm = track.enter()
  return squaresIn(wasm, variantCalls(wasm).drop_targets(role))
}

/** The piece that a drop puts on the board. For a drop, `moveFrom` gives the same square as `moveTo`. */
export function moveDrop(move: MoveCode): PieceSymbol | undefined {
  return isDrop(checkedCode(move)) ? check.ROLES[move >> 12] : undefined
}
