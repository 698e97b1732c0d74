// scripts/pkg/bundles.js supplies this module for each entry.

declare const compiled: WebAssembly.Module
export default compiled
