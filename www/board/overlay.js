// Draws what the move generator knows: attacked squares, checkers and pins.
import { Chess } from 'quintessence-chess/slim'
import { svg } from '../dom.js'
import { SQUARES, placeOf } from './geometry.js'
/** @import { Pin, Position, Square } from 'quintessence-chess' */
/** @import { BoardView } from './view.js' */

/**
 * The dangers to the side to move.
 * @typedef {{ king: Square, attacked: Square[], checkers: Square[], pins: Pin[] }} Threats
 */

/**
 * @param {Position} position
 * @returns {Threats}
 */
export function threatsOf(position) {
  const us = position.turn()
  const them = us === 'w' ? 'b' : 'w'
  const king = position.king(us)
  // The generator lifts the king off the board, since it cannot hide behind itself from a slider.
  const lifted = new Chess(position.fen(), { chess960: position.isChess960(), skipValidation: true })
  lifted.remove(king)
  return {
    king,
    attacked: SQUARES.filter((square) => lifted.isAttacked(square, them)),
    checkers: position.checkers(),
    pins: position.pins(us),
  }
}

/**
 * @param {SVGElement} layer An SVG over the board, eight units a side.
 * @param {BoardView} view
 * @param {Threats | undefined} threats Nothing, to clear the overlay.
 * @param {boolean} flipped
 */
export function drawOverlay(layer, view, threats, flipped) {
  for (const square of SQUARES) {
    view.cell(square).classList.toggle('attacked', threats?.attacked.includes(square) ?? false)
  }
  layer.replaceChildren()
  if (!threats) return

  const centre = (/** @type {Square} */ square) => {
    const { column, row } = placeOf(square, flipped)
    return { x: column + 0.5, y: row + 0.5 }
  }
  const king = centre(threats.king)
  for (const { pinner, pinned } of threats.pins) {
    layer.append(svg('g', { class: 'pin' }, ray(centre(pinner), king), ring(centre(pinned))))
  }
  for (const checker of threats.checkers) {
    layer.append(svg('g', { class: 'checker' }, ray(centre(checker), king), ring(centre(checker))))
  }
}

/** @typedef {{ x: number, y: number }} Point */

const RADIUS = 0.46

/** @param {Point} centre */
function ring({ x, y }) {
  return svg('circle', { cx: x, cy: y, r: RADIUS })
}

/**
 * A line that stops short of the pieces at its ends.
 * @param {Point} from
 * @param {Point} to
 */
function ray(from, to) {
  const scale = RADIUS / Math.hypot(to.x - from.x, to.y - from.y)
  const [dx, dy] = [(to.x - from.x) * scale, (to.y - from.y) * scale]
  return svg('line', { x1: from.x + dx, y1: from.y + dy, x2: to.x - dx, y2: to.y - dy })
}
