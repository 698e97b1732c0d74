import assert from 'node:assert/strict'
import { PHONE, demoTests, linkTo } from './support/demo.js'

const test = demoTests()
const PROMOTING = '1n5k/P7/8/8/8/8/6p1/K7 w - - 0 1'
const CASTLING = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1'

for (const [piece, san] of [
  ['queen', 'axb8=Q+'],
  ['rook', 'axb8=R+'],
  ['bishop', 'axb8=B'],
  ['knight', 'axb8=N'],
]) {
  test(`the chooser promotes to a ${piece}`, { link: linkTo(PROMOTING) }, async (demo) => {
    await demo.drag('a7', 'b8')
    await demo.button(`Promote to ${piece}`).click()
    assert.deepEqual(await demo.moves(), [san])
  })
}

test('the chooser is cancelled by its button, Escape or a click beside it', async (demo) => {
  await demo.loadFen(PROMOTING)
  const { x, y } = await demo.centre('e4')
  const chooser = demo.page.getByRole('dialog', { name: 'Promotion' })
  for (const cancel of [
    () => demo.button('Cancel promotion').click(),
    () => demo.press('Escape'),
    () => demo.page.mouse.click(x, y),
  ]) {
    await demo.drag('a7', 'a8')
    await chooser.waitFor()
    await cancel()
    await chooser.waitFor({ state: 'hidden' })
    await demo.shows(PROMOTING)
  }
})

test('an illegal move to the last rank opens no chooser', { link: linkTo(PROMOTING) }, async (demo) => {
  await demo.drag('a7', 'c8')
  await demo.says('note', /c8/)
  assert.equal(await demo.page.getByRole('dialog').count(), 0)
})

test(
  'by touch, the chooser ignores the tap that opened it, and takes the first one after a drag',
  { ...PHONE, link: linkTo(PROMOTING) },
  async (demo) => {
    await demo.square('a7').tap()
    await demo.square('a8').tap()
    await demo.button('Promote to knight').tap()
    await demo.slideFinger('g2', 'g1')
    await demo.button('Promote to rook').tap()
    await demo.shows('Nn5k/8/8/8/8/8/8/K5r1 w - - 0 2')
  },
)

test(
  'the keyboard promotes, and the focus returns to the board',
  { link: linkTo(PROMOTING) },
  async (demo) => {
    await demo.square('a7').focus()
    await demo.press('Enter', 'ArrowUp', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter')
    assert.deepEqual(await demo.squares(':focus'), ['a8'])
    await demo.square('g2').focus()
    await demo.press('Enter', 'ArrowDown', 'Enter', 'n')
    assert.deepEqual(await demo.moves(), ['a8=R', 'g1=N'])
  },
)

test('the king castles by two squares', { link: linkTo(CASTLING) }, async (demo) => {
  await demo.drag('e1', 'g1')
  await demo.click('e8', 'c8')
  await demo.shows('2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2')
})

test('the king castles onto its rook', { link: linkTo(CASTLING) }, async (demo) => {
  await demo.drag('e1', 'a1')
  await demo.click('e8', 'h8')
  await demo.shows('r4rk1/8/8/8/8/8/8/2KR3R w - - 2 2')
  await demo.button('Undo').click()
  await demo.button('Undo').click()
  await demo.shows(CASTLING)
})

test('castling through check is refused with its reason', async (demo) => {
  await demo.loadFen('4kr2/8/8/8/8/8/8/4K2R w K - 0 1')
  await demo.drag('e1', 'g1')
  await demo.says('note', /castl.*(through|attacked)/i)
})

test('in Chess960 a king castles without leaving its square', async (demo) => {
  await demo.loadFen('4k3/8/8/8/8/8/8/6KR w H - 0 1')
  await demo.drag('g1', 'h1')
  await demo.shows('4k3/8/8/8/8/8/8/5RK1 b - - 1 1')
  await demo.pieceIsAt('g1')
  await demo.reload()
  assert.deepEqual(await demo.moves(), ['O-O'])
})

test('in Chess960 a hint says how to castle', async (demo) => {
  const hint = 'To castle in Chess960, move the king onto its rook.'
  await demo.loadFen('4k3/8/8/8/8/8/8/1K5R b H - 0 1')
  await demo.says('note', hint)
  await demo.type('Kd7')
  await demo.says('note', '')
  await demo.click('b1')
  await demo.says('note', hint)
  await demo.click('g1')
  await demo.says('note', /g1.*onto its rook/)
})

test('en passant takes the pawn beside', { link: '#moves=e2e4,a7a6,e4e5,d7d5' }, async (demo) => {
  await demo.drag('e5', 'd6')
  await demo.shows('rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 3')
  await demo.says('announcer', /takes pawn, to d6, en passant/)
})
