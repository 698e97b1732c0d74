// A change is made to the real nodes, so that no watcher sees half of it. A framework's proxy of a node
// therefore misses it, and must be told afterwards.

const LISTS = ['children', 'comments', 'commentsBefore', 'nags'] as const

type Lists = Record<(typeof LISTS)[number], readonly unknown[]>

/** Call it before a change. What it returns assigns, through each proxy, a copy of each list that has changed. */
export function prepareToTell(nodes: readonly (Lists & { _self(): Lists })[]): () => void {
  const watched = nodes.flatMap((proxy) => {
    const real = proxy._self()
    return real === proxy ? [] : LISTS.map((name) => ({ proxy, real, name, old: [...real[name]] }))
  })
  return () => {
    for (const { proxy, real, name, old } of watched) {
      const list = real[name]
      if (list.length !== old.length || list.some((item, index) => item !== old[index]))
        proxy[name] = [...list]
    }
  }
}
