// Finds the build tools, or installs them into the cache.
import { existsSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { ask, CACHE, ROOT, run } from './run.js'

/** The Rust target of both builds. */
export const WASM_TARGET = 'wasm32-unknown-unknown'

const CONDA = join(CACHE, 'conda')
const CONDA_BIN = join(CONDA, process.platform === 'win32' ? 'Library' : '', 'bin')
const CONDA_PACKAGES = [
  'rust=1.96.0',
  `rust-std-${WASM_TARGET}=1.96.0`,
  'wasm-pack',
  'binaryen',
  'geckodriver',
]
// Older releases do not know all the wasm features that current Rust turns on.
const OLDEST_BINARYEN = 121
// Without a route to its server, rustup waits for ever.
const RUSTUP_TIMEOUT = 90_000

/** @type {NodeJS.ProcessEnv | undefined} */
let toolchain

/**
 * An environment whose PATH has cargo with the wasm32 target, wasm-pack, wasm-opt, the wasm-bindgen
 * that Cargo.lock names and, where it can be had, geckodriver. Throws, saying what to install, if
 * one of the others cannot be had.
 * @returns {NodeJS.ProcessEnv}
 */
export function wasmToolchain() {
  if (!toolchain) {
    const env = rustToolchain()
    provideWasmPack(env)
    provideWasmOpt(env)
    provideWasmBindgen(env)
    provideGeckodriver(env)
    toolchain = env
  }
  return { ...toolchain }
}

/** The path of a Node 24, which is installed if there is none. */
export function node24() {
  const prefix = join(CACHE, 'node24')
  const cached = ['bin/node', 'node', 'node_modules/node/bin/node'].map((path) => join(prefix, path))
  const find = () =>
    [process.execPath, process.env.NODE24, ...cached].find(
      (path) => path && ask(path, ['--version'])?.startsWith('v24.'),
    )
  if (!find() && !micromamba(prefix, ['nodejs=24'])) npmInstall(prefix, 'node@24')
  const path = find()
  if (path) return path
  throw new Error('Node 24 is missing. Install it, and set NODE24 to its path.')
}

/** @typedef {NodeJS.ProcessEnv & { PATH: string }} Env */

/**
 * An environment whose PATH has cargo with the wasm32 target. Getting that compiles nothing.
 * @returns {Env}
 */
export function rustToolchain() {
  // Windows spells it Path, and a plain copy of the environment would then hold both spellings.
  const others = Object.entries(process.env).filter(([name]) => name.toUpperCase() !== 'PATH')
  const env = { ...Object.fromEntries(others), PATH: process.env.PATH ?? '' }

  const oldest = Number(/^rust-version = "1\.(\d+)/m.exec(readRootFile('Cargo.toml'))?.[1])
  /** @param {Env} env */
  const isRecent = (env) => Number(ask('rustc', ['--version'], env)?.split('.')[1]) >= oldest
  /** @param {Env} env */
  const works = (env) =>
    isRecent(env) &&
    existsSync(ask('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET], env) ?? '')

  if (works(env) || adopt(env, CONDA_BIN, works)) return env
  // Before rustup, which changes the user's own Rust.
  if (micromamba(CONDA, CONDA_PACKAGES) && adopt(env, CONDA_BIN, works)) return env
  if (isRecent(env) && ask('rustup', ['--version'], env)) {
    install('rustup', ['target', 'add', WASM_TARGET], { env, timeout: RUSTUP_TIMEOUT })
    if (works(env)) return env
  }
  throw new Error(
    `Rust 1.${oldest} or later with the ${WASM_TARGET} target is missing. With rustup (https://rustup.rs), run:\n\n` +
      `    rustup default stable && rustup update stable && rustup target add ${WASM_TARGET}\n`,
  )
}

/** @param {Env} env */
function provideWasmPack(env) {
  /** @param {Env} env */
  const works = (env) => ask('wasm-pack', ['--version'], env) !== undefined
  const root = join(CACHE, 'wasm-pack')
  if (works(env) || adopt(env, join(root, 'bin'), works) || adoptFromConda(env, works)) return
  if (cargoInstall(env, root, ['wasm-pack']) && adopt(env, join(root, 'bin'), works)) return
  throw new Error('wasm-pack is missing. Install it with `cargo install wasm-pack`.')
}

/** @param {Env} env */
function provideWasmOpt(env) {
  /** @param {Env} env */
  const works = (env) => Number(/\d+/.exec(ask('wasm-opt', ['--version'], env) ?? '')?.[0]) >= OLDEST_BINARYEN
  const root = join(CACHE, 'binaryen')
  const bin = join(root, 'node_modules', '.bin')
  if (works(env) || adopt(env, bin, works) || adoptFromConda(env, works)) return
  if (npmInstall(root, 'binaryen') && adopt(env, bin, works)) return
  throw new Error(`wasm-opt is missing. Install Binaryen ${OLDEST_BINARYEN} or later, and put it on PATH.`)
}

/**
 * The command-line tool reads only what the very same version of the crate wrote.
 * @param {Env} env
 */
function provideWasmBindgen(env) {
  const version = /name = "wasm-bindgen"\s+version = "(.+?)"/.exec(readRootFile('Cargo.lock'))?.[1]
  if (!version) throw new Error('Cargo.lock names no version of wasm-bindgen.')
  /** @param {Env} env */
  const works = (env) => ask('wasm-bindgen', ['--version'], env)?.split(' ')[1] === version
  const root = join(CACHE, `wasm-bindgen-${version}`)
  const crate = ['wasm-bindgen-cli', '--version', version]
  if (works(env) || adopt(env, join(root, 'bin'), works)) return
  if (cargoInstall(env, root, crate) && adopt(env, join(root, 'bin'), works)) return
  throw new Error(`wasm-bindgen ${version} is missing. Install it with \`cargo install ${crate.join(' ')}\`.`)
}

/**
 * Optional: only the Firefox tests need it.
 * @param {Env} env
 */
function provideGeckodriver(env) {
  /** @param {Env} env */
  const works = (env) => ask('geckodriver', ['--version'], env) !== undefined
  const root = join(CACHE, 'geckodriver')
  if (works(env) || adopt(env, join(root, 'bin'), works) || adoptFromConda(env, works)) return
  if (cargoInstall(env, root, ['geckodriver'])) adopt(env, join(root, 'bin'), works)
}

/**
 * Puts a directory on PATH if that makes a tool work.
 * @param {Env} env
 * @param {string} directory
 * @param {(env: Env) => boolean} works
 * @param {'first' | 'last'} [place]
 */
function adopt(env, directory, works, place = 'first') {
  const PATH = (place === 'first' ? [directory, env.PATH] : [env.PATH, directory]).join(delimiter)
  if (!existsSync(directory) || !works({ ...env, PATH })) return false
  env.PATH = PATH
  return true
}

/**
 * The directory goes last, so that its Rust does not hide the one already chosen.
 * @param {Env} env
 * @param {(env: Env) => boolean} works
 */
function adoptFromConda(env, works) {
  return (existsSync(CONDA_BIN) || micromamba(CONDA, CONDA_PACKAGES)) && adopt(env, CONDA_BIN, works, 'last')
}

/**
 * @param {string} prefix
 * @param {string[]} packages
 */
function micromamba(prefix, packages) {
  if (!ask('micromamba', ['--version'])) return false
  return install('micromamba', ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', ...packages])
}

/**
 * @param {string} prefix
 * @param {string} name
 */
function npmInstall(prefix, name) {
  return install('npm', ['install', '--prefix', prefix, '--no-audit', '--no-fund', name])
}

/**
 * @param {Env} env
 * @param {string} root
 * @param {string[]} crate
 */
function cargoInstall(env, root, crate) {
  return install('cargo', ['install', ...crate, '--root', root], { env })
}

/**
 * Tries one way to get a tool. A failure is shown and not thrown, since another way may follow.
 * @param {string} command
 * @param {string[]} args
 * @param {import('./run.js').RunOptions} [options]
 */
function install(command, args, options) {
  console.error(`Getting a tool, once: ${command} ${args.join(' ')}`)
  try {
    // Captured, so that the standard output of the calling script stays its own.
    run(command, args, { ...options, capture: true })
    return true
  } catch (error) {
    console.error(/** @type {Error} */ (error).message)
    return false
  }
}

/** @param {string} name */
function readRootFile(name) {
  return readFileSync(join(ROOT, name), 'utf8')
}
