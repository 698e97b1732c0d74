import assert from 'node:assert/strict'
import axe from 'axe-core'
import { PHONE, demoTests, linkTo } from './support/demo.js'

const test = demoTests()

async function assertAccessible({ page }) {
  const { violations, passes } = await page.evaluate(() => window.axe.run())
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`)
  assert.deepEqual(found, [])
  assert.ok(passes.some(({ id }) => id === 'color-contrast'))
  assert.ok(await page.evaluate(() => document.body.scrollWidth <= document.documentElement.clientWidth))
}

for (const colorScheme of ['light', 'dark']) {
  for (const [size, device] of Object.entries({ desktop: {}, phone: PHONE })) {
    const options = { ...device, colorScheme, reducedMotion: 'reduce' }
    test(`axe finds nothing and nothing overflows: ${colorScheme}, ${size}`, options, async (demo) => {
      await demo.page.evaluate(axe.source)
      await assertAccessible(demo)

      await demo.loadPgn(
        `[White "${'Long name '.repeat(20)}"]\n1. e4! {${'Long'.repeat(40)}} (1. d4 {Or}) * 1. d4 *`,
      )
      await demo.says('pgn-note', /Game 1 of 2/)
      await assertAccessible(demo)
      await demo.button('Double check').click()
      await demo.page.getByLabel('Depth').selectOption('4')
      await demo.button('Run perft').click()
      await demo.says('perft-note', /^Depth 4/)
      await demo.type('Qa1')
      await demo.loadFen('not a position')
      await assertAccessible(demo)

      await demo.loadFen('7k/P7/8/8/8/8/8/K7 w')
      await demo.click('a7', 'a8')
      await demo.page.getByRole('dialog').waitFor()
      await assertAccessible(demo)
    })
  }
}

test(
  'squares, selections and moves are put into words',
  { link: linkTo('4k3/8/8/8/8/8/8/KN5R w') },
  async (demo) => {
    const label = (square) => demo.square(square).getAttribute('aria-label')
    await demo.square('b1').press('Enter')
    await demo.says('announcer', 'Selected white knight on b1. It can go to d2, a3, c3.')
    assert.equal(await label('b1'), 'b1, white knight')
    assert.equal(await label('c3'), 'c3, legal move')
    await demo.type('Re1')
    await demo.says('announcer', 'White rook h1 to e1. Black to move, in check.')
    assert.equal(await label('e8'), 'e8, black king, in check')
  },
)

test('the board and the move list are one tab stop each', { link: '#moves=e4,e5,Nf3' }, async (demo) => {
  await demo.press('Tab', 'ArrowRight', 'Tab', 'ArrowLeft')
  assert.equal(await demo.page.locator(':focus').textContent(), 'e5')
  await demo.press('Shift+Tab')
  assert.deepEqual(await demo.squares(':focus'), ['f2'])
})
