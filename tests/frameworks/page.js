// Runs an app in Chromium, with the development build of its framework.
import assert from 'node:assert/strict'
import { after } from 'node:test'
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'
import { PATIENCE_MS, launchChromium } from '../../scripts/lib/browsers.js'

const browser = await launchChromium()
after(() => browser.close())

/** The page of a module that mounts itself in `<main>`. Any error or warning in it fails the test. */
export async function openApp(t, contents) {
  const { outputFiles } = buildSync({
    stdin: { contents, loader: 'jsx', resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
    conditions: ['development', 'module'],
    define: {
      __VUE_OPTIONS_API__: 'true',
      __VUE_PROD_DEVTOOLS__: 'false',
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
    },
    write: false,
  })
  const page = await browser.newPage()
  page.setDefaultTimeout(PATIENCE_MS)
  const complaints = []
  page.on(
    'console',
    (message) => ['error', 'warning'].includes(message.type()) && complaints.push(message.text()),
  )
  page.on('pageerror', (error) => {
    complaints.push(error.message)
    // Whatever the test waits for will not come.
    page.close({ reason: error.message })
  })
  t.after(async () => {
    await page.close()
    assert.deepEqual(complaints, [])
  })
  await page.setContent('<main></main>')
  await page.addScriptTag({ type: 'module', content: outputFiles[0].text })
  await page.locator('main > *').first().waitFor()
  return page
}

/** Presses each button in turn, and gives the text of `selector` at the start and after each. */
export async function textsAfter(page, selector, buttons) {
  const texts = [await page.textContent(selector)]
  for (const name of buttons) {
    await page.getByRole('button', { name, exact: true }).click()
    texts.push(await page.textContent(selector))
  }
  return texts
}
