/// <reference lib="es2020" />
/** An instance of a class of the platform, or `never` in a project with no types for the DOM or Node. */
type Platform<Name extends string> = typeof globalThis extends Record<Name, { prototype: infer T }> ? T : never;
/** The platform's `AbortSignal`. */
type AbortSignal = Platform<"AbortSignal">;
/** The platform's `Blob`, which includes `File`. */
type Blob = Platform<"Blob">;
/** The platform's `ReadableStream`. */
type ReadableStream<_Chunk> = Platform<"ReadableStream">;
/** A file of the board. */
export type BoardFile = "a" | "b" | "c" | "d" | "e" | "f" | "g" | "h";
/** A rank of the board. */
export type BoardRank = "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8";
/** A square's name, `'a1'` to `'h8'`. */
export type Square = `${BoardFile}${BoardRank}`;
/** A square as a board sends it. Any other string is refused when it is used. */
export type SquareInput = Square | (string & {});
/** White or Black. */
export type Color = "w" | "b";
/** Pawn, knight, bishop, rook, queen or king. */
export type PieceSymbol = "p" | "n" | "b" | "r" | "q" | "k";
/** A piece of one colour. */
export type Piece = {
	color: Color;
	type: PieceSymbol;
};
/**
 * A move as a number that is safe to store. Bits 0-5 hold the origin and bits 6-11 the target
 * (a1 = 0; in castling, the rook's square). Bits 12-14 hold the kind: 0 plain, 1-4 promotion to
 * knight, bishop, rook or queen, 5 castling, 6 en passant.
 */
export type MoveCode = number & {
	readonly __brand: "MoveCode";
};
/** A move as a board sends it. A `promotion` that the move does not need is ignored. */
export interface MoveSquares {
	from: SquareInput;
	to: SquareInput;
	promotion?: PieceSymbol | (string & {}) | null | undefined;
}
/** Whose piece letters a move is written in, by ISO code: the languages of the PGN standard, and Russian. */
export type Language = "en" | "cs" | "da" | "de" | "es" | "et" | "fi" | "fr" | "hu" | "is" | "it" | "nl" | "no" | "pl" | "pt" | "ro" | "ru" | "sv";
/** A move code; SAN, UCI or long algebraic as people type them; or a pair of squares. */
export type MoveInput = number | string | MoveSquares;
/** How to read a move. */
export interface MoveOptions<Letters = Language> {
	/** Lets the side to move pass, unless it is in check. */
	allowNull?: boolean | undefined;
	/** The language of the piece letters. It is English by default. */
	language?: Letters | undefined;
}
/** How to write a move. */
export interface SanOptions<Letters = Language | "figurine"> {
	/** The language of the piece letters, or `'figurine'` for ♘ and its like. It is English by default. */
	language?: Letters | undefined;
}
/** Everything that a board needs to show a move. Fields that do not apply are absent. */
export interface MoveDetails {
	/** The piece that moves. A null move is given as the king staying where it is. */
	piece: Piece;
	from: Square;
	/** Where the piece lands. In castling this is the king's square on the g- or c-file. */
	to: Square;
	/** The piece taken. Its square differs from `to` in en passant. */
	capture?: {
		piece: Piece;
		square: Square;
	};
	promotion?: PieceSymbol;
	/** The rook's part in castling. */
	rook?: {
		from: Square;
		to: Square;
	};
	san: string;
	uci: string;
}
/** Why a game is over. Repeating three times and 50 moves need a claim, and the last four their option. */
export type Reason = "checkmate" | "stalemate" | "insufficient-material" | "fivefold-repetition" | "seventy-five-moves" | "dead-position" | "threefold-repetition" | "fifty-moves" | "timeout" | "timeout-draw" | "resignation" | "resignation-draw";
/** How a game ended. `winner` is null in a draw. */
export interface Outcome {
	winner: Color | null;
	reason: Reason;
}
/** What `outcome` judges of the board. */
export interface OutcomeOptions {
	/** Adds threefold repetition and 50 moves, where they stand on the board. */
	claimDraw?: boolean | undefined;
	/** `false` plays on where `isDead()` holds, as Lichess does. */
	deadPosition?: boolean | undefined;
}
/** A position with its history, as `toJSON` gives it. It is safe to store. */
export interface PositionJSON {
	version: 1;
	/** The FEN that the moves start from. */
	start: string;
	chess960: boolean;
	/** The moves made, in UCI. */
	moves: string[];
}
/** How to read a FEN. */
export interface FenOptions {
	/** Whether Chess960's castling rules apply. Left out, the FEN decides. */
	chess960?: boolean | undefined;
	/** Refuses a castling right or an en passant square that would otherwise be dropped. */
	strict?: boolean | undefined;
}
/** One of the six fields of a FEN, or `'text'` for the input as a whole. */
export type FenField = "text" | "board" | "turn" | "castling" | "enPassant" | "halfmoveClock" | "fullmoveNumber";
/** What kind of thing went wrong. Codes are stable; messages may improve. */
export type ErrorCode = "invalid-fen" | "illegal-position" | "ambiguous-castling" | "unreadable-move" | "ambiguous-move" | "illegal-move" | "invalid-pgn" | "unsupported-variant" | "limit-exceeded" | "invalid-argument" | "not-initialized" | "simd-unsupported" | "wasm-blocked" | "load-failed" | "internal";
/** Why a move is illegal. */
export type IllegalReason = "no-such-piece" | "wrong-turn" | "unreachable" | "pinned" | "king-in-check" | "promotion-missing" | "invalid-promotion" | "no-en-passant" | "no-castling-right" | "castling-blocked" | "castling-in-check" | "castling-through-check" | "null-move";
/** The two builds of the wasm module. */
export type Backend = "simd128" | "scalar";
/** The build that is running. */
export declare function backend(): Backend;
/** The move that passes. Its SAN is `--` and its UCI is `0000`. */
export declare const NULL_MOVE: MoveCode;
/** No position has more legal moves than this, so a buffer of this length always fits them. */
export declare const MAX_MOVES: number;
/** The origin of a move. */
export declare function moveFrom(move: number): Square;
/** The target of a move. In castling it is the rook's square; `describe` gives the king's. */
declare function moveTo(move: number): Square;
/** The piece that a move promotes to. */
export declare function movePromotion(move: number): PieceSymbol | undefined;
/** The value of PGN's `Result` tag for what `outcome` gave: `'*'` while the game goes on. */
export declare function resultOf(outcome: Pick<Outcome, "winner"> | undefined): "1-0" | "0-1" | "1/2-1/2" | "*";
/** What a {@link ChessError} may carry beyond its code and message. */
export interface ErrorDetails {
	/** Why the move is illegal, for the code `'illegal-move'`. */
	reason?: IllegalReason;
	/** The SAN of each reading, for the code `'ambiguous-move'`. */
	candidates?: string[];
	/** The FEN field at fault. */
	field?: FenField;
	/** The rank at fault, 1 to 8. */
	rank?: number;
	/** The square at fault. */
	square?: Square;
	/** The line in a PGN, from 1. */
	line?: number;
	/** The character on that line, from 1. */
	column?: number;
	/** The text that stands there. */
	token?: string;
	/** The error that led to this one. */
	cause?: unknown;
}
/**
 * Any refusal but that of an argument's type, which is a `TypeError`. The call changed nothing.
 * Fields that do not apply are absent.
 */
export declare class ChessError extends Error implements ErrorDetails {
	/** What kind of thing went wrong. */
	readonly code: ErrorCode;
	/** Why the move is illegal, for the code `'illegal-move'`. */
	readonly reason?: IllegalReason;
	/** The SAN of each reading, for the code `'ambiguous-move'`. */
	readonly candidates?: string[];
	/** The FEN field at fault. */
	readonly field?: FenField;
	/** The rank at fault, 1 to 8. */
	readonly rank?: number;
	/** The square at fault. */
	readonly square?: Square;
	/** The line in a PGN, from 1. */
	readonly line?: number;
	/** The character on that line, from 1. */
	readonly column?: number;
	/** The text that stands there. */
	readonly token?: string;
	constructor(code: ErrorCode, message: string, details?: ErrorDetails);
	/** The name, code, message and details as plain data. `JSON.stringify` calls it. */
	toJSON(): Omit<ErrorDetails, "cause"> & {
		name: string;
		code: ErrorCode;
		message: string;
	};
}
/**
 * A position and the moves that led to it. It is a plain object: there is nothing to initialise or free.
 * A call that throws changes nothing. The type's parameters are the languages that it reads and writes.
 *
 * @example
 * const position = new Position()
 * position.make('e4')
 * position.legalMoves().map((move) => position.san(move))
 */
declare class CorePosition<Reads = "en", Writes = "en"> {
	/**
	 * Reads a FEN as people paste it, or takes the usual start.
	 * @throws {ChessError} if the FEN is malformed or the position cannot be played.
	 */
	constructor(fen?: string, options?: FenOptions);
	/** A Chess960 start by its number, 0 to 959; 518 is the usual array. Black's may differ from White's. */
	static chess960(index: number, blackIndex?: number): CorePosition;
	/** Reads what `toJSON` gave, and checks every move. */
	static fromJSON(data: unknown): CorePosition;
	/** The start and the moves since, as plain data that is safe to store. `JSON.stringify` calls it. */
	toJSON(): PositionJSON;
	/** An independent copy, with the history. */
	clone(): this;
	/**
	 * All six fields, with an en passant square only if the capture is legal. Castling is `KQkq` while king
	 * and rook stand on their usual squares and file letters otherwise, unless a style is chosen.
	 */
	fen(options?: {
		castling?: "xfen" | "shredder" | undefined;
	}): string;
	/** The FEN that the history starts from. */
	startFen(): string;
	/** Whether Chess960's castling rules and notation apply. */
	isChess960(): boolean;
	/** The side to move. */
	turn(): Color;
	/** The number of the move, from 1. */
	fullmoveNumber(): number;
	/** Half-moves since the last capture or pawn move. */
	halfmoveClock(): number;
	/** The piece on a square. */
	get(square: Square): Piece | undefined;
	/** The 64 squares: a1, b1 and so on to h8. */
	board(): (Piece | undefined)[];
	/**
	 * Writes the 64 squares to `out`, a1 first, and allocates nothing. An empty square is 0. White's pawn,
	 * knight, bishop, rook, queen and king are 1 to 6, and Black's 9 to 14.
	 */
	boardInto(out: Uint8Array): void;
	/** Where a side's king stands. */
	king(color: Color): Square;
	/** The legal moves, or those of the piece on `from`. Their order is not specified. */
	legalMoves(from?: SquareInput): MoveCode[];
	/**
	 * Writes the legal moves to `out` from `offset` on, and returns their number. It allocates nothing.
	 * `MAX_MOVES` free slots are always enough.
	 * @throws {ChessError} if they do not fit.
	 */
	legalMovesInto(out: Uint16Array, offset?: number): number;
	/** As `legalMovesInto`, for the captures and promotions alone. */
	capturesInto(out: Uint16Array, offset?: number): number;
	/** What a legal move captures. */
	captured(move: number): PieceSymbol | undefined;
	/** Whether a legal move gives check. */
	givesCheck(move: number): boolean;
	/**
	 * Plays a move, and returns its code. A null move needs `allowNull`, and is refused in check.
	 * @throws {ChessError} if the move is unreadable, ambiguous or illegal, with the reason.
	 */
	make(move: MoveInput, options?: MoveOptions<Reads>): MoveCode;
	/** A new position, with the move added to the history. This one is untouched. It throws as `make` does. */
	after(move: MoveInput, options?: MoveOptions<Reads>): this;
	/** As `make`, but returns `undefined` for a move that is unreadable, ambiguous or illegal. */
	tryMake(move: MoveInput, options?: MoveOptions<Reads>): MoveCode | undefined;
	/** As `after`, but returns `undefined` for such a move. */
	tryAfter(move: MoveInput, options?: MoveOptions<Reads>): this | undefined;
	/** Takes back the last move and returns it, or returns `undefined` at the start. */
	unmake(): MoveCode | undefined;
	/** The moves made, oldest first. */
	history(): MoveCode[];
	/** The moves made, in SAN. */
	sanHistory(options?: SanOptions<Writes>): string[];
	/** What the last move did, as `describe` gave it before the move. */
	lastMove(): MoveDetails | undefined;
	/** A line from here in numbered SAN: an engine's `'b8c6 f1b5'` as `'2... Nc6 3. Bb5'`. It plays nothing. */
	sanLine(moves: string | readonly MoveInput[], options?: SanOptions<Writes>): string;
	/** The command that gives a UCI engine this position with its history: `'position startpos moves e2e4'`. */
	uciPosition(): string;
	/** The code of a legal move, without playing it. It throws as `make` does. */
	parseMove(move: MoveInput, options?: MoveOptions<Reads>): MoveCode;
	/** A move in UCI, legal or not. Castling is `e1g1`, or in Chess960 the king onto its rook. */
	uci(move: number): string;
	/** A legal move in SAN, with the piece letters of a language. */
	san(move: number, options?: SanOptions<Writes>): string;
	/** What a legal move does, for a board to show. Call it before making the move. */
	describe(move: number): MoveDetails;
	/**
	 * Where each piece may be dropped, as chessground takes it. Castling lists the rook's square,
	 * and in standard chess the king's target too.
	 */
	dests(): Map<Square, Square[]>;
	/** Where the piece on `from`, of either side, might go after the other side's next move. */
	premoveDests(from: SquareInput): Square[];
	/** Whether moving from `from` to `to` is legal and needs a promotion piece. */
	isPromotion(from: SquareInput, to: SquareInput): boolean;
	/** The pieces that give check. */
	checkers(): Square[];
	/** The pieces of `by` that attack a square, pinned or not. */
	attackers(square: Square, by: Color): Square[];
	/** How many pieces of each kind a side has. */
	material(color: Color): Record<PieceSymbol, number>;
	/** Whether the side to move is in check. */
	isCheck(): boolean;
	/** Whether the side to move is mated. */
	isCheckmate(): boolean;
	/** Whether the side to move has no move, and is not in check. */
	isStalemate(): boolean;
	/** Whether neither side has the pieces to mate. */
	isInsufficientMaterial(): boolean;
	/** Whether `color` has the pieces to mate, locked in or not. */
	hasMatingMaterial(color: Color): boolean;
	/** How often this position has stood in the history: 1 the first time. */
	repetitions(): number;
	/** Whether no series of moves can end in mate, by a test that is quick enough for every move. True is proved. */
	isDead(): boolean;
	/**
	 * How the game has ended, if it has: mate, stalemate, insufficient material, fivefold repetition, 75 moves
	 * or a dead position. `claimDraw` adds threefold repetition and 50 moves, where they stand on the board.
	 */
	outcome(options?: OutcomeOptions): Outcome | undefined;
}

export {
	CorePosition as Position,
	moveTo as moveTo,
};

export {};
