// Where a game ends. What the moves cannot tell is kept in comments, so it goes wherever the PGN goes.
import { SCORES } from '../words.js'
/** @import { Ending, Game, GameNode } from 'quintessence-chess' */

/**
 * A resignation or an agreed draw has no `outcome`: it shows only in the Result tag.
 * @typedef {{ node: GameNode, score: string, outcome?: Ending }} GameEnd
 */

export const CLAIMED = 'Draw claimed.'
const ENDED = 'The game ended here.'

/** @param {GameNode} node Any node of the line. */
export function lastOf(node) {
  while (node.children[0]) node = node.children[0]
  return node
}

/**
 * The first ending on the way to a node, by default along the main line. Later moves are analysis.
 * @param {Game} game
 * @returns {GameEnd | undefined}
 */
export function endingOf(game, target = lastOf(game.root)) {
  const line = [target]
  for (let node = target.parent; node; node = node.parent) line.push(node)
  const recorded = recordedEnding(game)
  const position = game.start()
  for (const node of line.reverse()) {
    if (node.move !== undefined) position.make(node.move, { allowNull: true })
    const outcome = position.outcome({ deadPosition: true, claimDraw: node.comments.includes(CLAIMED) })
    if (outcome) return { node, score: SCORES[outcome.winner ?? 'draw'], outcome }
    if (node === recorded?.node) return recorded
  }
  return undefined
}

/** @param {Game} game */
function recordedEnding(game) {
  const score = Object.values(SCORES).find((score) => score === game.tags.get('Result'))
  // An error may hide the end, to which the result belongs.
  if (!score || game.error) return undefined
  const marked = [game.root, ...game.walk()].find((node) => node.comments.includes(ENDED))
  return { node: marked ?? lastOf(game.root), score }
}

/**
 * Gives a game that has no result the one that its main line shows.
 * @param {Game} game
 */
export function fillResult(game) {
  if ((game.tags.get('Result') ?? '*') === '*') game.tags.set('Result', endingOf(game)?.score ?? '*')
}

/**
 * Edits a game's tree. A result that the moves show follows the main line, and any other keeps its place.
 * @param {Game} game
 * @param {() => void} edit
 */
export function keepingResult(game, edit) {
  const ending = endingOf(game)
  const last = lastOf(game.root)
  edit()
  if (ending?.node === last && last !== lastOf(game.root) && !last.comments.includes(ENDED)) {
    last.comments = [...last.comments, ENDED]
  }
  if (ending?.outcome && ending.score === game.tags.get('Result')) game.tags.set('Result', '*')
  fillResult(game)
}
