// Beside the table: the cursor's card, and under it all about the cursor's cell.

import { fill, h } from "../../shared/elements.js";
import { CardPicture } from "../card-picture.js";
import { sideChooser } from "../choosers.js";
import { button, icon, setChoices } from "../controls.js";
import { sentence } from "../messages.js";
import { chosenDeck, go, place, state } from "../state.js";
import { askText } from "./dialogs.js";
import { pictureWords } from "./thumbnails.js";

/** @import {Sheet} from "./sheet.js" */
/** @import {Column, Mark} from "./types.js" */

/** @type {Record<string, string>} */
const FORMS = {
  list: "A list: put commas between its items.",
  lines: "A list: one item a line.",
  nested: "Keep its brackets in pairs.",
};

/** @param {string} text */
const hint = (text) => h("p", { class: "hint" }, text);

/** @param {Mark} mark */
function markRow({ severity, message, hint: advice }) {
  const [first] = message.split("\n"); // a rule goes on to list every card at fault
  const words = [sentence(first), advice && h("span", { class: "hint" }, sentence(advice))];
  return h("div", { class: `mark ${severity}` }, icon(severity), h("p", {}, words));
}

export class CardPane {
  #picture = new CardPicture();
  #caption = h("p", { class: "hint caption" });
  #cell = h("div", { class: "cell-help", id: "cell-help", "aria-live": "polite" });
  /** @type {HTMLSelectElement} */
  #repeat = h("select", {
    "aria-label": "Which of this row’s cards",
    onchange: () => go({ card: this.#repeat.value }),
  });
  element = h(
    "aside",
    { class: "stage", "aria-label": "The card" },
    h("div", { class: "toolbar" }, sideChooser(), h("span", { class: "grow" }), this.#repeat),
    this.#picture.element,
    this.#caption,
    this.#cell,
  );

  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.sheet = sheet;
  }

  /**
   * Show a row's card, in the language of a column.
   * @param {number | undefined} index
   * @param {Column | undefined} column
   */
  show(index, column) {
    const row = this.sheet.table.rows[index ?? -1];
    const cards = row?.cards ?? [];
    const language = state.news.game?.languages.find(
      (tag) => tag.toLowerCase() === column?.language,
    );
    this.#picture.show({ ...place(), lang: language ?? place().lang });
    this.#picture.element.classList.toggle("other", !cards.length || state.news.refusal.length > 0);
    this.#caption.textContent = row && !row.isKept ? "This row is not in the deck." : "";

    const deck = chosenDeck();
    const label = (/** @type {number} */ card, /** @type {number} */ side) =>
      deck?.kind === "dice" ? `Side ${side + 1}` : deck?.cards[card]?.name;
    this.#repeat.hidden = cards.length < 2;
    setChoices(
      this.#repeat,
      cards.map((card, side) => [String(card), label(card, side) ?? ""]),
      String(place().card),
    );

    if (column && index !== undefined) fill(this.#cell, this.#about(index, column));
    else fill(this.#cell, hint("Type to add a card, or paste rows from a spreadsheet."));
  }

  /**
   * What is wrong with a card, and a cell's whole text with where it comes from.
   * @param {number} row
   * @param {Column} column
   */
  #about(row, column) {
    const { sheet } = this;
    const text = sheet.text(row, column.name);
    const usual = sheet.partOf(row).defaults[column.name];
    const isShared =
      sheet.table.rows[row].shared.includes(column.name) || (!text && usual !== undefined);
    const changeAll = () => {
      const title = `Change the shared ${column.name}`;
      const [known, seen] = [sheet.known([row]), sheet.seen];
      askText({ title, label: "Value", yes: "Change", value: text || usual }, (typed) =>
        sheet.save("set-shared", { row, known, column: column.name, text: typed }, { seen, typed }),
      );
    };
    const help = sheet.isLocked(row, column.name) ? "" : this.#help(column);
    return [
      (sheet.marks.get(row) ?? []).map(markRow),
      h("h3", {}, column.name),
      h("p", { class: "words", dir: "auto" }, pictureWords(sheet, row, column.name) || usual),
      help && hint(help),
      isShared && hint("Several cards share this value. Typing changes only this card."),
      isShared && button("Change it for all", changeAll),
    ];
  }

  /** What to type into a column. @param {Column} column */
  #help(column) {
    const { sheet } = this;
    if (column.isCount) return "How many copies to print. 0 leaves the card out.";
    if (column.original) return "Left blank, the original prints.";
    if (FORMS[column.form]) return FORMS[column.form];
    if (column.isPicture) return "Drop a picture on the cell, or press Picture.";
    const texts = sheet.shown.slice(0, 50).map((row) => sheet.text(row, column.name));
    if (column.isName || !texts.some((text) => /\S+ \S+ \S/.test(text))) return "";
    const icons = sheet.table.icons.slice(0, 80).map((name) => `:${name}:`);
    const named = icons.length ? ` Icons: ${icons.join(" ")}` : "";
    return `Type **bold** or *italic*. Alt+Enter starts a line.${named}`;
  }
}
