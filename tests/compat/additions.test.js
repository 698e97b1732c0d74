import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Position } from 'quintessence-chess'
import { pick, seeded } from '../package/support.js'
import { Chess, edited, loaded, played, validateFen } from './support.js'

const FISCHER = 'rk4r1/8/8/8/8/8/8/RK4R1 w KQkq - 0 1'

test('with chess960, castling goes from the king to its rook', () => {
  assert.equal(new Chess(FISCHER).fen(), 'rk4r1/8/8/8/8/8/8/RK4R1 w - - 0 1')
  const chess = new Chess('1r2k1r1/8/8/8/8/8/6PP/RK4R1 w GAgb - 0 1', { chess960: true })
  assert.deepEqual(chess.getCastlingRights('w'), { k: true, q: true })
  chess.put({ type: 'p', color: 'w' }, 'b2')
  assert.deepEqual(chess.moves().slice(-2), ['O-O', 'O-O-O'])
  const { lan, flags, captured, after } = chess.move({ from: 'b1', to: 'g1' })
  assert.deepEqual([lan, flags, captured], ['b1g1', 'k', undefined])
  assert.equal(after, '1r2k1r1/8/8/8/8/8/1P4PP/R4RK1 b gb - 1 1')
  assert.equal(chess.move('e8b8').san, 'O-O-O')
  assert.equal(loaded(chess.pgn()).fen(), chess.fen())
})

test('the option of the constructor holds for later FENs, and an inner rook keeps its right', () => {
  const chess = new Chess(undefined, { chess960: true })
  chess.load('4k3/8/8/8/8/8/8/1K2R2R w E - 0 1')
  assert.ok(chess.setCastlingRights('w', { k: true }))
  assert.equal(chess.fen(), '4k3/8/8/8/8/8/8/1K2R2R w E - 0 1')
  chess.load(FISCHER, { chess960: false })
  assert.deepEqual(chess.getCastlingRights('w'), { k: false, q: false })
})

test('each Chess960 start keeps its rights without the option', () => {
  for (let index = 0; index < 960; index++) {
    const fen = Position.chess960(index).fen({ castling: 'xfen' })
    assert.equal(new Chess(fen).fen(), fen)
  }
})

test('each FEN of a Chess960 game reads back with no option, here and in Position', () => {
  const random = seeded(960)
  for (let index = 0; index < 960; index += 4) {
    const position = Position.chess960(index, index % 8 ? 959 - index : index)
    const chess = new Chess(position.fen({ castling: 'xfen' }), { chess960: true })
    for (let ply = 0; ply < 30 && !chess.isGameOver(); ply++) {
      const { san, after } = chess.move(pick(chess.moves(), random))
      position.make(san)
      assert.equal(new Position(after).fen(), position.fen())
      assert.deepEqual([chess.fen(), validateFen(after)], [after, { ok: true }])
      for (const copy of [new Chess(after), edited(after), loaded(`[FEN "${after}"]`)])
        assert.deepEqual([copy.fen(), copy.moves()], [after, chess.moves()])
    }
  }
})

test('a file letter needs its rook, and is refused with chess960: false', () => {
  const fen = (rights) => `r3k2r/8/8/8/8/8/8/R3K2R w ${rights} - 0 1`
  assert.equal(new Chess(fen('HAha')).fen(), fen('KQkq'))
  const refusal = { message: 'Invalid FEN: castling availability is invalid' }
  assert.throws(() => new Chess(fen('Kb')), refusal)
  assert.throws(() => new Chess(fen('HAha'), { chess960: false }), refusal)
})

test('loadPgn knows every name of Chess960 that parsePgn knows', () => {
  for (const name of ['Chess960', 'Fischerandom', 'Freestyle', 'FRC', 'Double Chess960']) {
    const chess = loaded(`[Variant "${name}"] [FEN "4k3/8/8/8/8/8/8/1K4R1 w K - 0 1"] 1. O-O`)
    assert.equal(chess.fen(), '4k3/8/8/8/8/8/8/5RK1 b - - 1 1')
  }
})

test('preserveHeaders keeps the Variant tag only while the game is Chess960', () => {
  const chess = new Chess()
  const variantAfter = (fen, chess960) => {
    chess.load(fen, { preserveHeaders: true, chess960 })
    return chess.getHeaders().Variant
  }
  for (const standard of [new Chess().fen(), '4k3/8/8/8/8/8/8/4K2R w K - 0 1']) {
    assert.equal(variantAfter(FISCHER, true), 'Chess960')
    assert.equal(variantAfter(standard, false), undefined)
  }
})

test('a start with a different array for each side keeps all its rights', () => {
  for (let index = 0; index < 960; index++) {
    for (const [white, black] of [
      [518, index],
      [index, 518],
      [index, 959 - index],
    ]) {
      const fen = Position.chess960(white, black).fen({ castling: 'xfen' })
      assert.equal(new Chess(fen).fen(), fen)
    }
  }
  const chess = played(
    'a3 Nf6 b3 Ne6 c3 d6 d3 Qd7 e3 O-O-O',
    'bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
  )
  assert.match(loaded(chess.pgn()).fen(), /^bbkr3r\/.* w KQ - /)
  chess.undo()
  assert.match(new Chess(chess.fen()).fen(), / b KQhf - /)
})

test('in Chess960, castling may name where the king lands, unless a plain step goes there', () => {
  const start = 'bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'
  for (const move of [{ from: 'e1', to: 'g1' }, 'e1g1', 'Ke1-g1', 'e1h1']) {
    assert.equal(played('Nf3 a6 g3 b6 Bh3 c6', start).move(move).san, 'O-O')
  }
  const sanOf = (fen, move) => new Chess(fen, { chess960: true }).move(move).san
  for (const move of [{ from: 'f1', to: 'g1' }, 'f1g1']) {
    assert.equal(sanOf('4k3/8/8/8/8/8/8/R4K1R w KQ - 0 1', move), 'Kg1')
  }
  assert.equal(sanOf('4k3/8/8/8/8/8/8/R4K1R w KQ - 0 1', 'f1c1'), 'O-O-O')
  assert.throws(() => sanOf('4kr2/8/8/8/8/8/8/4K2R w K - 0 1', { from: 'e1', to: 'g1' }), /Invalid move/)
  assert.throws(() => sanOf('4k3/8/8/8/8/8/8/4K2R w K - 0 1', { from: 'd1', to: 'g1' }), /Invalid move/)
})

test('a Chess960 start whose rights all hold in standard chess is standard chess', () => {
  for (const fen of [
    'rbbqknnr/pppppppp/8/8/8/8/PPPPPPPP/RBBQKNNR w KQkq - 0 1',
    'bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1',
  ]) {
    assert.equal(new Chess(fen).getHeaders().Variant, undefined)
  }
})

test('loadPgn refuses the Chess960 form of another variant, and changes nothing', () => {
  for (const name of [
    'Atomic960',
    'Crazyhouse 960',
    'Chess960 King of the Hill',
    'Fischer Random Antichess',
  ]) {
    const chess = played('d4')
    assert.throws(() => chess.loadPgn(`[Variant "${name}"] 1. e4`), {
      message: `Invalid PGN: the variant '${name}' is not supported. See 'quintessence-chess/variants'`,
    })
    assert.deepEqual(chess.history(), ['d4'])
  }
  assert.deepEqual(loaded('[Variant "Three-check"] 1. e4').history(), ['e4'])
})

test("the refusal of a variant's FEN or game names /variants, and no other does", () => {
  const advice = /\. See 'quintessence-chess\/variants'$/
  const board = '4k3/8/8/8/8/8/8/4K3'
  for (const rest of ['[Nq] w - - 0 1', '/Nq w - - 0 1', ' w - - 3+3 0 1', ' w - - 0 1 +1+0']) {
    assert.throws(() => new Chess(board + rest), advice)
  }
  assert.throws(() => loaded('[Variant "Crazyhouse"] 1. e4 d5 2. exd5 Qxd5 3. P@e4'), advice)
  assert.throws(() => loaded('[Variant "Racing Kings"] 1. Kh3'), advice)
  assert.throws(() => loaded('[Variant "Standard"] 1. Kh3'), { message: 'Invalid move in PGN: Kh3' })
  assert.throws(() => new Chess(`${board} x - - 0 1`), { message: 'Invalid FEN: side-to-move is invalid' })
})

test('isPromotion is true for a legal move to the last rank, and for no other', () => {
  const chess = new Chess('rn2k3/1P5R/7K/8/8/8/p7/8 w - - 0 1')
  const promotes = (move) => chess.isPromotion({ from: move.slice(0, 2), to: move.slice(2) })
  const moves = ['b7a8', 'b7b8', 'b7c8', 'h7h8', 'a2a1', 'e4e5', 'b7a9']
  assert.deepEqual(moves.filter(promotes), ['b7a8'])
  assert.ok(!new Chess('4k3/KP5r/8/8/8/8/8/8 w').isPromotion({ from: 'b7', to: 'b8' }))
})
