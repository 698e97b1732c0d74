// Runs the manual's examples. `expression // => value` is an assertion.
import assert from 'node:assert/strict'
import { existsSync, readFileSync } from 'node:fs'
import { test } from 'node:test'
import { PAGES, ROOT, examplesOf, resultsOf } from './docs.js'

for (const page of PAGES) {
  for (const [index, { code }] of examplesOf(page)
    .filter(({ file }) => !file)
    .entries()) {
    test(`example ${index + 1} of ${page}`, async () => {
      for (const [actual, expected] of await resultsOf(code)) assert.deepEqual(actual, expected)
    })
  }
}

test('links between the pages lead somewhere', () => {
  const links = PAGES.flatMap((page) => {
    const url = new URL(page, ROOT)
    return Array.from(
      readFileSync(url, 'utf8').matchAll(/\]\((?!https?:)([^)]+)\)/g),
      ([, link]) => new URL(link, url),
    )
  })
  assert.ok(links.length > 20)
  for (const link of links) {
    assert.ok(existsSync(link), String(link))
    if (link.hash)
      assert.match(
        readFileSync(link, 'utf8'),
        new RegExp(`^#+ ${link.hash.slice(1).replaceAll('-', '.')}$`, 'im'),
      )
  }
})
