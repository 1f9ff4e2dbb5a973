// A card's fields: showing them, searching them, and knowing a renamed card by them.

import { h } from "../shared/elements.js";
import { look, place, proof } from "./state.js";

/** @import { Card, Field, Value } from "../shared/types.js" */

const SHORT = 20; // characters; a list of such values is set in a row

/** @type {WeakMap<Card, string>} */
const searchTexts = new WeakMap();

/**
 * A text without case or accents. Unicode does not take the stroke off these letters.
 * @param {string} text
 */
function searchable(text) {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.replaceAll("ł", "l").replaceAll("ø", "o").replaceAll("đ", "d");
}

/**
 * @param {Value} value
 * @returns {string[]}
 */
function textsOf(value) {
  if (typeof value === "string") return [value];
  if ("items" in value) return value.items.flatMap(textsOf);
  return value.fields.flatMap(([name, inner]) => [name, ...textsOf(inner)]);
}

/**
 * Whether the search and the filter keep a card.
 * @param {Card} card
 */
export function isWanted(card) {
  if (look.flagged && !card.findings.length) return false;
  if (!place.search) return true;
  if (!searchTexts.has(card)) {
    const texts = card.fields.flatMap(([, value]) => textsOf(value));
    searchTexts.set(card, searchable([card.name, proof.decks[card.deck].name, ...texts].join("\n")));
  }
  const words = searchable(place.search).split(/\s+/);
  return words.every((word) => searchTexts.get(card)?.includes(word));
}

/**
 * @param {Value} value
 * @returns {HTMLElement | string}
 */
function valueView(value) {
  if (typeof value === "string") return value;
  if ("fields" in value) return fieldList(value.fields);
  const isShort = value.items.every((item) => typeof item === "string" && item.length <= SHORT);
  const items = value.items.map((item) => h("li", { dir: "auto" }, valueView(item)));
  return h("ol", { class: isShort && "short" }, items);
}

/** @param {Field[]} fields */
export function fieldList(fields) {
  const rows = fields.map(([name, value]) => {
    const nested = typeof value !== "string" && "nested";
    const shown = h("dd", { class: nested, dir: !nested && "auto" }, valueView(value));
    return [h("dt", { class: nested }, name), shown];
  });
  return h("dl", {}, rows);
}

/**
 * The card among `candidates` that `old` has become: the one that shares the most with it.
 * @param {Card} old
 * @param {Card[]} candidates
 */
export function renamed(old, candidates) {
  const oldFields = new Set(old.fields.map((field) => JSON.stringify(field)));
  let best = null;
  let most = 0;
  for (const card of candidates) {
    const shared = card.fields.filter((field) => oldFields.has(JSON.stringify(field))).length;
    const likeness = 2 * shared + Number(card.source === old.source) + Number(card.name === old.name);
    if (likeness > most) [best, most] = [card, likeness];
  }
  return best;
}
