// A node's lists are plain arrays. A tree has four for each move, so how they are made decides its size and speed.

export const NONE: readonly never[] = /* @__PURE__ */ Object.freeze([])

/**
 * As a literal, for an array in a tree. V8 may put what a literal makes straight into its old generation,
 * where it and all that it holds stay until a full collection. That can double the time to walk a few hundred
 * games. It saves a quarter only where the trees outgrow the young generation anyway.
 */
export function arrayWith<Item>(...items: Item[]): Item[] {
  return items
}

/** The same array, unless a program has frozen it, as Redux does with all it is given. Then it is a copy. */
export function editable<Item>(list: readonly Item[]): Item[] {
  return Object.isFrozen(list) ? list.slice() : (list as Item[])
}

/** With `item` added. Most lists end at one item, which gets a new array, as `push` would make room for 17. */
export function appended<Item>(list: readonly Item[], item: Item): Item[] {
  if (list.length === 0) return arrayWith(item)
  const array = editable(list)
  array.push(item)
  return array
}
