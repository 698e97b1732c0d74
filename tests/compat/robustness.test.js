// Bad input, long input, and a wasm module that stops.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Chess, Move, loaded, played } from './support.js'

// The module starts on first use, so this is in time to let a test stop any call.
let callsUntilTrap = Infinity
WebAssembly.Instance = class extends WebAssembly.Instance {
  get exports() {
    const trapping =
      (call) =>
      (...args) => {
        const result = call(...args)
        if (callsUntilTrap-- === 0) throw new WebAssembly.RuntimeError('unreachable')
        return result
      }
    const entries = Object.entries(super.exports)
    return Object.fromEntries(
      entries.map(([name, part]) => [name, typeof part === 'function' ? trapping(part) : part]),
    )
  }
}

const state = (chess) => [chess.fen(), chess.pgn()]

test('wherever a trap comes, the game is as before the call, and so is any other', () => {
  const calls = [
    ['move', 'Nf3'],
    ['move', 'g1f3'],
    ['undo'],
    ['remove', 'a2'],
    ['moves', { verbose: true }],
    ['pgn'],
    ['load', 'k7/8/8/8/8/8/8/K7 w'],
  ]
  for (const isEdited of [false, true]) {
    for (const [method, ...args] of calls) {
      for (let delay = 0, trapped = true; trapped; delay++) {
        const [chess, other] = [played('e4 e5'), played('d4')]
        if (isEdited) chess.remove('h7')
        const before = [state(chess), state(other)]
        callsUntilTrap = delay
        try {
          chess[method](...args)
          trapped = false
          assert.ok(delay > 0)
        } catch (error) {
          assert.equal(error.code, 'internal')
          assert.deepEqual([state(chess), state(other)], before, `${method}, at call ${delay}`)
        } finally {
          callsUntilTrap = Infinity
        }
      }
    }
  }
})

test('no argument reaches a trap, or leaves a game that cannot be read', () => {
  const junk = [
    undefined,
    null,
    NaN,
    -1,
    2 ** 53,
    1n,
    '',
    '\ud800',
    'x'.repeat(5000),
    '__proto__',
    {},
    [],
    () => {},
    'e4',
    'w',
  ]
  const methods = []
  for (let type = Chess; type.prototype; type = Object.getPrototypeOf(type))
    methods.push(...Object.getOwnPropertyNames(type.prototype).filter((name) => name !== 'constructor'))
  const other = played('d4')
  for (const method of methods) {
    for (const first of junk) {
      for (const second of [...junk, { skipValidation: true, chess960: first }]) {
        const chess = played('e4')
        try {
          chess[method](first, second)
        } catch (error) {
          assert.notEqual(error.code, 'internal', method)
        }
        assert.equal(new Chess(chess.fen(), { skipValidation: true }).fen(), chess.fen())
      }
    }
  }
  assert.deepEqual(other.history(), ['d4'])
  assert.throws(() => new Chess().perft(21), { code: 'limit-exceeded' })
  assert.throws(() => new Move(new Chess(), { from: 0, to: 1 }), /^Error: Invalid move/)
  assert.throws(() => new Move(new Chess(), 5), TypeError)
  for (const chess of [undefined, null, other.fen(), { fen: () => other.fen() }])
    assert.throws(() => new Move(chess, { from: 100, to: 68 }), /^TypeError: A Move needs a Chess/)
})

test('names that objects inherit are ordinary headers', () => {
  for (const name of ['__proto__', 'constructor', 'toString']) {
    const chess = new Chess()
    assert.equal(chess.removeHeader(name), false)
    chess.setHeader(name, 'x')
    const headers = loaded(chess.pgn()).getHeaders()
    assert.deepEqual(Object.entries(headers).at(-1), [name, 'x'])
    assert.equal(Object.getPrototypeOf(headers), Object.prototype)
    assert.equal(chess.removeHeader(name), true)
    assert.equal(chess.pgn(), new Chess().pgn())
  }
})

// At these sizes, work that grew with the square of the input would take minutes.
test('long games and long text take linear time', () => {
  const start = performance.now()
  const chess = loaded('Nf3 {a} Nf6 Ng1 Ng8 '.repeat(25_000))
  assert.equal(loaded(chess.pgn({ maxWidth: 80 })).getComments().length, 25_000)
  assert.ok(chess.isThreefoldRepetition())
  chess.reset()
  for (let round = 0; round < 20_000; round++) {
    chess.move(null)
    chess.remove('e4')
  }
  assert.equal(chess.history().length, 20_000)

  const size = 300_000
  assert.equal(loaded(`e4 ${'(d4 '.repeat(size)}${')'.repeat(size)}`).history().length, 1)
  assert.equal(loaded(`[A "${'\\"'.repeat(size)}"]`).getHeaders().A.length, size)
  for (const unit of ['{', ' ', '[A "\\"', '[A "\\"]', '1', '.', '!', 'e4', '(', '$1', '{}', '\n', 'K']) {
    const text = `${unit.repeat(size)}\0`
    assert.throws(() => chess.loadPgn(text), { name: 'SyntaxError' })
    assert.throws(() => chess.move(text), { name: 'Error' })
    assert.throws(() => chess.load(text), { name: 'Error' })
    chess.load(text, { skipValidation: true })
  }
  assert.ok(performance.now() - start < 60_000)
})
