import type { ChessError } from '../core/errors.js'
import type { Color, Language, Square, Variant, VariantVersion } from '../core/types.js'
import type { Position } from '../extras/position.js'

/** Bounds on one game. Past any of them that game gets an error, and reading goes on with the next. */
export interface PgnLimits {
  /** The bytes of a game, with its tags and comments. 16 MiB by default, and 1 GiB at most. */
  gameBytes?: number | undefined
  /** How deep variations may nest. 1,024 by default. */
  nesting?: number | undefined
  /** The number of tags. 1,024 by default. */
  tags?: number | undefined
  /** The bytes of one tag's name and value. 64 KiB by default. */
  tagBytes?: number | undefined
  /** The games that `parsePgn` may return, with each fault as one more. Past it the call throws. 500,000 by default. */
  games?: number | undefined
}

/** How far reading has come. */
export interface PgnProgress {
  /** Bytes read. Strings count as UTF-8. */
  bytes: number
  /** The size of the input, where that is known. */
  totalBytes?: number
  /** Games read, with those that a search has skipped. */
  games: number
}

/** Where a game's text stands: slice the string or the bytes that were read. */
export interface PgnRange {
  start: number
  end: number
}

/** One period of a `TimeControl` tag. */
export interface TimePeriod {
  /** The moves to be made in it. Left out, it lasts to the end of the game. */
  moves?: number
  seconds: number
  /** The seconds added for each move. */
  increment?: number
  /** The time that one side uses goes to the other. */
  sandclock?: true
}

/** How to read PGN. */
export interface PgnOptions {
  /** Gives only the games whose main line reaches this position or FEN, and those that break off while they could. */
  position?: Position | string | undefined
  /** Skips moves and comments, without checking them. */
  tagsOnly?: boolean | undefined
  /** The language of the piece letters. English by default. */
  language?: Language | undefined
  /** A label that `TextDecoder` knows. Left out, UTF-8, UTF-16 and Windows-1252 are told apart. */
  encoding?: string | undefined
  /** Stops reading, which then throws the signal's reason. */
  signal?: AbortSignal | undefined
  /** Called after each piece of the input. */
  onProgress?: ((progress: PgnProgress) => void) | undefined
  limits?: PgnLimits | undefined
}

/** How to write PGN. */
export interface PgnWriteOptions {
  /** `false` leaves out comments, with their clocks and other commands. */
  comments?: boolean | undefined
  /** `false` leaves out glyphs. */
  nags?: boolean | undefined
  /** `false` leaves out side lines. */
  variations?: boolean | undefined
  /** Whose piece letters to write. Reading them back takes the same option. */
  language?: Language | 'figurine' | undefined
  /** Writes a game that has lost moves, to an error or to `tagsOnly`, as far as it was read. */
  partial?: boolean | undefined
  /** The limits that the text will be read with, if they are not the default ones. */
  limits?: PgnLimits | undefined
}

/** A game as plain data that is safe to store. */
export interface GameJSON {
  version: 1 | VariantVersion
  /** Absent for standard chess. @variants */
  variant?: Variant
  /** A FEN. */
  start: string
  chess960: boolean
  /** Names and values. */
  tags: [string, string][]
  /** The root, and then each move in the order of the PGN. */
  nodes: GameNodeJSON[]
  errors: ReturnType<ChessError['toJSON']>[]
  /** Present if there are errors, and all are in side lines. */
  movesLost?: false
  /** Why the start was refused, where the last of `errors` does not show it. */
  startError?: ReturnType<ChessError['toJSON']>
  /** Present if the game was read without its moves. */
  tagsOnly?: true
  /** What `[%eval 31,22]` counts, if the game has such a command. */
  evaluationUnit?: 'pawns' | 'centipawns'
}

/** A node of a {@link GameJSON}. The root has no `parent` and no `move`, and empty lists are left out. */
export interface GameNodeJSON {
  /** An index into `nodes`, below this node's own. */
  parent?: number
  /** In UCI. */
  move?: string
  comments?: string[]
  commentsBefore?: string[]
  nags?: number[]
}

/** A game at one moment, as frozen plain data. An edit renews its node and those above it, and no others. */
export interface GameSnapshot {
  readonly tags: Readonly<Record<string, string>>
  readonly root: NodeSnapshot
  /** The rest of what `restore` needs. */
  readonly basis: Readonly<Omit<GameJSON, 'tags' | 'nodes'>>
}

/** A node of a {@link GameSnapshot}. Its fields are as on a `GameNode`. */
export interface NodeSnapshot {
  readonly path: string
  readonly ply: number
  readonly moveNumber: number | undefined
  readonly color: Color | undefined
  readonly san: string | undefined
  readonly uci: string | undefined
  /** The position after the move. */
  readonly fen: string
  readonly text: string
  readonly comments: readonly string[]
  readonly commentsBefore: readonly string[]
  readonly nags: readonly number[]
  readonly clock: number | undefined
  readonly elapsed: number | undefined
  readonly evaluation: Readonly<Evaluation> | undefined
  readonly arrows: readonly Readonly<Arrow>[]
  readonly highlights: readonly Readonly<Highlight>[]
  readonly children: readonly MoveSnapshot[]
}

/** Any {@link NodeSnapshot} but the root's. */
export interface MoveSnapshot extends NodeSnapshot {
  readonly moveNumber: number
  readonly color: Color
  readonly san: string
  readonly uci: string
}

/** An engine's verdict from White's side, in pawns or in moves to mate. */
export type Evaluation = { pawns: number; depth?: number } | { mate: number; depth?: number }

/** The colours of `[%cal]` and `[%csl]`. */
export type MarkColor = 'green' | 'red' | 'yellow' | 'blue'

/** An arrow drawn on the board. */
export interface Arrow {
  from: Square
  to: Square
  color: MarkColor
}

/** A coloured square. */
export interface Highlight {
  square: Square
  color: MarkColor
}
