import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as main from 'quintessence-chess'
import * as core from 'quintessence-chess/core'
import * as variants from 'quintessence-chess/variants'
import { cases, thrown } from './support.js'
import { VARIANTS, VARIANT_BUILDS } from './variant-builds.js'

const { Position, inspectFen, makeFen, moveDrop, moveFrom, movePromotion, parseEpd } = variants

function played(variant, moves, fen) {
  const position = new Position(fen, { variant })
  for (const move of moves.split(' ').filter(Boolean)) position.make(move)
  return position
}

for (const [name, build] of VARIANT_BUILDS) {
  test(`perft gives the known counts in ${name}`, () => {
    assert.equal(build.backend(), name)
    for (const { variant, fen, counts } of cases('variant-perft')) {
      const position = new build.Position(fen, { variant })
      assert.deepEqual(
        [position.fen(), ...counts.map((_, index) => position.perft(index + 1))],
        [fen, ...counts],
      )
    }
  })
}

test("it has the main entry's names but for those of chess.js, and plays standard chess by default", () => {
  const missing = Object.keys(main).filter((name) => !(name in variants))
  assert.ok(missing.includes('Chess') && !missing.includes('Game'))
  assert.deepEqual([new Position().variant(), new Position().perft(4)], ['standard', 197281])
  assert.deepEqual(played('standard', 'e4').toJSON(), new main.Position().after('e4').toJSON())
  assert.deepEqual(new Position().setup(), new main.Position().setup())
  assert.equal(new Position().polyglotKey(), new main.Position().polyglotKey())
})

test('a drop is played in every form, and a board can show it', () => {
  const position = played('crazyhouse', '', '4k3/8/8/8/8/8/8/r3K3/PNq')
  assert.deepEqual(position.pocket('w'), { p: 1, n: 1, b: 0, r: 0, q: 0, k: 0 })
  assert.deepEqual(
    ['n', 'p', 'q', 'k'].map((type) => position.dropDests(type)),
    [['b1', 'c1', 'd1'], [], [], []],
  )
  assert.deepEqual([[...position.dests().keys()], position.legalMoves('d1')], [['e1'], []])

  const move = position.parseMove('N@d1')
  assert.equal(position.parseMove({ drop: 'n', to: 'd1' }, { language: 'de' }), move)
  assert.deepEqual([moveDrop(move), moveFrom(move), movePromotion(move)], ['n', 'd1', undefined])
  assert.deepEqual([position.captured(move), position.isPromotion('d1', 'd1')], [undefined, false])
  position.make(move)
  const piece = { color: 'w', type: 'n' }
  assert.deepEqual(position.lastMove(), { piece, from: 'd1', to: 'd1', drop: 'n', san: 'N@d1', uci: 'N@d1' })
  assert.equal(position.uciPosition(), 'position fen 4k3/8/8/8/8/8/8/r3K3[NPq] w - - 0 1 moves N@d1')
  assert.equal(position.sanLine('Q@d2 e1d2'), '1... Q@d2+ 2. Kxd2')
})

test('a board can show an explosion, a promotion to king, and a side with no king', () => {
  const atomic = played('atomic', 'Nf3 a6 Ne5 a5 Nxf7')
  assert.deepEqual([atomic.lastMove().exploded, atomic.lastMove().san], [['f7', 'e8', 'f8', 'g8'], 'Nxf7#'])
  assert.deepEqual([atomic.king('w'), atomic.king('b')], ['e1', undefined])
  assert.deepEqual(atomic.outcome(), { winner: 'w', reason: 'variant-end' })
  assert.equal(thrown(() => atomic.make('--', { allowNull: true })).reason, 'game-over')

  const antichess = played('antichess', '', '7r/P7/8/8/8/8/8/8')
  assert.equal(movePromotion(antichess.make({ from: 'a7', to: 'a8', promotion: 'k' })), 'k')
  assert.equal(thrown(() => antichess.make('Rh7')).reason, 'capture-required')
  assert.equal(played('horde', '').describe(variants.NULL_MOVE).from, 'a1')
})

test('Crazyhouse repeats across captures and at any distance, and has no draw by count', () => {
  const trade = 'Nxd5 Rxd5 N@c3 Rd8 Kb1 N@d5 Ka1 Kg8 Kb1 Kh8 Kb2 Kg8 Ka1 Kh8 '
  const position = played('crazyhouse', trade.repeat(2), '3r3k/8/8/3n4/8/2N5/8/K7')
  assert.equal(position.outcome({ claimDraw: true }).reason, 'threefold-repetition')
  assert.equal(
    played('crazyhouse', '', '4k3/8/8/8/8/8/8/R3K3 w - - 160 99').outcome({ claimDraw: true }),
    undefined,
  )
})

test('a flag fall and a resignation are judged by material', () => {
  const bareKings = '7k/8/8/8/8/8/8/K7'
  assert.deepEqual(played('king-of-the-hill', '', bareKings).outcome({ outOfTime: 'b' }), {
    winner: 'w',
    reason: 'timeout',
  })
  const position = played('three-check', '', '6nk/8/8/8/8/8/8/K7')
  assert.equal(position.outcome({ outOfTime: 'b' }).reason, 'timeout-draw')
  assert.equal(position.outcome({ resigned: 'w' }).reason, 'resignation')
})

test('what has no meaning in a variant throws', () => {
  const position = played('king-of-the-hill', '')
  for (const ask of [() => position.polyglotKey(), () => position.canMate('w'), () => position.isDead()]) {
    assert.throws(ask, { code: 'unsupported-variant', message: /no meaning in King of the Hill/ })
  }
})

test('setups, reports and EPD keep what a variant adds', () => {
  for (const { variant, fen } of cases('variant-perft')) {
    const setup = JSON.parse(JSON.stringify(new Position(fen, { variant }).setup()))
    assert.deepEqual(
      [Position.fromSetup(setup).variant(), Position.fromSetup(setup).fen(), makeFen(setup)],
      [variant, fen, fen],
    )
    assert.deepEqual(inspectFen(fen, { variant }), { valid: true, fen, setup, faults: [], repairs: [] })
  }
  const { position, operations } = parseEpd('4k3/8/8/8/8/8/8/R3K3 w - - 1+3 bm Ra8;', {
    variant: 'three-check',
  })
  assert.deepEqual([position.checksGiven('w'), operations.get('bm')], [2, ['Ra8']])
})

test('bad input gets a named error', () => {
  const { pieces } = new Position().setup()
  const from = (parts) => () => Position.fromSetup({ pieces, ...parts })
  const read = (variant, fen) => () => new Position(fen, { variant })
  const drop = (variant, move) => () => played(variant, '').make(move)
  for (const [action, code, message] of [
    [read('crazyhouse', `4k3/8/8/8/8/8/8/4K3[${'Q'.repeat(1000)}]`), 'limit-exceeded', /limit is 64/],
    [read('three-check', '4k3/8/8/8/8/8/8/4K3 w - - 9+3 0 1'), 'illegal-position', /check count 9/],
    [read('horde', '4k3/8/8/8/8/8/8/4K3'), 'illegal-position', /white has a king/],
    [read(undefined, '4k3/8/8/8/8/8/8/4K3[Q]'), 'unsupported-variant', /choose that variant/],
    [read('giveaway'), 'invalid-argument', /one of 'standard', 'crazyhouse'/],
    [drop('standard', 'N@f3'), 'illegal-move', /only Crazyhouse/],
    [drop('atomic', { drop: 'n', to: 'f3' }), 'illegal-move', /only Crazyhouse/],
    [drop('crazyhouse', { drop: 'n', to: 'f3' }), 'illegal-move', /no knight in its pocket/],
    [drop('crazyhouse', { drop: 'x', to: 'f9' }), 'unreadable-move', /x@f9/],
    [from({ variant: 'crazyhouse', pockets: { w: { q: 256 } } }), 'limit-exceeded', /limit is 64/],
    [from({ variant: 'crazyhouse', pockets: { white: { q: 1 } } }), 'invalid-argument', /A key of pockets/],
    [from({ variant: 'crazyhouse', promoted: ['e4'] }), 'illegal-position', /e4 is marked/],
    [from({ variant: 'three-check', checksGiven: { w: 9 } }), 'invalid-argument', /from 0 to 3/],
    [from({ pockets: { w: { q: 1 } } }), 'unsupported-variant', /crazyhouse pockets/],
  ]) {
    assert.throws(action, { code, message })
  }
})

test("a variant's JSON comes back whole, and has a version that standard chess refuses", () => {
  for (const variant of VARIANTS) {
    const position = new Position(undefined, { variant })
    for (let ply = 0; ply < 30 && !position.outcome(); ply++) position.make(position.legalMoves().at(-1))
    const json = JSON.parse(JSON.stringify(position))
    const copy = Position.fromJSON(json)
    assert.deepEqual(
      [json.version, copy.variant(), copy.fen(), copy.history()],
      [2, variant, position.fen(), position.history()],
    )
    assert.throws(() => Position.fromJSON({ ...json, version: 1 }), /must have version 2/)
  }
})

for (const [name, entry] of Object.entries({ main, core })) {
  test(`the ${name} entry names /variants when it refuses one`, () => {
    for (const action of [
      () => new entry.Position(undefined, { variant: 'atomic' }),
      () => new entry.Position('4k3/8/8/8/8/8/8/4K3[Qp] w'),
      () => new entry.Position('4k3/8/8/8/8/8/8/4K3/ w'),
      () => new entry.Position('4k3/8/8/8/8/8/8/Q~3K3 w'),
      () => new entry.Position('4k3/8/8/8/8/8/8/4K3 w - - 3+3 0 1'),
      () => new entry.Position('4k3/8/8/8/8/8/8/4K3 w - - 0 1 +0+0'),
      () => new entry.Position(played('horde', '').fen()),
      () => new entry.Position().make('N@f3'),
      () => new entry.Position().make({ drop: 'n', to: 'f3' }),
      () => entry.Position.fromJSON(played('king-of-the-hill', 'e4').toJSON()),
    ]) {
      assert.throws(action, { name: 'ChessError', message: /'quintessence-chess\/variants'/ })
    }
    assert.equal(new entry.Position(undefined, { variant: 'standard' }).legalMoves().length, 20)
  })
}
