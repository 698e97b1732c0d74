// The grammar of chess.js's `loadPgn`. Unlike `parsePgn` it takes one game, refuses small slips, and looks
// at no move until the whole text has passed.

export interface PgnText {
  tags: Map<string, string>
  moves: string[]
  /** By the number of moves before each. */
  comments: Map<number, string>
  result?: string | undefined
}

const BLANKS = /[ \t\r\n]*/y
// The second form of a value is one that ends in a backslash, as chess.js writes it.
const TAG = /[ \t\r\n]*\[[ \t\r\n]*(\w+)[ \t\r\n]*"(?:([^"\\]*(?:\\[^][^"\\]*)*)|([^"]*))"[ \t\r\n]*\]/y
const COMMENT = /\{([^}]*)\}|;([^\r\n]*)/y
const NEXT_COMMENT = /[ \t\r\n]*(?:\{([^}]*)\}|;([^\r\n]*))/y
const NUMBER = /\d*\.[ \t\r\n]*\.*/y
// The first form is a move that `pgn()` has joined to the next number, as in `e52. Nf3`.
const MOVE =
  /[NBRQK]?[a-h]?[1-8]?x?[a-h][1-8](?:=[NBRQ])?(?=\d+\.)|(?:O-O(?:-O)?|0-0(?:-0)?|--|[a-zA-Z][a-zA-Z1-8=-]+)[+#]?/y
const SUFFIX = /[!?]{1,2}/y
const NAG = /[ \t\r\n]*\$\d+/y
const OPENING = /[ \t\r\n]*\(/y
const CLOSING = /\)/y
const RESULT = /1-0|0-1|1\/2-1\/2|\*/y

class Scanner {
  at: number
  /** What has been looked for here in vain. */
  expected: string[] = []

  constructor(readonly text: string) {
    this.at = text[0] === '\ufeff' ? 1 : 0
  }

  /** Moves past `pattern` if it stands here. If not, an error here will list `name`. */
  take(pattern: RegExp, name?: string): RegExpExecArray | null {
    pattern.lastIndex = this.at
    const match = pattern.exec(this.text)
    if (match?.[0]) {
      this.at = pattern.lastIndex
      this.expected = []
    } else if (name) this.expected.push(name)
    return match
  }

  /** Comments in a row make one. */
  comment(): string | undefined {
    let match = this.take(COMMENT)
    if (!match) return void this.expected.push('brace comment', 'rest of line comment')
    const texts = []
    for (; match; match = this.take(NEXT_COMMENT)) {
      texts.push(match[1]?.replace(/[\r\n]+/g, ' ') ?? match[2].trim())
    }
    return texts.join(' ')
  }
}

export function scanPgn(text: string): PgnText {
  const scanner = new Scanner(text)
  const game: PgnText = { tags: new Map(), moves: [], comments: new Map() }
  for (let tag; (tag = scanner.take(TAG, 'tag pair'));) {
    game.tags.set(tag[1], tag[2]?.replace(/\\(["\\])/g, '$1') ?? tag[3])
  }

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
      if (depth === 0) game.moves.push(move[0])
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

  game.result = scanner.take(RESULT, 'game termination marker')?.[0]
  if (game.result) {
    scanner.take(BLANKS)
    keepComment()
    scanner.take(BLANKS)
    scanner.expected = []
  }
  scanner.expected.push('end of input')
  if (scanner.at < text.length) throw fail()
  return game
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
    const lines = text.slice(0, end).split('\n')
    return { offset: end, line: lines.length, column: lines.pop()!.length + 1 }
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
