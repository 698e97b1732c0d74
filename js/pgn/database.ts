// What a database asks of one game.
import * as check from '../core/arguments.js'
import { stateOf } from '../core/holder.js'
import { type Snapshot, Track, enterSnapshot, variantOf } from '../core/track.js'
import { Position } from '../extras/position.js'
import { instance } from '../load/instance.js'
import type { TimePeriod } from './types.js'

/** The position to search for, as it stands now. */
export function targetOf(position: Position | string): Snapshot {
  if (typeof position === 'string') return targetOf(new Position(position))
  if (!(position instanceof Position))
    throw check.refusal('position', 'a FEN or a Position from the same entry', position)
  return stateOf(position).snapshot()
}

export function findPly(
  start: Snapshot,
  moves: Uint16Array,
  position: Position | string,
): number | undefined {
  // A FEN does not show its variant, so it is taken to be the game's.
  if (HAS_VARIANTS && typeof position === 'string')
    position = new Position(position, { variant: variantOf(new Track(start)) })
  enterSnapshot(targetOf(position)).calls.pgn_aim()
  return enterSnapshot(start).calls.pgn_find(moves)
}

export function keysOf(start: Snapshot, moves: Uint16Array): BigUint64Array {
  const wasm = enterSnapshot(start)
  return wasm.answer(wasm.calls.pgn_keys(moves))
}

/**
 * The periods of a `TimeControl` tag, or `undefined` if it is missing, empty, `-` or `?`.
 *
 * @throws {ChessError} if the text is no time control.
 * @example
 * parseTimeControl('40/5400+30:1800') // [{ moves: 40, seconds: 5400, increment: 30 }, { seconds: 1800 }]
 */
export function parseTimeControl(text: string | undefined): TimePeriod[] | undefined {
  if (text === undefined) return undefined
  const wasm = instance()
  const numbers = wasm.answer(wasm.calls.pgn_time_control(wasm.write(check.text(text, 'A time control'))))
  const periods: TimePeriod[] = []
  for (let index = 0; index < numbers.length; index += 4) {
    const [moves, seconds, increment, sandclock] = numbers.subarray(index)
    periods.push({
      ...(moves >= 0 && { moves }),
      seconds,
      ...(increment >= 0 && { increment }),
      ...(sandclock > 0 && { sandclock: true }),
    })
  }
  return periods.length > 0 ? periods : undefined
}
