// How a game tells of its changes: by the version of core/holder.ts, and then to each subscriber.
import { type Holder, changed, stateOf, stateToChange } from '../core/holder.js'

export interface Watched {
  listeners: Set<() => void> | undefined
  /** Whether the game's last snapshot still holds. */
  isSnapshotCurrent: boolean
}

export const FROZEN = 'The game is frozen. Change a clone() of it'

/** The state, for a change that ends with `endChange`. It throws if the game is frozen. */
export function beginChange<State>(game: Holder<State>): State {
  return stateToChange(game, FROZEN)
}

/** A listener that throws keeps no other from its turn. The first such error is passed on. */
export function endChange(game: Holder<Watched>): void {
  const state = stateOf(game)
  state.isSnapshotCurrent = false
  changed(game)
  const { listeners } = state
  if (!listeners) return
  const errors: unknown[] = []
  for (const listener of [...listeners]) {
    try {
      if (listeners.has(listener)) listener()
    } catch (error) {
      errors.push(error)
    }
  }
  if (errors.length > 0) throw errors[0]
}

/** Calls `listener` at once, as Svelte's stores do, and after each change. Returns what ends that. */
export function addListener(state: Watched, listener: () => void): () => void {
  const listeners = (state.listeners ??= new Set())
  // It is added first, to hear of a change that this very call makes.
  listeners.add(listener)
  try {
    listener()
  } catch (error) {
    listeners.delete(listener)
    throw error
  }
  return () => void listeners.delete(listener)
}
