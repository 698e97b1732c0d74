import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { configureStore, createSlice } from '@reduxjs/toolkit'
import { Game, Position } from 'quintessence-chess'
import { EDITS, FENS, SHOWN, SUBJECTS } from './subjects.js'

/** A store whose one action replaces `board`. Immer freezes the state, and a middleware throws if it changes. */
function storeOf(board, next, checks) {
  const reducers = { played: (state, { payload }) => void (state.board = next(state.board, payload)) }
  const { reducer, actions } = createSlice({ name: 'chess', initialState: { board }, reducers })
  // The checks also warn when they are slow, which a busy machine would set off.
  const patient = { immutableCheck: { warnAfter: Infinity }, serializableCheck: { warnAfter: Infinity } }
  const store = configureStore({ reducer, middleware: (usual) => usual({ ...patient, ...checks }) })
  return { board: () => store.getState().board, play: (san) => store.dispatch(actions.played(san)) }
}

/** Immer leaves the instances of a class alone. This goes further, as `deep-freeze` and NgRx do. */
function deepFreeze(value) {
  if (Object(value) !== value || Object.isFrozen(value) || ArrayBuffer.isView(value)) return value
  Object.freeze(value)
  for (const { value: part } of Object.values(Object.getOwnPropertyDescriptors(value))) deepFreeze(part)
  return value
}

for (const [name, { create, play, undo, copy, fen, readAll }] of Object.entries(SUBJECTS)) {
  describe(`a ${name}`, () => {
    test('lives in a Redux store, where reading is no mutation and earlier states stay as they were', () => {
      const next = (board, san) => {
        const copied = copy(board)
        play(copied, san)
        return copied
      }
      const store = storeOf(create(), next, { serializableCheck: false })
      const states = [store.board()]
      for (const san of ['Nf3', 'Nc6']) {
        store.play(san)
        states.push(store.board())
        readAll(store.board())
      }
      assert.throws(() => store.play('Ke3'), /Ke3/)
      assert.deepEqual(states.map(fen), FENS)
    })

    test('answers every read when it is deeply frozen, whether or not it was read before', () => {
      const used = create()
      const expected = readAll(used)
      assert.deepEqual(readAll(deepFreeze(create())), expected)
      assert.deepEqual(readAll(deepFreeze(used)), expected)
    })

    test('refuses a change whole when it is deeply frozen, and gives copies that can change', () => {
      const frozen = deepFreeze(create())
      assert.throws(() => play(frozen, 'Nf3'), TypeError)
      assert.throws(() => undo(frozen), TypeError)
      assert.deepEqual(readAll(frozen), readAll(create()))
      const copied = copy(frozen)
      play(copied, 'Nf3')
      assert.deepEqual([fen(frozen), fen(copied)], FENS.slice(0, 2))
    })
  })
}

for (const Class of [Position, Game]) {
  test(`the JSON of a ${Class.name} passes Redux's usual checks, and opens from a draft or frozen`, (t) => {
    const complaints = t.mock.method(console, 'error')
    const { create, play, readAll } = SUBJECTS[Class.name]
    const store = storeOf(create().toJSON(), (json, san) => {
      const board = Class.fromJSON(json)
      play(board, san)
      return board.toJSON()
    })
    const plain = create()
    for (const san of ['Nf3', 'Nc6']) {
      store.play(san)
      play(plain, san)
    }
    assert.ok(Object.isFrozen(store.board()))
    assert.deepEqual(readAll(Class.fromJSON(store.board())), readAll(plain))
    assert.equal(complaints.mock.callCount(), 0)
  })
}

test("a Game's snapshots pass Redux's usual checks, and are restored from the store", (t) => {
  const complaints = t.mock.method(console, 'error')
  const { create, play, fen } = SUBJECTS.Game
  const game = create()
  const store = storeOf(game.snapshot(), (_, san) => (play(game, san), game.snapshot()))
  const states = [store.board(), ...['Nf3', 'Nc6'].map((san) => (store.play(san), store.board()))]
  assert.deepEqual(
    states.map((state) => (game.restore(state), fen(game))),
    FENS,
  )
  assert.equal(complaints.mock.callCount(), 0)
})

test('a Game shares no array with the JSON that Redux freezes', () => {
  const game = SUBJECTS.Game.create()
  const json = deepFreeze(game.toJSON())
  for (const each of [game, Game.fromJSON(json)]) {
    each.root.children[0].comments.push('Best')
    assert.match(each.toPgn(), /Best/)
  }
})

test('a Game whose nodes were frozen too still reads', () => {
  const game = SUBJECTS.Game.create()
  deepFreeze([game, game.root, ...game.walk()])
  assert.deepEqual(SUBJECTS.Game.readAll(game), SUBJECTS.Game.readAll(SUBJECTS.Game.create()))
})

for (const [name, edits] of Object.entries(EDITS)) {
  for (const [what, edit] of Object.entries(edits)) {
    test(`a frozen ${name} refuses an edit, and stays as it was: ${what}`, () => {
      const frozen = deepFreeze(SUBJECTS[name].create())
      assert.throws(() => edit(frozen), TypeError)
      assert.equal(SHOWN[name](frozen), SHOWN[name](SUBJECTS[name].create()))
    })
  }
}
