// Choosing which cards to take.

import { h, plural } from "../../../shared/elements.js";
import { button } from "../../controls.js";
import { dialog } from "../../messages.js";
import { ask } from "../../server.js";
import { radioField, selectField, stack, tick, tickField, when } from "../fields.js";
import { offers, wish, wishes } from "./wishes.js";

/** @typedef {{name: string, time: number, pieces: number | null}} BuildRecord */
/** @typedef {{key: string, label: string, count: number, values: Record<string, string>}} Card */
/** @typedef {{name: string, title: string, cards: Card[]}} Deck */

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
 * A deck's checkbox above those of its cards.
 * @param {Deck} deck
 */
function deckPicker(deck) {
  const before = new Set(wishes.cards[deck.name]);
  const rows = deck.cards.map((card) => {
    const box = h("input", { type: "checkbox", checked: before.has(card.key), onchange: () => sync() });
    return { card, box, label: tick(box, card.count > 1 ? `${card.label} × ${card.count}` : card.label) };
  });
  const shown = () => rows.filter(({ label }) => !label.hidden);
  const onchange = () => shown().forEach(({ box }) => (box.checked = whole.checked));
  const whole = h("input", { type: "checkbox", onchange });
  const legend = tick(whole, "");
  const element = h(
    "fieldset",
    { class: "choice-group" },
    h("legend", {}, legend),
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
    const some = shown().length < rows.length ? `${shown().length} of ` : "";
    legend.lastElementChild?.replaceChildren(`${deck.title}: ${some}${plural(rows.length, "card")}`);
  }
  sync();
  return {
    element,
    ticked: () => [deck.name, rows.filter(({ box }) => box.checked).map(({ card }) => card.key)],
    /** @param {(card: Card) => boolean} isShown */
    filter(isShown) {
      for (const { card, label } of rows) label.hidden = !isShown(card);
      sync();
    },
  };
}

async function pickCards() {
  /** @type {{decks: Deck[], kinds: [string, string[]][]}} */
  const offer = await ask("printing/choices");
  const decks = offer.decks.map(deckPicker);
  const oninput = () => {
    const words = search.value.trim().toLowerCase();
    const [column, value] = JSON.parse(kind.value);
    const isOfKind = (/** @type {Card} */ card) => !column || card.values[column] === value;
    for (const deck of decks) deck.filter((card) => isOfKind(card) && card.label.toLowerCase().includes(words));
  };
  const groups = offer.kinds.map(([column, values]) => {
    const option = (/** @type {string} */ text) => h("option", { value: JSON.stringify([column, text]) }, `${column}: ${text}`);
    return h("optgroup", { label: column }, values.map(option));
  });
  const props = { "aria-label": "Kind of card", hidden: !groups.length, oninput };
  const kind = h("select", props, h("option", { value: "[]" }, "Every kind"), groups);
  const search = h("input", {
    type: "search",
    class: "grow",
    "aria-label": "Find a card",
    placeholder: "Find a card",
    oninput,
  });
  const body = [h("div", { class: "row card-search" }, search, kind), decks.map(({ element }) => element)];
  if (await dialog({ title: "Which cards?", body, yes: "Take these", isWide: true })) {
    wishes.cards = Object.fromEntries(decks.map((deck) => deck.ticked()));
  }
  wish({ scope: tickedCount() ? "some" : "all" });
}
