import assert from 'node:assert/strict'
import { AFTER_E4, demoTests, eventually } from './support/demo.js'

const test = demoTests()
const MARKUP = '<b>x</b>'

async function assertInert(demo) {
  assert.equal(await demo.page.locator('b').count(), 0)
}

test('markup in a FEN or a typed move is shown as text', async (demo) => {
  await demo.loadFen(`7k/8/8/8/8/8/8/K7 ${MARKUP} - - 0 1`)
  await demo.says('fen-note', /<b>x<\/b>/)
  await demo.type(MARKUP)
  await demo.says('note', /<b>x<\/b>/)
  await assertInert(demo)
})

test('markup in a PGN is shown as text', async (demo) => {
  const game = `[White "${MARKUP}"]\n[Result "${MARKUP}"]\n\n1. e4 {</textarea>${MARKUP}} e5 *\n\n`
  await demo.loadPgn(game + game)
  await demo.says('bottom-player', MARKUP)
  await demo.says('pgn-game', /<b>x<\/b>/)
  await demo.says('moves', /<\/textarea><b>x<\/b>/)
  assert.match(await demo.pgnBox.inputValue(), /<\/textarea><b>x<\/b>/)
  await assertInert(demo)
  await demo.loadPgn(`[Variant "${MARKUP}"]\n\n1. e4 *`)
  await demo.says('pgn-note', /<b>x<\/b>/)
  await assertInert(demo)
})

test('markup in the URL is shown as text', async (demo) => {
  for (const field of ['fen=7k/8/8/8/8/8/8/K7_', 'moves=', 'variant=']) {
    await demo.open(`#${field}${encodeURIComponent(MARKUP)}`)
    await demo.says('note', /<b>x<\/b>/)
    await assertInert(demo)
  }
})

// Every other test runs under this policy, and fails on a breach of it.
test('the site declares a policy of self and wasm, and the browser enforces it', async (demo) => {
  const policy = await demo.page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content')
  assert.match(policy, /default-src 'self';/)
  const sources = policy.split('; ').flatMap((directive) => directive.split(' ').slice(1))
  assert.deepEqual([...new Set(sources)].sort(), ["'none'", "'self'", "'wasm-unsafe-eval'"])

  const ran = await demo.page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }))
    return 'ran' in window
  })
  assert.equal(ran, false)
  await eventually(() => assert.match(demo.problems.pop() ?? '', /Content Security Policy/))
})

test('a failure to fetch the wasm is told in plain words, and can be retried', async (demo) => {
  await demo.page.route('**/*.wasm', (route) => route.fulfill({ status: 200, body: 'not wasm' }))
  await demo.page.reload()
  await demo.says('status', 'The board could not be loaded')
  await demo.says('failure-cause', 'A part of this page did not arrive. Check your connection.')
  assert.ok(await demo.fenBox.isDisabled())
  await demo.page.unroute('**/*.wasm')
  await demo.button('Try again').click()
  await demo.ready()
  await demo.drag('e2', 'e4')
  await demo.shows(AFTER_E4)
})

test('a browser without WebAssembly is told so', async (demo) => {
  await demo.page.addInitScript('delete window.WebAssembly')
  await demo.page.reload()
  await demo.says('failure-cause', /has WebAssembly turned off/)
})
