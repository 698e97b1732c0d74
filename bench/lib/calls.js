// Races single calls on many boards, so that no remembered answer can help.
// Each time includes a few nanoseconds of the loop that makes the call.
import { digest, kept, race } from './race.js'
import { isWanted, PER_CALL, slowestCall } from './rows.js'

/** @import { Contender, Host, Row, Sample, Step } from './types.ts' */

/** Calls that take a peer a millisecond go round this many boards. */
const FEW_BOARDS = 24

/** Shorter than usual, as a pass is short and there are many calls. */
const TURN_MS = 10

/** The two positions of a step. */
const SIDES = [0, 1]

/**
 * How to drive one library.
 * @template Board, Input
 * @typedef {object} Library
 * @property {(fen: string) => Board} create
 * @property {(board: Board, san: string) => unknown} play
 * @property {(board: Board) => unknown} [undo] A library that may remember answers has it. Its boards then move
 *   between passes, off the clock. The others take turns with two sets of boards.
 * @property {(board: Board, sample: Sample, index: number) => Input} input The arguments, in the library's own form.
 */

/**
 * @template OurBoard, OurInput, TheirBoard, TheirInput
 * @typedef {object} Call
 * @property {string} work
 * @property {(board: OurBoard, input: OurInput) => unknown} ours
 * @property {(board: TheirBoard, input: TheirInput) => unknown} theirs
 * @property {(result: any) => unknown} [ourAnswer] Brings our result into a form that can be compared, off the clock.
 * @property {(result: any) => unknown} [theirAnswer] The same, for the peer.
 * @property {boolean} [slow] It goes round only a few boards.
 * @property {boolean} [stored] It only reads what a move has stored, and remembers nothing. So neither side's boards
 *   move, which would push one side alone out of the processor's cache.
 * @property {boolean} [edits] It changes its board, so it gets boards of its own, which have no history.
 */

/**
 * Gives the boards for the next pass, each in another position than in the last, and their arguments.
 * @template Board, Input
 * @typedef {() => { boards: Board[], inputs: Input[] }} Stage
 */

/**
 * A row for each call, and one for the slowest. Throws unless both libraries give the same answers.
 * @template OurBoard, OurInput, TheirBoard, TheirInput
 * @param {Host} host
 * @param {object} contest
 * @param {number} contest.boards
 * @param {Library<OurBoard, OurInput>} contest.ours
 * @param {Library<TheirBoard, TheirInput>} contest.theirs
 * @param {string} contest.peer
 * @param {Call<OurBoard, OurInput, TheirBoard, TheirInput>[]} contest.calls
 * @returns {Promise<Row[]>}
 */
export async function raceCalls(host, { boards, ours, theirs, peer, calls }) {
  /** @type {Step[]} */
  const allSteps = JSON.parse(new TextDecoder().decode(await host.read('samples.json')))
  const steps = allSteps.slice(0, boards)
  const ourStage = stagesOf(ours, steps)
  const theirStage = stagesOf(theirs, steps)

  const rows = []
  for (const call of calls.filter(({ work }) => isWanted(host, work))) {
    const size = call.slow ? FEW_BOARDS : steps.length
    const ourAnswers = answers(ourStage(call), call.ours, call.ourAnswer)
    const theirAnswers = answers(theirStage(call), call.theirs, call.theirAnswer)
    const wrong = ourAnswers.findIndex((answer, index) => answer !== theirAnswers[index])
    if (wrong >= 0) {
      throw new Error(`${call.work} gave ${ourAnswers[wrong]}, and ${peer} gave ${theirAnswers[wrong]}.`)
    }
    const rate = await race(
      {
        ours: contender(ourStage(call), size, call.ours),
        theirs: contender(theirStage(call), size, call.theirs),
      },
      host.rounds,
      TURN_MS,
    )
    const against = { name: peer, value: 1e9 / rate.theirs }
    rows.push({ work: call.work, unit: PER_CALL, value: 1e9 / rate.ours, against })
  }
  return host.only.length === 0 ? [...rows, slowestCall(rows)] : rows
}

/**
 * @template Board, Input
 * @param {Library<Board, Input>} library
 * @param {Step[]} steps
 * @returns {(call: { slow?: boolean, edits?: boolean, stored?: boolean }) => Stage<Board, Input>} Starts at the steps' first positions.
 */
function stagesOf({ create, play, undo, input }, steps) {
  const fromFens = () => SIDES.map((side) => steps.map(({ samples }) => create(samples[side].fen)))
  const inputs = fromFens().map((boards, side) =>
    boards.map((board, index) => withSharedShape(input(board, steps[index].samples[side], index))),
  )
  /** @param {number} side */
  const withHistory = (side) =>
    steps.map(({ start, history, samples }) => {
      const board = create(start)
      for (const san of history) play(board, san)
      if (side === 1) play(board, samples[0].san)
      return board
    })
  const standing = SIDES.map(withHistory)
  const moving = undo ? withHistory(0) : []

  // How many plies past its step's first position each moving board stands.
  const offsets = steps.map(() => 0)
  /**
   * A board always arrives by a move, since taking one back could find the answers left there.
   * @type {(board: Board, index: number, side: number) => void}
   */
  const moveTo = (board, index, side) => {
    const { history, samples } = steps[index]
    for (; offsets[index] >= side; offsets[index]--) undo?.(board)
    play(board, side === 0 ? history[history.length - 1] : samples[0].san)
    offsets[index] = side
  }

  return ({ slow, edits, stored }) => {
    const size = slow ? FEW_BOARDS : steps.length
    const sets = (edits ? fromFens() : standing).map((boards) => boards.slice(0, size))
    let side = 1
    return () => {
      side = 1 - side
      if (edits || stored || !undo) return { boards: sets[side], inputs: inputs[side] }
      const boards = moving.slice(0, size)
      boards.forEach((board, index) => moveTo(board, index, side))
      return { boards, inputs: inputs[side] }
    }
  }
}

/**
 * V8 gives objects that were made by spreading a shape each, and to read one then takes longer than a quick call.
 * @template Input
 * @param {Input} input
 */
function withSharedShape(input) {
  return /** @type {Input} */ (Object.fromEntries(Object.entries(/** @type {object} */ (input))))
}

/**
 * What a call gives in two passes, as JSON with its keys in order.
 * @template Board, Input
 * @param {Stage<Board, Input>} stage
 * @param {(board: Board, input: Input) => unknown} call
 * @param {(result: unknown) => unknown} [answer]
 */
function answers(stage, call, answer = (result) => result) {
  /** @type {(key: string, value: unknown) => unknown} */
  const inOrder = (_, value) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(byKey))
      : value
  return SIDES.flatMap(() => {
    const { boards, inputs } = stage()
    return boards.map((board, index) => JSON.stringify(answer(call(board, inputs[index])), inOrder))
  })
}

/** @type {(a: [string, unknown], b: [string, unknown]) => number} */
const byKey = ([a], [b]) => (a < b ? -1 : 1)

/**
 * @template Board, Input
 * @param {Stage<Board, Input>} stage
 * @param {number} size
 * @param {(board: Board, input: Input) => unknown} call
 * @returns {Contender}
 */
function contender(stage, size, call) {
  let pass = stage()
  return {
    size,
    expected() {
      pass = stage()
      return size
    },
    run() {
      const { boards, inputs } = pass
      for (let index = 0; index < boards.length; index++) {
        const result = call(boards[index], inputs[index])
        kept.result = typeof result === 'string' ? digest(result) : result
      }
      return boards.length
    },
  }
}
