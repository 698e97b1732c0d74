import compiled from './core.wasm';
import { create } from './shared/core.js';
const { ChessError, MAX_MOVES, NULL_MOVE, Position, backend, moveFrom, movePromotion, moveTo, resultOf } = create({ compiled });
export { ChessError, MAX_MOVES, NULL_MOVE, Position, backend, moveFrom, movePromotion, moveTo, resultOf };
export default { ChessError, MAX_MOVES, NULL_MOVE, Position, backend, moveFrom, movePromotion, moveTo, resultOf };
