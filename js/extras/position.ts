import * as check from '../core/arguments.js'
import { stateOf } from '../core/holder.js'
import { trackFromJSON } from '../core/json.js'
import { CorePosition, chess960Track, instanceOn } from '../core/position.js'
import { Track, requireStandard, variantOf } from '../core/track.js'
import type { Color, FenOptions, Language, Outcome, PieceSymbol, Square, Variant } from '../core/types.js'
import { needsVariants, refuseVariantOption } from '../core/variants.js'
import { checksGiven, dropDests, pocket } from '../variants/queries.js'
import { canMate, ending } from './endings.js'
import { languageIndex } from './languages.js'
import { pins } from './pins.js'
import { setupOf, setupSnapshot } from './setups.js'
import type { EndingOptions, MateOptions, MateVerdict, Pin, Setup } from './types.js'

/** @internal A position that owns `track`. */
export function positionOn(track: Track): Position {
  return instanceOn(Position.prototype, track)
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
export class Position extends CorePosition<Language, Language | 'figurine'> {
  /** @internal */
  override _on(track: Track): this {
    return positionOn(track) as this
  }

  /** @internal */
  override _languageIndex(language: unknown): number {
    return languageIndex(language)
  }

  /** A Chess960 start by its number, 0 to 959; 518 is the usual array. Black's may differ from White's. */
  static override chess960(index: number, blackIndex: number = index): Position {
    return positionOn(chess960Track(index, blackIndex))
  }

  /** Reads what `toJSON` gave, and checks every move. */
  static override fromJSON(data: unknown): Position {
    return positionOn(trackFromJSON(data))
  }

  /** A position from plain data, with the checks and repairs that a FEN gets. Only `pieces` is required. */
  static fromSetup(
    setup: Pick<Setup, 'pieces'> & Partial<Setup>,
    options?: Pick<FenOptions, 'strict'>,
  ): Position {
    refuseVariantOption(check.options(options), "the setup's field variant")
    const strict = check.flag(check.options(options).strict, 'strict')
    return positionOn(new Track(setupSnapshot(setup, strict === true)))
  }

  /** The position as plain JSON. The en passant square is given only if the capture is legal. */
  setup(): Setup {
    return setupOf(stateOf(this))
  }

  /** The rules that it is played under. @variants */
  variant(): Variant {
    return variantOf(stateOf(this))
  }

  /** How many pieces of each kind a side may drop. Outside Crazyhouse there are none. @variants */
  pocket(color: Color): Record<PieceSymbol, number> {
    return HAS_VARIANTS ? pocket(stateOf(this), color) : needsVariants('pocket')
  }

  /** The checks that a side has given. Only Three-check counts them. @variants */
  checksGiven(color: Color): number {
    return HAS_VARIANTS ? checksGiven(stateOf(this), color) : needsVariants('checksGiven')
  }

  /** Where the side to move may drop a piece from its pocket. `dests` has the moves on the board. @variants */
  dropDests(type: PieceSymbol): Square[] {
    return HAS_VARIANTS ? dropDests(stateOf(this), type) : needsVariants('dropDests')
  }

  /** A text diagram. `flipped` puts Black at the bottom. */
  ascii(options?: { flipped?: boolean | undefined }): string {
    const flipped = check.flag(check.options(options).flipped, 'flipped') === true
    const wasm = stateOf(this).enter()
    return wasm.read(wasm.calls.diagram(flipped))
  }

  /** The pins against the king of `color`, by default that of the side to move. */
  pins(color: Color = this.turn()): Pin[] {
    return pins(stateOf(this), check.color(color))
  }

  /** Whether `color` can still mate, if the other side helps. It never guesses: a spent budget gives `'unknown'`. */
  canMate(color: Color, options?: MateOptions): MateVerdict {
    return canMate(stateOf(this), color, options)
  }

  /**
   * How the game has ended, if it has. What stands on the board comes first: mate, stalemate, insufficient
   * material, fivefold repetition, 75 moves or a dead position. Then come a claim, the clock and a resignation.
   */
  override outcome(options?: EndingOptions): Outcome | undefined {
    return ending(stateOf(this), check.options(options))
  }

  /** The position's key in Polyglot opening books. */
  polyglotKey(): bigint {
    if (HAS_VARIANTS) requireStandard(stateOf(this), 'polyglotKey')
    return stateOf(this).enter().calls.polyglot_key()
  }

  /** The number of move sequences of length `depth`, up to 20. `bulk: false` makes every last move too. */
  perft(depth: number, options?: { bulk?: boolean | undefined }): number {
    const bulk = check.flag(check.options(options).bulk, 'bulk') !== false
    const wasm = stateOf(this).enter()
    return wasm.answer(wasm.calls.perft(check.count(depth, 'depth', 0), bulk))
  }

  /** Each legal move's share of `perft(depth)`, by UCI. */
  divide(depth: number): Record<string, number> {
    const wasm = stateOf(this).enter()
    const shares = JSON.parse(wasm.answer(wasm.calls.divide(check.count(depth, 'depth', 1)))) as [
      number,
      number,
    ][]
    return Object.fromEntries(shares.map(([move, count]) => [this.uci(move), count]))
  }
}
