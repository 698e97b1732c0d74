// The judgements that search for a mate. Each function checks the arguments that a user passed.
import * as check from '../core/arguments.js'
import { boardArguments, unpackOutcome } from '../core/endings.js'
import type { Track } from '../core/track.js'
import type { Color, Outcome } from '../core/types.js'
import { DEFAULT_ENDING_NODES, DEFAULT_MATE_NODES, NOBODY } from '../generated/constants.js'
import type { EndingOptions, MateOptions, MateVerdict } from './types.js'

function sideOrNobody(color: Color | undefined, name: string): number {
  return color === undefined ? NOBODY : check.color(color, name)
}

export function ending(track: Track, options: EndingOptions): Outcome | undefined {
  const { outOfTime, resigned, nodes = DEFAULT_ENDING_NODES } = options
  const flagged = sideOrNobody(outOfTime, 'outOfTime')
  const resigner = sideOrNobody(resigned, 'resigned')
  const budget = check.count(nodes, 'nodes', 1)
  const judged = boardArguments(track, options)
  const wasm = track.enter()
  return unpackOutcome(wasm.answer(wasm.calls.ending(...judged, flagged, resigner, budget)))
}

export function canMate(track: Track, color: Color, options?: MateOptions): MateVerdict {
  const side = check.color(color)
  const { nodes = DEFAULT_MATE_NODES } = check.options(options)
  const budget = check.count(nodes, 'nodes', 1)
  const wasm = track.enter()
  return JSON.parse(wasm.answer(wasm.calls.can_mate(side, budget))) as MateVerdict
}
