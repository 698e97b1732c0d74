// A game's moves as a URL fragment. People keep links, so the format (docs/demo.md) may grow but never change.
import { Game, Position } from 'quintessence-chess/slim'
import { causeOf, counted } from '../words.js'
import { lastOf } from './ending.js'
/** @import { GameNode } from 'quintessence-chess' */

/** Variations that are longer than this stay out of the link, which browsers would refuse. */
const MAX_LINES_LENGTH = 50_000

/**
 * The fragment, with its `#`. It is empty for a new game.
 * @param {{ game: Game, node: GameNode, flipped: boolean }} shown
 */
export function writeLink({ game, node: current, flipped }) {
  const start = game.start()
  /** Each node's place among all the moves of the link. */
  const numbers = new Map([[game.root, 0]])
  const lines = []
  // The loop appends each variation's first move as it meets it.
  const firsts = game.root.children.slice(0, 1)
  for (const first of firsts) {
    const moves = []
    /** @type {GameNode | undefined} */
    let node = first
    for (; node?.move !== undefined; node = node.children[0]) {
      numbers.set(node, numbers.size)
      moves.push(start.uci(node.move))
      if (node === node.parent?.children[0]) firsts.push(...node.parent.children.slice(1))
    }
    lines.push({ after: numbers.get(first.parent ?? game.root), moves })
  }
  const main = lines.shift()?.moves ?? []
  const variations = lines.map(({ after, moves }) => `${after}:${moves}`).join(';')

  const fields = []
  if (start.isChess960()) fields.push('variant=chess960')
  if (start.fen() !== new Position().fen()) fields.push(`fen=${start.fen().replaceAll(' ', '_')}`)
  if (main.length > 0) fields.push(`moves=${main}`)
  if (variations && variations.length <= MAX_LINES_LENGTH) fields.push(`lines=${variations}`)
  if (numbers.get(current) !== main.length) fields.push(`ply=${numbers.get(current)}`)
  if (flipped) fields.push('view=black')
  return fields.length > 0 ? `#${fields.join('&')}` : ''
}

/**
 * Reads as much of a fragment as holds. `problem` says where it stopped, and why.
 * @param {string} fragment
 * @returns {{ game: Game, path: string, flipped: boolean, problem: string | undefined }}
 */
export function readLink(fragment) {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''))
  const flipped = fields.get('view') === 'black'
  let game
  try {
    game = new Game(readStart(fields))
  } catch (error) {
    const problem = `The link’s position cannot be loaded. ${causeOf(error)}`
    return { game: new Game(), path: '', flipped, problem }
  }

  const nodes = [game.root]
  let problem
  try {
    for (const line of [`0:${fields.get('moves') ?? ''}`, ...(fields.get('lines')?.split(';') ?? [])]) {
      const [, after, moves = ''] = /^(\d+):(.*)/s.exec(line) ?? []
      let node = nodes[Number(after)]
      if (!node) throw new Error('A variation follows no move')
      for (const move of moves.split(',')) if (move) nodes.push((node = node.add(move)))
    }
  } catch (error) {
    problem = `The link breaks off after ${counted(nodes.length - 1, 'half-move')}. ${causeOf(error)}`
  }
  const ply = fields.get('ply') ?? ''
  const { path } = (/^\d+$/.test(ply) && nodes[Number(ply)]) || lastOf(game.root)
  return { game, path, flipped, problem }
}

/** @param {URLSearchParams} fields */
function readStart(fields) {
  const variant = fields.get('variant')
  if (variant !== null && variant !== 'chess960') throw new Error(`Unknown variant "${variant}"`)
  return new Position(fields.get('fen') ?? undefined, { chess960: variant === 'chess960' })
}
