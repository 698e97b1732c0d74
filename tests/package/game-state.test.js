// A game as an application's state: behind proxies, frozen, and watched.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { computed, isReactive, nextTick, reactive, watchEffect } from 'vue'
import { Game, parsePgn } from 'quintessence-chess'
import { contents } from './support.js'

const PGN = '[White "Ada"] 1. e4 {[%clk 0:03:00]} ({or} 1. d4 d5 2. c4) 1... e5 $1 2. Nf3 *'
const read = (pgn = PGN) => parsePgn(pgn)[0]
const movetext = (game) => game.toPgn().split('\n\n')[1]
const watch = (effect) => watchEffect(effect, { flush: 'sync' })

function deepFreeze(value) {
  if (Object(value) !== value || Object.isFrozen(value)) return value
  Object.freeze(value)
  for (const key of Reflect.ownKeys(value)) deepFreeze(Object.getOwnPropertyDescriptor(value, key).value)
  return value
}

/** Every read, as plain data. */
function everything(game) {
  const nodes = [game.root, ...game.walk()].map((node) => [
    [node.path, node.moveNumber, node.color, node.position().fen(), game.nodeAt(node.path) === node],
    [node.clock, node.elapsed, node.evaluation, node.arrows, node.highlights],
  ])
  return [game.toPgn(), game.toJSON(), game.clone().toPgn(), game.end().fen(), contents(game), nodes]
}

const CHANGES = {
  add: (game) => game.root.add('c4'),
  promote: (game) => game.nodeAt('d2d4').promote(),
  promoteToMainline: (game) => game.nodeAt('d2d4 d7d5').promoteToMainline(),
  remove: (game) => game.nodeAt('e2e4').remove(),
  merge: (game) => game.merge(read('1. e4 {new} c5 2. Nf3 d6')),
  tags: (game) => (game.tags = new Map([['Black', 'Bo']])),
  clock: (game) => (game.nodeAt('e2e4').clock = 1),
  elapsed: (game) => (game.root.elapsed = 1),
  evaluation: (game) => (game.root.evaluation = { mate: 1 }),
  arrows: (game) => (game.root.arrows = [{ from: 'a1', to: 'a2', color: 'red' }]),
  highlights: (game) => (game.root.highlights = [{ square: 'a1', color: 'red' }]),
  text: (game) => (game.nodeAt('e2e4').text = 'a'),
  restore: (game) => game.restore(read('[Black "Bo"] 1. d4 {new} f5').snapshot()),
  'tags.set': (game) => game.tags.set('Black', 'Bo'),
  'tags.delete': (game) => game.tags.delete('White'),
  'tags.clear': (game) => game.tags.clear(),
  push: (game) => game.nodeAt('e2e4').comments.push('a', 'b'),
  unshift: (game) => game.nodeAt('e2e4').comments.unshift('a', 'b'),
  splice: (game) => game.nodeAt('e2e4 e7e5').nags.splice(0, 1, 2, 3),
  pop: (game) => game.nodeAt('e2e4 e7e5').nags.pop(),
  index: (game) => (game.nodeAt('d2d4').nags[0] = 1),
  length: (game) => (game.nodeAt('e2e4').comments.length = 0),
  assignment: (game) => (game.nodeAt('d2d4').commentsBefore = []),
}

for (const [name, change] of Object.entries(CHANGES)) {
  test(`${name} raises the version once, and watchers see only the states before and after`, () => {
    const expected = read()
    change(expected)
    assert.equal(expected.version, 1)

    const game = reactive(read())
    const [watched, heard] = [new Set(), []]
    watch(() => watched.add(`${game.version} ${game.toPgn()}`))
    game.subscribe((current) => heard.push(`${current.version} ${current.toPgn()}`))
    change(game)
    const states = [`0 ${read().toPgn()}`, `1 ${expected.toPgn()}`]
    assert.notEqual(read().toPgn(), expected.toPgn())
    assert.deepEqual([[...watched], heard], [states, states])
  })
}

test('notify() raises the version', () => {
  const game = read()
  const heard = []
  game.subscribe(() => heard.push(game.version))
  game.notify()
  assert.deepEqual(heard, [0, 1])
  assert.throws(() => Object.freeze(read()).notify(), TypeError)
})

test('lists and tags pass for plain ones, and keep their identity', () => {
  for (const game of [read(), reactive(read())]) {
    const { root, tags } = game
    root.nags = [3, 1, 2]
    assert.ok(
      Array.isArray(root.nags) && tags instanceof Map && root.nags === root.nags && tags === game.tags,
    )
    assert.equal(root.nags.sort(), root.nags)
    assert.deepEqual(
      [root.nags, JSON.stringify(root.nags), root.nags.concat(4)],
      [[1, 2, 3], '[1,2,3]', [1, 2, 3, 4]],
    )
    assert.deepEqual(
      [tags.set('Result', '1-0') === tags, tags.size, [...tags.values()]],
      [true, 2, ['Ada', '1-0']],
    )
  }
  assert.deepEqual(structuredClone(read('[Round "1"] e4').tags), new Map([['Round', '1']]))
  assert.deepEqual(read('[Round "1"] e4').tags, new Map([['Round', '1']]))
})

test('a list or tags that were replaced keep their items, and no longer reach the game', () => {
  const game = read()
  const [{ tags }, node] = [game, game.nodeAt('e2e4')]
  const { comments } = node
  Object.assign(node, { comments: ['new'] })
  game.tags = new Map()
  comments.push('old')
  tags.set('Black', 'Bo')
  assert.deepEqual([game.version, node.comments, game.tags.size], [2, ['new'], 0])
  assert.deepEqual([comments, tags.size], [['[%clk 0:03:00]', 'old'], 3])
  assert.throws(() => (node.comments = 'new'), TypeError)
})

test('lists and tags that were taken from a proxy follow the game', () => {
  const game = reactive(read('*'))
  const [{ children, comments }, { tags }, empty] = [game.root, game, game.snapshot()]
  const shown = computed(() => `${children.map(({ san }) => san)} ${[...comments]} ${[...tags.keys()]}`)
  const seen = [
    () => game.root.add('e4'),
    () => game.root.add('d4').promote(),
    () => (game.root.text = 'a'),
    () => tags.set('Round', '1'),
    () => game.restore(empty),
  ].map((edit) => (edit(), shown.value))
  assert.deepEqual(seen, [
    'e4  Result',
    'd4,e4  Result',
    'd4,e4 a Result',
    'd4,e4 a Result,Round',
    '  Result',
  ])
})

test('a watcher of the lists alone sees each change, and only whole', () => {
  const lists = ({ san, commentsBefore, comments, nags, children }) =>
    `${san} {${commentsBefore}} {${comments}} $${nags} (${children.map(lists)})`
  for (const change of Object.values(CHANGES)) {
    const [game, expected] = [reactive(read()), read()]
    const { root } = game
    const seen = new Set()
    watch(() => seen.add(lists(root)))
    change(game)
    change(expected)
    assert.deepEqual(seen, new Set([lists(read().root), lists(expected.root)]))
  }
})

test('a frozen game answers every read, and refuses every change', () => {
  const expected = everything(read())
  for (const freeze of [deepFreeze, Object.freeze, (game) => deepFreeze(game.nodeAt('e2e4 e7e5'))]) {
    const game = read()
    freeze(game)
    for (const change of Object.values(CHANGES)) assert.throws(() => change(game), TypeError)
    assert.deepEqual([everything(game), game.version], [expected, 0])
    for (const change of Object.values(CHANGES)) change(game.clone())
  }
})

test('reading wakes no watcher', () => {
  const game = reactive(read())
  let runs = 0
  for (const path of ['e2e4 e7e5 g1f3', 'd2d4 d7d5 c2c4'])
    watch(() => runs++ + game.nodeAt(path).position().fen())
  watch(() => runs++ + JSON.stringify(everything(game)))
  everything(game)
  assert.deepEqual([runs, game.version], [3, 0])
})

test('behind a proxy, edits are seen, and every way to a node gives its proxy', () => {
  for (const edit of Object.values(CHANGES)) {
    const [game, expected] = [reactive(read()), read()]
    const pgn = computed(() => game.toPgn())
    assert.equal(pgn.value, expected.toPgn())
    edit(game)
    edit(expected)
    assert.equal(pgn.value, expected.toPgn())
  }
  const game = reactive(read())
  const added = game.root.add('c4')
  assert.ok(
    [added, added.parent, game.nodeAt('e2e4'), ...game.walk(), ...game.mainlineNodes()].every(isReactive),
  )
  assert.equal(added, game.root.children[2])
})

test('what is computed from a list follows changes made by methods', () => {
  const game = reactive(read())
  const [children, comments] = [computed(() => game.root.children), computed(() => game.root.comments)]
  const counts = computed(() => [children.value.length, comments.value.length])
  assert.deepEqual(counts.value, [2, 0])
  game.root.add('c4')
  assert.deepEqual(counts.value, [3, 0])
  game.root.clock = 1
  assert.deepEqual(counts.value, [3, 1])
})

test('a list that a program holds stays live', () => {
  const { root } = new Game()
  const { children, comments } = root
  root.add('e4')
  root.clock = 60
  assert.deepEqual([children.length, comments], [1, ['[%clk 0:01:00]']])
})

test('lists that were frozen on their own, as by a store, stand in the way of no method or setter', () => {
  const inPlace = ['push', 'unshift', 'splice', 'pop', 'index', 'length']
  for (const [name, change] of Object.entries(CHANGES)) {
    if (inPlace.includes(name)) continue
    const [game, expected] = [read(), read()]
    for (const node of [game.root, ...game.walk()])
      [node.children, node.comments, node.commentsBefore, node.nags].forEach(Object.freeze)
    change(game)
    change(expected)
    assert.equal(game.toPgn(), expected.toPgn())
  }
})

test('watchers that each set a command come to rest', async () => {
  const game = reactive(read())
  const [e4, d4] = game.root.children
  watchEffect(() => (e4.clock = 5.00001))
  watchEffect(() => (e4.evaluation = { pawns: 0.123 }))
  watchEffect(() => (d4.elapsed = 1))
  await nextTick()
  assert.equal(game.version, 3)
})

test('a call that changes nothing leaves the version', () => {
  const game = read()
  const e4 = game.root.add('e4')
  e4.promote()
  e4.children[0].promoteToMainline()
  game.merge(game)
  e4.clock = 180
  e4.arrows = []
  e4.text = ''
  e4.comments = [...e4.comments]
  e4.comments.sort().push()
  e4.nags.pop()
  game.tags.set('White', 'Ada').delete('Black')
  game.tags = new Map(game.tags)
  game.restore(game.snapshot())
  assert.throws(() => e4.add('e4'))
  assert.throws(() => (e4.clock = -1))
  assert.deepEqual([game.version, game.toPgn()], [0, read().toPgn()])
})

test('subscribe needs no this, keeps its identity, and can be ended at any time', () => {
  const game = new Game()
  const { subscribe } = game
  assert.equal(subscribe, game.subscribe)
  const heard = []
  const hear = (current) => heard.push(current === game && game.version)
  subscribe(() => game.version === 2 && stopSecond())
  const [stopFirst, stopSecond] = [subscribe(hear), subscribe(hear)]
  game.root.add('e4')
  game.root.add('d4')
  stopFirst()
  game.root.add('c4')
  assert.deepEqual(heard, [0, 0, 1, 1, 2])
  assert.throws(() => subscribe('hear'), TypeError)
})

test('a listener that throws costs neither the change nor the other listeners', () => {
  const game = new Game()
  const heard = []
  game.subscribe(() => assert.equal(game.version, 0))
  game.subscribe(() => heard.push(movetext(game)))
  assert.throws(() => game.root.add('e4'), assert.AssertionError)
  assert.deepEqual(heard, ['*', '1. e4 *'])
})

test('a listener hears of what its first call changes, and is dropped if that call throws', () => {
  const game = new Game()
  const heard = []
  game.subscribe(() => heard.push(game.version) && game.root.add('e4'))
  assert.throws(() => game.subscribe(() => assert.fail()), assert.AssertionError)
  game.root.add('d4')
  assert.deepEqual(heard, [0, 1, 2])
})
