// The cards, by deck. Tiles outlive a refresh, so that a save moves nothing but what changed.

import { ARROWS, all, arrange, byId, fill, h, isPlainKey, plural, setStyle } from "../shared/elements.js";
import { extentOf } from "../shared/faces.js";
import { gravest } from "../shared/findings.js";
import { openCard } from "./detail.js";
import { isWanted } from "./fields.js";
import { findingsOf, look, piecesOf, proof, showZoomed } from "./state.js";

/** @import { Card, Deck } from "../shared/types.js" */

class Tile {
  /** Whether it was flipped on its own. */
  isTurned = false;
  #told = "";
  #holder = h("span", { class: "face" });
  #caption = h("figcaption");
  button = h("button", { class: "open", onclick: () => openCard(this.card.key) }, this.#holder);
  element = h("figure", { class: "tile" }, this.button, this.#caption);

  /** @param {Card} card */
  constructor(card) {
    this.card = card;
    this.button.addEventListener("keydown", (event) => {
      if (isPlainKey(event) && event.key.toLowerCase() === "f") this.#flip();
    });
  }

  #flip() {
    if (this.card.back === null) return;
    this.isTurned = !this.isTurned;
    this.show(this.card);
  }

  /** @param {Card} card */
  show(card) {
    this.card = card;
    const side = look.backs === this.isTurned ? "front" : "back";
    this.element.dataset.side = side;
    this.element.hidden = !isWanted(card);
    showZoomed(this.#holder, card[side], card.front);

    const severity = gravest(findingsOf(card));
    const findings = plural(card.findings.length, "finding");
    const told = JSON.stringify([card.name, card.count, severity, findings, card.back === null]);
    if (told === this.#told) return;
    this.#told = told;
    const turn = { class: "turn", tabindex: -1, title: "Flip (F)", onclick: () => this.#flip() };
    this.button.ariaLabel = severity ? `${card.name}, ${findings}` : card.name;
    fill(
      this.#caption,
      severity && h("span", { class: `badge ${severity}`, title: findings }, card.findings.length),
      h("span", { class: "name", dir: "auto", title: card.name }, card.name),
      card.count > 1 && h("span", { class: "count" }, `×${card.count}`),
      card.back !== null && h("button", { ...turn, "aria-label": `Flip ${card.name}` }),
    );
  }
}

class Section {
  #head = h("header");
  #grid = h("div", { class: "grid" });
  element = h("section", { class: "deck" }, this.#head, this.#grid);
  link = h("button", { onclick: () => this.#goThere() });

  #goThere() {
    this.element.scrollIntoView();
    all(".tile:not([hidden]) .open", this.#grid)[0].focus({ preventScroll: true });
  }

  /**
   * @param {Deck} deck
   * @param {Tile[]} itsTiles
   */
  show(deck, itsTiles) {
    const cards = itsTiles.map((tile) => tile.card);
    const wanted = cards.filter(isWanted);
    const severity = gravest(cards.flatMap(findingsOf));
    const counts = [plural(cards.length, "design"), plural(piecesOf(cards), "piece")];
    const facts = [...counts, deck.size, deck.printing].join(" · ");
    fill(this.#head, h("h2", {}, deck.name), h("p", {}, facts));
    fill(
      this.link,
      h("span", { class: "name" }, deck.name),
      severity && h("span", { class: `dot ${severity}`, title: severity }),
      h("span", { class: "count" }, wanted.length),
    );
    this.element.hidden = this.link.disabled = !wanted.length;
    setStyle(this.#grid, { "--across": extentOf(proof, cards[0].front)[2] * (look.soft ? 2 : 1) });
    arrange(this.#grid, itsTiles.map((tile) => tile.element));
  }
}

/** @type {Map<string, Tile>} */
let tiles = new Map(); // by the card's key
/** @type {Map<string, Section>} */
let sections = new Map(); // by the deck's name

export function showGallery() {
  tiles = new Map(proof.cards.map((card) => [card.key, tiles.get(card.key) ?? new Tile(card)]));
  sections = new Map(proof.decks.map(({ name }) => [name, sections.get(name) ?? new Section()]));
  for (const card of proof.cards) tiles.get(card.key)?.show(card);
  proof.decks.forEach((deck, index) => {
    const itsTiles = [...tiles.values()].filter((tile) => tile.card.deck === index);
    sections.get(deck.name)?.show(deck, itsTiles);
  });
  arrange(byId("gallery"), [...sections.values()].map((section) => section.element));
  arrange(byId("decks"), [...sections.values()].map((section) => section.link));

  const matches = proof.cards.filter(isWanted).length;
  const counted = `${matches.toLocaleString("en")} of ${plural(proof.cards.length, "design")}`;
  const words = matches ? counted : "No card matches.";
  byId("matches").textContent = matches === proof.cards.length ? "" : words;
  markCurrentDeck();
}

export function forgetFlips() {
  for (const tile of tiles.values()) tile.isTurned = false;
}

/**
 * Give a card the focus. The gallery scrolls only if none of the card can be seen.
 * @param {string} key
 */
export function focusTile(key) {
  const button = tiles.get(key)?.button;
  if (!button || byId("view-cards").hidden) return;
  const { top, bottom } = button.getBoundingClientRect();
  const bars = Math.max(0, byId("toolbar").getBoundingClientRect().bottom);
  button.focus({ preventScroll: bottom > bars && top < innerHeight });
}

export function markCurrentDeck() {
  const current = [...sections.values()].find(
    ({ element }) => element.getBoundingClientRect().bottom > innerHeight / 3,
  );
  for (const section of sections.values()) section.link.ariaCurrent = String(section === current);
}

/**
 * The arrow keys go to the card beside, above or below the one that has the focus.
 * @param {KeyboardEvent} event
 */
function moveFocus(event) {
  const arrow = ARROWS[event.key];
  if (!arrow || !isPlainKey(event) || !(event.target instanceof HTMLElement)) return;
  event.preventDefault();
  const [across, down] = arrow;
  const buttons = all(".tile:not([hidden]) .open");
  if (across) return buttons[buttons.indexOf(event.target) + across]?.focus();

  const from = event.target.getBoundingClientRect();
  let target = null;
  let least = Infinity;
  for (const button of buttons) {
    const { top, left } = button.getBoundingClientRect();
    const distance = 1000 * Math.abs(top - from.top) + Math.abs(left - from.left);
    if ((top - from.top) * down > 1 && distance < least) [target, least] = [button, distance];
  }
  target?.focus();
}

byId("gallery").addEventListener("keydown", moveFocus);
addEventListener("scroll", markCurrentDeck, { passive: true });
