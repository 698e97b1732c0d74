// Typed moves, random replies, claims, new games and the flip.
import { Game, Position } from 'quintessence-chess/slim'
import { selection } from '../board/selection.js'
import { byId, onClick, onSubmit, setAvailable } from '../dom.js'
import { recall, remember } from '../game/session.js'
import { store } from '../game/store.js'

/** Long enough to see one's own move land. */
const REPLY_MS = 400

/** @param {number} count */
const randomBelow = (count) => Math.floor(Math.random() * count)

const typed = byId('move', HTMLInputElement)
onSubmit('move-form', () => {
  if (!typed.value.trim()) return
  if (selection.play(typed.value)) typed.value = ''
  else typed.select()
})

onClick('flip', () => store.flip())
onClick('new-game', () => begin(new Position()))
onClick('new-960', () => begin(Position.chess960(randomBelow(960))))
const claim = onClick('claim', () => store.claimDraw())
const random = onClick('random', playAtRandom)

/** @param {Position} position */
function begin(position) {
  store.load(new Game(position))
  scheduleReply(true)
}

function playAtRandom() {
  const moves = store.position.legalMoves()
  const move = moves[randomBelow(moves.length)]
  if (move !== undefined) selection.play(move)
}

const automatic = byId('auto-reply', HTMLInputElement)
const side = byId('auto-side', HTMLSelectElement)
automatic.checked = recall('auto-reply') === 'true'
side.value = recall('auto-side') ?? 'b'
let timer = 0

const owesReply = () => automatic.checked && store.position.turn() === side.value && !store.isOver
// Where the game already has a reply it is followed, so that playing through it adds no variations.
const reply = () => (store.next ? store.redo() : playAtRandom())

/** @param {boolean} isDue Only a move, a new game or the switch calls for a reply. All else cancels it. */
function scheduleReply(isDue) {
  clearTimeout(timer)
  timer = isDue && owesReply() ? window.setTimeout(reply, REPLY_MS) : 0
}

function choose() {
  remember('auto-reply', `${automatic.checked}`)
  remember('auto-side', side.value)
  scheduleReply(true)
}

automatic.addEventListener('change', choose)
side.addEventListener('change', choose)
// A press on the board does not wait for the reply, so that it can pick a piece up.
byId('board').addEventListener('pointerdown', () => timer && reply(), { capture: true })
store.subscribe(({ kind, played = false }) => {
  const canClaim = !store.ending && Boolean(store.position.outcome({ claimDraw: true }))
  setAvailable(claim, canClaim)
  claim.classList.toggle('primary', canClaim)
  setAvailable(random, !store.isOver)
  // Undo takes back the reply and the user's own move, once every view has drawn the first.
  if (kind === 'undo' && owesReply()) queueMicrotask(() => store.undo())
  if (kind !== 'flip') scheduleReply(played)
  else if (!automatic.checked) {
    side.value = store.flipped ? 'w' : 'b'
    choose()
  }
})
