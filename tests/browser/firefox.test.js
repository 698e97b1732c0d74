// Playwright drives only its own build of Firefox. Puppeteer drives the installed one, by WebDriver BiDi.
import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import puppeteer from 'puppeteer-core'
import { findFirefox } from '../../scripts/lib/browsers.js'
import { AFTER_E4, eventually, linkTo } from './support/demo.js'
import { serveSite } from './support/site.js'

let site, browser
before(async () => {
  site = await serveSite()
  browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox(), timeout: 120_000 })
})
after(async () => {
  await browser?.close()
  site?.close()
})

async function open(t, link = '') {
  const page = await browser.newPage()
  t.after(() => page.close())
  await page.setViewport({ width: 1280, height: 800 })
  await page.goto(site.url + link, { timeout: 120_000 })
  await eventually(async () => assert.ok(await page.$('#run:enabled')))
  return page
}

async function drag(page, from, to) {
  const centre = async (square) => {
    const { x, y, width, height } = await (await page.$(`[data-square="${square}"]`)).boundingBox()
    return [Math.round(x + width / 2), Math.round(y + height / 2)]
  }
  await page.mouse.move(...(await centre(from)))
  await page.mouse.down()
  await page.mouse.move(...(await centre(to)), { steps: 3 })
  await page.mouse.up()
}

function shows(page, fen) {
  return eventually(async () => assert.equal(await page.$eval('#fen', (box) => box.value), fen))
}

test('Firefox draws the pieces and drags one', async (t) => {
  const page = await open(t)
  await eventually(async () => assert.ok(await page.$eval('[data-piece]', (svg) => svg.getBBox().width > 20)))
  await drag(page, 'e2', 'e4')
  await shows(page, AFTER_E4)
})

test('Firefox promotes by clicks', async (t) => {
  const page = await open(t, linkTo('7k/P7/8/8/8/8/8/K7 w'))
  for (const target of ['[data-square=a7]', '[data-square=a8]', '[aria-label="Promote to rook"]']) {
    await page.locator(target).click()
  }
  await shows(page, 'R6k/8/8/8/8/8/8/K7 b - - 0 1')
})

test('in Firefox’s Show menu, the left arrow steps through the game', async (t) => {
  const page = await open(t)
  await page.$eval('#pgn', (box) => (box.value = '1. d4 *\n\n[White "Ada"]\n\n1. e4 e5 *'))
  await page.locator('#pgn-form button:not([type])').click()
  await page.locator('#pgn-game option:last-child').click()
  await page.keyboard.press('ArrowLeft')
  await shows(page, AFTER_E4)
})

test('Firefox runs perft in Workers', async (t) => {
  const page = await open(t)
  await page.select('#depth', '4')
  await page.click('#run')
  await eventually(async () => {
    assert.match(await page.$eval('#perft-note', (note) => note.textContent), /^Depth 4: 197,281 nodes/)
  })
})
