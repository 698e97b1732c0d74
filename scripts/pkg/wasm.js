// Compiles a .wasm file and wasm-bindgen's glue.
import { readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, sep } from 'node:path'
import { ROOT, run } from '../lib/run.js'
import { WASM_TARGET } from '../lib/toolchain.js'
import { BUILDS } from './entries.js'

/** What Rust's wasm32 target turns on. Naming SIMD here would let wasm-opt put it in the scalar build. */
const FEATURES = ['bulk-memory', 'multivalue', 'mutable-globals', 'nontrapping-float-to-int', 'reference-types', 'sign-ext']

/**
 * @typedef {object} Build
 * @property {Buffer} wasm
 * @property {string} glue
 * @property {string} declarations
 */

/**
 * The folders that Cargo unpacks dependencies into.
 * @param {NodeJS.ProcessEnv} env
 */
function crateFolders(env) {
  const args = ['metadata', '--quiet', '--locked', '--format-version=1', `--filter-platform=${WASM_TARGET}`]
  /** @type {{ packages: { source: string | null, manifest_path: string }[] }} */
  const { packages } = JSON.parse(run('cargo', args, { env, capture: true }))
  const dependencies = packages.filter(({ source }) => source)
  return new Set(dependencies.map(({ manifest_path }) => dirname(dirname(manifest_path))))
}

/**
 * @param {string} name One of `BUILDS`.
 * @param {NodeJS.ProcessEnv} toolchain
 * @returns {Build}
 */
export function buildWasm(name, toolchain) {
  const { features: exports, simd } = BUILDS[name]
  // Other flags would compile every dependency again.
  const target = join(ROOT, 'target', simd ? 'simd128' : 'scalar')
  const out = join(target, 'out', name)
  const privatePaths = [homedir(), ROOT, ...crateFolders(toolchain)]
  const flags = [
    // Panic locations would otherwise carry the builder's paths.
    ...privatePaths.map((path) => `--remap-path-prefix=${path}=`),
    // Hot paths are inlined by hand. Up to here LLVM adds the small methods of Vec, and beyond it mostly bytes.
    '-Cllvm-args=-inline-threshold=50',
    ...(simd ? ['-Ctarget-feature=+simd128'] : []),
  ]
  const env = { ...toolchain, CARGO_TARGET_DIR: target, CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f') }
  // wasm-pack builds the rlib too, and Cargo then leaves out link-time optimisation.
  const cargo = ['rustc', '--quiet', '--locked', '--profile', 'npm', '--lib', '--crate-type', 'cdylib']
  const chosen = ['--no-default-features', '--features', `${exports},small-allocator,${simd ? 'simd128' : ''}`]
  run('cargo', [...cargo, '--target', WASM_TARGET, ...chosen], { env })
  const compiled = join(target, WASM_TARGET, 'npm', 'quintessence_chess.wasm')
  // The default module path would leave a `new URL(...)` that breaks webpack.
  const glue = ['--target', 'web', '--omit-default-module-path', '--out-dir', out, '--out-name', 'core']
  run('wasm-bindgen', [compiled, ...glue], { env })

  const optimised = join(out, 'optimised.wasm')
  const features = [...FEATURES, ...(simd ? ['simd'] : [])].map((feature) => `--enable-${feature}`)
  // Inlining large functions gives V8 fewer registers to work with, and delays their optimisation.
  const passes = ['-O3', '--one-caller-inline-max-function-size=40', '--reorder-functions-by-name']
  const strip = ['--strip-debug', '--strip-producers', '--strip-target-features']
  run('wasm-opt', [join(out, 'core_bg.wasm'), ...features, ...passes, ...strip, '-o', optimised], { env })

  const wasm = readFileSync(optimised)
  const leaked = privatePaths.find((path) => path.length > 1 && wasm.includes(path + sep))
  if (leaked) throw new Error(`The ${name} build contains the path ${leaked}.`)
  return {
    wasm,
    glue: readFileSync(join(out, 'core.js'), 'utf8'),
    declarations: readFileSync(join(out, 'core.d.ts'), 'utf8'),
  }
}
