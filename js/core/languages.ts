// The table of piece letters is Rust's, and a language crosses as its index there.
import type { Instance } from '../load/instance.js'
import { decode } from '../load/utf8.js'

/** @internal */
export const ENGLISH = 0

/** @internal The SAN that `calls.san` left in the buffer. Russian letters and figurines are not ASCII. */
export function readSan(wasm: Instance, length: number, language: number): string {
  return language === ENGLISH ? wasm.read(length) : decode(wasm.bytes.subarray(0, length))
}
