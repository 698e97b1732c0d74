// A position of a `Chess`, and the way there. Its board may have been edited between the moves.
import { type Snapshot, copyWords, halfmovesOf } from '../core/snapshot.js'
import { enterSnapshot, startSnapshot, takeSnapshot, unload } from '../core/track.js'
import { COMPAT_NO_SQUARE as NO_SQUARE, SNAPSHOT_PLIES } from '../generated/constants.js'
import { type Instance, instance } from '../load/instance.js'
import { DEFAULT_POSITION } from './constants.js'
import { EMPTY_BOARD, wellFormedFields } from './fen.js'
import { squareIndex } from './indexes.js'

/** A repetition that may lie more plies back than this is looked for only on demand, so that play stays linear. */
const NEAR = 300

/** The last move, which a position keeps through edits. */
export interface Step {
  readonly code: number
  /** The position that it was played in. */
  readonly from: Ply
  /** The number of moves made, with this one. */
  readonly count: number
}

/** What chess.js reads from its fields. */
interface Facts {
  /** The castling rights `K`, `Q`, `k` and `q` as the lowest bits, with Rust's other verdicts above them. */
  readonly status: number
  /** In hexadecimal. */
  readonly hash: string
  isThreefold: boolean | undefined
}

/** Its answers never change, so games share it, and a change to a game is a new one. */
export class Ply {
  /** The FEN, once it has been written. */
  knownFen: string | undefined = undefined
  private knownFacts: Facts | undefined = undefined
  private readonly fingerprint: number

  private constructor(
    readonly snapshot: Snapshot,
    /** The square that a pawn has just passed over. One from a FEN is kept even if Rust has dropped it. */
    readonly passed: number,
    readonly step?: Step,
    /** The number of moves since the start or the last edit. */
    readonly sinceEdit = 0,
  ) {
    this.fingerprint = fingerprintOf(snapshot)
  }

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

  facts(): Facts {
    return (this.knownFacts ??= this.findFacts())
  }

  isThreefold(): boolean {
    return (this.facts().isThreefold ??= this.hasStoodTwiceBefore())
  }

  private findFacts(): Facts {
    const { calls } = this.enter()
    return {
      status: calls.compat_status(),
      hash: calls.compat_hash(this.passed, !this.step).toString(16),
      isThreefold: this.reach() <= NEAR ? this.hasStoodTwiceBefore() : undefined,
    }
  }

  /** How many plies back this position could have stood. Only an edit undoes a capture or a pawn's move. */
  private reach(): number {
    const count = this.step?.count ?? 0
    return this.sinceEdit < count ? count : Math.min(count, halfmovesOf(this.snapshot))
  }

  /** The fingerprints pick the earlier positions that Rust is asked about. */
  private hasStoodTwiceBefore(): boolean {
    let found = 0
    for (let left = this.reach(), step = this.step; step && left > 0; left--, step = step.from.step) {
      if (step.from.fingerprint !== this.fingerprint) continue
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

/** A number that a position shares with its repetitions, and seldom with another. 30 bits need no boxing. */
function fingerprintOf(snapshot: Snapshot): number {
  let mixed = 0
  // The board stands before the counters.
  for (let word = 0; word < SNAPSHOT_PLIES / 4; word++)
    mixed = Math.imul(mixed ^ (mixed >>> 15) ^ snapshot[word], 0x9e3779b1)
  return mixed >> 2
}
