import assert from 'node:assert/strict'
import { AFTER_E4, START, demoTests, linkTo } from './support/demo.js'

const test = demoTests()
const OPENING = { link: '#moves=e2e4,e7e5,g1f3,b8c6' }
const AFTER_OPENING = 'r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3'

test('mate shows the check, the winner and the reason', async (demo) => {
  for (const move of ['f2 f3', 'e7 e5', 'g2 g4', 'd8 h4']) await demo.drag(...move.split(' '))
  await demo.says('status', 'Black wins by checkmate')
  await demo.says('score', '0-1')
  assert.deepEqual(await demo.squares('.check'), ['e1'])
  assert.deepEqual(await demo.moves(), ['f3', 'e5', 'g4', 'Qh4#'])
  assert.ok(await demo.button('Random reply').isDisabled())
})

test(
  'captures and the lead stand by their side',
  { link: '#moves=e4,d5,exd5,Qxd5,Nc3,a6,Nxd5' },
  async (demo) => {
    const captures = (id) =>
      demo.page.locator(`#${id} [role=img]`).evaluateAll((all) => all.map((e) => e.ariaLabel))
    assert.deepEqual(await captures('bottom-player'), ['Captured 1 queen', 'Captured 1 pawn'])
    await demo.says('bottom-player', 'White+9')
    await demo.button('Flip the board').click()
    assert.deepEqual(await captures('bottom-player'), ['Captured 1 pawn'])
    await demo.button('Undo').click()
    await demo.says('top-player', 'White')
  },
)

test('the list, the buttons and the arrow keys step through the game', OPENING, async (demo) => {
  await demo.button('e4').click()
  await demo.shows(AFTER_E4)
  await demo.button('Undo').click()
  await demo.shows(START)
  await demo.button('Redo').click()
  await demo.shows(AFTER_E4)
  await demo.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft')
  assert.equal(await demo.page.locator('[aria-current]').textContent(), 'Nf3')
  await demo.button('Go to the start').click()
  await demo.shows(START)
  await demo.button('Go to the end').click()
  await demo.shows(AFTER_OPENING)
})

test('a game that starts with Black is numbered from its FEN', async (demo) => {
  await demo.open(`${linkTo('7k/8/8/8/8/8/8/KR6 b - - 0 41')}&moves=h8g8,b1b2,g8f8`)
  assert.deepEqual(await demo.page.locator('#moves li').allTextContents(), ['41.Kg8', '42.Rb2Kf8'])
})

test('a flipped board is drawn and played from Black’s side', async (demo) => {
  await demo.button('Flip the board').click()
  const [a1, h8] = [await demo.centre('a1'), await demo.centre('h8')]
  assert.ok(a1.x > h8.x && a1.y < h8.y)
  await demo.drag('e2', 'e4')
  await demo.shows(AFTER_E4)
})

test('a new game can be undone with Back', OPENING, async (demo) => {
  await demo.button('New game').click()
  await demo.shows(START)
  await demo.page.goBack()
  await demo.shows(AFTER_OPENING)
})

test('a new Chess960 game survives a reload', async (demo) => {
  await demo.button('New Chess960').click()
  const fen = await demo.fenBox.inputValue()
  assert.match(fen, /^[rnbqk]{8}\/p{8}\/8\/8\/8\/8\/P{8}\/[RNBQK]{8} w \w{4} - 0 1$/)
  await demo.reload()
  await demo.shows(fen)
  assert.ok(await demo.page.locator('#variant').isVisible())
})
