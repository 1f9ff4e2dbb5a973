// The questions about columns, languages and decks.

import { h } from "../../shared/elements.js";
import { languageName } from "../choosers.js";
import { button, field } from "../controls.js";
import { edit, pickFiles, upload } from "../edits.js";
import { keyField } from "../key-field.js";
import { choose, dialog } from "../messages.js";
import { ask } from "../server.js";
import { go, state } from "../state.js";
import { goToFile } from "../views.js";
import { PICTURES } from "./pictures.js";

/** @import {Sheet} from "./sheet.js" */
/** @import {Column} from "./types.js" */

const LANGUAGES =
  "ar cs da de el en es fi fr he hu it ja ko nl no pl pt pt-BR ro ru sv th tr uk vi zh-Hans zh-Hant".split(
    " ",
  );
const SORTS = {
  cards: "Plain cards",
  tokens: "Round tokens",
  board: "A board",
  dice: "Dice stickers",
  standees: "Standees",
};
const FIRST_KEYS = [
  "size",
  "shape",
  "kind",
  "front",
  "back",
  "title",
  "orientation",
  "base",
  "holds",
  "thickness",
  "side",
  "end",
];
/** @type {Record<string, string[] | undefined>} The keys that only some decks have. */
const NEEDS = {
  orientation: ["shape", "hex"],
  base: ["kind", "standee"],
  overlap: ["tile", "true"],
  holds: ["kind", "box"],
  thickness: ["kind", "box"],
  side: ["kind", "box"],
  end: ["kind", "box"],
};
/** @type {Record<string, Partial<import("../key-field.js").Key> | undefined>} In plainer words. */
const PLAINER = {
  size: {
    doc: "Width by height, such as 63x88mm, or a name such as poker. A circle takes one length.",
  },
  shape: {
    control: "choice",
    labels: { rect: "Rectangle", hex: "Hexagon" },
    doc: "The outline that is cut.",
  },
  front: { control: "choice", doc: "A look shows only the columns that it knows, such as name, cost and text." },
  back: { control: "choice", doc: "The look of the back, if it has one." },
  title: { doc: "What the rulebook and the editor call these pieces." },
};

/**
 * @param {{title: string, label: string, yes: string, value?: string, help?: string}} words
 * @param {(text: string) => Promise<{isSaved: boolean}>} save
 */
export function askText({ title, label, yes, value = "", help }, save) {
  const input = h("input", { value, required: true });
  const answer = dialog({
    title,
    yes,
    body: field(label, input, help),
    accept: async () => (await save(input.value)).isSaved,
  });
  input.select();
  return answer.then((isAccepted) => isAccepted && input.value.trim());
}

/** @param {Sheet} sheet @param {Column} column */
export function renameColumn(sheet, { name: column, isUsed }) {
  const help = isUsed
    ? "The deck’s own layout follows the new name. In a built-in or shared one, choose it again in Layout."
    : "";
  const words = { title: `Rename “${column}”`, label: "Name", yes: "Rename", value: column, help };
  return askText(words, (name) => sheet.save("rename-column", { column, name }));
}

/** @param {Sheet} sheet @param {Column} column */
export async function deleteColumn(sheet, { name: column, isUsed }) {
  const others = sheet.table.columns.some(({ original }) => original === column)
    ? ", with its translations"
    : "";
  const text = `It is taken off every card${others}. ${isUsed ? "The card’s layout shows it, and will have to be changed. " : ""}Undo brings it back.`;
  if (await choose({ title: `Delete “${column}”?`, text, yes: "Delete", isDangerous: true }))
    await sheet.save("delete-column", { column });
}

/** @param {Sheet} sheet */
export async function addLanguage(sheet) {
  const tags = LANGUAGES.filter((tag) => tag !== state.news.game?.language);
  tags.sort((one, other) => languageName(one).localeCompare(languageName(other)));
  const code = h("input", { placeholder: "such as cy or fr-CA" });
  const other = field("The language’s code", code);
  const select = h(
    "select",
    { onchange: () => (other.hidden = Boolean(select.value)) },
    tags.map((tag) => new Option(languageName(tag), tag)),
    new Option("Another…", ""),
  );
  other.hidden = true;
  const columns = sheet.table.columns.filter((column) => !column.original && !column.isCount);
  const ticks = columns.map(({ name, isName, isPicture }) => {
    const isProse =
      !isPicture && sheet.shown.some((row) => /\p{L}\s+\p{L}/u.test(sheet.text(row, name)));
    return h("input", { type: "checkbox", value: name, checked: isName || isProse });
  });
  const labels = ticks.map((tick) => h("label", { class: "row" }, tick, tick.value));
  const body = [
    field("Language", select),
    other,
    h("fieldset", { class: "cards-ticks" }, h("legend", {}, "Columns to translate"), labels),
  ];
  const accept = async () => {
    const asked = {
      language: select.value || code.value,
      columns: ticks.filter((tick) => tick.checked).map((tick) => tick.value),
    };
    sheet.showsTranslations = true;
    return (await sheet.save("add-language", asked)).isSaved;
  };
  await dialog({ title: "Add a language", yes: "Add", body, accept });
}

/** @param {string} deck The one that is open. */
export function addDeck(deck) {
  const name = h("input", { required: true, placeholder: "such as Events" });
  const sorts = {
    copy: `Like “${deck}”, with its look and columns`,
    ...SORTS,
    box: `A tuck box for “${deck}”`,
  };
  const sort = h(
    "select",
    {},
    Object.entries(sorts).map(([value, label]) => new Option(label, value)),
  );
  const list = h("input", { type: "file", accept: ".csv,.tsv,.xlsx,.xls,.ods,.yaml,.json,.md" });
  const body = [
    field("Name", name),
    field("What is it?", sort),
    field("A card list, if you have one", list),
  ];
  const accept = async () => {
    const file = list.files?.[0] && (await upload(list.files[0]));
    if (file === null) return false;
    const { isSaved, result } = await edit("cards/add-deck", {
      deck,
      name: name.value,
      sort: sort.value,
      file,
    });
    if (isSaved) go({ deck: result });
    return isSaved;
  };
  return dialog({ title: "Add a deck", yes: "Add", body, accept });
}

/** @param {string} deck */
export function renameDeck(deck) {
  return askText(
    { title: `Rename “${deck}”`, label: "Name", yes: "Rename", value: deck },
    async (name) => {
      const outcome = await edit("cards/rename-deck", { deck, name });
      if (outcome.isSaved) go({ deck: outcome.result }, { isStep: false });
      return outcome;
    },
  );
}

/** @param {string} deck */
export async function removeDeck(deck) {
  const text =
    "Its card list stays in the game’s folder, if it is a file. Undo brings the deck back.";
  if (await choose({ title: `Remove “${deck}”?`, text, yes: "Remove", isDangerous: true }))
    await edit("cards/remove-deck", { deck });
}

/** A deck's keys. Each is saved as it is changed. @param {string} deck */
export async function setUpDeck(deck) {
  /** @typedef {{key: import("../key-field.js").Key, text: string, isLong: boolean, lender: string | null}} Entry */
  /** @type {{fields: Entry[], file: string, line: number}} */
  const form = await ask("cards/deck", { deck });

  /** @param {string} key @param {string} text */
  async function change(key, text) {
    const { result: others } = await edit("cards/set-deck", { deck, key, text }, { typed: text });
    if (others?.length) {
      let scope = "here";
      const forAll = button("Change it for all of them", () => [
        (scope = "all"),
        question.close(true),
      ]);
      const body = [h("p", {}, `This deck shares it with ${others.join(", ")}.`), forAll];
      const question = dialog({ title: "This setting is shared", body, yes: "Only this deck" });
      if (await question) await edit("cards/set-deck", { deck, key, text, scope });
    }
    show((await ask("cards/deck", { deck })).fields);
  }

  const controls = new Map(
    form.fields.map(({ key }) => {
      const control = keyField({ ...key, ...PLAINER[key.name] }, (text) => change(key.name, text));
      const hint = h("p", { class: "hint" });
      control.element.append(hint);
      return [key.name, { ...control, hint }];
    }),
  );

  /** @param {Entry[]} fields */
  function show(fields) {
    for (const { key, text, isLong, lender } of fields) {
      const control = controls.get(key.name);
      if (!control) continue;
      const [other, wanted] = NEEDS[key.name] ?? [];
      const isIdle =
        Boolean(other) && fields.find((each) => each.key.name === other)?.text !== wanted;
      control.element.hidden = isLong || (isIdle && !text);
      const doc = PLAINER[key.name]?.doc ?? key.doc;
      control.hint.textContent = lender ? `${doc} Shared with “${lender}”.` : doc;
      control.show(text);
    }
  }

  show(form.fields);
  const group = (/** @type {string[]} */ names) =>
    h(
      "div",
      { class: "cards-keys" },
      names.map((name) => controls.get(name)?.element),
    );
  const asText = button("Edit as text", () => [box.close(), goToFile(form.file, form.line)], {
    icon: "file",
  });
  const outline = button(
    "Cut along an SVG outline…",
    async () => {
      const [file] = await pickFiles({ accept: ".svg" });
      const name = file && (await upload(file, "art"));
      if (name) await change("shape", name);
    },
    { icon: "shape" },
  );
  const backPicture = button(
    "Use a picture as the back…",
    async () => {
      const [file] = await pickFiles({ accept: PICTURES });
      const name = file && (await upload(file, "art"));
      if (name) await change("back", name);
    },
    { icon: "picture" },
  );
  const others = group([...controls.keys()].filter((name) => !FIRST_KEYS.includes(name)));
  const more = h(
    "details",
    {},
    h("summary", {}, "More settings"),
    others,
    h("div", { class: "row" }, backPicture, outline, asText),
  );
  const box = dialog({
    title: `Set up “${deck}”`,
    body: [group(FIRST_KEYS), more],
    yes: null,
    no: "Done",
    isWide: true,
  });
  await box;
}
