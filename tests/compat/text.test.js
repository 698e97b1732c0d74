// Users' text stays text in `pgn()`, and no text is read as another game.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Chess as ChessJs } from 'chess.js'
import fc from 'fast-check'
import { parsePgn } from 'quintessence-chess'
import { Chess, loaded, movetext, played } from './support.js'

/** Both readers must find one sound game, with the moves of `chess`. */
function assertReadsBack(chess, options) {
  const pgn = chess.pgn(options)
  assert.deepEqual(loaded(pgn).history(), chess.history(), pgn)
  const games = parsePgn(pgn).map((game) => [game.error?.message, game.end().fen()])
  assert.deepEqual(games, [[undefined, chess.fen()]], pgn)
}

test('no brace ends a comment early', () => {
  const chess = played('e4')
  chess.setComment('{}} e5 2. Nf3 {{')
  assert.equal(movetext(chess), '1. e4 {[]] e5 2. Nf3 {{} *')
  assertReadsBack(chess)
  assertReadsBack(loaded('1. e4 ; } e5 {\n'))
})

test('tags in a comment start no game', () => {
  const chess = played('e4')
  chess.setComment('{as in}\n[Event "x"]\n[Site "y"]\n\n1. d4 {')
  for (const maxWidth of [0, 12, 19]) assertReadsBack(chess, { maxWidth })
})

test('a header cannot add tags or moves', () => {
  const chess = played('e4')
  chess.header('A "x"] 1. d4 [B', 'y', 'White', 'a"]\n\n1. d4 *\n[Event "b', 'Result', 'e5')
  assert.match(chess.pgn(), /^\[White "a\\"\] 1\. d4 \* \[Event \\"b"\]$/m)
  assert.match(chess.pgn(), /^\[A__x___1__d4__B "y"\]\n\n1\. e4 \*$/m)
  assertReadsBack(chess)
})

test('wrapping joins no two words, so chess.js reads every width', () => {
  const chess = loaded(
    '1. e4 e5 2. Nf3 {a natural move} Nc6 3. Bc4 Nf6 4. O-O {safe} Be7 5. Bxf7+ {too bold}',
  )
  for (let maxWidth = 1; maxWidth < 100; maxWidth++) {
    assert.deepEqual(chess.pgn({ maxWidth }).split(/\s+/), chess.pgn().split(/\s+/))
    assertReadsBack(chess, { maxWidth })
    const theirs = new ChessJs()
    theirs.loadPgn(chess.pgn({ maxWidth }))
    assert.deepEqual(theirs.getComments(), chess.getComments())
  }
})

test('any text in comments and headers reads back as the same game, in any layout', () => {
  const bits = [
    ...'{}[]()";%\\ \n\r\t\0\x1a\u2028“”é',
    '\n\n',
    'e5',
    '2. Nf3',
    '1-0',
    '[Event "x"]',
    '[%clk 1]',
    '[/pgn]',
    '```',
  ]
  const text = fc.array(fc.constantFrom(...bits), { maxLength: 8 }).map((parts) => parts.join(''))
  const layout = fc.record({
    newline: fc.constantFrom('\n', '\r\n'),
    maxWidth: fc.constantFrom(0, 1, 12, 80),
  })
  const property = fc.property(fc.array(text, { minLength: 6, maxLength: 6 }), layout, (texts, options) => {
    const chess = new Chess()
    chess.setComment(texts[0])
    chess.move('e4')
    chess.setComment(texts[1])
    chess.header('White', texts[2], texts[3], texts[4], 'Result', texts[5])
    assertReadsBack(chess, options)
  })
  fc.assert(property, { seed: 1, numRuns: 1500 })
})

test("another language's piece letter moves no pawn", () => {
  for (const [moves, text] of [
    ['e4 e5', 'Cc3'],
    ['e4 e5', 'Cb1c3'],
    ['e4 e5', 'Pf3'],
    ['d4 e5 Qd3 a6 Qe4 a5', 'Dxe5'],
    ['d4 e5 Nf3 a6 Ne5 f6 Nd3 a5 a3 c5', 'Pdxc5'],
  ]) {
    assert.throws(() => played(moves).move(text), { message: `Invalid move: ${text}` })
    assert.throws(() => loaded(`${moves} ${text}`), { message: `Invalid move in PGN: ${text}` })
  }
  assert.equal(played('d4 e5').move('Pdxe5').san, 'dxe5')
})

test('a closing token that equals the Result tag is no move, unless it has a number', () => {
  const opening = '1. e4 e5 2. Nf3 Nf6 3. Be2 Be7'
  const forfeit = loaded(`[Result "0-0"] ${opening} 0-0 {both absent}`)
  assert.deepEqual([forfeit.history().at(-1), forfeit.getComment()], ['Be7', 'both absent'])
  assert.equal(loaded(`[Result "0-0"] ${opening} 4. 0-0`).history().at(-1), 'O-O')
  assert.equal(loaded(`${opening} 0-0`).history().at(-1), 'O-O')
})

test('loadPgn refuses a text that it would read as another game, and changes nothing', () => {
  const fen = (file) => `[FEN "4k3/8/8/8/8/8/8/${file} w - - 0 1"]`
  for (const [pgn, message] of [
    ['1. e4 e5 3. Bc4 Bc5\n2. Nf3 Nc6 4. d3 d6', /^Invalid PGN: .*order/],
    ['1. e4 e5 2. Nf3 Nc6\n  1. d4 d5', /more than one game/],
    [`${fen('K7')} ${fen('1K6')} 1. Kb2`, /two different FEN tags/],
    ['1. e4 e5 --+', /"-" found/],
    ['1. e4 e5\n--------', /"-" found/],
  ]) {
    const chess = played('d4')
    assert.throws(() => chess.loadPgn(pgn), { message })
    assert.deepEqual(chess.history(), ['d4'])
  }
})
