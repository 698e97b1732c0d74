// A tree walk written in JavaScript, as a search or a puzzle solver would write it.
import { perft as chessopsPerft } from 'chessops/debug'
import { MAX_MOVES, Position } from 'quintessence-chess'
import { chessopsPosition, forEachMove } from '../lib/chessops.js'
import { counting, POSITIONS, raceOnPositions } from '../lib/positions.js'
import { kept, sum } from '../lib/race.js'
import { isWanted } from '../lib/rows.js'

/** @import { MoveCode } from 'quintessence-chess' */
/** @import { Contender, Host, Result } from '../lib/types.ts' */

/** The moves of every ply of the current line, one list after another. */
const stack = new Uint16Array(8 * MAX_MOVES)

/**
 * @param {Host} host
 * @returns {Promise<Result>}
 */
export async function measure(host) {
  const races = POSITIONS.map((position) => {
    const ours = new Position(position.fen)
    const theirs = chessopsPosition(position.fen)
    return {
      ours: counting(position, 1, (depth) => countLeaves(ours, depth, 0)),
      chessops: counting(position, 1, (depth) => chessopsPerft(theirs, depth)),
      'ours, leaves made': counting(position, 2, (depth) => makeLeaves(ours, depth, 0)),
      'chessops, leaves made': counting(position, 2, (depth) => chessopsMakeLeaves(theirs, depth)),
    }
  })
  const { rows, detail } = await raceOnPositions(host, races, [
    ['tree walk', 'ours', 'chessops', 'chessops'],
    ['tree walk, every leaf made', 'ours, leaves made', 'chessops', 'chessops, leaves made'],
  ])

  const { allocatedBy } = host
  const work = 'tree walk, allocation'
  if (allocatedBy && isWanted(host, work)) {
    /** @param {Contender[]} trees */
    const perLeaf = (trees) => {
      // Five times over, so that what the measuring itself takes is spread thin.
      const walks = Array.from({ length: 5 }, () => trees).flat()
      return allocatedBy(() => sum(walks, (walk) => walk.run())) / sum(walks, (walk) => walk.size)
    }
    rows.push({
      work,
      unit: 'bytes/node',
      // Compiled code goes on the heap too, once. What the walk itself takes, it takes every time.
      value: Math.min(...[1, 2, 3].map(() => perLeaf(races.map((walks) => walks['ours, leaves made'])))),
      against: { name: 'chessops', value: perLeaf(races.map((walks) => walks['chessops, leaves made'])) },
    })
  }
  return { rows, detail }
}

/**
 * @param {Position} position
 * @param {number} depth
 * @param {number} start
 * @returns {number}
 */
function countLeaves(position, depth, start) {
  const count = position.legalMovesInto(stack, start)
  if (depth === 1) return count
  let nodes = 0
  for (let index = start; index < start + count; index++) {
    position.make(/** @type {MoveCode} */ (stack[index]))
    nodes += countLeaves(position, depth - 1, start + count)
    position.unmake()
  }
  return nodes
}

/**
 * @param {Position} position
 * @param {number} depth
 * @param {number} start
 * @returns {number}
 */
function makeLeaves(position, depth, start) {
  const end = start + position.legalMovesInto(stack, start)
  let nodes = 0
  for (let index = start; index < end; index++) {
    position.make(/** @type {MoveCode} */ (stack[index]))
    nodes += depth === 1 ? 1 : makeLeaves(position, depth - 1, end)
    position.unmake()
  }
  return nodes
}

/**
 * chessops has no unmake, so it copies.
 * @param {import('chessops').Position} position
 * @param {number} depth
 */
function chessopsMakeLeaves(position, depth) {
  let nodes = 0
  forEachMove(position, (move) => {
    const child = position.clone()
    child.play(move)
    kept.result = child
    nodes += depth === 1 ? 1 : chessopsMakeLeaves(child, depth - 1)
  })
  return nodes
}
