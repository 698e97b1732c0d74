// A game's movetext as Rust records it: move codes, and above them these entries (see src/pgn/tape.rs).
import type { MoveCode } from '../core/types.js'
import { TAPE_CLOSE, TAPE_COMMENT, TAPE_NAG, TAPE_OPEN, TAPE_TERMINATOR } from '../generated/constants.js'

export const OPEN = TAPE_OPEN
export const CLOSE = TAPE_CLOSE
export const COMMENT = TAPE_COMMENT
export const NAG = TAPE_NAG

/** Ends each string in a game's tags and comments. */
export const TERMINATOR = String.fromCharCode(TAPE_TERMINATOR)

export function mainlineOf(tape: Uint16Array): MoveCode[] {
  // V8 is slow to read the length of a typed array at each turn.
  const { length } = tape
  const moves = new Array<MoveCode>(length)
  let count = 0
  for (let index = 0, depth = 0; index < length; index++) {
    const entry = tape[index]
    if (entry < OPEN) {
      if (depth === 0) moves[count++] = entry as MoveCode
    } else if (entry === OPEN) depth++
    else if (entry === CLOSE) depth--
  }
  if (count < length) moves.length = count
  return moves
}
