// The layout of chess.js's `pgn()`, which people have stored, to the byte.
import type { Tags } from './headers.js'
import type { Move } from './move.js'

/** `comments` has an entry for the start, and one for each move. */
export function layOutPgn(
  tags: Tags,
  moves: Move[],
  comments: (string | undefined)[],
  newline: string,
  maxWidth: number,
): string {
  let text = ''
  for (const [name, value] of Object.entries(tags)) {
    if (value) text += `[${name} "${`${value}`.replace(/["\\]/g, '\\$&')}"]${newline}`
  }
  if (moves.length > 0) text += newline
  const groups = [...movePairs(moves, comments), `${tags.Result || '*'}`]
  return text + (maxWidth === 0 ? groups.join(' ') : wrapped(groups, newline, maxWidth))
}

/** Each move number with its moves and comments. */
function movePairs(moves: Move[], comments: (string | undefined)[]): string[] {
  const braced = comments.map((comment) => (comment === undefined ? '' : ` {${comment}}`))
  const pairs: string[] = []
  let pair = braced[0].slice(1)
  moves.forEach(({ color, san, before }, ply) => {
    const number = `${before.slice(before.lastIndexOf(' ') + 1)}.`
    if (color === 'w') {
      if (pair) pairs.push(pair)
      pair = number
    } else if (ply === 0) pair += `${pair && ' '}${number} ...`
    pair += ` ${san}${braced[ply + 1]}`
  })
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
    // chess.js leaves no space before the first word, even where that joins it to a move.
    let gap = ''
    for (const word of group.split(' ').filter(Boolean)) {
      add(word, gap, width + gap.length + word.length > maxWidth)
      gap = ' '
    }
  })
  return text
}
