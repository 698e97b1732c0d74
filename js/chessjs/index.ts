// All that chess.js 1.4.0 exports, but for the types that `Position` shares.
export { LightChess as Chess } from './chess.js'
export * from './constants.js'
export { xoroshiro128 } from './xoroshiro.js'
export { Move } from './move.js'
export type { ChessOptions, PositionComment } from './types.js'
export { validateFen } from './fen.js'
