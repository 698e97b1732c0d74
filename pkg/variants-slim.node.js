import all from './variants-slim.cjs';
const { ChessError, Game, GameNode, MAX_MOVES, NULL_MOVE, Position, backend, init, inspectFen, makeFen, moveDrop, moveFrom, movePromotion, moveTo, nagSymbol, parseEpd, parsePgn, parseTimeControl, readPgn, resultOf } = all;
export { ChessError, Game, GameNode, MAX_MOVES, NULL_MOVE, Position, backend, init, inspectFen, makeFen, moveDrop, moveFrom, movePromotion, moveTo, nagSymbol, parseEpd, parsePgn, parseTimeControl, readPgn, resultOf };
export default { ChessError, Game, GameNode, MAX_MOVES, NULL_MOVE, Position, backend, init, inspectFen, makeFen, moveDrop, moveFrom, movePromotion, moveTo, nagSymbol, parseEpd, parsePgn, parseTimeControl, readPgn, resultOf };
