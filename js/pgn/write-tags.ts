// The tag section of PGN's export format (section 8.1 of the standard).
import * as check from '../core/arguments.js'
import { ChessError } from '../core/errors.js'
import { Position, positionOn } from '../core/position.js'
import { Track } from '../core/track.js'
import { type GameRecord, RecordReader, startOf, tagsOf } from './records.js'

const ROSTER = ['Event', 'Site', 'Date', 'Round', 'White', 'Black', 'Result']
const RESULTS = ['1-0', '0-1', '1/2-1/2', '*']

function checked(tags: Map<string, string>): Map<string, string> {
  for (const [name, value] of tags) {
    if (!/^[\w+#=:-]{1,255}$/.test(check.text(name, "A tag's name"))) {
      throw check.refusal(
        "A tag's name",
        'made of up to 255 letters, digits and the signs _+#=:-',
        name,
        'string',
      )
    }
    if (/[\r\n\0]/.test(check.text(value, `The tag ${name}`))) {
      throw new ChessError(
        'invalid-argument',
        `The tag ${name} has a line break or a NUL, which PGN cannot hold`,
      )
    }
  }
  return new Map(tags)
}

function line(name: string, value: string): string {
  return `[${name} "${value.replace(/["\\]/g, '\\$&')}"]\n`
}

/** Moves a tag that is spelled in another letter case to its standard name. */
function take(tags: Map<string, string>, name: string): string | undefined {
  const spellings = [...tags.keys()].filter((other) => other.toLowerCase() === name.toLowerCase())
  const value = spellings.map((other) => tags.get(other)).pop()
  for (const other of spellings) tags.delete(other)
  if (value !== undefined) tags.set(name, value)
  return value
}

/** @internal What the reader makes of a game with just these tags. */
export function recordWith(tags: Record<string, string>): GameRecord {
  const reader = new RecordReader({})
  const text = Object.entries(tags).map(([name, value]) => line(name, value))
  return [...reader.feed(text.join('')), ...reader.finish()][0]
}

/** Whether the reader would take these tags to mean `start`. */
function describes(fen: string, variant: string, start: Position): boolean {
  const record = recordWith({ FEN: fen, Variant: variant })
  const read = record.fen ? positionOn(new Track(startOf(record))) : new Position()
  return record.errors.length === 0 && read.fen() === start.fen()
}

/** Sets `FEN`, `SetUp` and `Variant` so that any reader finds the start. */
function describeStart(tags: Map<string, string>, start: Position, hasError: boolean): void {
  const givenFen = take(tags, 'FEN')
  const variant = take(tags, 'Variant')
  if (
    (givenFen || variant) &&
    !describes(givenFen || start.fen(), variant ?? (start.isChess960() ? '960' : ''), start)
  ) {
    // Such tags may be the very fault that the game was read with.
    if (hasError) return
    const advice = 'To start elsewhere, use new Game(position).'
    throw new ChessError(
      'invalid-argument',
      `The FEN and Variant tags do not give the game's start. ${advice}`,
    )
  }
  if (start.isChess960() && !/^(chess ?960|fischer ?r?andom)$/i.test(variant ?? ''))
    tags.set('Variant', 'Chess960')
  if (!givenFen && !start.isChess960() && start.fen() === new Position().fen()) {
    // Other readers refuse a game that announces a FEN and has none.
    if (take(tags, 'SetUp') !== '0') tags.delete('SetUp')
    tags.delete('FEN')
    return
  }

  const styles = [start.fen({ castling: 'xfen' }), start.fen({ castling: 'shredder' })]
  // The standard lets a FEN name an en passant square that no pawn can use.
  const isRegular = styles.some((fen) => fen === givenFen || fen === givenFen?.replace(/ [a-h][36] /, ' - '))
  take(tags, 'SetUp')
  tags.set('FEN', isRegular ? givenFen! : styles[0]).set('SetUp', '1')
}

/** A result in its standard spelling. Text that is no result, such as a forfeit's `0-0`, stays as it is. */
function standardResult(given: string | undefined): string {
  if (!given || given === '?') return '*'
  return RESULTS.includes(given) ? given : (tagsOf(recordWith({ Result: given })).get('Result') ?? given)
}

/** The seven-tag roster, then the other tags in ASCII order; and the marker that must end the movetext. */
export function writeTags(
  given: Map<string, string>,
  start: Position,
  hasError: boolean,
): { header: string; marker: string } {
  const tags = checked(given)
  describeStart(tags, start, hasError)
  const result = standardResult(tags.get('Result'))
  tags.set('Result', result)
  const others = [...tags.keys()].filter((name) => !ROSTER.includes(name)).sort()
  const lines = [...ROSTER, ...others].map((name) =>
    line(name, tags.get(name) ?? (name === 'Date' ? '????.??.??' : '?')),
  )
  return { header: lines.join(''), marker: RESULTS.includes(result) ? result : '*' }
}
