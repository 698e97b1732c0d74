// Writes js/generated/: what TypeScript knows of the Rust side. It is committed, so that js/ can be
// type-checked without Rust.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../lib/run.js'

const HEADER = '// Generated from src/wasm by scripts/build-pkg.js.\n'

/** @param {import('./wasm.js').Build} build */
export async function writeGenerated({ wasm, glue, declarations }) {
  const bindings = await import(`data:text/javascript,${encodeURIComponent(glue)}`)
  bindings.initSync({ module: wasm })
  /** @type {[string, number | string[]][]} */
  const constants = JSON.parse(bindings.shared_constants())
  const lines = constants.map(([name, value]) => {
    return `export const ${name} = ${JSON.stringify(value)}${Array.isArray(value) ? ' as const' : ''}\n`
  })
  writeFileSync(join(ROOT, 'js/generated/constants.ts'), HEADER + lines.join(''))
  writeFileSync(join(ROOT, 'js/generated/exports.d.ts'), HEADER + declarations.replace(/^\/\* \w+lint.disable \*\/\n/gm, ''))
}
