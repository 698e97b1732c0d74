// Reads, builds and writes one game, and prints the time and the growth of peak memory.
const [entry, head, unit, count, tail] = process.argv.slice(2)
/** @type {typeof import('quintessence-chess')} */
const { parsePgn } = await import(entry)

/** @param {number} copies */
const input = (copies) => Buffer.from(head + unit.repeat(copies) + tail)

/** @param {Uint8Array} pgn */
function work(pgn) {
  const [game] = parsePgn(pgn)
  return game.root.children.length + game.end().history().length + game.toPgn({ partial: true }).length
}

work(input(1000))
const before = process.resourceUsage().maxRSS
const pgn = input(Number(count))
const started = performance.now()
const size = work(pgn)
const milliseconds = performance.now() - started
// A small input can hide under the warm-up's peak, but it takes at least its own size.
console.log(
  JSON.stringify({
    size,
    milliseconds,
    megabytes: Math.max(process.resourceUsage().maxRSS - before, pgn.length / 1e3) / 1e3,
  }),
)
