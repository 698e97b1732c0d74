// Runs an app in Chromium, with the development build of its framework.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { after } from 'node:test'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { PATIENCE_MS, launchChromium } from '../../scripts/lib/browsers.js'
import { recipeCode } from '../package/recipes.js'

const browser = await launchChromium()
after(() => browser.close())

/** Bundles a module. Its `./study.js` is the manual's. */
export async function bundle(contents, options) {
  const resolveDir = fileURLToPath(new URL('.', import.meta.url))
  const setup = (build) => {
    build.onResolve({ filter: /^\.\/study\.js$/ }, ({ path }) => ({ path, namespace: 'manual' }))
    build.onLoad({ filter: /./, namespace: 'manual' }, () => ({
      contents: recipeCode('Undo and autosave'),
      resolveDir,
    }))
  }
  const { outputFiles } = await build({
    stdin: { contents, loader: 'jsx', resolveDir },
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
    conditions: ['development', 'module'],
    define: {
      __VUE_OPTIONS_API__: 'true',
      __VUE_PROD_DEVTOOLS__: 'false',
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
    },
    plugins: [{ name: 'manual', setup }],
    write: false,
    ...options,
  })
  return outputFiles[0].text
}

/**
 * The page of a module that mounts itself in `<main>`, where a server may have rendered `html`.
 * Any error or warning in it fails the test.
 */
export async function openApp(t, contents, html = '') {
  const script = await bundle(contents)
  const server = createServer(({ url }, response) => {
    const isScript = url === '/app.js'
    response.setHeader('content-type', `text/${isScript ? 'javascript' : 'html'}; charset=utf-8`)
    response.end(isScript ? script : `<main>${html}</main><script type="module" src="/app.js"></script>`)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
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
    server.close()
    assert.deepEqual(complaints, [])
  })
  await page.goto(`http://127.0.0.1:${server.address().port}/`)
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
