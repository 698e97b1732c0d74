export * from './variants.cjs';
/**
 * A `.wasm` file of this package: its URL as a string or a `URL`, a `Response`, its bytes, or a
 * `WebAssembly.Module`. A module has no members to tell it by, so the type admits any object.
 */
export type WasmSource = string | object;
/**
 * Loads the wasm module. With no argument it fetches the one build that the engine can run.
 * Once a call has succeeded, later ones do nothing; after a failure, it may be called again.
 * @throws {ChessError} as a rejection, with the code `'load-failed'`, `'wasm-blocked'` or `'simd-unsupported'`.
 *
 * @example
 * await init()
 * new Position().make('e4')
 */
export declare function init(source?: WasmSource | PromiseLike<WasmSource>): Promise<void>;

export {};
