// The entry's own wasm module, for its first call.
import { source } from '#source'
import { ChessError } from '../core/errors.js'
import { compileSync, simdError, supportsSimd } from './compile.js'
import { fileSystem } from './files.js'
import { fromPrintable } from './printable.js'

export function wasmModule(): WebAssembly.Module {
  const { compiled, embedded, base64, scalarUrl } = source
  if (compiled) return compiled
  if (embedded) return compileSync(fromPrintable(embedded))
  if (base64) return compileSync(supportsSimd() ? Buffer.from(base64(), 'base64') : fromDisk(scalarUrl!))
  throw new ChessError(
    'not-initialized',
    "This entry carries no wasm. Call 'await init()' before anything else.",
  )
}

/** The SIMD128 build is embedded, so that it survives bundling. Node reads the rarely needed scalar one. */
function fromDisk(url: () => URL): Uint8Array<ArrayBuffer> {
  try {
    return fileSystem()!.readFileSync(url())
  } catch (cause) {
    // There is no disk, or a bundler has moved this code away from the file.
    throw simdError(cause)
  }
}
