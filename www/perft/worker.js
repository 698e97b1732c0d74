// Counts positions with one build of the library. `race` is the other end.
import { Position, backend, init } from 'quintessence-chess/slim'

/** Engines optimise wasm only after it has run for a while, and never within a call. */
const WARM_UP_MS = 150

/** @type {Promise<void> | undefined} */
let ready

/** @param {string} wasm */
async function prepare(wasm) {
  await init(wasm)
  const position = new Position('r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1')
  for (const end = performance.now() + WARM_UP_MS; performance.now() < end;) position.perft(4)
}

addEventListener('message', async ({ data }) => {
  try {
    await (ready ??= prepare(data.wasm))
    const position = Position.fromSetup(data.setup)
    const start = performance.now()
    const nodes = position.perft(data.depth)
    postMessage({ nodes, ms: performance.now() - start, backend: backend() })
  } catch {
    postMessage(null)
  }
})
