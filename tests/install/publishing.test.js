// The two ways that the package reaches its users: through the registry, and from git.
import assert from 'node:assert/strict'
import { existsSync, readFileSync, readdirSync, statSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { ROOT, run, which } from '../../scripts/lib/run.js'
import { PAGES } from '../package/docs.js'
import { LIGHT_ENTRIES, PLAYED_LIGHT, importing, played } from './programs.js'
import { ENV, Folder } from './project.js'

const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))

test('`npm publish` would upload the package, its manual and its licence, and no more', () => {
  // Offline, so that the answer stays the same once this version is published.
  const report = JSON.parse(run('npm', ['publish', '--dry-run', '--offline', '--json'], { capture: true }))
  const { files } = report[manifest.name] ?? report
  const shipped = files.map(({ path }) => path).sort()
  const under = (folder) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
      .filter((path) => statSync(join(ROOT, path)).isFile() && path !== 'pkg/sources.sha256')
  const examples = under('examples').filter((path) => !/node_modules|dist|\.tgz/.test(path))
  const others = [...examples, 'CHANGELOG.md', 'LICENSE', 'README.md', 'package.json']
  assert.deepEqual(shipped, [...under('pkg'), ...under('docs'), ...others].sort())
  for (const named of JSON.stringify(manifest).match(/(?<="\.\/)pkg\/[^"]+/g))
    assert.ok(shipped.includes(named), named)
})

test('the package and the crate have one version', () => {
  assert.equal(/^version = "(.+)"/m.exec(readFileSync(join(ROOT, 'Cargo.toml'), 'utf8'))[1], manifest.version)
})

function pathWithoutRust() {
  // Windows lets few users make links, and keeps each tool in a folder of its own.
  if (process.platform === 'win32') {
    return process.env.PATH.split(delimiter)
      .filter((folder) => !which('cargo', folder))
      .join(delimiter)
  }
  const bin = new Folder().path
  // The last four are for git's own shell scripts.
  for (const name of ['node', 'npm', 'git', 'sh', 'sed', 'basename', 'uname'])
    symlinkSync(which(name), join(bin, name))
  return bin
}

// A new repository of the working tree, so that uncommitted changes are tested too.
const repository = new Folder()
const git = (...args) =>
  repository.run('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', ...args])
git('init')
git(`--work-tree=${ROOT}`, 'add', '--all')
git('-c', 'commit.gpgsign=false', 'commit', '--message=All')

/** Runs npm with these arguments in a new project beside a clone, and plays in each entry. */
function assertInstalls(args) {
  const parent = new Folder().write({ 'app/package.json': { private: true, type: 'module' } })
  parent.run('git', ['clone', '--quiet', repository.path, manifest.name])
  const project = Object.assign(new Folder(), { path: join(parent.path, 'app') })
  // With an empty cache, the nested install that a `prepare` or `build` script sets off would fail.
  const env = {
    ...ENV,
    PATH: pathWithoutRust(),
    npm_config_cache: new Folder().path,
    npm_config_offline: 'true',
  }
  project.run('npm', [...args, '--no-audit'], env)
  for (const [entry, body, expected] of [
    ['', 'play(api)', played('simd128')],
    ['/scalar', 'play(api)', played('scalar')],
    ['/slim', '(await api.init(), play(api))', played('simd128')],
    ['/variants/slim', '(await api.init(), playLight(api))', PLAYED_LIGHT],
    ...[...LIGHT_ENTRIES, 'variants'].map((name) => [`/${name}`, 'playLight(api)', PLAYED_LIGHT]),
  ]) {
    project.write({ 'main.js': `${importing(entry)}console.log(JSON.stringify(${body}))` })
    assert.deepEqual(JSON.parse(project.node('main.js')), expected)
  }
  return project
}

test('an install from git needs no Rust and no other package', () => {
  assertInstalls(['install', `git+${pathToFileURL(repository.path)}`])
})

test("the README's command installs from a clone, with a manual whose links lead somewhere", () => {
  const [, command] = /^npm (install .+)$/m.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))
  const installed = join(assertInstalls(command.split(' ')).path, 'node_modules', manifest.name)
  const links = [...PAGES, 'CHANGELOG.md'].flatMap((page) =>
    Array.from(
      readFileSync(join(installed, page), 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g),
      ([, link]) => join(installed, page, '..', link),
    ),
  )
  assert.ok(links.length > 20)
  assert.deepEqual(
    links.filter((path) => !existsSync(path)),
    [],
  )
})
