// The time from the import to the first move, each time in a new process.
import { probe } from '../lib/probe.js'
import { typicalTime } from '../lib/race.js'

/** @import { Host, Result } from '../lib/types.ts' */

/**
 * @param {Host} host
 * @returns {Result}
 */
export function measure({ rounds }) {
  const ours = []
  const theirs = []
  for (let round = 0; round < 2 * rounds; round++) {
    ours.push(probe('first-move', []))
    theirs.push(probe('first-move', [], 'chess.js'))
  }
  const against = { name: 'chess.js', value: typicalTime(theirs) }
  return { rows: [{ work: 'import and first move', unit: 'ms', value: typicalTime(ours), against }] }
}
