// Games are damaged as people damage them. Each must then read as the same game, or have an error.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Position, parsePgn } from 'quintessence-chess'
import { pick, sanHistory, seeded } from './support.js'

/** Morphy in Paris, 1858; Anderssen and Kieseritzky, London 1851; Lasker and Thomas, London 1912. */
const CLASSICS = [
  'e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#',
  'e4 e5 f4 exf4 Bc4 Qh4+ Kf1 b5 Bxb5 Nf6 Nf3 Qh6 d3 Nh5 Nh4 Qg5 Nf5 c6 g4 Nf6 Rg1 cxb5 h4 Qg6 h5 Qg5 Qf3 Ng8 Bxf4 Qf6 Nc3 Bc5 Nd5 Qxb2 Bd6 Bxg1 e5 Qxa1+ Ke2 Na6 Nxg7+ Kd8 Qf6+ Nxf6 Be7#',
  'd4 e6 Nf3 f5 Nc3 Nf6 Bg5 Be7 Bxf6 Bxf6 e4 fxe4 Nxe4 b6 Ne5 O-O Bd3 Bb7 Qh5 Qe7 Qxh7+ Kxh7 Nxf6+ Kh6 Neg4+ Kg5 h4+ Kf4 g3+ Kf3 Be2+ Kg2 Rh2+ Kg1 Kd2#',
].map((game) => game.split(' '))

/** The start of a classic, as short games are the easiest to misread, or a random game, which may promote. */
function someGame(random) {
  if (random() < 0.7) return pick(CLASSICS, random).slice(0, 3 + Math.floor(random() * 45))
  const position = new Position()
  for (let ply = 0; ply < 120 && !position.outcome(); ply++)
    position.make(pick(position.legalMoves(), random))
  return sanHistory(position)
}

// A sheet has `tags` and `rows`, and a row is a move number and its one or two moves.
const eachMove = (change) => (sheet, random) => {
  for (const row of sheet.rows) for (let at = 1; at < row.length; at++) row[at] = change(row[at], random)
}
const someMoves = (change) => eachMove((move, random) => (random() < 0.3 ? change(move, random) : move))
const letters = (table) =>
  eachMove((move) => move.replace(/[KQRBN]/g, (piece) => table['KQRBN'.indexOf(piece)]))
const stress = (mark) => (sheet, random) => {
  const [first, last] = [pick(sheet.rows, random), pick(sheet.rows, random)]
  first[0] = mark + first[0]
  last[last.length - 1] += mark
}
const wrap = (before, after) => (sheet) => void (sheet.finish = (text) => before + text + after)

/** Damage that must still read. */
const HARMLESS = {
  signs: someMoves(
    (move, random) => move + pick(['!?', ' ⇄', ' Δ', ' ⊙', ' ∞/=', ' +-', '±', ' $14', ' TN'], random),
  ),
  commas: eachMove((move) => `${move},`),
  checks: eachMove((move, random) => move.replace('+', pick([' +', 'ch', ' ch', '†'], random))),
  braces: someMoves((move, random) => move + pick([' {a {b} e4 }', ' {a}}', ' }'], random)),
  figurines: letters('♔♕♖♗♘'),
  bold: stress('**'),
  quotes: (sheet, random) => {
    const [open, close] = pick(['“”', '„“', "''", '«»', '  '], random)
    sheet.tags = sheet.tags.map((tag) => tag.replace(/"(.*)"/, `${open}$1${close}`))
  },
  repeatedTag: ({ tags }) => void (tags.length > 1 && tags.push(tags[1])),
  mail: (sheet) => void (sheet.finish = (text) => `Orla wrote:\n${text.replace(/^/gm, '> ')}`),
  fence: wrap('```pgn\n', '\n```\nAny ideas?'),
  forum: wrap('Mine: [pgn]', '[/pgn]'),
}

/** Damage that may be refused. */
const DOUBTFUL = {
  german: letters('KDTLS'),
  spanish: letters('RDTAC'),
  dutch: letters('KDTLP'),
  filesOnly: someMoves((move) => move.replace(/^([a-h])x([a-h])[2-7]/, '$1$2')),
  loneLetters: someMoves((move, random) => move + pick([' N', ' D'], random)),
  spacedPieces: someMoves((move) => move.replace(/^[KQRBN]/, '$& ')),
  badSideLines: someMoves((move, random) => move + pick([' (Ke5 e4)', ' (see 1. d4)', ' (1-0)'], random)),
  italics: stress('*'),
  words: someMoves((move, random) => move + pick([' and', ' [White wins]', ' 1-0', ' <b>'], random)),
  columns: (sheet) => {
    const right = sheet.rows.splice(Math.ceil(sheet.rows.length / 2))
    for (const [index, row] of right.entries()) sheet.rows[index].push(`   ${row.join(' ')}`)
  },
  html: (sheet) => void (sheet.finish = (text) => `<p>${text.replaceAll('\n', '<br>\n')}</p>`),
}

function damaged(moves, damages, random) {
  const sheet = { tags: random() < 0.5 ? ['[White "Orla Venn"]', '[Black "Timo Rask"]'] : [], rows: [] }
  for (let ply = 0; ply < moves.length; ply += 2)
    sheet.rows.push([`${ply / 2 + 1}.`, ...moves.slice(ply, ply + 2)])
  for (const damage of damages) damage(sheet, random)
  const movetext = sheet.rows.map((row) => row.join(' ')).join(pick([' ', '\n'], random))
  const text = [...sheet.tags, movetext + pick([' 1-0', ' *', ''], random)].join('\n')
  return sheet.finish?.(text) ?? text
}

const mainLines = (games) => games.map((game) => game.error?.message ?? sanHistory(game.end()).join(' '))

for (const [name, damage] of Object.entries(HARMLESS)) {
  test(`${name}: the same game`, () => {
    const random = seeded(name.length)
    for (let round = 0; round < 60; round++) {
      const moves = someGame(random)
      const text = damaged(moves, [damage], random)
      assert.deepEqual(mainLines(parsePgn(text)), [moves.join(' ')], text)
    }
  })
}

for (const [name, damage] of Object.entries(DOUBTFUL)) {
  test(`${name}, and more: the same game or an error`, () => {
    const random = seeded(name.length)
    for (let round = 0; round < 200; round++) {
      const moves = someGame(random)
      const text = damaged(moves, [damage, pick(Object.values(HARMLESS), random)], random)
      const games = parsePgn(text)
      if (!games.some((game) => game.error)) assert.deepEqual(mainLines(games), [moves.join(' ')], text)
    }
  })
}
