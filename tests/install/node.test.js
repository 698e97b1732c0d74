import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { node24 } from '../../scripts/lib/toolchain.js'
import {
  LIGHT_ENTRIES,
  NO_SIMD,
  PLAYED_LIGHT,
  assertRefused,
  attempt,
  importing,
  played,
  requiring,
} from './programs.js'
import { createProject } from './project.js'

const project = createProject()

const FORMATS = { import: ['main.js', importing], require: ['main.cjs', requiring] }

/** Logs every use of what loading the wasm needs. */
const WATCH = `
  const used = []
  for (const name of ['WebAssembly', 'TextDecoder', 'TextEncoder', 'atob', 'fetch']) {
    const value = globalThis[name]
    Object.defineProperty(globalThis, name, { get: () => (used.push(name), value) })
  }
  const globals = Reflect.ownKeys(globalThis).length`

for (const [version, node] of [
  [process.version, process.execPath],
  ['24', node24()],
]) {
  for (const [format, [file, loading]] of Object.entries(FORMATS)) {
    const result = (entry, body, ...flags) => {
      project.write({ [file]: `${loading(entry)}${attempt(body)}.then(JSON.stringify).then(console.log)` })
      return JSON.parse(project.run(node, [...flags, file]))
    }
    const sync = 'return play(api)'
    const light = 'return playLight(api)'
    const slim = 'await api.init(); return play(api)'

    describe(`Node ${version}, ${format}`, () => {
      test('each entry plays', () => {
        assert.deepEqual(result('', sync), played('simd128'))
        assert.deepEqual(result('/scalar', sync), played('scalar'))
        assert.deepEqual(result('/slim', slim), played('simd128'))
        for (const name of LIGHT_ENTRIES) assert.deepEqual(result(`/${name}`, light), PLAYED_LIGHT)
      })

      if (NO_SIMD) {
        test('each entry plays without SIMD', () => {
          assert.deepEqual(result('', sync, NO_SIMD), played('scalar'))
          assert.deepEqual(result('/scalar', sync, NO_SIMD), played('scalar'))
          assert.deepEqual(result('/slim', slim, NO_SIMD), played('scalar'))
        })

        test('a light entry names the way out without SIMD', () => {
          for (const name of LIGHT_ENTRIES) {
            assertRefused(result(`/${name}`, light, NO_SIMD), 'simd-unsupported', /chess\/scalar/)
          }
        })
      }

      test('/slim before init says to call it', () => {
        assertRefused(result('/slim', sync), 'not-initialized', /await init\(\)/)
      })

      test('an engine without WebAssembly is named', () => {
        assertRefused(result('', sync, '--jitless'), 'wasm-blocked', /needs WebAssembly/)
        assertRefused(result('/slim', slim, '--jitless'), 'wasm-blocked', /needs WebAssembly/)
      })
    })
  }
}

test('a default import has all the named exports, as with chess.js', () => {
  project.write({
    'default.js': `
      import assert from 'node:assert/strict'
      import * as namespace from 'quintessence-chess'
      const { default: all, ...named } = namespace
      assert.deepEqual(all, named)
      console.log(new all.Position().turn())`,
  })
  assert.equal(project.node('default.js'), 'w')
})

test('import and require give the same classes', () => {
  project.write({
    'same.js': `
      import assert from 'node:assert/strict'
      import { createRequire } from 'node:module'
      for (const entry of ['', '/scalar', '/slim', '/core', '/chess', '/variants', '/variants/slim']) {
        const { default: all, ...imported } = await import('quintessence-chess' + entry)
        assert.deepEqual(imported, createRequire(import.meta.url)('quintessence-chess' + entry))
        console.log(Object.keys(imported).length > 5)
      }`,
  })
  assert.deepEqual(project.node('same.js').split('\n'), Array(7).fill('true'))
})

test('importing starts nothing and adds no global', () => {
  project.write({
    'empty.js': '',
    'quiet.cjs': `${WATCH}
      async function main() {
        // Node's own loader uses WebAssembly when it starts.
        await import('./empty.js')
        used.length = 0
        for (const entry of ['', '/scalar', '/slim', '/core', '/chess', '/variants', '/variants/slim']) {
          require('quintessence-chess' + entry)
          await import('quintessence-chess' + entry)
        }
        const atImport = [...used, Reflect.ownKeys(globalThis).length - globals]
        require('quintessence-chess').backend()
        console.log(JSON.stringify({ atImport, watched: used.includes('WebAssembly') }))
      }
      main()`,
  })
  assert.deepEqual(JSON.parse(project.node('quiet.cjs')), { atImport: [0], watched: true })
})

test('the .wasm files are found in a folder with an awkward name', () => {
  const folder = 'a b#c%20é'
  const copy = (name) => [
    `${folder}/${name}`,
    project.read(`node_modules/quintessence-chess/pkg/${name}`, null),
  ]
  project.write({
    ...Object.fromEntries(
      ['slim.js', 'slim.cjs', 'shared/main.js', 'shared/main.cjs', 'simd128.wasm'].map(copy),
    ),
    [`${folder}/main.js`]: `
      import * as imported from './slim.js'
      import required from './slim.cjs'
      for (const api of [imported, required]) await api.init()
      console.log(imported.backend(), required.backend())`,
  })
  assert.equal(project.node(`${folder}/main.js`), 'simd128 simd128')
})
