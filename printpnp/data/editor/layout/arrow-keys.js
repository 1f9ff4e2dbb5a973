// Moving the focus among buttons that are laid out in rows, as swatches and tiles are.

import { ARROWS } from "../../shared/elements.js";

/**
 * @param {HTMLElement} host
 * @param {() => HTMLElement[]} buttonsOf
 * @param {HTMLElement} [above] Where Up leads from the first row.
 */
export function moveByArrows(host, buttonsOf, above) {
  host.addEventListener("keydown", (event) => {
    const buttons = buttonsOf();
    const index = buttons.findIndex((each) => each === event.target);
    const way = ARROWS[event.key];
    if (!way || index < 0) return;
    event.preventDefault();
    const from = buttons[index].getBoundingClientRect();
    const distance = (/** @type {HTMLElement} */ other) => {
      const { x, y } = other.getBoundingClientRect();
      const down = (y - from.y) * way[1];
      return down > 1 ? 1000 * Math.round(down) + Math.abs(x - from.x) : Infinity;
    };
    const inOtherRows = buttons.filter((other) => distance(other) < Infinity).sort((a, b) => distance(a) - distance(b));
    const next = way[0] ? buttons[index + way[0]] : inOtherRows[0];
    (next ?? (way[1] < 0 ? above : undefined))?.focus();
  });
}
