// The laid-out sheets that cards were cut from, with the cuts drawn on them.

import { arrange, byId, h } from "../shared/elements.js";
import { loadPicture, showLazily } from "../shared/pictures.js";
import { offerView, proof } from "./state.js";

/** @param {import("../shared/types.js").Source} source */
function sourceSection(source) {
  const figures = source.pages.map(({ picture, size: [width, height], caption }) => {
    const holder = h("span", { class: "leaf", style: { "aspect-ratio": `${width} / ${height}` } });
    showLazily(holder, picture, () => loadPicture(picture));
    return h("figure", {}, holder, h("figcaption", {}, caption));
  });
  return h(
    "section",
    { class: "document" },
    h("h2", {}, source.name),
    h("p", {}, "Fronts are cut along the pink lines, and backs along the blue ones."),
    h("div", { class: "pages" }, figures),
  );
}

let shownSources = "";

export function showCuts() {
  offerView("cuts", proof.sources.length > 0);
  const sources = JSON.stringify(proof.sources);
  if (sources !== shownSources) arrange(byId("view-cuts"), proof.sources.map(sourceSection));
  shownSources = sources;
}
