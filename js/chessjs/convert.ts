// A `Chess` as the package's own classes. They have no edits, so they begin at the last one.
import { Position } from '../extras/position.js'
import { isChess960 } from '../core/snapshot.js'
import type { MoveCode } from '../core/types.js'
import { Game } from '../pgn/game.js'
import { tagsThatAreSet } from './headers.js'
import type { Ply } from './ply.js'
import type { State } from './state.js'

/** The position that the last edit made, or the start, and each one since. */
function lineSinceEdit(last: Ply): Ply[] {
  const line = [last]
  for (let ply = last; ply.sinceEdit > 0;) line.push((ply = ply.step!.from))
  return line.reverse()
}

export function toPosition(last: Ply): Position {
  const [start, ...later] = lineSinceEdit(last)
  const position = new Position(start.fen(), { chess960: isChess960(start.snapshot) })
  for (const { step } of later) position.make(step!.code as MoveCode, { allowNull: true })
  return position
}

export function toGame({ ply, notes: { tags, comments } }: State): Game {
  const game = Game.from(toPosition(ply()))
  // A game writes these two from its own start.
  game.tags = new Map(Object.entries(tagsThatAreSet(tags)).filter(([name]) => !/^(fen|setup)$/i.test(name)))
  let node = game.root
  for (const position of lineSinceEdit(ply())) {
    const comment = comments.get(position.fen())
    if (comment !== undefined) node.comments = [comment]
    node = node.children[0]
  }
  return game
}
