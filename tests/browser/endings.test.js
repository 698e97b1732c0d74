import assert from 'node:assert/strict'
import { demoTests, linkTo } from './support/demo.js'

const test = demoTests()
const shuffles = (count) => `#moves=${'g1f3,g8f6,f3g1,f6g8,'.repeat(count)}`
const analysis = (demo) => demo.page.locator('#moves .analysis').allTextContents()

test('each kind of draw is named', async (demo) => {
  for (const [fen, status] of [
    ['7k/5Q2/8/8/8/8/8/K7 b - - 0 1', 'Draw by stalemate'],
    ['7k/8/8/8/8/8/8/KN6 w - - 0 1', 'Draw by insufficient material'],
    ['7k/8/8/8/8/8/8/KR6 w - - 150 90', 'Draw by the 75-move rule'],
    ['3k4/8/8/1p2p2p/1P2P2P/8/8/3K4 w - - 0 1', 'Draw by dead position'],
  ]) {
    await demo.loadFen(fen)
    await demo.says('status', status)
    await demo.writes('[Result "1/2-1/2"]')
  }
  await demo.open(shuffles(4))
  await demo.says('status', 'Draw by fivefold repetition')
})

for (const [reason, link] of [
  ['threefold repetition', shuffles(2)],
  ['the 50-move rule', linkTo('7k/8/8/8/8/8/8/KR6 w - - 100 90')],
]) {
  test(`a draw is claimed by ${reason}, with no comment, and can be undone`, { link }, async (demo) => {
    const claimable = `White to move. A draw can be claimed by ${reason}`
    await demo.says('status', claimable)
    const pgn = await demo.pgnBox.inputValue()
    await demo.button('Claim draw').click()
    await demo.says('status', `Draw by ${reason}`)
    assert.equal(await demo.pgnBox.inputValue(), pgn.replaceAll('*', '1/2-1/2'))
    assert.ok(await demo.button('Claim draw').isDisabled())
    await demo.button('Restore').click()
    await demo.says('status', claimable)
    assert.equal(await demo.pgnBox.inputValue(), pgn)
  })

  test(`a draw claimed by ${reason} stays through a reload, and in the link`, { link }, async (demo) => {
    await demo.button('Claim draw').click()
    await demo.reload()
    await demo.says('status', `Draw by ${reason}`)
    await demo.openOwnLink()
    await demo.says('status', `Draw by ${reason}`)
  })
}

test('a claim in a variation makes it the game, and play past it is analysis', async (demo) => {
  await demo.open(`#moves=e4&lines=0:${'g1f3,g8f6,f3g1,f6g8,'.repeat(2)}&ply=9`)
  await demo.button('Claim draw').click()
  await demo.writes('1. Nf3 (1. e4)')
  await demo.type('d4')
  await demo.openOwnLink()
  await demo.says('status', 'Analysis: Black to move')
  await demo.button('Delete').click()
  await demo.says('status', 'Draw by threefold repetition')
  await demo.writes('Ng8 1/2-1/2')
  await demo.button('Delete').click()
  await demo.writes('Ng1 *')
})

test('no draw is claimed without a ground', { link: shuffles(1) }, async (demo) => {
  await demo.button('Claim draw').click({ force: true })
  await demo.says('status', 'White to move')
  await demo.writes('Ng8 *')
})

test('play past a dead position is analysis', async (demo) => {
  await demo.open(`${linkTo('3k4/8/8/1p2p2p/4P2P/1P6/8/3K4 w')}&moves=b4`)
  await demo.type('Kd7')
  await demo.says('status', 'Analysis: White to move')
  assert.deepEqual(await analysis(demo), ['Kd7'])
  await demo.writes('1. b4 { The game ended here. } 1... Kd7 1/2-1/2')
})

test('play past a resignation is analysis, and leaves the result as it was', async (demo) => {
  await demo.loadPgn('1. f3 e5 2. g4 1-0')
  await demo.says('status', 'The game ended here')
  await demo.type('Qh4')
  await demo.reload()
  await demo.says('status', 'Analysis: White is checkmated')
  assert.deepEqual(await analysis(demo), ['Qh4#'])
  await demo.writes('[Result "1-0"]')
  await demo.button('Undo').click()
  await demo.says('status', 'The game ended here')
})

test('a result that the moves show follows the main line', { link: '#moves=f3,e5,g4,Qh4' }, async (demo) => {
  await demo.button('Delete').click()
  await demo.writes('2. g4 *')
  await demo.says('status', 'Black to move')
  await demo.button('Restore').click()
  await demo.writes('2. g4 Qh4# 0-1')
  await demo.button('Undo').click()
  await demo.type('d5')
  await demo.writes('[Result "0-1"]')
  await demo.button('Promote').click()
  await demo.writes('[Result "*"]')
})
