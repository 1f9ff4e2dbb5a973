// A finding as a row that leads to its place.

import { h } from "../shared/elements.js";
import { button, icon } from "./controls.js";
import { edit } from "./edits.js";
import { report, sentence } from "./messages.js";
import { ask } from "./server.js";
import { goToFinding } from "./views.js";

/** @import {Finding} from "./types.js" */

/** @param {Finding} finding */
export function placeText({ file, line, cell, where }) {
  if (!file) return where;
  return cell ? `${file}, ${cell}` : line ? `${file}, line ${line}` : file;
}

const DECK_FORM = "in Deck, “Size, shape and back…”"; // as editor/hints.py words it

/**
 * A hint for where there is no Deck menu. Without another place, the advice to go there is dropped.
 * @param {string} hint
 * @param {string} [instead] Such as: under “More”.
 */
export function withoutDeckMenu(hint, instead) {
  if (instead) return hint.replaceAll(DECK_FORM, instead);
  return hint.replace(new RegExp(`(^|, or |; )((?!, or |; ).)*${DECK_FORM}`, "g"), "");
}

/**
 * The button that mends a finding, if it has one.
 * @param {Finding} finding
 */
export function offerButton({ offer }) {
  if (!offer) return null;
  const element = button(offer.label, async () => {
    element.ariaBusy = "true";
    try {
      if (offer.asked) return void (await edit(offer.route, offer.asked));
      const { findings } = await ask(offer.route);
      for (const finding of findings) report({ ...finding, kind: "problem" });
    } finally {
      element.ariaBusy = null;
    }
  });
  return element;
}

/**
 * @param {Finding} finding
 * @param {() => void} [onclick]
 */
export function findingRow(finding, onclick = () => goToFinding(finding)) {
  const { severity, message, hint } = finding;
  // A broken rule lists its cards, each after its place. The row leads there.
  const [first, ...listed] = message.replace(/\n\s*[^\n]*?\.\w+:\w+: /g, "\n").split("\n");
  const row = h(
    "button",
    { class: `finding-row ${severity}`, type: "button", onclick },
    icon(severity),
    h(
      "span",
      { class: "grow" },
      h("span", { class: "unseen" }, `${severity}: `),
      h("span", { class: "message" }, sentence(first)),
      listed.map((line) => h("span", { class: "listed" }, line.trim())),
      hint && h("span", { class: "hint" }, sentence(hint)),
    ),
    h("span", { class: "place" }, placeText(finding)),
  );
  return finding.offer ? h("div", { class: "with-offer" }, row, offerButton(finding)) : row;
}
