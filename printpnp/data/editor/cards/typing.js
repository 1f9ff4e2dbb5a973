// Working in the grid by keyboard, mouse and clipboard, as in a spreadsheet.

import { ARROWS, h, plural } from "../../shared/elements.js";
import { toast } from "../messages.js";
import { fromTabbed, toTabbed } from "./clipboard.js";

/** @import {Grid, Spot} from "./grid.js" */

export class Typing {
  /** @type {{row: number | undefined, column: string, seen: Record<string, string>, arrowsLeave: boolean} | null} */
  editing = null;
  /** @type {number | null} Where a run of Tabs began, to which Enter goes back. */
  #firstTab = null;
  /** After Escape, Tab goes to the next control, and the cursor stays where it is. */
  #isLeaving = false;

  /**
   * @param {Grid} grid
   * @param {{onMove: () => void, rowMenu: (at: any) => void, columnMenu: (at: any) => void,
   *   addColumn: () => void, dropPictures: (files: File[]) => void}} actions
   */
  constructor(grid, actions) {
    this.grid = grid;
    this.sheet = grid.sheet;
    this.actions = actions;
    const { input, element } = grid;
    input.addEventListener("keydown", (event) => {
      if (event.isComposing) return;
      if (this.editing ? this.#keyInCell(event) : this.#keyInGrid(event)) event.preventDefault();
    });
    input.addEventListener("input", () => this.editing || this.begin(input.value));
    input.addEventListener("blur", () => document.hasFocus() && this.commit());
    input.addEventListener("copy", (event) => this.#copy(event));
    input.addEventListener(
      "cut",
      (event) => this.#copy(event) && this.fillWith([[""]], "Cut cells"),
    );
    input.addEventListener("paste", (event) => this.#paste(event));
    element.addEventListener("mousedown", (event) => this.#press(event));
    element.addEventListener("click", (event) => {
      const opener = /** @type {Element} */ (event.target).closest(".opener, .adder");
      if (opener?.matches(".adder")) actions.addColumn();
      else if (opener) actions.columnMenu(opener);
    });
    grid.body.addEventListener("dblclick", () => this.begin());
    element.addEventListener("contextmenu", (event) => {
      if (event.target === input && this.editing) return;
      event.preventDefault();
      const open = grid.head.contains(/** @type {Node} */ (event.target))
        ? actions.columnMenu
        : actions.rowMenu;
      const show = () => open({ x: event.clientX, y: event.clientY });
      // The release of the button would close it again.
      if (event.buttons) addEventListener("mouseup", () => setTimeout(show), { once: true });
      else show();
    });
  }

  /** @param {Spot} spot @param {Spot} [corner] @param {Spot | null} [sight] What to scroll to. */
  select(spot, corner = spot, sight = corner) {
    const { grid } = this;
    this.commit();
    Object.assign(grid, { cursor: grid.within(spot), corner: grid.within(corner) });
    grid.draw();
    if (sight) grid.scrollTo(grid.within(sight));
    this.actions.onMove();
  }

  focus() {
    this.grid.input.focus({ preventScroll: true });
  }

  /** Start typing in the cursor's cell. @param {string} [typed] What replaces its text. */
  begin(typed) {
    const { sheet, grid } = this;
    const row = sheet.shown[grid.cursor.y];
    const column = sheet.columns[grid.cursor.x]?.name;
    if (!column || sheet.isLocked(row, column)) {
      grid.input.value = "";
      return column && sheet.explainLock(row);
    }
    this.editing = { row, column, seen: sheet.seen, arrowsLeave: typed !== undefined };
    sheet.hold(row);
    if (typed === undefined) grid.input.value = sheet.text(row, column);
    grid.input.classList.add("editing");
    grid.scrollTo(grid.cursor);
    this.focus();
  }

  /** @param {boolean} [isKept] */
  commit(isKept = true) {
    if (!this.editing) return;
    const { row, column, seen } = this.editing;
    const text = this.grid.input.value;
    this.editing = null;
    this.grid.input.value = "";
    this.grid.input.classList.remove("editing");
    if (isKept) this.put(row, column, text, seen);
    this.sheet.hold();
  }

  /** @param {number | undefined} row @param {string} column @param {string} text @param {Record<string, string>} [seen] */
  put(row, column, text, seen) {
    if (row !== undefined) this.sheet.set([[row, column, text]], { seen });
    else if (text.trim()) this.sheet.set([], { rows: [{ [column]: text }], seen });
  }

  /** @param {KeyboardEvent} event */
  #keyInCell(event) {
    const { input } = this.grid;
    if (event.key === "Escape") this.commit(false);
    else if (
      event.key === "Enter" &&
      (event.altKey || event.shiftKey || event.ctrlKey || event.metaKey)
    ) {
      input.setRangeText("\n", input.selectionStart, input.selectionEnd, "end");
      Object.assign(this.editing ?? {}, { arrowsLeave: false });
    } else if (event.key === "Enter") {
      this.commit();
      this.select({ y: this.grid.cursor.y + 1, x: this.#firstTab ?? this.grid.cursor.x });
      this.#firstTab = null;
    } else if (
      event.key === "Tab" ||
      (ARROWS[event.key] && this.editing?.arrowsLeave && !event.shiftKey)
    ) {
      this.commit();
      this.#keyInGrid(event);
    } else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  #keyInGrid(event) {
    const { grid, sheet } = this;
    const { cursor, corner } = grid;
    const { key, shiftKey, altKey } = event;
    const hasControl = event.ctrlKey || event.metaKey;
    const end = { y: sheet.shown.length - 1, x: sheet.columns.length - 1 };
    const page = Math.floor(grid.element.clientHeight / grid.rowHeight) - 2;
    const from = shiftKey ? corner : cursor;
    const [across, down] = ARROWS[key] ?? [0, 0];
    const far = hasControl ? 1e6 : 1;
    /** @type {Record<string, Spot | undefined>} */
    const jumps = {
      Home: { y: hasControl ? 0 : from.y, x: 0 },
      End: { y: hasControl ? end.y : from.y, x: end.x },
      PageUp: { y: from.y - page, x: from.x },
      PageDown: { y: from.y + page, x: from.x },
    };
    const stepped = {
      y: Math.min(from.y + down * far, hasControl ? end.y : Infinity),
      x: from.x + across * far,
    };
    const to = across || down ? stepped : jumps[key];

    if (key === "Tab" && this.#isLeaving) return (this.#isLeaving = false);
    if (key !== "Shift") this.#isLeaving = key === "Escape";

    if (altKey && down) this.moveRows(grid.range.top + down);
    else if (altKey && shiftKey && across) grid.widen(across);
    else if (to && !altKey) {
      this.#firstTab = null;
      this.select(shiftKey ? cursor : to, to);
    } else if (key === "Tab") {
      const x = cursor.x + (shiftKey ? -1 : 1);
      if (x < 0 || x > end.x) return false; // on to the next control
      this.#firstTab ??= cursor.x;
      this.select({ y: cursor.y, x });
    } else if (key === "Enter" && hasControl)
      this.addRow(shiftKey ? grid.range.top : grid.range.bottom + 1);
    else if (key === "Enter" || key === "F2") this.begin();
    else if (key === "Delete" || key === "Backspace") {
      const areWhole = end.x > 0 && grid.range.right - grid.range.left === end.x;
      if (hasControl || areWhole) sheet.remove(grid.selectedRows);
      else this.fillWith([[""]], "Clear cells");
    } else if (key === "ContextMenu" || (key === "F10" && shiftKey)) {
      const { top, bottom, left, right } = grid.range;
      const isColumn = end.y > 0 && bottom - top === end.y && left === right;
      (isColumn ? this.actions.columnMenu : this.actions.rowMenu)(grid.input);
    } else if (key === " " && shiftKey)
      this.select({ y: cursor.y, x: 0 }, { y: corner.y, x: end.x }, null);
    else if (key === " " && hasControl)
      this.select({ y: 0, x: cursor.x }, { y: end.y, x: corner.x }, null);
    else if (key === "Escape") this.select(cursor);
    else if (hasControl && key === "a") this.select({ y: 0, x: 0 }, end, null);
    else if (hasControl && key === "d")
      this.fillWith(this.#selectedTexts().slice(0, 1), "Fill down");
    else if (hasControl && /^[zy]$/i.test(key))
      this.onHistory?.(key.toLowerCase() === "y" || shiftKey ? "redo" : "undo");
    else return false;
    return true;
  }

  /** @type {((direction: "undo" | "redo") => void) | undefined} */
  onHistory;

  /** @param {number} position */
  addRow(position) {
    const { sheet } = this;
    this.commit();
    position = Math.min(position, sheet.shown.length);
    const x = Math.max(
      0,
      sheet.columns.findIndex((column) => column.isName),
    );
    sheet.set([], { rows: [{}], position });
    this.select({ y: position, x });
    this.focus();
  }

  /** Move the selected rows, so that the first is at a position. @param {number} position */
  moveRows(position) {
    const { grid, sheet } = this;
    const { top, left, right } = grid.range;
    const moved = grid.selectedRows;
    if (sheet.sorting) return toast("Keep or undo the sorting first.");
    position = Math.max(0, Math.min(position, sheet.shown.length - moved.length));
    if (position === top || !moved.length) return;
    sheet.order(sheet.shown.toSpliced(top, moved.length).toSpliced(position, 0, ...moved));
    this.select(
      { y: position, x: left },
      { y: position + moved.length - 1, x: right },
      { y: position, x: left },
    );
  }

  #selectedTexts() {
    const columns = this.sheet.columns.slice(this.grid.range.left, this.grid.range.right + 1);
    return this.grid.selectedRows.map((row) =>
      columns.map(({ name }) => this.sheet.text(row, name)),
    );
  }

  /** @param {ClipboardEvent} event */
  #copy(event) {
    if (this.editing) return false;
    event.preventDefault();
    const texts = this.#selectedTexts();
    event.clipboardData?.setData("text/plain", toTabbed(texts));
    return true;
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    if (this.editing) return;
    event.preventDefault();
    const text = event.clipboardData?.getData("text/plain");
    if (text) this.fillWith(fromTabbed(text), "Paste");
    else this.actions.dropPictures([...(event.clipboardData?.files ?? [])]);
  }

  /**
   * Put texts into the selection, repeated if they fit it so. Rows past the end become new cards.
   * @param {string[][]} texts
   * @param {string} label
   */
  fillWith(texts, label) {
    const { sheet } = this;
    const { top, bottom, left, right } = this.grid.range;
    if (!texts.length) return;
    let names = sheet.columns.slice(left).map(({ name }) => name);
    const headed = texts[0].map(
      (text) =>
        sheet.columns.find(({ name }) => name.toLowerCase() === text.trim().toLowerCase())?.name,
    );
    const hasHeader =
      label === "Paste" &&
      texts.length > 1 &&
      headed.filter(Boolean).length * 2 > Math.max(2, headed.length);
    if (hasHeader) {
      names = texts[0].map((text, x) => headed[x] ?? (text.trim() || `column ${x + 1}`));
      texts = texts.slice(1);
    }
    const wide = Math.max(...texts.map((row) => row.length));
    const span = (/** @type {number} */ selected, /** @type {number} */ given) =>
      selected % given || hasHeader ? given : selected;
    const [height, width] = [span(bottom - top + 1, texts.length), span(right - left + 1, wide)];
    for (let x = names.length; x < width; x++) names.push(`column ${left + x + 1}`);

    /** @type {[number, string, string][]} */
    const cells = [];
    const rows = [];
    for (let y = 0; y < height; y++) {
      const row = sheet.shown[top + y];
      const line = names
        .slice(0, width)
        .map((name, x) => /** @type {const} */ ([name, texts[y % texts.length][x % wide] ?? ""]));
      if (row !== undefined) for (const [name, text] of line) cells.push([row, name, text]);
      else if (line.some(([, text]) => text.trim())) rows.push(Object.fromEntries(line));
    }
    if (!sheet.set(cells, { rows, label })) return;
    this.select({ y: top, x: left }, { y: top + height - 1, x: left + width - 1 }, null);
    const said = [
      rows.length && `Added ${plural(rows.length, "card")}.`,
      hasHeader && "The first row was read as the columns’ names.",
    ];
    if (said.some(Boolean)) toast(said.filter(Boolean).join(" "));
  }

  /** @param {MouseEvent} event */
  #press(event) {
    const { grid, sheet } = this;
    const target = /** @type {Element} */ (event.target);
    if (target === grid.input || target === grid.element) return;
    event.preventDefault();
    this.focus();
    this.#firstTab = null;
    const spot = grid.spotAt(event);
    const end = { y: sheet.shown.length - 1, x: sheet.columns.length - 1 };
    const { top, bottom, left, right } = grid.range;
    const isInside = top <= spot.y && spot.y <= bottom;

    if (target.matches(".resizer")) {
      const column = sheet.columns[Number(target.parentElement?.dataset.x)];
      const start = grid.width(column) - event.clientX;
      return drag((moved) => grid.setWidth(column, start + moved.clientX));
    }
    if (target.closest(".opener")) return this.select({ y: grid.cursor.y, x: spot.x });
    if (target.closest(".adder")) return;
    if (grid.head.contains(target)) {
      if (target.matches(".number")) return this.select({ y: 0, x: 0 }, end, null);
      return this.select(
        { y: 0, x: event.shiftKey ? grid.cursor.x : spot.x },
        { y: end.y, x: spot.x },
        null,
      );
    }
    const isNumber = Boolean(target.closest(".number"));
    if (event.button && isInside && (isNumber || (left <= spot.x && spot.x <= right))) return;
    if (isNumber && spot.y > end.y) return this.addRow(spot.y);
    if (isNumber && isInside && right - left === end.x && !event.shiftKey)
      return this.#dragRows(spot.y - top);

    const first = event.shiftKey ? grid.cursor : spot;
    const reach = (/** @type {Spot} */ to) =>
      isNumber
        ? this.select({ y: first.y, x: 0 }, { y: to.y, x: end.x }, null)
        : this.select(first, to, to === spot ? null : to);
    reach(spot);
    if (!event.button) drag((moved) => reach(grid.spotAt(moved)));
  }

  /** @param {number} held Which of the selected rows is under the pointer. */
  #dragRows(held) {
    const { grid } = this;
    const line = h("div", { class: "drop-line" });
    let position = grid.range.top;
    drag(
      (moved) => {
        const { y } = grid.spotAt(moved);
        position = Math.max(0, y - held);
        const edge = position > grid.range.top ? position + grid.selectedRows.length : position;
        line.style.setProperty("--y", String(Math.min(edge, this.sheet.shown.length)));
        grid.input.before(line);
        grid.scrollTo({ y, x: 0 });
      },
      () => [line.remove(), this.moveRows(position)],
    );
  }
}

/** @param {(event: MouseEvent) => unknown} onMove @param {() => unknown} [onEnd] */
function drag(onMove, onEnd) {
  addEventListener("mousemove", onMove);
  addEventListener("mouseup", () => [removeEventListener("mousemove", onMove), onEnd?.()], {
    once: true,
  });
}
