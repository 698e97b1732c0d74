// The strips above and below the board: each side's name, its captures and its lead in material.
import { drawPiece } from '../board/view.js'
import { byId, html } from '../dom.js'
import { store } from '../game/store.js'
import { COLORS, PIECES, counted } from '../words.js'
/** @import { Color, PieceSymbol, Position } from 'quintessence-chess' */

const VALUES = /** @type {[PieceSymbol, number][]} */ (Object.entries({ q: 9, r: 5, b: 3, n: 3, p: 1 }))

store.subscribe(() => {
  drawPlayer(byId('top-player'), store.flipped ? 'w' : 'b')
  drawPlayer(byId('bottom-player'), store.flipped ? 'b' : 'w')
})

/**
 * @param {HTMLElement} strip
 * @param {Color} color
 */
function drawPlayer(strip, color) {
  const { game, position, isOver } = store
  const enemy = color === 'w' ? 'b' : 'w'
  const taken = capturesIn(position)
  const captures = VALUES.flatMap(([type]) => {
    const pieces = taken.filter((piece) => piece.color === enemy && piece.type === type)
    if (pieces.length === 0) return []
    const label = `Captured ${counted(pieces.length, PIECES[type])}`
    return html('span', { class: 'captures', role: 'img', 'aria-label': label }, ...pieces.map(drawPiece))
  })
  const [ours, theirs] = [position.material(color), position.material(enemy)]
  const lead = VALUES.reduce((sum, [type, value]) => sum + (ours[type] - theirs[type]) * value, 0)
  const name = game.tags.get(COLORS[color])

  strip.dataset['color'] = color
  strip.classList.toggle('to-move', position.turn() === color && !isOver)
  strip.replaceChildren(
    html('span', { class: 'name' }, name && name !== '?' ? name : COLORS[color]),
    ...captures,
    html('span', { class: 'hint' }, lead > 0 ? `+${lead}` : ''),
  )
}

/** @param {Position} position */
function capturesIn(position) {
  const earlier = position.clone()
  const pieces = []
  for (let move; (move = earlier.lastMove()); earlier.unmake())
    if (move.capture) pieces.push(move.capture.piece)
  return pieces
}
