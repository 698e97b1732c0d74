import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Game, NULL_MOVE, Position, parsePgn } from 'quintessence-chess'
import { flatten, played, sanHistory, thrown } from './support.js'

const read = (pgn, options) => parsePgn(pgn, options)[0]
const movetext = (game) => game.toPgn().split('\n\n').slice(1).join('\n\n').trim()

test('nodes link both ways and carry their annotations', () => {
  const { root } = read('{intro} 1. e4!? {a} ({or} $142 1. d4 d5 (1... --)) {b} (1. e4) 1... e5 *')
  const [e4, d4, again] = root.children
  assert.deepEqual(
    [root.move, root.san, root.parent, root.comments],
    [undefined, undefined, undefined, ['intro']],
  )
  assert.deepEqual(
    [e4.san, e4.ply, e4.nags, e4.comments, e4.parent === root],
    ['e4', 1, [5], ['a', 'b'], true],
  )
  assert.deepEqual(
    [d4.commentsBefore, d4.nags, d4.children[1].move, again.san],
    [['or'], [142], NULL_MOVE, 'e4'],
  )
  assert.deepEqual(sanHistory(d4.children[0].position()), ['d4', 'd5'])
  d4.position().make('e5')
  assert.equal(d4.position().turn(), 'b')
})

test('add reuses a line; promote and remove reshape the tree', () => {
  const game = new Game()
  const e4 = game.root.add('e4')
  assert.equal(game.root.add({ from: 'e2', to: 'e4' }), e4)
  e4.add('e5')
  const d4 = game.root.add('d4')
  d4.add('d5')
  const indian = d4.add('Nf6')
  indian.commentsBefore.push('sharper')
  assert.equal(movetext(game), '1. e4 (1. d4 d5 ({ sharper } 1... Nf6)) 1... e5 *')
  indian.promoteToMainline()
  assert.equal(movetext(game), '1. d4 (1. e4 e5) 1... Nf6 { sharper } (1... d5) *')
  assert.deepEqual(sanHistory(game.end()), ['d4', 'Nf6'])
  d4.remove()
  d4.remove()
  assert.equal(movetext(game), '1. e4 e5 *')
  assert.equal(thrown(() => game.root.remove()).code, 'invalid-argument')
})

test('a game starts from a position, or takes over its history', () => {
  const position = played('f3 e5 g4')
  const fromHere = new Game(position)
  position.make('Qh4')
  assert.equal(movetext(Game.from(position)), '1. f3 e5 2. g4 Qh4# 0-1')
  fromHere.root.add('Qh4')
  assert.equal(movetext(fromHere), '2... Qh4# *')
  assert.match(
    fromHere.toPgn(),
    /\[FEN "rnbqkbnr\/pppp1ppp\/8\/4p3\/6P1\/5P2\/PPPPP2P\/RNBQKBNR b KQkq - 0 2"\]\n\[SetUp "1"\]/,
  )
  assert.match(
    new Game(Position.chess960(0)).toPgn(),
    / w KQkq - 0 1"\]\n\[SetUp "1"\]\n\[Variant "Chess960"\]/,
  )
})

test('commands are typed values', () => {
  const text = '[%clk 1:02:03.5] good [%emt 0:00:07][%eval -0.25,18] [%cal Ge2e4, Rb1c3] [%csl Yd4]'
  const [node] = read(`1. e4 {${text}} e5 {[%eval #-3] [%clk soon]}`).root.children
  assert.deepEqual([node.clock, node.elapsed, node.evaluation], [3723.5, 7, { pawns: -0.25, depth: 18 }])
  assert.deepEqual(node.arrows, [
    { from: 'e2', to: 'e4', color: 'green' },
    { from: 'b1', to: 'c3', color: 'red' },
  ])
  assert.deepEqual(node.highlights, [{ square: 'd4', color: 'yellow' }])
  assert.deepEqual([node.children[0].evaluation, node.children[0].clock], [{ mate: -3 }, undefined])

  Object.assign(node, { elapsed: undefined, arrows: [], clock: 90000, evaluation: { mate: 2 } })
  node.highlights = [{ square: 'a1', color: 'blue' }]
  assert.deepEqual(node.comments, ['good [%clk 25:00:00] [%eval #2] [%csl Ba1]'])
  for (const seconds of [0, 0.1, 10, 59.99, 600, 3600.001])
    assert.equal(Object.assign(node, { clock: seconds }).clock, seconds)
})

test('the export format has the roster first, other tags sorted, and short lines', () => {
  const game = read(
    `[Zone "z"] [White "A \\"B\\" \\\\"] [ECO "A04"] ${'Nf3 Nf6 Ng1 Ng8 '.repeat(30)} {${'word '.repeat(60)}} 1-0`,
  )
  const lines = game.toPgn().split('\n')
  assert.deepEqual(lines.slice(0, 10), [
    ...[
      '[Event "?"]',
      '[Site "?"]',
      '[Date "????.??.??"]',
      '[Round "?"]',
      '[White "A \\"B\\" \\\\"]',
      '[Black "?"]',
    ],
    ...['[Result "1-0"]', '[ECO "A04"]', '[Zone "z"]', ''],
  ])
  assert.ok(lines.every((line) => line.length < 80))
  assert.ok(game.toPgn().endsWith(' 1-0\n\n'))
})

test("Black's move gets its number after any annotation, and only then", () => {
  assert.equal(
    movetext(read('e4! e5 Nf3 {a} Nc6 Bb5 a6!')),
    '1. e4 $1 1... e5 2. Nf3 { a } 2... Nc6 3. Bb5 a6 $1 *',
  )
})

test('a comment keeps its paragraphs and its braces', () => {
  const game = read('1. e4 {one\r\nline\r\n\r\n  next} e5 ; } 2. d4 {\n*')
  const comments = (one) => flatten(one.root).flatMap((row) => row.comments)
  assert.deepEqual(comments(game), ['one line\n\nnext', '} 2. d4 {'])
  assert.deepEqual(comments(read(game.toPgn())), comments(game))
})

test('what PGN cannot hold is refused', () => {
  for (const [name, value] of [
    ['Event', 'a"]\n[Site "b'],
    ['Bad name', 'a'],
    ['A"]', 'a'],
    ['Elo', 2000],
    ['FEN', '4k3/8/8/8/8/8/8/4K3'],
    ['Variant', 'Atomic'],
  ]) {
    const game = new Game()
    game.tags.set(name, value)
    assert.match(thrown(() => game.toPgn()).message, /tag/)
  }
  const game = new Game()
  game.root.add('e4').nags.push('1 e5')
  assert.match(thrown(() => game.toPgn()).message, /NAG/)
})

test('a bad side line is written as a comment, and a game without its moves only as partial', () => {
  const broken = read('1. e4 e5 (1... c5 2. Ke3) 2. Nf3 *')
  assert.deepEqual(
    { ...broken.error },
    { name: 'ChessError', code: 'illegal-move', reason: 'unreachable', line: 1, column: 22, token: 'Ke3' },
  )
  assert.match(broken.toPgn(), /1\. e4 e5 \(1\.\.\. c5 \{.*\}\)/)
  const skipped = read('[Event "a"] 1. e4 Ke3 1-0', { tagsOnly: true })
  assert.deepEqual([skipped.error, skipped.mainline(), skipped.tags.get('Result')], [undefined, [], '1-0'])
  assert.match(thrown(() => skipped.toPgn()).message, /tagsOnly/)
})

test('tags named like members of Object are ordinary tags', () => {
  const game = read(read('[__proto__ "a"] [constructor "b"] *').toPgn())
  assert.deepEqual([game.tags.get('__proto__'), game.tags.get('constructor')], ['a', 'b'])
})

test('an 18,000-ply game and 20,000 levels of nesting need no recursion', () => {
  const long = read('Nf3 Nf6 Ng1 Ng8 '.repeat(4500))
  assert.equal(long.end().repetitions(), 4501)
  assert.deepEqual(read(long.toPgn()).mainline(), long.mainline())

  const moves = ['Nf3', 'Nf6', 'Ng1', 'Ng8']
  const nested =
    Array.from({ length: 20000 }, (_, ply) => `${moves[ply % 4]} (${moves[ply % 4]} `).join('') +
    ')'.repeat(20000)
  const limits = { nesting: 20000 }
  const deep = read(nested, { limits })
  assert.equal(flatten(deep.root).length, 40001)
  assert.deepEqual(flatten(read(deep.toPgn({ limits }), { limits }).root), flatten(deep.root))
})
