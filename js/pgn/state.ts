// What a game holds. Its parts are made from the record when they are first needed, and then take its place.
import type { ChessError } from '../core/errors.js'
import type { Holder } from '../core/holder.js'
import { type Snapshot, startSnapshot } from '../core/track.js'
import { buildTree } from './build.js'
import { type Watched, beginChange, endChange } from './changes.js'
import { errorsFrom } from './faults.js'
import { ListView } from './list-view.js'
import type { GameNode } from './node.js'
import { type GameRecord, startOf, tagsOf } from './records.js'
import { type Tags, watchedTags } from './tags.js'
import type { Tree } from './tree.js'
import type { GameSnapshot } from './types.js'

export const BLANK: GameRecord = {
  tags: '',
  comments: new Uint8Array(),
  tape: new Uint16Array(),
  mainline: new Uint16Array(),
  fen: undefined,
  chess960: false,
  countsPawns: false,
  tagsOnly: false,
  isCutShort: false,
  isStartRefused: false,
  errors: [],
  range: undefined,
}

export class GameState implements Watched {
  record = BLANK
  start: Snapshot | undefined = undefined
  tags: Tags | undefined = undefined
  tree: Tree<GameNode> | undefined = undefined
  errors: ChessError[] | undefined = undefined
  errorsView: ListView | undefined = undefined
  snapshot: GameSnapshot | undefined = undefined
  isSnapshotCurrent = false
  subscribe: unknown = undefined
  listeners: Watched['listeners'] = undefined

  /** `game` is the game itself, and no proxy of it. */
  constructor(readonly game: Holder<GameState>) {}
}

export function startIn(state: GameState): Snapshot {
  return (state.start ??= startOf(state.record) ?? startSnapshot())
}

export function tagsIn(state: GameState): Tags {
  return (state.tags ??= watchedTags(tagsOf(state.record), state.game))
}

export function treeIn(state: GameState): Tree<GameNode> {
  return (state.tree ??= buildTree(state.game, startIn(state), state.record))
}

export function errorsIn(state: GameState): ChessError[] {
  return (state.errors ??= errorsFrom(state.record.errors))
}

/** The errors as a program gets them. To change the list is an edit, as it may accept a loss. */
export function watchedErrors(state: GameState): ChessError[] {
  const errors = errorsIn(state)
  if (state.errorsView?.list !== errors) {
    const _editList = (_: unknown, edit: () => void) => {
      beginChange(state.game)
      edit()
      endChange(state.game)
    }
    state.errorsView = new ListView({ _tree: () => state.tree, _editList }, errors)
  }
  return state.errorsView.array as ChessError[]
}
