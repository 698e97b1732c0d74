// What programs did with a release's objects, which no line of the API report shows.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { parsePgn } from 'quintessence-chess'
import { computed, reactive } from 'vue'

const COPIES = {
  spreading: (node) => ({ ...node }),
  structuredClone,
  'JSON with a replacer': (node) =>
    JSON.parse(
      JSON.stringify(node, (key, value) => (key === 'parent' || key[0] === '_' ? undefined : value)),
    ),
}

for (const [name, copy] of Object.entries(COPIES)) {
  test(`a node copied by ${name} keeps its lists`, () => {
    const [game] = parsePgn('1. e4 ({Or} 1. d4 $1 {solid} d5 (1... Nf6)) *')
    const lists = game.root.children
      .map((node) => copy(node))
      .map((node) => [node.commentsBefore, node.nags, node.comments, node.children.map(({ san }) => san)])
    assert.deepEqual(lists, [
      [[], [], [], []],
      [['Or'], [1], ['solid'], ['d5', 'Nf6']],
    ])
  })
}

test('children that were taken from a node in Vue follow it', () => {
  const { root } = reactive(parsePgn('*')[0])
  const { children } = root
  const [all, first] = [
    computed(() => children.map(({ san }) => san).join()),
    computed(() => children[0]?.san),
  ]
  const seen = [
    () => {},
    () => root.add('e4'),
    () => root.add('d4'),
    () => children[1].promote(),
    () => children[0].remove(),
  ].map((edit) => (edit(), [all.value, first.value]))
  assert.deepEqual(seen, [
    ['', undefined],
    ['e4', 'e4'],
    ['e4,d4', 'e4'],
    ['d4,e4', 'd4'],
    ['e4', 'e4'],
  ])
})

test('comments that were taken from a node in Vue follow it, and can still be edited', () => {
  const game = reactive(parsePgn('1. e4 *')[0])
  const [node] = game.root.children
  const { comments } = node
  const shown = computed(() => comments.join())
  assert.equal(shown.value, '')
  node.clock = 60
  assert.equal(shown.value, '[%clk 0:01:00]')
  comments.push('Best by test')
  assert.deepEqual([...node.comments], ['[%clk 0:01:00]', 'Best by test'])
})
