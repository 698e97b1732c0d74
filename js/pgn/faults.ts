// What a game's faults rule out.
import { ChessError, type ErrorData, fromData } from '../core/errors.js'
import type { GameRecord } from './records.js'

/** What reading found. A fault that cut the game short is the last of the errors. */
export type Faults = Pick<GameRecord, 'errors' | 'isCutShort' | 'isStartRefused' | 'tagsOnly'>

/** A fault is the file's, so the program's stack says nothing of it, and would take most of its memory. */
export function errorsFrom(errors: readonly ErrorData[]): ChessError[] {
  if (errors.length === 0) return []
  const { stackTraceLimit } = Error
  if (stackTraceLimit) Reflect.set(Error, 'stackTraceLimit', 0)
  const made = errors.map(fromData)
  if (stackTraceLimit) Reflect.set(Error, 'stackTraceLimit', stackTraceLimit)
  return made
}

export function startErrorOf(faults: Faults): ErrorData | undefined {
  return faults.isStartRefused ? faults.errors[faults.errors.length - 1] : undefined
}

/** Throws if the game's start only stands in for one that was refused. */
export function checkStart(faults: Faults): void {
  if (faults.isStartRefused) throw fromData(startErrorOf(faults)!)
}

export function checkHasMoves(faults: Faults, advice = ''): void {
  if (faults.tagsOnly)
    throw new ChessError('invalid-argument', `The game was read with tagsOnly, so it has no moves.${advice}`)
}

/** Throws if moves were lost, unless the program has accepted that by emptying the game's `errors`. */
export function checkWhole(faults: Faults, game: { readonly errors: readonly ChessError[] }): void {
  const advice = ' Pass { partial: true } to take what was read.'
  const fault = faults.isCutShort ? game.errors[game.errors.length - 1] : undefined
  if (fault) throw fromData({ ...fault, message: `The game has lost moves.${advice} ${fault.message}` })
  checkHasMoves(faults, advice)
}
