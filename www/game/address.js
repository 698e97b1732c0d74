// The address follows the store. An entry of the browser's history is a place in a game, never an older state of it.
import { Game, parsePgn } from 'quintessence-chess/slim'
import { byId } from '../dom.js'
import { note } from '../note.js'
import { readLink, writeLink } from './link.js'
import { recall, remember } from './session.js'
import { store } from './store.js'

const RETRY_MS = 1000

/** @type {Map<Game, string>} Each game that has been on the board, and its name in the history. */
const ids = new Map()
let json = ''
let retry = 0
let wantsEntry = false
let keepsAddress = false

function save() {
  clearTimeout(retry)
  const { fragment, omitted } = keepsAddress ? { fragment: location.hash, omitted: '' } : writeLink(store)
  byId('link-note').textContent = omitted
    ? `This game is too large for a link, which leaves out ${omitted}. Copy the PGN to share it whole.`
    : ''
  const isNew = wantsEntry && (fragment !== location.hash || json !== history.state?.json)
  const url = location.pathname + location.search + fragment
  const place = { id: ids.get(store.game), path: store.node.path }
  for (const state of [{ ...place, json }, place]) {
    try {
      history[isNew ? 'pushState' : 'replaceState'](state, '', url)
      break
    } catch {
      // The browser may find the game too large, and still take the link without it.
    }
  }
  // Browsers refuse a long burst of writes, as from a held arrow key, and some do so in silence.
  if (location.hash !== fragment) retry = window.setTimeout(save, RETRY_MS)
  else wantsEntry = false
}

/** Loads the game that the address holds. */
export function followAddress() {
  const { problem, ...link } = readLink(location.hash)
  const { id, path = link.path } = history.state ?? {}
  const game = [...ids].find(([, name]) => name === id)?.[0] ?? storedGame(id) ?? link.game
  if (id) ids.set(game, id)
  wantsEntry = false
  // A broken link stays in the address bar, to be mended.
  keepsAddress = Boolean(problem)
  store.load(game, { path, flipped: link.flipped, turningPoint: false })
  keepsAddress = false
  if (problem) note.error(problem)
}

store.subscribe(({ kind, turningPoint = false }) => {
  const id = ids.get(store.game) ?? Math.random().toString(36).slice(2)
  ids.set(store.game, id)
  if (kind === 'load' || kind === 'edit') json = JSON.stringify(store.game)
  // The game's other entries cannot be rewritten, so after a reload they find its edits here.
  if (kind === 'edit') remember(id, json)
  wantsEntry ||= turningPoint
  save()
})
addEventListener('popstate', followAddress)

/** @param {string} id The oldest entries hold PGN. If nothing can be read, the link still gives the moves. */
function storedGame(id) {
  const json = recall(id) ?? history.state?.json
  try {
    return json ? Game.fromJSON(JSON.parse(json)) : parsePgn(history.state?.pgn ?? '')[0]
  } catch {
    return undefined
  }
}
