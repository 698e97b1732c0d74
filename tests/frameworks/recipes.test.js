// The manual's study boards, from its own text, under each framework's real compiler.
import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import { transformSync } from '@babel/core'
import { compile } from 'svelte/compiler'
import { compileScript, parse } from 'vue/compiler-sfc'
import { recipeCode } from '../package/recipes.js'
import { bundle, openApp } from './page.js'

/** Runs a module in Node, as a server would, and gives its `html`. */
async function rendered(contents) {
  const module = {}
  const script = await bundle(contents, { platform: 'node', format: 'cjs', packages: 'external' })
  new Function('module', 'require', script)(module, createRequire(import.meta.url))
  return module.exports.html
}

/** Fails unless every component was compiled. */
function withReactCompiler(code) {
  const events = []
  const logger = { logEvent: (_, { kind }) => events.push(kind) }
  const plugins = [['babel-plugin-react-compiler', { logger }]]
  const compiled = transformSync(code, {
    plugins,
    parserOpts: { plugins: ['jsx'] },
    filename: 'Study.jsx',
  }).code
  assert.deepEqual(events, ['CompileSuccess', 'CompileSuccess'])
  return compiled
}

const reactApp = (code) => ({
  server: `${code}
    import { renderToString } from 'react-dom/server'
    export const html = renderToString(<Study />)`,
  client: `${code}
    import { StrictMode } from 'react'
    import { hydrateRoot } from 'react-dom/client'
    hydrateRoot(document.querySelector('main'), <StrictMode><Study /></StrictMode>)`,
})

const svelte = (generate) =>
  compile(recipeCode('State in Svelte'), { filename: 'Study.svelte', runes: true, generate }).js.code

const REACT = recipeCode('State in React')
const APPS = {
  React: () => reactApp(REACT),
  'React Compiler': () => reactApp(withReactCompiler(REACT)),
  Svelte: () => ({
    server: `${svelte('server')}
      import { render } from 'svelte/server'
      export const html = render(Study).body`,
    client: `${svelte('client')}
      import { hydrate } from 'svelte'
      hydrate(Study, { target: document.querySelector('main') })`,
  }),
}

async function press(page, ...names) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).click()
}

/** The study saves itself as soon as it is live. */
const started = (page) => page.waitForFunction(() => localStorage.getItem('study'))

/** Waits until the list of moves shows `expected`, white space aside. */
async function shows(page, expected) {
  const pattern = new RegExp(
    `^\\s*${[...expected.replaceAll(' ', '')].map((sign) => `[${sign}]\\s*`).join('')}$`,
  )
  await page.locator('main > ul').filter({ hasText: pattern }).waitFor({ state: 'attached' })
}

for (const [name, app] of Object.entries(APPS)) {
  test(`${name}: a study renders on a server, follows each edit, undoes and is saved`, async (t) => {
    const { server, client } = app()
    const html = await rendered(server)
    assert.match(html, />Nf3<\/button>.*<textarea/s)
    const page = await openApp(t, client, html)
    await started(page)

    await press(page, 'e4', 'e5', 'Nf3', '1. e4', 'c5')
    await shows(page, '1. e4 1. e5 2. Nf3 1. c5')
    await page.locator('textarea').pressSequentially('so  sharp ')
    assert.equal(await page.inputValue('textarea'), 'so  sharp ')
    await shows(page, '1. e4 1. e5 2. Nf3 1. c5 so sharp')

    await press(page, ...Array(3).fill('Undo'), 'Redo')
    assert.equal(await page.inputValue('textarea'), 'so  shar')
    await page.reload()
    await shows(page, '1. e4 1. e5 2. Nf3 1. c5 so shar')

    await press(page, 'Undo', 'd4', 'd5', 'Undo', 'Undo', 'Undo', 'c4', 'Redo')
    await shows(page, '1. e4 1. e5 2. Nf3 1. c5 so shar 1. c4')
  })
}

test('React redraws only the nodes that an edit renewed', async (t) => {
  const logging = REACT.replace(/function Lines\(.*\{/, '$& (globalThis.drawn ??= new Set()).add(node.path);')
  const { server, client } = reactApp(logging)
  const page = await openApp(t, client, await rendered(server))
  await started(page)
  await press(page, 'e4', 'e5', 'Nf3', '1. e4', 'c5', 'c3', '1. c5')
  await page.evaluate(() => globalThis.drawn.clear())
  await page.locator('textarea').press('a')
  await shows(page, '1. e4 1. e5 2. Nf3 1. c5 a 2. c3')
  assert.deepEqual(await page.evaluate(() => [...globalThis.drawn]), ['', 'e2e4', 'e2e4 c7c5'])
})

test('Vue binds a text area to a node', async (t) => {
  const options = { id: 'study', inlineTemplate: true, genDefaultAs: 'Study' }
  const { content } = compileScript(parse(recipeCode('State in Vue')).descriptor, options)
  const page = await openApp(t, `${content}\nimport { createApp } from 'vue'\ncreateApp(Study).mount('main')`)
  await page.locator('textarea').pressSequentially('hello [%clk 0:01:00] ')
  assert.equal(await page.inputValue('textarea'), 'hello [%clk 0:01:00] ')
  assert.match(await page.textContent('pre'), /\{ hello \[&#37;clk 0:01:00\] \} \*/)
})
