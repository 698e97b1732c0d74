// scripts/pkg/bundles.js supplies this module for each entry.

/** A .wasm file, encoded as the entry's file in js/load/sources reads it. */
declare const text: string
export default text
