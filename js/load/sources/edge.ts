import module from '#compiled'

/** Edge runtimes compile nothing at run time, but they hand an imported .wasm file over as a module. */
export function wasmModule(): WebAssembly.Module {
  return module
}
