// Where a game ends. What the moves cannot tell, such as a resignation or a claim, is in the Result tag.
import { resultOf } from 'quintessence-chess/slim'
/** @import { Game, GameNode, Outcome } from 'quintessence-chess' */

/** @typedef {{ node: GameNode, score: string, outcome?: Outcome }} GameEnd */

/** Marks the result's place, if that is not the end of the main line. */
const ENDED = 'The game ended here.'

/** @param {string | null | undefined} text */
export const scoreIn = (text) => ['1-0', '0-1', '1/2-1/2'].find((score) => score === text)

/** @param {GameNode} node Any node of the line. */
export function lastOf(node) {
  while (node.children[0]) node = node.children[0]
  return node
}

/** @param {GameNode} last The line runs from the root to here. */
export function lineTo(last) {
  const line = [last]
  for (let node = last.parent; node; node = node.parent) line.push(node)
  return line.reverse()
}

/**
 * The first ending on the way to a node, by default along the main line. Later moves are analysis.
 * @param {Game} game
 * @returns {GameEnd | undefined}
 */
export function endingOf(game, target = lastOf(game.root)) {
  const recorded = recordedEnding(game)
  const position = game.start()
  for (const node of lineTo(target)) {
    if (node.move !== undefined) position.make(node.move, { allowNull: true })
    const claimDraw = node === recorded?.node && recorded.score === '1/2-1/2'
    const outcome = position.outcome({ claimDraw })
    if (outcome) return { node, score: resultOf(outcome), outcome }
    if (node === recorded?.node) return recorded
  }
  return undefined
}

/** @param {Game} game */
const markedIn = (game) => [game.root, ...game.walk()].find((node) => node.comments.includes(ENDED))

/** @param {Game} game */
export function recordedEnding(game) {
  const score = scoreIn(game.tags.get('Result'))
  return score ? { node: markedIn(game) ?? lastOf(game.root), score } : undefined
}

/**
 * @param {Game} game
 * @param {string} score
 */
export function recordEnding(game, score, node = lastOf(game.root)) {
  const marked = markedIn(game)
  if (marked) marked.comments = marked.comments.filter((comment) => comment !== ENDED)
  if (node !== lastOf(game.root)) node.comments = [...node.comments, ENDED]
  game.tags.set('Result', score)
}

/** @param {Game} game If it has no result, it gets the one that its main line shows. */
export function fillResult(game) {
  if ((game.tags.get('Result') ?? '*') === '*') game.tags.set('Result', endingOf(game)?.score ?? '*')
}

/**
 * Edits a game's tree. A result that the moves show follows the main line, and any other keeps its place.
 * @param {Game} game
 * @param {() => void} edit
 */
export function keepingResult(game, edit) {
  const recorded = recordedEnding(game)
  /** @type {GameEnd | undefined} */
  const ending = endingOf(game) ?? recorded
  edit()
  if (ending && ending.score === recorded?.score) {
    if (ending.outcome && !lineTo(lastOf(game.root)).includes(ending.node)) recordEnding(game, '*')
    else if (ending.node === recorded.node) recordEnding(game, ending.score, ending.node)
  }
  fillResult(game)
}
