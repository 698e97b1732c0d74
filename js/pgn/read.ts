import * as check from '../core/arguments.js'
import { refuseVariantOption } from '../core/variants.js'
import { ChessError } from '../core/errors.js'
import { type Game, gameOf } from './game.js'
import { RecordReader, piecesOf } from './record-reader.js'
import type { GameRecord } from './records.js'
import { type PgnSource, Source, checkedChunk } from './sources.js'
import type { PgnOptions } from './types.js'

/** How long a stream may hold the thread, the consumer's own work included. */
const MILLISECONDS_PER_TURN = 10

/** As many as fit a heap of 256 MB. A fault takes as much memory as a game, and counts as one. */
const MOST_GAMES = 500_000

/** The games of one piece share a buffer, and each of them keeps it alive. */
const WHOLE_PIECE = 1 << 14
/** Small, so that few games are alive at once: V8 widens its young heap by what survives in it. */
const STREAM_PIECE = 1 << 13

/** One pass over an input, with its progress and its abort signal. */
class Reading {
  readonly reader: RecordReader
  readonly signal: AbortSignal | undefined
  private readonly onProgress: PgnOptions['onProgress']
  private readonly size: { totalBytes?: number }

  constructor(options: PgnOptions | undefined, totalBytes: number | undefined) {
    const given = check.options(options)
    refuseVariantOption(given, "each game's Variant tag")
    const { signal, onProgress } = given
    if (signal !== undefined && typeof signal?.aborted !== 'boolean')
      throw check.refusal('signal', 'an AbortSignal', signal)
    if (onProgress !== undefined && typeof onProgress !== 'function')
      throw check.refusal('onProgress', 'a function', onProgress)
    this.reader = new RecordReader(given)
    this.signal = signal
    this.onProgress = onProgress
    this.size = totalBytes === undefined ? {} : { totalBytes }
  }

  throwIfAborted(): void {
    if (this.signal?.aborted) throw this.signal.reason
  }

  /** Reads a piece, or with none ends the input, and returns the games that this completes. */
  advance(piece?: string | Uint8Array): GameRecord[] {
    this.throwIfAborted()
    const { reader, onProgress } = this
    const records = piece === undefined ? reader.finish() : reader.feed(piece)
    onProgress?.({ bytes: reader.bytes, ...this.size, games: reader.games })
    return records
  }
}

/**
 * Reads every game of a PGN. A bad game does not throw: it carries an `error`, and costs no other game.
 *
 * @throws {ChessError} past `limits.games`. `readPgn` has no such limit.
 * @example
 * const [game] = parsePgn('1. e4 e5 (1... c5) 2. Nf3 *')
 * game.end().fen()
 */
export function parsePgn(input: string | Uint8Array, options?: PgnOptions): Game[] {
  const chunk = checkedChunk(input, 'A PGN')
  const reading = new Reading(options, typeof chunk === 'string' ? undefined : chunk.length)
  const limit = check.integer(options?.limits?.games ?? MOST_GAMES, 'limits.games', 0, 2 ** 30)
  const records: GameRecord[] = []
  let count = 0
  try {
    for (const piece of [...piecesOf(chunk, WHOLE_PIECE), undefined]) {
      for (const record of reading.advance(piece)) {
        records.push(record)
        count += 1 + record.errors.length
      }
      if (count > limit) throw tooManyGames(limit)
    }
  } finally {
    reading.reader.close()
  }
  return records.map((record) => gameOf(record))
}

function tooManyGames(limit: number): ChessError {
  const advice = 'Use readPgn, which holds one game at a time, or raise limits.games.'
  return new ChessError(
    'limit-exceeded',
    `The PGN has more than the limit of ${limit} games and faults. ${advice}`,
  )
}

/**
 * Reads games one by one, with flat memory and without freezing the page. Chunks may end anywhere.
 * However reading ends, the source is closed.
 *
 * @example
 * for await (const game of readPgn(file)) console.log(game.tags.get('White'))
 */
export function readPgn(source: PgnSource, options?: PgnOptions): AsyncIterableIterator<Game> {
  const chunks = new Source(source)
  const reading = new Reading(options, chunks.size)
  const close = closer(chunks, reading.signal)
  const games = stream(chunks, reading, close)
  // A generator that is ended before its first step runs none of its code.
  for (const name of ['return', 'throw'] as const) {
    const end = games[name].bind(games)
    games[name] = (value: unknown) => end(value).finally(close)
  }
  return games
}

/** Returns what closes the source. An abort closes it at once, though nobody may be asking for a game. */
function closer(source: Source, signal: AbortSignal | undefined): () => void {
  const close = () => {
    signal?.removeEventListener('abort', close)
    source.close()
  }
  if (signal?.aborted) close()
  else signal?.addEventListener('abort', close)
  return close
}

async function* stream(source: Source, reading: Reading, close: () => void): AsyncGenerator<Game> {
  let turnStart = Date.now()
  const turnIsOver = () => Date.now() - turnStart >= MILLISECONDS_PER_TURN
  const giveWay = async () => {
    await nextTask()
    turnStart = Date.now()
  }
  try {
    reading.reader.closeWhenCollected()
    for (let done = false; !done;) {
      reading.throwIfAborted()
      const chunk = await unlessAborted(source.read(), reading.signal)
      done = chunk === undefined
      for (const piece of chunk === undefined ? [undefined] : piecesOf(chunk, STREAM_PIECE)) {
        for (const record of reading.advance(piece)) {
          if (turnIsOver()) await giveWay()
          reading.throwIfAborted()
          yield gameOf(record)
        }
        if (turnIsOver()) await giveWay()
      }
    }
  } finally {
    close()
    reading.reader.close()
  }
}

function unlessAborted<T>(result: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return result
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason)
    signal.addEventListener('abort', abort)
    if (signal.aborted) abort()
    result.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
  })
}

/** Lets the event loop turn. A timer would do, but browsers slow those down, in a hidden tab to one a second. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof MessageChannel !== 'function') return void setTimeout(resolve)
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(0)
  })
}
