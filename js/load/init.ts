import { source as own } from '#source'
import { refusal } from '../core/arguments.js'
import { ChessError } from '../core/errors.js'
import { fileSystem } from './files.js'
import { compileError, requirePermission, requireWebAssembly, supportsSimd } from './compile.js'
import { isStarted, start } from './instance.js'

/**
 * A `.wasm` file of this package: its URL as a string or a `URL`, a `Response`, its bytes, or a
 * `WebAssembly.Module`. A module has no members to tell it by, so the type admits any object.
 */
export type WasmSource = string | object

let pending: Promise<void> | undefined

/**
 * Loads the wasm module. With no argument it fetches the one build that the engine can run.
 * Once a call has succeeded, later ones do nothing; after a failure, it may be called again.
 * @throws {ChessError} as a rejection, with the code `'load-failed'`, `'wasm-blocked'` or `'simd-unsupported'`.
 *
 * @example
 * await init()
 * new Position().make('e4')
 */
export async function init(source?: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  // A call that has nothing to do must not leave its source's rejection unhandled.
  const promised = Promise.resolve(source)
  promised.catch(() => {})
  if (isStarted()) return
  pending ??= load(promised).finally(() => (pending = undefined))
  await pending
}

async function load(promised: Promise<unknown>): Promise<void> {
  requireWebAssembly()
  const source = await promised.catch((cause: unknown) => {
    throw notFetched('', cause)
  })
  const module =
    tagOf(source) === 'WebAssembly.Module'
      ? (source as WebAssembly.Module)
      : await compile(await bytesOf(source === undefined ? ownUrl() : source))
  try {
    start(module)
  } catch (cause) {
    const advice = "Pass init() one of this entry's .wasm files, of this release."
    throw new ChessError('load-failed', `The wasm module did not start (${cause}). ${advice}`, { cause })
  }
}

/** Stands in for instanceof, since test runners and frames give values from another realm. */
function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1)
}

function ownUrl(): string {
  try {
    return String(supportsSimd() ? own.simd128Url!() : own.scalarUrl!())
  } catch (cause) {
    // A bundle that is no ES module has no import.meta.url.
    throw notFetched('', cause)
  }
}

async function compile(bytes: Uint8Array<ArrayBuffer>): Promise<WebAssembly.Module> {
  requirePermission()
  try {
    return await WebAssembly.compile(bytes)
  } catch (cause) {
    throw compileError(cause, bytes)
  }
}

function notFetched(url: string, cause: unknown): ChessError {
  const problem = `Could not load ${url.slice(0, 200) || 'the wasm module'} (${String(cause)}).`
  const advice = "Serve the package's .wasm files, and pass the URL or the bytes of one to init()."
  return new ChessError('load-failed', `${problem} ${advice}`, { cause })
}

async function bytesOf(source: unknown): Promise<Uint8Array<ArrayBuffer>> {
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer as ArrayBuffer, source.byteOffset, source.byteLength)
  }
  const tag = tagOf(source)
  if (tag === 'ArrayBuffer') return new Uint8Array(source as ArrayBuffer)
  if (tag !== 'String' && tag !== 'URL' && tag !== 'Response') {
    throw refusal('The source', 'a URL, a Response, bytes or a WebAssembly.Module', source)
  }
  const url = tag === 'Response' ? (source as Response).url : String(source)
  try {
    // Node's fetch refuses file URLs.
    const files = tag !== 'Response' && url.startsWith('file:') && fileSystem()
    if (files) return await files.promises.readFile(new URL(url))
    const response = tag === 'Response' ? (source as Response) : await fetch(url)
    if (!response.ok) throw new Error(`HTTP status ${response.status}`)
    return new Uint8Array(await response.arrayBuffer())
  } catch (cause) {
    throw notFetched(url, cause)
  }
}
