// Animation is decoration: pieces are already on their new squares, and only seem to arrive.
import { store } from '../game/store.js'
import { cellOf, drawPiece, pieceOn } from './view.js'
/** @import { Piece, Square } from 'quintessence-chess' */

const TIMING = { duration: 180, easing: 'cubic-bezier(0.2, 0.7, 0.3, 1)' }
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)')

/**
 * @param {Square} from
 * @param {Square} to
 */
function slide(from, to) {
  const start = cellOf(from).getBoundingClientRect()
  const end = cellOf(to).getBoundingClientRect()
  glideHome(pieceOn(to), `translate(${start.x - end.x}px, ${start.y - end.y}px)`)
}

/** @param {{ piece: Piece, square: Square }} capture */
function fadeOut({ piece, square }) {
  if (reducedMotion.matches) return
  const ghost = drawPiece(piece)
  ghost.removeAttribute('data-piece')
  cellOf(square).prepend(ghost)
  ghost.animate({ opacity: [1, 0] }, { ...TIMING, fill: 'forwards' }).onfinish = () => ghost.remove()
}

store.subscribe(({ made, undone, dragged }) => {
  if (made && !dragged) slide(made.from, made.to)
  if (made?.capture && !dragged) fadeOut(made.capture)
  if (made?.rook) slide(made.rook.from, made.rook.to)
  if (undone) slide(undone.to, undone.from)
  if (undone?.rook) slide(undone.rook.to, undone.rook.from)
})

/**
 * Brings a piece to rest on its square, from an offset.
 * @param {SVGElement | null} piece
 * @param {string} transform
 */
export function glideHome(piece, transform) {
  if (!reducedMotion.matches) piece?.animate({ transform: [transform, 'none'], zIndex: [3, 3] }, TIMING)
}
