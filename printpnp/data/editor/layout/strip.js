// The deck's cards in a strip, so that a change is seen on all of them.

import { ARROWS, fill, h } from "../../shared/elements.js";
import { CardPicture } from "../card-picture.js";
import { chosenDeck, go, place } from "../state.js";

export function cardStrip() {
  /** @type {{button: HTMLButtonElement, picture: CardPicture, name: HTMLElement}[]} */
  const items = [];
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const way = ARROWS[event.key];
    const next = way && items[place().card + way[0] + way[1]];
    if (way) event.preventDefault();
    next?.button.click();
    next?.button.focus();
  };
  const element = h("div", { class: "strip scroll", role: "group", "aria-label": "The deck's cards", onkeydown });
  let current = "";

  function update() {
    const { deck, card, side, lang } = place();
    const { cards = [], size = [1, 1], kind } = chosenDeck() ?? {};
    for (let index = items.length; index < cards.length; index++) {
      const picture = new CardPicture({ isMinor: true });
      const name = h("span");
      items.push({ button: h("button", { type: "button", onclick: () => go({ card: index }) }, picture.element, name), picture, name });
    }
    items.length = cards.length;
    if (element.childElementCount !== items.length) fill(element, items.map(({ button }) => button));
    element.hidden = cards.length < 2;
    element.style.setProperty("--card-shape", String(Math.max(0.6, size[0] / size[1])));
    const isNet = kind === "box" || kind === "standee"; // all its panels are on one face
    items.forEach(({ button, picture, name }, index) => {
      if (button.title !== cards[index].name) button.ariaLabel = button.title = name.textContent = cards[index].name;
      button.ariaCurrent = String(index === card);
      button.tabIndex = index === card ? 0 : -1;
      picture.show({ deck, card: index, side: isNet ? "front" : side, lang });
    });
    if (current !== `${deck} ${card}`) items[card]?.button.scrollIntoView({ block: "nearest" });
    current = `${deck} ${card}`;
  }
  return { element, update };
}
