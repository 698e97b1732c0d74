// Adds one game's lines and notes to another's. It takes time in line with the game that is added.
import { ChessError } from '../core/errors.js'
import { fenOf } from '../core/lines.js'
import { isChess960 } from '../core/snapshot.js'
import { type Snapshot, Track, variantOf } from '../core/track.js'
import type { MoveCode } from '../core/types.js'
import { type Unit, inPawns, withoutSingles, wordsAndCommands } from './commands.js'
import { appended } from './lists.js'
import { type GameNode, checkUnfrozen, grow, ownNotes } from './node.js'
import { type NoteLists, checkedNotes, hasNotes } from './notes.js'
import { type Tree, checkTreeSize, checkedChildren } from './tree.js'

/** A node of the other game, and where it goes. */
interface Step {
  source: GameNode
  parent: Step | undefined
  /** The node with the same moves, which the merge may have yet to make. */
  target: GameNode | undefined
}

type CommentList = 'comments' | 'commentsBefore'

/** The glyphs of a node, the words and the other commands of each comment, and a `singleKey` for each single. */
type Known = Set<string | number>

/** A node with more notes than this keeps its `Known`, as an opening move may gather one from every game. */
const FEW_NOTES = 4

function describe(start: Snapshot): string {
  const track = new Track(start)
  const variant = HAS_VARIANTS && variantOf(track) !== 'standard' ? ` (${variantOf(track)})` : ''
  return fenOf(track) + variant + (isChess960(start) ? ' (Chess960)' : '')
}

/** It checks all before it changes anything, and returns whether it did. */
export function mergeInto(tree: Tree<GameNode>, other: Tree<GameNode>): boolean {
  const [start, otherStart] = [describe(tree.start), describe(other.start)]
  if (start !== otherStart) {
    const message = `Games to merge must have the same start, not '${start}' and '${otherStart}'`
    throw new ChessError('invalid-argument', message)
  }
  const steps = plan(tree, other.root)
  checkTreeSize(tree.moveCount + steps.filter((step) => !step.target).length)
  checkUnfrozen(steps.map((step) => step.target))

  let isChanged = false
  const unit = other.unit === tree.unit ? undefined : other.unit
  for (const step of steps) {
    const { move, san, _notes: notes } = step.source
    const parent = step.parent?.target
    step.target ??= parent!._children.find((child) => child.move === move)
    if (!step.target) {
      step.target = grow(parent!, move, san)
      tree.touch(step.target)
      isChanged = true
    }
    if (hasNotes(notes) && addNotes(tree, step.target, notes, unit)) isChanged = true
  }
  return isChanged
}

/** A step for each node of the other game, parents first. */
function plan(tree: Tree<GameNode>, otherRoot: GameNode): Step[] {
  const steps: Step[] = [{ source: otherRoot, parent: undefined, target: tree.root }]
  for (const step of steps) {
    const { source, target } = step
    if (hasNotes(checkedNotes(source._notes)) && target && !tree.known?.has(target))
      checkedNotes(target._notes)
    const match = target && matcher(checkedChildren(target))
    for (const child of checkedChildren(source))
      steps.push({ source: child, parent: step, target: match?.(child.move!) })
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

/** No comment without its singles has this form. */
const singleKey = (list: CommentList, name: string) => `[%${name} ${list}]`

/** Adds `note` to `known`, and returns whether it was new. */
const isNew = (known: Known, note: string | number) => !known.has(note) && Boolean(known.add(note))

/** The part of a comment that `known` lacks, which is then added to it. */
function newPart(known: Known, list: CommentList, comment: string): string {
  const [rest, singles] = withoutSingles(comment)
  const parts = singles.filter(([name]) => isNew(known, singleKey(list, name))).map(([, text]) => text)
  const others = wordsAndCommands(rest)
  const added = [...others.filter((part) => isNew(known, part)), ...parts]
  return added.length === others.length + singles.length ? comment : added.join(' ')
}

function knownOf({ comments, commentsBefore, nags }: NoteLists): Known {
  const known: Known = new Set(nags)
  for (const comment of comments) newPart(known, 'comments', comment)
  for (const comment of commentsBefore) newPart(known, 'commentsBefore', comment)
  return known
}

/** `unit` is that of the notes, if it is not the tree's. Returns whether any was new. */
function addNotes(tree: Tree<GameNode>, node: GameNode, offered: NoteLists, unit: Unit | undefined): boolean {
  const known = tree.known?.get(node) ?? knownOf(node._notes)
  const { size } = known
  const addComments = (list: CommentList, comments: readonly string[]) => {
    for (const comment of comments) {
      const part = newPart(known, list, unit ? inPawns(comment, unit) : comment)
      if (part !== '') ownNotes(node)[list] = appended(node._notes[list], part)
    }
  }
  const isAlternative = node.parent !== undefined && node.parent._children[0] !== node
  addComments(isAlternative ? 'commentsBefore' : 'comments', offered.commentsBefore)
  addComments('comments', offered.comments)
  for (const nag of offered.nags) if (isNew(known, nag)) ownNotes(node).nags = appended(node._notes.nags, nag)

  if (known.size > size) tree.touch(node)
  if (known.size > FEW_NOTES) (tree.known ??= new WeakMap()).set(node, known)
  return known.size > size
}
