// The tables of results in the docs. A page asks for one with `<!-- results: NAME -->` and `<!-- end -->`,
// where the name is `summary`, `conditions`, or a list of groups, with `slowest` before it for their slowest calls.
import { counterpart, figure, isSpeed, ratio, ratioText, SLOWEST_CALL } from '../lib/rows.js'

/** @import { Row, Run } from '../lib/types.ts' */

const SECTION = /(?<=<!-- results: (.+) -->\n)[^]*?(?=<!-- end -->)/g

/** @type {[title: string, groups: string[], peer: string][]} */
const SUMMARY = [
  ['Counting moves', ['perft'], 'cozy-chess'],
  ['Variants', ['variants'], 'shakmaty'],
  ['Searching in JavaScript', ['walk', 'bot'], 'chessops'],
  ['Reading and searching PGN', ['pgn', 'search'], 'pgn-reader'],
  ['Trees, and writing PGN', ['pgn'], 'chessops'],
  ['Calls on `Position`', ['position'], 'chessops'],
  ['Calls on `Chess`', ['chess'], 'chess.js'],
]

/**
 * @param {string} page
 * @param {Run[]} runs
 */
export function fillTables(page, runs) {
  return page.replace(SECTION, (_, name) => `\n${section(name.split(' '), runs)}\n\n`)
}

/**
 * @param {string[]} words
 * @param {Run[]} runs
 */
function section(words, runs) {
  if (words[0] === 'summary') return summary(runs)
  if (words[0] === 'conditions') return conditionsOf(runs)
  const chosen = words.flatMap((word) => runs.filter(({ group }) => group === word))
  return byEngine(chosen, ({ work }) => (work === SLOWEST_CALL) === (words[0] === 'slowest'))
}

/**
 * The conditions of the first run, then any others with the groups that they apply to.
 * @param {Run[]} runs
 */
function conditionsOf(runs) {
  const [usual, ...others] = new Set(runs.map(({ conditions }) => conditions))
  const exceptions = others.map((other) => {
    const groups = runs.filter(({ conditions }) => conditions === other).map(({ group }) => `\`${group}\``)
    return `For ${[...new Set(groups)].join(', ')}: measured ${other}.`
  })
  return [`Measured ${usual}.`, ...exceptions].join('\n')
}

/**
 * A line for each piece of work: our figure in the first engine, and the ratio to each peer in each engine.
 * @param {Run[]} runs
 * @param {(row: Row) => boolean} isShown
 */
function byEngine(runs, isShown) {
  const shown = runs.flatMap(({ rows }) => rows.filter(isShown))
  if (shown.length === 0) return 'No run is recorded.'
  const firsts = shown.filter((row) => counterpart(row, shown) === row)
  const engines = [...new Set(runs.map(({ engine }) => engine))]
  const columns = engines.map((name) =>
    runs.filter(({ engine }) => engine === name).flatMap(({ rows }) => rows),
  )
  const hasPeers = shown.some(({ against }) => against)

  /** @type {(row: Row) => string} */
  const subject = ({ work, value }) => `${work}\n${value}`
  const lines = [...new Set(firsts.map(subject))].map((each) => {
    const rows = firsts.filter((row) => subject(row) === each)
    const [{ work, value, unit, against, note }] = rows
    const ours = `${figure(value)} ${unit}${note && !against ? ` (${note})` : ''}`
    const peers = rows.map(({ against }) => against?.name).join('<br>')
    const ratios = columns.map((column) => rows.map((row) => cell(counterpart(row, column))).join('<br>'))
    return hasPeers ? [work, ours, peers, ...ratios] : [work, ours]
  })
  return table(['Work', 'Ours', ...(hasPeers ? ['Against', ...engines] : [])], lines)
}

/** @param {Row | undefined} row */
function cell(row) {
  if (!row?.against) return ''
  return row.note ? `**${ratioText(row)}** ${row.note}` : `**${ratioText(row)}**`
}

/**
 * The best and the weakest speed of each kind, in the first engine.
 * @param {Run[]} runs
 */
function summary(runs) {
  const lines = SUMMARY.flatMap(([title, groups, peer]) => {
    const rows = groups
      .flatMap((name) => runs.find(({ group }) => group === name)?.rows ?? [])
      // `tagsOnly` checks no move, so it is no match for its peer.
      .filter((row) => isSpeed(row) && row.against?.name === peer && row.work !== '`tagsOnly`')
      .sort((a, b) => ratio(b) - ratio(a))
    if (rows.length === 0) return []
    const weakest = rows.find(({ work }) => work === SLOWEST_CALL) ?? rows[rows.length - 1]
    return [
      [title, peer, ...[rows[0], weakest].map((row) => `**${ratioText(row)}** ${row.note ?? row.work}`)],
    ]
  })
  return table(['Work', 'Against', 'Best', 'Weakest'], lines)
}

/**
 * @param {string[]} heading
 * @param {string[][]} lines
 */
function table(heading, lines) {
  return [heading, heading.map(() => '---'), ...lines].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}
