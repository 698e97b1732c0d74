// Code for chess.js 1.4.0. types.test.js compiles it against both sets of declarations, and nothing runs it.
import type * as Theirs from 'chess.js'
import * as ours from 'quintessence-chess'
import { Chess, type Color, Move, type Piece, type PieceSymbol, type Square } from 'quintessence-chess'

type Same<A, B> = [A, B] extends [B, A] ? true : false
type Public<T> = { [Name in keyof T]: T[Name] }
type Returns<T> = {
  [Name in Exclude<keyof Theirs.Chess & keyof T, 'moves'>]: T[Name] extends (...args: never) => infer R
    ? R
    : never
}
const same = <A, B>(verdict: Same<A, B>) => verdict
const typed =
  <Wanted>() =>
  <Given>(value: Given, verdict: Same<Given, Wanted>) => [value, verdict]

same<[Color, Piece, PieceSymbol, Square], [Theirs.Color, Theirs.Piece, Theirs.PieceSymbol, Theirs.Square]>(
  true,
)
same<Move, Theirs.Move>(true)
same<Returns<Chess>, Returns<Theirs.Chess>>(true)
export const values: Omit<typeof Theirs, 'Chess' | 'Move' | 'default'> = ours
export const methods: Public<Theirs.Chess> = new Chess()

const chess = new Chess(ours.DEFAULT_POSITION, { skipValidation: undefined })
declare const verbose: boolean
declare const square: Square

typed<string[]>()(chess.moves(), true)
typed<string[]>()(chess.moves({ square }), true)
typed<string[]>()(chess.moves({ piece: ours.KNIGHT }), true)
typed<string[]>()(chess.moves({ square, piece: 'n' }), true)
typed<string[]>()(chess.moves({ verbose: false, square }), true)
typed<Move[]>()(chess.moves({ verbose: true }), true)
typed<Move[]>()(chess.moves({ verbose: true, square, piece: 'p' }), true)
typed<string[] | Move[]>()(chess.moves({ verbose, piece: 'k' }), true)
typed<string[] | Move[]>()(chess.moves({}), true)
typed<string[]>()(chess.history(), true)
typed<Move[]>()(chess.history({ verbose: true }), true)
typed<string[] | Move[]>()(chess.history({ verbose }), true)

chess.load('', { skipValidation: true, preserveHeaders: undefined })
chess.clear({ preserveHeaders: true })
chess.move({ from: 'any' as string, to: 'string', promotion: 'q' }, { strict: true })
chess.move(chess.moves({ verbose: true })[0] as { from: Square; to: Square })
chess.move(null)
chess.setCastlingRights(ours.WHITE, { [ours.KING]: true })
chess.loadPgn(chess.pgn({ newline: '\r\n', maxWidth: 80 }), { strict: false, newlineChar: '\r\n' })
chess.getComment().trim()
new Move(chess, { color: 'w', from: 100, to: 68, piece: 'p', flags: 4 }).san = 'e4'
ours.SQUARES.sort()

export class Logged extends Chess {
  override move(...args: Parameters<Theirs.Chess['move']>): Move {
    return super.move(...args)
  }

  override isDraw(): boolean {
    return super.isDraw() && this.moveNumber() > 30
  }
}

// @ts-expect-error There is no such square.
chess.get('e9')
// @ts-expect-error There is no such colour.
chess.put({ type: 'p', color: 'white' }, 'e4')
