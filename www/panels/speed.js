// The perft panel.
import { backend } from 'quintessence-chess/slim'
import { byId, onSubmit } from '../dom.js'
import { store } from '../game/store.js'
import { Note } from '../note.js'
import { race } from '../perft/race.js'
import { causeOf, counted } from '../words.js'
/** @import { Backend } from 'quintessence-chess' */
/** @import { Totals } from '../perft/race.js' */

/** Below this, the browser's coarse clock says more about the result than the code does. */
const MEASURABLE_MS = 5

const button = byId('run')
const progress = byId('progress', HTMLProgressElement)
const note = new Note('perft-note')
/** @type {Backend[]} */
const backends = backend() === 'simd128' ? ['simd128', 'scalar'] : ['scalar']
/** @type {AbortController | undefined} */
let running
/** The position that the figures are for. */
let fen = ''

byId('backend').textContent = backend() === 'simd128' ? 'SIMD128' : 'scalar'
if (backend() === 'scalar') byId('simd128-rate').textContent = 'not in this browser'

/** @param {Totals} totals */
function draw(totals) {
  const fastest = Math.max(...backends.map((name) => rateOf(totals, name) ?? 0))
  for (const name of backends) {
    const rate = rateOf(totals, name)
    const total = totals.get(name)
    const work = total && `${counted(total.nodes, 'node')} in ${(total.ms / 1000).toFixed(2)} s`
    byId(`${name}-rate`).textContent = rate ? `${rate.toFixed(0)} M nodes/s` : '–'
    byId(`${name}-work`).textContent = work ?? ''
    byId(`${name}-bar`, HTMLProgressElement).value = rate ? rate / fastest : 0
  }
}

async function run() {
  const controller = (running = new AbortController())
  const plies = Number(byId('depth', HTMLSelectElement).value)
  /** @type {Totals} */
  let totals = new Map()
  fen = store.position.fen()
  button.textContent = 'Cancel'
  progress.value = 0
  note.info('Counting…')
  draw(totals)
  try {
    for await (const step of race(store.position, plies, backends, controller.signal)) {
      totals = step.totals
      progress.value = step.done
      draw(totals)
    }
    progress.value = 1
    note.info(`Depth ${plies}: ${verdict(totals)}`)
  } catch (error) {
    if (controller.signal.aborted) note.info(`Cancelled at ${Math.floor(progress.value * 100)}%.`)
    else note.error(causeOf(error))
  } finally {
    running = undefined
    button.textContent = 'Run perft'
    if (fen !== store.position.fen()) note.element.append(` That was for an earlier position: ${fen}`)
  }
}

store.subscribe(() => {
  if (fen === store.position.fen()) return
  if (running) return note.info(`Counting for an earlier position: ${fen}`)
  progress.value = 0
  note.info()
  draw(new Map())
})
onSubmit('perft-form', () => (running ? running.abort() : void run()))

/**
 * Million nodes a second.
 * @param {Totals} totals
 * @param {Backend} name
 */
function rateOf(totals, name) {
  const total = totals.get(name)
  return total && total.ms >= MEASURABLE_MS ? total.nodes / total.ms / 1000 : undefined
}

/** @param {Totals} totals */
function verdict(totals) {
  const nodes = `${counted(totals.get('scalar')?.nodes ?? 0, 'node')}.`
  const [simd, scalar] = [rateOf(totals, 'simd128'), rateOf(totals, 'scalar')]
  if (simd && scalar) return `${nodes} SIMD128 ran at ${(simd / scalar).toFixed(2)} times scalar’s speed.`
  return scalar ? nodes : `${nodes} That was too quick to time.`
}
