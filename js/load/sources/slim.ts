import { ChessError } from '../../core/errors.js'

/** This entry carries no build: `init` starts one. */
export function wasmModule(): WebAssembly.Module {
  const message = "Call 'await init()' from 'quintessence-chess/slim' before anything else."
  throw new ChessError('not-initialized', message)
}
