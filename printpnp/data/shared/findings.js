// What `printpnp check` says.

import { h } from "./elements.js";

/** @import { Child } from "./elements.js" */
/** @import { Finding, Severity } from "./types.js" */

/** @type {Severity[]} */
export const SEVERITIES = ["error", "warning", "note"];

/**
 * The gravest severity among some findings.
 * @param {{severity: Severity}[]} findings
 */
export function gravest(findings) {
  return SEVERITIES.find((severity) => findings.some((one) => one.severity === severity));
}

/**
 * A finding's place, message and hint, above `links` to what it is about.
 * @param {Finding} finding
 * @param {Child} links
 */
export function findingCard({ severity, code, where, message, hint }, links = null) {
  const [first, ...details] = message.split("\n");
  const head = [h("b", {}, severity), h("code", {}, where), h("span", { class: "code" }, code)];
  return h(
    "article",
    { class: `finding ${severity}` },
    h("header", {}, head),
    h("p", { class: "message" }, first),
    details.map((line) => h("p", { class: "hint" }, line)),
    hint && h("p", { class: "hint" }, `Hint: ${hint}`),
    links,
  );
}
