// What release f88e04d wrote opens whole. The expected values are what that release read back.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { BUILDS } from '../package/support.js'
import { recordOf, released } from './support.js'

const json = (name) => JSON.parse(released(`${name}.json`))

for (const [backend, { Chess, Position, parsePgn }] of BUILDS) {
  describe(backend, () => {
    test('PGN keeps every tag, line and annotation, also when it is written again', () => {
      const games = parsePgn(released('games.pgn'))
      for (const game of games) assert.ifError(game.error)
      assert.deepEqual(games.map(recordOf), json('games'))
      const again = games.map((game) => recordOf(parsePgn(game.toPgn())[0]))
      const withPoints = released('games.json').replace(/(%eval -?\d+),/g, '$1.0,')
      assert.deepEqual(again, JSON.parse(withPoints))
    })

    test('the PGN of a Chess loads into another', () => {
      const { pgn, ...expected } = json('chess')
      const chess = new Chess()
      chess.loadPgn(pgn)
      const [headers, history, comments] = [chess.getHeaders(), chess.history(), chess.getComments()]
      assert.deepEqual({ fen: chess.fen(), headers, history, comments }, expected)
    })

    for (const { input, fens, setup, polyglotKey, chessHash, moveCodes } of json('positions')) {
      const options = { chess960: setup.chess960 }

      test(`the setup and each FEN of ${input}`, () => {
        const fromFens = Object.values(fens).map((fen) => new Position(fen, options))
        for (const position of [Position.fromSetup(setup), ...fromFens]) {
          assert.deepEqual(position.setup(), setup)
          assert.equal(position.fen(), fens.default)
          assert.equal(position.fen({ castling: 'xfen' }), fens.xfen)
          assert.equal(position.fen({ castling: 'shredder' }), fens.shredder)
        }
      })

      test(`the keys and move codes of ${input}`, () => {
        const position = new Position(input, options)
        assert.equal(position.polyglotKey().toString(16), polyglotKey)
        assert.equal(new Chess(input, options).hash(), chessHash)
        const moves = position.legalMoves().map((move) => `${move}=${position.uci(move)}`)
        assert.deepEqual(moves.sort(), moveCodes.split(' ').sort())
      })
    }
  })
}
