// The moves of a `Chess`, which may have its board edited between them.
import { SQUARE_NAMES } from '../core/codes.js'
import { Track } from '../core/track.js'
import type { Instance } from '../load/instance.js'
import { type Diagram, EMPTY, currentFen, diagramSnapshot, readDiagram, squareNumber } from './diagram.js'
import { Move } from './move.js'

/** A move from before the last edit, which the track no longer leads through. */
interface EarlierMove {
  code: number
  played: Move
  /** What stood before the move, without the board, which `played` has in less room. */
  state: Diagram
  wasLoaded: boolean
}

const SHREDDER_FEN = 2

export class Line {
  /** From the last edit on. */
  track: Track
  /** The en passant square at the track's start, even if Rust has dropped it, or '-'. */
  private passedAtStart: string
  /** Whether the track starts from a FEN. `hash()` then counts its en passant square unchecked. */
  private startIsLoaded = true
  private earlier: EarlierMove[] = []

  constructor(track: Track, passed: string) {
    this.track = track
    this.passedAtStart = squareNumber(passed) < 0 ? '-' : passed
  }

  /** The number of moves made. */
  get length(): number {
    return this.earlier.length + this.track.length
  }

  /** Whether the current position is as a FEN gave it. */
  get isLoaded(): boolean {
    return this.startIsLoaded && this.track.length === 0
  }

  enter(): Instance {
    return this.track.enter()
  }

  /** The square that a pawn has just passed over, whether or not it can be captured there, or '-'. */
  passed(): string {
    if (this.track.length === 0) return this.passedAtStart
    return SQUARE_NAMES[this.enter().calls.passed_square()] ?? '-'
  }

  /** The current position, with its rights as file letters. */
  diagram(): Diagram {
    const wasm = this.enter()
    return { ...readDiagram(wasm.read(wasm.calls.fen(SHREDDER_FEN))), passed: this.passed() }
  }

  /** Replaces the current position, keeps the moves, and returns the new FEN. */
  edit(diagram: Diagram): string {
    const track = this.trackFrom(diagram)
    const fen = currentFen(track.enter())
    const moves: EarlierMove[] = []
    const past = this.withoutEarlier()
    for (let code; (code = past.track.pop()) !== undefined;) {
      const state = { ...past.diagram(), board: [] }
      moves.push({ code, played: new Move(past.enter(), code), state, wasLoaded: past.isLoaded })
    }
    for (const move of moves.reverse()) this.earlier.push(move)
    this.startIsLoaded = this.isLoaded
    this.passedAtStart = diagram.passed
    this.track = track
    return fen
  }

  /** Takes back the last move. */
  undo(): Move | null {
    const code = this.track.pop()
    if (code === undefined) return this.earlier.length > 0 ? this.undoEarlier() : null
    try {
      return new Move(this.enter(), code)
    } catch (error) {
      // The module stopped, and such a call changes nothing.
      this.track.push(code, true)
      throw error
    }
  }

  /** Restores the squares that the move changed, so that edits elsewhere stay. */
  private undoEarlier(): Move {
    const { code, played, state, wasLoaded } = this.earlier[this.earlier.length - 1]
    const after = currentFen(this.enter())
    const { board } = this.diagram()
    const changed = readDiagram(played.after).board
    readDiagram(played.before).board.forEach((letter, index) => {
      if (letter === changed[index]) return
      // A side has one king, and the one that comes back takes the place of any other.
      if (/k/i.test(letter) && board.includes(letter)) board[board.indexOf(letter)] = EMPTY
      board[index] = letter
    })
    const track = this.trackFrom({ ...state, board })
    const wasm = track.enter()
    let move = wasm.calls.find_code(code, true) < 0 ? undefined : new Move(wasm, code)
    if (move?.flags !== played.flags) {
      // The edits have made it illegal, or another kind of move.
      move = Object.assign(Object.create(Move.prototype) as Move, played, { before: currentFen(wasm), after })
    }
    this.track = track
    this.passedAtStart = state.passed
    this.startIsLoaded = wasLoaded
    this.earlier.pop()
    return move
  }

  /** All moves, oldest first, as `undo` would give them. */
  moves(): Move[] {
    const past = this.clone()
    const moves: Move[] = []
    for (let move; (move = past.undo());) moves.push(move)
    return moves.reverse()
  }

  /** How often the current position has stood. */
  repetitions(): number {
    let count = this.track.repetitions()
    if (this.earlier.length > 0) {
      const position = currentFen(this.enter()).replace(/\d+ \d+$/, '')
      for (const { played } of this.earlier) if (played.before.startsWith(position)) count++
    }
    return count
  }

  clone(): Line {
    const line = this.withoutEarlier()
    line.earlier = [...this.earlier]
    return line
  }

  private trackFrom(diagram: Diagram): Track {
    return new Track(diagramSnapshot(diagram, this.enter().calls.is_chess960()))
  }

  private withoutEarlier(): Line {
    const line = new Line(this.track.clone(), this.passedAtStart)
    line.startIsLoaded = this.startIsLoaded
    return line
  }
}
