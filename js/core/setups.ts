// Brings FENs and setups into wasm.
import * as check from './arguments.js'
import { ChessError, type ErrorData } from './errors.js'
import { type Snapshot, takeSnapshot, vacate } from './track.js'
import type { FenReport, FenOptions, Setup } from './types.js'
import { instance } from '../load/instance.js'

const NO_SQUARE = 64
const CASTLING_RIGHT = 128

function rulesIndex(chess960: unknown): number {
  const wanted = check.flag(chess960, 'chess960')
  return wanted === undefined ? 0 : wanted ? 2 : 1
}

/** @internal */
export function fenSnapshot(fen: string, options: FenOptions | undefined): Snapshot {
  const { chess960, strict } = check.options(options)
  const rules = rulesIndex(chess960)
  const isStrict = check.flag(strict, 'strict') === true
  const wasm = instance()
  const length = wasm.write(check.text(fen, 'A FEN'))
  // A position is nearly always used as soon as it is read, so it moves in at once.
  vacate(wasm)
  if (wasm.calls.read_fen(length, rules, isStrict)) return (wasm.tenant = takeSnapshot(wasm))
  return takeSnapshot(wasm, wasm.calls.explain_fen(length, rules, isStrict) as ErrorData)
}

/** @internal */
export function setupSnapshot(setup: Partial<Setup>, strict: boolean): Snapshot {
  const { pieces, turn = 'w', castling = [], enPassant, ...rest } = check.record(setup, 'A setup')
  const { halfmoveClock = 0, fullmoveNumber = 1, chess960, ...unknown } = rest
  for (const name of Object.keys(unknown)) {
    throw new ChessError('invalid-argument', `A setup has no field ${check.shown(name)}`)
  }

  const squares = new Uint8Array(64)
  if (pieces instanceof Map) throw new TypeError('pieces must be a plain object, not a Map')
  for (const [name, piece] of Object.entries(check.record(pieces as Setup['pieces'], 'pieces'))) {
    const square = check.square(name, 'A key of pieces')
    if (piece === undefined || piece === null) continue
    const { color, type } = check.record(piece, `The piece on ${name}`)
    const letter = check.ROLES[check.choice(type, `The type on ${name}`, check.ROLES)].charCodeAt(0)
    squares[square] = check.color(color, `The color on ${name}`) ? letter : letter - 32
  }
  for (const rook of check.list(castling, 'castling'))
    squares[check.square(rook, 'A castling rook')] |= CASTLING_RIGHT

  const fields = [
    check.color(turn, 'turn') === 0,
    enPassant === undefined || enPassant === null ? NO_SQUARE : check.square(enPassant, 'enPassant'),
    check.count(halfmoveClock, 'halfmoveClock', 0),
    check.count(fullmoveNumber, 'fullmoveNumber', 0),
    check.flag(chess960, 'chess960') === true,
  ] as const
  const wasm = instance()
  wasm.bytes.set(squares)
  return takeSnapshot(wasm, wasm.calls.read_setup(...fields, strict) as ErrorData | undefined)
}

/**
 * Lists every fault and repair in a FEN, for a position editor. It never throws over its input:
 * even an argument of the wrong type is reported as a fault.
 */
export function inspectFen(fen: string, options?: Pick<FenOptions, 'chess960'>): FenReport {
  const wasm = instance()
  let rules
  try {
    check.text(fen, 'A FEN')
    rules = rulesIndex(check.options(options).chess960)
  } catch (error) {
    const { message } = error as Error
    return { ...inspectFen(''), faults: [{ code: 'invalid-argument', field: 'text', message }] }
  }
  return wasm.calls.inspect_fen(wasm.write(fen), rules) as FenReport
}
