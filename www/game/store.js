import { Game } from 'quintessence-chess/slim'
import { CLAIMED, endingOf, fillResult, keepingResult, lastOf } from './ending.js'
/** @import { GameNode, MoveDetails, MoveInput } from 'quintessence-chess' */
/** @import { GameEnd } from './ending.js' */

/**
 * @typedef {object} Change
 * @property {'load' | 'edit' | 'step' | 'undo' | 'flip'} kind
 * @property {MoveDetails | undefined} [made] The one move that was made or redone.
 * @property {MoveDetails | undefined} [undone] The one move that was taken back.
 * @property {boolean} [dragged] Whether the piece was carried to its square, and so needs no animation.
 * @property {boolean} [turningPoint] Whether the browser's Back button should return to before it.
 */

export const newId = () => Math.random().toString(36).slice(2)

/** A game and a path in it. Every change goes through here, and every view redraws from here. */
export class Store {
  game = new Game()
  path = ''
  /** Names the game through its edits, in the browser's history and in a file's list. */
  id = ''
  flipped = false

  // These follow from the game and the path.
  node = this.game.root
  position = this.game.start()
  /** @type {GameEnd | undefined} */
  ending

  /** @type {{ game: Game, path: string }[]} What stood before each delete. */
  #deleted = []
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

  get canRestore() {
    return this.#deleted.length > 0
  }

  /**
   * Shows a game, at the end of its main line unless `path` is given.
   * @param {Game} game
   * @param {{ path?: string, id?: string, flipped?: boolean, turningPoint?: boolean }} [options]
   */
  load(game, { path, id = newId(), flipped = this.flipped, turningPoint = true } = {}) {
    // This comes first, since a game too large for a tree throws.
    const node = (path === undefined ? undefined : game.nodeAt(path)) ?? lastOf(game.root)
    fillResult(game)
    Object.assign(this, { game, id, flipped })
    this.#deleted = []
    this.#show(node, { kind: 'load', turningPoint })
  }

  /**
   * Follows a move, which starts a variation if another was played here. Throws unless it is legal.
   * @param {MoveInput} move
   */
  play(move, dragged = false) {
    const code = this.position.parseMove(move)
    const { children } = this.node
    const turningPoint = children.length > 0 && children.every((child) => child.move !== code)
    keepingResult(this.game, () => this.node.add(code))
    const made = this.position.describe(code)
    this.#show(this.node.add(code), { kind: 'edit', made, dragged, turningPoint })
  }

  undo() {
    const { node, position } = this
    if (!node.parent) return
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
  }

  claimDraw() {
    this.#edit(() => (this.node.comments = [...this.node.comments, CLAIMED]))
  }

  /** Deletes the move on the board, and all that follow it. */
  remove() {
    const { game, path, node } = this
    const { parent } = node
    if (!parent) return
    this.#deleted.push({ game: game.clone(), path })
    keepingResult(game, () => node.remove())
    this.#show(parent, { kind: 'edit', turningPoint: true })
  }

  /** Undoes the latest delete, and keeps what has been played since. */
  restore() {
    const before = this.#deleted.pop()
    if (!before) return
    const { game, path } = before
    keepingResult(game, () => game.merge(this.game))
    this.game = game
    this.#show(game.nodeAt(path) ?? game.root, { kind: 'edit' })
  }

  flip() {
    this.flipped = !this.flipped
    this.#show(this.node, { kind: 'flip' }, this.#undone)
  }

  /** @param {() => void} edit */
  #edit(edit) {
    keepingResult(this.game, edit)
    this.#show(this.node, { kind: 'edit' })
  }

  /**
   * @param {GameNode} node
   * @param {Change} change
   * @param {GameNode[]} undone
   */
  #show(node, change, undone = []) {
    this.node = node
    this.path = node.path
    this.position = node.position()
    this.ending = endingOf(this.game, node)
    this.#undone = undone
    for (const listener of this.#listeners) listener(change)
  }
}
