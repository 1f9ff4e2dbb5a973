// What is shown, and how.

import { byId } from "../shared/elements.js";
import { showFace } from "../shared/faces.js";
import { setPictureSource } from "../shared/pictures.js";

/** @import { Card, Proof } from "../shared/types.js" */
/** @typedef {"flagged" | "backs" | "guides" | "cut" | "soft"} Switch */

const SMALL_PIXELS_PER_MM = 6.5; // above this, a live page asks for the large picture

/**
 * The cards. A live page has none until its server sends them.
 * @type {Proof}
 */
export let proof = JSON.parse(byId("proof").textContent ?? "null");

/** @param {Proof} newer */
export function setProof(newer) {
  proof = newer;
}

/** @type {Record<string, string> | null} */
const embedded = JSON.parse(byId("pictures").textContent ?? "null");
if (embedded) setPictureSource((id) => embedded[id]);

/** Whether a server draws the pictures, at any size that is asked for. */
export const isLive = !embedded;

/** The toolbar's settings. `zoom` is pixels to the millimetre. */
export const look = {
  flagged: false,
  backs: false,
  guides: false,
  cut: true,
  soft: false,
  vision: "",
  zoom: innerWidth < 720 ? 2.2 : 3,
};

/** Where the reader is. The page's address holds it. `card` is the key of the open card. */
export const place = { view: "", search: "", card: "", sheet: 0 };

/** @param {Card} card */
export const findingsOf = (card) => card.findings.map((index) => proof.findings[index]);

/** @param {Card[]} cards */
export const piecesOf = (cards) => cards.reduce((total, card) => total + card.count, 0);

/**
 * Show a face as the toolbar says.
 * @param {HTMLElement} holder
 * @param {number | null} index
 * @param {number} [like] The face whose shape a missing back takes.
 */
export function showZoomed(holder, index, like) {
  const size = isLive && look.zoom * devicePixelRatio > SMALL_PIXELS_PER_MM ? "large" : "small";
  showFace(holder, proof, index, { like, size, soft: look.soft });
}

/**
 * @param {string} view
 * @param {boolean} isOffered
 */
export function offerView(view, isOffered) {
  byId("tabs").querySelector(`[href="#${view}"]`)?.toggleAttribute("hidden", !isOffered);
}
