// A game's state as plain data: where it started and the moves since. Wasm borrows it to answer calls.
import { type Snapshot, copyWords, halfmovesOf, turnOf } from './snapshot.js'
import type { MoveCode, Variant } from './types.js'
import { variantCalls } from './variants.js'
import { MOVE_MASK, SNAPSHOT_BYTES, SNAPSHOT_SPARE, VARIANTS } from '../generated/constants.js'
import { type Instance, instance } from '../load/instance.js'

export type { Snapshot }

/** In a snapshot of ours, this word is 1 while the working position is ahead of it. Wasm writes it as 0. */
const STALE = SNAPSHOT_SPARE / 4
/** In wasm's snapshot buffer, it is the second word of the history entry just made. */
const SECOND_WORD = STALE
/** With the variants an entry has two more words, which cross here. */
const THIRD_WORD = SNAPSHOT_BYTES / 4
const ENTRY_WORDS = HAS_VARIANTS ? 4 : 2

/** A long game is kept in pieces, as one array would need twice its memory to grow. */
const SEGMENT_WORDS = 4096

/** Moves and what undoes them, each as an entry of Rust's packed words. It never changes, so tracks share it. */
interface Segment {
  readonly words: readonly number[]
  /** How many of the words belong to it. It has at least one move. */
  readonly used: number
  readonly previous: Segment | undefined
}

/** The position that a `read_` call left in the buffer. */
export function takeSnapshot(wasm: Instance): Snapshot {
  return new Int32Array(wasm.snapshot)
}

let usualStart: Snapshot | undefined

export function startSnapshot(): Snapshot {
  if (!usualStart) {
    const wasm = instance()
    wasm.calls.read_start(960, 960)
    usualStart = takeSnapshot(wasm)
  }
  return usualStart
}

/** It changes as it is read, so an object that users hold keeps its track out of a proxy's reach. */
export class Track {
  /** Never written to, so tracks share it. */
  readonly start: Snapshot
  /** The number of moves made. */
  length = 0
  /** The current position, unless it is stale. It is `start` itself until the first move. */
  private cell: Snapshot
  /** The older moves, which clones may share. */
  private shared: Segment | undefined = undefined
  /** An entry for each move since. Words past `used` are left in place, so that a search allocates nothing. */
  private recent: number[] = []
  private used = 0

  constructor(start: Snapshot) {
    this.start = start
    this.cell = start
  }

  /** Makes this track's position the working one. That holds until another track enters. */
  enter(): Instance {
    const wasm = instance()
    if (wasm.loaded !== this.cell) this.load(wasm)
    return wasm
  }

  private load(wasm: Instance): void {
    const { cell } = this
    // A cell stays stale only when the instance that held its position was lost.
    load(wasm, cell[STALE] ? this.start : cell)
    if (cell[STALE]) for (const move of this.moves()) wasm.calls.make(move, true)
    wasm.loaded = cell
  }

  /** The current position, to be read at once: the next move changes it. */
  current(): Snapshot {
    const { cell } = this
    if (cell[STALE]) settle(this.enter(), cell)
    return cell
  }

  /** A copy of the current position. */
  snapshot(): Snapshot {
    return new Int32Array(this.current())
  }

  /** 0 if White is to move, or 1. It is quicker than a look at `current()` after a move. */
  turn(): number {
    return (turnOf(this.start) + this.length) & 1
  }

  /** Plays the move if it is legal. The code must be in range. */
  push(move: number, allowNull: boolean): boolean {
    const wasm = this.enter()
    if (this.cell === this.start) wasm.loaded = this.cell = new Int32Array(this.start)
    const first = wasm.calls.make(move, allowNull)
    if (first < 0) return false
    const { recent, used } = this
    recent[used] = first
    recent[used + 1] = wasm.snapshot[SECOND_WORD]
    if (HAS_VARIANTS) {
      recent[used + 2] = wasm.snapshot[THIRD_WORD]
      recent[used + 3] = wasm.snapshot[THIRD_WORD + 1]
    }
    this.used = used + ENTRY_WORDS
    this.length++
    this.cell[STALE] = 1
    if (used >= SEGMENT_WORDS) this.share()
    return true
  }

  /** Takes back the last move. */
  pop(): MoveCode | undefined {
    if (this.used === 0 && !this.unshareLast()) return undefined
    const { recent } = this
    const last = this.used - ENTRY_WORDS
    const first = recent[last]
    const wasm = this.enter()
    if (HAS_VARIANTS) {
      wasm.snapshot[THIRD_WORD] = recent[last + 2]
      wasm.snapshot[THIRD_WORD + 1] = recent[last + 3]
    }
    wasm.calls.unmake(first, recent[last + 1])
    this.used = last
    this.length--
    this.cell[STALE] = 1
    return (first & MOVE_MASK) as MoveCode
  }

  /** Makes the last of the shared moves the only recent one, and returns whether there was any. */
  private unshareLast(): boolean {
    const { recent, shared } = this
    if (!shared) return false
    const { words, used, previous } = shared
    const last = used - ENTRY_WORDS
    for (let word = 0; word < ENTRY_WORDS; word++) recent[word] = words[last + word]
    this.used = ENTRY_WORDS
    this.shared = last > 0 ? { words, used: last, previous } : previous
    return true
  }

  /** Makes the recent moves shared ones, and returns all. Each move is copied once. */
  private share(): Segment | undefined {
    const { recent, used } = this
    if (used > 0) this.shared = { words: recent.slice(0, used), used, previous: this.shared }
    this.used = 0
    return this.shared
  }

  /** Visits the last `count` entries, latest first, each by where it starts in its words. */
  private lookBack(
    count: number,
    visit: (words: readonly number[], start: number, age: number) => void,
  ): void {
    let segment: Segment | undefined = { words: this.recent, used: this.used, previous: this.shared }
    for (let age = 0; segment && age < count; segment = segment.previous) {
      const { words } = segment
      for (let end = segment.used; end > 0 && age < count; end -= ENTRY_WORDS)
        visit(words, end - ENTRY_WORDS, age++)
    }
  }

  /** The moves made, oldest first. */
  moves(): MoveCode[] {
    const { length } = this
    const moves = new Array<MoveCode>(length)
    this.lookBack(
      length,
      (words, start, age) => (moves[length - 1 - age] = (words[start] & MOVE_MASK) as MoveCode),
    )
    return moves
  }

  /** Its cost does not grow with the history. */
  clone(): Track {
    const clone = new Track(this.start)
    if (this.length > 0) {
      clone.cell = this.snapshot()
      clone.shared = this.share()
      clone.length = this.length
    }
    return clone
  }

  /** How often the current position has stood, looking back at most `plies`, or as far as a variant needs. */
  repetitions(plies = Infinity): number {
    const count =
      HAS_VARIANTS && variantOf(this) !== 'standard'
        ? Math.min(variantCalls(this.enter()).reversible_plies(), this.length)
        : Math.min(plies, halfmovesOf(this.current()), this.length)
    const latestFirst = new Uint32Array(ENTRY_WORDS * count)
    this.lookBack(count, (words, start, age) => {
      for (let word = 0; word < ENTRY_WORDS; word++)
        latestFirst[ENTRY_WORDS * age + word] = words[start + word]
    })
    return this.enter().calls.repetitions(latestFirst)
  }
}

export function variantOf(track: Track): Variant {
  return HAS_VARIANTS ? VARIANTS[variantCalls(track.enter()).variant()] : 'standard'
}

/** Throws in a variant, where the method of this `name` has no meaning. Only where `HAS_VARIANTS` holds. */
export function requireStandard(track: Track, name: string): void {
  const wasm = track.enter()
  wasm.answer(variantCalls(wasm).require_standard(wasm.write(name)))
}

/** Makes a snapshot that is never written to the working position. */
export function enterSnapshot(snapshot: Snapshot): Instance {
  const wasm = instance()
  if (wasm.loaded !== snapshot) {
    load(wasm, snapshot)
    wasm.loaded = snapshot
  }
  return wasm
}

function load(wasm: Instance, snapshot: Snapshot): void {
  unload(wasm)
  copyWords(snapshot, wasm.snapshot)
  wasm.calls.load()
}

/** Frees the working position for another use. */
export function unload(wasm: Instance): void {
  if (wasm.loaded) settle(wasm, wasm.loaded)
  wasm.loaded = undefined
}

/** Brings the loaded cell up to date. */
function settle(wasm: Instance, cell: Snapshot): void {
  if (!cell[STALE]) return
  wasm.calls.save()
  copyWords(wasm.snapshot, cell)
}

/** A track from `start` through moves that are known to be legal. */
export function replay(start: Snapshot, moves: Iterable<number>): Track {
  const track = new Track(start)
  for (const move of moves) track.push(move, true)
  return track
}
