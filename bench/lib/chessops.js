// What chessops leaves to its users.
import { COLORS, ROLES } from 'chessops'
import { Chess } from 'chessops/chess'
import { parseFen } from 'chessops/fen'

/** @type {import('chessops').Role[]} */
const PROMOTIONS = ['queen', 'knight', 'rook', 'bishop']

/** @param {string} fen */
export function chessopsPosition(fen) {
  return Chess.fromSetup(parseFen(fen).unwrap()).unwrap()
}

/**
 * Calls `visit` with each legal move. chessops gives targets by piece, with a promotion as one target.
 * @param {import('chessops').Position} position
 * @param {(move: import('chessops').NormalMove) => void} visit
 */
export function forEachMove(position, visit) {
  const seventh = position.turn === 'white' ? 6 : 1
  for (const [from, targets] of position.allDests()) {
    const promotes = from >> 3 === seventh && position.board.pawn.has(from)
    for (const to of targets) {
      if (promotes) for (const promotion of PROMOTIONS) visit({ from, to, promotion })
      else visit({ from, to })
    }
  }
}

/**
 * Calls `visit` with each piece. Going through the twelve sets is faster than chessops's iterator over the board.
 * @param {import('chessops').Position} position
 * @param {(square: number, color: import('chessops').Color, role: import('chessops').Role) => void} visit
 */
export function forEachPiece({ board }, visit) {
  for (const color of COLORS) {
    for (const role of ROLES) for (const square of board.pieces(color, role)) visit(square, color, role)
  }
}
