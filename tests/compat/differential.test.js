// Drives chess.js and this package through the same random calls. For a long run, or another one:
//
//     COMPAT_SEQUENCES=20000 COMPAT_SEED=2 node --test tests/compat/differential.test.js
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { inspect } from 'node:util'
import * as theirs from 'chess.js'
import { Calls } from './calls.js'
import { excuseFor } from './differences.js'
import { Duel, shown } from './duel.js'
import { ours } from './support.js'

const SEQUENCES = Number(process.env.COMPAT_SEQUENCES ?? 250)
const SEED = Number(process.env.COMPAT_SEED ?? 1)
const CALLS_IN_SEQUENCE = 120
const MAY_CHANGE_GAME = /^(load|put|remove|delete|set|move$|undo|getComments)/

/** Runs until the two games part ways over a listed difference. */
function runSequence(seed, tally) {
  const calls = new Calls(seed)
  const start = calls.begin()
  const duel = new Duel()
  const log = []
  for (let step = 0; step < CALLS_IN_SEQUENCE; step++) {
    const [method, ...args] = step === 0 ? ['load', start] : calls.next(duel.ours)
    log.push([method, ...args])
    const call = duel.call(method, args, calls.usedJunk)
    tally.methods.add(method)
    tally.calls++
    if (shown(call.ours) === shown(call.theirs)) {
      duel.follow(call)
      continue
    }

    const name = excuseFor(call)
    if (!name) {
      const recent = inspect(log.slice(-6), { depth: 3, breakLength: 200 })
      assert.fail(
        `Sequence ${seed}, from ${call.before.fen}\n${recent}\nours:   ${shown(call.ours)}\ntheirs: ${shown(call.theirs)}`,
      )
    }
    tally.differences[name] = (tally.differences[name] ?? 0) + 1
    if (MAY_CHANGE_GAME.test(method) || duel.theirs.fen() !== call.before.fen) return
  }
}

test('random calls show only the listed differences', (t) => {
  const tally = { calls: 0, methods: new Set(), differences: {} }
  for (let index = 0; index < SEQUENCES; index++) runSequence(SEED * 1_000_000 + index, tally)
  t.diagnostic(`${tally.calls} calls; differences: ${JSON.stringify(tally.differences)}`)

  const methods = Object.getOwnPropertyNames(theirs.Chess.prototype).filter(
    (name) => !/^(_|constructor)/.test(name),
  )
  assert.deepEqual([...tally.methods].sort(), methods.sort())
})

test('validateFen agrees on spoiled FENs', () => {
  const calls = new Calls(SEED)
  const chess = new ours.Chess()
  for (let index = 0; index < SEQUENCES * 40; index++) {
    const fen = calls.spoiledFen(calls.fen(chess), [...'pPkKqQx/ \t-+.0189e36wbé'])
    assert.deepEqual(ours.validateFen(fen), theirs.validateFen(fen), fen)
  }
})
