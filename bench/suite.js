// The groups of benchmarks, the engines, and which runs where.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ask, ROOT } from '../scripts/lib/run.js'
import { node24 } from '../scripts/lib/toolchain.js'
import { BROWSERS, measureInBrowser } from './hosts/browser.js'
import { INPUTS, writeInputs } from './lib/inputs.js'

/** @import { Result, Settings } from './lib/types.ts' */

/**
 * @typedef {object} Group
 * @property {'engine' | 'node' | { once: string }} runs In each engine, in each Node, or once under a heading.
 * @property {import('./lib/inputs.js').Input[]} inputs
 * @property {string} [file] What it imports from pkg/, if another build may lack that.
 * @property {boolean} [slow] It runs only when it is named.
 */

/** @type {Record<string, Group>} */
export const GROUPS = {
  perft: { runs: 'engine', inputs: ['peers'] },
  variants: { runs: 'engine', inputs: ['peers', 'variants'], file: 'variants.js' },
  walk: { runs: 'engine', inputs: [] },
  bot: { runs: 'engine', inputs: [] },
  pgn: { runs: 'engine', inputs: ['peers', 'pgn'] },
  search: { runs: 'engine', inputs: ['peers', 'pgn', 'searches'] },
  extract: { runs: 'node', inputs: ['pgn', 'searches', 'pgnExtract'] },
  workers: { runs: 'node', inputs: ['pgn', 'searches'] },
  position: { runs: 'engine', inputs: ['pgn', 'samples'] },
  chess: { runs: 'engine', inputs: ['pgn', 'samples'] },
  endings: { runs: 'engine', inputs: ['pgn'] },
  unwinnability: { runs: 'node', inputs: [], slow: true },
  memory: { runs: 'node', inputs: ['pgn'] },
  scaling: { runs: 'node', inputs: [] },
  startup: { runs: 'node', inputs: [] },
  size: { runs: { once: 'Any engine' }, inputs: [] },
  native: { runs: { once: 'Native' }, inputs: [] },
}

/** @typedef {{ label: string, node: string } | { label: string, browser: keyof typeof BROWSERS }} Engine */

/** @type {Record<string, () => Engine>} */
export const ENGINES = {
  node: () => ({ label: label('Node', process.execPath), node: process.execPath }),
  node24: () => ({ label: label('Node', node24()), node: node24() }),
  chromium: () => ({ label: label('Chromium', BROWSERS.chromium.find()), browser: 'chromium' }),
  firefox: () => ({ label: label('Firefox', BROWSERS.firefox.find()), browser: 'firefox' }),
}

/** @typedef {{ group: string, label: string, measure: (settings: Settings) => Promise<Result> }} Job */

/**
 * Prepares the inputs, and lists what there is to run.
 * @param {string[]} groups
 * @param {Engine[]} engines
 * @returns {Job[]}
 */
export function plan(groups, engines) {
  writeInputs(groups.flatMap((group) => GROUPS[group].inputs))
  return groups.flatMap((group) => {
    const { runs, file } = GROUPS[group]
    const places =
      typeof runs === 'object'
        ? [{ label: runs.once, node: process.execPath }]
        : engines.filter((engine) => runs === 'engine' || 'node' in engine)
    return places.map((engine) => ({
      group,
      label: engine.label,
      async measure(settings) {
        const isOtherBuild = settings.pkg !== join(ROOT, 'pkg')
        if (file && isOtherBuild && !existsSync(join(settings.pkg, file))) return { rows: [] }
        return 'node' in engine
          ? measureInNode(engine.node, group, settings)
          : measureInBrowser(engine.browser, group, settings)
      },
    }))
  })
}

/**
 * Each group gets a process, so that none inherits another's heap or compiled code.
 * @param {string} node
 * @param {string} group
 * @param {Settings} settings
 * @returns {Result}
 */
function measureInNode(node, group, settings) {
  const args = ['bench/hosts/node.js', group, JSON.stringify(settings), INPUTS]
  return JSON.parse(
    execFileSync(node, args, { cwd: ROOT, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }),
  )
}

/**
 * A program's name with its major version.
 * @param {string} name
 * @param {string} program
 */
function label(name, program) {
  return `${name} ${/\d+/.exec(ask(program, ['--version']) ?? '')?.[0] ?? ''}`.trim()
}
