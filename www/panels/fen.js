// Loads a FEN as people paste it: under a label, in Markdown, wrapped, or as an engine's `position` command.
import { Game, Position, inspectFen } from 'quintessence-chess/slim'
import { html } from '../dom.js'
import { store } from '../game/store.js'
import { ONLY_CHESS, causeOf } from '../words.js'
/** @import { FenFinding } from 'quintessence-chess' */
/** @import { TextBox } from './text-box.js' */

/** The first ranks of a board. A draw's `1/2-1/2` has too few slashes. */
export const BOARD = /\b[\w~]+\/[\w~\s]+\/[\w~\s]+\/|\bstartpos\b/
/** Words after the counters, or a closing quote. */
const TAIL = /(\s\d+\s+\d+)(?!\s*[\d+]).*|["'”’)]\s*$/
const FIELDS = ['board', 'turn', 'castling', 'enPassant', 'halfmoveClock', 'fullmoveNumber']

/** @param {string} text What stands before the board, and Markdown, become spaces, so every offset holds. */
function bare(text) {
  const start = Math.max(text.search(BOARD), 0)
  return ' '.repeat(start) + text.slice(start).replace(/[*`]/g, ' ')
}

/**
 * @param {TextBox} box Where to report.
 * @param {string} text
 * @param {boolean} [chess960]
 */
export function loadFen(box, text, chess960) {
  const [start = '', moves = ''] = bare(text).split(/\smoves\s+(?=[a-h]\d)/)
  const lines = start
    .replace('startpos', new Position().fen())
    .split('\n')
    .map((line) => line.trim())
  // A line break may stand for a space, or fall within a field.
  const readings = [lines.join(' '), lines.join(''), lines.join(' ').replace(TAIL, '$1')]
  const { fen, valid, faults, repairs } = readings
    .map((fen) => ({ fen, ...inspectFen(fen, { chess960 }) }))
    .reduce((best, other) => (other.faults.length < best.faults.length ? other : best))
  if (!valid) box.refuse(text, (kept) => placeOf(kept, faults[0]))
  if (valid) {
    try {
      const position = new Position(fen, { chess960 })
      for (const move of moves.match(/\S+/g) ?? []) position.make(move, { allowNull: true })
      store.load(Game.from(position))
      box.accept(text)
      if (repairs.length > 0) box.note.info(`Loaded, with repairs. ${sentences(repairs)}`)
    } catch (error) {
      box.refuse(text)
      box.note.error(causeOf(error))
    }
  } else if (faults.every(({ code }) => code === 'ambiguous-castling')) {
    // The library's message says to pass an option. Here the options are buttons.
    const buttons = [true, false].map((answer) => {
      const button = html('button', { type: 'button' }, answer ? 'Load as Chess960' : 'Load as standard')
      button.addEventListener('click', () => {
        loadFen(box, text, answer)
        box.element.focus()
      })
      return button
    })
    box.note.error('These castling rights hold only in Chess960.', html('span', { class: 'row' }, ...buttons))
  } else if (/^\s*$|\//.test(text)) box.note.error(sentences(faults))
  else box.note.error('No position was found in that.')
}

/**
 * Where the rank or the field at fault stands.
 * @param {string} text
 * @param {FenFinding | undefined} fault
 * @returns {[start: number, length: number]}
 */
function placeOf(text, fault) {
  const part = fault?.rank
    ? [...bare(text).matchAll(/[^\s/]+/g)][8 - fault.rank]
    : [...bare(text).matchAll(/\S+/g)][FIELDS.indexOf(fault?.field ?? '')]
  return part && BOARD.test(text) ? [part.index, part[0].length] : [0, text.length]
}

/** @param {FenFinding[]} findings Later ones mostly follow from the first, and all from a variant. */
function sentences(findings) {
  const all = findings.filter(({ code }) => code !== 'ambiguous-castling').map(causeOf)
  return all.find((text) => text.includes(ONLY_CHESS)) ?? all.slice(0, 3).join(' ')
}
