// Loads the Rust peers, compiled to wasm.

/**
 * @typedef {object} PeerExports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} input
 * @property {(depth: number) => number} cozy_bulk
 * @property {(depth: number) => number} cozy_leaves
 * @property {(depth: number) => number} shakmaty_bulk
 * @property {(depth: number) => number} shakmaty_variant
 * @property {() => number} replay
 * @property {() => number} list_moves
 * @property {() => bigint} list_keys
 */

/** The peers are built in four ways, and each benchmark takes the one that is fastest at it. */
export const PEER_BUILDS = [false, true].flatMap((simd) =>
  [false, true].map((optimised) => ({
    simd,
    optimised,
    file: `peers-${simd ? 'simd128' : 'scalar'}${optimised ? '-opt' : ''}.wasm`,
  })),
)

/**
 * Each build, as a function that copies the input in and returns the exports.
 * @param {import('./types.ts').Host} host
 */
export function loadPeers(host) {
  return Promise.all(
    PEER_BUILDS.map(async ({ file }) => {
      const { instance } = await WebAssembly.instantiate(await host.read(file))
      const peer = /** @type {PeerExports} */ (instance.exports)
      return (/** @type {Uint8Array} */ input) => {
        const address = peer.input(input.length)
        new Uint8Array(peer.memory.buffer).set(input, address)
        return peer
      }
    }),
  )
}
