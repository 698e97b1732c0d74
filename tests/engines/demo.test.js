// The demo's main paths in WebKit, with real input events.
import assert from 'node:assert/strict'
import { after, before, describe, test } from 'node:test'
import { serveSite } from '../browser/support/site.js'
import { START } from '../package/support.js'
import { released } from '../release/support.js'
import { eventually, launchWebKit } from './webkit.js'

const AFTER_E4 = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1'
/** WebDriver's codes. */
const KEYS = { enter: '\ue007', control: '\ue009', left: '\ue012' }

const square = (name) => `document.querySelector('[data-square=${name}]')`
const named = (selector, pattern) => `[...document.querySelectorAll('${selector}')].find((element) =>
  ${pattern}.test((element.getAttribute('aria-label') ?? element.labels[0]?.textContent ?? element.textContent).trim()))`
const box = (label) => named('input, textarea', `/^${label}$/`)

let site
before(async () => (site = await serveSite()))
after(() => site?.close())

for (const simd of [true, false]) {
  describe(simd ? 'WebKit' : 'WebKit without SIMD', () => {
    let webkit
    before(async () => (webkit = await launchWebKit({ simd })))
    after(() => webkit?.close())

    const text = (label) => webkit.evaluate(`${box(label)}.value`)
    const shows = (fen) => eventually(async () => assert.equal(await text('FEN'), fen))

    function find(expression) {
      return eventually(
        async () => (await webkit.evaluate(expression)) ?? assert.fail(`There is no ${expression}`),
      )
    }

    async function open(link = '', fen = START) {
      await webkit.open('about:blank')
      await webkit.open(site.url + link)
      await shows(fen)
    }

    /** Presses on the first element and lets go on the last. */
    async function pointer(...path) {
      const moves = []
      for (const expression of path)
        moves.push({ type: 'pointerMove', origin: await find(expression), x: 0, y: 0 })
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }))
      const actions = [moves[0], down, ...moves.slice(1), up]
      await webkit.send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] })
    }

    /** Presses each chord in turn. A chord is a string of the keys that are held together. */
    function press(...chords) {
      const each = (chord, type) => Array.from(chord, (value) => ({ type, value }))
      const actions = chords.flatMap((chord) => [
        ...each(chord, 'keyDown'),
        ...each(chord, 'keyUp').reverse(),
      ])
      return webkit.send('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] })
    }

    async function replace(label, typed) {
      await webkit.evaluate(`${box(label)}.focus()`)
      await press(`${KEYS.control}a`, ...typed)
    }

    test('a piece is dragged, and the move survives a reload', async () => {
      await open()
      await pointer(square('e2'), square('e3'), square('e4'))
      await shows(AFTER_E4)
      await eventually(async () => assert.match(await webkit.evaluate('location.hash'), /e2e4/))
      await webkit.send('refresh')
      await shows(AFTER_E4)
      assert.match(await text('PGN'), /1\. e4/)
    })

    if (!simd) return

    test('a FEN is typed, and a pawn promotes by clicks', async () => {
      await open()
      await replace('FEN', `7k/P7/8/8/8/8/8/K7 w${KEYS.enter}`)
      await shows('7k/P7/8/8/8/8/8/K7 w - - 0 1')
      for (const target of [square('a7'), square('a8'), named('button', /promote to rook/i)])
        await pointer(target)
      await shows('R6k/8/8/8/8/8/8/K7 b - - 0 1')
    })

    test('a PGN is typed, and keeps its notes', async () => {
      await open()
      await replace('PGN', '1. e4 {the king} (1. d4) *')
      await press(KEYS.control + KEYS.enter)
      await eventually(async () => assert.match(await text('PGN'), /\[Event [^]*\{ the king \} \(1\. d4\)/))
      await shows(AFTER_E4)
    })

    test('the arrow key steps back, and another move starts a variation', async () => {
      await open('#moves=e2e4', AFTER_E4)
      await press(KEYS.left)
      await shows(START)
      await pointer(square('d2'), square('d3'), square('d4'))
      await eventually(async () => assert.match(await text('PGN'), /1\. e4 \(1\. d4\)/))
    })

    test('no line is lost to a new game, a reload and two entries back', async () => {
      await open('#moves=e2e4&ply=0')
      await pointer(square('d2'), square('d3'), square('d4'))
      await pointer(named('button', /^New game$/))
      await webkit.send('refresh')
      await shows(START)
      await webkit.evaluate('history.go(-2)')
      await eventually(async () => assert.match(await text('PGN'), /1\. e4 \(1\. d4\)/))
    })

    test('the links of the releases open', async () => {
      const links = ['links.json', 'e361278/links.json'].flatMap((file) => JSON.parse(released(file)))
      for (const { link, fen } of links) await open(link, fen)
    })
  })
}
