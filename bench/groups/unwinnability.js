// Every labelled question of Miguel Ambrona's Chess Unwinnability Analyzer. A wrong verdict throws.
import { existsSync, readFileSync } from 'node:fs'
import { Position } from 'quintessence-chess'
import { isWanted } from '../lib/rows.js'
import { checkedVerdict, labelledQuestions, reflections } from '../lib/unwinnability.js'

/** @import { Host, Result, Row } from '../lib/types.ts' */
/** @import { Question } from '../lib/unwinnability.js' */

const FILE = new URL('../../../shared/data/unwinnability.txt', import.meta.url)

/**
 * wasm's memory never shrinks, so the budgets are tried from the smallest up.
 * @param {Host} host
 * @returns {Result}
 */
export function measure(host) {
  if (!existsSync(FILE)) return { rows: [] }

  const questions = labelledQuestions(readFileSync(FILE, 'utf8'))
  const memoryBefore = wasmBytes()
  /** @type {(name: string, run: ReturnType<typeof ask>) => Row[]} */
  const costs = (name, { longest, memory }) => [
    { work: `${name}: longest search`, unit: 'ms', value: longest },
    { work: `${name}: memory`, unit: 'MB', value: (memory - memoryBefore) / 1e6 },
  ]
  /** @type {(name: string, run: ReturnType<typeof ask>) => Row[]} */
  const verdicts = (name, run) => {
    const decided = questions.length - run.missed.length
    const note = `${decided} of ${questions.length}`
    const value = (100 * decided) / questions.length
    return [{ work: `${name}: decided`, unit: '%', value, note }, ...costs(name, run)]
  }

  const rows = []
  const usual = ask(questions, staysOpen)
  if (isWanted(host, '`canMate`')) {
    for (const question of questions.flatMap((each) => reflections(each).slice(1))) staysOpen(question)
    rows.push(...verdicts('`canMate`', usual))
  }
  if (isWanted(host, 'flag fall')) {
    const run = ask(questions, isDrawScoredAsLoss)
    const note = `of ${questions.filter(({ canMate }) => !canMate).length}`
    rows.push({ work: 'flag fall: draws scored as losses', unit: 'draws', value: run.missed.length, note })
    rows.push(...costs('flag fall', run))
  }
  if (isWanted(host, '10 million nodes')) {
    // A larger budget only carries the same search further, so what is decided need not be asked again.
    const run = ask(usual.missed, (question) => staysOpen(question, 10_000_000))
    rows.push(...verdicts('10 million nodes', run))
  }
  return { rows }
}

/**
 * The questions that are missed, the processor time of the longest search, and the peak of wasm's memory.
 * @param {Question[]} questions
 * @param {(question: Question) => boolean} isMissed
 */
function ask(questions, isMissed) {
  let longest = 0
  let memory = 0
  const missed = questions.filter((question) => {
    const before = process.cpuUsage()
    const answer = isMissed(question)
    const { user, system } = process.cpuUsage(before)
    longest = Math.max(longest, (user + system) / 1000)
    memory = Math.max(memory, wasmBytes())
    return answer
  })
  return { missed, longest, memory }
}

/**
 * @param {Question} question
 * @param {number} [nodes]
 */
function staysOpen(question, nodes) {
  return checkedVerdict(Position, question, nodes) === 'unknown'
}

/**
 * Lets the flag of `color`'s opponent fall, at the default budget. Throws if a win is scored as a draw.
 * @param {Question} question
 */
function isDrawScoredAsLoss({ fen, color, canMate }) {
  const { winner, reason } = new Position(fen).outcome({ outOfTime: color === 'w' ? 'b' : 'w' }) ?? {}
  if (canMate && winner !== color) throw new Error(`${color} can mate in ${fen}, so ${reason} is wrong.`)
  return !canMate && winner === color
}

/** Node counts wasm's memory as external, and not among its array buffers. */
function wasmBytes() {
  const { external, arrayBuffers } = process.memoryUsage()
  return external - arrayBuffers
}
