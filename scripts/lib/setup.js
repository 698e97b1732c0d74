// Gets the programs that tests need and the machine lacks, or says at once how to.
import { existsSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { installPackages, unpackPackages } from './apt.js'
import { locate, PROGRAMS, programsPath } from './programs.js'
import { ask, CACHE, run, which } from './run.js'

/** @import { Program, ProgramId } from './programs.js' */

const PYTHON_CHESS = 'chess==2.0.0'

const INSTALLERS = {
  apt: 'sudo apt-get update && sudo apt-get install',
  snap: 'sudo snap install',
  brew: 'brew install',
  winget: 'winget install',
}

/**
 * Says what is missing and how it will be got, and returns the function that gets it and puts it on PATH.
 * If something cannot be got, this throws with the command to run.
 * @param {ProgramId[]} ids
 */
export function planSetup(ids) {
  const missing = [...new Set(ids)].map((id) => /** @type {Program} */ (PROGRAMS[id])).filter(isMissing)
  const viaApt = missing.filter((program) => installerOf(program) === 'apt' && which('apt-get'))
  const toUnpack = viaApt.filter((program) => program.unpacked)
  const toInstall = viaApt.filter((program) => !program.unpacked && process.getuid?.() === 0)
  const outOfReach = missing.filter((program) => !toUnpack.includes(program) && !toInstall.includes(program))
  if (outOfReach.length > 0) throw new Error(advice(outOfReach))

  if (toInstall.length > 0)
    console.log(`Missing: ${names(toInstall)}. apt-get will install that on the system.`)
  if (toUnpack.length > 0) console.log(`Missing: ${names(toUnpack)}. That will be unpacked in ${CACHE}.`)
  return () => {
    try {
      // In this order, the cache gets no library that the system is about to have.
      if (toInstall.length > 0) installPackages(packagesOf(toInstall, 'apt'))
      if (toUnpack.length > 0) unpackPackages(packagesOf(toUnpack, 'apt'))
    } catch (error) {
      console.error(/** @type {Error} */ (error).message)
    }
    const left = missing.filter(isMissing)
    if (left.length > 0) throw new Error(advice(left))
    process.env.PATH = programsPath()
    if (ids.includes('python')) providePythonChess()
  }
}

/** @param {Program} program */
function isMissing(program) {
  const path = locate(program)
  // Browsers for Windows open a window when they are asked for their version.
  if (!path || !program.check || process.platform === 'win32') return !path
  return ask(path, program.check) === undefined
}

/**
 * @param {Program} program
 * @returns {keyof typeof INSTALLERS}
 */
function installerOf({ packages }) {
  if (process.platform === 'darwin') return 'brew'
  if (process.platform === 'win32') return 'winget'
  // Ubuntu has its browsers only as snaps.
  const isUbuntu =
    existsSync('/etc/os-release') && /^ID=ubuntu$/m.test(readFileSync('/etc/os-release', 'utf8'))
  return isUbuntu && packages.snap ? 'snap' : 'apt'
}

/** @param {Program[]} programs */
function advice(programs) {
  const commands = [...new Set(programs.map(installerOf))].flatMap((installer) => {
    const packages = packagesOf(
      programs.filter((program) => installerOf(program) === installer),
      installer,
    )
    return packages.length > 0 ? [`${INSTALLERS[installer]} ${packages.join(' ')}`] : []
  })
  const problem = `Missing or not working: ${names(programs)}.`
  if (commands.length === 0) return `${problem} Install that, and put it on PATH.`
  const hasInstaller = process.platform !== 'linux' || which('apt-get')
  const request = hasInstaller ? 'Run this' : "Run your system's form of this command for Debian"
  return `${problem} ${request}, and then the tests again:\n\n    ${commands.join(' && ')}\n`
}

/** @param {Program[]} programs */
function names(programs) {
  return programs.map(({ name }) => name).join(', ')
}

/**
 * @param {Program[]} programs
 * @param {keyof typeof INSTALLERS} installer
 */
function packagesOf(programs, installer) {
  return [...new Set(programs.flatMap(({ packages }) => packages[installer]?.split(' ') ?? []))]
}

/** Debian's Python installs nothing outside a virtual environment. */
function providePythonChess() {
  const environment = join(CACHE, PYTHON_CHESS.replace('==', '-'))
  const python = join(environment, 'bin', 'python3')
  if (ask(python, ['-c', 'import chess']) === undefined) {
    console.log(`Missing: python-chess. That will be installed in ${environment}.`)
    run('python3', ['-m', 'venv', '--clear', environment])
    run(python, ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', PYTHON_CHESS])
  }
  process.env.PATH = [join(environment, 'bin'), process.env.PATH].join(delimiter)
}
