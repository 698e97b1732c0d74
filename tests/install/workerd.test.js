// Cloudflare's runtime, which compiles no wasm while it handles a request.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { LIGHT_ENTRIES, PLAYED_LIGHT, assertRefused, attempt, importing, played } from './programs.js'
import { createProject } from './project.js'

const project = createProject({ tools: ['workerd@1.20261211.1', 'esbuild@0.28.2'] })

/** Bundles a handler with the conditions that Wrangler sets, and runs it once. */
function result(imports, body, date = '2026-12-01') {
  project.write({
    'worker.js': `${imports}
      export default { async test() { console.log('result: ' + JSON.stringify(await ${attempt(body)})) } }`,
  })
  const conditions = '--conditions=workerd,worker,browser'
  const wasm = ['--loader:.wasm=copy', '--asset-names=chess']
  project.npx('esbuild', 'worker.js', '--bundle', '--format=esm', conditions, ...wasm, '--outdir=dist')
  const modules = ['(name = "worker.js", esModule = embed "dist/worker.js")']
  if (project.read('dist/worker.js').includes('./chess.wasm')) {
    modules.push('(name = "chess.wasm", wasm = embed "dist/chess.wasm")')
  }
  project.write({
    'config.capnp': `
      using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        services = [(name = "main", worker = (modules = [${modules}], compatibilityDate = "${date}"))]
      );`,
  })
  return JSON.parse(/result: (.*)/.exec(project.npx('workerd', 'test', 'config.capnp'))[1])
}

for (const date of ['2024-01-01', '2026-12-01']) {
  test(`the default entry plays with the compatibility date ${date}`, () => {
    assert.deepEqual(result(importing(), 'return play(api)', date), played('simd128'))
  })
}

for (const name of LIGHT_ENTRIES) {
  test(`/${name} plays`, () => {
    assert.deepEqual(result(importing(`/${name}`), 'return playLight(api)'), PLAYED_LIGHT)
  })
}

test("the files for Vercel's edge runtime differ only in how they spell the import", () => {
  const shipped = (name) => project.read(`node_modules/quintessence-chess/pkg/${name}.js`)
  for (const prefix of ['', ...LIGHT_ENTRIES.map((name) => `${name}.`)]) {
    assert.equal(shipped(`${prefix}edge-light`), shipped(`${prefix}workerd`).replace('.wasm', '.wasm?module'))
  }
})

test('an embedded build is refused, with advice that works', () => {
  assertRefused(result(importing('/scalar'), 'return play(api)'), 'wasm-blocked', /import the \.wasm file/)
  const imports = `${importing('/slim')}import wasm from 'quintessence-chess/scalar.wasm'`
  assert.deepEqual(result(imports, 'await api.init(wasm); return play(api)'), played('scalar'))
})
