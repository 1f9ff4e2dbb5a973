// Buttons, fields and icons, as styles/controls.css dresses them.

import { fill, h, svg } from "../shared/elements.js";

/**
 * Lines on a grid of 20 by 20.
 * @type {Record<string, string>}
 */
const ICONS = {
  none: "",
  cards: "M3 4h14v12H3zM3 8h14M3 12h14M8 4v12",
  layout: "M5 2.5h10v15H5zM7.5 5.5h5v4h-5zM7.5 12.5h5M7.5 15h3",
  picture: "M3 4h14v12H3zM3 14l4.5-4.5 4 4 2-2L17 15M13 7.5v.01",
  rules: "M3 5.5l1.5 1.5L7 4M3 13.5l1.5 1.5L7 12M10 6h7M10 14h7",
  print: "M6 7V3h8v4M6 14H3V7h14v7h-3M6 11h8v6H6z",
  file: "M5 2.5h6l4 4v11H5zM11 2.5v4h4",
  folder: "M2.5 4.5h5l2 2h8v9h-15z",
  undo: "M7 4 3.5 7.5 7 11M3.5 7.5H12a4 4 0 0 1 0 8H8",
  redo: "m13 4 3.5 3.5L13 11M16.5 7.5H8a4 4 0 0 0 0 8h4",
  add: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  close: "M5 5l10 10M15 5 5 15",
  check: "m4 10.5 4 4 8-9",
  remove: "M4 6h12M8 6V3.5h4V6M5.5 6l.8 10.5h7.4l.8-10.5",
  copy: "M7 7h9.5v9.5H7zM13 4H4v9",
  edit: "m3.5 16.5 1-4 9-9 3 3-9 9z",
  search: "M9 4a5 5 0 1 0 0 10A5 5 0 0 0 9 4M12.7 12.7l4 4",
  settings: "M3 6h8M15 6h2M3 14h2M9 14h8M11 4h4v4h-4zM5 12h4v4H5z",
  more: "M4.5 10h.5M9.75 10h.5M15 10h.5",
  left: "m12 5-5 5 5 5",
  right: "m8 5 5 5-5 5",
  up: "m5 12 5-5 5 5",
  down: "m5 8 5 5 5-5",
  upload: "M10 13V3.5M6 7l4-4 4 4M3.5 13v3.5h13V13",
  download: "M10 3v9.5M6 9l4 4 4-4M3.5 13v3.5h13V13",
  link: "M8 12l4-4M9 5.5l1-1a3.9 3.9 0 0 1 5.5 5.5l-1 1M11 14.5l-1 1A3.9 3.9 0 0 1 4.5 10l1-1",
  text: "M4 6V4h12v2M10 4v12M7.5 16h5",
  shape: "M3 8h9v9H3zM8 6a4.5 4.5 0 1 1 6 6",
  star: "m10 3 2.2 4.6 5 .7-3.6 3.5.8 5-4.4-2.4-4.4 2.4.8-5L2.8 8.3l5-.7z",
  eye: "M2 10c4-7 12-7 16 0-4 7-12 7-16 0M10 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  lock: "M4.5 9h11v8h-11zM7 9V6a3 3 0 0 1 6 0v3",
  error: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M7.5 7.5l5 5M12.5 7.5l-5 5",
  warning: "M10 3 2.5 16.5h15zM10 8v4M10 14.2v.01",
  note: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M10 9.5v4M10 6.7v.01",
};

/** @param {string} name One of ICONS, or a path of one's own on the same grid. */
export function icon(name) {
  const props = { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" };
  return svg("svg", props, svg("path", { d: ICONS[name] ?? name }));
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{icon?: string, isIconOnly?: boolean, kind?: "primary" | "quiet" | "danger"}} [options]
 */
export function button(label, onclick, { icon: name, isIconOnly = false, kind } = {}) {
  const classes = ["button", kind, isIconOnly && "icon-only"].filter(Boolean).join(" ");
  const naming = isIconOnly ? { "aria-label": label, title: label } : {};
  const props = { class: classes, type: "button", onclick, ...naming };
  return /** @type {HTMLButtonElement} */ (
    h("button", props, name && icon(name), !isIconOnly && label)
  );
}

let fieldCount = 0;

/**
 * A control with its label above it, and any help below.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  control.id ||= `field-${++fieldCount}`;
  if (help) control.setAttribute("aria-describedby", `${control.id}-help`);
  return h(
    "div",
    { class: "field" },
    h("label", { for: control.id }, label),
    control,
    help && h("p", { class: "hint", id: `${control.id}-help` }, help),
  );
}

/**
 * Give a select these choices, each a value and its label. It is left alone if it has them.
 * @param {HTMLSelectElement} select
 * @param {[string, string][]} choices
 * @param {string} chosen
 */
export function setChoices(select, choices, chosen) {
  const present = [...select.options].map((option) => [option.value, option.textContent]);
  if (JSON.stringify(present) !== JSON.stringify(choices)) {
    fill(
      select,
      choices.map(([value, label]) => new Option(label, value)),
    );
  }
  if (select.value !== chosen) select.value = chosen;
  return select;
}

/**
 * What a view shows when it has nothing to show.
 * @param {string} title
 * @param {string} text
 * @param {...Node} actions
 */
export function emptyState(title, text, ...actions) {
  const row = h("div", { class: "row" }, actions);
  return h("div", { class: "empty" }, h("h2", {}, title), h("p", {}, text), row);
}
