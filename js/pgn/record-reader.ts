// Feeds chunks to a reader in wasm, and collects each game as a record.
import * as check from '../core/arguments.js'
import { ChessError } from '../core/errors.js'
import { type Snapshot, enterSnapshot } from '../core/track.js'
import { languageIndex } from '../extras/languages.js'
import { PGN_ENCODINGS, PGN_LONGEST_GAME } from '../generated/constants.js'
import { type Instance, instance } from '../load/instance.js'
import { encodeInto } from '../load/utf8.js'
import { targetOf } from './database.js'
import { type GameRecord, readBatch } from './records.js'
import type { PgnOptions } from './types.js'

function decoderFor(label: string): TextDecoder {
  try {
    return new TextDecoder(label)
  } catch (cause) {
    throw new ChessError('invalid-argument', `The encoding ${check.shown(label)} is not known here`, {
      cause,
    })
  }
}

const DETECTED = 0

/** The encodings in which each byte is one character, so that an offset into the text is one into the bytes. */
const SINGLE_BYTE = /^(windows-|iso-8859-|koi8-|ibm866|macintosh|x-mac-)/

/** The index of an encoding that Rust reads, or else a decoder. Node 20's own gets Windows-1252 wrong. */
function encodingOf(encoding: PgnOptions['encoding']): number | TextDecoder {
  if (encoding === undefined) return DETECTED
  const names: readonly string[] = PGN_ENCODINGS
  const label = check.text(encoding, 'encoding').toLowerCase()
  if (names.includes(label)) return names.indexOf(label)
  const decoder = decoderFor(label)
  return names.includes(decoder.encoding) ? names.indexOf(decoder.encoding) : decoder
}

export function limitArguments(limits: PgnOptions['limits']): [number, number, number, number] {
  const given = limits === undefined ? {} : check.record(limits, 'limits')
  const { gameBytes, nesting, tags, tagBytes } = given
  for (const name of Object.keys(given))
    check.choice(name, 'A limit', ['gameBytes', 'nesting', 'tags', 'tagBytes', 'games'])
  // Rust has the defaults.
  const limit = (value: number | undefined, name: string) =>
    value === undefined ? -1 : check.integer(value, `limits.${name}`, 0, PGN_LONGEST_GAME)
  return [
    limit(gameBytes, 'gameBytes'),
    limit(nesting, 'nesting'),
    limit(tags, 'tags'),
    limit(tagBytes, 'tagBytes'),
  ]
}

let scratch: Uint8Array | undefined
let abandoned: FinalizationRegistry<() => void> | undefined

/** Apart from `RecordReader`, so that it holds no reference to one. */
function discarder(wasm: Instance, handle: number): () => void {
  return () => wasm.calls.pgn_close(handle)
}

export class RecordReader {
  /** The bytes fed so far. */
  bytes = 0
  /** The games read so far, with those that a search has skipped. */
  games = 0
  private records: GameRecord[] = []
  private readonly settings: [tagsOnly: boolean, language: number, encoding: number, limits: Int32Array]
  private readonly target: Snapshot | undefined
  private hasRanges = true
  /** For an encoding that Rust does not read. */
  private readonly decoder: TextDecoder | undefined
  /** A reader stays with the instance that it was opened in, even if another call makes that trap. */
  private open: { wasm: Instance; handle: number } | undefined
  /** The first half of a surrogate pair that a chunk cut in two. */
  private halfPair = ''
  /** Whether the last piece was a string. */
  private wasText: boolean | undefined

  /** Checks the options. Nothing is held in wasm until the first `feed`. */
  constructor({ tagsOnly, language, encoding, limits, position }: PgnOptions) {
    const chosen = encodingOf(encoding)
    if (typeof chosen !== 'number') this.decoder = chosen
    this.settings = [
      check.flag(tagsOnly, 'tagsOnly') === true,
      languageIndex(language),
      typeof chosen === 'number' ? chosen : DETECTED,
      Int32Array.from(limitArguments(limits)),
    ]
    this.target = position === undefined ? undefined : targetOf(position)
  }

  /** Reads a piece, and returns the games that it completes. */
  feed(piece: string | Uint8Array): GameRecord[] {
    const { decoder } = this
    const isText = typeof piece === 'string'
    if (this.wasText === !isText) {
      this.flush()
      this.hasRanges = false
    }
    this.wasText = isText
    if (isText) this.bytes += this.feedText(piece)
    else {
      this.bytes += piece.length
      this.hasRanges &&= !decoder || SINGLE_BYTE.test(decoder.encoding)
      if (decoder) this.feedText(decoder.decode(piece, { stream: true }))
      else this.feedBytes(piece, false)
    }
    return this.records.splice(0)
  }

  /** Ends the input, and returns the last games. */
  finish(): GameRecord[] {
    this.flush()
    this.collect(this.close()!)
    return this.records.splice(0)
  }

  /** Frees the reader in wasm, if it is still open, and returns its last batch. */
  close(): Uint8Array | undefined {
    const { open } = this
    this.open = undefined
    abandoned?.unregister(this)
    return open?.wasm.calls.pgn_close(open.handle)
  }

  /** For a stream, whose consumer may drop it without a word. */
  closeWhenCollected(): void {
    if (typeof FinalizationRegistry !== 'function') return
    const { wasm, handle } = this.opened()
    abandoned ??= new FinalizationRegistry((discard) => discard())
    abandoned.register(this, discarder(wasm, handle), this)
  }

  private opened(): { wasm: Instance; handle: number } {
    if (this.open) return this.open
    const { target } = this
    const wasm = target ? enterSnapshot(target) : instance()
    return (this.open = { wasm, handle: wasm.calls.pgn_open(...this.settings, target !== undefined) })
  }

  /** Reads half a character that was waiting for a piece of its own kind. */
  private flush(): void {
    const rest = (this.decoder?.decode() ?? '') + (this.halfPair && '\ufffd')
    this.halfPair = ''
    this.feedText(rest)
  }

  private collect(batch: Uint8Array): void {
    this.games += readBatch(batch, this.hasRanges, this.records)
  }

  private feedBytes(bytes: Uint8Array, isText: boolean): void {
    const { wasm, handle } = this.opened()
    // If the call ends early, this reader's state in wasm is in doubt, and must not even be closed.
    this.open = undefined
    const batch = wasm.calls.pgn_feed(handle, bytes, isText)
    this.open = { wasm, handle }
    this.collect(batch)
  }

  private feedText(piece: string): number {
    const text = this.halfPair + piece
    const isCut = (text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800
    this.halfPair = isCut ? text.slice(-1) : ''
    if (!scratch || scratch.length < text.length * 3) scratch = new Uint8Array(text.length * 3)
    const length = encodeInto(isCut ? text.slice(0, -1) : text, scratch)
    this.feedBytes(scratch.subarray(0, length), true)
    return length
  }
}

/** A chunk in pieces of at most `length`, which bounds the time of one `feed` and its copy in wasm. */
export function* piecesOf(chunk: string | Uint8Array, length: number): Generator<string | Uint8Array> {
  for (let start = 0; start < chunk.length; start += length) {
    const end = start + length
    yield typeof chunk === 'string' ? chunk.slice(start, end) : chunk.subarray(start, end)
  }
}
