// The buttons that add text, pictures, icons and shapes.

import { button } from "../controls.js";
import { menu, toast } from "../messages.js";
import { columnItems, setPicture } from "./content.js";
import { boundsOf } from "./geometry.js";
import { KIND_ICONS } from "./layer-list.js";
import { inkFor, paintFor, tintFor } from "./legibility.js";
import { allLayers, changeAndSelect, hold, model, selected, settled, uploadForEdit } from "./model.js";
import { PICTURE_TYPES, pickIcon, pickPicture } from "./pickers.js";

/** @import {Box} from "./types.js" */
/** @typedef {Record<string, any>} Keys */

/** @type {[label: string, keys: Keys, proportions: number[]][]} */
const SHAPES = [
  ["Rectangle", { shape: "rect" }, [0.5, 0.3]],
  ["Rounded rectangle", { shape: "rect", radius: 2 }, [0.5, 0.3]],
  ["Ellipse", { shape: "ellipse" }, [0.3, 0.3]],
  ["Hexagon", { shape: "hex" }, [0.3, 0.3]],
  ["Triangle", { shape: "polygon", sides: 3 }, [0.3, 0.3]],
  ["Star", { shape: "star" }, [0.3, 0.3]],
];

/**
 * A box of these proportions, as near to the card's middle as it can be without covering words.
 * @param {number[]} proportions Its size, as shares of the card's shorter side.
 * @returns {Box}
 */
function freeBox(proportions) {
  const { face: { size: card = [63, 88] } = {}, safe = 3 } = model.scene ?? {};
  const halves = (/** @type {number} */ length) => Math.round(length * 2) / 2;
  const [width, height] = proportions.map((share) => halves(share * Math.min(...card)));
  const [x, middle] = [halves((card[0] - width) / 2), halves((card[1] - height) / 2)];
  const words = allLayers().filter(({ kind, frames }) => kind === "text" && frames.some(({ isBlank }) => !isBlank));
  const taken = words.map(({ frames }) => boundsOf(frames));
  const isFree = (/** @type {number} */ y) =>
    taken.every(([left, top, wide, high]) => left >= x + width || left + wide <= x || top >= y + height || top + high <= y);
  const tops = [middle];
  for (let away = 1; middle - away >= safe; away++) tops.push(middle - away, middle + away);

  const box = [x, tops.find(isFree) ?? middle, width, height];
  const isHiding = () => allLayers().some(({ frames }) => frames[0]?.box[0] === box[0] && frames[0].box[1] === box[1]);
  while (isHiding()) box.splice(0, 2, box[0] + 2, box[1] + 2);
  return box;
}

/**
 * Add elements to the card, or at the end of the selected row or column, and select them.
 * @param {[name: string, keys: Keys][]} wanted
 * @param {number[]} proportions
 * @param {(box: Box) => Promise<Keys>} [colorsFor]
 */
async function add(wanted, proportions, colorsFor) {
  const { selection } = model;
  await settled();
  if (!model.scene?.face) return false;
  const release = hold();
  const group = selected().find((layer) => ["row", "column"].includes(layer.values.flow?.text ?? ""));
  const [x, y, width, height] = freeBox(proportions);
  const colors = await colorsFor?.(group?.frames.length ? boundsOf(group.frames) : [x, y, width, height]);
  const elements = wanted.map(([name, keys], index) => {
    const [[kind, content], ...others] = Object.entries(keys);
    const inFlow = kind === "text" || content === "line" ? {} : { box: { width, height } };
    const place = group ? inFlow : { box: [x + 2 * index, y + 2 * index, width, height] };
    return { name, keys: { [kind]: content, ...place, ...Object.fromEntries(others), ...colors } };
  });
  const adding = changeAndSelect("add", { elements, into: group?.id }, selection);
  release(false);
  return adding;
}

/** @param {string} name */
const isPictureFile = (name) => PICTURE_TYPES.split(",").some((type) => name.toLowerCase().endsWith(type));

/**
 * @param {string[]} images
 * @param {number[]} [proportions]
 */
function addPictures(images, proportions = [0.7, 0.55]) {
  /** @type {[string, Keys][]} */
  const wanted = images.filter(Boolean).map((image) => [image.replace(/^.*\/|\.\w+$|[{}]/g, ""), { image, fit: "cover" }]);
  return wanted.length > 0 && add(wanted, proportions);
}

/** Proportions that show all of a picture, if the browser can read it. @param {File} file */
async function proportionsOf(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return undefined;
  const sides = [picture.width, picture.height];
  picture.close();
  return sides.map((side) => Math.max(0.05, (0.7 * side) / Math.max(...sides)));
}

/**
 * @param {string} name
 * @param {string} text
 */
export function addText(name, text) {
  const size = Math.max(6, Math.min(24, Math.round(Math.min(...(model.scene?.face.size ?? [63])) / 6)));
  const keys = { text, size, align: "center", valign: "middle", fit: "shrink" };
  return add([[name, keys]], [0.7, size < 8 || text.length > 40 ? 0.3 : 0.14], inkFor);
}

/**
 * One dropped picture goes into the selected picture. Otherwise each becomes a new element.
 * @param {File[]} files
 */
export async function addDropped(files) {
  if (!model.scene?.face) {
    toast("This side has no layout to put a picture on.");
    return;
  }
  const target = files.length === 1 && selected().find((layer) => layer.kind === "image");
  const names = [];
  for (const file of files) {
    if (isPictureFile(file.name)) names.push((await uploadForEdit(file, "art")) ?? "");
    else toast(`${file.name} is no picture.`, { hint: "Drop other files in Files." });
  }
  if (target && names[0]) await setPicture(target, names[0]);
  else await addPictures(names, files.length === 1 ? await proportionsOf(files[0]) : undefined);
}

/** @param {(wantsWords: boolean) => void} onAdded Gives the focus to the new element. */
export function addButtons(onAdded) {
  const addIcon = (/** @type {string} */ image) =>
    Boolean(image) && add([[image.replace(/[{}]/g, ""), { image }]], [0.2, 0.2], (box) => tintFor(image, box));
  /** @type {(name: string, keys: Keys, proportions: number[], paint?: string) => Promise<boolean>} */
  const addShape = (name, keys, proportions, paint = "fill") =>
    add([[name, keys]], proportions, async (box) => ({ [paint]: await paintFor(box) }));
  const sameWords = { label: "The same words on every card", icon: "text", run: () => addText("text", "Your text") };
  const menus = {
    Text: () => [sameWords, ...columnItems((column) => addText(column, `{{ ${column} }}`))],
    Picture: () => [
      { label: "The same picture on every card…", icon: "picture", run: async () => addPictures([await pickPicture()]) },
      ...columnItems((column) => addPictures([`{{ ${column} }}`]), (sample) => !sample || isPictureFile(sample.split("#")[0])),
    ],
    Icon: () => [
      { label: "The same icon on every card…", icon: "star", run: async () => addIcon(await pickIcon()) },
      ...columnItems((column) => addIcon(`{{ ${column} }}`), (sample) => !sample || Boolean(model.scene?.icons.includes(sample))),
    ],
    Shape: () => [
      ...SHAPES.map(([label, keys, proportions]) => ({ label, run: () => addShape(label.split(" ").at(-1) ?? label, keys, proportions) })),
      { label: "Line", run: () => addShape("line", { shape: "line" }, [0.6, 0], "stroke") },
      null,
      { label: "QR code", icon: KIND_ICONS.qr, run: () => add([["qr", { qr: "https://example.com" }]], [0.35, 0.35]) },
    ],
  };
  /** @param {{label: string, run: () => unknown} | null} item */
  const withFocus = (item) => item && { ...item, run: async () => (await item.run()) && onAdded(item === sameWords) };
  /** @type {Record<string, string>} */
  const icons = { Text: "text", Picture: "picture", Icon: "star", Shape: "shape" };
  return Object.entries(menus).map(([label, items]) => {
    const made = button(label, () => menu(made, items().map(withFocus)), { icon: icons[label], kind: "quiet" });
    return Object.assign(made, { ariaLabel: `Add ${label.toLowerCase()}`, title: `Add ${label.toLowerCase()}`, ariaHasPopup: "menu" });
  });
}
