import assert from 'node:assert/strict'
import { START, demoTests } from './support/demo.js'

const test = demoTests()

/** Stops the page's clock, and returns a function that gives every reply its time and counts the moves. */
async function switchOn(demo, side) {
  await demo.page.clock.install({ time: 0 })
  await demo.page.clock.pauseAt(3_600_000)
  if (side) await demo.page.getByLabel('Side that replies').selectOption(side)
  await demo.page.getByRole('switch', { name: 'Auto-reply' }).check()
  return async () => {
    await demo.page.clock.runFor(5000)
    return (await demo.moves()).length
  }
}

test('a random reply comes on request, or once after each move', async (demo) => {
  await demo.type('e4')
  await demo.button('Random reply').click()
  const settled = await switchOn(demo)
  assert.equal(await settled(), 2)
  await demo.type('Nf3')
  assert.equal(await settled(), 4)
})

test('Undo goes back to the user’s turn, and the replies go on', async (demo) => {
  const settled = await switchOn(demo)
  await demo.type('e4')
  assert.equal(await settled(), 2)
  await demo.button('Undo').click()
  await demo.shows(START)
  await demo.type('d4')
  assert.equal(await settled(), 4)
  await demo.says('status', /^White to move/)
})

test('it plays White, and resumes after an Undo to the start', async (demo) => {
  const settled = await switchOn(demo, 'for White')
  assert.equal(await settled(), 1)
  await demo.button('Undo').click()
  await demo.shows(START)
  assert.equal(await settled(), 1)
  await demo.type('Nf6')
  assert.equal(await settled(), 3)
})

test('on a flipped board it takes White, and switching it off holds back a reply', async (demo) => {
  await demo.button('Flip the board').click()
  const settled = await switchOn(demo)
  assert.equal(await settled(), 1)
  await demo.type('Nf6')
  await demo.page.getByRole('switch', { name: 'Auto-reply' }).uncheck()
  assert.equal(await settled(), 2)
})
