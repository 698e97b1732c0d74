import assert from 'node:assert/strict'
import { AFTER_E4, CLIPBOARD, demoTests } from './support/demo.js'

const test = demoTests()
const ANNOTATED = `[White "Ada"]
[Black "Bo"]
[Annotator "Cy"]

{An open game} 1. e4! {Best by test [%clk 0:03:00]} e5 ({Or} 1... c5 $14 2. Nf3 (2. c3?!)) 2. Nf3 *`

async function copied(demo) {
  await demo.button('Copy game').click()
  await demo.says('pgn-note', 'Copied.')
  return demo.page.evaluate(() => navigator.clipboard.readText())
}

test('a played game is copied whole, with its start and result', CLIPBOARD, async (demo) => {
  await demo.loadFen('7k/8/6K1/8/8/8/8/R7 w - - 0 9')
  await demo.type('Ra8')
  await demo.button('Undo').click()
  const pgn = await copied(demo)
  assert.ok(pgn.includes('[FEN "7k/8/6K1/8/8/8/8/R7 w - - 0 9"]'))
  assert.match(pgn, /9\. Ra8# 1-0\s*$/)
})

test('the list shows variations, comments and glyphs', async (demo) => {
  await demo.loadPgn(ANNOTATED)
  await demo.lists('e4! e5 c5 ⩲ Nf3 c3?! Nf3')
  assert.deepEqual(await demo.page.locator('#moves li').allTextContents(), [
    'An open game',
    '1.e4!',
    'Best by test',
    '1.e5',
    'Or1…c5 ⩲2.Nf3',
    '2.c3?!',
    '2.Nf3',
  ])
})

test('tags and notes outlast a new move, and a reload', async (demo) => {
  await demo.loadPgn(ANNOTATED)
  await demo.says('top-player', 'Bo')
  await demo.type('Nc6')
  await demo.button('c3?!').click()
  await demo.writes('[Annotator "Cy"]')
  await demo.writes('{ An open game } 1. e4 $1 { Best by test [%clk 0:03:00] } 1... e5')
  await demo.writes('({ Or } 1... c5 $14 2. Nf3 (2. c3 $6)) 2. Nf3 Nc6 *')
  const pgn = await demo.pgnBox.inputValue()
  await demo.reload()
  assert.equal(await demo.pgnBox.inputValue(), pgn)
  assert.equal(await demo.page.locator('[aria-current]').textContent(), 'c3?!')
})

for (const [fault, pgn, written] of [
  ['side line', '1. e4 e5 (1... Ke3) 2. Nf3 *', /1\. e4 e5 .*Ke3.* 2\. Nf3 Nc6 \*$/],
  ['main line', '1. e4 e5 2. Nf3 Ke3 3. d4 1-0', /1\. e4 e5 2\. Nf3 Nc6 \*$/],
]) {
  test(
    `after a fault in a ${fault} and a move, Copy gives the game as it stands`,
    CLIPBOARD,
    async (demo) => {
      await demo.loadPgn(pgn)
      await demo.says('pgn-note', /has an error/)
      await demo.type('Nc6')
      assert.match(await copied(demo), written)
      // The box keeps its text only where that has moves which the game lacks.
      assert.match(await demo.pgnBox.inputValue(), fault === 'main line' ? /3\. d4 1-0$/ : written)
    },
  )
}

test('a bad side line costs the game no result', async (demo) => {
  await demo.loadPgn('1. e4 e5 (1... Ke3) 2. Nf3 1-0')
  await demo.says('score', '1-0')
})

test('a null move is shown, and survives a reload', async (demo) => {
  await demo.loadPgn('1. d4 -- 2. c4 *')
  await demo.lists('d4 -- c4')
  await demo.reload()
  await demo.lists('d4 -- c4')
})

test('a bad game is shown up to its error, and junk keeps the board', async (demo) => {
  await demo.loadPgn('1. e4\nKe6 2. d4 1-0')
  await demo.says('pgn-note', /has an error\. Line 2.*The board has 1 half-move/)
  await demo.shows(AFTER_E4)
  await demo.says('score', '')
  for (const [junk, cause] of [
    ['Dear reader, this is no game.', /No game|cannot be read/],
    ['[Variant "Atomic"]\n\n1. d4 *', /cannot be read.*Atomic/],
    [' ', /No game/],
  ]) {
    await demo.loadPgn(junk)
    await demo.says('pgn-note', cause)
    await demo.shows(AFTER_E4)
    assert.equal(await demo.pgnBox.inputValue(), junk)
  }
})
