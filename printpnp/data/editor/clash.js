// The question that is put when another program has changed a file that an edit needs.

import { h, plural } from "../shared/elements.js";
import { choose } from "./messages.js";
import { ask } from "./server.js";
import { keepUnsaved } from "./unsaved.js";

/** @typedef {{lines: {isNew: boolean, number: number, text: string}[], more: number}} Differences */

/** @param {string} title @param {...any} content */
function part(title, ...content) {
  const box = h("div", { class: "quote", tabindex: 0, role: "group", "aria-label": title }, content);
  return h("div", { class: "clash-part" }, h("strong", {}, title), box);
}

/** @param {string} title @param {Differences | null} differences */
function linesPart(title, differences) {
  if (!differences) return part(title, "It cannot be shown here.");
  const rows = differences.lines.map(({ isNew, number, text }) =>
    h(
      "div",
      { class: isNew ? "line new" : "line" },
      h("span", { class: "hint" }, `Line ${number} ${isNew ? "is" : "was"}`),
      h("span", { dir: "auto" }, text),
    ),
  );
  const more = differences.more > 0 && h("p", { class: "hint" }, plural(differences.more, "more line"));
  return part(title, rows.length ? rows : "No line reads differently.", more);
}

/**
 * Gives whether to save over the other change. Escape is no answer, and keeps what was typed.
 * @param {string[]} files
 * @param {Record<string, string | undefined>} seen Their versions before the other change.
 * @param {{typed?: string, wholeText?: string}} own The user's words, or their text of the file.
 */
export async function putClash(files, seen, { typed, wholeText }) {
  /** @type {(title: string, name: string, text?: string) => Promise<HTMLElement>} */
  const changes = async (title, name, text) =>
    linesPart(title, await ask("files/differences", { name, since: seen[name], text }).catch(() => null));
  const parts = await Promise.all([
    ...files.map((name) => changes(files.length > 1 ? `The other change to ${name}` : "The other change", name)),
    wholeText === undefined ? typed && part("Yours", typed) : changes("Yours", files[0], wholeText),
  ]);
  return choose({
    title: `${files.join(", ")} has changed`,
    text: "Another program or tab changed it while you were editing. Your change is not saved yet.",
    details: parts,
    no: "Keep the other change",
    yes: "Save mine over it",
    onEscape: () => keepUnsaved(wholeText ?? typed),
  });
}
