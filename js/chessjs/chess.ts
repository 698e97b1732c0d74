import { COLORS, text } from '../core/arguments.js'
import { NULL_MOVE } from '../core/codes.js'
import { Game } from '../pgn/game.js'
import { recordWith } from '../pgn/write-tags.js'
import { Position } from '../core/position.js'
import { Track, startSnapshot } from '../core/track.js'
import type { Color, Piece, PieceSymbol, Square } from '../core/types.js'
import { DEFAULT_POSITION } from './constants.js'
import {
  type Diagram,
  EMPTY,
  castlingRights,
  currentFen,
  diagramSnapshot,
  readDiagram,
  squareNumber,
} from './diagram.js'
import { type Tags, defaultTags, hasTag, setTag } from './headers.js'
import { Line } from './line.js'
import { readMove } from './move-text.js'
import { Move, moveBetween } from './move.js'
import { ChessQueries, pieceLetter } from './queries.js'
import { scanPgn } from './read-pgn.js'
import type { ChessOptions, PositionComment } from './types.js'
import { fenFault } from './validate-fen.js'
import { layOutPgn } from './write-pgn.js'

/**
 * The `Chess` class of chess.js 1.4.0. docs/migration.md lists where it differs.
 *
 * @example
 * const chess = new Chess()
 * chess.move('e4')
 * chess.moves({ square: 'g8' }) // ['Nh6', 'Nf6']
 */
export class Chess extends ChessQueries {
  /** @internal */
  _tags: Tags = defaultTags()
  /** @internal By FEN. */
  _notes = new Map<string, string>()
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
    if (fen === DEFAULT_POSITION && !chess960) {
      restart(this, new Line(new Track(startSnapshot()), '-'), preserveHeaders)
      return
    }
    const fields = fen.split(/\s+/)
    if (fields.length > 1 && fields.length < 6) {
      fen = [...fields, ...['-', '-', '0', '1'].slice(fields.length - 2)].join(' ')
    }
    const fault = !skipValidation && fenFault(fen, chess960)
    if (fault) throw new Error(fault)

    const diagram = readDiagram(fen)
    diagram.castling = diagram.castling.replace(chess960 ? /[^a-hkq]/gi : /[^kq]/gi, '')
    // Only rights that standard chess would drop can make a Chess960 start count as one.
    const isPlain = !diagram.castling || /^R...K..R$/.test(diagram.board.slice(56).join(''))
    const track = new Track(diagramSnapshot(diagram, chess960 ?? (isPlain ? false : undefined)))
    restart(this, new Line(track, diagram.passed), preserveHeaders)
    noteStart(this, fen)
  }

  /** Starts again from the usual position, with the default headers. */
  reset(): void {
    this.load(DEFAULT_POSITION)
  }

  /** Empties the board, and forgets the moves and comments. */
  clear({ preserveHeaders }: { preserveHeaders?: boolean | undefined } = {}): void {
    const track = new Track(diagramSnapshot(readDiagram(''), !!this._chess960))
    restart(this, new Line(track, '-'), preserveHeaders)
  }

  /** Puts a piece on a square. It returns false for a bad piece or square, and for a side's second king. */
  put(piece: { type: PieceSymbol; color: Color }, square: Square): boolean {
    const letter = pieceLetter(piece)
    const index = squareNumber(square) ^ 56
    const diagram = this._line.diagram()
    const king = /k/i.test(letter) ? diagram.board.indexOf(letter) : -1
    if (!letter || index < 0 || (king >= 0 && king !== index)) return false
    diagram.board[index] = letter
    editBoard(this, diagram)
    return true
  }

  /** Takes the piece off a square, and returns it. */
  remove(square: Square): Piece | undefined {
    const piece = this.get(square)
    const diagram = this._line.diagram()
    if (piece) diagram.board[squareNumber(square) ^ 56] = EMPTY
    editBoard(this, diagram)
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
    const first = 2 * COLORS.indexOf(color)
    if (first < 0) return false
    const diagram = this._line.diagram()
    const letters = castlingRights(diagram)
    for (const [index, wanted] of [
      [first, k],
      [first + 1, q],
    ] as const) {
      if (wanted !== undefined) letters[index] = wanted ? letters[index] || 'KQkq'[index] : ''
    }
    this._line.edit({ ...diagram, castling: letters.join('') })
    const held = this.getCastlingRights(color)
    return (k === undefined || k === held.k) && (q === undefined || q === held.q)
  }

  /**
   * Plays a move, given as text, as squares, or as null to pass. `strict` takes no text but SAN.
   * @throws {Error} `Invalid move: ` and the move, or `Null move not allowed when in check`.
   */
  move(
    move: string | { from: string; to: string; promotion?: string } | null,
    { strict = false }: { strict?: boolean } = {},
  ): Move {
    const { track } = this._line
    let code: number = NULL_MOVE
    if (typeof move === 'string') code = readMove(track.enter(), move, strict)
    else if (move !== null) {
      const { from, to, promotion } = move ?? {}
      code = moveBetween(track.enter(), squareNumber(from), squareNumber(to), promotion)
    }
    if (code < 0) throw new Error(`Invalid move: ${typeof move === 'string' ? move : JSON.stringify(move)}`)
    const played = new Move(track.enter(), code)
    if (!track.push(code, true)) throw new Error('Null move not allowed when in check')
    return played
  }

  /** Takes back the last move and returns it, or returns null at the start. Edits to other squares stay. */
  undo(): Move | null {
    return this._line.undo()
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
    const moves = this._line.moves()
    return verbose ? moves : moves.map((move) => move.san)
  }

  /** The game as PGN. A `maxWidth` above 0 wraps the moves. */
  pgn({ newline = '\n', maxWidth = 0 }: { newline?: string; maxWidth?: number } = {}): string {
    const moves = this._line.moves()
    const comments = fensOf(this, moves).map((fen) => this._notes.get(fen))
    return layOutPgn(this._tags, moves, comments, newline, maxWidth)
  }

  /**
   * Loads the tags, main line and comments of one game. `newlineChar` is the source of a regular expression.
   * @throws {SyntaxError} for malformed text, which changes nothing.
   * @throws {Error} for a bad FEN or move. What came before it stays loaded.
   */
  loadPgn(
    pgn: string,
    { strict = false, newlineChar }: { strict?: boolean; newlineChar?: string } = {},
  ): void {
    text(pgn, 'A PGN')
    if (newlineChar !== undefined && newlineChar !== '\r?\n')
      pgn = pgn.replace(new RegExp(newlineChar, 'g'), '\n')
    const { tags, moves, comments, result } = scanPgn(pgn)

    this.reset()
    let fen: string | undefined
    for (const [name, value] of tags) {
      setTag(this._tags, name, value)
      if (name.toLowerCase() === 'fen') fen = value
    }
    if (strict) {
      const isSetUp = tags.get('SetUp') === '1'
      fen = isSetUp ? tags.get('FEN') : undefined
      if (isSetUp && fen === undefined)
        throw new Error('Invalid PGN: FEN tag must be supplied with SetUp tag')
    } else fen ||= undefined
    const chess960 = namesChess960(tags.get('Variant')) || undefined
    if (fen !== undefined || chess960) this.load(fen ?? DEFAULT_POSITION, { preserveHeaders: true, chess960 })

    const { track } = this._line
    for (let ply = 0; ; ply++) {
      const comment = comments.get(ply)
      if (comment !== undefined) this._notes.set(this.fen(), comment)
      if (ply === moves.length) break
      const code = readMove(track.enter(), moves[ply], strict)
      if (code < 0 || !track.push(code, true)) throw new Error(`Invalid move in PGN: ${moves[ply]}`)
    }
    if (result) setTag(this._tags, 'Result', result)
  }

  /**
   * Sets pairs of names and values, and returns the live headers, with null for the usual ones that are not set.
   * @deprecated Use `setHeader` and `getHeaders`.
   */
  header(...args: string[]): Record<string, string | null> {
    for (let index = 0; index < args.length; index += 2) {
      const [name, value] = [args[index], args[index + 1]]
      if (typeof name === 'string' && typeof value === 'string') setTag(this._tags, name, value)
    }
    return this._tags
  }

  /** Sets a PGN tag, and returns them all. */
  setHeader(key: string, value: string): Record<string, string> {
    setTag(this._tags, key, value)
    return this.getHeaders()
  }

  /** Removes a tag, or resets it if it is one of the seven. It returns whether `header()` lists the name. */
  removeHeader(key: string): boolean {
    if (!hasTag(this._tags, key)) return false
    setTag(this._tags, key)
    return true
  }

  /** A copy of the tags that are set. */
  getHeaders(): Record<string, string> {
    return Object.fromEntries(
      Object.entries(this._tags).filter((tag): tag is [string, string] => tag[1] !== null),
    )
  }

  /** The comment on the current position. Though chess.js's type does not say so, it may be undefined. */
  getComment(): string {
    return this._notes.get(this.fen())!
  }

  /** Comments on the current position. The first `{` and the first `}` become brackets. */
  setComment(comment: string): void {
    this._notes.set(this.fen(), comment.replace('{', '[').replace('}', ']'))
  }

  /** Removes the comment on the current position, and returns it as `getComment` would. */
  removeComment(): string {
    const comment = this.getComment()
    this._notes.delete(this.fen())
    return comment
  }

  /** @deprecated Use `removeComment`. */
  deleteComment(): string {
    return this.removeComment()
  }

  /** The comments, from the start on. Those on moves that were taken back are forgotten. */
  getComments(): PositionComment[] {
    const fens = fensOf(this, this._line.moves()).filter((fen) => this._notes.has(fen))
    const kept = new Map(fens.map((fen) => [fen, this._notes.get(fen)!]))
    // Writing only when something goes keeps a Vue render that calls this from triggering itself.
    if (kept.size < this._notes.size) this._notes = kept
    return Array.from(kept, ([fen, comment]) => ({ fen, comment }))
  }

  /** Removes all comments, and returns them. */
  removeComments(): PositionComment[] {
    const comments = this.getComments()
    this._notes.clear()
    return comments
  }

  /** @deprecated Use `removeComments`. */
  deleteComments(): PositionComment[] {
    return this.removeComments()
  }

  /**
   * An independent `Position`, with the moves since the last edit as its history.
   * @throws {ChessError} if they start from a board that `Position` refuses, such as one without a king.
   */
  toPosition(): Position {
    const { track } = this._line
    const wasm = new Track(track.start).enter()
    const chess960 = wasm.calls.is_chess960()
    const position = new Position(currentFen(wasm), { chess960 })
    for (const move of track.moves()) position.make(move, { allowNull: true })
    return position
  }

  /**
   * An independent `Game` with the moves of `toPosition`, their comments, and the headers as its tags.
   * @throws {ChessError} as `toPosition` does.
   */
  toGame(): Game {
    const game = Game.from(this.toPosition())
    // A game writes these two from its own start.
    game.tags = new Map(Object.entries(this.getHeaders()).filter(([name]) => !/^(fen|setup)$/i.test(name)))
    let node = game.root
    for (const fen of fensOf(this, this._line.moves()).slice(-1 - this._line.track.length)) {
      const comment = this._notes.get(fen)
      if (comment !== undefined) node.comments.push(comment)
      node = node.children[0]
    }
    return game
  }
}

/** A name that `parsePgn` refuses is no error here, so it is read as well as it can be. */
function namesChess960(variant: string | undefined): boolean {
  return variant !== undefined && (/960|fischer/i.test(variant) || recordWith({ Variant: variant }).chess960)
}

function restart(chess: Chess, line: Line, preserveHeaders: boolean | undefined): void {
  const isChess960 = line.enter().calls.is_chess960()
  if (preserveHeaders && chess._line.enter().calls.is_chess960() && !isChess960) delete chess._tags.Variant
  chess._line = line
  chess._notes = new Map()
  if (preserveHeaders) noteStart(chess, DEFAULT_POSITION)
  else chess._tags = defaultTags()
  if (isChess960) chess._tags.Variant ??= 'Chess960'
}

function noteStart({ _tags: tags }: Chess, fen: string): void {
  const isUsual = fen === DEFAULT_POSITION
  tags.SetUp = isUsual ? null : '1'
  tags.FEN = isUsual ? null : fen
}

function editBoard(chess: Chess, diagram: Diagram): void {
  const fen = chess._line.edit({ ...diagram, passed: '-' })
  if (chess._line.length === 0) noteStart(chess, fen)
}

/** The FEN before each move, and the current one. */
function fensOf(chess: Chess, moves: Move[]): string[] {
  return [...moves.map((move) => move.before), chess.fen()]
}
