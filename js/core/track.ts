// A game's state as plain data: where it started and the moves since. Wasm borrows it to answer calls.
import { type ErrorData, fromData } from './errors.js'
import type { MoveCode } from './types.js'
import { type Instance, instance } from '../load/instance.js'

/** A position in Rust's packed form. Vue and its like leave typed arrays unwrapped, so identity is safe. */
export type Snapshot = Int32Array

/** In a snapshot of ours, this word is 1 while the working position is ahead of it. Wasm writes it as 0. */
const STALE = 15
/** In wasm's snapshot buffer, it is the second word of the history entry just made. */
const SECOND_WORD = 15
const MOVE_BITS = 0x7fff

/** The position that a `read_` call left in the buffer. If that call returned an error, it is thrown. */
export function takeSnapshot(wasm: Instance, error?: ErrorData): Snapshot {
  if (error) throw fromData(error)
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

export class Track {
  /** Never written to, so tracks share it. */
  readonly start: Snapshot
  /** The current position, unless it is stale. It is `start` itself until the first move. */
  private cell: Snapshot
  /** Two words for each move made. Words past `used` are left in place, so that unmake frees nothing. */
  private log: number[] = []
  private used = 0

  constructor(start: Snapshot) {
    this.start = start
    this.cell = start
  }

  /** The number of moves made. */
  get length(): number {
    return this.used >> 1
  }

  /** Makes this track's position the working one. That holds until another track enters. */
  enter(): Instance {
    const wasm = instance()
    // Reading `used` on every call is also what tells a reactive proxy that the answer depends on the moves.
    const { cell, used } = this
    if (wasm.tenant !== cell) this.moveIn(wasm, used)
    return wasm
  }

  private moveIn(wasm: Instance, used: number): void {
    const { cell } = this
    vacate(wasm)
    // A cell stays stale only when the instance that held its position was lost.
    wasm.snapshot.set(cell[STALE] ? this.start : cell)
    wasm.calls.load()
    if (cell[STALE])
      for (let word = 0; word < used; word += 2) wasm.calls.make(this.log[word] & MOVE_BITS, true)
    wasm.tenant = cell
  }

  /** Plays the move if it is legal. The code must be in range. */
  push(move: number, allowNull: boolean): boolean {
    const wasm = this.enter()
    if (this.cell === this.start) {
      this.cell = new Int32Array(this.start)
      wasm.tenant = this.cell
    }
    const first = wasm.calls.make(move, allowNull)
    if (first < 0) return false
    const { log, used } = this
    this.cell[STALE] = 1
    log[used] = first
    log[used + 1] = wasm.snapshot[SECOND_WORD]
    this.used = used + 2
    return true
  }

  /** Takes back the last move. */
  pop(): MoveCode | undefined {
    const used = this.used - 2
    if (used < 0) return undefined
    const first = this.log[used]
    this.enter().calls.unmake(first, this.log[used + 1])
    this.cell[STALE] = 1
    this.used = used
    return (first & MOVE_BITS) as MoveCode
  }

  moves(): MoveCode[] {
    return Array.from({ length: this.length }, (_, ply) => (this.log[ply * 2] & MOVE_BITS) as MoveCode)
  }

  /** A copy of the current position. */
  snapshot(): Snapshot {
    settle(this.enter(), this.cell)
    return new Int32Array(this.cell)
  }

  clone(): Track {
    const clone = new Track(this.start)
    if (this.used > 0) {
      clone.cell = this.snapshot()
      clone.log = this.log.slice(0, this.used)
      clone.used = this.used
    }
    return clone
  }

  /** How often the current position has stood, looking back at most `plies`. */
  repetitions(plies = Infinity): number {
    const { calls } = this.enter()
    const recent = this.log.slice(Math.max(0, this.used - 2 * Math.min(plies, calls.halfmoves())), this.used)
    return calls.repetitions(new Uint32Array(recent))
  }
}

/** Frees the working position for another use. */
export function vacate(wasm: Instance): void {
  if (wasm.tenant) settle(wasm, wasm.tenant)
  wasm.tenant = undefined
}

/** Brings the tenant's cell up to date. */
function settle(wasm: Instance, cell: Snapshot): void {
  if (!cell[STALE]) return
  wasm.calls.save()
  cell.set(wasm.snapshot)
}

/** A track from `start` through moves that are known to be legal. */
export function replay(start: Snapshot, moves: Iterable<number>): Track {
  const track = new Track(start)
  for (const move of moves) track.push(move, true)
  return track
}
