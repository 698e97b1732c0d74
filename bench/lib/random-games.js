// Seeded random games. chessops plays them, so the expected answers owe nothing to our code.
import { Chess } from 'chessops/chess'
import { makeSanAndPlay } from 'chessops/san'
import { forEachMove } from './chessops.js'

// About the length of a game between masters.
const PLIES = 90

/**
 * The same games every time, each as its moves in SAN.
 * @param {number} count
 * @returns {string[][]}
 */
export function randomGames(count) {
  let state = 0x2545f491
  /** @param {number} bound */
  const below = (bound) => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return (state >>> 0) % bound
  }

  return Array.from({ length: count }, () => {
    const position = Chess.default()
    const game = []
    while (game.length < PLIES) {
      /** @type {import('chessops').NormalMove[]} */
      const moves = []
      forEachMove(position, (move) => moves.push(move))
      if (moves.length === 0) break
      game.push(makeSanAndPlay(position, moves[below(moves.length)]))
    }
    return game
  })
}

/**
 * A game with bare moves in short lines, as a tournament database has it.
 * @param {string[]} game
 * @param {number} index
 */
export function plainPgn(game, index) {
  const moves = game.map((san, ply) => (ply % 2 === 0 ? `${ply / 2 + 1}. ${san}` : san))
  return `${tagSection(index)}\n${`${moves.join(' ')} * `.replace(/(.{1,79}) /g, '$1\n')}\n`
}

/**
 * A game as a server exports it: one line, with a clock after each move. One game in ten has evaluations too.
 * @param {string[]} game
 * @param {number} index
 */
export function commentedPgn(game, index) {
  const moves = game.map((san, ply) => {
    const seconds = 300 - 3 * ply
    const clock = `[%clk 0:0${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}]`
    const evaluation = index % 10 === 0 ? `[%eval ${(3 * Math.sin(index + ply)).toFixed(2)}] ` : ''
    return `${Math.floor(ply / 2) + 1}${ply % 2 === 0 ? '.' : '...'} ${san} { ${evaluation}${clock} }`
  })
  return `${tagSection(index)}\n${moves.join(' ')} *\n\n`
}

/** @param {number} index */
function tagSection(index) {
  const tags = {
    Event: 'Random Movers Open',
    Site: 'Nowhere',
    Date: '2000.01.01',
    Round: `${1 + Math.floor(index / 100)}.${1 + (index % 100)}`,
    White: `Player ${2 * index}`,
    Black: `Player ${2 * index + 1}`,
    Result: '*',
    WhiteElo: 1000 + index,
    BlackElo: 2200 - index,
    ECO: 'A00',
    Opening: 'Irregular opening',
    EventDate: '2000.01.01',
  }
  return Object.entries(tags)
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('')
}
