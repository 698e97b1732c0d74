/** The entry under test. light.test.js runs the other files again with `/chess`. */
export const ENTRY = process.env.COMPAT_ENTRY ?? 'quintessence-chess'
export const ours = await import(ENTRY)
export const { Chess, Move, validateFen } = ours

/** A game with some moves made, given with spaces between them. */
export function played(moves, fen, options) {
  const chess = new Chess(fen, options)
  for (const move of moves.split(' ')) chess.move(move)
  return chess
}

export function loaded(pgn, options) {
  const chess = new Chess()
  chess.loadPgn(pgn, options)
  return chess
}

export const edited = (fen) => new Chess(fen, { skipValidation: true })

/** What follows the tags in a game's PGN. */
export const movetext = (chess, options) => chess.pgn(options).split('\n\n')[1]
