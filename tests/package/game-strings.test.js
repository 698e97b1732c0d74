// The SAN of a tree crosses from wasm as numbers, and nodes share its strings.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Chess, parseUci } from 'chessops'
import { parseFen } from 'chessops/fen'
import { makeSan } from 'chessops/san'
import { BUILDS, KIWIPETE } from './support.js'

/** Each position, with the rare SAN that it is here for. */
const RARE_SAN = [
  [KIWIPETE, 'O-O O-O-O dxe6 Nb1'],
  ['1k6/8/8/8/4Q2Q/8/8/K6Q w - - 0 1', 'Qh4e1 Q1e1 Qee1 Q4h2+ Qb7#'],
  ['3r3k/2P1P1pp/8/8/8/8/8/K7 w - - 0 1', 'cxd8=Q# exd8=R# cxd8=N c8=B e8=Q+'],
  ['k7/8/8/8/8/8/1p4PP/2R4K b - - 0 1', 'bxc1=Q# bxc1=B b1=N'],
  ['5k2/8/8/8/8/8/8/4K2R w K - 0 1', 'O-O+'],
  ['2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q - 0 1', 'O-O-O# Rd1#'],
  ['8/4k3/8/3pP3/8/8/8/K7 w - d6 0 2', 'exd6+'],
  ['N7/7k/8/N7/2N5/8/N1N5/K7 w - - 0 1', 'Nab6 Ncb6 N2a3 N4e3'],
]

for (const [build, { Position, parsePgn }] of BUILDS) {
  const nodes = (pgn) => [...parsePgn(pgn)[0].walk()]
  const sans = (pgn) => nodes(pgn).map((node) => node.san)
  const comments = (pgn) => nodes(pgn).map((node) => node.comments)

  test(`${build}: a tree and its PGN spell each legal move as chessops does`, () => {
    for (const [fen, rare] of RARE_SAN) {
      const [position, peer] = [new Position(fen), Chess.fromSetup(parseFen(fen).unwrap()).unwrap()]
      const expected = position.legalMoves().map((move) => makeSan(peer, parseUci(position.uci(move))))
      for (const san of rare.split(' ')) assert.ok(expected.includes(san), san)

      const [first, ...others] = expected.map((san) => san.replace(/[+#]/, ''))
      const pgn = `[FEN "${fen}"] ${first} (${others.join(') (')}) *`
      assert.deepEqual(sans(pgn), expected)
      const movetext = parsePgn(pgn)[0].toPgn().split('\n\n')[1]
      assert.deepEqual(movetext.match(/[a-zA-Z][^\s)]+/g), expected)
    }
  })

  test(`${build}: a mate stays a mate whatever follows it, and a check stays a check`, () => {
    for (const [pgn, expected] of [
      ['f3 e5 g4 Qh4 $1 {mate} *', 'f3 e5 g4 Qh4#'],
      ['f3 e5 g4 Qh4 (d5 h3) *', 'f3 e5 g4 Qh4# d5 h3'],
      ['f3 e5 g4 d5 (Qh4 {mate}) h3 *', 'f3 e5 g4 d5 Qh4# h3'],
      ['f3 e5 h3 Qh4 $1 {check} g3 *', 'f3 e5 h3 Qh4+ g3'],
      ['f3 e5 h3 Qh4 (-- a3) g3 *', 'f3 e5 h3 Qh4+ -- a3 g3'],
      ['f3 e5 h3 Qh4 *', 'f3 e5 h3 Qh4+'],
    ]) {
      assert.equal(sans(pgn).join(' '), expected)
      assert.equal(parsePgn(pgn)[0].toPgn().match(/Qh4./)[0], expected.match(/Qh4./)[0], pgn)
    }
  })

  test(`${build}: every clock up to five hours keeps its text and its time`, () => {
    const pad = (number) => String(number).padStart(2, '0')
    const text = (time) =>
      `[%clk ${Math.floor(time / 3600)}:${pad(Math.floor(time / 60) % 60)}:${pad(time % 60)}]`
    for (let time = 0; time < 5 * 3600; time += 2) {
      const read = nodes(`e4 { ${text(time)} } e5 { ${text(time + 1)} } *`)
      assert.deepEqual(
        read.flatMap((node) => [...node.comments, node.clock]),
        [text(time), time, text(time + 1), time + 1],
      )
    }
  })

  test(`${build}: bare clocks stay with their moves among glyphs and variations`, () => {
    const [a, b, c] = ['[%clk 0:03:00]', '[%clk 0:02:59]', '[%clk 0:02:58]']
    assert.deepEqual(comments(`e4 e5 {${a}} {${b}} Nf3 Nc6 {${c}} *`), [[], [a, b], [], [c]])
    assert.deepEqual(comments(`e4 (d4 {${a}}) {${b}} e5 {${c}} *`), [[b], [a], [c]])
    const [e4, e5] = nodes(`{${a}} e4 {${b}} $1 e5 $2 {${c}} *`)
    assert.deepEqual(
      [e4.parent.comments, e4.comments, e4.nags, e5.comments, e5.nags],
      [[a], [b], [1], [c], [2]],
    )
  })

  test(`${build}: nodes with the same clock do not share a list`, () => {
    const pgn = 'e4 {[%clk 0:03:00]} e5 {[%clk 0:03:00]} *'
    const [e4, e5] = nodes(pgn)
    e4.clock = 5
    e4.comments.push('edited')
    assert.deepEqual([e5.comments, ...comments(pgn)], Array(3).fill(['[%clk 0:03:00]']))
  })
}
