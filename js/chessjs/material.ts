// chess.js's verdict on the material of a board that lacks a king, where the laws of chess have none.
import { EMPTY } from './diagram.js'

/** It takes any two pieces for the kings, and judges the rest: none, one minor piece, or bishops on one shade. */
export function lacksMaterialWithoutKings(board: string[]): boolean {
  const pieces = board.filter((letter) => letter !== EMPTY).join('')
  const shades = board.flatMap((letter, index) => (/b/i.test(letter) ? [(index + (index >> 3)) & 1] : []))
  if (pieces.length === 3 && (shades.length === 1 || pieces.replace(/[^n]/gi, '').length === 1)) return true
  return pieces.length === shades.length + 2 ? new Set(shades).size < 2 : pieces.length === 2
}
