// Which spellings of a move chess.js accepts. They are fewer than `Position` takes, and some are odder.
import { findSquare } from '../core/arguments.js'
import { NULL_MOVE } from '../core/codes.js'
import { ENGLISH } from '../core/languages.js'
import { COMPAT_LONGEST_MOVE } from '../generated/constants.js'
import { orderedCodes, sanOf } from './move-list.js'
import { Move } from './move.js'
import type { Ply } from './ply.js'

/** Drops the first `=`, and from the end any `!` and `?` and then one check mark. */
function bare(text: string): string {
  text = text.replace('=', '')
  let end = text.length
  while (text[end - 1] === '!' || text[end - 1] === '?') end--
  if (text[end - 1] === '+' || text[end - 1] === '#') end--
  return text.slice(0, end)
}

/** The legal move that `text` means, `NULL_MOVE` for `--` even in check, or -1. */
export function readMove(ply: Ply, text: string, strict: boolean): number {
  if (text.length > COMPAT_LONGEST_MOVE) return -1
  let word = bare(text)
  if (word === '--') return NULL_MOVE
  if (!strict && word[0] === '0') word = word === '0-0' ? 'O-O' : word === '0-0-0' ? 'O-O-O' : ''
  const wasm = ply.enter()
  const code = wasm.calls.find_text(wasm.write(word), false, ENGLISH)
  if (code >= 0) {
    const san = sanOf(wasm, code)
    if (san === text || bare(san) === word) return code
  }
  if (strict) return -1
  // `Pdxe5` is a knight's move in Dutch, so it moves no pawn where a knight could make it.
  const isContested = /^P[a-h]x?[a-h][1-8]$/.test(word) && fitting(ply, `N${word.slice(1)}`).length > 0
  const codes = isContested ? [] : fitting(ply, word)
  return codes.length === 1 ? codes[0] : -1
}

/** The legal moves that fit the first thing in `word` that looks like a move. */
function fitting(ply: Ply, word: string): number[] {
  const parts =
    /([pnbrqkPNBRQK])?([a-h][1-8])x?-?([a-h][1-8])([nbrqNBRQ])?/.exec(word) ??
    /([pnbrqkPNBRQK])?([a-h]?[1-8]?)x?-?([a-h][1-8])([nbrqNBRQ])?/.exec(word)
  if (!parts) return []
  const [, letter, origin, target, promotion] = parts
  const piece = letter?.toLowerCase() ?? impliedPiece(word)
  return orderedCodes(ply.enter(), undefined, undefined, findSquare(target)).filter((code) => {
    const move = new Move(ply, code)
    if (piece && piece !== move.piece) return false
    if (!origin) return bare(move.san).replace('x', '') === word
    return move.from.includes(origin) && (!promotion || promotion.toLowerCase() === move.promotion)
  })
}

/** The piece that the first character stands for, or '' where two squares leave it open. */
function impliedPiece(word: string): string {
  if (/^[a-h]/.test(word)) return word.split(/[a-h]\d/, 3).length > 2 ? '' : 'p'
  return word[0].toLowerCase().replace('o', 'k')
}
