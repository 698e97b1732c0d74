// A game as JSON. This is a stored format: docs/releasing.md says what a change to it takes.
import * as check from '../core/arguments.js'
import { ChessError, type ErrorData } from '../core/errors.js'
import { trackFromJSON, trackToJSON } from '../core/json.js'
import { parseMove, sanOf, uciOf } from '../core/lines.js'
import { Track } from '../core/track.js'
import { EVALUATION_UNITS } from '../generated/constants.js'
import { copyNotes, emptyTree } from './build.js'
import { NO_UNIT } from './commands.js'
import { NONE } from './lists.js'
import { type GameNode, type Owner, grow } from './node.js'
import { checkedNotes } from './notes.js'
import { type Tree, checkTreeSize, walk } from './tree.js'
import type { GameJSON, GameNodeJSON } from './types.js'
import { checkedTags } from './write.js'

export function gameToJSON(
  root: GameNode,
  tags: Map<string, string>,
  errors: readonly ChessError[],
  tagsOnly: boolean,
): GameJSON {
  const { start, unit } = root._tree()
  const track = new Track(start)
  const nodes = [withNotes({}, root)]
  const indices = new Map([[root._id, 0]])
  for (const node of walk(root)) {
    if (node.children.length > 0) indices.set(node._id, nodes.length)
    nodes.push(withNotes({ parent: indices.get(node.parent!._id)!, move: uciOf(track, node.move!) }, node))
  }
  const position = trackToJSON(track)
  return {
    version: 1,
    start: position.start,
    chess960: position.chess960,
    tags: checkedTags(tags),
    nodes,
    errors: Array.from(errors, (error) => error.toJSON()),
    ...(tagsOnly && { tagsOnly }),
    ...(unit !== NO_UNIT && { evaluationUnit: EVALUATION_UNITS[unit] }),
  }
}

function withNotes(json: GameNodeJSON, node: GameNode): GameNodeJSON {
  const { comments, commentsBefore, nags } = checkedNotes(node)
  if (comments.length > 0) json.comments = [...comments]
  if (commentsBefore.length > 0) json.commentsBefore = [...commentsBefore]
  if (nags.length > 0) json.nags = [...nags]
  return json
}

export interface GameParts {
  tree: Tree<GameNode>
  tags: Map<string, string>
  errors: ErrorData[]
  tagsOnly: boolean
}

/** Checks all of `data`, and makes the parts of `game` from it. */
export function gameFromJSON(game: Owner, data: unknown): GameParts {
  const json = check.record(data as GameJSON, "A game's JSON")
  const { version, start, chess960, evaluationUnit } = json
  if (version !== 1) {
    throw new ChessError('invalid-argument', `A game's JSON must have version 1, not ${check.shown(version)}`)
  }
  const nodes = check.list(json.nodes, 'nodes')
  const unit =
    evaluationUnit === undefined ? NO_UNIT : check.choice(evaluationUnit, 'evaluationUnit', EVALUATION_UNITS)
  const tree = emptyTree(game, trackFromJSON({ version, start, chess960, moves: [] }).start, unit)
  if (nodes.length === 0) throw new ChessError('invalid-argument', 'nodes must begin with the root')
  checkTreeSize(nodes.length - 1)
  eachOf(nodes, 'nodes', (node, index) => addNode(tree, node, index))
  return {
    tree,
    tags: tagsFromJSON(json.tags),
    errors: eachOf(json.errors, 'errors', checkedError),
    tagsOnly: check.flag(json.tagsOnly, 'tagsOnly') === true,
  }
}

/** Maps a list, and has any error say which item is at fault. */
function eachOf<Item, Result>(
  list: readonly Item[],
  name: string,
  convert: (item: Item, index: number) => Result,
): Result[] {
  return Array.from(check.list(list, name), (item, index) => {
    try {
      return convert(item, index)
    } catch (error) {
      if (error instanceof Error) error.message += ` (at ${name}[${index}])`
      throw error
    }
  })
}

function addNode(tree: Tree<GameNode>, json: GameNodeJSON, index: number): void {
  const { parent, move, comments = NONE, commentsBefore = NONE, nags = NONE } = check.record(json, 'A node')
  let node = tree.root
  if (index > 0) {
    const above = tree.nodes[check.integer(parent, 'parent', 0, index - 1)]!
    const track = tree.trackTo(above)
    const code = parseMove(track, check.text(move, 'move'), true)
    node = grow(above, tree, code, sanOf(track, code))
  } else if (parent !== undefined || move !== undefined) {
    throw new ChessError('invalid-argument', 'The root has no parent and no move')
  }
  copyNotes(node, { comments, commentsBefore, nags })
}

function tagsFromJSON(json: GameJSON['tags']): Map<string, string> {
  const tags = new Map<string, string>()
  eachOf(json, 'tags', (tag) => {
    if (check.list(tag, 'A tag').length !== 2)
      throw check.refusal('A tag', 'a name and a value', tag, 'object')
    const [[name, value]] = checkedTags([tag])
    if (tags.has(name))
      throw new ChessError('invalid-argument', `The tag ${check.shown(name)} is given twice`)
    tags.set(name, value)
  })
  return tags
}

function checkedError(json: GameJSON['errors'][number]): ErrorData {
  const { code, message, candidates } = check.record(json, 'An error')
  const error: Record<string, unknown> = {
    code: check.text(code, 'code'),
    message: check.text(message, 'message'),
  }
  for (const key of ['reason', 'field', 'square', 'token'] as const)
    if (json[key] !== undefined) error[key] = check.text(json[key], key)
  for (const key of ['rank', 'line', 'column'] as const)
    if (json[key] !== undefined) error[key] = check.count(json[key], key, 0)
  if (candidates !== undefined)
    error.candidates = eachOf(candidates, 'candidates', (san) => check.text(san, 'A SAN'))
  return error as unknown as ErrorData
}
