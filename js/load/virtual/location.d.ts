// scripts/pkg/bundles.js supplies this module for each entry.

/** Where the package's simd128.wasm is. */
export function simd128Url(): URL

/** Where the package's scalar.wasm is. */
export function scalarUrl(): URL
