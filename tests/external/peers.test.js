import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Game, NULL_MOVE, Position, parsePgn } from 'quintessence-chess'
import { caseFile, cases, flatten } from '../package/support.js'
import { pgnExtract, pythonChess, uciLine } from './support.js'

test('seeded games agree with python-chess at every ply', () => {
  const games = pythonChess('play')
  assert.ok(games.some(({ plies }) => plies.some((ply) => ply.threefold)))
  for (const { chess960, plies } of games) {
    const position = new Position(plies[0].fen, { chess960 })
    for (const { played, ...expected } of plies) {
      if (played) position.make(played)
      const actual = {
        fen: position.fen({ castling: 'xfen' }),
        moves: position
          .legalMoves()
          .map((move) => `${position.uci(move)} ${position.san(move)}`)
          .sort(),
        key: String(position.polyglotKey()),
        checkers: position.checkers(),
        pinned: position
          .pins()
          .map((pin) => pin.pinned)
          .sort(),
        canMate: ['w', 'b'].map((color) => position.hasMatingMaterial(color)),
        threefold: position.repetitions() >= 3,
        over: position.outcome({ deadPosition: false }) !== undefined,
      }
      assert.deepEqual(actual, { ...expected, pinned: expected.pinned.sort() })
    }
  }
})

function commented(text) {
  const game = new Game()
  game.tags.set('Event', 'a "b" \\ ] {c')
  const first = game.root.add('e4')
  first.comments.push(text)
  first.add('e5')
  game.root.add('d4').commentsBefore.push(text)
  return game
}

const games = [
  ...cases('pgn').flatMap(({ file }) => parsePgn(caseFile(file.includes('/') ? file : `pgn/${file}`))),
  ...['a\n\n[Event "x"]\n\n% 1-0', `${'% '.repeat(99)}`, '{ ( ; "', 'a } 1... c5 {'].map(commented),
].filter((game) => !game.error)

test('python-chess reads what we write', () => {
  const expected = games.map((game) => ({
    errors: [],
    fen: game.end().fen({ castling: 'xfen' }),
    nodes: flatten(game.root).length,
  }))
  assert.deepEqual(pythonChess('read', games.map((game) => game.toPgn()).join('')), expected)
})

test('pgn-extract reads what we write', () => {
  // It refuses null moves in a main line.
  const plain = games.filter((game) => !game.mainline().includes(NULL_MOVE))
  const lines = pgnExtract(plain.map((game) => game.toPgn()).join(''))
  assert.deepEqual(lines, plain.map(uciLine))
})
