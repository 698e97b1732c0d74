export * from './index.js'
export { init, type WasmSource } from '../load/init.js'
