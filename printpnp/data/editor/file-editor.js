// A text editor that is tied to one of the game's files: it saves what is typed, follows what
// other programs save, and shows the file's findings at their lines.

import { fill, h } from "../shared/elements.js";
import { edit } from "./edits.js";
import { findingRow } from "./findings.js";
import { sentence } from "./messages.js";
import { ask } from "./server.js";
import { announce, onChange, state } from "./state.js";
import { TextEditor } from "./text-editor.js";
import { forgetUnsaved, keepUnsaved } from "./unsaved.js";

const PAUSE = 500; // milliseconds without a key, after which the text is saved

export class FileEditor {
  name = "";
  /**
   * The version of the file that the text started from.
   * @type {string | undefined}
   */
  #version;
  #isLoaded = false;
  #isLoading = false;
  #isChanged = false;
  #timer = 0;
  #saving = Promise.resolve();
  #opening = Promise.resolve();
  #followed = 0; // the revision for which the text was last loaded again
  #unsaved = "";
  #findings = h("div", { class: "file-findings" });
  #notice = h("p", { class: "notice", hidden: true });
  #shownFindings = "";

  constructor() {
    this.editor = new TextEditor({ label: "Text", onInput: () => this.#typed() });
    this.editor.area.addEventListener("blur", () => this.save());
    const parts = [this.#notice, this.editor.element, this.#findings];
    this.element = h("div", { class: "file-editor" }, parts);
    onChange(() => this.#follow());
  }

  /**
   * Show a file. One that is missing is made by the first thing typed.
   * @param {string} name
   * @param {number | null} [line]
   */
  async open(name, line) {
    await (this.#opening = this.#opening.then(() => this.#change(name)));
    if (line && name === this.name) this.editor.goToLine(line);
  }

  /** @param {string} name */
  async #change(name) {
    if (name === this.name) return;
    this.editor.area.readOnly = true;
    await this.save();
    this.name = this.editor.area.ariaLabel = name;
    this.#isLoaded = this.#isChanged = false;
    this.#unsaved = "";
    this.editor.text = "";
    await this.#load();
  }

  /** Save what has been typed, without waiting for the pause. */
  save() {
    const wasWaiting = this.#timer !== 0;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#saving = this.#saving.then(async () => {
      if (this.#isChanged && wasWaiting) await this.#write();
      if (wasWaiting) state.saving -= 1;
      announce();
    });
    return this.#saving;
  }

  #typed() {
    this.#isChanged = true;
    if (!this.#timer) state.saving += 1;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.save(), PAUSE);
    announce();
  }

  async #write() {
    const { name } = this;
    const text = this.editor.text;
    const seen = this.#version ? { [name]: this.#version } : {};
    const options = { seen, wholeText: text };
    const { isSaved, result, problem } = await edit("files/write", { name, text }, options);
    if (isSaved) {
      forgetUnsaved(this.#unsaved);
      this.#unsaved = "";
      this.#version = result;
      this.#isChanged = this.editor.text !== text;
    } else if (problem?.kind === "clash") {
      this.#isChanged = false;
    } else {
      keepUnsaved(text, this.#unsaved);
      this.#unsaved = text;
    }
  }

  async #load() {
    const { name } = this;
    this.#isLoading = true;
    const file = await ask("files/read", { name }).catch((problem) => ({ problem }));
    if (name !== this.name) return;
    this.#isLoading = false;
    if (this.#isChanged || file.problem?.kind === "stopped") return;

    this.#isLoaded = true;
    this.#version = file.version ?? undefined;
    this.editor.text = file.text ?? "";
    this.editor.area.readOnly = Boolean(file.problem || file.readOnly);
    this.#notice.textContent = sentence(file.problem?.message ?? file.readOnly ?? "");
    this.#notice.hidden = !this.#notice.textContent;
    this.#follow();
  }

  #follow() {
    if (!this.#isLoaded) return;
    const { files, refusal, findings } = state.news;
    const isNew = files[this.name] !== this.#version;
    const isBusy = this.#isChanged || this.#isLoading || state.saving > 0;
    if (isNew && !isBusy && this.#followed !== state.news.revision) {
      this.#followed = state.news.revision;
      this.#load();
    }

    const own = (refusal.length ? refusal : findings).filter(({ file }) => file === this.name);
    const key = JSON.stringify(own);
    if (key === this.#shownFindings) return;
    this.#shownFindings = key;
    this.editor.mark(own);
    const rows = own.map((each) => findingRow(each, () => this.editor.goToLine(each.line ?? 1)));
    fill(this.#findings, rows);
  }
}
