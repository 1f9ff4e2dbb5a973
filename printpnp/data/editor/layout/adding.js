// The buttons that add text, pictures, icons and shapes.

import { button } from "../controls.js";
import { upload } from "../edits.js";
import { menu, toast } from "../messages.js";
import { columnItems, setPicture } from "./content.js";
import { KIND_ICONS } from "./layer-list.js";
import { allLayers, change, model, select, selected } from "./model.js";
import { PICTURE_TYPES, pickIcon, pickPicture } from "./pickers.js";

/** @import {Layer} from "./types.js" */

/** @type {[label: string, keys: Record<string, any>, proportions: number[]][]} */
const SHAPES = [
  ["Rectangle", { shape: "rect" }, [0.5, 0.3]],
  ["Rounded rectangle", { shape: "rect", radius: 2 }, [0.5, 0.3]],
  ["Ellipse", { shape: "ellipse" }, [0.3, 0.3]],
  ["Hexagon", { shape: "hex" }, [0.3, 0.3]],
  ["Triangle", { shape: "polygon", sides: 3 }, [0.3, 0.3]],
  ["Star", { shape: "star" }, [0.3, 0.3]],
];

/**
 * Add an element in the middle of the card, or at the end of the selected row or column.
 * @param {string} name
 * @param {Record<string, any>} keys
 * @param {number[]} proportions Its size, as shares of the card's shorter side.
 */
async function add(name, keys, proportions) {
  const card = model.scene?.face?.size;
  if (!card) return undefined;
  const halves = (/** @type {number} */ length) => Math.round(length * 2) / 2;
  const [width, height] = proportions.map((share) => halves(share * Math.min(...card)));
  const box = [halves((card[0] - width) / 2), halves((card[1] - height) / 2), width, height];
  const isTaken = () => allLayers().some(({ frames }) => frames[0]?.box[0] === box[0] && frames[0].box[1] === box[1]);
  while (isTaken()) box.splice(0, 2, box[0] + 2, box[1] + 2);

  const group = selected().find((layer) => ["row", "column"].includes(layer.values.flow?.text ?? ""));
  const [[kind, content], ...others] = Object.entries(keys);
  const place = group ? !["text", "line"].includes(kind === "shape" ? content : kind) && { box: { width, height } } : { box };
  const ink = kind === "text" && !group && isDark(box) && { color: "white" };
  const ordered = { [kind]: content, ...place, ...ink, ...Object.fromEntries(others) };
  const { result } = await change("add", { name, keys: ordered, into: group?.id });
  if (result) select([result]);
  return selected().find(({ id }) => id === result);
}

/**
 * Whether the middle of a box is dark on the card as it is shown.
 * @param {number[]} box
 */
function isDark([x, y, width, height]) {
  const picture = document.querySelector(".layout-view .sheet > img");
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (!(picture instanceof HTMLImageElement) || !picture.naturalWidth || !context || !model.scene) return false;
  const [left, top, across] = model.scene.face.extent;
  const scale = picture.naturalWidth / across;
  const [fromX, fromY, wide, high] = [x - left, y + height / 3 - top, width, height / 3].map((length) => length * scale);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, fromX, fromY, wide, high, 0, 0, 1, 1);
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue < 125;
}

/** The first of the game's colours, or a blue. */
const someColor = () => Object.keys(model.scene?.palette ?? {})[0] ?? "#2c6095";

/** @param {string} name */
const isPictureFile = (name) => PICTURE_TYPES.split(",").some((type) => name.toLowerCase().endsWith(type));

/** @param {string} image */
function addPicture(image) {
  const name = image.replace(/^.*\/|\.\w+$|[{}]/g, "");
  return image && add(name, { image, fit: "cover" }, [0.7, 0.55]);
}

/**
 * One dropped picture goes into the selected picture. Otherwise each becomes a new element.
 * @param {File[]} files
 */
export async function addDropped(files) {
  const target = files.length === 1 && selected().find((layer) => layer.kind === "image");
  for (const file of files) {
    const name = isPictureFile(file.name) && (await upload(file, "art"));
    if (name === false) toast(`${file.name} is no picture.`, { hint: "Drop other files in Files." });
    else if (name) await (target ? setPicture(target, name) : addPicture(name));
  }
}

/** @param {(layer: Layer) => void} open Lets the user type a new text's words. */
export function addButtons(open) {
  const addText = async (/** @type {string} */ name, /** @type {string} */ text) => {
    const size = Math.max(6, Math.min(24, Math.round(Math.min(...(model.scene?.face.size ?? [63])) / 6)));
    const keys = { text, size, align: "center", valign: "middle", fit: "shrink" };
    const layer = await add(name, keys, [0.7, size < 8 ? 0.3 : 0.2]);
    if (layer && !text.includes("{{")) open(layer);
  };
  const addIcon = (/** @type {string} */ image) => image && add(image.replace(/[{}]/g, ""), { image }, [0.2, 0.2]);
  const menus = {
    Text: () => [
      { label: "The same words on every card", icon: "text", run: () => addText("text", "Your text") },
      ...columnItems((column) => addText(column, `{{ ${column} }}`)),
    ],
    Picture: () => [
      { label: "The same picture on every card…", icon: "picture", run: async () => addPicture(await pickPicture()) },
      ...columnItems((column) => addPicture(`{{ ${column} }}`), (sample) => !sample || isPictureFile(sample.split("#")[0])),
    ],
    Icon: () => [
      { label: "The same icon on every card…", icon: "star", run: async () => addIcon(await pickIcon()) },
      ...columnItems((column) => addIcon(`{{ ${column} }}`), (sample) => !sample || Boolean(model.scene?.icons.includes(sample))),
    ],
    Shape: () => [
      ...SHAPES.map(([label, keys, proportions]) => {
        return { label, run: () => add(label.split(" ").at(-1) ?? label, { ...keys, fill: someColor() }, proportions) };
      }),
      { label: "Line", run: () => add("line", { shape: "line", stroke: someColor() }, [0.6, 0]) },
      null,
      { label: "QR code", icon: KIND_ICONS.qr, run: () => add("qr", { qr: "https://example.com" }, [0.35, 0.35]) },
    ],
  };
  /** @type {Record<string, string>} */
  const icons = { Text: "text", Picture: "picture", Icon: "star", Shape: "shape" };
  return Object.entries(menus).map(([label, items]) => {
    const made = button(label, () => menu(made, items()), { icon: icons[label], kind: "quiet" });
    return Object.assign(made, { ariaLabel: `Add ${label.toLowerCase()}`, title: `Add ${label.toLowerCase()}`, ariaHasPopup: "menu" });
  });
}
