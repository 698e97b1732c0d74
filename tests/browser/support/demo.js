// Drives the demo in Chromium as a person would.
import assert from 'node:assert/strict'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { PATIENCE_MS, launchChromium } from '../../../scripts/lib/browsers.js'
import { serveSite } from './site.js'

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'
export const AFTER_E4 = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1'
export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] }
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true }

/** Repeats an assertion until it holds. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS
  for (;;) {
    try {
      return await check()
    } catch (error) {
      if (Date.now() > deadline) throw error
      await new Promise((resolve) => setTimeout(resolve, 25))
    }
  }
}

/**
 * Returns a `test` whose body gets a fresh page of the built site. Every such test also fails on an
 * uncaught error, a console error (which a breach of the policy is), or a request outside the site.
 * Its options are Playwright's for a context, and `link`, the fragment to open.
 */
export function demoTests(launchOptions) {
  let site, browser
  before(async () => {
    site = await serveSite()
    browser = await launchChromium(launchOptions)
  })
  after(async () => {
    await browser?.close()
    site?.close()
  })

  return (name, ...rest) => {
    const body = rest.pop()
    const { link = '', ...options } = rest[0] ?? {}
    test(name, async (t) => {
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options })
      t.after(() => context.close())
      context.setDefaultTimeout(PATIENCE_MS)
      const demo = new Demo(await context.newPage(), site.url)
      t.after(() => demo.folder && rmSync(demo.folder, { recursive: true }))
      await demo.open(link)
      await body(demo)
      assert.deepEqual(demo.problems, [])
    })
  }
}

export class Demo {
  problems = []
  requests = []

  constructor(page, url) {
    this.page = page
    this.url = url
    this.fenBox = page.getByLabel('FEN')
    this.pgnBox = page.getByLabel('PGN')
    page.on('pageerror', (error) => this.problems.push(error.stack))
    page.on('console', (message) => message.type() === 'error' && this.problems.push(message.text()))
    page.on('request', (request) => {
      this.requests.push(request.url())
      if (!request.url().startsWith(url)) this.problems.push(`Requested ${request.url()}`)
    })
  }

  async open(link = '') {
    await this.page.goto('about:blank')
    await this.page.goto(this.url + link)
    await this.ready()
  }

  /** Opens the address as someone who is sent it does, with nothing that the page has stored. */
  async openOwnLink() {
    await this.open(await this.page.evaluate(() => location.hash))
  }

  async reload() {
    await this.page.reload()
    await this.ready()
  }

  ready() {
    return this.page.locator('#run:enabled').waitFor()
  }

  /** Chromium's own protocol, for the touches and pens that Playwright lacks. */
  async send(method, parameters) {
    this.protocol ??= await this.page.context().newCDPSession(this.page)
    return this.protocol.send(method, parameters)
  }

  square(name) {
    return this.page.locator(`[data-square="${name}"]`)
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true })
  }

  async centre(square) {
    const { x, y, width, height } = await this.square(square).boundingBox()
    return { x: x + width / 2, y: y + height / 2 }
  }

  /** Presses the mouse on a square and carries it to another, or to a point. */
  async carry(from, to) {
    const start = await this.centre(from)
    const end = typeof to === 'string' ? await this.centre(to) : to
    await this.page.mouse.move(start.x, start.y)
    await this.page.mouse.down()
    await this.page.mouse.move(end.x, end.y, { steps: 3 })
  }

  async drag(from, to) {
    await this.carry(from, to)
    await this.page.mouse.up()
  }

  /** Puts a finger on a square and slides it to another. */
  async slideFinger(from, to, lastEvent = 'touchEnd') {
    const [start, end] = [await this.centre(from), await this.centre(to)]
    await this.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] })
    for (const share of [0.25, 0.5, 0.75, 1]) {
      const point = { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share }
      await this.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] })
    }
    await this.send('Input.dispatchTouchEvent', { type: lastEvent, touchPoints: [] })
  }

  async click(...squares) {
    for (const square of squares) await this.square(square).click()
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key)
  }

  async type(...moves) {
    await this.page.getByRole('textbox', { name: 'Move' }).focus()
    for (const move of moves) {
      await this.page.keyboard.type(move)
      await this.press('Enter')
    }
  }

  async loadFen(fen) {
    await this.fenBox.fill(fen)
    await this.fenBox.press('Enter')
  }

  async loadPgn(pgn) {
    await this.pgnBox.fill(pgn)
    await this.button('Load game').click()
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text)
    await this.press('ControlOrMeta+V')
  }

  /** Drops text, or the files that `data` names, on an element. */
  async drop(data, target = this.square('e4')) {
    await target.scrollIntoViewIfNeeded()
    const { x, y } = await target.boundingBox()
    const items = typeof data === 'string' ? { items: [{ mimeType: 'text/plain', data }] } : data
    const drag = { x: x + 10, y: y + 10, data: { items: [], dragOperationsMask: 1, ...items } }
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await this.send('Input.dispatchDragEvent', { type, ...drag })
  }

  async dropFile(content, target) {
    this.folder ??= mkdtempSync(join(tmpdir(), 'quintessence-drop-'))
    const file = join(mkdtempSync(join(this.folder, 'file-')), 'games.pgn')
    writeFileSync(file, content)
    await this.drop({ files: [file] }, target)
  }

  historyLength() {
    return this.page.evaluate(() => history.length)
  }

  /** The squares that match a selector such as `.target`, sorted. */
  squares(selector) {
    return this.page
      .locator(`[data-square]${selector}`)
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.square).sort())
  }

  moves() {
    return this.page.locator('#moves button').allTextContents()
  }

  /** Waits until the list holds these moves, in the order of a PGN. */
  lists(moves) {
    return eventually(async () => assert.equal((await this.moves()).join(' '), moves))
  }

  /** Waits until the PGN box, with its lines joined, holds this text. */
  writes(text) {
    return eventually(async () => {
      const pgn = (await this.pgnBox.inputValue()).replace(/\s+/g, ' ')
      assert.ok(pgn.includes(text), `${text} is not in ${pgn}`)
    })
  }

  /** The pieces that are drawn, as the first field of a FEN. */
  async drawn() {
    const pieces = await this.page
      .locator('[data-square] [data-piece]')
      .evaluateAll((all) => all.map((piece) => [piece.parentElement.dataset.square, piece.dataset.piece]))
    const letters = new Map(
      pieces.map(([at, [color, type]]) => [at, color === 'w' ? type.toUpperCase() : type]),
    )
    const ranks = [...'87654321'].map((rank) => [...'abcdefgh'].map((file) => letters.get(file + rank) ?? 1))
    return ranks.map((rank) => rank.join('').replace(/1+/g, (run) => run.length)).join('/')
  }

  /** Waits until both the FEN box and the drawn pieces show this position. */
  shows(fen) {
    return eventually(async () => {
      assert.equal(await this.fenBox.inputValue(), fen)
      assert.equal(await this.drawn(), fen.split(' ')[0])
    })
  }

  /** Waits until the element with this id holds this text. */
  says(id, expected) {
    const check = expected instanceof RegExp ? assert.match : assert.equal
    return eventually(async () => check(await this.page.locator(`#${id}`).textContent(), expected))
  }

  /** Waits until the piece of a square is drawn centred on a point: by default, on that square. */
  pieceIsAt(square, point) {
    return eventually(async () => {
      const { x, y } = point ?? (await this.centre(square))
      const box = await this.square(square)
        .locator('[data-piece]')
        .evaluate((piece) => piece.getBoundingClientRect().toJSON())
      assert.ok(Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 2)
    })
  }
}

/** The link to a position. */
export const linkTo = (fen) => `#fen=${fen.replaceAll(' ', '_')}`
