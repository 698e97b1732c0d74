// What toPgn writes reads back the same, or it throws.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Game, Position, parsePgn } from 'quintessence-chess'
import { cases, flatten, pick, seeded, thrown } from './support.js'

const read = (pgn, options) => parsePgn(pgn, options)[0]
const movetext = (pgn) => pgn.split('\n\n')[1]

/** The game as it was read, and with its tree built. The two take different ways to the writer. */
function bothWays(pgn) {
  const built = read(pgn)
  assert.ok(built.root)
  return [read(pgn), built]
}

test('comments, glyphs and variations can each be left out', () => {
  for (const game of bothWays('{go} 1. e4! {[%clk 0:01:00]} ({or} 1. d4 (1. c4) d5) e5 2. Nf3 {a} Nc6 1-0')) {
    for (const [options, expected] of [
      [{ comments: false }, '1. e4 $1 (1. d4 d5) (1. c4) 1... e5 2. Nf3 Nc6 1-0'],
      [{ variations: false }, '{ go } 1. e4 $1 { [%clk 0:01:00] } 1... e5 2. Nf3 { a } 2... Nc6 1-0'],
      [{ comments: false, variations: false, nags: false }, '1. e4 e5 2. Nf3 Nc6 1-0'],
    ])
      assert.equal(movetext(game.toPgn(options)), expected)
    assert.throws(() => game.toPgn({ comments: 0 }), TypeError)
  }
})

test('notes and alternatives are put in order, whether or not the tree is built', () => {
  for (const game of bothWays('e4 {a} ($2 {b} d4 {c} (c4 ({d})) $3 d5) $1 ( {e} $4 ) {f\r\n g} e5'))
    assert.equal(
      movetext(game.toPgn()),
      '1. e4 $1 $4 { a } { e } { f g } ({ b } 1. d4 $2 $3 { c } 1... d5) (1. c4 { d })\n1... e5 *',
    )
})

test('pieces are written in a language, which reads them back', () => {
  const game = read('[FEN "4k3/P7/8/8/8/8/8/4K1NR w K - 0 1"] Nf3 Kd7 a8=Q Kd6 O-O')
  for (const [language, expected] of [
    ['de', '1. Sf3 Kd7 2. a8=D Kd6 3. O-O *'],
    ['ru', '1. Кf3 Крd7 2. a8=Ф Крd6 3. O-O *'],
    ['figurine', '1. ♘f3 ♔d7 2. a8=♕ ♔d6 3. O-O *'],
  ]) {
    const pgn = game.toPgn({ language })
    assert.equal(movetext(pgn), expected)
    assert.deepEqual(read(pgn, language === 'figurine' ? {} : { language }).mainline(), game.mainline())
  }
})

test('a game past the limits of reading is refused, unless they are raised', () => {
  const nest = (game) => {
    for (let [node, ply] = [game.root, 0]; ply <= 1024; ply++) {
      node.add('--')
      node = node.add(['Nf3', 'Nf6', 'Ng1', 'Ng8'][ply % 4])
    }
  }
  for (const [edit, limits] of [
    [(game) => game.tags.set('Notes', 'a'.repeat(70_000)), { tagBytes: 80_000 }],
    [(game) => Array.from({ length: 1018 }, (_, n) => game.tags.set(`T${n}`, '')), { tags: 1025 }],
    [(game) => game.root.comments.push('a'.repeat(16 << 20)), { gameBytes: 17 << 20 }],
    [nest, { nesting: 1025 }],
  ]) {
    const game = new Game()
    edit(game)
    assert.equal(thrown(() => game.toPgn()).code, 'limit-exceeded')
    assert.deepEqual(read(game.toPgn({ limits }), { limits }).errors, [])
  }
})

test('a game that the export format would swell past the limit is written tightly', () => {
  const game = read('{a} e4! {b &#125;} ({c} d4 $2 d5) (--) e5 Nf3 1-0')
  const limits = { gameBytes: game.toPgn().length - 10 }
  const pgn = game.toPgn({ limits })
  assert.equal(movetext(pgn), '{a}e4$1{b &#125;}({c}d4$2 d5)(--)e5 Nf3 1-0')
  assert.equal(read(pgn, { limits }).toPgn(), game.toPgn())
})

test('a last move that the Result tag spells stays a move', () => {
  for (const [moves, result] of [
    ['e4 e5', 'e5'],
    ['e4 --', '--'],
    ['e4 e5 Nf3 Nf6 Be2 Be7 O-O O-O', 'O-O'],
  ]) {
    const game = read(moves)
    game.tags.set('Result', result)
    assert.deepEqual(read(game.toPgn()).mainline(), game.mainline())
  }
})

/** Centipawns are written as pawns. */
const meaning = (game) => [
  JSON.stringify(flatten(game.root)).replace(/%eval [^\]]*/g, ''),
  Array.from(game.walk(), (node) => node.evaluation),
]

test('each text that people type is written so that it reads back as its tree', () => {
  for (const { id, pgn, options } of cases('texts')) {
    for (const game of parsePgn(pgn, options)) {
      const [again, ...others] = parsePgn(game.toPgn({ partial: true }))
      assert.deepEqual([meaning(again), others], [meaning(game), []], id)
      if (!game.error) assert.deepEqual([again.errors, again.start().fen()], [[], game.start().fen()], id)
    }
  }
})

test('half of a surrogate pair is refused, as it would read back as U+FFFD', () => {
  for (const edit of [
    (game) => game.tags.set('Event', '\ud83d'),
    (game) => game.root.comments.push('\ud83d'),
  ]) {
    const game = new Game()
    edit(game)
    assert.match(thrown(() => game.toPgn()).message, /surrogate/)
  }
})

const PIECES = [
  ...'% > >> ``` ** [pgn] [/pgn] <br> <b> & &amp; &#125; &#38; { } ( ) ; [ ] " \\ “ ” « \' = : $1 * 1-0 0-0 --'.split(
    ' ',
  ),
  ...['1. e4', '1... e5', 'e5', 'O-O', '[Event "x"]', '[FEN "?"]', '"] [A "', '[%clk 0:00:01]', 'é', '😀'],
  ...['\u00a0', '\ufeff', '\u2028', '\u0085', 'w'.repeat(70), 'w'.repeat(30), ' ', ' ', ' ', '\n\n', '\t'],
]
const NAMES = [
  'Event',
  'White',
  'Result',
  'result',
  'event',
  'Date',
  'pgn',
  'e4',
  '1-0',
  'A:b',
  'a=',
  '-',
  '+',
]

test('text that looks like PGN, mail or markup stays text', () => {
  const random = seeded(13)
  const text = (most) => Array.from({ length: random() * most }, () => pick(PIECES, random)).join('')
  const spaced = (comment) =>
    comment
      .replace(/[ \t]*\n[ \t\n]*/g, '\n\n')
      .replace(/[ \t]+/g, ' ')
      .replace(/^[ \n]+|[ \n]+$/g, '')
  const comments = () => Array.from({ length: random() * 2.2 }, () => spaced(text(14))).filter(Boolean)
  for (let round = 0; round < 3000; round++) {
    const game = new Game(round % 4 ? undefined : Position.chess960(round % 960))
    const [name, value] = [pick(NAMES, random), text(4).replaceAll('\n', '')]
    // A result is written in its standard spelling, and a missing one as *.
    game.tags.set(name, name === 'Result' ? pick(['0-0', 'O-O', 'e5', '--', '1.', '1-0'], random) : value)
    const nodes = [game.root]
    while (random() < 0.9) {
      const parent = pick(nodes.slice(-3), random)
      const moves = parent.position().legalMoves()
      if (moves.length > 0) nodes.push(parent.add(pick(moves, random)))
    }
    for (const node of nodes) {
      node.comments = comments()
      if (node.parent?.children.indexOf(node) > 0) node.commentsBefore = comments()
    }
    const pgn = game.toPgn()
    const games = parsePgn(pgn + pgn)
    assert.equal(games.length, 2, pgn)
    for (const again of games) {
      assert.deepEqual(
        [again.errors, again.tags.get(name), again.toPgn()],
        [[], game.tags.get(name), pgn],
        pgn,
      )
      assert.deepEqual(flatten(again.root), flatten(game.root), pgn)
    }
  }
})
