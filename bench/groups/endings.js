// Judging the last position of each game, as a server does when a flag falls.
import { parsePgn, Position } from 'quintessence-chess'
import { race, sum } from '../lib/race.js'
import { isWanted, PER_CALL } from '../lib/rows.js'
import { checkedVerdict } from '../lib/unwinnability.js'

/** @import { Host, Result } from '../lib/types.ts' */

const COLORS = /** @type {const} */ (['w', 'b'])

/**
 * @param {Host} host
 * @returns {Promise<Result>}
 */
export async function measure(host) {
  if (!isWanted(host, 'last positions') || !('isDead' in Position.prototype)) return { rows: [] }

  const files = await Promise.all(['plain.pgn', 'commented.pgn'].map((name) => host.read(name)))
  const fens = files.flatMap((file) => parsePgn(file)).map((game) => game.end().fen())
  const questions = fens.flatMap((fen) => COLORS.map((color) => ({ fen, color })))
  const decided = questions.filter((question) => checkedVerdict(Position, question) !== 'unknown').length

  const positions = fens.map((fen) => new Position(fen))
  /** @param {(position: Position) => number} call */
  const onEach = (call) => {
    const run = () => sum(positions, call)
    return { size: positions.length, run, expected: run() }
  }
  const rates = await race(
    {
      isDead: onEach((position) => Number(position.isDead())),
      legalMoves: onEach((position) => position.legalMoves().length),
      flagFall: onEach((position) =>
        Number(position.outcome({ outOfTime: position.turn() })?.winner === null),
      ),
    },
    host.rounds,
  )
  return {
    rows: [
      {
        work: 'last positions: `canMate()` decides',
        unit: '%',
        value: (100 * decided) / questions.length,
        note: `${decided} of ${questions.length} questions`,
      },
      {
        work: 'last positions: `isDead()`',
        unit: PER_CALL,
        value: 1e9 / rates.isDead,
        against: { name: 'our `legalMoves()`', value: 1e9 / rates.legalMoves },
      },
      { work: 'last positions: `outcome({ outOfTime })`', unit: 'ms', value: 1e3 / rates.flagFall },
    ],
  }
}
