// What the user has chosen to print. It lasts as long as the tab, and changes none of their files.

import { place, state } from "../../state.js";

/** @import {Choices} from "../fields.js" */
/** @typedef {Record<string, string | number | boolean>} Settings As flags give them. */
/** @typedef {{name: string, title: string, text: string}} Offer */

/** What there is to choose from, as printing/offers.py gives it. */
export const offers = {
  /** @type {Offer[]} */ methods: [],
  /** @type {(Offer & {options: string[]})[]} */ targets: [],
  /** @type {Choices} */ papers: [],
  /** @type {Choices} */ printers: [],
  /** @type {Choices} */ editions: [],
  hasOwnEditions: false,
  /** @type {Record<string, string>} */ labels: {},
  /** @type {Record<string, string>} */ help: {},
};

const STORE = `print ${state.news.folder}`;

export const wishes = {
  edition: "",
  /** "" is all of them. */
  releaseEdition: "",
  /** @type {Record<string, Settings>} By "build", "reprint" or an export's name. */
  settings: {},
  /** "all", "changed" or "some". */
  scope: "all",
  /** @type {Record<string, string[]>} The keys of the ticked cards, by deck. */
  cards: {},
  since: "manifest.json",
  oneEach: false,
  isDraft: false,
  isTrial: false,
  target: "png",
};
Object.assign(wishes, JSON.parse(sessionStorage.getItem(STORE) ?? "{}"));

let listener = () => {};

/** @param {() => void} show Called after each `wish`. */
export function onWish(show) {
  listener = show;
}

/** @param {Partial<typeof wishes>} changes */
export function wish(changes = {}) {
  sessionStorage.setItem(STORE, JSON.stringify(Object.assign(wishes, changes)));
  listener();
}

/** @param {string} kind */
export function settingsOf(kind) {
  return (wishes.settings[kind] ??= {});
}

/** The chosen edition, unless the game has lost it. */
export function edition(isRelease = false) {
  const chosen = isRelease ? wishes.releaseEdition : wishes.edition;
  return offers.editions.some(([name]) => name === chosen) ? chosen : "";
}

/** How the game is read. The revision makes it a new question whenever the files change. */
export function reading(isRelease = false) {
  return { lang: place().lang, edition: edition(isRelease), revision: state.news.revision };
}

/** Which cards are taken. */
export function selection() {
  return { cards: wishes.scope === "some" ? wishes.cards : null, oneEach: wishes.oneEach };
}
