import { ROLES } from '../core/arguments.js'
import { NULL_MOVE, SQUARE_NAMES } from '../core/codes.js'
import { NO_PROMOTION } from '../core/move-input.js'
import type { Color, PieceSymbol, Square } from '../core/types.js'
import type { Instance } from '../load/instance.js'
import type { Chess } from './chess.js'

/** A move as chess.js holds it inside. Squares are 0x88 numbers, with a8 at 0. */
export type InternalMove = {
  color: Color
  from: number
  to: number
  piece: PieceSymbol
  captured?: PieceSymbol
  promotion?: PieceSymbol
  flags: number
}

const CASTLING = 5
const EN_PASSANT = 6

/** @internal The square that a move is said to go to. Castling goes to the rook's only in Chess960. */
export function targetOf(code: number, chess960: boolean): number {
  const from = code & 63
  const to = (code >> 6) & 63
  return code >> 12 === CASTLING && !chess960 ? from + (to > from ? 2 : -2) : to
}

/** @internal The legal move between two squares, or -1. A `promotion` that it does not need is ignored. */
export function moveBetween(wasm: Instance, from: number, to: number, promotion: unknown): number {
  if ((from | to) < 0) return -1
  const role = ROLES.indexOf(promotion as PieceSymbol)
  const code = wasm.calls.find_squares(from, to, role < 0 ? NO_PROMOTION : role)
  return code >= 0 && targetOf(code, wasm.calls.is_chess960()) === to ? code : -1
}

function internalCode(wasm: Instance, move: InternalMove): number {
  const [from, to] = [move.from, move.to].map((square) => ((square + (square & 7)) >> 1) ^ 56)
  const code = moveBetween(wasm, from, to, move.promotion)
  if (code < 0) throw new Error(`Invalid move: ${JSON.stringify(move)}`)
  return code
}

/** A move and what it does, as chess.js gives it. The fields are plain data. */
export class Move {
  /** The side that moves. */
  declare color: Color
  /** The origin. A null move goes from a8 to a8. */
  declare from: Square
  /** The target. In castling it is the king's, or in Chess960 the square of the rook. */
  declare to: Square
  /** The piece that moves. */
  declare piece: PieceSymbol
  /** The piece taken, in en passant too. */
  declare captured?: PieceSymbol
  /** The piece that a pawn becomes. */
  declare promotion?: PieceSymbol
  /**
   * `n` quiet, `c` capture, `b` double step, `e` en passant, `p` promotion, `k` and `q` castling, `-` null.
   * @deprecated Use `isCapture()` and the other methods.
   */
  declare flags: string
  /** Standard algebraic notation, such as `Nf3`. */
  declare san: string
  /** Origin, target and promotion, such as `e7e8q`. */
  declare lan: string
  /** The FEN before the move. */
  declare before: string
  /** The FEN after the move. */
  declare after: string

  /** Describes a move that is legal in `chess`. `moves()` and `move()` are the usual ways to get one. */
  constructor(chess: Chess, internal: InternalMove)
  /** @internal A legal move of the working position, whose FEN is `before` if that is known. */
  constructor(wasm: Instance, code: number, before?: string)
  constructor(source: Chess | Instance, move: InternalMove | number, before?: string) {
    const isCode = typeof move === 'number'
    const plain = isCode ? move : { ...move }
    const wasm = isCode ? (source as Instance) : (source as Chess)._line.enter()
    const code = isCode ? move : internalCode(wasm, plain as InternalMove)

    // Rust's `describe_move` gives the layout.
    const facts = wasm.calls.describe_move(code, !before)
    const sanEnd = facts & 255
    const afterEnd = (facts >> 8) & 255
    const text = wasm.read((facts >> 16) & 255)
    const isNull = code === NULL_MOVE
    const kind = code >> 12
    const from = code & 63
    const to = targetOf(code, facts >> 30 > 0)
    const victim = isNull ? 7 : kind === EN_PASSANT ? 0 : (facts >> 27) & 7

    this.color = text[text.indexOf(' ') + 1] === 'w' ? 'b' : 'w'
    this.from = isNull ? 'a8' : SQUARE_NAMES[from]
    this.to = isNull ? 'a8' : SQUARE_NAMES[to]
    this.piece = isNull ? 'k' : ROLES[(facts >> 24) & 7]
    this.captured = victim < 7 ? ROLES[victim] : undefined
    this.promotion = kind > 0 && kind < CASTLING ? ROLES[kind] : undefined
    if (isNull) this.flags = '-'
    else if (kind === EN_PASSANT) this.flags = 'e'
    else if (kind === CASTLING) this.flags = to > from ? 'k' : 'q'
    else if (this.promotion) this.flags = this.captured ? 'cp' : 'np'
    else if (this.captured) this.flags = 'c'
    else this.flags = this.piece === 'p' && Math.abs(to - from) === 16 ? 'b' : 'n'
    this.san = isNull ? '--' : text.slice(0, sanEnd)
    this.lan = this.from + this.to + (this.promotion ?? '')
    this.before = before ?? text.slice(afterEnd)
    this.after = text.slice(sanEnd, afterEnd)
  }

  /** Whether the move takes the piece on its target. That is false for en passant, as in chess.js. */
  isCapture(): boolean {
    return this.flags.includes('c')
  }

  /** Whether a pawn promotes. */
  isPromotion(): boolean {
    return this.flags.includes('p')
  }

  /** Whether a pawn captures in passing. */
  isEnPassant(): boolean {
    return this.flags.includes('e')
  }

  /** Whether the move is `O-O`. */
  isKingsideCastle(): boolean {
    return this.flags.includes('k')
  }

  /** Whether the move is `O-O-O`. */
  isQueensideCastle(): boolean {
    return this.flags.includes('q')
  }

  /** Whether a pawn steps two squares. */
  isBigPawn(): boolean {
    return this.flags.includes('b')
  }
}
