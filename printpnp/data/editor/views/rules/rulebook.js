// The rulebook's text beside its pages.

import { arrange, fill, h } from "../../../shared/elements.js";
import { button, emptyState } from "../../controls.js";
import { edit } from "../../edits.js";
import { FileEditor } from "../../file-editor.js";
import { findingRow } from "../../findings.js";
import { go, place, state } from "../../state.js";
import { pageHolder, showPage } from "../../worker-pictures.js";
import { selectField, when } from "../fields.js";
import { findingsOf, latestAnswers } from "../latest.js";
import { insertTools } from "./inserts.js";

/** @import {Finding} from "../../types.js" */
/** @typedef {{name: string, file: string | null, lacksTranslation: boolean}} GameDocument */

export function rulebookPanel() {
  /** @type {GameDocument[] | null} */
  let documents = null;
  /** @type {{pages: Record<string, {picture: string, size: number[]}[]>, findings: Finding[]}} */
  let typeset = { pages: {}, findings: [] };
  const chosen = () => documents?.find(({ name }) => name === place().document) ?? documents?.[0];

  const text = new FileEditor();
  let opened = "";
  let opening = Promise.resolve();
  text.editor.area.spellcheck = true;
  const inserts = insertTools(text.editor.area);
  const chooser = when(
    () => (documents?.length ?? 0) > 1,
    selectField("Document", {
      get: () => chosen()?.name ?? "",
      set: (name) => go({ document: name }),
      choices: () => (documents ?? []).map(({ name }) => [name, name]),
    }),
  );
  const tools = h("div", { class: "row end grow book-tools" }, chooser.element);

  let isNew = false; // the text has just been made, and the button that made it goes
  const start = async () => (isNew = (await edit("rules/start", {})).isSaved);
  const translate = async () => {
    const asked = { document: chosen()?.name, lang: place().lang };
    isNew = (await edit("rules/translate", asked)).isSaved;
  };
  const untranslated = emptyState(
    "It has no translation yet",
    "Until it has, the original prints.",
    button("Start from a copy of the original", translate, { kind: "primary" }),
  );
  const outside = emptyState(
    "Its text lies outside the game's folder",
    "Edit it there, and the pages follow.",
  );
  const writing = h("div", { class: "panel grow" }, inserts, text.element);
  const left = h("div", { class: "panel grow" });
  const faults = h("div", { class: "file-findings panel" });
  const pages = h("div", {
    class: "scroll grow book-pages",
    tabindex: 0,
    role: "group",
    "aria-label": "Pages",
  });
  const right = h("div", { class: "stage grow" }, pages, faults);
  const why =
    "Write it here, and it prints with the game. Its card names, pictures and counts come from your cards, so they stay right.";
  const none = emptyState(
    "No rulebook yet",
    why,
    button("Start a rulebook", start, { kind: "primary" }),
  );
  const element = h("div", { class: "columns rulebook" });
  /** @type {HTMLElement[]} */
  const holders = [];

  function show() {
    const open = chosen();
    chooser.sync();
    if (!documents || element.hidden) return;
    arrange(element, open ? [left, right] : [none]);
    if (!open) return;
    arrange(left, [open.lacksTranslation ? untranslated : open.file ? writing : outside]);
    if (open.file && !open.lacksTranslation && open.file !== opened) {
      opened = open.file;
      opening = text.open(opened);
    }
    if (isNew && writing.isConnected) {
      isNew = false;
      opening.then(() => text.editor.area.focus());
    }
    askForPages({ lang: place().lang, revision: state.news.revision });

    // A document that cannot be set keeps its last pages, above the reason.
    const own = typeset.pages[open.name];
    if (own) {
      const draw = (
        /** @type {typeof own[0]} */ { picture, size },
        /** @type {number} */ index,
      ) => {
        return showPage((holders[index] ??= pageHolder()), picture, size, `Page ${index + 1}`);
      };
      arrange(pages, own.map(draw));
    }
    const told = typeset.findings.filter(({ severity }) => severity !== "note");
    fill(
      faults,
      told.map((finding) => findingRow(finding, () => reveal(finding))),
    );
  }

  const askForPages = latestAnswers("rules/pages", pages, (answer, problem) => {
    typeset = answer ?? { pages: {}, findings: findingsOf(problem) };
    show();
  });
  const askForDocuments = latestAnswers("rules/documents", h("div"), (answer) => {
    documents = answer ?? documents;
    show();
  });

  /**
   * Go to a finding's line, if it is in a document's text.
   * @param {Finding} finding
   */
  function reveal({ file, line }) {
    const holder = file && documents?.find((each) => each.file === file);
    if (!holder) return false;
    go({ part: "rulebook", document: holder.name });
    opening.then(() => text.editor.goToLine(line ?? 1));
    return true;
  }

  function update() {
    askForDocuments({ lang: place().lang, revision: state.news.revision });
    show();
  }
  return { element, tools, update, reveal, save: () => text.save() };
}
