// Pages with no bundler, and the loading errors that only a browser gives.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { serve, useChromium } from './pages.js'
import { PKG, plainPages } from './plain-pages.js'
import { LIGHT_ENTRIES, NO_SIMD, PLAYED_LIGHT, PLAY_LIGHT, assertRefused, played } from './programs.js'
import { Folder } from './project.js'

const project = plainPages()

const visit = useChromium()
const policy = (text) => ({ 'Content-Security-Policy': text })

for (const name of ['global', 'default', 'module-worker', 'classic-worker']) {
  test(`the ${name} page plays, and fetches no .wasm`, async (t) => {
    const site = await serve(t, project.path)
    assert.deepEqual(await visit(`${site}${name}.html`), { result: played('simd128'), fetched: [] })
  })
}

for (const name of LIGHT_ENTRIES) {
  test(`/${name} plays a game, and fetches no .wasm`, async (t) => {
    assert.deepEqual(await visit(`${await serve(t, project.path)}${name}.html`), {
      result: PLAYED_LIGHT,
      fetched: [],
    })
  })
}

test('a file works when it is copied alone', () => {
  const copy = (name) => [name, project.read(`${PKG}/${name}`)]
  const alone = new Folder().write({
    ...Object.fromEntries(['index.js', 'core.js', 'chess.js', 'index.global.js'].map(copy)),
    'package.json': { type: 'module' },
    'main.js': `${PLAY_LIGHT}
      import { readFileSync } from 'node:fs'
      const modules = await Promise.all(['index', 'core', 'chess'].map((name) => import('./' + name + '.js')))
      const script = (0, eval)(readFileSync('index.global.js', 'utf8') + '; QuintessenceChess')
      console.log(JSON.stringify([...modules, script].map(playLight)))`,
  })
  assert.deepEqual(JSON.parse(alone.node('main.js')), Array(4).fill(PLAYED_LIGHT))
})

test('the embedded module is the .wasm file, byte for byte', () => {
  project.write({
    'compare.js': `import * as api from '.${PKG}/index.js'
      WebAssembly.Module = new Proxy(WebAssembly.Module, {
        construct: (Module, [bytes]) => (console.log(Buffer.from(bytes).toString('hex')), new Module(bytes)),
      })
      api.backend()`,
  })
  // The first module is the empty one that asks whether wasm is allowed.
  assert.ok(project.node('compare.js').split('\n')[1] === project.read(`${PKG}/simd128.wasm`, 'hex'))
})

test('/slim fetches one file', async (t) => {
  const expected = { result: played('simd128'), fetched: [`${PKG}/simd128.wasm`] }
  assert.deepEqual(await visit(`${await serve(t, project.path)}slim.html`), expected)
})

test('/slim before init says to call it', async (t) => {
  const { result } = await visit(`${await serve(t, project.path)}early.html`)
  assertRefused(result, 'not-initialized', /await init\(\)/)
})

test('a failed fetch says what to serve', async (t) => {
  const { result } = await visit(`${await serve(t, project.path)}missing.html`)
  assertRefused(result, 'load-failed', /missing\.wasm.*404.*Serve/)
})

test('a fetch that the policy stops says what to serve', async (t) => {
  const { result } = await visit(`${await serve(t, project.path, policy("connect-src 'none'"))}slim.html`)
  assertRefused(result, 'load-failed', /simd128\.wasm.*Failed to fetch.*Serve/)
})

for (const name of ['default', 'slim']) {
  test(`under a strict policy the ${name} page names the keyword, which is then enough`, async (t) => {
    const strict = await serve(t, project.path, policy("default-src 'self'"))
    assertRefused(
      (await visit(`${strict}${name}.html`)).result,
      'wasm-blocked',
      /'wasm-unsafe-eval' to script-src/,
    )
    const mended = await serve(
      t,
      project.path,
      policy("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"),
    )
    assert.deepEqual((await visit(`${mended}${name}.html`)).result, played('simd128'))
  })
}

if (NO_SIMD) {
  const visitOld = useChromium([`--js-flags=${NO_SIMD}`])

  test('without SIMD the default and light entries name the two that work', async (t) => {
    const site = await serve(t, project.path)
    for (const name of ['default', ...LIGHT_ENTRIES]) {
      assertRefused((await visitOld(`${site}${name}.html`)).result, 'simd-unsupported', /\/scalar.*\/slim/)
    }
    assert.deepEqual(await visitOld(`${site}scalar.html`), { result: played('scalar'), fetched: [] })
    const expected = { result: played('scalar'), fetched: [`${PKG}/scalar.wasm`] }
    assert.deepEqual(await visitOld(`${site}slim.html`), expected)
  })
}
