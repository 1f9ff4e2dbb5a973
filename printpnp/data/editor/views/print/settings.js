// The controls that the Print view's tasks share.

import { go, place, state } from "../../state.js";
import { radioField, selectField, textField, tickField, when } from "../fields.js";
import { edition, offers, settingsOf, wish } from "./wishes.js";

/** @import {Bound, Choices} from "../fields.js" */

/** @typedef {{label: string, choices?: () => Choices, isTick?: boolean, help?: string}} Setting */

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
  method: {
    label: "Method",
    choices: () => offers.methods.map((it) => [it.name, it.title]),
    help: "",
  },
  paper: { label: "Paper", choices: () => offers.papers, help: "" },
  printer: { label: "Printer", choices: () => offers.printers, help: "" },
  low_ink: { label: "Save ink", isTick: true },
  blanks: { label: "Add blank cards", isTick: true },
  bleed: { label: "Bleed" },
  gutter: { label: "Gutter" },
  cut_lines: {
    label: "Cutting guides",
    choices: among(["marks", "Short marks"], ["full", "Full lines"]),
    help: "",
  },
  corner_marks: { label: "Mark the corners", isTick: true },
  flip: {
    label: "Turn the sheet over",
    choices: among(["long", "On its long edge"], ["short", "On its short edge"]),
  },
  offset: { label: "Move the backs" },
  stamp: { label: "Version stamp" },
  color: { label: "Colours", choices: among(["cmyk", "CMYK"], ["rgb", "RGB"]), help: "" },
  profile: { label: "Colour profile" },
  quality: { label: "Picture quality" },
  dpi: { label: "Pixels to the inch", help: "300, unless you say otherwise." },
  rounded: { label: "Round the corners", isTick: true, help: "Transparent outside the cut." },
  base_url: {
    label: "Web address of the pictures",
    help: "Where you will host them, so that other players see them.",
  },
  skip_unsold: { label: "Leave out what the service does not sell", isTick: true, help: "" },
  one_order: { label: "Put decks of one size together", isTick: true, help: "" },
  product: { label: "Product", help: "The size to take where two are near, such as euro-poker." },
  marks: { label: "Registration marks", choices: among(["3", "Three"], ["4", "Four"]), help: "" },
  mark_inset: {
    label: "From the paper's edge to the marks",
    help: "10mm, unless you say otherwise.",
  },
};
const WHOLE_NUMBERS = ["dpi", "marks"];

/** @param {string[]} keys Gives those that have a control, in the order of the form. */
export const inOrder = (keys) => Object.keys(SETTINGS).filter((key) => keys.includes(key));

/** @param {string} key */
export const labelOf = (key) => SETTINGS[key]?.label ?? key;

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
    return own()[key] === undefined ? [["", usual]] : [];
  };

  /** @type {(key: string) => Bound} */
  const control = (key) => {
    const { label, choices, isTick } = SETTINGS[key];
    const isTrimmed = key === "bleed" && ["png", "pdf"].includes(kind);
    const help = isTrimmed
      ? "None, unless you give one such as 3mm."
      : (SETTINGS[key].help ?? offers.help[key]);
    const props = { "data-flag": `--${key.replaceAll("_", "-")}` };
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
  return { control, methods, get, set };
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
  const select = selectField("Language to print", {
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
  const select = selectField("Edition", {
    get: () => edition(isRelease),
    set: (name) => wish(isRelease ? { releaseEdition: name } : { edition: name }),
    choices: () => [["", isRelease ? "All of them" : "The game as it is"], ...offers.editions],
  });
  return when(() => isRelease || offers.hasOwnEditions, select);
}
