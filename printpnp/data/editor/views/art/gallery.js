// The pictures in the game's folder.

import { arrange, h, plural } from "../../../shared/elements.js";
import { showLazily } from "../../../shared/pictures.js";
import { button, emptyState } from "../../controls.js";
import { pickFiles, upload } from "../../edits.js";
import { toast } from "../../messages.js";
import { addressOf } from "../../server.js";
import { state } from "../../state.js";

const KINDS = "image/*,.pdf,.ai,.svg";
const USE = "To put one on a card, give its name in a column of Cards, or add it in Layout.";

/** @param {string} name */
function tileOf(name) {
  const holder = h("span", { class: "thumbnail" });
  const copy = async () => {
    await navigator.clipboard.writeText(name);
    toast(`Copied ${name}`, { hint: "Paste it into a card's cell." });
  };
  const props = { class: "picture-tile", type: "button", title: "Copy its name", onclick: copy };
  const element = h("button", props, holder, h("span", {}, name));
  const draw = () => {
    const src = addressOf("art/thumbnail", { file: name, version: state.news.files[name] });
    showLazily(holder, src, async () => {
      const image = h("img", { src, alt: "" });
      await image.decode();
      return image;
    });
    return element;
  };
  return draw;
}

export function gallery() {
  /** @type {string[]} */
  let names = [];
  /** @type {Map<string, () => HTMLElement>} */
  const tiles = new Map();

  /** @param {File[]} files */
  async function add(files) {
    const added = [];
    for (const file of files) added.push(await upload(file, "art"));
    const count = added.filter(Boolean).length;
    search.value = "";
    if (count) toast(`Added ${plural(count, "file")} to the folder art`);
  }
  const adder = () => {
    const pick = async () => add(await pickFiles({ accept: KINDS, multiple: true }));
    return button("Add pictures", pick, { icon: "upload", kind: "primary" });
  };

  const search = h("input", {
    type: "search",
    "aria-label": "Find a picture",
    placeholder: "Find a picture",
    oninput: () => update(names),
  });
  const bar = h("div", { class: "toolbar" }, adder(), search, h("span", { class: "hint" }, USE));
  const grid = h("div", { class: "picture-grid scroll padded" });
  const empty = emptyState("No pictures yet", `Drop some here. ${USE}`, adder());

  /** @param {string[]} all */
  function update(all) {
    names = all;
    bar.hidden = grid.hidden = !names.length;
    empty.hidden = !bar.hidden;
    const words = search.value.trim().toLowerCase();
    const shown = names
      .filter((name) => name.toLowerCase().includes(words))
      .map((name) => {
        const draw = tiles.get(name) ?? tileOf(name);
        tiles.set(name, draw);
        return draw();
      });
    arrange(grid, shown);
  }
  return { element: h("div", { class: "stage grow" }, bar, grid, empty), update, add };
}
