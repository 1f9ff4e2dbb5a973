// The game's documents, page by page. A booklet lies open, with its cover alone on the right.

import { all, arrange, byId, fill, h, plural } from "../shared/elements.js";
import { loadPicture, showLazily } from "../shared/pictures.js";
import { offerView, proof } from "./state.js";

/** @type {Map<string, HTMLElement>} */
const sections = new Map(); // by file; kept, so that a save draws only the changed pages again

/** @param {import("../shared/types.js").GameDocument} about */
function documentSection(about) {
  const section =
    sections.get(about.file) ??
    h("section", { class: "document" }, h("h2", {}, about.file), h("p"), h("div"));
  sections.set(about.file, section);
  const [, story, pages] = section.children;
  const [width, height] = about.size;
  const length = plural(about.pages.length, "page");
  fill(story, `${length} of ${width} × ${height} mm, from `, h("code", {}, about.source));
  pages.className = about.isBooklet ? "pages spreads" : "pages";

  const figures = about.pages.map((picture, index) => {
    const figure =
      pages.children[index] ??
      h("figure", {}, h("span", { class: "leaf" }), h("figcaption", {}, index + 1));
    const [holder] = all(".leaf", figure);
    holder.style.aspectRatio = `${width} / ${height}`;
    showLazily(holder, picture, () => loadPicture(picture));
    return figure;
  });
  arrange(pages, figures);
  return section;
}

export function showDocuments() {
  offerView("documents", proof.documents.length > 0);
  arrange(byId("view-documents"), proof.documents.map(documentSection));
}
