// Module hooks that point the package's name at the pkg/ folder being measured.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

const ENTRIES = new Map([
  ['quintessence-chess', 'node.js'],
  ['quintessence-chess/scalar', 'scalar.js'],
  ['quintessence-chess/variants', 'variants.node.js'],
])

let pkg = ''

/** @type {import('node:module').InitializeHook<string>} */
export const initialize = (folder) => {
  pkg = folder
}

/** @type {import('node:module').ResolveHook} */
export const resolve = (specifier, context, nextResolve) => {
  const entry = ENTRIES.get(specifier)
  return nextResolve(entry ? pathToFileURL(join(pkg, entry)).href : specifier, context)
}
