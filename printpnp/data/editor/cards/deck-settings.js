// The dialog of a deck's size, shape and other keys.

import { h } from "../../shared/elements.js";
import { button } from "../controls.js";
import { edit, pickFiles, upload } from "../edits.js";
import { keyField } from "../key-field.js";
import { dialog } from "../messages.js";
import { ask } from "../server.js";
import { goToFile } from "../views.js";
import { chooseLook, takesLooks } from "./look-dialog.js";
import { PICTURES } from "./pictures.js";
import { sourceFields } from "./source-form.js";

const FIRST_KEYS = [
  "size",
  "shape",
  "kind",
  "back",
  "title",
  "orientation",
  "base",
  "holds",
  "thickness",
  "side",
  "end",
];
/** @type {Record<string, string[] | undefined>} The keys that only some decks have. */
const NEEDS = {
  orientation: ["shape", "hex"],
  base: ["kind", "standee"],
  overlap: ["tile", "true"],
  holds: ["kind", "box"],
  thickness: ["kind", "box"],
  side: ["kind", "box"],
  end: ["kind", "box"],
};
/** @type {Record<string, Partial<import("../key-field.js").Key> | undefined>} In plainer words. */
const PLAINER = {
  size: {
    doc: "Width by height, such as 63x88mm, or a name such as poker. A circle takes one length.",
  },
  shape: {
    control: "choice",
    labels: { rect: "Rectangle", hex: "Hexagon" },
    doc: "The outline that is cut.",
  },
  front: {
    control: "choice",
    doc: "The front’s layout, by its name. Look shows them as pictures.",
  },
  back: { control: "choice", doc: "The look of the back, if it has one." },
  title: { doc: "What the rulebook and the editor call these pieces." },
};

/** A deck's keys. Each is saved as it is changed. @param {string} deck */
export async function setUpDeck(deck) {
  /** @typedef {{key: import("../key-field.js").Key, text: string, isLong: boolean, lender: string | null}} Entry */
  /** @type {{fields: Entry[], file: string, line: number, sources: import("./source-form.js").Source[]}} */
  const form = await ask("cards/deck", { deck });

  /** @param {string} key @param {string} text @param {string[]} [uploads] */
  async function change(key, text, uploads = []) {
    const asked = { deck, key, text, uploads };
    const { result: others } = await edit("cards/set-deck", asked, { typed: text });
    if (others?.length) {
      let scope = "here";
      const forAll = button("Change it for all of them", () => [
        (scope = "all"),
        question.close(true),
      ]);
      const body = [h("p", {}, `This deck shares it with ${others.join(", ")}.`), forAll];
      const question = dialog({ title: "This setting is shared", body, yes: "Only this deck" });
      if (await question) await edit("cards/set-deck", { ...asked, scope });
    }
    show((await ask("cards/deck", { deck })).fields);
  }

  const controls = new Map(
    form.fields.map(({ key }) => {
      const control = keyField({ ...key, ...PLAINER[key.name] }, (text) => change(key.name, text));
      const hint = h("p", { class: "hint" });
      control.element.append(hint);
      return [key.name, { ...control, hint }];
    }),
  );

  /** @param {Entry[]} fields */
  function show(fields) {
    for (const { key, text, isLong, lender } of fields) {
      const control = controls.get(key.name);
      if (!control) continue;
      const [other, wanted] = NEEDS[key.name] ?? [];
      const isIdle =
        Boolean(other) && fields.find((each) => each.key.name === other)?.text !== wanted;
      control.element.hidden = isLong || (isIdle && !text);
      const doc = PLAINER[key.name]?.doc ?? key.doc;
      control.hint.textContent = lender ? `${doc} Shared with “${lender}”.` : doc;
      control.show(text);
    }
  }

  show(form.fields);
  const group = (/** @type {string[]} */ names) =>
    h(
      "div",
      { class: "cards-keys" },
      names.map((name) => controls.get(name)?.element),
    );
  const asText = button("Edit as text", () => [box.close(), goToFile(form.file, form.line)], {
    icon: "file",
  });
  const outline = button(
    "Cut along an SVG outline…",
    async () => {
      const [file] = await pickFiles({ accept: ".svg" });
      const name = file && (await upload(file, "art"));
      if (name) await change("shape", name, [name]);
    },
    { icon: "shape" },
  );
  const backPicture = button(
    "Use a picture as the back…",
    async () => {
      const [file] = await pickFiles({ accept: PICTURES });
      const name = file && (await upload(file, "art"));
      if (name) await change("back", name, [name]);
    },
    { icon: "picture" },
  );
  const look = button("Choose the front’s look…", () => [box.close(), chooseLook(deck)], {
    icon: "layout",
  });
  look.hidden = !takesLooks(deck);
  const others = group([...controls.keys()].filter((name) => !FIRST_KEYS.includes(name)));
  const more = h(
    "details",
    {},
    h("summary", {}, "More settings"),
    others,
    h("div", { class: "row" }, backPicture, outline, asText),
  );
  const sources = form.sources.map((source) => sourceFields(source));
  const box = dialog({
    title: `Set up “${deck}”`,
    body: [group(FIRST_KEYS), h("div", { class: "row" }, look), sources, more],
    yes: null,
    no: "Done",
    isWide: true,
  });
  await box;
}
