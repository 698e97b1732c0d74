// Brings FENs into wasm.
import { instance } from '../load/instance.js'
import * as check from './arguments.js'
import { type Snapshot, takeSnapshot, unload } from './track.js'
import type { FenOptions } from './types.js'
import { variantCalls, variantIndex } from './variants.js'

/** @internal */
export function rulesIndex(chess960: unknown): number {
  const wanted = check.flag(chess960, 'chess960')
  return wanted === undefined ? 0 : wanted ? 2 : 1
}

/** @internal */
export function fenSnapshot(fen: string, options: FenOptions | undefined): Snapshot {
  const { chess960, strict, variant } = check.options(options)
  const index = variantIndex(variant)
  const rules = rulesIndex(chess960)
  const isStrict = check.flag(strict, 'strict') === true
  const wasm = instance()
  const length = wasm.write(check.text(fen, 'A FEN'))
  // A position is nearly always used as soon as it is read, so it is loaded at once.
  unload(wasm)
  wasm.answer(
    HAS_VARIANTS
      ? variantCalls(wasm).read_variant_fen(length, rules, isStrict, index)
      : wasm.calls.read_fen(length, rules, isStrict),
  )
  return (wasm.loaded = takeSnapshot(wasm))
}

/** @internal The FEN that a variant starts from. */
export function variantStart(options: FenOptions | undefined): string {
  const index = variantIndex(check.options(options).variant)
  const wasm = instance()
  return wasm.read(variantCalls(wasm).start_fen(index))
}
