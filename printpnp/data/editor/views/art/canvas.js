// One page with its cuts, and the grid's handles. Dragging never waits for the server.

import { ARROWS, fill, furnish, h, svg } from "../../../shared/elements.js";
import { PanZoom } from "../../../shared/pan-zoom.js";
import { pageHolder, showPage } from "../../worker-pictures.js";
import { cellsOf, dragged, extentOf } from "./grid.js";

/** @import {Grid, Handle} from "./grid.js" */
/** @import {SurveyPage} from "./cuts.js" */

const STEP = 0.2; // millimetres for an arrow key; ten times that with Shift
const LEAST_DRAG = 3; // pixels

/** @type {[Handle, string][]} */
const HANDLES = [
  ["move", "The grid"],
  ["near", "The grid's top left corner"],
  ["first", "The first card's bottom right corner, which sets the gaps"],
  ["far", "The grid's bottom right corner"],
];

/** @type {(box: number[], kind: string) => SVGElement} */
const outline = ([x, y, width, height], kind) => svg("rect", { x, y, width, height, class: kind });

/**
 * A page's cuts as lines over its picture.
 * @param {SurveyPage} page
 * @param {{box: number[], side: string}[]} cuts
 */
export function cutLines(page, cuts = page.cuts) {
  const props = { class: "cut-lines", viewBox: `0 0 ${page.size.join(" ")}`, "aria-hidden": true };
  return svg(
    "svg",
    props,
    cuts.map(({ box }) => outline(box, "halo")),
    cuts.map(({ box, side }) => outline(box, side)),
  );
}

/** @param {(grid: Grid, isDone: boolean) => void} onDrag */
export function gridCanvas(onDrag) {
  /** @type {SurveyPage} */
  let page;
  /** @type {Grid | null} */
  let grid = null;

  const picture = pageHolder();
  const lines = h("div");
  const handles = HANDLES.map(([name, label]) => {
    const props = { class: `handle ${name}`, type: "button", "aria-label": label, title: label };
    const element = h("button", props);
    return furnish(element, {
      onpointerdown: (/** @type {PointerEvent} */ event) => drag(event, element, name),
      onkeydown: (/** @type {KeyboardEvent} */ event) => nudge(event, name),
    });
  });
  const sheet = h("div", { class: "art-page" }, picture, lines, handles);
  const viewport = h(
    "div",
    { class: "art-viewport", tabindex: 0, role: "group", "aria-label": "The page" },
    sheet,
  );
  const zoom = new PanZoom(viewport, ".art-page");
  viewport.addEventListener("keydown", (event) => event.defaultPrevented || zoom.takeKey(event));

  /** @type {(down: PointerEvent, element: HTMLElement, name: Handle) => void} */
  function drag(down, element, name) {
    const start = grid;
    // Once enlarged, the grid fills the view, and so dragging it must pan.
    if (!start || down.button || (name === "move" && zoom.scale > 1)) return;
    down.stopPropagation();
    element.setPointerCapture(down.pointerId);
    const scale = page.size[0] / sheet.getBoundingClientRect().width;
    let latest = start;
    element.onpointermove = (event) => {
      const by = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (latest === start && Math.hypot(...by) < LEAST_DRAG) return;
      latest = dragged(
        start,
        name,
        by.map((pixels) => Math.round(pixels * scale * 10) / 10),
        page.size,
      );
      onDrag(latest, false);
    };
    element.onlostpointercapture = () => {
      element.onpointermove = element.onlostpointercapture = null;
      if (latest !== start) onDrag(latest, true);
    };
  }

  /** @type {(event: KeyboardEvent, name: Handle) => void} */
  function nudge(event, name) {
    const arrow = ARROWS[event.key];
    if (!arrow || !grid) return;
    event.preventDefault();
    const step = event.shiftKey ? 10 * STEP : STEP;
    // A corner of the grid changes each card by one step.
    const steps = name === "near" || name === "far" ? grid.count : [1, 1];
    const by = arrow.map((way, axis) => way * step * steps[axis]);
    onDrag(dragged(grid, name, by, page.size), true);
  }

  /**
   * @param {SurveyPage} shown
   * @param {Grid | null} its The grid that can be dragged, if any.
   * @param {boolean} isSettled Whether the page's own cuts are of that grid.
   */
  function show(shown, its, isSettled) {
    page = shown;
    grid = its;
    sheet.style.setProperty("--ratio", String(page.size[0] / page.size[1]));
    showPage(picture, page.picture, page.size, page.name, "large");
    const places = grid
      ? cellsOf(grid).map((box) => ({ box, side: isSettled ? "place" : "front" }))
      : [];
    fill(lines, cutLines(page, isSettled ? [...places, ...page.cuts] : places));
    for (const handle of handles) handle.hidden = !grid;
    if (!grid) return;

    const { origin, size, count } = grid;
    /** @type {(lengths: number[]) => string[]} */
    const percent = (lengths) =>
      lengths.map((length, axis) => `${(100 * length) / page.size[axis]}%`);
    const extent = extentOf(grid);
    [[0, 0], [0, 0], size, extent].forEach((offset, index) => {
      const [left, top] = percent(origin.map((start, axis) => start + offset[axis]));
      Object.assign(handles[index].style, { left, top });
    });
    const [width, height] = percent(extent);
    Object.assign(handles[0].style, { width, height });
    handles[2].hidden = count[0] * count[1] === 1;
  }
  return { element: h("div", { class: "art-canvas" }, viewport, zoom.controls), show };
}
