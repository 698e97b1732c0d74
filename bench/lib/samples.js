// Positions from games, for timing single calls. chessops plays the games, so they owe nothing to our code.
import { makeSquare, makeUci } from 'chessops'
import { makeFen } from 'chessops/fen'
import { parsePgn, startingPosition } from 'chessops/pgn'
import { makeSanAndPlay, parseSan } from 'chessops/san'

/** @import { NormalMove, Position } from 'chessops' */
/** @import { Sample, Step } from './types.ts' */

const GAMES = 1000
const HISTORY_PLIES = 16

/**
 * One step from each of the first games of a file, at plies that vary from game to game.
 * @param {string} pgn
 * @returns {Step[]}
 */
export function stepsOf(pgn) {
  const games = parsePgn(pgn).slice(0, GAMES)
  return games.flatMap((game, index) => {
    const line = Array.from(game.moves.mainline(), ({ san }) => san)
    const room = line.length - HISTORY_PLIES - 1
    if (room < 1) return []
    const skipped = (37 * index) % room
    const position = startingPosition(game.headers).unwrap()
    for (const san of line.slice(0, skipped)) position.play(moveOf(position, san))
    const start = makeFen(position.toSetup())
    const history = line.slice(skipped, skipped + HISTORY_PLIES)
    for (const san of history) position.play(moveOf(position, san))
    const before = sampleAndPlay(position, line[skipped + HISTORY_PLIES], index)
    const after = sampleAndPlay(position, line[skipped + HISTORY_PLIES + 1], index + 1)
    return [{ start, history, samples: [before, after] }]
  })
}

/**
 * @param {Position} position
 * @param {string} san
 */
export function moveOf(position, san) {
  const move = parseSan(position, san)
  if (!move) throw new Error(`chessops cannot play ${san}.`)
  return /** @type {NormalMove} */ (move)
}

/**
 * @param {Position} position
 * @param {string} san
 * @param {number} seed
 * @returns {Sample}
 */
function sampleAndPlay(position, san, seed) {
  const move = moveOf(position, san)
  const empty = [...position.board.occupied.complement()]
  return {
    fen: makeFen(position.toSetup()),
    uci: makeUci(move),
    from: makeSquare(move.from),
    square: makeSquare((27 * seed) % 64),
    emptySquare: makeSquare(empty[seed % empty.length]),
    color: seed % 3 === 0 ? 'b' : 'w',
    san: makeSanAndPlay(position, move),
  }
}
