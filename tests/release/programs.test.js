// What programs did with a release's objects, which no line of the API report shows.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { parsePgn } from 'quintessence-chess'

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
