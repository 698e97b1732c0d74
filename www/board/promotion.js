// The chooser drops from the promotion square, queen first, so a second tap in the same place takes her.
import { byId, html } from '../dom.js'
import { store } from '../game/store.js'
import { PIECES } from '../words.js'
import { placeOf } from './geometry.js'
import { selection } from './selection.js'
import { board, cellOf, drawPiece } from './view.js'
/** @import { PieceSymbol, Square } from 'quintessence-chess' */

/** @type {PieceSymbol[]} */
const CHOICES = ['q', 'n', 'r', 'b']

const dialog = byId('promotion')
/** @type {HTMLElement[]} */
let buttons = []
/** @type {HTMLElement | undefined} */
let returnTo

/** @param {Square} square */
function open(square) {
  returnTo = board.contains(document.activeElement) ? cellOf(square) : undefined
  const color = store.position.turn()
  buttons = CHOICES.map((type) => {
    const button = html('button', { 'aria-label': `Promote to ${PIECES[type]}` }, drawPiece({ color, type }))
    button.addEventListener('click', () => selection.promote(type))
    return button
  })
  buttons.push(html('button', { class: 'cancel', 'aria-label': 'Cancel promotion' }, '×'))

  const { x, y } = placeOf(square)
  const menu = html('div', { class: y === 0 ? 'choices' : 'choices upward' }, ...buttons)
  menu.style.left = `${x * 12.5}%`
  dialog.replaceChildren(menu)
  dialog.hidden = false
  board.inert = true
  buttons[0]?.focus({ preventScroll: true })
}

function close() {
  dialog.hidden = true
  board.inert = false
  returnTo?.focus({ preventScroll: true })
}

selection.subscribe(() => {
  if (selection.promotingOn) open(selection.promotingOn)
  else if (!dialog.hidden) close()
})

// A click on a piece has promoted by the time that it bubbles here. Any other click cancels.
dialog.addEventListener('click', () => selection.clear())

dialog.addEventListener('keydown', (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return
  const choice = CHOICES.find((type) => type === event.key.toLowerCase())
  const down = dialog.querySelector('.upward') ? -1 : 1
  const Tab = event.shiftKey ? -1 : 1
  const step = { ArrowDown: down, ArrowUp: -down, ArrowRight: 1, ArrowLeft: -1, Tab }[event.key]
  if (choice) selection.promote(choice)
  else if (step) {
    const index = buttons.findIndex((button) => button === event.target)
    buttons.at((index + step) % buttons.length)?.focus()
  }
  // The Enter that opened the chooser may still be held.
  if (choice || step || (event.repeat && event.key === 'Enter')) event.preventDefault()
})
