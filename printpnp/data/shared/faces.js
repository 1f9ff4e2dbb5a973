// One side of a card: its picture, its guides and its faults.
// An ancestor's class `with-guides` shows the guides, and `as-cut` takes the bleed away.

import { h, setStyle, svg } from "./elements.js";
import { loadPicture, showLazily } from "./pictures.js";
import { inPrint } from "./soft-proof.js";

/** @import { Box, FaceTables, Fault, Part, Polygons, Shape } from "./types.js" */
/** @import { Props } from "./elements.js" */
/** @import { PictureSize } from "./pictures.js" */

const GUIDES = /** @type {const} */ (["bleed", "trim", "safe"]);

/**
 * The elements of each face that is shown, by the SVG that lies over it.
 * @type {WeakMap<Element, Part[]>}
 */
export const partsOn = new WeakMap();

/**
 * The box around a face and its bleed.
 * @param {FaceTables} tables
 * @param {number} index
 */
export function extentOf(tables, index) {
  return tables.shapes[tables.faces[index].shape].extent;
}

/** @param {Polygons} polygons */
export function pathData(polygons) {
  return polygons.map((points) => `M${points.join("L")}Z`).join("");
}

/**
 * @param {Box} box
 * @param {Props} props
 */
export function rectangle([x, y, width, height], props = {}) {
  return svg("rect", { x, y, width, height, ...props });
}

/**
 * @param {Polygons} polygons
 * @param {Box} extent
 */
function clipPath(polygons, [left, top, width, height]) {
  const points = polygons[0].map(
    ([x, y]) => `${((x - left) / width) * 100}% ${((y - top) / height) * 100}%`,
  );
  return `polygon(${points.join(",")})`;
}

/**
 * A face's picture under an SVG of its guides, whose units are millimetres from the trimmed corner.
 * @param {HTMLElement} picture
 * @param {Shape} shape
 * @param {{parts?: Part[], faults?: Fault[], label?: string}} extras
 */
export function plate(picture, shape, { parts = [], faults = [], label = "" } = {}) {
  const halos = GUIDES.map((name) => svg("path", { class: "halo", d: pathData(shape[name]) }));
  const lines = GUIDES.map((name) => svg("path", { class: name, d: pathData(shape[name]) }));
  const overlay = svg(
    "svg",
    { viewBox: shape.extent.join(" "), preserveAspectRatio: "none", "aria-hidden": true },
    svg("g", { class: "guides" }, halos, lines),
    faults.map(({ severity, box }) => [
      rectangle(box, { class: "halo" }),
      rectangle(box, { class: `fault ${severity}` }),
    ]),
    svg("rect", { class: "pointed" }),
  );
  partsOn.set(overlay, parts);
  const style = {
    "--trim": clipPath(shape.trim, shape.extent),
    "--bleed": clipPath(shape.bleed, shape.extent),
  };
  const tag = label && h("span", { class: "tag" }, label);
  return h("span", { class: "plate", style }, h("span", { class: "ink" }, picture), overlay, tag);
}

/**
 * Show a face in `holder`, which has the class `face`. A null `index` is a missing back, in the
 * shape of the face `like`. `soft` puts the printed colours beside those of the screen.
 * @param {HTMLElement} holder
 * @param {FaceTables} tables
 * @param {number | null} index
 * @param {{like?: number, size?: PictureSize, soft?: boolean}} options
 */
export function showFace(holder, tables, index, { like = 0, size = "small", soft = false } = {}) {
  const [, , width, height] = extentOf(tables, index ?? like);
  setStyle(holder, { "--across": width * (soft ? 2 : 1), "--down": height });
  if (index === null) {
    showLazily(holder, "none", async () => h("span", { class: "absent" }, "No back"));
    return;
  }
  const { picture, inks, faults, ...face } = tables.faces[index];
  const shape = tables.shapes[face.shape];
  const parts = face.parts.map((part) => tables.parts[part]);
  const key = JSON.stringify([picture, size, soft && inks, faults, shape.id, parts]);
  showLazily(holder, key, async () => {
    const image = await loadPicture(picture, size).catch((error) => {
      if (size !== "sharp") throw error;
      return loadPicture(picture, "large"); // a phone may have no room for the sharpest
    });
    if (!soft) return plate(image, shape, { parts, faults });
    return [
      plate(image, shape, { parts, faults, label: "screen" }),
      plate(await inPrint(image, inks), shape, { parts, faults, label: "print" }),
    ];
  });
}
