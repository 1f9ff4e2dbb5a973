// Moving, resizing and turning by the pointer. Each works on the page's own frames alone.

import { apply, boundsOf, centreOf, fromFace, holds, isUpright, pointOf, shifted, toFace, turnedBy } from "./geometry.js";
import { ancestorsOf, change, model, move, select, siblingsOf, tell } from "./model.js";
import { moveBy } from "./moving.js";
import { guidesAt, linesOf, nearestShift, snapLines } from "./snapping.js";

/** @import {Box, Frame, Layer, Point, Scene} from "./types.js" */

/**
 * What a drag shows while it lasts.
 * @typedef {object} Preview
 * @property {Frame[]} frames
 * @property {import("./snapping.js").Guide[]} [guides]
 * @property {string} [words]
 * @property {{frames: Frame[], by: Point}} [ghost] Parts of the picture that go along.
 * @property {Box} [area]
 */

/**
 * `reach` is how near, in millimetres, an edge must come to a line to be drawn to it.
 * @typedef {{to: (point: Point, keys: {shiftKey: boolean}, reach: number) => Preview,
 *   end: () => unknown}} Drag
 */

const LEAST = 0.5; // mm, to which a side can be dragged

/** @param {number} length */
const tenths = (length) => Math.round(length * 10) / 10;
/** @param {number} length */
export const shown = (length) => String(Number(length.toFixed(2)));

/**
 * @param {Scene} scene
 * @param {Layer[]} layers
 * @param {Point} start
 * @returns {Drag}
 */
function movingFreely(scene, layers, start) {
  const frames = layers.flatMap((layer) => layer.frames);
  const bounds = boundsOf(frames);
  const lines = snapLines(scene, layers);
  let by = [0, 0];
  return {
    to(point, { shiftKey }, reach) {
      const free = [point[0] - start[0], point[1] - start[1]];
      const still = shiftKey ? Number(Math.abs(free[0]) > Math.abs(free[1])) : -1;
      const edges = (/** @type {number} */ axis, /** @type {number} */ shift) =>
        linesOf(bounds, axis).map((edge) => edge + shift);
      by = free.map((shift, axis) => {
        const snap = nearestShift(edges(axis, shift), lines[axis], reach);
        return axis === still ? 0 : snap === null ? tenths(shift) : shift + snap;
      });
      const moved = layers.flatMap((layer) => layer.frames.map((frame) => shifted(frame, moveBy(layer, by).shifts)));
      return {
        frames: moved,
        ghost: { frames, by },
        guides: [0, 1].flatMap((axis) => guidesAt(edges(axis, by[axis]), lines[axis], axis)),
        words: `${shown(bounds[0] + by[0])}, ${shown(bounds[1] + by[1])} mm`,
      };
    },
    end: () => move(layers.map((layer) => moveBy(layer, by))),
  };
}

/**
 * What a flow places changes places with a neighbour. Dropped elsewhere, it takes its group along.
 * @param {Scene} scene
 * @param {Layer[]} layers
 * @param {Point} start
 * @returns {Drag}
 */
export function moving(scene, layers, start) {
  const freeOf = (/** @type {Layer} */ layer) => [...ancestorsOf(layer), layer].findLast(({ flow }) => !flow) ?? layer;
  const free = [...new Set(layers.map(freeOf))];
  const whole = movingFreely(scene, free.filter((each) => !ancestorsOf(each).some((group) => free.includes(group))), start);
  const [layer] = layers;
  if (layers.length > 1 || !layer.flow) return whole;

  const siblings = siblingsOf(layer);
  /** @type {Layer | undefined} */
  let neighbour;
  return {
    to(point, keys, reach) {
      const preview = whole.to(point, keys, reach);
      neighbour = siblings.find((other) => other !== layer && other.frames.some((frame) => holds(frame, point, 0)));
      if (!neighbour) return { ...preview, words: `Move all of ${free[0].name}` };
      return { frames: neighbour.frames, words: `Take the place of ${neighbour.name}` };
    },
    end: () => (neighbour ? change("reorder", { id: layer.id, index: siblings.indexOf(neighbour) }) : whole.end()),
  };
}

/**
 * @param {Scene} scene
 * @param {Layer} layer
 * @param {Frame} frame
 * @param {Point} handle As shares of the width and the height.
 * @param {Point} start
 * @returns {Drag}
 */
export function resizing(scene, layer, frame, handle, start) {
  const snaps = isUpright(frame.matrix) && isUpright(frame.turned);
  const lines = snaps ? snapLines(scene, [layer]) : [[], []];
  const grip = pointOf(frame, handle);
  const size = frame.box.slice(2);
  let shifts = [0, 0, 0, 0];
  return {
    to(point, { shiftKey }, reach) {
      const target = [0, 1].map((axis) => grip[axis] + point[axis] - start[axis]);
      const snap = [0, 1].map((axis) => nearestShift([target[axis]], lines[axis], reach));
      const own = fromFace(frame, target.map((at, axis) => at + (snap[axis] ?? 0)));
      let sides = size.map((side, axis) => {
        if (handle[axis] === 0.5) return side;
        const length = handle[axis] ? own[axis] - frame.box[axis] : frame.box[axis] + side - own[axis];
        return Math.max(Math.min(LEAST, side), snap[axis] === null ? tenths(length) : length);
      });
      if (shiftKey && !handle.includes(0.5) && size[0] && size[1]) {
        const scale = Math.max(sides[0] / size[0], sides[1] / size[1]);
        sides = size.map((side) => side * scale);
      }
      // The opposite side stays where it is, also when the element is turned.
      const old = centreOf(frame.box);
      const upright = old.map((at, axis) => at + (handle[axis] - 0.5) * (sides[axis] - size[axis]));
      const centre = apply(frame.turned, upright);
      shifts = [-0.5, 0.5].flatMap((sign) => {
        return [0, 1].map((axis) => centre[axis] - old[axis] + sign * (sides[axis] - size[axis]));
      });
      const resized = shifted(frame, shifts);
      const edge = pointOf(resized, handle);
      const guides = [0, 1].flatMap((axis) => (handle[axis] === 0.5 ? [] : guidesAt([edge[axis]], lines[axis], axis)));
      return { frames: [resized], guides, words: `${shown(sides[0])} × ${shown(sides[1])} mm` };
    },
    end: () => move([{ id: layer.id, shifts, repeat: model.repeat }]),
  };
}

/**
 * @param {Layer} layer
 * @param {Frame} frame
 * @param {Point} start
 * @returns {Drag}
 */
export function turning(layer, frame, start) {
  const [x, y] = toFace(frame, centreOf(frame.box));
  const [a, b, c, d] = frame.matrix;
  const way = Math.sign(a * d - b * c); // in a mirrored group, clockwise is the other way
  const angleOf = (/** @type {Point} */ point) => (Math.atan2(point[1] - y, point[0] - x) * 180) / Math.PI;
  let angle = frame.rotate;
  return {
    to(point, { shiftKey }, reach) {
      const free = frame.rotate + way * (angleOf(point) - angleOf(start));
      const nearest = (/** @type {number} */ step) => Math.round(free / step) * step;
      const snaps = reach > 0 && Math.abs(nearest(45) - free) < 4;
      const turned = shiftKey ? nearest(15) : snaps ? nearest(45) : nearest(1);
      angle = turned - 360 * Math.ceil((turned - 180) / 360);
      return { frames: [turnedBy(frame, angle - frame.rotate)], words: `${angle}°` };
    },
    end() {
      if (angle === frame.rotate) return null;
      layer.frames = layer.frames.map((each) => turnedBy(each, angle - frame.rotate));
      tell();
      return change("set", { id: layer.id, key: "rotate", text: String(angle) });
    },
  };
}

/**
 * Selecting all that an area holds whole.
 * @param {Scene} scene
 * @param {Point} start
 * @returns {Drag}
 */
export function enclosing(scene, start) {
  /** @type {Layer[]} */
  let inside = [];
  return {
    to(point) {
      const low = [0, 1].map((axis) => Math.min(start[axis], point[axis]));
      const area = [...low, Math.abs(point[0] - start[0]), Math.abs(point[1] - start[1])];
      inside = scene.layers.filter(({ frames }) => {
        const box = boundsOf(frames);
        const fits = (/** @type {number} */ axis) =>
          box[axis] >= area[axis] && box[axis] + box[axis + 2] <= area[axis] + area[axis + 2];
        return frames.length && fits(0) && fits(1);
      });
      return { frames: inside.flatMap((layer) => layer.frames), area };
    },
    end: () => select(inside.map((layer) => layer.id)),
  };
}
