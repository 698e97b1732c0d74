import * as check from '../core/arguments.js'
import { resultOf } from '../core/endings.js'
import type { ChessError } from '../core/errors.js'
import { hold, stateOf } from '../core/holder.js'
import { type Snapshot, Track, replay } from '../core/track.js'
import type { MoveCode } from '../core/types.js'
import { Position, positionOn } from '../extras/position.js'
import type { EndingOptions } from '../extras/types.js'
import { copyTree } from './build.js'
import { addListener, beginChange, endChange } from './changes.js'
import { findPly, keysOf } from './database.js'
import { checkHasMoves, checkStart, checkWhole, errorsFrom } from './faults.js'
import { fillFromJSON, gameToJSON } from './json.js'
import { areEqual } from './lists.js'
import { mergeInto } from './merge.js'
import type { GameNode, MoveNode } from './node.js'
import { follow } from './paths.js'
import type { GameRecord } from './records.js'
import { jsonOfSnapshot, restore } from './restore.js'
import { genuine, snapshotOf } from './snapshot.js'
import { BLANK, GameState, errorsIn, startIn, tagsIn, treeIn, watchedErrors } from './state.js'
import { refillTags, tagsThrough, watchedTags } from './tags.js'
import { lineFrom, walk } from './tree.js'
import type { GameJSON, GameSnapshot, PgnRange, PgnWriteOptions } from './types.js'
import { settingsOf, writePgn } from './write.js'

/**
 * A game: its tags and its tree of moves. Both are built when first asked for, so a game that is only
 * counted, replayed or written costs little. It does not keep its file in memory.
 */
export class Game {
  /** @internal */
  declare _state: (version: number) => GameState
  /** @internal */
  declare _version: number

  /** A game with no moves, from the usual start or from where `start` stands now. */
  constructor(start?: Position) {
    const state = new GameState(this)
    if (start !== undefined) state.start = trackOf(start).snapshot()
    hold(this, state)
  }

  /**
   * A game whose main line is the history of `position`. If `position.outcome(options)` ends it, its `Result`
   * is set, and after a flag fall its `Termination`.
   */
  static from(position: Position, options?: EndingOptions): Game {
    const track = trackOf(position)
    const moves = new Uint16Array(track.moves())
    const game = gameOf({ ...BLANK, tape: moves, mainline: moves })
    stateOf(game).start = track.start
    const outcome = position.outcome(options)
    const tags: [string, string][] = outcome ? [['Result', resultOf(outcome)]] : []
    if (outcome?.reason.startsWith('timeout')) tags.push(['Termination', 'time forfeit'])
    refillTags(game.tags, tags)
    return game
  }

  /** Reads what `toJSON` gave, and checks every move. */
  static fromJSON(data: unknown): Game {
    const game = new Game()
    fillFromJSON(stateOf(game), data)
    return game
  }

  /** The whole game as flat, plain data that is safe to store. `JSON.stringify` calls it. */
  toJSON(): GameJSON {
    return gameToJSON(stateOf(this))
  }

  /** An independent copy, which is not frozen and has no subscribers. */
  clone(): Game {
    const { record, start, tags, tree, errors } = stateOf(this)
    const clone = gameOf(record)
    Object.assign(stateOf(clone), {
      start,
      tags: tags && watchedTags(new Map(tags), clone),
      tree: tree && copyTree(clone, tree),
      errors: errors && errorsFrom(errors.map((error) => error.toJSON())),
    })
    return clone
  }

  /** It rises once with each edit of the game, its tags or its nodes. */
  get version(): number {
    return this._version
  }

  /**
   * Calls `listener` at once and whenever `version` rises, and returns a function that ends that. It is always
   * the same function and needs no `this`, so it fits `useSyncExternalStore` and makes a game a Svelte store.
   */
  get subscribe(): (listener: (game: Game) => void) => () => void {
    const state = stateOf(this)
    const subscribe: Game['subscribe'] = (listener) => {
      if (typeof listener !== 'function') throw check.refusal('listener', 'a function', listener)
      return addListener(state, () => listener(state.game as Game))
    }
    return (state.subscribe ??= subscribe) as typeof subscribe
  }

  /** Raises `version` and calls the subscribers. No edit needs it. */
  notify(): void {
    beginChange(this)
    endChange(this)
  }

  /**
   * The game as frozen plain data, and the same object until the game changes. An edit renews its node and those
   * above it, and every other node stays the same object.
   */
  snapshot(): GameSnapshot {
    return snapshotOf(stateOf(this))
  }

  /** Makes this game what a snapshot of any game shows, as one change. Nodes that both have stay the same. */
  restore(snapshot: GameSnapshot): void {
    const state = stateOf(this)
    if (state.isSnapshotCurrent && snapshot === state.snapshot) return
    const checked = genuine.has(snapshot) ? snapshot : Game.fromJSON(jsonOfSnapshot(snapshot)).snapshot()
    restore(beginChange(this), checked)
    endChange(this)
  }

  /** The tags, to read and change. Assigning a `Map` copies it. */
  get tags(): Map<string, string> {
    const state = stateOf(this)
    return state.game === this ? tagsIn(state) : tagsThrough(this, tagsIn(state))
  }

  set tags(tags: Map<string, string>) {
    if (Object.prototype.toString.call(tags) !== '[object Map]') throw check.refusal('tags', 'a Map', tags)
    const [state, entries] = [stateOf(this), [...tags]]
    if (areEqual(entries.flat(), [...tagsIn(state)].flat())) return
    beginChange(this).tags = watchedTags(new Map(entries), state.game)
    endChange(this)
  }

  /** Every fault in the PGN. One in a side line loses no moves. Assign `[]` to accept a loss. */
  get errors(): ChessError[] {
    return watchedErrors(stateOf(this))
  }

  set errors(errors: ChessError[]) {
    if (areEqual(check.list(errors, 'errors'), errorsIn(stateOf(this)))) return
    beginChange(this).errors = [...errors]
    endChange(this)
  }

  /** The first of `errors`. */
  get error(): ChessError | undefined {
    const state = stateOf(this)
    return (state.errors ?? state.record.errors).length > 0 ? this.errors[0] : undefined
  }

  /**
   * The start, as the root of the editable tree.
   * @throws {ChessError} if the game is past the limits of a tree. It can still be replayed and written.
   */
  get root(): GameNode {
    return treeIn(stateOf(this)).root
  }

  /** Every node but the root, in the order of the PGN. */
  walk(): IterableIterator<MoveNode> {
    return walk(this.root) as IterableIterator<MoveNode>
  }

  /** The nodes of the main line, without the root. */
  mainlineNodes(): MoveNode[] {
    return lineFrom(this.root) as MoveNode[]
  }

  /** The node with this `path`, if the game has it. The root's is `''`. */
  nodeAt(path: string): GameNode | undefined {
    return follow(this.root, check.text(path, 'path'), startIn(stateOf(this)))
  }

  /**
   * Adds the lines, comments and glyphs of `other` that this game lacks. The main line and the tags stay, and
   * so does a node's own clock, time and evaluation.
   * @throws {ChessError} if `other` has lost moves, unless `partial` is set; if the starts differ; or if the tree
   * would pass its limit.
   */
  merge(other: Game, options?: { partial?: boolean | undefined }): void {
    if (!(other instanceof Game)) throw check.refusal('other', 'a Game from the same entry', other)
    if (!check.flag(check.options(options).partial, 'partial')) checkWhole(stateOf(other).record, other)
    if (mergeInto(treeIn(beginChange(this)), treeIn(stateOf(other)))) endChange(this)
  }

  /**
   * A new `Position` at the start.
   * @throws {ChessError} if the `FEN` or `Variant` tag was refused.
   */
  start(): Position {
    const state = stateOf(this)
    checkStart(state.record)
    return positionOn(new Track(startIn(state)))
  }

  /** The moves of the main line. */
  mainline(): MoveCode[] {
    const { tree, record } = stateOf(this)
    return tree ? lineFrom(tree.root).map((node) => node.move!) : codesOf(record.mainline)
  }

  /**
   * A new `Position` at the end, with the main line as its history.
   * @throws {ChessError} as `start` does, or if the game was read with `tagsOnly`.
   */
  end(): Position {
    return positionOn(replay(...lineOf(this)))
  }

  /**
   * The first ply of the main line at which `position` stands. Positions are equal as for repetition.
   * @throws {ChessError} as `end` does.
   */
  find(position: Position | string): number | undefined {
    return findPly(...lineOf(this), position)
  }

  /**
   * The Polyglot key of the start, and after each move of the main line.
   * @throws {ChessError} as `end` does.
   */
  keys(): BigUint64Array {
    return keysOf(...lineOf(this))
  }

  /** Where the game's text stands in the string or the bytes that were read, if that can be told. */
  get range(): PgnRange | undefined {
    return stateOf(this).record.range
  }

  /**
   * The game in PGN's export format. It ends with a blank line, so games can be joined as they are.
   * @throws {ChessError} if the game has lost moves, to an error or to `tagsOnly`, unless `partial` is set;
   * or if the text would not read back the same.
   */
  toPgn(options?: PgnWriteOptions): string {
    const given = check.options(options)
    const [state, settings] = [stateOf(this), settingsOf(given)]
    if (!check.flag(given.partial, 'partial')) checkWhole(state.record, this)
    return writePgn(state, settings)
  }
}

function trackOf(position: Position): Track {
  if (!(position instanceof Position))
    throw check.refusal('position', 'a Position from the same entry', position)
  return stateOf(position)
}

/** The start and the main line, if both are known. */
function lineOf(game: Game): [Snapshot, Uint16Array] {
  const state = stateOf(game)
  checkStart(state.record)
  checkHasMoves(state.record)
  return [startIn(state), state.tree ? new Uint16Array(game.mainline()) : state.record.mainline]
}

/** `Array.from` takes several times as long. */
function codesOf(moves: Uint16Array): MoveCode[] {
  const { length } = moves
  const codes = new Array<MoveCode>(length)
  for (let index = 0; index < length; index++) codes[index] = moves[index] as MoveCode
  return codes
}

/** @internal */
export function gameOf(record: GameRecord): Game {
  const game = new Game()
  stateOf(game).record = record
  return game
}
