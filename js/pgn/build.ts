// Makes a game's tree: from the tape that was read, or from another tree.
import { type Snapshot, enterSnapshot } from '../core/track.js'
import type { MoveCode } from '../core/types.js'
import { COMMON_NAMINGS } from '../generated/constants.js'
import { instance } from '../load/instance.js'
import { decode } from '../load/utf8.js'
import type { Unit } from './commands.js'
import { NONE, appended } from './lists.js'
import { GameNode, grow, ownNotes } from './node.js'
import { NO_NOTES, copyNotes } from './notes.js'
import type { GameRecord } from './records.js'
import { CLOSE, COMMENT, NAG, OPEN } from './tape.js'
import { splitComments } from './texts.js'
import { MOST_MOVES, type Owner, Tree, checkTreeSize, walk } from './tree.js'

export function emptyTree(game: Owner, start: Snapshot, unit: Unit): Tree<GameNode> {
  const tree = new Tree<GameNode>(game, start, unit)
  tree.root = GameNode._new(tree.home)
  return tree
}

export function unitOfRecord(record: GameRecord): Unit {
  return record.countsPawns ? 'pawns' : 'centipawns'
}

/** Wasm puts the tape in order, tidies its comments and names its moves. src/wasm/pgn/unfold.rs has the layout. */
export function buildTree(game: Owner, start: Snapshot, record: GameRecord): Tree<GameNode> {
  const { tape, comments } = record
  checkTapeSize(tape)
  const tree = emptyTree(game, start, unitOfRecord(record))
  if (tape.length === 0) return tree
  const words = enterSnapshot(start).calls.pgn_unfold(tape, comments)
  const [end, textBytes] = [words[0], words[1]]
  const texts =
    textBytes === 0 ? NONE : splitComments(decode(new Uint8Array(words.buffer, 4 * end, textBytes)))
  addNodes(tree, words, end, texts)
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

function addNodes(tree: Tree<GameNode>, words: Uint32Array, end: number, texts: readonly string[]): void {
  const { home } = tree
  const returns: GameNode[] = []
  let node = tree.root
  let commentCount = 0
  /** While a variation has opened and has no move yet, the comments that stand there. */
  let before: readonly string[] | undefined
  for (let index = 2; index < end; index++) {
    const entry = words[index]
    if (entry < OPEN) {
      const child = GameNode._new(home, node, entry as MoveCode, sharedSan(words[++index]))
      node._keptChildren = node._keptChildren === NONE ? child : appended(node._children, child)
      node = child
      tree.moveCount++
      if (before && before !== NONE) ownNotes(node).commentsBefore = before
      before = undefined
    } else if (entry === COMMENT) {
      const text = texts[commentCount++]
      if (before) before = appended(before, text)
      else if (node._keptNotes === NO_NOTES) node._keptNotes = text
      else ownNotes(node).comments = appended(node._notes.comments, text)
    } else if (entry === OPEN) {
      returns.push(node)
      node = node.parent!
      before = NONE
    } else if (entry === CLOSE) node = returns.pop()!
    else ownNotes(node).nags = appended(node._notes.nags, entry - NAG)
  }
}

/** A few thousand texts make up nearly all SAN, so they cross as numbers, and nodes share their strings. */
const sans = /* @__PURE__ */ new Array<string | undefined>(COMMON_NAMINGS)

function sharedSan(naming: number): string {
  return naming < COMMON_NAMINGS ? (sans[naming] ??= spell(naming)) : spell(naming)
}

function spell(naming: number): string {
  const wasm = instance()
  return wasm.read(wasm.calls.spell_naming(naming))
}

export function copyTree(game: Owner, { root, start, unit }: Tree<GameNode>): Tree<GameNode> {
  const tree = emptyTree(game, start, unit)
  const copies = new Map([[root, tree.root]])
  tree.root._keptNotes = copyNotes(root._notes)
  for (const node of walk(root)) {
    const copy = grow(copies.get(node.parent!)!, node.move, node.san)
    copy._keptNotes = copyNotes(node._notes)
    if (node._children.length > 0) copies.set(node, copy)
  }
  return tree
}
