// A position as text that is easy to edit, and its way in and out of wasm.
import { findSquare } from '../core/arguments.js'
import type { ErrorData } from '../core/errors.js'
import { type Snapshot, takeSnapshot } from '../core/track.js'
import { type Instance, instance } from '../load/instance.js'

/** What a board holds for a square without a piece. */
export const EMPTY = '1'

/** One of the indexes of Rust's `read_fen`, whose 1 is standard chess and whose 2 is Chess960. */
const PREFER_STANDARD = 3

/** The fields of a FEN. Nothing about them is checked until they reach Rust. */
export interface Diagram {
  /** A FEN letter or `EMPTY` for each square, from a8. */
  board: string[]
  turn: string
  castling: string
  passed: string
  halfmoves: string
  fullmoves: string
}

/** The number of a square from a1, or -1 for anything else. A board's index is this `^ 56`. */
export function squareNumber(square: unknown): number {
  return typeof square === 'string' ? findSquare(square) : -1
}

/** Reads any text. As in chess.js, unknown letters, second kings and what falls off the board are left out. */
export function readDiagram(fen: string): Diagram {
  const [pieces, turn, castling = '', passed = '', halfmoves = '', fullmoves = ''] = fen.split(/\s+/)
  const board = new Array<string>(64).fill(EMPTY)
  // Ranks are 16 apart, so that the overflow of one falls into a gap.
  let place = 0
  for (const symbol of pieces) {
    if (symbol === '/') place += 8
    else if (symbol >= '0' && symbol <= '9') place += +symbol
    else {
      const fits = 'pPnNbBrRqQ'.includes(symbol) || ('kK'.includes(symbol) && !board.includes(symbol))
      if (fits && !(place & ~0x77)) board[(place + (place & 7)) >> 1] = symbol
      place++
    }
  }
  return { board, turn: turn === 'b' ? 'b' : 'w', castling, passed, halfmoves, fullmoves }
}

/** The FEN of the working position. Chess960 takes X-FEN, which is `KQkq` wherever that is enough. */
export function currentFen(wasm: Instance): string {
  return wasm.read(wasm.calls.fen(+wasm.calls.is_chess960()))
}

/** The rights `K`, `Q`, `k` and `q` of a diagram in Shredder-FEN: each one's file letter, or ''. */
export function castlingRights({ board, castling }: Diagram): string[] {
  const rights = ['', '', '', '']
  for (const letter of castling.replace('-', '')) {
    const isBlack = letter > 'Z'
    const king = board.indexOf(isBlack ? 'k' : 'K')
    // A king that has been captured leaves its rights behind.
    const isLong = (letter.charCodeAt(0) & 31) - 1 < (king < 0 ? 4 : king & 7)
    rights[2 * +isBlack + +isLong] = letter
  }
  return rights
}

/** Rust holds counters to its own limits. This only keeps them digits. */
function counter(text: string): number {
  return Math.min(Math.max(parseInt(text, 10) || 0, 0), 1e9)
}

/** Rust drops the rights that the board does not bear out. With `chess960` undefined, the board decides. */
export function diagramSnapshot(diagram: Diagram, chess960: boolean | undefined): Snapshot {
  const { board, turn, castling, passed } = diagram
  const ranks = board.join('').replace(/.{8}(?!$)/g, '$&/')
  const fields = [
    ranks.replace(/1+/g, (gap) => `${gap.length}`),
    turn,
    [...new Set(castling)].join('') || '-',
    squareNumber(passed) >> 3 === (turn === 'w' ? 5 : 2) ? passed : '-',
    counter(diagram.halfmoves),
    counter(diagram.fullmoves),
  ]
  const wasm = instance()
  const rules = chess960 === undefined ? PREFER_STANDARD : 1 + +!!chess960
  return takeSnapshot(
    wasm,
    wasm.calls.read_edited_fen(wasm.write(fields.join(' ')), rules) as ErrorData | undefined,
  )
}
