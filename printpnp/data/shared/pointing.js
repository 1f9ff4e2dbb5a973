// Pointing at a face names the element under the pointer.

import { fill, furnish, h } from "./elements.js";
import { partsOn } from "./faces.js";

/** @import { Part } from "./types.js" */

/** The label that follows the pointer. The page puts it where it can be seen. */
export const tip = h("div", { id: "tip", hidden: true });

/**
 * An element's name, its box and its line.
 * @param {Part} part
 */
export function describePart({ name, where, box, turn }) {
  const [x, y, width, height] = box.map((length) => Math.round(length * 100) / 100 + 0);
  const place = `x ${x}, y ${y} · ${width} × ${height} mm${turn ? ` · turned ${turn}°` : ""}`;
  return [h("b", {}, name), h("span", {}, place), h("code", {}, where)];
}

/**
 * The smallest element at a point, and of those the one drawn last.
 * @template {Pick<Part, "box" | "turn">} P
 * @param {P[]} parts
 * @param {DOMPointInit} point
 */
export function partAt(parts, point) {
  let best = null;
  let least = Infinity;
  for (const part of parts) {
    const [x, y, width, height] = part.box;
    const toOwn = new DOMMatrix().rotate(-part.turn).translate(-x - width / 2, -y - height / 2);
    const own = toOwn.transformPoint(point);
    const [across, down] = [Math.max(width, 1), Math.max(height, 1)];
    if (Math.abs(own.x) > across / 2 || Math.abs(own.y) > down / 2) continue;
    if (across * down <= least) [best, least] = [part, across * down];
  }
  return best;
}

/**
 * Outline one element on the face in `holder`, and no other anywhere.
 * @param {Element | null} holder
 * @param {Part | null} part
 */
export function outlinePart(holder, part) {
  document.querySelector(".pointed.on")?.classList.remove("on");
  const outline = holder?.querySelector(".pointed");
  if (!(outline instanceof SVGElement) || !part) return;
  const [x, y, width, height] = part.box;
  const transform = `rotate(${part.turn} ${x + width / 2} ${y + height / 2})`;
  const sides = { width: Math.max(width, 0.1), height: Math.max(height, 0.1) };
  furnish(outline, { class: "pointed on", x, y, ...sides, transform });
}

/** @param {PointerEvent} event */
function pointAt(event) {
  const { target, clientX, clientY } = event;
  if (!(target instanceof Element) || target.closest(".elements")) return;
  if (event.pointerType === "touch" && !target.closest("dialog")) return;
  const overlay = target.closest(".plate")?.querySelector("svg");
  if (!overlay || target.closest(".panning")) return stopPointing();

  const point = new DOMPoint(clientX, clientY).matrixTransform(overlay.getScreenCTM()?.inverse());
  const part = partAt(partsOn.get(overlay) ?? [], point);
  if (!part) return stopPointing();
  outlinePart(overlay, part);
  fill(tip, describePart(part)).hidden = false;
  const fitsBelow = clientY + 22 + tip.offsetHeight < innerHeight;
  tip.style.left = `${Math.max(6, Math.min(clientX + 14, innerWidth - tip.offsetWidth - 20))}px`;
  tip.style.top = `${fitsBelow ? clientY + 22 : clientY - tip.offsetHeight - 14}px`;
}

export function stopPointing() {
  outlinePart(null, null);
  tip.hidden = true;
}

/** Follow the pointer over every face on the page. */
export function startPointing() {
  document.body.append(tip);
  addEventListener("pointermove", pointAt);
  addEventListener("pointerdown", pointAt);
  addEventListener("scroll", () => (tip.hidden = true), { capture: true, passive: true });
}
