// The three engines behind one interface: `open(url)`, `evaluate(expression)` and `close()`.
import assert from 'node:assert/strict'
import { after } from 'node:test'
import { launchChromium, launchFirefox, PATIENCE_MS } from '../../scripts/lib/browsers.js'
import { eventually, launchWebKit } from './webkit.js'

/** Playwright and Puppeteer agree in all that is used here. */
async function onePage(launching) {
  const browser = await launching
  const page = await browser.newPage()
  return {
    open: (url) => page.goto(url, { timeout: PATIENCE_MS }),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  }
}

export const ENGINES = {
  Chromium: () => onePage(launchChromium()),
  Firefox: () => onePage(launchFirefox()),
  WebKit: () => launchWebKit(),
  'WebKit without SIMD': () => launchWebKit({ simd: false }),
}

/**
 * Returns `visit(url)`, which resolves to what the page puts in `globalThis.result`. The browser starts with the first
 * visit, and ends with the suite that calls this.
 */
export function useEngine(name) {
  let launched
  after(async () => (await launched)?.close())
  return async (url, patience) => {
    const browser = await (launched ??= ENGINES[name]())
    await browser.open(url)
    return eventually(async () => {
      const json = await browser.evaluate('JSON.stringify(globalThis.result)')
      assert.ok(json, `${url} gave no result in ${name}.`)
      return JSON.parse(json)
    }, patience)
  }
}
