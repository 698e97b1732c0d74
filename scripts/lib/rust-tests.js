// Runs the Rust tests, natively and in browsers, and counts them: both runners succeed when they
// find nothing to run.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { CHROMIUM_FLAGS, findChromium, findFirefox } from './browsers.js'
import { pathOf } from './programs.js'
import { ROOT, run, which } from './run.js'
import { wasmToolchain } from './toolchain.js'

/** Runs the unit, integration and documentation tests and the server example, and returns how many tests passed. */
export async function nativeTests() {
  const env = wasmToolchain()
  const options = ['--locked', '--features', 'serde,variants']
  const passed = await countPassed('cargo', ['test', ...options], env)
  // The tests have built it, in their profile.
  run('cargo', ['run', ...options, '--profile', 'test', '--example', 'server'], { env })
  return passed
}

const BROWSERS = {
  chrome: {
    driver: () => ['--chromedriver', pathOf('chromedriver')],
    capabilities: () => ({ 'goog:chromeOptions': { binary: findChromium(), args: CHROMIUM_FLAGS } }),
  },
  firefox: {
    driver: () => ['--geckodriver', geckodriver()],
    capabilities: () => ({ 'moz:firefoxOptions': { binary: findFirefox() } }),
  },
}

function geckodriver() {
  const path = which('geckodriver', wasmToolchain().PATH)
  if (path) return path
  throw new Error('geckodriver is missing. Install it with `cargo install geckodriver`.')
}

/**
 * Runs `wasm-pack test` for one build in one browser, and returns how many tests passed.
 * @param {keyof typeof BROWSERS} browser
 * @param {'scalar' | 'simd128'} backend
 */
export function wasmTests(browser, backend) {
  const { driver, capabilities } = BROWSERS[browser]
  const settings = join(ROOT, 'target', `webdriver-${browser}.json`)
  mkdirSync(join(ROOT, 'target'), { recursive: true })
  writeFileSync(settings, JSON.stringify(capabilities()))

  /** @type {NodeJS.ProcessEnv} */
  const env = {
    // The defaults, 20 s and 5 s, are too short for perft on a busy machine.
    WASM_BINDGEN_TEST_TIMEOUT: '300',
    WASM_BINDGEN_TEST_DRIVER_TIMEOUT: '30',
    ...wasmToolchain(),
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings,
  }

  const args = ['test', '--headless', `--${browser}`, ...driver()]
  if (backend === 'simd128') {
    // The scalar run is the one without the variants.
    args.push('--features', 'simd128,variants')
    env.RUSTFLAGS = '-C target-feature=+simd128'
    // Other flags rebuild every dependency, so each build keeps its own directory.
    env.CARGO_TARGET_DIR = join(ROOT, 'target', 'test-simd128')
  }
  return countPassed('wasm-pack', args, env)
}

/**
 * Shows a test run as it goes, and adds up its summary lines.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 */
async function countPassed(command, args, env) {
  const child = spawn(command, args, { cwd: ROOT, env, stdio: ['ignore', 'pipe', 'inherit'] })
  let output = ''
  child.stdout.setEncoding('utf8').on('data', (text) => {
    output += text
    process.stdout.write(text)
  })
  const [status] = await once(child, 'close')
  const line = `\`${[command, ...args].join(' ')}\``
  if (status !== 0) throw new Error(`${line} failed; its output is above.`)

  const plain = stripVTControlCharacters(output)
  if (/; [1-9]\d* ignored/.test(plain)) throw new Error(`${line} skipped a test.`)
  const summaries = plain.matchAll(/test result: ok\. (\d+) passed/g)
  const passed = [...summaries].reduce((sum, match) => sum + Number(match[1]), 0)
  if (passed === 0) throw new Error(`${line} ran no test.`)
  return passed
}
