import { AFTER_E4, START } from './support/demo.js'
import { engineTests } from './support/engines.js'

const test = engineTests()
const OPENING = { link: '#moves=e2e4,e7e5,g1f3' }

async function branch(tab) {
  await tab.click('#undo', '#undo')
  await tab.type('c5', 'Nc3')
}

for (const reloads of [false, true]) {
  const name = `no line is lost to a new game, ${reloads ? 'a reload, ' : ''}two entries back and a branch`
  test(name, OPENING, async (tab) => {
    await branch(tab)
    await tab.click('#new-game')
    if (reloads) await tab.reload()
    await tab.holds('#fen', START)
    await tab.go(-2)
    await tab.holds('#fen', AFTER_E4)
    await tab.type('e6')
    await tab.holds('#pgn', '1. e4 e5 (1... c5 2. Nc3) (1... e6) 2. Nf3 *')
    await tab.reload()
    await tab.go(-1)
    await tab.holds('#pgn', '1. e4 e5 (1... c5 2. Nc3) (1... e6) 2. Nf3 *')
  })
}

test('Back brings no deleted line back, and Restore still does', OPENING, async (tab) => {
  await branch(tab)
  await tab.click('#delete', '#new-game')
  await tab.go(-2)
  await tab.holds('#pgn', '1. e4 e5 (1... c5) 2. Nf3 *')
  await tab.click('#restore')
  await tab.holds('#pgn', '1. e4 e5 (1... c5 2. Nc3) 2. Nf3 *')
  await tab.go(2)
  await tab.holds('#pgn', '[Result "*"] *')
})

test('no line is lost where the browser refuses storage', OPENING, async (tab) => {
  await tab.page.evaluate(() => {
    Object.defineProperty(window, 'sessionStorage', { get: () => decodeURI('%') })
  })
  await branch(tab)
  await tab.click('#new-game')
  await tab.go(-2)
  await tab.holds('#pgn', '1. e4 e5 (1... c5 2. Nc3) 2. Nf3 *')
})
