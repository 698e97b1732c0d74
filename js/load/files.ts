/**
 * Node's `fs`, on the runtimes that have it. An import would trouble bundlers for the browser, and
 * would cost every start in Node a few milliseconds.
 */
export function fileSystem(): typeof import('node:fs') | undefined {
  return globalThis.process?.getBuiltinModule?.('node:fs')
}
