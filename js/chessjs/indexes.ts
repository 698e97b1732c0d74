// What callers name, as the numbers that Rust takes. chess.js throws for few bad arguments, so each is -1 here.
import { findSquare } from '../core/arguments.js'
import type { PieceSymbol } from '../core/types.js'
import { ROLES } from '../generated/constants.js'

export function squareIndex(square: unknown): number {
  return typeof square === 'string' ? findSquare(square) : -1
}

export function colorIndex(color: unknown): number {
  return color === 'w' ? 0 : color === 'b' ? 1 : -1
}

export function roleIndex(type: unknown): number {
  return ROLES.indexOf(type as PieceSymbol)
}
