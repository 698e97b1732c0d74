// [%eval] in pawns and in ChessBase's centipawns.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Game, parsePgn } from 'quintessence-chess'

const MOVES = ['e4', 'e5', 'Nf3', 'Nc6']
const read = (pgn) => parsePgn(pgn)[0]
const gameWith = (values, intro = '', space = '') =>
  read(intro + values.map((value, ply) => `${MOVES[ply]} {${space}[%eval ${value}]${space}}`).join(' '))
/** As our releases wrote it. */
const storedWith = (values, intro = '') => gameWith(values, intro, ' ')
const evaluations = (game) => Array.from(game.walk(), (node) => node.evaluation)
const at = (depth, ...scores) =>
  scores.map((score) => ({ ...(score.mate === undefined ? { pawns: score } : score), depth }))

test('a whole number with a comma and a depth is centipawns, whatever its size', () => {
  assert.deepEqual(evaluations(gameWith(['2,20', '-5,20'])), at(20, 0.02, -0.05))
  assert.deepEqual(evaluations(gameWith(['0.35,20', '31,20'])), at(20, 0.35, 0.31))
  assert.deepEqual(evaluations(gameWith(['31', '31/20'])), [{ pawns: 31 }, ...at(20, 31)])
  assert.deepEqual(evaluations(read('e4 {\r\n[%eval 2,20]}')), at(20, 0.02))
})

test('in comments as our releases wrote them, the unit is decided for the whole game', () => {
  assert.deepEqual(evaluations(storedWith(['2,20', '-5,20'])), at(20, 2, -5))
  assert.deepEqual(evaluations(storedWith(['2,20', '-5,20'], '{ [%evp 0,1,2,-5] }')), at(20, 0.02, -0.05))
  assert.deepEqual(evaluations(storedWith(['2,20', '31,20'])), at(20, 0.02, 0.31))
  assert.deepEqual(evaluations(storedWith(['0.35,20', '31,20'])), at(20, 0.35, 31))
  assert.deepEqual(
    evaluations(read('{ [%eval 1,9] } e4 {[%eval 3,20]} e5 { [%eval 2,20] }')),
    at(20, 0.03, 2),
  )
})

test('a mate may have its sign first, and M for its mark', () => {
  const mates = evaluations(gameWith(['-#1,9', '+#1,9', '-M2,9', 'M-3,9']))
  assert.deepEqual(mates, at(9, { mate: -1 }, { mate: 1 }, { mate: -2 }, { mate: -3 }))
})

test("ChessBase's mates count half-moves down from 32767", () => {
  const mates = evaluations(gameWith(['32766,9', '-32753,9', '32764,9', '-32767,9']))
  assert.deepEqual(mates, at(9, { mate: 1 }, { mate: -7 }, { mate: 2 }, { mate: 0 }))
})

test('a decimal is read exactly, however it is spelled', () => {
  for (const text of ['0.30000000000000004', '-123456789.123456789', '+.5', '7.', '-0.00', '12345678901234'])
    assert.deepEqual(evaluations(gameWith([text])), [{ pawns: Number(text) }])
  for (const text of ['', '-', '.', '#', '#1.5', '1,', '1e3', '1,2,3', '-#-1', '--1', '##1'])
    assert.deepEqual(evaluations(gameWith([text])), [undefined])
})

test('pawns are written with a decimal point, and at most two decimals', () => {
  const { root } = new Game()
  for (const [evaluation, text] of [
    [{ pawns: 2, depth: 20 }, '2.0,20'],
    [{ pawns: -0.05 }, '-0.05'],
    [{ pawns: -0.00001 }, '0.0'],
    [{ pawns: 1.23456 }, '1.23'],
    [{ pawns: -1e9, depth: 1e9 }, '-1000000000.0,1000000000'],
    [{ mate: -3, depth: 0 }, '#-3,0'],
  ]) {
    root.evaluation = evaluation
    assert.deepEqual(root.comments, [`[%eval ${text}]`])
  }
})

test('no edit changes what the other evaluations mean, in the game or in what is made of it', () => {
  const edits = [
    [gameWith(['31,20', '5,20']), (game) => (game.root.evaluation = { pawns: 0.5 }), at(20, 0.31, 0.05)],
    [storedWith(['5,20', '31,20']), (game) => game.nodeAt('e2e4 e7e5').remove(), at(20, 0.05)],
    [storedWith(['31,20', '0.5,20']), (game) => game.nodeAt('e2e4 e7e5').remove(), at(20, 31)],
    [storedWith(['2,20']), (game) => game.merge(read('d4 {[%eval 7,20]}')), at(20, 2, 0.07)],
    [gameWith(['3,20']), (game) => game.merge(read('d4 { [%eval 2,20] }')), at(20, 0.03, 2)],
    [
      storedWith(['2,20']),
      (game) => (game.merge(read('c4 ({[%eval 7,20]} d4)')), game.nodeAt('d2d4').promote()),
      [...at(20, 0.07, 2), undefined],
    ],
  ]
  for (const [game, edit, expected] of edits) {
    edit(game)
    for (const copy of [game, game.clone(), Game.fromJSON(game.toJSON()), read(game.toPgn())])
      assert.deepEqual(evaluations(copy), expected)
  }
  const mainline = read('e4 {[%eval 5,20]} (d4 {[%eval 31,20]})').toPgn({ variations: false })
  assert.deepEqual(evaluations(read(mainline)), at(20, 0.05))
})

test('centipawns are written as pawns, and count the same when a program adds them as text', () => {
  assert.match(gameWith(['16,41', '-32763,9']).toPgn(), /\[%eval 0\.16,41\].*\[%eval #-2,9\]/)
  const game = new Game()
  game.root.add('e4').comments.push('[%eval 3,22]')
  for (const copy of [game, Game.fromJSON(game.toJSON()), read(game.toPgn())])
    assert.deepEqual(evaluations(copy), at(22, 0.03))
})
