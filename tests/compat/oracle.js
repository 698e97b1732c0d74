// What the corrections of docs/migration.md should give, worked out with chess.js and none of our code.
import { Chess as ChessJs, Move } from 'chess.js'

export const field = (fen, index) => fen.split(' ')[index]
export const withField = (fen, index, value) => fen.split(' ').with(index, value).join(' ')

export const changesBoard = ({ before, theirs }) => field(before.fen, 0) !== field(theirs.fen, 0)

/** Stands in a PGN for `--`, which chess.js cannot read. */
export const PASS = 'Zq'

/** An independent copy of one of chess.js's games. */
export function copyOf(chess) {
  return Object.assign(Object.create(ChessJs.prototype), structuredClone({ ...chess }))
}

/** Whether a double step could have passed the en passant square of a game. */
function explainsPassed(chess) {
  const square = field(chess.fen({ forceEnpassantSquare: true }), 3)
  const [passed, victim, origin] = [...(chess.turn() === 'w' ? '657' : '342')].map((rank) => square[0] + rank)
  const pawn = chess.get(victim)
  const isClear = square === passed && !chess.get(passed) && !chess.get(origin)
  return isClear && pawn?.type === 'p' && pawn.color !== chess.turn()
}

/** chess.js with the faults of its rules mended. */
export class Mended extends ChessJs {
  constructor(fen) {
    super(fen, { skipValidation: true })
  }

  load(fen, options) {
    super.load(fen, options)
    this._updateCastlingRights()
    if (!explainsPassed(this)) this._epSquare = -1
  }

  _isKingAttacked(color) {
    const king = this._board[this._kings[color]]
    return king?.type === 'k' && king.color === color && super._isKingAttacked(color)
  }

  _moves(options = {}) {
    if (this.onlyMove)
      return [this.onlyMove].filter(({ piece }) => !options.piece || piece === options.piece.toLowerCase())
    const onBoard = super._moves({ ...options, legal: false }).filter(({ to }) => !(to & 0x88))
    return onBoard.filter((move) => {
      this._makeMove(move)
      const isLegal = !this._isKingAttacked(move.color)
      this._undoMove()
      return isLegal
    })
  }

  _moveFromSan(text, strict) {
    if (text === PASS) return super._moveFromSan('--', strict)
    return (
      super._moveFromSan(text, true) ?? (this.readings(text) > 1 ? null : super._moveFromSan(text, strict))
    )
  }

  /** How many legal moves chess.js would take the text for, if each were the only one. */
  readings(text) {
    const fitting = this._moves().filter((move) => {
      this.onlyMove = move
      return super._moveFromSan(text, false)
    })
    this.onlyMove = undefined
    return fitting.length
  }

  isDrawByFiftyMoves() {
    return super.isDrawByFiftyMoves() && !this.isCheckmate()
  }
}

/** A game's moves as they were played, and the square that a pawn has just passed over. */
export class Past {
  steps = []
  edited = false
  hasPassedTurn = false

  /** Starts from a game that chess.js has just loaded. */
  constructor(loaded) {
    const chess = copyOf(loaded)
    const moves = []
    for (let move; (move = chess.undo());) moves.unshift(move)
    this.passed = field(chess.fen({ forceEnpassantSquare: true }), 3)
    for (const move of moves) this.play(move)
  }

  play(move) {
    this.steps.push({ move, passed: this.passed })
    this.passed = move.flags === 'b' ? move.to[0] + (move.color === 'w' ? 3 : 6) : '-'
    this.hasPassedTurn ||= move.flags === '-'
  }

  undo() {
    this.passed = this.steps.pop().passed
  }

  edit({ keepsPassed }) {
    this.edited = true
    if (!keepsPassed) this.passed = '-'
  }

  /** How often the position of a FEN has stood. */
  count(fen) {
    const position = fen.split(' ', 4).join(' ')
    return 1 + this.steps.filter(({ move }) => move.before.startsWith(`${position} `)).length
  }

  /** The moves as `undo` should give them, from the position `fen` back. The oldest is first. */
  history(fen) {
    const moves = []
    for (const step of this.steps.toReversed()) moves.unshift(takenBack(step, moves[0]?.before ?? fen))
    return moves
  }
}

/** Restores the squares that a move changed, and describes it on that board if it still is that move. */
function takenBack({ move, passed }, fen) {
  if (fen === move.after) return move
  const [before, after, now] = [move.before, move.after, fen].map((fen) => new Mended(fen))
  for (const { square } of [before, after].flatMap((chess) => chess.board().flat()).filter(Boolean)) {
    const piece = before.get(square)
    if (JSON.stringify(piece) === JSON.stringify(after.get(square))) continue
    if (piece?.type === 'k') for (const king of now.findPiece(piece)) now.remove(king)
    now.remove(square)
    if (piece) now.put(piece, square)
  }
  const usable = explainsPassed(new Mended(withField(move.before, 3, passed))) ? passed : '-'
  const start = new Mended(withField(withField(move.before, 0, field(now.fen(), 0)), 3, usable))
  const candidates = start._moves().map((internal) => new Move(start, internal))
  if (!start.isCheck()) candidates.push(new Move(start, start._moveFromSan('--')))
  const replayed = candidates.find(({ lan, flags }) => lan === move.lan && flags === move.flags)
  return replayed ?? { ...move, before: start.fen(), after: fen }
}
