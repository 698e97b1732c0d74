// What a page downloads, after brotli.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliCompressSync } from 'node:zlib'
import { buildSync } from 'esbuild'
import { ROOT } from '../../scripts/lib/run.js'
import { isWanted } from '../lib/rows.js'

/** @import { Host, Result } from '../lib/types.ts' */

// Just above the present sizes, so that the download grows only by a decision.
export const WASM_LIMIT_KB = 91
export const ENTRY_LIMIT_KB = 120

/**
 * @param {Host} host
 * @returns {Result}
 */
export function measure(host) {
  const { pkg } = host
  const entry = JSON.stringify(join(pkg, 'index.js'))
  const against = { name: 'chess.js', value: bundled("export * from 'chess.js'") }
  const modules = ['simd128.wasm', 'scalar.wasm'].map((name) => {
    return { work: name, unit: 'KB', value: compressed(readFileSync(join(pkg, name))), limit: WASM_LIMIT_KB }
  })
  const whole = bundled(`export * from ${entry}`)
  return {
    rows: [
      { work: 'the whole default entry', unit: 'KB', value: whole, against, limit: ENTRY_LIMIT_KB },
      {
        work: '`Position` alone, with the wasm',
        unit: 'KB',
        value: bundled(`export { Position } from ${entry}`),
        against,
      },
      ...modules,
    ].filter(({ work }) => isWanted(host, work)),
  }
}

/**
 * The size of a module with all that it imports, bundled and minified for a browser.
 * @param {string} contents
 */
function bundled(contents) {
  const stdin = { contents, resolveDir: ROOT }
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false })
  return compressed(outputFiles[0].contents)
}

/** @param {Uint8Array} bytes */
function compressed(bytes) {
  return brotliCompressSync(bytes).length / 1000
}
