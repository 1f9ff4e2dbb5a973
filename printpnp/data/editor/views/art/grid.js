// A grid of cards, and what dragging does to it. Each pair is across and down, in millimetres.

/** @typedef {{count: number[], origin: number[], size: number[], gap: number[]}} Grid */
/** @typedef {"move" | "near" | "far" | "first"} Handle */

const SMALLEST = 5;
const AXES = [0, 1];

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.max(least, Math.min(value, most));

/** @param {number} length */
const rounded = (length) => Math.round(length * 100) / 100;

/** @param {Grid} grid */
export function extentOf({ count, size, gap }) {
  return AXES.map((axis) => count[axis] * (size[axis] + gap[axis]) - gap[axis]);
}

/**
 * Each place as its left, top, width and height, in reading order.
 * @param {Grid} grid
 */
export function cellsOf({ count, origin, size, gap }) {
  return Array.from({ length: count[0] * count[1] }, (_, index) => {
    const steps = [index % count[0], Math.floor(index / count[0])];
    return [...AXES.map((axis) => origin[axis] + steps[axis] * (size[axis] + gap[axis])), ...size];
  });
}

/**
 * The grid after one of its handles has moved. It stays on the page.
 * "near" and "far" are its corners. "first" is the first card's far corner, which opens the gaps.
 * @param {Grid} grid
 * @param {Handle} handle
 * @param {number[]} by
 * @param {number[]} page
 * @returns {Grid}
 */
export function dragged(grid, handle, by, page) {
  const next = structuredClone(grid);
  for (const axis of AXES.filter((axis) => by[axis])) {
    const [count, start, gap] = [grid.count[axis], grid.origin[axis], grid.gap[axis]];
    const extent = extentOf(grid)[axis];
    const gaps = (count - 1) * gap;
    const least = count * SMALLEST + gaps;
    if (handle === "move") {
      next.origin[axis] = rounded(within(start + by[axis], 0, page[axis] - extent));
    } else if (handle === "near") {
      next.origin[axis] = rounded(within(start + by[axis], 0, start + extent - least));
      next.size[axis] = rounded((start + extent - next.origin[axis] - gaps) / count);
    } else if (handle === "far" || count === 1) {
      next.size[axis] = rounded(
        (within(extent + by[axis], least, page[axis] - start) - gaps) / count,
      );
    } else {
      next.size[axis] = rounded(within(grid.size[axis] + by[axis], SMALLEST, extent / count));
      next.gap[axis] = Math.max(0, rounded((extent - count * next.size[axis]) / (count - 1)));
    }
  }
  return next;
}

/**
 * The grid with one number changed. More columns or rows that would run off the page share the
 * room that the grid has.
 * @param {Grid} grid
 * @param {keyof Grid} key
 * @param {number} axis
 * @param {number} value
 * @param {number[]} page
 */
export function withNumber(grid, key, axis, value, page) {
  const next = structuredClone(grid);
  next[key][axis] = value;
  if (key === "count" && next.origin[axis] + extentOf(next)[axis] > page[axis]) {
    next.size[axis] = rounded((extentOf(grid)[axis] - (value - 1) * grid.gap[axis]) / value);
  }
  return next;
}
