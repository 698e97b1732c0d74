import compiled from './variants.wasm?module';
import { create } from './shared/variants.js';
const { ChessError, Game, GameNode, MAX_MOVES, NULL_MOVE, Position, backend, inspectFen, makeFen, moveDrop, moveFrom, movePromotion, moveTo, nagSymbol, parseEpd, parsePgn, parseTimeControl, readPgn, resultOf } = create({ compiled });
export { ChessError, Game, GameNode, MAX_MOVES, NULL_MOVE, Position, backend, inspectFen, makeFen, moveDrop, moveFrom, movePromotion, moveTo, nagSymbol, parseEpd, parsePgn, parseTimeControl, readPgn, resultOf };
export default { ChessError, Game, GameNode, MAX_MOVES, NULL_MOVE, Position, backend, inspectFen, makeFen, moveDrop, moveFrom, movePromotion, moveTo, nagSymbol, parseEpd, parsePgn, parseTimeControl, readPgn, resultOf };
