// A game's movetext as Rust records it: move codes, and above them these entries (see src/pgn/tape.rs).
import { TAPE_CLOSE, TAPE_COMMENT, TAPE_NAG, TAPE_OPEN, TAPE_TERMINATOR } from '../generated/constants.js'

export const OPEN = TAPE_OPEN
export const CLOSE = TAPE_CLOSE
export const COMMENT = TAPE_COMMENT
export const NAG = TAPE_NAG

/** Ends each string in a game's tags and comments. */
export const TERMINATOR = String.fromCharCode(TAPE_TERMINATOR)
