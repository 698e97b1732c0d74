// Positions as plain data, for editors: into wasm, and out of it.
import * as check from '../core/arguments.js'
import { SQUARE_NAMES } from '../core/codes.js'
import { ChessError } from '../core/errors.js'
import { rulesIndex } from '../core/fen.js'
import { pieceOn } from '../core/pieces.js'
import * as stored from '../core/snapshot.js'
import { type Snapshot, type Track, takeSnapshot } from '../core/track.js'
import type { FenOptions, Piece, Square } from '../core/types.js'
import { needsVariants, variantCalls, variantIndex } from '../core/variants.js'
import { COLORS, ROLES, SETUP_BLACK, SETUP_CASTLING } from '../generated/constants.js'
import { type Instance, instance } from '../load/instance.js'
import { VARIANT_FIELDS, variantBytes, variantParts } from '../variants/setups.js'
import type { FenReport, Setup } from './types.js'

const NO_SQUARE = 64

const FIELDS = new Set([
  'pieces',
  'turn',
  'castling',
  'enPassant',
  'halfmoveClock',
  'fullmoveNumber',
  'chess960',
])
const MOST_IN_A_COUNTER = 2 ** 32 - 1

/** The byte that stands for a piece. The names for a refusal are only built when one is due. */
function pieceByte(piece: Piece, square: string): number {
  const { color, type } = typeof piece === 'object' ? piece : check.record(piece, `The piece on ${square}`)
  const role = ROLES.indexOf(type)
  if (role < 0) check.choice(type, `The type on ${square}`, ROLES)
  if (color !== 'w' && color !== 'b') check.color(color, `The color on ${square}`)
  return role + 1 + (color === 'b' ? SETUP_BLACK : 0)
}

/** Checks a setup's types, puts its squares in the buffer, and returns its other fields as wasm takes them. */
function writeSetup(wasm: Instance, setup: Partial<Setup>) {
  variantIndex(check.record(setup, 'A setup').variant)
  for (const name of Object.keys(setup)) {
    if (FIELDS.has(name)) continue
    if (!VARIANT_FIELDS.includes(name))
      throw new ChessError('invalid-argument', `A setup has no field ${check.shown(name)}`)
    if (!HAS_VARIANTS) needsVariants(`A setup's ${name}`)
  }
  const { turn = 'w', castling = [], enPassant, halfmoveClock = 0, fullmoveNumber = 1, chess960 } = setup
  const pieces = check.record(setup.pieces as Setup['pieces'], 'pieces')
  if (pieces instanceof Map) throw new TypeError('pieces must be a plain object, not a Map')

  const squares = new Uint8Array(64)
  for (const name of Object.keys(pieces) as Square[]) {
    const square = check.square(name, 'A key of pieces')
    const piece = pieces[name]
    if (piece !== undefined && piece !== null) squares[square] = pieceByte(piece, name)
  }
  for (const rook of check.list(castling, 'castling'))
    squares[check.square(rook, 'A castling rook')] |= SETUP_CASTLING

  const fields = [
    check.color(turn, 'turn'),
    enPassant === undefined || enPassant === null ? NO_SQUARE : check.square(enPassant, 'enPassant'),
    check.count(halfmoveClock, 'halfmoveClock', 0),
    check.count(fullmoveNumber, 'fullmoveNumber', 0),
    check.flag(chess960, 'chess960') === true,
  ] as const
  if (HAS_VARIANTS) {
    const bytes = variantBytes(setup)
    wasm.bytes.set(bytes, 64)
  }
  // The caller's getters, which could use the buffer too, have all run.
  wasm.bytes.set(squares)
  return fields
}

/** @internal */
export function setupSnapshot(setup: Partial<Setup>, strict: boolean): Snapshot {
  const wasm = instance()
  const read = HAS_VARIANTS ? variantCalls(wasm).read_variant_setup : wasm.calls.read_setup
  wasm.answer(read(...writeSetup(wasm, setup), strict))
  return takeSnapshot(wasm)
}

/** @internal */
export function setupOf(track: Track): Setup {
  const snapshot = track.current()
  const pieces: Setup['pieces'] = {}
  for (let square = 0; square < 64; square++) {
    const piece = pieceOn(snapshot, square)
    if (piece) pieces[SQUARE_NAMES[square]] = piece
  }
  const castling: Square[] = []
  for (let color = 0; color < 2; color++) {
    const files = stored.castlingFiles(snapshot, color)
    for (let file = 0; file < 8; file++)
      if ((files >> file) & 1) castling.push(SQUARE_NAMES[color * 56 + file])
  }
  const hasPassed = stored.passedFile(snapshot) >= 0
  return {
    pieces,
    turn: COLORS[stored.turnOf(snapshot)],
    castling,
    enPassant: (hasPassed && SQUARE_NAMES[track.enter().calls.en_passant()]) || null,
    halfmoveClock: stored.halfmovesOf(snapshot),
    fullmoveNumber: stored.fullmovesOf(snapshot),
    chess960: stored.isChess960(snapshot),
    ...(HAS_VARIANTS && variantParts(track)),
  }
}

/**
 * The FEN of any arrangement, playable or not, for a board editor. Only `pieces` is required.
 * Rights and counters are written as they stand, and {@link inspectFen} says what is wrong with them.
 */
export function makeFen(setup: Pick<Setup, 'pieces'> & Partial<Setup>): string {
  const wasm = instance()
  const write = HAS_VARIANTS ? variantCalls(wasm).variant_setup_fen : wasm.calls.setup_fen
  const fen = wasm.read(wasm.answer(write(...writeSetup(wasm, setup))))
  // Refuses what a FEN cannot hold, and so would be lost.
  for (const rook of setup.castling ?? []) {
    if (rook[1] !== '1' && rook[1] !== '8')
      throw check.refusal('A castling rook', 'on the first or last rank', rook, 'string')
  }
  check.integer(setup.halfmoveClock ?? 0, 'halfmoveClock', 0, MOST_IN_A_COUNTER)
  check.integer(setup.fullmoveNumber ?? 1, 'fullmoveNumber', 0, MOST_IN_A_COUNTER)
  return fen
}

/**
 * Lists every fault and repair in a FEN, for a position editor. It never throws over its input:
 * even an argument of the wrong type is reported as a fault.
 */
export function inspectFen(fen: string, options?: Omit<FenOptions, 'strict'>): FenReport {
  const wasm = instance()
  let rules, variant
  try {
    check.text(fen, 'A FEN')
    rules = rulesIndex(check.options(options).chess960)
    variant = variantIndex(check.options(options).variant)
  } catch (error) {
    const { code = 'invalid-argument', message } = error as ChessError
    return { ...inspectFen(''), faults: [{ code, field: 'text', message }] }
  }
  return JSON.parse(wasm.calls.inspect_fen(wasm.write(fen), rules, variant)) as FenReport
}
