// Which source files import which. Each function takes texts by path, and gives a Map from a path to those it imports.
import { posix } from 'node:path'

/** Imports of types count, also in JSDoc, and so do dynamic ones. */
export function javascriptImports(files) {
  const importsOf = (path, text) =>
    Array.from(text.matchAll(/\b(?:from|import)[\s(]*['"](\.[^'"]+)['"]/g), ([, name]) =>
      posix.join(path, '..', name),
    )
      .map((name) => (files.has(name) ? name : name.replace(/\.js$/, '.ts')))
      .filter((name) => files.has(name) && name !== path)
  return new Map(Array.from(files, ([path, text]) => [path, [...new Set(importsOf(path, text))]]))
}

/** A file imports the one that defines what it names. Passing a name on with `pub use` is no import. */
export function rustImports(files) {
  const modules = new Map(Array.from(files, ([path, text]) => [moduleName(path), readModule(path, text)]))

  /** The file that defines what a path means in a module, if that is an item of this crate. */
  function locate(name, [first, ...rest], followGlobs = true) {
    const module = modules.get(name)
    if (!module || first === undefined) return undefined
    const next = { crate: 'src', self: name, super: posix.dirname(name) }[first] ?? `${name}/${first}`
    if (modules.has(next)) return locate(next, rest, followGlobs)
    if (module.items.has(first)) return module.path

    const used = module.uses.find(({ alias, segments }) => alias === first && segments[0] !== first)
    if (used) return locate(name, [...used.segments, ...rest], followGlobs)
    const globs = followGlobs ? module.uses.filter(({ alias }) => alias === '*') : []
    return globs.map(({ segments }) => locate(name, [...segments.slice(0, -1), first], false)).find(Boolean)
  }

  return new Map(
    Array.from(modules, ([name, { path, mentions }]) => {
      const targets = new Set(mentions.map((segments) => locate(name, segments)))
      return [path, [...targets].filter((target) => target && target !== path)]
    }),
  )
}

const moduleName = (path) => path.replace(/(\/mod|\/lib)?\.rs$/, '')

const COMMENT_OR_LITERAL = /\/\/.*|r#"[^]*?"#|'(?:\\.|[^\\'])'|"(?:\\[^]|[^\\"])*"/g
const UNIT_TESTS = /#\[cfg\((?:all\()?test\b.*\s+mod \w+ \{[^]*/
const USE = /\b(pub(?:\([^)]*\))? )?use ([\w{][^;]*);/g
const ITEM = /^(?:\w\S* )*?(?:struct|enum|trait|type|fn|const(?! fn| unsafe)|static(?: mut)?) (\w+)/gm

function readModule(path, text) {
  const code = text.replace(COMMENT_OR_LITERAL, ' ').replace(UNIT_TESTS, '')
  const uses = [...code.matchAll(USE)].flatMap(([, pub, tree]) =>
    leaves(tree).map((leaf) => ({ ...leaf, pub })),
  )
  // Types, and paths such as `hash::of`.
  const named = new Set(code.replace(USE, '').match(/\w+(?:::\w+)+|\b[A-Z]\w*/g))
  return {
    path,
    uses,
    items: new Set(Array.from(code.matchAll(ITEM), ([, name]) => name)),
    mentions: [
      ...uses.filter(({ pub }) => !pub).map(({ segments }) => segments),
      ...[...named].map(segmentsOf),
    ],
  }
}

const segmentsOf = (path) => path.replace(/::self$/, '').split('::')

/** `a::{b, c::d as e}` is `a::b` under the name `b`, and `a::c::d` under the name `e`. */
function leaves(tree) {
  const innermost = /([\w:]*)\{([^{}]*)\}/
  const items = (list) => list.match(/[^,\s][^,]*/g) ?? []
  while (innermost.test(tree)) {
    tree = tree.replace(innermost, (_, prefix, list) => items(list).map((item) => prefix + item))
  }
  return items(tree).map((item) => {
    const [path, alias] = item.trim().split(' as ')
    return { segments: segmentsOf(path), alias: alias ?? segmentsOf(path).at(-1) }
  })
}

/** Circles, each as `a -> b -> a`: at least one for every group of files that need each other. */
export function circles(imports) {
  const found = []
  const done = new Set()
  function visit(file, trail) {
    if (trail.includes(file)) found.push([...trail.slice(trail.indexOf(file)), file].join(' -> '))
    else if (!done.has(file)) {
      for (const next of imports.get(file)) visit(next, [...trail, file])
      done.add(file)
    }
  }
  for (const file of imports.keys()) visit(file, [])
  return found
}

/** The imports that reach a later layer, and the files in none. A file is in the layer with the longest name that fits. */
export function breaches(imports, layers) {
  const byLength = layers.toSorted((a, b) => b.length - a.length)
  const rank = (file) => layers.indexOf(byLength.find((layer) => file.startsWith(layer)))
  return [...imports].flatMap(([file, targets]) => {
    if (rank(file) < 0) return [`${file} is in no layer`]
    return targets.filter((target) => rank(target) > rank(file)).map((target) => `${file} -> ${target}`)
  })
}
