// Builds and compares the rows of the results.

/** @import { Row, Settings } from './types.ts' */

/** @type {Record<string, number>} */
const SCALES = { M: 1e6, k: 1e3 }

/** The unit of single calls. */
export const PER_CALL = 'ns/call'

/** The name of the row that sums up the single calls against one peer. */
export const SLOWEST_CALL = 'slowest call'

/** A call this close behind another counts as level with it. */
const LEVEL_NS = 25

/** How far a ratio may fall between two builds before it counts as worse. */
const TOLERANCE = 0.05

/**
 * Whether the command line asked for a row. Its name is its work and its peer, as the terminal shows them.
 * @param {Settings} settings
 * @param {string} work
 * @param {string} [peer]
 */
export function isWanted({ only }, work, peer = '') {
  const name = `${work.replaceAll('`', '')} ${peer}`
  return only.length === 0 || only.some((text) => name.includes(text))
}

/**
 * A row that compares two rates, which are given by the second.
 * @param {string} work
 * @param {`${'M' | 'k'} ${string}/s`} unit
 * @param {number} ours
 * @param {string} peer
 * @param {number} theirs
 * @returns {Row}
 */
export function speedRow(work, unit, ours, peer, theirs) {
  const scale = SCALES[unit[0]]
  return { work, unit, value: ours / scale, against: { name: peer, value: theirs / scale } }
}

/**
 * The call with the lowest ratio among those that are behind, or, if all are level or ahead, among all.
 * @param {Row[]} calls
 * @returns {Row}
 */
export function slowestCall(calls) {
  /** @param {Row} row */
  const gap = ({ value, against }) => value - Number(against?.value)
  const behind = calls.filter((row) => gap(row) > LEVEL_NS)
  const [row] = (behind.length > 0 ? behind : calls).toSorted((a, b) => ratio(a) - ratio(b))
  const distance = `${Math.abs(gap(row)).toFixed(0)} ns ${gap(row) > 0 ? 'behind' : 'ahead'}`
  const verdict = Math.abs(gap(row)) <= LEVEL_NS ? ', which is level' : ''
  return { ...row, work: SLOWEST_CALL, note: `${row.work}: ${distance}${verdict}` }
}

/** @param {Row} row */
export function isSpeed({ unit, against }) {
  return against !== undefined && (unit === PER_CALL || unit.endsWith('/s'))
}

/**
 * For a speed, how many times as fast as the peer we are. For the rest, our figure over the other.
 * @param {Row} row
 */
export function ratio({ value, unit, against }) {
  const quotient = value / Number(against?.value)
  return unit === PER_CALL ? 1 / quotient : quotient
}

/**
 * What a row has in common with itself in another engine or build.
 * @param {Row} row
 */
function identity({ work, against }) {
  return `${work}\n${against?.name}`
}

/**
 * @param {Row} row
 * @param {Row[]} otherRows
 */
export function counterpart(row, otherRows) {
  return otherRows.find((other) => identity(other) === identity(row))
}

/**
 * The speeds whose ratio is worse than in another build.
 * @param {Row[]} rows
 * @param {Row[]} otherRows
 */
export function regressions(rows, otherRows) {
  return rows.filter((row) => {
    const other = counterpart(row, otherRows)
    return other && isSpeed(row) && row.work !== SLOWEST_CALL && ratio(row) < (1 - TOLERANCE) * ratio(other)
  })
}

/**
 * Three significant digits, and no more than three decimals. A count stays whole.
 * @param {number} value
 */
export function figure(value) {
  if (value >= 99.95 || Number.isInteger(value)) return value.toFixed(0)
  return value < 1 ? value.toFixed(3) : value.toPrecision(3)
}

/** @param {Row} row */
export function ratioText(row) {
  return row.against ? `${figure(ratio(row))}×` : ''
}
