// The form of a simple rule, which says the rule back as a sentence. See rules/forms.py.

import { fill, h } from "../../../shared/elements.js";
import { edit } from "../../edits.js";
import { dialog, report, sentence } from "../../messages.js";
import { ask } from "../../server.js";
import { place, state } from "../../state.js";
import {
  fixed,
  folded,
  group,
  pair,
  selectField,
  stack,
  textField,
  tickField,
  when,
} from "../fields.js";
import { latestAnswers } from "../latest.js";

/** @import {Choices} from "../fields.js" */
/** @import {Rule} from "./list.js" */

/** @type {Choices} */
const TESTS = [
  ["count", "There is a certain number of cards"],
  ["each", "Every card's value passes a test"],
  ["unique", "No two cards share a value"],
  ["refers", "A column holds only certain words"],
  ["same_back", "The backs all look the same"],
  ["odds", "A draw is likely to have certain cards"],
];
/** @type {Choices} */
const SIGNS = [
  ["==", "is"],
  ["!=", "is not"],
  ["<=", "is at most"],
  [">=", "is at least"],
  ["<", "is less than"],
  [">", "is more than"],
  ["filled", "is filled in"],
  ["blank", "is blank or 0"],
  ["formula", "meets a formula"],
];

/**
 * Make a new rule, or change one.
 * @param {Rule} [rule]
 * @param {number} [index]
 */
export async function editRule(rule, index) {
  /** @type {Record<string, Record<string, string[]>>} Values, by field, by deck. */
  const known = await ask("rules/fields").catch(report);
  if (!known) return;
  const decks = state.news.game?.decks ?? [];
  const first = decks.find(({ name }) => name === place().deck) ?? decks[0];
  const copies = String(first.cards.reduce((total, { count }) => total + count, 0));
  const field = Object.keys(known[first.name])[0] ?? "count";
  const condition = () => ({ field, sign: "==", value: "" });
  const usual = {
    name: "",
    decks: [first.name],
    per: "",
    where: null,
    isWarning: false,
    test: "count",
  };
  const ofTests = {
    min: copies,
    max: copies,
    condition: condition(),
    field,
    values: "",
    draw: "5",
    atLeast: "1",
    percent: "90",
  };
  const form = structuredClone({ ...usual, ...ofTests, ...rule?.form });
  // A name that was made of the sentence follows the sentence.
  if (rule?.sentence === `${form.name}.`) form.name = "";

  const chosen = () => form.decks.map((/** @type {string} */ deck) => known[deck] ?? {});
  /** @type {() => Choices} */
  const columns = () =>
    [...new Set([...chosen().flatMap(Object.keys), "count"])].map((name) => [name, name]);

  /** @type {(holder: () => any, key: string) => {get: () => any, set: (value: any) => void}} */
  const at = (holder, key) => ({
    get: () => holder()[key],
    set: (value) => [(holder()[key] = value), sync()],
  });
  const own = (/** @type {string} */ key) => at(() => form, key);
  /** @type {(label: string, key: string, placeholder?: string) => import("../fields.js").Bound} */
  const number = (label, key, placeholder = "") => {
    return textField(label, {
      ...own(key),
      isLive: true,
      placeholder: () => placeholder,
      props: { inputmode: "decimal" },
    });
  };

  /** @type {(key: string, legend: string) => import("../fields.js").Bound} */
  function conditionFields(key, legend) {
    const it = () => form[key];
    const values = h("datalist", { id: `values-of-${key}` });
    const suggest = () => {
      const all = chosen().flatMap(
        (/** @type {Record<string, string[]>} */ deck) => deck[it().field] ?? [],
      );
      if (values.dataset.field !== it().field)
        fill(
          values,
          [...new Set(all)].map((value) => h("option", { value })),
        );
      values.dataset.field = it().field;
    };
    const setSign = (/** @type {string} */ sign) => [
      Object.assign(it(), { sign, field: it().field || field }),
      sync(),
    ];
    return group(
      h("fieldset", { class: "condition" }, h("legend", { class: "unseen" }, legend)),
      when(
        () => it().sign !== "formula",
        selectField("Column", { ...at(it, "field"), choices: columns }),
      ),
      selectField("Test", { get: () => it().sign, set: setSign, choices: () => SIGNS }),
      when(
        () => !["filled", "blank"].includes(it().sign),
        textField("Value", { ...at(it, "value"), isLive: true, props: { list: values.id } }),
      ),
      { element: values, sync: suggest },
    );
  }

  const names = [...new Set([...decks.map(({ name }) => name), ...form.decks])];
  const deckTicks = names.map((name) => {
    const set = (/** @type {boolean} */ isOn) =>
      own("decks").set(names.filter((it) => (it === name ? isOn : form.decks.includes(it))));
    return tickField(name, { get: () => form.decks.includes(name), set });
  });
  const is =
    (/** @type {string[]} */ ...tests) =>
    () =>
      tests.includes(form.test);
  const more = folded(
    "Only some cards, groups, and warnings",
    tickField("Look only at some cards", {
      get: () => Boolean(form.where),
      set: (isOn) => own("where").set(isOn ? condition() : null),
    }),
    when(() => form.where, conditionFields("where", "Which cards")),
    selectField("Test each group by itself, grouped by", {
      ...own("per"),
      choices: () => [["", "No groups"], ["deck", "deck"], ...columns()],
    }),
    tickField("Only warn when it is broken", own("isWarning")),
  );
  more.element.toggleAttribute("open", Boolean(form.where || form.per || form.isWarning));
  const said = h("p", { class: "said", role: "status" });
  const fields = stack(
    fixed(said),
    selectField("What must be true?", { ...own("test"), choices: () => TESTS }),
    when(
      () => names.length > 1,
      group(
        h("fieldset", { class: "choice-group deck-ticks" }, h("legend", {}, "In which decks?")),
        ...deckTicks,
      ),
    ),
    when(is("count"), pair(number("At least", "min", "Any"), number("At most", "max", "Any"))),
    when(
      is("odds"),
      group(
        h("div", { class: "condition" }),
        number("Cards drawn", "draw"),
        number("Such cards, at least", "atLeast"),
        number("Chance in %", "percent"),
      ),
    ),
    when(is("each", "odds"), conditionFields("condition", "Each card")),
    when(is("unique", "refers"), selectField("Column", { ...own("field"), choices: columns })),
    when(
      is("refers"),
      textField("Allowed words", {
        ...own("values"),
        isLive: true,
        help: "With commas between them.",
      }),
    ),
    more,
    textField("Name", {
      ...own("name"),
      isLive: true,
      placeholder: () => "The sentence above, unless you name it",
    }),
  );

  const say = latestAnswers("rules/say", h("div"), (words, problem) => {
    said.classList.toggle("unfinished", Boolean(problem));
    said.textContent = words ?? `${sentence(problem.message)}: ${problem.hint}.`;
  });
  function sync() {
    fields.sync();
    say({ form });
  }
  sync();
  const accept = async () => (await edit("rules/save", { form, index, was: rule?.was })).isSaved;
  await dialog({
    title: rule ? "Change the rule" : "A new rule",
    body: fields.element,
    yes: "Save the rule",
    accept,
  });
}
