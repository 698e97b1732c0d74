// The differences that docs/migration.md lists. Each recognises its own, and where it can, checks our answer.
import { isDeepStrictEqual as same } from 'node:util'
import { Chess as ChessJs } from 'chess.js'

const fresh = (fen) => new ChessJs(fen, { skipValidation: true })
const field = (fen, index) => fen.split(' ')[index]
const withField = (fen, index, value) => fen.split(' ').with(index, value).join(' ')
const positionOf = (fen) => fen.split(' ', 4).join(' ')
const isInvalidMove = ({ error }) => /^Invalid move/.test(error?.message)
export const READS_HISTORY = ['history', 'pgn', 'getComments', 'removeComments', 'deleteComments']

/** The FEN without the rights that its board does not bear out. */
function repaired(fen) {
  const chess = fresh(fen)
  chess.setCastlingRights('w', {})
  const square = field(fen, 3)
  const [victim, origin] = chess.turn() === 'w' ? '57' : '42'
  const pawn = chess.get(square[0] + victim)
  const holds =
    pawn?.type === 'p' && pawn.color !== chess.turn() && !chess.get(square) && !chess.get(square[0] + origin)
  return withField(withField(fen, 2, field(chess.fen(), 2)), 3, holds ? square : '-')
}

function attempt(fen, text) {
  try {
    return fresh(fen).move(text)
  } catch {
    return undefined
  }
}

function isStale(fen) {
  return repaired(fen) !== fen
}

/** Whether edits have made a move of chess.js's history illegal, or left it with stale rights. */
function isUnsound({ before, after, lan, san, flags }) {
  if (isStale(before) || isStale(after)) return true
  if (flags === '-') return fresh(before).isCheck()
  const moves = fresh(before).moves({ verbose: true, square: lan.slice(0, 2) })
  return !moves.some(
    (move) => move.lan === lan && move.san === san && move.flags === flags && move.after === after,
  )
}

/** Whether an edit between two moves still shows. chess.js plays the moves again over it. */
function hasGap(moves) {
  return moves.some((move, ply) => ply > 0 && move.before !== moves[ply - 1].after)
}

/** How many pieces could capture the waiting king. */
function kingTakers(fen) {
  const chess = fresh(fen)
  const [king] = chess.findPiece({ type: 'k', color: chess.turn() === 'w' ? 'b' : 'w' })
  return chess.attackers(king).length
}

function isThreefold(ours) {
  const fens = [...ours.history({ verbose: true }).map((move) => move.before), ours.fen()]
  return fens.filter((fen) => positionOf(fen) === positionOf(ours.fen())).length >= 3
}

/**
 * Each takes `{ method, args, junk, before, ours, theirs, past }`. `before` is the FEN before the call;
 * `ours` and `theirs` hold `chess`, the `fen` after it and a `value` or an `error`; `past` tells what the
 * sequence has done so far.
 */
export const DIFFERENCES = {
  'a bad argument': ({ junk, method, args, before, ours, theirs }) =>
    junk &&
    (theirs.error?.name === 'TypeError' ||
      ours.error?.name === 'TypeError' ||
      args.includes('constructor') ||
      (method === 'setCastlingRights' && ours.value === false)) &&
    (ours.fen === before || ours.fen === theirs.fen || method === 'remove'),

  'an empty piece filter keeps castling': ({ method, args: [options], ours, theirs }) => {
    if (method !== 'moves' || options?.piece !== '' || !ours.value) return false
    const steps = ours.value.filter((move) => !(move.san ?? move).startsWith('O-O'))
    return JSON.stringify(steps) === JSON.stringify(theirs.value)
  },

  'a Result that is none': ({ method, ours }) =>
    method === 'pgn' && !['1-0', '0-1', '1/2-1/2', '*', ''].includes(ours.chess.getHeaders().Result),

  'stale rights are dropped': ({ ours, theirs }) =>
    isStale(theirs.fen) && positionOf(ours.fen) === positionOf(repaired(theirs.fen)),

  'a FEN tag has stale rights': ({ method, theirs }) => {
    const fen = theirs.chess.getHeaders().FEN
    return method === 'loadPgn' && fen?.split(' ').length === 6 && isStale(fen)
  },

  'a move is never guessed': ({ method, args, before, ours, theirs }) => {
    if (!isInvalidMove(ours) || ours.error.message === theirs.error?.message) return false
    const text = method === 'move' ? args[0] : ours.error.message.replace('Invalid move in PGN: ', '')
    const position = method === 'move' ? before : ours.fen
    const guess = attempt(position, text)
    if (!guess) return false
    const rivals = fresh(position).moves({ verbose: true })
    const isUnnamed = guess.promotion === 'n' && !new RegExp(`${guess.to}=?n`, 'i').test(text)
    return (
      isUnnamed ||
      (!text.includes(guess.from) && rivals.some(({ from, to }) => to === guess.to && from !== guess.from))
    )
  },

  'moves of one square are disambiguated': ({ method, args: [options], before, ours }) => {
    if (method !== 'moves' || !options?.square || options.verbose) return false
    return same(
      ours.value,
      fresh(before)
        .moves({ ...options, verbose: true })
        .map((move) => move.san),
    )
  },

  'hash() depends on the position alone': ({ method, ours, past }) => {
    if (method !== 'hash' || !(past.passed || past.edited)) return false
    const forced = ours.chess.fen({ forceEnpassantSquare: true })
    return [forced, ours.fen].some((fen) => fresh(fen).hash() === ours.value)
  },

  'repetitions follow the laws': ({ method, ours, theirs, past }) => {
    if (!['isThreefoldRepetition', 'isDraw', 'isGameOver'].includes(method)) return false
    if (theirs.chess.isThreefoldRepetition() === ours.chess.isThreefoldRepetition()) return false
    return past.edited || ours.chess.isThreefoldRepetition() === isThreefold(ours.chess)
  },

  'mate outranks fifty moves': ({ method, ours, theirs }) =>
    ['isDraw', 'isDrawByFiftyMoves'].includes(method) && theirs.chess.isCheckmate() && ours.value === false,

  'perft(0) is 1': ({ method, args, ours }) =>
    method === 'perft' && Number(args[0]) === 0 && ours.value === 1,

  'the en passant square can be forced': ({ method, args, ours, theirs }) =>
    method === 'fen' && args[0]?.forceEnpassantSquare && withField(ours.value, 3, '-') === theirs.value,

  'loadPgn reads more': ({ method, args: [text], ours, theirs }) => {
    if (method !== 'loadPgn' || !theirs.error) return false
    const plain = text.replaceAll('<br>', '\n')
    if (/^Invalid move in PGN: .*[1-8NBRQ]\d+$/.test(theirs.error.message))
      return /[1-8NBRQ]\d+\./.test(plain)
    if (!theirs.error.location) return false
    const { offset } = theirs.error.location.start
    const wentOn = !ours.error?.location || ours.error.location.start.offset > offset
    return wentOn && /--|(\}|;.*\n)\s*[{;]|\[\s*\w*[\d_]|[1-8NBRQ]\d+\./.test(plain)
  },

  'counters have limits': ({ ours, theirs }) =>
    Number(field(theirs.fen, 4)) > 65535 && ours.fen === withField(theirs.fen, 4, '65535'),

  'a pawn on its last rank stays': ({ method, before, ours, theirs }) =>
    [before, ours.fen].some((fen) => /^[^/]*P|p[^/]* [wb] /.test(fen)) &&
    // chess.js moves it off the board, which throws, or at least is no stalemate.
    (theirs.error?.name === 'TypeError' || (/^is/.test(method) && ours.chess.isStalemate())),

  'a captured king is gone': ({ method, before, past, theirs }) =>
    (method === 'moves' && kingTakers(before) > 1) ||
    (method === 'perft' && kingTakers(before) > 0) ||
    // Where chess.js has lost track of a king, it disagrees with itself about the same FEN.
    past.tookKing ||
    !same(theirs.chess._kings, fresh(theirs.fen)._kings),

  'reading the history keeps edits': ({ method, before, ours, theirs, past }) =>
    past.edited &&
    READS_HISTORY.includes(method) &&
    ours.fen === before &&
    (theirs.fen !== before ||
      theirs.error !== undefined ||
      hasGap(ours.chess.history({ verbose: true })) ||
      theirs.chess.history({ verbose: true }).some(isUnsound)),

  'reading the history brings back no en passant square': ({ method, ours, theirs, past }) => {
    if (!past.replayed || !['fen', 'undo'].includes(method)) return false
    const [mine, other] = [ours, theirs].map(({ value }) => value?.before ?? value)
    return mine === withField(other, 3, '-')
  },

  'reading the history keeps an edit of the rights': ({ method, ours, theirs, past }) =>
    past.replayed &&
    method === 'undo' &&
    withField(theirs.fen, 2, field(ours.fen, 2)) === ours.fen &&
    ours.fen !== theirs.fen,

  'a piece put on an earlier en passant square stays in the history': ({ method, ours, theirs, past }) =>
    past.edited &&
    method === 'history' &&
    Array.isArray(theirs.value) &&
    theirs.value.some(({ before }, ply) => {
      const passed = before && field(before, 3)
      return passed && passed !== '-' && fresh(ours.value[ply].before).get(passed) !== undefined
    }),

  'undo brings back no pawn that was removed': ({ method, ours, theirs, past }) => {
    const passed = past.edited && method === 'undo' && field(theirs.fen, 3)
    if (!passed || passed === '-') return false
    const without = fresh(theirs.fen)
    without.remove(passed[0] + (passed[1] === '6' ? 5 : 4))
    return without.fen() === ours.fen
  },

  'undo after an edit gives a sound position': ({ method, theirs, past }) =>
    past.edited && method === 'undo' && (theirs.error !== undefined || isUnsound(theirs.value)),
}
