// A position as JSON. This is a stored format: docs/releasing.md says what a change to it takes.
import * as check from './arguments.js'
import { ChessError } from './errors.js'
import { fenOf, parseMove, uciHistory } from './lines.js'
import { fenSnapshot } from './fen.js'
import { isChess960 } from './snapshot.js'
import { Track } from './track.js'
import type { PositionJSON } from './types.js'

export function trackToJSON(track: Track): PositionJSON {
  const { start } = track
  return { version: 1, start: fenOf(new Track(start)), chess960: isChess960(start), moves: uciHistory(track) }
}

export function trackFromJSON(data: unknown): Track {
  const { version, start, chess960, moves } = check.record(
    data as Record<string, unknown>,
    "A position's JSON",
  )
  if (version !== 1) {
    const message = `A position's JSON must have version 1, not ${check.shown(version)}`
    throw new ChessError('invalid-argument', message)
  }
  if (typeof chess960 !== 'boolean') throw check.refusal('chess960', 'true or false', chess960)
  const track = new Track(fenSnapshot(check.text(start, 'start'), { chess960 }))
  for (const [index, move] of check.list(moves as unknown[], 'moves').entries()) {
    try {
      track.push(parseMove(track, check.text(move, `moves[${index}]`), true), true)
    } catch (error) {
      if (error instanceof ChessError) error.message += ` (at moves[${index}])`
      throw error
    }
  }
  return track
}
