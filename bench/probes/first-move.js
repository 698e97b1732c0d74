// `node first-move.js ENTRY` prints the milliseconds from before the import to after the first move.
const entry = process.argv[2]

const start = performance.now()
const library = await import(entry)
const board = new library.Chess()
board.move('e4')
const elapsed = performance.now() - start

if (board.turn() !== 'b') throw new Error(`${entry} did not make the move.`)
console.log(elapsed)
