// `npm run bench`: measures pkg/ against its peers. docs/benchmarks.md gives the method.
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { ensureNodeModules } from '../scripts/lib/dependencies.js'
import { ask, main, ROOT } from '../scripts/lib/run.js'
import { regressions } from './lib/rows.js'
import { printResult } from './report/terminal.js'

const USAGE = `Usage: npm run bench -- [group ...] [options]

  --only TEXT    run only the rows whose name holds this text; may be repeated
  --engine NAME  node (the default), node24, chromium or firefox; may be repeated
  --rounds N     timed rounds of each race: 7 by default
  --compare DIR  run the same rows on another build's pkg/, and show how each ratio has changed
  --check        fail if a size is over its limit, or a speed ratio is more than 5% worse than in --compare
  --write        put the results in docs/benchmarks.md and the README; runs node, chromium and firefox by default`

await main(async () => {
  const { values, positionals } = readArguments()
  ensureNodeModules()
  // Imported late, as they need node_modules.
  const { ENGINES, GROUPS, plan } = await import('./suite.js')
  const { record } = await import('./report/record.js')
  if (values.help) return console.log(`${USAGE}\n\nGroups: ${Object.keys(GROUPS).join(', ')}`)

  const rounds = Number(values.rounds)
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds takes a whole number, 1 or more.')
  if (values.write && values.only) throw new Error('--write records whole groups, so it takes no --only.')
  const other = values.compare && resolve(values.compare)
  if (other && !existsSync(join(other, 'node.js'))) throw new Error(`${other} is not a built pkg/ folder.`)
  if (values.write && ask(process.execPath, ['scripts/build-pkg.js', '--check']) === undefined) {
    throw new Error('pkg/ is older than its sources. `npm run build:pkg` builds it again.')
  }

  const usualGroups = Object.keys(GROUPS).filter((name) => !GROUPS[name].slow)
  const groups = choose('group', positionals.length > 0 ? positionals : usualGroups, GROUPS)
  const usualEngines = values.write ? ['node', 'chromium', 'firefox'] : ['node']
  const engines = choose('engine', values.engine ?? usualEngines, ENGINES).map((name) => ENGINES[name]())
  const settings = { rounds, only: values.only ?? [], pkg: join(ROOT, 'pkg') }

  const failures = []
  let rowCount = 0
  for (const { group, label, measure } of plan(groups, engines)) {
    console.log(`\n=== ${group}: ${label} ===\n`)
    try {
      const result = await measure(settings)
      const otherRows = other ? (await measure({ ...settings, pkg: other })).rows : undefined
      printResult(result, otherRows)
      rowCount += result.rows.length
      if (values.write) record(group, label, result.rows, rounds)
      if (!values.check) continue
      const large = result.rows.filter(({ value, limit = Infinity }) => value > limit)
      failures.push(...large.map((row) => `${row.work} is over its limit of ${row.limit} ${row.unit}.`))
      failures.push(
        ...regressions(result.rows, otherRows ?? []).map((row) => `${row.work} is slower in ${label}.`),
      )
    } catch (error) {
      console.error(/** @type {Error} */ (error).message)
      failures.push(`${group} failed in ${label}.`)
    }
  }
  if (failures.length > 0) throw new Error(failures.join('\n'))
  if (rowCount === 0) throw new Error('No row was run.')
})

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        only: { type: 'string', multiple: true },
        engine: { type: 'string', multiple: true },
        rounds: { type: 'string', default: '7' },
        compare: { type: 'string' },
        check: { type: 'boolean' },
        write: { type: 'boolean' },
        help: { type: 'boolean' },
      },
    })
  } catch (cause) {
    throw new Error(`${/** @type {Error} */ (cause).message}\n\n${USAGE}`, { cause })
  }
}

/**
 * @param {string} kind
 * @param {string[]} names
 * @param {Record<string, unknown>} choices
 */
function choose(kind, names, choices) {
  const known = Object.keys(choices)
  const unknown = names.find((name) => !known.includes(name))
  if (unknown) throw new Error(`There is no ${kind} "${unknown}". There are: ${known.join(', ')}.`)
  return known.filter((name) => names.includes(name))
}
