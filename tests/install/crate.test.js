// The crate as `cargo publish` would upload it, in a project that depends on it.
import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { run } from '../../scripts/lib/run.js'
import { WASM_TARGET, wasmToolchain } from '../../scripts/lib/toolchain.js'
import { Folder } from './project.js'

const project = new Folder().write({
  'src/main.rs': `
    fn main() -> Result<(), quintessence_chess::Error> {
        let mut position = quintessence_chess::Position::new();
        position.make(position.parse_move("e4")?)?;
        println!("{}", position.fen());
        Ok(())
    }`,
})
const target = join(project.path, 'target')
const env = { ...wasmToolchain(), CARGO_TARGET_DIR: target }

// The builds below stand in for its verification.
run('cargo', ['package', '--locked', '--allow-dirty', '--no-verify'], { env, capture: true })
const archive = readdirSync(join(target, 'package')).find((name) => name.endsWith('.crate'))
project.run('tar', ['-xzf', join(target, 'package', archive)])

/** Runs cargo with the crate as a dependency, and returns its output and the crates that it needs. */
function cargo([command, ...args], options = '') {
  project.write({
    'Cargo.toml': `
      [package]
      name = "user"
      edition = "2021"

      [dependencies]
      quintessence-chess = { path = "${archive.replace(/\.crate$/, '')}"${options} }`,
  })
  const output = project.run('cargo', [command, ...args], env)
  const tree = project.run('cargo', ['tree', '--prefix=none', ...args], env)
  return { output, crates: tree.match(/^\S+/gm) }
}

test('a native program compiles no other crate', () => {
  assert.deepEqual(cargo(['run']), {
    output: 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1',
    crates: ['user', 'quintessence-chess'],
  })
})

test('a wasm program that turns the bindings off compiles none of them', () => {
  const { crates } = cargo(['check', '--target', WASM_TARGET], ', default-features = false')
  assert.ok(crates.includes('quintessence-chess'))
  assert.deepEqual(
    crates.filter((name) => /wasm-bindgen|js-sys/.test(name)),
    [],
  )
})
