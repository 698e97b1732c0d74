// A position as JSON. This is a stored format: docs/releasing.md says what a change to it takes.
import * as check from './arguments.js'
import { ChessError } from './errors.js'
import { fenOf, parseMove, uciHistory } from './lines.js'
import { fenSnapshot } from './fen.js'
import { isChess960 } from './snapshot.js'
import { Track, variantOf } from './track.js'
import type { PositionJSON } from './types.js'
import { variantIndex } from './variants.js'

export function trackToJSON(track: Track): PositionJSON {
  const { start } = track
  const json = {
    version: 1,
    start: fenOf(new Track(start)),
    chess960: isChess960(start),
    moves: uciHistory(track),
  } as const
  // A reader of version 1 would skip the variant, and read standard chess.
  return HAS_VARIANTS && variantOf(track) !== 'standard'
    ? { ...json, version: 2, variant: variantOf(track) }
    : json
}

/** Refuses any version but the variant's. `subject` names the JSON. */
export function checkVersion(subject: string, version: unknown, variant: unknown): void {
  const wanted = variantIndex(variant) ? 2 : 1
  if (version !== wanted) {
    throw new ChessError(
      'invalid-argument',
      `${subject} must have version ${wanted}, not ${check.shown(version)}`,
    )
  }
}

export function trackFromJSON(data: unknown): Track {
  const { version, variant, start, chess960, moves } = check.record(data as PositionJSON, "A position's JSON")
  checkVersion("A position's JSON", version, variant)
  if (typeof chess960 !== 'boolean') throw check.refusal('chess960', 'true or false', chess960)
  const track = new Track(fenSnapshot(check.text(start, 'start'), { chess960, variant }))
  for (const [index, move] of check.list(moves, 'moves').entries()) {
    try {
      track.push(parseMove(track, check.text(move, `moves[${index}]`), true), true)
    } catch (error) {
      if (error instanceof ChessError) error.message += ` (at moves[${index}])`
      throw error
    }
  }
  return track
}
