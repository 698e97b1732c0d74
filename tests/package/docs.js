import assert from 'node:assert/strict'
import { readFileSync, readdirSync } from 'node:fs'

export const ROOT = new URL('../../', import.meta.url)
export const PAGES = [
  'README.md',
  ...readdirSync(new URL('docs', ROOT))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]

/** A page's JavaScript. A block that starts with a file's name belongs in a browser. */
export function examplesOf(page) {
  const text = readFileSync(new URL(page, ROOT), 'utf8')
  return Array.from(text.matchAll(/^```js\n(.*?)^```/gms), ([, code]) => ({
    code,
    file: /^\/\/ (\S+\.js)\n/.exec(code)?.[1],
  }))
}

/** Runs an example, and returns the value of each `expression // => value` with the one that it promises. */
export async function resultsOf(code) {
  const program = code
    .replace(/'(quintessence-chess[^']*)'/g, (_, entry) => JSON.stringify(import.meta.resolve(entry)))
    .replace(/^ *(.+) \/\/ => (.+)$/gm, (_, expression, value) => {
      return `;results.push([${expression}, ${value}, ${JSON.stringify(expression)}]);`
    })
  const source = `export const results = [];\n${program}`
  const { results } = await import(`data:text/javascript,${encodeURIComponent(source)}`)
  assert.equal(results.length, code.split('// =>').length - 1)
  return results
}
