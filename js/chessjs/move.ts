import { SQUARE_NAMES } from '../core/codes.js'
import type { Color, PieceSymbol, Square } from '../core/types.js'
import {
  COLORS,
  COMPAT_MOVE_FACTS as FACTS,
  COMPAT_MOVE_FLAGS as FLAGS,
  COMPAT_NO_ROLE as NO_ROLE,
  ROLES,
} from '../generated/constants.js'
import { roleIndex } from './indexes.js'
import { Ply } from './ply.js'
import type { HasState } from './state.js'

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

/** @internal The legal move between two squares, or -1. A `promotion` that it does not need is ignored. */
export function findMove(ply: Ply, from: number, to: number, promotion: unknown): number {
  if ((from | to) < 0) return -1
  const role = roleIndex(promotion)
  return ply.enter().calls.compat_find(from, to, role < 0 ? NO_ROLE : role)
}

function currentPly(chess: Partial<HasState> | undefined): Ply {
  if (!chess?._state) throw new TypeError('A Move needs a Chess')
  return chess._state.ply()
}

function internalCode(ply: Ply, move: InternalMove): number {
  if (typeof move !== 'object') throw new TypeError('A move must be an object')
  const [from, to] = [move.from, move.to].map((square) => ((square + (square & 7)) >> 1) ^ 56)
  const code = findMove(ply, from, to, move.promotion)
  if (code < 0) throw new Error(`Invalid move: ${JSON.stringify(move)}`)
  return code
}

function optionalRole(index: number): PieceSymbol | undefined {
  return index === NO_ROLE ? undefined : ROLES[index]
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

  /** Describes a move that is legal in a `Chess`. `moves()` and `move()` are the usual ways to get one. */
  constructor(chess: { fen(): string }, internal: InternalMove)
  /** @internal The move must be legal. */
  constructor(ply: Ply, code: number)
  constructor(source: object, move: InternalMove | number) {
    const ply = source instanceof Ply ? source : currentPly(source)
    const code = source === ply ? (move as number) : internalCode(ply, move as InternalMove)
    const wasm = ply.enter()
    const text = wasm.read(wasm.calls.compat_describe(code, ply.knownFen === undefined))
    const facts = wasm.bytes

    this.color = COLORS[facts[0]]
    this.from = SQUARE_NAMES[facts[1]]
    this.to = SQUARE_NAMES[facts[2]]
    this.piece = ROLES[facts[3]]
    this.captured = optionalRole(facts[4])
    this.promotion = optionalRole(facts[5])
    this.flags = FLAGS[facts[6]]
    const sanEnd = facts[7]
    const afterEnd = sanEnd + facts[8]
    this.san = text.slice(FACTS, sanEnd)
    this.lan = this.from + this.to + (this.promotion ?? '')
    this.before = ply.knownFen ??= text.slice(afterEnd)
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
