import { byId } from './dom.js'

/** A live region that reports what came of an action, next to the control concerned. */
export class Note {
  /** @param {string} id */
  constructor(id) {
    this.element = byId(id)
  }

  /** @param {(Node | string)[]} content With none, this clears the note. */
  info(...content) {
    this.element.classList.remove('error')
    this.element.replaceChildren(...content)
  }

  /** @param {(Node | string)[]} content */
  error(...content) {
    this.info(...content)
    this.element.classList.add('error')
    this.reveal()
  }

  /** Scrolls to the note, since what it reports may have been done anywhere on the page. */
  reveal() {
    this.element.scrollIntoView({ block: 'nearest' })
  }
}

/** The note on moves and on the game. */
export const note = new Note('note')
