// Colours for a new element, chosen so that it can be read against what it lands on.

import { loadFace } from "../card-picture.js";
import { addressOf, ask } from "../server.js";
import { chosenDeck } from "../state.js";
import { model } from "./model.js";

/** @import {Box} from "./types.js" */

const SAMPLES = [24, 6]; // across and down
const OTHER_CARDS = 2;
const READABLE = 4.5; // the contrast that WCAG asks of text
const VISIBLE = 1.8;
const SAMPLE_GROUND = 0xd4; // the grey of layout_view/samples.py

/** @param {ArrayLike<number>} levels Red, green and blue, from 0 to 255. */
function luminance(levels) {
  const [red, green, blue] = [0, 1, 2].map((index) => {
    const share = levels[index] / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/**
 * How light it is at many points of a box, on this card and on the next few.
 * @param {Box} box
 * @returns {Promise<number[][]>} For each card.
 */
async function groundsOf(box) {
  const face = model.scene?.face;
  const context = new OffscreenCanvas(SAMPLES[0], SAMPLES[1]).getContext("2d", { willReadFrequently: true });
  if (!face || !context) return [];
  const { cards = [], kind } = chosenDeck() ?? {};
  const isNet = kind === "box" || kind === "standee"; // its face is not the panel that is shown
  const others = Array.from({ length: isNet ? 0 : Math.min(OTHER_CARDS, cards.length - 1) }, (_, index) =>
    ask("faces/face", { ...model.which, card: (model.which.card + index + 1) % cards.length }));
  const pictures = await Promise.allSettled([face, ...others].map(async (each) => loadFace(await each, 0)));
  return pictures.flatMap((outcome) => {
    if (outcome.status === "rejected") return []; // as when that card has no back
    const picture = outcome.value;
    const [left, top, across] = face.extent;
    const scale = picture.naturalWidth / across;
    const [x, y, width, height] = [box[0] - left, box[1] - top, box[2], box[3]].map((length) => length * scale);
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, x, y, Math.max(1, width), Math.max(1, height), 0, 0, SAMPLES[0], SAMPLES[1]);
    const { data } = context.getImageData(0, 0, SAMPLES[0], SAMPLES[1]);
    return [Array.from({ length: data.length / 4 }, (_, index) => luminance(data.subarray(4 * index)))];
  });
}

/**
 * The contrast that a colour has on nine tenths of the worst of these grounds.
 * @param {number} ink Its luminance.
 * @param {number[][]} grounds
 */
function contrastOn(ink, grounds) {
  const ratio = (/** @type {number} */ ground) => (Math.max(ink, ground) + 0.05) / (Math.min(ink, ground) + 0.05);
  return Math.min(...grounds.map((points) => points.map(ratio).sort((a, b) => a - b)[Math.floor(points.length / 10)]));
}

/**
 * The keys of a text in a box: black or white, and on a panel where neither would do.
 * @param {Box} box
 */
export async function inkFor([x, y, width, height]) {
  const grounds = await groundsOf([x, y + height / 5, width, 0.6 * height]);
  const [black, white] = [0, 1].map((ink) => contrastOn(ink, grounds));
  if (Math.max(black, white) >= READABLE) return { color: white > black ? "white" : "black" };
  return { color: "black", fill: "white 90%", radius: 1.5 };
}

/**
 * The keys of an icon in a box. One that is all black is painted white on a dark ground.
 * @param {string} image
 * @param {Box} box
 */
export async function tintFor(image, box) {
  const grounds = await groundsOf(box);
  const context = new OffscreenCanvas(32, 32).getContext("2d");
  if (!context || contrastOn(0, grounds) >= contrastOn(1, grounds)) return {};
  const sample = Object.assign(new Image(), { src: addressOf("layout/sample", { ...model.which, image }) });
  if (!(await sample.decode().then(() => true, () => false))) return {};
  context.drawImage(sample, 0, 0, 32, 32);
  const { data } = context.getImageData(0, 0, 32, 32);
  for (let at = 0; at < data.length; at += 4) {
    const [least, most] = [Math.min, Math.max].map((pick) => pick(...data.subarray(at, at + 3)));
    if (most - least > 24 || most > SAMPLE_GROUND + 24) return {}; // it has colours of its own
  }
  return { tint: "white" };
}

/**
 * The first of the game's colours that shows in a box, or else a common one.
 * @param {Box} box
 */
export async function paintFor(box) {
  const grounds = await groundsOf(box);
  const colors = [...Object.entries(model.scene?.palette ?? {}), ["#2c6095", "#2c6095"], ["#e6b93d", "#e6b93d"]];
  const shows = (/** @type {string} */ css) => {
    const levels = [1, 3, 5].map((at) => parseInt(css.slice(at, at + 2), 16));
    return contrastOn(luminance(levels), grounds) >= VISIBLE;
  };
  return colors.find(([, css]) => shows(css))?.[0] ?? "#e6b93d";
}
