// Keeps the moves in the address bar, and the whole game, with its tags and notes, in the history's entry.
import { Game, parsePgn } from 'quintessence-chess/slim'
import { keepingResult } from './ending.js'
import { readLink, writeLink } from './link.js'
/** @import { Note } from '../note.js' */
/** @import { Store } from './store.js' */

const RETRY_MS = 1000

/**
 * Loads the game that the address holds, and keeps the two in step from then on.
 * @param {Store} store
 * @param {Note} note
 */
export function followAddress(store, note) {
  let json = ''
  let retry = 0
  let wantsEntry = false
  let keepsAddress = false

  function save() {
    clearTimeout(retry)
    const fragment = keepsAddress ? location.hash : writeLink(store)
    const isNew = wantsEntry && (fragment !== location.hash || json !== history.state?.json)
    const url = location.pathname + location.search + fragment
    for (const state of [{ id: store.id, json, path: store.path }, null]) {
      try {
        history[isNew ? 'pushState' : 'replaceState'](state, '', url)
        break
      } catch {
        // The browser may find the state too large, and still take the link without it.
      }
    }
    // Browsers refuse a long burst of writes, as from a held arrow key, and some do so in silence.
    if (location.hash !== fragment) retry = window.setTimeout(save, RETRY_MS)
    else wantsEntry = false
  }

  function restore() {
    const { problem, ...link } = readLink(location.hash)
    const { id, path = link.path } = history.state ?? {}
    const game = storedGame() ?? link.game
    // Between entries of one game, Back and Forward take along every line.
    if (id === store.id) keepingResult(game, () => game.merge(store.game))
    wantsEntry = false
    // A broken link stays in the address bar, to be mended.
    keepsAddress = Boolean(problem)
    store.load(game, { id, path, flipped: link.flipped, turningPoint: false })
    keepsAddress = false
    if (problem) note.error(problem)
  }

  store.subscribe(({ kind, turningPoint = false }) => {
    if (kind === 'load' || kind === 'edit') json = JSON.stringify(store.game)
    wantsEntry ||= turningPoint
    save()
  })
  addEventListener('popstate', restore)
  restore()
}

/** The entry's game. Version 0.1 stored it as PGN. If it cannot be read, the link still gives the moves. */
function storedGame() {
  const { json, pgn } = history.state ?? {}
  try {
    return json ? Game.fromJSON(JSON.parse(json)) : parsePgn(pgn ?? '')[0]
  } catch {
    return undefined
  }
}
