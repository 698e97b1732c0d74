// The `language` option. The table of piece letters is Rust's, and a language crosses as its index there.
import { LANGUAGES } from '../generated/constants.js'
import type { Instance } from '../load/instance.js'
import { decode } from '../load/utf8.js'
import { choice } from './arguments.js'

/** @internal */
export const ENGLISH = 0

/** @internal Checks the option, which is English when it is left out. */
export function languageIndex(language: unknown): number {
  return language === undefined ? ENGLISH : choice(language, 'language', LANGUAGES)
}

/** @internal The SAN that `calls.san` left in the buffer. Russian letters and figurines are not ASCII. */
export function readSan(wasm: Instance, length: number, language: number): string {
  return language === ENGLISH ? wasm.read(length) : decode(wasm.bytes.subarray(0, length))
}
