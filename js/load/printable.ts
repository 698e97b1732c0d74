// Bytes as printable ASCII, for embedding. Base64 spells the same bytes in three ways, by their offset, which
// hides repeats from brotli and gzip: it costs a third more than the binary. This costs a twentieth.

/** The digits run from `(` to `~`, which leaves out the quotes. */
const FIRST = 40
const DIGITS = 87
/** Bytes below this, which are most of a wasm module, take one digit. The last two digits begin a pair. */
const SINGLES = 85

export function fromPrintable(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length)
  let length = 0
  for (let index = 0; index < text.length; index++) {
    const digit = text.charCodeAt(index) - FIRST
    bytes[length++] =
      digit < SINGLES ? digit : SINGLES + (digit - SINGLES) * DIGITS + text.charCodeAt(++index) - FIRST
  }
  return bytes.subarray(0, length)
}
