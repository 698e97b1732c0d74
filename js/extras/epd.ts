import { instance } from '../load/instance.js'
import * as check from '../core/arguments.js'
import { Position } from './position.js'
import { rulesIndex } from '../core/fen.js'
import { variantIndex } from '../core/variants.js'
import type { FenOptions } from '../core/types.js'

/** A line of Extended Position Description. */
export interface Epd {
  /** The position, with the counters of `hmvc` and `fmvn`. */
  position: Position
  /** The operands of each opcode, in the order of the line. Strings have lost their quotes. */
  operations: Map<string, string[]>
}

/**
 * Reads one line of EPD, as test suites give them. The position is read as any FEN is.
 * @throws {ChessError} if the position is refused, an operation is malformed or an opcode has two values.
 *
 * @example
 * parseEpd('6k1/5ppp/8/8/8/8/8/3R2K1 w - - bm Rd8#; id "back rank";').operations.get('bm') // ['Rd8#']
 */
export function parseEpd(line: string, options?: FenOptions): Epd {
  const position = new Position(check.text(line, 'A line of EPD'), options)
  const rules = rulesIndex(position.isChess960())
  const variant = variantIndex(position.variant())
  const wasm = instance()
  const read = JSON.parse(
    wasm.answer(wasm.calls.epd_operations(wasm.write(line), rules, variant)),
  ) as string[][]
  return { position, operations: new Map(read.map(([opcode, ...operands]) => [opcode, operands])) }
}
