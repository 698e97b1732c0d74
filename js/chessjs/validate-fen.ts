// chess.js's checks on a FEN, with its messages and in its order. `inspectFen` is the thorough one.

function rankFault(rank: string): string | undefined {
  const misfit = /\d\d|[^\dpnbrqkPNBRQK]/.exec(rank)
  if (misfit) return misfit[0].length > 1 ? 'consecutive number' : 'invalid piece'
  let width = 0
  for (const symbol of rank) width += symbol <= '9' ? +symbol : 1
  return width === 8 ? undefined : 'too many squares in rank'
}

/** @internal What is wrong with a FEN, as a message. With `chess960`, rights may be file letters. */
export function fenFault(fen: string, chess960?: boolean): string | undefined {
  const fault = firstFault(fen.split(/\s+/), chess960)
  return fault && `Invalid FEN: ${fault}`
}

function firstFault(fields: string[], chess960?: boolean): string | undefined {
  if (fields.length !== 6) return 'must contain six space-delimited fields'
  const [board, turn, castling, passed, halfmoves, fullmoves] = fields
  if (!(parseInt(fullmoves, 10) > 0)) return 'move number must be a positive integer'
  if (!(parseInt(halfmoves, 10) >= 0)) return 'half move counter number must be a non-negative integer'
  if (!/^(-|[a-h][36])$/.test(passed)) return 'en-passant square is invalid'
  if ((chess960 ? /[^a-hkq-]/i : /[^kq-]/i).test(castling)) return 'castling availability is invalid'
  if (turn !== 'w' && turn !== 'b') return 'side-to-move is invalid'

  const ranks = board.split('/')
  if (ranks.length !== 8) return "piece data does not contain 8 '/'-delimited rows"
  for (const rank of ranks) {
    const fault = rankFault(rank)
    if (fault) return `piece data is invalid (${fault})`
  }
  if (passed[1] === (turn === 'w' ? '3' : '6')) return 'illegal en-passant square'
  for (const [side, king] of [
    ['white', 'K'],
    ['black', 'k'],
  ]) {
    if (!board.includes(king)) return `missing ${side} king`
    if (board.indexOf(king) !== board.lastIndexOf(king)) return `too many ${side} kings`
  }
  return /p/i.test(ranks[0] + ranks[7]) ? 'some pawns are on the edge rows' : undefined
}

/** Checks a FEN of six fields as chess.js does, and gives the first fault. `inspectFen` finds more. */
export function validateFen(fen: string): { ok: boolean; error?: string } {
  const error = fenFault(fen)
  return error ? { ok: false, error } : { ok: true }
}
