// Turns whatever holds a PGN into chunks. Tags and methods are tested rather than classes, as values may
// come from another realm.
import * as check from '../core/arguments.js'

export type Chunk = string | Uint8Array

/** What `readPgn` reads. Node's streams are async iterables. */
export type PgnSource =
  | Blob
  | ReadableStream<string | Uint8Array>
  | AsyncIterable<string | Uint8Array>
  | Iterable<string | Uint8Array>
  | string
  | Uint8Array

interface Next {
  done?: boolean
  value?: unknown
}

interface Chunks {
  next(): PromiseLike<Next> | Next
  /** Tells the source that no more is wanted. */
  return?(value: undefined): unknown
}

const BLOB_SLICE = 1 << 18

function asChunk(value: unknown): Chunk | undefined {
  if (typeof value === 'string') return value
  const tag = Object.prototype.toString.call(value)
  if (tag === '[object ArrayBuffer]') return new Uint8Array(value as ArrayBuffer)
  return tag === '[object Uint8Array]' && ArrayBuffer.isView(value) ? (value as Uint8Array) : undefined
}

export function checkedChunk(value: unknown, name: string): Chunk {
  const chunk = asChunk(value)
  if (chunk === undefined) throw check.refusal(name, 'a string or a Uint8Array', value)
  return chunk
}

/** jsdom's blobs can be read only through a FileReader. */
function bytesOf(blob: Blob): Promise<ArrayBuffer> {
  if (typeof blob.arrayBuffer === 'function') return blob.arrayBuffer()
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as ArrayBuffer)
    reader.onerror = () => reject(reader.error)
    reader.readAsArrayBuffer(blob)
  })
}

async function* slicesOf(blob: Blob): AsyncGenerator<ArrayBuffer> {
  // A blob's own stream may hand over all of it at once.
  for (let start = 0; start < blob.size; start += BLOB_SLICE)
    yield bytesOf(blob.slice(start, start + BLOB_SLICE))
}

/** Safari's streams are not async iterable. */
function readsOf(stream: ReadableStream<unknown>): Chunks {
  const reader = stream.getReader()
  const release = () => reader.releaseLock()
  return {
    async next() {
      let next: Next | undefined
      try {
        return (next = await reader.read())
      } finally {
        if (!next || next.done) release()
      }
    },
    return() {
      // Cancelling settles any read at once, so the lock need not wait for the source to stop.
      const cancelled = reader.cancel()
      release()
      return cancelled
    },
  }
}

/** Checks the source's type now, and opens it when `open` is called. */
function chunksOf(source: PgnSource): { open(): Chunks; size?: number } {
  const whole = asChunk(source)
  if (whole !== undefined)
    return { open: () => [whole].values(), ...(typeof whole !== 'string' && { size: whole.length }) }
  const any = Object(source) as Partial<Blob & ReadableStream & AsyncIterable<unknown> & Iterable<unknown>>
  if (typeof any.slice === 'function' && typeof any.size === 'number') {
    return { open: () => slicesOf(source as Blob), size: any.size }
  }
  if (typeof any.getReader === 'function') return { open: () => readsOf(source as ReadableStream) }
  const iterate = any[Symbol.asyncIterator] ?? any[Symbol.iterator]
  if (typeof iterate === 'function') return { open: () => (iterate as () => Chunks).call(source) }
  throw check.refusal('The source', 'a Blob, a stream or an iterable of chunks', source)
}

interface NodeStream {
  destroy(): void
  on(event: 'error', listener: () => void): void
}

const ignore = () => {}

/** A source, which is opened by the first read and can be closed at any time. */
export class Source {
  /** In bytes, where that is known. */
  readonly size: number | undefined
  private readonly given: PgnSource
  private readonly open: () => Chunks
  private chunks: Chunks | undefined
  private state: 'unread' | 'reading' | 'idle' | 'closed' = 'unread'

  constructor(source: PgnSource) {
    const { open, size } = chunksOf(source)
    this.given = source
    this.open = open
    this.size = size
  }

  /** The next chunk, or `undefined` at the end. */
  async read(): Promise<Chunk | undefined> {
    this.chunks ??= this.open()
    this.state = 'reading'
    const { done, value } = await this.chunks.next()
    if (this.state === 'reading') this.state = done ? 'closed' : 'idle'
    return done ? undefined : checkedChunk(value, 'A chunk')
  }

  /** Does not wait, as a source that is stuck would hold up an abort. A failure to stop is of no use to the caller. */
  close(): void {
    const { state } = this
    this.state = 'closed'
    if (state !== 'closed') this.stop(state === 'idle').catch(ignore)
  }

  private async stop(isBetweenReads: boolean): Promise<void> {
    // The iterator of a Node stream closes it only when it is stopped between two reads.
    const stream = Object(this.given) as Partial<NodeStream>
    if (!isBetweenReads && typeof stream.destroy === 'function') {
      stream.on?.('error', ignore)
      stream.destroy()
    }
    await (this.chunks ?? this.open()).return?.(undefined)
  }
}
