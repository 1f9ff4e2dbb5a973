// Replacing some words all down a column.

import { h, plural } from "../../shared/elements.js";
import { field } from "../controls.js";
import { dialog, toast } from "../messages.js";

/**
 * It changes only the rows that are shown, so a search narrows it.
 * @param {import("./sheet.js").Sheet} sheet
 * @param {string} column
 */
export async function replaceInColumn(sheet, column) {
  const rows = () => sheet.shown.filter((row) => !sheet.isLocked(row, column));
  const found = () => rows().filter((row) => old.value && sheet.text(row, column).includes(old.value));
  const count = () => {
    const among = sheet.search ? " that the search shows" : "";
    tally.textContent = `It is in ${found().length} of the ${plural(rows().length, "card")}${among}.`;
  };
  const old = h("input", { required: true, autofocus: true, oninput: count });
  const fresh = h("input");
  const tally = h("p", { class: "hint", role: "status" }, "Capitals count.");

  const accept = async () => {
    /** @type {[number, string, string][]} */
    const cells = found().map((row) => [row, column, sheet.text(row, column).replaceAll(old.value, () => fresh.value)]);
    if (!cells.length) return false;
    const outcome = await sheet.set(cells, { label: `Replace “${old.value}”` });
    if (outcome?.isSaved) toast(`Replaced in ${plural(cells.length, "card")}.`);
    return true;
  };
  const body = [field("Find", old), field("Replace with", fresh), tally];
  await dialog({ title: `Replace in “${column}”`, body, yes: "Replace all", accept });
}
