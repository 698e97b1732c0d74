// Makes a game's tree: from the tape that was read, or from another tree.
import { type Snapshot, enterSnapshot } from '../core/track.js'
import type { MoveCode } from '../core/types.js'
import { decode } from '../load/utf8.js'
import { NO_UNIT, type Unit } from './commands.js'
import { NONE, appended, arrayWith } from './lists.js'
import { type Editable, GameNode, type Owner, grow } from './node.js'
import { type Notes, checkedNotes } from './notes.js'
import type { GameRecord } from './records.js'
import { sharedClocks, sharedSan } from './shared-strings.js'
import { END, TapeCursor } from './tape-cursor.js'
import { CLOSE, COMMENT, OPEN } from './tape.js'
import { splitComments } from './texts.js'
import { MOST_MOVES, Tree, checkTreeSize, walk } from './tree.js'

export function emptyTree(game: Owner, start: Snapshot, unit: Unit, expectedMoves = 0): Tree<GameNode> {
  const tree = new Tree<GameNode>(start, unit, expectedMoves)
  new GameNode(game, tree)
  return tree
}

/** Wasm puts the tape in order, tidies its comments and names its moves. */
export function buildTree(game: Owner, start: Snapshot, record: GameRecord): Tree<GameNode> {
  const { tape, comments } = record
  checkTapeSize(tape)
  if (tape.length === 0) return emptyTree(game, start, NO_UNIT)
  let tree: Tree<GameNode> | undefined
  enterSnapshot(start).calls.pgn_unfold(tape, comments, {
    movetext(entries: Uint16Array, namings: Uint32Array, texts: Uint8Array, clocks: Uint16Array, unit: Unit) {
      tree = emptyTree(game, start, unit, namings.length)
      addNodes(game, tree, new TapeCursor(entries, commentsFrom(texts, clocks)), namings)
    },
  })
  return tree!
}

function commentsFrom(texts: Uint8Array, clocks: Uint16Array): string[] {
  if (texts.length === 0) return []
  return clocks.length > 0 ? sharedClocks(clocks, texts) : splitComments(decode(texts))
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

/**
 * Allocation takes most of the time, so no list is made twice. A node gets its array of children with its
 * first child, or when its line ends.
 */
function addNodes(game: Owner, tree: Tree<GameNode>, cursor: TapeCursor, namings: Uint32Array): void {
  const returns: GameNode[] = []
  let node: Editable = tree.root
  node.nags = cursor.nags()
  node.comments = cursor.comments()
  let moveCount = 0
  /** While a variation has opened and has no move yet, the comments that stand there. */
  let before: string[] | undefined
  for (let entry = cursor.next(); entry !== END; entry = cursor.next()) {
    if (entry === OPEN) {
      returns.push(node)
      node = node.parent!
      before = cursor.comments()
    } else if (entry === CLOSE) {
      node.children = arrayWith()
      node = returns.pop()!
    } else {
      const nags = cursor.nags()
      const lists = {
        children: NONE,
        comments: cursor.comments(),
        commentsBefore: before ?? arrayWith(),
        nags,
      }
      const child = new GameNode(game, tree, node, entry as MoveCode, sharedSan(namings[moveCount++]), lists)
      node.children = appended(node.children, child)
      node = child
      before = undefined
    }
  }
  node.children = arrayWith()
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
  const copies = new Map([[root._id, tree.root]])
  copyNotes(tree.root, root)
  for (const node of walk(root)) {
    const copy = grow(copies.get(node.parent!._id)!, tree, node.move, node.san)
    copyNotes(copy, node)
    if (node.children.length > 0) copies.set(node._id, copy)
  }
  return tree
}
