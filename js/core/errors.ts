import type { ErrorCode, FenField, IllegalReason, Square } from './types.js'

/** What a {@link ChessError} may carry beyond its code and message. */
export interface ErrorDetails {
  /** Why the move is illegal, for the code `'illegal-move'`. */
  reason?: IllegalReason
  /** The SAN of each reading, for the code `'ambiguous-move'`. */
  candidates?: string[]
  /** The FEN field at fault. */
  field?: FenField
  /** The rank at fault, 1 to 8. */
  rank?: number
  /** The square at fault. */
  square?: Square
  /** The line in a PGN, from 1. */
  line?: number
  /** The character on that line, from 1. */
  column?: number
  /** The text that stands there. */
  token?: string
  /** The error that led to this one. */
  cause?: unknown
}

/**
 * Any refusal but that of an argument's type, which is a `TypeError`. The call changed nothing.
 * Fields that do not apply are absent.
 */
export class ChessError extends Error implements ErrorDetails {
  /** What kind of thing went wrong. */
  declare readonly code: ErrorCode
  /** Why the move is illegal, for the code `'illegal-move'`. */
  declare readonly reason?: IllegalReason
  /** The SAN of each reading, for the code `'ambiguous-move'`. */
  declare readonly candidates?: string[]
  /** The FEN field at fault. */
  declare readonly field?: FenField
  /** The rank at fault, 1 to 8. */
  declare readonly rank?: number
  /** The square at fault. */
  declare readonly square?: Square
  /** The line in a PGN, from 1. */
  declare readonly line?: number
  /** The character on that line, from 1. */
  declare readonly column?: number
  /** The text that stands there. */
  declare readonly token?: string

  constructor(code: ErrorCode, message: string, details?: ErrorDetails) {
    super(message)
    // Safari gives every error the place in the script that made it, under the names of our place in a PGN.
    for (const name of ['line', 'column']) Reflect.deleteProperty(this, name)
    Object.assign(this, details, { name: 'ChessError', code })
  }

  /** The name, code, message and details as plain data. `JSON.stringify` calls it. */
  toJSON(): Omit<ErrorDetails, 'cause'> & { name: string; code: ErrorCode; message: string } {
    const { name, code, message, reason, candidates, field, rank, square, line, column, token } = this
    const details = Object.entries({
      reason,
      candidates: candidates?.slice(),
      field,
      rank,
      square,
      line,
      column,
      token,
    })
    return { name, code, message, ...Object.fromEntries(details.filter(([, value]) => value !== undefined)) }
  }
}

/** @internal An error as Rust hands it over. */
export interface ErrorData extends ErrorDetails {
  code: ErrorCode
  message: string
}

/** @internal */
export function parseError(json: string): ChessError {
  return fromData(JSON.parse(json) as ErrorData)
}

/** @internal */
export function fromData({ code, message, ...details }: ErrorData): ChessError {
  return new ChessError(code, message, details)
}
