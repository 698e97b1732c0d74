// The moves that led to a position, as `undo` gives them.
import { sanOf } from './move-list.js'
import { Move } from './move.js'
import type { Ply } from './ply.js'

/** The position before each move, and `last`, oldest first. */
export function lineTo(last: Ply): Ply[] {
  const line: Ply[] = []
  for (let ply: Ply | undefined = last; ply; ply = ply.before()) line.push(ply)
  return line.reverse()
}

/** The move between a position and the one before it. */
export function moveBetween(before: Ply, after: Ply): Move {
  const { code, from } = after.step!
  const played = new Move(from, code)
  if (before === from) return played
  const replayed = before.after(code) && new Move(before, code)
  // Edits may have made it illegal, or another kind of move.
  if (replayed?.flags === played.flags) return replayed
  return Object.assign(played, { before: before.fen(), after: after.fen() })
}

/** The SAN of `moveBetween`. */
export function sanBetween(before: Ply, after: Ply): string {
  const { code, from } = after.step!
  return before === from ? sanOf(from.enter(), code) : moveBetween(before, after).san
}

/** Describes each move of a line. */
export function movesOf<T>(line: Ply[], describe: (before: Ply, after: Ply) => T): T[] {
  return line.slice(1).map((after, index) => describe(line[index], after))
}
