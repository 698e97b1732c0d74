// What every entry with a `Position` exports beside it.
export { backend } from './backend.js'
export { MAX_MOVES, NULL_MOVE, moveFrom, movePromotion, moveTo } from './codes.js'
export { resultOf } from './endings.js'
export { ChessError, type ErrorDetails } from './errors.js'
export type * from './types.js'
