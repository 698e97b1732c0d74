// Draws a game's tree as rows: the main line in two columns, with comments and variations between them.
import { html } from '../dom.js'
import { endingOf } from '../game/ending.js'
import { store } from '../game/store.js'
import { glyphsOf } from '../words.js'
/** @import { GameNode } from 'quintessence-chess' */

/** Deeper variations are indented no further. */
const MAX_INDENT = 5

export function drawMoves() {
  const { game } = store
  const rows = document.createDocumentFragment()
  /** @type {Map<GameNode, HTMLElement>} */
  const buttons = new Map()
  const depths = new Map()
  /** The move that ended the game, and those after it. */
  const ended = new Set([endingOf(game)?.node])
  let row = html('li')
  let previous = game.root
  let comment = drawComment(game.root.text)
  if (comment) rows.append(html('li', { class: 'remark' }, comment))

  for (const node of game.walk()) {
    const { parent, color } = node
    const opens = node !== parent?.children[0]
    const depth = (depths.get(parent) ?? 0) + Number(opens)
    depths.set(node, depth)
    const follows = parent === previous && node.ply > 1
    const numbered = color === 'w' || !follows || comment
    if (depth === 0 ? numbered : !follows) row = rows.appendChild(createRow(depth, opens))

    const dots = color === 'b' && depth > 0 ? '…' : '.'
    const number = numbered ? html('span', { class: 'number' }, node.moveNumber + dots) : ''
    const button = html('button', { class: `${color}`, tabindex: '-1' }, node.san + glyphsOf(node.nags))
    if (ended.has(parent)) ended.add(node)
    button.classList.toggle('analysis', ended.has(parent))
    button.onclick = () => store.goTo(node)
    buttons.set(node, button)

    previous = node
    comment = drawComment(node.text)
    const before = opens
      ? drawComment(
          node.commentsBefore
            .join(' ')
            .replace(/\[%[^[\]]*\]/g, '')
            .trim(),
        )
      : ''
    if (depth === 0) row.append(number, button)
    else row.append(before, html('span', { class: 'move' }, number, button), comment)
    if (depth === 0 && comment) rows.append(html('li', { class: 'remark' }, comment))
  }
  return { rows, buttons }
}

/**
 * @param {number} depth
 * @param {boolean} opens Whether the row begins a variation.
 */
function createRow(depth, opens) {
  const row = html('li', depth > 0 ? { class: opens ? 'variation opens' : 'variation' } : {})
  if (depth > 1) row.style.marginLeft = `${Math.min(depth - 1, MAX_INDENT)}em`
  return row
}

/** @param {string} text */
const drawComment = (text) => text && html('span', { class: 'comment' }, text)
