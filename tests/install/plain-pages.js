// Pages that load each entry with no bundler.
import { pageFor } from './pages.js'
import { PLAY, PLAY_LIGHT, attempt } from './programs.js'
import { createProject } from './project.js'

export const PKG = '/node_modules/quintessence-chess/pkg'

const report = (body) =>
  `${PLAY}\n${PLAY_LIGHT}\n${attempt(body)}.then((result) => (globalThis.result = result))`
const importing = (entry) => `import * as api from '${PKG}/${entry}.js'\n`
const worker = (...args) =>
  `new Worker(...${JSON.stringify(args)}).onmessage = ({ data }) => (globalThis.result = data)`

const SCRIPTS = {
  default: importing('index') + report('return play(api)'),
  core: importing('core') + report('return playLight(api)'),
  chess: importing('chess') + report('return playLight(api)'),
  scalar: importing('scalar') + report('return play(api)'),
  slim: importing('slim') + report('await api.init(); return play(api)'),
  early: importing('slim') + report('return play(api)'),
  missing: importing('slim') + report("await api.init('missing.wasm')"),
  'module-worker': worker('module-thread.js', { type: 'module' }),
  'classic-worker': worker('classic-thread.js'),
}

/** A project with a page for each of the scripts above, and global.html. Each page sets `globalThis.result`. */
export function plainPages() {
  const project = createProject({
    files: {
      'module-thread.js': `${importing('index')}${PLAY}\npostMessage(play(api))`,
      'classic-thread.js': `importScripts('${PKG}/index.global.js')\n${PLAY}\npostMessage(play(QuintessenceChess))`,
      'global.html': `<!doctype html>
      <script src="${PKG}/index.global.js"></script>
      <script>${PLAY}; globalThis.result = play(QuintessenceChess)</script>`,
    },
  })
  for (const [name, script] of Object.entries(SCRIPTS)) {
    project.write({ [`${name}.js`]: script, [`${name}.html`]: pageFor(`${name}.js`) })
  }
  return project
}
