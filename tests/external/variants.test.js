import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Position, parsePgn, resultOf } from 'quintessence-chess/variants'
import { cases } from '../package/support.js'
import { pythonVariants } from './support.js'

const canWin = (position) => ['w', 'b'].map((color) => position.hasMatingMaterial(color))

test('seeded games of each variant agree with python-chess at every ply', () => {
  const games = pythonVariants('play')
  assert.ok(games.some(({ plies }) => plies.some((ply) => ply.threefold)))
  for (const { variant, plies } of games) {
    const position = new Position(undefined, { variant })
    for (const { played, ...expected } of plies) {
      if (played) position.make(played)
      const actual = {
        fen: position.fen(),
        moves: position
          .legalMoves()
          .map((move) => `${position.uci(move)} ${position.san(move)}`)
          .sort(),
        check: position.isCheck(),
        canWin: expected.canWin && canWin(position),
        threefold: position.repetitions() >= 3,
        result: resultOf(position.outcome()),
      }
      assert.deepEqual(actual, expected)
    }
  }
})

test('who has the material to win agrees with python-chess', () => {
  const endgames = pythonVariants('material')
  assert.ok(endgames.filter((endgame) => endgame.canWin.includes(false)).length > 5000)
  for (const { variant, fen, ...expected } of endgames) {
    assert.deepEqual(canWin(new Position(fen, { variant })), expected.canWin, `${variant} ${fen}`)
  }
})

test('python-chess reads the variants that we write', () => {
  const games = parsePgn(
    cases('variant-games')
      .map(({ pgn }) => pgn)
      .join('\n'),
  )
  assert.deepEqual(
    pythonVariants('read', games.map((game) => game.toPgn()).join('')),
    games.map((game) => ({ errors: [], fen: game.end().fen() })),
  )
})
