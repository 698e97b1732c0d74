import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as main from 'quintessence-chess'
import { Game, Position, parsePgn, resultOf } from 'quintessence-chess/variants'
import { cases, collect, contents } from './support.js'
import { VARIANTS, VARIANT_BUILDS } from './variant-builds.js'

const KNOWN = cases('variant-games')
const MIXED = ['1. e4 *\n', ...KNOWN.map(({ pgn }) => pgn)].join('\n')

const read = (variant, moves, fen = '') => parsePgn(`[Variant "${variant}"]\n[FEN "${fen}"]\n\n${moves}`)[0]
const movetext = (pgn) => pgn.split('\n\n')[1].trim().split(/\s+/).join(' ')

for (const [name, build] of VARIANT_BUILDS) {
  test(`a file that mixes the variants is read and written in ${name}`, async () => {
    const games = build.parsePgn(MIXED)
    assert.deepEqual([games.length, games[0].end().variant()], [KNOWN.length + 1, 'standard'])
    for (const [index, { variant, pgn, plies, fen, winner, over }] of KNOWN.entries()) {
      const game = games[index + 1]
      const end = game.end()
      assert.deepEqual(
        [game.errors, end.variant(), game.mainline().length, end.fen(), end.outcome()?.winner],
        [[], variant, plies, fen, over ? winner : undefined],
      )
      assert.equal(movetext(game.toPgn()), movetext(pgn).replaceAll(' @', ' P@'))
      assert.deepEqual(contents(build.parsePgn(game.toPgn())[0]).tree, contents(game).tree)
    }
    assert.deepEqual((await collect(build.readPgn(new Blob([MIXED])))).map(contents), games.map(contents))
  })
}

test('each name of a variant is read, and written as Lichess has it', () => {
  for (const [variant, names] of Object.entries({
    crazyhouse: ['Crazyhouse', 'Crazy House', 'House', 'ZH'],
    atomic: ['Atomic', 'atom', 'Atomic chess'],
    antichess: ['Antichess', 'Anti', 'Anti chess'],
    'three-check': ['Three-check', '3check', '3-check', '3 check', 'Three check chess'],
    'king-of-the-hill': ['King of the Hill', 'kingofthehill', 'KOTH'],
    horde: ['Horde', 'Horde chess'],
    'racing-kings': ['Racing Kings', 'racingkings', 'Racing', 'Race'],
  })) {
    for (const name of names) {
      const game = read(name, '*')
      assert.deepEqual(game.start().setup(), new Position(undefined, { variant }).setup())
      assert.equal(parsePgn(game.toPgn())[0].tags.get('Variant'), names[0])
      assert.match(main.parsePgn(game.toPgn())[0].error.message, /'quintessence-chess\/variants'/)
    }
  }
  for (const name of ['Giveaway', 'Suicide', 'Bughouse'])
    assert.equal(read(name, '*').error.code, 'unsupported-variant')
  assert.match(parsePgn('[Variant "Atomic"] [Variant "Horde"] *')[0].error.message, /two different Variant/)
})

test('drops are read as people write them, in side lines too', () => {
  const game = read(
    'Crazyhouse',
    '1.@e4!? (1. N@f6+ $1 {fork} Kf7) 1... q@a5+ 2.P@d2 *',
    '4k3/8/8/8/8/8/8/4K3/PPNq w - - 0 1',
  )
  assert.equal(movetext(game.toPgn()), '1. P@e4 $5 (1. N@f6+ $1 { fork } 1... Kf7) 1... Q@a5+ 2. P@d2 *')
  const node = game.root.children[1]
  assert.equal(game.nodeAt(node.path), node)
  assert.deepEqual([node.san, node.position().pocket('w').n], ['N@f6+', 0])
  assert.match(
    main.parsePgn('1. e4 d5 2. exd5 Qxd5 3. P@e4 *')[0].error.message,
    /'quintessence-chess\/variants'/,
  )
  assert.equal(read('Atomic', '1. Nf3 a6 2. Ne5 a5 3. Nxf7 a4 *').error.reason, 'game-over')
})

test('a game that is made, edited and stored keeps its variant', () => {
  for (const variant of VARIANTS) {
    const position = new Position(undefined, { variant })
    for (let ply = 0; ply < 80 && !position.outcome(); ply++) position.make(position.legalMoves().at(-1))
    const game = Game.from(position)
    game.root.add(game.start().legalMoves()[0]).comments.push('or this')
    assert.equal(game.tags.get('Result') ?? '*', resultOf(position.outcome()))
    assert.doesNotMatch(game.toPgn(), /FEN|SetUp/)

    const json = JSON.parse(JSON.stringify(game))
    const restored = new Game()
    restored.restore(game.snapshot())
    for (const copy of [parsePgn(game.toPgn())[0], Game.fromJSON(json), game.clone(), restored]) {
      assert.deepEqual([copy.end().setup(), contents(copy).tree], [position.setup(), contents(game).tree])
    }
    assert.equal(json.version, 2)
    assert.throws(() => main.Game.fromJSON(json), /'quintessence-chess\/variants'/)
    assert.throws(() => new Game().merge(game), /same start/)
    game.tags.set('Variant', 'Standard')
    assert.throws(() => game.toPgn(), /do not give the game's start/)
  }
})

test('a start of its own survives PGN, with Chess960 castling too', () => {
  const starts = [
    ...cases('variant-perft'),
    { variant: 'atomic', fen: '1r3kr1/8/8/8/8/8/8/1R3KR1 w GBgb - 0 1' },
  ]
  for (const { variant, fen } of starts) {
    const start = new Position(fen, { variant })
    assert.deepEqual(parsePgn(new Game(start).toPgn())[0].start().setup(), start.setup())
  }
  assert.ok(
    read('Atomic960', '1. O-O *', '1r3k2/8/8/8/8/8/8/1R3KR1 w Kq').toPgn().includes('[Variant "Atomic"]'),
  )
})

test('a search finds a position in its own variant alone', () => {
  const games = parsePgn(MIXED)
  for (const variant of VARIANTS) {
    const game = games.find((game) => game.start().variant() === variant)
    const found = parsePgn(MIXED, { position: game.end() })
    assert.deepEqual(
      found.map((match) => match.range),
      [game.range],
    )
    assert.equal(game.find(game.end().fen()), game.mainline().length)
    assert.equal(game.find(new Position()), undefined)
    assert.throws(() => game.keys(), { code: 'unsupported-variant' })
  }
  assert.equal(parsePgn(MIXED, { position: new Position() }).length, 1)
})
