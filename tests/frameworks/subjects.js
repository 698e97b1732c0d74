// The three classes behind one interface, so that each framework meets all of them.
import { Chess, Position, parsePgn } from 'quintessence-chess'

export const ANNOTATED = '[White "Ada"] 1. e4 { [%clk 0:05:00] } e5 $1 (1... c5 {Sicilian} 2. Nf3) *'

/** The nodes from the root to the end of the main line. */
function mainNodes(game) {
  const nodes = [game.root]
  while (nodes.at(-1).children.length > 0) nodes.push(nodes.at(-1).children[0])
  return nodes
}

/** Each starts after 1. e4 e5. `readAll` makes every kind of read, and gives plain data. */
export const SUBJECTS = {
  Position: {
    create: () => new Position().after('e4').after('e5'),
    play: (position, san) => position.make(san),
    undo: (position) => position.unmake(),
    copy: (position) => position.clone(),
    fen: (position) => position.fen(),
    readAll: (position) => [
      position.fen(),
      position.setup(),
      position.board(),
      position.legalMoves().map((move) => position.describe(move)),
      position.dests(),
      position.sanHistory(),
      position.lastMove(),
      position.uciPosition(),
      position.repetitions(),
      position.outcome({ claimDraw: true, deadPosition: true }),
      position.perft(2),
      position.after(position.legalMoves()[0]).fen(),
      JSON.stringify(position),
    ],
  },
  Game: {
    create: () => parsePgn(ANNOTATED)[0],
    play: (game, san) => mainNodes(game).at(-1).add(san),
    undo: (game) => mainNodes(game).at(-1).remove(),
    copy: (game) => game.clone(),
    fen: (game) => game.end().fen(),
    readAll: (game) => [
      game.toPgn(),
      [...game.tags],
      [...game.errors],
      game.mainline(),
      game.start().fen(),
      game.end().fen(),
      Array.from(game.walk(), (node) => [
        game.nodeAt(node.path).san,
        node.position().fen(),
        [...node.comments, ...node.commentsBefore, ...node.nags],
        [node.clock, node.evaluation, node.moveNumber, node.color, node.children.length],
      ]),
      game.clone().toPgn(),
      game.subscribe(() => {})(),
      JSON.stringify(game),
    ],
  },
  Chess: {
    create() {
      const chess = new Chess()
      chess.loadPgn(ANNOTATED)
      return chess
    },
    play: (chess, san) => chess.move(san),
    undo: (chess) => chess.undo(),
    copy(chess) {
      const copy = new Chess()
      copy.loadPgn(chess.pgn())
      return copy
    },
    fen: (chess) => chess.fen(),
    readAll: (chess) => [
      chess.fen(),
      chess.board(),
      chess.hash(),
      chess.moves({ verbose: true }).map(({ san, after }) => [san, after]),
      chess.history(),
      chess.pgn(),
      chess.getHeaders(),
      chess.getComments(),
      chess.isGameOver(),
      chess.perft(2),
      chess.toPosition().fen(),
      chess.toGame().toPgn(),
    ],
  },
}

/** The start of each subject, then after 2. Nf3, then after 2... Nc6. */
export const FENS = [
  'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2',
  'rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2',
  'r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3',
]

/** The other ways to change a subject. */
export const EDITS = {
  Game: {
    add: (game) => game.nodeAt('e2e4').add('e6'),
    remove: (game) => game.nodeAt('e2e4 c7c5').remove(),
    promote: (game) => game.nodeAt('e2e4 c7c5').promote(),
    promoteToMainline: (game) => game.nodeAt('e2e4 c7c5 g1f3').promoteToMainline(),
    clock: (game) => (game.root.children[0].clock = 1),
    comments: (game) => (game.root.children[0].comments = ['Best']),
    'comments, in place': (game) => game.root.children[0].comments.push('Best'),
    'a node that walk() gave': (game) => ([...game.walk()][0].nags = [3]),
    'a node that add() gave': (game) => (game.root.add('e4').nags = [3]),
    tags: (game) => (game.tags = new Map([['White', 'Bo']])),
    'tags, in place': (game) => game.tags.set('White', 'Bo'),
    merge(game) {
      const other = game.clone()
      other.root.add('d4').add('d5')
      game.merge(other)
    },
  },
  Chess: {
    put: (chess) => chess.put({ type: 'n', color: 'w' }, 'd5'),
    remove: (chess) => chess.remove('h1'),
    setTurn: (chess) => chess.setTurn('b'),
    setCastlingRights: (chess) => chess.setCastlingRights('w', { k: false, q: false }),
    load: (chess) => chess.load(FENS[2]),
    loadPgn: (chess) => chess.loadPgn('[White "Bo"] 1. d4 {Solid} d5 2. c4'),
    reset: (chess) => chess.reset(),
    clear: (chess) => chess.clear(),
    setHeader: (chess) => chess.setHeader('Black', 'Bo'),
    removeHeader: (chess) => chess.removeHeader('White'),
    setComment: (chess) => chess.setComment('Open'),
    removeComments: (chess) => chess.removeComments(),
  },
}

/** A text in which each of those edits shows. */
export const SHOWN = { Game: (game) => game.toPgn(), Chess: (chess) => chess.fen() + chess.pgn() }
