import all from './variants.cjs';
const { ChessError, Game, GameNode, MAX_MOVES, NULL_MOVE, Position, backend, inspectFen, makeFen, moveDrop, moveFrom, movePromotion, moveTo, nagSymbol, parseEpd, parsePgn, parseTimeControl, readPgn, resultOf } = all;
export { ChessError, Game, GameNode, MAX_MOVES, NULL_MOVE, Position, backend, inspectFen, makeFen, moveDrop, moveFrom, movePromotion, moveTo, nagSymbol, parseEpd, parsePgn, parseTimeControl, readPgn, resultOf };
export default { ChessError, Game, GameNode, MAX_MOVES, NULL_MOVE, Position, backend, inspectFen, makeFen, moveDrop, moveFrom, movePromotion, moveTo, nagSymbol, parseEpd, parsePgn, parseTimeControl, readPgn, resultOf };
