/** A file of the board. */
export type BoardFile = 'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h'
/** A rank of the board. */
export type BoardRank = '1' | '2' | '3' | '4' | '5' | '6' | '7' | '8'
/** A square's name, `'a1'` to `'h8'`. */
export type Square = `${BoardFile}${BoardRank}`
/** A square as a board sends it. Any other string is refused when it is used. */
export type SquareInput = Square | (string & {})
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
  from: SquareInput
  to: SquareInput
  promotion?: PieceSymbol | (string & {}) | null | undefined
}

/** Whose piece letters a move is written in, by ISO code: the languages of the PGN standard, and Russian. */
// prettier-ignore
export type Language =
  | 'en' | 'cs' | 'da' | 'de' | 'es' | 'et' | 'fi' | 'fr' | 'hu'
  | 'is' | 'it' | 'nl' | 'no' | 'pl' | 'pt' | 'ro' | 'ru' | 'sv'

/** A drop from the pocket, in Crazyhouse. */
export interface VariantDrop {
  drop: PieceSymbol | (string & {})
  to: SquareInput
}

/** A move code; SAN, UCI or long algebraic as people type them; or a pair of squares. */
export type MoveInput = number | string | MoveSquares | VariantDrop

/** How to read a move. */
export interface MoveOptions<Letters = Language> {
  /** Lets the side to move pass, unless it is in check. */
  allowNull?: boolean | undefined
  /** The language of the piece letters. It is English by default. */
  language?: Letters | undefined
}

/** How to write a move. */
export interface SanOptions<Letters = Language | 'figurine'> {
  /** The language of the piece letters, or `'figurine'` for ♘ and its like. It is English by default. */
  language?: Letters | undefined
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
  /** The piece that comes from the pocket. `from` is then the same as `to`. @variants */
  drop?: PieceSymbol
  /** The squares that a capture in Atomic blows up: `to`, and those around it with any piece but a pawn. @variants */
  exploded?: Square[]
  san: string
  uci: string
}

/** Why a game is over. Repeating three times and 50 moves need a claim, and the last four their option. */
export type Reason =
  | 'checkmate'
  | 'stalemate'
  | 'insufficient-material'
  | 'fivefold-repetition'
  | 'seventy-five-moves'
  | 'dead-position'
  | 'threefold-repetition'
  | 'fifty-moves'
  | 'timeout'
  | 'timeout-draw'
  | 'resignation'
  | 'resignation-draw'
  | VariantEnd

/** The reason for an ending that standard chess does not have. */
export type VariantEnd = 'variant-end'

/** How a game ended. `winner` is null in a draw. */
export interface Outcome {
  winner: Color | null
  reason: Reason
}

/** What `outcome` judges of the board. */
export interface OutcomeOptions {
  /** Adds threefold repetition and 50 moves, where they stand on the board. */
  claimDraw?: boolean | undefined
  /** `false` plays on where `isDead()` holds, as Lichess does. */
  deadPosition?: boolean | undefined
}

/** A position with its history, as `toJSON` gives it. It is safe to store. */
export interface PositionJSON {
  version: 1 | VariantVersion
  /** Absent for standard chess. @variants */
  variant?: Variant
  /** The FEN that the moves start from. */
  start: string
  chess960: boolean
  /** The moves made, in UCI. */
  moves: string[]
}

/** The version of a variant's JSON, which the other entries refuse. */
export type VariantVersion = 2

/** Standard chess, or one of the seven variants of Lichess. */
// prettier-ignore
export type Variant =
  | 'standard' | 'crazyhouse' | 'atomic' | 'antichess'
  | 'three-check' | 'king-of-the-hill' | 'horde' | 'racing-kings'

/** What a variant adds to a setup. Each field is absent where the variant lacks it. */
export interface VariantParts {
  variant?: Variant
  pockets?: Partial<Record<Color, Partial<Record<PieceSymbol, number>>>>
  /** The pieces that were pawns, in Crazyhouse. */
  promoted?: Square[]
  checksGiven?: Partial<Record<Color, number>>
}

/** What `king` gives for a side with no king, or with several. */
export type VariantNoKing = undefined

/** How to read a FEN. */
export interface FenOptions {
  /** The rules. They are standard chess by default. @variants */
  variant?: Variant | undefined
  /** Whether Chess960's castling rules apply. Left out, the FEN decides. */
  chess960?: boolean | undefined
  /** Refuses a castling right or an en passant square that would otherwise be dropped. */
  strict?: boolean | undefined
}

/** One of the six fields of a FEN, or `'text'` for the input as a whole. */
export type FenField =
  'text' | 'board' | 'turn' | 'castling' | 'enPassant' | 'halfmoveClock' | 'fullmoveNumber'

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
  | VariantRefusal

/** Why a move is illegal under a variant's own rules. */
export type VariantRefusal =
  'game-over' | 'invalid-drop' | 'capture-required' | 'explodes-own-king' | 'gives-check'

/** The two builds of the wasm module. */
export type Backend = 'simd128' | 'scalar'
