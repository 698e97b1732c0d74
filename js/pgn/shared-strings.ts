// A few thousand strings make up nearly all the SAN and the comments of a database. They cross from wasm as
// numbers (see src/wasm/pgn_unfold.rs), and the common ones are kept, so that nodes share them.
import { COMMON_CLOCKS, COMMON_NAMINGS } from '../generated/constants.js'
import { instance } from '../load/instance.js'
import { decode } from '../load/utf8.js'

const sans = /* @__PURE__ */ new Array<string | undefined>(COMMON_NAMINGS)
const clocks = /* @__PURE__ */ new Array<string | undefined>(COMMON_CLOCKS)

export function sharedSan(naming: number): string {
  return naming < COMMON_NAMINGS ? (sans[naming] ??= spell(naming)) : spell(naming)
}

function spell(naming: number): string {
  const wasm = instance()
  return wasm.read(wasm.calls.spell_naming(naming))
}

/** The comments of a game that has only bare clocks. Their `texts` are of one length, with a terminator each. */
export function sharedClocks(seconds: Uint16Array, texts: Uint8Array): string[] {
  const { length } = seconds
  const width = texts.length / length
  const comments = new Array<string>(length)
  for (let index = 0; index < length; index++) {
    const start = index * width
    comments[index] = clocks[seconds[index]] ??= decode(texts.subarray(start, start + width - 1))
  }
  return comments
}
