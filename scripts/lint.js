// `npm run lint`: formatting, lints and types. Name some checks to run only those:
//
//     npm run lint -- eslint tsc
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ensureNodeModules } from './lib/dependencies.js'
import { main, ROOT, run } from './lib/run.js'
import { WASM_TARGET, wasmToolchain } from './lib/toolchain.js'

/** Each is a workspace of its own, which cargo does not reach from the root. */
const CRATES = ['.', 'bench/peers', 'fuzz'].filter((crate) => existsSync(join(ROOT, crate, 'Cargo.toml')))

const WASM = ['--target', WASM_TARGET]

/** @type {Record<string, (() => void)[]>} */
const CHECKS = {
  rustfmt: CRATES.map((crate) => () => cargo(crate, ['fmt', '--check'])),
  clippy: [
    ...CRATES.map(
      (crate) => () => clippy(crate, ['--all-targets', ...(crate === '.' ? ['--features', 'serde'] : [])]),
    ),
    () => clippy('.', ['--all-targets', '--features', 'serde,variants']),
    () => clippy('.', [...WASM, '--all-targets']),
    () => clippy('.', [...WASM, '--no-default-features']),
    () =>
      clippy('.', [...WASM, '--all-targets', '--features', 'simd128,variants'], {
        RUSTFLAGS: '-C target-feature=+simd128',
        CARGO_TARGET_DIR: join(ROOT, 'target', 'test-simd128'),
      }),
    () => clippy('bench/peers', [...WASM, '--lib']),
  ],
  rustdoc: [
    () =>
      cargo('.', ['doc', '--quiet', '--locked', '--no-deps', '--features', 'variants'], {
        RUSTDOCFLAGS: '-D warnings',
      }),
  ],
  prettier: [() => npx('prettier', '--check', '**/*.{js,jsx,cjs,mjs,ts,tsx,cts,mts}')],
  eslint: [() => npx('eslint', '--max-warnings', '0', '.')],
  tsc: ['tsconfig.json', 'tsconfig.tools.json'].map((project) => () => npx('tsc', '--project', project)),
}

await main(() => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS)
  const unknown = names.find((name) => !Object.hasOwn(CHECKS, name))
  if (unknown)
    throw new Error(`There is no check "${unknown}". There are: ${Object.keys(CHECKS).join(', ')}.`)

  ensureNodeModules()
  const failures = []
  for (const name of names) {
    console.log(`=== ${name} ===`)
    for (const step of CHECKS[name]) {
      try {
        step()
      } catch (error) {
        failures.push(`${name}: ${/** @type {Error} */ (error).message}`)
      }
    }
  }
  if (failures.length > 0) throw new Error(failures.join('\n'))
  console.log('All checks passed.')
})

/**
 * @param {string} crate
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
function cargo(crate, [command, ...args], env) {
  const manifest = ['--manifest-path', join(crate, 'Cargo.toml')]
  run('cargo', [command, ...manifest, ...args], { env: { ...wasmToolchain(), ...env } })
}

/**
 * @param {string} crate
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
function clippy(crate, args, env) {
  cargo(crate, ['clippy', '--quiet', ...args, '--', '-D', 'warnings'], env)
}

/** @param {string[]} args */
function npx(...args) {
  run('npx', ['--no', '--', ...args])
}
