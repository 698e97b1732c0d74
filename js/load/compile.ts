// Turns bytes into a module, and the ways that can fail into errors that say what to do.
import { WAY_OUT } from '#source'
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
  if (typeof WebAssembly === 'object') return
  const message =
    'HermesInternal' in globalThis
      ? "quintessence-chess needs WebAssembly, which React Native's Hermes engine lacks. Run it in a WebView, or use chess.js in this app."
      : 'quintessence-chess needs WebAssembly, which this engine lacks. Lockdown modes and --jitless turn it off: allow it, or use chess.js here.'
  throw new ChessError('wasm-blocked', message)
}

/** Tries the empty module. It is started too, since WebKit applies a policy only then. */
export function requirePermission(): void {
  requireWebAssembly()
  try {
    new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(HEADER)))
  } catch (cause) {
    const advice = [
      "Add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy; an extension's is content_security_policy.extension_pages in its manifest.",
      "A content script is bound by the page's policy: run the library in the extension's service worker, and send it messages.",
      "In an edge runtime, import the .wasm file and pass it to init() from 'quintessence-chess/slim'.",
    ]
    throw new ChessError('wasm-blocked', `A policy forbids WebAssembly here. ${advice.join(' ')}`, { cause })
  }
}

export function simdError(cause?: unknown): ChessError {
  return new ChessError('simd-unsupported', `This engine has no WebAssembly SIMD. ${WAY_OUT}`, { cause })
}

/** Why `bytes` did not compile. */
export function compileError(cause: unknown, bytes: Uint8Array): ChessError {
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
  requirePermission()
  try {
    return new WebAssembly.Module(bytes)
  } catch (cause) {
    throw compileError(cause, bytes)
  }
}
