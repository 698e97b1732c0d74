// Tags and comments as they cross to wasm and back: one text, in which each ends with a terminator.
import { ChessError } from '../core/errors.js'
import { encodeInto } from '../load/utf8.js'
import { TERMINATOR } from './tape.js'

const ROOM = 1 << 16
let scratch: Uint8Array | undefined
let used = 0

/** A terminator inside a comment is white space, as the other control characters are. */
export function joinComments(comments: readonly string[]): string {
  const texts = comments.map((text) => (text.includes(TERMINATOR) ? text.split(TERMINATOR).join(' ') : text))
  texts.push('')
  return texts.join(TERMINATOR)
}

export function splitComments(text: string): string[] {
  const comments = text.split(TERMINATOR)
  comments.pop()
  return comments
}

/** Short texts share a buffer, as making one costs more than filling it. It is never written over. */
export function utf8(text: string): Uint8Array {
  const most = text.length * 3
  if (most > ROOM) {
    const bytes = new Uint8Array(most)
    return bytes.subarray(0, encodeInto(text, bytes))
  }
  if (!scratch || used + most > ROOM) [scratch, used] = [new Uint8Array(ROOM), 0]
  const start = used
  used += encodeInto(text, scratch.subarray(start))
  return scratch.subarray(start, used)
}

export function wellFormed(text: string, what: string): string {
  if (!/\p{Surrogate}/u.test(text)) return text
  throw new ChessError('invalid-argument', `${what} has half of a surrogate pair, which PGN cannot hold`)
}
