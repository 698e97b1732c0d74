// `node workers.js ENTRY FILE WORKERS PASSES FEN` searches a file in equal shares, so many times over. It prints the
// count of hits, the seconds from before the Workers start, and this process's peak memory.
import { once } from 'node:events'
import { createReadStream, statSync } from 'node:fs'
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads'

if (isMainThread) {
  const [entry, file, workers, passes, fen] = process.argv.slice(2)
  const share = statSync(file).size / Number(workers)
  const started = performance.now()
  const replies = Array.from({ length: Number(workers) }, (_, index) => {
    const workerData = { entry, file, fen, passes, start: index * share, end: (index + 1) * share - 1 }
    return once(new Worker(new URL(import.meta.url), { workerData }), 'message')
  })
  const found = (await Promise.all(replies)).flat(2).length
  const seconds = (performance.now() - started) / 1000
  console.log(JSON.stringify({ found, seconds, peak: process.resourceUsage().maxRSS * 1024 }))
} else {
  const { entry, file, fen, passes, start, end } = workerData
  /** @type {typeof import('quintessence-chess')} */
  const { readPgn } = await import(entry)
  async function* chunks() {
    for (let pass = 0; pass < Number(passes); pass++) yield* createReadStream(file, { start, end })
  }
  const ranges = []
  for await (const game of readPgn(chunks(), { position: fen })) {
    if (game.error) throw game.error
    ranges.push(game.range)
  }
  parentPort?.postMessage(ranges)
}
