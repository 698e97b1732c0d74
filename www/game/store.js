import { Game } from 'quintessence-chess/slim'
import '../start.js'
import { endingOf, fillResult, keepingResult, lastOf, recordEnding } from './ending.js'
/** @import { GameNode, GameSnapshot, MoveDetails, MoveInput } from 'quintessence-chess' */

/**
 * @typedef {object} Change
 * @property {'load' | 'edit' | 'step' | 'undo' | 'flip'} kind
 * @property {MoveDetails | undefined} [made] The one move that was made or redone.
 * @property {MoveDetails | undefined} [undone] The one move that was taken back.
 * @property {boolean} [played] Whether the move was played, and not just stepped to.
 * @property {boolean} [dragged] Whether the piece was carried to its square, and so needs no animation.
 * @property {boolean} [turningPoint] Whether the browser's Back button should return to before it.
 */

/** A game and a place in it. Every change goes through here, and every view redraws from here. */
class Store {
  game = new Game()
  flipped = false
  node = this.game.root
  position = this.game.start()
  ending = endingOf(this.game)

  /** @type {WeakMap<Game, { snapshot: GameSnapshot, path: string }[]>} What stood before each edit. */
  #pasts = new WeakMap()
  /** @type {GameNode[]} The moves taken back, so that Redo finds its way into a variation. */
  #undone = []
  /** @type {((change: Change) => void)[]} */
  #listeners = []

  /** @param {(change: Change) => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener)
  }

  /** The move that Redo would make. */
  get next() {
    return this.#undone.at(-1) ?? this.node.children[0]
  }

  get isOver() {
    return this.ending?.node === this.node
  }

  get past() {
    return this.#pasts.get(this.game) ?? []
  }

  /**
   * Shows a game, at the end of its main line unless `path` is given.
   * @param {Game} game
   * @param {{ path?: string | undefined, flipped?: boolean, turningPoint?: boolean }} [options]
   */
  load(game, { path, flipped = this.flipped, turningPoint = true } = {}) {
    // This comes first, since a game too large for a tree throws.
    const node = (path === undefined ? undefined : game.nodeAt(path)) ?? lastOf(game.root)
    fillResult(game)
    Object.assign(this, { game, flipped })
    this.#show(node, { kind: 'load', turningPoint })
  }

  /**
   * Follows a move, which starts a variation if another was played here. Throws unless it is legal.
   * @param {MoveInput} move
   */
  play(move, dragged = false) {
    const { node, position } = this
    const code = position.parseMove(move)
    const isNew = node.children.every((child) => child.move !== code)
    const turningPoint = isNew && node.children.length > 0
    if (isNew) this.#edit(() => node.add(code))
    const made = position.describe(code)
    this.#show(node.add(code), { kind: isNew ? 'edit' : 'step', played: true, made, dragged, turningPoint })
  }

  undo() {
    const { node, position } = this
    if (node.parent)
      this.#show(node.parent, { kind: 'undo', undone: position.lastMove() }, [...this.#undone, node])
  }

  redo() {
    const { next } = this
    if (next) this.#show(next, { kind: 'step', made: next.position().lastMove() }, this.#undone.slice(0, -1))
  }

  /** @param {GameNode | undefined} node */
  goTo(node) {
    if (node && node !== this.node) this.#show(node, { kind: 'step' })
  }

  promote() {
    this.#edit(() => this.node.promoteToMainline())
    this.#show(this.node, { kind: 'edit' })
  }

  /** A claim ends the game, so its line becomes the main one. */
  claimDraw() {
    this.#edit(() => this.node.promoteToMainline())
    recordEnding(this.game, '1/2-1/2', this.node)
    this.#show(this.node, { kind: 'edit' })
  }

  /** Deletes the move on the board, and all that follow it. */
  remove() {
    const { parent } = this.node
    if (!parent) return
    this.#edit(() => this.node.remove())
    this.#show(parent, { kind: 'edit' })
  }

  /** Undoes the latest edit. */
  restore() {
    const before = this.past.pop()
    if (!before) return
    this.game.restore(before.snapshot)
    this.#show(this.game.nodeAt(before.path) ?? this.game.root, { kind: 'edit' })
  }

  flip() {
    this.flipped = !this.flipped
    this.#show(this.node, { kind: 'flip' }, this.#undone)
  }

  /** @param {() => void} edit */
  #edit(edit) {
    const before = { snapshot: this.game.snapshot(), path: this.node.path }
    keepingResult(this.game, edit)
    this.#pasts.set(this.game, [...this.past, before])
  }

  /**
   * @param {GameNode} node
   * @param {Change} change
   * @param {GameNode[]} undone
   */
  #show(node, change, undone = []) {
    this.node = node
    this.position = node.position()
    this.ending = endingOf(this.game, node)
    this.#undone = undone
    for (const listener of this.#listeners) listener(change)
  }
}

export const store = new Store()
