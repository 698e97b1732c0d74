// Says where the game stands, to the eye and to screen readers.
import { byId } from '../dom.js'
import { CASTLING_HINT, COLORS, REASONS, pieceName, resultOf, spokenMove, turnOf } from '../words.js'
/** @import { Selection } from '../board/selection.js' */
/** @import { Store } from '../game/store.js' */
/** @import { Note } from '../note.js' */

/**
 * @param {Store} store
 * @param {Selection} selection
 * @param {Note} note
 */
export function mountStatus(store, selection, note) {
  const status = byId('status', HTMLElement)
  const score = byId('score', HTMLElement)
  const variant = byId('variant', HTMLElement)
  const announcer = byId('announcer', HTMLElement)

  store.subscribe(({ kind, undone }) => {
    const { position, ending } = store
    const lastMove = position.lastMove()
    const text = statusOf(store)
    status.textContent = text
    score.textContent = ending?.score ?? ''
    variant.hidden = !position.isChess960()

    if (kind === 'flip') {
      announcer.textContent = `${COLORS[store.flipped ? 'b' : 'w']} is at the bottom.`
      return
    }
    const move = undone ? `Undone: ${spokenMove(undone)}. ` : lastMove ? `${spokenMove(lastMove)}. ` : ''
    announcer.textContent = `${move}${text}.`
    if (kind === 'load' && position.isChess960()) note.info(CASTLING_HINT)
    else note.clear()
  })

  selection.subscribe(() => {
    const { from, targets, promotingOn } = selection
    const piece = from && !promotingOn && store.position.get(from)
    if (!piece) return announcer.replaceChildren()
    const moves = targets.length > 0 ? `It can go to ${targets.join(', ')}` : 'It has no legal move'
    announcer.textContent = `Selected ${pieceName(piece)} on ${from}. ${moves}.`
    if (selection.needsCastlingHint) note.info(CASTLING_HINT)
    else note.clear()
  })
}

/** @param {Store} store */
function statusOf({ node, position, ending }) {
  if (ending?.node === node) return ending.outcome ? resultOf(ending.outcome) : 'The game ended here'
  if (ending) return `Analysis: ${turnOf(position)}`
  const claim = position.outcome({ claimDraw: true })
  return turnOf(position) + (claim ? `. A draw can be claimed by ${REASONS[claim.reason]}` : '')
}
