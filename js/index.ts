export * from './core/index.js'
export * from './pgn/index.js'
export * from './chessjs/index.js'
