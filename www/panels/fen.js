// Loads a FEN, as people paste it.
import { Game, Position, inspectFen } from 'quintessence-chess/slim'
import { html } from '../dom.js'
import { causeOf } from '../words.js'
/** @import { FenFinding } from 'quintessence-chess' */
/** @import { Store } from '../game/store.js' */
/** @import { TextBox } from './text-box.js' */

const LABEL = /^\s*(?:FEN\b\s*[:=]?\s*)?/i
const FIELDS = ['board', 'turn', 'castling', 'enPassant', 'halfmoveClock', 'fullmoveNumber']

/**
 * @param {string} text
 * @param {string} gap What takes the place of a line break.
 */
function unwrap(text, gap) {
  const lines = text.replace(LABEL, '').split('\n')
  return lines.map((line) => line.trim()).join(gap)
}

/**
 * Whether the first word has several slashes, and no move follows. A draw's `1/2-1/2` has only two.
 * @param {string} text
 */
export function looksLikeFen(text) {
  return /^(?:[^\s/[{]*\/){3}/.test(unwrap(text, '')) && !/^\d+\./m.test(text)
}

/**
 * @param {Store} store
 * @param {TextBox} box Where to report.
 * @param {string} text
 * @param {boolean} [chess960]
 */
export function loadFen(store, box, text, chess960) {
  // A line break may stand for a space, or fall within a field.
  const [spaced, joined] = [unwrap(text, ' '), unwrap(text, '')]
  const fen = inspectFen(joined).faults.length < inspectFen(spaced).faults.length ? joined : spaced
  const { valid, faults, repairs } = inspectFen(fen, { chess960 })
  if (valid) {
    store.load(new Game(new Position(fen, { chess960 })))
    box.accept(text)
    if (repairs.length > 0) box.note.info(`Loaded, with repairs. ${sentences(repairs)}`)
    return
  }
  box.refuse(text, (kept) => placeOf(kept, faults[0]))
  if (faults.every(({ code }) => code === 'ambiguous-castling')) {
    // The library's message says to pass an option. Here the options are buttons.
    const buttons = [true, false].map((answer) => {
      const button = html('button', { type: 'button' }, answer ? 'Load as Chess960' : 'Load as standard')
      button.addEventListener('click', () => {
        loadFen(store, box, text, answer)
        box.element.focus()
      })
      return button
    })
    box.note.error('These castling rights hold only in Chess960.', html('span', { class: 'row' }, ...buttons))
  } else box.note.error(sentences(faults))
  box.note.reveal()
}

/**
 * Where the rank or the field at fault stands.
 * @param {string} text
 * @param {FenFinding | undefined} fault
 * @returns {[start: number, length: number]}
 */
function placeOf(text, fault) {
  const fen = text.replace(LABEL, (label) => ' '.repeat(label.length))
  const part = fault?.rank
    ? [...fen.matchAll(/[^\s/]+/g)][8 - fault.rank]
    : [...fen.matchAll(/\S+/g)][FIELDS.indexOf(fault?.field ?? '')]
  return part ? [part.index, part[0].length] : [0, text.length]
}

/** @param {FenFinding[]} findings */
function sentences(findings) {
  return findings.map(({ message }) => causeOf(message)).join(' ')
}
