// Print at home: the choices, the sheets that they give, and the PDFs.

import { fill, h, plural } from "../../../shared/elements.js";
import { button } from "../../controls.js";
import { edit } from "../../edits.js";
import { sentence, toast } from "../../messages.js";
import { fixed, folded, group, tickField, when } from "../fields.js";
import { findingsOf, latestAnswers } from "../latest.js";
import { cardsField } from "./cards.js";
import { discardList, findingRows, jobPanel, jobs, paperList } from "./jobs.js";
import { editionField, labelOf, languageField, settingControls } from "./settings.js";
import { sheetViewer } from "./sheet-viewer.js";
import { reading, selection, settingsOf, wish, wishes } from "./wishes.js";

/** @import {Finding} from "../../types.js" */
/** @typedef {{flag: string, sheets: number, cost: string}} Saving */

const MORE = [
  "low_ink",
  "blanks",
  "bleed",
  "gutter",
  "cut_lines",
  "corner_marks",
  "flip",
  "offset",
  "stamp",
  "color",
  "profile",
  "quality",
];

function order() {
  const since = wishes.scope === "changed" ? wishes.since : null;
  return {
    ...reading(),
    ...selection(),
    settings: settingsOf("build"),
    since,
    isDraft: wishes.isDraft,
  };
}

export function sheetsTask() {
  /** @type {Record<string, any>} What printing/previews.py gives. */
  let preview = { own: {}, records: [], sheets: [], findings: [] };
  const settings = settingControls("build", () => preview.own);
  const isChanged = () => Object.keys(settingsOf("build")).length > 0;

  function reset() {
    if (keeping.contains(document.activeElement)) form.element.focus(); // those buttons go
    wish({ settings: { ...wishes.settings, build: {} } });
  }

  async function keep() {
    const kept = { ...settingsOf("build") };
    if (!(await edit("printing/keep", { settings: kept })).isSaved) return;
    Object.assign(preview.own, kept);
    reset();
    toast("The game now prints this way", {
      hint: "A deck or an edition keeps any setting of its own.",
    });
  }

  const form = group(
    h("div", { class: "scroll padded stack", tabindex: -1 }),
    settings.methods(),
    settings.equipment(),
    editionField(),
    languageField(),
    cardsField(() => preview.records),
    folded("Ink, bleed and more", ...MORE.map(settings.control)),
  );
  const keeping = h(
    "footer",
    { class: "row" },
    button("Keep for this game", keep),
    button("Reset", reset, { kind: "quiet" }),
  );
  const choices = group(h("div", { class: "panel side" }), form, when(isChanged, fixed(keeping)));

  const viewer = sheetViewer();
  const fullOrder = () => ({ ...order(), job: "build", isTrial: wishes.isTrial });
  const panel = jobPanel(
    "Make the PDFs",
    () => "build",
    fullOrder,
    (made) => discardList(made.discards ?? []),
  );
  const element = h(
    "div",
    { class: "columns sheets-task" },
    choices.element,
    viewer.element,
    panel.element,
  );

  const hasErrors = () =>
    preview.findings.some((/** @type {Finding} */ it) => it.severity === "error");
  const record = h("p", { class: "hint" });
  const terms = group(
    panel.above,
    when(
      () => wishes.isDraft || (hasErrors() && preview.sheets.length),
      tickField("Print cards that have faults too", {
        get: () => wishes.isDraft,
        set: (isDraft) => wish({ isDraft }),
      }),
    ),
    tickField("This is only a trial", {
      get: () => wishes.isTrial,
      set: (isTrial) => wish({ isTrial }),
    }),
    fixed(record),
  );

  /** What making the PDFs does to the record of the cards that the user owns. */
  function tellOfRecord() {
    const owned = preview.records[0]?.pieces;
    const isShrinking = !wishes.isTrial && wishes.scope !== "changed" && owned > preview.pieces;
    record.className = isShrinking ? "aside-note warning" : "hint";
    if (wishes.isTrial) record.textContent = "The record of the cards that you own stays as it is.";
    else if (isShrinking) {
      const smaller = `The record says that you own ${plural(owned, "piece")}. It will list only these`;
      record.textContent = `${smaller} ${preview.pieces}, unless this is a trial.`;
    } else
      record.textContent =
        "Otherwise printpnp notes that you own these cards, so that next time it can print only what changed.";
  }

  /** @param {Saving} saving */
  function savingRow({ flag, sheets, cost }) {
    const [key, value] = flag.slice(2).split(" ");
    const use = button("Use", () => {
      settings.set(key, value);
      panel.body.focus(); // this row is about to go
    });
    use.ariaLabel = `Use ${labelOf(key)} ${value}`;
    const title = h("b", {}, `${labelOf(key)} ${value}: ${plural(sheets, "sheet")}`);
    return h(
      "div",
      { class: "row" },
      h("div", { class: "grow" }, title, h("p", { class: "hint" }, `${sentence(cost)}.`)),
      use,
    );
  }

  function summary() {
    const { pieces, sheetCount, paper = [], savings = [], discards = [] } = preview;
    /** @type {Finding[]} */
    const findings = preview.findings;
    const errors = findings.filter(({ severity }) => severity === "error");
    const others = findings.filter(({ severity }) => severity !== "error");
    return [
      sheetCount > 0 && h("h2", {}, `${plural(pieces, "piece")} on ${plural(sheetCount, "sheet")}`),
      errors.length > 0 &&
        h(
          "section",
          {},
          h("h3", { class: "aside-note error" }, "Mend this before you print"),
          findingRows(errors),
        ),
      paperList(paper),
      discardList(discards),
      savings.length > 0 &&
        h("section", { class: "savings" }, h("h3", {}, "To save paper"), savings.map(savingRow)),
      others.length > 0 && h("section", {}, h("h3", {}, "Worth a look"), findingRows(others)),
    ];
  }

  const askFor = latestAnswers("printing/preview", element, (answer, problem) => {
    preview = answer ?? {
      own: preview.own,
      records: preview.records,
      sheets: [],
      findings: findingsOf(problem),
    };
    const isRecorded = preview.records.some(
      (/** @type {{name: string}} */ it) => it.name === wishes.since,
    );
    if (answer && wishes.scope === "changed" && !isRecorded) {
      wish({
        scope: preview.records.length && wishes.since !== "manifest.json" ? "changed" : "all",
        since: "manifest.json",
      });
      return;
    }
    const unchanged = [
      "Nothing new to print",
      jobs.latest.build?.made
        ? "Every change is in the PDFs that you have made. Print those."
        : "By the record, you own every card as it now looks.",
    ];
    const refused = ["No sheets yet", "The list on the right says what to mend."];
    viewer.show(
      /** @type {any} */ (preview),
      hasErrors() || wishes.scope !== "changed" ? refused : unchanged,
    );
    fill(panel.body, summary());
    sync();
  });

  function sync() {
    choices.sync();
    terms.sync();
    tellOfRecord();
    panel.sync(!hasErrors() && (preview.sheets.length > 0 || preview.discards?.length > 0));
  }

  function update() {
    askFor({ ...order(), builds: jobs.ended });
    sync();
  }
  return { element, update };
}
