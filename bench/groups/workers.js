// One search of a large file, in two Workers and in one.
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Game } from 'quintessence-chess'
import { probe } from '../lib/probe.js'
import { typicalTime } from '../lib/race.js'
import { isWanted } from '../lib/rows.js'
import { readSearches } from '../lib/searches.js'

/** @import { Host, Result } from '../lib/types.ts' */

const WORK = 'two Workers search 100 MB'

/** A position in the opening, as an explorer would ask for. */
const PLY = 12

/**
 * @param {Host} host
 * @returns {Promise<Result>}
 */
export async function measure(host) {
  if (!isWanted(host, WORK) || !('find' in Game.prototype)) return { rows: [] }

  const bytes = await host.read('plain.pgn')
  const [{ fen, hits }] = (await readSearches(host)).targets.filter(({ ply }) => ply === PLY)
  // An even number, so that the middle of the file is between two games.
  const copies = 2 * Math.round(100e6 / bytes.length / 2)
  const folder = mkdtempSync(join(tmpdir(), 'quintessence-bench-'))
  const file = join(folder, 'large.pgn')

  /** @type {(workers: number, passes?: number) => { seconds: number, peak: number }} */
  const search = (workers, passes = 1) => {
    const result = probe('workers', [file, String(workers), String(passes), fen])
    const expected = passes * copies * hits.length
    if (result.found === expected) return result
    throw new Error(`The Workers found ${result.found} games, and ${expected} is right.`)
  }

  try {
    for (let copy = 0; copy < copies; copy++) appendFileSync(file, bytes)
    const rounds = Array.from({ length: host.rounds }, () => ({ one: search(1), two: search(2) }))
    /** @param {'one' | 'two'} name */
    const rate = (name) =>
      (copies * bytes.length) / 1e6 / typicalTime(rounds.map((round) => round[name].seconds))
    return {
      rows: [
        { work: WORK, unit: 'MB/s', value: rate('two'), against: { name: 'one Worker', value: rate('one') } },
        {
          work: 'two Workers on 500 MB, peak memory',
          unit: 'MB',
          value: search(2, 5).peak / 1e6,
          against: { name: '100 MB', value: rounds[0].two.peak / 1e6 },
        },
      ],
    }
  } finally {
    rmSync(folder, { recursive: true })
  }
}
