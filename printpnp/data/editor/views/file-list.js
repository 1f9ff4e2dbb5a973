// The game's files, folder by folder, with a count of the findings in each.

import { fill, h } from "../../shared/elements.js";
import { icon } from "../controls.js";
import { state } from "../state.js";

const TEXT = /\.(ya?ml|jsonl?|md|markdown|svg|po|csv|tsv|tab|psv|txt)$/i;
const PICTURE = /\.(png|jpe?g|webp|tiff?|gif|bmp|avif|svg|pdf|ai)$/i;
const MOST_OPEN = 12; // a folder with more files starts closed

export const isText = (/** @type {string} */ name) => TEXT.test(name);
export const isPicture = (/** @type {string} */ name) => PICTURE.test(name);
export const folderOf = (/** @type {string} */ name) =>
  name.slice(0, Math.max(0, name.lastIndexOf("/")));

const inOrder = new Intl.Collator("en", { numeric: true }).compare;

export class FileList {
  element = h("div", { class: "scroll file-list" });
  search = h("input", {
    type: "search",
    class: "grow",
    placeholder: "Find a file",
    "aria-label": "Find a file",
  });
  /**
   * Whether each folder is open, once the user or the chosen file has decided that.
   * @type {Map<string, boolean>}
   */
  #opened = new Map();
  #chosen = "";
  #shown = "";

  /** @param {(name: string) => void} choose */
  constructor(choose) {
    this.choose = choose;
    this.search.addEventListener("input", () => this.update(this.#chosen));
    this.element.addEventListener("keydown", (event) => {
      const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!move) return;
      event.preventDefault();
      const rows = [...this.element.querySelectorAll("button")];
      rows[rows.findIndex((row) => row === document.activeElement) + move]?.focus();
    });
  }

  /** @param {string} chosen */
  update(chosen) {
    const isNew = chosen !== this.#chosen;
    if (isNew) this.#opened.set(folderOf(chosen), true);
    this.#chosen = chosen;
    const { files, refusal, findings } = state.news;
    const wanted = this.search.value.trim().toLowerCase();
    const names = Object.keys(files).filter((name) => name.toLowerCase().includes(wanted));
    const faults = (refusal.length ? refusal : findings).filter(
      ({ severity }) => severity !== "note",
    );
    const marks = faults.map(({ file, severity }) => [file, severity]);
    const key = JSON.stringify([names, chosen, marks, [...this.#opened]]);
    if (key === this.#shown) return;
    this.#shown = key;

    const rows = [];
    const folders = [...new Set(names.map(folderOf))].sort(inOrder);
    for (const folder of folders) {
      const own = names.filter((name) => folderOf(name) === folder).sort(inOrder);
      const isOpen =
        !folder || Boolean(wanted) || (this.#opened.get(folder) ?? own.length <= MOST_OPEN);
      if (folder) rows.push(this.#folderRow(folder, isOpen, own.length));
      if (isOpen) rows.push(...own.map((name) => this.#fileRow(name, faults)));
    }
    const focused = this.element.querySelector(":focus")?.getAttribute("title");
    fill(
      this.element,
      rows.length ? rows : h("p", { class: "hint padded" }, "No file has such a name."),
    );
    rows.find((row) => row.title === focused)?.focus();
    if (isNew) rows.find((row) => row.title === chosen)?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} folder
   * @param {boolean} isOpen
   * @param {number} count
   */
  #folderRow(folder, isOpen, count) {
    const onclick = () => {
      this.#opened.set(folder, !isOpen);
      this.update(this.#chosen);
    };
    const props = { class: "list-item folder", title: folder, "aria-expanded": isOpen, onclick };
    const words = [h("span", { class: "grow" }, folder), h("span", { class: "hint" }, count)];
    return h("button", props, icon(isOpen ? "down" : "right"), words);
  }

  /**
   * @param {string} name
   * @param {import("../types.js").Finding[]} faults
   */
  #fileRow(name, faults) {
    const own = faults.filter(({ file }) => file === name);
    const severity = own.some((fault) => fault.severity === "error") ? "error" : "warning";
    const props = {
      class: folderOf(name) ? "list-item inner" : "list-item",
      title: name,
      "aria-current": name === this.#chosen,
      onclick: () => this.choose(name),
    };
    return h(
      "button",
      props,
      icon(isPicture(name) ? "picture" : "file"),
      h("span", { class: "grow" }, name.slice(name.lastIndexOf("/") + 1)),
      own.length > 0 && h("span", { class: `badge ${severity}` }, own.length),
    );
  }
}
