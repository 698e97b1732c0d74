// Time and memory at a usual size and at ten times it. Linear growth gives 10, and quadratic 100.
import { probe } from '../lib/probe.js'
import { isWanted } from '../lib/rows.js'

/** @import { Host, Result } from '../lib/types.ts' */

/**
 * What is measured, the text before, the part that repeats, its usual count, and the text after.
 * @type {[string, string, string, number, string][]}
 */
const SHAPES = [
  ['180,000 plies', '', 'Nf3 Nf6 Ng1 Ng8 ', 4500, '*'],
  ['a 10 MB comment', '1. e4 {', 'some text ', 100_000, '} *'],
  ['100,000 variations', '1. e4 ', '(1. d4 d5) ', 10_000, '*'],
  ['10 MB of junk', '1. e4 ', 'j#nk é+ " ', 90_000, '*'],
]

/**
 * @param {Host} host
 * @returns {Result}
 */
export function measure(host) {
  const shapes = SHAPES.filter(([name]) => isWanted(host, name))
  const rows = shapes.flatMap(([name, head, unit, count, tail]) => {
    /** @type {{ milliseconds: number, megabytes: number }[]} */
    const [usual, large] = [count, 10 * count].map((copies) =>
      probe('scaling', [head, unit, String(copies), tail]),
    )
    /** @type {(what: string, unit: string, key: 'milliseconds' | 'megabytes') => import('../lib/types.ts').Row} */
    const row = (what, unit, key) => ({
      work: `${name}, ${what}`,
      unit,
      value: large[key],
      against: { name: 'a tenth of it', value: usual[key] },
    })
    return [row('time', 'ms', 'milliseconds'), row('memory', 'MB', 'megabytes')]
  })
  return { rows }
}
