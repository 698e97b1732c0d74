import { html } from '../dom.js'
import { pieceName } from '../words.js'
import { SQUARES, placeOf, squareAt } from './geometry.js'
import { drawPiece } from './piece.js'
/** @import { Square } from 'quintessence-chess' */
/** @import { Store } from '../game/store.js' */
/** @import { Selection } from './selection.js' */

/** Draws the position and the selection as an ARIA grid of 64 squares. It handles no input. */
export class BoardView {
  #cells = new Map(SQUARES.map((square) => [square, createCell(square)]))
  /** @type {boolean | undefined} */
  #laidOutFlipped
  #store
  #selection

  /**
   * @param {HTMLElement} element
   * @param {Store} store
   * @param {Selection} selection
   */
  constructor(element, store, selection) {
    this.element = element
    this.#store = store
    this.#selection = selection
    store.subscribe(() => this.#draw())
    selection.subscribe(() => this.#draw())
  }

  /** @param {Square} square */
  cell(square) {
    return /** @type {HTMLElement} */ (this.#cells.get(square))
  }

  /**
   * @param {Square} square
   * @returns {SVGElement | null}
   */
  piece(square) {
    return this.cell(square).querySelector('[data-piece]')
  }

  /**
   * The square that an event was sent to.
   * @param {Event} event
   */
  squareOf({ target }) {
    return SQUARES.find((square) => this.cell(square) === target)
  }

  /**
   * The square under a pointer, whichever element has captured it.
   * @param {PointerEvent} event
   */
  squareUnder({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect()
    const column = Math.floor(((clientX - left) / width) * 8)
    const row = Math.floor(((clientY - top) / height) * 8)
    return squareAt(column, row, this.#store.flipped)
  }

  #draw() {
    if (this.#laidOutFlipped !== this.#store.flipped) this.#layOut()
    const { position } = this.#store
    const lastMove = position.lastMove()
    const { from, targets, promotingOn } = this.#selection
    for (const [square, cell] of this.#cells) {
      const piece = position.get(square)
      const drawn = this.piece(square)
      if (drawn?.dataset['piece'] !== (piece && piece.color + piece.type)) {
        drawn?.remove()
        if (piece) cell.append(drawPiece(piece))
      }

      const movable = piece?.color === position.turn()
      const inCheck = movable && piece.type === 'k' && position.isCheck()
      const target = !promotingOn && targets.includes(square)
      cell.classList.toggle('occupied', Boolean(piece))
      cell.classList.toggle('movable', movable)
      cell.classList.toggle('check', inCheck)
      cell.classList.toggle('target', target)
      cell.classList.toggle('last-move', square === lastMove?.from || square === lastMove?.to)
      cell.classList.toggle('promoting', square === from && Boolean(promotingOn))
      cell.setAttribute('aria-selected', String(square === from))
      const label = [square, piece && pieceName(piece), inCheck && 'in check', target && 'legal move']
      cell.setAttribute('aria-label', label.filter(Boolean).join(', '))
    }
  }

  // The cells are reordered, not turned by CSS, so that a screen reader meets them as they are seen.
  #layOut() {
    const { flipped } = this.#store
    const rows = Array.from({ length: 8 }, () => html('div', { role: 'row' }))
    for (const square of flipped ? [...SQUARES].reverse() : SQUARES) {
      rows[placeOf(square, flipped).row]?.append(this.cell(square))
    }
    this.element.replaceChildren(...rows)
    this.#laidOutFlipped = flipped
  }
}

/** @param {Square} square */
function createCell(square) {
  const { column, row } = placeOf(square, false)
  return html('div', {
    role: 'gridcell',
    tabindex: '-1',
    class: `square ${(column + row) % 2 ? 'dark' : 'light'}`,
    'data-square': square,
    'data-file': square.charAt(0),
    'data-rank': square.charAt(1),
  })
}
