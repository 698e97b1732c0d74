import * as check from '../core/arguments.js'
import { resultOf } from '../core/endings.js'
import { ChessError, type ErrorData, fromData } from '../core/errors.js'
import { hold, stateOf } from '../core/holder.js'
import { Position, positionOn } from '../extras/position.js'
import { type Snapshot, Track, replay, startSnapshot } from '../core/track.js'
import type { MoveCode } from '../core/types.js'
import type { EndingOptions } from '../extras/types.js'
import { buildTree, copyTree } from './build.js'
import { FROZEN, type Subscribed, addListener, beginChange, endChange } from './changes.js'
import { gameFromJSON, gameToJSON } from './json.js'
import { NONE } from './lists.js'
import { mergeInto } from './merge.js'
import { type GameNode, freezeTree } from './node.js'
import { follow } from './paths.js'
import { type GameRecord, startOf, tagsOf } from './records.js'
import { mainlineOf } from './tape.js'
import { type Tree, checkedChildren, walk } from './tree.js'
import type { GameJSON, PgnWriteOptions } from './types.js'
import { joinTags, movetextOfRecord, movetextOfTree, settingsOf, writePgn } from './write.js'

const BLANK: GameRecord = {
  tags: '',
  comments: new Uint8Array(),
  tape: new Uint16Array(),
  mainline: new Uint16Array(),
  fen: undefined,
  chess960: false,
  tagsOnly: false,
  isCutShort: false,
  isStartRefused: false,
  range: undefined,
  errors: [],
}

type Subscribe = (listener: (game: Game) => void) => () => void

/**
 * All but `game` and `record` are made when they are first needed, and then take the record's place.
 * It is a class, not a literal, for the reason given at `arrayWith`.
 */
class GameState implements Subscribed {
  /** The game itself, where `this` may be a proxy of it. */
  readonly game: Game
  record = BLANK
  start: Snapshot | undefined
  tags: Map<string, string> | undefined = undefined
  tree: Tree<GameNode> | undefined = undefined
  subscribe: Subscribe | undefined = undefined
  listeners: Subscribed['listeners'] = undefined

  constructor(game: Game, start: Snapshot | undefined) {
    this.game = game
    this.start = start
  }
}

/**
 * A game: its tags and its tree of moves. Both are built when first asked for, so a game that is only
 * counted, replayed or written costs little. It does not keep its file in memory.
 */
export class Game {
  /** The first fault in the PGN. What was read before it is kept. */
  declare error?: ChessError
  /** Every fault in the PGN. One in a side line costs that line alone, so there may be several. */
  errors: ChessError[] = []
  /** @internal */
  declare _state: (version: number) => GameState
  /** @internal */
  declare _version: number

  /** A game with no moves, from the usual start or from where `start` stands now. */
  constructor(start?: Position) {
    hold(this, new GameState(this, start === undefined ? undefined : trackOf(start).snapshot()))
  }

  /**
   * A game whose main line is the history of `position`. If `position.outcome(options)` ends it, its `Result`
   * is set, and after a flag fall its `Termination`.
   */
  static from(position: Position, options?: EndingOptions): Game {
    const track = trackOf(position)
    const game = gameOf({ ...BLANK, tape: new Uint16Array(track.moves()) })
    stateOf(game).start = track.start
    const outcome = position.outcome(options)
    if (outcome) game.tags.set('Result', resultOf(outcome))
    if (outcome?.reason.startsWith('timeout')) game.tags.set('Termination', 'time forfeit')
    return game
  }

  /** Reads what `toJSON` gave, and checks every move. */
  static fromJSON(data: unknown): Game {
    const game = new Game()
    const { tree, tags, errors, tagsOnly } = gameFromJSON(game, data)
    Object.assign(stateOf(game), { record: { ...BLANK, tagsOnly }, start: tree.start, tags, tree })
    setErrors(game, errors)
    return game
  }

  /** The whole game as flat, plain data that is safe to store. `JSON.stringify` calls it. */
  toJSON(): GameJSON {
    return gameToJSON(this.root, this.tags, this.errors, stateOf(this).record.tagsOnly)
  }

  /** An independent copy, which is not frozen and has no subscribers. */
  clone(): Game {
    const { record, start } = stateOf(this)
    const clone = new Game()
    Object.assign(stateOf(clone), {
      record,
      start,
      tags: hasOwn(this, 'tags') ? new Map(this.tags) : undefined,
      tree: hasOwn(this, 'tree') ? copyTree(clone, this.root) : undefined,
    })
    setErrors(
      clone,
      this.errors.map((error) => error.toJSON()),
    )
    if (!this.error) delete clone.error
    return clone
  }

  /** It rises with each change made through a method or a setter, of the game or of a node. */
  get version(): number {
    return this._version
  }

  /**
   * Calls `listener` at once and whenever `version` rises, and returns a function that ends that. It is always
   * the same function and needs no `this`, so it fits `useSyncExternalStore` and makes a game a Svelte store.
   */
  get subscribe(): (listener: (game: Game) => void) => () => void {
    const state = stateOf(this)
    return (state.subscribe ??= (listener) => {
      if (typeof listener !== 'function') throw check.refusal('listener', 'a function', listener)
      return addListener(state, () => listener(state.game))
    })
  }

  /** Raises `version` and calls the subscribers. Call it after a direct edit, of a node's lists or of the tags. */
  notify(): void {
    beginChange(this)
    endChange(this)
  }

  /** The tags, to read and change. A result in the movetext fills a missing `Result`. */
  get tags(): Map<string, string> {
    const state = stateOf(this)
    state.tags ??= tagsOf(state.record)
    if (Object.isFrozen(state.game) && !Object.isFrozen(state.tags)) state.tags = frozenCopy(state.tags)
    return state.tags
  }

  set tags(tags: Map<string, string>) {
    if (Object.prototype.toString.call(tags) !== '[object Map]') throw check.refusal('tags', 'a Map', tags)
    beginChange(this).tags = tags
    endChange(this)
  }

  /**
   * The start, as the root of the editable tree.
   * @throws {ChessError} if the game is past the limits of a tree. It can still be replayed and written.
   */
  get root(): GameNode {
    const state = stateOf(this)
    const { root } = (state.tree ??= buildTree(state.game, startIn(state), state.record))
    if (Object.isFrozen(state.game) && !Object.isFrozen(root)) freezeTree(root)
    return root
  }

  /** Every node but the root, in the order of the PGN. */
  walk(): IterableIterator<GameNode> {
    return walk(this.root)
  }

  /** The node with this `path`, if the game has it. The root's is `''`. */
  nodeAt(path: string): GameNode | undefined {
    return follow(this.root, check.text(path, 'path'), startIn(stateOf(this)))
  }

  /**
   * Adds the lines, comments and glyphs of `other` that this game lacks. The main line and the tags stay.
   * @throws {ChessError} if the starts differ, or if the tree would pass its limit.
   */
  merge(other: Game): void {
    if (!(other instanceof Game)) throw check.refusal('other', 'a Game from the same entry', other)
    beginChange(this)
    mergeInto(this.root, stateOf(other).game.root)
  }

  /** A new `Position` at the start. */
  start(): Position {
    return positionOn(new Track(startIn(stateOf(this))))
  }

  /** The moves of the main line. */
  mainline(): MoveCode[] {
    const { tree, record } = stateOf(this)
    if (!tree) return mainlineOf(record.tape)
    const moves: MoveCode[] = []
    for (let node = checkedChildren(tree.root)[0]; node; node = checkedChildren(node)[0])
      moves.push(node.move!)
    return moves
  }

  /** A new `Position` at the end, with the main line as its history. */
  end(): Position {
    return positionOn(replay(startIn(stateOf(this)), this.mainline()))
  }

  /**
   * The game in PGN's export format. It ends with a blank line, so games can be joined as they are.
   * @throws {ChessError} if moves would be lost, because the game has an error or was read with
   * `tagsOnly`, unless `partial` is set; or if the text would not read back the same.
   */
  toPgn(options?: PgnWriteOptions): string {
    const given = check.options(options)
    const settings = settingsOf(given)
    const [state, { error }] = [stateOf(this), this]
    if (!check.flag(given.partial, 'partial')) {
      const advice = 'Pass { partial: true } to write what was read.'
      if (error) throw fromData({ ...error, message: `The game has an error. ${advice} ${error.message}` })
      if (state.record.tagsOnly)
        throw new ChessError('invalid-argument', `The game was read with tagsOnly. ${advice}`)
    }
    const tags = hasOwn(this, 'tags') ? joinTags(this.tags) : state.record.tags
    const movetext = hasOwn(this, 'tree') ? movetextOfTree(this.root) : movetextOfRecord(state.record)
    return writePgn(tags, startIn(state), movetext, error !== undefined || this.errors.length > 0, settings)
  }
}

function trackOf(position: Position): Track {
  if (!(position instanceof Position))
    throw check.refusal('position', 'a Position from the same entry', position)
  return stateOf(position)
}

function startIn(state: GameState): Snapshot {
  return (state.start ??= startOf(state.record) ?? startSnapshot())
}

/**
 * Whether the tags or the tree must be read, and not the record. Behind a proxy they always must,
 * so that it watches the lists that a program may go on to edit.
 */
function hasOwn(game: Game, part: 'tags' | 'tree'): boolean {
  const state = stateOf(game)
  return state[part] !== undefined || state.game !== game
}

/** Freezing a Map leaves its entries open to change. */
function frozenCopy(tags: Map<string, string>): Map<string, string> {
  const refusal = {
    value() {
      throw new TypeError(FROZEN)
    },
  }
  return Object.freeze(
    Object.defineProperties(new Map(tags), { set: refusal, delete: refusal, clear: refusal }),
  )
}

/** A fault is the file's, so the program's stack says nothing of it, and would take most of its memory. */
function setErrors(game: Game, errors: readonly ErrorData[]): void {
  if (errors.length === 0) return
  const { stackTraceLimit } = Error
  if (stackTraceLimit) Reflect.set(Error, 'stackTraceLimit', 0)
  game.errors = errors.map(fromData)
  game.error = game.errors[0]
  if (stackTraceLimit) Reflect.set(Error, 'stackTraceLimit', stackTraceLimit)
}

/** @internal The game takes the record over. */
export function gameOf(record: GameRecord): Game {
  const game = new Game()
  stateOf(game).record = record
  setErrors(game, record.errors)
  record.errors = NONE
  return game
}
