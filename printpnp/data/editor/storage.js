// What the browser remembers about a game, which does not belong in the game's files.

import { state } from "./state.js";

/** @param {string} name */
const keyOf = (name) => `${name} ${state.news.folder}`;

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recalled(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets it.
 */
export function retain(name, value) {
  try {
    if (value === null) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // The browser stores nothing, or is full. This page still has it.
  }
}
