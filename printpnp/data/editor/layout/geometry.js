// Points, boxes and matrices, and which layer lies under a point.

/** @import {Box, Frame, Layer, Matrix, Point} from "./types.js" */

/**
 * @param {Matrix} matrix
 * @param {Point} point
 */
export const apply = ([a, b, c, d, e, f], [x, y]) => [a * x + c * y + e, b * x + d * y + f];

/**
 * A distance, which a matrix turns and scales but does not shift.
 * @param {Matrix} matrix
 * @param {Point} by
 */
export const applyToShift = ([a, b, c, d], by) => apply([a, b, c, d, 0, 0], by);

/** @param {Matrix} matrix */
export function inverse([a, b, c, d, e, f]) {
  const det = a * d - b * c;
  return [d, -b, -c, a, c * f - d * e, b * e - a * f].map((each) => each / det);
}

/** @param {Matrix} matrix */
export const isUpright = ([a, b, c, d]) => a > 0 && d > 0 && !b && !c;

/** @param {Box} box */
export const centreOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];

/**
 * Where a point of a frame's upright box lies on the face.
 * @param {Frame} frame
 * @param {Point} point
 */
export const toFace = (frame, point) => apply(frame.matrix, apply(frame.turned, point));

/**
 * @param {Frame} frame
 * @param {Point} point On the face.
 */
export const fromFace = (frame, point) => apply(inverse(frame.turned), apply(inverse(frame.matrix), point));

/**
 * A point of a frame on the face, given as shares of its width and its height.
 * @param {Frame} frame
 * @param {Point} shares
 */
export function pointOf(frame, [across, down]) {
  const [x, y, width, height] = frame.box;
  return toFace(frame, [x + across * width, y + down * height]);
}

/** @param {Frame} frame */
export const cornersOf = (frame) => [[0, 0], [1, 0], [1, 1], [0, 1]].map((each) => pointOf(frame, each));

/** @param {Point[]} points */
export function around(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

/** @param {Frame[]} frames */
export const boundsOf = (frames) => around(frames.flatMap(cornersOf));

/**
 * A frame whose edges are shifted. It turns about its new centre.
 * @param {Frame} frame
 * @param {number[]} shifts
 * @returns {Frame}
 */
export function shifted(frame, [left, top, right, bottom]) {
  const [x, y, width, height] = frame.box;
  const box = [x + left, y + top, width + right - left, height + bottom - top];
  return { ...frame, box, turned: about(frame.turned, centreOf(box)) };
}

/**
 * A frame that is turned further.
 * @param {Frame} frame
 * @param {number} degrees
 * @returns {Frame}
 */
export function turnedBy(frame, degrees) {
  const { a, b, c, d } = new DOMMatrix().rotate(degrees).multiply(new DOMMatrix(frame.turned));
  return { ...frame, rotate: frame.rotate + degrees, turned: about([a, b, c, d], centreOf(frame.box)) };
}

/**
 * @param {Matrix} matrix
 * @param {Point} centre
 */
function about([a, b, c, d], [x, y]) {
  return [a, b, c, d, x - a * x - c * y, y - b * x - d * y];
}

/**
 * Whether a point is in a frame, or no further from it than `reach`.
 * @param {Frame} frame
 * @param {Point} point
 * @param {number} reach
 */
export function holds(frame, point, reach) {
  const [x, y] = fromFace(frame, point);
  const [left, top, width, height] = frame.box;
  return x >= left - reach && x <= left + width + reach && y >= top - reach && y <= top + height + reach;
}

/**
 * These layers and all inside them, from the lowest.
 * @param {Layer[]} layers
 * @returns {Layer[]}
 */
export const flatten = (layers) => layers.flatMap((layer) => [layer, ...flatten(layer.children)]);

/**
 * The layers under a point, the likeliest first: what shows there, from the top, and then the rest.
 * @param {Layer[]} layers
 * @param {Point} point
 * @param {number} reach
 */
export function layersAt(layers, point, reach) {
  const hits = [];
  for (const layer of flatten(layers).reverse()) {
    const isThin = (/** @type {Frame} */ { box }) => Math.min(box[2], box[3]) < 2 * reach;
    const repeat = layer.frames.findLastIndex((frame) => {
      return holds(frame, point, isThin(frame) || !frame.isSolid ? reach : 0);
    });
    if (repeat < 0) continue;
    const frame = layer.frames[repeat];
    const isOnLine = layer.kind === "shape" && !holds(frame, point, -reach);
    hits.push({ layer, repeat, shows: (frame.isSolid && !frame.isBlank) || isOnLine });
  }
  return hits.sort((one, other) => Number(other.shows) - Number(one.shows));
}
