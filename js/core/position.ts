import * as check from './arguments.js'
import { SQUARE_NAMES, checkedCode, movePromotion, moveTo, pieceOf } from './codes.js'
import { ChessError, type ErrorData, fromData } from './errors.js'
import { findMove, isCode, moveError, plainMove } from './move-input.js'
import { fenSnapshot, setupSnapshot } from './setups.js'
import { Track, startSnapshot, takeSnapshot } from './track.js'
import type {
  Color,
  MoveCode,
  MoveDetails,
  MoveInput,
  Outcome,
  Piece,
  PieceSymbol,
  Pin,
  FenOptions,
  Setup,
  Square,
} from './types.js'
import { REASONS } from '../generated/constants.js'
import { type Instance, instance } from '../load/instance.js'

/** The squares that a call left in the buffer. */
function squaresIn(wasm: Instance, count: number): Square[] {
  const squares: Square[] = []
  for (let index = 0; index < count; index++) squares.push(SQUARE_NAMES[wasm.bytes[index]])
  return squares
}

function allowsNull(options: { allowNull?: boolean | undefined } | undefined): boolean {
  return options !== undefined && check.flag(check.options(options).allowNull, 'allowNull') === true
}

/** @internal A position that owns `track`. */
export function positionOn(track: Track): Position {
  const position = Object.create(Position.prototype) as Position
  position._track = track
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
  _track: Track

  /**
   * Reads a FEN as people paste it, or takes the usual start.
   * @throws {ChessError} if the FEN is malformed or the position cannot be played.
   */
  constructor(fen?: string, options?: FenOptions) {
    const usual = fen === undefined && options === undefined
    this._track = new Track(
      usual ? startSnapshot() : fenSnapshot(fen === undefined ? new Position().fen() : fen, options),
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
    return this._track.enter().calls.setup() as Setup
  }

  /** An independent copy, with the history. */
  clone(): Position {
    return positionOn(this._track.clone())
  }

  /**
   * All six fields, with an en passant square only if the capture is legal. Castling is `KQkq` while king
   * and rook stand on their usual squares and file letters otherwise, unless a style is chosen.
   */
  fen(options?: { castling?: 'xfen' | 'shredder' | undefined }): string {
    const { castling } = check.options(options)
    const style = castling === undefined ? 0 : 1 + check.choice(castling, 'castling', ['xfen', 'shredder'])
    const wasm = this._track.enter()
    return wasm.read(wasm.calls.fen(style))
  }

  /** Whether Chess960's castling rules and notation apply. */
  isChess960(): boolean {
    return this._track.enter().calls.is_chess960()
  }

  /** The side to move. */
  turn(): Color {
    return check.COLORS[this._track.enter().calls.turn()]
  }

  /** The number of the move, from 1. */
  fullmoveNumber(): number {
    return this._track.enter().calls.fullmoves()
  }

  /** Half-moves since the last capture or pawn move. */
  halfmoveClock(): number {
    return this._track.enter().calls.halfmoves()
  }

  /** The piece on a square. */
  get(square: Square): Piece | undefined {
    const letter = this._track.enter().calls.piece_on(check.square(square))
    return letter ? pieceOf(letter) : undefined
  }

  /** A text diagram. `flipped` puts Black at the bottom. */
  ascii(options?: { flipped?: boolean | undefined }): string {
    const flipped = check.flag(check.options(options).flipped, 'flipped') === true
    const wasm = this._track.enter()
    return wasm.read(wasm.calls.diagram(flipped))
  }

  /** The legal moves, or those of the piece on `from`. Their order is not specified. */
  legalMoves(from?: Square): MoveCode[] {
    const origin = from === undefined ? -1 : check.square(from, 'from')
    const wasm = this._track.enter()
    const count = wasm.calls.legal_moves()
    const found = wasm.moves
    const moves = new Array<MoveCode>(count)
    for (let index = 0; index < count; index++) moves[index] = found[index] as MoveCode
    return origin < 0 ? moves : moves.filter((move) => (move & 63) === origin)
  }

  /**
   * Writes the legal moves to `out` from `offset` on, and returns their number. It allocates nothing.
   * `MAX_MOVES` free slots are always enough.
   * @throws {ChessError} if they do not fit.
   */
  legalMovesInto(out: Uint16Array, offset: number = 0): number {
    // The tag admits arrays from another realm, as test runners make them.
    if (!(
      out instanceof Uint16Array ||
      (ArrayBuffer.isView(out) && out[Symbol.toStringTag] === 'Uint16Array')
    )) {
      throw check.refusal('out', 'a Uint16Array', out)
    }
    const room = out.length - check.integer(offset, 'offset', 0, out.length)
    const wasm = this._track.enter()
    const count = wasm.calls.legal_moves()
    if (count > room) {
      throw new ChessError(
        'invalid-argument',
        `The buffer is too small: ${count} moves, with room for ${room}`,
      )
    }
    const found = wasm.moves
    for (let index = 0; index < count; index++) out[offset + index] = found[index]
    return count
  }

  /**
   * Plays a move, and returns its code. A null move needs `allowNull`, and is refused in check.
   * @throws {ChessError} if the move is unreadable, ambiguous or illegal, with the reason.
   */
  make(move: MoveInput, options?: { allowNull?: boolean | undefined }): MoveCode {
    const allowNull = allowsNull(options)
    if (typeof move === 'number' && isCode(move) && this._track.push(move, allowNull)) return move
    const code = this.parseMove(move, { allowNull })
    this._track.push(code, allowNull)
    return code
  }

  /** As `make`, but returns `undefined` for a move that is unreadable, ambiguous or illegal. */
  tryMake(move: MoveInput): MoveCode | undefined {
    const plain = plainMove(move)
    const code = findMove(this._track.enter(), plain, false)
    return code >= 0 && this._track.push(code, false) ? (code as MoveCode) : undefined
  }

  /** Takes back the last move and returns it, or returns `undefined` at the start. */
  unmake(): MoveCode | undefined {
    return this._track.pop()
  }

  /** The moves made, oldest first. */
  history(): MoveCode[] {
    return this._track.moves()
  }

  /** The code of a legal move, without playing it. It throws as `make` does. */
  parseMove(move: MoveInput, options?: { allowNull?: boolean | undefined }): MoveCode {
    const allowNull = allowsNull(options)
    const plain = plainMove(move)
    const wasm = this._track.enter()
    const code = findMove(wasm, plain, allowNull)
    if (code < 0) throw moveError(wasm, plain)
    return code as MoveCode
  }

  /** A move in UCI, legal or not. Castling is `e1g1`, or in Chess960 the king onto its rook. */
  uci(move: MoveCode): string {
    const wasm = this._track.enter()
    return wasm.read(wasm.calls.uci(checkedCode(move)))
  }

  /** A legal move in SAN. */
  san(move: MoveCode): string {
    const wasm = this._track.enter()
    const length = wasm.calls.san(checkedCode(move), 0)
    if (length === 0) throw moveError(wasm, move)
    return wasm.read(length)
  }

  /** What a legal move does, for a board to show. Call it before making the move. */
  describe(move: MoveCode): MoveDetails {
    const names = { san: this.san(move), uci: this.uci(move) }
    const wasm = this._track.enter()
    wasm.calls.move_squares(move)
    const [from, to, victim, rookTo]: (Square | undefined)[] = squaresIn(wasm, 4)
    const promotion = movePromotion(move)
    return {
      piece: this.get(from!)!,
      from: from!,
      to: to!,
      ...(victim && { capture: { piece: this.get(victim)!, square: victim } }),
      ...(promotion && { promotion }),
      ...(rookTo && { rook: { from: moveTo(move), to: rookTo } }),
      ...names,
    }
  }

  /**
   * Where each piece may be dropped, as chessground takes it. Castling lists the rook's square,
   * and in standard chess the king's target too.
   */
  dests(): Map<Square, Square[]> {
    const dests = new Map<Square, Square[]>()
    for (const move of this.legalMoves()) {
      const wasm = this._track.enter()
      const from = SQUARE_NAMES[move & 63]
      const targets = dests.get(from) ?? []
      for (const to of squaresIn(wasm, wasm.calls.drop_squares(move)))
        if (!targets.includes(to)) targets.push(to)
      dests.set(from, targets)
    }
    return dests
  }

  /** Where the piece on `from`, of either side, might go after the other side's next move. */
  premoveDests(from: Square): Square[] {
    const wasm = this._track.enter()
    return squaresIn(wasm, wasm.calls.premove_targets(check.square(from, 'from')))
  }

  /** Whether moving from `from` to `to` is legal and needs a promotion piece. */
  isPromotion(from: Square, to: Square): boolean {
    return this._track.enter().calls.is_promotion(check.square(from, 'from'), check.square(to, 'to'))
  }

  /** The pieces that give check. */
  checkers(): Square[] {
    const wasm = this._track.enter()
    return squaresIn(wasm, wasm.calls.checkers())
  }

  /** The pins against the king of `color`, by default that of the side to move. */
  pins(color: Color = this.turn()): Pin[] {
    const wasm = this._track.enter()
    const pins: Pin[] = []
    for (let count; (count = wasm.calls.pin(check.color(color), pins.length));) {
      const line = squaresIn(wasm, count)
      const [pinned, pinner] = line.splice(-2)
      pins.push({ pinned, pinner, line: line[0] === pinner ? line.reverse() : line })
    }
    return pins
  }

  /** The pieces of `by` that attack a square, pinned or not. */
  attackers(square: Square, by: Color): Square[] {
    const wasm = this._track.enter()
    return squaresIn(wasm, wasm.calls.attackers(check.square(square), check.color(by, 'by')))
  }

  /** How many pieces of each kind a side has. */
  material(color: Color): Record<PieceSymbol, number> {
    const { calls } = this._track.enter()
    const counts = check.ROLES.map((type, role) => [type, calls.material(check.color(color), role)])
    return Object.fromEntries(counts) as Record<PieceSymbol, number>
  }

  /** Whether the side to move is in check. */
  isCheck(): boolean {
    return this._track.enter().calls.checkers() > 0
  }

  /** Whether the side to move is mated. */
  isCheckmate(): boolean {
    return this._track.enter().calls.is_checkmate()
  }

  /** Whether the side to move has no move, and is not in check. */
  isStalemate(): boolean {
    return this._track.enter().calls.is_stalemate()
  }

  /** Whether neither side has the pieces to mate. */
  isInsufficientMaterial(): boolean {
    return this._track.enter().calls.is_insufficient_material()
  }

  /** Whether `color` has the pieces to mate. If not, the other side draws when it runs out of time. */
  hasMatingMaterial(color: Color): boolean {
    return this._track.enter().calls.has_mating_material(check.color(color))
  }

  /** How often this position has stood in the history: 1 the first time. */
  repetitions(): number {
    return this._track.repetitions()
  }

  /**
   * How the game has ended, if it has: mate, stalemate, insufficient material, fivefold repetition or
   * 75 moves. `claimDraw` adds threefold repetition and 50 moves, where they stand on the board.
   */
  outcome(options?: { claimDraw?: boolean | undefined }): Outcome | undefined {
    const claimDraw = check.flag(check.options(options).claimDraw, 'claimDraw') === true
    // Looking further back could only rename a draw, and would make a long game's calls quadratic.
    const repetitions = this._track.repetitions(150)
    const packed = this._track.enter().calls.outcome(repetitions, claimDraw)
    if (packed < 0) return undefined
    return { winner: packed < 2 ? check.COLORS[packed] : null, reason: REASONS[packed >> 1] } as Outcome
  }

  /** The position's key in Polyglot opening books. */
  polyglotKey(): bigint {
    return this._track.enter().calls.polyglot_key()
  }

  /** The number of move sequences of length `depth`, up to 20. `bulk: false` makes every last move too. */
  perft(depth: number, options?: { bulk?: boolean | undefined }): number {
    const bulk = check.flag(check.options(options).bulk, 'bulk') !== false
    const result = this._track.enter().calls.perft(check.count(depth, 'depth', 0), bulk) as number | ErrorData
    if (typeof result !== 'number') throw fromData(result)
    return result
  }

  /** Each legal move's share of `perft(depth)`, by UCI. */
  divide(depth: number): Record<string, number> {
    const result = this._track.enter().calls.divide(check.count(depth, 'depth', 1)) as
      [MoveCode, number][] | ErrorData
    if (!Array.isArray(result)) throw fromData(result)
    return Object.fromEntries(result.map(([move, count]) => [this.uci(move), count]))
  }
}
