// A bot as people first write one: minimax to a fixed depth, with a piece-square table at each leaf.
import { COLORS, ROLES } from 'chessops'
import { MAX_MOVES, Position } from 'quintessence-chess'
import { chessopsPosition, forEachMove } from '../lib/chessops.js'
import { POSITIONS } from '../lib/positions.js'
import { race, sum } from '../lib/race.js'
import { isWanted, speedRow } from '../lib/rows.js'

/** @import { MoveCode } from 'quintessence-chess' */
/** @import { Host, Result } from '../lib/types.ts' */

const DEPTH = 3
const MATE = 100_000
const VALUES = [0, 100, 320, 330, 500, 900, 0, 0]
const BLACK = 8

/** White's score for each piece code of `boardInto` on each square: its value, and more towards the centre. */
const SCORES = Int16Array.from({ length: 16 * 64 }, (_, index) => {
  const [code, square] = [index >> 6, index & 63]
  if (code === 0) return 0
  const distance = Math.abs((square & 7) - 3.5) + Math.abs((square >> 3) - 3.5)
  return (code < BLACK ? 1 : -1) * (VALUES[code % BLACK] - (code % BLACK) * distance)
})

const moves = new Uint16Array(DEPTH * MAX_MOVES)
const board = new Uint8Array(64)

/** The sum of every leaf's score, so that the two bots must agree on each leaf, and not just on the best. */
let leafScores = 0

/**
 * @param {Host} host
 * @returns {Promise<Result>}
 */
export async function measure(host) {
  const work = 'a bot: minimax to depth 3'
  if (!isWanted(host, work) || !('boardInto' in Position.prototype)) return { rows: [] }

  const starts = POSITIONS.filter(({ name }) => ['start', 'position 4', 'position 5'].includes(name))
  /** @param {(fen: string) => number} bestScore */
  const searchAll = (bestScore) => {
    leafScores = 0
    return sum(starts, ({ fen }) => bestScore(fen)) + leafScores
  }
  const ours = () => searchAll((fen) => search(new Position(fen), DEPTH, 0))
  const theirs = () => searchAll((fen) => chessopsSearch(chessopsPosition(fen), DEPTH))
  const job = { size: sum(starts, ({ counts }) => counts[DEPTH]), expected: theirs() }
  const rate = await race({ ours: { ...job, run: ours }, chessops: { ...job, run: theirs } }, host.rounds)
  return { rows: [speedRow(work, 'M leaves/s', rate.ours, 'chessops', rate.chessops)] }
}

/**
 * @param {Position} position
 * @param {number} depth
 * @param {number} start
 * @returns {number} The score for the side to move.
 */
function search(position, depth, start) {
  if (depth === 0) return evaluate(position)
  const end = start + position.legalMovesInto(moves, start)
  if (end === start) return position.isCheck() ? -MATE : 0
  let best = -MATE
  for (let index = start; index < end; index++) {
    position.make(/** @type {MoveCode} */ (moves[index]))
    best = Math.max(best, -search(position, depth - 1, end))
    position.unmake()
  }
  return best
}

/** @param {Position} position */
function evaluate(position) {
  position.boardInto(board)
  let score = 0
  for (let square = 0; square < 64; square++) score += SCORES[64 * board[square] + square]
  leafScores += score
  return position.turn() === 'w' ? score : -score
}

/**
 * @param {import('chessops').Position} position
 * @param {number} depth
 * @returns {number}
 */
function chessopsSearch(position, depth) {
  if (depth === 0) return chessopsEvaluate(position)
  let best = -MATE
  let count = 0
  forEachMove(position, (move) => {
    const child = position.clone()
    child.play(move)
    best = Math.max(best, -chessopsSearch(child, depth - 1))
    count++
  })
  return count > 0 || position.isCheck() ? best : 0
}

/**
 * It goes through the twelve sets itself, to spare a call for each piece.
 * @param {import('chessops').Position} position
 */
function chessopsEvaluate({ board, turn }) {
  let score = 0
  for (const color of COLORS) {
    let code = color === 'white' ? 0 : BLACK
    for (const role of ROLES) {
      code++
      for (const square of board.pieces(color, role)) score += SCORES[64 * code + square]
    }
  }
  leafScores += score
  return turn === 'white' ? score : -score
}
