// Perft through the Rust interface, compiled for this processor.
import { join } from 'node:path'
import { ROOT, run } from '../../scripts/lib/run.js'
import { buildNativeBench } from '../lib/peer-builds.js'
import { overPositions, POSITIONS } from '../lib/positions.js'
import { typicalTime } from '../lib/race.js'
import { isWanted, speedRow } from '../lib/rows.js'

/** @import { Host, Result } from '../lib/types.ts' */

/**
 * @param {Host} host
 * @returns {Result}
 */
export function measure(host) {
  const work = 'native perft'
  // Another build of the package comes without its crate.
  if (host.pkg !== join(ROOT, 'pkg') || !isWanted(host, work)) return { rows: [] }
  const program = buildNativeBench()
  const rates = POSITIONS.map(({ name, fen, counts }) => {
    const depth = counts.length - 1
    const output = run(program, [String(host.rounds), String(depth), fen], { capture: true })
    /** @type {Record<string, number[]>} */
    const times = {}
    for (const line of output.trim().split('\n')) {
      const [library, nodes, seconds] = line.split(' ')
      if (Number(nodes) !== counts[depth]) {
        throw new Error(`${library} gave ${nodes} for ${name}, and ${counts[depth]} is right.`)
      }
      times[library] = [...(times[library] ?? []), Number(seconds)]
    }
    return Object.fromEntries(
      Object.entries(times).map(([library, all]) => [library, counts[depth] / typicalTime(all)]),
    )
  })

  const { mean, detail } = overPositions(rates)
  const rows = ['cozy-chess', 'shakmaty'].map((peer) =>
    speedRow(work, 'M nodes/s', mean.ours, peer, mean[peer]),
  )
  return { rows, detail }
}
