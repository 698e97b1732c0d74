// Keeps the latest results in bench/results.json, and writes the tables of the docs from them.
import { readFileSync, writeFileSync } from 'node:fs'
import { availableParallelism, cpus, type } from 'node:os'
import { join } from 'node:path'
import { ROOT } from '../../scripts/lib/run.js'
import { pgnNames } from '../lib/inputs.js'
import { fillTables } from './tables.js'

/** @import { Row, Run } from '../lib/types.ts' */

const RESULTS = join(ROOT, 'bench', 'results.json')

/** The pages that hold tables of results. */
export const PAGES = ['README.md', 'docs/benchmarks.md'].map((page) => join(ROOT, page))

/** @returns {Run[]} */
export function recordedRuns() {
  return JSON.parse(readFileSync(RESULTS, 'utf8'))
}

/**
 * Replaces what one group gave in one engine. The other results stay.
 * @param {string} group
 * @param {string} engine
 * @param {Row[]} rows
 * @param {number} rounds
 */
export function record(group, engine, rows, rounds) {
  const machine = `${cpus()[0].model.trim()} (${availableParallelism()} cores, ${type()}, ${process.arch})`
  const conditions = `on ${machine}, with ${pgnNames()} and \`--rounds ${rounds}\``
  const runs = recordedRuns()
  // A new version of an engine takes the place of the old one.
  const earlier = runs.findIndex(
    (run) => run.group === group && run.engine.split(' ')[0] === engine.split(' ')[0],
  )
  runs[earlier < 0 ? runs.length : earlier] = { group, engine, conditions, rows }

  /** @type {(key: string, value: unknown) => unknown} */
  const rounded = (_, value) => (typeof value === 'number' ? Number(value.toPrecision(5)) : value)
  writeFileSync(RESULTS, `[\n${runs.map((run) => JSON.stringify(run, rounded)).join(',\n')}\n]\n`)
  for (const page of PAGES) writeFileSync(page, fillTables(readFileSync(page, 'utf8'), recordedRuns()))
}
