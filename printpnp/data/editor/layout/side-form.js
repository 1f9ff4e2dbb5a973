// The form of the whole side, which is shown while nothing is selected.

import { arrange, fill, h } from "../../shared/elements.js";
import { button } from "../controls.js";
import { sentence } from "../messages.js";
import { goToFile } from "../views.js";
import { change, model } from "./model.js";
import { pickPicture } from "./pickers.js";
import { layoutField } from "./property-fields.js";

/** @import {Form, Scene} from "./types.js" */

/** @returns {Form} */
export function sideForm() {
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
  /** @type {Map<string, import("./property-fields.js").Field>} */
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
    return h("p", { class: "hint" }, `This layout is ${title}. That stays as it is: your changes go into a small file in the game's folder.`);
  }
  return [
    h("p", { class: "hint" }, `This layout is kept in ${file}.`, others.length > 0 && ` It is shared with ${others.join(", ")}.`),
    others.length > 0 && button("Give this deck a layout of its own", () => change("detach", {})),
    button("Edit the layout as text", () => goToFile(file, line), { icon: "file" }),
  ];
}
