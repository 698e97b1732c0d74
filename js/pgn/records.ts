// A game as Rust read it. It stays bytes until something is asked of it.
import type { ErrorData } from '../core/errors.js'
import { fenSnapshot } from '../core/fen.js'
import type { Snapshot } from '../core/track.js'
import type { Variant } from '../core/types.js'
import { BATCH_FLAGS } from '../generated/constants.js'
import { decode } from '../load/utf8.js'
import { TERMINATOR } from './tape.js'
import type { PgnRange } from './types.js'

export interface GameRecord {
  /** Name, value, name, value and so on, each with its terminator. */
  readonly tags: string
  /** UTF-8, each with its terminator. */
  readonly comments: Uint8Array
  readonly tape: Uint16Array
  /** The moves outside all variations. */
  readonly mainline: Uint16Array
  /** `undefined` for the usual start. */
  readonly fen: string | undefined
  readonly variant?: Variant | undefined
  readonly chess960: boolean
  /** Whether `[%eval 2,20]` is two pawns here. */
  readonly countsPawns: boolean
  readonly tagsOnly: boolean
  /** Whether a fault ended the main line, so that moves were lost. It is the last of the errors. */
  readonly isCutShort: boolean
  /** Whether that fault, or another, left the start unknown. */
  readonly isStartRefused: boolean
  readonly range: PgnRange | undefined
  /** Plain data: a `ChessError` and its stack would take several times the memory. */
  errors: readonly ErrorData[]
}

export function tagsOf(record: GameRecord): Map<string, string> {
  const parts = record.tags.split(TERMINATOR)
  const tags = new Map<string, string>()
  for (let index = 1; index < parts.length; index += 2) tags.set(parts[index - 1], parts[index])
  return tags
}

export function startOf({ fen, variant, chess960 }: GameRecord): Snapshot | undefined {
  return fen === undefined ? undefined : fenSnapshot(fen, { variant, chess960 })
}

/** Where a record's fields stand, and then the ends of its parts. src/wasm/pgn/batch.rs lays them out. */
const [START, END, FLAGS, TAPE, MAINLINE, TAGS, COMMENTS, DETAILS, HEAD] = [0, 8, 16, 20, 24, 28, 32, 36, 40]

const NO_ERRORS: readonly ErrorData[] = /* @__PURE__ */ Object.freeze([])

/** Adds the games of a batch to `records`, and returns how many were read for it, with those that were skipped. */
export function readBatch(batch: Uint8Array, hasRanges: boolean, records: GameRecord[]): number {
  const view = new DataView(batch.buffer)
  for (let at = 4; at < batch.length;) {
    records.push(new BatchRecord(view, at, hasRanges))
    const end = view.getUint32(at + DETAILS, true)
    at = end + (end & 1)
  }
  return view.getUint32(0, true)
}

class BatchRecord implements GameRecord {
  readonly fen: string | undefined = undefined
  readonly variant: Variant | undefined = undefined
  errors = NO_ERRORS

  constructor(
    private readonly batch: DataView,
    private readonly at: number,
    private readonly hasRange: boolean,
  ) {
    if (this.word(DETAILS) === this.word(COMMENTS)) return
    const [fen, variant, errors] = JSON.parse(decode(this.bytes(DETAILS))) as [
      string | null,
      Variant,
      ErrorData[],
    ]
    this.fen = fen ?? undefined
    this.variant = variant
    if (errors.length > 0) this.errors = errors
  }

  get tape(): Uint16Array {
    return this.entries(this.at + HEAD, this.word(TAPE))
  }

  get mainline(): Uint16Array {
    return this.has('only-moves') ? this.tape : this.entries(this.word(TAPE), this.word(MAINLINE))
  }

  get tags(): string {
    return decode(this.bytes(TAGS))
  }

  get comments(): Uint8Array {
    return this.bytes(COMMENTS)
  }

  get chess960(): boolean {
    return this.has('chess960')
  }

  get countsPawns(): boolean {
    return this.has('counts-pawns')
  }

  get tagsOnly(): boolean {
    return this.has('tags-only')
  }

  get isCutShort(): boolean {
    return this.has('cut-short')
  }

  get isStartRefused(): boolean {
    return this.has('start-refused')
  }

  get range(): PgnRange | undefined {
    if (!this.hasRange || !this.has('range')) return undefined
    const offset = (field: number) => this.word(field) + this.word(field + 4) * 2 ** 32
    return { start: offset(START), end: offset(END) }
  }

  private has(flag: (typeof BATCH_FLAGS)[number]): boolean {
    return ((this.word(FLAGS) >> BATCH_FLAGS.indexOf(flag)) & 1) === 1
  }

  private word(field: number): number {
    return this.batch.getUint32(this.at + field, true)
  }

  private bytes(part: number): Uint8Array {
    const start = this.word(part - 4)
    return new Uint8Array(this.batch.buffer, start, this.word(part) - start)
  }

  private entries(start: number, end: number): Uint16Array {
    return new Uint16Array(this.batch.buffer, start, (end - start) / 2)
  }
}
