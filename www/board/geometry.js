import { store } from '../game/store.js'
/** @import { Square } from 'quintessence-chess' */

/** Every square, in reading order from White's side: a8 to h8, down to h1. */
export const SQUARES = [...'87654321'].flatMap((rank) =>
  [...'abcdefgh'].map((file) => /** @type {Square} */ (file + rank)),
)

/** @param {number} index */
const turned = (index) => (store.flipped ? 63 - index : index)

/** @param {Square} square Its place is its column and row as drawn, from the top left. */
export function placeOf(square) {
  const index = turned(SQUARES.indexOf(square))
  return { x: index % 8, y: Math.floor(index / 8) }
}

/** @type {(x: number, y: number) => Square | undefined} The square drawn at a place, if that is on the board. */
export const squareAt = (x, y) => (x >= 0 && x < 8 ? SQUARES[turned(y * 8 + x)] : undefined)
