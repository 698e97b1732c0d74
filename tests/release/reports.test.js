// The comparison of API reports, tried on edits of the released ones. An edit is [old text, new text, what it breaks].
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { crateBreaks, packageBreaks } from './reports.js'
import { released } from './support.js'

const PACKAGE_EDITS = {
  'a new method': ['    isChess960(): boolean;', '$&\n    isOdd(): boolean;'],
  'a new export': ['export type Backend', 'export declare function more(): void;\n$&'],
  'a new entry': ['./package.json ->', './more -> ./pkg/more.js\n$&'],
  'a wider argument': ['uci(move: MoveCode)', 'uci(input: MoveInput)'],
  'a class widened to what is used of it': ['(chess: Chess,', '(chess: { fen(): string },'],
  'a new optional parameter': ['san(move: MoveCode)', 'san(move: MoveCode, options?: object)'],
  'a parameter made optional': ['material(color: Color)', 'material(color?: Color)'],
  'a new overload': ['    history(): MoveCode[];', '$&\n    history(count: number): string[];'],
  'a new option': ['        claimDraw?', '        soon?: boolean;\n$&'],
  'a wider option': ['encoding?: string |', '$& number |'],
  'a new reason': ['"fifty-moves";', '"fifty-moves" | "timeout";'],
  'a new field in a result': ['    uci: string;', '$&\n    check: boolean;'],
  'a surer result': ['tryMake(move: MoveInput): MoveCode | undefined', 'tryMake(move: MoveInput): MoveCode'],

  'a removed method': ['    isChess960(): boolean;\n', '', /Position.isChess960/],
  'a removed inherited method': ['    inCheck(): boolean;\n', '', /Chess.inCheck/],
  'a removed static method': ['    static from(position: Position): Game;\n', '', /Game.from/],
  'a removed function': ['export declare function backend(): Backend;\n', '', /backend/],
  'a removed type': ['export type Backend', 'type Backend', /Backend/],
  'a removed entry': ['./slim module -> ./pkg/slim.js\n', '', /slim module/],
  'a value gone from one entry': ['with init\n', '$&without Game\n', /without Game/],
  'another constant': ['NULL_MOVE = 28672', 'NULL_MOVE = 0', /NULL_MOVE/],
  'a newer Node': ['Node >=20', 'Node >=22', /Node >=20/],
  'a narrower argument': ['tryMake(move: MoveInput)', 'tryMake(move: MoveCode)', /Position.tryMake/],
  'a narrower constructor': [
    'constructor(start?: Position)',
    'constructor(start: Position)',
    /Game.constructor/,
  ],
  'a narrower init': ['source?: WasmSource | PromiseLike<WasmSource>', 'source?: string', /init/],
  'a removed parameter': ['pins(color?: Color)', 'pins()', /Position.pins/],
  'a new required parameter': ['san(move: MoveCode)', 'san(move: MoveCode, how: string)', /Position.san/],
  'a removed overload': ['    history(): string[];\n', '', /Chess.history/],
  'a removed option': ['        maxWidth?: number;\n', '', /Chess.pgn/],
  'a removed option of a named type': ['    tagsOnly?: boolean | undefined;\n', '', /PgnOptions.tagsOnly/],
  'a new required option': ['    tagsOnly?', '    language: string;\n$&', /PgnOptions.language/],
  'a removed reason': [' | "fifty-moves";', ';', /Reason/],
  'a less sure result': ['polyglotKey(): bigint', '$& | undefined', /Position.polyglotKey/],
  'a field made optional': ['    uci: string;', '    uci?: string;', /MoveDetails.uci/],
  'a field made read-only': ['    nags: number[];', '    readonly nags: number[];', /GameNode.nags/],
  'a removed setter': ['    set clock(seconds: number | undefined);\n', '', /GameNode.clock/],
}

const CRATE_EDITS = {
  'a new method': ['pub fn is_check(&self) -> bool\n', '$&pub fn is_odd(&self) -> bool\n'],
  'a new feature': ['simd128, ', '$&serde, '],
  'a renamed parameter': ['uci(&self, mv: Move)', 'uci(&self, played: Move)'],
  'a wider argument': ['from_fen(fen: &str)', 'from_fen(fen: impl AsRef<str>)'],
  'a function made const': ['pub fn is_check(', 'pub const fn is_check('],
  'a new variant of an open enum': ['LimitExceeded, }', 'LimitExceeded, Io, }'],

  'a removed method': ['pub fn is_check(&self) -> bool\n', '', /Position: .*is_check/],
  'a removed item': ['## inspect_fen', '## check_fen', /inspect_fen/],
  'a removed trait': ['impl Hash for Position\n', '', /Hash for Position/],
  'a removed feature': ['simd128, ', '', /simd128/],
  'a newer Rust': ['Rust 1.88', 'Rust 1.90', /Rust 1.88/],
  'another argument': ['perft(&self, depth: u32)', 'perft(&self, depth: u8)', /perft/],
  'a function no longer const': ['pub const fn turn(', 'pub fn turn(', /turn/],
  'a removed variant': ['InvalidPgn, ', '', /ErrorKind/],
  'a new variant of a closed enum': ['FiftyMoves, }', 'FiftyMoves, Timeout, }', /Outcome/],
  'a new field of a closed struct': [
    'pub limits: Limits, }',
    'pub limits: Limits, pub more: u8, }',
    /Options/,
  ],
}

for (const [file, breaks, edits] of [
  ['api/package.txt', packageBreaks, PACKAGE_EDITS],
  ['api/crate.txt', crateBreaks, CRATE_EDITS],
]) {
  describe(file, () => {
    const report = released(file)
    for (const [name, [from, to, broken]] of Object.entries(edits)) {
      test(`${name} ${broken ? 'fails' : 'passes'}`, () => {
        assert.ok(report.includes(from))
        const found = breaks(report, report.replace(from, to))
        if (broken) assert.match(found.join('\n'), broken)
        else assert.deepEqual(found, [])
      })
    }
  })
}
