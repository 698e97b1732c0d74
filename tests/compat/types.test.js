import assert from 'node:assert/strict'
import { test } from 'node:test'
import { fileURLToPath } from 'node:url'
import ts from 'typescript'

test("code written for chess.js's declarations compiles against ours", () => {
  const file = fileURLToPath(new URL('usage.ts', import.meta.url))
  const options = {
    strict: true,
    noEmit: true,
    types: [],
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2020,
  }
  const faultsWith = (extra) =>
    ts
      .getPreEmitDiagnostics(ts.createProgram([file], { ...options, ...extra }))
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))

  // The same file with the name leading to chess.js shows that it was written for those declarations.
  const theirs = fileURLToPath(new URL('../../node_modules/chess.js/dist/types/chess.d.ts', import.meta.url))
  assert.deepEqual(faultsWith({ paths: { 'quintessence-chess': [theirs] } }), [])
  assert.deepEqual(faultsWith({}), [])
  const light = fileURLToPath(new URL('../../pkg/chess.d.ts', import.meta.url))
  assert.deepEqual(faultsWith({ paths: { 'quintessence-chess': [light] } }), [])
  assert.deepEqual(faultsWith({ exactOptionalPropertyTypes: true }), [])
})
