// Reads PGN from text or from a file, and lists its games for the user to search and choose from.
import { readPgn } from 'quintessence-chess/slim'
import { byId, html } from '../dom.js'
import { newId } from '../game/store.js'
import { causeOf, counted } from '../words.js'
/** @import { ChessError, Game } from 'quintessence-chess' */
/** @import { Store } from '../game/store.js' */
/** @import { TextBox } from './text-box.js' */

/** Reading stops here, before the page runs out of memory. */
const MAX_GAMES = 200_000
/** The list holds this many at once. A search reaches the rest. */
const MAX_LISTED = 2000

/** @typedef {{ id: string, game: Game, title: string, words: string }} Entry */

/**
 * @param {Store} store
 * @param {TextBox} box
 * @returns {(pgn: Blob | string) => Promise<void>} Loads a file or some text.
 */
export function mountPgn(store, box) {
  const search = byId('pgn-search', HTMLInputElement)
  const list = byId('pgn-game', HTMLSelectElement)
  const progress = byId('pgn-progress', HTMLProgressElement)
  const { note } = box
  /** @type {Entry[]} */
  let entries = []
  let listed = entries
  /** @type {AbortController | undefined} */
  let reading
  /** Whether the board shows a game just as it was chosen. Another may then take its place in the history. */
  let browsing = false

  /** @param {Blob | string} pgn */
  async function load(pgn) {
    reading?.abort()
    const { signal } = (reading = new AbortController())
    try {
      const found = await read(pgn instanceof Blob ? pgn : new Blob([pgn]), signal)
      // Text in the box opens at its first fault, which can be mended there.
      const faulty = typeof pgn === 'string' ? found.find(({ game }) => game.error) : undefined
      const first = faulty ?? found[0]
      if (!first) throw new Error('No game was found in that')
      if (faulty) box.refuse(pgn, (text) => placeOf(text, faulty.game.error))
      else box.accept(pgn)
      entries = found
      browsing = false
      search.value = ''
      drawList()
      open(first)
    } catch (error) {
      if (signal.aborted) return
      box.refuse(pgn)
      note.error(causeOf(error))
    }
    progress.hidden = true
    note.reveal()
  }

  /**
   * @param {Blob} blob
   * @param {AbortSignal} signal
   */
  async function read(blob, signal) {
    const fileId = newId()
    /** @type {Entry[]} */
    const found = []
    Object.assign(progress, { hidden: false, value: 0, max: blob.size || 1 })
    note.info('Reading…')
    note.reveal()
    for await (const game of readPgn(blob, { signal, onProgress: ({ bytes }) => (progress.value = bytes) })) {
      const title = `${found.length + 1}. ${titleOf(game)}`
      found.push({ id: `${fileId}-${found.length}`, game, title, words: folded(title) })
      if (found.length === MAX_GAMES) break
    }
    return found
  }

  /** @param {Entry | undefined} entry */
  function open(entry) {
    if (!entry) return
    const { id, game } = entry
    const total = `${entries.length === MAX_GAMES ? 'the first ' : ''}${entries.length}`
    const name = entries.length > 1 ? `Game ${entries.indexOf(entry) + 1} of ${total}` : 'The game'
    const plies = game.mainline().length
    try {
      if (game.error && plies === 0) throw game.error
      store.load(game, { id, turningPoint: !browsing })
      browsing = true
      const length = counted(plies, 'half-move')
      if (game.error) note.error(`${name} has an error. ${causeOf(game.error)} The board has ${length}.`)
      else note.info(`${name} is on the board: ${length}.`)
    } catch (error) {
      list.value = store.id
      note.error(`${name} cannot be read. ${causeOf(error)}`)
    }
  }

  function drawList() {
    const terms = folded(search.value).match(/[^\s,#]+/g) ?? []
    const numbered = entries[Number(terms.join(' ')) - 1]
    const named = entries.filter(
      (entry) => entry !== numbered && terms.every((term) => entry.words.includes(term)),
    )
    const matches = numbered ? [numbered, ...named] : named
    listed = matches.slice(0, MAX_LISTED)
    list.replaceChildren(...listed.map(({ id, title }) => html('option', { value: id }, title)))
    list.value = store.id
    const share = listed.length < matches.length ? `${listed.length.toLocaleString('en')} of ` : ''
    byId('pgn-count', HTMLElement).textContent = share + counted(matches.length, 'game')
    byId('pgn-games', HTMLElement).hidden = entries.length < 2
  }

  store.subscribe(({ kind }) => {
    if (kind !== 'load' && kind !== 'edit') return
    browsing = false
    list.value = store.id
    // The list keeps the user's moves, for when the game is chosen again.
    const entry = entries.find(({ id }) => id === store.id)
    if (entry) entry.game = store.game
    try {
      box.show(store.game.toPgn({ partial: true }).trimEnd())
    } catch (error) {
      box.show(causeOf(error))
    }
  })
  list.addEventListener('change', () => open(listed[list.selectedIndex]))
  search.addEventListener('input', drawList)
  search.addEventListener('keydown', ({ key }) => key === 'Enter' && open(listed[0]))
  return load
}

/** @param {Game} game */
function titleOf({ tags, error }) {
  const players = `${tags.get('White') ?? '?'} – ${tags.get('Black') ?? '?'}`
  const result = error ? 'with an error' : (tags.get('Result') ?? '*')
  return [players, result, tags.get('Event')].filter((part) => part && part !== '?').join(', ')
}

/**
 * Text without capitals or accents, so that "reti" finds Réti.
 * @param {string} text
 */
function folded(text) {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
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
