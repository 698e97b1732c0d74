// Makes a game what a snapshot shows. Nodes that both have stay the same objects.
import * as check from '../core/arguments.js'
import { parseMove } from '../core/lines.js'
import { emptyTree } from './build.js'
import { basisOf, readBasis } from './json.js'
import { refilled } from './lists.js'
import { GameNode, checkUnfrozen, refillList } from './node.js'
import { NOTE_LISTS } from './notes.js'
import { stepsOf, ucisOf } from './paths.js'
import { currentSnapshot, snapshotsOf } from './snapshot.js'
import { type GameState, tagsIn } from './state.js'
import { refillTags } from './tags.js'
import { type Tree, checkTreeSize, checkedChildren, walk } from './tree.js'
import type { GameJSON, GameNodeJSON, GameSnapshot, NodeSnapshot } from './types.js'

/** A node of the snapshot, and the game's node with its path, which may have yet to be made. */
interface Pair {
  saved: NodeSnapshot
  node: GameNode | undefined
  children: Pair[]
  /** The node's children that the snapshot lacks. */
  dropped: GameNode[]
}

/** The snapshot is a genuine one. This checks the game before it changes anything. */
export function restore(state: GameState, snapshot: GameSnapshot): void {
  const { basis } = snapshot
  const parts = readBasis(basis)
  const unit = basis.evaluationUnit!
  const own = state.tree && basisOf(state)
  const hasSameStart =
    own?.start === basis.start && own.chess960 === basis.chess960 && own.variant === basis.variant
  const tree = hasSameStart ? state.tree! : emptyTree(state.game, parts.start, unit)
  const pairs = differingPairs(tree, snapshot.root)
  checkUnfrozen(pairs.map((pair) => pair.node))

  for (const pair of pairs) apply(tree, pair)
  tree.unit = unit
  refillTags(tagsIn(state), Object.entries(snapshot.tags))
  const record = { ...parts.record, range: state.record.range }
  Object.assign(state, parts, { record, start: tree.start, tree, snapshot })
}

/** Parents first. A line whose snapshot is the very same object is left out whole. */
function differingPairs(tree: Tree<GameNode>, root: NodeSnapshot): Pair[] {
  const pairs: Pair[] = []
  const pairOf = (saved: NodeSnapshot, node: GameNode | undefined) => {
    const pair = { saved, node, children: [], dropped: [] }
    if (!node || currentSnapshot(tree, node) !== saved) pairs.push(pair)
    return pair
  }
  pairOf(root, tree.root)
  for (const pair of pairs) {
    const children = pair.node ? checkedChildren(pair.node) : []
    const byStep = new Map(
      stepsOf(ucisOf(children, tree.start)).map((step, index) => [step, children[index]]),
    )
    pair.children = stepsOf(pair.saved.children.map(({ uci }) => uci)).map((step, index) => {
      const node = byStep.get(step)
      byStep.delete(step)
      return pairOf(pair.saved.children[index], node)
    })
    pair.dropped = [...byStep.values()]
    // A line that is not sound throws here.
    for (const top of pair.dropped) Array.from(walk(top))
  }
  return pairs
}

function apply(tree: Tree<GameNode>, pair: Pair): void {
  const node = pair.node!
  for (const top of pair.dropped) tree.retire(top)
  for (const child of pair.children) {
    if (child.node) continue
    const { uci, san } = child.saved
    child.node = GameNode._new(tree.home, node, parseMove(tree.trackTo(node), uci!, true), san)
    tree.admit(child.node)
  }
  node._children = refilled(
    node._children,
    pair.children.map((child) => child.node!),
  )
  for (const name of NOTE_LISTS) refillList(node, name, pair.saved[name])
  const { last, stale } = snapshotsOf(tree)
  last.set(node, pair.saved)
  stale.delete(node)
  tree.known?.delete(node)
}

/** A copy of a snapshot, such as `structuredClone` makes, in the form that `Game.fromJSON` checks. */
export function jsonOfSnapshot(snapshot: GameSnapshot): GameJSON {
  const { tags, root, basis } = check.record(snapshot, 'A snapshot')
  const nodes: GameNodeJSON[] = []
  const queue: [NodeSnapshot, number?][] = [[check.record(root, "A snapshot's root")]]
  for (const [saved, parent] of queue) {
    const { uci, comments, commentsBefore, nags, children } = check.record(saved, 'A node')
    for (const child of check.list(children, 'children')) queue.push([child, nodes.length])
    checkTreeSize(queue.length - 1)
    nodes.push({
      parent,
      move: parent === undefined ? undefined : uci,
      comments,
      commentsBefore,
      nags,
    } as GameNodeJSON)
  }
  const entries = Object.entries(check.record(tags, "A snapshot's tags"))
  return { ...check.record(basis, "A snapshot's basis"), tags: entries, nodes }
}
