// The main entry's `Chess`, which adds what needs `Position` or PGN.
import { LightChess } from '../chessjs/chess.js'
import type { Ply } from '../chessjs/ply.js'
import { isChess960 } from '../core/snapshot.js'
import type { MoveCode } from '../core/types.js'
import { Position } from '../extras/position.js'
import { Game } from '../pgn/game.js'
import { parsePgn } from '../pgn/read.js'

/**
 * The `Chess` class of chess.js 1.4.0, with a way to `Position` and `Game`. docs/migration.md lists where it differs.
 *
 * @example
 * const chess = new Chess()
 * chess.move('e4')
 * chess.toGame().toPgn()
 */
export class Chess extends LightChess {
  /**
   * An independent `Position`, with the moves since the last edit as its history.
   * @throws {ChessError} if they start from a board that `Position` refuses, such as one without a king.
   */
  toPosition(): Position {
    return positionAfter(lineSinceEdit(this._state.ply()))
  }

  /**
   * An independent `Game` with the moves of `toPosition`, their comments, and the headers as its tags.
   * @throws {ChessError} as `toPosition` does.
   */
  toGame(): Game {
    const line = lineSinceEdit(this._state.ply())
    const { comments } = this._state.notes
    const game = Game.from(positionAfter(line))
    // A game writes these two from its own start.
    game.tags = new Map(Object.entries(this.getHeaders()).filter(([name]) => !/^(fen|setup)$/i.test(name)))
    let node = game.root
    for (const ply of comments.size > 0 ? line : []) {
      const comment = comments.get(ply.fen())
      if (comment !== undefined) node.comments = [comment]
      node = node.children[0]
    }
    return game
  }

  /** @internal */
  override _checkOrder(pgn: string, moveCount: number): void {
    const [game, second] = parsePgn(pgn)
    if (second) throw new Error('Invalid PGN: the text holds more than one game')
    // The reader's other refusals, of a start or a spelling that chess.js takes, say nothing about the order.
    if (game?.error?.code === 'invalid-pgn' && game.mainline().length < moveCount)
      throw new Error(`Invalid PGN: ${game.error.message}`)
  }
}

/** The position that the last edit made, or the start, and each one since. Edits that cancel out are none. */
function lineSinceEdit(last: Ply): Ply[] {
  const line = [last]
  for (let ply = last; ply.step; line.push((ply = ply.step.from))) {
    if (ply.sinceEdit === 0 && ply.step.from.after(ply.step.code)!.fen() !== ply.fen()) break
  }
  return line.reverse()
}

function positionAfter([start, ...later]: Ply[]): Position {
  const position = new Position(start.fen(), { chess960: isChess960(start.snapshot) })
  for (const { step } of later) position.make(step!.code as MoveCode, { allowNull: true })
  return position
}
