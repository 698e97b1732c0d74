// A game as JSON. This is a stored format: docs/releasing.md says what a change to it takes.
import * as check from '../core/arguments.js'
import { ChessError, type ErrorData, fromData } from '../core/errors.js'
import { checkVersion, trackFromJSON, trackToJSON } from '../core/json.js'
import { parseMove, sanOf, uciOf } from '../core/lines.js'
import { type Snapshot, Track } from '../core/track.js'
import type { PositionJSON } from '../core/types.js'
import { EVALUATION_UNITS } from '../generated/constants.js'
import { emptyTree } from './build.js'
import { storedUnit } from './commands.js'
import { errorsFrom, startErrorOf } from './faults.js'
import { NONE } from './lists.js'
import { type GameNode, grow } from './node.js'
import { checkedNotes, copyNotes } from './notes.js'
import { BLANK, type GameState, errorsIn, tagsIn, treeIn } from './state.js'
import { checkedTags, watchedTags } from './tags.js'
import { checkTreeSize, walk } from './tree.js'
import type { GameJSON, GameNodeJSON, GameSnapshot } from './types.js'

/** All of a game but its tags and nodes. */
type Basis = GameSnapshot['basis']

/** In a file, only a `FEN` or `Variant` tag gives one of these. */
const START_CODES = ['invalid-fen', 'illegal-position', 'ambiguous-castling', 'unsupported-variant']

function startErrorIn(errors: readonly ErrorData[]): ErrorData | undefined {
  return errors.slice(-1).find(({ code }) => START_CODES.includes(code))
}

export function basisOf(state: GameState): Basis {
  const [{ record }, tree] = [state, treeIn(state)]
  const position: Omit<PositionJSON, 'moves'> & { moves?: unknown } = trackToJSON(new Track(tree.start))
  delete position.moves
  const errors = Array.from(errorsIn(state), (error) => error.toJSON())
  const startError = startErrorIn(errors) ? undefined : startErrorOf(record)
  return {
    ...position,
    errors,
    ...(errors.length > 0 && !record.isCutShort && { movesLost: false }),
    ...(startError && { startError: fromData(startError).toJSON() }),
    ...(record.tagsOnly && { tagsOnly: true }),
    evaluationUnit: tree.unit,
  }
}

export function gameToJSON(state: GameState): GameJSON {
  const { root, start } = treeIn(state)
  const track = new Track(start)
  const nodes = [withNotes({}, root)]
  const indices = new Map([[root, 0]])
  for (const node of walk(root)) {
    if (node._children.length > 0) indices.set(node, nodes.length)
    nodes.push(withNotes({ parent: indices.get(node.parent!)!, move: uciOf(track, node.move!) }, node))
  }
  const json = { ...basisOf(state), tags: checkedTags(tagsIn(state)), nodes }
  if (!storedUnit(commentsIn(nodes))) delete json.evaluationUnit
  return json
}

function commentsIn(nodes: readonly GameNodeJSON[]): string[] {
  return nodes.flatMap(({ comments = NONE, commentsBefore = NONE }) => [...commentsBefore, ...comments])
}

function withNotes(json: GameNodeJSON, node: GameNode): GameNodeJSON {
  const { comments, commentsBefore, nags } = checkedNotes(node._notes)
  if (comments.length > 0) json.comments = [...comments]
  if (commentsBefore.length > 0) json.commentsBefore = [...commentsBefore]
  if (nags.length > 0) json.nags = [...nags]
  return json
}

/** Checks a basis, and returns the parts of a state that it gives. */
export function readBasis(basis: Basis): Pick<GameState, 'record' | 'errors'> & { start: Snapshot } {
  const { start } = trackFromJSON({ ...basis, moves: [] })
  const errors = eachOf(basis.errors, 'errors', checkedError)
  const startError = basis.startError === undefined ? startErrorIn(errors) : checkedError(basis.startError)
  const record = {
    ...BLANK,
    tagsOnly: check.flag(basis.tagsOnly, 'tagsOnly') === true,
    isCutShort: errors.length > 0 && check.flag(basis.movesLost, 'movesLost') !== false,
    isStartRefused: startError !== undefined,
    errors: startError ? [startError] : NONE,
  }
  return { start, record, errors: errorsFrom(errors) }
}

/** Checks all of `data`, and fills the state of a new game from it. */
export function fillFromJSON(state: GameState, data: unknown): void {
  const json = check.record(data as GameJSON, "A game's JSON")
  const { version, variant, evaluationUnit } = json
  checkVersion("A game's JSON", version, variant)
  const nodes = check.list(json.nodes, 'nodes')
  if (evaluationUnit !== undefined) check.choice(evaluationUnit, 'evaluationUnit', EVALUATION_UNITS)
  const parts = readBasis(json)
  if (nodes.length === 0) throw new ChessError('invalid-argument', 'nodes must begin with the root')
  checkTreeSize(nodes.length - 1)
  const tree = emptyTree(state.game, parts.start, 'centipawns')
  const made = [tree.root]
  eachOf(nodes, 'nodes', (node, index) => addNode(made, node, index))
  tree.unit = evaluationUnit ?? storedUnit(commentsIn(nodes)) ?? tree.unit
  Object.assign(state, parts, { tree, tags: watchedTags(tagsFromJSON(json.tags), state.game) })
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

function addNode(made: GameNode[], json: GameNodeJSON, index: number): void {
  const { parent, move, comments = NONE, commentsBefore = NONE, nags = NONE } = check.record(json, 'A node')
  if (index > 0) {
    const above = made[check.integer(parent, 'parent', 0, index - 1)]
    const track = above._tree().trackTo(above)
    const code = parseMove(track, check.text(move, 'move'), true)
    made.push(grow(above, code, sanOf(track, code)))
  } else if (parent !== undefined || move !== undefined) {
    throw new ChessError('invalid-argument', 'The root has no parent and no move')
  }
  made[index]._keptNotes = copyNotes({ comments, commentsBefore, nags })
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
