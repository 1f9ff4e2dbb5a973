// A sheet, with its backs laid behind it as the method will lay them.

import { fill, h, setStyle, svg } from "./elements.js";
import { pathData, rectangle } from "./faces.js";
import { loadPicture, showLazily } from "./pictures.js";

/** @import { Sheet, SheetLayout } from "./types.js" */

/**
 * @param {Sheet} sheet
 * @param {SheetLayout} layout
 */
async function litSheet(sheet, { size: [width, height], front, kept, matrix, fronts, backs }) {
  /** @param {string} id */
  const page = async (id) => {
    const { src } = await loadPicture(id, "large");
    return svg("image", { href: src, width, height, preserveAspectRatio: "none" });
  };
  const [frontPage, backPage] = await Promise.all([page(sheet.front), sheet.back && page(sheet.back)]);
  const transform = matrix && `matrix(${matrix.join(" ")})`;
  const style = { "--ratio": front[2] / front[3] };
  return svg(
    "svg",
    { viewBox: front.join(" "), style, role: "img", "aria-label": sheet.title },
    frontPage,
    kept && svg("clipPath", { id: "kept" }, rectangle(kept)),
    transform && svg("g", { class: "behind", "clip-path": "url(#kept)", transform }, backPage),
    svg("path", { class: "front-cuts", d: pathData(fronts) }),
    transform && svg("path", { class: "back-cuts", d: pathData(backs), transform }),
  );
}

/**
 * Build the light table in `host`, and return the function that lays a sheet on it.
 * A page has one at most.
 * @param {HTMLElement} host
 * @returns {(sheet: Sheet, layout: SheetLayout) => void}
 */
export function lightTable(host) {
  const title = h("h2", { id: "sheet-title" });
  const story = h("p", { id: "sheet-story" });
  const holder = h("div", { id: "sheet" });
  const light = h("input", { id: "light", type: "range", min: 0, max: 1, step: 0.05, value: 0.4 });
  light.ariaLabel = "How much of the back shows through";
  const dimmer = h("label", { id: "dimmer", class: "slider" }, "Front ", light, " Back");
  const backKey = h("span", { class: "key-back" }, "the backs' edges, seen through the paper");
  fill(
    host,
    h("div", { class: "table-head" }, h("div", {}, title, story), dimmer),
    h("div", { class: "lamp" }, holder),
    h("p", { class: "legend" }, h("span", { class: "key-front" }, "cuts on the front"), backKey),
  );
  const setLight = () => setStyle(host, { "--light": light.value });
  light.addEventListener("input", setLight);
  setLight();

  return (sheet, layout) => {
    title.textContent = `${sheet.title} · ${sheet.decks}`;
    story.textContent = layout.story;
    dimmer.hidden = backKey.hidden = !layout.matrix;
    showLazily(holder, JSON.stringify([sheet, layout]), () => litSheet(sheet, layout));
  };
}
