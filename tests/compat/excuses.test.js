// The list of differences must excuse each one, and nothing near it.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DIFFERENCES, excuseFor } from './differences.js'
import { Duel, shown } from './duel.js'

const moves = (text) => text.split(' ').map((move) => ['move', move])
const from = (fen) => ['load', fen, { skipValidation: true }]

/** For each difference, calls whose last shows it. */
const CASES = {
  'a bad argument is refused in another way': [['put', { type: 'q', color: 'x' }, 'e4']],
  'an empty piece filter keeps castling': [from('4k3/8/8/8/8/8/8/4K2R w K'), ['moves', { piece: '' }]],
  'moves of one square are disambiguated': [...moves('Nf3 a6 d4 a5'), ['moves', { square: 'b1' }]],
  'text stays text in pgn()': [['move', 'e4'], ['setComment', '{}} e5 {{'], ['pgn']],
  'wrapping joins no two words': [
    ...moves('e4 e5 Nf3'),
    ['setComment', 'a long comment'],
    ['pgn', { maxWidth: 20 }],
  ],
  'an edit that changes no square keeps en passant': [...moves('e4 a6 e5 d5'), ['remove', 'h5']],
  'castling rights may be file letters': [['load', '4k3/8/8/8/8/8/8/4K2R w H - 0 1']],
  'stale rights are dropped': [from('4k3/8/8/8/8/8/8/4K2R w KQkq')],
  'a FEN tag has stale rights': [['loadPgn', '[FEN "4k3/8/8/8/8/8/8/4K2R w KQ - 0 1"] 1. Rh2']],
  'a move is never guessed': [from('4k3/2P5/8/8/8/8/8/4K3 w'), ['move', 'c7c8']],
  'hash() depends on the position alone': [['move', '--'], ['undo'], ['hash']],
  'repetitions follow the laws': [
    from('5k2/8/8/8/5p2/8/4P3/4KR2 w'),
    ...moves('e4 Kg8 Kd1 Kf8 Ke1 Kg8 Kd1 Kf8 Ke1'),
    ['isDraw'],
  ],
  'mate outranks fifty moves': [from('7k/8/6K1/8/8/8/8/R7 w - - 99 80'), ['move', 'Ra8'], ['isDraw']],
  'perft(0) is 1': [['perft', 0]],
  'the en passant square can be forced': [
    ['move', 'e4'],
    ['fen', { forceEnpassantSquare: true }],
  ],
  'loadPgn reads more': [['loadPgn', '[Board_2 "x"] 1. e4 {a} {b} -- 2. d4 e53. Nf3']],
  'loadPgn reads no second game into the first': [['loadPgn', '1. e4 e5 2. Nf3 Nc6\n  1. d4 d5']],
  'loadPgn takes no result for castling': [['loadPgn', '[Result "0-0"] 1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 0-0']],
  'counters have limits': [from('k7/8/8/8/8/8/8/K7 w - - 70000 1')],
  'a pawn on its last rank stays': [from('P6k/8/8/8/8/8/8/K7 w'), ['moves']],
  'a captured king is gone': [from('4k3/8/8/8/B7/8/4R3/4K3 w'), ['move', 'Rxe8']],
  'reading the history keeps edits': [...moves('e4 e5'), ['remove', 'e4'], ['history']],
  'undo keeps edits, and gives a sound position': [['move', 'e4'], ['remove', 'h1'], ['undo']],
}

function lastCall(calls, junk = false) {
  const duel = new Duel()
  for (const [method, ...args] of calls.slice(0, -1)) duel.follow(duel.call(method, args))
  const [method, ...args] = calls.at(-1)
  return duel.call(method, args, junk)
}

function altered(value) {
  if (Array.isArray(value)) return [value.slice(1), [...value, 'a3'], value.toReversed()]
  if (typeof value === 'string')
    return [value.replace(/\d(?=\D*$)/, (digit) => (+digit + 1) % 10), `${value}0`]
  if (typeof value === 'object') return [{ ...value, san: 'a3' }, { ...value, after: value.before }, null]
  return [!value, 2, null]
}

/** Outcomes that are wrong in one part. */
function nearMisses(ours) {
  return [
    ...altered(ours.value).map((value) => ({ ...ours, value })),
    ...altered(ours.fen).map((fen) => ({ ...ours, fen })),
    { ...ours, fen: ours.fen.replace('8', 'N7') },
    { ...ours, headers: { ...ours.headers, White: 'Someone' } },
    { ...ours, error: ours.error ? undefined : new Error('Invalid PGN: no reason') },
  ].filter((miss) => shown(miss) !== shown(ours))
}

for (const name of Object.keys(DIFFERENCES)) {
  test(`${name}: its case is excused, and no near miss`, () => {
    const call = lastCall(CASES[name], name.startsWith('a bad argument'))
    assert.notEqual(shown(call.ours), shown(call.theirs))
    assert.equal(excuseFor(call), name)
    for (const ours of nearMisses(call.ours)) {
      if (shown(ours) !== shown(call.theirs))
        assert.equal(excuseFor({ ...call, ours }), undefined, shown(ours))
    }
  })
}

test('no excuse covers a fault in a call that should agree', () => {
  const refused = (message) => ({ value: undefined, error: new Error(message) })
  const faults = [
    [[from('4k3/8/8/8/8/8/4K3/R6R w'), ['move', 'Ra1d1']], refused('Invalid move: Ra1d1')],
    [[['loadPgn', '1. e4 {--} e5']], refused('Invalid move in PGN: e4')],
    [[['remove', 'a2'], ['isThreefoldRepetition']], { value: true }],
    [[from('4k3/8/8/8/8/8/4R3/4K3 w'), ['move', 'Rxe8'], ['moveNumber']], { value: 7 }],
    [[from('4k3/8/8/8/8/8/4R3/4K3 w'), ['perft', 1]], { value: 7 }],
    [[['move', 'e4'], ['remove', 'a2'], ['history']], { value: [] }],
    [[['setHeader', 'Result', 1], ['pgn']], { value: '' }],
  ]
  for (const [calls, fault] of faults) {
    const call = lastCall(calls)
    assert.equal(excuseFor({ ...call, ours: { ...call.before, ...fault } }), undefined, `${calls.at(-1)}`)
  }
})
