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
/** A piece that shields its king from an enemy slider. */
export interface Pin {
	pinned: Square;
	pinner: Square;
	/** The squares from beside the king up to the pinner, which the pinned piece may not leave. */
	line: Square[];
}
/** What `outcome` judges: the board, and what it does not show. */
export interface EndingOptions extends OutcomeOptions {
	/** The side whose flag has fallen. It loses, unless `canMate` proves that the other side cannot mate. */
	outOfTime?: Color | undefined;
	/** The side that has resigned. It loses, with the same exception. */
	resigned?: Color | undefined;
	/** The budget of that search, as for `canMate`. It is a million by default. */
	nodes?: number | undefined;
}
/** How long `canMate` may search. */
export interface MateOptions {
	/** The most positions to look at. Time and memory grow in line with it. */
	nodes?: number | undefined;
}
/** Whether a side can still mate: yes, by `line`; no, with a proof; or unknown, as the nodes ran out. */
export type MateVerdict = {
	verdict: "yes";
	line: MoveCode[];
} | {
	verdict: "no";
} | {
	verdict: "unknown";
};
/** A position as plain JSON, for editors and storage. */
export interface Setup {
	pieces: Partial<Record<Square, Piece>>;
	turn: Color;
	/** The squares of the rooks that may still castle. */
	castling: Square[];
	enPassant: Square | null;
	halfmoveClock: number;
	fullmoveNumber: number;
	chess960: boolean;
}
/** A fault or a repair in a FEN. */
export interface FenFinding {
	code: ErrorCode;
	field: FenField;
	message: string;
	/** The rank concerned, 1 to 8. */
	rank?: number;
	/** The square concerned. */
	square?: Square;
}
/** All that `inspectFen` found. */
export interface FenReport {
	/** Whether `new Position` accepts the FEN. */
	valid: boolean;
	/** The FEN as the library writes it, if it is valid. */
	fen?: string;
	/** What could be read, valid or not, after repairs. */
	setup: Setup;
	faults: FenFinding[];
	repairs: FenFinding[];
}
/**
 * A position and the moves that led to it. It is a plain object: there is nothing to initialise or free.
 * A call that throws changes nothing.
 *
 * @example
 * const position = new Position()
 * position.make('e4')
 * position.legalMoves().map((move) => position.san(move))
 */
export declare class Position extends CorePosition<Language, Language | "figurine"> {
	/** A Chess960 start by its number, 0 to 959; 518 is the usual array. Black's may differ from White's. */
	static chess960(index: number, blackIndex?: number): Position;
	/** Reads what `toJSON` gave, and checks every move. */
	static fromJSON(data: unknown): Position;
	/** A position from plain data, with the checks and repairs that a FEN gets. Only `pieces` is required. */
	static fromSetup(setup: Pick<Setup, "pieces"> & Partial<Setup>, options?: Pick<FenOptions, "strict">): Position;
	/** The position as plain JSON. The en passant square is given only if the capture is legal. */
	setup(): Setup;
	/** A text diagram. `flipped` puts Black at the bottom. */
	ascii(options?: {
		flipped?: boolean | undefined;
	}): string;
	/** The pins against the king of `color`, by default that of the side to move. */
	pins(color?: Color): Pin[];
	/** Whether `color` can still mate, if the other side helps. It never guesses: a spent budget gives `'unknown'`. */
	canMate(color: Color, options?: MateOptions): MateVerdict;
	/**
	 * How the game has ended, if it has. What stands on the board comes first: mate, stalemate, insufficient
	 * material, fivefold repetition, 75 moves or a dead position. Then come a claim, the clock and a resignation.
	 */
	outcome(options?: EndingOptions): Outcome | undefined;
	/** The position's key in Polyglot opening books. */
	polyglotKey(): bigint;
	/** The number of move sequences of length `depth`, up to 20. `bulk: false` makes every last move too. */
	perft(depth: number, options?: {
		bulk?: boolean | undefined;
	}): number;
	/** Each legal move's share of `perft(depth)`, by UCI. */
	divide(depth: number): Record<string, number>;
}
/** A line of Extended Position Description. */
export interface Epd {
	/** The position, with the counters of `hmvc` and `fmvn`. */
	position: Position;
	/** The operands of each opcode, in the order of the line. Strings have lost their quotes. */
	operations: Map<string, string[]>;
}
/**
 * Reads one line of EPD, as test suites give them. The position is read as any FEN is.
 * @throws {ChessError} if the position is refused, an operation is malformed or an opcode has two values.
 *
 * @example
 * parseEpd('6k1/5ppp/8/8/8/8/8/3R2K1 w - - bm Rd8#; id "back rank";').operations.get('bm') // ['Rd8#']
 */
export declare function parseEpd(line: string, options?: FenOptions): Epd;
/**
 * The FEN of any arrangement, playable or not, for a board editor. Only `pieces` is required.
 * Rights and counters are written as they stand, and {@link inspectFen} says what is wrong with them.
 */
export declare function makeFen(setup: Pick<Setup, "pieces"> & Partial<Setup>): string;
/**
 * Lists every fault and repair in a FEN, for a position editor. It never throws over its input:
 * even an argument of the wrong type is reported as a fault.
 */
export declare function inspectFen(fen: string, options?: Omit<FenOptions, "strict">): FenReport;
/** Bounds on one game. Past any of them that game gets an error, and reading goes on with the next. */
export interface PgnLimits {
	/** The bytes of a game, with its tags and comments. 16 MiB by default, and 1 GiB at most. */
	gameBytes?: number | undefined;
	/** How deep variations may nest. 1,024 by default. */
	nesting?: number | undefined;
	/** The number of tags. 1,024 by default. */
	tags?: number | undefined;
	/** The bytes of one tag's name and value. 64 KiB by default. */
	tagBytes?: number | undefined;
	/** The games that `parsePgn` may return, with each fault as one more. Past it the call throws. 500,000 by default. */
	games?: number | undefined;
}
/** How far reading has come. */
export interface PgnProgress {
	/** Bytes read. Strings count as UTF-8. */
	bytes: number;
	/** The size of the input, where that is known. */
	totalBytes?: number;
	/** Games read, with those that a search has skipped. */
	games: number;
}
/** Where a game's text stands: slice the string or the bytes that were read. */
export interface PgnRange {
	start: number;
	end: number;
}
/** One period of a `TimeControl` tag. */
export interface TimePeriod {
	/** The moves to be made in it. Left out, it lasts to the end of the game. */
	moves?: number;
	seconds: number;
	/** The seconds added for each move. */
	increment?: number;
	/** The time that one side uses goes to the other. */
	sandclock?: true;
}
/** How to read PGN. */
export interface PgnOptions {
	/** Gives only the games whose main line reaches this position or FEN, and those that break off while they could. */
	position?: Position | string | undefined;
	/** Skips moves and comments, without checking them. */
	tagsOnly?: boolean | undefined;
	/** The language of the piece letters. English by default. */
	language?: Language | undefined;
	/** A label that `TextDecoder` knows. Left out, UTF-8, UTF-16 and Windows-1252 are told apart. */
	encoding?: string | undefined;
	/** Stops reading, which then throws the signal's reason. */
	signal?: AbortSignal | undefined;
	/** Called after each piece of the input. */
	onProgress?: ((progress: PgnProgress) => void) | undefined;
	limits?: PgnLimits | undefined;
}
/** How to write PGN. */
export interface PgnWriteOptions {
	/** `false` leaves out comments, with their clocks and other commands. */
	comments?: boolean | undefined;
	/** `false` leaves out glyphs. */
	nags?: boolean | undefined;
	/** `false` leaves out side lines. */
	variations?: boolean | undefined;
	/** Whose piece letters to write. Reading them back takes the same option. */
	language?: Language | "figurine" | undefined;
	/** Writes a game that has lost moves, to an error or to `tagsOnly`, as far as it was read. */
	partial?: boolean | undefined;
	/** The limits that the text will be read with, if they are not the default ones. */
	limits?: PgnLimits | undefined;
}
/** A game as plain data that is safe to store. */
export interface GameJSON {
	version: 1;
	/** A FEN. */
	start: string;
	chess960: boolean;
	/** Names and values. */
	tags: [
		string,
		string
	][];
	/** The root, and then each move in the order of the PGN. */
	nodes: GameNodeJSON[];
	errors: ReturnType<ChessError["toJSON"]>[];
	/** Present if there are errors, and all are in side lines. */
	movesLost?: false;
	/** Why the start was refused, where the last of `errors` does not show it. */
	startError?: ReturnType<ChessError["toJSON"]>;
	/** Present if the game was read without its moves. */
	tagsOnly?: true;
	/** What `[%eval 31,22]` counts, if the game has such a command. */
	evaluationUnit?: "pawns" | "centipawns";
}
/** A node of a {@link GameJSON}. The root has no `parent` and no `move`, and empty lists are left out. */
export interface GameNodeJSON {
	/** An index into `nodes`, below this node's own. */
	parent?: number;
	/** In UCI. */
	move?: string;
	comments?: string[];
	commentsBefore?: string[];
	nags?: number[];
}
/** A game at one moment, as frozen plain data. An edit renews its node and those above it, and no others. */
export interface GameSnapshot {
	readonly tags: Readonly<Record<string, string>>;
	readonly root: NodeSnapshot;
	/** The rest of what `restore` needs. */
	readonly basis: Readonly<Omit<GameJSON, "tags" | "nodes">>;
}
/** A node of a {@link GameSnapshot}. Its fields are as on a `GameNode`. */
export interface NodeSnapshot {
	readonly path: string;
	readonly ply: number;
	readonly moveNumber: number | undefined;
	readonly color: Color | undefined;
	readonly san: string | undefined;
	readonly uci: string | undefined;
	/** The position after the move. */
	readonly fen: string;
	readonly text: string;
	readonly comments: readonly string[];
	readonly commentsBefore: readonly string[];
	readonly nags: readonly number[];
	readonly clock: number | undefined;
	readonly elapsed: number | undefined;
	readonly evaluation: Readonly<Evaluation> | undefined;
	readonly arrows: readonly Readonly<Arrow>[];
	readonly highlights: readonly Readonly<Highlight>[];
	readonly children: readonly MoveSnapshot[];
}
/** Any {@link NodeSnapshot} but the root's. */
export interface MoveSnapshot extends NodeSnapshot {
	readonly moveNumber: number;
	readonly color: Color;
	readonly san: string;
	readonly uci: string;
}
/** An engine's verdict from White's side, in pawns or in moves to mate. */
export type Evaluation = {
	pawns: number;
	depth?: number;
} | {
	mate: number;
	depth?: number;
};
/** The colours of `[%cal]` and `[%csl]`. */
export type MarkColor = "green" | "red" | "yellow" | "blue";
/** An arrow drawn on the board. */
export interface Arrow {
	from: Square;
	to: Square;
	color: MarkColor;
}
/** A coloured square. */
interface Highlight {
	square: Square;
	color: MarkColor;
}
/**
 * The periods of a `TimeControl` tag, or `undefined` if it is missing, empty, `-` or `?`.
 *
 * @throws {ChessError} if the text is no time control.
 * @example
 * parseTimeControl('40/5400+30:1800') // [{ moves: 40, seconds: 5400, increment: 30 }, { seconds: 1800 }]
 */
export declare function parseTimeControl(text: string | undefined): TimePeriod[] | undefined;
/** Any {@link GameNode} but the root. */
export interface MoveNode extends GameNode {
	readonly parent: GameNode;
	readonly move: MoveCode;
	readonly san: string;
	readonly moveNumber: number;
	readonly color: Color;
}
/** A move in a game's tree, or at the root, the start. Nodes come from `game.root` and `add`. */
export declare class GameNode {
	/** The node before this one. The root has none. */
	readonly parent: GameNode | undefined;
	/** The move that led here. The root has none. */
	readonly move: MoveCode | undefined;
	/** That move in SAN. */
	readonly san: string | undefined;
	/** The number of moves from the root. */
	readonly ply: number;
	private constructor();
	set _children(children: readonly GameNode[]);
	/** The moves played from here: first the one that continues the line, then its alternatives. */
	get children(): readonly GameNode[];
	/** The comments after the move, with their `[%...]` commands. The root's stand before the first move. */
	get comments(): string[];
	set comments(comments: readonly string[]);
	/** The comments before the move, where it begins a variation. */
	get commentsBefore(): string[];
	set commentsBefore(comments: readonly string[]);
	/** Numeric annotation glyphs, 0 to 255: 1 is `!` and 2 is `?`. */
	get nags(): number[];
	set nags(nags: readonly number[]);
	/** The moves that lead here, for `game.nodeAt`. It stays the same through promotion, writing and reading. */
	get path(): string;
	/** The number that the move has in PGN. The root has none. */
	get moveNumber(): number | undefined;
	/** Who made the move. The root has none. */
	get color(): Color | undefined;
	/**
	 * A new `Position` after this move, with the moves from the root as its history.
	 * @throws {ChessError} as `game.start()` does.
	 */
	position(): Position;
	/**
	 * Plays a move from here, and returns its node: the existing one, or a new last child. Null moves are allowed.
	 * @throws {ChessError} as `Position.make` does, or if the tree is at its limit.
	 */
	add(move: MoveInput, options?: {
		language?: Language | undefined;
	}): GameNode;
	/** Makes this move the first of its alternatives. */
	promote(): void;
	/** Promotes this move and each before it, so that the main line runs through here. */
	promoteToMainline(): void;
	/** Takes this move and all after it out of the game. */
	remove(): void;
	/** The comments without their commands. Setting it keeps those, and no text ever makes one. */
	get text(): string;
	set text(text: string);
	/** The mover's time left, in seconds: `[%clk]`. */
	get clock(): number | undefined;
	set clock(seconds: number | undefined);
	/** The time spent on the move, in seconds: `[%emt]`. */
	get elapsed(): number | undefined;
	set elapsed(seconds: number | undefined);
	/** An engine's verdict: `[%eval]`. Pawns are written with at most two decimals. */
	get evaluation(): Evaluation | undefined;
	set evaluation(evaluation: Evaluation | undefined);
	/** The arrows of `[%cal]`. Assign a new array to change them. */
	get arrows(): readonly Arrow[];
	set arrows(arrows: readonly Arrow[]);
	/** The coloured squares of `[%csl]`. Assign a new array to change them. */
	get highlights(): readonly Highlight[];
	set highlights(highlights: readonly Highlight[]);
}
/**
 * A game: its tags and its tree of moves. Both are built when first asked for, so a game that is only
 * counted, replayed or written costs little. It does not keep its file in memory.
 */
export declare class Game {
	/** A game with no moves, from the usual start or from where `start` stands now. */
	constructor(start?: Position);
	/**
	 * A game whose main line is the history of `position`. If `position.outcome(options)` ends it, its `Result`
	 * is set, and after a flag fall its `Termination`.
	 */
	static from(position: Position, options?: EndingOptions): Game;
	/** Reads what `toJSON` gave, and checks every move. */
	static fromJSON(data: unknown): Game;
	/** The whole game as flat, plain data that is safe to store. `JSON.stringify` calls it. */
	toJSON(): GameJSON;
	/** An independent copy, which is not frozen and has no subscribers. */
	clone(): Game;
	/** It rises once with each edit of the game, its tags or its nodes. */
	get version(): number;
	/**
	 * Calls `listener` at once and whenever `version` rises, and returns a function that ends that. It is always
	 * the same function and needs no `this`, so it fits `useSyncExternalStore` and makes a game a Svelte store.
	 */
	get subscribe(): (listener: (game: Game) => void) => () => void;
	/** Raises `version` and calls the subscribers. No edit needs it. */
	notify(): void;
	/**
	 * The game as frozen plain data, and the same object until the game changes. An edit renews its node and those
	 * above it, and every other node stays the same object.
	 */
	snapshot(): GameSnapshot;
	/** Makes this game what a snapshot of any game shows, as one change. Nodes that both have stay the same. */
	restore(snapshot: GameSnapshot): void;
	/** The tags, to read and change. Assigning a `Map` copies it. */
	get tags(): Map<string, string>;
	set tags(tags: Map<string, string>);
	/** Every fault in the PGN. One in a side line loses no moves. Assign `[]` to accept a loss. */
	get errors(): ChessError[];
	set errors(errors: ChessError[]);
	/** The first of `errors`. */
	get error(): ChessError | undefined;
	/**
	 * The start, as the root of the editable tree.
	 * @throws {ChessError} if the game is past the limits of a tree. It can still be replayed and written.
	 */
	get root(): GameNode;
	/** Every node but the root, in the order of the PGN. */
	walk(): IterableIterator<MoveNode>;
	/** The nodes of the main line, without the root. */
	mainlineNodes(): MoveNode[];
	/** The node with this `path`, if the game has it. The root's is `''`. */
	nodeAt(path: string): GameNode | undefined;
	/**
	 * Adds the lines, comments and glyphs of `other` that this game lacks. The main line and the tags stay, and
	 * so does a node's own clock, time and evaluation.
	 * @throws {ChessError} if `other` has lost moves, unless `partial` is set; if the starts differ; or if the tree
	 * would pass its limit.
	 */
	merge(other: Game, options?: {
		partial?: boolean | undefined;
	}): void;
	/**
	 * A new `Position` at the start.
	 * @throws {ChessError} if the `FEN` or `Variant` tag was refused.
	 */
	start(): Position;
	/** The moves of the main line. */
	mainline(): MoveCode[];
	/**
	 * A new `Position` at the end, with the main line as its history.
	 * @throws {ChessError} as `start` does, or if the game was read with `tagsOnly`.
	 */
	end(): Position;
	/**
	 * The first ply of the main line at which `position` stands. Positions are equal as for repetition.
	 * @throws {ChessError} as `end` does.
	 */
	find(position: Position | string): number | undefined;
	/**
	 * The Polyglot key of the start, and after each move of the main line.
	 * @throws {ChessError} as `end` does.
	 */
	keys(): BigUint64Array;
	/** Where the game's text stands in the string or the bytes that were read, if that can be told. */
	get range(): PgnRange | undefined;
	/**
	 * The game in PGN's export format. It ends with a blank line, so games can be joined as they are.
	 * @throws {ChessError} if the game has lost moves, to an error or to `tagsOnly`, unless `partial` is set;
	 * or if the text would not read back the same.
	 */
	toPgn(options?: PgnWriteOptions): string;
}
/**
 * The sign that books print for a numeric annotation glyph, if it has one.
 *
 * @example
 * nagSymbol(16) // '±'
 */
export declare function nagSymbol(nag: number): string | undefined;
/** What `readPgn` reads. Node's streams are async iterables. */
export type PgnSource = Blob | ReadableStream<string | Uint8Array> | AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array> | string | Uint8Array;
/**
 * Reads every game of a PGN. A bad game does not throw: it carries an `error`, and costs no other game.
 *
 * @throws {ChessError} past `limits.games`. `readPgn` has no such limit.
 * @example
 * const [game] = parsePgn('1. e4 e5 (1... c5) 2. Nf3 *')
 * game.end().fen()
 */
export declare function parsePgn(input: string | Uint8Array, options?: PgnOptions): Game[];
/**
 * Reads games one by one, with flat memory and without freezing the page. Chunks may end anywhere.
 * However reading ends, the source is closed.
 *
 * @example
 * for await (const game of readPgn(file)) console.log(game.tags.get('White'))
 */
export declare function readPgn(source: PgnSource, options?: PgnOptions): AsyncIterableIterator<Game>;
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
/**
 * The `Chess` class of chess.js 1.4.0, with a way to `Position` and `Game`. docs/migration.md lists where it differs.
 *
 * @example
 * const chess = new Chess()
 * chess.move('e4')
 * chess.toGame().toPgn()
 */
export declare class Chess extends LightChess {
	/**
	 * An independent `Position`, with the moves since the last edit as its history.
	 * @throws {ChessError} if they start from a board that `Position` refuses, such as one without a king.
	 */
	toPosition(): Position;
	/**
	 * An independent `Game` with the moves of `toPosition`, their comments, and the headers as its tags.
	 * @throws {ChessError} as `toPosition` does.
	 */
	toGame(): Game;
}

export {
	Highlight as Highlight,
	moveTo as moveTo,
};

export {};
