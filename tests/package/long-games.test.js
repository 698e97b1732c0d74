// The longest game that may be read, in a process with a cap on heap and time.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'
import { Position } from 'quintessence-chess'

const SHUFFLE = ['Nf3', 'Nf6', 'Ng1', 'Ng8']

test('at the end of 16 MB of moves, a position answers about its history', () => {
  const program = `
    import { parsePgn } from 'quintessence-chess'
    const end = parsePgn('Nf3 Nf6 Ng1 Ng8 '.repeat(2 ** 20 - 1))[0].end()
    const sample = (list) => [list.length, ...list.slice(-2)]
    const answers = [end.outcome(), end.clone().lastMove().san, end.uciPosition().length]
    answers.push(sample(end.sanHistory()), sample(end.toJSON().moves), end.history().length)
    console.log(JSON.stringify(answers))`
  const args = ['--max-old-space-size=256', '--input-type=module', '--eval', program]
  const output = execFileSync(process.execPath, args, {
    cwd: new URL('.', import.meta.url),
    timeout: 120_000,
  })
  const plies = 4 * (2 ** 20 - 1)
  assert.deepEqual(JSON.parse(output), [
    { winner: null, reason: 'fivefold-repetition' },
    'Ng8',
    'position startpos moves'.length + 5 * plies,
    [plies, 'Ng1', 'Ng8'],
    [plies, 'f3g1', 'f6g8'],
    plies,
  ])
})

test('a long history is taken back whole, by a position and by its copy', () => {
  const position = new Position()
  const codes = Array.from({ length: 5000 }, (_, ply) => position.make(SHUFFLE[ply % 4]))
  const copy = position.clone()
  for (const each of [position, copy]) {
    assert.deepEqual([each.history(), each.repetitions()], [codes, 1251])
    assert.deepEqual(codes.map(() => each.unmake()).reverse(), codes)
    assert.deepEqual([each.unmake(), each.fen()], [undefined, new Position().fen()])
  }
})
