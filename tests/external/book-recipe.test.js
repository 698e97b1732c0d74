import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'
import { fileURLToPath } from 'node:url'
import { Position } from 'quintessence-chess'
import { importRecipe } from '../package/recipes.js'

const STARTS = [
  ['rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', false],
  ['r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1', false],
  ['r3k2r/8/8/8/3pP3/8/1p6/R3K2R b KQkq e3 0 1', false],
  // A rook's e1h1 is no castling, and a pinned pawn's en passant square still counts in the key.
  ['8/k7/8/8/8/8/K7/4R3 w - - 0 1', false],
  ['8/8/8/K2pP2r/8/8/8/7k w - d6 0 1', false],
  ['1r3kr1/6p1/8/8/8/8/6P1/1R3KR1 w GBgb - 0 1', true],
]

const { bookMoves, pick } = await importRecipe('A Polyglot book', ['bookMoves', 'pick'])
const script = fileURLToPath(new URL('polyglot_book.py', import.meta.url))
const answer = JSON.parse(
  execFileSync('python3', [script], { input: JSON.stringify(STARTS), encoding: 'utf8' }),
)
const book = new DataView(Uint8Array.from(Buffer.from(answer.book, 'hex')).buffer)
const positions = STARTS.map(([fen, chess960]) => new Position(fen, { chess960 }))

test('the book recipe reads the moves and weights that python-chess reads', () => {
  const found = positions.map((position) =>
    Array.from(bookMoves(book, position), ({ move, weight }) => [position.san(move), weight]),
  )
  assert.deepEqual(found, answer.found)
  const sans = found.flat().map(([san]) => san)
  for (const san of ['O-O', 'O-O-O', 'bxa8=N', 'b8=B', 'b1=R+', 'bxa1=Q+', 'exd6', 'dxe3', 'Rh1']) {
    assert.ok(sans.includes(san), san)
  }
})

test('the book recipe picks each move for its share of the weights', () => {
  const [position] = positions
  const total = answer.found[0].reduce((sum, [, weight]) => sum + weight, 0)
  let passed = 0
  for (const [san, weight] of answer.found[0]) {
    for (const point of [passed + 0.5, passed + weight - 0.5]) {
      assert.equal(position.san(pick(book, position, point / total)), san)
    }
    passed += weight
  }
  assert.equal(pick(book, position.after('a3')), undefined)
  assert.equal(pick(new DataView(new ArrayBuffer(0)), position), undefined)
})
