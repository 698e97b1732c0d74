// Generated from src/wasm by scripts/build-pkg.js.

/**
 * Lists a side's pieces that attack a square.
 */
export function attackers(square: number, by: number): number;

/**
 * Writes a byte for each square: 0 if it is empty, or the index of its role plus 1, and 8 more for Black.
 */
export function board_bytes(): void;

/**
 * Where the buffer for text and squares starts.
 */
export function bytes_address(): number;

/**
 * Whether a side can still mate in JSON, as an answer.
 */
export function can_mate(color: number, nodes: number): string | undefined;

/**
 * The index of the role that a move captures, an index past the last role for none, or -1 if it is illegal.
 */
export function captured(code: number): number;

/**
 * Fills the move buffer with the captures and promotions, and returns the count.
 */
export function captures(): number;

/**
 * Lists the pieces that give check.
 */
export function checkers(): number;

/**
 * One comment, in which the only command of one kind has `values`. A time is its milliseconds. An evaluation is
 * 1 for a mate or 0, its score, and its depth or -1. Shapes are as in [`shapes_get`]. No values remove it.
 */
export function command_set(comments: Uint8Array | number[], kind: number, values: Float64Array | number[]): string;

/**
 * The comment, with its evaluations spelled so that they do not depend on `unit`.
 */
export function comment_in_pawns(comment: Uint8Array | number[], unit: number): string;

/**
 * The comment without its clocks, times and evaluations, and then the name and the text of each of those.
 */
export function comment_singles(comment: Uint8Array | number[]): string;

/**
 * The unit in which earlier releases read the comments of a game, or -1 if nothing depends on it.
 */
export function comments_stored_unit(comments: Uint8Array | number[]): number;

/**
 * Describes a legal move in the text buffer, all in ASCII, and returns the length. The facts are followed
 * by the SAN, the FEN after the move and, `with_before`, the FEN before it.
 */
export function compat_describe(code: number, with_before: boolean): number;

/**
 * Writes the FEN, and returns its length.
 */
export function compat_fen(): number;

/**
 * The legal move between two squares, or -1. A `promotion` that it does not need is ignored.
 */
export function compat_find(from: number, to: number, promotion: number): number;

/**
 * The square `passed` counts if a FEN gave it, or if a pawn stands ready to capture, even a pinned one.
 */
export function compat_hash(passed: number, is_from_fen: boolean): bigint;

/**
 * The laws have no verdict on a board that lacks a king. There chess.js takes any two pieces for the kings,
 * and judges the rest: one minor piece, or bishops on one shade, cannot mate.
 */
export function compat_lacks_material(): boolean;

/**
 * Lists the legal moves with this origin, target and role in the text buffer, as far as they fit, and
 * returns the count. Each takes two bytes for its code or, `as_san`, a slot.
 */
export function compat_list(from: number, to: number, role: number, as_san: boolean): number;

/**
 * Whether the `Variant` tag in the text buffer names Chess960. `None` if it names rules that we lack.
 */
export function compat_names_chess960(length: number): boolean | undefined;

/**
 * Plays a move, and returns the square that it passed over. Returns -1 if it is illegal.
 */
export function compat_play(code: number): number;

/**
 * Puts a piece on a square or empties it, and forgets the passed square.
 */
export function compat_put(square: number, color: number, role: number): void;

/**
 * Reads the FEN in the text buffer, and passes over its faults. With `chess960` not given, its rules apply
 * only where a file letter or a Chess960 start has a right that standard chess would drop.
 */
export function compat_read_fen(length: number, chess960?: boolean | null): void;

/**
 * Whether the working position repeats the one in the snapshot buffer.
 */
export function compat_repeats(): boolean;

/**
 * Gives the position a set of rights. One that it has stays with its rook, and a new one takes the outermost.
 */
export function compat_set_rights(rights: number): void;

/**
 * The set of castling rights, with the bits for check and for the fifty-move rule above it.
 */
export function compat_status(): number;

/**
 * Takes a move of the working position back on the edited board in the snapshot buffer. Only the squares
 * that the move changed are restored, so that edits elsewhere stay.
 */
export function compat_take_back(code: number): void;

/**
 * Writes the diagram, and returns its length.
 */
export function diagram(flipped: boolean): number;

/**
 * Pairs of a move code and its share of perft in JSON, as an answer.
 */
export function divide(depth: number): string | undefined;

/**
 * Lists where a piece can be dropped to play a move.
 */
export function drop_squares(code: number): number;

/**
 * The en passant square, or 64 if no such capture is legal.
 */
export function en_passant(): number;

/**
 * Any ending, packed, as an answer. A side that has not run out of time, or not resigned, is `NOBODY`.
 */
export function ending(repetitions: number, claim_draw: boolean, dead_position: boolean, out_of_time: number, resigned: number, nodes: number): number | undefined;

/**
 * The operations of the EPD in the text buffer, each as its opcode and then its operands: JSON, as an answer.
 */
export function epd_operations(length: number, rules_index: number, variant: number): string | undefined;

/**
 * The first evaluation, as `-0.25`, `0.31,22` or `#-3,20`, or nothing.
 */
export function evaluation_get(comments: Uint8Array | number[], unit: number): string;

/**
 * Why a code was refused.
 */
export function explain_code(code: number): string;

/**
 * Why a pair of squares was refused.
 */
export function explain_squares(from: number, to: number, promotion: number): string;

/**
 * Why the text in the buffer was refused.
 */
export function explain_text(length: number, language: number): string;

/**
 * Writes the FEN, and returns its length. `style` is 0 for portable, 1 for X-FEN and 2 for Shredder-FEN.
 */
export function fen(style: number): number;

/**
 * The code itself, if its move may be played.
 */
export function find_code(code: number, allow_null: boolean): number;

/**
 * The move between two squares. `promotion` is a role's index, or above 5 for none.
 */
export function find_squares(from: number, to: number, promotion: number): number;

/**
 * The code of the move in the text buffer, or -1.
 */
export function find_text(length: number, allow_null: boolean, language: number): number;

/**
 * 1 if a move gives check, 0 if it does not, or -1 if it is illegal.
 */
export function gives_check(code: number): number;

/**
 * Whether a side has the pieces to mate.
 */
export function has_mating_material(color: number): boolean;

/**
 * The report on the FEN in the text buffer, in JSON.
 */
export function inspect_fen(length: number, rules_index: number, variant: number): string;

/**
 * Whether the side to move is in check.
 */
export function is_check(): boolean;

/**
 * Whether the side to move is mated.
 */
export function is_checkmate(): boolean;

/**
 * Whether a quick test proves that neither side can mate.
 */
export function is_dead(): boolean;

/**
 * Whether neither has.
 */
export function is_insufficient_material(): boolean;

/**
 * Whether a move between two squares is legal and needs a promotion piece.
 */
export function is_promotion(from: number, to: number): boolean;

/**
 * Whether this is the SIMD128 build.
 */
export function is_simd(): boolean;

/**
 * Whether the side to move is stalemated.
 */
export function is_stalemate(): boolean;

/**
 * Fills the move buffer, and returns the count.
 */
export function legal_moves(): number;

/**
 * Makes the snapshot the working position.
 */
export function load(): void;

/**
 * Plays a legal move. Returns the first word of its history entry and leaves the second in the
 * snapshot's spare word, or returns -1.
 */
export function make(code: number, allow_null: boolean): number;

/**
 * Writes four squares for a legal move: the piece's origin, where it lands, where its victim stands
 * and where a castling rook lands. Those that do not apply are 64.
 */
export function move_squares(code: number): void;

/**
 * Where the 16-bit move codes start.
 */
export function moves_address(): number;

/**
 * The ending that stands on the board, packed.
 */
export function outcome(repetitions: number, claim_draw: boolean, dead_position: boolean): number;

/**
 * The perft count, as an answer.
 */
export function perft(depth: number, bulk: boolean): number | undefined;

/**
 * Makes the working position the one that [`pgn_find`] looks for.
 */
export function pgn_aim(): void;

/**
 * Returns the [`Batch`] of the last games, and frees the reader.
 */
export function pgn_close(handle: number): Uint8Array;

/**
 * Reads a chunk, and returns the [`Batch`] of games that it completes. `is_text` marks UTF-8 that came from a
 * string, whatever the reader's encoding.
 */
export function pgn_feed(handle: number, chunk: Uint8Array | number[], is_text: boolean): Uint8Array;

/**
 * After how many of these legal moves that position first stands.
 */
export function pgn_find(moves: Uint16Array | number[]): number | undefined;

/**
 * The Polyglot key of the start, and after each of these legal moves.
 */
export function pgn_keys(moves: Uint16Array | number[]): BigUint64Array | undefined;

/**
 * Opens a reader, and returns its handle. `language` and `encoding` are indices into their tables.
 * `limits` are in the order of their fields, and one below zero stands for the default.
 * A reader that `searches` looks for the working position.
 */
export function pgn_open(tags_only: boolean, language: number, encoding: number, limits: Int32Array | number[], searches: boolean): number;

/**
 * For each period of the time control in the buffer: its moves, seconds and increment, and 1 for a sandclock.
 * A number that it lacks is -1.
 */
export function pgn_time_control(length: number): Float64Array | undefined;

/**
 * All that it takes to build the tree of a tape that was read: the index at which the comments start, and their
 * length in bytes; the entries in the export format's order, each move followed by its naming; and the comments.
 */
export function pgn_unfold(tape: Uint16Array | number[], comments: Uint8Array | number[]): Uint32Array;

/**
 * The PGN. Tags and comments are UTF-8, each with its terminator. `settings` has the numbers named in the body.
 */
export function pgn_write(tags: Uint8Array | number[], tape: Uint16Array | number[], comments: Uint8Array | number[], settings: Int32Array | number[]): string | undefined;

/**
 * Lists the line of one of a side's pins, then its pinned piece and its pinner. 0 past the last pin.
 */
export function pin(color: number, index: number): number;

/**
 * The Polyglot key.
 */
export function polyglot_key(): bigint;

/**
 * Lists a piece's premove targets.
 */
export function premove_targets(from: number): number;

/**
 * Reads the FEN in the text buffer into the snapshot and the working position, or leaves an error to take.
 */
export function read_fen(length: number, rules_index: number, strict: boolean): boolean;

/**
 * Checks a setup, and leaves its position in the snapshot or an error to take.
 */
export function read_setup(turn: number, en_passant: number, halfmoves: number, fullmoves: number, chess960: boolean, strict: boolean): boolean;

/**
 * Leaves the Chess960 start with these numbers in the snapshot, or the usual start if they are above 959.
 */
export function read_start(white: number, black: number): void;

/**
 * How often the position has stood, given the last entries of its history, latest first.
 */
export function repetitions(history: Uint32Array | number[]): number;

/**
 * Writes a move's SAN in UTF-8, and returns its length, or 0 if the move is illegal.
 */
export function san(code: number, language: number): number;

/**
 * A line of legal moves from the working position, in numbered SAN.
 */
export function san_line(codes: Uint16Array | number[], language: number): string;

/**
 * Writes the working position to the snapshot.
 */
export function save(): void;

/**
 * Writes the FEN of a setup as it stands, and returns its length.
 */
export function setup_fen(turn: number, en_passant: number, halfmoves: number, fullmoves: number, chess960: boolean): number;

/**
 * The colour and the two squares of each shape of one kind.
 */
export function shapes_get(comments: Uint8Array | number[], kind: number): Uint8Array;

/**
 * Pairs of a name and a value in JSON, from which the build writes js/generated/constants.ts.
 */
export function shared_constants(): string;

/**
 * Where the 32-bit words of the snapshot start.
 */
export function snapshot_address(): number;

/**
 * Puts the SAN of a naming in the buffer, and returns its length.
 */
export function spell_naming(naming: number): number;

/**
 * Why the last export gave no answer, in JSON.
 */
export function take_error(): string;

/**
 * The comments without their commands.
 */
export function text_get(comments: Uint8Array | number[]): string;

/**
 * One comment, with these words and the commands of `comments`.
 */
export function text_set(comments: Uint8Array | number[], words: Uint8Array | number[]): string;

/**
 * The first time of one kind in the text buffer, in milliseconds, or -1.
 */
export function time_get(length: number, kind: number): number;

/**
 * Writes a move's UCI, and returns its length. It needs no working position.
 */
export function uci(code: number, chess960: boolean): number;

/**
 * The command that gives an engine the working position and a line of legal moves.
 */
export function uci_position(codes: Uint16Array | number[]): string;

/**
 * Takes back the move of the last history entry.
 */
export function unmake(first: number, second: number): void;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly attackers: (a: number, b: number) => number;
    readonly board_bytes: () => void;
    readonly bytes_address: () => number;
    readonly can_mate: (a: number, b: number) => [number, number];
    readonly captured: (a: number) => number;
    readonly captures: () => number;
    readonly checkers: () => number;
    readonly command_set: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly comment_in_pawns: (a: number, b: number, c: number) => [number, number];
    readonly comment_singles: (a: number, b: number) => [number, number];
    readonly comments_stored_unit: (a: number, b: number) => number;
    readonly compat_describe: (a: number, b: number) => number;
    readonly compat_fen: () => number;
    readonly compat_find: (a: number, b: number, c: number) => number;
    readonly compat_hash: (a: number, b: number) => bigint;
    readonly compat_lacks_material: () => number;
    readonly compat_list: (a: number, b: number, c: number, d: number) => number;
    readonly compat_names_chess960: (a: number) => number;
    readonly compat_play: (a: number) => number;
    readonly compat_put: (a: number, b: number, c: number) => void;
    readonly compat_read_fen: (a: number, b: number) => void;
    readonly compat_repeats: () => number;
    readonly compat_set_rights: (a: number) => void;
    readonly compat_status: () => number;
    readonly compat_take_back: (a: number) => void;
    readonly diagram: (a: number) => number;
    readonly divide: (a: number) => [number, number];
    readonly drop_squares: (a: number) => number;
    readonly en_passant: () => number;
    readonly ending: (a: number, b: number, c: number, d: number, e: number, f: number) => number;
    readonly epd_operations: (a: number, b: number, c: number) => [number, number];
    readonly evaluation_get: (a: number, b: number, c: number) => [number, number];
    readonly explain_code: (a: number) => [number, number];
    readonly explain_squares: (a: number, b: number, c: number) => [number, number];
    readonly explain_text: (a: number, b: number) => [number, number];
    readonly fen: (a: number) => number;
    readonly find_code: (a: number, b: number) => number;
    readonly find_squares: (a: number, b: number, c: number) => number;
    readonly find_text: (a: number, b: number, c: number) => number;
    readonly gives_check: (a: number) => number;
    readonly has_mating_material: (a: number) => number;
    readonly inspect_fen: (a: number, b: number, c: number) => [number, number];
    readonly is_check: () => number;
    readonly is_checkmate: () => number;
    readonly is_dead: () => number;
    readonly is_insufficient_material: () => number;
    readonly is_promotion: (a: number, b: number) => number;
    readonly is_simd: () => number;
    readonly is_stalemate: () => number;
    readonly legal_moves: () => number;
    readonly load: () => void;
    readonly make: (a: number, b: number) => number;
    readonly move_squares: (a: number) => void;
    readonly moves_address: () => number;
    readonly outcome: (a: number, b: number, c: number) => number;
    readonly perft: (a: number, b: number) => [number, number];
    readonly pgn_aim: () => void;
    readonly pgn_close: (a: number) => [number, number];
    readonly pgn_feed: (a: number, b: number, c: number, d: number) => [number, number];
    readonly pgn_find: (a: number, b: number) => number;
    readonly pgn_keys: (a: number, b: number) => [number, number];
    readonly pgn_open: (a: number, b: number, c: number, d: number, e: number, f: number) => number;
    readonly pgn_time_control: (a: number) => [number, number];
    readonly pgn_unfold: (a: number, b: number, c: number, d: number) => [number, number];
    readonly pgn_write: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => [number, number];
    readonly pin: (a: number, b: number) => number;
    readonly polyglot_key: () => bigint;
    readonly premove_targets: (a: number) => number;
    readonly read_fen: (a: number, b: number, c: number) => number;
    readonly read_setup: (a: number, b: number, c: number, d: number, e: number, f: number) => number;
    readonly read_start: (a: number, b: number) => void;
    readonly repetitions: (a: number, b: number) => number;
    readonly san: (a: number, b: number) => number;
    readonly san_line: (a: number, b: number, c: number) => [number, number];
    readonly save: () => void;
    readonly setup_fen: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly shapes_get: (a: number, b: number, c: number) => [number, number];
    readonly shared_constants: () => [number, number];
    readonly snapshot_address: () => number;
    readonly spell_naming: (a: number) => number;
    readonly take_error: () => [number, number];
    readonly text_get: (a: number, b: number) => [number, number];
    readonly text_set: (a: number, b: number, c: number, d: number) => [number, number];
    readonly time_get: (a: number, b: number) => number;
    readonly uci: (a: number, b: number) => number;
    readonly uci_position: (a: number, b: number) => [number, number];
    readonly unmake: (a: number, b: number) => void;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
