// scripts/pkg/bundles.js supplies this module for each entry.

/** That of one of the files in js/load/sources. */
export function wasmModule(): WebAssembly.Module
