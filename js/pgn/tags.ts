// A game's tags: a `Map` that tells the game when it is changed.
import * as check from '../core/arguments.js'
import { type Holder, stateOf } from '../core/holder.js'
import { type Watched, beginChange, endChange } from './changes.js'

export type Tags = Map<string, string>
type Tagged = Holder<Watched & { tags: Tags | undefined }>

/** Tags that a program may have changed, as a list of its own. */
export function checkedTags(tags: Iterable<readonly [string, string]>): [string, string][] {
  return Array.from(tags, ([name, value]) => [
    check.text(name, "A tag's name"),
    check.text(value, `The tag ${name}`),
  ])
}

/** Gives `target` the methods that edit `tags`. They are its own, so that it stays equal to a plain `Map`. */
function withEdits(target: Tags, tags: Tags, game: Tagged): Tags {
  const edit = (method: (name: string, value: string) => unknown, name = '', value?: string) => {
    // Tags that the game has since replaced are a plain `Map`.
    const isInGame = stateOf(game).tags === tags
    if (isInGame) beginChange(game)
    method.call(tags, name, value!)
    if (isInGame) endChange(game)
  }
  const define = (name: keyof Tags, value: unknown) =>
    Object.defineProperty(target, name, { value, writable: true, configurable: true })
  define('set', (name: string, value: string) => {
    if (!tags.has(name) || !Object.is(tags.get(name), value)) edit(Map.prototype.set, name, value)
    return target
  })
  define('delete', (name: string) => tags.has(name) && (edit(Map.prototype.delete, name), true))
  return define('clear', () => void (tags.size > 0 && edit(Map.prototype.clear)))
}

/** Makes a new `Map` tell `game` of its edits. */
export function watchedTags(tags: Tags, game: Tagged): Tags {
  return withEdits(tags, tags, game)
}

/** Replaces the entries, and tells nobody. */
export function refillTags(tags: Tags, entries: Iterable<readonly [string, string]>): void {
  Map.prototype.clear.call(tags)
  for (const [name, value] of entries) Map.prototype.set.call(tags, name, value)
}

const READS = ['get', 'has', 'keys', 'values', 'entries', 'forEach', Symbol.iterator] as const
const views = /* @__PURE__ */ new WeakMap<Tagged, { tags: Tags; view: Tags }>()

/**
 * The tags as a framework's proxy of the game gives them: each read and each edit goes through that proxy.
 * The reads stand on a prototype, as that is where Vue looks for them.
 */
export function tagsThrough(proxy: Tagged, tags: Tags): Tags {
  if (views.get(proxy)?.tags !== tags) {
    const read = () => (stateOf(proxy), tags)
    const reads = Object.create(Map.prototype, { size: { get: () => read().size } })
    for (const name of READS) {
      const value = (...values: unknown[]) => Reflect.apply(tags[name], read(), values)
      Object.defineProperty(reads, name, { value })
    }
    views.set(proxy, { tags, view: withEdits(Object.create(reads), tags, proxy) })
  }
  return views.get(proxy)!.view
}
