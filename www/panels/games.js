// Lists a database's games, for the user to search and choose from.
import { Position, inspectFen } from 'quintessence-chess/slim'
import { byId, html, onClick, scrollWithin } from '../dom.js'
import { store } from '../game/store.js'
import { causeOf, counted } from '../words.js'
import { pgnBox } from './text-box.js'
/** @import { Game } from 'quintessence-chess' */

/** Reading stops here, before the page runs out of memory. */
export const MAX_GAMES = 200_000
/** The list holds this many at once. A search reaches the rest. */
const MAX_LISTED = 2000

/** @typedef {{ game: Game, number: number, players: string, details: string, words: string }} Entry */

const { note } = pgnBox
const search = byId('pgn-search', HTMLInputElement)
const list = byId('pgn-game')
/** @type {Entry[]} */
let entries = []
let listed = entries
/** @type {Position | undefined} A search may be a FEN. */
let sought
/** The row that was chosen last, or that is on the board. */
let cursor = -1
/** Whether the board shows a game just as it was chosen. Another may then take its place in the history. */
let browsing = false

/** @param {Game} game */
function open(game) {
  const number = entries.find((entry) => entry.game === game)?.number
  const name = number
    ? `Game ${number} of ${entries.length < MAX_GAMES ? '' : 'the first '}${entries.length}`
    : 'The game'
  try {
    if (isUnreadable(game)) throw game.error
    // The result belongs to an end that was not read.
    if (lostMoves(game)) game.tags.set('Result', '*')
    const ply = sought && game.find(sought)
    const path = ply === undefined ? ply : (game.mainlineNodes()[ply - 1]?.path ?? '')
    store.load(game, { path, turningPoint: !browsing })
    browsing = true
    const length = counted(game.mainline().length, 'half-move')
    if (game.error) note.error(`${name} has an error. ${causeOf(game.error)} The board has ${length}.`)
    else note.info(`${name} is on the board: ${length}.`)
  } catch (error) {
    note.error(`${name} cannot be read. ${causeOf(error)}`)
  }
}

/** @param {number} index */
function choose(index) {
  if (listed[index]) open(listed[(cursor = index)].game)
}

function drawList() {
  const chess960 = store.position.isChess960()
  sought = inspectFen(search.value, { chess960 }).valid ? new Position(search.value, { chess960 }) : undefined
  const query = folded(search.value).replace(/(\d)[,\s](?=\d{3}\b)/g, '$1')
  const terms = query.match(/[^\s,#]+/g) ?? []
  const numbered = entries[Number(terms.join(' ')) - 1]
  const named = entries.filter(({ game, words }) =>
    sought
      ? !isUnreadable(game) && game.find(sought) !== undefined
      : game !== numbered?.game && terms.every((term) => words.includes(term)),
  )
  const matches = numbered ? [numbered, ...named] : named
  listed = matches.slice(0, MAX_LISTED)
  const rows = listed.map(({ number, players, details }, index) => {
    const row = html('li', { role: 'option', id: `game-${number}` }, `${number}. ${players} `)
    row.append(html('br'), html('small', {}, details))
    row.addEventListener('click', () => choose(index))
    return row
  })
  const share = listed.length < matches.length ? `${listed.length.toLocaleString('en')} of ` : ''
  byId('pgn-count').textContent = share + counted(matches.length, 'game')
  byId('pgn-games').hidden = entries.length === 0
  list.replaceChildren(...rows)
  list.scrollTop = 0
  markCurrent()
}

function markCurrent() {
  cursor = listed.findIndex(({ game }) => game === store.game)
  const row = list.children[cursor]
  list.querySelector('[aria-selected]')?.removeAttribute('aria-selected')
  list.setAttribute('aria-activedescendant', row?.id ?? '')
  row?.setAttribute('aria-selected', 'true')
  if (row instanceof HTMLElement) scrollWithin(list, row, 0)
}

store.subscribe(({ kind }) => {
  if (kind === 'load' || kind === 'edit') browsing = false
  if (kind === 'load') markCurrent()
})
list.addEventListener('keydown', (event) => {
  const index = { ArrowUp: cursor - 1, ArrowDown: cursor + 1, Home: 0, End: listed.length - 1 }[event.key]
  if (index === undefined) return
  event.preventDefault()
  choose(index)
})
onClick('find', () => {
  search.value = store.position.fen()
  drawList()
})
search.addEventListener('input', drawList)
search.addEventListener('keydown', ({ key }) => key === 'Enter' && choose(0))

/**
 * Opens a game. Only several games replace the list, and an edit of a listed game takes its row.
 * @param {Game[]} games
 * @param {Game} first
 */
export function offer(games, first) {
  const shown = entries.find(({ game }) => game === store.game)
  if (games.length > 1) {
    entries = games.map(entryOf)
    search.value = ''
  } else if (shown && isEditOf(shown.game, first)) Object.assign(shown, entryOf(first, shown.number - 1))
  browsing = false
  drawList()
  open(first)
}

/** @param {Game} game */
export const isUnreadable = (game) => game.error && game.mainline().length === 0

/** @param {Game} game A bad side line loses none, as its text is kept. */
export function lostMoves(game) {
  try {
    if (game.error) game.toPgn()
    return false
  } catch {
    return true
  }
}

/** @type {(game: Game, name: string) => string} Unknown parts, as in `1858.??.??`, are left out. */
const tagOf = (game, name) => game.tags.get(name)?.replace(/\.?\?+/g, '') ?? ''

/** @type {(old: Game, game: Game) => boolean} */
const isEditOf = (old, game) =>
  tagOf(old, 'White') !== '' &&
  ['White', 'Black', 'Date', 'Round'].every((name) => tagOf(old, name) === tagOf(game, name))

/** @type {(game: Game, index: number) => Entry} */
const entryOf = (game, index) => {
  const players = `${tagOf(game, 'White') || '?'} – ${tagOf(game, 'Black') || '?'}`
  const parts = ['Result', 'Date', 'Event'].map((name) => tagOf(game, name))
  const details = [...parts, game.error && 'with an error'].filter(Boolean).join(', ')
  return { game, number: index + 1, players, details, words: folded(`${players} ${details}`) }
}

/** @param {string} text Without capitals or accents, so that "reti" finds Réti. */
const folded = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
