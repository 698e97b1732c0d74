// The set-up of `npm test`, on pretended machines whose only programs are the shell scripts below.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { ROOT } from '../../scripts/lib/run.js'

const script = (body) => `#!/bin/sh\nexport PATH=/usr/bin:/bin\n${body}\n`

const DEBIAN = {
  'apt-get': `echo "apt-get $*" >> "$MACHINE/log"
    case "$*" in
      *--download-only*) touch "$XDG_CACHE_HOME/quintessence-chess/apt/archives/firefox.deb" ;;
      *install*webkit2gtk-driver*) cp /bin/true "$MACHINE/WebKitWebDriver" ;;
    esac`,
  'dpkg-deb': `mkdir -p "$3/usr/lib/firefox-esr" "$3/usr/lib/x86_64-linux-gnu"
    cp /usr/bin/env "$3/usr/lib/firefox-esr/firefox-esr"`,
}

/** Returns a function that runs a module there, and gives its status, what it printed, and the calls of apt-get. */
function machine(t, programs, { uid = 1000, platform = 'linux', system = 'debian' } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "quintessence user's-"))
  t.after(() => rmSync(folder, { recursive: true }))
  for (const [name, body] of Object.entries(programs))
    writeFileSync(join(folder, name), script(body), { mode: 0o755 })
  const pretence = `
    import fs from 'node:fs'
    import { syncBuiltinESMExports } from 'node:module'
    const { readFileSync } = fs
    fs.readFileSync = (path, ...rest) => (path === '/etc/os-release' ? 'ID=${system}' : readFileSync(path, ...rest))
    syncBuiltinESMExports()
    Object.defineProperty(process, 'platform', { value: '${platform}' })
    process.getuid = () => ${uid}`
  const env = { PATH: folder, MACHINE: folder, XDG_CACHE_HOME: folder, comspec: '/bin/sh' }
  return (code) => {
    writeFileSync(join(folder, 'log'), '')
    const args = ['--input-type=module', '--eval', `${pretence};\n${code}`]
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, env, encoding: 'utf8' })
    return { status, output: stdout + stderr, log: readFileSync(join(folder, 'log'), 'utf8') }
  }
}

const NPM_TEST = "await import('./scripts/test.js')"
const getting = (id) => `
  const { planSetup } = await import('./scripts/lib/setup.js')
  const { pathOf } = await import('./scripts/lib/programs.js')
  const { run } = await import('./scripts/lib/run.js')
  planSetup(['${id}'])()
  run(pathOf('${id}'))`

test('a wrong setting is named', () => {
  const env = { ...process.env, CHROMIUM_BIN: 'no-such-browser' }
  const { status, stderr } = spawnSync(process.execPath, ['scripts/test.js', 'browser'], {
    cwd: ROOT,
    env,
    encoding: 'utf8',
  })
  assert.equal(status, 1)
  assert.match(stderr, /CHROMIUM_BIN is set to "no-such-browser"/)
})

if (process.platform === 'linux') {
  const apt = 'sudo apt-get update && sudo apt-get install'
  for (const [name, programs, settings, command] of [
    ['Debian without root', DEBIAN, {}, `${apt} webkit2gtk-driver xvfb build-essential`],
    [
      'Ubuntu',
      DEBIAN,
      { system: 'ubuntu' },
      `sudo snap install chromium firefox && ${apt} webkit2gtk-driver xvfb build-essential`,
    ],
    ['macOS', {}, { platform: 'darwin' }, 'brew install google-chrome chromedriver firefox'],
    [
      'Windows',
      {},
      { platform: 'win32' },
      'winget install Google.Chrome Chromium.ChromeDriver Mozilla.Firefox',
    ],
  ]) {
    test(`on ${name}, \`npm test\` gets nothing and prints one command`, (t) => {
      const { status, output, log } = machine(t, programs, settings)(NPM_TEST)
      assert.deepEqual({ status, log }, { status: 1, log: '' })
      assert.deepEqual(output.match(/(?<=^ {4}).+/gm), [command])
    })
  }

  test('without Rust it stops before it gets a browser', (t) => {
    const { status, output, log } = machine(t, DEBIAN, { uid: 0 })(NPM_TEST)
    assert.deepEqual({ status, log }, { status: 1, log: '' })
    assert.match(output, /^ {4}rustup .* target add wasm32-unknown-unknown$/m)
  })

  test('a browser is announced, unpacked in the cache with its libraries, and got only once', (t) => {
    const run = machine(t, DEBIAN)
    const { status, output, log } = run(getting('firefox'))
    assert.equal(status, 0, output)
    assert.match(output, /^Missing: Firefox.*quintessence-chess/)
    assert.match(output, /^LD_LIBRARY_PATH=.*user's.*x86_64-linux-gnu/m)
    assert.match(log, /--download-only .*firefox-esr/)
    assert.equal(run(getting('firefox')).log, '')
  })

  test('root installs what cannot run from the cache', (t) => {
    const { status, output } = machine(t, DEBIAN, { uid: 0 })(getting('webkit'))
    assert.equal(status, 0, output)
    assert.match(output, /^Missing: WebKit.*on the system/)
  })

  test('a download that fails gives its cause, and the command', (t) => {
    const { output } = machine(t, { 'apt-get': 'echo No route; exit 100' })(getting('firefox'))
    assert.match(output, /No route[^]*apt-get install firefox-esr/)
  })

  test('on Windows a batch file is started by a shell, with its arguments whole', (t) => {
    const run = machine(t, { npm: 'exit 1', 'npm.cmd': 'printf "<%s>" "$@"' }, { platform: 'win32' })
    const { output } = run("(await import('./scripts/lib/run.js')).run('npm', ['install', 'two words'])")
    assert.equal(output, '<install><two words>')
  })
}
