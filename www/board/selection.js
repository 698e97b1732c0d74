import { ChessError } from 'quintessence-chess/slim'
import { CASTLING_HINT, causeOf, pieceName, turnOf } from '../words.js'
/** @import { MoveInput, PieceSymbol, Square } from 'quintessence-chess' */
/** @import { Store } from '../game/store.js' */

/** The move being put together. Dragging, tapping, the keyboard and the text box all work through it. */
export class Selection {
  /** @type {Square | undefined} */
  from
  /**
   * Where the selected pawn is going, while its new piece is chosen.
   * @type {Square | undefined}
   */
  promotingOn
  /** @type {(() => void)[]} */
  #listeners = []
  #store
  #onRefusal
  #dests

  /**
   * @param {Store} store
   * @param {(reason: string) => void} onRefusal
   */
  constructor(store, onRefusal) {
    this.#store = store
    this.#onRefusal = onRefusal
    this.#dests = store.position.dests()
    store.subscribe(() => {
      this.#dests = store.position.dests()
      this.clear()
    })
  }

  /** Where the selected piece may go. */
  get targets() {
    return (this.from && this.#dests.get(this.from)) ?? []
  }

  /** Whether the selected piece is a Chess960 king that can castle, which it does only onto its rook. */
  get needsCastlingHint() {
    const { position } = this.#store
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
    const { position } = this.#store
    return position.get(square)?.color === position.turn() && !this.targets.includes(square)
  }

  /** @param {Square} square */
  pick(square) {
    this.#set(square, undefined)
  }

  /**
   * Says why the piece on a square cannot be picked up, if it is the waiting side's.
   * @param {Square} square
   */
  refuse(square) {
    const { position } = this.#store
    const piece = position.get(square)
    if (!piece || piece.color === position.turn() || this.targets.includes(square)) return
    this.#onRefusal(`${turnOf(position)}, so the ${pieceName(piece)} on ${square} cannot move.`)
  }

  clear() {
    if (this.from) this.#set(undefined, undefined)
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
    if (!this.#store.position.isPromotion(from, to)) return this.play({ from, to }, dragged)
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
      this.#store.play(move, dragged)
      return true
    } catch (error) {
      if (!(error instanceof ChessError)) throw error
      this.#onRefusal(causeOf(error) + hint)
      return false
    }
  }

  /**
   * @param {Square | undefined} from
   * @param {Square | undefined} promotingOn
   */
  #set(from, promotingOn) {
    this.from = from
    this.promotingOn = promotingOn
    for (const listener of this.#listeners) listener()
  }
}
