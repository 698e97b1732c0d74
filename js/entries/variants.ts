export * from '../extras/index.js'
export * from '../pgn/index.js'
export { moveDrop } from '../variants/queries.js'
