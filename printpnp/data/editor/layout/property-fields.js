// The fields of an element's form. Each adds its picker, and says where its value comes from.

import { fill, h } from "../../shared/elements.js";
import { languageName } from "../choosers.js";
import { button, icon } from "../controls.js";
import { keyField } from "../key-field.js";
import { menu } from "../messages.js";
import { paint, pickColor, swatch } from "./color-picker.js";
import { cellOf, columnItems, contentTools } from "./content.js";
import { pickFont } from "./pickers.js";

/** @import {Key} from "../key-field.js" */
/** @import {Value} from "./types.js" */
/** @typedef {(text: string, isTyped?: boolean) => unknown} Set Only typing replaces a formula unasked. */
/** @typedef {{element: HTMLElement, show: (value: Value | undefined, usualFrom?: string | null) => void}} Field */

const CONTENT_KEYS = ["text", "image", "qr"];
const BARE_EXPRESSIONS = ["if"];
const UNBOUND_KEYS = ["for", "let", "use", "box"];

/** @type {Record<string, Record<string, [label: string, icon: string]>>} */
const ALIGNMENTS = {
  align: {
    left: ["Left", "M3 5h14M3 10h8M3 15h11"],
    center: ["Centre", "M3 5h14M6 10h8M4.5 15h11"],
    right: ["Right", "M3 5h14M9 10h8M6 15h11"],
    justify: ["Justify", "M3 5h14M3 10h14M3 15h14"],
  },
  valign: {
    top: ["Top", "M3 3.5h14M7 7.5h6M7 11h6"],
    middle: ["Middle", "M3 10h2M15 10h2M7.5 8h5M7.5 12h5"],
    bottom: ["Bottom", "M3 16.5h14M7 9h6M7 12.5h6"],
  },
};

/**
 * @param {Key} key
 * @param {Set} set
 * @param {{isPlain?: boolean}} [options] A plain field takes no formula.
 * @returns {Field}
 */
export function layoutField(key, set, { isPlain = false } = {}) {
  const base = keyField(key, set);
  /** @type {Value | undefined} */
  let value;
  const pick = async (/** @type {Promise<string> | string} */ choice) => {
    const text = await choice;
    if (text) set(text);
  };
  const content = CONTENT_KEYS.includes(key.name) && !isPlain ? contentTools(key, base, set) : null;
  const bind = (/** @type {string} */ column) => set(BARE_EXPRESSIONS.includes(key.name) ? column : `{{ ${column} }}`);

  const more = button(`More about ${key.label}`, () => {
    menu(more, [
      ...(isPlain || UNBOUND_KEYS.includes(key.name) ? [] : [...columnItems(bind), null]),
      ...(isPlain ? [] : [{ label: "Type a value or a formula", icon: "edit", run: content?.type ?? base.type }]),
      { label: "Reset", icon: "undo", isDisabled: !value, run: () => set("") },
    ]);
  }, { icon: "more", isIconOnly: true, kind: "quiet" });
  more.classList.add("more");
  const mark = h("span", { class: "inherited", role: "img" }, icon("link"));
  const note = h("p", { class: "hint note" });
  base.element.append(h("span", { class: "marks" }, mark, more));

  /** @type {((value: Value | undefined) => void)[]} */
  const extras = [];
  if (key.control === "color") {
    const takesGradient = key.takes.includes("gradient");
    const well = swatch(`Choose ${key.label}`, null, () => pickColor(well, value, { takesGradient, isPlain }, pick));
    const gist = h("span", { class: "gist", "aria-hidden": true });
    base.row.prepend(well);
    base.row.append(gist);
    extras.push(() => fill(gist, gistOf(value)));
    extras.push(() => paint(well, value?.css ?? (value || key.default !== "black" ? null : "#000000")));
  } else if (key.control === "font") {
    base.line.placeholder = "The game's usual font";
    base.row.append(Object.assign(button("Choose…", () => pick(pickFont())), { ariaLabel: "Choose Font" }));
  } else if (key.name in ALIGNMENTS && key.choices.includes("justify")) {
    extras.push(alignmentButtons(key, base.row, set));
  }
  if (key.unit) {
    const unit = h("span", { class: "unit", "aria-hidden": true }, key.unit);
    base.row.append(unit);
    extras.push(() => (unit.hidden = !/^[\d.,-]*$/.test(value?.text ?? "")));
  }
  if (content) extras.push(content.show);
  base.element.append(note);
  base.element.classList.toggle("wide", isWide(key));

  return {
    element: base.element,
    show(next, usualFrom) {
      value = next;
      base.show(value?.text ?? "");
      for (const extra of extras) extra(value);
      mark.hidden = !value?.from;
      mark.ariaLabel = mark.title = `From ${value?.from}`;
      const isFormula = value?.text.includes("{{") && key.control !== "color" && !(content && cellOf(value));
      const source = value?.style ? `the style ${value.style}` : value?.from !== usualFrom && value?.from;
      const notes = [
        value?.language && `In ${languageName(value.language)} only`,
        source && `From ${source}`,
        isFormula && value?.result && `On this card: ${value.result}`,
      ];
      fill(note, notes.filter(Boolean).join(". "));
      note.title = note.textContent ?? "";
    },
  };
}

/**
 * Plain words for a colour that is no name or number. Its field has them until it is typed in.
 * @param {(Value & {image?: string}) | undefined} value
 */
function gistOf(value) {
  if (value?.image) return `The picture ${value.image}`;
  if (value?.gradient) return "A gradient";
  if (!value?.text.includes("{{")) return "";
  return /^\{\{\s*(\w+)\s*\}\}$/.exec(value.text)?.[1] ?? "By formula";
}

/** @param {Key} key */
function isWide({ control, name, takes }) {
  const isShort = /^(length|number|whole|font size|multiple|degrees)/.test(takes) || ["choice", "color"].includes(control);
  return !(isShort || ["bold", "italic", "underline", "strike"].includes(name));
}

/**
 * Pictured buttons in the place of a list of alignments.
 * @param {Key} key
 * @param {HTMLElement} row
 * @param {Set} set
 */
function alignmentButtons(key, row, set) {
  const choices = Object.entries(ALIGNMENTS[key.name]);
  const buttons = choices.map(([choice, [label, path]]) => button(label, () => set(choice), { icon: path, isIconOnly: true }));
  const group = h("div", { class: "segments", role: "group", "aria-label": key.label }, buttons);
  row.after(group);
  return (/** @type {Value | undefined} */ value) => {
    const text = value?.text ?? "";
    group.hidden = Boolean(text) && !(text in ALIGNMENTS[key.name]);
    row.classList.toggle("replaced", !group.hidden);
    buttons.forEach((each, index) => (each.ariaPressed = String(choices[index][0] === text)));
  };
}

/**
 * The fields of a value that is a small map, as a shadow is.
 * @param {Key} key
 * @param {(part: string, text: string, isTyped?: boolean) => unknown} set
 * @returns {Field}
 */
export function partsField(key, set) {
  const parts = (key.parts ?? []).map((part) => {
    const shown = part.name === "color" ? { ...part, label: key.label, default: null, doc: key.doc } : part;
    return { name: part.name, ...layoutField(shown, (text, isTyped) => set(part.name, text, isTyped)) };
  });
  return {
    element: h("div", { class: "fields wide", role: "group", "aria-label": key.label }, parts.map(({ element }) => element)),
    show(value, usualFrom) {
      for (const { name, element, show } of parts) {
        const part = value?.parts?.[name];
        show(part && { ...part, from: value?.from, style: value?.style }, usualFrom);
        element.hidden = !value && name !== "color";
      }
    },
  };
}
