// A link, a FEN or a PGN can be typed in a box, opened as a file, or pasted or dropped anywhere.
import { byId, isInField, onClick, onSubmit } from '../dom.js'
import { readLink } from '../game/link.js'
import { store } from '../game/store.js'
import { BOARD, loadFen } from './fen.js'
import { loadPgn } from './pgn.js'
import { fenBox, pgnBox } from './text-box.js'
/** @import { TextBox } from './text-box.js' */

/** @param {Blob} file Only a short one can hold a FEN or a link. */
const shortTextOf = (file) => (file.size < 1000 ? file.text().catch(() => '') : '')

const LINK = /^\s*(?:https?:\/\/\S+|\S*#\w+=\S+)\s*$/
/** A tag, a comment, a move number that opens a line, or a first move. */
const PGN = /\[\s*\w+\s+["“]|\{|(?:^|\n)\W{0,3}\d+\.|^\s*N?[a-h][1-8](?:\s|$)/
/** Tags and then moves, or moves from the first on. */
const WHOLE_GAME = /^\s*(?:\[\w[^]*\]\s*[^\s[]|1\.(?!\.))/

store.subscribe(() => fenBox.show(store.position.fen()))

/**
 * @param {Blob | string} input
 * @param {TextBox} [box] The box that it was typed in.
 */
async function load(input, box) {
  const text = typeof input === 'string' ? input : await shortTextOf(input)
  if (LINK.test(text)) loadLink(box ?? pgnBox, text)
  else if ((box === fenBox || BOARD.test(text)) && !PGN.test(text)) loadFen(box ?? fenBox, text)
  else {
    if (box === fenBox) box.discard()
    await loadPgn(input)
  }
}

for (const box of [fenBox, pgnBox]) {
  const submit = () => void load((box.tried = box.element.value), box)
  onSubmit(`${box.element.id}-form`, submit)
  // The FEN box is a textarea only so that a whole FEN is in view, so there a plain Enter loads.
  box.element.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !(box === fenBox || event.ctrlKey || event.metaKey)) return
    event.preventDefault()
    submit()
  })
}

const chooser = byId('pgn-file', HTMLInputElement)
onClick('open-pgn', () => chooser.click())
chooser.addEventListener('change', () => {
  if (chooser.files?.[0]) void load(chooser.files[0])
  chooser.value = ''
})

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function accept(event, data) {
  const text = data?.getData('text/plain') ?? ''
  const input = data?.files[0] ?? (text.trim() && text)
  if (!input) return
  event.preventDefault()
  // What is aimed at a box takes the place of its text.
  for (const box of [fenBox, pgnBox]) if (box.element === event.target) box.discard()
  void load(input)
}

document.addEventListener('paste', (event) => {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  const isWhole = LINK.test(text) || PGN.test(text) || /(?:\/[^/]+){7}|startpos/.test(text)
  // In a field a paste is editing, unless it is a file, or something whole for the FEN box.
  if (!isInField(event) || !text || (event.target === fenBox.element && isWhole)) {
    accept(event, event.clipboardData)
  } else if (event.target === pgnBox.element && !pgnBox.isBeingEdited && WHOLE_GAME.test(text)) {
    pgnBox.element.select()
  }
})

let draggingOwnText = false
/** @param {boolean} on */
const invite = (on) => document.body.classList.toggle('dropping', on)
document.addEventListener('dragstart', () => (draggingOwnText = true))
document.addEventListener('dragend', () => (draggingOwnText = false))
document.addEventListener('dragleave', () => invite(false))
for (const type of ['dragenter', 'dragover']) {
  document.addEventListener(type, (event) => invite(!draggingOwnText) && event.preventDefault())
}
document.addEventListener('drop', (event) => {
  invite(false)
  if (!draggingOwnText) accept(event, event.dataTransfer)
})

/**
 * @param {TextBox} box Where to report.
 * @param {string} text
 */
function loadLink(box, text) {
  const [page, fragment = ''] = text.trim().split('#')
  const isOurs = page === location.href.split('#')[0] || /\b(?:fen|moves|variant|view)=/.test(fragment)
  const { game, problem, ...view } = readLink(fragment)
  if (isOurs && (!problem || game.root.children.length > 0)) store.load(game, view)
  if (isOurs && !problem) return box.accept(text)
  box.refuse(text)
  box.note.error(problem ?? 'That link is not one of this page’s. Paste the game’s PGN or FEN.')
}
