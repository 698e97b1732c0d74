// Hands a game to the writer in Rust, as a tape: the one that was read, or one made of its tree.
import * as check from '../core/arguments.js'
import { ChessError } from '../core/errors.js'
import { enterSnapshot } from '../core/track.js'
import { languageIndex } from '../extras/languages.js'
import { EVALUATION_UNITS } from '../generated/constants.js'
import { unitOfRecord } from './build.js'
import type { GameNode } from './node.js'
import { NO_NOTES, checkedNotes } from './notes.js'
import { limitArguments } from './record-reader.js'
import { type GameState, startIn } from './state.js'
import { checkedTags } from './tags.js'
import { CLOSE, COMMENT, NAG, OPEN, TERMINATOR } from './tape.js'
import { joinComments, utf8, wellFormed } from './texts.js'
import { checkedChildren } from './tree.js'
import type { PgnWriteOptions } from './types.js'

function flatten(root: GameNode): { tape: Uint16Array; comments: Uint8Array } {
  const tape: number[] = []
  const texts: string[] = []
  const addComments = (comments: readonly string[]) => {
    for (let index = 0; index < comments.length; index++) {
      tape.push(COMMENT)
      texts.push(comments[index])
    }
  }
  const addNode = ({ move, _notes: notes }: GameNode) => {
    if (notes !== NO_NOTES) addComments(checkedNotes(notes).commentsBefore)
    if (move !== undefined) tape.push(move)
    if (notes === NO_NOTES) return
    for (let index = 0; index < notes.nags.length; index++) tape.push(NAG + notes.nags[index])
    addComments(notes.comments)
  }

  /** For each open variation: the alternatives that it is one of, and its place among them. */
  const open: { siblings: readonly GameNode[]; place: number }[] = []
  addNode(root)
  for (let node = root; ;) {
    const children = checkedChildren(node)
    if (children.length > 0) addNode((node = children[0]))
    else if (open.length > 0) tape.push(CLOSE)
    else break
    if (children.length === 1) continue
    if (children.length > 1) open.push({ siblings: children, place: 0 })
    const variation = open[open.length - 1]
    if (++variation.place < variation.siblings.length) {
      tape.push(OPEN)
      addNode((node = variation.siblings[variation.place]))
    } else node = open.pop()!.siblings[0]
  }
  return { tape: new Uint16Array(tape), comments: utf8(wellFormed(joinComments(texts), 'A comment')) }
}

function joinTags(tags: Map<string, string>): string {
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

export function writePgn(state: GameState, settings: number[]): string {
  const { record, tree } = state
  const tags = utf8(state.tags ? joinTags(state.tags) : record.tags)
  const { tape, comments } = tree ? flatten(tree.root) : record
  const unit = EVALUATION_UNITS.indexOf(tree?.unit ?? unitOfRecord(record))
  const numbers = new Int32Array([Number(!tree), Number(record.isStartRefused), unit, ...settings])
  const wasm = enterSnapshot(startIn(state))
  return wasm.answer(wasm.calls.pgn_write(tags, tape, comments, numbers))
}
