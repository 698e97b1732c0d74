// A change is made to the real nodes, so that no watcher sees half of it. A framework's proxy of a node
// therefore misses it, and must be told afterwards.

const LISTS = ['children', 'comments', 'commentsBefore', 'nags'] as const

/** `splice` takes its items as arguments, which must fit on the stack. */
const MOST_TO_SPLICE = 10_000

type Lists = Record<(typeof LISTS)[number], readonly unknown[]>

/** Call it before a change. What it returns tells each proxy of its lists that have changed. */
export function prepareToTell(nodes: readonly (Lists & { _self(): Lists })[]): () => void {
  const watched = nodes.flatMap((proxy) => {
    const real = proxy._self()
    if (real === proxy) return []
    return LISTS.map((name) => ({ proxy, real, name, oldArray: real[name], oldItems: [...real[name]] }))
  })
  return () => {
    for (const { proxy, real, name, oldArray, oldItems } of watched) {
      const list = real[name]
      if (list.length === oldItems.length && list.every((item, index) => item === oldItems[index])) continue
      if (list === oldArray && list.length + oldItems.length <= MOST_TO_SPLICE)
        redoThrough(proxy[name] as unknown[], list as unknown[], oldItems)
      else proxy[name] = [...list]
    }
  }
}

/**
 * A program may hold the array, so it must stay the node's own. The change is taken back unseen, and made again
 * through the array's proxy in one call. Watchers run when that call ends, so they see the whole new state.
 */
function redoThrough(proxy: unknown[], real: unknown[], oldItems: readonly unknown[]): void {
  const items = real.splice(0, real.length, ...oldItems)
  proxy.splice(0, oldItems.length, ...items)
}
