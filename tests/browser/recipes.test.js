// The recipes that need a page, built with Vite as they stand in today's manual and in the released one.
import assert from 'node:assert/strict'
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, describe, test } from 'node:test'
import { build, preview } from 'vite'
import { PATIENCE_MS, launchChromium } from '../../scripts/lib/browsers.js'
import { ROOT } from '../../scripts/lib/run.js'
import { createProject } from '../install/project.js'
import { examplesOf } from '../package/docs.js'

const RELEASED = 'tests/release/e361278/manual/recipes.md'
const STOCKFISH = 'stockfish-19-lite-single'
// The package weighs 161 MB, which is too much for a dependency that `npm start` would install.
const ENGINES = join(createProject({ tools: ['stockfish@19.0.0'] }).path, 'node_modules/stockfish/bin')

const HTML = `<!doctype html><body style="margin: 0"><div id="board" style="width: 400px; height: 400px"></div>
  <input type="file"><progress></progress><output></output>
  ${['board', 'main'].map((name) => `<script type="module" src="./${name}.js"></script>`).join('')}`

/** Lends the tests what they call in the page. */
const MAIN = `import { Game, Position, parsePgn } from 'quintessence-chess'
  import { analyse } from './engine.js'

  async function linesOf(position, depth = 10) {
    const shown = []
    await analyse(position, depth, (...line) => shown.push(line))
    return shown
  }
  Object.assign(window, { Game, Position, parsePgn, analyse, linesOf })`

let page

/** Serves a manual's recipes, and opens them as `page` for the tests of a suite. */
function open(manual, files = {}) {
  let root, server, browser
  before(async () => {
    // Inside the checkout, where the package and chessground resolve.
    mkdirSync(join(ROOT, 'target'), { recursive: true })
    root = mkdtempSync(join(ROOT, 'target', 'recipes-'))
    mkdirSync(join(root, 'public'))
    for (const name of [`${STOCKFISH}.js`, `${STOCKFISH}.wasm`])
      copyFileSync(join(ENGINES, name), join(root, 'public', name))
    for (const { file, code } of examplesOf(manual)) if (file) writeFileSync(join(root, file), code)
    for (const [file, code] of Object.entries({ 'index.html': HTML, 'main.js': MAIN, ...files }))
      writeFileSync(join(root, file), code)
    const config = { root, configFile: false, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } }
    await build(config)
    server = await preview(config)
    browser = await launchChromium()
    page = await browser.newPage()
    page.setDefaultTimeout(PATIENCE_MS)
    await page.goto(server.resolvedUrls.local[0])
  })
  after(async () => {
    await browser?.close()
    await server?.close()
    rmSync(root, { recursive: true })
  })
}

/** A test that runs in the page, and fails if the engine never answers. */
function engineTest(name, run, check) {
  test(name, { timeout: 2 * PATIENCE_MS }, async () => check(await page.evaluate(run)))
}

function boardTest() {
  test('the chessground board plays a move, and then offers Black its moves', async () => {
    const click = (square) =>
      page.mouse.click(25 + 50 * (square.charCodeAt(0) - 97), 425 - 50 * Number(square[1]))
    // chessground draws on the next frame, and hides the marks that it no longer needs.
    const marked = async (kind) => {
      const marks = page.locator(`square.${kind}:visible`)
      await marks.first().waitFor()
      return (await marks.evaluateAll((all) => all.map((square) => square.cgKey))).sort()
    }
    await page.locator('piece.black.knight').first().waitFor()
    await click('e2')
    assert.deepEqual(await marked('move-dest'), ['e3', 'e4'])
    await click('e4')
    assert.deepEqual(await marked('last-move'), ['e2', 'e4'])
    // It reports the move from a 1 ms timer, which a later timer of that length cannot overtake.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1)))
    await click('g8')
    assert.deepEqual(await marked('move-dest'), ['f6', 'h6'])
  })
}

/* global Game, Position, analyse, linesOf, parsePgn */

describe("today's manual", () => {
  open('docs/recipes.md')
  boardTest()

  engineTest(
    'a search that is stopped while Stockfish loads gives way to the next',
    async () => {
      const skipped = []
      analyse(new Position(), 99, (line) => skipped.push(line))
      await new Promise((resolve) => setTimeout(resolve))
      return [skipped, await linesOf(new Position().after('e4'), 4)]
    },
    ([skipped, lines]) => assert.deepEqual([skipped, lines.at(-1)[0].slice(0, 4)], [[], '1...']),
  )

  engineTest(
    "a mate is shown in SAN, and counted from White's side",
    async () => [
      (await linesOf(new Position('4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16'))).at(-1),
      (await linesOf(parsePgn('1. f3 e5 2. g4')[0].end())).at(-1),
      (await linesOf(new Position('4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k').after('Qb8'))).at(-1),
    ],
    (lines) =>
      assert.deepEqual(lines, [
        ['16. Qb8+ Nxb8 17. Rd8#', { mate: 2, depth: 10 }],
        ['2... Qh4#', { mate: -1, depth: 10 }],
        ['1... Nxb8 2. Rd8#', { mate: 1, depth: 10 }],
      ]),
  )

  engineTest(
    'node.evaluation takes each score, which is in pawns for White whoever moves',
    async () => {
      const node = new Game().root.add('e4')
      const scores = []
      for (const turn of 'wb') {
        const queenUp = new Position(`rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR ${turn} KQkq`)
        for (const [, score] of await linesOf(queenUp, 6))
          scores.push([(node.evaluation = score), node.evaluation])
      }
      return scores
    },
    (scores) => {
      assert.deepEqual([...new Set(scores.map(([{ depth }]) => depth))], [1, 2, 3, 4, 5, 6])
      for (const [given, read] of scores) {
        assert.deepEqual(read, given)
        assert.ok(given.pawns > 3 && given.pawns < 20, `${given.pawns}`)
      }
    },
  )

  engineTest(
    'castling reaches the engine and comes back, in both kinds of chess',
    async () => [
      (await linesOf(new Position('2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1', { chess960: true }))).at(-1)[0],
      (await linesOf(parsePgn('1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O')[0].end())).at(-1)[0].slice(0, 4),
    ],
    (lines) => assert.deepEqual(lines, ['1. O-O-O#', '4...']),
  )

  engineTest(
    'a new search stops the last, whose late lines are not shown',
    async () => {
      const [position, skipped] = [new Position(), []]
      await new Promise((resolve) => analyse(position, 99, () => resolve()))
      analyse(position, 99, (line) => skipped.push(line))
      position.make('e4')
      return [skipped, (await linesOf(position)).every(([line]) => line.startsWith('1... '))]
    },
    (result) => assert.deepEqual(result, [[], true]),
  )

  engineTest(
    'a finished game shows no line',
    () => linesOf(parsePgn('1. f3 e5 2. g4 Qh4#')[0].end()),
    (lines) => assert.deepEqual(lines, []),
  )

  engineTest(
    'a position that Stockfish refuses is reported, and the next is analysed',
    async () => {
      const results = []
      for (const fen of [
        'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKQNR w KQkq',
        '4k3/8/8/8/8/P7/PPPPPPPP/4K3 w',
      ]) {
        results.push(await linesOf(new Position(fen)).catch((error) => error.message))
        results.push((await linesOf(parsePgn('1. f3 e5 2. g4')[0].end(), 3)).at(-1)[0])
      }
      return results
    },
    ([pieces, next, pawns, last]) => {
      assert.equal(pieces, 'Stockfish stopped: Unsupported position. Too many pieces for WHITE.')
      assert.match(pawns, /^Stockfish stopped: .*pawns/)
      assert.deepEqual([next, last], ['2... Qh4#', '2... Qh4#'])
    },
  )

  test('an engine that does not load is reported', { timeout: 2 * PATIENCE_MS }, async () => {
    await page.route(`**/${STOCKFISH}.js`, (route) => route.fulfill({ status: 404 }))
    await page.reload()
    const message = await page.evaluate(() => linesOf(new Position()).catch((error) => error.message))
    assert.equal(message, 'Stockfish stopped: it did not load')
  })
})

describe('the released manual', () => {
  open(RELEASED, {
    'index.html': `${HTML}<script type="module" src="./count.js"></script>`,
    'state.jsx': /^```jsx\n(.*?)^```/ms.exec(readFileSync(join(ROOT, RELEASED), 'utf8'))[1],
    'main.js': `${MAIN}
      import { createElement } from 'react'
      import { createRoot } from 'react-dom/client'
      import { Analyse, Play } from './state.jsx'
      for (const [id, component] of Object.entries({ Analyse, Play })) {
        const element = document.body.appendChild(Object.assign(document.createElement('div'), { id }))
        createRoot(element).render(createElement(component))
      }`,
  })
  boardTest()

  test('the Worker counts the results of a file', async () => {
    const buffer = Buffer.from('1. e4 1-0 1. d4 1-0 1. c4 0-1 1. Ke2 *')
    await page.setInputFiles('input', { name: 'games.pgn', mimeType: 'text/plain', buffer })
    await page.locator('output:not(:empty)').waitFor()
    assert.equal(await page.textContent('output'), '1-0,2; 0-1,1; unreadable,1')
    assert.equal(await page.locator('progress').evaluate((bar) => bar.value), 1)
  })

  engineTest(
    'Stockfish finds a mate',
    async () => (await linesOf(parsePgn('1. f3 e5 2. g4')[0].end())).at(-1),
    (line) => assert.deepEqual(line, ['2... Qh4#', { mate: -1 }]),
  )

  test('the React components play moves', async () => {
    const press = (id, name) => page.locator(id).getByRole('button', { name, exact: true }).click()
    for (const name of ['e4', 'e5', 'Nf3']) await press('#Play', name)
    for (const name of ['e4', 'e5', 'Back', 'c5']) await press('#Analyse', name)
    assert.match(await page.textContent('#Analyse pre'), /\n1\. e4 e5 \(1\.\.\. c5\) \*/)
  })
})
