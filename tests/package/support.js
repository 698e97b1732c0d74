import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import * as simd128 from 'quintessence-chess'
import * as scalar from 'quintessence-chess/scalar'

export const BUILDS = Object.entries({ simd128, scalar })

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'
export const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1'

export const caseFile = (name) => readFileSync(new URL(`../cases/${name}`, import.meta.url))
export const cases = (name) => JSON.parse(caseFile(`${name}.json`))

/** Numbers in [0, 1) from a seed. */
export function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32
}

export const pick = (items, random) => items[Math.floor(random() * items.length)]

export function played(moves, fen, options) {
  const position = new simd128.Position(fen, options)
  for (const move of moves.split(' ').filter(Boolean)) position.make(move)
  return position
}

/** The SAN of each move of a position's history. */
export function sanHistory(position) {
  const copy = position.clone()
  return position
    .history()
    .map(() => copy.san(copy.unmake()))
    .reverse()
}

export function thrown(action) {
  try {
    action()
  } catch (error) {
    return error
  }
  assert.fail('Nothing was thrown')
}

/** A tree as a flat list, so that deep ones can be compared without recursion. */
export function flatten(root) {
  const rows = []
  for (const stack = [root]; stack.length > 0;) {
    const { ply, move, san, comments, commentsBefore, nags, children } = stack.pop()
    rows.push({
      ply,
      move,
      san,
      comments: [...comments],
      commentsBefore: [...commentsBefore],
      nags: [...nags],
    })
    for (const child of children) stack.push(child)
  }
  return rows
}

function startOf(game) {
  try {
    return game.start().setup()
  } catch (error) {
    return error.message
  }
}

/** All that a game holds, as plain data. */
export function contents(game) {
  const error = game.error && { ...game.error, message: game.error.message }
  return { tags: [...game.tags], start: startOf(game), tree: flatten(game.root), error }
}

export async function collect(games) {
  const all = []
  for await (const game of games) all.push(game)
  return all
}
