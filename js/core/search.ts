// The calls that a search makes at every node. None but `legalMoves` allocates.
import * as check from './arguments.js'
import { checkedCode } from './codes.js'
import { ChessError } from './errors.js'
import { moveError } from './move-input.js'
import type { Track } from './track.js'
import type { MoveCode, PieceSymbol } from './types.js'

export function legalMoves(track: Track): MoveCode[] {
  const wasm = track.enter()
  const count = wasm.calls.legal_moves()
  const found = wasm.moves
  const moves = new Array<MoveCode>(count)
  for (let index = 0; index < count; index++) moves[index] = found[index] as MoveCode
  return moves
}

export function movesInto(track: Track, out: Uint16Array, offset: number, capturesOnly: boolean): number {
  check.typedArray(out, 'out', Uint16Array)
  const room = out.length - check.integer(offset, 'offset', 0, out.length)
  const wasm = track.enter()
  const count = capturesOnly ? wasm.calls.captures() : wasm.calls.legal_moves()
  if (count > room) throw tooSmall(`${count} moves`, room)
  const found = wasm.moves
  for (let index = 0; index < count; index++) out[offset + index] = found[index]
  return count
}

export function boardInto(track: Track, out: Uint8Array): void {
  check.typedArray(out, 'out', Uint8Array)
  if (out.length < 64) throw tooSmall('64 squares', out.length)
  const wasm = track.enter()
  wasm.calls.board_bytes()
  out.set(wasm.prefix(64))
}

export function captured(track: Track, move: number): PieceSymbol | undefined {
  const wasm = track.enter()
  const role = wasm.calls.captured(checkedCode(move))
  if (role < 0) throw moveError(wasm, move)
  return role < check.ROLES.length ? check.ROLES[role] : undefined
}

export function givesCheck(track: Track, move: number): boolean {
  const wasm = track.enter()
  const answer = wasm.calls.gives_check(checkedCode(move))
  if (answer < 0) throw moveError(wasm, move)
  return answer === 1
}

function tooSmall(needed: string, room: number): ChessError {
  return new ChessError('invalid-argument', `The buffer is too small: ${needed}, with room for ${room}`)
}
