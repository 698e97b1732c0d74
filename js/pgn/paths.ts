// A node's path is the UCI of each move to it, with spaces between. Where a file gives a move twice in one
// position, the second is `e2e4~2`. Programs store paths, so this form must not change.
import { uciOf } from '../core/lines.js'
import { type Snapshot, Track } from '../core/track.js'
import { type Linked, checkedChildren, isSameNode } from './tree.js'

export function pathTo<Node extends Linked<Node>>(node: Node, start: Snapshot): string {
  const track = new Track(start)
  const steps: string[] = []
  for (; node.parent; node = node.parent) {
    let count = 1
    for (const sibling of node.parent.children) {
      if (isSameNode(sibling, node)) break
      if (sibling.move === node.move) count++
    }
    steps.push(uciOf(track, node.move!) + (count > 1 ? `~${count}` : ''))
  }
  return steps.reverse().join(' ')
}

export function follow<Node extends Linked<Node>>(
  root: Node,
  path: string,
  start: Snapshot,
): Node | undefined {
  const track = new Track(start)
  let node: Node | undefined = root
  for (const step of path === '' ? [] : path.split(' ')) {
    const [, uci, count = 1] = /^(\w+)(?:~([1-9]\d*))?$/.exec(step) ?? []
    const children: readonly Node[] = checkedChildren(node)
    node = children.filter((child) => uciOf(track, child.move!) === uci)[Number(count) - 1]
    if (!node) break
  }
  return node
}
