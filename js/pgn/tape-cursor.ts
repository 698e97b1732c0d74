import { appended, arrayWith } from './lists.js'
import { COMMENT, NAG } from './tape.js'

/** Goes through a tape that is in order: a move, its glyphs, its comments, and then its alternatives. */
export class TapeCursor {
  private index = 0
  private commentCount = 0

  constructor(
    private readonly tape: Uint16Array,
    private readonly texts: string[],
  ) {}

  /** The next entry, or `undefined` at the end. */
  next(): number | undefined {
    return this.tape[this.index++]
  }

  nags(): number[] {
    let nags = arrayWith<number>()
    while (this.tape[this.index] >= NAG) nags = appended(nags, this.tape[this.index++] - NAG)
    return nags
  }

  comments(): string[] {
    if (this.tape[this.index] !== COMMENT) return arrayWith()
    const comments = arrayWith(this.texts[this.commentCount++])
    while (this.tape[++this.index] === COMMENT) comments.push(this.texts[this.commentCount++])
    return comments
  }
}
