// The grammar of chess.js's `loadPgn`. Unlike `parsePgn` it takes one game, refuses small slips, and looks
// at no move until the whole text has passed.
import { ChessError } from '../core/errors.js'

// Any text within these limits loads in a heap of 256 MB.
const MAX_LENGTH = 4 * 2 ** 20
const MAX_TAGS = 1024
const MAX_MOVES = 300_000

function checkLimit(count: number, limit: number, unit: string): void {
  if (count > limit) throw new ChessError('limit-exceeded', `The PGN is past the limit of ${limit} ${unit}`)
}

export interface PgnText {
  /** The whole of it, with plain line breaks. */
  text: string
  tags: Map<string, string>
  moves: string[]
  /** By the number of moves before each. */
  comments: Map<number, string>
  /** The termination marker, or an empty string. */
  result: string
  /** Whether a move number of the main line is lower than the one before it. */
  countsBack: boolean
}

const BLANKS = /[ \t\r\n]*/y
const TAG_START = /[ \t\r\n]*\[[ \t\r\n]*([\w+#=:-]+)[ \t\r\n]*"/y
const TAG_END = /"[ \t\r\n]*\]/y
const COMMENT = /\{([^}]*)\}|;([^\r\n]*)/y
const NEXT_COMMENT = /[ \t\r\n]*(?:\{([^}]*)\}|;([^\r\n]*))/y
const NUMBER = /\d*\.[ \t\r\n]*\.*/y
// The first form is a move that chess.js's `pgn()` has joined to the next number, as in `e52. Nf3`.
const MOVE =
  /[NBRQK]?[a-h]?[1-8]?x?[a-h][1-8](?:=[NBRQ])?(?=\d+\.)|--(?![-=+#a-zA-Z])|(?:O-O(?:-O)?|0-0(?:-0)?|[a-zA-Z][a-zA-Z1-8=-]+)[+#]?/y
/** What follows most moves: no sign, comment or variation, but the next move or the result. */
const PLAIN_GAP = /[ \t\r\n]+(?=\w)/y
const SUFFIX = /[!?]{1,2}/y
const NAG = /[ \t\r\n]*\$\d+/y
const OPENING = /[ \t\r\n]*\(/y
const CLOSING = /\)/y
const RESULT = /1-0|0-1|1\/2-1\/2|\*/y

const COMMENT_NAMES = ['brace comment', 'rest of line comment']

class Scanner {
  at: number
  /** What has been looked for here in vain. */
  expected: string[] = []

  constructor(readonly text: string) {
    this.at = text[0] === '\ufeff' ? 1 : 0
  }

  /** Moves past `pattern` if it stands here, and returns that text or ''. If not, an error here will list `name`. */
  take(pattern: RegExp, name?: string): string {
    const { at, text } = this
    pattern.lastIndex = at
    this.note(pattern.test(text) ? pattern.lastIndex : at, name)
    return this.at > at ? text.slice(at, this.at) : ''
  }

  /** As `take`, but it returns the groups. */
  takeGroups(pattern: RegExp, name?: string): RegExpExecArray | null {
    pattern.lastIndex = this.at
    const match = pattern.exec(this.text)
    this.note(match ? pattern.lastIndex : this.at, name)
    return match
  }

  private note(end: number, name: string | undefined): void {
    if (end > this.at) this.expected = []
    else if (name) this.expected.push(name)
    this.at = end
  }

  /** A tag's name and value. */
  tag(): [string, string] | undefined {
    const { text } = this
    TAG_START.lastIndex = this.at
    const name = TAG_START.exec(text)?.[1]
    if (name === undefined) return void this.expected.push('tag pair')
    const start = TAG_START.lastIndex
    // A regular expression would run out of stack on many escapes.
    let end = start
    while (end < text.length && text[end] !== '"') end += text[end] === '\\' ? 2 : 1
    if (this.closeTag(end)) return [name, unescaped(text.slice(start, end))]
    // chess.js escapes nothing, so its values may end in a backslash.
    end = text.indexOf('"', start)
    if (end >= 0 && this.closeTag(end)) return [name, text.slice(start, end)]
    return void this.expected.push('tag pair')
  }

  private closeTag(quote: number): boolean {
    TAG_END.lastIndex = quote
    const isClosed = TAG_END.test(this.text)
    if (isClosed) this.note(TAG_END.lastIndex, undefined)
    return isClosed
  }

  /** Comments in a row make one. */
  comment(): string | undefined {
    let match = this.takeGroups(COMMENT)
    if (!match) return void this.expected.push(...COMMENT_NAMES)
    const texts = []
    for (; match; match = this.takeGroups(NEXT_COMMENT)) {
      texts.push(match[1]?.replace(/[\r\n]+/g, ' ') ?? match[2].trim())
    }
    return texts.join(' ')
  }
}

function unescaped(value: string): string {
  return value.includes('\\') ? value.replace(/\\(["\\])/g, '$1') : value
}

function scanTags(scanner: Scanner): Map<string, string> {
  const tags = new Map<string, string>()
  const decisive = new Map<string, string>()
  for (let tag; (tag = scanner.tag());) {
    const [name, value] = tag
    checkLimit(tags.set(name, value).size, MAX_TAGS, 'tags')
    if (!/^(fen|variant)$/i.test(name)) continue
    if ((decisive.get(name.toLowerCase()) || value) !== value)
      throw new Error(`Invalid PGN: two different ${name} tags`)
    decisive.set(name.toLowerCase(), value)
  }
  return tags
}

/** `newlineChar` is the source of a regular expression. */
export function scanPgn(given: string, newlineChar = '\r?\n'): PgnText {
  checkLimit(given.length, MAX_LENGTH, 'characters')
  const text = newlineChar === '\r?\n' ? given : given.replace(new RegExp(newlineChar, 'g'), '\n')
  const scanner = new Scanner(text)
  const game: PgnText = {
    text,
    tags: scanTags(scanner),
    moves: [],
    comments: new Map(),
    result: '',
    countsBack: false,
  }
  let lastNumber = 0
  let lastMoveIsNumbered = false

  // Variations are counted and not entered by recursion, so no depth overflows the stack.
  let depth = 0
  /** A fault inside a variation is reported where the outermost one opens. */
  let outside: [at: number, expected: string[]] | undefined
  const fail = () => syntaxError(text, ...(depth > 0 ? outside! : ([scanner.at, scanner.expected] as const)))
  const keepComment = () => {
    const comment = scanner.comment()
    if (comment !== undefined && depth === 0) game.comments.set(game.moves.length, comment)
  }

  scanner.take(BLANKS)
  keepComment()
  for (let followsMove = false; ;) {
    if (followsMove) {
      const { at, expected } = scanner
      if (scanner.take(OPENING, 'variation')) {
        if (depth++ === 0) outside = variationFault(at, scanner.at - 1, expected)
        keepComment()
        followsMove = false
      }
    }
    scanner.take(BLANKS)
    const number = scanner.take(NUMBER, 'move number')
    if (number) scanner.take(BLANKS)
    const move = scanner.take(MOVE, 'standard algebraic notation')
    if (move) {
      if (depth === 0) {
        checkLimit(game.moves.push(move), MAX_MOVES, 'half-moves')
        lastMoveIsNumbered = number !== ''
        const count = (lastMoveIsNumbered && parseInt(number, 10)) || lastNumber
        game.countsBack ||= count < lastNumber
        lastNumber = count
      }
      if (scanner.take(PLAIN_GAP)) {
        scanner.expected = [...COMMENT_NAMES, 'variation']
        followsMove = false
        continue
      }
      scanner.take(SUFFIX, 'suffix annotation')
      while (scanner.take(NAG, 'NAG'));
      scanner.take(BLANKS)
      keepComment()
    } else if (number) throw fail()
    else if (depth === 0) break
    else if (scanner.take(CLOSING)) depth--
    else throw fail()
    followsMove = true
  }

  game.result = scanner.take(RESULT, 'game termination marker')
  if (game.result) {
    scanner.take(BLANKS)
    keepComment()
    scanner.take(BLANKS)
    scanner.expected = []
  }
  scanner.expected.push('end of input')
  if (scanner.at < text.length) throw fail()
  if (!game.result && !lastMoveIsNumbered) dropResultFromMoves(game)
  return game
}

/** A double forfeit, `0-0`, looks like castling. The Result tag tells them apart. */
function dropResultFromMoves({ tags, moves, comments }: PgnText): void {
  if (moves.length === 0 || moves[moves.length - 1] !== tags.get('Result')) return
  const comment = comments.get(moves.length)
  moves.pop()
  if (comment !== undefined)
    comments.set(moves.length, [comments.get(moves.length), comment].filter(Boolean).join(' '))
}

/** The fault of a variation that opens at `opening`, as if it had not been one. */
function variationFault(start: number, opening: number, expected: string[]): [number, string[]] {
  const others = ['end of input', 'game termination marker', 'move number', 'standard algebraic notation']
  return [opening, start === opening ? [...expected, 'variation', ...others] : others]
}

/** An error with the message and the fields of chess.js's. */
function syntaxError(text: string, offset: number, wanted: readonly string[]): Error {
  const names = [...wanted, 'whitespace'].sort()
  const found = text[offset] ?? null
  const list = `${names.slice(0, -1).join(', ')}${names.length > 2 ? ',' : ''} or whitespace`
  const message = `Expected ${list} but ${found === null ? 'end of input' : quoted(found)} found.`
  const place = (end: number) => {
    let [line, lineStart] = [1, 0]
    for (let at = 0; at < end; at++) if (text[at] === '\n') [line, lineStart] = [line + 1, at + 1]
    return { offset: end, line, column: end - lineStart + 1 }
  }
  return Object.assign(new SyntaxError(message), {
    expected: names.map((description) =>
      description === 'end of input' ? { type: 'end' } : { type: 'other', description },
    ),
    found,
    location: { source: undefined, start: place(offset), end: place(found === null ? offset : offset + 1) },
  })
}

function quoted(character: string): string {
  const unit = character.charCodeAt(0)
  if (unit > 31 && (unit < 127 || unit > 159)) return `"${character.replace(/["\\]/, '\\$&')}"`
  return unit ? `"\\x${unit.toString(16).toUpperCase().padStart(2, '0')}"` : '"\\0"'
}
