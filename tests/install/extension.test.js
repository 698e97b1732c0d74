// A Manifest V3 extension in Chromium: its service worker, and content scripts in both worlds.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { chromium } from 'playwright-core'
import { CHROMIUM_FLAGS, PATIENCE_MS, findChromium } from '../../scripts/lib/browsers.js'
import { serve } from './pages.js'
import { PLAY, assertRefused, attempt, played } from './programs.js'
import { createProject } from './project.js'

const ALLOWING = "script-src 'self' 'wasm-unsafe-eval'"
const playing = attempt('return play(QuintessenceChess)')

const project = createProject()
const library = project.read('node_modules/quintessence-chess/pkg/index.global.js')
const show = (name) => `(result) => (document.documentElement.dataset.${name} = JSON.stringify(result))`

project.write({
  'site/index.html': '<!doctype html><link rel="icon" href="data:,">',
  'extension/main.js': `${library}\n${PLAY};\n${playing}.then(${show('main')})`,
  'extension/isolated.js': `${library}\n${PLAY};\n${playing}.then(${show('isolated')})
    chrome.runtime.sendMessage('play').then(${show('worker')})`,
  'extension/worker.js': `${library}\n${PLAY}
    chrome.runtime.onMessage.addListener((message, sender, reply) => (${playing}.then(reply), true))`,
})

/** What each of the three scripts got, under a policy for the page and perhaps one for the extension. */
async function results(t, pagePolicy, extensionPolicy) {
  const matches = ['http://127.0.0.1/*']
  project.write({
    'extension/manifest.json': {
      manifest_version: 3,
      name: 'Test',
      version: '1',
      background: { service_worker: 'worker.js' },
      content_scripts: [
        { matches, js: ['isolated.js'] },
        { matches, js: ['main.js'], world: 'MAIN' },
      ],
      content_security_policy: extensionPolicy && { extension_pages: extensionPolicy },
    },
  })
  const browser = await chromium.launchPersistentContext('', {
    executablePath: findChromium(),
    args: [...CHROMIUM_FLAGS, `--load-extension=${join(project.path, 'extension')}`],
    ignoreDefaultArgs: ['--disable-extensions'],
  })
  t.after(() => browser.close())
  browser.setDefaultTimeout(PATIENCE_MS)
  if (browser.serviceWorkers().length === 0) await browser.waitForEvent('serviceworker')

  const page = await browser.newPage()
  await page.goto(await serve(t, join(project.path, 'site'), { 'Content-Security-Policy': pagePolicy }))
  const read = async (name) => JSON.parse(await page.getAttribute(`html[data-${name}]`, `data-${name}`))
  return { isolated: await read('isolated'), main: await read('main'), worker: await read('worker') }
}

test('a strict page refuses content scripts, and the service worker that they are sent to plays', async (t) => {
  const { isolated, main, worker } = await results(t, "script-src 'self'", ALLOWING)
  for (const result of [isolated, main])
    assertRefused(result, 'wasm-blocked', /content script.*service worker/)
  assert.deepEqual(worker, played('simd128'))
})

test('the default manifest refuses the service worker, which is told what to add', async (t) => {
  const { isolated, main, worker } = await results(t, ALLOWING)
  assertRefused(worker, 'wasm-blocked', /'wasm-unsafe-eval'.*extension_pages in its manifest/)
  for (const result of [isolated, main]) assert.deepEqual(result, played('simd128'))
})
