import assert from 'node:assert/strict'
import { demoTests, eventually, linkTo } from './support/demo.js'

const test = demoTests()
const count = (demo, selector) => demo.page.locator(selector).count()

test('the switch overlays the attacked squares', { link: linkTo('n6k/8/8/8/8/8/8/K7 w') }, async (demo) => {
  const overlay = demo.page.getByRole('switch', { name: 'Overlay' })
  await overlay.check()
  assert.deepEqual(await demo.squares('.attacked'), ['b6', 'c7', 'g7', 'g8', 'h7'])
  await demo.says('attacked', '5 squares 0x40c4020000000000')
  await overlay.uncheck()
  assert.deepEqual(await demo.squares('.attacked'), [])
})

test(
  'the square behind a checked king is attacked',
  { link: linkTo('4r2k/8/8/8/8/8/4K3/8 w') },
  async (demo) => {
    await demo.page.getByRole('switch', { name: 'Overlay' }).check()
    assert.ok((await demo.squares('.attacked')).includes('e1'))
    await demo.says('attacked', '16 squares 0xefd0101010101010')
  },
)

test('the presets show checkers, pins and 218 moves', async (demo) => {
  await demo.button('Double check').click()
  await demo.says('checkers', /^d1 g5 /)
  assert.equal(await count(demo, '#overlay .checker'), 2)

  await demo.button('Four pins').click()
  await demo.says('pinned', /^c1 c3 e2 f2 /)
  assert.equal(await count(demo, '#overlay .pin'), 4)

  await demo.button('218 moves').click()
  await demo.says('move-count', 'White has 218 legal moves.')

  await demo.button('Pinned en passant').click()
  await demo.drag('e5', 'd6')
  await demo.says('note', /pinned/)
})

test('the overlay turns with the board', async (demo) => {
  await demo.button('Pinned en passant').click()
  await demo.button('Flip the board').click()
  const ring = await demo.page.locator('#overlay circle').boundingBox()
  const { x, y } = await demo.centre('e5')
  assert.ok(Math.hypot(ring.x + ring.width / 2 - x, ring.y + ring.height / 2 - y) < 2)
})

test('perft counts the same on both builds, and the page itself fetches one', async (demo) => {
  await demo.says('backend', 'SIMD128')
  assert.equal(demo.requests.filter((url) => url.endsWith('.wasm')).length, 1)
  await demo.button('Run perft').click()
  await demo.says('perft-note', /^Depth 6: 119,060,324 nodes\. SIMD128 ran at \d+\.\d\d times/)
  await demo.says('simd128-work', /^119,060,324 nodes/)
  await demo.says('scalar-work', /^119,060,324 nodes/)
})

test('a long perft shows progress, leaves the board free, and can be cancelled', async (demo) => {
  await demo.page.getByLabel('Depth').selectOption('8')
  await demo.button('Run perft').click()
  await eventually(async () =>
    assert.ok(await demo.page.locator('#progress').evaluate((bar) => bar.value > 0)),
  )
  assert.equal(demo.page.workers().length, 2)
  await demo.drag('e2', 'e4')
  assert.deepEqual(await demo.moves(), ['e4'])
  await demo.button('Cancel').click()
  await demo.says('perft-note', /^Cancelled at \d+%\. That was for an earlier position: rnbqkbnr.* w /)
  await eventually(() => assert.equal(demo.page.workers().length, 0))

  await demo.page.getByLabel('Depth').selectOption('3')
  await demo.button('Run perft').click()
  await demo.says('perft-note', /^Depth 3: 13,160 nodes/)
})

test('a perft result goes when the position changes', async (demo) => {
  await demo.page.getByLabel('Depth').selectOption('3')
  await demo.button('Run perft').click()
  await demo.says('perft-note', /^Depth 3: 8,902 nodes/)
  await demo.button('Flip the board').click()
  await demo.says('scalar-work', /^8,902 nodes/)
  await demo.type('e4')
  await demo.says('perft-note', '')
  await demo.says('scalar-work', '')
})

test('a Worker that cannot fetch its build says so in plain words', async (demo) => {
  await demo.page.context().route('**/*.wasm', (route) => route.fulfill({ body: 'not wasm' }))
  await demo.button('Run perft').click()
  await demo.says('perft-note', 'The count could not be run. Check your connection.')
})

test('perft of a finished game is zero', { link: '#moves=f3,e5,g4,Qh4' }, async (demo) => {
  await demo.button('Run perft').click()
  await demo.says('perft-note', /^Depth 6: 0 nodes/)
})
