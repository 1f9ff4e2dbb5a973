// What a text or a picture shows: the same on every card, or a column, whose cell is edited here too.

import { h } from "../../shared/elements.js";
import { button, setChoices } from "../controls.js";
import { keyField } from "../key-field.js";
import { menu } from "../messages.js";
import { chosenDeck } from "../state.js";
import { change, model } from "./model.js";
import { Pause } from "./pause.js";
import { pickIcon, pickPicture } from "./pickers.js";

/** @import {Key} from "../key-field.js" */
/** @import {Layer, Value} from "./types.js" */
/** @typedef {ReturnType<typeof keyField>} KeyField */

const ONE_COLUMN = /^\{\{\s*([\p{L}\p{N}_]+)\s*\}\}$/u;
const TYPING_PAUSE = 600; // ms

/**
 * Menu items for the deck's columns.
 * @param {(spelling: string) => unknown} run
 * @param {(sample: string) => boolean} [suits]
 */
export function columnItems(run, suits = () => true) {
  const columns = (model.scene?.columns ?? []).filter(({ example }) => suits(example));
  return columns.map(({ name, spelling }) => ({ label: `The column ${name}`, icon: "cards", run: () => run(spelling) }));
}

/**
 * The column that a value shows, if it is just that.
 * @param {Value | undefined} value
 */
function columnOf(value) {
  const name = ONE_COLUMN.exec(value?.text ?? "")?.[1];
  return model.scene?.columns.find(({ spelling }) => spelling === name);
}

/**
 * The same, if this card's value can be typed.
 * @param {Value | undefined} value
 */
export function cellOf(value) {
  const column = columnOf(value);
  return column?.isCell ? column : undefined;
}

/**
 * Give a layer a picture: on this card if it shows a column, and else on all.
 * @param {Layer} layer
 * @param {string} text
 */
export function setPicture({ id, values }, text) {
  const column = cellOf(values.image)?.name;
  return column ? change("cell", { column, text }) : change("set", { id, key: "image", text });
}

/**
 * Add to a field the choice of a column, and the field of this card's cell.
 * @param {Key} key
 * @param {KeyField} base
 * @param {(text: string, isTyped?: boolean) => unknown} set
 */
export function contentTools(key, base, set) {
  /** @type {Value | undefined} */
  let value;
  let which = model.which; // of the card whose cell is shown
  let cellName = "";
  let showsFormula = false;
  const isWords = key.name === "text";
  let typedOn = ""; // the card's name, by which it is found if another program moves it meanwhile
  const setCell = (/** @type {string} */ text) => {
    const asked = { ...which, cardName: typedOn, column: cellName, text, isWords };
    typedOn = "";
    return change("cell", asked, { typed: text });
  };
  const cell = keyField({ ...key, name: "cell", label: "On this card" }, setCell);
  cell.line.addEventListener("input", () => {
    if (!model.typedSince) typedOn = chosenDeck()?.cards[which.card]?.name ?? "";
  });

  const select = h("select", { "aria-label": `Column of ${key.label}` });
  select.onchange = () => {
    showsFormula = false;
    const text = select.value ? `{{ ${select.value} }}` : value?.result || (isWords ? "Your text" : "");
    set(text, Boolean(columnOf(value))); // one column for another is just what this list is for
  };
  base.row.before(select);
  base.row.after(cell.element);

  const column = button("Insert a column", () => menu(column, columnItems((name) => insert(base, `{{ ${name} }}`))), { kind: "quiet", icon: "cards" });
  if (isWords) {
    const addIcon = async () => {
      const name = await pickIcon();
      if (name) insert(base.row.hidden ? cell : base, `:${name}:`);
    };
    cell.element.after(h("div", { class: "row word-tools" }, button("Insert an icon", addIcon, { kind: "quiet", icon: "star" }), column));
    saveAtPauses(base, () => !value?.from);
    saveAtPauses(cell, () => true);
  } else if (key.control === "picture") {
    base.row.append(pictureButton("Choose Picture", (name) => set(name)));
    cell.row.append(pictureButton("Choose this card's picture", setCell));
  }

  /** @param {Value | undefined} next */
  function show(next) {
    if (which.card !== model.which.card) cell.commit();
    value = next;
    which = model.which;
    cellName = cellOf(value)?.name ?? "";
    const isMixed = !columnOf(value) && value?.text.includes("{{");
    /** @type {[string, string][]} */
    const choices = (model.scene?.columns ?? []).map((each) => [each.spelling, `From the column ${each.name}`]);
    choices.unshift(["", isMixed ? "Worked out for each card" : "The same on every card"]);
    setChoices(select, choices, columnOf(value)?.spelling ?? "");
    cell.element.hidden = !cellOf(value);
    column.hidden = base.row.hidden = Boolean(cellOf(value)) && !showsFormula;
    cell.show(cellOf(value)?.sample ?? "");
  }

  function type() {
    showsFormula = true;
    show(value);
    base.type();
  }
  return { show, type };
}

/**
 * @param {string} label
 * @param {(name: string) => unknown} onPick
 */
function pictureButton(label, onPick) {
  const pick = async (/** @type {Promise<string>} */ choice) => (await choice) && onPick(await choice);
  const items = [
    { label: "A picture…", icon: "picture", run: () => pick(pickPicture()) },
    { label: "An icon…", icon: "star", run: () => pick(pickIcon()) },
  ];
  const made = button("Choose…", () => menu(made, items));
  made.ariaLabel = label;
  return made;
}

/**
 * Let the card follow the typing, but not while a formula is half typed.
 * @param {KeyField} field
 * @param {() => boolean} asksNothing Whether saving raises no question.
 */
function saveAtPauses({ line, commit }, asksNothing) {
  const pause = new Pause(commit);
  line.addEventListener("blur", () => pause.end());
  line.addEventListener("input", () => {
    const isWhole = line.value.trim() && !line.value.replace(/\{\{.*?\S.*?\}\}/gs, "").includes("{");
    const endsInWord = line.value === line.value.trimEnd(); // a list would drop a last space
    if (isWhole && endsInWord && asksNothing()) pause.start(TYPING_PAUSE);
    else pause.cancel();
  });
  line.addEventListener("focus", () => (line.dataset.wasFocused = "yes"));
}

/**
 * Put words at the caret, or at the end if there has been none.
 * @param {KeyField} field
 * @param {string} text
 */
function insert({ line, commit }, text) {
  if (!line.dataset.wasFocused) line.setSelectionRange(line.value.length, line.value.length);
  line.setRangeText(text, line.selectionStart ?? 0, line.selectionEnd ?? 0, "end");
  commit();
  line.focus();
}
