// Gets what the benchmarks need, and writes the files that they read, so that every engine gets the same bytes.
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../../scripts/lib/run.js'
import { planSetup } from '../../scripts/lib/setup.js'
import { wasmPeers } from './peer-builds.js'
import { commentedPgn, plainPgn, randomGames } from './random-games.js'
import { stepsOf } from './samples.js'
import { searchesOf } from './searches.js'

/** The folder of the inputs. */
export const INPUTS = join(ROOT, 'target', 'bench')

const REAL_FILES = ['twic.pgn', 'lichess.pgn'].map((name) => join(ROOT, '..', 'shared', 'data', name))
const hasRealFiles = REAL_FILES.every(existsSync)

const WRITERS = {
  peers: () => cpSync(wasmPeers(), INPUTS, { recursive: true }),
  pgnExtract: () => planSetup(['pgnExtract'])(),
  pgn() {
    const [plain, commented] = hasRealFiles ? REAL_FILES.map((file) => readFileSync(file)) : generatedFiles()
    writeFileSync(join(INPUTS, 'plain.pgn'), plain)
    writeFileSync(join(INPUTS, 'commented.pgn'), commented)
  },
  // These two read what `pgn` wrote.
  samples() {
    const steps = stepsOf(readFileSync(join(INPUTS, 'plain.pgn'), 'utf8'))
    writeFileSync(join(INPUTS, 'samples.json'), JSON.stringify(steps))
  },
  searches() {
    const searches = searchesOf(readFileSync(join(INPUTS, 'plain.pgn'), 'utf8'))
    writeFileSync(join(INPUTS, 'searches.json'), JSON.stringify(searches))
  },
  variants: () => cpSync(join(ROOT, 'tests/cases/variant-perft.json'), join(INPUTS, 'variant-perft.json')),
}

/** @typedef {keyof typeof WRITERS} Input */

/** @param {Input[]} inputs */
export function writeInputs(inputs) {
  mkdirSync(INPUTS, { recursive: true })
  for (const input of new Set(inputs)) WRITERS[input]()
}

/** Where the games come from. */
export function pgnNames() {
  return hasRealFiles ? 'twic.pgn and lichess.pgn' : 'seeded random games'
}

/** About 1 MB each, like the real ones. */
function generatedFiles() {
  const games = randomGames(1100)
  return [games.map(plainPgn).join(''), games.slice(0, 360).map(commentedPgn).join('')]
}
