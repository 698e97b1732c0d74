// Test runners with a simulated page. Their globals come from another realm, and Jest's lack the text codecs.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { PLAY, PLAYED_LIGHT, PLAY_LIGHT, played } from './programs.js'
import { createProject } from './project.js'

/** Tests for a file in which each of `ENTRIES` is loaded. */
const TESTS = `${PLAY}
${PLAY_LIGHT}
  test('there is a page', () => expect(document.body.tagName).toBe('BODY'))
  test('default', () => expect(play(api)).toEqual(${JSON.stringify(played('simd128'))}))
  test('scalar', () => expect(play(scalar)).toEqual(${JSON.stringify(played('scalar'))}))
  test('slim', async () => {
    await slim.init()
    expect(play(slim)).toEqual(${JSON.stringify(played('simd128'))})
  })
  test('core', () => expect(playLight(core)).toEqual(${JSON.stringify(PLAYED_LIGHT)}))
  test('chess', () => expect(playLight(chess)).toEqual(${JSON.stringify(PLAYED_LIGHT)}))
  test('errors', () => {
    expect(() => new api.Position().make('é𝄞4')).toThrow(api.ChessError)
    expect(() => new api.Position().make('é𝄞4')).toThrow('é𝄞4')
  })
  test('a stream in Windows-1252', async () => {
    const bytes = Uint8Array.from('[White "\\x8aimon"] 1. e4 *', (character) => character.charCodeAt(0))
    const names = []
    for await (const game of api.readPgn([bytes.subarray(0, 9), bytes.subarray(9)])) names.push(game.tags.get('White'))
    expect(names).toEqual(['Šimon'])
  })
  test('a file', async () => {
    const plies = []
    for await (const game of api.readPgn(new File(['1. e4 e5 *'], 'a.pgn'))) plies.push(game.mainline().length)
    expect(plies).toEqual([2])
  })
  test('buffers', () => expect(new api.Position().legalMovesInto(new Uint16Array(api.MAX_MOVES))).toBe(20))
`
const COUNT = TESTS.match(/^ {2}test\(/gm).length

const ENTRIES = Object.entries({
  api: 'quintessence-chess',
  core: 'quintessence-chess/core',
  chess: 'quintessence-chess/chess',
  scalar: 'quintessence-chess/scalar',
  slim: 'quintessence-chess/slim',
})

function assertPassed(output, count) {
  const { numPassedTests, numTotalTests } = JSON.parse(output)
  assert.deepEqual([numPassedTests, numTotalTests], [count, count])
}

/** Both would otherwise allow a test five seconds. */
const PATIENCE = '--testTimeout=120000'

test('Jest', () => {
  const loading = ENTRIES.map(([name, entry]) => `const ${name} = require('${entry}')\n`).join('')
  const own = `
    test('no codecs', () => expect(typeof TextDecoder + typeof TextEncoder).toBe('undefinedundefined'))`
  const project = createProject({
    tools: ['jest@30.5.2', 'jest-environment-jsdom@30.5.2'],
    files: { 'package.json': { private: true }, 'chess.test.js': loading + TESTS + own },
  })
  assertPassed(project.npx('jest', '--env=jsdom', '--no-cache', '--json', PATIENCE), COUNT + 1)
})

test('Vitest', () => {
  const loading = ENTRIES.map(([name, entry]) => `import * as ${name} from '${entry}'\n`).join('')
  const project = createProject({
    // Their newest major versions need Node 22.
    tools: ['vitest@4.1.12', 'jsdom@27.3.0'],
    files: { 'chess.test.js': `import { expect, test } from 'vitest'\n${loading}${TESTS}` },
  })
  assertPassed(project.npx('vitest', 'run', '--environment=jsdom', '--reporter=json', PATIENCE), COUNT)
})
