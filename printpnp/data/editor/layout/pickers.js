// Choosing a font, a picture or an icon by its looks.

import { all, fill, h } from "../../shared/elements.js";
import { button } from "../controls.js";
import { pickFiles } from "../edits.js";
import { dialog, report, sentence, toast } from "../messages.js";
import { addressOf, ask } from "../server.js";
import { moveByArrows } from "./arrow-keys.js";
import { model, prepare, uploadForEdit } from "./model.js";

export const PICTURE_TYPES = ".png,.jpg,.jpeg,.webp,.svg,.tif,.tiff,.gif,.bmp,.pdf";

/**
 * A dialog of tiles, which a search field narrows down. Gives what was chosen, or "".
 * @param {string} title
 * @param {(choose: (name: string) => void, search: HTMLInputElement) => {tools: any, lists: any}} make
 */
async function picker(title, make) {
  let chosen = "";
  const search = h("input", { type: "search", class: "grow", placeholder: "Search", "aria-label": "Search" });
  const { tools, lists } = make((name) => [(chosen = name), shown.close(true)], search);
  const list = h("div", { class: "layout-choices scroll stack" }, lists);
  search.oninput = () => {
    const words = search.value.trim().toLowerCase();
    for (const tile of all("[data-name]", list)) tile.hidden = !tile.dataset.name?.toLowerCase().includes(words);
  };
  const visibleTiles = () => all(".tiles button:not([hidden])", list);
  search.addEventListener("keydown", (event) => {
    const [first] = visibleTiles();
    if (event.key === "ArrowDown") first?.focus();
    else if (event.key === "Enter" && !event.defaultPrevented) first?.click();
    else return;
    event.preventDefault();
  });
  moveByArrows(list, visibleTiles, search);
  const shown = dialog({ title, body: [h("div", { class: "row" }, search, tools), list], yes: null, isWide: true });
  await shown;
  return chosen;
}

/**
 * @param {string} title
 * @param {"font" | "image"} kind
 * @param {string[]} names
 * @param {(name: string) => void} choose
 */
function tiles(title, kind, names, choose) {
  const tile = (/** @type {string} */ name) => {
    const src = addressOf("layout/sample", { ...model.which, [kind]: name });
    const props = { type: "button", "data-name": name, title: name, "aria-label": name, onclick: () => choose(name) };
    return h("button", props, h("img", { loading: "lazy", alt: "", src }), h("span", {}, name.split("/").at(-1)));
  };
  return names.length > 0 && h("section", {}, h("h3", {}, title), h("div", { class: `tiles ${kind}` }, names.map(tile)));
}

/**
 * @param {string} label
 * @param {string} accept
 * @param {string} into
 * @param {(name: string) => void} choose
 */
function uploadButton(label, accept, into, choose) {
  const run = async () => {
    const [file] = await pickFiles({ accept });
    const name = file && (await uploadForEdit(file, into));
    if (name) choose(name);
  };
  return button(label, run, { icon: "upload" });
}

export async function pickFont() {
  const { own, installed } = await ask("layout/fonts");
  return picker("Choose a font", (choose) => ({
    tools: uploadButton("Add a font file…", ".ttf,.otf", "fonts", choose),
    lists: [tiles("The game's fonts", "font", own, choose), tiles("On this computer", "font", installed, choose)],
  }));
}

export async function pickPicture() {
  const { icons, files } = await ask("layout/pictures");
  return picker("Choose a picture", (choose) => ({
    tools: uploadButton("From your computer…", PICTURE_TYPES, "art", choose),
    lists: [
      !files.length && h("p", { class: "hint" }, "The game's folder has no pictures yet. Add one from your computer."),
      tiles("In the game's folder", "image", files, choose),
      tiles("The game's icons", "image", icons, choose),
    ],
  }));
}

/** @typedef {{name: string, picture: string | null}} Offered An icon that the game may take in. */

/** @param {Offered} icon @param {() => unknown} onclick */
function offeredTile({ name, picture }, onclick) {
  const props = { type: "button", title: name, "aria-label": name, onclick };
  return h("button", props, picture && h("img", { class: "plain", alt: "", src: picture }), h("span", {}, name.split(":").at(-1)));
}

export async function pickIcon() {
  /** @type {[{icons: string[]}, Offered[]]} */
  const [{ icons }, simple] = await Promise.all([ask("layout/pictures"), ask("layout/simple-icons")]);
  return picker("Choose an icon", (choose, search) => {
    const take = async (/** @type {object} */ asked) => {
      const added = await prepare("add-own-icon", asked);
      if (added) choose(added.name);
    };
    const offered = simple.filter(({ name }) => !icons.includes(name)).map((icon) => {
      const tile = offeredTile(icon, () => take({ name: icon.name }));
      tile.dataset.name = icon.name;
      return tile;
    });
    const advice = "For more, type an English word and press Enter to search Iconify's free icons. That needs the internet.";
    const found = h("section", { "aria-live": "polite" }, h("p", { class: "hint" }, advice));
    const run = () => searchIconify(search.value.trim(), found, choose);
    search.addEventListener("keydown", (event) => event.key === "Enter" && [event.preventDefault(), run()]);
    return {
      tools: [
        button("Search Iconify", run, { icon: "search" }),
        uploadButton("From your computer…", PICTURE_TYPES, "icons", (file) => take({ file })),
      ],
      lists: [
        tiles("The game's icons", "image", icons, choose),
        h("section", {}, h("h3", {}, "Simple icons"), h("div", { class: "tiles image" }, offered)),
        found,
      ],
    };
  });
}

/**
 * @param {string} words
 * @param {HTMLElement} host
 * @param {(name: string) => void} choose
 */
async function searchIconify(words, host, choose) {
  if (!words) return;
  const say = (/** @type {string} */ text) => fill(host, h("p", { class: "hint" }, text));
  const take = async (/** @type {string} */ name) => {
    await ask("layout/fetch-icon", { name });
    const result = await prepare("add-icon", { name });
    if (!result) return;
    choose(result.name);
    toast(`${result.name} is now one of the game's icons, and is credited in CREDITS.md.`, { hint: result.terms });
  };
  say("Searching…");
  host.dataset.words = words;
  try {
    /** @type {{name: string, picture: string | null, terms: string}[]} */
    const icons = await ask("layout/search-icons", { words });
    if (host.dataset.words !== words) return;
    const sets = [...new Set(icons.map(({ terms }) => terms))].map((terms) => {
      const buttons = icons.filter((icon) => icon.terms === terms).map((icon) => offeredTile(icon, () => take(icon.name).catch(report)));
      return [h("p", { class: "hint" }, terms), h("div", { class: "tiles image" }, buttons)];
    });
    if (icons.length) fill(host, h("h3", {}, "From Iconify"), sets);
    else say(`Iconify has no icon for "${words}". Try another English word.`);
  } catch (problem) {
    const { message, hint } = /** @type {any} */ (problem);
    say(`${sentence(message)}. ${sentence(hint ?? "")}`);
  }
}
