import type { Backend } from './types.js'
import { instance } from '../load/instance.js'

/** The build that is running. */
export function backend(): Backend {
  return instance().calls.is_simd() ? 'simd128' : 'scalar'
}
