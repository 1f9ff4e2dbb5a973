// The lines that a dragged edge is drawn to: the card's, the safe area's and other elements'.

import { boundsOf, flatten } from "./geometry.js";

/** @import {Box, Layer, Scene} from "./types.js" */
/** @typedef {{axis: number, at: number}} Guide */

const CARDS_OWN = 3; // lines along each axis

/**
 * A box's start, middle and end along an axis.
 * @param {Box} box
 * @param {number} axis
 */
export const linesOf = (box, axis) => [0, 0.5, 1].map((share) => box[axis] + share * box[axis + 2]);

/**
 * The lines across and down, the card's own first.
 * @param {Scene} scene
 * @param {Layer[]} moving
 */
export function snapLines(scene, moving) {
  const [width, height] = scene.face.size;
  const { safe } = scene;
  const inMotion = new Set(flatten(moving));
  const boxes = [[0, 0, width, height], [safe, safe, width - 2 * safe, height - 2 * safe]];
  for (const layer of flatten(scene.layers)) {
    const shown = layer.frames.filter((frame) => !frame.isBlank);
    if (shown.length && !inMotion.has(layer)) boxes.push(boundsOf(shown));
  }
  return [0, 1].map((axis) => boxes.flatMap((box) => linesOf(box, axis)));
}

/**
 * The least shift that lays one of the edges on one of the lines; null if none is within reach.
 * The card's edges and its middle come before any other line.
 * @param {number[]} edges
 * @param {number[]} lines
 * @param {number} reach
 */
export function nearestShift(edges, lines, reach) {
  /** @type {number | null} */
  let best = null;
  for (const [index, line] of lines.entries()) {
    if (index === CARDS_OWN && best !== null) break;
    for (const edge of edges) {
      const limit = best === null ? reach : Math.abs(best) - 1e-6;
      if (Math.abs(line - edge) < limit) best = line - edge;
    }
  }
  return best;
}

/**
 * @param {number[]} edges
 * @param {number[]} lines
 * @param {number} axis
 * @returns {Guide[]}
 */
export function guidesAt(edges, lines, axis) {
  const met = edges.filter((edge) => lines.some((line) => Math.abs(line - edge) < 0.011));
  return met.map((at) => ({ axis, at }));
}
