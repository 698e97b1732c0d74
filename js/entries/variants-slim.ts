export * from './variants.js'
export { init, type WasmSource } from '../load/init.js'
