// The soft proof. The page holds one small picture of how a cube of screen colours prints, and
// looks each pixel up in it, so no card needs a second picture. Red runs along a row, green down
// the rows, and blue from block to block.

import { h } from "./elements.js";
import { loadPicture } from "./pictures.js";

const MOST_PIXELS = 12e6; // a phone refuses a much larger canvas

/** @type {Map<string, ImageData>} */
const inkTables = new Map();

/**
 * @param {number} width
 * @param {number} height
 */
function newContext(width, height) {
  const context = h("canvas", { width, height }).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser has no room for a canvas.");
  return context;
}

/** @param {HTMLImageElement} image */
function pixelsOf(image) {
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (image.naturalWidth * image.naturalHeight)));
  const width = Math.round(image.naturalWidth * scale);
  const height = Math.round(image.naturalHeight * scale);
  const context = newContext(width, height);
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/**
 * For each of 256 levels: the table's step below it, and how far it is towards the next.
 * @param {number} size
 */
function stepsOf(size) {
  const places = Array.from({ length: 256 }, (_, level) => (level * (size - 1)) / 255);
  const below = Uint8Array.from(places, (place) => Math.min(size - 2, place));
  return { below, share: Float32Array.from(places, (place, level) => place - below[level]) };
}

/**
 * @param {Uint8ClampedArray} data
 * @param {ImageData} inks
 */
function lookUp(data, { data: table, width: size }) {
  const { below, share } = stepsOf(size);
  const [row, block] = [4 * size, 4 * size * size];
  /** @type {(at: number, red: number) => number} */
  const alongRed = (at, red) => table[at] + (table[at + 4] - table[at]) * red;
  /** @type {(at: number, red: number, green: number) => number} */
  const alongGreen = (at, red, green) =>
    alongRed(at, red) * (1 - green) + alongRed(at + row, red) * green;

  for (let pixel = 0; pixel < data.length; pixel += 4) {
    const r = data[pixel], g = data[pixel + 1], b = data[pixel + 2];
    const corner = 4 * below[r] + row * below[g] + block * below[b];
    for (let channel = 0; channel < 3; channel += 1) {
      const near = alongGreen(corner + channel, share[r], share[g]);
      const far = alongGreen(corner + channel + block, share[r], share[g]);
      data[pixel + channel] = near + (far - near) * share[b];
    }
  }
}

/**
 * A canvas with `image` as it prints in the inks of the table `inks`.
 * @param {HTMLImageElement} image
 * @param {string} inks
 */
export async function inPrint(image, inks) {
  const table = inkTables.get(inks) ?? pixelsOf(await loadPicture(inks));
  inkTables.set(inks, table);
  const pixels = pixelsOf(image);
  lookUp(pixels.data, table);
  const context = newContext(pixels.width, pixels.height);
  context.putImageData(pixels, 0, 0);
  return context.canvas;
}
