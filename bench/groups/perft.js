// Perft on the six standard positions.
import { Chess } from 'chess.js'
import { perft as chessopsPerft } from 'chessops/debug'
import { backend, Position } from 'quintessence-chess'
import { Position as ScalarPosition } from 'quintessence-chess/scalar'
import { chessopsPosition } from '../lib/chessops.js'
import { loadPeers } from '../lib/peers.js'
import { counting, POSITIONS, raceOnPositions } from '../lib/positions.js'
import { fastest, sum } from '../lib/race.js'

/** @import { Contender, Host, Result } from '../lib/types.ts' */
/** @import { PerftPosition } from '../lib/positions.js' */

/**
 * @param {Host} host
 * @returns {Promise<Result>}
 */
export async function measure(host) {
  if (backend() !== 'simd128') throw new Error('This engine has no SIMD128.')
  const peers = await loadPeers(host)
  const cozy = await bestPeer(peers, 'cozy_bulk')
  const cozyLeaves = await bestPeer(peers, 'cozy_leaves')
  const shakmaty = await bestPeer(peers, 'shakmaty_bulk')

  const races = POSITIONS.map((position) => {
    const { fen } = position
    return {
      SIMD128: counting(position, 0, (depth) => new Position(fen).perft(depth)),
      scalar: counting(position, 0, (depth) => new ScalarPosition(fen).perft(depth)),
      'cozy-chess': cozy(position, 0),
      shakmaty: shakmaty(position, 0),
      chessops: counting(position, 1, (depth) => chessopsPerft(chessopsPosition(fen), depth)),
      'chess.js': counting(position, 2, (depth) => new Chess(fen).perft(depth)),
      'SIMD128, leaves made': counting(position, 1, (depth) =>
        new Position(fen).perft(depth, { bulk: false }),
      ),
      'cozy-chess, leaves made': cozyLeaves(position, 1),
    }
  })
  return raceOnPositions(host, races, [
    ['perft', 'SIMD128', 'cozy-chess', 'cozy-chess'],
    ['perft, scalar build', 'scalar', 'cozy-chess', 'cozy-chess'],
    ['perft, every leaf made', 'SIMD128, leaves made', 'cozy-chess', 'cozy-chess, leaves made'],
    ['perft', 'SIMD128', 'shakmaty', 'shakmaty'],
    ['perft', 'SIMD128', 'chessops', 'chessops'],
    ['perft, every leaf made', 'SIMD128, leaves made', 'chess.js', 'chess.js'],
  ])
}

/**
 * One of the peers' perft functions, from the build that runs it fastest over all the positions.
 * @param {Awaited<ReturnType<typeof loadPeers>>} peers
 * @param {'cozy_bulk' | 'cozy_leaves' | 'shakmaty_bulk'} name
 * @returns {Promise<(position: PerftPosition, shortBy: number) => Contender>}
 */
async function bestPeer(peers, name) {
  /**
   * @param {(typeof peers)[number]} peer
   * @param {PerftPosition} position
   * @param {number} shortBy
   */
  const contender = (peer, position, shortBy) => {
    const fen = new TextEncoder().encode(position.fen)
    return counting(position, shortBy, (depth) => peer(fen)[name](depth))
  }
  const best = await fastest(peers, (peer) => {
    const parts = POSITIONS.map((position) => contender(peer, position, 1))
    const size = sum(parts, (part) => part.size)
    return { size, expected: size, run: () => sum(parts, (part) => part.run()) }
  })
  return (position, shortBy) => contender(best, position, shortBy)
}
