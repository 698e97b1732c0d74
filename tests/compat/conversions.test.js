// What the main entry's `Chess` adds to that of `/chess`.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Chess, edited, loaded, played } from './support.js'

const FISCHER = 'rk4r1/8/8/8/8/8/8/RK4R1 w KQkq - 0 1'

test('toPosition gives an independent Position with the moves since the last edit', () => {
  const chess = played('e4 -- d4')
  const position = chess.toPosition()
  assert.deepEqual([position.fen(), position.history().length], [chess.fen(), 3])
  position.unmake()
  assert.equal(chess.turn(), 'b')
  chess.remove('a2')
  assert.deepEqual([chess.toPosition().fen(), chess.toPosition().history()], [chess.fen(), []])
  assert.ok(new Chess(FISCHER, { chess960: true }).toPosition().isChess960())
  assert.throws(() => edited('8/8/8/8/8/8/8/R7 w').toPosition(), { code: 'illegal-position' })
})

test('toGame has the tags, moves and comments', () => {
  const chess = loaded('[White "A"] {start} 1. e4 e5 {open} 2. Nf3 1-0')
  assert.match(chess.toGame().toPgn(), /\[White "A"\][^]*\{ ?start ?\} 1\. e4 e5 \{ ?open ?\} 2\. Nf3 1-0\n/)
  chess.remove('a2')
  chess.move('Nc6')
  chess.setComment('edited')
  assert.match(chess.toGame().toPgn(), /\[FEN "[^]*2\.\.\. Nc6 \{ ?edited ?\} 1-0\n/)
})

test('edits that leave the position as it was cost no moves', () => {
  for (const edit of [
    (chess) => chess.remove('a4'),
    (chess) => chess.remove('z9'),
    (chess) => chess.put(chess.get('e4'), 'e4'),
    (chess) => chess.put(chess.remove('b1'), 'b1'),
    (chess) => chess.put({ type: 'q', color: 'w' }, 'a4') && chess.remove('a4'),
    (chess) => chess.setCastlingRights('w', { k: true }),
  ]) {
    const chess = played('e4 e5 Ke2')
    chess.setComment('kept')
    edit(chess)
    chess.move('Nc6')
    edit(chess)
    assert.match(chess.toGame().toPgn(), /\n1\. e4 e5 2\. Ke2 \{ kept \} 2\.\.\. Nc6 \*/, `${edit}`)
    assert.equal(chess.toPosition().fen(), chess.fen())
  }
})

test('loadPgn tells a slip in the numbers from moves that are out of place', () => {
  for (const tags of ['', '[Variant "Three-check"]'])
    assert.equal(loaded(`${tags} 1. e4 e5 12. Nf3 Nc6 3. Bb5`).history().length, 5)
})
