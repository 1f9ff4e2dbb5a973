// What is drawn over the card: its guides, the frames, their handles, and what a drag shows.

import { svg } from "../../shared/elements.js";
import { outlinePath } from "../card-picture.js";
import { around, boundsOf, cornersOf, pointOf } from "./geometry.js";

/** @import {Face} from "../types.js" */
/** @import {Preview} from "./drags.js" */
/** @import {Box, Frame} from "./types.js" */

const HANDLES = [[0, 0], [1, 0], [1, 1], [0, 1], [0.5, 0], [1, 0.5], [0.5, 1], [0, 0.5]];
const CURSORS = ["ew-resize", "nwse-resize", "ns-resize", "nesw-resize"];

/**
 * @param {Box} box
 * @param {Record<string, any>} props
 */
const rectangle = ([x, y, width, height], props) => svg("rect", { x, y, width, height, ...props });

/**
 * @param {Frame[]} frames
 * @param {string} kind
 */
export function outlines(frames, kind) {
  const d = outlinePath(frames.map(cornersOf));
  return frames.length ? [svg("path", { class: "halo", d }), svg("path", { class: kind, d })] : [];
}

/**
 * The cut and the safe area, with a veil over all that is cut off.
 * @param {Face} face
 * @param {boolean} hasGuides
 */
export function cutLines(face, hasGuides) {
  const [x, y, width, height] = face.extent;
  const whole = [[x - 1, y - 1], [x + width + 1, y - 1], [x + width + 1, y + height + 1], [x - 1, y + height + 1]];
  const faults = face.faults.map(({ severity, box }) => box && rectangle(box, { class: `fault ${severity}` }));
  return [
    svg("path", { class: "veil outer", d: outlinePath([whole, ...(hasGuides ? face.bleed : face.trim)]) }),
    hasGuides && svg("path", { class: "veil", d: outlinePath([...face.bleed, ...face.trim]) }),
    svg("path", { class: "trim", d: outlinePath(face.trim) }),
    hasGuides && ["halo", "safe"].map((kind) => svg("path", { class: kind, d: outlinePath(face.safe) })),
    faults,
  ];
}

/**
 * @param {Frame} frame
 * @param {number} pixel In millimetres.
 */
export function handles(frame, pixel) {
  const [left, top] = pointOf(frame, [0, 0]);
  const lengths = [[1, 0], [0, 1]].map((corner) => {
    const [x, y] = pointOf(frame, corner);
    return Math.hypot(x - left, y - top) / pixel;
  });
  /** The way that leads from the middle to a handle, on the face. */
  const wayTo = (/** @type {number[]} */ handle) => {
    const square = { ...frame, box: [frame.box[0], frame.box[1], 1, 1] };
    const [[x, y], [middleX, middleY]] = [pointOf(square, handle), pointOf(square, [0.5, 0.5])];
    return Math.atan2(y - middleY, x - middleX);
  };
  // A line has only its ends, and a small element only its corners, so that it can be grasped.
  const isUseful = (/** @type {number[]} */ handle) =>
    handle.every((share, axis) => (lengths[axis] < 1 ? share === 0.5 : share !== 0.5 || lengths[axis] > 22));
  const squares = HANDLES.filter(isUseful).map((handle) => {
    const [x, y] = pointOf(frame, handle);
    const cursor = CURSORS[(Math.round(wayTo(handle) / (Math.PI / 4)) + 4) % 4];
    const box = [x - 4 * pixel, y - 4 * pixel, 8 * pixel, 8 * pixel];
    return rectangle(box, { class: "handle", "data-handle": String(handle), style: { cursor } });
  });
  const [x, y] = pointOf(frame, [0.5, 0]);
  const up = wayTo([0.5, 0]);
  const [cx, cy] = [x + 22 * pixel * Math.cos(up), y + 22 * pixel * Math.sin(up)];
  return [
    svg("line", { class: "selected", x1: x, y1: y, x2: cx, y2: cy }),
    svg("circle", { class: "handle", "data-handle": "turn", cx, cy, r: 5 * pixel }, svg("title", {}, "Turn")),
    squares,
  ];
}

/**
 * The dragged part of the picture, which follows the pointer.
 * @param {Face} face
 * @param {string} address Of its picture.
 * @param {NonNullable<Preview["ghost"]>} ghost
 */
export function ghostOf(face, address, { frames }) {
  const [x, y, width, height] = face.extent;
  const d = outlinePath(frames.map(cornersOf));
  const picture = { href: address, x, y, width, height, preserveAspectRatio: "none" };
  const moving = svg("g", { class: "ghost" }, svg("image", { ...picture, "clip-path": "url(#layout-ghost)" }));
  const left = [svg("clipPath", { id: "layout-ghost" }, svg("path", { d })), svg("path", { class: "left-behind", d })];
  return { left, moving };
}

/**
 * @param {Preview} preview
 * @param {Box} view All that can be drawn on.
 * @param {number} pixel
 */
export function dragMarks({ frames, guides = [], words, area }, view, pixel) {
  const [left, top, width, height] = view;
  const lines = guides.map(({ axis, at }) => {
    return svg("path", { class: "guide", d: axis ? `M${left} ${at}h${width}` : `M${at} ${top}v${height}` });
  });
  const box = frames.length ? boundsOf(frames) : around([[0, 0]]);
  const [x, y] = [box[0] + box[2] / 2, Math.min(box[1] + box[3] + 20 * pixel, top + height - 8 * pixel)];
  const reach = (3.6 * (words?.length ?? 0) + 8) * pixel;
  return [
    lines,
    outlines(frames, "selected"),
    area && rectangle(area, { class: "area" }),
    words && rectangle([x - reach, y - 14 * pixel, 2 * reach, 20 * pixel], { class: "readout", rx: 4 * pixel }),
    words && svg("text", { transform: `translate(${x} ${y}) scale(${pixel})` }, words),
  ];
}
