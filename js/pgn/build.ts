// Makes a game's tree: from the tape that was read, or from another tree.
import { type Snapshot, enterSnapshot } from '../core/track.js'
import type { MoveCode } from '../core/types.js'
import { decode } from '../load/utf8.js'
import { NO_UNIT, type Unit } from './commands.js'
import { appended } from './lists.js'
import { GameNode, type Owner, grow } from './node.js'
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
      addNodes(tree, entries, sans, texts.length > 0 ? splitComments(decode(texts)) : [])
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

function addNodes(tree: Tree<GameNode>, tape: Uint16Array, sans: Float64Array, comments: string[]): void {
  const returns: GameNode[] = []
  let node = tree.root
  let [moveCount, commentCount] = [0, 0]
  /** While a variation has opened and has no move yet, the comments that stand there. */
  let before: string[] | undefined
  for (let index = 0; index < tape.length; index++) {
    const entry = tape[index]
    if (entry < OPEN) {
      node = grow(node, tree, entry as MoveCode, unpackSan(sans[moveCount++]))
      if (before) node.commentsBefore = before
      before = undefined
    } else if (entry === OPEN) {
      returns.push(node)
      node = node.parent!
      before = []
    } else if (entry === CLOSE) node = returns.pop()!
    else if (entry !== COMMENT) node.nags = appended(node.nags, entry - NAG)
    else if (before) before = appended(before, comments[commentCount++])
    else node.comments = appended(node.comments, comments[commentCount++])
  }
}

/** Gives a new node copies of these lists, once they are checked. */
export function copyNotes(node: GameNode, notes: Notes): void {
  const { comments, commentsBefore, nags } = checkedNotes(notes)
  node.comments = comments.slice()
  node.commentsBefore = commentsBefore.slice()
  node.nags = nags.slice()
}

export function copyTree(game: Owner, root: GameNode): Tree<GameNode> {
  const { start, unit } = root._tree()
  const tree = emptyTree(game, start, unit)
  const copies = new Map([[root, tree.root]])
  copyNotes(tree.root, root)
  for (const node of walk(root)) {
    const copy = grow(copies.get(node.parent!)!, tree, node.move, node.san)
    copyNotes(copy, node)
    if (node.children.length > 0) copies.set(node, copy)
  }
  return tree
}
