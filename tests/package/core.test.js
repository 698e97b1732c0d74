// `/core` gives the main entry's answer, or a refusal that names the main entry.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as main from 'quintessence-chess'
import * as core from 'quintessence-chess/core'
import { cases, pick, seeded, thrown } from './support.js'

const NAMES_MAIN = /main entry, 'quintessence-chess'/

/** What a call gives in an entry, or its error without the advice on languages that only the main entry has. */
function attempt(call, entry) {
  try {
    return { value: call(entry) }
  } catch (error) {
    assert.ok(error instanceof entry.ChessError, String(error))
    return { error: { ...error.toJSON(), message: error.message.replace(/ \(the language option.*/, '') } }
  }
}

/** Returns whether `/core` answered. */
function assertSameOrReferred(call) {
  const light = attempt(call, core)
  if (NAMES_MAIN.test(light.error?.message ?? '')) return false
  assert.deepEqual(light, attempt(call, main))
  return true
}

test('every FEN case gets the same answer', () => {
  for (const { id, input, chess960 } of cases('fen')) {
    assert.ok(
      assertSameOrReferred(({ Position }) => new Position(input, { chess960 }).fen()),
      id,
    )
  }
})

test('every move case gets the same answer or is referred, and never in its own SAN or UCI', () => {
  for (const { id, fen, input, chess960, expect } of cases('moves')) {
    const play = (move) => (entry) => new entry.Position(fen, { chess960 }).after(move).lastMove()
    assertSameOrReferred(play(input))
    for (const plain of expect.error ? [] : [expect.san, expect.uci])
      assert.ok(assertSameOrReferred(play(plain)), id)
  }
})

test('every report of moves gets the same answer, or is referred for its spelling', () => {
  const reports = cases('reports').filter(({ pgn }) => pgn === undefined)
  const answered = reports.filter(({ fen, moves = [], chess960 }) =>
    assertSameOrReferred(({ Position }) => {
      const position = moves.reduce((before, move) => before.after(move), new Position(fen, { chess960 }))
      return [position.toJSON(), position.outcome({ claimDraw: true })]
    }),
  )
  assert.ok(answered.length > 0.8 * reports.length)
})

test('random games agree in every answer, and each entry opens the JSON of the other', () => {
  const random = seeded(27)
  const READS = ['fen', 'board', 'dests', 'lastMove', 'checkers', 'outcome', 'repetitions', 'uciPosition']
  for (let game = 0; game < 12; game++) {
    const start = ({ Position }) => (game % 3 ? new Position() : Position.chess960(game * 71))
    const [light, full] = [start(core), start(main)]
    while (!full.outcome()) {
      assert.deepEqual(light.legalMoves(), full.legalMoves())
      const move = pick(full.legalMoves(), random)
      assert.equal(light.make(pick([full.san(move), full.uci(move)], random)), full.make(move))
      for (const read of READS) assert.deepEqual(light[read](), full[read](), read)
    }
    assert.deepEqual(core.Position.fromJSON(full.toJSON()).sanHistory(), full.sanHistory())
    assert.equal(main.Position.fromJSON(light.toJSON()).fen(), light.fen())
    assert.equal(start(core).sanLine(light.history()), start(main).sanLine(light.history()))
  }
})

test('a letter of another language never moves a pawn', () => {
  const position = new core.Position()
  for (const text of ['Cc3', 'Pf3', 'Sf3', 'Dd4', 'nf3', '♘f3', '1. e4']) {
    const error = thrown(() => position.make(text))
    assert.equal(error.code, 'unreadable-move')
    assert.match(error.message, NAMES_MAIN)
    assert.equal(position.tryMake(text), undefined)
  }
  assert.deepEqual(position.history(), [])
})

test('an option that it lacks is refused, and not passed over', () => {
  const position = new core.Position().after('e4')
  for (const call of [
    () => position.make('Sf6', { language: 'de' }),
    () => position.tryAfter('Re7', { language: 'fr' }),
    () => position.san(position.parseMove('Nf6'), { language: 'figurine' }),
    () => position.sanHistory({ language: 'de' }),
    () => position.sanLine('g8f6', { language: 'de' }),
    () => position.outcome({ outOfTime: 'w' }),
    () => position.outcome({ resigned: 'w' }),
  ]) {
    assert.match(thrown(call).message, NAMES_MAIN)
  }
  assert.deepEqual(position.sanHistory({ language: 'en' }), ['e4'])
})

test('every way to a position gives one of its own entry', () => {
  for (const { Position } of [core, main]) {
    const start = new Position()
    const others = [start.after('e4'), start.tryAfter('e4'), start.clone(), Position.chess960(1)]
    for (const position of [...others, ...[start.toJSON()].map(Position.fromJSON)]) {
      assert.equal(Object.getPrototypeOf(position), Position.prototype)
    }
  }
  assert.equal('perft' in new core.Position(), false)
})
