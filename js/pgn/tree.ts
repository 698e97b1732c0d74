// What the nodes of a game share, and the ways through them. Nothing here recurses.
import { ChessError } from '../core/errors.js'
import { type Snapshot, Track } from '../core/track.js'
import type { MoveCode } from '../core/types.js'
import type { Unit } from './commands.js'

/** With these, the largest tree fits a heap of 256 MB. */
export const MOST_MOVES = 300_000
const MOST_NOTES = 600_000

/** A position is found by replaying at most this many moves. */
const CHECKPOINT_PLIES = 16

export interface Linked<Node> {
  readonly parent: Node | undefined
  readonly move: MoveCode | undefined
  readonly ply: number
  readonly children: readonly Node[]
  /** It tells the nodes of a tree apart, where `===` cannot: a list that was assigned in Vue holds proxies. */
  readonly _id: number
  _tree(): object
}

/** Throws if a tree of this size is past the limits. `notes` counts comments and glyphs. */
export function checkTreeSize(moves: number, notes = 0): void {
  if (moves <= MOST_MOVES && notes <= MOST_NOTES) return
  const limit = moves > MOST_MOVES ? `${MOST_MOVES} moves` : `${MOST_NOTES} comments and glyphs`
  throw new ChessError('limit-exceeded', `A game's tree cannot have more than the limit of ${limit}`)
}

/** Throws if a program has put in a foreign child, whose move may be illegal here, or one child twice. */
export function checkedChildren<Node extends Linked<Node>>(node: Node): readonly Node[] {
  const { children } = node
  let isSound = children.length < 2 || new Set(children.map((child) => child?._id)).size === children.length
  for (const child of children) isSound &&= isSameNode(child?.parent, node)
  if (isSound) return children
  throw foreignChild()
}

export function foreignChild(): ChessError {
  return new ChessError('invalid-argument', 'A node was put into children directly. Use add(move)')
}

/** Either may be a proxy, and out of the game. A plain copy has no methods, and is not the same. */
export function isSameNode<Node extends Linked<Node>>(other: Node | undefined, node: Node): boolean {
  if (other === node) return true
  return other?._id === node._id && '_tree' in other && '_tree' in node && other._tree() === node._tree()
}

export class Tree<Node extends Linked<Node>> {
  readonly start: Snapshot
  /** Each node that is in the game, by its id, and the root first. A proxy finds the real node here. */
  readonly nodes: (Node | undefined)[]
  /** The number of those but the root. */
  moveCount = -1
  nextId = 0
  /** As the game was read. Edits do not change what its evaluations mean. */
  unit: Unit
  /** For a game that was read without a unit: the one that its comments suggested at some version. */
  guess: { version: number; unit: Unit } | undefined = undefined
  private checkpoints: WeakMap<Node, Track> | undefined = undefined

  /** `expectedMoves` only saves `nodes` from growing in steps. */
  constructor(start: Snapshot, unit: Unit, expectedMoves: number) {
    this.start = start
    this.nodes = new Array(expectedMoves + 1)
    this.unit = unit
  }

  get root(): Node {
    return this.nodes[0]!
  }

  /** A new track through the moves that lead to `node`. In any order, asking for all takes linear time. */
  trackTo(node: Node): Track {
    const checkpoints = (this.checkpoints ??= new WeakMap())
    const descent: Node[] = []
    let known: Track | undefined
    for (let above = node; above.parent && !known; above = above.parent) {
      if (above.ply % CHECKPOINT_PLIES === 0) known = checkpoints.get(above)
      if (!known) descent.push(above)
    }
    const track = known?.clone() ?? new Track(this.start)
    for (const next of descent.reverse()) {
      track.push(next.move!, true)
      if (next.ply % CHECKPOINT_PLIES === 0 && next !== node) checkpoints.set(next, track.clone())
    }
    return track
  }
}

/** Every node below `top`, in the order of the PGN: a move, then each of its alternatives whole, then its reply. */
export function* walk<Node extends Linked<Node>>(top: Node): Generator<Node> {
  /** Alternatives, which are yet to be given, and moves that were given and wait for their replies. */
  const postponed: { node: Node; isAlternative: boolean }[] = []
  for (let node = top; ;) {
    const children = checkedChildren(node)
    if (children.length > 1) {
      postponed.push({ node: children[0], isAlternative: false })
      for (const child of children.slice(1).reverse()) postponed.push({ node: child, isAlternative: true })
      yield children[0]
    } else if (children.length === 1) {
      yield (node = children[0])
      continue
    }
    const next = postponed.pop()
    if (!next) return
    node = next.node
    if (next.isAlternative) yield node
  }
}
