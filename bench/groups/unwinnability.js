// Every labelled question of Miguel Ambrona's Chess Unwinnability Analyzer. A wrong verdict throws.
import { existsSync, readFileSync } from 'node:fs'
import { Position } from 'quintessence-chess'
import { checkedVerdict, labelledQuestions, reflections } from '../lib/unwinnability.js'

/** @import { Result, Row } from '../lib/types.ts' */
/** @import { Question } from '../lib/unwinnability.js' */

const FILE = new URL('../../../shared/data/unwinnability.txt', import.meta.url)

/** @returns {Result} */
export function measure() {
  if (!existsSync(FILE) || !('canMate' in Position.prototype)) return { rows: [] }

  const questions = labelledQuestions(readFileSync(FILE, 'utf8'))
  const memoryBefore = wasmBytes()
  /**
   * @param {string} budget
   * @param {ReturnType<typeof ask>} run
   * @returns {Row[]}
   */
  const costs = (budget, { longest }) => [
    { work: `longest search, ${budget}`, unit: 'ms', value: longest },
    { work: `growth of memory, ${budget}`, unit: 'MB', value: (wasmBytes() - memoryBefore) / 1e6 },
  ]

  const reflected = questions.flatMap(reflections)
  const rows = [decidedRow('default budget, also swapped and mirrored', ask(reflected), reflected)]
  const usual = ask(questions)
  rows.push(decidedRow('default budget', usual, questions), ...costs('default budget', usual))
  // A larger budget only carries the same search further, so what is decided need not be asked again.
  const deep = ask(usual.open, 10_000_000)
  rows.push(decidedRow('10 million nodes', deep, questions), ...costs('10 million nodes', deep))
  return { rows }
}

/**
 * The questions that stay open, and the processor time of the longest search.
 * @param {Question[]} questions
 * @param {number} [nodes]
 */
function ask(questions, nodes) {
  let longest = 0
  const open = questions.filter((question) => {
    const before = process.cpuUsage()
    const verdict = checkedVerdict(Position, question, nodes)
    const { user, system } = process.cpuUsage(before)
    longest = Math.max(longest, (user + system) / 1000)
    return verdict === 'unknown'
  })
  return { open, longest }
}

/**
 * @param {string} budget
 * @param {ReturnType<typeof ask>} run
 * @param {Question[]} questions
 * @returns {Row}
 */
function decidedRow(budget, { open }, { length }) {
  const decided = length - open.length
  const note = `${decided} of ${length}, none wrongly`
  return { work: `decided, ${budget}`, unit: '%', value: (100 * decided) / length, note }
}

/** Node counts wasm's memory as external, and not among its array buffers. */
function wasmBytes() {
  const { external, arrayBuffers } = process.memoryUsage()
  return external - arrayBuffers
}
