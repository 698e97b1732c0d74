// The package's own case tests, for both builds, in WebKit.
import assert from 'node:assert/strict'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { buildSync } from 'esbuild'
import { PATIENCE_MS } from '../../scripts/lib/browsers.js'
import { ROOT } from '../../scripts/lib/run.js'
import { pageFor, serve } from '../install/pages.js'
import { createProject } from '../install/project.js'
import { cases } from '../package/support.js'
import { useEngine } from './browsers.js'

const TEST_FILES = ['cases.test.js', 'core.test.js', 'pgn-texts.test.js']
const STAND_IN = join(ROOT, 'tests/engines/node-in-page.js')

const files = readdirSync(join(ROOT, 'tests/cases'), { recursive: true })
  .map((name) => join(ROOT, 'tests/cases', name))
  .filter((path) => statSync(path).isFile())
  .map((path) => [pathToFileURL(path), readFileSync(path, 'base64')])

// The first two are Node's own modules, ported to browsers.
const project = createProject({
  tools: ['assert@2.1.0', 'buffer@6.0.3'],
  files: { 'index.html': pageFor('main.js'), 'assert.cjs': "module.exports = require('assert').strict" },
})

buildSync({
  stdin: {
    contents: `
      ${TEST_FILES.map((name) => `import './package/${name}'`).join('\n')}
      import { runTests } from 'node:test'
      globalThis.result = await runTests()`,
    resolveDir: join(ROOT, 'tests'),
  },
  absWorkingDir: project.path,
  alias: {
    'node:test': STAND_IN,
    'node:fs': STAND_IN,
    'node:assert/strict': './assert.cjs',
    buffer: 'buffer/',
  },
  inject: [STAND_IN],
  define: { 'import.meta.url': JSON.stringify(pathToFileURL(join(ROOT, 'tests/package/'))) },
  banner: { js: `globalThis.FILES = ${JSON.stringify(Object.fromEntries(files))};` },
  // The manifest says that no file has side effects, which a test file has.
  ignoreAnnotations: true,
  bundle: true,
  format: 'esm',
  outfile: 'main.js',
})

const visit = useEngine('WebKit')

test('WebKit passes them all', async (t) => {
  const { count, failures } = await visit(await serve(t, project.path), 5 * PATIENCE_MS)
  assert.deepEqual(failures, [])
  assert.ok(count >= 2 * ['fen', 'moves', 'reports', 'pgn'].flatMap(cases).length)
  t.diagnostic(`${count} tests`)
})
