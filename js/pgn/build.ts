// Makes a game's tree: from the tape that was read, or from another tree.
import { type Snapshot, enterSnapshot } from '../core/track.js'
import type { MoveCode } from '../core/types.js'
import { decode } from '../load/utf8.js'
import { NO_UNIT, type Unit } from './commands.js'
import { type Few, appended, fewOf } from './few.js'
import { GameNode, type Owner } from './node.js'
import { type Notes, checkedNotes } from './notes.js'
import type { GameRecord } from './records.js'
import { unpackSan } from './sans.js'
import { CLOSE, COMMENT, NAG, OPEN } from './tape.js'
import { splitComments } from './texts.js'
import { MOST_MOVES, Tree, checkTreeSize, walk } from './tree.js'

export function emptyTree(game: Owner, start: Snapshot, unit: Unit): Tree<GameNode> {
  const tree = new Tree<GameNode>(start, unit)
  new GameNode(game, tree)
  return tree
}

/** One call into wasm puts the tape in order, tidies its comments and names its moves. */
export function buildTree(game: Owner, start: Snapshot, record: GameRecord): Tree<GameNode> {
  const { tape, comments } = record
  checkTapeSize(tape)
  const tree = emptyTree(game, start, NO_UNIT)
  if (tape.length === 0) return tree
  enterSnapshot(start).calls.pgn_unfold(tape, comments, {
    movetext(entries: Uint16Array, sans: Float64Array, texts: Uint8Array, unit: Unit) {
      tree.unit = unit
      addNodes(game, tree, entries, sans, texts.length > 0 ? splitComments(decode(texts)) : [])
    },
  })
  return tree
}

function checkTapeSize(tape: Uint16Array): void {
  // That is the lower of the two limits.
  if (tape.length <= MOST_MOVES) return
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
  sans: Float64Array,
  comments: string[],
): void {
  const returns: GameNode[] = []
  let node = tree.root
  let [moveCount, commentCount] = [0, 0]
  /** Whether a variation has opened and has no move yet, and the comments that stand there. */
  let isOpening = false
  let before: Few<string>
  for (let index = 0; index < tape.length; index++) {
    const entry = tape[index]
    if (entry < OPEN) {
      node = new GameNode(game, tree, node, entry as MoveCode, unpackSan(sans[moveCount++]))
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

/** Gives a new node copies of these lists, once they are checked. */
export function copyNotes(node: GameNode, notes: Notes): void {
  const { comments, commentsBefore, nags } = checkedNotes(notes)
  node._comments = fewOf(comments)
  node._commentsBefore = fewOf(commentsBefore)
  node._nags = fewOf(nags)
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
