// However reading ends, its source is closed.
import assert from 'node:assert/strict'
import { createReadStream } from 'node:fs'
import { PassThrough } from 'node:stream'
import { test } from 'node:test'
import { setImmediate } from 'node:timers/promises'
import { readPgn } from 'quintessence-chess'
import { collect } from './support.js'

const GAMES = '[Event "a"] 1. e4 *\n'.repeat(3)

/** Each makes a source that gives a few games and then stalls, and a way to see whether it is closed. */
const SOURCES = {
  'a Node stream'() {
    const stream = new PassThrough()
    stream.write(GAMES)
    return [stream, () => stream.destroyed]
  },
  'a web stream'() {
    let isCancelled = false
    const stream = new ReadableStream({
      start: (controller) => controller.enqueue(GAMES),
      cancel: () => void (isCancelled = true),
    })
    return [stream, () => isCancelled && !stream.locked]
  },
  'an async iterator'() {
    let returns = 0
    const reads = [{ value: GAMES }]
    const iterator = {
      next: async () => reads.pop() ?? new Promise(() => {}),
      return: async () => ({ done: ++returns }),
    }
    return [{ [Symbol.asyncIterator]: () => iterator }, () => returns === 1]
  },
}

const ENDINGS = {
  'a signal that is aborted already': (source) =>
    assert.rejects(collect(readPgn(source, { signal: AbortSignal.abort() })), { name: 'AbortError' }),
  async 'an abort during a read'(source) {
    const controller = new AbortController()
    setTimeout(() => controller.abort(), 20)
    await assert.rejects(collect(readPgn(source, { signal: controller.signal })), { name: 'AbortError' })
  },
  async 'an abort while nobody asks for a game'(source) {
    const controller = new AbortController()
    await readPgn(source, { signal: controller.signal }).next()
    controller.abort()
  },
  async 'a break'(source) {
    for await (const game of readPgn(source)) if (game) break
  },
  'a return before the first game': (source) => readPgn(source).return(),
  'a throw in onProgress': (source) =>
    assert.rejects(collect(readPgn(source, { onProgress: () => assert.fail('mine') })), /mine/),
}

for (const [kind, make] of Object.entries(SOURCES)) {
  for (const [ending, end] of Object.entries(ENDINGS)) {
    test(`${kind} is closed after ${ending}`, async () => {
      const [source, isClosed] = make()
      await end(source)
      await setImmediate()
      assert.equal(isClosed(), true)
    })
  }
}

test('a web stream is unlocked once it has ended or failed, or while it is slow to cancel', async () => {
  const ended = new Blob([GAMES]).stream()
  assert.equal((await collect(readPgn(ended))).length, 3)
  const failed = new ReadableStream({ pull: (controller) => controller.error(new Error('disk')) })
  await assert.rejects(collect(readPgn(failed)), /disk/)
  const slow = new ReadableStream({
    pull: (controller) => controller.enqueue(GAMES),
    cancel: () => new Promise(() => {}),
  })
  for await (const game of readPgn(slow)) if (game) break
  assert.deepEqual([ended.locked, failed.locked, slow.locked], [false, false, false])
})

test('a file that fails to open after an abort raises no second error', async () => {
  const file = createReadStream(new URL('no such file.pgn', import.meta.url))
  const closed = new Promise((resolve) => file.on('close', resolve))
  await assert.rejects(collect(readPgn(file, { signal: AbortSignal.abort() })), { name: 'AbortError' })
  await closed
})
