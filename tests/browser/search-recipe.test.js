// The recipe that searches a Blob in Workers, built with Vite as it stands in the manual.
import assert from 'node:assert/strict'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { build, preview } from 'vite'
import { launchChromium } from '../../scripts/lib/browsers.js'
import { ROOT } from '../../scripts/lib/run.js'
import { examplesOf } from '../package/docs.js'

const HTML = `<!doctype html><script type="module">
  import { search } from './search.js'
  import { nextGame } from './short-run-up.js'
  window.recipe = { search, nextGame }
</script>`

const MEGABYTE = 1 << 20
/** A little more than the longest game here. */
const SHORT_RUN_UP = 200
const FEN = 'rnbqkbnr/ppp1pppp/8/3p4/3P4/5N2/PPP1PPPP/RNBQKB1R b KQkq - 1 2'
const QUOTED_GAME = '\n\n[Event "Quoted"]\n[White "Nobody"]\n\n1. d4 d5 2. Nf3 1-0\n\n'

/** Each game, and whether it reaches the position. */
const GAMES = [
  ['[Event "Plain"]\n\n1. d4 d5 2. Nf3 Nf6 1-0', true],
  ['[White "Žofie 王 😀"]\n[Event "Second"]\n\n1. Nf3 d5 2. d4 {♞ é} c5 0-1', true],
  [`[Site "Quotes"]\n\n1. e4 {As in${QUOTED_GAME}and${QUOTED_GAME}} e5 *`, false],
  ['[Round "A { brace"]\n\n1. d4 d5 2. Nf3 {\n[Event "No tag"]\n} e6 ; {\n3. c4 1/2-1/2', true],
  ['1. d4 d5 2. Nf3 Bf5 1-0', true],
  ['[Event "Side line"]\n\n1. d4 d5 2. c4 (2. Nf3) e6 *', false],
  ['[Black "No result"]\n\n1. Nf3 d5 2. d4', true],
  ['[Event "Damaged"]\n\n1. d4 d5 2. Nf3 Ke3 *', true],
]

/** The games with one kind of line end, each followed by a blank line. */
const textsOf = (lineEnd) => GAMES.map(([text]) => `${text}\n\n`.replaceAll('\n', lineEnd))
const hitsOf = (lineEnd) =>
  GAMES.flatMap(([text, isHit]) => (isHit ? `${text.replaceAll('\n', lineEnd)}\n\n` : [])).join('')

let root, server, browser, page

before(async () => {
  // Inside the checkout, where the package resolves.
  mkdirSync(join(ROOT, 'target'), { recursive: true })
  root = mkdtempSync(join(ROOT, 'target', 'recipes-'))
  writeFileSync(join(root, 'index.html'), HTML)
  const files = new Map(examplesOf('docs/recipes.md').map(({ file, code }) => [file, code]))
  for (const file of ['search.js', 'search-worker.js']) writeFileSync(join(root, file), files.get(file))
  // Only so can every byte be tried quickly.
  const short = files.get('search.js').replace('RUN_UP = 1 << 20', `RUN_UP = ${SHORT_RUN_UP}`)
  assert.notEqual(short, files.get('search.js'))
  writeFileSync(join(root, 'short-run-up.js'), `${short}export { nextGame }`)
  const config = { root, configFile: false, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } }
  await build(config)
  server = await preview(config)
  browser = await launchChromium()
  page = await browser.newPage()
  await page.goto(server.resolvedUrls.local[0])
})

after(async () => {
  await browser?.close()
  await server?.close()
  rmSync(root, { recursive: true })
})

/** The saved bytes, each as one character. */
function search(bytes, workers, { fen = FEN, copies = 1 } = {}) {
  return page.evaluate(
    async ([bytes, copies, fen, workers]) => {
      const file = new Blob([
        Uint8Array.from({ length: copies * bytes.length }, (_, at) => bytes[at % bytes.length]),
      ])
      const saved = await window.recipe.search(file, fen, workers)
      return Array.from(new Uint8Array(await saved.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(
        '',
      )
    },
    [[...bytes], copies, fen, workers],
  )
}

const asBytes = (text) => Buffer.from(text).toString('latin1')

for (const [name, lineEnd] of [
  ['LF', '\n'],
  ['CRLF', '\r\n'],
]) {
  test(`each hit is saved once, as it stood, with ${name}`, async () => {
    const bytes = Buffer.from(`\ufeff${textsOf(lineEnd).join('')}`)
    // The last count leaves some Workers with nothing to read.
    for (const workers of [1, 3, 9]) assert.equal(await search(bytes, workers), asBytes(hitsOf(lineEnd)))
  })
}

test('a cut is the start of the next game, at whatever byte the split and its run-up fall', async () => {
  const texts = [...textsOf('\r\n'), ...textsOf('\n')]
  const size = Buffer.byteLength(texts.join(''))
  const starts = texts.map((_, index) => Buffer.byteLength(texts.slice(0, index).join('')))
  const cuts = await page.evaluate((text) => {
    const file = new Blob([text])
    return Promise.all(Array.from({ length: file.size }, (_, offset) => window.recipe.nextGame(file, offset)))
  }, texts.join(''))
  const expected = Array.from({ length: size }, (_, offset) => starts.find((at) => at >= offset) ?? size)
  assert.deepEqual(cuts, expected)
})

test('a file of several run-ups loses no game, and doubles none', async () => {
  const bytes = Buffer.from(textsOf('\r\n').join(''))
  const copies = Math.ceil((2.5 * MEGABYTE) / bytes.length)
  // A failure of `equal` would print megabytes.
  assert.ok((await search(bytes, 4, { copies })) === asBytes(hitsOf('\r\n')).repeat(copies))
})

test('Windows-1252 is saved unchanged, and an empty file has no hits', async () => {
  const game = '[White "Ren\xe9e"]\n\n1. d4 d5 2. Nf3 {\x93fine\x94} *\n\n'
  assert.equal(await search(Buffer.from(game, 'latin1'), 2, { copies: 3 }), game.repeat(3))
  assert.equal(await search([], 2), '')
})

test('a bad FEN, and a file in UTF-16, are errors that name their cause', async () => {
  const text = textsOf('\n').join('')
  await assert.rejects(search(Buffer.from(text), 2, { fen: 'nonsense' }), /FEN/)
  for (const mark of ['\ufeff', ''])
    await assert.rejects(search(Buffer.from(mark + text, 'utf16le'), 2), /UTF-16/)
})
