// The lines above and below the table: why it cannot be changed, and what it holds.

import { h, plural } from "../../shared/elements.js";
import { button, icon } from "../controls.js";
import { report, sentence, toast } from "../messages.js";
import { ask } from "../server.js";
import { state } from "../state.js";
import { goToFile } from "../views.js";
import { chooseLook } from "./look-dialog.js";
import { workbookButtons } from "./workbook.js";

/** @import {Sheet} from "./sheet.js" */

const MOST_LOCKS = 3;

/**
 * @param {string} sign
 * @param {{message: string, hint?: string}} words
 * @param {...unknown} actions
 */
function notice(sign, { message, hint }, ...actions) {
  const words = [`${sentence(message)}. `, h("span", { class: "hint" }, sentence(hint ?? ""))];
  const kind = sign === "lock" ? "" : sign;
  return h(
    "div",
    { class: `notice row ${kind}` },
    icon(sign),
    h("p", { class: "grow" }, words),
    actions,
  );
}

async function pull() {
  toast("Pulling…");
  try {
    const { changed, findings } = await ask("cards/pull");
    if (!findings.length)
      toast(changed ? "The list was brought up to date." : "The list has not changed.");
    for (const finding of findings) report({ kind: "problem", ...finding });
  } catch (problem) {
    report(problem);
  }
}

/** @param {Sheet} sheet @param {import("./types.js").Part} part */
function lockNotice(sheet, { lock, file, line }) {
  if (!lock) return null;
  const link = { class: "button", href: lock.link, target: "_blank", rel: "noreferrer" };
  return notice(
    "lock",
    lock,
    /^https?:/.test(lock.link ?? "") && h("a", link, "Open the link"),
    lock.kind === "pulled" && button("Pull", pull, { icon: "download", kind: "primary" }),
    lock.kind === "workbook" && file && workbookButtons(() => sheet.table.deck, file),
    lock.kind === "text" && file && button("Edit as text", () => goToFile(file, line)),
  );
}

/** @param {Sheet} sheet */
export function notices(sheet) {
  const { problem, table } = sheet;
  if (problem)
    return notice("lock", { message: "The table cannot be changed until the game file is mended" });
  const locked = new Map(table.parts.map((part) => [part.lock?.message, part]));
  const match = button("Match the columns…", () => chooseLook(sheet.table.deck), { kind: "primary" });
  return [
    table.unprinted && notice("warning", { message: table.unprinted }, match),
    [...locked.values()].slice(0, MOST_LOCKS).map((part) => lockNotice(sheet, part)),
  ];
}

/**
 * @param {Sheet} sheet
 * @param {(changes: Partial<Sheet>) => void} rearrange
 */
export function status(sheet, rearrange) {
  const { table, sorting, showsLeftOut } = sheet;
  const kept = table.rows.filter((row) => row.isKept).length;
  const leftOut = table.rows.length - kept;
  const copies = state.news.game?.decks
    .find(({ name }) => name === table.deck)
    ?.cards.reduce((sum, card) => sum + card.count, 0);
  const files = new Set(table.parts.map((part) => part.file));
  const words = [
    sheet.search ? `${sheet.shown.length} of ${plural(kept, "card")}` : plural(kept, "card"),
    table.repeats.length && `made for each ${table.repeats.join(" and ")}`,
    copies !== undefined && `${copies.toLocaleString("en")} to print`,
    files.size > 2 ? plural(files.size, "file") : [...files].filter(Boolean).join(", "),
  ];
  const quiet = (/** @type {string} */ label, /** @type {() => unknown} */ run) =>
    button(label, run, { kind: "quiet" });
  const showing = `${showsLeftOut ? "Hide" : "Show"} ${plural(leftOut, "row")}`;
  return [
    h("span", { class: "grow" }, words.filter(Boolean).join(" · ")),
    sorting &&
      !sheet.isLocked(undefined, "") &&
      quiet("Keep this order", () => sheet.order(sheet.shown)),
    sorting && quiet("Unsort", () => rearrange({ sorting: null })),
    leftOut > 0 &&
      quiet(`${showing} that this deck leaves out`, () =>
        rearrange({ showsLeftOut: !showsLeftOut }),
      ),
  ];
}
