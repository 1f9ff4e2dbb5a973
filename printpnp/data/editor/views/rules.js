// The Rules view.

import { fill } from "../../shared/elements.js";
import { CardPicture } from "../card-picture.js";
import { place } from "../state.js";

/**
 * @param {HTMLElement} host
 * @returns {import("../types.js").View}
 */
export function mount(host) {
  const picture = new CardPicture();
  fill(host, picture.element);
  return { update: () => picture.show(place()) };
}
