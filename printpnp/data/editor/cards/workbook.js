// The buttons beside a workbook, which the editor never changes.

import { h } from "../../shared/elements.js";
import { button, field } from "../controls.js";
import { edit } from "../edits.js";
import { choose, dialog, report, toast } from "../messages.js";
import { ask } from "../server.js";
import { go } from "../state.js";
import { chooseFirstLook, chooseLook, takesLooks } from "./look-dialog.js";

/** @typedef {{deck: string, file: string}} Which */

/** @param {Which} which */
async function chooseSheet(which) {
  /** @type {{read: string, others: string[]}} */
  const { read, others } = await ask("cards/sheets", which);
  if (!others.length) return toast(`“${read}” is the only sheet of ${which.file}.`);
  const sheet = h(
    "select",
    {},
    [read, ...others].map((name) => new Option(name)),
  );
  const use = h(
    "select",
    {},
    new Option("The cards of this deck", "choose-sheet"),
    new Option("A new deck", "add-sheet"),
  );
  let deck = which.deck;
  const accept = async () => {
    const { isSaved, result } = await edit(`cards/${use.value}`, { ...which, sheet: sheet.value });
    if (result) go({ deck: (deck = result) });
    return isSaved;
  };
  const body = [field("Sheet", sheet), field("Use it as", use)];
  const isChosen = await dialog({ title: `The sheets of ${which.file}`, yes: "Use", body, accept });
  if (deck !== which.deck) return chooseFirstLook(deck);
  // Its headings may not be those that the look reads.
  if (isChosen && sheet.value !== read && takesLooks(deck)) await chooseLook(deck);
}

/** @param {Which} which */
async function copyOut(which) {
  const isWanted = await choose({
    title: "Edit these cards here?",
    text:
      "They are copied into a CSV file, in which you can type, set counts and drop pictures. " +
      `Formulas become their values. ${which.file} stays as it is, and these cards stop following it.`,
    yes: "Make the copy",
  });
  const { result } = isWanted ? await edit("cards/copy-workbook", which) : {};
  if (result) toast(`The cards are now in ${result}.`);
}

/** @param {() => string} deck The one that is open. @param {string} file */
export function workbookButtons(deck, file) {
  return [
    button("Sheets…", () => chooseSheet({ deck: deck(), file }).catch(report)),
    button("Edit a copy here…", () => copyOut({ deck: deck(), file })),
  ];
}
