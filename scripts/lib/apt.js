// Gets Debian's packages: unpacked in the cache, which needs no root, or installed.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CACHE_BIN, PROGRAMS } from './programs.js'
import { CACHE, run } from './run.js'

const UNPACKED = join(CACHE, 'debian')
const INSTALL = ['install', '--yes', '--no-install-recommends']

/** @param {string[]} args */
function aptGet(...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  run('apt-get', ['-o', 'Acquire::Retries=3', ...args], { env, capture: true })
}

/**
 * Installs packages on the system. Only root can.
 * @param {string[]} packages
 */
export function installPackages(packages) {
  aptGet('update')
  aptGet(...INSTALL, ...packages)
}

/**
 * Unpacks packages in the cache, with the libraries that the system lacks.
 * @param {string[]} packages
 */
export function unpackPackages(packages) {
  const downloads = join(CACHE, 'apt')
  const [lists, archives] = [join(downloads, 'lists'), join(downloads, 'archives')]
  // With folders of its own, apt-get changes nothing on the system, and so needs no lock on it.
  const settings = [`Dir::State::lists=${lists}`, `Dir::Cache=${downloads}`, 'Debug::NoLocking=true']
  const own = settings.flatMap((setting) => ['-o', setting])
  try {
    for (const folder of [lists, archives]) mkdirSync(join(folder, 'partial'), { recursive: true })
    aptGet(...own, 'update')
    aptGet(...own, ...INSTALL, '--download-only', '--reinstall', ...packages)
    for (const file of readdirSync(archives).filter((name) => name.endsWith('.deb'))) {
      run('dpkg-deb', ['--extract', join(archives, file), UNPACKED], { capture: true })
    }
  } finally {
    rmSync(downloads, { recursive: true, force: true })
  }
  writeLaunchers()
}

/** Writes a script for each unpacked program, which starts it with the unpacked libraries. */
function writeLaunchers() {
  /** @param {string} text */
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`
  const libraries = `LD_LIBRARY_PATH=${quoted(libraryFolders().join(':'))}`
  mkdirSync(CACHE_BIN, { recursive: true })
  for (const program of Object.values(PROGRAMS)) {
    const file = 'unpacked' in program && join(UNPACKED, program.unpacked)
    if (!file || !existsSync(file)) continue
    const script = `#!/bin/sh\n${libraries} exec ${quoted(file)} "$@"\n`
    writeFileSync(join(CACHE_BIN, program.commands[0]), script, { mode: 0o755 })
  }
}

/** Such as usr/lib/x86_64-linux-gnu. PulseAudio keeps a library of its own one folder down. */
function libraryFolders() {
  return ['lib', 'usr/lib']
    .map((folder) => join(UNPACKED, folder))
    .filter(existsSync)
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => name.includes('-linux-'))
        .map((name) => join(folder, name)),
    )
    .flatMap((folder) => [folder, join(folder, 'pulseaudio')])
}
