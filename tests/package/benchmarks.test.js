import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { PER_CALL, ratio, regressions, slowestCall } from '../../bench/lib/rows.js'
import { PAGES, recordedRuns } from '../../bench/report/record.js'
import { fillTables } from '../../bench/report/tables.js'

const call = (work, value, theirs) => ({
  work,
  unit: PER_CALL,
  value,
  against: { name: 'peer', value: theirs },
})

test('the tables in the docs are those of the recorded results', () => {
  const unpadded = (page) => page.replace(/\s+/g, ' ').replace(/-{3,}/g, '---')
  for (const path of PAGES) {
    const page = readFileSync(path, 'utf8')
    assert.equal(unpadded(page), unpadded(fillTables(page, recordedRuns())), path)
  }
})

test('the slowest call is one that is behind, if there is one, and keeps its true ratio', () => {
  const calls = [call('level', 20, 5), call('ahead', 100, 900)]
  assert.equal(slowestCall(calls).note, 'level: 15 ns behind, which is level')
  assert.equal(ratio(slowestCall(calls)), 0.25)
  assert.equal(slowestCall([...calls, call('behind', 200, 160)]).note, 'behind: 40 ns behind')
})

test('a ratio is worse than another build’s when it falls by over 5%', () => {
  const before = [call('a', 100, 200), call('b', 100, 200)]
  const after = [call('a', 104, 200), call('b', 108, 200), call('new', 900, 200)]
  assert.deepEqual(regressions(after, before), [after[1]])
})
