// The layout of chess.js's `pgn()`, to the byte wherever that reads back as the same game.
import { fullmovesOf, turnOf } from '../core/snapshot.js'
import { lineTo, sanBetween } from './history.js'
import type { Ply } from './ply.js'
import type { State } from './state.js'

export function writePgn(
  { ply, notes: { tags, comments } }: State,
  newline: string,
  maxWidth: number,
): string {
  let text = ''
  for (const name of Object.keys(tags)) if (tags[name]) text += tagPair(name, `${tags[name]}`) + newline
  if (ply().step) text += newline
  const result = /^(1-0|0-1|1\/2-1\/2)$/.test(`${tags.Result}`) ? `${tags.Result}` : '*'
  const groups = [...movePairs(lineTo(ply()), comments), result]
  return text + (maxWidth === 0 ? groups.join(' ') : wrapped(groups, newline, maxWidth))
}

/** A name is one symbol, and a value is one line. Anything else would spill into the game. */
function tagPair(name: string, value: string): string {
  const symbol = name.replace(/[^\w+#=:-]|^$/g, '_')
  return `[${symbol} "${value.replace(/["\\]/g, '\\$&').replace(/[\r\n]+/g, ' ')}"]`
}

/** PGN has no escape for a brace. An opening one near a tag would look like a later game's, after an open comment. */
function braced(comment: string): string {
  const text = comment.replace(/\}/g, ']')
  return `{${/\[\s*\w/.test(text) ? text.replace(/\{/g, '[') : text}}`
}

/** Each move number with its moves and comments. */
function movePairs(line: Ply[], comments: Map<string, string>): string[] {
  const commentOn = (ply: Ply) => {
    const comment = comments.size > 0 ? comments.get(ply.fen()) : undefined
    return comment === undefined ? '' : ` ${braced(comment)}`
  }
  const pairs: string[] = []
  let pair = commentOn(line[0]).slice(1)
  for (let index = 1; index < line.length; index++) {
    const [before, after] = [line[index - 1], line[index]]
    if (turnOf(before.snapshot) === 0) {
      if (pair) pairs.push(pair)
      pair = `${fullmovesOf(before.snapshot)}.`
    } else if (index === 1) pair += `${pair && ' '}${fullmovesOf(before.snapshot)}. ...`
    pair += ` ${sanBetween(before, after)}${commentOn(after)}`
  }
  return [...pairs, pair]
}

function wrapped(groups: string[], newline: string, maxWidth: number): string {
  let text = ''
  let width = 0
  const add = (piece: string, gap: string, breaks: boolean) => {
    text += (breaks ? newline : gap) + piece
    width = (breaks ? 0 : width + gap.length) + piece.length
  }
  groups.forEach((group, index) => {
    const overflows = width + group.length > maxWidth
    if (!overflows || !group.includes('{')) return add(group, index ? ' ' : '', overflows && index > 0)
    let gap = index ? ' ' : ''
    for (const word of group.split(' ').filter(Boolean)) {
      add(word, gap, width + gap.length + word.length > maxWidth)
      gap = ' '
    }
  })
  return text
}
