// A game's state as plain data: where it started and the moves since. Wasm borrows it to answer calls.
import { type Snapshot, copyWords, halfmovesOf, turnOf } from './snapshot.js'
import type { MoveCode } from './types.js'
import { MOVE_MASK, SNAPSHOT_SPARE } from '../generated/constants.js'
import { type Instance, instance } from '../load/instance.js'

export type { Snapshot }

/** In a snapshot of ours, this word is 1 while the working position is ahead of it. Wasm writes it as 0. */
const STALE = SNAPSHOT_SPARE / 4
/** In wasm's snapshot buffer, it is the second word of the history entry just made. */
const SECOND_WORD = STALE

/** A long game is kept in pieces, as one array would need twice its memory to grow. */
const SEGMENT_WORDS = 4096

/** Moves and what undoes them, in Rust's two packed words each. It never changes, so tracks share it. */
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
  /** Two words for each move since. Words past `used` are left in place, so that a search allocates nothing. */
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
    this.used = used + 2
    this.length++
    this.cell[STALE] = 1
    if (used >= SEGMENT_WORDS) this.share()
    return true
  }

  /** Takes back the last move. */
  pop(): MoveCode | undefined {
    if (this.used === 0 && !this.unshareLast()) return undefined
    const { recent, used } = this
    const first = recent[used - 2]
    this.enter().calls.unmake(first, recent[used - 1])
    this.used = used - 2
    this.length--
    this.cell[STALE] = 1
    return (first & MOVE_MASK) as MoveCode
  }

  /** Makes the last of the shared moves the only recent one, and returns whether there was any. */
  private unshareLast(): boolean {
    const { recent, shared } = this
    if (!shared) return false
    const { words, used, previous } = shared
    recent[0] = words[used - 2]
    recent[1] = words[used - 1]
    this.used = 2
    this.shared = used > 2 ? { words, used: used - 2, previous } : previous
    return true
  }

  /** Makes the recent moves shared ones, and returns all. Each move is copied once. */
  private share(): Segment | undefined {
    const { recent, used } = this
    if (used > 0) this.shared = { words: recent.slice(0, used), used, previous: this.shared }
    this.used = 0
    return this.shared
  }

  /** Visits the last `count` moves, latest first. */
  private lookBack(count: number, visit: (first: number, second: number, age: number) => void): void {
    let segment: Segment | undefined = { words: this.recent, used: this.used, previous: this.shared }
    for (let age = 0; segment && age < count; segment = segment.previous) {
      const { words } = segment
      for (let word = segment.used; word > 0 && age < count; word -= 2)
        visit(words[word - 2], words[word - 1], age++)
    }
  }

  /** The moves made, oldest first. */
  moves(): MoveCode[] {
    const { length } = this
    const moves = new Array<MoveCode>(length)
    this.lookBack(length, (first, _, age) => (moves[length - 1 - age] = (first & MOVE_MASK) as MoveCode))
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

  /** How often the current position has stood, looking back at most `plies`. */
  repetitions(plies = Infinity): number {
    const count = Math.min(plies, halfmovesOf(this.current()), this.length)
    const latestFirst = new Uint32Array(2 * count)
    this.lookBack(count, (first, second, age) => {
      latestFirst[2 * age] = first
      latestFirst[2 * age + 1] = second
    })
    return this.enter().calls.repetitions(latestFirst)
  }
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
