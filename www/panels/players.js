// The strips above and below the board: each side's name, its captures and its lead in material.
import { drawPiece } from '../board/piece.js'
import { byId, html } from '../dom.js'
import { COLORS, PIECES, counted } from '../words.js'
/** @import { Color, PieceSymbol, Position } from 'quintessence-chess' */
/** @import { Store } from '../game/store.js' */

/** @type {[PieceSymbol, number][]} */
const VALUES = [
  ['q', 9],
  ['r', 5],
  ['b', 3],
  ['n', 3],
  ['p', 1],
]

/** @param {Store} store */
export function mountPlayers(store) {
  const top = byId('top-player', HTMLElement)
  const bottom = byId('bottom-player', HTMLElement)
  store.subscribe(() => {
    drawPlayer(store.flipped ? top : bottom, store, 'w')
    drawPlayer(store.flipped ? bottom : top, store, 'b')
  })
}

/**
 * @param {HTMLElement} strip
 * @param {Store} store
 * @param {Color} color
 */
function drawPlayer(strip, { game, node, position, ending }, color) {
  const enemy = color === 'w' ? 'b' : 'w'
  const taken = capturesIn(position)
  const captures = VALUES.flatMap(([type]) => {
    const pieces = taken.filter((piece) => piece.color === enemy && piece.type === type)
    if (pieces.length === 0) return []
    const label = `Captured ${counted(pieces.length, PIECES[type])}`
    return html('span', { class: 'captures', role: 'img', 'aria-label': label }, ...pieces.map(drawPiece))
  })
  const lead = points(position, color) - points(position, enemy)
  const name = game.tags.get(COLORS[color])

  strip.dataset['color'] = color
  strip.classList.toggle('to-move', position.turn() === color && ending?.node !== node)
  strip.replaceChildren(
    html('span', { class: 'name' }, name && name !== '?' ? name : COLORS[color]),
    ...captures,
    html('span', { class: 'lead' }, lead > 0 ? `+${lead}` : ''),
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

/**
 * @param {Position} position
 * @param {Color} color
 */
function points(position, color) {
  const material = position.material(color)
  return VALUES.reduce((sum, [type, value]) => sum + material[type] * value, 0)
}
