// `loadPgn` of huge texts, each in its own process under a cap on heap and time.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'
import { ENTRY } from './support.js'

const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8 '
const MB = 2 ** 20

/** Loads `head`, `count` times `unit`, and `tail` over 1. d4. Gives `read(chess)`, or the error and what is left. */
function capped([head, unit, count, tail], read, options) {
  const program = `import { Chess } from '${ENTRY}'
    const [head, unit, count, tail, options = {}] = JSON.parse(process.argv[1])
    const chess = new Chess()
    chess.move('d4')
    let result
    try {
      chess.loadPgn(head + unit.repeat(count) + tail, options ?? {})
      result = (${read})(chess)
    } catch ({ name, code, message }) {
      result = [code ?? name, message, chess.history().slice(0, 2)]
    }
    console.log(JSON.stringify(result))`
  const input = JSON.stringify([head, unit, count, tail, options])
  const args = ['--max-old-space-size=256', '--input-type=module', '--eval', program, input]
  return JSON.parse(
    execFileSync(process.execPath, args, { cwd: new URL('.', import.meta.url), timeout: 60_000 }),
  )
}

const refusal = (limit) => ['limit-exceeded', `The PGN is past the limit of ${limit}`, ['d4']]

test('a text past a limit is refused by its name, and changes nothing', () => {
  assert.deepEqual(capped(['', SHUFFLE, MB / 4, '']), refusal('300000 half-moves'))
  assert.deepEqual(capped(['', SHUFFLE, 75_000, 'e4']), refusal('300000 half-moves'))
  assert.deepEqual(capped(['e4 {', 'x', 4 * MB - 4, '}']), refusal('4194304 characters'))
  const tags = (count) => [Array.from({ length: count }, (_, index) => `[T${index} "x"]`).join(''), '', 0, '']
  assert.equal(
    capped(tags(1024), (chess) => chess.getHeaders().T1023),
    'x',
  )
  assert.deepEqual(capped(tags(1025)), refusal('1024 tags'))
})

test('the longest game, with a comment on each move, can be read and written', () => {
  const read = (chess) => [
    chess.getComments().length,
    chess.pgn({ maxWidth: 80 }).slice(-9),
    chess.isGameOver(),
  ]
  assert.deepEqual(capped(['', SHUFFLE.replaceAll(' ', ' {note} '), 75_000, ''], read), [
    300_000,
    ' {note} *',
    true,
  ])
})

test('a tag may hold millions of escapes', () => {
  for (const escape of ['\\"', '\\\\', '\\n']) {
    const length = capped(['[A "', escape, 2 * MB - 4, '"]'], (chess) => chess.getHeaders().A.length)
    assert.equal(length, (2 * MB - 4) * (escape === '\\n' ? 2 : 1))
  }
})

test('millions of comments, line breaks, glyphs or variations give an answer', () => {
  const read = (chess) => [chess.history(), chess.getComment()?.length ?? 0]
  for (const [text, length, options] of [
    [['e4 ', '{a}', MB, ''], 2 * MB - 1],
    [['e4 {', 'a\n', 2 * MB - 4, '}'], 4 * MB - 8],
    [['e4', '|', 4 * MB - 4, ''], 0, { newlineChar: '\\|' }],
    [['e4 ', '$1', MB, ''], 0],
    [['e4 ', '(d4)', MB - 1, ''], 0],
  ]) {
    assert.deepEqual(capped(text, read, options), [['e4'], length], text[1])
  }
  assert.equal(capped(['', '\n', 4 * MB - 4, '}'])[0], 'SyntaxError')
})
