// The six standard perft positions, with their published counts.
import { geometricMean, race } from './race.js'
import { figure, isWanted, speedRow } from './rows.js'

/** @import { Contender, Host, Result } from './types.ts' */

/**
 * `counts[n]` is perft at depth `n`. Bulk counting in wasm goes to the last one; slower work stops short.
 * @typedef {{ name: string, fen: string, counts: number[] }} PerftPosition
 */

/** @type {PerftPosition[]} */
export const POSITIONS = [
  {
    name: 'start',
    fen: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
    counts: [1, 20, 400, 8902, 197281, 4865609],
  },
  {
    name: 'Kiwipete',
    fen: 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
    counts: [1, 48, 2039, 97862, 4085603],
  },
  {
    name: 'position 3',
    fen: '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1',
    counts: [1, 14, 191, 2812, 43238, 674624, 11030083],
  },
  {
    name: 'position 4',
    fen: 'r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1',
    counts: [1, 6, 264, 9467, 422333, 15833292],
  },
  {
    name: 'position 5',
    fen: 'rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8',
    counts: [1, 44, 1486, 62379, 2103487],
  },
  {
    name: 'position 6',
    fen: 'r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10',
    counts: [1, 46, 2079, 89890, 3894594],
  },
]

/**
 * A count of one position's tree, as a contender.
 * @param {PerftPosition} position
 * @param {number} shortBy How many plies short of the deepest count to stop.
 * @param {(depth: number) => number} count
 * @returns {Contender}
 */
export function counting({ counts }, shortBy, count) {
  const depth = counts.length - 1 - shortBy
  return { size: counts[depth], expected: counts[depth], run: () => count(depth) }
}

/**
 * Runs one race for each position, among the contenders that the wanted rows need.
 * @template {string} Name
 * @param {Host} host
 * @param {Record<Name, Contender>[]} races
 * @param {[work: string, ours: Name, peer: string, theirs: Name][]} pairings
 * @returns {Promise<Result>}
 */
export async function raceOnPositions(host, races, pairings) {
  const wanted = pairings.filter(([work, , peer]) => isWanted(host, work, peer))
  const names = wanted.flatMap(([, ours, , theirs]) => [ours, theirs])
  const rates = []
  for (const contenders of races) {
    rates.push(await race(Object.fromEntries(names.map((name) => [name, contenders[name]])), host.rounds))
  }
  const { mean, detail } = overPositions(rates)
  const rows = wanted.map(([work, ours, peer, theirs]) =>
    speedRow(work, 'M nodes/s', mean[ours], peer, mean[theirs]),
  )
  return { rows, detail }
}

/**
 * Sums up one race for each position: the geometric means, and a grid of all the rates.
 * @param {Record<string, number>[]} rates
 */
export function overPositions(rates) {
  const names = Object.keys(rates[0])
  const mean = Object.fromEntries(names.map((name) => [name, geometricMean(rates.map((rate) => rate[name]))]))
  const detail = [
    ['M nodes/s', ...POSITIONS.map(({ name }) => name), 'mean'],
    ...names.map((name) => [name, ...[...rates, mean].map((rate) => figure(rate[name] / 1e6))]),
  ]
  return { mean, detail }
}
