// The differences that docs/migration.md lists. Each knows its own case, and what our outcome must be there.
import { Chess as ChessJs } from 'chess.js'
import { READS_HISTORY, outcome, shown } from './duel.js'
import { Mended, PASS, changesBoard, copyOf, field, withField } from './oracle.js'

const RESULTS = ['1-0', '0-1', '1/2-1/2', '*']
const DRAWS = ['isDraw', 'isGameOver']
const GENERATES_MOVES = ['move', 'moves', 'perft', 'isCheckmate', 'isStalemate', ...DRAWS]

const plain = (fen) => new ChessJs(fen, { skipValidation: true })
const isStale = (fen) => plain(fen).fen() !== new Mended(fen).fen()
const asked = ({ method }, ...methods) => methods.includes(method)

/** The outcome of a call on a chess.js whose rules are mended. */
function mended({ method, args, before, past }) {
  const chess = new Mended(withField(before.fen, 3, past.passed))
  chess._header = { ...chess._header, SetUp: null, FEN: null, ...before.headers }
  chess.isThreefoldRepetition = () => past.count(before.fen) >= 3
  const result = outcome(chess, method, args)
  const isLoaded = method.startsWith('load') && result.error?.name !== 'SyntaxError'
  return isLoaded ? result : { ...result, headers: before.headers }
}

function lacksKing(fen) {
  return !/K/.test(field(fen, 0)) || !/k/.test(field(fen, 0))
}

function canTakeKing(fen) {
  const chess = plain(fen)
  const [king] = chess.findPiece({ type: 'k', color: chess.turn() === 'w' ? 'b' : 'w' })
  return king !== undefined && chess.isAttacked(king, chess.turn())
}

const COMMENT = String.raw`\{[^}]*\}|;[^\r\n]*`
const PASSING = '--(?![-=+#a-zA-Z])'
/** Tokens that chess.js cannot read, and the others that may hold their look-alikes. */
const TOKENS = [
  String.raw`(?<open>\[\s*)(?<name>[\w+#=:-]+)(?<rest>\s*"[^"]*"\s*\])`,
  String.raw`(?<comment>${COMMENT})(?<more>(?:\s*(?:${COMMENT}))*)`,
  String.raw`(?<move>[NBRQK]?[a-h]?[1-8]?x?[a-h][1-8](?:=[NBRQ])?|--)(?<joinedNumber>\d+)(?=\.)`,
  `(?<pass>${PASSING})`,
  '[a-zA-Z][a-zA-Z1-8=-]*',
]

/** A PGN in the spellings that chess.js reads, with every character in its place, and its tags' true names. */
function respelled(pgn) {
  const blank = (text) => text.replace(/[^\r\n]/g, ' ')
  const names = new Map()
  const text = pgn.replace(new RegExp(TOKENS.join('|'), 'g'), (whole, ...details) => {
    const { open, name, rest, comment, more, move, joinedNumber, pass } = details.at(-1)
    if (comment) return comment + blank(more)
    if (move) return move.replace('--', PASS) + blank(joinedNumber)
    if (!name) return pass ? PASS : whole
    const letters = name.replace(/[^a-z]/gi, 'Z')
    names.set(letters, name)
    return open + letters + rest
  })
  return { text, names }
}

const safeName = (name) => name.replace(/[^\w+#=:-]|^$/g, '_')
const safeValue = (value) => `${value}`.replace(/["\\]/g, '\\$&').replace(/[\r\n]+/g, ' ')
const safeComment = (comment) =>
  (/\[\s*\w/.test(comment) ? comment.replaceAll('{', '[') : comment).replaceAll('}', ']')
const marker = ({ Result }) => (RESULTS.includes(Result) ? Result : '*')

function tagPairs(headers, newline) {
  const written = Object.entries(headers).filter(([, value]) => value)
  return written.map(([name, value]) => `[${safeName(name)} "${safeValue(value)}"]${newline}`).join('')
}

/** chess.js's PGN of the game, with its text made safe. */
function safePgn({ before, comments, chess }, options) {
  const tagless = copyOf(chess)
  tagless._header = { Result: marker(before.headers) }
  tagless._comments = Object.fromEntries(
    Object.entries(comments).map(([fen, text]) => [fen, safeComment(text)]),
  )
  const newline = options?.newline ?? '\n'
  return (
    tagPairs(before.headers, newline) + tagless.pgn(options).slice(tagPairs(tagless._header, newline).length)
  )
}

function verboseOrSan({ before }, options) {
  const moves = new Mended(before.fen).moves({ ...options, verbose: true })
  return options.verbose ? moves : moves.map(({ san }) => san)
}

/** What reading the history should give. A PGN is compared without its layout, which edits do not bear on. */
function readBack({ method, args: [options], before, comments, past, ours }) {
  const moves = past.history(before.fen)
  if (method === 'history') return options?.verbose ? moves : moves.map(({ san }) => san)
  const fens = [...moves.map((move) => move.before), before.fen]
  if (method !== 'pgn') {
    return [...new Set(fens)].filter((fen) => fen in comments).map((fen) => ({ fen, comment: comments[fen] }))
  }
  const [first, ...notes] = fens.map((fen) => (fen in comments ? `{${safeComment(comments[fen])}}` : ''))
  const words = moves.map(({ color, san, before }, ply) => {
    const number = color === 'w' ? `${field(before, 5)}.` : ply === 0 ? `${field(before, 5)}....` : ''
    return number + san + notes[ply]
  })
  const text = tagPairs(before.headers, '') + first + words.join('') + marker(before.headers)
  const squeezed = (pgn) => pgn?.replace(/\s|<br>/g, '')
  return squeezed(ours.value) === squeezed(text) ? ours.value : text
}

/**
 * Each takes what `Duel.call` returns. Outside its case it returns nothing. Inside, it returns the parts of
 * our outcome that differ from chess.js's.
 */
export const DIFFERENCES = {
  'a bad argument is refused in another way': ({ junk, method, args, before, ours, theirs }) => {
    const isOdd =
      theirs.error?.name === 'TypeError' ||
      args.includes('constructor') ||
      ['put', 'setCastlingRights', 'loadPgn'].includes(method)
    if (!junk || !isOdd) return
    const refusal = {
      put: false,
      removeHeader: false,
      setCastlingRights: false,
      isAttacked: false,
      squareColor: null,
    }[method]
    const value = ['attackers', 'findPiece'].includes(method) ? [] : refusal
    const error = /^(TypeError|Error: Invalid move:)/.test(ours.error) ? ours.error : undefined
    return { ...before, error, value: error ? undefined : value }
  },

  'an empty piece filter keeps castling': (call) =>
    asked(call, 'moves') &&
    call.args[0]?.piece === '' && {
      value: verboseOrSan(call, { ...call.args[0], piece: undefined }),
    },

  'moves of one square are disambiguated': (call) =>
    asked(call, 'moves') &&
    call.args[0]?.square &&
    !call.args[0].verbose && { value: verboseOrSan(call, call.args[0]), error: undefined },

  'text stays text in pgn()': (call) =>
    asked(call, 'pgn') && !call.past.edited && { value: safePgn(call, call.args[0]), error: undefined },

  'wrapping joins no two words': (call) => {
    if (!asked(call, 'pgn') || call.past.edited) return
    const words = (pgn) => pgn?.split(/(?:\s|<br>)+/).join(' ')
    const expected = words(safePgn(call, { ...call.args[0], maxWidth: 0 }))
    const isJoined = words(safePgn(call, call.args[0])) !== expected
    return isJoined && words(call.ours.value) === expected && { value: call.ours.value, error: undefined }
  },

  'an edit that changes no square keeps en passant': (call) => {
    if (!asked(call, 'put', 'remove') || changesBoard(call)) return
    const { fen, headers } = call.before
    const FEN = headers.FEN && call.past.steps.length === 0 ? fen : headers.FEN
    return { fen, headers: { ...headers, ...(FEN && { FEN }) } }
  },

  'castling rights may be file letters': (call) => {
    const [fen, options] = call.args
    if (!asked(call, 'load') || !/[ah]/i.test(`${field(`${fen}`, 2) ?? ''}`)) return
    const sides = field(fen, 2).replace(/[AHah]/g, (file) => ({ A: 'Q', H: 'K', a: 'q', h: 'k' })[file])
    const result = mended({ ...call, args: [withField(fen, 2, sides), options] })
    return !result.error && { ...result, headers: { ...result.headers, SetUp: '1', FEN: fen } }
  },

  'stale rights are dropped': (call) =>
    asked(call, 'load') && isStale(call.theirs.fen) && { fen: new Mended(call.theirs.fen).fen() },

  'a FEN tag has stale rights': (call) =>
    asked(call, 'loadPgn') && isStale(call.chess.getHeaders().FEN ?? call.theirs.fen) && mended(call),

  'a move is never guessed': (call) =>
    asked(call, 'move', 'loadPgn') && /^Invalid move/.test(call.ours.error?.message) && mended(call),

  'hash() depends on the position alone': ({ method, before, past }) => {
    if (method !== 'hash' || !(past.hasPassedTurn || past.edited)) return
    const chess = plain(before.fen)
    const rank = chess.turn() === 'w' ? 5 : 4
    const isReady = chess
      .findPiece({ type: 'p', color: chess.turn() })
      .some((pawn) => +pawn[1] === rank && Math.abs(pawn.charCodeAt(0) - past.passed.charCodeAt(0)) === 1)
    return {
      value: plain(withField(before.fen, 3, isReady || !past.steps.length ? past.passed : '-')).hash(),
    }
  },

  'repetitions follow the laws': (call) =>
    asked(call, 'isThreefoldRepetition', ...DRAWS) &&
    call.chess.isThreefoldRepetition() !== call.past.count(call.before.fen) >= 3 &&
    mended(call),

  'mate outranks fifty moves': (call) =>
    asked(call, 'isDraw', 'isDrawByFiftyMoves') &&
    +field(call.before.fen, 4) >= 100 &&
    new Mended(call.before.fen).isCheckmate() &&
    mended(call),

  'perft(0) is 1': ({ method, args: [depth], before }) =>
    method === 'perft' && Number(depth) === 0 && { ...before, value: 1, error: undefined },

  'the en passant square can be forced': ({ method, args, past, theirs }) =>
    method === 'fen' && args[0]?.forceEnpassantSquare && { value: withField(theirs.value, 3, past.passed) },

  'loadPgn reads more': (call) => {
    if (!asked(call, 'loadPgn') || !call.theirs.error || typeof call.args[0] !== 'string') return
    const [pgn, { strict, newlineChar } = {}] = call.args
    const { text, names } = respelled(newlineChar ? pgn.replace(new RegExp(newlineChar, 'g'), '\n') : pgn)
    const { error, fen, headers } = mended({ ...call, args: [text, { strict }] })
    if (error) error.message = error.message.replace(PASS, '--')
    const named = Object.entries(headers).map(([name, value]) => [names.get(name) ?? name, value])
    return { error, fen, headers: Object.fromEntries(named) }
  },

  'loadPgn reads no second game into the first': ({ method, args: [pgn], before }) =>
    method === 'loadPgn' &&
    /\b([2-9]|\d\d+)\.[^]*(\n|<br>)\s*1\./.test(pgn) && {
      ...before,
      error: new Error('Invalid PGN: the text holds more than one game'),
    },

  'loadPgn takes no result for castling': ({ method, args: [pgn, options], ...call }) =>
    method === 'loadPgn' &&
    /\[Result "0-0"\][^]*[^.] 0-0$/.test(pgn) &&
    mended({ ...call, method, args: [pgn.slice(0, -'0-0'.length), options] }),

  'counters have limits': ({ theirs }) =>
    +field(theirs.fen, 4) > 65535 && { fen: withField(theirs.fen, 4, '65535') },

  'a pawn on its last rank stays': (call) =>
    asked(call, ...GENERATES_MOVES) && /^[^/]*P|p[^/]* [wb] /.test(call.before.fen) && mended(call),

  'a captured king is gone': (call) =>
    asked(call, ...GENERATES_MOVES, 'isCheck', 'inCheck', 'setTurn', 'put') &&
    (lacksKing(call.before.fen) || canTakeKing(call.before.fen)) &&
    mended(call),

  'reading the history keeps edits': (call) =>
    call.past.edited &&
    asked(call, ...READS_HISTORY) && { ...call.before, value: readBack(call), error: undefined },

  'undo keeps edits, and gives a sound position': ({ method, before, past }) => {
    if (method !== 'undo' || !past.edited || past.steps.length === 0) return
    const value = past.history(before.fen).at(-1)
    return { value, fen: value.before, error: undefined }
  },
}

/** The name of the difference that explains the whole of our outcome. */
export function excuseFor(call) {
  return Object.keys(DIFFERENCES).find((name) => {
    const expected = DIFFERENCES[name](call)
    return expected && shown({ ...call.theirs, ...expected }) === shown(call.ours)
  })
}
