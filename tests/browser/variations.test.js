import assert from 'node:assert/strict'
import { demoTests, eventually } from './support/demo.js'

const test = demoTests()
const OPENING = { link: '#moves=e2e4,e7e5,g1f3' }
const BRANCHED = { link: '#moves=e2e4,e7e5,g1f3&lines=1:c7c5,b1c3' }

const focused = (demo) => demo.page.locator(':focus').textContent()

test('the same move follows its line, and another starts a variation', OPENING, async (demo) => {
  await demo.button('Go to the start').click()
  await demo.drag('e2', 'e4')
  await demo.lists('e4 e5 Nf3')
  await demo.drag('c7', 'c5')
  await demo.writes('1. e4 e5 (1... c5) 2. Nf3 *')
})

test('a variation can be promoted', BRANCHED, async (demo) => {
  assert.ok(await demo.button('Promote').isDisabled())
  await demo.button('Nc3').click()
  await demo.button('Promote').click()
  await demo.writes('1. e4 c5 (1... e5 2. Nf3) 2. Nc3 *')
})

test('Restore undoes every kind of edit, one at a time', BRANCHED, async (demo) => {
  const state = () => Promise.all([demo.pgnBox.inputValue(), demo.fenBox.inputValue()])
  const click = (name) => () => demo.button(name).click()
  const states = []
  for (const [move, edit] of [
    ['Nf3', click('Delete')],
    ['Nc3', click('Promote')],
    ['e4', () => demo.type('d5')],
    ['e5', click('Delete')],
  ]) {
    await demo.button(move).click()
    states.push(await state())
    await edit()
  }
  await demo.says('note', /^Deleted from 1… e5/)
  // Neither following a move nor stepping is an edit.
  await demo.type('c5')
  await demo.writes('1. e4 c5 (1... d5) 2. Nc3 *')
  for (const before of states.reverse()) {
    await demo.button('Restore').click()
    assert.deepEqual(await state(), before)
  }
  assert.ok(await demo.button('Restore').isDisabled())
})

test('Redo finds its way back into a variation', BRANCHED, async (demo) => {
  await demo.button('Nc3').click()
  await demo.press('ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowRight')
  assert.equal(await focused(demo), 'Nc3')
})

test('the keyboard reaches every line, and keeps its focus through each redraw', BRANCHED, async (demo) => {
  await demo.button('Nf3').focus()
  for (const [key, move] of [
    ['ArrowLeft', 'e5'],
    ['ArrowDown', 'c5'],
    ['End', 'Nc3'],
    ['Home', 'e4'],
    ['End', 'Nf3'],
  ]) {
    await demo.press(key)
    assert.equal(await focused(demo), move)
  }
  await demo.button('Random reply').dispatchEvent('click')
  assert.equal(await focused(demo), (await demo.moves()).at(-1))
  await demo.page.goto(`${demo.url}#moves=d2d4`)
  await eventually(async () => assert.equal(await focused(demo), 'd4'))
})
