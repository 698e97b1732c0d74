// What the fresh projects run, as source text, and what it must report.
import assert from 'node:assert/strict'

/** Runs in the projects, so it refers to nothing outside itself. */
function play({ Chess, Position, backend, parsePgn }) {
  const position = new Position()
  position.make('e4')
  position.make('♞f6')
  const pgn = '[White "Ångström, Zoë"]\n\n1. e4 {好 𝄞} e5 *'
  const [game] = parsePgn(pgn)
  const chess = new Chess()
  chess.loadPgn(pgn)
  chess.move('Nf3')
  return {
    backend: backend(),
    fen: position.fen(),
    nodes: position.perft(2),
    game: [game.tags.get('White'), ...game.root.children[0].comments],
    chess: [chess.getHeaders().White, chess.getComments()[0].comment, ...chess.history()],
  }
}

/** Declares `play(api)`. */
export const PLAY = String(play)

/** What `play` returns. */
export function played(backend) {
  return {
    backend,
    fen: 'rnbqkb1r/pppppppp/5n2/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2',
    nodes: 654,
    game: ['Ångström, Zoë', '好 𝄞'],
    chess: ['Ångström, Zoë', '好 𝄞', 'e4', 'e5', 'Nf3'],
  }
}

/** The same for the light entries, which have one class each. */
function playLight({ Chess, Position }) {
  const game = Chess ? new Chess() : new Position()
  for (const move of ['f3', 'e7e5', 'g4', 'Qh4']) game[Chess ? 'move' : 'make'](move)
  return [game.fen(), game.isCheckmate()]
}

/** Declares `playLight(api)`. */
export const PLAY_LIGHT = String(playLight)

export const PLAYED_LIGHT = ['rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3', true]

export const LIGHT_ENTRIES = ['core', 'chess']

/** The start of a module that loads an entry, such as `/scalar`, as `api`. */
export function importing(entry = '') {
  return `import * as api from 'quintessence-chess${entry}'\n${PLAY}\n${PLAY_LIGHT}\n`
}

/** The same for CommonJS. */
export function requiring(entry = '') {
  return `const api = require('quintessence-chess${entry}')\n${PLAY}\n${PLAY_LIGHT}\n`
}

/** An expression: a promise of what `body` returns, or of the error that it throws as plain data. */
export function attempt(body) {
  return `(async () => { ${body} })().catch(({ name, code, message }) => ({ name, code, message }))`
}

/** Checks the error that an `attempt` gave. */
export function assertRefused({ name, code, message }, expectedCode, advice) {
  assert.deepEqual({ name, code }, { name: 'ChessError', code: expectedCode }, message)
  assert.match(message, advice)
}

/** V8 refuses SIMD128 without SSE4.1. It has no such switch on other processors, so they lack those tests. */
export const NO_SIMD = process.arch === 'x64' ? '--no-enable-sse4-1' : undefined
