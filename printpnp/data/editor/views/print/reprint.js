// Replace spoiled cards: more copies of what the last build printed, with that build's settings.

import { fill, h, plural } from "../../../shared/elements.js";
import { button, emptyState } from "../../controls.js";
import { sentence } from "../../messages.js";
import { go } from "../../state.js";
import { fixed, folded, group, tick } from "../fields.js";
import { latestAnswers } from "../latest.js";
import { dateText } from "./cards.js";
import { jobPanel, jobs, paperList } from "./jobs.js";
import { editionField, languageField, settingControls } from "./settings.js";
import { reading, settingsOf } from "./wishes.js";

/** @typedef {{id: string, deck: string, name: string, which: string}} PrintedCard */
/** @typedef {{file: string, number: number, cards: string[]}} PrintedSheet */

const MOST_COPIES = 999;

export function reprintTask() {
  /** @type {Map<string, number>} */
  const copies = new Map();
  /** @type {Set<string>} */
  const spoiled = new Set();
  let listed = "";

  const names = () => [...copies].flatMap(([id, count]) => Array(count).fill(id));
  const order = () => {
    return {
      ...reading(),
      job: "reprint",
      copies: names(),
      spoiled: [...spoiled],
      settings: settingsOf("reprint"),
    };
  };
  const settings = settingControls("reprint", undefined, "As in the build");
  const about = h("p", { class: "hint" });
  const form = group(
    h("div", { class: "scroll padded stack" }),
    fixed(h("h2", {}, "Miscut a card? Jammed a sheet?")),
    fixed(
      h(
        "p",
        {},
        "Get just those again, as your last build made them. The record of the cards that you own does not change.",
      ),
    ),
    fixed(about),
    editionField(),
    languageField(),
    folded(
      "Change a setting",
      ...[
        "offset",
        "flip",
        "method",
        "paper",
        "printer",
        "bleed",
        "gutter",
        "color",
        "low_ink",
      ].map(settings.control),
    ),
  );
  const lists = h(
    "div",
    { class: "stage grow reprint-lists" },
    emptyState("Reading the last build…", ""),
  );
  const panel = jobPanel(
    "Make the replacements",
    () => "reprint",
    order,
    (made) => paperList(made.paper ?? []),
  );
  const element = h(
    "div",
    { class: "columns" },
    h("div", { class: "panel side" }, form.element),
    lists,
    panel.element,
  );

  /** @param {PrintedCard} card */
  function cardRow({ id, deck, name, which }) {
    const oninput = () => {
      copies.set(id, Math.max(0, Math.min(Math.trunc(Number(input.value)), MOST_COPIES)));
      sync();
    };
    const label = `Copies of ${name}${which && ` (${which})`} in ${deck}`;
    const input = h("input", {
      type: "number",
      min: 0,
      max: MOST_COPIES,
      placeholder: "0",
      "aria-label": label,
      oninput,
    });
    const words = h(
      "span",
      { class: "grow" },
      name,
      h("span", { class: "hint" }, ` ${which || deck}`),
    );
    return h("label", { class: "row" }, input, words);
  }

  /** @param {PrintedSheet} sheet */
  function sheetRow({ file, number, cards }) {
    const id = `${file}:${number}`;
    const onchange = () => [box.checked ? spoiled.add(id) : spoiled.delete(id), sync()];
    const box = h("input", { type: "checkbox", onchange });
    return tick(box, `Sheet ${number} of ${file}`, cards.join(", "));
  }

  /** @param {{cards: PrintedCard[], sheets: PrintedSheet[]}} printed */
  function boxes({ cards, sheets }) {
    const rows = cards.map(cardRow);
    const oninput = () => {
      const words = search.value.trim().toLowerCase();
      for (const row of rows) row.hidden = !row.textContent?.toLowerCase().includes(words);
    };
    const search = h("input", {
      type: "search",
      "aria-label": "Find a card",
      placeholder: "Find a card",
      oninput,
    });
    const none = h("p", { class: "hint" }, "The last build printed no sheets.");
    return [
      h(
        "section",
        { class: "box stack" },
        h("h3", {}, "Single cards"),
        search,
        h("div", { class: "scroll copies" }, rows),
      ),
      h(
        "section",
        { class: "box stack" },
        h("h3", {}, "Whole sheets"),
        h("div", { class: "scroll stack" }, sheets.length ? sheets.map(sheetRow) : none),
      ),
    ];
  }

  const askFor = latestAnswers("printing/printed", element, (printed, problem) => {
    const key = JSON.stringify([printed, problem?.message]);
    if (key === listed) return;
    listed = key;
    copies.clear();
    spoiled.clear();
    about.textContent = printed ? `That build is of ${dateText(printed.time)}.` : "";
    const print = button("Print at home", () => go({ task: "sheets" }), { kind: "primary" });
    if (printed) fill(lists, boxes(printed));
    else if (problem) fill(lists, emptyState(sentence(problem.message), sentence(problem.hint)));
    else
      fill(
        lists,
        emptyState(
          "Nothing has been built yet",
          "Make the PDFs first. A trial does not count.",
          print,
        ),
      );
    sync();
  });

  function sync() {
    form.sync();
    const count = names().length;
    const chosen = [
      count && plural(count, "card"),
      spoiled.size && plural(spoiled.size, "sheet"),
    ].filter(Boolean);
    fill(
      panel.body,
      chosen.length
        ? h("h2", {}, `${chosen.join(" and ")} chosen`)
        : h("p", { class: "hint" }, "Say how many copies you need, or tick a sheet."),
    );
    panel.sync(chosen.length > 0);
  }

  function update() {
    askFor({ ...reading(), builds: jobs.ended });
    sync();
  }
  return { element, update };
}
