// The package under the name chess.js, installed as docs/migration.md says, from a registry on loopback.
import assert from 'node:assert/strict'
import { exec } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { before, test } from 'node:test'
import { promisify } from 'node:util'
import ts from 'typescript'
import { ROOT } from '../../scripts/lib/run.js'
import { ENV, Folder, tarball } from './project.js'

const PATHS = ['chess.js', 'chess.js/dist/esm/chess.js', 'chess.js/dist/cjs/chess.js']
/** Packages that hand on their own chess.js, by the range that they ask for. */
const DEPENDENTS = { 'on-1': '^1.4.0', 'on-beta': '^1.0.0-beta.8', 'on-0': '^0.12.0' }

const manual = readFileSync(join(ROOT, 'docs/migration.md'), 'utf8')
const snippet = JSON.parse(/```json\n([^`]*"overrides"[^`]*)```/.exec(manual)[1])
const project = new Folder()

/** Each release as its manifest and its tarball. */
function releases() {
  const folder = new Folder()
  const dependents = Object.entries(DEPENDENTS).map(([name, range]) => {
    const manifest = { name, version: '1.0.0', dependencies: { 'chess.js': range } }
    folder.write({
      [`${name}/package.json`]: manifest,
      [`${name}/index.js`]: "module.exports = require('chess.js')",
    })
    return manifest
  })
  const specs = ['chess.js@0.12.1', 'chess.js@1.4.0', ...dependents.map(({ name }) => `./${name}`)]
  const packed = JSON.parse(folder.run('npm', ['pack', '--json', '--prefer-offline', ...specs]))
  return [
    [JSON.parse(readFileSync(join(ROOT, 'package.json'))), readFileSync(tarball())],
    ...packed.map(({ name, version, filename }) => [
      dependents.find((manifest) => manifest.name === name) ?? { name, version },
      folder.read(filename, null),
    ]),
  ]
}

/** Serves what npm asks of a registry: the versions of a name, and their tarballs. */
async function serve(releases) {
  const files = new Map()
  const server = createServer((request, response) => {
    const file = files.get(request.url)
    response.writeHead(file ? 200 : 404).end(Buffer.isBuffer(file) ? file : JSON.stringify(file ?? {}))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}`
  for (const [manifest, bytes] of releases) {
    const { name, version } = manifest
    const path = `/${name}-${version}.tgz`
    const versions = {
      ...files.get(`/${name}`)?.versions,
      [version]: { ...manifest, dist: { tarball: url + path } },
    }
    files.set(path, bytes).set(`/${name}`, { name, versions, 'dist-tags': { latest: version } })
  }
  return { server, url }
}

before(async () => {
  const dependents = Object.fromEntries(Object.keys(DEPENDENTS).map((name) => [name, '1.0.0']))
  project.write({
    'package.json': { ...snippet, private: true, dependencies: { ...snippet.dependencies, ...dependents } },
  })
  const { server, url } = await serve(releases())
  const options = `--registry=${url} --noproxy=127.0.0.1 --cache=.cache --no-audit --no-fund --ignore-scripts`
  try {
    await promisify(exec)(`npm install ${options}`, { cwd: project.path, env: ENV })
  } finally {
    server.close()
  }
})

test('dependents on chess.js 1.x get this package, and one on 0.x keeps its own', () => {
  project.write({
    'dependents.cjs': `
      const game = (name) => new (require(name).Chess)()
      const isOurs = (name) => 'toPosition' in game(name)
      console.log(isOurs('chess.js'), isOurs('on-1'), isOurs('on-beta'), isOurs('on-0'), game('on-0').game_over())`,
  })
  assert.equal(project.node('dependents.cjs'), 'true true true false false')
})

test("the paths of chess.js's builds lead to the same class as its name", () => {
  const report = "console.log(new Set(classes).size, new classes[0]().move('e4').san)"
  project.write({
    'paths.cjs': `const classes = ${JSON.stringify(PATHS)}.map((path) => require(path).Chess); ${report}`,
    'paths.mjs': `
      const modules = await Promise.all(${JSON.stringify(PATHS)}.map((path) => import(path)))
      const classes = modules.flatMap((module) => [module.Chess, module.default.Chess]); ${report}`,
  })
  assert.deepEqual([project.node('paths.cjs'), project.node('paths.mjs')], ['1 e4', '1 e4'])
})

test('those paths have types', () => {
  const source = PATHS.map(
    (path, index) => `
      import { Chess as Chess${index} } from '${path}'
      export const turn${index}: 'w' | 'b' = new Chess${index}().turn()`,
  ).join('')
  for (const [file, module, moduleResolution] of [
    ['typed.mts', 'NodeNext', 'NodeNext'],
    ['typed.cts', 'NodeNext', 'NodeNext'],
    ['typed.ts', 'ESNext', 'Bundler'],
    ['typed.ts', 'CommonJS', 'Node10'],
  ]) {
    const program = ts.createProgram([join(project.write({ [file]: source }).path, file)], {
      strict: true,
      skipLibCheck: true,
      types: [],
      target: ts.ScriptTarget.ES2020,
      module: ts.ModuleKind[module],
      moduleResolution: ts.ModuleResolutionKind[moduleResolution],
    })
    const faults = ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)
    assert.deepEqual(faults, [], `${file}, ${moduleResolution}`)
  }
})
