// Choosing which cards to take.

import { h, plural } from "../../../shared/elements.js";
import { button } from "../../controls.js";
import { dialog } from "../../messages.js";
import { state } from "../../state.js";
import { radioField, selectField, stack, tick, tickField, when } from "../fields.js";
import { offers, wish, wishes } from "./wishes.js";

/** @typedef {{name: string, time: number, pieces: number | null}} BuildRecord */

/** @param {number} time In seconds. */
export function dateText(time) {
  return new Date(time * 1000).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/** @param {(() => BuildRecord[])} [records] Given where only the changes may be taken. */
export function cardsField(records) {
  const scope = radioField("Which cards?", {
    get: () => (records || wishes.scope !== "changed" ? wishes.scope : "all"),
    set: (scope) => {
      if (scope === "some" && !tickedCount()) pickCards();
      else wish({ scope });
    },
    choices: () => {
      const title = offers.labels.since;
      const changed = records ? [{ name: "changed", title, isDisabled: !records().length }] : [];
      return [
        { name: "all", title: "All of them" },
        ...changed,
        { name: "some", title: "Some of them" },
      ];
    },
  });
  const picker = button("", pickCards, { icon: "cards" });
  const words = picker.appendChild(h("span"));
  const picked = () => (words.textContent = `Choose cards (${tickedCount()} ticked)`);
  const since = selectField("The cards that I hold are those of", {
    get: () => wishes.since,
    set: (since) => wish({ since }),
    choices: () => {
      return (records?.() ?? []).map(({ name, time }, index) => {
        return [name, index ? `The record until ${dateText(time)}` : "The last build"];
      });
    },
  });
  return stack(
    scope,
    when(() => wishes.scope === "some", { element: picker, sync: picked }),
    when(() => wishes.scope === "changed" && (records?.().length ?? 0) > 1, since),
    tickField("Just one copy of each", {
      get: () => wishes.oneEach,
      set: (oneEach) => wish({ oneEach }),
    }),
  );
}

const tickedCount = () => Object.values(wishes.cards).flat().length;

/**
 * A deck's checkbox above those of its cards. Cards of one name share one.
 * @param {import("../../types.js").Deck} deck
 */
function deckPicker(deck) {
  /** @type {Map<string, number>} */
  const copies = new Map();
  for (const { name, count } of deck.cards)
    if (count) copies.set(name, (copies.get(name) ?? 0) + count);
  const before = new Set(wishes.cards[deck.name]);
  const rows = [...copies].map(([name, count]) => {
    const box = h("input", { type: "checkbox", checked: before.has(name), onchange: () => sync() });
    return { name, box, label: tick(box, count > 1 ? `${name} × ${count}` : name) };
  });
  const shown = () => rows.filter(({ label }) => !label.hidden);
  const onchange = () => shown().forEach(({ box }) => (box.checked = whole.checked));
  const whole = h("input", { type: "checkbox", onchange });
  const element = h(
    "fieldset",
    { class: "choice-group" },
    h("legend", {}, tick(whole, `${deck.title}: ${plural(rows.length, "card")}`)),
    h(
      "div",
      { class: "card-ticks" },
      rows.map(({ label }) => label),
    ),
  );
  function sync() {
    const ticked = shown().filter(({ box }) => box.checked).length;
    whole.checked = ticked > 0;
    whole.indeterminate = ticked > 0 && ticked < shown().length;
    element.hidden = !shown().length;
  }
  sync();
  return {
    element,
    ticked: () => [deck.name, rows.filter(({ box }) => box.checked).map(({ name }) => name)],
    /** @param {string} words */
    filter(words) {
      for (const { name, label } of rows) label.hidden = !name.toLowerCase().includes(words);
      sync();
    },
  };
}

async function pickCards() {
  const decks = (state.news.game?.decks ?? []).map(deckPicker);
  const oninput = () => decks.forEach((deck) => deck.filter(search.value.trim().toLowerCase()));
  const search = h("input", {
    type: "search",
    "aria-label": "Find a card",
    placeholder: "Find a card",
    oninput,
  });
  const body = [search, decks.map(({ element }) => element)];
  if (await dialog({ title: "Which cards?", body, yes: "Take these", isWide: true })) {
    wishes.cards = Object.fromEntries(decks.map((deck) => deck.ticked()));
  }
  wish({ scope: tickedCount() ? "some" : "all" });
}
