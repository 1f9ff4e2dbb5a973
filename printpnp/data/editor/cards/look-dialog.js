// Choosing a deck's look, and which of its columns fills each place of that look.

import { fill, h, plural } from "../../shared/elements.js";
import { cutFace, loadFace } from "../card-picture.js";
import { button, field, icon, setChoices } from "../controls.js";
import { edit } from "../edits.js";
import { dialog, report, sentence, toast } from "../messages.js";
import { ask } from "../server.js";
import { go, place, state } from "../state.js";
import { loadStyles } from "../views.js";
import { choiceOf, drawOnTile, drawSample, lookTile } from "./tiles.js";

/** @typedef {{name: string, label: string, text: string, isOwn: boolean, isPresent: boolean}} Choice */
/** @typedef {{columns: Record<string, string>, extras: string[]}} Matching */
/** @typedef {{choices: Choice[], columns: {name: string, example: string}[], isInPlace: boolean}} Offer */

const PICTURE_WIDTH = 280;

/** @param {string} name */
const deckNamed = (name) => state.news.game?.decks.find((deck) => deck.name === name);

/** Dice and boxes have faces of their own. @param {string} deck */
export const takesLooks = (deck) => ["card", "standee"].includes(deckNamed(deck)?.kind ?? "");

class LookForm {
  /** @type {Matching | null} Of the chosen look, once the server has guessed it. */
  #matching = null;
  /** @type {Matching} What the user has chosen by hand, which the next look keeps. */
  #known = { columns: {}, extras: [] };
  #turn = 0;
  /** @type {Promise<unknown>} */
  #trying = Promise.resolve();
  #drawnLook = "";
  /** @type {Map<string, HTMLSelectElement>} */
  #selects = new Map();

  #places = h("div", { class: "places" });
  #unprinted = h("fieldset", { class: "unprinted" });
  #picture = h("div", { class: "card-picture" });
  #name = h("span", { class: "grow", role: "status" });
  #fault = h("div", { class: "verdict", role: "status" });

  /**
   * @param {string} deck
   * @param {Offer} offer
   * @param {{look?: string, takesShape?: boolean}} wishes
   */
  constructor(deck, offer, { look, takesShape = false }) {
    this.deck = deck;
    this.offer = offer;
    this.takesShape = takesShape;
    this.card = place().deck === deck ? place().card : 0;
    const first = offer.choices.findIndex((each) => (look ? each.name === look : each.isPresent));
    this.choice = offer.choices[Math.max(0, first)];
    this.tiles = offer.choices.map(lookTile);
    const looks = choiceOf("look", "Look", this.tiles, Math.max(0, first));
    looks.addEventListener("change", ({ target }) => {
      const { value } = /** @type {HTMLInputElement} */ (target);
      this.choice = offer.choices.find(({ name }) => name === value) ?? this.choice;
      this.#matching = null;
      this.try();
    });

    const turn = (/** @type {string} */ label, /** @type {number} */ by) =>
      button(label, () => this.#turnTo(this.card + by), {
        icon: by < 0 ? "left" : "right",
        isIconOnly: true,
      });
    const pager = [turn("Previous card", -1), this.#name, turn("Next card", 1)];
    this.element = h(
      "div",
      { class: "look-form" },
      h("div", { class: "scroll" }, looks),
      h("div", { class: "scroll stack" }, this.#places, this.#unprinted),
      h("div", { class: "trial" }, this.#picture, h("div", { class: "row" }, pager), this.#fault),
    );
  }

  get #cards() {
    return deckNamed(this.deck)?.cards ?? [];
  }

  /** The look and its columns, as the routes take them. */
  get #asked() {
    const { deck, takesShape } = this;
    const isKnown = Object.keys(this.#known.columns).length > 0 || this.#known.extras.length > 0;
    const columns = this.#matching
      ? { matching: this.#matching }
      : isKnown && { known: this.#known };
    return { deck, look: this.choice.name, takesShape, ...columns };
  }

  /** @param {number} card */
  #turnTo(card) {
    this.card = (card + this.#cards.length) % this.#cards.length;
    this.try();
  }

  async drawTiles() {
    const size = `${deckNamed(this.deck)?.size.join("x")}mm`;
    for (const [index, { name, isOwn }] of this.offer.choices.entries()) {
      if (!this.element.isConnected) return;
      const own = () => ask("cards/try-look", { deck: this.deck, look: name, card: this.card });
      const tile = this.tiles[index];
      const drawing = isOwn
        ? own().then(({ face }) => drawOnTile(tile, face))
        : drawSample(tile, name, size);
      await drawing.catch(() => {}); // its name stays, and choosing it says what is wrong
    }
  }

  /** Draw the user's card as it now would be. */
  try() {
    const turn = ++this.#turn;
    this.element.ariaBusy = "true";
    this.#trying = this.#try(() => turn === this.#turn)
      .catch((problem) => turn === this.#turn && report(problem))
      .finally(() => turn === this.#turn && (this.element.ariaBusy = null));
    return this.#trying;
  }

  /** @param {() => boolean} isLatest */
  async #try(isLatest) {
    const trial = await ask("cards/try-look", { ...this.#asked, card: this.card });
    if (!isLatest()) return;
    this.#matching = { columns: trial.columns, extras: trial.extras };
    this.#drawPlaces(trial.places);
    this.#drawUnprinted(trial.unprinted);
    const image = await loadFace(trial.face, PICTURE_WIDTH);
    if (!isLatest()) return;
    const { name } = this.#cards[this.card];
    image.alt = `${name}, in the look ${this.choice.label}`;
    fill(this.#picture, cutFace(trial.face, image));
    this.#name.textContent = `Card ${this.card + 1} of ${this.#cards.length}`;

    /** @type {{severity: string, message: string} | undefined} */
    const own = trial.face.faults.find((/** @type {any} */ { severity }) => severity === "error");
    const fault = own ? { ...own, card: this.card } : await ask("cards/look-fault", this.#asked);
    if (isLatest()) this.#drawFault(fault);
  }

  /** @param {{name: string, label: string}[]} places */
  #drawPlaces(places) {
    if (this.#drawnLook !== this.choice.name) {
      this.#drawnLook = this.choice.name;
      this.#selects = new Map(places.map(({ name }) => [name, this.#select(name)]));
      const fields = places.map(({ name, label }) =>
        field(label, this.#selects.get(name) ?? h("i")),
      );
      const lead = places.length
        ? "Which column goes where? Your list stays as it is."
        : "This layout names its columns itself. Change it in Layout.";
      const isReplaced = this.offer.isInPlace && !this.choice.isPresent;
      const loss = "It replaces this deck’s own layout. Undo brings that back.";
      fill(
        this.#places,
        h("p", { class: "lead" }, lead),
        isReplaced && h("p", { class: "hint" }, loss),
        fields,
      );
    }
    /** @type {[string, string][]} */
    const columns = this.offer.columns.map(({ name, example }) => [
      name,
      example ? `${name} · ${example}` : name,
    ]);
    for (const [name, select] of this.#selects) {
      const chosen = this.#matching?.columns[name] ?? "";
      setChoices(select, [["", "Nothing"], ...columns], chosen);
      select.classList.toggle("unset", !chosen);
    }
  }

  /** @param {string} name Of a place. */
  #select(name) {
    const onchange = () => {
      if (!this.#matching) return;
      this.#known.columns[name] = this.#matching.columns[name] = select.value;
      this.#setExtras(this.#matching.extras.filter((column) => column !== select.value));
    };
    const select = h("select", { onchange });
    return select;
  }

  /** @param {string[]} extras */
  #setExtras(extras) {
    if (this.#matching) this.#known.extras = this.#matching.extras = extras;
    this.try();
  }

  /** The columns that no place takes. Each can be added under the text. @param {string[]} left */
  #drawUnprinted(left) {
    const extras = this.#matching?.extras ?? [];
    const names = this.offer.columns.map(({ name }) => name);
    const spare = names.filter((name) => left.includes(name) || extras.includes(name));
    const hasText = this.#selects.has("text");
    const onchange = () => {
      const ticked = [...this.#unprinted.querySelectorAll("input")].filter((tick) => tick.checked);
      this.#setExtras(ticked.map((tick) => tick.value));
    };
    const ticks = spare.map((value) => {
      const tick = h("input", {
        type: "checkbox",
        value,
        checked: extras.includes(value),
        onchange,
      });
      return h("label", { class: "row" }, hasText && tick, value);
    });
    const focused = ticks.find((_, index) => {
      const { activeElement } = document;
      return (
        this.#unprinted.contains(activeElement) &&
        activeElement?.getAttribute("value") === spare[index]
      );
    });
    const legend = left.length
      ? `${plural(left.length, "column")} will not print`
      : "Under the text";
    const advice = hasText && left.length > 0 && "Tick one to add it under the text.";
    fill(
      this.#unprinted,
      h("legend", {}, legend),
      advice && h("p", { class: "hint" }, advice),
      ticks,
    );
    this.#unprinted.hidden = !spare.length;
    focused?.querySelector("input")?.focus();
  }

  /** @param {{card: number, message: string} | null} fault */
  #drawFault(fault) {
    if (!fault) return void fill(this.#fault);
    const isHere = fault.card === this.card;
    const card = isHere ? "This card" : `Card ${fault.card + 1}`;
    const isTooLong = / needs .* but its box /.test(fault.message);
    const words = isTooLong
      ? `${card} has more words than this look holds.`
      : `${card}: ${sentence(fault.message)}`;
    const show = !isHere && button("Show", () => this.#turnTo(fault.card), { kind: "quiet" });
    fill(
      this.#fault,
      h("div", { class: "row error" }, icon("error"), h("p", { class: "grow" }, words), show),
    );
  }

  async save() {
    return (await edit("cards/set-look", this.#asked)).isSaved;
  }
}

/**
 * Gives whether a look was chosen.
 * @param {string} deck
 * @param {{look?: string, takesShape?: boolean, no?: string}} [wishes] The look to begin with, and
 *   whether round tokens make the deck round.
 */
export async function chooseLook(deck, wishes = {}) {
  const [offer] = await Promise.all([
    ask("cards/looks", { deck }).catch(report),
    loadStyles("cards/look-dialog.css"),
  ]);
  if (!offer) return false;
  const form = new LookForm(deck, offer, wishes);
  const answer = dialog({
    title: `The look of “${deck}”`,
    body: form.element,
    yes: "Use this look",
    no: wishes.no,
    isWide: true,
    accept: () => form.save(),
  });
  /** @type {HTMLElement | null} */ (form.element.querySelector(":checked"))?.focus();
  form.try().then(() => form.drawTiles());
  return answer;
}

/**
 * The same for a deck that was just made of a list, whose headings may not be those that its
 * look reads. It prints even if no look is chosen.
 * @param {string} deck
 */
export async function chooseFirstLook(deck) {
  if (!takesLooks(deck)) return;
  go({ choosing: deck }); // so that a reload asks again
  const isChosen = await chooseLook(deck);
  go({ choosing: null });
  if (isChosen) return;
  const { result: sides } = await edit("cards/make-printable", { deck });
  if (!sides?.length) return;
  /** @type {Record<string, string>} */
  const words = { front: "the plain layout", back: "no back" };
  const has = sides.map((/** @type {string} */ side) => words[side]).join(" and ");
  toast(`“${deck}” has ${has}, as the look did not suit its list.`, {
    action: { label: "Choose a look", run: () => chooseLook(deck) },
  });
}
