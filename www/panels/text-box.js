import { byId, html, onClick } from '../dom.js'
import { Note } from '../note.js'

/** A box that shows the page's text, until the user's own stands in it. That stays until it loads or is discarded. */
export class TextBox {
  #shown = ''
  /** Whether the text was typed here, and so must not give way to text that is loaded from elsewhere. */
  #typed = false
  /** The text that was last submitted. */
  tried = ''
  #draftRow = html('p', { class: 'row hint', hidden: '' }, 'Your text stays until it loads.')

  /**
   * @param {string} id
   * @param {string} noun What the text describes.
   */
  constructor(id, noun) {
    this.element = byId(id, HTMLTextAreaElement)
    this.note = new Note(`${id}-note`)
    this.element.addEventListener('input', () => {
      this.#typed = this.element.value !== this.#shown
      this.#draftRow.hidden = !this.#typed
    })
    // A paste should replace the page's text.
    this.element.addEventListener('focus', () => this.#draftRow.hidden && this.element.select())
    this.element.addEventListener('keydown', ({ key }) => key === 'Escape' && this.discard())

    const copy = onClick(`copy-${id}`, () => void this.#copy())
    const discard = html('button', { type: 'button', 'aria-label': `Discard ${noun}` }, 'Discard')
    discard.addEventListener('click', () => {
      this.discard()
      copy.focus()
    })
    this.#draftRow.append(discard)
    this.note.element.after(this.#draftRow)
  }

  /** Whether the user is part way through an edit, which a pasted game should join and not replace. */
  get isBeingEdited() {
    return this.#typed && this.element.value !== this.tried
  }

  /** @param {string} text */
  show(text) {
    this.#shown = text
    if (this.#draftRow.hidden) this.discard()
  }

  discard() {
    this.#typed = false
    this.#draftRow.hidden = true
    this.element.removeAttribute('aria-invalid')
    this.element.value = this.#shown
    if (document.activeElement === this.element) this.element.select()
    // A game's moves matter more than the tags above them.
    this.element.scrollTop = this.element.scrollHeight
    this.note.info()
  }

  /** @param {Blob | string} input What was loaded. */
  accept(input) {
    if (!this.#typed || input === this.element.value) this.discard()
  }

  /**
   * Keeps text that did not load in the box, with its fault selected.
   * @param {Blob | string} input
   * @param {(text: string) => [start: number, length: number]} locate
   */
  refuse(input, locate = (text) => [0, text.length]) {
    const box = this.element
    if (typeof input !== 'string' || (this.#typed && input !== box.value)) return
    box.value = input
    box.setAttribute('aria-invalid', 'true')
    this.#draftRow.hidden = false
    const [start, length] = locate(box.value)
    // Browsers scroll to a caret as its box takes the focus, but not to a selection.
    box.blur()
    box.setSelectionRange(start, start)
    box.focus()
    box.setSelectionRange(start, start + length)
  }

  async #copy() {
    try {
      await navigator.clipboard.writeText(this.#shown)
      this.note.info('Copied.')
    } catch {
      if (!this.isBeingEdited) this.discard()
      this.element.focus()
      this.element.select()
      this.note.info('The browser refused the clipboard. The text is selected for you to copy.')
    }
  }
}

export const fenBox = new TextBox('fen', 'position')
export const pgnBox = new TextBox('pgn', 'game')
