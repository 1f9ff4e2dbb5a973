// A plain text editor with line numbers, which can mark the lines that findings name.

import { fill, h } from "../shared/elements.js";

/** @typedef {{line: number | null, severity: string, message: string}} Mark */

export class TextEditor {
  #numbers = h("pre", { class: "numbers" });
  #marks = h("div", { class: "marks" });
  #lineCount = 0;
  #isLeaving = false;

  /** @param {{label: string, onInput?: (text: string) => void}} options */
  constructor({ label, onInput }) {
    this.area = document.createElement("textarea");
    Object.assign(this.area, { ariaLabel: label, spellcheck: false, wrap: "off" });
    const gutter = h("div", { class: "gutter", "aria-hidden": "true" }, this.#numbers);
    this.element = h("div", { class: "text-editor" }, this.#marks, gutter, this.area);

    this.area.addEventListener("input", () => {
      this.#number();
      onInput?.(this.text);
    });
    this.area.addEventListener("scroll", () => this.#follow());
    this.area.addEventListener("keydown", (event) => this.#press(event));
    this.#number();
  }

  get text() {
    return this.area.value;
  }

  /** Setting it keeps the caret and the scrolling. */
  set text(text) {
    if (text === this.text) return;
    const { selectionStart, selectionEnd, scrollTop } = this.area;
    this.area.value = text;
    this.area.setSelectionRange(selectionStart, selectionEnd);
    this.area.scrollTop = scrollTop;
    this.#number();
  }

  /** @param {Mark[]} marks Findings will do. */
  mark(marks) {
    const bands = marks.map(({ line, severity }) => {
      return line ? h("div", { class: severity, style: { "--marked": `${line}` } }) : null;
    });
    fill(this.#marks, bands);
    this.area.ariaInvalid = String(marks.some(({ severity }) => severity === "error"));
  }

  /** @param {number} line Counted from 1. */
  goToLine(line) {
    const before = this.text.split("\n").slice(0, line - 1);
    const start = before.reduce((total, each) => total + each.length + 1, 0);
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(start, start);
    const lineHeight = parseFloat(getComputedStyle(this.area).lineHeight);
    this.area.scrollTo(0, line * lineHeight - this.area.clientHeight / 3);
  }

  #number() {
    const count = this.text.split("\n").length;
    if (count !== this.#lineCount) {
      this.#lineCount = count;
      this.#numbers.textContent = Array.from({ length: count }, (_, index) => index + 1).join("\n");
    }
    this.#follow();
  }

  #follow() {
    this.element.style.setProperty("--scrolled", `${-this.area.scrollTop}px`);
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
      const moved = event.shiftKey ? lines.replace(/^ {1,2}/gm, "") : lines.replace(/^(?=.)/gm, "  ");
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
