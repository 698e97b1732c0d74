import assert from 'node:assert/strict'
import { AFTER_E4, CLIPBOARD, demoTests } from './support/demo.js'

const test = demoTests()
const ANNOTATED = `[White "Ada"]
[Black "Bo"]
[Annotator "Cy"]

{An open game} 1. e4! {Best by test [%clk 0:03:00]} e5 ({Or} 1... c5 $14 2. Nf3 (2. c3?!)) 2. Nf3 *`

/** Games that differ in their first move, of which number 1,000 alone is Réti's. */
function database(count) {
  const games = Array.from({ length: count }, (_, index) => {
    const white = index === 999 ? 'Réti, Richard' : 'Ada'
    const event = index === count - 1 ? 'Closing blitz' : 'Open'
    return `[Event "${event}"]\n[White "${white}"]\n[Black "Bo"]\n\n1. ${'abcdefgh'[index % 8]}4 Nf6 *\n\n`
  })
  return games.join('')
}

const menu = (demo) => demo.page.getByLabel('Show')
const search = (demo) => demo.page.getByRole('searchbox')
const chosen = (demo) => menu(demo).evaluate((select) => select.selectedOptions[0]?.text)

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

test('any game of a large file is found by player, event or number', async (demo) => {
  await demo.dropFile(database(3000))
  await demo.says('pgn-note', /^Game 1 of 3000 /)
  await demo.says('pgn-count', '2,000 of 3,000 games')
  for (const [query, title, moves] of [
    ['richard reti', '1000. Réti, Richard – Bo, *, Open', 'h4 Nf6'],
    ['2995', '2995. Ada – Bo, *, Open', 'c4 Nf6'],
    ['blitz', '3000. Ada – Bo, *, Closing blitz', 'h4 Nf6'],
    ['#5', '5. Ada – Bo, *, Open', 'e4 Nf6'],
  ]) {
    await search(demo).fill(query)
    await search(demo).press('Enter')
    await demo.lists(moves)
    assert.equal(await chosen(demo), title)
  }
  await search(demo).fill('nobody')
  await demo.says('pgn-count', '0 games')
})

test('reading a large file shows its progress', async (demo) => {
  await demo.page.locator('#pgn-progress').evaluate((bar) => {
    window.shares = []
    const record = () => bar.checkVisibility() && window.shares.push(bar.position)
    new MutationObserver(record).observe(bar, { attributes: true })
  })
  const chooser = demo.page.waitForEvent('filechooser')
  await demo.button('Open file').click()
  await (
    await chooser
  ).setFiles({ name: 'many.pgn', mimeType: 'text/plain', buffer: Buffer.from(database(9000)) })
  await demo.says('pgn-note', /^Game 1 of 9000 /)
  assert.ok(await demo.page.evaluate(() => window.shares.some((share) => share > 0 && share < 1)))
  assert.ok(await demo.page.locator('#pgn-progress').isHidden())
})

test('the Show menu keeps in step with the board', async (demo) => {
  await demo.dropFile(`${database(3)}[Variant "Atomic"]\n\n1. d4 *`)
  await menu(demo).selectOption({ index: 1 })
  await demo.lists('b4 Nf6')
  await menu(demo).selectOption({ index: 3 })
  await demo.says('pgn-note', /^Game 4 of 4 cannot be read.*Atomic/)
  assert.match(await chosen(demo), /^2\./)
  await demo.button('New game').click()
  assert.equal(await chosen(demo), undefined)
  await demo.page.goBack()
  await demo.lists('b4 Nf6')
  assert.match(await chosen(demo), /^2\./)
})

test('in the Show menu, left and right step through the game, and choosing adds no history', async (demo) => {
  await demo.loadPgn(database(8))
  await demo.lists('a4 Nf6')
  const length = await demo.historyLength()
  await menu(demo).focus()
  await demo.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowLeft')
  await demo.shows(AFTER_E4)
  assert.match(await chosen(demo), /^5\./)
  assert.equal(await demo.historyLength(), length)
})

test('moves added to a game of a file are there when it is chosen again', async (demo) => {
  await demo.loadPgn(database(2))
  await demo.lists('a4 Nf6')
  await demo.type('e4')
  await menu(demo).selectOption({ index: 1 })
  await demo.lists('b4 Nf6')
  await menu(demo).selectOption({ index: 0 })
  await demo.lists('a4 Nf6 e4')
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
