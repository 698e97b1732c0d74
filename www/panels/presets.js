/** Positions that make a move generator work. */
export const PRESETS = [
  {
    name: 'Double check',
    link: 'moves=e4,c6,d4,d5,Nc3,dxe4,Nxe4,Nf6,Qd3,e5,dxe5,Qa5,Bd2,Qxe5,O-O-O,Nxe4,Qd8,Kxd8,Bg5',
    caption: 'Réti–Tartakower, 1910. No move blocks or takes two checkers, so only king moves are generated.',
  },
  {
    name: 'Pinned en passant',
    link: 'fen=7b/3p3k/8/4P3/8/8/1K6/8 b - - 0 1&moves=d5',
    caption: 'Try taking en passant on d6. The pawn would leave the bishop’s line to the king.',
  },
  {
    name: 'Four pins',
    link: 'fen=4r2k/8/8/b7/7q/2N5/4RP2/r1B1K3 w - - 0 1',
    caption: 'A pinned piece may move only along its pin. Of these four, only the rook can.',
  },
  {
    name: '218 moves',
    link: 'fen=R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1',
    caption: 'Nenad Petrović, 1964. The most moves known in a position that a game can reach.',
  },
]
