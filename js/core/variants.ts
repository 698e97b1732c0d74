// What all of the package needs to know of the variants: their names, and the exports that only their build has.
import { VARIANTS } from '../generated/constants.js'
import type { Instance } from '../load/instance.js'
import * as check from './arguments.js'
import { ChessError } from './errors.js'

type SetupFields = [turn: number, enPassant: number, halfmoves: number, fullmoves: number, chess960: boolean]

/** The exports of src/wasm/variants. js/generated comes from a build without them. */
interface VariantCalls {
  variant(): number
  pocket(color: number, role: number): number
  checks_given(color: number): number
  promoted(): number
  drop_targets(role: number): number
  exploded(move: number): number
  reversible_plies(): number
  require_standard(length: number): boolean
  start_fen(variant: number): number
  read_variant_fen(length: number, rules: number, strict: boolean, variant: number): boolean
  read_variant_setup: (...fields: [...SetupFields, strict: boolean]) => boolean
  variant_setup_fen: (...fields: SetupFields) => number | undefined
}

/** Only where `HAS_VARIANTS` holds. */
export function variantCalls(wasm: Instance): VariantCalls {
  return wasm.calls as unknown as VariantCalls
}

/** Refuses what only the entry with the variants has. */
export function needsVariants(what: string): never {
  throw new ChessError('unsupported-variant', `${what} needs 'quintessence-chess/variants'`)
}

/** Checks the option, which is standard chess, 0, when it is left out. */
export function variantIndex(variant: unknown): number {
  if (variant === undefined || variant === 'standard') return 0
  return HAS_VARIANTS
    ? check.choice(variant, 'variant', VARIANTS)
    : needsVariants(`The variant ${check.shown(variant)}`)
}

/** For a call that takes its variant from `source`, and would otherwise pass over the option. */
export function refuseVariantOption(options: object, source: string): void {
  if (variantIndex((options as { variant?: unknown }).variant) === 0) return
  throw new ChessError('invalid-argument', `The variant comes from ${source}, and not from an option`)
}
