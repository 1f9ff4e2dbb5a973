// The panel beside the card: the form of the selected element, or that of the whole side.

import { fill, h } from "../../shared/elements.js";
import { button, icon } from "../controls.js";
import { step } from "../edits.js";
import { menu, sentence } from "../messages.js";
import { go, state } from "../state.js";
import { editAsText, groupSelected, isPlainGroup, menuItems, removeSelected, ungroup } from "./actions.js";
import { cropPicture } from "./crop.js";
import { flatten } from "./geometry.js";
import { KIND_ICONS } from "./layer-list.js";
import { allLayers, change, isCurrent, model, selected, watch } from "./model.js";
import { alignButtons, placeFields } from "./place-fields.js";
import { layoutField, partsField } from "./property-fields.js";
import { sideForm } from "./side-form.js";

/** @import {Form, Layer} from "./types.js" */

const NEED_A_FLOW = ["align", "valign", "wrap", "fit", "columns", "rows", "order", "reverse", "cell", "orientation", "start", "sweep", "turn"];

/** The sections that the user has opened. They stay open from one element to the next. */
const opened = new Set();

/**
 * @param {(layer: Layer) => void} rename
 * @param {() => void} leave Gives the focus back to the card.
 */
export function inspector(rename, leave) {
  const element = h("div", { class: "inspector scroll grow" });
  element.onkeydown = (event) => {
    const letter = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if (event.key === "Escape" && !event.defaultPrevented) leave();
    // A field's own undo is only for typing that is not saved yet.
    if ((letter === "z" || letter === "y") && !model.typedSince) {
      event.preventDefault();
      step(letter === "y" || event.shiftKey ? "redo" : "undo");
    }
  };
  element.addEventListener("input", () => (model.typedSince ??= state.news.files));
  element.addEventListener("focusout", () => (model.typedSince = undefined));
  const leaveField = () => {
    const field = document.activeElement;
    if (!(field instanceof HTMLElement && element.contains(field))) return;
    field.blur(); // which saves it
    leave();
  };
  addEventListener("beforeunload", (event) => {
    if (!model.typedSince) return;
    leaveField();
    event.preventDefault();
  });
  let subject = "";
  /** @type {Form | null} */
  let form = null;
  watch(() => {
    const { scene, which } = model;
    const layers = selected();
    const next = JSON.stringify([which.deck, which.side, which.lang, scene?.lack, layers.map(({ id, kind }) => [id, kind]), !scene]);
    if (next !== subject) {
      subject = next;
      leaveField();
      if (!scene || scene.lack) form = null;
      else if (layers.length === 1) form = layerForm(layers[0], rename);
      else form = layers.length ? severalForm(layers, rename) : sideForm();
      fill(element, form?.nodes);
      form?.show();
    } else if (isCurrent()) {
      form?.show();
    } else {
      form?.showPlace?.(); // the scene's older values would take the place of what was just typed
    }
  });
  return element;
}

/**
 * @param {Layer[]} layers
 * @param {(layer: Layer) => void} rename
 * @returns {Form}
 */
function severalForm(layers, rename) {
  const buttons = [button("Group", groupSelected, { icon: "folder" }), button("Delete", removeSelected, { icon: "remove" })];
  const nodes = [
    h("header", { class: "row" }, h("h2", { class: "grow" }, `${layers.length} elements`), actionsButton(() => layers[0], rename)),
    h("section", { class: "stack" }, alignButtons(), h("div", { class: "layout-pair" }, buttons)),
  ];
  return { nodes, show() {} };
}

/**
 * @param {() => Layer} layer
 * @param {(layer: Layer) => void} rename
 */
function actionsButton(layer, rename) {
  const made = button("Actions", () => menu(made, menuItems(layer(), rename)), { icon: "more", isIconOnly: true, kind: "quiet" });
  return made;
}

/**
 * What is wrong with a layer: on this card at once, and on the others once the game is checked.
 * @param {HTMLElement} host
 * @param {Layer} layer
 */
function showFaults(host, layer) {
  const { deck, card } = model.which;
  const rows = layer.faults.map((fault) => ({ ...fault, card }));
  for (const { element, cards, ...finding } of state.news.isChecked ? state.news.findings : []) {
    const indexes = cards.filter(([name]) => name === deck).map(([, index]) => index);
    const isTold = indexes.includes(card) && rows.some(({ hint }) => hint === finding.hint);
    if (indexes.length && !isTold && JSON.stringify(element) === JSON.stringify(layer.element)) {
      rows.push({ ...finding, card: indexes.includes(card) ? card : indexes[0] });
    }
  }
  const shown = rows.filter(({ severity }) => severity !== "note").slice(0, 3);
  if (host.dataset.shown === JSON.stringify(shown)) return;
  host.dataset.shown = JSON.stringify(shown);
  fill(host, shown.map(({ severity, message, hint, card: index }) => {
    const props = { type: "button", class: `finding-row ${severity}`, title: sentence(hint), onclick: () => go({ card: index }) };
    return h("button", props, icon(severity), h("span", { class: "grow" }, sentence(message)));
  }));
}

/**
 * @param {Layer} first As it was when it was selected.
 * @param {(layer: Layer) => void} rename
 * @returns {Form}
 */
function layerForm(first, rename) {
  const { id } = first;
  const { deck, side, lang } = model.which;
  let { card } = model.which;
  const layer = () => allLayers().find((each) => each.id === id) ?? first;
  /** @type {(key: string, text: string, isTyped?: boolean, part?: string) => unknown} */
  const set = (key, text, isTyped, part) =>
    change("set", { deck, side, lang, card, id, key, text, isTyped, part }, { typed: isTyped ? text : undefined });

  /** @type {(() => void)[]} */
  const updates = [];
  const pictures = () => flatten([layer()]).filter(({ kind, frames }) => kind === "image" && frames[0]?.isBlank === false);
  const crop = button("Crop…", () => cropPicture(pictures()[0]));
  updates.push(() => (crop.hidden = pictures().length !== 1 || !(first.kind === "image" || first.values.use)));
  const sections = model.forms[first.kind].map(({ title, keys }) => {
    const grid = h("div", { class: "fields" });
    const build = () => {
      for (const key of grid.childElementCount ? [] : keys) {
        const field = key.parts
          ? partsField(key, (part, text, isTyped) => set(key.name, text, isTyped, part))
          : layoutField(key, (text, isTyped) => set(key.name, text, isTyped));
        updates.push(() => {
          const { values, from, kind } = layer();
          field.show(values[key.name], from);
          field.element.hidden = kind === "group" && NEED_A_FLOW.includes(key.name) && !values.flow;
        });
        updates.at(-1)?.();
        grid.append(field.element);
      }
    };
    if (!title || opened.has(title)) build();
    if (!title) return h("section", { class: "stack" }, grid, crop, isPlainGroup(first) && button("Ungroup", () => ungroup(layer())));

    const count = h("span", { class: "badge", title: "How many of these are set" });
    updates.push(() => fill(count, keys.filter(({ name }) => name !== "box" && layer().values[name]).length || ""));
    const details = h("details", { open: opened.has(title) }, h("summary", {}, title, count), grid);
    details.ontoggle = () => (details.open ? [opened.add(title), build()] : opened.delete(title));
    return details;
  });

  const place = placeFields(layer);
  const from = h("p", { class: "hint origin" });
  const faults = h("div", { class: "faults" });
  const nodes = [
    h("header", { class: "row" }, icon(KIND_ICONS[first.kind] ?? "shape"), h("h2", { class: "grow" }, first.name), actionsButton(layer, rename)),
    from,
    h("section", { class: "stack tight" }, place.nodes),
    sections,
    h("section", { class: "stack" }, button("Edit as text…", () => editAsText(layer()), { icon: "file" })),
    faults,
  ];
  const show = () => {
    card = model.which.card;
    const { from: source } = layer();
    fill(from, source && [icon("link"), `Inherited from ${source}`]);
    showFaults(faults, layer());
    place.show();
    for (const update of updates) update();
  };
  return { nodes, show, showPlace: place.show };
}
