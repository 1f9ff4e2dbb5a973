// The deck's cards in a strip, so that a change is seen on all of them.
// A deck may have thousands, so only those near the window are on the page.

import { arrange, ARROWS, h, setStyle } from "../../shared/elements.js";
import { CardPicture } from "../card-picture.js";
import { chosenDeck, go, place } from "../state.js";

const PICTURE_WIDTH = 92; // pixels
const NAME_HEIGHT = 30; // with the room round it
const SPARE = 4; // cards beyond each end of the window

/** @param {number} card */
function newItem(card) {
  const picture = new CardPicture({ isMinor: true });
  const name = h("span");
  return { button: h("button", { type: "button", onclick: () => go({ card }) }, picture.element, name), picture, name };
}

export function cardStrip() {
  /** @type {Map<number, ReturnType<typeof newItem>>} */
  const items = new Map();
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    items.get(place().card + way[0] + way[1])?.button.click();
    items.get(place().card)?.button.focus();
  };
  const list = h("div");
  const props = { class: "strip scroll", role: "group", "aria-label": "The deck's cards", onkeydown };
  const element = h("div", { ...props, onscroll: update }, list);
  new ResizeObserver(update).observe(element);
  let current = "";

  function update() {
    const { deck, card, side, lang } = place();
    const { cards = [], size = [1, 1], kind } = chosenDeck() ?? {};
    const step = Math.round(PICTURE_WIDTH / Math.max(0.6, size[0] / size[1])) + NAME_HEIGHT;
    element.hidden = cards.length < 2;
    setStyle(list, { height: `${cards.length * step}px` });

    const first = Math.floor(element.scrollTop / step) - SPARE;
    const last = (element.scrollTop + element.clientHeight) / step + SPARE;
    const indexes = [...cards.keys()].filter((index) => (index >= first && index <= last) || Math.abs(index - card) <= 1);
    const isNet = kind === "box" || kind === "standee"; // all its panels are on one face
    arrange(list, indexes.map((index) => {
      const item = items.get(index) ?? newItem(index);
      const { button, picture, name } = item;
      items.set(index, item);
      if (button.title !== cards[index].name) button.ariaLabel = button.title = name.textContent = cards[index].name;
      Object.assign(button, { ariaCurrent: String(index === card), tabIndex: index === card ? 0 : -1 });
      setStyle(button, { top: `${index * step}px`, height: `${step}px` });
      picture.show({ deck, card: index, side: isNet ? "front" : side, lang });
      return button;
    }));
    if (!element.clientHeight) return;
    if (current !== `${deck} ${card}`) items.get(card)?.button.scrollIntoView({ block: "nearest" });
    current = `${deck} ${card}`;
  }
  return { element, update };
}
