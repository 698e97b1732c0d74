import assert from 'node:assert/strict'
import { AFTER_E4, CLIPBOARD, START, demoTests } from './support/demo.js'

const test = demoTests()
const OPENING = { link: '#moves=e2e4,e7e5,g1f3,b8c6' }
const ROOK_ENDING = '7k/8/8/8/8/8/8/KR6 b - - 10 41'

const selected = (box) => box.evaluate((e) => e.value.slice(e.selectionStart, e.selectionEnd))

test('the FEN box loads and copies', CLIPBOARD, async (demo) => {
  await demo.fenBox.fill('  7k/8/8/8/8/8/8/KR6 b ')
  await demo.button('Load position').click()
  await demo.shows('7k/8/8/8/8/8/8/KR6 b - - 0 1')
  await demo.button('Copy position').click()
  await demo.says('fen-note', 'Copied.')
  assert.equal(await demo.page.evaluate(() => navigator.clipboard.readText()), '7k/8/8/8/8/8/8/KR6 b - - 0 1')
})

test('typed text outlasts a move and Copy, until it loads or is discarded', CLIPBOARD, async (demo) => {
  await demo.fenBox.fill('7k/8/8')
  await demo.pgnBox.fill('1. d4 d5')
  await demo.type('e4')
  for (const name of ['Copy position', 'Copy game']) await demo.button(name).click()
  await demo.says('pgn-note', 'Copied.')
  assert.equal(await demo.fenBox.inputValue(), '7k/8/8')
  assert.equal(await demo.pgnBox.inputValue(), '1. d4 d5')

  await demo.button('Discard position').click()
  await demo.shows(AFTER_E4)
  await demo.drop('1. c4')
  await demo.lists('c4')
  await demo.button('Load game').click()
  await demo.writes('[Result "*"] 1. d4 d5 *')
  await demo.fenBox.fill('7k')
  await demo.press('Escape')
  await demo.shows('rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 2')
})

test('a bad FEN stays, with its cause shown and its fault selected', OPENING, async (demo) => {
  const board = await demo.drawn()
  for (const [fen, cause, fault] of [
    ['8/8/8/8/8/8/8/KR6 w - - 0 1', /king/i, '8/8/8/8/8/8/8/KR6'],
    ['', /empty/i, ''],
    ['7k/8/8/8/8/8/8/KR6 x - - 0 1', /side to move/i, 'x'],
    ['FEN: 7k/8/8/8/7/8/8/KR6 w - - 0 1', /rank 4/i, '7'],
  ]) {
    await demo.loadFen(fen)
    await demo.says('fen-note', cause)
    assert.equal(await demo.fenBox.inputValue(), fen)
    assert.equal(await selected(demo.fenBox), fault)
    assert.equal(await demo.fenBox.getAttribute('aria-invalid'), 'true')
    assert.equal(await demo.drawn(), board)
  }
  await demo.type('Bb5')
  await demo.lists('e4 e5 Nf3 Nc6 Bb5')
  await demo.says('fen-note', /rank 4/i)
})

test('a PGN with a typo stays, with the typo selected and in view, and loads once mended', async (demo) => {
  const pgn = `[White "Ada"]\n\n1. e4 {🙂 é} e5 2. Nf4${'\n'.repeat(30)}Nc6 *`
  await demo.loadPgn(pgn)
  await demo.says('pgn-note', /Line 3, column 19/)
  assert.equal(await demo.pgnBox.inputValue(), pgn)
  assert.equal(await selected(demo.pgnBox), 'Nf4')
  assert.ok((await demo.pgnBox.evaluate((box) => box.scrollTop)) < 50)
  await demo.page.keyboard.type('Nf3')
  await demo.press('ControlOrMeta+Enter')
  await demo.lists('e4 e5 Nf3 Nc6')
  assert.equal(await demo.pgnBox.getAttribute('aria-invalid'), null)
})

test('a repaired FEN says what was dropped', async (demo) => {
  await demo.loadFen('4k3/8/8/8/8/8/8/4K2R w KQ - 0 1')
  await demo.shows('4k3/8/8/8/8/8/8/4K2R w K - 0 1')
  await demo.says('fen-note', /repairs.*castl/i)
})

test('a FEN with two readings asks which is meant', async (demo) => {
  for (const [answer, rights] of [
    ['Load as Chess960', 'G'],
    ['Load as standard', '-'],
  ]) {
    await demo.loadFen('4k3/8/8/8/8/8/8/1K4R1 w K - 0 1')
    await demo.button(answer).click()
    await demo.shows(`4k3/8/8/8/8/8/8/1K4R1 w ${rights} - 0 1`)
  }
})

test('a game or a FEN can be pasted anywhere', CLIPBOARD, async (demo) => {
  await demo.paste('1. d4 d5 1/2-1/2')
  await demo.lists('d4 d5')
  await demo.says('score', '1/2-1/2')
  await demo.paste(`${AFTER_E4}\n`)
  await demo.shows(AFTER_E4)
})

test('a paste into the PGN box replaces its text', CLIPBOARD, async (demo) => {
  await demo.pgnBox.click()
  await demo.paste('1. d4 d5')
  assert.equal(await demo.pgnBox.inputValue(), '1. d4 d5')
  await demo.button('Load game').click()
  await demo.lists('d4 d5')
})

test('a game that is pasted after another has loaded replaces it', CLIPBOARD, async (demo) => {
  await demo.pgnBox.click()
  for (const [pgn, moves, clicks] of [
    ['1. d4 d5', 'd4 d5'],
    ['e4 e5', 'e4 e5'],
    ['[White "Ada"]\n\n1. c4 Ke3', 'c4', true],
    ['1. Nf3', 'Nf3', true],
  ]) {
    if (clicks) await demo.pgnBox.click()
    await demo.paste(pgn)
    assert.equal(await demo.pgnBox.inputValue(), pgn)
    await demo.press('ControlOrMeta+Enter')
    await demo.lists(moves)
  }
})

test('moves that are pasted into a game are an edit', { ...OPENING, ...CLIPBOARD }, async (demo) => {
  await demo.pgnBox.click()
  await demo.press('ControlOrMeta+End', 'ArrowLeft')
  await demo.paste('3. Bb5 ')
  await demo.press('ControlOrMeta+Enter')
  await demo.lists('e4 e5 Nf3 Nc6 Bb5')
})

test('the FEN box loads a command, Markdown or a PGN, pasted or entered', CLIPBOARD, async (demo) => {
  for (const [text, fen] of [
    [`position fen ${ROOK_ENDING}`, ROOK_ENDING],
    [`position fen ${START} moves e2e4`, AFTER_E4],
    ['position startpos moves e2e4', AFTER_E4],
    [`**FEN:** ${ROOK_ENDING}`, ROOK_ENDING],
    [`Try this: \`${ROOK_ENDING}\`, and Black loses.`, ROOK_ENDING],
    [`Fen: ${ROOK_ENDING}\nKey: 8F8F01D4562F59FB`, ROOK_ENDING],
    [`“${ROOK_ENDING}”`, ROOK_ENDING],
    [`[FEN "${ROOK_ENDING}"]`, ROOK_ENDING],
    ['[Site "https://example.org/a/b/c"]\n\n1. e4 *', AFTER_E4],
    ['1. e4', AFTER_E4],
  ]) {
    for (const load of [() => demo.fenBox.focus().then(() => demo.paste(text)), () => demo.loadFen(text)]) {
      await demo.button('New game').click()
      await load()
      await demo.shows(fen)
      await demo.says('fen-note', '')
    }
  }
})

test('a refusal is short, and speaks to a visitor', async (demo) => {
  const ONLY_CHESS = 'This board plays standard chess and Chess960, and no other variant.'
  for (const [text, message] of [
    ['not a position at all, really', 'No position was found in that.'],
    [START.replace(' w', '[] w'), ONLY_CHESS],
    [START.replace('- 0', '- 3+3 0'), ONLY_CHESS],
    [
      'rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq',
      `White has no king. ${ONLY_CHESS}`,
    ],
    ['position startpos moves e2e5', /^Illegal move 'e2e5'/],
  ]) {
    await demo.loadFen(text)
    await demo.says('fen-note', message)
  }
  await demo.loadPgn('[Variant "Atomic"]\n\n1. e4 *')
  await demo.says('pgn-note', `The game cannot be read. It is a game of Atomic. ${ONLY_CHESS}`)
  await demo.loadPgn('1. e4 e5 2. Sf3')
  await demo.says('pgn-note', /'Sf3': the pieces’ letters here are K, Q, R, B and N\. The board/)
  await demo.type('N@f3')
  await demo.says('note', new RegExp(`Crazyhouse has. ${ONLY_CHESS}$`))
  await demo.type('Cf3')
  await demo.says('note', /'Cf3': the pieces’ letters here are K, Q, R, B and N\.$/)
})

test('a whole FEN pasted into the FEN box loads, and a part is an edit', CLIPBOARD, async (demo) => {
  await demo.fenBox.click()
  await demo.press('ControlOrMeta+End')
  await demo.paste(ROOK_ENDING)
  await demo.shows(ROOK_ENDING)
  await demo.press('ControlOrMeta+End')
  await demo.paste('0')
  assert.equal(await demo.fenBox.inputValue(), `${ROOK_ENDING}0`)
})

test(
  'a labelled or wrapped FEN, or a link, loads from a paste or from either box',
  CLIPBOARD,
  async (demo) => {
    const ways = [(text) => demo.paste(text), (text) => demo.loadFen(text), (text) => demo.loadPgn(text)]
    for (const text of [
      `FEN: ${ROOK_ENDING}`,
      '7k/8/8/8/8/8/8/KR6\r\nb - - 10 41',
      '7k/8/\n8/8/8/8/8/KR6 b - - 10 41',
      'fen 7k/8/8/8/8/8/8/KR6 b - - 1\n0 41',
      `${demo.url}#fen=7k/8/8/8/8/8/8/K1R5_w_-_-_9_41&moves=c1b1,h8g8&ply=1`,
    ]) {
      for (const load of ways) {
        await demo.button('New game').click()
        await demo.shows(START)
        await load(text)
        await demo.shows(ROOK_ENDING)
      }
    }
  },
)

test('another site’s link is refused as such', { ...OPENING, ...CLIPBOARD }, async (demo) => {
  await demo.paste('https://example.org/game/1#12')
  await demo.says('pgn-note', /not one of this page’s/)
  await demo.lists('e4 e5 Nf3 Nc6')
})

test('a file or text loads when dropped on the board or on a box', async (demo) => {
  for (const target of [demo.square('e4'), demo.fenBox, demo.pgnBox]) {
    await demo.dropFile(Buffer.from('[White "Réti"]\r\n\r\n1. Nf3 d5 *', 'latin1'), target)
    await demo.lists('Nf3 d5')
    await demo.says('bottom-player', 'Réti')
    await demo.dropFile(`${ROOK_ENDING}\n`, target)
    await demo.shows(ROOK_ENDING)
    await demo.drop('1. c4', target)
    await demo.lists('c4')
  }
})
