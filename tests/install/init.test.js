// What `init` of the slim entry takes, and how it fails.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { test } from 'node:test'
import { promisify } from 'node:util'
import { serve } from './pages.js'
import { NO_SIMD, assertRefused, attempt, importing, played } from './programs.js'
import { ENV, createProject } from './project.js'

const project = createProject({ files: { 'index.html': '<!doctype html>' } })

const PRELUDE = `${importing('/slim')}
  import { readFileSync } from 'node:fs'
  import { runInNewContext } from 'node:vm'
  const { init } = api
  const url = new URL(import.meta.resolve('quintessence-chess/scalar.wasm'))
  const bytes = readFileSync(url)
`

/** Does not block, since the program may fetch from a server in this process. */
async function result(body, ...flags) {
  project.write({ 'main.js': `${PRELUDE}console.log(JSON.stringify(await ${attempt(body)}))` })
  const options = { cwd: project.path, env: ENV }
  return JSON.parse((await promisify(execFile)(process.execPath, [...flags, 'main.js'], options)).stdout)
}

const SOURCES = {
  'a URL': 'url',
  'a URL as a string': 'url.href',
  'a Buffer': 'bytes',
  'an ArrayBuffer': 'new Uint8Array(bytes).buffer',
  'a view of part of a buffer': 'new DataView(new Uint8Array([9, ...bytes, 9]).buffer, 1, bytes.length)',
  'a Response of any content type': 'new Response(bytes)',
  'a promise': 'Promise.resolve(bytes)',
  'a compiled module': 'new WebAssembly.Module(bytes)',
  'a module from another realm': "runInNewContext('new WebAssembly.Module(bytes)', { bytes })",
}

for (const [name, source] of Object.entries(SOURCES)) {
  test(`init takes ${name}`, async () => {
    assert.deepEqual(await result(`await init(${source}); return play(api)`), played('scalar'))
  })
}

test('the first call decides, and later ones do nothing', async () => {
  const body = `
    await Promise.all([init(bytes), init()])
    await init()
    await init(Promise.reject(new Error('unwanted')))
    return play(api)`
  assert.deepEqual(await result(body), played('scalar'))
})

test('a failed fetch names the URL and the status, and a second try works', async (t) => {
  const site = await serve(t, project.path)
  const missing = `init('${site}missing.wasm')`
  assertRefused(await result(`await ${missing}`), 'load-failed', /missing\.wasm.*404.*pass the URL/)
  const retry = `
    await ${missing}.catch(() => init('${site}node_modules/quintessence-chess/pkg/scalar.wasm'))
    return play(api)`
  assert.deepEqual(await result(retry), played('scalar'))
})

test('an index page served in place of the file is recognised', async (t) => {
  assertRefused(await result(`await init('${await serve(t, project.path)}')`), 'load-failed', /HTML page/)
})

const FAULTS = {
  'a missing file': ["new URL('missing.wasm', url)", /missing\.wasm.*ENOENT/],
  'a rejected promise': ["Promise.reject(new Error('offline'))", /offline.*pass the URL/],
  'half a file': ['bytes.subarray(0, 5000)', /a whole \.wasm file/],
  "another entry's file": ["new URL('core.wasm', url)", /this entry's \.wasm files/],
  'some other module': ['bytes.subarray(0, 8)', /of this release/],
}

for (const [name, [source, advice]] of Object.entries(FAULTS)) {
  test(`init explains ${name}`, async () => {
    assertRefused(await result(`await init(${source})`), 'load-failed', advice)
  })
}

test('a source of the wrong type is a TypeError', async () => {
  for (const source of ['null', '7', '{}'])
    assert.equal((await result(`await init(${source})`)).name, 'TypeError')
})

if (NO_SIMD) {
  test('the SIMD128 file is refused without SIMD', async () => {
    const body = "await init(new URL('simd128.wasm', url))"
    assertRefused(await result(body, NO_SIMD), 'simd-unsupported', /quintessence-chess\/scalar/)
  })
}
