// A game's movetext as Rust records it: move codes, and above them these entries (see src/pgn/game.rs).
import type { MoveCode } from '../core/types.js'

export const OPEN = 0x8000
export const CLOSE = 0x8001
export const COMMENT = 0x8002
export const NAG = 0x8100

/** Ends each string in a game's tags and comments. */
export const TERMINATOR = '\0'

export function mainlineOf(tape: readonly number[]): MoveCode[] {
  let depth = 0
  return tape.filter((entry) => {
    depth += Number(entry === OPEN) - Number(entry === CLOSE)
    return entry < OPEN && depth === 0
  }) as MoveCode[]
}
