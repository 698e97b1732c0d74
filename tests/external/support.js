import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** A public data file, from the folder beside the checkout. */
export const dataFile = (name) => readFileSync(new URL(`../../../shared/data/${name}`, import.meta.url))

function output(command, args, input, install) {
  // Debian puts pgn-extract in /usr/games.
  const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/games`, PYTHONUTF8: '1' }
  const result = spawnSync(command, args, { input, env, encoding: 'utf8', maxBuffer: 1 << 30 })
  assert.equal(result.status, 0, `${command} failed; it needs ${install}.\n${result.error ?? result.stderr}`)
  return result
}

export const pythonChess = (task, input) => python('python_chess.py', task, input)
export const pythonVariants = (task, input) => python('python_variants.py', task, input)

function python(file, task, input = '') {
  const script = fileURLToPath(new URL(file, import.meta.url))
  return JSON.parse(output('python3', [script, task], input, '`pip install chess`').stdout)
}

/** Each game's main line in UCI, as pgn-extract reads it. It must have no complaint. */
export function pgnExtract(pgn) {
  const folder = mkdtempSync(join(tmpdir(), 'pgn-extract-'))
  try {
    writeFileSync(join(folder, 'in.pgn'), pgn)
    const args = ['--quiet', '-s', '-Wuci', '-w100000', '-C', '-N', '-V', join(folder, 'in.pgn')]
    const { stdout, stderr } = output('pgn-extract', args, '', 'the package pgn-extract')
    assert.equal(stderr.replace(/Games: \d+\r/g, ''), '')
    const lines = stdout.split('\n').filter((line) => line && !line.startsWith('['))
    return lines.map((line) => line.toLowerCase().split(' ').filter(Boolean).slice(0, -1))
  } finally {
    rmSync(folder, { recursive: true })
  }
}

export function uciLine(game) {
  const start = game.start()
  return game.mainline().map((move) => start.uci(move))
}
