// What a variant adds to a setup: into wasm, and out of it.
import * as check from '../core/arguments.js'
import { squaresIn } from '../core/hints.js'
import { type Track, variantOf } from '../core/track.js'
import type { PieceSymbol, VariantParts } from '../core/types.js'
import { variantCalls, variantIndex } from '../core/variants.js'
import { checksGiven, pocket } from './queries.js'

export const VARIANT_FIELDS = ['variant', 'pockets', 'promoted', 'checksGiven']

/** The variant and the parts that it has. Standard chess has no such field. */
export function variantParts(track: Track): VariantParts {
  const variant = variantOf(track)
  if (variant === 'three-check') {
    return { variant, checksGiven: { w: checksGiven(track, 'w'), b: checksGiven(track, 'b') } }
  }
  if (variant !== 'crazyhouse') return variant === 'standard' ? {} : { variant }
  const pockets = { w: pocket(track, 'w'), b: pocket(track, 'b') }
  const wasm = track.enter()
  return { variant, pockets, promoted: squaresIn(wasm, variantCalls(wasm).promoted()) }
}

/** Checks the types of those parts, and gives the bytes that `unpack_state` in src/wasm/variants reads. */
export function variantBytes({
  variant,
  pockets = {},
  promoted = [],
  checksGiven = {},
}: VariantParts): number[] {
  const marks = new Array<number>(64).fill(0)
  for (const square of check.list(promoted, 'promoted')) marks[check.square(square, 'A promoted piece')] = 1
  const [pocketOf, checksOf] = [
    byKey(pockets, 'pockets', check.COLORS),
    byKey(checksGiven, 'checksGiven', check.COLORS),
  ]
  const sides = check.COLORS.flatMap((color, side) => {
    const counts = byKey<PieceSymbol, number>(pocketOf[side] ?? {}, `pockets.${color}`, check.ROLES)
    return [
      // Any count that a byte cannot hold is past the limit too.
      ...counts.map((count = 0) => Math.min(check.count(count, 'A count in a pocket', 0), 255)),
      check.integer(checksOf[side] ?? 0, `checksGiven.${color}`, 0, 3),
    ]
  })
  return [...marks, variantIndex(variant), ...sides]
}

/** The values of an object in the order of `keys`. Any other key would be lost, and is refused. */
function byKey<Key extends string, Value>(
  object: Partial<Record<Key, Value>>,
  name: string,
  keys: readonly Key[],
): (Value | undefined)[] {
  if (check.record(object, name) instanceof Map)
    throw new TypeError(`${name} must be a plain object, not a Map`)
  for (const key of Object.keys(object)) check.choice(key, `A key of ${name}`, keys)
  return keys.map((key) => object[key])
}
