// The side that is shown, what is selected on it, and the way by which it is changed.

import { byId, h } from "../../shared/elements.js";
import { drawFirst } from "../card-picture.js";
import { edit, upload } from "../edits.js";
import { dialog, report, sentence, toast } from "../messages.js";
import { ask } from "../server.js";
import { chosenDeck, go, onChange, place, state } from "../state.js";
import { flatten, shifted } from "./geometry.js";

/** @import {Key} from "../key-field.js" */
/** @import {Layer, Move, Scene} from "./types.js" */
/** @typedef {{answer: string, label: string, detail: string}} Option */

export const model = {
  /** @type {Scene | null} */
  scene: null,
  /** What the scene is of. */
  which: { deck: "", card: 0, side: "front", lang: "" },
  /** The size of the canvas's last picture, by which the server begins the next one early. */
  pictureSize: "",
  /**
   * Resolves once the canvas has the scene's picture.
   * @type {Promise<unknown>}
   */
  drawn: Promise.resolve(),
  /** @type {Record<string, {title: string, keys: Key[]}[]>} */
  forms: {},
  /** @type {string[]} */
  selection: [],
  /** Which repeat of the selected layer has the handles. */
  repeat: 0,
  /** @type {string | null} */
  hovered: null,
  /** Drags and edits that are under way. While there are any, the page's frames are the newer. */
  busy: 0,
  /**
   * The files' versions when the user began to type what is not saved yet.
   * @type {Record<string, string> | undefined}
   */
  typedSince: undefined,
};

/** @type {Set<() => void>} */
const watchers = new Set();
/** @param {() => void} watcher Called when the scene or the selection changes. */
export const watch = (watcher) => void watchers.add(watcher);
export const tell = () => watchers.forEach((watcher) => watcher());

export const allLayers = () => flatten(model.scene?.layers ?? []);
export const selected = () => allLayers().filter((layer) => model.selection.includes(layer.id));
/** @param {Layer} layer */
export const parentOf = (layer) => allLayers().find((other) => other.children.includes(layer));
/** @param {Layer} layer */
export const siblingsOf = (layer) => allLayers().filter((other) => other.holder === layer.holder);
/** @param {Layer} layer */
export const frameOf = (layer) => layer.frames.at(Math.min(model.repeat, layer.frames.length - 1));

/**
 * A layer's groups, from the outermost.
 * @param {Layer} layer
 * @returns {Layer[]}
 */
export function ancestorsOf(layer) {
  const parent = parentOf(layer);
  return parent ? [...ancestorsOf(parent), parent] : [];
}

/** The selected layers that move by themselves, and not with a selected group. */
export function movable() {
  const layers = selected();
  return layers.filter((layer) => layer.frames.length && !ancestorsOf(layer).some((group) => layers.includes(group)));
}

/**
 * Where the user has chosen to change this selection, so that each nudge need not ask again.
 * @type {Record<string, string>}
 */
let answers = {};

/**
 * @param {string[]} ids
 * @param {number} [repeat]
 */
export function select(ids, repeat = 0) {
  if (String(ids) !== String(model.selection)) answers = {};
  Object.assign(model, { selection: ids, repeat });
  go({ element: ids.length === 1 ? ids[0] : null });
  tell();
}

let loaded = "";
/** @type {Promise<void> | null} */
let loading = null;

/** A box's `panel`, such as its end, is no side that the other views know. */
function wantedSide() {
  const { deck, card, side, panel, lang } = place();
  return { deck, card, side: (chosenDeck()?.kind === "box" && panel) || side, lang };
}

const wanted = () => JSON.stringify([wantedSide(), state.news.revision]);

/** Whether the scene has every edit that has been made. */
export const isCurrent = () => !model.busy && wanted() === loaded;

/** Say on the view whether it is behind the files, or they are behind the user. */
function markBusy() {
  byId("view-layout").ariaBusy = String(!isCurrent() || state.saving > 0);
}
onChange(markBusy);

/** Bring the scene up to date. */
export async function load() {
  markBusy();
  while (loading) await loading;
  if (wanted() === loaded || model.busy) return;
  loading = fetchScene().finally(() => (loading = null));
  await loading;
  await load();
}

async function fetchScene() {
  const { deck, card, side, lang } = wantedSide();
  const key = wanted();
  try {
    const asked = { deck, card, side, lang, pictureSize: model.pictureSize };
    const scene = chosenDeck()?.cards.length ? await ask("layout/scene", asked) : null;
    if (!model.forms.text) model.forms = await ask("layout/forms");
    if (model.busy) return;
    if (model.which.deck && (deck !== model.which.deck || side !== model.which.side)) answers = {};
    Object.assign(model, { scene, which: { deck, card, side, lang } });
  } catch (problem) {
    report(problem);
  }
  loaded = key;
  tell();
}

/** Keep the page's own frames until the function that this returns is called. */
export function hold() {
  model.busy += 1;
  markBusy();
  return (isStale = true) => {
    model.busy -= 1;
    if (isStale) loaded = "";
    return load();
  };
}

/** @param {{title: string, text: string, options: Option[]}} question */
async function put({ title, text, options }) {
  let chosen = "";
  const buttons = options.map(({ answer, label, detail }) => {
    const onclick = () => [(chosen = answer), shown.close(true)];
    return h("button", { type: "button", class: "layout-option", onclick }, h("b", {}, label), h("span", { class: "hint" }, detail));
  });
  const shown = dialog({ title, body: [h("p", {}, sentence(text)), buttons], yes: null });
  await shown;
  return chosen;
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Resolves once the scene shows every edit so far. */
export async function settled() {
  await queue;
  await load();
}

/** @type {string[]} */
let uploads = [];

/**
 * Copy a file into the game's folder for the next edit, with which it makes one step to undo.
 * @param {File} file
 * @param {string} into
 */
export async function uploadForEdit(file, into) {
  const name = await upload(file, into);
  if (name) uploads.push(name);
  return name;
}

/** @type {string | null} */
let completes = null;

/**
 * Make an edit that only prepares the next one, with which it makes one step to undo.
 * @param {string} route
 * @param {Record<string, any>} asked
 */
export async function prepare(route, asked) {
  const whole = { ...asked, uploads };
  uploads = [];
  const before = state.news.revision;
  const { result } = await edit(`layout/${route}`, whole);
  completes = result && (whole.uploads.length || state.news.revision !== before) ? state.news.undo : null;
  return result;
}

/**
 * Make an edit, after any questions that it raises. Resolves once the scene shows it.
 * @param {string} route
 * @param {Record<string, any>} asked It may name another `deck`, `card` and `side`.
 * @param {{typed?: string, isQuiet?: boolean, seen?: Record<string, string>}} [options]
 * @returns {Promise<import("../edits.js").Outcome>}
 */
export async function change(route, asked, options = {}) {
  const release = hold();
  const whole = { ...model.which, ...asked, uploads, completes };
  [uploads, completes] = [[], null];
  const seen = model.typedSince;
  model.typedSince = undefined;
  const lasting = answers; // of the selection that this edit is about
  const send = async () => {
    const given = { ...lasting };
    for (;;) {
      const outcome = await edit(`layout/${route}`, { ...whole, answers: given }, { seen, ...options });
      const question = outcome.result?.question;
      if (!question) return outcome;
      const answer = await put(question);
      if (!answer) return { isSaved: false };
      given[question.name] = answer;
      if (question.name.startsWith("where ")) lasting[question.name] = answer;
    }
  };
  const sending = queue.then(send);
  queue = sending.catch(() => {});
  const shown = sending.finally(release);
  drawFirst(shown.then(() => model.drawn)); // the strip follows the card
  const outcome = await shown;
  const [note, ...more] = outcome.result?.notes ?? [];
  if (note) toast(note, { hint: more.join(" ") });
  return { ...outcome, result: outcome.result?.value };
}

/**
 * Make an edit that gives the ids of new layers, and select those, unless the user has gone on.
 * @param {string} route
 * @param {Record<string, any>} asked
 * @param {string[]} [before] The selection when the user asked for it.
 */
export async function changeAndSelect(route, asked, before = model.selection) {
  const { result } = await change(route, asked);
  if (!result || String(before) !== String(model.selection)) return false;
  select(result);
  return true;
}

/**
 * Show moves in the next frame, before they are saved.
 * @param {Move[]} moves
 */
export function showMoves(moves) {
  for (const layer of allLayers()) {
    const move = moves.find(({ id }) => id === layer.id);
    if (move) layer.frames = layer.frames.map((frame) => shifted(frame, move.shifts));
  }
  requestAnimationFrame(tell); // by when their edit is on its way
}

/** @param {Move[]} moves */
export function move(moves) {
  const real = moves.filter(({ shifts }) => shifts.some((shift) => Math.abs(shift) > 0.004));
  showMoves(real);
  return real.length ? change("move", { moves: real }) : null;
}
