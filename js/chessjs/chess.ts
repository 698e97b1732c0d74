import { text } from '../core/arguments.js'
import { NULL_MOVE } from '../core/codes.js'
import { isChess960 } from '../core/snapshot.js'
import type { Color, Piece, PieceSymbol, Square } from '../core/types.js'
import { COMPAT_NO_ROLE as NO_ROLE } from '../generated/constants.js'
import { DEFAULT_POSITION } from './constants.js'
import { hasTag, setTag, tagsThatAreSet } from './headers.js'
import { lineTo, moveBetween, movesOf, sanBetween } from './history.js'
import { colorIndex, roleIndex, squareIndex } from './indexes.js'
import { readMove } from './move-text.js'
import { Move, findMove } from './move.js'
import { Ply } from './ply.js'
import { ChessQueries } from './queries.js'
import { adviseOnVariant, readPgn } from './read-pgn.js'
import { scanPgn } from './scan-pgn.js'
import { type Start, newGame, noteStart, notesChanged, notesToChange, startFrom, stateOf } from './state.js'
import type { ChessOptions, PositionComment } from './types.js'
import { writePgn } from './write-pgn.js'

/**
 * The `Chess` class of chess.js 1.4.0. docs/migration.md lists where it differs.
 *
 * @example
 * const chess = new Chess()
 * chess.move('e4')
 * chess.moves({ square: 'g8' }) // ['Nh6', 'Nf6']
 */
export class LightChess extends ChessQueries {
  /** @internal The constructor's option. */
  _chess960: boolean | undefined

  /**
   * Starts from a FEN, or from the usual position.
   * @throws {Error} `Invalid FEN: ` and the cause.
   */
  constructor(fen: string = DEFAULT_POSITION, { skipValidation = false, chess960 }: ChessOptions = {}) {
    super()
    this._chess960 = chess960
    this.load(fen, { skipValidation })
  }

  /**
   * Starts again from a FEN, whose last four fields may be missing. Stale castling rights are dropped.
   * @throws {Error} `Invalid FEN: ` and the cause.
   */
  load(fen: string, options: ChessOptions & { preserveHeaders?: boolean | undefined } = {}): void {
    const { skipValidation, preserveHeaders, chess960 = this._chess960 } = options
    restart(this, startFrom(fen, chess960, skipValidation), preserveHeaders)
  }

  /** Starts again from the usual position, with the default headers. */
  reset(): void {
    this.load(DEFAULT_POSITION)
  }

  /** Empties the board, and forgets the moves and comments. */
  clear({ preserveHeaders }: { preserveHeaders?: boolean | undefined } = {}): void {
    // chess.js gives an empty board no FEN tag.
    restart(this, { ply: Ply.empty(!!this._chess960), fen: DEFAULT_POSITION }, preserveHeaders)
  }

  /** Puts a piece on a square. It returns false for a bad piece or square, and for a side's second king. */
  put(piece: { type: PieceSymbol; color: Color }, square: Square): boolean {
    const [role, color, index] = [roleIndex(piece.type), colorIndex(piece.color), squareIndex(square)]
    if ((role | color | index) < 0) return false
    if (piece.type === 'k' && this.findPiece(piece).some((king) => king !== square)) return false
    edit(this, this._state.ply().withPiece(index, color, role))
    return true
  }

  /** Takes the piece off a square, and returns it. */
  remove(square: Square): Piece | undefined {
    const [piece, ply] = [this.get(square), this._state.ply()]
    edit(this, piece ? ply.withPiece(squareIndex(square), 0, NO_ROLE) : ply)
    return piece
  }

  /**
   * Gives a side the turn by a null move, and returns whether that took one.
   * @throws {Error} if the side to move is in check.
   */
  setTurn(color: Color): boolean {
    if (color === this.turn()) return false
    this.move('--')
    return true
  }

  /** Grants or withdraws the rights to castle short (`k`) and long (`q`). It returns whether all now hold. */
  setCastlingRights(color: Color, rights: Partial<Record<'k' | 'q', boolean>>): boolean {
    const { k, q } = rights
    const side = colorIndex(color)
    if (side < 0) return false
    const ply = this._state.ply()
    const status = ply.status()
    const [short, long] = [1 << (2 * side), 2 << (2 * side)]
    const granted = (k ? short : 0) | (q ? long : 0)
    const named = (k === undefined ? 0 : short) | (q === undefined ? 0 : long)
    if ((status & named) === granted) return true
    const edited = ply.withRights((status & ~named) | granted)
    this._state = stateOf(edited, this._state.notes)
    return (edited.status() & named) === granted
  }

  /**
   * Plays a move, given as text, as squares, or as null to pass. `strict` takes no text but SAN.
   * @throws {Error} `Invalid move: ` and the move, or `Null move not allowed when in check`.
   */
  move(
    move: string | { from: string; to: string; promotion?: string } | null,
    { strict = false }: { strict?: boolean } = {},
  ): Move {
    const ply = this._state.ply()
    let code: number = NULL_MOVE
    if (typeof move === 'string') code = readMove(ply, move, strict)
    else if (move !== null) {
      const { from, to, promotion } = move ?? {}
      code = findMove(ply, squareIndex(from), squareIndex(to), promotion)
    }
    if (code < 0) throw new Error(`Invalid move: ${typeof move === 'string' ? move : JSON.stringify(move)}`)
    const played = new Move(ply, code)
    const next = ply.after(code)
    if (!next) throw new Error('Null move not allowed when in check')
    next.knownFen = played.after
    this._state = stateOf(next, this._state.notes)
    return played
  }

  /** Takes back the last move and returns it, or returns null at the start. Edits to other squares stay. */
  undo(): Move | null {
    const ply = this._state.ply()
    const before = ply.before()
    if (!before) return null
    const move = moveBetween(before, ply)
    this._state = stateOf(before, this._state.notes)
    return move
  }

  /** The moves made, in SAN. */
  history(): string[]
  /** The moves made, as objects. */
  history(options: { verbose: true }): Move[]
  /** The moves made, in SAN. */
  history(options: { verbose: false }): string[]
  /** The moves made, as objects if `verbose` and otherwise in SAN. */
  history(options: { verbose: boolean }): string[] | Move[]
  history({ verbose }: { verbose?: boolean } = {}): string[] | Move[] {
    const line = lineTo(this._state.ply())
    return verbose ? movesOf(line, moveBetween) : movesOf(line, sanBetween)
  }

  /** The game as PGN. A `maxWidth` above 0 wraps the moves. */
  pgn({ newline = '\n', maxWidth = 0 }: { newline?: string; maxWidth?: number } = {}): string {
    return writePgn(this._state, newline, maxWidth)
  }

  /**
   * Loads the tags, main line and comments of one game. `newlineChar` is the source of a regular expression.
   * @throws {SyntaxError} for malformed text, which changes nothing.
   * @throws {Error} `Invalid PGN: ` for text that it would misread, which changes nothing either.
   * @throws {ChessError} `limit-exceeded` for a game past the limits, which changes nothing.
   * @throws {Error} for a bad FEN or move. What came before it stays loaded.
   */
  loadPgn(
    pgn: string,
    { strict = false, newlineChar }: { strict?: boolean; newlineChar?: string } = {},
  ): void {
    text(pgn, 'A PGN')
    try {
      const scanned = scanPgn(pgn, newlineChar)
      const { state, error } = readPgn(scanned, strict, this._chess960)
      if (scanned.countsBack && !error) this._checkOrder(scanned.text, scanned.moves.length)
      this._state = state
      if (error) throw error
    } catch (error) {
      adviseOnVariant(error, pgn)
      throw error
    }
  }

  /** @internal Numbers that go back may be a slip, two columns or a second game. Only the PGN reader knows which. */
  _checkOrder(pgn: string, moveCount: number): void
  /** @internal */
  _checkOrder(): void {
    throw new Error(
      'Invalid PGN: the move numbers are out of order, as in two columns or more than one game. ' +
        "The main entry, 'quintessence-chess', can tell those from a slip",
    )
  }

  /**
   * Sets pairs of names and values, and returns the live headers, with null for the usual ones that are not set.
   * @deprecated Use `setHeader` and `getHeaders`.
   */
  header(...args: string[]): Record<string, string | null> {
    if (args.length < 2) return this._state.notes.tags
    const { tags } = notesToChange(this)
    for (let index = 0; index < args.length; index += 2) {
      const [name, value] = [args[index], args[index + 1]]
      if (typeof name === 'string' && typeof value === 'string') setTag(tags, name, value)
    }
    notesChanged(this)
    return tags
  }

  /** Sets a PGN tag, and returns them all. */
  setHeader(key: string, value: string): Record<string, string> {
    setTag(notesToChange(this).tags, key, value)
    notesChanged(this)
    return this.getHeaders()
  }

  /** Removes a tag, or resets it if it is one of the seven. It returns whether `header()` lists the name. */
  removeHeader(key: string): boolean {
    if (!hasTag(this._state.notes.tags, key)) return false
    setTag(notesToChange(this).tags, key)
    notesChanged(this)
    return true
  }

  /** A copy of the tags that are set. */
  getHeaders(): Record<string, string> {
    return tagsThatAreSet(this._state.notes.tags)
  }

  /** The comment on the current position. Though chess.js's type does not say so, it may be undefined. */
  getComment(): string {
    return this._state.notes.comments.get(this.fen())!
  }

  /** Comments on the current position. The first `{` and the first `}` become brackets. */
  setComment(comment: string): void {
    const bracketed = comment.replace('{', '[').replace('}', ']')
    notesToChange(this).comments.set(this.fen(), bracketed)
    notesChanged(this)
  }

  /** Removes the comment on the current position, and returns it as `getComment` would. */
  removeComment(): string {
    const comment = this.getComment()
    notesToChange(this).comments.delete(this.fen())
    notesChanged(this)
    return comment
  }

  /** @deprecated Use `removeComment`. */
  deleteComment(): string {
    return this.removeComment()
  }

  /** The comments, from the start on. Those on moves that were taken back are forgotten. */
  getComments(): PositionComment[] {
    const { ply: last, notes } = this._state
    if (notes.comments.size === 0) return []
    const kept = new Map<string, string>()
    for (const ply of lineTo(last())) {
      const comment = notes.comments.get(ply.fen())
      if (comment !== undefined) kept.set(ply.fen(), comment)
    }
    // No answer about this position changes, so no watcher is woken. A frozen game is left as it is.
    if (kept.size < notes.comments.size) Reflect.set(notes, 'comments', kept)
    return Array.from(kept, ([fen, comment]) => ({ fen, comment }))
  }

  /** Removes all comments, and returns them. */
  removeComments(): PositionComment[] {
    const comments = this.getComments()
    this._state = stateOf(this._state.ply(), { ...this._state.notes, comments: new Map() })
    return comments
  }

  /** @deprecated Use `removeComments`. */
  deleteComments(): PositionComment[] {
    return this.removeComments()
  }
}

function restart(chess: LightChess, start: Start, preserveHeaders: boolean | undefined): void {
  const state = newGame(start, preserveHeaders ? notesToChange(chess).tags : undefined)
  const leavesChess960 =
    preserveHeaders && isChess960(chess._state.ply().snapshot) && !isChess960(start.ply.snapshot)
  if (leavesChess960) delete state.notes.tags.Variant
  chess._state = state
}

function edit(chess: LightChess, ply: Ply): void {
  const state = stateOf(ply, notesToChange(chess))
  // Before the first move, the tags follow the board.
  if (!ply.step) noteStart(state.notes.tags, ply.fen())
  chess._state = state
}
