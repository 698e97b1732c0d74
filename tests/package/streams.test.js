import assert from 'node:assert/strict'
import { Readable } from 'node:stream'
import { test } from 'node:test'
import { parsePgn, readPgn } from 'quintessence-chess'
import { collect, contents } from './support.js'

const GAME = '[White "Zoë 😀"]\n\n1. e4 {½} e5 (1... c5) 1-0\n\n'

test('neighbours of any size keep their own tags, moves and comments', () => {
  const texts = [1, 2, 3, 5000, 16_383, 16_384, 7, 40_001, 70_000, 8].map((length) => 'x'.repeat(length))
  const games = parsePgn(texts.map((text, index) => `[Round "${index}"] 1. e4 {${text}} e5 *\n`).join(''))
  assert.deepEqual(
    games.map((game) => [game.tags.get('Round'), game.end().sanHistory(), game.root.children[0].comments]),
    texts.map((text, index) => [String(index), ['e4', 'e5'], [text]]),
  )
})

test('every kind of source gives the same games', async () => {
  const text = GAME.repeat(9000)
  const bytes = new TextEncoder().encode(text)
  const [expected] = parsePgn(GAME).map(contents)
  const sources = [
    text,
    bytes,
    new Blob([text]),
    new Blob([text]).stream(),
    Readable.from([bytes.subarray(0, 14), bytes.subarray(14)]),
  ]
  for (const source of sources) {
    const games = await collect(readPgn(source))
    assert.equal(games.length, 9000)
    assert.ok(games.every((game) => game.tags.get('White') === 'Zoë 😀' && game.mainline().length === 2))
    assert.deepEqual(contents(games.at(-1)), expected)
  }
  assert.deepEqual((await collect(readPgn(GAME.split('')))).map(contents), [expected])
})

test('encodings are detected, or named', async () => {
  const white = (bytes, encoding) => parsePgn(bytes, { encoding })[0].tags.get('White')
  const little = Buffer.from(GAME, 'utf16le')
  for (const bytes of [little, Buffer.from(little).swap16(), Buffer.from(`\ufeff${GAME}`, 'utf16le')]) {
    assert.deepEqual([white(bytes), white(bytes, 'UTF-16')], ['Zoë 😀', 'Zoë 😀'])
  }
  const tagged = (...bytes) => Uint8Array.of(...Buffer.from('[White "'), ...bytes, ...Buffer.from('"]'))
  assert.equal(white(tagged(0x80, 0x92, 0xe9)), '€’é')
  assert.deepEqual(
    [undefined, 'windows-1252', 'latin1'].map((label) => white(tagged(0xc9, 0x92), label)),
    ['ɒ', 'É’', 'É’'],
  )
  assert.equal(white(tagged(0xd2, 0xe0, 0xeb, 0xfc), 'windows-1251'), 'Таль')
  const split = [tagged(0x8a, 0xfb).subarray(0, 9), tagged(0x8a, 0xfb).subarray(9)]
  assert.equal((await collect(readPgn(split, { encoding: 'shift_jis' })))[0].tags.get('White'), '棋')
})

test('strings and bytes are read in the order given', async () => {
  const bytes = (text) => new TextEncoder().encode(text)
  for (const [chunks, encoding, white] of [
    [[bytes('['), 'White "a', bytes('b'), 'c"] *'], undefined, 'abc'],
    [['[White "a\ud83d', bytes('b"] *')], undefined, 'a\ufffdb'],
    [['[White "a', Uint8Array.of(0x8a), 'b"] *'], 'shift_jis', 'a\ufffdb'],
    [['[White "a', Uint8Array.of(0x62), 'b"] *'], 'utf-16le', 'a\ufffdb'],
  ]) {
    const games = await collect(readPgn(chunks, { encoding }))
    assert.deepEqual(
      games.map((game) => [game.tags.get('White'), game.errors]),
      [[white, []]],
    )
  }
})

test('a feed that stays open gives each game at the blank line after its result', async () => {
  const text = `[Round "1"]\r\n\r\n1. e4 {${'long '.repeat(500)}} e5 1-0\r\n\r\n`
  for (const size of [1, 2, 3, 1000, 2400, text.length]) {
    let feed
    const games = readPgn(new ReadableStream({ start: (controller) => void (feed = controller) }))
    for (let round = 0; round < 2; round++) {
      for (let at = 0; at < text.length; at += size) feed.enqueue(text.slice(at, at + size))
      assert.equal((await games.next()).value.mainline().length, 2)
    }
    feed.enqueue('{late}')
    feed.close()
    assert.deepEqual((await games.next()).value.root.comments, ['late'])
  }
})

test('progress counts bytes and games up to the total', async () => {
  const blob = new Blob([GAME.repeat(5000)])
  const reports = []
  await collect(readPgn(blob, { onProgress: (progress) => reports.push(progress) }))
  assert.ok(
    reports.length > 3 &&
      reports.every((report, index) => index === 0 || report.bytes >= reports[index - 1].bytes),
  )
  assert.deepEqual(reports.at(-1), { bytes: blob.size, totalBytes: blob.size, games: 5000 })
})

function endless(pull) {
  const source = { cancelled: false }
  source.stream = new ReadableStream({ pull, cancel: () => void (source.cancelled = true) })
  return source
}

test('leaving the loop cancels the source', async () => {
  const source = endless((controller) => controller.enqueue(GAME))
  for await (const game of readPgn(source.stream)) if (game) break
  assert.equal(source.cancelled, true)
})

test('an abort stops a source that never pauses, so timers do get their turn', async () => {
  const source = endless((controller) => controller.enqueue(GAME))
  const controller = new AbortController()
  setTimeout(() => controller.abort('enough'), 20)
  await assert.rejects(
    collect(readPgn(source.stream, { signal: controller.signal })),
    (reason) => reason === 'enough',
  )
  assert.equal(source.cancelled, true)
})

test('an abort stops a source that never answers', async () => {
  const controller = new AbortController()
  setTimeout(() => controller.abort(), 20)
  const { signal } = controller
  await assert.rejects(collect(readPgn(endless(() => new Promise(() => {})).stream, { signal })), {
    name: 'AbortError',
  })
  assert.throws(() => parsePgn(GAME, { signal }), { name: 'AbortError' })
})

test("a source's failure reaches the caller, after the games before it", async () => {
  async function* failing() {
    yield GAME + GAME
    throw new Error('disk')
  }
  const games = readPgn(failing())
  for (let count = 0; count < 2; count++) assert.equal((await games.next()).value.mainline().length, 2)
  await assert.rejects(games.next(), /disk/)
})

test('streams read in turn do not mix', async () => {
  const streams = ['e4', 'd4', 'c4'].map((san) =>
    readPgn(`[Event "${san}"] 1. ${san} *\n`.repeat(20).match(/[^]{1,7}/g)),
  )
  for (let round = 0; round < 20; round++) {
    for (const stream of streams) {
      const { value: game } = await stream.next()
      assert.equal(game.root.children[0].san, game.tags.get('Event'))
    }
  }
})

test('odd move numbers are judged alike, however the chunks fall', async () => {
  for (const [text, expected] of [
    ['[Round "1"]\n0. e4 e5 * 1. d4 d5 2. c4 *', [2, 3]],
    ['1. e4 1-0\n1. 2. Nf3 Nc6 3. d4 *', [1, 'invalid-pgn']],
  ]) {
    for (const chunks of [[text], [...text]]) {
      const games = await collect(readPgn(chunks))
      assert.deepEqual(
        games.map((game) => game.error?.code ?? game.mainline().length),
        expected,
      )
    }
  }
})
