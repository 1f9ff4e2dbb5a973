// Putting headings, cards and pictures into the rulebook without knowing their signs.

import { h } from "../../../shared/elements.js";
import { button } from "../../controls.js";
import { pickFiles, upload } from "../../edits.js";
import { dialog, menu } from "../../messages.js";
import { state } from "../../state.js";
import { selectField, stack } from "../fields.js";

/** @import {Choices} from "../fields.js" */

/**
 * What stands between the brackets for each card, and its label.
 * @returns {Choices}
 */
function cardReferences() {
  const decks = state.news.game?.decks ?? [];
  /** @type {Map<string, string[]>} The deck of each card, by its name in lower case. */
  const homes = new Map();
  const cards = decks.flatMap((deck) => {
    return deck.cards.map(({ name }) => {
      const namesakes = homes.get(name.toLowerCase()) ?? [];
      homes.set(name.toLowerCase(), namesakes);
      namesakes.push(deck.name);
      return { deck, name, namesakes, number: namesakes.filter((it) => it === deck.name).length };
    });
  });
  return cards.map(({ deck, name, namesakes, number }) => {
    const inDeck = namesakes.some((other) => other !== deck.name) ? `${deck.name}/${name}` : name;
    const label = number > 1 ? `${name}, number ${number}` : name;
    return [
      number > 1 ? `${inDeck}#${number}` : inDeck,
      decks.length > 1 ? `${label} (${deck.title})` : label,
    ];
  });
}

/** @param {HTMLTextAreaElement} area */
export function insertTools(area) {
  /** Type at the caret, so that the field's own undo knows of it. @param {string} text */
  function type(text) {
    area.focus();
    document.execCommand("insertText", false, text);
  }

  /** Type a paragraph of its own. @param {string} text */
  function typeBlock(text) {
    area.selectionStart = area.selectionEnd;
    const before = area.value.slice(0, area.selectionEnd);
    const after = area.value.slice(area.selectionEnd);
    const missing = (/** @type {string} */ ends) => "\n".repeat(Math.max(0, 2 - ends.length));
    const above = before && missing(/\n{0,2}$/.exec(before)?.[0] ?? "");
    type(`${above}${text}${after ? missing(/^\n*/.exec(after)?.[0] ?? "") : "\n"}`);
  }

  /** Start the caret's line with a sign, in place of any other. @param {string} sign */
  function startLine(sign) {
    const start = area.value.slice(0, area.selectionStart).lastIndexOf("\n") + 1;
    const old = /^(#+ |[->] )?/.exec(area.value.slice(start))?.[0] ?? "";
    area.setSelectionRange(start, start + old.length);
    type(old === sign ? "" : sign);
  }

  function bold() {
    const [, words, space] =
      /^(.*?)(\s*)$/s.exec(area.value.slice(area.selectionStart, area.selectionEnd)) ?? [];
    type(`**${words || "bold words"}**${space}`);
  }

  async function card() {
    const references = cardReferences();
    const choice = { card: references[0]?.[0] ?? "", as: "name" };
    /** @type {Choices} */
    const ways = [
      ["name", "Its name"],
      ["front", "A picture of its front"],
      ["back", "A picture of its back"],
    ];
    const form = stack(
      selectField("Card", {
        get: () => choice.card,
        set: (it) => (choice.card = it),
        choices: () => references,
      }),
      selectField("Insert", {
        get: () => choice.as,
        set: (it) => (choice.as = it),
        choices: () => ways,
      }),
    );
    form.sync();
    if (!(await dialog({ title: "Insert a card", body: form.element, yes: "Insert it" }))) return;
    if (choice.as === "name") type(`[[${choice.card}]]`);
    else typeBlock(`![[${choice.card}${choice.as === "back" ? "#back" : ""}]]`);
  }

  async function picture() {
    const [file] = await pickFiles({ accept: "image/*,.svg" });
    const name = file && (await upload(file, "art"));
    if (name) typeBlock(`![](<${name}>)`);
  }

  const more = button(
    "More",
    () => {
      menu(more, [
        { label: "A picture from my computer", run: picture },
        { label: "A boxed example", run: () => startLine("> ") },
        null,
        { label: "The list of components", run: () => typeBlock("{{ components }}") },
        { label: "The table of contents", run: () => typeBlock("{{ contents }}") },
        { label: "A new page", run: () => typeBlock("{{ page_break }}") },
      ]);
    },
    { icon: "down", kind: "quiet" },
  );
  return h(
    "div",
    { class: "toolbar" },
    button("Heading", () => startLine("## "), { kind: "quiet" }),
    button("Bold", bold, { kind: "quiet" }),
    button("List", () => startLine("- "), { kind: "quiet" }),
    button("Insert a card", card, { icon: "layout", kind: "quiet" }),
    more,
  );
}
