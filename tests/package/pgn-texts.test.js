// PGN as people type and paste it.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { parsePgn, readPgn } from 'quintessence-chess'
import { cases, collect, contents, sanHistory } from './support.js'

const movesOf = (game) => sanHistory(game.end()).join(' ')

/** Also checks that chunks of one character, and reading tags alone, find the same games. */
async function read(pgn, options) {
  const games = parsePgn(pgn, options)
  assert.deepEqual((await collect(readPgn([...pgn], options))).map(contents), games.map(contents), pgn)
  assert.equal(parsePgn(pgn, { ...options, tagsOnly: true }).length, games.length, pgn)
  return games
}

/** The cases that may be refused and are, with what the message must say. */
const REFUSED = {
  'lang-unnamed-knight': /language option .* 'es'/,
  'lang-unnamed-queen': /language option .* 'de'/,
  'lang-unnamed-dutch': /language option .* 'nl'/,
  'tag-entities': /Malformed tag .* HTML/,
  'paste-html': /HTML markup/,
  'paste-columns': /numbers are out of order/,
  'paste-numeric': /numeric notation/,
  'paste-words': /column 21: .*'and'/,
  'side-continues': /'2\.\.\.' is Black's move/,
}

for (const { id, pgn, options, games: expected } of [...cases('texts'), ...cases('exports')]) {
  test(`text ${id}`, async () => {
    const games = await read(pgn, options)
    assert.equal(games.length, expected.length)
    if (id in REFUSED) return assert.match(games[0].error.message, REFUSED[id])
    for (const [index, { moves, tags = {}, fen, nodes, error, ...notes }] of expected.entries()) {
      const game = games[index]
      assert.equal(game.errors.length, error ? 1 : 0, game.error?.message)
      assert.equal(movesOf(game), moves)
      for (const [name, value] of Object.entries(tags)) assert.equal(game.tags.get(name), value)
      if (fen) assert.equal(game.end().fen(), fen)
      if (nodes) assert.equal([...game.walk()].length, nodes)
      for (const [list, name] of Object.entries({
        evaluations: 'evaluation',
        clocks: 'clock',
        elapsed: 'elapsed',
      }))
        if (notes[list])
          assert.deepEqual(
            [...game.walk()].map((node) => node[name]),
            notes[list],
          )
    }
  })
}

/** Each row is a text and then its games: their moves, or a pattern for their error. */
function texts(name, rows) {
  test(name, async () => {
    for (const [pgn, ...expected] of rows) {
      const games = await read(pgn)
      assert.equal(games.length, expected.length, pgn)
      for (const [index, game] of games.entries()) {
        if (expected[index] instanceof RegExp) assert.match(game.error?.message ?? '', expected[index], pgn)
        else assert.equal(game.error?.message ?? movesOf(game), expected[index], pgn)
      }
    }
  })
}

const [ITALIAN, PLAYED] = ['1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5', 'e4 e5 Nf3 Nf6 Bc4 Bc5']

texts('a last word that equals the Result tag is no move', [
  [`[Result "0-0"] ${ITALIAN} 0-0 {both late}\n\nRound 2\n[Event "b"] 1. d4 *`, PLAYED, 'd4'],
  [`[Result "0-0"] ${ITALIAN} 4. 0-0 0-0 5. d3 0-0`, `${PLAYED} O-O O-O d3`],
  [`[Result "0-0"] ${ITALIAN} 4. 0-0 0-0 *`, `${PLAYED} O-O O-O`],
  ['[Result "--+"] 1. e4 --+\n[Result "-/-"] -/-\n[Result "0-1"] 1. e4 e5 --+', 'e4', '', 'e4 e5'],
])

texts('a game is never split into halves that both look sound', [
  ['*1. e4 e5 2. Nf3* Nc6 3. Bb5', /go on at 'Nc6'/],
  ['[White "a"]\n*1. e4 e5*', /go on at '1\.'/],
  ['1. e4 e5 1-0 2. Nf3 Nc6', /go on at '2\.'/],
  ['* 1. e4 e5\n* 2. Nf3 Nc6', /go on at '2\.'/],
  ['1. e4 e5 [Annotator "Venn"] 2. Nf3 Nc6', 'e4 e5', /rest of the one before/],
  ['```\n1. e4 e5\n```\nand then\n```\n2. Nf3 Nc6\n```', 'e4 e5', /rest of the one before/],
  ['1. e4 e5\n[White resigns]', /Malformed tag '\[White resigns]'/],
  ['[Round 2]\n[Event "a"]\n[Round "2"]\n1. e4 *', 'e4'],
  ['[Event "a"]\n2024\n1. e4 e5 2. Nf3 *', 'e4 e5 Nf3'],
  ['1. e4 e5 1-0\n2. Bundesliga\n[Event "b"] *', 'e4 e5', ''],
])

texts('markup from mail, chat and forums is passed over', [
  ['1. **e4** e5 2. _Nf3_ `Nc6`', 'e4 e5 Nf3 Nc6'],
  ['***1. e4 e5*** 2. Nf3 ***Nc6*** 1-0', 'e4 e5 Nf3 Nc6'],
  ['Look: [pgn]1. e4 e5[/pgn] and [PGN height=400]1. d4[/PGN]\nWhat do you think?', 'e4 e5', 'd4'],
  ['[quote="Venn"][b]1. e4[/b] e5[/quote]', 'e4 e5'],
  ['~~~pgn\n1. e4 e5\n~~~\n```1. d4```', 'e4 e5', 'd4'],
  ['Orla <orla@example.org> wrote:\n>> [White "a"]\n>>\n>> 1. e4\n>> e5 1-0\n\nRegards', 'e4 e5'],
  ['1\\. e4 e5 2\\. Nf3', 'e4 e5 Nf3'],
  ['1.e4,e5,2.Nf3,Nc6 0,5-0,5', 'e4 e5 Nf3 Nc6'],
  ['1.&nbsp;e4&nbsp;e5\n[Event "b"] 1. e4<br>e5', /HTML/, /'<br>' is HTML/],
])

texts('numbers may be wrong, unless they show moves out of place', [
  ['1. e4 e5 7. Nf3 Nc6 3. Bb5', 'e4 e5 Nf3 Nc6 Bb5'],
  ['1. e4 e5 1. Nf3 Nc6 1. Bb5', 'e4 e5 Nf3 Nc6 Bb5'],
  ['1. e4 e5 2. Nf3 Nc6\n   1. d4 d5', 'e4 e5 Nf3 Nc6', 'd4 d5'],
  ['1 e4 e5 2 Nf3 Nc6\n1 d4 d5', 'e4 e5 Nf3 Nc6', 'd4 d5'],
  ['1. e4 e5 2. Nf3 Nc6 1. d4 d5 2. c4', /start again/],
  ['1. e4 e5  4. O-O Be7\n2. Nf3 Nc6\n3. Bc4 Nf6', /column 11: .* out of order/],
  ['1. e4 e5  3. d3 1-0\n2. Nf3 Nc6', /out of order/],
  ['1. e4 e5 2. 15 Nc6', /'15'/],
])

texts('text that holds moves is no title', [
  ['Game 1: 1. e4 e5\n[Event "b"] *', /'Game'/, ''],
  ['1. 5254 5755\n[Event "b"] *', /numeric/, ''],
  ['1. P-K4 P-K4\n[Event "b"] *', /descriptive/, ''],
  ['Paris 1858, group A1, game1.pgn\n[Event "b"] *\nGroup A1 1858\n[Event "c"] *', '', ''],
])

const BARE_FEN = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1'

texts('moves after a FEN outside a tag are not played from the usual start', [
  [`${BARE_FEN}\n1. e4 *\n1. d4 *`, /must stand in a FEN tag/, 'd4'],
  [`${BARE_FEN}\n\`\`\`\n1. e4\n\`\`\``, /must stand in a FEN tag/],
  [`FEN: ${BARE_FEN}\n\n1. e4 *`, /'FEN:'/],
  [`1. e4 *\nNext: ${BARE_FEN}\n[Event "b"] 1. d4 *`, 'e4', 'd4'],
  ['rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n1. e4 *', 'e4'],
])

texts('signs are no moves, and no part of a move is taken for a sign', [
  ['1. e4 N e5 2. Nf3N Nc6!N 3. Bb5 TN', 'e4 e5 Nf3 Nc6 Bb5'],
  ['1. e4 d5 2. Bb5ch c6 3. Bxc6 ch. Nxc6 } *', 'e4 d5 Bb5+ c6 Bxc6+ Nxc6'],
  ['[FEN "7k/P7/8/8/8/8/8/K7 w"] 1. a8N', 'a8=N'],
  ['1. e4 [#] e5 ≈ 2. Nf3N! [D] Nc6 ⮀ 1-1\n1. d4 -/-', 'e4 e5 Nf3 Nc6', 'd4'],
  ['[FEN "7k/P7/8/8/8/8/8/K7 w"] 1. a8N!', 'a8=N'],
  ['1. e4 N f6', /may be a sign, or the piece/],
  ['1. d4 d5 2. e3 D d6', /may be a sign, or the piece/],
  ['1. e4 {not {this} Nf6 } e5', 'e4 e5'],
])

test('a sign before a move belongs to that move', async () => {
  const [game] = await read('1. e4 (⌓1. d4 d5 ≤2.c4) e5')
  assert.deepEqual(
    [...game.walk()].map((node) => node.nags.join()),
    ['', '142', '', '143', ''],
  )
})

test('a comment that is quoted in a mail loses the quoting', async () => {
  const [game] = await read('> 1. e4 {one\n> two > three} *')
  assert.deepEqual(game.root.children[0].comments, ['one two > three'])
})

test('a value may stand in any quotes, and a repeated name keeps its last', async () => {
  const [game] = await read(
    `[A 'a'] [B „b“] [C «c [1]»] [Site O'Dell] [B “bb"]\n[Result "?"] [D "d"] 1. e4 ½ - 0`,
  )
  assert.deepEqual(Object.fromEntries(game.tags), {
    A: 'a',
    B: 'bb',
    C: 'c [1]',
    Site: "O'Dell",
    Result: '1/2-0',
    D: 'd',
  })
})

test('a value may stand in French or Japanese quotes, or after a colon', async () => {
  const [game] = await read('[Event: Club night]\n[White «\u00a0Orla »]\n[Black 「Timo」]\n1. e4')
  assert.deepEqual(Object.fromEntries(game.tags), { Event: 'Club night', White: 'Orla', Black: 'Timo' })
})

texts('tags that contradict each other are an error', [
  ['[A ""] [FEN "4k3/8/8/8/8/8/4P3/4K3"] [fen "4k3/8/8/8/8/8/3P4/4K3"] *', /two different FEN/],
  ['[A ""] [Variant "Atomic"] [Variant "Standard"] *', /two different Variant/],
  ['[A ""] [Variant "Normal"] [Variant "Standard"] 1. e4 *', 'e4'],
  ['[A ""] [Variant "Orthochess"] [Variant "Daily"] 1. e4 *', 'e4'],
  ['[White "a"] [White Elo "2700"] *', /Malformed tag/],
])

test('a result may be joined to a move, and a move number too', async () => {
  const [game] = await read('1. e4 e52. Bc4 Nc63. Qh5 Nf64. Qxf7#1-0')
  assert.deepEqual([movesOf(game), game.tags.get('Result')], ['e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#', '1-0'])
})

test('with UTF-8 named, only a bad byte is replaced', () => {
  const bytes = Buffer.concat([Buffer.from('[White "Müller '), Buffer.of(0xe9), Buffer.from('"] *')])
  assert.equal(parsePgn(bytes, { encoding: 'utf-8' })[0].tags.get('White'), 'Müller \ufffd')
})

test('the list of faults has a limit, and the main line is read past it', () => {
  const [game] = parsePgn(`1. e4 ${'(e5) '.repeat(5000)} e5 *`)
  assert.deepEqual(
    [game.errors.length, game.errors.at(-1).code, movesOf(game)],
    [1025, 'limit-exceeded', 'e4 e5'],
  )
})
