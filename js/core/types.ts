/** A file of the board. */
export type BoardFile = 'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h'
/** A rank of the board. */
export type BoardRank = '1' | '2' | '3' | '4' | '5' | '6' | '7' | '8'
/** A square's name, `'a1'` to `'h8'`. */
export type Square = `${BoardFile}${BoardRank}`
/** White or Black. */
export type Color = 'w' | 'b'
/** Pawn, knight, bishop, rook, queen or king. */
export type PieceSymbol = 'p' | 'n' | 'b' | 'r' | 'q' | 'k'
/** A piece of one colour. */
export type Piece = { color: Color; type: PieceSymbol }

/**
 * A move as a number that is safe to store. Bits 0-5 hold the origin and bits 6-11 the target
 * (a1 = 0; in castling, the rook's square). Bits 12-14 hold the kind: 0 plain, 1-4 promotion to
 * knight, bishop, rook or queen, 5 castling, 6 en passant.
 */
export type MoveCode = number & { readonly __brand: 'MoveCode' }

/** A move as a board sends it. A `promotion` that the move does not need is ignored. */
export interface MoveSquares {
  from: Square
  to: Square
  promotion?: PieceSymbol | undefined
}

/** Whose piece letters a move is written in, by ISO code: the languages of the PGN standard, and Russian. */
// prettier-ignore
export type Language =
  | 'en' | 'cs' | 'da' | 'de' | 'es' | 'et' | 'fi' | 'fr' | 'hu'
  | 'is' | 'it' | 'nl' | 'no' | 'pl' | 'pt' | 'ro' | 'ru' | 'sv'

/** A move code; SAN, UCI or long algebraic as people type them; or a pair of squares. */
export type MoveInput = MoveCode | string | MoveSquares

/** How to read a move. */
export interface MoveOptions {
  /** Lets the side to move pass, unless it is in check. */
  allowNull?: boolean | undefined
  /** The language of the piece letters. It is English by default. */
  language?: Language | undefined
}

/** How to write a move. */
export interface SanOptions {
  /** The language of the piece letters, or `'figurine'` for ♘ and its like. It is English by default. */
  language?: Language | 'figurine' | undefined
}

/** Everything that a board needs to show a move. Fields that do not apply are absent. */
export interface MoveDetails {
  /** The piece that moves. A null move is given as the king staying where it is. */
  piece: Piece
  from: Square
  /** Where the piece lands. In castling this is the king's square on the g- or c-file. */
  to: Square
  /** The piece taken. Its square differs from `to` in en passant. */
  capture?: { piece: Piece; square: Square }
  promotion?: PieceSymbol
  /** The rook's part in castling. */
  rook?: { from: Square; to: Square }
  san: string
  uci: string
}

/** A piece that shields its king from an enemy slider. */
export interface Pin {
  pinned: Square
  pinner: Square
  /** The squares from beside the king up to the pinner, which the pinned piece may not leave. */
  line: Square[]
}

/** Why a game is over. The last two need a claim. */
export type Reason =
  | 'checkmate'
  | 'stalemate'
  | 'insufficient-material'
  | 'fivefold-repetition'
  | 'seventy-five-moves'
  | 'threefold-repetition'
  | 'fifty-moves'

/** How a game ended. `winner` is null in a draw. */
export interface Outcome {
  winner: Color | null
  reason: Reason
}

/** Why a game is over, with the reasons that `deadPosition` and `outOfTime` add. */
export type EndingReason = Reason | 'dead-position' | 'timeout' | 'timeout-draw'

/** An `Outcome` that may have any `EndingReason`. */
export interface Ending {
  winner: Color | null
  reason: EndingReason
}

/** What `outcome` judges, beyond the endings that need no claim. */
export interface EndingOptions {
  /** Adds threefold repetition and 50 moves, where they stand on the board. */
  claimDraw?: boolean | undefined
  /** Adds `'dead-position'`, where `isDead()` holds. */
  deadPosition?: boolean | undefined
  /** The side whose flag has fallen. It loses, unless `canMate` proves that the other side cannot mate. */
  outOfTime?: Color | undefined
}

/** How long `canMate` may search. */
export interface MateOptions {
  /** The most positions to look at. Time and memory grow in line with it. */
  nodes?: number | undefined
}

/** Whether a side can still mate: yes, by `line`; no, with a proof; or unknown, as the nodes ran out. */
export type MateVerdict = { verdict: 'yes'; line: MoveCode[] } | { verdict: 'no' } | { verdict: 'unknown' }

/** A position as plain JSON, for editors and storage. */
export interface Setup {
  pieces: Partial<Record<Square, Piece>>
  turn: Color
  /** The squares of the rooks that may still castle. */
  castling: Square[]
  enPassant: Square | null
  halfmoveClock: number
  fullmoveNumber: number
  chess960: boolean
}

/** A position with its history, as `toJSON` gives it. It is safe to store. */
export interface PositionJSON {
  version: 1
  /** The FEN that the moves start from. */
  start: string
  chess960: boolean
  /** The moves made, in UCI. */
  moves: string[]
}

/** How to read a FEN. */
export interface FenOptions {
  /** Whether Chess960's castling rules apply. Left out, the FEN decides. */
  chess960?: boolean | undefined
  /** Refuses a castling right or an en passant square that would otherwise be dropped. */
  strict?: boolean | undefined
}

/** One of the six fields of a FEN, or `'text'` for the input as a whole. */
export type FenField =
  'text' | 'board' | 'turn' | 'castling' | 'enPassant' | 'halfmoveClock' | 'fullmoveNumber'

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

/** What kind of thing went wrong. Codes are stable; messages may improve. */
export type ErrorCode =
  | 'invalid-fen'
  | 'illegal-position'
  | 'ambiguous-castling'
  | 'unreadable-move'
  | 'ambiguous-move'
  | 'illegal-move'
  | 'invalid-pgn'
  | 'unsupported-variant'
  | 'limit-exceeded'
  | 'invalid-argument'
  | 'not-initialized'
  | 'simd-unsupported'
  | 'wasm-blocked'
  | 'load-failed'
  | 'internal'

/** Why a move is illegal. */
export type IllegalReason =
  | 'no-such-piece'
  | 'wrong-turn'
  | 'unreachable'
  | 'pinned'
  | 'king-in-check'
  | 'promotion-missing'
  | 'invalid-promotion'
  | 'no-en-passant'
  | 'no-castling-right'
  | 'castling-blocked'
  | 'castling-in-check'
  | 'castling-through-check'
  | 'null-move'

/** The two builds of the wasm module. */
export type Backend = 'simd128' | 'scalar'
