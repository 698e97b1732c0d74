// Bundles a file of js/entries with wasm-bindgen's glue.
import { build } from 'esbuild'
import { join } from 'node:path'
import { ROOT } from '../lib/run.js'

/** @typedef {{ code: string, names: string[] }} Bundle The code of a module, and what it exports. */

/**
 * @param {string} contents The source of the module, which may import from js/entries.
 * @param {Record<string, string>} modules The source of each import that starts with `#`.
 * @param {import('esbuild').BuildOptions} [options]
 * @returns {Promise<Bundle>}
 */
export async function bundle(contents, modules, options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    stdin: { contents, resolveDir: join(ROOT, 'js/entries') },
    plugins: [virtualModules(modules)],
    format: 'esm',
    platform: 'neutral',
    target: 'es2020',
    ...options,
    bundle: true,
    metafile: true,
    write: false,
  })
  return { code: withConstants(withClassNames(outputFiles[0].text)), names: Object.values(metafile.outputs)[0].exports }
}

/**
 * The statements of a function that runs an ES module and returns its exports. They are a plain object, as the
 * getters of a bundler's namespace would cost a millisecond at every start.
 * @param {Bundle} module
 */
export function asStatements({ code }) {
  return edited(code, /^export \{([\w\s,]*)\};\n$/m, (_, list) => `return {${list.replace(/(\w+) as (\w+)/g, '$2: $1')}};\n`)
}

/**
 * Wraps the glue in a function, so that each call gives a copy that can start a new instance.
 * @param {string} glue
 */
export async function bindingsFactory(glue) {
  // It is always given a module, and would take one from another realm for bytes.
  const trusting = edited(glue, /module instanceof WebAssembly\.Module/g, () => 'true')
  // `export *` leaves out the default export, which is the glue's own fetching loader.
  const module = await bundle("export * from '#glue'", { '#glue': trusting })
  return `export function createBindings(TextDecoder) {\n${asStatements(module)}}`
}

/**
 * An edit of generated code. One that no longer applies fails the build, and not a user's page.
 * @param {string} code
 * @param {RegExp} pattern
 * @param {(...match: string[]) => string} replacement
 */
function edited(code, pattern, replacement) {
  if (code.search(pattern) < 0) throw new Error(`The generated code no longer matches ${pattern}.`)
  return code.replace(pattern, replacement)
}

/**
 * @param {Record<string, string>} modules Source text by import name.
 * @returns {import('esbuild').Plugin}
 */
function virtualModules(modules) {
  return {
    name: 'virtual',
    setup(bundler) {
      bundler.onResolve({ filter: /^#/ }, ({ path }) => ({ path, namespace: 'virtual' }))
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
 * The glue has one variable that is named like a constant.
 * @param {string} code
 */
function withConstants(code) {
  return code.replace(/^var (?!WASM_)(?=[A-Z][A-Z\d_]+ = )/gm, 'const ')
}
