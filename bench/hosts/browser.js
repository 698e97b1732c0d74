// Runs one group in a browser. No driver is attached, since a debugger can keep wasm unoptimised.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { buildSync } from 'esbuild'
import { CHROMIUM_FLAGS, findChromium, findFirefox } from '../../scripts/lib/browsers.js'
import { ROOT } from '../../scripts/lib/run.js'
import { INPUTS } from '../lib/inputs.js'

const TIME_LIMIT_MS = 15 * 60_000

const PAGE = `<!doctype html><meta charset="utf-8"><title>Benchmark</title><script type="module">
import('./group.js').catch((error) => fetch('failure', { method: 'POST', body: error + '\\n' + error.stack }))
</script>`

// Only an isolated page gets a fine clock.
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
}

// A new profile otherwise rounds the clock, opens welcome pages and calls home while the clock runs.
const FIREFOX_PREFERENCES = {
  'app.normandy.enabled': false,
  'browser.aboutwelcome.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.max_script_run_time': 0,
  'privacy.reduceTimerPrecision': false,
  'privacy.reduceTimerPrecision.unconditional': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  // Whatever else it would fetch goes to the page's own server, which has no such thing.
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
}

/** How to find each browser, and its arguments for a new profile and the server's port. */
export const BROWSERS = {
  chromium: {
    find: findChromium,
    /** @type {(profile: string, port: number) => string[]} */
    args: (profile) => ['--headless', '--no-first-run', `--user-data-dir=${profile}`, ...CHROMIUM_FLAGS],
  },
  firefox: {
    find: findFirefox,
    /** @type {(profile: string, port: number) => string[]} */
    args(profile, port) {
      const all = { ...FIREFOX_PREFERENCES, 'network.proxy.http_port': port, 'network.proxy.ssl_port': port }
      const lines = Object.entries(all).map(
        ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
      )
      writeFileSync(join(profile, 'user.js'), lines.join(''))
      return ['--headless', '--no-remote', '--profile', profile]
    },
  },
}

/**
 * @param {keyof typeof BROWSERS} name
 * @param {string} group
 * @param {import('../lib/types.ts').Settings} settings
 * @returns {Promise<import('../lib/types.ts').Result>}
 */
export async function measureInBrowser(name, group, settings) {
  const program = BROWSERS[name].find()
  const server = serve(bundle(group, settings)).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address())

  const profile = mkdtempSync(join(tmpdir(), 'quintessence-bench-'))
  const args = [...BROWSERS[name].args(profile, port), `http://127.0.0.1:${port}/`]
  const browser = spawn(program, args, { stdio: 'ignore', timeout: TIME_LIMIT_MS })
  const exit = once(browser, 'exit')
  try {
    const [path, body] = await Promise.race([once(server, 'post'), exit.then(() => [])])
    if (path === '/result') return JSON.parse(body)
    throw new Error(body ?? `${name} stopped before it gave a result.`)
  } finally {
    browser.kill()
    await exit
    server.close().closeAllConnections()
    // The browser's children may still be writing there. Unlike rmSync, this lists the folder again on each try.
    await rm(profile, { recursive: true, force: true, maxRetries: 10 })
  }
}

/**
 * @param {string} group
 * @param {import('../lib/types.ts').Settings} settings
 */
function bundle(group, settings) {
  const contents = `
    import { measure } from './groups/${group}.js'
    import { runInPage } from './hosts/page.js'
    await runInPage(measure, ${JSON.stringify(settings)})`
  const stdin = { contents, resolveDir: join(ROOT, 'bench') }
  const alias = {
    'quintessence-chess': join(settings.pkg, 'index.js'),
    'quintessence-chess/scalar': join(settings.pkg, 'scalar.js'),
    'quintessence-chess/variants': join(settings.pkg, 'variants.js'),
  }
  const { outputFiles } = buildSync({
    stdin,
    alias,
    bundle: true,
    format: 'esm',
    write: false,
    logLevel: 'silent',
  })
  return outputFiles[0].text
}

/**
 * A server for the page, its script and the inputs. It emits `post` with what the page sends back.
 * @param {string} script
 */
function serve(script) {
  /** @type {Map<string | undefined, [type: string, body: string | Buffer]>} */
  const files = new Map([
    ['/', ['text/html', PAGE]],
    ['/group.js', ['text/javascript', script]],
  ])
  for (const name of readdirSync(INPUTS)) {
    files.set(`/inputs/${name}`, ['application/octet-stream', readFileSync(join(INPUTS, name))])
  }
  const server = createServer(async (request, response) => {
    const file = files.get(request.url)
    if (file) {
      response.writeHead(200, { 'Content-Type': file[0], ...ISOLATION }).end(file[1])
    } else if (request.url === '/result' || request.url === '/failure') {
      server.emit('post', request.url, await text(request))
      response.end()
    } else {
      response.writeHead(404).end()
    }
  })
  return server
}
