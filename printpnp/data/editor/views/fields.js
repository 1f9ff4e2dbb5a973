// Labelled controls that show a value which is kept elsewhere. They are made once and then
// `sync`ed, so that an answer from the server never takes the focus or what is being typed.

import { fill, h } from "../../shared/elements.js";
import { field, setChoices } from "../controls.js";
import { typedLine } from "../key-field.js";

/** @typedef {{element: HTMLElement, sync: () => void}} Bound */
/** @typedef {[value: string, label: string][]} Choices */

/**
 * @param {string} label
 * @param {{get: () => string, set: (text: string) => void, placeholder?: () => string,
 *   help?: string, props?: object, isLive?: boolean}} options A live one is set at each key.
 * @returns {Bound}
 */
export function textField(label, { get, set, placeholder, help, props, isLive }) {
  const input = h("input", { autocomplete: "off", ...props });
  const line = typedLine(input, (text) => set(text.trim()));
  if (isLive) input.addEventListener("input", () => set(input.value.trim()));
  const sync = () => {
    line.show(get());
    input.placeholder = placeholder?.() ?? "";
  };
  return { element: field(label, input, help), sync };
}

/**
 * A value that is none of the choices is shown as it is.
 * @param {string} label
 * @param {{get: () => string, set: (value: string) => void, choices: () => Choices,
 *   help?: string, props?: object}} options
 * @returns {Bound}
 */
export function selectField(label, { get, set, choices, help, props }) {
  const select = h("select", { ...props, onchange: () => set(select.value) });
  const sync = () => {
    const offered = [...choices()];
    if (!offered.some(([value]) => value === get())) offered.push([get(), get()]);
    setChoices(select, offered, get());
  };
  return { element: field(label, select, help), sync };
}

/**
 * A checkbox or a radio button, with its words beside it.
 * @param {HTMLElement} input
 * @param {string} label
 * @param {string} [help]
 */
export function tick(input, label, help) {
  const words = h(
    "span",
    {},
    h("span", {}, label),
    help && h("span", { class: "hint" }, ` ${help}`),
  );
  return h("label", { class: "tick" }, input, words);
}

/**
 * @param {string} label
 * @param {{get: () => boolean, set: (isOn: boolean) => void, help?: string, props?: object}} options
 * @returns {Bound}
 */
export function tickField(label, { get, set, help, props }) {
  const input = h("input", { type: "checkbox", ...props, onchange: () => set(input.checked) });
  return { element: tick(input, label, help), sync: () => (input.checked = get()) };
}

let groupCount = 0;

/**
 * @param {string} legend
 * @param {{get: () => string, set: (value: string) => void,
 *   choices: () => {name: string, title: string, text?: string, isDisabled?: boolean}[]}} options
 * @returns {Bound}
 */
export function radioField(legend, { get, set, choices }) {
  const element = h("fieldset", { class: "choice-group" });
  const group = `choices-${++groupCount}`;
  let shown = "";
  const sync = () => {
    const offered = choices();
    const key = JSON.stringify(offered.map(({ name, title, text }) => [name, title, text]));
    if (key !== shown) {
      shown = key;
      const rows = offered.map(({ name, title, text }) => {
        const props = { type: "radio", name: group, value: name, onchange: () => set(name) };
        return tick(h("input", props), title, text);
      });
      fill(element, h("legend", {}, legend), rows);
    }
    element.querySelectorAll("input").forEach((input, index) => {
      input.checked = input.value === get();
      input.disabled = Boolean(offered[index].isDisabled);
    });
  };
  return { element, sync };
}

/**
 * Several controls in one element.
 * @param {HTMLElement} element
 * @param {...Bound} parts
 * @returns {Bound}
 */
export function group(element, ...parts) {
  element.append(...parts.map((part) => part.element));
  return { element, sync: () => parts.forEach((part) => part.sync()) };
}

/** @param {...Bound} parts */
export const stack = (...parts) => group(h("div", { class: "stack" }), ...parts);

/** @param {...Bound} parts */
export const pair = (...parts) => group(h("div", { class: "field-pair" }), ...parts);

/**
 * @param {string} summary
 * @param {...Bound} parts
 */
export function folded(summary, ...parts) {
  return group(h("details", {}, h("summary", {}, summary)), stack(...parts));
}

/**
 * A control that is there only while it has a meaning.
 * @param {() => unknown} isWanted
 * @param {Bound} part
 * @returns {Bound}
 */
export function when(isWanted, { element, sync }) {
  return {
    element,
    sync: () => {
      element.hidden = !isWanted();
      if (!element.hidden) sync();
    },
  };
}

/**
 * Something that has no value to show.
 * @param {HTMLElement} element
 * @returns {Bound}
 */
export const fixed = (element) => ({ element, sync: () => {} });
