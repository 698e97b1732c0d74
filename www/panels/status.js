// Says where the game stands, to the eye and to screen readers.
import { selection } from '../board/selection.js'
import { byId } from '../dom.js'
import { store } from '../game/store.js'
import { note } from '../note.js'
import { CASTLING_HINT, COLORS, pieceName, reasonOf, spokenEnding, spokenMove, turnOf } from '../words.js'

const status = byId('status')
const announcer = byId('announcer')

store.subscribe(({ kind, undone, played }) => {
  const { position, ending } = store
  const lastMove = position.lastMove()
  const text = statusOf()
  status.textContent = text
  byId('score').textContent = ending?.score ?? ''
  byId('variant').hidden = !position.isChess960()

  if (played && store.isOver) status.scrollIntoView({ block: 'nearest' })

  if (kind === 'flip') {
    announcer.textContent = `${COLORS[store.flipped ? 'b' : 'w']} is at the bottom.`
    return
  }
  const move = undone ? `Undone: ${spokenMove(undone)}. ` : lastMove ? `${spokenMove(lastMove)}. ` : ''
  announcer.textContent = `${move}${text}.`
  note.info(kind === 'load' && position.isChess960() ? CASTLING_HINT : '')
})

selection.subscribe(() => {
  const { from, targets, promotingOn } = selection
  const piece = from && !promotingOn && store.position.get(from)
  if (!piece) return announcer.replaceChildren()
  const moves = targets.length > 0 ? `It can go to ${targets.join(', ')}` : 'It has no legal move'
  announcer.textContent = `Selected ${pieceName(piece)} on ${from}. ${moves}.`
  note.info(selection.needsCastlingHint ? CASTLING_HINT : '')
})

function statusOf() {
  const { position, ending, isOver } = store
  if (ending && isOver) return ending.outcome ? spokenEnding(ending.outcome) : 'The game ended here'
  if (ending) return `Analysis: ${turnOf(position)}`
  const claim = position.outcome({ claimDraw: true })
  return turnOf(position) + (claim ? `. A draw can be claimed by ${reasonOf(claim)}` : '')
}
