// scripts/pkg/bundles.js supplies this module for each entry.

/** Where an entry gets its wasm. With none of the first three, `init` must bring it. */
export const source: {
  /** A module that an edge runtime has compiled, as those compile nothing at run time. */
  compiled?: WebAssembly.Module
  /** A .wasm file as printable text. */
  embedded?: string
  /** The same for Node, where nothing is downloaded, and `Buffer` decodes faster than a cold loop. */
  base64?: () => string
  /** Where the entry's .wasm files are. */
  simd128Url?: () => URL
  scalarUrl?: () => URL
}

/** What to import instead on an engine without SIMD. */
export const WAY_OUT: string

declare global {
  /** Whether the entry has the variants. The build puts a literal in its place, so the others drop their code. */
  const HAS_VARIANTS: boolean
}
