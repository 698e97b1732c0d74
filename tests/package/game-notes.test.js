// A note stays with its move, once, and every way to accept a loss is an edit.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as main from 'quintessence-chess'
import * as variants from 'quintessence-chess/variants'

const gameOf = (text) => main.parsePgn(text)[0]

test('a tag that lacks its closing quote takes none of the moves', () => {
  for (const moves of ['1. e4 {[%clk 0:00:01]} e5 *', 'e4 [#] e5 *', '1. e4 {a] b} e5 *']) {
    const game = gameOf(`[Site "Lyme] ${moves}`)
    assert.deepEqual([game.error, game.tags.get('Site'), game.mainline().length], [undefined, 'Lyme', 2])
  }
  assert.equal(gameOf('[Site "a] {b} [c]"] 1. e4 *').tags.get('Site'), 'a] {b} [c]')
})

test('the commands of a bad side line stay text', () => {
  const read = gameOf('1. e4 e5 (1... Ke3 {[%clk 0:00:05] [%eval 9.0]}) *')
  for (const game of [read, gameOf(read.toPgn())]) {
    const { clock, evaluation, text } = game.nodeAt('e2e4 e7e5')
    assert.deepEqual([clock, evaluation], [undefined, undefined])
    assert.match(text, /Ke3 \[%clk 0:00:05\] \[%eval 9\.0\]/)
  }
})

test('a merge repeats no words for the sake of new arrows', () => {
  const game = gameOf('1. e4 {a [%clk 0:00:01]} *')
  for (const notes of ['a [%cal Ge2e4]', 'a [%csl Rd4]', 'b [%cal Ge2e4]'])
    game.merge(gameOf(`1. e4 {${notes}} *`))
  const { text, arrows, highlights, clock } = game.nodeAt('e2e4')
  assert.deepEqual([text, arrows.length, highlights.length, clock], ['a b', 1, 1, 1])
})

test("a promotion keeps a node's own clock", () => {
  const node = gameOf('1. e4 ({[%clk 0:00:09]} 1. d4 {[%clk 0:00:01]}) *').nodeAt('d2d4')
  node.promote()
  assert.equal(node.clock, 1)
})

test('emptying the errors in place is an edit, which can be undone', () => {
  const game = gameOf('1. e4 Ke3 *')
  const [before, version] = [game.snapshot(), game.version]
  game.errors.length = 0
  assert.deepEqual([game.version, game.error], [version + 1, undefined])
  assert.match(game.toPgn(), /1\. e4 \*/)
  game.restore(before)
  assert.throws(() => game.toPgn(), /lost moves/)
})

test('a variant keeps Chess960 through PGN, also where its FEN does not show it', () => {
  const fen = 'r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1'
  for (const variant of ['atomic', 'crazyhouse', 'three-check', 'king-of-the-hill']) {
    const played = new variants.Position(fen, { variant, chess960: true }).after('O-O')
    const [game] = variants.parsePgn(variants.Game.from(played).toPgn())
    assert.deepEqual(game.end().toJSON(), played.toJSON())
  }
})

test('the option variant is never passed over', () => {
  const options = { variant: 'atomic' }
  const setup = new main.Position().setup()
  for (const [{ Position, parsePgn }, cause] of [
    [main, /quintessence-chess\/variants/],
    [variants, /not from an option/],
  ]) {
    assert.throws(() => Position.fromSetup(setup, options), cause)
    assert.throws(() => parsePgn('1. e4 *', options), cause)
  }
  assert.throws(() => main.Position.fromSetup({ ...setup, pockets: {} }), { code: 'unsupported-variant' })
  assert.equal(main.inspectFen(main.makeFen(setup), options).faults[0].code, 'unsupported-variant')
})
