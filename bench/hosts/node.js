// `node node.js GROUP SETTINGS INPUTS` runs one group in this Node, and prints its result as JSON.
import { readFile } from 'node:fs/promises'
import { register } from 'node:module'
import { join } from 'node:path'
import { GCProfiler, getHeapStatistics } from 'node:v8'

const [group, settings, inputs] = process.argv.slice(2)

/** @type {import('../lib/types.ts').Host} */
const host = {
  ...JSON.parse(settings),
  read: async (name) => new Uint8Array(await readFile(join(inputs, name))),
  // What the heap grew by, plus what each collection on the way took out of it.
  allocatedBy(work) {
    const profiler = new GCProfiler()
    profiler.start()
    const before = getHeapStatistics().used_heap_size
    work()
    let bytes = getHeapStatistics().used_heap_size - before
    for (const { beforeGC, afterGC } of profiler.stop().statistics) {
      bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize
    }
    return bytes
  },
}

register('./resolve.js', import.meta.url, { data: host.pkg })
const { measure } = await import(`../groups/${group}.js`)
console.log(JSON.stringify(await measure(host)))
