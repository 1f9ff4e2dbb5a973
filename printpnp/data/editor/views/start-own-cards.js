// The half of the Start screen for those who have cards already: a list, pictures, a PDF or a link.

import { fill, h, plural } from "../../shared/elements.js";
import { chooseLook } from "../cards/look-dialog.js";
import { button, field, icon } from "../controls.js";
import { droppedFolder } from "../drops.js";
import { edit, pickFiles, upload } from "../edits.js";
import { withoutDeckMenu } from "../findings.js";
import { dialog, sentence, toast } from "../messages.js";
import { ask } from "../server.js";
import { go } from "../state.js";

/** @import {Finding} from "../types.js" */
/** @import {NewGame} from "./start.js" */
/**
 * @typedef {{name: string, kind: "list" | "sheets" | "pictures", count?: number,
 *   isGiven?: boolean}} Source
 */

const PICTURE = /\.(png|jpe?g|webp|tiff?|gif|bmp|avif|svg)$/i;
const SHEETS = /\.(pdf|ai)$/i;
const FONT = /\.(ttf|otf)$/i;
const DOUBTED_HEADER = /“Header row” to (\d+)/; // as editor/hints.py words it
const KINDS = {
  list: { icon: "cards", words: "Card list" },
  sheets: { icon: "file", words: "Finished cards" },
  pictures: { icon: "picture", words: "Pictures" },
};

/**
 * A finding's words, for a person who has not seen the command line.
 * @param {Pick<Finding, "severity" | "message" | "hint">} finding
 */
function remark({ severity, message, hint }) {
  const isForTypists = /(^|\s)--\w|\.yaml|\w:[; ]/.test(hint);
  const advice =
    hint && !(isForTypists && severity !== "error") && h("p", { class: "hint" }, sentence(hint));
  const words = h("div", { class: "grow" }, h("p", {}, sentence(message)), advice);
  return h("div", { class: `remark ${severity}` }, icon(severity), words);
}

export class OwnCards {
  #present = h("div", { class: "present stack" });
  #status = h("div", { role: "status", class: "stack" });
  #shown = "";
  #isBusy = false;

  /** @param {NewGame} game */
  constructor(game) {
    this.game = game;
    const choose = async () => this.take(await pickFiles({ multiple: true }));
    const zone = h(
      "div",
      { class: "drop-zone" },
      icon("upload"),
      h("strong", {}, "Drop your files here"),
      h("p", { class: "hint" }, "A card list (Excel, CSV), pictures, or a PDF of finished cards"),
      button("Choose files…", choose),
      h("p", { class: "hint" }, "A list gets the look that you choose."),
    );
    zone.ondragover = () => zone.classList.add("over");
    zone.ondragleave = zone.ondrop = () => zone.classList.remove("over");

    const link = h("input", { placeholder: "https://docs.google.com/…", required: true });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#start({ link: link.value, size: game.size }, "Fetching the sheet…");
    };
    // A link may be pasted anywhere on the screen, as files may be dropped anywhere.
    addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain").trim() ?? "";
      const isTyping = document.activeElement?.matches("input:not([type=radio]), textarea");
      if (isTyping || !link.offsetParent || !/^https?:\/\/\S+$/.test(text)) return;
      event.preventDefault();
      link.value = text;
      link.focus();
    });
    const linkForm = h(
      "form",
      { onsubmit },
      field("Or paste a sheet's link", link),
      h("button", { class: "button", type: "submit" }, "Fetch"),
      h("p", { class: "hint" }, "It must be shared by link."),
    );
    const heading = h("h2", {}, "Already have cards?");
    this.element = h(
      "div",
      { class: "box stack" },
      heading,
      this.#present,
      this.#status,
      zone,
      linkForm,
    );
  }

  /** Offer what the folder has. */
  async update() {
    /** @type {{sources: Source[], games: string[]}} */
    const { sources, games } = await ask("start/present");
    const key = JSON.stringify([sources, games]);
    if (key === this.#shown) return;
    this.#shown = key;
    const commands = games.map((game) => h("code", {}, `printpnp edit "${game}"`));
    fill(
      this.#present,
      sources.length > 0 && h("p", { class: "hint" }, "Start from what is in this folder:"),
      sources.map((source) => this.#offer(source)),
      games.length > 0 && h("p", { class: "hint" }, "This folder holds games. To open one, run:"),
      commands,
    );
  }

  /** @param {Source} source */
  #offer(source) {
    const { name, kind, count, isGiven } = source;
    const about = count ? plural(count, "picture") : KINDS[kind].words;
    const words = [
      h("strong", {}, name === "." ? "This folder" : name),
      h("span", { class: "hint" }, about),
    ];
    const props = { class: `source ${isGiven ? "given" : ""}`, type: "button" };
    const parts = [icon(KINDS[kind].icon), h("span", { class: "grow" }, words), icon("right")];
    return h("button", { ...props, onclick: () => this.#use(source) }, parts);
  }

  /**
   * Copy files into the folder, and start from them if it is plain how.
   * @param {File[]} files
   */
  async take(files) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    /** @type {Source[]} */
    const sources = [];
    let pictures = 0;
    for (const [index, file] of files.entries()) {
      this.#say(`Copying ${index + 1} of ${plural(files.length, "file")}…`);
      const into = PICTURE.test(file.name) ? "art" : FONT.test(file.name) ? "fonts" : "";
      // A folder called art, or the like, is the art folder.
      const below = droppedFolder(file).replace(/^(art|fonts)(\/|$)/i, "");
      const name = await upload(file, into && below ? `${into}/${below}` : into);
      if (name && into === "art") pictures += 1;
      if (name && !into) sources.push({ name, kind: SHEETS.test(name) ? "sheets" : "list" });
    }
    this.#isBusy = false;
    this.#say("");

    if (sources.length > 1)
      toast("Choose the one to start from. The others can become decks later.");
    else if (sources.length) await this.#use(sources[0]);
    else if (pictures) await this.#use({ name: "art", kind: "pictures", count: pictures });
  }

  /** @param {Source} source */
  async #use({ name, kind }) {
    const { game } = this;
    if (kind === "pictures") {
      const use = await this.#askWhatPicturesAre();
      if (!use) return;
      if (use === "art") return game.start({ pictures: name, look: this.#lookForArt.name });
    }
    // Finished cards have a size of their own, unless the user names another.
    const size = kind === "list" || game.isSizeChosen ? game.size : null;
    const view = kind === "sheets" ? "art" : "cards";
    await this.#start({ source: name, size }, `Reading ${name}…`, view);
  }

  get #lookForArt() {
    const { look, looks } = this.game;
    return look.takesArt ? look : (looks.find(({ takesArt }) => takesArt) ?? look);
  }

  async #askWhatPicturesAre() {
    let use = "";
    const answer = (/** @type {string[]} */ ...[value, title, text]) => {
      const onclick = () => [(use = value), asking.close(true)];
      const words = h(
        "span",
        { class: "grow" },
        h("strong", {}, title),
        h("span", { class: "hint" }, text),
      );
      return h("button", { class: "source", type: "button", onclick }, words, icon("right"));
    };
    const body = [
      answer(
        "finished",
        "Finished cards",
        "Each is a whole card, or a sheet of cards, to print as it is.",
      ),
      answer(
        "art",
        "Illustrations",
        `Each goes on a new card, in the look “${this.#lookForArt.label}”.`,
      ),
    ];
    /** @type {ReturnType<typeof dialog>} */
    const asking = dialog({ title: "What are these pictures?", body, yes: null });
    await asking;
    return use;
  }

  /**
   * @param {Record<string, any>} asked
   * @param {string} doing
   */
  async #start(asked, doing, view = "cards") {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#say(doing);
    go({ view }, { isStep: false });
    const whole = { ...asked, name: this.game.name };
    const { isSaved, result, problem } = await edit("start/from-source", whole, { isQuiet: true });
    this.#isBusy = false;
    this.#say("");
    if (isSaved) {
      if (result.mayBeSheets) go({ view: "art" }, { isStep: false });
      const body = result.findings.map(remark);
      if (body.length) {
        await dialog({ title: "How your cards were read", body, yes: null, no: "Close" });
      }
      const wishes = { look: this.game.look.name, takesShape: true, no: "Keep the plain layout" };
      if (result.isList) await chooseLook("cards", wishes);
    } else if (problem && DOUBTED_HEADER.test(problem.hint) && !asked.columns && !asked.header) {
      const header = Number(DOUBTED_HEADER.exec(problem.hint)?.[1]);
      const answer = await this.#askForColumns(problem.message, header, asked);
      if (answer) await this.#start({ ...asked, ...answer }, doing, view);
    } else if (problem && problem.kind !== "stopped") {
      this.#refuse(problem.details.findings ?? [{ ...problem.details, severity: "error" }]);
    }
  }

  /**
   * Settle whether a list's first row is a card or the names of its columns.
   * @param {string} doubt
   * @param {number} header That row's number.
   * @param {{source?: string, link?: string}} list
   */
  async #askForColumns(doubt, header, { source, link }) {
    /** @type {string[][]} */
    const rows = await ask("start/first-rows", { source, link, row: header }).catch(() => []);
    const headings = (rows[0] ?? []).map(() => h("th", { scope: "col" }));
    const name = () => {
      const typed = names.value.split(",");
      headings.forEach((cell, x) => (cell.textContent = typed[x]?.trim() || `Column ${x + 1}`));
    };
    const names = h("input", { placeholder: "name, cost, text", autofocus: true, oninput: name });
    name();
    const lines = rows.map((cells) => h("tr", {}, cells.map((text) => h("td", { dir: "auto" }, text))));
    const table = h("table", { "aria-label": "The first rows" }, h("tr", {}, headings), lines);
    const body = [
      h("p", {}, `${sentence(doubt)}.`),
      rows.length > 0 && h("div", { class: "first-rows", tabindex: 0 }, table),
      field("Names for the columns", names, "Put commas between them. Leave this empty if that row does hold their names."),
    ];
    if (!(await dialog({ title: "What are the columns called?", body, yes: "Go on" }))) return null;
    return names.value.trim() ? { columns: names.value } : { header };
  }

  /**
   * Say why no game could be made.
   * @param {Finding[]} findings
   */
  #refuse(findings) {
    const errors = findings.filter(({ severity }) => severity === "error").slice(0, 4);
    const remarks = errors.map((error) => {
      const where = error.line ? `${error.file ?? "The list"}, line ${error.line}: ` : "";
      return remark({ ...error, message: where + error.message, hint: withoutDeckMenu(error.hint) });
    });
    fill(this.#status, remarks);
  }

  /** @param {string} words */
  #say(words) {
    fill(this.#status, words && h("p", { class: "notice" }, words));
  }
}
