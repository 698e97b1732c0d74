// Every call on `Position` that chessops has too. chessops gets its arguments in its own form. Where we
// return a list of squares or pieces and it has a bit set, it lists the set.
import { makeSquare, makeUci, parseSquare, parseUci, roleToChar } from 'chessops'
import { Chess } from 'chessops/chess'
import { chessgroundDests } from 'chessops/compat'
import { board as diagram } from 'chessops/debug'
import { makeFen } from 'chessops/fen'
import { makeSan, makeSanVariation, parseSan } from 'chessops/san'
import { MaterialSide } from 'chessops/setup'
import * as library from 'quintessence-chess'
import { MAX_MOVES, moveTo, Position } from 'quintessence-chess'
import {
  asFen,
  asKingToRook,
  asMove,
  asPiece,
  destPairs,
  ourPairs,
  piecesOnly,
  sorted,
  theirPairs,
} from '../lib/answers.js'
import { raceCalls } from '../lib/calls.js'
import { chessopsPosition, forEachMove, forEachPiece } from '../lib/chessops.js'
import { moveOf } from '../lib/samples.js'

/** @import { Piece, Role, SquareSet } from 'chessops' */
/** @import { MoveCode } from 'quintessence-chess' */
/** @import { Call } from '../lib/calls.js' */
/** @import { Host, Result, Sample } from '../lib/types.ts' */

/** @type {(position: Position, sample: Sample) => Sample & { move: MoveCode, setup: import('quintessence-chess').Setup }} */
const ourInput = (position, sample) => ({
  ...sample,
  move: position.parseMove(sample.san),
  setup: position.setup(),
})

/**
 * @param {Chess} position
 * @param {Sample} sample
 */
const theirInput = (position, sample) => ({
  ...sample,
  move: moveOf(position, sample.san),
  setup: position.toSetup(),
  from: parseSquare(sample.from),
  square: parseSquare(sample.square),
  color: /** @type {import('chessops').Color} */ (sample.color === 'w' ? 'white' : 'black'),
})

const stored = true
const PLAY_ON = { deadPosition: false }
const moveBuffer = new Uint16Array(MAX_MOVES)
const boardBuffer = new Uint8Array(64)
const PIECE_CODES = { pawn: 1, knight: 2, bishop: 3, rook: 4, queen: 5, king: 6 }

/** @type {(set: SquareSet) => string[]} */
function names(set) {
  const squares = []
  for (const square of set) squares.push(makeSquare(square))
  return squares
}

/** @type {(position: Chess, move: import('chessops').Move) => Chess} */
function after(position, move) {
  const child = position.clone()
  child.play(move)
  return child
}

/** @type {Call<Position, ReturnType<typeof ourInput>, Chess, ReturnType<typeof theirInput>>[]} */
const CALLS = [
  {
    work: '`new Position(fen)`',
    ours: (_, { fen }) => new Position(fen),
    theirs: (_, { fen }) => chessopsPosition(fen),
    ...asFen,
  },
  {
    work: '`fromSetup`',
    ours: (_, { setup }) => Position.fromSetup(setup),
    theirs: (_, { setup }) => Chess.fromSetup(setup).unwrap(),
    ...asFen,
  },
  { work: '`new Position()`', ours: () => new Position(), theirs: () => Chess.default(), ...asFen },
  { work: '`clone`', ours: (p) => p.clone(), theirs: (p) => p.clone(), ...asFen },
  {
    work: '`after`',
    ours: (p, { move }) => p.after(move),
    theirs: (p, { move }) => after(p, move),
    ...asFen,
  },
  { work: '`fen`', ours: (p) => p.fen(), theirs: (p) => makeFen(p.toSetup()) },
  {
    work: '`makeFen`',
    ours: (_, { setup }) => library.makeFen(setup),
    theirs: (_, { setup }) => makeFen(setup),
  },
  {
    work: '`setup`',
    ours: (p) => p.setup(),
    theirs(p) {
      /** @type {Record<string, Piece>} */
      const pieces = {}
      forEachPiece(p, (square, color, role) => (pieces[makeSquare(square)] = { color, role }))
      return [p.toSetup(), pieces]
    },
    ourAnswer: (setup) => Position.fromSetup(setup).fen(),
    theirAnswer: ([setup]) => makeFen(setup),
  },
  {
    work: '`ascii`',
    ours: (p) => p.ascii(),
    theirs: (p) => diagram(p.board),
    ourAnswer: piecesOnly,
    theirAnswer: piecesOnly,
  },
  {
    work: '`board`',
    ours: (p) => p.board(),
    theirs(p) {
      const board = []
      for (let square = 0; square < 64; square++) board.push(p.board.get(square))
      return board
    },
    theirAnswer: (board) => board.map(asPiece),
  },
  {
    work: '`boardInto`',
    ours: (p) => (p.boardInto(boardBuffer), boardBuffer),
    theirs(p) {
      boardBuffer.fill(0)
      forEachPiece(p, (square, color, role) => {
        boardBuffer[square] = PIECE_CODES[role] + (color === 'white' ? 0 : 8)
      })
      return boardBuffer
    },
  },
  {
    work: '`get`',
    stored,
    ours: (p, { square }) => p.get(square),
    theirs: (p, { square }) => p.board.get(square),
    theirAnswer: asPiece,
  },
  {
    work: '`king`',
    stored,
    ours: (p, { color }) => p.king(color),
    theirs: (p, { color }) => p.board.kingOf(color),
    theirAnswer: makeSquare,
  },
  { work: '`turn`', stored, ours: (p) => p.turn(), theirs: (p) => p.turn, theirAnswer: (color) => color[0] },
  { work: '`fullmoveNumber`', stored, ours: (p) => p.fullmoveNumber(), theirs: (p) => p.fullmoves },
  { work: '`halfmoveClock`', stored, ours: (p) => p.halfmoveClock(), theirs: (p) => p.halfmoves },
  {
    work: '`material`',
    stored,
    ours: (p, { color }) => p.material(color),
    theirs: (p, { color }) => MaterialSide.fromBoard(p.board, color),
    theirAnswer: (side) =>
      Object.fromEntries(
        Object.entries(side).map(([role, count]) => [roleToChar(/** @type {Role} */ (role)), count]),
      ),
  },

  {
    work: '`legalMoves()`',
    ours: (p) => p.legalMoves(),
    theirs: (p) => p.allDests(),
    ourAnswer: ourPairs,
    theirAnswer: theirPairs,
  },
  {
    work: '`legalMoves(from)`',
    ours: (p, { from }) => p.legalMoves(from),
    theirs: (p, { from }) => names(p.dests(from)),
    ourAnswer: (moves) => sorted([.../** @type {Set<string>} */ (new Set(moves.map(moveTo)))]),
    theirAnswer: sorted,
  },
  {
    work: '`legalMovesInto`',
    ours: (p) => p.legalMovesInto(moveBuffer),
    theirs(p) {
      let count = 0
      forEachMove(p, ({ from, to }) => (moveBuffer[count++] = from | (to << 6)))
      return count
    },
  },
  {
    work: '`dests`',
    ours: (p) => p.dests(),
    theirs: (p) => chessgroundDests(p),
    ourAnswer: destPairs,
    theirAnswer: destPairs,
  },
  {
    work: '`make` with `unmake`',
    ours: (p, { move }) => (p.make(move), p.unmake()),
    theirs: (p, { move }) => after(p, move) && move,
    ...asMove,
  },
  {
    work: '`parseMove`, SAN',
    ours: (p, { san }) => p.parseMove(san),
    theirs: (p, { san }) => parseSan(p, san),
    ...asMove,
  },
  {
    work: '`parseMove`, UCI',
    ours: (p, { uci }) => p.parseMove(uci),
    theirs(p, { uci }) {
      const move = parseUci(uci)
      return move && p.isLegal(move) && move
    },
    ...asMove,
  },
  { work: '`san`', ours: (p, { move }) => p.san(move), theirs: (p, { move }) => makeSan(p, move) },
  {
    work: '`sanLine`',
    ours: (p, { move }) => p.sanLine([move]),
    theirs: (p, { move }) => makeSanVariation(p, [move]),
  },
  {
    work: '`uci`',
    ours: (p, { move }) => p.uci(move),
    theirs: (_, { move }) => makeUci(move),
    ourAnswer: asKingToRook,
    theirAnswer: asKingToRook,
  },
  {
    // Ours also checks that the move is legal.
    work: '`captured`',
    ours: (p, { move }) => p.captured(move),
    theirs({ board, turn, epSquare }, { move: { from, to } }) {
      if (to === epSquare && board.pawn.has(from)) return 'pawn'
      return board[turn].has(to) ? undefined : board.getRole(to)
    },
    theirAnswer: (role) => role && roleToChar(role),
  },
  {
    work: '`givesCheck`',
    ours: (p, { move }) => p.givesCheck(move),
    theirs: (p, { move }) => after(p, move).isCheck(),
  },

  {
    work: '`checkers`',
    ours: (p) => p.checkers(),
    theirs: (p) => names(p.ctx().checkers),
    ourAnswer: sorted,
    theirAnswer: sorted,
  },
  {
    work: '`attackers`',
    ours: (p, { square, color }) => p.attackers(square, color),
    theirs: (p, { square, color }) => names(p.kingAttackers(square, color, p.board.occupied)),
    ourAnswer: sorted,
    theirAnswer: sorted,
  },
  { work: '`isCheck`', ours: (p) => p.isCheck(), theirs: (p) => p.isCheck() },
  { work: '`isCheckmate`', ours: (p) => p.isCheckmate(), theirs: (p) => p.isCheckmate() },
  { work: '`isStalemate`', ours: (p) => p.isStalemate(), theirs: (p) => p.isStalemate() },
  {
    work: '`isInsufficientMaterial`',
    ours: (p) => p.isInsufficientMaterial(),
    theirs: (p) => p.isInsufficientMaterial(),
  },
  {
    work: '`hasMatingMaterial`',
    ours: (p, { color }) => p.hasMatingMaterial(color),
    theirs: (p, { color }) => !p.hasInsufficientMaterial(color),
  },
  {
    // chessops looks for no dead position. The `endings` group times that.
    work: '`outcome({ deadPosition: false })`',
    ours: (p) => p.outcome(PLAY_ON),
    theirs: (p) => p.outcome(),
    ourAnswer: Boolean,
    theirAnswer: Boolean,
  },
]

/**
 * Whether the build being measured has the call that a row is named after. An earlier one may not.
 * @param {{ work: string }} call
 */
function exists({ work }) {
  const [name] = /** @type {string[]} */ (/\w+/.exec(work))
  return name === 'new' || [library, Position, Position.prototype].some((owner) => name in owner)
}

/**
 * @param {Host} host
 * @returns {Promise<Result>}
 */
export async function measure(host) {
  const rows = await raceCalls(host, {
    boards: 1000,
    ours: {
      create: (fen) => new Position(fen),
      play: (position, san) => position.make(san),
      undo: (position) => position.unmake(),
      input: ourInput,
    },
    theirs: {
      create: chessopsPosition,
      play: (position, san) => position.play(moveOf(position, san)),
      input: theirInput,
    },
    peer: 'chessops',
    calls: CALLS.filter(exists),
  })
  return { rows }
}
