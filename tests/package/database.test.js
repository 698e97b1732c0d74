// Searching by position, keys, ranges and time controls.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Game, Position, parsePgn, parseTimeControl, readPgn } from 'quintessence-chess'
import { KIWIPETE, caseFile, cases, collect, pick, played, seeded } from './support.js'

/** A FEN without its counters, which says what repetition compares. */
const identity = (position) => position.fen().split(' ').slice(0, 4).join(' ')

/** Seeded games, and the positions of each. Their first moves come from a few, so that they transpose. */
function database() {
  const random = seeded(29)
  const starts = [
    new Position(),
    new Position(KIWIPETE),
    new Position('4k3/PP4pp/8/2p5/5P2/8/1P4pp/4K3 w - - 0 1'),
    new Position('rk2r3/pppppppp/8/8/8/8/PPPPPPPP/1RK3R1 w GBea - 0 1', { chess960: true }),
  ]
  const lines = Array.from({ length: 48 }, (_, round) => {
    const line = [starts[round % starts.length]]
    for (let moves; line.length < 90 && (moves = [...line.at(-1).legalMoves()].sort()).length > 0;) {
      const next = line.at(-1).clone()
      next.make(pick(line.length < 6 ? moves.slice(0, 3) : moves, random))
      line.push(next)
    }
    return line
  })
  return { lines, texts: lines.map((line) => Game.from(line.at(-1)).toPgn()) }
}

const { lines, texts } = database()
const PGN = texts.join('')

test('a search finds what a plain replay does', async () => {
  assert.ok(['=Q', '=N', 'O-O', 'Chess960'].every((text) => PGN.includes(text)))
  const [random, identities] = [seeded(4), lines.map((line) => line.map(identity))]
  let shared = 0
  for (const [index, line] of [...lines, ...lines].entries()) {
    const position = pick(index < lines.length ? line : line.slice(0, 6), random)
    const plies = identities.map((fens) => fens.indexOf(identity(position)))
    const expected = plies.flatMap((ply, round) => (ply < 0 ? [] : [[texts[round].trim(), ply]]))
    const games = index % 2 ? parsePgn(PGN, { position }) : await collect(readPgn(PGN, { position }))
    assert.deepEqual(
      games.map((game) => [PGN.slice(game.range.start, game.range.end), game.find(position)]),
      expected,
    )
    if (games.length > 1) shared++
  }
  assert.ok(shared > 20)
})

test('positions are equal as for repetition', () => {
  const count = (pgn, moves) => parsePgn(pgn, { position: played(moves) }).length
  assert.equal(count('Nf3 Nf6 Ng1 Ng8 e4 *', 'e4'), 1)
  assert.equal(count('e3 e6 e4 e5 *', 'e4 e5'), 1)
  assert.equal(count('e4 e6 e5 d6 Nf3 d5 *', 'e4 e6 e5 Nf6 Nf3 Ng8 Ng1 d6 Nf3 d5'), 1)
  assert.equal(count('e4 d5 e5 e6 *', 'e4 e6 e5 d5'), 0)
  assert.equal(count('e4 e5 Ke2 Ke7 Ke1 Ke8 *', 'e4 e5 Nf3 Nf6 Ng1 Ng8'), 1)
  assert.equal(count('e4 e5 Ke2 Ke7 Ke1 Ke8 Nf3 *', 'e4 e5 Nf3'), 0)
})

test('the position is taken as it stands at the call, or from a FEN', async () => {
  const position = played('e4')
  const games = readPgn('1. d4 *\n1. e4 c5 *', { position, tagsOnly: true })
  position.unmake()
  assert.deepEqual(
    (await collect(games)).map((game) => [game.range.start, game.mainline()]),
    [[8, []]],
  )
  assert.equal(parsePgn('1. d4 *\n1. e4 c5 *', { position: played('d4').fen() }).length, 1)
  assert.throws(() => parsePgn('', { position: {} }), TypeError)
  assert.throws(() => readPgn('', { position: 'e4' }), { code: 'invalid-fen' })
})

test('a game that breaks off while it could still match comes with its error', () => {
  const games = parsePgn('1. d4 d5 2. Ke3 *\n1. e4 Ke7 *\n1. e4 e5 *', { position: played('e4 e5') })
  assert.deepEqual(
    games.map((game) => game.error?.token),
    ['Ke7', undefined],
  )
})

test('progress and aborting work while nothing matches', async () => {
  const [controller, reports, position] = [new AbortController(), [], played('e4')]
  function* endless() {
    for (;;) yield '1. d4 d5 *\n\n'.repeat(100)
  }
  const onProgress = (progress) => reports.push(progress)
  setTimeout(() => controller.abort('enough'), 20)
  await assert.rejects(
    collect(readPgn(endless(), { position, onProgress, signal: controller.signal })),
    (reason) => reason === 'enough',
  )
  assert.deepEqual(reports.at(-1), { bytes: 1200 * reports.length, games: 100 * reports.length })
})

test('keys are those of each position', () => {
  for (const [round, game] of parsePgn(PGN).entries())
    assert.deepEqual(
      game.keys(),
      BigUint64Array.from(lines[round], (position) => position.polyglotKey()),
    )
  // King and rook only change places, and then a move is passed.
  const [game] = parsePgn('[Variant "Chess960"] [FEN "7k/8/8/8/8/8/8/5KR1 w G"] 1. O-O --')
  assert.equal(game.keys()[2], game.end().polyglotKey())
})

test('find and keys follow an edited main line, and refuse a game without one', () => {
  const [game] = parsePgn('1. e4 (1. d4 d5) e5 *')
  assert.deepEqual([game.find(new Position()), game.find(played('d4 d5'))], [0, undefined])
  game.root.children[0].remove()
  assert.deepEqual([game.find(played('d4 d5')), game.keys()[2]], [2, played('d4 d5').polyglotKey()])
  for (const [other] of [parsePgn('[A "b"] 1. e4 *', { tagsOnly: true }), parsePgn('[FEN "8/8"] *')]) {
    assert.throws(() => other.find(new Position()), { name: 'ChessError' })
    assert.throws(() => other.keys(), { name: 'ChessError' })
  }
})

const sliced = (input, games) => games.map(({ range }) => input.slice(range.start, range.end))

test('a range slices its game from the string or the bytes, at every split', async () => {
  const games = [
    '[White "Zoë 😀"]\r\n\r\n1. e4 {½ 😀} e5 ½–½',
    '1.\u00a0♘f3 ♚e7 2. d4 0-1',
    '[A "é"]',
    '[A "b"] 1. e4 {never closed 😀',
    '[A "c"] 1. d4 d5 2. c4',
  ]
  const text = `\ufeffTitle\n${games.join('\n\n')}\n`
  const encoders = [(part) => part, (part) => Buffer.from(part), (part) => Buffer.from(part, 'utf16le')]
  for (const encode of encoders) {
    const input = encode(text)
    for (let at = 0; at < input.length; at++) {
      const read = await collect(readPgn([input.slice(0, at), input.slice(at)]))
      assert.deepEqual(sliced(input, read), games.map(encode), `split at ${at}`)
    }
  }
})

test('the slice of each sample reads as the same game', () => {
  const texts = [...cases('texts'), ...cases('exports')].filter(({ options }) => !options)
  const files = cases('pgn').map(({ file }) => caseFile(`pgn/${file}`))
  const outline = (game) => [[...game.tags], game.mainline(), game.errors.map((error) => error.code)]
  for (const input of [...texts.map(({ pgn }) => pgn), ...files]) {
    const games = parsePgn(input)
    const again = sliced(input, games).flatMap((slice) => parsePgn(slice))
    assert.deepEqual(again.map(outline), games.map(outline), String(input))
  }
})

test('there is no range where it cannot be told', async () => {
  const bytes = Buffer.from('[A "\xd2\xe0"] * [A "b"] *', 'latin1')
  assert.deepEqual(parsePgn(bytes, { encoding: 'windows-1251' })[1].range, { start: 11, end: 20 })
  assert.equal(parsePgn(bytes, { encoding: 'shift_jis' })[1].range, undefined)
  assert.equal((await collect(readPgn(['[A "é"]', Buffer.from(' *')])))[0].range, undefined)
  assert.equal(new Game().range, undefined)
})

test('time controls', () => {
  for (const [text, periods] of Object.entries({
    '40/5400+30:1800': [{ moves: 40, seconds: 5400, increment: 30 }, { seconds: 1800 }],
    '180+0': [{ seconds: 180, increment: 0 }],
    '10+1.14': [{ seconds: 10, increment: 1.14 }],
    '1/259200': [{ moves: 1, seconds: 259_200 }],
    '1 day per move': [{ moves: 1, seconds: 86_400 }],
    '*180': [{ seconds: 180, sandclock: true }],
  }))
    assert.deepEqual(parseTimeControl(text), periods)
  for (const none of ['-', '?', '', undefined]) assert.equal(parseTimeControl(none), undefined)
  assert.throws(() => parseTimeControl('90 min'), { code: 'invalid-argument', message: /'90 min'/ })
  assert.throws(() => parseTimeControl(300), TypeError)
  assert.throws(() => parseTimeControl('60:'.repeat(2000) + '60'), { code: 'limit-exceeded' })
})
