// The overlay's switch, its legend and its presets.
import { SQUARES } from '../board/geometry.js'
import { drawOverlay, threatsOf } from '../board/overlay.js'
import { board } from '../board/view.js'
import { byId, html } from '../dom.js'
import { readLink } from '../game/link.js'
import { store } from '../game/store.js'
import { Note } from '../note.js'
import { COLORS, counted } from '../words.js'
import { PRESETS } from './presets.js'
/** @import { Square } from 'quintessence-chess' */

const toggle = byId('overlay-switch', HTMLInputElement)
const caption = new Note('preset-note')

function draw() {
  const { position } = store
  const threats = threatsOf(position)
  drawOverlay(toggle.checked ? threats : undefined)

  const pinned = threats.pins.map((pin) => pin.pinned)
  const moves = counted(position.legalMoves().length, 'legal move')
  byId('move-count').textContent = `${COLORS[position.turn()]} has ${moves}.`
  showSet('attacked', threats.attacked, counted(threats.attacked.length, 'square'))
  showSet('checkers', threats.checkers)
  showSet('pinned', pinned)
}

for (const preset of PRESETS) {
  const button = html('button', {}, preset.name)
  button.addEventListener('click', () => {
    toggle.checked = true
    store.load(readLink(preset.link).game)
    caption.info(preset.caption)
    // On a phone the board is a screen away from these buttons.
    board.scrollIntoView({ block: 'nearest' })
  })
  byId('presets').append(button)
}

toggle.addEventListener('change', draw)
store.subscribe(({ kind }) => {
  if (kind !== 'flip') caption.info()
  draw()
})

/**
 * Shows a set of squares in words, and as the 64-bit number whose lowest bit is a1.
 * @param {string} id
 * @param {Square[]} squares
 */
function showSet(id, squares, words = [...squares].sort().join(' ') || 'none') {
  const bits = squares.reduce((all, square) => all | (1n << BigInt(SQUARES.indexOf(square) ^ 56)), 0n)
  const hex = `0x${bits.toString(16).padStart(16, '0')}`
  byId(id).replaceChildren(html('span', {}, words), ' ', html('code', {}, hex))
}
