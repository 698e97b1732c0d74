// What a `Chess` holds, in a form that frameworks cannot hurt.
import { isChess960 } from '../core/snapshot.js'
import { DEFAULT_POSITION } from './constants.js'
import { fenFault, padded } from './fen.js'
import { type Tags, defaultTags } from './headers.js'
import { Ply } from './ply.js'

/**
 * Each change to a game ends by assigning a new state, which is the one write that a watcher sees.
 * Tags and comments are plain data, so that a deep copy of a game is independent.
 */
export interface State {
  /** Freezing and copying do not enter a function. */
  readonly ply: () => Ply
  /** Changed in place, as `header()` hands them out. */
  readonly tags: Tags
  /** By FEN. Changed in place too. */
  readonly comments: Map<string, string>
}

/** A `Chess`, for the files that it imports. */
export interface HasState {
  _state: State
}

export function stateOf(ply: Ply, tags: Tags, comments: Map<string, string>): State {
  // Found with the change, so that the first question after a move is as quick as the next.
  ply.facts()
  // Vue wraps no object that cannot be extended, nor anything in it.
  return Object.preventExtensions({ ply: () => ply, tags, comments })
}

/** Makes a change that writes to tags or comments. A frozen game throws before it begins. */
export function change(game: HasState, write: (state: State) => State | void): void {
  const state = game._state
  game._state = state
  game._state = write(state) ?? stateOf(state.ply(), state.tags, state.comments)
}

/** Where a game starts, and the FEN that its tags give for that. */
export interface Start {
  readonly ply: Ply
  readonly fen: string
}

/** @throws {Error} `Invalid FEN: ` and the cause. */
export function startFrom(text: string, chess960: boolean | undefined, skipValidation?: boolean): Start {
  const fen = padded(text)
  const fault = !skipValidation && fen !== DEFAULT_POSITION && fenFault(fen, chess960)
  if (fault) throw new Error(fault)
  return { ply: Ply.fromFen(fen, chess960 === undefined ? undefined : !!chess960), fen }
}

export function noteStart(tags: Tags, fen: string): void {
  const isUsual = fen === DEFAULT_POSITION
  tags.SetUp = isUsual ? null : '1'
  tags.FEN = isUsual ? null : fen
}

/** A game with no moves or comments. It writes its start into `tags`. */
export function newGame({ ply, fen }: Start, tags = defaultTags()): State {
  noteStart(tags, fen)
  if (isChess960(ply.snapshot)) tags.Variant ??= 'Chess960'
  return stateOf(ply, tags, new Map())
}
