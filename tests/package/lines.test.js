// What a move list and an engine need of a position.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Position } from 'quintessence-chess'
import { KIWIPETE, START, played } from './support.js'

test('the start, the history in SAN and the last move', () => {
  const position = played('O-O hxg2 Qxf6 gxf1=N', KIWIPETE)
  assert.equal(position.startFen(), KIWIPETE)
  assert.deepEqual(position.sanHistory(), ['O-O', 'hxg2', 'Qxf6', 'gxf1=N'])
  assert.deepEqual(position.lastMove(), {
    piece: { color: 'b', type: 'p' },
    from: 'g2',
    to: 'f1',
    capture: { piece: { color: 'w', type: 'r' }, square: 'f1' },
    promotion: 'n',
    san: 'gxf1=N',
    uci: 'g2f1n',
  })
  const fresh = new Position()
  assert.deepEqual([fresh.startFen(), fresh.sanHistory(), fresh.lastMove()], [START, [], undefined])
})

test('a line is numbered from the position, and plays nothing', () => {
  const position = played('e4 e5 Nf3')
  for (const line of [
    'b8c6 f1b5',
    ' b8c6\tf1b5\n',
    '2... Nc6 3. Bb5',
    '2. ... Nc6 3.Bb5',
    ['Nc6', { from: 'f1', to: 'b5' }],
  ]) {
    assert.equal(position.sanLine(line), '2... Nc6 3. Bb5')
  }
  assert.equal(position.sanLine(''), '')
  assert.equal(new Position().sanLine('f2f3 e7e5 g2g4 d8h4'), '1. f3 e5 2. g4 Qh4#')
  assert.throws(() => position.sanLine('b8c6 f1b6'), { code: 'illegal-move', message: /f1b6/ })
  assert.throws(() => position.sanLine(7), TypeError)
  assert.deepEqual(position.sanHistory(), ['e4', 'e5', 'Nf3'])
})

test('the command for an engine carries the history', () => {
  assert.equal(new Position().uciPosition(), 'position startpos')
  assert.equal(played('e4 e5', START).uciPosition(), 'position startpos moves e2e4 e7e5')
  assert.equal(played('O-O', KIWIPETE).uciPosition(), `position fen ${KIWIPETE} moves e1g1`)
  assert.equal(
    played('O-O', KIWIPETE, { chess960: true }).uciPosition(),
    `position fen ${KIWIPETE} moves e1h1`,
  )
})

test('the command starts after the last null move, which engines do not read', () => {
  const position = played('e4').after('--', { allowNull: true }).after('d4')
  const fen = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2'
  assert.equal(position.uciPosition(), `position fen ${fen} moves d2d4`)
})

test('tryAfter gives a new position, or undefined for a move that is refused', () => {
  const position = played('e4')
  assert.deepEqual(position.tryAfter('e5').sanHistory(), ['e4', 'e5'])
  assert.deepEqual(position.tryAfter('Sf6', { language: 'de' }).sanHistory(), ['e4', 'Nf6'])
  for (const move of ['e4', 'nonsense', '--', { from: 'e7', to: 'e4' }])
    assert.equal(position.tryAfter(move), undefined)
  assert.deepEqual(Object.freeze(position).tryAfter('--', { allowNull: true }).sanHistory(), ['e4', '--'])
  assert.deepEqual(position.sanHistory(), ['e4'])
})
