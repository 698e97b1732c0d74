// Hands a game to the writer in Rust, as a tape: the one that was read, or one made of its tree.
import * as check from '../core/arguments.js'
import { ChessError, type ErrorData, fromData } from '../core/errors.js'
import { languageIndex } from '../extras/languages.js'
import { type Snapshot, enterSnapshot } from '../core/track.js'
import { NO_UNIT, type Unit } from './commands.js'
import type { GameNode } from './node.js'
import { checkedNotes } from './notes.js'
import { limitArguments } from './record-reader.js'
import type { GameRecord } from './records.js'
import { CLOSE, COMMENT, NAG, OPEN, TERMINATOR } from './tape.js'
import { joinComments, utf8 } from './texts.js'
import { walk } from './tree.js'
import type { PgnWriteOptions } from './types.js'

export interface Movetext {
  tape: Uint16Array
  comments: Uint8Array
  /** Whether it is in the file's order and has the file's escapes. */
  isAsRead: boolean
  unit: Unit
}

export function movetextOfRecord({ tape, comments }: GameRecord): Movetext {
  return { tape, comments, isAsRead: true, unit: NO_UNIT }
}

export function movetextOfTree(root: GameNode): Movetext {
  const tape: number[] = []
  const texts: string[] = []
  const addComments = (comments: readonly string[]) => {
    for (const comment of comments) {
      tape.push(COMMENT)
      texts.push(comment)
    }
  }
  const addNode = (node: GameNode) => {
    const { comments, commentsBefore, nags } = checkedNotes(node)
    if (commentsBefore.length > 0) addComments(commentsBefore)
    if (node.move !== undefined) tape.push(node.move)
    if (nags.length > 0) for (const nag of nags) tape.push(NAG + nag)
    if (comments.length > 0) addComments(comments)
  }

  addNode(root)
  /** The id of the latest node of each open line. */
  const lines = [root._id]
  for (const node of walk(root)) {
    const id = node._id
    const first = node.parent!.children[0]._id
    const previous = id === first ? node.parent!._id : first
    for (; lines[lines.length - 1] !== previous; lines.pop()) tape.push(CLOSE)
    if (id === first) lines.pop()
    else tape.push(OPEN)
    lines.push(id)
    addNode(node)
  }
  for (; lines.length > 1; lines.pop()) tape.push(CLOSE)
  return {
    tape: new Uint16Array(tape),
    comments: utf8(wellFormed(joinComments(texts), 'A comment')),
    isAsRead: false,
    unit: root._tree().unit,
  }
}

/** Tags that a program may have changed, as a list of its own. */
export function checkedTags(tags: Iterable<readonly [string, string]>): [string, string][] {
  return Array.from(tags, ([name, value]) => [
    check.text(name, "A tag's name"),
    check.text(value, `The tag ${name}`),
  ])
}

export function joinTags(tags: Map<string, string>): string {
  let text = ''
  for (const [name, value] of checkedTags(tags)) {
    if (name.includes(TERMINATOR) || value.includes(TERMINATOR)) {
      throw new ChessError(
        'invalid-argument',
        `The tag ${check.shown(name)} has a NUL, which PGN cannot hold`,
      )
    }
    text += name + TERMINATOR + value + TERMINATOR
  }
  return wellFormed(text, 'A tag')
}

function wellFormed(text: string, what: string): string {
  if (!/\p{Surrogate}/u.test(text)) return text
  throw new ChessError('invalid-argument', `${what} has half of a surrogate pair, which PGN cannot hold`)
}

/** The options as numbers, in the order of `pgn_write`. */
export function settingsOf({ comments, nags, variations, language, limits }: PgnWriteOptions): number[] {
  const isOn = (value: unknown, name: string) => Number(check.flag(value, name) !== false)
  return [
    isOn(comments, 'comments'),
    isOn(nags, 'nags'),
    isOn(variations, 'variations'),
    languageIndex(language),
    ...limitArguments(limits),
  ]
}

export function writePgn(
  tags: string,
  start: Snapshot,
  { tape, comments, isAsRead, unit }: Movetext,
  hasError: boolean,
  settings: number[],
): string {
  const result = enterSnapshot(start).calls.pgn_write(
    utf8(tags),
    tape,
    comments,
    new Int32Array([Number(isAsRead), Number(hasError), unit, ...settings]),
  ) as string | ErrorData
  if (typeof result === 'string') return result
  throw fromData(result)
}
