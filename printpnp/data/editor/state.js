// What all views share: the server's latest news, and the user's place, which the address holds.

/** @import {Deck, News} from "./types.js" */

/**
 * A view may keep keys of its own here, such as `file` or `element`.
 * @typedef {{view: string, deck: string, card: number, side: string, lang: string}
 *   & Record<string, any>} Place
 */

export const state = {
  /** @type {News} */
  news: {
    version: "",
    revision: 0,
    folder: "",
    given: null,
    isStarted: false,
    game: null,
    refusal: [],
    isBrokenHere: false,
    files: {},
    findings: [],
    isChecked: false,
    undo: null,
    redo: null,
  },
  isConnected: true,
  /** How many edits are on their way to the files. */
  saving: 0,
};

/** @type {Set<() => void>} */
const listeners = new Set();

/**
 * Call `listener` whenever `state` or the place changes. Returns what stops that.
 * @param {() => void} listener
 */
export function onChange(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function announce() {
  for (const listener of [...listeners]) {
    try {
      listener();
    } catch (error) {
      reportError(error); // one view's fault must not stop the news
    }
  }
}

/** @param {News} news */
export function takeNews(news) {
  if (BigInt(news.version) <= BigInt(state.news.version)) return;
  state.news = news;
  announce();
}

let keys = new URLSearchParams(location.hash.slice(1));

/**
 * The chosen deck, or the first.
 * @returns {Deck | undefined}
 */
export function chosenDeck() {
  const decks = state.news.game?.decks ?? [];
  return decks.find((deck) => deck.name === keys.get("deck")) ?? decks[0];
}

/**
 * Where the user is. `deck` and `card` (an index) always name what the game has.
 * `lang` is "" for the game's own language.
 * @returns {Place}
 */
export function place() {
  const deck = chosenDeck();
  const last = (deck?.cards.length ?? 0) - 1;
  const lang = keys.get("lang") ?? "";
  return {
    ...Object.fromEntries(keys),
    view: keys.get("view") ?? "cards",
    deck: deck?.name ?? "",
    card: Math.max(0, Math.min(Math.trunc(Number(keys.get("card"))) || 0, last)),
    side: keys.get("side") ?? "front",
    lang: state.news.game?.languages.includes(lang) ? lang : "",
  };
}

let writing = 0;

function writeAddress() {
  clearTimeout(writing);
  writing = 0;
  history.replaceState(null, "", `#${keys}`);
}

/**
 * Change some keys of the place; null or "" removes one. Back undoes a change of view or deck.
 * @param {Record<string, string | number | null | undefined>} changes
 * @param {{isStep?: boolean}} [options] Whether Back should undo it.
 */
export function go(changes, { isStep } = {}) {
  const now = place();
  const differs = (/** @type {string} */ key) => key in changes && changes[key] !== now[key];
  const next = new URLSearchParams(keys);
  if (differs("deck")) next.delete("card");
  for (const [key, value] of Object.entries(changes)) {
    if (value === null || value === undefined || value === "") next.delete(key);
    else next.set(key, String(value));
  }
  if (`${next}` === `${keys}`) return;

  if (isStep ?? (differs("view") || differs("deck"))) {
    writeAddress();
    history.pushState(null, "", `#${next}`);
    keys = next;
  } else {
    // Browsers refuse more than a few a second, which a held arrow key would pass.
    const isResting = !writing;
    keys = next;
    if (isResting) {
      writeAddress();
      writing = window.setTimeout(writeAddress, 400);
    }
  }
  announce();
}

addEventListener("popstate", () => {
  keys = new URLSearchParams(location.hash.slice(1));
  announce();
});
