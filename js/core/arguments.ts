// Checks on what callers pass. A wrong type is a TypeError; a wrong value of the right type is a ChessError.
import { ChessError } from './errors.js'
import { COLORS, ROLES } from '../generated/constants.js'

const NO_OPTIONS = {}

/** A value as a message shows it. It calls none of the value's own code. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return `'${value.length > 40 ? `${value.slice(0, 40)}...` : value}'`
  if (Array.isArray(value)) return 'an array'
  if (value === null || value === undefined || typeof value === 'number' || typeof value === 'boolean') {
    return String(value)
  }
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`
}

/** The error for a value that is not what it must be. `type` is the right result of `typeof`. */
export function refusal(name: string, expected: string, value: unknown, type?: string): Error {
  const message = `${name} must be ${expected}, not ${shown(value)}`
  return typeof value === type ? new ChessError('invalid-argument', message) : new TypeError(message)
}

/** The error for what a light entry leaves out. */
export function leftOut(what: string): Error {
  return new ChessError('invalid-argument', `${what} needs the main entry, 'quintessence-chess'`)
}

export function text(value: unknown, name: string): string {
  if (typeof value !== 'string') throw refusal(name, 'a string', value)
  return value
}

export function record<T extends object>(value: T, name: string): T {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw refusal(name, 'an object', value)
  return value
}

export function list<T>(value: readonly T[], name: string): readonly T[] {
  if (!Array.isArray(value)) throw refusal(name, 'an array', value)
  return value as readonly T[]
}

export function options<T extends object>(value: T | undefined): Partial<T> {
  return value === undefined ? NO_OPTIONS : record(value, 'options')
}

export function flag(value: unknown, name: string): boolean | undefined {
  if (value !== undefined && typeof value !== 'boolean') throw refusal(name, 'true or false', value)
  return value
}

export function integer(value: unknown, name: string, least: number, most: number): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most)
    return value as number
  throw refusal(name, `a whole number from ${least} to ${most}`, value, 'number')
}

/** A whole number whose upper limit Rust knows. This only keeps it from wrapping on the way. */
export function count(value: unknown, name: string, least: number): number {
  if (Number.isInteger(value) && (value as number) >= least) return Math.min(value as number, 2 ** 32 - 1)
  throw refusal(name, `a whole number, ${least} or more`, value, 'number')
}

/** The index of `value` among `choices`. */
export function choice(value: unknown, name: string, choices: readonly string[]): number {
  const index = choices.indexOf(value as string)
  if (index < 0) throw refusal(name, `one of ${choices.map(shown).join(', ')}`, value, 'string')
  return index
}

/** The number of the square with this name, or -1. */
export function findSquare(name: string): number {
  const file = name.charCodeAt(0) - 97
  const rank = name.charCodeAt(1) - 49
  return name.length === 2 && (file | rank) >>> 3 === 0 ? rank * 8 + file : -1
}

export function square(value: unknown, name = 'square'): number {
  const index = typeof value === 'string' ? findSquare(value) : -1
  if (index < 0) throw refusal(name, "a square from 'a1' to 'h8'", value, 'string')
  return index
}

export { COLORS, ROLES }

export function color(value: unknown, name = 'color'): number {
  return value === 'w' ? 0 : value === 'b' ? 1 : choice(value, name, COLORS)
}

/** Checks for a typed array of this kind. The tag admits arrays from another realm, as test runners make them. */
export function typedArray(value: unknown, name: string, type: typeof Uint8Array | typeof Uint16Array): void {
  if (value instanceof type) return
  if (ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === type.name) return
  throw refusal(name, `a ${type.name}`, value)
}
