// Writes the package's type declarations: one file for each entry and module format.
import { generateDtsBundle } from 'dts-bundle-generator'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../lib/run.js'
import { ENTRIES } from './entries.js'

/** Supplies what the declarations name and a project's own `lib` and `types` may lack. */
const PRELUDE = `/// <reference lib="es2020" />
/** An instance of a class of the platform, or \`never\` in a project with no types for the DOM or Node. */
type Platform<Name extends string> = typeof globalThis extends Record<Name, { prototype: infer T }> ? T : never;
/** The platform's \`AbortSignal\`. */
type AbortSignal = Platform<"AbortSignal">;
/** The platform's \`Blob\`, which includes \`File\`. */
type Blob = Platform<"Blob">;
/** The platform's \`ReadableStream\`. */
type ReadableStream<_Chunk> = Platform<"ReadableStream">;
`

/**
 * The declarations of some files in js/, each with all that it refers to.
 * @param {string[]} names
 */
function bundle(names) {
  const output = { noBanner: true, exportReferencedTypes: false }
  const entries = names.map((name) => ({ filePath: join(ROOT, 'js', `${name}.ts`), output }))
  return generateDtsBundle(entries, { preferredConfigPath: join(ROOT, 'tsconfig.json') }).map(withOwnNames)
}

/**
 * The generator renames what shares its name with a global, and editors would show `moveTo$1`.
 * @param {string} text
 */
function withOwnNames(text) {
  for (const [, name] of text.matchAll(/\b(\w+)\$1 as \1\b/g)) text = text.replaceAll(`${name}$1`, name)
  return text
}

/**
 * What only the variants have is a member tagged `@variants`, or a type whose name starts with `Variant`.
 * Other entries lose both, and those names in unions and bases.
 * @param {string} text
 * @param {boolean | undefined} hasVariants
 */
function forEntry(text, hasVariants) {
  if (hasVariants) return text.replaceAll(' @variants */', ' */')
  return text
    .replace(/^\t\/\*\*.* @variants \*\/\n.*;\n/gm, '')
    .replace(/^(?:\/\*\*.*\*\/\n)?(?:export )?(?:type Variant.*;|interface Variant[^]*?^\})\n/gm, '')
    .replace(/ (?:\||extends) Variant\w+/g, '')
}

/** @param {string} out */
export function writeDeclarations(out) {
  const whole = ENTRIES.filter(({ embeds }) => embeds === 'simd128')
  const [init, ...texts] = bundle(['load/init', ...whole.map(({ main }) => `entries/${main}`)])
  for (const entry of ENTRIES) {
    // Entries with one body share one declaration of each class, so that a value from one fits the types of another.
    const place = whole.findIndex(({ body }) => body === entry.body)
    /** @param {string} ending */
    const text = (ending) =>
      whole[place] === entry ? PRELUDE + forEntry(texts[place], entry.body.hasVariants) : `export * from './${whole[place].name}.${ending}';\n${entry.embeds ? '' : init}`
    const asDefault = `declare const all: Omit<typeof import('./${entry.name}.js'), 'default'>;\nexport default all;\n`
    writeFileSync(join(out, `${entry.name}.d.ts`), text('js') + asDefault)
    writeFileSync(join(out, `${entry.name}.d.cts`), text('cjs'))
  }
}
