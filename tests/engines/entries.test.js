// Each entry of the packed tarball in WebKit and Firefox. tests/install has them in Chromium.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { serve } from '../install/pages.js'
import { plainPages } from '../install/plain-pages.js'
import { LIGHT_ENTRIES, PLAYED_LIGHT, assertRefused, played } from '../install/programs.js'
import { useEngine } from './browsers.js'

const project = plainPages()
const policy = (text) => ({ 'Content-Security-Policy': text })

for (const engine of ['WebKit', 'Firefox']) {
  describe(engine, () => {
    const visit = useEngine(engine)

    for (const page of ['default', 'scalar', 'slim', 'global', 'module-worker', 'classic-worker']) {
      test(`the ${page} page plays`, async (t) => {
        const backend = page === 'scalar' ? 'scalar' : 'simd128'
        assert.deepEqual(await visit(`${await serve(t, project.path)}${page}.html`), played(backend))
      })
    }

    for (const page of LIGHT_ENTRIES) {
      test(`/${page} plays a game`, async (t) => {
        assert.deepEqual(await visit(`${await serve(t, project.path)}${page}.html`), PLAYED_LIGHT)
      })
    }

    for (const page of ['default', 'slim']) {
      test(`under a strict policy the ${page} page names the keyword, which is then enough`, async (t) => {
        const strict = await serve(t, project.path, policy("default-src 'self'"))
        assertRefused(
          await visit(`${strict}${page}.html`),
          'wasm-blocked',
          /'wasm-unsafe-eval' to script-src/,
        )
        const mended = await serve(t, project.path, policy("default-src 'self' 'wasm-unsafe-eval'"))
        assert.deepEqual(await visit(`${mended}${page}.html`), played('simd128'))
      })
    }
  })
}

describe('WebKit without SIMD', () => {
  const visit = useEngine('WebKit without SIMD')

  for (const page of ['default', ...LIGHT_ENTRIES]) {
    test(`the ${page} entry names the two that work`, async (t) => {
      assertRefused(
        await visit(`${await serve(t, project.path)}${page}.html`),
        'simd-unsupported',
        /\/scalar.*\/slim/,
      )
    })
  }

  for (const page of ['scalar', 'slim']) {
    test(`the ${page} page plays`, async (t) => {
      assert.deepEqual(await visit(`${await serve(t, project.path)}${page}.html`), played('scalar'))
    })
  }
})
