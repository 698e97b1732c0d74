import * as check from '../core/arguments.js'
import { ChessError, fromData } from '../core/errors.js'
import { Position, positionOn } from '../core/position.js'
import { stateOf } from '../core/holder.js'
import { type Snapshot, Track, replay, startSnapshot } from '../core/track.js'
import type { MoveCode } from '../core/types.js'
import { type GameNode, buildTree } from './node.js'
import { type GameRecord, startOf, tagsOf } from './records.js'
import { mainlineOf } from './tape.js'
import { writePgn } from './write.js'

const BLANK: GameRecord = {
  tags: '',
  comments: '',
  tape: [],
  isBare: true,
  fen: '',
  chess960: false,
  tagsOnly: false,
  errors: [],
  isCut: false,
}

function trackOf(position: Position): Track {
  if (!(position instanceof Position))
    throw check.refusal('position', 'a Position from the same entry', position)
  return stateOf(position)
}

/**
 * A game: its tags and its tree of moves. Both are built when first asked for, so a game that is only
 * counted or replayed costs little. It shares no memory with the file that it came from.
 */
export class Game {
  /** The first fault in the PGN. What was read before it is kept. */
  declare error?: ChessError
  /** @internal */
  _record: GameRecord = BLANK
  /** @internal */
  _start: Snapshot | undefined
  /** @internal */
  _tags: Map<string, string> | undefined = undefined
  /** @internal */
  _root: GameNode | undefined = undefined

  /** A game with no moves, from the usual start or from where `start` stands now. */
  constructor(start?: Position) {
    this._start = start === undefined ? undefined : trackOf(start).snapshot()
  }

  /** A game whose main line is the history of `position`. If the game is over, its `Result` is set. */
  static from(position: Position): Game {
    const track = trackOf(position)
    const game = new Game()
    game._start = track.start
    game._record = { ...BLANK, tape: track.moves() }
    const winner = position.outcome()?.winner
    if (winner !== undefined) game.tags.set('Result', winner ? { w: '1-0', b: '0-1' }[winner] : '1/2-1/2')
    return game
  }

  /** The tags, to read and change. A result in the movetext fills a missing `Result`. */
  get tags(): Map<string, string> {
    return (this._tags ??= tagsOf(this._record))
  }

  set tags(tags: Map<string, string>) {
    if (Object.prototype.toString.call(tags) !== '[object Map]') throw check.refusal('tags', 'a Map', tags)
    this._tags = tags
  }

  /** The start, as the root of the editable tree. */
  get root(): GameNode {
    return (this._root ??= buildTree(this._snapshot(), this._record.tape, this._record.comments))
  }

  /** @internal */
  _snapshot(): Snapshot {
    return (this._start ??= this._record.fen ? startOf(this._record) : startSnapshot())
  }

  /** A new `Position` at the start. */
  start(): Position {
    return positionOn(new Track(this._snapshot()))
  }

  /** The moves of the main line. */
  mainline(): MoveCode[] {
    const { tape, isBare } = this._record
    if (!this._root) return isBare ? (tape.slice() as MoveCode[]) : mainlineOf(tape)
    const moves: MoveCode[] = []
    for (let node = this._root.children[0]; node; node = node.children[0]) moves.push(node.move!)
    return moves
  }

  /** A new `Position` at the end, with the main line as its history. */
  end(): Position {
    return positionOn(replay(this._snapshot(), this.mainline()))
  }

  /**
   * The game in PGN's export format. It ends with a blank line, so games can be joined as they are.
   * @throws {ChessError} if moves would be lost, because the game has an error or was read with
   * `tagsOnly`, unless `partial` is set; or if a tag or a glyph cannot be written.
   */
  toPgn(options?: { partial?: boolean | undefined }): string {
    const { error } = this
    if (!check.flag(check.options(options).partial, 'partial')) {
      const advice = 'Pass { partial: true } to write what was read.'
      if (error) throw fromData({ ...error, message: `The game has an error. ${advice} ${error.message}` })
      if (this._record.tagsOnly)
        throw new ChessError('invalid-argument', `The game was read with tagsOnly. ${advice}`)
    }
    return writePgn(this.tags, this.root, error !== undefined)
  }
}

/** @internal */
export function gameOf(record: GameRecord): Game {
  const game = new Game()
  game._record = record
  if (record.errors.length > 0) game.error = fromData(record.errors[0])
  return game
}
