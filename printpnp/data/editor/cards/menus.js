// The menus of the deck, of rows and of a column.

import { plural } from "../../shared/elements.js";
import { pickFiles } from "../edits.js";
import { menu } from "../messages.js";
import { goToFile } from "../views.js";
import { setUpDeck } from "./deck-settings.js";
import {
  addDeck,
  addLanguage,
  askText,
  deleteColumn,
  removeDeck,
  renameColumn,
  renameDeck,
} from "./dialogs.js";
import { dropPictures, PICTURES } from "./pictures.js";
import { replaceInColumn } from "./replacing.js";

/** @import {Sheet} from "./sheet.js" */
/** @typedef {Element | {x: number, y: number}} Anchor */

export class Menus {
  /**
   * @param {import("./typing.js").Typing} typing
   * @param {(changes: Partial<Sheet>) => void} rearrange
   */
  constructor(typing, rearrange) {
    this.typing = typing;
    this.grid = typing.grid;
    this.sheet = typing.sheet;
    this.rearrange = rearrange;
  }

  /**
   * An item of a menu. Once it is done, typing goes on in the table.
   * @param {string} label
   * @param {string} icon
   * @param {() => unknown} act
   */
  #item(label, icon, act, isDisabled = false) {
    const run = async () => {
      this.typing.focus(); // a dialog gives the focus back to where it was
      await act();
    };
    return { label, icon, run, isDisabled };
  }

  get #isLocked() {
    return this.sheet.table.parts.every((part) => part.lock);
  }

  /** @param {Anchor} at */
  deck(at) {
    const { deck } = this.sheet.table;
    menu(at, [
      this.#item("Size, shape and back…", "settings", () => setUpDeck(deck)),
      this.#item("Add a language…", "text", () => addLanguage(this.sheet), this.#isLocked),
      this.#item("Rename…", "edit", () => renameDeck(deck)),
      this.#item("Remove…", "remove", () => removeDeck(deck)),
      null,
      this.#item("Add a deck…", "add", () => addDeck(deck)),
    ]);
  }

  /** @param {Anchor} at */
  row(at) {
    const { grid, sheet, typing } = this;
    const rows = grid.selectedRows;
    const { top, bottom } = grid.range;
    const row = sheet.shown[grid.cursor.y];
    const { file, line, lock } = sheet.partOf(row);
    const these = rows.length > 1 ? plural(rows.length, "card") : "card";
    const isFixed = !rows.length || this.#isLocked;
    const asText = () => goToFile(file ?? "", sheet.table.rows[row]?.line ?? line);
    menu(at, [
      this.#item("Add a card above", "add", () => typing.addRow(top), isFixed),
      this.#item("Add a card below", "add", () => typing.addRow(bottom + 1), isFixed),
      this.#item(`Duplicate ${these}`, "copy", () => sheet.duplicate(rows), isFixed),
      this.#item("Move up", "up", () => typing.moveRows(top - 1), isFixed),
      this.#item("Move down", "down", () => typing.moveRows(top + 1), isFixed),
      this.#item(`Delete ${these}`, "remove", () => sheet.remove(rows), isFixed),
      null,
      this.#item("Put a picture in this cell…", "picture", () => this.choosePicture(), isFixed),
      this.#item("Edit as text", "file", asText, !file || lock?.kind === "workbook"),
    ]);
  }

  /** @param {Anchor} at */
  column(at) {
    const { sheet } = this;
    const column = sheet.columns[this.grid.cursor.x];
    const { name } = column;
    const sort = (/** @type {number} */ way) => this.rearrange({ sorting: { column: name, way } });
    const isFixed = !column.isWritten || this.#isLocked;
    const { showsTranslations } = sheet;
    menu(at, [
      this.#item("Sort A to Z", "up", () => sort(1)),
      this.#item("Sort Z to A", "down", () => sort(-1)),
      this.#item("Find and replace…", "edit", () => replaceInColumn(sheet, name), isFixed),
      null,
      this.#item("Add a column…", "add", () => this.addColumn(), this.#isLocked),
      this.#item(`Rename “${name}”…`, "edit", () => renameColumn(sheet, column), isFixed),
      this.#item(`Delete “${name}”…`, "remove", () => deleteColumn(sheet, column), isFixed),
      null,
      this.#item("Add a language…", "text", () => addLanguage(sheet), this.#isLocked),
      this.#item(
        showsTranslations ? "Hide translations" : "Show translations",
        "eye",
        () => this.rearrange({ showsTranslations: !showsTranslations }),
        !sheet.table.columns.some(({ original }) => original),
      ),
      null,
      { ...this.#item("Wider", "right", () => this.grid.widen(1)), keys: "Alt+Shift+→" },
      { ...this.#item("Narrower", "left", () => this.grid.widen(-1)), keys: "Alt+Shift+←" },
    ]);
  }

  async addColumn() {
    const { sheet, typing } = this;
    const help = "To print it on the card, add it in Look or in Layout.";
    const words = { title: "Add a column", label: "Name", yes: "Add", help };
    const added = await askText(words, (name) => sheet.save("add-column", { name }));
    if (!added) return;
    await sheet.load(sheet.table.deck);
    typing.select({ y: 0, x: sheet.columns.findIndex(({ name }) => name === added) });
    typing.focus();
  }

  async choosePicture() {
    dropPictures(this.grid, await pickFiles({ accept: PICTURES, multiple: true }), true);
  }
}
