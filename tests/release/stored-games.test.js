// The histories and games that a release wrote open whole. The expected values are what it read back.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { BUILDS } from '../package/support.js'
import { recordOf, released } from './support.js'

const samples = (name) => JSON.parse(released(`e361278/${name}.json`))
const stored = (value) => JSON.parse(JSON.stringify(value))

/** `end()` of these throws, as their moves are unknown. */
const WITHOUT_END = ['a bad FEN', 'tagsOnly']

for (const [backend, { Chess, Game, Position, parsePgn }] of BUILDS) {
  describe(backend, () => {
    for (const { json, ...expected } of samples('position-json')) {
      test(`the JSON of ${expected.fen}`, () => {
        const position = Position.fromJSON(json)
        const [codes, sans] = [position.history(), position.sanHistory()]
        assert.deepEqual({ fen: position.fen(), codes, sans, repetitions: position.repetitions() }, expected)
        assert.deepEqual(stored(position), json)
      })
    }

    for (const { name, json, paths, record } of samples('game-json')) {
      test(`the JSON of a game: ${name}`, () => {
        const game = Game.fromJSON(json)
        assert.deepEqual([...game.tags], record.tags)
        assert.deepEqual(stored(game.errors), json.errors)
        if (!WITHOUT_END.includes(name)) assert.deepEqual(recordOf(game), record)
        if (WITHOUT_END.includes(name)) assert.throws(() => game.toPgn(), { name: 'ChessError' })
        assert.deepEqual(
          paths.map((path) => game.nodeAt(path)),
          [...game.walk()],
        )
        // A unit that the release left to be worked out is now stated.
        assert.deepEqual({ evaluationUnit: 'pawns', ...stored(game) }, { evaluationUnit: 'pawns', ...json })
      })
    }

    for (const { name, pgn, record } of samples('game-pgn')) {
      test(`the PGN of a game: ${name}`, () => {
        const games = parsePgn(pgn)
        for (const game of games) assert.ifError(game.error)
        assert.deepEqual(games.map(recordOf), [record])
        const meaning = ({ line, clock, elapsed, evaluation }) => ({ line, clock, elapsed, evaluation })
        assert.deepEqual(
          recordOf(parsePgn(games[0].toPgn())[0]).nodes.map(meaning),
          record.nodes.map(meaning),
        )
      })
    }

    for (const { maxWidth, pgn, ...expected } of samples('chess-pgn')) {
      test(`the PGN of a Chess at ${expected.fen}, ${maxWidth} wide`, () => {
        const chess = new Chess()
        chess.loadPgn(pgn)
        assert.deepEqual(chess.history(), expected.history)
        assert.equal(chess.fen().split(' ')[0], expected.fen.split(' ')[0])
        assert.deepEqual(
          chess.getComments().map(({ comment }) => comment),
          expected.comments,
        )

        const [game, second] = parsePgn(pgn)
        assert.ifError(game.error ?? second)
        assert.deepEqual(game.end().sanHistory(), expected.history)
        assert.deepEqual(
          [...game.walk()].flatMap((node) => [...node.comments]),
          expected.comments,
        )
      })
    }
  })
}
