// `npm test`: gets the tools, builds from source and runs the suites. Name some to run only those:
//
//     npm test -- native package
import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { ensureNodeModules } from './lib/dependencies.js'
import { nodeTests, testFiles } from './lib/node-tests.js'
import { ask, main, ROOT, run } from './lib/run.js'
import { nativeTests, wasmTests } from './lib/rust-tests.js'
import { planSetup } from './lib/setup.js'
import { node24, rustToolchain } from './lib/toolchain.js'

/**
 * @typedef {object} Suite
 * @property {() => number | Promise<number>} run Returns how many tests passed, and throws if any did not.
 * @property {import('./lib/programs.js').ProgramId[]} [programs]
 * @property {('rust' | 'pkg' | 'node24')[]} [uses]
 */

/** @type {(folder: string, options?: { serial: boolean }) => Suite['run']} */
const inFolder = (folder, options) => () => nodeTests(testFiles(folder), options)
const SERIAL = { serial: true }

/** @type {(browser: 'chrome' | 'firefox', backend: 'scalar' | 'simd128') => Suite} */
const wasm = (browser, backend) => ({
  run: () => wasmTests(browser, backend),
  programs: browser === 'chrome' ? ['chromium', 'chromedriver'] : ['firefox'],
  uses: ['rust'],
})

/**
 * A name selects the suite of that name, and those that go on after a hyphen: `wasm`, `wasm-chrome`.
 * @type {Record<string, Suite>}
 */
const SUITES = {
  project: { run: inFolder('project') },
  native: { run: nativeTests, uses: ['rust'] },
  'wasm-chrome-scalar': wasm('chrome', 'scalar'),
  'wasm-chrome-simd128': wasm('chrome', 'simd128'),
  'wasm-firefox-scalar': wasm('firefox', 'scalar'),
  'wasm-firefox-simd128': wasm('firefox', 'simd128'),
  package: { run: inFolder('package'), uses: ['pkg'] },
  compat: { run: inFolder('compat'), uses: ['pkg'] },
  frameworks: { run: inFolder('frameworks'), programs: ['chromium'], uses: ['pkg'] },
  release: { run: inFolder('release'), uses: ['rust', 'pkg'] },
  browser: { run: inFolder('browser', SERIAL), programs: ['chromium', 'firefox'], uses: ['pkg'] },
  engines: {
    run: inFolder('engines', SERIAL),
    programs: ['chromium', 'firefox', 'webkit', 'xvfb'],
    uses: ['pkg'],
  },
  install: { run: inFolder('install', SERIAL), programs: ['chromium'], uses: ['rust', 'pkg', 'node24'] },
  external: { run: externalTests, programs: ['python', 'pgnExtract'], uses: ['pkg'] },
}

// `external` needs other chess programs, and `engines` a WebKit that only Linux has.
const ONLY_BY_NAME = process.platform === 'linux' ? ['external'] : ['external', 'engines']

await main(async () => {
  const words = process.argv.slice(2)
  const names = words.flatMap(suitesNamed)
  const isChosen = (/** @type {string} */ name) =>
    words.length > 0 ? names.includes(name) : !ONLY_BY_NAME.includes(name)
  const suites = Object.entries(SUITES).filter(([name]) => isChosen(name))
  prepare(
    suites.map(([, suite]) => suite),
    words.length === 0 || words.includes('all'),
  )

  const summary = []
  for (const [name, suite] of suites) {
    heading(name)
    const start = performance.now()
    let result
    try {
      result = `${await suite.run()} passed`.padStart(12)
    } catch (error) {
      result = `FAILED: ${/** @type {Error} */ (error).message}`
      process.exitCode = 1
    }
    const seconds = ((performance.now() - start) / 1000).toFixed(0)
    summary.push(`${name.padEnd(20)} ${seconds.padStart(4)} s  ${result}`)
  }
  heading('summary')
  console.log(summary.join('\n'))
  if (words.length === 0) console.log(`\nThese run only by name: ${ONLY_BY_NAME.join(', ')}.`)
})

/** @param {string} word */
function suitesNamed(word) {
  const names = Object.keys(SUITES).filter(
    (name) => [name, 'all'].includes(word) || name.startsWith(`${word}-`),
  )
  if (names.length > 0) return names
  throw new Error(`There is no suite "${word}". The suites are: ${Object.keys(SUITES).join(', ')}, or all.`)
}

/**
 * Whatever can be refused comes before whatever takes minutes.
 * @param {Suite[]} suites
 * @param {boolean} fromSource Whether to build the package even if pkg/ is current.
 */
function prepare(suites, fromSource) {
  const uses = new Set(suites.flatMap((suite) => suite.uses ?? []))
  const isStale = uses.has('pkg') && ask(process.execPath, ['scripts/build-pkg.js', '--check']) === undefined
  const compiles = uses.has('rust') || isStale
  const programs = suites.flatMap((suite) => suite.programs ?? [])
  // Rust links with it. On other systems, installing Rust asks for a linker.
  if (compiles && process.platform === 'linux') programs.push('cc')

  const getPrograms = planSetup(programs)
  if (compiles) rustToolchain()
  if (uses.has('node24')) node24()
  getPrograms()
  ensureNodeModules()

  if (isStale || fromSource) {
    heading(isStale ? 'pkg/ is stale, and is built again' : 'both builds, from source')
    run(process.execPath, ['scripts/build-pkg.js', '--out', isStale ? 'pkg' : 'target/pkg-fresh'])
  }
}

function externalTests() {
  const files = testFiles('external')
  if (existsSync(join(ROOT, '..', 'shared', 'data'))) return nodeTests(files)
  console.log('There is no ../shared/data, so the data-*.test.js files are left out.')
  return nodeTests(files.filter((file) => !basename(file).startsWith('data-')))
}

/** @param {string} title */
function heading(title) {
  console.log(`\n=== ${title} ===\n`)
}
