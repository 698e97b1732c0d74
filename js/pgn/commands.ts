// The text and the `[%name value]` commands in comments, as typed values. Rust reads and writes them, and
// src/wasm/pgn/comments.rs says which numbers stand for each.
import * as check from '../core/arguments.js'
import { SQUARE_NAMES } from '../core/codes.js'
import { ChessError } from '../core/errors.js'
import { COMMANDS, EVALUATION_UNITS, SHAPE_COLORS, TEXT_CAPACITY } from '../generated/constants.js'
import { instance } from '../load/instance.js'
import { joinComments, splitComments, utf8, wellFormed } from './texts.js'
import type { Arrow, Evaluation, Highlight, MarkColor } from './types.js'

export type CommandName = (typeof COMMANDS)[number]
type Comments = readonly string[]

/** What `[%eval 31,22]` counts. */
export type Unit = (typeof EVALUATION_UNITS)[number]

const LARGEST = 1e9

const bytesOf = (comments: Comments) => utf8(joinComments(comments))
const asList = (comment: string) => (comment === '' ? [] : [comment])

/** A quick test, which spares most comments the call. */
function mayHave(comments: Comments, text: string): boolean {
  return comments.some((comment) => comment.includes(text))
}

export function readText(comments: Comments): string {
  if (!mayHave(comments, '[')) return comments.filter(Boolean).join(' ')
  return instance().calls.text_get(bytesOf(comments))
}

/** One comment, with this text and the commands of `comments`. */
export function withText(comments: Comments, text: string): string[] {
  return asList(instance().calls.text_set(bytesOf(comments), utf8(wellFormed(text, 'The text'))))
}

/** One comment, with one command of this name that has `values`, or with none. */
export function withCommand(comments: Comments, name: CommandName, values: number[]): string[] {
  const kind = COMMANDS.indexOf(name)
  return asList(instance().calls.command_set(bytesOf(comments), kind, new Float64Array(values)))
}

/** A comment without the commands of which a node has one each, and then the name and the text of each of those. */
export function withoutSingles(comment: string): [rest: string, singles: [name: string, text: string][]] {
  if (!comment.includes('[%')) return [comment, []]
  const [rest, ...words] = splitComments(instance().calls.comment_singles(bytesOf([comment])))
  return [rest, Array.from({ length: words.length / 2 }, (_, at) => [words[2 * at], words[2 * at + 1]])]
}

/** The words of a comment and its commands, each as a comment of its own if there are any. */
export function wordsAndCommands(comment: string): string[] {
  if (!comment.includes('[%')) return asList(comment)
  return [...withText([], readText([comment])), ...withText([comment], '')]
}

/** The unit in which earlier releases read these comments of a game, if any evaluation depends on it. */
export function storedUnit(comments: Comments): Unit | undefined {
  const relevant = comments.filter((comment) => comment.includes('[%ev'))
  return EVALUATION_UNITS[instance().calls.comments_stored_unit(bytesOf(relevant))]
}

/** The comment, with its evaluations spelled so that they no longer depend on `unit`. */
export function inPawns(comment: string, unit: Unit): string {
  if (!comment.includes('[%eval')) return comment
  return instance().calls.comment_in_pawns(utf8(comment), EVALUATION_UNITS.indexOf(unit))
}

function bounded(value: unknown, name: string, least: number): number {
  if (typeof value === 'number' && value >= least && value <= LARGEST) return value
  throw check.refusal(name, `a number from ${least} to ${LARGEST}`, value, 'number')
}

export function readSeconds(comments: Comments, name: 'clk' | 'emt'): number | undefined {
  const [wasm, kind] = [instance(), COMMANDS.indexOf(name)]
  for (const comment of comments) {
    // The text buffer takes half the time of an argument. A comment that may not fit is cut down to its commands.
    const text = 3 * comment.length <= TEXT_CAPACITY ? comment : withoutSingles(comment)[1].join()
    const milliseconds = wasm.calls.time_get(wasm.write(text), kind)
    if (milliseconds >= 0) return milliseconds / 1000
  }
  return undefined
}

export function secondsValues(seconds: number | undefined): number[] {
  return seconds === undefined ? [] : [Math.round(bounded(seconds, 'The time in seconds', 0) * 1000)]
}

export function readEvaluation(comments: Comments, unit: Unit): Evaluation | undefined {
  if (!mayHave(comments, '[%eval')) return undefined
  const text = instance().calls.evaluation_get(bytesOf(comments), EVALUATION_UNITS.indexOf(unit))
  if (text === '') return undefined
  const [score, depth] = text.split(',')
  return {
    ...(score[0] === '#' ? { mate: Number(score.slice(1)) } : { pawns: Number(score) }),
    ...(depth !== undefined && { depth: Number(depth) }),
  }
}

export function evaluationValues(evaluation: Evaluation | undefined): number[] {
  if (evaluation === undefined) return []
  const { mate, pawns, depth } = check.record(evaluation, 'evaluation') as Record<string, unknown>
  if (mate !== undefined && pawns !== undefined) {
    throw new ChessError('invalid-argument', 'An evaluation has pawns or mate, not both')
  }
  const score =
    mate === undefined
      ? [0, bounded(pawns, 'pawns', -LARGEST)]
      : [1, check.integer(mate, 'mate', -LARGEST, LARGEST)]
  return [...score, depth === undefined ? -1 : check.integer(depth, 'depth', 0, LARGEST)]
}

function readShapes(comments: Comments, name: 'cal' | 'csl'): Arrow[] {
  if (!mayHave(comments, `[%${name}`)) return []
  const values = instance().calls.shapes_get(bytesOf(comments), COMMANDS.indexOf(name))
  return Array.from({ length: values.length / 3 }, (_, index) => ({
    from: SQUARE_NAMES[values[3 * index + 1]],
    to: SQUARE_NAMES[values[3 * index + 2]],
    color: SHAPE_COLORS[values[3 * index]],
  }))
}

function shapeValues<Shape extends { color: MarkColor }>(
  shapes: readonly Shape[],
  fields: (keyof Shape & string)[],
): number[] {
  return Array.from(check.list(shapes, 'The marks')).flatMap((shape) => [
    check.choice(check.record(shape, 'A mark').color, 'color', SHAPE_COLORS),
    ...fields.map((field) => check.square(shape[field], field)),
  ])
}

export function readArrows(comments: Comments): Arrow[] {
  return readShapes(comments, 'cal')
}

export function arrowValues(arrows: readonly Arrow[]): number[] {
  return shapeValues(arrows, ['from', 'to'])
}

export function readHighlights(comments: Comments): Highlight[] {
  return readShapes(comments, 'csl').map(({ from, color }) => ({ square: from, color }))
}

export function highlightValues(highlights: readonly Highlight[]): number[] {
  return shapeValues(highlights, ['square', 'square'])
}
