// FEN as chess.js reads it: its checks, with its messages and in its order, and what it makes of any other text.

/** @internal */
export const EMPTY_BOARD = '8/8/8/8/8/8/8/8'

/** @internal It follows chess.js's own words. */
export const SEE_VARIANTS = ". See 'quintessence-chess/variants'"

/** A promoted piece, pockets in brackets or as a ninth rank, or a count of checks. */
const VARIANT_PARTS =
  /^\S*(?:[nbrq]~|\[[pnbrq]*\]\s)|^(?:[^/\s]+\/){7}[^/\s]+\/[pnbrq]*\s|\s\+?\d\+\d(?:\s|$)/i

function rankFault(rank: string): string | undefined {
  const misfit = /\d\d|[^\dpnbrqkPNBRQK]/.exec(rank)
  if (misfit) return misfit[0].length > 1 ? 'consecutive number' : 'invalid piece'
  let width = 0
  for (const symbol of rank) width += symbol <= '9' ? +symbol : 1
  return width === 8 ? undefined : 'too many squares in rank'
}

/** Whether castling rights may be file letters. Unless the option says, they may if each names a rook. */
function takesFileLetters(board: string, castling: string, chess960: boolean | undefined): boolean {
  if (chess960 !== undefined) return chess960
  const letters = castling.match(/[a-h]/gi)
  if (!letters) return false
  const ranks = wellFormedBoard(board).split('/')
  return letters.every((letter) => {
    const file = 'abcdefgh'.indexOf(letter.toLowerCase())
    return letter <= 'H' ? ranks[7][file] === 'R' : ranks[0][file] === 'r'
  })
}

/** @internal What is wrong with a FEN, as a message. */
export function fenFault(fen: string, chess960?: boolean): string | undefined {
  const fault = firstFault(fen.split(/\s+/), chess960)
  return fault && `Invalid FEN: ${fault}${VARIANT_PARTS.test(fen) ? SEE_VARIANTS : ''}`
}

function firstFault(fields: string[], chess960?: boolean): string | undefined {
  if (fields.length !== 6) return 'must contain six space-delimited fields'
  const [board, turn, castling, passed, halfmoves, fullmoves] = fields
  if (!(parseInt(fullmoves, 10) > 0)) return 'move number must be a positive integer'
  if (!(parseInt(halfmoves, 10) >= 0)) return 'half move counter number must be a non-negative integer'
  if (!/^(-|[a-h][36])$/.test(passed)) return 'en-passant square is invalid'
  const misfit = takesFileLetters(board, castling, chess960) ? /[^a-hkq-]/i : /[^kq-]/i
  if (misfit.test(castling)) return 'castling availability is invalid'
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
  const error = fenFault(fen)?.replace(SEE_VARIANTS, '')
  return error ? { ok: false, error } : { ok: true }
}

/** @internal Fills in the last four fields. */
export function padded(fen: string): string {
  const fields = fen.split(/\s+/)
  if (fields.length < 2 || fields.length > 5) return fen
  return [...fields, ...['-', '-', '0', '1'].slice(fields.length - 2)].join(' ')
}

/** Unknown letters, second kings and what falls off the board are left out. */
function wellFormedBoard(text: string): string {
  const board = new Array<string>(64).fill('1')
  // Ranks are 16 apart, so that the overflow of one falls into a gap.
  let place = 0
  for (const symbol of text) {
    if (symbol === '/') place += 8
    else if (symbol >= '0' && symbol <= '9') place += +symbol
    else {
      const fits = 'pPnNbBrRqQ'.includes(symbol) || ('kK'.includes(symbol) && !board.includes(symbol))
      if (fits && !(place & ~0x77)) board[(place + (place & 7)) >> 1] = symbol
      place++
    }
  }
  return board.join('').replace(/.{8}(?!$)/g, '$&/')
}

/** Rust holds counters to its own limits. This only keeps them digits. */
function counter(text: string): number {
  return Math.min(Math.max(parseInt(text, 10) || 0, 0), 1e9)
}

/** @internal The six fields that chess.js would take any text to mean, in a form that Rust reads. */
export function wellFormedFields(fen: string, chess960: boolean | undefined): string[] {
  const [board, turn, castling = '', passed = '', halfmoves = '', fullmoves = ''] = fen.split(/\s+/)
  const rights = castling.match(takesFileLetters(board, castling, chess960) ? /[a-hkq]/gi : /[kq]/gi)
  return [
    wellFormedBoard(board),
    turn === 'b' ? 'b' : 'w',
    [...new Set(rights)].join('') || '-',
    /^[a-h][1-8]$/.test(passed) ? passed : '-',
    `${counter(halfmoves)}`,
    `${counter(fullmoves)}`,
  ]
}
