// A sample of the labelled positions of Miguel Ambrona's Chess Unwinnability Analyzer.
// `npm run bench -- unwinnability` asks about them all, with a far larger budget.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { checkedVerdict, labelledQuestions, reflections } from '../../bench/lib/unwinnability.js'
import { BUILDS } from '../package/support.js'
import { dataFile } from './support.js'

const QUESTIONS = labelledQuestions(String(dataFile('unwinnability.txt')))

test('a flag fall is a draw in nearly every labelled position where the other side cannot mate', (context) => {
  const [, { Position }] = BUILDS[0]
  const draws = QUESTIONS.filter(({ canMate }) => !canMate)
  const losses = draws.filter(({ fen, color }) => {
    const { reason } = new Position(fen).outcome({ outOfTime: color === 'w' ? 'b' : 'w' })
    return reason === 'timeout'
  })
  assert.ok(draws.length > 1500 && losses.length <= 25, `${losses.length} of ${draws.length}`)
  context.diagnostic(`${losses.length} of ${draws.length} are scored as losses`)
})

for (const [backend, { Position, parsePgn }] of BUILDS) {
  test(`a sample gets no wrong verdict in ${backend}, also swapped and mirrored`, (context) => {
    const sample = QUESTIONS.filter((_, index) => index % 11 === 0).flatMap(reflections)
    const decided = sample.filter((question) => checkedVerdict(Position, question) !== 'unknown').length
    assert.ok(sample.length > 1200 && decided > 0.92 * sample.length, `${decided} of ${sample.length}`)
    context.diagnostic(`${decided} of ${sample.length} decided`)
  })

  test(`isDead() holds for no live position in ${backend}, and for most dead ones`, () => {
    const dead = QUESTIONS.flatMap(reflections).filter(({ fen }) => new Position(fen).isDead())
    assert.deepEqual(
      dead.filter(({ canMate }) => canMate),
      [],
    )
    assert.ok(dead.length >= 600 * 2 * 4, `${dead.length}`)
  })

  test(`the last position of each real game is decided in ${backend}`, () => {
    const games = ['twic.pgn', 'lichess.pgn'].flatMap((name) => parsePgn(dataFile(name)))
    assert.equal(games.length, 1548)
    for (const fen of games.map((game) => game.end().fen())) {
      for (const color of ['w', 'b'])
        assert.notEqual(checkedVerdict(Position, { fen, color }), 'unknown', fen)
    }
  })
}
