// The Rules view: what the check finds, the game's rules, and its rulebook.

import { fill, h } from "../../shared/elements.js";
import { button } from "../controls.js";
import { go, place } from "../state.js";
import { findingsPanel } from "./rules/findings.js";
import { rulesPanel } from "./rules/list.js";
import { rulebookPanel } from "./rules/rulebook.js";

/** @param {HTMLElement} host */
export function mount(host) {
  const rulebook = rulebookPanel();
  const rules = rulesPanel();
  const findings = findingsPanel(rulebook.reveal);
  const checks = h("div", { class: "columns" }, findings.element, rules.element);
  const buttons = [
    button("Checks and rules", () => go({ part: null }, { isStep: true })),
    button("Rulebook", () => go({ part: "rulebook" }, { isStep: true })),
  ];
  const tabs = h("div", { class: "segments", role: "group", "aria-label": "Part" }, buttons);
  fill(host, h("div", { class: "toolbar" }, tabs, rulebook.tools), checks, rulebook.element);

  function update() {
    const isBook = place().part === "rulebook";
    buttons.forEach((each, index) => (each.ariaPressed = String(Boolean(index) === isBook)));
    checks.hidden = isBook;
    rulebook.element.hidden = rulebook.tools.hidden = !isBook;
    rulebook.update();
    if (isBook) return;
    findings.update();
    rules.update();
  }

  /** @param {import("../types.js").Finding} finding */
  function reveal(finding) {
    go({ part: null });
    rules.reveal(finding);
  }
  return { update, reveal, hide: rulebook.save };
}
