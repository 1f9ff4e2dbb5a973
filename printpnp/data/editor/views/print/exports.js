// Export and Publish: files for other tools, and a release.

import { arrange, h } from "../../../shared/elements.js";
import { fixed, folded, group, radioField, stack } from "../fields.js";
import { latestAnswers } from "../latest.js";
import { cardsField } from "./cards.js";
import { jobPanel } from "./jobs.js";
import { editionField, inOrder, languageField, settingControls } from "./settings.js";
import { offers, reading, selection, settingsOf, wish, wishes } from "./wishes.js";

/** @import {Bound} from "../fields.js" */

const RELEASE = "release";
const AT_HOME = ["method", "paper", "printer"];
const MOST_UNFOLDED = 5; // settings

/** @param {string} name */
const targetNamed = (name) => offers.targets.find((it) => it.name === name) ?? offers.targets[0];

/**
 * A target's name, what it is for, and its settings.
 * @param {string} name
 * @param {...Bound} first
 */
function targetForm(name, ...first) {
  const { title, text, options } = targetNamed(name);
  /** @type {Record<string, any>} The game's, for an export that is printed at home. */
  let own = {};
  const settings = settingControls(name, () => own);
  const isPrinted = options.includes("printer");
  const others = inOrder(options).filter((key) => !isPrinted || !AT_HOME.includes(key));
  const controls = others.map(settings.control);
  const form = group(
    h("div", { class: "box stack target-form" }),
    fixed(h("div", {}, h("h2", {}, title), h("p", {}, text))),
    ...(isPrinted ? [settings.control("method"), settings.equipment()] : []),
    ...first,
    controls.length > MOST_UNFOLDED ? folded("More settings", ...controls) : stack(...controls),
  );
  // Making the files tells of a game that cannot be read.
  const askFor = latestAnswers("printing/own", form.element, (answer) => {
    own = Object.fromEntries(AT_HOME.map((key) => [key, answer?.[key]]));
    form.sync();
  });
  const sync = () => {
    if (isPrinted) askFor({ ...reading(), settings: { printer: settingsOf(name).printer } });
    form.sync();
  };
  return { element: form.element, sync };
}

export function exportTask() {
  const targets = radioField("What are the files for?", {
    get: () => wishes.target,
    set: (target) => wish({ target }),
    choices: () => offers.targets.filter(({ name }) => name !== RELEASE),
  });
  /** @type {Record<string, Bound>} */
  const forms = {};
  const stage = h("div", { class: "stage grow scroll padded" });
  const order = () => {
    return {
      ...reading(),
      ...selection(),
      job: "export",
      to: wishes.target,
      settings: settingsOf(wishes.target),
    };
  };
  const panel = jobPanel("Make the files", () => wishes.target, order);
  panel.body.append(
    h(
      "p",
      { class: "hint" },
      "An export does not change the record of the cards that you own. At a service, order one proof before you order many.",
    ),
  );
  const side = h(
    "div",
    { class: "panel side" },
    h("div", { class: "scroll padded" }, targets.element),
  );

  function update() {
    targets.sync();
    const form = (forms[wishes.target] ??= targetForm(
      wishes.target,
      editionField(),
      languageField(),
      cardsField(),
    ));
    form.sync();
    arrange(stage, [form.element]);
    panel.sync(true);
  }
  return { element: h("div", { class: "columns" }, side, stage, panel.element), update };
}

export function releaseTask() {
  const about =
    "Upload it to BoardGameGeek or itch.io. It suits any printer, and its readers need nothing else. Every rule must hold.";
  const form = targetForm(
    RELEASE,
    fixed(h("p", { class: "hint" }, about)),
    editionField(true),
    languageField(),
  );
  const order = () => ({
    ...reading(true),
    job: "export",
    to: RELEASE,
    settings: settingsOf(RELEASE),
  });
  const panel = jobPanel("Make the release", () => RELEASE, order);
  panel.body.append(
    h("p", { class: "hint" }, "A release does not change the record of the cards that you own."),
  );
  const stage = h("div", { class: "stage grow scroll padded" }, form.element);
  return {
    element: h("div", { class: "columns" }, stage, panel.element),
    update: () => [form.sync(), panel.sync(true)],
  };
}
