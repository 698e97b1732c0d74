// The code of docs/recipes.md, for the tests that go further than a recipe's own examples.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { ROOT } from './docs.js'

/** The first block of code under a heading. */
export function recipeCode(heading) {
  const sections = readFileSync(new URL('docs/recipes.md', ROOT), 'utf8').split(/^## /m)
  const section = sections.find((text) => text.startsWith(`${heading}\n`))
  assert.ok(section, `There is no recipe "${heading}".`)
  return /^```(?:jsx?|svelte|vue)\n(.*?)^```/ms.exec(section)[1]
}

/** Runs a recipe as a module, which also exports these names of its own. */
export function importRecipe(heading, names = []) {
  const resolved = (_, entry) => JSON.stringify(import.meta.resolve(entry))
  const source = `${recipeCode(heading).replace(/'(quintessence-chess[^']*)'/g, resolved)}\nexport { ${names} }`
  return import(`data:text/javascript,${encodeURIComponent(source)}`)
}
