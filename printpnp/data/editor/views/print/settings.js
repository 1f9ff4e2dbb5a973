// The controls that the Print view's tasks share.

import { h } from "../../../shared/elements.js";
import { go, place, state } from "../../state.js";
import { fixed, pair, radioField, selectField, stack, textField, tickField, when } from "../fields.js";
import { edition, offers, settingsOf, wish } from "./wishes.js";

/** @import {Bound, Choices} from "../fields.js" */

/** @typedef {{choices?: () => Choices, isTick?: boolean, help?: string}} Setting */

/** @type {(...choices: Choices) => () => Choices} */
const among =
  (...choices) =>
  () =>
    choices;

/**
 * By the keywords of the API. One with no `help` has that of its key's declaration.
 * @type {Record<string, Setting>}
 */
const SETTINGS = {
  method: { choices: () => offers.methods.map((it) => [it.name, it.title]), help: "" },
  paper: { choices: () => offers.papers, help: "" },
  printer: { choices: () => offers.printers, help: "" },
  low_ink: { isTick: true },
  blanks: { isTick: true },
  bleed: {},
  gutter: {},
  cut_lines: { choices: among(["marks", "Short marks"], ["full", "Full lines"]), help: "" },
  corner_marks: { isTick: true },
  flip: { choices: among(["long", "On its long edge"], ["short", "On its short edge"]) },
  offset: {},
  stamp: {},
  color: { choices: among(["cmyk", "CMYK"], ["rgb", "RGB"]), help: "" },
  profile: {},
  quality: {},
  dpi: { help: "300, unless you say otherwise." },
  rounded: { isTick: true, help: "Transparent outside the cut." },
  base_url: { help: "Where you will host them, so that other players see them." },
  skip_unsold: { isTick: true, help: "" },
  one_order: { isTick: true, help: "" },
  product: { help: "The size to take where two are near, such as euro-poker." },
  marks: { choices: among(["3", "Three"], ["4", "Four"]), help: "" },
  mark_inset: { help: "10mm, unless you say otherwise." },
};
const WHOLE_NUMBERS = ["dpi", "marks"];

/** @param {string[]} keys Gives those that have a control, in the order of the form. */
export const inOrder = (keys) => Object.keys(SETTINGS).filter((key) => keys.includes(key));

/** @param {string} key */
export const labelOf = (key) => offers.labels[key] ?? key;

/**
 * The settings of one kind of job. `own` gives the game's: null where its decks differ, and
 * undefined where that is not known. Only what differs from those is kept.
 * @param {string} kind
 * @param {() => Record<string, any>} own
 * @param {string} usual What to call a setting that is left alone.
 */
export function settingControls(kind, own = () => ({}), usual = "As usual") {
  /** @param {string} key */
  const get = (key) => settingsOf(kind)[key] ?? own()[key] ?? "";

  /** @type {(key: string, value: string | boolean) => void} */
  const set = (key, value) => {
    const isNumber = WHOLE_NUMBERS.includes(key) && /^\d+$/.test(String(value));
    if (value === "" || value === own()[key]) delete settingsOf(kind)[key];
    else settingsOf(kind)[key] = isNumber ? Number(value) : value;
    wish();
  };

  /** @type {(key: string) => Choices} */
  const leftAlone = (key) => {
    if (own()[key] === null) return [["", "Each deck's own"]];
    if (key === "printer" && own()[key] === "") return [["", "Not chosen"]];
    return own()[key] === undefined ? [["", usual]] : [];
  };

  /** @type {(key: string) => Bound} */
  const control = (key) => {
    const { choices, isTick } = SETTINGS[key];
    const label = labelOf(key);
    const isTrimmed = key === "bleed" && ["png", "pdf"].includes(kind);
    const help = isTrimmed
      ? "None, unless you give one such as 3mm."
      : (SETTINGS[key].help ?? offers.help[key]);
    const props = { "data-setting": key };
    const common = { help, props, set: (/** @type {string | boolean} */ value) => set(key, value) };
    if (isTick && (kind === "build" || !(key in offers.help))) {
      return tickField(label, { ...common, get: () => Boolean(get(key)) });
    }
    if (isTick || choices) {
      const offered = choices ?? among(["on", "Yes"], ["off", "No"]);
      const all = () => [...leftAlone(key), ...offered()];
      return selectField(label, { ...common, get: () => String(get(key)), choices: all });
    }
    return textField(label, {
      ...common,
      props: WHOLE_NUMBERS.includes(key) ? { ...props, type: "number", min: 1, step: 1 } : props,
      get: () => String(settingsOf(kind)[key] ?? ""),
      placeholder: () => String(own()[key] ?? leftAlone(key)[0][1]),
    });
  };

  const methods = () => {
    const mixed = { name: "", title: "Each deck's own way", text: "As the game sets them." };
    return radioField("How will you make the cards?", {
      get: () => String(get("method")),
      set: (value) => set("method", value),
      choices: () => (own().method === null ? [mixed, ...offers.methods] : offers.methods),
    });
  };

  /** The paper and the printer, and what is assumed while no printer is chosen. */
  const equipment = () => {
    const words = "Choose your printer. Until then, an Epson L800's 3 mm margins are assumed.";
    const assumed = fixed(h("p", { class: "aside-note warning" }, words));
    const isAssumed = () => own().printer === "" && !get("printer");
    return stack(pair(control("paper"), control("printer")), when(isAssumed, assumed));
  };
  return { control, methods, equipment, get, set };
}

/** @param {string} code */
function languageName(code) {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;
  } catch {
    return code;
  }
}

export function languageField() {
  const languages = () => state.news.game?.languages ?? [];
  const choices = () => {
    /** @type {Choices} */
    const translations = languages().map((code) => [code, languageName(code)]);
    translations.unshift(["", languageName(state.news.game?.language ?? "en")]);
    return translations;
  };
  const select = selectField(labelOf("lang"), {
    get: () => place().lang,
    set: (lang) => go({ lang }),
    choices,
  });
  return when(() => languages().length, select);
}

/**
 * The built-in editions only repeat Paper and Save ink, and so are offered for a release alone.
 * @param {boolean} isRelease
 */
export function editionField(isRelease = false) {
  const select = selectField(labelOf("edition"), {
    get: () => edition(isRelease),
    set: (name) => wish(isRelease ? { releaseEdition: name } : { edition: name }),
    choices: () => [["", isRelease ? "All of them" : "The game as it is"], ...offers.editions],
  });
  return when(() => isRelease || offers.hasOwnEditions, select);
}
