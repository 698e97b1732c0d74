// Draws a game's tree as rows: the main line in two columns, with comments and variations between them.
import { html } from '../dom.js'
import { endingOf } from '../game/ending.js'
import { glyphsOf } from '../words.js'
/** @import { Game, GameNode } from 'quintessence-chess' */

/** Deeper variations are indented no further. */
const MAX_INDENT = 5

/**
 * @param {Game} game
 * @returns {{ rows: DocumentFragment, buttons: Map<GameNode, HTMLElement> }}
 */
export function drawMoves(game) {
  const rows = document.createDocumentFragment()
  const buttons = new Map()
  /** @type {Map<GameNode | undefined, number>} */
  const depths = new Map()
  const end = endingOf(game)?.node
  /** @type {Set<GameNode | undefined>} */
  const analysis = new Set()
  const rootComment = drawComment([...game.root.commentsBefore, ...game.root.comments])
  if (rootComment) rows.append(html('li', { class: 'remark' }, rootComment))

  let row = html('li')
  /** @type {GameNode | undefined} The move that the next may follow without a number, if it is Black's. */
  let previous
  /** @type {GameNode | undefined} */
  let drawn
  for (const node of game.walk()) {
    const { parent, color } = node
    const opens = node !== parent?.children[0]
    const depth = (depths.get(parent) ?? 0) + Number(opens)
    depths.set(node, depth)
    if (end && (parent === end || analysis.has(parent))) analysis.add(node)

    const numbered = color === 'w' || parent !== previous
    if (depth === 0 ? numbered : parent !== drawn) {
      row = rows.appendChild(
        html('li', depth === 0 ? {} : { class: opens ? 'variation opens' : 'variation' }),
      )
      row.style.setProperty('--depth', String(Math.min(depth, MAX_INDENT)))
    }
    const dots = color === 'b' && depth > 0 ? '…' : '.'
    const number = numbered ? [html('span', { class: 'number' }, node.moveNumber + dots)] : []
    const button = html('button', { class: `${color}`, tabindex: '-1' }, node.san + glyphsOf(node.nags))
    button.classList.toggle('analysis', analysis.has(node))
    buttons.set(node, button)

    const comment = drawComment(depth > 0 ? node.comments : [...node.commentsBefore, ...node.comments])
    if (depth > 0) {
      row.append(
        drawComment(node.commentsBefore),
        html('span', { class: 'move' }, ...number, button),
        comment,
      )
    } else {
      row.append(...number, button)
      if (comment) rows.append(html('li', { class: 'remark' }, comment))
    }
    drawn = node
    previous = comment ? undefined : node
  }
  return { rows, buttons }
}

/**
 * The words of some comments, without commands such as `[%clk 0:03:00]`. It is '' if there are none.
 * @param {readonly string[]} comments
 */
function drawComment(comments) {
  const text = comments
    .map((comment) => comment.replace(/\[%[^[\]]*\]/g, ''))
    .join(' ')
    .trim()
  return text && html('span', { class: 'comment' }, text)
}
