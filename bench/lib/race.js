// Times libraries against each other on a machine whose speed varies.

/** @typedef {import('./types.ts').Contender<number | bigint>} Contender */

const WARM_UP_MS = 80
const TURN_MS = 20
const HEAT_ROUNDS = 3

/** Timed loops store each result here, so that the compiler must really build it. */
export const kept = { result: /** @type {unknown} */ (undefined) }

/**
 * Gives each contender a turn in every round, so that a slow spell hits them all alike.
 * @template {string} Name
 * @param {Record<Name, Contender>} contenders
 * @param {number} rounds
 * @param {number} [turnMs]
 * @returns {Promise<Record<Name, number>>} Each one's nodes, calls or plies a second.
 */
export async function race(contenders, rounds, turnMs = TURN_MS) {
  const entries = Object.entries(/** @type {Record<string, Contender>} */ (contenders))
  for (const [name, contender] of entries) {
    takeTurn(name, contender, WARM_UP_MS)
    // Engines optimise on other threads, and may install the code only between tasks.
    await pause()
  }
  const times = entries.map(() => /** @type {number[]} */ ([]))
  for (let round = 0; round < rounds; round++) {
    // The order rotates, so that nobody always collects the same neighbour's garbage.
    for (let turn = 0; turn < entries.length; turn++) {
      const index = (round + turn) % entries.length
      times[index].push(takeTurn(...entries[index], turnMs))
    }
    await pause()
  }
  const rates = entries.map(([name, { size }], index) => [name, (1000 * size) / typicalTime(times[index])])
  return Object.fromEntries(rates)
}

/**
 * The build of a peer that does some work fastest in this engine.
 * @template Build
 * @param {Build[]} builds
 * @param {(build: Build) => Contender} work
 */
export async function fastest(builds, work) {
  const contenders = Object.fromEntries(builds.map((build, index) => [`build ${index}`, work(build)]))
  const rates = Object.values(await race(contenders, HEAT_ROUNDS))
  return builds[rates.indexOf(Math.max(...rates))]
}

/**
 * The lower quartile. Other processes only ever add time, and the minimum would reward one lucky turn.
 * @param {number[]} times
 */
export function typicalTime(times) {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 4)]
}

/**
 * A cheap digest. Reading a character makes the engine finish a string that it would join lazily.
 * @param {string} text
 */
export function digest(text) {
  return text.length + text.charCodeAt(text.length >> 1)
}

/** @param {number[]} values */
export function geometricMean(values) {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length)
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} measure
 */
export function sum(items, measure) {
  return items.reduce((total, item) => total + measure(item), 0)
}

/**
 * Repeats the work for a while, checking every answer.
 * @param {string} name
 * @param {Contender} contender
 * @param {number} duration
 * @returns {number} The milliseconds of one run.
 */
function takeTurn(name, { run, expected }, duration) {
  let spent = 0
  let runs = 0
  const end = performance.now() + 2 * duration
  // The second limit is for contenders that take far longer to set the scene than to run.
  while (spent === 0 || (spent < duration && performance.now() < end)) {
    const wanted = typeof expected === 'function' ? expected() : expected
    const start = performance.now()
    const answer = run()
    spent += performance.now() - start
    runs++
    if (answer !== wanted) throw new Error(`${name} gave ${answer}, and ${wanted} is right.`)
  }
  return spent / runs
}

function pause() {
  return new Promise((resolve) => setTimeout(resolve))
}
