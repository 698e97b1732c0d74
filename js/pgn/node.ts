// In a node's methods, `this` may be a framework's proxy. Every read reads the game's version through it, so that
// the framework knows of the read. All else is done on the real node, so that no watcher runs in mid-change.
import * as check from '../core/arguments.js'
import { ChessError } from '../core/errors.js'
import { stateOf } from '../core/holder.js'
import { parseMove, sanOf } from '../core/lines.js'
import { fullmovesOf, turnOf } from '../core/snapshot.js'
import type { Color, Language, MoveCode, MoveInput } from '../core/types.js'
import { languageIndex } from '../extras/languages.js'
import { type Position, positionOn } from '../extras/position.js'
import { COLORS } from '../generated/constants.js'
import { FROZEN, beginChange, endChange } from './changes.js'
import * as commands from './commands.js'
import { checkStart } from './faults.js'
import { ListView } from './list-view.js'
import { NONE, appended, areEqual, arrayWith, copyOf, editable, refilled } from './lists.js'
import { type ListName, NOTE_LISTS, NO_NOTES, Notes, Views, checkedComments } from './notes.js'
import { pathTo } from './paths.js'
import { type Home, type Tree, checkTreeSize, checkedChildren, walk } from './tree.js'
import type { Arrow, Evaluation, Highlight } from './types.js'

/** Any {@link GameNode} but the root. */
export interface MoveNode extends GameNode {
  readonly parent: GameNode
  readonly move: MoveCode
  readonly san: string
  readonly moveNumber: number
  readonly color: Color
}

/** A move in a game's tree, or at the root, the start. Nodes come from `game.root` and `add`. */
export class GameNode {
  /** The node before this one. The root has none. */
  readonly parent: GameNode | undefined
  /** The move that led here. The root has none. */
  readonly move: MoveCode | undefined
  /** That move in SAN. */
  readonly san: string | undefined
  /** The number of moves from the root. */
  readonly ply: number
  /** @internal Or the only one, until a program asks for the array. That saves a third of editing a database. */
  _keptChildren: readonly GameNode[] | GameNode
  /** @internal Or the one comment that is all of them, which saves a quarter of walking games with clocks. */
  _keptNotes: Notes | string
  /** @internal */
  readonly _home: Home<GameNode>
  /** @internal For `realNode`. */
  readonly _self: GameNode

  private constructor(home: Home<GameNode>, parent?: GameNode, move?: MoveCode, san?: string) {
    if (!home?.tree) throw new TypeError('A GameNode comes from game.root or node.add(move)')
    this.parent = parent
    this.move = move
    this.san = san
    this.ply = parent ? parent.ply + 1 : 0
    this._keptChildren = NONE
    this._keptNotes = NO_NOTES
    this._home = home
    this._self = this
  }

  /** @internal The caller puts it among the children of `parent`, and has the tree count it. */
  static _new(home: Home<GameNode>, parent?: GameNode, move?: MoveCode, san?: string): GameNode {
    return new GameNode(home, parent, move, san)
  }

  /** @internal */
  get _children(): readonly GameNode[] {
    const kept = this._keptChildren
    return kept instanceof GameNode ? arrayWith(kept) : kept
  }

  set _children(children: readonly GameNode[]) {
    this._keptChildren = children
  }

  /** @internal To read. `ownNotes` gives them to change. */
  get _notes(): Notes {
    const kept = this._keptNotes
    return typeof kept === 'string' ? new Notes(arrayWith(kept)) : kept
  }

  /** @internal It reads the version. */
  _tree(): Tree<GameNode> {
    stateOf(this._home.game)
    return this._home.tree()
  }

  /** @internal */
  _editList(list: readonly unknown[], edit: () => void): void {
    const self = realNode(this)
    if (list === self._children) throw new TypeError('children is read-only. Use add, promote and remove')
    // A list that the node has since replaced is a plain array.
    if (NOTE_LISTS.some((name) => self._notes[name] === list)) change(this, [self], edit)
    else edit()
  }

  /** The moves played from here: first the one that continues the line, then its alternatives. */
  get children(): readonly GameNode[] {
    const self = realNode(this)
    const children = ownChildren(self)
    if (self === this) return children
    this._tree()
    return viewOf(this, 'children', children)
  }

  /** The comments after the move, with their `[%...]` commands. The root's stand before the first move. */
  get comments(): string[] {
    return listOf(this, 'comments')
  }

  set comments(comments: readonly string[]) {
    assign(this, 'comments', comments)
  }

  /** The comments before the move, where it begins a variation. */
  get commentsBefore(): string[] {
    return listOf(this, 'commentsBefore')
  }

  set commentsBefore(comments: readonly string[]) {
    assign(this, 'commentsBefore', comments)
  }

  /** Numeric annotation glyphs, 0 to 255: 1 is `!` and 2 is `?`. */
  get nags(): number[] {
    return listOf(this, 'nags')
  }

  set nags(nags: readonly number[]) {
    assign(this, 'nags', nags)
  }

  /** The moves that lead here, for `game.nodeAt`. It stays the same through promotion, writing and reading. */
  get path(): string {
    return pathTo(realNode(this), this._tree().start)
  }

  /** The number that the move has in PGN. The root has none. */
  get moveNumber(): number | undefined {
    const { start } = this._home.tree()
    return this.parent && fullmovesOf(start) + ((turnOf(start) + this.ply - 1) >> 1)
  }

  /** Who made the move. The root has none. */
  get color(): Color | undefined {
    return this.parent && COLORS[(turnOf(this._home.tree().start) + this.ply - 1) & 1]
  }

  /**
   * A new `Position` after this move, with the moves from the root as its history.
   * @throws {ChessError} as `game.start()` does.
   */
  position(): Position {
    checkStart(stateOf(this._home.game).record)
    return positionOn(this._tree().trackTo(realNode(this)))
  }

  /**
   * Plays a move from here, and returns its node: the existing one, or a new last child. Null moves are allowed.
   * @throws {ChessError} as `Position.make` does, or if the tree is at its limit.
   */
  add(move: MoveInput, options?: { language?: Language | undefined }): GameNode {
    const language = languageIndex(check.options(options).language)
    const [tree, self] = [this._tree(), realNode(this)]
    const track = tree.trackTo(self)
    const code = parseMove(track, move, true, language)
    // Taken through `this`, so that a proxy gives a proxy.
    const find = () => this._children.find((child) => child.move === code)
    checkedChildren(self)
    let child = find()
    if (child) return child
    checkTreeSize(tree.moveCount + 1)
    change(this, [self], () => {
      grow(self, code, sanOf(track, code))
      child = find()
    })
    return child!
  }

  /** Makes this move the first of its alternatives. */
  promote(): void {
    promoteAll(this, [realNode(this)])
  }

  /** Promotes this move and each before it, so that the main line runs through here. */
  promoteToMainline(): void {
    const line: GameNode[] = []
    for (let node = realNode(this); node.parent; node = node.parent) line.push(node)
    promoteAll(this, line)
  }

  /** Takes this move and all after it out of the game. */
  remove(): void {
    const self = realNode(this)
    const { parent } = self
    if (!parent) throw new ChessError('invalid-argument', 'The root of a game cannot be removed')
    const place = placeOf(self)
    if (place < 0) return
    const heirs = place === 0 ? parent._children.slice(1, 2) : []
    change(this, [parent, ...heirs], () => {
      self._home.tree().retire(self)
      takeOut(self)
      heirs.forEach(takeTheLead)
    })
  }

  /** The comments without their commands. Setting it keeps those, and no text ever makes one. */
  get text(): string {
    return commands.readText(commentsOf(this))
  }

  set text(text: string) {
    if (check.text(text, 'text') !== this.text) setComments(this, commands.withText(commentsOf(this), text))
  }

  /** The mover's time left, in seconds: `[%clk]`. */
  get clock(): number | undefined {
    return commands.readSeconds(commentsOf(this), 'clk')
  }

  set clock(seconds: number | undefined) {
    setCommand(this, 'clk', commands.secondsValues(seconds), seconds === this.clock)
  }

  /** The time spent on the move, in seconds: `[%emt]`. */
  get elapsed(): number | undefined {
    return commands.readSeconds(commentsOf(this), 'emt')
  }

  set elapsed(seconds: number | undefined) {
    setCommand(this, 'emt', commands.secondsValues(seconds), seconds === this.elapsed)
  }

  /** An engine's verdict: `[%eval]`. Pawns are written with at most two decimals. */
  get evaluation(): Evaluation | undefined {
    return commands.readEvaluation(commentsOf(this), this._home.tree().unit)
  }

  set evaluation(evaluation: Evaluation | undefined) {
    setCommand(
      this,
      'eval',
      commands.evaluationValues(evaluation),
      haveSameFields(evaluation, this.evaluation),
    )
  }

  /** The arrows of `[%cal]`. Assign a new array to change them. */
  get arrows(): readonly Arrow[] {
    return commands.readArrows(commentsOf(this))
  }

  set arrows(arrows: readonly Arrow[]) {
    const values = commands.arrowValues(arrows)
    setCommand(this, 'cal', values, areEqual(values, commands.arrowValues(this.arrows)))
  }

  /** The coloured squares of `[%csl]`. Assign a new array to change them. */
  get highlights(): readonly Highlight[] {
    return commands.readHighlights(commentsOf(this))
  }

  set highlights(highlights: readonly Highlight[]) {
    const values = commands.highlightValues(highlights)
    setCommand(this, 'csl', values, areEqual(values, commands.highlightValues(this.highlights)))
  }
}

function isProxy({ _home: home }: GameNode): boolean {
  return home.tree().home !== home
}

/** A proxy wraps each object that is read from it, but not the value in a descriptor. */
function realNode(node: GameNode): GameNode {
  return isProxy(node) ? Object.getOwnPropertyDescriptor(node, '_self')!.value : node
}

/** @internal Throws unless these real nodes may be changed. */
export function checkUnfrozen(nodes: readonly (GameNode | undefined)[]): void {
  if (nodes.some((node) => node && Object.isFrozen(node))) throw new TypeError(FROZEN)
}

/** One change, made through `node`. `edit` changes lists of the real nodes in `touched`, and of no others. */
function change(node: GameNode, touched: readonly GameNode[], edit: () => void): void {
  const { game, tree } = node._home
  beginChange(game)
  checkUnfrozen(touched)
  edit()
  for (const each of touched) tree().touch(each)
  endChange(game)
}

/** @internal Gives a real node a new last child. */
export function grow(parent: GameNode, move: MoveCode | undefined, san: string | undefined): GameNode {
  const child = GameNode._new(parent._home, parent, move, san)
  parent._children = appended(parent._children, child)
  parent._home.tree().admit(child)
  return child
}

/** @internal The notes of a real node, to be changed. */
export function ownNotes(node: GameNode): Notes {
  return (node._keptNotes = node._keptNotes === NO_NOTES ? new Notes() : node._notes)
}

/** @internal Gives a list of a real node other items. */
export function refillList(node: GameNode, name: ListName, items: readonly (string | number)[]): void {
  const list: readonly (string | number)[] = node._notes[name]
  if (!areEqual(list, items)) ownNotes(node)[name] = refilled(list, items) as never
}

const viewsThroughProxies = /* @__PURE__ */ new WeakMap<GameNode, Views>()

/** The same array each time, for as long as the node has `list`. */
function viewOf(node: GameNode, name: keyof Views, list: readonly unknown[]): never[] {
  let views = isProxy(node) ? viewsThroughProxies.get(node) : (node._notes.views ??= new Views())
  if (!views) viewsThroughProxies.set(node, (views = new Views()))
  if (views[name]?.list !== list) views[name] = new ListView(node, list)
  return views[name].array as never[]
}

/** The array of a real node, which from now on stays the same. */
function ownChildren(node: GameNode): readonly GameNode[] {
  const kept = node._keptChildren
  if (kept !== NONE && !(kept instanceof GameNode)) return kept
  const children = kept instanceof GameNode ? arrayWith(kept) : arrayWith<GameNode>()
  try {
    node._keptChildren = children
  } catch {
    // The node is frozen. To ask first would cost more than the write.
  }
  return children
}

function listOf(node: GameNode, name: ListName): never[] {
  node._tree()
  const self = realNode(node)
  if (Object.isFrozen(self)) return Object.freeze(self._notes[name]) as never[]
  const notes = ownNotes(self)
  if (notes[name] === NONE) notes[name] = arrayWith<never>()
  return viewOf(node, name, notes[name])
}

/** The old array keeps its items, as it would on a plain object. */
function assign(node: GameNode, name: ListName, items: readonly (string | number)[]): void {
  const [self, list] = [realNode(node), copyOf(check.list(items, name))]
  if (!areEqual(list, self._notes[name])) change(node, [self], () => (ownNotes(self)[name] = list as never))
}

function commentsOf(node: GameNode): readonly string[] {
  node._tree()
  return checkedComments(realNode(node)._notes.comments)
}

/** Were the same value a change, two watchers that each set one would wake each other for ever. */
function setCommand(node: GameNode, name: commands.CommandName, values: number[], isSame: boolean): void {
  if (!isSame) setComments(node, commands.withCommand(commentsOf(node), name, values))
}

function setComments(node: GameNode, comments: readonly string[]): void {
  const self = realNode(node)
  if (!areEqual(comments, self._notes.comments))
    change(node, [self], () => refillList(self, 'comments', comments))
}

function haveSameFields(one: Evaluation | undefined, other: Evaluation | undefined): boolean {
  const fields = ['pawns', 'mate', 'depth'] as (keyof Evaluation)[]
  return fields.every((field) => one?.[field] === other?.[field])
}

/** A real node's index among its siblings. It is -1 for the root and for a node that was removed. */
function placeOf(node: GameNode): number {
  return node.parent ? checkedChildren(node.parent).indexOf(node) : -1
}

function promoteAll(node: GameNode, line: readonly GameNode[]): void {
  const alternatives = line.filter((each) => placeOf(each) > 0)
  if (alternatives.length === 0) return
  change(
    node,
    alternatives.flatMap((each) => [each, each.parent!]),
    () => {
      for (const each of alternatives) {
        takeOut(each).unshift(each)
        takeTheLead(each)
      }
    },
  )
}

/** Takes a node from among its siblings, and returns them. */
function takeOut(node: GameNode): GameNode[] {
  const parent = node.parent!
  const last = node._home.tree().snapshots?.last
  const twins = parent._children.filter((sibling) => sibling.move === node.move)
  // Where a move is given twice, the order is part of every path below it.
  if (last && twins.length > 1)
    for (const twin of twins) for (const each of [twin, ...walk(twin)]) last.delete(each)
  const siblings = (parent._children = editable(parent._children))
  siblings.splice(siblings.indexOf(node), 1)
  return siblings
}

/** PGN has no place for a comment before a move that continues its line, so those move behind it. */
function takeTheLead(node: GameNode): void {
  const { comments, commentsBefore } = node._notes
  // The first clock or evaluation counts, so the node's own must stay ahead of any other.
  const hasSingles = (comment: string) => commands.withoutSingles(comment)[1].length > 0
  const staysBehind = commentsBefore.some(hasSingles) && comments.some(hasSingles)
  refillList(
    node,
    'comments',
    staysBehind ? comments.concat(commentsBefore) : commentsBefore.concat(comments),
  )
  refillList(node, 'commentsBefore', NONE)
}
