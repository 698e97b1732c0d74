// Most of a node's lists have one item or none. An array for each would more than double the size of a tree,
// and the time to build it, so a list is an array only when it must be.

/** No item, one item, or an array of any number. */
export type Few<Item> = undefined | Item | Item[]

export const NONE: readonly never[] = /* @__PURE__ */ Object.freeze([])

/** The items, to read. */
export function itemsOf<Item>(few: Few<Item>): readonly Item[] {
  return few === undefined ? NONE : Array.isArray(few) ? few : [few]
}

export function firstOf<Item>(few: Few<Item>): Item | undefined {
  return Array.isArray(few) ? few[0] : few
}

/** With `item` added. An array stays the same array. */
export function appended<Item>(few: Few<Item>, item: Item): Few<Item> {
  if (few === undefined) return item
  if (!Array.isArray(few)) return [few, item]
  few.push(item)
  return few
}

/** A copy of `items`. */
export function fewOf<Item>(items: readonly Item[]): Few<Item> {
  return items.length > 1 ? items.slice() : items[0]
}
