// No files import each other, and each layer uses only those before it.
import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'node:test'
import { ROOT } from '../../scripts/lib/run.js'
import { breaches, circles, javascriptImports, rustImports } from './imports.js'

const RUST_LAYERS = `
  types text error attacks board variant_state setup chess960 position movegen variants outcome notation hints perft pgn game serialization wasm allocator lib`
  .trim()
  .split(' ')
  .map((name) => `src/${name}`)

const JAVASCRIPT_LAYERS = [
  'js/generated/',
  // Loading refuses arguments and throws errors like the rest, which then stands on the instance.
  ...['types', 'errors', 'arguments', 'codes'].map((name) => `js/core/${name}.ts`),
  'js/load/',
  'js/core/',
  'js/chessjs/',
  'js/variants/',
  'js/extras/',
  'js/pgn/',
  'js/',
  'www/',
  'scripts/',
  'bench/',
]

/** The texts of the files under a folder, by path. */
function sources(folder, pattern) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`
    if (entry.isDirectory())
      return ['target', 'node_modules'].includes(entry.name) ? [] : sources(path, pattern)
    return pattern.test(path) ? [[path, readFileSync(join(ROOT, path), 'utf8')]] : []
  })
}

const scripts = ['js', 'www', 'scripts', 'bench'].flatMap((folder) => sources(folder, /\.[jt]s$/))

for (const [language, imports, layers] of [
  ['Rust', rustImports(new Map(sources('src', /\.rs$/))), RUST_LAYERS],
  ['JavaScript', javascriptImports(new Map(scripts)), JAVASCRIPT_LAYERS],
]) {
  test(`the ${language} has no circle of imports`, () => {
    assert.ok([...imports.values()].flat().length > imports.size)
    assert.deepEqual(circles(imports), [])
  })

  test(`the ${language} keeps to its layers`, () => assert.deepEqual(breaches(imports, layers), []))
}

describe('the check itself', () => {
  const files = (texts) => new Map(Object.entries(texts))

  test('finds a circle through a type, a JSDoc comment and a dynamic import', () => {
    const imports = javascriptImports(
      files({
        'a/one.ts': "import type { Two } from '../b/two.js'",
        'b/two.js': "/** @import { Three } from './three.js' */",
        'b/three.js': "await import('../a/one.js')",
      }),
    )
    assert.deepEqual(circles(imports), ['a/one.ts -> b/two.js -> b/three.js -> a/one.ts'])
    assert.deepEqual(breaches(imports, ['a/', 'b/']), ['a/one.ts -> b/two.js'])
    assert.deepEqual(breaches(imports, ['b/']), ['a/one.ts is in no layer'])
  })

  test('follows Rust names to the file that defines them', () => {
    const imports = rustImports(
      files({
        'src/lib.rs': 'mod a;\nmod b;\npub use a::*;',
        'src/a/mod.rs': 'mod one;\npub use one::{One, Other as Third};',
        'src/a/one.rs': 'pub struct One;\npub enum Other {}\nfn f() { crate::b::two() }',
        'src/b.rs': 'use crate::{a::{self, Third}};\npub const fn two() {}',
        'src/c.rs':
          '// crate::b::two\nfn f(_: crate::One) {}\n#[cfg(test)]\nmod tests { use crate::b::two; }',
      }),
    )
    assert.deepEqual(circles(imports), ['src/a/one.rs -> src/b.rs -> src/a/one.rs'])
    assert.deepEqual(imports.get('src/c.rs'), ['src/a/one.rs'])
  })
})
