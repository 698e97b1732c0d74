// The calls for a bot, and those that read the stored position, against chess.js.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Chess } from 'chess.js'
import { MAX_MOVES, NULL_MOVE, Position } from 'quintessence-chess'
import { BUILDS, KIWIPETE, START, pick, seeded } from './support.js'

const STARTS = [
  START,
  KIWIPETE,
  '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1',
  'r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1',
  '4k3/8/8/3pP3/8/8/8/R3K2R w KQ d6 0 70',
]
const SQUARES = [...'12345678'].flatMap((rank) => [...'abcdefgh'].map((file) => file + rank))

function* positions(build) {
  const random = seeded(15)
  for (const fen of STARTS) {
    const position = new build.Position(fen)
    for (let ply = 0, moves; ply < 60 && (moves = position.legalMoves()).length > 0; ply++) {
      yield [position, new Chess(position.fen())]
      position.make(pick(moves, random))
    }
  }
}

for (const [name, build] of BUILDS) {
  test(`${name}: captures, victims and checks`, () => {
    const out = new Uint16Array(MAX_MOVES + 3)
    for (const [position, oracle] of positions(build)) {
      const moves = oracle.moves({ verbose: true })
      const captures = Array.from(out.subarray(3, 3 + position.capturesInto(out, 3)), (move) =>
        position.uci(move),
      )
      const expected = moves.filter((move) => move.captured || move.promotion).map((move) => move.lan)
      assert.deepEqual(captures.sort(), expected.sort())
      for (const { lan, san, captured } of moves) {
        const move = position.parseMove(lan)
        assert.deepEqual([position.captured(move), position.givesCheck(move)], [captured, /[+#]/.test(san)])
      }
    }
  })

  test(`${name}: squares, kings, material and counters`, () => {
    const bytes = new Uint8Array(65).fill(99)
    for (const [position, oracle] of positions(build)) {
      const board = SQUARES.map((square) => oracle.get(square))
      assert.deepEqual(position.board(), board)
      position.boardInto(bytes)
      const codes = board.map((piece) =>
        piece ? ' pnbrqk'.indexOf(piece.type) + (piece.color === 'b' ? 8 : 0) : 0,
      )
      assert.deepEqual([...bytes], [...codes, 99])
      for (const color of 'wb') {
        assert.deepEqual([position.king(color)], oracle.findPiece({ color, type: 'k' }))
        const counts = [...'pnbrqk'].map((type) => [type, oracle.findPiece({ color, type }).length])
        assert.deepEqual(position.material(color), Object.fromEntries(counts))
      }
      assert.deepEqual([position.turn(), position.fullmoveNumber()], [oracle.turn(), oracle.moveNumber()])
      assert.deepEqual(position.setup(), build.inspectFen(position.fen()).setup)
    }
  })
}

test('castling onto its own rook, and passing, capture nothing', () => {
  const position = new Position('4k3/8/8/8/8/8/8/r1N3KR w H - 0 1', { chess960: true })
  assert.equal(position.captured(position.parseMove('O-O')), undefined)
  assert.deepEqual([position.captured(NULL_MOVE), position.givesCheck(NULL_MOVE)], [undefined, false])
})

test('an illegal move, or a buffer that is wrong or too small, is refused', () => {
  const position = new Position(KIWIPETE)
  const illegal = new Position().parseMove('e4')
  assert.throws(() => position.captured(illegal), { code: 'illegal-move' })
  assert.throws(() => position.givesCheck(illegal), { code: 'illegal-move' })
  assert.throws(() => position.givesCheck('e4'), TypeError)
  assert.throws(() => position.boardInto(new Uint16Array(64)), TypeError)
  assert.throws(() => position.boardInto(new Uint8Array(63)), {
    code: 'invalid-argument',
    message: /64 squares/,
  })
  const small = new Uint16Array(7)
  assert.throws(() => position.capturesInto(small), { code: 'invalid-argument', message: /8 moves/ })
  assert.deepEqual(small, new Uint16Array(7))
})
