// In a node's methods, `this` may be a framework's proxy. Reads go through it, so that the framework knows of
// them. Writes go to the real node, `_self()`, so that no watcher runs in the middle of a change.
import * as check from '../core/arguments.js'
import { ChessError } from '../core/errors.js'
import { type Holder, stateOf } from '../core/holder.js'
import { languageIndex } from '../extras/languages.js'
import { parseMove, sanOf } from '../core/lines.js'
import { type Position, positionOn } from '../extras/position.js'
import { fullmovesOf, turnOf } from '../core/snapshot.js'
import type { Color, Language, MoveCode, MoveInput } from '../core/types.js'
import { COLORS } from '../generated/constants.js'
import { FROZEN, type Subscribed, beginChange, endChange } from './changes.js'
import * as commands from './commands.js'
import { NONE, appended, arrayWith, editable } from './lists.js'
import { checkedComments } from './notes.js'
import { pathTo } from './paths.js'
import { prepareToTell } from './proxies.js'
import { Tree, checkTreeSize, checkedChildren, foreignChild, isSameNode, walk } from './tree.js'
import type { Arrow, Evaluation, Highlight } from './types.js'

/** @internal The game, as its nodes know it. */
export type Owner = Holder<Subscribed & { tree: Tree<GameNode> | undefined }>

/** @internal A symbol, so that `structuredClone` of a node leaves out the game, which it cannot copy. */
export const GAME = /* @__PURE__ */ Symbol('game')

type Lists = Pick<GameNode, 'children' | 'comments' | 'commentsBefore' | 'nags'>

function emptyLists(): Lists {
  return { children: arrayWith(), comments: arrayWith(), commentsBefore: arrayWith(), nags: arrayWith() }
}

/** @internal A node whose array of children may be replaced. */
export type Editable = GameNode & { children: readonly GameNode[] }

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
  // Released programs copy nodes, as with `{ ...node }`, so these four are plain fields and not accessors.
  /** The moves played from here: first the one that continues the line, then its alternatives. */
  readonly children: readonly GameNode[]
  /** The comments after the move, with their `[%...]` commands. The root's stand before the first move. */
  comments: string[]
  /** The comments before the move, where it begins a variation. */
  commentsBefore: string[]
  /** Numeric annotation glyphs, 0 to 255: 1 is `!` and 2 is `?`. */
  nags: number[]
  /** @internal */
  declare readonly [GAME]: Owner
  /** @internal */
  readonly _id: number

  /** @internal The caller puts it among the children of `parent`. */
  constructor(
    game: Owner,
    tree: Tree<GameNode>,
    parent?: GameNode,
    move?: MoveCode,
    san?: string,
    lists: Lists = emptyLists(),
  ) {
    if (!(tree instanceof Tree)) throw new TypeError('A GameNode comes from game.root or node.add(move)')
    this.parent = parent
    this.move = move
    this.san = san
    this.ply = parent ? parent.ply + 1 : 0
    this.children = lists.children
    this.comments = lists.comments
    this.commentsBefore = lists.commentsBefore
    this.nags = lists.nags
    this[GAME] = game
    const isInGame = !parent || tree.nodes[parent._id] !== undefined
    this._id = tree.nextId++
    tree.nodes[this._id] = isInGame ? this : undefined
    if (isInGame) tree.moveCount++
  }

  /** @internal */
  _tree(): Tree<GameNode> {
    return stateOf(this[GAME]).tree!
  }

  /** @internal */
  _self(): GameNode {
    return this._tree().nodes[this._id] ?? this
  }

  /** @internal `action` changes the lists of the nodes in `touched`, and no others. */
  _change(touched: readonly GameNode[], action: () => void): void {
    beginChange(this[GAME])
    if (!touched.every((node) => node instanceof GameNode)) throw foreignChild()
    if (touched.some(Object.isFrozen)) throw new TypeError(FROZEN)
    const tellProxies = prepareToTell(touched)
    action()
    endChange(this[GAME], tellProxies)
  }

  /** The moves that lead here, for `game.nodeAt`. It stays the same through promotion, writing and reading. */
  get path(): string {
    return pathTo(this._self(), this._tree().start)
  }

  /** The number that the move has in PGN. The root has none. */
  get moveNumber(): number | undefined {
    const { start } = this._tree()
    return this.parent && fullmovesOf(start) + ((turnOf(start) + this.ply - 1) >> 1)
  }

  /** Who made the move. The root has none. */
  get color(): Color | undefined {
    return this.parent && COLORS[(turnOf(this._tree().start) + this.ply - 1) & 1]
  }

  /** A new `Position` after this move, with the moves from the root as its history. */
  position(): Position {
    return positionOn(this._tree().trackTo(this._self()))
  }

  /**
   * Plays a move from here, and returns its node: the existing one, or a new last child. Null moves are allowed.
   * @throws {ChessError} as `Position.make` does, or if the tree is at its limit.
   */
  add(move: MoveInput, options: { language?: Language | undefined } | undefined): GameNode
  /** The same, with English piece letters. */
  add(move: MoveInput): GameNode
  add(move: MoveInput, options?: { language?: Language | undefined }): GameNode {
    const language = languageIndex(check.options(check.unlessIndex(options)).language)
    const tree = this._tree()
    const track = tree.trackTo(this._self())
    const code = parseMove(track, move, true, language)
    const isIt = (child: GameNode) => child.move === code
    const existing = checkedChildren<GameNode>(this).find(isIt)
    if (existing) return existing

    checkTreeSize(tree.moveCount + 1)
    const self = this._self()
    let added: GameNode | undefined
    this._change([this], () => {
      childrenToEdit(self).push(new GameNode(self[GAME], tree, self, code, sanOf(track, code)))
      // Taken through `this`, so that a proxy gives a proxy.
      added = this.children.find(isIt)
    })
    return added!
  }

  /** Makes this move the first of its alternatives. */
  promote(): void {
    if (placeOf(this) > 0) this._change([this, this.parent!], () => moveToFront(this._self()))
  }

  /** Promotes this move and each before it, so that the main line runs through here. */
  promoteToMainline(): void {
    const alternatives = lineTo(this).filter((node) => placeOf(node) > 0)
    if (alternatives.length === 0) return
    const touched = alternatives.flatMap((node) => [node, node.parent!])
    this._change(touched, () => alternatives.forEach((node) => moveToFront(node._self())))
  }

  /** Takes this move and all after it out of the game. */
  remove(): void {
    const { parent } = this
    if (!parent) throw new ChessError('invalid-argument', 'The root of a game cannot be removed')
    if (placeOf(this) >= 0) this._change([parent, ...parent.children.slice(0, 2)], () => detach(this._self()))
  }

  /** The mover's time left, in seconds: `[%clk]`. */
  get clock(): number | undefined {
    return commands.readSeconds(commentsOf(this), 'clk')
  }

  set clock(seconds: number | undefined) {
    setCommand(this, 'clk', commands.secondsValues(seconds))
  }

  /** The time spent on the move, in seconds: `[%emt]`. */
  get elapsed(): number | undefined {
    return commands.readSeconds(commentsOf(this), 'emt')
  }

  set elapsed(seconds: number | undefined) {
    setCommand(this, 'emt', commands.secondsValues(seconds))
  }

  /** An engine's verdict: `[%eval]`. */
  get evaluation(): Evaluation | undefined {
    return commands.readEvaluation(commentsOf(this), () => unitOfGame(this[GAME]))
  }

  set evaluation(evaluation: Evaluation | undefined) {
    setCommand(this, 'eval', commands.evaluationValues(evaluation))
  }

  /** The arrows of `[%cal]`. Assign a new array to change them. */
  get arrows(): readonly Arrow[] {
    return commands.readArrows(commentsOf(this))
  }

  set arrows(arrows: readonly Arrow[]) {
    setCommand(this, 'cal', commands.arrowValues(arrows))
  }

  /** The coloured squares of `[%csl]`. Assign a new array to change them. */
  get highlights(): readonly Highlight[] {
    return commands.readHighlights(commentsOf(this))
  }

  set highlights(highlights: readonly Highlight[]) {
    setCommand(this, 'csl', commands.highlightValues(highlights))
  }
}

/** @internal Gives a real node a new last child. Unlike `add`, it may replace the array of children. */
export function grow(parent: Editable, tree: Tree<GameNode>, move?: MoveCode, san?: string): GameNode {
  const child = new GameNode(parent[GAME], tree, parent, move, san)
  parent.children = appended(parent.children, child)
  return child
}

/** The moves that lead to `node`, the last first. */
function lineTo(node: GameNode): GameNode[] {
  const line: GameNode[] = []
  for (; node.parent; node = node.parent) line.push(node)
  return line
}

/** The index among its siblings. It is -1 for the root and for a node that was removed. */
function placeOf(node: GameNode): number {
  const self = node._self()
  return self.parent?.children.findIndex((sibling) => isSameNode(sibling, self)) ?? -1
}

function childrenToEdit(node: Editable): GameNode[] {
  return (node.children = editable(node.children))
}

function moveToFront(node: GameNode): void {
  const siblings = childrenToEdit(node.parent!)
  siblings.unshift(...siblings.splice(placeOf(node), 1))
  takeTheLead(node)
}

function detach(node: GameNode): void {
  const [tree, siblings, place] = [node._tree(), childrenToEdit(node.parent!), placeOf(node)]
  const leaving = tree.nodes[node._id] ? [node, ...walk(node)] : []
  siblings.splice(place, 1)
  // A program may have put in a node of another game, whose notes are not ours to move.
  if (place === 0 && isSameNode(siblings[0]?.parent, node.parent!)) takeTheLead(siblings[0]._self())
  for (const gone of leaving) tree.nodes[gone._id] = undefined
  tree.moveCount -= leaving.length
}

/** PGN has no place for a comment before a move that continues its line, so those move behind it. */
function takeTheLead(node: GameNode): void {
  if (node.commentsBefore.length === 0) return
  node.comments = node.commentsBefore.concat(node.comments)
  node.commentsBefore = []
}

function commentsOf(node: GameNode): readonly string[] {
  return checkedComments(node.comments)
}

function areSameInAnyOrder(these: readonly string[], those: readonly string[]): boolean {
  if (these.length !== those.length) return false
  const sorted = [...those].sort()
  return [...these].sort().every((text, index) => text === sorted[index])
}

function setCommand(node: GameNode, name: commands.CommandName, values: number[]): void {
  const old = commentsOf(node._self())
  const comments = commands.withCommand(old, name, values)
  // Were this a change, two watchers that each set a command would wake each other for ever.
  if (areSameInAnyOrder(old, comments)) return
  node._change([node], () => {
    // A program may hold the list, so it is refilled.
    const self = node._self()
    self.comments = editable(self.comments)
    self.comments.length = 0
    for (const comment of comments) self.comments.push(comment)
  })
}

/** @internal Freezing a game does not reach its nodes, which would still take direct edits. */
export function freezeTree(root: GameNode): void {
  for (const node of [root, ...walk(root)])
    [node, node.children, node.comments, node.commentsBefore, node.nags].forEach(Object.freeze)
}

/** @internal What the game's evaluations count. */
export function unitOfGame(game: Owner): commands.Unit {
  const tree = stateOf(game).tree!
  if (tree.unit !== commands.NO_UNIT) return tree.unit
  if (tree.guess?.version !== game._version) {
    const comments = tree.nodes.flatMap((node) => (node ? commentsOf(node) : NONE))
    tree.guess = { version: game._version, unit: commands.unitOf(comments) }
  }
  return tree.guess.unit
}
