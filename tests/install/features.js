// The features of the platform that the package uses, by their names in MDN's compatibility data.
import { join } from 'node:path'
import ts from 'typescript'
import { ask, ROOT } from '../../scripts/lib/run.js'
import { wasmToolchain } from '../../scripts/lib/toolchain.js'

/** By wasm-opt's names. */
const WASM_FEATURES = {
  'bulk-memory': 'bulk-memory-operations',
  multivalue: 'multi-value',
  'nontrapping-float-to-int': 'non-trapping-float-to-int-conversions',
  'reference-types': 'reference-types',
  'sign-ext': 'sign-extension-operations',
  simd: 'fixed-width-SIMD',
}

/** Those without which a .wasm file is invalid. Throws if it needs one that is not listed above. */
export function wasmFeatures(file) {
  const names = Object.keys(WASM_FEATURES)
  const isValid = (enabled) => {
    const flags = ['--mvp-features', '--enable-mutable-globals', ...enabled.map((name) => `--enable-${name}`)]
    return ask('wasm-opt', [file, ...flags], wasmToolchain()) !== undefined
  }
  if (!isValid(names)) throw new Error(`${file} needs a feature of wasm beyond ${names.join(', ')}.`)
  const needed = names.filter((name) => !isValid(names.filter((other) => other !== name)))
  return needed.map((name) => `webassembly.${WASM_FEATURES[name]}`)
}

/** The built-in classes and members that js/ names, under each name that MDN might give them. */
export function javascriptFeatures() {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile)
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT)
  const program = ts.createProgram(fileNames, options)
  const checker = program.getTypeChecker()
  const features = new Set()

  function visit(node) {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return
    const declarations = (ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations) || []
    for (const declaration of declarations.filter((found) =>
      program.isSourceFileDefaultLibrary(found.getSourceFile()),
    )) {
      // A member of `ReadonlyArray` or `ArrayConstructor` is listed under `Array`.
      const owner = declaration.parent.name?.text
        .replace(/^Readonly|Constructor$/g, '')
        .replace(/^\w+Array$/, 'TypedArray')
      const name = owner ? `${owner}.${node.text}` : node.text
      features.add(`javascript.builtins.${name}`).add(`api.${name}`).add(`api.${name}_static`)
    }
    node.forEachChild(visit)
  }
  for (const name of fileNames.filter((name) => !name.endsWith('.d.ts'))) visit(program.getSourceFile(name))
  return [...features]
}
