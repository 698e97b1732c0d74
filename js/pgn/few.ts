// Most of a node's lists have one item or none. An array for each would more than double the size of a tree,
// and the time to build it, so a list is an array only when it must be.

/** No item, one item, or an array of any number. */
export type Few<Item> = undefined | Item | Item[]

export const NONE: readonly never[] = /* @__PURE__ */ Object.freeze([])

/**
 * As a literal, for an array that holds nodes. V8 may put what a literal makes straight into its old generation,
 * where it keeps a dropped tree alive until a full collection. That can double the time to walk a database.
 */
export function arrayWith<Item>(...items: Item[]): Item[] {
  return items
}

/** The items, to read. */
export function itemsOf<Item>(few: Few<Item>): readonly Item[] {
  return few === undefined ? NONE : arrayOf(few)
}

export function firstOf<Item>(few: Few<Item>): Item | undefined {
  return Array.isArray(few) ? few[0] : few
}

/** The same array, if it is one, or else a new one. */
export function arrayOf<Item>(few: Few<Item>): Item[] {
  return few === undefined ? [] : Array.isArray(few) ? few : arrayWith(few)
}

/** As `arrayOf`, but an array that a program has frozen, as Redux does with all it is given, is copied. */
export function editable<Item>(few: Few<Item>): Item[] {
  const array = arrayOf(few)
  return Object.isFrozen(array) ? array.slice() : array
}

/** With `item` added, in the same array if that can be. */
export function appended<Item>(few: Few<Item>, item: Item): Few<Item> {
  if (few === undefined) return item
  if (!Array.isArray(few)) return arrayWith(few, item)
  const array = editable(few)
  array.push(item)
  return array
}

/** A copy of `items`. */
export function fewOf<Item>(items: readonly Item[]): Few<Item> {
  return items.length > 1 ? items.slice() : items[0]
}
