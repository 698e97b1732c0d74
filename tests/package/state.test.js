// A position as application state: copied, stored, frozen and watched.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ChessError, NULL_MOVE, Position } from 'quintessence-chess'
import { reactive, watchEffect } from 'vue'
import { KIWIPETE, START, pick, played, seeded } from './support.js'

const stateOf = (position) => [position.fen(), position.history(), position.repetitions(), position.turn()]

test('after() gives a position with a longer history, and leaves the first alone', () => {
  const first = played('e4 e5')
  const before = stateOf(first)
  const [knight, bishop] = [first.after('Nf3'), first.after({ from: 'f1', to: 'c4' })]
  assert.throws(() => first.after('Ke3'), { code: 'illegal-move' })
  assert.deepEqual(stateOf(first), before)
  assert.deepEqual(knight.sanHistory(), ['e4', 'e5', 'Nf3'])
  assert.deepEqual(bishop.sanHistory(), ['e4', 'e5', 'Bc4'])
  assert.deepEqual(first.after('--', { allowNull: true }).history().at(-1), NULL_MOVE)
})

test('copies that share a history never see each other change', () => {
  const random = seeded(14)
  const pairs = [{ position: new Position(KIWIPETE), moves: [] }]
  for (let step = 0; step < 3000; step++) {
    const { position, moves } = pick(pairs, random)
    const move = pick(position.legalMoves(), random)
    const roll = random()
    if (roll < 0.01) pairs.push({ position: position.clone(), moves: [...moves] })
    else if (move === undefined || roll < 0.4) assert.equal(position.unmake(), moves.pop())
    else if (roll < 0.41) pairs.push({ position: position.after(move), moves: [...moves, move] })
    else moves.push(position.make(move))
  }
  assert.ok(pairs.length > 20)
  for (const { position, moves } of pairs) {
    const fresh = new Position(KIWIPETE)
    for (const move of moves) fresh.make(move)
    assert.deepEqual(stateOf(position), stateOf(fresh))
  }
})

test('repetitions are counted across after()', () => {
  const line = 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8'.split(' ')
  assert.equal(line.reduce((position, san) => position.after(san), new Position()).repetitions(), 3)
})

test('a frozen position answers every read, and refuses every change whole', () => {
  const position = Object.freeze(played('e4 e5'))
  for (const change of [() => position.make('Nf3'), () => position.tryMake('Nf3'), () => position.unmake()]) {
    assert.throws(change, { name: 'TypeError', message: /frozen.*after/ })
    assert.deepEqual(stateOf(position), stateOf(played('e4 e5')))
  }
  assert.equal(position.after('Nf3').lastMove().san, 'Nf3')
  assert.equal(position.clone().unmake(), position.history()[1])
})

test('a synchronous watcher sees each whole state once, though it reads another position', () => {
  const [position, other] = [reactive(new Position()), new Position(KIWIPETE)]
  const seen = []
  watchEffect(() => seen.push([position.fen(), other.perft(1)]), { flush: 'sync' })
  position.make('e4')
  position.tryMake('e4')
  position.make('e5')
  position.unmake()
  const fens = ['', 'e4', 'e4 e5', 'e4'].map((line) => [played(line).fen(), 48])
  assert.deepEqual(seen, fens)
})

test('the JSON of a position is its start and its moves', () => {
  const data = { version: 1, start: START, chess960: false, moves: ['e2e4', 'e7e5'] }
  assert.equal(JSON.stringify(played('e4 e5')), JSON.stringify(data))
  assert.deepEqual(stateOf(Position.fromJSON(data)), stateOf(played('e4 e5')))
})

test('JSON keeps Chess960, castling, null moves and the counters', () => {
  const random = seeded(960)
  for (const index of [0, 518, 959, 333, 700]) {
    const position = Position.chess960(index)
    position.make('--', { allowNull: true })
    for (let ply = 0, moves; ply < 150 && (moves = position.legalMoves()).length > 0; ply++) {
      position.make(moves.find((move) => position.san(move).startsWith('O-O')) ?? pick(moves, random))
    }
    const copy = Position.fromJSON(JSON.parse(JSON.stringify(position)))
    assert.deepEqual(stateOf(copy), stateOf(position))
    assert.deepEqual([copy.isChess960(), copy.startFen()], [true, Position.chess960(index).fen()])
  }
})

test('bad JSON gets an error that names the cause', () => {
  const good = played('e4 e5').toJSON()
  for (const [data, message] of [
    [null, /must be an object, not null/],
    [JSON.stringify(good), /must be an object/],
    [{}, /version 1, not undefined/],
    [{ ...good, version: 2 }, /version 1, not 2/],
    [{ ...good, start: undefined }, /start must be a string/],
    [{ ...good, start: '8/8/8/8/8/8/8/8 w - - 0 1' }, /king/],
    [{ ...good, chess960: undefined }, /chess960 must be true or false/],
    [{ ...good, moves: 'e2e4' }, /moves must be an array/],
    [{ ...good, moves: ['e2e4', 1804] }, /moves\[1\] must be a string/],
    [{ ...good, moves: ['e2e4', 'e2e4'] }, /Illegal move 'e2e4'.*moves\[1\]/],
  ]) {
    assert.throws(() => Position.fromJSON(data), { message })
  }
})

test('the JSON of an error has its code, message and details', () => {
  assert.throws(
    () => new Position().make('e7e5'),
    (error) => {
      assert.deepEqual(JSON.parse(JSON.stringify(error)), {
        name: 'ChessError',
        code: 'illegal-move',
        message: "Illegal move 'e7e5': white is to move",
        reason: 'wrong-turn',
      })
      return error instanceof ChessError
    },
  )
})
