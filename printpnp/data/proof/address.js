// The reader's place is kept in the address, and the scrolling and the switches in the browser's
// history, so that Back and Reload lose nothing.

import { look, place } from "./state.js";

/**
 * Take the place from the address.
 * @returns {{scrolled?: number}} What the history adds to it.
 */
export function readAddress() {
  const [view, query] = location.hash.slice(1).split("?");
  const asked = new URLSearchParams(query);
  place.view = view;
  place.search = asked.get("search") ?? "";
  place.card = asked.get("card") ?? "";
  place.sheet = Math.max(1, Number.parseInt(asked.get("sheet") ?? "") || 1) - 1;
  return history.state ?? {};
}

/** @param {"pushState" | "replaceState"} how */
function write(how) {
  const query = new URLSearchParams();
  if (place.search) query.set("search", place.search);
  if (place.card) query.set("card", place.card);
  if (place.sheet) query.set("sheet", String(place.sheet + 1));
  const address = `#${[place.view, String(query)].filter(Boolean).join("?")}`;
  try {
    history[how]({ look, scrolled: scrollY }, "", address);
  } catch {
    // Safari refuses many changes in a row, and a mail program's viewer refuses all.
  }
}

/** Note the place, without a step for Back to undo. */
export function notePlace() {
  if (place.view) write("replaceState");
}

/**
 * Move to another place, as a step that Back undoes.
 * @param {Partial<typeof place>} next
 */
export function goTo(next) {
  notePlace();
  Object.assign(place, next);
  write("pushState");
}
