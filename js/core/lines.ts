// Moves and lines of moves as text, for move lists and engines.
import * as check from './arguments.js'
import { NULL_MOVE, checkedCode } from './codes.js'
import { ENGLISH, readSan } from './languages.js'
import { findMove, moveError, plainMove } from './move-input.js'
import { fullmovesOf, isChess960 } from './snapshot.js'
import { Track, replay, startSnapshot } from './track.js'
import type { MoveCode, MoveInput } from './types.js'
import { instance } from '../load/instance.js'

export function fenOf(track: Track, style = 0): string {
  const wasm = track.enter()
  return wasm.read(wasm.calls.fen(style))
}

export function uciOf(track: Track, move: MoveCode): string {
  const wasm = instance()
  return wasm.read(wasm.calls.uci(checkedCode(move), isChess960(track.start)))
}

export function sanOf(track: Track, move: MoveCode, language = ENGLISH): string {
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

export function sanHistory(track: Track, language: number): string[] {
  const walker = new Track(track.start)
  return track.moves().map((move) => {
    const san = sanOf(walker, move, language)
    walker.push(move, true)
    return san
  })
}

export function uciHistory(track: Track): string[] {
  return track.moves().map((move) => uciOf(track, move))
}

export function sanLine(track: Track, moves: string | readonly MoveInput[], language: number): string {
  if (typeof moves !== 'string' && !Array.isArray(moves)) {
    throw check.refusal('moves', 'a string or an array of moves', moves)
  }
  const inputs: readonly MoveInput[] =
    typeof moves === 'string' ? moves.split(/\s+/).filter((word) => !/^(\d*\.+)?$/.test(word)) : moves
  const walker = new Track(track.snapshot())
  const words: string[] = []
  for (const input of inputs) {
    const move = parseMove(walker, input, true)
    const isWhite = walker.turn() === 0
    if (isWhite || words.length === 0) words.push(`${fullmovesOf(walker.current())}${isWhite ? '.' : '...'}`)
    words.push(sanOf(walker, move, language))
    walker.push(move, true)
  }
  return words.join(' ')
}

export function uciPosition(track: Track): string {
  const moves = track.moves()
  // Engines stop reading at a null move, so the command starts after the last one.
  const skipped = moves.splice(0, moves.lastIndexOf(NULL_MOVE) + 1)
  const fen = fenOf(replay(track.start, skipped))
  const isUsual = !isChess960(track.start) && fen === fenOf(new Track(startSnapshot()))
  const line = moves.length > 0 ? ` moves ${moves.map((move) => uciOf(track, move)).join(' ')}` : ''
  return `position ${isUsual ? 'startpos' : `fen ${fen}`}${line}`
}
