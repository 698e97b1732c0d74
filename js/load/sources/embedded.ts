import text from '#embedded'
import { compileSync } from '../compile.js'
import { fromPrintable } from '../printable.js'

/** The one build that this entry carries. */
export function wasmModule(): WebAssembly.Module {
  return compileSync(fromPrintable(text))
}
