import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { Position, inspectFen, makeFen, parseEpd } from 'quintessence-chess'
import { KIWIPETE, START, played } from './support.js'

const KING = { color: 'w', type: 'k' }
const ROOK = { color: 'w', type: 'r' }

test('each language of the manual writes and reads the letters of its row', () => {
  const manual = readFileSync(new URL('../../docs/notation.md', import.meta.url), 'utf8')
  const position = new Position('7k/8/8/8/8/8/8/RNBQK3 w')
  const moves = ['Nc3', 'Bd2', 'Ra2', 'Qd2', 'Kf1'].map((san) => position.parseMove(san))
  const seen = []
  for (const row of manual.match(/^\| `[a-z]{2}` .*/gm)) {
    const [, names, , ...letters] = row.split('|').map((cell) => cell.trim())
    for (const [, language] of names.matchAll(/`(\w+)`/g)) {
      seen.push(language)
      for (const [index, move] of moves.entries()) {
        const text = letters[index] + position.san(move).slice(1)
        assert.equal(position.san(move, { language }), text)
        assert.equal(position.parseMove(text, { language }), move)
        assert.equal(position.clone().make(text, { language }), move)
        assert.equal(position.clone().tryMake(text, { language }), move)
      }
    }
  }
  assert.equal(new Set(seen).size, 18)
})

test('a language that is not in the table is refused', () => {
  const refusal = { code: 'invalid-argument', message: /language must be one of 'en'/ }
  assert.throws(() => new Position().make('e4', { language: 'xx' }), refusal)
  assert.throws(() => new Position().make('e4', { language: 1 }), TypeError)
})

test('a foreign piece never moves a pawn', () => {
  const position = played('e4 e5')
  assert.throws(() => position.make('Cc3'), { code: 'unreadable-move', message: /language option.*'es'/ })
  assert.equal(position.tryMake('Cc3'), undefined)
  position.make('2. Cc3', { language: 'es' })
  assert.deepEqual(position.sanHistory(), ['e4', 'e5', 'Nc3'])
})

test('makeFen writes what a position would', () => {
  for (const position of [
    new Position(),
    new Position(KIWIPETE),
    played('e4 a6 e5 d5'),
    Position.chess960(7, 900),
  ]) {
    assert.equal(makeFen(position.setup()), position.fen())
  }
})

test('makeFen writes any arrangement as it stands', () => {
  assert.equal(makeFen({ pieces: {} }), '8/8/8/8/8/8/8/8 w - - 0 1')
  const setup = { pieces: { a1: KING, b1: KING }, turn: 'b', castling: ['a8', 'h1'], enPassant: 'e4' }
  assert.equal(
    makeFen({ ...setup, halfmoveClock: 70000, fullmoveNumber: 0 }),
    '8/8/8/8/8/8/8/KK6 b Kq e4 70000 0',
  )
  const unplayable = 'pppppppp/8/8/8/8/8/8/QQQQQQQQ b - - 3 9'
  assert.equal(makeFen(inspectFen(unplayable).setup), unplayable)
})

test('makeFen does not turn a moved king into Chess960', () => {
  const setup = { pieces: { g1: KING, h1: ROOK }, castling: ['h1'] }
  assert.equal(makeFen(setup), '8/8/8/8/8/8/8/6KR w K - 0 1')
  assert.equal(makeFen({ ...setup, chess960: true }), '8/8/8/8/8/8/8/6KR w H - 0 1')
})

test('makeFen refuses what a FEN cannot hold', () => {
  for (const [fields, message] of [
    [{ castling: ['e4'] }, /first or last rank/],
    [{ halfmoveClock: 2 ** 40 }, /halfmoveClock/],
    [{ pieces: { e9: KING } }, /'e9'/],
    [{ pieces: { e4: { color: 'w', type: 'x' } } }, /The type on e4/],
    [{ pieces: { e4: { color: 'x', type: 'k' } } }, /The color on e4/],
    [{ enpassant: 'e3' }, /no field 'enpassant'/],
  ]) {
    assert.throws(() => makeFen({ pieces: {}, ...fields }), { code: 'invalid-argument', message })
  }
  for (const setup of [undefined, START, {}, { pieces: { e4: 'K' } }])
    assert.throws(() => makeFen(setup), TypeError)
})

test('parseEpd gives the position and the operations in order', () => {
  const fields = START.replace(' 0 1', '')
  const { position, operations } = parseEpd(
    `\ufeff${fields} bm e4 d4; id "Réti – 1; x"; noop; hmvc 4; fmvn 7;\r\n`,
  )
  assert.equal(position.fen(), `${fields} 4 7`)
  assert.deepEqual(
    [...operations],
    [
      ['bm', ['e4', 'd4']],
      ['id', ['Réti – 1; x']],
      ['noop', []],
      ['hmvc', ['4']],
      ['fmvn', ['7']],
    ],
  )
  assert.deepEqual(parseEpd(START).operations, new Map())
})

test('parseEpd takes the options of a FEN', () => {
  const line = '1r3kr1/8/8/8/8/8/8/1R3KR1 w KQkq - bm O-O;'
  assert.throws(() => parseEpd(line), { code: 'ambiguous-castling' })
  assert.equal(parseEpd(line, { chess960: true }).position.fen(), '1r3kr1/8/8/8/8/8/8/1R3KR1 w GBgb - 0 1')
  assert.throws(() => parseEpd(line, { chess960: false, strict: true }), { code: 'illegal-position' })
})

test('parseEpd names what is wrong', () => {
  assert.throws(() => parseEpd(`${START} id "open;`), { code: 'invalid-fen', message: /no closing quote/ })
  assert.throws(() => parseEpd(`${START} c0 "${'x'.repeat(5000)}";`), { code: 'limit-exceeded' })
  assert.throws(() => parseEpd(), TypeError)
})
