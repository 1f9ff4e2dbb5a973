// Copying, cutting and pasting. Elements go to the computer's clipboard as text, and so reach
// another tab or another game too.

import { plural } from "../../shared/elements.js";
import { toast } from "../messages.js";
import { ask } from "../server.js";
import { change, changeAndSelect, model, select, settled } from "./model.js";

/**
 * What was last copied in this tab. A menu pastes that, as reading the clipboard needs permission.
 * @type {Promise<string> | null}
 */
let copied = null;
let isOnClipboard = true;

export const hasCopy = () => Boolean(copied);
/** @param {string} text */
export const holdsElements = (text) => /^elements:/m.test(text);

/** @param {{isCut?: boolean}} [options] */
export async function copySelected({ isCut = false } = {}) {
  const asked = { ...model.which, ids: model.selection };
  const text = (copied = settled().then(() => ask("layout/copy", asked)));
  isOnClipboard = false;
  // A browser takes it only during the user's key or click, and so it is handed over as a promise.
  const blob = text.then((words) => new Blob([words], { type: "text/plain" }));
  navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]).then(
    () => (isOnClipboard = copied === text),
    () => {},
  );
  await text;
  if (!isCut) toast(`Copied ${plural(asked.ids.length, "element")}.`, { hint: "Paste on any side of any deck." });
  else if ((await change("remove", asked)).isSaved) select([]);
}

/** @param {string} [text] By default, what was last copied here. */
export async function pasteElements(text) {
  await settled(); // the user may just have turned to another side
  await changeAndSelect("paste", { text: text ?? (await copied) });
}

/** Whether this tab has a newer copy than the clipboard has. */
export const isClipboardBehind = () => !isOnClipboard;

// Something else may be copied from here on.
for (const name of ["copy", "cut"]) addEventListener(name, () => (isOnClipboard = true));
addEventListener("blur", () => (isOnClipboard = true));
