export * from '../extras/index.js'
export * from '../pgn/index.js'
export * from '../chessjs/index.js'
export { Chess } from '../convert/chess.js'
