// What the nodes of a game share, and the ways through them. Nothing here recurses.
import { ChessError } from '../core/errors.js'
import type { Holder } from '../core/holder.js'
import { type Snapshot, Track } from '../core/track.js'
import type { MoveCode } from '../core/types.js'
import type { Watched } from './changes.js'
import type { Unit } from './commands.js'
import type { Faults } from './faults.js'
import type { NodeSnapshot } from './types.js'

/** With these, the largest tree fits a heap of 256 MB. */
export const MOST_MOVES = 300_000
const MOST_NOTES = 600_000

/** A position is found by replaying at most this many moves. */
const CHECKPOINT_PLIES = 16

/** The game, as its nodes know it. */
export type Owner = Holder<Watched & { record: Faults }>

export interface Linked<Node> {
  readonly parent: Node | undefined
  readonly move: MoveCode | undefined
  readonly ply: number
  readonly _children: readonly Node[]
}

/**
 * All that a node keeps of its game. A proxy of the node gives a proxy of `game`, but cannot enter `tree`.
 * It is a class, not a literal, for the reason given at `arrayWith`.
 */
export class Home<Node extends Linked<Node>> {
  constructor(
    readonly game: Owner,
    readonly tree: () => Tree<Node>,
  ) {}
}

/** Throws if a tree of this size is past the limits. `notes` counts comments and glyphs. */
export function checkTreeSize(moves: number, notes = 0): void {
  if (moves <= MOST_MOVES && notes <= MOST_NOTES) return
  const limit = moves > MOST_MOVES ? `${MOST_MOVES} moves` : `${MOST_NOTES} comments and glyphs`
  throw new ChessError('limit-exceeded', `A game's tree cannot have more than the limit of ${limit}`)
}

/** Throws if a program has put in a foreign child, whose move may be illegal here, or one child twice. */
export function checkedChildren<Node extends Linked<Node>>(node: Node): readonly Node[] {
  const children = node._children
  const { length } = children
  let isSound = length < 2 || new Set(children).size === length
  for (let index = 0; index < length; index++) isSound &&= children[index]?.parent === node
  if (isSound) return children
  throw new ChessError('invalid-argument', 'A node was put into children directly. Use add(move)')
}

/** It takes real nodes only, and no proxies. */
export class Tree<Node extends Linked<Node>> {
  readonly home: Home<Node>
  root!: Node
  /** The number of nodes in the game, but for the root. */
  moveCount = 0
  /** The last snapshot of each node, and the nodes that have changed since, with all above them. */
  snapshots: { last: WeakMap<Node, NodeSnapshot>; stale: WeakSet<Node> } | undefined = undefined
  /** For `merge`: what each node with many notes has. */
  known: WeakMap<Node, Set<string | number>> | undefined = undefined
  private removed: WeakSet<Node> | undefined = undefined
  private checkpoints: WeakMap<Node, Track> | undefined = undefined

  constructor(
    game: Owner,
    readonly start: Snapshot,
    /** What its evaluations count. */
    public unit: Unit,
  ) {
    this.home = new Home(game, () => this)
  }

  /** Notes that a list of `node` has changed. */
  touch(node: Node): void {
    this.known?.delete(node)
    const stale = this.snapshots?.stale
    if (!stale) return
    for (let above: Node | undefined = node; above && !stale.has(above); above = above.parent)
      stale.add(above)
  }

  /** Counts a new node. One that was added to a removed line is no part of the game either. */
  admit(node: Node): void {
    if (this.removed?.has(node.parent!)) this.removed.add(node)
    else this.moveCount++
  }

  /** Counts a line out. It throws first if the line is not sound. */
  retire(top: Node): void {
    const removed = (this.removed ??= new WeakSet())
    const leaving = removed.has(top) ? [] : [top, ...walk(top)]
    for (const node of leaving) removed.add(node)
    this.moveCount -= leaving.length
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

/** The nodes that continue the line of `top`. */
export function lineFrom<Node extends Linked<Node>>(top: Node): Node[] {
  const line: Node[] = []
  for (let node = checkedChildren(top)[0]; node; node = checkedChildren(node)[0]) line.push(node)
  return line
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
