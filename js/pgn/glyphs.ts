import * as check from '../core/arguments.js'
import { NAG_SYMBOLS } from '../generated/constants.js'

/**
 * The sign that books print for a numeric annotation glyph, if it has one.
 *
 * @example
 * nagSymbol(16) // '±'
 */
export function nagSymbol(nag: number): string | undefined {
  if (typeof nag !== 'number') throw check.refusal('nag', 'a number', nag)
  return NAG_SYMBOLS[nag] || undefined
}
