// Compares a released API report with a current one, and lists what programs would lose.
import { declarationBreaks } from './declarations.js'

/** The lines under each heading. Those above the first are under ''. */
function sections(report) {
  const parts = `\n${report}`
    .split('\n## ')
    .map((part) => part.split('\n').filter((line, at) => at === 0 || line))
  return new Map(parts.map(([heading, ...lines]) => [heading, lines]))
}

/** @param {(released: string[], current: string[], heading: string) => string[]} lostIn */
function compare(released, current, lostIn) {
  const now = sections(current)
  return [...sections(released)].flatMap(([heading, lines]) =>
    now.has(heading)
      ? lostIn(lines, now.get(heading), heading).map((what) => `${heading}: ${what}`)
      : [heading],
  )
}

const lacking = (wanted, present) => wanted.filter((item) => !present.includes(item))

export function packageBreaks(released, current) {
  return compare(released, current, (old, now, heading) => {
    if (heading.endsWith('.d.ts')) {
      const reexports = old.filter((line) => line.startsWith('export *'))
      return [...lacking(reexports, now), ...declarationBreaks(old.join('\n'), now.join('\n'))]
    }
    // An entry lists the values that it lacks, so there a new line is the loss.
    const isGap = (line) => line.startsWith('without ')
    return [
      ...lacking(
        old.filter((line) => !isGap(line)),
        now,
      ),
      ...lacking(now.filter(isGap), old),
    ]
  })
}

/** Leaves out what `MoveList` borrows from slices, which changes with the version of Rust. */
export function withoutSliceMethods(report) {
  return report.replace(/^## MoveList\n(.+\n)+/m, (section) => section.replace(/^pub .*\bT\b.*\n/gm, ''))
}

export function crateBreaks(released, current) {
  return compare(withoutSliceMethods(released), current, (old, now, heading) => {
    if (heading === '') return lostNeeds(old.at(-1), now.at(-1))
    return old.filter((line) => !now.some((candidate) => keepsItem(line, candidate)))
  })
}

/** Compares two lines such as `Rust 1.88. Features: bindings, default.` */
function lostNeeds(old, now) {
  const [was, is] = [old, now].map((line) => /^Rust 1\.(\d+)\S* Features: (.*)\.$/.exec(line))
  const features = lacking(was[2].split(', '), is[2].split(', ')).map((name) => `the feature ${name}`)
  return Number(is[1]) > Number(was[1]) ? [`Rust 1.${was[1]}`, ...features] : features
}

function keepsItem(old, now) {
  if (old === now) return true
  if (/^pub (const )?fn /.test(old)) {
    return callOf(old) === callOf(now) && (now.startsWith('pub const') || !old.startsWith('pub const'))
  }
  // Programs match on every variant and name every field, unless they were told not to or cannot.
  if (!/#\[non_exhaustive\]|private fields/.test(old)) return false
  const [was, is] = [old, now].map((line) => line.replace('/* private fields */', '').split(/ ?[{}(),;] ?/))
  return was[0] === is[0] && lacking(was.filter(Boolean), is).length === 0
}

/** A signature as a caller sees it: with no names of parameters, and with a conversion as the type that it gives. */
function callOf(signature) {
  return signature
    .replace('pub const', 'pub')
    .replace(/(?<=\(|, )(mut )?[a-z_]\w*: /g, '')
    .replace(/impl Into<([^<>]+)>/g, '$1')
    .replace(/impl AsRef<([^<>]+)>/g, '&$1')
}
