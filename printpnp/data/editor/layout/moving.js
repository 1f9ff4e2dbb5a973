// Moving the selected layers without the pointer: by the arrow keys, and into line.

import { ARROWS } from "../../shared/elements.js";
import { toast } from "../messages.js";
import { apply, applyToShift, around, boundsOf, inverse } from "./geometry.js";
import { change, frameOf, hold, model, movable, move, parentOf, select, selected, showMoves } from "./model.js";
import { Pause } from "./pause.js";

/** @import {Layer, Move, Point} from "./types.js" */

const NUDGE = 0.5; // mm
const PAUSE = 180; // ms without a key, after which a run of nudges is saved as one step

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

/**
 * A nudge is saved at once. Those that follow it closely, as a held key's do, wait for a pause.
 * @param {Point} by
 * @param {boolean} isRepeat
 */
function nudge(by, isRepeat) {
  const layers = movable();
  if (!layers.length || refuseFixed(layers)) return;
  const moves = layers.map((layer) => moveBy(layer, by));
  if (!isRepeat && !model.busy) {
    move(moves);
    return;
  }
  nudging ??= { moves: new Map(), which: model.which, release: hold() };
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

/**
 * The arrow keys on the card. Gives whether it took the key.
 * @param {KeyboardEvent} event
 */
export function pressArrow(event) {
  const way = ARROWS[event.key];
  if (!way || event.ctrlKey || event.metaKey || !selected().length) return false;
  const length = event.shiftKey ? 10 * NUDGE : event.altKey ? 0.1 : NUDGE;
  nudge(way.map((sign) => sign * length), event.repeat);
  return true;
}
