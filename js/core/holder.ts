// Holds mutable state where frameworks cannot hurt it. Vue wraps objects in proxies and runs watchers in the
// middle of their writes, and Redux freezes them, but neither enters a closure. So the state lives in one, and
// beside it stands a plain version: every read reads it, and every change writes it once, as its last step.

export interface Holder<State> {
  /** It takes the version only so that no minifier drops the read. */
  _state: (version: number) => State
  _version: number
}

export function hold<State>(holder: Holder<State>, state: State): void {
  holder._state = () => state
  holder._version = 0
}

/** The state, for a read. */
export function stateOf<State>(holder: Holder<State>): State {
  return holder._state(holder._version)
}

/** The state, for a change that ends with `changed`. It throws `refusal` if the holder is frozen. */
export function stateToChange<State>(holder: Holder<State>, refusal: string): State {
  const version = holder._version
  try {
    // Writing the same value wakes no watcher, and costs far less than `Object.isFrozen`.
    holder._version = version
  } catch {
    throw new TypeError(refusal)
  }
  return holder._state(version)
}

/** Watchers may run during this call, so the state must be whole. */
export function changed(holder: Holder<unknown>): void {
  holder._version++
}
