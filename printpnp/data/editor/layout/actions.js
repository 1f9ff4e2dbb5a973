// What can be done to the selected layers, by a menu or by a key.

import { ARROWS, h } from "../../shared/elements.js";
import { dialog, sentence, toast } from "../messages.js";
import { ask } from "../server.js";
import { state } from "../state.js";
import { TextEditor } from "../text-editor.js";
import { cropPicture } from "./crop.js";
import { apply, applyToShift, around, boundsOf, inverse } from "./geometry.js";
import { change, frameOf, hold, model, movable, move, parentOf, select, selected, showMoves, siblingsOf } from "./model.js";
import { Pause } from "./pause.js";

/** @import {Layer, Move, Point} from "./types.js" */

const NUDGE = 0.5; // mm
const PAUSE = 180; // ms without a key, after which nudges are saved as one step

/**
 * The move of a layer by a distance on the face.
 * @param {Layer} layer
 * @param {Point} by
 * @returns {Move}
 */
export function moveBy(layer, by) {
  const [x, y] = applyToShift(inverse(frameOf(layer)?.matrix ?? [1, 0, 0, 1, 0, 0]), by);
  return { id: layer.id, shifts: [x, y, x, y], repeat: model.repeat };
}

/**
 * Say why, if a flow places one of these layers.
 * @param {Layer[]} layers
 */
function refuseFixed(layers) {
  const fixed = layers.find((layer) => layer.whyFixed);
  const group = fixed && parentOf(fixed);
  if (!fixed || !group) return false;
  toast(`${fixed.whyFixed}.`, {
    hint: "Drag it onto a neighbour to change their order, or move the whole group.",
    action: { label: `Select ${group.name}`, run: () => select([group.id]) },
  });
  return true;
}

/** @type {{moves: Map<string, Move>, which: object, release: () => void} | null} */
let nudging = null;

/** @param {Point} by */
function nudge(by) {
  const layers = movable();
  if (!layers.length || refuseFixed(layers)) return;
  nudging ??= { moves: new Map(), which: model.which, release: hold() };
  const moves = layers.map((layer) => moveBy(layer, by));
  for (const each of moves) {
    const before = nudging.moves.get(each.id)?.shifts ?? [0, 0, 0, 0];
    nudging.moves.set(each.id, { ...each, shifts: each.shifts.map((shift, edge) => shift + before[edge]) });
  }
  showMoves(moves);
  pause.start(PAUSE);
}

const pause = new Pause(() => {
  if (!nudging) return;
  const { moves, which, release } = nudging;
  nudging = null;
  change("move", { ...which, moves: [...moves.values()] });
  release();
});

/** Save the nudges that are waiting, so that whatever comes next follows them. */
export const saveNudges = () => pause.end();

/**
 * Line the selected layers up with each other, or one alone with its parent.
 * @param {number} axis
 * @param {number} share 0 for their starts, 1 for their ends.
 */
export function align(axis, share) {
  const layers = movable();
  if (!layers.length || refuseFixed(layers)) return;
  const { matrix, room: [x, y, width, height] } = layers[0].frames[0];
  const room = around([apply(matrix, [x, y]), apply(matrix, [x + width, y + height])]);
  const whole = layers.length > 1 ? boundsOf(layers.flatMap((layer) => layer.frames)) : room;
  const lineOf = (/** @type {number[]} */ box) => box[axis] + share * box[axis + 2];
  move(layers.map((layer) => {
    const by = lineOf(whole) - lineOf(boundsOf(layer.frames));
    return moveBy(layer, axis ? [0, by] : [by, 0]);
  }));
}

/** @param {Layer} layer */
export async function duplicate(layer) {
  const { result } = await change("duplicate", { id: layer.id });
  if (result) select([result]);
}

export async function removeSelected() {
  const ids = selected().map((layer) => layer.id);
  if (ids.length && (await change("remove", { ids })).isSaved) select([]);
}

/**
 * @param {Layer} layer
 * @param {number} by How many places further to the front.
 */
export function raise(layer, by) {
  const siblings = siblingsOf(layer);
  const index = Math.max(0, Math.min(siblings.indexOf(layer) + by, siblings.length - 1));
  return change("reorder", { id: layer.id, index });
}

/** @param {Layer} layer */
export const toggleHidden = (layer) => change("hide", { id: layer.id, isHidden: !layer.isHidden });

/** @param {Layer} layer */
export async function editAsText(layer) {
  const { which } = model;
  const seen = state.news.files;
  const { own, inherited } = await ask("layout/texts", { ...which, id: layer.id });
  const editor = new TextEditor({ label: `${layer.name} as text` });
  editor.text = own;
  const fault = h("p", { class: "layout-fault", role: "alert" });
  const accept = async () => {
    const { text } = editor;
    const options = { typed: text, isQuiet: true, seen };
    const { isSaved, problem } = await change("set-text", { ...which, id: layer.id, text }, options);
    fault.textContent = problem ? `${sentence(problem.message)}. ${sentence(problem.hint)}` : "";
    return isSaved;
  };
  const body = [
    h("div", { class: "layout-text" }, editor.element),
    fault,
    inherited.map((/** @type {{title: string, text: string}} */ { title, text }) => [
      h("p", { class: "hint" }, `It inherits this from ${title}. Each key that you write above takes the place of the same key here.`),
      h("pre", { class: "quote", tabindex: 0 }, text),
    ]),
  ];
  dialog({ title: `${layer.name} as text`, body, yes: "Save", isWide: true, accept });
  editor.area.focus();
  editor.area.setSelectionRange(own.length, own.length);
}

/**
 * The menu of a layer.
 * @param {Layer} layer
 * @param {(layer: Layer) => void} rename
 */
export function menuItems(layer, rename) {
  const siblings = siblingsOf(layer);
  const [isLowest, isTopmost] = [siblings[0] === layer, siblings.at(-1) === layer];
  const inFlow = [
    { label: "Move earlier", icon: "up", isDisabled: isLowest, run: () => raise(layer, -1) },
    { label: "Move later", icon: "down", isDisabled: isTopmost, run: () => raise(layer, 1) },
  ];
  const inStack = [
    { label: "Bring to front", isDisabled: isTopmost, run: () => raise(layer, siblings.length) },
    { label: "Bring forward", icon: "up", isDisabled: isTopmost, run: () => raise(layer, 1) },
    { label: "Send backward", icon: "down", isDisabled: isLowest, run: () => raise(layer, -1) },
    { label: "Send to back", isDisabled: isLowest, run: () => raise(layer, -siblings.length) },
  ];
  return [
    ...(layer.kind === "image" ? [{ label: "Crop…", icon: "picture", run: () => cropPicture(layer) }] : []),
    { label: "Rename", icon: "edit", run: () => rename(layer) },
    { label: "Duplicate", icon: "copy", run: () => duplicate(layer) },
    { label: layer.isHidden ? "Show" : "Hide", icon: "eye", run: () => toggleHidden(layer) },
    { label: "Edit as text…", icon: "file", run: () => editAsText(layer) },
    null,
    ...(layer.flow ? inFlow : inStack),
    null,
    { label: "Delete", icon: "remove", run: removeSelected },
  ];
}

/**
 * The keys that the card and the list of layers share. Gives whether it took the key.
 * @param {KeyboardEvent} event
 */
export function pressShared(event) {
  const [layer] = selected();
  const isCommand = event.ctrlKey || event.metaKey;
  if (!layer) return false;
  if (event.key === "Delete" || event.key === "Backspace") removeSelected();
  else if (isCommand && event.key.toLowerCase() === "d") duplicate(layer);
  else if (isCommand && event.key === "ArrowUp") raise(layer, layer.flow ? -1 : 1);
  else if (isCommand && event.key === "ArrowDown") raise(layer, layer.flow ? 1 : -1);
  else if (event.key === "Escape") select([]);
  else return false;
  return true;
}

/**
 * The arrow keys on the card. Gives whether it took the key.
 * @param {KeyboardEvent} event
 */
export function pressArrow(event) {
  const way = ARROWS[event.key];
  if (!way || event.ctrlKey || event.metaKey || !selected().length) return false;
  const length = event.shiftKey ? 10 * NUDGE : event.altKey ? 0.1 : NUDGE;
  nudge(way.map((sign) => sign * length));
  return true;
}
