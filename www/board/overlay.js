// Draws what the move generator knows: attacked squares, checkers and pins.
import { Chess } from 'quintessence-chess/slim'
import { byId, svg } from '../dom.js'
import { SQUARES, placeOf } from './geometry.js'
import { cellOf } from './view.js'
/** @import { Position, Square } from 'quintessence-chess' */

/** @param {Position} position Its side to move is the one under threat. */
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

/** Its squares are one unit wide, and centred on whole numbers. */
const layer = byId('overlay', SVGElement)
const RADIUS = 0.46

/** @param {ReturnType<typeof threatsOf> | undefined} threats Nothing, to clear the overlay. */
export function drawOverlay(threats) {
  for (const square of SQUARES) {
    cellOf(square).classList.toggle('attacked', threats?.attacked.includes(square) ?? false)
  }
  const pins = threats?.pins.map(({ pinner, pinned }) => drawRay('pin', pinner, threats.king, pinned))
  const checks = threats?.checkers.map((checker) => drawRay('checker', checker, threats.king, checker))
  layer.replaceChildren(...(pins ?? []), ...(checks ?? []))
}

/** @type {(kind: string, from: Square, to: Square, ringed: Square) => Node} The line stops short of both pieces. */
const drawRay = (kind, start, end, square) => {
  const [from, to, ringed] = [placeOf(start), placeOf(end), placeOf(square)]
  const scale = RADIUS / Math.hypot(to.x - from.x, to.y - from.y)
  const [dx, dy] = [(to.x - from.x) * scale, (to.y - from.y) * scale]
  const line = svg('line', { x1: from.x + dx, y1: from.y + dy, x2: to.x - dx, y2: to.y - dy })
  return svg('g', { class: kind }, line, svg('circle', { cx: ringed.x, cy: ringed.y, r: RADIUS }))
}
