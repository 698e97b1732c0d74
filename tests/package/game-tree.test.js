// Ways through a game's tree, and copying, merging and storing it.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ChessError, Game, Position, parsePgn } from 'quintessence-chess'
import { contents, sanHistory, thrown } from './support.js'

const read = (pgn, options) => parsePgn(pgn, options)[0]
const movetext = (game) => game.toPgn().split('\n\n')[1].replaceAll('\n', ' ')
const stored = (game) => JSON.parse(JSON.stringify(game))

function refusalOf(action) {
  try {
    action()
  } catch (error) {
    return error.code
  }
}

const BRANCHED = '1. e4 (1. d4 d5 (1... Nf6 2. c4) 2. Bf4) (1. c4) 1... e5 2. Nf3 (2. -- d5) 2... Nc6 *'

test('walk follows the order of the PGN', () => {
  const sans = Array.from(read(BRANCHED).walk(), (node) => node.san)
  assert.equal(sans.join(' '), 'e4 d4 d5 Nf6 c4 Bf4 c4 e5 Nf3 -- d5 Nc6')
  assert.deepEqual([...new Game().walk()], [])
})

test('nodes know their number and their colour', () => {
  const game = read('[FEN "4k3/8/8/8/8/8/8/4K3 b - - 0 41"] Kd7 Kd2 Kd6')
  const labels = [game.root, ...game.walk()].map((node) => `${node.moveNumber} ${node.color}`)
  assert.deepEqual(labels, ['undefined undefined', '41 b', '42 w', '42 b'])
})

test('a path finds its node after promotion, writing and reading', () => {
  const game = read(BRANCHED)
  const nodes = [game.root, ...game.walk()]
  const paths = nodes.map((node) => node.path)
  assert.deepEqual([paths[0], paths[4], paths[10]], ['', 'd2d4 g8f6', 'e2e4 e7e5 0000'])
  nodes[5].promoteToMainline()
  const again = read(game.toPgn())
  for (const [index, path] of paths.entries()) {
    assert.equal(game.nodeAt(path), nodes[index])
    assert.equal(again.nodeAt(path).position().fen(), nodes[index].position().fen())
  }
  nodes[1].remove()
  for (const path of ['e2e4', 'd2d4 ', 'd4', 'd2d4~2', 'd2d4~0', '~'])
    assert.equal(game.nodeAt(path), undefined)
  assert.throws(() => game.nodeAt(1), TypeError)
})

test('a move that a file gives twice has two paths', () => {
  const game = read('1. e4 (1. d4) (1. e4 c5) e5')
  assert.deepEqual(
    Array.from(game.walk(), (node) => [node.path, game.nodeAt(node.path) === node]),
    ['e2e4', 'd2d4', 'e2e4~2', 'e2e4~2 c7c5', 'e2e4 e7e5'].map((path) => [path, true]),
  )
})

test('each node has its position, in whatever order they are asked for', () => {
  const shuffle = 'Nf3 Nf6 Ng1 Ng8 '.repeat(20)
  const nodes = [...read(`e4 (d4 d5 ${shuffle}) e5 ${shuffle}`).walk()]
  for (const node of nodes.sort((one, other) => other.ply - one.ply)) {
    const sans = []
    for (let above = node; above.parent; above = above.parent) sans.unshift(above.san)
    const position = node.position()
    assert.deepEqual(sanHistory(position), sans)
    position.unmake()
  }
})

test('a removed line still answers, and is no part of the game', () => {
  const game = read(BRANCHED)
  const [d4, c4] = [game.nodeAt('d2d4'), game.nodeAt('d2d4 g8f6 c2c4')]
  d4.remove()
  assert.deepEqual(sanHistory(c4.add('e6').position()), ['d4', 'Nf6', 'c4', 'e6'])
  assert.equal(movetext(game), '1. e4 (1. c4) 1... e5 2. Nf3 (2. -- d5) 2... Nc6 *')
})

const WHOLE_GAMES = {
  annotated: [
    `[White "Zoë"] [__proto__ "a"] {go} 1. e4!? {a &#125;} {b} ({or} $142 1. d4) (1. e4 c5) e5 1-0`,
  ],
  chess960: ['[Variant "Chess960"] [FEN "1k6/8/8/8/8/8/8/RK5R w HA - 3 9"] 9. O-O-O (9. O-O) Ka7'],
  'chess960 from the usual array': ['[Variant "Chess960"] e4 e5 Nf3 Nf6 Be2 Be7 O-O'],
  faulty: ['1. e4 (1. e5 e6) (1. d4 Ke7) e5 2. Nc3 Nc6 3. Ne2 *'],
  'bad side line': ['1. e4 (1. e5 e6) e5 *'],
  'two FENs': ['[FEN "4k3/8/8/8/8/8/8/4K3 w"] [FEN "3k4/8/8/8/8/8/8/4K3 w"] *'],
  'bad FEN': ['[FEN "8/8"] 1. e4 *'],
  'tags only': ['[Event "a"] 1. e4 *', { tagsOnly: true }],
}

for (const [name, [pgn, options]] of Object.entries(WHOLE_GAMES)) {
  test(`a clone and a stored game are whole: ${name}`, () => {
    const whole = (game) => ({
      ...contents(game),
      errors: game.errors.map((error) => error instanceof ChessError && error.toJSON()),
      isFirst: game.error === game.errors[0],
      pgn: game.toPgn({ partial: true }),
      refusals: [() => game.toPgn(), () => game.start(), () => game.end()].map(refusalOf),
    })
    const game = read(pgn, options)
    const unbuilt = game.clone()
    for (const copy of [unbuilt, Game.fromJSON(stored(game)), game.clone()]) {
      assert.deepEqual(whole(copy), whole(game))
      copy.tags.clear()
      copy.errors.length = 0
      for (const node of [copy.root, ...copy.walk()]) node.comments.push('x')
      copy.root.add('--')
      assert.deepEqual(whole(game), whole(read(pgn, options)))
    }
  })
}

test('the stored format', () => {
  assert.deepEqual(read('[White "Ada"] {a} 1. e4 $1 ({b} 1. d4 {c}) e5').toJSON(), {
    version: 1,
    start: new Position().fen(),
    chess960: false,
    tags: [['White', 'Ada']],
    nodes: [
      { comments: ['a'] },
      { parent: 0, move: 'e2e4', nags: [1] },
      { parent: 0, move: 'd2d4', comments: ['c'], commentsBefore: ['b'] },
      { parent: 1, move: 'e7e5' },
    ],
    errors: [],
  })
})

test('bad stored data gets an error that names the place', () => {
  const good = stored(read('1. e4 e5'))
  const withNode = (node) => ({ ...good, nodes: [...good.nodes, node] })
  for (const [data, cause] of [
    [JSON.stringify(good), /must be an object/],
    [{ ...good, version: 2 }, /version 1, not 2/],
    [{ ...good, start: '8/8' }, /FEN/],
    [{ ...good, chess960: undefined }, /chess960/],
    [{ ...good, tags: {} }, /tags must be an array/],
    [{ ...good, tags: [['Elo', 2000]] }, /Elo.*tags\[0\]/],
    [{ ...good, tags: [['Elo']] }, /name and a value/],
    [{ ...good, tags: Array(2).fill(['Elo', '1']) }, /'Elo' is given twice.*tags\[1\]/],
    [{ ...good, nodes: [] }, /root/],
    [{ ...good, nodes: good.nodes.slice(1) }, /root/],
    [{ ...good, errors: [{ code: 'illegal-move' }] }, /message.*errors\[0\]/],
    [{ ...good, evaluationUnit: 'rooks' }, /evaluationUnit/],
    [withNode(null), /nodes\[3\]/],
    [withNode({ parent: 3, move: 'g1f3' }), /parent.*nodes\[3\]/],
    [withNode({ parent: 1, move: 'g1f3' }), /Illegal move.*nodes\[3\]/],
    [withNode({ parent: 2, move: 'g1f3', comments: 'a' }), /comments must be an array/],
    [withNode({ parent: 2, move: 'g1f3', nags: [256] }), /NAG/],
  ])
    assert.match(thrown(() => Game.fromJSON(data)).message, cause)
})

test('merge adds lines and notes once each, and keeps the main line and the tags', () => {
  const game = read('[White "Ada"] 1. e4 $1 {best} e5 2. Nf3')
  const other = read('[White "Bo"] {intro} 1. d4 ({or} 1. e4 $1 $14 {best} {open} c5 ({dull} e5 2. Bc4))')
  const before = other.toPgn()
  for (let round = 0; round < 2; round++) {
    game.merge(other)
    assert.equal(
      movetext(game),
      '{ intro } 1. e4 $1 $14 { best } { or } { open } (1. d4) 1... e5 { dull } (1... c5) 2. Nf3 (2. Bc4) *',
    )
  }
  assert.deepEqual([game.version, game.tags.get('White')], [1, 'Ada'])
  game.root.comments.push('mine')
  assert.equal(other.toPgn(), before)
})

test('merge joins a move that is given twice, and adds nothing from a copy', () => {
  const twice = read('1. e4 (1. e4 c5) e5')
  const game = new Game()
  game.merge(twice)
  twice.merge(twice.clone())
  assert.deepEqual([movetext(game), twice.version], ['1. e4 e5 (1... c5) *', 0])
})

test('a merge that is refused changes nothing', () => {
  const game = read('1. e4')
  const spoiled = read('1. d4 d5')
  spoiled.nodeAt('d2d4 d7d5').nags.push(300)
  assert.match(thrown(() => game.merge(spoiled)).message, /NAG/)
  for (const start of [new Position('4k3/8/8/8/8/8/8/4K3'), Position.chess960(518)])
    assert.match(thrown(() => game.merge(new Game(start))).message, /same start/)
  assert.throws(() => game.merge('1. d4'), TypeError)
  assert.deepEqual([movetext(game), game.version], ['1. e4 *', 0])
})

test('merge keeps one clock, time and evaluation a node: its own, if it has one', () => {
  const game = read('1. e4 {good [%clk 0:01:00]} e5 *')
  game.merge(read('1. e4 {[%clk 0:02:00] good [%eval 0.3]} e5 {[%emt 1] [%cal Ge2e4]} {[%emt 2] fast} *'))
  game.merge(read('1. e4 {[%eval 0.4]} {[%clk 0:03:00] open} e5 {[%emt 3] [%cal Ge2e4]} *'))
  assert.deepEqual(
    game.mainlineNodes().map((node) => node.comments),
    [
      ['good [%clk 0:01:00]', '[%eval 0.3]', 'open'],
      ['[%emt 1] [%cal Ge2e4]', 'fast'],
    ],
  )
})

test('toPgn and merge refuse only a game that lost moves, and start() and end() what they cannot know', () => {
  const uses = [
    (game) => game.toPgn(),
    (game) => new Game().merge(game),
    (game) => game.start(),
    (game) => game.end(),
  ]
  const [illegal, fen, unread] = ['illegal-move', 'invalid-fen', 'invalid-argument']
  for (const [pgn, options, expected, accepted] of [
    ['1. e4 (1. e5 e6) e5 *', {}, [], []],
    ['1. e4 (1. x) e5 2. Ke3 *', {}, [illegal, illegal], []],
    ['[FEN "8/8"] 1. e4 *', {}, [fen, fen, fen, fen], [undefined, undefined, fen, fen]],
    ['[Round "1"] 1. e4 *', { tagsOnly: true }, [unread, unread, undefined, unread]],
  ]) {
    const game = read(pgn, options)
    for (const codes of [expected, accepted ?? expected]) {
      for (const copy of [game, game.clone(), Game.fromJSON(stored(game))]) {
        assert.deepEqual(
          uses.map((use) => refusalOf(() => use(copy))),
          uses.map((_, index) => codes[index]),
        )
        const merged = new Game()
        merged.merge(copy, { partial: true })
        assert.deepEqual(merged.mainline(), game.mainline())
      }
      game.errors = []
      assert.equal(game.error, undefined)
    }
  }
})

test('a node that was put into children directly is refused, and never makes another game', () => {
  const grafts = {
    'from another line': (game) => game.nodeAt('d2d4 d7d5'),
    'from another game': () => read('1. c4 c5').nodeAt('c2c4 c7c5'),
    'above it': (game) => game.root,
    'there already': (game, parent) => parent.children[0],
    'just added': (game, parent) => parent.add(parent.ply === 0 ? 'a3' : 'a6'),
    'no node': () => undefined,
  }
  for (const [name, graft] of Object.entries(grafts)) {
    for (const path of ['', 'e2e4']) {
      const [game, other] = [read(BRANCHED), new Game()]
      const parent = game.nodeAt(path)
      parent.children.push(graft(game, parent))
      for (const use of [
        () => game.toPgn(),
        () => game.toJSON(),
        () => game.clone(),
        () => other.merge(game),
        () => game.merge(read('1. e4 {new} *')),
        () => game.mainline(),
        () => game.snapshot(),
        () => game.end(),
        () => [...game.walk()],
        () => game.nodeAt('e2e4 e7e5'),
        () => parent.add(parent.ply === 0 ? 'd4' : 'c5'),
        () => Object.freeze(game).toPgn(),
      ])
        assert.throws(use, { code: 'invalid-argument', message: /children.*add\(move\)/ }, name)
      assert.deepEqual([movetext(other), other.version], ['*', 0])
    }
  }
})

test('a line that leads back into itself is refused, and remove leaves it where it is', () => {
  const game = read('1. e4 e5 *')
  const [e4, e5] = game.walk()
  e5.children.push(e4)
  for (const use of [() => game.mainline(), () => [...game.walk()], () => e4.remove()])
    assert.throws(use, { code: 'invalid-argument', message: /children/ })
  e5.children.pop()
  assert.deepEqual([movetext(game), game.version], ['1. e4 e5 *', 0])
})

test('children that were only put in another order are written in it', () => {
  const game = read('1. e4 (1. d4 d5) 1... e5 *')
  game.root.children.reverse()
  for (const copy of [game, game.clone(), Game.fromJSON(stored(game))])
    assert.equal(movetext(copy), '1. d4 (1. e4 e5) 1... d5 *')
})

test('remove and promote refuse siblings that were put in directly, and change neither game', () => {
  const [game, other] = [read('1. e4 (1. c4) *'), read('1. c4 ({why} 1. d4) *')]
  const [e4, c4] = game.root.children
  game.root.children.splice(1, 0, other.nodeAt('d2d4'))
  for (const use of [() => e4.remove(), () => c4.promote()])
    assert.throws(use, { code: 'invalid-argument', message: /children.*add\(move\)/ })
  assert.deepEqual([movetext(other), game.version], ['1. c4 ({ why } 1. d4) *', 0])
})
