import { squaresIn } from '../core/hints.js'
import type { Track } from '../core/track.js'
import type { Pin } from './types.js'

export function pins(track: Track, color: number): Pin[] {
  const wasm = track.enter()
  const pins: Pin[] = []
  for (let count; (count = wasm.calls.pin(color, pins.length));) {
    const line = squaresIn(wasm, count)
    const [pinned, pinner] = line.splice(-2)
    pins.push({ pinned, pinner, line: line[0] === pinner ? line.reverse() : line })
  }
  return pins
}
