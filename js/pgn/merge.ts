// Adds one game's lines and notes to another's.
import { ChessError } from '../core/errors.js'
import { fenOf } from '../core/lines.js'
import { isChess960 } from '../core/snapshot.js'
import { type Snapshot, Track } from '../core/track.js'
import type { MoveCode } from '../core/types.js'
import { NO_UNIT, inPawns } from './commands.js'
import { GAME, GameNode, grow, unitOfGame } from './node.js'
import { type Notes, checkedNotes } from './notes.js'
import { checkTreeSize, checkedChildren, foreignChild, isSameNode } from './tree.js'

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

/** It checks all before it changes anything. `root` may be a proxy. */
export function mergeInto(root: GameNode, other: GameNode): void {
  const tree = root._tree()
  const [start, otherStart] = [describe(tree.start), describe(other._tree().start)]
  if (start !== otherStart) {
    const message = `Games to merge must have the same start, not '${start}' and '${otherStart}'`
    throw new ChessError('invalid-argument', message)
  }
  const otherUnit = unitOfGame(other[GAME])
  const unit = otherUnit === NO_UNIT ? NO_UNIT : unitOfGame(root[GAME])
  const differs = unit !== NO_UNIT && unit !== otherUnit
  const steps = plan(root, other, (notes) =>
    differs ? { ...notes, comments: inPawns(notes.comments, otherUnit) } : notes,
  )
  checkTreeSize(tree.moveCount + steps.filter((step) => !step.target).length)

  const touched = new Set<GameNode>()
  for (const { target, parent, notes } of steps) {
    if (target && lacksAny(target, notes)) touched.add(target)
    if (!target && parent!.target) touched.add(parent!.target)
  }
  if (touched.size === 0) return

  root._change([...touched], () => {
    if (otherUnit !== NO_UNIT) tree.unit = differs ? unit : otherUnit
    for (const step of steps) {
      const { move, san } = step.source
      const parent = step.parent?.target
      step.target =
        step.target?._self() ??
        parent!.children.find((child) => child.move === move) ??
        grow(parent!, tree, move, san)
      if (lacksAny(step.target, step.notes)) addNotes(step.target, step.notes)
    }
  })
}

/** A step for each node of `other`, parents first. */
function plan(root: GameNode, other: GameNode, translate: (notes: Notes) => Notes): Step[] {
  const stepOf = (source: GameNode, parent?: Step, target?: GameNode): Step => {
    // A plain copy of a leaf can be read, but not changed.
    if (target && !(target instanceof GameNode)) throw foreignChild()
    if (target) checkedNotes(target)
    return { source, parent, target, notes: translate(checkedNotes(source)) }
  }
  const steps = [stepOf(other, undefined, root)]
  for (const step of steps) {
    const match = matcher(step.target ? checkedChildren(step.target) : [])
    for (const child of checkedChildren(step.source)) steps.push(stepOf(child, step, match(child.move!)))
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

function allOf({ comments, commentsBefore, nags }: Notes): (string | number)[] {
  return [...comments, ...commentsBefore, ...nags]
}

function lacksAny(node: GameNode, notes: Notes): boolean {
  const offered = allOf(notes)
  if (offered.length === 0) return false
  const known = new Set(allOf(node))
  return offered.some((note) => !known.has(note))
}

function addNotes(node: GameNode, { comments, commentsBefore, nags }: Notes): void {
  const known = new Set(allOf(node))
  const extended = <Note extends string | number>(list: Note[], notes: readonly Note[]) => {
    const added = notes.filter((note) => !known.has(note) && known.add(note))
    return added.length > 0 ? list.concat(added) : list
  }
  const isAlternative = node.parent !== undefined && !isSameNode(node.parent.children[0], node)
  if (isAlternative) node.commentsBefore = extended(node.commentsBefore, commentsBefore)
  node.comments = extended(node.comments, isAlternative ? comments : commentsBefore.concat(comments))
  node.nags = extended(node.nags, nags)
}
