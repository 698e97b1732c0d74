// The move list, and the buttons and keys that step through it and edit it.
import { byId, isInField, onClick, scrollWithin, setAvailable } from '../dom.js'
import { lastOf, lineTo } from '../game/ending.js'
import { store } from '../game/store.js'
import { note } from '../note.js'
import { drawMoves } from './move-list.js'
/** @import { GameNode } from 'quintessence-chess' */

const list = byId('moves')
/** @type {Map<GameNode, HTMLElement>} */
let buttons = new Map()

const toStart = () => store.goTo(store.game.root)
const toEnd = () => store.goTo(lastOf(store.next ?? store.node))
/** @param {number} offset */
function toAlternative(offset) {
  const siblings = store.node.parent?.children ?? []
  store.goTo(siblings[siblings.indexOf(store.node) + offset])
}
function remove() {
  const { moveNumber, color, san } = store.node
  store.remove()
  note.info(`Deleted from ${moveNumber}${color === 'w' ? '.' : '…'} ${san} on. Restore undoes that.`)
}

/** @type {[id: string, action: () => void, isAvailable: () => unknown][]} */
const tools = [
  ['first', toStart, () => store.node.parent],
  ['undo', () => store.undo(), () => store.node.parent],
  ['redo', () => store.redo(), () => store.next],
  ['last', toEnd, () => store.next],
  ['promote', () => store.promote(), () => !lineTo(lastOf(store.game.root)).includes(store.node)],
  ['delete', remove, () => store.node.parent],
  ['restore', () => store.restore(), () => store.past.length],
]
for (const [id, action, isAvailable] of tools) {
  const button = onClick(id, action)
  store.subscribe(() => setAvailable(button, Boolean(isAvailable())))
}

/** @type {Record<string, () => void>} */
const keys = { ArrowLeft: () => store.undo(), ArrowRight: () => store.redo() }
/** @type {Record<string, () => void>} Outside the list, these are for scrolling the page. */
const listKeys = {
  Home: toStart,
  End: toEnd,
  ArrowUp: () => toAlternative(-1),
  ArrowDown: () => toAlternative(1),
}
document.addEventListener('keydown', (event) => {
  if (event.defaultPrevented || isInField(event) || event.altKey || event.ctrlKey || event.metaKey) return
  const step = keys[event.key] ?? (list.contains(document.activeElement) && listKeys[event.key])
  if (!step) return
  event.preventDefault()
  step()
})

store.subscribe(({ kind }) => {
  const hadFocus = list.contains(document.activeElement)
  if (kind === 'load' || kind === 'edit') {
    const drawn = drawMoves()
    buttons = drawn.buttons
    list.replaceChildren(drawn.rows)
  }
  list.querySelector('[aria-current]')?.removeAttribute('aria-current')
  list.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1')
  buttons.get(store.node)?.setAttribute('aria-current', 'true')

  // The list is one tab stop, however long the game.
  const stop = buttons.get(store.node) ?? list.querySelector('button')
  if (!stop) return
  stop.tabIndex = 0
  if (hadFocus) stop.focus({ preventScroll: true })
  if (store.node.parent) scrollWithin(list, stop)
  else list.scrollTop = 0
})
