import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { Position, parsePgn } from 'quintessence-chess'
import { computed, nextTick, reactive, readonly, ref, toRaw, watchEffect, watchSyncEffect } from 'vue'
import { EDITS, FENS, SHOWN, SUBJECTS } from './subjects.js'

for (const [name, { create, play, undo, fen, readAll }] of Object.entries(SUBJECTS)) {
  describe(`a ${name} in Vue`, () => {
    test('reads the same through every kind of proxy, with no warning', (t) => {
      const warn = t.mock.method(console, 'warn')
      for (const proxy of [reactive(create()), ref(create()).value, readonly(create())]) {
        assert.deepEqual(readAll(proxy), readAll(create()))
      }
      assert.equal(warn.mock.callCount(), 0)
    })

    test('keeps a computed value current', () => {
      const state = ref(create())
      const shown = computed(() => fen(state.value))
      assert.equal(shown.value, FENS[0])
      play(state.value, 'Nf3')
      assert.equal(shown.value, FENS[1])
      undo(state.value)
      assert.equal(shown.value, FENS[0])
    })

    test('wakes no watcher by a read, or by a change that is refused', () => {
      const state = reactive(create())
      let runs = 0
      watchSyncEffect(() => (runs++, readAll(state)))
      readAll(state)
      assert.throws(() => play(state, 'Ke3'), /Ke3/)
      assert.equal(runs, 1)
    })

    test('shows a synchronous watcher whole states only, though it reads another object', () => {
      const state = reactive(create())
      const other = new Position('4k3/8/8/8/8/8/8/R3K3 b')
      const seen = []
      watchSyncEffect(() => seen.push([fen(state), readAll(state), other.legalMoves().length]))
      const plain = create()
      const expected = [[FENS[0], readAll(plain), 5]]
      for (const [index, san] of ['Nf3', 'Nc6'].entries()) {
        play(state, san)
        play(plain, san)
        expected.push([FENS[index + 1], readAll(plain), 5])
      }
      undo(state)
      assert.deepEqual(seen, [...expected, expected[1]])
    })

    test('lets a synchronous watcher answer a move', () => {
      const state = reactive(create())
      watchSyncEffect(() => fen(state) === FENS[1] && play(state, 'Nc6'))
      play(state, 'Nf3')
      assert.equal(fen(state), FENS[2])
      assert.equal(fen(toRaw(state)), FENS[2])
    })
  })
}

describe('the tree of a Game in Vue', () => {
  test('two effects that read positions in different lines do not wake each other', async () => {
    const game = reactive(SUBJECTS.Game.create())
    const [main, side] = game.root.children[0].children
    const seen = []
    for (const node of [main, side.children[0]]) {
      // The limit ends the loop, if there is one.
      watchEffect(() => seen.length < 10 && seen.push(node.position().sanHistory().join(' ')))
    }
    await nextTick()
    assert.deepEqual(seen, ['e4 e5', 'e4 c5 Nf3'])
  })

  test('a node that is held alone follows its own changes', () => {
    const node = ref(SUBJECTS.Game.create().root.children[0])
    const shown = computed(() => `${node.value.clock} ${node.value.children.map(({ san }) => san)}`)
    assert.equal(shown.value, '300 e5,c5')
    node.value.add('e6')
    assert.equal(shown.value, '300 e5,c5,e6')
    node.value.clock = 7
    assert.equal(shown.value, '7 e5,c5,e6')
  })

  test('a change through a read-only proxy leaves a whole game', (t) => {
    t.mock.method(console, 'warn', () => {})
    const [game] = parsePgn('1. e4 ({Or} 1. d4) *')
    readonly(game).root.children[0].remove()
    assert.deepEqual(
      game.root.children.map(({ san, comments }) => [san, comments]),
      [['d4', ['Or']]],
    )
  })

  test('a watcher is told of a change to a list of any length', () => {
    const [node] = reactive(parsePgn(`1. e4 ${'{a} '.repeat(200_000)}*`)[0]).root.children
    const shown = computed(() => node.comments.some((comment) => comment.includes('%clk')))
    assert.equal(shown.value, false)
    node.clock = 7
    assert.equal(shown.value, true)
  })

  test('a node is the same object however it is reached', () => {
    const game = reactive(SUBJECTS.Game.create())
    const node = game.root.children[0]
    const routes = [game.nodeAt('e2e4'), [...game.walk()][0], game.root.add('e4'), node.children[0].parent]
    assert.deepEqual(
      routes.map((other) => other === node),
      [true, true, true, true],
    )
  })
})

for (const [name, edits] of Object.entries(EDITS)) {
  for (const [what, edit] of Object.entries(edits)) {
    test(`a synchronous watcher of a ${name} sees it before and after an edit, and never between: ${what}`, () => {
      const state = reactive(SUBJECTS[name].create())
      // Vue itself runs a watcher once more for each assignment to a setter.
      const seen = new Set()
      watchSyncEffect(() => seen.add(SHOWN[name](state)))
      edit(state)
      const plain = SUBJECTS[name].create()
      const before = SHOWN[name](plain)
      edit(plain)
      assert.deepEqual([...seen], [before, SHOWN[name](plain)])
    })
  }
}

const movetext = (game) => game.toPgn().split('\n\n')[1]

test('children are read-only behind a proxy too', () => {
  const state = reactive(parsePgn('1. e4 (1. d4) *')[0])
  assert.throws(() => (state.root.children = []), TypeError)
  assert.throws(() => state.root.children.reverse(), /read-only/)
  assert.equal(movetext(state), '1. e4 (1. d4) *')
})

test('a walk goes on through a line that is removed and extended through its proxy meanwhile', () => {
  const [game] = parsePgn('1. e4 (1. d4 d5) 1... e5 *')
  const d4 = reactive(game).root.children[1]
  const walked = []
  for (const { san } of game.walk()) {
    walked.push(san)
    if (san !== 'd4') continue
    d4.remove()
    d4.add('c5')
  }
  assert.deepEqual(walked, ['e4', 'd4', 'd5', 'c5', 'e5'])
  assert.equal(movetext(game), '1. e4 e5 *')
})
