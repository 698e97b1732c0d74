// The bare arrays of a tree. How they are made decides its size and speed.

/** Stands for every empty list that no program has asked for. */
export const NONE: readonly never[] = /* @__PURE__ */ Object.freeze([])

/**
 * As a literal, for an array in a tree. V8 may put what a literal makes straight into its old generation, where
 * it and all that it holds stay until a full collection. That doubles the time to walk a few hundred games.
 */
export function arrayWith<Item>(...items: Item[]): Item[] {
  return items
}

/** The same array, unless it is `NONE` or a program has frozen it. Then it is a copy. */
export function editable<Item>(list: readonly Item[]): Item[] {
  return Object.isFrozen(list) ? list.slice() : (list as Item[])
}

/** With `item` added. Most lists end at one item, and `push` would make room for 17. */
export function appended<Item>(list: readonly Item[], item: Item): Item[] {
  if (list === NONE) return arrayWith(item)
  const array = editable(list)
  array.push(item)
  return array
}

/** With `items` for its own. A program may hold the array, so it stays the same where it can. */
export function refilled<Item>(list: readonly Item[], items: readonly Item[]): readonly Item[] {
  if (Object.isFrozen(list)) return copyOf(items)
  const array = list as Item[]
  array.length = 0
  for (const item of items) array.push(item)
  return array
}

export function copyOf<Item>(list: readonly Item[]): readonly Item[] {
  return list.length === 0 ? NONE : [...list]
}

export function areEqual(these: readonly unknown[], those: readonly unknown[]): boolean {
  if (these.length !== those.length) return false
  for (let index = 0; index < these.length; index++) if (!Object.is(these[index], those[index])) return false
  return true
}
