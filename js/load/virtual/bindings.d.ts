// scripts/pkg/bundles.js supplies this module for each entry.
import type * as Exports from '../../generated/exports.js'

/** A fresh copy of wasm-bindgen's glue, which can hold only one instance in its life. */
export function createBindings(textDecoder: unknown): Omit<typeof Exports, 'default'>
