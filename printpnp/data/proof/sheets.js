// The list of sheets, beside the light table.

import { ARROWS, byId, fill, h, isPlainKey, plural } from "../shared/elements.js";
import { lightTable } from "../shared/light-table.js";
import { notePlace } from "./address.js";
import { place, proof } from "./state.js";

const layOnTable = lightTable(byId("table"));
/** @type {HTMLButtonElement[]} */
let buttons = [];

/** @param {number} index */
function showSheet(index) {
  place.sheet = Math.max(0, Math.min(index, proof.sheets.length - 1));
  const sheet = proof.sheets[place.sheet];
  byId("table").hidden = !sheet;
  byId("no-sheets").hidden = Boolean(sheet);
  if (!sheet) return;
  buttons.forEach((button, at) => (button.ariaCurrent = String(at === place.sheet)));
  layOnTable(sheet, proof.layouts[sheet.layout]);
}

/** @param {number} index */
function chooseSheet(index) {
  showSheet(index);
  notePlace();
  buttons[place.sheet]?.focus();
}

export function showSheets() {
  buttons = proof.sheets.map((sheet, index) =>
    h(
      "button",
      { "aria-label": `${sheet.title}: ${sheet.decks}`, onclick: () => chooseSheet(index) },
      h("span", { class: "count" }, sheet.number),
      h("span", { class: "name" }, sheet.decks),
    ),
  );
  const rest = proof.sheetCount - proof.sheets.length;
  fill(
    byId("sheets"),
    proof.sheets.map((sheet, index) => [sheet.number === 1 && h("h3", {}, sheet.files), buttons[index]]),
    rest > 0 && h("p", {}, `${plural(rest, "more sheet")}: proof --serve shows them all.`),
  );
  showSheet(place.sheet);
}

addEventListener("keydown", (event) => {
  const by = ARROWS[event.key]?.[0];
  if (by && place.view === "sheets" && isPlainKey(event)) chooseSheet(place.sheet + by);
});
