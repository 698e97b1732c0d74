// Positions to search a database for. chessops finds their games, so the answers owe nothing to our code.
import { makeFen } from 'chessops/fen'
import { parsePgn, startingPosition } from 'chessops/pgn'
import { moveOf } from './samples.js'

/** @import { Host, Searches } from './types.ts' */

/** Every fourth ply, from 4 to 60. */
const PLIES = Array.from({ length: 15 }, (_, index) => 4 * (index + 1))

/**
 * A position at each of those plies, each from another game, at even steps through the file.
 * @param {string} pgn
 * @returns {Searches}
 */
export function searchesOf(pgn) {
  const games = parsePgn(pgn).map(({ headers, moves }) => {
    const position = startingPosition(headers).unwrap()
    // With no counters, and with en passant only where it is legal, as repetition compares positions.
    const epd = () => makeFen(position.toSetup(), { epd: true })
    const positions = [epd()]
    for (const { san } of moves.mainline()) {
      position.play(moveOf(position, san))
      positions.push(epd())
    }
    return { name: nameOf(headers), positions }
  })
  const targets = PLIES.map((ply, index) => {
    const longEnough = games.filter(({ positions }) => positions.length > ply)
    const epd = longEnough[Math.floor((index * longEnough.length) / PLIES.length)].positions[ply]
    const hits = games.filter(({ positions }) => positions.includes(epd)).map(({ name }) => name)
    return { ply, fen: `${epd} 0 1`, hits }
  })
  const plies = games.reduce((total, { positions }) => total + positions.length - 1, 0)
  return { games: games.length, plies, targets }
}

/**
 * @param {Host} host
 * @returns {Promise<Searches>}
 */
export async function readSearches(host) {
  return JSON.parse(new TextDecoder().decode(await host.read('searches.json')))
}

/**
 * Throws unless a search found exactly the right games.
 * @param {string} searcher
 * @param {Searches['targets'][number]} target
 * @param {Tags[]} found
 */
export function checkHits(searcher, { fen, hits }, found) {
  if (found.map(nameOf).join('\n') === hits.join('\n')) return
  throw new Error(`${searcher} found ${found.length} games with ${fen}, and not chessops's ${hits.length}.`)
}

/** @typedef {{ get(name: string): string | undefined }} Tags */

/** @param {Tags} tags */
function nameOf(tags) {
  return ['Event', 'Round', 'White', 'Black'].map((name) => tags.get(name)).join(' / ')
}
