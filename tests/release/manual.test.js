// The examples of the released manual give the results that it promised. Those for a page run in tests/browser.
import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { test } from 'node:test'
import { isDeepStrictEqual } from 'node:util'
import { ROOT, examplesOf, resultsOf } from '../package/docs.js'

const MANUAL = 'tests/release/e361278/manual/'

const DEAD = { winner: null, reason: 'dead-position' }

/** Results that were wrong, by page, each as its expression and today's value. The changelog has each. */
const CORRECTED = {
  'api.md': [['wall.outcome()', DEAD]],
  'endings.md': [['wall.outcome()', DEAD]],
  'games.md': [
    ['game.version', 2],
    ['game.version', 3],
  ],
}

for (const page of readdirSync(new URL(MANUAL, ROOT))) {
  const examples = examplesOf(MANUAL + page).filter(({ file }) => !file)
  test(`the ${examples.length} examples of ${page}`, async () => {
    const corrections = [...(CORRECTED[page] ?? [])]
    for (const { code } of examples) {
      for (const [actual, promised, expression] of await resultsOf(code)) {
        const isCorrected = corrections[0]?.[0] === expression && !isDeepStrictEqual(actual, promised)
        assert.deepEqual(actual, isCorrected ? corrections.shift()[1] : promised, expression)
      }
    }
    assert.deepEqual(corrections, [], 'These are listed as corrected, and have not changed')
  })
}
