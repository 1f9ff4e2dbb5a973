// One side of a card as it will print. It draws itself again whenever the game changes.

import { fill, h, svg } from "../shared/elements.js";
import { loadPicture } from "../shared/pictures.js";
import { ask } from "./server.js";
import { onChange, state } from "./state.js";

/** @import {Face} from "./types.js" */
/** @typedef {{deck: string, card: number, side?: string, lang?: string}} Which */

const SMALL_PIXELS_PER_MM = 6.5;
const LARGE_PIXELS_PER_MM = 12;
const MOST_DECODED_IN_A_FRAME = 1_500_000; // pixels

/** @param {number[][][]} polygons */
export const outlinePath = (polygons) => polygons.map((points) => `M${points.join("L")}Z`).join("");

/**
 * The size of picture that is sharp enough for that many CSS pixels across a face's cut.
 * @param {Face} face
 * @param {number} width
 */
export function sizeFor(face, width) {
  const density = (width * devicePixelRatio) / face.size[0];
  if (density > 1.2 * LARGE_PIXELS_PER_MM) return "sharp";
  return density > SMALL_PIXELS_PER_MM ? "large" : "small";
}

/**
 * The picture of a face at that width, ready to be painted in the next frame.
 * @param {Face} face
 * @param {number} width
 */
export async function loadFace(face, width) {
  const image = await loadPicture(face.picture, sizeFor(face, width));
  // To decode it beforehand costs a frame or two, which only a large picture is worth.
  if (image.naturalWidth * image.naturalHeight > MOST_DECODED_IN_A_FRAME) await image.decode();
  return image;
}

/**
 * A face's picture, cut to its shape, with a box around each fault.
 * @param {Face} face
 * @param {HTMLImageElement} image
 */
export function cutFace(face, image) {
  const [left, top, width, height] = face.extent;
  const [across, down] = face.size;
  const percent = (/** @type {number} */ part) => `${100 * part}%`;
  const points = face.trim.flatMap((polygon) => [...polygon, polygon[0], face.trim[0][0]]);
  const corners = points.map(
    ([x, y]) => `${percent((x - left) / width)} ${percent((y - top) / height)}`,
  );
  Object.assign(image.style, {
    left: percent(left / across),
    top: percent(top / down),
    width: percent(width / across),
    height: percent(height / down),
    clipPath: `polygon(evenodd, ${corners})`,
  });
  image.draggable = false;
  const faults = face.faults.map(({ severity, box, message }) => {
    if (!box) return null;
    const sides = { x: box[0], y: box[1], width: box[2], height: box[3] };
    return svg("rect", { class: `fault ${severity}`, ...sides }, svg("title", {}, message));
  });
  const overlay = svg("svg", { viewBox: `0 0 ${across} ${down}`, "aria-hidden": "true" }, faults);
  return h("div", { class: "cut-face", style: { "--shape": `${across / down}` } }, image, overlay);
}

/** @type {WeakMap<Element, CardPicture>} */
const pictures = new WeakMap();
/** @type {Set<CardPicture>} */
const inSight = new Set();

const sight = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const picture = pictures.get(target);
    if (!picture) continue;
    if (isIntersecting) inSight.add(picture);
    else inSight.delete(picture);
    picture.redraw();
  }
});

onChange(() => inSight.forEach((picture) => picture.redraw()));

/** Small pictures wait here, so that the card being edited is drawn first. */
let background = Promise.resolve();

/**
 * Let small pictures wait for some work, such as the drawing of another kind of card.
 * @param {Promise<unknown>} work
 */
export function drawFirst(work) {
  const settled = Promise.allSettled([work]);
  background = background.then(async () => void (await settled));
}

/** Its `element` fills the box that CSS gives it, and fits the card inside. */
export class CardPicture {
  /** @type {Face | null} */
  face = null;
  /** @type {Which | null} */
  #which = null;
  #drawn = "";
  #isDrawing = false;
  #size = ""; // of the last picture, by which the server begins the next one early

  /** @param {{isMinor?: boolean, onDrawn?: (face: Face | null) => void}} [options] */
  constructor({ isMinor = false, onDrawn } = {}) {
    this.element = h("div", { class: "card-picture" });
    this.isMinor = isMinor;
    this.onDrawn = onDrawn;
    pictures.set(this.element, this);
    sight.observe(this.element);
  }

  /** @param {Which} which `place()` will do. */
  show({ deck, card, side = "front", lang = "" }) {
    this.#which = { deck, card, side, lang };
    this.redraw();
    return this;
  }

  /** Draw it if it is in sight and out of date. The old picture stays until then. */
  async redraw() {
    const which = this.#which;
    const wanted = JSON.stringify([which, state.news.revision]);
    if (!which || this.#isDrawing || wanted === this.#drawn) return;
    this.element.ariaBusy = "true";
    if (!inSight.has(this)) return;

    this.#isDrawing = true;
    const draw = () => this.#draw(which);
    const rest = () => new Promise((rested) => setTimeout(rested, 10));
    await (this.isMinor ? (background = background.then(rest).then(draw)) : draw());
    this.#isDrawing = false;
    this.#drawn = wanted;
    this.element.ariaBusy = null;
    this.redraw();
  }

  /** @param {Which} which */
  async #draw(which) {
    const deck = state.news.game?.decks.find(({ name }) => name === which.deck);
    const card = deck?.cards[which.card];
    try {
      const asked = this.isMinor ? which : { ...which, pictureSize: this.#size };
      /** @type {Face | null} */
      const face = card ? await ask("faces/face", asked) : null;
      if (face) {
        const { clientWidth, clientHeight } = this.element;
        const width = Math.min(clientWidth, (clientHeight * face.size[0]) / face.size[1]);
        this.#size = sizeFor(face, width);
        const image = await loadFace(face, width);
        image.alt = `${card?.name}, ${which.side}`;
        fill(this.element, cutFace(face, image));
      } else {
        const shape = { "--shape": `${deck ? deck.size[0] / deck.size[1] : 0.72}` };
        const words = card ? "No back" : "No card";
        fill(this.element, h("div", { class: "cut-face absent", style: shape }, words));
      }
      this.face = face;
      this.onDrawn?.(face);
    } catch (problem) {
      // A picture that has gone was of an older reading, and the next one is on its way.
      const { kind, message } = /** @type {any} */ (problem);
      if (kind === "problem") fill(this.element, h("p", { class: "hint" }, message));
    }
  }
}
