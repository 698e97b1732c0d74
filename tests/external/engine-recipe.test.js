// The Stockfish recipe, with the native engine behind a Worker's interface: each message is a line of UCI.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { after, test } from 'node:test'
import { Position, parsePgn } from 'quintessence-chess'
import { importRecipe } from '../package/recipes.js'

const stockfish = spawn('stockfish', { stdio: ['pipe', 'pipe', 'inherit'] })
after(() => stockfish.kill())

globalThis.Worker = class {
  constructor() {
    createInterface(stockfish.stdout).on('line', (data) => this.onmessage?.({ data }))
  }
  postMessage(line) {
    stockfish.stdin.write(`${line}\n`)
  }
}
const { analyse } = await importRecipe('Stockfish in a Worker')

async function lastLine(position) {
  const shown = []
  await analyse(position, 10, (...line) => shown.push(line))
  return shown.at(-1)
}

test('a mate is shown in SAN, with its move numbers and its score for White', async () => {
  const opera = new Position('4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16')
  assert.deepEqual(await lastLine(opera), ['16. Qb8+ Nxb8 17. Rd8#', { mate: 2 }])
  assert.deepEqual(await lastLine(parsePgn('1. f3 e5 2. g4')[0].end()), ['2... Qh4#', { mate: -1 }])
})

test('castling reaches the engine and comes back, in both kinds of chess', async () => {
  const standard = parsePgn('1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O')[0].end()
  assert.match((await lastLine(standard))[0], /^4\.\.\. /)
  const chess960 = new Position('2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1', { chess960: true })
  assert.deepEqual(await lastLine(chess960), ['1. O-O-O#', { mate: 1 }])
})

test('a new search stops the last, whose late lines are not shown', async () => {
  const position = new Position()
  await new Promise((resolve) => analyse(position, 99, () => resolve()))
  const skipped = []
  analyse(position, 99, (line) => skipped.push(line))
  position.make('e4')
  assert.match((await lastLine(position))[0], /^1\.\.\. /)
  assert.deepEqual(skipped, [])
})

test('a finished game shows no line', async () => {
  assert.equal(await lastLine(parsePgn('1. f3 e5 2. g4 Qh4#')[0].end()), undefined)
})
