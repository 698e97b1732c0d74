import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { parsePgn } from 'chessops/pgn'
import { plainPgn, randomGames } from '../../bench/lib/random-games.js'
import { PER_CALL, ratio, regressions, slowestCall } from '../../bench/lib/rows.js'
import { checkHits, searchesOf } from '../../bench/lib/searches.js'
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

test('a table gives each piece of work one line, with its ratio to each peer in each engine', () => {
  const row = (value, name, theirs) => ({ work: 'w', unit: 'M/s', value, against: { name, value: theirs } })
  const runs = [
    { group: 'g', engine: 'One', rows: [row(12, 'a', 6), row(12, 'b', 4)] },
    { group: 'g', engine: 'Two', rows: [row(20, 'a', 5), row(20, 'b', 40)] },
  ]
  assert.deepEqual(fillTables('<!-- results: g -->\n<!-- end -->', runs).split('\n').slice(2, 5), [
    '| Work | Ours | Against | One | Two |',
    '| --- | --- | --- | --- | --- |',
    '| w | 12 M/s | a<br>b | **2×**<br>**3×** | **4×**<br>**0.500×** |',
  ])
})

test('a search must find the games that reach its position, by any order of moves, and no other', () => {
  const line = randomGames(1)[0]
  const shuffle = ['Nf3', 'Nf6', 'Ng1', 'Ng8']
  const games = [line, [...shuffle, ...line.slice(0, 4)], line.slice(0, 3)]
  const [target] = searchesOf(games.map(plainPgn).join('')).targets
  const [first, later, short] = parsePgn(games.map(plainPgn).join('')).map(({ headers }) => headers)
  checkHits('It', target, [first, later])
  assert.throws(() => checkHits('It', target, [first]), /It found 1 games/)
  assert.throws(() => checkHits('It', target, [first, short]), /It found 2 games/)
})
