import * as check from './arguments.js'
import * as endings from './endings.js'
import { type ErrorData, fromData } from './errors.js'
import * as hints from './hints.js'
import { changed, hold, stateOf, stateToChange } from './holder.js'
import { trackFromJSON, trackToJSON } from './json.js'
import { ENGLISH, languageIndex } from './languages.js'
import * as lines from './lines.js'
import { findMove, isCode, plainMove } from './move-input.js'
import { boardOf, kingOf, materialOf, pieceOn, setupOf } from './pieces.js'
import * as search from './search.js'
import { fenSnapshot, setupSnapshot } from './setups.js'
import { fullmovesOf, halfmovesOf, isChess960, sidesWithMatingMaterial } from './snapshot.js'
import { Track, startSnapshot, takeSnapshot } from './track.js'
import type {
  Color,
  Ending,
  EndingOptions,
  FenOptions,
  MateOptions,
  MateVerdict,
  MoveCode,
  MoveDetails,
  MoveInput,
  MoveOptions,
  Outcome,
  Piece,
  PieceSymbol,
  Pin,
  PositionJSON,
  SanOptions,
  Setup,
  Square,
} from './types.js'
import { instance } from '../load/instance.js'

const FROZEN = 'This position is frozen. Use after(move), or change a clone().'

function allowsNull(options: MoveOptions | undefined): boolean {
  return options !== undefined && check.flag(check.options(options).allowNull, 'allowNull') === true
}

function languageOf(options: SanOptions | undefined): number {
  return options === undefined ? ENGLISH : languageIndex(check.options(options).language)
}

/** Plays a move on a track, or throws the reason. */
function play(track: Track, move: MoveInput, options: MoveOptions | undefined): MoveCode {
  // A search's case stands apart, so that it is short enough for engines to inline.
  const isCodeAlone = options === undefined && typeof move === 'number' && isCode(move)
  return isCodeAlone && track.push(move, false) ? move : playAnyForm(track, move, options)
}

function playAnyForm(track: Track, move: MoveInput, options: MoveOptions | undefined): MoveCode {
  const allowNull = allowsNull(options)
  const code = lines.parseMove(track, move, allowNull, languageOf(options))
  track.push(code, allowNull)
  return code
}

/** @internal A position that owns `track`. */
export function positionOn(track: Track): Position {
  const position = Object.create(Position.prototype) as Position
  hold(position, track)
  return position
}

/**
 * A position and the moves that led to it. It is a plain object: there is nothing to initialise or free.
 * A call that throws changes nothing.
 *
 * @example
 * const position = new Position()
 * position.make('e4')
 * position.legalMoves().map((move) => position.san(move))
 */
export class Position {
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
      new Track(
        usual ? startSnapshot() : fenSnapshot(fen === undefined ? new Position().fen() : fen, options),
      ),
    )
  }

  /** A Chess960 start by its number, 0 to 959; 518 is the usual array. Black's may differ from White's. */
  static chess960(index: number, blackIndex: number = index): Position {
    check.integer(index, 'index', 0, 959)
    check.integer(blackIndex, 'blackIndex', 0, 959)
    const wasm = instance()
    wasm.calls.read_start(index, blackIndex)
    return positionOn(new Track(takeSnapshot(wasm)))
  }

  /** A position from plain data, with the checks and repairs that a FEN gets. Only `pieces` is required. */
  static fromSetup(
    setup: Pick<Setup, 'pieces'> & Partial<Setup>,
    options?: Pick<FenOptions, 'strict'>,
  ): Position {
    const strict = check.flag(check.options(options).strict, 'strict')
    return positionOn(new Track(setupSnapshot(setup, strict === true)))
  }

  /** The position as plain JSON. The en passant square is given only if the capture is legal. */
  setup(): Setup {
    return setupOf(stateOf(this))
  }

  /** Reads what `toJSON` gave, and checks every move. */
  static fromJSON(data: unknown): Position {
    return positionOn(trackFromJSON(data))
  }

  /** The start and the moves since, as plain data that is safe to store. `JSON.stringify` calls it. */
  toJSON(): PositionJSON {
    return trackToJSON(stateOf(this))
  }

  /** An independent copy, with the history. */
  clone(): Position {
    return positionOn(stateOf(this).clone())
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
  king(color: Color): Square {
    return kingOf(stateOf(this).current(), check.color(color))
  }

  /** A text diagram. `flipped` puts Black at the bottom. */
  ascii(options?: { flipped?: boolean | undefined }): string {
    const flipped = check.flag(check.options(options).flipped, 'flipped') === true
    const wasm = stateOf(this).enter()
    return wasm.read(wasm.calls.diagram(flipped))
  }

  /** The legal moves, or those of the piece on `from`. Their order is not specified. */
  legalMoves(from?: Square): MoveCode[] {
    const origin = from === undefined ? -1 : check.square(from, 'from')
    const moves = search.legalMoves(stateOf(this))
    return origin < 0 ? moves : moves.filter((move) => (move & 63) === origin)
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
  captured(move: MoveCode): PieceSymbol | undefined {
    return search.captured(stateOf(this), move)
  }

  /** Whether a legal move gives check. */
  givesCheck(move: MoveCode): boolean {
    return search.givesCheck(stateOf(this), move)
  }

  /**
   * Plays a move, and returns its code. A null move needs `allowNull`, and is refused in check.
   * @throws {ChessError} if the move is unreadable, ambiguous or illegal, with the reason.
   */
  make(move: MoveInput, options?: MoveOptions): MoveCode {
    const code = play(stateToChange(this, FROZEN), move, options)
    changed(this)
    return code
  }

  /** A new position, with the move added to the history. This one is untouched. It throws as `make` does. */
  after(move: MoveInput, options?: MoveOptions): Position {
    const track = stateOf(this).clone()
    play(track, move, options)
    return positionOn(track)
  }

  /** As `make`, but returns `undefined` for a move that is unreadable, ambiguous or illegal. */
  tryMake(move: MoveInput, options: MoveOptions | undefined): MoveCode | undefined
  /** As `make`, but returns `undefined` for a move that is unreadable, ambiguous or illegal. */
  tryMake(move: MoveInput): MoveCode | undefined
  tryMake(move: MoveInput, options?: MoveOptions): MoveCode | undefined {
    const plain = plainMove(move)
    const allowNull = allowsNull(check.unlessIndex(options))
    const language = languageOf(check.unlessIndex(options))
    const track = stateToChange(this, FROZEN)
    const code = findMove(track.enter(), plain, allowNull, language)
    if (code < 0) return undefined
    track.push(code, allowNull)
    changed(this)
    return code as MoveCode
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
  sanHistory(options?: SanOptions): string[] {
    return lines.sanHistory(stateOf(this), languageOf(options))
  }

  /** What the last move did, as `describe` gave it before the move. */
  lastMove(): MoveDetails | undefined {
    return hints.lastMove(stateOf(this))
  }

  /** A line from here in numbered SAN: an engine's `'b8c6 f1b5'` as `'2... Nc6 3. Bb5'`. It plays nothing. */
  sanLine(moves: string | readonly MoveInput[], options?: SanOptions): string {
    return lines.sanLine(stateOf(this), moves, languageOf(options))
  }

  /** The command that gives a UCI engine this position with its history: `'position startpos moves e2e4'`. */
  uciPosition(): string {
    return lines.uciPosition(stateOf(this))
  }

  /** The code of a legal move, without playing it. It throws as `make` does. */
  parseMove(move: MoveInput, options?: MoveOptions): MoveCode {
    return lines.parseMove(stateOf(this), move, allowsNull(options), languageOf(options))
  }

  /** A move in UCI, legal or not. Castling is `e1g1`, or in Chess960 the king onto its rook. */
  uci(move: MoveCode): string {
    return lines.uciOf(stateOf(this), move)
  }

  /** A legal move in SAN, with the piece letters of a language. */
  san(move: MoveCode, options: SanOptions | undefined): string
  /** A legal move in SAN. */
  san(move: MoveCode): string
  san(move: MoveCode, options?: SanOptions): string {
    return lines.sanOf(stateOf(this), move, languageOf(check.unlessIndex(options)))
  }

  /** What a legal move does, for a board to show. Call it before making the move. */
  describe(move: MoveCode): MoveDetails {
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
  premoveDests(from: Square): Square[] {
    const wasm = stateOf(this).enter()
    return hints.squaresIn(wasm, wasm.calls.premove_targets(check.square(from, 'from')))
  }

  /** Whether moving from `from` to `to` is legal and needs a promotion piece. */
  isPromotion(from: Square, to: Square): boolean {
    return stateOf(this).enter().calls.is_promotion(check.square(from, 'from'), check.square(to, 'to'))
  }

  /** The pieces that give check. */
  checkers(): Square[] {
    const wasm = stateOf(this).enter()
    return hints.squaresIn(wasm, wasm.calls.checkers())
  }

  /** The pins against the king of `color`, by default that of the side to move. */
  pins(color: Color = this.turn()): Pin[] {
    return hints.pins(stateOf(this), check.color(color))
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
    return sidesWithMatingMaterial(stateOf(this).current()) === 0
  }

  /** Whether `color` has the pieces to mate. `outcome({ outOfTime })` also sees pieces that are locked in. */
  hasMatingMaterial(color: Color): boolean {
    return ((sidesWithMatingMaterial(stateOf(this).current()) >> check.color(color)) & 1) === 1
  }

  /** How often this position has stood in the history: 1 the first time. */
  repetitions(): number {
    return stateOf(this).repetitions()
  }

  /** Whether no series of moves can end in mate, by a test that is quick enough for every move. True is proved. */
  isDead(): boolean {
    return endings.isDead(stateOf(this))
  }

  /** Whether `color` can still mate, if the other side helps. It never guesses: a spent budget gives `'unknown'`. */
  canMate(color: Color, options?: MateOptions): MateVerdict {
    return endings.canMate(stateOf(this), color, options)
  }

  /** How the game ends when `outOfTime` has run out of time. An ending that stands on the board comes first. */
  outcome(options: EndingOptions & { outOfTime: Color }): Ending
  /**
   * How the game has ended, if it has: mate, stalemate, insufficient material, fivefold repetition or
   * 75 moves. `claimDraw` adds threefold repetition and 50 moves, where they stand on the board.
   */
  outcome(options?: EndingOptions & { deadPosition?: undefined; outOfTime?: undefined }): Outcome | undefined
  /** `deadPosition` adds the positions that `isDead` proves. */
  outcome(options: EndingOptions | undefined): Ending | undefined
  /** The plain form again, since `ReturnType` reads the last overload. */
  outcome(options?: { claimDraw?: boolean | undefined }): Outcome | undefined
  outcome(options?: EndingOptions): Ending | undefined {
    return endings.outcome(stateOf(this), options)
  }

  /** The position's key in Polyglot opening books. */
  polyglotKey(): bigint {
    return stateOf(this).enter().calls.polyglot_key()
  }

  /** The number of move sequences of length `depth`, up to 20. `bulk: false` makes every last move too. */
  perft(depth: number, options?: { bulk?: boolean | undefined }): number {
    const bulk = check.flag(check.options(options).bulk, 'bulk') !== false
    const result = stateOf(this)
      .enter()
      .calls.perft(check.count(depth, 'depth', 0), bulk) as number | ErrorData
    if (typeof result !== 'number') throw fromData(result)
    return result
  }

  /** Each legal move's share of `perft(depth)`, by UCI. */
  divide(depth: number): Record<string, number> {
    const result = stateOf(this)
      .enter()
      .calls.divide(check.count(depth, 'depth', 1)) as [MoveCode, number][] | ErrorData
    if (!Array.isArray(result)) throw fromData(result)
    return Object.fromEntries(result.map(([move, count]) => [this.uci(move), count]))
  }
}
