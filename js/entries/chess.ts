export * from '../chessjs/index.js'
export type { Color, Piece, PieceSymbol, Square } from '../core/types.js'
