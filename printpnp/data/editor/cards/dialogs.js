// The questions about columns, languages and decks.

import { h } from "../../shared/elements.js";
import { languageName } from "../choosers.js";
import { button, field } from "../controls.js";
import { edit, upload } from "../edits.js";
import { choose, dialog, sentence } from "../messages.js";
import { go, state } from "../state.js";
import { goToFile } from "../views.js";
import { chooseFirstLook } from "./look-dialog.js";
import { isPictureName } from "./pictures.js";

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

/**
 * Ask for a new name, and then tell of the places that could not follow it.
 * @param {string} old
 * @param {(name: string) => Promise<{isSaved: boolean, result?: any}>} save
 */
async function rename(old, save) {
  /** @type {{file: string, line: number | null, why: string, isInside: boolean}[]} */
  let left = [];
  const help = "Layouts, rules and rulebooks follow the new name.";
  const words = { title: `Rename “${old}”`, label: "Name", yes: "Rename", value: old, help };
  await askText(words, async (name) => {
    const outcome = await save(name);
    left = outcome.result?.left ?? [];
    return outcome;
  });
  if (!left.length) return;
  const places = left.map(({ file, line, why, isInside }) =>
    h(
      "div",
      { class: "row" },
      h(
        "div",
        { class: "grow" },
        h("strong", {}, line ? `${file}, line ${line}` : file),
        h("p", { class: "hint" }, sentence(why)),
      ),
      isInside && button("Show", () => [box.close(), goToFile(file, line)]),
    ),
  );
  const lead = `It is renamed, but these places may still mean “${old}”. Mend them, or undo.`;
  const body = [h("p", {}, lead), places];
  const box = dialog({ title: "Some places did not follow", body, yes: null, no: "Close" });
  await box;
}

/** @param {Sheet} sheet @param {Column} column */
export function renameColumn(sheet, { name: column }) {
  return rename(column, (name) => sheet.save("rename-column", { column, name }));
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

/**
 * Whether a column has words to translate: any that the card prints, or else sentences.
 * @param {Sheet} sheet
 * @param {Column} column
 */
function holdsWords(sheet, { name, isName, isPrinted }) {
  const words = isPrinted ? /\p{L}{2}|\p{Lo}/u : /\p{L}\s+\p{L}/u;
  const texts = sheet.table.rows.map((_, row) => sheet.text(row, name));
  const withoutIcons = (/** @type {string} */ text) => text.replace(/\{[^}]*\}|:[\w-]+:/g, "");
  return isName || texts.some((text) => !isPictureName(text) && words.test(withoutIcons(text)));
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
  const ticks = columns.map((column) =>
    h("input", { type: "checkbox", value: column.name, checked: holdsWords(sheet, column) }),
  );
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
export async function addDeck(deck) {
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
  let added = "";
  const accept = async () => {
    const file = list.files?.[0] && (await upload(list.files[0]));
    if (file === null) return false;
    const { isSaved, result } = await edit("cards/add-deck", {
      deck,
      name: name.value,
      sort: sort.value,
      file,
      uploads: file ? [file] : [],
    });
    if (isSaved) go({ deck: (added = result) });
    return isSaved;
  };
  await dialog({ title: "Add a deck", yes: "Add", body, accept });
  if (added && list.files?.length) await chooseFirstLook(added);
}

/** @param {string} deck */
export function renameDeck(deck) {
  return rename(deck, async (name) => {
    const outcome = await edit("cards/rename-deck", { deck, name });
    if (outcome.isSaved) go({ deck: outcome.result.name }, { isStep: false });
    return outcome;
  });
}

/** @param {string} deck */
export async function removeDeck(deck) {
  const text =
    "Its card list stays in the game’s folder, if it is a file. Undo brings the deck back.";
  if (await choose({ title: `Remove “${deck}”?`, text, yes: "Remove", isDangerous: true }))
    await edit("cards/remove-deck", { deck });
}
