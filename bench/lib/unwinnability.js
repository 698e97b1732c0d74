// Questions about who can still mate, and a check on their answers.

/** @import { Color, Position } from 'quintessence-chess' */

/**
 * Whether `color` can mate in `fen`, with the right answer where it is known.
 * @typedef {{ fen: string, color: Color, canMate?: boolean }} Question
 */

/**
 * Two questions for each line of unwinnability.txt, which starts with `WB`, `W-`, `-B` or `--`.
 * @param {string} text
 * @returns {Question[]}
 */
export function labelledQuestions(text) {
  return [...text.matchAll(/^([W-])([B-]) (.+)$/gm)].flatMap(([, white, black, fen]) => [
    { fen, color: 'w', canMate: white === 'W' },
    { fen, color: 'b', canMate: black === 'B' },
  ])
}

/**
 * The question, and the three with the same answer: mirrored, with colours swapped, and both.
 * @param {Question} question
 */
export function reflections(question) {
  return [question, swapped(question)].flatMap((each) => [each, mirrored(each)])
}

/**
 * Asks the question, and throws if a verdict is wrong or its line does not mate.
 * @param {typeof Position} Position
 * @param {Question} question
 * @param {number} [nodes]
 */
export function checkedVerdict(Position, { fen, color, canMate }, nodes) {
  const position = new Position(fen)
  const answer = position.canMate(color, { nodes })
  if (answer.verdict === 'yes') {
    for (const move of answer.line) position.make(move)
    if (position.outcome()?.winner !== color) throw new Error(`The line for ${color} in ${fen} is no mate.`)
  }
  if (canMate === (answer.verdict === 'no') && answer.verdict !== 'unknown') {
    throw new Error(`The verdict ${answer.verdict} for ${color} in ${fen} is wrong.`)
  }
  return answer.verdict
}

/**
 * @param {Question} question
 * @returns {Question}
 */
function swapped({ fen, color, canMate }) {
  const [board, turn, castling = '-', passed = '-'] = fen.split(' ')
  const fields = [
    swapCase(board.split('/').reverse().join('/')),
    turn === 'w' ? 'b' : 'w',
    swapCase(castling),
    passed.replace(/\d/, (rank) => String(9 - Number(rank))),
  ]
  return { fen: fields.join(' '), color: color === 'w' ? 'b' : 'w', canMate }
}

/**
 * Castling is not symmetrical, so a position with a right to it stays as it is.
 * @param {Question} question
 * @returns {Question}
 */
function mirrored(question) {
  const [board, turn, castling = '-', passed = '-'] = question.fen.split(' ')
  if (castling !== '-') return question
  const ranks = board.split('/').map((rank) => [...rank].reverse().join(''))
  const square = passed.replace(/[a-h]/, (file) => 'hgfedcba'['abcdefgh'.indexOf(file)])
  return { ...question, fen: `${ranks.join('/')} ${turn} - ${square}` }
}

/** @param {string} text */
function swapCase(text) {
  return text.replace(/[a-z]/gi, (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()))
}
