// Brings our results and those of chessops into one form, so that they can be compared.
import { makeSquare, makeUci, roleToChar } from 'chessops'
import { makeFen } from 'chessops/fen'
import { moveFrom, moveTo } from 'quintessence-chess'

/** @import { Chess, Piece, SquareSet } from 'chessops' */
/** @import { MoveCode, Position } from 'quintessence-chess' */

export const asFen = {
  ourAnswer: (/** @type {Position} */ position) => position.fen(),
  theirAnswer: (/** @type {Chess} */ position) => makeFen(position.toSetup()),
}

/** @type {(piece: Piece | undefined) => unknown} */
export const asPiece = (piece) => piece && { color: piece.color[0], type: roleToChar(piece.role) }

/** @type {(moves: MoveCode[]) => string[]} */
export const ourPairs = (moves) => [...new Set(moves.map((move) => moveFrom(move) + moveTo(move)))].sort()

/** @type {(dests: Map<number, SquareSet>) => string[]} */
export const theirPairs = (dests) =>
  [...dests].flatMap(([from, set]) => [...set].map((to) => makeSquare(from) + makeSquare(to))).sort()

/** @type {(dests: Map<string, string[]>) => string[]} */
export const destPairs = (dests) =>
  [...dests].flatMap(([from, targets]) => targets.map((to) => from + to)).sort()

/** @type {(squares: string[]) => string[]} */
export const sorted = (squares) => squares.toSorted()

/** @type {(text: string) => string} */
export const piecesOnly = (text) => text.replace(/a +b +c.*|[^.pnbrqk]/gi, '')

export const asMove = {
  ourAnswer: (/** @type {MoveCode} */ move) => moveFrom(move) + moveTo(move),
  theirAnswer: (/** @type {import('chessops').Move} */ move) => makeUci(move).slice(0, 4),
}

/**
 * chessops writes castling as king to rook.
 * @param {string} uci
 */
export function asKingToRook(uci) {
  return uci.replace(/^(e[18])g(?=[18])/, '$1h').replace(/^(e[18])c(?=[18])/, '$1a')
}
