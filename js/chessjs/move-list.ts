// The legal moves of the working position, in chess.js's order. `from`, `to` and `role` narrow them.
import {
  COMPAT_NO_ROLE as ANY_ROLE,
  COMPAT_NO_SQUARE as ANY_SQUARE,
  COMPAT_SAN_SLOT as SLOT,
} from '../generated/constants.js'
import { NULL_MOVE } from '../core/codes.js'
import { ENGLISH } from '../core/languages.js'
import type { Instance } from '../load/instance.js'

export function orderedCodes(wasm: Instance, from = ANY_SQUARE, role = ANY_ROLE, to = ANY_SQUARE): number[] {
  const codes = new Array<number>(wasm.calls.compat_list(from, to, role, false))
  const { bytes } = wasm
  for (let index = 0; index < codes.length; index++)
    codes[index] = bytes[2 * index] | (bytes[2 * index + 1] << 8)
  return codes
}

export function sanOf(wasm: Instance, code: number): string {
  // chess.js gives a null move no check mark, even where the waiting side's king is attacked.
  return code === NULL_MOVE ? '--' : wasm.read(wasm.calls.san(code, ENGLISH))
}

export function orderedSans(wasm: Instance, from = ANY_SQUARE, role = ANY_ROLE): string[] {
  const count = wasm.calls.compat_list(from, ANY_SQUARE, role, true)
  const { bytes } = wasm
  if (count * SLOT > bytes.length) return orderedCodes(wasm, from, role).map((code) => sanOf(wasm, code))
  const text = wasm.read(count * SLOT)
  const sans = new Array<string>(count)
  for (let index = 0, start = 0; index < count; index++, start += SLOT) {
    sans[index] = text.slice(start, start + bytes[start + SLOT - 1])
  }
  return sans
}
