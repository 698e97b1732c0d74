import { SQUARE_NAMES } from '../core/codes.js'
import { type Snapshot, colorOn, fullmovesOf, piecesIn, roleOn, turnOf } from '../core/snapshot.js'
import type { Color, Piece, PieceSymbol, Square } from '../core/types.js'
import { COLORS, COMPAT_FIFTY_MOVES, COMPAT_IN_CHECK, ROLES } from '../generated/constants.js'
import { EMPTY_BOARD } from './fen.js'
import { lineTo } from './history.js'
import { colorIndex, roleIndex, squareIndex } from './indexes.js'
import { orderedCodes, orderedSans } from './move-list.js'
import { Move } from './move.js'
import type { State } from './state.js'

/** chess.js lists squares from a8 on, and Rust from a1. Lists are short, so each is put in its place. */
function inReadingOrder(squares: Uint8Array, count: number): Square[] {
  const names = new Array<Square>(count)
  for (let index = 0; index < count; index++) {
    let place = 0
    for (let other = 0; other < count; other++) if ((squares[other] ^ 56) < (squares[index] ^ 56)) place++
    names[place] = SQUARE_NAMES[squares[index]]
  }
  return names
}

function rankOf(snapshot: Snapshot, rank: number): (({ square: Square } & Piece) | null)[] {
  const squares = new Array<({ square: Square } & Piece) | null>(8)
  for (let file = 0; file < 8; file++) {
    const square = rank * 8 + file
    const color = colorOn(snapshot, square)
    squares[file] =
      color < 0
        ? null
        : { square: SQUARE_NAMES[square], type: ROLES[roleOn(snapshot, square)], color: COLORS[color] }
  }
  return squares
}

/** The methods of {@link Chess} that ask about the current position. */
export abstract class ChessQueries {
  /** @internal */
  declare _state: State

  /** The FEN. It has an en passant square only if the capture is legal, unless that is forced. */
  fen({ forceEnpassantSquare }: { forceEnpassantSquare?: boolean } = {}): string {
    const ply = this._state.ply()
    if (!forceEnpassantSquare) return ply.fen()
    return ply.fen().replace(/\S+(?= \d+ \d+$)/, SQUARE_NAMES[ply.passed] ?? '-')
  }

  /** A text diagram. */
  ascii(): string {
    const wasm = this._state.ply().enter()
    return wasm.read(wasm.calls.diagram(false))
  }

  /** The ranks from the eighth down, each from the a-file on. */
  board(): ({ square: Square; type: PieceSymbol; color: Color } | null)[][] {
    const { snapshot } = this._state.ply()
    return [7, 6, 5, 4, 3, 2, 1, 0].map((rank) => rankOf(snapshot, rank))
  }

  /** The piece on a square. */
  get(square: Square): Piece | undefined {
    const { snapshot } = this._state.ply()
    const index = squareIndex(square)
    const color = index < 0 ? -1 : colorOn(snapshot, index)
    return color < 0 ? undefined : { type: ROLES[roleOn(snapshot, index)], color: COLORS[color] }
  }

  /** The squares that hold such a piece, from a8 on. */
  findPiece(piece: Piece): Square[] {
    const [color, role] = [colorIndex(piece.color), roleIndex(piece.type)]
    const { snapshot } = this._state.ply()
    const squares: Square[] = []
    if ((color | role) < 0) return squares
    for (let rank = 7; rank >= 0; rank--) {
      let files = (piecesIn(snapshot, rank >> 2, color, role) >>> ((rank & 3) * 8)) & 0xff
      for (let square = rank * 8; files > 0; square++, files >>= 1) {
        if (files & 1) squares.push(SQUARE_NAMES[square])
      }
    }
    return squares
  }

  /** The side to move. */
  turn(): Color {
    return COLORS[turnOf(this._state.ply().snapshot)]
  }

  /** The number of the move, from 1. */
  moveNumber(): number {
    return fullmovesOf(this._state.ply().snapshot)
  }

  /** chess.js's 64-bit hash of the position, in hexadecimal. `Position` has the Polyglot key. */
  hash(): string {
    return this._state.ply().hash().toString(16)
  }

  /**
   * @internal How often each position has stood, by hash; an empty board is no position. chess.js has no
   * public count of repetitions, so programs and its tests read this private one.
   */
  get _positionCount(): Map<bigint, number> {
    const counts = new Map<bigint, number>()
    for (const ply of lineTo(this._state.ply())) {
      const hash = ply.hash()
      if (!ply.fen().startsWith(EMPTY_BOARD)) counts.set(hash, (counts.get(hash) ?? 0) + 1)
    }
    return counts
  }

  /** @internal */
  _getPositionCount(hash: bigint): number {
    return this._positionCount.get(hash) ?? 0
  }

  /** A square's shade, or null if it is no square. */
  squareColor(square: Square): 'light' | 'dark' | null {
    const index = squareIndex(square)
    return index < 0 ? null : (index + (index >> 3)) & 1 ? 'light' : 'dark'
  }

  /** Whether a side still has the right to castle short (`k`) and long (`q`). */
  getCastlingRights(color: Color): { k: boolean; q: boolean } {
    const side = colorIndex(color)
    const rights = side < 0 ? 0 : this._state.ply().status() >> (2 * side)
    return { k: (rights & 1) > 0, q: (rights & 2) > 0 }
  }

  /** The pieces that attack a square, pinned or not, from a8 on. By default they are the mover's. */
  attackers(square: Square, attackedBy?: Color): Square[] {
    const ply = this._state.ply()
    const index = squareIndex(square)
    const side = attackedBy ? colorIndex(attackedBy) : turnOf(ply.snapshot)
    if ((index | side) < 0) return []
    const wasm = ply.enter()
    const count = wasm.calls.attackers(index, side)
    return inReadingOrder(wasm.bytes, count)
  }

  /** Whether a side attacks a square. */
  isAttacked(square: Square, attackedBy: Color): boolean {
    const index = squareIndex(square)
    const side = colorIndex(attackedBy)
    return (index | side) >= 0 && this._state.ply().enter().calls.attackers(index, side) > 0
  }

  /** Whether the move between two squares is legal, and needs a `promotion`. */
  isPromotion({ from, to }: { from: Square; to: Square }): boolean {
    const [origin, target] = [squareIndex(from), squareIndex(to)]
    return (origin | target) >= 0 && this._state.ply().enter().calls.is_promotion(origin, target)
  }

  /** Whether the side to move is in check. */
  isCheck(): boolean {
    return (this._state.ply().status() & COMPAT_IN_CHECK) > 0
  }

  /** The same as `isCheck`. */
  inCheck(): boolean {
    return this.isCheck()
  }

  /** Whether the side to move is mated. */
  isCheckmate(): boolean {
    return this._state.ply().enter().calls.is_checkmate()
  }

  /** Whether the side to move has no move, and is not in check. */
  isStalemate(): boolean {
    return this._state.ply().enter().calls.is_stalemate()
  }

  /** Whether neither side has the pieces to mate. */
  isInsufficientMaterial(): boolean {
    return this._state.ply().enter().calls.compat_lacks_material()
  }

  /** Whether the position has stood three times or more. */
  isThreefoldRepetition(): boolean {
    return this._state.ply().isThreefold()
  }

  /** Whether each side has made 50 moves without a capture or a pawn move, and the last did not mate. */
  isDrawByFiftyMoves(): boolean {
    return (this._state.ply().status() & COMPAT_FIFTY_MOVES) > 0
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
  moves({ verbose, square, piece }: { verbose?: boolean; square?: Square; piece?: PieceSymbol } = {}) {
    const from = square ? squareIndex(square.toLowerCase()) : undefined
    const role = piece?.toLowerCase() ? roleIndex(piece.toLowerCase()) : undefined
    const ply = this._state.ply()
    if (from === -1 || role === -1) return []
    // A board asks about each square, and most have nothing to move.
    if (from !== undefined && colorOn(ply.snapshot, from) !== turnOf(ply.snapshot)) return []
    if (!verbose) return orderedSans(ply.enter(), from, role)
    return orderedCodes(ply.enter(), from, role).map((code) => new Move(ply, code))
  }

  /**
   * The number of move sequences of length `depth`.
   * @throws {ChessError} above depth 20.
   */
  perft(depth: number): number {
    // chess.js rounds up, and takes what is no depth at all as 1.
    const plies = depth >= 0 ? Math.min(Math.ceil(depth), 255) : 1
    const wasm = this._state.ply().enter()
    return wasm.answer(wasm.calls.perft(plies, true))
  }
}
