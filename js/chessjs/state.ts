// What a `Chess` holds, in a form that frameworks cannot hurt.
import { isChess960 } from '../core/snapshot.js'
import { DEFAULT_POSITION } from './constants.js'
import { fenFault, padded } from './fen.js'
import { type Tags, defaultTags } from './headers.js'
import { Ply } from './ply.js'

/** Changed in place, as `header()` hands the tags out. */
export interface Notes {
  readonly tags: Tags
  /** By FEN. */
  readonly comments: Map<string, string>
}

/** Each change to a game ends by assigning a new state, which is the one write that a watcher sees. */
export interface State {
  /** Proxies, freezing and copying do not enter a function. */
  readonly ply: () => Ply
  readonly notes: Notes
}

/** A `Chess`, for the files that it imports. */
export interface HasState {
  _state: State
}

export function stateOf(ply: Ply, { tags, comments }: Notes): State {
  // Vue wraps no object that cannot be extended, nor anything in it.
  return { ply: () => ply, notes: Object.preventExtensions({ tags, comments }) }
}

/** The notes, for a change that ends by assigning a state. It throws if the game is frozen. */
export function notesToChange(game: HasState): Notes {
  const state = game._state
  // Writing the same value wakes no watcher.
  game._state = state
  return state.notes
}

/** Ends a change to the notes alone. */
export function notesChanged(game: HasState): void {
  game._state = { ...game._state }
}

/** Where a game starts, and the FEN that its tags give for that. */
export interface Start {
  readonly ply: Ply
  readonly fen: string
}

/** @throws {Error} `Invalid FEN: ` and the cause. */
export function startFrom(text: string, chess960: boolean | undefined, skipValidation?: boolean): Start {
  const fen = text === DEFAULT_POSITION ? text : padded(text)
  const fault = !skipValidation && fen !== DEFAULT_POSITION && fenFault(fen, chess960)
  if (fault) throw new Error(fault)
  return { ply: Ply.fromFen(fen, chess960 === undefined ? undefined : !!chess960), fen }
}

export function noteStart(tags: Tags, fen: string): void {
  const isUsual = fen === DEFAULT_POSITION
  tags.SetUp = isUsual ? null : '1'
  tags.FEN = isUsual ? null : fen
}

/** A game with no moves or comments. It writes its start into `tags`, after any call that could fail. */
export function newGame({ ply, fen }: Start, tags = defaultTags()): State {
  const state = stateOf(ply, { tags, comments: new Map() })
  noteStart(tags, fen)
  if (isChess960(ply.snapshot)) tags.Variant ??= 'Chess960'
  return state
}
