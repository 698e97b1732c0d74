import assert from 'node:assert/strict'
import { eventually, linkTo } from './support/demo.js'
import { engineTests, square } from './support/engines.js'

const test = engineTests()
const PHONE = { width: 360, height: 740, hasTouch: true }

const scrolled = (tab) => tab.page.evaluate(() => scrollY)
const centres = (tab, ...names) => Promise.all(names.map((name) => tab.centre(square(name))))

test(
  'a piece that is picked up while the reply is pending moves, and the page is still',
  PHONE,
  async (tab) => {
    await tab.page.evaluate(() => {
      document.querySelector('#auto-reply').click()
      // The reply stays pending, however slow the machine.
      window.setTimeout = () => -1
    })
    await tab.touch(...(await centres(tab, 'e2', 'e3', 'e4')))
    await tab.holds('#pgn', '1. e4 *')
    await tab.touch(...(await centres(tab, 'g1', 'g2', 'f2', 'f3')))
    await tab.holds('#pgn', '2. Nf3 *')
    assert.equal(await scrolled(tab), 0)
  },
)

test(
  'dragging a piece of the waiting side leaves the page still',
  { ...PHONE, link: '#moves=e4' },
  async (tab) => {
    await tab.touch(...(await centres(tab, 'd2', 'd3', 'd5', 'd7')))
    await tab.touch(...(await centres(tab, 'e7', 'e6', 'e5')))
    await tab.holds('#pgn', '1. e4 e5 *')
    assert.equal(await scrolled(tab), 0)
  },
)

for (const [fen, from, direction, played] of [
  ['7k/P7/8/8/8/8/8/K7 w', 'a7', -1, '1. a8=R+ *'],
  ['7k/8/8/8/8/8/6p1/K7 b', 'g2', 1, '1... g1=R+ *'],
]) {
  test(
    `a drag of 12 px from ${from} opens the chooser, which keeps the focus`,
    { ...PHONE, link: linkTo(fen) },
    async (tab) => {
      const { x, y, size } = await tab.centre(square(from))
      const edge = Math.round(y + (direction * size) / 2)
      await tab.touch(...[-6, 0, 6].map((offset) => ({ x, y: edge + direction * offset })))
      const focus = () => tab.page.evaluate(() => document.activeElement.getAttribute('aria-label'))
      await eventually(async () => assert.equal(await focus(), 'Promote to queen'))
      // A key comes after any click that the touch makes. Five tabs go once round the chooser.
      for (let count = 0; count < 5; count++) await tab.page.keyboard.press('Tab')
      assert.equal(await focus(), 'Promote to queen')
      await tab.touch(await tab.centre('[aria-label="Promote to rook"]'))
      await tab.holds('#pgn', played)
    },
  )
}
