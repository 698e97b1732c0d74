// Adds one game's lines and notes to another's.
import { ChessError } from '../core/errors.js'
import { fenOf } from '../core/lines.js'
import { isChess960 } from '../core/snapshot.js'
import { type Snapshot, Track } from '../core/track.js'
import type { MoveCode } from '../core/types.js'
import { NO_UNIT, inPawns } from './commands.js'
import { type Few, fewOf, firstOf, itemsOf } from './few.js'
import { GameNode, unitOfGame } from './node.js'
import { type Notes, checkedNotes } from './notes.js'
import { checkTreeSize } from './tree.js'

/** A node of the other game, and where it goes. */
interface Step {
  source: GameNode
  parent: Step | undefined
  /** The node with the same moves, which the merge may have yet to make. */
  target: GameNode | undefined
  notes: Notes
}

function describe(start: Snapshot): string {
  return fenOf(new Track(start)) + (isChess960(start) ? ' (Chess960)' : '')
}

/** Returns whether it added anything. It checks all before it changes anything. */
export function mergeInto(root: GameNode, other: GameNode): boolean {
  const tree = root._tree()
  const [start, otherStart] = [describe(tree.start), describe(other._tree().start)]
  if (start !== otherStart) {
    const message = `Games to merge must have the same start, not '${start}' and '${otherStart}'`
    throw new ChessError('invalid-argument', message)
  }
  const otherUnit = unitOfGame(other._game)
  const unit = otherUnit === NO_UNIT ? NO_UNIT : unitOfGame(root._game)
  const differs = unit !== NO_UNIT && unit !== otherUnit
  const steps = plan(root, other, (notes) =>
    differs ? { ...notes, comments: inPawns(notes.comments, otherUnit) } : notes,
  )
  checkTreeSize(tree.moveCount + steps.filter((step) => !step.target).length)

  if (otherUnit !== NO_UNIT) tree.unit = differs ? unit : otherUnit
  let hasAdded = false
  for (const step of steps) {
    if (!step.target) {
      const [parent, { move, san }] = [step.parent!.target!, step.source]
      step.target = itemsOf(parent._children).find((child) => child.move === move)
      step.target ??= new GameNode(root._game, tree, parent, move, san)
      hasAdded = true
    }
    if (addNotes(step.target, step.notes)) hasAdded = true
  }
  return hasAdded
}

/** A step for each node of `other`, parents first. */
function plan(root: GameNode, other: GameNode, translate: (notes: Notes) => Notes): Step[] {
  const stepOf = (source: GameNode, parent?: Step, target?: GameNode): Step => {
    if (target) checkedNotes(target._notes())
    return { source, parent, target, notes: translate(checkedNotes(source._notes())) }
  }
  const steps = [stepOf(other, undefined, root)]
  for (const step of steps) {
    const match = matcher(itemsOf(step.target?._children))
    for (const child of itemsOf(step.source._children)) steps.push(stepOf(child, step, match(child.move!)))
  }
  return steps
}

/** Finds the child with a move. A file may give a move twice, so each is found once, and then the last again. */
function matcher(children: readonly GameNode[]): (move: MoveCode) => GameNode | undefined {
  const byMove = new Map<MoveCode, GameNode[]>()
  for (const child of [...children].reverse()) {
    if (!byMove.has(child.move!)) byMove.set(child.move!, [])
    byMove.get(child.move!)!.push(child)
  }
  return (move) => {
    const twins = byMove.get(move)
    return twins && (twins.length > 1 ? twins.pop() : twins[0])
  }
}

/** Returns whether any was new. */
function addNotes(node: GameNode, { comments, commentsBefore, nags }: Notes): boolean {
  if (comments.length + commentsBefore.length + nags.length === 0) return false
  const own = node._notes()
  const known = new Set<string | number>([...own.comments, ...own.commentsBefore, ...own.nags])
  const count = known.size
  const extended = <Note extends string | number>(list: Few<Note>, notes: readonly Note[]) => {
    const added = notes.filter((note) => !known.has(note) && known.add(note))
    return added.length > 0 ? fewOf(itemsOf(list).concat(added)) : list
  }
  const isAlternative = node.parent !== undefined && firstOf(node.parent._children) !== node
  if (isAlternative) node._commentsBefore = extended(node._commentsBefore, commentsBefore)
  node._comments = extended(node._comments, isAlternative ? comments : commentsBefore.concat(comments))
  node._nags = extended(node._nags, nags)
  return known.size > count
}
