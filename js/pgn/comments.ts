// The text of comments, and the `[%name value]` commands in them.
import * as check from '../core/arguments.js'
import { SQUARE_NAMES } from '../core/codes.js'
import { ChessError } from '../core/errors.js'
import type { Square } from '../core/types.js'
import type { Arrow, Evaluation, Highlight, MarkColor } from './types.js'

const MARK_COLORS: readonly MarkColor[] = ['green', 'red', 'yellow', 'blue']

/**
 * A comment with its white space in the form that survives writing and reading: line breaks in PGN are
 * only wrapping, so a blank line is the one break that is kept.
 */
export function tidy(comment: string): string {
  return comment.replace(/[\0- ]{2,}|[^ -\uffff]|^ | $/g, (gap, at: number) => {
    if (at === 0 || at + gap.length === comment.length) return ''
    return gap.length > 1 && gap.split(/\r\n|\r|\n/).length > 2 ? '\n\n' : ' '
  })
}

/**
 * PGN has no escape for `}`, and many readers lack the `;` comments that could hold one. So it is written
 * as `&#125;`, and an `&` that would read as the start of that as `&#38;`.
 */
export function escapeBraces(comment: string): string {
  return comment.replace(/\}|&(?=(?:#38;)*#125;)/g, (character) => `&#${character.charCodeAt(0)};`)
}

export function unescapeBraces(comment: string): string {
  return comment.replace(/&#125;|&#38;(?=(?:#38;)*#125;)/g, (entity) => (entity === '&#38;' ? '&' : '}'))
}

/** A command's name and its operands, among which a quoted one may hold brackets. */
const COMMAND = /\[%(\w+)\s([^[\]"]*(?:"[^"]*"[^[\]"]*){0,64})\]/g

function valuesOf(comments: readonly string[], name: string): string[] {
  return comments
    .flatMap((comment) => Array.from(comment.matchAll(COMMAND)))
    .filter((match) => match[1] === name)
    .map((match) => match[2].replace(/"/g, '').trim())
}

/** Replaces a command's occurrences by one with `value`, or by none. */
function setCommand(comments: string[], name: string, value: string | undefined): void {
  const others = (command: string, found: string) => (found === name ? '' : command)
  const kept = comments.map((comment) => tidy(comment.replace(COMMAND, others))).filter(Boolean)
  if (value) kept.push(`[%${name} ${value}]`)
  comments.length = 0
  for (const comment of kept) comments.push(comment)
}

function bounded(value: unknown, name: string, least: number): number {
  if (typeof value === 'number' && value >= least && value <= 1e9) return value
  throw check.refusal(name, `a number from ${least} to ${1e9}`, value, 'number')
}

export function readSeconds(comments: readonly string[], name: string): number | undefined {
  const [value = ''] = valuesOf(comments, name)
  if (!/^(\d+:){0,2}\d+(\.\d+)?$/.test(value)) return undefined
  const seconds = value.split(':').reduce((total, part) => total * 60 + Number(part), 0)
  return Math.round(seconds * 1000) / 1000
}

export function writeSeconds(comments: string[], name: string, seconds: number | undefined): void {
  if (seconds === undefined) return setCommand(comments, name, undefined)
  const milliseconds = Math.round(bounded(seconds, 'The time in seconds', 0) * 1000)
  // From hh:mm:ss.mmm, the minutes on, without needless zeros.
  const rest = new Date(milliseconds)
    .toISOString()
    .slice(13, 23)
    .replace(/\.?0{0,2}0$/, '')
  setCommand(comments, name, Math.floor(milliseconds / 3_600_000) + rest)
}

export function readEvaluation(comments: readonly string[]): Evaluation | undefined {
  const [value = ''] = valuesOf(comments, 'eval')
  const match = /^(?:#([+-]?\d+)|([+-]?(?:\d+(?:\.\d*)?|\.\d+)))(?:,\s*(\d+))?$/.exec(value)
  if (!match) return undefined
  const [, mate, pawns, depth] = match
  return {
    ...(mate ? { mate: Number(mate) } : { pawns: Number(pawns) }),
    ...(depth && { depth: Number(depth) }),
  }
}

export function writeEvaluation(comments: string[], evaluation: Evaluation | undefined): void {
  if (evaluation === undefined) return setCommand(comments, 'eval', undefined)
  const { mate, pawns, depth } = check.record(evaluation, 'evaluation') as Record<string, unknown>
  if (mate !== undefined && pawns !== undefined) {
    throw new ChessError('invalid-argument', 'An evaluation has pawns or mate, not both')
  }
  const score =
    mate === undefined
      ? Number(bounded(pawns, 'pawns', -1e9).toFixed(4))
      : `#${check.integer(mate, 'mate', -1e9, 1e9)}`
  setCommand(
    comments,
    'eval',
    depth === undefined ? `${score}` : `${score},${check.integer(depth, 'depth', 0, 1e9)}`,
  )
}

/** The marks of a command, each as its colour and `count` squares. Unreadable ones stay in the comment alone. */
function readMarks(comments: readonly string[], name: string, count: number): [MarkColor, Square, Square][] {
  const pattern = new RegExp(`^[GRYB]([a-h][1-8]){${count}}$`)
  return valuesOf(comments, name)
    .flatMap((value) => value.split(/[\s,]+/))
    .filter((mark) => pattern.test(mark))
    .map((mark) => [
      MARK_COLORS['GRYB'.indexOf(mark[0])],
      mark.slice(1, 3) as Square,
      mark.slice(3) as Square,
    ])
}

function writeMarks<T extends { color: MarkColor }>(
  comments: string[],
  name: string,
  marks: readonly T[],
  fields: (keyof T & string)[],
): void {
  const written = Array.from(check.list(marks, 'The marks'), (mark) => {
    const letter = 'GRYB'[check.choice(check.record(mark, 'A mark').color, 'color', MARK_COLORS)]
    return letter + fields.map((field) => SQUARE_NAMES[check.square(mark[field], field)]).join('')
  })
  setCommand(comments, name, written.join())
}

export function readArrows(comments: readonly string[]): Arrow[] {
  return readMarks(comments, 'cal', 2).map(([color, from, to]) => ({ from, to, color }))
}

export function writeArrows(comments: string[], arrows: readonly Arrow[]): void {
  writeMarks(comments, 'cal', arrows, ['from', 'to'])
}

export function readHighlights(comments: readonly string[]): Highlight[] {
  return readMarks(comments, 'csl', 1).map(([color, square]) => ({ square, color }))
}

export function writeHighlights(comments: string[], highlights: readonly Highlight[]): void {
  writeMarks(comments, 'csl', highlights, ['square'])
}
