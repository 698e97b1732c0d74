// Each engine writes what Node does, character for character.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import * as api from 'quintessence-chess'
import { pageFor, serve } from '../install/pages.js'
import { PKG } from '../install/plain-pages.js'
import { attempt } from '../install/programs.js'
import { createProject } from '../install/project.js'
import { caseFile, cases } from '../package/support.js'
import { released } from '../release/support.js'
import { ENGINES, useEngine } from './browsers.js'
import { transcript } from './transcript.js'

const samples = cases('pgn').map(({ file }) => caseFile(file.includes('/') ? file : `pgn/${file}`))
const files = [Buffer.from(released('games.pgn')), ...samples].map((bytes) => [...bytes])
const expected = JSON.parse(JSON.stringify(transcript(api, files)))

const project = createProject({
  files: {
    'index.html': pageFor('main.js'),
    'main.js': `
      import * as api from '${PKG}/slim.js'
      ${transcript}
      globalThis.result = await ${attempt(`await api.init(); return transcript(api, ${JSON.stringify(files)})`)}`,
  },
})

test('the transcript has wrapped comments, and the PGN of Chess', () => {
  assert.ok(expected[0].pgn.split('\n').length > 200)
  assert.ok(expected.filter(({ chess }) => Array.isArray(chess)).length > 30)
})

for (const engine of Object.keys(ENGINES)) {
  describe(engine, () => {
    const visit = useEngine(engine)
    test('writes the same', async (t) =>
      assert.deepEqual(await visit(await serve(t, project.path)), expected))
  })
}
