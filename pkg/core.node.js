import all from './core.cjs';
const { ChessError, MAX_MOVES, NULL_MOVE, Position, backend, moveFrom, movePromotion, moveTo, resultOf } = all;
export { ChessError, MAX_MOVES, NULL_MOVE, Position, backend, moveFrom, movePromotion, moveTo, resultOf };
export default { ChessError, MAX_MOVES, NULL_MOVE, Position, backend, moveFrom, movePromotion, moveTo, resultOf };
