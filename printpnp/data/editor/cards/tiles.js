// Choices that are dressed as tiles, and the pictures of the looks on them.

import { fill, h } from "../../shared/elements.js";
import { cutFace, loadFace } from "../card-picture.js";
import { ask } from "../server.js";

const PICTURE_WIDTH = 130;

/**
 * One of a group of choices.
 * @param {string} group
 * @param {string} value
 * @param {...any} children
 */
export function tile(group, value, ...children) {
  const radio = h("input", { type: "radio", name: group, value });
  return h("label", { class: `tile ${group}` }, radio, children);
}

/**
 * @param {string} group
 * @param {string} legend
 * @param {HTMLElement[]} tiles
 * @param {number} [chosen]
 */
export function choiceOf(group, legend, tiles, chosen = 0) {
  tiles[chosen].querySelector("input")?.setAttribute("checked", "");
  const grid = h("div", { class: `tiles of-${group}s` }, tiles);
  return h("fieldset", { class: "tile-choice" }, h("legend", {}, legend), grid);
}

/** @param {{name: string, label: string, text: string}} look */
export function lookTile({ name, label, text }) {
  const words = [h("strong", {}, label), h("span", { class: "hint" }, text)];
  return tile("look", name, h("span", { class: "card-picture" }), words);
}

/**
 * Put a face on a look's tile.
 * @param {HTMLElement} choice
 * @param {import("../types.js").Face} face
 * @param {() => boolean} isWanted Whether it is still the one to show, once it has been drawn.
 */
export async function drawOnTile(choice, face, isWanted = () => true) {
  const image = await loadFace(face, PICTURE_WIDTH);
  image.alt = "";
  const holder = choice.querySelector(".card-picture");
  if (holder && isWanted()) fill(holder, cutFace({ ...face, faults: [] }, image));
}

/**
 * Put a look's sample card on its tile, and tell whether the look fits that size.
 * @param {HTMLElement} choice
 * @param {string} look
 * @param {string} size
 * @param {() => boolean} [isWanted]
 * @returns {Promise<boolean>}
 */
export async function drawSample(choice, look, size, isWanted) {
  const { face, fits } = await ask("start/look", { look, size });
  await drawOnTile(choice, face, isWanted);
  return fits;
}
