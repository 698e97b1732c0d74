// Runs other programs for the scripts.
import { spawnSync } from 'node:child_process'
import { accessSync, constants, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The root of the checkout. */
export const ROOT = dirname(dirname(dirname(fileURLToPath(import.meta.url))))

/** Where tools are installed. It is outside the checkout, so that a fresh clone does not get them again. */
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'quintessence-chess')

/**
 * The file that a command means, if there is one.
 * @param {string} command A name, or a path.
 * @param {string} [PATH] The folders to look in.
 */
export function which(command, PATH = process.env.PATH ?? '') {
  const folders = basename(command) === command ? PATH.split(delimiter).filter(Boolean) : ['']
  // npm puts a shell script with no extension beside each batch file, and Windows cannot start that.
  const endings = process.platform === 'win32' && !command.endsWith('.exe') ? ['.exe', '.cmd', '.bat'] : ['']
  return folders
    .flatMap((folder) => endings.map((ending) => join(folder, command + ending)))
    .find(isExecutable)
}

/** @param {string} path */
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

/**
 * @typedef {object} RunOptions
 * @property {NodeJS.ProcessEnv} [env] The whole environment; this process's by default.
 * @property {string} [cwd] The root of the checkout by default.
 * @property {boolean} [capture] Returns the standard output instead of showing it.
 * @property {number} [timeout] Milliseconds after which the program is ended.
 */

/**
 * Runs a program to its end, and throws unless it succeeds.
 * @param {string} command
 * @param {readonly string[]} [args]
 * @param {RunOptions} [options]
 * @returns {string} The standard output with `capture`, and otherwise nothing.
 */
export function run(command, args = [], { env = process.env, cwd = ROOT, capture = false, timeout } = {}) {
  // On Windows, npm and the tools that it installs are batch files. Only a shell starts those, from one line.
  const file = process.platform === 'win32' ? which(command, env.PATH) : undefined
  const shell = /\.(cmd|bat)$/.test(file ?? '')
  const line = [file, ...args].map((word) => `"${word}"`).join(' ')
  const result = spawnSync(shell ? line : command, shell ? [] : args, {
    env,
    cwd,
    shell,
    timeout,
    killSignal: 'SIGKILL',
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    stdio: capture ? ['ignore', 'pipe', 'pipe'] : ['ignore', 'inherit', 'inherit'],
  })
  if (result.status === 0) return result.stdout ?? ''

  const code = /** @type {NodeJS.ErrnoException | undefined} */ (result.error)?.code
  if (code === 'ENOENT') throw new Error(`Cannot run ${command} in ${cwd}: it is not on PATH.`)
  let fate = `exited with status ${result.status}`
  if (code === 'ETIMEDOUT') fate = `took more than ${Number(timeout) / 1000} s`
  else if (result.error) fate = `failed: ${result.error.message}`
  else if (result.signal) fate = `was ended by ${result.signal}`
  const output = `${result.stdout ?? ''}${result.stderr ?? ''}`.trimEnd()
  throw new Error(`\`${[command, ...args].join(' ')}\` ${fate}.${output && `\n${output}`}`)
}

/**
 * Asks a program something that it may be unable to answer, such as its version.
 * @param {string} command
 * @param {readonly string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string | undefined} Its output, unless it is missing or fails.
 */
export function ask(command, args, env = process.env) {
  try {
    return run(command, args, { env, capture: true, timeout: 30_000 }).trim()
  } catch {
    return undefined
  }
}

/**
 * Runs a script's body, and reports a failure by its message, since that says what to do.
 * @param {() => void | Promise<void>} body
 */
export async function main(body) {
  try {
    await body()
  } catch (error) {
    // Subclasses of Error come from faults in the script itself, where the stack is what helps.
    console.error(error instanceof Error && error.name === 'Error' ? `\n${error.message}` : error)
    process.exitCode = 1
  }
}
