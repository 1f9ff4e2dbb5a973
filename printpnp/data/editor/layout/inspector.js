// The panel beside the card: the form of the selected element, or that of the whole side.

import { arrange, fill, h } from "../../shared/elements.js";
import { button, icon } from "../controls.js";
import { stepByArrows } from "../key-field.js";
import { menu, sentence, toast } from "../messages.js";
import { go, state } from "../state.js";
import { goToFile } from "../views.js";
import { align, editAsText, menuItems, removeSelected } from "./actions.js";
import { cropPicture } from "./crop.js";
import { shown } from "./drags.js";
import { layoutField, partsField } from "./fields.js";
import { flatten } from "./geometry.js";
import { KIND_ICONS } from "./layer-list.js";
import { allLayers, change, frameOf, isCurrent, model, move, selected, watch } from "./model.js";
import { pickPicture } from "./pickers.js";

/** @import {Layer, Scene} from "./types.js" */
/** @typedef {{nodes: any, show: () => void, showPlace?: () => void}} Form */

const ALIGNING = [
  ["Align left edges", "M3 3v14M6 6h10v3H6zM6 12h6v3H6z"],
  ["Centre across", "M10 2.5v15M4.5 5.5h11v3h-11zM7 11.5h6v3H7z"],
  ["Align right edges", "M17 3v14M4 6h10v3H4zM8 12h6v3H8z"],
  ["Align tops", "M3 3h14M6 6h3v10H6zM12 6h3v6h-3z"],
  ["Centre down", "M2.5 10h15M5.5 4.5h3v11h-3zM11.5 7h3v6h-3z"],
  ["Align bottoms", "M3 17h14M6 4h3v10H6zM12 8h3v6h-3z"],
];

const NEED_A_FLOW = ["align", "valign", "wrap", "fit", "columns", "rows", "order", "reverse", "cell", "orientation", "start", "sweep", "turn"];

/** The sections that the user has opened. They stay open from one element to the next. */
const opened = new Set();

/** @param {(layer: Layer) => void} rename */
export function inspector(rename) {
  const element = h("div", { class: "inspector scroll grow" });
  element.addEventListener("input", () => (model.typedSince ??= state.news.files));
  element.addEventListener("focusout", () => (model.typedSince = undefined));
  const leaveField = () => {
    const field = document.activeElement;
    if (field instanceof HTMLElement && element.contains(field)) field.blur(); // which saves it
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
      else form = layers.length ? severalForm(layers.length) : sideForm();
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

function alignButtons() {
  const buttons = ALIGNING.map(([label, path], index) => {
    return button(label, () => align(Math.floor(index / 3), (index % 3) / 2), { icon: path, isIconOnly: true, kind: "quiet" });
  });
  return h("div", { class: "row aligning", role: "group", "aria-label": "Align" }, buttons);
}

/**
 * @param {number} count
 * @returns {Form}
 */
function severalForm(count) {
  const nodes = [
    h("header", { class: "row" }, h("h2", { class: "grow" }, `${count} elements`)),
    h("section", { class: "stack" }, alignButtons(), button("Delete", removeSelected, { icon: "remove" })),
  ];
  return { nodes, show() {} };
}

/** @returns {Form} */
function sideForm() {
  const { deck, side } = model.which;
  const key = { name: "background", label: "Background", control: "color", takes: "colour or gradient", choices: [] };
  const doc = "What lies behind all the elements.";
  const color = layoutField({ ...key, doc, default: null, unit: null }, (text, isTyped) =>
    change("background", { deck, side, text, isTyped }, { typed: text }));
  const choosePicture = async () => {
    const image = await pickPicture();
    if (image) change("background", { image });
  };
  const about = h("section", { class: "stack" });
  const defaults = defaultFields();
  const nodes = [
    h("header", { class: "row" }, h("h2", { class: "grow" }, `The ${model.scene?.side}`)),
    defaults.nodes,
    h("section", { class: "stack" }, color.element, button("Use a picture as background…", choosePicture, { icon: "picture" })),
    about,
    h("section", { class: "stack hint" },
      h("p", {}, "Click anything on the card to change it. Each change is made to every card that has this layout."),
      h("p", {}, "Keep words inside the dashed line. The pale rim is cut off.")),
  ];
  let told = "";
  const show = () => {
    const { scene } = model;
    if (!scene) return;
    defaults.show();
    color.show(scene.background.text ? scene.background : undefined);
    if (told !== JSON.stringify(scene.template)) fill(about, aboutTemplate(scene));
    told = JSON.stringify(scene.template);
  };
  return { nodes, show };
}

/**
 * The template's values for cards that give none. A look's main colour is one of them.
 * @returns {Form}
 */
function defaultFields() {
  const { deck, side } = model.which;
  const nodes = h("section", { class: "stack" });
  /** @type {Map<string, import("./fields.js").Field>} */
  const fields = new Map();
  const fieldOf = (/** @type {string} */ name, /** @type {boolean} */ isColor) => {
    const label = /^colou?r$/.test(name) ? "Main colour" : sentence(name.replaceAll("_", " "));
    const doc = `For every card that has nothing in a column called ${name}.`;
    const key = { name, label, doc, control: isColor ? "color" : "line", takes: "", choices: [], default: null, unit: null };
    return layoutField(key, (text) => change("default", { deck, side, name, text }, { typed: text }), { isPlain: true });
  };
  const idle = h("p", { class: "hint" });
  const show = () => {
    const defaults = model.scene?.defaults ?? [];
    const elements = defaults.map((value) => {
      const field = fields.get(value.name) ?? fieldOf(value.name, Boolean(value.css));
      fields.set(value.name, field);
      field.show(value);
      return field.element;
    });
    const names = defaults.filter(({ isIdle }) => isIdle).map(({ name }) => name);
    fill(idle, names.length > 0 && `This card has its own ${names.join(" and ")}, in Cards. The value here is for cards that have none.`);
    arrange(nodes, [...elements, idle]);
    nodes.hidden = !defaults.length;
  };
  return { nodes, show };
}

/** @param {Scene} scene */
function aboutTemplate({ template: { title, file, line, others } }) {
  if (!file) {
    return h("p", { class: "hint" }, `This layout is ${title}. That stays as it is: your changes go into a small file of this deck's own.`);
  }
  return [
    h("p", { class: "hint" }, `This layout is kept in ${file}.`, others.length > 0 && ` It is shared with ${others.join(", ")}.`),
    others.length > 0 && button("Give this deck a layout of its own", () => change("detach", {})),
    button("Edit the layout as text", () => goToFile(file, line), { icon: "file" }),
  ];
}

/**
 * Where a layer lies and how large it is, in millimetres, however its box is written.
 * @param {() => Layer} layer
 */
function placeFields(layer) {
  const lengths = () => {
    const frame = frameOf(layer());
    return frame?.box.map((length, index) => (index < 2 ? length - frame.room[index] : length));
  };
  const inputs = ["Left", "Top", "Width", "Height"].map((label, index) => {
    const input = h("input", { inputmode: "decimal", title: `${label}, in millimetres` });
    const commit = () => {
      const typed = Number(input.value.replace(",", ".").replace(/\s*mm$/, "") || NaN);
      delete input.dataset.isTyped;
      if (!Number.isFinite(typed) || (index > 1 && typed < 0)) {
        toast(`"${input.value}" is not a ${index > 1 ? "size" : "place"}.`, { hint: "Type a number of millimetres." });
        show();
        return;
      }
      const shifts = [0, 0, 0, 0];
      shifts[index] = shifts[(index % 2) + 2] = typed - (lengths()?.[index] ?? typed);
      move([{ id: layer().id, shifts, repeat: model.repeat }]);
    };
    input.oninput = () => (input.dataset.isTyped = "yes");
    input.onchange = commit;
    stepByArrows(input, 0.5, commit);
    return { input, element: h("label", { class: "field" }, h("span", {}, label), input) };
  });
  const note = h("p", { class: "hint" });
  const aligning = alignButtons();
  function show() {
    const now = lengths();
    const { whyFixed, isHidden, frames, values } = layer();
    inputs.forEach(({ input }, index) => {
      input.disabled = !now || (index < 2 && Boolean(whyFixed));
      if (!input.dataset.isTyped) input.value = now ? shown(now[index]) : "";
    });
    aligning.hidden = !now || Boolean(whyFixed);
    const anchor = ["below", "above", "after", "before"].find((key) => values[key]);
    const absence = isHidden ? "It is hidden, and prints on no card." : "It is not on this card.";
    const repeats = frames.length > 1 && `It is repeated ${frames.length} times, and all change together.`;
    const styled = values.box?.style && `Its place is from the style ${values.box.style}.`;
    const follows = anchor && `It keeps its place ${anchor} "${values[anchor]?.text}".`;
    fill(note, [!now && absence, whyFixed && `${whyFixed}.`, follows, repeats, styled].filter(Boolean).join(" "));
  }
  return { nodes: [h("div", { class: "place" }, inputs.map(({ element }) => element)), aligning, note], show };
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
    if (!title) return h("section", { class: "stack" }, grid, crop);

    const count = h("span", { class: "badge", title: "How many of these are set" });
    updates.push(() => fill(count, keys.filter(({ name }) => name !== "box" && layer().values[name]).length || ""));
    const details = h("details", { open: opened.has(title) }, h("summary", {}, title, count), grid);
    details.ontoggle = () => (details.open ? [opened.add(title), build()] : opened.delete(title));
    return details;
  });

  const place = placeFields(layer);
  const from = h("p", { class: "hint origin" });
  const faults = h("div", { class: "faults" });
  const more = button("Actions", () => menu(more, menuItems(layer(), rename)), { icon: "more", isIconOnly: true, kind: "quiet" });
  const nodes = [
    h("header", { class: "row" }, icon(KIND_ICONS[first.kind] ?? "shape"), h("h2", { class: "grow" }, first.name), more),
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
