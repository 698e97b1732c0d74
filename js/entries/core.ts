export * from '../core/index.js'
export { CorePosition as Position } from '../core/position.js'
