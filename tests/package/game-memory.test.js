// Large games on a small heap. Each runs in a process of its own, with a cap on its heap and on its time
// that quadratic work would overrun many times.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'

const PRELUDE = `
  import * as chess from 'quintessence-chess'
  const filled = (piece, megabytes) => piece.repeat((megabytes * 1e6) / piece.length)
  const outcome = (action) => { try { return action() } catch (error) { return error.code } }`

/** Calls `program` with the package's exports, `filled` and `outcome` in one object, and then with `values`. */
function capped(program, ...values) {
  const source = `${PRELUDE}\nconsole.log(JSON.stringify((${program})({ ...chess, filled, outcome }, ...${JSON.stringify(values)})))`
  const flags = ['--max-old-space-size=256', '--expose-gc', '--input-type=module', '--eval', source]
  return JSON.parse(execFileSync(process.execPath, flags, { cwd: import.meta.dirname, timeout: 120_000 }))
}

for (const [start, piece] of [
  ['', 'Nf3 Nf6 Ng1 Ng8 '],
  ['e4', '(d4)'],
  ['e4', '{a}'],
]) {
  test(`15 MB of ${piece.trim()} has no tree, but can be written and read back`, () => {
    const program = ({ parsePgn, filled, outcome }, start, piece) => {
      const [game] = parsePgn(start + filled(piece, 15))
      const written = game.toPgn()
      return [outcome(() => game.root), written.length > 15e6, parsePgn(written)[0].errors]
    }
    assert.deepEqual(capped(program, start, piece), ['limit-exceeded', true, []])
  })
}

test('2 MB of bad games keep all their errors', () => {
  const program = ({ parsePgn, filled }) =>
    parsePgn(filled('1. e5 *\n', 2)).filter((game) => game.error.code === 'illegal-move').length
  assert.equal(capped(program), 250_000)
})

test('parsePgn gives as many tiny games as its limit, and past it names readPgn', () => {
  const program = ({ parsePgn }) => {
    const refusal = (text, options) => {
      try {
        return parsePgn(text, options).length
      } catch (error) {
        return `${error.code}: ${error.message}`
      }
    }
    const game = '1. e4 *\n'
    const texts = [game.repeat(500_000), game.repeat(4e6), '1. e5 *\n'.repeat(400_000)]
    return [...texts.map((text) => refusal(text)), refusal(game + game, { limits: { games: 1 } })]
  }
  const [count, ...refusals] = capped(program)
  assert.equal(count, 500_000)
  for (const [index, limit] of [500_000, 500_000, 1].entries())
    assert.match(refusals[index], new RegExp(`^limit-exceeded: .* limit of ${limit} games.* readPgn`))
})

test('comments between games pass any number of titles in linear time', () => {
  const program = ({ parsePgn, filled }) => parsePgn(`e4 *\n\n${filled('{a} title\n~~~\n', 12)}`).length
  assert.equal(capped(program), 2)
})

test('a tree at its limit has lean nodes, and each has its position', () => {
  const program = ({ parsePgn, filled, outcome }) => {
    const heap = () => (globalThis.gc(), process.memoryUsage().heapUsed)
    const [game] = parsePgn(filled('Nf3 Nf6 Ng1 Ng8 ', 1.2))
    const before = heap()
    const { root } = game
    const isLean = heap() - before < 150 * 300_000
    let withWhiteToMove = 0
    for (const node of game.walk()) if (node.position().turn() === 'w') withWhiteToMove++
    const whenFull = outcome(() => root.add('e4').san)
    root.children[0].remove()
    return [isLean, withWhiteToMove, whenFull, root.add('e4').san]
  }
  assert.deepEqual(capped(program), [true, 150_000, 'limit-exceeded', 'e4'])
})

test('a tree at both its limits can be written and stored', () => {
  const program = ({ parsePgn }) => {
    const [game] = parsePgn('Nf3 Nf6 Ng1 Ng8 '.replaceAll(' ', ' {one} {two} ').repeat(75_000))
    return [game.toJSON().nodes.length, game.toPgn().split('two').length]
  }
  assert.deepEqual(capped(program), [300_001, 300_001])
})

test('a repertoire of 200,000 moves with comments opens, and can be written, stored and merged', () => {
  const program = ({ Game, parsePgn }) => {
    const line = (n) => `(${'Nf3 Nf6 Ng1 Ng8 '.repeat(5).replaceAll(' ', ` {the plan in line ${n}} `)})`
    const [game] = parsePgn(`e4 ${Array.from({ length: 10_000 }, (_, n) => line(n)).join(' ')}`)
    const count = (one) => [...one.walk()].filter((node) => node.comments.length > 0).length
    game.merge(game)
    return [count(game), count(parsePgn(game.toPgn())[0]), count(Game.fromJSON(game.toJSON()))]
  }
  assert.deepEqual(capped(program), [200_000, 200_000, 200_000])
})

test('going to and fro between two long lines takes linear time', () => {
  const program = ({ parsePgn, filled }) => {
    const shuffle = filled('Nf3 Nf6 Ng1 Ng8 ', 0.2)
    const nodes = [...parsePgn(`e4 (d4 d5 ${shuffle}) e5 ${shuffle}`)[0].walk()]
    return nodes.sort((one, other) => one.ply - other.ply).filter((node) => node.position().get('e4')).length
  }
  assert.equal(capped(program), 50_002)
})

test('a very long game has snapshots, in which an edit near the start is cheap, and can be restored', () => {
  const program = ({ Game, parsePgn, filled }) => {
    const [game] = parsePgn(filled('Nf3 Nf6 Ng1 Ng8 ', 0.4))
    const [before, nodes] = [game.snapshot(), game.mainlineNodes()]
    for (let count = 0; count < 20_000; count++) {
      nodes[3].clock = count
      game.snapshot()
    }
    nodes.at(-1).text = 'the end'
    const other = new Game()
    other.restore(game.snapshot())
    game.restore(before)
    let last = other.snapshot().root
    while (last.children.length > 0) [last] = last.children
    return [last.path.length, other.mainlineNodes().at(-1).text, nodes.at(-1).text]
  }
  assert.deepEqual(capped(program), [499_999, 'the end', ''])
})

test('merging many games with clocks and remarks takes linear time', () => {
  const program = ({ Game, parsePgn }) => {
    const all = new Game()
    for (let n = 0; n < 60_000; n++) all.merge(parsePgn(`e4 {game ${n} [%clk ${n}] [%eval 3,${n}]} e5`)[0])
    const { comments, clock } = all.root.children[0]
    return [comments.length, comments.filter((text) => text.includes('[%')).length, clock]
  }
  assert.deepEqual(capped(program), [60_000, 1, 0])
})
