// All that the check finds. Each finding leads to its place, and to each of its cards.

import { fill, h, plural } from "../../../shared/elements.js";
import { button, emptyState } from "../../controls.js";
import { findingRow } from "../../findings.js";
import { state } from "../../state.js";
import { goToFinding } from "../../views.js";

/** @import {Finding} from "../../types.js" */

const SEVERITIES = ["error", "warning", "note"];
const MOST_CARDS = 8;
const AT_ONCE = 100;

/**
 * @param {Finding} finding
 * @param {() => void} [onclick]
 */
export function findingWithCards(finding, onclick) {
  const cards = finding.cards ?? [];
  const chips = cards.slice(0, MOST_CARDS).map(([deck, index], at) => {
    const card = state.news.game?.decks.find(({ name }) => name === deck)?.cards[index];
    const own = { ...finding, cards: [cards[at]] };
    return (
      card &&
      h(
        "button",
        { class: "card-chip", type: "button", onclick: () => goToFinding(own) },
        card.name,
      )
    );
  });
  const more =
    cards.length > MOST_CARDS &&
    h("span", { class: "hint" }, `and ${cards.length - MOST_CARDS} more`);
  const isWorthIt = cards.length > 1 || (cards.length > 0 && finding.rule);
  return h(
    "div",
    { class: "found" },
    findingRow(finding, onclick),
    isWorthIt && h("div", { class: "card-chips" }, chips, more),
  );
}

/** @param {(finding: Finding) => boolean} showInRulebook Whether it could. */
export function findingsPanel(showInRulebook) {
  const tally = h("span", { class: "hint", role: "status" });
  const list = h("div", { class: "scroll grow findings-list" });
  const element = h(
    "section",
    { class: "panel grow" },
    h("header", { class: "row padded" }, h("h2", { class: "grow" }, "What the check finds"), tally),
    list,
  );
  let shown = "";
  let most = AT_ONCE;

  function update() {
    const { refusal, isChecked } = state.news;
    const rank = (/** @type {Finding} */ { severity }) => SEVERITIES.indexOf(severity);
    const findings = (refusal.length ? refusal : state.news.findings).toSorted(
      (one, other) => rank(one) - rank(other),
    );
    const counts = SEVERITIES.map((name) => {
      const count = findings.filter(({ severity }) => severity === name).length;
      return count && plural(count, name);
    });
    const isKnown = isChecked || refusal.length > 0;
    tally.textContent = isKnown ? counts.filter(Boolean).join(", ") : "Checking…";
    list.classList.toggle("is-stale", !isKnown);

    const key = JSON.stringify([findings, most, !findings.length && isKnown]);
    if (key === shown) return;
    shown = key;
    const rows = findings.slice(0, most).map((finding) => {
      return findingWithCards(finding, () => showInRulebook(finding) || goToFinding(finding));
    });
    const more = button(
      `Show more of the ${findings.length}`,
      () => [(most += AT_ONCE), update()],
      { kind: "quiet" },
    );
    const clean =
      "No text overflows, no picture is missing, and no rule is broken. It is checked again after each change.";
    fill(
      list,
      rows,
      findings.length > most && more,
      !rows.length && isKnown && emptyState("All is well", clean),
    );
  }
  return { element, update };
}
