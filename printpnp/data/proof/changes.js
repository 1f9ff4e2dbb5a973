// What differs from another version of the game: before beside after.

import { arrange, byId, fill, h } from "../shared/elements.js";
import { openCard } from "./detail.js";
import { offerView, proof, showZoomed } from "./state.js";

/** @import { Change, Marked } from "../shared/types.js" */

const heading = h("h2");
/** @type {HTMLElement[]} */
const articles = []; // kept from save to save, so that the reader's place is

/**
 * @param {Marked} runs
 * @param {"del" | "ins"} tag
 */
function markedCell(runs, tag) {
  return h("td", { dir: "auto" }, runs.map((run, index) => (index % 2 ? h(tag, {}, run) : run)));
}

/** @param {Change["marked"]} fields */
function fieldTable(fields) {
  const head = ["field", "before", "after"].map((word) => h("th", { scope: "col" }, word));
  const rows = fields.map(([name, before, after]) =>
    h("tr", {}, h("th", { scope: "row" }, name), markedCell(before, "del"), markedCell(after, "ins")),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
}

/**
 * @param {Change} change
 * @param {number} index
 */
function changeCard({ kind, deck, name, count, source, marked, summary, faces, card }, index) {
  const figures = faces.map(([caption, face]) => {
    const holder = h("span", { class: "face" });
    showZoomed(holder, face);
    return h("figure", {}, holder, h("figcaption", {}, caption));
  });
  const title = card === null ? name : h("button", { onclick: () => openCard(card) }, name);
  const words = h(
    "div",
    { class: "words" },
    h("header", {}, h("span", { class: `kind ${kind}` }, kind), h("h3", {}, title)),
    h("p", {}, `${deck} · ×${count} · `, h("code", {}, source)),
    marked.length > 0 ? fieldTable(marked) : summary && h("p", {}, `Only ${summary} differs.`),
  );
  articles[index] ??= h("article", { class: "change" });
  return fill(articles[index], h("div", { class: "versions" }, figures), words);
}

export function showChanges() {
  offerView("changes", Boolean(proof.changes));
  if (!proof.changes) return;
  fill(byId("changes-count"), proof.changes.length);
  fill(heading, proof.tally, " since ", h("code", {}, proof.against));
  const caveats = (proof.caveats ?? []).map((words) => h("p", { class: "finding note" }, words));
  arrange(byId("view-changes"), [heading, ...caveats, ...proof.changes.map(changeCard)]);
}
