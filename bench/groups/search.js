// Searching the plain games by position, against a peer that only replays them.
import { Game, parsePgn } from 'quintessence-chess'
import { loadPeers } from '../lib/peers.js'
import { fastest, geometricMean, race } from '../lib/race.js'
import { figure, isWanted, speedRow } from '../lib/rows.js'
import { checkHits, readSearches } from '../lib/searches.js'

/** @import { Contender, Host, Result } from '../lib/types.ts' */

const PEER = 'pgn-reader'

/** @type {[work: string, rate: (searches: number[], tagsOnly: number) => number][]} */
const ROWS = [
  ['search by position', (searches) => geometricMean(searches)],
  ['slowest search', (searches) => Math.min(...searches)],
  ['`tagsOnly`', (_, tagsOnly) => tagsOnly],
]

/**
 * @param {Host} host
 * @returns {Promise<Result>}
 */
export async function measure(host) {
  const canSearch = 'find' in Game.prototype
  const wanted = ROWS.filter(([work]) => isWanted(host, work, PEER) && (canSearch || work === '`tagsOnly`'))
  if (wanted.length === 0) return { rows: [] }

  const bytes = await host.read('plain.pgn')
  const { games, plies, targets: allTargets } = await readSearches(host)
  const targets = canSearch ? allTargets : []

  const builds = await loadPeers(host)
  /** @param {(typeof builds)[number]} build */
  const replaying = (build) => ({ size: plies, expected: plies, run: () => build(bytes).replay() })
  /** @type {Record<string, Contender>} */
  const contenders = {
    [PEER]: replaying(await fastest(builds, replaying)),
    tagsOnly: { size: plies, expected: games, run: () => parsePgn(bytes, { tagsOnly: true }).length },
  }
  for (const target of targets) {
    const search = () => parsePgn(bytes, { position: target.fen })
    const found = search().map(({ tags }) => tags)
    checkHits('We', target, found)
    contenders[`ply ${target.ply}`] = { size: plies, expected: found.length, run: () => search().length }
  }
  const rate = await race(contenders, host.rounds)

  const searches = targets.map(({ ply }) => rate[`ply ${ply}`])
  return {
    rows: wanted.map(([work, ours]) =>
      speedRow(work, 'M plies/s', ours(searches, rate.tagsOnly), PEER, rate[PEER]),
    ),
    detail: [
      ['ply', ...targets.map(({ ply }) => String(ply))],
      ['games found', ...targets.map(({ hits }) => String(hits.length))],
      ['ratio', ...searches.map((value) => figure(value / rate[PEER]))],
    ],
  }
}
