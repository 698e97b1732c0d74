import { ChessError } from '../core/errors.js'
import { type Position, positionOn } from '../core/position.js'
import { stateOf } from '../core/holder.js'
import { type Snapshot, Track } from '../core/track.js'
import type { MoveCode, MoveInput } from '../core/types.js'
import * as commands from './comments.js'
import { CLOSE, COMMENT, NAG, OPEN, TERMINATOR } from './tape.js'
import type { Arrow, Evaluation, Highlight } from './types.js'

/** One position that a whole tree shares. It moves by the shortest way, so a walk over the tree is linear. */
class Cursor {
  private readonly position: Position
  private readonly path: GameNode[] = []

  constructor(start: Snapshot) {
    this.position = positionOn(new Track(start))
  }

  at(node: GameNode): Position {
    const { path, position } = this
    const descent: GameNode[] = []
    for (; node.parent && path[node.ply - 1] !== node; node = node.parent) descent.push(node)
    for (; path.length > node.ply; path.pop()) position.unmake()
    for (const next of descent.reverse()) {
      stateOf(position).push(next.move!, true)
      path.push(next)
    }
    return position
  }
}

/** A move in a game's tree, or at the root, the start. Nodes come from `game.root` and `add`. */
export class GameNode {
  /** The node before this one. The root has none. */
  readonly parent: GameNode | undefined
  /** The moves played from here: first the one that continues the line, then its alternatives. */
  readonly children: readonly GameNode[] = []
  /** The move that led here. The root has none. */
  readonly move: MoveCode | undefined
  /** That move in SAN. */
  readonly san: string | undefined
  /** The number of moves from the root. */
  readonly ply: number
  /** The comments after the move, with their `[%...]` commands. The root's stand before the first move. */
  comments: string[] = []
  /** The comments before the move, where it begins a variation. */
  commentsBefore: string[] = []
  /** Numeric annotation glyphs, 0 to 255: 1 is `!` and 2 is `?`. */
  nags: number[] = []
  /** @internal */
  readonly _cursor: Cursor

  /** @internal */
  constructor(cursor: Cursor, parent?: GameNode, move?: MoveCode) {
    if (!(cursor instanceof Cursor)) throw new TypeError('A GameNode comes from game.root or node.add(move)')
    this._cursor = cursor
    this.parent = parent
    this.move = move
    this.san = parent && cursor.at(parent).san(move!)
    this.ply = parent ? parent.ply + 1 : 0
    ;(parent?.children as GameNode[] | undefined)?.push(this)
  }

  /** A new `Position` after this move, with the moves from the root as its history. */
  position(): Position {
    return this._cursor.at(this).clone()
  }

  /**
   * Plays a move from here, and returns its node: the existing one, or a new last child. Null moves are allowed.
   * @throws {ChessError} as `Position.make` does.
   */
  add(move: MoveInput): GameNode {
    const code = this._cursor.at(this).parseMove(move, { allowNull: true })
    return this.children.find((child) => child.move === code) ?? new GameNode(this._cursor, this, code)
  }

  /** Makes this move the first of its alternatives. */
  promote(): void {
    const siblings = (this.parent?.children ?? []) as GameNode[]
    const index = siblings.indexOf(this)
    if (index > 0) {
      siblings.unshift(...siblings.splice(index, 1))
      this._lead()
    }
  }

  /** Promotes this move and each before it, so that the main line runs through here. */
  promoteToMainline(): void {
    this.promote()
    for (let node = this.parent; node; node = node.parent) node.promote()
  }

  /** Takes this move and all after it out of the game. */
  remove(): void {
    if (!this.parent) throw new ChessError('invalid-argument', 'The root of a game cannot be removed')
    const siblings = this.parent.children as GameNode[]
    const index = siblings.indexOf(this)
    if (index >= 0) siblings.splice(index, 1)
    if (index === 0) siblings[0]?._lead()
  }

  /** @internal PGN has no place for a comment before a move that continues its line, so those move behind it. */
  _lead(): void {
    this.comments = this.commentsBefore.concat(this.comments)
    this.commentsBefore = []
  }

  /** The mover's time left, in seconds: `[%clk]`. */
  get clock(): number | undefined {
    return commands.readSeconds(this.comments, 'clk')
  }

  set clock(seconds: number | undefined) {
    commands.writeSeconds(this.comments, 'clk', seconds)
  }

  /** The time spent on the move, in seconds: `[%emt]`. */
  get elapsed(): number | undefined {
    return commands.readSeconds(this.comments, 'emt')
  }

  set elapsed(seconds: number | undefined) {
    commands.writeSeconds(this.comments, 'emt', seconds)
  }

  /** An engine's verdict: `[%eval]`. */
  get evaluation(): Evaluation | undefined {
    return commands.readEvaluation(this.comments)
  }

  set evaluation(evaluation: Evaluation | undefined) {
    commands.writeEvaluation(this.comments, evaluation)
  }

  /** The arrows of `[%cal]`. Assign a new array to change them. */
  get arrows(): readonly Arrow[] {
    return commands.readArrows(this.comments)
  }

  set arrows(arrows: readonly Arrow[]) {
    commands.writeArrows(this.comments, arrows)
  }

  /** The coloured squares of `[%csl]`. Assign a new array to change them. */
  get highlights(): readonly Highlight[] {
    return commands.readHighlights(this.comments)
  }

  set highlights(highlights: readonly Highlight[]) {
    commands.writeHighlights(this.comments, highlights)
  }
}

/** @internal Builds the tree of a tape, whose comments stand in `text`, and returns its root. */
export function buildTree(start: Snapshot, tape: readonly number[], text: string): GameNode {
  const root = new GameNode(new Cursor(start))
  const comments = commands.unescapeBraces(text).split(TERMINATOR)
  const returns: GameNode[] = []
  let node = root
  let commentCount = 0
  /** What stands between a variation's bracket and its first move. */
  let opening: Pick<GameNode, 'comments' | 'nags'> | undefined
  const endOpening = (owner: GameNode, list: string[]) => {
    for (const comment of opening?.comments ?? []) list.push(comment)
    for (const nag of opening?.nags ?? []) owner.nags.push(nag)
    opening = undefined
  }

  for (const entry of tape) {
    if (entry < OPEN) {
      node = new GameNode(root._cursor, node, entry as MoveCode)
      if (opening) endOpening(node, node.commentsBefore)
    } else if (entry === OPEN) {
      returns.push(node)
      node = node.parent!
      opening = { comments: [], nags: [] }
    } else if (entry === CLOSE) {
      node = returns.pop()!
      endOpening(node, node.comments)
    } else if (entry === COMMENT) (opening ?? node).comments.push(commands.tidy(comments[commentCount++]))
    else (opening ?? node).nags.push(entry - NAG)
  }
  // A fault may have cut the game off just after a bracket.
  if (opening) endOpening(returns[returns.length - 1], returns[returns.length - 1].comments)
  return root
}
