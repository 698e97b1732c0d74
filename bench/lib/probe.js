// For what only a new process can show, such as start-up and peak memory.
import { run } from '../../scripts/lib/run.js'

/**
 * Runs a program of bench/probes on a library, and returns the JSON that it prints.
 * @param {string} name
 * @param {string[]} args
 * @param {string} [library]
 */
export function probe(name, args, library = 'quintessence-chess') {
  const command = [`bench/probes/${name}.js`, import.meta.resolve(library), ...args]
  return JSON.parse(run(process.execPath, command, { capture: true }))
}
