// What a page downloads from the installed tarball, in KB after brotli.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DOWNLOADS, bundledSize, compressedSize } from '../../bench/groups/size.js'
import { createProject } from './project.js'

const project = createProject()

function assertWithin(t, size, limit) {
  t.diagnostic(`${size} KB`)
  assert.ok(size <= limit, `${size} KB is over the limit.`)
}

for (const { work, names, entry, limit } of DOWNLOADS) {
  test(`${work}, minified, takes at most ${limit} KB`, (t) => {
    const specifier = entry === 'index' ? 'quintessence-chess' : `quintessence-chess/${entry}`
    assertWithin(t, bundledSize(`export ${names} from '${specifier}'`, project.path), limit)
  })
}

test('the file for a script tag keeps to the limit of the main entry', (t) => {
  const script = project.read('node_modules/quintessence-chess/pkg/index.global.js', null)
  assertWithin(t, compressedSize(script), DOWNLOADS.find(({ entry }) => entry === 'index').limit)
})
