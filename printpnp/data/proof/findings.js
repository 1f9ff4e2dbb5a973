// The list of findings, with a way from each to its cards.

import { all, byId, fill, h, plural } from "../shared/elements.js";
import { SEVERITIES, findingCard, gravest } from "../shared/findings.js";
import { openCard } from "./detail.js";
import { proof } from "./state.js";

/** @import { Finding } from "../shared/types.js" */

const LINKS_AT_FIRST = 12;

/** @param {number} index */
function cardLink(index) {
  const { key, name, source } = proof.cards[index];
  return h("button", { class: "chip", title: source, onclick: () => openCard(key) }, name);
}

/** @param {number[]} cards */
function cardLinks(cards) {
  if (!cards.length) return null;
  const row = h("p", { class: "chips" }, cards.slice(0, LINKS_AT_FIRST).map(cardLink));
  const showAll = () => all("button", fill(row, cards.map(cardLink)))[LINKS_AT_FIRST].focus();
  const more = cards.length - LINKS_AT_FIRST;
  if (more > 0) row.append(h("button", { class: "chip more", onclick: showAll }, `${more} more`));
  return row;
}

export function showFindings() {
  const groups = SEVERITIES.map((severity) => {
    const findings = proof.findings.filter((finding) => finding.severity === severity);
    const cards = findings.map((finding) => findingCard(finding, cardLinks(finding.cards)));
    return findings.length > 0 && [h("h2", {}, plural(findings.length, severity)), cards];
  });
  const clean = h("p", { class: "empty" }, "No findings. The cards pass every check and every rule.");
  fill(byId("view-findings"), proof.findings.length ? groups : clean);
  fill(byId("findings-count"), proof.findings.length);
  byId("findings-count").className = `badge ${gravest(proof.findings) ?? "clean"}`;
}

/**
 * The messages of a save that could not be read, over the last good cards.
 * @param {Finding[]} findings
 */
export function showRefusal(findings) {
  const heading = proof
    ? "The last save cannot be read. These are the cards from before it."
    : "The game cannot be read.";
  fill(byId("refusal"), h("h2", {}, heading), findings.map((finding) => findingCard(finding)));
  byId("refusal").hidden = !findings.length;
}
