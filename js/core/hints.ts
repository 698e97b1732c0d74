// What a board on a screen asks: what a move does, and where pieces may go.
import { SQUARE_NAMES, isDrop, movePromotion, moveTo } from './codes.js'
import { sanOf, uciOf } from './lines.js'
import { pieceOn } from './pieces.js'
import type { Track } from './track.js'
import type { MoveCode, MoveDetails, Square } from './types.js'
import { variantCalls } from './variants.js'
import { COLORS, ROLES } from '../generated/constants.js'
import type { Instance } from '../load/instance.js'

/** The squares that a call left in the buffer. */
export function squaresIn(wasm: Instance, count: number): Square[] {
  const squares: Square[] = []
  for (let index = 0; index < count; index++) squares.push(SQUARE_NAMES[wasm.bytes[index]])
  return squares
}

export function describe(track: Track, move: number): MoveDetails {
  const san = sanOf(track, move)
  const uci = uciOf(track, move)
  const board = track.current()
  const wasm = track.enter()
  wasm.calls.move_squares(move)
  const { 0: from, 1: to, 2: victim, 3: rookTo } = wasm.bytes
  const promotion = movePromotion(move)
  return {
    piece: pieceOn(board, from)!,
    from: SQUARE_NAMES[from],
    to: SQUARE_NAMES[to],
    ...(victim < 64 && { capture: { piece: pieceOn(board, victim)!, square: SQUARE_NAMES[victim] } }),
    ...(promotion && { promotion }),
    ...(rookTo < 64 && { rook: { from: moveTo(move), to: SQUARE_NAMES[rookTo] } }),
    ...(HAS_VARIANTS && variantDetails(track, move)),
    san,
    uci,
  }
}

function variantDetails(track: Track, move: number): Partial<MoveDetails> {
  const type = ROLES[move >> 12]
  if (isDrop(move)) return { piece: { color: COLORS[track.turn()], type }, drop: type }
  const wasm = track.enter()
  const exploded = squaresIn(wasm, variantCalls(wasm).exploded(move))
  return exploded.length > 0 ? { exploded } : {}
}

export function lastMove(track: Track): MoveDetails | undefined {
  const before = track.clone()
  const move = before.pop()
  return move === undefined ? undefined : describe(before, move)
}

export function dests(track: Track, moves: MoveCode[]): Map<Square, Square[]> {
  const wasm = track.enter()
  const dests = new Map<Square, Square[]>()
  for (const move of moves) {
    if (HAS_VARIANTS && isDrop(move)) continue
    const from = SQUARE_NAMES[move & 63]
    const targets = dests.get(from) ?? []
    if (targets.length === 0) dests.set(from, targets)
    const count = wasm.calls.drop_squares(move)
    for (let index = 0; index < count; index++) {
      const to = SQUARE_NAMES[wasm.bytes[index]]
      if (!targets.includes(to)) targets.push(to)
    }
  }
  return dests
}
