// The one wasm instance. It starts on first use, holds nothing that users own, and is replaced after a trap.
import { createBindings } from '#bindings'
import { ChessError, parseError } from '../core/errors.js'
import { MAX_MOVES, SNAPSHOT_BYTES, SNAPSHOT_VARIANT_BYTES, TEXT_CAPACITY } from '../generated/constants.js'
import type * as Exports from '../generated/exports.js'
import { wasmModule } from './module.js'
import { Decoder, decode, encodeInto } from './utf8.js'

export type Calls = Omit<typeof Exports, 'default' | 'initSync'>

export const SNAPSHOT_WORDS = (HAS_VARIANTS ? SNAPSHOT_BYTES + SNAPSHOT_VARIANT_BYTES : SNAPSHOT_BYTES) / 4

export class Instance {
  readonly calls: Calls
  /** The views die when memory grows, so read them from here after each call. */
  snapshot!: Int32Array
  moves!: Uint16Array
  bytes!: Uint8Array
  readonly memory: WebAssembly.Memory
  /** The snapshot that the working position was loaded from, and is saved to. */
  loaded: Int32Array | undefined = undefined
  /** The first bytes of the buffer, by length. Making a view takes as long as decoding it. */
  private prefixes: Uint8Array[] = []
  /** Up to this length a loop beats the encoder, whose call is cheaper in Node than in a browser. */
  private readonly longestLoop = 'process' in globalThis ? 16 : 100
  private readonly addresses: number[]

  constructor(module: WebAssembly.Module) {
    const { initSync, ...calls } = createBindings(Decoder)
    const exports = initSync({ module })
    if (!Object.keys(calls).every((name) => name in exports)) throw new Error("it lacks this entry's exports")
    this.memory = exports.memory
    this.addresses = [calls.snapshot_address(), calls.moves_address(), calls.bytes_address()]
    const byName = calls as unknown as Record<string, Call>
    for (const name of Object.keys(byName)) byName[name] = this.guarded(byName[name])
    this.calls = calls
    this.renewViews()
  }

  private renewViews(): void {
    const { buffer } = this.memory
    this.snapshot = new Int32Array(buffer, this.addresses[0], SNAPSHOT_WORDS)
    this.moves = new Uint16Array(buffer, this.addresses[1], MAX_MOVES)
    this.bytes = new Uint8Array(buffer, this.addresses[2], TEXT_CAPACITY)
    this.prefixes = []
  }

  private guarded(call: Call): Call {
    return (a, b, c, d, e, f) => {
      try {
        const result = call(a, b, c, d, e, f)
        if (this.bytes.length === 0) this.renewViews()
        return result
      } catch (cause) {
        throw this.abandon(cause)
      }
    }
  }

  /** A call that ends early leaves the wasm stack and the working position in doubt. */
  private abandon(cause: unknown): unknown {
    if (current === this) current = undefined
    if (!(cause instanceof WebAssembly.RuntimeError)) return cause
    const message = `The wasm module stopped (${cause.message}). Nothing was changed, and it restarts on the next call.`
    return new ChessError('internal', message, { cause })
  }

  /** The result of an export that can fail. If it gave none, its error is thrown. */
  answer<Result>(result: Result | undefined | false): Result {
    if (result === undefined || result === false) throw parseError(this.calls.take_error())
    return result
  }

  /** Puts text in the buffer, cut if it is too long, and returns its length in bytes. */
  write(text: string): number {
    const { bytes } = this
    const { length } = text
    if (length > this.longestLoop) return encodeInto(text, bytes)
    for (let index = 0; index < length; index++) {
      const unit = text.charCodeAt(index)
      if (unit > 127) return encodeInto(text, bytes)
      bytes[index] = unit
    }
    return length
  }

  /** A view of the first bytes of the buffer. */
  prefix(length: number): Uint8Array {
    return (this.prefixes[length] ??= this.bytes.subarray(0, length))
  }

  /** The ASCII text that a call left in the buffer. */
  read(length: number): string {
    const { bytes: b } = this
    // Most moves in UCI, and many in SAN.
    if (length === 4) return String.fromCharCode(b[0], b[1], b[2], b[3])
    if (length > 8) return decode(this.prefix(length))
    return String.fromCharCode(b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7]).slice(0, length)
  }
}

/** No export has more than six parameters. */
type Call = (a: unknown, b: unknown, c: unknown, d: unknown, e: unknown, f: unknown) => unknown

let current: Instance | undefined
let compiled: WebAssembly.Module | undefined

export function instance(): Instance {
  return current ?? start((compiled ??= wasmModule()))
}

/** Runs on `module` from now on. If it is not ours, this throws and changes nothing. */
export function start(module: WebAssembly.Module): Instance {
  current = new Instance(module)
  compiled = module
  return current
}

export function isStarted(): boolean {
  return compiled !== undefined
}
