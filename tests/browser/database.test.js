import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { AFTER_E4, CLIPBOARD, PHONE, demoTests } from './support/demo.js'

const test = demoTests()

/** Games that differ in their first move, of which number 1,000 alone is Réti's. */
function database(count) {
  const games = Array.from({ length: count }, (_, index) => {
    const white = index === 999 ? 'Réti, Richard' : 'Ada'
    const event = index === count - 1 ? 'Closing blitz' : 'Open'
    return `[Event "${event}"]\n[White "${white}"]\n[Black "Bo"]\n\n1. ${'abcdefgh'[index % 8]}4 Nf6 *\n\n`
  })
  return games.join('')
}

const list = (demo) => demo.page.getByRole('listbox', { name: 'Games' })
const row = (demo, number) => demo.page.locator(`#game-${number}`)
const search = (demo) => demo.page.getByRole('searchbox')
const chosen = async (demo) => (await list(demo).locator('[aria-selected]').allTextContents())[0]

test('any game of a large file is found by player, event or number', async (demo) => {
  await demo.dropFile(database(3000))
  await demo.says('pgn-note', /^Game 1 of 3000 /)
  await demo.says('pgn-count', '2,000 of 3,000 games')
  for (const [query, title, moves] of [
    ['richard reti', '1000. Réti, Richard – Bo *, Open', 'h4 Nf6'],
    ['2995', '2995. Ada – Bo *, Open', 'c4 Nf6'],
    ['1,110', '1110. Ada – Bo *, Open', 'f4 Nf6'],
    ['2 001', '2001. Ada – Bo *, Open', 'a4 Nf6'],
    ['blitz', '3000. Ada – Bo *, Closing blitz', 'h4 Nf6'],
    ['#5', '5. Ada – Bo *, Open', 'e4 Nf6'],
  ]) {
    await search(demo).fill(query)
    await search(demo).press('Enter')
    await demo.lists(moves)
    assert.equal(await chosen(demo), title)
  }
  await search(demo).fill('nobody')
  await demo.says('pgn-count', '0 games')
})

test('the games that reach the position on the board are listed, and open at it', async (demo) => {
  const games = [
    '1. d4 Nf6 2. c4 e6 3. Nc3',
    '1. e4 e5',
    '1. c4 e6 2. d4 Nf6 3. g3 d5',
    '1. d4 Nf6 2. c4 g6 (2... e6)',
  ]
  await demo.dropFile(`${games.join(' *\n\n')} *\n\n[FEN "8/8"]\n\n*\n\n[Variant "Atomic"]\n\n1. d4 *`)
  await demo.button('e6').click()
  await demo.button('With this position').click()
  assert.deepEqual(
    await list(demo)
      .getByRole('option')
      .evaluateAll((rows) => rows.map(({ id }) => id)),
    ['game-1', 'game-3'],
  )
  await row(demo, 3).click()
  await demo.lists('c4 e6 d4 Nf6 g3 d5')
  await demo.shows('rnbqkb1r/pppp1ppp/4pn2/8/2PP4/8/PP2PPPP/RNBQKBNR w KQkq - 1 3')
  await demo.button('Go to the end').click()
  await demo.says('pgn-count', '2 games')
  await search(demo).clear()
  await demo.says('pgn-count', '6 games')
})

for (const [name, device] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`a row's players, result and date can be read: ${name}`, device, async (demo) => {
    const tags = `[Event "The Open Championship of the Northern Isles"] [Date "2019.06.30"]
      [White "Featherstonehaugh, Maximiliana"] [Black "Wolfeschlegelsteinhausen, Bartholomew"]`
    await demo.loadPgn(`${tags} 1. e4 1/2-1/2\n\n[Date "1858.??.??"] 1. d4 0-1`)
    await demo.says('game-1', /Maximiliana – Wolf.*Bartholomew 1\/2-1\/2, 2019\.06\.30/)
    await demo.says('game-2', '2. ? – ? 0-1, 1858')
    const fits = (element) =>
      element.scrollWidth <= element.clientWidth && element.scrollHeight <= element.clientHeight
    for (const part of [list(demo), row(demo, 1)]) assert.ok(await part.evaluate(fits))
  })
}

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

test('the list keeps in step with the board', async (demo) => {
  await demo.dropFile(`${database(3)}[Variant "Atomic"]\n\n1. d4 *`)
  await row(demo, 2).click()
  await demo.lists('b4 Nf6')
  await row(demo, 4).click()
  await demo.says('pgn-note', /^Game 4 of 4 cannot be read.*Atomic/)
  assert.match(await chosen(demo), /^2\./)
  await demo.button('New game').click()
  assert.equal(await chosen(demo), undefined)
  await demo.page.goBack()
  await demo.lists('b4 Nf6')
  assert.match(await chosen(demo), /^2\./)
})

test('up and down choose a game, even past a bad one, and add no history', async (demo) => {
  await demo.dropFile(`${database(1)}[Variant "Atomic"]\n\n1. d4 *\n\n${database(8)}`)
  await demo.lists('a4 Nf6')
  const length = await demo.historyLength()
  await list(demo).focus()
  await demo.press(...Array(7).fill('ArrowDown'), 'ArrowUp', 'ArrowLeft')
  await demo.shows(AFTER_E4)
  assert.match(await chosen(demo), /^7\./)
  assert.equal(await demo.historyLength(), length)
})

test('a game that is edited, on the board or as text, keeps its row in the list', async (demo) => {
  await demo.loadPgn(database(3))
  await demo.lists('a4 Nf6')
  await demo.type('e4')
  await row(demo, 2).click()
  await demo.loadPgn((await demo.pgnBox.inputValue()).replace('Nf6', 'd5'))
  await demo.lists('b4 d5')
  await row(demo, 1).click()
  await demo.lists('a4 Nf6 e4')
  await row(demo, 2).click()
  await demo.lists('b4 d5')
  await demo.says('pgn-count', '3 games')
})

test('the list outlasts a stray word, a position and another game', CLIPBOARD, async (demo) => {
  await demo.dropFile(database(3))
  await demo.lists('a4 Nf6')
  await demo.paste('hello')
  await demo.says('pgn-note', /^No game was found/)
  await demo.drop('1. h3')
  await demo.lists('h3')
  await demo.drop(AFTER_E4)
  await demo.shows(AFTER_E4)
  await demo.says('pgn-count', '3 games')
  await row(demo, 1).click()
  await demo.lists('a4 Nf6')
})

test('an archive or an image is named as no PGN, and changes nothing', async (demo) => {
  await demo.dropFile(database(3))
  await demo.lists('a4 Nf6')
  const [pgn, address] = [await demo.pgnBox.inputValue(), demo.page.url()]
  const file = (path) => readFileSync(new URL(`../../${path}`, import.meta.url))
  // A zip may store its files as they are, after a header.
  const zip = `PK\x03\x04\x0a${'\0'.repeat(21)}\x05\0\0\0a.pgn${database(5)}`
  for (const content of [
    zip,
    gzipSync(database(5000)),
    file('docs/screenshot.png'),
    file('www/favicon.svg'),
  ]) {
    await demo.page.locator('#pgn-note').evaluate((note) => note.replaceChildren())
    await demo.dropFile(content)
    await demo.says('pgn-note', /is not PGN/)
    await demo.says('pgn-count', '3 games')
    assert.deepEqual([await demo.pgnBox.inputValue(), demo.page.url()], [pgn, address])
  }
  await demo.dropFile(Buffer.from('\ufeff[White "Таль"]\n\n1. e4 *', 'utf16le'))
  await demo.says('bottom-player', 'Таль')
})
