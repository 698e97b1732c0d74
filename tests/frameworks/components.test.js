// Each class as the state of a real component, which shows its FEN and has a button for each move.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile } from 'svelte/compiler'
import { openApp, textsAfter } from './page.js'
import { FENS } from './subjects.js'

const subject = (name) => `
  import { SUBJECTS } from './subjects.js'
  const { create, play, copy, fen, readAll } = SUBJECTS.${name}
  const SANS = ['Nf3', 'Nc6']`

const react = (code, element) => `${code}
  import { StrictMode } from 'react'
  import { createRoot } from 'react-dom/client'
  createRoot(document.querySelector('main')).render(<StrictMode>${element}</StrictMode>)`

const reactApp = (name, hooks) =>
  react(
    `${subject(name)}
    import { useState, useSyncExternalStore } from 'react'
    function App() {
      const [board, setBoard] = useState(create)
      ${hooks}
      readAll(board)
      return <><p>{fen(board)}</p>{SANS.map((san) => <button key={san} onClick={() => move(san)}>{san}</button>)}</>
    }`,
    '<App />',
  )

// Strict mode calls each updater twice.
const BY_COPY = `const move = (san) => setBoard((old) => { const next = copy(old); play(next, san); return next })`
const BY_SUBSCRIPTION = `
  useSyncExternalStore(board.subscribe, () => board.version)
  const move = (san) => play(board, san)`

const vueApp = (name) => `${subject(name)}
  import { createApp, h, reactive } from 'vue'
  const board = reactive(create())
  const button = (san) => h('button', { onClick: () => play(board, san) }, san)
  createApp({ render: () => (readAll(board), [h('p', fen(board)), ...SANS.map(button)]) }).mount('main')`

function svelteApp(name, script) {
  const source = `<script>${subject(name)}\n${script}</script>
    <p>{shown}</p>{#each SANS as san}<button onclick={() => move(san)}>{san}</button>{/each}`
  return `${compile(source, { filename: 'App.svelte', runes: true, dev: true }).js.code}
    import { mount } from 'svelte'
    mount(App, { target: document.querySelector('main') })`
}

const AS_STATE = `
  let board = $state(create())
  const shown = $derived((readAll(board), fen(board)))
  function move(san) { const next = copy(board); play(next, san); board = next }`
const AS_STORE = `
  const board = create()
  const shown = $derived((readAll($board), fen($board)))
  const move = (san) => play(board, san)`

const APPS = [
  ...['Position', 'Game', 'Chess'].flatMap((name) => [
    [`React shows a ${name} that is copied for each move`, reactApp(name, BY_COPY)],
    [`Vue shows a reactive ${name}`, vueApp(name)],
    [`Svelte shows a ${name} that is copied for each move`, svelteApp(name, AS_STATE)],
  ]),
  ['React follows a Game through useSyncExternalStore', reactApp('Game', BY_SUBSCRIPTION)],
  ['Svelte follows a Game as a store', svelteApp('Game', AS_STORE)],
]

for (const [title, source] of APPS) {
  test(title, async (t) => {
    assert.deepEqual(await textsAfter(await openApp(t, source), 'p', ['Nf3', 'Nc6']), FENS)
  })
}
