// The time from the import to the first move, each time in a new process.
import { probe } from '../lib/probe.js'
import { typicalTime } from '../lib/race.js'
import { isWanted } from '../lib/rows.js'

/** @import { Host, Result } from '../lib/types.ts' */

/**
 * @param {Host} host
 * @returns {Result}
 */
export function measure(host) {
  const work = 'import and first move'
  if (!isWanted(host, work)) return { rows: [] }

  const ours = []
  const theirs = []
  for (let round = 0; round < 2 * host.rounds; round++) {
    ours.push(probe('first-move', []))
    theirs.push(probe('first-move', [], 'chess.js'))
  }
  const against = { name: 'chess.js', value: typicalTime(theirs) }
  return { rows: [{ work, unit: 'ms', value: typicalTime(ours), against }] }
}
