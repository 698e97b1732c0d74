// Whether a game is over, and who can still win it. Each function checks the arguments that a user passed.
import * as check from './arguments.js'
import { type ErrorData, fromData } from './errors.js'
import type { Track } from './track.js'
import type { Color, Ending, EndingOptions, MateOptions, MateVerdict } from './types.js'
import { DEFAULT_MATE_NODES, NOBODY, REASONS } from '../generated/constants.js'

/** Looking further back for repetitions could only rename a draw, and would make a long game quadratic. */
const SEVENTY_FIVE_MOVES = 150

export function outcome(track: Track, options?: EndingOptions): Ending | undefined {
  const { claimDraw, deadPosition, outOfTime } = check.options(options)
  const claimed = check.flag(claimDraw, 'claimDraw') === true
  const judgeDead = check.flag(deadPosition, 'deadPosition') === true
  const flagged = outOfTime === undefined ? NOBODY : check.color(outOfTime, 'outOfTime')
  const repetitions = track.repetitions(SEVENTY_FIVE_MOVES)
  const packed = track.enter().calls.ending(repetitions, claimed, judgeDead, flagged)
  if (packed < 0) return undefined
  const winner = packed & 3
  return { winner: winner === NOBODY ? null : check.COLORS[winner], reason: REASONS[packed >> 2] }
}

export function canMate(track: Track, color: Color, options?: MateOptions): MateVerdict {
  const side = check.color(color)
  const { nodes = DEFAULT_MATE_NODES } = check.options(options)
  const budget = check.count(nodes, 'nodes', 1)
  const result = track.enter().calls.can_mate(side, budget) as MateVerdict | ErrorData
  if (!('verdict' in result)) throw fromData(result)
  return result
}

export function isDead(track: Track): boolean {
  return track.enter().calls.is_dead()
}
