import { readFileSync } from 'node:fs'
import * as simd128 from 'quintessence-chess/variants'
import * as scalar from 'quintessence-chess/variants/slim'

await scalar.init(readFileSync(new URL(import.meta.resolve('quintessence-chess/variants-scalar.wasm'))))

export const VARIANT_BUILDS = Object.entries({ simd128, scalar })

export const VARIANTS = [
  'crazyhouse',
  'atomic',
  'antichess',
  'three-check',
  'king-of-the-hill',
  'horde',
  'racing-kings',
]
