// The legal moves of the working position, in chess.js's order.
import type { Instance } from '../load/instance.js'

/** The bytes that Rust's `ordered_moves` gives each SAN. */
const SLOT = 8

export function orderedCodes(wasm: Instance): number[] {
  const codes = new Array<number>(wasm.calls.ordered_moves(false))
  const { bytes } = wasm
  for (let index = 0; index < codes.length; index++)
    codes[index] = bytes[2 * index] | (bytes[2 * index + 1] << 8)
  return codes
}

export function sanOf(wasm: Instance, code: number): string {
  return wasm.read(wasm.calls.san(code, 0))
}

export function orderedSans(wasm: Instance): string[] {
  const count = wasm.calls.ordered_moves(true)
  const { bytes } = wasm
  if (count * SLOT > bytes.length) return orderedCodes(wasm).map((code) => sanOf(wasm, code))
  const text = wasm.read(count * SLOT)
  const sans = new Array<string>(count)
  for (let index = 0, start = 0; index < count; index++, start += SLOT) {
    sans[index] = text.slice(start, start + bytes[start + SLOT - 1])
  }
  return sans
}
