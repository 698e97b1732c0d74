// The overlay's switch, its legend and its presets.
import { Game, Position } from 'quintessence-chess/slim'
import { drawOverlay, threatsOf } from '../board/overlay.js'
import { byId, html } from '../dom.js'
import { Note } from '../note.js'
import { COLORS, counted } from '../words.js'
import { PRESETS } from './presets.js'
/** @import { Square } from 'quintessence-chess' */
/** @import { BoardView } from '../board/view.js' */
/** @import { Store } from '../game/store.js' */

/**
 * @param {Store} store
 * @param {BoardView} view
 */
export function mountBitboards(store, view) {
  const toggle = byId('overlay-switch', HTMLInputElement)
  const layer = byId('overlay', SVGElement)
  const moveCount = byId('move-count', HTMLElement)
  const caption = new Note('preset-note')

  function draw() {
    const { position, flipped } = store
    const threats = threatsOf(position)
    drawOverlay(layer, view, toggle.checked ? threats : undefined, flipped)

    const pinned = threats.pins.map((pin) => pin.pinned)
    const moves = counted(position.legalMoves().length, 'legal move')
    moveCount.textContent = `${COLORS[position.turn()]} has ${moves}.`
    showSet('attacked', threats.attacked, counted(threats.attacked.length, 'square'))
    showSet('checkers', threats.checkers)
    showSet('pinned', pinned)
  }

  for (const preset of PRESETS) {
    const button = html('button', {}, preset.name)
    button.addEventListener('click', () => {
      toggle.checked = true
      const position = new Position(preset.fen)
      for (const move of preset.moves?.split(' ') ?? []) position.make(move)
      store.load(Game.from(position))
      caption.info(preset.caption)
      // On a phone the board is a screen away from these buttons.
      view.element.scrollIntoView({ block: 'nearest' })
    })
    byId('presets', HTMLElement).append(button)
  }

  toggle.addEventListener('change', draw)
  store.subscribe(({ kind }) => {
    if (kind !== 'flip') caption.clear()
    draw()
  })
}

/**
 * Shows a set of squares in words, and as the 64-bit number whose lowest bit is a1.
 * @param {string} id
 * @param {Square[]} squares
 */
function showSet(id, squares, words = [...squares].sort().join(' ') || 'none') {
  const bit = (/** @type {Square} */ square) =>
    1n << BigInt('abcdefgh'.indexOf(square.charAt(0)) + 8 * (Number(square.charAt(1)) - 1))
  const bits = squares.reduce((all, square) => all | bit(square), 0n)
  const hex = `0x${bits.toString(16).padStart(16, '0')}`
  byId(id, HTMLElement).replaceChildren(html('span', {}, words), ' ', html('code', {}, hex))
}
