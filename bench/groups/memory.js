// Peak memory while streaming PGN, which must not grow with the stream.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parsePgn } from 'chessops/pgn'
import { INPUTS } from '../lib/inputs.js'
import { probe } from '../lib/probe.js'
import { sum } from '../lib/race.js'
import { isWanted } from '../lib/rows.js'

/** @import { Host, Result } from '../lib/types.ts' */

/**
 * @param {Host} host
 * @returns {Result}
 */
export function measure(host) {
  const work = '`readPgn` on 500 MB, peak memory'
  if (!isWanted(host, work)) return { rows: [] }

  const file = join(INPUTS, 'plain.pgn')
  const bytes = readFileSync(file)
  const pliesInFile = sum(parsePgn(bytes.toString()), (game) => [...game.moves.mainline()].length)

  /** @param {number} megabytes */
  const peakOn = (megabytes) => {
    const copies = Math.round((megabytes * 1e6) / bytes.length)
    const { plies, peak } = probe('stream', [file, String(copies)])
    if (plies !== copies * pliesInFile) {
      throw new Error(`readPgn gave ${plies} plies, and ${copies * pliesInFile} is right.`)
    }
    return peak / 1e6
  }

  const against = { name: 'a 50 MB stream', value: peakOn(50) }
  return { rows: [{ work, unit: 'MB', value: peakOn(500), against }] }
}
