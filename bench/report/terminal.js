// Prints results.
import { counterpart, figure, ratioText, regressions } from '../lib/rows.js'

/** @import { Result, Row } from '../lib/types.ts' */

/**
 * @param {Result} result
 * @param {Row[]} [otherRows] The same rows, from another build.
 */
export function printResult({ rows, detail }, otherRows) {
  if (rows.length === 0) return console.log('No rows.')
  if (detail) console.log(`${align(detail, (column) => column > 0)}\n`)
  const worse = regressions(rows, otherRows ?? [])
  const lines = rows.map((row) => {
    const other = counterpart(row, otherRows ?? [])
    return [
      row.work,
      figure(row.value),
      row.unit,
      row.against?.name ?? '',
      row.against ? figure(row.against.value) : '',
      ratioText(row),
      other ? ratioText(other) || figure(other.value) : '',
      worse.includes(row) ? 'WORSE' : (row.note ?? ''),
    ].map((cell) => cell.replaceAll('`', ''))
  })
  const heading = ['work', 'ours', '', 'against', 'theirs', 'ratio', otherRows ? 'other build' : '', '']
  console.log(align([heading, ...lines], (column) => [1, 4, 5, 6].includes(column)))
}

/**
 * @param {string[][]} grid
 * @param {(column: number) => boolean} isNumeric
 */
function align(grid, isNumeric) {
  const widths = grid[0].map((_, column) => Math.max(...grid.map((line) => line[column].length)))
  /** @type {(cell: string, column: number) => string} */
  const pad = (cell, column) =>
    isNumeric(column) ? cell.padStart(widths[column]) : cell.padEnd(widths[column])
  return grid.map((line) => line.map(pad).join('  ').trimEnd()).join('\n')
}
