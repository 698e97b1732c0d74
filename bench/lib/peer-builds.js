// Compiles bench/peers.
import { createHash } from 'node:crypto'
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
} from 'node:fs'
import { join } from 'node:path'
import { CACHE, ROOT, run } from '../../scripts/lib/run.js'
import { WASM_TARGET, wasmToolchain } from '../../scripts/lib/toolchain.js'
import { PEER_BUILDS } from './peers.js'

const CRATE = join(ROOT, 'bench', 'peers')
const CARGO_ARGS = ['--quiet', '--locked', '--release', '--manifest-path', join(CRATE, 'Cargo.toml')]

/** The folder of the peers' wasm builds. They hold nothing of ours, so every checkout shares them. */
export function wasmPeers() {
  const folder = join(CACHE, `peers-${sourcesHash()}`)
  if (existsSync(folder)) return folder

  console.error('Compiling the Rust peers, once.')
  mkdirSync(CACHE, { recursive: true })
  const draft = mkdtempSync(`${folder}-`)
  for (const simd of [false, true]) {
    const target = join(CACHE, simd ? 'peers-target-simd128' : 'peers-target-scalar')
    const RUSTFLAGS = simd ? '-C target-feature=+simd128' : ''
    const env = { ...wasmToolchain(), RUSTFLAGS, CARGO_TARGET_DIR: target }
    // Cargo leaves out link-time optimisation for a cdylib that is also built as an rlib.
    run('cargo', ['rustc', ...CARGO_ARGS, '--lib', '--crate-type', 'cdylib', '--target', WASM_TARGET], {
      env,
    })

    const built = join(target, WASM_TARGET, 'release', 'peers.wasm')
    for (const { file, optimised } of PEER_BUILDS.filter((build) => build.simd === simd)) {
      if (optimised) run('wasm-opt', ['-O3', built, '-o', join(draft, file)], { env })
      else copyFileSync(built, join(draft, file))
    }
  }
  renameSync(draft, folder)
  return folder
}

/** Covers the peers' versions, which the manifest pins, and the code that drives them. */
function sourcesHash() {
  const sources = readdirSync(join(CRATE, 'src')).filter((name) => name.endsWith('.rs'))
  const hash = createHash('sha256').update(readFileSync(join(CRATE, 'Cargo.toml')))
  for (const name of sources.sort()) hash.update(readFileSync(join(CRATE, 'src', name)))
  return hash.digest('hex').slice(0, 12)
}

/** Builds the native benchmark for this very processor, and returns its path. */
export function buildNativeBench() {
  const target = join(ROOT, 'target', 'peers-native')
  const flags = ['-C', 'target-cpu=native']
  const env = { ...wasmToolchain(), RUSTFLAGS: flags.join(' '), CARGO_TARGET_DIR: target }
  const hasPext = run('rustc', ['--print', 'cfg', ...flags], { env, capture: true }).includes('"bmi2"')
  run('cargo', ['build', ...CARGO_ARGS, '--bin', 'native', ...(hasPext ? ['--features', 'pext'] : [])], {
    env,
  })
  return join(target, 'release', 'native')
}
