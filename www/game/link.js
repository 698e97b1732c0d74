// A game's moves as a URL fragment. People keep links, so the format (docs/demo.md) may grow but never change.
import { Game, Position } from 'quintessence-chess/slim'
import { ONLY_CHESS, causeOf, counted } from '../words.js'
import { endingOf, lastOf, lineTo, recordEnding, recordedEnding, scoreIn } from './ending.js'
/** @import { GameNode } from 'quintessence-chess' */

/** Browsers, and the programs that people send links with, refuse much more. */
const MAX_LENGTH = 50_000

/**
 * The fragment, which is empty for a new game, and what had to be left out of it.
 * @param {{ game: Game, node: GameNode, flipped: boolean }} shown
 */
export function writeLink({ game, node, flipped }) {
  const whole = fragmentOf(game, node, flipped)
  if (whole.length <= MAX_LENGTH) return { fragment: whole }
  const ends = [lastOf(game.root), node, recordedEnding(game)?.node ?? node]
  const pruned = fragmentOf(game, node, flipped, new Set(ends.flatMap(lineTo)))
  if (pruned.length <= MAX_LENGTH) return { fragment: pruned, omitted: 'the other variations' }
  const bare = new Game(node.position())
  return { fragment: fragmentOf(bare, bare.root, flipped), omitted: 'all but this position' }
}

/**
 * @param {Game} game
 * @param {GameNode} current
 * @param {boolean} flipped
 * @param {Set<GameNode>} [only] The nodes to write, if not all.
 */
function fragmentOf(game, current, flipped, only) {
  const start = game.start()
  /** Each node's place among all the moves of the link. */
  const numbers = new Map()
  const lines = []
  let repeats = false
  // The loop appends each variation's first move as it meets it.
  const firsts = [game.root]
  for (const first of firsts) {
    const moves = []
    for (let node = /** @type {GameNode | undefined} */ (first); node;) {
      numbers.set(node, numbers.size)
      if (node.move !== undefined) moves.push(start.uci(node.move))
      const children = node.children.filter((child) => only?.has(child) ?? true)
      repeats ||= new Set(children.map(({ move }) => move)).size < children.length
      node = children.shift()
      firsts.push(...children)
    }
    lines.push(first.parent ? `${numbers.get(first.parent)}:${moves}` : `${moves}`)
  }
  const last = lastOf(game.root)
  const recorded = recordedEnding(game)
  const ending = endingOf(game)
  const isEvident = ending?.score === recorded?.score && ending?.node.position().outcome()
  const fields = Object.entries({
    variant: start.isChess960() && 'chess960',
    fen: start.fen() !== new Position().fen() && start.fen().replaceAll(' ', '_'),
    moves: lines.shift(),
    lines: lines.join(';'),
    repeats: repeats && 'keep',
    result: !isEvident && recorded?.score,
    end: !isEvident && recorded && recorded.node !== last && `${numbers.get(recorded.node)}`,
    ply: current !== last && `${numbers.get(current)}`,
    view: flipped && 'black',
  }).flatMap(([name, value]) => (value ? `${name}=${value}` : []))
  return fields.length > 0 ? `#${fields.join('&')}` : ''
}

/**
 * Reads as much of a fragment as holds. `problem` says where it stopped, and why.
 * @param {string} fragment
 */
export function readLink(fragment) {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''))
  const flipped = fields.get('view') === 'black'
  const variant = fields.get('variant')
  let game, problem
  try {
    if (variant !== null && variant !== 'chess960')
      throw new Error(`Unknown variant "${variant}". ${ONLY_CHESS}`)
    game = new Game(new Position(fields.get('fen') ?? undefined, { chess960: variant === 'chess960' }))
  } catch (error) {
    problem = `The link’s position cannot be loaded. ${causeOf(error)}`
    return { game: new Game(), path: '', flipped, problem }
  }

  let nodes = [game.root]
  /** @type {{ parent: number, move: string }[]} */
  const steps = []
  try {
    for (const line of [`0:${fields.get('moves') ?? ''}`, ...(fields.get('lines')?.split(';') ?? [])]) {
      const [, after, moves = ''] = /^(\d+):(.*)/s.exec(line) ?? []
      let parent = Number(after)
      let node = nodes[parent]
      if (!node) throw new Error('A variation follows no move')
      for (const move of moves.split(',').filter(Boolean)) {
        nodes.push((node = node.add(move)))
        parent = steps.push({ parent, move })
      }
    }
  } catch (error) {
    problem = `The link breaks off after ${counted(steps.length, 'half-move')}. ${causeOf(error)}`
  }
  if (fields.has('repeats')) {
    // `add` follows a move that is already there, where JSON keeps the two apart.
    game = Game.fromJSON({ ...game.toJSON(), nodes: [{}, ...steps] })
    nodes = [game.root]
    const unmet = [[...game.root.children]]
    for (const { parent } of steps) {
      const node = unmet[parent]?.shift() ?? game.root
      nodes.push(node)
      unmet.push([...node.children])
    }
  }
  /** @param {string} field */
  const nodeIn = (field) => nodes[Number(fields.get(field)?.match(/^\d+$/) ?? -1)] ?? lastOf(game.root)
  const score = scoreIn(fields.get('result'))
  if (score && !problem) recordEnding(game, score, nodeIn('end'))
  return { game, path: nodeIn('ply').path, flipped, problem }
}
