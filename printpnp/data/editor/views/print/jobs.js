// Making files: the button, the progress, and then the files or what stopped them.

import { fill, h, plural } from "../../../shared/elements.js";
import { button, icon } from "../../controls.js";
import { allSaved } from "../../edits.js";
import { findingRow } from "../../findings.js";
import { sentence } from "../../messages.js";
import { addressOf, ask } from "../../server.js";
import { state } from "../../state.js";
import { goToFinding } from "../../views.js";
import { findingsOf } from "../latest.js";
import { wish } from "./wishes.js";

/** @import {Finding} from "../../types.js" */
/** @typedef {{deck: string, card: string, copies: number, which: string}} Discard */
/** @typedef {{name: string, bytes: number, pages: number | null}} MadeFile */
/**
 * @typedef {{id: string, folder: string, files: MadeFile[], summary: string, next: string,
 *   paper?: [string, number][], discards?: Discard[], skipped?: string[]}} Made
 * @typedef {{findings: Finding[], made: Made | null, order?: string}} Answer
 */

const POLL = 300; // milliseconds
const MOST_FILES = 12;
const MOST_FINDINGS = 50;

export const jobs = {
  /** @type {{kind: string, what: string, done: number, total: number} | null} */
  running: null,
  /** @type {Record<string, Answer | undefined>} By "build", "reprint" or an export's name. */
  latest: {},
  /** Counts the jobs that have ended, as a build changes what is new. */
  ended: 0,
};

const pause = () => new Promise((go) => setTimeout(go, POLL));

/** Take up the jobs that ran, or still run, from before the page was loaded. */
export async function followJobs() {
  for (;;) {
    const status = await ask("printing/progress").catch(() => ({ running: null }));
    if (jobs.running && !status.running) jobs.ended += 1;
    jobs.running = status.running;
    jobs.latest = { ...status.latest };
    wish();
    if (!status.running) return;
    await pause();
  }
}

/**
 * @param {string} kind
 * @param {object} order
 */
async function run(kind, order) {
  jobs.running = { kind, what: "Starting", done: 0, total: 0 };
  wish();
  await allSaved();
  let isOver = false;
  const making = ask("printing/make", order)
    .catch((problem) => ({ findings: findingsOf(problem), made: null }))
    .finally(() => (isOver = true));
  while (!(await Promise.race([making, pause()]))) {
    const status = await ask("printing/progress").catch(() => null);
    if (status?.running && !isOver) jobs.running = status.running;
    wish();
  }
  jobs.latest[kind] = { ...(await making), order: JSON.stringify(order) };
  jobs.running = null;
  jobs.ended += 1;
  wish();
}

/**
 * Findings, the errors first. One about a setting leads to its control.
 * @param {Finding[]} findings
 */
export function findingRows(findings) {
  const rank = (/** @type {Finding} */ { severity }) =>
    ["error", "warning", "note"].indexOf(severity);
  const rows = findings.toSorted((one, other) => rank(one) - rank(other)).slice(0, MOST_FINDINGS);
  const more = findings.length - rows.length;
  return h(
    "div",
    {},
    rows.map(leadingRow),
    more > 0 && h("p", { class: "hint" }, `And ${more} more.`),
  );
}

/** @param {Finding} finding */
function leadingRow(finding) {
  if (finding.file || finding.cards?.length) return findingRow(finding, () => goToFinding(finding));
  return findingRow(finding, () => {
    const control = document.querySelector(
      `.print-view > :not([hidden]) [data-setting="${finding.setting}"]`,
    );
    control?.closest("details")?.setAttribute("open", "");
    if (control instanceof HTMLElement) control.focus();
  });
}

/** @param {[string, number][]} paper */
export function paperList(paper) {
  const rows = paper.map(([words, count]) =>
    h("li", {}, h("b", {}, `${count} ×`), h("span", {}, words)),
  );
  return (
    rows.length > 0 && h("section", {}, h("h3", {}, "Paper"), h("ul", { class: "counted" }, rows))
  );
}

/** @param {Discard[]} discards */
export function discardList(discards) {
  const rows = discards.map(({ deck, card, copies, which }) => {
    return h("li", {}, h("b", {}, `${copies} ×`), h("span", {}, `${card} (${which || deck})`));
  });
  const list = h("ul", { class: "counted" }, rows);
  return rows.length > 0 && h("section", {}, h("h3", {}, "Old cards to throw away"), list);
}

/** @param {number} bytes */
function sizeText(bytes) {
  return bytes < 1e6
    ? `${Math.max(1, Math.round(bytes / 1e3))} kB`
    : `${(bytes / 1e6).toFixed(1)} MB`;
}

/**
 * @param {Made} made
 * @param {boolean} isOutdated
 */
function madeFiles(made, isOutdated) {
  const link = (/** @type {MadeFile} */ { name, bytes, pages }) => {
    const href = addressOf("printing/download", { made: made.id, file: name });
    const facts = [pages && plural(pages, "page"), sizeText(bytes)].filter(Boolean).join(", ");
    const words = h("span", { class: "grow" }, name, h("span", { class: "hint" }, ` ${facts}`));
    return h("a", { class: "list-item", href, download: true }, icon("download"), words);
  };
  const href = addressOf("printing/download", { made: made.id });
  const all = h(
    "a",
    { class: "button", href, download: true },
    `All ${made.files.length} files as a zip`,
  );
  return h(
    "section",
    { class: "made stack", "aria-label": "Your files" },
    h(
      "div",
      {},
      h("h3", { class: "row" }, icon("check"), "Your files are ready"),
      h("p", {}, made.summary),
    ),
    isOutdated &&
      h("p", { class: "aside-note warning" }, "They were made before your latest changes."),
    made.files.length <= MOST_FILES && h("div", {}, made.files.map(link)),
    made.files.length > 1 && all,
    Boolean(made.skipped?.length) && h("p", {}, `Left out: ${made.skipped?.join(", ")}.`),
    made.next && h("p", {}, sentence(made.next)),
    h("p", { class: "hint" }, "They are also in ", h("code", {}, made.folder)),
  );
}

/**
 * A task's right-hand panel: its `body`, the last outcome above that, and the button below.
 * @param {string} label The button's.
 * @param {() => string} kind
 * @param {() => object} order
 * @param {(made: Made) => any} [details] What else to say of the files.
 */
export function jobPanel(label, kind, order, details) {
  const outcome = h("div", { class: "stack outcome", tabindex: -1 });
  const body = h("div", { class: "stack", tabindex: -1 });
  const above = h("div", { class: "stack" });
  let isReady = false;
  const start = button(
    label,
    async () => {
      if (!isReady || jobs.running) return;
      await run(kind(), order());
      if (element.contains(document.activeElement) || document.activeElement === document.body)
        outcome.focus();
      outcome.parentElement?.scrollTo(0, 0);
    },
    { kind: "primary" },
  );
  start.classList.add("wide");
  const words = h("span", { class: "grow hint" });
  const bar = h("progress", { "aria-label": "Progress" });
  const stop = button("Stop", () => ask("printing/stop").catch(() => {}));
  const progress = h("div", { class: "progress" }, h("div", { class: "row" }, words, stop), bar);
  const element = h(
    "aside",
    { class: "panel side", "aria-label": "Outcome" },
    h("div", { class: "scroll padded stack" }, outcome, body),
    h("footer", { class: "stack" }, above, progress, start),
  );
  /** @type {unknown[]} */
  let shown = [];

  /** @param {boolean} canStart */
  function sync(canStart) {
    const { running } = jobs;
    isReady = canStart && !state.news.refusal.length;
    start.disabled = !isReady;
    start.ariaBusy = running ? "true" : null;
    progress.hidden = !running;
    if (running) {
      const { what, done, total } = running;
      words.textContent = total > 1 ? `${what}: ${done} of ${total}` : `${what}…`;
      if (total > 1) bar.value = done / total;
      else bar.removeAttribute("value");
    }

    const answer = running?.kind === kind() ? undefined : jobs.latest[kind()];
    const isOutdated = Boolean(answer?.order) && answer?.order !== JSON.stringify(order());
    if (shown[0] === answer && shown[1] === isOutdated) return;
    shown = [answer, isOutdated];
    outcome.hidden = !answer || (!answer.made && isOutdated);
    if (!answer) return;
    const { made, findings } = answer;
    const refusal = h("h3", { class: "aside-note error", role: "alert" }, "No files were made");
    const told = findings.length > 0 && findingRows(findings);
    fill(outcome, made ? [madeFiles(made, isOutdated), details?.(made)] : refusal, told);
  }
  return { element, body, above, sync };
}
