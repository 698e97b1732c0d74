// The movetext of PGN's export format (section 8.2 of the standard).
import * as check from '../core/arguments.js'
import { escapeBraces, tidy } from './comments.js'
import type { GameNode } from './node.js'
import { writeTags } from './write-tags.js'

const LONGEST_LINE = 79

/** A command such as `[%clk 0:03:00]` stays in one piece, with a brace before it and a command right after. */
const COMMENT_WORD = /(?:^\{ )?(?:\[%\w{1,8} [^ \n[\]]{1,60}\])+(?= )|\n|[^ \n]+/g

/** Fills lines with words. */
class Lines {
  private text = ''
  private line = ''
  /** The last word, held back so that a closing bracket can join it. */
  private word = ''
  private bracket = ''

  add(word: string): void {
    this.place()
    this.word = this.bracket + word
    this.bracket = ''
  }

  /** Begins a variation, whose bracket joins the next word. */
  open(): void {
    this.bracket = '('
  }

  close(): void {
    if (this.word.length >= LONGEST_LINE - 1) this.place()
    this.word += ')'
  }

  breakLine(): void {
    this.place()
    this.text += `${this.line}\n`
    this.line = ''
  }

  finish(): string {
    this.breakLine()
    return this.text
  }

  private place(): void {
    const { word } = this
    if (!word) return
    this.word = ''
    if (this.line && this.line.length + 1 + word.length > LONGEST_LINE) this.breakLine()
    // At the start of a line, some readers would take a comment's % for an escape and its [ for a tag.
    this.line += this.line || word[0] === '%' || word[0] === '[' ? ` ${word}` : word
  }
}

/** Returns whether it wrote any. */
function writeComments(lines: Lines, comments: readonly string[]): boolean {
  const texts = Array.from(check.list(comments, 'comments'), (text) => tidy(check.text(text, 'A comment')))
  for (const text of texts.filter(Boolean)) {
    for (const word of `{ ${escapeBraces(text)} }`.match(COMMENT_WORD)!) {
      if (word === '\n') lines.breakLine()
      else for (const part of word.length > LONGEST_LINE ? word.split(' ') : [word]) lines.add(part)
    }
  }
  return texts.some(Boolean)
}

/** Returns whether it wrote any. */
function writeAnnotations(lines: Lines, node: GameNode): boolean {
  for (const nag of check.list(node.nags, 'nags')) lines.add(`$${check.integer(nag, 'A NAG', 0, 255)}`)
  return writeComments(lines, node.comments) || node.nags.length > 0
}

export function writePgn(tags: Map<string, string>, root: GameNode, hasError: boolean): string {
  const start = root.position()
  const { header, marker } = writeTags(tags, start, hasError)
  const pliesBefore = (start.fullmoveNumber() - 1) * 2 + Number(start.turn() === 'b')
  const lines = new Lines()
  /** Whether Black's move needs its number, as something stands between it and White's. */
  let interrupted = true

  const writeMove = (node: GameNode) => {
    const plies = pliesBefore + node.ply - 1
    const number = Math.floor(plies / 2) + 1
    interrupted = writeComments(lines, node.commentsBefore) || interrupted
    if (plies % 2 === 0 || interrupted) lines.add(plies % 2 === 0 ? `${number}.` : `${number}...`)
    lines.add(node.san!)
    interrupted = writeAnnotations(lines, node)
  }

  writeComments(lines, root.commentsBefore)
  writeAnnotations(lines, root)
  // Each frame is a node and the next of its children to write. The top one is the innermost variation.
  const frames = [{ node: root, next: 0 }]
  while (frames.length > 0) {
    const frame = frames[frames.length - 1]
    const { children } = frame.node
    const child = children[frame.next++]
    if (child && frame.next === 1) writeMove(child)
    else if (child) {
      lines.open()
      interrupted = true
      writeMove(child)
      frames.push({ node: child, next: 0 })
    } else if (children.length > 0) frames[frames.length - 1] = { node: children[0], next: 0 }
    else {
      frames.pop()
      if (frames.length > 0) lines.close()
      interrupted = true
    }
  }
  lines.add(marker)
  return `${header}\n${lines.finish()}\n`
}
