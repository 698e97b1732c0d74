import base64 from '#embedded'
import { scalarUrl } from '#location'
import { compileSync, simdError, supportsSimd } from '../compile.js'
import { fileSystem } from './files.js'

/** The SIMD128 build is embedded, so that it survives bundling. The rarely needed scalar one is read from disk. */
export function wasmModule(): WebAssembly.Module {
  // Nothing is downloaded here, and Buffer decodes faster than a cold loop.
  return compileSync(supportsSimd() ? Buffer.from(base64, 'base64') : scalarBytes())
}

function scalarBytes(): Uint8Array<ArrayBuffer> {
  try {
    const bytes = fileSystem()?.readFileSync(scalarUrl())
    if (bytes) return bytes
  } catch (cause) {
    // A bundler has moved this code away from the file.
    throw simdError(cause)
  }
  throw simdError()
}
