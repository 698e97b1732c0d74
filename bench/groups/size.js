// What a page downloads, after brotli.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { brotliCompressSync } from 'node:zlib'
import { buildSync } from 'esbuild'
import { ROOT } from '../../scripts/lib/run.js'
import { isWanted } from '../lib/rows.js'

/** @import { Host, Result } from '../lib/types.ts' */

/** What a program takes from each entry, and the most KB that it may weigh. A download grows only by a decision. */
export const DOWNLOADS = [
  { work: '`Position` from `/core`', names: '{ Position }', entry: 'core', limit: 42 },
  { work: '`Chess` from `/chess`', names: '{ Chess }', entry: 'chess', limit: 50 },
  { work: 'the whole main entry', names: '*', entry: 'index', limit: 134 },
  { work: 'the whole of `/variants`', names: '*', entry: 'variants', limit: 150 },
]

/**
 * @param {Host} host
 * @returns {Result}
 */
export function measure(host) {
  const against = { name: 'chess.js', value: bundledSize("export * from 'chess.js'") }
  const rows = DOWNLOADS.flatMap(({ work, names, entry, limit }) => {
    const file = join(host.pkg, `${entry}.js`)
    // Only another build may lack an entry.
    if (!isWanted(host, work) || (host.pkg !== join(ROOT, 'pkg') && !existsSync(file))) return []
    const value = bundledSize(`export ${names} from ${JSON.stringify(file)}`)
    return [{ work, unit: 'KB', value, against, limit }]
  })
  return { rows }
}

/**
 * The KB of a module with all that it imports, bundled and minified for a browser.
 * @param {string} contents
 * @param {string} [resolveDir]
 */
export function bundledSize(contents, resolveDir = ROOT) {
  const stdin = { contents, resolveDir }
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false })
  return compressedSize(outputFiles[0].contents)
}

/** @param {Uint8Array} bytes */
export function compressedSize(bytes) {
  return brotliCompressSync(bytes).length / 1000
}
