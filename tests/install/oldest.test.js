// The oldest browsers that docs/loading.md names are those that have what the package uses, by MDN's data.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { transformSync } from 'esbuild'
import { ROOT } from '../../scripts/lib/run.js'
import { javascriptFeatures, wasmFeatures } from './features.js'
import { createProject } from './project.js'

const BROWSERS = ['safari', 'firefox', 'chrome']
const ENTRIES = {
  'quintessence-chess': { script: 'index.js', wasm: 'simd128.wasm' },
  'quintessence-chess/core': { script: 'core.js', wasm: 'core.wasm' },
  'quintessence-chess/chess': { script: 'chess.js', wasm: 'chess.wasm' },
  'quintessence-chess/scalar': { script: 'shared/main.js', wasm: 'scalar.wasm' },
  'quintessence-chess/slim': { script: 'shared/main.js', wasm: 'scalar.wasm' },
}
/** Where a signal has no reason, an abort still ends the reading. */
const OPTIONAL = ['api.AbortSignal.reason']

const project = createProject({ tools: ['@mdn/browser-compat-data@8.1.9'] })
const data = JSON.parse(project.read('node_modules/@mdn/browser-compat-data/data.json'))
const supportOf = (feature) =>
  feature.split('.').reduce((group, key) => group?.[key], data)?.__compat?.support
const javascript = javascriptFeatures().filter((feature) => supportOf(feature) && !OPTIONAL.includes(feature))

/** The first version with a feature, under its own name and with no flag. */
function since(feature, browser) {
  const plain = [supportOf(feature)[browser]]
    .flat()
    .filter((entry) => !entry.flags && !entry.prefix && !entry.alternative_name)
  return Math.min(...plain.map((entry) => Number(String(entry.version_added).replace('≤', '')) || Infinity))
}

/** The versions that end the entry's row in the manual. */
function documented(entry) {
  const row = readFileSync(join(ROOT, 'docs/loading.md'), 'utf8')
    .split('\n')
    .find((line) => line.startsWith(`| \`${entry}\` `))
  return row.split('|').slice(-4, -1).map(Number)
}

for (const [entry, { script, wasm }] of Object.entries(ENTRIES)) {
  const oldest = documented(entry)

  test(`the wasm of ${entry} sets its oldest browsers`, () => {
    const features = ['webassembly.BigInt-to-i64-integration', ...wasmFeatures(join(ROOT, 'pkg', wasm))]
    assert.deepEqual(
      BROWSERS.map((browser) => Math.max(...features.map((feature) => since(feature, browser)))),
      oldest,
    )
  })

  test(`they have every built-in that ${entry} uses`, () => {
    assert.ok(javascript.includes('javascript.builtins.Array.map') && javascript.includes('api.TextDecoder'))
    const isTooNew = (feature) => BROWSERS.some((browser, at) => since(feature, browser) > oldest[at])
    assert.deepEqual(javascript.filter(isTooNew), [])
  })

  test(`they read the syntax of ${entry} as it is`, () => {
    const code = readFileSync(join(ROOT, 'pkg', script), 'utf8')
    const target = BROWSERS.map((browser, at) => browser + oldest[at])
    // These browsers have `\p{...}`. esbuild counts only those that know the latest Unicode.
    const supported = { 'regexp-unicode-property-escapes': true }
    const lines = (options) => transformSync(code, options).code.split('\n')
    const unchanged = new Set(lines({ target, supported }))
    assert.deepEqual(
      lines().filter((line) => !unchanged.has(line)),
      [],
    )
  })
}
