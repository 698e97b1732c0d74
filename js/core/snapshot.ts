// Reads what a snapshot stores, with no call into wasm. src/wasm/shared/packing.rs has the layout.
// Colours, roles and squares are numbers here: White, a pawn and a1 are 0.
import {
  MAX_FULLMOVES,
  SNAPSHOT_CASTLING,
  SNAPSHOT_CHESS960,
  SNAPSHOT_COLORS,
  SNAPSHOT_HALFMOVES,
  SNAPSHOT_PASSED,
  SNAPSHOT_PLIES,
  SNAPSHOT_ROLE_PLANES,
  SNAPSHOT_TURN,
} from '../generated/constants.js'
import { SNAPSHOT_WORDS } from '../load/instance.js'

/** A position in Rust's packed form. Vue and its like leave typed arrays unwrapped, so identity is safe. */
export type Snapshot = Int32Array

/** For so few words, a loop beats a call of `set`. */
export function copyWords(source: Snapshot, target: Snapshot): void {
  for (let word = 0; word < SNAPSHOT_WORDS; word++) target[word] = source[word]
}

/** The bits from a byte's offset up to the end of its word. */
function bitsAt(snapshot: Snapshot, offset: number): number {
  return snapshot[offset >> 2] >>> ((offset & 3) * 8)
}

/** 1 if a square is in one of the 64-bit sets that start at `offset`, or 0. */
function isIn(snapshot: Snapshot, offset: number, set: number, square: number): number {
  return (snapshot[(offset >> 2) + 2 * set + (square >> 5)] >> (square & 31)) & 1
}

export function turnOf(snapshot: Snapshot): number {
  return bitsAt(snapshot, SNAPSHOT_TURN) & 1
}

export function isChess960(snapshot: Snapshot): boolean {
  return (bitsAt(snapshot, SNAPSHOT_CHESS960) & 1) === 1
}

export function halfmovesOf(snapshot: Snapshot): number {
  return bitsAt(snapshot, SNAPSHOT_HALFMOVES) & 0xffff
}

export function fullmovesOf(snapshot: Snapshot): number {
  return Math.min((bitsAt(snapshot, SNAPSHOT_PLIES) >>> 1) + 1, MAX_FULLMOVES)
}

/** The files of a side's castling rooks, as bits from the a-file up. */
export function castlingFiles(snapshot: Snapshot, color: number): number {
  return bitsAt(snapshot, SNAPSHOT_CASTLING + color) & 0xff
}

/** The file that a pawn has just passed on, whether or not it can be captured, or -1. */
export function passedFile(snapshot: Snapshot): number {
  return 31 - Math.clz32(bitsAt(snapshot, SNAPSHOT_PASSED) & 0xff)
}

/** The colour of the piece on a square, or -1 if it is empty. */
export function colorOn(snapshot: Snapshot, square: number): number {
  return isIn(snapshot, SNAPSHOT_COLORS, 0, square) + 2 * isIn(snapshot, SNAPSHOT_COLORS, 1, square) - 1
}

/** The role on an occupied square. */
export function roleOn(snapshot: Snapshot, square: number): number {
  return (
    isIn(snapshot, SNAPSHOT_ROLE_PLANES, 0, square) +
    2 * isIn(snapshot, SNAPSHOT_ROLE_PLANES, 1, square) +
    4 * isIn(snapshot, SNAPSHOT_ROLE_PLANES, 2, square)
  )
}

/** The squares of a side's pieces of one role, as 32 bits: ranks 1 to 4 in half 0, and the rest in half 1. */
export function piecesIn(snapshot: Snapshot, half: number, color: number, role: number): number {
  const planes = (SNAPSHOT_ROLE_PLANES >> 2) + half
  return (
    snapshot[(SNAPSHOT_COLORS >> 2) + 2 * color + half] &
    (role & 1 ? snapshot[planes] : ~snapshot[planes]) &
    (role & 2 ? snapshot[planes + 2] : ~snapshot[planes + 2]) &
    (role & 4 ? snapshot[planes + 4] : ~snapshot[planes + 4])
  )
}
