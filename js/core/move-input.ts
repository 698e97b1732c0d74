// Hands each form of a move to the export that reads it.
import { ROLES, findSquare, refusal, shown, text } from './arguments.js'
import { NULL_MOVE } from './codes.js'
import { ChessError, parseError } from './errors.js'
import { ENGLISH } from './languages.js'
import type { MoveInput, MoveSquares, PieceSymbol, VariantDrop } from './types.js'
import { needsVariants } from './variants.js'
import type { Instance } from '../load/instance.js'

/** A move whose parts have been read from the caller's object, which may have getters. */
export type PlainMove = number | string | MoveSquares

/** @internal */
export const NO_PROMOTION = 6

export function isCode(move: number): boolean {
  return (move | 0) === move && move >= 0 && move <= NULL_MOVE
}

/** Checks the types. It runs the caller's code, if any, before a position is loaded. */
export function plainMove(move: MoveInput): PlainMove {
  if (typeof move === 'number' || typeof move === 'string') return move
  if (typeof move !== 'object' || move === null || Array.isArray(move)) {
    throw refusal('A move', 'a move code, a string or { from, to }', move)
  }
  const { from, to, promotion, drop } = move as MoveSquares & Partial<VariantDrop>
  if (drop) return HAS_VARIANTS ? plainDrop(text(drop, 'drop'), text(to, 'to')) : needsVariants('A drop')
  text(from, 'from')
  text(to, 'to')
  // JSON and form fields have no undefined, so null and '' mean no promotion too.
  if (promotion === undefined || promotion === null || !text(promotion, 'promotion')) return { from, to }
  return { from, to, promotion }
}

/** A code, which no language can change. What has none is left as text, for wasm to say why. */
function plainDrop(drop: string, to: string): PlainMove {
  const [role, square] = [ROLES.indexOf(drop.toLowerCase() as PieceSymbol), findSquare(to)]
  return role >= 0 && role < 5 && square >= 0 ? square | (square << 6) | (role << 12) : `${drop}@${to}`
}

function squareArguments({ from, to, promotion }: MoveSquares): [number, number, number] {
  const role = promotion ? ROLES.indexOf(promotion.toLowerCase() as PieceSymbol) : NO_PROMOTION
  return [findSquare(from), findSquare(to), role]
}

/** The legal move that the input means in the working position, or -1. */
export function findMove(wasm: Instance, move: PlainMove, allowNull: boolean, language = ENGLISH): number {
  if (typeof move === 'string') return wasm.calls.find_text(wasm.write(move), allowNull, language)
  if (typeof move === 'number') return isCode(move) ? wasm.calls.find_code(move, allowNull) : -1
  const [from, to, role] = squareArguments(move)
  return (from | to | role) < 0 ? -1 : wasm.calls.find_squares(from, to, role)
}

/** Why `findMove` found none. */
export function moveError(wasm: Instance, move: PlainMove, language = ENGLISH): ChessError {
  const unreadable = (part: unknown, what: string) =>
    new ChessError('unreadable-move', `Unreadable move: ${shown(part)} is not a ${what}`)
  if (typeof move === 'string') return parseError(wasm.calls.explain_text(wasm.write(move), language))
  if (typeof move === 'number') {
    return isCode(move) ? parseError(wasm.calls.explain_code(move)) : unreadable(move, 'move code')
  }
  const [from, to, role] = squareArguments(move)
  if (from < 0 || to < 0) return unreadable(from < 0 ? move.from : move.to, 'square')
  if (role < 0) return unreadable(move.promotion, 'piece letter')
  return parseError(wasm.calls.explain_squares(from, to, role))
}
