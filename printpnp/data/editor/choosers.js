// Controls for the shared place. Each keeps itself up to date, so make it once, in `mount`.

import { h } from "../shared/elements.js";
import { button, setChoices } from "./controls.js";
import { chosenDeck, go, onChange, place, state } from "./state.js";

/**
 * @template {HTMLElement} Control
 * @param {Control} control
 * @param {() => void} update
 */
function following(control, update) {
  onChange(update);
  update();
  return control;
}

/**
 * @param {string} label
 * @param {string} key Of the place.
 */
function selectFor(label, key) {
  const select = document.createElement("select");
  select.ariaLabel = select.title = label;
  select.onchange = () => go({ [key]: select.value });
  return select;
}

export function deckChooser() {
  const select = selectFor("Deck", "deck");
  return following(select, () => {
    const decks = state.news.game?.decks ?? [];
    setChoices(
      select,
      decks.map((deck) => [deck.name, deck.title]),
      place().deck,
    );
  });
}

/** The chosen card's name, between the buttons for the one before and the one after. */
export function cardChooser() {
  const select = selectFor("Card", "card");
  const stepper = (/** @type {string} */ label, /** @type {number} */ by) => {
    const move = () => {
      const count = chosenDeck()?.cards.length || 1;
      go({ card: (place().card + by + count) % count });
    };
    return button(label, move, {
      icon: by < 0 ? "left" : "right",
      isIconOnly: true,
      kind: "quiet",
    });
  };
  const steppers = [stepper("Previous card", -1), stepper("Next card", 1)];
  const row = h("div", { class: "card-chooser" }, steppers[0], select, steppers[1]);
  return following(row, () => {
    const cards = chosenDeck()?.cards ?? [];
    setChoices(
      select,
      cards.map((card, index) => [String(index), card.name]),
      String(place().card),
    );
  });
}

export function sideChooser() {
  const sides = ["front", "back"];
  const buttons = [
    button("Front", () => go({ side: "front" })),
    button("Back", () => go({ side: "back" })),
  ];
  const group = h("div", { class: "segments", role: "group", "aria-label": "Side" }, buttons);
  return following(group, () => {
    buttons.forEach((each, index) => (each.ariaPressed = String(place().side === sides[index])));
  });
}

/** @param {string} tag */
export function languageName(tag) {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}

/** It is hidden while the game has no translation. */
export function languageChooser() {
  const select = selectFor("Language", "lang");
  return following(select, () => {
    const { language = "en", languages = [] } = state.news.game ?? {};
    select.hidden = !languages.length;
    const tags = ["", ...languages];
    setChoices(
      select,
      tags.map((tag) => [tag, languageName(tag || language)]),
      place().lang,
    );
  });
}
