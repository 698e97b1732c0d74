import { COLORS, ROLES } from '../core/arguments.js'
import { SQUARE_NAMES } from '../core/codes.js'
import { type ErrorData, fromData } from '../core/errors.js'
import type { Color, Piece, PieceSymbol, Square } from '../core/types.js'
import { EMPTY, castlingRights, currentFen, squareNumber } from './diagram.js'
import { hashOf } from './hash.js'
import type { Line } from './line.js'
import { lacksMaterialWithoutKings } from './material.js'
import { orderedCodes, orderedSans, sanOf } from './move-list.js'
import { Move } from './move.js'

/** @internal A FEN letter as a piece, with its fields in chess.js's order. */
export function letterPiece(letter: string): Piece {
  return { type: letter.toLowerCase() as PieceSymbol, color: letter > 'Z' ? 'b' : 'w' }
}

/** @internal A piece's FEN letter, or '' if it is none. */
export function pieceLetter({ type, color }: Piece): string {
  if (!ROLES.includes(type) || !COLORS.includes(color)) return ''
  return color === 'w' ? type.toUpperCase() : type
}

/** The methods of {@link Chess} that ask about the current position. */
export abstract class ChessQueries {
  /** @internal */
  declare _line: Line

  /** The FEN. It has an en passant square only if the capture is legal, unless that is forced. */
  fen({ forceEnpassantSquare }: { forceEnpassantSquare?: boolean } = {}): string {
    const fen = currentFen(this._line.enter())
    return forceEnpassantSquare ? fen.replace(/\S+(?= \d+ \d+$)/, this._line.passed()) : fen
  }

  /** A text diagram. */
  ascii(): string {
    const wasm = this._line.enter()
    return wasm.read(wasm.calls.diagram(false))
  }

  /** The ranks from the eighth down, each from the a-file on. */
  board(): ({ square: Square; type: PieceSymbol; color: Color } | null)[][] {
    const squares = this._line.diagram().board.map((letter, index) => {
      if (letter === EMPTY) return null
      const { type, color } = letterPiece(letter)
      return { square: SQUARE_NAMES[index ^ 56], type, color }
    })
    return [0, 8, 16, 24, 32, 40, 48, 56].map((start) => squares.slice(start, start + 8))
  }

  /** The piece on a square. */
  get(square: Square): Piece | undefined {
    const number = squareNumber(square)
    const letter = number >= 0 && this._line.enter().calls.piece_on(number)
    return letter ? letterPiece(String.fromCharCode(letter)) : undefined
  }

  /** The squares that hold such a piece, from a8 on. */
  findPiece(piece: Piece): Square[] {
    const wanted = pieceLetter(piece)
    return this._line
      .diagram()
      .board.flatMap((letter, index) => (letter === wanted ? [SQUARE_NAMES[index ^ 56]] : []))
  }

  /** The side to move. */
  turn(): Color {
    return COLORS[this._line.enter().calls.turn()]
  }

  /** The number of the move, from 1. */
  moveNumber(): number {
    return this._line.enter().calls.fullmoves()
  }

  /** chess.js's 64-bit hash of the position, in hexadecimal. `Position` has the Polyglot key. */
  hash(): string {
    return hashOf(this._line.diagram(), this._line.isLoaded)
  }

  /**
   * @internal How often each position has stood, by hash; an empty board is no position. chess.js has no
   * public count of repetitions, so programs and its tests read this private one.
   */
  get _positionCount(): Map<bigint, number> {
    const counts = new Map<bigint, number>()
    const past = this._line.clone()
    do {
      const diagram = past.diagram()
      const hash = BigInt(`0x${hashOf(diagram, past.isLoaded)}`)
      if (diagram.board.some((letter) => letter !== EMPTY)) counts.set(hash, (counts.get(hash) ?? 0) + 1)
    } while (past.undo())
    return counts
  }

  /** @internal */
  _getPositionCount(hash: bigint): number {
    return this._positionCount.get(hash) ?? 0
  }

  /** A square's shade, or null if it is no square. */
  squareColor(square: Square): 'light' | 'dark' | null {
    const number = squareNumber(square)
    return number < 0 ? null : (number + (number >> 3)) & 1 ? 'light' : 'dark'
  }

  /** Whether a side still has the right to castle short (`k`) and long (`q`). */
  getCastlingRights(color: Color): { k: boolean; q: boolean } {
    const rights = castlingRights(this._line.diagram())
    const first = 2 * COLORS.indexOf(color)
    return { k: !!rights[first], q: !!rights[first + 1] }
  }

  /** The pieces that attack a square, pinned or not, from a8 on. By default they are the mover's. */
  attackers(square: Square, attackedBy?: Color): Square[] {
    const number = squareNumber(square)
    const side = COLORS.indexOf(attackedBy || this.turn())
    if ((number | side) < 0) return []
    const wasm = this._line.enter()
    const count = wasm.calls.attackers(number, side)
    const found = Array.from({ length: count }, (_, index) => wasm.bytes[index])
    return found.sort((a, b) => (a ^ 56) - (b ^ 56)).map((attacker) => SQUARE_NAMES[attacker])
  }

  /** Whether a side attacks a square. */
  isAttacked(square: Square, attackedBy: Color): boolean {
    const number = squareNumber(square)
    const side = COLORS.indexOf(attackedBy)
    return (number | side) >= 0 && this._line.enter().calls.attackers(number, side) > 0
  }

  /** Whether the side to move is in check. */
  isCheck(): boolean {
    return this._line.enter().calls.checkers() > 0
  }

  /** The same as `isCheck`. */
  inCheck(): boolean {
    return this.isCheck()
  }

  /** Whether the side to move is mated. */
  isCheckmate(): boolean {
    return this._line.enter().calls.is_checkmate()
  }

  /** Whether the side to move has no move, and is not in check. */
  isStalemate(): boolean {
    return this._line.enter().calls.is_stalemate()
  }

  /** Whether neither side has the pieces to mate. */
  isInsufficientMaterial(): boolean {
    const { calls } = this._line.enter()
    if (calls.king(0) < 64 && calls.king(1) < 64) return calls.is_insufficient_material()
    return lacksMaterialWithoutKings(this._line.diagram().board)
  }

  /** Whether the position has stood three times or more. */
  isThreefoldRepetition(): boolean {
    return this._line.repetitions() >= 3
  }

  /** Whether each side has made 50 moves without a capture or a pawn move, and the last did not mate. */
  isDrawByFiftyMoves(): boolean {
    return this._line.enter().calls.has_fifty_quiet_moves()
  }

  /** Whether the game is drawn, or a draw can be claimed. Moves may still be made. */
  isDraw(): boolean {
    return (
      this.isDrawByFiftyMoves() ||
      this.isStalemate() ||
      this.isInsufficientMaterial() ||
      this.isThreefoldRepetition()
    )
  }

  /** Whether there is mate or `isDraw`. */
  isGameOver(): boolean {
    return this.isCheckmate() || this.isDraw()
  }

  /** The legal moves in SAN, in chess.js's order. */
  moves(): string[]
  /** The legal moves in SAN from one square, of one kind of piece, or both. */
  moves(options: { square: Square; piece?: PieceSymbol } | { square?: Square; piece: PieceSymbol }): string[]
  /** The legal moves as objects. */
  moves(options: { verbose: true; square?: Square; piece?: PieceSymbol }): Move[]
  /** The legal moves in SAN. */
  moves(options: { verbose: false; square?: Square; piece?: PieceSymbol }): string[]
  /** The legal moves, as objects if `verbose` and otherwise in SAN. */
  moves(options: { verbose?: boolean; square?: Square; piece?: PieceSymbol }): string[] | Move[]
  /** chess.js's last overload, which `ReturnType` sees. A call never reaches it. */
  moves(options: { square?: Square; piece?: PieceSymbol }): Move[]
  moves({ verbose, square, piece }: { verbose?: boolean; square?: Square; piece?: PieceSymbol } = {}) {
    const origin = square ? squareNumber(square.toLowerCase()) : undefined
    const type = piece?.toLowerCase()
    const wasm = this._line.enter()
    if (!verbose && !square && !type) return orderedSans(wasm)
    let codes = orderedCodes(wasm)
    if (square) codes = codes.filter((code) => (code & 63) === origin)
    if (type)
      codes = codes.filter((code) => String.fromCharCode(wasm.calls.piece_on(code & 63) | 32) === type)
    if (!verbose) return codes.map((code) => sanOf(wasm, code))
    const before = currentFen(wasm)
    return codes.map((code) => new Move(wasm, code, before))
  }

  /**
   * The number of move sequences of length `depth`.
   * @throws {ChessError} above depth 20.
   */
  perft(depth: number): number {
    // chess.js rounds up, and takes what is no depth at all as 1.
    const plies = depth >= 0 ? Math.min(Math.ceil(depth), 255) : 1
    const result = this._line.enter().calls.perft(plies, true) as number | ErrorData
    if (typeof result !== 'number') throw fromData(result)
    return result
  }
}
