// The sheets that a build would give: all of them, or one on the light table.

import { arrange, fill, h } from "../../../shared/elements.js";
import { lightTable } from "../../../shared/light-table.js";
import { button, emptyState } from "../../controls.js";
import { pageHolder, showPage } from "../../worker-pictures.js";

/** @import {Sheet, SheetTables} from "../../../shared/types.js" */

export function sheetViewer() {
  /** @type {SheetTables} */
  let tables = { sheets: [], sheetCount: 0, layouts: [] };
  let chosen = 0;
  let isLit = false;
  let nothing = ["Laying out the sheets…", ""];

  const grid = h("div", { class: "sheet-grid" });
  const table = h("div", { class: "light-table" });
  const lay = lightTable(table);
  const empty = h("div", { class: "no-sheets" });
  const modes = [button("Sheets", () => look(false)), button("Light table", () => look(true))];
  const stepper = h(
    "div",
    { class: "row" },
    button("Previous sheet", () => look(true, chosen - 1), { icon: "left", isIconOnly: true }),
    button("Next sheet", () => look(true, chosen + 1), { icon: "right", isIconOnly: true }),
  );
  const advice = h("span", { class: "hint grow" });
  const bar = h(
    "div",
    { class: "row padded viewer-bar" },
    h("div", { class: "segments" }, modes),
    advice,
    stepper,
  );
  const element = h(
    "div",
    { class: "stage grow" },
    bar,
    h("div", { class: "scroll grow" }, grid, table, empty),
  );

  /** @type {ReturnType<typeof makeTile>[]} */
  const tiles = [];

  /** @param {number} index */
  function makeTile(index) {
    const [front, back, caption] = [pageHolder(), pageHolder(), h("span", { class: "caption" })];
    const onclick = () => [look(true, index), modes[1].focus()];
    const tile = h(
      "button",
      { class: "sheet-tile", type: "button", onclick },
      front,
      back,
      caption,
    );
    /** @param {Sheet} sheet */
    return (sheet) => {
      const { size } = tables.layouts[sheet.layout];
      showPage(front, sheet.front, size, "Fronts");
      back.hidden = !sheet.back || sheet.back === sheet.front;
      if (sheet.back && !back.hidden) showPage(back, sheet.back, size, "Backs");
      fill(caption, h("b", {}, sheet.title), ` ${sheet.files} · ${sheet.decks}`);
      return tile;
    };
  }

  /** @type {(lit: boolean, index?: number) => void} */
  function look(lit, index = chosen) {
    const { sheets, sheetCount, layouts } = tables;
    isLit = lit;
    chosen = Math.max(0, Math.min(index, sheets.length - 1));
    modes.forEach((mode, at) => (mode.ariaPressed = String(Boolean(at) === isLit)));
    bar.hidden = !sheets.length;
    empty.hidden = !bar.hidden;
    grid.hidden = bar.hidden || isLit;
    table.hidden = stepper.hidden = bar.hidden || !isLit;
    advice.textContent = isLit ? "Does each back lie behind its front?" : "";
    if (!isLit && sheetCount > sheets.length)
      advice.textContent = `The first ${sheets.length} are shown.`;
    if (bar.hidden) fill(empty, emptyState(nothing[0], nothing[1]));
    else if (isLit) lay(sheets[chosen], layouts[sheets[chosen].layout]);
    else
      arrange(
        grid,
        sheets.map((sheet, at) => (tiles[at] ??= makeTile(at))(sheet)),
      );
  }
  look(false);

  /**
   * @param {SheetTables} given
   * @param {string[]} words The title and the text for when there is no sheet.
   */
  function show(given, words) {
    const sheets = given.sheets.map((sheet) => {
      return {
        ...sheet,
        front: `printing:${sheet.front}`,
        back: sheet.back && `printing:${sheet.back}`,
      };
    });
    tables = { ...given, sheets };
    nothing = words;
    look(isLit);
  }
  return { element, show };
}
