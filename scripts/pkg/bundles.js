// Writes the package's JavaScript.
//
// The ES module of an entry that embeds its SIMD128 build is one file, which works when it is copied alone and
// which bundlers can shake. Every other file is a few lines, which hand a body in shared/ its source of wasm.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { asStatements, bindingsFactory, bundle } from './bundle.js'
import { ENTRIES } from './entries.js'

/** @import { Body, Entry } from './entries.js' */
/** @typedef {Record<string, import('./wasm.js').Build>} Builds */

/** How each edge runtime spells the import of a compiled module. */
const EDGE_RUNTIMES = { workerd: '.wasm', 'edge-light': '.wasm?module' }

/** What a URL of the package starts from, in each format. */
const OWN_URL = { esm: 'import.meta.url', cjs: '`file://${__filename.replace(/[%#?]/g, encodeURIComponent)}`' }

/**
 * The inverse of `fromPrintable` in js/load/printable.ts, which explains the numbers.
 * @param {number} byte
 */
function printable(byte) {
  const digits = byte < 85 ? [byte] : [85 + Math.floor((byte - 85) / 87), (byte - 85) % 87]
  return String.fromCharCode(...digits.map((digit) => digit + 40))
}

/**
 * The `source` that js/load/virtual/source.d.ts declares, as an expression.
 * @param {Entry} entry
 * @param {keyof typeof OWN_URL} format
 * @param {Builds} builds
 */
function sourceOf({ body, embeds }, format, builds) {
  // Bundlers recognise this exact form, with a literal file name, and copy the file.
  /** @param {'simd128' | 'scalar'} backend */
  const url = (backend) => `${backend}Url: () => new URL('./${body[backend]}.wasm', ${OWN_URL[format]})`
  if (!embeds) return `{ ${url('simd128')}, ${url('scalar')} }`
  const build = String(body[embeds])
  // Node takes the CommonJS file, and scans all of it for an `import`. So a large build stands apart.
  const isForNode = format === 'cjs' && embeds === 'simd128' && body.scalar
  if (isForNode) return `{ base64: () => require('./shared/${build}.base64.cjs'), ${url('scalar')} }`
  return `{ embedded: ${JSON.stringify(Array.from(builds[build].wasm, printable).join(''))} }`
}

/**
 * @param {Body} body
 * @param {string} source An expression.
 * @param {Builds} builds
 */
async function modulesFor({ simd128, scalar = simd128, wayOut }, source, builds) {
  const { glue } = builds[simd128]
  if (builds[scalar].glue !== glue) throw new Error(`The builds ${simd128} and ${scalar} no longer share their glue.`)
  return {
    '#bindings': await bindingsFactory(glue),
    '#source': `export const source = ${source}\nexport const WAY_OUT = ${JSON.stringify(wayOut)}`,
  }
}

/**
 * Sets the global that js/load/virtual/source.d.ts declares.
 * @param {Body} body
 */
function optionsFor({ hasVariants = false }) {
  return { define: { HAS_VARIANTS: String(hasVariants) } }
}

/**
 * @param {Body} body
 * @param {Builds} builds
 * @returns {Promise<Record<string, string>>} The text of each file.
 */
async function bodyFiles(body, builds) {
  const module = await bundle(`export * from './${body.main}.ts'`, await modulesFor(body, 'entrySource', builds), optionsFor(body))
  const create = `function create(entrySource) {\n${asStatements(module)}}\n`
  return {
    [`shared/${body.name}.js`]: `export ${create}`,
    [`shared/${body.name}.cjs`]: `'use strict';\nexports.create = ${create}`,
  }
}

/**
 * @param {Entry} entry
 * @param {Builds} builds
 * @returns {Promise<Record<string, string>>} The text of each file.
 */
async function entryFiles(entry, builds) {
  const { name, main, body, embeds } = entry
  const source = sourceOf(entry, 'esm', builds)
  const modules = await modulesFor(body, source, builds)
  const everything = `export * from './${main}.ts'`
  const names = `{ ${(await bundle(everything, modules)).names.join(', ')} }`
  // Node gives chess.js, which is CommonJS there, a default export. Bundlers can drop a literal that is not used.
  const exports = `export ${names};\nexport default ${names};\n`
  /** @param {string} source */
  const onBody = (source) => `import { create } from './shared/${body.name}.js';\nconst ${names} = create(${source});\n${exports}`
  const prefix = name === 'index' ? '' : `${name}.`

  const files = {
    [`${name}.js`]: onBody(source),
    [`${name}.cjs`]: `const ${names} = require('./shared/${body.name}.cjs').create(${sourceOf(entry, 'cjs', builds)});\nmodule.exports = ${names};\n`,
    // So that in Node, `import` and `require` give the same classes.
    [`${prefix}node.js`]: `import all from './${name}.cjs';\nconst ${names} = all;\n${exports}`,
  }
  if (embeds !== 'simd128') return files

  files[`${name}.js`] = (await bundle(`import ${names} from './${main}.ts'\n${exports}`, modules, optionsFor(body))).code
  for (const [runtime, ending] of Object.entries(EDGE_RUNTIMES)) {
    files[`${prefix}${runtime}.js`] = `import compiled from './${body.simd128}${ending}';\n${onBody('{ compiled }')}`
  }
  if (body.scalar) {
    files[`shared/${body.simd128}.base64.cjs`] = `module.exports = '${builds[body.simd128].wasm.toString('base64')}';\n`
  }
  if (name === 'index') {
    const script = await bundle(everything, modules, { ...optionsFor(body), format: 'iife', globalName: 'QuintessenceChess', minify: true })
    files['index.global.js'] = script.code
  }
  return files
}

/**
 * @param {Builds} builds
 * @param {string} out
 */
export async function writeBundles(builds, out) {
  const bodies = [...new Set(ENTRIES.map(({ body }) => body))]
  const groups = await Promise.all([
    ...bodies.map((body) => bodyFiles(body, builds)),
    ...ENTRIES.map((entry) => entryFiles(entry, builds)),
  ])
  mkdirSync(join(out, 'shared'), { recursive: true })
  for (const [name, text] of groups.flatMap(Object.entries)) writeFileSync(join(out, name), text)
}
