// A `Chess` as frameworks hold it.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { computed, effect, reactive } from '@vue/reactivity'
import { Chess as Original } from 'chess.js'
import { Position } from 'quintessence-chess'
import { Chess, Move, loaded, played } from './support.js'

const READS = {
  position: (game) => [game.fen(), game.moves(), game.board(), game.hash(), game.isDraw(), game.turn()],
  record: (game) => [game.pgn(), game.getComments(), game.history({ verbose: true }), game.getHeaders()],
  converted: (game) => game.isStalemate() || [game.toPosition?.().fen(), game.toGame?.().toPgn()],
}
const view = (game) => Object.values(READS).map((read) => read(game))

const CHANGES = [
  ['put', { type: 'q', color: 'w' }, 'a3'],
  ['move', 'e4'],
  ['move', { from: 'e7', to: 'e5' }],
  ['setComment', 'open'],
  ['setHeader', 'White', 'A'],
  ['header', 'Black', 'B', 'Custom', 'C'],
  ['removeHeader', 'Custom'],
  ['remove', 'a2'],
  ['setCastlingRights', 'w', { k: false }],
  ['undo'],
  ['setTurn', 'w'],
  ['load', '4k3/8/8/8/8/8/8/R3K3 w', { preserveHeaders: true }],
  ['loadPgn', '[White "C"] {first} 1. d4 d5 {closed}'],
  ['removeComment'],
  ['removeComments'],
  ['clear'],
  ['reset'],
]

function deepFreeze(value) {
  if (Object(value) !== value) return value
  Object.values(value).forEach(deepFreeze)
  return Object.freeze(value)
}

/** A game after the first `count` changes. */
function changed(count) {
  const chess = new Chess()
  for (const [method, ...args] of CHANGES.slice(0, count)) chess[method](...args)
  return chess
}

test("behind Vue's proxy, what is computed from a game follows it", () => {
  const [chess, plain] = [reactive(new Chess()), new Chess()]
  const seen = computed(() => view(chess))
  for (const [method, ...args] of CHANGES) {
    assert.deepEqual(chess[method](...args), plain[method](...args))
    assert.deepEqual(seen.value, view(plain), method)
  }
})

test('a synchronous watcher that also reads other games sees each change once, and whole', () => {
  const [chess, other, position] = [reactive(new Chess()), played('d4'), new Position()]
  const seen = []
  effect(() => seen.push([view(chess), other.moves(), position.fen()][0]))
  CHANGES.forEach(([method, ...args], index) => {
    seen.length = 0
    chess[method](...args)
    assert.deepEqual(seen, [view(changed(index + 1))], method)
  })
})

test('reading wakes no watcher', () => {
  const chess = reactive(loaded('1. e4 {kept} e5 {taken back}'))
  chess.undo()
  let runs = 0
  effect(() => (runs++, chess.getComment(), chess.header()))
  view(chess)
  assert.equal(runs, 1)
})

test('a deeply frozen game answers every read, and refuses every change', () => {
  CHANGES.forEach(([method, ...args], index) => {
    const chess = deepFreeze(changed(index))
    assert.throws(() => chess[method](...args), TypeError, method)
    assert.deepEqual(view(chess), view(changed(index)), method)
  })
  const chess = loaded('1. e4 {taken back}')
  chess.undo()
  assert.deepEqual(deepFreeze(chess).getComments(), [])
  assert.equal(new Chess().move('e4').san, 'e4')
})

test('header() gives the live tags', () => {
  const chess = new Chess()
  const tags = chess.header()
  chess.header('White', 'A', 'Black', 'B')
  chess.remove('a2')
  tags.Event = 'C'
  assert.deepEqual([tags.Black, tags.SetUp, chess.getHeaders().Event], ['B', '1', 'C'])
})

test('a subclass can add fields and override methods', () => {
  class Counted extends Chess {
    #count = 0
    move(move) {
      this.#count++
      return super.move(move)
    }
    get count() {
      return this.#count
    }
  }
  const chess = new Counted()
  assert.ok(chess.move('e4') instanceof Move)
  chess.setTurn('w')
  assert.deepEqual([chess.count, chess.history()], [2, ['e4', '--']])
})

test('a shallow copy, as React code makes to force a render, plays on', () => {
  const chess = played('e4')
  const copy = Object.assign(Object.create(Object.getPrototypeOf(chess)), chess)
  copy.move('e5')
  assert.deepEqual(copy.history(), ['e4', 'e5'])
})

test('games used in turn do not affect each other', () => {
  const games = Array.from({ length: 20 }, () => [new Chess(), new Position()])
  for (let ply = 0; ply < 40; ply++) {
    games.forEach(([chess, position], index) => {
      const moves = chess.moves()
      if (moves.length === 0) return
      const san = moves[(index * 7 + ply * index) % moves.length]
      position.make(san)
      assert.equal(chess.move(san).after, position.fen())
    })
  }
})

test('a getter that uses another game cannot redirect a move', () => {
  const other = played('d4')
  const move = {
    from: 'e2',
    get to() {
      return other.fen() && 'e4'
    },
  }
  assert.equal(new Chess().move(move).color, 'w')
  assert.deepEqual(other.history(), ['d4'])
})

test('the private counts of positions are those of chess.js', () => {
  const shuffle = 'Nf3 Nf6 Ng1 Ng8 Nf3 e5'.split(' ').map((san) => ['move', san])
  const calls = [...shuffle, ['undo'], ['undo'], ['clear'], ['reset'], ['loadPgn', '1. d4 d5']]
  const [ours, theirs] = [new Chess(), new Original()]
  const start = BigInt(`0x${theirs.hash()}`)
  for (const [method, ...args] of calls) {
    for (const chess of [ours, theirs]) chess[method](...args)
    assert.deepEqual(ours._positionCount, theirs._positionCount)
    assert.equal(ours._getPositionCount(start), theirs._getPositionCount(start))
  }
})
