// The public API keeps all that release f88e04d had, and any change to it shows in api/.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { crateReport } from '../../scripts/api/crate.js'
import { packageReport } from '../../scripts/api/package.js'
import { ROOT } from '../../scripts/lib/run.js'
import { crateBreaks, packageBreaks, withoutSliceMethods } from './reports.js'
import { released } from './support.js'

for (const [file, report, breaks] of [
  ['api/package.txt', await packageReport(), packageBreaks],
  ['api/crate.txt', crateReport(), crateBreaks],
]) {
  test(`nothing in the released ${file} is removed or narrowed`, () => {
    assert.deepEqual(breaks(released(file), report), [])
  })

  test(`${file} is current; if the change is meant, run \`npm run api\``, () => {
    const lines = (text) => withoutSliceMethods(text).split('\n')
    assert.deepEqual(lines(report), lines(readFileSync(join(ROOT, file), 'utf8')))
  })
}
