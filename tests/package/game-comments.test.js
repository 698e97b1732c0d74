// A node's text and its commands.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { parseComment } from 'chessops/pgn'
import { Chess, Game, nagSymbol, parsePgn } from 'quintessence-chess'
import { pick, seeded, thrown } from './support.js'

const read = (pgn) => parsePgn(pgn)[0]
const first = (comments) => read(`1. e4 ${comments}`).root.children[0]

test('a command may have white space after a colon, and none after its name', () => {
  for (const [comment, name, value] of [
    ['[%emt 0:00:\r\n07]', 'elapsed', 7],
    ['[%clk 1: 29: 41 ]', 'clock', 5381],
    ['[%clk1:25:41]', 'clock', 5141],
    ['[%clk\n0:00:01.5]', 'clock', 1.5],
    ['[%eval-0.5]', 'evaluation', { pawns: -0.5 }],
    ['[%eval#3]', 'evaluation', { mate: 3 }],
    ['[%eval 16 ,\n41]', 'evaluation', { pawns: 0.16, depth: 41 }],
    ['[%cslRd4]', 'highlights', [{ square: 'd4', color: 'red' }]],
    ['[%clk2 0:01:00]', 'clock', undefined],
    ['[%clk 1 2]', 'clock', undefined],
    ['[%evaluation 1]', 'evaluation', undefined],
  ]) {
    const node = first(`{${comment}}`)
    assert.deepEqual([node[name], node.text], [value, ''], comment)
  }
})

test('a time is found in a comment of any length', () => {
  for (let length = 1300; length < 4200; length += 7)
    assert.equal(first(`{${'€'.repeat(length)} [%emt 1] [%clk 0:01:00]}`).clock, 60)
})

test('text is the comments without their commands', () => {
  for (const [comments, text] of [
    ['', ''],
    ['{[%clk 0:01:00] [%x "]"] good}', 'good'],
    ['{a [%eval 1] b [%clk 0:01:00]} {[%cal Ge2e4]} {c}', 'a b c'],
    ['{a [%emt 1][%clk 2]b}', 'a b'],
    ['{see [1] and 50[%]}', 'see [1] and 50[%]'],
  ])
    assert.equal(first(`${comments} *`).text, text)
})

test('setters keep each other, in one comment that chess.js and chessops read', () => {
  const game = read('1. e4 {good} {[%foo bar] move} {[%cal Ge2e4]} *')
  const [node] = game.root.children
  Object.assign(node, { clock: 179, evaluation: { pawns: 0.123 } })
  assert.deepEqual(node.comments, ['good move [%foo bar] [%cal Ge2e4] [%clk 0:02:59] [%eval 0.12]'])
  Object.assign(node, { text: 'fine', arrows: [] })
  const chess = new Chess()
  chess.loadPgn(game.toPgn())
  const { text, clock, evaluation } = parseComment(chess.getComment())
  assert.deepEqual([text, clock, evaluation.pawns], ['fine [%foo bar]', 179, 0.12])
  Object.assign(node, { text: '', clock: undefined, evaluation: undefined })
  assert.deepEqual(node.comments, ['[%foo bar]'])
})

test('whatever is typed stays text, to the character, and through writing and reading', () => {
  const random = seeded(5)
  const pieces = [
    '[%clk 0:00:01]',
    '[%eval1]',
    '[',
    '%',
    ']',
    '&',
    '#37;',
    '#38;',
    '&#125;',
    '[&#37;',
    '}',
    '"',
    'a',
  ]
  for (let round = 0; round < 3000; round++) {
    const text = Array.from({ length: random() * 9 }, () => pick([...pieces, ' ', ' ', '\n\n'], random)).join(
      '',
    )
    const game = new Game()
    const [node, clock] = [game.root.add('e4'), round % 2 ? 60 : undefined]
    Object.assign(node, { clock, text, elapsed: round % 3 ? 1 : undefined })
    assert.deepEqual([node.text, node.clock, node.evaluation], [text, clock, undefined])
    const [again] = read(game.toPgn()).mainlineNodes()
    const words = (any) => any.trim().split(/\s+/)
    assert.deepEqual([words(again.text), again.clock, again.evaluation], [words(text), clock, undefined])
  }
  assert.match(thrown(() => (first('').text = '\ud83d')).message, /surrogate/)
  assert.throws(() => (first('').text = 1), TypeError)
})

test('arrows and highlights of an unknown colour stay', () => {
  const node = first('{[%cal Oa1a2,Ge2e4] [%csl Cd4]}')
  const { arrows, highlights } = node
  Object.assign(node, { arrows, highlights })
  assert.deepEqual(node.comments, ['[%cal Oa1a2,Ge2e4] [%csl Cd4]'])
  node.highlights = [{ square: 'a1', color: 'red' }]
  node.arrows = []
  assert.deepEqual(node.comments, ['[%cal Oa1a2] [%csl Ra1,Cd4]'])
})

test('a line of a comment that looks like a tag is indented, in the tight form too', () => {
  const game = read('Nf3 Nf6 Ng1 Ng8 '.repeat(9))
  game.root.text = 'from\n\n[Event "a"]\n\n[Site "b"]\n\n{ there'
  for (const limits of [undefined, { gameBytes: game.toPgn().length - 10 }]) {
    const pgn = game.toPgn({ limits })
    assert.match(pgn, /\n \[Event "a"\]\n\n \[Site/)
    assert.deepEqual(
      parsePgn(pgn).map(({ root, errors }) => [root.text, errors]),
      [[game.root.text, []]],
    )
  }
})

test("a glyph's sign reads back as a glyph with that sign", () => {
  assert.deepEqual([1, 6, 16, 0, 255, 257, 1.5].map(nagSymbol), ['!', '?!', '±', ...Array(4).fill(undefined)])
  assert.throws(() => nagSymbol('1'), TypeError)
  const signs = Array.from({ length: 256 }, (_, nag) => nagSymbol(nag)).filter(Boolean)
  for (const sign of signs) assert.deepEqual(first(`${sign} *`).nags.map(nagSymbol), [sign])
})
