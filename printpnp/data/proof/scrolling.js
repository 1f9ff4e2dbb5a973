// When cards change their size or their number, the one that is being read stays where it is.

import { all, byId } from "../shared/elements.js";

/**
 * The anchor is kept until the reader scrolls, or else each step of a zoom would drift by a row.
 * `share` is how much of it is hidden above the bars, and `gap` how far below them it starts.
 * @type {{element: Element, share: number, gap: number, scrolled: number} | null}
 */
let anchor = null;

const underTheBars = () => Math.max(0, byId("toolbar").getBoundingClientRect().bottom);

function findAnchor() {
  if (anchor?.scrolled === scrollY && anchor.element.getClientRects().length) return anchor;
  const edge = underTheBars();
  if (byId("views").getBoundingClientRect().top >= edge - 1) return null;
  for (const element of all(".view:not([hidden]) :is(.tile, .change)")) {
    const { top, height } = element.getBoundingClientRect();
    if (!height || top + height / 2 < edge) continue;
    const share = Math.max(0, edge - top) / height;
    return { element, share, gap: Math.max(0, top - edge), scrolled: scrollY };
  }
  return null;
}

/**
 * Make a change, and scroll so that the first card in view has not moved.
 * @param {() => void} change
 */
export function keepingPlace(change) {
  anchor = findAnchor();
  change();
  if (!anchor?.element.getClientRects().length) return;
  const { top, height } = anchor.element.getBoundingClientRect();
  scrollBy(0, top + anchor.share * height - anchor.gap - underTheBars());
  anchor.scrolled = scrollY;
}
