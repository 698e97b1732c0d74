// Moves and lines of moves as text, for move lists and engines.
import * as check from './arguments.js'
import { checkedCode } from './codes.js'
import { ENGLISH, readSan } from './languages.js'
import { findMove, moveError, plainMove } from './move-input.js'
import { isChess960 } from './snapshot.js'
import { Track, enterSnapshot, unload } from './track.js'
import type { MoveCode, MoveInput } from './types.js'
import { instance } from '../load/instance.js'

export function fenOf(track: Track, style = 0): string {
  const wasm = track.enter()
  return wasm.read(wasm.calls.fen(style))
}

export function uciOf(track: Track, move: number): string {
  const wasm = instance()
  return wasm.read(wasm.calls.uci(checkedCode(move), isChess960(track.start)))
}

export function sanOf(track: Track, move: number, language = ENGLISH): string {
  const wasm = track.enter()
  const length = wasm.calls.san(checkedCode(move), language)
  if (length === 0) throw moveError(wasm, move)
  return readSan(wasm, length, language)
}

/** The code of a legal move. It throws the reason for any other. */
export function parseMove(track: Track, move: MoveInput, allowNull: boolean, language = ENGLISH): MoveCode {
  const plain = plainMove(move)
  const wasm = track.enter()
  const code = findMove(wasm, plain, allowNull, language)
  if (code < 0) throw moveError(wasm, plain, language)
  return code as MoveCode
}

/** Equal texts become one string, without which the longest game's would not fit a small heap. */
function sharedTexts(moves: MoveCode[], textOf: (move: MoveCode) => string): string[] {
  if (moves.length < 10_000) return moves.map(textOf)
  const known = new Map<string, string>()
  return moves.map((move) => {
    const text = textOf(move)
    if (!known.has(text)) known.set(text, text)
    return known.get(text)!
  })
}

export function sanHistory(track: Track, language: number): string[] {
  const wasm = enterSnapshot(track.start)
  // The moves are played on the working position alone, which then belongs to no snapshot.
  unload(wasm)
  return sharedTexts(track.moves(), (move) => {
    const san = readSan(wasm, wasm.calls.san(move, language), language)
    wasm.calls.make(move, true)
    return san
  })
}

export function uciHistory(track: Track): string[] {
  return sharedTexts(track.moves(), (move) => uciOf(track, move))
}

export function sanLine(track: Track, moves: string | readonly MoveInput[], language: number): string {
  if (typeof moves !== 'string' && !Array.isArray(moves)) {
    throw check.refusal('moves', 'a string or an array of moves', moves)
  }
  const inputs: readonly MoveInput[] =
    typeof moves === 'string' ? moves.split(/\s+/).filter((word) => !/^(\d*\.+)?$/.test(word)) : moves
  const walker = new Track(track.snapshot())
  for (const input of inputs) walker.push(parseMove(walker, input, true), true)
  return enterSnapshot(walker.start).calls.san_line(new Uint16Array(walker.moves()), language)
}

export function uciPosition(track: Track): string {
  return enterSnapshot(track.start).calls.uci_position(new Uint16Array(track.moves()))
}
