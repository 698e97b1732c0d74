// Turns bytes into a module, and the ways that can fail into errors that say what to do.
import { ChessError } from '../core/errors.js'

/** The smallest module: the magic number and the version. */
const HEADER = [0, 97, 115, 109, 1, 0, 0, 0]

/** Whether the engine accepts a module whose one function returns a `v128`. */
export function supportsSimd(): boolean {
  requireWebAssembly()
  const sections = [1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11]
  return WebAssembly.validate(new Uint8Array([...HEADER, ...sections]))
}

export function requireWebAssembly(): void {
  if (typeof WebAssembly !== 'object') {
    const problem = 'quintessence-chess needs WebAssembly, which this engine lacks.'
    throw new ChessError('wasm-blocked', `${problem} Lockdown modes and --jitless turn it off.`)
  }
}

function isBlocked(): boolean {
  try {
    new WebAssembly.Module(new Uint8Array(HEADER))
    return false
  } catch {
    return true
  }
}

export function simdError(cause?: unknown): ChessError {
  const advice =
    "Import 'quintessence-chess/scalar', or let init() from 'quintessence-chess/slim' pick a build."
  return new ChessError('simd-unsupported', `This engine has no WebAssembly SIMD. ${advice}`, { cause })
}

/** Why `bytes` did not compile. */
export function compileError(cause: unknown, bytes: Uint8Array): ChessError {
  if (isBlocked()) {
    const advice =
      "Add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy. In an edge runtime, import the .wasm file and pass it to init() from 'quintessence-chess/slim'."
    return new ChessError('wasm-blocked', `Compiling WebAssembly is not allowed here. ${advice}`, { cause })
  }
  if (HEADER.some((byte, index) => bytes[index] !== byte)) {
    // Servers of single-page apps answer an unknown path with their index page and status 200.
    const advice =
      "Check that the URL gives one of the package's .wasm files and not an HTML page. Before Vite 8, add the package to optimizeDeps.exclude."
    return new ChessError('load-failed', `What init() got is not WebAssembly. ${advice}`, { cause })
  }
  if (!supportsSimd()) return simdError(cause)
  const advice = 'It needs a whole .wasm file of this package, and a current engine.'
  return new ChessError('load-failed', `The wasm module did not compile (${cause}). ${advice}`, { cause })
}

export function compileSync(bytes: Uint8Array<ArrayBuffer>): WebAssembly.Module {
  requireWebAssembly()
  try {
    return new WebAssembly.Module(bytes)
  } catch (cause) {
    throw compileError(cause, bytes)
  }
}
