// Builds pkg/ from src/ and js/. `--out DIR` builds elsewhere; `--check` only fails if pkg/ is stale.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { ensureNodeModules } from './lib/dependencies.js'
import { ROOT, main } from './lib/run.js'
import { wasmToolchain } from './lib/toolchain.js'
import { BUILDS } from './pkg/entries.js'
import { writeGenerated } from './pkg/generated.js'
import { HASH_FILE, sourceHash } from './pkg/sources.js'
import { buildWasm } from './pkg/wasm.js'

/** @param {string} out */
function check(out) {
  const file = join(out, HASH_FILE)
  if (!existsSync(file) || readFileSync(file, 'utf8').trim() !== sourceHash()) {
    throw new Error('pkg/ is stale against its sources. Run `npm run build:pkg` and commit the result.')
  }
}

/** @param {string} out */
async function build(out) {
  if (existsSync(out) && readdirSync(out).length > 0 && !existsSync(join(out, HASH_FILE))) {
    throw new Error(`${out} holds something other than a built package, so it is left alone.`)
  }
  ensureNodeModules()
  const { writeBundles } = await import('./pkg/bundles.js')
  const { writeDeclarations } = await import('./pkg/declarations.js')

  const toolchain = wasmToolchain()
  const builds = Object.fromEntries(Object.keys(BUILDS).map((name) => [name, buildWasm(name, toolchain)]))
  await writeGenerated(builds.simd128)

  // A failed build leaves the old package whole.
  const staging = mkdtempSync(join(ROOT, 'target', 'pkg-'))
  try {
    for (const [name, { wasm }] of Object.entries(builds)) writeFileSync(join(staging, `${name}.wasm`), wasm)
    await writeBundles(builds, staging)
    writeDeclarations(staging)
    writeFileSync(join(staging, HASH_FILE), `${sourceHash()}\n`)
    rmSync(out, { recursive: true, force: true })
    mkdirSync(out, { recursive: true })
    cpSync(staging, out, { recursive: true })
  } finally {
    rmSync(staging, { recursive: true })
  }
}

await main(async () => {
  const { values } = parseArgs({ options: { out: { type: 'string' }, check: { type: 'boolean' } } })
  const out = resolve(values.out ?? join(ROOT, 'pkg'))
  if (values.check) check(out)
  else await build(out)
})
