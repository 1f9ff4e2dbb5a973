// A plain text editor with line numbers, which can mark the lines that findings name.
// Long lines wrap. An unseen copy of each line lies under the text field, and holds its number.

import { h } from "../shared/elements.js";

/** @typedef {{line: number | null, severity: string}} Mark */

export class TextEditor {
  #copy = h("div", { class: "lines", "aria-hidden": "true" });
  /** @type {string[]} */
  #lines = [];
  /** @type {Element[]} */
  #marked = [];
  /** @type {Mark[]} */
  #marks = [];
  #isLeaving = false;

  /** @param {{label: string, onInput?: (text: string) => void}} options */
  constructor({ label, onInput }) {
    this.area = h("textarea", { "aria-label": label, spellcheck: "false", autocapitalize: "off" });
    this.element = h("div", { class: "text-editor" }, h("div", {}, this.#copy, this.area));
    this.area.addEventListener("input", () => {
      this.#copyLines();
      this.area.scrollTop = 0; // it has scrolled if the text outgrew it for a moment
      this.#copy.children[this.line - 1]?.scrollIntoView({ block: "nearest" });
      onInput?.(this.text);
    });
    this.area.addEventListener("keydown", (event) => this.#press(event));
    this.#copyLines();
  }

  get text() {
    return this.area.value;
  }

  /** Setting it keeps the caret and the scrolling. */
  set text(text) {
    if (text === this.text) return;
    const { selectionStart, selectionEnd } = this.area;
    this.area.value = text;
    this.area.setSelectionRange(selectionStart, selectionEnd);
    this.#copyLines();
    this.mark(this.#marks);
  }

  /** The caret's line, counted from 1. */
  get line() {
    return this.text.slice(0, this.area.selectionEnd).split("\n").length;
  }

  /** @param {Mark[]} marks Findings will do. */
  mark(marks) {
    this.#marks = marks;
    for (const row of this.#marked.splice(0)) row.className = "";
    for (const { line, severity } of marks) {
      const row = line && this.#row(line);
      if (!row) continue;
      row.classList.add(severity);
      this.#marked.push(row);
    }
    this.area.ariaInvalid = String(marks.some(({ severity }) => severity === "error"));
  }

  /** @param {number} line Counted from 1. */
  goToLine(line) {
    const before = this.#lines.slice(0, line - 1);
    const start = before.reduce((total, each) => total + each.length + 1, 0);
    this.area.setSelectionRange(start, start);
    this.area.focus({ preventScroll: true });
    this.#row(line).scrollIntoView({ block: "center" });
  }

  /** @param {number} line */
  #row(line) {
    return this.#copy.children[Math.min(line, this.#lines.length) - 1];
  }

  /** Bring the copy up to date, by replacing only the lines that differ. */
  #copyLines() {
    const old = this.#lines;
    const lines = (this.#lines = this.text.split("\n"));
    const shared = Math.min(old.length, lines.length);
    let head = 0;
    let tail = 0;
    while (head < shared && old[head] === lines[head]) head += 1;
    while (head + tail < shared && old.at(-1 - tail) === lines.at(-1 - tail)) tail += 1;

    const rows = [...this.#copy.children];
    for (const row of rows.slice(head, old.length - tail)) row.remove();
    const added = document.createDocumentFragment();
    for (const line of lines.slice(head, lines.length - tail)) added.append(h("div", {}, line));
    this.#copy.insertBefore(added, rows[old.length - tail] ?? null);
  }

  /**
   * Enter keeps the indent, and Tab indents. After Escape, Tab leaves the editor.
   * @param {KeyboardEvent} event
   */
  #press(event) {
    const wasLeaving = this.#isLeaving;
    if (event.key !== "Shift") this.#isLeaving = event.key === "Escape";
    if (event.ctrlKey || event.metaKey || event.isComposing || this.area.readOnly) return;
    const { selectionStart, selectionEnd } = this.area;
    const lineStart = this.text.slice(0, selectionStart).lastIndexOf("\n") + 1;
    if (event.key === "Enter") {
      insert(`\n${/^ */.exec(this.text.slice(lineStart, selectionStart))?.[0]}`);
    } else if (event.key !== "Tab" || wasLeaving) {
      return;
    } else if (selectionStart === selectionEnd && !event.shiftKey) {
      insert(this.text.includes("\t") ? "\t" : "  ");
    } else {
      const lines = this.text.slice(lineStart, selectionEnd);
      const moved = event.shiftKey
        ? lines.replace(/^ {1,2}/gm, "")
        : lines.replace(/^(?=.)/gm, "  ");
      if (moved === lines) return;
      this.area.setSelectionRange(lineStart, selectionEnd);
      insert(moved);
      this.area.setSelectionRange(lineStart, lineStart + moved.length);
    }
    event.preventDefault();
  }
}

/**
 * Type at the caret, in the only way that the field's own undo knows of.
 * @param {string} text
 */
function insert(text) {
  document.execCommand("insertText", false, text);
}
