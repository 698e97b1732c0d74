// A game as Rust read it. It stays bytes until something is asked of it.
import type { ErrorData } from '../core/errors.js'
import { fenSnapshot } from '../core/fen.js'
import type { Snapshot } from '../core/track.js'
import { decode } from '../load/utf8.js'
import { TERMINATOR } from './tape.js'

export interface GameRecord {
  /** Name, value, name, value and so on, each with its terminator. */
  readonly tags: string
  /** UTF-8, each with its terminator. */
  readonly comments: Uint8Array
  readonly tape: Uint16Array
  /** `undefined` for the usual start. */
  readonly fen: string | undefined
  readonly chess960: boolean
  readonly tagsOnly: boolean
  /** Plain data: a `ChessError` and its stack would take several times the memory. */
  errors: readonly ErrorData[]
}

export function tagsOf(record: GameRecord): Map<string, string> {
  const parts = record.tags.split(TERMINATOR)
  const tags = new Map<string, string>()
  for (let index = 1; index < parts.length; index += 2) tags.set(parts[index - 1], parts[index])
  return tags
}

export function startOf({ fen, chess960 }: GameRecord): Snapshot | undefined {
  return fen === undefined ? undefined : fenSnapshot(fen, { chess960 })
}

const NO_BYTES = /* @__PURE__ */ new Uint8Array()
const NO_ENTRIES = /* @__PURE__ */ new Uint16Array()

/** The parts of a few games. src/wasm/pgn_read.rs lays them out, and they come after the games themselves. */
export class Pool {
  tapes = NO_ENTRIES
  texts = NO_BYTES

  fill(tapes: Uint16Array, texts: Uint8Array): void {
    const buffer = new ArrayBuffer(tapes.byteLength + texts.byteLength)
    this.tapes = new Uint16Array(buffer, 0, tapes.length)
    this.texts = new Uint8Array(buffer, tapes.byteLength)
    this.tapes.set(tapes)
    this.texts.set(texts)
  }
}

export class PooledRecord implements GameRecord {
  constructor(
    private readonly pool: Pool,
    private readonly tapeStart: number,
    private readonly tapeEnd: number,
    private readonly tagsStart: number,
    private readonly tagsEnd: number,
    private readonly commentsEnd: number,
    readonly fen: string | undefined,
    readonly chess960: boolean,
    readonly tagsOnly: boolean,
    public errors: readonly ErrorData[],
  ) {}

  get tape(): Uint16Array {
    return this.pool.tapes.subarray(this.tapeStart, this.tapeEnd)
  }

  get tags(): string {
    return decode(this.pool.texts.subarray(this.tagsStart, this.tagsEnd))
  }

  get comments(): Uint8Array {
    return this.pool.texts.subarray(this.tagsEnd, this.commentsEnd)
  }
}
