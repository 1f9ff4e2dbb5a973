// The fields that say how a list is read, and what bleed finished art has.

import { h } from "../../shared/elements.js";
import { button } from "../controls.js";
import { edit } from "../edits.js";
import { keyField } from "../key-field.js";
import { dialog, report, sentence } from "../messages.js";
import { ask } from "../server.js";
import { state } from "../state.js";
import { loadStyles } from "../views.js";

/** @import {Key} from "../key-field.js" */
/**
 * @typedef {{deck: string, index: number, files: string, isArt: boolean,
 *   fields: {key: Key, text: string}[]}} Source
 */

export const CHANGE_SOURCE = "Change how it is read…";

/** @type {Record<string, Partial<Key> | undefined>} */
const PLAINER = {
  // A tick could not tell "no" from "not said", which is warned of if the list looks turned.
  transpose: { control: "choice", choices: ["true", "false"], labels: { true: "Yes", false: "No" } },
  separator: { labels: { ",": "Comma", ";": "Semicolon", "|": "Bar (|)" } },
  columns: { doc: "Such as name, cost, text. With a header row too, they replace its names." },
};

/** Each field is saved as it is changed. @param {Source} source */
export function sourceFields({ deck, index, files, isArt, fields }, isOpen = false) {
  const verdict = h("p", { class: "notice", role: "status", hidden: true });
  const controls = fields.map(({ key: declared, text: first }) => {
    const key = { ...declared, ...PLAINER[declared.name] };
    const control = keyField(key, async (text) => {
      const asked = { deck, index, key: key.name, text };
      if ((await edit("cards/set-source", asked, { typed: text })).isSaved) first = text;
      control.show(first);
      const [fault] = state.news.refusal;
      const cards = state.news.game?.decks.find(({ name }) => name === deck)?.cards ?? [];
      const names = cards.slice(0, 3).map(({ name }) => name);
      verdict.hidden = isArt && !fault;
      verdict.textContent = fault
        ? `The game cannot be read: ${fault.message}.`
        : sentence(`the deck now begins with: ${names.join(", ")}`);
    });
    control.element.append(h("p", { class: "hint" }, key.doc));
    control.show(first);
    return control.element;
  });
  return h(
    "details",
    { open: isOpen || isArt },
    h("summary", {}, isArt ? `The art in ${files}` : `How ${files} is read`),
    h("div", { class: "cards-keys" }, controls),
    verdict,
  );
}

/**
 * A button for a fault that stops the game being read. It shows if these fields may mend that.
 * @param {import("../types.js").Finding} fault
 */
export function sourceButton({ file, line }) {
  const sources = () => /** @type {Promise<Source[]>} */ (ask("cards/sources-at", { file, line }));
  const open = async () => {
    const [found] = await Promise.all([sources(), loadStyles("views/cards.css")]);
    const body = found.map((source) => [
      found.length > 1 && h("h3", {}, `The deck “${source.deck}”`),
      sourceFields(source, true),
    ]);
    await dialog({ title: "How the cards are read", body, yes: null, no: "Done", isWide: true });
  };
  const element = button(CHANGE_SOURCE, () => open().catch(report));
  element.hidden = true;
  sources().then(
    (found) => (element.hidden = !found.length),
    () => {}, // the game file itself cannot be parsed
  );
  return element;
}
