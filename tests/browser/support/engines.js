// Drives the demo in Chromium and in Firefox alike. Playwright drives only its own build of Firefox, so this is Puppeteer.
import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { launch } from 'puppeteer-core'
import { CHROMIUM_FLAGS, PATIENCE_MS, findChromium, findFirefox } from '../../../scripts/lib/browsers.js'
import { eventually } from './demo.js'
import { serveSite } from './site.js'

const ENGINES = {
  Chromium: () => ({ executablePath: findChromium(), args: CHROMIUM_FLAGS }),
  Firefox: () => ({
    browser: 'firefox',
    executablePath: findFirefox(),
    extraPrefsFirefox: { 'dom.w3c_touch_events.enabled': 1 },
  }),
}

/** Returns a `test` that runs in each engine, on a fresh page. Its options are `link` and Puppeteer's for a viewport. */
export function engineTests(engines = Object.keys(ENGINES)) {
  let site
  const browsers = {}
  before(async () => (site = await serveSite()))
  after(async () => {
    for (const browser of Object.values(browsers)) await browser.close()
    site?.close()
  })

  return (name, ...rest) => {
    const body = rest.pop()
    const { link = '', ...viewport } = rest[0] ?? {}
    for (const engine of engines) {
      test(`${engine}: ${name}`, async (t) => {
        browsers[engine] ??= await launch({ ...ENGINES[engine](), timeout: PATIENCE_MS })
        const page = await browsers[engine].newPage()
        t.after(() => page.close())
        const problems = []
        page.on('pageerror', (error) => problems.push(error))
        page.setDefaultTimeout(PATIENCE_MS)
        await page.setViewport({ width: 1280, height: 800, ...viewport })
        const tab = new Tab(page)
        await page.goto(site.url + link)
        await tab.ready()
        await body(tab)
        assert.deepEqual(problems, [])
      })
    }
  }
}

class Tab {
  constructor(page) {
    this.page = page
  }

  ready() {
    return eventually(async () => assert.ok(await this.page.$('#run:enabled')))
  }

  async reload() {
    await this.page.evaluate(() => {
      window.isOld = true
      location.reload()
    })
    await eventually(async () => assert.equal(await this.page.evaluate(() => window.isOld), undefined))
    await this.ready()
  }

  /** Moves through the browser's history, and waits until the page has heard of it. */
  go(steps) {
    const travel = (steps) =>
      new Promise((resolve) => {
        addEventListener('popstate', () => resolve(), { once: true })
        history.go(steps)
      })
    return this.page.evaluate(travel, steps)
  }

  async click(...selectors) {
    for (const selector of selectors) await this.page.click(selector)
  }

  async type(...moves) {
    for (const move of moves) {
      await this.page.type('#move', move)
      await this.page.keyboard.press('Enter')
    }
  }

  centre(selector) {
    return this.page.$eval(selector, (element) => {
      const { x, y, width, height } = element.getBoundingClientRect()
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2), size: width }
    })
  }

  /** Puts a finger down at the first point, slides it through the rest, and lifts it. */
  async touch(first, ...rest) {
    await this.page.touchscreen.touchStart(first.x, first.y)
    for (const { x, y } of rest) await this.page.touchscreen.touchMove(x, y)
    await this.page.touchscreen.touchEnd()
  }

  /** Waits until a box, with its lines joined, ends with this text. */
  holds(box, text) {
    return eventually(async () => {
      const value = await this.page.$eval(box, (box) => box.value.replace(/\s+/g, ' '))
      assert.equal(value.slice(-text.length), text)
    })
  }
}

export const square = (name) => `[data-square=${name}]`
