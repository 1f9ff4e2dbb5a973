// Pictures that are dropped on the table, pasted or chosen.

import { upload } from "../edits.js";
import { toast } from "../messages.js";
import { go } from "../state.js";

export const PICTURES = ".png,.jpg,.jpeg,.webp,.tif,.tiff,.svg,.pdf";

/** Whether a text names a picture, a page or a part of one. @param {string} text */
export const isPictureName = (text) =>
  /^[^\n]+\.(png|jpe?g|webp|svg|tiff?|gif|bmp|avif|pdf|ai)([#@].*)?$/i.test(text);

/**
 * Put pictures into the cursor's column, a row each. They never take the place of words.
 * @param {import("./grid.js").Grid} grid
 * @param {File[]} files
 * @param {boolean} [prefersArt] Whether the column that the layout shows is likelier to be meant.
 */
export async function dropPictures(grid, files, prefersArt = false) {
  const { sheet } = grid;
  if (!files.length) return;
  if (!files.every(({ name }) => isPictureName(name)))
    return toast("Only a picture can go into a cell.", {
      hint: "To add a card list, choose Deck, then Add a deck.",
    });
  const texts = (/** @type {string} */ name) =>
    sheet.shown.map((row) => sheet.text(row, name)).filter(Boolean);
  const art =
    sheet.columns.find(({ name }) => texts(name).some(isPictureName)) ??
    sheet.columns.find((each) => each.isPicture && !texts(each.name).length);
  const here = sheet.columns[grid.cursor.x];
  const isFree = !here.isCount && !texts(here.name).length && !(prefersArt && art);
  const column = isFree || texts(here.name).some(isPictureName) ? here.name : (art?.name ?? "art");
  if (sheet.isLocked(sheet.shown[grid.cursor.y], column))
    return sheet.explainLock(sheet.shown[grid.cursor.y]);

  const targets = sheet.shown.slice(grid.cursor.y);
  const named = sheet.columns.find(({ isName }) => isName)?.name ?? "name";
  /** @type {[number, string, string][]} */
  const cells = [];
  const rows = [];
  const uploads = [];
  const folder = sheet.columns.find(({ name }) => name === column)?.folder ?? "";
  for (const [index, file] of files.entries()) {
    const path = await upload(file, folder || "art");
    if (!path) continue;
    uploads.push(path);
    const name = path.slice(folder.length);
    if (index < targets.length) cells.push([targets[index], column, name]);
    else rows.push({ [named]: file.name.replace(/\.\w+$/, ""), [column]: name });
  }
  const outcome = await sheet.set(cells, { rows, uploads, label: "Set a picture" });
  if (!outcome?.isSaved) return;
  await sheet.load(sheet.table.deck); // the column may be new
  const isShown = sheet.columns.some((each) => each.name === column && each.isUsed);
  if (!isShown)
    toast(`It is in the column “${column}”.`, {
      hint: "If the card does not show it, choose that column under Look, or add it in Layout.",
      action: { label: "Open Layout", run: () => go({ view: "layout" }) },
    });
}
