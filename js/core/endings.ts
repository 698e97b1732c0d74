// Whether a game is over, as the board shows it.
import * as check from './arguments.js'
import type { Track } from './track.js'
import type { Outcome, OutcomeOptions } from './types.js'
import { NOBODY, REASONS } from '../generated/constants.js'

/** Looking further back for repetitions could only rename a draw, and would make a long game quadratic. */
const SEVENTY_FIVE_MOVES = 150

/** @internal Checks the options, and gives what every export for an ending takes first. */
export function boardArguments(
  track: Track,
  { claimDraw, deadPosition }: OutcomeOptions,
): [number, boolean, boolean] {
  const isClaimed = check.flag(claimDraw, 'claimDraw') === true
  const judgesDead = check.flag(deadPosition, 'deadPosition') !== false
  return [track.repetitions(SEVENTY_FIVE_MOVES), isClaimed, judgesDead]
}

/** @internal The inverse of `pack_ending` in src/wasm/core/endings.rs. */
export function unpackOutcome(packed: number): Outcome | undefined {
  if (packed < 0) return undefined
  const winner = packed & 3
  return { winner: winner === NOBODY ? null : check.COLORS[winner], reason: REASONS[packed >> 2] }
}

/** @internal */
export function outcome(track: Track, options: OutcomeOptions): Outcome | undefined {
  const judged = boardArguments(track, options)
  return unpackOutcome(track.enter().calls.outcome(...judged))
}

/** The value of PGN's `Result` tag for what `outcome` gave: `'*'` while the game goes on. */
export function resultOf(outcome: Pick<Outcome, 'winner'> | undefined): '1-0' | '0-1' | '1/2-1/2' | '*' {
  if (outcome === undefined) return '*'
  const { winner } = check.record(outcome, 'An outcome')
  return winner === null ? '1/2-1/2' : check.color(winner, 'winner') === 0 ? '1-0' : '0-1'
}
