import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Chess } from 'chess.js'
import { Position, parsePgn } from 'quintessence-chess'
import { randomGames } from '../../bench/lib/random-games.js'
import { importRecipe } from './recipes.js'

const { explorerOf } = await importRecipe('An opening explorer', ['explorerOf'])
const RESULTS = ['1-0', '1/2-1/2', '0-1']
const after = (moves) => parsePgn(moves)[0].end()

test('the explorer counts as a replay by chess.js does', async () => {
  const plies = 4
  const games = randomGames(120).map((moves, index) => ({ moves: moves.slice(0, 6), result: index % 3 }))
  const expected = new Map()
  for (const { moves, result } of games) {
    const chess = new Chess()
    for (const san of moves.slice(0, plies)) {
      const epd = chess.fen().split(' ', 4).join(' ')
      if (!expected.has(epd)) expected.set(epd, {})
      ;(expected.get(epd)[san] ??= [0, 0, 0])[result]++
      chess.move(san)
    }
  }
  const pgn = games.map(({ moves, result }) => `${moves.join(' ')} ${RESULTS[result]}\n`).join('\n')
  const explore = await explorerOf(new Blob([pgn]), plies)
  for (const [epd, moves] of expected) {
    const lines = Object.entries(moves).map(([san, counts]) => [san, ...counts])
    assert.deepEqual(explore(new Position(epd)), lines, epd)
  }
  assert.deepEqual(explore(after(games[0].moves.slice(0, plies).join(' '))), [])
})

test('the explorer counts a game once in a position, and leaves out side lines and unfinished or bad games', async () => {
  const database = `
    1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 d5 1/2-1/2
    1. e4 (1. c4) e5 1-0
    1. d4 d5 *
    1. b3 Ke3 0-1
    [FEN "bad"] 1. a3 1-0`
  const explore = await explorerOf(database, 30)
  assert.deepEqual(explore(new Position()), [
    ['Nf3', 0, 1, 0],
    ['e4', 1, 0, 0],
  ])
})

test('the explorer joins a game from a FEN with one that got there, and names castling and a null move', async () => {
  const line = '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5'
  const database = `${line} 4. O-O 1-0\n[FEN "${after(line).fen()}"] 4. O-O 0-1\n${line} 4. -- d6 1-0`
  assert.deepEqual((await explorerOf(database, 30))(after(line)), [
    ['O-O', 1, 0, 1],
    ['--', 1, 0, 0],
  ])
})
