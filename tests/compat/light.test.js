// The other files again, on the `/chess` entry.
import assert from 'node:assert/strict'
import { test } from 'node:test'

process.env.COMPAT_ENTRY = 'quintessence-chess/chess'
const { Chess, loaded } = await import('./support.js')

// The first must hook into wasm before any test starts it.
for (const name of 'robustness additions chess corrections differential limits objects text'.split(' '))
  await import(`./${name}.test.js`)

test('it leaves out the conversions', () => {
  assert.deepEqual([Chess.prototype.toGame, Chess.prototype.toPosition], [undefined, undefined])
})

test('move numbers that go back are refused, in words that name the main entry', () => {
  assert.throws(() => loaded('1. e4 e5 12. Nf3 Nc6 3. Bb5'), /main entry, 'quintessence-chess'/)
})
