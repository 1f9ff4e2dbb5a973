// The table that is shown, and the changes to it. Each shows at once, and is then saved in its turn.

import { edit } from "../edits.js";
import { report, sentence, toast } from "../messages.js";
import { ask } from "../server.js";
import { state } from "../state.js";

/** @import {Column, Mark, Row, Table} from "./types.js" */

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

export class Sheet {
  /** @type {Table} */
  table = {
    deck: "",
    decks: [],
    columns: [],
    rows: [],
    parts: [],
    marks: [],
    repeats: [],
    icons: [],
  };
  /** @type {number[]} The rows that are shown, in order. A row that is edited stays among them. */
  shown = [];
  /** @type {Column[]} The columns that are shown. */
  columns = [];
  /** @type {Map<number, Mark[]>} By row. */
  marks = new Map();
  /** @type {{column: string, way: number} | null} */
  sorting = null;
  search = "";
  showsLeftOut = false;
  showsTranslations = true;
  /** @type {any} Why the table cannot be read now. */
  problem = null;
  /** The files' versions when the table was read. */
  seen = state.news.files;

  /** @type {number | undefined} The row that is being typed in. */
  #heldRow;
  #isBehind = false;
  #turn = 0;
  #pending = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #failures = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** @param {string} deck */
  async load(deck) {
    if (this.#pending) return; // it would lack the edits that are on their way
    const turn = ++this.#turn;
    const seen = state.news.files;
    try {
      /** @type {Table} */
      const table = await ask("cards/table", { deck });
      if (turn !== this.#turn) return;
      const old = this.table;
      this.#isBehind = this.#movesHeldRow(table);
      if (this.#isBehind) return;
      if (old.deck !== table.deck)
        Object.assign(this, { sorting: null, search: "", showsLeftOut: false, columns: [] });
      Object.assign(this, {
        table,
        seen,
        problem: null,
        marks: grouped(table.marks, (mark) => mark.row),
      });
      const isAlike = old.deck === table.deck && old.rows.length === table.rows.length;
      const hasAll =
        Boolean(this.search) || this.shown.length >= table.rows.filter((row) => row.isKept).length;
      if (isAlike && hasAll) this.#chooseColumns();
      else this.arrange();
    } catch (problem) {
      if (turn === this.#turn && /** @type {any} */ (problem).kind !== "stopped")
        this.problem = problem;
    }
    this.onChange();
  }

  /**
   * Keep the rows where they are while one is typed in. Without a `row`, catch up with the files.
   * @param {number} [row]
   */
  hold(row) {
    this.#heldRow = row;
    if (row === undefined && this.#isBehind) this.load(this.table.deck);
  }

  /** Whether a newer table may have another card in the row that is typed in. @param {Table} table */
  #movesHeldRow(table) {
    const held = this.#heldRow;
    if (held === undefined || table.deck !== this.table.deck) return false;
    if (table.rows.length !== this.table.rows.length) return true;
    const texts = (/** @type {Table} */ { rows }) => rows.map(({ cells }) => cells.join("\n"));
    const [before, after] = [texts(this.table), texts(table)];
    const othersDiffer = before.some((text, row) => row !== held && text !== after[row]);
    return othersDiffer && before[held] !== after[held];
  }

  /** Choose the rows and columns to show, by the search and the sorting. */
  arrange() {
    const words = this.search.toLowerCase().split(/\s+/).filter(Boolean);
    this.shown = [...this.table.rows.keys()].filter((index) => {
      const { isKept, cells } = this.table.rows[index];
      const all = words.length ? cells.join("\n").toLowerCase() : "";
      return (isKept || this.showsLeftOut) && words.every((word) => all.includes(word));
    });
    if (this.sorting) {
      const { column, way } = this.sorting;
      this.shown.sort((one, other) => {
        const [a, b] = [this.text(one, column), this.text(other, column)];
        if (!a || !b) return Number(!a) - Number(!b);
        return way * (Number(a) - Number(b) || collator.compare(a, b));
      });
    }
    this.#chooseColumns();
  }

  /** Columns keep their places, though a list in YAML has no order for them. */
  #chooseColumns() {
    const before = this.columns.map(({ name }) => name);
    const columns = this.table.columns.filter(
      (column) => this.showsTranslations || !column.original,
    );
    const known = columns.filter(({ name }) => before.includes(name));
    known.sort((one, other) => before.indexOf(one.name) - before.indexOf(other.name));
    this.columns = known.length === columns.length ? known : columns;
  }

  /** @param {string} column */
  #index(column) {
    return this.table.columns.findIndex(({ name }) => name === column);
  }

  /** @param {number} row @param {string} column */
  text(row, column) {
    return this.table.rows[row]?.cells[this.#index(column)] ?? "";
  }

  /** The list that a row is in. A new row goes into the last. @param {number | undefined} row */
  partOf(row) {
    return this.table.parts[this.table.rows[row ?? this.shown.at(-1) ?? -1]?.part ?? 0];
  }

  /** @param {number | undefined} row @param {string} column */
  isLocked(row, column) {
    const part = this.partOf(row);
    return Boolean(
      this.problem || (part?.lock && (row === undefined || !part.open.includes(column))),
    );
  }

  /** Say why a row cannot be changed. @param {number | undefined} row */
  explainLock(row) {
    const { message, hint } = this.problem ?? this.partOf(row).lock;
    toast(sentence(message), { hint: sentence(hint) });
  }

  /**
   * Set cells, and add rows at a position among those that are shown.
   * @param {[number, string, string][]} cells
   * @param {{rows?: Record<string, string>[], position?: number, label?: string,
   *   seen?: Record<string, string>, uploads?: string[]}} [options]
   */
  set(cells, { rows = [], position = this.shown.length, label, seen, uploads = [] } = {}) {
    cells = cells.filter(([row, column, text]) => this.text(row, column) !== text.trim());
    const like = this.shown[Math.max(0, position - 1)];
    const locked = cells.find(([row, column]) => this.isLocked(row, column));
    if (locked) return this.explainLock(locked[0]);
    if (rows.length && this.isLocked(like, "")) return this.explainLock(like);
    if (!cells.length && !rows.length) return;

    const after = new Map(cells.map(([row]) => [row, [...this.table.rows[row].cells]]));
    for (const [row, column, text] of cells)
      (after.get(row) ?? [])[this.#index(column)] = text.trim();
    const emptied = [...after].filter(([, texts]) => !texts.some(Boolean)).map(([row]) => row);
    if (emptied.length === after.size && !rows.length) return this.remove(emptied);
    const known = this.known([...after.keys()]);
    for (const [row, texts] of after) this.table.rows[row].cells = texts;

    const at = like === undefined ? this.table.rows.length : like + Number(position > 0);
    const added = rows.map((texts) => ({
      cells: this.table.columns.map(({ name }) => texts[name] ?? ""),
      ...{
        part: this.table.rows[like]?.part ?? 0,
        line: null,
        cards: [],
        isKept: true,
        shared: [],
      },
    }));
    this.#insert(at, position, added);
    const typed = [...cells.map((cell) => cell[2]), ...rows.flatMap(Object.values)].join("\n");
    label ??= rows.length ? "Add a card" : `Edit ${cells[0][1]}`;
    return this.save(
      "set",
      { cells, known, rows, at, like, label, uploads },
      { typed, seen, movesRows: rows.length > 0 },
    );
  }

  /** @param {number} at @param {number} position @param {Row[]} added */
  #insert(at, position, added) {
    if (!added.length) return;
    this.table.rows.splice(at, 0, ...added);
    this.shown = this.shown.map((row) => (row < at ? row : row + added.length));
    this.shown.splice(position, 0, ...added.map((_, offset) => at + offset));
  }

  /** @param {number[]} rows */
  duplicate(rows) {
    if (!this.#mayArrange(rows)) return;
    const known = this.known(rows);
    const byPart = grouped(
      rows.toSorted((a, b) => a - b),
      (row) => this.table.rows[row].part,
    );
    for (const group of [...byPart.values()].reverse()) {
      const last = group[group.length - 1];
      const copies = group.map((row) => ({
        ...structuredClone(this.table.rows[row]),
        line: null,
        cards: [],
      }));
      this.#insert(last + 1, this.shown.indexOf(last) + 1, copies);
    }
    return this.save("duplicate", { rows, known }, { movesRows: true });
  }

  /** @param {number[]} rows */
  remove(rows) {
    if (!this.#mayArrange(rows)) return;
    const known = this.known(rows);
    const gone = new Set(rows);
    if (this.table.rows.every((row, index) => gone.has(index) || !row.isKept)) {
      const last = Math.max(...rows); // the server leaves a blank card there
      const cells = this.table.columns.map(({ isName }) => (isName ? "New card" : ""));
      this.#insert(last + 1, this.shown.length, [
        { ...this.table.rows[last], line: null, cells, cards: [] },
      ]);
    }
    const kept = [...this.table.rows.keys()].filter((row) => !gone.has(row));
    const moved = new Map(kept.map((row, index) => [row, index]));
    this.table.rows = kept.map((row) => this.table.rows[row]);
    this.shown = this.shown.flatMap((row) => moved.get(row) ?? []);
    return this.save("delete", { rows, known }, { movesRows: true });
  }

  /** Put the shown rows into this order in their files. @param {number[]} rows */
  order(rows) {
    const places = rows.toSorted((a, b) => a - b);
    if (!this.#mayArrange(rows.filter((row, index) => row !== places[index]))) return;
    const known = this.known(rows);
    const old = [...this.table.rows];
    places.forEach((place, index) => (this.table.rows[place] = old[rows[index]]));
    Object.assign(this, { shown: places, sorting: null });
    return this.save("order", { rows, known }, { movesRows: true });
  }

  /**
   * The cells of rows, by which the server finds them if another program has moved them.
   * @param {number[]} rows
   */
  known(rows) {
    const saved = rows.filter((row) => this.table.rows[row].line !== null);
    return saved.map((row) => {
      const { cells } = this.table.rows[row];
      return [row, Object.fromEntries(this.table.columns.map(({ name }, x) => [name, cells[x]]))];
    });
  }

  /** @param {number[]} rows */
  #mayArrange(rows) {
    const locked = rows.find((row) => this.isLocked(row, ""));
    if (locked !== undefined) this.explainLock(locked);
    return rows.length > 0 && locked === undefined;
  }

  /**
   * Ask an edit of the deck. If one that moves rows fails, those behind it would hit the wrong rows.
   * @param {string} route
   * @param {Record<string, any>} asked
   * @param {{typed?: string, seen?: Record<string, string>, movesRows?: boolean}} [options]
   */
  async save(route, asked, { typed, seen = this.seen, movesRows = false } = {}) {
    const deck = this.table.deck;
    const failures = this.#failures;
    if (movesRows) this.marks = new Map();
    this.#turn += 1;
    this.#pending += 1;
    state.saving += 1;
    this.onChange();
    const saving = this.#queue
      .then(async () => {
        if (failures === this.#failures)
          return edit(`cards/${route}`, { deck, ...asked }, { typed, seen });
        report({ kind: "problem", message: "the next change was not made either", hint: typed });
        return { isSaved: false, result: null };
      })
      .then((outcome) => {
        if (!outcome.isSaved && movesRows) this.#failures += 1;
        return outcome;
      });
    this.#queue = saving;
    const outcome = await saving;
    this.#pending -= 1;
    state.saving -= 1;
    this.onSaved?.(outcome.isSaved);
    return outcome;
  }

  /** @type {((isSaved: boolean) => void) | undefined} */
  onSaved;
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} keyOf
 */
function grouped(items, keyOf) {
  /** @type {Map<number, Item[]>} */
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}
