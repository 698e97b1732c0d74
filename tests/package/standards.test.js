// Corners of the PGN standard, by section, and of its supplement on embedded commands.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Game, Position, parsePgn } from 'quintessence-chess'
import { sanHistory } from './support.js'

const read = (pgn) => parsePgn(pgn)[0]
const movetext = (game) => game.toPgn().split('\n\n')[1]

test('7: a glyph ends with its digits', () => {
  const game = read('1.e4$1e5$2Nf3 *')
  assert.equal(movetext(game), '1. e4 $1 1... e5 $2 2. Nf3 *')
  const { token, column } = read('1.e4$1e9 *').error
  assert.deepEqual([token, column], ['e9', 7])
  for (const glyph of ['$', '$e5', '$256', '$1.5']) assert.equal(read(`1. e4 ${glyph} *`).error.token, glyph)
})

test('8.2.2.1: move numbers may repeat', () => {
  assert.deepEqual(sanHistory(read('1.1.e4 1...1...e5 2.2. Nf3 *').end()), ['e4', 'e5', 'Nf3'])
  assert.match(read('1. e4 e5\n1.1. d4 d5 *').error.message, /start again/)
  assert.equal(read('[FEN "4k3/8/8/8/8/8/8/4K2R w K"] 1.0-0 *').root.children[0].san, 'O-O')
})

test('8.2.1: a clock after each move starts no line with a space', () => {
  const game = new Game()
  let node = game.root
  for (const san of 'Nf3 Nf6 Ng1 Ng8 '.repeat(10).trim().split(' ')) (node = node.add(san)).clock = 60
  assert.doesNotMatch(game.toPgn(), /^ |.{80}/m)
})

test('8.2.6: the marker repeats the Result tag', () => {
  const results = { '½-½': '1/2-1/2', '1:0': '1-0', '0 – 1': '0-1', '?': '*', '': '*' }
  for (const [given, written] of Object.entries(results)) {
    const game = new Game()
    game.tags.set('Result', given)
    assert.ok(game.toPgn().endsWith(`[Result "${written}"]\n\n${written}\n\n`), given)
  }
  assert.match(read('[Result "0-0"] *').toPgn(), /"0-0"\]\n\n\*\n/)
})

test('9.7.1: SetUp "1" is written only with a FEN', () => {
  for (const tags of ['[SetUp "1"]', '[Setup "1"] [FEN ""]'])
    assert.doesNotMatch(read(`${tags} 1. e4 *`).toPgn(), /setup|fen/i)
  assert.match(read('[SetUp "0"] 1. e4 *').toPgn(), /\[SetUp "0"\]/)
  const written = read('[Setup "0"] [FEN "4k3/8/8/8/8/8/8/4K3"] *').toPgn()
  assert.deepEqual(written.match(/setup ".*"/gi), ['SetUp "1"'])
})

test('16.2.4: unknown EPD operations are passed over, and counters may have a sign', () => {
  const start = '4k3/8/8/8/8/8/4P3/4K3 w - -'
  for (const operation of ['w_time 5;', 'B_time 5;', 'hmvc_max 7;', 'id "a; hmvc 9";'])
    assert.equal(new Position(`${start} ${operation}`).fen(), `${start} 0 1`, operation)
  const counted = `${start} hmvc +5; fmvn 9;`
  for (const epd of [counted, counted.replaceAll(' ', '_')])
    assert.equal(new Position(epd).fen(), `${start} 5 9`)
  assert.equal(new Position(`${counted.replaceAll(' ', '_')}_id_"a/b c";`).fen(), `${start} 5 9`)
  assert.equal(new Position(`${start} hmvc_max 7;`.replaceAll(' ', '\t')).fen(), `${start} 0 1`)
  for (const rest of ['hmvc +;', 'hmvc +-;', '0 1; b KQ - 5 9'])
    assert.throws(() => new Position(`${start} ${rest}`), { code: 'invalid-fen' }, rest)
  assert.throws(() => new Position('4k3/8/8/8/8/8/4P3/4K3;b;-;-'), { code: 'invalid-fen' })
})

test('a quoted operand is text, whatever it holds', () => {
  const other = '[%x "see [%clk 0:00:01]"]'
  const [node] = read(`1. e4 {${other} [%clk "1:00:00"]} *`).root.children
  assert.equal(node.clock, 3600)
  node.clock = 5
  assert.deepEqual(node.comments, [`${other} [%clk 0:00:05]`])
})

test('commands side by side stay on one line, if they fit', () => {
  assert.doesNotMatch(read(`1. e4 {${'[%clk 0:00:07]'.repeat(20)}} *`).toPgn(), /.{80}/)
  for (let words = 0; words < 20; words++) {
    const game = read(`1. e4 {${'word '.repeat(words)}[%clk 0:00:07][%eval -6.05]} *`)
    assert.ok(game.toPgn().includes('[%clk 0:00:07][%eval -6.05]'))
  }
})
