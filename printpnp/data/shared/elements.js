// Making elements. Strings become text nodes, never markup, so a card's words stay words.

/**
 * What an element can hold. Lists are flattened, and what is false, null or "" is left out.
 * @typedef {Node | string | number | boolean | null | undefined | readonly unknown[]} Child
 */

/**
 * Attributes by name. `onclick` and its like are listeners, and `style` is an object. One that is
 * false or null is left out, unless it is an `aria-` attribute, which spells out true and false.
 * @typedef {Record<string, any>} Props
 */

/**
 * The element with this id, which the page must have.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * All elements that match a selector.
 * @param {string} selector
 * @param {ParentNode} within
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Give an element its attributes and listeners.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props | null} props
 */
export function furnish(element, props) {
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value === false) continue;
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") setStyle(element, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

/**
 * Set properties of an element's style, by their names in CSS.
 * @param {HTMLElement | SVGElement} element
 * @param {Record<string, string | number>} properties
 */
export function setStyle(element, properties) {
  for (const [name, value] of Object.entries(properties)) {
    element.style.setProperty(name, String(value));
  }
}

/**
 * Replace an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of /** @type {unknown[]} */ (children).flat(Infinity)) {
    if (child instanceof Node) fragment.append(child);
    else if (typeof child === "number" || (child && child !== true)) fragment.append(String(child));
  }
  element.replaceChildren(fragment);
  return element;
}

/**
 * A new HTML element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props | null} props
 * @param {...Child} children
 */
export function h(tag, props = {}, ...children) {
  return fill(furnish(document.createElement(tag), props), children);
}

/**
 * A new SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props | null} props
 * @param {...Child} children
 */
export function svg(tag, props = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(furnish(element, props), children);
}

/**
 * Give `parent` these children. Those that it has stay in place, and keep focus and scrolling.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * Whether a key is meant for the page, and not for a field or the browser.
 * @param {KeyboardEvent} event
 */
export function isPlainKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  return !(event.target instanceof Element && event.target.matches("input, select, textarea"));
}

/**
 * Which way each arrow key points: across, and down.
 * @type {Record<string, [number, number] | undefined>}
 */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * A count with its noun, such as "1,200 cards".
 * @param {number} count
 * @param {string} noun
 */
export function plural(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
