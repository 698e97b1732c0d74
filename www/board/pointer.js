// Dragging and tapping, with a mouse, a finger or a pen.
import { glideHome } from './motion.js'
import { selection } from './selection.js'
import { board, cellOf, pieceOn, squareOf, squareUnder } from './view.js'
/** @import { Square } from 'quintessence-chess' */

/** How far a press may wander, in pixels, and still be a tap. */
const SLOP = 4
/** How long after a release its click may come. A later click is a screen reader's, which has no press. */
const CLICK_MS = 500

/**
 * A piece that is held.
 * @typedef {object} Grip
 * @property {PointerEvent} press
 * @property {Square} from
 * @property {SVGElement} piece
 * @property {boolean} wasSelected
 * @property {boolean} dragging
 */

/** @type {Grip | undefined} */
let grip
/** Whether the latest press took hold of a piece, in which case its click is spent. */
let gripped = false
let releasedAt = 0

board.addEventListener('pointerdown', (event) => {
  if (!event.isPrimary || event.button !== 0) return selection.clear()
  const from = squareOf(event)
  const piece = from && selection.canPick(from) && pieceOn(from)
  gripped = Boolean(piece)
  if (!from) return
  if (!piece) return selection.refuse(from)
  const wasSelected = selection.from === from
  selection.pick(from)
  grip = { press: event, from, piece, wasSelected, dragging: false }
  cellOf(from).setPointerCapture(event.pointerId)
})

board.addEventListener('pointermove', (event) => {
  if (event.pointerId !== grip?.press.pointerId) return
  const { press, from, piece } = grip
  if (!grip.dragging && Math.hypot(event.x - press.x, event.y - press.y) < SLOP) return
  grip.dragging = true
  for (const animation of piece.getAnimations()) animation.cancel()
  const { x, y, width, height } = cellOf(from).getBoundingClientRect()
  piece.style.transform = `translate(${event.x - x - width / 2}px, ${event.y - y - height / 2}px)`
  piece.classList.add('dragged')
  board.classList.add('dragging')
  hover(squareUnder(event))
})

board.addEventListener('pointerup', (event) => {
  releasedAt = event.timeStamp
  if (event.pointerId !== grip?.press.pointerId) return
  const { from, piece, wasSelected, dragging } = grip
  const to = dragging ? squareUnder(event) : from
  const offset = release(grip)
  if (to && to !== from && selection.moveTo(to, true)) return
  if (to !== from || wasSelected) selection.clear()
  if (dragging) glideHome(piece, offset)
})

// Other squares wait for the click, which a touch that turns into a scroll never sends.
board.addEventListener('click', (event) => {
  const square = squareOf(event)
  const spent = gripped && event.timeStamp - releasedAt < CLICK_MS
  gripped = false
  if (square && !spent) selection.activate(square)
})

board.addEventListener('pointercancel', () => grip && selection.clear())

// Chromium takes a quick drag for a fling, though nothing scrolls, and spends the next tap on stopping it.
board.addEventListener('touchmove', (event) => grip?.dragging && event.preventDefault(), { passive: false })

// A short drag counts as a tap too, whose click would land on the promotion chooser and take its focus.
board.addEventListener('touchend', (event) => gripped && event.cancelable && event.preventDefault())

// A right click cancels a drag. A long touch asks for the menu too, and must keep its piece.
board.addEventListener('contextmenu', (event) => {
  event.preventDefault()
  if (grip?.press.pointerType === 'mouse') selection.clear()
})

// A click does not focus the board, so that the arrow keys go on stepping through the game.
board.addEventListener('mousedown', (event) => {
  event.preventDefault()
  const focused = document.activeElement
  if (focused instanceof HTMLElement && !board.contains(focused)) focused.blur()
})

// Escape, a second finger or a change of position ends the selection, and the drag with it.
selection.subscribe(() => {
  if (!grip) return
  const { piece, dragging } = grip
  const offset = release(grip)
  if (dragging) glideHome(piece, offset)
})

/** @param {Square} [square] */
function hover(square) {
  board.querySelector('.drag-over')?.classList.remove('drag-over')
  if (square) cellOf(square).classList.add('drag-over')
}

/**
 * Lets go of the piece, and returns the offset at which it was held.
 * @param {Grip} held
 */
function release(held) {
  const offset = held.piece.style.transform
  held.piece.style.transform = ''
  held.piece.classList.remove('dragged')
  board.classList.remove('dragging')
  hover()
  grip = undefined
  return offset
}
