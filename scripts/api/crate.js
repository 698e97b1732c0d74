// The public API of the crate, read from rustdoc's pages, since its JSON needs a nightly compiler.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, run } from '../lib/run.js'
import { wasmToolchain } from '../lib/toolchain.js'

const TARGET = join(ROOT, 'target', 'api')

/** @type {Record<string, string>} */
const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', nbsp: ' ', '#39': "'" }

/** @param {string} name */
function page(name) {
  return readFileSync(join(TARGET, 'doc', 'quintessence_chess', name), 'utf8')
}

/**
 * Markup as one line of text. How rustdoc wraps lines and folds long lists varies with its version.
 * @param {string} html
 */
function plain(html) {
  return html
    .replace(/<summary.*?<\/summary>|<a [^>]*class="tooltip".*?<\/a>/gs, '')
    .replace(/<\/?div[^>]*>/g, ' ')
    .replace(/<[^>]+>/g, '')
    .replace(/&(#?\w+);/g, (entity, name) => ENTITIES[name] ?? entity)
    .replace(/\s+/g, ' ')
    .replace(/\( /g, '(')
    .replace(/, \)/g, ')')
    .trim()
}

/**
 * The signatures in one part of a page, sorted.
 * @param {string} html
 * @param {string} id The part's heading.
 * @param {'h3' | 'h4'} level `h3` for `impl` lines, `h4` for members.
 */
function signatures(html, id, level) {
  const part = html
    .split(/<h2 id="(?=[\w-]+" class="section-header")/)
    .find((text) => text.startsWith(`${id}"`))
  const headers = part?.matchAll(new RegExp(`<${level} class="code-header">(.*?)</${level}>`, 'gs')) ?? []
  return [...headers].map((match) => plain(match[1])).sort()
}

/**
 * @param {string} path
 * @param {string} html
 */
function item(path, html) {
  const declaration = /<pre class="rust item-decl">(.*?)<\/pre>/s.exec(html)?.[1]
  if (!declaration) throw new Error(`The page of ${path} has no declaration. Has rustdoc's markup changed?`)
  const lines = [
    plain(declaration).replace(/^(pub const \w+: .*?) = .*/, '$1;'),
    ...signatures(html, 'implementations', 'h4'),
    ...signatures(html, 'trait-implementations', 'h3').filter(
      (line) => !line.includes('StructuralPartialEq'),
    ),
    ...signatures(html, 'synthetic-implementations', 'h3').filter((line) => / !?(Send|Sync) for /.test(line)),
  ]
  return `\n## ${path}\n${lines.join('\n')}\n`
}

export function crateReport() {
  const env = { ...wasmToolchain(), CARGO_TARGET_DIR: TARGET }
  run('cargo', ['doc', '--locked', '--no-deps', '--lib', '--features', 'serde'], { env, capture: true })
  const links = [...page('all.html').matchAll(/<li><a href="([^"#]+\.html)">(.*?)<\/a>/g)]
  const items = links.map(([, file, path]) => item(plain(path), page(file))).sort()

  const metadata = run('cargo', ['metadata', '--no-deps', '--format-version=1'], { env, capture: true })
  const [{ features, rust_version }] = JSON.parse(metadata).packages
  const needs = `Rust ${rust_version}. Features: ${Object.keys(features).join(', ')}.`
  return `The public API of the crate. Written by \`npm run api\`.\n${needs}\n${items.join('')}`
}
