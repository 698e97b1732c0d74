import assert from 'node:assert/strict'
import { AFTER_E4, PHONE, START, demoTests, eventually, linkTo } from './support/demo.js'

const test = demoTests()
const SELECTED = '[aria-selected=true]'

test('a mouse drags a piece, which follows it and shows its targets', async (demo) => {
  const e4 = await demo.centre('e4')
  const point = { x: e4.x + 17, y: e4.y - 11 }
  await demo.carry('e2', point)
  await demo.pieceIsAt('e2', point)
  assert.deepEqual(await demo.squares('.target'), ['e3', 'e4'])
  await demo.page.mouse.up()
  await demo.shows(AFTER_E4)
  await demo.pieceIsAt('e4')
  assert.deepEqual(await demo.squares('.last-move'), ['e2', 'e4'])
  assert.deepEqual(await demo.squares('.target'), [])
  await demo.says('status', 'Black to move')
})

test(
  'an illegal drop returns the piece and gives the reason',
  { link: linkTo('4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1') },
  async (demo) => {
    await demo.drag('e2', 'c3')
    await demo.says('note', /pinned/)
    await demo.pieceIsAt('e2')
    await demo.shows('4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1')
    await demo.drag('e1', 'd1')
    await demo.says('note', '')
  },
)

test('a drop off the board returns the piece', async (demo) => {
  const a3 = await demo.centre('a3')
  const board = await demo.page.getByRole('grid').boundingBox()
  await demo.drag('b1', { x: board.x - 3, y: a3.y })
  await demo.pieceIsAt('b1')
  await demo.shows(START)
  assert.deepEqual(await demo.squares(SELECTED), [])
})

for (const [name, cancel] of Object.entries({
  Escape: (demo) => demo.press('Escape'),
  'a right click': async ({ page }) => {
    await page.mouse.down({ button: 'right' })
    await page.mouse.up({ button: 'right' })
  },
})) {
  test(`${name} cancels a drag`, async (demo) => {
    await demo.carry('e2', 'e4')
    await cancel(demo)
    await demo.pieceIsAt('e2')
    await demo.page.mouse.up()
    await demo.shows(START)
    assert.deepEqual(await demo.squares(SELECTED), [])
  })
}

test('a change of position ends a drag', { link: '#moves=e2e4,e7e5' }, async (demo) => {
  await demo.carry('g1', 'f3')
  await demo.press('ArrowLeft')
  await demo.page.mouse.up()
  await demo.shows(AFTER_E4)
  await demo.pieceIsAt('g1')
})

test('the waiting side’s pieces stay put, and the page says why', async (demo) => {
  await demo.drag('e7', 'e5')
  await demo.says('note', 'White to move, so the black pawn on e7 cannot move.')
  await demo.square('g8').press('Enter')
  await demo.says('note', /black knight on g8/)
  await demo.shows(START)
  assert.deepEqual(await demo.squares(SELECTED), [])
})

test('clicks select, reselect, deselect and move', async (demo) => {
  await demo.click('g1')
  assert.deepEqual(await demo.squares('.target'), ['f3', 'h3'])
  await demo.click('e2')
  assert.deepEqual(await demo.squares(SELECTED), ['e2'])
  await demo.click('e2')
  assert.deepEqual(await demo.squares(SELECTED), [])
  await demo.click('e2', 'e4')
  await demo.shows(AFTER_E4)
})

test('a screen reader’s clicks, which come with no press, move a piece', async (demo) => {
  await demo.square('e2').dispatchEvent('click')
  await demo.square('e4').dispatchEvent('click')
  await demo.shows(AFTER_E4)
})

test('a pen drags a piece', async (demo) => {
  const pen = { pointerType: 'pen', button: 'left', clickCount: 1 }
  const [e2, e4] = [await demo.centre('e2'), await demo.centre('e4')]
  await demo.send('Input.dispatchMouseEvent', { ...pen, ...e2, type: 'mousePressed', buttons: 1 })
  await demo.send('Input.dispatchMouseEvent', { ...pen, ...e4, type: 'mouseMoved', buttons: 1 })
  await demo.send('Input.dispatchMouseEvent', { ...pen, ...e4, type: 'mouseReleased', buttons: 0 })
  await demo.shows(AFTER_E4)
})

test('a finger drags a piece without scrolling the page', PHONE, async (demo) => {
  await demo.slideFinger('e2', 'e4')
  await demo.shows(AFTER_E4)
  assert.equal(await demo.page.evaluate(() => scrollY), 0)
})

test('a cancelled touch returns the piece', PHONE, async (demo) => {
  await demo.slideFinger('e2', 'e4', 'touchCancel')
  await demo.pieceIsAt('e2')
  await demo.shows(START)
})

test('tap, then tap', PHONE, async (demo) => {
  await demo.square('e2').tap()
  await demo.square('e4').tap()
  await demo.shows(AFTER_E4)
})

test('a swipe from an empty square scrolls the page and moves nothing', PHONE, async (demo) => {
  await demo.square('e2').tap()
  await demo.slideFinger('e4', 'e8')
  await eventually(async () => assert.ok((await demo.page.evaluate(() => scrollY)) > 50))
  await demo.shows(START)
})

test('Tab, arrows and Enter play a move, from either side of the board', async (demo) => {
  await demo.press('Tab', 'Enter', 'ArrowUp', 'ArrowUp', 'Enter')
  await demo.shows(AFTER_E4)
  await demo.button('Flip the board').press('Enter')
  await demo.square('g8').focus()
  await demo.press('ArrowDown', 'Space', 'ArrowUp', 'ArrowUp', 'ArrowRight', 'Space')
  assert.deepEqual(await demo.moves(), ['e4', 'Nf6'])
})

test('a piece picked by mouse can be moved by keyboard', async (demo) => {
  await demo.click('d2')
  await demo.square('d4').press('Enter')
  assert.deepEqual(await demo.moves(), ['d4'])
})

test('typed moves play, and a refused one stays in the box with its reason', async (demo) => {
  await demo.type('e4', 'e7e5', 'Ng1-f3', 'Ke6')
  assert.deepEqual(await demo.moves(), ['e4', 'e5', 'Nf3'])
  await demo.says('note', /e6/)
  assert.equal(await demo.page.locator('#move').inputValue(), 'Ke6')
})

test('a typed null move cannot pass the turn', async (demo) => {
  await demo.type('--')
  await demo.says('note', /null/i)
  await demo.shows(START)
})

for (const [reducedMotion, expected] of [
  ['no-preference', 1],
  ['reduce', 0],
]) {
  test(
    `a move is ${expected ? '' : 'not '}animated under prefers-reduced-motion: ${reducedMotion}`,
    { reducedMotion },
    async (demo) => {
      await demo.page.locator('#move').fill('e4')
      // In one task, so that the animation cannot end before it is counted.
      const started = await demo.page.evaluate(() => {
        document.querySelector('#move-form').requestSubmit()
        return document.getAnimations().length
      })
      assert.equal(started, expected)
    },
  )
}
