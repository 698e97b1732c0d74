import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Chess } from 'quintessence-chess'
import { BUILDS, played, thrown } from './support.js'

const WALL = '3k4/8/8/1p2p2p/1P2P2P/8/8/3K4 w - - 0 1'
const FORCED_CAPTURE = 'Kq6/8/1k6/8/8/8/8/8 w - - 0 1'
/** Black's every move stalemates. */
const FROM_A_GAME = '8/p6p/5kp1/5pP1/5P1K/1r5P/8/8 b - - 0 47'
/** Dead, but only a search shows it: whichever pawn Black's king takes, White is stalemated. */
const NEEDS_SEARCH = '4k3/8/7p/5p1P/5p1K/5Pp1/6P1/8 b'
/** The same, with bishops whose idle moves make too many positions to search. */
const TOO_LARGE = '1b2k3/b7/1b5p/5p1P/5p1K/5Pp1/6P1/8 b'

for (const [backend, { Game, Position, resultOf }] of BUILDS) {
  test(`a dead position ends the game unless it is played on, in ${backend}`, () => {
    for (const fen of [WALL, FORCED_CAPTURE, FROM_A_GAME]) {
      const position = new Position(fen)
      assert.equal(position.isDead(), true)
      assert.deepEqual([position.canMate('w'), position.canMate('b')], [{ verdict: 'no' }, { verdict: 'no' }])
      assert.deepEqual(position.outcome(), { winner: null, reason: 'dead-position' })
      assert.equal(position.outcome({ deadPosition: false }), undefined)
      assert.equal(Game.from(position).tags.get('Result'), '1/2-1/2')
    }
    assert.equal(new Position().outcome(), undefined)
  })

  test(`a yes comes with a line that mates, and plays nothing, in ${backend}`, () => {
    for (const color of ['w', 'b']) {
      const position = new Position().after('e4')
      const { verdict, line } = position.canMate(color)
      assert.equal(verdict, 'yes')
      assert.equal(position.history().length, 1)
      for (const move of line) position.make(move)
      assert.deepEqual(position.outcome(), { winner: color, reason: 'checkmate' })
      assert.deepEqual(position.canMate(color), { verdict: 'yes', line: [] })
    }
  })

  test(`a fallen flag loses unless the other side cannot mate, in ${backend}`, () => {
    const rook = new Position('4k3/8/8/8/8/8/8/R3K3 w')
    assert.deepEqual(rook.outcome({ outOfTime: 'b' }), { winner: 'w', reason: 'timeout' })
    assert.deepEqual(rook.outcome({ outOfTime: 'w' }), { winner: null, reason: 'timeout-draw' })
    assert.deepEqual(new Position().outcome({ outOfTime: 'w' }), { winner: 'b', reason: 'timeout' })
    assert.equal(new Position(WALL).outcome({ outOfTime: 'w', deadPosition: false }).reason, 'timeout-draw')
  })

  test(`a search proves what the quick test cannot, in ${backend}`, () => {
    const position = new Position(NEEDS_SEARCH)
    assert.equal(position.isDead(), false)
    assert.deepEqual(position.canMate('w', { nodes: 1 }), { verdict: 'unknown' })
    assert.deepEqual(position.canMate('w'), { verdict: 'no' })
    assert.equal(position.outcome({ outOfTime: 'b' }).reason, 'timeout-draw')
  })

  test(`an unknown verdict is a loss on time, in ${backend}`, () => {
    const position = new Position(TOO_LARGE)
    assert.deepEqual(position.canMate('b'), { verdict: 'unknown' })
    assert.deepEqual(position.outcome({ outOfTime: 'w', nodes: 1000 }), { winner: 'b', reason: 'timeout' })
  })

  test(`a resignation loses unless the other side cannot mate, in ${backend}`, () => {
    const rook = new Position('4k3/8/8/8/8/8/8/R3K3 w')
    assert.deepEqual(rook.outcome({ resigned: 'b' }), { winner: 'w', reason: 'resignation' })
    assert.deepEqual(rook.outcome({ resigned: 'w' }), { winner: null, reason: 'resignation-draw' })
    assert.equal(new Position(NEEDS_SEARCH).outcome({ resigned: 'b' }).reason, 'resignation-draw')
    assert.equal(new Position(NEEDS_SEARCH).outcome({ resigned: 'b', nodes: 1 }).reason, 'resignation')
  })

  test(`an ending fills the tags of a game, in ${backend}`, () => {
    const rook = new Position('4k3/8/8/8/8/8/8/R3K3 w')
    for (const [options, Result, Termination] of [
      [undefined, '*'],
      [{ resigned: 'b' }, '1-0'],
      [{ resigned: 'w' }, '1/2-1/2'],
      [{ outOfTime: 'b' }, '1-0', 'time forfeit'],
      [{ outOfTime: 'w' }, '1/2-1/2', 'time forfeit'],
    ]) {
      const { tags } = Game.from(rook, options)
      assert.equal(resultOf(rook.outcome(options)), Result)
      assert.deepEqual([tags.get('Result') ?? '*', tags.get('Termination')], [Result, Termination])
    }
    assert.equal(resultOf(new Position().outcome({ resigned: 'w' })), '0-1')
    assert.throws(() => resultOf({}), /winner/)
  })
}

test('a game that is over stays as it ended when a flag falls', () => {
  assert.deepEqual(played('f3 e5 g4 Qh4').outcome({ outOfTime: 'b' }), { winner: 'b', reason: 'checkmate' })
  const repeated = played('Nf3 Nf6 Ng1 Ng8 '.repeat(2))
  assert.equal(repeated.outcome({ outOfTime: 'w' }).reason, 'timeout')
  assert.equal(repeated.outcome({ outOfTime: 'w', claimDraw: true }).reason, 'threefold-repetition')
})

test('Chess counts material only, as chess.js does', () => {
  for (const fen of [WALL, FORCED_CAPTURE]) assert.equal(new Chess(fen).isGameOver(), false)
})

test('bad arguments are named', () => {
  const position = played('')
  for (const [call, kind, message] of [
    [() => position.canMate(), 'TypeError', /color/],
    [() => position.canMate('white'), 'invalid-argument', /color/],
    [() => position.canMate('w', 1000), 'TypeError', /options/],
    [() => position.canMate('w', { nodes: '1000' }), 'TypeError', /nodes/],
    ...[0, -1, 1.5, NaN, Infinity].map((nodes) => [
      () => position.canMate('w', { nodes }),
      'invalid-argument',
      /nodes/,
    ]),
    ...[10_000_001, 2 ** 32 + 1].map((nodes) => [
      () => position.canMate('w', { nodes }),
      'limit-exceeded',
      /10000000/,
    ]),
    [() => position.outcome({ outOfTime: 'white' }), 'invalid-argument', /outOfTime/],
    [() => position.outcome({ outOfTime: true }), 'TypeError', /outOfTime/],
    [() => position.outcome({ resigned: 'white' }), 'invalid-argument', /resigned/],
    [() => position.outcome({ resigned: 'w', nodes: 10_000_001 }), 'limit-exceeded', /10000000/],
    [() => position.outcome({ deadPosition: 1 }), 'TypeError', /deadPosition/],
  ]) {
    const error = thrown(call)
    assert.equal(error.code ?? error.name, kind, String(call))
    assert.match(error.message, message)
  }
})
