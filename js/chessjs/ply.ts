// A position of a `Chess`, and the way there. Its board may have been edited between the moves.
import { type Snapshot, colorOn, copyWords, halfmovesOf, roleOn } from '../core/snapshot.js'
import { enterSnapshot, startSnapshot, takeSnapshot, unload } from '../core/track.js'
import { COMPAT_NO_SQUARE as NO_SQUARE, SNAPSHOT_PLIES } from '../generated/constants.js'
import { type Instance, instance } from '../load/instance.js'
import { DEFAULT_POSITION } from './constants.js'
import { EMPTY_BOARD, wellFormedFields } from './fen.js'
import { squareIndex } from './indexes.js'

/** The last move, which a position keeps through edits. */
export interface Step {
  readonly code: number
  /** The position that it was played in. */
  readonly from: Ply
  /** The number of moves made, with this one. */
  readonly count: number
}

/** Its answers never change, so games share it, and a change to a game is a new one. */
export class Ply {
  /** The FEN, once it has been written. */
  knownFen: string | undefined = undefined

  private constructor(
    readonly snapshot: Snapshot,
    /** The square that a pawn has just passed over. One from a FEN is kept even if Rust has dropped it. */
    readonly passed: number,
    readonly step?: Step,
    /** The number of moves since the start or the last edit. */
    readonly sinceEdit = 0,
  ) {}

  static empty(chess960: boolean): Ply {
    return (emptyBoards[+chess960] ??= Ply.fromFen(EMPTY_BOARD, chess960))
  }

  /** Reads any text. With `chess960` undefined, the board decides. */
  static fromFen(fen: string, chess960: boolean | undefined): Ply {
    if (fen === DEFAULT_POSITION && !chess960) return (usualStart ??= new Ply(startSnapshot(), NO_SQUARE))
    const fields = wellFormedFields(fen, chess960)
    const passed = squareIndex(fields[3])
    const wasm = instance()
    unload(wasm)
    wasm.calls.compat_read_fen(wasm.write(fields.join(' ')), chess960)
    return new Ply(takeWorking(wasm), passed < 0 ? NO_SQUARE : passed)
  }

  /** Makes this the working position. */
  enter(): Instance {
    return enterSnapshot(this.snapshot)
  }

  fen(): string {
    if (this.knownFen !== undefined) return this.knownFen
    const wasm = this.enter()
    return (this.knownFen = wasm.read(wasm.calls.compat_fen()))
  }

  /** The position after a move, if that is legal. */
  after(code: number): Ply | undefined {
    const wasm = this.enter()
    const passed = wasm.calls.compat_play(code)
    if (passed < 0) return undefined
    const step = { code, from: this, count: (this.step?.count ?? 0) + 1 }
    return new Ply(takeWorking(wasm), passed, step, this.sinceEdit + 1)
  }

  /** The position before the last move, with the edits since then on squares that the move left alone. */
  before(): Ply | undefined {
    if (!this.step || this.sinceEdit > 0) return this.step?.from
    const { code, from } = this.step
    const wasm = from.enter()
    copyWords(this.snapshot, wasm.snapshot)
    wasm.calls.compat_take_back(code)
    return new Ply(takeWorking(wasm), from.passed, from.step)
  }

  /** The position with a piece, or none, on a square. It must not be a side's second king. */
  withPiece(square: number, color: number, role: number): Ply {
    if (colorOn(this.snapshot, square) === color && roleOn(this.snapshot, square) === role) return this
    const wasm = this.enter()
    wasm.calls.compat_put(square, color, role)
    return new Ply(takeWorking(wasm), NO_SQUARE, this.step)
  }

  /** The position with as many of a set of castling rights as its board allows. */
  withRights(rights: number): Ply {
    const wasm = this.enter()
    wasm.calls.compat_set_rights(rights)
    return new Ply(takeWorking(wasm), this.passed, this.step)
  }

  /** The castling rights `K`, `Q`, `k` and `q` as the lowest bits, with Rust's other verdicts above them. */
  status(): number {
    return this.enter().calls.compat_status()
  }

  hash(): bigint {
    return this.enter().calls.compat_hash(this.passed, !this.step)
  }

  /** Rust is asked about each earlier position with the same board. */
  isThreefold(): boolean {
    const count = this.step?.count ?? 0
    // Only an edit undoes a capture or a pawn's move.
    let left = this.sinceEdit < count ? count : halfmovesOf(this.snapshot)
    for (let found = 0, step = this.step; step && left > 0; left--, step = step.from.step) {
      if (!haveSameBoard(step.from.snapshot, this.snapshot)) continue
      const wasm = this.enter()
      copyWords(step.from.snapshot, wasm.snapshot)
      if (wasm.calls.compat_repeats() && ++found === 2) return true
    }
    return false
  }
}

let usualStart: Ply | undefined
/** Under standard rules, and under Chess960's. */
const emptyBoards: (Ply | undefined)[] = []

/** The position that a call has just made, which stays the working one. */
function takeWorking(wasm: Instance): Snapshot {
  return (wasm.loaded = takeSnapshot(wasm))
}

function haveSameBoard(one: Snapshot, other: Snapshot): boolean {
  // The board stands before the counters, and ends with the squares of each side, which any move changes.
  for (let word = SNAPSHOT_PLIES / 4 - 1; word >= 0; word--) if (one[word] !== other[word]) return false
  return true
}
