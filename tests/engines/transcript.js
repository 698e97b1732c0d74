// Runs in each engine, so it refers to nothing outside itself.

/** Every kind of text that the package writes, for some PGN files given as arrays of bytes. */
export function transcript({ Chess, Game, Position, parsePgn }, files) {
  const attempt = (action) => {
    try {
      return action() ?? null
    } catch (error) {
      return String(error)
    }
  }

  function ofGame(game) {
    const ofEnd = (end) => [
      end.fen(),
      end.sanHistory(),
      end.ascii(),
      end.outcome(),
      String(end.polyglotKey()),
    ]
    return {
      errors: game.errors.map(String),
      pgn: attempt(() => game.toPgn({ partial: true })),
      bare: attempt(() => game.toPgn({ partial: true, comments: false, variations: false })),
      notes: Array.from(game.walk(), (node) => [
        node.path,
        node.comments,
        node.clock,
        node.evaluation,
        node.arrows,
      ]),
      json: JSON.stringify(game),
      end: attempt(() => ofEnd(game.end())),
    }
  }

  /** A game whose comments and commands end at every column, so that each way to wrap them is taken. */
  function annotated() {
    const game = new Game()
    const position = new Position()
    let node = game.root
    for (let ply = 0; ply < 90 && !position.outcome(); ply++) {
      const moves = position.legalMoves().sort((a, b) => a - b)
      node = node.add(position.make(moves[(ply * 7) % moves.length]))
      node.comments.push(`${'x'.repeat(ply)} é 好 𝄞 a } b\u00a0c\td\n\n% e [f] ${'so on '.repeat(ply % 20)}`)
      node.clock = ply * 61.25
      node.evaluation = { pawns: (ply - 40) / 7, depth: ply }
      node.arrows = [{ from: 'a1', to: 'h8', color: 'green' }]
    }
    return game
  }

  function ofChess(pgn) {
    const chess = new Chess()
    chess.loadPgn(pgn)
    return [chess.pgn(), chess.pgn({ maxWidth: 30 }), chess.hash(), chess.moves(), chess.getComments()]
  }

  const games = [annotated(), ...files.flatMap((bytes) => parsePgn(Uint8Array.from(bytes)))]
  return games.map((game) => ({ ...ofGame(game), chess: attempt(() => ofChess(game.toPgn())) }))
}
