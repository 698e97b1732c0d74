// A node's path is the UCI of each move to it, with spaces between. Where a file gives a move twice in one
// position, the second is `e2e4~2`. Programs store paths, so this form must not change.
import { uciOf } from '../core/lines.js'
import { type Snapshot, Track } from '../core/track.js'
import { type Linked, checkedChildren } from './tree.js'

const stepOf = (uci: string, count: number) => (count > 1 ? `${uci}~${count}` : uci)

/** The last step of the path to each of a node's children, from their UCI. */
export function stepsOf(ucis: readonly string[]): readonly string[] {
  if (ucis.length < 2) return ucis
  const counts = new Map<string, number>()
  return ucis.map((uci) => {
    const count = (counts.get(uci) ?? 0) + 1
    counts.set(uci, count)
    return stepOf(uci, count)
  })
}

export function ucisOf<Node extends Linked<Node>>(nodes: readonly Node[], start: Snapshot): string[] {
  const track = new Track(start)
  return nodes.map((node) => uciOf(track, node.move!))
}

export function pathTo<Node extends Linked<Node>>(node: Node, start: Snapshot): string {
  const track = new Track(start)
  const steps: string[] = []
  for (; node.parent; node = node.parent) {
    let count = 1
    for (const sibling of node.parent._children) {
      if (sibling === node) break
      if (sibling.move === node.move) count++
    }
    steps.push(stepOf(uciOf(track, node.move!), count))
  }
  return steps.reverse().join(' ')
}

export function follow<Node extends Linked<Node>>(
  root: Node,
  path: string,
  start: Snapshot,
): Node | undefined {
  let node: Node | undefined = root
  for (const step of path === '' ? [] : path.split(' ')) {
    const children: readonly Node[] = checkedChildren(node)
    node = children[stepsOf(ucisOf(children, start)).indexOf(step.replace(/~1$/, ''))]
    if (!node) break
  }
  return node
}
