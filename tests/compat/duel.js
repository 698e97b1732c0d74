// A game of ours and one of chess.js, which get the same calls.
import { Chess as ChessJs } from 'chess.js'
import { Past, changesBoard, copyOf } from './oracle.js'
import { Chess } from './support.js'

export const READS_HISTORY = ['history', 'pgn', 'getComments', 'removeComments', 'deleteComments']

/** All that a call shows: its `value` or `error`, and the `fen` and `headers` after it. */
export function outcome(chess, method, args) {
  const result = { value: undefined, error: undefined }
  try {
    result.value = chess[method](...structuredClone(args))
  } catch (error) {
    result.error = error
  }
  try {
    result.fen = chess.fen()
  } catch {
    // A bad argument can leave chess.js with a board that it cannot write.
    result.fen = 'unreadable'
  }
  return { ...result, headers: chess.getHeaders() }
}

/** An outcome as text, so that the order of keys counts too. */
export function shown({ value, error, fen, headers }) {
  const { name, message, found, location } = error ?? {}
  // The words of a TypeError are the engine's.
  const fault = name === 'TypeError' ? name : [name, message, found, location?.start, location?.end]
  return JSON.stringify([value, fault, fen, headers], (_, part) =>
    part === undefined ? '(undefined)' : part,
  )
}

export class Duel {
  ours = new Chess()
  theirs = new ChessJs()
  past = new Past(this.theirs)

  /**
   * Makes a call on both games. `before` is the outcome of doing nothing, `chess` is chess.js's game after
   * the call, and `comments` are its comments before it. `junk` says that an argument is of a wrong type.
   */
  call(method, args, junk = false) {
    const { past } = this
    const before = { fen: this.theirs.fen(), headers: this.theirs.getHeaders() }
    const comments = { ...this.theirs._comments }
    // chess.js reads its history by playing it again, which may undo an edit.
    const chess = past.edited && READS_HISTORY.includes(method) ? copyOf(this.theirs) : this.theirs
    const [ours, theirs] = [this.ours, chess].map((game) => outcome(game, method, args))
    this.theirs._comments = chess._comments
    return { method, args, junk, before, comments, past, chess, ours, theirs }
  }

  /** Notes a call that did the same to both games. */
  follow(call) {
    const { method, args } = call
    const { value, error } = call.theirs
    const isHalfLoaded = method === 'loadPgn' && error?.name === 'Error'
    if (error && !isHalfLoaded) return
    if (['load', 'loadPgn', 'reset', 'clear'].includes(method)) this.past = new Past(this.theirs)
    else if (method === 'move') this.past.play(value)
    else if (method === 'setTurn' && value) this.past.play(copyOf(this.theirs).undo())
    else if (method === 'undo' && value) this.past.undo()
    else if (method === 'remove' || (method === 'put' && value))
      this.past.edit({ keepsPassed: !changesBoard(call) })
    else if (method === 'setCastlingRights' && args[1]) this.past.edit({ keepsPassed: true })
  }
}
