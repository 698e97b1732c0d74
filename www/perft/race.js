// Runs one perft on several builds. They take turns, branch by branch, so they never compete for a core,
// a busy moment slows them alike, and a cancelled run has still measured them all on the same work.
import scalar from 'quintessence-chess/scalar.wasm?url'
import simd128 from 'quintessence-chess/simd128.wasm?url'
/** @import { Backend, Position, Setup } from 'quintessence-chess' */

/** @typedef {Map<Backend, { nodes: number, ms: number }>} Totals */

/**
 * Yields the running totals, and the share of the branches that is done.
 * @param {Position} position
 * @param {number} depth At least 2.
 * @param {Backend[]} backends Each gets a Worker, since a thread holds only one.
 * @param {AbortSignal} signal Cancels, even in the middle of a count.
 */
export async function* race(position, depth, backends, signal) {
  // Deep trees are cut finer, so that progress keeps moving.
  const split = depth > 6 ? 2 : 1
  const branches = branchesOf(position, split)
  const lanes = backends.map((backend) => ({
    wasm: new URL({ simd128, scalar }[backend], location.href).href,
    worker: new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }),
  }))
  const stopped = new Promise((resolve) => {
    signal.onabort = () => resolve({})
    for (const { worker } of lanes) worker.onerror = () => resolve({})
  })
  /** @type {Totals} */
  const totals = new Map()
  try {
    for (const [index, setup] of branches.entries()) {
      for (const { wasm, worker } of lanes) {
        worker.postMessage({ wasm, setup, depth: depth - split })
        const { data } = await Promise.race([stopped, new Promise((resolve) => (worker.onmessage = resolve))])
        if (!data) throw new Error('The count could not be run. Check your connection')
        const sum = totals.get(data.backend) ?? { nodes: 0, ms: 0 }
        totals.set(data.backend, { nodes: sum.nodes + data.nodes, ms: sum.ms + data.ms })
      }
      // Whichever goes first shares the machine with the page's repaint, so the order alternates.
      lanes.reverse()
      yield { totals, done: (index + 1) / branches.length }
    }
  } finally {
    for (const { worker } of lanes) worker.terminate()
  }
}

/** @type {(position: Position, plies: number) => Setup[]} Every position that lies this many plies ahead. */
const branchesOf = (position, plies) =>
  plies === 0
    ? [position.setup()]
    : position.legalMoves().flatMap((move) => branchesOf(position.after(move), plies - 1))
