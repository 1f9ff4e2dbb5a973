// The table on the screen. Only the rows in sight are made, and all have the same height.

import { arrange, fill, h, setStyle } from "../../shared/elements.js";
import { languageName } from "../choosers.js";
import { icon } from "../controls.js";
import { recalled, retain } from "../storage.js";
import { isPictureName } from "./pictures.js";
import { pictureVersion, pictureWords, thumbnail } from "./thumbnails.js";

/** @import {Sheet} from "./sheet.js" */
/** @import {Column} from "./types.js" */
/** @typedef {{y: number, x: number}} Spot Among the rows and columns that are shown. */

const HEAD = 34; // px
const GUTTER = 44;
const NARROWEST = 48;
const WIDTH_STEP = 40;
const NAME = 120; // of a card's name beside its number, once its column is out of sight
const THUMBNAIL = 5; // as wide as so many letters
const SPARE_ROWS = 6;
const SEVERITIES = ["error", "warning", "note"];

/** @param {{severity: string}[]} marks */
export const worst = (marks) =>
  SEVERITIES.find((each) => marks.some((mark) => mark.severity === each));

export class Grid {
  /** @type {Spot} The cell that is typed in. The row past the last is for a new card. */
  cursor = { y: 0, x: 0 };
  /** @type {Spot} The selection's other corner. */
  corner = { y: 0, x: 0 };
  rowHeight = 30;
  /** @type {Record<string, number>} Those that the user has set, by deck and column. */
  #chosenWidths = recalled("widths", {});
  /** @type {Map<string, number>} */
  #widths = new Map(Object.entries(this.#chosenWidths));
  /** @type {Map<number, {key: string, element: HTMLElement}>} */
  #rows = new Map();
  #headKey = "";

  head = h("div", { class: "grid-head", role: "row", "aria-rowindex": 1 });
  body = h("div", { role: "rowgroup" });
  /** It has the focus and lies unseen on the cursor, so that any way of typing starts an edit. */
  input = h("textarea", { class: "cell-input", rows: 1, "aria-describedby": "cell-help" });
  #range = h("div", { class: "range" });
  #ring = h("div", { class: "ring" });
  #table = h(
    "div",
    { role: "grid", "aria-label": "Cards", "aria-multiselectable": true },
    this.head,
    this.body,
  );
  #canvas = h("div", { class: "grid-canvas" }, this.#table, this.#range, this.#ring, this.input);
  element = h(
    "div",
    { class: "grid", tabindex: -1, onscroll: () => this.#drawRows() },
    this.#canvas,
  );

  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.sheet = sheet;
    new ResizeObserver(() => this.#drawRows()).observe(this.element);
  }

  /** The selection, with its last row and column. */
  get range() {
    const [top, bottom] = [this.cursor.y, this.corner.y].sort((a, b) => a - b);
    const [left, right] = [this.cursor.x, this.corner.x].sort((a, b) => a - b);
    return { top, bottom, left, right };
  }

  get selectedRows() {
    return this.sheet.shown.slice(this.range.top, this.range.bottom + 1);
  }

  get #nameColumn() {
    return this.sheet.columns.findIndex((column) => column.isName);
  }

  get #lastRow() {
    return Math.max(0, this.sheet.shown.length - Number(this.sheet.isLocked(undefined, "")));
  }

  /** @param {Spot} spot */
  within({ y, x }) {
    const last = this.sheet.columns.length - 1;
    return { y: Math.max(0, Math.min(y, this.#lastRow)), x: Math.max(0, Math.min(x, last)) };
  }

  /** @param {Column} column */
  #widthKey(column) {
    return `${this.sheet.table.deck}\n${column.name}`;
  }

  /** @param {Column} column */
  width(column) {
    let width = this.#widths.get(this.#widthKey(column));
    if (!width) {
      const lengths = this.sheet.shown.slice(0, 200).map((row) => {
        const name = column.original ?? column.name;
        const isPicture = isPictureName(this.sheet.text(row, name));
        return pictureWords(this.sheet, row, name).length + (isPicture ? THUMBNAIL : 0);
      });
      const longest = Math.max(0, ...lengths);
      const heading = 46 + 8.5 * this.#heading(column).join(" ").length;
      width = Math.round(
        Math.max(
          heading,
          Math.min(270, longest || column.isCount ? 40 + 7.5 * longest : 150),
          column.isName ? 130 : 0,
        ),
      );
      this.#widths.set(this.#widthKey(column), width);
    }
    return width;
  }

  /** @param {Column} column @param {number} width */
  setWidth(column, width) {
    const key = this.#widthKey(column);
    this.#widths.set(key, (this.#chosenWidths[key] = Math.max(NARROWEST, width)));
    retain("widths", this.#chosenWidths);
    this.draw();
  }

  /** Make the cursor's column a step wider, or with -1 narrower. @param {number} way */
  widen(way) {
    const column = this.sheet.columns[this.cursor.x];
    this.setWidth(column, this.width(column) + way * WIDTH_STEP);
    this.scrollTo(this.cursor);
  }

  /** @param {Column} column */
  #heading({ name, original, language }) {
    return original && language ? [original, languageName(language)] : [name];
  }

  /** @param {number} x */
  #left(x) {
    return this.sheet.columns.slice(0, x).reduce((sum, column) => sum + this.width(column), GUTTER);
  }

  /** The cell at a point of the window. @param {{clientX: number, clientY: number}} point */
  spotAt({ clientX, clientY }) {
    const box = this.#canvas.getBoundingClientRect();
    const x = this.sheet.columns.findLastIndex(
      (_, index) => this.#left(index) <= clientX - box.left,
    );
    return this.within({ y: Math.floor((clientY - box.top - HEAD) / this.rowHeight), x });
  }

  /** @param {Spot} spot */
  scrollTo({ y, x }) {
    const view = this.element;
    const top = y * this.rowHeight;
    view.scrollTop = Math.min(
      top,
      Math.max(view.scrollTop, top + HEAD + this.rowHeight - view.clientHeight),
    );
    view.scrollLeft = Math.min(
      this.#left(x) - GUTTER - (x > this.#nameColumn ? NAME : 0),
      Math.max(view.scrollLeft, this.#left(x + 1) - view.clientWidth),
    );
  }

  draw() {
    const { sheet } = this;
    this.cursor = this.within(this.cursor);
    this.corner = this.within(this.corner);
    const widths = sheet.columns.map((column) => `${this.width(column)}px`);
    setStyle(this.#canvas, {
      "--columns": `${GUTTER}px ${widths.join(" ")} 40px`,
      "--row": `${this.rowHeight}px`,
      "--lines": Math.floor((this.rowHeight - 8) / 18),
      width: `${this.#left(widths.length) + 40}px`,
      height: `${HEAD + (this.#lastRow + 3) * this.rowHeight}px`,
    });
    this.#table.ariaRowCount = String(this.#lastRow + 2);
    this.#drawHead();
    this.#drawRows();

    const { top, bottom, left, right } = this.range;
    const { y, x } = this.cursor;
    setStyle(this.#range, this.#box(top, bottom, left, right));
    this.#range.hidden = top === bottom && left === right;
    for (const element of [this.#ring, this.input]) setStyle(element, this.#box(y, y, x, x));
    const row = sheet.shown[y] === undefined ? "new card" : `row ${y + 1}`;
    this.input.ariaLabel = `${sheet.columns[x]?.name}, ${row}`;
  }

  /** @param {number} top @param {number} bottom @param {number} left @param {number} right */
  #box(top, bottom, left, right) {
    return {
      top: `${HEAD + top * this.rowHeight - 1}px`,
      left: `${this.#left(left) - 1}px`,
      "--width": `${this.#left(right + 1) - this.#left(left) + 1}px`,
      "--height": `${(bottom - top + 1) * this.rowHeight + 1}px`,
    };
  }

  #drawHead() {
    const { columns, sorting } = this.sheet;
    const key = JSON.stringify([columns, sorting]);
    if (key === this.#headKey) return;
    this.#headKey = key;
    const heads = columns.map((column, x) => {
      const way = sorting?.column === column.name ? sorting.way : 0;
      const [name, language] = this.#heading(column);
      const opener = {
        class: "opener",
        type: "button",
        tabindex: -1,
        "aria-label": `Menu of the column ${column.name}`,
      };
      return h(
        "div",
        {
          role: "columnheader",
          "data-x": x,
          "aria-sort": way ? (way > 0 ? "ascending" : "descending") : null,
        },
        h(
          "span",
          { class: "name" },
          name,
          language && h("small", {}, ` ${language}`),
          way ? (way > 0 ? " ↑" : " ↓") : "",
        ),
        h("button", opener, icon("down")),
        h("span", { class: "resizer" }),
      );
    });
    const adder = {
      class: "adder",
      type: "button",
      tabindex: -1,
      "aria-label": "Add a column",
      title: "Add a column",
    };
    fill(
      this.head,
      h(
        "div",
        { class: "number", role: "columnheader", "aria-label": "Row" },
        h("span", { class: "card-name" }, columns[this.#nameColumn]?.name),
      ),
      heads,
      h("button", adder, icon("add")),
    );
  }

  /** A row is made anew only if it differs, so that a double click stays on one element. */
  #drawRows() {
    const { sheet } = this;
    const first = Math.max(0, Math.floor(this.element.scrollTop / this.rowHeight) - SPARE_ROWS);
    const count = Math.ceil(this.element.clientHeight / this.rowHeight) + 2 * SPARE_ROWS;
    const { top, bottom, left, right } = this.range;
    const rows = new Map();
    for (let y = first; y <= Math.min(this.#lastRow, first + count) && sheet.columns.length; y++) {
      const row = sheet.shown[y];
      const key = JSON.stringify([
        this.#headKey,
        row,
        sheet.table.rows[row],
        sheet.marks.get(row),
        sheet.partOf(row),
        sheet.search,
        sheet.table.rows[row]?.cells.filter(isPictureName).map(pictureVersion),
      ]);
      const old = this.#rows.get(y);
      const element = old?.key === key ? old.element : this.#row(y);
      const isSelected = top <= y && y <= bottom;
      element.classList.toggle("selected", isSelected);
      element
        .querySelectorAll("[role=gridcell]")
        .forEach((cell, x) => (cell.ariaSelected = String(isSelected && left <= x && x <= right)));
      rows.set(y, { key, element });
    }
    this.#rows = rows;
    const hidden =
      this.#left(sheet.columns.length) - this.element.scrollLeft - this.element.clientWidth;
    this.element.classList.toggle("goes-on", hidden > 8);
    const namesEnd = this.#left(this.#nameColumn + 1) - GUTTER - NAME;
    this.element.classList.toggle("past-names", this.element.scrollLeft >= Math.max(1, namesEnd));
    arrange(
      this.body,
      [...rows.values()].map(({ element }) => element),
    );
  }

  /** @param {number} y */
  #row(y) {
    const { sheet } = this;
    const index = sheet.shown[y];
    const row = sheet.table.rows[index];
    const marks = sheet.marks.get(index) ?? [];
    const words = sheet.search.toLowerCase().split(/\s+/).filter(Boolean);
    const cells = sheet.columns.map((column) => {
      const text = row ? sheet.text(index, column.name) : "";
      const own = marks.filter((mark) => mark.column === column.name);
      const usual = sheet.partOf(index)?.defaults[column.name] ?? (column.isCount ? "1" : "");
      const original = column.original && sheet.text(index, column.original);
      const standIn = row
        ? usual || original
        : column.isName && !sheet.isLocked(undefined, "") && "Add a card…";
      const classes = [
        worst(own),
        !text && "stand-in",
        row?.shared.includes(column.name) && "shared",
        sheet.isLocked(index, column.name) && "locked",
        /^[-+−]?[\d.,]+%?$/.test(text || usual) && row && "figure",
        words.some((word) => text.toLowerCase().includes(word)) && "found",
      ];
      const shownText = text && pictureWords(sheet, index, column.name);
      const isColor = /^#([\da-f]{3}){1,2}$/i.test(text);
      return h(
        "div",
        {
          role: "gridcell",
          class: classes.filter(Boolean).join(" "),
          title: own.map((mark) => mark.message).join("\n") || null,
        },
        isColor && h("i", { class: "swatch", style: { background: text } }),
        isPictureName(text) && thumbnail(sheet.table.deck, column.folder + text),
        h("span", { dir: "auto" }, (shownText || standIn || "").slice(0, 600)),
      );
    });
    const classes = ["grid-row", row && !row.isKept && "left-out"].filter(Boolean).join(" ");
    const number = h(
      "div",
      { class: `number ${worst(marks) ?? ""}`, role: "rowheader" },
      row ? y + 1 : icon("add"),
      h("span", { class: "card-name" }, sheet.text(index, sheet.columns[this.#nameColumn]?.name)),
    );
    return h(
      "div",
      { class: classes, role: "row", "aria-rowindex": y + 2, style: { "--y": y } },
      number,
      cells,
    );
  }
}
