// Whatever imports this runs once the package is ready. The slim entry fetches one .wasm, with SIMD128 or without.
import { ChessError, init } from 'quintessence-chess/slim'
import { byId, onClick } from './dom.js'

/** @param {unknown} error */
function explain(error) {
  const isBlocked = error instanceof ChessError && error.code === 'wasm-blocked'
  byId('status').textContent = 'The board could not be loaded'
  byId('failure-cause').textContent = isBlocked
    ? 'This browser has WebAssembly turned off, and the board needs it. Turn it on, or use another browser.'
    : 'A part of this page did not arrive. Check your connection.'
  byId('failure').hidden = false
}

await new Promise((resolve) => {
  const load = () => init().then(resolve, explain)
  onClick('retry', load)
  void load()
})
byId('failure').hidden = true
byId('panels').removeAttribute('disabled')
