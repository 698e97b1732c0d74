import assert from 'node:assert/strict'
import { test } from 'node:test'
import ts from 'typescript'
import { createProject, tarball } from './project.js'

/** The marked lines fail only if the types are found, and are more than `any`. */
const PROGRAM = `
  import { Chess, ChessError, GameNode, Position, parsePgn, readPgn, type Game, type MoveCode, type Outcome, type Square } from 'quintessence-chess'
  import * as chess from 'quintessence-chess/chess'
  import * as core from 'quintessence-chess/core'
  import * as scalar from 'quintessence-chess/scalar'
  import * as slim from 'quintessence-chess/slim'
  import * as variants from 'quintessence-chess/variants'

  const positions: Position[] = [new Position(), new scalar.Position(), new slim.Position()]
  export const move: MoveCode = positions[0].make({ from: 'e2', to: 'e4' })
  export const targets: Square[] | undefined = positions[0].dests().get('e7')
  export const loading: Promise<void>[] = [slim.init(), slim.init('chess.wasm'), slim.init(new Uint8Array(0))]
  export const illegal = (error: unknown) => error instanceof ChessError && error.code === 'illegal-move'
  export const games: Game[] = [...parsePgn('1. e4 *'), ...slim.parsePgn('1. e4 *')]
  export const sans: string[] = [...games[0].walk(), ...games[0].mainlineNodes(), ...games[0].snapshot().root.children].map((node) => node.san)
  // @ts-expect-error
  new GameNode()
  export const san: string = new Chess().move('e4').san
  export const outcomes: (Outcome | undefined)[] = [positions[0].outcome(), positions[0].outcome({ resigned: 'w' })]
  export const light: core.Position[] = [new core.Position().after('e4'), core.Position.chess960(0), positions[0]]
  export const key: bigint | undefined = positions[0].tryAfter('Sf3', { language: 'de' })?.clone().polyglotKey()
  export const turn: chess.Color = new chess.Chess().turn()
  export function playWithNoCast(codes: Uint16Array, from: string, to: string, promotion: string) {
    if (light[0].givesCheck(codes[0]) || light[0].captured(codes[0])) light[0].make(codes[0])
    if (light[0].isPromotion(from, to)) light[0].make({ from, to, promotion })
  }
  const crazyhouse: variants.Position = new variants.Game(new variants.Position(undefined, { variant: 'crazyhouse' })).end()
  export const drops = crazyhouse.dropDests('n').map((to) => crazyhouse.after({ drop: 'n', to }).outcome()?.reason === 'variant-end')
  export const king: Square = positions[0].king('w')
  // @ts-expect-error
  positions[0].pocket('w')
  // @ts-expect-error
  new core.Position(undefined, { variant: 'atomic' })
  // @ts-expect-error
  light[0].perft(1)
  // @ts-expect-error
  light[0].make('Sf3', { language: 'de' })
  // @ts-expect-error
  light[0].outcome({ outOfTime: 'w' })
  // @ts-expect-error
  new chess.Chess().toGame()
  // @ts-expect-error
  readPgn(7)
  // @ts-expect-error
  new Position().get('e9')
  // @ts-expect-error
  scalar.init()
  // @ts-expect-error
  slim.init(7)
`

const project = createProject({
  tools: ['typescript@5.9.3', '@types/node@20.19.43', 'publint@0.3.25', '@arethetypeswrong/cli@0.18.5'],
  files: {
    'main.ts': PROGRAM,
    'main.cts': PROGRAM,
    'default.ts': `
      import chess from 'quintessence-chess'
      export const turn: 'w' | 'b' = new chess.Position().turn()`,
    'platform.ts': `
      import { init, readPgn } from 'quintessence-chess/slim'
      void init(new URL('file:///chess.wasm'))
      void init(fetch('chess.wasm'))
      readPgn(new Blob([]), { signal: new AbortController().signal })
      readPgn(new ReadableStream<Uint8Array>())
      // @ts-expect-error
      readPgn('', { signal: {} })`,
  },
})

const NODE = { module: 'node16', moduleResolution: 'node16' }
const BUNDLER = { module: 'esnext', moduleResolution: 'bundler' }

/** Unless a setting adds them, there are no types for the DOM or for Node. */
const SETTINGS = {
  node10: [{ module: 'commonjs', moduleResolution: 'node10', lib: ['es5'] }, 'main.ts'],
  node16: [NODE, 'main.ts', 'main.cts', 'default.ts'],
  'node16 with @types/node': [{ ...NODE, types: ['node'] }, 'main.ts', 'platform.ts'],
  bundler: [{ ...BUNDLER, exactOptionalPropertyTypes: true, verbatimModuleSyntax: true }, 'main.ts'],
  'bundler with the DOM': [{ ...BUNDLER, lib: ['es2020', 'dom'] }, 'main.ts', 'platform.ts'],
}

for (const [name, [options, ...files]] of Object.entries(SETTINGS)) {
  test(`the declarations compile under ${name}`, () => {
    const base = {
      strict: true,
      noEmit: true,
      target: 'es2020',
      lib: ['es2020'],
      types: [],
      skipDefaultLibCheck: true,
    }
    project.write({ 'tsconfig.json': { compilerOptions: { ...base, ...options }, files } })
    assert.equal(project.node('node_modules/typescript/bin/tsc'), '')
  })
}

test('every export and every member of a class has a doc comment', () => {
  const bare = []
  for (const name of ['index.d.ts', 'slim.d.ts', 'core.d.ts', 'chess.d.ts', 'variants.d.ts']) {
    const text = project.read(`node_modules/quintessence-chess/pkg/${name}`)
    const { statements } = ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true)
    const exported = statements.filter((node) => ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export)
    assert.notEqual(exported.length, 0)
    // A constructor may leave the explaining to its class, and a setter to its getter.
    const members = statements
      .filter(ts.isClassDeclaration)
      .flatMap((node) => node.members)
      .filter((node) => !ts.isConstructorDeclaration(node) && !ts.isSetAccessor(node))
    for (const node of [...exported, ...members]) if (!node.jsDoc) bare.push(node.getText().split('\n')[0])
  }
  assert.deepEqual(bare, [])
})

test('publint has nothing to say', () => {
  assert.match(project.npx('publint', 'run', tarball(), '--strict'), /All good!/)
})

test('@arethetypeswrong/cli finds no problem', () => {
  // It takes every entry point for JavaScript.
  const assets = [
    '--exclude-entrypoints',
    'simd128.wasm',
    'scalar.wasm',
    'variants.wasm',
    'variants-scalar.wasm',
  ]
  assert.match(project.npx('attw', tarball(), '--no-definitely-typed', ...assets), /No problems found/)
})
