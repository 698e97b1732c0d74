// A game as Rust read it. It stays bytes until something is asked of it.
import type { ErrorData } from '../core/errors.js'
import { fenSnapshot } from '../core/setups.js'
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

/** A buffer is slow to allocate, so neighbours share one. It is small, as each of them keeps it alive. */
const POOL_BYTES = 8192

/** Holds the tape, the tags and the comments of a few games, in that order. */
export class Pool {
  readonly bytes: Uint8Array
  readonly entries: Uint16Array
  used = 0

  /** Pools grow from just what is `needed`, so that a text of one game takes no more than its share. */
  constructor(needed: number, previous: Pool | undefined) {
    const size = Math.max(needed, Math.min(2 * (previous?.bytes.length ?? 0), POOL_BYTES))
    this.entries = new Uint16Array(Math.ceil(size / 2))
    this.bytes = new Uint8Array(this.entries.buffer)
  }

  hasRoom(bytes: number): boolean {
    return this.used + bytes <= this.bytes.length
  }
}

export class PooledRecord implements GameRecord {
  private readonly tapeStart: number
  private readonly tagsStart: number
  private readonly commentsStart: number
  private readonly end: number

  /** Copies the three arrays into `pool`, which has room for them. */
  constructor(
    private readonly pool: Pool,
    tape: Uint16Array,
    tags: Uint8Array,
    comments: Uint8Array,
    readonly fen: string | undefined,
    readonly chess960: boolean,
    readonly tagsOnly: boolean,
    public errors: readonly ErrorData[],
  ) {
    this.tapeStart = pool.used
    this.tagsStart = this.tapeStart + 2 * tape.length
    this.commentsStart = this.tagsStart + tags.length
    this.end = this.commentsStart + comments.length
    pool.entries.set(tape, this.tapeStart >>> 1)
    pool.bytes.set(tags, this.tagsStart)
    pool.bytes.set(comments, this.commentsStart)
    pool.used = this.end + (this.end & 1)
  }

  get tape(): Uint16Array {
    return this.pool.entries.subarray(this.tapeStart >>> 1, this.tagsStart >>> 1)
  }

  get tags(): string {
    return decode(this.pool.bytes.subarray(this.tagsStart, this.commentsStart))
  }

  get comments(): Uint8Array {
    return this.pool.bytes.subarray(this.commentsStart, this.end)
  }
}
