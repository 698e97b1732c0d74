// What a page downloads, after brotli.
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { brotliCompressSync } from 'node:zlib'
import { buildSync } from 'esbuild'
import { ROOT } from '../../scripts/lib/run.js'

/** @import { Result, Row } from '../lib/types.ts' */

export const WASM_LIMIT_KB = 60
export const ENTRY_LIMIT_KB = 90

/** @returns {Result} */
export function measure() {
  const pkg = join(ROOT, 'pkg')
  const modules = readdirSync(pkg, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.wasm'),
  )
  if (modules.length !== 2) throw new Error(`pkg/ should hold two .wasm files, and holds ${modules.length}.`)

  const against = { name: 'chess.js', value: bundled("export * from 'chess.js'") }
  /** @type {(work: string, value: number, maxValue?: number) => Row} */
  const row = (work, value, maxValue) => {
    return { work, unit: 'KB', value, against, target: maxValue ? { maxValue } : undefined, exact: true }
  }
  return {
    rows: [
      ...modules
        .sort()
        .map((name) =>
          row(`size of ${basename(name)}`, compressed(readFileSync(join(pkg, name))), WASM_LIMIT_KB),
        ),
      row('size of the whole default entry', bundled("export * from 'quintessence-chess'"), ENTRY_LIMIT_KB),
      row('size of `Position` alone', bundled("export { Position } from 'quintessence-chess'")),
    ],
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
