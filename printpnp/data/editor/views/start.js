// The Start screen: a name, a size and a look, or else the cards that the user already has.

import { fill, h } from "../../shared/elements.js";
import { choiceOf, drawSample, lookTile, tile } from "../cards/tiles.js";
import { button, field } from "../controls.js";
import { edit } from "../edits.js";
import { sentence } from "../messages.js";
import { ask } from "../server.js";
import { go, state } from "../state.js";
import { OwnCards } from "./start-own-cards.js";

/** @typedef {{name: string, label: string, text: string, takesArt: boolean}} Look */

/** @type {Record<string, string>} */
const SIZE_LABELS = { "mini-us": "Mini US", "mini-euro": "Mini Euro" };

/** @param {[string, number[]]} size Its name, and its sides in millimetres. */
function sizeTile([name, [width, height]]) {
  const shape = h("span", { style: { width: `${width / 3.4}px`, height: `${height / 3.4}px` } });
  return tile(
    "size",
    name,
    h("span", { class: "outline" }, shape),
    h("strong", {}, SIZE_LABELS[name] ?? sentence(name)),
    h("span", { class: "hint" }, `${width} × ${height}`),
  );
}

/** The form in which a game is described before it is started. */
export class NewGame {
  #ownSize = h("input", { "aria-label": "Own size", placeholder: "60x90mm" });
  #sizeFault = h("p", { class: "fault", role: "status" });
  /** @type {Map<string, HTMLElement>} By look. */
  #tiles = new Map();
  #drawn = "";
  isSizeChosen = false;

  /** @param {{name: string, sizes: Record<string, number[]>, looks: Look[]}} choices */
  constructor({ name, sizes, looks }) {
    this.looks = looks;
    this.nameInput = h("input", { value: name, autocomplete: "off" });
    const own = tile("size", "own", h("strong", {}, "Other"), this.#ownSize);
    this.#ownSize.addEventListener("input", () => own.querySelector("input")?.click());
    const sizeChoice = choiceOf("size", "Size, in millimetres", [
      ...Object.entries(sizes).map(sizeTile),
      own,
    ]);
    sizeChoice.append(this.#sizeFault);
    sizeChoice.addEventListener("change", () => {
      this.isSizeChosen = true;
      this.draw();
    });

    const start = h("button", { class: "button primary", type: "submit" }, "Start the game");
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (document.activeElement !== this.#ownSize) this.start();
    };
    const note = h("p", { class: "hint grow" }, "You can restyle and resize the cards later.");
    this.element = h(
      "form",
      { class: "box new-game", onsubmit },
      h(
        "div",
        { class: "stack scroll" },
        h("header", {}, h("h2", {}, "Start a new game"), field("Name", this.nameInput)),
        sizeChoice,
        choiceOf(
          "look",
          "Look",
          looks.map((look) => this.#lookTile(look)),
        ),
      ),
      h("footer", { class: "row" }, note, start),
    );
  }

  /** @param {Look} look */
  #lookTile(look) {
    const choice = lookTile(look);
    choice.append(h("span", { class: "badge warning" }, "Tight at this size"));
    this.#tiles.set(look.name, choice);
    choice.addEventListener("dblclick", () => this.start());
    return choice;
  }

  /** @param {string} group */
  #chosen(group) {
    return String(new FormData(this.element).get(group));
  }

  get look() {
    return this.looks.find(({ name }) => name === this.#chosen("look")) ?? this.looks[0];
  }

  get size() {
    const size = this.#chosen("size");
    return size === "own" ? this.#ownSize.value.trim() || this.#ownSize.placeholder : size;
  }

  get name() {
    return this.nameInput.value;
  }

  /** Picture each look at the chosen size. */
  async draw() {
    const size = (this.#drawn = this.size);
    this.#sizeFault.textContent = "";
    for (const [look, choice] of this.#tiles) {
      try {
        const fits = await drawSample(choice, look, size, () => size === this.#drawn);
        if (size !== this.#drawn) return;
        choice.classList.toggle("tight", !fits);
      } catch (problem) {
        const { message, hint } = /** @type {any} */ (problem);
        if (hint && size === this.#drawn) this.#sizeFault.textContent = `${message}: ${hint}`;
        return;
      }
    }
  }

  /** @param {{look?: string, pictures?: string}} [more] */
  async start(more) {
    if (state.saving) return;
    go({ view: "cards" }, { isStep: false });
    await edit("start/from-look", {
      name: this.name,
      size: this.size,
      look: this.look.name,
      ...more,
    });
  }
}

/**
 * @param {HTMLElement} host
 * @returns {Promise<import("../types.js").View>}
 */
export async function mount(host) {
  const game = new NewGame(await ask("start/choices"));
  const own = new OwnCards(game);
  const copy = button("Copy", () => navigator.clipboard.writeText(state.news.folder), {
    icon: "copy",
    isIconOnly: true,
    kind: "quiet",
  });
  const folder = h(
    "div",
    { class: "box where" },
    h("h3", {}, "Your game stays yours"),
    h("p", { class: "hint" }, "It is saved as you work, as plain files in this folder:"),
    h("div", { class: "row" }, h("code", { class: "grow" }, state.news.folder), copy),
  );
  fill(
    host,
    h(
      "div",
      { class: "start" },
      game.element,
      h("div", { class: "stack scroll" }, own.element, folder),
    ),
  );
  game.draw();
  return { update: () => own.update(), drop: (files) => own.take(files) };
}
