import { readFileSync } from 'node:fs'

/** A file that a release wrote. They are never written again. */
export const released = (name) => readFileSync(new URL(name, import.meta.url), 'utf8')

const NOTES = ['comments', 'commentsBefore', 'nags', 'clock', 'elapsed', 'evaluation', 'arrows', 'highlights']

/** A node and all below it, a row for each, without the notes that it lacks. */
function rows(node, line) {
  const notes = NOTES.map((name) => [name, node[name]]).filter(
    ([, note]) => note != null && note.length !== 0,
  )
  const row = { line: line.join(' '), ...(node.parent && { move: node.move }), ...Object.fromEntries(notes) }
  return [row, ...node.children.flatMap((child) => rows(child, [...line, child.san]))]
}

/** All that a game holds, in the form of games.json. */
export function recordOf(game) {
  return {
    tags: [...game.tags],
    start: game.start().fen(),
    end: game.end().fen(),
    nodes: rows(game.root, []),
  }
}
