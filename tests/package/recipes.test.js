import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Position, movePromotion, parsePgn } from 'quintessence-chess'
import { importRecipe } from './recipes.js'

/** No pruning and no ordering, and none of the calls made for bots. */
function minimax(position, depth, ply, recipe) {
  if (ply > 0 && position.repetitions() > 1) return 0
  if (position.isCheckmate()) return ply - recipe.MATE
  let moves = position.legalMoves()
  let best = moves.length > 0 ? -Infinity : 0
  if (depth <= 0 && !position.isCheck()) {
    moves = moves.filter((move) => position.describe(move).capture || movePromotion(move))
    best = recipe.evaluate(position)
  }
  for (const move of moves) best = Math.max(best, -minimax(position.after(move), depth - 1, ply + 1, recipe))
  return best
}

test('the search gives the score of plain minimax, and a move that has it', async () => {
  const recipe = await importRecipe('A search', ['think', 'evaluate', 'MATE'])
  // Few pieces can be taken in these, since a quiescence search without pruning grows very fast.
  const searches = [
    [undefined, 2],
    ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', 3],
    ['8/1P3k2/8/3pP3/8/8/6p1/1K6 w - d6 0 1', 3],
    ['r3k3/8/2n5/3pp3/4P3/5N2/8/4K2R b Kq - 0 1', 2],
    ['7k/8/5K2/8/8/8/8/6Q1 w - - 0 1', 3],
  ]
  for (const [fen, depth] of searches) {
    const position = new Position(fen)
    const { move, score } = recipe.think(position, depth)
    assert.deepEqual(position.history(), [])
    // Adding 0 turns -0 into 0.
    assert.equal(score + 0, minimax(position, depth, 0, recipe) + 0, fen)
    assert.equal(score + 0, 0 - minimax(position.after(move), depth - 1, 1, recipe), fen)
  }
})

test('the search finds known mates, at their distance', async () => {
  const { think, MATE } = await importRecipe('A search', ['think', 'MATE'])
  const mates = [
    ['6k1/5ppp/8/8/8/8/8/R3K3 w', 'Ra8#', 1],
    // Legal's mate, the end of the Opera Game, and Philidor's smothered mate.
    ['r2qkbnr/ppp2ppp/2np4/4N3/2B1P3/2N4P/PPPP1PP1/R1BbK2R w KQkq', 'Bxf7+', 3],
    ['4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k', 'Qb8+', 3],
    ['r5k1/5Npp/8/8/2Q5/8/8/6K1 w', 'Nh6+', 5],
  ]
  for (const [fen, san, plies] of mates) {
    const position = new Position(fen)
    const { move, score } = think(position, plies)
    assert.deepEqual([position.san(move), score], [san, MATE - plies])
  }
  assert.deepEqual(think(new Position('7k/5Q2/6K1/8/8/8/8/8 b'), 2), { move: undefined, score: 0 })
})

test('the search sees a recapture past its depth', async () => {
  const { think } = await importRecipe('A search', ['think'])
  const choice = (fen) => new Position(fen).san(think(new Position(fen), 1).move)
  assert.equal(choice('6k1/7p/8/3p4/8/8/8/3QK3 w'), 'Qxd5+')
  assert.notEqual(choice('6k1/7p/2p5/3p4/8/8/8/3QK3 w'), 'Qxd5+')
})

test('the server ends a game in a dead position, and judges a flag behind a wall as a draw', async () => {
  const { receive, finish } = await importRecipe('A server', ['receive', 'finish'])
  const open = new Position('3k4/8/8/1p2p2p/1P2P3/7P/8/3K4 w').toJSON()
  assert.match(finish(open, { outOfTime: 'w' }).toPgn(), /time forfeit[^]*0-1/)
  assert.deepEqual(receive(open, 'b', 'h4'), { refused: 'It is not your turn' })
  for (const input of ['--', null, 'Kd8']) assert.ok(receive(open, 'w', input).refused)
  const { stored, result } = receive(open, 'w', 'h4')
  assert.equal(result, '1/2-1/2')
  assert.equal(finish(stored, { outOfTime: 'b' }).tags.get('Result'), '1/2-1/2')
  assert.deepEqual(receive(stored, 'b', 'Kd7'), { refused: 'The game is over' })
})

test('the repertoire holds each line once, and leaves out other starts and bad games', async () => {
  const { repertoireOf } = await importRecipe('A repertoire from a database', ['repertoireOf'])
  const database = `
    [White "Ada"] 1. e4 {Best} e5 (1... e6 2. d4 d5) 2. Nf3 *
    [White "Ada"] 1. e4 {Best} e5 2. Bc4 *
    [White "Ada"] 1. d4 Ke3 *
    [White "Ada"] [Variant "Chess960"] [FEN "${new Position().fen()}"] 1. c4 *
    [White "Ada"] [FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"] 1. Ra2 *`
  const repertoire = await repertoireOf(database, 'Ada', 3)
  assert.deepEqual(Array.from(repertoire.walk(), (node) => node.san).sort(), [
    'Bc4',
    'Nf3',
    'd4',
    'e4',
    'e5',
    'e6',
  ])
  assert.deepEqual(repertoire.root.children[0].comments, ['Best'])
})

test('a game with no named position has no opening', async () => {
  const { openingOf } = await importRecipe('Naming an opening', ['openingOf'])
  const position = parsePgn('1. a3 c5 2. e4')[0].end()
  assert.equal(openingOf(position), undefined)
  assert.equal(position.history().length, 3)
})
