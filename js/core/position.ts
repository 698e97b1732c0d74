import * as check from './arguments.js'
import * as endings from './endings.js'
import { isDrop } from './codes.js'
import { fenSnapshot, variantStart } from './fen.js'
import * as hints from './hints.js'
import { changed, hold, stateOf, stateToChange } from './holder.js'
import { trackFromJSON, trackToJSON } from './json.js'
import { ENGLISH } from './languages.js'
import * as lines from './lines.js'
import { findMove, isCode, plainMove } from './move-input.js'
import { boardOf, kingOf, materialOf, pieceOn } from './pieces.js'
import * as search from './search.js'
import { fullmovesOf, halfmovesOf, isChess960 } from './snapshot.js'
import { Track, requireStandard, startSnapshot, takeSnapshot } from './track.js'
import type {
  Color,
  FenOptions,
  MoveCode,
  MoveDetails,
  MoveInput,
  MoveOptions,
  Outcome,
  OutcomeOptions,
  Piece,
  PieceSymbol,
  PositionJSON,
  SanOptions,
  Square,
  SquareInput,
  VariantNoKing,
} from './types.js'
import { instance } from '../load/instance.js'

const FROZEN = 'This position is frozen. Use after(move), or change a clone().'

type AnyPosition = CorePosition<unknown, unknown>
type AnyOptions = MoveOptions<unknown> | undefined

function startFen(options: FenOptions | undefined): string {
  return HAS_VARIANTS ? variantStart(options) : new CorePosition().fen()
}

function allowsNull(options: AnyOptions): boolean {
  return options !== undefined && check.flag(check.options(options).allowNull, 'allowNull') === true
}

/** Plays a move on a track, or throws the reason. */
function play(position: AnyPosition, track: Track, move: MoveInput, options: AnyOptions): MoveCode {
  // A search's case stands apart, so that it is short enough for engines to inline.
  const isCodeAlone = options === undefined && typeof move === 'number' && isCode(move)
  return isCodeAlone && track.push(move, false)
    ? (move as MoveCode)
    : playAnyForm(position, track, move, options)
}

function playAnyForm(position: AnyPosition, track: Track, move: MoveInput, options: AnyOptions): MoveCode {
  const allowNull = allowsNull(options)
  const code = lines.parseMove(track, move, allowNull, languageOf(position, options))
  track.push(code, allowNull)
  return code
}

/** As `play`, but a move that is refused gives `undefined`. */
function tryToPlay(
  position: AnyPosition,
  track: Track,
  move: MoveInput,
  options: AnyOptions,
): MoveCode | undefined {
  const plain = plainMove(move)
  const allowNull = allowsNull(options)
  const language = languageOf(position, options)
  const code = findMove(track.enter(), plain, allowNull, language)
  if (code < 0) return undefined
  track.push(code, allowNull)
  return code as MoveCode
}

function languageOf(position: AnyPosition, options: AnyOptions): number {
  return options === undefined ? ENGLISH : position._languageIndex(check.options(options).language)
}

/** @internal A position of the class of `prototype`, which owns `track`. */
export function instanceOn<Kind extends AnyPosition>(prototype: Kind, track: Track): Kind {
  const position = Object.create(prototype) as Kind
  hold(position, track)
  return position
}

/** @internal */
export function chess960Track(index: number, blackIndex: number): Track {
  check.integer(index, 'index', 0, 959)
  check.integer(blackIndex, 'blackIndex', 0, 959)
  const wasm = instance()
  wasm.calls.read_start(index, blackIndex)
  return new Track(takeSnapshot(wasm))
}

/**
 * A position and the moves that led to it. It is a plain object: there is nothing to initialise or free.
 * A call that throws changes nothing. The type's parameters are the languages that it reads and writes.
 *
 * @example
 * const position = new Position()
 * position.make('e4')
 * position.legalMoves().map((move) => position.san(move))
 */
export class CorePosition<Reads = 'en', Writes = 'en'> {
  /** @internal */
  declare _state: (version: number) => Track
  /** @internal */
  declare _version: number

  /**
   * Reads a FEN as people paste it, or takes the usual start.
   * @throws {ChessError} if the FEN is malformed or the position cannot be played.
   */
  constructor(fen?: string, options?: FenOptions) {
    const usual = fen === undefined && options === undefined
    hold(
      this,
      new Track(usual ? startSnapshot() : fenSnapshot(fen === undefined ? startFen(options) : fen, options)),
    )
  }

  /** @internal A new position of this entry's class. */
  _on(track: Track): this {
    return instanceOn(CorePosition.prototype as this, track)
  }

  /** @internal */
  _languageIndex(language: unknown): number {
    if (language !== undefined && language !== 'en')
      throw check.leftOut(`The language ${check.shown(language)}`)
    return ENGLISH
  }

  /** A Chess960 start by its number, 0 to 959; 518 is the usual array. Black's may differ from White's. */
  static chess960(index: number, blackIndex: number = index): CorePosition {
    return instanceOn(CorePosition.prototype, chess960Track(index, blackIndex))
  }

  /** Reads what `toJSON` gave, and checks every move. */
  static fromJSON(data: unknown): CorePosition {
    return instanceOn(CorePosition.prototype, trackFromJSON(data))
  }

  /** The start and the moves since, as plain data that is safe to store. `JSON.stringify` calls it. */
  toJSON(): PositionJSON {
    return trackToJSON(stateOf(this))
  }

  /** An independent copy, with the history. */
  clone(): this {
    return this._on(stateOf(this).clone())
  }

  /**
   * All six fields, with an en passant square only if the capture is legal. Castling is `KQkq` while king
   * and rook stand on their usual squares and file letters otherwise, unless a style is chosen.
   */
  fen(options?: { castling?: 'xfen' | 'shredder' | undefined }): string {
    const { castling } = check.options(options)
    const style = castling === undefined ? 0 : 1 + check.choice(castling, 'castling', ['xfen', 'shredder'])
    return lines.fenOf(stateOf(this), style)
  }

  /** The FEN that the history starts from. */
  startFen(): string {
    return lines.fenOf(new Track(stateOf(this).start))
  }

  /** Whether Chess960's castling rules and notation apply. */
  isChess960(): boolean {
    return isChess960(stateOf(this).start)
  }

  /** The side to move. */
  turn(): Color {
    return check.COLORS[stateOf(this).turn()]
  }

  /** The number of the move, from 1. */
  fullmoveNumber(): number {
    return fullmovesOf(stateOf(this).current())
  }

  /** Half-moves since the last capture or pawn move. */
  halfmoveClock(): number {
    return halfmovesOf(stateOf(this).current())
  }

  /** The piece on a square. */
  get(square: Square): Piece | undefined {
    return pieceOn(stateOf(this).current(), check.square(square))
  }

  /** The 64 squares: a1, b1 and so on to h8. */
  board(): (Piece | undefined)[] {
    return boardOf(stateOf(this).current())
  }

  /**
   * Writes the 64 squares to `out`, a1 first, and allocates nothing. An empty square is 0. White's pawn,
   * knight, bishop, rook, queen and king are 1 to 6, and Black's 9 to 14.
   */
  boardInto(out: Uint8Array): void {
    search.boardInto(stateOf(this), out)
  }

  /** Where a side's king stands. */
  king(color: Color): Square | VariantNoKing {
    if (HAS_VARIANTS && this.material(color).k !== 1) return undefined
    return kingOf(stateOf(this).current(), check.color(color))
  }

  /** The legal moves, or those of the piece on `from`. Their order is not specified. */
  legalMoves(from?: SquareInput): MoveCode[] {
    const origin = from === undefined ? -1 : check.square(from, 'from')
    const moves = search.legalMoves(stateOf(this))
    return origin < 0
      ? moves
      : moves.filter((move) => (move & 63) === origin && !(HAS_VARIANTS && isDrop(move)))
  }

  /**
   * Writes the legal moves to `out` from `offset` on, and returns their number. It allocates nothing.
   * `MAX_MOVES` free slots are always enough.
   * @throws {ChessError} if they do not fit.
   */
  legalMovesInto(out: Uint16Array, offset: number = 0): number {
    return search.movesInto(stateOf(this), out, offset, false)
  }

  /** As `legalMovesInto`, for the captures and promotions alone. */
  capturesInto(out: Uint16Array, offset: number = 0): number {
    return search.movesInto(stateOf(this), out, offset, true)
  }

  /** What a legal move captures. */
  captured(move: number): PieceSymbol | undefined {
    return search.captured(stateOf(this), move)
  }

  /** Whether a legal move gives check. */
  givesCheck(move: number): boolean {
    return search.givesCheck(stateOf(this), move)
  }

  /**
   * Plays a move, and returns its code. A null move needs `allowNull`, and is refused in check.
   * @throws {ChessError} if the move is unreadable, ambiguous or illegal, with the reason.
   */
  make(move: MoveInput, options?: MoveOptions<Reads>): MoveCode {
    const code = play(this, stateToChange(this, FROZEN), move, options)
    changed(this)
    return code
  }

  /** A new position, with the move added to the history. This one is untouched. It throws as `make` does. */
  after(move: MoveInput, options?: MoveOptions<Reads>): this {
    const track = stateOf(this).clone()
    play(this, track, move, options)
    return this._on(track)
  }

  /** As `make`, but returns `undefined` for a move that is unreadable, ambiguous or illegal. */
  tryMake(move: MoveInput, options?: MoveOptions<Reads>): MoveCode | undefined {
    const code = tryToPlay(this, stateToChange(this, FROZEN), move, options)
    if (code !== undefined) changed(this)
    return code
  }

  /** As `after`, but returns `undefined` for such a move. */
  tryAfter(move: MoveInput, options?: MoveOptions<Reads>): this | undefined {
    const track = stateOf(this).clone()
    return tryToPlay(this, track, move, options) === undefined ? undefined : this._on(track)
  }

  /** Takes back the last move and returns it, or returns `undefined` at the start. */
  unmake(): MoveCode | undefined {
    const code = stateToChange(this, FROZEN).pop()
    if (code !== undefined) changed(this)
    return code
  }

  /** The moves made, oldest first. */
  history(): MoveCode[] {
    return stateOf(this).moves()
  }

  /** The moves made, in SAN. */
  sanHistory(options?: SanOptions<Writes>): string[] {
    return lines.sanHistory(stateOf(this), languageOf(this, options))
  }

  /** What the last move did, as `describe` gave it before the move. */
  lastMove(): MoveDetails | undefined {
    return hints.lastMove(stateOf(this))
  }

  /** A line from here in numbered SAN: an engine's `'b8c6 f1b5'` as `'2... Nc6 3. Bb5'`. It plays nothing. */
  sanLine(moves: string | readonly MoveInput[], options?: SanOptions<Writes>): string {
    return lines.sanLine(stateOf(this), moves, languageOf(this, options))
  }

  /** The command that gives a UCI engine this position with its history: `'position startpos moves e2e4'`. */
  uciPosition(): string {
    return lines.uciPosition(stateOf(this))
  }

  /** The code of a legal move, without playing it. It throws as `make` does. */
  parseMove(move: MoveInput, options?: MoveOptions<Reads>): MoveCode {
    return lines.parseMove(stateOf(this), move, allowsNull(options), languageOf(this, options))
  }

  /** A move in UCI, legal or not. Castling is `e1g1`, or in Chess960 the king onto its rook. */
  uci(move: number): string {
    return lines.uciOf(stateOf(this), move)
  }

  /** A legal move in SAN, with the piece letters of a language. */
  san(move: number, options?: SanOptions<Writes>): string {
    return lines.sanOf(stateOf(this), move, languageOf(this, options))
  }

  /** What a legal move does, for a board to show. Call it before making the move. */
  describe(move: number): MoveDetails {
    return hints.describe(stateOf(this), move)
  }

  /**
   * Where each piece may be dropped, as chessground takes it. Castling lists the rook's square,
   * and in standard chess the king's target too.
   */
  dests(): Map<Square, Square[]> {
    return hints.dests(stateOf(this), this.legalMoves())
  }

  /** Where the piece on `from`, of either side, might go after the other side's next move. */
  premoveDests(from: SquareInput): Square[] {
    const wasm = stateOf(this).enter()
    return hints.squaresIn(wasm, wasm.calls.premove_targets(check.square(from, 'from')))
  }

  /** Whether moving from `from` to `to` is legal and needs a promotion piece. */
  isPromotion(from: SquareInput, to: SquareInput): boolean {
    return stateOf(this).enter().calls.is_promotion(check.square(from, 'from'), check.square(to, 'to'))
  }

  /** The pieces that give check. */
  checkers(): Square[] {
    const wasm = stateOf(this).enter()
    return hints.squaresIn(wasm, wasm.calls.checkers())
  }

  /** The pieces of `by` that attack a square, pinned or not. */
  attackers(square: Square, by: Color): Square[] {
    const wasm = stateOf(this).enter()
    return hints.squaresIn(wasm, wasm.calls.attackers(check.square(square), check.color(by, 'by')))
  }

  /** How many pieces of each kind a side has. */
  material(color: Color): Record<PieceSymbol, number> {
    return materialOf(stateOf(this).current(), check.color(color))
  }

  /** Whether the side to move is in check. */
  isCheck(): boolean {
    return stateOf(this).enter().calls.is_check()
  }

  /** Whether the side to move is mated. */
  isCheckmate(): boolean {
    return stateOf(this).enter().calls.is_checkmate()
  }

  /** Whether the side to move has no move, and is not in check. */
  isStalemate(): boolean {
    return stateOf(this).enter().calls.is_stalemate()
  }

  /** Whether neither side has the pieces to mate. */
  isInsufficientMaterial(): boolean {
    return stateOf(this).enter().calls.is_insufficient_material()
  }

  /** Whether `color` has the pieces to mate, locked in or not. */
  hasMatingMaterial(color: Color): boolean {
    return stateOf(this).enter().calls.has_mating_material(check.color(color))
  }

  /** How often this position has stood in the history: 1 the first time. */
  repetitions(): number {
    return stateOf(this).repetitions()
  }

  /** Whether no series of moves can end in mate, by a test that is quick enough for every move. True is proved. */
  isDead(): boolean {
    if (HAS_VARIANTS) requireStandard(stateOf(this), 'isDead')
    return stateOf(this).enter().calls.is_dead()
  }

  /**
   * How the game has ended, if it has: mate, stalemate, insufficient material, fivefold repetition, 75 moves
   * or a dead position. `claimDraw` adds threefold repetition and 50 moves, where they stand on the board.
   */
  outcome(options?: OutcomeOptions): Outcome | undefined {
    const given: Record<string, unknown> = check.options(options)
    const missing = ['outOfTime', 'resigned', 'nodes'].find((name) => given[name] !== undefined)
    if (missing) throw check.leftOut(`The option ${missing}`)
    return endings.outcome(stateOf(this), given)
  }
}
