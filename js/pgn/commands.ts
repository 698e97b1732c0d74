// The `[%name value]` commands in comments, as typed values. Rust reads and writes them, and
// src/wasm/pgn_write.rs says which numbers stand for each.
import * as check from '../core/arguments.js'
import { SQUARE_NAMES } from '../core/codes.js'
import { ChessError } from '../core/errors.js'
import { COMMANDS, EVALUATION_UNITS, SHAPE_COLORS } from '../generated/constants.js'
import { instance } from '../load/instance.js'
import { joinComments, splitComments, utf8 } from './texts.js'
import type { Arrow, Evaluation, Highlight, MarkColor } from './types.js'

export type CommandName = (typeof COMMANDS)[number]

/** What `[%eval 31,22]` counts: an index into `EVALUATION_UNITS`, or `NO_UNIT` where no evaluation needs one. */
export type Unit = number
export const NO_UNIT: Unit = -1
const CENTIPAWNS: Unit = EVALUATION_UNITS.indexOf('centipawns')

const LARGEST = 1e9

function bytesOf(comments: readonly string[]): Uint8Array {
  return utf8(joinComments(comments))
}

function valuesOf(comments: readonly string[], name: CommandName, unit = NO_UNIT): ArrayLike<number> {
  if (comments.length === 0) return []
  return instance().calls.command_get(bytesOf(comments), COMMANDS.indexOf(name), unit)
}

/** The comments with one command of this name that has `values`, or with none. */
export function withCommand(comments: readonly string[], name: CommandName, values: number[]): string[] {
  const { calls } = instance()
  const text = calls.command_set(
    bytesOf(comments),
    COMMANDS.indexOf(name),
    new Float64Array(values),
  ) as string
  return splitComments(text).filter(Boolean)
}

/** The unit that all the comments of a game suggest. */
export function unitOf(comments: readonly string[]): Unit {
  return instance().calls.comments_unit(bytesOf(comments))
}

/** The comments, with their evaluations spelled so that they no longer depend on `unit`. */
export function inPawns(comments: readonly string[], unit: Unit): string[] {
  return splitComments(instance().calls.comments_in_pawns(bytesOf(comments), unit) as string)
}

function bounded(value: unknown, name: string, least: number): number {
  if (typeof value === 'number' && value >= least && value <= LARGEST) return value
  throw check.refusal(name, `a number from ${least} to ${LARGEST}`, value, 'number')
}

export function readSeconds(comments: readonly string[], name: 'clk' | 'emt'): number | undefined {
  const values = valuesOf(comments, name)
  return values.length > 0 ? values[0] / 1000 : undefined
}

export function secondsValues(seconds: number | undefined): number[] {
  return seconds === undefined ? [] : [Math.round(bounded(seconds, 'The time in seconds', 0) * 1000)]
}

/** `findUnit` may have to look at the whole game, so it is called only if the answer depends on it. */
export function readEvaluation(comments: readonly string[], findUnit: () => Unit): Evaluation | undefined {
  let values = valuesOf(comments, 'eval')
  if (values.length === 0) return undefined
  const depth = values[2]
  if (depth >= 0) {
    const asCentipawns = valuesOf(comments, 'eval', CENTIPAWNS)
    if (asCentipawns[1] !== values[1] && findUnit() === CENTIPAWNS) values = asCentipawns
  }
  return { ...(values[0] ? { mate: values[1] } : { pawns: values[1] }), ...(depth >= 0 && { depth }) }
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

function readShapes(comments: readonly string[], name: 'cal' | 'csl'): Arrow[] {
  const values = valuesOf(comments, name)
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

export function readArrows(comments: readonly string[]): Arrow[] {
  return readShapes(comments, 'cal')
}

export function arrowValues(arrows: readonly Arrow[]): number[] {
  return shapeValues(arrows, ['from', 'to'])
}

export function readHighlights(comments: readonly string[]): Highlight[] {
  return readShapes(comments, 'csl').map(({ from, color }) => ({ square: from, color }))
}

export function highlightValues(highlights: readonly Highlight[]): number[] {
  return shapeValues(highlights, ['square', 'square'])
}
