// A game as frozen plain data. A tree keeps each node's last snapshot, so that an edit costs only its path.
import { fenOf } from '../core/lines.js'
import { type Snapshot, Track } from '../core/track.js'
import * as commands from './commands.js'
import { basisOf } from './json.js'
import { NONE, areEqual, copyOf } from './lists.js'
import type { GameNode } from './node.js'
import { NOTE_LISTS, checkedNotes } from './notes.js'
import { stepsOf, ucisOf } from './paths.js'
import { type GameState, tagsIn, treeIn } from './state.js'
import { checkedTags } from './tags.js'
import { type Tree, checkedChildren } from './tree.js'
import type { GameSnapshot, MoveSnapshot, NodeSnapshot } from './types.js'

type Draft = { -readonly [Field in keyof NodeSnapshot]: NodeSnapshot[Field] }

/** The snapshots that were made here, and so need no checks. */
export const genuine = /* @__PURE__ */ new WeakSet<GameSnapshot>()

export function snapshotOf(state: GameState): GameSnapshot {
  const old = state.snapshot
  if (old && state.isSnapshotCurrent) return old
  const tags = renewed(old?.tags, Object.fromEntries(checkedTags(tagsIn(state))))
  const basis = renewed(old?.basis, basisOf(state))
  const root = rootSnapshot(treeIn(state))
  const isSame = old?.root === root && old.tags === tags && old.basis === basis
  genuine.add((state.snapshot = isSame ? old : Object.freeze({ tags, root, basis })))
  state.isSnapshotCurrent = true
  return state.snapshot
}

/** The old value if the new one equals it, and otherwise the new one, frozen throughout. */
function renewed<Value>(old: Value | undefined, value: Value): Value {
  return old !== undefined && JSON.stringify(old) === JSON.stringify(value) ? old : frozen(value)
}

function frozen<Value>(value: Value): Value {
  if (typeof value === 'object') Object.values(value as object).forEach(frozen)
  return Object.freeze(value)
}

export function snapshotsOf(tree: Tree<GameNode>): NonNullable<Tree<GameNode>['snapshots']> {
  return (tree.snapshots ??= { last: new WeakMap(), stale: new WeakSet() })
}

/** A node's snapshot, unless it must be renewed. */
export function currentSnapshot(tree: Tree<GameNode>, node: GameNode): NodeSnapshot | undefined {
  const { last, stale } = snapshotsOf(tree)
  return stale.has(node) ? undefined : last.get(node)
}

function rootSnapshot(tree: Tree<GameNode>): NodeSnapshot {
  const { last, stale } = snapshotsOf(tree)
  for (const [node, draft] of drafts(tree).reverse()) {
    const old = last.get(node)
    const children = node._children.map((child) => last.get(child) as MoveSnapshot)
    if (!areEqual(children, draft.children))
      draft.children = children.length > 0 ? Object.freeze(children) : NONE
    const isSame = old?.children === draft.children && NOTE_LISTS.every((name) => old[name] === draft[name])
    if (!isSame) last.set(node, Object.freeze(draft))
    stale.delete(node)
  }
  return last.get(tree.root)!
}

/** All but the children of each node that is new or stale, parents first. If it throws, nothing has changed. */
function drafts(tree: Tree<GameNode>): [GameNode, Draft][] {
  const { root, start, unit } = tree
  if (currentSnapshot(tree, root)) return []
  const { last } = snapshotsOf(tree)
  const due: [GameNode, Draft][] = []
  /** The nodes whose children are yet to be looked at. A new one brings its position. */
  const pending: [GameNode, Draft, Snapshot | undefined][] = []
  const add = (node: GameNode, draft: Draft, position?: Snapshot) => {
    fillNotes(draft, node, unit)
    due.push([node, draft])
    pending.push([node, draft, position])
  }

  add(root, last.has(root) ? { ...last.get(root)! } : newDraft(root, '', undefined, new Track(start)))
  for (let next; (next = pending.pop());) {
    const [node, { path }] = next
    const children = checkedChildren(node)
    const ucis = children.every((child) => last.has(child)) ? NONE : ucisOf(children, start)
    const steps = stepsOf(ucis)
    for (const [index, child] of children.entries()) {
      if (!last.has(child)) {
        const track = new Track((next[2] ??= tree.trackTo(node).snapshot()))
        track.push(child.move!, true)
        // Engines join strings without a copy, so the paths of a long line share their memory.
        const draft = newDraft(
          child,
          node === root ? steps[index] : path + ` ${steps[index]}`,
          ucis[index],
          track,
        )
        add(child, draft, track.current())
      } else if (!currentSnapshot(tree, child)) add(child, { ...last.get(child)! })
    }
  }
  return due
}

function newDraft(node: GameNode, path: string, uci: string | undefined, track: Track): Draft {
  return {
    path,
    ply: node.ply,
    moveNumber: node.moveNumber,
    color: node.color,
    san: node.san,
    uci,
    fen: fenOf(track),
    text: '',
    comments: NONE,
    commentsBefore: NONE,
    nags: NONE,
    clock: undefined,
    elapsed: undefined,
    evaluation: undefined,
    arrows: NONE,
    highlights: NONE,
    children: NONE,
  }
}

/** What has not changed stays the same object. */
function fillNotes(draft: Draft, node: GameNode, unit: commands.Unit): void {
  const { comments, commentsBefore, nags } = checkedNotes(node._notes)
  if (!areEqual(draft.nags, nags)) draft.nags = Object.freeze(copyOf(nags))
  if (!areEqual(draft.commentsBefore, commentsBefore))
    draft.commentsBefore = Object.freeze(copyOf(commentsBefore))
  if (areEqual(draft.comments, comments)) return
  draft.comments = Object.freeze(copyOf(comments))
  draft.text = commands.readText(comments)
  draft.clock = commands.readSeconds(comments, 'clk')
  draft.elapsed = commands.readSeconds(comments, 'emt')
  draft.evaluation = renewed(draft.evaluation, commands.readEvaluation(comments, unit))
  draft.arrows = renewed(draft.arrows, commands.readArrows(comments))
  draft.highlights = renewed(draft.highlights, commands.readHighlights(comments))
}
