// The library's values, in English.
import { nagSymbol } from 'quintessence-chess/slim'
/** @import { Color, MoveDetails, Outcome, Piece, PieceSymbol, Position } from 'quintessence-chess' */

/** @type {Record<Color, string>} */
export const COLORS = { w: 'White', b: 'Black' }

/** @type {Record<PieceSymbol, string>} */
export const PIECES = { p: 'pawn', n: 'knight', b: 'bishop', r: 'rook', q: 'queen', k: 'king' }

/** @type {Record<string, string>} */
const RULES = { 'seventy-five-moves': 'the 75-move rule', 'fifty-moves': 'the 50-move rule' }

/** @param {Outcome} outcome */
export const reasonOf = ({ reason }) => RULES[reason] ?? reason.replace('-', ' ')

export const CASTLING_HINT = 'To castle in Chess960, move the king onto its rook.'
export const ONLY_CHESS = 'This board plays standard chess and Chess960, and no other variant.'

/**
 * What follows a move's SAN. The first six judge the move, and join it.
 * @param {readonly number[]} nags
 */
export function glyphsOf(nags) {
  return nags.map((nag) => (nag >= 1 && nag <= 6 ? '' : ' ') + (nagSymbol(nag) ?? `$${nag}`)).join('')
}

/** @param {Piece} piece */
export function pieceName({ color, type }) {
  return `${COLORS[color].toLowerCase()} ${PIECES[type]}`
}

/**
 * "1 move", "1,200 moves".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`
}

/**
 * A move for screen readers, which make a poor job of SAN.
 * @param {MoveDetails} move
 */
export function spokenMove({ piece, from, to, capture, promotion, rook }) {
  const side = COLORS[piece.color]
  if (rook) return `${side} castles, king to ${to}`
  if (from === to) return `${side} passes`
  const action = capture ? `takes ${PIECES[capture.piece.type]}, to` : 'to'
  const words = `${side} ${PIECES[piece.type]} ${from} ${action} ${to}`
  if (promotion) return `${words}, promotes to ${PIECES[promotion]}`
  return capture && capture.square !== to ? `${words}, en passant` : words
}

/** @param {Outcome} outcome */
export function spokenEnding(outcome) {
  return `${outcome.winner ? `${COLORS[outcome.winner]} wins` : 'Draw'} by ${reasonOf(outcome)}`
}

/**
 * Whose turn it is, or why that side cannot move.
 * @param {Position} position
 */
export function turnOf(position) {
  const side = COLORS[position.turn()]
  if (position.isCheckmate()) return `${side} is checkmated`
  if (position.isStalemate()) return `${side} is stalemated`
  return `${side} to move${position.isCheck() ? ', in check' : ''}`
}

/**
 * An error or a finding as a sentence for a visitor, who has no use for advice on options.
 * @param {unknown} error
 */
export function causeOf(error) {
  const { code, field, token, message: text = error } = Object(error)
  if (code === 'unsupported-variant')
    return (token && !field ? `It is a game of ${token}. ` : '') + ONLY_CHESS
  const message = `${text}`
    .replace(/the language option.*/, 'the pieces’ letters here are K, Q, R, B and N')
    .replace(/[.:;] [^.:;]*quintessence-chess\/.*/, `. ${ONLY_CHESS}`)
  // Only a first word is capitalised, and not a square or a move.
  const sentence = message.replace(/^[a-z](?=[a-z]*[ ,])/, (letter) => letter.toUpperCase())
  return /[.?!]$/.test(sentence) ? sentence : `${sentence}.`
}
