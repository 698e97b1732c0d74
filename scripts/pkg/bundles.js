// Bundles js/ into one self-contained file for each entry and module format.
import { build } from 'esbuild'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../lib/run.js'

/** @typedef {import('./wasm.js').Build} Build */

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} main The file in js/ whose exports it has.
 * @property {string} source The file in js/load/sources that supplies its module.
 * @property {'simd128' | 'scalar'} [embeds]
 * @property {string} [imports] How its runtime spells the import of a compiled module.
 * @property {boolean} [defaultExport] Node gives chess.js, which is CommonJS there, a default export.
 * @property {('esm' | 'cjs' | 'iife')[]} formats
 */

/** @type {Entry[]} */
const ENTRIES = [
  { name: 'index', main: 'entries/index', source: 'embedded', embeds: 'simd128', formats: ['esm', 'cjs', 'iife'] },
  { name: 'node', main: 'entries/index', source: 'node', embeds: 'simd128', defaultExport: true, formats: ['esm', 'cjs'] },
  { name: 'workerd', main: 'entries/index', source: 'edge', imports: './simd128.wasm', formats: ['esm'] },
  { name: 'edge-light', main: 'entries/index', source: 'edge', imports: './simd128.wasm?module', formats: ['esm'] },
  { name: 'scalar', main: 'entries/index', source: 'embedded', embeds: 'scalar', formats: ['esm', 'cjs'] },
  { name: 'slim', main: 'entries/slim', source: 'slim', formats: ['esm', 'cjs'] },
]

const EXTENSIONS = { esm: '.js', cjs: '.cjs', iife: '.global.js' }
const TARGET = 'es2020'

/**
 * An edit of wasm-bindgen's glue. One that no longer applies fails the build, and not a user's page.
 * @param {string} glue
 * @param {RegExp} pattern
 * @param {string} replacement
 */
export function edited(glue, pattern, replacement) {
  if (glue.search(pattern) < 0) throw new Error(`wasm-bindgen's glue no longer matches ${pattern}.`)
  return glue.replace(pattern, replacement)
}

/**
 * Wraps the glue in a function, so that each call gives a copy that can start a new instance.
 * @param {string} glue
 */
async function bindingsFactory(glue) {
  // It is always given a module, and would take one from another realm for bytes.
  const trusting = edited(glue, /module instanceof WebAssembly\.Module/g, 'true')
  const { outputFiles, metafile } = await build({
    // `export *` leaves out the default export, which is the glue's own fetching loader.
    stdin: { contents: "export * from '#glue'" },
    plugins: [virtualModules({ '#glue': trusting })],
    bundle: true,
    format: 'esm',
    target: TARGET,
    metafile: true,
    write: false,
  })
  // A plain object: the getters of a bundler's namespace would cost a millisecond at every start.
  const calls = Object.values(metafile.outputs)[0].exports.filter((name) => name !== 'initSync')
  const body = edited(outputFiles[0].text, /^export \{[\w\s,]*\};\n$/m, '')
  return `export function createBindings(TextDecoder) {\n${body}return { initSync, calls: { ${calls.join(', ')} } }\n}`
}

/**
 * @param {Buffer} wasm
 * @param {string} source
 */
function embeddedModule(wasm, source) {
  const text = source === 'node' ? wasm.toString('base64') : Array.from(wasm, printable).join('')
  return `export default ${JSON.stringify(text)}`
}

/**
 * The inverse of `fromPrintable` in js/load/printable.ts, which explains the numbers.
 * @param {number} byte
 */
function printable(byte) {
  const digits = byte < 85 ? [byte] : [85 + Math.floor((byte - 85) / 87), (byte - 85) % 87]
  return String.fromCharCode(...digits.map((digit) => digit + 40))
}

/** @param {Entry['formats'][number]} format */
function locationModule(format) {
  // Bundlers recognise this exact form, with a literal file name, and copy the file.
  const base = format === 'esm' ? 'import.meta.url' : "`file://${__filename.replace(/[%#?]/g, encodeURIComponent)}`"
  return ['simd128', 'scalar']
    .map((name) => `export function ${name}Url() { return new URL('./${name}.wasm', ${base}) }`)
    .join('\n')
}

/**
 * A module with the exports of `main`, and with all of them as its default export. That is an object
 * literal, since bundlers cannot drop the namespace object that esbuild would make.
 * @param {string} main
 */
async function withDefaultExport(main) {
  const { metafile } = await build({
    entryPoints: [join(ROOT, 'js', `${main}.ts`)],
    external: ['#*'],
    bundle: true,
    format: 'esm',
    metafile: true,
    write: false,
  })
  const names = `{ ${Object.values(metafile.outputs)[0].exports.join(', ')} }`
  return `import ${names} from './${main}.ts'\nexport ${names}\nexport default ${names}`
}

/**
 * @param {Record<string, string>} modules Source text by import name.
 * @returns {import('esbuild').Plugin}
 */
function virtualModules(modules) {
  return {
    name: 'virtual',
    setup(bundler) {
      bundler.onResolve({ filter: /^#/ }, ({ path }) => (path in modules ? { path, namespace: 'virtual' } : undefined))
      bundler.onLoad({ filter: /./, namespace: 'virtual' }, ({ path }) => ({
        contents: modules[path],
        resolveDir: join(ROOT, 'js'),
      }))
    },
  }
}

/**
 * esbuild names a class that refers to itself `_Name`, which would show in consoles and stack traces.
 * @param {string} code
 */
function withClassNames(code) {
  const names = Array.from(code.matchAll(/^var (\w+) = class _\1\b/gm), ([, name]) => name)
  return names.reduce((text, name) => text.replace(new RegExp(`\\b_${name}\\b`, 'g'), name), code)
}

/**
 * esbuild declares every top-level `const` as `var`, which engines do not fold into the code that reads it.
 * @param {string} code
 */
function withConstants(code) {
  return code.replace(/^var (?=[A-Z][A-Z\d_]+ = )/gm, 'const ')
}

/**
 * @param {Record<'simd128' | 'scalar', Build>} builds
 * @param {string} out
 */
export async function writeBundles(builds, out) {
  if (builds.simd128.glue !== builds.scalar.glue) throw new Error('The two builds no longer share their glue.')
  const bindings = await bindingsFactory(builds.simd128.glue)
  for (const { name, main, source, embeds, imports, defaultExport, formats } of ENTRIES) {
    for (const format of formats) {
      const modules = {
        '#main': defaultExport && format === 'esm' ? await withDefaultExport(main) : `export * from './${main}.ts'`,
        '#bindings': bindings,
        '#module': `export * from './load/sources/${source}.ts'`,
        '#embedded': embeds ? embeddedModule(builds[embeds].wasm, source) : '',
        '#compiled': `export { default } from '${imports}'`,
        '#location': locationModule(format),
      }
      const { outputFiles } = await build({
        absWorkingDir: ROOT,
        entryPoints: ['#main'],
        write: false,
        plugins: [virtualModules(modules)],
        external: ['*.wasm', '*.wasm?module'],
        bundle: true,
        format,
        // For CommonJS, this also notes the export names where Node's ESM loader finds them.
        platform: format === 'cjs' ? 'node' : 'neutral',
        target: TARGET,
        ...(format === 'iife' && { globalName: 'QuintessenceChess', minify: true }),
      })
      writeFileSync(join(out, name + EXTENSIONS[format]), withConstants(withClassNames(outputFiles[0].text)))
    }
  }
}
