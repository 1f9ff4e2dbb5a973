// Changing the game's files. Edits go one at a time, in the order in which they were made.

import { putClash } from "./clash.js";
import { choose, closeOldErrors, report, toast } from "./messages.js";
import { Problem, send } from "./server.js";
import { announce, state, takeNews } from "./state.js";
import { keepUnsaved } from "./unsaved.js";

/** @typedef {{isSaved: boolean, result?: any, problem?: Problem}} Outcome */
/** @typedef {Record<string, string>} Versions */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * For each file, its latest versions that only this tab's edits lie between.
 * @type {Map<string, (string | undefined)[]>}
 */
const ownVersions = new Map();

/**
 * @param {() => Promise<Outcome>} work
 * @returns {Promise<Outcome>}
 */
function inTurn(work) {
  state.saving += 1;
  announce();
  const done = queue.then(work).finally(() => {
    state.saving -= 1;
    announce();
  });
  queue = done.catch(() => {});
  return done;
}

/** Resolves once every edit so far has been saved or refused. */
export async function allSaved() {
  await queue;
}

/**
 * @param {string} address
 * @param {BodyInit} body
 * @returns {Promise<Outcome>}
 */
async function post(address, body) {
  const before = state.news.files;
  const { result, changed, news } = await send(address, { method: "POST", body });
  for (const name of changed) {
    const own = ownVersions.get(name) ?? [];
    const earlier = own.at(-1) === before[name] && own.length ? own : [before[name]];
    ownVersions.set(name, [...earlier, news.files[name]]);
  }
  takeNews(news);
  return { isSaved: true, result };
}

/**
 * The versions as they would be after this tab's own edits, which are no clash.
 * @param {Versions} seen
 */
function withOwnEdits(seen) {
  /** @type {Record<string, string | undefined>} */
  const versions = { ...seen };
  for (const [name, own] of ownVersions) if (own.includes(seen[name])) versions[name] = own.at(-1);
  return versions;
}

/**
 * Make an edit through a view's `edit` route. It never throws: what goes wrong is put to the user.
 * Once it resolves, `state.news` is of the changed files.
 * @param {string} path Such as "cards/set".
 * @param {Record<string, any>} asked
 * @param {object} [options]
 * @param {Versions} [options.seen] `state.news.files` as it was when the user began to type.
 * @param {string} [options.typed] The user's words, which are kept if they cannot be saved.
 * @param {string} [options.wholeText] The same, if they are a whole file. Only a clash keeps it.
 * @param {boolean} [options.isQuiet] Leave it to the caller to show a plain `problem`.
 * @returns {Promise<Outcome>}
 */
export function edit(path, asked, { seen = state.news.files, typed, wholeText, isQuiet } = {}) {
  return inTurn(async () => {
    /** @type {{asked: object, seen: Record<string, string | undefined> | null, asUtf8?: boolean}} */
    const sent = { asked, seen: withOwnEdits(seen) };
    for (;;) {
      try {
        const outcome = await post(`api/${path}`, JSON.stringify(sent));
        closeOldErrors();
        return outcome;
      } catch (problem) {
        if (!(problem instanceof Problem)) throw problem;
        if (problem.kind === "clash" && sent.seen) {
          takeNews(problem.details.news);
          const isOverruled = await putClash(problem.details.files, sent.seen, { typed, wholeText });
          if (!isOverruled) return { isSaved: false, problem };
          sent.seen = null;
        } else if (problem.kind === "encoding" && !sent.asUtf8) {
          if (!(await offerUtf8(problem))) return { isSaved: false, problem };
          sent.asUtf8 = true;
        } else {
          const isUnwritten = problem.details.code === "cannot-write"; // as while Excel has it open
          const isAfterClash = !sent.seen; // as when the card has gone
          if (problem.kind === "stopped" || isUnwritten || isAfterClash) keepUnsaved(typed);
          if (!isQuiet) report(problem);
          return { isSaved: false, problem };
        }
      }
    }
  });
}

/** @param {Problem} problem */
function offerUtf8(problem) {
  return choose({
    title: "Save this file as UTF-8?",
    text: `${problem.message}. UTF-8 holds every letter, and Excel reads it too.`,
    yes: "Save as UTF-8",
  });
}

/**
 * @param {string} address
 * @param {BodyInit} body
 * @returns {Promise<Outcome>}
 */
function reported(address, body) {
  return inTurn(() =>
    post(address, body).catch((problem) => {
      if (problem.kind !== "blocked") report(problem);
      return { isSaved: false, problem };
    }),
  );
}

/**
 * Copy a file into a folder of the game. Gives its name there, or null if it was refused.
 * @param {File} file
 * @param {string} [into] Such as "art".
 * @returns {Promise<string | null>}
 */
export async function upload(file, into = "") {
  const { result } = await reported(
    `upload?${new URLSearchParams({ name: file.name, into })}`,
    file,
  );
  return result ?? null;
}

/**
 * Let the user pick files from their computer. Gives none if they cancel.
 * @param {{accept?: string, multiple?: boolean}} [options]
 * @returns {Promise<File[]>}
 */
export function pickFiles({ accept = "", multiple = false } = {}) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
  return new Promise((picked) => {
    input.onchange = input.oncancel = () => picked([...(input.files ?? [])]);
    input.click();
  });
}

/** @param {"undo" | "redo"} direction */
export async function step(direction) {
  const { result, problem } = await reported(`history/${direction}`, "");
  if (result) toast(`${direction === "undo" ? "Undone" : "Redone"}: ${result}`);
  if (problem?.kind !== "blocked" || document.querySelector("dialog[open]")) return;
  const others = direction === "undo" ? "before" : "after";
  const isSkipped = await choose({
    title: `“${state.news[direction]}” cannot be ${direction}ne`,
    text: `${problem.message}. Nothing was changed. Skip this step to reach those ${others} it.`,
    yes: "Skip this step",
  });
  if (!isSkipped) return;
  await reported(`history/skip-${direction}`, "");
  const next = state.news[direction];
  toast(next ? `Next to ${direction}: ${next}` : `There is nothing more to ${direction}.`);
}
