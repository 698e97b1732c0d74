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

test('it plays White, and begins each new game', async (demo) => {
  const settled = await switchOn(demo, 'for White')
  assert.equal(await settled(), 1)
  await demo.type('Nf6')
  assert.equal(await settled(), 3)
  await demo.button('New game').click()
  assert.equal(await settled(), 1)
})

test('it remembers its side and its switch through a reload', async (demo) => {
  const settled = await switchOn(demo, 'for White')
  assert.equal(await settled(), 1)
  await demo.reload()
  assert.equal(await demo.page.getByLabel('Side that replies').inputValue(), 'w')
  assert.ok(await demo.page.getByRole('switch', { name: 'Auto-reply' }).isChecked())
  assert.equal(await settled(), 1)
  await demo.type('Nf6')
  assert.equal(await settled(), 3)
})

test(
  'it never moves while the user reviews, deletes or goes back',
  { link: '#moves=e4,e5,Nf3,Nc6' },
  async (demo) => {
    const settled = await switchOn(demo)
    const click = (name) => () => demo.button(name).click()
    for (const act of [
      click('e4'),
      click('Go to the start'),
      click('Redo'),
      click('Go to the end'),
      click('Delete'),
      () => demo.reload(),
      () =>
        click('New game')()
          .then(() => demo.page.goBack())
          .then(() => demo.lists('e4 e5 Nf3')),
      () => demo.loadPgn('1. d4').then(() => demo.lists('d4')),
      () => demo.type('d5', 'c4').then(click('Restore')).then(click('d4')),
    ]) {
      await act()
      const before = [await demo.fenBox.inputValue(), (await demo.moves()).length]
      const count = await settled()
      assert.deepEqual([await demo.fenBox.inputValue(), count], before)
    }
  },
)

test('on a flipped board it takes White, and switching it off holds back a reply', async (demo) => {
  await demo.button('Flip the board').click()
  const settled = await switchOn(demo)
  assert.equal(await settled(), 1)
  await demo.type('Nf6')
  await demo.page.getByRole('switch', { name: 'Auto-reply' }).uncheck()
  assert.equal(await settled(), 2)
})
