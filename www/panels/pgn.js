// Reads PGN from text or from a file, and shows the game on the board as PGN.
import { readPgn } from 'quintessence-chess/slim'
import { byId } from '../dom.js'
import { store } from '../game/store.js'
import { causeOf } from '../words.js'
import { MAX_GAMES, isUnreadable, lostMoves, offer } from './games.js'
import { pgnBox as box } from './text-box.js'
/** @import { ChessError, Game } from 'quintessence-chess' */

const progress = byId('pgn-progress', HTMLProgressElement)
const { note } = box
/** @type {AbortController | undefined} */
let reading
/** Text that stays in the box for its fault to be seen, but is all in the game, and so gives way to it. */
let flawed = ''

/** @param {Blob | string} pgn */
export async function loadPgn(pgn) {
  reading?.abort()
  const { signal } = (reading = new AbortController())
  const blob = new Blob([pgn])
  try {
    if (pgn instanceof Blob && (await isBinary(pgn)))
      throw new Error('That is not PGN. If it is an archive, unpack it first')
    Object.assign(progress, { hidden: false, value: 0, max: blob.size || 1 })
    note.info('Reading…')
    note.reveal()
    /** @type {Game[]} */
    const games = []
    for await (const game of readPgn(blob, { signal, onProgress: ({ bytes }) => (progress.value = bytes) }))
      if (games.push(game) === MAX_GAMES) break
    // Text in the box opens at its first fault, which can be mended there.
    const faulty = typeof pgn === 'string' ? games.find(({ error }) => error) : undefined
    const first = faulty ?? games[0]
    if (!first || games.every((game) => isUnreadable(game) && game.tags.size === +game.tags.has('Result')))
      throw new Error(`No game was found: that is not PGN. ${first?.error?.message ?? ''}`.trim())
    if (faulty) box.refuse(pgn, (text) => placeOf(text, faulty.error))
    else box.accept(pgn)
    offer(games, first)
    flawed = faulty && !games.some(lostMoves) ? `${pgn}` : ''
  } catch (error) {
    if (signal.aborted) return
    box.refuse(pgn)
    note.error(causeOf(error))
  }
  progress.hidden = true
  note.reveal()
}

store.subscribe(({ kind }) => {
  if (kind !== 'load' && kind !== 'edit') return
  if (flawed) box.accept(flawed)
  flawed = ''
  try {
    box.show(store.game.toPgn({ partial: true }).trimEnd())
  } catch (error) {
    box.show(causeOf(error))
  }
})

/** @param {Blob} file Archives and images have control codes near their start. Of texts, only UTF-16 has. */
async function isBinary(file) {
  const bytes = new Uint8Array(await file.slice(0, 4096).arrayBuffer())
  const isUtf16 = bytes.slice(0, 2).every((byte) => byte >= 0xfe)
  return !isUtf16 && bytes.some((byte) => byte > 0 && byte < 9)
}

/**
 * @param {string} text
 * @param {ChessError | undefined} error
 * @returns {[start: number, length: number]}
 */
function placeOf(text, error) {
  const { line = 1, column = 1, token = ' ' } = error ?? {}
  const lines = text.split('\n', line)
  const before = [...(lines.pop() ?? '')].slice(0, column - 1).join('')
  return [[...lines, before].join('\n').length, token.length]
}
