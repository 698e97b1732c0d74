// The slim entry fetches one .wasm: the SIMD128 build, or the scalar one where the browser lacks SIMD.
import { ChessError, init } from 'quintessence-chess/slim'
import { mountBoard } from './board/board.js'
import { Selection } from './board/selection.js'
import { byId, onClick } from './dom.js'
import { followAddress } from './game/address.js'
import { Store } from './game/store.js'
import { Note } from './note.js'
import { mountBitboards } from './panels/bitboards.js'
import { mountControls } from './panels/controls.js'
import { mountLoading } from './panels/loading.js'
import { mountMoves } from './panels/moves.js'
import { mountPlayers } from './panels/players.js'
import { mountSpeed } from './panels/speed.js'
import { mountStatus } from './panels/status.js'

const note = new Note('note')
const failure = byId('failure', HTMLElement)

function start() {
  const store = new Store()
  const selection = new Selection(store, (reason) => note.error(reason))
  const view = mountBoard(store, selection)
  mountStatus(store, selection, note)
  mountPlayers(store)
  mountMoves(store, note)
  mountControls(store, selection)
  mountLoading(store)
  mountBitboards(store, view)
  mountSpeed(store)
  // Last, since loading the address's game is what draws everything for the first time.
  followAddress(store, note)
  byId('panels', HTMLFieldSetElement).disabled = false
}

/** @param {unknown} error */
function explain(error) {
  const isBlocked = error instanceof ChessError && error.code === 'wasm-blocked'
  byId('status', HTMLElement).textContent = 'The board could not be loaded'
  byId('failure-cause', HTMLElement).textContent = isBlocked
    ? 'This browser has WebAssembly turned off, and the board needs it. Turn it on, or use another browser.'
    : 'A part of this page did not arrive. Check your connection.'
  failure.hidden = false
}

function load() {
  failure.hidden = true
  init().then(start, explain)
}

onClick('retry', load)
load()
