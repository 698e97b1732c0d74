// What chess.js 1.4.0 does, as literal values. Each test runs on both libraries, which shows that the values are right.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import * as theirs from 'chess.js'
import { ours } from './support.js'

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'
const AFTER_E4 = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1'
const MIXED = 'r3k2r/1P1p4/8/2pP4/8/1n6/P1B5/4K2R w Kkq c6 0 1'
const ROSTER =
  '[Event "?"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[White "?"]\n[Black "?"]\n[Result "*"]\n'

test('every export and method of chess.js is there', () => {
  for (const [name, value] of Object.entries(theirs.default)) {
    if (typeof value === 'function') assert.equal(typeof ours[name], 'function', name)
    else assert.deepEqual(ours[name], value)
    assert.equal(ours.default[name], ours[name])
  }
  for (const type of ['Chess', 'Move']) {
    const names = Object.getOwnPropertyNames(theirs[type].prototype).filter((name) => name[0] !== '_')
    for (const name of names) assert.equal(typeof ours[type].prototype[name], 'function', name)
  }
})

for (const [name, { Chess, Move, validateFen, xoroshiro128 }] of Object.entries({ ours, theirs })) {
  const played = (moves, fen) => {
    const chess = new Chess(fen)
    for (const move of moves.split(' ')) chess.move(move)
    return chess
  }

  describe(name, () => {
    test('moves come by origin from a8, then clockwise, with castling last', () => {
      assert.equal(
        new Chess(MIXED).moves().join(' '),
        'b8=N b8=B b8=R+ b8=Q+ bxa8=N bxa8=B bxa8=R+ bxa8=Q+ d6 dxc6 a3 a4 axb3 Bxb3 Bd3 Be4 Bf5 Bg6+ Bh7 ' +
          'Bd1 Bb1 Ke2 Kf2 Kf1 Kd1 Rh2 Rh3 Rh4 Rh5 Rh6 Rh7 Rxh8+ Rg1 Rf1 O-O',
      )
      const knight = new Chess('7k/8/8/8/3N4/8/8/K7 w - - 0 1').moves({ piece: 'n' })
      assert.equal(knight.join(' '), 'Nb5 Nc6 Ne6 Nf5 Nf3 Ne2 Nc2 Nb3')
    })

    test('a Move is plain data, with its fields in order', () => {
      const move = new Chess().move('e4')
      const fields = {
        color: 'w',
        from: 'e2',
        to: 'e4',
        piece: 'p',
        captured: undefined,
        promotion: undefined,
      }
      const plain = { ...fields, flags: 'b', san: 'e4', lan: 'e2e4', before: START, after: AFTER_E4 }
      assert.deepEqual(Object.entries(move), Object.entries(plain))
      assert.deepEqual(structuredClone(move), plain)
      assert.deepEqual(played('e4').undo(), move)
      assert.deepEqual(new Move(new Chess(), { color: 'w', from: 100, to: 68, piece: 'p', flags: 4 }), move)
    })

    test('flags, and the methods that read them', () => {
      const tests = [
        'isCapture',
        'isPromotion',
        'isEnPassant',
        'isKingsideCastle',
        'isQueensideCastle',
        'isBigPawn',
      ]
      const facts = (move) => [move.flags, move.lan, move.captured, ...tests.filter((name) => move[name]())]
      const of = (san) => facts(new Chess(MIXED).move(san))
      assert.deepEqual(of('bxa8=Q'), ['cp', 'b7a8q', 'r', 'isCapture', 'isPromotion'])
      assert.deepEqual(of('b8=N'), ['np', 'b7b8n', undefined, 'isPromotion'])
      assert.deepEqual(of('dxc6'), ['e', 'd5c6', 'p', 'isEnPassant'])
      assert.deepEqual(of('O-O'), ['k', 'e1g1', undefined, 'isKingsideCastle'])
      assert.deepEqual(of('a4'), ['b', 'a2a4', undefined, 'isBigPawn'])
      assert.deepEqual(of(null), ['-', 'a8a8', undefined])
      assert.deepEqual(facts(played('a3 O-O-O', MIXED.replace('1P1p', '3p')).undo()), [
        'q',
        'e8c8',
        undefined,
        'isQueensideCastle',
      ])
    })

    test('loose spellings are taken unless strict, and others never', () => {
      for (const text of ['c2b3', 'c2-b3', 'Bc2xb3', 'Bb3', 'bcb3', '0-0', 'b7b8q', 'dc6', 'dxc6e.p.']) {
        new Chess(MIXED).move(text)
        assert.throws(() => new Chess(MIXED).move(text, { strict: true }), {
          message: `Invalid move: ${text}`,
        })
      }
      for (const text of ['Bxb3#', 'b8Q', 'a4+!?']) new Chess(MIXED).move(text, { strict: true })
      for (const text of ['bxb3', ' a4', 'a4!+', 'A2A4', 'b8', 'b8=q', 'e1h1', 'Kg1', 'o-o', '']) {
        assert.throws(() => new Chess(MIXED).move(text), { name: 'Error', message: `Invalid move: ${text}` })
      }
    })

    test('a spare promotion is ignored, and a missing one refused', () => {
      assert.equal(new Chess(MIXED).move({ from: 'a2', to: 'a3', promotion: 'q' }).promotion, undefined)
      assert.throws(() => new Chess(MIXED).move({ from: 'b7', to: 'b8' }), {
        message: 'Invalid move: {"from":"b7","to":"b8"}',
      })
    })

    test('setTurn is a null move', () => {
      const chess = new Chess()
      assert.deepEqual([chess.setTurn('w'), chess.setTurn('b'), chess.history()], [false, true, ['--']])
      assert.throws(() => played('e4 f6 Qh5').setTurn('w'), {
        message: 'Null move not allowed when in check',
      })
    })

    test('hashes, and the generator of their keys', () => {
      const chess = new Chess()
      assert.equal(chess.hash(), '3436f01fd716346e')
      assert.equal(played('e4').hash(), '7dc436b2c931692c')
      assert.equal(new Chess('4k3/8/8/8/8/8/8/4K3 w - - 0 1').hash(), '675e508f38d098b')
      assert.equal(new Chess('4k3/8/8/8/8/8/8/4K3 w - e6 0 1').hash(), 'fad3bc5f4ae58a55')
      chess.clear()
      assert.equal(chess.hash(), 'a8092db5826b1708')
      const next = xoroshiro128(1n)
      assert.deepEqual([next(), next(), next()], [0x1680n, 0x1696801680n, 0xe682e68000001680n])
    })

    test('each FEN message', () => {
      const messages = {
        'k6K/8/8/8/8/8/8/8 w - - 0 1 ': 'must contain six space-delimited fields',
        'k6K/8/8/8/8/8/8/8 w - - x 0': 'move number must be a positive integer',
        'k6K/8/8/8/8/8/8/8 w - - -1 1': 'half move counter number must be a non-negative integer',
        'k6K/8/8/8/8/8/8/8 w - e4 0 1': 'en-passant square is invalid',
        'k6K/8/8/8/8/8/8/8 w Ha - 0 1': 'castling availability is invalid',
        'k6K/8/8/8/8/8/8/8 W - - 0 1': 'side-to-move is invalid',
        'k6K/8/8/8/8/8/8 w - - 0 1': "piece data does not contain 8 '/'-delimited rows",
        'k33K/8/8/8/8/8/8/8 w - - 0 1': 'piece data is invalid (consecutive number)',
        'k5xK/8/8/8/8/8/8/8 w - - 0 1': 'piece data is invalid (invalid piece)',
        'k5K/8/8/8/8/8/8/8 w - - 0 1': 'piece data is invalid (too many squares in rank)',
        'k6K/8/8/8/8/8/8/8 w - e3 0 1': 'illegal en-passant square',
        'k7/8/8/8/8/8/8/8 w - - 0 1': 'missing white king',
        'kk5K/8/8/8/8/8/8/8 w - - 0 1': 'too many black kings',
        'kp5K/8/8/8/8/8/8/8 w - - 0 1': 'some pawns are on the edge rows',
      }
      for (const [fen, cause] of Object.entries(messages)) {
        assert.deepEqual(validateFen(fen), { ok: false, error: `Invalid FEN: ${cause}` })
        assert.throws(() => new Chess(fen), { name: 'Error', message: `Invalid FEN: ${cause}` })
      }
      assert.deepEqual(validateFen(START), { ok: true })
      assert.equal(new Chess('k6K/8/8/8/8/8/8/8 b').fen(), 'k6K/8/8/8/8/8/8/8 b - - 0 1')
    })

    test('boards without kings, or with the waiting side in check, have moves', () => {
      const chess = new Chess()
      chess.clear()
      assert.deepEqual([chess.isStalemate(), chess.isInsufficientMaterial()], [true, false])
      assert.ok(chess.put({ type: 'n', color: 'w' }, 'a1'))
      assert.deepEqual(chess.moves(), ['Nb3', 'Nc2'])
      assert.equal(chess.getHeaders().FEN, '8/8/8/8/8/8/8/N7 w - - 0 1')
      assert.equal(
        new Chess('8/8/8/8/8/8/8/KK5k w', { skipValidation: true }).fen(),
        '8/8/8/8/8/8/8/K6k w - - 0 1',
      )
      assert.equal(new Chess('4k3/8/8/8/8/8/4R3/4K3 w').move('Rxe8').captured, 'k')
    })

    test('edits prune rights, and refuse a second king', () => {
      const chess = new Chess(MIXED)
      assert.equal(chess.put({ type: 'k', color: 'w' }, 'e4'), false)
      assert.deepEqual(chess.remove('a8'), { type: 'r', color: 'b' })
      assert.equal(chess.fen(), '4k2r/1P1p4/8/2pP4/8/1n6/P1B5/4K2R w Kk - 0 1')
      assert.equal(chess.setCastlingRights('w', { k: false, q: true }), false)
      assert.deepEqual(chess.getCastlingRights('w'), { k: false, q: false })
    })

    test('undo after an edit reverses only the move', () => {
      const chess = played('e4 d5 exd5')
      chess.put({ type: 'q', color: 'w' }, 'a5')
      chess.move('Nf6')
      chess.remove('b1')
      assert.deepEqual(chess.history(), ['e4', 'd5', 'exd5', 'Nf6'])
      assert.deepEqual([chess.undo().san, chess.undo().san], ['Nf6', 'exd5'])
      assert.equal(chess.fen(), 'rnbqkbnr/ppp1pppp/8/Q2p4/4P3/8/PPPP1PPP/R1BQKBNR w KQkq - 0 2')
    })

    test('pgn() has its tags in order, and wraps between pairs', () => {
      assert.equal(new Chess().pgn(), `${ROSTER} *`)
      const chess = played('e5 Nf3 Nc6', AFTER_E4)
      chess.header('Custom', 'x', 'ECO', 'C44', 'Mode', '')
      const tags = `${ROSTER}[ECO "C44"]\n[SetUp "1"]\n[FEN "${AFTER_E4}"]\n[Custom "x"]\n\n`
      assert.equal(chess.pgn(), `${tags}1. ... e5 2. Nf3 Nc6 *`)
      assert.equal(chess.pgn({ maxWidth: 12 }), `${tags}1. ... e5\n2. Nf3 Nc6 *`)
      chess.setComment('{a} long one')
      assert.equal(chess.pgn({ maxWidth: 9 }), `${tags}1. ... e5\n2. Nf3\nNc6 {[a]\nlong one}\n*`)
    })

    test('loadPgn takes the main line, and does not check variations', () => {
      const chess = new Chess()
      chess.loadPgn('[Result "1-0"] {a\nb} 1. e4! $1 ; c \n(1. Zz (Ke8)) 1... e7e5 0-1')
      assert.deepEqual([chess.history(), chess.getHeaders().Result], [['e4', 'e5'], '0-1'])
      assert.deepEqual(chess.getComments(), [
        { fen: START, comment: 'a b' },
        { fen: AFTER_E4, comment: 'c' },
      ])
    })

    test('a syntax error loads nothing, and an illegal move what came before', () => {
      const chess = played('d4')
      assert.throws(() => chess.loadPgn('1. e4\n2.'), {
        name: 'SyntaxError',
        message: 'Expected standard algebraic notation or whitespace but end of input found.',
        found: null,
        location: {
          source: undefined,
          start: { offset: 8, line: 2, column: 3 },
          end: { offset: 8, line: 2, column: 3 },
        },
      })
      assert.throws(() => chess.loadPgn('1. e4!+'), { name: 'SyntaxError', found: '+' })
      assert.deepEqual(chess.history(), ['d4'])
      assert.throws(() => chess.loadPgn('1. e4 e4'), { message: 'Invalid move in PGN: e4' })
      assert.deepEqual(chess.history(), ['e4'])
      assert.throws(() => chess.loadPgn('[SetUp "1"]', { strict: true }), {
        message: 'Invalid PGN: FEN tag must be supplied with SetUp tag',
      })
    })
  })
}
