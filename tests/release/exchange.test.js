// The package and the crate read each other's JSON. examples/exchange.rs answers each game with one more move.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'
import { Game, Position } from 'quintessence-chess'
import { ROOT } from '../../scripts/lib/run.js'
import { wasmToolchain } from '../../scripts/lib/toolchain.js'
import { pick, seeded } from '../package/support.js'
import { released } from './support.js'

function replies(messages) {
  const args = ['run', '--quiet', '--locked', '--profile=test', '--features=serde', '--example=exchange']
  const input = messages.map((message) => JSON.stringify(message)).join('\n')
  const output = execFileSync('cargo', args, { cwd: ROOT, env: wasmToolchain(), input, encoding: 'utf8' })
  const lines = output.trim().split('\n')
  assert.equal(lines.length, messages.length)
  return lines.map((line) => JSON.parse(line))
}

function randomGames(starts) {
  const random = seeded(28)
  return starts.map((position) => {
    for (let ply = 0; ply < 120 && position.legalMoves().length > 0; ply++) {
      const moves = position.legalMoves()
      // Castling and en passant have the highest codes, and would otherwise be rare.
      position.make(random() < 0.3 ? Math.max(...moves) : pick(moves, random))
    }
    return position
  })
}

test('a game goes to the crate, and comes back with a move added', () => {
  const starts = Array.from({ length: 96 }, (_, index) => [new Position(), Position.chess960(10 * index)])
  const stored = JSON.parse(released('e361278/position-json.json')).map(({ json }) => Position.fromJSON(json))
  const games = [...stored, ...randomGames(starts.flat())]
  replies(games).forEach((reply, index) => {
    const back = Position.fromJSON(reply)
    assert.equal(JSON.stringify(back), JSON.stringify(reply))
    if (games[index].legalMoves().length > 0) back.unmake()
    assert.deepEqual([back.toJSON(), back.history()], [games[index].toJSON(), games[index].history()])
  })
})

test('the crate refuses what it cannot play, and says why', () => {
  const json = new Position().after('e4').toJSON()
  const refusals = [
    [{ ...json, moves: ['e2e4', 'e7e4'] }, /^moves\[1\]: Illegal move 'e7e4'/],
    [{ ...json, start: '8/8 w' }, /^Invalid FEN/],
    [{ ...json, version: 3 }, /version 1/],
    [{ ...json, chess960: undefined }, /chess960/],
    [{ ...json, version: 2, variant: 'atomic' }, /atomic.*`variants`/],
    [{ ...json, variant: 'atomic' }, /atomic.*`variants`/],
    [new Game(), /missing field `moves`/],
  ]
  replies(refusals.map(([message]) => message)).forEach(({ refused }, index) => {
    assert.match(refused, refusals[index][1])
  })
})
