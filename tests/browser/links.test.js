import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { AFTER_E4, START, demoTests, eventually } from './support/demo.js'

const test = demoTests()
const OPENING = { link: '#moves=e2e4,e7e5,g1f3,b8c6' }
const released = (file) => JSON.parse(readFileSync(new URL(`../release/${file}`, import.meta.url), 'utf8'))
const current = (demo) => demo.page.locator('[aria-current]').textContent()

test('the links that the release wrote open as they did', async (demo) => {
  for (const { link, fen, chess960, moves, flipped } of released('links.json')) {
    await demo.open(link)
    await demo.shows(fen)
    assert.deepEqual(await demo.moves(), moves)
    assert.equal(await demo.page.locator('#variant').isVisible(), chess960)
    await demo.says('bottom-player', flipped ? /^Black/ : /^White/)
    assert.equal(new URL(demo.page.url()).hash, link)
  }
})

test('the links with variations that the release wrote open as they did', async (demo) => {
  for (const { link, fen, chess960, movetext, flipped } of released('e361278/links.json')) {
    await demo.open(link)
    await demo.shows(fen)
    await demo.writes(`] ${movetext}`)
    assert.equal(await demo.page.locator('#variant').isVisible(), chess960)
    await demo.says('bottom-player', flipped ? /^Black/ : /^White/)
    assert.equal(new URL(demo.page.url()).hash, link)
  }
  await demo.open('#moves=e2e4,e7e5,g1f3&lines=2:g1f3,d7d6,d2d4&ply=3')
  await demo.writes('1. e4 e5 2. Nf3 d6 3. d4 *')
})

test('a link gives the same tree, position and result', async (demo) => {
  for (const [pgn, move, link] of [
    [
      '1. e4 e5 2. Nf3 (2. Nf3 d6 3. d4) 1-0',
      'd6',
      '#moves=e2e4,e7e5,g1f3&lines=2:g1f3,d7d6,d2d4&repeats=keep&result=1-0&ply=5',
    ],
    [
      '1. e4 (1. e4 c5 (1... c5 2. c3)) (1. d4) 1... e5 1/2-1/2',
      'c3',
      '#moves=e2e4,e7e5&lines=0:e2e4,c7c5;0:d2d4;3:c7c5,c2c3&repeats=keep&result=1/2-1/2&ply=7',
    ],
    ['1. e4 { The game ended here. } 1... e5 0-1', 'e4', '#moves=e2e4,e7e5&result=0-1&end=1&ply=1'],
    ['1. f3 e5 2. g4 Qh4# 0-1', 'Qh4#', '#moves=f2f3,e7e5,g2g4,d8h4'],
  ]) {
    await demo.loadPgn(pgn)
    await demo.button(move).click()
    const seen = () =>
      Promise.all([demo.pgnBox.inputValue(), demo.page.locator('.scoresheet').innerText(), current(demo)])
    const sent = await seen()
    assert.equal(await demo.page.evaluate(() => location.hash), link)
    await demo.openOwnLink()
    await demo.writes(pgn)
    assert.deepEqual(await seen(), sent)
  }
})

test('the link of a large game leads to the position, and the sender is told what it leaves out', async (demo) => {
  const shuffles = (count) => 'Nf3 Nf6 Ng1 Ng8 '.repeat(count)
  for (const [pgn, omitted, kept] of [
    [
      `1. e4 (${shuffles(2600)}) (1. d4 d5 (1... c5 2. h3)) 1... e5 1-0`,
      /leaves out the other variations/,
      '1. e4 (1. d4 c5 2. h3) 1... e5 1-0',
    ],
    [`${shuffles(2600)} h3 *`, /leaves out all but this position/, '[SetUp "1"]'],
  ]) {
    await demo.dropFile(pgn)
    await demo.page.locator('#moves button', { hasText: 'h3' }).click()
    await demo.says('link-note', omitted)
    const fen = await demo.fenBox.inputValue()
    await demo.openOwnLink()
    await demo.shows(fen)
    await demo.writes(kept)
    await demo.says('link-note', '')
  }
})

test('a history entry that the release wrote keeps its tags and notes', async (demo) => {
  const state = { pgn: '[White "Ada"]\n\n1. e4 {Best} e5 *', white: 'Ada' }
  await demo.page.evaluate((state) => history.replaceState(state, '', '#moves=e2e4,e7e5&ply=1'), state)
  await demo.reload()
  await demo.shows(AFTER_E4)
  await demo.writes('1. e4 { Best } 1... e5 *')
})

test('a link holds the variations, and the place among them', async (demo) => {
  const pgn = '1. e4 (1. d4) 1... e5 (1... c5 2. Nf3 (2. c3 d5)) 2. Nf3 *'
  const link = '#moves=e2e4,e7e5,g1f3&lines=0:d2d4;1:c7c5,g1f3;5:c2c3,d7d5&ply=7'
  await demo.loadPgn(pgn)
  await demo.button('c3').click()
  assert.equal(await demo.page.evaluate(() => location.hash), link)
  await demo.open(link)
  await demo.writes(pgn)
  assert.equal(await demo.page.locator('[aria-current]').textContent(), 'c3')
})

test('a reload keeps the start, the moves, the place among them and the view', async (demo) => {
  await demo.loadFen('7k/P7/8/8/8/8/8/K7 w - - 3 50')
  await demo.type('a8=R+', 'Kg7', 'Ra7+')
  await demo.button('Undo').click()
  await demo.button('Flip the board').click()
  // Spelled out, because links that people have kept must go on working.
  const link = '#fen=7k/P7/8/8/8/8/8/K7_w_-_-_3_50&moves=a7a8r,h8g7,a8a7&ply=2&view=black'
  assert.equal(await demo.page.evaluate(() => location.hash), link)
  await demo.reload()
  await demo.shows('R7/6k1/8/8/8/8/8/K7 w - - 1 51')
  assert.deepEqual(await demo.moves(), ['a8=R+', 'Kg7', 'Ra7+'])
  await demo.says('bottom-player', 'Black')
})

test('the address catches up after the browser refuses to write it', async (demo) => {
  await demo.page.evaluate(() => (history.replaceState = () => {}))
  await demo.type('e4')
  await demo.page.evaluate(() => delete history.replaceState)
  await eventually(() => assert.match(demo.page.url(), /#moves=e2e4$/))
})

test('a link pasted over the current one loads', OPENING, async (demo) => {
  await demo.page.goto(`${demo.url}#moves=e2e4`)
  await demo.shows(AFTER_E4)
})

test('a broken link keeps what it can and says why', async (demo) => {
  await demo.open('#moves=e2e4,e2e4,e7e5&ply=99&later=1')
  await demo.shows(AFTER_E4)
  await demo.says('note', /breaks off after 1 half-move\. .*e2/)
  await demo.open('#fen=8/8/8/8/8/8/8/8&moves=e2e4')
  await demo.shows(START)
  await demo.says('note', /position cannot be loaded.*king/)
  await demo.open('#moves=e2e4&lines=7:d2d4')
  await demo.says('note', /A variation follows no move/)
  await demo.open('#variant=atomic')
  await demo.says('note', /Unknown variant "atomic"/)
})
