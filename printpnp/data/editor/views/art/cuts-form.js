// The fields that say how a file is cut.

import { h } from "../../../shared/elements.js";
import { toast } from "../../messages.js";
import {
  fixed,
  folded,
  group,
  pair,
  radioField,
  selectField,
  stack,
  textField,
  when,
} from "../fields.js";
import { withNumber } from "./grid.js";

/** @import {Choices} from "../fields.js" */
/** @import {Grid} from "./grid.js" */
/** @import {Survey, SurveyPage} from "./cuts.js" */

/**
 * @typedef {object} Cutting
 * @property {() => Survey} survey
 * @property {() => SurveyPage} page The one whose grid is shown.
 * @property {() => Grid} grid
 * @property {() => string[]} pictures
 * @property {(grid: Grid) => void} setGrid
 * @property {() => void} findCards
 * @property {(correction: object) => void} correct As art/corrections.py takes it.
 */

const MOST_ACROSS = 40;
const MODES = [
  { name: "auto", title: "Find the cards for me" },
  { name: "hand", title: "Place the grid by hand" },
  { name: "whole", title: "Each page is one card" },
];
/** @type {Record<string, Choices>} */
const CHOICES = {
  turn: [
    ["0", "No"],
    ["90", "To the right"],
    ["270", "To the left"],
    ["180", "Upside down"],
  ],
  backs: [
    ["", "None of them"],
    ["alternate", "Every second page"],
    ["first", "The first page"],
    ["last", "The last page"],
  ],
  mirror: [
    ["", "Turned like a book's page"],
    ["top-bottom", "Turned like a calendar's page"],
    ["none", "Not mirrored"],
  ],
};

/** @param {Cutting} cutting */
export function cutsForm({ survey, page, grid, pictures, setGrid, findCards, correct }) {
  /** @type {(label: string, key: keyof Grid, axis: number) => import("../fields.js").Bound} */
  const number = (label, key, axis) => {
    const isCount = key === "count";
    const min = { count: 1, size: 5, origin: 0, gap: 0 }[key];
    const max = isCount ? MOST_ACROSS : 5000;
    const set = (/** @type {string} */ text) => {
      const value = text === "" ? NaN : Number(text);
      const isGood = value >= min && value <= max && (!isCount || Number.isInteger(value));
      if (isGood) setGrid(withNumber(grid(), key, axis, value, page().size));
      else
        toast(`${label} takes a ${isCount ? "whole " : ""}number from ${min} to ${max}`, {
          isError: true,
        });
    };
    const props = { type: "number", min, max, step: isCount ? 1 : "any" };
    return textField(label, { get: () => String(grid()[key][axis]), set, props });
  };
  /** @param {string} key */
  const written = (key) => ({
    get: () => (survey().written[key] ?? "").replace(/^left-right$/, ""),
    set: (/** @type {string} */ text) => correct({ keys: { [key]: text } }),
  });

  const mode = radioField("Where are the cards?", {
    get: () => survey().mode,
    set: (mode) => {
      if (mode === "hand") setGrid(grid());
      else if (mode === "auto") findCards();
      else correct({ mode });
    },
    choices: () => MODES,
  });
  const numbers = group(
    h("div", { class: "grid-numbers" }),
    number("Columns", "count", 0),
    number("Rows", "count", 1),
    number("Card width", "size", 0),
    number("Card height", "size", 1),
    number("From the left", "origin", 0),
    number("From the top", "origin", 1),
    number("Gap across", "gap", 0),
    number("Gap down", "gap", 1),
  );
  const units = h("p", { class: "hint" }, "In millimetres. Your grid serves every page.");
  const turn = selectField("Turn the cards", {
    get: () => String(survey().turn),
    set: (text) => {
      const { isCut, cards, size, turn } = survey();
      const onPage = isCut || !cards ? grid().size : turn % 180 ? size.toReversed() : size;
      correct({ turn: Number(text), size: onPage });
    },
    choices: () => CHOICES.turn,
  });
  const otherFiles = () => {
    /** @type {Choices} */
    const files = pictures()
      .filter((name) => name !== survey().written.art)
      .map((name) => [name, name]);
    files.unshift(["", "None"]);
    return files;
  };
  const keys = () => survey().written;
  const pages = textField("Pages", { ...written("pages"), placeholder: () => "All, or 2-7,10" });
  const hasPages = () => !survey().isFolder && (survey().pages[1]?.number || keys().pages);
  // Pages that were found to be single cards have no grid, whose numbers would only mislead.
  const hasGrid = () => {
    const { mode, isCut, cards, findings } = survey();
    const mayBeSheets = findings.some(({ code }) => ["looks-like-sheet", "unsure-grid"].includes(code));
    return mode === "hand" || (mode === "auto" && (isCut || !cards || mayBeSheets));
  };
  return stack(
    mode,
    when(hasGrid, stack(numbers, fixed(units))),
    pair(when(hasPages, pages), turn),
    when(
      hasPages,
      selectField("Which pages are backs?", { ...written("backs"), choices: () => CHOICES.backs }),
    ),
    when(
      () => survey().mode !== "whole" && (keys().backs || keys().back),
      selectField("The sheet of backs is", { ...written("mirror"), choices: () => CHOICES.mirror }),
    ),
    selectField("A file of backs", { ...written("back"), choices: otherFiles }),
    folded(
      "Bleed",
      textField("Bleed that the art already has", {
        ...written("bleed"),
        placeholder: () => "Such as 3mm",
      }),
    ),
  );
}
