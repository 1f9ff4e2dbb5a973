// The field of one key, made from its declaration. printpnp/editor/forms.py describes the key.

import { h } from "../shared/elements.js";
import { setChoices } from "./controls.js";

/**
 * @typedef {object} Key
 * @property {string} name
 * @property {string} label
 * @property {string} doc
 * @property {string} takes The kind of value, in words.
 * @property {string | null} default
 * @property {string} control flag, choice, words, color or line.
 * @property {string[]} choices For a line, these are suggestions.
 * @property {string | null} unit Of a bare number.
 * @property {Record<string, string>} [labels] Plain words for some choices.
 * @property {Key[]} [parts] The keys of a value that is a small map.
 */

const NUMBER = /^(-?\d*\.?\d+)(\s?[a-z%]*)$/;
const YES = ["true", "yes", "on", "1"];
let count = 0;

/**
 * Up and Down step the number in a field, and keep its unit.
 * @param {HTMLInputElement} input
 * @param {number} size Of one step.
 * @param {() => void} onStep
 */
export function stepByArrows(input, size, onStep) {
  input.addEventListener("keydown", (event) => {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const [, number, unit] = NUMBER.exec(input.value.trim() || input.placeholder) ?? [];
    if (!way || !number) return;
    event.preventDefault();
    const step = { in: 0.01, cm: 0.05, px: 1, "%": 1 }[unit.trim()] ?? size;
    input.value = `${Number((Number(number) + way * step * (event.shiftKey ? 10 : 1)).toFixed(3))}${unit}`;
    onStep();
  });
}

/**
 * Tie a field to a value that is kept elsewhere, and that never takes the place of typing.
 * Escape gives the typing up.
 * @param {HTMLInputElement | HTMLTextAreaElement} line
 * @param {(text: string) => unknown} onChange
 */
export function typedLine(line, onChange) {
  let shown = ""; // what the line last held of the value
  const commit = () => {
    if (line.value === shown) return;
    shown = line.value;
    onChange(shown);
  };
  line.addEventListener("change", commit);
  line.addEventListener("keydown", (event) => {
    if (!(event instanceof KeyboardEvent)) return;
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) commit();
    if (event.key === "Escape" && line.value !== shown) {
      event.preventDefault();
      line.value = shown;
      line.dispatchEvent(new Event("input")); // for whatever has followed the typing
    }
  });
  /** Gives false while the line is being typed in. */
  const show = (/** @type {string} */ text) => {
    if (line.value !== shown && document.activeElement === line) return false;
    shown = text;
    if (line.value !== text) line.value = text;
    return true;
  };
  return { commit, show };
}

/**
 * Make it once, and call `show` with the value as text at each update.
 * A value that its control cannot show, such as a formula, is shown as a line of text.
 * @param {Key} key
 * @param {(text: string, isTyped?: boolean) => unknown} onChange "" removes the key.
 */
export function keyField(key, onChange) {
  const id = `key-${++count}`;
  const isWords = key.control === "words";
  const line = h(isWords ? "textarea" : "input", { placeholder: key.default, spellcheck: String(isWords) });
  const typed = typedLine(line, (text) => onChange(text, true));
  const { commit } = typed;
  if (line instanceof HTMLInputElement && !key.choices.length) {
    stepByArrows(line, key.takes === "whole number" ? 1 : key.unit === "pt" ? 0.5 : 0.1, commit);
  }

  const tick = h("input", { type: "checkbox", onchange: () => onChange(String(tick.checked)) });
  const select = h("select", { onchange: () => onChange(select.value) });
  const suggestions = key.control === "line" && key.choices.length > 0;
  if (suggestions) line.setAttribute("list", `${id}-list`);
  const label = h("label", { for: id, title: key.doc }, key.label, key.unit && h("span", {}, ` (${key.unit})`));
  const row = h(
    "div",
    { class: "row" },
    line,
    suggestions && h("datalist", { id: `${id}-list` }, key.choices.map((each) => new Option(each))),
  );
  const element = h("div", { class: "field key-field", "data-key": key.name }, label, row);

  /** @type {HTMLElement} */
  let control = line;
  /** @param {HTMLElement} wanted */
  const use = (wanted) => {
    if (wanted !== control) control.replaceWith(wanted);
    control = wanted;
    control.id = id;
    control.title = key.doc;
    control.classList.toggle("grow", wanted !== tick);
    element.classList.toggle("flag", wanted === tick);
  };
  const named = (/** @type {string} */ choice) =>
    key.labels?.[choice] ?? choice.charAt(0).toUpperCase() + choice.slice(1);

  /** @param {string} text */
  function show(text) {
    if (!typed.show(text)) return;
    if (key.control === "flag" && !text.includes("{{")) {
      tick.checked = YES.includes((text || key.default || "").toLowerCase());
      use(tick);
    } else if (key.control === "choice" && (!text || key.choices.includes(text))) {
      /** @type {[string, string][]} */
      const choices = key.choices.map((choice) => [choice, named(choice)]);
      if (!key.default) choices.unshift(["", "Not set"]);
      use(setChoices(select, choices, text || key.default || ""));
    } else {
      use(line);
    }
  }

  /** Let the user type any value, whatever its control. */
  function type() {
    use(line);
    line.focus();
  }

  show("");
  return { element, row, line, show, commit, type };
}
