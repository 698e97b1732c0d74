// Whole jobs on a database of games: listing main lines and keys, walking trees, and writing the games back.
import { makePgn, parseComment, parsePgn as chessopsParsePgn, startingPosition, walk } from 'chessops/pgn'
import { Game, parsePgn } from 'quintessence-chess'
import { loadPeers } from '../lib/peers.js'
import { digest, fastest, kept, race, sum } from '../lib/race.js'
import { isWanted, speedRow } from '../lib/rows.js'
import { moveOf } from '../lib/samples.js'

/** @import { Host, Result, Row } from '../lib/types.ts' */

/**
 * The jobs against pgn-reader. We time `list` on each game. The peer's export must give what `answer` makes of our games.
 * @type {{ name: string, method: string, list(game: Game): ArrayLike<unknown>, theirs: 'list_moves' | 'list_keys', answer(games: Game[]): number | bigint }[]}
 */
const LISTS = [
  {
    name: 'main lines',
    method: 'mainline',
    list: (game) => game.mainline(),
    theirs: 'list_moves',
    answer: pliesOf,
  },
  {
    name: 'keys of every position',
    method: 'keys',
    list: (game) => game.keys(),
    theirs: 'list_keys',
    answer: (games) =>
      BigInt.asIntN(
        64,
        games.flatMap((game) => [...game.keys()]).reduce((a, b) => a + b),
      ),
  },
]

/**
 * The jobs against chessops. Each gives a list of texts, and `meaning` is what must agree between two lists.
 * @type {{ name: string, needsComments?: boolean, ours(pgn: string): string[], theirs(pgn: string): string[], meaning(texts: string[]): string }[]}
 */
const JOBS = [
  {
    name: 'walking every tree',
    ours: sans,
    theirs: chessopsSans,
    // chessops keeps each move as it was typed, and databases write a mate as a check.
    meaning: (sans) => sans.join().replaceAll('#', '+'),
  },
  {
    name: 'writing back',
    ours: (pgn) => parsePgn(pgn).map((game) => game.toPgn()),
    theirs: (pgn) => chessopsParsePgn(pgn).map(makePgn),
    meaning: contents,
  },
  {
    name: 'editing and writing back',
    ours: (pgn) =>
      parsePgn(pgn).map((game) => {
        game.root.comments = ['Seen']
        return game.toPgn()
      }),
    theirs: (pgn) => chessopsParsePgn(pgn).map((game) => makePgn({ ...game, comments: ['Seen'] })),
    meaning: contents,
  },
  { name: 'reading each clock', needsComments: true, ours: clocks, theirs: chessopsClocks, meaning: String },
]

/**
 * @param {Host} host
 * @returns {Promise<Result>}
 */
export async function measure(host) {
  const rows = []
  for (const kind of ['plain', 'commented']) {
    const bytes = await host.read(`${kind}.pgn`)
    const plies = pliesOf(parsePgn(bytes))
    for (const job of LISTS.filter(({ method }) => method in Game.prototype)) {
      const work = `${job.name}, ${kind} games`
      if (isWanted(host, work, 'pgn-reader')) rows.push(await raceLists(host, work, job, bytes, plies))
    }

    const pgn = new TextDecoder().decode(bytes)
    for (const job of JOBS.filter(({ needsComments }) => kind === 'commented' || !needsComments)) {
      const work = `${job.name}, ${kind} games`
      if (isWanted(host, work, 'chessops')) rows.push(await raceJob(host, work, job, pgn, plies))
    }
  }
  return { rows }
}

/**
 * @param {Host} host
 * @param {string} work
 * @param {(typeof LISTS)[number]} job
 * @param {Uint8Array} bytes
 * @param {number} size
 * @returns {Promise<Row>}
 */
async function raceLists(host, work, { list, theirs, answer }, bytes, size) {
  const builds = await loadPeers(host)
  const expected = answer(parsePgn(bytes))
  /** @param {(typeof builds)[number]} build */
  const peer = (build) => ({ size, expected, run: () => build(bytes)[theirs]() })
  const run = () => sum(parsePgn(bytes), (game) => (kept.result = list(game)).length)
  const rate = await race(
    { ours: { size, expected: run(), run }, 'pgn-reader': peer(await fastest(builds, peer)) },
    host.rounds,
  )
  return speedRow(work, 'M plies/s', rate.ours, 'pgn-reader', rate['pgn-reader'])
}

/**
 * @param {Host} host
 * @param {string} work
 * @param {(typeof JOBS)[number]} job
 * @param {string} pgn
 * @param {number} size
 * @returns {Promise<Row>}
 */
async function raceJob(host, work, { ours, theirs, meaning }, pgn, size) {
  /** @param {(pgn: string) => string[]} job */
  const enter = (job) => {
    const texts = job(pgn)
    return { size, expected: sum(texts, digest), run: () => sum(job(pgn), digest), answer: meaning(texts) }
  }
  const contenders = { ours: enter(ours), chessops: enter(theirs) }
  if (contenders.ours.answer !== contenders.chessops.answer) {
    throw new Error(`chessops differs from us in ${work}.`)
  }
  const rate = await race(contenders, host.rounds)
  return speedRow(work, 'M plies/s', rate.ours, 'chessops', rate.chessops)
}

/** @param {Game[]} games */
function pliesOf(games) {
  return sum(games, (game) => game.mainline().length)
}

/**
 * The SAN of every node, in the order of chessops's `walk`.
 * @param {string} pgn
 */
function sans(pgn) {
  const all = []
  for (const game of parsePgn(pgn)) {
    const stack = [game.root]
    for (let node = stack.pop(); node; node = stack.pop()) {
      for (const child of node.children) {
        all.push(/** @type {string} */ (child.san))
        stack.push(child)
      }
    }
  }
  return all
}

/**
 * chessops checks a move only when it is asked to play it.
 * @param {string} pgn
 */
function chessopsSans(pgn) {
  /** @type {string[]} */
  const all = []
  for (const game of chessopsParsePgn(pgn)) {
    walk(game.moves, startingPosition(game.headers).unwrap(), (position, { san }) => {
      position.play(moveOf(position, san))
      all.push(san)
    })
  }
  return all
}

/** @param {string} pgn */
function clocks(pgn) {
  const all = []
  for (const game of parsePgn(pgn)) {
    for (let node = game.root.children[0]; node; node = node.children[0]) all.push(String(node.clock))
  }
  return all
}

/** @param {string} pgn */
function chessopsClocks(pgn) {
  const all = []
  for (const game of chessopsParsePgn(pgn)) {
    for (const { comments = [] } of game.moves.mainline())
      all.push(String(parseComment(comments.join(' ')).clock))
  }
  return all
}

/**
 * The tags, moves and notes of written games, whatever their order of tags and their line breaks.
 * @param {string[]} games
 */
function contents(games) {
  const read = chessopsParsePgn(games.join('\n'))
  const texts = read.map((game) => makePgn({ ...game, headers: new Map([...game.headers].sort()) }))
  return texts.join('').replace(/\s+/g, ' ').replaceAll('#', '+')
}
