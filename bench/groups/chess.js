// The methods of `Chess`, against chess.js. The same code drives both.
import { Chess as ChessJs, validateFen as theirValidateFen } from 'chess.js'
import { Chess, validateFen } from 'quintessence-chess'
import { raceCalls } from '../lib/calls.js'
import { digest, sum } from '../lib/race.js'

/** @import { Call, Library } from '../lib/calls.js' */
/** @import { Host, Result, Sample } from '../lib/types.ts' */

/** @typedef {Sample & { pgn: string, Class: typeof ChessJs, validate: typeof validateFen }} Input */
/** @typedef {Call<ChessJs, Input, ChessJs, Input>} ChessCall */

/**
 * @param {string} work
 * @param {ChessCall['ours']} call
 * @param {{ slow?: boolean, edits?: boolean, stored?: boolean, answer?: (result: any) => unknown }} [options]
 * @returns {ChessCall}
 */
function both(work, call, { answer = (result) => result, ...options } = {}) {
  return { work, ours: call, theirs: call, ourAnswer: answer, theirAnswer: answer, ...options }
}

/**
 * Reads the costly fields of moves, so that working them out late would gain nothing.
 * @param {import('chess.js').Move[]} moves
 */
const read = (moves) => sum(moves, (move) => digest(move.san) + digest(move.before) + digest(move.after))

/**
 * What an app does for each move.
 * @type {ChessCall['ours']}
 */
function showMove(chess, { san }) {
  chess.move(san)
  const shown = [chess.fen(), chess.board(), chess.turn(), chess.hash(), chess.isCheck(), chess.isGameOver()]
  chess.undo()
  return shown
}

const slow = true
const edits = true
const stored = true
const asFen = { edits, answer: (/** @type {ChessJs} */ chess) => chess.fen() }

const CALLS = [
  both('`moves()`', (chess) => chess.moves(), { slow }),
  both('`moves({ verbose: true })`', (chess) => read(chess.moves({ verbose: true })), { slow }),
  // chess.js leaves out the origin's file or rank here, where SAN needs it.
  both('`moves({ square })`', (chess, { from }) => chess.moves({ square: from }), {
    answer: (moves) => moves.length,
  }),
  both('`move` with `undo`', (chess, { san }) => read([chess.move(san), /** @type {any} */ (chess.undo())]), {
    slow,
  }),
  both('`move`, reading all that a board shows, and `undo`', showMove, { slow }),
  both('`history()`', (chess) => chess.history(), { slow }),
  both('`history({ verbose: true })`', (chess) => read(chess.history({ verbose: true })), { slow }),
  both('`loadPgn`', (chess, { pgn }) => (chess.loadPgn(pgn), chess), { ...asFen, slow }),
  both('`pgn()`', (chess) => chess.pgn(), { slow }),

  both('`new Chess(fen)`', (_, { Class, fen }) => new Class(fen), asFen),
  both('`load`', (chess, { fen }) => (chess.load(fen), chess), asFen),
  both('`reset`', (chess) => (chess.reset(), chess), asFen),
  both('`clear`', (chess) => (chess.clear(), chess), asFen),
  both('`validateFen`', (_, { validate, fen }) => validate(fen)),
  both(
    '`put` with `remove`',
    (chess, { emptySquare, color }) =>
      chess.put({ type: 'n', color }, emptySquare) && chess.remove(emptySquare),
    { edits },
  ),
  both('`setTurn`', (chess) => !chess.isCheck() && chess.setTurn(chess.turn() === 'w' ? 'b' : 'w'), {
    edits,
  }),
  both('`setCastlingRights`', (chess, { color }) => chess.setCastlingRights(color, { k: false }), { edits }),

  // Ours keeps the FEN that `move` wrote, so this is only a look-up. The rows with `move` pay for it.
  both('`fen`', (chess) => chess.fen()),
  both('`ascii`', (chess) => chess.ascii()),
  both('`board`', (chess) => chess.board()),
  both('`get`', (chess, { square }) => chess.get(square), { stored }),
  both('`findPiece`', (chess, { color }) => chess.findPiece({ type: 'r', color })),
  both('`turn`', (chess) => chess.turn(), { stored }),
  both('`moveNumber`', (chess) => chess.moveNumber(), { stored }),
  both('`hash`', (chess) => chess.hash()),
  both('`squareColor`', (chess, { square }) => chess.squareColor(square)),
  both('`getCastlingRights`', (chess, { color }) => chess.getCastlingRights(color)),
  both('`attackers`', (chess, { square, color }) => chess.attackers(square, color)),
  both('`isAttacked`', (chess, { square, color }) => chess.isAttacked(square, color)),

  both('`isCheck`', (chess) => chess.isCheck()),
  both('`isCheckmate`', (chess) => chess.isCheckmate()),
  both('`isStalemate`', (chess) => chess.isStalemate()),
  both('`isInsufficientMaterial`', (chess) => chess.isInsufficientMaterial()),
  both('`isThreefoldRepetition`', (chess) => chess.isThreefoldRepetition()),
  both('`isDrawByFiftyMoves`', (chess) => chess.isDrawByFiftyMoves()),
  both('`isDraw`', (chess) => chess.isDraw()),
  both('`isGameOver`', (chess) => chess.isGameOver()),

  both('`getHeaders`', (chess) => chess.getHeaders()),
  both(
    '`setHeader` with `removeHeader`',
    (chess, { san }) => chess.setHeader('White', san) && chess.removeHeader('White'),
  ),
  both('`getComment`', (chess) => chess.getComment()),
  both(
    '`setComment` with `getComments` and `removeComments`',
    (chess, { san }) => (chess.setComment(san), [chess.getComments(), chess.removeComments()]),
    { slow },
  ),
  both(
    '`setComment` with `removeComment`',
    (chess, { san }) => (chess.setComment(san), chess.removeComment()),
  ),
]

/**
 * @param {Host} host
 * @returns {Promise<Result>}
 */
export async function measure(host) {
  const games = new TextDecoder().decode(await host.read('plain.pgn')).split(/^(?=\[Event )/m)
  /** @type {(Class: typeof ChessJs, validate: typeof validateFen) => Library<ChessJs, Input>} */
  const library = (Class, validate) => ({
    create: (fen) => new Class(fen),
    play: (chess, san) => chess.move(san),
    input: (_, sample, index) => ({ ...sample, pgn: games[index], Class, validate }),
  })
  // The two classes differ in their private members, which the calls never touch.
  const Ours = /** @type {typeof ChessJs} */ (/** @type {unknown} */ (Chess))
  const rows = await raceCalls(host, {
    boards: 250,
    ours: { ...library(Ours, validateFen), undo: (chess) => chess.undo() },
    theirs: library(ChessJs, theirValidateFen),
    peer: 'chess.js',
    calls: CALLS,
  })
  return { rows }
}
