import assert from 'node:assert/strict'
import { PHONE, demoTests, linkTo } from './support/demo.js'

const test = demoTests()
const GAMES = '[White "Ada"]\n\n1. e4 {Best} e5 (1... c5 2. c3) 2. Nf3 1-0\n\n[White "Bo"]\n\n1. d4 *'

/** Every visible element that matches, with its place on the page. */
function boxes(demo, selector) {
  return demo.page.locator(`${selector} >> visible=true`).evaluateAll((all) =>
    all.map((element) => {
      const { top, right, width, height } = element.getBoundingClientRect()
      return { name: element.id || element.textContent, top: top + scrollY, right, width, height }
    }),
  )
}

for (const width of [320, 360]) {
  const device = { ...PHONE, viewport: { width, height: 700 } }

  test(`at ${width} px everything fits, and each control is 44 px`, device, async (demo) => {
    await demo.loadPgn(GAMES)
    await demo.says('pgn-note', /^Game 1 of 2/)
    await demo.loadFen('4k3/8/8/8/8/8/8/1K4R1 w K - 0 1')
    const controls = await boxes(demo, 'button, input, select, textarea, [role=option]')
    assert.ok(controls.length > 30)
    assert.deepEqual(
      controls.filter((box) => Math.min(box.width, box.height) < 44),
      [],
    )
    const parts = await boxes(demo, 'header > *, .card, .board, button')
    assert.deepEqual(
      parts.filter(({ right }) => right > width),
      [],
    )
    assert.equal(await demo.page.evaluate(() => document.documentElement.scrollWidth), width)
  })

  test(`at ${width} px the buttons stay put, whatever the page has to say`, device, async (demo) => {
    const buttons = () => boxes(demo, '.even button, #move, .pairs #claim')
    const before = await buttons()
    for (const link of [
      '#moves=e4,e5,Ke3',
      `#variant=chess960&moves=${'g1f3,g8f6,f3g1,f6g8,'.repeat(2)}`,
      linkTo('7k/8/8/8/8/8/8/KN6 w - - 0 1'),
    ]) {
      await demo.open(link)
      assert.deepEqual(await buttons(), before)
    }
  })
}

for (const [width, height] of [
  [320, 568],
  [640, 320],
  [568, 320],
]) {
  const device = { ...PHONE, viewport: { width, height } }

  async function assertInView(demo, selector) {
    const { x, y, ...size } = await demo.page.locator(selector).boundingBox()
    assert.ok(x >= 0 && y > -1 && x + size.width <= width && y + size.height < height + 1, selector)
  }

  test(
    `at ${width} by ${height} px the board, a refusal and mate are in view together`,
    device,
    async (demo) => {
      await demo.open('#moves=f3,e5,g4')
      for (const square of ['d8', 'd2']) await demo.square(square).tap()
      await demo.says('note', /d2/)
      for (const part of ['#board', '#undo', '#status', '#note']) await assertInView(demo, part)
      for (const square of ['d8', 'h4']) await demo.square(square).tap()
      await demo.says('status', 'Black wins by checkmate')
      for (const part of ['#board', '#status']) await assertInView(demo, part)
      assert.equal(await demo.page.evaluate(() => scrollY), 0)
    },
  )

  test(`at ${width} by ${height} px a typed move's refusal or mate comes into view`, device, async (demo) => {
    await demo.open('#moves=f3,e5,g4')
    await demo.type('Qd2')
    await assertInView(demo, '#note')
    await demo.type('Qh4')
    await assertInView(demo, '#status')
  })
}
