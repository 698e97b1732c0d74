// Plays the game that `scanPgn` has found in a text.
import { ChessError } from '../core/errors.js'
import { instance } from '../load/instance.js'
import { DEFAULT_POSITION } from './constants.js'
import { SEE_VARIANTS, fenFault, padded } from './fen.js'
import { setTag } from './headers.js'
import { readMove } from './move-text.js'
import type { PgnText } from './scan-pgn.js'
import { type State, newGame, startFrom, stateOf } from './state.js'

/** As in chess.js, what stands before a bad FEN or move is loaded. */
interface Loaded {
  state: State
  error?: Error
}

/** Other variants are read as standard chess, as in chess.js. Their Chess960 forms fit neither set of rules. */
function namesChess960(variant: string): boolean {
  const wasm = instance()
  const verdict = wasm.calls.compat_names_chess960(wasm.write(variant))
  if (verdict === undefined && /960|fischer|frc|9lx|freestyle/i.test(variant)) {
    throw new Error(`Invalid PGN: the variant '${variant}' is not supported${SEE_VARIANTS}`)
  }
  return verdict ?? false
}

/** Adds to the refusal of a text whose `Variant` tag names other rules, as those are the likely cause. */
export function adviseOnVariant(error: unknown, pgn: string): void {
  const variant = /\[Variant "([^"]{1,99})"/i.exec(pgn)?.[1]
  if (!variant || !(error instanceof Error) || error instanceof ChessError) return
  const wasm = instance()
  const isOther = wasm.calls.compat_names_chess960(wasm.write(variant)) === undefined
  if (isOther && !error.message.endsWith(SEE_VARIANTS))
    error.message = error.message.replace(/\.?$/, SEE_VARIANTS)
}

/** The value of the last tag with this name, in any case. */
function tagValue(tags: Map<string, string>, wanted: string): string | undefined {
  let found: string | undefined
  for (const [name, value] of tags) if (name.toLowerCase() === wanted) found = value
  return found
}

/** `chess960` holds unless a `Variant` tag turns it on. */
export function readPgn(pgn: PgnText, strict: boolean, chess960: boolean | undefined): Loaded {
  const variant = tagValue(pgn.tags, 'variant')
  const rules = (variant !== undefined && namesChess960(variant)) || chess960

  let state = newGame(startFrom(DEFAULT_POSITION, chess960))
  const { tags } = state.notes
  for (const [name, value] of pgn.tags) setTag(tags, name, value)

  const needsFen = strict && pgn.tags.get('SetUp') === '1'
  let fen = needsFen ? pgn.tags.get('FEN') : undefined
  if (!strict) fen = tagValue(pgn.tags, 'fen') || undefined
  if (needsFen && fen === undefined) {
    return { state, error: new Error('Invalid PGN: FEN tag must be supplied with SetUp tag') }
  }
  const fault = fen !== undefined && fenFault(padded(fen), rules)
  if (fault) return { state, error: new Error(fault) }
  if (fen !== undefined || rules !== chess960)
    state = newGame(startFrom(fen ?? DEFAULT_POSITION, rules, true), tags)

  const { comments } = state.notes
  let ply = state.ply()
  for (let index = 0; ; index++) {
    const comment = pgn.comments.get(index)
    if (comment !== undefined) comments.set(ply.fen(), comment)
    if (index === pgn.moves.length) break
    const code = readMove(ply, pgn.moves[index], strict)
    const next = code >= 0 && ply.after(code)
    if (!next) {
      return {
        state: stateOf(ply, state.notes),
        error: new Error(`Invalid move in PGN: ${pgn.moves[index]}`),
      }
    }
    ply = next
  }
  if (pgn.result) setTag(tags, 'Result', pgn.result)
  return { state: stateOf(ply, state.notes) }
}
