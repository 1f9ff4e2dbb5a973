// The game's rules, each as a sentence with its verdict.

import { all, fill, h } from "../../../shared/elements.js";
import { button, emptyState, icon } from "../../controls.js";
import { edit, step } from "../../edits.js";
import { findingRow } from "../../findings.js";
import { toast } from "../../messages.js";
import { state } from "../../state.js";
import { goToFile, goToFinding } from "../../views.js";
import { findingsOf, latestAnswers } from "../latest.js";
import { findingWithCards } from "./findings.js";
import { editRule } from "./form.js";

/** @import {Finding} from "../../types.js" */
/**
 * `form` is null for a rule that only text can hold.
 * @typedef {{name: string, line: number, was: any, sentence: string, form: any,
 *   findings: Finding[]}} Rule
 */

/** @param {Rule} rule */
function verdictOf({ findings }) {
  if (!findings.length) return { tone: "clean", words: "Holds" };
  const tone = findings.some(({ severity }) => severity === "error") ? "error" : "warning";
  if (findings.every(({ code }) => code === "empty-rule")) return { tone, words: "Tests nothing" };
  const isFaulty = findings.some(({ code }) =>
    /^(unknown-|bad-(rule|value|expression))/.test(code),
  );
  return { tone, words: isFaulty ? "Cannot be tested" : "Broken" };
}

export function rulesPanel() {
  /** @type {{file: string | null, findings: Finding[], rules: Rule[]}} */
  let judged = { file: null, findings: [], rules: [] };
  /** @type {string | null} The name of a rule to scroll to. */
  let sought = null;
  let shown = "";
  const tally = h("span", { class: "hint" });
  const add = button("Add a rule", () => editRule(), { icon: "add", kind: "primary" });
  const list = h("div", { class: "scroll grow rule-list" }, emptyState("Testing the rules…", ""));
  const element = h(
    "section",
    { class: "stage grow" },
    h("header", { class: "row padded" }, h("h2", { class: "grow" }, "Your rules"), tally, add),
    list,
  );

  /** @type {(rule: Rule, index: number) => Promise<void>} */
  async function remove({ was }, index) {
    if (!(await edit("rules/remove", { index, was })).isSaved) return;
    add.focus();
    const undo = state.news.undo;
    toast("The rule is removed", {
      action: { label: "Undo", run: () => state.news.undo === undo && step("undo") },
    });
  }

  /** @type {(rule: Rule, index: number) => HTMLElement} */
  function ruleBox(rule, index) {
    const { tone, words } = verdictOf(rule);
    const change = () =>
      rule.form ? editRule(rule, index) : goToFile(judged.file ?? "", rule.line);
    const failures = rule.findings.map((finding) => {
      const message = finding.message.replace(`${rule.name}: `, "");
      return findingWithCards({ ...finding, message }, () =>
        finding.cards.length ? goToFinding(finding) : change(),
      );
    });
    return h(
      "article",
      { class: "box rule", "aria-label": rule.name, tabindex: -1 },
      h(
        "div",
        { class: `row ${tone}` },
        icon(tone === "clean" ? "check" : tone),
        h(
          "div",
          { class: "grow" },
          h("h3", {}, rule.name),
          rule.sentence !== `${rule.name}.` && h("p", { class: "hint" }, rule.sentence),
        ),
        h("span", { class: `badge ${tone}` }, words),
        button(rule.form ? "Change" : "Change as text", change, {
          icon: rule.form ? "edit" : "file",
          isIconOnly: true,
          kind: "quiet",
        }),
        button("Remove", () => remove(rule, index), {
          icon: "remove",
          isIconOnly: true,
          kind: "quiet",
        }),
      ),
      failures,
    );
  }

  function seek() {
    const box =
      list.querySelectorAll("article")[judged.rules.findIndex(({ name }) => name === sought)];
    box?.focus();
    if (box) sought = null;
  }

  const askFor = latestAnswers("rules/verdicts", list, (answer, problem) => {
    judged = answer ?? { file: null, findings: findingsOf(problem), rules: [] };
    if (shown === JSON.stringify(judged)) return;
    shown = JSON.stringify(judged);
    const { rules, findings } = judged;
    const holding = rules.filter((rule) => !rule.findings.length).length;
    tally.textContent = rules.length ? `${holding} of ${rules.length} hold` : "";
    const why =
      "A rule is something that must stay true, such as “there are 54 cards” or “no cost is over 5”. You are told as soon as a change breaks it.";
    const focused = [...list.children].findIndex((box) => box.contains(document.activeElement));
    const label = document.activeElement?.ariaLabel;
    fill(
      list,
      findings.map((it) => findingRow(it)),
      rules.map(ruleBox),
      !rules.length && !findings.length && emptyState("No rules yet", why),
    );
    const box = /** @type {HTMLElement | undefined} */ (list.children[focused]);
    if (box) (all("button", box).find((it) => label && it.ariaLabel === label) ?? box).focus();
    seek();
  });

  return {
    element,
    update: () => askFor({ revision: state.news.revision }),
    /** @param {Finding} finding */
    reveal(finding) {
      sought = finding.rule;
      seek();
    },
  };
}
