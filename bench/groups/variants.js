// Perft of each variant, with the counts of tests/cases/variant-perft.json.
import { perft as chessopsPerft } from 'chessops/debug'
import { parseFen } from 'chessops/fen'
import { setupPosition } from 'chessops/variant'
import { Position } from 'quintessence-chess/variants'
import { loadPeers } from '../lib/peers.js'
import { fastest, race, sum } from '../lib/race.js'
import { isWanted, speedRow } from '../lib/rows.js'

/** @import { Variant } from 'quintessence-chess/variants' */
/** @import { Contender, Host, Result } from '../lib/types.ts' */

/** @typedef {{ variant: Variant, fen: string, counts: number[] }} Case `counts` start at depth 1. */

/** @type {[name: string, ours: Variant, chessops: import('chessops').Rules][]} */
const VARIANTS = [
  ['Crazyhouse', 'crazyhouse', 'crazyhouse'],
  ['Atomic', 'atomic', 'atomic'],
  ['Antichess', 'antichess', 'antichess'],
  ['Three-check', 'three-check', '3check'],
  ['King of the Hill', 'king-of-the-hill', 'kingofthehill'],
  ['Horde', 'horde', 'horde'],
  ['Racing Kings', 'racing-kings', 'racingkings'],
]

const PEERS = /** @type {const} */ (['shakmaty', 'chessops'])

/**
 * @param {Host} host
 * @returns {Promise<Result>}
 */
export async function measure(host) {
  /** @type {Case[]} */
  const allCases = JSON.parse(new TextDecoder().decode(await host.read('variant-perft.json')))
  const builds = await loadPeers(host)
  const rows = []
  for (const [name, variant, rules] of VARIANTS) {
    const work = `perft, ${name}`
    const peers = PEERS.filter((peer) => isWanted(host, work, peer))
    if (peers.length === 0) continue

    const cases = timedCases(allCases.filter((each) => each.variant === variant))
    /** @type {(shortBy: number, count: (index: number, depth: number) => number) => Contender} */
    const counting = (shortBy, count) => {
      const depths = cases.map(({ counts }) => counts.length - shortBy)
      const indexes = [...cases.keys()]
      const size = sum(indexes, (index) => cases[index].counts[depths[index] - 1])
      return { size, expected: size, run: () => sum(indexes, (index) => count(index, depths[index])) }
    }
    const inputs = cases.map(({ fen }) => new TextEncoder().encode(`${variant} ${fen}`))
    /** @param {(typeof builds)[number]} build */
    const shakmaty = (build) => counting(0, (index, depth) => build(inputs[index]).shakmaty_variant(depth))
    // chessops stops a ply short, to save time. Reading a FEN would weigh on such small trees, so that is not timed.
    const positions = cases.map(({ fen }) => setupPosition(rules, parseFen(fen).unwrap()).unwrap())
    const rate = await race(
      {
        ours: counting(0, (index, depth) => new Position(cases[index].fen, { variant }).perft(depth)),
        shakmaty: shakmaty(await fastest(builds, shakmaty)),
        chessops: counting(1, (index, depth) => chessopsPerft(positions[index], depth)),
      },
      host.rounds,
    )
    rows.push(...peers.map((peer) => speedRow(work, 'M nodes/s', rate.ours, peer, rate[peer])))
  }
  return { rows }
}

/**
 * The start, and up to five positions from well into a game, with trees so large that to read the FEN costs nothing.
 * @param {Case[]} cases
 */
function timedCases([start, ...others]) {
  const played = others.filter((each) => Number(each.fen.split(' ').at(-1)) > 5)
  return [start, ...played.filter(({ counts }) => counts[counts.length - 1] >= 10_000).slice(0, 5)]
}
