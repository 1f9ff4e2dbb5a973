// A file of finished art: its pages, the cuts on one of them, and the way to correct those.

import { arrange, fill, h, plural } from "../../../shared/elements.js";
import { button, emptyState } from "../../controls.js";
import { edit } from "../../edits.js";
import { sentence, toast } from "../../messages.js";
import { go, state } from "../../state.js";
import { pageHolder, showPage } from "../../worker-pictures.js";
import { tick } from "../fields.js";
import { latestAnswers } from "../latest.js";
import { cutLines, gridCanvas } from "./canvas.js";
import { cutsForm } from "./cuts-form.js";

/** @import {Finding} from "../../types.js" */
/** @import {Source} from "../art.js" */
/** @import {Grid} from "./grid.js" */

/**
 * A page of a file of backs has no `number` and no `grid`.
 * @typedef {{name: string, picture: string, size: number[], number?: number, isChosen?: boolean,
 *   grid?: Grid, cuts: {side: string, name: string, box: number[]}[]}} SurveyPage
 * @typedef {{pages: SurveyPage[], mode: string, cards: number, isCut: boolean, size: number[],
 *   isPdf: boolean, isFolder: boolean, turn: number, written: Record<string, string>, findings: Finding[]}} Survey
 */

const PAUSE = 300; // milliseconds after the last nudge, so that a held key is one step of Undo

/** @type {(page: SurveyPage, side: string) => number} */
const countOf = (page, side) => page.cuts.filter((cut) => cut.side === side).length;

export function cutsPanel() {
  /** @type {Source} */
  let source;
  /** @type {Survey} */
  let survey;
  /** @type {string[]} */
  let pictures = [];
  /** @type {Grid | null} The user's grid, until the server has cut by it. */
  let unsettled = null;
  let chosen = -1;
  let isHeld = false;
  let timer = 0;
  let corrections = 0;

  const gridPage = () => (survey.pages[chosen].grid ? survey.pages[chosen] : survey.pages[0]);
  const grid = () => unsettled ?? /** @type {Grid} */ (gridPage().grid);
  const ownPages = () => survey.pages.filter(({ number }) => number);
  const isUsed = (/** @type {SurveyPage} */ page) =>
    survey.cards ? page.cuts.length > 0 : Boolean(page.isChosen);
  const askAgain = () => askFor({ ...source, revision: state.news.revision, corrections });

  /** @type {(correction: object, of?: Source) => Promise<void>} */
  async function correct(correction, of = source) {
    const { result: lost } = await edit("art/correct", { ...of, ...correction });
    if (lost?.length) {
      const hint = "Their counts went with them. Undo brings both back.";
      toast(`These cards are gone: ${lost.join(", ")}`, { hint, isError: true });
    }
    corrections += 1;
    askAgain();
  }

  /** @type {(next: Grid, isDone?: boolean) => void} */
  function setGrid(next, isDone = true) {
    unsettled = next;
    isHeld = true;
    clearTimeout(timer);
    show();
    if (!isDone) return;
    // A grid that is placed by hand would also cut the pages on which none was found.
    const used = ownPages()
      .filter(isUsed)
      .map(({ number }) => number);
    const leavesOut =
      survey.isPdf && survey.mode === "auto" && used.length < ownPages().filter((it) => it.isChosen).length;
    const correction = {
      grid: next,
      size: next.size,
      turn: survey.turn,
      ...(leavesOut && { used }),
    };
    const of = source;
    timer = window.setTimeout(async () => {
      await correct(correction, of);
      if (unsettled === next) isHeld = false;
    }, PAUSE);
  }

  const canvas = gridCanvas(setGrid);
  /** A picture is searched only for so many columns and rows, and so is a page that would fit. */
  function findCards() {
    correct({ mode: "auto", count: !survey.isPdf || looksLikeSheet() ? grid().count : null });
  }
  const form = cutsForm({
    survey: () => {
      if (unsettled) return { ...survey, mode: "hand" };
      return looksLikeSheet() ? { ...survey, mode: "" } : survey; // that is yet to be answered
    },
    page: gridPage,
    grid,
    pictures: () => pictures,
    setGrid,
    findCards,
    correct,
  });
  const strip = h("nav", { class: "panel scroll page-strip", "aria-label": "Pages" });
  const verdict = h("div", { class: "verdict", role: "status" });
  const accept = button("Use this grid", () => setGrid(grid()), { kind: "primary" });
  const onward = button("Looks right: go to Print", () => go({ view: "print" }), {
    kind: "primary",
  });
  const cutUp = button("Cut it into cards", findCards, { kind: "primary" });
  for (const main of [accept, cutUp, onward]) main.classList.add("wide");
  const parts = [
    strip,
    h("div", { class: "stage grow" }, verdict, canvas.element),
    h(
      "aside",
      { class: "panel side" },
      h("div", { class: "scroll padded" }, form.element),
      h("footer", {}, accept, cutUp, onward),
    ),
  ];
  const element = h("div", { class: "columns cuts grow" });

  /** @type {ReturnType<typeof pageTile>[]} */
  const tiles = [];

  /** @param {number} index */
  function pageTile(index) {
    const [picture, lines, caption] = [pageHolder(), h("span"), h("span", { class: "hint" })];
    const onclick = () => [(chosen = index), show()];
    const opener = h("button", { type: "button", onclick }, picture, lines);
    const onchange = () => {
      const wanted = (/** @type {SurveyPage} */ page) =>
        page === survey.pages[index] ? box.checked : page.isChosen;
      correct({
        used: ownPages()
          .filter(wanted)
          .map(({ number }) => number),
      });
    };
    const box = h("input", { type: "checkbox", onchange });
    const label = tick(box, `Page ${index + 1}`);
    const tile = h("div", { class: "page-tile" }, opener, label, caption);
    return {
      opener,
      /** @param {SurveyPage} page */
      draw(page) {
        showPage(picture, page.picture, page.size, "");
        fill(lines, cutLines(page));
        opener.ariaLabel = `Show ${survey.isPdf && page.number ? `page ${page.number}` : page.name}`;
        const isFile = !page.number || !survey.isPdf;
        label.hidden = isFile;
        box.checked = Boolean(page.isChosen);
        const taken = ["front", "back"]
          .filter((side) => countOf(page, side))
          .map((side) => plural(countOf(page, side), side));
        caption.textContent = isUsed(page)
          ? [isFile && page.name, ...taken].filter(Boolean).join(", ")
          : "left out";
        tile.classList.toggle("left-out", !isUsed(page));
        return tile;
      },
    };
  }

  const isUnsure = () =>
    survey.findings.some(({ message }) => message.startsWith("it is not clear where"));

  const looksLikeSheet = () => survey.findings.some(({ code }) => code === "looks-like-sheet");

  /** What was cut, or why nothing was. Hints that name keys give way to the form's own words. */
  function tell() {
    const faults = survey.findings.filter(({ severity }) => severity !== "note");
    const size = `${survey.size.join(" × ")} mm`;
    const [fronts, backs] = ["front", "back"].map((side) =>
      survey.pages.some((page) => countOf(page, side)),
    );
    const lines = faults.map(({ message, code, hint }) => {
      return h(
        "p",
        {},
        `${sentence(message)}.`,
        code !== "unsure-grid" && hint && ` ${sentence(hint)}.`,
      );
    });
    let title = `${plural(survey.cards, "card")} of ${size}, ${backs ? "with" : "with no"} backs`;
    if (isUnsure())
      title = "Is this where the cards are? Move the grid if it is not, or use it as it is.";
    else if (looksLikeSheet()) title = "This looks like a sheet of cards, but is taken as one card.";
    else if (!fronts) title = "No cards can be cut yet. Correct the grid, the pages or the backs.";
    const advice = survey.isCut || looksLikeSheet()
      ? "Pink lines are the cuts. Drag the grid or its round handles, or use the arrow keys."
      : "Each page is one card. If it holds several, place the grid by hand.";
    verdict.className = `verdict ${faults.length || looksLikeSheet() ? "warning" : ""}`;
    fill(verdict, h("h2", {}, title), lines.length ? lines : h("p", {}, advice));
  }

  function show() {
    const page = survey.pages[chosen];
    if (!page) return; // another file is being looked at
    const isFronts = countOf(page, "front") > 0 && survey.isCut;
    const isGuess = survey.cards ? looksLikeSheet() : survey.mode !== "whole";
    const canDrag = page.grid && (unsettled || isFronts || isGuess);
    canvas.show(page, canDrag ? grid() : null, !unsettled && !isGuess);
    tiles.forEach(({ opener }, index) => (opener.ariaCurrent = String(index === chosen)));
    form.sync();
    accept.hidden = !isUnsure();
    cutUp.hidden = isUnsure() || !looksLikeSheet();
    onward.hidden = isUnsure() || looksLikeSheet();
    onward.disabled = state.news.refusal.length > 0 || Boolean(unsettled);
  }

  const askFor = latestAnswers("art/survey", element, (answer, problem) => {
    if (problem)
      return void fill(element, emptyState(sentence(problem.message), sentence(problem.hint)));
    survey = answer;
    if (!isHeld) unsettled = null;
    if (!survey.pages[chosen])
      chosen = Math.max(
        0,
        survey.pages.findIndex((page) => isUsed(page) && !countOf(page, "back")),
      );
    arrange(element, parts);
    arrange(
      strip,
      survey.pages.map((page, index) => (tiles[index] ??= pageTile(index)).draw(page)),
    );
    tell();
    show();
  });

  /** @type {(shown: Source, names: string[]) => void} */
  function update(shown, names) {
    const keys = /** @type {const} */ (["deck", "index", "file"]);
    if (keys.some((key) => shown[key] !== source?.[key])) {
      [chosen, unsettled, isHeld] = [-1, null, false];
      fill(
        element,
        emptyState(
          `Looking for the cards in ${shown.file}…`,
          "A long file takes a while, the first time.",
        ),
      );
    }
    [source, pictures] = [shown, names];
    askAgain();
  }
  return { element, update };
}
