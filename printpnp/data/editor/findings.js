// A finding as a row that leads to its place.

import { h } from "../shared/elements.js";
import { icon } from "./controls.js";
import { sentence } from "./messages.js";
import { goToFinding } from "./views.js";

/** @import {Finding} from "./types.js" */

/** @param {Finding} finding */
export function placeText({ file, line, cell, where }) {
  if (!file) return where;
  return cell ? `${file}, ${cell}` : line ? `${file}, line ${line}` : file;
}

/**
 * @param {Finding} finding
 * @param {() => void} [onclick]
 */
export function findingRow(finding, onclick = () => goToFinding(finding)) {
  const { severity, message, hint } = finding;
  return h(
    "button",
    { class: `finding-row ${severity}`, type: "button", onclick },
    icon(severity),
    h(
      "span",
      { class: "grow" },
      h("span", { class: "unseen" }, `${severity}: `),
      h("span", { class: "message" }, sentence(message)),
      hint && h("span", { class: "hint" }, sentence(hint)),
    ),
    h("span", { class: "place" }, placeText(finding)),
  );
}
