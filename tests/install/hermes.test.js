// React Native: the package gets through its Babel preset and loads in Hermes, so that the first call can say why it fails.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { buildSync } from 'esbuild'
import { assertRefused } from './programs.js'
import { createProject } from './project.js'

const project = createProject({
  tools: ['hermes-engine-cli@0.12.0', '@react-native/babel-preset@0.81.5', '@babel/core@7.29.21'],
  files: {
    'app.js': `
      import { Chess, Position, parsePgn } from 'quintessence-chess'
      const errors = [() => new Chess().moves(), () => new Position().make('e4'), () => parsePgn('1. e4 *')].map((call) => {
        try {
          call()
        } catch ({ name, code, message }) {
          return { name, code, message }
        }
      })
      print(JSON.stringify(errors))`,
    'transform.cjs': `
      const presets = [['module:@react-native/babel-preset', { enableBabelRuntime: false }]]
      console.log(require('@babel/core').transformFileSync('bundle.js', { presets }).code)`,
  },
})

const folder = { linux: 'linux64-bin', darwin: 'osx-bin', win32: 'win64-bin' }[process.platform]
const hermes = join(project.path, 'node_modules', 'hermes-engine-cli', folder, 'hermes')

/** Hermes is published for x86-64 alone. Elsewhere Node stands in, with Hermes's globals. */
function runApp(file) {
  if (process.arch === 'x64') return project.run(hermes, ['-w', file])
  return project.node('--jitless', '--eval', `HermesInternal = {}; print = console.log; require('./${file}')`)
}

test('in Hermes the import succeeds, and each call names the cause and the way out', () => {
  // Like Metro, this runs all of the package at import, whether it is used or not.
  const options = { absWorkingDir: project.path, conditions: ['react-native'], treeShaking: false }
  buildSync({ ...options, entryPoints: ['app.js'], bundle: true, outfile: 'bundle.js' })
  project.write({ 'native.cjs': project.node('transform.cjs') })
  const errors = JSON.parse(runApp('native.cjs'))
  assert.equal(errors.length, 3)
  for (const error of errors)
    assertRefused(error, 'wasm-blocked', /React Native's Hermes.*WebView.*chess\.js/)
})
