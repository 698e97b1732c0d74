// Makes a game's tree: from the tape that was read, or from another tree.
import { type Snapshot, enterSnapshot } from '../core/track.js'
import type { MoveCode } from '../core/types.js'
import { decode } from '../load/utf8.js'
import { NO_UNIT, type Unit } from './commands.js'
import { GameNode, type Owner } from './node.js'
import { type Notes, appended } from './notes.js'
import type { GameRecord } from './records.js'
import { CLOSE, COMMENT, NAG, OPEN, TERMINATOR } from './tape.js'
import { Tree, checkTreeSize, walk } from './tree.js'

export function emptyTree(game: Owner, start: Snapshot, unit: Unit): Tree<GameNode> {
  const tree = new Tree<GameNode>(start, unit)
  new GameNode(game, tree)
  return tree
}

/** One call into wasm puts the tape in order, tidies its comments and names its moves. */
export function buildTree(game: Owner, start: Snapshot, record: GameRecord): Tree<GameNode> {
  checkTapeSize(record.tape)
  const tree = emptyTree(game, start, NO_UNIT)
  if (record.tape.length === 0) return tree
  enterSnapshot(start).calls.pgn_unfold(record.tape, record.comments, {
    movetext(tape: Uint16Array, sans: Uint8Array, comments: Uint8Array, unit: Unit) {
      tree.unit = unit
      addNodes(game, tree, tape, decode(sans).split(TERMINATOR), decode(comments).split(TERMINATOR))
    },
  })
  return tree
}

function checkTapeSize(tape: ArrayLike<number>): void {
  let [moves, notes] = [0, 0]
  for (let index = 0; index < tape.length; index++) {
    if (tape[index] < OPEN) moves++
    else if (tape[index] >= COMMENT) notes++
  }
  checkTreeSize(moves, notes)
}

function addNodes(
  game: Owner,
  tree: Tree<GameNode>,
  tape: Uint16Array,
  sans: string[],
  comments: string[],
): void {
  const returns: GameNode[] = []
  let node = tree.root
  let [moveCount, commentCount] = [0, 0]
  /** Whether a variation has opened and has no move yet, and the comments that stand there. */
  let isOpening = false
  let before: string[] | undefined
  for (let index = 0; index < tape.length; index++) {
    const entry = tape[index]
    if (entry < OPEN) {
      node = new GameNode(game, tree, node, entry as MoveCode, sans[moveCount++])
      node._commentsBefore = before
      before = undefined
      isOpening = false
    } else if (entry === OPEN) {
      returns.push(node)
      node = node.parent!
      isOpening = true
    } else if (entry === CLOSE) node = returns.pop()!
    else if (entry !== COMMENT) node._nags = appended(node._nags, entry - NAG)
    else if (isOpening) before = appended(before, comments[commentCount++])
    else node._comments = appended(node._comments, comments[commentCount++])
  }
}

/** Gives a new node copies of these lists. */
export function copyNotes(node: GameNode, { comments, commentsBefore, nags }: Notes): void {
  if (comments.length > 0) node._comments = comments.slice()
  if (commentsBefore.length > 0) node._commentsBefore = commentsBefore.slice()
  if (nags.length > 0) node._nags = nags.slice()
}

export function copyTree(game: Owner, root: GameNode): Tree<GameNode> {
  const { start, unit } = root._tree()
  const tree = emptyTree(game, start, unit)
  const copies = new Map([[root, tree.root]])
  copyNotes(tree.root, root._notes())
  for (const node of walk(root)) {
    const copy = new GameNode(game, tree, copies.get(node.parent!), node.move, node.san)
    copyNotes(copy, node._notes())
    if (node._children) copies.set(node, copy)
  }
  return tree
}
