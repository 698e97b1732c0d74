// Seeded random calls on a `Chess`, with bad arguments among them.
import { DEFAULT_POSITION, SQUARES } from 'chess.js'

const FENS = [
  DEFAULT_POSITION,
  'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
  '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1',
  'r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1',
  'rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8',
  'rnbqkbnr/ppp1p1pp/8/3pPp2/8/8/PPPP1PPP/RNBQKBNR w KQkq f6 0 3',
  'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1',
  'r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R b KQkq - 5 40',
  '7k/3R4/3p2Q1/6Q1/2N1N3/8/8/3R3K w - - 97 80',
  'k7/8/K7/8/3n3n/5R2/3n4/8 b - - 0 1',
  '4k3/8/8/2b5/8/8/3BN3/4K3 w - - 90 70',
  '7k/8/8/p7/P7/8/8/K7 w - - 0 1',
  '4k3/pppppppp/8/P1P1P1P1/1p1p1p1p/8/PPPPPPPP/4K3 w - - 0 1',
  '4k3/8/8/8/8/8/4R3/4K3 w - - 0 1',
  '4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1',
]
const EDITED_FENS = [
  '8/8/3n4/8/3R4/8/1b4P1/8 w - - 0 1',
  '8/8/8/8/3k4/3K4/8/KN5k b',
  'r7/8/8/8/8/8/8/1P2K2R w K',
]
const JUNK = [undefined, null, '', 'x', 'e9', 'E2', 'constructor', '\ud800', 0, -1, 1.5, NaN, true, {}, []]
const TAGS = ['Event', 'White', 'Result', 'ECO', 'Annotator', 'SetUp', 'Custom', 'Other']
const VALUES = ['A', 'two words', '', '1-0', '*', '1', 'é']
const COMMENTS = [
  'good',
  '',
  ' padded ',
  'a {b} c',
  'several words to  wrap, in a long line',
  'two\nlines',
  '; $1 (x)',
]
const PGN_BITS = [...'{}()[]";.$!?+#=-*x19eNO \n', '1-0', '$1', '{c}', '(e4)', '1.', ' ... ', ';c\n', '\x01']

export class Calls {
  constructor(seed) {
    this.state = seed
  }

  /** A whole number below `limit`, from a 32-bit SplitMix. */
  below(limit) {
    let bits = (this.state = (this.state + 0x9e3779b9) | 0)
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad)
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
    return ((bits ^ (bits >>> 15)) >>> 0) % limit
  }

  pick(items) {
    return items[this.below(items.length)]
  }

  oneIn(count) {
    return this.below(count) === 0
  }

  /** Mostly `value`, and now and then junk, which is noted. */
  or(value) {
    if (!this.oneIn(25)) return value
    this.usedJunk = true
    return this.pick(JUNK)
  }

  /** `text` with up to two pieces put in, cut out or swapped. */
  spoiled(text, bits) {
    for (let edits = 1 + this.below(2); edits > 0; edits--) {
      const at = this.below(text.length + 1)
      text = text.slice(0, at) + (this.oneIn(3) ? '' : this.pick(bits)) + text.slice(at + this.below(2))
    }
    return text
  }

  fen(chess) {
    const fen = this.oneIn(5) ? chess.fen() : this.pick(FENS)
    if (this.oneIn(6)) return fen.split(' ', 1 + this.below(5)).join(' ')
    return this.oneIn(3) ? this.spoiledFen(fen, [...'pPkKqQrx/ -0189e36wb']) : fen
  }

  /** It has no file letter among its rights, as chess.js cannot judge Chess960. */
  spoiledFen(fen, bits) {
    return this.spoiled(fen, bits).replace(/(?<=^\S*\s+\S+\s+)\S+/, (rights) =>
      rights.replace(/[a-h]/gi, 'x'),
    )
  }

  /** One of the ways to write `move`, right or wrong. */
  spelling(move) {
    const { san, lan, from, to, piece, promotion = '' } = move
    const letter = piece.toUpperCase()
    if (this.oneIn(2)) return san
    if (this.oneIn(5)) return this.spoiled(this.pick([san, lan]), [...'abeh148NBQKnbqPO0x-=+#!? '])
    return this.pick([
      lan,
      from + to,
      `${from}-${to}${promotion.toUpperCase()}`,
      `${letter}${from}x${to}${promotion}`,
      `${piece}${from}${to}`,
      `${letter}${from[0]}${to}`,
      `${letter}${from[1]}${to}`,
      letter + to,
      san.replace(/[x=+#]/g, ''),
      san.replaceAll('O', '0'),
      san.toLowerCase(),
      san + this.pick(['!', '?!', '+', '#']),
    ])
  }

  move(chess) {
    const moves = chess.moves({ verbose: true })
    if (moves.length === 0 || this.oneIn(60)) return this.pick([null, '--', 'e4'])
    // Going back and forth brings repetitions, and the rare kinds of move need help too.
    const earlier = chess.history({ verbose: true }).at(-2)
    const back = moves.find(({ from, to }) => from === earlier?.to && to === earlier.from)
    const rare = moves.filter(({ flags }) => /[ebkqp]/.test(flags))
    const move = (this.shuffles && back) || (this.oneIn(3) && this.pick(rare)) || this.pick(moves)
    if (!this.oneIn(4)) return this.or(this.spelling(move))
    const to = this.oneIn(8) ? this.pick(SQUARES) : move.to
    return { from: this.or(move.from), to, promotion: this.or(this.pick([move.promotion, 'q', 'n'])) }
  }

  pgn(chess) {
    let text = chess.pgn({ maxWidth: this.pick([0, 0, 40]) })
    if (this.oneIn(2)) text = text.replace(/^\[[^]*?\[Result ".*"\]\n/, '')
    if (this.oneIn(3)) {
      const asides = ['!', '?! $4', ' {a\nb}', ' ; c\n', ' (1. Zz ({x} d4) 1... e5 $2)', ' ()(a4)', '']
      text = text.replace(/(?<= \w+\d[+#]?)(?= )/g, () => (this.oneIn(4) ? this.pick(asides) : ''))
    }
    return this.oneIn(2) ? this.spoiled(text, PGN_BITS) : text
  }

  /** The next call, as `[method, ...arguments]`. `chess` is only read. */
  next(chess) {
    this.usedJunk = false
    const square = () => this.or(this.pick(SQUARES))
    const color = () => this.or(this.pick(['w', 'b']))
    const type = () => this.or(this.pick([...'pnbrqk']))
    const piece = () => this.or({ type: type(), color: color() })
    const flag = () => this.pick([true, false, undefined])
    const maybe = (make) => (this.oneIn(2) ? make() : undefined)
    const tag = () => [this.or(this.pick(TAGS)), this.or(this.pick(VALUES))]

    if (this.below(100) < 40) return ['move', this.move(chess), this.oneIn(5) ? { strict: true } : undefined]
    if (this.edits && this.oneIn(5)) {
      return this.pick([
        () => ['put', piece(), square()],
        () => ['put', piece(), square()],
        () => ['remove', square()],
        () => ['remove', square()],
        () => ['setCastlingRights', color(), this.or({ k: flag(), q: flag() })],
        () => (this.oneIn(4) ? ['clear', { preserveHeaders: flag() }] : ['undo']),
        () =>
          this.oneIn(4) ? ['load', this.pick(EDITED_FENS), { skipValidation: true }] : ['setTurn', color()],
      ])()
    }
    if (this.oneIn(20)) {
      return this.pick([
        () => ['load', this.or(this.fen(chess)), { preserveHeaders: flag() }],
        () => ['loadPgn', this.or(this.pgn(chess)), { strict: flag() }],
        () => ['loadPgn', this.pgn(chess).replaceAll('\n', '<br>'), { newlineChar: '<br ?/?>' }],
        () => (this.oneIn(4) ? ['reset'] : ['undo']),
      ])()
    }
    return this.pick([
      () => ['undo'],
      () => ['moves'],
      () => ['moves', this.or({ verbose: this.oneIn(3), square: maybe(square), piece: maybe(type) })],
      () => ['history', maybe(() => ({ verbose: flag() }))],
      () => ['fen', this.or({ forceEnpassantSquare: flag() })],
      () => ['hash'],
      () => [this.pick(['ascii', 'board', 'turn', 'moveNumber', 'getHeaders'])],
      () => [this.pick(['isCheck', 'inCheck', 'isCheckmate', 'isStalemate', 'isInsufficientMaterial'])],
      () => [this.pick(['isThreefoldRepetition', 'isDrawByFiftyMoves', 'isDraw', 'isGameOver'])],
      () => [this.pick(['get', 'squareColor', 'attackers']), square()],
      () => [this.pick(['attackers', 'isAttacked']), square(), color()],
      () => (this.oneIn(2) ? ['findPiece', piece()] : ['getCastlingRights', color()]),
      () => ['perft', this.or(this.pick([0, 1, 1, 1, 2]))],
      () => ['pgn', maybe(() => ({ newline: maybe(() => '<br>'), maxWidth: this.or(this.below(50)) }))],
      () => [this.pick(['setHeader', 'header', 'removeHeader']), ...tag()],
      () => ['setComment', this.or(this.pick(COMMENTS))],
      () => [this.pick(['getComment', 'getComments', 'getComment', 'removeComment', 'deleteComment'])],
      () => (this.oneIn(4) ? [this.pick(['removeComments', 'deleteComments'])] : ['getComments']),
    ])()
  }

  /** Chooses what kind of sequence comes next, and returns its first FEN. */
  begin() {
    this.edits = this.oneIn(3)
    this.shuffles = this.oneIn(4)
    return this.pick(FENS)
  }
}
