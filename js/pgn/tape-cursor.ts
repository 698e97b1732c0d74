import { appended, arrayWith } from './lists.js'
import { COMMENT, NAG } from './tape.js'

/** Stands for the entry after the last. A read past the end of the tape would slow every other in V8. */
export const END = -1

/** Goes through a tape that is in order: a move, its glyphs, its comments, and then its alternatives. */
export class TapeCursor {
  private index = 0
  private commentCount = 0
  private upcoming = END
  /** The tape's. V8 reads a field faster than the length of a typed array. */
  private readonly length: number

  constructor(
    private readonly tape: Uint16Array,
    private readonly texts: string[],
  ) {
    this.length = tape.length
    this.next()
  }

  next(): number {
    const entry = this.upcoming
    this.upcoming = this.index < this.length ? this.tape[this.index++] : END
    return entry
  }

  nags(): number[] {
    let nags = arrayWith<number>()
    while (this.upcoming >= NAG) nags = appended(nags, this.next() - NAG)
    return nags
  }

  comments(): string[] {
    if (this.upcoming !== COMMENT) return arrayWith()
    const comments = arrayWith(this.comment())
    while (this.upcoming === COMMENT) comments.push(this.comment())
    return comments
  }

  private comment(): string {
    this.next()
    return this.texts[this.commentCount++]
  }
}
