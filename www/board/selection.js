import { ChessError } from 'quintessence-chess/slim'
import { store } from '../game/store.js'
import { note } from '../note.js'
import { CASTLING_HINT, causeOf, pieceName, turnOf } from '../words.js'
/** @import { MoveInput, PieceSymbol, Square } from 'quintessence-chess' */

/** The move being put together. Dragging, tapping, the keyboard and the text box all work through it. */
class Selection {
  /** @type {Square | undefined} */
  from
  /**
   * Where the selected pawn is going, while its new piece is chosen.
   * @type {Square | undefined}
   */
  promotingOn
  /** @type {(() => void)[]} */
  #listeners = []

  /** Where the selected piece may go. */
  get targets() {
    return (this.from && store.position.dests().get(this.from)) ?? []
  }

  /** Whether the selected piece is a Chess960 king that can castle, which it does only onto its rook. */
  get needsCastlingHint() {
    const { position } = store
    return position.isChess960() && this.targets.some((to) => position.get(to)?.color === position.turn())
  }

  /** @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener)
  }

  /**
   * Whether a press on this square picks its piece up. A rook that the selected king can castle with is
   * a target instead.
   * @param {Square} square
   */
  canPick(square) {
    const { position } = store
    return position.get(square)?.color === position.turn() && !this.targets.includes(square)
  }

  /** @param {Square} square */
  pick(square) {
    this.#set(square)
  }

  /**
   * Says why the piece on a square cannot be picked up, if it is the waiting side's.
   * @param {Square} square
   */
  refuse(square) {
    const { position } = store
    const piece = position.get(square)
    if (!piece || piece.color === position.turn() || this.targets.includes(square)) return
    note.error(`${turnOf(position)}, so the ${pieceName(piece)} on ${square} cannot move.`)
  }

  clear() {
    if (this.from) this.#set()
  }

  /**
   * A tap, or Enter: picks a piece up, puts it back, or moves it.
   * @param {Square} square
   */
  activate(square) {
    if (square === this.from) this.clear()
    else if (this.canPick(square)) this.pick(square)
    else if (this.from) this.moveTo(square)
    else this.refuse(square)
  }

  /**
   * Moves the selected piece, or first asks what it promotes to.
   * @param {Square} to
   * @returns {boolean} False if the piece stays where it was.
   */
  moveTo(to, dragged = false) {
    const { from } = this
    if (!from) return false
    if (!store.position.isPromotion(from, to)) return this.play({ from, to }, dragged)
    this.#set(from, to)
    return true
  }

  /** @param {PieceSymbol} promotion */
  promote(promotion) {
    const { from, promotingOn: to } = this
    if (from && to) this.play({ from, to, promotion }, true)
  }

  /**
   * @param {MoveInput} move
   * @returns {boolean} Whether the library took the move.
   */
  play(move, dragged = false) {
    const hint = this.needsCastlingHint ? ` ${CASTLING_HINT}` : ''
    this.clear()
    try {
      store.play(move, dragged)
      return true
    } catch (error) {
      if (!(error instanceof ChessError)) throw error
      note.error(causeOf(error) + hint)
      return false
    }
  }

  /**
   * @param {Square} [from]
   * @param {Square} [promotingOn]
   */
  #set(from, promotingOn) {
    this.from = from
    this.promotingOn = promotingOn
    for (const listener of this.#listeners) listener()
  }
}

export const selection = new Selection()
store.subscribe(() => selection.clear())
