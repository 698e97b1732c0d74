// Every public function, given what it must not be given.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { inspect } from 'node:util'
import * as library from 'quintessence-chess'
import { KIWIPETE, collect, contents, played } from './support.js'

const { ChessError, Game, GameNode, Position, moveFrom, movePromotion, moveTo, parsePgn, readPgn } = library

const WRONG = [
  ...[undefined, null, true, NaN, Infinity, -1, 1.5, 2 ** 32 + 1804, 1e300, 7n, Symbol('s')],
  ...[
    '',
    '\ud800',
    'e9',
    '__proto__',
    'x'.repeat(5000),
    {},
    [],
    () => {},
    Object.create(null),
    new Float32Array(900),
  ],
]
const not = (test) => WRONG.filter((value) => !test(value))
const optional = (test = () => false) => not((value) => value === undefined || test(value))
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value)
const NOT_FLAGS = optional((value) => value === true)
const NOT_OPTIONS = optional(isObject)
const NOT_STRINGS = not((value) => typeof value === 'string')
/** The move e2e4, which is illegal after the test position's first move, and codes that are no move at all. */
const NOT_MOVES = [...WRONG, 1804, 0, 0x7001, 0xffff]

const position = played('a3', KIWIPETE)
const [game] = parsePgn('1. e4 { [%clk 0:01:00] } *')
const node = game.root.children[0]
const { pieces } = position.setup()
const legal = position.legalMoves()[0]

const CALLS = [
  [(x) => new Position(x), optional()],
  [(x) => new Position(KIWIPETE, x), NOT_OPTIONS],
  [(x) => new Position(KIWIPETE, { chess960: x }), NOT_FLAGS],
  [(x) => new Position(KIWIPETE, { strict: x }), NOT_FLAGS],
  [(x) => Position.chess960(x), [...WRONG, 960]],
  [(x) => Position.chess960(0, x), optional()],
  [(x) => Position.fromSetup(x), WRONG],
  [(x) => Position.fromSetup({ pieces: x }), WRONG],
  [(x) => Position.fromSetup({ pieces: { ...pieces, a4: x } }), optional((value) => value === null)],
  [(x) => Position.fromSetup({ pieces, turn: x }), optional()],
  [(x) => Position.fromSetup({ pieces, castling: [x] }), WRONG],
  [(x) => Position.fromSetup({ pieces, enPassant: x }), optional((value) => value === null)],
  [(x) => Position.fromSetup({ pieces, halfmoveClock: x }), optional()],
  [(x) => Position.fromSetup({ pieces, fullmoveNumber: x }), optional()],
  [(x) => position.fen(x), NOT_OPTIONS],
  [(x) => position.fen({ castling: x }), optional()],
  [(x) => position.get(x), WRONG],
  [(x) => position.ascii({ flipped: x }), NOT_FLAGS],
  [(x) => position.legalMoves(x), optional()],
  [(x) => position.legalMovesInto(x), [...WRONG, new Uint16Array(3)]],
  [(x) => position.legalMovesInto(new Uint16Array(708), x), [...optional(), 700]],
  [(x) => position.make(x), NOT_MOVES],
  [(x) => position.make(legal, x), NOT_OPTIONS],
  [(x) => position.make(legal, { allowNull: x }), NOT_FLAGS],
  [(x) => position.make({ from: x, to: 'g5' }), WRONG],
  [(x) => position.make({ from: 'g6', to: x }), WRONG],
  [
    (x) => position.make({ from: 'g6', to: 'g5', promotion: x }),
    optional((value) => value === null || value === ''),
  ],
  [(x) => position.tryMake(x), not((value) => ['number', 'string'].includes(typeof value))],
  [(x) => position.parseMove(x), NOT_MOVES],
  [(x) => position.uci(x), WRONG],
  [(x) => position.san(x), NOT_MOVES],
  [(x) => position.describe(x), NOT_MOVES],
  [(x) => position.premoveDests(x), WRONG],
  [(x) => position.isPromotion(x, 'a8'), WRONG],
  [(x) => position.isPromotion('a7', x), WRONG],
  [(x) => position.pins(x), optional()],
  [(x) => position.attackers(x, 'w'), WRONG],
  [(x) => position.attackers('a1', x), WRONG],
  [(x) => position.material(x), WRONG],
  [(x) => position.hasMatingMaterial(x), WRONG],
  [(x) => position.outcome({ claimDraw: x }), NOT_FLAGS],
  [(x) => position.perft(x), [...WRONG, 21, 256, 2 ** 32]],
  [(x) => position.perft(1, { bulk: x }), NOT_FLAGS],
  [(x) => position.divide(x), [...WRONG, 0, 21]],
  ...[moveFrom, moveTo, movePromotion].map((field) => [field, WRONG]),
  [(x) => parsePgn(x), NOT_STRINGS],
  [(x) => parsePgn('', x), NOT_OPTIONS],
  [(x) => parsePgn('', { tagsOnly: x }), NOT_FLAGS],
  [(x) => parsePgn('', { encoding: x }), optional()],
  [(x) => parsePgn('', { signal: x }), optional()],
  [(x) => parsePgn('', { onProgress: x }), optional((value) => typeof value === 'function')],
  [(x) => parsePgn('', { limits: x }), [...optional(isObject), { depth: 3 }]],
  [(x) => parsePgn('', { limits: { nesting: x } }), optional()],
  [(x) => collect(readPgn(x)), NOT_STRINGS.filter((value) => !Array.isArray(value))],
  [(x) => collect(readPgn([x])), NOT_STRINGS],
  [(x) => new Game(x), optional()],
  [(x) => Game.from(x), WRONG],
  [(x) => new GameNode(x), WRONG],
  [(x) => (game.tags = x), WRONG],
  [(x) => game.toPgn({ partial: x }), NOT_FLAGS],
  [(x) => node.add(x), NOT_MOVES],
  [(x) => (node.clock = x), optional((value) => value === 1.5)],
  [(x) => (node.text = x), [...NOT_STRINGS, '\ud800']],
  [(x) => (node.comments = x), not(Array.isArray)],
  [(x) => (game.errors = x), not(Array.isArray)],
  [(x) => game.restore(x), WRONG],
  [(x) => game.merge(new Game(), { partial: x }), NOT_FLAGS],
  [(x) => (node.elapsed = x), optional((value) => value === 1.5)],
  [(x) => (node.evaluation = x), optional()],
  [(x) => (node.arrows = [x]), WRONG],
  [(x) => (node.highlights = [{ square: x, color: 'red' }]), WRONG],
]

for (const [call, values] of CALLS) {
  test(String(call).replace(/\s+/g, ' ').slice(0, 80), async () => {
    const state = () => [position.fen(), position.history(), contents(game)]
    const before = structuredClone(state())
    for (const value of values) {
      await assert.rejects(
        async () => call(value),
        // The engine's own TypeErrors name no cause that a caller can act on.
        (error) =>
          error instanceof ChessError
            ? error.code !== 'internal'
            : error instanceof TypeError && /must be|comes from/.test(error.message),
        inspect(value).slice(0, 40),
      )
      assert.deepEqual(state(), before)
    }
  })
}

test("a getter that uses another position cannot redirect the caller's move", () => {
  const other = new Position()
  const mine = played('e4')
  const move = {
    from: 'e7',
    get to() {
      other.make('d4')
      return 'e5'
    },
  }
  mine.make(move)
  assert.deepEqual([mine.fen(), other.fen()], [played('e4 e5').fen(), played('d4').fen()])
})

test('a node cannot be made on an object that only looks like a tree', () => {
  assert.throws(() => new GameNode(new Game(), { nodes: [] }), {
    name: 'TypeError',
    message: /comes from game\.root/,
  })
})
