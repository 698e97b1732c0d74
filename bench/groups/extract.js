// Our search by position beside pgn-extract's. Each reads the file from disk, and gives the text of the hits.
import { readFileSync } from 'node:fs'
import { devNull } from 'node:os'
import { join } from 'node:path'
import { parsePgn as chessopsParsePgn } from 'chessops/pgn'
import { Game, parsePgn } from 'quintessence-chess'
import { pathOf } from '../../scripts/lib/programs.js'
import { run } from '../../scripts/lib/run.js'
import { INPUTS } from '../lib/inputs.js'
import { geometricMean, race } from '../lib/race.js'
import { isWanted, speedRow } from '../lib/rows.js'
import { checkHits, readSearches } from '../lib/searches.js'

/** @import { Host, Result } from '../lib/types.ts' */

const PEER = 'pgn-extract'
const FILE = join(INPUTS, 'plain.pgn')

/**
 * @param {Host} host
 * @returns {Promise<Result>}
 */
export async function measure(host) {
  const work = 'search, and export the hits'
  if (!isWanted(host, work, PEER) || !('find' in Game.prototype)) return { rows: [] }

  const program = pathOf('pgnExtract')
  // `-Tf` compares the board alone, and is faster than `-H`, which compares keys.
  /** @type {(fen: string, file: string) => string} */
  const extract = (fen, file) => run(program, ['--quiet', `-Tf${fen.split(' ')[0]}`, file], { capture: true })
  const { plies, targets } = await readSearches(host)
  const ours = []
  const theirs = []
  for (const target of targets) {
    /** @type {(searcher: string, search: () => string) => import('../lib/types.ts').Contender} */
    const searching = (searcher, search) => {
      const text = search()
      const found = chessopsParsePgn(text).map(({ headers }) => headers)
      checkHits(searcher, target, found)
      return { size: 1, expected: text.length, run: () => search().length }
    }
    const rate = await race(
      {
        ours: searching('We', () => textOfHits(target.fen)),
        theirs: searching(PEER, () => extract(target.fen, FILE)),
        startUp: { size: 1, expected: 0, run: () => extract(target.fen, devNull).length },
      },
      host.rounds,
    )
    ours.push(plies * rate.ours)
    // We run in a process that has started, so pgn-extract is let off its time on an empty file.
    theirs.push(plies / (1 / rate.theirs - 1 / rate.startUp))
  }
  return { rows: [speedRow(work, 'M plies/s', geometricMean(ours), PEER, geometricMean(theirs))] }
}

/** @param {string} fen */
function textOfHits(fen) {
  const bytes = readFileSync(FILE)
  const hits = parsePgn(bytes, { position: fen })
  return hits.map(({ range }) => bytes.toString('utf8', range?.start, range?.end)).join('\n\n')
}
