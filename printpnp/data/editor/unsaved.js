// What was typed and could not be saved. It outlives the page, until it is dismissed.

import { announce, state } from "./state.js";
import { recalled, retain } from "./storage.js";

/** @type {string[] | null} */
let texts = null;

/** @returns {string[]} */
export function unsavedTexts() {
  if (!state.news.folder) return [];
  texts ??= recalled("unsaved", []);
  return texts ?? [];
}

/** @param {string[]} kept */
function store(kept) {
  texts = kept;
  retain("unsaved", kept.length ? kept : null);
  announce();
}

/**
 * @param {string} [text]
 * @param {string} [earlier] A text that this one takes the place of.
 */
export function keepUnsaved(text, earlier) {
  if (text) store([...unsavedTexts().filter((kept) => kept !== text && kept !== earlier), text]);
}

/** @param {string} text One that has been saved after all. */
export function forgetUnsaved(text) {
  if (text) store(unsavedTexts().filter((kept) => kept !== text));
}

export function dismissUnsaved() {
  store([]);
}
