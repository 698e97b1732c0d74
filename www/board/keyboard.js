// The board is one tab stop. Arrows move within it, Enter or Space acts as a tap, and Escape cancels.
import { placeOf, squareAt } from './geometry.js'
import { selection } from './selection.js'
import { board, cellOf, squareOf } from './view.js'
/** @import { Square } from 'quintessence-chess' */

let tabStop = cellOf('e2')
tabStop.tabIndex = 0

/** @param {Square | undefined} square */
function setCursor(square) {
  tabStop.tabIndex = -1
  if (square) tabStop = cellOf(square)
  tabStop.tabIndex = 0
}

board.addEventListener('focusin', (event) => setCursor(squareOf(event)))
selection.subscribe(() => setCursor(selection.from))

board.addEventListener('keydown', (event) => {
  const square = squareOf(event)
  if (!square || event.altKey || event.ctrlKey || event.metaKey) return
  const { x, y } = placeOf(square)
  const toX = { ArrowLeft: x - 1, ArrowRight: x + 1, Home: 0, End: 7 }[event.key]
  const toY = { ArrowUp: y - 1, ArrowDown: y + 1 }[event.key]
  if ((toX ?? toY) !== undefined) {
    event.preventDefault()
    cellOf(squareAt(toX ?? x, toY ?? y) ?? square).focus()
  } else if (event.key === 'Enter' || event.key === ' ') {
    event.preventDefault()
    if (!event.repeat) selection.activate(square)
  }
})

// On the document, since a piece picked up by a pointer leaves the focus elsewhere.
document.addEventListener('keydown', ({ key }) => key === 'Escape' && selection.clear())
