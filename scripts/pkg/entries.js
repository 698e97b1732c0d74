// What the package is made of. `exports` in package.json names the files that come of it.

/**
 * The .wasm files. `features` are Cargo's, and choose the exports.
 * @type {Record<string, { features: string, simd: boolean }>}
 */
export const BUILDS = {
  simd128: { features: 'bindings', simd: true },
  scalar: { features: 'bindings', simd: false },
  core: { features: 'export-core', simd: true },
  chess: { features: 'export-chessjs', simd: true },
  variants: { features: 'export-pgn,variants', simd: true },
  'variants-scalar': { features: 'export-pgn,variants', simd: false },
}

/**
 * JavaScript that several entries and formats share.
 * @typedef {object} Body
 * @property {string} name
 * @property {string} main The file in js/entries with all that those entries export.
 * @property {string} simd128 Its build.
 * @property {string} [scalar] The same exports without SIMD.
 * @property {string} wayOut What to import where there is no SIMD.
 * @property {boolean} [hasVariants] Whether its code and its types have the variants.
 */

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} main The file in js/entries whose exports it has.
 * @property {Body} body
 * @property {'simd128' | 'scalar'} [embeds] Without it, `init` fetches a build.
 */

const wayOut = "Import 'quintessence-chess/scalar', or let init() from 'quintessence-chess/slim' pick a build."

/** @type {Body} */
const MAIN = { name: 'main', main: 'slim', simd128: 'simd128', scalar: 'scalar', wayOut }

/** @type {Body} */
const VARIANTS = {
  name: 'variants',
  main: 'variants-slim',
  simd128: 'variants',
  scalar: 'variants-scalar',
  wayOut: "Let init() from 'quintessence-chess/variants/slim' pick a build.",
  hasVariants: true,
}

/** @type {(name: string) => Entry} */
const light = (name) => ({ name, main: name, body: { name, main: name, simd128: name, wayOut }, embeds: 'simd128' })

/** @type {Entry[]} */
export const ENTRIES = [
  { name: 'index', main: 'index', body: MAIN, embeds: 'simd128' },
  { name: 'scalar', main: 'index', body: MAIN, embeds: 'scalar' },
  { name: 'slim', main: 'slim', body: MAIN },
  light('core'),
  light('chess'),
  { name: 'variants', main: 'variants', body: VARIANTS, embeds: 'simd128' },
  { name: 'variants-slim', main: 'variants-slim', body: VARIANTS },
]
