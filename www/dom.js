// Text reaches the page only as text nodes, never as HTML, so markup in a FEN, a PGN or a link is inert.

/**
 * The element with this id, checked to be of this class.
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type = /** @type {never} */ (HTMLElement)) {
  const element = document.getElementById(id)
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} "${id}"`)
  return element
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children)
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {Node[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children)
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value))
  element.append(...children)
  return element
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  const button = byId(id, HTMLButtonElement)
  button.addEventListener('click', () => button.getAttribute('aria-disabled') === 'true' || action())
  return button
}

/**
 * Not `disabled`, which would drop the keyboard's focus.
 * @param {HTMLButtonElement} button
 * @param {boolean} available
 */
export function setAvailable(button, available) {
  button.setAttribute('aria-disabled', String(!available))
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onSubmit(id, action) {
  byId(id).addEventListener('submit', (event) => {
    event.preventDefault()
    action()
  })
}

/**
 * Not `scrollIntoView`, which would also pull the page away from the board on a phone.
 * @param {HTMLElement} list
 * @param {HTMLElement} item
 */
export function scrollWithin(list, { offsetTop, offsetHeight }, margin = list.clientHeight / 4) {
  const lowest = offsetTop + offsetHeight + margin - list.clientHeight
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), offsetTop - margin)
}

/**
 * Whether an event happened in a control that has its own use for left, right and pasted text.
 * @param {Event} event
 */
export function isInField({ target }) {
  return target instanceof Element && target.matches('input[type=text], input[type=search], textarea')
}
