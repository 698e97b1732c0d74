// A game as frozen plain data, and back.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Game, Position, parsePgn } from 'quintessence-chess'
import { pick, seeded, thrown } from './support.js'

const read = (pgn, options) => parsePgn(pgn, options)[0]
const PGN =
  '[White "Ada"] {go} 1. e4 $1 {best [%clk 0:03:00] [%cal Ge2e4]} ({or} 1. d4 d5) (1. e4 c5) e5 2. Nf3 *'

const FIELDS = ['path', 'ply', 'moveNumber', 'color', 'san', 'text', 'comments', 'commentsBefore', 'nags']
const COMMANDS = ['clock', 'elapsed', 'evaluation', 'arrows', 'highlights']

/** What a node's snapshot must be, by way of the node's own members. */
function expected(node) {
  return {
    ...Object.fromEntries([...FIELDS, ...COMMANDS].map((name) => [name, node[name]])),
    uci: node.parent?.position().uci(node.move),
    fen: node.position().fen(),
    children: node.children.map(expected),
  }
}

const flat = (node) => [node, ...node.children.flatMap(flat)]
const isDeeplyFrozen = (value) =>
  Object.isFrozen(value) && (Object(value) !== value || Object.values(value).every(isDeeplyFrozen))

test('a snapshot is frozen plain data, and the same until the game changes', () => {
  const game = read(PGN)
  const snapshot = game.snapshot()
  assert.deepEqual([snapshot.tags, snapshot.root], [{ White: 'Ada', Result: '*' }, expected(game.root)])
  assert.deepEqual(structuredClone(snapshot), snapshot)
  assert.ok(isDeeplyFrozen(snapshot))
  game.notify()
  game.root.text = 'go'
  assert.equal(game.snapshot(), snapshot)
})

test('an edit renews its node and those above it, and no other part', () => {
  const game = read(PGN)
  const renewedBy = (edit) => {
    const old = new Set(flat(game.snapshot().root))
    edit()
    return flat(game.snapshot().root).flatMap((node) => (old.has(node) ? [] : node.path))
  }
  const { tags, root } = game.snapshot()
  assert.deepEqual(
    renewedBy(() => game.nodeAt('e2e4 e7e5').nags.push(2)),
    ['', 'e2e4', 'e2e4 e7e5'],
  )
  assert.deepEqual(
    renewedBy(() => game.nodeAt('d2d4').add('f5')),
    ['', 'd2d4', 'd2d4 f7f5'],
  )
  assert.deepEqual(
    renewedBy(() => game.merge(read('1. d4 f5 {Dutch}'))),
    ['', 'd2d4', 'd2d4 f7f5'],
  )
  assert.equal(game.snapshot().tags, tags)
  assert.equal(game.snapshot().root.children[0].arrows, root.children[0].arrows)
  assert.deepEqual(
    renewedBy(() => game.tags.set('Black', 'Bo')),
    [],
  )
  assert.equal(game.snapshot().tags.Black, 'Bo')
})

test('through any edits a snapshot shows the game, and restore brings any back as one change', () => {
  const random = seeded(28)
  const edits = [
    (node) => node.position().legalMoves().length > 0 && node.add(pick(node.position().legalMoves(), random)),
    (node) => node.add('--'),
    (node) => node.parent && node.remove(),
    (node) => node.promote(),
    (node) => node.promoteToMainline(),
    (node) => (node.text += 'a '),
    (node) => (node.evaluation = { pawns: Math.floor(random() * 9) }),
    (node) => node.comments.unshift('b'),
    (node) => (node.commentsBefore = ['c']),
    (node) => node.nags.splice(0, 1, 3),
    (_, game) => game.tags.set(pick(['White', '__proto__'], random), String(random())),
    (_, game) => game.merge(read(PGN)),
  ]
  for (let round = 0; round < 40; round++) {
    const game = read(PGN)
    const states = []
    for (let step = 0; step < 40; step++) {
      if (states.length > 0 && random() < 0.25) {
        const { snapshot, json } = pick(states, random)
        const [version, isSame] = [game.version, random() < 0.5 && game.snapshot() === snapshot]
        game.restore(snapshot)
        assert.deepEqual([game.toJSON(), game.snapshot() === snapshot], [json, true])
        assert.ok(game.version - version <= (isSame ? 0 : 1))
      } else pick(edits, random)(pick([game.root, ...game.walk()], random), game)
      if (random() < 0.3) continue
      assert.deepEqual(game.snapshot().root, expected(game.root))
      states.push({ snapshot: game.snapshot(), json: game.toJSON() })
    }
  }
})

test('restore keeps the nodes, lists and tags that a program holds', () => {
  const game = read(PGN)
  const [before, e4, { tags }] = [game.snapshot(), game.nodeAt('e2e4'), game]
  const { comments, children } = e4
  e4.clock = 1
  e4.add('c6')
  tags.clear()
  game.restore(before)
  assert.equal(game.nodeAt('e2e4'), e4)
  assert.deepEqual(
    [comments, children.length, tags.get('White')],
    [before.root.children[0].comments, 1, 'Ada'],
  )
  assert.equal(game.version, 4)
})

test("restore takes another game's snapshot, or a copy of one, with its start, its faults and its unit", () => {
  for (const other of [
    read(PGN),
    new Game(Position.chess960(3)),
    read('[FEN "4k3/8/8/8/8/8/8/4K3 b - - 0 41"] Kd7 { [%eval 2,20] }'),
    read('1. e4 (1. e5) e5 2. Ke3'),
    read('[FEN "8/8"] 1. e4'),
    read('[Round "1"] 1. e4', { tagsOnly: true }),
  ]) {
    for (const copy of [(same) => same, structuredClone, (data) => JSON.parse(JSON.stringify(data))]) {
      const game = read('1. c4 (1. e4 e6) c5')
      const [before, old] = [game.snapshot(), game.nodeAt('c2c4 c7c5')]
      game.restore(copy(other.snapshot()))
      assert.deepEqual([game.toJSON(), game.snapshot(), game.version], [other.toJSON(), other.snapshot(), 1])
      assert.equal(old.path, 'c2c4 c7c5')
      game.restore(before)
      assert.equal(game.toPgn(), read('1. c4 (1. e4 e6) c5').toPgn())
    }
  }
})

test('a bad snapshot is refused, and changes nothing', () => {
  const game = read('1. d4')
  const spoiled = (edit) => {
    const copy = structuredClone(read('1. e4 e5').snapshot())
    edit(copy)
    return copy
  }
  for (const [snapshot, cause] of [
    [undefined, /snapshot must be an object/],
    [game.toJSON(), /root must be an object/],
    [game.snapshot().root, /root must be an object/],
    [spoiled((copy) => delete copy.basis), /basis must be an object/],
    [spoiled(({ root }) => (root.children[0].uci = 'e2e5')), /Illegal move/],
    [spoiled(({ root }) => (root.nags = [256])), /NAG/],
    [spoiled(({ root }) => (root.children = [root])), /limit of 300000 moves/],
  ])
    assert.match(thrown(() => game.restore(snapshot)).message, cause)
  assert.throws(() => Object.freeze(game).restore(new Game().snapshot()), TypeError)
  assert.deepEqual([game.version, game.toPgn()], [0, read('1. d4').toPgn()])
})
