import assert from 'node:assert/strict'
import { AFTER_E4, eventually, linkTo } from './support/demo.js'
import { engineTests, square } from './support/engines.js'

const test = engineTests(['Firefox'])

test('the pieces are drawn, and one is dragged', async (tab) => {
  const { page } = tab
  await eventually(async () => assert.ok(await page.$eval('[data-piece]', (svg) => svg.getBBox().width > 20)))
  const [from, to] = [await tab.centre(square('e2')), await tab.centre(square('e4'))]
  await page.mouse.move(from.x, from.y)
  await page.mouse.down()
  await page.mouse.move(to.x, to.y, { steps: 3 })
  await page.mouse.up()
  await tab.holds('#fen', AFTER_E4)
})

test('a pawn promotes by clicks', { link: linkTo('7k/P7/8/8/8/8/8/K7 w') }, async (tab) => {
  await tab.click(square('a7'), square('a8'), '[aria-label="Promote to rook"]')
  await tab.holds('#fen', 'R6k/8/8/8/8/8/8/K7 b - - 0 1')
})

test('in the list of games, the left arrow steps through the game', async (tab) => {
  await tab.page.$eval('#pgn', (box) => (box.value = '1. d4 *\n\n[White "Ada"]\n\n1. e4 e5 *'))
  await tab.click('#pgn-form button:not([type])')
  await tab.page.locator('#game-2').click()
  await tab.page.keyboard.press('ArrowLeft')
  await tab.holds('#fen', AFTER_E4)
})

test('perft runs in Workers', async ({ page }) => {
  await page.select('#depth', '4')
  await page.click('#run')
  await eventually(async () => {
    assert.match(await page.$eval('#perft-note', (note) => note.textContent), /^Depth 4: 197,281 nodes/)
  })
})
