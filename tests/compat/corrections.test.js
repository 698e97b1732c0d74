// The faults of chess.js that docs/migration.md lists as corrected.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Chess, edited, loaded, movetext, played } from './support.js'

test('castling rights without their king and rook are dropped', () => {
  const chess = new Chess('4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1')
  assert.equal(chess.fen(), '4k3/8/8/8/8/8/8/4K2R w K - 0 1')
  assert.ok(!chess.moves().includes('O-O-O'))

  const game = played('e4')
  game.remove('h1')
  game.undo()
  assert.deepEqual(game.getCastlingRights('w'), { k: false, q: true })
})

test('an en passant square without its pawn allows no capture', () => {
  const chess = new Chess('4k3/8/8/3P4/8/8/8/4K3 w - e6 0 1')
  assert.deepEqual(chess.moves({ square: 'd5' }), ['d6'])
  assert.equal(chess.fen(), '4k3/8/8/3P4/8/8/8/4K3 w - - 0 1')
})

test('loadPgn takes a byte-order mark, escapes, any standard tag name and comments in a row', () => {
  const chess = loaded('\ufeff[White "A \\"B\\" \\\\ C"]\n[Site "D:\\"]\n[Board_2 "x"]\n1. e4 {a} {b} ; c')
  const { White, Site, Board_2 } = chess.getHeaders()
  assert.deepEqual([White, Site, Board_2, chess.getComment()], ['A "B" \\ C', 'D:\\', 'x', 'a b c'])
})

test('loadPgn reads what pgn() writes', () => {
  const chess = played('e4 -- d4 e5 Nf3')
  chess.setHeader('White', 'A "B" \\')
  chess.setComment('a long comment')
  assert.match(chess.pgn(), /^\[White "A \\"B\\" \\\\"\]$/m)
  assert.equal(movetext(chess, { maxWidth: 30 }), '1. e4 -- 2. d4 e5 3. Nf3 {a\nlong comment} *')
  for (let maxWidth = 0; maxWidth < 50; maxWidth++)
    assert.equal(loaded(chess.pgn({ maxWidth })).pgn(), chess.pgn())
})

test('an edit that changes no square keeps the en passant capture', () => {
  const chess = played('e4 a6 e5 d5')
  chess.remove('h5')
  chess.put({ type: 'p', color: 'w' }, 'e5')
  assert.equal(chess.move('exd6').flags, 'e')
})

test('a move is never guessed', () => {
  const chess = new Chess('4k3/2P5/8/8/8/8/4K3/R6R w - - 0 1')
  for (const text of ['c7c8', 'R1d1'])
    assert.throws(() => chess.move(text), { message: `Invalid move: ${text}` })
  assert.equal(chess.move('Rad1').from, 'a1')
})

test('an en passant square that cannot be used does not hide a repetition', () => {
  const shuffle = 'Kg8 Kd1 Kf8 Ke1'
  assert.ok(played(`e4 ${shuffle} ${shuffle}`, '5k2/8/8/8/5p2/8/4P3/4KR2 w - - 0 1').isThreefoldRepetition())
  assert.ok(played(`${shuffle} ${shuffle}`, '5k2/8/8/8/4P3/8/8/4K3 b - e3 0 1').isThreefoldRepetition())
})

test('a position that an edit made counts towards a repetition, as do those before it', () => {
  const chess = played('Nf3 Nf6 Ng1 Ng8')
  chess.put(chess.remove('a2'), 'a2')
  for (const move of ['Nf3', 'Nf6', 'Ng1']) chess.move(move)
  assert.ok(!chess.isThreefoldRepetition())
  chess.move('Ng8')
  assert.ok(chess.isThreefoldRepetition())
})

test('the moves of one square are disambiguated', () => {
  assert.deepEqual(played('Nf3 a6 d4 a5').moves({ square: 'b1' }), ['Na3', 'Nc3', 'Nbd2'])
})

test('a null move leaves the hash sound', () => {
  const chess = played('--')
  assert.equal(chess.hash(), new Chess(chess.fen()).hash())
  chess.undo()
  assert.equal(chess.hash(), '3436f01fd716346e')
})

test('mate on the 100th half-move is no draw', () => {
  const fen = '7k/8/6K1/8/8/8/8/R7 w - - 99 80'
  const verdicts = (chess) => [chess.isDraw(), chess.isDrawByFiftyMoves(), chess.isGameOver()]
  assert.deepEqual(verdicts(played('Ra8', fen)), [false, false, true])
  assert.deepEqual(verdicts(played('Ra7', fen)), [true, true, true])
})

test('perft(0) is 1', () => {
  assert.deepEqual(
    [0, 1, 3].map((depth) => new Chess().perft(depth)),
    [1, 20, 8902],
  )
})

test('forceEnpassantSquare needs no pawn that could capture', () => {
  assert.match(played('e4').fen({ forceEnpassantSquare: true }), / b KQkq e3 0 1$/)
})

test('reading the history leaves edits in place', () => {
  const chess = played('e4 e5')
  chess.remove('e4')
  chess.setCastlingRights('b', { k: false })
  const fen = chess.fen()
  assert.deepEqual([chess.history(), movetext(chess), chess.getComments()], [['e4', 'e5'], '1. e4 e5 *', []])
  assert.equal(chess.fen(), fen)
})

test('undo keeps one king a side, and gives a move that edits have made illegal as it was played', () => {
  const chess = played('Kd2', '4k3/8/8/8/8/8/8/4K3 w')
  chess.put(chess.remove('d2'), 'h4')
  chess.put({ type: 'r', color: 'b' }, 'd8')
  assert.equal(chess.undo().san, 'Kd2')
  assert.equal(chess.fen(), '3rk3/8/8/8/8/8/8/4K3 w - - 0 1')
})

test('a pawn on its last rank stays there', () => {
  assert.deepEqual(edited('P7/8/8/8/8/8/8/1P5p w').moves(), ['b2'])
})

test('a captured king is gone', () => {
  assert.ok(!played('Rxe8 -- Re7', '4k3/8/8/8/8/8/4R3/4K3 w').isCheck())
})

test('counters stay within their limits, and skipValidation gives junk its default', () => {
  assert.equal(
    played('Ka2 Ka7', 'k7/8/8/8/8/8/8/K7 w - - 70000 99999999999').fen(),
    '8/k7/8/8/8/8/K7/8 w - - 65535 999999999',
  )
  assert.equal(edited('k7/8/8/8/8/8/8/K7 x y z a b').fen(), 'k7/8/8/8/8/8/8/K7 w - - 0 1')
})

test('undo brings back no pawn that was removed after its double step', () => {
  const chess = played('e4 d5 e5 f5 Qe2')
  chess.remove('f5')
  chess.undo()
  assert.equal(chess.fen(), 'rnbqkbnr/ppp1p1pp/8/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq - 0 3')
})

test('a right that was set during the game outlasts a reading of the history', () => {
  const chess = new Chess('4k3/8/8/8/8/8/8/4K2R b - - 0 1')
  chess.move('Kd8')
  chess.setCastlingRights('w', { k: true })
  chess.move('Kf1')
  chess.history()
  chess.undo()
  assert.equal(chess.fen(), '3k4/8/8/8/8/8/8/4K2R w K - 1 2')
})

test('a repetition is found however far back it stood', () => {
  const chess = played('Nf3 Nf6 Ng1 Ng8 Nc3 Nc6')
  for (let round = 0; round < 200; round++) for (const move of ['Rb1', 'Rb8', 'Ra1', 'Ra8']) chess.move(move)
  for (const move of ['Nb1', 'Nb8']) chess.move(move)
  // The rooks have moved, so this is not the start.
  assert.ok(!chess.isThreefoldRepetition())
  for (const move of 'Nf3 Nf6 Ng1 Ng8 Nc3 Nc6'.split(' ')) chess.move(move)
  for (let round = 0; round < 200; round++) for (const move of ['Rb1', 'Rb8', 'Ra1', 'Ra8']) chess.move(move)
  for (const move of ['Nb1', 'Nb8']) chess.move(move)
  assert.ok(chess.isThreefoldRepetition())
})

test('a null move has no check mark', () => {
  const chess = new Chess('4k3/8/8/8/8/8/4R3/4K3 w')
  assert.deepEqual([chess.move(null).san, chess.history()], ['--', ['--']])
})
