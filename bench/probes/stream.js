// `node stream.js ENTRY FILE COPIES` streams a PGN file over and over through `readPgn`, and prints the
// plies and this process's peak memory.
import { createReadStream } from 'node:fs'

const [entry, file, copies] = process.argv.slice(2)
/** @type {typeof import('quintessence-chess')} */
const { readPgn } = await import(entry)

async function* chunks() {
  for (let copy = 0; copy < Number(copies); copy++) yield* createReadStream(file)
}

let plies = 0
for await (const game of readPgn(chunks())) {
  if (game.error) throw game.error
  plies += game.mainline().length
}
console.log(JSON.stringify({ plies, peak: process.resourceUsage().maxRSS * 1024 }))
