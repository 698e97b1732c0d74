// In a node's methods, `this` may be a framework's proxy. Reads and the game's version go through it,
// so that the framework knows of them. All other writes go to the real node, `_self()`, so that no watcher runs
// in the middle of a change.
import * as check from '../core/arguments.js'
import { ChessError } from '../core/errors.js'
import { type Holder, stateOf } from '../core/holder.js'
import { languageIndex } from '../core/languages.js'
import { parseMove, sanOf } from '../core/lines.js'
import { type Position, positionOn } from '../core/position.js'
import { fullmovesOf, turnOf } from '../core/snapshot.js'
import type { Color, Language, MoveCode, MoveInput } from '../core/types.js'
import { COLORS } from '../generated/constants.js'
import { FROZEN, type Subscribed, beginChange, endChange } from './changes.js'
import * as commands from './commands.js'
import { type Few, NONE, appended, arrayOf, editable, itemsOf } from './few.js'
import { type Notes, checkedComments } from './notes.js'
import { pathTo } from './paths.js'
import { Tree, checkTreeSize, walk } from './tree.js'
import type { Arrow, Evaluation, Highlight } from './types.js'

/** @internal The game, as its nodes know it. */
export type Owner = Holder<Subscribed & { tree: Tree<GameNode> | undefined }>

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
  /** @internal */
  readonly _game: Owner
  /** @internal */
  readonly _id: number
  /** @internal */
  _children: Few<GameNode> = undefined
  /** @internal */
  _comments: Few<string> = undefined
  /** @internal */
  _commentsBefore: Few<string> = undefined
  /** @internal */
  _nags: Few<number> = undefined

  /** @internal It becomes the last child of `parent`. */
  constructor(game: Owner, tree: Tree<GameNode>, parent?: GameNode, move?: MoveCode, san?: string) {
    if (!(tree instanceof Tree)) throw new TypeError('A GameNode comes from game.root or node.add(move)')
    this.parent = parent
    this.move = move
    this.san = san
    this.ply = parent ? parent.ply + 1 : 0
    this._game = game
    if (parent) parent._children = appended(parent._children, this)
    const isInGame = !parent || tree.nodes[parent._id] !== undefined
    this._id = tree.nodes.push(isInGame ? this : undefined) - 1
    if (isInGame) tree.moveCount++
  }

  /** @internal */
  _tree(): Tree<GameNode> {
    return stateOf(this._game).tree!
  }

  /** @internal */
  _self(): GameNode {
    return this._tree().nodes[this._id] ?? this
  }

  /** The moves played from here: first the one that continues the line, then its alternatives. */
  get children(): readonly GameNode[] {
    const self = this._self()
    const children = arrayOf(self._children)
    // A proxy does not see this list change, so only a new one tells it.
    if (self !== this) return children.slice()
    try {
      return (this._children = children)
    } catch {
      // The node is frozen. To ask first would cost more than all the rest.
      return Object.freeze(children)
    }
  }

  /** The comments after the move, with their `[%...]` commands. The root's stand before the first move. */
  get comments(): string[] {
    return listOf(this._self(), '_comments')
  }

  set comments(comments: string[]) {
    this._change((self) => (self._comments = check.list(comments, 'comments') as string[]))
  }

  /** The comments before the move, where it begins a variation. */
  get commentsBefore(): string[] {
    return listOf(this._self(), '_commentsBefore')
  }

  set commentsBefore(comments: string[]) {
    this._change((self) => (self._commentsBefore = check.list(comments, 'commentsBefore') as string[]))
  }

  /** Numeric annotation glyphs, 0 to 255: 1 is `!` and 2 is `?`. */
  get nags(): number[] {
    return listOf(this._self(), '_nags')
  }

  set nags(nags: number[]) {
    this._change((self) => (self._nags = check.list(nags, 'nags') as number[]))
  }

  /** @internal The annotations, to read. Only for a proxy are they made arrays for good, as it must watch them. */
  _notes(): Notes {
    if (this._self() !== this) return this
    return {
      comments: itemsOf(this._comments),
      commentsBefore: itemsOf(this._commentsBefore),
      nags: itemsOf(this._nags),
    }
  }

  /** @internal */
  _change<Result>(action: (self: GameNode) => Result): Result {
    beginChange(this._game)
    const self = this._self()
    if (Object.isFrozen(self)) throw new TypeError(FROZEN)
    const result = action(self)
    endChange(this._game)
    return result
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
    const existing = itemsOf(this._children).find(isIt)
    if (existing) return existing

    checkTreeSize(tree.moveCount + 1)
    return this._change((self) => {
      new GameNode(self._game, tree, self, code, sanOf(track, code))
      // Taken through `this`, so that a proxy gives a proxy.
      return itemsOf(this._children).find(isIt)!
    })
  }

  /** Makes this move the first of its alternatives. */
  promote(): void {
    if (placeOf(this._self()) > 0) this._change(moveToFront)
  }

  /** Promotes this move and each before it, so that the main line runs through here. */
  promoteToMainline(): void {
    const alternatives: GameNode[] = []
    for (let node = this._self(); node.parent; node = node.parent)
      if (placeOf(node) > 0) alternatives.push(node)
    if (alternatives.length > 0) this._change(() => alternatives.forEach(moveToFront))
  }

  /** Takes this move and all after it out of the game. */
  remove(): void {
    if (!this.parent) throw new ChessError('invalid-argument', 'The root of a game cannot be removed')
    if (placeOf(this._self()) >= 0) this._change(detach)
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
    return commands.readEvaluation(commentsOf(this), () => unitOfGame(this._game))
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

interface Items {
  _comments: string
  _commentsBefore: string
  _nags: number
}

/** One of a real node's lists of notes, as the array that programs may hold and edit. Those of a frozen game are frozen. */
function listOf<Key extends keyof Items>(node: GameNode, key: Key): Items[Key][] {
  const lists: { [Name in keyof Items]: Few<Items[Name]> } = node
  const few: Few<Items[Key]> = lists[key]
  const array = arrayOf(few)
  // On a frozen node this fails quietly, and the array is one for the occasion.
  const isKept = array === few || Reflect.set(node, key, array)
  return isKept && !Object.isFrozen(node._game) ? array : (Object.freeze(array) as Items[Key][])
}

/** The index among its siblings. It is -1 for the root and for a node that was removed. */
function placeOf(node: GameNode): number {
  return itemsOf(node.parent?._children).indexOf(node)
}

function siblingsToEdit({ parent }: GameNode): GameNode[] {
  return (parent!._children = editable(parent!._children))
}

function moveToFront(node: GameNode): void {
  const siblings = siblingsToEdit(node)
  siblings.unshift(...siblings.splice(placeOf(node), 1))
  takeTheLead(node)
}

function detach(node: GameNode): void {
  const [tree, siblings, place] = [node._tree(), siblingsToEdit(node), placeOf(node)]
  siblings.splice(place, 1)
  if (place === 0 && siblings.length > 0) takeTheLead(siblings[0])
  if (!tree.nodes[node._id]) return
  for (const gone of [node, ...walk(node)]) {
    tree.nodes[gone._id] = undefined
    tree.moveCount--
  }
}

/** PGN has no place for a comment before a move that continues its line, so those move behind it. */
function takeTheLead(node: GameNode): void {
  const before = itemsOf(node._commentsBefore)
  if (before.length === 0) return
  node._comments = before.concat(itemsOf(node._comments))
  node._commentsBefore = undefined
}

function commentsOf(node: GameNode): readonly string[] {
  return checkedComments(node._notes().comments)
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
  node._change((self) => {
    // A program may hold the list, so it is refilled. But a proxy would not see that, and gets a new one.
    const held = self._comments
    if (self === node && Array.isArray(held) && !Object.isFrozen(held)) {
      held.length = 0
      for (const comment of comments) held.push(comment)
    } else self._comments = comments
  })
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
