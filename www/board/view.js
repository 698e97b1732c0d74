// Draws the position and the selection as an ARIA grid of 64 squares. It handles no input.
import { byId, html, svg } from '../dom.js'
import { store } from '../game/store.js'
import { pieceName } from '../words.js'
import { SQUARES, placeOf, squareAt } from './geometry.js'
import { selection } from './selection.js'
/** @import { Piece, Square } from 'quintessence-chess' */

const SPRITE = new URL('./pieces.svg', import.meta.url).href

export const board = byId('board')
const cells = new Map(SQUARES.map((square) => [square, createCell(square)]))

/** @param {Square} square */
export const cellOf = (square) => /** @type {HTMLElement} */ (cells.get(square))

/** @type {(square: Square) => SVGElement | null} */
export const pieceOn = (square) => cellOf(square).querySelector('[data-piece]')

/** @param {Event} event */
export const squareOf = ({ target }) => SQUARES.find((square) => cellOf(square) === target)

/** @param {PointerEvent} event Whichever element has captured it. */
export function squareUnder({ x, y }) {
  const { left, top, width } = board.getBoundingClientRect()
  return squareAt(Math.floor(((x - left) / width) * 8), Math.floor(((y - top) / width) * 8))
}

function draw() {
  const { position, flipped } = store
  if (board.querySelector('.square') !== cellOf(flipped ? 'h1' : 'a8')) layOut()
  const lastMove = position.lastMove()
  const { from, targets, promotingOn } = selection
  for (const [square, cell] of cells) {
    const piece = position.get(square)
    const drawn = pieceOn(square)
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

store.subscribe(draw)
selection.subscribe(draw)

// The cells are reordered, not turned by CSS, so that a screen reader meets them as they are seen.
function layOut() {
  const order = store.flipped ? [...cells.values()].reverse() : [...cells.values()]
  board.replaceChildren()
  while (order.length > 0) board.append(html('div', { role: 'row' }, ...order.splice(0, 8)))
}

/** @param {Square} square */
function createCell(square) {
  const { x, y } = placeOf(square)
  return html('div', {
    role: 'gridcell',
    tabindex: '-1',
    class: `square ${(x + y) % 2 ? 'dark' : 'light'}`,
    'data-square': square,
    'data-file': square.charAt(0),
    'data-rank': square.charAt(1),
  })
}

/** @param {Piece} piece Whatever holds the drawing gives it a name for screen readers. */
export function drawPiece({ color, type }) {
  const use = svg('use', { href: `${SPRITE}#${type}` })
  return svg('svg', { class: `piece ${color}`, 'data-piece': color + type, 'aria-hidden': 'true' }, use)
}
