import type {
  Color,
  ErrorCode,
  FenField,
  MoveCode,
  OutcomeOptions,
  Piece,
  Square,
  VariantParts,
} from '../core/types.js'

/** A piece that shields its king from an enemy slider. */
export interface Pin {
  pinned: Square
  pinner: Square
  /** The squares from beside the king up to the pinner, which the pinned piece may not leave. */
  line: Square[]
}

/** What `outcome` judges: the board, and what it does not show. */
export interface EndingOptions extends OutcomeOptions {
  /** The side whose flag has fallen. It loses, unless `canMate` proves that the other side cannot mate. */
  outOfTime?: Color | undefined
  /** The side that has resigned. It loses, with the same exception. */
  resigned?: Color | undefined
  /** The budget of that search, as for `canMate`. It is a million by default. */
  nodes?: number | undefined
}

/** How long `canMate` may search. */
export interface MateOptions {
  /** The most positions to look at. Time and memory grow in line with it. */
  nodes?: number | undefined
}

/** Whether a side can still mate: yes, by `line`; no, with a proof; or unknown, as the nodes ran out. */
export type MateVerdict = { verdict: 'yes'; line: MoveCode[] } | { verdict: 'no' } | { verdict: 'unknown' }

/** A position as plain JSON, for editors and storage. */
export interface Setup extends VariantParts {
  pieces: Partial<Record<Square, Piece>>
  turn: Color
  /** The squares of the rooks that may still castle. */
  castling: Square[]
  enPassant: Square | null
  halfmoveClock: number
  fullmoveNumber: number
  chess960: boolean
}

/** A fault or a repair in a FEN. */
export interface FenFinding {
  code: ErrorCode
  field: FenField
  message: string
  /** The rank concerned, 1 to 8. */
  rank?: number
  /** The square concerned. */
  square?: Square
}

/** All that `inspectFen` found. */
export interface FenReport {
  /** Whether `new Position` accepts the FEN. */
  valid: boolean
  /** The FEN as the library writes it, if it is valid. */
  fen?: string
  /** What could be read, valid or not, after repairs. */
  setup: Setup
  faults: FenFinding[]
  repairs: FenFinding[]
}
