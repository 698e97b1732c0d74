// UTF-8 through the platform's codecs, with stand-ins where there are none, as in Jest's jsdom.

interface Encoder {
  encodeInto(text: string, target: Uint8Array): { written: number }
}

const standInDecoder = {
  decode(bytes: Uint8Array): string {
    let escaped = ''
    for (const byte of bytes) escaped += `%${(256 + byte).toString(16).slice(1)}`
    return decodeURIComponent(escaped)
  },
}

const standInEncoder: Encoder = {
  encodeInto(text, target) {
    let written = 0
    for (const character of text) {
      const bytes = unescape(encodeURIComponent(character.replace(/^[\ud800-\udfff]$/, '\ufffd')))
      if (written + bytes.length > target.length) break
      for (const byte of bytes) target[written++] = byte.charCodeAt(0)
    }
    return { written }
  },
}

let decoder: typeof standInDecoder | undefined
let encoder: Encoder | undefined
/** Safari's decoder fails once it has read 2 GB in all, so ours is replaced well before. */
let bytesLeft = 0

/** Decodes valid UTF-8. */
export function decode(bytes: Uint8Array): string {
  bytesLeft -= bytes.length
  if (!decoder || bytesLeft < 0) {
    decoder =
      typeof TextDecoder === 'function' ? new TextDecoder('utf-8', { ignoreBOM: true }) : standInDecoder
    bytesLeft = 1e9
  }
  return decoder.decode(bytes)
}

/** What wasm-bindgen's glue gets for `TextDecoder`. The glue makes and calls one at once, which here is free. */
export class Decoder {
  decode(bytes?: Uint8Array): string {
    return bytes ? decode(bytes) : ''
  }
}

/** Writes as many whole characters as fit, and returns the number of bytes. A lone surrogate becomes U+FFFD. */
export function encodeInto(text: string, target: Uint8Array): number {
  encoder ??= typeof TextEncoder === 'function' ? new TextEncoder() : standInEncoder
  return encoder.encodeInto(text, target).written
}
