// Whole jobs on a database of games: listing main lines, walking trees, and writing the games back.
import { makePgn, parseComment, parsePgn as chessopsParsePgn, startingPosition, walk } from 'chessops/pgn'
import { parsePgn } from 'quintessence-chess'
import { loadPeers } from '../lib/peers.js'
import { digest, fastest, kept, race, sum } from '../lib/race.js'
import { isWanted, speedRow } from '../lib/rows.js'
import { moveOf, splitGames } from '../lib/samples.js'

/** @import { Host, Result, Row } from '../lib/types.ts' */

/** Against chessops, both sides read this many games, unless a job takes the whole file. */
const EXCERPT_GAMES = 250

/** chessops keeps each move as it was typed, and databases write a mate as a check. */
const WALKING = {
  ours: sans,
  theirs: chessopsSans,
  meaning: (/** @type {string[]} */ sans) => sans.join().replaceAll('#', '+'),
}

/**
 * The jobs against chessops. Each gives a list of texts, and `meaning` is what must agree between two lists.
 * @type {{ name: string, needsComments?: boolean, takesWholeFile?: boolean, ours(pgn: string): string[], theirs(pgn: string): string[], meaning(texts: string[]): string }[]}
 */
const JOBS = [
  { name: `walking ${EXCERPT_GAMES} trees`, ...WALKING },
  { name: 'walking all trees', takesWholeFile: true, ...WALKING },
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
    const work = `main lines, ${kind} games`
    if (isWanted(host, work, 'pgn-reader')) rows.push(await raceMainLines(host, work, bytes))

    const whole = new TextDecoder().decode(bytes)
    const excerpt = splitGames(whole).slice(0, EXCERPT_GAMES).join('')
    for (const job of JOBS.filter(({ needsComments }) => kind === 'commented' || !needsComments)) {
      const work = `${job.name}, ${kind} games`
      const pgn = job.takesWholeFile ? whole : excerpt
      if (isWanted(host, work, 'chessops')) rows.push(await raceJob(host, work, job, pgn))
    }
  }
  return { rows }
}

/**
 * @param {Host} host
 * @param {string} work
 * @param {Uint8Array} bytes
 * @returns {Promise<Row>}
 */
async function raceMainLines(host, work, bytes) {
  const peers = await loadPeers(host)
  const plies = peers[0](bytes).count_plies()
  /** @param {() => number} run */
  const reading = (run) => ({ size: plies, expected: plies, run })
  const peer = await fastest(peers, (peer) => reading(() => peer(bytes).count_plies()))
  const rate = await race(
    {
      ours: reading(() => sum(parsePgn(bytes), (game) => (kept.result = game.mainline()).length)),
      'pgn-reader': reading(() => peer(bytes).count_plies()),
    },
    host.rounds,
  )
  return speedRow(work, 'M plies/s', rate.ours, 'pgn-reader', rate['pgn-reader'])
}

/**
 * @param {Host} host
 * @param {string} work
 * @param {(typeof JOBS)[number]} job
 * @param {string} pgn
 * @returns {Promise<Row>}
 */
async function raceJob(host, work, { ours, theirs, meaning }, pgn) {
  if (meaning(ours(pgn)) !== meaning(theirs(pgn))) throw new Error(`chessops differs from us in ${work}.`)
  const size = sum(chessopsParsePgn(pgn), (game) => [...game.moves.mainline()].length)
  /** @param {(pgn: string) => string[]} job */
  const contender = (job) => ({ size, expected: sum(job(pgn), digest), run: () => sum(job(pgn), digest) })
  const rate = await race({ ours: contender(ours), chessops: contender(theirs) }, host.rounds)
  return speedRow(work, 'M plies/s', rate.ours, 'chessops', rate.chessops)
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
