// Typed moves, random replies, claims, new games and the flip.
import { Game, Position } from 'quintessence-chess/slim'
import { byId, onClick, onSubmit, setAvailable } from '../dom.js'
/** @import { Selection } from '../board/selection.js' */
/** @import { Store } from '../game/store.js' */

/** Long enough to see one's own move land. */
const REPLY_MS = 400

/** @param {number} count */
const randomBelow = (count) => Math.floor(Math.random() * count)

/**
 * @param {Store} store
 * @param {Selection} selection
 */
export function mountControls(store, selection) {
  const typed = byId('move', HTMLInputElement)
  onSubmit('move-form', () => {
    if (!typed.value.trim()) return
    if (selection.play(typed.value)) typed.value = ''
    else typed.select()
  })

  onClick('flip', () => store.flip())
  onClick('new-game', () => store.load(new Game()))
  onClick('new-960', () => store.load(new Game(Position.chess960(randomBelow(960)))))
  const claim = onClick('claim', () => store.claimDraw())
  const random = onClick('random', playAtRandom)

  function playAtRandom() {
    const moves = store.position.legalMoves()
    const move = moves[randomBelow(moves.length)]
    if (move !== undefined) selection.play(move)
  }

  const automatic = byId('auto-reply', HTMLInputElement)
  const side = byId('auto-side', HTMLSelectElement)
  let timer = 0

  const isOver = () => store.ending?.node === store.node
  const owesReply = () => automatic.checked && store.position.turn() === side.value && !isOver()

  // Where the game already has a reply it is followed, so that stepping through adds no variations.
  function scheduleReply() {
    clearTimeout(timer)
    if (owesReply()) timer = window.setTimeout(() => (store.next ? store.redo() : playAtRandom()), REPLY_MS)
  }

  automatic.addEventListener('change', scheduleReply)
  side.addEventListener('change', scheduleReply)
  store.subscribe(({ kind }) => {
    const canClaim = !store.ending && Boolean(store.position.outcome({ claimDraw: true }))
    setAvailable(claim, canClaim)
    claim.classList.toggle('primary', canClaim)
    setAvailable(random, !isOver())
    if (kind === 'flip' && !automatic.checked) side.value = store.flipped ? 'w' : 'b'
    // Undo takes back the reply and the user's own move, once every view has drawn the first.
    if (kind === 'undo' && owesReply()) queueMicrotask(() => store.undo())
    scheduleReply()
  })
}
