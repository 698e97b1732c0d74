// Prints a PATH that has the cached browsers and the build tools, after installing any tool that is missing:
//
//     export PATH="$(node scripts/tools-path.js || echo "$PATH")"
//     wasm-pack test --headless --chrome
import { programsPath } from './lib/programs.js'
import { main } from './lib/run.js'
import { wasmToolchain } from './lib/toolchain.js'

await main(() => {
  process.env.PATH = programsPath()
  console.log(wasmToolchain().PATH)
})
