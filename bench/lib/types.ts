import type { Color, Square } from 'quintessence-chess'

/** One line of the results. */
export interface Row {
  work: string
  unit: string
  /** Our figure. */
  value: number
  /** What it is compared with. */
  against?: { name: string; value: number }
  /** Words that go with the figures. */
  note?: string
  /** The greatest value that `--check` accepts, for a figure that does not depend on the machine. */
  limit?: number
}

/** What a group of benchmarks found. */
export interface Result {
  rows: Row[]
  /** The figures behind the rows, as a grid whose first line is its heading. */
  detail?: string[][]
}

/** What the command line asked for. */
export interface Settings {
  rounds: number
  /** Texts of which a row's name must hold one. With none, every row runs. */
  only: string[]
  /** The folder of the built package to measure. */
  pkg: string
}

/** What an engine gives to a group. */
export interface Host extends Settings {
  /** Reads one of the files that bench/lib/inputs.js wrote. */
  read(name: string): Promise<Uint8Array<ArrayBuffer>>
  /** The bytes that some work takes from the JavaScript heap, where the engine can tell. */
  allocatedBy?(work: () => void): number
}

/** One library doing one piece of work. */
export interface Contender<Answer = number> {
  /** How many nodes, calls or plies one run stands for. */
  size: number
  /** Does the work, and returns a number that depends on all of it. */
  run(): Answer
  /** What `run` must return. A function is called before each run, untimed, and may set the scene. */
  expected: Answer | (() => Answer)
}

/** A position from a game, with what a call may need to know of it. */
export interface Sample {
  fen: string
  /** The move that was played next. */
  san: string
  uci: string
  from: Square
  /** Some square, which may hold a piece or not. */
  square: Square
  /** Some square that is empty. */
  emptySquare: Square
  /** Some colour. */
  color: Color
}

/** Two positions of a game that are one move apart, and the moves that led to the first. */
export interface Step {
  start: string
  history: string[]
  samples: [before: Sample, after: Sample]
}

/** A database's size, and positions to search it for, each with the names of the games that reach it. */
export interface Searches {
  games: number
  plies: number
  targets: { ply: number; fen: string; hits: string[] }[]
}

/** What one group gave in one engine, as bench/results.json keeps it. */
export interface Run {
  group: string
  engine: string
  conditions: string
  rows: Row[]
}
