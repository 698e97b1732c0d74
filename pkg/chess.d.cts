/// <reference lib="es2020" />
/** An instance of a class of the platform, or `never` in a project with no types for the DOM or Node. */
type Platform<Name extends string> = typeof globalThis extends Record<Name, { prototype: infer T }> ? T : never;
/** The platform's `AbortSignal`. */
type AbortSignal = Platform<"AbortSignal">;
/** The platform's `Blob`, which includes `File`. */
type Blob = Platform<"Blob">;
/** The platform's `ReadableStream`. */
type ReadableStream<_Chunk> = Platform<"ReadableStream">;
type BoardFile = "a" | "b" | "c" | "d" | "e" | "f" | "g" | "h";
type BoardRank = "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8";
/** A square's name, `'a1'` to `'h8'`. */
export type Square = `${BoardFile}${BoardRank}`;
/** White or Black. */
export type Color = "w" | "b";
/** Pawn, knight, bishop, rook, queen or king. */
export type PieceSymbol = "p" | "n" | "b" | "r" | "q" | "k";
/** A piece of one colour. */
export type Piece = {
	color: Color;
	type: PieceSymbol;
};
type InternalMove = {
	color: Color;
	from: number;
	to: number;
	piece: PieceSymbol;
	captured?: PieceSymbol;
	promotion?: PieceSymbol;
	flags: number;
};
/** A move and what it does, as chess.js gives it. The fields are plain data. */
export declare class Move {
	/** The side that moves. */
	color: Color;
	/** The origin. A null move goes from a8 to a8. */
	from: Square;
	/** The target. In castling it is the king's, or in Chess960 the square of the rook. */
	to: Square;
	/** The piece that moves. */
	piece: PieceSymbol;
	/** The piece taken, in en passant too. */
	captured?: PieceSymbol;
	/** The piece that a pawn becomes. */
	promotion?: PieceSymbol;
	/**
	 * `n` quiet, `c` capture, `b` double step, `e` en passant, `p` promotion, `k` and `q` castling, `-` null.
	 * @deprecated Use `isCapture()` and the other methods.
	 */
	flags: string;
	/** Standard algebraic notation, such as `Nf3`. */
	san: string;
	/** Origin, target and promotion, such as `e7e8q`. */
	lan: string;
	/** The FEN before the move. */
	before: string;
	/** The FEN after the move. */
	after: string;
	/** Describes a move that is legal in a `Chess`. `moves()` and `move()` are the usual ways to get one. */
	constructor(chess: {
		fen(): string;
	}, internal: InternalMove);
	/** Whether the move takes the piece on its target. That is false for en passant, as in chess.js. */
	isCapture(): boolean;
	/** Whether a pawn promotes. */
	isPromotion(): boolean;
	/** Whether a pawn captures in passing. */
	isEnPassant(): boolean;
	/** Whether the move is `O-O`. */
	isKingsideCastle(): boolean;
	/** Whether the move is `O-O-O`. */
	isQueensideCastle(): boolean;
	/** Whether a pawn steps two squares. */
	isBigPawn(): boolean;
}
declare abstract class ChessQueries {
	/** The FEN. It has an en passant square only if the capture is legal, unless that is forced. */
	fen({ forceEnpassantSquare }?: {
		forceEnpassantSquare?: boolean;
	}): string;
	/** A text diagram. */
	ascii(): string;
	/** The ranks from the eighth down, each from the a-file on. */
	board(): ({
		square: Square;
		type: PieceSymbol;
		color: Color;
	} | null)[][];
	/** The piece on a square. */
	get(square: Square): Piece | undefined;
	/** The squares that hold such a piece, from a8 on. */
	findPiece(piece: Piece): Square[];
	/** The side to move. */
	turn(): Color;
	/** The number of the move, from 1. */
	moveNumber(): number;
	/** chess.js's 64-bit hash of the position, in hexadecimal. `Position` has the Polyglot key. */
	hash(): string;
	/** A square's shade, or null if it is no square. */
	squareColor(square: Square): "light" | "dark" | null;
	/** Whether a side still has the right to castle short (`k`) and long (`q`). */
	getCastlingRights(color: Color): {
		k: boolean;
		q: boolean;
	};
	/** The pieces that attack a square, pinned or not, from a8 on. By default they are the mover's. */
	attackers(square: Square, attackedBy?: Color): Square[];
	/** Whether a side attacks a square. */
	isAttacked(square: Square, attackedBy: Color): boolean;
	/** Whether the move between two squares is legal, and needs a `promotion`. */
	isPromotion({ from, to }: {
		from: Square;
		to: Square;
	}): boolean;
	/** Whether the side to move is in check. */
	isCheck(): boolean;
	/** The same as `isCheck`. */
	inCheck(): boolean;
	/** Whether the side to move is mated. */
	isCheckmate(): boolean;
	/** Whether the side to move has no move, and is not in check. */
	isStalemate(): boolean;
	/** Whether neither side has the pieces to mate. */
	isInsufficientMaterial(): boolean;
	/** Whether the position has stood three times or more. */
	isThreefoldRepetition(): boolean;
	/** Whether each side has made 50 moves without a capture or a pawn move, and the last did not mate. */
	isDrawByFiftyMoves(): boolean;
	/** Whether the game is drawn, or a draw can be claimed. Moves may still be made. */
	isDraw(): boolean;
	/** Whether there is mate or `isDraw`. */
	isGameOver(): boolean;
	/** The legal moves in SAN, in chess.js's order. */
	moves(): string[];
	/** The legal moves in SAN from one square, of one kind of piece, or both. */
	moves(options: {
		square: Square;
		piece?: PieceSymbol;
	} | {
		square?: Square;
		piece: PieceSymbol;
	}): string[];
	/** The legal moves as objects. */
	moves(options: {
		verbose: true;
		square?: Square;
		piece?: PieceSymbol;
	}): Move[];
	/** The legal moves in SAN. */
	moves(options: {
		verbose: false;
		square?: Square;
		piece?: PieceSymbol;
	}): string[];
	/** The legal moves, as objects if `verbose` and otherwise in SAN. */
	moves(options: {
		verbose?: boolean;
		square?: Square;
		piece?: PieceSymbol;
	}): string[] | Move[];
	/**
	 * The number of move sequences of length `depth`.
	 * @throws {ChessError} above depth 20.
	 */
	perft(depth: number): number;
}
/** How `Chess` reads a FEN. */
export interface ChessOptions {
	/** Takes any board, such as one without kings. */
	skipValidation?: boolean | undefined;
	/**
	 * Whether Chess960's castling rules apply. Given to the constructor, it holds for every later FEN too.
	 * Left out, they apply only where a file letter or a Chess960 start has a right that standard chess would drop.
	 */
	chess960?: boolean | undefined;
}
/** A comment, and the position that it follows. */
export interface PositionComment {
	fen: string;
	comment: string;
}
/**
 * The `Chess` class of chess.js 1.4.0. docs/migration.md lists where it differs.
 *
 * @example
 * const chess = new Chess()
 * chess.move('e4')
 * chess.moves({ square: 'g8' }) // ['Nh6', 'Nf6']
 */
declare class LightChess extends ChessQueries {
	/**
	 * Starts from a FEN, or from the usual position.
	 * @throws {Error} `Invalid FEN: ` and the cause.
	 */
	constructor(fen?: string, { skipValidation, chess960 }?: ChessOptions);
	/**
	 * Starts again from a FEN, whose last four fields may be missing. Stale castling rights are dropped.
	 * @throws {Error} `Invalid FEN: ` and the cause.
	 */
	load(fen: string, options?: ChessOptions & {
		preserveHeaders?: boolean | undefined;
	}): void;
	/** Starts again from the usual position, with the default headers. */
	reset(): void;
	/** Empties the board, and forgets the moves and comments. */
	clear({ preserveHeaders }?: {
		preserveHeaders?: boolean | undefined;
	}): void;
	/** Puts a piece on a square. It returns false for a bad piece or square, and for a side's second king. */
	put(piece: {
		type: PieceSymbol;
		color: Color;
	}, square: Square): boolean;
	/** Takes the piece off a square, and returns it. */
	remove(square: Square): Piece | undefined;
	/**
	 * Gives a side the turn by a null move, and returns whether that took one.
	 * @throws {Error} if the side to move is in check.
	 */
	setTurn(color: Color): boolean;
	/** Grants or withdraws the rights to castle short (`k`) and long (`q`). It returns whether all now hold. */
	setCastlingRights(color: Color, rights: Partial<Record<"k" | "q", boolean>>): boolean;
	/**
	 * Plays a move, given as text, as squares, or as null to pass. `strict` takes no text but SAN.
	 * @throws {Error} `Invalid move: ` and the move, or `Null move not allowed when in check`.
	 */
	move(move: string | {
		from: string;
		to: string;
		promotion?: string;
	} | null, { strict }?: {
		strict?: boolean;
	}): Move;
	/** Takes back the last move and returns it, or returns null at the start. Edits to other squares stay. */
	undo(): Move | null;
	/** The moves made, in SAN. */
	history(): string[];
	/** The moves made, as objects. */
	history(options: {
		verbose: true;
	}): Move[];
	/** The moves made, in SAN. */
	history(options: {
		verbose: false;
	}): string[];
	/** The moves made, as objects if `verbose` and otherwise in SAN. */
	history(options: {
		verbose: boolean;
	}): string[] | Move[];
	/** The game as PGN. A `maxWidth` above 0 wraps the moves. */
	pgn({ newline, maxWidth }?: {
		newline?: string;
		maxWidth?: number;
	}): string;
	/**
	 * Loads the tags, main line and comments of one game. `newlineChar` is the source of a regular expression.
	 * @throws {SyntaxError} for malformed text, which changes nothing.
	 * @throws {Error} `Invalid PGN: ` for text that it would misread, which changes nothing either.
	 * @throws {ChessError} `limit-exceeded` for a game past the limits, which changes nothing.
	 * @throws {Error} for a bad FEN or move. What came before it stays loaded.
	 */
	loadPgn(pgn: string, { strict, newlineChar }?: {
		strict?: boolean;
		newlineChar?: string;
	}): void;
	/**
	 * Sets pairs of names and values, and returns the live headers, with null for the usual ones that are not set.
	 * @deprecated Use `setHeader` and `getHeaders`.
	 */
	header(...args: string[]): Record<string, string | null>;
	/** Sets a PGN tag, and returns them all. */
	setHeader(key: string, value: string): Record<string, string>;
	/** Removes a tag, or resets it if it is one of the seven. It returns whether `header()` lists the name. */
	removeHeader(key: string): boolean;
	/** A copy of the tags that are set. */
	getHeaders(): Record<string, string>;
	/** The comment on the current position. Though chess.js's type does not say so, it may be undefined. */
	getComment(): string;
	/** Comments on the current position. The first `{` and the first `}` become brackets. */
	setComment(comment: string): void;
	/** Removes the comment on the current position, and returns it as `getComment` would. */
	removeComment(): string;
	/** @deprecated Use `removeComment`. */
	deleteComment(): string;
	/** The comments, from the start on. Those on moves that were taken back are forgotten. */
	getComments(): PositionComment[];
	/** Removes all comments, and returns them. */
	removeComments(): PositionComment[];
	/** @deprecated Use `removeComments`. */
	deleteComments(): PositionComment[];
}
/** The colour that moves first. */
export declare const WHITE = "w";
/** The colour that moves second. */
export declare const BLACK = "b";
/** A pawn's `type`. */
export declare const PAWN = "p";
/** A knight's `type`. */
export declare const KNIGHT = "n";
/** A bishop's `type`. */
export declare const BISHOP = "b";
/** A rook's `type`. */
export declare const ROOK = "r";
/** A queen's `type`, and the key of the right to castle long. */
export declare const QUEEN = "q";
/** A king's `type`, and the key of the right to castle short. */
export declare const KING = "k";
/** The FEN of the usual start. */
export declare const DEFAULT_POSITION = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/** All squares in reading order: a8 to h8, down to a1 to h1. */
export declare const SQUARES: Square[];
/** The tags that every PGN has, with the values that stand for unknown. */
export declare const SEVEN_TAG_ROSTER: Record<string, string>;
/** Blackman and Vigna's xoroshiro128** generator of 64-bit numbers, from a seed of 128 bits. */
export declare function xoroshiro128(state: bigint): () => bigint;
/** Checks a FEN of six fields as chess.js does, and gives the first fault. `inspectFen` finds more. */
export declare function validateFen(fen: string): {
	ok: boolean;
	error?: string;
};

export {
	LightChess as Chess,
};

export {};
