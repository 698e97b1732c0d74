import { Position } from 'quintessence-chess/core'
import { useState } from 'react'
import { Chessboard } from 'react-chessboard'

function statusOf(position, outcome) {
  const side = position.turn() === 'w' ? 'White' : 'Black'
  if (outcome) return outcome.winner ? `${side} is mated` : `Draw: ${outcome.reason.replaceAll('-', ' ')}`
  return position.isCheck() ? `${side} is in check` : `${side} to move`
}

export function App() {
  // React renders when it gets a new object, so a position in state is never changed.
  const [position, setPosition] = useState(() => new Position())
  const outcome = position.outcome({ claimDraw: true })

  function onPieceDrop({ sourceSquare: from, targetSquare: to }) {
    const next = to && position.tryAfter({ from, to, promotion: 'q' })
    if (next) setPosition(next)
    // Given false, the board puts the piece back.
    return Boolean(next)
  }

  function takeBack() {
    const earlier = position.clone()
    earlier.unmake()
    setPosition(earlier)
  }

  return (
    <main style={{ maxWidth: 480, margin: 'auto', fontFamily: 'system-ui' }}>
      <Chessboard options={{ position: position.fen(), onPieceDrop, allowDragging: !outcome }} />
      <p role="status">{statusOf(position, outcome)}</p>
      <p role="log">{position.sanHistory().join(' ')}</p>
      <button onClick={takeBack} disabled={!position.lastMove()}>
        Take back
      </button>
    </main>
  )
}
