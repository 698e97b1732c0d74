// What a program that compiled with one file of type declarations would lose with another.
import ts from 'typescript'

const OPTIONS = { strict: true, types: [], lib: ['lib.es2020.d.ts', 'lib.dom.d.ts'] }
const libraries = new Map()

/** Compiles some files, given as texts by path, and gives the checker and each file's exports by name. */
function compile(texts) {
  const parse = (path, text) => ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true)
  const host = {
    ...ts.createCompilerHost(OPTIONS),
    fileExists: (path) => path in texts,
    getSourceFile(path) {
      if (path in texts) return parse(path, texts[path])
      if (!libraries.has(path)) libraries.set(path, parse(path, ts.sys.readFile(path)))
      return libraries.get(path)
    },
  }
  const program = ts.createProgram(Object.keys(texts), OPTIONS, host)
  const checker = program.getTypeChecker()
  const declared = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
  const exportsOf = (path) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)))
  const byName = (path) => new Map(exportsOf(path).map((symbol) => [symbol.name, declared(symbol)]))
  return { checker, exports: Object.keys(texts).map(byName) }
}

/**
 * Renames each exported type, and imports today's under its name. So a signature that names a type is
 * judged apart from that type, which may have grown.
 */
function withCurrentTypes(text) {
  const EXPORTED_TYPE = /^(export (?:declare class|interface|type)) (\w+)/gm
  const names = Array.from(text.matchAll(EXPORTED_TYPE), ([, , name]) => name)
  return `import { ${names} } from './current'\n${text.replace(EXPORTED_TYPE, '$1 Released$2')}`
}

/** The exports and members that are gone, take less, or promise less. */
export function declarationBreaks(released, current) {
  const { checker, exports } = compile({
    '/released.d.ts': withCurrentTypes(released),
    '/current.d.ts': current,
  })
  const typeOf = (symbol) => checker.getTypeOfSymbol(symbol)
  const fits = (source, target) => checker.isTypeAssignableTo(source, target)

  /** An object with an option that has been dropped still fits, so the names are compared too. */
  function keepsKeys(old, now) {
    const keys = (type) =>
      (type.isUnion() ? type.types : [type])
        .filter((part) => part.flags & ts.TypeFlags.Object && !part.isClass())
        .flatMap((part) => part.getProperties().map(({ name }) => name))
    return keys(old).every((key) => keys(now).includes(key))
  }
  const takes = (old, now) => fits(old, now) && keepsKeys(old, now)
  const gives = (old, now) => fits(now, old) && keepsKeys(old, now)

  function keepsSignature(old, now) {
    const required = ({ parameters }) => parameters.filter((parameter) => !isOptional(parameter)).length
    return (
      required(now) <= required(old) &&
      old.parameters.every(
        (parameter, at) => now.parameters[at] && takes(typeOf(parameter), typeOf(now.parameters[at])),
      ) &&
      gives(old.getReturnType(), now.getReturnType())
    )
  }
  const keepsOverloads = (olds, nows) => olds.every((old) => nows.some((now) => keepsSignature(old, now)))

  /** Of a function, a constant, or a member. Programs only write the optional members of what they pass in. */
  function keepsValue(old, now, isInput) {
    const [was, is] = [typeOf(old), typeOf(now)]
    if (old.flags & (ts.SymbolFlags.Function | ts.SymbolFlags.Method)) {
      return keepsOverloads(was.getCallSignatures(), is.getCallSignatures())
    }
    const canWrite =
      !isWritable(old) || (isWritable(now) && takes(was, is) && isOptional(now) >= isOptional(old))
    return canWrite && ((isInput && isOptional(old)) || gives(was, is))
  }

  function lostMembers(old, now, isInput) {
    const lost = old.getProperties().filter((member) => {
      const kept = now.getProperty(member.name)
      return member.name !== 'prototype' && !(kept && keepsValue(member, kept, isInput))
    })
    const demanded = now
      .getProperties()
      .filter((member) => isInput && !isOptional(member) && !old.getProperty(member.name))
    return [...lost, ...demanded].map(({ name }) => name)
  }

  return [...exports[0]].flatMap(([alias, old]) => {
    const name = alias.replace(/^Released/, '')
    const now = exports[1].get(name)
    if (!now) return [name]
    if (!(old.flags & ts.SymbolFlags.Type)) return keepsValue(old, now) ? [] : [name]
    const [was, is] = [old, now].map((symbol) => checker.getDeclaredTypeOfSymbol(symbol))
    if (old.flags & ts.SymbolFlags.TypeAlias) return takes(was, is) ? [] : [name]

    const lost = lostMembers(was, is, old.flags & ts.SymbolFlags.Interface && isPassedIn(name, old))
    if (old.flags & ts.SymbolFlags.Class) {
      const [statics, currentStatics] = [typeOf(old), typeOf(now)]
      lost.push(...lostMembers(statics, currentStatics))
      if (!keepsOverloads(statics.getConstructSignatures(), currentStatics.getConstructSignatures()))
        lost.push('constructor')
    }
    return lost.map((member) => `${name}.${member}`)
  })
}

function isOptional({ valueDeclaration }) {
  return Boolean(valueDeclaration?.questionToken ?? valueDeclaration?.dotDotDotToken)
}

function isWritable({ flags, valueDeclaration }) {
  if (!(flags & ts.SymbolFlags.Property)) return Boolean(flags & ts.SymbolFlags.SetAccessor)
  return !(ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.Readonly)
}

/** Whether programs build values of an interface: a parameter names it, or it has only optional members. */
function isPassedIn(name, { declarations: [declaration] }) {
  const named = new RegExp(`\\b${name}\\b`)
  const isInParameter = (node) =>
    ts.isParameter(node) ? named.test(node.getText()) : node.forEachChild(isInParameter)
  return (
    declaration.members.every((member) => member.questionToken) || isInParameter(declaration.getSourceFile())
  )
}
